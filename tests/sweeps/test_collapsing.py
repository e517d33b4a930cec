"""Collapsing must change no answer, and its arithmetic must count the boards that are there."""

import io
from itertools import combinations, combinations_with_replacement, permutations, product
from pathlib import Path
from random import Random

import pytest
from manasolver import could_produce
from manasolver.sweeps import Counts, Settings, load_sweep, summarize_sweep, write_sweep
from manasolver.sweeps.cases import case_line, cases_of
from manasolver.sweeps.families import Space
from manasolver.sweeps.running import solved_families

from tests.sweeps.making import against_a_stone, as_text, cases, entries_of, names, random_sweep

ATLAS = Path(__file__).parents[2] / "examples" / "atlas.yaml"


def solved(data):
    return summarize_sweep(load_sweep(data), jobs=1).counts.solved


def alone(board):
    return {
        each.id: each.could_produce if each.status == "ok" else each.status
        for each in could_produce(board).permanents
    }


@pytest.mark.parametrize("seed", [0, 1, 4])
def test_random_sweeps_give_the_same_boards_without_collapsing(seed):
    data = random_sweep(Random(seed), 8)
    assert as_text(cases(data)) == as_text(cases(data, collapse=False))


def test_a_sample_of_the_atlas_agrees_with_boards_solved_one_at_a_time():
    random = Random(1)
    lands = [*random.sample(entries_of("lands"), 25), "Tundra", "Bayou", "Thriving Isle"]
    effects = random.sample(entries_of("replacement-effects"), 6)
    found = cases(against_a_stone({"one_of": lands, "id": "land"}, {"up_to": 3, "of": effects}))
    assert len(found) == 28 * 42
    for case in random.sample(found, 40):
        assert case.expect.could_produce == alone(case.board)


def test_the_atlas_has_every_land_under_every_three_of_twenty_one_effects():
    lands, effects = (len(hole.options) for hole in load_sweep(ATLAS).holes)
    # Seventeen cards, one of them with five colors.
    assert effects == 21
    assert lands > 1_100
    assert load_sweep(ATLAS).size == lands * (1 + 21 + 210 + 1330)


@pytest.mark.parametrize(("repeat", "any_order"), list(product([False, True], repeat=2)))
@pytest.mark.parametrize("last", ["Blood Moon", "Ritual of Subdual"])
def test_a_hole_takes_each_selection_once(repeat, any_order, last):
    # Two are alike, two do nothing here, and with Blood Moon the order could matter.
    cards = ["Llanowar Elves", "Grizzly Bears", "Fyndhorn Elves", "Ornithopter", last]
    hole = {"up_to": 3, "of": cards, "repeat": repeat, "any_order": any_order}
    ways = {
        (False, False): combinations,
        (True, False): combinations_with_replacement,
        (False, True): permutations,
        (True, True): lambda cards, size: product(cards, repeat=size),
    }[repeat, any_order]
    expected = sorted(list(each) for size in range(4) for each in ways(cards, size))
    sweep = load_sweep(against_a_stone(hole))
    families = list(Space(sweep))
    listed = [
        [[cards[index] for index, _ in picks] for (picks,) in family.members()]
        for family in families
    ]
    assert sorted(board for boards in listed for board in boards) == expected
    assert [family.boards for family in families] == list(map(len, listed))
    assert sweep.size == len(expected)


def test_cards_that_behave_alike_are_solved_once():
    assert (
        solved(against_a_stone({"one_of": ["Forest", "Snow-Covered Forest", "Dryad Arbor"]})) == 1
    )


def test_boards_that_differ_by_a_swap_of_colors_are_solved_once():
    basics = {"one_of": ["Plains", "Island", "Swamp", "Mountain", "Forest"], "id": "land"}
    assert solved(against_a_stone(basics)) == 1
    # Deep Water names blue, and the condition black, so those two stand apart.
    where = {"could_produce": "land", "excludes": "B"}
    assert solved(against_a_stone(basics, effects=["Deep Water"], where=where)) == 3


@pytest.mark.parametrize(
    ("reader", "options", "expected"),
    [
        ("Gaea's Cradle", ["Forest", "Dryad Arbor"], [(), ("G",)]),
        ("Meteor Crater", ["Pulse of Llanowar", "Reality Twist"], [("G",), ("U",)]),
        ("Serra's Sanctum", ["Pulse of Llanowar", "Naked Singularity"], [("W",), ()]),
        ("Nykthos, Shrine to Nyx", ["Ornithopter", "Grizzly Bears"], [("C",), ("G", "C")]),
        ("Star Compass", ["Forest", "Sapseep Forest"], [("G",), ()]),
        ("Gond Gate", ["Tranquil Cove", "Azorius Guildgate"], [("C",), ("W", "U", "C")]),
        ("Selvala, Heart of the Wilds", ["Humility", "Glorious Anthem"], [(), tuple("WUBRG")]),
    ],
)
def test_what_a_card_reads_keeps_others_apart(reader, options, expected):
    battlefield = [{"card": reader, "id": "reader"}, {"up_to": 1, "of": options}]
    found = {
        names(case)[-1]: case.expect.could_produce["reader"]
        for case in cases({"players": {"you": {"battlefield": battlefield}}})
    }
    assert [found[each] for each in options] == expected


def test_a_card_between_two_alike_ones_keeps_its_place():
    # 613.7: the newer of the two effects decides, and Magus of the Moon is newer than the Seas.
    hole = {
        "up_to": 2,
        "at_least": 2,
        "of": ["Blood Moon", "Harbinger of the Seas", "Magus of the Moon"],
    }
    found = cases(against_a_stone({"card": "Bayou", "id": "land"}, hole))
    assert {tuple(names(case)[1:]): case.expect.could_produce["land"] for case in found} == {
        ("Blood Moon", "Harbinger of the Seas"): ("U",),
        ("Blood Moon", "Magus of the Moon"): ("R",),
        ("Harbinger of the Seas", "Magus of the Moon"): ("R",),
    }


def test_an_open_choice_is_depends_only_where_it_reaches_the_answer():
    hole = {"up_to": 1, "of": ["Contamination"]}
    found = cases(against_a_stone({"one_of": ["Thriving Isle"], "id": "land"}, hole))
    assert [case.expect.could_produce["stone"] for case in found] == ["depends", ("B",)]


def test_the_quick_lines_are_the_cases_written_out():
    hole = {"up_to": 2, "of": ["2 Forest", "Deep Water", "Grizzly Bears"], "any_order": True}
    data = against_a_stone("Forest", hole, graveyard=[{"up_to": 1, "of": ["Opt"]}], life=3)
    sweep = load_sweep(data)
    write_sweep(sweep, lines := io.BytesIO(), "json", jobs=1)
    families = solved_families(sweep, Settings(jobs=1), Counts(sweep.size))
    expected = [case_line(case) for each in families for case in cases_of(sweep, each)]
    assert lines.getvalue().splitlines(keepends=True) == expected
    assert len(set(expected)) == sweep.size == 20
