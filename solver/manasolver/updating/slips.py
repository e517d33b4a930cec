"""Slips in a hand-written card that would otherwise compile, to the wrong card."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

from manasolver.cards.vocabulary import BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES, SUPERTYPES
from manasolver.errors import InputError
from manasolver.text import quoted

_COST = re.compile(r"(\{[^{}]+\}|[ /])*")
_DASH = re.compile(r"[\u2014\u2013]| -+ ")
# Old and joke cards really have the last few.
_TYPE_WORDS = {*CARD_TYPES, *SUPERTYPES, "token", "emblem", "tribal", "hero", "summon"}
_SUBTYPES = {name.lower(): name for names in SUBTYPES.values() for name in names}


def check_keys(keys: Collection[str], known: Collection[str]) -> None:
    """Refuse a key that is a slip for a missing one. Other unknown keys are harmless."""
    for key in keys:
        if key not in known:
            for meant in _keys_like(key, tuple(known)):
                if meant not in keys:
                    raise InputError(f"unknown key {quoted(key)}; did you mean {quoted(meant)}?")


@lru_cache(maxsize=1024)
def _keys_like(key: str, known: tuple[str, ...]) -> list[str]:
    plain = key.lower().replace(" ", "_")
    return _one_slip_from(plain, known) or [each for each in known if each.endswith("_" + plain)]


def _one_slip_from(word: str, known: Iterable[str]) -> list[str]:
    return sorted(each for each in known if OSA.distance(word, each.lower(), score_cutoff=1) <= 1)


def check_cost(cost: str) -> None:
    """Refuse a cost such as "2G", which would leave the card without its color."""
    if not _COST.fullmatch(cost):
        raise InputError(f"write the mana cost {quoted(cost)} with braces, as in {{2}}{{G}}")


@lru_cache(maxsize=8192)
def check_type_line(line: str) -> None:
    """Refuse a misspelt card type or basic land type, and a subtype with no dash before it."""
    types, subtypes = (*_DASH.split(line, maxsplit=1), "")[:2]
    words = types.lower().split()
    for word in words:
        if word in _TYPE_WORDS:
            continue
        if meant := _one_slip_from(word, _TYPE_WORDS):
            raise InputError(f"unknown type {quoted(word)}; did you mean {quoted(meant[0])}?")
        stray = word in _SUBTYPES or word.partition("-")[0] in _TYPE_WORDS
        if stray and not subtypes and "summon" not in words:
            raise InputError(f'write the type line {quoted(line)} as "Types - Subtypes"')
    for word in subtypes.split():
        meant = _one_slip_from(word.lower(), BASIC_LAND_TYPES) if "land" in words else []
        spelling = _SUBTYPES.get(word.lower(), meant[0] if meant else word)
        if spelling != word and (word.islower() or "land" in words):
            raise InputError(f"unknown subtype {quoted(word)}; did you mean {quoted(spelling)}?")
