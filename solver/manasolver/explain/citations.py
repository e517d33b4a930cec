"""The rules that an explanation can cite, and our own interpretations, each in a line."""

import re
from collections.abc import Iterable

RULES = {
    "105.4": "colorless is not a color",
    "106.5": "mana of an undefined type is no mana",
    "106.7": "what a permanent could produce: any ability, any order of effects, costs ignored",
    "106.12": "tapping for mana is activating a mana ability that costs {T}",
    "106.12b": 'a "tapped for mana" replacement effect changes the mana as it is produced',
    "305.6": "a basic land type brings its own mana ability",
    "305.7": "setting a basic land type takes away a land's old types and its own abilities",
    "605.1a": "which activated abilities are mana abilities",
    "607.5a": "an ability does nothing with a choice that was never made",
    "608.2c": "an ability's instructions are followed as written, conditions included",
    "611.3a": "a static ability's effect applies only while, and where, its text says",
    "613.1b": "control changes in layer 2",
    "613.1d": "types change in layer 4",
    "613.1f": "abilities are gained and lost in layer 6",
    "613.7": "within a layer, the older effect is applied first",
    "613.8a": "an effect waits for another that it depends on",
    "614.1a": 'an effect that says "instead" is a replacement effect',
    "614.5": "a replacement effect applies to an event only once",
    "616.1": "of several applicable replacement effects, any may be applied next",
    "616.1f": "after each replacement effect, those that apply are found afresh",
    "702.26b": "a phased-out permanent is treated as not existing",
    "707.2": "a copy has the text of its original",
    "708.2a": "a face-down permanent has no text",
    "903.4": "a commander's color identity",
}

READINGS = {
    6: "a replacement effect applies, and is used up, even when it would change nothing",
    10: "where a cost sets the amount of mana, every amount counts, payable or not",
    11: "any ability of a permanent counts, even one that is not an activated mana ability",
    16: "an enters ability gained by copying uses X = 0, even if the copier was cast with an X",
    17: "a source sacrificed to pay for its own mana ability is seen as it last existed",
    18: "an amount that a trigger's event would supply counts as any positive amount",
    19: "the land named in an ability's cost stands for any land that the cost could name",
}

_NUMBER = re.compile(r"[0-9]{1,9}")


def in_rule_order(rules: Iterable[str]) -> tuple[str, ...]:
    """Distinct rule numbers as the rulebook has them: 106.7 before 106.12b."""
    return tuple(sorted(set(rules), key=lambda rule: ([*map(int, _NUMBER.findall(rule))], rule)))
