"""The meanings of the grammar's predicates: each is a tuple of changes.

Beside the changes of docs/facts.md there are `add(quote(Index))`, `add(keyword(Name,Parameter))`,
`choose(Choice,Domain)` and `unknown(Aspect)`, which clauses.py resolves.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from manasolver.cards.vocabulary import BASIC_LAND_TYPES, COLORS
from manasolver.compiler import nouns
from manasolver.compiler.logic import ANYTHING, NotUnderstoodError, part, parts, substitute, times
from manasolver.terms import Term, Value, term

Changes = tuple[Term, ...]

_SAME = Term("same")
_CLEAR_COLORS = term("clear", Term("colors"))
_CLEAR_TYPES = term("clear", Term("types"))
_COLORLESS = term("non", term("at_least", Term("color_count"), 1))
_ARTIFACT_CREATURE = {term("type", Term("artifact")), term("type", Term("creature"))}
_QUALITIES = ("type", "supertype", "subtype", "color")
_EVERY = {
    "basic_land": [term("subtype", Term("land"), name) for name in BASIC_LAND_TYPES],
    "color": [term("color", Term(letter)) for letter in COLORS.values()],
}


def protections(text: str) -> list[str]:
    """One keyword for each quality in "protection from red and from blue"."""
    keyword, *qualities = re.split(r",?(?: and)? from ", text.lower())
    if qualities in (["each color"], ["all colors"]):
        qualities = list(COLORS)
    return [f"{keyword} from {quality}" for quality in qualities]


def keeping_types(changes: Changes) -> Changes:
    """The same changes "in addition to its other types"."""
    return tuple(
        change
        for change in changes
        if change != _CLEAR_TYPES
        and not (change.name == "clear" and part(change, 0).name in ("subtypes", "aspect_of"))
    )


def _number(text: str) -> Value:
    return times(-1 if text[0] == "-" else 1, Term("x")) if text[-1] == "x" else int(text)


def _spelled_out(change: Term) -> Changes:
    added = change.arguments[0]
    if isinstance(added, Term) and added.name == "every" and part(added, 0).name in _EVERY:
        return tuple(term("add", quality) for quality in _EVERY[part(added, 0).name])
    return (change,)


def _replaced(qualities: list[Term]) -> Iterator[Term]:
    """205.1a, 105.3: new types and colors replace old ones of the same sort."""
    types = {quality for quality in qualities if quality.name == "type"}
    # 205.1b: whatever becomes an artifact creature keeps its card types.
    if types and types != _ARTIFACT_CREATURE:
        yield _CLEAR_TYPES
    for quality in qualities:
        if quality.name == "subtype":
            yield term("clear", term("subtypes", quality.arguments[0]))
        elif quality.name == "color" or quality == _COLORLESS:
            yield _CLEAR_COLORS


class PredicateMeanings:
    def boosts(self, text: str, each: Value | None) -> Changes:
        sizes = [times(_number(size), 1 if each is None else each) for size in text.split("/")]
        return (term("boost", *sizes),)

    def joined(self, *items: Term | Changes) -> Changes:
        if Term("or") in items[1::2]:
            raise NotUnderstoodError
        groups = (_spelled_out(item) if isinstance(item, Term) else item for item in items[::2])
        return tuple(change for group in groups for change in group)

    def description(self, *items: Term | str) -> Changes:
        sizes = [self.base_size(item) for item in items if isinstance(item, str)]
        words = [item for item in items if isinstance(item, Term)]
        said = [part(word, 1) for word in words if word.name == "word"]
        qualities = [quality for quality in said if quality != ANYTHING]
        known = all(one.name in _QUALITIES or one == _COLORLESS for one in qualities)
        if not known or Term("or") in words or len(sizes) > 1 or not (qualities or sizes):
            raise NotUnderstoodError
        added = (term("add", quality) for quality in qualities if quality != _COLORLESS)
        return (*dict.fromkeys(_replaced(qualities)), *added, *sizes)

    def becomes_with(self, changes: Changes, extras: Changes, keeps: Term) -> Changes:
        return self.becomes(changes, keeps, extras)

    def becomes(self, changes: Changes, keeps: Term | None, extras: Changes | None) -> Changes:
        kept = parts(keeps or Term("keeps"))
        if Term("types") in kept:
            changes = keeping_types(changes)
        if Term("colors") in kept:
            changes = tuple(change for change in changes if change != _CLEAR_COLORS)
        return changes + (extras or ())

    def is_also(self, changes: Changes) -> Changes:
        return keeping_types(changes)

    def becomes_chosen(self, being: Term, keeps: Term | None) -> Changes:
        if being.name == "add":
            # To be every basic land type and nothing else is to lose the other types (305.7).
            sets = part(being, 0) == term("every", Term("basic_land"))
            cleared = (term("clear", term("subtypes", Term("land"))),) if sets else ()
            return self.becomes(cleared + _spelled_out(being), keeps, None)
        choice = part(being, 0)
        aspect = Term("colors") if choice.name == "color" else term("aspect_of", choice)
        made = (term("choose", *being.arguments),) if len(being.arguments) > 1 else ()
        changes = (*made, term("clear", aspect), term("add_chosen", choice, aspect))
        return self.becomes(changes, keeps, None)

    def is_not(self, words: Changes) -> Changes:
        said = [part(word, 1) for word in words if nouns.role(word) != "article"]
        if len(said) != 1 or said[0].name not in _QUALITIES:
            raise NotUnderstoodError
        return (term("remove", said[0]),)

    def define_both(self, amount: Value) -> Changes:
        return (term("define_size", amount, amount),)

    def define_power(self, power: Value, toughness: Value | None) -> Changes:
        size = term("define_size", power, _SAME if toughness is None else toughness)
        return (substitute(size, {Term("that_number"): power}),)

    def define_toughness(self, toughness: Value) -> Changes:
        return (term("define_size", _SAME, toughness),)

    def renamed(self, *items: Any) -> Changes:
        return (*(items[0] if len(items) > 1 else ()), term("unknown", Term("name")))

    def gain_keyword(self, keyword: Term, parameter: Value | None) -> Term:
        text = "" if parameter is None else str(parameter).upper()
        return term("add", term("keyword", *keyword.arguments, text))

    def gain_protection(self, text: str) -> Changes:
        return tuple(term("add", term("keyword", name, "")) for name in protections(text))

    def gain_quote(self, text: str) -> Term:
        return term("add", term("quote", int(text[1:-1])))

    def lose_quote(self, _text: str) -> Term:
        return term("unknown", Term("abilities"))

    def base_size(self, text: str) -> Term:
        return term("set_size", *map(_number, text.split("/")))

    def base_power(self, number: int) -> Changes:
        return (term("set_size", number, _SAME),)

    def base_toughness(self, number: int) -> Changes:
        return (term("set_size", _SAME, number),)

    def base_size_equal_to(self, amount: Value) -> Changes:
        return (term("set_size", amount, amount),)

    def borrows(self, kinds: Term, lenders: Term) -> Changes:
        return tuple(term("borrow", lenders, kind) for kind in kinds.arguments)
