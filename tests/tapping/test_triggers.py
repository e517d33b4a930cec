"""Which triggers an outcome lists, where they add no mana that a case could expect."""

import manasolver
import pytest

from tests.invented import invented_cards
from tests.steps import assert_unsupported
from tests.tapping.helpers import board, tap, with_invented

ELF_SUN = {"card": "Elf Sun", "chosen": {"color": "G"}}


@pytest.mark.parametrize(
    ("entries", "triggers"),
    [
        (["Hemosymbic Mite", "Citanul Hierophants"], [("Hemosymbic Mite", "becomes_tapped")]),
        (["Parting Bell"], [("Parting Bell", "becomes_tapped")]),
        (["Llanowar Elves", "Tyvar the Bellicose"], [("Tyvar the Bellicose", "resolved")]),
        (
            ["Orcish Lumberjack", "Tyvar the Bellicose", "Forest"],
            [("Tyvar the Bellicose", "resolved")],
        ),
        (["Forest", ELF_SUN, "Llanowar Elves"], [("Elf Sun", "mana_added")]),
        (["Forest", ELF_SUN], []),
        (
            ["Marvin, Murderous Mimic", "Tyvar the Bellicose", "Llanowar Elves"],
            [("Tyvar the Bellicose", "resolved")],
        ),
        (["Daily Bell", "Fractured Realm"], [("Daily Bell", "becomes_tapped")]),
        (["Crystal Vein", "Daily Balm", "Fractured Realm"], [("Daily Balm", "tapped_for_mana")]),
    ],
)
def test_the_triggers_of_the_first_permanent(entries, triggers):
    with invented_cards():
        answer = tap(*entries)
    assert [(each.card, each.event) for each in answer.outcomes[0].triggers] == triggers
    assert not answer.notes


def test_a_land_that_only_might_be_tapped_is_not_also_sure_to_be():
    with invented_cards():
        (web,) = tap("Forest", "Riddle Pump", ann=["Mana Web"]).outcomes[0].triggers
    assert (web.taps, web.might_tap) == ((), ("riddle-pump",))


def test_a_trigger_on_artifacts_taps_only_lands():
    with invented_cards():
        (toll,) = tap("Sol Ring", "Forest", "Mox Opal", ann=["Artifact Toll"]).outcomes[0].triggers
    assert toll.taps == ("forest",)


@pytest.mark.parametrize(
    ("trigger", "fires"),
    [
        ("At the beginning of your upkeep and whenever a land becomes tapped", True),
        ("Whenever a land becomes tapped for the first time during each of your turns", True),
        ("Whenever a land becomes tapped, if it isn't being declared as an attacker", True),
        ("Whenever a land becomes tapped while you control a Forest", True),
        ("Whenever a land becomes tapped while you control an Island", False),
        ("Whenever a land becomes tapped to pay a teamwork cost", False),
    ],
)
def test_the_words_around_becoming_tapped(trigger, fires):
    answer = manasolver.tap(with_invented(board("Forest"), f"{trigger}, draw a card."), "it")
    assert (len(answer.outcomes[0].triggers), answer.notes) == (fires, ())


@pytest.mark.parametrize(
    ("others", "cited"),
    [
        (["2 Tyvar the Bellicose"], {"113.2c"}),
        (["Quest for Renewal", "Fractured Realm"], {"603.2d"}),
    ],
)
def test_a_second_instance_and_a_second_time_cite_their_own_rules(others, cited):
    (outcome,) = tap("Llanowar Elves", *others).outcomes
    assert (len(outcome.triggers), {"113.2c", "603.2d"} & set(outcome.rules)) == (2, cited)


def test_a_step_does_not_follow_a_trigger_that_works_once_each_turn():
    assert_unsupported(
        "Daily Balm", "Forest, Daily Balm", "{activate: Forest}", "mana_pool: {you: G}"
    )


@pytest.mark.parametrize(
    "entries", [["City of Brass"], ["Grizzly Bears", "Tyvar the Bellicose", "2 Cryptolith Rite"]]
)
def test_a_triggered_ability_takes_no_number_from_an_activated_one(entries):
    assert {outcome.ability.number for outcome in tap(*entries).outcomes} == {1}
