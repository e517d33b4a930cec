"""Shrinking a board on which something fails."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from math import comb
from typing import Any

from msgspec.structs import fields, replace

from manasolver.boards.model import NO_CHOICE, Board, Permanent, Player
from manasolver.cards.card import Card
from manasolver.cards.store import all_cards, has_type

MOST_SUBSETS = 300
"""How many small boards are tried, after the greedy pass, in search of a still smaller one."""

_ZONES = ("battlefield", "effects", "graveyard", "hand", "exile", "commanders")

Part = tuple[int, str, int]
"""A permanent, effect or card: its player's seat, its zone and its index there."""


def shrink(board: Board, fails: Callable[[Board], bool]) -> Board:
    """A smallest board that still fails, made as plain as possible so that alike ones are equal."""
    board = replace(board, title=None, place="")
    while True:
        board = _fewest_parts(board, fails)
        simpler = next(filter(fails, _simplifications(board)), None)
        if simpler is None:
            return board
        board = simpler


def shape(board: Board) -> tuple[str, ...]:
    """What is left of a board without its ids, its players' names and its order."""
    names = {player.name: f"seat {seat}" for seat, player in enumerate(board.players)}
    names |= {permanent.id: permanent.card.name for permanent in board.permanents()}

    def anonymous(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(anonymous, value))
        return names.get(value, value) if isinstance(value, str) else value

    described = []
    for seat, zone, index in _parts(board):
        item = getattr(board.players[seat], zone)[index]
        keys = ["name"] if isinstance(item, Card) else item.__struct_fields__
        described.append(repr((seat, zone, [anonymous(getattr(item, key)) for key in keys])))
    numbers = [repr((each.life, each.lands_played, each.history)) for each in board.players]
    return (*sorted(described), *numbers)


def _fewest_parts(board: Board, fails: Callable[[Board], bool]) -> Board:
    everything = _parts(board)
    kept = everything
    # Drop runs of parts, halving their length, until no single part can go.
    run = len(kept)
    while run > 1 and len(kept) > 1:
        run = (run + 1) // 2
        start = 0
        while start < len(kept):
            rest = kept[:start] + kept[start + run :]
            if fails(_only(board, rest)):
                kept = rest
            else:
                start += run
    # That can stall where two parts must go together, so try each smaller board while they are few.
    pool = everything if _subsets(len(everything), len(kept)) <= MOST_SUBSETS else kept
    smaller = (
        _only(board, subset)
        for size in range(1, len(kept))
        if _subsets(len(pool), size + 1) <= MOST_SUBSETS or size == len(pool) - 1
        for subset in combinations(pool, size)
    )
    found = next(filter(fails, smaller), None)
    return _only(board, kept) if found is None else _fewest_parts(found, fails)


def _subsets(total: int, below: int) -> int:
    return sum(comb(total, size) for size in range(1, below))


def _parts(board: Board) -> list[Part]:
    return [
        (seat, zone, index)
        for seat, player in enumerate(board.players)
        for zone in _ZONES
        for index in range(len(getattr(player, zone)))
    ]


def _only(board: Board, parts: Sequence[Part]) -> Board:
    """The board with these parts alone, less any that refers to one that has gone."""
    kept = set(parts)
    players = []
    for seat, player in enumerate(board.players):
        zones: dict[str, Any] = {
            zone: tuple(
                item
                for index, item in enumerate(getattr(player, zone))
                if (seat, zone, index) in kept
            )
            for zone in _ZONES
        }
        players.append(replace(player, **zones))
    smaller = replace(board, players=tuple(players))
    known = {player.name for player in players} | {each.id for each in smaller.permanents()}
    remaining = _parts(smaller)
    sound = [part for part in remaining if _references(smaller, part) <= known]
    return smaller if sound == remaining else _only(smaller, sound)


def _references(board: Board, part: Part) -> set[str]:
    """The ids and players that a part names."""
    seat, zone, index = part
    item = getattr(board.players[seat], zone)[index]
    if isinstance(item, Card):
        return set()
    named = [value for choice, value in item.chosen if choice == "player" and value != NO_CHOICE]
    if isinstance(item, Permanent):
        named += [item.attached_to, item.copy_of, item.attacking, item.owner]
    else:
        named += item.targets
    return {each for each in named if isinstance(each, str)}


def _simplifications(board: Board) -> Iterator[Board]:
    """Boards that are each one step plainer."""
    players = board.players
    named = set().union(*(_references(board, part) for part in _parts(board)))

    def with_players(*changed: Player) -> Board:
        by_name = {player.name: player for player in changed}
        return replace(board, players=tuple(by_name.get(each.name, each) for each in players))

    for seat, player in enumerate(players):
        if len(players) > 2 and player == Player(player.name) and player.name not in named:
            yield replace(board, players=players[:seat] + players[seat + 1 :])
        for plainer in _with_a_default(player, ("life", "lands_played", "history")):
            yield with_players(plainer)
        if seat and (player.battlefield or player.effects):
            battlefield = players[0].battlefield + player.battlefield
            effects = players[0].effects + player.effects
            if not any(each.attacking or each.owner or each.chosen for each in player.battlefield):
                yield with_players(
                    replace(players[0], battlefield=battlefield, effects=effects),
                    replace(player, battlefield=(), effects=()),
                )
        for index, permanent in enumerate(player.battlefield):
            for each in _plainer_permanents(board, permanent, referred=permanent.id in named):
                battlefield = (*player.battlefield[:index], each, *player.battlefield[index + 1 :])
                yield with_players(replace(player, battlefield=battlefield))


def _plainer_permanents(board: Board, permanent: Permanent, referred: bool) -> Iterator[Permanent]:
    # An Aura on nothing, or a token that is a card, would be no board that a game can reach.
    keys = set(permanent.__struct_fields__) - {"card", "id", "attached_to", "token", "chosen"}
    yield from _with_a_default(permanent, keys)
    if has_type(permanent.card, "land") and not permanent.attached_to:
        taken = {each.id for each in board.permanents()} | {each.name for each in board.players}
        for land in _basic_lands():
            if land == permanent.card:
                break
            new_id = land.name.lower()
            yield Permanent(land, permanent.id if referred or new_id in taken else new_id)


def _with_a_default(value: Any, keys: Sequence[str] | set[str]) -> Iterator[Any]:
    for field in fields(value):
        if field.name in keys and getattr(value, field.name) != field.default:
            yield replace(value, **{field.name: field.default})


@cache
def _basic_lands() -> list[Card]:
    """The basic lands that are named for their land type."""
    lands = all_cards(containing="supertype(basic))")
    named = [each for each in lands if f'subtype(land,"{each.name}")' in each.facts]
    return sorted(named, key=lambda each: each.name)
