"""A step pays only for the state-based actions and the changes that its board makes possible."""

import pytest
from manasolver.activation.solving import VIEWS
from manasolver.engine.program import ground
from manasolver.engine.state import cards_of, state_facts
from manasolver.steps import play

from tests.steps import case
from tests.work import atoms_of

SIZES = ("sizes_matter", "wanted_size_of", "form_measure", "sized")
STURDY = "{card: Walking Ballista, counters: {+1/+1: 1}}, Glorious Anthem, Seedborn Muse"
ARMED = "{card: Grizzly Bears, id: it}, {card: Pacifism, attached_to: it}, Nyxathid"


@pytest.mark.parametrize(
    ("you", "steps", "expect", "idle"),
    [
        pytest.param(STURDY, "{enter: Forest}", "", SIZES, id="no toughness can come to 0"),
        pytest.param("{card: Vesuva, copy_of: Forest}", "{enter: Forest}", "", SIZES, id="a copy"),
        pytest.param(ARMED, "", "can_activate: {it: false}", ("aim", "active"), id="no step"),
        pytest.param(
            "{battlefield: [], hand: [Pacifism]}",
            "{enter: Forest}",
            "",
            ("aim",),
            id="a card in hand",
        ),
        pytest.param(
            "{card: Sol Ring, id: it}",
            "{activate: it}",
            "",
            ("ambiguous", "resolving_now"),
            id="one plain mana ability",
        ),
    ],
)
def test_nothing_is_worked_out_that_the_step_cannot_need(you, steps, expect, idle):
    atoms = atoms_of(play, case(you, steps, expect))
    assert [name for name in idle if atoms[name]] == []


def test_a_board_at_rest_asks_for_no_quality_and_grounds_no_table():
    board = case("Grizzly Bears, Glorious Anthem").board
    atoms = atoms_of(
        ground, f"{state_facts(1, board)} playing. after_step.", cards_of(board), VIEWS
    )
    idle = ("of_interest", "threat", "endangers", *SIZES)
    assert [name for name in idle if atoms[name]] == []
