"""The textbook way to use the same rules: one Control a board, one answer set for each order."""

import clingo
from manasolver.engine.program import card_facts, rules_text
from manasolver.engine.state import cards_of, state_facts
from manasolver.explain.orders import find_orders

MOST_ORDERS = 200_000


class TooManyOrdersError(Exception):
    pass


def textbook(board):
    """Load every core rule for this board alone, then list each replaced permanent's orders."""
    control = clingo.Control()
    cards = map(card_facts, set(cards_of(board)))
    control.add("\n".join([rules_text(), state_facts(1, board), *cards]))
    control.ground([("base", [])])
    control.solve()
    permanents = list(board.permanents())
    replaced = control.symbolic_atoms.by_signature("faces", 4)
    for number in {atom.symbol.arguments[1].number for atom in replaced}:
        for case in find_orders(board, permanents[number - 1].id).cases:
            if (count := case.count()) > MOST_ORDERS:
                raise TooManyOrdersError(f"{count:.0e} orders")
            for _ in case:
                pass
