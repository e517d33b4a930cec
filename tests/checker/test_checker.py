"""The checker must itself pass each case that stays within its cards, before it judges others."""

from pathlib import Path

import pytest
import yaml

from tests import checker
from tests.checker.model import in_order
from tests.checker.worlds import entries

CASES = Path(__file__).parents[1] / "cases"
PLAYER_KEYS = {"battlefield", "effects", "lands_played"}
ENTRY_KEYS = {"card", "id", "tapped", "counters", "attached_to", "chosen", "target", "token"}
ENTRY_KEYS |= {"timestamp", "phased_out", "face_down", "summoning_sick"}


def within_reach(case):
    players = [player or {} for player in case["players"].values()]
    return "steps" not in case and all(
        set(player) <= PLAYER_KEYS
        and all(
            entry["card"] in checker.CARDS
            and set(entry) <= ENTRY_KEYS
            and "none" not in entry.get("chosen", {}).values()
            for entry in entries(player, "battlefield") + entries(player, "effects")
        )
        for player in players
    )


def total(written):
    if isinstance(written, dict):
        written = "".join(kind * amount for kind, amount in written.items())
    return "" if written == "none" else in_order(written)


@pytest.mark.parametrize("name", ["could-produce", "cards", "tapping", "layers"])
def test_the_checker_passes_the_cases(name):
    cases = list(filter(within_reach, yaml.safe_load_all((CASES / f"{name}.yaml").read_bytes())))
    assert cases
    for case in cases:
        ids = [
            entry.get("id")
            for player in case["players"].values()
            for entry in entries(player, "battlefield")
        ]
        answers = dict(zip(ids, checker.could_produce(case), strict=True))
        for key, expected in case["expect"].get("could_produce", {}).items():
            if expected == "depends":
                assert len(answers[key]) > 1, case["title"]
            else:
                assert answers[key] == {in_order(expected)}, case["title"]
        for key, expected in case["expect"].get("tap", {}).items():
            assert checker.tap(case, key) == {frozenset(map(total, expected))}, case["title"]
