"""Whether an ability can be activated, or a spell cast, where that is not known."""

import pytest

from tests.steps import assert_refused, assert_unsupported
from tests.steps.doubting import BEARS, ELVES, RING, after, it

NEW = "summoning_sick: true"
NEW_ELVES = it("Llanowar Elves", NEW)
NEW_FOREST = it("Forest", NEW)
LONGBOW = "{card: Viridian Longbow, id: bow, attached_to: it}"
ROD = "{card: Null Rod, id: rod}"
ANGEL = "{card: Angel of Jubilation, id: angel}"
LIGNIFY = "{card: Lignify, id: lignify, attached_to: angel}"
MAGE = "{card: Meddling Mage, id: mage, chosen: {name: Opt}}"
WARDED_SHOCK = "{cast: Sudden Shock, targets: [guard]}, {resolve: top}"
GUARD = "{card: Tomakul Honor Guard, id: guard}"


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        ("restriction", it("Personal Incarnation"), ""),
        ("condition", it("Speaker of the Heavens"), ""),
        ("Katabatic", f"{it('Birds of Paradise')}, Katabatic Winds", ""),
        ("Warden", f"{it('Sol Ring')}, Moonlit Warden", ""),
        ("Geyser", f"{it('Sock Geyser')}, Damping Matrix", ""),
        ("Geyser", it("Sock Geyser"), "{cast: Sudden Shock, targets: [ann]}"),
        ("Twiddle", it("Sol Ring"), after("Twiddle", "it")),
        ("Wings", it("Sol Ring"), after("Fickle Wings", "it")),
        ("Abeyance", it("Prodigal Sorcerer"), after("Abeyance", "you")),
        ("Ruin", f"{it('Sol Ring')}, {ROD}", after("Fickle Ruin", "rod")),
        ("Ruin", f"{it('Grizzly Bears')}, {LONGBOW}", after("Fickle Ruin", "bow")),
        ("Ruin", f"{it('Greed')}, {ANGEL}, {LIGNIFY}", after("Fickle Ruin", "lignify")),
        ("Refueler", f"{it('Aerial Doombot')}, Elvish Refueler", "{activate: it}"),
        # The wait of 302.6
        ("Whip", f"{NEW_ELVES}, Doohickey Whip", ""),
        ("Cure", f"{NEW_FOREST}, Hale Meadow", after("Fickle Cure")),
        ("Ruin", f"{NEW_ELVES}, {{card: Fervor, id: haste}}", after("Fickle Ruin", "haste")),
        (
            "Ruin",
            f"{NEW_ELVES}, {{card: Thousand-Year Elixir, id: elixir}}",
            after("Fickle Ruin", "elixir"),
        ),
        ("Theft", NEW_ELVES, f"{after('Fickle Theft', 'it')}, {{begin_turn: you}}"),
    ],
)
def test_whether_it_can_be_activated_is_not_guessed(words, you, steps):
    assert_unsupported(words, you, steps, "can_activate: {it: true}")


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        ("Teeg", "Gaddock Teeg", ""),
        ("name", "Meddling Mage", ""),
        ("Age", "Steel Golem", after("Fickle Age")),
        ("Silence", "", after("Silence")),
        ("Ruin", MAGE, after("Fickle Ruin", "mage")),
    ],
)
def test_whether_a_spell_can_be_cast_is_not_guessed(words, you, steps):
    assert_unsupported(words, you, ", ".join(filter(None, [steps, "{cast: Opt}"])))


def test_split_second_that_may_have_been_countered_may_stop_all_but_mana():
    steps = f"{WARDED_SHOCK}, {{activate: ring}}"
    assert_unsupported(
        "ward", f"{RING}, {it('Shivan Dragon')}", steps, "can_activate: {it: true}", ann=GUARD
    )


def test_split_second_holds_while_only_another_spell_is_in_doubt():
    steps = f"""{{cast: Opt, id: opt}}, {after("Mana Leak", "opt")},
        {{cast: Sudden Shock, targets: [ann]}}, {{cast: Opt}}"""
    assert_refused("702.61a", "", steps)


def test_an_ability_that_it_may_have_been_given_leaves_its_own_alone():
    steps = f"{after('Fickle Ruin', 'bow')}, {{activate: it, ability: 1}}"
    assert_unsupported(
        "Ruin",
        f"{it('Shivan Dragon')}, {LONGBOW}",
        steps,
        "can_activate: {it.2: true}",
    )


def test_a_permanent_may_have_an_ability_from_a_grant_that_is_not_modelled():
    effect = "{card: Calming Licid, target: it}"
    you = f"{{battlefield: [{it('Grizzly Bears')}], effects: [{effect}]}}"
    assert_unsupported("Licid", you, "", "can_activate: {it: false}")


def test_what_tapping_gives_is_in_doubt_with_who_controls_the_creature():
    assert_unsupported("Theft", ELVES, after("Fickle Theft", "elves"), "tap: {elves: [G]}")


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        (["601.3", "!602.5"], "", "{cast: Blizzard}"),
        (["602.5", "!601.3"], it("Mox Opal"), "{activate: it}"),
        (["601.3", "golem"], "Steel Golem", "{cast: Grizzly Bears}"),
        (["614.17b", "solemnity"], f"{it('Wall of Roots')}, Solemnity", "{activate: it}"),
        (
            ["118.3", "more objects"],
            f"{it('Goblin Bombardment')}, {ELVES}, {BEARS}",
            "{activate: it, targets: [ann], paying: [elves, bears]}",
        ),
        (["118.3", "too little life"], "", "{cast: Toxic Deluge, x: 21}"),
    ],
)
def test_a_refusal_gives_its_reason_and_its_rule(words, you, steps):
    assert_refused(words, you, steps)
