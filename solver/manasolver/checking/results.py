"""What checking a case returns."""

from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from manasolver.boards.model import Board

if TYPE_CHECKING:
    from manasolver.steps import Trace

LEGAL = "legal"
"""The key of the check that a step is as legal as the case says."""


class Check(Struct, frozen=True):
    """One expectation, beside what the rules say."""

    step: int | None
    """Counts from 1. None stands for the case's own `expect`."""
    key: str
    """A key of `expect`, or "legal"."""
    subject: str
    """An id or a player, as the case writes it. For "legal", the step itself."""
    status: Literal["pass", "fail", "depends", "unsupported"]
    expected: Any
    actual: Any
    """Typed as in `Expect`, or "depends" or "unsupported". None if there is no such value."""
    notes: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()


class CaseResult(Struct, frozen=True):
    """Every check of one case, in order."""

    board: Board
    checks: tuple[Check, ...]
    trace: "Trace | None" = None
    """None for a case that needs no play."""

    @property
    def title(self) -> str | None:
        return self.board.title

    @property
    def place(self) -> str:
        return self.board.place

    @property
    def status(self) -> Literal["pass", "fail", "unanswered", "empty"]:
        """The first that applies: nothing to check, a difference, no answer, or else a pass."""
        found = {check.status for check in self.checks}
        if not found:
            return "empty"
        if "fail" in found:
            return "fail"
        return "pass" if found == {"pass"} else "unanswered"

    def board_at(self, step: int | None) -> Board:
        """The board that the checks of a step, or those of the case, were made on."""
        return self.trace.moments[-1 if step is None else step].board if self.trace else self.board
