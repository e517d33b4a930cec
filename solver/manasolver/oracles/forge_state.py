"""A board in Forge's game-state text."""

from itertools import count

from manasolver.boards import traits
from manasolver.boards.model import NO_CHOICE, Board, Effect, Permanent, Player
from manasolver.cards.card import Card
from manasolver.cards.store import faces
from manasolver.oracles import layout
from manasolver.oracles.forge import forge_colors, forge_counter, forge_name, refuse_beyond_forge
from manasolver.oracles.layout import InexpressibleError

_MOST_PLAYERS = 10
_MODIFIERS = {"type": "ChosenType", "second_type": "ChosenType2", "name": "NamedCard"}


def forge_state(board: Board) -> list[str]:
    """The `key=value` lines that give this position."""
    if len(board.players) > _MOST_PLAYERS:
        raise InexpressibleError(f"a game state has at most {_MOST_PLAYERS} players")
    layout.refuse_history(board)
    _refuse_other_ages(board)
    state = _State(board)
    lines = ["activeplayer=p0", "activephase=MAIN1"]
    for seat, player in enumerate(board.players):
        lines += [f"p{seat}{key}={value}" for key, value in state.values(player).items() if value]
    return lines if len(board.players) > 1 else [*lines, "p1life=20"]


def _refuse_other_ages(board: Board) -> None:
    """Forge puts out the permanents in order, then attaches (613.7e), then resolves effects."""
    objects = layout.listed(board)

    def moment(index: int) -> tuple[bool, bool, int]:
        item = objects[index].item
        is_effect = isinstance(item, Effect)
        return is_effect, isinstance(item, Permanent) and item.attached_to is not None, index

    for older, newer in layout.age_constraints(objects):
        if moment(older) > moment(newer):
            first, second = objects[older].item.card.name, objects[newer].item.card.name
            raise InexpressibleError(f"Forge would make {first} newer than {second}")


class _State:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.seats = {player.name: f"p{seat}" for seat, player in enumerate(board.players)}
        referred = {each.attached_to for each in board.permanents()}
        referred |= {each.id for each in board.permanents() if each.exiled}
        effects = [effect for player in board.players for effect in player.effects]
        referred |= {target for effect in effects for target in effect.targets}
        self.numbers = count(1)
        self.ids = {
            each.id: next(self.numbers) for each in board.permanents() if each.id in referred
        }

    def values(self, player: Player) -> dict[str, str]:
        exile = [forge_name(card) for card in player.exile]
        battlefield = [self._permanent(each, player, exile) for each in player.battlefield]
        return {
            "life": str(player.life),
            "landsplayed": str(player.lands_played or ""),
            "battlefield": ";".join(battlefield),
            "hand": ";".join(map(forge_name, player.hand)),
            "graveyard": ";".join(map(forge_name, player.graveyard)),
            "exile": ";".join(exile),
            "command": ";".join(f"{forge_name(card)}|IsCommander" for card in player.commanders),
            "precast": ";".join(map(self._precast, player.effects)),
        }

    def _permanent(self, permanent: Permanent, player: Player, exile: list[str]) -> str:
        """Its entry. The cards that it exiled are added to `exile`."""
        refuse_beyond_forge(permanent)
        if any(layout.own_effects(self.board, permanent)):
            raise InexpressibleError(f"it cannot state the upkeep effect of {permanent.id}")
        imprinted = []
        for card in permanent.exiled:
            imprinted.append(str(next(self.numbers)))
            exile.append(
                f"{forge_name(card)}|Id:{imprinted[-1]}|ExiledWith:{self.ids[permanent.id]}"
            )
        host = permanent.attached_to or ""
        counters = [
            f"{forge_counter(kind)}={number}" for kind, number in layout.real_counters(permanent)
        ]
        values = {
            "Id": self.ids.get(permanent.id),
            "AttachedTo": self.ids.get(host),
            "EnchantingPlayer": self.seats.get(host),
            "Owner": self.seats.get(permanent.owner or ""),
            "PhasedOut": permanent.phased_out and self.seats[player.name],
            "Counters": ",".join(map(_plain, counters)),
            "ClassLevel": layout.class_level(permanent),
            "Imprinting": ",".join(imprinted),
            "ChosenColor": ",".join(forge_colors(permanent.chosen)),
        }
        for choice, value in permanent.chosen:
            if value != NO_CHOICE and choice == "player":
                raise InexpressibleError("a game state has no way to state a chosen player")
            if value != NO_CHOICE and choice in _MODIFIERS:
                values[_MODIFIERS[choice]] = _plain(value)
        flags = {
            _turned_over(permanent.card): layout.is_back_face(permanent.card),
            "Tapped": permanent.tapped,
            "SummonSick": permanent.summoning_sick,
            "FaceDown": permanent.face_down,
            "IsToken": permanent.token,
        }
        return "|".join(
            [
                _plain(forge_name(permanent.card)),
                *(flag for flag, holds in flags.items() if holds),
                *(f"{key}:{value}" for key, value in values.items() if value),
            ]
        )

    def _precast(self, effect: Effect) -> str:
        kind, index = layout.ability_place(effect.card, effect.ability)
        card = effect.card
        if kind not in ("spell", "activated") or traits.domains(card) or layout.is_back_face(card):
            raise InexpressibleError(f"it cannot resolve the effect of {card.name}")
        if len(effect.targets) > 1 or not self.ids.keys() >= set(effect.targets):
            raise InexpressibleError(f"it cannot state the targets of {card.name}")
        script = f":{index}" if kind == "activated" else ""
        targets = "".join(f"->{self.ids[each]}" for each in effect.targets)
        return forge_name(card).replace(":", "^") + script + targets


def _turned_over(card: Card) -> str:
    """Of all second faces, only a flip card's has the mana cost of the first (710.1c)."""
    costs = [[atom.arguments[1:] for atom in face.atoms("cost_symbol")] for face in faces(card)]
    return "Flipped" if costs[0] and costs[0] == costs[-1] else "Transformed"


def _plain(text: str) -> str:
    """The format has no escapes."""
    if not text.isprintable() or ";" in text or "|" in text:
        raise InexpressibleError(f"it cannot write the text {text!r}")
    return text
