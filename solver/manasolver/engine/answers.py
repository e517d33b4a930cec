"""What `could_produce` returns."""

from typing import Literal

from msgspec import Struct, field

Status = Literal["ok", "depends", "unsupported"]

MANA_TYPES = ("W", "U", "B", "R", "G", "C")

TYPES_OF = [
    tuple(name for place, name in enumerate(MANA_TYPES) if bits >> place & 1) for bits in range(64)
]
"""The types that each set of bits stands for (see mana_type/2)."""


class Possibility(Struct, frozen=True, gc=False):
    """The result under one way of settling what the board leaves open."""

    condition: dict[str, str] = field(name="if")
    """The value taken for each open question, such as {"grove.color": "R"}."""
    could_produce: tuple[str, ...]


class PermanentAnswer(Struct, frozen=True, gc=False, omit_defaults=True):
    """What one permanent could produce, or why that cannot be said."""

    id: str
    card: str
    controller: str
    status: Status
    could_produce: tuple[str, ...] | None
    """Types in the order W U B R G C, or None unless the status is "ok"."""
    cases: tuple[Possibility, ...] = ()
    """For "depends": each possibility. Empty when there are too many to list."""
    questions: tuple[str, ...] = ()
    """For "depends": what the board would have to state."""
    missing: tuple[str, ...] = ()
    """For "unsupported": what is not modelled."""


class Answer(Struct, frozen=True, gc=False):
    """What each permanent of a board could produce, in file order."""

    permanents: tuple[PermanentAnswer, ...]

    def __getitem__(self, permanent_id: str) -> PermanentAnswer:
        for permanent in self.permanents:
            if permanent.id == permanent_id:
                return permanent
        raise KeyError(permanent_id)
