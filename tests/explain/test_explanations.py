import json

import pytest
from manasolver import explain_board, explain_many, load
from manasolver.report.terminal import explanation_lines

from tests.explain.replaying import board, land


def account(data):
    (only,) = explain_board(load(data))["land"].accounts
    return only


# A board, a reason, the types that it costs, words of its text, and a rule that it cites.
ABSENCES = [
    (
        board([land("Forest"), "Contamination"]),
        "replaced",
        "G",
        "Forest's {G} always ends as {B}: Contamination",
        "106.12b",
    ),
    (
        board([land("Forest"), "Mana Reflection", "Damping Sphere"]),
        "replaced",
        "G",
        ": Mana Reflection and Damping Sphere",
        "106.12b",
    ),
    (
        board([land("Forest"), "Mana Reflection", "Ritual of Subdual"]),
        "replaced",
        "G",
        "{C}: Ritual of Subdual",
        "106.12b",
    ),
    (board([land("Forest")], effects=["False Dawn"]), "replaced", "G", "{W}: False Dawn", "614.1a"),
    (board([land("Llanowar Elves")], ["Humility"]), "lost", "G", "to Humility", "613.1f"),
    (
        board([land("Taiga")], ["Blood Moon"]),
        "lost",
        "G",
        "land type Forest, to Blood Moon",
        "305.7",
    ),
    (
        board([land("Forest"), "Urborg, Tomb of Yawgmoth", "Blood Moon"]),
        "thwarted",
        "B",
        "lost that ability to Blood Moon",
        "613.8a",
    ),
    (board([land("Forest"), "The World Tree"]), "dormant", "WUBR", "only while", "611.3a"),
    (board([land("Gaea's Cradle")]), "zero", "G", "would add no mana", "106.7"),
    (board([land("Command Tower")]), "undefined", "", "no commander", "106.5"),
    (board([land("Chrome Mox")]), "undefined", "", "undefined type", "106.5"),
    (
        board([land("Thriving Grove", chosen={"color": "R"})]),
        "not_added",
        "WUBC",
        "none of its abilities",
        "106.7",
    ),
    (
        board([land("Coldsteel Heart", chosen={"color": "none"})]),
        "undefined",
        "",
        "no color was chosen",
        "607.5a",
    ),
    (board([land("River of Tears")]), "condition", "B", "only if", "608.2c"),
    (board([land("River of Tears")], lands_played=1), "condition", "U", "instead", "608.2c"),
    (board([land("Reflecting Pool")]), "circular", "", "reads only itself", "106.7"),
    (board([land("Exotic Orchard")], ["Exotic Orchard"]), "circular", "", "leads back", "106.7"),
    (board([land("Fellwar Stone")]), "nothing_to_read", "", "there is none", "106.5"),
    (board([land("Fellwar Stone")], ["Maze of Ith"]), "reads_nothing", "", "Maze of Ith", "106.5"),
    (board([land("Fellwar Stone")], ["Wastes"]), "colorless", "C", "not a color", "105.4"),
    (board([land("Fellwar Stone")], ["Island"]), "unread", "WBRGC", "Island", "106.7"),
    (
        board([land("Fellwar Stone")], ["Tundra", "Blood Moon"]),
        "upstream",
        "W",
        "to Blood Moon",
        "305.7",
    ),
    (board([land("Maze of Ith")]), "no_ability", "", "no ability", "106.7"),
    (board([land("Forest", phased_out=True)]), "phased_out", "", "phased out", "702.26b"),
    (board([land("Forest", face_down=True)]), "face_down", "G", "face down", "708.2a"),
    (board([land("Thespian's Stage", copy_of="Island")]), "copied", "C", "a copy", "707.2"),
]


def test_each_missing_type_has_its_reason():
    explanations = explain_many(load(data) for data, *_ in ABSENCES)
    for (_, reason, types, words, rule), explanation in zip(ABSENCES, explanations, strict=True):
        found = explanation["land"].accounts[0].why_not
        assert any(
            (each.reason, "".join(each.types)) == (reason, types)
            and words in each.text
            and rule in each.rules
            for each in found
        ), (reason, found)


STORED = {"counters": {"storage": 2}}
READINGS = [
    (board([land("Forest"), "Contamination", "Ritual of Subdual"]), []),
    # The effect changes nothing, but the type does not need it used up.
    (board([land("Swamp"), "Contamination"]), []),
    (board([land("Swamp"), "Infernal Darkness", "Ritual of Subdual"]), [6]),
    # Contamination does change {B}{B}.
    (board([land("Cabal Coffers"), "2 Swamp", "Contamination", "Ritual of Subdual"]), []),
    (board([land("Calciform Pools")]), [10]),
    (board([land("Calciform Pools", **STORED)]), []),
    (board([land("Crumbling Vestige")]), [11]),
    (board([land("Crumbling Vestige"), "Chromatic Lantern"]), []),
    (board([land("Deathrite Shaman")]), [11]),
    (board([land("Reflecting Pool"), "Calciform Pools"]), [10]),
    (board([land("Reflecting Pool"), "Calciform Pools", "Plains"]), [10]),
    (board([land("Reflecting Pool"), "Calciform Pools", "Tundra"]), []),
    # A cycle is no way round a reading.
    (board([land("Exotic Orchard"), "Crumbling Vestige"], ["Exotic Orchard"]), [11]),
    (board([land("Treasure"), "Mana Reflection"]), []),
    (board([land("Crystal Vein"), "Contamination"]), []),
    (board([land("Ebon Stronghold"), "Damping Sphere"]), [17]),
    (board([land("Raphael, Ninja Destroyer")]), [11, 18]),
    (board([land("Squandered Resources"), "Forest"]), [19]),
]


def test_an_answer_rests_on_a_reading_only_if_some_type_cannot_avoid_it():
    explanations = explain_many(load(data) for data, _ in READINGS)
    for (data, readings), explanation in zip(READINGS, explanations, strict=True):
        assert [each.number for each in explanation["land"].readings] == readings, data


@pytest.mark.parametrize(
    ("data", "text", "rules"),
    [
        (
            board([land("Karoo")], ["Blood Moon"]),
            "Blood Moon sets its land type to Mountain",
            ("305.7", "613.1d"),
        ),
        (
            board([land("Maze of Ith"), "Urborg, Tomb of Yawgmoth"]),
            "Urborg, Tomb of Yawgmoth gives it the land type Swamp",
            ("613.1d",),
        ),
        (
            board([land("Grizzly Bears"), "Cryptolith Rite"]),
            "Cryptolith Rite gives it this ability",
            ("613.1f",),
        ),
        (board([land("Vesuva", copy_of="Karoo")]), "it is a copy of Karoo", ("707.2",)),
    ],
)
def test_a_witness_says_where_its_ability_came_from(data, text, rules):
    assert [(note.text, note.rules) for note in account(data).why[0].origin] == [(text, rules)]


def test_a_witness_follows_the_chain_of_lands_with_exact_amounts():
    data = board([land("Fellwar Stone"), "Gaea's Cradle", "7 Grizzly Bears"], ["Exotic Orchard"])
    (stone,) = account(data).why
    (orchard,) = stone.reads
    (cradle,) = orchard.reads
    assert (orchard.card, cradle.card, cradle.mana) == ("Exotic Orchard", "Gaea's Cradle", {"G": 7})


def test_an_effect_that_does_not_apply_is_named():
    white, *_ = account(board([land("Calciform Pools"), "Contamination"])).why
    assert [(note.text, note.rules) for note in white.unapplied] == [
        ("Contamination does not apply: this is not tapping it for mana", ("106.12",))
    ]


def test_a_land_in_doubt_is_never_a_witness():
    data = board([land("Fellwar Stone")], ["Thriving Grove", "Unstable Frontier", "City of Brass"])
    assert {witness.reads[0].card for witness in account(data).why} == {"City of Brass"}


def test_each_possibility_is_explained():
    explained = explain_board(load(board([land("Forest"), "Hall of Gemstone"])))["land"]
    assert explained.status == "depends"
    assert [(each.condition, each.why[0].order[0].mana) for each in explained.accounts] == [
        ({"hall-of-gemstone.color": color}, {color: 1}) for color in "WUBRG"
    ]


def test_possibilities_are_bounded():
    explanation = explain_board(
        load(board([land("Reflecting Pool"), "Thriving Grove", "Thriving Isle"]))
    )
    assert (len(explanation["land"].cases), len(explanation["land"].accounts)) == (16, 12)
    assert "  `produce` lists 4 more cases." in explanation_lines(explanation, ["land"])


def test_a_supposition_that_changes_nothing_is_stated():
    data = board([land("Thriving Grove"), "Contamination"])
    assert list(account(data).condition) == ["land.color"]
    assert "Every possibility gives this answer" in explanation_lines(explain_board(load(data)))[1]


def test_many_readers_are_told_once():
    explanation = explain_board(
        load(board(["100 Reflecting Pool", "Forest"], ["100 Exotic Orchard"]))
    )
    assert len(explanation_lines(explanation)) < 40
    assert explanation["exotic-orchard-100"].accounts[0].why[0].reads[0].id == "forest"


def test_past_the_limit_on_effects_the_answer_stands_without_an_order():
    explanation = explain_board(load(board([land("Forest"), "201 Contamination"])))
    assert (explanation["land"].could_produce, explanation["land"].accounts) == (("B",), ())
    assert "Too many replacement effects" in explanation_lines(explanation)[1]


def test_json_holds_the_answer_and_its_reasons(cli):
    opponent = "Forest; Contamination; Ritual of Subdual"
    result = cli("produce", "--you", "Fellwar Stone", "--opponent", opponent, "--explain", "--json")
    stone, forest, *_ = json.loads(result.stdout)["permanents"]
    assert (stone["could_produce"], forest["could_produce"]) == (["B"], ["B", "C"])
    order = stone["accounts"][0]["why"][0]["reads"][0]["order"]
    assert [(step["card"], step["mana"]) for step in order] == [
        ("Ritual of Subdual", {"C": 1}),
        ("Contamination", {"B": 1}),
    ]
    assert {"105.4", "106.7", "106.12b", "616.1"} <= set(stone["rules"])


def test_users_text_cannot_drive_the_terminal():
    data = {"players": {"\u202eann": {"battlefield": ["Forest"]}}}
    assert all(line.isprintable() for line in explanation_lines(explain_board(load(data))))
