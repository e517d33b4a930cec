"""A board as an engine must build it: one object after another, oldest first."""

import heapq
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import combinations
from typing import NamedTuple

from manasolver.boards.model import NO_CHOICE, Board, Counts, Effect, Permanent, Player
from manasolver.cards.card import Card, ability_number


class InexpressibleError(Exception):
    """A format has no way to state this. The message says what."""


class Placed(NamedTuple):
    controller: Player
    item: Permanent | Effect


def ability_place(card: Card, number: int) -> tuple[str, int]:
    """An ability's kind, and its index among the card's abilities of that kind."""
    kinds = {
        ability_number(atom): str(atom.arguments[1]).replace("loyalty", "activated")
        for atom in card.atoms("ability")
    }
    kind = kinds[number]
    return kind, sum(other < number and kinds[other] == kind for other in kinds)


def is_back_face(card: Card) -> bool:
    return any(atom.arguments[2] != 1 for atom in card.atoms("face_of"))


def class_level(permanent: Permanent) -> int | None:
    """A board writes a Class's level as counters, which to an engine it is not."""
    is_class = 'subtype(enchantment,"Class")' in permanent.card.facts
    return dict(permanent.counters).get("level") if is_class else None


def real_counters(permanent: Permanent) -> Counts:
    is_class = class_level(permanent) is not None
    return tuple(each for each in permanent.counters if not (is_class and each[0] == "level"))


def own_effects(board: Board, permanent: Permanent) -> Iterator[Effect]:
    """The resolved abilities that a permanent implies: its upkeep's, and its Saga chapters."""
    card = permanent.card
    stated = any(effect.card == card for player in board.players for effect in player.effects)
    if (permanent.chosen or not stated) and NO_CHOICE not in dict(permanent.chosen).values():
        for atom in card.atoms("every_turn"):
            yield Effect(card, ability_number(atom), permanent.chosen)
    lore = dict(permanent.counters).get("lore", 0)
    if lore and card.has("chapter") and 'counters("lore")' in card.facts:
        raise InexpressibleError(f"it cannot state which chapters of {permanent.id} still last")
    for atom in card.atoms("chapter"):
        chapter = atom.arguments[1]
        if isinstance(chapter, int) and chapter <= lore:
            yield Effect(card, ability_number(atom))


def refuse_history(board: Board) -> None:
    """Refuse what only playing the turn would bring about in an engine."""
    for player in board.players:
        if player.history:
            raise InexpressibleError(f"it cannot state a player's {player.history[0][0]}")
    for permanent in board.permanents():
        if 'subtype(enchantment,"Room")' in permanent.card.facts:
            raise InexpressibleError(f"it cannot state which door of {permanent.id} is unlocked")
        if permanent.exiled and "borrow(" in permanent.card.facts:
            raise InexpressibleError(f"it cannot state how {permanent.id} exiled its cards")
        if permanent.attacking or permanent.marks:
            what = permanent.marks[0] if permanent.marks else "attacking"
            raise InexpressibleError(f"it cannot state that {permanent.id} is {what}")


def listed(board: Board) -> list[Placed]:
    """Every permanent in file order, and then every effect."""
    return [Placed(player, item) for player in board.players for item in player.battlefield] + [
        Placed(player, item) for player in board.players for item in player.effects
    ]


def age_constraints(objects: list[Placed]) -> Iterator[tuple[int, int]]:
    """Pairs of indexes, older first, where the board settles an order that may matter (613.7)."""
    timed = [index for index, each in enumerate(objects) if _has_layered_effect(each.item)]
    for first, second in combinations(timed, 2):
        one, other = objects[first], objects[second]
        if _stamped_later(one.item, other.item):
            yield second, first
        elif _stamped_later(other.item, one.item) or one.controller is other.controller:
            yield first, second
    # 611.2c: a resolved effect reaches only what was there as it resolved.
    for effect in (index for index in timed if isinstance(objects[index].item, Effect)):
        for index, (_, item) in enumerate(objects):
            if isinstance(item, Permanent):
                later = _stamped_later(item, objects[effect].item)
                yield (effect, index) if later else (index, effect)


def building_order(board: Board) -> list[Placed]:
    """The objects in an order that keeps their ages, each after whatever it refers to."""
    objects = listed(board)
    index_of = {
        item.id: index for index, (_, item) in enumerate(objects) if isinstance(item, Permanent)
    }
    sorter = TopologicalSorter[int]()
    for index, (_, item) in enumerate(objects):
        referred = item.targets if isinstance(item, Effect) else (item.attached_to, item.copy_of)
        sorter.add(
            index,
            *(index_of[each] for each in referred if isinstance(each, str) and each in index_of),
        )
    for older, newer in age_constraints(objects):
        sorter.add(newer, older)
    try:
        sorter.prepare()
    except CycleError:
        raise InexpressibleError("no order of building the board gives its timestamps") from None
    ready: list[int] = []
    order = []
    while sorter.is_active():
        for index in sorter.get_ready():
            heapq.heappush(ready, index)
        index = heapq.heappop(ready)
        order.append(objects[index])
        sorter.done(index)
    return order


def _has_layered_effect(item: Permanent | Effect) -> bool:
    copies = isinstance(item, Permanent) and item.copy_of is not None
    return copies or item.card.has("continuous")


def _stamped_later(one: Permanent | Effect, other: Permanent | Effect) -> bool:
    if one.timestamp is None or other.timestamp is None:
        return False
    return one.timestamp > other.timestamp
