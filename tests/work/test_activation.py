"""Steps read the board, and judge an activation, only as far as something asks."""

import pytest
from manasolver.activation import activations
from manasolver.engine.program import card_facts, ground_text, rules_text
from manasolver.engine.state import cards_of, state_facts
from manasolver.steps import activated_abilities

from tests.steps import case, trace_of
from tests.steps.doubting import ELVES, after, it
from tests.work import atoms_of

NEW_SNOOP = "{card: Conspicuous Snoop, summoning_sick: true}"
ASKED = "can_activate: {it: true}"


def test_a_board_that_is_not_played_is_not_read():
    """`clingo rules.lp` loads every chapter, whatever it is asked."""
    board = case(
        """{battlefield: [{card: Llanowar Elves, summoning_sick: true}, Necrotic Ooze, Forest,
            {card: Viridian Longbow, attached_to: Llanowar Elves}, Serra Ascendant,
            Conspicuous Snoop, Reflecting Pool],
            effects: [Deep Water, {card: Polymorphist's Jest, target: ann}]}"""
    ).board
    facts = state_facts(1, board) + "".join(map(card_facts, cards_of(board)))
    core, whole = (atoms_of(ground_text, rules_text(views) + facts) for views in [(), ("steps",)])
    read = """watched looks_at reads counts_players refers_to blurry on_offer bears written_on seat
        anyone newcomer reading_from stated""".split()  # noqa: SIM905
    assert [name for name in read if whole[name] != core[name]] == []


@pytest.mark.parametrize(
    ("names", "you", "steps", "expect"),
    [
        # Haste and card types matter only to the newcomer that is asked about.
        ("is may_be", f"{it('Llanowar Elves')}, {NEW_SNOOP}, Humility, Cryptolith Rite", "", ASKED),
        # Nothing here grants or borrows an ability.
        ("on_offer", it("Sol Ring"), "", ASKED),
        # Only activated abilities are tried.
        ("aim", f"{it('Pacifism', 'attached_to: elves')}, {ELVES}", "", ASKED),
        # Only a crew needs sizes.
        ("measure", f"{it('Springleaf Drum')}, {ELVES}, Smuggler's Copter", "", ASKED),
        # The layers know nothing of what is tapped, or of players.
        ("doubt", it("Sol Ring"), after("Twiddle", "it"), ASKED),
        ("doubt", it("Sol Ring"), after("Fickle Ward", "you"), ASKED),
        # A restriction is no continuous effect.
        ("suspect", it("Library of Alexandria"), after("Divination"), ASKED),
        # Nor is an ability that no answer reads.
        ("suspect", f"{it('Prodigal Sorcerer')}, Blood Moon", after("Fickle Ruin", "it"), ASKED),
        # A tap moves nothing, and a sacrifice turns nothing.
        ("sent", f"{it('Honor-Worn Shaku')}, Mox Amber", "{activate: it, ability: 2}", ""),
        ("turned", it("Mogg Fanatic"), "{activate: it, targets: [ann]}", ""),
    ],
)
def test_what_nothing_reads_is_not_worked_out(names, you, steps, expect):
    atoms = atoms_of(trace_of, you, steps, expect)
    assert [name for name in names.split() if atoms[name]] == []


def test_no_spell_is_judged_while_none_is_cast():
    you = f"""{it("Sol Ring")}, Gaddock Teeg, Steel Golem, Meddling Mage,
        {{card: Meddling Mage, id: mage, chosen: {{name: Opt}}}}"""
    steps = f"{after('Silence')}, {after('Fickle Ruin', 'mage')}"
    state = trace_of(you, steps).moments[-1].state
    atoms = atoms_of(activated_abilities, state, "it")
    assert atoms["hangs"] == atoms["spell_test"] == 0


def test_a_static_ability_is_followed_from_its_own_permanent_alone():
    def governing(forests):
        board = case(f"{it('Sol Ring')}, Null Rod, Necrotic Ooze, {forests} Forest").board
        return atoms_of(activations, board, "it")["governing"]

    assert governing(8) == governing(1)


def test_only_the_permanent_that_is_asked_about_is_tried():
    board = case(f"{it('Sol Ring')}, Greed").board
    assert atoms_of(activations, board, "it")["owes"] == 0
