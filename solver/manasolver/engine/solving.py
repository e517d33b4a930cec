"""Solve many states in one grounding, and read each permanent's types and causes back."""

import sys
from collections.abc import Sequence
from functools import lru_cache

import clingo
import msgspec

from manasolver.boards.model import Board
from manasolver.cards.card import Card
from manasolver.engine.lean import lean_program
from manasolver.engine.program import SLICED, answer_set, ground_text
from manasolver.engine.questions import Finding
from manasolver.engine.slicing import words_in
from manasolver.engine.state import AS_WRITTEN, Assumption, cards_of, plain_facts, state_facts
from manasolver.errors import SolverError
from manasolver.terms import Term, parse

State = tuple[Board, Assumption]

PERMANENTS_IN_PROCESS = 60_000
"""clingo never frees a symbol, and keeps about a kilobyte for each permanent of a large batch.
Past this many, such batches go to a clingo process of their own, so that memory stays flat."""

_LARGE_BATCH = 1_000
_grounded = 0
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
    for shown in _shown(_text(states, width), sum(sizes)):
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


def _shown(text: str, permanents: int) -> list[int | str]:
    global _grounded
    if permanents >= _LARGE_BATCH:
        _grounded += permanents
        if _grounded > PERMANENTS_IN_PROCESS:
            return [int(atom) if atom.isdigit() else atom for atom in _shown_apart(text)]
    number = clingo.SymbolType.Number
    symbols = answer_set(ground_text(text))
    return [symbol.number if symbol.type is number else str(symbol) for symbol in symbols]


def _shown_apart(text: str) -> list[str]:
    import subprocess

    command = [sys.executable, "-P", "-m", "clingo", SLICED, "--outf=2", "--fast-exit", "-"]
    run = subprocess.run(command, input=text.encode(), capture_output=True, check=False)
    report = None if run.stderr or not run.stdout else msgspec.json.decode(run.stdout)
    if not report or report["Result"] != "SATISFIABLE":
        raise SolverError(f"clingo failed on a batch: {run.stderr.decode(errors='replace')}")
    atoms: list[str] = report["Call"][0]["Witnesses"][0]["Value"]
    return atoms
