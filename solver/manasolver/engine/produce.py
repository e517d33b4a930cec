"""What each permanent of a board could produce (106.7)."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from manasolver.boards.model import Board
from manasolver.cards.card import Card
from manasolver.engine.answers import TYPES_OF, Answer, PermanentAnswer, Possibility
from manasolver.engine.questions import Finding, Inquiry, Verdict
from manasolver.engine.solving import Solved, State, plan_states, size_of, solve_states
from manasolver.engine.state import AS_WRITTEN, Assumption
from manasolver.errors import InputError

BATCH_PERMANENTS = 24_000
"""About how many permanents are solved at a time. More gains nothing, and costs memory."""

MOST_JOBS = 4
"""By default. Each one takes up to 200 MB."""


class Judged(NamedTuple):
    board: Board
    answer: Answer
    verdicts: dict[int, Verdict[int]]
    """By object number, for the permanents that something open or unmodelled could reach."""


def could_produce(board: Board) -> Answer:
    """The types of mana that each permanent could produce, or why that cannot be said."""
    return next(verdicts_many([board])).answer


def could_produce_many(boards: Iterable[Board], jobs: int | None = None) -> Iterator[Answer]:
    """Answer many boards lazily and in order, with many of them in each grounding.

    Thousands of boards are shared among `jobs` cores: by default all of them, up to four.
    """
    return (each.answer for each in verdicts_many(boards, jobs))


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
            assert self.first
            self.inquiry.record(assumption, _findings(self.board, self.first.causes, solved))
        else:
            self.first = solved
            self.inquiry = _inquiry(self.board, solved) if solved.causes else None
        wanted = self.inquiry.wanted() if self.inquiry and not self.unsolved else []
        self.unsolved += len(wanted)
        return wanted


def _findings(board: Board, numbers: Iterable[int], solved: Solved) -> dict[int, Finding[int]]:
    """For those that are permanents, and not their twins."""
    size = size_of(board)
    return {number: solved.finding(number) for number in numbers if number <= size}


def _inquiry(board: Board, first: Solved) -> Inquiry[int, int]:
    inquiry: Inquiry[int, int] = Inquiry(board, _findings(board, first.causes, first))
    for number, twins in groupby(first.twins, lambda twin: twin.original):
        if number in first.causes:
            inquiry.foresee(number, {each.assumption: first.finding(each.number) for each in twins})
    return inquiry


_Batch = list[tuple[_Pending, Assumption]]


class _Queue:
    """The states that are waiting to be solved, and the boards that are waiting for them."""

    def __init__(self, boards: Iterable[Board]) -> None:
        self._unread = iter(boards)
        self._pending: deque[_Pending] = deque()
        # The possibilities of one batch's open questions share a later batch's grounding.
        self._states: deque[tuple[_Pending, Assumption]] = deque()
        self.failure: InputError | None = None

    def take(self) -> tuple[_Batch, bool]:
        """The next batch of states, and whether it is full."""
        batch, permanents = [], BATCH_PERMANENTS
        while permanents > 0 and (self._states or self._read()):
            batch.append(self._states.popleft())
            permanents -= size_of(batch[-1][0].board) + 1
        return batch, permanents <= 0

    def _read(self) -> bool:
        try:
            board = next(self._unread, None)
        except InputError as error:
            # The boards before a bad one still get their answers.
            board, self.failure, self._unread = None, error, iter(())
        if board is not None:
            self._pending.append(_Pending(board))
            self._states.append((self._pending[-1], AS_WRITTEN))
        return board is not None

    def record(self, batch: _Batch, results: list[Solved]) -> Iterator[Judged]:
        """Take in a batch's answers, and give the boards that are now finished, in order."""
        for (each, assumption), solved in zip(batch, results, strict=True):
            self._states += [(each, wanted) for wanted in each.record(assumption, solved)]
        while self._pending and not self._pending[0].unsolved:
            done = self._pending.popleft()
            assert done.first
            yield _answer(done.board, done.first, done.inquiry)


def verdicts_many(boards: Iterable[Board], jobs: int | None = 1) -> Iterator[Judged]:
    """`could_produce_many`, with the assumption behind each possibility."""
    queue = _Queue(boards)
    batch, full = queue.take()
    if full and jobs != 1:
        yield from _side_by_side(queue, batch, jobs)
    else:
        while batch:
            yield from queue.record(batch, solve_states(_states(batch)))
            batch, _ = queue.take()
    if queue.failure:
        raise queue.failure


def _side_by_side(queue: _Queue, first: _Batch, jobs: int | None) -> Iterator[Judged]:
    """Threads are enough, since a large batch is grounded in a process of its own."""
    from concurrent.futures import Future, ThreadPoolExecutor

    from manasolver.workers import available_cores

    jobs = jobs or min(available_cores(), MOST_JOBS)
    pool = ThreadPoolExecutor(jobs)
    running: deque[tuple[_Batch, list[Solved], list[Future[None]]]] = deque()

    def start(batch: _Batch) -> None:
        answers, groundings = plan_states(_states(batch))
        running.append((batch, answers, list(map(pool.submit, groundings))))

    try:
        start(first)
        finished: list[Judged] = []
        while True:
            # A batch has several groundings, so some wait while this thread reads and writes.
            while len(running) < jobs and (batch := queue.take()[0]):
                start(batch)
            yield from finished
            if not running:
                return
            batch, answers, futures = running.popleft()
            for future in futures:
                future.result()
            finished = list(queue.record(batch, answers))
    finally:
        pool.shutdown(cancel_futures=True)


def _states(batch: _Batch) -> list[State]:
    return [(each.board, assumption) for each, assumption in batch]


def _answer(board: Board, solved: Solved, inquiry: Inquiry[int, int] | None) -> Judged:
    verdicts = inquiry.verdicts() if inquiry else {}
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
