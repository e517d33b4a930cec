"""Find one order among too many to walk, with rules/explanation_search.lp."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import clingo

from manasolver.explain.choosing import Scale, ground_orders
from manasolver.terms import Term, Value, parse

_PATIENCE = 10_000
"""Conflicts that the solver may spend on looking for an order that does without reading 6."""


class Move(NamedTuple):
    """One effect applied: the mana afterwards is the event's, times the scale."""

    rule: Value
    event: Value
    scale: int = 1


class Found(NamedTuple):
    moves: list[Move]
    firm: bool
    """It does without reading 6."""


class _Made(NamedTuple):
    rule: Value
    before: Value
    after: Value
    scale: Value


def seek_orders(
    goals: Sequence[tuple[Value, Value]], rules: Sequence[Value]
) -> dict[tuple[Value, Value], Found]:
    """For each starting Event and Type, an order of the rules that ends with that type."""
    control = ground_orders(list(dict.fromkeys(event for event, _ in goals)), rules, "seek_order.")
    not_wasteful = clingo.Function("search_wasteful"), False
    found = {}
    for event, wanted in goals:
        required = (f"search_begins({event})", f"search_yields({wanted})")
        assumed = [(clingo.parse_term(atom), True) for atom in required]
        if (made := _solve(control, [*assumed, not_wasteful], str(_PATIENCE))) is not None:
            found[event, wanted] = Found(_in_a_row(event, made), True)
        elif (made := _solve(control, assumed, "umax")) is not None:
            found[event, wanted] = Found(_in_a_row(event, made), False)
    return found


def _solve(
    control: clingo.Control, assumed: list[tuple[clingo.Symbol, bool]], conflicts: str
) -> list[_Made] | None:
    control.configuration.solve.solve_limit = conflicts  # type: ignore[union-attr]
    with control.solve(assumed, yield_=True) as handle:
        for model in handle:
            shown = sorted(map(str, model.symbols(shown=True)))
            return [_Made(*parse(text).arguments[:4]) for text in shown]
    return None


def _in_a_row(start: Value, made: Sequence[_Made]) -> list[Move]:
    """An Eulerian path through the moves, by Hierholzer's method."""
    exits: dict[Value, list[_Made]] = defaultdict(list)
    for each in made:
        if not _is_still(each):
            exits[each.before].append(each)
    stack: list[_Made] = []
    backwards: list[_Made] = []
    while (left := exits[stack[-1].after if stack else start]) or stack:
        if left:
            stack.append(left.pop())
        else:
            backwards.append(stack.pop())
    # A move that changes nothing waits for the last visit to its event, so a firm order stays so.
    for each in filter(_is_still, made):
        visits = (place for place, other in enumerate(backwards) if other.after == each.before)
        backwards.insert(next(visits, len(backwards)), each)
    moves = []
    scale = 1
    for each in reversed(backwards):
        scale = Scale.read(each.scale).after(scale)
        moves.append(Move(each.rule, each.after, scale))
    return moves


def _is_still(made: _Made) -> bool:
    return made.before == made.after and made.scale in (Term("same"), Term("afresh"))
