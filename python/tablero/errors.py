"""What Tablero raises. Each message names the cause and the mend."""


class TableroError(Exception):
    """Any failure. One of no narrower kind is a fault of the system, such as a full disk."""

    code = "failure"


class BadRequest(TableroError, ValueError):
    """An argument, option or file is malformed."""

    code = "bad_request"


class UnknownGame(BadRequest):
    """No game has that name."""

    code = "unknown_game"


class BadPosition(BadRequest):
    """A position is malformed or impossible."""

    code = "bad_position"


class IllegalMove(BadRequest):
    """A move is malformed or against the rules."""

    code = "illegal_move"


class LimitExceeded(BadRequest):
    """More was asked than a stated limit allows."""

    code = "limit"


def from_code(code: str, message: str) -> TableroError:
    """The exception for one of the API's error codes."""
    kinds: list[type[TableroError]] = [BadRequest, *BadRequest.__subclasses__()]
    return next((kind for kind in kinds if kind.code == code), TableroError)(message)
