"""Every legal order of the replacement effects on one permanent's mana (616.1)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from manasolver.boards.lookup import find_permanent
from manasolver.boards.model import Board
from manasolver.engine.answers import Status
from manasolver.engine.program import answer_set, ground
from manasolver.engine.questions import Case, Finding, settle
from manasolver.engine.state import Assumption, cards_of, state_facts
from manasolver.errors import InputError
from manasolver.explain.choosing import MOST_EFFECTS, Turn, each_order
from manasolver.explain.counting import count_paths
from manasolver.explain.model import Order, Step
from manasolver.explain.naming import Names, Replacer, mana_of, number_of, start_key
from manasolver.explain.wording import worded_questions
from manasolver.terms import Term, Value, parse

_STARTS_BY_SQUARE = 2_000
"""Starts in one grounding, times the square of the effects, so that the first line comes soon."""


class _Survey(NamedTuple):
    """What there is to order."""

    starts: tuple[tuple[Value, Value], ...]
    """Each an Ability and an Event."""
    effects: tuple[Replacer, ...]


class OrderSet:
    """The orders under one way of settling the board. Iterating streams them, always alike."""

    def __init__(self, names: Names, number: int, case: Case[_Survey]) -> None:
        self.names = names
        self.number = number
        self.assumption = case.assumption
        self.condition = case.condition
        """The `if` of this possibility. Empty where the board leaves nothing open that matters."""
        self._starts, self.effects = case.result
        self._rules = [effect.rule for effect in self.effects]
        self.adds_mana = bool(self._starts)

    def count(self) -> int:
        """How many orders there are, found without listing them."""
        total = count_paths([event for _, event in self._starts], self._rules)
        if total is None:
            cause = "there are too many different replacement effects to count their orders"
            raise InputError(cause, self.names.board.place)
        return total

    def __iter__(self) -> Iterator[Order]:
        size = _STARTS_BY_SQUARE // (len(self._rules) ** 2 + 4) + 1
        for first in range(0, len(self._starts), size):
            yield from self._orders(self._starts[first : first + size])

    def _orders(self, starts: Sequence[tuple[Value, Value]]) -> Iterator[Order]:
        names = self.names
        heads = [
            (names.ability(ability), names.ability_name(ability), mana_of(event))
            for ability, event in starts
        ]
        # A turn is one object for as long as the enumeration lasts, and hashing its terms is slow.
        known: dict[tuple[int, int], Step] = {}
        for start, *turns in each_order([event for _, event in starts], self._rules):
            steps = []
            scale = 1
            for turn in turns:
                scale = turn.scale.after(scale)
                key = id(turn), scale
                steps.append(known.get(key) or known.setdefault(key, self._step(turn, scale)))
            ability, name, mana = heads[start.place]
            yield Order(ability, name, mana, tuple(steps), steps[-1].mana if steps else mana)

    def _step(self, turn: Turn, scale: int) -> Step:
        return self.names.step(self.effects[turn.place], mana_of(turn.event, scale))


class Orders(NamedTuple):
    """What can be said of one permanent's orders. The fields are as in `PermanentAnswer`."""

    id: str
    status: Status
    cases: tuple[OrderSet, ...] = ()
    """One for "ok", and one for each possibility for "depends"."""
    questions: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()

    def obstacle(self) -> str:
        """Why the status is not "ok", as a sentence without its stop."""
        if self.status == "depends":
            return f"the orders of {self.id} depend on {worded_questions(self.questions)}"
        return f"the orders of {self.id} are unsupported: {'; '.join(self.missing)}"


def find_orders(board: Board, permanent: str) -> Orders:
    """The orders of a permanent, given by id or name, or why they cannot be listed."""
    found = find_permanent(board, permanent)
    number = list(board.permanents()).index(found) + 1
    verdict = settle(board, lambda assumed: _survey(board, number, assumed))[number]
    if any(len(case.result.effects) > MOST_EFFECTS for case in verdict.cases):
        missing = f"more than {MOST_EFFECTS} replacement effects cover it"
        return Orders(found.id, "unsupported", missing=(missing,))
    names = Names(board)
    cases = tuple(OrderSet(names, number, case) for case in verdict.cases)
    return Orders(found.id, verdict.status, cases, verdict.questions, verdict.missing)


def orders(board: Board, permanent: str) -> Iterator[Order]:
    """Stream every order. Raises `InputError` where `find_orders` would not say "ok"."""
    return iter(_settled(board, permanent))


def count_orders(board: Board, permanent: str) -> int:
    """How many orders `orders` would give."""
    return _settled(board, permanent).count()


def _settled(board: Board, permanent: str) -> OrderSet:
    found = find_orders(board, permanent)
    if found.status != "ok":
        raise InputError(found.obstacle(), board.place)
    return found.cases[0]


def _survey(
    board: Board, number: int, assumptions: Sequence[Assumption]
) -> list[dict[int, Finding[_Survey]]]:
    facts = "".join(
        f"{state_facts(state, board, assumption)}orders_of({state},{number}).\n"
        for state, assumption in enumerate(assumptions, 1)
    )
    states: list[list[Term]] = [[] for _ in assumptions]
    for symbol in answer_set(ground(facts, cards_of(board), ("orders",))):
        name, (state, *rest) = parse(str(symbol))
        states[number_of(state) - 1].append(Term(name, tuple(rest)))
    return [{number: _finding(atoms)} for atoms in states]


def _finding(atoms: Sequence[Term]) -> Finding[_Survey]:
    starts, effects, causes = [], [], set()
    for atom in atoms:
        match atom:
            case Term("start", (ability, event)):
                starts.append((ability, event))
            case Term("effect", (int(source), ability, rule)):
                effects.append(Replacer(source, ability, rule))
            case Term("cause", (Term() as cause,)):
                causes.add(cause)
    starts.sort(key=lambda start: start_key(*start))
    effects.sort(key=lambda effect: (effect.source, str(effect.ability)))
    return Finding(_Survey(tuple(starts), tuple(effects if starts else ())), frozenset(causes))
