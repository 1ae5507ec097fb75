"""Each level against the one below it."""

import argparse
import math

from common import match


def elo(score: float, games: int) -> float:
    """The lead in rating that a score shows. A draw is added, so that it is finite."""
    share = (score * games + 0.5) / (games + 1)
    return 400 * math.log10(share / (1 - share))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", metavar="GAME")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--levels", type=int, nargs="+", default=range(2, 11))
    args, rest = parser.parse_known_args()
    # The levels set their own limits. This one only keeps the clock out of it.
    flags = ["--games", str(args.games), "--depth", "64", *rest]
    for game in args.names:
        for level in args.levels:
            met = match(game, f"level:{level}", f"level:{level - 1}", *flags)["pairings"][0]
            mean = met["points"]["mean"]
            lead = f"{mean:+.2f} ± {mean - met['points']['low']:.2f}"
            rating = elo(met["score"]["mean"], args.games)
            print(f"{game} {level} over {level - 1}: {lead}, {rating:+.0f} Elo", flush=True)


if __name__ == "__main__":
    main()
