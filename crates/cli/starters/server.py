"""A Tablero bot for any game, served over HTTP. Start it, and then try it:

python3 server.py [PORT]
tablero bot check remote:http://127.0.0.1:8017 checkers

For each move it gets a POST to /v1/advise. The "turn" in that has:
  cells    the board, such as {"1": ["b"], "14": [], "32": ["wk"]}
  mine     which pieces are yours, such as ["b", "bk"]
  moves    each legal "move", with the "position", "cells" and "result" that it leads to
and game, seat, position, history, coordinates and time_ms. Several games may be played at once.
"""

import json
import random
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]

# Only this machine can connect. With "0.0.0.0" any on the network can, and none needs a password.
HOST = "127.0.0.1"
PORT = 8017


def worth(turn: Json, option: Json) -> float:
    """Your idea goes here: how good the board is for you after one of the moves."""
    if option["result"] is not None:  # The move ends the game.
        return 1000 * float(option["result"])
    pieces = [piece for stack in option["cells"].values() for piece in stack]
    return sum(1 if piece in turn["mine"] else -1 for piece in pieces)


def choose(turn: Json) -> Json:
    random.shuffle(turn["moves"])
    best = max(turn["moves"], key=lambda option: worth(turn, option))
    return {"move": best["move"], "reason": f"It leaves a board worth {worth(turn, best)}."}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        # Tablero begins with /v1/moves. The answer {"bot": true} has it send the turn from then on.
        reply = choose(request["turn"]) if self.path == "/v1/advise" else {"bot": True}
        body = json.dumps(reply).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(body)

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """A line for every move would bury the errors."""


if __name__ == "__main__":
    server = ThreadingHTTPServer((HOST, int(sys.argv[1]) if sys.argv[1:] else PORT), Handler)
    print(f"Playing as remote:http://{HOST}:{server.server_port}", flush=True)
    server.serve_forever()
