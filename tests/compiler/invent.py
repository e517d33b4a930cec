"""Compiles invented cards, and gives their facts in a short form."""

import re

from manasolver.compiler import compile_card
from manasolver.compiler.schema import SORTS

NAME = "Zed"
PREDICATES = {form.name for form in SORTS["Fact"]}
FRAME = {"card", "legal", "mana_value", "cost_symbol", "identity", "printed", "printed_size"}

LANDS = "filter(battlefield(everyone),type(land))"
EVERYTHING = "filter(battlefield(everyone),anything)"
ITSELF = "filter(self,anything)"
TARGET = "filter(target,anything)"


def record(text, **fields):
    frame = {"name": NAME, "type_line": "Enchantment", "mana_cost": "{G}"}
    return frame | {"oracle_text": text} | fields


def short(card):
    """The facts of docs/facts.md, with `2` for `("Zed",2)` and without the card's name."""
    lines = (line.removesuffix(".") for line in card.facts.splitlines())
    kept = "\n".join(line for line in lines if line.partition("(")[0] in PREDICATES)
    name = re.escape(f'"{card.name}"')
    return set(
        re.sub(rf"(?<=\(){name},", "", re.sub(rf"(?<=[(,])\({name},(\d+)\)", r"\1", kept)).split(
            "\n"
        )
    )


def facts(text, **fields):
    return short(compile_card(record(text, **fields))[0])


def meaning(text, **fields):
    """What the text adds to the frame and the list of abilities."""
    dropped = FRAME | {"ability", "tap_cost", "targeted"}
    return {fact for fact in facts(text, **fields) if fact.partition("(")[0] not in dropped}


def yours(test):
    return f"filter(battlefield(you),{test})"
