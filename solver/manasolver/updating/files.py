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

from manasolver.cards.folder import Source
from manasolver.compiler.faces import Record
from manasolver.errors import InputError
from manasolver.text import printable, quoted
from manasolver.updating.compiling import compile_records
from manasolver.updating.mtgjson import scryfall_objects
from manasolver.updating.naming import Whole
from manasolver.updating.scryfall import game_records
from manasolver.updating.stream import JsonStream

MOST_CARDS = 200_000
"""Different cards in one file."""

Progress = Callable[[str, int, int | None], None]
"""Takes what is being done, how many bytes are done, and of how many, if that is known."""

_LARGE_FILE = 1_000_000
"""Bytes, from which starting worker processes pays."""
_GZIP = b"\x1f\x8b"
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class CompiledFile(NamedTuple):
    """The different cards of a file, still under their plain names."""

    wholes: list[Whole]
    source: Source
    failures: list[str]
    """The cards that the compiler failed on, each with the fault. Their text counts as unknown."""

    def dated(self, date: str | None) -> "CompiledFile":
        """The same cards, under a date that is known from elsewhere."""
        return self._replace(source=msgspec.structs.replace(self.source, date=date))


def compile_file(path: Path, progress: Progress | None = None) -> CompiledFile:
    """Compile every card of a file, gzipped or not. The first bad one raises `InputError`."""
    name = printable(str(path))
    if name == "-":
        raise InputError("cards are read from a file, not from standard input", name)
    try:
        with path.open("rb") as raw:
            if not raw.seekable():
                raise InputError("cards are read from a file, not from a pipe", name)
            size = path.stat().st_size
            unpacked = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(_GZIP) else raw
            text = io.TextIOWrapper(unpacked, encoding="utf-8-sig")

            def report() -> None:
                if progress:
                    progress("Compiling", raw.tell(), size)

            reader = _Reader(JsonStream(text, name), report)
            wholes, failures = compile_records(reader.read(), parallel=size > _LARGE_FILE)
            raw.seek(0)
            digest = hashlib.file_digest(raw, "sha256").hexdigest()
    except UnicodeDecodeError as error:
        raise InputError("not JSON in UTF-8, plain or gzipped", name) from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"the gzip file is damaged or cut short ({error})", name) from error
    except OSError as error:
        raise InputError(error.strerror or str(error), name) from error
    if not wholes:
        raise InputError("there are no cards in this file", name)
    source = Source(printable(path.name), reader.date or None, digest)
    return CompiledFile(wholes, source, failures)


class _Reader:
    """Walks a file, and gives each different record once."""

    def __init__(self, stream: JsonStream, after_card: Callable[[], None]) -> None:
        self._stream = stream
        self._after_card = after_card
        self._seen: set[bytes] = set()
        """Hashes of the records, so that a card with many printings is compiled once."""
        self.date = ""

    def read(self) -> Iterator[Record]:
        if self._stream.peek() == "{":
            yield from self._first_object()
        while start := self._stream.peek():
            for _ in self._stream.items() if start == "[" else [None]:
                yield from self._add(self._stream.place(), self._stream.value())

    def _first_object(self) -> Iterator[Record]:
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
                    yield from self._add(stream.place(), stream.value())
            elif start == "{":
                for name in stream.members():
                    yield from self._add(stream.place(), stream.value(), mtgjson_name=name)
        if "data" not in members:
            yield from self._add(place, members)
        elif isinstance(meta := members.get("meta"), dict):
            self._note_date(meta.get("date"))

    def _add(self, place: str, value: Any, mtgjson_name: str | None = None) -> Iterator[Record]:
        try:
            for card in [value] if mtgjson_name is None else scryfall_objects(value):
                for record in game_records(card):
                    key = hashlib.sha256(msgspec.json.encode(record)).digest()
                    if key not in self._seen:
                        self._seen.add(key)
                        yield record
                self._note_date(card.get("released_at"))
        except (InputError, UnicodeEncodeError) as error:
            name = mtgjson_name or (value.get("name") if isinstance(value, dict) else None)
            subject = f"{quoted(name)}: " if isinstance(name, str) else ""
            raise InputError(subject + printable(str(error)), place) from error
        self._after_card()
        if len(self._seen) > MOST_CARDS:
            raise InputError(f"the file has over {MOST_CARDS:,} different cards", place)

    def _note_date(self, date: object) -> None:
        if isinstance(date, str) and _DATE.fullmatch(date):
            self.date = max(self.date, date)
