## Names and options

kind-game = game
kind-option = option
kind-player = player
kind-field = field
kind-op = operation
kind-algorithm = algorithm
kind-language = language
error-unknown = There is no { $kind } '{ $name }'. Choose from: { $known }.
error-unknown-near = There is no { $kind } '{ $name }'. Did you mean '{ $near }'?
error-option-syntax = '{ $text }' has no value. Write options as name=value, with commas between.
error-option-twice = '{ $option }' is given twice. Keep one.
error-option-value = { $option } cannot be '{ $value }'. It takes { $values }.
error-no-options = { $owner } takes no options. Give its name alone.
error-level = '{ $text }' is no level. Use level:1 to level:10.
error-outside-player = An outside engine cannot be named here. Use best, level:N, expert or another built-in player. Bots and engines are named on the command line of advise, play, match and tournament, or in a roster.
error-no-expert = 'expert' plays only Escoba and tavli. Use 'best' or a level.
error-no-rollouts = 'rollout' plays only tavli. Use 'best' or a level.

## Requests and limits

error-json = The request is not a JSON object: see column { $column }. Send one object on each line.
error-missing = The request needs the field '{ $field }'.
error-field-list = '{ $field }' must be a list of strings.
error-field-number = '{ $field }' must be a whole number, neither negative nor huge.
error-field-text = '{ $field }' must be a string.
error-at-least-one = { $name } must be at least 1.
error-limit = { $name } is too large: { $value }, and the limit is { $most }.
error-too-deep = Depth { $depth } could not be finished within the limits. Lower the depth, or allow more time_ms.
error-needs-depth = This game is too large to search to its end. Give a depth.
error-leaves = '{ $text }' is neither a number nor a list with something in it. Write leaves like [[3,12,8],[2,4,6]].
error-leaves-and-game = Give either a game or leaves, not both.
error-memory = The system has no room for the search: { $cause }. Allow less time or fewer threads.
error-usage = The command line is wrong: { $cause }

## Files

error-read = Cannot read { $path }: { $cause }.
error-write = Cannot write { $path }: { $cause }.
error-damaged = { $path } is damaged, or is not one of Tablero's files: { $cause }.
error-damaged-field = In { $path }, the field '{ $field }' has the wrong kind of value: { $cause }.
error-not-utf8 = That line is not UTF-8. Set the terminal, or the program that sends it, to UTF-8.
error-file-size = { $path } is larger than the limit of { $megabytes } MB.
error-other-format = { $path } is a { $found } file, and a { $wanted } file is needed.
error-newer-format = { $path } has format version { $version }, from a later Tablero. Update to open it.
error-would-overwrite = { $path } exists and is no saved game. Choose another name.
error-other-kind = { $path } exists and is { $kind ->
    [page] no web page
    [pdn] no file of PDN
   *[record] no saved game
    }, so it was left as it is. Choose another name, or add --force.
error-same-file = { $path } is named both for this output and as the command's other file. Choose another name, or add --force.
error-other-command = This game is resumed with 'tablero { $command } --resume'.

## Any game

error-in-move = Move { $number }, '{ $text }': { $cause }
error-game-over = The game is over, so there is no move to make.
error-ambiguous = '{ $text }' could be more than one move. Write one of: { $choices }.
error-too-many-pieces = { $side } has { $count } pieces, and can have at most { $most }.

## Line games

error-line-too-long = A line of { $k } does not fit on { $width }×{ $height }. Lower k or enlarge the board.
error-uneven-teams = { $players } players cannot share { $marks } marks evenly. Make players a multiple of marks.
error-rows = A position here is { $height } rows of { $width } cells, top row first, like { $example }
error-mark = '{ $text }' is no mark. The marks are { $marks }, and a dot is an empty cell.
error-mark-count = { $mark } has { $found } marks, but with X first and turns alternating it should have { $due }.
error-played-on = Play went on after a line was made. Remove the later marks.
error-floating = { $cell } has an empty cell below it, and marks fall. Use the lowest free cell.
error-column-full = Column { $column } is full. Choose another.
error-cell = '{ $text }' is no cell. Write a column and a row, from a1 to { $last }.
error-cell-taken = { $cell } is taken. Choose an empty cell.

## Draughts

error-odd-size = The board's size must be even, and { $size } is not.
error-fen = A position is the side to move, White's pieces and Black's, with K for a king, like { $example }
error-fen-turn-twice = The position gives the turn twice, as '{ $turns }'. Keep only the letter of the side to move.
error-square = '{ $text }' is no playing square. They run from { $first } to { $last }.
error-square-twice = Square { $square } has two pieces. Remove one.
error-uncrowned = The man on { $square } stands on its crowning row. Write K{ $square } for a king.
error-too-many-chains = This position has too many ways to capture to list them all. Remove some pieces.
error-two-squares = A move names where a piece starts and where it ends. Legal moves: { $legal }.
error-not-your-piece = The side to move has no piece on { $square }. Legal moves: { $legal }.
error-chain-unfinished = A chain of captures must be finished: { $legal }.
error-must-capture = Capturing is compulsory: { $legal }.
error-must-capture-king-first = Capturing is compulsory, and with a king if one can: { $legal }.
error-must-capture-most = Capturing is compulsory, and it must be the largest capture: { $legal }.
error-cannot-go-there = '{ $text }': that piece cannot go there. Legal moves: { $legal }.

## Tavli

error-tavli-position = '{ $text }' does not fit a tavli position. Write the side to move, each side's points from 24 to 1, and the dice, like W:W24x2,13x5,8x3,6x5:B24x2,13x5,8x3,6x5:D31
error-position-id = '{ $text }' is not a whole GNU Backgammon ID or XGID. Copy it again, keeping its capitals.
error-score = The score must be two numbers below the target of { $target }, like S3-2.
error-no-pieces = Neither side has a checker on the board. List at least one.
error-no-bar = Only Portes has a bar. Put the checker on a point.
error-no-pins = Only Plakoto has pinned checkers. Remove the p.
error-false-pin = { $side }, point { $point }: a pinned checker must be alone, under an opposing one that is not pinned.
error-shared-point = { $side }, point { $point }: that is the other side's { $other }, and both have checkers there. Each side counts from its own end.
error-dice = '{ $text }' is no roll. Give two dice from 1 to 6, like 31.
error-opening-double = The opening throw cannot be a double. Throw again, or use opening=reroll.
error-roll-first = The dice have not been rolled. Add them to the position, like :D31.
error-tavli-move = '{ $text }' is no play. Write it like 24/18 13/11, 8/5(2), bar/20, 6/off or pass.
error-must-pass = Nothing can move with these dice. The play is 'pass'.
error-backward = Checkers move from higher points to lower, counted from the mover's own side.
error-no-checker = There is no checker to move from { $point }. Points are counted from the mover's own side.
error-enter-first = A checker on the bar must enter before any other moves.
error-pinned = The checker on { $point } is pinned, and cannot move.
error-closed-point = Point { $point } is closed by the other side.
error-not-home = Bearing off starts only when every checker is on points 1 to 6, and none is pinned.
error-first-checker = The first checker must reach point 11 before another moves.
error-start-quarter = A play may not end with all six of points 19 to 24 held.
error-walled-in = All the opposing checkers are on one point, so one of the six ahead of it must be left open.
error-use-the-dice = As many dice as can be played must be, and the higher if only one. For example: { $example }.
error-other-dice = The dice do not give that play, with each die a step onto an open point. For example: { $example }.

## Escoba

error-card = '{ $text }' is no card. Give a rank and a suit, like 7o, 7 oros or sota de copas.
error-one-card = Cards are dealt one at a time. Give one.
error-card-twice = The { $card } is given twice, and the deck has one.
error-card-on-table = The { $card } is already on the table. Check the card.
error-card-captured = The { $card } has already been captured. Check the card.
error-card-in-hand = The { $card } is already in a hand. Check the card.
error-not-in-hand = The { $card } is not in the hand, which is { $hand }. Write the card played first.
error-not-on-table = The { $card } is not on the table, so it cannot be taken.
error-not-fifteen = Those cards make { $sum }, and a capture must make 15.
error-must-take = The { $card } can capture, and under these rules it must. Add the cards that it takes.
error-escoba-position = A position needs at least a hand and a table, like hand=7o,3c,Re table=1b,4c
error-hand-size = The hand has { $count } cards, and can have at most 3.
error-held = 'held' does not fit a hand of { $own }. Those who have played this round hold one card fewer than the rest.
error-too-few-unseen = Only { $unseen } cards are unseen, but the others hold { $held }. Check the piles and 'held'.
error-history = The history cannot have led to this table and these piles. List the plays in order, up to the latest.
error-hand-unknown = It is another player's turn, and their hand is not known. Add their play, or give their own view.
error-deal-first = Cards are still to be dealt. Give the hand.
error-hidden-start = A card game cannot start from a position, which shows only one hand. Leave the position out.

## At the terminal

error-seat = '{ $text }' is no seat. The seats are { $seats }.
error-seat-count = This game has { $seats } seats, and { $given } were given. Give --seat once for each.
error-mano = Answer 'me', or a number from 1 to { $players }, counting from yourself in order of play.
error-menu = Answer 1, 2 or 3.
error-too-many-cards = That is more than the { $count } asked for. Nothing was entered.
error-fix = Give an entry's number and what it should be, like 'fix 3 7o'. 'entries' lists the numbers.
error-fix-conflict = Nothing was changed, as the later entry '{ $text }' would no longer fit: { $cause } Undo back to it first.

## Matches and engines

error-two-players = Name at least two players.
error-clock = '{ $text }' is no clock. Give seconds and an optional increment, like 10+0.1.
error-sprt = --sprt takes two rising Elo bounds within ±1000, and optionally two risks between 0 and 0.5, like 0,10,0.05,0.05.
error-command = '{ $text }' is no command. Give a program and its arguments, with any quotes closed.
error-no-program = The program '{ $program }' was not found, or cannot be run. Check its path.
error-cannot-start = { $player } did not start: { $cause }.
error-in-use = Another run is writing { $path }. Wait for it, or choose another file.
error-results-line = Line { $line } of { $path } is not a game of this run. Remove that line to have the game played again.
error-other-plan = { $path } holds a run with another game, players, limits or seed. Repeat that run's settings, or choose another file.
error-interrupted = { $saved ->
    [1] Interrupted. The same command resumes the run.
   *[0] Interrupted. With --out, a run can be resumed.
    }
error-draughts-only = Hub and DXP carry only draughts. For { $game }, use UGI.
error-engine-command = '{ $text }' is not understood.
error-engine-position = A position is a letter for the side to move and one for each of the { $squares } squares.
error-engine-move = No legal move has these start, end and captured squares: { $squares }.
error-dxp-peer = The other program broke the protocol: { $cause }.
error-listen = Cannot listen on { $address }: { $cause }. Choose another --port.

## Training

error-other-run = { $path } holds a run of { $game }. Choose another --dir.
error-tavli-only = { $flag } is only for portes, plakoto and fevga.
error-rate = A learning rate must be between 0 and 0.01.

## Reading games

kind-format = format
error-field-switch = '{ $field }' must be true or false.
error-no-games = No game was found. Give PDN, .mat, SGF, .psq, a saved game or a results file, or name the game of a plain list of moves.
error-unread-games = { $count } of the { $total } games could not be read.
error-pdn-draughts-only = PDN holds only draughts, and { $game } is not that.
error-pdn-stray = Line { $line }: '{ $text }' is not PDN, or is not closed. Put remarks in braces, and pair every bracket.
error-pdn-nesting = Line { $line }: variations are nested more than { $most } deep.
error-pdn-game-type = Line { $line }: GameType '{ $text }' is not played here. If it is wrong, name the game.
error-file-variant = Line { $line }: '{ $text }' is not played here.
error-pdn-two-variants = Line { $line }: Variant '{ $name }' and GameType '{ $text }' are different games. Remove one, or name the game.
error-read-time = The time ran out before the whole file was read. Allow more time.
error-pdn-position = Line { $line }, read as { $game }: { $cause }
error-pdn-set-up = A new position is set up in the middle of the game. Make it a game of its own.
error-pdn-move = Line { $line }, move { $number }, '{ $text }', read as { $game }: { $cause }

## Solving

error-cannot-solve = Only a game of two sides, with no dice or hidden cards, can be solved. Ask for advice instead.
error-no-openings = Opening books are made only for draughts on the diagonals, up to 10×10.
error-td-only = Escoba is trained only with --method td.
error-no-cache = There is no folder for caches. Name one in TABLERO_CACHE.
error-tables-unfinished = The tables in { $path } are not finished. The same command goes on from here.
error-table-pieces = This game's tables hold from { $least } to { $most } pieces.
error-no-tables = { $game } has no endgame tables.
error-point = '{ $text }' is no point. The points are { $points }.
error-must-place = Pieces are placed before any is moved, and { $count } still in hand. Name one free point.
error-must-slide = Every piece is placed, so one must move. Write from and to, like a1-a4.
error-no-piece-on = The side to move has no piece on { $point }.
error-not-joined = No line joins { $from } to { $to }. Slide to a free point next to it.
error-no-mill = That closes no mill, so it removes nothing.
error-must-remove = { $mv } closes a mill. Add x and the piece to remove, one of { $points }; a piece in a mill is safe while any is not.
error-morris-position = Write the side to move, each side's points and any pieces in hand, like W:Wa1:Bd1:H8-8.
error-morris-count = { $side }: { $count } pieces on the board and in hand, but it must be from { $least } to { $most }. Those in hand go last, as in :H2-3.
error-morris-hands = White places first, so the hands are equal with White to move, and Black has one more with Black to move.
error-hole = '{ $text }' is no hole. Write the row, a to q from the bottom, and the place in it from the left, like e7.
error-star-position = Write the mark to move, each mark's holes and the move number, like { $example }
error-peg-count = { $side } has { $count } pegs, and must have 10.
error-star-pass = Only a player with no move may pass.
error-star-move = Write where the peg starts and where it ends, like d1-e5.
error-star-reach = The peg on { $from } cannot reach { $to }. It takes one step, or hops over one peg at a time.
error-column = '{ $text }' is no column. Write a number from 1 to { $last }.
error-columns = A position is the columns played, like 4453. At disc { $ply }: { $cause }
error-gomoku-only = Gomocup carries only gomoku, not { $game }.
error-gomocup-rule = Only rule 0, freestyle, and rule 1, exactly five, are played.
error-cancelled = Stopped before it was done.
error-file-play = Line { $line }, '{ $text }': { $cause }
error-file-entry = Line { $line }: '{ $text }' is neither a roll with its play nor a cube action.
error-sgf-game = This SGF holds game number { $text }. Only backgammon, GM[6], is read.
error-sgf-set-up = Line { $line } sets up a position in the middle of a game. A set-up is read only before the first move.
error-sgf-unclosed = The game breaks off at line { $line }, with no closing bracket. The file may be cut short.
error-why-not-player = A move is compared with the best at full strength, so why_not takes no player.
error-no-puzzle = Self-play found no position of { $game } with one clearly best move. Try another seed.
error-no-puzzle-in-time = The time ran out before self-play found a position of { $game } with one clearly best move. Allow more time.
error-nothing-played = No finished game is kept yet. Play one, name a file with --from, or name a game for fresh puzzles.
kind-move = move
error-register = A new game cannot be called '{ $name }'. Use a name that is not taken, of small letters, digits and hyphens.
error-no-seat = There is no seat { $seat }. Seats go from 0 to { $last }.
error-url = '{ $text }' is not a server's address. Write it as remote:http://HOST:PORT.
error-remote = The server at { $url } gave no answer: { $cause }.
error-busy = The server is busy. Try again in a moment.
error-internal = The server failed at this request. Please report it.
error-stopping = The server is stopping. Try again when it is back.
error-storage = The server could not use its disk, so nothing has changed: { $cause }.
error-exists = { $path } is already there. Name a new file.
error-cannot-serve = Cannot listen on { $address }: { $cause }. Choose another with --host or --port.
error-proof-secret = The secret does not match the commitment.
error-proof-step = Step { $number } of the proof does not follow from those before it.
error-proof-early = The secret is shown only when the game is over.
error-wrong-token = That token belongs to no seat at this table. An invitation serves only until someone joins with it.
error-no-token = Only a seat can do that. Send its token as Authorization: Bearer TOKEN.
error-seat-taken = That seat has already been joined.
error-too-many-offers = This table has had too many offers. Play on.
error-no-offer = There is no offer to decline.
error-no-rematch = A rematch can be asked for once, after the game.
error-waiting = The game starts when everyone has joined.
error-not-your-turn = It is not your turn.
error-no-draw = The computer plays on to the end. You may resign.
error-no-sketch = A position of { $game } cannot be set up by hand.
error-sketch-misplaced = Some of those pieces are where none can be, or are too many for one place.
kind-piece = piece
kind-place = place
error-draw-later = Offer the computer a draw on your own turn, once the game has begun.
error-time-left = That clock has not run out.
error-discarded = You have already asked for this table to be deleted.
error-not-the-makers = Someone has played at this table, so only its players can delete it.
error-no-takeback = You have no move to take back.
error-no-takeback-cards = A card that has been shown cannot be taken back.
error-tables-full = The server has its limit of { $most } tables in use. Try again later.
error-own-token = A token of your own must have from { $least } to { $most } letters and digits, and be no other seat's.
error-table-over = The game at this table has ended, so nobody can join it.
error-no-table = There is no table '{ $id }'. Check the link.
error-table-damaged = The stored table '{ $id }' is damaged. Restore a backup.
error-method = That route does not take this method. See /openapi.json.
error-no-route = There is no such route. See /openapi.json.
error-too-fast = Requests are coming too fast. Wait a second.
error-host = This server does not answer to '{ $host }'. Start it with --allow-host if it should.
error-origin = Pages from '{ $origin }' may not use this server.
error-body = The body is not the JSON that this route takes: { $cause }.
error-body-size = The request is larger than { $megabytes } MB. Send fewer games at a time.
error-body-slow = The request came too slowly. Send it again.
error-too-long = That takes more than this server's { $seconds } seconds. Ask for less at a time.
error-seats = This game has { $seats } seats, but 'seats' lists { $given }.
error-other-ply = The move is for ply { $ply }, but the table is at { $now }. Get the table again.
error-websocket = This route is a WebSocket. Connect to it as one.
error-other-game = The state is of { $found }, not of { $wanted }.
error-action = Action { $action } is not legal in { $position }.
error-json-damaged = The JSON that starts on line { $line } is damaged or cut short.
error-game-size = From line { $line } on, no game ends within { $megabytes } MB. Check that this is a file of games.
error-tags = Line { $line }: a game may have at most { $most } tags.
error-line-length = Line { $line } is longer than { $most } bytes.
error-card-near = '{ $text }' is part of no card's name. Did you mean '{ $near }'?
kind-family = family
error-shape-ends = An arrow needs a `to`, and a cell has none.
error-shape-cell = This board has no cell "{ $name }" to draw on.

## Touches that make no move

error-not-prey = Take an opposing piece. One in a mill is safe while any other is not.
error-no-such-die = That is { $pips } points, and the dice are { $high } and { $low }.
error-no-capture = That is no capture. One card from the hand and those taken from the table must add up to 15.
kind-theme = theme
error-no-such-puzzle = { $game } has no puzzles of the theme '{ $theme }'. Its course lists the themes that it has.
error-no-course = There is no course for { $game }.
error-progress-entry = Entry { $number } of the progress has a level outside 1 to 10, or a score outside 0 to 1.
error-study-tag = '{ $text }' cannot name a tag. Use only unaccented Latin letters, digits and _.
error-study-mark = '{ $text }' is no mark. Write one such as !? or $14, or put the text in the comment.
error-study-several-games = This study goes on into the match's next game, which SGF cannot hold as one. Save it as a study file.
error-sketch-uncrowned = A man on its last row would already be a king.
error-sketch-shared = Both sides cannot stand on that point like that.
error-sketch-too-many = A side has only { $most } pieces in all.
error-sketch-too-few = A side still needs more pieces.
error-other-hand = 'others' gives a seat more cards than the { $held } that it holds.
error-no-weights = Only games of draughts take the weights man, king and edge_king.
error-heuristic-player = Only minimax and alphabeta take a heuristic of your own.
