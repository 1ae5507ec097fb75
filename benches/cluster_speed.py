"""A tournament on two worker processes, beside one. Needs `tablero[cluster]` installed."""

import time

from tablero.cluster import Cluster

GAMES, ROUNDS = 120, 3


def seconds(cluster: Cluster, games: int) -> float:
    started = time.perf_counter()
    cluster.tournament("english", ["best", "level:8"], games=games, nodes=10_000, batch=4)
    return time.perf_counter() - started


def main() -> None:
    with Cluster(workers=1) as one, Cluster(workers=2) as two:
        for cluster in (one, two):
            seconds(cluster, 16)
        for _ in range(ROUNDS):
            alone, together = seconds(one, GAMES), seconds(two, GAMES)
            rates = f"{GAMES / alone:.1f} games a second alone, {GAMES / together:.1f} on two"
            print(f"{rates}: {alone / together:.2f}x")


if __name__ == "__main__":
    main()
