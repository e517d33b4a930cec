"""What `orders` and `explain_board` return. Each encodes to JSON as it stands."""

from msgspec import Struct, field

from manasolver.engine.answers import Answer, PermanentAnswer

Mana = dict[str, int]
"""An amount of each type, in the order W U B R G C, such as {"B": 2}."""


class Step(Struct, frozen=True, gc=False):
    """One replacement effect, applied."""

    card: str
    id: str | None
    """The permanent that has the effect, or None for a resolved spell or ability."""
    source: str
    """Tells the effect's source from every other: the id, or else its card and place."""
    choice: str | None
    """The type that was chosen, where the effect offered several."""
    mana: Mana
    """The mana afterwards."""


class Order(Struct, frozen=True, gc=False):
    """One way in which an ability's mana can go through the replacement effects."""

    ability: str
    """What the ability does, such as "{T}: add {G}"."""
    ability_name: str
    """Which ability that is, such as "the land type Forest"."""
    start: Mana
    order: tuple[Step, ...]
    mana: Mana


class Note(Struct, frozen=True, gc=False):
    """A remark, with the rules that it cites."""

    text: str
    rules: tuple[str, ...]


class Witness(Struct, frozen=True, gc=False):
    """One way for a permanent to produce a type."""

    type: str
    id: str
    card: str
    ability: str
    kind: str
    """One of "activated", "loyalty" and "triggered"."""
    origin: tuple[Note, ...]
    """How it came by the ability. Empty for one that is printed on it."""
    reads: tuple["Witness", ...]
    """For each type in `start` that comes from another permanent, how that one could produce it."""
    start: Mana
    order: tuple[Step, ...]
    mana: Mana
    order_rules: tuple[str, ...]
    unapplied: tuple[Note, ...]
    """The effects that cover the permanent, but do not apply to this mana."""
    rules: tuple[str, ...]
    """All that it cites, apart from `reads`."""
    readings: tuple[int, ...]
    """Our own interpretations that it uses, those in `reads` included."""


class Absence(Struct, frozen=True, gc=False):
    """Why some types are missing."""

    types: tuple[str, ...]
    """Empty where the types cannot be named, as for mana of an undefined type."""
    reason: str
    """One word, for programs: docs/explanations.md lists them."""
    text: str
    rules: tuple[str, ...]


class Reading(Struct, frozen=True, gc=False):
    """An interpretation of ours, where neither the rules nor a ruling settles the point."""

    number: int
    text: str


class Account(Struct, frozen=True, gc=False):
    """The reasons for one result."""

    condition: dict[str, str] = field(name="if")
    """What is taken for the questions that the board leaves open. Most often empty."""
    could_produce: tuple[str, ...]
    reads: tuple[str, ...]
    """The ids of the permanents whose mana its abilities look at."""
    why: tuple[Witness, ...]
    why_not: tuple[Absence, ...]
    rules: tuple[str, ...]
    readings: tuple[int, ...]


class ExplainedPermanent(PermanentAnswer, frozen=True, gc=False, kw_only=True):
    """One permanent's answer, with its reasons."""

    accounts: tuple[Account, ...]
    """One for "ok", one for each of the first few `cases` for "depends", and otherwise none."""
    rules: tuple[str, ...]
    readings: tuple[Reading, ...]
    """Those without which some type of the answer would have no witness."""


class Explanation(Answer, frozen=True, gc=False):
    """An `Answer`, with the reasons for each permanent."""

    permanents: tuple[ExplainedPermanent, ...]

    def __getitem__(self, permanent_id: str) -> ExplainedPermanent:
        permanent = super().__getitem__(permanent_id)
        assert isinstance(permanent, ExplainedPermanent)
        return permanent
