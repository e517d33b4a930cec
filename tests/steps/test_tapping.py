"""`expect.tap` after steps, whose history the board that `tap` is given does not hold."""

import pytest
from manasolver.checking import check_case

from tests.steps import assert_refused, assert_unsupported, case

KINNAN = "'Kinnan, Bonder Prodigy'"
RING = "{card: Sol Ring, id: it}"
ECHO = "{card: Annie Joins Up, id: echo}"
LOSE_ECHO = "{cast: Lost Luggage, targets: [echo]}, {resolve: all}"
USE = "{activate: it, ability: 1}"
UNTAP = "{activate: it, ability: 2}, {resolve: all}"
ONCE_STONE = "{card: Once Stone, id: it}"


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        ("limit", ONCE_STONE, f"{USE}, {UNTAP}"),
        ("library", "{card: 'Kydele, Chosen of Kruphix', id: it}", "{cast: Opt}, {resolve: all}"),
        ("Lost Luggage", f"{RING}, {{card: Mana Reflection, id: echo}}", LOSE_ECHO),
        ("Lost Luggage", f"{RING}, {KINNAN}, {ECHO}", LOSE_ECHO),
    ],
)
def test_what_a_step_may_have_changed_leaves_tapping_open(words, you, steps):
    assert_unsupported(words, you, steps, "tap: {it: [C]}")


@pytest.mark.parametrize(
    ("you", "steps", "mana"),
    [
        (ONCE_STONE, USE, ""),
        ("{card: Once Gate, id: it}", UNTAP, "C"),
        (f"{RING}, {ECHO}", LOSE_ECHO, "CC"),
        (f"{RING}, {KINNAN}, Fractured Realm, {{card: Fervor, id: echo}}", LOSE_ECHO, "CCCC"),
    ],
)
def test_what_cannot_reach_the_mana_leaves_tapping_settled(you, steps, mana):
    checks = check_case(case(you, steps, f"tap: {{it: [{mana}]}}")).checks
    assert {check.status for check in checks} == {"pass"}


def test_a_second_instance_may_be_used_when_the_first_has_reached_its_limit():
    bears = "{card: Grizzly Bears, id: it}, 2 Daily Boon"
    assert_unsupported("more than once", bears, f"{USE}, {{activate: it, ability: 2}}")


def test_a_second_instance_of_another_ability_lifts_no_limit():
    bears = "{card: Grizzly Bears, id: it}, Daily Boon, 2 Cryptolith Rite"
    assert_refused("602.5b", bears, f"{USE}, {USE}")
