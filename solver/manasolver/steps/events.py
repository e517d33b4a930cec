"""Apply the events that the rules derived for one state, and put each in words.

No rule is decided here: each method records one `happens` atom of the same name. Those that
concern the stack are in StackEvents.
"""

from collections import defaultdict
from typing import Any

from msgspec.structs import replace

from manasolver.activation.solving import Shown
from manasolver.boards import limits
from manasolver.boards.model import Effect, Permanent, Player
from manasolver.boards.traits import is_permanent
from manasolver.boards.writing import mana_text
from manasolver.cards.vocabulary import MARKS, STATS
from manasolver.steps import zones
from manasolver.steps.mana import pooled
from manasolver.steps.scene import Scene
from manasolver.steps.stack_events import StackEvents
from manasolver.steps.state import GAME, GameState, has_loyalty
from manasolver.steps.trace import Line
from manasolver.terms import Term, Value

_ORDER = """
    cast kick activate aim_at leave_unaimed carry_on copy resolve miss unmet reveal choose
    keep_targets could_target retarget enter attach detach enter_tapped choose_nothing add_mana
    expire phase_in turn forget ready release rest
    stay_tapped tap untap hold exert counters stat damage modify begin protect control sick become
    trigger no_trigger may_trigger doubt repeat proceed unstack move finish
""".split()  # noqa: SIM905

_DOUBTED = {
    "anything": "anything",
    "presence": "what stays on the battlefield",
    "tapped": "what is tapped",
    "untapping": "what untaps",
    "traits": "types, colors and abilities",
    "size": "power and toughness",
    "shield": "damage and destruction",
    "stack": "the stack",
    "life": "life totals and the like",
    "cards": "hands, graveyards and exile",
    "newcomers": "what else is on the battlefield",
    "mana": "mana pools",
    "mana_rules": "what mana is produced",
    "rules": "what players may do",
    "casting": "what may be cast",
    "choice": "a secret choice",
    "redirecting": "where damage goes",
    "upkeep": "the next upkeep",
    "source": "what the source was",
}


def apply_events(scene: Scene, shown: Shown) -> "Events":
    """The state after the events of an answer set, with its lines of the trace."""
    events = Events(scene, shown)
    for event, rule in sorted(shown["happens"], key=lambda row: _place(row[0])):
        events.rule = rule
        getattr(events, event.name)(*event.arguments)
    events.conclude()
    return events


def _place(event: Term) -> tuple[int, int, bool, int]:
    """603.3b: triggers go on the stack in turn order. A player's own enters trigger goes on top."""
    match event:
        case Term("trigger", (source, Term(_, (*_, number)), int(seat), subject, *_)):
            # The first of a card's abilities is given the plain id, so keywords come after it.
            rank = number if isinstance(number, int) else 1000
            return _ORDER.index("trigger"), seat, source == subject, rank
    return _ORDER.index(event.name), 0, False, 0


class Events(StackEvents):
    def __init__(self, scene: Scene, shown: Shown) -> None:
        super().__init__(scene, shown)
        self.repeats = False
        self._changes: dict[Term, list[str]] = defaultdict(list)
        self._doubted: dict[str, dict[str, list[str]]] = {}

    def _permanent(self, number: int) -> Permanent:
        permanent = self.state.permanent(self.name(number))
        assert permanent
        return permanent

    def _set(self, number: int, **fields: Any) -> None:
        self.state = self.state.with_permanent(self.name(number), **fields)

    def _settle(self, subject: str | Term, aspect: str) -> None:
        settled = (subject, Term(aspect))
        self.state = self.state.without_doubts(lambda one: (one.subject, one.aspect) == settled)

    def attach(self, number: int, host: Value) -> None:
        # 613.7e
        self._set(number, attached_to=self.name(host), timestamp=self.state.clock)
        self.state = replace(self.state, clock=self.state.clock + 1)
        self.say(f"{self.name(number)} is attached to {self.name(host)}")

    def detach(self, number: int) -> None:
        self._set(number, attached_to=None)
        self.say(f"{self.name(number)} becomes unattached")

    def enter_tapped(self, number: int) -> None:
        self._set(number, tapped=True)
        self.say(f"{self.name(number)} enters tapped")

    def choose_nothing(self, number: int, card: str) -> None:
        self._set(number, chosen=zones.unchosen(self.scene.wording.card(card)))
        self.say(f"{self.name(number)} enters without its abilities, so nothing is chosen for it")

    def add_mana(self, seat: int, mana_type: Term, amount: int) -> None:
        player, mana = self.scene.player(seat), ((mana_type.name.upper(), amount),)
        self.state = pooled(self.state, player, mana)
        self.say(f"{mana_text(mana)} is added for {player}")

    def expire(self, number: int) -> None:
        ended = self.scene.objects[number - 1].entry
        self.state = self.state.with_players(
            lambda one: replace(one, effects=tuple(e for e in one.effects if e is not ended))
        )
        self.say(f"an effect ends: {self.scene.objects[number - 1].card.name}")

    def phase_in(self, number: int) -> None:
        self._set(number, phased_out=False)
        self.say(f"{self.name(number)} phases in")

    def repeat(self) -> None:
        self.repeats = True
        self.state = _cleaned_up(self.state)

    def turn(self, seat: int) -> None:
        self.state = _next_turn(_cleaned_up(self.state), seat)
        self._settle(GAME, "mana")
        self.say(f"a turn of {self.scene.player(seat)} begins")

    def forget(self, number: int) -> None:
        self._set(number, chosen=())

    def ready(self, number: int) -> None:
        self._set(number, summoning_sick=False)
        self.say(f"{self.name(number)} has been controlled since this turn began")

    def release(self, number: int) -> None:
        self.state = self.state.with_memory(self.name(number), held=False)
        self.say(f"this is the untap step that {self.name(number)} misses")

    def rest(self, number: int, seat: int) -> None:
        name = self.name(number)
        others = self.state.memories[name].exerted_by - {self.scene.player(seat)}
        self.state = self.state.with_memory(name, exerted_by=others)

    def stay_tapped(self, number: int) -> None:
        self.say(f"{self.name(number)} does not untap")

    def tap(self, number: int) -> None:
        self._set(number, tapped=True)
        self._settle(self.name(number), "tapped")
        self.say(f"{self.name(number)} is tapped")

    def untap(self, number: int) -> None:
        self._set(number, tapped=False)
        self._settle(self.name(number), "tapped")
        self.say(f"{self.name(number)} is untapped")

    def hold(self, number: int) -> None:
        self.state = self.state.with_memory(self.name(number), held=True)
        self.say(f"{self.name(number)} will miss its controller's next untap step")

    def exert(self, number: int) -> None:
        name, player = self.name(number), self.scene.actor(self.step())
        players = self.state.memories[name].exerted_by | {player}
        self.state = self.state.with_memory(name, exerted_by=players)
        self.say(f"{name} will miss the next untap step of {player}")

    def counters(self, number: int, kind: str, change: int) -> None:
        name, counters = (
            self.name(number),
            zones.added(self._permanent(number).counters, kind, change),
        )
        if any(count > limits.NUMBER for _, count in counters):
            self.doubt(number, Term("counters"), Term("too_large"))
            return
        self._set(number, counters=counters)
        if kind == "loyalty" and change < 0:
            self.state = self.state.with_memory(name, spent=True)
        plural = "s" * (abs(change) != 1)
        self.say(f"{name} {'gets' if change > 0 else 'loses'} {abs(change)} {kind} counter{plural}")

    def stat(self, seat: int, name: str, change: int) -> None:
        def changed(player: Player) -> Player:
            if name != "life":
                return replace(player, history=zones.added(player.history, name, change))
            tally = "life_gained" if change > 0 else "life_lost"
            history = zones.added(player.history, tally, abs(change))
            return replace(player, life=player.life + change, history=history)

        self.state = self.state.with_player(self.scene.player(seat), changed)
        if self.rule:
            verb = "gains" if change > 0 else "loses"
            self.say(f"player {self.scene.player(seat)} {verb} {abs(change)} {name}")

    def damage(self, number: int, amount: int) -> None:
        name = self.name(number)
        self.state = self.state.with_memory(name, damage=self.state.memories[name].damage + amount)
        self.say(f"{name} is dealt {amount} damage")

    def modify(self, number: int, change: Term) -> None:
        self._changes[change].append(self.name(number))
        self.say(f"{self.name(number)} gets {_change_text(change)} until end of turn")

    def begin(self, ability: Term, target: Value, duration: Term) -> None:
        top = self.top()
        targets = () if target == GAME else (self.name(target),)
        chosen = self.scene.step.chosen if self.scene.step else ()
        effect = Effect(top.card, int(str(ability.arguments[1])), top.chosen + chosen, targets)
        self.state = zones.start_effect(self.state, top.controller, effect)
        until = " until end of turn" if duration == Term("turn") else ""
        self.say(f"the effect of {self.scene.wording.ability(ability)} is in force{until}")

    def protect(self, target: Value, seat: int) -> None:
        pair = (self.name(target), self.scene.player(seat))
        self.state = replace(self.state, protections=(*self.state.protections, pair))
        self.say(f"{pair[0]} has protection from {pair[1]} until end of turn")

    def control(self, number: int, seat: int, duration: Term) -> None:
        name, player = self.name(number), self.scene.player(seat)
        title = "a change of control" + " for the turn" * (duration.name == "turn")
        effect = zones.made_effect(title, Term("take_control"), duration.name, [name])
        # A like effect that is older can never matter again.
        self.state = self.state.with_players(
            lambda one: replace(
                one, effects=tuple(e for e in one.effects if replace(e, timestamp=None) != effect)
            )
        )
        self.state = zones.start_effect(self.state, player, effect)
        self.say(f"control of {name} goes to {player}")

    def sick(self, number: int, seat: int) -> None:
        self._set(number, summoning_sick=True, attacking=None)
        self.state = self.state.with_memory(self.name(number), controller=self.scene.player(seat))
        self.say(f"{self.name(number)} has a new controller, {self.scene.player(seat)}")

    def become(self, number: int) -> None:
        name, original = self.name(number), self.step().copy_of
        self.state = zones.fix_copies(self.state, name)
        permanent = self._permanent(number)
        if original == name:
            original = permanent.copy_of
        card = self.state.board.shown_card(permanent.card, original)
        if zones.is_room(card):
            original = card = zones.LOCKED_ROOM
        self._set(number, copy_of=original, chosen=zones.unchosen(card))
        self.state = self.state.with_memory(name, chooser=None, used={}, spent=has_loyalty(card))
        self.say(f"{name} becomes a copy of {card.name}, with no choices made")
        if permanent.card.atoms("copy_exception") and permanent.card.atoms("enters_as_copy"):
            reason = f"{name} has exceptions of its own for copying, which might not apply"
            self.state = zones.doubt_copy(self.state, name, reason)

    def doubt(self, subject: Value, aspect: Term, cause: Term) -> None:
        reason = self.scene.wording.cause(cause)
        if isinstance(subject, Term) and subject.name in ("game", "future"):
            self.state, names = self.state.with_doubt(subject, aspect, reason), []
        else:
            names = self.named(subject)
        for name in names:
            self.state = self.state.with_doubt(name, aspect, reason)
        if (subject, aspect.name) == (GAME, "stack") or aspect.name == "alert":
            return
        plain = str(aspect.arguments[0]) if aspect.name == "brief" else aspect.name
        self._doubted.setdefault(reason, {}).setdefault(_DOUBTED.get(plain, plain), []).extend(
            names
        )

    def move(self, number: int, zone: Term) -> None:
        moved = self.scene.objects[number - 1]
        if not isinstance(moved.entry, Permanent):
            owner = self.scene.player(moved.player)
            self.state = zones.take_card(self.state, owner, moved.zone, moved.card)
            self.state = zones.put_card(self.state, owner, zone.name, moved.card)
            self.say(f"{moved.card.name} goes from {moved.zone} to {zone}")
            return
        permanent = self._permanent(number)
        owner = zones.owner_of(self.state, permanent)
        self.state = zones.depart(self.state, permanent.id)
        card = zones.front_face(permanent.card)
        if zone.name == "blink" and not is_permanent(card):
            zone, self.rule = Term("exile"), "400.4a"
        if zone.name == "blink":
            step = self.step()
            new = Permanent(card, permanent.id, chosen=step.chosen, copy_of=step.copy_of)
            self.state = zones.arrive(self.state, owner, new, 0, step.trigger_targets)
            self.say(f"{permanent.id} leaves, and returns as a new object under its owner, {owner}")
            return
        if not permanent.token and not permanent.card.atoms("token_card"):
            self.state = zones.put_card(self.state, owner, zone.name, card)
        where = f" for its owner's {zone}" if zone.name in ("graveyard", "hand") else ""
        self.say(f"{permanent.id} {'is exiled' if zone.name == 'exile' else 'leaves'}{where}")

    def conclude(self) -> None:
        """Record what several events add up to."""
        for change, names in self._changes.items():
            top = self.top()
            title = f"{top.card.name} ({_change_text(change)})"
            effect = zones.made_effect(title, change, "turn", names, top.card)
            self.state = zones.start_effect(self.state, top.controller, effect)
        for reason, aspects in self._doubted.items():
            parts = [
                aspect + (f" ({', '.join(dict.fromkeys(names))})" if names else "")
                for aspect, names in aspects.items()
            ]
            self.lines.append(Line(f"not followed: {reason}; in doubt: {'; '.join(parts)}"))


def _change_text(change: Term) -> str:
    match change:
        case Term("add", (Term("keyword", (keyword,)),)):
            return str(keyword)
    return "/".join(f"{amount:+}" for amount in change.arguments)


def _cleaned_up(state: GameState) -> GameState:
    """514.2: damage is removed, and the doubts that were about this turn are over."""
    memories = {name: replace(one, damage=0) for name, one in state.memories.items()}
    return replace(state, memories=memories).without_doubts(lambda one: one.aspect.name == "brief")


def _next_turn(state: GameState, seat: int) -> GameState:
    """The state with that player active, and without all that lasted for the turn before."""

    def player_anew(player: Player) -> Player:
        history = tuple(pair for pair in player.history if "this turn" not in STATS[pair[0]])
        return replace(player, lands_played=0, history=history)

    def permanent_anew(permanent: Permanent) -> Permanent:
        marks = tuple(
            mark
            for mark in permanent.marks
            if "this turn" not in MARKS[mark] and mark not in ("blocking", "saddled")
        )
        return replace(permanent, attacking=None, marks=marks)

    state = state.with_players(player_anew).with_permanents(permanent_anew)
    players = state.board.players
    memories = {
        name: replace(
            memory, used={ability: (ever, 0) for ability, (ever, _) in memory.used.items()}
        )
        for name, memory in state.memories.items()
    }
    board = replace(state.board, players=players[seat - 1 :] + players[: seat - 1])
    return replace(state, board=board, memories=memories, pools={}, protections=())
