"""An opponent, adviser and teacher for traditional table games.

>>> import tablero
>>> tablero.advise(tablero.State("tictactoe", "XX./OO./...")).move
'c3'
"""

from collections.abc import Sequence

from ._arena import Interval, Pairing, Player, Standing, Summary, match, tournament
from ._replies import Advice, Game, JudgedMove, Reason, Review, Solution, Tree
from ._requests import Heuristic, advise, diagram, games, read, request, review, solve, tree
from ._tablero import Move, Moves, State
from ._textbook import alphabeta, minimax
from .errors import BadPosition, BadRequest, IllegalMove, LimitExceeded, TableroError, UnknownGame

Sequence.register(Moves)

__all__ = [
    "Advice",
    "BadPosition",
    "BadRequest",
    "Game",
    "Heuristic",
    "IllegalMove",
    "Interval",
    "JudgedMove",
    "LimitExceeded",
    "Move",
    "Moves",
    "Pairing",
    "Player",
    "Reason",
    "Review",
    "Solution",
    "Standing",
    "State",
    "Summary",
    "TableroError",
    "Tree",
    "UnknownGame",
    "advise",
    "alphabeta",
    "diagram",
    "games",
    "match",
    "minimax",
    "read",
    "request",
    "review",
    "solve",
    "tournament",
    "tree",
]
