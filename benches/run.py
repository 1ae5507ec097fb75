"""Every benchmark, beside whichever peers are installed.

A whole run takes hours, so name some to run only those.
Peers are found on the PATH and among this Python's packages, or else by their options.
"""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from common import ROOT, TABLERO

# A benchmark's command, where None stands for something that it cannot do without.
Command = Sequence[str | None]

VARIANTS = [
    "english",
    "international",
    "brazilian",
    "spanish",
    "italian",
    "russian",
    "poddavki",
    "pool",
    "czech",
    "turkish",
]
ESCOBA_DEALS = {
    "escoba": "8000",
    "escoba:players=3": "2400",
    "escoba:players=4": "2400",
    "escoba:rules=spain,target=0": "2400",
    "escoba:rules=argentina,target=0": "2400",
}
GAMES_OF_PIECES = ["english", "international", "russian", "morris"]
FIRST_RELEASE = "23f83a6"
REAL_GAMES = ["ussr1947", "OCA_2.0", "wk2003", "nk ronde 01", "DUTCH96H", "kurnik"]


def script(name: str, *args: str | None) -> Command:
    return [sys.executable, str(ROOT / "benches" / f"{name}.py"), *args]


def needing(package: str, command: Command) -> Command:
    return command if find_spec(package) else [None]


def flag(name: str, value: str | None) -> list[str]:
    return [name, value] if value else []


def example(name: str, *args: str) -> Command:
    return ["cargo", "run", "--quiet", "--release", "--example", name, "--", *args]


def benchmarks(args: argparse.Namespace) -> dict[str, list[Command]]:
    def case(name: str) -> str | None:
        return str(args.cases / name) if args.cases else None

    scored = [
        case(f"connect4/Test_{name}")
        for name in ("L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3")
    ]
    peers = [
        *flag("--moby-dam", args.moby_dam),
        *flag("--dame", args.dame),
        *flag("--marcher", args.marcher),
        *flag("--guinn", args.guinn),
        *flag("--other", args.other),
        "--variants",
        *VARIANTS,
    ]
    kish = ["--kish"] if find_spec("kish") else []
    return {
        "nets": [example("net_speed"), script("search_speed", args.other)],
        "draughts": [
            script("draughts_speed", *flag("--moby-perft", args.moby_perft), *kish),
            script("draughts_strength", "--alphabeta", *VARIANTS, "--plain", *VARIANTS, *peers),
        ],
        "tavli": [
            script("portes_judged", case("portes-judged.jsonl"), *flag("--gnubg", args.gnubg)),
            *(
                [TABLERO, "match", game, "best:depth=1", "expert", "--games", "4000"]
                for game in ("portes", "plakoto", "fevga")
            ),
        ],
        "backgammon": [
            script(
                "backgammon_judged", case("cube-judged.jsonl"), case("match-plays-judged.jsonl")
            ),
            script("backgammon_matches", "--write", "100", *flag("--gnubg", args.gnubg)),
        ],
        "escoba": [
            *(
                [TABLERO, "match", game, "best", "expert", "--time-ms", "20", "--games", deals]
                for game, deals in ESCOBA_DEALS.items()
            ),
            example("escoba_best_response"),
        ],
        "connect4": [
            script("connect4", *scored, "--play"),
            needing("bitbully", script("connect4", scored[2], scored[4], "--bitbully")),
            script("connect4", scored[5], "--first", "100", "--threads", "2"),
        ],
        "gomoku": [script("gomoku_strength", "--rapfi", args.rapfi)],
        "morris": [script("morris_strength", "--sanmill", args.sanmill)],
        "openspiel": [
            needing("pyspiel", script("openspiel_match", game))
            for game in ("gomoku", "morris", "chinese-checkers")
        ],
        "review": [
            script("review", "--speed", "international", "portes", *flag("--gnubg", args.gnubg)),
            script("review", "--growth"),
        ],
        "reasons": [
            script("reasons", "--judged", case("match-plays-judged.jsonl")),
            script("reasons", "--pdn", *(case(f"pdn/{name}.pdn") for name in REAL_GAMES)),
            script("reasons", "--piece", *GAMES_OF_PIECES, "--positions", "500"),
        ],
        "levels": [
            script("levels", "portes", "escoba", "english", "gomoku", "morris", "--games", "100"),
            script("novice"),
            script("level_errors", case("match-plays-judged.jsonl")),
        ],
        "puzzles": [script("puzzles")],
        "footprint": [script("footprint")],
        "builds": [script("build_time", "HEAD", FIRST_RELEASE)],
        "server": [example("server_load", TABLERO), script("server_fairness")],
        "site": [
            ["cargo", "xtask", "site"],
            ["node", "web/benchmark.js"],
            ["node", "web/benchmark-study.js"],
        ],
        "python": [
            needing("tablero", needing("pyspiel", script("python_speed"))),
            needing("tablero", needing("pyspiel", script("batch_speed"))),
            needing("tablero", needing("distributed", script("cluster_speed"))),
        ],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="BENCHMARK")
    parser.add_argument(
        "--cases", type=Path, metavar="FOLDER", help="has the *-judged.jsonl files and connect4/"
    )
    programs = {
        "gnubg": "gnubg",
        "rapfi": "pbrain-rapfi",
        "moby-dam": "mobydam",
        "dame": "dame",
        "moby-perft": "",
        "marcher": "",
        "guinn": "",
        "sanmill": "tgf",
        "other": "",
    }
    for option, program in programs.items():
        parser.add_argument(f"--{option}", metavar="PATH", default=shutil.which(program))
    args = parser.parse_args()
    known, failed = benchmarks(args), []
    if strays := set(args.names) - set(known):
        parser.error(f"there is no benchmark {min(strays)}; choose from {', '.join(known)}")
    for name in args.names or known:
        print(f"\n== {name}", flush=True)
        for command in known[name]:
            if None in command:
                print("One is passed over: its peer or its positions are not here.", flush=True)
            elif subprocess.run([word for word in command if word], cwd=ROOT).returncode:
                failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else None)


if __name__ == "__main__":
    main()
