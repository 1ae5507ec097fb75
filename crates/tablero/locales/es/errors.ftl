## Names and options

kind-game = el juego
kind-option = la opción
kind-player = el jugador
kind-field = el campo
kind-op = la operación
kind-algorithm = el algoritmo
kind-language = el idioma
error-unknown = No existe { $kind } «{ $name }». Elige entre: { $known }.
error-unknown-near = No existe { $kind } «{ $name }». ¿Querías decir «{ $near }»?
error-option-syntax = A «{ $text }» le falta el valor. Escribe las opciones como nombre=valor, separadas por comas.
error-option-twice = «{ $option }» aparece dos veces. Deja solo una.
error-option-value = { $option } no puede valer «{ $value }». Admite { $values }.
error-no-options = { $owner } no admite opciones. Escribe solo el nombre.
error-level = «{ $text }» no es un nivel. Usa de level:1 a level:10.
error-outside-player = Aquí no se admite un motor externo. Usa best, level:N, expert u otro jugador propio. Los bots y motores se indican en la línea de órdenes de advise, play, match y tournament, o en la lista de una liga.
error-no-expert = «expert» solo juega a la escoba y al tavli. Usa «best» o un nivel.
error-no-rollouts = «rollout» solo juega al tavli. Usa «best» o un nivel.

## Requests and limits

error-json = La petición no es un objeto JSON: mira la columna { $column }. Envía un objeto por línea.
error-missing = A la petición le falta el campo «{ $field }».
error-field-list = «{ $field }» debe ser una lista de textos.
error-field-number = «{ $field }» debe ser un número entero, ni negativo ni enorme.
error-field-text = «{ $field }» debe ser un texto.
error-at-least-one = { $name } debe ser al menos 1.
error-limit = { $name } es demasiado grande: { $value }, y el límite es { $most }.
error-too-deep = No se ha podido completar la profundidad { $depth } dentro de los límites. Redúcela o aumenta time_ms.
error-needs-depth = Este juego es demasiado grande para recorrerlo hasta el final. Indica una profundidad (depth).
error-leaves = «{ $text }» no es un número ni una lista con elementos. Escribe las hojas como [[3,12,8],[2,4,6]].
error-leaves-and-game = Indica un juego o unas hojas, no ambas cosas.
error-memory = No hay memoria suficiente para la búsqueda: { $cause }. Dale menos tiempo o menos hilos.
error-usage = La línea de órdenes es incorrecta: { $cause }

## Files

error-read = No se puede leer { $path }: { $cause }.
error-write = No se puede escribir { $path }: { $cause }.
error-damaged = { $path } está dañado o no es un archivo de Tablero: { $cause }.
error-damaged-field = En { $path }, el campo «{ $field }» tiene un valor de otro tipo: { $cause }.
error-not-utf8 = Esa línea no está en UTF-8. Pon en UTF-8 el terminal o el programa que la envía.
error-file-size = { $path } supera el límite de { $megabytes } MB.
error-other-format = { $path } es un archivo { $found }, y hace falta uno { $wanted }.
error-newer-format = { $path } tiene la versión de formato { $version }, de un Tablero posterior. Actualiza para abrirlo.
error-would-overwrite = { $path } ya existe y no es una partida guardada. Elige otro nombre.
error-other-kind = { $path } ya existe y no es { $kind ->
    [page] una página web
    [pdn] un archivo PDN
   *[record] una partida guardada
    }, así que se ha dejado como estaba. Elige otro nombre o añade --force.
error-same-file = { $path } es a la vez el archivo de salida y el otro archivo de la orden. Elige otro nombre o añade --force.
error-other-command = Esta partida se reanuda con «tablero { $command } --resume».

## Any game

error-in-move = Jugada { $number }, «{ $text }»: { $cause }
error-game-over = La partida ha terminado y ya no se puede jugar.
error-ambiguous = «{ $text }» puede ser más de una jugada. Escribe una de estas: { $choices }.
error-too-many-pieces = { $side }: hay { $count } piezas y el máximo es { $most }.

## Line games

error-line-too-long = Una línea de { $k } no cabe en { $width }×{ $height }. Reduce k o agranda el tablero.
error-uneven-teams = { $players } jugadores no pueden repartirse { $marks } marcas por igual. Haz que players sea múltiplo de marks.
error-rows = Aquí la posición se escribe con { $height } filas de { $width } casillas, empezando por arriba, como { $example }
error-mark = «{ $text }» no es una marca. Las marcas son { $marks }, y un punto es una casilla vacía.
error-mark-count = { $mark } tiene { $found } marcas, pero empezando X y por turnos debería tener { $due }.
error-played-on = Se siguió jugando después de hacer una línea. Quita las marcas posteriores.
error-floating = { $cell } tiene debajo una casilla vacía, y las marcas caen. Usa la casilla libre más baja.
error-column-full = La columna { $column } está llena. Elige otra.
error-cell = «{ $text }» no es una casilla. Escribe columna y fila, de a1 a { $last }.
error-cell-taken = { $cell } está ocupada. Elige una casilla vacía.

## Draughts

error-odd-size = El tamaño del tablero debe ser par, y { $size } no lo es.
error-fen = Escribe el bando que juega, las piezas blancas y las negras, con K para una dama, como { $example }
error-fen-turn-twice = La posición indica el turno dos veces: «{ $turns }». Deja solo la letra del bando que juega.
error-square = «{ $text }» no es una casilla de juego. Van de { $first } a { $last }.
error-square-twice = En la casilla { $square } hay dos piezas. Quita una.
error-uncrowned = El peón de { $square } está en su fila de coronación. Escribe K{ $square } si es una dama.
error-too-many-chains = Esta posición tiene demasiadas formas de comer para enumerarlas. Quita algunas piezas.
error-two-squares = Una jugada indica de dónde sale la pieza y adónde llega. Jugadas legales: { $legal }.
error-not-your-piece = El bando que juega no tiene pieza en { $square }. Jugadas legales: { $legal }.
error-chain-unfinished = Hay que terminar de comer: { $legal }.
error-must-capture = Es obligatorio comer: { $legal }.
error-must-capture-king-first = Es obligatorio comer, y con dama si se puede: { $legal }.
error-must-capture-most = Es obligatorio comer, y por donde más se coma: { $legal }.
error-cannot-go-there = «{ $text }»: esa pieza no puede ir ahí. Jugadas legales: { $legal }.

## Tavli

error-tavli-position = «{ $text }» no encaja en una posición de tavli. Escribe el bando que juega, las casillas de cada bando de 24 a 1 y los dados, como W:W24x2,13x5,8x3,6x5:B24x2,13x5,8x3,6x5:D31
error-position-id = «{ $text }» no es un ID de GNU Backgammon ni un XGID completo. Cópialo de nuevo respetando las mayúsculas.
error-score = El tanteo se escribe con dos números menores que { $target }, los puntos del encuentro, como S3-2.
error-no-pieces = Ningún bando tiene fichas en el tablero. Indica al menos una.
error-no-bar = Solo en portes hay barra. Pon la ficha en una casilla.
error-no-pins = Solo en plakoto hay fichas atrapadas. Quita la p.
error-false-pin = { $side }, casilla { $point }: una ficha atrapada debe estar sola, bajo una del rival que no lo esté.
error-shared-point = { $side }, casilla { $point }: es la { $other } del otro bando, y ambos tienen fichas en ella. Cada bando cuenta desde su lado.
error-dice = «{ $text }» no es una tirada. Indica dos dados de 1 a 6, como 31.
error-opening-double = En la tirada inicial no valen los dobles. Tira otra vez o usa opening=reroll.
error-roll-first = Faltan los dados. Añádelos a la posición, como :D31.
error-tavli-move = «{ $text }» no es una jugada. Escríbela como 24/18 13/11, 8/5(2), bar/20, 6/off o pass.
error-must-pass = Con estos dados no se puede mover nada. La jugada es «pass».
error-backward = Las fichas van de casillas altas a bajas, contadas desde el lado de quien juega.
error-no-checker = No hay ficha que mover desde { $point }. Las casillas se cuentan desde el lado de quien juega.
error-enter-first = La ficha de la barra debe entrar antes de mover otra.
error-pinned = La ficha de { $point } está atrapada y no puede moverse.
error-closed-point = La casilla { $point } la tiene cerrada el rival.
error-not-home = Solo se sacan fichas cuando todas están en las casillas 1 a 6 y ninguna está atrapada.
error-first-checker = La primera ficha debe llegar a la casilla 11 antes de mover otra.
error-start-quarter = Una jugada no puede acabar con las seis casillas de 19 a 24 ocupadas.
error-walled-in = Todas las fichas del rival están en una casilla, así que hay que dejar libre una de las seis siguientes.
error-use-the-dice = Hay que jugar todos los dados que se pueda, y el mayor si solo se puede jugar uno. Por ejemplo: { $example }.
error-other-dice = Los dados no permiten esa jugada: cada dado es un movimiento a una casilla abierta. Por ejemplo: { $example }.

## Escoba

error-card = «{ $text }» no es una carta. Indica número y palo, como 7o, 7 oros o sota de copas.
error-one-card = Las cartas se reparten de una en una. Indica una.
error-card-twice = Carta repetida: { $card }. En la baraja solo hay una.
error-card-on-table = Esa carta ({ $card }) ya está en la mesa. Compruébala.
error-card-captured = Esa carta ({ $card }) ya está en una baza. Compruébala.
error-card-in-hand = Esa carta ({ $card }) ya está en una mano. Compruébala.
error-not-in-hand = Esa carta ({ $card }) no está en la mano, que es { $hand }. Escribe primero la carta que juegas.
error-not-on-table = Esa carta ({ $card }) no está en la mesa y nadie puede llevársela.
error-not-fifteen = Esas cartas suman { $sum }, y una baza debe sumar 15.
error-must-take = Esa carta ({ $card }) hace baza, y con estas reglas es obligatorio llevársela. Añade las cartas de la mesa.
error-escoba-position = Una posición necesita al menos la mano y la mesa, como hand=7o,3c,Re table=1b,4c
error-hand-size = La mano tiene { $count } cartas, y el máximo son 3.
error-held = «held» no cuadra con una mano de { $own }. Quien ya jugó en esta ronda tiene una carta menos que los demás.
error-too-few-unseen = Solo quedan { $unseen } cartas por salir, pero los demás tienen { $held }. Revisa las bazas y «held».
error-history = Ese historial no lleva a esta mesa y estas bazas. Pon las jugadas en orden, hasta la última.
error-hand-unknown = Le toca a otro jugador y no se conoce su mano. Añade su jugada o indica la posición como la ve él.
error-deal-first = Aún hay que repartir. Indica la mano.
error-hidden-start = Un juego de cartas no puede empezar desde una posición, porque esta solo muestra las cartas de un jugador. No la indiques.

## At the terminal

error-seat = «{ $text }» no es un puesto. Los puestos son { $seats }.
error-seat-count = Este juego tiene { $seats } puestos y se han indicado { $given }. Pon un --seat por cada uno.
error-mano = Responde «yo» o un número de 1 a { $players }, contando desde ti en el orden de juego.
error-menu = Responde 1, 2 o 3.
error-too-many-cards = Sobran cartas: solo se pedían { $count }. No se ha anotado nada.
error-fix = Indica el número de la anotación y lo que debería ser, como «corregir 3 7o». «anotaciones» muestra los números.
error-fix-conflict = No se ha cambiado nada, porque la anotación posterior «{ $text }» dejaría de encajar: { $cause } Deshaz primero hasta esa anotación.

## Matches and engines

error-two-players = Indica al menos dos jugadores.
error-clock = «{ $text }» no es un reloj. Indica segundos y un incremento opcional, como 10+0.1.
error-sprt = --sprt admite dos cotas Elo crecientes dentro de ±1000 y, si se quiere, dos riesgos entre 0 y 0.5, como 0,10,0.05,0.05.
error-command = «{ $text }» no es una orden. Indica un programa y sus argumentos, con las comillas cerradas.
error-no-program = El programa «{ $program }» no existe o no se puede ejecutar. Revisa su ruta.
error-cannot-start = { $player } no ha arrancado: { $cause }.
error-in-use = Otra ejecución está escribiendo en { $path }. Espera o elige otro archivo.
error-results-line = La línea { $line } de { $path } no es una partida de esta ejecución. Bórrala para que se juegue de nuevo.
error-other-plan = { $path } guarda una ejecución con otro juego, jugadores, límites o semilla. Repite sus ajustes o elige otro archivo.
error-interrupted = { $saved ->
    [1] Interrumpido. La misma orden reanuda la ejecución.
   *[0] Interrumpido. Con --out se puede reanudar una ejecución.
    }
error-draughts-only = Hub y DXP solo sirven para las damas. Para { $game } usa UGI.
error-engine-command = No se entiende «{ $text }».
error-engine-position = La posición se escribe con una letra para el bando que juega y otra por cada una de las { $squares } casillas.
error-engine-move = Ninguna jugada legal tiene estas casillas de salida, llegada y captura: { $squares }.
error-dxp-peer = El otro programa ha incumplido el protocolo: { $cause }.
error-listen = No se puede escuchar en { $address }: { $cause }. Elige otro --port.

## Training

error-other-run = { $path } guarda un entrenamiento de { $game }. Elige otro --dir.
error-tavli-only = { $flag } solo vale para portes, plakoto y fevga.
error-rate = La tasa de aprendizaje debe estar entre 0 y 0.01.

## Reading games

kind-format = el formato
error-field-switch = «{ $field }» debe ser true o false.
error-no-games = No se ha encontrado ninguna partida. Indica un PDN, un .mat, un SGF, un .psq, una partida guardada o un archivo de resultados, o di de qué juego es la lista de jugadas.
error-unread-games = No se han podido leer { $count } de las { $total } partidas.
error-pdn-draughts-only = El PDN solo sirve para las damas, no para { $game }.
error-pdn-stray = Línea { $line }: «{ $text }» no es PDN o está sin cerrar. Pon los comentarios entre llaves y empareja los paréntesis.
error-pdn-nesting = Línea { $line }: las variantes se anidan más de { $most } niveles.
error-pdn-game-type = Línea { $line }: aquí no se juega el GameType «{ $text }». Si es un error, indica el juego.
error-file-variant = Línea { $line }: aquí no se juega a «{ $text }».
error-pdn-two-variants = Línea { $line }: Variant «{ $name }» y GameType «{ $text }» son juegos distintos. Quita uno o indica el juego.
error-read-time = Se acabó el tiempo antes de leer todo el archivo. Da más tiempo.
error-pdn-position = Línea { $line }, leída como { $game }: { $cause }
error-pdn-set-up = Se coloca una posición nueva en mitad de la partida. Ponla en una partida aparte.
error-pdn-move = Línea { $line }, jugada { $number }, «{ $text }», leída como { $game }: { $cause }

## Solving

error-cannot-solve = Solo se resuelven juegos de dos bandos, sin dados ni cartas ocultas. En los demás puedes pedir consejo.
error-no-openings = Los libros de aperturas solo se generan para las damas en diagonal, de hasta 10×10.
error-td-only = La escoba solo se entrena con --method td.
error-no-cache = No hay carpeta de caché. Indica una en TABLERO_CACHE.
error-tables-unfinished = Las tablas de { $path } están sin terminar. La misma orden sigue desde aquí.
error-table-pieces = Las tablas de este juego van de { $least } a { $most } piezas.
error-no-tables = { $game } no tiene tablas de finales.
error-point = «{ $text }» no es un punto. Los puntos son { $points }.
error-must-place = Antes de mover hay que colocar todas las fichas (por colocar: { $count }). Indica un punto libre.
error-must-slide = Ya están todas colocadas, así que hay que mover una. Escribe origen y destino, como a1-a4.
error-no-piece-on = Quien mueve no tiene ficha en { $point }.
error-not-joined = Ninguna línea une { $from } con { $to }. Mueve a un punto libre contiguo.
error-no-mill = Eso no cierra ningún molino, así que no quita ficha.
error-must-remove = { $mv } cierra un molino. Añade x y la ficha que quitas, una de { $points }; las de un molino no se pueden quitar mientras haya otras.
error-morris-position = Escribe quién mueve, los puntos de cada bando y las fichas por colocar, como W:Wa1:Bd1:H8-8.
error-morris-count = { $side }: hay { $count } fichas, contando las que faltan por colocar, y deben ser de { $least } a { $most }. Las que faltan van al final, como en :H2-3.
error-morris-hands = Las blancas colocan primero: si les toca, a los dos bandos les quedan las mismas fichas por colocar; si no, a las negras les queda una más.
error-hole = «{ $text }» no es un agujero. Escribe la fila, de la a a la q desde abajo, y el lugar desde la izquierda, como e7.
error-star-position = Escribe quién mueve, los agujeros de cada marca y el número de jugada, como { $example }
error-peg-count = { $side } tiene { $count } fichas y debe tener 10.
error-star-pass = Solo puede pasar quien no tiene jugada.
error-star-move = Escribe de dónde sale la ficha y adónde llega, como d1-e5.
error-star-reach = La ficha de { $from } no llega a { $to }. Da un paso, o salta las fichas de una en una.
error-column = «{ $text }» no es una columna. Escribe un número del 1 al { $last }.
error-columns = La posición se escribe con las columnas jugadas, como 4453. En la ficha { $ply }: { $cause }
error-gomoku-only = Gomocup solo sirve para gomoku, no para { $game }.
error-gomocup-rule = Solo se juegan la regla 0, libre, y la 1, cinco exactas.
error-cancelled = Detenido antes de terminar.
error-file-play = Línea { $line }, «{ $text }»: { $cause }
error-file-entry = Línea { $line }: «{ $text }» no es una tirada con su jugada ni una acción del dado de doblar.
error-sgf-game = Este SGF es del juego número { $text }. Solo se lee backgammon, GM[6].
error-sgf-set-up = La línea { $line } coloca una posición en mitad de una partida. Solo se lee la que va antes de la primera jugada.
error-sgf-unclosed = La partida se corta en la línea { $line }, sin paréntesis de cierre. Puede que el archivo esté incompleto.
error-why-not-player = Una jugada se compara con la mejor del nivel máximo, así que why_not no admite jugador.
error-no-puzzle = En las partidas del programa no ha salido ninguna posición de { $game } con una jugada claramente mejor. Prueba otra semilla.
error-no-puzzle-in-time = Se acabó el tiempo antes de encontrar una posición de { $game } con una jugada claramente mejor. Da más tiempo.
error-nothing-played = Aún no hay partidas terminadas. Juega una, indica un archivo con --from o nombra un juego para tener problemas nuevos.
kind-move = la jugada
error-register = Un juego nuevo no puede llamarse «{ $name }». Usa un nombre libre, con minúsculas, cifras y guiones.
error-no-seat = No existe el puesto { $seat }. Van del 0 al { $last }.
error-url = «{ $text }» no es la dirección de un servidor. Escríbela como remote:http://HOST:PUERTO.
error-remote = El servidor de { $url } no ha respondido: { $cause }.
error-busy = El servidor está ocupado. Inténtalo de nuevo en un momento.
error-internal = El servidor ha fallado al atender esta petición. Avisa del fallo, por favor.
error-stopping = El servidor se está deteniendo. Inténtalo cuando vuelva.
error-storage = El servidor no ha podido usar su disco, así que nada ha cambiado: { $cause }.
error-exists = { $path } ya existe. Indica un archivo nuevo.
error-cannot-serve = No se puede escuchar en { $address }: { $cause }. Elige otra con --host o --port.
error-proof-secret = El secreto no coincide con el compromiso.
error-proof-step = El paso { $number } de la prueba no se deriva de los anteriores.
error-proof-early = El secreto solo se muestra al acabar la partida.
error-wrong-token = Esa clave no es de ningún puesto de esta mesa. Una invitación solo vale hasta que alguien entra con ella.
error-no-token = Solo puede hacerlo quien ocupa un puesto. Envía tu clave como Authorization: Bearer CLAVE.
error-seat-taken = Ese puesto ya está ocupado.
error-too-many-offers = En esta mesa ya se han hecho demasiadas ofertas. Sigue jugando.
error-no-offer = No hay ninguna oferta que rechazar.
error-no-rematch = La revancha se pide una sola vez, tras la partida.
error-waiting = La partida empieza cuando hayan entrado todos.
error-not-your-turn = No te toca.
error-no-draw = El ordenador juega hasta el final. Puedes abandonar.
error-no-sketch = No se puede colocar a mano una posición de { $game }.
error-sketch-misplaced = Algunas de esas piezas están donde no puede haber ninguna, o son demasiadas para un solo sitio.
kind-piece = la pieza
kind-place = el sitio
error-draw-later = Ofrece tablas al ordenador en tu turno, con la partida ya empezada.
error-time-left = Ese reloj no se ha agotado.
error-discarded = Ya has pedido que se borre esta mesa.
error-not-the-makers = Alguien ha jugado en esta mesa, así que solo pueden borrarla sus jugadores.
error-no-takeback = No tienes ninguna jugada que deshacer.
error-no-takeback-cards = No se puede deshacer la jugada: la carta ya se ha visto.
error-tables-full = El servidor ha llegado a su límite de { $most } mesas en uso. Inténtalo más tarde.
error-own-token = Una clave propia debe tener de { $least } a { $most } letras y cifras, y no ser la de otro puesto.
error-table-over = La partida de esta mesa ya ha terminado, así que nadie puede unirse.
error-no-table = No existe la mesa «{ $id }». Revisa el enlace.
error-table-damaged = La mesa guardada «{ $id }» está dañada. Restaura una copia de seguridad.
error-method = Esa ruta no admite este método. Consulta /openapi.json.
error-no-route = No existe esa ruta. Consulta /openapi.json.
error-too-fast = Las peticiones llegan demasiado deprisa. Espera un segundo.
error-host = Este servidor no responde a «{ $host }». Si debe hacerlo, inícialo con --allow-host.
error-origin = Las páginas de «{ $origin }» no pueden usar este servidor.
error-body = El cuerpo no es el JSON que admite esta ruta: { $cause }.
error-body-size = La petición pasa de { $megabytes } MB. Envía menos partidas cada vez.
error-body-slow = La petición ha llegado demasiado despacio. Envíala de nuevo.
error-too-long = Eso tarda más de los { $seconds } segundos que permite este servidor. Pide menos cada vez.
error-seats = Este juego tiene { $seats } puestos, pero en seats hay { $given }.
error-other-ply = La jugada es para el turno { $ply }, pero la mesa va por el { $now }. Vuelve a cargarla.
error-websocket = Esta ruta es un WebSocket. Conéctate a ella como tal.
error-other-game = El estado es de { $found }, no de { $wanted }.
error-action = La acción { $action } no es legal en { $position }.
error-json-damaged = El JSON que empieza en la línea { $line } está dañado o incompleto.
error-game-size = Desde la línea { $line }, ninguna partida acaba en { $megabytes } MB. Comprueba que sea un archivo de partidas.
error-tags = Línea { $line }: una partida admite { $most } etiquetas como mucho.
error-line-length = La línea { $line } pasa de { $most } bytes.
error-card-near = «{ $text }» no forma parte del nombre de ninguna carta. ¿Querías decir «{ $near }»?
kind-family = la familia
error-shape-ends = Una flecha necesita `to`, y una casilla no lo lleva.
error-shape-cell = Este tablero no tiene ninguna casilla «{ $name }» en la que dibujar.

## Touches that make no move

error-not-prey = Quita una ficha rival. Las de un molino están a salvo mientras haya otras que no lo estén.
error-no-such-die = Eso son { $pips } casillas, y los dados son { $high } y { $low }.
error-no-capture = Eso no es una captura. Una carta de la mano y las que se toman de la mesa deben sumar 15.
kind-theme = el tema
error-no-such-puzzle = { $game } no tiene problemas del tema «{ $theme }». Su curso indica los temas que hay.
error-no-course = No hay curso de { $game }.
error-progress-entry = La entrada { $number } del progreso tiene un nivel que no está entre 1 y 10, o un resultado que no está entre 0 y 1.
error-study-tag = «{ $text }» no vale como nombre de etiqueta. Usa solo letras (sin tildes ni ñ), cifras y _.
error-study-mark = «{ $text }» no es un signo. Escribe uno como !? o $14, o pon el texto en el comentario.
error-study-several-games = Este estudio continúa en la siguiente partida del encuentro, y SGF no puede guardarlo entero. Guárdalo como archivo de estudio.
error-sketch-uncrowned = Un peón en su última fila ya sería dama.
error-sketch-shared = Los dos bandos no pueden estar así en esa casilla.
error-sketch-too-many = Cada bando tiene solo { $most } fichas en total.
error-sketch-too-few = A un bando todavía le faltan fichas.
error-other-hand = «others» da a un jugador más cartas de las que tiene ({ $held }).
error-no-weights = Solo los juegos de damas admiten los pesos man, king y edge_king.
error-heuristic-player = Solo minimax y alphabeta admiten una heurística propia.
