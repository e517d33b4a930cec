import ast
import json
import re
from importlib.resources import files
from pathlib import Path

import jsonschema
import pytest
import yaml
from manasolver import Case, load, read_cases
from manasolver.boards import case_building
from manasolver.boards.cases import Expect
from manasolver.boards.model import Permanent, Player
from manasolver.boards.writing import case_data
from manasolver.cli.export import FORMATS
from manasolver.oracles import formats
from manasolver.oracles.escaping import java_comment

pytest_plugins = ["pytester"]

CASES = Path(__file__).parents[1] / "cases"
SCHEMA = json.loads(files("manasolver.oracles").joinpath("case.schema.json").read_text())
AWKWARD = '"Lim-Dûl\'s" */ \\u000a \\ \'\'\' """ <b>\n# \u2028{{ x }} \U0001f332'

STONE = {
    "title": "The Stone",
    "players": {
        "you": {"battlefield": [{"card": "Fellwar Stone", "id": "stone"}]},
        "ann": {"battlefield": ["Forest", "Contamination", "Ritual of Subdual"]},
    },
}
OURS = {
    "title": "A change of nothing",
    "players": {"you": {"battlefield": ["Swamp", "Infernal Darkness", "Ritual of Subdual"]}},
}


@pytest.fixture
def export(cli):
    def run(to, *cases, options=()):
        text = "".join(json.dumps(case) + "\n" for case in cases)
        return cli("export", "-", "--to", to, *map(str, options), input=text)

    return run


def yours(*battlefield, **others):
    return {"players": {"you": {"battlefield": list(battlefield)}, "ann": {}}, **others}


def test_the_command_offers_every_format():
    assert tuple(formats.FORMATS) == FORMATS


def test_a_board_gets_its_answers_rules_dates_and_witnesses(export):
    result = export("jsonl", STONE)
    case = json.loads(result.stdout)
    assert result.exit_code == 0
    assert case["expect"]["could_produce"] == {
        "stone": ["B"],
        "forest": ["B", "C"],
        "contamination": [],
        "ritual-of-subdual": [],
    }
    assert {"106.7", "106.12b"} <= set(case["rules"])
    assert case["notes"]["witnesses"]["forest"] == {
        "B": ["Ritual of Subdual", "Contamination"],
        "C": ["Contamination", "Ritual of Subdual"],
    }
    assert all(
        re.fullmatch(r"[\d-]{10}", case["notes"][key]) for key in ("rules_date", "cards_date")
    )
    jsonschema.validate(case, SCHEMA)


def test_every_case_of_ours_is_written_as_the_schema_says():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    validator = jsonschema.Draft202012Validator(SCHEMA)
    for name in ("cards", "steps", "tapping"):
        for case in read_cases(CASES / f"{name}.yaml"):
            validator.validate(case_data(case))
    assert not validator.is_valid(yours("Forest"))


def test_the_schema_has_every_key_of_the_model():
    def keys(name):
        return set(SCHEMA["$defs"][name]["properties"])

    steps = case_building.STEP_KEYS
    assert keys("permanent") == set(Permanent.__struct_fields__)
    assert keys("player") == set(Player.__struct_fields__) - {"name"}
    assert keys("expect") == set(Expect.__struct_fields__)
    assert keys("step") == {*steps, "legal", "expect"}.union(*steps.values())


def test_an_interpretation_is_marked_and_kept_from_engines_unless_asked_for(export):
    assert json.loads(export("jsonl", OURS).stdout)["notes"]["interpretations"]
    assert "our own interpretation" in export("markdown", OURS).stdout
    for to in ("pytest", "xmage", "forge"):
        result = export(to, STONE, OURS)
        assert "Swamp" not in result.stdout.replace("Left out", "\0").split("\0")[0]
        assert "--interpretations" in result.stderr
        asked = export(to, OURS, options=["--interpretations"])
        assert "Swamp" in asked.stdout and "own interpretation" in asked.stdout


def test_a_wrong_expectation_is_not_exported(export):
    result = export("yaml", yours("Forest", expect={"could_produce": {"forest": ["U"]}}), STONE)
    assert result.exit_code == 1
    assert "expected [U], got [G]" in result.stderr
    assert [case["title"] for case in yaml.safe_load_all(result.stdout)] == ["The Stone"]


def test_an_open_answer_is_never_asserted_of_an_engine(export):
    result = export("xmage", yours("Thriving Grove", "Forest"))
    assert result.exit_code == 3
    assert re.findall(r'checkCouldProduce\("(.*?)"', result.stdout) == ["forest"]
    assert "thriving-grove" in result.stderr


@pytest.mark.parametrize(
    ("to", "case", "cause"),
    [
        ("pytest", yours("Forest", expect={"tap": {"forest": ["G"]}}), '"tap"'),
        ("forge", yours("Forest", steps=[{"leave": "forest"}, {"enter": "Island"}]), "steps"),
        ("forge", yours({"card": "Vesuva", "copy_of": "Tundra"}), "is a copy"),
        (
            "xmage",
            {"players": {name: {"battlefield": ["Forest"]} for name in "abcde"}},
            "4 players",
        ),
        ("xmage", yours({"card": "Grizzly Bears", "attacking": "ann"}), "attacking"),
        (
            "forge-state",
            yours({"card": "Emissary of Grudges", "chosen": {"player": "ann"}}),
            "chosen player",
        ),
        (
            "forge-state",
            yours("Tundra", {"card": "Spreading Seas", "attached_to": "tundra"}, "Blood Moon"),
            "Spreading Seas newer than Blood Moon",
        ),
    ],
)
def test_what_a_format_cannot_express_is_reported(export, to, case, cause):
    result = export(to, STONE, case)
    assert cause in result.stderr
    assert cause in result.stdout.splitlines()[-1]


def test_the_pytest_file_passes_a_right_engine_and_fails_a_wrong_one(export, pytester):
    for name, outcome in {
        "right": {"passed": 2},
        "without_replacements": {"passed": 1, "failed": 1},
        "declining": {"skipped": 2},
    }.items():
        path = pytester.path / f"test_{name}.py"
        options = ["--function", f"tests.oracles.engines:{name}", "--output", path]
        export("pytest", STONE, yours("Island", title=AWKWARD), options=options)
        pytester.inline_run(path, "--assert=plain").assertoutcome(**outcome)


def test_awkward_text_stays_text(export):
    name = AWKWARD.replace("\n", "").replace("\u2028", "")
    land = {"card": "Adarkar Wastes", "id": name}
    case = {"title": AWKWARD, "players": {f"{name}!": {"battlefield": [land]}, "class": {}}}
    (loaded,) = yaml.safe_load_all(export("yaml", case).stdout)
    assert load(loaded) == load(case)
    tree = ast.parse(export("pytest", case).stdout)
    assert name in {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert not re.search(r"(?<!\\)<b>|\n# (?!Mana)", export("markdown", case).stdout)
    for to in ("xmage", "forge"):
        source = export(to, case).stdout
        assert source.isascii()
        # Without its literals and comments, nothing of the text may be left.
        code = re.sub(r'"(?:[^"\\\n]|\\.)*"|//.*|/\*\*.*\*/', "", source)
        assert not re.search(r"""["'\\]|\*/|<b>""", code)


def test_java_never_reads_a_line_break_out_of_a_comment():
    assert java_comment("\\u000a é\\é") == "\\\\u000a \\u00e9\\\\\\u00e9"


def test_xmage_gets_permanents_in_the_order_of_their_timestamps(export):
    case = {
        "players": {
            "you": {"battlefield": [{"card": "Blood Moon", "timestamp": 9}]},
            "ann": {"battlefield": [{"card": "Prismatic Omen", "timestamp": 2}, "Ancient Tomb"]},
        }
    }
    added = re.findall(r'addCard\(Zone.BATTLEFIELD, (\w+), "(.*?)@', export("xmage", case).stdout)
    assert added.index(("playerB", "Prismatic Omen")) < added.index(("playerA", "Blood Moon"))


def test_steps_become_xmage_calls(export):
    steps = [
        {"cast": "Walking Ballista", "id": "b", "x": 3},
        {"resolve": "top"},
        {"activate": "sol-ring"},
        {"activate": "sol-ring", "legal": False},
    ]
    case = yours("Sol Ring", steps=steps, expect={"counters": {"b": {"+1/+1": 3}}})
    body = export("xmage", case).stdout.split("@Test")[1].split("play();")[0]
    assert [line.strip() for line in body.splitlines()[4:-1]] == [
        "choose(3);",
        'cast(playerA, "Walking Ballista@b", false);',
        "resolveTop();",
        'activateMana(playerA, "sol-ring", "CC");',
        "expectIllegal();",
        'activateMana(playerA, "sol-ring", null);',
        'checkCounters("b", "{+1/+1=3}");',
    ]


def test_the_xmage_class_defines_each_helper_that_it_calls(cli):
    for name in ("cards", "steps"):
        source = cli("export", str(CASES / f"{name}.yaml"), "--to", "xmage").stdout
        called = set(re.findall(r"^        (\w+)\(.*\);$", source, re.MULTILINE))
        defined = set(re.findall(r"^    (?:private|public) .*?(\w+)\(", source, re.MULTILINE))
        assert called - defined == {"setStopAt", "execute"}


def test_a_forge_state_loads_as_the_board_that_it_came_from(export, tmp_path):
    board = {
        "players": {
            "you": {
                "battlefield": [
                    {"card": "Forest", "tapped": True},
                    {"card": "Wild Growth", "attached_to": "forest"},
                    {"card": "Gemstone Caverns", "counters": {"luck": 1, "+1/+1": 2}},
                    {"card": "Thriving Grove", "chosen": {"color": "R"}},
                    {"card": "Chrome Mox", "exiled": ["Lightning Bolt"]},
                    "Timbercrown Pathway",
                ],
                "effects": ["Pale Moon"],
                "lands_played": 1,
            },
            "ann": {"graveyard": ["Riftstone Portal"], "commanders": ["Kinnan, Bonder Prodigy"]},
        }
    }
    export("forge-state", board, STONE, options=["--output", tmp_path])
    first, second = sorted(tmp_path.iterdir())
    assert second.name == "002-the-stone.txt"
    assert "\n\n" not in first.read_text()

    def players(source):
        return list(case_data(Case(load(source)))["players"].values())

    assert players(first) == players(board)


def test_a_java_class_is_named_for_its_file(export, tmp_path):
    export("forge", STONE, options=["--output", tmp_path / "StoneTest.java"])
    source = (tmp_path / "StoneTest.java").read_text()
    assert "public class StoneTest extends AITest" in source
    assert re.search(r'assertCouldProduce\(forest_\d+, "black", "colorless"\)', source)


def test_bad_input_loses_neither_the_other_boards_nor_an_older_file(export, tmp_path):
    result = export("jsonl", yours("Forrest"), STONE)
    assert (result.exit_code, len(result.stdout.splitlines())) == (2, 1)
    older = tmp_path / "older.jsonl"
    older.write_text("precious")
    assert export("jsonl", yours("Forrest"), options=["--output", older]).exit_code == 2
    assert older.read_text() == "precious"


def test_the_input_is_never_overwritten(cli, tmp_path):
    path = tmp_path / "board.json"
    path.write_text(json.dumps(STONE))
    assert cli("export", str(path), "--to", "yaml", "--output", str(path)).exit_code == 2
    assert json.loads(path.read_text()) == STONE


def test_a_sweep_is_exported_board_by_board(cli, tmp_path):
    path = tmp_path / "sweep.json"
    path.write_text(json.dumps(yours({"one_of": ["Forest", "Island"], "id": "land"})))
    lines = cli("export", str(path), "--to", "jsonl").stdout.splitlines()
    assert [json.loads(line)["expect"]["could_produce"]["land"] for line in lines] == [["G"], ["U"]]
