"""An ordered, lazy map over worker processes.

The standard pools cannot stop a worker that is grounding, and they read ahead without bound or
hang when a worker is killed. Here each worker has one pipe and one task at a time.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from manasolver.errors import WorkerLostError

Item = TypeVar("Item")
Result = TypeVar("Result")

_TASKS_AHEAD = 4
"""For each worker, how many results may wait behind a slow one."""


def available_cores() -> int:
    """The cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def ordered_map(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    *,
    tasks_per_worker: int = 200,
) -> Generator[Result, None, None]:
    """`map`, on `jobs` processes (all cores by default; 1 is this process alone).

    The function, the items and the results must pickle. A worker is replaced after
    `tasks_per_worker` items, since clingo never frees a symbol. Closing the iterator, or any
    exception, ends the workers at once.
    """
    jobs = jobs or available_cores()
    if jobs == 1:
        yield from map(function, items)
        return
    workers: list[_Worker] = []
    tasks = enumerate(items)
    finished: dict[int, tuple[Any, Exception | None]] = {}
    sent = given = 0
    try:
        while True:
            while sent - given < jobs * _TASKS_AHEAD:
                idle = next((worker for worker in workers if worker.task is None), None)
                if (idle is None and len(workers) == jobs) or (task := next(tasks, None)) is None:
                    break
                if idle is None:
                    workers.append(idle := _Worker(function))
                idle.send(*task)
                sent += 1
            if given in finished:
                result, error = finished.pop(given)
                if error:
                    raise error
                given += 1
                yield result
            elif given == sent:
                return
            else:
                for worker in _ready(workers):
                    finished.update([worker.receive()])
                    if worker.tasks_done >= tasks_per_worker:
                        worker.stop()
                        workers.remove(worker)
    finally:
        for worker in workers:
            worker.stop()


class _Worker:
    def __init__(self, function: Callable[[Any], Any]) -> None:
        # Forking skips the imports, but it is safe only on Linux and without other threads.
        forks = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        self.pipe, far_end = context.Pipe()
        arguments = (function, far_end, self.pipe if forks else None)
        self.process = context.Process(target=_serve, args=arguments, daemon=True)
        with _ctrl_c_held_back(forks):
            self.process.start()
        far_end.close()
        self.task: int | None = None
        self.tasks_done = 0

    def send(self, task: int, item: object) -> None:
        self.task = task
        try:
            self.pipe.send(item)
        except ConnectionError as error:
            raise _lost() from error

    def receive(self) -> tuple[int, tuple[Any, Exception | None]]:
        assert self.task is not None
        task, self.task = self.task, None
        self.tasks_done += 1
        try:
            return task, self.pipe.recv()
        except (EOFError, OSError) as error:
            raise _lost() from error

    def stop(self) -> None:
        self.process.kill()
        if sys.platform != "win32":
            # It may have started clingo, or have been too young to lead a group.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.join()
        self.pipe.close()


@contextmanager
def _ctrl_c_held_back(forks: bool) -> Iterator[None]:
    """A worker that starts meanwhile inherits this, and so cannot be interrupted mid-import."""
    if sys.platform == "win32":
        yield
        return
    if not forks:
        # The first spawn would start this helper, which lets the signal through again.
        resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _ready(workers: list[_Worker]) -> list[_Worker]:
    pipes = wait([worker.pipe for worker in workers if worker.task is not None])
    return [worker for worker in workers if worker.pipe in pipes]


def _lost() -> WorkerLostError:
    return WorkerLostError("a worker process was killed, perhaps for lack of memory")


def _serve(function: Callable[[Any], Any], pipe: Connection, inherited: Connection | None) -> None:
    # The parent alone acts on Ctrl-C, and ends a worker together with what that has started.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setpgid(0, 0)
    if inherited:
        # Left open, it would hide from us that the parent has gone.
        inherited.close()
    try:
        while True:
            pipe.send(_attempt(function, pipe.recv()))
    except (EOFError, OSError):
        return


def _attempt(function: Callable[[Any], Any], item: object) -> tuple[Any, Exception | None]:
    try:
        return function(item), None
    except Exception as error:
        return None, error
