"""Answers and truth values as small numbers, which are quick to compare, send and store."""

from collections.abc import Iterable

from manasolver.boards.cases import Unanswered
from manasolver.engine.answers import TYPES_OF, PermanentAnswer

DEPENDS = 64
UNSUPPORTED = 65
"""Any smaller answer has a bit for each type, W first."""

NO, YES = 0, 1
"""A truth value is one of these, `DEPENDS` or `UNSUPPORTED`."""

Answers = tuple[int, ...]
"""For one option: an answer for each permanent that it puts on the board."""

Result = tuple[int, tuple[Answers, ...]]
"""For one board: whether it meets the conditions, and its options' answers."""

Worded = tuple[str, ...] | Unanswered

WORDED: list[Worded] = [*TYPES_OF, "depends", "unsupported"]
"""Each answer as a case's `expect` has it."""

NUMBERS = {worded: number for number, worded in enumerate(WORDED)}


def number_of(answer: PermanentAnswer) -> int:
    return NUMBERS[answer.status if answer.status != "ok" else answer.could_produce or ()]


def is_settled(value: int) -> bool:
    return value < DEPENDS


def agreed(values: Iterable[int]) -> int:
    """The answer or truth value over several possibilities."""
    found = set(values)
    return found.pop() if len(found) == 1 else max(DEPENDS, *found)


def negation(truth: int) -> int:
    return YES - truth if is_settled(truth) else truth
