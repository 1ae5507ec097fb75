tree-effort = { $algorithm ->
    [minimax] Minimax
   *[alphabeta] Alfa-beta
    }: { $nodes } nodos visitados, { $leaves } hojas evaluadas.
tree-too-many = { $algorithm ->
    [minimax] Minimax
   *[alphabeta] Alfa-beta
    }: demasiados nodos para contarlos.
title-tree = Un árbol de búsqueda
title-diagram = Una posición
verdict = { $verdict ->
    [forced] obligada
    [best] la mejor
    [good] buena
    [inaccuracy] imprecisión
    [mistake] error
   *[blunder] error grave
    }
why-not = { $mv }: { $verdict }.
advice-more = (--more da las demás razones.)
review-title = Revisión
review-better = Es mejor { $mv }.
review-as-good = Es igual de bueno jugar { $mv }.
review-more = Más razones
review-comment = { $verdict }.
review-cube = { $side }: apuesta doblada antes de la jugada { $number }. El dado de doblar no se valora.
review-side = { $side }: precisión { $accuracy }; imprecisiones { $inaccuracies }, errores { $mistakes }, errores graves { $blunders }.
review-chance = Puntos debidos al juego: { $skill }. A la suerte: { $luck }.
review-accuracy = precisión
review-skill = juego
review-luck = suerte
review-turning-points = Momentos clave:
review-graph = Quién está mejor tras cada jugada
review-others = Los demás
review-final = La posición final
coach-switched = El entrenador está { $on ->
    [1] activado
   *[0] desactivado
    }.
coach-no-move = Aún no has jugado. Escribe «porqué» y una jugada para preguntar por ella.
coach-take-back = ¿La deshaces? (sí/no/porqué)
coach-more = (Escribe «más» para ver las demás razones.)
coach-no-more = No hay nada más que contar.
word-more = más
play-kept = La partida queda guardada. Para revisarla: tablero review "{ $path }"
practice-title = Problema { $number } ({ $game })
practice-played = En la partida, aquí se jugó { $mv }.
practice-find = { $side }: encuentra la mejor jugada, o escribe «pista» o «saltar».
practice-hint = Fíjate en { $cell }.
practice-help = Escribe una jugada. «pista» dice dónde mirar, «jugadas» las muestra todas, «saltar» da la respuesta y «salir» termina. «quitar» descarta para siempre uno de tus errores.
practice-right = Correcto.
practice-again = Prueba otra vez.
practice-score = { $count ->
    [0] No has terminado ningún problema.
   *[other] Resueltos al primer intento: { $solved } de { $count }.
    }
word-remove = quitar
practice-reply = { $side }: { $mv }.
practice-solution = La solución: { $moves }.
practice-theme = Tema: { $theme }. Dificultad: { $rating }.
progress-none = Aún no hay nada puntuado. Juega contra un nivel o prueba «tablero practice english».
progress-play = Puntuación { $rating } ± { $margin }. Partidas: { $count }. Juega ahora contra level:{ $level }.
progress-puzzles = Puntuación en problemas: { $rating }. Resueltos: { $solved } de { $count }.
progress-accuracy = Precisión, de la más antigua a la más reciente: { $figures }
progress-missed = Se te escapó { $count }×: { $idea } ({ $command })
progress-mistakes = Errores que toca repasar: { $due } de { $count }.
