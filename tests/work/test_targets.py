"""Targets, shields and answers are worked out, and shown, only as far as something asks."""

import pytest
from manasolver.activation.solving import ask
from manasolver.engine.state import cards_of, state_facts
from manasolver.steps.scene import Scene

from tests.steps import case, trace_of
from tests.steps.doubting import BEARS, ELVES, RING, after, it
from tests.work import atoms_of

SHOCK = "{cast: Shock, id: shock, targets: [ann]}"
REDIRECT = f"{SHOCK}, {{cast: Redirect, targets: [shock]}}"
IDLE = "{battlefield: [%s], graveyard: [Pacifism]}"
"""A board with a target phrase that nothing uses."""


def scene(you, steps, last):
    """The state after some steps, as one more is taken."""
    *_, step = case(you, f"{steps}, {last}".lstrip(", ")).steps
    return Scene(trace_of(you, steps).moments[-1].state, step)


@pytest.mark.parametrize(
    ("names", "you", "steps", "last"),
    [
        # Nothing targets.
        ("aim shielding", IDLE % f"{RING}, White Knight", "", "{activate: ring}"),
        ("aim shielding", IDLE % "White Knight", "", "{cast: Divination}"),
        # Nothing takes any target, or reads a mana value, and prowess is no shield.
        (
            "damageable wanted_mana_value form_measure covered",
            "Jeskai Student, {card: Clone, copy_of: Memnite}",
            "",
            "{cast: Murder}",
        ),
        # Only one kind of effect protects from a player.
        (
            "warded_by",
            f"{{battlefield: [{BEARS}], effects: [{{card: Giant Growth, target: bears}}]}}",
            "",
            SHOCK,
        ),
        # Countering a spell offers it no new targets.
        ("redirected", "", f"{SHOCK}, {{cast: Counterspell, targets: [shock]}}", "{resolve: top}"),
    ],
)
def test_what_nothing_reads_is_not_worked_out(names, you, steps, last):
    atoms = atoms_of(scene(you, steps, last).solve)
    assert [name for name in names.split() if atoms[name]] == []


def test_only_a_spell_is_tested_as_one_and_only_a_source_against_protection():
    def counts(bystanders):
        you = f"White Knight, {bystanders}"
        atoms = atoms_of(scene(you, SHOCK, "{cast: Red Elemental Blast}").solve)
        return atoms["spell_form"], atoms["threat_form"]

    assert counts("Forest, Island, Memnite") == counts("")


def test_no_color_is_followed_for_protection_while_nothing_targets():
    def watched(creature):
        return atoms_of(scene(f"{RING}, Darkest Hour, {creature}", "", "{activate: ring}").solve)[
            "watched"
        ]

    assert watched("White Knight") == watched("Grizzly Bears")


def test_new_targets_are_worked_out_for_the_redirected_spell_alone():
    def counts(before):
        return atoms_of(scene("", f"{before}{REDIRECT}", "{resolve: top}").solve)

    alone = counts("")
    more = counts("{cast: Opt}, {cast: Lightning Bolt}, {cast: Negate, targets: [opt]}, ")
    assert [name for name in ("redirected", "aimed_at", "hangs") if more[name] > alone[name]] == []
    assert more["x_of"] <= alone["x_of"] + 3, "each object has its own X, and no second one"


def test_no_other_targets_are_listed_once_new_ones_are_named():
    shown = scene("", REDIRECT, "{resolve: top, new_targets: [bob]}").solve()
    assert "could_target" not in {event.name for event, _ in shown["happens"]}


def test_a_mana_value_is_worked_out_for_the_object_that_is_asked_about():
    def counts(bystanders):
        state = trace_of(f"{BEARS}, {bystanders}").moments[0].state
        atoms = atoms_of(Scene(state).solve, [("mana_value", "bears")])
        return atoms["measured"], atoms["printed_value"]

    assert counts("Forest, Grizzly Bears, Memnite") == counts("")


def test_only_what_is_asked_is_said_to_be_unanswered():
    you = f"{RING}, {BEARS}, {ELVES}, {{card: Metamorphic Alteration, attached_to: bears}}"
    steps = f"{after('Fickle Touch', 'ring')}, {after('Fickle Recall', 'elves')}, {{cast: Shock}}"
    state = trace_of(you, steps).moments[-1].state
    asked = [("can_activate", "ring"), ("mana_value", "ring"), ("targets", "ring"), ("tap", "you")]
    assert Scene(state).solve(asked)["unanswered"] == []


ABOUT_ABILITIES = "ability_number abilities_unsure may_have_more"


@pytest.mark.parametrize(
    ("names", "you", "last"),
    [
        (
            f"{ABOUT_ABILITIES} plain_mana x_left_out controls",
            f"{ELVES}, {{card: Metamorphic Alteration, attached_to: elves}}, Murky Lesson",
            "{activate: elves}",
        ),
        ("x_left_out", it("Mage-Ring Network"), "{activate: it, ability: 1}"),
        ("x_left_out", it("Mage-Ring Network"), "{activate: it, ability: 3, x: 0}"),
        ("x_left_out", it("Chimeric Staff"), "{activate: it}"),
        ("mana_value_of is_mana", f"{BEARS}, Sol Ring", "{cast: Dominate, x: 2}"),
    ],
)
def test_a_step_shows_only_what_is_read_of_it(names, you, last):
    shown = scene(you, "", last).solve()
    assert [name for name in names.split() if shown[name]] == []


def test_only_the_abilities_that_a_permanent_has_are_shown():
    you = f"{it('Sol Ring', 'tapped: true')}, {{card: Mind Stone, id: stone}}, Forest"
    state = trace_of(you, after("Fickle Touch", "stone")).moments[-1].state
    shown = Scene(state).solve([("can_activate", "it"), ("can_activate", "stone")])
    had = {ability for _, ability, _ in shown["ability_number"]}
    assert {row[1] for row in shown["cannot_activate"] + shown["activation_unsure"]} == had
    assert {ability for (ability,) in shown["is_mana"]} < had


def test_a_board_that_is_not_played_shows_nothing_of_steps():
    board = case(BEARS, ann="{card: Control Magic, attached_to: bears}").board
    assert not ask(state_facts(1, board), cards_of(board))["controls"]
