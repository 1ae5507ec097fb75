import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import tablero
from tablero.cluster import Cluster

FIXTURES = Path(__file__).parent / "fixtures"
GAME_FILES = Path(__file__).resolve().parents[2] / "crates/tablero/tests/fixtures"


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two worker processes, which nothing restarts."""
    dask, file, pages = [sys.executable, "-m", "dask"], tmp_path / "scheduler.json", "127.0.0.1:0"
    shared = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        pages,
        "--scheduler-file",
        file,
    ]
    commands = [["scheduler", "--port", "0"], *[["worker", "--nthreads", "1", "--no-nanny"]] * 2]
    processes = [subprocess.Popen([*dask, *command, *shared]) for command in commands]
    try:
        while not file.exists() or not file.read_text().rstrip().endswith("}"):
            assert processes[0].poll() is None
            time.sleep(0.1)
        with Cluster(json.loads(file.read_text())["address"]) as cluster:
            cluster.client.wait_for_workers(2)
            yield cluster
    finally:
        for process in processes:
            process.kill()
            process.wait()


def everything(cluster):
    files = [GAME_FILES / "annotated.pdn", GAME_FILES / "match.mat", "1. 11-15 1-2 *"]
    return (
        cluster.tournament(
            "english", ["best", "level:5", "random"], games=4, nodes=2000, seed=3, batch=5
        ),
        list(cluster.self_play("escoba", games=5, nodes=300, seed=3, batch=2)),
        cluster.rollouts(tablero.State("portes", "W:W6x3:B6x3"), trials=60, batch=7),
        list(cluster.review(files, nodes=1000)),
    )


def test_workers_give_the_results_of_one_process(cluster):
    tournament, games, rollouts, reviews = alone = everything(Cluster(workers=0))
    assert everything(cluster) == alone
    assert tournament == tablero.tournament(
        "english", ["best", "level:5", "random"], games=4, nodes=2000, seed=3
    )
    assert [len(game["steps"]) for game in games] == [36] * 5 and games[0] != games[1]
    assert 0 < rollouts.mean < 1 and rollouts.low < rollouts.high
    assert reviews[0].moves == tablero.review(GAME_FILES / "annotated.pdn", nodes=1000)[0].moves
    assert "1-2" in reviews[-1].error


def test_a_worker_killed_midway_changes_nothing(cluster, tmp_path):
    killed, here = tmp_path / "killed", os.getpid()

    def player(state, rng):
        if os.getpid() != here and len(list(tmp_path.glob("run/batch-*"))) >= 2:
            try:
                killed.touch(exist_ok=False)
                os.kill(os.getpid(), signal.SIGKILL)
            except FileExistsError:
                pass
        time.sleep(0.002)
        return rng.choice(state.moves)

    def run(cluster, out):
        return cluster.tournament("portes", [player, "level:2"], games=40, seed=5, batch=2, out=out)

    assert run(cluster, tmp_path / "run") == run(Cluster(workers=0), None)
    assert killed.exists() and len(cluster.client.nthreads()) == 1


def test_a_run_resumes_and_does_only_what_is_missing(tmp_path):
    alone = Cluster(workers=0)

    def first(state):
        return state.moves[0]

    def run(count, seed=0):
        return alone.tournament(
            "escoba", [first, "random"], games=count, seed=seed, batch=4, out=tmp_path
        )

    def last_changed():
        return [path.stat().st_mtime_ns for path in sorted(tmp_path.glob("batch-*"))]

    run(10)
    before = last_changed()
    (tmp_path / "batch-000001.json").write_text('[{"index"')
    longer = run(16)
    assert [old == new for old, new in zip(before, last_changed(), strict=False)] == [
        True,
        False,
        False,
    ]
    assert longer == tablero.tournament("escoba", [first, "random"], games=16, nodes=20_000)
    with pytest.raises(tablero.BadRequest, match="another run"):
        run(16, seed=1)


def test_a_folder_of_version_1_opens(tmp_path):
    shutil.copytree(FIXTURES / "run-1", tmp_path / "run")

    def stored(_):
        raise AssertionError("a stored game was played again")

    summary = Cluster(workers=0).tournament(
        "tictactoe", [stored, "best"], games=2, out=tmp_path / "run"
    )
    assert summary.pairings[0].losses == 2


def test_the_default_cluster_listens_only_on_loopback():
    with Cluster(workers=1) as cluster:
        assert len(list(cluster.self_play("tictactoe", games=2))) == 2
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
        sockets = [each for process in processes for each in process.net_connections()]
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
