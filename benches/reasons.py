"""How often real mistakes get a real reason, and what explaining costs."""

import argparse
import json
import random
import statistics
from collections import Counter
from pathlib import Path

from common import TABLERO, Api, Conversation, Json, read_lines

# A piece, to the plain search that says whether a move drops one. It also counts kings a little.
PIECE = 75
PLAIN = "alphabeta:depth=6"
SERIOUS_ERROR = 0.05
NO_IDEA = {"falls_behind"}
TIMED_GAMES = ["english", "international", "morris", "gomoku", "connect4", "portes", "escoba"]
SHORT_TIME_MS = 100
FIXED_NODES = {"nodes": 300_000}
FIXED_DEPTH = {"depth": 3}
QUICK_NODES = 20_000
# How far from a half the expected score of an open game may be.
STILL_OPEN = 0.25
MOVES_TRIED = 12


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({100 * count / max(total, 1):.1f}%)"


def drops_material(api: Api, game: str, move: Json) -> bool:
    """Whether a plain count six plies on is a piece lower than now, and than the best move's."""

    def count_after(moves: list[str]) -> float | None:
        if api("moves", game, position=move["position"], moves=moves)["result"]:
            return None
        advice = api("advise", game, position=move["position"], moves=moves, player=PLAIN)
        return -float(advice["value"])

    played, best = (count_after([move[name]]) for name in ("move", "best"))
    own, theirs = (len(side.split(",")) for side in move["position"].split(":")[1:3])
    now = 100 * (own - theirs) * (1 if move["position"].startswith("W") else -1)
    return played is not None and best is not None and played <= min(now, best) - PIECE


def draughts_games(api: Api, files: list[Path], nodes: int) -> None:
    first_reasons: Counter[str] = Counter()
    mistakes = unexplained = 0
    for file in files:
        text = file.read_text(errors="replace")
        request = {"op": "review", "text": text, "nodes": nodes, "threads": 2}
        for game in json.loads(api.ask(json.dumps(request))).get("games", []):
            for move in game["moves"]:
                if move["verdict"] not in ("mistake", "blunder"):
                    continue
                code = move["drawbacks"][0]["code"]
                mistakes += 1
                unexplained += code in NO_IDEA
                if move["verdict"] == "blunder" and drops_material(api, game["game"], move):
                    first_reasons[code] += 1
    named = share(first_reasons["loses_material"], first_reasons.total())
    print(f"Blunders that drop material and are told so first: {named}; {dict(first_reasons)}")
    explained = share(mistakes - unexplained, mistakes)
    print(f"Mistakes and blunders with a tactic or an idea: {explained}")


def tavli_errors(api: Api, judged: Path) -> None:
    first_reasons: Counter[str] = Counter()
    for case in read_lines(judged):
        if case["loss"].get(case["played"], max(case["loss"].values())) >= SERIOUS_ERROR:
            advice = api(
                "advise", "portes", position=case["position"], why_not=case["played"], depth=3
            )
            reasons = advice["why_not"]["reasons"]
            first_reasons[reasons[0]["code"] if reasons else "judged best"] += 1
    total = first_reasons.total()
    with_idea = total - sum(first_reasons[code] for code in [*NO_IDEA, "judged best"])
    print(f"People's errors that get an idea first: {share(with_idea, total)}")
    print(f"  {dict(first_reasons.most_common())}")


def positions(api: Api, game: str, count: int) -> list[str]:
    """From games between middling players."""
    found: list[str] = []
    seeds = random.Random(1)
    moves: list[str] = []
    while len(found) < count:
        board = api("board", game, moves=moves, chance="draw", seed=seeds.randrange(1 << 30))
        moves = [] if board["outcome"] else [event["text"] for event in board["log"]]
        if not board["outcome"]:
            advice = api("advise", game, moves=moves, player="level:6", seed=len(moves))
            found.extend([advice["from"]] if seeds.random() < 0.15 else [])
            moves.append(advice["move"])
    return found


def cost_of_a_piece(api: Api, game: str, count: int) -> None:
    """The quartiles of what moves that lose one piece cost, where the game was still open."""
    losses = []
    for position in positions(api, game, count):
        advice = api("advise", game, position=position, nodes=QUICK_NODES)
        if abs(advice["expected_score"] - 0.5) > STILL_OPEN:
            continue
        for move in api("moves", game, position=position)["moves"][:MOVES_TRIED]:
            asked = api("advise", game, position=position, nodes=QUICK_NODES, why_not=move["move"])
            worse = asked["why_not"]
            lost = [
                reason["facts"]["net"]
                for reason in worse["reasons"]
                if reason["code"] == "loses_material"
            ]
            if lost == [1] and worse["kind"] == "estimate":
                losses.append(worse["loss"])
    low, median, high = statistics.quantiles(losses)
    print(f"{game}: a piece costs {median:.0f} ({low:.0f} to {high:.0f}), in {len(losses)} moves")


def time_of(program: str, game: str, position: str, **limits: int) -> float:
    """By a new process, so that no search has the use of an earlier one."""
    request = {"op": "advise", "game": game, "position": position, **limits}
    return float(json.loads(Conversation(program, "api").ask(json.dumps(request)))["ms"])


def cost(api: Api, before: str, count: int) -> None:
    """Advice beside another build's, by turns: by default, and for a fixed amount of search."""
    for game in TIMED_GAMES:
        sample = positions(api, game, count)
        fixed = FIXED_DEPTH if game == "portes" else FIXED_NODES
        for name, limits in [("default", {}), ("fixed", fixed)]:
            pairs = [[time_of(by, game, at, **limits) for by in (TABLERO, before)] for at in sample]
            ours, theirs = (statistics.mean(times) for times in zip(*pairs, strict=True))
            print(f"{game}, {name}: {ours:.0f} ms against {theirs:.0f} ({ours / theirs:.2f} times)")
        longest = max(time_of(TABLERO, game, at, time_ms=SHORT_TIME_MS) for at in sample)
        print(f"{game}: at most {longest:.0f} ms of {SHORT_TIME_MS}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pdn", type=Path, nargs="*", default=[], help="files of real games")
    parser.add_argument("--nodes", type=int, default=20_000, help="for each move of those")
    parser.add_argument("--judged", type=Path, help="JSON Lines with `position`, `played`, `loss`")
    parser.add_argument("--before", help=f"a build to time beside {TABLERO}")
    parser.add_argument("--piece", nargs="*", default=[], metavar="GAME", help="what one costs")
    parser.add_argument("--positions", type=int, default=20, help="of each game, for the last two")
    args = parser.parse_args()
    api = Api()
    if args.pdn:
        draughts_games(api, args.pdn, args.nodes)
    if args.judged:
        tavli_errors(api, args.judged)
    if args.before:
        cost(api, args.before, args.positions)
    for game in args.piece:
        cost_of_a_piece(api, game, args.positions)


if __name__ == "__main__":
    main()
