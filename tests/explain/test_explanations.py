import json

from manasolver import explain_board, load
from manasolver.report.terminal import explanation_lines

from tests.explain.replaying import board, land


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
    explanation = explain_board(load(data))
    assert [list(each.condition) for each in explanation["land"].accounts] == [["land.color"]]
    assert "Every possibility gives this answer" in explanation_lines(explanation)[1]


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
