"""How the environments show a state."""

from ._requests import diagram
from ._tablero import State
from .errors import BadRequest

RENDER_MODES = ["ansi", "svg"]


def check_render_mode(mode: str | None) -> None:
    if mode not in (None, *RENDER_MODES):
        raise BadRequest(f"There is no render mode {mode!r}. Choose from {RENDER_MODES}.")


def render(state: State, mode: str | None) -> str | None:
    if mode is None:
        return None
    return diagram(state) if mode == "svg" else state.position
