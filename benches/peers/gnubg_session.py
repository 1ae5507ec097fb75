"""Has GNU Backgammon play itself with some noise, analyse that at 2 plies cubeless, and export it.

It runs inside that program, and writes `session.mat`, `session.sgf` and `losses.json` where it is
started. `GAMES` in the environment says how many games.
"""

import json
import os

import gnubg

SETTINGS = [
    "display off",
    "threads 1",
    "seed 1",
    "jacoby off",
    "automatic game off",
    "confirm new off",
    "analysis cube off",
    "analysis luck off",
    "analysis chequerplay evaluation plies 2",
    "analysis chequerplay evaluation cubeful off",
]
for seat in range(2):
    SETTINGS += [f"player {seat} gnubg", f"player {seat} cubedecision evaluation plies 0"]
    SETTINGS += [f"player {seat} chequerplay evaluation {way}" for way in ("plies 0", "noise 0.05")]
for setting in SETTINGS:
    gnubg.command(f"set {setting}")

gnubg.command("new session")
for _ in range(int(os.environ["GAMES"]) - 1):
    gnubg.command("new game")
for command in ("analyse match", "export match mat session.mat", "save match session.sgf"):
    gnubg.command(command)


def loss(analysis: dict[str, tuple[dict[str, float], ...] | int]) -> float:
    moves, played = analysis.get("moves"), analysis.get("imove")
    if not isinstance(moves, tuple) or not isinstance(played, int):
        return 0.0
    return moves[0]["score"] - moves[played]["score"]


games = [
    [loss(action.get("analysis", {})) for action in game["game"] if action["action"] == "move"]
    for game in gnubg.match(analysis=1)["games"]
]
with open("losses.json", "w") as file:
    json.dump(games, file)
