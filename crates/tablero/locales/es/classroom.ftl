## Bots

forfeit-cause = Descalificación ({ $cause }): { $detail }
forfeit-position = Posición:
forfeit-exchanged = Últimas líneas intercambiadas (> hacia el bot, < desde el bot):
forfeit-stderr = Últimas líneas de su salida de errores:
bot-written = Se ha escrito { $path }. Pon ahí tu idea y pruébalo:
bot-reason = Su razón: { $reason }
bot-resigned = abandonó
bot-sound = Ningún fallo en { $games } partidas contra un jugador aleatorio: ganadas { $wins }, tablas { $draws }, perdidas { $losses }.
bot-late = Jugadas que tardaron más de { $ms } ms: { $moves }. Una liga las cuenta, y con un segundo de retraso se pierde la partida.
bot-advice = { $cause ->
    [crash] El bot dejó de ejecutarse. Su salida de errores suele señalar la línea que falla. Si terminó con estado 0, le falta un bucle: se arranca una vez y recibe una línea por jugada.
    [timeout] La respuesta no llegó a tiempo. Termina cada respuesta con un salto de línea y vacía el búfer (flush). Lee línea a línea, porque la entrada no se acaba. Si solo es lento, busca con menos profundidad.
    [flood] El bot escribió demasiado. Imprime una línea por jugada y envía lo demás a la salida de errores.
    [memory] El bot ocupó más memoria de la permitida. Busca una lista o una caché que no deje de crecer.
    [illegal_move] Su respuesta no era una jugada legal. Responde con el "move" de una de las "moves" que recibió. Todo lo que imprime se toma como su jugada, así que envía los mensajes de depuración a la salida de errores.
   *[protocol] No se entendió su respuesta. Imprime una sola línea: la jugada, o un objeto JSON con "move" y "reason", con comillas dobles. Envía lo demás a la salida de errores.
    }
bot-advice-remote = El servidor debe responder a tiempo a cada POST a /v1/advise con un JSON cuyo "move" sea una de las "moves" del turno. Los errores aparecen en su propia salida. Indica su dirección sin /v1/advise.
error-no-protocol = «{ $text }» no es un jugador de Tablero. Para un bot, pon delante su protocolo, como en «json:{ $text }».
error-no-runner = «{ $file }» no se puede ejecutar por sí solo. Pon delante el programa que lo ejecuta, como python3, o hazlo ejecutable e indica su ruta.
error-bot-faults = El bot fue descalificado en { $count } de { $games } partidas.
error-bot-ask = «ask» admite una posición, o una lista de jugadas desde la actual, como texto.
error-no-move = { $player } no dio ninguna jugada legal: { $cause }.
error-remote-starter = La plantilla de --remote solo existe en Python.
error-starter-exists = { $path } ya existe y no se ha tocado. Indica otro nombre.

## Leagues

error-roster-line = { $path }, línea { $line }: { $cause }
error-roster-syntax = { $cause }.{ $hint ->
    [brackets] { " " }Cada jugador empieza con la línea [[players]].
    [typography] { " " }Usa espacios normales y comillas rectas.
    [backslash] { " " }Escribe las rutas con /, o entre comillas simples.
    [order] { " " }Los ajustes de la liga van antes del primer [[players]].
   *[none] { "" }
    }
error-not-a-league = { $path } no es de una liga y se sobrescribiría. Elige otra carpeta.
error-roster-name = Un nombre tiene de 1 a { $most } caracteres, sin saltos de línea, tabuladores ni otros caracteres de control.
error-roster-twice = El nombre «{ $name }» está repetido. Los nombres deben diferir en algo más que las mayúsculas.
error-roster-rounds = «rounds» requiere format = "swiss".
error-other-league = { $path } contiene una liga con otro game, time_ms, opening_plies o seed. Restaura esos valores en la lista de la liga o elige otra carpeta.
column-name = Jugador
column-rating = Elo
column-score = Puntuación
column-games = Partidas
column-won = Ganadas
column-drawn = Tablas
column-lost = Perdidas
column-forfeits = Descalificaciones
column-late = Jugadas fuera de tiempo
column-mean-ms = Media (ms)
column-slowest-ms = Máximo (ms)
league-title = Liga
league-terms = { $game }, { $ms } ms por jugada, { $rounds ->
    [0] todos contra todos
   *[other] sistema suizo, rondas: { $rounds }
    }.
league-progress = { $left ->
    [0] Se han jugado las { $done } partidas.
   *[other] Partidas jugadas: { $done } de { $total }.
    }
league-standings = Clasificación
league-about-ratings = El Elo se calcula a partir de todas las partidas, con media 1500 e intervalos del 95 %. Elige un nombre para ver sus partidas.
league-about-yardsticks = Los que van en cursiva son de Tablero y sirven de referencia.
league-crosstable = Tabla cruzada
league-about-crosstable = Los puntos de cada fila contra cada columna. Elige un resultado para ver esas partidas.
league-conduct = Fallos y tiempos
league-first = Primera jugada
league-previous = Jugada anterior
league-next = Jugada siguiente
league-last = Final de la partida
league-next-mistake = Error siguiente
league-own-reason = Su propia razón:
league-opening = Apertura al azar
league-no-games = Aún no hay partidas.
league-offline = La liga no responde. Así estaba la última vez.
league-won = Victoria
league-drawn = Tablas
league-lost = Derrota
league-live = La liga se ve en directo en { $url } hasta que pulses Ctrl-C.
league-no-sandbox = Esto no es un entorno aislado: cada bot puede leer y cambiar lo mismo que tú.
league-written = Partidas: { $games }, de las cuales se acaban de jugar: { $played }. Las repeticiones y los fallos están en { $page }
league-log-game = Partida { $number } contra { $opponent }
league-log-full = Este registro está lleno y a partir de ahora solo recoge descalificaciones. Bórralo para empezar de nuevo.

## Help

help-league = Juega una liga de bots, con clasificación y una página con las partidas
help-bot = Escribe una plantilla de bot, o prueba un bot
help-new = Escribe un bot que ya juega a todos los juegos
help-check = Enfrenta un bot a un jugador aleatorio y explica cada fallo
help-arg-starter_path = Dónde escribirlo; por defecto, en esta carpeta
help-arg-language = El lenguaje de programación
help-arg-remote = Escribe un servidor HTTP, para jugar como remote:URL
help-arg-bot_command = La orden que ejecuta un bot json:, entre comillas, o un jugador externo como ugi:ORDEN
help-arg-memory_mb = La memoria que puede ocupar el bot
help-arg-roster = Un archivo TOML con el juego y los jugadores. Se ejecutan sin aislamiento
help-arg-league_folder = La carpeta de los resultados, la página y los registros; si existe, se reanuda
help-arg-replay_forfeits = Vuelve a jugar las partidas perdidas por descalificación
help-arg-serve = Muestra la página en directo en esta máquina
help-arg-pairings = Muestra todos los emparejamientos, por muchos que sean
