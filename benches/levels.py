"""Each level against the one below it."""

import argparse

from common import match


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
            points = match(game, f"level:{level}", f"level:{level - 1}", *flags)["pairings"][0]
            mean, low = points["points"]["mean"], points["points"]["low"]
            print(f"{game} {level} over {level - 1}: {mean:+.2f} ± {mean - low:.2f}", flush=True)


if __name__ == "__main__":
    main()
