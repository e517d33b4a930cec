"""Short boards for tables. The permanent that a test is about comes first."""

from manasolver import explain_board, find_orders
from manasolver.engine.program import ground
from manasolver.engine.state import cards_of, state_facts

from tests.steps import case


def board_of(text):
    """Your side, then after a "|" an opponent's. Each is YAML, as `tests.steps.case` takes it."""
    you, _, ann = text.partition(" | ")
    return case(you, ann=ann).board


def resolved(battlefield, effects):
    return f"{{battlefield: [{battlefield}], effects: [{effects}]}}"


def orders_on(text):
    board = board_of(text)
    return find_orders(board, next(board.permanents()).id)


def explained(text):
    return explain_board(board_of(text)).permanents[0]


def account(text):
    (only,) = explained(text).accounts
    return only


BUSY = (
    'Forest, "Urborg, Tomb of Yawgmoth", Blood Moon, Contamination, Mana Reflection, Lotus Petal',
    resolved("Karoo, Hollow Trees, Gaea's Cradle, The World Tree, Maze of Ith", "False Dawn"),
    "Fellwar Stone, {card: Forest, phased_out: true} | City of Brass, Wastes, Riddle Well",
    '{card: Vesuva, copy_of: Island}, {card: Island, face_down: true}, "Raphael, Ninja Destroyer"',
    "Star Compass, {card: Forest, id: it}, {card: Riddle of Rank, attached_to: it}, Forest",
    "Llanowar Elves, Cryptolith Rite, Humility, Crumbling Vestige, Mana Flare, River of Tears",
)
"""Between them, these give every part of an explanation something to say."""


def grounded(boards, question, views=("orders", "explain")):
    """Those boards as states from 1, with the facts that ask something about them."""
    loaded = list(map(board_of, boards))
    facts = "".join(state_facts(state, board) for state, board in enumerate(loaded, 1))
    return ground(question + facts, [card for each in loaded for card in cards_of(each)], views)


def explaining(boards):
    return "".join(f"explained({state}). " for state in range(1, len(boards) + 1))
