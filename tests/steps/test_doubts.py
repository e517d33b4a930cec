"""How far a doubt that a step leaves reaches into what other abilities read."""

import pytest

from tests.steps import assert_refused, assert_unsupported, trace_of
from tests.steps.doubting import BEARS, ELVES, RING, after, it

TAMER = "{card: Giant Tamer, id: tamer}"
LIGNIFIED = "{card: Lignify, id: lignify, attached_to: tamer}"
LINVALA = "{card: 'Linvala, Keeper of Silence', id: linvala}"
STRENGTH = "{card: Holy Strength, id: aura, attached_to: bears}"
ASSASSIN = it("Royal Assassin")
STAFF = "{card: Thornbite Staff, id: staff, attached_to: it}"
TRAINEE = it("Bloodshot Trainee", "counters: {+1/+1: 1}")
SPIKESHOT = "{card: Spikeshot Goblin, id: goblin}"
ANYTHING = after("Collected Company")


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        # Conditions
        ("Ruin", f"{it('Mox Opal')}, {RING}, Ornithopter", after("Fickle Ruin", "ring")),
        ("Wings", f"{it('Mox Opal')}, {RING}, {BEARS}", after("Fickle Wings", "bears")),
        ("Alarm", it("Mox Opal"), after("Raise the Alarm")),
        ("Cure", it("Rivals'' Bell"), after("Fickle Cure")),
        ("Gears", f"{it('Parade Horn')}, {BEARS}", after("Fickle Gears", "bears")),
        ("Ruin", f"{it('Parade Horn')}, {BEARS}, {STRENGTH}", after("Fickle Ruin", "aura")),
        ("limit", it("Geared Giant", "counters: {gear: 1000000}"), ""),
        # Filters
        ("Twiddle", f"{ASSASSIN}, {BEARS}", after("Twiddle", "bears")),
        ("Growth", f"{it('Llanowar Elves')}, {TAMER}", after("Fickle Growth", "it")),
        # Static abilities
        (
            "Ruin",
            f"{it('Llanowar Elves')}, {TAMER}, {LIGNIFIED}",
            f"{after('Fickle Ruin', 'lignify')}, {after('Fickle Growth', 'it')}",
        ),
        ("Theft", f"{it('Llanowar Elves')}, {LINVALA}", after("Fickle Theft", "linvala")),
    ],
)
def test_a_doubt_reaches_an_ability_that_reads_it(words, you, steps):
    assert_unsupported(words, you, steps, "can_activate: {it: true}")


@pytest.mark.parametrize("card", ["Mox Opal", "Bonesplitter"])
def test_a_permanent_that_may_have_changed_sides_may_count_as_yours(card):
    steps, ann = after("Fickle Theft", "ornithopter"), "Ornithopter"
    assert_unsupported("Theft", f"{it(card)}, {RING}", steps, "can_activate: {it: true}", ann=ann)


@pytest.mark.parametrize(
    ("words", "you", "steps", "expect"),
    [
        ("player", BEARS, "{enter: Census Stone, id: it}", "counters: {it: {}}"),
        (
            "Alarm",
            "",
            f"{after('Raise the Alarm')}, {{enter: Stag Beetle, id: it}}",
            "counters: {it: {}}",
        ),
        (
            "remembered",
            f"{SPIKESHOT}, {ELVES}",
            "{activate: goblin, targets: [elves]}, {leave: goblin}, {resolve: top}",
            "can_activate: {elves: false}",
        ),
    ],
)
def test_an_amount_that_is_not_known_is_not_guessed(words, you, steps, expect):
    assert_unsupported(words, you, steps, expect)


@pytest.mark.parametrize(
    ("words", "you", "steps", "expect"),
    [
        (
            "Ruin",
            "{card: Blood Moon, id: moon}, {card: Tundra, id: tundra}",
            after("Fickle Ruin", "moon"),
            "could_produce: {tundra: [R]}",
        ),
        (
            "Cure",
            f"{it('Forest')}, Hale Meadow, Cryptolith Rite",
            after("Fickle Cure"),
            "could_produce: {it: [G]}",
        ),
    ],
)
def test_a_doubt_reaches_a_continuous_effect(words, you, steps, expect):
    assert_unsupported(words, you, steps, expect)


@pytest.mark.parametrize(
    ("steps", "expect"),
    [
        (ANYTHING, "mana_pool: {you: none}"),
        (f"{ANYTHING}, {{enter: Forest, id: forest}}", "tapped: {forest: false}"),
        (f"{ANYTHING}, {{activate: it, id: ping, targets: [ann]}}", "targets: {ping: [ann]}"),
        ("{activate: kit}", "tapped: {it: false}"),
    ],
)
def test_what_might_have_been_anything_reaches_later_objects_too(steps, expect):
    you = f"{it('Prodigal Sorcerer')}, {{card: Juggling Kit, id: kit}}"
    (seen,) = trace_of(you, steps, expect).moments[-1].observations.values()
    assert "not modelled" in seen.missing[0]


def test_a_player_is_no_creature_whatever_has_happened():
    steps = f"{ANYTHING}, {{cast: Flame Slash, targets: [ann]}}"
    assert_refused("not a legal target", "", steps)


@pytest.mark.parametrize(
    ("words", "you", "steps", "expect"),
    [
        (
            "Ruin",
            f"{it('Grizzly Bears', 'tapped: true')}, {STAFF}, {ELVES}",
            f"{after('Fickle Ruin', 'staff')}, {after('Murder', 'elves')}, {{resolve: all}}",
            "tapped: {it: false}",
        ),
        (
            "Aether Hub",
            f"{{battlefield: [{TRAINEE}, Hale Vigor], life: 30}}",
            f"{{enter: Aether Hub}}, {{resolve: top}}, {after('Opt')}",
            "can_activate: {it: true}",
        ),
        (
            "umbra",
            f"{it('Llanowar Elves')}, {{card: Hyena Umbra, attached_to: it}}",
            after("Murder", "it"),
            "can_activate: {it: true}",
        ),
    ],
)
def test_a_granted_ability_or_a_keyword_is_not_guessed(words, you, steps, expect):
    assert_unsupported(words, you, steps, expect)
