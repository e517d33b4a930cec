"""Keyword abilities and keyword actions, spelled out in words that the grammar reads."""

import re
from typing import NamedTuple

from manasolver.compiler.lexicon import KEYWORD_NAMES
from manasolver.compiler.predicate_meanings import protections

KEYWORD = "|".join(sorted(map(re.escape, KEYWORD_NAMES), key=len, reverse=True))
"""A regular expression for the name of any keyword."""

_START = re.compile(rf"({KEYWORD}|(?:\w+ )?\w+(?:cycling|walk)|\w+ offering)\b!?", re.IGNORECASE)
_NEXT = re.compile(rf"[,;] (?=(?:{KEYWORD}|\w+cycling|\w+walk)\b)", re.IGNORECASE)
_COST = re.compile(r"(?:\{[^{}]*\})+|(?<=\u2014)[^.]*")
_SORCERY = " Activate only as a sorcery."
_CREW = (
    "Tap any number of other untapped creatures you control with total power {parameter} or greater"
)
_UPKEEP_MANA = (
    "At the beginning of your upkeep, put an age counter on ~. "
    "You may {cost} for each age counter on ~."
)

# Paraphrases of 702, for the keywords that are activated abilities or that bear on mana.
_ABILITIES = {
    "aura swap": ["{cost}: You may exchange ~ with an Aura card in your hand."],
    "bestow": ["As long as ~ is attached to a permanent, ~ is an Aura enchantment."],
    "crew": [_CREW + ": ~ becomes an artifact creature until end of turn."],
    "cycling": ["{cost}, Discard this card: Draw a card."],
    "enchant": ["Enchant {parameter}"],
    "equip": ["{cost}: Attach ~ to target {quality} you control." + _SORCERY],
    "firebending": ["Whenever ~ attacks, add {amount} {{R}}{where}."],
    "fortify": ["{cost}: Attach ~ to target land you control." + _SORCERY],
    "impending": ["As long as ~ has a time counter on it, ~ isn't a creature."],
    "level up": ["{cost}: Put a level counter on ~." + _SORCERY],
    "living metal": ["During your turn, ~ is an artifact creature."],
    "outlast": ["{cost}, {{T}}: Put a +1/+1 counter on ~." + _SORCERY],
    "reconfigure": [
        "{cost}: Attach ~ to another target creature you control." + _SORCERY,
        "{cost}: Unattach ~. Activate only if ~ is attached to a creature and only as a sorcery.",
        "As long as ~ is attached to a creature, ~ isn't a creature.",
    ],
    "riot": ["As long as ~ entered without a counter, ~ has haste."],
    "saddle": [_CREW + ": ~ becomes saddled until end of turn." + _SORCERY],
    "station": [
        "Tap another untapped creature you control: "
        "Put a number of charge counters on ~ equal to the tapped creature's power." + _SORCERY
    ],
    "transfigure": ["{cost}, Sacrifice ~: Search your library for a creature card." + _SORCERY],
    "awaken": ["Target land becomes a 0/0 Elemental creature with haste that is still a land."],
    "backup": ["When ~ enters, backup {parameter}. Target creature gains all abilities below."],
}

# 701: the keyword actions that leave a continuous effect.
_ACTIONS = {
    r"\b(?:you )?earthbend (?:\d+|X)": (
        "target land becomes a 0/0 creature with haste that is still a land"
    ),
    r"\bthe Ring tempts you": "a creature becomes legendary",
    r"\bamass (\w+?)s (?:\d+|X)": r"a creature becomes a \1 in addition to its other types",
}
_ACTION_PATTERNS = [(re.compile(action, re.IGNORECASE), text) for action, text in _ACTIONS.items()]


class Keyword(NamedTuple):
    name: str
    parameter: str = ""

    def abilities(self) -> list[str]:
        """The paragraphs that it stands for, where they matter."""
        name = "cycling" if self.name.endswith("cycling") else self.name
        cost = _COST.search(self.parameter)
        quality = re.split(r"[{\u2014]", self.parameter)[0].strip()
        amount, comma, definition = self.parameter.rstrip(".").partition(",")
        templates = _ABILITIES.get(name, ())
        if name == "cumulative upkeep" and cost and cost[0].startswith("Add "):
            templates = [_UPKEEP_MANA]
        if name != self.name:
            templates = ["{cost}, Discard this card: Search your library for a card."]
        return [
            template.format(
                parameter=self.parameter.split(".")[0],
                cost=cost[0].replace("Add", "add") if cost else "{X}",
                quality=quality
                if quality.endswith(("creature", "planeswalker"))
                else f"{quality} creature".strip(),
                amount=amount,
                where=comma + definition,
            )
            + (_restriction(self.parameter) if ": " in template else "")
            for template in templates
        ]


def _restriction(parameter: str) -> str:
    _, stop, rest = parameter.partition(". ")
    return " " + rest if stop else ""


def read_keywords(paragraph: str) -> list[Keyword] | None:
    """The keywords of a paragraph that is a list of them."""
    found: list[Keyword] = []
    for item in _NEXT.split(paragraph):
        start = _START.match(item)
        if not start:
            return None
        name, parameter = start[1].lower(), item[start.end() :].strip()
        if item.endswith(".") and not re.match(
            r"[\u2014{]|X\b|\d|with |for |legendary ", parameter
        ):
            return None
        if parameter.startswith(",") and name not in ("enchant", "partner"):
            return None
        if name in ("protection", "hexproof") and parameter.startswith("from "):
            found += map(Keyword, protections(item))
        else:
            found.append(Keyword(name, parameter))
    return found


def spell_out_actions(text: str) -> str:
    for pattern, replacement in _ACTION_PATTERNS:
        text = pattern.sub(replacement, text)
    return text
