"""What resolving leaves in doubt, and what the trace says of it."""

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
    RING,
    SLEEPER,
    cast,
    leaked,
    resolved,
    sure,
    table,
)

JOINER = "{card: Viridian Joiner, id: joiner}"
STAYS = "mana_value: {bears: 2}"
"""It turns only on whether the Bears are still there."""
ALL = "{resolve: all}"

# Each row is the words of the reason, your battlefield, the steps, and what is not known.
MAY_BE_COUNTERED = {
    "untap": (SLEEPER, leaked("Vitalize"), "tapped: {sleeper: false}"),
    "destroy": (BEARS, leaked("Murder", "bears"), STAYS),
    "counter": (
        BEARS,
        f"{leaked('Battlegrowth', 'bears')}, {sure(STAYS)}",
        "counters: {bears: {}}",
    ),
    "-1/-1 counter": (BEARS, leaked("Scar", "bears"), STAYS),
    "gain life": (DEMON, leaked("Chaplain's Blessing"), HAS_LIFE),
    "lose life": (DEMON, leaked("Flat Toll"), HAS_LIFE),
    "grow": (
        JOINER,
        f"{leaked('Untamed Might', 'joiner', x=2)}, {sure('mana_value: {joiner: 3}')}",
        "tap: {joiner: [G]}",
    ),
    "shrink": (BEARS, leaked("Disfigure", "bears"), STAYS),
    "keyword": (
        "{card: Llanowar Elves, id: elves, summoning_sick: true}",
        leaked("Expedite", "elves"),
        "can_activate: {elves: true}",
    ),
    "control": (
        ELVES,
        f"{leaked('Dominate', 'elves', x=1)}, {sure('tapped: {elves: false}')}",
        "can_activate: {elves: true}",
    ),
    "mana": ("", leaked("Dark Ritual"), "mana_pool: {you: BBB}"),
    "permanent": (
        FOREST,
        f"{leaked('Grizzly Bears')}, {sure('tapped: {forest: false}')}",
        "tapped: {spell: false}",
    ),
}


@pytest.mark.parametrize(**table(MAY_BE_COUNTERED))
def test_what_a_spell_does_is_in_doubt_if_it_may_have_been_countered(row):
    assert_unsupported("Mana Leak", *row)


OPEN = {
    "a lasting effect that may not have begun": (
        "Turn to Frog",
        ELVES,
        leaked("Turn to Frog", "elves"),
        "could_produce: {elves: []}",
    ),
    "a lasting effect that the card's facts lack": (
        "Odd Mood",
        ELVES,
        resolved("Odd Mood", "elves"),
        "could_produce: {elves: [G]}",
    ),
    "a lasting effect on a spell": (
        "Deathlace",
        "",
        f"{cast('Grizzly Bears')}, {resolved('Deathlace', 'spell')}, {ALL}",
        "tapped: {spell: false}",
    ),
    "targets that may have been changed, though the stated one has left": (
        "Odd Turn",
        f"{BEARS}, {ELVES}, {FOREST}, Blastoderm",
        f"""{cast("Battlegrowth", "elves")}, {resolved("Odd Turn", "spell")}, {{leave: elves}},
        {sure("counters: {forest: {}, blastoderm: {}}")}""",
        "counters: {bears: {}}",
    ),
    "an Aura that may have been turned": (
        "Odd Turn",
        f"{FOREST}, {{card: Swamp, id: swamp}}",
        f"""{cast("Sea's Claim", "forest")}, {resolved("Odd Turn", "spell")}, {{leave: forest}},
        {ALL}""",
        "could_produce: {swamp: [B]}",
    ),
    "an Aura whose target is not stated": (
        "targets",
        f"{FOREST}, Swamp",
        resolved("Sea's Claim"),
        "could_produce: {forest: [G]}",
    ),
    "a target that is not stated, and may have left": (
        "targets",
        f"{BEARS}, {ELVES}, {{card: Forest, id: forest, tapped: true}}",
        f"{cast('Odd Errand')}, {{leave: bears}}, {ALL}",
        "tapped: {forest: false}",
    ),
    "an unmodelled effect on a target that is not stated": (
        "Twiddle",
        f"{BEARS}, {ELVES}",
        resolved("Twiddle"),
        "tapped: {bears: false}",
    ),
    "a player who may have protection": (
        "Odd Aegis",
        "",
        f"{resolved('Odd Aegis')}, {cast('Shock', 'you', by='ann')}",
    ),
    "a card that is still a target when the creature has left": (
        "card",
        f"{{battlefield: [{HOUND}, {BEARS}], graveyard: [Opt]}}",
        f"{cast('Grave Tap', 'bears')}, {{blink: bears}}, {ALL}",
        HAND_IS_EMPTY,
    ),
    "a target that may be legal or not": (
        "Odd Theft",
        "{card: Forest, id: forest, tapped: true}",
        f"""{{enter: Grizzly Bears, by: ann, id: bears}}, {cast("Picky Growth", "bears")},
        {{gain_control: bears, by: you}}, {resolved("Odd Theft", "bears", by="ann")}, {ALL}""",
        "tapped: {forest: false}",
    ),
    "which card was exiled": (
        "card",
        f"{{battlefield: [{HOUND}, {{card: Deathrite Shaman, id: it}}], graveyard: [Opt]}}",
        f"{{activate: it, ability: 2}}, {ALL}",
        HAND_IS_EMPTY,
    ),
    "a card that may have left its graveyard": (
        "Mind Sculpt",
        f"{{battlefield: [{DEMON}, {{card: Deathrite Shaman, id: it}}], graveyard: [Gray Ogre]}}",
        f"{{activate: it, ability: 3}}, {resolved('Mind Sculpt', 'ann')}, {ALL}",
        HAS_LIFE,
    ),
    "a spell that may have been put away": (
        "Sudden Setback",
        SLEEPER,
        f"{cast('Vitalize')}, {resolved('Sudden Setback', 'spell')}, {ALL}",
        "tapped: {sleeper: false}",
    ),
    "a spell that another player has taken": (
        "Theft of Thought",
        SLEEPER,
        f"{cast('Vitalize')}, {resolved('Theft of Thought', 'spell', by='ann')}, {ALL}",
        "tapped: {sleeper: false}",
    ),
    "what the top of the stack is": (
        "top",
        f"{BEARS}, {FOREST}",
        f"{{cast: Battlegrowth, targets: [bears]}}, {leaked('Dark Ritual')}",
        "counters: {bears: {}}",
    ),
    "all the other spells": (
        "Odd Denial",
        "",
        f"{cast('Dark Ritual')}, {resolved('Odd Denial')}, {ALL}",
        "mana_pool: {you: BBB}",
    ),
    "all permanents, but no spell": (
        "Tribute",
        RING,
        f"""{cast("Dark Ritual")}, {resolved("Tribute to the Wild", by="ann")},
        {sure("mana_pool: {you: BBB}")}""",
        "tapped: {ring: false}",
    ),
    "an exile whose condition may have been met": (
        "Servo Exhibition",
        BEARS,
        f"{resolved('Servo Exhibition')}, {resolved('Dispatch', 'bears')}",
        STAYS,
    ),
    'an "if" that tokens may keep true': (
        "Raise the Alarm",
        f"{RING}, {{card: Storm Crow, id: crow}}",
        f"""{{enter: Sedraxis Alchemist, trigger_targets: [ring]}}, {{leave: crow}},
        {resolved("Raise the Alarm")}, {ALL}""",
        "tapped: {ring: false}",
    ),
    "a land that may be a creature": (
        "Odd Gift",
        "{card: Forest, id: forest, tapped: true}, {card: Swamp, id: swamp, tapped: true}",
        f"{resolved('Odd Gift', 'forest')}, {cast('Vitalize')}, {sure('tapped: {swamp: true}')}",
        "tapped: {forest: true}",
    ),
    "a spell that exiles itself": (
        "Vanishing",
        HOUND,
        resolved("Vanishing Thought"),
        HAND_IS_EMPTY,
    ),
    "a card that returns from the graveyard": (
        "Rancor",
        f"{HOUND}, {{card: Rancor, id: it, attached_to: hound}}",
        f"{resolved('Demystify', 'it')}, {ALL}",
        HAND_IS_EMPTY,
    ),
    "an amount that rests on a doubt": (
        "Odd Growth",
        f"{BEARS}, {{card: Spikeshot Goblin, id: it}}",
        f"{resolved('Odd Growth', 'it')}, {{activate: it, targets: [bears]}}, {ALL}",
        STAYS,
    ),
    "damage that may have been dealt": (
        "Odd Blast",
        f"{BEARS}, {ELVES}",
        f"{cast('Odd Blast', 'bears')}, {sure('tapped: {elves: false}')}",
        STAYS,
    ),
    "a change of control that may be forbidden": (
        "Guardian Beast",
        f"{ELVES}, {{card: Guardian Beast, id: beast}}",
        f"""{cast("Vitalize")}, {sure("can_activate: {elves: true}")},
        {resolved("Insurrection", by="ann")}""",
        "can_activate: {elves: true}",
    ),
    "a spell that says it cannot be countered": (
        "Supreme Verdict",
        BEARS,
        f"{cast('Supreme Verdict')}, {resolved('Counterspell', 'spell')}, {ALL}",
        STAYS,
    ),
    "a spell that something else may protect": (
        "Serpopard",
        "Prowling Serpopard",
        f"""{cast("Grizzly Bears")}, {resolved("Counterspell", "spell")}, {ALL}""",
        "tapped: {spell: false}",
    ),
    "a ritual under False Dawn": (
        "False Dawn",
        "{battlefield: [], effects: [False Dawn]}",
        resolved("Dark Ritual"),
        "mana_pool: {you: WWW}",
    ),
    "a ritual under an unknown replacement": (
        "Murky Spring",
        "Murky Spring",
        resolved("Dark Ritual"),
        "mana_pool: {you: BBB}",
    ),
    "mana that is not modelled": (
        "Manamorphose",
        "",
        resolved("Manamorphose"),
        "mana_pool: {you: RR}",
    ),
    "the cards that were drawn": (
        "library",
        f"{HOUND}, {DEMON}",
        f"{cast('Divination')}, {sure(HAS_LIFE + ', mana_pool: {you: none}')}",
        HAND_IS_EMPTY,
    ),
}


@pytest.mark.parametrize(**table(OPEN))
def test_what_turns_on_an_open_point_is_unsupported(row):
    assert_unsupported(*row)


WEB = "{activate: forest}"
LANDS = f"{FOREST}, {{card: Swamp, id: swamp}}, {RING}"
WEBS = {
    "the tapped land has left": ("Mana Web", f"{WEB}, {{leave: forest}}", "swamp"),
    "the tapped land may make other mana": (
        "Mana Web",
        f"{WEB}, {resolved('Odd Gift', 'forest')}",
        "swamp",
    ),
    "an artifact may be a land": ("War's Toll", f"{WEB}, {resolved('Odd Gift', 'ring')}", "ring"),
}


@pytest.mark.parametrize(**table(WEBS))
def test_which_lands_a_trigger_taps_may_be_in_doubt(row):
    card, steps, name = row
    assert_unsupported([], LANDS, f"{steps}, {ALL}", f"tapped: {{{name}: false}}", ann=card)


@pytest.mark.parametrize("target", ["you", "bears"])
def test_an_effect_on_you_and_your_creatures_reaches_both(target):
    steps = f"{resolved('Common Shelter')}, {cast('Shock', target, by='ann')}"
    assert_refused("702.11", BEARS, steps)


def said(you, steps):
    return [line.text for line in trace_of(you, steps).moments[-1].lines]


def test_a_lost_target_is_reported_once_and_only_if_the_spell_resolves():
    def reports(*targets):
        steps = f"{cast('Frost Breath', *targets)}, {{leave: bears}}, {ALL}"
        return sum("no longer a legal target" in line for line in said(f"{BEARS}, {ELVES}", steps))

    assert (reports("bears", "elves"), reports("bears")) == (1, 0)


UNTRUE = {
    "a player may be tapped": ("(ann)", "", resolved("Odd Shove", "ann")),
    "an instant is attached": ("attached", BEARS, resolved("Battlegrowth", "bears")),
    "an Aura is on a spell": (
        "attached",
        "",
        f"{cast('Dark Ritual')}, {resolved('Clinging Thought', 'spell')}",
    ),
    "an unknown effect is in force": ("in force", ELVES, resolved("Odd Mood", "elves")),
    "a land card is tapped": (
        "Swamp",
        f"{{battlefield: [{FOREST}], graveyard: [Swamp]}}",
        f"{{enter: War's Toll, by: ann}}, {{activate: forest}}, {ALL}",
    ),
}


@pytest.mark.parametrize(**table(UNTRUE))
def test_the_trace_does_not_say_that(row):
    words, you, steps = row
    assert words not in " ".join(said(you, steps))
