"""A case as a TestNG test for Forge."""

from manasolver.boards import traits
from manasolver.boards.cases import Case
from manasolver.boards.model import NO_CHOICE, Board, Chosen, Effect, Permanent, Player
from manasolver.boards.values import MANA_WORDS
from manasolver.cards import store
from manasolver.cards.card import Card
from manasolver.oracles import layout
from manasolver.oracles.escaping import words
from manasolver.oracles.java import Code, Method
from manasolver.oracles.layout import InexpressibleError

_ZONES = {"graveyard": "Graveyard", "hand": "Hand", "exile": "Exile"}
_SETTERS = {"type": "setChosenType", "second_type": "setChosenType2", "name": "addNamedCard"}


def forge_test(case: Case) -> Method:
    """The calls that set up the board and compare what each permanent could produce."""
    test = _ForgeTest(case.board)
    for name, types in case.expect.could_produce.items():
        colors = [MANA_WORDS[each] for each in types]
        test.call("assertCouldProduce", test.variables[name], *colors)
    return test


def refuse_beyond_forge(permanent: Permanent) -> None:
    """Refuse what neither Forge's tests nor its game states can state."""
    if traits.is_token(permanent.card):
        raise InexpressibleError(f"Forge knows {permanent.card.name} only by a script's name")
    if permanent.copy_of is not None:
        raise InexpressibleError(f"it cannot state that {permanent.id} is a copy")
    if permanent.card.has("chapter") and permanent.counters:
        raise InexpressibleError(f"it cannot state the chapters of {permanent.id} as resolved")
    if dict(permanent.chosen).get("mode", NO_CHOICE) != NO_CHOICE:
        raise InexpressibleError(f"it cannot state the mode of {permanent.id}")


def forge_name(card: Card) -> str:
    """Forge looks a card up by its front face."""
    return store.faces(card)[0].true_name


def forge_counter(kind: str) -> str:
    return kind.upper().replace("+", "P").replace("-", "M").replace("/", "")


def forge_colors(chosen: Chosen) -> list[str]:
    made = [value for choice, value in chosen if choice.endswith("color") and value != NO_CHOICE]
    return [MANA_WORDS[each] for each in made]


class _ForgeTest(Method):
    def __init__(self, board: Board) -> None:
        super().__init__()
        layout.refuse_history(board)
        self.board = board
        self.variables: dict[str, Code] = {}
        self.call("newGame", max(len(board.players), 2), declaring="Game game")
        for seat, player in enumerate(board.players):
            variable = self._declare(player.name)
            self.call("game.getPlayers().get", seat, declaring=f"Player {variable}")
            self._add_player(player, variable)
        for controller, item in layout.building_order(board):
            if isinstance(item, Permanent):
                self._add_permanent(self.variables[controller.name], item)
            else:
                self._add_effect(self.variables[controller.name], item)
        # State-based actions are left out, since a board is taken as written.
        self.call("game.getAction().checkStaticAbilities")

    def _declare(self, name: str) -> Code:
        # The number keeps names apart from each other and from Java's keywords.
        stem = "_".join(words(name)).lstrip("0123456789")
        variable = self.variables[name] = Code(f"{stem}_{len(self.variables)}")
        return variable

    def _add_player(self, player: Player, variable: Code) -> None:
        if player.life != Player(player.name).life:
            self.call(f"{variable}.setLife", player.life, None)
        if player.lands_played:
            self.call(f"{variable}.setLandsPlayedThisTurn", player.lands_played)
        for key, zone in _ZONES.items():
            for card in getattr(player, key):
                self.call(
                    "addCardToZone",
                    forge_name(card),
                    variable,
                    Code(f"forge.game.zone.ZoneType.{zone}"),
                )
        for card in player.commanders:
            self.call("addCommander", forge_name(card), variable)

    def _add_permanent(self, controller: Code, permanent: Permanent) -> None:
        refuse_beyond_forge(permanent)
        card = self._declare(permanent.id)
        self.call("addCard", forge_name(permanent.card), controller, declaring=f"Card {card}")
        if layout.is_back_face(permanent.card):
            self.call("turnOver", card)
        if permanent.owner:
            self.call("setOwner", card, self.variables[permanent.owner])
        if permanent.token:
            self.call(f"{card}.setGamePieceType", Code("forge.card.GamePieceType.TOKEN"))
        if permanent.tapped:
            self.call(f"{card}.setTapped", True)
        if permanent.face_down:
            self.call(f"{card}.turnFaceDown", True)
        if permanent.phased_out:
            self.call(f"{card}.setPhasedOut", controller)
        if permanent.attached_to:
            self.call(f"{card}.attachToEntity", self.variables[permanent.attached_to], None, True)
        if level := layout.class_level(permanent):
            self.call(f"{card}.setClassLevel", level)
        for kind, number in layout.real_counters(permanent):
            self.call("addCounters", card, forge_counter(kind), number)
        for exiled in permanent.exiled:
            self.call("exileWith", card, forge_name(exiled))
        self._choose(card, permanent.chosen)
        for effect in layout.own_effects(self.board, permanent):
            self._add_effect(controller, effect)

    def _choose(self, card: Code, chosen: Chosen) -> None:
        if colors := forge_colors(chosen):
            self.call("chooseColors", card, *colors)
        for choice, value in chosen:
            if value != NO_CHOICE and choice in _SETTERS:
                self.call(f"{card}.{_SETTERS[choice]}", value)
            elif value != NO_CHOICE and choice == "player":
                self.call(f"{card}.setChosenPlayer", self.variables[value])

    def _add_effect(self, controller: Code, effect: Effect) -> None:
        kind, index = layout.ability_place(effect.card, effect.ability)
        open_choices = traits.domains(effect.card).keys() - {"color"}
        if open_choices or layout.is_back_face(effect.card) or kind == "static":
            raise InexpressibleError(f"it cannot resolve the effect of {effect.card.name}")
        if traits.domains(effect.card) and not effect.chosen:
            effect = Effect(effect.card, effect.ability, (("color", "W"),), effect.targets)
        source = self._declare(f"source {len(self.variables)}")
        self.call("createCard", forge_name(effect.card), controller, declaring=f"Card {source}")
        self._choose(source, effect.chosen)
        targets = [self.variables[each] for each in effect.targets]
        self.call("resolve", source, kind, index, *targets)
