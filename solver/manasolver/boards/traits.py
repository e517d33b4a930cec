"""What a card's facts say about how it may be written on a board."""

import re
from functools import lru_cache

from manasolver.cards.card import Card, ability_number
from manasolver.cards.vocabulary import PERMANENT_TYPES
from manasolver.terms import Term, quote, walk

_COUNTER = re.compile(r'counters?\("([^"]+)"\)')
_ACTIVATED = ("activated", "loyalty")
_MANA_ASPECTS = ("mana", "mana_of_others", "types", "abilities", "ability", "land", "borrow")

_remembered = lru_cache(maxsize=50_000)


def is_permanent(card: Card) -> bool:
    start = f"printed({quote(card.name)},type("
    return any(f"{start}{kind}))" in card.facts for kind in PERMANENT_TYPES)


def is_token(card: Card) -> bool:
    return card.has("token_card")


@_remembered
def domains(card: Card) -> dict[str, list[Term]]:
    """For each choice that is made for the card, what may be chosen."""
    found: dict[str, list[Term]] = {}
    for atom in card.atoms("choice"):
        _, choice, domain = atom.arguments
        if isinstance(domain, Term):
            found.setdefault(str(choice), []).append(domain)
    return found


@_remembered
def counter_kinds(card: Card) -> frozenset[str]:
    """The kinds of counter that its abilities look at."""
    kinds = frozenset(_COUNTER.findall(card.facts))
    return kinds | {"lore"} if card.has("chapter") else kinds


@_remembered
def lasting_abilities(card: Card) -> dict[int, int]:
    """The number in its facts of each lasting ability, keyed by the number that a board uses.

    A board counts activated abilities from 1, as a step does, and then the others that resolve.
    """
    lasting = {ability_number(atom) for atom in card.atoms("lasting")}
    kinds = {ability_number(atom): str(atom.arguments[1]) for atom in card.atoms("ability")}
    printed = {
        ability_number(quality)
        for atom in card.atoms("printed")
        if isinstance(quality := atom.arguments[1], Term) and quality.name == "ability"
    }
    counted = sorted(
        lasting | {number for number in printed if kinds.get(number, "static") != "static"},
        key=lambda number: (number not in printed, kinds.get(number) not in _ACTIVATED, number),
    )
    return {written: number for written, number in enumerate(counted, 1) if number in lasting}


@_remembered
def needs_target(card: Card, ability: int) -> bool:
    """Whether its effect is on a particular object or player, which a board must name."""
    names = _names_in(
        card, ability, "continuous", "replaces", "tap_trigger", "unmodelled", "governs"
    )
    return "target" in names or "target_player" in names


def affects_its_source(card: Card, ability: int) -> bool:
    """Whether that object is the ability's own source."""
    return any(ability_number(atom) == ability for atom in card.atoms("on_source"))


@_remembered
def bears_on_mana(card: Card, ability: int) -> bool:
    """Whether it touches mana, land types or abilities, rather than only size or color."""
    if _names_in(card, ability, "replaces", "tap_trigger", "governs"):
        return True
    changes = [(atom, atom.arguments[2]) for atom in card.atoms("change")]
    changes += [(atom, atom.arguments[1]) for atom in card.atoms("unmodelled")]
    return any(
        part.name in _MANA_ASPECTS
        for atom, change in changes
        if ability_number(atom) == ability
        for part in walk(change)
    )


def _names_in(card: Card, ability: int, *predicates: str) -> set[str]:
    atoms = [atom for predicate in predicates for atom in card.atoms(predicate)]
    return {part.name for atom in atoms if ability_number(atom) == ability for part in walk(atom)}
