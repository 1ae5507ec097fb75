## Reports

echo = { $text }
games-footer = Options follow the name: tablero play mnk:width=4,height=4,k=3
advice-play = Play { $mv }
advice-value = Value: { $value }{ $exact ->
    [1] { " " }(proven)
   *[0] { "" }
    }
advice-chances = Wins { $win }% (double { $double }%); loses double { $lost }%
advice-line = Expected line: { $line }
advice-others = Next best:
advice-kind = { $kind ->
    [exact] (proven)
    [bound] (at most)
   *[estimate] (estimate)
    }
advice-effort = Depth { $depth }, { $nodes } positions, { $ms } ms
perft-result = { $nodes } nodes in { $ms } ms ({ $speed } million a second)
tree-cut = { $count } cut
tree-truncated = The lower levels were searched, but at most { $most } nodes are shown.
tree-result = Value { $value }, by { $mv }.
match-pairing = { $first } against { $second }, { $games } games: won { $wins }, drawn { $draws }, lost { $losses }
match-figures = score { $score }   Elo { $elo }   points a game { $points }
match-cause = { $count } × { $cause }
match-forfeits = Forfeits by { $player }: { $causes }
match-overruns = { $player } overran its time on { $moves ->
    [one] one move
   *[other] { $moves } moves
    }.
match-standing = { $place }. { $player }
match-sprt = SPRT: log-likelihood ratio { $llr }, bounds { $lower } and { $upper }: { $verdict ->
    [h1] H1 accepted
    [h0] H0 accepted
   *[none] undecided
    }
match-footer = Intervals are 95%, over pairs of games. Seed { $seed }, { $seconds } s.
engine-listening = Listening on { $address }
train-checkpoint = { $games } games, error { $error }
train-curve = Games played, and points lost a decision:
train-done = Wrote { $path }

## Words to type. The first spelling is the one offered.

word-help = help ?
word-hint = hint
word-undo = undo back
word-resign = resign
word-draw = draw
word-save = save
word-moves = moves
word-board = board table count
word-quit = quit exit q
word-unseen = unseen
word-entries = entries
word-fix = fix
word-instead = instead
word-resume = resume
word-yes = yes y
word-no = no n
word-nothing = nothing none
word-me = me i mine
word-opponent = opponent them they other

## The menu

menu-game = Which game? (number or name)
menu-mode = 1 against the computer, 2 between people, 3 beside a real table
menu-level = Level, 1 to 10 (Enter for 5)
ask-side = Which side are you? The seats are { $seats }

## Playing

play-seat = { $side }: { $player ->
    [human] a person
   *[other] { $player }
    }
play-welcome = Type a move, or 'hint', 'undo' or 'help'. Tab completes.
play-help =
    Type a move, like { $example }. Enter alone plays a forced move.
      hint        the best move, and why
      why         what your last move was worth; why MOVE asks about one now
      more        the reasons that were left out
      coach       turn comments on your moves on or off
      undo        take back your last move
      moves       list every legal move
      board       show the board again
      save FILE   save, to go on later with --resume
      draw        offer a draw
      resign      give up the game
      quit        leave; the game is kept
play-turn = { $side } to move.
play-legal = { $count ->
    [one] Only move:
   *[other] Moves:
    }
play-more-moves = and { $count } more ('moves' lists all)
play-move = { $side } plays { $mv }.
play-did-you-mean = That is no move. Did you mean '{ $near }'?
play-hand-over = Pass the screen to { $side }, and press Enter
play-draw-offer = { $side }, do you accept a draw? (yes/no)
play-draw-refused = The draw is declined.
play-undone = Taken back.
play-again = Play again? (yes/no)
nothing-to-undo = There is nothing to take back.
saved = Saved. To go on: tablero { $command } --resume "{ $path }"

## The companion

companion-welcome = Tell me what happens at your table, and I will say what to play. 'undo' and 'help' work at any question.
companion-unfinished = An unfinished game is saved. Type 'resume' to go on with it.
companion-help =
    Cards: 7o, 7 oros or siete de oros. A capture: the card played, then those taken.
    Dice: 31. Tavli points are counted from the mover's own side.
      undo          take back the last entry
      instead MOVE  you played this, not what I said
      entries       list all entries, with numbers
      fix N TEXT    correct entry N
      board         show the table and the count
      unseen        list the cards not yet seen
      quit          leave; every entry is already saved
companion-cards = Noted: { $cards }.
companion-undone = Taken back: { $text }.
companion-fixed = { $old } is now { $new }.
companion-again = { $cards ->
    [1] Another deal?
   *[0] Another game?
    } (yes/no)
ask-mano = Who is mano? { $players ->
    [2] (me/opponent)
   *[other] (1 is you, 2 the next to play, up to { $players })
    }
ask-move = { $cards ->
    [1] Card played by { $side }
   *[0] Move of { $side }
    }

## Help: the commands

help-tablero = Tablero: an opponent, adviser and teacher for traditional table games
help-games = List the games and their options
help-play = Play a game in the terminal
help-advise = Say what to play, and why
help-companion = Follow a game on a real table, and say what to play
help-moves = Show a position and its legal moves
help-perft = Count the positions at a depth
help-tree = Show a minimax or alpha-beta search
help-match = Play two players against each other
help-tournament = Play a round robin or a gauntlet
help-engine = Act as a UGI, Hub, DXP or Gomocup engine
help-train = Make the weights, tables and puzzles again
help-api = Answer one JSON request a line

## Help: the arguments

help-arg-lang = The language; by default, the locale's
help-arg-json = Print the reply as JSON
help-arg-game = A game, as NAME or NAME:OPTION=VALUE,...
help-arg-position = A position; by default, the start
help-arg-moves = A move to play from the position; repeat for more
help-arg-time_ms = Milliseconds allowed for each answer
help-arg-depth = How deep to look
help-arg-plies = How many plies to count to
help-arg-nodes = Positions that a search may look at
help-arg-threads = Threads to use
help-arg-seed = Seeds the dice, deals and random choices
help-arg-player = best (the default), level:1 to level:10, expert, random, minimax, alphabeta or rollout
help-arg-players = Players such as best, level:3, alphabeta:depth=6, json:COMMAND, ugi:COMMAND, hub:COMMAND, gomocup:COMMAND, remote:URL or dxp:HOST:PORT
help-arg-against = Who takes the other seats: best (the default), level:1 to level:10, human, ...
help-arg-side = Your seat, by its number from 1 or its name: 2, black, o
help-arg-seats = human or a player, once for each seat in order
help-arg-resume = Go on with a saved game
help-arg-save = Where to save after each entry
help-arg-leaves = A tree in place of a game, like [[3,12,8],[2,4,6]]
help-arg-algorithm = The search; by default, alphabeta
help-arg-games = Games for each two players, in pairs with seats swapped
help-arg-clock = A clock for each seat, like 10+0.1
help-arg-grace_ms = How far an engine may overrun the time for a move before it forfeits
help-arg-opening_plies = Random plies that open each pair of games
help-arg-out = Write each game here as it ends; an existing file is resumed
help-arg-sprt = Stop as soon as one of two Elo differences is accepted
help-arg-gauntlet = Only the first player meets the others
help-arg-protocol = The protocol to speak
help-arg-subject = What to make
help-arg-dir = The run's folder, which is resumed if it exists; by default, runs/SUBJECT
help-arg-method = Where the targets come from
help-arg-self_play = Games of self-play in this stage
help-arg-rate = The learning rate at the start
help-arg-final_rate = The learning rate at the end
help-arg-curve = Do not train; measure each checkpoint over this many games

## Reading games

help-read = Read PDN, .mat, SGF, a saved game or a results file
help-arg-file = The file
help-arg-format = The file's format; by default, guessed
help-arg-pdn = Write the games as PDN
help-arg-pdn_file = Also append each game of draughts here, as PDN
read-title = { $number }. { $players }
read-game = { $game }{ $inferred ->
    [1] { " " }(inferred from the moves)
   *[0] { "" }
    }, { $plies } plies, ending at { $position }

## Solving

help-solve = Prove who wins with best play
solve-outcome = { $outcome ->
    [win] The side to move wins.
    [draw] It is a draw.
    [loss] The side to move loses.
   *[unknown] Unknown: nothing was proven in the time allowed.
    }
solve-plies = Plies to the end: { $plies }
solve-effort = { $nodes } positions, { $ms } ms
train-table-passed-over = It is not used, but made again.
help-arg-tables_of = With `tables`, `openings` or `puzzles`: the game to make them for. With `ideas`: draughts, morris, lines, tavli or escoba
help-arg-pieces = The most pieces in the endgame tables
help-arg-book_plies = With `connect4`: how many discs its book reaches
help-arg-no_book = Prove it by search alone
solve-progress = { $nodes } positions
help-review = Mark and explain the mistakes in a file's games
help-practice = Solve a game's puzzles, or practise your own mistakes
help-diagram = Draw a position as SVG
help-rules = Teach a game's rules
help-arg-coach = Comment on each of your moves, and offer to take a blunder back
help-arg-why_not = Also compare this move with the best
help-arg-drawn_as = How to show the tree
help-arg-page = Write the review here as one web page
help-arg-force = Write to the file even if it holds something else
help-arg-puzzles_of = A game to set puzzles in; by default, they are your mistakes in your latest games
help-arg-from = Take the mistakes from this file
help-arg-whose = Whose mistakes: a seat, or a player's name in the file
help-arg-count = How many puzzles
word-why = why
word-coach = coach
word-skip = skip
help-serve = Serve the web app and the HTTP API
help-backup = Copy the server's database to a new file, even while it runs
help-verify = Check the proof of a table's dice and deals
help-completions = Print the completion script for a shell
help-man = Print the manual page
help-arg-shell = The shell
help-arg-host = The address to listen on
help-arg-port = The port to listen on; 0 for any that is free
help-arg-data = The folder of the database; by default, the one for saved games
help-arg-allow_host = A name that the server is reached by, besides localhost and addresses
help-arg-searches = Searches at once; by default, one for each core
help-arg-max_time_ms = The longest that a request may search
help-arg-max_tables = The most tables in use at once
help-arg-max_connections = The most connections at once
help-arg-max_connections_per_address = The most connections from one address; by default 500, or no limit on loopback
help-arg-expire_days = Delete a table once it has not changed for this many days; by default never
help-arg-request_rate = Requests a second from one address; by default 50, or 10,000 on loopback
serve-ready = Tablero is at { $url }
serve-verified = All { $draws } rolls and cards follow from the commitment { $commitment }. The players' randomness: { $entropy }
help-arg-more = Give every reason, not just the first two
help-arg-why = Draw the best move and its first reason
help-arg-positions = With `ideas`: the positions of each game to fit to. With `openings`: the positions to search
train-ideas = { $table }: the ideas account for { $percent }% of the gaps between { $pairs } pairs of moves.
help-progress = Show your ratings, your accuracy and the ideas that you miss
help-arg-theme = Only puzzles of this theme, such as shot or fork
help-arg-rating = About how hard; by default, your own rating
help-arg-course = Go through the game's basic ideas, with three easy puzzles for each
help-arg-import = Add what another device has exported
help-arg-export = Write your progress to a file
help-arg-bank_size = With `puzzles`: how many to mine
match-resumed = Games that were already in the file, and are counted: { $count }. Delete it to start afresh.
train-puzzles = Puzzles found: { $count }.
