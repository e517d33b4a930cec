"""What a sweep can be asked: its cases, a summary of its behaviours, or a smallest board."""

from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from manasolver.boards.cases import Case
from manasolver.boards.model import Board, Permanent
from manasolver.errors import InputError
from manasolver.sweeps.answers import YES
from manasolver.sweeps.cases import cases_of
from manasolver.sweeps.families import Space
from manasolver.sweeps.model import Picks, Sweep
from manasolver.sweeps.plan import Solved
from manasolver.sweeps.running import Counts, Settings, check_size, solved_families


@dataclass
class Behaviour:
    """The boards on which the permanents that have an id could produce the same."""

    example: Case
    """A smallest one. Its notes say if the conditions are undecided."""
    picks: Picks
    """What fills that example's holes."""
    boards: int = 0


@dataclass
class Summary:
    """How many boards there were of each kind, and each distinct behaviour among them."""

    counts: Counts
    behaviours: list[Behaviour]
    """Those with the smallest examples first."""


@dataclass
class Found:
    """What `find` knows."""

    case: Case | None
    """The smallest board that is known to meet the conditions."""
    doubtful: Case | None
    """A board that might meet them, and is smaller than that or stands in for it."""
    counts: Counts
    """Up to that board. Its `undecided` counts the smaller boards only."""

    @property
    def proved(self) -> bool:
        """Whether the case is a smallest one, or, if there is none, that no board has them."""
        return self.doubtful is None


def behaviour_of(sweep: Sweep) -> Callable[[Solved], Hashable]:
    """A function that is equal for the families of one behaviour."""
    fixed = [each.item for each in sweep.fixed]
    places = [
        place
        for place, item in enumerate(fixed)
        if not sweep.named or (isinstance(item, Permanent) and item.id in sweep.named)
    ]
    heeded = [
        not sweep.named
        or any(getattr(each.item, "id", None) in sweep.named for each in hole.options)
        for hole in sweep.holes
    ]

    def behaviour(solved: Solved) -> Hashable:
        key: list[Hashable] = [solved.truth, *[solved.answers[place] for place in places]]
        start = len(fixed)
        for part, is_heeded in zip(solved.family.parts, heeded, strict=True):
            end = start + len(part.classes)
            if is_heeded:
                found = {answer for answers in solved.answers[start:end] for answer in answers}
                key.append(frozenset(found if sweep.named else found - {0}))
            start = end
        return tuple(key)

    return behaviour


def behaviours(
    sweep: Sweep, settings: Settings, counts: Counts
) -> Generator[tuple[Solved, Behaviour, bool], None, None]:
    """Each family with its behaviour, as counted so far, and whether it is the first to show it."""
    check_size(sweep)
    seen: dict[Hashable, Behaviour] = {}
    key_of = behaviour_of(sweep)
    with closing(solved_families(sweep, settings, counts)) as families:
        for solved in families:
            if is_new := (key := key_of(solved)) not in seen:
                seen[key] = Behaviour(next(cases_of(sweep, solved)), solved.family.smallest)
            seen[key].boards += solved.family.boards
            yield solved, seen[key], is_new


def summarize_sweep(sweep: Sweep, **settings: Any) -> Summary:
    """Each distinct behaviour, with its count and a smallest example. It takes `Settings`."""
    counts = Counts(sweep.size)
    found = behaviours(sweep, Settings(**settings), counts)
    return Summary(counts, [behaviour for _, behaviour, is_new in found if is_new])


def sweep_cases(sweep: Sweep, *, distinct: bool = False, **settings: Any) -> Iterator[Case]:
    """Each board that meets the conditions, lazily, with every answer. It takes `Settings`.

    A board for which they are undecided is kept, with "depends" or "unsupported" as its
    `notes["where"]`. With `distinct`, only a smallest board of each behaviour is given.
    """
    for solved, behaviour, is_new in behaviours(sweep, Settings(**settings), Counts(sweep.size)):
        if not distinct:
            yield from cases_of(sweep, solved)
        elif is_new:
            yield behaviour.example


def find(sweep: Sweep, **settings: Any) -> Found:
    """A board with the fewest objects that meets the conditions. It takes `Settings`."""
    if not sweep.where.parts:
        raise InputError('find needs conditions under "where"', sweep.frame.place)
    counts = Counts(sweep.size)
    first: Solved | None = None
    size, smaller = 0, counts.undecided.copy()
    with closing(solved_families(sweep, Settings(**settings), counts)) as families:
        seen = smaller
        for solved in families:
            if solved.family.size > size:
                size, smaller = solved.family.size, seen
            if solved.truth == YES:
                counts.undecided = smaller
                doubtful = next(cases_of(sweep, first)) if first and smaller else None
                return Found(next(cases_of(sweep, solved)), doubtful, counts)
            first, seen = first or solved, counts.undecided.copy()
    return Found(None, next(cases_of(sweep, first)) if first else None, counts)


def representatives(sweep: Sweep) -> Iterator[Board]:
    """One board, unsolved, for each family of boards whose cards behave alike."""
    return (sweep.board(sweep.options(family.smallest)) for family in Space(sweep))
