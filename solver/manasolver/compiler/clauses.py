"""Statements about objects, written down as `continuous` clauses or as `unmodelled`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from manasolver.compiler import doubts
from manasolver.compiler.ability import Ability
from manasolver.compiler.adding import ADDS
from manasolver.compiler.keywords import Keyword
from manasolver.compiler.logic import (
    ALWAYS,
    EVERY_PERMANENT,
    IT,
    ITSELF,
    SELF,
    mentions,
    part,
    substitute,
)
from manasolver.compiler.outline import read_paragraph
from manasolver.compiler.sheet import Sheet
from manasolver.compiler.text import GRANTER
from manasolver.terms import Term, parse, term, walk

_ITS_VALUE = parse("total(mana_value,filter(it,anything))")
OWN_MANA_VALUE = term("set_size", _ITS_VALUE, _ITS_VALUE)
SIZE_CHANGES = ("boost", "set_size", "define_size")


@dataclass(frozen=True)
class Effect:
    """What one or more statements say of one subject under one condition."""

    subjects: tuple[Term, ...]
    condition: Term = ALWAYS
    changes: tuple[Term, ...] = ()
    """Changes, and `unknown(Aspect)` for what is not understood."""
    quotes: tuple[str, ...] = ()
    is_exact: bool = True
    """The subjects hold just the affected objects, and not merely all of them."""

    def doubted(self) -> Effect:
        return replace(self, is_exact=False)


def merged(effects: Iterable[Effect]) -> list[Effect]:
    """613.6: the parts of one effect must reach the same objects, so they share a clause."""
    result: list[Effect] = []
    for effect in effects:
        if result and replace(result[-1], changes=()) == replace(effect, changes=()):
            result[-1] = replace(effect, changes=result[-1].changes + effect.changes)
        else:
            result.append(effect)
    return result


def quoted_text(effect: Effect, index: object) -> str:
    text = effect.quotes[index] if isinstance(index, int) and index < len(effect.quotes) else ""
    return text.replace(GRANTER, "~") if effect.subjects == (ITSELF,) else text


def quoted_abilities(text: str, sheet: Sheet) -> list[Ability]:
    return read_paragraph(text, sheet.face).abilities


def write(effect: Effect, ability: Term, sheet: Sheet) -> None:
    """Record an effect as a clause, and whatever the vocabulary cannot say of it as unmodelled."""
    subjects = [sheet.finish(subject, "Filter") for subject in effect.subjects]
    condition = sheet.finish(effect.condition, "Condition")
    exact = [subject for subject in subjects if subject]
    is_sayable = effect.is_exact and len(exact) == len(subjects)
    is_sayable &= not any(mentions(one, "power", "toughness") for one in (*exact, effect.condition))
    is_sayable &= not (
        _says_other(effect.condition) and any(mentions(s, "attached") for s in exact)
    )
    known: list[Term] = []
    unknown: list[Term] = []
    for change in effect.changes:
        # An object in two of the filters would be boosted twice.
        overlaps = change.name == "boost" and not _are_disjoint(effect.subjects)
        finished = (
            _finished(change, effect, sheet) if is_sayable and condition and not overlaps else None
        )
        if finished is None:
            unknown += _aspects(change, effect, sheet)
        else:
            known += finished
    if known and condition:
        for subject in exact:
            sheet.add_clause(ability, subject, condition, known)
    for subject, finished_subject in zip(effect.subjects, subjects, strict=True):
        doubted = doubts.widened(finished_subject or _without_choices(subject))
        for aspect in unknown:
            sheet.add("unmodelled", ability, aspect, doubted)


def _says_other(whole: Term) -> bool:
    return any(inner.name == "except" and inner.arguments[1] == SELF for inner in walk(whole))


def _are_disjoint(subjects: tuple[Term, ...]) -> bool:
    """True of one filter, and of the two in "~ and other creatures"."""
    if len(subjects) == 2 and subjects[0] == ITSELF:
        return _says_other(subjects[1])
    return len(subjects) == 1


def _without_choices(subject: Term) -> Term:
    unchosen = Term("never_chosen")
    return substitute(subject, {Term("chosen_name"): unchosen, Term("chosen_player"): unchosen})


def _finished(change: Term, effect: Effect, sheet: Sheet) -> list[Term] | None:
    if change.name == "choose":
        return [] if sheet.choose(part(change, 0).name, [part(change, 1)]) else None
    added = part(change, 0) if change.name == "add" else change
    if added.name == "quote":
        return [
            term("add", quality) for quality in sheet.grant(quoted_text(effect, added.arguments[0]))
        ]
    if added.name == "keyword" and len(added.arguments) == 2:
        keyword = Keyword(*map(str, added.arguments))
        spelled_out = (
            sheet.grant(f"{keyword.name} {keyword.parameter}".strip())
            if keyword.abilities()
            else []
        )
        return [term("add", quality) for quality in spelled_out or [term("keyword", keyword.name)]]
    if change.name == "define_size" and (effect.subjects, effect.condition) != ((ITSELF,), ALWAYS):
        # 604.3a: a size that is set only on a condition is not a defining one.
        change = term("set_size", *change.arguments)
    if change.name in SIZE_CHANGES or change.name == "borrow":
        if mentions(change, "power", "toughness"):
            return None
        # "For each other Sliver" may mean other than the source or than the affected object.
        if effect.subjects != (ITSELF,) and _says_other(change):
            return None
        change = _about_one_object(change, effect)
    finished = sheet.finish(change, "Change")
    return None if finished is None else [finished]


def _about_one_object(change: Term, effect: Effect) -> Term:
    """In an amount, "it" is the affected object, which has a name only if there is just one."""
    scopes = [part(subject, 0) for subject in effect.subjects]
    if change == OWN_MANA_VALUE:
        return term("set_size", Term("own_mana_value"), Term("own_mana_value"))
    if scopes == [SELF]:
        return substitute(change, {IT: SELF, Term("its_attachments"): Term("attachments")})
    return substitute(change, {IT: scopes[0]}) if scopes == [Term("attached")] else change


def _aspects(change: Term, effect: Effect, sheet: Sheet) -> Iterator[Term]:
    about = change.arguments[0] if change.name in ("add", "unknown") else None
    if isinstance(about, Term) and about.name == "quote":
        text = quoted_text(effect, about.arguments[0])
        read = read_paragraph(text, sheet.face)
        yield from (term("keyword", keyword.name) for keyword in read.keywords)
        if read.abilities:
            adds = ADDS.search(text) or any(k.name == "firebending" for k in read.keywords)
            yield doubts.MANA if adds else doubts.NONMANA_ABILITIES
        return
    if isinstance(about, Term) and about.name == "keyword":
        keyword = Keyword(str(about.arguments[0]))
        if keyword.abilities():
            yield doubts.MANA if keyword.name == "firebending" else doubts.NONMANA_ABILITIES
    if change.name == "choose":
        return
    yield from doubts.aspects_of(sheet.finish(change, "Change") or change)


def everywhere(effect: Effect) -> Effect:
    """An effect of an ability that some other object has, whose "you" we do not know."""
    subjects = tuple(doubts.widened(subject, keep_scope=False) for subject in effect.subjects)
    return replace(effect, subjects=subjects or (EVERY_PERMANENT,), is_exact=False)
