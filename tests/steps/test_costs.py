"""Costs whose payment is not known, or is not stated."""

import pytest

from tests.steps import assert_unsupported
from tests.steps.doubting import BEARS, ELVES, RING, after, it

ALTAR = it("Phyrexian Altar")
DRUM = it("Springleaf Drum")
CARAVAN = it("Renegade Freighter")
TAPPED_BEARS = "{card: Grizzly Bears, id: bears, tapped: true}"
TAPPED_GIANT = "{card: Gigantosaurus, id: giant, tapped: true}"
GOAT = "{card: Mountain Goat, id: goat}"
PASTURE = it("Springjack Pasture")
KEEPER = "{enter: Rumor Keeper, id: it, chosen: {player: ann}}, {resolve: all}"
PROWLER = "{card: Oona's Prowler, id: prowler}"


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        ("cost", it("Juggling Kit"), ""),
        ("cost", f"{it('Twin Altar')}, Ornithopter", ""),
        ("Emperion", f"{it('Greed')}, Platinum Emperion", ""),
        ("Cure", it("Greed"), after("Fickle Cure")),
        ("Gears", it("Gemstone Mine"), after("Fickle Gears", "it")),
        ("Vizier", f"{it('Wall of Roots')}, Vizier of Remedies", ""),
        ("Alarm", ALTAR, after("Raise the Alarm")),
        ("Ruin", f"{ALTAR}, {BEARS}", after("Fickle Ruin", "bears")),
        ("Wings", f"{ALTAR}, {RING}", after("Fickle Wings", "ring")),
        ("Twiddle", f"{DRUM}, {BEARS}", after("Twiddle", "bears")),
        ("Twiddle", f"{DRUM}, {TAPPED_BEARS}", after("Twiddle", "bears")),
        ("Twiddle", f"{it('Mossbridge Troll')}, {TAPPED_GIANT}", after("Twiddle", "giant")),
        ("Divination", it("Zombie Infestation"), after("Divination")),
        (
            "Mind Rot",
            f"{{battlefield: [{it('Seismic Assault')}], hand: [Forest]}}",
            after("Mind Rot", "you"),
        ),
        ("Ruin", "{card: Torpor Orb, id: orb}", f"{after('Fickle Ruin', 'orb')}, {KEEPER}"),
        ("library", f"{it('Grim Lavamancer')}, Millikin", "{activate: millikin}"),
        ("Growth", f"{CARAVAN}, {ELVES}", after("Fickle Growth", "elves")),
        ("Gears", f"{CARAVAN}, {ELVES}", after("Fickle Gears", "elves")),
        ("Giant Ox", f"{CARAVAN}, Giant Ox", ""),
        ("Heart of Kiran", f"{it('Heart of Kiran')}, Jace Beleren", ""),
        ("Shore Leave", f"{CARAVAN}, {BEARS}, {{card: Shore Leave, attached_to: bears}}", ""),
    ],
)
def test_whether_a_cost_can_be_paid_is_not_guessed(words, you, steps):
    assert_unsupported(words, you, steps, "can_activate: {it: true}")


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        ("Theft", ALTAR, after("Fickle Theft", "bears")),
        (
            "Theft",
            it("Grim Harness", "attached_to: bears"),
            after("Fickle Theft", "bears"),
        ),
        ("Twiddle", it("Benthic Explorers"), after("Twiddle", "forest")),
    ],
)
def test_an_opponents_permanent_may_have_become_able_to_pay(words, you, steps):
    ann = f"{TAPPED_BEARS}, {{card: Forest, id: forest}}"
    assert_unsupported(words, you, steps, "can_activate: {it: true}", ann=ann)


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        ("cost", f"{it('Juggling Kit')}, {BEARS}", "{activate: it, paying: [bears]}"),
        (
            "cost",
            f"{it('Twin Altar')}, Ornithopter, {RING}",
            "{activate: it, paying: [ornithopter, ring]}",
        ),
        ("what X is", f"{PASTURE}, {GOAT}", "{activate: it, ability: 3, paying: [goat]}"),
        (
            "Twiddle",
            f"{CARAVAN}, {BEARS}, {ELVES}",
            f"{after('Twiddle', 'elves')}, {{activate: it, paying: [bears, elves]}}",
        ),
    ],
)
def test_whether_the_named_objects_can_pay_is_not_guessed(words, you, steps):
    assert_unsupported(words, you, steps)


@pytest.mark.parametrize(
    ("words", "you", "steps", "expect"),
    [
        (
            "what pays",
            f"{CARAVAN}, {BEARS}, {{card: Birds of Paradise, id: birds}}",
            "{activate: it, expect: {tapped: {bears: true}}}",
            "tapped: {birds: true}",
        ),
        ("Giant Ox", f"{CARAVAN}, {BEARS}, Giant Ox", "{activate: it}", "tapped: {bears: true}"),
        (
            "Alarm",
            f"{ALTAR}, {ELVES}",
            f"{after('Raise the Alarm')}, {{activate: it, mana: R}}",
            "can_activate: {elves: false}",
        ),
        (
            "Twiddle",
            f"{DRUM}, {ELVES}, {TAPPED_BEARS}",
            f"{after('Twiddle', 'bears')}, {{activate: it, mana: R}}",
            "tapped: {elves: true}",
        ),
        (
            "what pays",
            f"{{battlefield: [{PROWLER}, {it('Seismic Assault')}], hand: [Forest, Opt]}}",
            "{activate: prowler}",
            "can_activate: {it: true}",
        ),
        (
            "what X is",
            f"{PASTURE}, {GOAT}",
            "{activate: it, ability: 3}",
            "tapped: {goat: false}",
        ),
        (
            "what X is",
            f"{it('Blood Spigot')}, Greed",
            "{activate: it}",
            "can_activate: {greed: true}",
        ),
    ],
)
def test_what_paid_is_not_guessed(words, you, steps, expect):
    assert_unsupported(words, you, steps, expect)


def test_a_spell_that_costs_more_life_might_not_be_affordable():
    assert_unsupported("cost", BEARS, "{cast: Phyrexian Purge, targets: [bears]}")
