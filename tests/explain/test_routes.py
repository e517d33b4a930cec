"""What a witness says: where its ability came from, what it reads, and the effects on the way."""

import pytest

from tests.explain.asking import account, explained, resolved
from tests.explain.replaying import letters

ORIGINS = {
    "Karoo | Blood Moon": [("Blood Moon sets its land type to Mountain", "305.7 613.1d")],
    'Maze of Ith, "Urborg, Tomb of Yawgmoth", Humility': [
        ("Urborg, Tomb of Yawgmoth gives it the land type Swamp", "613.1d")
    ],
    'Swamp, "Urborg, Tomb of Yawgmoth", {card: Vesuva, copy_of: Karoo}': [],
    "Grizzly Bears, Cryptolith Rite": [("Cryptolith Rite gives it this ability", "613.1f")],
    "{card: Tundra, id: it}, Blood Moon, {card: Spreading Seas, attached_to: it}": [
        ("Spreading Seas sets its land type to Island", "305.7 613.1d 613.7")
    ],
    # Conversion is the older, and waits.
    "Karoo, Conversion, Blood Moon": [
        ("Conversion sets its land type to Plains", "305.7 613.1d 613.8a")
    ],
    "{card: Vesuva, copy_of: Karoo}, Forest": [("it is a copy of Karoo", "707.2")],
    "{card: Vesuva, copy_of: Karoo}, Blood Moon": [
        ("Blood Moon sets its land type to Mountain", "305.7 613.1d")
    ],
}


def notes(found):
    return [(note.text, " ".join(note.rules)) for note in found]


@pytest.mark.parametrize(("board", "origin"), ORIGINS.items(), ids=list(ORIGINS))
def test_a_witness_says_where_its_ability_came_from(board, origin):
    assert notes(account(board).why[0].origin) == origin


CITED = {
    "Forest, {card: River of Tears, id: it} | {card: Annex, attached_to: it}": "106.7 305.6",
    "{card: River of Tears, id: it} | {card: Annex, attached_to: it}": "106.7 608.2c 613.1b",
    resolved("Llanowar Elves, Forest, Contamination", "False Dawn"): "106.7 614.1a",
    "Sol Ring, 2 Mana Reflection | Forest, Contamination": "106.7 106.12b 614.5 616.1",
}


@pytest.mark.parametrize(("board", "rules"), CITED.items(), ids=list(CITED))
def test_a_witness_cites_the_rules_that_it_needs(board, rules):
    assert " ".join(account(board).why[0].rules) == rules


UNAPPLIED = {
    "Calciform Pools, Contamination": ("this is not tapping it for mana", "106.12"),
    "Deathrite Shaman, Mana Reflection": ("this is not tapping it for mana", "106.12 605.1a"),
    resolved("Forest, Damping Sphere", "") + " | " + resolved("Island", "False Dawn"): (
        "this is less than 2 mana",
        "106.12b",
    ),
    resolved("Wastes", "False Dawn"): ("none of this mana is colored", "614.1a"),
}


@pytest.mark.parametrize(("board", "why"), UNAPPLIED.items(), ids=list(UNAPPLIED))
def test_an_effect_that_does_not_apply_is_named(board, why):
    ((text, rules),) = notes(account(board).why[0].unapplied)
    assert (text.partition(" does not apply: ")[2], rules) == why


# For each type, the only order that ends with it, or the only one that wastes no effect.
ORDERS = {
    "Swamp, Infernal Darkness, Ritual of Subdual": {
        "B": ["Ritual of Subdual C", "Infernal Darkness B"],
        "C": ["Infernal Darkness B", "Ritual of Subdual C"],
    },
    "Swamp, Contamination, Ritual of Subdual, Mana Reflection": {
        "C": ["Mana Reflection BB", "Contamination B", "Ritual of Subdual C"]
    },
    resolved("Island, Infernal Darkness, Ritual of Subdual", "Deep Water"): {
        "C": ["Infernal Darkness B", "Deep Water U", "Ritual of Subdual C"]
    },
    "Gaea's Cradle, 3 Grizzly Bears, Ritual of Subdual": {"C": ["Ritual of Subdual CCC"]},
    "Swamp, Contamination": {"B": ["Contamination B"]},
}


@pytest.mark.parametrize(("board", "orders"), ORDERS.items(), ids=list(ORDERS))
def test_the_order_of_a_witness(board, orders):
    found = {
        each.type: [f"{step.card} {letters(step.mana)}" for step in each.order]
        for each in account(board).why
    }
    assert {name: found[name] for name in orders} == orders


@pytest.mark.parametrize(
    ("board", "mana"),
    [
        ("Forest, 20 Nyxbloom Ancient", {"G": 3**20}),
        ('{card: "Selvala, Heart of the Wilds", counters: {+1/+1: 50}}', {"W": 52}),
    ],
)
def test_a_witness_has_the_exact_amount(board, mana):
    assert account(board).why[0].mana == mana


def test_a_witness_takes_a_combination_one_type_at_a_time():
    assert [each.mana for each in account("Orcish Lumberjack").why] == [{"R": 3}, {"G": 3}]


def test_a_witness_follows_the_chain_of_lands():
    (stone,) = account("Fellwar Stone, Gaea's Cradle, 7 Grizzly Bears | Exotic Orchard").why
    (orchard,) = stone.reads
    (cradle,) = orchard.reads
    assert (orchard.card, cradle.card, cradle.mana) == ("Exotic Orchard", "Gaea's Cradle", {"G": 7})


SOURCES = {
    # Its own {G}{G} is no Forest's, though a Forest is there to be read.
    "Forked Tarn, Damping Sphere | Forest": {"G": ["forest"], "C": []},
    "Twofold Tarn, Llanowar Elves | Island": {"U": ["island"], "G": ["llanowar-elves"]},
    # A land in doubt is no witness: the Grove has an open color, and one Forest may be nonbasic.
    "Fellwar Stone | Thriving Grove, City of Brass": {name: ["city-of-brass"] for name in "WUBRG"},
    "Star Compass, {card: Forest, id: it}, {card: Riddle of Rank, attached_to: it}, Forest": {
        "G": ["forest"]
    },
}


@pytest.mark.parametrize(("board", "sources"), SOURCES.items(), ids=list(SOURCES))
def test_what_each_witness_reads(board, sources):
    assert {each.type: [read.id for read in each.reads] for each in account(board).why} == sources


def test_a_land_is_a_witness_in_each_order_of_timestamps():
    stone = explained(
        "Fellwar Stone, Blood Moon | {card: Karoo, id: it}, {card: Spreading Seas, attached_to: it}"
    )
    found = [(why.type, why.reads[0].id) for each in stone.accounts for why in each.why]
    assert sorted(found) == [("R", "it"), ("U", "it")]
