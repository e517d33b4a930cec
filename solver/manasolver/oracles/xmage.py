"""A case as a JUnit test for XMage."""

from collections import Counter
from collections.abc import Sequence

from manasolver.boards.cases import Case, Expect, Mana, Step
from manasolver.cards.card import Card
from manasolver.engine.answers import MANA_TYPES
from manasolver.oracles.java import Argument, Method
from manasolver.oracles.layout import InexpressibleError
from manasolver.oracles.xmage_board import XMageTest, named
from manasolver.steps import ActivatedAbility, GameState, Trace, activated_abilities

_MOST_MANA = 10_000
"""Totals are written out a letter at a time."""


def xmage_test(case: Case, trace: Trace | None) -> Method:
    """The calls that set up the board, take the steps and check each expectation."""
    test = XMageTest(case.board)
    if trace is None:
        _check(test, case.expect, None)
    else:
        states = [moment.state for moment in trace.moments]
        if case.steps:
            test.call("beginSteps")
        waiting: dict[str, Step] = {}
        for step, before, after in zip(case.steps, states, states[1:], strict=False):
            _take(test, step, before, after, waiting)
            _check(test, step.expect, after)
        _check(test, case.expect, states[-1])
    test.call("play")
    return test


def _take(
    test: XMageTest, step: Step, before: GameState, after: GameState, waiting: dict[str, Step]
) -> None:
    """Write one step. `waiting` holds casts whose choices are made as they resolve."""
    seats, subject = test.seats, step.subject
    player = step.by or before.board.players[0].name
    answers: list[Argument] = [] if step.x is None else [step.x]
    answers += map(test.reference, (*step.targets, *step.paying, *(step.new_targets or ())))
    entering = [step] if step.action in ("enter", "blink") else []
    call: tuple[Argument, ...]
    match step.action:
        case "cast" | "enter":
            assert step.card is not None and step.id is not None
            call = (step.action, seats[player], named(step.card, step.id))
            if step.action == "cast":
                call += (step.free,)
                waiting[step.id] = step
        case "activate":
            call = _activation(test, step, before, after)
        case "resolve":
            resolving = before.stack[::-1] if subject == "all" else before.stack[-1:]
            _refuse_miscounted(step, before)
            entering = [waiting[each.id] for each in resolving if each.id in waiting] + [step]
            call = ("resolveAll" if subject == "all" else "resolveTop",)
        case "copy_spell":
            by = seats[step.by] if step.by else None
            call = ("copySpell", by, subject, step.id or f"{subject}.copy")
        case "gain_control":
            call = ("gainControl", seats[player], subject)
        case "become_copy" | "begin_turn":
            return _change_state(test, step, player)
        case _:
            call = (step.action, subject)
    for each in entering:
        if isinstance(each.copy_of, Card):
            raise InexpressibleError("XMage copies only what is on the battlefield; give an id")
        answers += [test.reference(each.copy_of)] if each.copy_of else []
        answers += [*test.answers(each.chosen), *map(test.reference, each.trigger_targets)]
    if answers:
        test.call("choose", *answers)
    if not step.legal:
        test.call("expectIllegal")
    return test.call(str(call[0]), *call[1:])


def _refuse_miscounted(step: Step, before: GameState) -> None:
    """XMage asks about one target at a time, so it cannot be given too few new ones."""
    aimed_at = (before.stack_object(name) for top in before.stack[-1:] for name in top.targets)
    if step.new_targets and any(
        each and len(each.targets) > len(step.new_targets) for each in aimed_at
    ):
        raise InexpressibleError("it cannot name fewer new targets than there are targets")


def _change_state(test: XMageTest, step: Step, player: str) -> None:
    if not step.legal:
        raise InexpressibleError(f"it cannot ask whether {step.action} is legal")
    if step.action == "begin_turn":
        test.call("beginTurn", test.seats[step.subject])
    elif isinstance(step.copy_of, Card):
        spare = test.add_spare("BATTLEFIELD", player, step.copy_of)
        test.call("becomeCopy", step.subject, spare)
        test.call("removeCard", spare)
    else:
        test.call("becomeCopy", step.subject, step.copy_of)


def _activation(
    test: XMageTest, step: Step, before: GameState, after: GameState
) -> tuple[Argument, ...]:
    if before.permanent(step.subject) is None:
        raise InexpressibleError(f"{step.subject} is not on the battlefield")
    player = step.by or before.controller(step.subject)
    abilities = activated_abilities(before, step.subject)
    number = step.ability
    if number is None and step.legal:
        # The step left it to the solver to see which ability was meant.
        new = [each for each in after.stack if each.kind == "ability" and each not in before.stack]
        wanted = new[0].ability.arguments if new and new[0].ability else None
        meant = (
            each.number
            for each in abilities
            if ((each.card, each.index) == wanted if wanted else each.is_mana)
        )
        number = next(meant, None)
    if number is None and len(abilities) > 1 and not all(each.is_mana for each in abilities):
        raise InexpressibleError(f"{step.subject} has several abilities, and the step names none")
    is_mana, index = _ability(abilities, number, exact=not step.legal)
    if not is_mana:
        return "activate", test.seats[player], step.subject, index, step.id
    added = _pooled(after) - _pooled(before)
    total = _letters(tuple((each, added[each]) for each in MANA_TYPES)) or _letters(step.mana or ())
    return "activateMana", test.seats[player], step.subject, total or None


def _pooled(state: GameState) -> Counter[str]:
    return sum((Counter(dict(pool)) for pool in state.pools.values()), Counter())


def _ability(
    abilities: Sequence[ActivatedAbility], number: int | None, exact: bool
) -> tuple[bool, int]:
    """Whether it is a mana ability, and if not, its index among the others.

    XMage splits "add one or another" into two abilities, so a mana ability is known by its mana.
    """
    place = (number or 1) - 1
    if place >= len(abilities) or not abilities[place].is_mana:
        return False, sum(not each.is_mana for each in abilities[:place])
    if exact and number and sum(each.is_mana for each in abilities) > 1:
        raise InexpressibleError("it cannot tell a permanent's mana abilities apart")
    return True, 0


def _check(test: XMageTest, expect: Expect, state: GameState | None) -> None:
    for name, types in expect.could_produce.items():
        test.call("checkCouldProduce", name, "".join(types))
    for name, totals in expect.tap.items():
        assert not isinstance(totals, str)
        test.call("checkTap", name, *map(_letters, totals))
    for (name, number), can in expect.can_activate.items():
        assert state is not None
        which: tuple[bool | None, int] = (None, 0)
        if number is not None and state.permanent(name):
            which = _ability(activated_abilities(state, name), number, exact=True)
        test.call("checkCanActivate", name, *which, can)
    for name, tapped in expect.tapped.items():
        test.call("checkTapped", name, tapped)
    for name, counters in expect.counters.items():
        listed = ", ".join(f"{kind}={number}" for kind, number in counters if number)
        test.call("checkCounters", name, f"{{{listed}}}")
    for name, targets in expect.targets.items():
        test.call("checkTargets", name, *map(test.reference, targets))
    for name, value in expect.mana_value.items():
        test.call("checkManaValue", name, value)
    for name, mana in expect.mana_pool.items():
        test.call("checkPool", test.seats[name], _letters(mana))
    for name, value in expect.x.items():
        test.call("checkX", name, value)


def _letters(mana: Mana) -> str:
    if sum(amount for _, amount in mana) > _MOST_MANA:
        raise InexpressibleError(f"it cannot write a total of more than {_MOST_MANA} mana")
    return "".join(letter * amount for letter, amount in mana)
