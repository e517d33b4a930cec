"""Answer many questions under fixed assumptions.

One grounding reads all the boards. Another, which needs no board, finds the orders and the sums.
In between, a board is read again if an ability turns out to be forbidden, or its cost to matter.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from manasolver.batching import batched
from manasolver.engine.answers import MANA_TYPES
from manasolver.engine.questions import OPEN_CAUSES, Finding
from manasolver.engine.state import Assumption, state_facts
from manasolver.tapping.answers import AbilityUsed, Obstacle, Outcome
from manasolver.tapping.outcomes import Assembly
from manasolver.tapping.payments import payments
from manasolver.tapping.scenes import Question, Scene, fact, shown
from manasolver.tapping.sums import distinct, work_out
from manasolver.tapping.wording import LIMITS, NO_TAPPING, ability_used, describe_caveat
from manasolver.terms import Term

if TYPE_CHECKING:
    from manasolver.activation import Activation

BATCH_OBJECTS = 2_000

Asked = tuple[Question, Assumption]

_TAP = ("tap",)


@dataclass(frozen=True)
class Result:
    """Two are equal if they hold the same results, however those are reached."""

    keys: frozenset[Hashable]
    tapper: str = field(compare=False)
    outcomes: tuple[Outcome, ...] = field(compare=False)
    obstacles: tuple[Obstacle, ...] = field(compare=False)
    notes: tuple[str, ...] = field(compare=False)


@dataclass
class _Task:
    question: Question
    assumption: Assumption
    activations: "dict[Term, Activation]" = field(default_factory=dict)
    """Empty unless something might keep an ability from being activated."""
    scenes: list[Scene] = field(default_factory=list)
    """The board itself, and then the board after each payment."""
    causes: set[Term] = field(default_factory=set)
    outcomes: dict[Hashable, Outcome] = field(default_factory=dict)

    def add(self, scene: Scene) -> None:
        self.scenes.append(scene)
        causes = {cause for (cause,) in scene.rows["cause"] + scene.rows["past_limit"]}
        limits = {cause for cause in causes if cause.name in LIMITS}
        self.causes |= causes - limits
        self.refuse(limits)

    def refuse(self, limits: Iterable[Term]) -> None:
        self.causes.update(Term(LIMITS[limit.name]) for limit in limits)

    @property
    def is_hopeless(self) -> bool:
        return any(cause.name not in OPEN_CAUSES for cause in self.causes)

    def used(self, ability: Term) -> AbilityUsed:
        numbers = (number for each, number in self.scenes[0].rows["number"] if each == ability)
        return ability_used(self.question, ability, min(numbers, default=None))


def batches(asked: Iterable[Asked]) -> Iterator[list[Asked]]:
    return batched(asked, BATCH_OBJECTS, lambda each: len(each[0].objects) + 1)


def solve(asked: Sequence[Asked]) -> list[Finding[Result]]:
    tasks = [_Task(*each) for each in asked]
    _read_boards(tasks)
    _weigh_obstacles([task for task in tasks if task.scenes[0].rows["guarded"]])
    _pay([task for task in tasks if task.scenes[0].rows["unpaid"] and not task.is_hopeless])
    _add_up([task for task in tasks if not task.is_hopeless])
    return [Finding(_result(task), frozenset(task.causes)) for task in tasks]


def _read_boards(tasks: Sequence[_Task]) -> None:
    if not tasks:
        return
    facts = []
    for state, task in enumerate(tasks, 1):
        question = task.question
        facts.append(state_facts(state, question.board, task.assumption))
        if question.ability:
            facts.append(fact("activating", state, question.number, question.ability))
        else:
            facts.append(fact("tapping", state, question.number))
        if question.seat:
            facts.append(fact("activated_by", state, question.seat))
        if question.x is not None and question.has_x:
            facts.append(fact("announced", state, question.x))
        for ability, activation in task.activations.items():
            if activation.obstacles:
                facts.append(fact("obstructed", state, ability))
    found = shown(facts, (card for task in tasks for card in task.question.cards.values()), _TAP)
    for state, task in enumerate(tasks, 1):
        task.scenes, task.causes = [], set()
        task.add(Scene(task.question, found[state]))


def _weigh_obstacles(tasks: Sequence[_Task]) -> None:
    for task in tasks:
        # Most boards never need the chapters on steps, so they are imported late.
        from manasolver.tapping.obstacles import judge_abilities

        task.activations = judge_abilities(task.question, task.assumption)
    _read_boards([task for task in tasks if any(a.obstacles for a in task.activations.values())])
    for task in tasks:
        rows = task.scenes[0].rows
        for ability, *_ in rows["receiver"] + rows["unpaid"] + rows["blocked"]:
            task.causes |= task.activations[ability].causes


def _pay(tasks: Sequence[_Task]) -> None:
    for task in tasks:
        ways = payments(task.scenes[0])
        if ways is None:
            task.refuse([Term("payments")])
            continue
        question = task.question
        facts = [state_facts(1, question.board, task.assumption)]
        for state, way in enumerate(ways, 2):
            facts += way.facts(state, 1, task.scenes[0])
        found = shown(facts, question.cards.values(), _TAP)
        for state, way in enumerate(ways, 2):
            task.add(Scene(question, found[state], way.x, tuple(number for _, number in way.given)))


def _add_up(tasks: Sequence[_Task]) -> None:
    scenes = [(task, scene) for task in tasks for scene in distinct(task.scenes)]
    if not scenes:
        return
    found = work_out([scene for _, scene in scenes])
    for state, (task, scene) in enumerate(scenes, 1):
        abilities = {ability: task.used(ability) for ability, _ in scene.rows["receiver"]}
        assembly = Assembly(scene, state, found, abilities)
        task.refuse(assembly.limits())
        for key, outcome in () if task.is_hopeless else assembly.ways():
            if key not in task.outcomes or _effort(outcome) < _effort(task.outcomes[key]):
                task.outcomes[key] = outcome


def _effort(outcome: Outcome) -> tuple[int, ...]:
    """Of two ways to one result, the plainer is shown."""
    return len(outcome.readings), outcome.ability.number or 0, outcome.x or 0, len(outcome.order)


def _size(outcome: Outcome) -> tuple[int, ...]:
    """Sorts the least mana first, and equal amounts in the order W U B R G C."""
    return sum(outcome.mana.values()), *(-outcome.mana.get(name, 0) for name in MANA_TYPES)


def _result(task: _Task) -> Result:
    question, rows = task.question, task.scenes[0].rows
    blocked = sorted(
        (task.activations[each] for (each,) in rows["blocked"]), key=lambda a: a.number
    )
    obstacles = [
        Obstacle(task.used(activation.ability), each.reason, each.rule)
        for activation in blocked
        for each in activation.obstacles
    ]
    obstacles += [
        Obstacle(task.used(ability) if ability.arguments else None, NO_TAPPING[reason.name], rule)
        for ability, reason, rule in rows["no_tapping"]
    ]
    caveats = (row for scene in task.scenes for row in scene.rows["caveat"])
    return Result(
        frozenset(task.outcomes),
        question.player(*rows["tapper"][0]),
        tuple(sorted(task.outcomes.values(), key=_size)),
        tuple(obstacles),
        tuple(dict.fromkeys(describe_caveat(question, ability) for _, ability in caveats)),
    )
