## The games

game-tictactoe = Tres en raya en 3×3
game-mnk = k en raya en tableros de hasta 20×20, de 2 a 6 jugadores
game-checkers = Damas en tableros pares de 4×4 a 16×16
game-english = Damas inglesas
game-international = Damas internacionales, en 10×10
game-brazilian = Damas brasileñas: reglas internacionales en 8×8
game-spanish = Damas españolas, con damas voladoras
game-italian = Damas italianas: el peón no come dama
game-russian = Damas rusas: el peón puede coronar en plena captura
game-poddavki = Damas rusas al ganapierde
game-pool = Damas pool americanas: damas voladoras y captura a elegir
game-czech = Damas checas: el peón solo come hacia delante y la dama, voladora, come primero
game-turkish = Damas turcas, por filas y columnas
game-portes = Tavli: backgammon sin dado de doblar
game-plakoto = Tavli: las fichas sueltas se atrapan
game-fevga = Tavli: una sola ficha cierra la casilla
game-tavli = Un encuentro que alterna portes, plakoto y fevga
game-escoba = La escoba del quince
title-portes = Portes
title-plakoto = Plakoto
title-fevga = Fevga

## Seats

and = y
seat-white = Blancas
seat-black = Negras
seat-mark = { $mark }
seat-team-mark = { $mark } (jugador { $number })
seat-number = Jugador { $number }
seat-partners = Jugadores { $first } y { $second }
seat-you = { $side } (tú)
seat-choice = { $number } ({ $side })

## Results

result-draw = La partida acaba en empate.
result-win = Victoria de { $sides }.
result-resigned = Abandono de { $side }. { $outcome }
result-win-points = Victoria de { $side }, que suma { $points } puntos.
result-forfeit = Descalificación de { $side }: { $cause } ({ $detail }). { $outcome }
cause = { $cause ->
    [crash] fallo del programa
    [timeout] tiempo agotado
    [flood] exceso de salida
    [memory] exceso de memoria
    [illegal_move] jugada ilegal
   *[protocol] fallo de protocolo
    }

## Draughts

note-quiet-moves = Jugadas para las tablas, si no se come ni se mueve un peón: { $moves }

## Tavli

note-match = { $game }, encuentro a { $target }. Blancas: { $white }, Negras: { $black }.
note-checkers = { $side }: { $pips } pips{ $bar ->
    [0] { "" }
   *[other] , { $bar } en la barra
    }{ $off ->
    [0] { "" }
   *[other] , { $off } fuera
    }
roll-name = { $high }-{ $low }
note-dice = Dados: { $high }-{ $low }
remark-rolls = Tirada de { $side }: { $roll }.
remark-game-over = { $points ->
    [0] { $game }: empate.
    [1] { $game }: 1 punto para { $side }.
   *[2] { $game }: victoria doble, 2 puntos para { $side }.
    }
ask-opening-dice = ¿Quién empieza y con qué dados? (w 31 blancas, b 31 negras)
ask-dice = Dados de { $side }

## Escoba

card = { $value ->
    [1] as
    [8] sota
    [9] caballo
    [10] rey
   *[other] { $value }
    } de { $suit ->
    [0] oros
    [1] copas
    [2] espadas
   *[3] bastos
    }
prize-seven-of-oros = el 7 de oros
prize-setenta = la setenta
prize-sevens = los sietes
prize-oros = los oros
prize-cards = las cartas
row-table = Mesa (suma { $sum })
note-deck = Cartas en el mazo: { $cards }
note-pile = { $side }: cartas { $cards }, oros { $oros }, sietes { $sevens }{ $best ->
    [1] { " " }(con el de oros)
   *[0] { "" }
    }, escobas { $escobas }
note-score = Tanteo (a { $target }): { $tallies }
note-unseen = Por salir ({ $count }): { $cards }
remark-table = { $count ->
    [0] La mesa queda vacía.
   *[other] Mesa: { $cards } (suma { $sum }).
    }
remark-dealt-escoba = { $count ->
    [one] Escoba
   *[other] Dos escobas
    } de mano para { $side }, que se lleva la mesa.
remark-lays = { $side } echa { $card }.
remark-takes = { $side } juega { $card } y se lleva { $taken }.
remark-escoba = ¡Escoba!
remark-leftovers = Las cartas que sobran son para { $side }.
count-tally = { $count } para { $side }
count-escobas = Escobas: { $tallies }.
count-card = Punto por { $prize } para { $side }.
count-prize = Punto por { $prize } para { $side } ({ $tallies }).
count-tie = Nadie puntúa por { $prize } ({ $tallies }).
count-total = Puntos de la mano: { $tallies }.
ask-table = Cartas de la mesa (por anotar: { $count })
ask-hand = Tus cartas (por anotar: { $count })
ask-taken = ¿Qué se ha llevado con { $card }? (Intro si nada)
ask-taken-forced = ¿Qué se ha llevado con { $card }?
ask-more-taken = { $cards } suman { $sum }. ¿Qué más?
game-gomoku = Cinco en raya en tableros de hasta 20×20
game-connect4 = Conecta cuatro: cuatro en raya con fichas que caen
game-cube = Una línea de lado a lado de un cubo
game-qubic = Cuatro en raya en un cubo de 4×4×4
game-polar = Cinco en raya por anillos, radios y espirales
game-three-morris = Tres en raya con tres fichas: se colocan y luego se mueven
game-morris = Nueve fichas por bando: cada molino quita una al rival
game-chinese-checkers = Damas chinas, para 2, 3, 4 o 6
title-layer = Capa { $number }
note-in-hand = Por colocar: blancas { $white }, negras { $black }
note-no-removal = Jugadas para las tablas, si no se quita una ficha: { $moves }
ask-removed = Molino: ¿qué ficha se quita? ({ $points })
note-rows-to-go = Filas por recorrer: { $tallies }
note-move-limit = Jugadas hasta que gane quien tenga menos filas por recorrer: { $moves }
title-game = { $game ->
    [tictactoe] Tres en raya
    [mnk] m,n,k
    [gomoku] Gomoku
    [connect4] Conecta cuatro
    [cube] Cubo
    [qubic] Qubic
    [polar] Polar
    [three-morris] Molino de tres
    [morris] Molino
    [chinese-checkers] Damas chinas
    [checkers] Damas de cualquier tamaño
    [english] Damas inglesas
    [international] Damas internacionales
    [brazilian] Damas brasileñas
    [spanish] Damas españolas
    [italian] Damas italianas
    [russian] Damas rusas
    [poddavki] Poddavki
    [pool] Damas pool
    [czech] Damas checas
    [turkish] Damas turcas
    [portes] Portes
    [plakoto] Plakoto
    [fevga] Fevga
    [tavli] Partida de tavli
    [backgammon] Backgammon
    [escoba] Escoba
   *[other] { $game }
    }
verbatim = { $text }

## Beside the seats, and at the end of a game for points

holds-pips = { $pips ->
    [one] 1 pip
   *[other] { $pips } pips
    }
holds-men = { $hand ->
    [0] { $placed } en el tablero
   *[other] { $hand } por colocar
    }
holds-pile = { $cards ->
    [one] 1 carta
   *[other] { $cards } cartas
    }{ $escobas ->
    [0] { "" }
    [one] , 1 escoba
   *[other] , { $escobas } escobas
    }
prize-escobas = las escobas
settled-leftovers = Quien capturó por última vez se lleva también lo que sobra: { $cards }.
settled-tavli = { $game }: { $cause ->
    [single] las quince fichas están fuera.
    [double] partida doble, porque quien pierde no había sacado ninguna ficha.
    [mother] partida doble, porque la madre de quien pierde, su última ficha en la salida, está atrapada.
   *[drawn] ningún bando puede terminar.
    }
settled-backgammon = { $cause ->
    [single] Las quince fichas están fuera.
    [gammon] Gammon, que vale doble: quien pierde no había sacado ninguna ficha.
    [triple] Backgammon, que vale triple: quien pierde no había sacado ninguna y tenía una en la barra o en la casa rival.
    [dropped] El doble no se ha aceptado.
   *[resigned] Se ha aceptado el abandono.
    }{ $cube ->
    [1] { "" }
   *[other] { " " }El dado de doblar estaba en { $cube }.
    }
