"""A novice against level 1. It takes a win or the most on offer, or else plays at random."""

import argparse
import random
import re

from common import Api, Json, mean_and_margin

GAMES = [
    "english",
    "international",
    "portes",
    "plakoto",
    "fevga",
    "escoba",
    "tictactoe",
    "connect4",
    "gomoku",
    "morris",
    "chinese-checkers",
]


def held_up(position: str, seat: int) -> int:
    """In tavli, the other side's checkers that are on the bar or pinned."""
    theirs = position.split(":")[2 - seat]
    on_bar = re.search(r"bar(?:x(\d+))?", theirs)
    return (int(on_bar[1] or 1) if on_bar else 0) + theirs.count("p")


def gain(family: str, seat: int, choice: Json) -> int:
    """How much a move takes, hits, pins or bears off, or how many rows it jumps forward."""
    move: str = choice["move"]
    if family == "tavli":
        return held_up(choice["position"], seat) + move.count("off")
    if family == "halma":
        rows = [ord(row) for row in re.findall(r"([a-q])\d", move)] or [0]
        return (rows[-1] - rows[0]) * (-1 if seat else 1)
    return 0 if family == "lines" else move.count("x") + move.count("+")


def choose(api: Api, info: Json, played: list[str], state: Json, rng: random.Random) -> str:
    game = info["name"]
    if not info["chance"]:
        move: str = api("tree", game, moves=played, depth=1)["move"]
        result = api("moves", game, moves=[*played, move])["result"]
        if result and result["scores"][state["to_move"]] > min(result["scores"]):
            return move
    gains: dict[str, int] = {
        legal["move"]: gain(info["family"], state["to_move"], legal) for legal in state["moves"]
    }
    most = max(gains.values())
    return rng.choice([move for move, gained in gains.items() if gained == most])


def novice_wins(api: Api, info: Json, number: int, level: int) -> bool:
    game = info["name"]
    seat = number % 2
    rng = random.Random(number)
    start = None
    played: list[str] = []
    while not (state := api("moves", game, position=start, moves=played))["result"]:
        # A long game of tavli is slow to replay, and its past does not count.
        if info["family"] == "tavli" and state["moves"]:
            start = state["position"]
            played = []
        if not state["moves"]:
            odds = [chance["probability"] for chance in state["chances"]]
            played.append(rng.choices(state["chances"], odds)[0]["move"])
        elif state["to_move"] == seat:
            played.append(choose(api, info, played, state, rng))
        else:
            player = {"player": f"level:{level}", "seed": rng.getrandbits(32)}
            advice = api("advise", game, position=start, moves=played, **player)
            played.append(advice["move"])
    scores = state["result"]["scores"]
    return bool(scores[seat] > scores[1 - seat])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=GAMES)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--level", type=int, default=1)
    args = parser.parse_args()
    api = Api()
    infos = {info["name"]: info for info in api("games", "english")["games"]}
    for game in args.names:
        wins = [100 * novice_wins(api, infos[game], at, args.level) for at in range(args.games)]
        print(f"{game}: the novice wins {mean_and_margin(wins, 0)}%", flush=True)


if __name__ == "__main__":
    main()
