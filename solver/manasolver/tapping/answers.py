"""What `tap` returns."""

from typing import Literal

from msgspec import Struct, field

from manasolver.boards.cases import Mana
from manasolver.engine.answers import Status

Amounts = dict[str, int]
"""Amounts above zero, in the order W U B R G C. No mana is {}."""

Event = Literal["tapped_for_mana", "mana_added", "resolved", "becomes_tapped"]


class AbilityUsed(Struct, frozen=True):
    """The activated ability that a result or an obstacle is about."""

    number: int | None
    """Its place among the permanent's activated abilities, as a step's `ability` counts them."""
    card: str | None
    """The card that prints or grants it, or None if it comes with a basic land type."""
    index: int | None
    """Its number among that card's abilities."""
    text: str


class Replacement(Struct, frozen=True):
    """One replacement effect, applied."""

    card: str
    source: str | None
    """The id of its permanent, or None for a resolved effect."""
    choice: str | None
    """The type that was picked, if the effect offers several."""
    mana: Amounts
    """The mana after it."""


class Share(Struct, frozen=True, omit_defaults=True):
    """The mana that one player gets under one spending restriction, or under none."""

    player: str
    mana: Amounts
    restriction: str | None = None


class Trigger(Struct, frozen=True, omit_defaults=True):
    """One triggered ability, firing once."""

    card: str
    index: int
    """Its number among that card's abilities."""
    source: str | None
    """The id of the permanent that has it, or None for a resolved effect."""
    controller: str
    event: Event
    is_mana_ability: bool
    """It resolves at once (605.4a). Any other trigger waits on the stack."""
    mana: Amounts
    player: str | None = None
    """Who gets that mana."""
    order: tuple[Replacement, ...] = ()
    """The replacement effects that touched its mana."""
    effects: tuple[str, ...] = ()
    """What else it does."""
    taps: tuple[str, ...] = ()
    """The ids of the untapped permanents that it would tap if it resolved now."""
    might_tap: tuple[str, ...] = ()
    """Those for which that is not settled."""


class Outcome(Struct, frozen=True, omit_defaults=True):
    """One result, with one way of reaching it."""

    mana: Amounts
    """The total, triggered mana included."""
    shares: tuple[Share, ...]
    ability: AbilityUsed
    starts_with: Amounts
    """What the ability would add, with its own choices made."""
    order: tuple[Replacement, ...]
    produced: Amounts
    """What it does add, after the replacement effects."""
    triggers: tuple[Trigger, ...]
    rules: tuple[str, ...]
    readings: tuple[int, ...] = ()
    """Our own readings of the rules that this way rests on."""
    x: int | None = None
    """The number announced for a cost that has one, such as how many counters to remove."""
    paying: tuple[str, ...] = ()
    """The other objects that paid the cost, where the result can turn on them."""


class Obstacle(Struct, frozen=True):
    """Why an ability, or the permanent, cannot be tapped for mana."""

    ability: AbilityUsed | None
    reason: str
    rule: str


class TapCase(Struct, frozen=True):
    """The results under one way of settling what the board leaves open."""

    condition: dict[str, str] = field(name="if")
    outcomes: tuple[Outcome, ...]
    obstacles: tuple[Obstacle, ...]


class TapAnswer(Struct, frozen=True, omit_defaults=True):
    """Every result of tapping one permanent for mana, or why there is none."""

    id: str
    card: str
    controller: str
    status: Status
    outcomes: tuple[Outcome, ...] | None
    """None unless the status is "ok". Empty if it cannot be tapped for mana."""
    obstacles: tuple[Obstacle, ...] = ()
    notes: tuple[str, ...] = ()
    """What is not known about triggers that add no mana."""
    cases: tuple[TapCase, ...] = ()
    """For "depends": each possibility. Empty when there are too many to list."""
    questions: tuple[str, ...] = ()
    """For "depends": what the board would have to state."""
    missing: tuple[str, ...] = ()
    """For "unsupported": what is not modelled, or is past a limit."""

    @property
    def totals(self) -> tuple[Mana, ...] | None:
        """Each total once, or None if they are not settled.

        They can be settled when the status is "depends", if only a trigger's other effects do.
        """
        if self.outcomes is not None:
            return totals_of(self.outcomes)
        found = [totals_of(case.outcomes) for case in self.cases]
        return found[0] if len(set(map(frozenset, found))) == 1 else None


def totals_of(outcomes: tuple[Outcome, ...]) -> tuple[Mana, ...]:
    return tuple(dict.fromkeys(tuple(outcome.mana.items()) for outcome in outcomes))
