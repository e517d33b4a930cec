"""Mana and possibilities in words, so that every command writes them alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from manasolver.cards.wording import listed
from manasolver.engine.answers import MANA_TYPES
from manasolver.engine.questions import ORDER

_LONGEST_RUN = 5
"""The most mana of one type that is written as a run of symbols."""


def symbols(mana: Mapping[str, int]) -> str:
    """Such as "{B}{B}" or "no mana", or "12 {B} + 1 {C}" where a run would be hard to count."""
    if max(mana.values(), default=0) <= _LONGEST_RUN:
        return "".join(f"{{{name}}}" * amount for name, amount in mana.items()) or "no mana"
    return " + ".join(f"{amount:,} {{{name}}}" for name, amount in mana.items())


def either(types: Iterable[str]) -> str:
    """Such as "{B}, {G} or {C}", in the usual order."""
    found = set(types)
    return listed([f"{{{name}}}" for name in MANA_TYPES if name in found], "or")


def tallied(names: Iterable[str]) -> str:
    """Such as "Contamination and 3 Mana Reflection"."""
    counts = Counter(names).items()
    return listed([name if copies == 1 else f"{copies} {name}" for name, copies in counts])


def worded_condition(condition: Mapping[str, str]) -> str:
    """The `if` of a possibility, as a clause."""
    return listed(
        [
            f"the order from oldest is {value}" if key == ORDER else f"{key} is {value}"
            for key, value in condition.items()
        ]
    )


def worded_questions(questions: Iterable[str]) -> str:
    """What a board leaves open, as a list of nouns."""
    return listed(["the timestamps" if each == ORDER else each for each in questions])


def gap_lines(questions: Sequence[str], missing: Sequence[str]) -> Iterator[str]:
    """What an answer that lists no possibilities leaves open, or what is not modelled."""
    if questions:
        yield f"too many possibilities to list; the board leaves open {worded_questions(questions)}"
    yield from (f"missing: {each}" for each in missing)
