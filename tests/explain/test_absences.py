"""Exactly which reasons a permanent has for the types that it could not produce."""

import pytest
from manasolver import explain_board, load

from tests.explain.asking import account, resolved

URBORG = '"Urborg, Tomb of Yawgmoth"'
SEAS = "{card: Spreading Seas, attached_to: it}"
PRESENCE = "{card: Evil Presence, attached_to: it}"

# Each board has all of its reasons, as "REASON TYPES (RULES) WORDS". The words are a part of the
# text, and end with a stop where nothing may follow them.

REPLACED = {
    "Forest, Contamination | Mana Reflection": [
        "replaced G (106.12b) Forest's {G} always ends as {B}: Contamination.",
        "not_added WURC (106.7) and no order of the effects ends with it.",
    ],
    # A multiplier is to blame only where it brings on an effect that asks for an amount.
    "Forest, Mana Reflection, Damping Sphere": [
        "replaced G (106.12b) : Mana Reflection and Damping Sphere.",
        "not_added WUBR (106.7)",
    ],
    "Karoo, Mana Reflection, Damping Sphere": [
        "replaced W (106.12b) {W}{C} always ends as {C}: Damping Sphere.",
        "not_added UBRG (106.7)",
    ],
    resolved("Llanowar Elves, Mana Reflection, Forest, Damping Sphere", "False Dawn"): [
        "replaced G (614.1a) {W}: False Dawn.",
        "not_added UBRC (106.7)",
    ],
    # The Hall finds either {C} or {B}, and changes neither.
    "Wastes, Contamination, {card: Hall of Gemstone, chosen: {color: B}}": [
        "replaced C (106.12b) {B}: Contamination.",
        "not_added WURG (106.7)",
    ],
    resolved("Wastes, Contamination", "False Dawn"): [
        "replaced C (106.12b 614.1a) {W}: Contamination and False Dawn.",
        "not_added UBRG (106.7)",
    ],
    "Forest, 11 Contamination, 11 Ritual of Subdual | Island, Mana Reflection": [
        "replaced G (106.12b) {B} or {C}: 11 Contamination and 11 Ritual of Subdual.",
        "not_added WUR (106.7)",
    ],
    "Calciform Pools, Contamination": [
        "replaced C (106.12b) {C} always ends as {B}",
        "not_added RG (106.7)",
    ],
    # It would add these types whatever else stands in their way, so only the effect is a reason.
    "Urza's Tower, Contamination": ["replaced C (106.12b)", "not_added WURG (106.7)"],
    "Tundra, Blood Moon, Chromatic Lantern, Contamination": [
        "replaced WURG (106.12b)",
        "not_added C (106.7)",
    ],
}

LOST = {
    "Llanowar Elves | Humility": ['lost G (613.1f) "{T}: add {G}" to Humility.'],
    "Prodigal Sorcerer | Humility": ["no_ability  (106.7)"],
    "Taiga | Blood Moon": [
        "lost G (305.7 613.1d) the land type Forest, to Blood Moon.",
        "not_added WUBC (106.7) none of its abilities adds this.",
    ],
    "Reflecting Pool, Blood Moon": ["lost  (305.7 613.1d)", "not_added WUBGC (106.7)"],
    "Grizzly Bears, Cryptolith Rite, Humility": ["lost WUBRG (613.1f 613.7) to Humility."],
    # Layers decide this, and not timestamps.
    f"Dryad Arbor, {URBORG}, Humility": ["lost B (613.1f) Swamp", "lost G (613.1f) Forest"],
    # And this a dependency.
    "Karoo, Conversion, Blood Moon": [
        "lost C (305.7 613.1d) to Blood Moon.",
        "lost R (305.7 613.1d 613.8a) to Conversion.",
        "not_added UBG (106.7)",
    ],
    # Of the two times that it lost the type Island, the last counts.
    f"{{card: Volcanic Island, id: it}}, Blood Moon, {SEAS}, {PRESENCE}": [
        "lost U (305.7 613.1d 613.7) to Evil Presence.",
        "lost R (305.7 613.1d) to Spreading Seas.",
        "not_added WGC (106.7)",
    ],
}

NEVER_GIVEN = {
    f"Forest, {URBORG}, Blood Moon": [
        "thwarted B (305.7 613.1d 613.8a) lost that ability to Blood Moon",
        "not_added WURC (106.7)",
    ],
    "Grizzly Bears, Citanul Hierophants, Humility": [
        "thwarted G (613.1f 613.8a) Citanul Hierophants would give it"
    ],
    "Forest, The World Tree": [
        "dormant WUBR (611.3a 613.1f) The World Tree gives it a way to add mana only while",
        "not_added C (106.7)",
    ],
    # Neither more lands nor the end of Blood Moon would be enough.
    "Forest, The World Tree, Blood Moon": ["not_added WUBRC (106.7)"],
    # It is no land, and the other effect gives no mana.
    "Grizzly Bears, The World Tree, Studious Law": ["no_ability  (106.7)"],
    # The Magus had done its work before it lost the ability (613.6).
    f"{{card: Karoo, id: it}}, Magus of the Moon, Humility, {SEAS}": [
        "lost WC (305.7 613.1d) to Magus of the Moon.",
        "lost R (305.7 613.1d 613.7) to Spreading Seas.",
        "not_added BG (106.7)",
    ],
    # The Tide's condition is false only until the effect that it waits for has been applied.
    f"{{card: Forest, id: it}}, Elf Tide, Plain Elves, Grizzly Bears, {PRESENCE}": [
        "lost G (305.7 613.1d 613.8a) to Elf Tide.",
        "lost U (305.7 613.1d 613.7) to Evil Presence.",
        "not_added WRC (106.7)",
    ],
}

HIDDEN = {
    "Maze of Ith, Forest": ["no_ability  (106.7) no ability that adds mana."],
    "{card: Forest, phased_out: true}": ["phased_out  (702.26b) phased out."],
    "{card: Karoo, face_down: true, copy_of: Island}": ["face_down WC (708.2a) face down"],
    "{card: Mystic Gate, face_down: true}": ["face_down WUC (708.2a)"],
    "{card: River of Tears, face_down: true}": ["face_down UB (708.2a)"],
    "{card: Calciform Pools, face_down: true}": ["face_down WUC (708.2a)"],
    "{card: Carpet of Flowers, face_down: true}": ["face_down WUBRG (708.2a)"],
    "{card: Riddle Well, face_down: true}": ["face_down  (708.2a)"],
    # 603.7: face up, it would add no mana as it resolved.
    "{card: Chaos Moon, face_down: true}": ["no_ability  (106.7)"],
    "{card: Thespian's Stage, copy_of: Island}": [
        "copied C (707.2) it is a copy",
        "not_added WBRG (106.7)",
    ],
    "{card: Gaea's Cradle, copy_of: Gaea's Cradle}": ["zero G (106.7)"],
}

ADDS_NONE = {
    "River of Tears": ["condition B (608.2c) only if", "not_added WRGC (106.7)"],
    "{battlefield: [River of Tears], lands_played: 1}": [
        "condition U (608.2c) other mana instead",
        "not_added WRGC (106.7)",
    ],
    "'10 \"Name Sticker\" Goblin'": ["condition R (608.2c) it adds no mana, since"],
    # These conditions keep no type away.
    "Incubation Druid, Forest": ["unread WUBRC (106.7)"],
    "Benthic Explorers | Forest": ["unread WUBRC (106.7)"],
    "Blinkmoth Urn": ["not_added WUBRG (106.7)"],
    "Gaea's Cradle, Island | Grizzly Bears": ["zero G (106.7) no creature that you control."],
    "Elf Mixer, Sol Ring": ["condition U (608.2c)", "zero RG (106.7) there is no Elf"],
    '"Nykthos, Shrine to Nyx", Mantis Rider, Grizzly Bears': [
        "zero B (106.7) devotion to {B} is 0."
    ],
    "Carpet of Flowers, Island": ['zero WUBRG (106.7) ("you" being an opponent).'],
    # Nothing is left of the cost for {C}, and that is no reason.
    "{card: Elemental Resonance, attached_to: it}, {card: Llanowar Elves, id: it}": [
        "not_added WUBRC (106.7)"
    ],
    "Elemental Resonance": ["undefined  (106.5) that has a mana cost"],
    "Command Tower": ["undefined  (106.5 903.4) no commander"],
    "{card: Coldsteel Heart, chosen: {color: none}}": ["undefined  (106.5 607.5a) was chosen"],
    "Sunbird Effigy": ["undefined  (106.5) that has a color"],
    "Sasaya's Essence": ["undefined  (106.5) being tapped", "zero  (106.7)"],
    "Verdant Afterglow": ["undefined  (106.5) being tapped", "not_added WUBRC (106.7)"],
    # 603.7: only the trigger that it leaves behind would count Elves.
    "Afterglow Beacon": ["no_ability  (106.7)"],
    # Its third ability is undefined, but no type is missing.
    "Plaza of Heroes": [],
}

READ = {
    "Reflecting Pool": ["circular  (106.5 106.7) it reads only itself"],
    "Exotic Orchard | Exotic Orchard": ["circular  (106.5 106.7) leads back to it"],
    "Fellwar Stone, Reflecting Pool, Wastes": ["nothing_to_read  (106.5 106.7) there is none."],
    # It is read too, but not by what it reads.
    "Exotic Orchard, Wastes | Reflecting Pool, Fellwar Stone": [
        "reads_nothing  (106.5 106.7) it reads Reflecting Pool, which"
    ],
    "Fellwar Stone | Maze of Ith, Ancient Tomb, Wastes": [
        "colorless C (105.4) Ancient Tomb could produce {C}",
        "unread WUBRG (106.7) (Maze of Ith, Ancient Tomb and Wastes) could produce this.",
    ],
    "Exotic Orchard, Mana Reflection | Wastes": [
        "colorless C (105.4)",
        "unread WUBRG (106.7) could produce this.",
    ],
    "Reflecting Pool, Wastes, Ritual of Subdual | Island, Fellwar Stone": ["unread WUBRG (106.7)"],
    # The Well might produce {C}, so neither it nor "nothing that it reads" can be named.
    "Fellwar Stone | City of Brass, Riddle Well": ["colorless C (105.4) Fellwar Stone asks"],
    "Fellwar Stone | City of Brass, Double Dye Works, Wastes": ["colorless C (105.4) Wastes could"],
    "Elf Tarn, Wastes": ["zero C (106.7) there is no Elf"],
    "Fellwar Stone | Taiga, Bayou, Blood Moon": [
        "upstream G (305.7 613.1d) it reads Taiga",
        "upstream B (305.7 613.1d) it reads Bayou",
        "unread WUC (106.7)",
    ],
    "Fellwar Stone | Forest, Taiga, Blood Moon": ["unread WUBC (106.7)"],
    resolved("Fellwar Stone", "False Dawn") + " | Forest, Taiga, Blood Moon": [
        "replaced RG (614.1a) Fellwar Stone's {R} or {G} always ends as {W}",
        "unread UBC (106.7)",
    ],
    "Naga Vitalist, Wastes, Contamination": [
        "upstream C (106.12b) Wastes's {C} always ends as {B}",
        "unread WURG (106.7)",
    ],
    # Without Contamination it would still not produce {C}.
    "Fellwar Stone, Naga Vitalist, Forest | Wastes, Contamination": ["unread WURGC (106.7)"],
}

ABSENCES = REPLACED | LOST | NEVER_GIVEN | HIDDEN | ADDS_NONE | READ


@pytest.mark.parametrize(("board", "reasons"), ABSENCES.items(), ids=list(ABSENCES))
def test_the_reasons_are_exactly_these(board, reasons):
    found = [
        (f"{each.reason} {''.join(each.types)} ({' '.join(each.rules)}", f"{each.text}.")
        for each in account(board).why_not
    ]
    expected = [each.split(")", 1) for each in reasons]
    assert sorted(head for head, _ in found) == sorted(head for head, _ in expected)
    for head, words in expected:
        assert words.strip() in dict(found)[head]


def test_an_ability_for_an_opponent_adds_nothing_where_there_is_none():
    board = load({"players": {"you": {"battlefield": ["Carpet of Flowers"]}}})
    (only,) = explain_board(board).permanents[0].accounts[0].why_not
    assert (only.reason, only.types, only.rules) == ("zero", tuple("WUBRG"), ("106.7",))
    assert only.text.endswith("has no opponent")
