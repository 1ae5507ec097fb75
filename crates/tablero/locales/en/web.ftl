# The web app's own texts. They may have variables, and variants by number or plural.

menu = Sections
menu-play = Play
menu-companion = Companion
menu-analysis = Analysis
menu-review = Review
menu-practice = Practice
menu-progress = Progress
menu-tree = Search
menu-games = My games
language = Language
dark = Dark theme
cannot-open = This page cannot be opened
offline = The server cannot be reached. Check the connection and try again.
no-such-game = There is no game “{ $game }”.

## Choosing a game

choose-game = Choose a game
welcome = Play the computer or a friend, and ask at any move what to play and why.
more-ways = Friends, options, rules
family-escoba = Cards
family-tavli = Tavli
family-draughts = Draughts
family-lines = In a row
family-morris = Morris
family-halma = Chinese checkers
game = Game
rules = Rules
opponent = Opponent
adviser = Advice at
level = Level { $number }
full-strength = Full strength
me = Me
friend = A friend, by link
your-name = Your name
clock = Clock (minutes + seconds)
no-clock = None
start = Start
usual = { $choice } (usual)
option-width = Width
option-height = Height
option-k = In a row
option-size = Size
option-misere = A line loses
option-gravity = Marks fall
option-players = Players
option-marks = Teams
option-rule = Winning line
option-rules = Rule set
option-flying = Three men fly
option-limit = Move limit
option-blocked = With no move
option-doubles = Moves for a double
option-opening = Who starts
option-target = Points to win
option-capture = Taking
option-sevens = Point for sevens
option-setenta = Setenta values
option-dealt_escoba = A dealt escoba goes to
option-faces = Figures' numbers
choice-true = Yes
choice-false = No
choice-freestyle = Five or more
choice-exact = Exactly five
choice-loses = One loses
choice-count = Count the pieces
choice-roll = Higher die, with both
choice-coin = By lot
choice-reroll = The Greek custom: higher die rolls again, then the winner starts
choice-classic = Classic
choice-spain = Spain
choice-argentina = Argentina
choice-optional = Optional
choice-forced = Compulsory
choice-most = Most sevens
choice-setenta = The setenta
choice-primiera = Primiera
choice-pips = By pips
choice-none = Nobody
choice-dealer = The dealer
choice-mano = The mano
choice-value = By value
choice-printed = As printed

## The board

board = Board. Arrow keys move, Enter picks, Escape starts again.
empty = empty
playable = playable
bar = Bar
off = Off
layer = Layer { $number }
piece-w = white
piece-b = black
piece-wk = white king
piece-bk = black king
card = { $rank } of { $suit }
card-back = a card face down
rank-1 = as
rank-S = sota
rank-C = caballo
rank-R = rey
suit-o = oros
suit-c = copas
suit-e = espadas
suit-b = bastos
die = Die { $face }
last-play = Last play
pass = Pass
start-over = Start the move again
flip = Flip
type-move = Type a move
enter = Enter
moves = Moves
first = To the start
previous = Back
next = Forward
latest = To the end

## At a table

you = You
your-turn = Your turn
turn = To move: { $side }
waiting = Waiting for everyone to join
reconnecting = Connecting again…
invite = Invitation for { $side }
invited = You are invited
invitation-used = This invitation has been used, or the link is not whole.
your-seat = { $game }, playing as { $side }.
sit = Sit down
watch = Just watch
watch-link = Link for onlookers
copy = Copy
copied = The link is copied.
export = Save the game
export-pdn = Save as PDN
resign = Resign
resign-sure = Yes, resign
takeback = Take back
offer-a-draw = Offer a draw
rematch = Rematch
to-rematch = Go to the rematch
offer-draw = { $name } offers a draw.
offer-takeback = { $name } asks to take a move back.
offer-rematch = { $name } asks for a rematch.
offer-sent = Waiting for an answer.
accept = Accept
decline = Decline
withdraw = Withdraw
dice-promise = Before play, a secret was fixed for the dice and cards, and each player's browser added randomness of its own. The secret is shown at the end. Its fingerprint:
dice-check = Check the dice and cards
dice-proof = Save the proof
dice-sound = { $draws ->
    [one] The one roll or card follows
   *[other] All { $draws } rolls and cards follow
    } from the secret fixed at the start. To check it yourself, save the proof and run “tablero verify” on it.
dice-unsound = The proof does not match what this browser saw at the start.
in-play = In play
forget = Forget
forget-ask = Forget this game for good?
games-help = Only this browser can play these games. Clearing its data loses them.
no-games = The games that you play will be listed here.
beside = Someone at this device
pace = Computer's pace
pace-slow = Slow
pace-normal = Normal
pace-fast = At once
more = More
close = Close
go-on = Continue
sound = Sound
score = Score
hand-over = Pass the device to { $name }
show-cards = Show my cards
invitation-late = This game has already ended.
resign-ask = Give up this game?
resign-match-ask = Give up the whole match?
draw-ask = Do you all agree to a draw?
declined-draw = The draw was declined. Play goes on.
declined-takeback = The take-back was declined.
declined-rematch = The rematch was declined.
looking-back = This is an earlier position.
last-move = { $name } · { $move }
last-laid = { $name } · laid the { $card }
last-took = { $name } · the { $card } took { $taken }

## Advice and review

hint = Hint
coach = Coach my moves
thinking = Thinking…
play-this = Play
takes = takes
better = Better:
more-reasons = { $count ->
    [one] One more reason
   *[other] { $count } more reasons
    }
fewer-reasons = Fewer reasons
show-line = Step through it
shown-line = How it could go
shown-past = Before your move
back-to-position = Back to the game
points = { $points } pts
move-wins = wins
move-draws = draws
move-loses = loses
forced = is the only move
best = is best
good = is good
inaccuracy = is an inaccuracy
mistake = is a mistake
blunder = is a blunder
candidates = The best moves
roll = Roll at random
position = Position
set = Set
link = Link to this analysis
play-from-here = Play from here
edit = Edit the position
edit-help = Choose what to place, then touch the board.
edit-empty = There are no pieces on the board.
no-editor = This game has no position editor.
erase = Erase
clear = Clear the board
hand = Hand
table = Table
to-move = To move
in-hand = In hand: { $side }
analyse = Analyse
review-help = A game in PDN, a backgammon match as .mat or SGF, gomoku as .psq, or a game saved by Tablero.
file = File
paste = Or paste it
review-it = Review it
reviewing = Judging every move…
which-game = Which game?
no-moves = That game has no moves to judge.
graph = How the first side stood after each move
accuracy = Accuracy
inaccuracies = Inaccuracies
mistakes = Mistakes
blunders = Blunders
luck = Luck, in points
practise-mistakes = Practise the mistakes
no-mistakes = No mistakes are waiting. Review a game of your own to find some.
find-best = { $side }: find the best move.
was-played = The game went { $move }.
next-puzzle = Next puzzle
show-answer = Show the answer
tally = Right at the first try: { $right } of { $tried }

## Search trees

tree-title = Minimax and alpha-beta, step by step
tree-help = ▲ takes the greatest value below it, and ▼ the least. α is what ▲ is already sure of, and β what ▼ is.
tree-picture = The search tree
algorithm = Algorithm
alphabeta = Alpha-beta
tree-of = Tree
typed-tree = Typed numbers
a-position = A game's position
leaves = Leaves, as nested lists
depth = Depth
search = Search
step = Step
run = Run
pause = Pause
bad-leaves = Write the leaves as nested lists, such as [[3,5],[2,9]].
tree-too-large = That tree has { $nodes } nodes, and at most { $most } are drawn. Lower the depth.
efforts = Leaves looked at: { $minimax } by minimax, { $alphabeta } by alpha-beta.
step-leaf = This leaf is worth { $value }.
step-max = ▲ looks for the greatest value.
step-min = ▼ looks for the least value.
step-chance = Chance takes the mean of what follows.
step-max-so-far = ▲ can get at least { $value }.
step-min-so-far = ▼ can hold it to { $value } or less.
step-beta-cut = { $value } ≥ β = { $bound }: ▼ has as good elsewhere and will not come here. { $count ->
    [one] One move is cut
   *[other] { $count } moves are cut
    }: { $names }.
step-alpha-cut = { $value } ≤ α = { $bound }: ▲ has as good elsewhere and will not come here. { $count ->
    [one] One move is cut
   *[other] { $count } moves are cut
    }: { $names }.
step-return = This node hands { $value } up.
step-root = The search is done, and the value is { $value }.

## The companion

companion-help = For a game with real cards or a real board. Tap what you see, and be told what to play.
resume = Go on with the last game
i-am = I play { $side }
i-am-mano = I play first (mano)
i-play-nth = I am player { $place }
who-starts = Who starts?
i-start = I start
they-start = The other side starts
dice-of = What did { $side } roll?
own-dice = Your dice
opening-double = An opening roll cannot be a double. If the starter rolls afresh at your table, begin a new game with the Greek custom under “Who starts”.
which-card = Which card did { $side } play?
what-taken = What did it take?
takes-nothing = takes nothing
other-card = It was another card
enter-move = What did { $side } play?
played-it = I played that
undo = Undo
new-game = New game
redo = Redo
entries = Entries
entries-help = Tap one that is wrong. What came after it stays.
entry-dealt = Dealt
entry-dice = Dice
correcting = Correcting: enter what it really was.
leave-as-is = Leave it as it was
corrected = The entry is corrected.
conflict = A later entry would no longer fit
drop-later = Correct it, and drop all the later entries
clear-die = Clear the first die
go-on-anyway = It was played anyway: go on from there
set-up-table = Set up what is on the table
replace-ask = Start a new game?
replace-help = The last one is not finished, and will be erased.
replace-sure = Erase it and start
other-tab = The game has gone on in another tab, so that was not entered. Reload this page.

## Backgammon

option-match = Points to win (0: one game for money)
option-crawford = Crawford rule
option-jacoby = Jacoby rule, for money
option-start = Starting position
option-cube = Doubling cube
choice-standard = Standard
choice-nackgammon = Nackgammon
export-mat = Save as .mat
export-sgf = Save as SGF
resign-all = Resign outright
resign-match = Resign the whole match
cancel = Cancel
cube-at = Doubling cube at { $value }
no-double = No double
double-take = Double, take
double-drop = Double, drop
candidate-win = Win
candidate-double = Double
candidate-triple = Triple
candidate-value = Value
they-doubled = They doubled
they-rolled = Their dice, or a double
performance = Performance rating (PR)
performance-checkers = PR, checkers
performance-cube = PR, cube
error-rate = Error rate
own-luck = Luck of own rolls
roll-luck = Luck of this roll: { $luck }
whole-match = The whole match
game-number = Game { $number }
reviewing-game = Reviewing game { $number } of { $count }…

## What to do now, and why a move is refused

lay-it = Lay it
do-place = Tap an empty place.
do-pick-up = Tap a piece that can move.
do-put-down = Tap where it goes.
do-go-on = Tap where it goes next.
do-remove = A mill: take a piece.
do-play-dice = Tap a checker to play the dice.
do-next-die = Play the next die.
do-enter = Enter from the bar first.
do-pass = Nothing can move.
do-roll = Roll, or double.
do-answer = Answer the offer.
do-choose-card = Tap a card in your hand.
do-lay = It can take nothing.
do-take = Tap the cards that make 15.
do-take-or-lay = Tap cards that make 15, or lay it.
refused-turn = It is not your turn yet.
refused-past = This is an earlier position. Go to the end of the moves to play on.
refused-call = Choose with the buttons first.
refused-place = That place is not free.
refused-piece = No move starts there. The pieces that can move are ringed.

## Results

you-win = You win.
you-lose = You lose.
you-win-points = You win { $points ->
    [one] 1 point
   *[other] { $points } points
    }
you-lose-points = You lose { $points ->
    [one] 1 point
   *[other] { $points } points
    }
points-for = { $name } wins { $points ->
    [one] 1 point
   *[other] { $points } points
    }
no-points = Nobody scores
the-count = The count
last-count = Last count
last-result = Last result
your-side = Your side
their-side = Theirs
deal-points = Points for the deal
score-to = Score, playing to { $target }

## What the browser keeps

against = Against { $names }
table-missing = Not kept here
games-stale = The games cannot be checked now, so some may have ended since.
store-full = This browser's storage is full or turned off, so changes last only while this page is open. A table's address now holds your seat: bookmark it. To make room, export your games in My games and forget old ones.
store-refused = This browser's storage is full or turned off, so that was not done. Nothing is lost. Make room, for example by forgetting old games, and try again.
backup = A copy of your games
backup-help = The file has your seats, the companion's game, your studies and your progress. Whoever has it can play in your place.
export-all = Export my games
import = Import games
imported = Games added: { $count }.
import-left-out = Left out, since they were played with no server and only the static site opens them: { $count }.
import-companion-kept = The companion keeps the game that it already had.
import-foreign = { $file } is not a whole export of Tablero's games. A single saved game opens in Review.
import-newer = { $file } is from a later Tablero. Update to open it.
import-damaged = { $file } is damaged in “{ $field }”, so nothing was imported.
import-bad-game = Game { $id } cannot be replayed, so nothing was imported: { $cause }

## Waiting, and the static site

loading = Loading…
try-again = Try again
downloading = Downloading: { $done } of { $total } MB
download-failed = This needs data that has not been downloaded yet. Check the connection and try again.
old-browser = This browser cannot run the engine, which needs WebAssembly with SIMD. Update it.
engine-failed = The engine has stopped ({ $cause }). Try again.
no-answer = no answer
no-table-here = That table is not kept in this browser. Import it in My games, or open it where it was played.
no-network = With no network
offline-help = A game works with no network once you have played it. The rest take { $size } MB.
keep-offline = Keep everything offline
all-offline = Every game works with no network.
offline-insecure = A browser keeps a site for use with no network only if its address starts with https.
update-ready = A new version is ready. Your games will be kept.
update = Update
later = Later

## Analysis and studies

engine = Engine
at-depth = Depth { $depth }
proven = Proven
deeper = Go deeper
chances-of = { $side }: { $chances }
change-dice = Change the dice
comment = Comment
mark = Mark
promote = Make it the main line
delete-from-here = Delete from here
delete = Delete
delete-ask = { $count ->
    [one] Delete this move and its comment?
   *[other] Delete { $count } moves and any comments on them?
    }
explorer = What was played here
explorer-games = Games
explorer-draws = Draws
explorer-empty = None of your games or files has a move from here.
explorer-add = Add a file of games
save = Save
study-save = Save as a study
study-rename = Rename
study-name = The study's name
study-kept = Every change is saved in this browser, in the study “{ $name }”.
study-open = Open a study or a file
export-study = Save as JSON
forget-named = Forget “{ $name }” for good?
not-kept = That is not kept in this browser. Open its file again, or use the browser that has it.
link-damaged = This link is not whole. Copy all of it again.

## Files and their reviews

kept-files = Your files
pasted = Pasted text
games-read = Games read so far: { $count }
games-count = { $count ->
    [one] One game
   *[other] { $count } games
    }
games-first = The first { $shown } of { $count } games
find-game = Find a player, an event or a result
other-games = Other games
turn-with = To move: { $side }, with { $dice }
previous-mistake = Previous mistake
next-mistake = Next mistake
find-better = Find the better move on the board.
quiz = Let me look for the better move first
i-played = My side (its mistakes go to Practice)
not-my-game = I did not play this game

## Practice and progress

practice-puzzles = Puzzles
practice-course = Course
practice-own = My mistakes
right = Right.
right-so-far = Right. The reply is { $reply }. Go on.
solved = Solved.
try-another = Try another move.
step-solution = Step through the solution
puzzle-was = { $title }, rated { $rating }.
own-puzzle-rating = Your rating in these puzzles: { $rating }
theme = Theme
any-theme = Any
difficulty = Difficulty
difficulty-easier = Easier
difficulty-even = At my rating
difficulty-harder = Harder
lesson = Lesson
lesson-step = { $title } ({ $number } of { $count })
course-of = This game's ideas are taught with positions from { $game }.
course-done = That was the whole course.
to-puzzles = Go on to the puzzles
remove = Remove
remove-mistake = Do not ask this again
due-now = Due now
mistakes-due = Mistakes due now: { $due } of { $count }
next-due = Nothing is due. The next mistake comes back on { $time }.
progress-none = Play a game against a level, review one or solve a puzzle, and your progress will show here.
progress-help = Ratings are on the scale of each game's levels, where level 1 is 400. The ± shrinks as you play.
rating-play = Against the levels
rating-puzzles = In puzzles
scored = { $score } of { $count }
accuracy-latest = Accuracy in reviewed games (latest: { $accuracy })
most-missed = Ideas that you miss most
play-level = Play level { $level } next
progress-file = Progress is kept in this browser. Its file can be added to another browser's, or to the terminal's.
progress-export = Export my progress
progress-import = Import progress
progress-foreign = { $file } is not an export of Tablero's progress. Games open in Review.
progress-imported = Entries added: { $count }.

## A search tree's sides, and the exercise

tree-root = Start
tree-sides = ▲ is { $max }, and ▼ is { $min }. Values are for ▲.
tree-typed-sides = ▲ moves first, and the leaves are what ▲ wins.
step-best = The best move is { $move }.
random-tree = Make one up
cuts-exercise = Exercise: mark the cuts
cuts-task = Alpha-beta goes from left to right, and cuts on equal values too. Tap each branch that it will never look at.
check = Check
cuts-right = Right: those are exactly the cuts.
cuts-wrong = The search does have to look at { $names }.
cuts-missed = { $count ->
    [one] One cut is still to be marked.
   *[other] { $count } cuts are still to be marked.
    }
