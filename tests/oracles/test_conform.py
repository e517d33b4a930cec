import json
import shlex
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from manasolver import load, load_case
from manasolver.oracles.conformance import conform
from manasolver.oracles.shrinking import shape, shrink

ENGINES = Path(__file__).with_name("engines.py")


def engine(manner):
    return shlex.join([sys.executable, "-S", str(ENGINES), manner])


def board(you, opponent=(), **others):
    return {"players": {"you": {"battlefield": you}, "ann": {"battlefield": [*opponent]}}, **others}


def lines(*boards):
    return "".join(json.dumps(each) + "\n" for each in boards)


def cards(board):
    return sorted(each.card.name for each in board.permanents())


TWELVE = board(
    ["Fellwar Stone", "Sol Ring", "Island", "Reflecting Pool", "Llanowar Elves", "Ornithopter"],
    ["Tundra", "Grizzly Bears", "Contamination", "Exotic Orchard", "Wastes", "Mana Reflection"],
)


def test_a_right_engine_passes(cli):
    result = cli("conform", "-", "--engine", engine("right"), input=lines(TWELVE))
    assert result.exit_code == 0
    assert result.stdout.endswith("1 passed, 0 failed, 0 unsupported, 0 errors\n")


def test_a_twelve_permanent_failure_shrinks_and_merges_with_its_like():
    others = [
        board(["Island"], ["Contamination"]),
        board(["Simic Growth Chamber", "Damping Sphere"]),
    ]
    report = conform(map(load_case, [TWELVE, *others]), engine("without_replacements"))
    assert [result.failure for result in report.results] == [1, 1, 2]
    first, _ = report.failures
    assert cards(first.oracle.case.board) == ["Contamination", "Forest"]
    assert [(each.expected, each.answered) for each in first.differences] == [(("B",), ("G",))]
    assert len(first.titles) == 2


def test_results_are_counted_by_rule_and_written_as_junit(cli, tmp_path):
    cases = lines(
        board(["Forest"], title="Fine", rules=["1.2"]),
        board(["Forest", "Contamination"], title='<"Wrong"> & \x01', rules=["1.2", "1.10"]),
        board(["Swamp", "Infernal Darkness", "Ritual of Subdual"], title="Ours"),
    )
    report = tmp_path / "report.xml"
    arguments = ["--engine", engine("without_replacements"), "--junit", report, "--json"]
    result = cli("conform", "-", *map(str, arguments), input=cases)
    assert result.exit_code == 1
    rules = json.loads(result.stdout.splitlines()[-1])["rules"]
    assert list(rules)[:2] == ["1.2", "1.10"]
    assert rules["1.2"] == {"passed": 1, "failed": 1, "unsupported": 0, "errors": 0}
    suite = ElementTree.parse(report).find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    assert "card: Contamination" in suite.find("testcase/failure").text


@pytest.mark.parametrize(
    ("manner", "status", "detail"),
    [
        ("hang", "hung", "no answer in 1.5 s"),
        ("die", "died", "exit code 1: out of \\x1b[31mcheese"),
        ("flood", "rubbish", "xxx"),
        ("decline", "unsupported", "no Mountains"),
        (b"\xff\x00Loading".hex(), "rubbish", "Loading"),
        (b'{"could_produce": {"mountain": ["red"]}}'.hex(), "rubbish", "'red'"),
        (b'{"could_produce": {"forest": ["G"]}}'.hex(), "rubbish", "not an id on the board"),
    ],
)
def test_trouble_with_one_board_is_reported_and_the_run_goes_on(manner, status, detail):
    cases = [load_case(board([land])) for land in ("Mountain", "Forest")]
    first, second = conform(cases, engine(manner), timeout=1.5 if manner == "hang" else 30).results
    assert (first.status, second.status) == (status, "passed")
    assert detail in first.detail


def test_an_engine_that_never_answers_is_not_waited_for_on_every_board():
    report = conform([load_case(board(["Forest"]))] * 500, "sleep 60", timeout=0.02)
    assert report.totals() == {"hung": 500}
    assert "not asked" in report.results[3].detail


def test_a_command_that_cannot_run_is_bad_input(cli):
    result = cli("conform", "-", "--engine", "./no-such-engine", input=lines(board(["Forest"])))
    assert result.exit_code == 2
    assert "cannot run the engine" in result.stderr


def test_a_bad_board_does_not_lose_the_others(cli):
    cases = lines(board(["Forrest"]), board(["Forest"]))
    result = cli("conform", "-", "--engine", engine("right"), input=cases)
    assert result.exit_code == 2
    assert "1 passed" in result.stdout


def test_shrinking_finds_a_pair_that_no_single_removal_reaches():
    def fails(smaller):
        return cards(smaller) in (cards(whole), ["Ornithopter", "Sol Ring"])

    whole = load(board(["Sol Ring", "Grizzly Bears", "Llanowar Elves", "Ornithopter"]))
    assert cards(shrink(whole, fails)) == ["Ornithopter", "Sol Ring"]


def test_shrinking_keeps_what_an_aura_is_attached_to_and_drops_needless_state():
    host = {"card": "Tundra", "id": "host", "tapped": True}
    whole = load(board(["Sol Ring", host], [{"card": "Wild Growth", "attached_to": "host"}]))
    smallest = shrink(whole, lambda smaller: "Wild Growth" in cards(smaller))
    plain = [{"card": "Forest", "id": "x"}, {"card": "Wild Growth", "attached_to": "x"}]
    assert shape(smallest) == shape(load(board(plain)))
