"""Holes, groups and decklists, and what a bad sweep is told."""

import pytest
from manasolver import InputError
from manasolver.boards.files import read_documents
from manasolver.sweeps import is_sweep, load_sweep, summarize_sweep
from manasolver.sweeps.wording import label

from tests.sweeps.making import against_a_stone, cases, names

LAND = {"card": "Plains", "id": "land"}


def offered(hole, *others):
    """The labels of a hole's options, with a star for a resolved effect."""
    sweep = load_sweep(against_a_stone(*others, hole))
    return [label(each, sweep) + "*" * (each.zone == "effects") for each in sweep.holes[0].options]


@pytest.mark.parametrize(
    ("group", "members", "strangers"),
    [
        ("lands", ["Wastes", "Dryad Arbor", "Itlimoc, Cradle of the Sun"], ["Sol Ring"]),
        ("Basic Lands", ["Snow-Covered Island"], ["Tundra"]),
        ("readers", ["Fellwar Stone", "Reflecting Pool"], ["Meteor Crater", "Mana Web"]),
        ("mana-sources", ["Sol Ring"], ["Forest", "Wild Growth", "Dark Ritual"]),
        (
            "replacement-effects",
            ["Contamination", "Deep Water*", "Hall of Gemstone (R)*", "Chaos Moon (even)*"],
            ["Chaos Moon (odd)*", "Mirri", "Deep Water"],
        ),
        (
            "type_changers",
            ["Blood Moon", "Tidal Warrior (on land)*", "Convincing Mirage (on land, Swamp)"],
            ["Nightmare", "Humility"],
        ),
        (
            "triggers",
            ["Mana Flare", "High Tide*", "Wild Growth (on land)", "Chaos Moon (odd)*"],
            ["Mana Reflection"],
        ),
    ],
)
def test_groups(group, members, strangers):
    found = set(offered({"one_of": group}, LAND))
    assert found >= set(members)
    assert found.isdisjoint(strangers)


def test_a_listed_card_that_lasts_goes_to_effects():
    listed = ["Deep Water", "false dawn", "2x Forest", {"card": "Harvest Mage", "tapped": True}]
    assert offered({"one_of": listed}) == [
        "Deep Water*",
        "False Dawn*",
        "2 Forest",
        "Harvest Mage (tapped)",
    ]


def test_keys_on_a_hole_go_to_each_entry():
    hole = {"one_of": ["Gemstone Caverns", "Deep Water"], "counters": {"luck": 1}}
    assert offered(hole) == ["Gemstone Caverns (1 luck)", "Deep Water*"]


def test_a_targeted_effect_is_tried_on_each_land_or_else_left_out_with_a_note():
    hole = {"up_to": 1, "of": "replacement-effects"}
    found = offered(hole, "Plains", {"one_of": ["Island", "Swamp"]}, "Sol Ring")
    gnomes = [each for each in found if each.startswith("Quarum")]
    assert gnomes == ["Quarum Trench Gnomes (on plains)*", "Quarum Trench Gnomes (on land)*"]
    assert "Quarum Trench Gnomes" in load_sweep(against_a_stone(hole)).notes[0]


def test_any_order_puts_a_resolved_effect_before_a_permanent_too():
    # 613.7: the newer of the two sets the land's type.
    both = ["Blood Moon", {"card": "Tidal Warrior", "target": "land"}]
    hole = {"up_to": 2, "at_least": 2, "of": both, "any_order": True}
    found = cases(against_a_stone({"card": "Bayou", "id": "land"}, hole))
    assert [case.expect.could_produce["land"] for case in found] == [("U",), ("R",)]


def test_holes_in_other_zones():
    commanders = [{"one_of": ["Krenko, Mob Boss", "Talrand, Sky Summoner"]}]
    found = cases(against_a_stone("Command Tower", commanders=commanders))
    assert [case.expect.could_produce["stone"] for case in found] == [("R",), ("U",)]


def test_an_entry_keeps_its_place_and_gets_a_free_id():
    found = cases(against_a_stone("Island", {"one_of": ["Forest"]}, "Forest"))
    assert names(found[0]) == ["Island", "Forest", "Forest"]
    assert list(found[0].expect.could_produce) == ["stone", "island", "forest-2", "forest"]


def test_without_ids_a_behaviour_is_what_is_made():
    hole = {"up_to": 1, "of": ["Forest", "Llanowar Elves", "Island", "Grizzly Bears"]}
    summary = summarize_sweep(load_sweep({"players": {"you": {"battlefield": [hole]}}}), jobs=1)
    assert [each.boards for each in summary.behaviours] == [2, 2, 1]


def test_a_decklist_is_a_group(tmp_path):
    deck = "Deck\r\n4 Opt (XLN) 65\r\n2 Forest\r\n1 Wild Growth\r\n"
    deck += "1 High Tide\r\n1 Bala Ged Recovery\r\n"
    (file := tmp_path / "deck.txt").write_bytes(deck.encode("utf-8-sig"))
    lands = ["Forest", "Bala Ged Sanctuary"]
    everything = ["Forest", "Wild Growth (on land)", "High Tide*", "Bala Ged Sanctuary"]
    assert offered({"one_of": str(file)}, LAND) == everything
    assert offered({"one_of": {"decklist": str(file), "only": "lands"}}) == lands


@pytest.mark.parametrize(
    ("entry", "where", "line", "cause"),
    [
        ("{one_of: land}", "", 5, 'unknown group "land"; did you mean "lands"?'),
        ("{one_of: Forest}", "", 5, "put cards in a list"),
        ("{one_of: [Frost, Forrest]}", "", 5, "unknown card"),
        ("{one_of: []}", "", 5, "too few"),
        ("{one_of: }", "", 5, "expected a group"),
        ("{oneof: lands}", "", 5, 'did you mean "one_of"?'),
        ("{up_to: 2}", "", 5, "{up_to: NUMBER, of: GROUP}"),
        ("{up_to: -1, of: lands}", "", 5, "at least 0"),
        ("{up_to: 101, of: lands}", "", 5, "100"),
        ("{up_to: 2, of: lands, id: x}", "", 5, "an id names one permanent"),
        ("{up_to: 2, of: lands, repeat: often}", "", 5, "true or false"),
        ("{up_to: 100, of: [50 Forest], repeat: true}", "", 5, "limit of 2,000"),
        ("{one_of: lands, repeat: true}", "", 5, "cannot go with"),
        ("{one_of: [Forest], id: stone}", "", 5, "duplicate id"),
        ("{one_of: [{card: Forest, id: x}]}", "", 5, 'put "id" on the hole'),
        ("{one_of: [{one_of: lands}]}", "", 5, "inside another"),
        ("{one_of: [Quarum Trench Gnomes]}", "", 5, 'needs a "target"'),
        ("{one_of: [{card: Wild Growth, attached_to: x}]}", "", 5, 'has the id "x"'),
        ("{one_of: [{card: Vesuva, copy_of: x}], id: x}", "", 5, "circular"),
        ("{one_of: missing.txt}", "", 5, 'no file "missing.txt"'),
        ("Forest", "- order_maters: stone", 7, 'did you mean "order_matters"?'),
        ("Forest", "- order_matters: ston", 7, 'did you mean "stone"?'),
        ("Forest", "- could_produce: stone", 7, 'needs "includes"'),
        ("Forest", "- {could_produce: stone, includes: purple}", 7, "purple"),
        ("Forest", "- includes: B", 7, 'goes with "could_produce"'),
        ("Forest", "- {interpretation: stone, reading: 1}", 7, "not one of our"),
        ("Forest", "- not:", 7, "expected a condition"),
    ],
)
def test_a_bad_sweep_gets_its_line_and_cause(tmp_path, entry, where, line, cause):
    (file := tmp_path / "bad.yaml").write_text(
        "players:\n  you:\n    battlefield:\n      - {card: Fellwar Stone, id: stone}\n"
        f"      - {entry}\nwhere:\n  {where}\n"
    )
    with pytest.raises(InputError) as raised:
        load_sweep(file)
    assert raised.value.place == f"{file}:{line}"
    assert cause in raised.value.cause


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (
            [
                {"up_to": 1, "of": ["Forest"], "id": "x"},
                {"card": "Wild Growth", "attached_to": "x"},
            ],
            "not on every board",
        ),
        (
            [
                {"one_of": [{"card": "Vesuva", "copy_of": "b"}], "id": "a"},
                {"one_of": [{"card": "Vesuva", "copy_of": "a"}], "id": "b"},
            ],
            "could be circular",
        ),
        ([{"one_of": ["Forest"]}] * 21, "limit of 20 holes"),
        ([{"up_to": 9, "of": "lands"}], "narrow it, or use find"),
    ],
)
def test_what_no_single_entry_shows(entries, cause):
    with pytest.raises(InputError, match=cause):
        summarize_sweep(load_sweep(against_a_stone(*entries)))


def test_a_sweep_is_told_from_a_board():
    board = {"players": {"you": {"battlefield": ["Forest"]}}}
    sources = [board, board | {"where": "cycle"}, against_a_stone({"one_of": "lands"})]
    assert [is_sweep(next(read_documents(each))) for each in sources] == [False, True, True]
