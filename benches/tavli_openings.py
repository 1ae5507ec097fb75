"""Rolls out every opening roll of the three tavli games, and prints the tables of docs/tavli.md."""

import argparse
import math

from common import Api, Json

GAMES = ("portes", "plakoto", "fevga")
ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


def summary(game: str, rolled: dict[tuple[int, int], Json]) -> str:
    """The first player's edge and the share of doubles under the default opening: no double."""
    first = [advice for (high, low), advice in rolled.items() if high != low]
    edge = sum(advice["value"] for advice in first) / len(first)
    margin = math.hypot(*(advice["margin"] for advice in first)) / len(first)
    chances = [advice["probabilities"] for advice in first]
    doubles = sum(odds["win_double"] + odds["lose_double"] for odds in chances) / len(first)
    spread = math.hypot(*(odds["doubles_margin"] for odds in chances)) / len(first)
    share = f"{100 * doubles:.1f}% ± {100 * spread:.1f}"
    return f"| {game.title()} | {edge:+.3f} ± {margin:.3f} | {share} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=216)
    parser.add_argument("--threads", type=int, default=1)
    args, api = parser.parse_args(), Api()
    rolled: dict[str, dict[tuple[int, int], Json]] = {game: {} for game in GAMES}
    print("| Roll | Portes | Plakoto | Fevga |\n| --- | --- | --- | --- |")
    for seed, (high, low) in enumerate(ROLLS):
        cells = []
        for game in GAMES:
            advice = rolled[game][high, low] = api(
                "advise",
                f"{game}:opening=coin",
                moves=[f"WD{high}{low}"],
                player=f"rollout:trials={args.trials}",
                threads=args.threads,
                seed=seed,
            )
            value, margin, others = advice["value"], advice["margin"], advice["candidates"][1:]
            close = "†" if others and value - others[0]["value"] < margin else ""
            cells.append(f"`{advice['move']}`{close} {value:+.3f} ± {margin:.3f}")
        print(f"| {high}-{low} | {' | '.join(cells)} |", flush=True)
    print("\n| Game | First player's edge | Games won double |\n| --- | --- | --- |")
    for game in GAMES:
        print(summary(game, rolled[game]))


if __name__ == "__main__":
    main()
