"""A board from lists of names, as `--you` and `--opponent` give them."""

import re
from contextlib import suppress

from manasolver.boards import entries, traits
from manasolver.boards.documents import Document
from manasolver.boards.values import Fault


def board_from_lists(you: str, *opponents: str) -> Document:
    """A board to load, from cards separated by semicolons. Resolved spells become effects."""
    players = {"you": _player(you)}
    for number, cards in enumerate(opponents or [""], 1):
        players["opponent" if number == 1 else f"opponent{number}"] = _player(cards)
    return Document("the command line", value={"players": players})


def _player(cards: str) -> dict[str, list[str]]:
    zones: dict[str, list[str]] = {"battlefield": [], "effects": []}
    for written in filter(None, map(str.strip, re.split("[;\n]", cards))):
        zones["effects" if _is_resolved_spell(written) else "battlefield"].append(written)
    return zones


def _is_resolved_spell(written: str) -> bool:
    # An unknown name is reported when the board is loaded.
    with suppress(Fault):
        card = entries.read_entry(written, (), permanent=True).card
        try:
            entries.permanent_face(card, ())
        except Fault:
            return bool(traits.lasting_abilities(card))
    return False
