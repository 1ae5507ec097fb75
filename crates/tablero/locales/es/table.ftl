## The games

game-tictactoe = Tres en raya en 3×3
game-mnk = k en raya en tableros de hasta 20×20, de 2 a 6 jugadores
game-checkers = Damas en tableros pares de 4×4 a 16×16
game-english = Damas inglesas
game-international = Damas internacionales, en 10×10
game-brazilian = Damas brasileñas: reglas internacionales en 8×8
game-spanish = Damas españolas
game-italian = Damas italianas: el peón no come dama
game-russian = Damas rusas: un peón puede coronar a media captura
game-poddavki = Damas rusas al ganapierde
game-pool = Damas pool americanas, con damas voladoras y libre elección de captura
game-czech = Damas checas, donde los peones solo comen hacia delante y la dama voladora come primero
game-turkish = Damas turcas, por filas y columnas
game-portes = Tavli: backgammon sin dado de doblar
game-plakoto = Tavli: las fichas sueltas quedan atrapadas
game-fevga = Tavli: una sola ficha cierra la casilla
game-tavli = Un encuentro de portes, plakoto y fevga por turnos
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
result-win-points = Victoria de { $side }, por { $points } puntos.
result-forfeit = Descalificación de { $side }: { $cause } ({ $detail }). { $outcome }
cause = { $cause ->
    [crash] caída
    [timeout] tiempo agotado
    [flood] exceso de salida
    [illegal_move] jugada ilegal
   *[protocol] fallo de protocolo
    }

## Draughts

note-quiet-moves = Jugadas hasta tablas, si no se come ni se mueve un peón: { $moves }

## Tavli

note-match = { $game }. Blancas { $white }, Negras { $black }; se juega a { $target }.
note-checkers = { $side }: { $pips } puntos por recorrer{ $bar ->
    [0] { "" }
   *[other] , { $bar } en la barra
    }{ $off ->
    [0] { "" }
   *[other] , { $off } fuera
    }
note-dice = Dados: { $high }-{ $low }
remark-rolls = Tirada de { $side }: { $high }-{ $low }.
remark-game-over = { $points ->
    [0] { $game }: empate.
    [1] { $game }: 1 punto para { $side }.
   *[2] { $game }: doble, 2 puntos para { $side }.
    }
ask-opening-dice = ¿Quién sale y con qué dados? (w 31 blancas, b 31 negras)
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
prize-sevens = sietes
prize-oros = oros
prize-cards = cartas
row-table = Mesa (suma { $sum })
note-deck = Cartas en el mazo: { $cards }
note-pile = { $side }: cartas { $cards }, oros { $oros }, sietes { $sevens }{ $best ->
    [1] { " " }(con el de oros)
   *[0] { "" }
    }, escobas { $escobas }
note-score = Tanteo, a { $target }: { $tallies }
note-unseen = Sin ver ({ $count }): { $cards }
remark-table = { $count ->
    [0] La mesa queda vacía.
   *[other] Mesa: { $cards } (suma { $sum }).
    }
remark-dealt-escoba = El reparto hace { $count ->
    [one] escoba
   *[other] dos escobas
    } para { $side }, que se lleva la mesa.
remark-lays = { $side } echa { $card }.
remark-takes = { $side } juega { $card } y recoge { $taken }.
remark-escoba = ¡Escoba!
remark-leftovers = Lo que queda es para { $side }.
count-tally = { $side } { $count }
count-escobas = Escobas: { $tallies }.
count-card = Punto por { $prize }: { $side }.
count-prize = Punto por { $prize }: { $side } ({ $tallies }).
count-tie = Punto por { $prize }: nadie ({ $tallies }).
count-total = Puntos de la mano: { $tallies }.
ask-table = Cartas de la mesa (quedan { $count })
ask-hand = Tus cartas (quedan { $count })
ask-taken = ¿Qué recogió con { $card }? (Intro si nada)
ask-taken-forced = ¿Qué recogió con { $card }?
ask-more-taken = { $cards } suman { $sum }. ¿Qué más?
game-gomoku = Cinco en línea, en un tablero de hasta 20×20
game-connect4 = Conecta 4: cuatro en línea con fichas que caen
game-cube = Una línea que atraviese un cubo
game-qubic = Cuatro en línea en un cubo de 4×4×4
game-polar = Cinco en línea en anillos, radios y espirales
game-three-morris = Tres en raya con tres fichas: se colocan y luego se deslizan
game-morris = Coloca nueve fichas y quita una por cada molino de tres
game-chinese-checkers = Damas chinas, para 2, 3, 4 o 6
title-layer = Capa { $number }
note-in-hand = En mano: blancas { $white }, negras { $black }
note-no-removal = Jugadas hasta las tablas, si no se quita una ficha: { $moves }
ask-removed = ¿Qué ficha quita el molino? ({ $points })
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
    [escoba] Escoba
   *[other] { $game }
    }
verbatim = { $text }
