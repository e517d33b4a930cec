import json
import shlex
import sys
from importlib.resources import files
from itertools import combinations
from pathlib import Path

import jsonschema
import pytest
from manasolver import load
from manasolver.explain.citations import RULES
from manasolver.oracles import candidates
from manasolver.oracles.coverage import order_matters
from manasolver.oracles.sources import SUITE
from manasolver.oracles.suite import MOST_CASES, pair_cases

from tests import checker

CASES = [json.loads(line) for line in SUITE.read_text(encoding="utf-8").splitlines()]
COVERED = {goal for case in CASES for goal in case["notes"]["covers"]}


def entries(case):
    return [
        each if isinstance(each, dict) else {"card": each}
        for player in case["players"].values()
        for zone in player.values()
        if isinstance(zone, list)
        for each in zone
    ]


def is_checkable(case):
    named = [name for each in entries(case) for name in (each["card"], *each.get("exiled", ()))]
    return all(name in checker.CARDS for name in named)


def under(land, *effects):
    return {
        "players": {"you": {"battlefield": [{"card": land, "id": "land"}, *effects]}, "ann": {}}
    }


def test_it_is_small_and_follows_the_schema():
    schema = json.loads(files("manasolver.oracles").joinpath("case.schema.json").read_text())
    validator = jsonschema.Draft202012Validator(schema)
    assert len(CASES) <= MOST_CASES
    for case in CASES:
        validator.validate(case)
        assert case["expect"]["could_produce"] and case["rules"]


def test_the_independent_checker_agrees_with_it():
    checkable = list(filter(is_checkable, CASES))
    assert len(checkable) > len(CASES) / 2
    for case in checkable:
        board = {"players": case["players"]}
        ids = [each["id"] for each in entries(case) if "id" in each]
        answers = dict(zip(ids, checker.could_produce(board), strict=True))
        for name, types in case["expect"]["could_produce"].items():
            assert answers[name] == {"".join(types)}, case["title"]
        for name, totals in case["expect"].get("tap", {}).items():
            expected = frozenset(total.replace("none", "") for total in totals)
            assert checker.tap(board, name) == {expected}, case["title"]


def test_it_covers_every_rule_and_replacement_effect():
    effects = [effect[0][1]["card"] for effect in candidates.replacement_effects()]
    assert len(effects) == 17
    assert {f"effect: {card}" for card in effects} - COVERED == set()
    assert RULES.keys() - {rule for case in CASES for rule in case["rules"]} == set()


def test_it_covers_every_pair_that_the_checker_finds_not_to_commute():
    # Where nothing else is chosen, two totals can come only from two orders.
    effects = [
        "Contamination",
        "Damping Sphere",
        "Infernal Darkness",
        "Mana Reflection",
        "Naked Singularity",
        "Nyxbloom Ancient",
        "Reality Twist",
        "Ritual of Subdual",
        "Virtue of Strength",
    ]
    clashing = {
        f"pair: {first} + {second}"
        for first, second in combinations(effects, 2)
        for land in ("Plains", "Island", "Swamp", "Mountain", "Forest", "Ancient Tomb")
        if len(min(checker.tap(under(land, first, second), "land"))) > 1
    }
    assert len(clashing) > 10
    assert clashing - COVERED == set()


@pytest.mark.parametrize(
    ("land", "effects", "for_types"),
    [
        ("Forest", ("Contamination", "Ritual of Subdual"), True),
        ("Forest", ("Contamination", "Mana Reflection"), False),
        ("Forest", ("Contamination", "Infernal Darkness"), None),
        ("Forest", ("Damping Sphere", "Mana Reflection"), None),
        ("Forest", ("Mana Reflection", "Pulse of Llanowar"), None),
    ],
)
def test_a_pair_is_asked_about_types_or_amounts_as_it_fails_to_commute(land, effects, for_types):
    board = load(under(land, *effects))
    assert order_matters(board, "land") == (None if for_types is None else (effects, for_types))
    taps = [bool(case.expect.tap) for case in pair_cases([board])]
    assert taps == ([] if for_types is None else [not for_types])


def test_conform_runs_it_by_default_and_the_solver_still_agrees_with_it(cli):
    adapter = Path(__file__).parents[2] / "examples" / "adapter.py"
    result = cli("conform", "--engine", shlex.join([sys.executable, str(adapter)]), "--json")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    omitted = {line["left_out"]["kind"] for line in lines if "left_out" in line}
    assert omitted == {"interpretation", "inexpressible"}
    (failure,) = [line["smallest"] for line in lines if "smallest" in line]
    assert [each["card"] for each in entries(failure)] == ["Forest", "Contamination"]
    assert (result.exit_code, lines[-1]["summary"]["errors"]) == (1, 0)
