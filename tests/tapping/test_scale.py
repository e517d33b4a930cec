"""Large boards get exact answers, or are refused."""

import random
from functools import partial
from math import comb

import manasolver
import pytest
from manasolver.tapping import scenes

from tests import checker
from tests.properties.random_boards import pile_board
from tests.tapping.helpers import aura, tap, totals


def test_amounts_are_exact_far_past_32_bits():
    answer = tap("Sol Ring", "40 Nyxbloom Ancient", "30 Mana Reflection", "Forsaken Monument")
    assert totals(answer) == [{"C": 2 * 3**40 * 2**30 + 1}]


def test_setting_the_amount_undoes_a_huge_product():
    answer = tap("Forest", "25 Nyxbloom Ancient", "Contamination")
    assert totals(answer) == [{"B": 3**power} for power in range(26)]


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
    monkeypatch.setattr(scenes, "ground", partial(scenes.ground, arguments=["-c", "narrow_heap=0"]))
    boards = [pile_board(random.Random(seed)) for seed in range(20)]
    answers = manasolver.tap_many((manasolver.load(board), "p0") for board in boards)
    for board, answer in zip(boards, answers, strict=True):
        results = [case.outcomes for case in answer.cases] or [answer.outcomes]
        found = {
            frozenset("".join(kind * count for kind, count in one.mana.items()) for one in outcomes)
            for outcomes in results
        }
        assert found == checker.tap(board, "p0"), board
