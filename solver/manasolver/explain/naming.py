"""Turn the terms of an answer set into the names and amounts that people read."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from manasolver.boards.model import Board, Permanent
from manasolver.cards.card import Card
from manasolver.cards.describe import ability_kind, describe_ability, name_ability
from manasolver.cards.vocabulary import BASIC_LAND_TYPES
from manasolver.engine.answers import MANA_TYPES
from manasolver.engine.objects import label, number_objects
from manasolver.engine.questions import ORDER
from manasolver.engine.state import Assumption, cards_of
from manasolver.explain.model import Mana, Step
from manasolver.terms import Term, Value

_LAND_TYPES = dict(zip("wubrg", BASIC_LAND_TYPES, strict=True))


class Replacer(NamedTuple):
    """A replacement effect that covers some permanent."""

    source: int
    ability: Value
    rule: Value


def parts(value: Value) -> tuple[Value, ...]:
    """The arguments of a value that the rules make a term."""
    assert isinstance(value, Term)
    return value.arguments


def number_of(value: Value) -> int:
    """A value that the rules make a number."""
    assert isinstance(value, int)
    return value


def mana_of(event: Value, scale: int = 1) -> Mana:
    """The mana of an Event (rules/mana.lp)."""
    amounts = zip(MANA_TYPES, parts(parts(event)[1]), strict=True)
    return {name: number_of(amount) * scale for name, amount in amounts if amount}


def start_key(ability: Value, event: Value) -> tuple[object, ...]:
    """Sorts by ability, then less mana first, then in the order W U B R G C."""
    amounts = [number_of(amount) for amount in parts(parts(event)[1])]
    first, *rest = parts(ability)
    which = (1, first, *rest) if rest else (0, list(_LAND_TYPES).index(str(first)))
    return which, sum(amounts), [-amount for amount in amounts]


_described = lru_cache(maxsize=4096)(describe_ability)


class Names:
    """What to call the objects and abilities of one board."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._objects = number_objects(board)

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return {card.name: card for card in cards_of(self.board)}

    def card(self, number: int) -> str:
        return self._objects[number - 1].card.name

    def label(self, number: int) -> str:
        """A permanent's id, or the card and place of anything else."""
        return label(self.board, self._objects, number)

    def source(self, number: int, ability: Value) -> str:
        """The source of an effect, with the card that its ability comes from if that is another."""
        own, lender = self.card(number), str(parts(ability)[0])
        return own if own == lender else f"{own} (as {lender})"

    def ability(self, ability: Value) -> str:
        """What an ability does."""
        match parts(ability):
            case (str(card), int(number)):
                return _described(self._cards[card], number)
        return f"{{T}}: add {{{str(parts(ability)[0]).upper()}}}"

    def kind(self, ability: Value) -> str:
        match parts(ability):
            case (str(card), int(number)):
                return ability_kind(self._cards[card], number)
        return "activated"

    def ability_name(self, ability: Value) -> str:
        match parts(ability):
            case (str(card), int(number)):
                return name_ability(self._cards[card], number)
        return f"the land type {self.land_type(ability)}"

    def you_in(self, ability: Value) -> "Value | None":
        """Who "you" is in the ability's wording, where that need not be its controller."""
        card = self._cards.get(str(parts(ability)[0]))
        for atom in card.atoms("adds") if card else ():
            if atom.arguments[0] == ability and isinstance(mana := atom.arguments[1], Term):
                return mana.arguments[0] if mana.name == "for_player" else None
        return None

    @staticmethod
    def land_type(ability: Value) -> str | None:
        """The basic land type that brings the ability, if one does."""
        first, *rest = parts(ability)
        return None if rest else _LAND_TYPES[str(first)]

    def step(self, effect: Replacer, mana: Mana) -> Step:
        entry = self._objects[effect.source - 1].entry
        return Step(
            str(parts(effect.ability)[0]),
            entry.id if isinstance(entry, Permanent) else None,
            self.label(effect.source),
            _choice(effect.rule, mana),
            mana,
        )

    def condition(self, assumption: Assumption) -> dict[str, str]:
        """All that an assumption takes for granted, worded as the `if` of a possibility."""
        taken = {f"{self.label(number)}.{key}": value for number, key, value in assumption.choices}
        if len(assumption.order) > 1:
            taken[ORDER] = " < ".join(map(self.label, assumption.order))
        return taken


def _choice(rule: Value, mana: Mana) -> str | None:
    match parts(rule)[1]:
        case Term("become" | "colors_become", (int(offered), *_)) if offered.bit_count() > 1:
            return next((name for name in mana if offered >> MANA_TYPES.index(name) & 1), None)
    return None
