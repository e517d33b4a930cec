"""A `Case` from plain data: its board, and then its rules, steps and expectations."""

import re
from collections.abc import Callable
from typing import Any

from manasolver.boards import entries, limits, values
from manasolver.boards.building import build_with_scope, top_level
from manasolver.boards.cases import Action, Case, Expect, Mana, Step, Unanswered
from manasolver.boards.choices import read_chosen
from manasolver.boards.counters import read_counters
from manasolver.boards.scope import Scope
from manasolver.boards.values import Fault, Path
from manasolver.text import hint, quoted

_ENTERING = ("by", "id", "chosen", "copy_of", "trigger_targets")
STEP_KEYS: dict[Action, tuple[str, ...]] = {
    "cast": (*_ENTERING, "x", "targets", "free"),
    "enter": (*_ENTERING, "targets"),
    "activate": ("by", "ability", "id", "x", "targets", "paying", "mana"),
    "resolve": ("chosen", "new_targets", "trigger_targets"),
    "copy_spell": ("id", "by", "new_targets"),
    "blink": ("chosen", "copy_of", "trigger_targets"),
    "leave": (),
    "gain_control": ("by",),
    "become_copy": ("of",),
    "begin_turn": (),
}
_ANY_STEP_KEY = dict.fromkeys(
    (*STEP_KEYS, *(key for keys in STEP_KEYS.values() for key in keys), "legal", "expect")
)
_REQUIRED = {"gain_control": "by", "become_copy": "of"}
_UNANSWERED: dict[str, Unanswered] = {"depends": "depends", "unsupported": "unsupported"}


def build_case(data: object, place: str = "") -> Case:
    """The case that the data describes. Raises `Fault`."""
    case = top_level(data)
    if len(case) == 1:
        return Case(build_with_scope(case, place)[0])
    steps = values.items(case.get("steps"), ("steps",))
    if len(steps) > limits.STEPS:
        raise values.too_many(limits.STEPS, "steps", ("steps",))
    written = [
        (values.mapping(step, ("steps", index), _ANY_STEP_KEY), ("steps", index))
        for index, step in enumerate(steps)
    ]
    ids = tuple((step["id"], (*path, "id")) for step, path in written if step.get("id") is not None)
    board, scope = build_with_scope(case, place, ids)
    return Case(
        board,
        _rules(case.get("rules"), ("rules",)),
        tuple(_step(step, path, scope) for step, path in written),
        _expect(case.get("expect"), ("expect",), scope),
        _notes(case.get("notes"), ("notes",)),
    )


def _rules(value: object, path: Path) -> tuple[str, ...]:
    listed = [value] if isinstance(value, float) else values.one_or_many(value, path)
    return tuple(
        values.text(str(rule) if isinstance(rule, float) else rule, (*path, index))
        for index, rule in enumerate(listed)
    )


def _notes(value: object, path: Path) -> dict[str, Any]:
    notes = dict(values.pairs(value, path))
    level: list[Any] = [notes]
    for _ in range(limits.DEPTH):
        nested = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in nested for item in items if isinstance(item, dict | list)]
        if not level:
            return notes
    raise Fault(values.TOO_DEEP, path)


def _step(fields: dict[str, Any], path: Path, scope: Scope) -> Step:
    actions = [action for action in STEP_KEYS if action in fields]
    if len(actions) != 1:
        raise Fault(f"a step needs exactly one of {', '.join(actions or STEP_KEYS)}", path)
    action = actions[0]
    allowed = (*STEP_KEYS[action], "legal", "expect")
    for key in fields:
        if key != action and key not in allowed:
            cause = f"{quoted(action)} does not take {quoted(key)}{hint(key, allowed)}"
            raise Fault(cause, (*path, key))
    if action in _REQUIRED and fields.get(_REQUIRED[action]) is None:
        raise Fault(f"{quoted(action)} needs {quoted(_REQUIRED[action])}", path)
    read = _subject(action, fields[action], (*path, action), scope)
    if fields.get("id") is not None:
        read["id"] = values.text(fields["id"], (*path, "id"))
        scope.cards[read["id"]] = read.get("card")
    elif "card" in read:
        read["id"] = scope.add(read["card"])
    for key, value in fields.items():
        if key not in (action, "id") and (value is not None or key in ("legal", "free")):
            read["copy_of" if key == "of" else key] = _step_value(key, value, (*path, key), scope)
    return Step(action, **read)


def _subject(action: Action, value: object, path: Path, scope: Scope) -> dict[str, Any]:
    if action in ("cast", "enter"):
        card = entries.read_card(value, path, permanent=action == "enter")
        if action == "enter":
            card = entries.permanent_face(card, path)
        return {"subject": card.name, "card": card}
    if action == "begin_turn":
        return {"subject": scope.player(value, path)}
    if action != "resolve":
        return {"subject": scope.id_of(value, path)}
    which = values.text(value, path).casefold()
    if which not in ("top", "all"):
        raise values.wrong_type(value, path, "top or all")
    return {"subject": which}


def _step_value(key: str, value: object, path: Path, scope: Scope) -> object:
    match key:
        case "by":
            return scope.player(value, path)
        case "x" | "ability":
            return values.integer(value, path, low=int(key == "ability"))
        case "free" | "legal":
            return values.boolean(value, path)
        case "chosen":
            return read_chosen(value, path, scope)
        case "copy_of" | "of":
            return scope.original(value, path)
        case "mana":
            return values.mana(value, path)
        case "expect":
            return _expect(value, path, scope)
    return scope.targets(value, path)


def _expect(value: object, path: Path, scope: Scope) -> Expect:
    if value is None:
        return Expect()
    readers: dict[str, Callable[[Any, Path], object]] = {
        "could_produce": lambda item, place: _unanswered(item) or _types(item, place),
        "tap": lambda item, place: _unanswered(item) or _totals(item, place),
        "can_activate": values.boolean,
        "tapped": values.boolean,
        "counters": read_counters,
        "targets": scope.targets,
        "mana_value": values.integer,
        "mana_pool": values.mana,
        "x": values.integer,
    }
    read: dict[str, dict[Any, Any]] = {}
    for key, table in values.mapping(value, path, readers).items():
        found = read[key] = {}
        for written, item in values.pairs(table, (*path, key)):
            place = (*path, key, written)
            subject = _expected_of(key, written, place, scope)
            if subject in found:
                raise Fault(f"{quoted(written)} is given twice", place)
            found[subject] = readers[key](item, place)
    return Expect(**read)


def _expected_of(key: str, written: str, path: Path, scope: Scope) -> object:
    if key == "mana_pool":
        return scope.player(written, path)
    if key != "can_activate":
        return scope.id_of(written, path)
    if written not in scope.cards and (numbered := re.fullmatch(r"(.+)\.([0-9]+)", written)):
        return scope.id_of(numbered[1], path), values.integer(numbered[2], path, 1)
    return scope.id_of(written, path), None


def _unanswered(value: object) -> Unanswered | None:
    return _UNANSWERED.get(value.strip().casefold()) if isinstance(value, str) else None


def _types(value: object, path: Path) -> tuple[str, ...]:
    if value is None:
        raise values.wrong_type(value, path, "a list of types, [] for none, or depends")
    return values.mana_types(value, path)


def _totals(value: object, path: Path) -> tuple[Mana, ...]:
    totals = value if isinstance(value, list | tuple) else [value]
    read = (values.mana(total, (*path, index)) for index, total in enumerate(totals))
    return tuple(dict.fromkeys(read))
