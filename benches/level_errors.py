"""The errors of backgammon's levels beside those of people, on the same judged plays."""

import argparse
import statistics
from pathlib import Path

from common import Api, Json, read_lines

# A play that loses less is as good as the best.
ERROR = 0.02


def outcomes(api: Api, case: Json) -> tuple[dict[str, float], str]:
    """Each listed play's loss, by the position that it leaves, and what the person left."""

    def after(play: str) -> str:
        return str(api("moves", "backgammon", position=case["position"], moves=[play])["position"])

    return {after(play): loss for play, loss in case["loss"].items()}, after(case["played"])


def report(player: str, judged: list[tuple[dict[str, float], str]], choices: list[str]) -> None:
    losses = []
    listed = []
    shared = []
    for (loss_of, persons), choice in zip(judged, choices, strict=True):
        worst = max(loss_of.values())
        losses.append(loss_of.get(choice, worst))
        if losses[-1] >= ERROR:
            listed.append(choice in loss_of)
        if losses[-1] >= ERROR and loss_of.get(persons, worst) >= ERROR:
            shared.append(choice == persons)
    print(
        f"{player}: loses {statistics.mean(losses):.3f} a play and errs in"
        f" {len(listed) / len(losses):.0%};"
        f" {statistics.mean(listed):.0%} of its errors are listed plays;"
        f" where the person erred too, {statistics.mean(shared):.0%} are the same play"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plays", type=Path, help="JSON Lines with `position`, `played` and `loss`")
    cases = read_lines(parser.parse_args().plays)
    api = Api()
    judged = [outcomes(api, case) for case in cases]
    report("people", judged, [persons for _, persons in judged])
    for player in ["random", *(f"level:{level}" for level in range(1, 10))]:
        advice = [
            api("advise", "backgammon", position=case["position"], player=player, seed=seed)
            for seed, case in enumerate(cases)
        ]
        report(player, judged, [given["position"] for given in advice])


if __name__ == "__main__":
    main()
