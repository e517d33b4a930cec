"""Reading the keys of a permanent, once every id on the board is known."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from manasolver.boards import entries, traits, values
from manasolver.boards.choices import read_chosen
from manasolver.boards.counters import read_counters
from manasolver.boards.effects import read_timestamp
from manasolver.boards.model import Permanent
from manasolver.boards.scope import Scope
from manasolver.boards.values import Fault, Path
from manasolver.cards import vocabulary
from manasolver.cards.card import Card
from manasolver.text import hint, quoted

_FLAGS = ("tapped", "token", "summoning_sick", "phased_out", "face_down")


class Draft(NamedTuple):
    """An entry with its card and ids, and the keys that are still to be read."""

    permanent: Permanent
    ids: list[str]
    fields: dict[str, Any]
    controller: str
    path: Path


def finish(drafts: list[Draft], scope: Scope) -> dict[str, Permanent]:
    """The finished permanents, by id."""
    permanents: dict[str, Permanent] = {}
    for draft in drafts:
        permanent = _without_choices(draft, scope)
        permanents |= {each: replace(permanent, id=each) for each in draft.ids}
    paths = {each: draft.path for draft in drafts for each in draft.ids}
    _chain_ends(permanents, paths, "attached_to")
    originals = _chain_ends(permanents, paths, "copy_of")
    watched = None
    for _, ids, fields, controller, path in drafts:
        if "chosen" not in fields and "counters" not in fields:
            continue
        if watched is None:
            cards = filter(None, scope.cards.values())
            watched = frozenset[str]().union(*map(traits.counter_kinds, cards))
        # A copy has the choices of the card that it copies (707.6).
        original = originals.get(ids[0], ids[0])
        card = original if isinstance(original, Card) else scope.cards[original]
        own = traits.counter_kinds(card) if card else ()
        chooser = "" if permanents[ids[0]].owner else controller
        chosen = read_chosen(fields.get("chosen"), (*path, "chosen"), scope, card, chooser)
        counters = read_counters(fields.get("counters"), (*path, "counters"), own, watched)
        for each in ids:
            permanents[each] = replace(permanents[each], chosen=chosen, counters=counters)
    return permanents


def _without_choices(draft: Draft, scope: Scope) -> Permanent:
    permanent = draft.permanent
    read: dict[str, Any] = {}
    for key, value in draft.fields.items():
        path = (*draft.path, key)
        if key in _FLAGS:
            read[key] = values.boolean(value, path) or getattr(permanent, key)
        elif value is None:
            continue
        elif key == "attached_to":
            read[key] = scope.target(value, path)
        elif key == "copy_of":
            read[key] = scope.original(value, path, draft.ids)
        elif key == "exiled":
            read[key] = entries.read_cards(value, path)
        elif key == "attacking":
            read[key] = _defender(value, path, scope, draft.controller)
        elif key == "owner":
            owner = scope.player(value, path)
            read[key] = None if owner == draft.controller else owner
        elif key == "timestamp":
            read[key] = read_timestamp(value, path)
        elif key == "marks":
            read[key] = _marks(value, path)
    return replace(permanent, **read)


def _defender(value: object, path: Path, scope: Scope, controller: str) -> str | None:
    """`attacking: true` will do where there is only one player to attack."""
    opponents = [name for name in scope.players if name != controller]
    if value is False or value == "false":
        return None
    if (value is True or value == "true") and len(opponents) == 1:
        return opponents[0]
    defender = scope.player(value, path)
    if defender == controller:
        raise Fault("a creature cannot attack its own controller", path)
    return defender


def _marks(value: object, path: Path) -> tuple[str, ...]:
    marks = set()
    for index, item in enumerate(values.one_or_many(value, path)):
        mark = values.plain_key(values.text(item, (*path, index)))
        if mark not in vocabulary.MARKS:
            advice = hint(mark, sorted(vocabulary.MARKS))
            raise Fault(f"unknown mark {quoted(mark)}{advice}", (*path, index))
        marks.add(mark)
    return tuple(sorted(marks))


def _chain_ends(
    permanents: dict[str, Permanent], paths: dict[str, Path], key: str
) -> dict[str, Card | str]:
    """Where following a key leads from each permanent that has it. A circle is refused."""
    links = {name: link for name, each in permanents.items() if (link := getattr(each, key))}
    ends: dict[str, Card | str] = {}
    for start in links:
        chain: dict[str, None] = {}
        current = start
        while current in links and current not in ends:
            if current in chain:
                circle = " -> ".join([*chain, current][-10:])
                raise Fault(f"{quoted(key)} is circular: {circle}", (*paths[current], key))
            chain[current] = None
            current = links[current]
        ends |= dict.fromkeys(chain, ends.get(current, current))
    return ends
