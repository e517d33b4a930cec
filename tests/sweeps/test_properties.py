"""Each property of `where`, on boards whose truth follows from the rules."""

from collections import defaultdict
from itertools import combinations

import pytest
from manasolver.explain.orders import orders
from manasolver.sweeps import clashes, find, load_sweep, summarize_sweep

from tests.sweeps.making import against_a_stone, cases, names, truth_of

GNOMES = {"card": "Quarum Trench Gnomes", "target": "land"}


def truth(where, land, *others, effects=(), yours=()):
    """True, False, or the reason why it is undecided."""
    data = against_a_stone(
        {"card": land, "id": "land"}, *others, where=where, effects=list(effects)
    )
    data["players"]["you"]["effects"] = list(yours)
    return truth_of(load_sweep(data))


@pytest.mark.parametrize(
    ("subject", "board", "effects", "expected"),
    [
        # 616.1: whichever is applied last decides.
        ("land", ["Forest", "Contamination", "Ritual of Subdual"], [], True),
        ("stone", ["Forest", "Contamination", "Ritual of Subdual"], [], True),
        ("land", ["Forest", "Contamination", "Infernal Darkness"], [], False),
        # B or BB: the amount differs, and the type does not.
        ("land", ["Forest", "Contamination", "Mana Reflection"], [], False),
        # A choice within an effect is no matter of order.
        ("land", ["Forest", "Pulse of Llanowar", "Mana Reflection"], [], False),
        # Damping Sphere must wait for the doubling, and then it must apply.
        ("land", ["Forest", "Damping Sphere", "Mana Reflection"], [], False),
        # These two merge into one effect when only the types are asked for.
        ("land", ["Forest", "Infernal Darkness"], ["Deep Water"], True),
        # Any color, or else colorless in place of white: a color is at stake for the stone.
        ("stone", ["Plains", "Pulse of Llanowar"], [GNOMES], True),
        # The Swamp gives the stone black in any order, and it cannot use colorless.
        ("stone", ["Ancient Tomb", "Swamp", "Damping Sphere", "Infernal Darkness"], [], False),
        ("land", ["Ancient Tomb", "Swamp", "Damping Sphere", "Infernal Darkness"], [], True),
    ],
)
def test_order_matters(subject, board, effects, expected):
    assert truth({"order_matters": subject}, *board, effects=effects) is expected


def test_a_readers_own_effect_can_hide_the_order():
    # The land makes blue or black, and False Dawn turns either into white.
    board = {"effects": ["Deep Water"], "yours": ["False Dawn"]}
    assert truth({"order_matters": "land"}, "Forest", "Contamination", **board) is True
    assert truth({"order_matters": "stone"}, "Forest", "Contamination", **board) is False


def test_order_matters_agrees_with_listing_the_orders():
    effects = ["Contamination", "Damping Sphere", "False Dawn", "Mana Reflection", GNOMES]
    holes = (
        {"one_of": ["Plains", "Ancient Tomb"], "id": "land"},
        {"up_to": 3, "at_least": 2, "of": effects},
    )
    mattering = {
        case.board for case in cases(against_a_stone(*holes, where={"order_matters": "land"}))
    }
    boards = [case.board for case in cases(against_a_stone(*holes))]
    for board in boards:
        # No ability or effect here has a choice, so each line is an order.
        results = defaultdict(set)
        for each in orders(board, "land"):
            results[each.ability_name].add(frozenset(dict(each.mana)))
        assert (board in mattering) == any(len(found) > 1 for found in results.values())
    assert 0 < len(mattering) < len(boards)


@pytest.mark.parametrize(
    ("where", "board", "expected"),
    [
        ({"replacement_matters": "land"}, ["Forest", "Contamination"], True),
        ({"replacement_matters": "stone"}, ["Forest", "Contamination"], True),
        ({"replacement_matters": "land"}, ["Swamp", "Contamination"], False),
        ({"replacement_matters": "stone"}, ["Ancient Tomb", "Damping Sphere"], False),
        ({"replacement_matters": "stone"}, ["Forest", "Ritual of Subdual"], True),
        ({"cycle": "land"}, ["Reflecting Pool"], True),
        ({"cycle": "stone"}, ["Reflecting Pool"], True),
        ({"cycle": "stone"}, ["Exotic Orchard"], False),
        ("cycle", ["Forest"], False),
        # 106.5: no colored permanent, no commander, and no land to read.
        ({"undefined": "land"}, ["Meteor Crater"], True),
        ({"undefined": "land"}, ["Meteor Crater", "Grizzly Bears"], False),
        ({"undefined": "land"}, ["Command Tower"], True),
        ({"undefined": "stone"}, ["Wastes"], True),
        # Zero green mana is no mana, but its type is defined.
        ({"undefined": "land"}, ["Gaea's Cradle"], False),
        # Crumbling Vestige's trigger counts for "could produce", and cannot be tapped for.
        ({"tap_differs": "land"}, ["Crumbling Vestige"], True),
        ({"tap_differs": "land"}, ["Forest", "Mana Reflection"], False),
        ({"tap_differs": "land"}, ["Island", {"card": "Wild Growth", "attached_to": "land"}], True),
        ({"interpretation": "land"}, ["Crumbling Vestige"], True),
        ({"interpretation": "stone", "reading": 10}, ["Calciform Pools"], True),
        ({"interpretation": "stone", "reading": 6}, ["Calciform Pools"], False),
        ("interpretation", ["Forest", "Contamination"], False),
        ({"could_produce": "stone", "includes": "WU"}, ["Tundra"], True),
        ({"could_produce": "stone", "includes": ["W", "B"]}, ["Tundra"], False),
        ({"could_produce": "stone", "excludes": "blue"}, ["Tundra"], False),
        ({"could_produce": "stone", "exactly": "W"}, ["Tundra"], False),
        ({"could_produce": "stone", "exactly": "none"}, ["Wastes"], True),
        ({"not": "cycle"}, ["Forest"], True),
        ({"cycle": False}, ["Reflecting Pool"], False),
        ({"any_of": ["cycle", "undefined"]}, ["Command Tower"], True),
        (["cycle", "undefined"], ["Command Tower"], False),
        # Thriving Isle makes blue whatever was chosen, and black only for one choice.
        ({"could_produce": "stone", "includes": "U"}, ["Thriving Isle"], True),
        ({"could_produce": "stone", "includes": "B"}, ["Thriving Isle"], "depends"),
        ({"not": {"could_produce": "stone", "includes": "B"}}, ["Thriving Isle"], "depends"),
        (["cycle", {"could_produce": "stone", "includes": "B"}], ["Thriving Isle"], False),
    ],
)
def test_properties(where, board, expected):
    assert truth(where, *board) == expected


def hacked(*entries, where):
    """Text-changing effects are not modelled, so nothing is known of the land."""
    land = {"card": "Forest", "id": "land"}
    hack = {"card": "Magical Hack", "target": "land"}
    return load_sweep(against_a_stone(land, {"up_to": 2, "of": [hack, *entries]}, where=where))


BLACK = {"could_produce": "stone", "includes": "B"}


def test_unsupported_boards_are_counted_and_kept():
    summary = summarize_sweep(hacked("Contamination", where=BLACK), jobs=1)
    assert (summary.counts.covered, summary.counts.matching) == (4, 1)
    assert summary.counts.undecided == {"unsupported": 2}
    assert sum(each.boards for each in summary.behaviours) == 3


def test_find_proves_a_smallest_board():
    effects = ["Damping Sphere", "Mana Reflection", "Contamination", "Nyxbloom Ancient"]
    where = {"could_produce": "stone", "exactly": "none"}
    found = find(load_sweep(against_a_stone("Forest", {"up_to": 4, "of": effects}, where=where)))
    assert found.proved
    assert names(found.case) == ["Forest", "Damping Sphere", "Mana Reflection"]


def test_find_counts_objects_and_not_entries():
    found = find(load_sweep(against_a_stone({"one_of": ["3 Swamp", "Bayou"]}, where=BLACK)), jobs=1)
    assert names(found.case) == ["Bayou"]


def test_find_stops_early_in_a_vast_space():
    hole = {"up_to": 20, "of": "replacement-effects", "repeat": True, "any_order": True}
    sweep = load_sweep(against_a_stone({"card": "Forest", "id": "land"}, hole, where=BLACK))
    found = find(sweep, jobs=1)
    assert sweep.size > 10**26
    assert (found.proved, names(found.case)) == (True, ["Forest", "Contamination"])


def test_find_claims_no_proof_past_undecided_boards():
    none = find(hacked("Deep Water", where=BLACK), jobs=1)
    assert (none.case, none.proved) == (None, False)
    # An undecided board of the same size takes nothing from the proof.
    assert find(hacked("Contamination", where=BLACK), jobs=1).proved
    larger = find(hacked("Contamination", "Deep Water", where="order_matters"), jobs=1)
    assert (len(names(larger.case)), larger.proved) == (3, False)
    assert larger.counts.undecided == {"unsupported": 1}
    assert names(larger.doubtful) == ["Forest", "Magical Hack"]


def test_the_pairs_that_fail_to_commute():
    effects = ["Contamination", "Infernal Darkness", "Ritual of Subdual", "Damping Sphere"]
    lands = {"one_of": ["Forest", "Ancient Tomb"]}
    found = clashes(load_sweep(against_a_stone(lands, {"up_to": 3, "of": effects})), jobs=1)
    # Two that give the same type commute. Damping Sphere needs a land that makes two mana.
    # Contamination either follows it, or leaves it too little mana to apply to.
    commuting = {tuple(effects[:2]), tuple(effects[2:]), ("Contamination", "Damping Sphere")}
    assert {each[:2] for each in found} == set(combinations(effects, 2)) - commuting
    for each in found:
        land = "Ancient Tomb" if each.second == "Damping Sphere" else "Forest"
        assert names(each.case) == [land, each.first, each.second]
