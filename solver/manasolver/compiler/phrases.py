"""Phrases as terms. The `parse_` functions give only finished terms of docs/facts.md."""

from __future__ import annotations

import re
from functools import lru_cache

from manasolver.compiler import nouns
from manasolver.compiler.lexicon import NUMBERS
from manasolver.compiler.logic import IT, SELF, NotUnderstoodError, mentions, substitute
from manasolver.compiler.parsing import parse_as
from manasolver.compiler.schema import conforms
from manasolver.terms import Term, Value, term

_CONNECTIVE = re.compile(r",? (and|or) (?:if |as long as )?")
# A filter pools the graveyards, so it cannot ask whether some one of them holds so many.
_COUNTS_ONE_GRAVEYARD = re.compile(
    r"\b(?:or more|or fewer|or less|least|than|exactly|no|number)\b"
    r".* in (?:a|an opponent's) graveyard"
)
_NAMED_PAIR = re.compile(r"(you control \w+)s (named [A-Z][\w ]*) and ([A-Z][\w ]*)")


def parse_number(text: str) -> int | None:
    """A number in figures or in words, where "a" is one."""
    if re.fullmatch(r"[0-9]{1,6}", text):
        return int(text)
    return 1 if text.lower() in ("a", "an") else NUMBERS.get(text.lower())


def parse_filter(text: str) -> Term | None:
    """The objects that a noun phrase describes. Words such as "each" and "target" are ignored."""
    found = read_filter(text)
    return found if found and conforms(found, "Filter") else None


def parse_amount(text: str) -> Value | None:
    """An amount such as "three" or "the number of Elves you control"."""
    found: Value | None = parse_as("amount", text)
    return found if found is not None and conforms(found, "Amount") else None


def parse_condition(text: str) -> Term | None:
    """What follows "if" or "as long as"."""
    found = read_condition(text)
    return found if found and conforms(found, "Condition") else None


def read_filter(text: str) -> Term | None:
    """Like `parse_filter`, but pronouns and choices are left for the context to fill in."""
    noun = parse_as("noun", text)
    try:
        return nouns.one_filter(noun) if noun else None
    except NotUnderstoodError:
        return None


@lru_cache(maxsize=10_000)
def read_condition(text: str) -> Term | None:
    """Like `parse_condition`, but pronouns and choices are left for the context to fill in."""
    if _COUNTS_ONE_GRAVEYARD.search(text):
        return None
    if pair := _NAMED_PAIR.fullmatch(text):
        text = f"{pair[1]} {pair[2]} and {pair[1]} named {pair[3]}"
    whole: Term | None = parse_as("condition", text)
    if whole:
        return whole
    # One token of lookahead cannot tell an "and" between nouns from one between conditions.
    for connective in _CONNECTIVE.finditer(text):
        left = parse_as("condition", text[: connective.start()])
        if left and (right := read_condition(text[connective.end() :])):
            if mentions(left, "self"):
                right = substitute(right, {IT: SELF})
            return term("both" if connective[1] == "and" else "either", left, right)
    return None
