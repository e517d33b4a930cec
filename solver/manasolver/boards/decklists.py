"""Decklists as Moxfield, Arena and their like export them."""

import os
import re

from manasolver.boards.entries import read_entry
from manasolver.boards.files import file_name, open_text, whole_text
from manasolver.boards.values import Fault
from manasolver.cards.card import Card
from manasolver.errors import InputError

_HEADING = re.compile(
    r"(?://\s*)?(about|deck|main ?(?:deck|board)?|commanders?|companion|side ?board|maybe ?board"
    r"|considering|tokens|stickers|attractions|lands?|creatures?|artifacts?|enchantments?"
    r"|planeswalkers?|battles?|instants?|sorcery|sorceries|spells|other)\s*(?:\(\d+\))?\s*:?",
    re.IGNORECASE,
)


def read_decklist(path: str | os.PathLike[str]) -> list[Card]:
    """The distinct cards of a decklist in order, sideboard included. Raises `InputError`."""
    name = file_name(path)
    with open_text(path) as stream:
        lines = whole_text("", stream, name).split("\n")
    cards: dict[Card, None] = {}
    about = False
    for number, line in enumerate(map(str.strip, lines), 1):
        if heading := _HEADING.fullmatch(line):
            about = heading[1].casefold() == "about"
        elif line and not line.startswith(("#", "//")) and not (about and line[:5] == "Name "):
            try:
                cards[read_entry(line.removeprefix("SB:"), ()).card] = None
            except Fault as fault:
                raise InputError(fault.cause, f"{name}:{number}") from fault
    if not cards:
        raise InputError("the decklist has no cards", f"{name}:1")
    return list(cards)
