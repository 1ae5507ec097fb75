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
why-not = { $mv }: { $verdict }{ $loss ->
    [0] .
   *[other] { " " }(cede { $loss }).
  }
against-answer = La respuesta es { $mv }. { $reason }
against-shots = Deja { $shots ->
    [one] un tiro
   *[other] { $shots } tiros
  } de 36.
against-roll = La mejor tirada del rival es entonces { $high }-{ $low }, jugada { $mv }.
against-no_escoba = Deja pasar una escoba.
against-leaves_cards = No se lleva estas cartas, que sí van en la mejor baza: { $cards }.
against-risk = Arriesga una escoba el { $percent }% de las veces, más que la mejor jugada.
review-title = Análisis
review-better = Es mejor { $mv }.
review-as-good = Igual de buena es { $mv }.
review-loses = Cede { $loss }.
review-comment = { $verdict }: cede { $loss }. Es mejor { $mv }.
review-cube = { $side }: dobló antes de la jugada { $number }. El cubo no se juzga.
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
coach-no-move = Aún no has jugado. Escribe 'porqué' y una jugada para preguntar por ella.
coach-take-back = ¿La retiras? (sí/no/porqué)
play-kept = La partida queda guardada. Para repasarla: tablero review "{ $path }"
practice-title = Problema { $number } ({ $game })
practice-played = En la partida aquí se jugó { $mv }.
practice-find = { $side }: encuentra la mejor jugada, o escribe 'pista' o 'saltar'.
practice-hint = Fíjate en { $cell }.
practice-help = Escribe una jugada. 'pista' dice dónde mirar, 'jugadas' las lista, 'saltar' da la respuesta y 'salir' termina.
practice-right = Correcto.
practice-again = Prueba otra vez.
practice-score = { $count ->
    [0] No se ha terminado ningún problema.
   *[other] Resueltos al primer intento: { $solved } de { $count }.
  }
both = { $first } { $second }
