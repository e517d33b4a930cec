"""Targets whose legality is not known, and the reasons that are given for illegal ones."""

import pytest

from tests.steps import assert_refused, assert_unsupported, trace_of
from tests.steps.doubting import BEARS, RING, after

KNIGHT = "{card: White Knight, id: knight}"
SORCERER = "{card: Prodigal Sorcerer, id: sorcerer}"
ZAPPER = "{card: Doohickey Zapper, id: it}"
STOLEN = "{card: Control Magic, attached_to: it}"
"""Under two players, these leave open which is the newer."""


def cast(card, *targets, more=""):
    return f"{{cast: {card}, targets: [{', '.join(targets)}]{more}}}"


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        ("Murky Workshop", f"Murky Workshop, {RING}", cast("Shock", "ring")),
        ("Murky Workshop", f"Murky Workshop, {RING}", cast("Murder")),
        ("Murky Workshop", f"Murky Workshop, {RING}, {BEARS}", cast("Pit Fight")),
        ("Fatal Blow", BEARS, cast("Fatal Blow", "bears")),
        ("Crime", "", cast("Crime")),
        ("Zapper", ZAPPER, "{activate: it, targets: [ann]}"),
        (
            "Zapper",
            f"{ZAPPER}, {SORCERER}",
            "{activate: sorcerer, id: ping, targets: [ann]}, {activate: it, targets: [ping]}",
        ),
        ("Raise the Alarm", "", f"{after('Raise the Alarm')}, {cast('Murder')}"),
        (
            "Raise the Alarm",
            "Ivory Mask",
            f"{after('Raise the Alarm')}, {cast('Cone of Flame')}",
        ),
        (
            "Mana Leak",
            "",
            f"{cast('Opt')}, {after('Mana Leak', 'opt')}, {cast('Negate', 'opt')}",
        ),
        (
            "Phyrexian Arena",
            "Phyrexian Arena, {card: Trigger Snipper, id: it}",
            "{begin_turn: you}, {activate: it}",
        ),
        (
            "color chosen",
            "Painter's Servant, {card: Spell Snipper, id: it}",
            f"{cast('Shock', 'ann')}, {{activate: it, targets: [shock]}}",
        ),
        (
            "Metamorphic Alteration",
            f"{BEARS}, {{card: Metamorphic Alteration, attached_to: bears}}",
            cast("Dominate", "bears", more=", x: 1"),
        ),
    ],
)
def test_a_target_that_may_or_may_not_fit_the_phrase(words, you, steps):
    assert_unsupported(words, you, steps)


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        ("Jilt", BEARS, cast("Jilt", "bears")),
        ("Loose Chooser", BEARS, "{enter: Loose Chooser, trigger_targets: [bears, bears]}"),
        (
            "name a card",
            f"{{battlefield: [{BEARS}], graveyard: [Memnite]}}",
            cast("Raise Dead", "bears"),
        ),
        ("mode", f"{RING}, Mind Stone", cast("Crush Contraband", "ring", "mind-stone")),
        ("mode", f"{RING}, Levitation", cast("Crush Contraband", "levitation", "levitation")),
        ("mode", RING, cast("Crush Contraband", "ring", "ring")),
        (
            "mode",
            f"{RING}, Mind Stone",
            "{enter: Titan of Industry, trigger_targets: [ring, mind-stone]}",
        ),
        ("Murky Veil", f"{BEARS}, Murky Veil", cast("Abrade", more=", by: ann")),
    ],
)
def test_targets_whose_number_or_modes_are_not_known(words, you, steps):
    assert_unsupported(words, you, steps)


def test_an_ability_that_needs_a_greater_x_for_its_target_is_not_ruled_out():
    baku = "{card: Quillmane Baku, id: it, counters: {ki: 5}}"
    assert_unsupported("what X is", baku, "", "can_activate: {it: true}")


@pytest.mark.parametrize(
    ("you", "spell"),
    [
        (BEARS, "Common Bond"),
        ("Bow of Nylea", "Crush Contraband"),
        (f"Murky Workshop, {RING}, {BEARS}", "Murder"),
        ("{battlefield: [], graveyard: [Forest]}", "Return to Nature"),
        (f"{{battlefield: [{RING}], graveyard: [Forest]}}", "Return to Nature"),
    ],
)
def test_targets_that_a_step_leaves_to_choose_are_not_guessed(you, spell):
    assert_unsupported("the targets", you, f"{{cast: {spell}, id: spell}}", "targets: {spell: []}")


@pytest.mark.parametrize(("targets", "known"), [((), None), (("bears",), ("bears",))])
def test_an_unknown_number_of_targets_is_known_once_they_are_stated(targets, known):
    seen = trace_of(BEARS, cast("Jilt", *targets), "targets: {jilt: []}").moments[-1].observations
    assert seen["targets", "jilt"].value == known


def test_a_sole_target_that_is_stated_is_not_taken_a_second_time():
    steps = "{enter: Flametongue Kavu, id: it, trigger_targets: [it]}"
    assert [each.targets for each in trace_of("", steps).moments[-1].state.stack] == [("it",)]


def test_a_spell_that_may_also_target_a_card_resolves_without_the_target_that_is_listed():
    you = f"{{battlefield: [{RING}], graveyard: [Memnite]}}"
    steps = f"""{cast("Kolaghan's Command", "ring")}, {{leave: ring}}, {{resolve: top}}"""
    assert trace_of(you, steps).moments[-1].lines[0].text.endswith(" resolves")


def test_a_trigger_with_an_unknown_number_of_targets_may_have_taken_any():
    steps = "{enter: Loose Chooser}, {resolve: top}"
    assert_unsupported("Loose Chooser", BEARS, steps, "tapped: {bears: false}")


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        ("Murky Veil", f"{BEARS}, Murky Veil", cast("Shock", "bears", more=", by: ann")),
        ("Murky Ward", f"{BEARS}, Murky Ward", cast("Shock", "bears")),
        ("Murky Mask", "Murky Mask", cast("Shock", "you", more=", by: ann")),
        ("Dense Foliage", f"{BEARS}, Dense Foliage", cast("Shock", "bears")),
        (
            "Glaring Spotlight",
            "Glaring Spotlight, {card: Gladecover Scout, id: it}",
            cast("Shock", "it", more=", by: ann"),
        ),
        ("mana value 3", "{card: Mistmeadow Skulk, id: it}", cast("Shock", "it")),
        ("player chosen", "{card: True-Name Nemesis, id: it}", cast("Shock", "it")),
        (
            "Murky Palette",
            "Murky Palette, {card: White Knight, id: knight, tapped: true}, Royal Assassin",
            "{activate: royal-assassin, targets: [knight]}",
        ),
        (
            "player is not stated",
            "{card: Guardian Archon, id: it}",
            f"{{activate: it, targets: [it]}}, {{resolve: top}}, {cast('Shock', 'you')}",
        ),
    ],
)
def test_a_shield_that_may_or_may_not_apply(words, you, steps):
    assert_unsupported(words, you, steps)


def test_an_aura_may_fall_off_a_creature_that_may_have_lost_its_protection():
    steps = "{enter: Unholy Strength, id: it, targets: [knight]}"
    trace = trace_of(f"{KNIGHT}, Murky Amnesia", steps, "tapped: {it: false}")
    assert "Murky Amnesia" in trace.moments[-1].observations["tapped", "it"].missing[0]


def test_hexproof_is_in_doubt_while_control_is():
    scout = f"{{card: Gladecover Scout, id: it}}, {STOLEN}"
    assert_unsupported("timestamp", scout, cast("Shock", "it"), ann=STOLEN)


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        (["115.1", "!hexproof"], "Leyline of Sanctity", cast("Murder", "you", more=", by: ann")),
        (["702.16b", "!702.11"], KNIGHT, cast("Murder", "knight", more=", by: ann")),
        (
            ["702.11d", "!702.16"],
            "{card: Knight of Grace, id: it}",
            cast("Murder", "it", more=", by: ann"),
        ),
        (["700.2a", "!601.2c"], "", cast("Abrade")),
    ],
)
def test_an_illegal_target_is_refused_for_its_own_reason(words, you, steps):
    assert_refused(words, you, steps)
