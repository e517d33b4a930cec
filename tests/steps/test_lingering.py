"""What outlasts or reaches past its object: exiled cards, sources that left, redirected damage."""

import pytest

from tests.steps import assert_refused, assert_unsupported, trace_of
from tests.steps.staples import BEARS, ELVES, FOREST, RING, cast, resolved, table

FANATIC, PING = "{card: Mogg Fanatic, id: fanatic}", "{activate: fanatic, targets: [ann]}"
SORCERER = "{card: Prodigal Sorcerer, id: sorcerer}"
KNIGHT = "{card: White Knight, id: knight}"
SHOCKED = resolved("Shock", "you", by="ann")
MELDED = "{card: 'Brisela, Voice of Nightmares', id: it}"
LEAVE = "{leave: it}"
HOURGLASS = "Hurried Hourglass"


def holding(card, holder="Holding Lantern"):
    return f"{{card: {holder}, id: it, exiled: [{card}]}}"


def beside(battlefield, graveyard):
    return f"{{battlefield: [{battlefield}], graveyard: [{graveyard}]}}"


def pinged_in_absence(between):
    """Steps after which the Sorcerer's ability has resolved, with the Sorcerer gone."""
    ping = "{activate: sorcerer, targets: [knight]}"
    return f"{ping}, {between}, {{leave: sorcerer}}, {{resolve: top}}"


# A battlefield, steps, and who has a doubt afterwards, with its aspect if it is the game's.
REACHES = {
    "a plain creature comes back": (
        beside(f"{holding('Birds of Paradise')}, Blood Moon", "Syndic of Tithes"),
        LEAVE,
        "cards newcomers",
    ),
    "a static ability comes back": (holding("Blood Moon"), LEAVE, "cards newcomers future"),
    "a keyword comes back": (holding("Syndic of Tithes"), LEAVE, "cards newcomers future"),
    "what holds a card may have left": (
        holding("Memnite"),
        f"{resolved('Simplify')}, {resolved('Simplify')}",
        "it cards newcomers",
    ),
    "an imprinted card stays in exile": (
        holding("Memnite", "Chrome Mox"),
        f"{resolved('Fickle Recall', 'it')}, {LEAVE}",
        "cards",
    ),
    "what a step exiled comes back": (
        f"{BEARS}, {FOREST}",
        f"{{enter: Holding Lantern, id: it}}, {{resolve: top}}, {LEAVE}",
        "bears cards newcomers",
    ),
    "damage goes to the source of the effect": ("{card: Whipping Boy, id: it}", SHOCKED, "it life"),
    "damage goes to an Aura's host": (
        f"{BEARS}, {ELVES}, {{card: Borrowed Blame, id: it, attached_to: bears}}",
        SHOCKED,
        "bears it life",
    ),
    "damage would be redirected, but none is dealt": (
        BEARS,
        resolved("Pass the Blow", "bears") + ", {enter: Forest}",
        "bears future",
    ),
    "nothing leaves and no damage is dealt": (
        f"Whipping Boy, {holding('Memnite')}",
        "{enter: Forest}",
        "",
    ),
    "a source leaves with nothing changed that matters": (
        beside(f"{FANATIC}, Levitation, {BEARS}", "Darkest Hour"),
        f"{resolved('Jump', 'bears')}, {PING}",
        "",
    ),
    "a source pays for its ability": (f"{FANATIC}, Darkest Hour", PING, "fanatic.ability"),
    "a source triggers as it dies": (
        "{card: Onulet, id: it}, Darkest Hour",
        resolved("Shatter", "it"),
        "it.trigger",
    ),
    "the sources stay, and another permanent leaves": (
        f"{{card: Goblin Bombardment, id: it}}, Zulaport Cutthroat, {BEARS}, Darkest Hour",
        "{activate: it, paying: [bears], targets: [ann]}",
        "",
    ),
    "life is gained for an X that is left out": (
        "{card: Springjack Pasture, id: it}, {card: Mountain Goat, id: goat}",
        "{activate: it, ability: 3}",
        "goat cards life mana",
    ),
    "an ability with an X is not the one that is used": (
        "{card: Springjack Pasture, id: it}",
        "{activate: it, ability: 1}",
        "",
    ),
    "an Adventure is exiled": (BEARS, resolved("Petty Theft", "bears", by="ann"), "cards"),
    "an Omen is shuffled away": (BEARS, resolved("Absorb Essence", "bears"), "cards"),
    "a spell with cipher may be exiled": ("", resolved("Shadow Slice", "ann"), "cards"),
    "an Adventure that has yet to resolve": (BEARS, cast("Petty Theft", "bears", by="ann"), ""),
    "a spell with rebound waits for its controller's upkeep": (
        "",
        resolved("Staggershock", "ann") + ", {begin_turn: ann}",
        "cards you",
    ),
    "a spell with rebound is cast again": (
        "",
        resolved("Staggershock", "ann") + ", {begin_turn: you}",
        "cards you future",
    ),
    "a melded permanent leaves": (MELDED, resolved("Unsummon", "it"), "cards"),
    "a melded permanent comes back": (MELDED, "{blink: it}", "cards future"),
    "a transformed permanent is one card": (
        f"{MELDED}, {{card: Insectile Aberration, id: insect}}",
        "{blink: insect}",
        "",
    ),
    "a trigger works in a graveyard too": (
        beside("", "Wakeful Cherub"),
        "{begin_turn: you}",
        "life stack",
    ),
}

UNSUPPORTED = {
    "damage goes to a spell's target": (
        "Pass the Blow",
        BEARS,
        f"{resolved('Pass the Blow', 'bears')}, {SHOCKED}",
        "tapped: {bears: false}",
    ),
    "a creature that may have died may be in its graveyard": (
        "Furnace of Rath",
        "Furnace of Rath, {card: Crypt of Agadeem, id: crypt}, {card: Scathe Zombies, id: it}",
        resolved("Shock", "it") + ", {activate: crypt, ability: 2}",
        "mana_pool: {you: none}",
    ),
    "a color that a spell gave, once the source has left": (
        "not remembered",
        f"{SORCERER}, {KNIGHT}",
        pinged_in_absence(resolved("Deathlace", "sorcerer")),
        "tapped: {knight: false}",
    ),
    "what was in doubt, once the source has left": (
        "Whim of Wings",
        f"{SORCERER}, {KNIGHT}",
        pinged_in_absence(resolved("Whim of Wings", "sorcerer")),
        "tapped: {knight: false}",
    ),
    "split second that is granted stops neither mana nor an answer to another's spell": (
        HOURGLASS,
        f"{HOURGLASS}, {FOREST}, {FANATIC}",
        f"{{cast: Opt, by: ann}}, {{cast: Opt}}, {{activate: forest}}, {PING}",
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
        "tapped: {ward: false}",
    ),
    "a copy that would enter without its ability to copy": (
        "614.12",
        beside(f"Prismatic Omen, {FOREST}", "Blood Moon"),
        "{enter: Vesuva, copy_of: forest}, {enter: Blood Moon}, {enter: Vesuva, copy_of: forest}",
    ),
    "a mode whose card may be there": (
        "Tome Scour",
        f"{RING}, {FOREST}",
        f"{resolved('Tome Scour', 'you')}, {{cast: Salvage Order, targets: [ring, forest]}}, "
        + cast("Salvage Order", "ring"),
    ),
}

REFUSED = {
    "two modes need two targets if there is no card": (
        "more targets",
        beside(f"{RING}, {FOREST}", "Memnite"),
        f"{{cast: Salvage Order, targets: [ring]}}, {cast('Salvage Order', 'ring', by='ann')}",
    ),
    "a permanent that may be there has to be named": (
        "more targets",
        BEARS,
        f"{resolved('Raise the Alarm')}, {cast('Cone of Flame', 'bears')}",
    ),
    "a player has gained shroud": (
        "shroud",
        "",
        f"{resolved('Gilded Light')}, {cast('Shock', 'you', by='ann')}",
    ),
}


@pytest.mark.parametrize(**table(REACHES))
def test_a_doubt_reaches_no_further_than_what_might_change(row):
    you, steps, expected = row
    doubts = trace_of(you, steps).moments[-1].state.doubts
    found = {str(one.aspect if str(one.subject) == "game" else one.subject) for one in doubts}
    assert found == set(expected.split())


@pytest.mark.parametrize(**table(UNSUPPORTED))
def test_what_is_not_followed_is_unsupported(row):
    assert_unsupported(*row)


@pytest.mark.parametrize(**table(REFUSED))
def test_a_step_is_refused(row):
    assert_refused(*row)
