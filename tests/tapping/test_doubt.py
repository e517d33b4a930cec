"""What is open or not modelled makes an answer unsettled, but only if it could change it."""

import manasolver
import pytest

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
