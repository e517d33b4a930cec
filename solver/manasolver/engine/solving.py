"""Solve many states in one grounding, and read each permanent's types and causes back."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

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


def size_of(board: Board) -> int:
    """Its permanents."""
    return sum([len(player.battlefield) for player in board.players])


def solve_states(states: Sequence[State]) -> list[Solved]:
    """Answer each board under its assumption."""
    solved: dict[int, Solved] = {}
    for group in _groups(states):
        solved.update(zip(group, _solve_together([states[place] for place in group]), strict=True))
    return [solved[place] for place in range(len(states))]


def _groups(states: Sequence[State]) -> Iterator[list[int]]:
    """Boards with no continuous effect, and those with one, need far fewer rules than the rest."""
    kinds: tuple[list[int], ...] = ([], [], [])
    for place, (board, _) in enumerate(states):
        kinds[min(count_clauses(_permanents(board)), 2)].append(place)
    rest = kinds[2]
    for kind in kinds[:2]:
        if len(kind) >= _WORTH_A_GROUNDING:
            yield kind
        else:
            rest += kind
    if rest:
        yield rest


def _permanents(board: Board) -> list[Card]:
    return [each.card for player in board.players for each in player.battlefield]


def _solve_together(states: Sequence[State]) -> list[Solved]:
    plain: list[str] = []
    detailed: list[str] = []
    cards: list[list[Card]] = []
    solved: list[Solved] = []
    for state, (board, assumption) in enumerate(states, 1):
        permanents = _permanents(board)
        if assumption is AS_WRITTEN and (facts := plain_facts(state, board)):
            plain.append(facts)
            cards.append(permanents)
        else:
            detailed.append(state_facts(state, board, assumption))
            cards.append(list(cards_of(board)))
        twins: Sequence[Twin] = ()
        if assumption is AS_WRITTEN and any(map(mana_choices, permanents)):
            twins = list(twins_of(board))
            detailed += [twin_facts(state, board, twin) for twin in twins]
        solved.append(Solved(twins[-1].number if twins else len(permanents), twins))
    width = max([len(each.types) for each in solved])
    words = {"numbered/", "state/", "permanent/", *words_in("".join(detailed))}
    facts = "".join([f"numbered({width}).", *plain, *detailed])
    _read(shown_terms(lean_program(facts, words, cards), sum(map(len, cards))), width, solved)
    return solved


def _read(terms: Iterable[int | str], width: int, solved: Sequence[Solved]) -> None:
    for shown in terms:
        if isinstance(shown, int):
            place, bit = divmod(shown, 64)
            solved[place // width - 1].types[place % width] |= bit
            continue
        match _parse(shown):
            case Term("unsettled", (int(state), int(number), Term() as cause)):
                solved[state - 1].causes.setdefault(number, set()).add(cause)
            case Term("controller", (int(state), int(number), int(seat))):
                solved[state - 1].controllers[number] = seat
