"""A sweep works out only the properties that it asks, for the permanents that they reach."""

from tests.sweeps.making import one_board, truth_of
from tests.work import atoms_of

# Every property holds of some permanent here, and none of the Mox.
YOURS = ["it=Mox Jet", "Reflecting Pool", "Ancient Tomb", "Command Tower", "Elemental Resonance"]
THEIRS = ["Damping Sphere", "Infernal Darkness", "Crumbling Vestige"]
PROPERTIES = ["order_matters", "replacement_matters", "cycle", "undefined", "interpretation"]


def atoms(where, yours, theirs=()):
    return atoms_of(truth_of, one_board(where, yours, theirs))


def test_a_question_about_the_answer_follows_no_mana():
    counts = atoms({"could_produce": "it", "includes": "B"}, YOURS, THEIRS)
    assert not any(counts[name] for name in ("followed", "wording", "own_event", "whole_heap"))


def test_looking_for_cycles_walks_no_orders():
    assert not atoms("cycle", YOURS, THEIRS)["meets_heap"]


def test_the_mana_of_a_permanent_that_is_not_read_is_not_followed():
    assert not atoms({"order_matters": "it"}, ["it=Fellwar Stone", "Forest"])["own_event"]


def test_no_property_is_concluded_of_a_permanent_that_it_is_not_asked_of():
    # This has every permanent followed, and does not hold of any.
    everywhere = {"interpretation": True, "reading": 18}
    where = [everywhere, *({name: "it"} for name in PROPERTIES)]
    assert not atoms(where, YOURS, THEIRS)["has_property"]


def test_one_goal_is_set_for_each_type_of_a_permanent_that_is_followed():
    counts = atoms(
        {"order_matters": "it"},
        ["it=Fellwar Stone"],
        ["Tundra", "Birds of Paradise", "Mana Reflection"],
    )
    assert counts["goal_of"] <= counts["followed"] * len("WU")


def test_sets_of_types_are_as_few_for_colorless_as_for_white():
    def goals(land):
        return atoms({"order_matters": "it"}, ["it=Reflecting Pool", land, "Mana Reflection"])

    assert goals("Wastes")["goal_of"] == goals("Plains")["goal_of"]
