"""Count the answer sets of rules/orders.lp without listing them.

The rules supply the moves. Counting the paths through them needs numbers past clingo's 32 bits.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence

from manasolver.explain.choosing import ground_orders
from manasolver.terms import Value, parse

MOST_POINTS = 1_000_000
"""Different points, part-way through the orders, that one count may pass."""

_Moves = Mapping[tuple[Value, Value], Sequence[Value]]
"""From a rule and an event to each next event."""
_Behaviour = tuple[tuple[tuple[int, int], ...], ...]
"""For each kind of event, the kinds that an effect leads to, each with its number of ways."""


def count_paths(starts: Sequence[Value], rules: Sequence[Value]) -> int | None:
    """How many orders there are from all the starts, or None if counting is past the limit."""
    moves: dict[tuple[Value, Value], list[Value]] = defaultdict(list)
    control = ground_orders(starts, rules, "")
    for atom in control.symbolic_atoms.by_signature("order_move", 4):
        rule, event, following, _ = parse(str(atom.symbol)).arguments
        moves[rule, event].append(following)
    events = list(dict.fromkeys([*starts, *(each for found in moves.values() for each in found)]))
    kinds = _kinds(events, list(dict.fromkeys(rules)), moves)
    examples = {kind: event for event, kind in kinds.items()}
    behaviours = Counter(
        tuple(_ways(moves, rule, examples[kind], kinds) for kind in range(len(examples)))
        for rule in rules
    )
    return _paths(Counter(kinds[event] for event in starts), behaviours)


def _ways(
    moves: _Moves, rule: Value, event: Value, kinds: Mapping[Value, int]
) -> tuple[tuple[int, int], ...]:
    return tuple(sorted(Counter(kinds[each] for each in moves.get((rule, event), ())).items()))


def _kinds(events: Sequence[Value], rules: Sequence[Value], moves: _Moves) -> dict[Value, int]:
    """Number the events so that two share a number if no sequence of moves tells them apart."""
    kinds = dict.fromkeys(events, 0)
    while True:
        numbers: dict[Hashable, int] = {}
        finer = {
            event: numbers.setdefault(
                tuple(_ways(moves, rule, event, kinds) for rule in rules), len(numbers)
            )
            for event in events
        }
        if finer == kinds:
            return kinds
        kinds = finer


def _paths(starts: Counter[int], behaviours: Counter[_Behaviour]) -> int | None:
    # A point is one number, whose digits say how many effects of each behaviour are left.
    digits = []
    unit = 1
    for behaviour, copies in behaviours.items():
        digits.append((unit, copies + 1, behaviour))
        unit *= copies + 1
    points = {(unit - 1, kind): ways for kind, ways in starts.items()}
    total = passed = 0
    while points:
        passed += len(points)
        if passed > MOST_POINTS:
            return None
        following: dict[tuple[int, int], int] = defaultdict(int)
        for (left, kind), ways in points.items():
            ended = True
            for unit, base, behaviour in digits:
                if copies := left // unit % base:
                    for next_kind, choices in behaviour[kind]:
                        following[left - unit, next_kind] += ways * copies * choices
                        ended = False
            total += ways * ended
        points = following
    return total
