"""A game between two steps: a board, and what a board cannot say. Every value is immutable."""

from collections.abc import Callable
from typing import Any, Literal, Self

from msgspec import Struct, field
from msgspec.structs import replace

from manasolver.boards.cases import Mana
from manasolver.boards.model import Board, Chosen, Permanent, Player
from manasolver.cards.card import Card
from manasolver.engine.objects import LATER
from manasolver.engine.state import cards_of
from manasolver.steps.trimming import trimmed
from manasolver.terms import Term


class StackObject(Struct, frozen=True):
    id: str
    kind: Literal["spell", "ability", "trigger"]
    card: Card
    """The spell's card, or the card that prints or grants the ability."""
    controller: str
    targets: tuple[str, ...] = ()
    x: int = 0
    ability: Term | None = None
    source: str | None = None
    """The id of an ability's source, until that leaves."""
    last_known: Permanent | None = None
    """Its source as it last was, once that has left (113.7a)."""
    stale: frozenset[int] = frozenset()
    """The indexes of the targets that have since left (400.7)."""
    unaimed: bool = False
    """It has targets that no step stated."""
    about: tuple[str | None, str] | None = None
    """For a trigger: the permanent that set it off, until that leaves, and its controller."""
    revealed: str | None = None
    """The player that was chosen for its source."""
    chosen: Chosen = ()
    copy_of: Card | str | None = None
    trigger_targets: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    is_copy: bool = False


class Memory(Struct, frozen=True):
    """What has happened to one permanent. It goes when the permanent does (400.7)."""

    controller: str
    chooser: str | None = None
    """Who secretly chose a player for it."""
    used: dict[Term, tuple[int, int]] = {}
    """How often each ability has been activated: ever, and this turn."""
    damage: int = 0
    held: bool = False
    """It misses its controller's next untap step."""
    exerted_by: frozenset[str] = frozenset()
    """The players whose next untap step it misses."""
    spent: bool = False
    """A step has given it its loyalty or taken some, so having none means 0."""


class Doubt(Struct, frozen=True):
    """Something that an effect which is not modelled may have changed."""

    subject: str | Term
    """An id, a player, or the term `game` or `future`."""
    aspect: Term
    reason: str


class Arrival(Struct, frozen=True):
    """The permanent that is entering, with what its spell or its step brought along."""

    id: str
    x: int
    chosen: Chosen
    trigger_targets: tuple[str, ...]
    replaced: bool = False
    """Its replacement effects have been applied."""


class Resolution(Struct, frozen=True):
    object: StackObject
    index: int = 1
    missed: tuple[int, ...] = ()


class GameState(Struct, frozen=True):
    board: Board
    """The active player comes first. A permanent stays listed under the player it entered for."""
    memories: dict[str, Memory]
    stack: tuple[StackObject, ...] = ()
    """Bottom first."""
    pools: dict[str, Mana] = {}
    x_values: dict[str, int] = {}
    """For each id that a step made, its X (107.3m). It is kept after the object has left."""
    protections: tuple[tuple[str, str], ...] = ()
    """A permanent or player, and the player that it has protection from this turn."""
    doubts: tuple[Doubt, ...] = ()
    arrival: Arrival | None = None
    resolution: Resolution | None = None
    clock: int = LATER
    """The next timestamp."""
    checked: object = None
    """The `footing` on which state-based actions were last found to have nothing to do."""
    gates: set[str] = field(default_factory=set)
    """Shared by the states of one game, for speed alone: see activation/solving.py."""

    def permanent(self, name: str) -> Permanent | None:
        return next((each for each in self.board.permanents() if each.id == name), None)

    def has_used(self, name: str) -> bool:
        """Whether a step has activated an ability of that permanent."""
        return name in self.memories and bool(self.memories[name].used)

    def stack_object(self, name: str) -> StackObject | None:
        return next((each for each in self.waiting() if each.id == name), None)

    def waiting(self) -> tuple[StackObject, ...]:
        """The stack, with the object that is resolving on top."""
        return (*self.stack, self.resolution.object) if self.resolution else self.stack

    def controller(self, permanent_id: str) -> str:
        return self.memories[permanent_id].controller

    def footing(self) -> object:
        """All that state-based actions can turn on, to tell when they need no second look."""
        # Only a continuous effect, an Aura or a state trigger makes the rest of the board matter.
        cards = [trimmed(card).facts for card in cards_of(self.board)]
        is_plain = not any(
            word in facts for facts in cards for word in ("continuous(", "enchants(", "state(")
        )
        essentials = {
            one.id: (one.timestamp, one.counters, one.attached_to, one.copy_of, one.phased_out)
            for one in self.board.permanents()
        }
        effects = [effect for player in self.board.players for effect in player.effects]
        return (
            essentials if is_plain and not effects else self.board,
            [(one.controller, one.damage) for one in self.memories.values()],
            self.doubts,
            self.protections,
        )

    def with_players(self, change: Callable[[Player], Player]) -> Self:
        players = tuple(map(change, self.board.players))
        return replace(self, board=replace(self.board, players=players))

    def with_player(self, name: str, change: Callable[[Player], Player]) -> Self:
        return self.with_players(lambda player: change(player) if player.name == name else player)

    def with_permanents(self, change: Callable[[Permanent], Permanent]) -> Self:
        return self.with_players(
            lambda player: replace(player, battlefield=tuple(map(change, player.battlefield)))
        )

    def with_permanent(self, name: str, **fields: Any) -> Self:
        return self.with_permanents(lambda one: replace(one, **fields) if one.id == name else one)

    def with_memory(self, name: str, **fields: Any) -> Self:
        return replace(
            self, memories=self.memories | {name: replace(self.memories[name], **fields)}
        )

    def with_stack(self, change: Callable[[StackObject], StackObject]) -> Self:
        resolution = self.resolution and replace(
            self.resolution, object=change(self.resolution.object)
        )
        return replace(self, stack=tuple(map(change, self.stack)), resolution=resolution)

    def with_doubt(self, subject: str | Term, aspect: Term, reason: str) -> Self:
        """The first reason for a doubt is the one that is kept."""
        if any((doubt.subject, doubt.aspect) == (subject, aspect) for doubt in self.doubts):
            return self
        return replace(self, doubts=(*self.doubts, Doubt(subject, aspect, reason)))

    def without_doubts(self, settled: Callable[[Doubt], bool]) -> Self:
        return replace(self, doubts=tuple(doubt for doubt in self.doubts if not settled(doubt)))

    def doubt_about(self, subject: str | Term, aspect: str) -> str | None:
        """The reason for one doubt, or for a doubt about everything."""
        wanted = ((subject, Term(aspect)), (FUTURE, Term("anything")))
        return next((d.reason for d in self.doubts if (d.subject, d.aspect) in wanted), None)


GAME = Term("game")
FUTURE = Term("future")


def has_loyalty(card: Card) -> bool:
    return any(fact.arguments[1] == "loyalty" for fact in card.atoms("starts_with"))


def chooses_secretly(card: Card) -> bool:
    return ",choose_secretly)" in card.facts
