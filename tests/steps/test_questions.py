"""Which doubts that steps have left reach which expectations."""

import pytest
from manasolver.checking import check_case

from tests.steps import assert_refused, assert_unsupported, case
from tests.steps.doubting import after

FOREST = "{card: Forest, id: it}"
ELVES = "{card: Llanowar Elves, id: it}"
OTHER = "id: other"
OTHER_ELVES = "{card: Llanowar Elves, id: other}"


MAY_LEAVE = after("Fickle Recall", "other")


@pytest.mark.parametrize(
    ("you", "steps", "expect"),
    [
        (FOREST, after("Fickle Recall", "it"), "could_produce: {it: [G]}"),
        (ELVES, after("Fickle Recall", "it"), "mana_value: {it: 1}"),
        (
            f"{{card: Reflecting Pool, id: it}}, {{card: Forest, {OTHER}}}",
            MAY_LEAVE,
            "could_produce: {it: [G]}",
        ),
        (FOREST, after("Fickle Rite"), "could_produce: {it: [G]}"),
        (f"{FOREST}, {{card: Mana Flare, {OTHER}}}", MAY_LEAVE, "tap: {it: [GG]}"),
        (f"{FOREST}, {{card: Mana Reflection, {OTHER}}}", MAY_LEAVE, "tap: {it: [GG]}"),
        (f"{{card: Sol Ring, id: it}}, {{card: Null Rod, {OTHER}}}", MAY_LEAVE, "tap: {it: []}"),
        (
            "{card: Gemstone Mine, id: it}",
            after("Fickle Drill", "it"),
            "tap: {it: []}",
        ),
        (
            f"{{card: Priest of Titania, id: it}}, {{card: Grizzly Bears, {OTHER}}}",
            after("Fickle Guise", "other"),
            "tap: {it: [G]}",
        ),
        (
            f"{{card: Priest of Titania, id: it}}, {OTHER_ELVES}",
            f"{MAY_LEAVE}, {{activate: it}}",
            "mana_pool: {you: GG}",
        ),
        (
            f"{FOREST}, {{card: Elvish Guidance, attached_to: it}}, {OTHER_ELVES}",
            MAY_LEAVE,
            "tap: {it: [GG]}",
        ),
        (
            f"{FOREST}, {{card: Elvish Guidance, attached_to: it}}, {OTHER_ELVES}",
            after("Fickle Guise", "other"),
            "tap: {it: [GG]}",
        ),
    ],
)
def test_a_doubt_reaches_the_answers_that_rest_on_it(you, steps, expect):
    assert_unsupported("Fickle", you, steps, expect)


@pytest.mark.parametrize(
    ("you", "steps", "expect"),
    [
        (
            f"{FOREST}, {{card: Mana Flare, {OTHER}}}",
            MAY_LEAVE,
            "could_produce: {it: [G]}, tapped: {it: false}, mana_value: {it: 0}",
        ),
        (
            f"{FOREST}, Mana Flare, Mana Reflection, {OTHER_ELVES}",
            MAY_LEAVE,
            "tap: {it: [GGG]}",
        ),
        (f"{FOREST}, {{card: Manabarbs, {OTHER}}}", MAY_LEAVE, "tap: {it: [G]}"),
        (
            f"{{card: Mind Stone, id: it}}, {{card: Damping Matrix, {OTHER}}}",
            MAY_LEAVE,
            "tap: {it: [C]}",
        ),
        (
            f"{{card: Wirewood Lodge, id: it}}, {OTHER_ELVES}",
            MAY_LEAVE,
            "tap: {it: [C]}, could_produce: {it: [C]}",
        ),
        ("{card: Grizzly Bears, id: it}", after("Fickle Touch", "it"), "tap: {it: []}"),
        (
            f"{{card: Chromatic Lantern, id: it}}, {{card: Forest, {OTHER}}}",
            after("Fickle Guise", "other"),
            "tap: {it: [W, U, B, R, G]}",
        ),
        (FOREST, after("Fickle Rite"), "tapped: {it: false}, mana_value: {it: 0}"),
        (
            "{card: Coldsteel Heart, id: it}",
            after("Divination"),
            "could_produce: {it: depends}, tap: {it: depends}",
        ),
    ],
)
def test_a_doubt_leaves_other_answers_alone(you, steps, expect):
    assert check_case(case(you, steps, expect)).status == "pass"


def test_a_mana_value_is_not_known_under_a_copy_effect_that_is_not_modelled():
    you = f"{ELVES}, {{card: Metamorphic Alteration, attached_to: it}}"
    assert_unsupported("Metamorphic Alteration", you, "", "mana_value: {it: 1}")


def test_a_mana_value_is_not_known_once_what_was_copied_is_forgotten():
    you = "{card: Clone, id: it, copy_of: other}, {card: Hill Giant, id: other, face_down: true}"
    assert_unsupported("not remembered", you, "{leave: other}", "mana_value: {it: 0}")


def test_an_ability_that_it_may_have_gained_is_not_ruled_out():
    you = "{card: Grizzly Bears, id: it}, Murky Lesson"
    assert_unsupported("Murky Lesson", you, "", "can_activate: {it: false}")


def test_a_land_is_tapped_without_saying_for_which_of_its_plain_abilities():
    steps = "{activate: it, expect: {tapped: {it: true}}}"
    assert_unsupported("which mana", "{card: Tundra, id: it}", steps, "mana_pool: {you: W}")


def test_the_mana_that_a_step_names_does_not_overrule_its_x():
    you = "{card: Mage-Ring Network, id: it, counters: {storage: 3}}"
    assert_refused("106.4", you, "{activate: it, ability: 3, x: 1, mana: CC}")


def test_a_permanent_starts_under_the_player_who_has_taken_it():
    magic = "{card: Control Magic, attached_to: it}"
    assert check_case(case(ELVES, "{activate: it}", "mana_pool: {ann: G}", magic)).status == "pass"
