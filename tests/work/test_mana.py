"""Abilities, their mana and its replacement are each worked out once, and only where called for."""

import pytest

from tests.work import HEADS, atoms, produced

INTRINSIC = 5
"""The abilities of the basic land types, whose mana every grounding works out."""
CRADLE = "Gaea's Cradle"
OOZE = "{battlefield: [Necrotic Ooze, Forest, Island], graveyard: [%s]}"
PUMPED = "{battlefield: [Forest, {card: Grizzly Bears, id: it}], effects: [{card: %s, target: it}]}"


@pytest.mark.parametrize(
    ("you", "expected"),
    [
        # An ability that looks at nothing is never followed from board to board.
        (
            "Forest, Sol Ring, Chromatic Lantern",
            "own_text=1 lent=0 operating=0 family=0 becomes=0",
        ),
        ("Forest", "form=1 reshapes=0 becomes=0"),
        ("Sol Ring", f"holds=0 portion=2 makes={INTRINSIC + 1}"),
        ("Azorius Guildgate", f"wanted_types={INTRINSIC + 1}"),
        ("Cascading Cataracts", f"makes={INTRINSIC + 6}"),
        ("Karoo", "may_be_undefined=0"),
        ("{card: Thriving Isle, chosen: {color: R}}", "may_be_undefined=0 chosen_quality=0"),
        ("Hesitant Spring", "would_add=1"),
        (f"{CRADLE}, Grizzly Bears", f"wanted_mana={INTRINSIC + 1} becomes=0 holds=0 half=0"),
        (f"{CRADLE}, Gemstone Caverns, Forest", "viewpoint=2 standing=0 recurring=0"),
        # Of the amounts here, only those of mana are capped: one, and the Cradle's.
        (f"{CRADLE}, {{card: 'Nylea, God of the Hunt'}}", "portion=2"),
        ("{battlefield: [Forest], graveyard: [Priest of Titania]}", "may_add=0"),
        # A static ability stands on its own object, in its own zone.
        (f"{CRADLE}, Blood Moon, Forest", "standing=1 lent=0 source_form=1"),
        ("{battlefield: [Forest], graveyard: [Riftstone Portal, Shock]}", "standing=1"),
        ("Hall of Gemstone, Forest", "recurring=1"),
        (
            "{card: Urza's Saga, counters: {lore: 1}}, {card: Forest, counters: {lore: 1}}",
            "lingering=1",
        ),
        ("{battlefield: [Forest], graveyard: [All Aboard]}", "standing=0"),
        # The Ooze may have only what a card on the board has, and no other permanent may.
        (OOZE % "Llanowar Elves", "lent=0 edit=1"),
        (OOZE % "Priest of Titania", "may_have=3"),
        # Nothing reads a color or a size.
        (f"{CRADLE}, Darkest Hour", "active=1 in_force=0"),
        (PUMPED % "Cerulean Wisps", "in_force=0 operating=0"),
        (f"{CRADLE}, Ambush Commander, Forest", "part=1"),
        ("{card: 'Urborg, Tomb of Yawgmoth'}", "watched=0"),
        # A resolved effect needs no source.
        (PUMPED % "Ovinize", "part=1 needs=0"),
        # 607.5a: a choice that was never made picks nothing.
        ("{card: Painter's Servant, chosen: {color: none}}", "chosen_quality=0"),
        ("{card: Chosen Kind Gauge, chosen: {type: none}}", "chosen_quality=0"),
        ("{card: Three Tree City, chosen: {type: Elf}}", "chosen_quality=1"),
        ("Forest, {card: Hall of Gemstone, chosen: {color: none}}", "replacing=0"),
        # A permanent's effects are searched in one way, as one heap.
        ("Forest, Contamination, Ritual of Subdual", "varying=0 mode=1 searched=1 unusual=0"),
        ("Forest, Edict of Pairs, Edict of Embers", "mode=1 searched=1 family=0"),
        # Two of one family share an entry, and the second is not also passed on down the heap.
        ("Forest, 2 Infernal Darkness", "adding=2"),
        ("Forest, 2 Nyxbloom Ancient", "joined=1"),
    ],
)
def test_each_thing_is_worked_out_as_often_as_the_board_has_it(you, expected):
    wanted = {name: int(count) for name, count in (each.split("=") for each in expected.split())}
    counts = atoms(you)
    assert wanted.keys() <= HEADS
    assert {name: counts[name] for name in wanted} == wanted


def test_forms_are_kept_only_for_the_moments_that_are_looked_at():
    """The start, after each part that is tried, now, and any blurred moment."""
    counts = atoms("Conversion, Blood Moon, Ancient Tomb, Forest")
    assert counts["form"] == counts["permanent"] * (counts["tried"] + 2 + counts["blurred"])


def test_a_crowded_board_is_refused_before_any_ability_is_followed():
    counts = produced(f"400 Darkest Hour, Meteor Crater, {CRADLE}")
    assert (counts["crowded"], counts["active"]) == (1, 0)


def test_abilities_that_look_at_nothing_crowd_no_board():
    assert produced("{card: Thriving Isle, chosen: {color: R}, count: 400}")["crowded"] == 0
