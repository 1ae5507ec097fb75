## From the search

search-only_move = Es la única jugada legal.
search-forced_win = Gana por fuerza en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
    } como mucho.
search-delays_loss = Con el mejor juego todo pierde, en { $moves } más como mucho. Esta es la más tenaz que se ha encontrado.
search-proven_draw = Con el mejor juego de ambos son tablas, y esta jugada las mantiene.
search-others_lose = Evita { $moves }, con lo que se perdería por fuerza.
search-scores_highest = Es la mejor valorada a profundidad { $depth }.
search-best_in_playouts = Fue la mejor en { $games } partidas simuladas.
search-at_random = Se ha elegido al azar.

## Line games

lines-wins = Gana: completa la línea { $cells }.
lines-blocks = Tapa a { $mark }, que completaría ahí una línea.
lines-fork = Crea una doble amenaza: ganaría en { $cells }.
lines-threatens = Amenaza con ganar en { $cell }.
lines-stops_fork = Impide a { $mark } una doble amenaza, como en { $cell }.
lines-open_lines = La casilla está en { $count } { $count ->
    [one] línea que aún se puede
   *[other] líneas que aún se pueden
    } completar.
lines-avoids_line = Evita { $cells }, donde completaría una línea y perdería.

## Draughts

draughts-wins = Gana la partida en el acto.
draughts-captures = Come { $count ->
    [one] la pieza
   *[other] { $count } piezas, las
    } de { $squares }.
draughts-crowns = Corona una dama en { $square }.
draughts-shot = Es un golpe: en las capturas obligadas que siguen entrega { $gives } y come { $takes }.
draughts-trades_ahead = Cambia { $count } por { $count }, lo que favorece a quien tiene más piezas.
draughts-trades = Lleva a un cambio igualado, { $count } por { $count }.
draughts-forces_capture = Obliga al rival a comer.
draughts-parries = Para la amenaza { $threat }.
draughts-threatens = Amenaza { $threat }.
draughts-wins_material = En la línea prevista gana { $count } { $count ->
    [one] pieza
   *[other] piezas
    } en { $moves } jugadas.
draughts-breakthrough = En la línea prevista este peón se abre paso y corona en { $square }.
draughts-centre = Ocupa { $square }, en el centro.
draughts-restricts = Deja al rival solo { $count } { $count ->
    [one] jugada
   *[other] jugadas
    }.

## Tavli

tavli-no_move = Con estos dados no se puede mover nada.
tavli-only_move = Es la única jugada legal.
tavli-wins = Gana la partida{ $points ->
    [2] , y doble
   *[1] { "" }
    }.
tavli-pins_mother = Atrapa la madre del rival.
tavli-hits = Come en { $points }.
tavli-pins = Atrapa en { $points }.
tavli-prime = Forma una barrera de { $length } casillas seguidas, de { $rear } a { $front }.
tavli-makes_point = Cierra { $count ->
    [one] la casilla
   *[other] las casillas
    } { $points }.
tavli-guards_mother = Mantiene cubierta la madre, mientras que { $other } la deja sola.
tavli-keeps_pin = Mantiene atrapada la ficha de { $points }, que { $other } suelta.
tavli-safe = No deja ningún tiro al rival, mientras que { $other } deja { $shots } de 36.
tavli-fewer_shots = Deja { $shots } { $shots ->
    [one] tiro
   *[other] tiros
    } de 36, frente a { $more } tras { $other }.
tavli-keeps_point = Conserva { $count ->
    [one] la casilla
   *[other] las casillas
    } { $points }, que { $other } abandona.
tavli-races = Rompe el contacto con ventaja en la carrera: { $mine } puntos contra { $theirs }.
tavli-keeps_contact = Mantiene el contacto yendo por detrás en la carrera: { $mine } puntos contra { $theirs }.
tavli-bears_off = Saca { $count } { $count ->
    [one] ficha
   *[other] fichas
    }.
tavli-brings_home = Mete { $count } { $count ->
    [one] ficha
   *[other] fichas
    } en casa.
tavli-runs_rear = Pone en marcha la ficha más atrasada, desde { $point }.
tavli-unstacks = Pone a trabajar una ficha sobrante de la pila de { $point }.
tavli-more_doubles = Gana doble el { $percent } % de las veces, frente al { $less } % tras { $other }.
tavli-saves_double = Pierde doble el { $percent } % de las veces, frente al { $more } % tras { $other }.
tavli-scores_highest = Es la mejor valorada, con { $gap } de ventaja sobre { $other }.
tavli-hunch = A primera vista parecía la mejor.
tavli-strategy_points = Estrategia: cerrar y conservar buenas casillas.
tavli-strategy_safety = Estrategia: no dejar fichas sueltas a tiro.
tavli-strategy_attack = Estrategia: comer o atrapar.
tavli-strategy_mother = Estrategia: proteger la madre.
tavli-strategy_blocks = Estrategia: levantar una barrera ante el rival.
tavli-strategy_race = Estrategia: correr a casa sin desperdiciar puntos.

## Escoba

escoba-only_move = No hay otra cosa que elegir.
escoba-escoba = Barre la mesa: escoba.
escoba-takes_seven_of_oros = Se lleva el 7 de oros, que ya es un punto.
escoba-more_sevens = Es la que recoge más sietes.
escoba-more_oros = Es la que recoge más oros.
escoba-more_cards = Es la que recoge más cartas.
escoba-keeps_seven_of_oros = No deja el 7 de oros en la mesa.
escoba-denies_escoba = Deja una mesa que ninguna carta puede barrer.
escoba-sets_up_escoba = Deja la mayor mesa por debajo de 5, y la próxima carta que caiga puede dar escoba.
escoba-leaves_fewer_sevens = Es la que deja menos sietes en la mesa.
escoba-leaves_fewer_oros = Es la que deja menos oros en la mesa.
escoba-repeats_face_card = Repite una figura que ya está en la mesa y no ofrece sumas nuevas.
escoba-indifferent = Ninguna regla la distingue de las otras mejores.
escoba-takes = Hace una baza de { $cards } cartas (oros: { $oros }, sietes: { $sevens }).
escoba-secures = Asegura el punto de { $prizes }.
escoba-no_escoba = Deja la mesa en { $sum }, y ninguna carta sin ver puede barrerla.
escoba-escoba_risk = Arriesga una escoba el { $percent } % de las veces: barrerían la mesa { $cards } de las { $unseen } cartas sin ver, suponiéndolas igual de probables.
escoba-why_not = La jugada obvia, { $other }, vale { $gap } menos, y su riesgo de escoba es del { $percent } %.
escoba-still_open = Siguen en juego: { $prizes }. Faltan por salir { $sevens } de los sietes y { $oros } de los oros.
escoba-solved = No queda mazo y se conocen todas las cartas: con el mejor juego la diferencia final es { $margin }.
escoba-plays_for_game = { $other } daría más puntos de media, pero con esta es más probable ganar la partida.
escoba-piles_unknown = No se han indicado todas las bazas, así que toda carta no indicada cuenta como no vista.
search-table_win = La tabla de finales lo gana en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
  }, salvo que antes un límite de jugadas dé tablas.
search-table_loss = Según la tabla de finales todo pierde. Esta resiste { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
  }, y un límite de jugadas aún puede dar tablas.
lines-forcing = Gana con amenazas que hay que ir parando: { $moves }.
lines-prepares_fork = Prepara una doble amenaza en { $cell }.
lines-later_threat = Tiende una trampa: línea en { $cell }, cuando la columna llegue hasta ahí.
lines-avoids_under = Evita { $cells }, que dejaría ganar al rival justo encima.
lines-spoils_lines = Cierra { $count ->
    [one] una línea
   *[other] { $count } líneas
  } que { $mark } había empezado.
lines-safe_cells = No hace línea, y deja { $mine } casillas seguras a este bando y { $theirs } al siguiente.
morris-wins = Gana la partida en el acto.
morris-mill = Cierra un molino y quita la ficha de { $point }.
morris-stops_mill = Evita el molino que amenazaba en { $points }.
morris-double_threat = Amenaza molino en { $points } a la vez.
morris-opens_mill = Abre un molino para volver a cerrarlo en { $point }.
morris-threatens = Amenaza molino en { $point }.
morris-blocks_line = Ocupa { $point }, el tercer punto de una línea donde el rival tiene dos.
morris-two_in_line = Pone dos en una línea cuyo tercer punto, { $point }, está libre.
morris-restricts = Reduce los deslizamientos del rival de { $before } a { $count }.
morris-frees = Aumenta los deslizamientos propios de { $before } a { $count }.
morris-crossing = Ocupa { $point }, unido a cuatro puntos o más.
morris-keeps_blocks = Mantiene tapadas las líneas del rival en { $points }.
morris-allows_no_mill = No permite ningún molino, a diferencia de { $count ->
    [one] otra jugada
   *[other] otras { $count } jugadas
  }.
halma-wins = Gana la partida en el acto.
halma-ladder = Sube una escalera de { $hops } saltos y gana { $rows ->
    [one] una fila
   *[other] { $rows } filas
  }.
halma-advances = Gana { $rows ->
    [one] una fila
   *[other] { $rows } filas
  }.
halma-arrives = Mete una ficha en la meta, y ya van { $count }.
halma-brings_up_rear = Adelanta la ficha más rezagada, antes de que se quede sola.
halma-builds_ladder = Prepara { $mv }, que ganaría { $rows } filas.
halma-blocks_ladder = Reduce la jugada más larga de { $side } de { $before } filas a { $rows }.
halma-centres = Se acerca al centro, donde están las escaleras.
draughts-safe = No deja nada que comer, a diferencia de { $count ->
    [one] otra jugada
   *[other] otras { $count } jugadas
  }.
draughts-nears_crown = Lleva un peón a { $square }, a una fila de hacer dama.
draughts-supports = Se coloca detrás de la pieza de { $square } y la apoya.
draughts-backed = Sigue unida a la pieza de { $square }, que la apoya.
draughts-frees = Aumenta las jugadas propias de { $before } a { $count }.
draughts-edge = Va a { $square }, en la banda.
draughts-approaches = La dama se acerca, a { $distance ->
    [one] una casilla
   *[other] { $distance } casillas
  } de la pieza rival más próxima.
tavli-hinders = Deja { $count } de las 36 tiradas del rival sin poder jugarse enteras, frente a { $theirs } tras { $other }.
tavli-fewer_blots = Fichas solas: { $count }, frente a { $theirs } tras { $other }.
tavli-buries_fewer = Mantiene fichas en juego: { $count } en las casillas 1 a 3, frente a { $theirs } tras { $other }.
tavli-fewer_back = Fichas aún en el lado contrario: { $count }, frente a { $theirs } tras { $other }.
tavli-fewer_outside = Fichas por llevar a casa: { $count }, frente a { $theirs } tras { $other }.
tavli-spreads = Reparte las fichas en { $count } casillas, frente a { $theirs } tras { $other }.
tavli-smoother = Su pila más alta tiene { $count }, frente a { $theirs } tras { $other }.
tavli-rear_on = Adelanta la última ficha hasta { $count }, mientras que { $other } la deja en { $theirs }.
tavli-stays_back = Retiene la última ficha en { $count }, mientras que tras { $other } la última queda en { $theirs }.
custom-wins = Gana la partida.
custom-rolls = { $side } saca { $roll }.
custom-ask-roll = La tirada de { $side }
