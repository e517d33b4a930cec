"""Really tapping a permanent for mana (106.12)."""

from manasolver.tapping.answers import Outcome, TapAnswer
from manasolver.tapping.asking import activate_for_mana, tap, tap_many

__all__ = ["Outcome", "TapAnswer", "activate_for_mana", "tap", "tap_many"]
