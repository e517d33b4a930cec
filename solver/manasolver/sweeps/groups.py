"""The named groups, found in the compiled facts so that new cards join them, and decklists."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

from manasolver.boards import traits
from manasolver.boards.entries import Entry
from manasolver.boards.model import Board, Permanent, Player
from manasolver.cards import store
from manasolver.cards.card import Card
from manasolver.cards.vocabulary import PERMANENT_TYPES
from manasolver.engine.choices import ANOTHER, Choices
from manasolver.engine.summary import summarise
from manasolver.terms import Term, Value, term, walk

_CLOSED_DOMAINS = ("colors", "colors_but", "mana_types", "basic_land_types", "land_types", "value")


class Candidate(NamedTuple):
    """An entry of a group, before it is fitted to a board."""

    entry: Entry
    is_effect: bool = False
    hosts: tuple[str, ...] = ()
    """If it must be attached to something, or must target it: the card types that will do."""


def legal_cards(*containing: str) -> list[Card]:
    """The tournament-legal cards whose facts hold any of those texts, by name."""
    cards = {card for text in containing for card in store.all_cards(text)}
    return sorted((card for card in cards if card.has("legal")), key=lambda card: card.name)


def _permanents(keep: Callable[[Card], bool], *containing: str) -> Iterator[Candidate]:
    cards = legal_cards(*containing)
    return (Candidate(Entry(card)) for card in cards if traits.is_permanent(card) and keep(card))


def _is_land(card: Card) -> bool:
    return store.has_type(card, "land")


def is_basic(card: Card) -> bool:
    """Whether it is printed as a basic land."""
    return _is_land(card) and any(
        fact.arguments[1] == term("supertype", Term("basic")) for fact in card.atoms("printed")
    )


def _own_mana(card: Card) -> list[Term]:
    """The `adds` facts of its printed abilities, apart from those that another's tap sets off."""
    printed = {fact.arguments[1] for fact in card.atoms("printed")}
    triggers = {fact.arguments[0] for fact in card.atoms("tap_trigger")}
    return [
        fact
        for fact in card.atoms("adds")
        if term("ability", fact.arguments[0]) in printed and fact.arguments[0] not in triggers
    ]


def _is_reader(card: Card) -> bool:
    return any(each.name == "reads_mana" for each in summarise(_own_mana(card)))


def _retypes_lands(fact: Term) -> bool:
    change = fact.arguments[2 if fact.name == "change" else 1]
    words = {part.name for part in walk(change)}
    # A change of size, or a loan of abilities, may count lands without changing any.
    return "filter" not in words and not words.isdisjoint(("land", "nonbasic_land", "basic"))


def _changers(card: Card) -> list[Term]:
    return list(filter(_retypes_lands, card.atoms("change") + card.atoms("unmodelled")))


def _acting(facts_of: Callable[[Card], list[Term]], *containing: str) -> Iterator[Candidate]:
    for card in legal_cards(*containing):
        yield from _in_force(card, facts_of(card))


def _in_force(card: Card, facts: list[Term]) -> Iterator[Candidate]:
    """Each way to have the abilities of those facts in force, with each value of their choices."""
    lasting = {
        term("", card.name, number): written
        for written, number in traits.lasting_abilities(card).items()
    }
    abilities = list(dict.fromkeys(fact.arguments[0] for fact in facts))
    on_source = {fact.arguments[0] for fact in card.atoms("on_source")}
    static = [each for each in abilities if each not in lasting]
    if static and traits.is_permanent(card):
        hosts = _host_types(card, None) if _mentions(card, "attached") else ()
        for fields in _choices(card, static, facts):
            yield Candidate(Entry(card, 1, fields), False, hosts)
    for ability, written in lasting.items():
        if ability in abilities and ability not in on_source:
            aimed = traits.needs_target(card, traits.lasting_abilities(card)[written])
            hosts = _host_types(card, ability) if aimed else ()
            for fields in _choices(card, [ability], facts):
                yield Candidate(Entry(card, 1, fields | {"ability": written}), True, hosts)


def _facts_of(card: Card, abilities: Iterable[Value] | None = None) -> list[Term]:
    names = ("adds", "tap_trigger", "replaces", "continuous", "change", "unmodelled")
    facts = [fact for name in names for fact in card.atoms(name)]
    return [fact for fact in facts if abilities is None or fact.arguments[0] in abilities]


def _mentions(card: Card, word: str) -> bool:
    return any(part.name == word for fact in _facts_of(card) for part in walk(fact))


def _host_types(card: Card, ability: Term | None) -> tuple[str, ...]:
    abilities = [ability] if ability else [fact.arguments[0] for fact in card.atoms("enchants")]
    targets = [fact for fact in card.atoms("target") if fact.arguments[0] in abilities]
    words = {part.name for fact in targets for part in walk(fact)}
    if not ability and not abilities:
        return ("creature",)
    if "land" in words or words.isdisjoint(PERMANENT_TYPES):
        return ("land",)
    return tuple(sorted(words.intersection(PERMANENT_TYPES)))


def _choices(card: Card, abilities: list[Value], facts: list[Term]) -> Iterator[dict[str, Any]]:
    """Each value of the abilities' choices, unless one of those facts needs another value."""
    asked = {
        each.arguments[1] for each in summarise(_facts_of(card, abilities)) if each.name == "asks"
    }
    board = Board((Player("", (Permanent(card, ""),)),))
    values = []
    for choice, domains in traits.domains(card).items():
        if Term(choice) in asked and domains[0].name in _CLOSED_DOMAINS:
            needed = [
                part.arguments[1]
                for fact in facts
                for part in walk(fact)
                if part.name == "chose" and part.arguments[0] == Term(choice)
            ]
            offered = Choices(board).values(1, choice)
            values.append([(choice, each) for each in needed or offered if each != ANOTHER])
    return ({"chosen": dict(picked)} if picked else {} for picked in product(*values))


GROUPS: dict[str, Callable[[], Iterator[Candidate]]] = {
    "lands": lambda: _permanents(_is_land, "type(land))"),
    "basic-lands": lambda: _permanents(is_basic, "supertype(basic))"),
    "readers": lambda: _permanents(_is_reader, "_producible("),
    "mana-sources": lambda: _permanents(
        lambda card: not _is_land(card) and bool(_own_mana(card)), "\nadds("
    ),
    "replacement-effects": lambda: _acting(lambda card: card.atoms("replaces"), "\nreplaces("),
    "type-changers": lambda: _acting(_changers, "land)", "(land,", "(basic)"),
    "triggers": lambda: _acting(lambda card: card.atoms("tap_trigger"), "\ntap_trigger("),
}


def stands_for_effect(card: Card) -> bool:
    """Whether a listed card means its resolved effect, as Deep Water does."""
    if not any(map(traits.is_permanent, store.faces(card))):
        return True
    lasting = {fact.arguments[0] for fact in card.atoms("lasting")}
    acting = {fact.arguments[0] for fact in card.atoms("replaces") + card.atoms("tap_trigger")}
    return bool(acting) and acting <= lasting and not _is_land(card) and not _own_mana(card)


def deck_candidates(cards: Iterable[Card]) -> Iterator[Candidate]:
    """Each permanent face in a deck, and each effect on mana that its cards can leave in force."""
    for face in (face for card in cards for face in store.faces(card)):
        facts = [*face.atoms("replaces"), *face.atoms("tap_trigger"), *_changers(face)]
        found = list(_in_force(face, facts))
        is_listed = stands_for_effect(face) or not all(each.is_effect for each in found)
        if traits.is_permanent(face) and not is_listed:
            hosts = _host_types(face, None) if face.atoms("enchants") else ()
            yield Candidate(Entry(face), False, hosts)
        yield from found
