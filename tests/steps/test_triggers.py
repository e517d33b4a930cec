"""Triggers that only might go off, and all that they put in doubt."""

import pytest

from tests.steps import assert_refused, assert_unsupported, trace_of
from tests.steps.staples import (
    BEARS,
    DEMON,
    ELVES,
    FOREST,
    HAND_IS_EMPTY,
    HAS_LIFE,
    HOUND,
    HUMILITY,
    RING,
    SLEEPER,
    cast,
    resolved,
    sure,
    table,
)

ALL = "{resolve: all}"
ENTER = "{enter: Gray Ogre}"
MY_TURN = "{begin_turn: you}"
SHOCK_BEARS = "{cast: Shock, targets: [bears]}"
TWIDDLE = resolved("Twiddle", "bears")
FEEDER = "{card: Spike Feeder, id: feeder, counters: {+1/+1: 2}}"

# Each row is a card that gets a counter when it triggers, the rest of the board, and the steps.
MAY_GO_OFF = {
    "a spell that is not read in full": ("Quirion Dryad", "", "{cast: Opt}"),
    "a permanent that may be a creature": (
        "Departure Tally",
        FOREST,
        f"{resolved('Odd Gift', 'forest')}, {{blink: forest}}",
    ),
    "a creature that may have died": ("Death Tally", BEARS, resolved("Odd Exit", "bears")),
    "a creature that left for no stated zone": ("Death Tally", BEARS, "{leave: bears}"),
    "a creature that may be exiled instead": (
        "Death Tally",
        f"{BEARS}, Rest in Peace",
        f"{SHOCK_BEARS}, {ALL}",
    ),
    "tokens": ("Arrival Tally", "", resolved("Raise the Alarm")),
    "an enters trigger that may be doubled": ("Arrival Tally", "Panharmonicon", f"{ENTER}, {ALL}"),
    "a Torpor Orb that may have left": (
        "Arrival Tally",
        "{card: Torpor Orb, id: orb}",
        f"{resolved('Odd Exit', 'orb')}, {ENTER}, {ALL}",
    ),
    "a Humility that may have left": (
        "Managorger Hydra",
        HUMILITY,
        f"{resolved('Odd Exit', 'humility')}, {{cast: Opt}}, {ALL}",
    ),
    'an "if" that tokens may have met': (
        "Forest Tally",
        "",
        f"{resolved('Rampant Growth')}, {ENTER}, {ALL}",
    ),
    'an "if" that its event may meet': ("Health Tally", "", resolved("Chaplain's Blessing")),
    'an "if" that untapping may meet': ("Rest Tally", "{card: Forest, tapped: true}", MY_TURN),
    'an "if" that holds until the cleanup': (
        "Might Tally",
        BEARS,
        f"{resolved('Giant Growth', 'bears')}, {{begin_turn: ann}}",
    ),
    'an "if" that a cost may meet': ("Empty Tally", BEARS, f"{{cast: Village Rites}}, {ALL}"),
    "counters put on": ("Wickersmith's Tools", BEARS, resolved("Scar", "bears")),
    "counters removed": ("Spending Tally", FEEDER, "{activate: feeder, ability: 2}"),
    "counters that may have been put on": (
        "Wickersmith's Tools",
        BEARS,
        resolved("Odd Token", "bears"),
    ),
    "any counters": ("Counter Tally", BEARS, resolved("Battlegrowth", "bears")),
    "any tapping": ("Tap Tally", ELVES, "{activate: elves}"),
    "any tapping that may have happened": ("Tap Tally", BEARS, TWIDDLE),
    "any target": ("Blood Hustler", "", "{cast: Shock, targets: [ann]}"),
    "a target that is not stated": ("Blood Hustler", "", "{cast: Shock}"),
    "an activation": ("Frenzied Raider", FEEDER, "{activate: feeder, ability: 2}"),
    "a mana ability": ("Spring Tally", RING, "{activate: ring}"),
    "a draw": ("Lorescale Coatl", "", resolved("Opt")),
    "a draw by a trigger that may go off": ("Lorescale Coatl", "Dawn Reader", "{begin_turn: ann}"),
    "damage": ("'Kazarov, Sengir Pureblood'", "", resolved("Shock", "ann")),
    "damage that may be dealt": ("'Kazarov, Sengir Pureblood'", "", resolved("Odd Blast", "ann")),
    "life": ("Ajani's Pridemate", "", resolved("Chaplain's Blessing")),
    "a card that moves": ("Grave Tally", BEARS, "{blink: bears}"),
    "a spell that goes to its graveyard": ("Grave Tally", "", resolved("Dark Ritual")),
    "cards that may have moved": (
        "Grave Tally",
        "{card: Millstone, id: mill}",
        f"{{activate: mill, targets: [you]}}, {ALL}",
    ),
    "control": ("Control Tally", BEARS, "{gain_control: bears, by: ann}"),
    "a scry": ("Chance-Met Elves", "", resolved("Opt")),
    "a scry by a trigger that may go off": ("Chance-Met Elves", "Dawn Seer", "{begin_turn: ann}"),
    "your upkeep": ("Aether Vial", "", MY_TURN),
    "your end step": ("Warden of the Grove", "", "{begin_turn: ann}"),
    "a state": ("Lonely Tally", FOREST, "{leave: forest}"),
    "a state that may hold": ("Lonely Tally", FOREST, resolved("Odd Exit", "forest")),
}


@pytest.mark.parametrize(**table(MAY_GO_OFF))
def test_a_trigger_that_may_have_gone_off_leaves_its_effect_in_doubt(row):
    card, others, steps = row
    assert_unsupported([], f"{{card: {card}, id: it}}, {others}", steps, "counters: {it: {}}")


@pytest.mark.parametrize(
    ("card", "status", "steps"),
    [
        ("Turning Tally", "true", resolved("Frost Breath", "bears")),
        ("Turning Tally", "false", resolved("Frost Breath", "bears")),
        ("Waking Tally", "true", resolved("Vitalize")),
    ],
)
def test_a_creature_that_may_be_either_way_may_not_become_tapped_or_untapped(card, status, steps):
    you = f"{{card: Grizzly Bears, id: bears, tapped: {status}}}"
    idle = "{enter: Forest, expect: {counters: {it: {}}}}"
    steps = f"{TWIDDLE}, {{enter: {card}, id: it}}, {idle}, {steps}"
    assert_unsupported(card, you, steps, "counters: {it: {}}")
    assert not trace_of(you, steps).moments[-1].state.stack


PHANTOM, PHANTOM_STAYS = "{card: Phantasmal Bear, id: phantom}", "tapped: {phantom: false}"
KIRA = f"'Kira, Great Glass-Spinner', {BEARS}"

# Each row is the words of the reason, your battlefield, the steps, and what is not known.
OPEN = {
    "the target of a trigger": (
        "Phantasmal Bear",
        f"{PHANTOM}, {{card: Phantasmal Bear, id: other}}",
        "{enter: Man-o'-War, trigger_targets: [phantom], expect: {tapped: {other: false}}}",
        PHANTOM_STAYS,
    ),
    "the target of a trigger, not stated": (
        "Phantasmal Bear",
        PHANTOM,
        "{enter: Man-o'-War}",
        PHANTOM_STAYS,
    ),
    "the target of a spell, not stated": (
        "Phantasmal Bear",
        PHANTOM,
        "{cast: Shock}",
        PHANTOM_STAYS,
    ),
    "a trigger whose target is not stated": (
        "targets",
        BEARS,
        "{enter: Man-o'-War, id: it}",
        "targets: {it.trigger: [bears]}",
    ),
    "a trigger that may have no target": (
        "Odd Exit",
        RING,
        f"{resolved('Odd Exit', 'ring')}, {{enter: Manic Vandal, id: it}}",
        "x: {it.trigger: 0}",
    ),
    'a trigger whose "if" may be false': (
        "Rampant Growth",
        "{card: Forest Tally, id: it}",
        f"{resolved('Rampant Growth')}, {ENTER}",
        "x: {it.trigger: 0}",
    ),
    "a trigger for a spell whose color is not stated": (
        "color",
        "{card: Dragon's Claw, id: it}, {card: Managorger Hydra, id: hydra}, Painter's Servant",
        "{cast: Opt, expect: {x: {hydra.trigger: 0}}}",
        "x: {it.trigger: 0}",
    ),
    "a mana trigger that does more than add mana": (
        "Overabundance",
        f"Overabundance, {FOREST}, {DEMON}",
        "{activate: forest}",
        HAS_LIFE,
    ),
    "a state trigger that Humility held back": (
        "Covetous Dragon",
        f"{HUMILITY}, {{card: Covetous Dragon, id: it}}",
        "{enter: Forest}, {leave: humility}",
        "tapped: {it: false}",
    ),
    "a trigger for a card that dies with it": (
        "card",
        "{card: Myr Retriever, id: it}, Ornithopter",
        resolved("Pyroclasm"),
        "x: {it.trigger: 0}",
    ),
    "a trigger for a creature that may not be one": (
        "Odd Gift",
        f"{{card: Departure Tally, id: it}}, {ELVES}, {BEARS}",
        f"""{resolved("Odd Gift", "elves")}, {{blink: bears}},
        {sure("counters: {it: {charge: 1}}")}, {{blink: elves}}, {ALL}""",
        "counters: {it: {charge: 2}}",
    ),
    "a trigger from a hand": (
        "might have triggered",
        f"{{battlefield: [{SLEEPER}], hand: [Grave Watcher]}}",
        f"{{enter: Forest}}, {ALL}",
        "tapped: {sleeper: true}",
    ),
    "a spell under Nether Void": (
        "Nether Void",
        "Nether Void",
        f"{cast('Dark Ritual')}, {ALL}",
        "mana_pool: {you: BBB}",
    ),
    "a spell under Chalice of the Void": (
        "Chalice",
        "{card: Chalice of the Void, counters: {charge: 1}}",
        resolved("Dark Ritual"),
        "mana_pool: {you: BBB}",
    ),
    "a trigger that Kira may counter": (
        "Kira",
        KIRA,
        "{enter: Bond Beetle, trigger_targets: [bears]}, {resolve: all}",
        "counters: {bears: {}}",
    ),
    "an ability that Kira may counter": (
        "Kira",
        f"{KIRA}, {FEEDER}",
        f"{{activate: feeder, targets: [bears]}}, {ALL}",
        "counters: {bears: {}}",
    ),
    "a spell that a trigger may target": (
        "Once Snatcher",
        "Once Snatcher",
        f"{cast('Dark Ritual')}, {ENTER}, {ALL}",
        "mana_pool: {you: BBB}",
    ),
    "a waiting spell, but not the one that is resolving": (
        "Once Denier",
        f"Once Denier, {SLEEPER}",
        f"""{cast("Dark Ritual")}, {{cast: Morning Meal}}, {{resolve: top, expect:
        {{tapped: {{sleeper: false}}}}}}, {ALL}""",
        "mana_pool: {you: BBB}",
    ),
    "a permanent that its words may pick out": (
        "Dawn Caller",
        "{card: Forest, id: forest, tapped: true}, {card: Swamp, id: swamp, tapped: true}",
        f"""{resolved("Odd Gift", "forest")}, {{enter: Dawn Caller, by: ann, expect:
        {{tapped: {{forest: true}}}}}}, {{begin_turn: ann}}, {sure("tapped: {swamp: true}")}""",
        "tapped: {forest: true}",
    ),
    "any permanent that it may target": (
        "Dawn Meddler",
        f"Dawn Meddler, {RING}",
        f"{{enter: Forest, expect: {{counters: {{ring: {{}}}}}}}}, {MY_TURN}",
        "counters: {ring: {}}",
    ),
    "the player whom it names": (
        "Once Sting",
        f"Once Sting, {DEMON}",
        f"{{enter: Forest, expect: {{{HAS_LIFE}}}}}, {ENTER}",
        HAS_LIFE,
    ),
    "an upkeep trigger for what has just untapped": (
        "Howling Mine",
        f"{HOUND}, {{card: Howling Mine, tapped: true}}",
        MY_TURN,
        HAND_IS_EMPTY,
    ),
    "a Saga's next lore counter": (
        "714.3c",
        "{card: Short Tale, id: it, counters: {lore: 1}}",
        MY_TURN,
        "counters: {it: {lore: 1}}",
    ),
    "a trigger that was kept off the stack": (
        "Dawn Seer",
        "Dawn Seer",
        "{begin_turn: ann}, {cast: Stifle}",
        "",
    ),
}


@pytest.mark.parametrize(**table(OPEN))
def test_what_a_trigger_leaves_open_is_unsupported(row):
    assert_unsupported(*row)


@pytest.mark.parametrize(
    "steps",
    [
        "{enter: Doubling Season}, {enter: Short Tale}",
        "{enter: Page Turner, id: turner}, {activate: turner, targets: [tale]}, {resolve: top}",
        resolved("Odd Token", "tale"),
    ],
)
def test_more_lore_counters_may_reach_a_later_chapter(steps):
    you = f"{SLEEPER}, {{card: Short Tale, id: tale, counters: {{lore: 1}}}}"
    assert_unsupported("Short Tale", you, steps, "tapped: {sleeper: true}")


def test_a_trigger_that_may_counter_a_spell_leaves_permanents_as_sure_targets():
    steps = f"{SHOCK_BEARS}, {{cast: Murder, targets: [feeder]}}"
    assert trace_of(f"{KIRA}, {FEEDER}", steps).moments[-1].verdict == "legal"


def test_a_stated_target_that_is_illegal_is_refused():
    assert_refused("115.1", FOREST, "{enter: Man-o'-War, trigger_targets: [forest]}")


def test_a_stated_target_that_may_be_illegal_is_unsupported():
    steps = f"{resolved('Odd Exit', 'bears')}, {{enter: Man-o'-War, trigger_targets: [bears]}}"
    assert_unsupported("Odd Exit", BEARS, steps)


@pytest.mark.parametrize(
    ("you", "reported"), [("", True), (RING, False), ("Hushwing Gryff", False)]
)
def test_the_trace_says_when_a_trigger_has_no_target(you, reported):
    lines = trace_of(you, "{enter: Manic Vandal}").moments[-1].lines
    assert any("no legal target" in line.text for line in lines) is reported


@pytest.mark.parametrize(
    ("you", "steps", "reports"),
    [
        ("Lonely Tally, Orb of Dreams", f"{ENTER}, {ENTER}", [0, 1, 0]),
        ("Spring Tally, Forest", "{activate: forest}", [0, 1]),
    ],
)
def test_a_trigger_that_is_kept_off_the_stack_is_reported_once(you, steps, reports):
    trace = trace_of(you, steps)
    assert [
        sum("may trigger" in line.text for line in one.lines) for one in trace.moments
    ] == reports


def test_a_state_trigger_does_not_go_off_as_a_board_is_loaded():
    lines = trace_of("Lonely Tally", ENTER).moments[-1].lines
    assert "enters" in lines[0].text and "may trigger" in lines[1].text


def test_a_state_trigger_in_a_graveyard_lets_the_step_end():
    trace = trace_of("{battlefield: [], graveyard: [Landless Bones]}", ENTER)
    assert trace.moments[-1].verdict == "legal"
