"""Input as people type and save it gives the clean result."""

import json

import pytest
from manasolver import InputError, board_data, load
from manasolver.boards.decklists import read_decklist

CLEAN = """\
players:
  you:
    battlefield:
      - Gaea's Cradle
      - Dandân
      - {card: Thriving Grove, tapped: true, chosen: {color: R}}
  ann: {}
"""
DATA = {
    "players": {
        "you": {
            "battlefield": [
                {"card": "Gaea's Cradle", "id": "gaeas-cradle"},
                {"card": "Dandân", "id": "dandan"},
                {
                    "card": "Thriving Grove",
                    "id": "thriving-grove",
                    "tapped": True,
                    "chosen": {"color": "R"},
                },
            ]
        },
        "ann": {},
    }
}
INDENTED = json.dumps(DATA, indent=2)
VARIANTS = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "names in capitals": CLEAN.replace("Gaea's Cradle", "GAEA'S CRADLE"),
    "keys in capitals": CLEAN.replace("battlefield", "Battlefield").replace("card", "CARD"),
    "curly apostrophe": CLEAN.replace("'", "\u2019"),
    "missing accent": CLEAN.replace("â", "a"),
    "separate accent": CLEAN.replace("â", "a\u0302"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "color as a word": CLEAN.replace("color: R", "colour: Red"),
    "color as a symbol": CLEAN.replace("color: R", "color: {R}"),
    "color as a quoted symbol": CLEAN.replace("color: R", "color: '{r}'"),
    "color in a list": CLEAN.replace("color: R", "color: [red]"),
    "yes": CLEAN.replace("true", "Yes"),
    "nothing under a player": CLEAN.replace("ann: {}", "ann:"),
    "markers": f"%YAML 1.2\n---\n{CLEAN}...\n---\n# the end\n",
    "Markdown fence": f"```yaml\n{CLEAN}```\n",
    "merge": CLEAN.replace("tapped: true", "<<: {tapped: true}"),
    "JSON": INDENTED,
    "JSON with tabs": json.dumps(DATA, indent="\t"),
    "JSON with a comment": "// exported\n" + INDENTED,
    "JSON with a last comma": INDENTED.replace('"ann": {}', '"ann": {},'),
    "JSON on one line": json.dumps(DATA),
    "JSON array in a fence": f"```json\n[{INDENTED}]\n```\n",
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_however_it_was_saved(board, variant):
    assert board_data(board(VARIANTS[variant])) == DATA


def names(board):
    return [permanent.card.name for permanent in board.permanents()]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("[2 Forest]", ["Forest"] * 2),
        ("[2x Forest, Island x2, 1 X  Swamp]", ["Forest"] * 2 + ["Island"] * 2 + ["Swamp"]),
        ("[{card: 2 forest}, {card: Swamp, count: '2'}]", ["Forest"] * 2 + ["Swamp"] * 2),
        ("[1 Sol Ring (C21) 263, 1 sol ring (c21)]", ["Sol Ring"] * 2),
        ("['1x Sol Ring (plst) C21-263 *F* [Ramp] #fast']", ["Sol Ring"]),
        ("[Cragcrown Pathway // Timbercrown Pathway]", ["Cragcrown Pathway"]),
        ("[Timbercrown Pathway]", ["Timbercrown Pathway"]),
        ("[Bala Ged Recovery // Bala Ged Sanctuary]", ["Bala Ged Sanctuary"]),
        (
            "[Forest, Urborg, Tomb of Yawgmoth, Urborg]",
            ["Forest", "Urborg, Tomb of Yawgmoth", "Urborg"],
        ),
        ("[2 Nykthos, Shrine to Nyx]", ["Nykthos, Shrine to Nyx"] * 2),
        ("[{card: Urborg, Tomb of Yawgmoth, id: tomb}]", ["Urborg, Tomb of Yawgmoth"]),
        ("[Circle of Protection: Red]", ["Circle of Protection: Red"]),
        ("[{card: Lightning Bolt, face_down: true}]", ["Lightning Bolt"]),
        ("[Forest (tapped)]", None),
        ("[Forest (10)]", None),
    ],
)
def test_entries(read, written, expected):
    [case] = read(f"players:\n  you:\n    battlefield: {written}\n")
    if expected is None:
        assert case.startswith("board.yaml:3: unknown card")
    else:
        assert names(case.board) == expected


def test_yaml_does_not_guess_types(read):
    [case] = read("title: 1.10\nrules: [616.10, 106]\nplayers: {no: {}, 007: {}}")
    assert (case.title, case.rules) == ("1.10", ("616.10", "106"))
    assert [player.name for player in case.board.players] == ["no", "007"]
    [case] = read('{"rules": [616.10], "players": {"you": null}}')
    assert case.rules == ("616.10",)


def test_counters_have_one_spelling(board):
    counters = "{P1P1: 1, Charge counters: 2, '\u22121/\u22121': 3, age: 0}"
    [forest] = board(
        f"players: {{a: {{battlefield: [{{card: Forest, counters: {counters}}}]}}}}"
    ).permanents()
    assert forest.counters == (("+1/+1", 1), ("-1/-1", 3), ("charge", 2))


def test_other_zones_hold_whole_cards():
    player = {"graveyard": ["Timbercrown Pathway", "Ice"], "commander": "kinnan bonder prodigy"}
    assert board_data(load({"players": {"you": player}}))["players"]["you"] == {
        "graveyard": ["Cragcrown Pathway", "Fire // Ice"],
        "commanders": ["Kinnan, Bonder Prodigy"],
    }


@pytest.mark.parametrize(
    "text",
    [
        "1 Kinnan, Bonder Prodigy (IKO) 192 *F*\n1 Sol Ring (C21) 263\n\nSIDEBOARD:\n9 Forest\n",
        "\ufeffAbout\r\nName Kinnan\r\n\r\nCommander\r\n1 Kinnan, Bonder Prodigy\r\n\r\n"
        "Deck\r\n1x sol ring\r\n2 Forest (M21) 274\r\n7 Forest (ZNR) 278\r\n",
        "// Creatures (1)\nKinnan, Bonder Prodigy\n# ramp\nSol Ring\nSB: 1 Forest",
    ],
)
def test_decklists(saved, text):
    cards = read_decklist(saved(text, "deck.txt"))
    assert [card.name for card in cards] == ["Kinnan, Bonder Prodigy", "Sol Ring", "Forest"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("Deck\n1 Sol Rnig\n", r"deck.txt:2: unknown card.*Sol Ring"), ("Deck\n", "no cards")],
)
def test_bad_decklists(saved, text, message):
    with pytest.raises(InputError, match=message):
        read_decklist(saved(text, "deck.txt"))
