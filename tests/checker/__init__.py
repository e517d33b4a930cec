"""A brute-force second opinion that shares no code, facts or card text with the solver.

It takes plain board mappings whose cards are in its own table, with counts written out.
"""

from tests.checker.produce import could_produce
from tests.checker.tapping import tap
from tests.checker.worlds import CARDS

__all__ = ["CARDS", "could_produce", "tap"]
