"""Cut a sweep into families of boards that must have the same answers, smallest first.

The holes are filled one after another, and the options of each are put into classes by what the
earlier picks and the later holes could read. A family is then a class for each pick, and its boards
are counted by arithmetic.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, permutations, product
from math import comb, factorial, prod
from typing import NamedTuple

from msgspec import Struct

from manasolver.sweeps.conditions import needs_of
from manasolver.sweeps.likeness import colorings, is_bystander, shape_of
from manasolver.sweeps.model import Filling, Hole, Option, Picks, Sweep
from manasolver.sweeps.normal import Shape
from manasolver.sweeps.profiles import NAME, Surroundings, joined, surroundings_of
from manasolver.sweeps.symmetry import Shapes

BYSTANDER = -1
"""In place of a pick's position in its family."""


class Class(Struct, frozen=True, gc=False):
    """Options of one hole that behave alike."""

    members: tuple[int, ...]
    option: Option
    """The first of them."""
    shape: int
    colorings: dict[int, Option]
    """By shape, that option with its open choices of color made in each way."""
    surroundings: Surroundings

    def colored(self, shape: int) -> Option:
        return self.colorings.get(shape, self.option)


class Sorting(Struct, frozen=True, gc=False):
    """A hole's options in some surroundings."""

    hole: Hole
    classes: tuple[Class, ...]
    bystanders: tuple[int, ...]
    """Options that change nothing. Each family has its boards with and without them."""
    ordered: bool
    """The order of the picks could matter, so a family has one order only."""


class Part(Struct, frozen=True, gc=False):
    """How a family fills one hole."""

    sorting: Sorting
    classes: tuple[Class, ...]
    """One for each pick."""
    count: int

    def members(self) -> Iterator[list[tuple[int, int]]]:
        """Each way, shortest first: the picks' indexes, with their positions in `classes`."""
        hole, spare = self.sorting.hole, self.sorting.bystanders
        positions: dict[tuple[int, ...], list[int]] = {}
        for position, each in enumerate(self.classes):
            positions.setdefault(each.members, []).append(position)
        for extra in range(hole.most - len(self.classes) + 1 if spare else 1):
            groups = [*positions.items(), (spare, [BYSTANDER] * extra)]
            for picks in _picks(hole, self.sorting.ordered, groups):
                if not hole.any_order:
                    yield sorted(picks)
                elif self.sorting.ordered:
                    yield from _interleaved(picks, extra)
                else:
                    yield from _arrangements(sorted(picks))


def _picks(
    hole: Hole, ordered: bool, groups: Sequence[tuple[tuple[int, ...], list[int]]]
) -> Iterator[list[tuple[int, int]]]:
    if not groups:
        yield []
        return
    members, positions = groups[0]
    ways: Iterator[tuple[int, ...]]
    if ordered:
        size = len(positions)
        ways = product(members, repeat=size) if hole.repeat else permutations(members, size)
    else:
        choose = combinations_with_replacement if hole.repeat else combinations
        ways = choose(members, len(positions))
    for way in ways:
        for rest in _picks(hole, ordered, groups[1:]):
            yield [*zip(way, positions, strict=True), *rest]


def _interleaved(picks: list[tuple[int, int]], extra: int) -> Iterator[list[tuple[int, int]]]:
    """The picks in the order of their positions, with the last few put among them in every way."""
    kept = sorted(picks[: len(picks) - extra], key=lambda pick: pick[1])
    for places in combinations(range(len(picks)), extra):
        mixed = list(kept)
        for place, pick in zip(places, picks[len(kept) :], strict=True):
            mixed.insert(place, pick)
        yield mixed


def _arrangements(picks: list[tuple[int, int]]) -> Iterator[list[tuple[int, int]]]:
    """Each order of some sorted picks, where an option that is repeated counts as the same."""
    if not picks:
        yield []
    for place, pick in enumerate(picks):
        if not place or pick[0] != picks[place - 1][0]:
            for rest in _arrangements(picks[:place] + picks[place + 1 :]):
                yield [pick, *rest]


class Family(NamedTuple):
    parts: tuple[Part, ...]
    """One for each hole."""
    size: int
    """How many objects fill the holes of its smallest boards."""

    @property
    def boards(self) -> int:
        return prod([part.count for part in self.parts])

    @property
    def filling(self) -> Filling:
        """A board that behaves like them all. It may repeat an option where they cannot."""
        return tuple([tuple([each.option for each in part.classes]) for part in self.parts])

    def members(self, hole: int = 0) -> Iterator[tuple[list[tuple[int, int]], ...]]:
        """Each of its boards, a smallest one first, as `Part.members` gives each hole."""
        if hole == len(self.parts):
            yield ()
            return
        for picks in self.parts[hole].members():
            for rest in self.members(hole + 1):
                yield (picks, *rest)

    @property
    def smallest(self) -> Picks:
        return tuple(tuple(index for index, _ in picks) for picks in next(self.members()))


class Space:
    """The families of a sweep. Without `collapse`, each board is a family by itself."""

    def __init__(self, sweep: Sweep, collapse: bool = True) -> None:
        self.sweep = sweep
        self.shapes = Shapes()
        needs = needs_of(sweep.where)
        self._depth = needs.depth
        self._collapse = collapse and not needs.names
        self._sorting = lru_cache(maxsize=1_000)(self._sort)
        self._whole = [self._around(hole.options) for hole in sweep.holes]
        self._fixed = self._around(sweep.fixed)
        if not self._collapse:
            self._fixed = joined([self._fixed, Surroundings(frozenset([NAME]))])
        self.swaps = needs.swaps if self._collapse else (0,)
        """Those that change neither the conditions nor what is on every board."""
        around = joined([self._fixed, *self._whole])
        for option in sweep.fixed:
            self.swaps = self.shapes.keeping(self._number(option, around), self.swaps)
        counts = [[each.count for each in hole.options] or [0] for hole in sweep.holes]
        self._weights = [(min(each), max(each)) for each in counts]

    def _around(self, options: Sequence[Option]) -> Surroundings:
        return joined(surroundings_of(option, self._depth) for option in options)

    def _number(self, option: Option, around: Surroundings) -> int:
        return self.shapes.number(shape_of(option, around, self._depth), self.swaps)

    def __iter__(self) -> Iterator[Family]:
        least, most = self._range(0)
        for size in range(least, most + 1):
            for parts in self._fill(0, size, self._fixed):
                yield Family(parts, size)

    def _range(self, first: int) -> tuple[int, int]:
        """The fewest and the most objects that the holes from one on can hold."""
        rest = list(zip(self.sweep.holes, self._weights, strict=True))[first:]
        return (
            sum(hole.least * lightest for hole, (lightest, _) in rest),
            sum(hole.most * heaviest for hole, (_, heaviest) in rest),
        )

    def _fill(self, index: int, size: int, earlier: Surroundings) -> Iterator[tuple[Part, ...]]:
        """Each way to put exactly that many objects in the holes from one on."""
        if index == len(self.sweep.holes):
            yield ()
            return
        sorting = self._sorting(index, joined([earlier, *self._whole[index + 1 :]]))
        least, most = self._range(index + 1)
        lightest, heaviest = self._weights[index]
        is_last = index + 1 == len(self.sweep.holes)
        for picks in range(sorting.hole.least, sorting.hole.most + 1):
            if picks * lightest + least > size or picks * heaviest + most < size:
                continue
            for part in _parts(sorting, picks):
                left = size - sum([each.option.count for each in part.classes])
                if is_last and not left:
                    yield (part,)
                elif least <= left <= most:
                    around = joined([earlier, *(each.surroundings for each in part.classes)])
                    yield from ((part, *rest) for rest in self._fill(index + 1, left, around))

    def _sort(self, index: int, others: Surroundings) -> Sorting:
        hole, depth = self.sweep.holes[index], self._depth
        whole = joined([others, self._whole[index]])
        ordered = hole.any_order and (whole.timed or not self._collapse)
        # A bystander's timestamp could still say which of two other objects is the older.
        may_drop = not hole.least and not (hole.first_timestamp is not None and whole.timed)
        alike: dict[Shape, tuple[Surroundings, list[int]]] = {}
        bystanders = []
        for place, option in enumerate(hole.options):
            # The options of a hole with one pick never meet each other.
            around = whole if hole.most > 1 else joined([others, surroundings_of(option, depth)])
            if may_drop and is_bystander(option, around, depth):
                bystanders.append(place)
            else:
                alike.setdefault(shape_of(option, around, depth), (around, []))[1].append(place)
        classes = [
            Class(
                tuple(members),
                option := hole.options[members[0]],
                self.shapes.number(shape, self.swaps),
                {self._number(each, around): each for each in colorings(option, around, depth)},
                surroundings_of(option, depth),
            )
            for shape, (around, members) in alike.items()
        ]
        return Sorting(hole, tuple(classes), tuple(bystanders), ordered)


def _parts(sorting: Sorting, picks: int) -> Iterator[Part]:
    hole, classes = sorting.hole, sorting.classes
    sizes = [len(each.members) for each in classes]
    room = [picks if hole.repeat else size for size in sizes]
    bounds = Hole((), hole.least, hole.most, hole.repeat, hole.any_order)
    for pattern in _patterns(room, picks, 0, sorting.ordered):
        shares = tuple([(sizes[each], pattern.count(each)) for each in set(pattern)])
        count = _count(bounds, shares, len(sorting.bystanders), sorting.ordered)
        yield Part(sorting, tuple([classes[each] for each in pattern]), count)


def _patterns(room: list[int], picks: int, start: int, ordered: bool) -> Iterator[tuple[int, ...]]:
    """Lists of classes, sorted unless `ordered`, with no class more often than it has room for."""
    if not picks:
        yield ()
    elif picks == 1:
        yield from ((each,) for each in range(start, len(room)) if room[each])
    elif sum(room[start:]) >= picks:
        for each in range(start, len(room)):
            if room[each]:
                room[each] -= 1
                for rest in _patterns(room, picks - 1, 0 if ordered else each, ordered):
                    yield (each, *rest)
                room[each] += 1


@lru_cache(maxsize=10_000)
def _count(hole: Hole, shares: tuple[tuple[int, int], ...], bystanders: int, ordered: bool) -> int:
    """The ways to fill a hole, given the size of each class and how many are taken from it."""
    picks = sum(taken for _, taken in shares)
    ways = prod(hole.ways(size, taken) for size, taken in shares)
    if hole.any_order and not ordered:
        ways *= factorial(picks) // prod(factorial(taken) for _, taken in shares)
    return ways * sum(
        hole.ways(bystanders, extra) * (comb(picks + extra, extra) if hole.any_order else 1)
        for extra in range(hole.most - picks + 1)
    )
