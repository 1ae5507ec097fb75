## The games

game-tictactoe = Three in a row on 3×3
game-mnk = k in a row on any board up to 20×20, for 2 to 6 players
game-checkers = Checkers on any even board from 4×4 to 16×16
game-english = English draughts, or American checkers
game-international = International draughts, on 10×10
game-brazilian = Brazilian draughts: international rules on 8×8
game-spanish = Spanish draughts, with flying kings
game-italian = Italian draughts, where men cannot take kings
game-russian = Russian draughts, where a man can be crowned in mid-capture
game-poddavki = Russian draughts, played to lose
game-pool = American pool checkers, with flying kings and a free choice of captures
game-czech = Czech draughts, where men capture only forward and a flying king captures first
game-turkish = Turkish draughts, along ranks and files
game-portes = Tavli: backgammon without the cube
game-plakoto = Tavli: lone checkers are pinned
game-fevga = Tavli: one checker holds a point
game-tavli = A match of Portes, Plakoto and Fevga in turn
game-escoba = The Spanish card game of making fifteen
title-portes = Portes
title-plakoto = Plakoto
title-fevga = Fevga

## Seats

and = and
seat-white = White
seat-black = Black
seat-mark = { $mark }
seat-team-mark = { $mark } (player { $number })
seat-number = Player { $number }
seat-partners = Players { $first } and { $second }
seat-you = { $side } (you)
seat-choice = { $number } ({ $side })

## Results

result-draw = The game is drawn.
result-win = { $sides } { $count ->
    [one] wins
   *[other] win
    }.
result-resigned = { $side } resigns. { $outcome }
result-win-points = { $side } wins { $points } points.
result-forfeit = { $side } forfeits: { $cause } ({ $detail }). { $outcome }
cause = { $cause ->
    [crash] crash
    [timeout] out of time
    [flood] too much output
    [memory] too much memory
    [illegal_move] illegal move
   *[protocol] protocol fault
    }

## Draughts

note-quiet-moves = Moves left before a draw, unless a piece is taken or a man moves: { $moves }

## Tavli

note-match = { $game }. White { $white }, Black { $black }, playing to { $target }.
note-checkers = { $side }: { $pips } pips{ $bar ->
    [0] { "" }
   *[other] , { $bar } on the bar
    }{ $off ->
    [0] { "" }
   *[other] , { $off } off
    }
roll-name = { $high }-{ $low }
note-dice = Dice: { $high }-{ $low }
remark-rolls = { $side } rolls { $roll }.
remark-game-over = { $points ->
    [0] { $game } is drawn.
    [1] { $game } goes to { $side }, for 1 point.
   *[2] { $game } goes to { $side }, double: 2 points.
    }
ask-opening-dice = Who starts, with which dice? (w 31 or b 31)
ask-dice = Dice of { $side }

## Escoba

card = { $value ->
    [1] as
    [8] sota
    [9] caballo
    [10] rey
   *[other] { $value }
    } of { $suit ->
    [0] oros
    [1] copas
    [2] espadas
   *[3] bastos
    }
prize-seven-of-oros = the 7 of oros
prize-setenta = the setenta
prize-sevens = sevens
prize-oros = oros
prize-cards = cards
row-table = Table (sum { $sum })
note-deck = Cards in the deck: { $cards }
note-pile = { $side }: cards { $cards }, oros { $oros }, sevens { $sevens }{ $best ->
    [1] { " " }(with the 7 of oros)
   *[0] { "" }
    }, escobas { $escobas }
note-score = Score, playing to { $target }: { $tallies }
note-unseen = Unseen ({ $count }): { $cards }
remark-table = { $count ->
    [0] The table is empty.
   *[other] Table: { $cards } (sum { $sum }).
    }
remark-dealt-escoba = The cards dealt make { $count ->
    [one] an escoba
   *[other] two escobas
    } for { $side }, who takes them.
remark-lays = { $side } lays the { $card }.
remark-takes = { $side } plays the { $card } and takes { $taken }.
remark-escoba = Escoba!
remark-leftovers = What is left goes to { $side }.
count-tally = { $count } for { $side }
count-escobas = Escobas: { $tallies }.
count-card = Point for { $prize }: { $side }.
count-prize = Point for { $prize }: { $side } ({ $tallies }).
count-tie = Point for { $prize }: nobody ({ $tallies }).
count-total = Points for the deal: { $tallies }.
ask-table = Table cards ({ $count } to go)
ask-hand = Your cards ({ $count } to go)
ask-taken = What did the { $card } take? (Enter for nothing)
ask-taken-forced = What did the { $card } take?
ask-more-taken = { $cards } make { $sum }. What else?
game-gomoku = Five in a row, on a board up to 20×20
game-connect4 = Connect Four: four in a row where the discs fall
game-cube = A line right through a cube
game-qubic = Four in a row in a 4×4×4 cube
game-polar = Five in a row on rings, spokes and spirals
game-three-morris = Three men's morris: place three, then slide them
game-morris = Place nine men, and take one for each mill of three
game-chinese-checkers = Chinese checkers, for 2, 3, 4 or 6
title-layer = Layer { $number }
note-in-hand = In hand: White { $white }, Black { $black }
note-no-removal = Moves left before a draw, unless a piece is removed: { $moves }
ask-removed = Which piece does the mill remove? ({ $points })
note-rows-to-go = Rows to go: { $tallies }
note-move-limit = Moves left until the fewest rows to go wins: { $moves }
title-game = { $game ->
    [tictactoe] Tic-tac-toe
    [mnk] m,n,k
    [gomoku] Gomoku
    [connect4] Connect Four
    [cube] Cube
    [qubic] Qubic
    [polar] Polar
    [three-morris] Three men's morris
    [morris] Nine men's morris
    [chinese-checkers] Chinese checkers
    [checkers] Checkers, any size
    [english] English draughts
    [international] International draughts
    [brazilian] Brazilian draughts
    [spanish] Spanish draughts
    [italian] Italian draughts
    [russian] Russian draughts
    [poddavki] Poddavki
    [pool] Pool checkers
    [czech] Czech draughts
    [turkish] Turkish draughts
    [portes] Portes
    [plakoto] Plakoto
    [fevga] Fevga
    [tavli] Tavli match
    [backgammon] Backgammon
    [escoba] Escoba
   *[other] { $game }
    }
verbatim = { $text }

## Beside the seats, and at the end of a game for points

holds-pips = { $pips ->
    [one] 1 pip
   *[other] { $pips } pips
    }
holds-men = { $hand ->
    [0] { $placed } on the board
   *[other] { $hand } to place
    }
holds-pile = { $cards ->
    [one] 1 card
   *[other] { $cards } cards
    }{ $escobas ->
    [0] { "" }
    [one] , 1 escoba
   *[other] , { $escobas } escobas
    }
prize-escobas = escobas
settled-leftovers = The last to capture also takes what was left: { $cards }.
settled-tavli = { $game }: { $cause ->
    [single] all fifteen checkers are off.
    [double] a double game, since the loser had borne no checker off.
    [mother] a double game, since the loser's mother, the last checker on the starting point, is pinned.
   *[drawn] neither side can finish.
    }
settled-backgammon = { $cause ->
    [single] All fifteen checkers are off.
    [gammon] A gammon, worth double: the loser had borne no checker off.
    [triple] A backgammon, worth triple: the loser had none off, and one on the bar or in the winner's home.
    [dropped] The double was dropped.
   *[resigned] The resignation was accepted.
    }{ $cube ->
    [1] { "" }
   *[other] { " " }The cube was at { $cube }.
    }
