"""Cards with continuous effects, each as a change for every layer that it reaches."""

from tests.checker.model import BASIC_LAND_TYPES, COLORS, LAND_TYPES, Static, card
from tests.checker.phrases import (
    adds,
    any_color,
    any_of,
    base_power,
    becomes_colors,
    becomes_land_types,
    becomes_only,
    boost,
    each,
    enchanted,
    gains,
    gains_words,
    itself,
    keeps_only_mana_abilities,
    loses_abilities,
    loses_word,
    power_of_mana_value,
    take_control,
    targeted,
    their,
    your,
)

AURA = "Enchantment Aura"
CHOOSE_LAND_TYPE = ("type", tuple(BASIC_LAND_TYPES))
NONBASIC = each("Land", without="Basic")
MOON = Static(NONBASIC, {"4": becomes_land_types("Mountain")})
CONVERSION = Static(each("Mountain"), {"4": becomes_land_types("Plains")})
OMEN = Static(your("Land"), {"4": gains_words(*BASIC_LAND_TYPES)})
LANTERN = Static(your("Land"), {"6": gains(any_color())})
STEAL = Static(enchanted, {"2": take_control})


def all_lands_gain(land_type):
    return Static(each("Land"), {"4": gains_words(land_type)})


def aura(cost, changes, **details):
    return card(AURA, cost, Static(enchanted, changes), **details)


def enchantment(cost, affects, changes, **details):
    return card("Enchantment", cost, Static(affects, changes), **details)


def your_nontoken(word):
    return lambda game, source, thing: (
        your(word)(game, source, thing) and not thing.entry.get("token")
    )


def power_of_land_count(game, source, thing):
    thing.power = len(game.controlled(source, "Land"))


def other_enchantments(game, source, thing):
    return thing.number != source.number and thing.has("Enchantment") and not thing.has("Aura")


def with_six_lands(game, source, thing):
    return len(game.controlled(source, "Land")) >= 6 and your("Land")(game, source, thing)


def their_named_lands(game, source, thing):
    return their("Land")(game, source, thing) and thing.name == source.chosen


def loses_land_types(game, source, thing):
    thing.words -= LAND_TYPES


def gains_chosen_color(game, source, thing):
    thing.colors |= {source.chosen}


CONTINUOUS = {
    "Blood Moon": card("Enchantment", "2 R", MOON),
    "Magus of the Moon": card("Creature Human Wizard", "2 R", MOON, power=2),
    "Harbinger of the Seas": card(
        "Creature Merfolk Wizard",
        "1 U U",
        Static(NONBASIC, {"4": becomes_land_types("Island")}),
        power=2,
    ),
    "Urborg, Tomb of Yawgmoth": card("Legendary Land", "", all_lands_gain("Swamp")),
    "Yavimaya, Cradle of Growth": card("Legendary Land", "", all_lands_gain("Forest")),
    "Blanket of Night": card("Enchantment", "1 B B", all_lands_gain("Swamp")),
    "Stormtide Leviathan": card("Creature Leviathan", "5 U U U", all_lands_gain("Island"), power=8),
    "Conversion": card("Enchantment", "2 W W", CONVERSION),
    "Glaciers": card("Enchantment", "2 W U", CONVERSION),
    "Prismatic Omen": card("Enchantment", "1 G", OMEN),
    "Dryad of the Ilysian Grove": card("Enchantment Creature Nymph Dryad", "2 G", OMEN, power=2),
    "Celestial Dawn": card(
        "Enchantment",
        "1 W W",
        Static(your("Land"), {"4": becomes_land_types("Plains")}),
        Static(your(without="Land"), {"5": becomes_colors("W")}),
    ),
    "Ashaya, Soul of the Wild": card(
        "Legendary Creature Elemental",
        "3 G G",
        Static(itself, {"7a": power_of_land_count}),
        Static(your_nontoken("Creature"), {"4": gains_words("Land", "Forest")}),
    ),
    "Toph, the First Metalbender": card(
        "Legendary Creature Human Warrior Ally",
        "1 R G W",
        Static(your_nontoken("Artifact"), {"4": gains_words("Land")}),
        power=3,
    ),
    "Life and Limb": enchantment(
        "3 G",
        any_of("Forest", "Saproling"),
        {
            "4": gains_words("Creature", "Saproling", "Land", "Forest"),
            "5": becomes_colors("G"),
            "7b": base_power(1),
        },
    ),
    "Rootpath Purifier": card(
        "Creature Elf Druid", "3 G", Static(your("Land"), {"4": gains_words("Basic")}), power=3
    ),
    "Melting": enchantment("3 R", each("Land"), {"4": loses_word("Snow")}),
    "Nature's Revolt": enchantment(
        "3 G G", each("Land"), {"4": gains_words("Creature"), "7b": base_power(2)}
    ),
    "Kormus Bell": card(
        "Artifact",
        "4",
        Static(
            each("Swamp"),
            {"4": gains_words("Creature"), "5": becomes_colors("B"), "7b": base_power(1)},
        ),
    ),
    "Ambush Commander": card(
        "Creature Elf",
        "3 G G",
        Static(
            your("Forest"),
            {"4": gains_words("Creature", "Elf"), "5": becomes_colors("G"), "7b": base_power(1)},
        ),
        power=2,
    ),
    "Opalescence": enchantment(
        "2 W W", other_enchantments, {"4": gains_words("Creature"), "7b": power_of_mana_value}
    ),
    "Enchanted Evening": enchantment("3 WU WU", each(), {"4": gains_words("Enchantment")}),
    "Mycosynth Lattice": card(
        "Artifact",
        "6",
        Static(each(), {"4": gains_words("Artifact")}),
        Static(each(), {"5": becomes_colors("")}),
    ),
    "March of the Machines": enchantment(
        "3 U",
        each("Artifact", without="Creature"),
        {"4": gains_words("Creature"), "7b": power_of_mana_value},
    ),
    "Titania's Song": enchantment(
        "3 G",
        each("Artifact", without="Creature"),
        {"4": gains_words("Creature"), "6": loses_abilities(), "7b": power_of_mana_value},
    ),
    "Hivestone": card("Artifact", "2", Static(your("Creature"), {"4": gains_words("Sliver")})),
    "Darkest Hour": enchantment("B", each("Creature"), {"5": becomes_colors("B")}),
    "Painter's Servant": card(
        "Artifact Creature Scarecrow",
        "2",
        Static(each(), {"5": gains_chosen_color}),
        power=1,
        choice=("color", COLORS),
    ),
    "Humility": enchantment(
        "2 W W", each("Creature"), {"6": loses_abilities(), "7b": base_power(1)}
    ),
    "Dress Down": enchantment("1 U", each("Creature"), {"6": loses_abilities()}),
    "Blood Sun": enchantment("2 R", each("Land"), {"6": keeps_only_mana_abilities}),
    "Alpine Moon": enchantment(
        "R",
        their_named_lands,
        {"4": loses_land_types, "6": loses_abilities(any_color())},
        choice=("name", ()),
    ),
    "Cryptolith Rite": enchantment("1 G", your("Creature"), {"6": gains(any_color())}),
    "Citanul Hierophants": card(
        "Creature Human Druid", "3 G", Static(your("Creature"), {"6": gains(adds("G"))}), power=3
    ),
    "Gemhide Sliver": card(
        "Creature Sliver", "1 G", Static(each("Sliver"), {"6": gains(any_color())}), power=1
    ),
    "Chromatic Lantern": card("Artifact", "3", LANTERN, any_color()),
    "Joiner Adept": card("Creature Elf Druid", "1 G", LANTERN, power=2),
    "The World Tree": card(
        "Land", "", adds("G"), Static(with_six_lands, {"6": gains(any_color())})
    ),
    "Glorious Anthem": enchantment("1 W W", your("Creature"), {"7c": boost(1)}),
    "Night of Souls' Betrayal": card(
        "Legendary Enchantment", "2 B B", Static(each("Creature"), {"7c": boost(-1)})
    ),
}

LAND_AURAS = {
    "Spreading Seas": aura("1 U", {"4": becomes_land_types("Island")}),
    "Evil Presence": aura("B", {"4": becomes_land_types("Swamp")}),
    "Lush Growth": aura("G", {"4": becomes_land_types("Mountain", "Forest", "Plains")}),
    "Convincing Mirage": aura("1 U", {"4": becomes_land_types()}, choice=CHOOSE_LAND_TYPE),
    "Nylea's Presence": aura("1 G", {"4": gains_words(*BASIC_LAND_TYPES)}),
    "Abundant Growth": aura("G", {"6": gains(any_color())}),
    "Annex": card(AURA, "2 U U", STEAL),
    "Imprisoned in the Moon": aura(
        "2 U", {"4": becomes_only("Land"), "5": becomes_colors(""), "6": loses_abilities(adds("C"))}
    ),
}

CREATURE_AURAS = {
    "Control Magic": card(AURA, "2 U U", STEAL),
    "Imprisoned in the Moon": LAND_AURAS["Imprisoned in the Moon"],
    "Darksteel Mutation": aura(
        "1 W",
        {
            "4": becomes_only("Artifact", "Creature", "Insect"),
            "6": loses_abilities(),
            "7b": base_power(0),
        },
    ),
    "Kenrith's Transformation": aura(
        "1 G",
        {
            "4": becomes_only("Creature", "Elk"),
            "5": becomes_colors("G"),
            "6": loses_abilities(),
            "7b": base_power(3),
        },
    ),
}

PERMANENT_AURAS = {
    "Confiscate": card(AURA, "4 U U", STEAL),
    "Song of the Dryads": aura(
        "2 G", {"4": becomes_only("Land", "Forest"), "5": becomes_colors("")}
    ),
}

# As entries of `effects`, aimed at a land.
RESOLVED_ON_LANDS = {
    "Tideshaper Mystic": card(
        "Creature Merfolk Wizard",
        "U",
        power=1,
        resolved=[Static(targeted, {"4": becomes_land_types()})],
        choice=CHOOSE_LAND_TYPE,
    ),
    "Liquimetal Coating": card(
        "Artifact", "2", resolved=[Static(targeted, {"4": gains_words("Artifact")})]
    ),
}
