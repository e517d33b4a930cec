"""Write a board as the facts that docs/facts.md lists."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from manasolver.boards.model import NO_CHOICE, Board, Effect, Permanent, Player
from manasolver.cards.card import Card
from manasolver.cards.vocabulary import CARD_TYPES
from manasolver.engine.answers import MANA_TYPES
from manasolver.engine.objects import LATER, Ages, GameObject, number_objects
from manasolver.terms import quote


class Assumption(NamedTuple):
    """One way of settling some of what a board leaves open."""

    choices: tuple[tuple[int, str, str], ...] = ()
    """An object's number, a key of `chosen`, and its value as a board would write it."""
    order: tuple[int, ...] = ()
    """Some objects, oldest first."""


AS_WRITTEN = Assumption()

_LARGE = 300
_SIZE_COUNTER = re.compile(r"([+-]\d{1,3})/([+-]\d{1,3})")
_quoted = lru_cache(maxsize=8192)(quote)


def cards_of(board: Board) -> Iterator[Card]:
    """Every card that the board's facts name."""
    for player in board.players:
        for permanent in player.battlefield:
            yield permanent.card
            yield from permanent.exiled
            if isinstance(permanent.copy_of, Card):
                yield permanent.copy_of
        for effect in player.effects:
            yield effect.card
        yield from player.graveyard + player.hand + player.exile + player.commanders


def size_counter_facts(kind: str) -> Iterator[str]:
    """What a counter such as "+1/+1" adds to power and toughness, if anything."""
    if size := _SIZE_COUNTER.fullmatch(kind):
        yield f"size_counter({quote(kind)},{int(size[1])},{int(size[2])})."


def state_facts(state: int, board: Board, assumption: Assumption = AS_WRITTEN) -> str:
    """The board as facts about one state number, from 1. `number_objects` gives the numbers."""
    return "\n".join(_Writer(state, board).facts(assumption)) + "\n"


def plain_facts(state: int, board: Board) -> str | None:
    """The same facts, quickly, for a board that is nothing but card names on battlefields."""
    facts = []
    number = seat = 0
    for player in board.players:
        seat += 1
        if player != Player(player.name, player.battlefield):
            return None
        for permanent in player.battlefield:
            number += 1
            if permanent != Permanent(permanent.card, permanent.id):
                return None
            facts.append(f"permanent({state},{number},{seat},{_quoted(permanent.card.name)}).")
    return f"state({state},{seat},{number}).{''.join(facts)}" if number <= _LARGE else None


def chosen_fact(state: int, board: Board, number: int, choice: str, value: str) -> str:
    """One choice of one object, from its value as a board would write it."""
    names = [player.name for player in board.players]
    is_color = choice.endswith("color") and value in MANA_TYPES
    if choice == "player" and value in names:
        written = str(names.index(value) + 1)
    elif value == NO_CHOICE:
        written = "none"
    elif is_color or (choice.endswith("type") and value.lower() in CARD_TYPES):
        written = value.lower()
    else:
        written = quote(value)
    return f"chosen({state},{number},{choice},{written})."


class _Writer:
    def __init__(self, state: int, board: Board) -> None:
        self.state = state
        self.board = board
        self.objects = number_objects(board)
        self.seats = {player.name: seat for seat, player in enumerate(board.players, 1)}
        self.numbers = {each.id: number for number, each in enumerate(board.permanents(), 1)}

    def fact(self, predicate: str, *arguments: object) -> str:
        return f"{predicate}({self.state},{','.join(map(str, arguments))})."

    def facts(self, assumption: Assumption) -> Iterator[str]:
        yield self.fact("state", len(self.seats), len(self.objects))
        if len(self.objects) > _LARGE:
            yield f"large({self.state})."
        for each in self.objects:
            if isinstance(each.entry, Permanent):
                yield from self.permanent(each, each.entry)
            elif isinstance(each.entry, Effect):
                yield from self.effect(each, each.entry)
            else:
                yield self.card_in(each, each.zone)
        for seat, player in enumerate(self.board.players, 1):
            yield from self.player(seat, player)
        for number, choice, value in assumption.choices:
            yield chosen_fact(self.state, self.board, number, choice, value)
        yield from self.timestamps(assumption.order)

    def card_in(self, each: GameObject, zone: str) -> str:
        return self.fact("card_in", each.number, zone, each.player, _quoted(each.card.name))

    def permanent(self, each: GameObject, entry: Permanent) -> Iterator[str]:
        number = each.number
        if self.phased_out(entry):
            yield self.card_in(each, "phased_out")
        else:
            yield self.fact("permanent", number, each.player, _quoted(each.card.name))
        if entry == Permanent(entry.card, entry.id):
            return
        for status in ("token", "tapped", "attacking", "face_down", "summoning_sick"):
            if getattr(entry, status):
                yield self.fact("status", number, status)
        for mark in entry.marks:
            yield self.fact("status", number, f"mark({quote(mark)})")
        for kind, amount in entry.counters:
            if amount:
                yield self.fact("counters", number, quote(kind), amount)
            yield from size_counter_facts(kind)
        if entry.attached_to is not None:
            yield self.fact("attached_to", number, self.reference(entry.attached_to))
        for choice, value in entry.chosen:
            yield chosen_fact(self.state, self.board, number, choice, value)
        if isinstance(entry.copy_of, Card):
            yield self.fact("copy_of", number, _quoted(entry.copy_of.name))
        elif entry.copy_of is not None:
            yield self.fact("copy_of", number, self.numbers[entry.copy_of])
        if entry.owner is not None:
            yield self.fact("owner", number, self.seats[entry.owner])

    def phased_out(self, entry: Permanent) -> bool:
        """What is attached to a phased-out permanent has gone with it (702.26g)."""
        for _ in self.numbers:
            if entry.phased_out or entry.attached_to not in self.numbers:
                break
            host = self.objects[self.numbers[entry.attached_to] - 1].entry
            assert isinstance(host, Permanent)
            entry = host
        return entry.phased_out

    def effect(self, each: GameObject, entry: Effect) -> Iterator[str]:
        ability = f"({_quoted(each.card.name)},{entry.ability})"
        yield self.fact("resolved", each.number, each.player, ability)
        for target in entry.targets:
            yield self.fact("targets", each.number, self.reference(target))
        for choice, value in entry.chosen:
            yield chosen_fact(self.state, self.board, each.number, choice, value)
        # Nothing entered this turn unless timestamps say so, and a target was there in any case.
        resolved_at = LATER - 1 if entry.timestamp is None else entry.timestamp
        for number, permanent in enumerate(self.board.permanents(), 1):
            newer = permanent.timestamp is not None and permanent.timestamp > resolved_at
            if newer and permanent.id not in entry.targets:
                yield self.fact("entered_after", number, each.number)

    def player(self, seat: int, player: Player) -> Iterator[str]:
        for card in player.commanders:
            yield self.fact("commander", seat, _quoted(card.name))
        if player.life != 20:
            yield self.fact("stat", seat, '"life"', player.life)
        for name, amount in (("lands_played", player.lands_played), *player.history):
            if amount:
                yield self.fact("stat", seat, quote(name), amount)

    def reference(self, name: str) -> int | str:
        return self.numbers[name] if name in self.numbers else f"player({self.seats[name]})"

    def timestamps(self, assumed: Sequence[int]) -> Iterator[str]:
        times = {each.number: each.number for each in self.objects}
        if any(each.timestamp is not None for each in self.objects):
            order = Ages(self.objects).one_order(times)
            times = {number: time for time, number in enumerate(order, 1)}
        # The assumed objects trade places among themselves: the others' ages decide nothing.
        times.update(zip(assumed, sorted(times[number] for number in assumed), strict=True))
        for number, time in times.items():
            if number != time:
                yield self.fact("timestamp", number, time)
