"""Run clingo on batch after batch in flat memory."""

import sys

import clingo
import msgspec

from manasolver.engine.program import SLICED, answer_set, ground_text
from manasolver.errors import SolverError

PERMANENTS_IN_PROCESS = 60_000
"""clingo never frees a symbol, and keeps about a kilobyte for each permanent of a large batch.
Past this many, such batches go to a clingo process of their own, so that memory stays flat."""

_LARGE_BATCH = 1_000
_grounded = 0


def shown_terms(text: str, permanents: int) -> list[int | str]:
    """What a sliced program about that many permanents shows: numbers, and other terms as text."""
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
