"""The values of the keys of `expect` in one state."""

from collections.abc import Iterator
from typing import NamedTuple

from manasolver.activation.abilities import Activation, read_activations
from manasolver.activation.solving import Shown
from manasolver.boards.cases import Expect
from manasolver.steps.scene import Scene
from manasolver.steps.state import GameState
from manasolver.steps.trace import Observation
from manasolver.terms import Term


class Question(NamedTuple):
    key: str
    subject: str
    ability: int | None = None

    @property
    def as_written(self) -> tuple[str, str]:
        return self.key, self.subject + f".{self.ability}" * (self.ability is not None)


class ActivatedAbility(NamedTuple):
    number: int
    """As a step's `ability` counts."""
    card: str | None
    """The card that prints or grants it, or None if it comes with a basic land type."""
    index: int | None  # type: ignore[assignment]
    """Its number among that card's abilities."""
    is_mana: bool


def activated_abilities(state: GameState, permanent_id: str) -> tuple[ActivatedAbility, ...]:
    """The activated abilities that a permanent has, in the order in which steps count them."""
    scene = Scene(state)
    shown = scene.solve([("can_activate", permanent_id)])
    found = []
    for each in read_activations(shown, scene.numbers[permanent_id], scene.wording):
        match each.ability:
            case Term("", (str(card), int(index))):
                found.append(ActivatedAbility(each.number, card, index, each.is_mana))
            case _:
                found.append(ActivatedAbility(each.number, None, None, each.is_mana))
    return tuple(found)


def questions_in(expect: Expect) -> Iterator[Question]:
    for key in expect.__struct_fields__:
        for subject in getattr(expect, key):
            yield Question(key, *subject) if isinstance(subject, tuple) else Question(key, subject)


def needs_rules(state: GameState, question: Question) -> bool:
    """Whether the rules have to be asked, or the state holds the answer as it is."""
    if question.key == "can_activate":
        return question.subject in state.memories
    if question.key == "tap" and state.has_used(question.subject):
        return True
    exists = question.subject in state.memories or state.stack_object(question.subject)
    if question.key == "mana_pool":
        return bool(state.doubts)
    return bool(exists) and (question.key in ("mana_value", "targets") or bool(state.doubts))


def observe(scene: Scene, shown: Shown, question: Question) -> Observation:
    """The answer to one question, from an answer set that was asked it if it `needs_rules`."""
    state, (key, name, _) = scene.state, question
    about = (Term(key), scene.target(name))
    if missing := [scene.wording.cause(row[2]) for row in shown["unanswered"] if row[:2] == about]:
        return Observation(missing=tuple(dict.fromkeys(missing)))
    permanent, stacked = state.permanent(name), state.stack_object(name)
    if key == "mana_pool":
        return Observation(dict(state.pools.get(name, ())))
    if key == "x":
        return _x(state, name)
    if key == "mana_value" and stacked and stacked.kind != "spell":
        # 202.3a: an ability has no mana cost.
        return Observation(0)
    if key == "mana_value" and (permanent or stacked):
        number = scene.numbers[name]
        return Observation(next(row[1] for row in shown["mana_value_of"] if row[0] == number))
    if key == "targets" and stacked:
        return Observation(stacked.targets)
    if permanent is None or key == "targets":
        return _absent(state, question)
    if key == "can_activate":
        return _can_activate(scene, shown, question)
    values: dict[str, bool | dict[str, int]] = {
        "tapped": permanent.tapped,
        "counters": dict(permanent.counters),
    }
    return Observation(values.get(key))


def _absent(state: GameState, question: Question) -> Observation:
    if reason := state.doubt_about(question.subject, "anything"):
        return Observation(missing=(reason,))
    place = "the stack" if question.key == "targets" else "the battlefield"
    note = f"{question.subject} is not on {place}"
    if question.key == "can_activate":
        return Observation(False, note=f"{note} (113.6)")
    return Observation(absent=True, note=note)


def _x(state: GameState, name: str) -> Observation:
    stacked = state.stack_object(name)
    reasons = [doubt.reason for doubt in state.doubts if doubt.subject == name]
    if stacked and stacked.kind == "trigger" and reasons:
        # Whether it triggered at all is in doubt.
        return Observation(missing=(reasons[0],))
    if name in state.x_values:
        return Observation(state.x_values[name])
    if (permanent := state.permanent(name)) is None:
        return Observation(absent=True, note=f"no step has made {name}")
    if permanent.card.atoms("x_symbols") or permanent.card.atoms("kicker_x"):
        return Observation(missing=(f"the board does not say with which X {name} entered",))
    return Observation(0)


def _can_activate(scene: Scene, shown: Shown, question: Question) -> Observation:
    number = scene.numbers[question.subject]
    unsure = [cause for owner, cause in shown["abilities_unsure"] if owner == number]
    abilities = [
        each
        for each in read_activations(shown, number, scene.wording)
        if question.ability in (None, each.number)
    ]
    if not unsure and any(not each.obstacles and not each.causes for each in abilities):
        return Observation(True)
    if question.ability is None or not abilities:
        unsure += [cause for owner, cause in shown["may_have_more"] if owner == number]
    if causes := unsure + [cause for each in abilities for cause in sorted(each.causes, key=str)]:
        return Observation(missing=tuple(dict.fromkeys(map(scene.wording.cause, causes))))
    return Observation(False, note="; ".join(map(_why_not, abilities)) or "it has no such ability")


def _why_not(activation: Activation) -> str:
    reason, rule = activation.obstacles[0]
    return f"ability {activation.number}: {reason} ({rule})"
