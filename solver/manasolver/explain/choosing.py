"""Run the choice rule of rules/orders.lp on some starting mana and effects, without a board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import clingo

from manasolver.engine.program import ground
from manasolver.explain.naming import number_of, parts
from manasolver.terms import Term, Value, parse

MOST_EFFECTS = 200
"""On one permanent. The program that orders them grows with the square of their number."""

_PATIENCE = 20_000
"""Conflicts that the solver may spend on looking for an order that avoids reading 6."""


class Turn(NamedTuple):
    """One step of an order. Turn 0 is the start."""

    turn: int
    place: int
    """In the list of effects, or for turn 0 in the list of starts."""
    event: Value
    factor: int
    """The mana is the event's times a scale, which is `factor` times the last one..."""
    afresh: bool
    """...or `factor` alone."""


def read_turn(symbol: clingo.Symbol) -> Turn:
    turn, place, event, scale = parse(str(symbol)).arguments
    factor = number_of(parts(scale)[0]) if parts(scale) else 1
    return Turn(number_of(turn), number_of(place) - 1, event, factor, scale == Term("afresh"))


def ground_orders(
    starts: Sequence[Value], rules: Sequence[Value], question: str, *arguments: str
) -> clingo.Control:
    facts = [
        f"order_given.{question}",
        *(f"order_start({place},{event})." for place, event in enumerate(starts, 1)),
        *(f"order_effect({place},{rule})." for place, rule in enumerate(rules, 1)),
    ]
    return ground("\n".join(facts), (), ("orders",), arguments=arguments)


def each_order(starts: Sequence[Value], rules: Sequence[Value]) -> Iterator[list[Turn]]:
    """Every order, sorted by its start, then by its first effect and choice, and so on."""
    control = ground_orders(starts, rules, "list_orders.", "0", "--heuristic=Domain")
    _decide_in_order(control)
    # Reading a symbol is slow, and the same few come up in every answer set.
    turns: dict[clingo.Symbol, Turn] = {}
    with control.solve(yield_=True) as handle:
        for model in handle:
            order = [
                turns.get(symbol) or turns.setdefault(symbol, read_turn(symbol))
                for symbol in model.symbols(shown=True)
            ]
            order.sort()
            yield order


def _decide_in_order(control: clingo.Control) -> None:
    """Have the solver try the choices of an earlier turn, and of an earlier effect, first."""
    choices: list[tuple[tuple[int, ...], int]] = []
    for name, arity in (("order_begins", 2), ("order_applies", 2), ("order_gives", 3)):
        for atom in control.symbolic_atoms.by_signature(name, arity):
            first, second, *_ = parse(str(atom.symbol)).arguments
            if name == "order_gives":
                amounts = parts(parts(second)[1])
                key = (number_of(first), 1, *(-number_of(amount) for amount in amounts))
            elif name == "order_applies":
                key = (number_of(first), 0, number_of(second))
            else:
                key = (0, 0, number_of(first))
            choices.append((key, atom.literal))
    # The solver keeps a level in 16 bits. Choices past that share the lowest.
    levels = range(min(len(choices), 2**15 - 1), 0, -1)
    with control.backend() as backend:
        for level, (_, literal) in zip(levels, sorted(choices), strict=False):
            backend.add_heuristic(literal, clingo.HeuristicType.True_, level, 1, [])


class Found(NamedTuple):
    turns: list[Turn]
    firm: bool
    """It does without reading 6."""


def seek_orders(
    goals: Sequence[tuple[Value, Value]], rules: Sequence[Value]
) -> dict[tuple[Value, Value], Found]:
    """For each starting Event and Type, an order that ends with that type. Like rules adjoin."""
    starts = list(dict.fromkeys(event for event, _ in goals))
    control = ground_orders(starts, rules, "list_orders. seek_order.")
    wasteful = clingo.Function("order_wasteful")
    found = {}
    for event, wanted in goals:
        required = (f"order_begins({starts.index(event) + 1},{event})", f"order_yields({wanted})")
        assumed = [(clingo.parse_term(atom), True) for atom in required]
        if turns := _first(control, [*assumed, (wasteful, False)], str(_PATIENCE)):
            found[event, wanted] = Found(turns, True)
        elif turns := _first(control, assumed, "umax"):
            found[event, wanted] = Found(turns, False)
    return found


def _first(
    control: clingo.Control, assumed: list[tuple[clingo.Symbol, bool]], conflicts: str
) -> list[Turn]:
    control.configuration.solve.solve_limit = conflicts  # type: ignore[union-attr]
    with control.solve(assumed, yield_=True) as handle:
        for model in handle:
            return sorted(map(read_turn, model.symbols(shown=True)))
    return []


def scaled(turns: Sequence[Turn]) -> Iterator[tuple[Turn, int]]:
    """Each turn, with the number that its event's mana is to be multiplied by."""
    scale = 1
    for turn in turns:
        scale = turn.factor if turn.afresh else scale * turn.factor
        yield turn, scale
