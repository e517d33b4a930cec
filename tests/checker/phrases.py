"""Small functions from which the checker's cards are put together."""

from itertools import combinations_with_replacement

from tests.checker.model import (
    BASIC_LAND_TYPES,
    CARD_TYPES,
    COLORS,
    LAND_TYPES,
    SUPERTYPES,
    Adds,
    Trigger,
    card_type_of,
)

# Filters take (game, source, thing).


def each(*words, without=None):
    return lambda game, source, thing: thing.has(*words) and without not in thing.words


def your(*words, without=None):
    return lambda game, source, thing: (
        thing.controller == source.controller and thing.has(*words) and without not in thing.words
    )


def their(*words):
    return lambda game, source, thing: thing.controller != source.controller and thing.has(*words)


def any_of(*words):
    return lambda game, source, thing: not thing.words.isdisjoint(words)


def itself(game, source, thing):
    return thing.number == source.number


def enchanted(game, source, thing):
    return thing.entry.get("id") == source.entry["attached_to"]


def targeted(game, source, thing):
    return thing.entry.get("id") == source.entry["target"]


def matching(game, source, affects):
    return [thing for thing in game.permanents if affects(game, source, thing)]


# Abilities that add mana.


def adds(*options, **details):
    return Adds(lambda game, source: options, **details)


def any_color(**details):
    return adds(*COLORS, **details)


def combinations(types, amount):
    return ["".join(mana) for mana in combinations_with_replacement(types, amount)]


def for_each(mana, affects):
    return Adds(lambda game, source: [mana * len(matching(game, source, affects))])


def reads(affects, colors_only=False, amount=lambda source: 1):
    def options(game, source):
        types = set()
        for thing in matching(game, source, affects):
            types |= game.producible[thing.number]
        return [kind * amount(source) for kind in types if kind in COLORS or not colors_only]

    return Adds(options)


def colors_among(game, source, affects):
    return {color for thing in matching(game, source, affects) for color in thing.colors}


# Changes take (game, source, thing).


def gains_words(*words):
    def change(game, source, thing):
        thing.words |= set(words)

    return change


def loses_word(word):
    def change(game, source, thing):
        thing.words -= {word}

    return change


def becomes_land_types(*land_types):
    """305.7. With no types given, the chosen one."""

    def change(game, source, thing):
        thing.words = thing.words - LAND_TYPES | set(land_types or [source.chosen])
        thing.printed = ()

    return change


def becomes_only(*words):
    """205.1a: new card types, whose subtypes stay unless new ones of their kind are named."""
    types = CARD_TYPES.intersection(words)
    renewed = {card_type_of(word) for word in words if word not in CARD_TYPES}

    def change(game, source, thing):
        subtypes = thing.words - CARD_TYPES - SUPERTYPES
        kept = {subtype for subtype in subtypes if card_type_of(subtype) in types - renewed}
        thing.words = thing.words & SUPERTYPES | kept | set(words)
        if BASIC_LAND_TYPES.keys() & set(words):
            thing.printed = ()

    return change


def becomes_colors(colors=None):
    def change(game, source, thing):
        thing.colors = frozenset(source.chosen if colors is None else colors)

    return change


def gains(ability):
    def change(game, source, thing):
        thing.gained += (ability,)

    return change


def loses_abilities(*replacements):
    def change(game, source, thing):
        thing.printed, thing.gained = (), replacements

    return change


def keeps_only_mana_abilities(game, source, thing):
    def kept(abilities):
        return tuple(ability for ability in abilities if is_mana_ability(ability))

    thing.printed, thing.gained = kept(thing.printed), kept(thing.gained)


def is_mana_ability(ability):
    # Each trigger in the table is a mana ability by 605.1b.
    return ability.mana_ability if isinstance(ability, Adds) else isinstance(ability, Trigger)


def base_power(power):
    def change(game, source, thing):
        thing.power = power

    return change


def power_of_mana_value(game, source, thing):
    thing.power = thing.card.mana_value


def boost(amount):
    def change(game, source, thing):
        thing.power += amount

    return change


def take_control(game, source, thing):
    thing.controller = source.controller
