"""Random boards of the checker's cards. Each function takes a `random.Random`."""

import os
import random

from tests.checker import CARDS, continuous, sources, tapped_for_mana

PLAYERS = ("you", "ann", "bob")
LANDS = list(sources.LANDS)
NONLANDS = list(sources.NONLANDS)
BASICS = [name for name in LANDS if "Basic" in CARDS[name].words]
READERS = ["Reflecting Pool", "Exotic Orchard", "Fellwar Stone", "Star Compass", "Naga Vitalist"]
REPLACERS = [*tapped_for_mana.REPLACING_PERMANENTS, *tapped_for_mana.REPLACING_EFFECTS]
TRIGGERS = [
    *tapped_for_mana.TRIGGERING_PERMANENTS,
    *tapped_for_mana.TRIGGERING_AURAS,
    *tapped_for_mana.TRIGGERING_EFFECTS,
]
LAYERED = [
    *continuous.CONTINUOUS,
    *continuous.LAND_AURAS,
    *continuous.CREATURE_AURAS,
    *continuous.PERMANENT_AURAS,
    *continuous.RESOLVED_ON_LANDS,
]
ENTANGLED = [
    "Blood Moon",
    "Magus of the Moon",
    "Urborg, Tomb of Yawgmoth",
    "Yavimaya, Cradle of Growth",
    "Conversion",
    "Ashaya, Soul of the Wild",
    "Life and Limb",
    "Rootpath Purifier",
    "Humility",
    "Cryptolith Rite",
    "Spreading Seas",
    "Song of the Dryads",
    "Prismatic Omen",
]
# What each Aura or targeted effect needs on its host's type line.
HOSTS = {
    **dict.fromkeys(continuous.CREATURE_AURAS, "Creature"),
    **dict.fromkeys(continuous.LAND_AURAS, "Land"),
    **dict.fromkeys(continuous.RESOLVED_ON_LANDS, "Land"),
    **dict.fromkeys(tapped_for_mana.TRIGGERING_AURAS, "Land"),
    **dict.fromkeys(continuous.PERMANENT_AURAS),
    "Quarum Trench Gnomes": "Plains",
}
COUNTERS = {
    "Gemstone Caverns": "luck",
    "Vivid Crag": "charge",
    "Bottomless Vault": "storage",
    "Gyre Sage": "+1/+1",
    "Incubation Druid": "+1/+1",
    "Viridian Joiner": "+1/+1",
}
MOST_OPEN_CHOICES = 2


def draw(make, count):
    """The same results on every run: `count` of them, times MANASOLVER_TEST_SCALE."""
    scale = int(os.environ.get("MANASOLVER_TEST_SCALE", "1"))
    return [make(random.Random(seed)) for seed in range(count * scale)]


class Builder:
    """Lays cards down one at a time, so that an Aura finds a host that is already there."""

    def __init__(self, rng, players):
        self.rng = rng
        self.players = {name: {"battlefield": [], "effects": []} for name in PLAYERS[:players]}
        self.permanents = []
        self.open_choices = 0

    def add(self, names, least=1, most=None, player=None):
        for _ in range(self.rng.randint(least, most or least)):
            self.place(self.rng.choice(names), player or self.rng.choice(list(self.players)))

    def place(self, name, player):
        card, entry = CARDS[name], {"card": name}
        on_battlefield = not card.resolved or (card.every_upkeep and self.rng.random() < 0.3)
        if card.every_upkeep and self.has_upkeep_twin(name, on_battlefield):
            return
        if name in HOSTS:
            hosts = [
                host["id"]
                for host in self.permanents
                if HOSTS[name] in {None, *CARDS[host["card"]].words}
            ]
            if not hosts:
                return
            entry["attached_to" if on_battlefield else "target"] = self.rng.choice(hosts)
        entry |= self.details(name, on_battlefield)
        if on_battlefield:
            entry["id"] = f"p{len(self.permanents)}"
            self.permanents.append(entry)
        self.players[player]["battlefield" if on_battlefield else "effects"].append(entry)

    def has_upkeep_twin(self, name, on_battlefield):
        """Which permanent an entry of `effects` stands for is unclear when there are several."""
        zones = ("battlefield", "effects") if on_battlefield else ("battlefield",)
        return any(
            entry["card"] == name
            for player in self.players.values()
            for zone in zones
            for entry in player[zone]
        )

    def details(self, name, on_battlefield):
        rng = self.rng
        if name in COUNTERS and rng.random() < 0.5:
            return {"counters": {COUNTERS[name]: rng.randint(1, 3)}}
        if name in ("Saproling", "Treasure"):
            return {"token": True}
        if name == "Extraplanar Lens":
            return {"exiled": [self.land_name()]}
        if name == "Alpine Moon":
            return {"chosen": {"name": self.land_name(but=BASICS)}}
        if not CARDS[name].choice:
            return {}
        if on_battlefield and self.open_choices < MOST_OPEN_CHOICES and rng.random() < 0.3:
            self.open_choices += 1
            return {}
        key, values = CARDS[name].choice
        return {"chosen": {key: rng.choice(values)}}

    def land_name(self, but=()):
        names = [entry["card"] for entry in self.permanents]
        lands = [name for name in names if "Land" in CARDS[name].words and name not in but]
        return self.rng.choice(lands or ["Ancient Tomb"])

    def disguise(self):
        """Now and then make a copy, or phase out or turn over something that stands alone."""
        hosts = {
            entry.get(key)
            for player in self.players.values()
            for entry in player["battlefield"] + player["effects"]
            for key in ("attached_to", "target")
        }
        for entry in self.permanents:
            card, roll = CARDS[entry["card"]], self.rng.random()
            if set(entry) != {"card", "id"} or card.choice or entry["id"] in hosts:
                continue
            if roll < 0.02:
                entry["phased_out"] = True
            elif roll < 0.04:
                entry["face_down"] = True
            elif roll < 0.08 and card.words & {"Land", "Creature"}:
                copier = "Vesuva" if "Land" in card.words else "Clone"
                entry |= {"card": copier, "copy_of": entry["card"]}

    def finish(self, stamped=False):
        """With `stamped`, everything gets a timestamp, in an order of its own."""
        self.disguise()
        everything = []
        for player in self.players.values():
            self.rng.shuffle(player["battlefield"])
            everything += player["battlefield"] + player["effects"]
            if self.rng.random() < 0.2:
                player["lands_played"] = 1
        if stamped:
            self.rng.shuffle(everything)
            for timestamp, entry in enumerate(everything, 1):
                entry["timestamp"] = timestamp
        return {"players": self.players}


def table_board(rng):
    """Three players who read each other, under replacement effects and a few type changers."""
    builder = Builder(rng, players=3)
    builder.add(LANDS, 3, 7)
    builder.add(READERS, 1, 3)
    builder.add(NONLANDS, 0, 3)
    builder.add(REPLACERS, 1, 4)
    builder.add(LAYERED, 0, 2)
    return builder.finish()


def layer_board(rng):
    """Continuous effects that get in each other's way, in stated or open timestamp order."""
    builder = Builder(rng, players=rng.randint(1, 3))
    builder.add(LANDS, 1, 3)
    builder.add(["Forest", "Mountain", "Bayou", "Dryad Arbor", "Saproling", *READERS], 1, 2)
    builder.add(NONLANDS, 1, 2)
    builder.add(ENTANGLED, 1, 3)
    builder.add(LAYERED, 1, 3)
    builder.add(REPLACERS, 0, 1)
    return builder.finish(stamped=rng.random() < 0.5)


def pile_board(rng):
    """The land p0 under many replacement effects, with repeats, and an Orchard that reads it."""
    builder = Builder(rng, players=2)
    builder.add(rng.choice([BASICS, LANDS, ["Tundra", "Ketria Triome", "Karoo"]]), player="you")
    builder.add(["Prismatic Omen", "Chromatic Lantern", "Rootpath Purifier"], 0, 1, player="you")
    builder.add(["Exotic Orchard"], player="ann")
    builder.add(rng.sample(REPLACERS, rng.randint(2, 7)), 3, 9, player="you")
    return builder.finish()


def trigger_board(rng):
    """Mana sources among triggers that add mana, with the active player owning the most."""
    builder = Builder(rng, players=rng.randint(1, 3))
    builder.add(LANDS, 1, 2, player="you")
    builder.add(BASICS + READERS, 2)
    builder.add(NONLANDS, 0, 2, player="you")
    builder.add(TRIGGERS, 1, 2, player="you")
    builder.add(TRIGGERS, 0, 2)
    builder.add(REPLACERS, 0, 3)
    builder.add(ENTANGLED, 0, 1)
    for entry in builder.permanents:
        if rng.random() < 0.05:
            entry[rng.choice(["tapped", "summoning_sick"])] = True
    return builder.finish(stamped=rng.random() < 0.5)
