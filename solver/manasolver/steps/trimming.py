"""Leave out the facts about a card's abilities that nothing in a state can reach.

An activated ability, a spell or an enters ability is idle until it is used or asked about. Its
facts would only cause rules to be loaded that cannot fire.
"""

import re
from collections import defaultdict
from functools import lru_cache

from manasolver.cards.card import Card

ACTIVATED, SPELL = "activated", "spell"
ENTERING, ENTERED = "entering", "entered"
"""The kinds of idle ability. The last two are replacement effects and triggers."""

Wanted = frozenset[str]
"""Some of those kinds, and single abilities as facts write them."""

_OWNED = re.compile(r'(\w+)\((\("(?:[^"\\]|\\.)*",\d+\)),?(.*)\)\.')
_DEEDS = frozenset({"instruction", "guard"})
_OF_ENTRY = _DEEDS | {"on_entering", "triggers", "triggers_if", "target", "target_limit"}


@lru_cache(maxsize=4096)
def trimmed(card: Card, announced: Wanted = frozenset(), followed: Wanted = frozenset()) -> Card:
    """The card with only the existence of its idle abilities, unless they are wanted.

    Those that are `followed` are whole, and those that are `announced` lack only what they do.
    """
    idle = _idle(card)

    def is_kept(line: str) -> bool:
        fact = _OWNED.match(line)
        if not fact or fact[1] == "ability" or not (kind := idle.get(fact[2])):
            return True
        if kind in (ENTERING, ENTERED) and fact[1] not in _OF_ENTRY:
            return True
        names = {kind, fact[2]}
        return bool(names & followed or (names & announced and fact[1] not in _DEEDS))

    return Card(card.name, "".join(filter(is_kept, card.facts.splitlines(keepends=True))))


def _idle(card: Card) -> dict[str, str]:
    """The kind of each idle ability that is printed on the card, and not granted by it."""
    facts: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for fact in filter(None, map(_OWNED.match, card.facts.splitlines())):
        facts[fact[2]][fact[1]].add(fact[3])
    printed = "".join(re.findall(r"^printed\(.*", card.facts, re.MULTILINE))
    kinds = {ability: _kind(its) for ability, its in facts.items() if ability in printed}
    return {ability: kind for ability, kind in kinds.items() if kind}


def _kind(facts: defaultdict[str, set[str]]) -> str | None:
    if facts["ability"] & {"activated", "loyalty"}:
        return ACTIVATED
    if "spell" in facts["ability"]:
        return SPELL
    if facts["on_entering"]:
        return ENTERING
    is_own = facts["triggers"] == {"enters(filter(self,anything))"} and not facts["may_trigger"]
    return ENTERED if is_own else None
