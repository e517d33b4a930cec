"""A board as calls of the helpers in templates/xmage/."""

from itertools import count

from manasolver.boards import traits
from manasolver.boards.model import NO_CHOICE, Board, Chosen, Effect, Permanent, Player
from manasolver.boards.values import MANA_WORDS
from manasolver.cards.card import Card
from manasolver.oracles import layout
from manasolver.oracles.escaping import words
from manasolver.oracles.java import Argument, Code, Method
from manasolver.oracles.layout import InexpressibleError

_SEATS = ("playerA", "playerB", "playerC", "playerD")
_ZONES = {"graveyard": "GRAVEYARD", "hand": "HAND", "exile": "EXILED", "commanders": "COMMAND"}
_ABILITY_TYPES = {
    "spell": "SPELL",
    "activated": "ACTIVATED_NONMANA",
    "triggered": "TRIGGERED_NONMANA",
}


class XMageTest(Method):
    """A test method that begins by setting up a board."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        if len(board.players) > len(_SEATS):
            raise InexpressibleError(f"XMage's tests seat at most {len(_SEATS)} players")
        layout.refuse_history(board)
        self.board = board
        self.seats = {
            each.name: Code(seat) for each, seat in zip(board.players, _SEATS, strict=False)
        }
        taken = {permanent.id for permanent in board.permanents()}
        self._spare_ids = (name for number in count(1) if (name := f"#{number}") not in taken)
        self._unused_sources: list[tuple[str, Card, str]] = []
        self._set_up()

    def reference(self, name: str) -> Argument:
        """A player or an object, as an answer to a choice."""
        return self.seats.get(name) or f"@{name}"

    def answers(self, chosen: Chosen) -> list[Argument]:
        """What to answer when XMage asks for these choices."""
        answers: list[Argument] = []
        # A first color or type is asked for before a second, and that before a third.
        for choice, value in sorted(chosen, key=lambda pair: ("_" in pair[0], pair[0])):
            if value == NO_CHOICE:
                raise InexpressibleError(f"XMage always asks for the {choice}")
            if choice == "player":
                answers.append(self.seats[value])
            else:
                answers.append(MANA_WORDS[value].title() if choice.endswith("color") else value)
        return answers

    def add_spare(self, zone: str, player: str, card: Card) -> str:
        """Add a card that is needed only for a moment, and give its id."""
        spare = next(self._spare_ids)
        self.call("addCard", Code(f"Zone.{zone}"), self.seats[player], named(card, spare))
        return spare

    def _set_up(self) -> None:
        if len(self.seats) > 2:
            self.call("setPlayers", len(self.seats))
        for player in self.board.players:
            self._add_player(player)
        for controller, item in layout.building_order(self.board):
            if isinstance(item, Permanent):
                self._add_permanent(controller.name, item)
            else:
                self._add_effect(controller.name, item)
        # Only now are the cards there whose watchers must see it.
        for player in self.board.players:
            for _ in range(player.lands_played):
                self.call("setLandPlayed", self.seats[player.name])
        for permanent in self.board.permanents():
            if permanent.phased_out:
                self.call("setPhasedOut", permanent.id)

    def _add_player(self, player: Player) -> None:
        seat = self.seats[player.name]
        if player.life != Player(player.name).life:
            self.call("setLifeTotal", seat, player.life)
        for key, zone in _ZONES.items():
            for card in getattr(player, key):
                self.call("addCard", Code(f"Zone.{zone}"), seat, card.true_name)

    def _add_permanent(self, controller: str, permanent: Permanent) -> None:
        card, owner = permanent.card, self.seats[permanent.owner or controller]
        original = permanent.copy_of
        if isinstance(original, Card):
            original = self.add_spare("BATTLEFIELD", controller, original)
        # Only a copier that enters as a copy gets its exceptions.
        enters_as_copy = original is not None and card.has("copy_exception")
        self._choose_on_entering(permanent, [f"@{original}"] if enters_as_copy else [])
        if traits.is_token(card):
            class_name = "".join(map(str.capitalize, words(card.true_name)))
            self.call("addToken", owner, f"{class_name}Token", permanent.id)
        elif permanent.token:
            self.call("addTokenCopy", owner, card.true_name, permanent.id)
        else:
            self.call("addCard", Code("Zone.BATTLEFIELD"), owner, named(card, permanent.id))
        if original is not None and not enters_as_copy:
            self.call("becomeCopy", permanent.id, original)
        if isinstance(permanent.copy_of, Card):
            self.call("removeCard", original)
        if owner != self.seats[controller]:
            self.call("setController", permanent.id, self.seats[controller])
        self._add_state(permanent, owner)
        self._unused_sources.append((controller, card, permanent.id))
        for effect in layout.own_effects(self.board, permanent):
            self._resolve(controller, effect, permanent.id)

    def _choose_on_entering(self, permanent: Permanent, original: list[Argument]) -> None:
        card = permanent.card
        values = {value for _, value in permanent.chosen}
        if permanent.copy_of is not None and permanent.chosen and not original:
            raise InexpressibleError("it cannot state the choices of a copy")
        has_choice = bool(traits.domains(card)) and not (
            values == {NO_CHOICE} or card.has("every_turn")
        )
        if original or has_choice:
            self.call("choose", *original, *self.answers(permanent.chosen))

    def _add_state(self, permanent: Permanent, owner: Code) -> None:
        if host := permanent.attached_to:
            self.call("setAttached", permanent.id, self.seats.get(host, host))
        if level := layout.class_level(permanent):
            self.call("setClassLevel", permanent.id, level)
        for kind, number in layout.real_counters(permanent):
            self.call("setCounters", permanent.id, kind, number)
        for card in permanent.exiled:
            self.call("setExiledWith", permanent.id, owner, card.true_name)
        if permanent.face_down:
            self.call("setFaceDown", permanent.id)
        if permanent.tapped:
            self.call("setTapped", permanent.id)
        if permanent.summoning_sick:
            self.call("setSummoningSick", permanent.id)

    def _add_effect(self, controller: str, effect: Effect) -> None:
        # XMage keeps an effect's choice with its source, so a source serves one effect.
        for source in self._unused_sources:
            if source[:2] == (controller, effect.card):
                self._unused_sources.remove(source)
                return self._resolve(controller, effect, source[2])
        zone = "BATTLEFIELD" if traits.is_permanent(effect.card) else "OUTSIDE"
        spare = self.add_spare(zone, controller, effect.card)
        self._resolve(controller, effect, spare)
        if zone == "BATTLEFIELD":
            self.call("removeCard", spare)
        return None

    def _resolve(self, controller: str, effect: Effect, source: str) -> None:
        kind, index = layout.ability_place(effect.card, effect.ability)
        if kind not in _ABILITY_TYPES:
            raise InexpressibleError(f"it cannot resolve a {kind} ability of {effect.card.name}")
        chosen = dict(effect.chosen)
        # This mode is not asked for. It follows from the number of permanents.
        parity = chosen.pop("mode") if chosen.get("mode") in ("odd", "even") else None
        filler = next(self._spare_ids) if parity else None
        if filler:
            self.call("evenOut", filler, parity == "odd")
        answers = [*map(self.reference, effect.targets), *self.answers(tuple(chosen.items()))]
        if answers:
            self.call("choose", *answers)
        ability_type = Code(f"AbilityType.{_ABILITY_TYPES[kind]}")
        self.call("addEffect", self.seats[controller], source, ability_type, index)
        if filler:
            self.call("removeCard", filler)


def named(card: Card, object_id: str) -> str:
    """A card's name with an alias, as XMage's tests write it."""
    return f"{card.true_name}@{object_id}"
