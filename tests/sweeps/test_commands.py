"""`sweep` and `find`: their output, and that it is the same however they are run."""

import json
import os
import signal
import subprocess
import sys
from multiprocessing import active_children

import pytest
from manasolver import WorkerLostError
from manasolver.sweeps import load_sweep, plan, write_sweep

from tests.sweeps.making import against_a_stone

EFFECTS = ["Contamination", "Deep Water", "Damping Sphere", "Mana Reflection", "Pulse of Llanowar"]
LANDS = {"one_of": ["Forest", "Island", "Tundra", "Ancient Tomb", "Gruul Turf"], "id": "land"}
SWEEP = against_a_stone(LANDS, {"up_to": 3, "of": EFFECTS})


@pytest.fixture
def written(tmp_path):
    def write(data=SWEEP):
        (file := tmp_path / "sweep.json").write_text(json.dumps(data))
        return file

    return write


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(plan, "_LARGEST_CHUNK", 40)


def test_every_board_is_a_case_that_passes(cli, written):
    result = cli("sweep", written(), "--json", "--jobs", 1)
    assert result.exit_code == 0
    assert result.stderr.startswith("Searching 130 boards.\n130 boards covered")
    assert len(set(result.stdout.splitlines())) == 130
    assert cli("check", "-", input=result.stdout).exit_code == 0


def test_distinct_gives_a_smallest_board_of_each_behaviour(cli, written):
    def smallest(*options):
        sizes = {}
        lines = cli("sweep", written(), "--jobs", 1, *options).stdout.splitlines()
        for case in map(json.loads, lines):
            answers = case["expect"]["could_produce"]
            size = sum(map(len, case["players"]["opponent"].values()))
            key = str([answers["stone"], answers["land"]])
            sizes[key] = min(size, sizes.get(key, size))
        return sizes, len(lines)

    sizes, _ = smallest("--json")
    assert smallest("--distinct") == (sizes, len(sizes))


def test_an_open_answer_is_written_and_exits_with_3(cli, written):
    result = cli("sweep", written(against_a_stone({"one_of": ["Thriving Isle"]})), "--json")
    assert result.exit_code == 3
    assert json.loads(result.stdout)["expect"]["could_produce"]["stone"] == "depends"


def test_find_prints_a_case_or_none(cli, written):
    found = cli("find", written(SWEEP | {"where": {"order_matters": "stone"}}), "--jobs", 1)
    assert found.exit_code == cli("check", "-", input=found.stdout).exit_code == 0
    file = written(SWEEP | {"where": "cycle"})
    assert "none: no board meets the conditions, in a space of 130" in cli("find", file).stdout
    assert json.loads(cli("find", file, "--json").stdout) == {"result": "none", "size": 130}


def test_find_says_when_it_cannot_decide(cli, written):
    where = {"could_produce": "stone", "includes": "B"}
    result = cli("find", written(against_a_stone({"one_of": ["Thriving Isle"]}, where=where)))
    assert result.exit_code == 3
    assert result.stdout.startswith("# undecided")


def test_the_input_is_never_overwritten(cli, written):
    file = written()
    assert cli("sweep", file, "--output", file).exit_code == 2
    assert json.loads(file.read_text()) == SWEEP


def interrupt(counts):
    if counts.covered > 60:
        raise KeyboardInterrupt


def kill_the_workers(counts):
    for worker in active_children() if counts.covered > 5 else ():
        os.kill(worker.pid, signal.SIGKILL)


@pytest.mark.parametrize(
    ("mishap", "error", "options"),
    [(interrupt, KeyboardInterrupt, []), (kill_the_workers, WorkerLostError, ["--json"])],
)
def test_a_broken_run_resumes(cli, written, tmp_path, small_chunks, mishap, error, options):
    file, output = written(), tmp_path / "out"
    options = ["--jobs", 1, *options]
    output.write_text("an older result")
    with pytest.raises(error):
        write_sweep(load_sweep(file), output, jobs=2, progress=mishap)
    assert output.read_text() == "an older result"
    journal = tmp_path / "out.progress"
    assert journal.read_text().count("\n") > 1
    # As if the process had been killed half way through a line.
    journal.write_text(journal.read_text() + "[[1,[[4")
    assert cli("sweep", file, *options, "--output", output).exit_code == 0
    assert output.read_bytes() == cli("sweep", file, *options).stdout_bytes
    assert sorted(each.name for each in tmp_path.iterdir()) == ["out", "sweep.json"]


def test_what_is_recorded_is_not_solved_again(cli, written, tmp_path, small_chunks, monkeypatch):
    from manasolver.sweeps.judging import Judge

    chunks, solve = [], Judge.__call__
    monkeypatch.setattr(Judge, "__call__", lambda *given: chunks.append(1) or solve(*given))
    sweep, output = load_sweep(written()), tmp_path / "out"
    write_sweep(sweep, output, jobs=1)
    whole = len(chunks)
    with pytest.raises(KeyboardInterrupt):
        write_sweep(sweep, output, jobs=1, progress=interrupt)
    other = cli("sweep", written(SWEEP | {"where": "cycle"}), "--output", output)
    assert (other.exit_code, "from another sweep" in other.stderr) == (2, True)
    write_sweep(sweep, output, jobs=1)
    assert len(chunks) == 2 * whole


@pytest.fixture
def scheduler(tmp_path):
    """A real scheduler and two worker processes on loopback. The workers have no cards of ours."""
    distributed = pytest.importorskip("distributed")
    cluster = distributed.LocalCluster(
        n_workers=0,
        host="127.0.0.1",
        processes=True,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    address = cluster.scheduler_address
    options = (
        "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0 --no-nanny --nthreads 1"
    )
    command = [sys.executable, "-m", "distributed.cli.dask_worker", address, *options.split()]
    command += ["--local-directory", tmp_path / "dask"]
    workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
    try:
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, workers
    finally:
        for worker in workers:
            worker.kill()
            worker.wait()
        cluster.close()


def test_a_cluster_writes_the_same_bytes(
    scheduler, cli, written, tmp_path, small_chunks, monkeypatch
):
    from manasolver.cards import store

    address, workers = scheduler
    card = {"name": "Test Fen", "type_line": "Land", "oracle_text": "{T}: Add {B}{R}."}
    (tmp_path / "cards.json").write_text(json.dumps([card]))
    monkeypatch.setenv("MANASOLVER_HOME", str(tmp_path / "home"))
    try:
        assert cli("cards", "update", tmp_path / "cards.json").exit_code == 0
        lands = LANDS | {"one_of": [*LANDS["one_of"], "Test Fen"]}
        file = written(against_a_stone(lands, {"up_to": 3, "of": EFFECTS}, where="order_matters"))
        local = cli("sweep", file, "--json", "--jobs", 2).stdout_bytes
        assert b"Test Fen" in local
        assert cli("sweep", file, "--json", "--scheduler", address).stdout_bytes == local
        output = tmp_path / "out"
        write_sweep(
            load_sweep(file),
            output,
            "json",
            scheduler=address,
            progress=lambda _: workers[0].kill(),
        )
        assert output.read_bytes() == local
    finally:
        monkeypatch.undo()
        store.reload()


def test_an_empty_address_starts_no_cluster(cli, written):
    pytest.importorskip("distributed")
    result = cli("sweep", written(), "--scheduler", "")
    assert (result.exit_code, "address is empty" in result.stderr) == (2, True)
