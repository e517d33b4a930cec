"""What is open or not modelled makes an answer unsettled, but only if it could change it."""

import manasolver
import pytest
from manasolver.tapping import activate_for_mana
from manasolver.terms import term

from tests.invented import invented_cards
from tests.tapping.helpers import aura, board, tap, totals, with_invented

ODD = "the number of vowels in its name"


def test_an_open_choice_gives_each_possibility():
    answer = tap("Forest", aura("Utopia Sprawl"))
    assert (answer.status, answer.totals) == ("depends", None)
    assert [(case.condition, case.outcomes[0].mana) for case in answer.cases[3:]] == [
        ({"utopia-sprawl.color": "R"}, {"R": 1, "G": 1}),
        ({"utopia-sprawl.color": "G"}, {"G": 2}),
    ]


def test_a_choice_that_only_a_count_reads_is_open_too():
    assert tap("Priest of Titania", "Xenograft", "Grizzly Bears").status == "depends"


@pytest.mark.parametrize(
    "text",
    [
        f"Whenever you tap a land for mana, add {{G}} equal to {ODD}.",
        "Whenever you tap a land with a flourish for mana, add {G}.",
        'Permanents with a flourish have "Whenever you tap a land for mana, add {G}."',
        "If a triggered ability of a card with flair triggers, it triggers an additional time.",
    ],
)
def test_an_unread_trigger_is_unsupported(text):
    answer = manasolver.tap(with_invented(board("Forest", "Mana Flare"), text), "it")
    assert (answer.status, answer.outcomes) == ("unsupported", None)
    assert "Invention" in answer.missing[0]


def test_an_unread_trigger_on_other_permanents_is_harmless():
    text = f"Whenever you tap a creature for mana, add {{G}} equal to {ODD}."
    assert totals(manasolver.tap(with_invented(board("Forest"), text), "it")) == [{"G": 1}]


def test_an_unread_trigger_that_adds_no_mana_is_only_noted():
    text = "Whenever you tap a land with a flourish for mana, you gain 1 life."
    answer = manasolver.tap(with_invented(board("Forest"), text), "it")
    assert totals(answer) == [{"G": 1}]
    assert "Invention" in answer.notes[0]


def test_an_amount_in_doubt_is_unsupported_though_its_type_is_known():
    unsure = with_invented(board("Viridian Joiner"), f"Creatures get +X/+X, where X is {ODD}.")
    assert manasolver.tap(unsure, "it").status == "unsupported"
    elves = with_invented(board("Llanowar Elves"), f"Creatures get +X/+X, where X is {ODD}.")
    assert totals(manasolver.tap(elves, "it")) == [{"G": 1}]


def test_an_unread_ability_matters_only_if_it_taps_for_mana():
    def answer(opening):
        text = f"{{T}}: Add {{C}}.\n{opening} {{G}} equal to {ODD}."
        return manasolver.tap(with_invented(board("Forest"), text, "Land"), "invented")

    assert totals(answer("When this land enters, add")) == [{"C": 1}]
    assert answer("{T}: Add").status == "unsupported"


def test_a_granted_trigger_fires_for_each_permanent_that_has_it():
    text = 'Lands you control have "Whenever this land is tapped for mana, add an additional {R}."'
    granted = with_invented(board("Forest", "Island"), text)
    assert totals(manasolver.tap(granted, "it")) == [{"R": 1, "G": 1}]


def test_a_trigger_that_hears_itself_has_no_end():
    sun = {"card": "Caged Sun", "chosen": {"color": "G"}}
    answer = tap("Forest", sun, "March of the Machines", "Ashaya, Soul of the Wild")
    assert answer.status == "unsupported"
    assert "setting itself" in answer.missing[0]


def invented_board(*entries, **keys):
    with invented_cards():
        return board(*entries, **keys)


def hushed(card):
    """A permanent that may or may not have lost its abilities."""
    return [{"card": card, "id": "hushed"}, {"card": "Riddle of Silence", "attached_to": "hushed"}]


def test_an_unknown_ability_that_is_activated_is_unsupported_though_it_does_not_tap():
    answer = activate_for_mana(invented_board("Riddle Pump"), "it", term("", "Riddle Pump", 2))
    assert answer.status == "unsupported"


def test_an_ability_that_resolves_after_it_was_lost_still_needs_its_choice():
    # 113.7a
    heart = board("Coldsteel Heart", aura("Song of the Dryads"))
    answer = activate_for_mana(heart, "it", term("", "Coldsteel Heart", 3))
    assert [case.outcomes[0].mana for case in answer.cases] == [{color: 1} for color in "WUBRG"]


def test_the_land_that_pays_is_open_though_the_others_make_every_type():
    lands = board("Squandered Resources", "City of Brass", "Wastes", "Thriving Grove", "Island")
    ability = term("", "Squandered Resources", 1)
    assert activate_for_mana(lands, "it", ability, paying=["thriving-grove"]).status == "depends"
    assert totals(activate_for_mana(lands, "it", ability, paying=["island"])) == [{"U": 1}]


@pytest.mark.parametrize(
    ("entries", "theirs"),
    [
        # Neither a target nor the event is in the way of a trigger that adds no mana.
        (["Forbidden Orchard", aura("Psychic Venom")], []),
        # The Forest has no trigger to repeat.
        (["Forest", *hushed("Fractured Realm")], []),
        (["Forest"], ["Manabarbs", *hushed("Lasting Dawn")]),
        # 106.12a
        (["Gaea's Cradle"], hushed("Manabarbs")),
    ],
)
def test_a_trigger_that_is_certain_either_way_earns_no_note(entries, theirs):
    answer = manasolver.tap(invented_board(*entries, ann=theirs), "it")
    assert (answer.status, answer.notes) == ("ok", ())


@pytest.mark.parametrize(
    ("yours", "theirs", "counts"),
    [
        (["Dyed Balm"], [], [0, 0, 0, 0, 1]),
        (["Balm Rite", "Grizzly Bears"], ["Humility"], [0, 1]),
    ],
)
def test_an_open_question_is_tried_for_a_trigger_that_adds_no_mana(yours, theirs, counts):
    answer = manasolver.tap(invented_board("Forest", *yours, ann=theirs), "it")
    assert (answer.status, answer.totals, answer.notes) == ("depends", ((("G", 1),),), ())
    assert sorted(len(case.outcomes[0].triggers) for case in answer.cases) == counts


@pytest.mark.parametrize(
    ("entries", "theirs", "surely", "perhaps"),
    [
        (["Forest", "Island", "Sol Ring", "Riddle of Forms"], ["War's Toll"], "island", "sol-ring"),
        # The Spring taps only for green, but it could produce any color for all that is known.
        (["Riddle Spring", "Island"], ["Mana Web"], None, "island"),
        (["Tundra", "Island", "Swamp"], ["Mana Web", "Riddle Well"], "island", None),
    ],
)
def test_a_land_in_doubt_only_might_be_tapped(entries, theirs, surely, perhaps):
    (trigger,) = manasolver.tap(invented_board(*entries, ann=theirs), "it").outcomes[0].triggers
    assert trigger.taps == ((surely,) if surely else ())
    assert trigger.might_tap == ((perhaps,) if perhaps else ())
