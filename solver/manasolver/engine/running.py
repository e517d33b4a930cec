"""Run clingo on batch after batch in flat memory."""

import os
import sys

import clingo

from manasolver.engine.program import SLICED, answer_set, ground_text
from manasolver.errors import SolverError, WorkerLostError

# clingo never frees a symbol, and slows down as they pile up. So a large batch gets a clingo
# process of its own, and so does a middling one once this process has grounded its share.
_LARGE_BATCH = 2_500
_MIDDLING_BATCH = 300
PERMANENTS_IN_PROCESS = 30_000

# Grounding is bound by memory access, so huge pages and a deep cache of freed blocks each save a
# tenth. Only glibc reads this.
_MALLOC = ("hugetlb=1", "top_pad=33554432", "tcache_count=65535")
_TUNING = {"GLIBC_TUNABLES": ":".join(f"glibc.malloc.{each}" for each in _MALLOC)}
_BUFFERED = {"PYTHONUNBUFFERED": ""}
"""Containers often set this, and clingo would then make two system calls for each atom."""
_OPTIONS = (SLICED, "--verbose=0", "--out-ifs=\\n", "--single-shot", "--fast-exit")
_KILLED = 9
_grounded = 0


def shown_terms(text: str, permanents: int) -> list[int | str]:
    """What a sliced program about that many permanents shows: numbers, and other terms as text."""
    global _grounded
    if permanents >= _MIDDLING_BATCH:
        if permanents >= _LARGE_BATCH or _grounded >= PERMANENTS_IN_PROCESS:
            return [int(atom) if atom.isdigit() else atom for atom in _shown_apart(text) if atom]
        _grounded += permanents
    number = clingo.SymbolType.Number
    symbols = answer_set(ground_text(text))
    return [symbol.number if symbol.type is number else str(symbol) for symbol in symbols]


def _shown_apart(text: str) -> list[str]:
    import subprocess

    command = [sys.executable, "-P", "-m", "clingo", *_OPTIONS, "-"]
    run = subprocess.run(
        command,
        input=text.encode(),
        capture_output=True,
        check=False,
        env=_TUNING | dict(os.environ) | _BUFFERED,
    )
    if run.returncode == -_KILLED:
        raise WorkerLostError("a clingo process was killed, perhaps for lack of memory")
    *atoms, result = run.stdout.decode().replace("\r\n", "\n").rstrip().split("\n")
    if run.stderr or result != "SATISFIABLE":
        raise SolverError(f"clingo failed on a batch: {run.stderr.decode(errors='replace')}")
    return atoms
