"""An oracle, and what could not be made into one."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from manasolver.boards.cases import Case, Expect
from manasolver.cards.store import provenance

if TYPE_CHECKING:
    from manasolver.steps import Trace


class Omission(Struct, frozen=True):
    """A case, or a part of one, that was left out."""

    kind: Literal["bad input", "contradicted", "unanswered", "inexpressible", "interpretation"]
    subject: str
    """The case's title, or the place of bad input."""
    cause: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.cause}" if self.subject else self.cause


class Oracle(Struct, frozen=True):
    """A case that has a title, rule numbers and expectations, with the grounds for them."""

    case: Case
    interpretations: tuple[str, ...] = ()
    """Our own readings of the rules that an expectation rests on."""
    witnesses: dict[str, dict[str, tuple[str, ...]]] = {}
    """For an id and a type or total that is expected of it: replacement effects, in an order
    that gives it."""
    reasons: dict[str, tuple[str, ...]] = {}
    """For an id, the explanation of its answer."""
    unconfirmed: tuple[str, ...] = ()
    """Expectations that the case states, and for which the solver has no answer."""
    trace: "Trace | None" = None
    """None for a case that needs no play."""

    @property
    def title(self) -> str:
        return self.case.title or ""

    def with_notes(self) -> Case:
        """The case, carrying its dates, interpretations and witnesses as `notes`."""
        source = provenance()
        notes = {
            "rules_date": source.rules_date,
            "cards_date": source.cards_date,
            "interpretations": list(self.interpretations),
            "witnesses": {
                name: {mana: list(order) for mana, order in orders.items()}
                for name, orders in self.witnesses.items()
            },
        }
        if self.unconfirmed:
            notes["unconfirmed"] = list(self.unconfirmed)
        return replace(self.case, notes=self.case.notes | notes)


def expectations(case: Case) -> list[Expect]:
    """What is expected after each step, and then at the end."""
    return [*(step.expect for step in case.steps), case.expect]


def asserts_anything(case: Case) -> bool:
    return any(expectations(case)) or not all(step.legal for step in case.steps)
