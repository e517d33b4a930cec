"""Leave out the facts about a card's abilities that nothing in a state can reach.

An activated ability or a spell does nothing until it is activated, cast or asked about. Its facts
would only cause rules to be loaded that cannot fire.
"""

import re
from functools import lru_cache

from manasolver.cards.card import Card

_KEPT = ("ability(", "printed(")
_OWNER = re.compile(r'\w+\((\("(?:[^"\\]|\\.)*",\d+\)),?')


@lru_cache(maxsize=4096)
def as_bystander(card: Card) -> Card:
    """The card with nothing but the existence of its printed activated and spell abilities."""
    idle = {
        str(ability)
        for ability, kind in (fact.arguments for fact in card.atoms("ability"))
        if str(kind) in ("activated", "loyalty", "spell")
        and f",ability({ability}))." in _printed(card)
    }
    kept = (
        line
        for line in card.facts.splitlines(keepends=True)
        if line.startswith(_KEPT) or not (owner := _OWNER.match(line)) or owner[1] not in idle
    )
    return Card(card.name, "".join(kept))


def _printed(card: Card) -> str:
    return "".join(line for line in card.facts.splitlines() if line.startswith("printed("))
