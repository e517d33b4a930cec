"""The invented cards share one store, where a card would silently replace another of its name."""

import json
from collections import Counter

from manasolver.cards.store import lookup

from tests.invented import FOLDER

NAMES = [
    json.loads(line)["name"]
    for path in FOLDER.glob("*.jsonl")
    for line in path.read_text(encoding="utf-8").splitlines()
]


def test_no_two_have_the_same_name():
    assert NAMES
    assert [name for name, count in Counter(NAMES).items() if count > 1] == []


def test_none_has_a_real_name():
    assert [name for name in NAMES if lookup(name)] == []
