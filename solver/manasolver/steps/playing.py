"""Feed each state to the rules, and what they derive to the next state."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from manasolver.activation.solving import Shown
from manasolver.boards.cases import OF_BOARDS, Case, Step
from manasolver.boards.model import NO_CHOICE, Board
from manasolver.errors import InputError
from manasolver.steps.events import apply_events
from manasolver.steps.mana import WrongManaError, implied_x, results_or_none
from manasolver.steps.observing import Question, needs_rules, observe, questions_in
from manasolver.steps.scene import Scene
from manasolver.steps.stack_events import secret_line
from manasolver.steps.state import FUTURE, GAME, GameState, Memory, chooses_secretly
from manasolver.steps.trace import Line, Moment, Trace
from manasolver.terms import Term

MOST_READINGS = 16
"""The ways that are tried of filling in the abilities which a case's steps leave out."""
MOST_STATES = 500
"""For one step. Triggers that set each other off can go on for ever."""


class _Look(NamedTuple):
    """What the rules show for one state."""

    scene: Scene
    shown: Shown

    @property
    def stage(self) -> str:
        ((stage,),) = self.shown["stage"]
        return str(stage)


class _ForbiddenError(Exception):
    """Its arguments are the reason and the rule."""


class _AmbiguousError(Exception):
    """A step fits several abilities."""

    def __init__(self, numbers: list[int]) -> None:
        self.numbers = numbers
        self.step = 0


def play(case: Case) -> Trace:
    """Take a case's steps, and observe after each one what the case expects of it.

    A step that the rules forbid, or that the case marks `legal: false`, changes nothing. Raises
    `InputError` for a step that does not say which of several abilities it means, if that matters
    to what the case expects.
    """
    return _play_every_way(case, MOST_READINGS)


def _play_every_way(case: Case, ways: int) -> Trace:
    try:
        return _play(case)
    except _AmbiguousError as error:
        at, numbers = error.step, error.numbers
    before, step, after = case.steps[: at - 1], case.steps[at - 1], case.steps[at:]
    variants = (replace(case, steps=(*before, replace(step, ability=n), *after)) for n in numbers)
    if share := ways // len(numbers):
        first, *others = (_play_every_way(variant, share) for variant in variants)
        if all(_findings(other) == _findings(first) for other in others):
            return first
    choices = " or ".join(map(str, numbers))
    cause = f"step {at}: {step.subject} has several abilities; say `ability: ` {choices}"
    raise InputError(cause, case.board.place)


def _findings(trace: Trace) -> list[object]:
    """All that a case's result turns on."""
    return [
        (key, one.board if key[0] in OF_BOARDS else None, replace(seen, note=""))
        for one in trace.moments
        for key, seen in one.observations.items()
    ] + [one.verdict for one in trace.moments]


def _play(case: Case) -> Trace:
    state, lines = _start(case.board)
    steps: list[Step | None] = [None, *case.steps]
    moments: list[Moment] = []
    look, is_due = None, False
    for number, step in enumerate(steps):
        questions = list(questions_in(step.expect)) if step else []
        following = steps[number + 1] if number + 1 < len(steps) else None
        questions += [] if following else questions_in(case.expect)
        # The look that finds nothing left to do also answers the questions and takes the next step.
        taking = _Taking(state, questions, following, is_due)
        try:
            moment = taking.take(step, look) if step else Moment(None, state, lines=tuple(lines))
        except _AmbiguousError as error:
            error.step = number
            raise
        state, is_due = moment.state, taking.is_due
        look = taking.last_look(state)
        found = {each.as_written: observe(look.scene, look.shown, each) for each in questions}
        moments.append(replace(moment, observations=found))
    return Trace(tuple(moments))


def _start(board: Board) -> tuple[GameState, list[Line]]:
    """A board's choices were made by its permanents' controllers."""
    memories = {
        one.id: Memory(player.name) for player in board.players for one in player.battlefield
    }
    state, lines = GameState(board, memories), []
    scene = Scene(state)
    if any("take_control" in card.facts for card in scene.cards):
        for number, seat in scene.solve()["controls"]:
            state = state.with_memory(scene.ids[number], controller=scene.player(seat))
    for permanent in board.permanents():
        chooser, chosen = state.controller(permanent.id), dict(permanent.chosen).get("player")
        if (
            chooses_secretly(state.board.shown_card(permanent.card, permanent.copy_of))
            and chosen != NO_CHOICE
        ):
            opponents = [player.name for player in board.players if player.name != chooser]
            if chosen is None and len(opponents) == 1:
                chosen = opponents[0]
                state = state.with_permanent(
                    permanent.id, chosen=(*permanent.chosen, ("player", chosen))
                )
            state = state.with_memory(permanent.id, chooser=chooser)
            lines.append(secret_line(permanent.id, chooser, chosen))
    return state, lines


def _missing_subject(state: GameState, step: Step) -> tuple[str, str] | None:
    """Why a step has nothing to act on, with the rule, if that is so."""
    if step.action == "resolve":
        return None if state.stack or step.subject == "all" else ("the stack is empty", "405.5")
    if step.action == "copy_spell":
        return (
            None
            if state.stack_object(step.subject)
            else (f"{step.subject} is not on the stack", "707.10")
        )
    names = [step.copy_of] if isinstance(step.copy_of, str) and step.action != "cast" else []
    if not step.card and step.action != "begin_turn":
        stacked = step.action == "leave" and state.stack_object(step.subject)
        names += [] if stacked else [step.subject]
    gone = [name for name in names if name not in state.memories]
    return (f"{gone[0]} is not on the battlefield", "400.7") if gone else None


class _Taking:
    """One step, from its announcement until the game is at rest again."""

    def __init__(
        self, state: GameState, questions: list[Question], following: Step | None, is_due: bool
    ) -> None:
        self.state = state
        self.is_due = is_due
        """Whether state-based actions have been checked since the board was written."""
        self._questions = questions
        self._following = following
        self._lines: list[Line] = []
        self._doubts: list[str] = []
        self._retargeted = False
        self._looks = 0
        self._last: _Look | None = None

    def last_look(self, state: GameState) -> _Look:
        if self._last and self._last.scene.state is state:
            return self._last
        self.state = state
        if not self._following and not any(needs_rules(state, each) for each in self._questions):
            return _Look(Scene(state), defaultdict(list))
        return self._look(self._following, None, self._questions)

    def _look(self, step: Step | None, during: Step | None, questions: list[Question]) -> _Look:
        if step and (
            _missing_subject(self.state, step)
            or (step.action == "resolve" and not self.state.stack)
        ):
            step = None
        scene = Scene(self.state, step, during)
        asked = [each[:2] for each in questions if needs_rules(self.state, each)]
        return _Look(
            scene, scene.solve(asked, self.is_due and self.state.footing() != self.state.checked)
        )

    def take(self, step: Step, look: _Look | None) -> Moment:
        before, was_due = self.state, self.is_due
        try:
            self._play(step, look)
        except _ForbiddenError as forbidden:
            reason, rule = forbidden.args
            if not self._doubts:
                self.is_due = was_due
                line = Line(f"forbidden: {reason}", rule)
                return Moment(step, before, "forbidden", reason, rule, (line,))
            self._lines = []
            self.state = before.with_doubt(FUTURE, Term("anything"), self._doubts[0])
        if not step.legal:
            self.state, self.is_due = before, was_due
            self._lines.append(Line("the case marks this step as illegal, so it is taken back"))
        if not self._doubts:
            return Moment(step, self.state, lines=tuple(self._lines))
        reason = "; ".join(dict.fromkeys(self._doubts))
        lines = (Line(f"whether it is legal is not known: {reason}"), *self._lines)
        return Moment(step, self.state, "unsupported", reason, lines=lines)

    def _play(self, step: Step, look: _Look | None) -> None:
        off_stack = self.state.doubt_about(GAME, "stack") if step.action == "resolve" else None
        if off_stack and not self.state.stack:
            self._lines.append(
                Line("only triggers that were kept off the stack are left to resolve")
            )
        elif missing := _missing_subject(self.state, step):
            self._doubts += filter(None, [self.state.doubt_about(FUTURE, "anything")])
            raise _ForbiddenError(*missing)
        again = step.action != "resolve" or bool(self.state.stack)
        while True:
            repeats = False
            if again:
                look = look if look and look.scene.step is step else self._look(step, None, [])
                look = self._pick_ability(step, look) if look.shown["ambiguous"] else look
                repeats = self._apply(self._announce_x(look))
            self.is_due = True
            if self._retargeted:
                step = replace(step, new_targets=None)
            look, again = self._settle(step, repeats)
            if not again:
                break
        if (step.action, step.subject) == ("resolve", "all") and self.state.doubts:
            cleared = self.state.without_doubts(
                lambda one: (one.subject, one.aspect.name) == (GAME, "stack")
            )
            self.state = self.state if cleared.doubts == self.state.doubts else cleared
        if step.action == "resolve" and step.new_targets is not None:
            self._doubts += [
                one.reason
                for one in self.state.doubts
                if one.aspect.name in ("stack", "anything") and one.subject != GAME
            ]
            raise _ForbiddenError("nothing that resolved allows new targets to be chosen", "115.7")

    def _settle(self, step: Step, repeats: bool) -> tuple[_Look | None, bool]:
        """Follow all that the step set off. Says whether the step itself has more to do."""
        while True:
            again = repeats or (
                (step.action, step.subject) == ("resolve", "all") and bool(self.state.stack)
            )
            self._looks += 1
            if self._looks > MOST_STATES:
                reason = f"the step goes on for more than {MOST_STATES} states"
                self._doubts.append(reason)
                raise _ForbiddenError(reason, "")
            look = self._busy_look(step) or (
                self._look(step, step, [])
                if again
                else self._look(self._following, step, self._questions)
            )
            for number, x in look.shown["entry_x"]:
                x_values = self.state.x_values | {look.scene.ids[number]: x}
                self.state = replace(self.state, x_values=x_values)
            if look.stage != "entering":
                self._lines += [
                    Line(
                        f"{look.scene.ids[number]} has a twin, but the legend rule is not applied",
                        "704.5j",
                    )
                    for (number,) in look.shown["twin_legend"]
                ]
            if look.stage == "step":
                self.state = look.scene.state = replace(
                    self.state, arrival=None, checked=self.state.footing()
                )
                self._last = None if again else look
                return look, again
            look.scene.state = self.state
            self._apply(look)

    def _busy_look(self, step: Step) -> _Look | None:
        """A look without the next step or the questions, where their turn is unlikely to come."""
        arrival = self.state.arrival
        entering = self.state.permanent(arrival.id) if arrival and not arrival.replaced else None
        facts = (
            self.state.board.shown_card(entering.card, entering.copy_of).facts if entering else ""
        )
        if (
            not self.state.resolution
            and "on_entering((" not in facts
            and "starts_with(" not in facts
        ):
            return None
        scene = Scene(self.state, None, step)
        look = _Look(scene, scene.solve())
        return look if look.stage in ("entering", "resolving") else None

    def _apply(self, look: _Look) -> bool:
        scene, shown = look
        self._doubts += [scene.wording.cause(cause) for (cause,) in shown["unsupported"]]
        if refusals := shown["refused"]:
            reasons = dict.fromkeys(scene.wording.reason(reason) for reason, _ in refusals)
            rules = dict.fromkeys(rule for _, rule in refusals)
            raise _ForbiddenError("; ".join(reasons), ", ".join(rules))
        try:
            events = apply_events(scene, shown)
        except WrongManaError as error:
            raise _ForbiddenError(str(error), "106.4") from None
        self._lines += events.lines
        self._retargeted |= events.retargeted
        self.state = events.state
        if (arrival := scene.state.arrival) and self.state.arrival is arrival:
            left = replace(arrival, replaced=True) if look.stage == "entering" else None
            self.state = replace(self.state, arrival=left)
        return events.repeats

    def _pick_ability(self, step: Step, look: _Look) -> _Look:
        """The step fits several abilities. The mana that it names may tell them apart."""
        fitting = [
            row for row in look.shown["ambiguous"] if self._may_add(step, row[1], look.shown)
        ]
        plain = all((ability,) in look.shown["plain_mana"] for _, ability in fitting)
        if len(fitting) > 1 and not plain:
            raise _AmbiguousError([number for number, _ in fitting])
        if len(fitting) > 1 and step.mana is None:
            reason = f"the step does not say which mana {step.subject} adds"
            self.state = self.state.with_doubt(GAME, Term("mana"), reason)
        number = (fitting or look.shown["ambiguous"])[0][0]
        return self._look(replace(step, ability=number), None, [])

    def _may_add(self, step: Step, ability: Term, shown: Shown) -> bool:
        return step.mana is None or (
            (ability,) in shown["is_mana"]
            and bool(results_or_none(self.state.board, step, ability))
        )

    def _announce_x(self, look: _Look) -> _Look:
        """The mana that a step names may say what its X is."""
        step = look.scene.step
        for (ability,) in look.shown["x_left_out"]:
            if step and step.mana and (x := implied_x(self.state.board, step, ability)):
                return self._look(replace(step, x=x), None, [])
        return look
