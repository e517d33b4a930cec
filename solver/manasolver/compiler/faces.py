"""The faces of a card record, and what is printed on them outside the text box."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from manasolver.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES, SUPERTYPES
from manasolver.terms import Term, term

Record = Mapping[str, Any]

_TOKEN_LAYOUTS = ("token", "double_faced_token", "emblem")
_SYMBOL = re.compile(r"\{([^{}]*)\}")
_SIZE = re.compile(r"[+-]?\d{1,6}(?!\d)")
_COLOR_LETTERS = tuple(COLORS.values())
_SUBTYPE_OWNERS = {name: owner for owner, names in SUBTYPES.items() for name in names}
_SUBTYPE_SHARERS = {"kindred": "creature", "sorcery": "instant"}


@dataclass(frozen=True, slots=True)
class Face:
    """One face of a card. `None` stands for what the record does not say."""

    name: str
    type_line: str | None
    text: str | None
    mana_cost: str
    mana_value: int
    colors: tuple[str, ...] | None
    power: str | None
    toughness: str | None
    loyalty: str | None = None
    defense: str | None = None
    new_subtypes: frozenset[tuple[str, str]] = frozenset()
    """See subtypes.py."""

    @property
    def type_words(self) -> list[str]:
        """Its supertypes and card types, in lower case."""
        return _split_type_line(self.type_line)[0].lower().replace("tribal", "kindred").split()

    @property
    def subtypes(self) -> list[str]:
        return re.findall(
            r"Time Lord|\S+", _split_type_line(self.type_line)[1].replace("\u2019", "'")
        )

    @property
    def is_spell(self) -> bool:
        words = self.type_words
        return "instant" in words or "sorcery" in words


def _split_type_line(line: str | None) -> tuple[str, str]:
    types, *subtypes = re.split(r"[\u2014\u2013]| -+ ", line or "", maxsplit=1)
    return types, "".join(subtypes)


def read_faces(record: Record) -> list[Face]:
    """The faces of a record, front first."""
    parts: Sequence[Record] = record.get("card_faces") or [record]
    faces = [_read_face(part, record) for part in parts]
    front, layout = faces[0], record.get("layout")
    if layout == "transform":
        # 712.8e: a back face has the mana value of the front.
        faces[1:] = [replace(face, mana_value=front.mana_value) for face in faces[1:]]
    elif layout == "flip":
        # 710.1c: flipping changes neither cost nor color.
        kept = {"mana_cost": front.mana_cost, "mana_value": front.mana_value}
        faces[1:] = [replace(face, colors=front.colors, **kept) for face in faces[1:]]  # type: ignore[arg-type]
    elif layout == "meld" and not front.mana_cost:
        faces[0] = replace(front, mana_value=int(record.get("cmc") or 0))
    return faces


def join_halves(name: str, halves: Sequence[Face]) -> Face:
    """A split card as it is off the stack (709.4), which is also a Room with both doors open."""
    types = dict.fromkeys(word for half in halves for word in half.type_words)
    subtypes = dict.fromkeys(word for half in halves for word in half.subtypes)
    texts = [half.text for half in halves if half.text is not None]
    return Face(
        name=name,
        type_line=" ".join([*types, "\u2014", *subtypes]),
        # Only a half is ever cast, so the whole of two spells has no abilities of its own.
        text="" if halves[0].is_spell else "\n".join(texts) if len(texts) == len(halves) else None,
        mana_cost="".join(half.mana_cost for half in halves),
        mana_value=sum(half.mana_value for half in halves),
        colors=None
        if any(half.colors is None for half in halves)
        else tuple(color for half in halves for color in half.colors or ()),
        power=None,
        toughness=None,
        new_subtypes=halves[0].new_subtypes,
    )


def _read_face(part: Record, record: Record) -> Face:
    cost = part.get("mana_cost") or ""
    return Face(
        name=part["name"],
        type_line=part.get("type_line"),
        text=part.get("oracle_text"),
        mana_cost=cost,
        mana_value=sum(map(_symbol_value, _SYMBOL.findall(cost))),
        colors=_colors(part, record),
        power=part.get("power"),
        toughness=part.get("toughness"),
        loyalty=None if part.get("loyalty") is None else str(part["loyalty"]),
        defense=None if part.get("defense") is None else str(part["defense"]),
    )


def _colors(part: Record, record: Record) -> tuple[str, ...] | None:
    stated = part.get("colors")
    if stated is None:
        stated = part.get("color_indicator")
    if stated is not None:
        return tuple(color.lower() for color in stated)
    if cost := part.get("mana_cost"):
        return tuple(color for color in _COLOR_LETTERS if color in cost.lower())
    # With no cost, only a color indicator could give it a color, and the record may lack that.
    types = _split_type_line(part.get("type_line"))[0]
    plain_land = "Land" in types and "Creature" not in types
    return () if plain_land or not record.get("color_identity") else None


def _symbol_value(symbol: str) -> int:
    """202.3: the largest half counts, and X counts as 0."""
    halves = symbol.upper().split("/")
    return max(
        int(half) if _SIZE.fullmatch(half) else 0 if half in ("X", "Y", "Z") else 1
        for half in halves
    )


def cost_symbols(cost: str) -> list[list[Term]]:
    """The halves of each colored or colorless symbol in a cost."""
    symbols = []
    for symbol in _SYMBOL.findall(cost.lower()):
        halves = symbol.split("/")
        types = [Term(half) for half in halves if half in (*_COLOR_LETTERS, "c")]
        if types:
            numbers = [term("generic", int(half)) for half in halves if _SIZE.fullmatch(half)]
            symbols.append(types + numbers)
    return symbols


def printed_qualities(face: Face) -> Iterator[Term]:
    """The qualities that its type line and colors give it."""
    words = face.type_words
    types = [word for word in words if word in CARD_TYPES]
    yield from (term("supertype", Term(word)) for word in words if word in SUPERTYPES)
    yield from (term("type", Term(word)) for word in types)
    owners = [_SUBTYPE_SHARERS.get(word, word) for word in types]
    for name in face.subtypes if owners else ():
        owner = _SUBTYPE_OWNERS.get(name)
        if owner not in owners:
            owner = "creature" if "creature" in owners else owners[-1]
        yield term("subtype", Term(owner), name)
    colors = face.colors or ()
    yield from (term("color", Term(color)) for color in _COLOR_LETTERS if color in colors)


def frame_facts(face: Face, record: Record) -> Iterator[Term]:
    """What is known of a face apart from its qualities and abilities."""
    name = face.name
    if record.get("layout") in _TOKEN_LAYOUTS:
        yield term("token_card", name)
    if (record.get("legalities") or {}).get("vintage") in ("legal", "restricted", "banned"):
        yield term("legal", name)
    if face.power is not None and face.toughness is not None:
        yield term("printed_size", name, _size(face.power), _size(face.toughness))
    if face.mana_value:
        yield term("mana_value", name, face.mana_value)
        if not face.mana_cost:
            yield term("costless", name)
    for index, halves in enumerate(cost_symbols(face.mana_cost), 1):
        yield from (term("cost_symbol", name, index, half) for half in halves)
    identity = _identity(record)
    yield from (term("identity", name, Term(c)) for c in _COLOR_LETTERS if c in identity)


def _identity(record: Record) -> set[str]:
    if (stated := record.get("color_identity")) is not None:
        return {color.lower() for color in stated}
    # 903.4: the symbols outside reminder text, and the colors, of every face.
    found: set[str] = set()
    for face in read_faces(record):
        text = face.mana_cost + re.sub(r"\([^()]*\)", "", face.text or "")
        found.update(face.colors or (), (h.name for halves in cost_symbols(text) for h in halves))
    return found


def _size(printed: str) -> int:
    number = _SIZE.match(str(printed))
    return int(number[0]) if number else 0
