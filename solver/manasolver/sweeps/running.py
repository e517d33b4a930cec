"""Running a sweep: where its chunks are solved, and what has been covered so far."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from manasolver.errors import InputError
from manasolver.sweeps.answers import DEPENDS, NO, UNSUPPORTED, YES, Result
from manasolver.sweeps.cluster import cluster_map
from manasolver.sweeps.families import Space
from manasolver.sweeps.journal import Journal
from manasolver.sweeps.judging import Chunk, Judge
from manasolver.sweeps.model import Sweep
from manasolver.sweeps.plan import Plan, Solved, Solver
from manasolver.workers import ordered_map

MOST_BOARDS = 10**12
"""For going through a whole sweep. `find` stops at its first board, so it has no such limit."""

_CHUNKS_PER_WORKER = 6
"""clingo never frees a symbol, and a new worker costs far less than a chunk."""


@dataclass
class Counts:
    """Numbers of boards."""

    size: int
    covered: int = 0
    solved: int = 0
    """How many the rules were run on. The others behave like one of those."""
    matching: int = 0
    """Those that meet the conditions."""
    undecided: Counter[str] = field(default_factory=Counter)
    """Those for which the conditions are "depends" or "unsupported"."""
    unanswered: Counter[str] = field(default_factory=Counter)
    """The matching ones on which some permanent is "unsupported", or else "depends"."""

    def add(self, solved: Solved) -> None:
        boards = solved.family.boards
        self.covered += boards
        if solved.truth == YES:
            self.matching += boards
            worst = max([answer for answers in solved.answers for answer in answers], default=0)
            if worst >= DEPENDS:
                self.unanswered[status_of(worst)] += boards
        elif solved.truth != NO:
            self.undecided[status_of(solved.truth)] += boards


def status_of(unsettled: int) -> str:
    return "unsupported" if unsettled == UNSUPPORTED else "depends"


@dataclass(frozen=True)
class Settings:
    """How to run a sweep. None of it changes an answer."""

    jobs: int | None = None
    """Processes on this machine. The default is one for each core."""
    scheduler: str | None = None
    """The address of a Dask scheduler, whose workers then take the place of those."""
    journal: Path | None = None
    """A file that records what is solved, and from which a later run resumes."""
    collapse: bool = True
    """Whether boards that behave alike are solved once."""
    progress: Callable[[Counts], None] | None = None
    """Called after each family, so it should be quick."""


def check_size(sweep: Sweep) -> None:
    """Refuse a sweep that is too large to go through."""
    if sweep.size > MOST_BOARDS:
        cause = f"it has more than the limit of {MOST_BOARDS:,} boards"
        raise InputError(f"{cause}; narrow it, or use find", sweep.frame.place)


def solved_families(
    sweep: Sweep, settings: Settings, counts: Counts
) -> Generator[Solved, None, None]:
    """Each family that meets the conditions or might, smallest first. It keeps `counts` current."""
    plan = Plan(Space(sweep, settings.collapse))
    with closing(plan.run(_solver(sweep, settings))) as families:
        for solved in families:
            counts.add(solved)
            counts.solved = plan.solved
            if settings.progress:
                settings.progress(counts)
            if solved.truth != NO:
                yield solved


def _solver(sweep: Sweep, settings: Settings) -> Solver:
    judge = Judge.of(sweep)

    def locally(chunks: Iterable[Chunk]) -> Generator[list[Result], None, None]:
        return ordered_map(judge, chunks, settings.jobs, tasks_per_worker=_CHUNKS_PER_WORKER)

    address = settings.scheduler
    solver: Solver = locally if address is None else partial(cluster_map, judge, address)
    if settings.journal:
        return Journal(settings.journal, sweep, settings.collapse).around(solver)
    return solver
