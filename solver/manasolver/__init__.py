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
    from manasolver.boards.writing import board_data as board_data
    from manasolver.boards.writing import case_data as case_data
    from manasolver.checking import CaseResult as CaseResult
    from manasolver.checking import check_case as check_case
    from manasolver.checking import check_cases as check_cases
    from manasolver.engine.answers import Answer as Answer
    from manasolver.engine.answers import PermanentAnswer as PermanentAnswer
    from manasolver.engine.produce import could_produce as could_produce
    from manasolver.engine.produce import could_produce_many as could_produce_many
    from manasolver.errors import InputError as InputError
    from manasolver.errors import SolverError as SolverError
    from manasolver.explain.explaining import explain_board as explain_board
    from manasolver.explain.explaining import explain_many as explain_many
    from manasolver.explain.facts import program_text as program_text
    from manasolver.explain.model import Explanation as Explanation
    from manasolver.explain.model import Order as Order
    from manasolver.explain.orders import count_orders as count_orders
    from manasolver.explain.orders import find_orders as find_orders
    from manasolver.explain.orders import orders as orders
    from manasolver.tapping import TapAnswer as TapAnswer
    from manasolver.tapping import tap as tap
    from manasolver.tapping import tap_many as tap_many

_EXPORTS = {
    "Answer": "engine.answers",
    "Board": "boards.model",
    "Case": "boards.cases",
    "InputError": "errors",
    "PermanentAnswer": "engine.answers",
    "SolverError": "errors",
    "board_data": "boards.writing",
    "case_data": "boards.writing",
    "could_produce": "engine.produce",
    "could_produce_many": "engine.produce",
    "load": "boards.reading",
    "load_case": "boards.reading",
    "load_many": "boards.reading",
    "read_boards": "boards.reading",
    "read_cases": "boards.reading",
    "explain_board": "explain.explaining",
    "explain_many": "explain.explaining",
    "program_text": "explain.facts",
    "Explanation": "explain.model",
    "Order": "explain.model",
    "count_orders": "explain.orders",
    "find_orders": "explain.orders",
    "orders": "explain.orders",
    "CaseResult": "checking",
    "check_case": "checking",
    "check_cases": "checking",
    "TapAnswer": "tapping",
    "tap": "tapping",
    "tap_many": "tapping",
}

if not TYPE_CHECKING:
    __all__ = sorted(_EXPORTS)

    def __getattr__(name: str) -> Any:
        if name not in _EXPORTS:
            raise AttributeError(f"module 'manasolver' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"manasolver.{_EXPORTS[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
