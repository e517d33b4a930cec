"""Every result of really tapping a permanent for mana (106.12)."""

from collections.abc import Iterable, Iterator, Sequence

from manasolver.boards.lookup import find_permanent
from manasolver.boards.model import Board
from manasolver.engine.questions import Inquiry, Verdict
from manasolver.engine.state import AS_WRITTEN
from manasolver.tapping.answers import TapAnswer, TapCase
from manasolver.tapping.scenes import Question
from manasolver.tapping.solving import Result, batches, solve
from manasolver.terms import Term

_KEY = 0


def tap(board: Board, permanent: str) -> TapAnswer:
    """Every distinct result of tapping a permanent, which is named by its id or its card.

    Raises `InputError` if the board has no such permanent.
    """
    return next(tap_many([(board, permanent)]))


def tap_many(questions: Iterable[tuple[Board, str]]) -> Iterator[TapAnswer]:
    """`tap` for many boards and permanents, lazily and in order, with many in each grounding."""
    asked = (Question(board, find_permanent(board, name)) for board, name in questions)
    for batch in batches((question, AS_WRITTEN) for question in asked):
        yield from _answer([question for question, _ in batch])


def activate_for_mana(
    board: Board,
    permanent: str,
    ability: Term,
    *,
    x: int | None = None,
    paying: Sequence[str] = (),
    by: str | None = None,
) -> TapAnswer:
    """The results of one activated ability that adds mana, taking it that it can be activated.

    The board is as it was before the cost was paid. `x` and `paying` narrow the ways of paying.
    `by` names the player who activates it, and is its controller if left out.
    """
    seat = next((seat for seat, each in enumerate(board.players, 1) if each.name == by), None)
    return _answer([Question(board, find_permanent(board, permanent), ability, x, paying, seat)])[0]


def _answer(questions: Sequence[Question]) -> list[TapAnswer]:
    firsts = solve([(question, AS_WRITTEN) for question in questions])
    inquiries = [
        Inquiry(question.board, {_KEY: first})
        for question, first in zip(questions, firsts, strict=True)
    ]
    while wanted := [
        (at, each) for at, inquiry in enumerate(inquiries) for each in inquiry.wanted()
    ]:
        asked = ((questions[at], assumption) for at, assumption in wanted)
        findings = (finding for batch in batches(asked) for finding in solve(batch))
        for (at, assumption), finding in zip(wanted, findings, strict=True):
            inquiries[at].record(assumption, {_KEY: finding})
    return [
        _judged(question, first.result, inquiry.verdict(_KEY))
        for question, first, inquiry in zip(questions, firsts, inquiries, strict=True)
    ]


def _judged(question: Question, first: Result, verdict: Verdict[Result]) -> TapAnswer:
    named = (question.permanent.id, question.permanent.card.name)
    notes = tuple(dict.fromkeys(note for case in verdict.cases for note in case.result.notes))
    if verdict.status == "ok":
        result = verdict.cases[0].result
        return TapAnswer(*named, result.tapper, "ok", result.outcomes, result.obstacles, notes)
    return TapAnswer(
        *named,
        first.tapper,
        verdict.status,
        None,
        notes=notes,
        cases=tuple(
            TapCase(case.condition, case.result.outcomes, case.result.obstacles)
            for case in verdict.cases
        ),
        questions=verdict.questions,
        missing=verdict.missing,
    )
