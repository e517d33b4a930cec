"""Amounts and objects that a cost, or an earlier instruction, supplies to an effect."""

import re

from manasolver.compiler import nouns
from manasolver.compiler.logic import ITSELF, UNKNOWN, YOU, NotUnderstoodError
from manasolver.compiler.parsing import parse_as
from manasolver.terms import Term, term

_VARIABLE = r"(?:X|any number of|one or more|all)"
_COUNTERS = re.compile(rf"[Rr]emove ({_VARIABLE}) (\S+ )?counters from (?:among )?([^,]+)")
_OBJECTS = re.compile(
    rf"\b(?:[Ss]acrifice|[Ee]xile|[Tt]ap|[Uu]ntap|[Dd]iscard|[Rr]eveal) (?:({_VARIABLE}) "
    rf"|(?=an?\b|another|~))([^,]+)"
)


def _yours(text: str, verb: str) -> Term | None:
    """The objects that a player can pay with, which are their own unless the cost says whose."""
    noun: nouns.Noun | None = parse_as("noun", text)
    if noun and not (noun.says("who") or noun.says("scope")):
        noun = noun.constrained(term("who", YOU))
        if verb.lower().startswith("discard"):
            noun = noun.constrained(term("zone", Term("hand")))
    try:
        return nouns.one_filter(noun) if noun else None
    except NotUnderstoodError:
        return None


def variable_payment(text: str) -> Term | None:
    """The Payment in words such as "remove any number of counters from ~"."""
    if removed := _COUNTERS.search(text):
        holder = ITSELF if removed[3] == "it" else _yours(removed[3], "")
        kind = removed[2].strip() if removed[2] else Term("any")
        amount = term("total", term("counters", kind), holder or UNKNOWN)
        return term("exactly" if removed[1] == "all" else "up_to", amount)
    for taken in _OBJECTS.finditer(text):
        if taken[1]:
            amount = term("count", _yours(taken[2], taken[0]) or UNKNOWN)
            return term("exactly" if taken[1] == "all" else "up_to", amount)
    if "Pay X life" in text:
        return term("up_to", term("stat", YOU, "life"))
    if "Pay X {E}" in text:
        return term("up_to", term("stat", YOU, "energy"))
    return Term("any_amount") if "{X}" in text or text == "-X" else None


def paid_object(text: str) -> Term | None:
    """The filter of the one object, other than the source, that is sacrificed or the like."""
    found = [_yours(taken[2], taken[0]) for taken in _OBJECTS.finditer(text) if not taken[1]]
    others = [one for one in found if one != ITSELF]
    return others[0] if len(others) == 1 else ITSELF if found == [ITSELF] else None
