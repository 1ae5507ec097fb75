# The web app's own texts. They may have variables, and variants by number or plural.

menu = Secciones
menu-play = Jugar
menu-companion = Acompañante
menu-analysis = Análisis
menu-review = Revisión
menu-practice = Práctica
menu-progress = Progreso
menu-tree = Búsqueda
menu-games = Mis partidas
language = Idioma
dark = Tema oscuro
cannot-open = No se puede abrir esta página
offline = No se puede conectar con el servidor. Revisa la conexión e inténtalo de nuevo.
no-such-game = No existe el juego «{ $game }».

## Choosing a game

choose-game = Elige un juego
welcome = Juega contra el ordenador o con amigos, y pregunta en cada turno qué jugar y por qué.
more-ways = Amigos, opciones, reglas
family-escoba = Cartas
family-tavli = Tavli
family-draughts = Damas
family-lines = En raya
family-morris = Molino
family-halma = Damas chinas
game = Juego
rules = Reglas
opponent = Rival
adviser = Nivel de los consejos
level = Nivel { $number }
full-strength = Nivel máximo
me = Yo
friend = Un amigo, por enlace
your-name = Tu nombre
clock = Reloj (minutos + segundos)
no-clock = Sin reloj
start = Empezar
usual = { $choice } (lo habitual)
option-width = Ancho
option-height = Alto
option-k = En raya
option-size = Tamaño
option-misere = Pierde quien hace línea
option-gravity = Las marcas caen
option-players = Jugadores
option-marks = Equipos
option-rule = Línea ganadora
option-rules = Reglamento
option-flying = Volar con tres fichas
option-limit = Límite de jugadas
option-blocked = Si no se puede mover
option-doubles = Movimientos con dobles
option-opening = Quién empieza
option-target = Puntos para ganar
option-capture = Llevarse la baza
option-sevens = Punto de los sietes
option-setenta = Valores de la setenta
option-dealt_escoba = La escoba de mano es para
option-faces = Números de las figuras
choice-true = Sí
choice-false = No
choice-freestyle = Cinco o más
choice-exact = Cinco exactas
choice-loses = Se pierde
choice-count = Se cuentan las piezas
choice-roll = Quien saca más, con esos dados
choice-coin = Por sorteo
choice-reroll = A la griega: quien saca más tira de nuevo; luego sale quien gana
choice-classic = Clásico
choice-spain = España
choice-argentina = Argentina
choice-optional = Opcional
choice-forced = Obligatorio
choice-most = Más sietes
choice-setenta = La setenta
choice-primiera = Primiera
choice-pips = Por el número de la carta
choice-none = Nadie
choice-dealer = Quien reparte
choice-mano = El mano
choice-value = Por valor
choice-printed = Por el número impreso

## The board

board = Tablero. Las flechas mueven, Intro elige y Escape cancela la jugada.
empty = vacía
playable = se puede jugar
bar = Barra
off = Fuera
layer = Capa { $number }
piece-w = blanca
piece-b = negra
piece-wk = dama blanca
piece-bk = dama negra
card = { $rank } de { $suit }
card-back = una carta boca abajo
rank-1 = as
rank-S = sota
rank-C = caballo
rank-R = rey
suit-o = oros
suit-c = copas
suit-e = espadas
suit-b = bastos
die = Dado { $face }
last-play = Última jugada
pass = Pasar
start-over = Cancelar la jugada
flip = Girar
type-move = Escribe una jugada
enter = Jugar
moves = Jugadas
first = Al principio
previous = Atrás
next = Adelante
latest = Al final

## At a table

you = Tú
your-turn = Te toca
turn = Turno de { $side }
waiting = Esperando a que entren todos
reconnecting = Reconectando…
invite = Invitación para { $side }
invited = Te han invitado
invitation-used = Esta invitación ya se ha usado, o el enlace está incompleto.
your-seat = { $game }. Tu puesto: { $side }.
sit = Sentarse
watch = Solo mirar
watch-link = Enlace para espectadores
copy = Copiar
copied = Enlace copiado.
export = Guardar la partida
export-pdn = Guardar como PDN
resign = Abandonar
resign-sure = Sí, abandonar
takeback = Deshacer
offer-a-draw = Ofrecer tablas
rematch = Revancha
to-rematch = Ir a la revancha
offer-draw = { $name } ofrece tablas.
offer-takeback = { $name } pide deshacer una jugada.
offer-rematch = { $name } pide la revancha.
offer-sent = Esperando respuesta.
accept = Aceptar
decline = Rechazar
withdraw = Retirar
dice-promise = Antes de jugar, se fijó un secreto para los dados y las cartas, y el navegador de cada jugador añadió su propio azar. El secreto se muestra al final. Su huella:
dice-check = Comprobar dados y cartas
dice-proof = Guardar la prueba
dice-sound = { $draws ->
    [one] La única tirada o carta se deriva
   *[other] Las { $draws } tiradas y cartas se derivan
    } del secreto fijado al principio. Para comprobarlo por tu cuenta, guarda la prueba y usa «tablero verify».
dice-unsound = La prueba no coincide con lo que este navegador vio al principio.
in-play = En juego
forget = Olvidar
forget-ask = ¿Olvidar esta partida para siempre?
games-help = Este navegador guarda tus puestos. Si borras sus datos, los pierdes.
no-games = Aquí aparecerán las partidas que juegues.
beside = Alguien en este aparato
pace = Ritmo del ordenador
pace-slow = Lento
pace-normal = Normal
pace-fast = Inmediato
more = Más
close = Cerrar
go-on = Seguir
sound = Sonido
score = Marcador
hand-over = Pasa el aparato a { $name }
show-cards = Ver mis cartas
invitation-late = Esta partida ya ha terminado.
resign-ask = ¿Abandonas la partida?
resign-match-ask = ¿Abandonas todo el encuentro?
draw-ask = ¿Estáis todos de acuerdo en las tablas?
declined-draw = Tablas rechazadas: la partida sigue.
declined-takeback = No han aceptado deshacer la jugada.
declined-rematch = No han aceptado la revancha.
looking-back = Esta es una posición anterior.
last-move = { $name } · { $move }
last-laid = { $name } · { $card }, a la mesa
last-took = { $name } · { $card } se lleva { $taken }

## Advice and review

hint = Pista
coach = Comentar mis jugadas
thinking = Pensando…
play-this = Juega
takes = se lleva
better = Mejor:
more-reasons = { $count ->
    [one] Un motivo más
   *[other] { $count } motivos más
    }
fewer-reasons = Menos motivos
show-line = Ver paso a paso
shown-line = Cómo podría seguir
shown-past = Antes de tu jugada
back-to-position = Volver a la partida
points = { $points } ptos.
move-wins = gana
move-draws = hace tablas
move-loses = pierde
forced = es obligada
best = es la mejor
good = es buena
inaccuracy = es una imprecisión
mistake = es un error
blunder = es un error grave
candidates = Las mejores jugadas
roll = Tirar los dados
position = Posición
set = Aplicar
link = Enlace a este análisis
play-from-here = Jugar desde aquí
edit = Editar la posición
edit-help = Elige qué poner y toca el tablero.
edit-empty = No hay fichas en el tablero.
no-editor = Este juego no tiene editor de posiciones.
erase = Borrar
clear = Vaciar el tablero
hand = Mano
table = Mesa
to-move = Turno
in-hand = Por colocar: { $side }
analyse = Analizar
review-help = Una partida en PDN, un encuentro de backgammon en .mat o SGF, gomoku en .psq o una partida guardada por Tablero.
file = Archivo
paste = O pégala aquí
review-it = Revisar
reviewing = Valorando cada jugada…
which-game = ¿Qué partida?
no-moves = Esa partida no tiene jugadas que valorar.
graph = Cómo iba el primer bando tras cada jugada
accuracy = Precisión
inaccuracies = Imprecisiones
mistakes = Errores
blunders = Errores graves
luck = Suerte, en puntos
practise-mistakes = Practicar los errores
no-mistakes = No hay errores pendientes. Revisa una partida tuya para encontrarlos.
find-best = { $side }: encuentra la mejor jugada.
was-played = En la partida se jugó { $move }.
next-puzzle = Siguiente problema
show-answer = Ver la solución
tally = Aciertos a la primera: { $right } de { $tried }

## Search trees

tree-title = Minimax y alfa-beta, paso a paso
tree-help = ▲ toma el mayor valor de debajo, y ▼ el menor. α es lo que ▲ ya tiene asegurado, y β lo que tiene ▼.
tree-picture = El árbol de búsqueda
algorithm = Algoritmo
alphabeta = Alfa-beta
tree-of = Árbol
typed-tree = Números que tú escribes
a-position = Una posición de un juego
leaves = Hojas, como listas anidadas
depth = Profundidad
search = Buscar
step = Paso
run = Reproducir
pause = Pausa
bad-leaves = Escribe las hojas como listas anidadas, por ejemplo [[3,5],[2,9]].
tree-too-large = Ese árbol tiene { $nodes } nodos y se dibujan { $most } como mucho. Baja la profundidad.
efforts = Hojas evaluadas: { $minimax } con minimax y { $alphabeta } con alfa-beta.
step-leaf = Esta hoja vale { $value }.
step-max = ▲ busca el mayor valor.
step-min = ▼ busca el menor valor.
step-chance = En un nodo de azar se hace la media de sus ramas.
step-max-so-far = ▲ puede lograr al menos { $value }.
step-min-so-far = ▼ puede dejarlo en { $value } o menos.
step-beta-cut = { $value } ≥ β = { $bound }: ▼ ya tiene algo igual de bueno y no vendrá aquí. { $count ->
    [one] Se poda una jugada
   *[other] Se podan { $count } jugadas
    }: { $names }.
step-alpha-cut = { $value } ≤ α = { $bound }: ▲ ya tiene algo igual de bueno y no vendrá aquí. { $count ->
    [one] Se poda una jugada
   *[other] Se podan { $count } jugadas
    }: { $names }.
step-return = Este nodo devuelve { $value }.
step-root = La búsqueda ha terminado y el valor es { $value }.

## The companion

companion-help = Para jugar con cartas o tablero de verdad. Toca lo que ves y te diré qué jugar.
resume = Seguir con la última partida
i-am = Juego con { $side }
i-am-mano = Soy mano
i-play-nth = Juego en { $place }.º lugar
who-starts = ¿Quién empieza?
i-start = Empiezo yo
they-start = Empieza el rival
dice-of = Dados de { $side }
own-dice = Tus dados
opening-double = La primera tirada no puede ser un doble. Si en tu mesa quien empieza vuelve a tirar, empieza otra partida «a la griega» en «Quién empieza».
which-card = ¿Qué carta ha jugado { $side }?
what-taken = ¿Qué se ha llevado?
takes-nothing = no se lleva nada
other-card = Era otra carta
enter-move = Marca la jugada de { $side }
played-it = He jugado eso
undo = Deshacer
new-game = Nueva partida
redo = Rehacer
entries = Apuntes
entries-help = Toca el que esté mal. Lo posterior se conserva.
entry-dealt = Repartida
entry-dice = Dados
correcting = Corrigiendo: marca lo que fue en realidad.
leave-as-is = Dejarlo como estaba
corrected = Apunte corregido.
conflict = Un apunte posterior ya no encajaría
drop-later = Corregirlo y borrar todos los posteriores
clear-die = Borrar el primer dado
go-on-anyway = Se jugó así: seguir desde ahí
set-up-table = Colocar lo que hay en la mesa
replace-ask = ¿Empezar otra partida?
replace-help = La anterior no ha terminado y se borrará.
replace-sure = Borrarla y empezar
other-tab = La partida ha seguido en otra pestaña, así que eso no se ha apuntado. Recarga la página.

## Backgammon

option-match = Puntos para ganar (0: una partida por dinero)
option-crawford = Regla de Crawford
option-jacoby = Regla de Jacoby, por dinero
option-start = Posición inicial
option-cube = Dado de doblar
choice-standard = La habitual
choice-nackgammon = Nackgammon
export-mat = Guardar como .mat
export-sgf = Guardar como SGF
resign-all = Abandonar del todo
resign-match = Abandonar todo el encuentro
cancel = Cancelar
cube-at = Dado de doblar en { $value }
no-double = Sin doblar
double-take = Doblar, aceptan
double-drop = Doblar, pasan
candidate-win = Gana
candidate-double = Doble
candidate-triple = Triple
candidate-value = Valor
they-doubled = Ha doblado
they-rolled = Sus dados, o si dobla
performance = Nivel de juego (PR)
performance-checkers = PR, fichas
performance-cube = PR, dado de doblar
error-rate = Tasa de error
own-luck = Suerte en sus tiradas
roll-luck = Suerte de esta tirada: { $luck }
whole-match = Todo el encuentro
game-number = Partida { $number }
reviewing-game = Revisando la partida { $number } de { $count }…

## What to do now, and why a move is refused

lay-it = Echarla
do-place = Toca un lugar vacío.
do-pick-up = Toca una ficha que pueda mover.
do-put-down = Toca adónde va.
do-go-on = Toca adónde sigue.
do-remove = Molino: quita una ficha.
do-play-dice = Toca una ficha para jugar los dados.
do-next-die = Juega el siguiente dado.
do-enter = Entra primero desde la barra.
do-pass = No se puede mover nada.
do-roll = Tira o dobla.
do-answer = Responde a la oferta.
do-choose-card = Toca una carta de tu mano.
do-lay = No puede llevarse nada.
do-take = Toca las cartas que suman 15.
do-take-or-lay = Toca cartas que sumen 15, o échala.
refused-turn = Todavía no te toca.
refused-past = Esta es una posición anterior. Ve al final de las jugadas para seguir.
refused-call = Elige primero con los botones.
refused-place = Ese lugar no está libre.
refused-piece = Ninguna jugada empieza ahí. Las fichas que pueden mover están marcadas.

## Results

you-win = Has ganado.
you-lose = Has perdido.
you-win-points = Ganas { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }
you-lose-points = Pierdes { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    }
points-for = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
    } para { $name }
no-points = Nadie puntúa
the-count = El recuento
last-count = Último recuento
last-result = Último resultado
your-side = Tu pareja
their-side = Rivales
deal-points = Puntos del reparto
score-to = Marcador, a { $target }

## What the browser keeps

against = Contra { $names }
table-missing = No está guardada aquí
games-stale = Ahora no se pueden consultar las partidas, así que alguna puede haber terminado.
store-full = El almacenamiento del navegador está lleno o desactivado, y los cambios solo duran mientras la página siga abierta. La dirección de la mesa guarda ahora tu puesto: ponla en favoritos. Para hacer sitio, exporta tus partidas en Mis partidas y olvida las antiguas.
store-refused = El almacenamiento del navegador está lleno o desactivado, así que no se ha hecho. No se ha perdido nada. Haz sitio, por ejemplo olvidando partidas antiguas, y vuelve a intentarlo.
backup = Una copia de tus partidas
backup-help = El archivo contiene tus puestos, la partida del acompañante, tus estudios y tu progreso. Quien lo tenga puede jugar en tu lugar.
export-all = Exportar mis partidas
import = Importar partidas
imported = Partidas añadidas: { $count }.
import-left-out = Sin importar, porque se jugaron sin servidor y solo las abre el sitio estático: { $count }.
import-companion-kept = El acompañante conserva la partida que ya tenía.
import-foreign = { $file } no es una exportación completa de partidas de Tablero. Una partida suelta se abre en Revisión.
import-newer = { $file } es de un Tablero posterior. Actualiza para abrirlo.
import-damaged = { $file } está dañado en «{ $field }», así que no se ha importado nada.
import-bad-game = La partida { $id } no se puede reproducir, así que no se ha importado nada: { $cause }

## Waiting, and the static site

loading = Cargando…
try-again = Reintentar
downloading = Descargando: { $done } de { $total } MB
download-failed = Hacen falta datos que aún no se han descargado. Revisa la conexión e inténtalo de nuevo.
old-browser = Este navegador no puede ejecutar el motor, que necesita WebAssembly con SIMD. Actualízalo.
engine-failed = El motor se ha detenido ({ $cause }). Inténtalo de nuevo.
no-answer = sin respuesta
no-table-here = Esa mesa no está guardada en este navegador. Impórtala en Mis partidas o ábrela donde se jugó.
no-network = Sin conexión
offline-help = Un juego funciona sin conexión cuando ya lo has jugado. Los demás ocupan { $size } MB.
keep-offline = Guardarlo todo sin conexión
all-offline = Todos los juegos funcionan sin conexión.
offline-insecure = El navegador solo guarda un sitio para usarlo sin conexión si su dirección empieza por https.
update-ready = Hay una versión nueva. Tus partidas se conservan.
update = Actualizar
later = Más tarde

## Analysis and studies

engine = Motor
at-depth = Profundidad { $depth }
proven = Demostrado
deeper = Profundizar
chances-of = { $side }: { $chances }
change-dice = Cambiar los dados
comment = Comentario
mark = Signo
promote = Hacerla línea principal
delete-from-here = Borrar desde aquí
delete = Borrar
delete-ask = { $count ->
    [one] ¿Borrar esta jugada y su comentario?
   *[other] ¿Borrar { $count } jugadas y sus comentarios?
    }
explorer = Qué se jugó aquí
explorer-games = Partidas
explorer-draws = Tablas
explorer-empty = Ninguna de tus partidas ni de tus archivos tiene una jugada desde aquí.
explorer-add = Añadir un archivo de partidas
save = Guardar
study-save = Guardar como estudio
study-rename = Cambiar el nombre
study-name = Nombre del estudio
study-kept = Cada cambio se guarda en este navegador, en el estudio «{ $name }».
study-open = Abrir un estudio o un archivo
export-study = Guardar como JSON
forget-named = ¿Olvidar «{ $name }» para siempre?
not-kept = Eso no está guardado en este navegador. Vuelve a abrir su archivo, o usa el navegador que lo tiene.
link-damaged = Este enlace no está completo. Vuelve a copiarlo entero.

## Files and their reviews

kept-files = Tus archivos
pasted = Texto pegado
games-read = Partidas leídas hasta ahora: { $count }
games-count = { $count ->
    [one] Una partida
   *[other] { $count } partidas
    }
games-first = Las primeras { $shown } de { $count } partidas
find-game = Buscar un jugador, un torneo o un resultado
other-games = Otras partidas
turn-with = Turno de { $side }, con { $dice }
previous-mistake = Error anterior
next-mistake = Error siguiente
find-better = Encuentra en el tablero una jugada mejor.
quiz = Buscar yo primero una jugada mejor
i-played = Mi bando, cuyos errores van a Práctica
not-my-game = No jugué esta partida

## Practice and progress

practice-puzzles = Problemas
practice-course = Curso
practice-own = Mis errores
right = Correcto.
right-so-far = Correcto. La respuesta es { $reply }. Sigue.
solved = Resuelto.
try-another = Prueba otra jugada.
step-solution = Ver la solución paso a paso
puzzle-was = { $title }, de dificultad { $rating }.
own-puzzle-rating = Tu puntuación en estos problemas: { $rating }
theme = Tema
any-theme = Cualquiera
difficulty = Dificultad
difficulty-easier = Más fáciles
difficulty-even = De mi nivel
difficulty-harder = Más difíciles
lesson = Lección
lesson-step = { $title } ({ $number } de { $count })
course-of = Las ideas de este juego se enseñan con posiciones de otro: { $game }.
course-done = Has terminado el curso.
to-puzzles = Pasar a los problemas
remove = Quitar
remove-mistake = No volver a preguntarlo
due-now = Toca ahora
mistakes-due = Errores que toca repasar: { $due } de { $count }
next-due = Ahora no toca repasar nada. El próximo error vuelve el { $time }.
progress-none = Juega una partida contra un nivel, revisa una o resuelve un problema, y aquí verás tu progreso.
progress-help = Las puntuaciones siguen la escala de los niveles de cada juego, donde el nivel 1 es 400. El ± se reduce a medida que juegas.
rating-play = Contra los niveles
rating-puzzles = En problemas
scored = { $score } de { $count }
accuracy-latest = Precisión en las partidas revisadas (última: { $accuracy })
most-missed = Ideas que más se te escapan
play-level = Jugar ahora contra el nivel { $level }
progress-file = El progreso se guarda en este navegador. Su archivo se puede añadir al de otro navegador o al del terminal.
progress-export = Exportar mi progreso
progress-import = Importar progreso
progress-foreign = { $file } no es una exportación del progreso de Tablero. Las partidas se abren en Revisión.
progress-imported = Entradas añadidas: { $count }.

## A search tree's sides, and the exercise

tree-root = Inicio
tree-sides = ▲ es { $max } y ▼ es { $min }. Los valores son los de ▲.
tree-typed-sides = ▲ juega primero, y las hojas son lo que gana ▲.
step-best = La mejor jugada es { $move }.
random-tree = Árbol al azar
cuts-exercise = Ejercicio: marca las podas
cuts-task = Alfa-beta va de izquierda a derecha, y poda también con valores iguales. Toca cada rama que nunca mirará.
check = Comprobar
cuts-right = Correcto: esas son exactamente las podas.
cuts-wrong = La búsqueda sí tiene que mirar { $names }.
cuts-missed = { $count ->
    [one] Queda por marcar una poda.
   *[other] Quedan por marcar { $count } podas.
    }
