"""Bookkeeping for objects that come and go, and for the effects that steps start."""

from collections.abc import Sequence

from msgspec.structs import replace

from manasolver.boards.model import NO_CHOICE, Chosen, Counts, Effect, Permanent, Player
from manasolver.cards import store
from manasolver.cards.card import Card
from manasolver.steps.state import (
    Arrival,
    GameState,
    Memory,
    StackObject,
    chooses_secretly,
    has_loyalty,
)
from manasolver.terms import Term, quote

ZONES = ("graveyard", "hand", "exile")
LOCKED_ROOM = Card(
    "a locked Room",
    'card("a locked Room").\n'
    'printed("a locked Room",type(enchantment)).\n'
    'printed("a locked Room",subtype(enchantment,"Room")).\n',
)
"""709.5: all that a Room shows while neither door is unlocked. It stands as what that copies."""


def added(counts: Counts, name: str, change: int) -> Counts:
    totals = dict(counts)
    totals[name] = totals.get(name, 0) + change
    return tuple(sorted(item for item in totals.items() if item[1] > 0))


def put_card(state: GameState, owner: str, zone: str, card: Card) -> GameState:
    if zone not in ZONES:
        return state
    card = store.off_the_battlefield(card)
    return state.with_player(owner, lambda one: replace(one, **{zone: (*getattr(one, zone), card)}))


def take_card(state: GameState, owner: str, zone: str, card: Card) -> GameState:
    """Take one such card out of a zone, if it is listed there."""
    card = store.off_the_battlefield(card)

    def take(player: Player) -> Player:
        cards = list(getattr(player, zone))
        if card in cards:
            cards.remove(card)
        return replace(player, **{zone: tuple(cards)})

    return state.with_player(owner, take) if zone in ZONES else state


def front_face(card: Card) -> Card:
    """712.8a: what a permanent is once it has left. A Room's doors are both on its front."""
    return card if is_room(card) else store.faces(card)[0]


def is_room(card: Card) -> bool:
    return f'printed({quote(card.name)},subtype(enchantment,"Room"))' in card.facts


def enters_locked(state: GameState, permanent: Permanent) -> bool:
    """709.5d: only a door that was a spell is unlocked. A token that enters was a spell's copy."""
    was_spell = (permanent.token or "cast" in permanent.marks) and not permanent.copy_of
    return not was_spell and is_room(state.board.shown_card(permanent.card, permanent.copy_of))


def owner_of(state: GameState, permanent: Permanent) -> str:
    listed = (one.name for one in state.board.players if permanent in one.battlefield)
    return permanent.owner or next(listed)


def arrive(
    state: GameState, player: str, permanent: Permanent, x: int, trigger_targets: tuple[str, ...]
) -> GameState:
    """Put a new permanent onto the battlefield. A secret choice waits for the ability that asks."""
    arrival = Arrival(permanent.id, x, permanent.chosen, trigger_targets)
    if isinstance(permanent.copy_of, str) and not state.permanent(permanent.copy_of):
        permanent = replace(permanent, copy_of=None)
    if enters_locked(state, permanent):
        permanent = replace(permanent, copy_of=LOCKED_ROOM)
    card = state.board.shown_card(permanent.card, permanent.copy_of)
    secret = chooses_secretly(card)
    permanent = replace(
        permanent,
        chosen=tuple(pair for pair in permanent.chosen if not (secret and pair[0] == "player")),
        summoning_sick=True,
        timestamp=state.clock,
        marks=(*permanent.marks, "entered_this_turn"),
    )
    state = state.with_player(
        player, lambda one: replace(one, battlefield=(*one.battlefield, permanent))
    )
    memories = state.memories | {permanent.id: Memory(player, spent=has_loyalty(card))}
    return replace(state, memories=memories, arrival=arrival, clock=state.clock + 1)


def depart(state: GameState, name: str) -> GameState:
    """Take a permanent off the battlefield. Nothing refers to it any longer (400.7)."""
    state = fix_copies(state, name)
    permanent = state.permanent(name)
    assert permanent
    for card in permanent.exiled:
        state = put_card(state, owner_of(state, permanent), "exile", card)
    last_known = replace(
        permanent, copy_of=permanent.copy_of and state.board.shown_card(permanent.card, name)
    )

    def without(player: Player) -> Player:
        battlefield = tuple(
            replace(one, attached_to=None) if one.attached_to == name else one
            for one in player.battlefield
            if one.id != name
        )
        effects = tuple(
            replace(effect, targets=tuple(other for other in effect.targets if other != name))
            for effect in player.effects
            if effect.targets != (name,)
        )
        return replace(player, battlefield=battlefield, effects=effects)

    return replace(
        forget(state, name, last_known).with_players(without),
        memories={other: memory for other, memory in state.memories.items() if other != name},
        protections=tuple(pair for pair in state.protections if pair[0] != name),
        arrival=None if state.arrival and state.arrival.id == name else state.arrival,
    )


def forget(state: GameState, name: str, last_known: Permanent) -> GameState:
    """Cut the stack's ties to an object that has changed zones."""

    def cut(each: StackObject) -> StackObject:
        stale = {index for index, target in enumerate(each.targets) if target == name}
        about = (None, each.about[1]) if each.about and each.about[0] == name else each.about
        each = replace(each, stale=each.stale | stale, about=about)
        return replace(each, source=None, last_known=last_known) if each.source == name else each

    return state.with_stack(cut).without_doubts(lambda doubt: doubt.subject == name)


def unstack(state: GameState, each: StackObject, zone: str) -> GameState:
    """Take an object off the stack, to its owner's zone if it is a card."""
    state = replace(state, stack=tuple(other for other in state.stack if other.id != each.id))
    if each.kind == "spell" and not each.is_copy:
        state = put_card(state, each.controller, zone, each.card)
    return forget(state, each.id, Permanent(each.card, each.id))


def fix_copies(state: GameState, name: str) -> GameState:
    """707.2: what copied a permanent stays as it is when the original changes or leaves."""
    original = state.permanent(name)
    assert original
    for copy in [one for one in state.board.permanents() if one.copy_of == name]:
        state = state.with_permanent(copy.id, copy_of=original.copy_of or original.card)
        if original.face_down or (original.copy_of and original.card.atoms("copy_exception")):
            reason = f"what {copy.id} copied from {name} is not remembered in full"
            state = doubt_copy(state, copy.id, reason)
    return state


def doubt_copy(state: GameState, name: str, reason: str) -> GameState:
    for aspect in ("traits", "size", "copy"):
        state = state.with_doubt(name, Term(aspect), reason)
    return state


def unchosen(card: Card) -> Chosen:
    """707.6: a permanent that becomes a copy has made none of the card's choices."""
    choices = {str(fact.arguments[1]) for fact in card.atoms("choice")}
    return tuple((choice, NO_CHOICE) for choice in sorted(choices))


def start_effect(state: GameState, player: str, effect: Effect) -> GameState:
    effect = replace(effect, timestamp=state.clock)
    state = state.with_player(player, lambda one: replace(one, effects=(*one.effects, effect)))
    return replace(state, clock=state.clock + 1)


def made_effect(
    name: str, change: Term, duration: str, targets: Sequence[str], source: Card | None = None
) -> Effect:
    """A continuous effect whose objects and amounts were fixed as it began (611.2c).

    It keeps what its source's facts say of a keyword that it grants, since the source may leave.
    """
    ability = f"({quote(name)},1)"
    facts = (
        f"card({quote(name)})",
        f"ability({ability},spell)",
        f"lasting({ability})",
        f"continuous({ability},1,filter(target,anything),always)",
        f"change({ability},1,{change})",
        f"instruction({ability},1,self,begin({duration}))",
    )
    text = "".join(f"{fact}.\n" for fact in facts)
    if source and change.name == "add":
        about = f"{change.arguments[0]},"
        lines = source.facts.splitlines()
        text += "".join(f"{line}\n" for line in lines if line.partition("(")[2].startswith(about))
    return Effect(Card(name, text), 1, targets=tuple(targets))
