"""Batches are cut by weight, and a bad item does not lose those before it."""

import manasolver
import pytest
from manasolver.batching import batched

FOREST = '{"players": {"you": {"battlefield": ["Forest"]}}}\n'


def test_a_batch_ends_once_its_weight_is_reached():
    assert list(batched(range(5), 2)) == [[0, 1], [2, 3], [4]]
    assert list(batched(["a", "bcd", "efghi", "j"], 4, len)) == [["a", "bcd"], ["efghi"], ["j"]]
    assert list(batched([], 2)) == []


@pytest.mark.parametrize("name", ["could_produce_many", "explain_many"])
def test_the_boards_before_a_bad_one_are_answered(tmp_path, name):
    (tmp_path / "boards.jsonl").write_text(FOREST + FOREST.replace("Forest", "Forrest"))
    answers = getattr(manasolver, name)(manasolver.load_many(tmp_path / "boards.jsonl"))
    assert next(answers)["forest"].could_produce == ("G",)
    with pytest.raises(manasolver.InputError, match=r"boards\.jsonl:2"):
        next(answers)
