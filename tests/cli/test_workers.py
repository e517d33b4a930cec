import multiprocessing
import operator
import os
import select
import subprocess
import sys
import time
from functools import partial
from itertools import count

import pytest
from manasolver import WorkerLostError
from manasolver.workers import ordered_map


def test_results_keep_their_order_when_the_first_is_slow():
    tasks = [partial(time.sleep, 0.1), *(partial(abs, -number) for number in range(30))]
    assert list(ordered_map(operator.call, tasks, 2)) == [None, *range(30)]


def test_it_reads_only_a_little_ahead_and_closing_ends_the_workers():
    before = set(multiprocessing.active_children())
    numbers = count()
    results = ordered_map(abs, numbers, 2)
    assert next(results) == 0
    results.close()
    assert next(numbers) <= 8
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.skipif(sys.platform == "win32", reason="this uses a named pipe")
def test_closing_also_ends_what_a_worker_has_started(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    sleeper = partial(subprocess.run, ["sh", "-c", 'exec sleep 60 > "$0"', path])
    results = ordered_map(operator.call, [int, sleeper], 2)
    assert next(results) == 0
    with path.open("rb") as pipe:
        results.close()
        assert select.select([pipe], [], [], 30)[0]


def test_workers_are_replaced():
    assert len(set(ordered_map(operator.call, [os.getpid] * 6, 2, tasks_per_worker=2))) >= 3


def test_an_exception_comes_after_the_results_before_it():
    results = ordered_map(int, ["1", "x"], 2)
    assert next(results) == 1
    with pytest.raises(ValueError, match="invalid literal"):
        next(results)


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(WorkerLostError, match="killed"):
        list(ordered_map(os._exit, [1], 2))


def test_a_lost_worker_is_not_called_a_bug(cli, monkeypatch):
    def lost(*_, **__):
        raise WorkerLostError("a worker process was killed")

    monkeypatch.setattr("manasolver.cli.replies.could_produce_many", lost)
    result = cli("produce", "--you", "Forest")
    assert result.exit_code == 71
    assert "--jobs" in result.stderr and "bug" not in result.stderr
