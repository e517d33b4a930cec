"""Boards that differ only by a swap of colors have answers that differ by the same swap.

The rules favour no color. Only cards do, and their shapes hold every color and basic land type
that they name. So of all the boards that some swap turns into each other, one is solved.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, permutations

from manasolver.cards.vocabulary import BASIC_LAND_TYPES
from manasolver.engine.answers import MANA_TYPES
from manasolver.sweeps.answers import Answers, is_settled
from manasolver.sweeps.normal import Shape
from manasolver.terms import Term

_PERMUTATIONS = list(permutations(range(5)))
_COLORS = [Term(letter.lower()) for letter in MANA_TYPES[:5]]
_LANDS = list(BASIC_LAND_TYPES)
_PLACES: dict[Shape, int] = {
    each: place for names in (_COLORS, _LANDS) for place, each in enumerate(names)
}

Swaps = tuple[int, ...]
"""Some of the 120 ways to swap the colors, by number. Swap 0 changes nothing."""

Form = tuple[int, ...]

INVERSE = [_PERMUTATIONS.index(tuple(map(each.index, range(5)))) for each in _PERMUTATIONS]


def swaps_keeping(sets: Answers) -> Swaps:
    """Those that leave each of some sets of types as it is."""
    return tuple(swap for swap in range(len(_PERMUTATIONS)) if swapped_answers(sets, swap) == sets)


class Shapes:
    """Numbers shapes, and finds the least form that some swaps give to a list of them."""

    def __init__(self) -> None:
        self._numbers: dict[Shape, int] = {}
        self._images: dict[int, list[int]] = {}
        self.least = lru_cache(maxsize=20_000)(self._least)
        self._squares = lru_cache(maxsize=5_000)(self._squared_images)

    def number(self, shape: Shape, swaps: Swaps) -> int:
        """The shape's number. It may then be swapped in any of those ways."""
        number = self._number(shape)
        if number not in self._images:
            named = sorted(set(_places_in(shape)))
            found: dict[tuple[int, ...], int] = {}
            images = self._images[number] = [number] * len(_PERMUTATIONS)
            for swap in swaps:
                key = tuple([_PERMUTATIONS[swap][place] for place in named])
                if key not in found:
                    found[key] = self._number(_swapped(shape, _PERMUTATIONS[swap]))
                images[swap] = found[key]
        return number

    def _number(self, shape: Shape) -> int:
        return self._numbers.setdefault(shape, len(self._numbers))

    def keeping(self, number: int, swaps: Swaps) -> Swaps:
        """Those of the swaps that leave a shape as it is."""
        return tuple(swap for swap in swaps if self._images[number][swap] == number)

    def _least(self, numbers: tuple[int, ...], ordered: bool, swaps: Swaps) -> tuple[Form, Swaps]:
        """The least form, and the swaps that give it."""
        rows = [self._images[number] for number in numbers]
        if ordered:
            for row in rows:
                lowest = min([row[swap] for swap in swaps])
                swaps = tuple([swap for swap in swaps if row[swap] == lowest])
            return tuple([row[swaps[0]] for row in rows]), swaps
        if not rows:
            return (), swaps
        # Sorting under every swap is slow, so first keep only those with the least sum of squares.
        totals = list(map(sum, zip(*[self._squares(each, swaps) for each in numbers], strict=True)))
        tied = list(compress(swaps, map(min(totals).__eq__, totals)))
        forms = [sorted([row[swap] for row in rows]) for swap in tied]
        least = min(forms)
        return tuple(least), tuple(compress(tied, map(least.__eq__, forms)))

    def _squared_images(self, number: int, swaps: Swaps) -> list[int]:
        return [self._images[number][swap] ** 2 for swap in swaps]

    def order(self, numbers: tuple[int, ...], swap: int) -> list[int]:
        """The places in the list, in the order that its least form has them."""
        images = [self._images[number][swap] for number in numbers]
        return sorted(range(len(numbers)), key=images.__getitem__)


def _places_in(shape: Shape) -> Iterator[int]:
    if type(shape) in (tuple, frozenset):
        for part in shape:  # type: ignore[attr-defined]
            yield from _places_in(part)
    elif shape in _PLACES:
        yield _PLACES[shape]


def _swapped(shape: Shape, swap: tuple[int, ...]) -> Shape:
    if type(shape) is tuple:
        return tuple([_swapped(part, swap) for part in shape])
    if type(shape) is frozenset:
        return frozenset([_swapped(part, swap) for part in shape])
    if shape in _PLACES:
        return (_LANDS if isinstance(shape, str) else _COLORS)[swap[_PLACES[shape]]]
    return shape


@lru_cache(maxsize=50_000)
def swapped_answers(answers: Answers, swap: int) -> Answers:
    """Some answers, after a swap of the colors."""
    places = (*_PERMUTATIONS[swap], 5)
    return tuple(
        sum(1 << places[place] for place in range(6) if answer >> place & 1)
        if is_settled(answer)
        else answer
        for answer in answers
    )
