"""Solve many states in one grounding, and read each permanent's types and causes back."""

from collections.abc import Sequence
from functools import lru_cache

from manasolver.boards.model import Board
from manasolver.cards.card import Card
from manasolver.engine.lean import lean_program
from manasolver.engine.questions import Finding
from manasolver.engine.running import shown_terms
from manasolver.engine.state import AS_WRITTEN, Assumption, cards_of, plain_facts, state_facts
from manasolver.engine.statements import words_in
from manasolver.terms import Term, parse

State = tuple[Board, Assumption]

_parse = lru_cache(maxsize=4096)(parse)


class Solved:
    """The answer for one state, by object number."""

    __slots__ = ("causes", "controllers", "types")

    def __init__(self, permanents: int) -> None:
        self.types = [0] * (permanents + 1)
        """A bit for each type, W first."""
        self.causes: dict[int, set[Term]] = {}
        self.controllers: dict[int, int] = {}
        """Where an effect has taken control."""

    def findings(self) -> dict[int, Finding[int]]:
        return {
            number: Finding(bits, frozenset(self.causes.get(number, ())))
            for number, bits in enumerate(self.types)
        }


def size_of(board: Board) -> int:
    """Its permanents."""
    return sum([len(player.battlefield) for player in board.players])


def solve_states(states: Sequence[State]) -> list[Solved]:
    """Answer each board under its assumption."""
    sizes = [size_of(board) for board, _ in states]
    width = max(sizes) + 1
    solved = list(map(Solved, sizes))
    for shown in shown_terms(_text(states, width), sum(sizes)):
        if isinstance(shown, int):
            place, bit = divmod(shown, 64)
            solved[place // width - 1].types[place % width] |= bit
            continue
        match _parse(shown):
            case Term("unsettled", (int(state), int(number), Term() as cause)):
                solved[state - 1].causes.setdefault(number, set()).add(cause)
            case Term("controller", (int(state), int(number), int(seat))):
                solved[state - 1].controllers[number] = seat
    return solved


def _text(states: Sequence[State], width: int) -> str:
    plain: list[str] = []
    detailed: list[str] = []
    cards: list[Card] = []
    for state, (board, assumption) in enumerate(states, 1):
        if assumption is AS_WRITTEN and (facts := plain_facts(state, board)):
            plain.append(facts)
            cards += [each.card for player in board.players for each in player.battlefield]
        else:
            detailed.append(state_facts(state, board, assumption))
            cards += cards_of(board)
    words = {"numbered/", "state/", "permanent/", *words_in("".join(detailed))}
    facts = "".join([f"numbered({width}).", *plain, *detailed])
    return lean_program(facts, words, cards, one_state=len(states) == 1)
