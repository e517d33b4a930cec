"""Bad input gets its file, line and cause."""

import json

import pytest
from manasolver import InputError, load
from manasolver.boards import limits

START = "players:\n  ann:\n  you:\n    battlefield:\n      - {card: Island, id: isle}\n"


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("Forrest", 'unknown card "Forrest"; did you mean "Forest"'),
        ("Forest, Island", "is several cards"),
        ("Lightning Bolt", "not a permanent card"),
        ("Pale Moon", 'goes under "effects"'),
        ("0 Forest", "a count must be from 1"),
        ("[Forest]", "but found a list"),
        ("", "but found nothing"),
        ("Forest: 2", 'write this entry as {card: "Forest", ...}'),
        ("{one_of: lands}", "it belongs to a sweep"),
        ("{id: x}", 'has no "card"'),
        ("{card: Forest, taped: true}", 'unknown key "taped"; did you mean "tapped"?'),
        ("{card: Forest, tapped}", "expected true or false"),
        ("{card: Forest, tapped:true}", "put a space after the colon"),
        ("{card: Forest, tapped: maybe}", "expected true or false"),
        ("{card: Forest, card: Swamp}", 'duplicate key "card"'),
        ("{card: Forest, Card: Swamp}", 'duplicate key "Card"'),
        ("{card: Forest, count: 1.5}", "expected a whole number"),
        ("{card: 2 Forest, count: 2}", "given twice"),
        ("{card: Forest, count: 2, id: f}", "an id names one permanent"),
        ("{card: Forest, id: isle}", 'duplicate id "isle"'),
        ("{card: Forest, id: ann}", "also a player's name"),
        ('{card: Forest, id: "a\\0"}', "not text"),
        ("{card: Wild Growth, attached_to: isel}", 'did you mean "isle"?'),
        ("{card: Wild Growth, id: w, attached_to: w}", "circular: w -> w"),
        ("{card: Clone, id: c, copy_of: c}", "circular: c -> c"),
        ("{card: Clone, copy_of: nowhere at all}", "nothing here has that id, and unknown card"),
        ("{card: Forest, owner: anne}", 'no player is named "anne"'),
        ("{card: Ornithopter, attacking: you}", "its own controller"),
        ("{card: Forest, marks: [monstros]}", 'did you mean "monstrous"?'),
        ("{card: Forest, counters: {luck: -1}}", "at least 0"),
        ("{card: Forest, counters: {1/1: 1}}", 'write a size as "+1/+1"'),
        ("{card: Forest, counters: [luck]}", "expected a mapping"),
        ("{card: Gemstone Caverns, counters: {lcuk: 1}}", 'did you mean "luck"?'),
        ("{card: Thriving Grove, chosen: {color: gren}}", 'did you mean "green"?'),
        ("{card: Thriving Grove, chosen: {color: G}}", "cannot be chosen for Thriving Grove"),
        ("{card: Vesuva, copy_of: Thriving Grove, chosen: {color: C}}", "for Thriving Grove"),
        ("{card: Realmwright, chosen: {type: Elf}}", "cannot be chosen for Realmwright"),
        ("{card: Forest, chosen: {color: [W, U, B, R]}}", "at most 3"),
        ("{card: Forest", "not valid YAML or JSON"),
        ("\tForest: [", "not tabs"),
        ("Forest\x07", "control character"),
        ("!!python/name:os.getcwd", "is not allowed"),
        ("&loop [*loop]", "undefined or circular"),
    ],
)
def test_a_bad_entry(read, entry, cause):
    [message] = read(f"{START}      - {entry}\n")
    assert message.startswith("board.yaml:6: ")
    assert cause in message


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("    battlefield: []", 'duplicate key "battlefield"'),
        ("    lands: 1", 'unknown key "lands"'),
        ("  graveyard: [Forest]", "check its indentation"),
        ("    life: lots", "expected a whole number"),
        ("    history: {monarc: 1}", 'did you mean "monarch"?'),
        ("    effects: Deep Water", "expected a list"),
        ("    effects: [Contamination]", 'put it under "battlefield"'),
        ("    effects: [Quarum Trench Gnomes]", 'needs a "target"'),
        ("    effects: [{card: Deep Water, ability: 2}]", "has no ability 2 that lasts"),
        ("players: {}", "put a line of --- before it"),
        ("expected: {}", 'did you mean "expect"?'),
        ("title: Islands: a study", "may need quotes"),
        ("expect: {could_produce: {isel: [U]}}", 'did you mean "isle"?'),
        ("expect: {could_produce: {isle: [X]}}", "not a type of mana"),
        ("expect: {could_produce: {isle: }}", "[] for none"),
        ("expect: {mana_pool: {isle: U}}", "no player is named"),
        ("steps: [{by: you}]", "a step needs exactly one of cast, enter"),
        ("steps: [{leave: isle, blink: isle}]", "exactly one of blink, leave"),
        ("steps: [{leave: isle, x: 1}]", '"leave" does not take "x"'),
        ("steps: [{gain_control: isle}]", 'needs "by"'),
        ("steps: [{resolve: first}]", "expected top or all"),
        ("steps: [{leave: late}, {enter: Forest, id: late}]", "nothing here has the id"),
        ("steps: [{enter: Forest, id: isle}]", 'duplicate id "isle"'),
    ],
)
def test_a_bad_line(read, line, cause):
    [message] = read(f"{START}{line}\n")
    assert message.startswith("board.yaml:6: ")
    assert cause in message


@pytest.mark.parametrize(
    ("content", "start"),
    [
        ("", "1: the file is empty"),
        ("# nothing\n---\n", "1: the file is empty"),
        ("[]", "1: the file is empty"),
        ("Forest\n", "1: expected a board"),
        ("title: x\n", "1: a board needs at least one player"),
        ("players:\n  Zoë:\n".encode("latin-1"), "2: this is not UTF-8"),
        ("players: {}".encode("utf-16"), "1: this is not UTF-8"),
        ('{"players": {\n"a": {},\n"a": {}}}', '3: duplicate key "a"'),
        ('{"players": {"a": {"life": 1, "life": 2}}, "title": "\\u003a"}', "1: duplicate key"),
        ('{"players": {"a": {\n"life": true}}}', "2: expected a whole number"),
        ('[\n{"players": {"a":\n {"life": []}}}]', "3: expected a whole number"),
        ("- players:\n    a:\n      life: x\n", "3: expected a whole number"),
        ("Players:\n  a:\n    Life: x\n", "3: expected a whole number"),
    ],
)
def test_a_bad_file(read, content, start):
    [message] = read(content)
    assert message.startswith(f"board.yaml:{start}")


def test_a_name_that_fits_two_permanents_is_not_guessed(read):
    [message] = read(f"{START}      - 2 Forest\n      - {{card: Wild Growth, attached_to: Forest}}")
    assert "give one of their ids: forest, forest-2" in message


def test_a_mapping_has_its_path_for_a_place():
    with pytest.raises(InputError) as caught:
        load({"players": {"you": {"battlefield": ["Forest", 7]}}})
    assert caught.value.place == "players.you.battlefield[1]"


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"absent\.yaml: cannot be read"):
        load(tmp_path / "absent.yaml")


def you(**fields):
    return json.dumps({"players": {"you": fields}})


def aliases(levels):
    lines = [f"  k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]\n" for n in range(1, levels)]
    return "notes:\n  k0: &k0 x\n" + "".join(lines) + START


PAST_A_LIMIT = {
    "count": you(battlefield=["99999999999 Forest"]),
    "permanents": you(battlefield=["1500 Forest", "501 Island"]),
    "effects": you(effects=["501 Pale Moon"]),
    "zones": you(hand=["3000 Forest"], exile=["3000 Forest"]),
    "linked exile": you(
        battlefield=[{"card": "Chrome Mox", "count": 2000, "exiled": ["9 Forest"]}]
    ),
    "marks": you(battlefield=[{"card": "Forest", "marks": ["cast"] * 201}]),
    "number": you(life=10**7),
    "name": json.dumps({"players": {"x" * 201: {}}}),
    "players": json.dumps({"players": {f"p{n}": {} for n in range(101)}}),
    "steps": START + "steps:\n" + "- resolve: top\n" * 1001,
    "aliases": aliases(30),
    "YAML nesting": "players: " + "[" * 100_000,
    "JSON nesting": '{"a":' * 100_000 + "1" + "}" * 100_000,
    "nested notes": '{"players": {"a": {}}, "notes": {"a":' + "[" * 40 + "]" * 40 + "}}",
    "size": "title: " + "x" * limits.DOCUMENT,
    "array": "[" + "1," * (limits.ARRAY_VALUES + 1) + "1]",
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(read, limit):
    [message] = read(PAST_A_LIMIT[limit])
    assert "the limit of" in message


def test_input_at_the_limit_loads(board):
    ids = {each.id for each in board(you(battlefield=["2000 Forest"])).permanents()}
    assert len(ids) == 2000
