"""Run the chapters on steps over one state, loading as few rules as will do.

Loading rules is most of the cost of a step, and most rules wait for a predicate that is seldom
derived. So the rules that read such a *gate* are left out at first, and each rule that derives it
is replaced by an alarm. If no alarm goes off, those rules could not have fired. Otherwise the state
is grounded again with that gate open. The answer is the same either way.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any

from manasolver.cards.card import Card
from manasolver.engine.program import answer_set, ground, rules_text
from manasolver.terms import parse

Shown = defaultdict[str, list[tuple[Any, ...]]]
"""The arguments of each shown atom, by predicate, in an order that is the same on every run."""

VIEWS = ("steps",)
GATES = frozenset(
    {"active", "queued", "rivals", "doubt", "blurs", "suspect", "too_large", "keyword_ability"}
    | {
        "risked",
        "perhaps",
        "nearly",
        "covered",
        "sent",
        "rumbles",
        "unnamed",
        "marked",
        "sizes_matter",
    }
)

_DEFINITION = re.compile(r"^(\w+)\b(?:(?!\.\s).)*?:-(.*?)(?<!\.)\.(?=\s)", re.MULTILINE | re.DOTALL)


def ask(facts: str, cards: Iterable[Card], opened: set[str] | None = None) -> Shown:
    """What the rules show. `opened` carries the open gates from one state of a game to the next."""
    cards = list(cards)
    opened = set() if opened is None else opened
    while True:
        shut = sorted(GATES - opened)
        armed = "".join(f"shut_{gate}." for gate in shut)
        control = ground(facts + armed, cards, VIEWS, extra_rules=_alarms(), never=shut)
        shown: Shown = defaultdict(list)
        for text in sorted(map(str, answer_set(control))):
            atom = parse(text)
            shown[atom.name].append(atom.arguments)
        if "alarm" not in shown:
            return shown
        opened.update(gate for (gate,) in shown["alarm"])


@cache
def _alarms() -> str:
    rules = re.sub(r"%.*", "", rules_text(VIEWS))
    return "\n".join(
        f'#show alarm("{gate}") : shut_{gate}, {body}.'
        for gate, body in _DEFINITION.findall(rules)
        if gate in GATES
    )
