"""What outlasts or reaches past its object: exiled cards, sources that left, redirected damage."""

import pytest
from manasolver.checking import check_case

from tests.steps import assert_refused, assert_unsupported, case
from tests.steps.staples import BEARS, DEMON, ELVES, FOREST, HAS_LIFE, RING, cast, resolved, table

LANTERN = "{card: Holding Lantern, id: lantern}"
CRADLE = "{card: Gaea's Cradle, id: cradle}"
NO_CREATURE, GREEN = "could_produce: {cradle: []}", "could_produce: {forest: [G]}"
KNIGHT = "{card: Order of Leitbur, id: knight}"
FANATIC = "{card: Mogg Fanatic, id: fanatic}"
SORCERER = "{card: Prodigal Sorcerer, id: sorcerer}"
SHOCKED = resolved("Shock", "you", by="ann")
HOURGLASS = "Hurried Hourglass"


def holding(card):
    return f"{{card: Holding Lantern, id: lantern, exiled: [{card}]}}, {FOREST}"


def pinged_in_absence(between):
    """Steps after which the Sorcerer's ability has resolved, with the Sorcerer gone."""
    ping = "{activate: sorcerer, targets: [knight]}"
    return f"{ping}, {between}, {{leave: sorcerer}}, {{resolve: top}}"


def there(name):
    return f"tapped: {{{name}: false}}"


UNSUPPORTED = {
    "a creature comes back from exile": (
        "610.3",
        f"{holding('Memnite')}, {CRADLE}",
        "{leave: lantern}",
        "tap: {cradle: [none]}",
    ),
    "a static ability comes back": ("610.3", holding("Contamination"), "{blink: lantern}", GREEN),
    "a keyword comes back": ("610.3", holding("Sidisi's Faithful"), "{leave: lantern}", GREEN),
    "what holds it may have left": (
        "610.3",
        holding("Contamination"),
        "{cast: Simplify}, {resolve: top}",
        "mana_pool: {you: none}",
    ),
    "what a step exiled comes back": (
        "610.3",
        f"{{card: Magus of the Moon, id: magus}}, {FOREST}",
        "{enter: Holding Lantern, id: lantern}, {resolve: top}, {leave: lantern}",
        there("forest"),
    ),
    "damage goes to the source of the effect": (
        "Whipping Boy",
        "{card: Whipping Boy, id: boy}",
        SHOCKED,
        there("boy"),
    ),
    "damage goes to an Aura's host": (
        "Borrowed Blame",
        f"{BEARS}, {{card: Borrowed Blame, attached_to: bears}}",
        SHOCKED,
        there("bears"),
    ),
    "damage goes to a spell's target": (
        "Pass the Blow",
        BEARS,
        f"{resolved('Pass the Blow', 'bears')}, {SHOCKED}",
        there("bears"),
    ),
    "a creature that may have died may be in its graveyard": (
        "Furnace of Rath",
        "Furnace of Rath, {card: Crypt of Agadeem, id: crypt}, {card: Scathe Zombies, id: zombies}",
        resolved("Shock", "zombies") + ", {activate: crypt, ability: 2}",
        "mana_pool: {you: none}",
    ),
    "a spell's color, once the source has left": (
        "not remembered",
        f"{SORCERER}, {KNIGHT}",
        pinged_in_absence(resolved("Deathlace", "sorcerer")),
        there("knight"),
    ),
    "a color that was in doubt, once the source has left": (
        "not remembered",
        f"{SORCERER}, {KNIGHT}",
        pinged_in_absence(resolved("Prismatic Lace", "sorcerer")),
        there("knight"),
    ),
    "a keyword of a source that paid for its ability": (
        "not remembered",
        f"{FANATIC}, {BEARS}, {{card: Basilisk Collar, attached_to: fanatic}}",
        "{activate: fanatic, targets: [bears]}, {resolve: top}",
        there("bears"),
    ),
    "a keyword of a source that triggered as it died": (
        "not remembered",
        "{card: Magma Phoenix, id: phoenix}, {card: Basilisk Collar, attached_to: phoenix}, "
        "{card: Griselbrand, id: demon}",
        resolved("Murder", "phoenix") + ", {resolve: top}",
        "can_activate: {demon: true}",
    ),
    "split second that is granted": (
        HOURGLASS,
        f"{HOURGLASS}, {SORCERER}",
        f"{cast('Shock', 'ann')}, {{activate: sorcerer, targets: [ann]}}",
    ),
    "life that is gained for an X that is left out": (
        "what X is",
        "{battlefield: [{card: Springjack Pasture, id: pasture}, Mountain Goat, "
        "{card: Griselbrand, id: demon}], life: 6}",
        "{activate: pasture, ability: 3}",
        "can_activate: {demon: false}",
    ),
    "a player with protection from everything": (
        "Teferi's Protection",
        "",
        resolved("Teferi's Protection") + ", " + cast("Shock", "you", by="ann"),
    ),
    "an Aura that its own protection does not remove": (
        "White Ward",
        f"{BEARS}, {{card: White Ward, id: ward, attached_to: bears}}",
        "{enter: Forest}",
        there("ward"),
    ),
    "a trigger that works in a graveyard too": (
        "Wakeful Cherub",
        f"{{battlefield: [{DEMON}], graveyard: [Wakeful Cherub]}}",
        "{begin_turn: you}",
        HAS_LIFE,
    ),
    "a copy that would enter without its ability to copy": (
        "614.12",
        f"Blood Moon, {FOREST}",
        "{enter: Vesuva, copy_of: forest}",
    ),
    "a mode whose card may be there": (
        "Tome Scour",
        RING,
        f"{resolved('Tome Scour', 'you')}, {cast('Salvage Order', 'ring')}",
    ),
}

KNOWN = {
    "a plain creature that comes back changes no land": (
        holding("Llanowar Elves"),
        "{leave: lantern}",
        GREEN,
    ),
    "an imprinted card stays in exile": (
        f"{{card: Chrome Mox, id: mox, exiled: [Contamination]}}, {holding('Contamination')}",
        "{leave: mox}",
        GREEN,
    ),
    "exiling until it leaves touches only the target": (
        f"{BEARS}, {FOREST}",
        "{enter: Holding Lantern}, {resolve: top}",
        GREEN,
    ),
    "redirected damage misses a bystander": (
        f"{BEARS}, {ELVES}, {{card: Borrowed Blame, attached_to: bears}}",
        SHOCKED,
        there("elves"),
    ),
    "a source that left unchanged": (
        f"{FANATIC}, {BEARS}",
        "{activate: fanatic, targets: [bears]}, {resolve: top}",
        there("bears"),
    ),
    "granted split second stops neither mana nor an answer to another's spell": (
        f"{HOURGLASS}, {FOREST}",
        f"{{cast: Shock, by: ann, targets: [you]}}, {cast('Shock', 'ann')}, {{activate: forest}}",
    ),
    "a trigger that works in a graveyard does not in a hand": (
        f"{{battlefield: [{DEMON}], hand: [Wakeful Cherub], graveyard: [Phyrexian Arena]}}",
        "{begin_turn: you}",
        HAS_LIFE,
    ),
    "a mode with a card needs no target to be named": (
        f"{{battlefield: [{RING}], graveyard: [Memnite]}}",
        cast("Salvage Order", "ring"),
    ),
}


@pytest.mark.parametrize(**table(UNSUPPORTED))
def test_what_is_not_followed_is_unsupported(row):
    assert_unsupported(*row)


@pytest.mark.parametrize(**table(KNOWN))
def test_what_it_cannot_reach_is_still_known(row):
    assert {check.status for check in check_case(case(*row)).checks} == {"pass"}


def test_two_modes_need_two_targets_if_there_is_no_card():
    assert_refused("more targets", f"{RING}, {FOREST}", cast("Salvage Order", "ring"))


def test_a_player_who_has_gained_shroud_cannot_be_targeted():
    assert_refused("shroud", "", f"{resolved('Gilded Light')}, {cast('Shock', 'you', by='ann')}")
