"""Run the choice rule of rules/orders.lp on some starting mana and effects, without a board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import clingo

from manasolver.engine.program import ground
from manasolver.explain.naming import number_of, parts
from manasolver.terms import Term, Value, parse

MOST_EFFECTS = 200
"""On one permanent. The program that orders them grows with the square of their number."""


class Scale(NamedTuple):
    """What a move does to the number that its event's mana is multiplied by."""

    kept: int
    """The number is multiplied by this..."""
    fresh: int
    """...and then this is added."""

    @classmethod
    def read(cls, scale: Value) -> "Scale":
        if parts(scale):
            return cls(number_of(parts(scale)[0]), 0)
        return cls(0, 1) if scale == Term("afresh") else cls(1, 0)

    def after(self, number: int) -> int:
        return number * self.kept + self.fresh


class Turn(NamedTuple):
    """One step of an order. Turn 0 is the start."""

    turn: int
    place: int
    """In the list of effects, or for turn 0 in the list of starts."""
    event: Value
    scale: Scale


def _read_turn(symbol: clingo.Symbol) -> Turn:
    turn, place, event, scale = parse(str(symbol)).arguments
    return Turn(number_of(turn), number_of(place) - 1, event, Scale.read(scale))


def ground_orders(
    starts: Sequence[Value], rules: Sequence[Value], question: str, *arguments: str
) -> clingo.Control:
    """Ground the orders view on Events and Rules, with the facts that ask the question."""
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
                turns.get(symbol) or turns.setdefault(symbol, _read_turn(symbol))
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
