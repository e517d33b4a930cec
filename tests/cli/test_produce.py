import json
from pathlib import Path

import pytest
from manasolver.boards import batches

BOARD = Path(__file__).parents[2] / "examples" / "board.yaml"
BASICS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


def line(*battlefield):
    return json.dumps({"players": {"you": {"battlefield": battlefield}}}) + "\n"


def answers(result):
    return [json.loads(each) for each in result.stdout.splitlines()]


def test_one_permanent_as_json(cli):
    result = cli("produce", BOARD, "Fellwar Stone", "--json")
    stone = {"id": "stone", "card": "Fellwar Stone", "controller": "you", "status": "ok"}
    assert answers(result) == [{"permanents": [stone | {"could_produce": ["B"]}]}]
    assert result.exit_code == 0


def test_lists_stand_in_for_a_file_and_a_spell_is_an_effect(cli):
    result = cli(
        "produce", "--you", "Pale Moon", "--opponent", "Swamp", "--opponent", "Tundra;", "tundra"
    )
    assert result.stdout.splitlines()[1].split() == ["opponent2", "tundra", "Tundra", "C"]


def test_only_an_answer_that_is_asked_for_gives_exit_3(cli):
    result = cli("produce", "--you", "Thriving Grove; Forest")
    assert result.exit_code == 3
    assert "if thriving-grove.color is R: R G" in result.stdout
    assert cli("produce", "--you", "Thriving Grove; Forest", "forest").exit_code == 0


def test_a_bad_board_keeps_its_line_and_outranks_depends(cli):
    result = cli("produce", "-", "--json", input=line("Thriving Grove") + line("Forrest") + line())
    grove, bad, empty = answers(result)
    assert (grove["permanents"][0]["status"], empty) == ("depends", {"permanents": []})
    assert bad["error"].startswith("<stdin>:2: unknown card")
    assert (result.exit_code, result.stderr) == (2, f"error: {bad['error']}\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Give a FILE"),
        ([BOARD, "stone", "--you", "Forest"], "not both"),
        ([BOARD, "ston"], 'did you mean "stone"?'),
        (["absent.yaml"], "absent.yaml: cannot be read"),
        (["--html", "board.yaml"], "put the input before --html"),
        ([BOARD, "--json", "--html"], "give --html a file"),
    ],
)
def test_bad_arguments(cli, arguments, cause):
    result = cli("produce", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_users_text_cannot_drive_the_terminal_or_become_code(cli):
    name = '\x1b[2J"). #include "x". %'
    board = {
        "title": name,
        "players": {name: {"battlefield": [{"card": "Forest", "id": name * 2}]}},
    }
    result = cli("produce", "-", input=json.dumps(board))
    assert result.exit_code == 0
    assert "\x1b" not in result.stdout
    assert result.stdout.endswith(" G\n")


def test_workers_keep_the_order(cli, monkeypatch):
    monkeypatch.setattr(batches, "_BATCH_SIZE", 4)
    lands = [*BASICS] * 6
    result = cli("produce", "-", "--json", "--jobs", 2, input="".join(map(line, lands)) + "{\n")
    *good, bad = answers(result)
    assert [each["permanents"][0]["could_produce"] for each in good] == [[BASICS[n]] for n in lands]
    assert bad["error"].startswith("<stdin>:31:")


def test_explain_as_json_holds_only_the_named_permanent(cli):
    [answer] = answers(cli("produce", BOARD, "forest", "--explain", "--json"))
    [forest] = answer["permanents"]
    assert forest["could_produce"] == ["B", "C"]
    assert "106.12b" in forest["rules"]


def test_a_page_goes_to_a_file_or_to_standard_output(cli, tmp_path):
    page = tmp_path / "page.html"
    assert "Contamination" in cli("produce", BOARD, "--html", page).stdout
    assert "<svg" in page.read_text(encoding="utf-8")
    assert cli("produce", BOARD, "--html").stdout == page.read_text(encoding="utf-8")
