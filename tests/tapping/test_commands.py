"""The `tap` and `check` commands."""

import json

import manasolver
import pytest


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def case(battlefield, expect=None, **keys):
    data = {"players": {"you": {"battlefield": battlefield}, "ann": {}}, **keys}
    return json.dumps(data | ({"expect": expect} if expect else {})) + "\n"


RIGHT = case(["Forest"], {"tap": {"forest": ["G"]}}, title="right")
WRONG = case(["Forest"], {"could_produce": {"forest": ["B"]}}, title="wrong")
OPEN = case(["Thriving Grove"], {"could_produce": {"thriving-grove": ["G"]}})
EXPECTED_OPEN = case(["Thriving Grove"], {"could_produce": {"thriving-grove": "depends"}})
WRONGLY_OPEN = case(["Forest"], {"could_produce": {"forest": "depends"}})
EMPTY = case(["Forest"])
BAD = case(["Forrest"])


def test_tap_writes_a_line_for_each_board_and_keeps_going(cli):
    boards = case(["Forest", "Mana Flare"]) + BAD + case(["Island"]) + case(["Forest"])
    result = cli("tap", "-", "Forest", "--json", input=boards)
    doubled, misspelt, absent, plain = lines(result)
    assert [each["mana"] for each in doubled["outcomes"] + plain["outcomes"]] == [
        {"G": 2},
        {"G": 1},
    ]
    assert (list(misspelt), list(absent), result.exit_code) == (["error"], ["error"], 2)


def test_tap_tells_no_mana_from_no_tapping_from_no_answer(cli):
    def run(name):
        result = cli("tap", "--you", name, name, "--json")
        (answer,) = lines(result)
        mana = answer["outcomes"] and [outcome["mana"] for outcome in answer["outcomes"]]
        return answer["status"], mana, result.exit_code

    assert run("Gaea's Cradle") == ("ok", [{}], 0)
    assert run("Grizzly Bears") == ("ok", [], 0)
    assert run("Thriving Grove") == ("depends", None, 3)


def test_a_huge_amount_is_written_in_full(cli):
    arguments = ("tap", "--you", "Forest; 50 Nyxbloom Ancient", "Forest")
    assert lines(cli(*arguments, "--json"))[0]["outcomes"][0]["mana"] == {"G": 3**50}
    assert f"{3**50:,} {{G}}" in cli(*arguments).stdout


def test_users_text_cannot_drive_the_terminal(cli):
    board = case(["Forest"], {"tap": {"forest": ["G"]}}, title="\x1b[2Jhello")
    for arguments in (("tap", "-", "forest"), ("check", "-")):
        assert "\x1b" not in cli(*arguments, input=board).output


@pytest.mark.parametrize(
    ("cases", "statuses", "code"),
    [
        ([RIGHT, EXPECTED_OPEN], ["pass", "pass"], 0),
        ([EMPTY], ["empty"], 0),
        ([RIGHT, OPEN], ["pass", "unanswered"], 3),
        ([WRONGLY_OPEN], ["fail"], 1),
        ([OPEN, WRONG], ["unanswered", "fail"], 1),
        ([WRONG, BAD, RIGHT], ["fail", None, "pass"], 2),
    ],
)
def test_check_exits_with_the_first_code_that_applies(cli, cases, statuses, code):
    result = cli("check", "-", "--json", input="".join(cases))
    assert ([line.get("status") for line in lines(result)], result.exit_code) == (statuses, code)


def test_a_difference_is_readable(cli):
    result = cli("check", "-", input=RIGHT + WRONG + EMPTY)
    assert result.stdout.splitlines()[0] == "pass  right"
    assert "could_produce of forest: expected [B], got [G]" in result.stdout
    assert result.stdout.splitlines()[-1] == "1 passed, 1 failed, 1 with nothing to check"


def test_a_missing_file_does_not_lose_the_others(cli, tmp_path):
    result = cli("check", tmp_path / "absent.yaml", "-", input=RIGHT)
    assert (result.exit_code, result.stdout.splitlines()[0]) == (2, "pass  right")


@pytest.mark.parametrize(
    "expect",
    [
        {"tap": {"ring": ["CC"]}},
        {"can_activate": {"ring": True}},
        {"can_activate": {"ring.1": True}},
        {"tapped": {"ring": False}},
        {"counters": {"ring": {"charge": 1}}},
        {"mana_value": {"ring": 2}},
        {"mana_pool": {"you": "C"}},
    ],
)
def test_a_spoiled_expectation_after_a_step_fails(cli, expect):
    spoiled = case([{"card": "Sol Ring", "id": "ring"}], expect, steps=[{"activate": "ring"}])
    assert cli("check", "-", input=spoiled).exit_code == 1


def test_a_forbidden_step_names_its_rule(cli):
    ring = [{"card": "Sol Ring", "id": "ring"}]
    result = cli("check", "-", input=case(ring, steps=[{"activate": "ring"}] * 2))
    assert result.exit_code == 1
    assert "step 2, activate: ring: expected legal, got forbidden" in result.stdout
    assert "(107.5)" in result.stdout
    allowed = case(ring, steps=[{"activate": "ring", "legal": False}])
    assert cli("check", "-", input=allowed).exit_code == 1


def test_a_viewer_does_not_see_anothers_secret(cli):
    players = {"you": {}, "ann": {}, "zed": {}}
    steps = [{"enter": "Emissary of Grudges", "by": "you", "chosen": {"player": "zed"}}]
    secret = json.dumps({"players": players, "steps": steps})
    assert "zed" in cli("check", "-", "--explain", input=secret).stdout
    assert "zed" in cli("check", "-", "--as", "you", input=secret).stdout
    assert "zed" not in cli("check", "-", "--as", "ann", input=secret).stdout
    assert "zed" not in cli("check", "-", "--as", "ann", "--json", input=secret).stdout
    assert cli("check", "-", "--as", "nobody", input=secret).exit_code == 2


def test_a_result_holds_the_actual_values():
    expect = {"could_produce": {"forest": []}, "tap": {"forest": []}}
    result = manasolver.check_case(manasolver.load_case(json.loads(case(["Forest"], expect))))
    assert [check.actual for check in result.checks] == [("G",), ((("G", 1),),)]
