"""Nine men's morris against Sanmill, with no books or tables on either side."""

import argparse
import shlex
import sys

from common import BARE, ROOT, timed_score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sanmill", required=True, metavar="PATH", help="its `tgf` program")
    parser.add_argument("--games", default="200")
    parser.add_argument("--time-ms", default="50")
    args, rest = parser.parse_known_args()
    adapter = [sys.executable, str(ROOT / "benches/peers/sanmill_ugi.py"), args.sanmill, "uci"]
    flags = ["--games", args.games, "--time-ms", args.time_ms, "--threads", "1", *rest]
    print("Sanmill:", timed_score("morris", BARE, f"ugi:{shlex.join(adapter)}", *flags))


if __name__ == "__main__":
    main()
