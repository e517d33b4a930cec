"""Decide which boards to solve, in chunks, and give each family its result."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from manasolver.sweeps.answers import Answers, Result, agreed
from manasolver.sweeps.families import Class, Family, Space
from manasolver.sweeps.judging import Chunk
from manasolver.sweeps.model import Filling
from manasolver.sweeps.symmetry import INVERSE, swapped_answers

Solver = Callable[[Iterable[Chunk]], Generator[list[Result], None, None]]
"""Gives the results of each chunk, lazily and in order."""

_FIRST_CHUNK = 100
"""In objects. Chunks double from here, so that `find` can stop early and every core gets work."""
_LARGEST_CHUNK = 2_500
_MOST_WAITING = 4_000
"""Families for one chunk."""
_MOST_REMEMBERED = 150_000
_MOST_COLORINGS = 200
"""For one family. Past this, the engine tries those choices that can reach an answer."""


class Solved(NamedTuple):
    family: Family
    truth: int
    """Whether its boards meet the conditions."""
    answers: Sequence[Answers]
    """For each fixed option, and then each pick of each hole."""


class _Unit:
    """A board that is solved, with its result in the colors and the order of its least form."""

    __slots__ = ("result",)
    result: Result


class _Use(NamedTuple):
    """How a board maps to its least form."""

    unit: _Unit
    swap: int
    order: Sequence[int]


_Waiting = tuple[Family, list[_Use], bool]
"""A family, a use for each way of making its open choices, and whether any of them is new."""


class Plan:
    """One pass over a sweep."""

    def __init__(self, space: Space) -> None:
        self.solved = 0
        """How many boards have been solved so far. One with an open choice counts once."""
        self._space = space
        self._fixed = len(space.sweep.fixed)
        self._units: dict[object, _Unit] = {}
        self._waiting: deque[tuple[list[_Use], list[_Waiting]]] = deque()

    def run(self, solver: Solver) -> Generator[Solved, None, None]:
        """Each family with its result, smallest first."""
        chunks = solver(self._chunks())
        try:
            for results in chunks:
                fresh, families = self._waiting.popleft()
                for (unit, swap, order), (truth, answers) in zip(fresh, results, strict=True):
                    least = [swapped_answers(answers[place], swap) for place in order]
                    unit.result = truth, tuple(least)
                for family, uses, is_fresh in families:
                    self.solved += is_fresh
                    yield Solved(family, *_merged(list(map(_restored, uses))))
        finally:
            chunks.close()

    def _chunks(self) -> Iterator[Chunk]:
        chunk: Chunk = []
        fresh: list[_Use] = []
        families: list[_Waiting] = []
        limit, objects = _FIRST_CHUNK, 0
        fixed = sum(each.count for each in self._space.sweep.fixed)
        for family in self._space:
            uses, before = [], len(chunk)
            for shapes in _colorings(family):
                use, is_new = self._use(family, shapes)
                uses.append(use)
                if is_new:
                    fresh.append(use)
                    chunk.append(_filling(family, shapes))
                    objects += fixed + family.size
            families.append((family, uses, len(chunk) > before))
            if objects >= limit or len(families) >= _MOST_WAITING:
                self._waiting.append((fresh, families))
                yield chunk
                chunk, fresh, families = [], [], []
                limit, objects = min(2 * limit, _LARGEST_CHUNK), 0
        if families:
            self._waiting.append((fresh, families))
            yield chunk

    def _use(self, family: Family, shapes: Sequence[tuple[int, ...]]) -> tuple[_Use, bool]:
        table, swaps = self._space.shapes, self._space.swaps
        forms = []
        for part, numbers in zip(family.parts, shapes, strict=True):
            form, swaps = table.least(numbers, part.sorting.ordered, swaps)
            forms.append(form)
        order = list(range(self._fixed))
        for part, numbers in zip(family.parts, shapes, strict=True):
            start = len(order)
            if part.sorting.ordered or len(numbers) < 2:
                order += range(start, start + len(numbers))
            else:
                order += [start + place for place in table.order(numbers, swaps[0])]
        if is_new := (key := tuple(forms)) not in self._units:
            if len(self._units) >= _MOST_REMEMBERED:
                self._units.clear()
            self._units[key] = _Unit()
        return _Use(self._units[key], swaps[0], order), is_new


def _colorings(family: Family) -> Iterable[Sequence[tuple[int, ...]]]:
    """For each way of making its open choices of color, the shapes in each hole."""
    picks = [part.classes for part in family.parts]
    if 1 < prod([len(each.colorings) for classes in picks for each in classes]) <= _MOST_COLORINGS:
        return product(*(product(*(each.colorings for each in classes)) for classes in picks))
    return [[tuple([each.shape for each in classes]) for classes in picks]]


def _filling(family: Family, shapes: Sequence[tuple[int, ...]]) -> Filling:
    return tuple(
        tuple(map(Class.colored, part.classes, numbers))
        for part, numbers in zip(family.parts, shapes, strict=True)
    )


def _restored(use: _Use) -> tuple[int, Sequence[Answers]]:
    truth, least = use.unit.result
    answers = list(least)
    back = INVERSE[use.swap]
    for place, each in zip(use.order, least, strict=True):
        answers[place] = swapped_answers(each, back)
    return truth, answers


def _merged(results: list[tuple[int, Sequence[Answers]]]) -> tuple[int, Sequence[Answers]]:
    """The result over several possibilities."""
    if len(results) == 1:
        return results[0]
    truth = agreed(truth for truth, _ in results)
    columns = zip(*(answers for _, answers in results), strict=True)
    return truth, [tuple(map(agreed, zip(*column, strict=True))) for column in columns]
