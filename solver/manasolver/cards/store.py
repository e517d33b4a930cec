"""Finding cards by name, among the user's own and then the built-in ones."""

import os
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import msgspec

from manasolver.cards.card import Card
from manasolver.cards.folder import Folder, Source, Spelling, damaged
from manasolver.cards.names import fold, search_key
from manasolver.cards.wording import listed
from manasolver.errors import InputError
from manasolver.resources import FACTS
from manasolver.terms import quote
from manasolver.text import quoted

RULES_DATE = "2026-08-07"
CURRENT = "current"
"""The file in the user's data folder that names the store in force."""

LONGEST_NAME = 300
_SUGGESTIONS = 3


class UnknownCardError(InputError):
    """No card, or no single card, has the name."""


class Provenance(msgspec.Struct, frozen=True):
    """What answers rest on."""

    rules_date: str
    """The edition of the Comprehensive Rules."""
    sources: tuple[Source, ...]
    """The files behind the built-in cards, then those of the user's updates, oldest first."""

    @property
    def cards_date(self) -> str:
        """The ISO date of the newest card data."""
        return max(source.date or "" for source in self.sources)


def find_card(name: str, *, token: bool = False, permanent: bool = False) -> Card:
    """The card, face or token with this name, however it is typed.

    A card beats a token of the same name, unless `token` is set, or `permanent` is set and the
    card is an instant or a sorcery. Raises `UnknownCardError`, with the nearest names.
    """
    return lookup(name, token=token, permanent=permanent) or _refuse(name)


@lru_cache(maxsize=100_000)
def lookup(name: str, *, token: bool = False, permanent: bool = False) -> Card | None:
    """As `find_card`, but None for an unknown name."""
    rows = _matches(name)
    cards = [row.target for row in rows if row.kind == "card"]
    tokens = [row.target for row in rows if row.kind == "token"]
    if permanent and cards and has_type(_load(cards[0]), "instant", "sorcery"):
        token = True
    found = (tokens or cards) if token else (cards or tokens)
    return _load(found[0]) if len(found) == 1 else None


def all_cards(containing: str = "") -> Iterator[Card]:
    """Every face and token, or only those whose facts hold the given text."""
    *overlays, built_in = folders()
    own = {fold(card.name): card for folder in overlays for card in folder.cards()}
    yield from (card for card in built_in.cards(containing) if fold(card.name) not in own)
    yield from (card for card in own.values() if containing in card.facts)


def faces(card: Card) -> list[Card]:
    """Every face of the whole card, front first."""
    for atom in card.atoms("face_of"):
        whole = str(atom.arguments[1])
        return [
            _load(row.target)
            for row in sorted(_rows(search_key(whole), whole), key=lambda row: row.kind)
            if row.kind.startswith("face")
        ] or [card]
    return [card]


def off_the_battlefield(card: Card) -> Card:
    """The card as it is in a hand, graveyard or exile: its front, or both halves (709.4)."""
    wholes = [str(atom.arguments[1]) for atom in card.atoms("face_of")]
    return find_card(wholes[0]) if wholes else card


def has_type(card: Card, *types: str) -> bool:
    """Whether one of these card types, such as "land", is printed on the card."""
    return any(f"\nprinted({quote(card.name)},type({each}))" in card.facts for each in types)


def provenance() -> Provenance:
    """The edition of the rules, and the date and hash of each file that cards came from."""
    sources = tuple(source for folder in reversed(folders()) for source in folder.sources)
    return Provenance(RULES_DATE, sources)


def data_folder() -> Path:
    """Where `cards update` writes: `MANASOLVER_HOME`, or the platform's folder for user data."""
    if home := os.environ.get("MANASOLVER_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("manasolver", appauthor=False)


@cache
def folders() -> tuple[Folder, ...]:
    """The user's store, if there is one, and then the built-in one."""
    pointer = data_folder() / CURRENT
    try:
        if not pointer.exists():
            return (Folder(FACTS),)
        own = Folder(pointer.with_name(pointer.read_text(encoding="utf-8").strip()))
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise damaged(error, pointer.parent) from error
    return own, Folder(FACTS)


def reload() -> None:
    """Forget what has been read, so that the next lookup sees an update."""
    for cached in (folders, lookup, _load, _search_keys):
        cached.cache_clear()


def _rows(key: str, written: str | None = None) -> list[Spelling]:
    """The index's rows for a key. A spelling in the user's store hides the built-in one."""
    rows: list[Spelling] = []
    for folder in folders():
        hidden = {(row.kind, fold(row.written)) for row in rows}
        rows += [
            row for row in folder.spellings(key) if (row.kind, fold(row.written)) not in hidden
        ]
    return [row for row in rows if written in (None, row.written)]


def _matches(name: str) -> list[Spelling]:
    """The rows that fit best: those with the same punctuation, if there are any."""
    if len(name) > LONGEST_NAME:
        return []
    rows = [row for row in _rows(search_key(name)) if row.kind in ("card", "token")]
    folded = fold(name)
    best = [row for row in rows if fold(row.written) == folded] or rows
    return list({row.target: row for row in best}.values())


@cache
def _load(name: str) -> Card:
    for folder in folders():
        if card := folder.card(name):
            return card
    raise damaged(f"the facts of {quote(name)} are missing", folders()[0].path.parent)


def _refuse(name: str) -> Card:
    shown = quoted(name)
    if rows := _matches(name):
        raise UnknownCardError(f"{shown} could be {_either([row.target for row in rows])}")
    nearest = _nearest(search_key(name[:LONGEST_NAME]))
    advice = f"; did you mean {_either(nearest)}?" if nearest else ""
    raise UnknownCardError(f"unknown card {shown}{advice}")


def _either(names: list[str]) -> str:
    return listed([f'"{name}"' for name in names], "or")


@cache
def _search_keys() -> tuple[list[str], list[str]]:
    """Every search key, sorted; and every one written backwards, sorted."""
    keys = list(dict.fromkeys(key for folder in folders() for key in folder.search_keys()))
    return sorted(keys), sorted(key[::-1] for key in keys)


def _starting(prefix: str, keys: list[str]) -> list[str]:
    return keys[bisect_left(keys, prefix) : bisect_left(keys, prefix + "\U0010ffff")]


def _nearest(key: str) -> list[str]:
    """The names most like a key, where one that it shortens ("Fellwar") counts as close."""
    from rapidfuzz import fuzz, process

    # A slip rarely spoils both ends of a name, so a batch of bad names need not scan every card.
    forwards, backwards = _search_keys()
    endings = [each[::-1] for each in _starting(key[::-1][:3], backwards)]
    candidates = _starting(key[:2], forwards) + endings
    close = process.extract(
        key, candidates, scorer=fuzz.ratio, limit=2 * _SUGGESTIONS, score_cutoff=65
    )
    scores = dict.fromkeys(_starting(key + " ", forwards)[:_SUGGESTIONS], 85.0)
    scores |= {near: max(score, scores.get(near, 0)) for near, score, _ in close}
    ranked = sorted(scores, key=lambda near: -scores[near])
    names = (_rows(near)[0].written for near in ranked if scores[near] >= scores[ranked[0]] - 15)
    return list(dict.fromkeys(name.removesuffix(" Token") for name in names))[:_SUGGESTIONS]
