"""A reference solver for mana questions in Magic: The Gathering. docs/api.md describes the API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

# Each name is imported on first use, so that a command starts without the parts that it skips.
if TYPE_CHECKING:
    from manasolver.boards.cases import Case as Case
    from manasolver.boards.model import Board as Board
    from manasolver.boards.reading import load as load
    from manasolver.boards.reading import load_case as load_case
    from manasolver.boards.reading import load_many as load_many
    from manasolver.boards.reading import read_boards as read_boards
    from manasolver.boards.reading import read_cases as read_cases
    from manasolver.boards.shorthand import board_from_lists as board_from_lists
    from manasolver.boards.writing import board_data as board_data
    from manasolver.boards.writing import case_data as case_data
    from manasolver.cards.card import Card as Card
    from manasolver.cards.store import all_cards as all_cards
    from manasolver.cards.store import find_card as find_card
    from manasolver.cards.store import provenance as provenance
    from manasolver.cards.summary import CardSummary as CardSummary
    from manasolver.cards.summary import Coverage as Coverage
    from manasolver.cards.summary import coverage as coverage
    from manasolver.cards.summary import summarize_card as summarize_card
    from manasolver.checking import CaseResult as CaseResult
    from manasolver.checking import check_case as check_case
    from manasolver.checking import check_cases as check_cases
    from manasolver.engine.answers import Answer as Answer
    from manasolver.engine.answers import PermanentAnswer as PermanentAnswer
    from manasolver.engine.produce import could_produce as could_produce
    from manasolver.engine.produce import could_produce_many as could_produce_many
    from manasolver.errors import InputError as InputError
    from manasolver.errors import SolverError as SolverError
    from manasolver.errors import WorkerLostError as WorkerLostError
    from manasolver.explain.explaining import explain_board as explain_board
    from manasolver.explain.explaining import explain_many as explain_many
    from manasolver.explain.facts import orders_program_text as orders_program_text
    from manasolver.explain.facts import program_text as program_text
    from manasolver.explain.model import Explanation as Explanation
    from manasolver.explain.model import Order as Order
    from manasolver.explain.orders import Orders as Orders
    from manasolver.explain.orders import count_orders as count_orders
    from manasolver.explain.orders import find_orders as find_orders
    from manasolver.explain.orders import orders as orders
    from manasolver.oracles.conformance import Conformance as Conformance
    from manasolver.oracles.conformance import conform as conform
    from manasolver.oracles.exporting import Exported as Exported
    from manasolver.oracles.exporting import export as export
    from manasolver.oracles.sources import read_oracle_cases as read_oracle_cases
    from manasolver.report.html import explanation_page as explanation_page
    from manasolver.report.terminal import explanation_lines as explanation_lines
    from manasolver.steps import Trace as Trace
    from manasolver.steps import play as play
    from manasolver.steps import render_trace as render_trace
    from manasolver.sweeps import Found as Found
    from manasolver.sweeps import Summary as Summary
    from manasolver.sweeps import Sweep as Sweep
    from manasolver.sweeps import find as find
    from manasolver.sweeps import load_sweep as load_sweep
    from manasolver.sweeps import summarize_sweep as summarize_sweep
    from manasolver.sweeps import sweep_cases as sweep_cases
    from manasolver.sweeps import write_sweep as write_sweep
    from manasolver.tapping import TapAnswer as TapAnswer
    from manasolver.tapping import tap as tap
    from manasolver.tapping import tap_many as tap_many
    from manasolver.updating.update import UpdateReport as UpdateReport
    from manasolver.updating.update import update_cards as update_cards

_NAMES = {
    "boards.cases": "Case",
    "boards.model": "Board",
    "boards.reading": "load load_case load_many read_boards read_cases",
    "boards.shorthand": "board_from_lists",
    "boards.writing": "board_data case_data",
    "cards.card": "Card",
    "cards.store": "all_cards find_card provenance",
    "cards.summary": "CardSummary Coverage coverage summarize_card",
    "checking": "CaseResult check_case check_cases",
    "engine.answers": "Answer PermanentAnswer",
    "engine.produce": "could_produce could_produce_many",
    "errors": "InputError SolverError WorkerLostError",
    "explain.explaining": "explain_board explain_many",
    "explain.facts": "orders_program_text program_text",
    "explain.model": "Explanation Order",
    "explain.orders": "Orders count_orders find_orders orders",
    "oracles.conformance": "Conformance conform",
    "oracles.exporting": "Exported export",
    "oracles.sources": "read_oracle_cases",
    "report.html": "explanation_page",
    "report.terminal": "explanation_lines",
    "steps": "Trace play render_trace",
    "sweeps": "Found Summary Sweep find load_sweep summarize_sweep sweep_cases write_sweep",
    "tapping": "TapAnswer tap tap_many",
    "updating.update": "UpdateReport update_cards",
}
_EXPORTS = {name: module for module, names in _NAMES.items() for name in names.split()}

if not TYPE_CHECKING:
    __all__ = sorted(_EXPORTS)

    def __getattr__(name: str) -> Any:
        if name not in _EXPORTS:
            raise AttributeError(f"module 'manasolver' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"manasolver.{_EXPORTS[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
