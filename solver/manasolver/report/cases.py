"""What `check --explain` prints for a case: its trace, and the reason for each answer."""

from functools import cache

from manasolver.checking.results import LEGAL, CaseResult
from manasolver.checking.wording import check_lines
from manasolver.errors import InputError
from manasolver.explain.explaining import explain_board
from manasolver.report.terminal import reason_lines
from manasolver.steps import render_trace
from manasolver.tapping import tap
from manasolver.tapping.wording import outcome_lines
from manasolver.text import hint, quoted


def case_lines(result: CaseResult, viewer: str | None = None) -> list[str]:
    """Plain lines. A `viewer` does not see other players' unrevealed choices."""
    players = [player.name for player in result.board.players]
    if viewer is not None and viewer not in players:
        raise InputError(
            f"no player is named {quoted(viewer)}{hint(viewer, players)}", result.place
        )
    lines = render_trace(result.trace, viewer) if result.trace else []
    explained = cache(explain_board)
    for check in result.checks:
        # The trace has already said that a step was legal, or why not.
        if check.key != LEGAL or check.status != "pass":
            lines += check_lines(check)
        board, reasons = result.board_at(check.step), []
        if isinstance(check.actual, tuple) and check.key == "could_produce":
            reasons = reason_lines(explained(board)[check.subject])
        elif isinstance(check.actual, tuple) and check.key == "tap":
            reasons = list(outcome_lines(tap(board, check.subject)))
        lines += (f"  {line}" for line in reasons)
    return lines
