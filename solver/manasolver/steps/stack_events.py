"""The events that put objects on the stack, resolve them and change their targets."""

from msgspec.structs import replace

from manasolver.activation.solving import Shown
from manasolver.boards.cases import Step
from manasolver.boards.model import Permanent
from manasolver.cards.card import Card
from manasolver.cards.wording import listed
from manasolver.steps import zones
from manasolver.steps.mana import add_mana
from manasolver.steps.scene import Scene
from manasolver.steps.state import Resolution, StackObject
from manasolver.steps.trace import Line
from manasolver.terms import Term, Value, term

_UNMET = {
    "controlled_by_chosen": "its target is not controlled by the chosen player",
    "targets_yours": "its target does not target its controller or a permanent of theirs",
}
_FIZZLED = {
    "608.2b": "does not resolve, since none of its targets is legal",
    "603.4": "does nothing, since its condition no longer holds",
    "701.6a": "is countered",
}


class StackEvents:
    """Each public method after `say` records one `happens` atom of the same name."""

    def __init__(self, scene: Scene, shown: Shown) -> None:
        self.scene = scene
        self.shown = shown
        self.state = scene.state
        self.lines: list[Line] = []
        self.rule = ""
        self.retargeted = False
        self._made: StackObject | None = None
        self._triggers: dict[Term, list[str]] = {}

    def name(self, target: Value) -> str:
        return self.scene.wording.name(target)

    def named(self, subject: Value) -> list[str]:
        """The ids that a doubt's subject stands for."""
        if subject == Term("announced") and self._made:
            return [self._made.id]
        if isinstance(subject, Term) and subject.name == "trigger":
            return self._triggers.get(subject, [])
        name = self.name(subject)
        exists = name in self.scene.seats or name in self.state.memories
        return [name] if exists or self.state.stack_object(name) else []

    def step(self) -> Step:
        assert self.scene.step
        return self.scene.step

    def top(self) -> StackObject:
        return self.scene.state.waiting()[-1]

    def say(self, text: str) -> None:
        self.lines.append(Line(text, self.rule))

    def _object(self, number: int) -> StackObject:
        found = self.state.stack_object(self.name(number))
        assert found
        return found

    def _free_id(self, wanted: str) -> str:
        taken = {*self.state.memories, *self.scene.seats, *(one.id for one in self.state.waiting())}
        names = (wanted if count == 1 else f"{wanted}{count}" for count in range(1, len(taken) + 2))
        return next(name for name in names if name not in taken)

    def _push(self, new: StackObject, what: str) -> None:
        self._made = new
        x_values = self.state.x_values | {new.id: new.x}
        self.state = replace(self.state, stack=(*self.state.stack, new), x_values=x_values)
        aimed = f", targeting {listed(new.targets)}" if new.targets else ""
        self.say(f"{what} goes on the stack as {new.id}{aimed}")

    def _change(self, name: str, **fields: object) -> None:
        self.state = self.state.with_stack(
            lambda one: replace(one, **fields) if one.id == name else one
        )

    def _card_of(self, ability: Term, otherwise: Card) -> Card:
        if not ability.name:
            return self.scene.wording.card(ability.arguments[0])
        return next((one for one in self.scene.cards if f"({ability}," in one.facts), otherwise)

    def _about(self, name: str) -> tuple[str, str] | None:
        return (name, self.state.controller(name)) if name in self.state.memories else None

    def cast(self, number: int) -> None:
        step, player = self.step(), self.scene.actor(self.step())
        assert step.card
        spell = StackObject(
            self.name(number),
            "spell",
            step.card,
            player,
            step.targets,
            step.x or 0,
            chosen=step.chosen,
            copy_of=step.copy_of,
            trigger_targets=step.trigger_targets,
            marks=("cast", "cast_from_hand"),
        )
        self.state = zones.take_card(self.state, player, "hand", step.card)
        self._push(
            spell, step.card.name + f" with X = {spell.x}" * bool(step.card.atoms("x_symbols"))
        )

    def kick(self, number: int) -> None:
        self._change(self.name(number), marks=(*self._object(number).marks, "kicked"))
        self.say(f"{self.name(number)} is kicked, since its X is in the kicker cost")

    def activate(self, number: int, ability: Term, seat: int, how: Term) -> None:
        step, source = self.step(), self.state.permanent(self.name(number))
        assert source
        used = self.state.memories[source.id].used
        ever, this_turn = used.get(ability, (0, 0))
        self.state = self.state.with_memory(
            source.id, used=used | {ability: (ever + 1, this_turn + 1)}
        )
        self._made = StackObject(
            step.id or self._free_id(f"{source.id}.ability"),
            "ability",
            self._card_of(ability, source.card),
            self.scene.player(seat),
            step.targets,
            step.x or 0,
            ability,
            source.id,
            revealed=dict(source.chosen).get("player"),
        )
        if how.name == "stack":
            self._push(self._made, self.scene.wording.ability(ability))
            return
        causes = [cause for key, _, cause in self.shown["unanswered"] if key == Term("adding")]
        doubt = self.scene.wording.cause(causes[0]) if causes else None
        self.state, text, triggers = add_mana(
            self.state, self.scene.state.board, step, ability, doubt
        )
        self.state = self.state.with_permanent(
            source.id, marks=tuple(dict.fromkeys((*source.marks, "added_mana")))
        )
        self.say(text)
        made, self.rule = self._made, "106.12a"
        for fired in triggers:
            card = self.scene.wording.card(fired.card)
            name, its = fired.source or card.name, term("", card.name, fired.index)
            trigger = StackObject(
                self._free_id(f"{name}.trigger"),
                "trigger",
                card,
                fired.controller,
                ability=its,
                source=fired.source,
                last_known=None if fired.source else Permanent(card, name),
                unaimed=f"target({its}," in card.facts,
                about=self._about(source.id),
            )
            self._push(trigger, self.scene.wording.ability(its))
        self._made = made

    def aim_at(self, target: Value) -> None:
        assert self._made
        self._change(self._made.id, targets=(self.name(target),))
        self.say(f"its only legal target is {self.name(target)}")

    def leave_unaimed(self) -> None:
        assert self._made
        self._change(self._made.id, unaimed=True)
        self.say("it has legal targets, but the step does not say which it takes")

    def carry_on(self) -> None:
        assert self._made
        self.state = replace(self.state, resolution=Resolution(self._made))

    def copy(self, number: int, seat: int) -> None:
        original = self._object(number)
        copy = replace(
            original,
            id=self.step().id or self._free_id(f"{original.id}.copy"),
            controller=self.scene.player(seat),
            marks=tuple(mark for mark in original.marks if mark == "kicked"),
            chosen=(),
            trigger_targets=(),
            is_copy=True,
        )
        self._push(copy, f"a copy of {original.id}" + f" with X = {copy.x}" * bool(copy.x))

    def resolve(self, number: int) -> None:
        self.state = replace(
            self.state, stack=self.state.stack[:-1], resolution=Resolution(self.top())
        )
        self.say(f"{self.name(number)} resolves")

    def miss(self, position: int) -> None:
        if resolution := self.state.resolution:
            missed = (*resolution.missed, position)
            self.state = replace(self.state, resolution=replace(resolution, missed=missed))
        self.say(f"{self.top().targets[position - 1]} is no longer a legal target")

    def unmet(self, guard: Term) -> None:
        self.say(f"it does nothing: {_UNMET[guard.name]}")

    def reveal(self, number: int) -> None:
        assert self._made
        player = self._made.revealed or "not stated"
        self.say(f"the player chosen for {self.name(number)} is revealed: {player}")

    def choose(self, number: int, seat: int, chosen: Value) -> None:
        name, chooser = self.name(number), self.scene.player(seat)
        permanent = self.state.permanent(name)
        assert permanent
        player = self.scene.player(chosen) if isinstance(chosen, int) else None
        pairs = dict(permanent.chosen) | ({"player": player} if player else {})
        self.state = self.state.with_permanent(name, chosen=tuple(sorted(pairs.items())))
        self.state = self.state.with_memory(name, chooser=chooser)
        self.lines.append(secret_line(name, chooser, player))

    def keep_targets(self, number: int) -> None:
        kept = self._object(number)
        self.say(f"no new targets are named, so those of {kept.id} stay")
        offered = [
            row[0].arguments for row in self.shown["happens"] if row[0].name == "could_target"
        ]
        for position, old in enumerate(kept.targets, 1):
            choices = [
                self.name(target) + (" (perhaps)" if sureness == Term("unsure") else "")
                for owner, at, target, sureness in offered
                if (owner, at) == (number, position)
            ]
            self.say(
                f"legal choices for target {position}, now {old}: {', '.join(choices) or 'none'}"
            )

    def could_target(self, *_: Value) -> None:
        """Listed by `keep_targets`."""

    def retarget(self, number: int) -> None:
        changed = self._made if self.step().action == "copy_spell" else self._object(number)
        assert changed
        targets = self.step().new_targets or ()
        stale = {
            index for index, name in enumerate(targets) if self.scene.target(name) == Term("gone")
        }
        self._change(changed.id, targets=targets, stale=frozenset(stale))
        self.retargeted = True
        self.say(f"{changed.id} now targets {listed(targets) or 'nothing'}")

    def enter(self, number: int, x: int) -> None:
        step, name = self.step(), self.name(number)
        if spell := self.state.stack_object(name):
            chosen = tuple(sorted(dict(spell.chosen + step.chosen).items()))
            new = Permanent(
                spell.card,
                name,
                chosen=chosen,
                copy_of=spell.copy_of,
                token=spell.is_copy,
                marks=spell.marks,
            )
            self.state = zones.unstack(self.state, spell, "battlefield")
            player, targets = spell.controller, step.trigger_targets or spell.trigger_targets
        else:
            assert step.card
            new = Permanent(step.card, name, chosen=step.chosen, copy_of=step.copy_of)
            player, targets = self.scene.actor(step), step.trigger_targets
        self.state = zones.arrive(self.state, player, new, x, targets)
        card = self.state.board.shown_card(new.card, new.copy_of)
        self.say(
            f"{name} enters for {player}"
            + " as a token" * new.token
            + f" as a copy of {card.name}" * bool(new.copy_of)
            + ", with both doors locked" * zones.enters_locked(self.state, new)
            + ", not cast, so X is 0" * (not spell and bool(card.atoms("x_symbols")))
        )
        if x and new.copy_of:
            text = f"its own text uses X = {x}, and the abilities that it copied use 0"
            self.lines.append(Line(text, "107.3j", reading=16))
        elif x:
            self.lines.append(
                Line(f"its enters abilities use X = {x}, and its own X is 0", "107.3m")
            )

    def trigger(
        self, number: int, ability: Term, seat: int, subject: int, x: int, aiming: Term
    ) -> None:
        name, arrival = self.name(number), self.scene.state.arrival
        own = arrival if arrival and arrival.id == name else None
        exists = name in self.state.memories or self.state.stack_object(name)
        card = self._card_of(ability, self.scene.cards[0])
        targets = tuple(map(self.name, aiming.arguments))
        trigger = StackObject(
            self._free_id(f"{name}.trigger"),
            "trigger",
            card,
            self.scene.player(seat),
            own.trigger_targets if own and aiming.name == "stated" else targets,
            x,
            ability,
            name if exists else None,
            None if exists else Permanent(card, name),
            about=self._about(self.name(subject)),
            unaimed=aiming.name == "unstated",
            chosen=own.chosen if own else (),
        )
        self._triggers.setdefault(Term("trigger", (number, ability)), []).append(trigger.id)
        made = self._made
        self._push(trigger, self.scene.wording.ability(ability) + f" with X = {x}" * bool(x))
        self._made = made

    def no_trigger(self, _: int, ability: Term) -> None:
        self.say(f"{self.scene.wording.ability(ability)} triggers, but has no legal target")

    def may_trigger(self, _: int, ability: Term) -> None:
        self.say(f"{self.scene.wording.ability(ability)} may trigger, and is kept off the stack")

    def proceed(self, _: int, index: int) -> None:
        assert self.state.resolution
        self.state = replace(self.state, resolution=replace(self.state.resolution, index=index))

    def unstack(self, number: int, zone: Term) -> None:
        self.state = zones.unstack(self.state, self._object(number), zone.name)
        self.say(f"{self.name(number)} {_FIZZLED.get(self.rule, 'leaves the stack')}")

    def finish(self, number: int) -> None:
        self.state = replace(
            zones.unstack(self.state, self._object(number), "graveyard"), resolution=None
        )


def secret_line(permanent_id: str, chooser: str, player: str | None) -> Line:
    """That a player was chosen is public, and who it was is not."""
    start = f"for {permanent_id}, the secret choice of {chooser} is"
    return Line(f"{start} {player or 'not stated'}", "607.2d", chooser, f"{start} hidden")
