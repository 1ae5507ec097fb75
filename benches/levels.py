"""Each level against the one below it."""

import argparse

from common import match


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--levels", type=int, nargs="+", default=range(2, 11))
    args = parser.parse_args()
    for level in args.levels:
        # The levels set their own limits. This one only keeps the clock out of it.
        flags = ["--games", str(args.games), "--depth", "64"]
        points = match(args.game, f"level:{level}", f"level:{level - 1}", *flags)["pairings"][0]
        mean, high = points["points"]["mean"], points["points"]["high"]
        print(f"{args.game} {level} over {level - 1}: {mean:+.2f} ± {high - mean:.2f}", flush=True)


if __name__ == "__main__":
    main()
