"""Really tapping a permanent for mana (106.12)."""
