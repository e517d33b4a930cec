"""XMage's init.txt: `zone:player:card:count` lines, in groups that are each a board."""

import re
from collections.abc import Iterator
from typing import Any

from manasolver.boards import entries, limits, traits, values
from manasolver.boards.documents import Document
from manasolver.boards.values import Fault, Path
from manasolver.cards import store
from manasolver.cards.card import Card
from manasolver.errors import InputError
from manasolver.text import hint, quoted

_SET_CODE = re.compile(r"^[0-9A-Z]{3,6}-")
_CLASS_WORD = re.compile(r"[A-Z][a-z]*")
_ZONES = {
    "battlefield": "battlefield",
    "token": "battlefield",
    "emblem": "effects",
    "hand": "hand",
    "graveyard": "graveyard",
    "exiled": "exile",
    "commander": "commanders",
}
_HARMLESS = ("library", "sideboard", "outside", "stack")
_PLAYERS = dict.fromkeys(("me", "human", "human 1"), "Human") | dict.fromkeys(
    ("opponent", "opponent 1", "computer", "computer 1", "ai", "ai 1"), "Computer"
)

_Commands = list[tuple[int, str]]


def read_xmage(content: str, name: str) -> Iterator[Document | InputError]:
    """Each group as a board's data, or the error that stands in its place."""
    groups: list[tuple[str | None, int, _Commands]] = [(None, 1, [])]
    for number, line in enumerate(map(str.strip, content.split("\n")), 1):
        if line.startswith("[") and line.endswith("]"):
            groups.append((line[1:-1], number, []))
        elif line and not line.startswith(("#", "//")):
            groups[-1][2].append((number, line))
    named = {f"@{title}": commands for title, _, commands in reversed(groups) if title}
    boards = [group for group in groups if group[2]]
    if not boards:
        yield InputError("expected a board, or lines like battlefield:Human:Forest:1", f"{name}:1")
    for title, start, commands in boards:
        board = _Board(start)
        number = start
        try:
            for count, (number, line) in enumerate(_expanded(commands, named)):
                if count > limits.OTHER_CARDS:
                    raise values.too_many(limits.OTHER_CARDS, "lines")
                board.run(line, number)
        except Fault as fault:
            yield InputError(fault.cause, f"{name}:{number}")
        else:
            yield Document(name, start, None, board.data(title), board.lines)


def _expanded(commands: _Commands, named: dict[str, _Commands]) -> Iterator[tuple[int, str]]:
    """As in XMage, `@group` stands for that group's lines, but not for its own references."""
    for number, line in commands:
        yield from named.get(line, [(number, line)])


class _Board:
    def __init__(self, start: int) -> None:
        self.start = start
        self.players: dict[str, dict[str, list[dict[str, Any]]]] = {}
        self.lines: dict[Path, int] = {}

    def data(self, title: str | None) -> dict[str, Any]:
        """Whoever runs the file goes first, and always has an opponent."""
        players = dict(sorted(self.players.items(), key=lambda pair: pair[0] != "Human"))
        if len(players) < 2:
            players = {"Human": {}} | players
        if len(players) < 2:
            players["Computer"] = {}
        return {"title": title, "players": players}

    def run(self, line: str, number: int) -> None:
        if line.startswith("@"):
            raise Fault(f"{quoted(line)} names no group, or is inside a group that is referred to")
        if line.count(":") < 3:
            raise Fault(f"expected zone:player:card:count, but found {quoted(line)}")
        zone, player, rest = map(str.strip, line.split(":", 2))
        written, _, amount = map(str.strip, rest.rpartition(":"))
        zone, player = zone.lower(), _PLAYERS.get(player.lower(), player)
        count = values.integer(amount, ("count",), 1)
        zones = self.players.setdefault(player, {})
        if zone == "loyalty":
            name = entries.read_card(written, ()).name
            for entry in zones.get("battlefield", []):
                if entry["card"] == name:
                    entry["counters"] = {"loyalty": count}
        elif zone in _ZONES:
            card = _card(zone, written)
            if zone != "emblem" or traits.lasting_abilities(card):
                listed = zones.setdefault(_ZONES[zone], [])
                self.lines["players", player, _ZONES[zone], len(listed)] = number - self.start
                listed.append({"card": card.name, "count": count})
        elif zone == "plane":
            raise Fault("a board cannot state a plane, which might bear on mana")
        elif zone not in _HARMLESS:
            raise Fault(f"unknown zone {quoted(zone)}{hint(zone, [*_ZONES, *_HARMLESS])}")


def _card(zone: str, written: str) -> Card:
    if zone not in ("token", "emblem"):
        return store.lookup(written) or entries.read_card(_SET_CODE.sub("", written), ())
    # These are named by their Java classes, such as ZombieArmyToken.
    card = store.lookup(" ".join(_CLASS_WORD.findall(written)).removesuffix(" Token"), token=True)
    if card is None or not traits.is_token(card):
        raise Fault(f"unknown {zone} class {quoted(written)}")
    return card
