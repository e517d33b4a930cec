"""Every fixed phrase that the grammar knows: those of lexicon.toml, and the game's lists."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from manasolver.cards.vocabulary import (
    BASIC_LAND_TYPES,
    CARD_TYPES,
    COLORS,
    KEYWORDS,
    SUBTYPES,
    SUPERTYPES,
    names,
)
from manasolver.terms import Term, Value, parse, term

NUMBERS = {
    word: number
    for number, word in enumerate(
        names(
            """zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
            thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty"""
        )
    )
} | {"thirty": 30, "forty": 40, "fifty": 50}

_WALKED = (*BASIC_LAND_TYPES, "land", "desert", "nonbasic land", "legendary land", "snow land")
KEYWORD_NAMES = (*KEYWORDS, *(f"{land.lower()}walk" for land in _WALKED))

_PLURAL_ENDINGS = (
    *(("lf", "lves"), ("arf", "arves"), ("ouse", "ice"), ("ox", "oxen"), ("ops", "opes")),
    *(("us", "i"), ("ey", "eys"), ("y", "ies"), ("man", "men"), ("child", "children")),
)


def entries() -> Iterator[tuple[str, str, Value]]:
    """Each phrase, in lower case, with its terminal and its meaning."""
    with Path(__file__).with_name("lexicon.toml").open("rb") as file:
        for terminal, table in tomllib.load(file).items():
            for spellings, meaning in table.items():
                yield from ((phrase, terminal, parse(meaning)) for phrase in spellings.split("|"))
    for word, number in NUMBERS.items():
        yield word, "NUMBER", number
        yield f"{word} times", "TIMES", number
    yield "twice", "TIMES", 2
    yield from ((name, "KEYWORD", term("keyword", name)) for name in KEYWORD_NAMES)
    for word, letter in COLORS.items():
        yield word, "COLOR", Term(letter)
        yield from _words(word, "color", term("color", Term(letter)))
    for word in SUPERTYPES:
        yield from _words(word, "adjective", term("supertype", Term(word)))
    for word in CARD_TYPES:
        yield from _words(word, "noun", term("type", Term(word)))
    for owner, subtypes in SUBTYPES.items():
        for name in subtypes:
            yield from _words(name.lower(), "noun", term("subtype", Term(owner), name))


def _words(word: str, role: str, test: Term) -> Iterator[tuple[str, str, Value]]:
    yield word, "WORD", term("word", Term(role), test)
    for prefix in ("non", "non-"):
        yield prefix + word, "WORD", term("word", Term("adjective"), term("non", test))
    if role == "noun":
        for plural in plurals(word):
            yield plural, "WORD", term("word", Term("nouns"), test)


def plurals(word: str) -> list[str]:
    """Every spelling that might be the plural of a lower-case noun."""
    irregular = [word.removesuffix(e) + p for e, p in _PLURAL_ENDINGS if word.endswith(e)]
    return [word + "s", word + "es", *irregular]
