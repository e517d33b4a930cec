"""Turning the entries of MTGJSON's AtomicCards into Scryfall's card objects."""

import re
from collections import defaultdict

import msgspec

from manasolver.errors import InputError
from manasolver.updating.scryfall import Record

_LOYALTY_COST = re.compile(r"^\[([+\u2212-]?(?:\d+|X))\]:", re.MULTILINE)


class _Identifiers(msgspec.Struct, rename="camel", frozen=True):
    scryfall_oracle_id: str = ""


class _Face(msgspec.Struct, rename="camel"):
    name: str
    type: str
    layout: str = "normal"
    face_name: str | None = None
    side: str = ""
    # Unlike Scryfall, MTGJSON leaves an empty text box or cost out.
    text: str = ""
    mana_cost: str = ""
    mana_value: float | None = None
    colors: list[str] | None = None
    color_indicator: list[str] | None = None
    color_identity: list[str] | None = None
    keywords: list[str] | None = None
    power: str | int | None = None
    toughness: str | int | None = None
    loyalty: str | int | None = None
    defense: str | int | None = None
    legalities: dict[str, str | None] | None = None
    identifiers: _Identifiers = _Identifiers()


def scryfall_objects(entry: object) -> list[Record]:
    """The cards under one name. An entry lists their faces, all together."""
    if not isinstance(entry, list):
        raise InputError("expected a list of faces; of MTGJSON's files, use AtomicCards")
    try:
        faces = msgspec.convert(entry, list[_Face])
    except msgspec.ValidationError as error:
        raise InputError(str(error).replace("`$", "`")) from error
    cards: dict[str | int, dict[str, _Face]] = defaultdict(dict)
    for index, face in enumerate(sorted(faces, key=lambda face: face.side)):
        has_siblings = face.face_name and face.layout != "meld"
        card = cards[face.identifiers.scryfall_oracle_id if has_siblings else index]
        card.setdefault(face.face_name or face.name, face)
    return [_card(card) for card in cards.values()]


def _card(faces: dict[str, _Face]) -> Record:
    front = next(iter(faces.values()))
    vintage = (front.legalities or {}).get("vintage") or "not_legal"
    # A face that the entry lacks is kept, by name alone, so that its text counts as unknown.
    names = list(dict.fromkeys(front.name.split(" // ")))
    if front.layout == "meld" or not set(faces) < set(names):
        names = list(faces)
    printed = {"id": front.identifiers.scryfall_oracle_id}
    return (printed if printed["id"] else {}) | {
        "name": " // ".join(names),
        "layout": "split" if front.layout == "aftermath" else front.layout,
        "cmc": front.mana_value,
        "color_identity": front.color_identity,
        "keywords": sorted({word for face in faces.values() for word in face.keywords or ()}),
        "legalities": {"vintage": vintage.lower().replace(" ", "_")},
        "card_faces": [
            {"name": name} | (_face(faces[name]) if name in faces else {}) for name in names
        ],
    }


def _face(face: _Face) -> Record:
    return {
        "mana_cost": face.mana_cost,
        "type_line": face.type,
        "oracle_text": _LOYALTY_COST.sub(r"\1:", face.text),
        "colors": face.colors,
        "color_indicator": face.color_indicator,
        "power": face.power,
        "toughness": face.toughness,
        "loyalty": face.loyalty,
        "defense": face.defense,
    }
