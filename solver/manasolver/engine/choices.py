"""The values worth trying for a choice that a board leaves out."""

import re
from collections.abc import Iterator, Sequence

from manasolver.boards import traits
from manasolver.boards.model import NO_CHOICE, Board, Permanent
from manasolver.cards.card import Card
from manasolver.cards.vocabulary import BASIC_LAND_TYPES, CARD_TYPES
from manasolver.engine.answers import MANA_TYPES
from manasolver.engine.objects import number_objects
from manasolver.engine.state import cards_of
from manasolver.terms import Term, Value, parse

ANOTHER = "another"
"""Stands for every name or subtype that the board does not mention."""

_OF_SUBTYPES = ("creature_types", "land_types")
_BEARING = re.compile(r"^(?:printed|adds|continuous|change|replaces|tap_trigger)\(.*", re.MULTILINE)
_SUBTYPE = re.compile(r'\bsubtype\(\w+,"[^"]*"\)')


class Choices:
    """The choices of one board's objects."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.objects = number_objects(board)
        self._domains: dict[Value, Sequence[str]] = {}

    def options(self, choices: Sequence[tuple[int, str]]) -> list[list[tuple[int, str, str]]]:
        """For each of some choices that are tried together, its entries for an `Assumption`."""
        # Objects that each choose a subtype that the board does not mention may all differ.
        subtypes = sum(
            any(domain.name in _OF_SUBTYPES for domain in self._declared(*each)) for each in choices
        )
        return [[(*each, value) for value in self.values(*each, subtypes)] for each in choices]

    def values(self, number: int, choice: str, stand_ins: int = 1) -> list[str]:
        """The values, as a board would write them, that an object's choice could have."""
        domains = self._declared(number, choice)
        for domain in domains:
            if domain not in self._domains:
                self._domains[domain] = self._domain(domain)
        values = dict.fromkeys(value for domain in domains for value in self._domains[domain])
        if Term("opponents") in domains:
            del values[self._board.players[self.objects[number - 1].player - 1].name]
        if any(domain.name in _OF_SUBTYPES for domain in domains):
            return [*values, ANOTHER, *(f"{ANOTHER} {each}" for each in range(2, stand_ins + 1))]
        return list(values) or [NO_CHOICE]

    def _declared(self, number: int, choice: str) -> list[Term]:
        """The choice's domains, on the card whose text the object has."""
        chooser = self.objects[number - 1]
        copy_of = chooser.entry.copy_of if isinstance(chooser.entry, Permanent) else None
        return traits.domains(self._board.shown_card(chooser.card, copy_of)).get(choice, [])

    def _domain(self, domain: Term) -> Sequence[str]:
        match domain.name:
            case "colors" | "colors_but":
                return [color for color in "WUBRG" if Term(color.lower()) not in domain.arguments]
            case "mana_types":
                return MANA_TYPES
            case "basic_land_types":
                return list(BASIC_LAND_TYPES)
            case "land_types":
                return [*BASIC_LAND_TYPES, *sorted(self._subtypes("land"))]
            case "creature_types":
                return sorted(self._subtypes("creature"))
            case "card_types":
                return sorted(CARD_TYPES)
            case "names":
                cards = set(cards_of(self._board))
                names = {card.true_name for card in cards if _may_be_named(card, domain.arguments)}
                return [*sorted(names), ANOTHER]
            case "players" | "opponents":
                return [player.name for player in self._board.players]
        return [str(value) for value in domain.arguments]

    def _subtypes(self, card_type: str) -> Iterator[str]:
        """The subtypes that are printed, given, asked about or chosen on the board."""
        facts = "\n".join([card.facts for card in set(cards_of(self._board))])
        for subtype in map(parse, set(_SUBTYPE.findall("".join(_BEARING.findall(facts))))):
            if subtype.arguments[0] == Term(card_type):
                yield str(subtype.arguments[1])
        for each in self.objects:
            for choice, value in each.entry.chosen if each.entry else ():
                if choice.endswith("type") and value != NO_CHOICE:
                    yield value


def _may_be_named(card: Card, limits: Sequence[Value]) -> bool:
    """201.4: a name is chosen among cards, by what is printed on them."""
    if card.has("token_card") and not card.has("true_name"):
        return False
    printed = {fact.arguments[1] for fact in card.atoms("printed")}
    for limit in limits:
        match limit:
            case Term("non", (quality,)):
                if quality in printed:
                    return False
            case _ if limit not in printed:
                return False
    return True
