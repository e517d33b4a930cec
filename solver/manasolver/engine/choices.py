"""The values worth trying for a choice that a board leaves out."""

from collections.abc import Iterator, Sequence

from manasolver.boards.model import NO_CHOICE, Board, Permanent
from manasolver.cards.card import Card
from manasolver.cards.vocabulary import BASIC_LAND_TYPES, CARD_TYPES
from manasolver.engine.answers import MANA_TYPES
from manasolver.engine.objects import GameObject, number_objects
from manasolver.engine.state import cards_of
from manasolver.terms import Term, Value, walk

ANOTHER = "another"
"""Stands for every name or subtype that the board does not mention."""
YET_ANOTHER = "yet another"
"""A second such subtype, since two objects that each choose one may choose differently."""


def choice_values(
    board: Board, objects: Sequence[GameObject], number: int, choice: str
) -> list[str]:
    """The values, as a board would write them, that an object's choice could have."""
    chooser = objects[number - 1]
    choices = _face(board, chooser).atoms("choice")
    values = [
        value
        for fact in choices
        if fact.arguments[1] == Term(choice) and isinstance(domain := fact.arguments[2], Term)
        for value in _domain(board, domain)
    ]
    if any(fact.arguments[2] == Term("opponents") for fact in choices):
        values = [value for value in values if value != board.players[chooser.player - 1].name]
    return list(dict.fromkeys(values)) or [NO_CHOICE]


def _face(board: Board, chooser: GameObject) -> Card:
    """The card whose text the object has."""
    entry = chooser.entry
    if isinstance(entry, Permanent):
        return board.shown_card(entry.card, entry.copy_of)
    return chooser.card


def _domain(board: Board, domain: Term) -> Sequence[str]:
    match domain.name:
        case "colors" | "colors_but":
            return [color for color in "WUBRG" if Term(color.lower()) not in domain.arguments]
        case "mana_types":
            return list(MANA_TYPES)
        case "basic_land_types":
            return list(BASIC_LAND_TYPES)
        case "land_types":
            return [*BASIC_LAND_TYPES, *sorted(_subtypes(board, "land")), *_unmentioned(board)]
        case "creature_types":
            return [*sorted(_subtypes(board, "creature")), *_unmentioned(board)]
        case "card_types":
            return sorted(CARD_TYPES)
        case "names":
            allowed = (card for card in cards_of(board) if _may_be_named(card, domain.arguments))
            return [*sorted({card.true_name for card in allowed}), ANOTHER]
        case "players" | "opponents":
            return [player.name for player in board.players]
    return [str(value) for value in domain.arguments]


def _unmentioned(board: Board) -> tuple[str, ...]:
    """The stand-ins for the subtypes that the board does not mention."""
    open_types = [
        fact
        for each in number_objects(board)
        if each.entry
        for fact in _face(board, each).atoms("choice")
        if str(fact.arguments[2]) in ("creature_types", "land_types")
        and str(fact.arguments[1]) not in dict(each.entry.chosen)
    ]
    return (ANOTHER, YET_ANOTHER) if len(open_types) > 1 else (ANOTHER,)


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


def _subtypes(board: Board, card_type: str) -> Iterator[str]:
    """The subtypes that are printed, given, asked about or chosen on the board."""
    for card in set(cards_of(board)):
        for predicate in ("printed", "adds", "continuous", "change", "replaces", "tap_trigger"):
            for part in (part for fact in card.atoms(predicate) for part in walk(fact)):
                if part.name == "subtype" and part.arguments[0] == Term(card_type):
                    yield str(part.arguments[1])
    for player in board.players:
        for entry in player.battlefield + player.effects:
            for choice, value in entry.chosen:
                if choice.endswith("type") and value != NO_CHOICE:
                    yield value
