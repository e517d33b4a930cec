"""The entries of a sweep's lists: which are holes, and what each hole may be filled with."""

from collections.abc import Iterator, Mapping
from pathlib import Path as FilePath
from typing import Any, NamedTuple

from manasolver.boards import entries, values
from manasolver.boards.decklists import read_decklist
from manasolver.boards.values import Fault, Path
from manasolver.cards import store
from manasolver.sweeps.conditions import file_beside
from manasolver.sweeps.groups import GROUPS, Candidate, deck_candidates, stands_for_effect
from manasolver.sweeps.model import Hole
from manasolver.text import hint, quoted

MOST_PICKS = 100
MOST_OPTIONS = 20_000

_UP_TO_KEYS = ("of", "at_least", "repeat", "any_order")
_HOLE_KEYS = ("one_of", "up_to", *_UP_TO_KEYS)
_EFFECT_ONLY = entries.EFFECT_KEYS.keys() - entries.PERMANENT_KEYS.keys()
_PERMANENT_ONLY = entries.PERMANENT_KEYS.keys() - entries.EFFECT_KEYS.keys()


class Slot(NamedTuple):
    """An entry of a list, which stands for one thing unless it is a hole."""

    seat: int
    zone: str
    path: Path
    candidates: list[tuple[Candidate, Path]]
    hole: Hole | None = None
    """Without its options."""
    id: object = None


def is_hole(item: object) -> bool:
    return isinstance(item, Mapping) and any(
        isinstance(key, str) and values.plain_key(key) in _HOLE_KEYS for key in item
    )


def read_slot(item: object, seat: int, zone: str, path: Path, folder: FilePath) -> Slot:
    """Read one entry. A decklist is looked for in `folder`. Raises `Fault`."""
    keys = _keys(zone)
    if not is_hole(item):
        written = entries.PERMANENT_KEYS if zone == "battlefield" else keys
        # The keys of a hole are listed so that a slip for one is recognised.
        entry = entries.read_entry(
            item, path, (*written, *_HOLE_KEYS), permanent=zone == "battlefield"
        )
        stated = entry.fields.get("id")
        return Slot(seat, zone, path, [(Candidate(entry, zone == "effects"), path)], None, stated)
    fields = dict(
        values.mapping(item, path, [*_HOLE_KEYS, *(key for key in keys if key != "card")])
    )
    hole = _bounds(fields, path)
    key = "one_of" if "one_of" in fields else "of"
    shared = {name: value for name, value in fields.items() if name not in (*_HOLE_KEYS, "id")}
    times = values.integer(shared.pop("count", 1), (*path, "count"), 1, MOST_PICKS)
    candidates = []
    for candidate, place in _group(fields[key], zone, (*path, key), folder):
        entry = candidate.entry
        # A key such as `tapped` is for the group's permanents, and `target` for its effects.
        foreign = _PERMANENT_ONLY if candidate.is_effect else _EFFECT_ONLY
        added = {name: value for name, value in shared.items() if name not in foreign}
        entry = entries.Entry(entry.card, entry.count * times, added | entry.fields)
        candidates.append((candidate._replace(entry=entry), place))
        if len(candidates) > MOST_OPTIONS:
            raise too_many_options(path)
    if fields.get("id") is not None and hole.most > 1:
        raise Fault(f"an id names one permanent, so it cannot go with up to {hole.most}", path)
    return Slot(seat, zone, path, candidates, hole, fields.get("id"))


def too_many_options(path: Path) -> Fault:
    return values.too_many(MOST_OPTIONS, "entries for one hole", path)


def _keys(zone: str) -> list[str]:
    if zone == "battlefield":
        return list(entries.PERMANENT_KEYS | entries.EFFECT_KEYS)
    return list(entries.EFFECT_KEYS) if zone == "effects" else ["card", "count"]


def _bounds(fields: dict[str, Any], path: Path) -> Hole:
    if "one_of" in fields:
        for key in ("up_to", *_UP_TO_KEYS):
            if key in fields:
                raise Fault(f'{quoted(key)} cannot go with "one_of"', (*path, key))
        return Hole(())
    if "up_to" not in fields or "of" not in fields:
        raise Fault("a hole is {one_of: GROUP} or {up_to: NUMBER, of: GROUP}", path)
    most = values.integer(fields["up_to"], (*path, "up_to"), 0, MOST_PICKS)
    least = values.integer(fields.get("at_least", 0), (*path, "at_least"), 0, most)
    repeat = values.boolean(fields.get("repeat", False), (*path, "repeat"))
    any_order = values.boolean(fields.get("any_order", False), (*path, "any_order"))
    return Hole((), least, most, repeat, any_order)


def _group(
    value: object, zone: str, path: Path, folder: FilePath
) -> Iterator[tuple[Candidate, Path]]:
    """A named group, a decklist, or a list of entries and of those."""
    if not isinstance(value, list | tuple):
        if (named := _named(value, path, folder)) is None:
            if not isinstance(value, str):
                raise values.wrong_type(value, path, "a group's name, a list or a decklist")
            advice = "; put cards in a list" if store.lookup(value) else hint(value, GROUPS)
            raise Fault(f"unknown group {quoted(value)}{advice}", path)
        yield from ((each, path) for each in named)
        return
    for index, item in entries.listed(value, path):
        place = (*path, index)
        if is_hole(item):
            raise Fault("a hole cannot be inside another; list its group by name", place)
        named = _named(item, place, folder)
        yield from (
            (each, place) for each in ([_listed(item, zone, place)] if named is None else named)
        )


def _named(value: object, path: Path, folder: FilePath) -> list[Candidate] | None:
    if isinstance(value, str):
        if group := GROUPS.get(values.plain_key(value).replace("_", "-")):
            return list(group())
        if not value.lower().endswith(".txt"):
            return None
        return list(deck_candidates(read_decklist(file_beside(folder, value, path))))
    if not isinstance(value, Mapping) or "decklist" not in map(values.plain_key, map(str, value)):
        return None
    fields = values.mapping(value, path, ("decklist", "only"))
    deck = deck_candidates(
        read_decklist(file_beside(folder, fields["decklist"], (*path, "decklist")))
    )
    if "only" not in fields:
        return list(deck)
    name = values.text(fields["only"], (*path, "only"))
    if not (group := GROUPS.get(values.plain_key(name).replace("_", "-"))):
        raise Fault(f"unknown group {quoted(name)}{hint(name, GROUPS)}", (*path, "only"))
    kept = {(each.entry.card, each.is_effect) for each in group()}
    return [each for each in deck if (each.entry.card, each.is_effect) in kept]


def _listed(item: object, zone: str, path: Path) -> Candidate:
    entry = entries.read_entry(item, path, _keys(zone))
    if "id" in entry.fields:
        raise Fault('put "id" on the hole, beside its group', (*path, "id"))
    is_effect = zone == "effects" or not _EFFECT_ONLY.isdisjoint(entry.fields)
    if zone == "battlefield" and not is_effect:
        entry = entries.read_entry(item, path, _keys(zone), permanent=True)
        is_effect = _PERMANENT_ONLY.isdisjoint(entry.fields) and stands_for_effect(entry.card)
    return Candidate(entry, is_effect)
