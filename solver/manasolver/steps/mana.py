"""What a mana ability that a step activates puts into the players' pools."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from manasolver.boards.cases import Mana, Step
from manasolver.boards.model import Board
from manasolver.boards.writing import mana_text
from manasolver.engine.answers import MANA_TYPES
from manasolver.engine.state import cards_of
from manasolver.steps.state import FUTURE, GAME, GameState
from manasolver.tapping.answers import Trigger
from manasolver.terms import Term


class WrongManaError(Exception):
    """The step names mana that the ability cannot add."""


class Result(NamedTuple):
    shares: tuple[tuple[str, Mana], ...]
    """Each player who gets mana, with that mana."""
    triggers: tuple[Trigger, ...]
    """The "tapped for mana" triggers that add none, and so use the stack."""
    x: int | None = None


def add_mana(
    state: GameState, board: Board, step: Step, ability: Term, doubt: str | None
) -> tuple[GameState, str, tuple[Trigger, ...]]:
    """The state with the mana added, a line for the trace, and the triggers that wait.

    `board` is as it was before the cost was paid.
    """
    results, reason = results_of(board, step, ability, doubt)
    fired = {tuple(map(_identity, result.triggers)) for result in results}
    triggers = results[0].triggers if len(fired) == 1 else ()
    if len({result.shares for result in results}) > 1:
        reason = reason or f"the step does not say which mana {step.subject} adds"
    if len(fired) != 1 and any("tap_trigger(" in card.facts for card in cards_of(board)):
        state = state.with_doubt(FUTURE, Term("anything"), reason or "a trigger is in doubt")
    if reason:
        text = f"mana pools are in doubt: {reason}"
        return state.with_doubt(GAME, Term("mana"), reason), text, triggers
    for player, mana in results[0].shares:
        state = pooled(state, player, mana)
    added = " and ".join(f"{mana_text(mana)} for {player}" for player, mana in results[0].shares)
    return state, f"{step.subject} adds {added or 'no mana'}", triggers


def pooled(state: GameState, player: str, mana: Mana) -> GameState:
    total = Counter(dict(state.pools.get(player, ()))) + Counter(dict(mana))
    return replace(state, pools=state.pools | {player: _ordered(total)})


def results_of(
    board: Board, step: Step, ability: Term, doubt: str | None = None
) -> tuple[list[Result], str | None]:
    """Each result that the step allows, and why they cannot be relied on, if they cannot."""
    from manasolver.tapping import activate_for_mana

    answer = activate_for_mana(
        board, step.subject, ability, x=step.x, paying=step.paying, by=step.by
    )
    outcomes = answer.outcomes
    if outcomes is None:
        outcomes = tuple(outcome for case in answer.cases for outcome in case.outcomes)
        open_questions = (f"{question} is not stated" for question in answer.questions)
        doubt = "; ".join((*answer.missing, *open_questions))
    results = []
    for outcome in outcomes:
        if doubt or step.mana in (None, _ordered(outcome.mana)):
            shares: dict[str, Counter[str]] = {}
            for share in outcome.shares:
                shares.setdefault(share.player, Counter()).update(share.mana)
            waiting = (one for one in outcome.triggers if _waits(one))
            totals = tuple((player, _ordered(shares[player])) for player in sorted(shares))
            results.append(Result(totals, tuple(waiting), outcome.x))
    if results or doubt:
        return results, doubt
    if step.mana:
        raise WrongManaError(f"it cannot add {mana_text(step.mana)}")
    return [Result((), ())], None


def results_or_none(board: Board, step: Step, ability: Term) -> list[Result]:
    """As `results_of`, with no results for mana that the ability cannot add."""
    try:
        return results_of(board, step, ability)[0]
    except WrongManaError:
        return []


def implied_x(board: Board, step: Step, ability: Term) -> int | None:
    """The only X that gives the mana which the step names."""
    # A result comes with the least X that gives it.
    least = next((result.x for result in results_or_none(board, step, ability)), None)
    is_only = least is not None and not results_or_none(board, replace(step, x=least + 1), ability)
    return least if is_only else None


def _waits(trigger: Trigger) -> bool:
    return trigger.event == "tapped_for_mana" and not trigger.is_mana_ability and not trigger.mana


def _identity(trigger: Trigger) -> tuple[str, int, str | None]:
    return trigger.card, trigger.index, trigger.source


def _ordered(amounts: Mapping[str, int]) -> Mana:
    return tuple((name, amounts[name]) for name in MANA_TYPES if amounts.get(name))
