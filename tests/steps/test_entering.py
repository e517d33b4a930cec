"""What entering the battlefield leaves in doubt, and what it refuses."""

import pytest

from tests.steps import assert_refused, assert_unsupported, trace_of
from tests.steps.staples import BEARS, FOREST, HUMILITY, RING, resolved, sure, table

ENTER = "{enter: Grizzly Bears, id: it}"
NO_COUNTERS, UNTAPPED = "counters: {it: {}}", "tapped: {it: false}"
OLD_ONES_STAY = sure("counters: {bears: {}}, tapped: {bears: false}")
SHAKY_HUMILITY = resolved("Odd Exit", "humility")


def shaky(card):
    """A battlefield and steps after which that card may have left, and the Bears have not."""
    return f"{BEARS}, {{card: '{card}', id: other}}", f"{resolved('Odd Exit', 'other')}, {ENTER}"


def beside(card):
    return f"{BEARS}, '{card}'", ENTER


# Each row is the words of the reason, your battlefield, the steps, and what is not known.
OPEN = {
    "its text, if Humility may have left": (
        "Odd Exit",
        HUMILITY,
        f"{SHAKY_HUMILITY}, {{enter: Spike Feeder, id: it}}",
        NO_COUNTERS,
    ),
    "its keyword, if Humility may have left": (
        "Odd Exit",
        HUMILITY,
        f"{SHAKY_HUMILITY}, {{enter: Arcbound Worker, id: it}}",
        NO_COUNTERS,
    ),
    "a keyword that is not modelled": ("riot", "", "{enter: Zhur-Taa Goblin, id: it}", NO_COUNTERS),
    "counters that have no printed number": (
        "how many",
        "Glorious Anthem",
        "{enter: Arcbound Wanderer, id: it}",
        NO_COUNTERS,
    ),
    "a copier's own counters": (
        "Moritte",
        BEARS,
        "{enter: Moritte of the Frost, id: it, copy_of: bears}",
        NO_COUNTERS,
    ),
    "a copier's own amount": (
        "how many",
        BEARS,
        "{cast: Greedy Mimic, id: it, x: 1, copy_of: bears}, {resolve: top}",
        NO_COUNTERS,
    ),
    "whether its own counters are doubled first": (
        "order",
        "'Grumgully, the Generous', Doubling Season",
        "{enter: Spike Feeder, id: it}",
        NO_COUNTERS,
    ),
}


@pytest.mark.parametrize(**table(OPEN))
def test_how_a_permanent_enters_may_be_unsupported(row):
    assert_unsupported(*row)


@pytest.mark.parametrize(
    ("words", "setting", "unknown"),
    [
        ("Odd Exit", shaky("Renata, Called to the Hunt"), NO_COUNTERS),
        ("Odd Exit", shaky("Orb of Dreams"), UNTAPPED),
        ("Biomancer", beside("Master Biomancer"), NO_COUNTERS),
        ("Early Riser", beside("Early Riser"), UNTAPPED),
        ("Priest", beside("Containment Priest"), "mana_value: {it: 2}"),
    ],
)
def test_a_doubtful_effect_reaches_only_the_permanent_that_enters(words, setting, unknown):
    you, steps = setting
    assert_unsupported(words, you, f"{steps}, {OLD_ONES_STAY}", unknown)


def test_what_may_enter_as_something_else_has_its_abilities_in_doubt():
    you = "Essence of the Wild, {card: Bloom Tender, id: tender}"
    trace = trace_of(you, "{enter: Storm Crow, id: it}")
    assert ("it", "traits") in {
        (one.subject, one.aspect.name) for one in trace.moments[-1].state.doubts
    }


def test_a_copier_names_the_rule_when_it_cannot_copy():
    assert_refused("707.1", RING, "{enter: Clone, copy_of: ring}")


def test_copying_what_may_be_a_creature_is_unsupported():
    steps = f"{resolved('Odd Gift', 'forest')}, {{enter: Clone, copy_of: forest}}"
    assert_unsupported("Odd Gift", FOREST, steps)
    assert trace_of(FOREST, steps).moments[-1].state.permanent("clone"), "the case goes on"


@pytest.mark.parametrize(
    ("you", "steps", "unasked"),
    [
        (HUMILITY, "{enter: Utopia Tender}", True),
        (HUMILITY, "{enter: Llanowar Elves}", False),
        (HUMILITY, f"{SHAKY_HUMILITY}, {{enter: Utopia Tender}}", False),
    ],
)
def test_the_trace_says_when_a_choice_is_surely_not_made(you, steps, unasked):
    lines = trace_of(you, steps).moments[-1].lines
    assert any("nothing is chosen" in line.text for line in lines) is unasked
