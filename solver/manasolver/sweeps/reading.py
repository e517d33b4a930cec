"""A `Sweep` from a file or from plain data."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from pathlib import Path as FilePath
from typing import Any

from msgspec.structs import replace

from manasolver.boards import entries, limits, traits, values
from manasolver.boards.building import CASE_KEYS, build_board
from manasolver.boards.documents import Document
from manasolver.boards.effects import read_effects
from manasolver.boards.files import Source, read_documents
from manasolver.boards.model import Effect, Permanent
from manasolver.boards.permanents import Draft, finish
from manasolver.boards.scope import Scope
from manasolver.boards.values import Fault, Path
from manasolver.cards import store
from manasolver.cards.card import Card
from manasolver.cards.wording import listed
from manasolver.errors import InputError
from manasolver.sweeps.conditions import read_where
from manasolver.sweeps.entries import MOST_OPTIONS, Slot, is_hole, read_slot, too_many_options
from manasolver.sweeps.groups import Candidate
from manasolver.sweeps.model import UNNAMED, ZONES, Hole, Option, Sweep, free_id
from manasolver.text import quoted

MOST_HOLES = 20

_KEYS = ("players", "where", "title", "notes")


def is_sweep(document: Document) -> bool:
    """Whether it has a hole or a `where`. Bad syntax is no sweep."""
    try:
        data = document.data
    except InputError:
        return False
    top = _by_plain_key(data)
    zones = [
        zone
        for each in _by_plain_key(top.get("players")).values()
        for zone in _by_plain_key(each).values()
    ]
    return "where" in top or any(
        isinstance(zone, list) and any(map(is_hole, zone)) for zone in zones
    )


def _by_plain_key(value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        return {}
    return {values.plain_key(str(key)): each for key, each in value.items()}


def load_sweep(source: Source) -> Sweep:
    """Read the one sweep in a file, standard input (`-`) or a mapping. Raises `InputError`."""
    document, *others = islice(read_documents(source), 2)
    if isinstance(document, InputError):
        raise document
    try:
        sweep = _Reader(document).sweep()
    except Fault as fault:
        raise document.error(fault) from fault
    if others:
        raise InputError("a file holds one sweep, but a second starts here", others[0].place)
    return sweep


class _Reader:
    def __init__(self, document: Document) -> None:
        self.folder = FilePath(document.name).parent
        data = document.data
        if not isinstance(data, Mapping):
            raise values.wrong_type(data, (), 'a sweep, which is a mapping with "players"')
        for key in CASE_KEYS.keys() & data.keys() - {*_KEYS}:
            raise Fault(f"a sweep cannot have {quoted(key)}", (key,))
        self.top = values.mapping(data, (), _KEYS)
        self.slots: list[Slot] = []
        self.notes: list[str] = []
        players = {}
        for seat, (name, fields) in enumerate(values.pairs(self.top.get("players"), ("players",))):
            zones = {key: value for key, value in _by_plain_key(fields).items() if key in ZONES}
            players[name] = fields
            if zones:
                players[name] = {
                    key: None if values.plain_key(str(key)) in ZONES else value
                    for key, value in fields.items()
                }
            for zone in ZONES:
                self.read_zone(zones.get(zone), seat, zone, ("players", name, zone))
        self.frame = build_board(
            {"players": players, "title": self.top.get("title")}, document.place
        )
        self.players = [player.name for player in self.frame.players]
        self.scope = Scope(self.players)
        self.ids: dict[int, list[str]] = {}
        """By a slot's place, the ids of its permanents, where they are known beforehand."""
        self.hosts: dict[tuple[str, ...], list[int]] = {}
        """For some card types, the slots that put such a permanent on every board."""

    def read_zone(self, value: object, seat: int, zone: str, path: Path) -> None:
        single = is_hole(value) or (isinstance(value, str) and zone not in ZONES[:2])
        for index, item in entries.listed([value] if single else value, path):
            self.slots.append(read_slot(item, seat, zone, (*path, index), self.folder))
            if is_hole(item) and sum(bool(slot.hole) for slot in self.slots) > MOST_HOLES:
                raise values.too_many(MOST_HOLES, "holes", (*path, index))
            if len(self.slots) > limits.OTHER_CARDS:
                raise values.too_many(limits.OTHER_CARDS, "entries", path)

    def sweep(self) -> Sweep:
        self.check_size()
        named = self.give_ids()
        self.find_hosts()
        fixed = self.fixed_options()
        holes = {place: self.hole(place) for place, slot in enumerate(self.slots) if slot.hole}
        self.check_references(fixed | {place: hole.options for place, hole in holes.items()})
        holes = _with_timestamps(holes, [each for options in fixed.values() for each in options])
        order = sorted(holes, key=lambda place: -len(holes[place].options))
        layout = [
            each
            for place in range(len(self.slots))
            for each in (fixed[place] if place in fixed else [order.index(place)])
        ]
        return Sweep(
            self.frame,
            tuple(layout),
            tuple(holes[place] for place in order),
            named,
            read_where(self.top.get("where"), self.scope, self.folder),
            tuple(self.notes),
        )

    def check_size(self) -> None:
        """Hold the largest board to the limits of any board."""
        totals = dict.fromkeys(ZONES, 0)
        for slot in self.slots:
            heaviest = max((each.entry.count for each, _ in slot.candidates), default=0)
            totals[slot.zone] += heaviest * (slot.hole.most if slot.hole else 1)
            most = {"battlefield": limits.PERMANENTS, "effects": limits.EFFECTS}
            if totals[slot.zone] > (limit := most.get(slot.zone, limits.OTHER_CARDS)):
                cause = f"a board could pass the limit of {limit:,} for {quoted(slot.zone)}"
                raise Fault(cause, slot.path)

    def give_ids(self) -> tuple[str, ...]:
        """Name every fixed permanent, and each hole that states an id. Returns the stated ones."""
        for place, slot in enumerate(self.slots):
            if slot.id is not None:
                if any(each.entry.count > 1 for each, _ in slot.candidates):
                    raise Fault(
                        "an id names one permanent, so it cannot go with a count", slot.path
                    )
                self.ids[place] = [self.scope.reserve(slot.id, (*slot.path, "id"))]
        stated = tuple(ids[0] for ids in self.ids.values())
        for place, slot in enumerate(self.slots):
            card = None if slot.hole or slot.zone != "battlefield" else _face(*slot.candidates[0])
            if place in self.ids:
                self.scope.cards[self.ids[place][0]] = card
            elif card:
                count = slot.candidates[0][0].entry.count
                self.ids[place] = [self.scope.add(card) for _ in range(count)]
        return stated

    def find_hosts(self) -> None:
        wanted = {each.hosts for slot in self.slots for each, _ in slot.candidates if each.hosts}
        for types in sorted(wanted):
            self.hosts[types] = [
                place
                for place, slot in enumerate(self.slots)
                if _is_certain(slot)
                and all(store.has_type(_face(*each), *types) for each in slot.candidates)
                and (not slot.hole or all(each.entry.count == 1 for each, _ in slot.candidates))
            ]
            for place in self.hosts[types]:
                if place not in self.ids:
                    self.ids[place] = [free_id(types[0], {*self.scope.cards, *self.players})]
                    self.scope.cards[self.ids[place][0]] = None

    def fixed_options(self) -> dict[int, tuple[Option, ...]]:
        slots = {place: slot for place, slot in enumerate(self.slots) if not slot.hole}
        drafts = [
            self.draft(slot, *slot.candidates[0], self.ids[place])
            for place, slot in slots.items()
            if place in self.ids
        ]
        permanents = finish(drafts, self.scope)
        return {
            place: tuple(Option(slot.seat, slot.zone, permanents[each]) for each in self.ids[place])
            if place in self.ids
            else (self.option(slot, *slot.candidates[0], UNNAMED),)
            for place, slot in slots.items()
        }

    def draft(self, slot: Slot, candidate: Candidate, path: Path, ids: list[str]) -> Draft:
        card = _face(candidate, path)
        permanent = Permanent(card, ids[0], token=traits.is_token(card))
        return Draft(permanent, ids, candidate.entry.fields, self.players[slot.seat], path)

    def option(self, slot: Slot, candidate: Candidate, path: Path, own_id: str) -> Option:
        entry = candidate.entry
        if slot.zone not in ZONES[:2]:
            return Option(slot.seat, slot.zone, store.off_the_battlefield(entry.card), entry.count)
        if candidate.is_effect:
            written = {"card": entry.card.name, **entry.fields}
            [effect] = read_effects([written], path, self.scope, self.players[slot.seat])
            return Option(slot.seat, "effects", effect, entry.count)
        draft = self.draft(slot, candidate, path, [own_id])
        permanent = draft.permanent
        if entry.fields:
            # Its own keys are read as if it were the one that fills the hole.
            scope = Scope(self.players)
            scope.cards = self.scope.cards | {own_id: permanent.card}
            scope.stated = self.scope.stated
            permanent = finish([draft], scope)[own_id]
        return Option(slot.seat, "battlefield", permanent, entry.count)

    def hole(self, place: int) -> Hole:
        slot = self.slots[place]
        assert slot.hole
        options: dict[Option, None] = {}
        homeless = []
        for candidate, path in slot.candidates:
            fitted = list(self.fitted(candidate, place))
            homeless += [] if fitted else [candidate.entry.card.name]
            own_id = self.ids.get(place, [UNNAMED])[0]
            options |= dict.fromkeys(self.option(slot, each, path, own_id) for each in fitted)
            if len(options) > MOST_OPTIONS:
                raise too_many_options(slot.path)
        if names := list(dict.fromkeys(homeless)):
            cards = listed(
                names if len(names) < 5 else [*names[:3], f"{len(names) - 3} more"], "and"
            )
            self.notes.append(
                f"Left out, with nothing on every board to enchant or target: {cards}."
            )
        hole = replace(slot.hole, options=tuple(options))
        if not options or not hole.size:
            raise Fault(f"this group has {len(options)} entries, which is too few", slot.path)
        return hole if hole.repeat else replace(hole, most=min(hole.most, len(options)))

    def fitted(self, candidate: Candidate, place: int) -> Iterator[Candidate]:
        """The candidate, once for each permanent that it could enchant or target."""
        entry, key = candidate.entry, "target" if candidate.is_effect else "attached_to"
        if not candidate.hosts or key in entry.fields or self.slots[place].zone not in ZONES[:2]:
            yield candidate
            return
        for host in self.hosts[candidate.hosts]:
            for each in self.ids[host] if host != place else ():
                yield candidate._replace(entry=replace(entry, fields=entry.fields | {key: each}))

    def check_references(self, options: Mapping[int, tuple[Option, ...]]) -> None:
        """Whatever fills the holes, each id referred to must be there, and no chain circular."""
        optional = {ids[0] for place, ids in self.ids.items() if not _is_certain(self.slots[place])}
        chains: dict[str, dict[str, set[str]]] = {"attached_to": {}, "copy_of": {}}
        for place, listing in options.items():
            for item in (option.item for option in listing):
                references = list(item.targets) if isinstance(item, Effect) else []
                for key, links in chains.items() if isinstance(item, Permanent) else ():
                    if isinstance(link := getattr(item, key), str):
                        links.setdefault(getattr(item, "id", ""), set()).add(link)
                        references.append(link)
                for each in optional.intersection(references):
                    cause = f"{quoted(each)} is not on every board, so nothing can refer to it"
                    raise Fault(cause, self.slots[place].path)
        for key, links in chains.items():
            try:
                TopologicalSorter(links).prepare()
            except CycleError as error:
                circle = " -> ".join(error.args[1][-10:])
                raise Fault(f"{quoted(key)} could be circular: {circle}", ("players",)) from error


def _face(candidate: Candidate, path: Path) -> Card:
    entry = candidate.entry
    face_down = values.boolean(entry.fields.get("face_down", False), (*path, "face_down"))
    return entry.card if face_down else entries.permanent_face(entry.card, path)


def _is_certain(slot: Slot) -> bool:
    """Whether it puts a permanent on every board."""
    return (
        slot.zone == "battlefield"
        and not any(each.is_effect for each, _ in slot.candidates)
        and (not slot.hole or slot.hole.least == slot.hole.most == 1)
    )


def _with_timestamps(holes: dict[int, Hole], fixed: list[Option]) -> dict[int, Hole]:
    """A board lists its effects after its permanents, so a mixed order needs timestamps."""
    options = [*fixed, *(option for hole in holes.values() for option in hole.options)]
    first = 1 + max([0, *(getattr(each.item, "timestamp", None) or 0 for each in options)])
    stamped = dict(holes)
    for place, hole in holes.items():
        if hole.any_order and hole.most > 1 and len({each.zone for each in hole.options}) > 1:
            stamped[place] = replace(hole, first_timestamp=first)
            first += hole.most
    return stamped
