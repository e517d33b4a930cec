"""Run the chapters on steps over one state, loading as few rules as will do.

Loading rules is most of the cost of a step, and most rules wait for a predicate that is seldom
derived. So the rules that read such a *gate* are left out at first, and each rule that derives it
is replaced by an alarm. If no alarm goes off, those rules could not have fired. Otherwise the state
is grounded again with that gate open. The answer is the same either way.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from manasolver.cards.card import Card
from manasolver.engine.program import answer_set, card_facts, ground, rules_text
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
_FORESEEN = {
    "sent": re.compile(r"do_blink\(|do_leave\(|damaged\("),
    "sizes_matter": re.compile(r"damaged\("),
    "doubt": re.compile(r"in_doubt\(\w+,(?:brief\()?(?:traits|size|control|counters|anything)"),
    "queued": re.compile(r"size_counter\(.*damaged\(", re.DOTALL),
}
"""Gates that such facts will most likely open, and so are open from the start for that state."""
_LEADS_TO = {
    "rumbles": ["risked"],
    "perhaps": ["risked"],
    "active": ["queued"],
    "sizes_matter": ["active", "queued"],
    "suspect": ["blurs", "doubt"],
    "blurs": ["doubt"],
}
"""Gates whose alarms would most likely be the next to go off."""

_NAMED_COUNTER = re.compile(r'counters\(1,\d+,"[a-z]')
_TOUCHING = re.compile(r"^(?:adds|replaces|continuous|change|unmodelled)\((.*?\)),", re.MULTILINE)
_DEFINITION = re.compile(r"^(\w+)\b(?:(?!\.\s).)*?:-(.*?)(?<!\.)\.(?=\s)", re.MULTILINE | re.DOTALL)


def ask(facts: str, cards: Iterable[Card], opened: set[str] | None = None) -> Shown:
    """What the rules show. `opened` carries the open gates from one state of a game to the next."""
    cards = list(cards)
    opened = set() if opened is None else opened
    # These two alarms take a score of rules, so they are set only if the facts could trip them.
    needless = {"marked"} if not _NAMED_COUNTER.search(facts) else set()
    needless |= {"active"} if not any(map(_may_be_active, cards)) else set()
    foreseen = {gate for gate, sign in _FORESEEN.items() if sign.search(facts)}
    while True:
        shut = sorted(GATES - opened - foreseen)
        armed = "".join(f"shut_{gate}." for gate in shut if gate not in needless)
        control = ground(facts + armed, cards, VIEWS, extra_rules=_alarms(), never=shut)
        shown: Shown = defaultdict(list)
        for text in sorted(map(str, answer_set(control))):
            atom = parse(text)
            shown[atom.name].append(atom.arguments)
        if "alarm" not in shown:
            return shown
        for (gate,) in shown["alarm"]:
            opened.update([gate, *_LEADS_TO.get(gate, ())])


@lru_cache(maxsize=4096)
def _may_be_active(card: Card) -> bool:
    """Whether an ability of it `touches` something and is not `fixed` (rules/abilities.lp)."""
    facts = card_facts(card, VIEWS)
    return any(f"fixed({ability})" not in facts for ability in _TOUCHING.findall(facts))


@cache
def _alarms() -> str:
    rules = re.sub(r"%.*", "", rules_text(VIEWS))
    return "\n".join(
        f'#show alarm("{gate}") : shut_{gate}, {body}.'
        for gate, body in _DEFINITION.findall(rules)
        if gate in GATES
    )
