rule-notation = Moves are written like this: { $example }
rule-lines-turns = The marks { $marks } take turns, in that order, to fill one empty cell.
rule-lines-teams = The { $players } players go round the table, and those who share a mark are a team.
rule-lines-gravity = You choose only the column: a mark falls to its lowest empty cell.
rule-lines-flat = The board is { $width } wide and { $height } high. A line is { $k } of one mark side by side: across, up or on a diagonal.
rule-lines-cube = The { $k } layers lie one on another. A line is { $k } of one mark in any straight row, within a layer or through them all. There are { $lines }.
rule-lines-polar = A line is five of one mark: out along a sector, round a ring, or in a spiral that turns one sector with each ring. None crosses the centre.
rule-lines-end = The first to make a line { $misere ->
    [1] loses
   *[0] wins
  }. A full board with no line is a draw.
rule-lines-longer = A longer run { $exact ->
    [1] does not count
   *[0] counts too
  }.
rule-morris-play = Each side has { $men } pieces, and White starts. They are placed in turn on free points. After that, a turn slides one along a line to a free point next to it.
rule-morris-mill = Three on a line are a mill. { $removes ->
    [1] Closing one, or two at once, removes one opposing piece. A piece in a mill is safe while its side has any that is not.
   *[0] The first mill wins, even while pieces are still being placed.
  }
rule-morris-flying = A side that is down to three pieces flies: it moves to any free point.
rule-morris-end = A side that cannot move loses{ $removes ->
    [1] , and so does one with two pieces left. Fifty moves each without a removal draw
   *[0] { "" }
  }. The third time a position comes up, the game is drawn.
rule-halma-start = Each of the { $players } players has ten pegs in a point of the star, and races them to the point opposite. X starts, and play goes clockwise.
rule-halma-move = A peg steps to a free hole next to it, or hops over a neighbouring peg of any colour to the free hole behind. It may go on hopping, and stop when you like. Nothing is captured.
rule-halma-end = You win when the point opposite is full and at least one of its pegs is yours, so staying at home blocks nobody. After { $limit } moves each, the one with the fewest rows to go wins, and a tie is a draw.
rule-draughts-start = Each side has { $men } men on a board of { $size } by { $size }. { $first } starts. A man steps to an empty square, { $straight ->
    [1] straight forward or sideways
   *[0] diagonally forward
  }.
rule-draughts-capture = A man captures by jumping a piece next to it, { $ways ->
    [2] forward or sideways
    [1] forward or backward
   *[0] forward only
  }, to the empty square behind. If you can capture you must, and a piece that can jump again goes on.
rule-draughts-kings-safe = A man cannot capture a king.
rule-draughts-choice = Among several captures, { $choice ->
    [king] a king's comes before a man's
    [pieces] you must take the most pieces
    [kings] you must take the most pieces, and then the most kings
    [italian] you must take the most pieces; then capture with a king; then take the most kings; then take a king soonest
   *[free] you may choose any
  }.
rule-draughts-removal = { $straight ->
    [1] Each piece is removed as it is jumped, and a chain may not turn straight back.
   *[0] Captured pieces stay in the way until the move ends, and none is jumped twice.
  }
rule-draughts-crowning = A man that ends its move on the far row becomes a king. If it gets there in mid-capture, { $passing ->
    [king] it is crowned at once and goes on as a king
    [man] it goes on as a man if it can
   *[stops] the move ends there
  }.
rule-draughts-king = A king { $kind ->
    [2] flies any distance along a rank or file, and captures from afar. It must land where it can go on, if it can
    [1] flies any distance along a diagonal, and captures from afar. It must land where it can go on, if it can
   *[0] steps and captures as a man does, but backward too
  }.
rule-draughts-end = { $blocked ->
    [wins] The side that has no piece or no move left wins.
    [count] When the side to move has no move, more pieces win, then more kings, and otherwise it is a draw.
   *[loses] The side that has no piece or no move left loses.
  }
rule-draughts-draw = The game is drawn the third time a position comes up, or after { $moves } moves each with no capture and no man moved.
rule-draughts-endings = { $endings ->
    [international] Once both sides have a king, three pieces have 16 moves to beat one, and fewer have 5. So do three, while the lone king has the long diagonal to itself.
    [russian] Once both sides have a king, an ending of up to three pieces must be won in 5 moves, and so must three pieces against a king that has the long diagonal to itself. Others must see a capture or a crowning within 15 moves with three kings against one, 30 with up to five pieces and 60 with up to seven.
    [forzosa] Three kings that hold the long diagonal have 12 moves to catch one: this is the forzosa.
    [thirteen] Three kings have 13 moves to catch one.
   *[one] One piece against one is a draw.
  }
rule-tavli-race = Each side races fifteen checkers from its own point 24 down to its home, points 1 to 6, and then off the board.
rule-tavli-dice = Each die moves one checker that far, to a point that is not closed. A double gives { $steps } steps. You must use as many as you can, and if only one die or the other can be played, the higher.
rule-tavli-opening = { $opening ->
    [1] A side is drawn by lot, and rolls first.
    [2] Each throws one die, and the higher rolls afresh. In a match, the last winner starts the next game.
   *[0] Each throws one die, and the higher plays those two.
  }
rule-portes = In Portes the sides travel opposite ways, and two checkers close a point. Landing on a lone checker hits it to the bar, and it must come in again before anything else moves.
rule-plakoto = In Plakoto all start on 24, and the sides travel opposite ways. Landing on a lone checker pins it until all above it have left. Two checkers close a point, and so does one that pins. A side with a pinned checker cannot bear off.
rule-plakoto-mother = The last checker on 24 is the mother. If she is pinned you lose double, unless the opponent still has a checker on their own 24. If both are pinned, the game is drawn.
rule-fevga = In Fevga all start on 24, which is the opponent's 12, and both sides travel the same way. One checker closes a point. Your first checker must pass the opposing start before another moves.
rule-fevga-limits = You may not hold all six of your points 19 to 24. If all the opposing checkers are on one point, you must leave one of the six ahead of it open when you can.
rule-tavli-end = With all your checkers home, a die bears one off its own point, or off the rearmost if it is higher. The first with all off wins 1 point, or 2 if the loser has none off. There is no cube.
rule-tavli-match = The three games are played in turn, until a side has { $target }.
rule-escoba-deal = The forty cards count 1 to 7, the sota 8, the caballo 9 and the rey 10. Four go face up and three to each player. The mano leads, and empty hands get three more until the deck is out.
rule-escoba-players = { $players ->
    [4] The four play as two pairs, with partners opposite.
   *[other] Each of the three plays alone.
  }
rule-escoba-play = On your turn you play one card. If it makes 15 with some on the table, you { $forced ->
    [1] must
   *[0] may
  } take them all to your pile. Otherwise it stays on the table.
rule-escoba-sweep = Taking the whole table is an escoba. At the end, the last to capture takes what is left, which is no escoba.
rule-escoba-dealt = If the first four cards make 15 or 30, { $who ->
    [1] the dealer takes them, for one escoba or two
    [2] the mano takes them, for one escoba or two
   *[0] they stay on the table
  }.
rule-escoba-count = There is a point for each escoba, one for the 7 of oros, and one each for leading in cards, oros and { $prize }. A tie gives nobody the point.
rule-escoba-setenta = The setenta adds your best card of each suit, and needs all four. From the as to the rey they count { $values }.
rule-escoba-end = { $target ->
    [0] One deal is played, and more points win.
   *[other] The mano passes on with each deal, until one side leads with { $target } or more.
  }
