"""The search through the orders of replacement effects: its limit, its shortcut and its scales."""

import random

import pytest
from manasolver.tapping import scenes
from manasolver.terms import parse, term

from tests.tapping.constants import set_constants
from tests.tapping.helpers import tap

RED_HALL = {"card": "Hall of Gemstone", "chosen": {"color": "R"}}
REPAINTED = ("Forest", "3 Infernal Darkness", "3 Ritual of Subdual", "Mana Reflection", RED_HALL)
WHITE, COLORLESS = "bag(1,0,0,0,0,0)", "bag(0,0,0,0,0,1)"
BILLION = "bag(1000000000,0,0,0,0,0)"


def searched(*questions):
    """What is shown for each pair of a starting bag and some rules, of a kind that no card has."""
    facts = []
    for root, (bag, rules) in enumerate(questions):
        chain = "".join(f"(rule({rule})," for rule in rules) + "end" + ")" * len(rules)
        facts.append(f"own_start({root},event(tapped,{bag})). goes_through({root},{chain}).")
    found = scenes.shown(facts, (), ("totals",))
    return [found[root] for root in range(len(questions))]


def ends(rows):
    return {str(event.arguments[1]) for event, _, _ in rows["ending"]}


@pytest.mark.parametrize(
    ("entries", "narrow_heap", "nodes"),
    [
        # Each set of effects left can meet each of the five colors.
        (("Birds of Paradise", "2 Mana Reflection", "Nyxbloom Ancient"), 256, 3 * 2 * 5),
        # Once the amount is set, each set of multipliers gives another.
        (("Forest", "2 Infernal Darkness", "2 Mana Reflection", "Contamination"), 256, 18 * 4),
        (REPAINTED, 256, 16 * 4),
        # The shortcut meets the other effects with one of the two kinds left, or with none.
        (REPAINTED, 0, 16 + 3 * 4),
    ],
)
def test_the_limit_counts_effects_left_times_mana_so_far(monkeypatch, entries, narrow_heap, nodes):
    set_constants(monkeypatch, narrow_heap=narrow_heap, most_nodes=nodes)
    assert tap(*entries).status == "ok"
    set_constants(monkeypatch, narrow_heap=narrow_heap, most_nodes=nodes - 1)
    assert "replacement effects on it are past the limit" in tap(*entries).missing[0]


def test_a_count_of_heaps_that_would_wrap_is_past_the_limit():
    (rows,) = searched((WHITE, [f"tapped,become({colors},same)" for colors in range(1, 32)]))
    assert rows["too_wide"]
    assert not rows["ending"]


@pytest.mark.parametrize("effect", ["Infernal Darkness", "Damping Sphere"])
def test_an_effect_that_is_left_with_nothing_to_change_needs_no_reading(effect):
    assert tap("Swamp", effect).outcomes[0].readings == ()


def test_on_a_narrow_heap_no_order_that_avoids_reading_6_is_missed():
    # The Hall makes it red, so that Infernal Darkness has something to change before Deep Water.
    answer = tap("Swamp", RED_HALL, "Infernal Darkness", effects=["Deep Water"])
    assert [each.readings for each in answer.outcomes if each.mana == {"U": 1}] == [()]


def test_the_shortcut_still_names_reading_6(monkeypatch):
    # Black comes out only if both Rituals are used up on mana that is colorless already.
    set_constants(monkeypatch, narrow_heap=0)
    black, _ = tap("Wastes", "2 Ritual of Subdual", "Contamination").outcomes
    assert (black.mana, black.readings) == ({"B": 1}, (6,))


def test_the_shortcut_is_not_taken_past_an_effect_that_replaces_only_one_color(monkeypatch):
    # White lasts only if both swaps are used up on the red mana, before anything is painted.
    set_constants(monkeypatch, narrow_heap=0)
    painters = ["tapped,become(32,same)", "tapped,become(1,same)"]
    (rows,) = searched((WHITE, [*painters, "tapped,swap(w,r)", *["adds_color,swap(w,c)"] * 2]))
    assert ends(rows) == {WHITE, "bag(0,0,0,1,0,0)", COLORLESS}


def test_the_shortcut_holds_where_effects_color_and_uncolor_mana(monkeypatch):
    painters = [f"tapped,become({types},same)" for types in (1, 4, 32, 32, 34)]
    others = [f"adds_color,colors_become({types})" for types in (1, 32, 32, 48)]
    others += ["tapped,swap(c,r)", "tapped,swap(c,r)", "tapped,become(16,1)", "tapped,times(2)"]
    picks = random.Random(0)
    questions = [
        (picks.choice([WHITE, COLORLESS]), picks.sample(painters, 2) + picks.sample(others, 3))
        for _ in range(12)
    ]
    in_full = list(map(ends, searched(*questions)))
    set_constants(monkeypatch, narrow_heap=0)
    assert list(map(ends, searched(*questions))) == in_full


def test_multipliers_that_are_set_aside_end_alike_in_any_order():
    (rows,) = searched((BILLION, [f"tapped,times({factor})" for factor in (2, 3, 3, 5)]))
    assert [scale for _, scale, _ in rows["ending"]] == [parse("(2,1,(3,2,(5,1,end)))")]


def test_setting_the_amount_forgets_what_was_set_aside():
    (rows,) = searched((BILLION, ["tapped,times(2)", "tapped,become(1,1)"]))
    assert ends(rows) == {WHITE, "bag(2,0,0,0,0,0)"}
    assert {scale for _, scale, _ in rows["ending"]} == {term("end")}


def test_a_trigger_whose_mana_is_multiplied_past_a_billion_is_past_the_limit():
    facts = """
        own_start(own,event(tapped,bag(1,0,0,0,0,0))). goes_through(own,end). made_for(1,own,1).
        origin(1,0,1). origin(1,1,2). ready(1,1,tapped_for_mana,63,1). pays_into(1,1,purse(1,none)).
        on_offer_by(1,1,bag(600000000,0,0,0,0,0)). rules_over(1,1,(rule(adds_color,times(2)),end)).
    """
    assert scenes.shown([facts], (), ("totals",))[1]["sum_limit"] == [(term("sums"),)]
