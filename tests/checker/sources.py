"""Permanents that add mana, and a few that only stand by."""

from tests.checker.model import COLORS, Adds, Static, card
from tests.checker.phrases import (
    adds,
    any_color,
    boost,
    colors_among,
    combinations,
    each,
    for_each,
    reads,
    their,
    your,
)

# Amounts that a cost may set. Nothing in the table tells three from more.
PAID_AMOUNTS = range(4)

COLORLESS = adds("C")
POOL = reads(your("Land"))
ORCHARD = reads(their("Land"), colors_only=True)


def urza_land(own_type, amount):
    def options(game, source):
        others = {"Mine", "Power-Plant", "Tower"} - {own_type}
        assembled = all(game.controlled(source, "Urza's", other) for other in others)
        return ["C" * amount if assembled else "C"]

    return card(f"Land Urza's {own_type}", "", Adds(options))


def devotion_mana(game, source):
    symbols = [symbol for thing in game.controlled(source) for symbol in thing.card.symbols]
    return [color * sum(color in symbol for symbol in symbols) for color in COLORS]


def caryatid_mana(game, source):
    large = any(thing.power >= 4 for thing in game.controlled(source, "Creature"))
    return [color * (2 if large else 1) for color in COLORS]


def other_elves(game, source, thing):
    return thing is not source and your("Creature", "Elf")(game, source, thing)


def verge_options(game, source):
    allowed = game.controlled(source, "Swamp") or game.controlled(source, "Forest")
    return ["B"] if allowed else None


LANDS = {
    **{
        name: card(f"Basic Land {name}")
        for name in ("Plains", "Island", "Swamp", "Mountain", "Forest")
    },
    "Wastes": card("Basic Land", "", COLORLESS),
    "Snow-Covered Island": card("Basic Snow Land Island"),
    "Bayou": card("Land Swamp Forest"),
    "Tundra": card("Land Plains Island"),
    "Steam Vents": card("Land Island Mountain"),
    "Ketria Triome": card("Land Forest Island Mountain"),
    "Dryad Arbor": card("Land Creature Forest Dryad", power=1, color="G"),
    "Maze of Ith": card("Land"),
    "Seat of the Synod": card("Artifact Land", "", adds("U")),
    "Ancient Tomb": card("Land", "", adds("CC")),
    "Azorius Guildgate": card("Land Gate", "", adds("W", "U")),
    "Karoo": card("Land", "", adds("WC")),
    "Rakdos Carnarium": card("Land", "", adds("BR")),
    "Simic Growth Chamber": card("Land", "", adds("UG")),
    "Llanowar Wastes": card("Land", "", COLORLESS, adds("B", "G")),
    "Mystic Gate": card("Land", "", COLORLESS, adds("WW", "WU", "UU")),
    "Mana Confluence": card("Land", "", any_color()),
    "Lotus Field": card("Land", "", adds(*(color * 3 for color in COLORS))),
    "Cascading Cataracts": card("Land", "", COLORLESS, adds(*combinations(COLORS, 5))),
    "Crystal Vein": card("Land", "", COLORLESS, adds("CC", sacrifice=True)),
    "Crumbling Vestige": card("Land", "", COLORLESS, any_color(tap=False, mana_ability=False)),
    "Wastewood Verge": card("Land", "", adds("G"), adds("B", affordable=verge_options)),
    "Vivid Crag": card(
        "Land",
        "",
        adds("R"),
        any_color(affordable=lambda game, source: COLORS if source.counters("charge") else None),
    ),
    "Bottomless Vault": card(
        "Land",
        "",
        adds(
            *("B" * amount for amount in PAID_AMOUNTS),
            affordable=lambda game, source: [
                "B" * amount for amount in range(source.counters("storage") + 1)
            ],
        ),
    ),
    "Calciform Pools": card(
        "Land",
        "",
        COLORLESS,
        adds(*(mana for amount in PAID_AMOUNTS for mana in combinations("WU", amount)), tap=False),
    ),
    "Cabal Coffers": card("Land", "", for_each("B", your("Swamp"))),
    "Gaea's Cradle": card("Legendary Land", "", for_each("G", your("Creature"))),
    "Serra's Sanctum": card("Legendary Land", "", for_each("W", your("Enchantment"))),
    "Tolarian Academy": card("Legendary Land", "", for_each("U", your("Artifact"))),
    "Nykthos, Shrine to Nyx": card("Legendary Land", "", COLORLESS, Adds(devotion_mana)),
    "Meteor Crater": card(
        "Land", "", Adds(lambda game, source: colors_among(game, source, your()))
    ),
    "Gemstone Caverns": card(
        "Legendary Land", "", Adds(lambda game, source: COLORS if source.counters("luck") else "C")
    ),
    "River of Tears": card(
        "Land",
        "",
        Adds(
            lambda game, source: "B" if game.players[source.controller].get("lands_played") else "U"
        ),
    ),
    "Thriving Grove": card(
        "Land", "", Adds(lambda game, source: ["G", source.chosen]), choice=("color", "WUBR")
    ),
    "Urza's Mine": urza_land("Mine", 2),
    "Urza's Power Plant": urza_land("Power-Plant", 2),
    "Urza's Tower": urza_land("Tower", 3),
    "Reflecting Pool": card("Land", "", POOL),
    "Horizon of Progress": card("Land", "", POOL),
    "Exotic Orchard": card("Land", "", ORCHARD),
    "Gond Gate": card("Land Gate", "", COLORLESS, reads(your("Gate"), colors_only=True)),
    "Plaza of Harmony": card("Land", "", COLORLESS, reads(your("Gate"))),
}

NONLANDS = {
    "Sol Ring": card("Artifact", "1", adds("CC")),
    "Lotus Petal": card("Artifact", "0", any_color(sacrifice=True)),
    "Treasure": card("Artifact Treasure", "", any_color(sacrifice=True)),
    # Drawing and milling move a card from a library, so these are no mana abilities (605.1a).
    "Chromatic Sphere": card("Artifact", "1", any_color(mana_ability=False)),
    "Millikin": card("Artifact Creature Construct", "2", adds("C", mana_ability=False)),
    "Coldsteel Heart": card(
        "Snow Artifact", "2", Adds(lambda game, source: [source.chosen]), choice=("color", COLORS)
    ),
    "Fellwar Stone": card("Artifact", "2", ORCHARD),
    "Star Compass": card("Artifact", "2", reads(your("Basic", "Land"), colors_only=True)),
    "Sylvok Explorer": card("Creature Human Druid", "1 G", ORCHARD, power=1),
    "Naga Vitalist": card("Creature Snake Druid", "1 G", POOL, power=1),
    "Harvester Druid": card(
        "Creature Human Druid", "1 G", reads(your("Land"), colors_only=True), power=1
    ),
    "Incubation Druid": card(
        "Creature Elf Druid",
        "1 G",
        reads(your("Land"), amount=lambda source: 3 if source.counters("+1/+1") else 1),
    ),
    "Llanowar Elves": card("Creature Elf Druid", "G", adds("G"), power=1),
    "Birds of Paradise": card("Creature Bird", "G", any_color()),
    "Wall of Roots": card("Creature Plant Wall", "1 G", adds("G", tap=False)),
    "Deathrite Shaman": card("Creature Elf Shaman", "BG", any_color(mana_ability=False), power=1),
    "Priest of Titania": card("Creature Elf Druid", "1 G", for_each("G", each("Elf")), power=1),
    "Elvish Archdruid": card(
        "Creature Elf Druid",
        "1 G G",
        Static(other_elves, {"7c": boost(1)}),
        for_each("G", your("Elf")),
        power=2,
    ),
    "Viridian Joiner": card(
        "Creature Elf Druid", "2 G", Adds(lambda game, source: ["G" * source.power]), power=1
    ),
    "Gyre Sage": card(
        "Creature Elf Druid",
        "1 G",
        Adds(lambda game, source: ["G" * source.counters("+1/+1")]),
        power=1,
    ),
    "Ilysian Caryatid": card("Creature Plant", "1 G", Adds(caryatid_mana), power=1),
    "Bloom Tender": card(
        "Creature Elf Druid",
        "1 G",
        Adds(lambda game, source: ["".join(colors_among(game, source, your()))]),
        power=1,
    ),
    "Grizzly Bears": card("Creature Bear", "1 G", power=2),
    "Savannah Lions": card("Creature Cat", "W", power=2),
    "Ornithopter": card("Artifact Creature Thopter", "0"),
    "Saproling": card("Creature Saproling", power=1, color="G"),
}
