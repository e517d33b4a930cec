"""Compiling many card records, on several cores, so that no one card can spoil the rest."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from manasolver.batching import batched
from manasolver.cards.card import Card
from manasolver.compiler import compile_card, subtypes_of
from manasolver.compiler.faces import Record
from manasolver.compiler.subtypes import Subtypes, spellings
from manasolver.updating.naming import Whole
from manasolver.workers import available_cores, ordered_map

_BATCH = 250
_MOST_WORKERS = 4
"""The one process that reads the file cannot feed more."""


class _Compiled(NamedTuple):
    whole: Whole
    subtypes: Subtypes
    doubtful: Record | None
    """Its record, if something in it was not understood."""
    failure: str = ""


def compile_records(records: Iterable[Record], *, parallel: bool) -> tuple[list[Whole], list[str]]:
    """The different cards, and a note on each one that the compiler failed on."""
    jobs = min(available_cores(), _MOST_WORKERS) if parallel else 1
    batches = ordered_map(_compile_batch, batched(records, _BATCH), jobs)
    compiled = list(_sharing_subtypes([one for batch in batches for one in batch]))
    wholes = dict.fromkeys(one.whole for one in compiled)
    return list(wholes), list(dict.fromkeys(one.failure for one in compiled if one.failure))


def _compile_batch(records: list[Record]) -> list[_Compiled]:
    return [_compile(record) for record in records]


def _compile(record: Record, known: Subtypes = frozenset()) -> _Compiled:
    failure = ""
    try:
        cards = compile_card(record, known)
    except Exception as error:
        failure = f"{record['name']} ({type(error).__name__})"
        cards = compile_card(_without_text(record))
    whole = tuple(Card(card.name, card.facts.rstrip()) for card in cards)
    is_doubtful = any(card.has("unmodelled") for card in cards)
    return _Compiled(whole, subtypes_of(record), record if is_doubtful else None, failure)


def _without_text(record: Record) -> Record:
    bare = {key: value for key, value in record.items() if key != "oracle_text"}
    if faces := record.get("card_faces"):
        bare["card_faces"] = [_without_text(face) for face in faces]
    return bare


def _sharing_subtypes(compiled: list[_Compiled]) -> Iterator[_Compiled]:
    """Read again the cards that may name a new subtype of another card."""
    subtypes = sorted({subtype for one in compiled for subtype in one.subtypes})
    named = {word: subtype for subtype in subtypes for word in spellings(subtype[0])}
    for one in compiled:
        words = re.findall(r"[A-Z][a-z]+", str(one.doubtful or ""))
        known = frozenset(named[word] for word in words if word in named)
        yield _compile(one.doubtful, known) if one.doubtful and known else one
