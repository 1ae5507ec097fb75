"""The processor time of the README's two commands, each in a fresh copy of a commit."""

import argparse
import os
import subprocess
import tempfile

from common import ROOT

COMMANDS = [["cargo", "run", "--release", "--", "--version"], ["cargo", "test"]]


def processor_minutes(commit: str, command: list[str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "x"], input=files, cwd=folder, check=True)
        subprocess.run(["cargo", "fetch", "--quiet"], cwd=folder, check=True)
        before = os.times()
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        after = os.times()
    user = after.children_user - before.children_user
    return (user + after.children_system - before.children_system) / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commits", nargs="*", default=["HEAD"])
    args = parser.parse_args()
    for command in COMMANDS:
        for commit in args.commits:
            minutes = processor_minutes(commit, command)
            print(f"{commit}: {' '.join(command)}: {minutes:.1f} minutes", flush=True)


if __name__ == "__main__":
    main()
