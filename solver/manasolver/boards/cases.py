"""A case: a board, with the steps to take on it and the answers to expect."""

from typing import Any, Literal

from msgspec import Struct

from manasolver.boards.model import Board, Chosen, Counts
from manasolver.cards.card import Card

Mana = Counts
"""Amounts above zero in the order W U B R G C, such as (("B", 2), ("G", 1)). No mana is ()."""

Unanswered = Literal["depends", "unsupported"]

Action = Literal[
    "cast",
    "enter",
    "activate",
    "resolve",
    "copy_spell",
    "blink",
    "leave",
    "gain_control",
    "become_copy",
    "begin_turn",
]


class Expect(Struct, frozen=True):
    """What should hold. Each mapping is keyed by id, and `mana_pool` by player."""

    could_produce: dict[str, tuple[str, ...] | Unanswered] = {}
    tap: dict[str, tuple[Mana, ...] | Unanswered] = {}
    """Every total that tapping can add, each listed once."""
    can_activate: dict[tuple[str, int | None], bool] = {}
    """`ID` is keyed (ID, None), and `ID.2` is keyed (ID, 2)."""
    tapped: dict[str, bool] = {}
    counters: dict[str, Counts] = {}
    """All the counters on it, sorted by kind."""
    targets: dict[str, tuple[str, ...]] = {}
    mana_value: dict[str, int] = {}
    mana_pool: dict[str, Mana] = {}
    x: dict[str, int] = {}

    def __bool__(self) -> bool:
        return any(getattr(self, key) for key in self.__struct_fields__)


OF_BOARDS = ("could_produce", "tap")
"""The keys of `expect` that a board alone answers."""


class Step(Struct, frozen=True):
    """One thing that happens. A field that its action does not take keeps its default."""

    action: Action
    subject: str
    """What follows the action: a card's name, an id, a player, or "top" or "all"."""
    card: Card | None = None
    """The card that is cast or enters."""
    by: str | None = None
    """A player. None means the source's controller for `activate`, else the active player."""
    id: str | None = None
    """The id of the object that the step makes. `cast` and `enter` always have one."""
    x: int | None = None
    targets: tuple[str, ...] = ()
    trigger_targets: tuple[str, ...] = ()
    new_targets: tuple[str, ...] | None = None
    free: bool = False
    chosen: Chosen = ()
    copy_of: Card | str | None = None
    """A card or an id: `copy_of` of `cast` and `enter`, and `of` of `become_copy`."""
    ability: int | None = None
    """Counts the source's activated abilities from 1."""
    paying: tuple[str, ...] = ()
    mana: Mana | None = None
    legal: bool = True
    expect: Expect = Expect()


class Case(Struct, frozen=True):
    """A board, with any steps to take and what is expected of it."""

    board: Board
    rules: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    expect: Expect = Expect()
    notes: dict[str, Any] = {}
    """Anything else that travels with the case, such as an oracle's dates and witnesses."""

    @property
    def title(self) -> str | None:
        return self.board.title
