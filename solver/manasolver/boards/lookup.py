"""Finding a permanent by its id or its card's name."""

from msgspec.structs import replace

from manasolver.boards.model import Board, Permanent
from manasolver.boards.scope import Scope, ambiguous
from manasolver.boards.values import Fault
from manasolver.errors import InputError


def find_permanents(board: Board, text: str) -> list[Permanent]:
    """The permanent with this id, or else all with this name. Raises `InputError` for none."""
    permanents = {permanent.id: permanent for permanent in board.permanents()}
    if text in permanents:
        return [permanents[text]]
    scope = Scope(())
    scope.cards = {name: permanent.card for name, permanent in permanents.items()}
    try:
        return [permanents[name] for name in scope.named(text) or [scope.id_of(text, ())]]
    except Fault as fault:
        raise InputError(fault.cause.replace("the id", "the id or name", 1), board.place) from fault


def find_permanent(board: Board, text: str) -> Permanent:
    """As `find_permanents`, but a name must fit one permanent, or several that are all alike."""
    first, *others = found = find_permanents(board, text)
    if others and not _alike(board, found):
        raise InputError(ambiguous(text, [each.id for each in found]), board.place)
    return first


def _alike(board: Board, found: list[Permanent]) -> bool:
    """Whether they stand side by side, with the same keys, and nothing refers to one of them."""
    ids = {each.id for each in found}
    referred = {each.attached_to for each in board.permanents()}
    referred.update(*(effect.targets for player in board.players for effect in player.effects))
    if ids & referred or len({replace(each, id="") for each in found}) > 1:
        return False
    for player in board.players:
        if found[0] in player.battlefield:
            start = player.battlefield.index(found[0])
            return list(player.battlefield[start : start + len(found)]) == found
    return False
