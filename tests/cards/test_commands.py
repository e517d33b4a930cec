import json

import pytest
from manasolver.updating import compiling

from tests.cards.records import LEGAL, card

pytestmark = pytest.mark.usefixtures("home")

RIDDLE = card("Riddle", text="{T}: Add mana of the color of the sky.", legalities=LEGAL)


def test_show(cli):
    assert cli("cards", "show", "mossy", "hollow").stdout.startswith(
        "Mossy Hollow\n  Land\n  1. (activated) {T}: add {G}"
    )
    shown = json.loads(cli("cards", "show", "Dim Idol", "--json").stdout)
    assert (shown["type_line"], shown["other_faces"]) == ("Artifact", ["Bright Shrine"])
    assert "Newt (3/1 red)" in cli("cards", "show", "Newt").stdout
    assert cli("cards", "show", "Wisp", "--token", "--facts").stdout.startswith(
        'card("Wisp Token").\n'
    )


def test_show_refuses_an_unknown_card(cli):
    result = cli("cards", "show", "Mosy Hollow")
    assert result.exit_code == 2
    assert 'did you mean "Mossy Hollow"' in result.stderr


def test_update_and_coverage_name_what_was_not_understood(cli, card_file):
    result = cli("cards", "update", str(card_file([RIDDLE, card("Fen")])))
    assert result.stdout.startswith(
        "2 cards added, 0 changed, 0 unchanged.\nNot wholly understood: Riddle\n"
    )
    reason = "Riddle's 1st ability (activated) is not modelled, and might add mana"
    assert reason in cli("cards", "coverage").stdout
    coverage = json.loads(cli("cards", "coverage", "--json").stdout)
    lands = coverage["counts"]["legal_lands"]
    assert lands == {"total": 5, "modelled": 4, "unmodelled": 1, "mana_unmodelled": 1}
    assert {"card": "Riddle", "legal": True, "reasons": [reason]} in coverage["unmodelled"]


def test_update_refuses_a_missing_file(cli, tmp_path):
    result = cli("cards", "update", str(tmp_path / "absent.json"))
    assert result.exit_code == 2
    assert "absent.json: No such file" in result.stderr


def test_a_card_that_trips_the_compiler_is_reported_and_unmodelled(cli, card_file, monkeypatch):
    compile_card = compiling.compile_card

    def trip(record, *known):
        if "sky" in record.get("oracle_text", ""):
            raise KeyError
        return compile_card(record, *known)

    monkeypatch.setattr(compiling, "compile_card", trip)
    result = cli("cards", "update", str(card_file([RIDDLE, card("Fen")])))
    assert result.exit_code == 0
    assert "2 cards added" in result.stdout
    assert "The compiler failed on Riddle (KeyError)" in result.stdout
    shown = cli("cards", "show", "Riddle").stdout
    assert "might add mana" in shown
    assert "of any permanent" in shown
