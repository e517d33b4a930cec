"""Forge's game-state text and puzzle files, as its GameState class reads them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from manasolver.boards import entries, limits, traits
from manasolver.boards.documents import Document
from manasolver.boards.forge_cards import read_forge_card
from manasolver.boards.scope import Scope
from manasolver.boards.values import Fault, Path
from manasolver.cards.card import Card
from manasolver.cards.vocabulary import MARKS, STATS, names
from manasolver.errors import InputError
from manasolver.text import hint, quoted

_PLAYER_KEY = re.compile(r"(human|ai|p[0-9])(?:cardsin)?(.*)")
_ZONES = names("battlefield, hand, graveyard, exile, command")
_READ = _ZONES + names("life, landsplayed, counters, speed, precast")
_HARMLESS = names("""
    library, sideboard, manapool, persistentmana, putonstack, landsplayedlastturn, numringtemptedyou
    """)
_GLOBAL = names("activeplayer, activephase, activephaseadvance, turn, removesummoningsickness")
_FLAGS = {
    "Tapped": "tapped",
    "FaceDown": "face_down",
    "PhasedOut": "phased_out",
    "IsToken": "token",
    "SummonSick": "summoning_sick",
}
_CHOICES = {"ChosenType": "type", "ChosenType2": "second_type", "NamedCard": "name"}


class _Line(NamedTuple):
    text: str
    number: int


class _Placed(NamedTuple):
    card: Card
    modifiers: dict[str, str]
    seat: int
    zone: str
    line: int
    id: str


def read_forge(content: str, name: str) -> Document:
    """The position as a board's data. Raises `InputError` for what a board cannot state."""
    return _State(content, name).document()


class _State:
    def __init__(self, content: str, name: str) -> None:
        self.name = name
        self.title: str | None = None
        self.settings: dict[str, _Line] = {}
        self.values: dict[tuple[int, str], _Line] = {}
        self.names: dict[int, str] = {}
        self.lines: dict[Path, int] = {}
        self._read_lines(content)
        for seat in range(max([1, *self.names]) + 1):
            self.names.setdefault(seat, f"p{seat}")
        self.players: dict[int, dict[str, Any]] = {seat: {} for seat in sorted(self.names)}
        self.placed = list(self._cards())
        self.numbered = {
            each.modifiers["Id"]: each for each in self.placed if "Id" in each.modifiers
        }

    @contextmanager
    def _at(self, line: int) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            raise InputError(fault.cause, f"{self.name}:{line}") from fault

    def _read_lines(self, content: str) -> None:
        section = "[state]"
        for number, line in enumerate(map(str.strip, content.split("\n")), 1):
            if not line or line.startswith("#"):
                continue
            if line.startswith("[") and line.endswith("]"):
                section = line.lower()
            elif section == "[metadata]" and line.lower().startswith("name:"):
                self.title = line[5:].strip()
            elif section == "[state]":
                with self._at(number):
                    self._read_line(line, number)
        if not self.names:
            raise InputError("this Forge state has no players", f"{self.name}:1")

    def _read_line(self, line: str, number: int) -> None:
        written, equals, value = line.partition("=")
        key = written.strip().lower()
        if not equals:
            raise Fault(f"expected key=value, but found {quoted(line)}")
        found = _Line(value.strip(), number)
        if key in _GLOBAL or key.startswith("ability"):
            self.settings[key] = found
            return
        prefix, suffix = parts.groups() if (parts := _PLAYER_KEY.fullmatch(key)) else ("p0", "")
        suffix = "battlefield" if suffix == "play" else suffix
        if suffix not in _READ + _HARMLESS:
            known = [*(prefix + each for each in _READ + _HARMLESS), *_GLOBAL]
            raise Fault(f"unknown key {quoted(written)}{hint(key, known)}")
        seat = _seat(prefix)
        self.names.setdefault(seat, prefix)
        earlier = self.values.get((seat, suffix))
        if earlier and earlier.text not in ("", found.text) and suffix in _READ:
            raise Fault(f"duplicate key {quoted(written)}; Forge would drop line {earlier.number}")
        self.values[seat, suffix] = found

    def _listed(self, seat: int, key: str) -> Iterator[_Line]:
        text, number = self.values.get((seat, key), ("", 0))
        listed = [entry.strip() for entry in text.split(";") if entry.strip()]
        if len(listed) > limits.PERMANENTS:
            cause = f"more than the limit of {limits.PERMANENTS:,} cards"
            raise InputError(cause, f"{self.name}:{number}")
        return (_Line(entry, number) for entry in listed)

    def _cards(self) -> Iterator[_Placed]:
        scope = Scope(list(self.names.values()))
        for seat in self._turn_order():
            for zone in _ZONES:
                for entry, line in self._listed(seat, zone):
                    with self._at(line):
                        card, modifiers = read_forge_card(entry, zone == "battlefield")
                    given = scope.add(card) if zone == "battlefield" else ""
                    yield _Placed(card, modifiers, seat, zone, line, given)

    def _turn_order(self) -> list[int]:
        active, line = self.settings.get("activeplayer", ("none", 0))
        with self._at(line):
            first = 0 if active.lower() in ("none", "") else _seat(self._player(active))
        return [*range(first, len(self.players)), *range(first)]

    def _player(self, written: str) -> str:
        prefix = written.lower()
        if not re.fullmatch("human|ai|p[0-9]", prefix) or _seat(prefix) not in self.names:
            raise Fault(f"no player is named {quoted(written)}")
        return self.names[_seat(prefix)]

    def _numbered(self, number: str) -> _Placed:
        if number not in self.numbered:
            raise Fault(f"no card has {quoted(f'Id:{number}')}")
        return self.numbered[number]

    def _target(self, written: str) -> str:
        if not written.isdigit():
            return self._player(written)
        if not (found := self._numbered(written)).id:
            raise Fault(f"{found.card.name}, with Id:{written}, is not on the battlefield")
        return found.id

    def _add(self, seat: int, key: str, entry: object, line: int) -> None:
        listed = self.players[seat].setdefault(key, [])
        self.lines["players", self.names[seat], key, len(listed)] = line - 1
        listed.append(entry)

    def document(self) -> Document:
        holders = self._holders()
        exiled: dict[str, list[str]] = {}
        for each in self.placed:
            if id(each) in holders and "FaceDown" not in each.modifiers:
                exiled.setdefault(holders[id(each)], []).append(each.card.name)
        for each in self.placed:
            with self._at(each.line):
                if id(each) not in holders:
                    self._place(each, exiled.get(each.id))
                if "IsCommander" in each.modifiers:
                    owner = self._player(each.modifiers.get("Owner", self.names[each.seat]))
                    self._add(_seat(owner), "commanders", each.card.name, each.line)
        for seat in self.players:
            self._numbers(seat)
            for spell, line in self._listed(seat, "precast"):
                with self._at(line):
                    self._add(seat, "effects", self._precast(spell), line)
        players = {self.names[seat]: self.players[seat] for seat in self._turn_order()}
        return Document(self.name, 1, None, {"title": self.title, "players": players}, self.lines)

    def _holders(self) -> dict[int, str]:
        """The permanent that each exiled card is linked to. Twins are told apart by identity."""
        links = []
        for each in self.placed:
            links.append((self.numbered.get(each.modifiers.get("ExiledWith", "")), each))
            for key in ("Imprinting", "RememberedCards"):
                numbers = each.modifiers.get(key, "").split(",")
                links += [(each, self.numbered[n]) for n in numbers if n in self.numbered]
        return {
            id(card): holder.id
            for holder, card in links
            if holder and holder.id and card.zone == "exile"
        }

    def _place(self, placed: _Placed, exiled: list[str] | None) -> None:
        card, modifiers, seat, zone, line, _ = placed
        if zone == "battlefield":
            self._add(seat, zone, self._permanent(placed) | {"exiled": exiled}, line)
        elif zone != "command":
            # A card exiled face down has no characteristics (406.3a).
            if zone != "exile" or "FaceDown" not in modifiers:
                self._add(seat, zone, card.name, line)
        elif traits.is_token(card):
            if traits.lasting_abilities(card):
                self._add(seat, "effects", card.name, line)
        elif not traits.is_permanent(card) and "IsCommander" not in modifiers:
            raise Fault(f"a board cannot state {card.name} in the command zone")
        if script := modifiers.get("ExecuteScript"):
            self._add(seat, "effects", self._effect(card, script, f"ExecuteScript:{script}"), line)

    def _permanent(self, placed: _Placed) -> dict[str, Any]:
        modifiers = dict(placed.modifiers)
        if self.settings.get("removesummoningsickness", ("",))[0].lower() == "true":
            modifiers.pop("SummonSick", None)
        entry: dict[str, Any] = {"card": placed.card.name, "id": placed.id}
        entry |= {key: True for flag, key in _FLAGS.items() if flag in modifiers}
        entry["marks"] = [flag.lower() for flag in modifiers if flag.lower() in MARKS]
        entry["counters"] = _counters(modifiers.get("Counters", ""))
        entry["chosen"] = {}
        for key, value in modifiers.items():
            if key in _CHOICES:
                entry["chosen"][_CHOICES[key]] = value.replace("^", ",")
            elif key == "ChosenColor":
                entry["chosen"]["color"] = value.split(",")
            elif key == "ClassLevel":
                entry["counters"]["level"] = value
            elif key in ("AttachedTo", "Attaching", "EnchantingPlayer"):
                entry["attached_to"] = self._target(value)
            elif key == "Owner":
                entry["owner"] = self._player(value)
            elif key == "Attacking":
                entry["attacking"] = self.names[(placed.seat + 1) % len(self.players)]
        return entry

    def _numbers(self, seat: int) -> None:
        player = self.players[seat]
        path = ("players", self.names[seat])
        history = player["history"] = {}
        for suffix, key in (("life", "life"), ("landsplayed", "lands_played")):
            if found := self.values.get((seat, suffix)):
                player[key], self.lines[*path, key] = found.text, found.number - 1
        for suffix, prefix in (("counters", ""), ("speed", "speed=")):
            if found := self.values.get((seat, suffix)):
                for kind, number in _counters(prefix + found.text).items():
                    if kind in STATS:
                        history[kind] = number
                        self.lines[*path, "history", kind] = found.number - 1

    def _precast(self, spell: str) -> dict[str, Any]:
        """`Name`, `Name->target`, or a name or an Id with `:script`."""
        source = re.split(":|->", spell)[0]
        script = spell[len(source) :].removeprefix(":")
        source = source.strip().replace("^", ":")
        card = self._numbered(source).card if source.isdigit() else entries.read_card(source, ())
        return self._effect(card, script, f"precast={spell}")

    def _effect(self, card: Card, script: str, written: str) -> dict[str, Any]:
        """Forge counts a card's spell as 0 and its activated abilities from 1, as a board does."""
        ability, _, target = map(str.strip, script.partition("->"))
        lasting = [str(number) for number in traits.lasting_abilities(card)]
        if ability in ("", "0") and lasting and not traits.is_permanent(card):
            ability = ""
        elif ability not in lasting or not traits.is_permanent(card):
            raise Fault(
                f"{quoted(written)} has Forge resolve a script of {card.name}, which might change"
                " the board; write its result in its place"
            )
        return {
            "card": card.name,
            "ability": ability or None,
            "target": self._target(target) if target else None,
        }


def _seat(prefix: str) -> int:
    return int({"human": "0", "ai": "1"}.get(prefix, prefix[1:]))


def _counters(text: str) -> dict[str, str]:
    """`P1P1=2,CHARGE=1`"""
    pairs = (pair.partition("=") for pair in text.lower().split(",") if pair.strip())
    return {kind.strip(): number for kind, _, number in pairs}
