import doctest
import os
import pickle
import random
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import nbclient
import nbformat
import pytest

import tablero
from tablero import State

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.parametrize("game", tablero.games())
def test_a_random_game_ends_and_every_state_survives_pickling(game):
    state, rng = State(game + ":target=1" * (game == "tavli")), random.Random(1)
    while not state.is_over:
        before = state
        state = (
            state.roll(rng.getrandbits(64))
            if state.is_chance
            else state.play(rng.choice(state.moves))
        )
        assert before != state or "pass" in state.history[-1]
    copy = pickle.loads(pickle.dumps(state))
    assert (copy, hash(copy), copy.history, copy.scores) == (
        state,
        hash(state),
        state.history,
        state.scores,
    )
    assert len(state.scores) == state.seats and state.to_move is None and not state.moves
    assert state._repr_svg_().startswith("<svg")


def test_moves_are_a_sequence_that_compares_as_text():
    state = State("tictactoe", "XX./OO./...")
    assert sorted(map(str, state.moves)) == ["a1", "b1", "c1", "c2", "c3"]
    assert "c3" in state.moves and "a3" not in state.moves and {"c3"} < set(state.moves)
    assert state.moves[-1] == list(state.moves)[4] == state.moves[3:][1]
    assert state.play(state.moves[state.moves.index("c3")]).scores == [1, -1]
    assert pickle.loads(pickle.dumps(state.moves[0])) == str(state.moves[0])
    assert state.cells["a3"] == ["X"] and state.position == "XX./OO./..."
    with pytest.raises(IndexError):
        state.moves[5]
    with pytest.raises(AttributeError):
        state.position = ""


def test_a_move_of_another_state_is_read_by_its_text():
    first = State("tictactoe").moves[0]
    with pytest.raises(tablero.IllegalMove):
        State("tictactoe").play(first).play(first)


def test_states_are_equal_however_they_were_reached():
    assert (
        len(
            {
                State("connect4", "1234"),
                State("connect4", moves=list("3412")),
                State("connect4", "2143"),
            }
        )
        == 2
    )
    assert State("escoba").roll(1) == State("escoba").roll(1) != State("escoba").roll(2)


def test_a_third_occurrence_draws():
    state = State("english", "B:WK32:BK1", ["1-5", "32-28", "5-1", "28-32"] * 2)
    assert state.scores == [0, 0]


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: State("englsh"), tablero.UnknownGame, "english"),
        (lambda: State("english", "B:W99:B1"), tablero.BadPosition, "99"),
        (lambda: State("english").play("1-5"), tablero.IllegalMove, "11-15"),
        (lambda: State("escoba").view(2), tablero.BadRequest, "seat 2"),
        (lambda: tablero.advise("english", depth=1000), tablero.LimitExceeded, "64"),
        (lambda: tablero.advise("ajedrez", lang="es"), ValueError, "juego"),
        (lambda: tablero.read(Path("no-such.pdn")), tablero.TableroError, "no-such.pdn"),
    ],
)
def test_errors_are_exceptions_that_name_the_cause(call, kind, words):
    with pytest.raises(kind, match=words):
        call()


def test_advice_proofs_trees_and_reviews():
    advice = tablero.advise(State("portes", moves=["WD31"]), depth=1, lang="el")
    assert advice.move == "8/5 6/5" == next(iter(advice.candidates)) and re.search(
        "[α-ω]", str(advice)
    )
    assert tablero.solve(tablero.games()["mnk"].start(width=4, misere=False)).outcome == "win"
    tree = tablero.tree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])
    assert (tree.value, tree.leaves) == (3, 7) and tree._repr_svg_().startswith("<svg")
    (review,) = tablero.review(State("tictactoe", moves=["b2", "b1"]), nodes=10_000)
    assert [move.verdict for move in review.moves] == ["best", "blunder"]
    (state, *_) = tablero.read(ROOT / "crates/tablero/tests/fixtures/match.mat")
    assert state.game == "portes" and state.history[0][1] == "D"


def test_a_reason_has_facts_a_line_and_shapes_to_draw():
    state = State(
        "international",
        "B:W29,30,31,33,35,36,40,41,42,44,45,46,50:B1,2,3,4,5,8,11,15,18,19,20,22,27",
    )
    advice = tablero.advise(state, nodes=20_000)
    reason = advice.reasons[0]
    assert (reason.code, reason.facts["square"], reason.line[0]) == ("king_shot", "47", advice.move)
    assert advice.choice == "only_good" and advice.rival in advice.candidates
    assert advice.expected_score > 0.5
    assert tablero.diagram(state, reason=reason) != tablero.diagram(state)
    assert {reason} == {tablero.Reason(reason.code, reason.text)}


def test_any_function_can_play_and_sees_only_its_own_cards():
    def lucky(state, rng):
        assert state.view(1 - state.to_move).startswith("hand= ")
        return rng.choice(state.moves)

    results = [
        tablero.match("escoba", "expert", lucky, games=20, nodes=1, threads=n) for n in (1, 2)
    ]
    assert results[0] == results[1] and results[0].players == ["expert", "lucky"]
    assert results[0].points.low > 0


def test_an_illegal_move_forfeits_and_an_exception_is_raised():
    summary = tablero.tournament(
        "tictactoe", [lambda _: "z9", lambda state: state.moves[0]], games=2
    )
    assert summary.pairings[0].forfeits == [{"illegal_move": 2}, {}]
    with pytest.raises(ZeroDivisionError):
        tablero.match("tictactoe", "random", lambda _: 1 / 0)


@pytest.mark.parametrize(
    "search",
    [
        lambda: tablero.advise("international", time_ms=80_000_000),
        lambda: tablero.solve("gomoku:size=15", time_ms=80_000_000),
        lambda: tablero.match("english", "best", "best", time_ms=80_000_000),
    ],
)
def test_other_threads_run_during_a_search_and_ctrl_c_ends_it(search):
    # A job that a script starts in the background inherits a signal that is ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search()


def test_the_package_brings_the_command():
    command = [Path(sys.executable).with_name("tablero"), "advise", "tictactoe", "--json"]
    assert '"move":"c3"' in subprocess.check_output([*command, "XX./OO./..."], text=True)
    assert subprocess.run([*command, "nonsense"], capture_output=True).returncode == 2


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.testmod(tablero) == (0, 2)
    text = "".join(
        (ROOT / f"docs/{page}.md").read_text() for page in ["python", "learning", "bots"]
    )
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    for example in examples:
        Path("example.py").write_text(example)
        subprocess.run([sys.executable, "example.py"], check=True)


def test_the_lesson_runs_and_draws():
    lesson = nbformat.read(ROOT / "examples/lesson.ipynb", as_version=4)
    nbclient.NotebookClient(lesson, timeout=600).execute()
    outputs = [output for cell in lesson.cells for output in cell.get("outputs", [])]
    assert sum("image/svg+xml" in output.get("data", {}) for output in outputs) >= 3
    assert outputs[-1]["text"].splitlines()[-1].startswith("random")


def test_backgammon_has_its_cube_in_advice_and_reviews():
    state = tablero.State("backgammon", "W:W6:B1")
    advice = tablero.advise(state, depth=2)
    assert (advice.move, advice.cube["no_double"]) == ("double", pytest.approx(0.5, abs=1e-3))
    assert advice.chances["double"]["win"] == pytest.approx(0.75, abs=1e-3)
    [reviewed] = tablero.review(state.play("roll").play("D65").play("6/off"), depth=2)
    assert [(missed.move, missed.best) for missed in reviewed.cube] == [("roll", "double")]
    assert reviewed.match["score"] == [1, 0]
