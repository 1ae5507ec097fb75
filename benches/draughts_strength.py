"""`best`, with no book or tables, against other engines and against its own plainer selves."""

import argparse
import contextlib
import shlex
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator

from common import BARE, ROOT, TABLERO, score, timed_score


def forward(source: socket.socket, sink: socket.socket) -> None:
    with contextlib.suppress(OSError):
        while data := source.recv(4096):
            sink.sendall(data)


@contextlib.contextmanager
def moby_dam(program: str, time_ms: int) -> Iterator[str]:
    """Runs Moby Dam where it finds no book or tables, and gives its name as a player.

    Left to listen, it would do so on the network. So it connects to loopback, as the arena does,
    and the two connections are joined.
    """
    with socket.create_server(("127.0.0.1", 0)) as server, tempfile.TemporaryDirectory() as folder:
        port = server.getsockname()[1]
        command = [program, "-t", "22", "-c", "127.0.0.1", "-p", str(port)]
        quiet = subprocess.DEVNULL
        engine = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, text=True
        )
        print(f"time {time_ms}", file=engine.stdin, flush=True)
        theirs = server.accept()[0]

        def join() -> None:
            ours = server.accept()[0]
            for end in ours, theirs:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=forward, args=(ours, theirs), daemon=True).start()
            forward(theirs, ours)

        threading.Thread(target=join, daemon=True).start()
        try:
            yield f"dxp:127.0.0.1:{port}"
        finally:
            engine.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moby-dam", help="its program")
    parser.add_argument("--dame", help="the `dame` program of dame-rs")
    parser.add_argument("--marcher", help="the folder of its `search_engine` module")
    parser.add_argument("--guinn", help="a command that runs GuiNN's search as a UGI engine")
    parser.add_argument("--other", help="another build of Tablero")
    parser.add_argument("--variants", nargs="+", default=[], metavar="GAME", help="for --other")
    parser.add_argument("--alphabeta", nargs="+", default=[], metavar="GAME")
    parser.add_argument("--plain", nargs="+", default=[], metavar="GAME")
    parser.add_argument("--games", default="200")
    parser.add_argument("--time-ms", type=int, default=50)
    args, rest = parser.parse_known_args()
    flags = ["--games", args.games, "--threads", "1", *rest]
    timed = [*flags, "--time-ms", str(args.time_ms)]

    if args.moby_dam:
        # The protocol's clock is made generous, so that its own limit on a move is what counts.
        with moby_dam(args.moby_dam, args.time_ms) as peer:
            ours = f"{BARE},time_ms={args.time_ms}"
            print(
                "Moby Dam:", timed_score("international", ours, peer, *flags, "--time-ms", "3000")
            )
    if args.dame:
        peer = f"hub:{shlex.join([args.dame, 'hub'])}"
        print("dame-rs:", score("international", BARE, peer, *timed))
    if args.marcher:
        adapter = [sys.executable, str(ROOT / "benches" / "peers" / "marcher_ugi.py"), args.marcher]
        print("Marcher:", score("english", BARE, f"ugi:{shlex.join(adapter)}", *timed))
    if args.guinn:
        print("GuiNN:", timed_score("english", BARE, f"ugi:{args.guinn}", *timed))
    for game in args.variants if args.other else []:
        ours, theirs = (
            f"ugi:{shlex.join([program, 'engine', game, '--player', BARE, '--threads', '1'])}"
            for program in (TABLERO, args.other)
        )
        print(game, "the other build:", timed_score(game, ours, theirs, *timed), flush=True)
    for game in args.alphabeta:
        print(game, "alphabeta:", score(game, "best", "alphabeta:depth=6", *timed), flush=True)
    for game in args.plain:
        print(game, "plain:", score(game, BARE, f"{BARE},eval=plain", *timed), flush=True)


if __name__ == "__main__":
    main()
