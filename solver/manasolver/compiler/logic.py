"""Small operations on the terms of docs/facts.md."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import reduce

from manasolver.terms import Term, Value, term, walk

ALWAYS = Term("always")
ANYTHING = Term("anything")
NOTHING = Term("nothing")
SELF = Term("self")
IT = Term("it")
"""The scope of a pronoun, until the context says what it stands for."""
UNKNOWN = Term("unknown")
"""Stands for words that were not understood. It is of no sort, so no fact can hold it."""
YOU = Term("you")
EVERYONE = Term("everyone")
ITSELF = term("filter", SELF, ANYTHING)
TARGET = term("filter", Term("target"), ANYTHING)
EVERY_PERMANENT = term("filter", term("battlefield", EVERYONE), ANYTHING)


class NotUnderstoodError(Exception):
    """The words are known, but what they say together has no term."""


def part(whole: Term, index: int) -> Term:
    """An argument that is itself a term."""
    argument = whole.arguments[index]
    if not isinstance(argument, Term):
        raise NotUnderstoodError
    return argument


def parts(whole: Term) -> list[Term]:
    return [part(whole, index) for index in range(len(whole.arguments))]


def fold(name: str, items: Iterable[Term]) -> Term:
    """Join one or more terms with a function of two arguments."""
    return reduce(lambda left, right: term(name, left, right), items)


def both(items: Iterable[Term], empty: Term) -> Term:
    """The conjunction of tests or conditions, in which `empty` says nothing."""
    kept = [item for item in dict.fromkeys(items) if item != empty]
    return fold("both", kept) if kept else empty


def conjuncts(whole: Term) -> list[Term]:
    return (
        [c for side in parts(whole) for c in conjuncts(side)] if whole.name == "both" else [whole]
    )


def narrowed(objects: Term, test: Term) -> Term:
    """A filter with one more test."""
    *rest, old = parts(objects)
    return term(objects.name, *rest, both([old, test], ANYTHING))


def non(item: Term) -> Term:
    return part(item, 0) if item.name == "non" else term("non", item)


def times(factor: Value, amount: Value) -> Value:
    if factor == 0 or amount == 1:
        return factor
    return amount if factor == 1 else term("product", factor, amount)


def rewrite(whole: Term, change: Callable[[Term], Value | None]) -> Term:
    """Replace each outermost term inside `whole` for which `change` gives a value."""

    def visit(value: Value) -> Value:
        if not isinstance(value, Term):
            return value
        changed = change(value)
        return rewrite(value, change) if changed is None else changed

    return Term(whole.name, tuple(map(visit, whole.arguments))) if whole.arguments else whole


def substitute(whole: Term, values: Mapping[Term, Value]) -> Term:
    return part(rewrite(term("", whole), values.get), 0)


def mentions(whole: Value, *names: str) -> bool:
    return any(inner.name in names for inner in walk(whole))
