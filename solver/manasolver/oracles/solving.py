"""Turning cases into oracles: their answers filled in or confirmed, and the grounds for them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from msgspec.structs import replace

from manasolver.batching import batched
from manasolver.boards.cases import Case, Expect
from manasolver.boards.writing import mana_data
from manasolver.checking import check_cases
from manasolver.checking.results import CaseResult, Check
from manasolver.checking.wording import check_lines
from manasolver.errors import InputError
from manasolver.explain.citations import READINGS, in_rule_order
from manasolver.explain.explaining import explain_many
from manasolver.explain.model import ExplainedPermanent, Explanation, Witness
from manasolver.explain.wording import symbols
from manasolver.oracles.describing import default_title
from manasolver.oracles.model import Omission, Oracle, asserts_anything
from manasolver.report.terminal import reason_lines

_BATCH = 200


def make_oracles(cases: Iterable[Case | InputError]) -> Iterator[Oracle | Omission]:
    """An oracle for each case, lazily and in order, after whatever must be said about it.

    A case that expects nothing is given what each permanent could produce. One that is bad, or
    that the solver contradicts, gives only an `Omission`.
    """
    for batch in batched(cases, _BATCH):
        yield from _solve(batch)


def _solve(batch: list[Case | InputError]) -> Iterator[Oracle | Omission]:
    results = list(check_cases(map(_with_questions, batch)))
    # Each moment that is asked about is explained once, and all of them in one grounding.
    boards = {
        id(board): board
        for result in results
        if isinstance(result, CaseResult)
        for check in result.checks
        if check.key == "could_produce" and (board := result.board_at(check.step))
    }
    explanations = dict(zip(boards, explain_many(boards.values()), strict=True))
    for case, result in zip(batch, results, strict=True):
        if isinstance(result, InputError):
            yield Omission("bad input", result.place, result.cause)
        elif isinstance(case, Case):
            yield from _oracle(case, result, explanations)


def _with_questions(case: Case | InputError) -> Case | InputError:
    if isinstance(case, InputError) or asserts_anything(case):
        return case
    board = case.board
    if case.steps:
        from manasolver.steps import play

        try:
            board = play(case).moments[-1].board
        except InputError as error:
            return InputError(error.cause, error.place or board.place)
    return replace(case, expect=Expect(could_produce={each.id: () for each in board.permanents()}))


def _oracle(
    case: Case, result: CaseResult, explanations: dict[int, Explanation]
) -> Iterator[Oracle | Omission]:
    title = case.title or default_title(case.board)
    stated = result.checks
    if not asserts_anything(case):
        stated = tuple(check for check in result.checks if check.key != "could_produce")
        filled = [check for check in result.checks if check.key == "could_produce"]
        case = replace(case, expect=Expect({check.subject: check.actual for check in filled}))
        for check in filled:
            if isinstance(check.actual, str):
                cause = "; ".join([f"{check.subject}: {check.actual}", *check.notes])
                yield Omission("unanswered", title, cause)
    if wrong := [_line(check) for check in stated if check.status == "fail"]:
        yield Omission("contradicted", title, f"the solver disagrees: {'; '.join(wrong)}")
        return
    unconfirmed = tuple(_line(check) for check in stated if check.status != "pass")
    for line in unconfirmed:
        yield Omission("unanswered", title, f"taken as stated, but not confirmed: {line}")
    grounds = _Grounds(result, explanations)
    rules = in_rule_order((*case.rules, *grounds.rules))
    yield Oracle(
        replace(case, board=replace(case.board, title=title), rules=rules),
        tuple(READINGS[number] for number in sorted(grounds.readings)),
        grounds.witnesses,
        grounds.reasons,
        unconfirmed,
        result.trace,
    )


def _line(check: Check) -> str:
    return "; ".join(map(str.strip, check_lines(check)))


class _Applied(Protocol):
    """A replacement effect in an order, from `explain` or from `tap`."""

    @property
    def card(self) -> str: ...

    @property
    def choice(self) -> str | None: ...


class _Grounds:
    """What the answers of one case rest on."""

    def __init__(self, result: CaseResult, explanations: dict[int, Explanation]) -> None:
        self.rules: set[str] = set()
        self.readings: set[int] = set()
        self.witnesses: dict[str, dict[str, tuple[str, ...]]] = {}
        self.reasons: dict[str, tuple[str, ...]] = {}
        if result.trace:
            self._add_trace(result)
        for check in result.checks:
            self.rules.update(check.rules)
            label = check.subject + ("" if check.step is None else f" after step {check.step}")
            if check.key == "could_produce":
                explanation = explanations[id(result.board_at(check.step))]
                # A permanent that has left can be expected to be "unsupported".
                for permanent in explanation.permanents:
                    if permanent.id == check.subject:
                        self._add_types(label, permanent)
            elif check.key == "tap" and isinstance(check.actual, tuple):
                self._add_tap(f"tapping {label}", result, check)
            elif check.notes and check.key != "legal":
                self.reasons[label] = self.reasons.get(label, ()) + check.notes

    def _add_trace(self, result: CaseResult) -> None:
        from manasolver.steps import render_trace

        assert result.trace is not None
        lines = [line for moment in result.trace.moments for line in moment.lines]
        self.rules.update(line.rule for line in lines if line.rule)
        self.readings.update(line.reading for line in lines if line.reading)
        if len(result.trace.moments) > 1:
            self.reasons["the steps"] = tuple(render_trace(result.trace))

    def _add_types(self, label: str, permanent: ExplainedPermanent) -> None:
        self.rules.update(permanent.rules)
        self.readings.update(reading.number for reading in permanent.readings)
        self.reasons[label] = tuple(reason_lines(permanent))
        if permanent.status == "ok" and (witnesses := permanent.accounts[0].why):
            self.witnesses[label] = {each.type: _witness_order(each) for each in witnesses}

    def _add_tap(self, label: str, result: CaseResult, check: Check) -> None:
        from manasolver.tapping import tap

        answer = tap(result.board_at(check.step), check.subject)
        outcomes = answer.cases[0].outcomes if answer.outcomes is None else answer.outcomes
        orders = self.witnesses[label] = {}
        reasons = list(check.notes)
        for outcome in sorted(outcomes, key=lambda each: len(each.readings)):
            if (total := _total(outcome.mana)) not in orders:
                orders[total] = _order(outcome.order)
                self.readings.update(outcome.readings)
                stages = [f"it would add {_total(outcome.starts_with)}"]
                stages += [f"{each.card} makes that {_total(each.mana)}" for each in outcome.order]
                stages += [
                    f"{each.card} triggers and adds {_total(each.mana)}"
                    for each in outcome.triggers
                    if each.mana
                ]
                reasons.append(f"{total}: {', then '.join(stages)} ({', '.join(outcome.rules)})")
        self.reasons[label] = tuple(reasons)


def _witness_order(witness: Witness) -> tuple[str, ...]:
    """The effects on the lands that it reads, the farthest first, and then its own."""
    chain = {(witness.id, witness.type): witness}
    waiting = list(witness.reads)
    while waiting:
        read = waiting.pop()
        if (read.id, read.type) not in chain:
            chain[read.id, read.type] = read
            waiting += read.reads
    return tuple(
        effect if each is witness else f"{effect} on {each.id}"
        for each in reversed(chain.values())
        for effect in _order(each.order)
    )


def _order(order: Sequence[_Applied]) -> tuple[str, ...]:
    return tuple(each.card + (f" ({each.choice})" if each.choice else "") for each in order)


def _total(mana: dict[str, int]) -> str:
    written = mana_data(tuple(mana.items()))
    return written if isinstance(written, str) else symbols(mana)
