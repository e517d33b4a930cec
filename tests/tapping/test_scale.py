"""Large boards get exact answers, or are refused."""

import random
from math import comb

import manasolver
import pytest

from tests import checker
from tests.properties.random_boards import pile_board
from tests.tapping.constants import set_constants
from tests.tapping.helpers import aura, board, tap, totals, with_invented


def test_amounts_are_exact_far_past_32_bits():
    answer = tap("Sol Ring", "40 Nyxbloom Ancient", "30 Mana Reflection", "Forsaken Monument")
    assert totals(answer) == [{"C": 2 * 3**40 * 2**30 + 1}]


def test_setting_the_amount_undoes_a_huge_product():
    answer = tap("Forest", "25 Nyxbloom Ancient", "Contamination")
    assert totals(answer) == [{"B": 3**power} for power in range(26)]


def test_changing_the_type_keeps_a_huge_product():
    answer = tap("Forest", "25 Nyxbloom Ancient", "Infernal Darkness")
    assert totals(answer) == [{"B": 3**25}]


def test_false_dawn_can_be_used_up_between_two_repaintings_of_a_wide_heap():
    multipliers = ["20 Mana Reflection", "3 Nyxbloom Ancient"]
    answer = tap("Wastes", "Infernal Darkness", *multipliers, effects=["Deep Water", "False Dawn"])
    assert totals(answer) == [{color: 2**20 * 3**3} for color in "WUB"]


def test_many_choices_are_summed_and_not_listed():
    outcomes = tap("Wastes", aura("Fertile Ground", 12)).outcomes
    assert len(outcomes) == comb(12 + 4, 4)
    for outcome in outcomes:
        chosen = [color for trigger in outcome.triggers for color in trigger.mana]
        assert outcome.mana == {"C": 1} | {color: chosen.count(color) for color in chosen}


def test_only_choices_count_towards_the_limit_on_sums():
    answer = tap("Wastes", aura("Overgrowth", 11), aura("Fertile Ground"))
    assert [sum(total.values()) for total in totals(answer)] == [24] * 5


def test_the_limit_on_sums_is_higher_among_fewer_types():
    text = "Whenever you tap a land for mana, add 70 mana of any type that land produced."
    answer = manasolver.tap(with_invented(board("Karoo", "Mana Flare"), text), "it")
    assert totals(answer) == [{"W": 1 + white, "C": 72 - white} for white in (71, 70, 1, 0)]


def test_like_payers_are_tried_once():
    answer = tap("Springjack Pasture", "30 Mountain Goat")
    assert len(answer.outcomes) == 2 + 5 * 30


@pytest.mark.parametrize(
    "entries",
    [
        ("Wastes", aura("Fertile Ground", 21)),
        ("Forest", "50 Nyxbloom Ancient", "50 Mana Reflection", "Contamination"),
        ({"card": "Hollow Trees", "counters": {"storage": 1001}},),
    ],
)
def test_a_question_past_a_limit_is_refused(entries):
    answer = tap(*entries)
    assert answer.status == "unsupported"
    assert "past the limit" in answer.missing[0]


def test_the_shortcut_for_wide_heaps_loses_no_result(monkeypatch):
    set_constants(monkeypatch, narrow_heap=0)
    piles = [pile_board(random.Random(seed)) for seed in range(20)]
    answers = manasolver.tap_many((manasolver.load(pile), "p0") for pile in piles)
    for pile, answer in zip(piles, answers, strict=True):
        results = [case.outcomes for case in answer.cases] or [answer.outcomes]
        found = {
            frozenset("".join(kind * count for kind, count in one.mana.items()) for one in outcomes)
            for outcomes in results
        }
        assert found == checker.tap(pile, "p0"), pile
