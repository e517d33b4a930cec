"""Long, broken and hostile text compiles to valid facts, and to nothing but facts."""

import random

import clingo
import pytest
from manasolver.compiler import compile_card
from manasolver.compiler.card import LONGEST_TEXT
from manasolver.compiler.schema import conforms
from manasolver.terms import parse

from tests.compiler.invent import ITSELF, PREDICATES, meaning, record

SEEDS = [
    "{T}, Sacrifice an Elf: Choose a color. Add two mana of that color for each land you control.",
    'As long as it is your turn, snow lands are 2/2 Elves and have "{T}: Add {G} or {U}."',
    "If you tap a land for mana, it produces {B} instead of any other type and amount.",
    "II — Until end of turn, whenever a player taps a Cave for mana, that player adds {R}.",
]
ODD = ['"', "\\", "\0", "(", "<0>", "~", "@", "{", "{\u00b2}", "\n", "\u2022", "—", ":", "9" * 12]


def check(card_record):
    for card in compile_card(card_record):
        for line in card.facts.removesuffix("\n").split("\n"):
            fact = parse(line)
            assert f"{fact}." == line
            assert fact.name not in PREDICATES or conforms(fact, "Fact")
            clingo.parse_term(str(fact))


def test_shuffled_words():
    chance = random.Random(1)
    words = " ".join(SEEDS).split() + ODD
    for _ in range(300):
        text = chance.choice(SEEDS).split()
        start = chance.randrange(len(text))
        text[start : start + chance.randrange(3)] = chance.sample(words, chance.randrange(3))
        check(record(" ".join(text)))


@pytest.mark.parametrize("unit", ["a — ", "add {G}. ", "if a, ", "land and ", '"', "{G} or "])
def test_endless_repetition(unit):
    check(record(("{T}: " + unit * LONGEST_TEXT)[:LONGEST_TEXT]))
    check(record((unit * LONGEST_TEXT)[:LONGEST_TEXT]))


def test_text_past_the_limit_is_unknown():
    assert f"unmodelled(1,mana,{ITSELF})" in meaning("Flying\n" * LONGEST_TEXT)


def test_names_stay_strings():
    code = 'X"). #include "other.lp". card("\\'
    check(record(f"Lands have protection from {code}.", name=code, type_line=f"Land — {code}"))
