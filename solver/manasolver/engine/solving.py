"""Solve many states in one grounding, and read each permanent's types and causes back."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from manasolver.batching import batched
from manasolver.boards.model import Board
from manasolver.cards.card import Card
from manasolver.engine.lean import count_clauses, lean_program
from manasolver.engine.questions import Finding
from manasolver.engine.running import shown_terms
from manasolver.engine.state import AS_WRITTEN, Assumption, cards_of, plain_facts, state_facts
from manasolver.engine.statements import words_in
from manasolver.engine.twins import Twin, mana_choices, twin_facts, twins_of
from manasolver.terms import Term, parse

State = tuple[Board, Assumption]

_WORTH_A_GROUNDING = 700
"""Boards of one kind."""
_MOST_OBJECTS = 30_000
"""In one grounding, twins included."""

_parse = lru_cache(maxsize=4096)(parse)


class Solved:
    """The answer for one state, by object number."""

    __slots__ = ("causes", "controllers", "twins", "types")

    def __init__(self, objects: int, twins: Sequence[Twin]) -> None:
        self.types = [0] * (objects + 1)
        """A bit for each type, W first."""
        self.causes: dict[int, set[Term]] = {}
        self.controllers: dict[int, int] = {}
        """Where an effect has taken control."""
        self.twins = twins

    def finding(self, number: int) -> Finding[int]:
        return Finding(self.types[number], frozenset(self.causes.get(number, ())))


class _Task(NamedTuple):
    board: Board
    assumption: Assumption
    permanents: list[Card]
    solved: Solved


def size_of(board: Board) -> int:
    """Its permanents."""
    return sum([len(player.battlefield) for player in board.players])


def solve_states(states: Sequence[State]) -> list[Solved]:
    """Answer each board under its assumption."""
    answers, groundings = plan_states(states)
    for grounding in groundings:
        grounding()
    return answers


def plan_states(states: Sequence[State]) -> tuple[list[Solved], list[Callable[[], None]]]:
    """A blank answer for each state, and the groundings that fill them in, in any order."""
    tasks = [_task(board, assumption) for board, assumption in states]
    return [task.solved for task in tasks], [
        partial(_solve_together, batch)
        for group in _groups(tasks)
        for batch in batched(group, _MOST_OBJECTS, lambda task: len(task.solved.types))
    ]


def _task(board: Board, assumption: Assumption) -> _Task:
    permanents = [each.card for player in board.players for each in player.battlefield]
    may_have_twins = assumption is AS_WRITTEN and any(map(mana_choices, permanents))
    twins = tuple(twins_of(board)) if may_have_twins else ()
    solved = Solved(twins[-1].number if twins else len(permanents), twins)
    return _Task(board, assumption, permanents, solved)


def _groups(tasks: list[_Task]) -> Iterator[list[_Task]]:
    """Boards with no continuous effect, and those with one, need far fewer rules than the rest."""
    if len(tasks) < _WORTH_A_GROUNDING:
        yield tasks
        return
    kinds: tuple[list[_Task], ...] = ([], [], [])
    for task in tasks:
        kinds[min(count_clauses(task.permanents), 2)].append(task)
    rest = kinds[2]
    for kind in kinds[:2]:
        if len(kind) >= _WORTH_A_GROUNDING:
            yield kind
        else:
            rest += kind
    yield rest


def _solve_together(tasks: Sequence[_Task]) -> None:
    plain: list[str] = []
    detailed: list[str] = []
    cards: list[list[Card]] = []
    # Objects are numbered right through the batch, and this gives each one's state.
    owners: list[tuple[Solved, int]] = []
    for state, (board, assumption, permanents, solved) in enumerate(tasks, 1):
        plain.append(f"numbered({state},{len(owners)}).")
        owners += [(solved, len(owners))] * len(solved.types)
        if assumption is AS_WRITTEN and (facts := plain_facts(state, board)):
            plain.append(facts)
            cards.append(permanents)
        else:
            detailed.append(state_facts(state, board, assumption))
            cards.append(list(cards_of(board)))
        detailed += [twin_facts(state, board, twin) for twin in solved.twins]
    words = {"numbered/", "state/", "permanent/", *words_in("".join(detailed))}
    program = lean_program("".join(plain + detailed), words, cards)
    for shown in shown_terms(program, len(owners)):
        if isinstance(shown, int):
            solved, first = owners[shown >> 6]
            solved.types[(shown >> 6) - first] |= shown & 63
            continue
        match _parse(shown):
            case Term("unsettled", (int(state), int(number), Term() as cause)):
                tasks[state - 1].solved.causes.setdefault(number, set()).add(cause)
            case Term("controller", (int(state), int(number), int(seat))):
                tasks[state - 1].solved.controllers[number] = seat
