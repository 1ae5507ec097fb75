"""The server's fairness: a person's wait behind computers, and a turn's cost as a game grows."""

import argparse
import http.client
import json
import random
import socket
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from common import TABLERO

ONLOOKERS = 100
TURNS = 20
LONG_GAME = {"game": "escoba:target=100,players=3", "seats": ["human"] * 3}
UPGRADE = (
    "GET {} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class Server:
    def __init__(self, port: int) -> None:
        self.port = port
        self.connection = http.client.HTTPConnection("127.0.0.1", port)

    def call(self, path: str, body: object = None, token: str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        text = None if body is None else json.dumps(body)
        self.connection.request("GET" if body is None else "POST", f"/v1/{path}", text, headers)
        return json.load(self.connection.getresponse())


@contextmanager
def serving() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        command = [TABLERO, "serve", "--json", "--port", "0", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout
            try:
                yield Server(int(json.loads(server.stdout.readline())["url"].rsplit(":", 1)[1]))
            finally:
                server.kill()


class Onlookers:
    """WebSockets whose messages are counted and not parsed."""

    def __init__(self, server: Server, path: str) -> None:
        self.lines: list[socket.socket] = []
        self.buffer = bytearray(1 << 20)
        for _ in range(ONLOOKERS):
            line = socket.create_connection(("127.0.0.1", server.port))
            line.sendall(UPGRADE.format(path).encode())
            head = b""
            while not head.endswith(b"\r\n\r\n"):
                head += line.recv(1)
            self.lines.append(line)
        self.hear()

    def hear(self) -> None:
        """Waits until each has had one view."""
        for line in self.lines:
            while not self.read_frame(line):
                pass

    def read_frame(self, line: socket.socket) -> bool:
        """Returns whether it was text, and not a ping."""
        kind, length = line.recv(2, socket.MSG_WAITALL)
        if extended := {126: 2, 127: 8}.get(length):
            length = int.from_bytes(line.recv(extended, socket.MSG_WAITALL), "big")
        if length:
            line.recv_into(self.buffer, length, socket.MSG_WAITALL)
        return kind & 0x0F == 1

    def close(self) -> None:
        for line in self.lines:
            line.close()


def play(server: Server, table: Any, onlookers: Onlookers | None) -> float:
    """Makes a random move, and returns the seconds until every onlooker has it."""
    path = f"tables/{table['id']}"
    token = table["tokens"][server.call(f"{path}?latest=0")["to_move"]]
    view = server.call(f"{path}?latest=0", token=token)
    move = {"move": random.choice(view["legal"]), "ply": view["ply"]}
    started = time.perf_counter()
    server.call(f"{path}/moves", move, token)
    if onlookers:
        onlookers.hear()
    return time.perf_counter() - started


def growth(server: Server, rounds: int) -> None:
    """Games at plies 20 and 800 are timed in alternate spells."""
    for query in ("", "?board=true", "?board=true&latest=24"):
        seconds: dict[int, list[float]] = {20: [], 800: []}
        for _ in range(rounds):
            for ply, taken in seconds.items():
                table = server.call("tables", LONG_GAME)
                for _ in range(ply - TURNS // 2):
                    play(server, table, None)
                onlookers = Onlookers(server, f"/v1/tables/{table['id']}/live{query}")
                taken += [play(server, table, onlookers) for _ in range(TURNS)]
                onlookers.close()
        early, late = (1e3 * statistics.median(taken) for taken in seconds.values())
        print(f"live{query}: {early:.1f} ms at ply 20, {late:.1f} at 800, {late / early:.2f} times")


def behind_computers(server: Server, patience: float) -> None:
    for _ in range(10):
        server.call("tables", {"game": "international", "seats": ["best:time_ms=30000"] * 2})
    waits = []
    for _ in range(TURNS):
        time.sleep(0.2)
        started = time.perf_counter()
        table = server.call("tables", {"game": "international", "seats": ["level:1", "human"]})
        while not server.call(f"tables/{table['id']}")["ply"]:
            if time.perf_counter() - started > patience:
                print(f"level:1 behind ten tables of computers: no answer in {patience} s")
                return
            time.sleep(0.002)
        waits.append(1e3 * (time.perf_counter() - started))
    median = statistics.median(waits)
    print(f"level:1 behind ten tables of computers: median {median:.0f} ms, most {max(waits):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--patience", type=float, default=10, help="seconds")
    args = parser.parse_args()
    with serving() as server:
        growth(server, args.rounds)
        behind_computers(server, args.patience)


if __name__ == "__main__":
    main()
