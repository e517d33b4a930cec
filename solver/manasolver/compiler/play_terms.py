"""Small terms and readings that the play grammar's parts share (see docs/play-facts.md)."""

from __future__ import annotations

import re
from functools import lru_cache

from manasolver.compiler.logic import ALWAYS, ANYTHING, ITSELF, SELF, UNKNOWN, YOU
from manasolver.compiler.phrases import parse_amount, parse_condition, parse_filter, parse_number
from manasolver.terms import Term, Value, term

OPPONENTS = Term("opponents")
SUBJECT = Term("subject")
"""The permanent that set a trigger off."""
X = Term("x")

NUMBER = r"(?:an?|X|\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)"
COUNTER_KIND = r"(?:[+-]\d+/[+-]\d+|(?:first|double) strike|[a-z]+)"

_LARGEST = 10_000
_X_COMPARED = re.compile(r"X (?:is|was) (\d{1,4}) or (more|greater|less)")
_X_SCALED = {
    "twice X": term("product", 2, X),
    "three times X": term("product", 3, X),
}


def number(text: str) -> Value | None:
    """A number in words or figures, or X."""
    if text == "X":
        return X
    found = 1 if text in ("a", "an", "another") else parse_number(text)
    return found if found is not None and found <= _LARGEST else None


@lru_cache(maxsize=4096)
def amount(text: str) -> Value | None:
    """An amount, in which X may stand."""
    if text in _X_SCALED:
        return _X_SCALED[text]
    left, minus, right = text.partition(" minus ")
    if minus and right == "X" and (first := number(left)) is not None:
        return term("difference", first, X)
    found = number(text)
    return found if found is not None else _plain(parse_amount(text))


@lru_cache(maxsize=4096)
def condition(text: str) -> Term:
    """A condition, or `unknown`, which is neither true nor false."""
    if compared := _X_COMPARED.fullmatch(text):
        limit = int(compared[1])
        return term("at_least", limit, X) if compared[2] == "less" else term("at_least", X, limit)
    if mark := re.fullmatch(r"(?:it|~) was (kicked)|you (cast) (?:it|~)", text):
        return term("exists", marked(mark[1] or mark[2]))
    found = _plain(parse_condition(text))
    return found if isinstance(found, Term) else UNKNOWN


@lru_cache(maxsize=16384)
def objects(text: str) -> Term | None:
    """The filter for a noun phrase that does not lean on the rest of its sentence."""
    if text == "~":
        return ITSELF
    if re.search(r"\btarget|^(?:it|them|that|those|the|each of)\b|that player|@", text):
        return None
    found = _plain(parse_filter(text))
    return found if isinstance(found, Term) else None


def _plain(value: Value | None) -> Value | None:
    """Drop a reading that needs something that steps do not keep track of."""
    return None if re.search(r"paid\(|event_amount|target|resolved_", str(value)) else value


def marked(name: str) -> Term:
    return term("filter", term("only", SELF, term("mark", name)), ANYTHING)


def both(one: Term, two: Term) -> Term:
    if UNKNOWN in (one, two):
        return UNKNOWN
    return two if one == ALWAYS else one if two == ALWAYS else term("both", one, two)


def negated(truth: Term) -> Term:
    return truth if truth == UNKNOWN else term("non", truth)


def on_battlefield(found: Term) -> bool:
    return not re.search(r"\b(?:graveyard|hand|exile|elsewhere)\(|exiled_with", str(found))


def spell_test(adjectives: str) -> Term | None:
    """What a phrase such as "noncreature spell" asks of a spell, given the words before "spell"."""
    if not adjectives.strip():
        return ITSELF
    found = objects(f"{adjectives.strip()} card in your graveyard")
    if found is None or found.name != "filter" or found.arguments[0] != term("graveyard", YOU):
        return None
    return term("filter", SELF, found.arguments[1])


def might(aspect: str | Term, subject: Term) -> Term:
    """An action that is not modelled, and might change that aspect of its subject."""
    return term("might", subject, Term(aspect) if isinstance(aspect, str) else aspect)


def instruction(ability: Term, index: int, action: Term) -> Term:
    """The fact for an action, whose first argument is its subject."""
    subject, *rest = action.arguments
    return term("instruction", ability, index, subject, term(action.name, *rest))
