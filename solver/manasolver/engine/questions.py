"""What a board leaves open: try each possibility, and see whether an answer turns on it.

The rules say which choices and timestamps can reach each answer (rules/unsettled.lp). This module
lists the values to try, and compares the results.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice, product
from math import prod
from typing import Generic, NamedTuple, TypeVar

from manasolver.boards.model import Board
from manasolver.cards.card import Card
from manasolver.engine.answers import Status
from manasolver.engine.choices import Choices
from manasolver.engine.objects import Ages, label
from manasolver.engine.state import AS_WRITTEN, Assumption, cards_of
from manasolver.terms import Term, term

MOST_POSSIBILITIES = 1_000
"""For one answer. Past this, its open questions are listed without their results."""

MOST_WORK = 50_000
"""For one board: its possibilities times its objects."""

ORDER = "oldest_first"

OPEN_CAUSES = ("age", "choice")
"""The Causes that are settled by trying each possibility. Any other makes an answer unsupported."""

Key = TypeVar("Key", bound=Hashable)
Result = TypeVar("Result", bound=Hashable)


class Finding(NamedTuple, Generic[Result]):
    """One answer in one state, with the Causes (rules/doubt.lp) that unsettle it."""

    result: Result
    causes: frozenset[Term] = frozenset()


class Case(NamedTuple, Generic[Result]):
    condition: dict[str, str]
    result: Result
    assumption: Assumption
    """Settles the board in that way, for a caller that wants to ask more about it."""


class Verdict(NamedTuple, Generic[Result]):
    """An answer over all possibilities: "ok" has one case, with an empty condition."""

    status: Status
    cases: tuple[Case[Result], ...] = ()
    questions: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()


class Inquiry(Generic[Key, Result]):
    """The search for one board. Solve and `record` what `wanted` lists, until it is empty."""

    def __init__(self, board: Board, first: Mapping[Key, Finding[Result]]) -> None:
        self.board = board
        self._choices = Choices(board)
        self._objects = self._choices.objects
        self._found = {AS_WRITTEN: first}
        self._open = {
            key: _open_causes(finding) for key, finding in first.items() if finding.causes
        }
        self._tried: dict[frozenset[Term], list[Assumption] | None] = {}
        self._work = 0
        self._foreseen: dict[Key, Mapping[Assumption, Finding[Result]]] = {}

    def foresee(self, key: Key, findings: Mapping[Assumption, Finding[Result]]) -> None:
        """Take one answer under every value of some choices, if nothing else leaves it open."""
        choices = next(iter(findings)).choices
        tried = {term("choice", number, Term(name)) for number, name, _ in choices}
        alone = self._found[AS_WRITTEN][key].causes == tried
        if alone and not any(each.causes for each in findings.values()):
            self._foreseen[key] = findings
            del self._open[key]

    def record(self, assumption: Assumption, findings: Mapping[Key, Finding[Result]]) -> None:
        self._found[assumption] = findings

    def wanted(self) -> list[Assumption]:
        """The possibilities that are still to be solved."""
        wanted: dict[Assumption, None] = {}
        for key in sorted(self._open, key=lambda key: len(self._open[key])):
            while assumptions := self._possibilities(self._open[key]):
                if unsolved := [each for each in assumptions if each not in self._found]:
                    wanted.update(dict.fromkeys(unsolved))
                    break
                # Settling one question can bring another into reach.
                raised = (_open_causes(self._found[each][key]) for each in assumptions)
                causes = self._open[key].union(*raised)
                if causes == self._open[key]:
                    break
                self._open[key] = causes
        return list(wanted)

    def verdicts(self) -> dict[Key, Verdict[Result]]:
        """Every answer, once nothing more is wanted."""
        return {key: self.verdict(key) for key in self._found[AS_WRITTEN]}

    def verdict(self, key: Key) -> Verdict[Result]:
        """The answer, once nothing more is wanted."""
        causes = self._open.get(key, frozenset())
        findings = self._foreseen.get(key) or {
            each: self._found[each][key] for each in self._possibilities(causes) or ()
        }
        seen = findings.values() or [self._found[AS_WRITTEN][key]]
        if gaps := {cause for each in seen for cause in each.causes - _open_causes(each)}:
            missing = {describe_gap(cause, cards_of(self.board)) for cause in gaps}
            return Verdict("unsupported", missing=tuple(sorted(missing)))
        if not findings:
            return Verdict("depends", questions=self._named_questions(causes))
        results = {each: found.result for each, found in findings.items()}
        if len(set(results.values())) == 1:
            assumption, result = next(iter(results.items()))
            return Verdict("ok", (Case({}, result, assumption),))
        cases = tuple(
            Case(self._condition(short), results[full], full)
            for short, full in _shortened(results).items()
        )
        return Verdict("depends", cases, tuple(cases[0].condition))

    @cached_property
    def _ages(self) -> Ages:
        return Ages(self._objects)

    def _named_questions(self, causes: Iterable[Term]) -> tuple[str, ...]:
        """The keys that `_condition` would give, for questions with too many possibilities."""
        choices, ages = self._questions(causes)
        names = [self._choice_key(number, choice) for number, choice in choices]
        order_is_open = len(list(islice(self._ages.orders(ages), 2))) > 1
        return (*names, ORDER) if order_is_open else tuple(names)

    @staticmethod
    def _questions(causes: Iterable[Term]) -> tuple[list[tuple[int, str]], list[int]]:
        choices, ages = [], []
        for cause in causes:
            number = cause.arguments[0]
            assert isinstance(number, int)
            if cause.name == "age":
                ages.append(number)
            else:
                choices.append((number, str(cause.arguments[1])))
        return sorted(choices), sorted(ages)

    def _possibilities(self, causes: frozenset[Term]) -> list[Assumption] | None:
        """Every way of settling those causes, or None if there are too many."""
        if causes not in self._tried:
            choices, ages = self._questions(causes)
            orders = list(islice(self._ages.orders(ages), MOST_POSSIBILITIES + 1))
            values = self._choices.options(choices)
            count = len(orders) * prod(map(len, values))
            work = self._work + count * len(self._objects)
            if count == 1 and not choices:
                # Facts as written are already in an order that the board allows.
                self._tried[causes] = [AS_WRITTEN]
            elif count > MOST_POSSIBILITIES or work > MOST_WORK:
                self._tried[causes] = None
            else:
                self._work = work
                # One of the orders is the one that was solved first.
                self._found[Assumption((), self._ages.one_order(ages))] = self._found[AS_WRITTEN]
                self._tried[causes] = [
                    Assumption(picked, order) for picked in product(*values) for order in orders
                ]
        return self._tried[causes]

    def _label(self, number: int) -> str:
        return label(self.board, self._objects, number)

    def _choice_key(self, number: int, choice: str) -> str:
        return f"{self._label(number)}.{choice}"

    def _condition(self, assumption: Assumption) -> dict[str, str]:
        condition = {
            self._choice_key(number, choice): value for number, choice, value in assumption.choices
        }
        if assumption.order:
            condition[ORDER] = " < ".join(map(self._label, assumption.order))
        return condition


def describe_gap(cause: Term, cards: Iterable[Card]) -> str:
    """What is missing, for a Cause of the core that no possibility settles."""
    # Describing cards is slow to import, and most answers never need it.
    from manasolver.cards.describe import describe_unmodelled

    match cause:
        case Term("unknown", (_, Term("", (str(name), int(number))))):
            card = next(card for card in cards if card.name == name)
            return describe_unmodelled(card, number)
        case Term("regrouped", (Term("", (str(name), _)),)):
            return f"which objects {name} applied to as it resolved (611.2c)"
        case Term("open_identity", (str(name),)):
            return f"the color that was chosen for {name} before the game (903.4b)"
        case Term("counter", (_, str(keyword))):
            return f"whether a {keyword} counter is newer than a loss of {keyword} (613.7c)"
        case Term("stolen_aura"):
            return "which control effect is the last, when one of their Auras is taken too (613.8b)"
        case Term("idle_borrower"):
            return "whether permanents that borrow each other's abilities form a loop (613.8a)"
        case Term("too_large"):
            return "an amount or a number of effects is past a limit (docs/rules.md lists them)"
    return str(cause)


def settle(
    board: Board, solve: Callable[[Sequence[Assumption]], Sequence[Mapping[Key, Finding[Result]]]]
) -> dict[Key, Verdict[Result]]:
    """Run an inquiry on one board. `solve` gives the findings under each of some assumptions."""
    first = solve([AS_WRITTEN])[0]
    inquiry = Inquiry(board, first)
    while wanted := inquiry.wanted():
        for assumption, findings in zip(wanted, solve(wanted), strict=True):
            inquiry.record(assumption, findings)
    return inquiry.verdicts()


def _open_causes(finding: Finding[Result]) -> frozenset[Term]:
    return frozenset(cause for cause in finding.causes if cause.name in OPEN_CAUSES)


def _shortened(results: Mapping[Assumption, Result]) -> dict[Assumption, Assumption]:
    """Drop each question that the results do not turn on. Maps a short form to one full form."""
    short = {each: each for each in results}
    first = next(iter(results))
    questions: list[tuple[int, str] | int] = [choice[:2] for choice in first.choices]
    for dropped in [*questions, *first.order]:
        shorter = {full: _without(each, dropped) for full, each in short.items()}
        if len({(shorter[full], result) for full, result in results.items()}) == len(
            set(shorter.values())
        ):
            short = shorter
    shortened: dict[Assumption, Assumption] = {}
    for full, each in short.items():
        shortened.setdefault(each, full)
    return shortened


def _without(assumption: Assumption, dropped: tuple[int, str] | int) -> Assumption:
    return Assumption(
        tuple(choice for choice in assumption.choices if choice[:2] != dropped),
        tuple(number for number in assumption.order if number != dropped),
    )
