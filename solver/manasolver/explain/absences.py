"""Put in words the reasons that rules/explanation_absences.lp gives for missing types."""

from collections import defaultdict
from collections.abc import Sequence

from manasolver.cards.phrases import (
    describe_amount,
    describe_condition,
    describe_filter,
    describe_types,
)
from manasolver.engine.answers import MANA_TYPES
from manasolver.explain.citations import in_rule_order
from manasolver.explain.evidence import Evidence
from manasolver.explain.model import Absence
from manasolver.explain.naming import Names, either, mana_of, number_of, start_key, symbols
from manasolver.explain.witnesses import tallied
from manasolver.terms import Term, Value

_MOST_NAMED = 6
"""Lands that one sentence names."""


def absences(evidence: Evidence, names: Names, number: int, read: Sequence[int]) -> list[Absence]:
    """Each reason for one permanent, those that say most first. `read` is what it reads."""
    rules: dict[Term, list[str]] = defaultdict(list)
    for reason, rule in evidence.of("lacks", number):
        assert isinstance(reason, Term)
        rules[reason].append(str(rule))
    sets = {reason: number_of(bits) for reason, bits in evidence.of("lacks_types", number)}
    wording = _Wording(evidence, names, number, read)
    found: dict[tuple[str, str], tuple[int, list[str]]] = {}
    for reason in _without_repeats(sorted(rules, key=_place)):
        key = reason.name, wording.text(reason)
        bits, cited = found.get(key, (0, []))
        found[key] = bits | sets.get(reason, 0), cited + rules[reason]
    return [
        Absence(_types(bits), kind, text, in_rule_order(cited))
        for (kind, text), (bits, cited) in found.items()
    ]


def _types(bits: int) -> tuple[str, ...]:
    return tuple(name for place, name in enumerate(MANA_TYPES) if bits >> place & 1)


def _place(reason: Term) -> tuple[object, ...]:
    if reason.name == "replaced":
        return 0, start_key(*reason.arguments)
    return 1 if reason.arguments else 2, str(reason)


def _without_repeats(reasons: list[Term]) -> list[Term]:
    """An ability whose amount varies is always replaced once for each amount: keep the least."""
    kept: dict[object, Term] = {}
    for reason in reasons:
        if reason.name == "replaced":
            ability, event = reason.arguments
            kept.setdefault((ability, *mana_of(event)), reason)
        else:
            kept[reason] = reason
    return list(kept.values())


class _Wording:
    def __init__(self, evidence: Evidence, names: Names, number: int, read: Sequence[int]) -> None:
        self._evidence = evidence
        self._names = names
        self._number = number
        self._read = read

    def text(self, reason: Term) -> str:
        names = self._names
        match reason:
            case Term("replaced", (ability, event)):
                return self._replaced(ability, event)
            case Term("lost", (ability, int(source), its)):
                land_type = names.land_type(ability)
                lost = names.ability(ability)
                whose = f", the ability of the land type {land_type}," if land_type else ""
                return f'it lost "{lost}"{whose} to {names.source(source, its)}'
            case Term("thwarted", (int(source), its, int(rival), fatal)):
                return (
                    f"{names.source(source, its)} would give it a way to add mana, but lost that "
                    f"ability to {names.source(rival, fatal)} first"
                )
            case Term("dormant", (int(source), its, condition)):
                return (
                    f"{names.source(source, its)} gives it a way to add mana only while "
                    + describe_condition(condition)
                )
            case Term("condition", (_, condition, 0)):
                return f"it adds this only if {describe_condition(condition)}, which is not so"
            case Term("condition", (_, condition, _)):
                return f"it adds other mana instead, since {describe_condition(condition)}"
            case Term("zero", (ability, amount)):
                return f'"{names.ability(ability)}" would add no mana: {_none_of(amount)}'
            case Term("undefined", (_, types)):
                return f"{_undefined(types)}, and mana of an undefined type is no mana"
            case Term("nothing_to_read", (_, objects)):
                return f"it looks for {describe_filter(objects, 'a')}, and there is none"
            case Term("circular") if list(self._read) == [self._number]:
                return "it reads only itself, so nothing defines a type"
            case Term("circular"):
                return f"it reads {self._lands()}, which leads back to it with no type ever defined"
            case Term("reads_nothing"):
                return f"it reads {self._lands()}, which could produce nothing"
            case Term("colorless", (_, int(land))):
                return (
                    f"{names.card(land)} could produce {{C}}, but {names.card(self._number)} "
                    "asks for a color, and colorless is not a color"
                )
            case Term("upstream", (int(land), Term() as its_reason)):
                text = _Wording(self._evidence, names, land, ()).text(its_reason)
                return f"{names.card(land)}, which it reads, could not produce this: {text}"
            case Term("unread"):
                lands = self._lands()
                return f"nothing that it reads ({lands}) could produce this{self._nor_replaced()}"
            case Term("not_added"):
                return f"none of its abilities adds this{self._nor_replaced()}"
        return _PLAIN[reason.name]

    def _lands(self) -> str:
        others = [self._names.card(each) for each in self._read if each != self._number]
        distinct = list(dict.fromkeys(others))
        named = [name for name in others if name in distinct[:_MOST_NAMED]]
        more = [f"{len(others) - len(named)} more"] if len(named) < len(others) else []
        itself = ["itself"] if self._number in self._read else []
        return tallied(itself + named + more) or "no permanent"

    def _nor_replaced(self) -> str:
        replaced = self._evidence.of("effect", self._number)
        return ", and no order of the effects ends with it" if replaced else ""

    def _replaced(self, ability: Value, event: Value) -> str:
        names, evidence, number = self._names, self._evidence, self._number
        ends = [
            str(row[2]).upper()
            for row in evidence.of("route", number)
            if row[:2] == (ability, event)
        ]
        blamed = sorted(
            (number_of(row[2]), names.source(number_of(row[2]), row[3]))
            for row in evidence.of("blame", number)
            if row[:2] == (ability, event)
        )
        return (
            f"{names.card(number)}'s {symbols(mana_of(event))} always ends as {either(ends)}: "
            + tallied([name for _, name in blamed])
        )


_PLAIN = {
    "no_ability": "it has no ability that adds mana",
    "phased_out": "it is phased out",
    "face_down": "it is face down, so it has none of its card's abilities",
    "copied": "it is a copy, so it has none of its own card's abilities",
}


def _none_of(amount: Value) -> str:
    match amount:
        case Term("count", (objects,)):
            return f"there is not {describe_filter(objects, 'a')}"
    return f"{describe_amount(amount)} is not above 0"


def _undefined(types: Value) -> str:
    match types:
        case Term("chosen", (choice,)):
            return f"no {str(choice).replace('_', ' ')} was chosen for it"
        case Term("commander_identity"):
            return "its controller has no commander with a color in its identity"
        case Term("colors_among", (objects,)):
            return f"there is not {describe_filter(objects, 'a')} that has a color"
        case Term("mana_cost_of", (objects,)):
            return f"there is not {describe_filter(objects, 'a')} that has a mana cost"
        case Term("produced"):
            return "it copies the type of a permanent being tapped, but none is"
    return f'nothing is "{describe_types(types)}"'
