"""Limits on spending mana (106.6), which are kept for display."""

import re

from manasolver.compiler import nouns
from manasolver.compiler.logic import fold
from manasolver.compiler.parsing import parse_as
from manasolver.terms import Term, term

_LIMIT = re.compile(
    r"spend this mana (only) (?:to )?(.*)|(?:this mana can't be spent|you can't spend this mana) to (.*)"
)
_NEXT_PURPOSE = re.compile(r",? (?:or|and) (?:to )?(?=activate|cast|pay|turn|unlock)")
_PURPOSE = re.compile(r"(cast) (.*)|(activate) (?:an )?abilit(?:y|ies)(?: of (.*?)(?: sources?)?)?")


def read_restriction(sentence: str) -> Term | None:
    limit = _LIMIT.fullmatch(sentence)
    if not limit:
        return None
    purposes = dict.fromkeys(map(_purpose, _NEXT_PURPOSE.split(limit[2] or limit[3] or "")))
    return term("only_to" if limit[1] else "not_to", fold("either", purposes))


def _purpose(text: str) -> Term:
    purpose = _PURPOSE.fullmatch(text)
    noun = purpose and parse_as("noun", purpose[2] or purpose[4] or "a permanent")
    if not purpose or not noun:
        return Term("other")
    said = [c for one in noun.alternatives for c in one if c != term("zone", Term("stack"))]
    if any(c.name not in (*nouns.TESTS, "permanent") for c in said):
        return Term("other")
    return term(purpose[1] or purpose[3], fold("either", map(nouns.test_of, noun.alternatives)))
