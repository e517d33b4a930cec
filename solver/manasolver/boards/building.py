"""A `Board` from plain data."""

from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from manasolver.boards import entries, limits, traits, values
from manasolver.boards.effects import read_effects
from manasolver.boards.model import Board, Counts, Permanent, Player
from manasolver.boards.permanents import Draft, finish
from manasolver.boards.scope import Scope, default_id
from manasolver.boards.values import Fault, Path
from manasolver.cards import store, vocabulary
from manasolver.text import quoted

CASE_KEYS = dict.fromkeys(("players", "title", "rules", "steps", "expect", "notes"))
_PLAYER_KEYS = dict.fromkeys(Player.__struct_fields__[1:])
_ZONES = ("graveyard", "hand", "exile", "commanders")
_HISTORY_KEYS = [name for name in vocabulary.STATS if name not in _PLAYER_KEYS]
_MOST_REMEMBERED = 100_000


class _Listing(Struct, gc=False):
    """An entry of a battlefield, with the id that it has unless something else takes it."""

    permanent: Permanent
    count: int
    fields: dict[str, Any]
    path: Path = ()


def build_board(data: object, place: str = "") -> Board:
    """The board that the data describes. Raises `Fault`."""
    return build_with_scope(top_level(data), place)[0]


def top_level(data: object) -> dict[str, Any]:
    """The keys of a board or a case."""
    if data is None or isinstance(data, str | list | int):
        raise values.wrong_type(data, (), 'a board, which is a mapping with "players"')
    return values.mapping(data, (), CASE_KEYS)


def build_with_scope(
    case: dict[str, Any], place: str, later_ids: tuple[tuple[object, Path], ...] = ()
) -> tuple[Board, Scope]:
    """The board and its ids. `later_ids` are those that steps state, which no default may take."""
    players = _players(case.get("players"))
    scope = Scope(players)
    remembered = _remembered(store.folders())
    listings = [_listings(name, fields, scope, remembered) for name, fields in players.items()]
    for stated, path in later_ids:
        scope.reserve(stated, path)
    drafts: list[Draft] = []
    battlefields = [
        _battlefield(name, listed, scope, drafts)
        for name, listed in zip(players, listings, strict=True)
    ]
    if drafts:
        finished = finish(drafts, scope)
        battlefields = [
            tuple(finished.get(permanent.id, permanent) for permanent in battlefield)
            for battlefield in battlefields
        ]
    built = []
    for (name, fields), battlefield in zip(players.items(), battlefields, strict=True):
        if len(fields) == ("battlefield" in fields):
            built.append(Player(name, battlefield))
        else:
            built.append(_player(name, battlefield, fields, scope))
            _check_totals(built)
    if drafts:
        _check_totals(built)
    if (title := case.get("title")) is not None:
        title = values.text(title, ("title",), limits.TITLE) if title != "" else None
    return Board(tuple(built), title, place), scope


def _players(value: object) -> dict[str, dict[str, Any]]:
    players = {}
    for name, fields in values.pairs(value, ("players",)):
        if name in _PLAYER_KEYS:
            cause = f"{quoted(name)} belongs under a player's name; check its indentation"
            raise Fault(cause, ("players", name))
        players[name] = values.mapping(fields, ("players", name), _PLAYER_KEYS)
    if not players:
        raise Fault('a board needs at least one player under "players"', ("players",))
    if len(players) > limits.PLAYERS:
        raise values.too_many(limits.PLAYERS, "players", ("players",))
    return players


@lru_cache(maxsize=1)
def _remembered(_folders: object) -> dict[str, _Listing]:
    """Entries that are plain names, which most are, for as long as the cards stay the same."""
    return {}


def _listings(
    name: str, player: dict[str, Any], scope: Scope, remembered: dict[str, _Listing]
) -> list[_Listing]:
    battlefield = player.get("battlefield")
    if type(battlefield) is list:
        try:
            return [remembered[item] for item in battlefield]
        except (KeyError, TypeError):
            pass
    path = ("players", name, "battlefield")
    listings: list[_Listing] = []
    for index, item in entries.listed(battlefield, path):
        if len(listings) >= limits.PERMANENTS:
            raise _too_many(name)
        if not isinstance(item, str):
            listings.append(_listing(item, (*path, index), scope))
            continue
        if item not in remembered:
            if len(remembered) > _MOST_REMEMBERED:
                remembered.clear()
            remembered[item] = _listing(item, (*path, index), scope)
        listings.append(remembered[item])
    return listings


def _listing(item: object, path: Path, scope: Scope) -> _Listing:
    entry = entries.read_entry(item, path, entries.PERMANENT_KEYS, permanent=True)
    card, fields = entry.card, entry.fields
    if not ("face_down" in fields and values.boolean(fields["face_down"], (*path, "face_down"))):
        card = entries.permanent_face(card, path)
    if fields.get("id") is None:
        permanent_id = default_id(card.name)
    elif entry.count > 1:
        raise Fault(f"an id names one permanent, so it cannot go with {entry.count} of them", path)
    else:
        permanent_id = scope.reserve(fields["id"], (*path, "id"))
    permanent = Permanent(card, permanent_id, token=traits.is_token(card))
    return _Listing(permanent, entry.count, fields, path)


def _battlefield(
    name: str, listings: list[_Listing], scope: Scope, drafts: list[Draft]
) -> tuple[Permanent, ...]:
    """Give each permanent its id, and add to the drafts those that have more keys to read."""
    cards, stated, players = scope.cards, scope.stated, scope.players
    battlefield = []
    for listing in listings:
        permanent, fields = listing.permanent, listing.fields
        usual = permanent.id
        taken = usual in cards or usual in stated or usual in players
        if listing.count == 1 and (not taken or fields.get("id") is not None):
            cards[usual] = permanent.card
            battlefield.append(permanent)
        elif len(cards) + listing.count > limits.PERMANENTS:
            raise _too_many(name)
        else:
            for _ in range(listing.count):
                battlefield.append(replace(permanent, id=scope.add(permanent.card)))
        if fields and len(fields) > ("id" in fields):
            ids = [each.id for each in battlefield[-listing.count :]]
            drafts.append(Draft(permanent, ids, fields, name, listing.path))
    if len(cards) > limits.PERMANENTS:
        raise _too_many(name)
    return tuple(battlefield)


def _too_many(name: str) -> Fault:
    return values.too_many(limits.PERMANENTS, "permanents", ("players", name, "battlefield"))


def _player(
    name: str, battlefield: tuple[Permanent, ...], fields: dict[str, Any], scope: Scope
) -> Player:
    read: dict[str, Any] = {}
    for key, value in fields.items():
        path = ("players", name, key)
        if value is None:
            continue
        if key in _ZONES:
            read[key] = entries.read_cards(value, path)
        elif key == "effects":
            read[key] = read_effects(value, path, scope, name)
        elif key == "life":
            read[key] = values.integer(value, path, -limits.NUMBER)
        elif key == "lands_played":
            read[key] = values.integer(value, path)
        elif key == "history":
            read[key] = _history(value, path)
    return Player(name, battlefield, **read)


def _history(value: object, path: Path) -> Counts:
    history = {}
    for key, written in values.mapping(value, path, _HISTORY_KEYS).items():
        if isinstance(written, bool) or (isinstance(written, str) and written.isalpha()):
            history[key] = int(values.boolean(written, (*path, key)))
        else:
            history[key] = values.integer(written, (*path, key))
    return tuple(sorted(pair for pair in history.items() if pair[1]))


def _check_totals(players: list[Player]) -> None:
    path = ("players", players[-1].name)
    if sum(len(player.effects) for player in players) > limits.EFFECTS:
        raise values.too_many(limits.EFFECTS, "effects", path)
    cards = sum(len(getattr(player, zone)) for player in players for zone in _ZONES)
    cards += sum(len(each.exiled) for player in players for each in player.battlefield)
    if cards > limits.OTHER_CARDS:
        raise values.too_many(limits.OTHER_CARDS, "cards in other zones", path)
