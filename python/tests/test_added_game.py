"""A game with dice that is added in Rust plays in Python, with the package unchanged."""

import json
import subprocess
import sys
from pathlib import Path

SCRIPT = """
import ctypes, importlib.machinery, importlib.util, sys

assert ctypes.CDLL(sys.argv[1]).add_pig() & 1
loader = importlib.machinery.ExtensionFileLoader("tablero._tablero", sys.argv[1])
spec = importlib.util.spec_from_loader(loader.name, loader)
sys.modules[loader.name] = importlib.util.module_from_spec(spec)
loader.exec_module(sys.modules[loader.name])

import tablero
from tablero.learn import Batch

state = tablero.State("pig")
assert len(state.play("roll").chances) == 6
turns = 0
while state.scores is None:
    state = state.play(tablero.advise(state, nodes=300).move).roll(turns)
    turns += 1
assert sorted(state.scores) == [-1, 1] and turns >= 5

batch = Batch("pig", size=4, seed=0)
assert batch.observations().shape == (4, 4)
assert any(batch.step([0] * 4)[1].any() for _ in range(200))
"""


def test_a_game_added_in_rust_plays_and_is_learnt():
    build = ["cargo", "build", "--locked", "-p", "tablero-python", "--example", "pig_python"]
    built = subprocess.run(
        [*build, "--features", "pyo3/extension-module", "--message-format", "json"],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        check=True,
    )
    messages = [json.loads(line) for line in built.stdout.splitlines()]
    library = [message for message in messages if "filenames" in message][-1]["filenames"][0]
    assert subprocess.run([sys.executable, "-c", SCRIPT, library], check=False).returncode == 0
