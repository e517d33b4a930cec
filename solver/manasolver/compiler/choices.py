"""Choices that stay with a permanent or an effect (607.2d)."""

import re

from manasolver.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES
from manasolver.compiler.nouns import TESTS
from manasolver.compiler.parsing import parse_as
from manasolver.compiler.sheet import Sheet
from manasolver.terms import Term, term

_CHOOSES = re.compile(r"\b[Cc]hooses? ((?:(?:an?|any|two|three|the name|\w+ or)\b|\w+,)[^.\n]*)")
_ITEM = re.compile(r",? (?:and|then choose) (?=an? )")
_NAME = re.compile(r"([\w, ]*)card name( other than a basic land card name)?")
_MANY = {"two": 2, "three": 3}
_DOMAINS = {
    r"colors?": ("color", "colors"),
    r"basic land types?": ("type", "basic_land_types"),
    r"land type": ("type", "land_types"),
    r"creature type(?: other than \w+)?": ("type", "creature_types"),
    r"card type": ("type", "card_types"),
    r"name of .*": ("name", "names"),
    r"player": ("player", "players"),
    r"opponent": ("player", "opponents"),
}
_ORDINALS = ("", "second_", "third_")


def read_choices(text: str, sheet: Sheet) -> bool:
    """Record the choices that a text makes. False if one clashes with an earlier choice."""
    made: list[str] = []
    agrees = True
    for chooses in _CHOOSES.finditer(text):
        for item in _ITEM.split(re.split(r", then (?!choose)| at random| before ", chooses[1])[0]):
            for choice, domains, kind in _choices(item):
                ordinal = made.count(choice)
                made.append(choice)
                if ordinal < {"color": 3, "type": 2}.get(choice, 1):
                    agrees &= sheet.choose(_ORDINALS[ordinal] + choice, domains, kind)
    return agrees


def _choices(item: str) -> list[tuple[str, list[Term], Term | None]]:
    article, _, thing = item.partition(" ")
    if (excluded := thing.removeprefix("color other than ")) in COLORS and excluded != thing:
        return [("color", [term("colors_but", Term(COLORS[excluded]))], None)]
    if thing.startswith("card type other than "):
        allowed = [name.title() for name in CARD_TYPES if name not in thing.split()]
        return [("type", [term("value", name) for name in allowed], Term("card_types"))]
    if named := _NAME.fullmatch(thing):
        noun = parse_as("noun", f"{named[1]}card")
        tests = (
            [c for c in noun.alternatives[0] if c.name in TESTS]
            if noun and len(noun.alternatives) == 1
            else []
        )
        tests += [term("non", term("supertype", Term("basic")))] * bool(named[2])
        return [("name", [term("names", *tests[:3])], None)]
    for pattern, (choice, domain) in _DOMAINS.items():
        if re.fullmatch(pattern, thing):
            return [(choice, [Term(domain)], None)] * _MANY.get(article, 1)
    options = re.split(r",? or |, ", item)
    for kind, known in (
        ("land_types", SUBTYPES["land"]),
        ("creature_types", SUBTYPES["creature"]),
        ("card_types", CARD_TYPES),
    ):
        if all(option in known for option in options):
            return [("type", [term("value", option.title()) for option in options], Term(kind))]
    if all(option in COLORS for option in options):
        return [("color", [Term("colors")], None)]
    if len(options) == 2 and all(o.isalpha() and (o.istitle() or o in "odd even") for o in options):
        return [("mode", [term("value", option.lower()) for option in options], None)]
    return []
