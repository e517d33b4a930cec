"""Limits on spending mana (106.6), which are kept for display."""

import re

from manasolver.compiler import nouns
from manasolver.compiler.logic import fold
from manasolver.compiler.parsing import parse_as
from manasolver.terms import Term, term

_LIMIT = re.compile(
    r"spend this mana (only) (?:to )?(.*)"
    r"|(?:this mana can't be spent|you can't spend this mana) to (.*)"
)
_NEXT_PURPOSE = re.compile(r",? (?:or|and) (?:to )?(?=activate|cast|pay|turn|unlock)")
_PURPOSE = re.compile(r"(cast) (.*)|(activate) (?:an )?abilit(?:y|ies)(?: of (.*?)(?: sources?)?)?")
_NARROWING = re.compile(r" of the chosen type")
_OTHER = Term("other")


def read_restrictions(sentence: str) -> list[Term]:
    """The limits that a sentence sets, all of which hold."""
    limit = _LIMIT.fullmatch(sentence.removesuffix(", and that spell can't be countered"))
    if not limit:
        return []
    text = limit[2] or limit[3] or ""
    if not limit[1]:
        return [term("not_to", _purposes(text))]
    # Without the words that have no Test, what is left is still a limit.
    wider = _NARROWING.sub("", text)
    unsaid = [_OTHER] if wider != text else []
    return [term("only_to", purpose) for purpose in (_purposes(wider), *unsaid)]


def _purposes(text: str) -> Term:
    return fold("either", dict.fromkeys(map(_purpose, _NEXT_PURPOSE.split(text))))


def _purpose(text: str) -> Term:
    purpose = _PURPOSE.fullmatch(text)
    noun = purpose and parse_as("noun", purpose[2] or purpose[4] or "a permanent")
    if not purpose or not noun:
        return _OTHER
    said = [c for one in noun.alternatives for c in one if c != term("zone", Term("stack"))]
    if any(c.name not in (*nouns.TESTS, "permanent") for c in said):
        return _OTHER
    return term(purpose[1] or purpose[3], fold("either", map(nouns.test_of, noun.alternatives)))
