"""Subtypes that are newer than cards/vocabulary.py, marked in the text so that it still parses."""

import re
from collections.abc import Iterable, Iterator

from manasolver.cards.vocabulary import PERMANENT_TYPES
from manasolver.compiler.faces import Face, printed_qualities
from manasolver.compiler.lexicon import entries, plurals
from manasolver.terms import Term, term

Subtypes = frozenset[tuple[str, str]]
"""Each new subtype, with the card type that it belongs to."""

_KNOWN = frozenset(word for phrase, _, _ in entries() for word in phrase.split())
_NAME = re.compile(r"[A-Z][a-z]{2,}")
# The capital of a sentence's first word says nothing, so a lower-case word must come before.
_BEFORE_ITS_TYPE = re.compile(rf"(?<=[a-z\d] )({_NAME.pattern}) (creature|land)s?\b")
_BESIDE_ITS_KIND = re.compile(
    rf"\b(?:is an?|are) ({_NAME.pattern}) in addition to \w+ other (creature|land) types"
)
_MARKED = re.compile(rf"(non-)?([a-z]+)_({'|'.join(PERMANENT_TYPES)})(s?)\b")


def on_type_lines(faces: Iterable[Face]) -> Subtypes:
    """The new subtypes that these faces have."""
    return frozenset(
        (name, str(quality.arguments[0]))
        for face in faces
        if any(map(_is_new, face.subtypes))
        for quality in printed_qualities(face)
        if quality.name == "subtype"
        and str(quality.arguments[0]) in PERMANENT_TYPES
        and _is_new(name := str(quality.arguments[1]))
    )


def _is_new(name: str) -> bool:
    return name.lower() not in _KNOWN and bool(_NAME.fullmatch(name))


def _shown_by_position(text: str) -> Iterator[tuple[str, str]]:
    yield from _BEFORE_ITS_TYPE.findall(text)
    if " in addition " in text:
        for found in _BESIDE_ITS_KIND.finditer(text):
            # The singular is plain from "Glaciers", and not from "Marshes" or "Oases".
            if found[0].startswith("is"):
                yield found[1], found[2]
            elif re.search(r"[^eisu]s$", found[1]):
                yield found[1][:-1], found[2]


def spellings(name: str) -> list[str]:
    """A subtype, and then each way that its plural might be written."""
    return [name, *(word.title() for word in plurals(name.lower()))]


def mark(text: str, known: Subtypes) -> str:
    """Write "Glacier" as "Glacier_land", and "Glaciers" as "Glacier_lands"."""
    owners = {name: owner for name, owner in _shown_by_position(text) if _is_new(name)}
    for name, owner in (owners | dict(sorted(known))).items():
        if name[:-2] in text:
            text = re.sub(rf"\b(?:{'|'.join(spellings(name)[1:])})\b", f"{name}_{owner}s", text)
            text = re.sub(rf"(?<!named )\b{name}\b", f"{name}_{owner}", text)
    return text


def read_marked(lower: str, position: int) -> tuple[int, Term] | None:
    """Where a marked subtype at this position ends, and its meaning as a WORD."""
    marked = _MARKED.match(lower, position)
    if not marked:
        return None
    test = term("subtype", Term(marked[3]), marked[2].title())
    if marked[1]:
        return marked.end(), term("word", Term("adjective"), term("non", test))
    return marked.end(), term("word", Term("nouns" if marked[4] else "noun"), test)
