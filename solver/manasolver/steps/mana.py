"""What a mana ability that a step activates puts into the players' pools."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from manasolver.boards.cases import Mana, Step
from manasolver.boards.model import Board
from manasolver.boards.writing import mana_text
from manasolver.engine.answers import MANA_TYPES
from manasolver.steps.state import GAME, GameState
from manasolver.terms import Term


class WrongManaError(Exception):
    """The step names mana that the ability cannot add."""


def add_mana(
    state: GameState, board: Board, step: Step, ability: Term, doubt: str | None
) -> tuple[GameState, str]:
    """The state with the mana added, and a line for the trace. `board` is as before the cost."""
    results, reason = ([], doubt) if doubt else results_of(board, step, ability)
    if len(results) > 1:
        reason = f"the step does not say which mana {step.subject} adds"
    if reason:
        return state.with_doubt(GAME, Term("mana"), reason), f"mana pools are in doubt: {reason}"
    pools = dict(state.pools)
    for player, mana in results[0]:
        pools[player] = _ordered(Counter(dict(pools.get(player, ()))) + Counter(dict(mana)))
    added = " and ".join(f"{mana_text(mana)} for {player}" for player, mana in results[0])
    return replace(state, pools=pools), f"{step.subject} adds {added or 'no mana'}"


def results_of(
    board: Board, step: Step, ability: Term
) -> tuple[list[tuple[tuple[str, Mana], ...]], str | None]:
    """Each way that the step allows of giving mana to players, or why those are not known."""
    from manasolver.tapping import activate_for_mana

    answer = activate_for_mana(board, step.subject, ability, x=step.x, paying=step.paying)
    if answer.outcomes is None:
        open_questions = (f"{question} is not stated" for question in answer.questions)
        return [], "; ".join((*answer.missing, *open_questions))
    results = {}
    for outcome in answer.outcomes:
        if step.mana in (None, _ordered(outcome.mana)):
            shares: dict[str, Counter[str]] = {}
            for share in outcome.shares:
                shares.setdefault(share.player, Counter()).update(share.mana)
            results[tuple((player, _ordered(shares[player])) for player in sorted(shares))] = None
    if not results and step.mana is not None:
        raise WrongManaError(f"it cannot add {mana_text(step.mana) or 'no mana'}")
    return list(results) or [()], None


def _ordered(amounts: Mapping[str, int]) -> Mana:
    return tuple((name, amounts[name]) for name in MANA_TYPES if amounts.get(name))
