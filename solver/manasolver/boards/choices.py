"""Reading `chosen`, and holding it to what the card lets its controller choose."""

import string
from collections.abc import Collection, Mapping
from typing import Any

from manasolver.boards import entries, traits, values
from manasolver.boards.model import NO_CHOICE, Chosen
from manasolver.boards.scope import Scope
from manasolver.boards.values import Fault, Path
from manasolver.cards import vocabulary
from manasolver.cards.card import Card
from manasolver.cards.names import fold
from manasolver.terms import Term
from manasolver.text import hint, nearest, quoted

_SERIES = {"color": ("color", "second_color", "third_color"), "type": ("type", "second_type")}
_KEYS = (*_SERIES["color"], *_SERIES["type"], "name", "player", "mode")
_COLORS = "WUBRG"
_LAND_TYPES = vocabulary.SUBTYPES["land"]
_CREATURE_TYPES = vocabulary.SUBTYPES["creature"]
_SUBTYPES = {name.casefold(): name for name in _LAND_TYPES + _CREATURE_TYPES}


def read_chosen(
    value: object, path: Path, scope: Scope, card: Card | None = None, controller: str = ""
) -> Chosen:
    """The choices made for a card. One that its facts do not mention is kept as written."""
    domains = traits.domains(card) if card else {}
    chosen = {}
    for key, (item, place) in _spread(values.mapping(value, path, _KEYS), path).items():
        choice = chosen[key] = _read_choice(key, item, place, scope, domains.get(key, []))
        allowed = _allowed(domains.get(key, []), scope, controller)
        if card and choice != NO_CHOICE and allowed is not None and choice not in allowed:
            cause = f"{quoted(choice)} cannot be chosen for {card.name}"
            raise Fault(cause + hint(choice, allowed), place)
    return tuple(sorted(chosen.items()))


def _spread(written: dict[str, Any], path: Path) -> dict[str, tuple[Any, Path]]:
    """Each single choice and its path. A list under `color` or `type` fills a series of keys."""
    spread: dict[str, tuple[Any, Path]] = {}
    for key, item in written.items():
        place = (*path, key)
        if item is None:
            continue
        if key == "color":
            several = item if isinstance(item, list | tuple) else _colors(item, place)
        else:
            several = item if key == "type" and isinstance(item, list | tuple) else [item]
        series = _SERIES.get(key, (key,))
        if len(several) > len(series):
            raise Fault(f"at most {len(series)} can be chosen under {quoted(key)}", place)
        for name, each in zip(series, several, strict=False):
            if name in spread:
                raise Fault(f"{quoted(name)} is given twice", place)
            spread[name] = each, place
    return spread


def _colors(item: object, path: Path) -> list[str]:
    if not isinstance(item, str | Mapping):
        raise values.wrong_type(item, path, "a color, such as G or green")
    return list(values.mana_types(item, path)) or [NO_CHOICE]


def _read_choice(key: str, item: object, path: Path, scope: Scope, domains: list[Term]) -> str:
    if key.endswith("color"):
        color, *others = _colors(item, path)
        if others:
            raise values.wrong_type(item, path, "one color")
        return color
    written = values.text(item, path)
    if written.casefold() == NO_CHOICE:
        return NO_CHOICE
    if key == "player":
        return scope.player(written, path)
    if key == "name":
        return entries.read_card(written, path).name
    if key == "mode":
        return fold(written)
    return _read_type(written, path, {domain.name for domain in domains})


def _read_type(written: str, path: Path, domains: set[str]) -> str:
    if name := _SUBTYPES.get(fold(written)):
        return name
    # A new set may bring a new type, so only what looks like a slip is refused.
    if "creature_types" in domains and (close := nearest(written, _CREATURE_TYPES, 80)):
        raise Fault(f"unknown type {quoted(written)}; did you mean {quoted(close)}?", path)
    return string.capwords(fold(written))


def _allowed(domains: list[Term], scope: Scope, controller: str) -> Collection[str] | None:
    """What may be chosen, or None if the set is open."""
    allowed: list[str] = []
    for domain in domains:
        match domain.name:
            case "colors":
                allowed += _COLORS
            case "colors_but":
                allowed += _COLORS.replace(str(domain.arguments[0]).upper(), "")
            case "mana_types":
                allowed += values.MANA_WORDS
            case "basic_land_types":
                allowed += vocabulary.BASIC_LAND_TYPES
            case "land_types":
                allowed += _LAND_TYPES
            case "card_types":
                allowed += sorted(map(str.capitalize, vocabulary.CARD_TYPES))
            case "opponents":
                allowed += (name for name in scope.players if name != controller)
            case "value":
                allowed.append(str(domain.arguments[0]))
            case _:
                return None
    return allowed or None
