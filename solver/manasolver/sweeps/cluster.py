"""Solving chunks on a Dask cluster."""

from collections import deque
from collections.abc import Generator, Iterable
from functools import cache
from typing import Any

from manasolver.errors import InputError, SolverError
from manasolver.sweeps.answers import Result
from manasolver.sweeps.judging import Chunk, Judge, rules_digest

SECONDS_TO_CONNECT = 10
_TASKS_AHEAD = 3
"""For each thread of the cluster."""

_own_rules = cache(rules_digest)


def cluster_map(
    judge: Judge, address: str, chunks: Iterable[Chunk]
) -> Generator[list[Result], None, None]:
    """The results of each chunk, lazily and in order. Dask runs a lost worker's chunks again."""
    try:
        import distributed
    except ImportError:
        raise InputError('--scheduler needs Dask: pip install "manasolver[cluster]"') from None
    dask: Any = distributed
    # With no address, Dask would start a cluster of its own.
    if not address.strip():
        raise InputError("the scheduler's address is empty")
    try:
        client = dask.Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler there: {error}", address) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=SECONDS_TO_CONNECT)
        except TimeoutError as error:
            raise InputError("this Dask scheduler has no workers", address) from error
        running: deque[Any] = deque()
        rules = rules_digest()
        try:
            for chunk in chunks:
                running.append(client.submit(_work, _Task(judge, rules, chunk), pure=False))
                while running and (
                    running[0].done()
                    or len(running) > _TASKS_AHEAD * sum(client.nthreads().values())
                ):
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except dask.KilledWorker as error:
            raise SolverError(f"a chunk ended every worker that tried it: {error}") from error
        except dask.client.FutureCancelledError as error:
            raise InputError("the connection to the Dask scheduler was lost", address) from error


class _Task:
    """Opaque to Dask, which would otherwise search every list and tuple inside for its own keys."""

    def __init__(self, judge: Judge, rules: str, chunk: Chunk) -> None:
        self.judge, self.rules, self.chunk = judge, rules, chunk


def _work(task: _Task) -> list[Result]:
    if task.rules != _own_rules():
        raise InputError("a Dask worker has other rules; install the same manasolver on each")
    return task.judge(task.chunk)
