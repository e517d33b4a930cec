"""How large an input may be. Each limit is far above real use; docs/boards.md lists them."""

PLAYERS = 100
PERMANENTS = 2_000
EFFECTS = 500
OTHER_CARDS = 5_000
STEPS = 1_000
SHORT_LIST = 200
"""Targets, marks, kinds of counter or rule numbers in one place."""

NUMBER = 1_000_000
"""Summed over every permanent, it still fits clingo's 32-bit integers."""
TIMESTAMP = 999_999_999
"""Later ones are kept for objects that steps make."""

NAME = 200
"""Characters in an id, a player's name or any other short text."""
TITLE = 2_000

DEPTH = 30
VALUES = 200_000
"""Values in one YAML document, counting what each alias stands for."""
DOCUMENT = 2_000_000
"""Characters in one board or case."""
ARRAY = 32_000_000
"""Characters in a JSON array of boards, which, unlike a stream, is read whole."""
ARRAY_VALUES = 2_000_000
