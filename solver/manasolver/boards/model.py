"""A board as typed, immutable values, with every card looked up and every count expanded."""

from collections.abc import Iterator

from msgspec import Struct

from manasolver.cards.card import Card

NO_CHOICE = "none"

Chosen = tuple[tuple[str, str], ...]
"""Pairs such as ("color", "G"), ("type", "Forest"), ("player", "ann") or ("mode", "odd")."""

Counts = tuple[tuple[str, int], ...]


class Permanent(Struct, frozen=True, gc=False):
    """One object on the battlefield. docs/boards.md describes each field."""

    card: Card
    id: str
    tapped: bool = False
    counters: Counts = ()
    attached_to: str | None = None
    """The id of a permanent, or the name of a player."""
    chosen: Chosen = ()
    exiled: tuple[Card, ...] = ()
    copy_of: Card | str | None = None
    """A card, or the id of a permanent."""
    token: bool = False
    summoning_sick: bool = False
    phased_out: bool = False
    face_down: bool = False
    attacking: str | None = None
    owner: str | None = None
    timestamp: int | None = None
    marks: tuple[str, ...] = ()
    """Designations and history, such as "monstrous" or "entered_this_turn"."""


class Effect(Struct, frozen=True, gc=False):
    """A resolved spell or ability that is still in force."""

    card: Card
    ability: int
    """The number of one of the card's `lasting` abilities."""
    chosen: Chosen = ()
    targets: tuple[str, ...] = ()
    """Ids of permanents, or names of players."""
    timestamp: int | None = None


class Player(Struct, frozen=True, gc=False):
    """A player, with the permanents and effects listed under them, oldest first."""

    name: str
    battlefield: tuple[Permanent, ...] = ()
    effects: tuple[Effect, ...] = ()
    graveyard: tuple[Card, ...] = ()
    hand: tuple[Card, ...] = ()
    exile: tuple[Card, ...] = ()
    commanders: tuple[Card, ...] = ()
    life: int = 20
    lands_played: int = 0
    history: Counts = ()
    """Other numbers about the player, such as ("life_gained", 3) or ("monarch", 1)."""


class Board(Struct, frozen=True, gc=False, eq=False):
    """A game state. The players are in turn order, the active player first."""

    players: tuple[Player, ...]
    title: str | None = None
    place: str = ""
    """Where it was read from, for messages. Equal boards may come from different places."""

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self.players == other.players and self.title == other.title

    def __hash__(self) -> int:
        return hash(self.players)

    def permanents(self) -> Iterator[Permanent]:
        """Every permanent, in file order."""
        for player in self.players:
            yield from player.battlefield

    def shown_card(self, card: Card, copy_of: Card | str | None) -> Card:
        """The card whose text an object has, following what it copies."""
        permanents = {each.id: each for each in self.permanents()} if copy_of else {}
        while isinstance(copy_of, str) and (original := permanents.get(copy_of)):
            card, copy_of = original.card, original.copy_of
        return copy_of if isinstance(copy_of, Card) else card
