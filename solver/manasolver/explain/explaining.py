"""Answers with their reasons: answer first, then read the reasons from a second solve."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import asdict

from manasolver.batching import batched
from manasolver.boards.model import Board
from manasolver.engine.answers import PermanentAnswer
from manasolver.engine.produce import Judged, verdicts_many
from manasolver.engine.state import AS_WRITTEN, Assumption
from manasolver.explain.absences import absences
from manasolver.explain.citations import READINGS, in_rule_order
from manasolver.explain.evidence import Evidence, gather
from manasolver.explain.model import Account, ExplainedPermanent, Explanation, Reading, Witness
from manasolver.explain.naming import Names, number_of
from manasolver.explain.witnesses import Look, Witnesses

MOST_ACCOUNTS = 12
"""Possibilities that are explained for one permanent."""

_BATCH_PERMANENTS = 2_000

_Possibility = tuple[dict[str, str], tuple[str, ...], Assumption]


def explain_board(board: Board) -> Explanation:
    """What each permanent could produce, with why, why not, and the readings that it rests on."""
    return next(explain_many([board]))


def explain_many(boards: Iterable[Board]) -> Iterator[Explanation]:
    """Explain many boards lazily and in order, with many of them in each grounding."""
    plans = map(_Plan, verdicts_many(boards))
    for batch in batched(plans, _BATCH_PERMANENTS, _Plan.size):
        yield from _explain_batch(batch)


class _Plan:
    """The possibilities to explain for each permanent of a board, and the states that they need."""

    def __init__(self, judged: Judged) -> None:
        self.judged = judged
        self.names = Names(judged.board)
        self.possibilities = [
            self._possibilities(number, answer)
            for number, answer in enumerate(judged.answer.permanents, 1)
        ]
        self.assumptions = list(
            dict.fromkeys(each[2] for listed in self.possibilities for each in listed)
        )

    def size(self) -> int:
        return len(self.assumptions) * len(self.possibilities) + 1

    def _possibilities(self, number: int, answer: PermanentAnswer) -> list[_Possibility]:
        verdict = self.judged.verdicts.get(number)
        if answer.could_produce is not None:
            assumption = verdict.cases[0].assumption if verdict else AS_WRITTEN
            return [(self.names.condition(assumption), answer.could_produce, assumption)]
        assert verdict
        return [
            (case.condition, case.could_produce, judged.assumption)
            for case, judged in zip(answer.cases[:MOST_ACCOUNTS], verdict.cases, strict=False)
        ]


def _explain_batch(plans: Sequence[_Plan]) -> Iterator[Explanation]:
    states = [(plan.judged.board, each) for plan in plans for each in plan.assumptions]
    evidence = iter(gather(states) if states else ())
    for plan in plans:
        tellers = {each: _Teller(next(evidence), plan.names) for each in plan.assumptions}
        permanents = []
        for number, answer in enumerate(plan.judged.answer.permanents, 1):
            accounts = (
                tellers[assumption].account(number, condition, types)
                for condition, types, assumption in plan.possibilities[number - 1]
            )
            permanents.append(_explained(answer, tuple(filter(None, accounts))))
        yield Explanation(tuple(permanents))


def _explained(answer: PermanentAnswer, accounts: tuple[Account, ...]) -> ExplainedPermanent:
    readings = sorted({number for account in accounts for number in account.readings})
    return ExplainedPermanent(
        **asdict(answer),
        accounts=accounts,
        rules=in_rule_order(rule for account in accounts for rule in account.rules),
        readings=tuple(Reading(number, READINGS[number]) for number in readings),
    )


class _Teller:
    """The accounts of one state."""

    def __init__(self, evidence: Evidence, names: Names) -> None:
        self._evidence = evidence
        self._names = names
        self._witnesses = Witnesses(evidence, names)
        self._seen: dict[Look, list[int]] = defaultdict(list)
        for land, look in evidence.each("consulted"):
            self._seen[look].append(land)

    def account(
        self, number: int, condition: dict[str, str], types: tuple[str, ...]
    ) -> Account | None:
        evidence = self._evidence
        why = tuple(filter(None, (self._witnesses.find(number, each) for each in types)))
        if len(why) < len(types):
            return None
        read = sorted(
            {land for look in evidence.of("consults", number) for land in self._seen[look]}
        )
        why_not = tuple(absences(evidence, self._names, number, read))
        cited = [each.rules for witness in why for each in _chain(witness)]
        cited += [each.rules for each in why_not]
        return Account(
            condition,
            types,
            tuple(map(self._names.label, read)),
            why,
            why_not,
            in_rule_order(rule for rules in cited for rule in rules),
            tuple(sorted(number_of(row[0]) for row in evidence.of("rests", number))),
        )


def _chain(witness: Witness) -> Iterator[Witness]:
    yield witness
    for read in witness.reads:
        yield from _chain(read)
