"""What the keys mean, how many boards share a file, and how a case is written out again."""

import json
from pathlib import Path

import pytest
from manasolver import InputError, board_data, case_data, load, load_case, load_many, read_cases
from manasolver.boards import traits
from manasolver.boards.documents import Document
from manasolver.boards.effects import default_ability
from manasolver.boards.lookup import find_permanent, find_permanents
from manasolver.boards.writing import to_yaml
from manasolver.cards.card import Card

GOOD = '{"players": {"you": {"battlefield": ["Forest"]}}}'
BAD = '{"players": {"you": {"battlefield": ["Forest"}}}'
INDENTED = json.dumps(json.loads(GOOD), indent=1)


def yours(*battlefield, **others):
    return load({"players": {"you": {"battlefield": list(battlefield), **others}, "ann": {}}})


@pytest.mark.parametrize(
    ("content", "name", "lines", "bad"),
    [
        (f"{GOOD}\n{BAD}\n\n{GOOD}\n", "many.jsonl", [1, 2, 4], 1),
        (f"{BAD}\n{GOOD}\n{GOOD}", "many", [1, 2, 3], 0),
        (f"{GOOD}\n".encode() + b'{"\xff": 1}\n' + GOOD.encode(), "many", [1, 2, 3], 1),
        (f"[{GOOD},\n 7,\n {GOOD}]", "many.json", [1, 2, 3], 1),
        (f"{INDENTED}\n{{\n}}\n{INDENTED}", "many.json", [1, 10, 12], 1),
        ("players: {a: }\n---\nplayers: [\n---\n\nplayers: {a: }", "many.yaml", [1, 3, 6], 1),
        ("- players: {a: }\n- players: {}\n- players: {a: }", "many.yaml", [1, 2, 3], 1),
    ],
)
def test_a_bad_board_does_not_lose_the_others(read, content, name, lines, bad):
    cases = read(content, name)
    places = [case.split(": ")[0] if isinstance(case, str) else case.board.place for case in cases]
    assert places == [f"{name}:{line}" for line in lines]
    assert [index for index, case in enumerate(cases) if isinstance(case, str)] == [bad]


def test_load_takes_one_board_and_load_many_stops_at_a_bad_one(saved):
    name = saved(f"{GOOD}\n{BAD}\n")
    with pytest.raises(InputError, match=r"board\.yaml:2: expected one board"):
        load(name)
    boards = load_many(name)
    assert next(boards) == load(json.loads(GOOD))
    with pytest.raises(InputError, match=r"board\.yaml:2: not valid"):
        next(boards)


def test_default_ids_avoid_stated_ids_and_players():
    battlefield = ["2 Forest", {"card": "Swamp", "id": "forest-2"}, "Island", "Plains"]
    steps = [{"enter": "Swamp", "id": "plains"}, {"enter": "Forest"}]
    case = load_case({"players": {"island": {"battlefield": battlefield}}, "steps": steps})
    ids = [each.id for each in (*case.board.permanents(), *case.steps)]
    assert ids == ["forest", "forest-3", "forest-2", "island-2", "plains-2", "plains", "forest-4"]


def test_references_may_be_ids_names_or_players():
    board = yours(
        {"card": "Wild Growth", "attached_to": "Ancient Tomb"},
        {"card": "Curse of Opulence", "attached_to": "ANN"},
        {"card": "Vesuva", "copy_of": "tomb"},
        {"card": "Forest", "copy_of": "forest", "token": True},
        {"card": "Ancient Tomb", "id": "tomb"},
    )
    growth, curse, vesuva, forest, _ = board.permanents()
    assert (growth.attached_to, curse.attached_to, vesuva.copy_of) == ("tomb", "ann", "tomb")
    assert forest.copy_of.name == "Forest"


def test_choices_are_spelt_one_way_and_lists_fill_a_series():
    chosen = {
        "color": ["red", "W"],
        "type": ["urza\u2019s", "elf"],
        "name": "sol ring",
        "mode": "Odd",
    }
    [permanent] = yours({"card": "Ornithopter", "chosen": chosen}).permanents()
    assert dict(permanent.chosen) == {
        "color": "R",
        "second_color": "W",
        "type": "Urza's",
        "second_type": "Elf",
        "name": "Sol Ring",
        "mode": "odd",
    }


def test_an_effects_ability_counts_activated_abilities_first():
    kinds = ["static", "triggered", "activated", "activated"]
    facts = [f'printed("X",ability(("X",{n}))).' for n in (1, 2, 3, 4)]
    facts += [f'ability(("X",{n}),{kind}).' for n, kind in enumerate(kinds, 1)]
    facts += ['lasting(("X",2)).', 'lasting(("X",4)).', 'change(("X",4),1,boost(1,1)).']
    facts += ['change(("X",2),1,add(subtype(land,"Swamp"))).']
    card = Card("X", "\n".join(facts))
    assert traits.lasting_abilities(card) == {2: 4, 3: 2}
    assert default_ability(card) == 2


def test_an_effect_on_its_own_source_needs_a_target_only_among_several():
    assert yours("Mutavault", effects=["Mutavault"]).players[0].effects[0].targets == ("mutavault",)
    with pytest.raises(InputError, match='needs a "target"'):
        yours("2 Mutavault", effects=["Mutavault"])


def test_finding_a_permanent():
    board = yours("2 Forest", "Swamp", {"card": "Swamp", "tapped": True}, "Timbercrown Pathway")
    assert [each.id for each in find_permanents(board, "SWAMP")] == ["swamp", "swamp-2"]
    assert find_permanent(board, "swamp-2").tapped
    assert find_permanent(board, "Forest").id == "forest"
    assert find_permanent(board, "Cragcrown Pathway").id == "timbercrown-pathway"
    with pytest.raises(InputError, match="swamp, swamp-2"):
        find_permanent(board, "Swamp")
    with pytest.raises(InputError, match='did you mean "forest"'):
        find_permanent(board, "forst")


EVERY_KEY = {
    "title": 'no: "quotes" \\ */ é',
    "rules": ["616.10"],
    "players": {
        "<<": {
            "battlefield": [
                {"card": "Treasure", "id": "null", "token": True, "owner": "1", "timestamp": 0},
                {"card": "Clone", "id": "c", "copy_of": "Ornithopter", "attacking": "1"},
                {"card": "Chrome Mox", "id": "m", "exiled": ["Shock"], "marks": ["cast"]},
                {"card": "Forest", "id": "f", "counters": {"+1/+1": 2}, "phased_out": True},
            ],
            "effects": [{"card": "Quarum Trench Gnomes", "target": ["f", "m"], "timestamp": 3}],
            "life": -1,
            "history": {"monarch": 1},
        },
        "1": {"hand": ["Forest"], "lands_played": 1},
    },
    "steps": [
        {"cast": "Clone", "id": "s", "x": 0, "free": True, "trigger_targets": ["1"]},
        {"resolve": "top", "new_targets": [], "expect": {"targets": {"s.trigger": ["1"]}}},
        {"activate": "m", "ability": 1, "paying": ["f"], "mana": "none", "legal": False},
        {"become_copy": "c", "of": "s"},
    ],
    "expect": {
        "could_produce": {"f": [], "m": "depends"},
        "tap": {"m": ["BBG", {"C": 99}, "none"]},
        "can_activate": {"m": True, "m.2": False},
        "mana_pool": {"1": "U"},
    },
    "notes": {"seen": ["anything"]},
}


def test_every_key_is_written_as_it_was_read():
    assert case_data(load_case(EVERY_KEY)) == EVERY_KEY
    assert case_data(load_case(Document("written", 1, to_yaml(EVERY_KEY)))) == EVERY_KEY


def test_defaults_are_left_out():
    entry = {"card": "Forest", "tapped": False, "owner": "you", "counters": {"luck": 0}}
    assert board_data(yours(entry, life=20, hand=[])) == {
        "players": {"you": {"battlefield": [{"card": "Forest", "id": "forest"}]}, "ann": {}}
    }


@pytest.mark.parametrize("name", ["cards", "could-produce", "steps", "tapping"])
def test_a_written_case_loads_again_to_an_equal_one(name):
    for case in read_cases(Path(__file__).parents[1] / "cases" / f"{name}.yaml"):
        assert not isinstance(case, InputError), case
        assert load_case(json.loads(json.dumps(case_data(case)))) == case
