"""Mean loss and time on judged Portes decisions, position by position beside GNU Backgammon."""

import argparse
import statistics
from collections import defaultdict
from pathlib import Path

from common import ROOT, Api, Conversation, mean_and_margin, read_lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judged", type=Path, help="JSON Lines with `position`, `loss`, `other`")
    parser.add_argument("--gnubg", help="the GNU Backgammon program")
    args, api = parser.parse_args(), Api()
    adapter = str(ROOT / "benches" / "peers" / "gnubg_ugi.py")
    gnubg = Conversation(args.gnubg, "-t", "-q", "-r", "-p", adapter) if args.gnubg else None

    losses: dict[str, list[float]] = defaultdict(list)
    times: dict[str, list[float]] = defaultdict(list)
    for case in read_lines(args.judged):
        position, choices = case["position"], {}
        for depth in (1, 2, 3):
            advice = api("advise", "portes", position=position, depth=depth)
            choices[f"Tablero depth {depth}"] = (advice["position"], advice["ms"])
            if gnubg and depth != 2:
                info = gnubg.ask(f"position fen {position}\ngo depth {depth}", "info time ")
                ms, _, play = info.split()
                after = api("moves", "portes", position=position, moves=[play])["position"]
                choices[f"GNU Backgammon {depth - 1}-ply"] = (after, float(ms))
        for player, (after, spent) in choices.items():
            losses[player].append(case["loss"].get(after, case["other"]))
            times[player].append(spent)
    for player, lost in sorted(losses.items()):
        print(f"{player}: loss {mean_and_margin(lost, 4)}, {statistics.mean(times[player]):.2f} ms")


if __name__ == "__main__":
    main()
