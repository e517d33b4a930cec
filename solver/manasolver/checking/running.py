"""Work out every expectation of many cases, with their boards answered in batches."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from manasolver.batching import batched
from manasolver.boards.cases import OF_BOARDS, Case, Expect
from manasolver.boards.model import Board
from manasolver.checking.comparing import compare, compare_tap, compare_types
from manasolver.checking.results import LEGAL, CaseResult, Check
from manasolver.engine.answers import MANA_TYPES
from manasolver.engine.produce import could_produce_many
from manasolver.errors import InputError

if TYPE_CHECKING:
    from manasolver.steps import Moment, Observation, Trace

BATCH_CASES = 400
_STEP_WEIGHT = 20
"""A step takes as long as this many plain cases, so that results keep coming at a steady rate."""


class _Query(NamedTuple):
    """An expectation that a board alone answers."""

    step: int | None
    key: str
    subject: str
    expected: Any
    board: Board


class _Played(NamedTuple):
    board: Board
    trace: "Trace | None"
    entries: list[Check | _Query]


def check_case(case: Case) -> CaseResult:
    """Take a case's steps and compare each expectation. Raises `InputError` for a bad step."""
    result = _check_batch([case])[0]
    if isinstance(result, InputError):
        raise result
    return result


def check_cases(cases: Iterable[Case | InputError]) -> Iterator[CaseResult | InputError]:
    """Check many cases, lazily and in order. A bad one gives its error in place of a result."""
    for batch in batched(cases, BATCH_CASES, _weight):
        yield from _check_batch(batch)


def _weight(case: Case | InputError) -> int:
    return 1 + (_STEP_WEIGHT * len(case.steps) if isinstance(case, Case) else 0)


def _check_batch(cases: Sequence[Case | InputError]) -> list[CaseResult | InputError]:
    played = [case if isinstance(case, InputError) else _play(case) for case in cases]
    queries = [
        entry
        for each in played
        if isinstance(each, _Played)
        for entry in each.entries
        if isinstance(entry, _Query)
    ]
    answered = {
        "could_produce": _check_types([each for each in queries if each.key == "could_produce"]),
        "tap": _check_taps([each for each in queries if each.key == "tap"]),
    }
    return [
        each
        if isinstance(each, InputError)
        else CaseResult(
            each.board,
            tuple(
                next(answered[entry.key]) if isinstance(entry, _Query) else entry
                for entry in each.entries
            ),
            each.trace,
        )
        for each in played
    ]


def _check_types(queries: Sequence[_Query]) -> Iterator[Check]:
    boards = {id(query.board): query.board for query in queries}
    answers = {
        key: {permanent.id: permanent for permanent in answer.permanents}
        for key, answer in zip(boards, could_produce_many(boards.values()), strict=True)
    }
    for query in queries:
        yield compare_types(query.step, query.expected, answers[id(query.board)][query.subject])


def _check_taps(queries: Sequence[_Query]) -> Iterator[Check]:
    from manasolver.tapping import tap_many

    answers = tap_many((query.board, query.subject) for query in queries)
    for query, answer in zip(queries, answers, strict=True):
        yield compare_tap(query.step, query.expected, answer)


def _expectations(expect: Expect) -> Iterator[tuple[str, str, Any]]:
    """Each key of `expect`, with a subject as the case writes it and its value."""
    for key in expect.__struct_fields__:
        for subject, expected in getattr(expect, key).items():
            if isinstance(subject, tuple):
                subject = ".".join(str(part) for part in subject if part is not None)
            yield key, subject, expected


def _play(case: Case) -> _Played | InputError:
    expectations = list(_expectations(case.expect))
    if not case.steps and all(key in OF_BOARDS for key, _, _ in expectations):
        return _Played(case.board, None, [_Query(None, *each, case.board) for each in expectations])

    from manasolver.steps import play

    try:
        trace = play(case)
    except InputError as error:
        return InputError(error.cause, error.place or case.board.place)
    entries: list[Check | _Query] = []
    for number, (step, moment) in enumerate(zip(case.steps, trace.moments[1:], strict=True), 1):
        entries.append(
            compare(
                number,
                LEGAL,
                f"{step.action}: {step.subject}",
                step.legal,
                "unsupported" if moment.verdict == "unsupported" else moment.verdict == "legal",
                (moment.reason,) if moment.reason else (),
                (moment.rule,) if moment.rule else (),
            )
        )
        entries += _observed(number, step.expect, moment)
    return _Played(case.board, trace, [*entries, *_observed(None, case.expect, trace.moments[-1])])


def _observed(step: int | None, expect: Expect, moment: "Moment") -> Iterator[Check | _Query]:
    for key, subject, expected in _expectations(expect):
        seen = moment.observations[key, subject]
        if key in OF_BOARDS and not (seen.missing or seen.absent):
            yield _Query(step, key, subject, expected, moment.board)
        else:
            notes = seen.missing or ((seen.note,) if seen.note else ())
            yield compare(step, key, subject, expected, _value(key, seen), notes)


def _value(key: str, seen: "Observation") -> Any:
    """What was observed, typed as `Expect` has it."""
    if seen.missing:
        return "unsupported"
    if seen.absent:
        return None
    if isinstance(seen.value, dict):
        order = MANA_TYPES if key == "mana_pool" else sorted(seen.value)
        return tuple((name, seen.value[name]) for name in order if seen.value.get(name))
    return seen.value
