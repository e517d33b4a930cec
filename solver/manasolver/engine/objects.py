"""Number the objects of a board, and say which of two is older where the board settles it."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from manasolver.boards.model import Board, Effect, Permanent
from manasolver.cards.card import Card

LATER = 1_000_000_000
"""A timestamp from here on is newer than every object that has none."""


class GameObject(NamedTuple):
    number: int
    player: int
    card: Card
    entry: Permanent | Effect | None
    """None for a card that is not on the battlefield."""
    zone: str
    """ "battlefield", "effects", or a Zone of card_in/5."""

    @property
    def timestamp(self) -> int | None:
        return self.entry.timestamp if self.entry else None


def number_objects(board: Board) -> list[GameObject]:
    """Every object, from 1: the permanents in file order, then the effects, then other cards."""
    objects: list[GameObject] = []

    def add(player: int, card: Card, entry: Permanent | Effect | None, zone: str) -> None:
        objects.append(GameObject(len(objects) + 1, player, card, entry, zone))

    players = list(enumerate(board.players, 1))
    for seat, player in players:
        for permanent in player.battlefield:
            add(seat, permanent.card, permanent, "battlefield")
    for seat, player in players:
        for effect in player.effects:
            add(seat, effect.card, effect, "effects")
    for holder in list(objects):
        for card in holder.entry.exiled if isinstance(holder.entry, Permanent) else ():
            add(holder.player, card, None, f"exiled_with({holder.number})")
    for seat, player in players:
        for zone in ("graveyard", "hand", "exile"):
            for card in getattr(player, zone):
                add(seat, card, None, zone)
    return objects


def label(board: Board, objects: Sequence[GameObject], number: int) -> str:
    """How messages name an object: a permanent by its id, anything else by card and place."""
    named = objects[number - 1]
    if isinstance(named.entry, Permanent):
        return named.entry.id
    twins = [
        other.number for other in objects if other[1:3] == named[1:3] and other.zone == named.zone
    ]
    copy = f" {twins.index(number) + 1}" if len(twins) > 1 else ""
    place = "exile" if named.zone.startswith("exiled_with") else named.zone
    return f"{named.card.name}{copy} ({board.players[named.player - 1].name}: {place})"


class Ages:
    """What a board says about the order of timestamps."""

    def __init__(self, objects: Sequence[GameObject]) -> None:
        self._objects = objects
        # An object with no timestamp lies between those listed around it.
        self._after: dict[int, float] = {}
        self._before: dict[int, float] = {}
        if any(each.timestamp is not None for each in objects):
            self._bound(self._after, objects, 1)
            self._bound(self._before, objects[::-1], -1)

    @staticmethod
    def _bound(bounds: dict[int, float], objects: Sequence[GameObject], sign: int) -> None:
        seen: dict[int, int] = {}
        for each in objects:
            if each.timestamp is not None and each.timestamp < LATER:
                signed = sign * each.timestamp
                seen[each.player] = max(signed, seen.get(each.player, signed))
                bounds[each.number] = each.timestamp
            elif each.entry and each.player in seen:
                bounds[each.number] = sign * seen[each.player]

    def one_order(self, numbers: Iterable[int]) -> tuple[int, ...]:
        """Those objects, oldest first, in one order that the board allows."""

        def time(number: int) -> tuple[float, int]:
            stated = self._objects[number - 1].timestamp
            return self._after.get(number, -inf) if stated is None else stated, number

        return tuple(sorted(numbers, key=time))

    def is_older(self, first: int, second: int) -> bool:
        """Whether the board settles that the first object is the older."""
        one, two = self._objects[first - 1], self._objects[second - 1]
        early, late = one.timestamp, two.timestamp
        if early is not None and late is not None and early != late:
            return early < late
        if (early or 0) >= LATER or (late or 0) >= LATER:
            return early is None or (early == late and first < second)
        if not (one.entry and two.entry):
            return False
        if one.player == two.player and early == late:
            return first < second
        # Timestamps that run against the listed order leave the objects between them open.
        if self._contradicted(first) or self._contradicted(second):
            return False
        if one.player == two.player:
            return first < second
        return self._before.get(first, inf) < self._after.get(second, -inf)

    def _contradicted(self, number: int) -> bool:
        return self._after.get(number, -inf) > self._before.get(number, inf)

    def orders(self, numbers: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """Every order of those objects, oldest first, that the board allows."""
        return _extensions(
            {late: {early for early in numbers if self.is_older(early, late)} for late in numbers}
        )


def _extensions(older: dict[int, set[int]]) -> Iterator[tuple[int, ...]]:
    """The linear extensions of a partial order, the one nearest to file order first."""
    stack: list[tuple[int, ...]] = [()]
    while stack:
        placed = stack.pop()
        left = older.keys() - placed
        if not left:
            yield placed
        ready = [number for number in left if older[number].isdisjoint(left)]
        stack += [(*placed, number) for number in sorted(ready, reverse=True)]
