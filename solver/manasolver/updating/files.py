"""Compiling a card file: Scryfall's array, list or JSON Lines, or MTGJSON's AtomicCards."""

import gzip
import hashlib
import io
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from manasolver.cards.card import Card
from manasolver.cards.folder import Source
from manasolver.compiler import compile_card
from manasolver.errors import InputError
from manasolver.text import printable, quoted
from manasolver.updating.mtgjson import scryfall_objects
from manasolver.updating.naming import Whole
from manasolver.updating.scryfall import game_records
from manasolver.updating.stream import JsonStream

MOST_CARDS = 200_000
"""Different cards in one file."""

Progress = Callable[[str, int, int | None], None]
"""Takes what is being done, how many bytes are done, and of how many, if that is known."""

_GZIP = b"\x1f\x8b"
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class CompiledFile(NamedTuple):
    """The different cards of a file, still under their plain names."""

    wholes: list[Whole]
    source: Source


def compile_file(path: Path, progress: Progress | None = None) -> CompiledFile:
    """Compile every card of a file, gzipped or not. The first bad one raises `InputError`."""
    name = printable(str(path))
    try:
        with path.open("rb") as raw:
            if not raw.seekable():
                raise InputError("cards are read from a file, not from a pipe", name)
            size = path.stat().st_size
            unpacked = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(_GZIP) else raw
            text = io.TextIOWrapper(unpacked, encoding="utf-8-sig")
            reader = _Reader(JsonStream(text, name))
            for _ in reader.read():
                if progress:
                    progress("Compiling", raw.tell(), size)
            raw.seek(0)
            digest = hashlib.file_digest(raw, "sha256").hexdigest()
    except UnicodeDecodeError as error:
        raise InputError("not JSON in UTF-8, plain or gzipped", name) from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"the gzip file is damaged or cut short ({error})", name) from error
    except OSError as error:
        raise InputError(error.strerror or str(error), name) from error
    if not reader.wholes:
        raise InputError("there are no cards in this file", name)
    source = Source(printable(path.name), reader.date or None, digest)
    return CompiledFile(list(dict.fromkeys(reader.wholes.values())), source)


class _Reader:
    """Walks a file, pausing after each card."""

    def __init__(self, stream: JsonStream) -> None:
        self._stream = stream
        self.wholes: dict[bytes, Whole] = {}
        """By a hash of the record, so that a card with many printings is compiled once."""
        self.date = ""

    def read(self) -> Iterator[None]:
        if self._stream.peek() == "{":
            yield from self._first_object()
        while start := self._stream.peek():
            for _ in self._stream.items() if start == "[" else [None]:
                self._add(self._stream.place(), self._stream.value())
                yield

    def _first_object(self) -> Iterator[None]:
        """Read a card, or else a wrapper, whose "data" may be too large to read whole."""
        stream = self._stream
        place = stream.place()
        members: dict[str, Any] = {}
        for key in stream.members():
            if key in members:
                raise InputError(f"the key {quoted(key)} is given twice", stream.place())
            if len(members) > 200:
                raise InputError('expected a card, or cards under "data"', place)
            start = stream.peek() if key == "data" else ""
            members[key] = None if start in ("[", "{") else stream.value()
            if start == "[":
                for _ in stream.items():
                    self._add(stream.place(), stream.value())
                    yield
            elif start == "{":
                for name in stream.members():
                    self._add(stream.place(), stream.value(), mtgjson_name=name)
                    yield
        if "data" not in members:
            self._add(place, members)
            yield
        elif isinstance(meta := members.get("meta"), dict):
            self._note_date(meta.get("date"))

    def _add(self, place: str, value: Any, mtgjson_name: str | None = None) -> None:
        try:
            for card in [value] if mtgjson_name is None else scryfall_objects(value):
                for record in game_records(card):
                    key = hashlib.sha256(msgspec.json.encode(record)).digest()
                    if key not in self.wholes:
                        self.wholes[key] = tuple(
                            Card(card.name, card.facts.rstrip()) for card in compile_card(record)
                        )
                self._note_date(card.get("released_at"))
        except (InputError, UnicodeEncodeError) as error:
            name = mtgjson_name or (value.get("name") if isinstance(value, dict) else None)
            subject = f"{quoted(name)}: " if isinstance(name, str) else ""
            raise InputError(subject + printable(str(error)), place) from error
        if len(self.wholes) > MOST_CARDS:
            raise InputError(f"the file has over {MOST_CARDS:,} different cards", place)

    def _note_date(self, date: object) -> None:
        if isinstance(date, str) and _DATE.fullmatch(date):
            self.date = max(self.date, date)
