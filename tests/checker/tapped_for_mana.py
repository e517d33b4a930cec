"""The replacement effects on mana, and triggers that add mana when a permanent is tapped."""

from tests.checker.continuous import AURA
from tests.checker.model import COLORS, Replaces, Static, Trigger, card
from tests.checker.phrases import (
    any_of,
    boost,
    combinations,
    each,
    enchanted,
    gains_words,
    matching,
    targeted,
    your,
)

CHOOSE_COLOR = ("color", COLORS)


def retype(affects, types):
    """The same amount, all of any one of the types."""
    return Replaces(affects, lambda source, thing, mana: [kind * len(mana) for kind in types])


def multiply(affects, factor):
    return Replaces(affects, lambda source, thing, mana: [mana * factor])


def by_land_type(**rows):
    def results(source, thing, mana):
        return [kind * len(mana) for land_type, kind in rows.items() if thing.has(land_type)]

    return Replaces(each("Land"), results)


def recolor(mana, color):
    return "".join(kind if kind == "C" else color for kind in mana)


def colored_creatures(affects, color=None):
    return lambda game, source, thing: (
        affects(game, source, thing) and (color or source.chosen) in thing.colors
    )


def colorless_creatures(game, source, thing):
    return your("Creature")(game, source, thing) and not thing.colors


def mountains_when(mode):
    return lambda game, source, thing: source.chosen == mode and thing.has("Mountain")


def chaos_moon_boost(game, source, thing):
    # 611.2c: it misses what the board's timestamps say came later.
    if thing.entry.get("timestamp", 0) <= source.entry.get("timestamp", 0):
        thing.power += 1 if source.chosen == "odd" else -1


def extra(affects, *options):
    return Trigger(affects, lambda game, source, thing, mana: options)


def echo(affects):
    return Trigger(affects, lambda game, source, thing, mana: set(mana), echoes=True)


def chosen_if_made(game, source, thing, mana):
    return [source.chosen if source.chosen in mana else ""]


def for_each_namesake(game, source, thing, mana):
    namesakes = [land for land in game.controlled(source, "Land") if land.name == thing.name]
    return combinations(set(mana), sum(land is not thing for land in namesakes))


def named_like_exiled(game, source, thing):
    return thing.has("Land") and thing.name in source.entry.get("exiled", ())


REPLACING_PERMANENTS = {
    "Contamination": card(
        "Enchantment", "2 B", Replaces(each("Land"), lambda source, thing, mana: ["B"])
    ),
    "Damping Sphere": card(
        "Artifact",
        "2",
        Replaces(each("Land"), lambda source, thing, mana: ["C"] if len(mana) >= 2 else []),
    ),
    "Infernal Darkness": card("Enchantment", "2 B B", retype(each("Land"), "B")),
    "Ritual of Subdual": card("Enchantment", "4 G G", retype(each("Land"), "C")),
    "Pulse of Llanowar": card("Enchantment", "3 G", retype(your("Basic", "Land"), COLORS)),
    "Mana Reflection": card("Enchantment", "4 G G", multiply(your(), 2)),
    "Nyxbloom Ancient": card(
        "Enchantment Creature Elemental", "4 G G G", multiply(your(), 3), power=5
    ),
    "Virtue of Strength": card("Enchantment", "5 G G", multiply(your("Basic", "Land"), 3)),
    "Naked Singularity": card(
        "Artifact", "5", by_land_type(Plains="R", Island="G", Swamp="W", Mountain="U", Forest="B")
    ),
    "Reality Twist": card(
        "Enchantment", "U U U", by_land_type(Plains="R", Swamp="G", Mountain="W", Forest="B")
    ),
}

REPLACING_EFFECTS = {
    "Deep Water": card("Enchantment", "U U", resolved=[retype(your("Land"), "U")]),
    "Pale Moon": card("Instant", "1 U", resolved=[retype(each("Land", without="Basic"), "C")]),
    "Harvest Mage": card(
        "Creature Human Spellshaper",
        "G",
        power=1,
        resolved=[Replaces(your("Land"), lambda source, thing, mana: COLORS)],
    ),
    "False Dawn": card(
        "Sorcery",
        "1 W",
        resolved=[
            Replaces(
                your(),
                lambda source, thing, mana: [recolor(mana, "W")] if mana.strip("C") else [],
                needs_tap=False,
            )
        ],
    ),
    "Quarum Trench Gnomes": card(
        "Creature Gnome",
        "3 R",
        power=1,
        resolved=[Replaces(targeted, lambda source, thing, mana: [mana.replace("W", "C")])],
    ),
    "Hall of Gemstone": card(
        "World Enchantment",
        "1 G G",
        resolved=[
            Replaces(each("Land"), lambda source, thing, mana: [recolor(mana, source.chosen)])
        ],
        choice=CHOOSE_COLOR,
        every_upkeep=True,
    ),
    "Chaos Moon": card(
        "Enchantment",
        "3 R",
        resolved=[
            retype(mountains_when("even"), "C"),
            extra(mountains_when("odd"), "R"),
            Static(colored_creatures(each("Creature"), "R"), {"7c": chaos_moon_boost}),
        ],
        choice=("mode", ("odd", "even")),
        every_upkeep=True,
    ),
}

TRIGGERING_PERMANENTS = {
    "Mana Flare": card("Enchantment", "2 R", echo(each("Land"))),
    "Heartbeat of Spring": card("Enchantment", "2 G", echo(each("Land"))),
    "Overabundance": card("Enchantment", "1 R G", echo(each("Land"))),
    "Zendikar Resurgent": card("Enchantment", "5 G G", echo(your("Land"))),
    "Mirari's Wake": card(
        "Enchantment", "3 G W", echo(your("Land")), Static(your("Creature"), {"7c": boost(1)})
    ),
    "Winter's Night": card("World Enchantment", "R G W", echo(each("Snow", "Land"))),
    "Keeper of Progenitus": card(
        "Creature Elf Druid", "3 G", echo(any_of("Mountain", "Forest", "Plains")), power=1
    ),
    "Kinnan, Bonder Prodigy": card(
        "Legendary Creature Human Druid", "G U", echo(your(without="Land")), power=2
    ),
    "Extraplanar Lens": card("Artifact", "3", echo(named_like_exiled)),
    "Sasaya's Essence": card(
        "Legendary Enchantment", "1 G G", Trigger(your("Land"), for_each_namesake, echoes=True)
    ),
    "Vernal Bloom": card("Enchantment", "3 G", extra(each("Forest"), "G")),
    "Crypt Ghast": card("Creature Spirit", "3 B", extra(your("Swamp"), "B"), power=2),
    "Leyline of Abundance": card("Enchantment", "2 G G", extra(your("Creature"), "G")),
    "Nissa, Who Shakes the World": card(
        "Legendary Planeswalker", "3 G G", extra(your("Forest"), "G")
    ),
    "Snowfall": card(
        "Enchantment",
        "2 U",
        # "Instead" is read as replacing the whole offer (614.15); no ruling settles it.
        Trigger(
            each("Island"),
            lambda game, source, thing, mana: ["", "UU" if thing.has("Snow") else "U"],
        ),
    ),
    "Gauntlet of Might": card(
        "Artifact",
        "4",
        extra(each("Mountain"), "R"),
        Static(colored_creatures(each("Creature"), "R"), {"7c": boost(1)}),
    ),
    "Gauntlet of Power": card(
        "Artifact",
        "5",
        Trigger(each("Basic", "Land"), chosen_if_made),
        Static(colored_creatures(each("Creature")), {"7c": boost(1)}),
        choice=CHOOSE_COLOR,
    ),
    "Caged Sun": card(
        "Artifact",
        "6",
        Trigger(each("Land"), chosen_if_made, needs_tap=False),
        Static(colored_creatures(your("Creature")), {"7c": boost(1)}),
        choice=CHOOSE_COLOR,
    ),
    "Forsaken Monument": card(
        "Legendary Artifact",
        "5",
        Trigger(your(), lambda game, source, thing, mana: ["C" if "C" in mana else ""]),
        Static(colorless_creatures, {"7c": boost(2)}),
    ),
    "Manabarbs": card("Enchantment", "3 R"),
}

TRIGGERING_AURAS = {
    "Wild Growth": card(AURA, "G", extra(enchanted, "G")),
    "Overgrowth": card(AURA, "2 G", extra(enchanted, "GG")),
    "Fertile Ground": card(AURA, "1 G", extra(enchanted, *COLORS)),
    "Market Festival": card(AURA, "3 G", extra(enchanted, *combinations(COLORS, 2))),
    "Glittering Frost": card(
        f"Snow {AURA}",
        "2 G",
        extra(enchanted, *COLORS),
        Static(enchanted, {"4": gains_words("Snow")}),
    ),
    "Elvish Guidance": card(
        AURA,
        "2 G",
        Trigger(
            enchanted,
            lambda game, source, thing, mana: ["G" * len(matching(game, source, each("Elf")))],
        ),
    ),
}

TRIGGERING_EFFECTS = {
    "High Tide": card("Instant", "U", resolved=[extra(each("Island"), "U")]),
    "Bubbling Muck": card("Sorcery", "B", resolved=[extra(each("Swamp"), "B")]),
}
