"""What an oracle puts to the test, as the solver sees it."""

from collections import defaultdict
from typing import Literal, NamedTuple

from manasolver.boards.model import Board
from manasolver.explain.explaining import explain
from manasolver.explain.orders import orders
from manasolver.oracles.model import Oracle


class Goal(NamedTuple):
    """One thing that the conformance suite must cover."""

    kind: Literal["rule", "interpretation", "absence", "reader", "effect", "pair"]
    name: str


def goals(oracle: Oracle) -> set[Goal]:
    """The rules that it rests on, the effects that change its answers, and so on."""
    case = oracle.case
    found = {Goal("rule", rule) for rule in case.rules}
    found |= {Goal("interpretation", reading) for reading in oracle.interpretations}
    explanation = explain(case.board)
    for name in case.expect.could_produce:
        (account,) = explanation[name].accounts
        found |= {Goal("absence", absence.reason) for absence in account.why_not}
        for witness in account.why:
            if witness.reads:
                found.add(Goal("reader", witness.card))
            stages = [witness.start, *(step.mana for step in witness.order)]
            for step, before in zip(witness.order, stages, strict=False):
                if step.mana != before and _shows(
                    name in case.expect.tap, witness.start, witness.mana
                ):
                    found.add(Goal("effect", step.card))
        if any(len(witness.order) > 1 for witness in account.why):
            clash = order_matters(case.board, name)
            if clash and (clash.for_types or name in case.expect.tap):
                found.add(Goal("pair", " + ".join(clash.cards)))
    return found


def _shows(exact: bool, before: dict[str, int], after: dict[str, int]) -> bool:
    return before != after if exact else before.keys() != after.keys()


class Clash(NamedTuple):
    cards: tuple[str, ...]
    for_types: bool
    """Whether the two orders differ in types, and not only in amounts."""


def order_matters(board: Board, permanent: str) -> Clash | None:
    """Whether the permanent is under exactly two effects, and they fail to commute on it."""
    results: dict[object, dict[str, set[tuple[tuple[str, int], ...]]]] = defaultdict(dict)
    cards: dict[str, str] = {}
    for each in orders(board, permanent):
        cards |= {step.source: step.card for step in each.order}
        if each.order:
            by_first = results[each.ability, *each.start.items()]
            by_first.setdefault(each.order[0].source, set()).add(tuple(each.mana.items()))
    if len(cards) != 2:
        return None
    pairs = [list(by_first.values()) for by_first in results.values() if len(by_first) == 2]
    differing = [pair for pair in pairs if pair[0] != pair[1]]
    if not differing:
        return None
    types = [[{kind for mana in side for kind, _ in mana} for side in pair] for pair in differing]
    return Clash(tuple(sorted(cards.values())), any(one != other for one, other in types))
