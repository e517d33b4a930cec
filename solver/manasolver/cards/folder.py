"""A folder of compiled cards, which is how both the built-in cards and a user's are kept.

`manifest.json` has the format version and the sources. `names.tsv` is a sorted index of every
spelling that finds a card. `cards/*.lp` hold the facts, with an empty line after each card.
"""

import mmap
import os
import zlib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import msgspec

from manasolver.cards.card import Card
from manasolver.cards.names import search_key
from manasolver.errors import InputError
from manasolver.terms import parse, quote

FORMAT = 1

_VOWELS = "aeiou"
_VOLUMES = (
    *(f"cards/{letter}{vowel}.lp" for letter in ascii_lowercase for vowel in _VOWELS),
    "cards/other.lp",
)
_HEADER = "% Compiled from card data; do not edit. docs/facts.md has the vocabulary.\n\n"


class Source(msgspec.Struct, frozen=True):
    """A file that cards were compiled from."""

    name: str
    date: str | None
    """The latest release date among its cards, or the date that the file gives itself."""
    sha256: str


class _Versioned(msgspec.Struct):
    format: int


class _Manifest(_Versioned, omit_defaults=True):
    sources: tuple[Source, ...]
    checksums: dict[str, int] = {}


class Spelling(NamedTuple):
    """A row of the index: `written` finds the card whose unique name is `target`.

    The kind is "card" or "token". Rows of kind "face1", "face2"... list a whole card's faces.
    """

    key: str
    kind: str
    written: str
    target: str


def damaged(cause: object, folder: Path) -> InputError:
    """The error for a data folder that is not as it was written."""
    advice = "move that folder away and run `manasolver cards update` again"
    return InputError(f"the stored cards cannot be read ({cause}); {advice}", str(folder))


def _volume(name: str) -> str:
    """The file for a card, as in an encyclopedia: `se.lp` runs from "Se" to just before "Si"."""
    key = search_key(name)
    first, second = key[:1], key[1:2]
    if not "a" <= first <= "z":
        return _VOLUMES[-1]
    return f"cards/{first}{max(vowel for vowel in _VOWELS if vowel <= max(second, 'a'))}.lp"


class Folder:
    """Reads one folder, and only as much of it as each question needs."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._files: dict[str, bytes] = {}
        content = (path / "manifest.json").read_bytes()
        version = msgspec.json.decode(content, type=_Versioned).format
        if version != FORMAT:
            raise InputError(
                f"the cards are stored in format {version}, and this manasolver reads format "
                f"{FORMAT}; upgrade manasolver, or move that folder away",
                str(path.parent),
            )
        manifest = msgspec.json.decode(content, type=_Manifest)
        self.sources = manifest.sources
        self._checksums = manifest.checksums

    def spellings(self, key: str) -> list[Spelling]:
        """The rows of the index with this search key."""
        index = self._index
        prefix = key.encode(errors="replace") + b"\t"

        def line_at(offset: int) -> bytes:
            return index[index.rfind(b"\n", 0, offset) + 1 : index.find(b"\n", offset) + 1]

        rows = []
        offset = bisect_left(range(len(index)), prefix, key=line_at)
        while (line := line_at(offset)).startswith(prefix):
            rows.append(_read_row(line.decode()[:-1]))
            offset += len(line)
        return rows

    def search_keys(self) -> list[str]:
        """The search key of each row of the index."""
        return [row.partition("\t")[0] for row in self._index[:].decode().splitlines()]

    def card(self, name: str) -> Card | None:
        """The card with exactly this unique name."""
        volume = self._file(_volume(name))
        start = volume.find(f"\n\ncard({quote(name)}).\n".encode())
        if start < 0:
            return None
        return Card(name, volume[start + 2 : volume.find(b"\n\n", start + 2)].decode())

    def cards(self, containing: str = "") -> Iterator[Card]:
        """Every card whose facts hold the given text."""
        wanted = containing.encode()
        for volume in map(self._file, _VOLUMES):
            for facts in volume.decode().split("\n\n")[1:-1] if wanted in volume else ():
                if containing in facts:
                    first = facts.partition("\n")[0]
                    plain = first[len('card("') : -len('").')]
                    yield Card(str(parse(first).arguments[0]) if "\\" in plain else plain, facts)

    @cached_property
    def _index(self) -> mmap.mmap | bytes:
        """The index, mapped so that a search reads only the pages that it touches."""
        if self._checksums:
            return self._file("names.tsv")
        with (self.path / "names.tsv").open("rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def _file(self, name: str) -> bytes:
        if name not in self._files:
            path = self.path / name
            content = path.read_bytes() if path.exists() else b""
            # A lost custom card would otherwise give way to the built-in one, unnoticed.
            if self._checksums and zlib.crc32(content) != self._checksums.get(name, 0):
                raise damaged(f"{name} has changed", self.path.parent)
            self._files[name] = content
        return self._files[name]


def _read_row(line: str) -> Spelling:
    key, kind, written, target = line.split("\t")
    return Spelling(key, kind, written, target or written)


def write_folder(
    path: Path,
    cards: Iterable[Card],
    spellings: Iterable[Spelling],
    sources: Iterable[Source],
    *,
    with_checksums: bool,
) -> None:
    """Write a folder. Its bytes do not depend on the order of the cards or the spellings."""
    volumes: dict[str, list[str]] = defaultdict(lambda: [_HEADER])
    for card in sorted(cards, key=lambda card: (search_key(card.name), card.name)):
        volumes[_volume(card.name)].append(card.facts + "\n\n")
    files = {name: "".join(blocks).encode() for name, blocks in volumes.items()}
    rows = {
        f"{key}\t{kind}\t{written}\t{'' if target == written else target}\n".encode()
        for key, kind, written, target in spellings
    }
    files["names.tsv"] = b"".join(sorted(rows))
    checksums = {name: zlib.crc32(files[name]) for name in files if with_checksums}
    manifest = msgspec.json.encode(_Manifest(FORMAT, tuple(sources), checksums))
    files["manifest.json"] = msgspec.json.format(manifest) + b"\n"
    (path / "cards").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        replace_file(path / name, content)
    for name in set(_VOLUMES) - set(files):
        (path / name).unlink(missing_ok=True)


def replace_file(path: Path, content: bytes) -> None:
    """Write a file so that a reader, even after a power cut, sees all of it or the old one."""
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
