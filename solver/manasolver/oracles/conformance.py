"""Running another engine against oracles."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from manasolver.boards.cases import Case, Expect
from manasolver.boards.model import Board
from manasolver.engine.produce import could_produce
from manasolver.errors import InputError
from manasolver.explain.citations import in_rule_order
from manasolver.oracles.describing import default_title, types_text
from manasolver.oracles.model import Omission, Oracle
from manasolver.oracles.protocol import Engine, Reply
from manasolver.oracles.selection import COULD_PRODUCE, for_engine
from manasolver.oracles.shrinking import shape, shrink
from manasolver.oracles.solving import make_oracles

DEFAULT_TIMEOUT = 10.0

Status = Literal["passed", "failed", "unsupported", "hung", "died", "rubbish"]


class Difference(Struct, frozen=True):
    id: str
    expected: tuple[str, ...]
    answered: tuple[str, ...]

    def __str__(self) -> str:
        expected, answered = types_text(self.expected), types_text(self.answered)
        return f"{self.id} could produce {expected}, but the engine says {answered}"


class Result(Struct, frozen=True, omit_defaults=True):
    """How the engine did on one case."""

    title: str
    rules: tuple[str, ...]
    status: Status
    detail: str = ""
    failure: int | None = None
    """If it failed, the number, from 1, of the `Failure` that it shrank to."""


class Failure(Struct, frozen=True):
    """A smallest board that the engine gets wrong, and the cases that shrank to it."""

    oracle: Oracle
    differences: tuple[Difference, ...]
    titles: list[str]


class Conformance(Struct):
    """How an engine did: a result for each case, and the smallest boards that it fails on."""

    results: list[Result] = []
    failures: list[Failure] = []
    omissions: list[Omission] = []
    """What the engine was not asked."""

    def totals(self) -> Counter[Status]:
        return Counter(result.status for result in self.results)

    def by_rule(self) -> dict[str, Counter[Status]]:
        """The totals over the cases that cite each rule, in the order of the rules."""
        table: dict[str, Counter[Status]] = defaultdict(Counter)
        for result in self.results:
            for rule in result.rules:
                table[rule][result.status] += 1
        return {rule: table[rule] for rule in in_rule_order(table)}


def conform(
    cases: Iterable[Case | InputError],
    command: str,
    *,
    timeout: float = DEFAULT_TIMEOUT,
    interpretations: bool = False,
    on_result: Callable[[Result], None] | None = None,
) -> Conformance:
    """Ask the engine that a shell command starts about each case, and shrink its failures.

    It has `timeout` seconds for a board. What rests on our own readings of the rules is not
    asked unless `interpretations` is set. Raises `InputError` if the command cannot be run.
    """
    with Engine(command, timeout) as engine:
        run = _Run(engine, interpretations)
        for each in for_engine(make_oracles(cases), COULD_PRODUCE, interpretations):
            if isinstance(each, Omission):
                run.report.omissions.append(each)
            else:
                run.report.results.append(run.result(each))
                if on_result:
                    on_result(run.report.results[-1])
    return run.report


class _Run:
    def __init__(self, engine: Engine, interpretations: bool) -> None:
        self.report = Conformance()
        self._engine = engine
        self._interpretations = interpretations
        self._wrong_on: dict[Board, tuple[Difference, ...]] = {}
        self._numbers: dict[tuple[str, ...], int] = {}

    def result(self, oracle: Oracle) -> Result:
        title, case = oracle.title, oracle.case
        reply = self._engine.ask(case.board)
        if reply.kind != "answer":
            return Result(title, case.rules, reply.kind, reply.detail)
        differences = _differences(case.expect, reply)
        if not differences:
            return Result(title, case.rules, "passed")
        number = self._merge(oracle, differences)
        return Result(title, case.rules, "failed", "; ".join(map(str, differences)), number)

    def _merge(self, oracle: Oracle, differences: tuple[Difference, ...]) -> int:
        board = shrink(oracle.case.board, lambda board: bool(self._faults(board)))
        failures = self.report.failures
        number = self._numbers.setdefault(shape(board), len(failures) + 1)
        if number > len(failures):
            # The whole board's faults are its own if we cannot answer it, or the engine wavers.
            if faults := self._faults(board):
                smallest = _oracle(replace(board, title=default_title(board)), faults)
                failures.append(Failure(smallest, faults, []))
            else:
                failures.append(Failure(oracle, differences, []))
        failures[number - 1].titles.append(oracle.title)
        return number

    def _faults(self, board: Board) -> tuple[Difference, ...]:
        """Where the engine is wrong about any permanent of a board."""
        if board not in self._wrong_on:
            self._wrong_on[board] = self._compare(board)
        return self._wrong_on[board]

    def _compare(self, board: Board) -> tuple[Difference, ...]:
        answers = could_produce(board).permanents
        known = {each.id: each.could_produce for each in answers if each.could_produce is not None}
        if not known or (reply := self._engine.ask(board)).kind != "answer":
            return ()
        return tuple(
            each
            for each in _differences(Expect(could_produce=dict(known)), reply)
            if self._interpretations or not _oracle(board, (each,)).interpretations
        )


def _differences(expect: Expect, reply: Reply) -> tuple[Difference, ...]:
    return tuple(
        Difference(name, tuple(types), answered)
        for name, types in expect.could_produce.items()
        if (answered := reply.could_produce.get(name, ())) != types
    )


def _oracle(board: Board, differences: tuple[Difference, ...]) -> Oracle:
    expect = Expect(could_produce={each.id: each.expected for each in differences})
    (oracle,) = make_oracles([Case(board, expect=expect)])
    assert isinstance(oracle, Oracle)
    return oracle
