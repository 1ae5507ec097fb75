## From the search

search-only_move = It is the only legal move.
search-forced_win = It wins by force, within { $moves } { $moves ->
    [one] move
   *[other] moves
    }.
search-delays_loss = Every move loses to best play, after { $moves } more at most. This is the most stubborn that was found.
search-proven_draw = With best play on both sides the game is drawn, and this keeps the draw.
search-others_lose = It avoids { $moves }, which would lose by force.
search-scores_highest = It scores highest, looking { $depth } { $depth ->
    [one] ply
   *[other] plies
    } ahead.
search-best_in_playouts = It did best over { $games } simulated games.
search-at_random = It was chosen at random.

## Line games

lines-wins = It wins, completing the line { $cells }.
lines-blocks = It blocks { $mark }, who would complete a line there.
lines-fork = It makes a fork, threatening to win on { $cells }.
lines-threatens = It threatens to win on { $cell }.
lines-stops_fork = It stops { $mark } from making a fork, as on { $cell }.
lines-open_lines = The cell is on { $count } { $count ->
    [one] line
   *[other] lines
    } that can still be completed.
lines-avoids_line = It stays off { $cells }, where it would complete a line and lose.

## Draughts

draughts-wins = It wins the game at once.
draughts-captures = It captures { $count ->
    [one] the piece
   *[other] { $count } pieces,
    } on { $squares }.
draughts-crowns = It makes a king on { $square }.
draughts-shot = It is a shot: in the forced captures that follow, it gives { $gives } and takes { $takes }.
draughts-trades_ahead = It trades { $count } for { $count }, which helps the side with more pieces.
draughts-trades = It leads to an even trade, { $count } for { $count }.
draughts-forces_capture = It forces the other side to capture.
draughts-parries = It meets the threat of { $threat }.
draughts-threatens = It threatens { $threat }.
draughts-wins_material = In the expected line it gains { $count } { $count ->
    [one] piece
   *[other] pieces
    } within { $moves } moves.
draughts-breakthrough = In the expected line this man goes through to a king on { $square }.
draughts-centre = It takes { $square }, in the centre.
draughts-restricts = It leaves the other side only { $count } { $count ->
    [one] move
   *[other] moves
    }.

## Tavli

tavli-no_move = Nothing can move with these dice.
tavli-only_move = It is the only legal play.
tavli-wins = It wins the game{ $points ->
    [2] , and double
   *[1] { "" }
    }.
tavli-pins_mother = It pins the opposing mother.
tavli-hits = It hits on { $points }.
tavli-pins = It pins on { $points }.
tavli-prime = It builds a block of { $length } points in a row, from { $rear } to { $front }.
tavli-makes_point = It makes { $count ->
    [one] point
   *[other] points
    } { $points }.
tavli-guards_mother = It keeps the mother covered, where { $other } leaves her alone.
tavli-keeps_pin = It keeps the pin on { $points }, which { $other } gives up.
tavli-safe = It leaves no shot, where { $other } leaves { $shots } in 36.
tavli-fewer_shots = It leaves { $shots } { $shots ->
    [one] shot
   *[other] shots
    } in 36, against { $more } after { $other }.
tavli-keeps_point = It keeps { $count ->
    [one] point
   *[other] points
    } { $points }, which { $other } gives up.
tavli-races = It breaks contact while ahead in the race, { $mine } pips to { $theirs }.
tavli-keeps_contact = It keeps contact while behind in the race, { $mine } pips to { $theirs }.
tavli-bears_off = It bears off { $count } { $count ->
    [one] checker
   *[other] checkers
    }.
tavli-brings_home = It brings { $count } { $count ->
    [one] checker
   *[other] checkers
    } home.
tavli-runs_rear = It gets the last checker moving, from { $point }.
tavli-unstacks = It puts a spare checker from the stack on { $point } to work.
tavli-more_doubles = It wins double { $percent }% of the time, against { $less }% after { $other }.
tavli-saves_double = It loses double { $percent }% of the time, against { $more }% after { $other }.
tavli-scores_highest = It scores highest, { $gap } ahead of { $other }.
tavli-hunch = It looked best at a glance.
tavli-strategy_points = Strategy: make and keep good points.
tavli-strategy_safety = Strategy: leave no lone checker in range.
tavli-strategy_attack = Strategy: hit or pin.
tavli-strategy_mother = Strategy: guard the mother.
tavli-strategy_blocks = Strategy: build a block in the opponent's way.
tavli-strategy_race = Strategy: race home without waste.

## Escoba

escoba-only_move = There is nothing else to choose.
escoba-escoba = It clears the table: an escoba.
escoba-takes_seven_of_oros = It wins the 7 of oros, a point in itself.
escoba-more_sevens = It takes the most sevens.
escoba-more_oros = It takes the most oros.
escoba-more_cards = It takes the most cards.
escoba-keeps_seven_of_oros = It keeps the 7 of oros off the table.
escoba-denies_escoba = It leaves a table that no single card can clear.
escoba-sets_up_escoba = It leaves the largest table under 5, so the next card laid may allow an escoba.
escoba-leaves_fewer_sevens = It leaves the fewest sevens on the table.
escoba-leaves_fewer_oros = It leaves the fewest oros on the table.
escoba-repeats_face_card = It repeats a face card already on the table, which offers no new sum.
escoba-indifferent = No rule tells it from the other best plays.
escoba-takes = It takes { $cards } cards (oros: { $oros }, sevens: { $sevens }).
escoba-secures = It settles the point for { $prizes }.
escoba-no_escoba = It leaves a table of { $sum }, which no unseen card can clear.
escoba-escoba_risk = It risks an escoba { $percent }% of the time: { $cards } of the { $unseen } unseen cards would clear the table, taking each as equally likely.
escoba-why_not = The obvious { $other } is worth { $gap } less, and its risk of an escoba is { $percent }%.
escoba-still_open = Still open: { $prizes }. Yet to be seen: { $sevens } of the sevens and { $oros } of the oros.
escoba-solved = The deck is out, so every card is known: best play ends the deal with a difference of { $margin }.
escoba-plays_for_game = { $other } would average more points, but this is likelier to win the game.
escoba-piles_unknown = The captured cards were not all given, so every card not listed counts as unseen.
search-table_win = The endgame table wins this in { $moves ->
    [one] one move
   *[other] { $moves } moves
  }, unless a limit on moves draws first.
search-table_loss = By the endgame table every move loses. This one holds out for { $moves ->
    [one] one move
   *[other] { $moves } moves
  }, and a limit on moves may yet draw.
lines-forcing = It wins by threats that must each be answered: { $moves }.
lines-prepares_fork = It prepares a fork on { $cell }.
lines-later_threat = It sets a trap: a line on { $cell }, once the column is filled up to there.
lines-avoids_under = It stays off { $cells }, which would let the other side win on top.
lines-spoils_lines = It closes { $count ->
    [one] a line
   *[other] { $count } lines
  } that { $mark } had begun.
lines-safe_cells = It makes no line, and leaves { $mine } safe cells for this side and { $theirs } for the next.
morris-wins = It wins the game at once.
morris-mill = It closes a mill and removes the piece on { $point }.
morris-stops_mill = It stops the mill that was threatened on { $points }.
morris-double_threat = It threatens a mill on each of { $points }.
morris-opens_mill = It opens a mill, to close it again on { $point }.
morris-threatens = It threatens a mill on { $point }.
morris-blocks_line = It takes { $point }, the third point of a line where the other side has two.
morris-two_in_line = It puts two on a line whose third point, { $point }, is free.
morris-restricts = It cuts the other side's slides from { $before } to { $count }.
morris-frees = It raises this side's slides from { $before } to { $count }.
morris-crossing = It takes { $point }, which is joined to four points or more.
morris-keeps_blocks = It keeps the other side's lines blocked on { $points }.
morris-allows_no_mill = It allows no mill, as { $count ->
    [one] one other move
   *[other] { $count } other moves
  } would.
halma-wins = It wins the game at once.
halma-ladder = It climbs a ladder of { $hops } hops, and gains { $rows ->
    [one] a row
   *[other] { $rows } rows
  }.
halma-advances = It gains { $rows ->
    [one] a row
   *[other] { $rows } rows
  }.
halma-arrives = It brings a peg into the goal, which makes { $count }.
halma-brings_up_rear = It brings up the rearmost peg, before it is stranded.
halma-builds_ladder = It sets up { $mv }, which would gain { $rows } rows.
halma-blocks_ladder = It cuts the longest move of { $side } from { $before } rows to { $rows }.
halma-centres = It moves toward the middle, where the ladders are.
draughts-safe = It leaves nothing to be captured, as { $count ->
    [one] one other move
   *[other] { $count } other moves
  } would.
draughts-nears_crown = It brings a man to { $square }, one row from being crowned.
draughts-supports = It stands behind the piece on { $square }, and backs it up.
draughts-backed = It stays in touch with the piece on { $square }, which backs it up.
draughts-frees = It raises this side's choice of moves from { $before } to { $count }.
draughts-edge = It goes to { $square }, on the edge.
draughts-approaches = The king closes in, to { $distance ->
    [one] one square
   *[other] { $distance } squares
  } from the nearest opposing piece.
tavli-hinders = It leaves { $count } of the opponent's 36 throws unplayable in full, against { $theirs } after { $other }.
tavli-fewer_blots = Lone checkers: { $count }, against { $theirs } after { $other }.
tavli-buries_fewer = It keeps checkers in play: { $count } on points 1 to 3, against { $theirs } after { $other }.
tavli-fewer_back = Checkers still on the far side: { $count }, against { $theirs } after { $other }.
tavli-fewer_outside = Checkers still to bring home: { $count }, against { $theirs } after { $other }.
tavli-spreads = It spreads the checkers over { $count } points, against { $theirs } after { $other }.
tavli-smoother = Its tallest stack has { $count }, against { $theirs } after { $other }.
tavli-rear_on = It brings the last checker on to { $count }, where { $other } leaves it on { $theirs }.
tavli-stays_back = It holds the last checker back on { $count }, where after { $other } the last is on { $theirs }.
custom-wins = It wins the game.
custom-rolls = { $side } rolls { $roll }.
custom-ask-roll = The roll of { $side }
