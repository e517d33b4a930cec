"""Scryfall's card objects: checking one, and keeping what the compiler reads."""

import re
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from manasolver.errors import InputError
from manasolver.text import quoted
from manasolver.updating.slips import check_cost, check_keys, check_type_line

Record = dict[str, Any]

_Name = Annotated[str, Meta(max_length=200)]
_Text = Annotated[str, Meta(max_length=5_000)]
_Colors = Annotated[list[Literal["W", "U", "B", "R", "G", "C"]], Meta(max_length=6)]


class _Face(msgspec.Struct, omit_defaults=True):
    name: _Name
    layout: _Name | None = None
    mana_cost: _Name | None = None
    cmc: Annotated[float, Meta(ge=0, le=1_000_000)] | None = None
    type_line: Annotated[str, Meta(max_length=500)] | None = None
    oracle_text: _Text | None = None
    colors: _Colors | None = None
    color_indicator: _Colors | None = None
    power: _Name | int | None = None
    toughness: _Name | int | None = None
    loyalty: _Name | int | None = None
    defense: _Name | int | None = None


class _Legalities(msgspec.Struct, omit_defaults=True):
    vintage: _Name | None = None


class _Card(_Face):
    color_identity: _Colors | None = None
    keywords: Annotated[list[_Name], Meta(max_length=100)] | None = None
    legalities: _Legalities | None = None
    card_faces: Annotated[list[_Face], Meta(max_length=9)] | None = None


_TOKEN_LAYOUTS = ("token", "double_faced_token", "emblem")
_GAME_OBJECT = re.compile(r"Artifact|Battle|Creature|Emblem|Enchantment|Land|Planeswalker", re.I)


def game_records(value: object) -> list[Record]:
    """The cards and tokens that one Scryfall object stands for: none for an art card."""
    if not isinstance(value, dict):
        raise InputError(f"expected a card object, not {quoted(str(value))}")
    if value.get("object", "card") != "card":
        raise InputError(f"expected a card, not a Scryfall {quoted(str(value['object']))} object")
    if value.get("layout") == "art_series":
        return []
    try:
        record: Record = msgspec.to_builtins(msgspec.convert(value, _Card))
    except msgspec.ValidationError as error:
        raise InputError(str(error).replace("`$.", "`")) from error
    record.setdefault("layout", "normal")
    faces = record.pop("card_faces", None) or [record]
    for face, written in zip(faces, value.get("card_faces") or [value], strict=True):
        # Scryfall's own objects have an id. One odd joke card must not stop their update.
        if "id" not in value:
            _check_for_slips(face, written)
        _tidy(face)
    if record["layout"] in _TOKEN_LAYOUTS or faces[0].get("type_line", "").startswith("Token"):
        # The two sides of a printed token are unrelated, and many are adverts or reminders.
        tokens = (face for face in faces if _GAME_OBJECT.search(face.get("type_line", "")))
        layout = "emblem" if record["layout"] == "emblem" else "token"
        return [_token(record | face, layout) for face in tokens]
    if faces[0].get("type_line") == "Card":
        return []
    if not faces[0].get("type_line", "").strip():
        raise InputError('it has no "type_line"')
    if record["layout"] == "reversible_card":
        # One card printed on both sides, each with its own picture.
        faces = list({face["name"]: face for face in faces}.values())
        record["layout"] = faces[0].get("layout", "normal")
        record["cmc"] = faces[0].get("cmc", record.get("cmc", 0))
    if len(faces) == 1:
        return [record | faces[0]]
    if len({face["name"] for face in faces}) < len(faces):
        raise InputError("two of its faces have the same name")
    return [record | {"name": " // ".join(face["name"] for face in faces), "card_faces": faces}]


def _token(record: Record, layout: str) -> Record:
    # Identity covers both sides, and would make two printings of one token look different.
    return record | {"layout": layout} | ({"color_identity": []} if "colors" in record else {})


def _check_for_slips(face: Record, written: Record) -> None:
    check_keys(written, _Card.__struct_fields__)
    check_cost(face.get("mana_cost", ""))
    check_type_line(face.get("type_line", ""))


def _tidy(face: Record) -> None:
    face["name"] = " ".join(face["name"].split())
    if not face["name"] or not face["name"].isprintable():
        raise InputError("a name must have something in it, and no control characters")
    for key in ("power", "toughness", "loyalty", "defense"):
        if key in face:
            face[key] = str(face[key])
    if "oracle_text" in face:
        face["oracle_text"] = "\n".join(face["oracle_text"].splitlines())
