"""New targets and secret choices: what is not known of them, and what the trace says."""

import pytest

from tests.steps import assert_refused, assert_unsupported, trace_of
from tests.steps.doubting import BEARS, RING, after

EMISSARY = "{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}"
BELL = "{card: Grudge Bell, id: bell, chosen: {player: ann}}"
TO_ANN = "{resolve: top, new_targets: [ann]}"
GRUDGE = "{activate: emissary, targets: [spell]}"


def cast(card, *targets):
    return f"{{cast: {card}, by: ann, id: spell, targets: [{', '.join(targets)}]}}"


def copy(*targets):
    return f"{{copy_spell: spell, new_targets: [{', '.join(targets)}]}}"


def last_lines(*parts, **named):
    return [line.text for line in trace_of(*parts, **named).moments[-1].lines]


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        (
            "mode",
            f"{{card: Ornithopter, id: it}}, {RING}",
            f"{cast('Abrade', 'it')}, {copy('ring')}",
        ),
        (
            "mode",
            f"{BEARS}, {RING}",
            f"{cast('Abrade', 'bears')}, {{leave: bears}}, {copy('ring')}",
        ),
        (
            "Murky Workshop",
            f"Murky Workshop, {BEARS}, {RING}",
            f"{cast('Abrade', 'bears')}, {copy('ring')}",
        ),
        ("the targets", "", f"{cast('Shock')}, {copy('ann')}"),
        (
            "mode",
            f"{BEARS}, {RING}",
            f"{cast('Abrade', 'ring')}, {after('Fickle Guise', 'ring')}, {copy('bears')}",
        ),
        ("Murky Mask", "Murky Mask", f"{cast('Shock', 'ann')}, {copy('you')}"),
        ("the targets", EMISSARY, f"{cast('Shock')}, {GRUDGE}, {TO_ANN}"),
        (
            "not stated",
            "{card: Emissary of Grudges, id: emissary}",
            f"{cast('Shock', 'you')}, {GRUDGE}, {TO_ANN}",
        ),
        (
            "Innocent Blood",
            f"{EMISSARY}, {BEARS}",
            f"{cast('Shock', 'bears')}, {GRUDGE}, {after('Innocent Blood')}, {TO_ANN}",
        ),
    ],
)
def test_new_targets_that_may_or_may_not_be_allowed(words, you, steps):
    assert_unsupported(words, you, steps)


def test_a_new_target_of_another_kind_is_in_doubt_where_the_modes_are_not_known():
    steps = """{enter: Loose Chooser, id: it, trigger_targets: [bears]},
        {cast: Deflecting Swat, targets: [it.trigger]}, {resolve: top, new_targets: [forest]}"""
    assert_unsupported("mode", f"{BEARS}, Forest", steps)


def test_whether_a_spell_targets_something_of_yours_is_in_doubt_while_control_is():
    magic = "{card: Control Magic, attached_to: bears}"
    steps = f"{cast('Shock', 'bears')}, {GRUDGE}, {TO_ANN}"
    assert_unsupported("timestamp", f"{EMISSARY}, {BEARS}, {magic}", steps, ann=magic)


def test_whether_the_chosen_player_controls_it_is_in_doubt_while_control_is():
    steps = """{activate: bell, targets: [bears]},
        {cast: Fickle Theft, by: ann, targets: [bears]}, {resolve: all}"""
    assert_unsupported("Fickle Theft", f"{BELL}, {BEARS}", steps, "tapped: {bell: true}")


def test_a_condition_on_a_target_that_is_not_stated_is_not_guessed():
    steps = "{activate: bell}, {resolve: top}"
    assert_unsupported("the targets", f"{BELL}, {BEARS}", steps, "tapped: {bell: true}", "Memnite")


def test_a_choice_among_several_opponents_is_not_guessed():
    assert last_lines("", "{enter: Guardian Archon, id: it}")[1:] == [
        "for it, the secret choice of you is not stated"
    ]


def test_a_stated_choice_is_made_once():
    assert last_lines("", "{enter: Guardian Archon, id: it, chosen: {player: bob}}")[1:] == [
        "for it, the secret choice of you is bob"
    ]


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        (f"{cast('Shock', 'bob')}, {GRUDGE}", ["does not target"]),
        (f"{{cast: Shock, by: bob, id: spell, targets: [you]}}, {GRUDGE}", ["not controlled by"]),
        (f"{cast('Shock', 'you')}, {GRUDGE}, {{leave: spell}}", []),
        (f"{cast('Shock', 'bob')}, {GRUDGE}, {after('Fickle Denial', 'spell')}", []),
    ],
)
def test_the_trace_says_which_condition_was_not_met(steps, said):
    unmet = [
        line for line in last_lines(EMISSARY, f"{steps}, {{resolve: top}}") if "nothing:" in line
    ]
    assert len(unmet) == len(said) and all(map(str.count, unmet, said))


@pytest.mark.parametrize(
    ("you", "spell", "choices"),
    [
        (
            f"{BEARS}, {RING}, Hill Giant",
            cast("Prey Upon", "memnite", "bears"),
            [{"memnite"}, {"bears", "hill-giant"}],
        ),
        (
            f"{BEARS}, {RING}, Ornithopter, Blastoderm",
            cast("Abrade", "ornithopter"),
            [{"ornithopter", "memnite", "bears (perhaps)", "ring (perhaps)"}],
        ),
        (f"Murky Veil, {BEARS}, {RING}", cast("Abrade", "ring"), [{"ring", "memnite"}]),
        (f"Murky Veil, {BEARS}", cast("Murder", "memnite"), [{"memnite", "bears (perhaps)"}]),
        (
            "",
            f"{{cast: Raise the Alarm}}, {{resolve: top}}, {cast('Murder', 'memnite')}",
            [{"memnite"}],
        ),
    ],
)
def test_the_trace_lists_the_choices_for_each_target(you, spell, choices):
    steps = f"{spell}, {{cast: Redirect, targets: [spell]}}, {{resolve: top}}"
    lines = [line for line in last_lines(you, steps, ann="Memnite") if "legal choices" in line]
    assert [sorted(line.split(": ")[1].split(", ")) for line in lines] == list(map(sorted, choices))


@pytest.mark.parametrize(
    ("step", "said"),
    [("{copy_spell: spell}", []), (copy("ann"), ["spell.copy now targets ann"])],
)
def test_a_copy_is_offered_new_targets_only_if_the_step_names_some(step, said):
    assert last_lines("", f"{cast('Shock', 'you')}, {step}")[1:] == said


def test_new_targets_from_an_ability_whose_own_target_is_not_stated_go_to_no_other_object():
    steps = f"""{{begin_turn: you}}, {cast("Shock", "you")},
        {{cast: Shock, by: ann, id: other, targets: [you]}},
        {{activate: emissary}}, {TO_ANN}"""
    lines = last_lines(f"{EMISSARY}, Phyrexian Arena", steps)
    assert {line.split()[0] for line in lines if "now targets" in line} == {"spell", "other"}


def test_targets_stay_under_an_ability_that_may_or_may_not_offer_new_ones():
    steps = f"{cast('Shock', 'you')}, {GRUDGE}, {{resolve: top}}"
    (spell,) = trace_of("{card: Emissary of Grudges, id: emissary}", steps).moments[-1].state.stack
    assert spell.targets == ("you",)


def test_the_number_of_targets_cannot_change():
    steps = f"{cast('Frost Breath', 'bears')}, {copy('bears', 'memnite')}"
    assert_refused("115.7d", f"{BEARS}, Memnite", steps)
