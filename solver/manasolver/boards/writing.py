"""Boards and cases in the form that we write them out, which loads again to equal values."""

from collections.abc import Callable
from typing import Any

from msgspec import NODEFAULT, Struct

from manasolver.boards import traits
from manasolver.boards.cases import Case, Expect, Mana, Step
from manasolver.boards.effects import default_ability
from manasolver.boards.model import Board, Effect, Permanent, Player
from manasolver.cards.card import Card

_PAIRS = ("counters", "chosen", "history")
_LONGEST_MANA_TEXT = 12


def board_data(board: Board) -> dict[str, Any]:
    """The board as plain data, with every entry a mapping and every default left out."""
    data = {"players": {player.name: _player(player) for player in board.players}}
    return {"title": board.title, **data} if board.title else data


def case_data(case: Case) -> dict[str, Any]:
    """The case as plain data, ready for JSON or `to_yaml`."""
    board = board_data(case.board)
    data = {
        "title": case.title,
        "rules": list(case.rules),
        "players": board["players"],
        "steps": [_step(step) for step in case.steps],
        "expect": _expect(case.expect),
        "notes": case.notes,
    }
    return {key: value for key, value in data.items() if value}


def mana_text(mana: Mana) -> str:
    """`BBG`, or `none`."""
    return "".join(letter * amount for letter, amount in mana) or "none"


def to_yaml(data: object) -> str:
    """Plain data as one YAML document, without a `---`."""
    import yaml

    class Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
        def ignore_aliases(self, data: object) -> bool:
            return True

    return str(
        yaml.dump(
            data,
            Dumper=Dumper,
            default_flow_style=None,
            sort_keys=False,
            allow_unicode=True,
            width=10_000,
        )
    )


def _stated(value: Struct, skipped: int) -> dict[str, Any]:
    """The fields after the first few that are not at their default."""
    fields, defaults = value.__struct_fields__, value.__struct_defaults__
    defaults = (NODEFAULT,) * (len(fields) - len(defaults)) + defaults
    return {
        key: _plain(key, item)
        for key, default in zip(fields[skipped:], defaults[skipped:], strict=True)
        if (item := getattr(value, key)) != default
    }


def _plain(key: str, value: Any) -> Any:
    if isinstance(value, Card):
        return value.name
    if key in _PAIRS:
        return dict(value)
    if key in _WRITERS:
        return _WRITERS[key](value)
    if isinstance(value, tuple):
        return [each.name if isinstance(each, Card) else each for each in value]
    return value


def _player(player: Player) -> dict[str, Any]:
    return _stated(player, 1)


def _permanent(permanent: Permanent) -> dict[str, Any]:
    data = {"card": permanent.card.name, "id": permanent.id}
    if permanent != Permanent(permanent.card, permanent.id):
        data |= _stated(permanent, 2)
    return data


def _effect(effect: Effect) -> dict[str, Any]:
    data = {"card": effect.card.name, **_stated(effect, 2)}
    if targets := data.pop("targets", None):
        data["target"] = targets[0] if len(targets) == 1 else targets
    if effect.ability != default_ability(effect.card):
        numbers = traits.lasting_abilities(effect.card).items()
        data["ability"] = next(written for written, number in numbers if number == effect.ability)
    return data


def _step(step: Step) -> dict[str, Any]:
    data = {step.action: step.subject, **_stated(step, 3)}
    if step.action == "become_copy":
        return {"of" if key == "copy_of" else key: value for key, value in data.items()}
    return data


def mana_data(mana: Mana) -> str | dict[str, int]:
    """`BBG`, or a mapping where the letters would be too many to count."""
    short = sum(amount for _, amount in mana) <= _LONGEST_MANA_TEXT
    return mana_text(mana) if short else dict(mana)


def _expect(expect: Expect) -> dict[str, Any]:
    data: dict[str, Any] = {
        "could_produce": {
            name: types if isinstance(types, str) else list(types)
            for name, types in expect.could_produce.items()
        },
        "tap": {
            name: totals if isinstance(totals, str) else [mana_data(total) for total in totals]
            for name, totals in expect.tap.items()
        },
        "can_activate": {
            name if number is None else f"{name}.{number}": can
            for (name, number), can in expect.can_activate.items()
        },
        "tapped": dict(expect.tapped),
        "counters": {name: dict(counters) for name, counters in expect.counters.items()},
        "targets": {name: list(targets) for name, targets in expect.targets.items()},
        "mana_value": dict(expect.mana_value),
        "mana_pool": {name: mana_data(mana) for name, mana in expect.mana_pool.items()},
        "x": dict(expect.x),
    }
    return {key: table for key, table in data.items() if table}


_WRITERS: dict[str, Callable[[Any], Any]] = {
    "battlefield": lambda permanents: list(map(_permanent, permanents)),
    "effects": lambda effects: list(map(_effect, effects)),
    "mana": mana_data,
    "expect": _expect,
}
