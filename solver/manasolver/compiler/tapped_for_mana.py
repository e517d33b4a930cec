"""Abilities that watch mana being made: replacement effects, and triggers (106.12)."""

import re

from manasolver.compiler import doubts
from manasolver.compiler.ability import Ability
from manasolver.compiler.logic import ALWAYS, EVERY_PERMANENT, ITSELF, UNKNOWN, part, parts
from manasolver.compiler.parsing import parse_as
from manasolver.compiler.phrases import read_condition
from manasolver.compiler.sheet import Sheet
from manasolver.terms import Term, term

_WATCHES_MANA = re.compile(
    r"\btap\w* (?:.* )?for (?:[\w ]*mana\b|\{)|\badds?\b|\bmana is added\b|\bproduces?\b"
    r"|(?<!isn't a )\bmana abilit"
)
_CHANGES_MANA = re.compile(
    r"\bproduces?\b(?<!could produce)|\b(?:that|the|its) mana (?!that|value)"
)
_MOST_ASKED = 10
"""The rules try every amount of mana up to the largest that an effect asks about."""


def watches_mana(trigger: str) -> bool:
    return bool(_WATCHES_MANA.search(trigger))


def may_replace(ability: Ability) -> bool:
    """Whether what is worded as a trigger seems to change the mana that it watches."""
    if watches_mana(ability.trigger) and _CHANGES_MANA.search(ability.effect):
        return True
    if re.search(r"\btap", ability.trigger) and doubts.may_make_mana(ability.effect):
        return True
    return "would" in ability.trigger and doubts.speaks_of_production(ability.trigger)


def read_tap_trigger(ability: Term, trigger: str, condition: Term, sheet: Sheet) -> bool:
    """Record when it triggers. False if that is not understood."""
    event, _, during = re.sub(r"^[Ww]hen(?:ever)? ", "", trigger).partition(" while ")
    if during:
        extra = read_condition(during) or UNKNOWN
        condition = extra if condition == ALWAYS else term("both", condition, extra)
    tapping = parse_as("tapping", event)
    if not tapping:
        return False
    sources, when = parts(tapping)
    fact = sheet.finish(term("tap_trigger", ability, sources, condition, when), "Fact")
    if fact:
        sheet.add(fact.name, *fact.arguments)
    return fact is not None


def doubt_tap_trigger(ability: Term, sheet: Sheet) -> None:
    """Let any tap set off a trigger whose mana is unknown."""
    sheet.add("tap_trigger", ability, EVERY_PERMANENT, ALWAYS, Term("tapped"))
    sheet.add("unmodelled", ability, doubts.MANA, ITSELF)


def add_replacement(ability: Term, replacement: Term, condition: Term, sheet: Sheet) -> bool:
    """Record a replacement effect. False if the vocabulary cannot say it."""
    sources, when, result, *rows = parts(replacement)
    fact = sheet.finish(term("replaces", ability, sources, condition, when, result), "Fact")
    # The rules know an effect by its ability, so an ability holds at most one.
    if not fact or any(old[:1] == fact[:1] and old.arguments[0] == ability for old in sheet.facts):
        return False
    match when:
        case Term("tapped_for", (int(least),)) if least > _MOST_ASKED:
            sheet.add("unmodelled", ability, Term("mana_of_others"), fact.arguments[1])
            return True
    sheet.add(fact.name, *fact.arguments)
    for row in rows:
        sheet.add("land_produces", ability, part(row, 0).arguments[1], row.arguments[1])
    return True


def watched_sources(text: str) -> Term:
    """A filter that holds all whose mana an unknown replacement effect might change."""
    event = re.match(
        r"if (.*? for (?:mana|\{\w\}|\w+ or more mana)), "
        r"(?!.*\b(?:each|all|other)\b(?! (?:type|color)))",
        text,
    )
    tapping = event and parse_as("tapping", event[1])
    return doubts.widened(part(tapping, 0)) if tapping else EVERY_PERMANENT
