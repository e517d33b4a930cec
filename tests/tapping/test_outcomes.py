"""What an outcome says besides its total. tests/cases/ holds the totals."""

import manasolver
import pytest
from manasolver.tapping import activate_for_mana
from manasolver.tapping.answers import Share
from manasolver.terms import term

from tests.tapping.helpers import aura, board, tap, totals


def test_each_result_comes_with_an_order_that_leads_to_it():
    one, two = tap("Forest", "Mana Reflection", ann=["Contamination"]).outcomes
    assert [(step.card, step.mana) for step in one.order] == [
        ("Mana Reflection", {"G": 2}),
        ("Contamination", {"B": 1}),
    ]
    assert [step.source for step in two.order] == ["contamination", "mana-reflection"]
    assert (two.starts_with, two.produced) == ({"G": 1}, {"B": 2})
    assert {"106.12b", "616.1"} <= set(two.rules)


def test_the_choice_in_an_effect_and_the_ability_are_named():
    pulsed = tap("Forest", "Pulse of Llanowar").outcomes
    assert [outcome.order[0].choice for outcome in pulsed] == list("WUBRG")
    numbers = {"".join(each.mana): each.ability.number for each in tap("Llanowar Wastes").outcomes}
    assert numbers == {"C": 1, "B": 2, "G": 2}


def test_a_restriction_covers_multiplied_mana_but_not_a_triggers():
    (outcome,) = tap("Mishra's Workshop", "Mana Reflection", "Mana Flare").outcomes
    free, restricted = outcome.shares
    assert (free, restricted.mana) == (Share("you", {"C": 1}), {"C": 6})
    assert "artifact" in restricted.restriction
    assert "106.6a" in outcome.rules


def test_one_total_under_two_restrictions_is_two_results():
    answer = tap("Ancient Ziggurat", "Chromatic Lantern")
    assert (len(answer.outcomes), len(answer.totals)) == (10, 5)


def test_who_gets_the_mana():
    chimes = tap("Victory Chimes", "Forsaken Monument").outcomes
    assert {tuple((each.player, each.mana["C"]) for each in one.shares) for one in chimes} == {
        (("you", 2),),
        (("you", 1), ("ann", 1)),
    }
    (shared,) = tap("Yurlok of Scorch Thrash").outcomes
    assert shared.shares == tuple(Share(name, {"B": 1, "R": 1, "G": 1}) for name in ("you", "ann"))


def test_an_opponents_trigger_pays_the_player_who_tapped():
    (outcome,) = tap("Forest", ann=["Keeper of Progenitus"]).outcomes
    (trigger,) = outcome.triggers
    assert (trigger.controller, trigger.player, trigger.is_mana_ability) == ("ann", "you", True)
    assert outcome.shares == (Share("you", {"G": 2}),)


def test_triggers_that_add_no_mana_are_listed():
    outcome = tap("City of Brass", "Price of Glory", ann=["Manabarbs", "Scald"]).outcomes[0]
    assert [(each.card, each.event, each.mana) for each in outcome.triggers] == [
        ("City of Brass", "becomes_tapped", {}),
        ("Manabarbs", "tapped_for_mana", {}),
    ]
    assert "1 damage" in outcome.triggers[1].effects[0]


def test_price_of_glory_fires_on_another_players_turn():
    answer = manasolver.tap(board("Price of Glory", ann=["Island"]), "Island")
    assert [trigger.card for trigger in answer.outcomes[0].triggers] == ["Price of Glory"]


def test_with_no_mana_only_becoming_tapped_triggers():
    (outcome,) = tap("Gaea's Cradle", "Manabarbs", aura("Psychic Venom")).outcomes
    assert [trigger.card for trigger in outcome.triggers] == ["Psychic Venom"]


def test_the_lands_that_a_trigger_would_tap():
    lands = ["Island", "Swamp", {"card": "Plains", "tapped": True}, "Reflecting Pool", "Sol Ring"]
    web, toll = tap("Tundra", *lands, ann=["Mana Web", "War's Toll", "Plains"]).outcomes[0].triggers
    assert web.taps == ("island", "reflecting-pool")
    assert toll.taps == ("island", "swamp", "reflecting-pool")


def test_a_land_with_an_open_choice_only_might_be_tapped():
    (web,) = tap("Island", "Thriving Grove", ann=["Mana Web"]).outcomes[0].triggers
    assert (web.taps, web.might_tap) == ((), ("thriving-grove",))


def test_the_payment_is_named():
    stored = tap({"card": "Hollow Trees", "counters": {"storage": 2}}).outcomes
    assert [outcome.x for outcome in stored] == [0, 1, 2]
    tower = tap("Phyrexian Tower", "Nyxbloom Ancient", "Grizzly Bears").outcomes
    assert [outcome.paying for outcome in tower] == [("nyxbloom-ancient",), (), ("grizzly-bears",)]


def test_our_own_readings_are_named_where_a_result_rests_on_them():
    black, colorless = tap("Swamp", "Infernal Darkness", "Ritual of Subdual").outcomes
    assert (black.readings, colorless.readings) == ((), (6,))
    assert tap("Treasure", "Kinnan, Bonder Prodigy").outcomes[0].readings == (17,)
    assert tap("Treasure", "Mana Reflection").outcomes[0].readings == (17,)
    assert tap("Treasure").outcomes[0].readings == ()


@pytest.mark.parametrize(
    ("entry", "rule"),
    [
        ({"card": "Forest", "tapped": True}, "107.5"),
        ({"card": "Llanowar Elves", "summoning_sick": True}, "302.6"),
        ({"card": "Forest", "phased_out": True}, "702.26b"),
        ("Deathrite Shaman", "605.1a"),
        ("Ashnod's Altar", "106.12"),
        ("Grizzly Bears", "106.12"),
    ],
)
def test_a_permanent_that_cannot_be_tapped_gets_the_rule(entry, rule):
    answer = tap(entry)
    assert totals(answer) == []
    assert [obstacle.rule for obstacle in answer.obstacles] == [rule]


def test_an_ability_without_the_tap_symbol_meets_only_what_hears_mana():
    sun = {"card": "Caged Sun", "chosen": {"color": "G"}}
    pools = {"card": "Saltcrusted Steppe", "counters": {"storage": 3}}
    steppe = board(pools, sun, "Contamination", "Mana Flare")
    answer = activate_for_mana(steppe, "it", term("", "Saltcrusted Steppe", 3), x=2)
    assert totals(answer) == [{"W": 2}, {"W": 1, "G": 2}, {"G": 3}]


def test_the_land_that_pays_is_the_one_that_is_read():
    lands = board("Squandered Resources", "Forest", "Island")
    ability = term("", "Squandered Resources", 1)
    assert totals(activate_for_mana(lands, "it", ability)) == [{"U": 1}, {"G": 1}]
    assert totals(activate_for_mana(lands, "it", ability, paying=["forest"])) == [{"G": 1}]


def test_a_batch_answers_as_single_questions_do():
    boards = [
        board("Forest", "Mana Flare"),
        board("Thriving Grove"),
        board("Treasure", "Kinnan, Bonder Prodigy"),
        board("Forest", "Mana Reflection", "Contamination"),
    ]
    together = list(manasolver.tap_many((each, "it") for each in boards))
    assert together == [manasolver.tap(each, "it") for each in boards]
