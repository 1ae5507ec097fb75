## Reports

echo = { $text }
games-footer = Las opciones van tras el nombre: tablero play mnk:width=4,height=4,k=3
advice-play = Juega { $mv }
advice-value = Valor: { $value }{ $exact ->
    [1] { " " }(demostrado)
   *[0] { "" }
    }
advice-chances = Gana el { $win } % (doble el { $double } %); pierde doble el { $lost } %
advice-line = Línea prevista: { $line }
advice-others = Alternativas:
advice-kind = { $kind ->
    [exact] (demostrado)
    [bound] (como mucho)
   *[estimate] (estimación)
    }
advice-effort = Profundidad { $depth }, { $nodes } posiciones, { $ms } ms
perft-result = { $nodes } nodos en { $ms } ms ({ $speed } millones por segundo)
tree-cut = podadas: { $count }
tree-truncated = Los niveles inferiores se exploraron, pero se muestran { $most } nodos como mucho.
tree-result = Valor { $value }, con { $mv }.
match-pairing = { $first } contra { $second }, { $games } partidas: ganadas { $wins }, tablas { $draws }, perdidas { $losses }
match-figures = puntuación { $score }   Elo { $elo }   puntos por partida { $points }
match-cause = { $count } × { $cause }
match-forfeits = Descalificaciones de { $player }: { $causes }
match-overruns = { $player } se pasó de tiempo en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
    }.
match-standing = { $place }. { $player }
match-sprt = SPRT: log-razón de verosimilitud { $llr }, cotas { $lower } y { $upper }: { $verdict ->
    [h1] se acepta H1
    [h0] se acepta H0
   *[none] sin decidir
    }
match-footer = Intervalos del 95 %, sobre pares de partidas. Semilla { $seed }, { $seconds } s.
engine-listening = Escuchando en { $address }
train-checkpoint = { $games } partidas, error { $error }
train-curve = Partidas jugadas y puntos perdidos por decisión:
train-done = Se ha escrito { $path }

## Words to type. The first spelling is the one offered.

word-help = ayuda
word-hint = pista
word-undo = deshacer
word-resign = abandonar rendirse
word-draw = tablas empate
word-save = guardar
word-moves = jugadas
word-board = tablero mesa cuenta
word-quit = salir
word-unseen = faltan
word-entries = anotaciones
word-fix = corregir
word-instead = cambiar
word-resume = reanudar
word-yes = sí s
word-no = no
word-nothing = nada ninguna
word-me = yo
word-opponent = rival otro él ella

## The menu

menu-game = ¿A qué jugamos? (número o nombre)
menu-mode = 1 contra el ordenador, 2 entre personas, 3 en una mesa de verdad
menu-level = Nivel, de 1 a 10 (Intro para 5)
ask-side = ¿Con qué bando juegas? Los puestos son { $seats }

## Playing

play-seat = { $side }: { $player ->
    [human] una persona
   *[other] { $player }
    }
play-welcome = Escribe una jugada, o «pista», «deshacer» o «ayuda». El tabulador completa.
play-help =
    Escribe una jugada, como { $example }. Si es obligada, basta con Intro.
      pista            la mejor jugada y por qué
      porqué           valora tu última jugada; porqué JUGADA valora la que digas
      más              los motivos que quedan por decir
      entrenador       activa o quita los comentarios a tus jugadas
      deshacer         deshace tu última jugada
      jugadas          todas las jugadas legales
      tablero          muestra otra vez el tablero
      guardar ARCHIVO  guarda, para seguir con --resume
      tablas           ofrece tablas
      abandonar        da la partida por perdida
      salir            termina; la partida queda guardada
play-turn = Turno de { $side }.
play-legal = { $count ->
    [one] Única jugada:
   *[other] Jugadas:
    }
play-more-moves = y { $count } más («jugadas» las muestra todas)
play-move = Jugada de { $side }: { $mv }.
play-did-you-mean = Eso no es una jugada. ¿Querías decir «{ $near }»?
play-hand-over = Pasa la pantalla a { $side } y pulsa Intro
play-draw-offer = { $side }, ¿aceptas tablas? (sí/no)
play-draw-refused = Tablas rechazadas.
play-undone = Jugada deshecha.
play-again = ¿Otra partida? (sí/no)
nothing-to-undo = No hay nada que deshacer.
saved = Partida guardada. Para seguir: tablero { $command } --resume "{ $path }"

## The companion

companion-welcome = Cuéntame lo que pasa en tu mesa y te diré qué jugar. «deshacer» y «ayuda» valen en cualquier pregunta.
companion-unfinished = Hay una partida sin terminar. Escribe «reanudar» para seguirla.
companion-help =
    Cartas: 7o, 7 oros o siete de oros. Una baza: la carta jugada y luego las que se lleva.
    Dados: 31. Las casillas del tavli se cuentan desde el lado de quien juega.
      deshacer          deshace la última anotación
      cambiar JUGADA    has jugado esto y no lo que te dije
      anotaciones       todas las anotaciones, numeradas
      corregir N TEXTO  corrige la anotación N
      mesa              muestra la mesa y la cuenta
      faltan            las cartas por salir
      salir             termina; todo está ya guardado
companion-cards = Anotado: { $cards }.
companion-undone = Deshecho: { $text }.
companion-fixed = { $old } pasa a ser { $new }.
companion-again = { $cards ->
    [1] ¿Otra mano?
   *[0] ¿Otra partida?
    } (sí/no)
ask-mano = ¿Quién es mano? { $players ->
    [2] (yo/rival)
   *[other] (1 eres tú, 2 el siguiente, hasta { $players })
    }
ask-move = { $cards ->
    [1] Carta que juega { $side }
   *[0] Jugada de { $side }
    }

## Help: the commands

help-tablero = Tablero: rival, consejero y maestro de juegos de mesa tradicionales
help-games = Muestra los juegos y sus opciones
help-play = Juega una partida en el terminal
help-advise = Dice qué jugar y por qué
help-companion = Sigue una partida en una mesa de verdad y dice qué jugar
help-moves = Muestra una posición y sus jugadas legales
help-perft = Cuenta las posiciones a una profundidad
help-tree = Muestra una búsqueda minimax o alfa-beta
help-match = Enfrenta a dos jugadores
help-tournament = Juega una liga, o uno contra todos
help-engine = Actúa como motor UGI, Hub, DXP o Gomocup
help-train = Vuelve a generar los pesos, las tablas y los problemas
help-api = Responde a peticiones JSON, una por línea

## Help: the arguments

help-arg-lang = El idioma; por defecto, el del sistema
help-arg-json = Escribe la respuesta en JSON
help-arg-game = Un juego, como NOMBRE o NOMBRE:OPCIÓN=VALOR,...
help-arg-position = Una posición; por defecto, la inicial
help-arg-moves = Una jugada desde la posición; se puede repetir
help-arg-time_ms = Milisegundos para cada respuesta
help-arg-depth = Profundidad de la búsqueda
help-arg-plies = Profundidad del recuento, en medias jugadas
help-arg-nodes = Posiciones que puede examinar una búsqueda
help-arg-threads = Hilos que se usan
help-arg-seed = Semilla de los dados, repartos y sorteos
help-arg-player = best (por defecto), level:1 a level:10, expert, random, minimax, alphabeta o rollout
help-arg-players = Jugadores como best, level:3, alphabeta:depth=6, json:ORDEN, ugi:ORDEN, hub:ORDEN, gomocup:ORDEN, remote:URL o dxp:HOST:PUERTO
help-arg-against = Quién ocupa los demás puestos: best (por defecto), level:1 a level:10, human, ...
help-arg-side = Tu puesto, por su número desde 1 o su nombre: 2, negras, o
help-arg-seats = human o un jugador, una vez por puesto y en orden
help-arg-resume = Reanuda una partida guardada
help-arg-save = Dónde guardar tras cada anotación
help-arg-leaves = Un árbol en lugar de un juego, como [[3,12,8],[2,4,6]]
help-arg-algorithm = La búsqueda; por defecto, alphabeta
help-arg-games = Partidas por enfrentamiento, en pares con los puestos cambiados
help-arg-clock = Un reloj por puesto, como 10+0.1
help-arg-grace_ms = Cuánto puede pasarse un motor del tiempo por jugada antes de ser descalificado
help-arg-opening_plies = Medias jugadas al azar que abren cada par de partidas
help-arg-out = Escribe aquí cada partida al acabar; si el archivo existe, se reanuda
help-arg-sprt = Para en cuanto se acepte una de dos diferencias Elo
help-arg-gauntlet = Solo el primer jugador se enfrenta a los demás
help-arg-protocol = El protocolo que se habla
help-arg-subject = Qué generar
help-arg-dir = La carpeta del entrenamiento, que se reanuda si existe; por defecto, runs/SUBJECT
help-arg-method = De dónde salen los objetivos
help-arg-self_play = Partidas contra sí mismo en esta etapa
help-arg-rate = La tasa de aprendizaje inicial
help-arg-final_rate = La tasa de aprendizaje final
help-arg-curve = No entrena; mide cada punto de control en este número de partidas

## Reading games

help-read = Lee un PDN, .mat, SGF, una partida guardada o un archivo de resultados
help-arg-file = El archivo
help-arg-format = El formato del archivo; por defecto, se deduce
help-arg-pdn = Escribe las partidas en PDN
help-arg-pdn_file = Añade además aquí cada partida de damas, en PDN
read-title = { $number }. { $players }
read-game = { $game }{ $inferred ->
    [1] { " " }(deducido de las jugadas)
   *[0] { "" }
    }, { $plies } medias jugadas, termina en { $position }

## Solving

help-solve = Demuestra quién gana con juego perfecto
solve-outcome = { $outcome ->
    [win] Gana el bando que juega.
    [draw] Son tablas.
    [loss] Pierde el bando que juega.
   *[unknown] No se sabe: no ha dado tiempo a demostrar nada.
    }
solve-plies = Medias jugadas hasta el final: { $plies }
solve-effort = { $nodes } posiciones, { $ms } ms
train-table-passed-over = Se descarta y se genera de nuevo.
help-arg-tables_of = Con `tables`, `openings` o `puzzles`: el juego para el que se generan. Con `ideas`: draughts, morris, lines, tavli o escoba
help-arg-pieces = El máximo de piezas en las tablas de finales
help-arg-book_plies = Con `connect4`: hasta cuántas fichas llega su libro
help-arg-no_book = Lo demuestra solo con la búsqueda
solve-progress = { $nodes } posiciones
help-review = Señala y explica los errores de las partidas de un archivo
help-practice = Plantea problemas de un juego, o tus propios errores para repasarlos
help-diagram = Dibuja una posición en SVG
help-rules = Enseña las reglas de un juego
help-arg-coach = Comenta cada jugada tuya y ofrece deshacer los errores graves
help-arg-why_not = Compara también esta jugada con la mejor
help-arg-drawn_as = Cómo mostrar el árbol
help-arg-page = Escribe aquí la revisión como una sola página web
help-arg-force = Escribe en el archivo aunque contenga otra cosa
help-arg-puzzles_of = El juego de los problemas; si no se indica, son tus errores en tus últimas partidas
help-arg-from = Toma los errores de este archivo
help-arg-whose = De quién son los errores: un puesto o el nombre de un jugador del archivo
help-arg-count = Cuántos problemas
word-why = porqué
word-coach = entrenador
word-skip = saltar
help-serve = Sirve la aplicación web y la API HTTP
help-backup = Copia la base de datos del servidor a un archivo nuevo, aunque esté en marcha
help-verify = Verifica la prueba de los dados y repartos de una mesa
help-completions = Muestra el script de autocompletado para un intérprete de órdenes
help-man = Muestra la página de manual
help-arg-shell = El intérprete de órdenes
help-arg-host = La dirección en la que escuchar
help-arg-port = El puerto en el que escuchar; 0 para uno libre
help-arg-data = La carpeta de la base de datos; por defecto, la de las partidas guardadas
help-arg-allow_host = Un nombre con el que se accede al servidor, además de localhost y las direcciones
help-arg-searches = Búsquedas simultáneas; por defecto, una por núcleo
help-arg-max_time_ms = El tiempo máximo de búsqueda de una petición
help-arg-max_tables = El máximo de mesas en uso a la vez
help-arg-max_connections = El máximo de conexiones a la vez
help-arg-max_connections_per_address = El máximo de conexiones desde una dirección; por defecto 500, o sin límite en local
help-arg-expire_days = Borra las mesas que lleven estos días sin cambios; por defecto nunca
help-arg-request_rate = Peticiones por segundo desde una dirección; por defecto 50, o 10 000 en local
serve-ready = Tablero está en { $url }
serve-verified = Las { $draws } tiradas y cartas se derivan del compromiso { $commitment }. El azar de los jugadores: { $entropy }
help-arg-more = Da todas las razones, no solo las dos primeras
help-arg-why = Dibuja la mejor jugada y su primera razón
help-arg-positions = Con `ideas`: cuántas posiciones de cada juego se usan en el ajuste. Con `openings`: cuántas posiciones se analizan
train-ideas = { $table }: las ideas explican el { $percent } % de las diferencias en { $pairs } pares de jugadas.
help-progress = Muestra tus puntuaciones, tu precisión y las ideas que se te escapan
help-arg-theme = Solo problemas de este tema, como shot o fork
help-arg-rating = Dificultad aproximada; por defecto, tu puntuación
help-arg-course = Recorre las ideas básicas del juego, con tres problemas fáciles de cada una
help-arg-import = Añade lo exportado desde otro dispositivo
help-arg-export = Guarda tu progreso en un archivo
help-arg-bank_size = Con `puzzles`: cuántos buscar
match-resumed = Partidas que ya estaban en el archivo y se cuentan: { $count }. Bórralo para empezar de cero.
train-puzzles = Problemas encontrados: { $count }.
