"""An entry of a list of cards, as people and deck builders write it."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from msgspec import Struct

from manasolver.boards import limits, traits, values
from manasolver.boards.model import Permanent
from manasolver.boards.values import CommaList, Fault, Path
from manasolver.cards import store
from manasolver.cards.card import Card
from manasolver.errors import InputError
from manasolver.text import quoted

PERMANENT_KEYS = dict.fromkeys((*Permanent.__struct_fields__, "count"))
EFFECT_KEYS = dict.fromkeys(("card", "chosen", "target", "ability", "timestamp", "count"))
_ANY_KEY = PERMANENT_KEYS | EFFECT_KEYS

_COUNT_BEFORE = re.compile(r"([0-9]{1,30}) ?[xX\u00d7]? (.+)")
_COUNT_AFTER = re.compile(r"(.+) \(?[xX\u00d7] ?([0-9]{1,30})\)?")
# What deck builders add. It is narrow, so that "Forest (tapped)" or "Forest (3)" is not misread.
_PRINTING = re.compile(
    r"""[ ](
        \(\w{2,6}\)[ ][^\s\d]*\d\S*                  # a set and a collector number
      | [(\[](?![xX]?\d+[)\]])(\w{3}|[A-Z\d]{4,5})[)\]]  # a set alone
      | \*\w\*                                       # a foil
    )
    ([ ]\*\w+\*|[ ]\[[^\]]*\]|[ ]\^[^^]*\^)*([ ]\#.*)?$  # categories, labels and tags
    """,
    re.VERBOSE,
)
_MOST_COMMAS = 3


class Entry(Struct, frozen=True):
    """One line of a list of cards."""

    card: Card
    count: int = 1
    fields: dict[str, Any] = {}
    """Its other keys, as written."""


def read_entry(
    value: object, path: Path, keys: Collection[str] = _ANY_KEY, *, permanent: bool = False
) -> Entry:
    """Read `Forest`, `2x Forest`, `1 Sol Ring (C21) 263`, or a mapping with `card`."""
    if not isinstance(value, Mapping):
        return Entry(*_counted_card(value, path, permanent=permanent))
    if len(value) == 1:
        # YAML reads Circle of Protection: Red as a mapping.
        [(key, rest)] = value.items()
        if isinstance(rest, str) and values.plain_key(str(key)) not in keys:
            whole = " ".join(f"{key}: {rest}".split())
            if any(store.lookup(name) for name, _ in _readings(whole)):
                return read_entry(whole, path, permanent=permanent)
    for key in value:
        if key not in keys and "card" not in value and store.lookup(str(key)):
            raise Fault(f"write this entry as {{card: {quoted(str(key))}, ...}}", path)
    fields = dict(values.mapping(value, path, keys))
    if "card" not in fields:
        raise Fault('this entry has no "card"', path)
    token = "token" in fields and values.boolean(fields["token"], (*path, "token"))
    card, count = _counted_card(fields.pop("card"), (*path, "card"), token, permanent)
    if (stated := fields.pop("count", None)) is not None:
        if count != 1:
            raise Fault("the count is given twice, here and before the name", (*path, "count"))
        count = values.integer(stated, (*path, "count"), 1, limits.OTHER_CARDS)
    return Entry(card, count, fields)


def read_card(value: object, path: Path, *, permanent: bool = False) -> Card:
    """Read the name of a single card."""
    card, count = _counted_card(value, path, permanent=permanent)
    if count != 1:
        raise Fault(f"expected one card, but found {count}", path)
    return card


def read_cards(value: object, path: Path) -> tuple[Card, ...]:
    """Read the cards in a zone other than the battlefield."""
    cards: list[Card] = []
    for index, item in listed([value] if isinstance(value, str) else value, path):
        entry = read_entry(item, (*path, index), ("card", "count"))
        cards += [store.off_the_battlefield(entry.card)] * entry.count
        if len(cards) > limits.OTHER_CARDS:
            raise values.too_many(limits.OTHER_CARDS, "cards", (*path, index))
    return tuple(cards)


def permanent_face(card: Card, path: Path) -> Card:
    """The card, or else the face of it that can be on the battlefield (110.4)."""
    if traits.is_permanent(card):
        return card
    for face in store.faces(card):
        if traits.is_permanent(face):
            return face
    advice = '; its effect goes under "effects"' if traits.lasting_abilities(card) else ""
    raise Fault(f"{quoted(card.name)} is not a permanent card{advice}", path)


def listed(value: object, path: Path) -> Iterator[tuple[int, Any]]:
    """A list's entries and their indexes, with `[Urborg, Tomb of Yawgmoth]` put together again."""
    if isinstance(value, CommaList):
        return _rejoined(value, path)
    return enumerate(values.items(value, path))


def _rejoined(parts: CommaList, path: Path) -> Iterator[tuple[int, Any]]:
    start = 0
    while start < len(parts):
        entry, end = parts[start], start + 1
        for last in range(start, min(start + _MOST_COMMAS + 1, len(parts))):
            if last not in parts.unquoted:
                break
            whole = ", ".join(map(str, parts[start : last + 1]))
            if last > start and _has_commas(whole):
                entry, end = whole, last + 1
        if end > start + 1 and all(_is_card(part) for part in parts[start:end]):
            cause = f"{quoted(entry)} could be one card or several; put each name in quotes"
            raise Fault(cause, (*path, start))
        yield start, entry
        start = end


def _has_commas(whole: str) -> bool:
    """Whether it names a card with just those commas: a lookup alone overlooks punctuation."""
    cards = (store.lookup(name) for name, _ in _readings(whole))
    return any(
        sum(face.name.count(",") for face in faces) == whole.count(",")
        for card in cards
        if card
        for faces in ([card], store.faces(card))
    )


def _is_card(written: object) -> bool:
    return any(store.lookup(name) for name, _ in _readings(str(written)))


def _counted_card(
    value: object, path: Path, token: bool = False, permanent: bool = False
) -> tuple[Card, int]:
    if not isinstance(value, str):
        raise values.wrong_type(value, path, "a card's name")
    written = " ".join(values.text(value, path, store.LONGEST_NAME).split())
    for name, count in _readings(written):
        if card := store.lookup(name, token=token, permanent=permanent):
            if not 1 <= count <= limits.OTHER_CARDS:
                limit = f"{limits.OTHER_CARDS:,}"
                raise Fault(f"a count must be from 1 to the limit of {limit}", path)
            return card, count
    try:
        return store.find_card(name, token=token, permanent=permanent), count
    except InputError as error:
        several = re.split(r"\s*[,;]\s*| - ", written)
        if len(several) > 1 and all(map(_is_card, several)):
            advice = 'list them apart, which on the command line takes ";"'
            raise Fault(f"{quoted(written)} is several cards; {advice}", path) from error
        raise Fault(error.cause, path) from error


def _readings(written: str) -> Iterator[tuple[str, int]]:
    """Each name and count that the text might mean. Some names do start with a number."""
    for text in dict.fromkeys((written, _PRINTING.sub("", written, count=1))):
        yield text, 1
        if found := _COUNT_BEFORE.fullmatch(text):
            yield found[2], int(found[1])
        elif found := _COUNT_AFTER.fullmatch(text):
            yield found[1], int(found[2])
