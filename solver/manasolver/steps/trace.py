"""What `play` returns, and how it is printed."""

from typing import Literal

from msgspec import Struct

from manasolver.boards.cases import Step
from manasolver.boards.model import Board
from manasolver.cards.wording import listed
from manasolver.errors import InputError
from manasolver.steps.state import GameState
from manasolver.text import hint, printable, quoted

Verdict = Literal["legal", "forbidden", "unsupported"]


class Line(Struct, frozen=True):
    """One thing that happened."""

    text: str
    rule: str = ""
    secret_of: str | None = None
    """The only player who knows it. The others see `public_text`."""
    public_text: str = ""
    reading: int | None = None
    """The number of our own reading of the rules, if it rests on one."""


class Observation(Struct, frozen=True):
    """The value of one key of `expect` for one subject."""

    value: bool | int | tuple[str, ...] | dict[str, int] | None = None
    """None for `could_produce` and `tap`, which are to be asked of the moment's board."""
    missing: tuple[str, ...] = ()
    """Why it is unsupported, if it is."""
    absent: bool = False
    """The subject is nothing that has such a value now."""
    note: str = ""


class Moment(Struct, frozen=True):
    """The game as written, or after one step."""

    step: Step | None
    state: GameState
    verdict: Verdict = "legal"
    reason: str = ""
    rule: str = ""
    lines: tuple[Line, ...] = ()
    observations: dict[tuple[str, str], Observation] = {}
    """For each key and subject that the case expects something of at this moment."""

    @property
    def board(self) -> Board:
        return self.state.board


class Trace(Struct, frozen=True):
    """All that happened as a case's steps were taken."""

    moments: tuple[Moment, ...]
    """The board as written, and then one for each step."""


def render_trace(trace: Trace, viewer: str | None = None) -> list[str]:
    """The trace as lines of text. A `viewer` does not see other players' unrevealed choices."""
    players = [player.name for player in trace.moments[0].board.players]
    if viewer is not None and viewer not in players:
        raise InputError(f"no player is called {quoted(viewer)}{hint(viewer, players)}")
    text = []
    for number, moment in enumerate(trace.moments):
        if moment.step:
            text.append(f"{number}. {_heading(moment.step)}")
        elif moment.lines:
            text.append("0. as written")
        for line in moment.lines:
            hidden = viewer is not None and line.secret_of not in (None, viewer)
            notes = [line.rule] * bool(line.rule) + [f"our reading {line.reading}"] * bool(
                line.reading
            )
            said = line.public_text if hidden else line.text
            text.append(f"   {said}" + (f" [{', '.join(notes)}]" if notes else ""))
    return [printable(line) for line in text]


def _heading(step: Step) -> str:
    """It leaves `chosen` out, since that may be secret."""
    parts = [f"{step.action} {step.subject}"]
    parts += [f"by {step.by}"] * bool(step.by)
    if original := step.copy_of:
        parts.append(f"copying {original if isinstance(original, str) else original.name}")
    parts += [f"ability {step.ability}"] * bool(step.ability)
    parts += [f"X = {step.x}"] * (step.x is not None) + ["without paying"] * step.free
    parts += [f"targeting {listed(step.targets)}"] * bool(step.targets)
    if step.new_targets is not None:
        parts.append(f"new targets {listed(step.new_targets)}")
    return ", ".join(parts)
