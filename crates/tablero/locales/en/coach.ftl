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
why-not = { $mv }: { $verdict }.
advice-more = (--more gives the other reasons.)
review-title = Review
review-better = Better is { $mv }.
review-as-good = As good is { $mv }.
review-more = More reasons
review-comment = { $verdict }.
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
coach-more = (Type 'more' for the other reasons.)
coach-no-more = There is nothing more to tell.
word-more = more
play-kept = The game is kept. To go over it: tablero review "{ $path }"
practice-title = Puzzle { $number } ({ $game })
practice-played = In the game, { $mv } was played here.
practice-find = { $side }: find the best move, or type 'hint' or 'skip'.
practice-hint = Look at { $cell }.
practice-help = Type a move. 'hint' says where to look, 'moves' lists them, 'skip' shows the answer and 'quit' leaves. 'remove' drops one of your own mistakes for good.
practice-right = Right.
practice-again = Try again.
practice-score = { $count ->
    [0] No puzzle was finished.
   *[other] Solved at the first try: { $solved } of { $count }.
    }
word-remove = remove
practice-reply = { $side } plays { $mv }.
practice-solution = The solution: { $moves }.
practice-theme = Theme: { $theme }. Rating: { $rating }.
progress-none = Nothing is rated yet. Play a game against a level, or try 'tablero practice english'.
progress-play = Rating { $rating } ± { $margin }. Games: { $count }. Next, play level:{ $level }.
progress-puzzles = Puzzle rating { $rating }. Solved: { $solved } of { $count }.
progress-accuracy = Accuracy, from oldest to newest: { $figures }
progress-missed = Missed { $count }×: { $idea } ({ $command })
progress-mistakes = Mistakes due for practice: { $due } of { $count }.
