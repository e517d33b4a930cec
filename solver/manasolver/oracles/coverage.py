"""What an oracle puts to the test, as the solver sees it."""

from collections import defaultdict
from typing import Literal, NamedTuple

from manasolver.boards.model import Board
from manasolver.explain.model import Explanation, Witness
from manasolver.explain.orders import orders
from manasolver.oracles.model import Oracle


class Goal(NamedTuple):
    """One thing for the conformance suite to cover."""

    kind: Literal["rule", "interpretation", "absence", "reader", "effect", "read", "pair", "mix"]
    """An "absence" is a reason for a missing type, "read" is an effect as a reader sees it, and a
    "mix" is the rules and reasons of one answer together."""
    name: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.name}"


def goals(oracle: Oracle, explanation: Explanation) -> set[Goal]:
    """The rules that it rests on, the effects that change its answers, and so on."""
    case = oracle.case
    found = {Goal("rule", rule) for rule in case.rules}
    found |= {Goal("interpretation", reading) for reading in oracle.interpretations}
    for name in case.expect.could_produce:
        account = explanation[name].accounts[0]
        is_tapped = name in case.expect.tap
        reasons = sorted({absence.reason for absence in account.why_not})
        found |= {Goal("absence", reason) for reason in reasons}
        depth = max(map(_depth, account.why), default=0)
        found.add(Goal("mix", ", ".join([*account.rules, *reasons, f"depth {depth}"])))
        for witness in account.why:
            found |= {Goal("effect", card) for card in _changing(witness, is_tapped)}
            for read in witness.reads:
                found.add(Goal("reader", witness.card))
                # An effect on the reader itself could hide the one on the land.
                if not witness.order:
                    found |= {Goal("read", card) for card in _changing(read, False)}
        if any(len(witness.order) > 1 for witness in account.why):
            clash = order_matters(case.board, name)
            if clash and (clash.for_types or is_tapped):
                found.add(Goal("pair", " + ".join(clash.cards)))
    return found


def _changing(witness: Witness, amounts: bool) -> list[str]:
    """The effects that change its mana, if the result shows it in types, or in `amounts`."""
    if witness.start == witness.mana or not (
        amounts or witness.start.keys() != witness.mana.keys()
    ):
        return []
    stages = [witness.start, *(step.mana for step in witness.order)]
    return [
        step.card
        for step, before in zip(witness.order, stages, strict=False)
        if step.mana != before
    ]


def _depth(witness: Witness) -> int:
    """The length of its longest chain of lands read."""
    return max((_depth(read) + 1 for read in witness.reads), default=0)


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
