"""The checker's objects and the four kinds of ability that it knows.

Mana is a string of type letters in the order W U B R G C, so "UGG" is three mana and "" is none.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

COLORS = "WUBRG"
TYPES = "WUBRGC"
BASIC_LAND_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
LAND_TYPES = {*BASIC_LAND_TYPES, "Gate", "Urza's", "Mine", "Power-Plant", "Tower"}
ARTIFACT_TYPES = {"Treasure"}
ENCHANTMENT_TYPES = {"Aura"}
CARD_TYPES = {"Land", "Creature", "Artifact", "Enchantment", "Planeswalker"}
SUPERTYPES = {"Basic", "Legendary", "Snow", "World"}


def in_order(mana):
    return "".join(sorted(mana, key=TYPES.index))


def card_type_of(subtype):
    if subtype in LAND_TYPES:
        return "Land"
    if subtype in ARTIFACT_TYPES:
        return "Artifact"
    return "Enchantment" if subtype in ENCHANTMENT_TYPES else "Creature"


@dataclass(frozen=True, eq=False)
class Adds:
    """An ability that adds mana. `options(game, source)` lists what it might add."""

    options: Callable
    tap: bool = True
    mana_ability: bool = True
    """By 605.1a."""
    affordable: Callable | None = None
    """The options whose costs and restrictions can really be met, where that is not all."""
    sacrifice: bool = False


@dataclass(frozen=True, eq=False)
class Static:
    """A continuous effect. `changes` maps a layer to `change(game, source, thing)`."""

    affects: Callable
    changes: dict


@dataclass(frozen=True, eq=False)
class Replaces:
    """`results(source, thing, mana)` lists what mana may become: nothing, if it does not apply."""

    affects: Callable
    results: Callable
    needs_tap: bool = True


@dataclass(frozen=True, eq=False)
class Trigger:
    """`options(game, source, thing, mana)` lists the extra mana; "" where it does not fire."""

    affects: Callable
    options: Callable
    needs_tap: bool = True
    echoes: bool = False
    """Its types are those just produced, so with nothing tapped it has none."""


@dataclass(frozen=True)
class Card:
    words: frozenset
    """The words of its type line."""
    symbols: tuple
    """The colored symbols of its cost; a hybrid one has two letters."""
    mana_value: int
    power: int
    abilities: tuple
    resolved: tuple
    """What it does as an entry of `effects`."""
    choice: tuple | None
    """The key under `chosen`, and its possible values."""
    color: str
    every_upkeep: bool


def card(
    line,
    cost="",
    *abilities,
    power=0,
    resolved=(),
    choice=None,
    color=None,
    every_upkeep=False,
):
    """A card from its type line and a cost such as "2 G G" or "BG"."""
    symbols = tuple(symbol for symbol in cost.split() if not symbol.isdigit())
    generic = sum(int(symbol) for symbol in cost.split() if symbol.isdigit())
    return Card(
        words=frozenset(line.split()),
        symbols=symbols,
        mana_value=generic + len(symbols),
        power=power,
        abilities=abilities,
        resolved=tuple(resolved),
        choice=choice,
        color="".join(symbols) if color is None else color,
        every_upkeep=every_upkeep,
    )


@dataclass(eq=False)
class Thing:
    """A permanent or a resolved effect. Effects replace its sets and never change them in place."""

    number: int
    name: str
    card: Card
    entry: dict
    controller: str
    is_permanent: bool
    chosen: str | None = None
    words: frozenset = frozenset()
    colors: frozenset = frozenset()
    printed: tuple = ()
    gained: tuple = ()
    power: int = 0

    def has(self, *words):
        return self.words.issuperset(words)

    def counters(self, kind):
        return self.entry.get("counters", {}).get(kind, 0)

    @property
    def abilities(self):
        return self.printed + self.gained


@dataclass
class Game:
    players: dict
    things: list
    producible: dict = field(default_factory=dict)
    """The types known so far for each permanent's number."""

    @property
    def permanents(self):
        return [thing for thing in self.things if thing.is_permanent]

    def controlled(self, source, *words):
        """The permanents with those words that the source's controller controls."""
        return [
            thing
            for thing in self.permanents
            if thing.controller == source.controller and thing.has(*words)
        ]

    def abilities(self, kind):
        return [
            (thing, ability)
            for thing in self.things
            for ability in thing.abilities
            if isinstance(ability, kind)
        ]

    def copy(self):
        return Game(self.players, [replace(thing) for thing in self.things])
