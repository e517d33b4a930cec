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
    "lasting": "this holds only once it has resolved",
    "sacrifices_source": "its cost takes this permanent off the battlefield",
    "reads_cost": "the land is the one that its cost names",
    "emblem": "it also reaches permanents that come later",
    "on_source": "the affected permanent is the one that had it",
    "every_turn": "it resolves in every upkeep",
}
_FORBIDDEN = {
    "all": "no ability of {} can be activated",
    "nonmana": "only the mana abilities of {} can be activated",
    "tap_cost": "no {{T}} ability of {} can be activated",
    "off_turn": "the abilities of {} can be activated only in its controller's turn",
}
_MIGHT_STOP = {"activating": "an ability from being activated", "paying": "a cost from being paid"}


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


def is_granted(card: Card, number: int) -> bool:
    """Whether the card gives the ability to an object. If not printed either, it is an effect."""
    return str(term("add", term("ability", term("", card.name, number)))) in card.facts and (
        not is_printed(card, number)
    )


def name_ability(card: Card, number: int) -> str:
    """An ability by its place and kind, such as "Blood Moon's 1st ability (static)"."""
    kind = ability_kind(card, number)
    if is_printed(card, number):
        return f"{card.name}'s {ordinal(number)} ability ({kind})"
    if not is_granted(card, number):
        return f"an effect of {card.name}"
    return f"{indefinite(kind)} ability granted by {card.name}"


def describe_ability(card: Card, number: int, *, in_full: bool = False) -> str:
    """What an ability does, such as "{T}: add {G}".

    `in_full` adds when it is in force, and what would keep it from being a mana ability.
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
    if card.atoms("unreadable") and "mana_of_others" in str(atoms):
        return f"the text of {card.name} is not known, so it might do anything"
    if doubts := listed(_doubts(atoms)):
        return f"{name_ability(card, number)} is not modelled, and {doubts}"
    return f"{name_ability(card, number)} is not modelled here: {_limit(card, number)}"


def _describe(card: Card, number: int, in_full: bool, within: tuple[int, ...]) -> str:
    atoms = ability_facts(card).get(number, [])
    parts = [*_effects(card, atoms, within), *_obstacles(atoms)]
    if doubts := _doubts(atoms):
        parts.append(f"not modelled: it {listed(doubts)}")
    if in_full:
        adds = bool(_arguments(atoms, "adds"))
        parts += filter(None, (_remark(a) for a in atoms if adds or a.name != "targeted"))
    parts = parts or ["nothing that bears on mana"]
    cost = "{T}: " if _arguments(atoms, "tap_cost") else ""
    return cost + "; ".join(parts)


def _effects(card: Card, atoms: list[Term], within: tuple[int, ...]) -> Iterator[str]:
    triggers = [
        f"whenever {describe_filter(objects, 'a')} {describe_when(when)}{_while(condition)}, "
        for _, objects, condition, when in _arguments(atoms, "tap_trigger")
    ]
    for _, mana in _arguments(atoms, "adds"):
        yield f"{'or '.join(triggers)}add {describe_mana(mana)}"
    if triggers and not _arguments(atoms, "adds") and not _arguments(atoms, "unmodelled"):
        yield f"{'or '.join(triggers)}it triggers, and adds no mana"
    for _, number in _arguments(atoms, "raises_devotion"):
        yield f"your devotion is {number} higher"
    if limits := [describe_spending(limit) for _, limit in _arguments(atoms, "spending")]:
        yield f"spend it {listed(limits)}"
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


def _obstacles(atoms: list[Term]) -> Iterator[str]:
    """What it puts in the way of tapping for mana."""
    for _, rule, whom, condition in _arguments(atoms, "governs"):
        match rule:
            case Term("forbid", (Term(which),)) if which in _FORBIDDEN:
                yield _FORBIDDEN[which].format(describe_filter(whom, "a")) + _while(condition)
            case Term("unread", (Term(topic),)) if topic in _MIGHT_STOP:
                yield f"it might stop {_MIGHT_STOP[topic]}"


def describe_changes(changes: list[Value]) -> str:
    """Several of `Change` as one predicate, such as "gains flying and haste"."""
    return _under_their_verbs([describe_change(change) for change in changes])


def _under_their_verbs(changes: list[str], conjunction: str = "and") -> str:
    """Join changes, so that "gains flying" and "gains haste" give "gains flying and haste"."""
    runs = groupby((change.partition(" ") for change in changes), key=lambda parts: parts[0])
    return listed(
        [f"{verb} {listed([rest for _, _, rest in run], conjunction)}" for verb, run in runs],
        conjunction,
    )


def _arguments(atoms: list[Term], predicate: str) -> list[tuple[Value, ...]]:
    return [atom.arguments for atom in atoms if atom.name == predicate]


def _while(condition: Value) -> str:
    if condition == Term("unknown"):
        return " on a condition that is not modelled"
    return "" if condition == Term("always") else f" while {describe_condition(condition)}"


def _change(card: Card, change: Value, within: tuple[int, ...]) -> str:
    match change:
        case Term("add", (Term("ability", (Term("", (_, int(number))),)),)) if number not in within:
            return f'gains "{_describe(card, number, False, (*within, number))}"'
    return describe_change(change)


def _doubts(atoms: list[Term]) -> list[str]:
    aspects: dict[Value, list[Value]] = {}
    for _, aspect, objects in _arguments(atoms, "unmodelled"):
        aspects.setdefault(objects, []).append(aspect)
    return [doubt for objects, each in aspects.items() for doubt in _doubts_about(objects, each)]


def _doubts_about(objects: Value, aspects: list[Value]) -> Iterator[str]:
    subject = describe_filter(objects, "any")
    things, claims = [], []
    for aspect in aspects:
        match aspect:
            case Term("mana", ()) if str(objects) == "filter(self,anything)":
                yield "might add mana"
            case Term("mana", ()):
                yield f"might give a mana ability to {subject}"
            case Term("type", (kind,)):
                claims.append(f"is {indefinite(words(kind))}")
            case Term("supertype" | "keyword" as name, (quality,)):
                claims.append(f"{'has' if name == 'keyword' else 'is'} {words(quality)}")
            case _:
                things.append(describe_aspect(aspect))
    if things:
        yield f"might change the {listed(things)} of {subject}"
    if claims:
        yield f"might change whether {subject} {_under_their_verbs(claims, 'or')}"


def _limit(card: Card, number: int) -> str:
    """Why the rules cannot follow an ability whose words were all understood."""
    atoms = ability_facts(card).get(number, [])
    mana = "".join(str(atom) for atom in atoms if atom.name == "adds")
    if "chosen(" in mana and not is_printed(card, number):
        return "it reads a choice that may have been made for the card that grants it"
    if "event_amount" in mana or "paid(" in mana:
        return "how much it adds depends on an event or a payment that the board does not state"
    if _arguments(atoms, "lasting") and _arguments(atoms, "continuous"):
        return "the board no longer shows which permanents it affected when it resolved"
    return "when it applies, or who gets its mana, is not understood"


def _remark(atom: Term) -> str:
    match atom:
        case Term("works_from", (_, zone)):
            return f"it works from the {words(zone)}"
        case Term("chapter", (_, chapter)):
            return f"its Saga implies it from chapter {chapter} on"
    return _REMARKS.get(atom.name, "")
