"""What each permanent of a board could produce (106.7)."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from manasolver.boards.model import Board
from manasolver.cards.card import Card
from manasolver.engine.answers import TYPES_OF, Answer, PermanentAnswer, Possibility
from manasolver.engine.questions import Inquiry, Verdict
from manasolver.engine.solving import Solved, size_of, solve_states
from manasolver.engine.state import AS_WRITTEN, Assumption
from manasolver.errors import InputError

BATCH_PERMANENTS = 24_000
"""About how many permanents share one grounding. More gains nothing, and costs memory."""


class Judged(NamedTuple):
    board: Board
    answer: Answer
    verdicts: dict[int, Verdict[int]]
    """By object number, for the permanents that something open or unmodelled could reach."""


def could_produce(board: Board) -> Answer:
    """The types of mana that each permanent could produce, or why that cannot be said."""
    return next(verdicts_many([board])).answer


def could_produce_many(boards: Iterable[Board]) -> Iterator[Answer]:
    """Answer many boards lazily and in order, with many of them in each grounding."""
    return (each.answer for each in verdicts_many(boards))


class _Pending:
    """A board whose states are not all solved yet."""

    __slots__ = ("board", "first", "inquiry", "unsolved")

    def __init__(self, board: Board) -> None:
        self.board = board
        self.first: Solved | None = None
        self.inquiry: Inquiry[int, int] | None = None
        self.unsolved = 1

    def record(self, assumption: Assumption, solved: Solved) -> list[Assumption]:
        """Take in one state's answer, and say which further states are needed."""
        self.unsolved -= 1
        if self.inquiry:
            self.inquiry.record(assumption, solved.findings())
        else:
            self.first = solved
            self.inquiry = Inquiry(self.board, solved.findings()) if solved.causes else None
        wanted = self.inquiry.wanted() if self.inquiry and not self.unsolved else []
        self.unsolved += len(wanted)
        return wanted


def verdicts_many(boards: Iterable[Board]) -> Iterator[Judged]:
    """`could_produce_many`, with the assumption behind each possibility."""
    unread = iter(boards)
    pending: deque[_Pending] = deque()
    # The possibilities of one batch's open questions share the next batch's grounding.
    follow_ups: deque[tuple[_Pending, Assumption]] = deque()
    failure: Exception | None = None
    while True:
        batch, size = [], 0
        while size < BATCH_PERMANENTS:
            if not follow_ups:
                try:
                    pending.append(_Pending(next(unread)))
                except StopIteration:
                    break
                except InputError as error:
                    # The boards before a bad one still get their answers.
                    failure, unread = error, iter(())
                    break
                follow_ups.append((pending[-1], AS_WRITTEN))
            batch.append(follow_ups.popleft())
            size += size_of(batch[-1][0].board) + 1
        if not batch:
            break
        results = solve_states([(each.board, assumption) for each, assumption in batch])
        for (each, assumption), solved in zip(batch, results, strict=True):
            follow_ups += [(each, wanted) for wanted in each.record(assumption, solved)]
        while pending and not pending[0].unsolved:
            done = pending.popleft()
            assert done.first
            yield _answer(done.board, done.first, done.inquiry)
    if failure:
        raise failure


def _answer(board: Board, solved: Solved, inquiry: Inquiry[int, int] | None) -> Judged:
    verdicts = {number: inquiry.verdict(number) for number in solved.causes} if inquiry else {}
    answers = []
    number = 0
    for player in board.players:
        for permanent in player.battlefield:
            number += 1
            seat = solved.controllers.get(number)
            controller = board.players[seat - 1].name if seat else player.name
            if number in verdicts:
                answer = _unsettled_answer(
                    permanent.id, permanent.card, controller, verdicts[number]
                )
            else:
                types = TYPES_OF[solved.types[number]]
                answer = PermanentAnswer(permanent.id, permanent.card.name, controller, "ok", types)
            answers.append(answer)
    return Judged(board, Answer(tuple(answers)), verdicts)


def _unsettled_answer(
    name: str, card: Card, controller: str, verdict: Verdict[int]
) -> PermanentAnswer:
    if verdict.status == "ok":
        return PermanentAnswer(name, card.name, controller, "ok", TYPES_OF[verdict.cases[0].result])
    cases = tuple(Possibility(case.condition, TYPES_OF[case.result]) for case in verdict.cases)
    return PermanentAnswer(
        name, card.name, controller, verdict.status, None, cases, verdict.questions, verdict.missing
    )
