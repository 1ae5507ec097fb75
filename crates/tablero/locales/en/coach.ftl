tree-effort = { $algorithm ->
    [minimax] Minimax
   *[alphabeta] Alpha-beta
  }: { $nodes } nodes visited, { $leaves } leaves evaluated.
tree-too-many = { $algorithm ->
    [minimax] Minimax
   *[alphabeta] Alpha-beta
  }: too many nodes to count.
title-tree = A search tree
title-diagram = A position
verdict = { $verdict ->
    [forced] forced
    [best] best
    [good] good
    [inaccuracy] inaccuracy
    [mistake] mistake
   *[blunder] blunder
  }
why-not = { $mv }: { $verdict }{ $loss ->
    [0] .
   *[other] { " " }(it gives up { $loss }).
  }
against-answer = The answer is { $mv }. { $reason }
against-shots = It leaves { $shots ->
    [one] one shot
   *[other] { $shots } shots
  } in 36.
against-roll = The other side's best throw is then { $high }-{ $low }, played { $mv }.
against-no_escoba = It passes up an escoba.
against-leaves_cards = It does not win these cards, as the best play does: { $cards }.
against-risk = It risks an escoba { $percent }% of the time, which is more than the best play does.
review-title = Review
review-better = Better is { $mv }.
review-as-good = As good is { $mv }.
review-loses = It gives up { $loss }.
review-comment = { $verdict }: it gives up { $loss }. Better is { $mv }.
review-cube = { $side } doubled before move { $number }. The cube is not judged.
review-side = { $side }: accuracy { $accuracy }; inaccuracies { $inaccuracies }, mistakes { $mistakes }, blunders { $blunders }.
review-chance = Points owed to play: { $skill }. To luck: { $luck }.
review-accuracy = accuracy
review-skill = skill
review-luck = luck
review-turning-points = Turning points:
review-graph = Who stands better after each move
review-others = The others
review-final = The final position
coach-switched = The coach is { $on ->
    [1] on
   *[0] off
  }.
coach-no-move = You have not moved yet. Type 'why' and a move to ask about that one.
coach-take-back = Take it back? (yes/no/why)
play-kept = The game is kept. To go over it: tablero review "{ $path }"
practice-title = Puzzle { $number } ({ $game })
practice-played = In the game, { $mv } was played here.
practice-find = { $side }: find the best move, or type 'hint' or 'skip'.
practice-hint = Look at { $cell }.
practice-help = Type a move. 'hint' says where to look, 'moves' lists them, 'skip' shows the answer and 'quit' leaves.
practice-right = Right.
practice-again = Try again.
practice-score = { $count ->
    [0] No puzzle was finished.
   *[other] Solved at the first try: { $solved } of { $count }.
  }
both = { $first } { $second }
