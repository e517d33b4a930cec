"""Exhaustive search over boards with holes. docs/sweeps.md describes it."""

from manasolver.sweeps.clashes import Clash, clashes
from manasolver.sweeps.model import Sweep
from manasolver.sweeps.reading import is_sweep, load_sweep
from manasolver.sweeps.running import Counts, Settings
from manasolver.sweeps.searching import (
    Behaviour,
    Found,
    Summary,
    find,
    representatives,
    summarize_sweep,
    sweep_cases,
)
from manasolver.sweeps.writing import write_sweep

__all__ = [
    "Behaviour",
    "Clash",
    "Counts",
    "Found",
    "Settings",
    "Summary",
    "Sweep",
    "clashes",
    "find",
    "is_sweep",
    "load_sweep",
    "representatives",
    "summarize_sweep",
    "sweep_cases",
    "write_sweep",
]
