"""The second solve: ground the explanation chapters, and sort what they show."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from manasolver.boards.model import Board
from manasolver.engine.program import sliced_program
from manasolver.engine.running import shown_terms
from manasolver.engine.solving import size_of
from manasolver.engine.state import Assumption, cards_of, state_facts
from manasolver.explain.choosing import MOST_EFFECTS
from manasolver.explain.naming import number_of, parts
from manasolver.explain.searching import Move, seek_orders
from manasolver.terms import Term, Value, parse

Row = tuple[Value, ...]

Rules = tuple[Value, ...]
"""The rules of the effects on one permanent, as `sorted_rules` arranges them."""

Paths = dict[tuple[Rules, Value, Value], list[Move]]
"""One order for some rules, a starting Event and a Type."""

_SYMBOL_LOAD = 7
"""Explaining a permanent leaves as many symbols behind in clingo as answering this many."""


class Evidence:
    """What rules/explanation_output.lp shows about one state."""

    def __init__(self, paths: Paths) -> None:
        self.paths = paths
        self._rows: dict[str, dict[int, list[Row]]] = defaultdict(lambda: defaultdict(list))

    def add(self, name: str, number: int, row: Row) -> None:
        self._rows[name][number].append(row)

    def of(self, name: str, number: int) -> list[Row]:
        """The shown terms of one name about one object, without its state and number."""
        return self._rows[name].get(number, [])

    def each(self, name: str) -> Iterator[tuple[int, Row]]:
        for number, rows in sorted(self._rows[name].items()):
            yield from ((number, row) for row in rows)


def sorted_rules(rules: Sequence[Value]) -> Rules:
    """One arrangement for equal sets of rules, so that it can be a key."""
    return tuple(sorted(rules, key=str))


def gather(states: Sequence[tuple[Board, Assumption]]) -> list[Evidence]:
    """The evidence for each state, from one grounding, or two if orders had to be searched for."""
    facts = "narrated.\n" + "".join(
        f"explained({state}).\n{state_facts(state, board, assumption)}"
        for state, (board, assumption) in enumerate(states, 1)
    )
    cards = [card for board, _ in states for card in cards_of(board)]
    load = _SYMBOL_LOAD * sum(size_of(board) for board, _ in states)

    def solve(text: str) -> list[str]:
        program = sliced_program(text, cards, ("explain",), never=())
        return list(map(str, shown_terms(program, load)))

    shown = solve(facts)
    paths: Paths = {}
    if firm := _search([parse(text) for text in shown if text.startswith("unsearched(")], paths):
        shown = solve(facts + firm)

    evidence = [Evidence(paths) for _ in states]
    for text in shown:
        if text.startswith("path("):
            heap, event, wanted, path = parse(text).arguments
            paths[_unheaped(heap), event, wanted] = [Move(*link) for link in _links(path)]
        elif not text.startswith("unsearched("):
            name, _, arguments = text.partition("(")
            state, number, rest = arguments.split(",", 2)
            evidence[int(state) - 1].add(name, int(number), _row(rest))
    return evidence


@lru_cache(maxsize=8192)
def _row(text: str) -> Row:
    return parse(f"({text}").arguments


def _links(chain: Value) -> Iterator[tuple[Value, Value]]:
    """The first two parts of each link of a heap or a path."""
    while parts(chain):
        first, second, chain = parts(chain)
        yield first, second


def _unheaped(heap: Value) -> Rules:
    return sorted_rules([rule for rule, copies in _links(heap) for _ in range(number_of(copies))])


def _search(unsearched: Sequence[Term], paths: Paths) -> str:
    """Add the orders that were too many to walk. Gives a fact for each that is firm."""
    goals: dict[Value, list[tuple[Value, Value]]] = defaultdict(list)
    for heap, event, wanted in sorted((atom.arguments for atom in unsearched), key=str):
        goals[heap].append((event, wanted))
    facts = []
    for heap, its_goals in goals.items():
        rules = _unheaped(heap)
        if len(rules) > MOST_EFFECTS:
            continue
        for (event, wanted), found in seek_orders(its_goals, rules).items():
            paths[rules, event, wanted] = found.moves
            if found.firm:
                facts.append(f"found_firm({heap},{event},{wanted}).\n")
    return "".join(facts)
