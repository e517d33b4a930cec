"""Sweeps for tests, written briefly, and seeded random ones."""

from functools import cache

from manasolver.boards.writing import case_data
from manasolver.sweeps import load_sweep, sweep_cases
from manasolver.sweeps.groups import GROUPS

from tests.invented import invented_cards

STONE = {"card": "Fellwar Stone", "id": "stone"}

# Cards that read or change what collapsing leaves out: colors, sizes, names, types and ages.
NOSY = [
    *("Meteor Crater", "Gaea's Cradle", "Serra's Sanctum", "Tolarian Academy", "Bloom Tender"),
    *(
        "Nykthos, Shrine to Nyx",
        "Cabal Stronghold",
        "Cloudpost",
        "Glimmerpost",
        "Priest of Titania",
    ),
    *("Selvala, Heart of the Wilds", "Marwyn, the Nurturer", "Glorious Anthem", "Mox Amber"),
    *("Blood Moon", "Magus of the Moon", "Urborg, Tomb of Yawgmoth", "Humility", "Opalescence"),
    *("Alpine Moon", "Painter's Servant", "Cryptolith Rite", "Chromatic Lantern", "Dryad Arbor"),
    *("Thriving Isle", "Thriving Grove", "Cryptic Spires", "Ashaya, Soul of the Wild", "Gond Gate"),
    *("Azorius Guildgate", "Star Compass", "Manascape Refractor", "Mycosynth Lattice", "2 Forest"),
    *("Grizzly Bears", "Llanowar Elves", "Ornithopter", "Reflecting Pool", "Exotic Orchard"),
    *("Tundra", "Bayou", "Plains", "Island", "Ancient Tomb", "Mishra's Workshop", "Urza's Saga"),
    {"card": "Hall of Gemstone", "tapped": False},
    {"card": "Vesuva", "copy_of": "land"},
    {"card": "Vesuva", "copy_of": "Taiga"},
    {"card": "Blood Moon", "timestamp": 4},
]
CONDITIONS = [
    *("order_matters", "replacement_matters", "cycle", "undefined", "interpretation"),
    {"order_matters": "stone"},
    {"could_produce": "stone", "includes": "B"},
    {"not": {"could_produce": "land", "exactly": "WU"}},
    {"tap_differs": "land"},
]


def against_a_stone(*entries, where=None, **keys):
    """The entries are on the battlefield of Fellwar Stone's opponent."""
    players = {"you": {"battlefield": [STONE]}, "opponent": {"battlefield": list(entries), **keys}}
    return {"players": players, "where": where}


def cases(data, **settings):
    return list(sweep_cases(load_sweep(data), jobs=1, **settings))


def one_board(where, yours, theirs=(), effects=()):
    """A sweep with no holes. "ID=CARD" gives an id, and cards may be invented."""

    def entries(side):
        named = (each.split("=") if isinstance(each, str) else [each] for each in side)
        return [{"id": each[0], "card": each[1]} if each[1:] else each[0] for each in named]

    you = {"battlefield": entries(yours), "effects": list(effects)}
    players = {"you": you, "opponent": {"battlefield": entries(theirs)}}
    with invented_cards():
        return load_sweep({"players": players, "where": where})


def truth_of(sweep):
    """For a sweep of one board: True, False, or the reason why it is undecided."""
    found = list(sweep_cases(sweep, jobs=1))
    return bool(found) and found[0].notes.get("where", True)


def names(case, player=-1):
    """The cards on one side of a board, with its resolved effects last."""
    side = case.board.players[player]
    return [each.card.name for each in side.battlefield + side.effects]


def as_text(found):
    return sorted(str(case_data(case)) for case in found)


@cache
def entries_of(group):
    """A group as entries for a list, on a board that has a `land`."""
    entries = []
    for entry, is_effect, hosts in GROUPS[group]():
        aim = {"target" if is_effect else "attached_to": "land"} if hosts else {}
        entries.append({"card": entry.card.name, **entry.fields, **aim})
    return entries


def random_sweep(random, width):
    """Cards that are much alike, beside a few that could tell them apart."""

    def some(group, count):
        return random.sample(NOSY if group == "nosy" else entries_of(group), count)

    lands = some("lands", width) + random.sample(["Plains", "Island", "Tundra", "Bayou"], 2)
    others = some(random.choice(["mana-sources", "triggers", "lands"]), width // 4)
    others += some("replacement-effects", 4) + some(random.choice(["nosy", "type-changers"]), 1)
    several = {"up_to": random.choice([1, 2]), "of": others, "at_least": random.choice([0, 0, 1])}
    several |= {key: random.random() < 0.3 for key in ("repeat", "any_order")}
    lands = lands[-6:] if several["up_to"] == 2 else lands
    theirs = [{"one_of": lands, "id": "land"}, several, *some("nosy", random.randrange(3))]
    random.shuffle(theirs)
    data = against_a_stone(*theirs, where=random.choice([None] * 9 + CONDITIONS))
    if random.random() < 0.3:
        data["players"]["you"]["battlefield"].append({"up_to": 1, "of": some("nosy", 1)})
    return data
