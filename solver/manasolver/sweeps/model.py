"""A sweep as typed values: a board with holes, and the conditions that its boards must meet."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, count
from math import comb, perm, prod

from msgspec import Struct
from msgspec.structs import replace

from manasolver.boards.model import Board, Effect, Permanent
from manasolver.boards.scope import default_id
from manasolver.cards.card import Card

ZONES = ("battlefield", "effects", "graveyard", "hand", "exile", "commanders")

UNNAMED = ""
"""The id of a permanent that gets one only when it is put on a board."""


class Option(Struct, frozen=True, gc=False, cache_hash=True):
    """Something that can be put on a board."""

    seat: int
    """Its player, counting from 0."""
    zone: str
    """The field of `Player` that it goes in."""
    item: Permanent | Effect | Card
    count: int = 1

    @property
    def card(self) -> Card:
        return self.item if isinstance(self.item, Card) else self.item.card


class Hole(Struct, frozen=True):
    """From `least` to `most` of some options. `one_of` is one to one."""

    options: tuple[Option, ...]
    least: int = 1
    most: int = 1
    repeat: bool = False
    any_order: bool = False
    first_timestamp: int | None = None
    """Set where the order of the lists cannot say which pick is older."""

    def ways(self, options: int, picks: int) -> int:
        """How many ways there are to make that many picks among that many of its options."""
        if self.any_order:
            return int(options**picks) if self.repeat else perm(options, picks)
        return comb(options + picks - 1, picks) if self.repeat and picks else comb(options, picks)

    @property
    def size(self) -> int:
        return sum(self.ways(len(self.options), each) for each in range(self.least, self.most + 1))


class Property(Struct, frozen=True):
    """A built-in property of the permanent with an id, or of any permanent."""

    name: str
    subject: str | None = None
    detail: int | None = None
    """For `produces`, a set of types of which one is enough. For `interpretation`, a reading."""


class UserProperty(Struct, frozen=True):
    """A checked `.lp` file."""

    file: str
    text: str
    reads: tuple[str, ...]
    """The documented predicates that it mentions."""


class Combination(Struct, frozen=True):
    operator: str
    """ "all_of", or "not_all_of"."""
    parts: tuple["Condition", ...] = ()


Condition = Property | UserProperty | Combination

Picks = tuple[tuple[int, ...], ...]
"""One board of a sweep: for each hole, the indexes of its picks, oldest first."""

Filling = tuple[tuple[Option, ...], ...]
"""The same, with the options themselves."""


class Sweep(Struct, frozen=True):
    """A board with holes. `load_sweep` makes one."""

    frame: Board
    """The title, and the players without any cards."""
    layout: tuple[Option | int, ...]
    """In file order, what is on every board, and the index of each hole."""
    holes: tuple[Hole, ...]
    """Those with the most options first, since the first gains most from collapsing."""
    named: tuple[str, ...] = ()
    """The ids that the file states. Their answers are a board's behaviour."""
    where: Combination = Combination("all_of")
    notes: tuple[str, ...] = ()
    """What was left out of its groups, and why."""

    @property
    def size(self) -> int:
        """How many boards it has."""
        return prod(hole.size for hole in self.holes)

    @property
    def fixed(self) -> list[Option]:
        return [each for each in self.layout if isinstance(each, Option)]

    def options(self, picks: Picks) -> Filling:
        return tuple(
            tuple([hole.options[index] for index in indexes])
            for hole, indexes in zip(self.holes, picks, strict=True)
        )

    def placed(self, filling: Filling) -> list[Option]:
        """Everything on one of its boards, in file order."""
        placed = []
        for each in self.layout:
            if not isinstance(each, int):
                placed.append(each)
            elif (first := self.holes[each].first_timestamp) is None:
                placed += filling[each]
            else:
                placed += [_stamped(pick, time) for time, pick in enumerate(filling[each], first)]
        return placed

    def board(self, filling: Filling) -> Board:
        """One of its boards."""
        return assemble(self.frame, self.placed(filling))

    def file_order(self, picks: Sequence[int]) -> list[int]:
        """The file order of the fixed options and each hole's picks, numbered in that order."""
        fixed = count()
        starts = list(accumulate(picks, initial=len(self.layout) - len(self.holes)))
        order: list[int] = []
        for each in self.layout:
            order += (
                range(starts[each], starts[each + 1]) if isinstance(each, int) else [next(fixed)]
            )
        return order


def _stamped(option: Option, timestamp: int) -> Option:
    if isinstance(option.item, Card) or option.item.timestamp is not None:
        return option
    return replace(option, item=replace(option.item, timestamp=timestamp))


def assemble(frame: Board, placed: Sequence[Option]) -> Board:
    """The board with those things on it. Unnamed permanents get the first free ids."""
    zones: list[dict[str, tuple[object, ...]]] = [{} for _ in frame.players]
    taken = {each.item.id for each in placed if isinstance(each.item, Permanent)}
    taken.update([player.name for player in frame.players])
    for option in placed:
        item = option.item
        items: tuple[object, ...] = (item,) * option.count
        if isinstance(item, Permanent) and item.id == UNNAMED:
            items = tuple([replace(item, id=free_id(item.card.name, taken)) for _ in items])
        zones[option.seat][option.zone] = zones[option.seat].get(option.zone, ()) + items
    players = [replace(player, **cards) for player, cards in zip(frame.players, zones, strict=True)]
    return Board(tuple(players), place=frame.place)


def free_id(name: str, taken: set[str]) -> str:
    """Take the first of `forest`, `forest-2` and so on that is free."""
    free = base = default_id(name)
    number = 1
    while free in taken:
        number += 1
        free = f"{base}-{number}"
    taken.add(free)
    return free


def leaves(condition: Condition) -> Iterator[Property | UserProperty]:
    """The properties that a condition is made of."""
    if isinstance(condition, Combination):
        for part in condition.parts:
            yield from leaves(part)
    else:
        yield condition
