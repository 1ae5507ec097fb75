theme-name = { $theme ->
    [capture] The right capture
    [defence] Defence
    [trap] Winning a piece
    [shot] The shot
    [breakthrough] Breaking through
    [finish] Finishing
    [line] Completing a line
    [block] Blocking
    [fork] The fork
    [foresight] Stopping an attack
    [crossing] Crossing lines
    [forcing] A forcing sequence
    [mill] Closing a mill
    [stop_mill] Stopping a mill
    [double_threat] Two mills at once
    [double_mill] The double mill
    [win_a_man] Forcing a mill
    [shut_in] Ending the game
    [ladder] The ladder
    [build_ladder] Building a ladder
    [block_ladder] Blocking a ladder
    [hit] Hitting
    [pin] Pinning
    [point] Making a point
    [safety] Playing safe
    [mother] The mother
    [anchor] The anchor
    [barrier] Standing in the way
    [foothold] A foothold
    [prime] The prime
    [escape] Escaping
    [bear_off] Bearing off
    [escoba] The escoba
    [sevens] The sevens
    [majority] Oros and cards
    [guard] Leaving no escoba
    [discard] What to lay down
    [last_hand] The last hand
   *[best_move] The best move
    }
theme-task = { $theme ->
    [capture] Come out ahead in pieces.
    [trap] Come out ahead in pieces.
    [shot] Come out ahead in pieces.
    [win_a_man] Come out ahead in pieces.
    [double_threat] Come out ahead in pieces.
    [defence] There is a threat. Meet it.
    [block] There is a threat. Meet it.
    [foresight] There is a threat. Meet it.
    [stop_mill] There is a threat. Meet it.
    [breakthrough] Get a king.
    [line] Win now.
    [finish] Force a win.
    [fork] Force a win.
    [crossing] Force a win.
    [forcing] Force a win.
    [shut_in] Force a win.
    [last_hand] Make the most of the last cards.
   *[best_move] One move is far better than the rest.
    }
theme-lesson = { $theme ->
    [capture] When you can capture in more than one way, follow each to its end. What counts is what is left once your opponent has captured too.
    [defence] Before each move, ask what your opponent would do if you passed. A man under attack can step away, be backed up from behind, or be traded.
    [trap] Attack a man that cannot move or be backed up, or step between two so that only one can be saved.
    [shot] Capturing is compulsory, so by giving a man you decide where an enemy piece lands. Drag it to where you can take several at once.
    [breakthrough] A king is worth more than a man. Look for a clear path to the far row, or give up a man to pull its guard away.
    [finish] A side with no move has lost. Drive your opponent's last pieces to the edge, and leave them only moves that give them up.
    [line] First of all, look whether you can win now. Check the rows, the columns and both diagonals, and the gaps in the middle of a line.
    [block] If you cannot win now, look whether your opponent could. Their last move is the likeliest to have made a threat.
    [fork] One threat is simply blocked. Make two with one move, and only one of them can be.
    [foresight] Once a fork is made it is too late. Find the cell where your opponent would make two threats, and take it or spoil it first.
    [crossing] Play where two of your lines cross. While one is being blocked, the other grows into a fork.
    [forcing] A threat leaves only one answer, so you can see far ahead. Make threat after threat until one of them cannot be met.
    [mill] Three in a line take a piece. Take the one that your opponent needs most: often one of a pair that is about to become a mill.
    [stop_mill] Two enemy pieces in a line with the third point free are a threat. Take that point, or bar the way to it.
    [double_threat] A piece on the point where two lines meet can threaten a mill on each. Only one can be stopped.
    [double_mill] If leaving one mill closes another, you take a piece with every move.
    [win_a_man] Open a mill, or bring a third piece near, when no enemy piece can reach the gap in time.
    [shut_in] You win by leaving your opponent two pieces, or no move. When few are left, count both ways.
    [ladder] Jumps can be chained over anybody's pegs. Try each of yours, the last ones first: a jump aside may start the longest chain.
    [build_ladder] A short move that fills the one missing rung is worth more than a longer one that leads nowhere.
    [block_ladder] Your opponent climbs your ladders too. Stand on one of their landing places, or take a rung away.
    [hit] A lone checker that is hit starts its whole journey again, and must enter before anything else moves. When in doubt, hit.
    [pin] A pinned checker cannot move until you let it. The nearer to your home you pin it, the longer you can hold it.
    [point] A point that you hold is a safe place for you and an obstacle for your opponent. The best ones are in the way of their last checkers.
    [safety] Count the rolls that reach a lone checker. Within six points at least 11 of the 36 do, unless it is shielded; further off, only a few.
    [mother] The last checker on your starting point is the mother. If she is pinned you all but lose double, so never leave her alone within reach.
    [anchor] A point in your opponent's home gives you a place to enter, so you cannot be shut out.
    [barrier] In Fevga one checker holds a point. Take those just ahead of your opponent's checkers, and stay there as long as you can.
    [foothold] Your own checkers need places to land. Take a gap in your opponent's block before it closes.
    [prime] Points in a row are far stronger than scattered ones. No checker can pass six of them.
    [escape] Your last checkers must get out some time. Go while the way is open, above all when you lead the race.
    [bear_off] Bring checkers home without wasting pips, and then take one off whenever you safely can. One checker off saves a double loss.
    [escoba] Clearing the table is a point. Add up the whole table first, and see whether one of your cards makes it 15.
    [sevens] The 7 of oros is a point by itself, and the sevens are another. Prefer a capture with a seven in it, from the table or from your hand.
    [majority] Most oros and most cards are a point each. Of two captures, take the one with more oros, and then the one with more cards.
    [guard] A table that adds up to between 5 and 14 can be swept with one card. Leave less than 5, or 15 and more, or a sum that only cards already played could bring to 15.
    [discard] What you leave on the table is your opponent's to take. Keep your sevens and oros back, and do not bring those on the table within reach.
    [last_hand] Once the deck is out, the cards that you have not seen are your opponent's hand, so you can work it all out. The last capture takes what is left.
   *[best_move] One move is far better than the rest. Look at each reply before you choose.
    }
