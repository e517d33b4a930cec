"""The facts about a board that a user's own property is given."""

import pytest
from manasolver.sweeps import programs, properties

from tests.sweeps.making import one_board, truth_of

YOURS = ["pool=Reflecting Pool", "tomb=Ancient Tomb", "tower=Command Tower", "mox=Mox Ruby"]
THEIRS = ["Damping Sphere", "Infernal Darkness"]
BUILT_IN = ["order_matters", "replacement_matters", "cycle", "undefined"]


@pytest.fixture
def own_property(tmp_path, monkeypatch):
    """Makes a condition that reads one predicate and always holds, and the facts that it gets."""
    given = set()

    def holds_on(_, boards):
        given.update(fact for board in boards for fact in board.split(".") if fact)
        return [True] * len(boards)

    monkeypatch.setattr(programs, "holds_on", holds_on)
    monkeypatch.setattr(properties, "holds_on", holds_on)

    def make(predicate):
        (file := tmp_path / "mine.lp").write_text(f"holds :- {predicate}.", encoding="utf-8")
        return {"file": str(file)}, given

    return make


@pytest.mark.parametrize(
    ("predicate", "rows"),
    [
        # The Tomb's two mana end black or colorless. The Pool's one is always made black.
        ("could_produce", ['"pool",b', '"tomb",b', '"tomb",c', '"mox",r']),
        ("without_replacement", ['"pool",c', '"tomb",c', '"mox",r']),
        ("in_every_order", ['"pool",b', '"mox",r']),
        ("reads", ['"pool","pool"', '"pool","tomb"', '"pool","tower"']),
        ("order_matters", ['"tomb"']),
        ("replacement_matters", ['"pool"', '"tomb"']),
        ("cycle", ['"pool"']),
        ("undefined", ['"tower"']),
        ("replaced_by", [f'"{land}","{card}"' for land in ("pool", "tomb") for card in THEIRS]),
    ],
)
def test_it_gets_the_predicate_that_it_reads_and_no_other(own_property, predicate, rows):
    condition, given = own_property(predicate)
    assert truth_of(one_board([*BUILT_IN, condition], YOURS, THEIRS)) is True
    assert given == {f"{predicate}({row})" for row in rows}


def test_a_property_that_reads_only_the_listing_is_never_undecided(own_property):
    condition, _ = own_property("permanent")
    assert truth_of(one_board({"any_of": ["cycle", condition]}, ["Riddle Well"])) is True


def test_a_property_that_reads_an_unknown_answer_is_undecided(own_property):
    condition, _ = own_property("could_produce")
    assert truth_of(one_board(condition, ["Riddle Well"])) == "unsupported"
