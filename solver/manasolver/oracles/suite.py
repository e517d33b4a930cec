"""Choosing the conformance suite: for each thing to cover, the smallest case that covers it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from manasolver.batching import batched
from manasolver.boards.cases import Case, Expect
from manasolver.boards.model import Board
from manasolver.checking import check_cases
from manasolver.checking.results import CaseResult
from manasolver.errors import SolverError
from manasolver.explain.explaining import explain_many
from manasolver.oracles import candidates
from manasolver.oracles.candidates import READER, SUBJECT
from manasolver.oracles.coverage import Goal, goals, order_matters
from manasolver.oracles.model import Oracle
from manasolver.oracles.solving import make_oracles
from manasolver.tapping import tap_many
from manasolver.workers import ordered_map

MOST_CASES = 300
MOST_OBJECTS = 6

_AT_A_TIME = 12
"""Boards solved together in a search that stops at its first good one."""


def choose_suite(seeds: Iterable[Case]) -> list[Case]:
    """Small cases that cover every `Goal` that the cards, or one of the seed cases, can reach.

    The cards give each replacement effect, each pair of them and each reader. The seeds reach the
    rules that need counters, copies, layers and so on. Their own answers are not used.
    """
    cases = [case for found in ordered_map(pair_cases, candidates.pairs()) for case in found]
    cases += [case for boards in candidates.singles() for case in _single_cases(boards)]
    cases += [_asking(each, [READER]) for each in candidates.with_readers(candidates.bare_land())]
    cases += [_asking(each, [SUBJECT]) for each in candidates.unchosen()]
    for seed in (each for each in seeds if not each.steps):
        cases.append(_asking(seed.board, seed.expect.could_produce, seed.expect.tap))
        cases.append(_asking(seed.board, [each.id for each in seed.board.permanents()]))
    # What engines are not tested on by default comes last, and before it what needs `tap`.
    oracles = sorted(
        _oracles(cases),
        key=lambda each: (
            bool(each.interpretations),
            bool(each.case.expect.tap),
            _size(each.case.board),
        ),
    )
    explanations = explain_many(each.case.board for each in oracles)
    reached = list(map(goals, oracles, explanations))
    chosen = _cover([{goal for goal in each if goal.kind != "mix"} for each in reached], {})
    if len(chosen) > MOST_CASES:
        raise SolverError(f"the suite needs {len(chosen)} cases, which is more than {MOST_CASES}")
    # The room that is left goes to rules that act together.
    chosen = dict(list(_cover(reached, chosen).items())[:MOST_CASES])
    return [
        replace(oracles[index].case, notes={"covers": sorted(map(str, chosen[index]))})
        for index in sorted(chosen)
    ]


def _cover(reached: Sequence[set[Goal]], chosen: dict[int, set[Goal]]) -> dict[int, set[Goal]]:
    """Add, in order, the index of each case that reaches a new goal, with those goals."""
    covered = set[Goal]().union(*(reached[index] for index in chosen))
    chosen = dict(chosen)
    for index, each in enumerate(reached):
        if fresh := each - covered:
            chosen[index] = fresh
            covered |= fresh
    return chosen


def pair_cases(boards: Sequence[Board]) -> list[Case]:
    """The first boards on which two effects fail to commute: for types, and for amounts."""
    cases = []
    amounts_settled = False
    for batch in batched(boards, _AT_A_TIME):
        for board, answer in zip(batch, tap_many((each, SUBJECT) for each in batch), strict=True):
            # This is far quicker than listing the orders, and rules out most boards.
            outcomes = answer.outcomes or ()
            if len(outcomes) < 2 or all(len(each.order) < 2 for each in outcomes):
                continue
            clash = order_matters(board, SUBJECT)
            if not clash or (amounts_settled and not clash.for_types):
                continue
            if candidates.has_legal_targets(board):
                case = _asking(board, [SUBJECT], [] if clash.for_types else [SUBJECT])
                cases.append(case)
                is_ruled = any(not each.interpretations for each in _oracles([case]))
                if is_ruled and clash.for_types:
                    return cases
                amounts_settled |= is_ruled
    return cases


def _single_cases(boards: Sequence[Board]) -> Iterator[Case]:
    """The first board on which an effect changes the mana, and then each reader beside it."""
    for board, answer in zip(boards, tap_many((each, SUBJECT) for each in boards), strict=True):
        changed = [each for each in answer.outcomes or () if each.produced != each.starts_with]
        retyped = any(each.produced.keys() != each.starts_with.keys() for each in changed)
        if changed and candidates.has_legal_targets(board):
            yield _asking(board, [SUBJECT], [] if retyped else [SUBJECT])
            if retyped:
                yield from (_asking(each, [READER]) for each in candidates.with_readers(board))
                return


def _asking(board: Board, could_produce: Iterable[str], tap: Iterable[str] = ()) -> Case:
    """A case with empty answers. Whatever is tapped is also asked what it could produce."""
    return Case(
        board, expect=Expect(dict.fromkeys((*could_produce, *tap), ()), dict.fromkeys(tap, ()))
    )


def _oracles(cases: Sequence[Case]) -> Iterator[Oracle]:
    """Those that are small and fully answered, with the solver's answers."""
    small = [each for each in cases if each.expect and _size(each.board) <= MOST_OBJECTS]
    answered = []
    for result in check_cases(small):
        if isinstance(result, CaseResult):
            tables: dict[str, Any] = {}
            for check in result.checks:
                tables.setdefault(check.key, {})[check.subject] = check.actual
            if all(isinstance(check.actual, tuple) for check in result.checks):
                answered.append(Case(result.board, expect=Expect(**tables)))
    return (each for each in make_oracles(answered) if isinstance(each, Oracle))


def _size(board: Board) -> int:
    return sum(len(player.battlefield) + len(player.effects) for player in board.players)
