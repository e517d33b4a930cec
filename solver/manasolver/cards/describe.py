"""What an ability does, in plain English, worked out from its facts alone."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from manasolver.cards.card import Card
from manasolver.cards.objects import describe_aspect, describe_filter
from manasolver.cards.phrases import (
    describe_change,
    describe_condition,
    describe_mana,
    describe_replacement,
    describe_spending,
    describe_types,
    describe_when,
)
from manasolver.cards.wording import indefinite, listed, ordinal, words
from manasolver.terms import Term, Value, parse, term

VARIANTS_DIFFER = 0
"""The number of the ability that stands for the differences among tokens of one name."""

_REMARKS = {
    "targeted": "it targets",
    "moves_library": "it moves a card to or from a library",
    "lasting": "it holds only once it has resolved",
    "emblem": "it also reaches permanents that come later",
    "on_source": "the affected permanent is the one that had it",
    "every_turn": "it resolves in every upkeep",
}
_ALWAYS_SAID = (
    *("ability", "tap_cost", "adds", "spending", "tap_trigger", "replaces", "land_produces"),
    *("continuous", "change", "raises_devotion", "unmodelled"),
)


@lru_cache(maxsize=1024)
def ability_facts(card: Card) -> dict[int, list[Term]]:
    """The facts about each of a card's abilities, by its number."""
    facts: dict[int, list[Term]] = {}
    for atom in map(parse, card.facts.splitlines()):
        match atom.arguments:
            case (Term("", (_, int(number))), *_):
                facts.setdefault(number, []).append(atom)
    return dict(sorted(facts.items()))


def ability_kind(card: Card, number: int) -> str:
    """ "activated", "loyalty", "triggered", "static" or "spell"."""
    atoms = ability_facts(card).get(number, [])
    return next((words(atom.arguments[1]) for atom in atoms if atom.name == "ability"), "unknown")


def is_printed(card: Card, number: int) -> bool:
    """Whether the card has the ability itself, rather than granting it."""
    return (
        str(term("printed", card.name, term("ability", term("", card.name, number)))) in card.facts
    )


def name_ability(card: Card, number: int) -> str:
    """An ability by its place and kind, such as "Blood Moon's 1st ability (static)"."""
    kind = ability_kind(card, number)
    if is_printed(card, number):
        return f"{card.name}'s {ordinal(number)} ability ({kind})"
    return f"{indefinite(kind)} ability granted by {card.name}"


def describe_ability(card: Card, number: int, *, in_full: bool = False) -> str:
    """What an ability does, such as "{T}: add {G}".

    `in_full` adds the facts that do not bear on "could produce", such as other costs.
    """
    return _describe(card, number, in_full, (number,))


def describe_unmodelled(card: Card, number: int) -> str:
    """Which ability was not understood, and what it might do."""
    atoms = ability_facts(card).get(number, [])
    if number == VARIANTS_DIFFER and (variants := card.atoms("variant")):
        aspects = [aspect for _, aspect, _ in _arguments(atoms, "unmodelled")]
        names = [
            "keywords" if "keyword" in str(each) else describe_aspect(each) for each in aspects
        ]
        return (
            f"the tokens named {card.name} differ ({', '.join(dict.fromkeys(names))}); "
            f'name one, such as "{variants[0].arguments[1]}"'
        )
    doubts = listed(_doubts(atoms))
    return f"{name_ability(card, number)} is not modelled" + (f", and {doubts}" if doubts else "")


def _describe(card: Card, number: int, in_full: bool, within: tuple[int, ...]) -> str:
    atoms = ability_facts(card).get(number, [])
    parts = list(_effects(card, atoms, within))
    if doubts := _doubts(atoms):
        parts.append(f"not modelled: it {listed(doubts)}")
    parts = parts or ["nothing that bears on mana"]
    if in_full:
        parts += filter(None, map(_remark, atoms))
    cost = "{T}: " if any(atom.name == "tap_cost" for atom in atoms) else ""
    return cost + "; ".join(parts)


def _effects(card: Card, atoms: list[Term], within: tuple[int, ...]) -> Iterator[str]:
    triggers = [
        f"whenever {describe_filter(objects, 'a')} {describe_when(when)}{_while(condition)}, "
        for _, objects, condition, when in _arguments(atoms, "tap_trigger")
    ]
    for _, mana in _arguments(atoms, "adds"):
        yield f"{'or '.join(triggers)}add {describe_mana(mana)}"
    for _, number in _arguments(atoms, "raises_devotion"):
        yield f"your devotion is {number} higher"
    for _, restriction in _arguments(atoms, "spending"):
        yield f"spend it {describe_spending(restriction)}"
    for _, objects, condition, when, replacement in _arguments(atoms, "replaces"):
        rows = [
            f"{land}: {describe_types(kind)}"
            for _, land, kind in _arguments(atoms, "land_produces")
        ]
        yield (
            f"if {describe_filter(objects, 'a')} {describe_when(when)}{_while(condition)}, "
            + describe_replacement(replacement)
            + (f" ({', '.join(rows)})" if rows else "")
        )
    for _, clause, objects, condition in _arguments(atoms, "continuous"):
        changes = [
            _change(card, change, within)
            for _, number, change in _arguments(atoms, "change")
            if number == clause
        ]
        yield f"{describe_filter(objects)} {_under_their_verbs(changes)}{_while(condition)}"


def _under_their_verbs(changes: list[str]) -> str:
    """Join changes, so that "gains flying" and "gains haste" give "gains flying and haste"."""
    runs = groupby((change.partition(" ") for change in changes), key=lambda parts: parts[0])
    return listed([f"{verb} {listed([rest for _, _, rest in run])}" for verb, run in runs])


def _arguments(atoms: list[Term], predicate: str) -> list[tuple[Value, ...]]:
    return [atom.arguments for atom in atoms if atom.name == predicate]


def _while(condition: Value) -> str:
    return "" if condition == Term("always") else f" while {describe_condition(condition)}"


def _change(card: Card, change: Value, within: tuple[int, ...]) -> str:
    match change:
        case Term("add", (Term("ability", (Term("", (_, int(number))),)),)) if number not in within:
            return f'gains "{_describe(card, number, False, (*within, number))}"'
    return describe_change(change)


def _doubts(atoms: list[Term]) -> list[str]:
    aspects: dict[Value, list[str]] = {}
    adds = False
    for _, aspect, objects in _arguments(atoms, "unmodelled"):
        if aspect == Term("mana") and str(objects) == "filter(self,anything)":
            adds = True
        else:
            aspects.setdefault(objects, []).append(describe_aspect(aspect))
    return ["might add mana"] * adds + [
        f"might change the {listed(names)} of {describe_filter(objects, 'any')}"
        for objects, names in aspects.items()
    ]


def _remark(atom: Term) -> str:
    if atom.name in _ALWAYS_SAID:
        return ""
    match atom:
        case Term("works_from", (_, zone)):
            return f"it works from the {words(zone)}"
        case Term("chapter", (_, chapter)):
            return f"from chapter {chapter} on"
    return _REMARKS.get(atom.name) or describe_fact(atom)


def describe_fact(atom: Term) -> str:
    """Any fact read out, without the card or ability that it is about."""
    details = ", ".join(map(_detail, atom.arguments[1:]))
    return words(Term(atom.name)) + (f": {details}" if details else "")


def _detail(value: Value) -> str:
    match value:
        case Term("filter" | "of_chosen", _):
            return describe_filter(value, "a")
        case Term("exists" | "at_least", _):
            return describe_condition(value)
        case Term(name, arguments) if arguments:
            return f"{words(Term(name))} ({', '.join(map(_detail, arguments))})".lstrip()
    return words(value)
