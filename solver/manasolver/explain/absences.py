"""Put in words the reasons that rules/explanation_absences.lp gives for missing types."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_

from manasolver.cards.objects import describe_who
from manasolver.cards.phrases import (
    describe_amount,
    describe_condition,
    describe_filter,
    describe_types,
)
from manasolver.cards.wording import listed
from manasolver.engine.answers import TYPES_OF
from manasolver.explain.citations import in_rule_order
from manasolver.explain.evidence import Evidence
from manasolver.explain.model import Absence
from manasolver.explain.naming import Names, mana_of, number_of, start_key
from manasolver.explain.wording import either, symbols, tallied
from manasolver.terms import Term, Value, walk

_MOST_NAMED = 6
"""Lands that one sentence names."""

_OF_THE_WORDING = ("condition", "zero", "undefined", "nothing_to_read")
"""Reasons that quote a part of an ability, which is their first argument."""


def absences(evidence: Evidence, names: Names, number: int, read: Sequence[int]) -> list[Absence]:
    """Each reason for one permanent, those that say most first. `read` is what it reads."""
    rules: dict[Term, list[str]] = defaultdict(list)
    for reason, rule in evidence.of("lacks", number):
        assert isinstance(reason, Term)
        rules[reason].append(str(rule))
    sets = {reason: number_of(bits) for reason, bits in evidence.of("lacks_types", number)}
    wording = _Wording(evidence, names, number, read)
    # Reasons that differ only in the mana that is replaced are told as one.
    groups: dict[str, list[Term]] = defaultdict(list)
    for reason in sorted(rules, key=_place):
        groups[wording.text(reason, "")].append(reason)
    return [
        Absence(
            TYPES_OF[reduce(or_, (sets.get(reason, 0) for reason in group))],
            group[0].name,
            wording.text(group[0], _starts(group)),
            in_rule_order(rule for reason in group for rule in rules[reason]),
        )
        for group in groups.values()
    ]


def _place(reason: Term) -> tuple[object, ...]:
    match reason:
        case Term("replaced", (ability, event)):
            return 0, start_key(ability, event)
        case Term("upstream", (land, Term() as its_reason)):
            return 2, land, _place(its_reason)
    return 1 if reason.arguments else 3, str(reason)


def _starts(reasons: Sequence[Term]) -> str:
    """The mana that some reasons say is replaced. Of several amounts, the least stands for all."""
    least: dict[tuple[str, ...], str] = {}
    for part in (part for reason in reasons for part in walk(reason) if part.name == "event"):
        least.setdefault(tuple(mana_of(part)), symbols(mana_of(part)))
    return listed(list(least.values()), "or")


class _Wording:
    def __init__(self, evidence: Evidence, names: Names, number: int, read: Sequence[int]) -> None:
        self._evidence = evidence
        self._names = names
        self._number = number
        self._read = read

    def text(self, reason: Term, start: str) -> str:
        text = self._plain_text(reason, start)
        if reason.name in _OF_THE_WORDING and (who := self._names.you_in(reason.arguments[0])):
            nobody = reason.arguments[1] == Term("players", (who,))
            return text if nobody else f'{text} ("you" being {describe_who(who)})'
        return text

    def _plain_text(self, reason: Term, start: str) -> str:
        names = self._names
        match reason:
            case Term("replaced", (ability, event)):
                return self._replaced(ability, event, start)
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
            case Term("condition", (_, Term("if", (condition, _, _)), 0)):
                return f"it adds this only if {describe_condition(condition)}, which is not so"
            case Term("condition", (_, Term("if", (condition, taken, _)), _)):
                instead = "no mana" if taken == Term("nothing") else "other mana instead"
                return f"it adds {instead}, since {describe_condition(condition)}"
            case Term("zero", (_, amount)):
                return f"it would add no mana this way, since {_none_of(amount)}"
            case Term("undefined", (_, types)):
                return f"{_undefined(types)}, and mana of an undefined type is no mana"
            case Term("nothing_to_read", (_, objects)):
                return f"it looks for {describe_filter(objects, 'a')}, and there is none"
            case Term("circular") if list(self._read) == [self._number]:
                return "it reads only itself, so nothing defines a type"
            case Term("circular"):
                return f"it reads {self._lands()}; that leads back to it, and defines no type"
            case Term("reads_nothing"):
                return f"it reads {self._lands()}, which could produce nothing"
            case Term("colorless", (_, land)):
                has = f"{names.card(land)} could produce {{C}}, but " if type(land) is int else ""
                reader = names.card(self._number)
                return f"{has}{reader} asks for a color, and colorless is not a color"
            case Term("upstream", (int(land), Term() as its_reason)):
                text = _Wording(self._evidence, names, land, ()).text(its_reason, start)
                return f"it reads {names.card(land)}, which could not produce this; {text}"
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

    def _replaced(self, ability: Value, event: Value, start: str) -> str:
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
        return f"{names.card(number)}'s {start} always ends as {either(ends)}: " + tallied(
            [name for _, name in blamed]
        )


_PLAIN = {
    "no_ability": "it has no ability that adds mana",
    "phased_out": "it is phased out",
    "face_down": "it is face down, so it has none of its card's abilities",
    "copied": "it is a copy, so it has none of its own card's abilities",
}


def _there_is_no(objects: Value) -> str:
    return "there is no " + re.sub(r"^(?:an? |the |an(?=other))", "", describe_filter(objects, "a"))


def _none_of(amount: Value) -> str:
    match amount:
        case Term("count", (objects,)):
            return _there_is_no(objects)
        case Term("players", (Term("opponents"),)):
            return "its controller has no opponent"
        case Term("sum", (Term("total", (Term("symbols", (color,)), _)), Term("devotion_bonus"))):
            return f"its controller's devotion to {either([str(color).upper()])} is 0"
    return f"{describe_amount(amount)} is not above 0"


def _undefined(types: Value) -> str:
    match types:
        case Term("chosen", (choice,)):
            return f"no {str(choice).replace('_', ' ')} was chosen for it"
        case Term("commander_identity"):
            return "its controller has no commander with a color in its identity"
        case Term("colors_among", (objects,)):
            return f"{_there_is_no(objects)} that has a color"
        case Term("mana_cost_of", (objects,)):
            return f"{_there_is_no(objects)} that has a mana cost"
        case Term("produced"):
            return "it copies the type of a permanent being tapped, but none is"
    return f'nothing is "{describe_types(types)}"'
