"""Card files in every shape, good and bad."""

import gzip
import json

import pytest
from manasolver.errors import InputError
from manasolver.updating import files, stream
from manasolver.updating.files import compile_file

from tests.cards.records import LEGAL, card, faced

FEN = card("Fen", text="{T}: Add {B}.\n{T}: Add {G}.")
CARDS = [FEN, card("Crág", "Artifact")]
LINES = "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in CARDS)


@pytest.mark.parametrize(
    "content",
    [
        LINES,
        "\ufeff\n" + LINES.replace("}\n", "}\r\n\r\n"),
        gzip.compress(LINES.encode()),
        gzip.compress(json.dumps(CARDS, indent=2).encode()),
        "".join(json.dumps(each, indent=2) for each in CARDS),
        {"object": "list", "data": CARDS, "has_more": False},
        CARDS + CARDS,
        [FEN | {"oracle_text": "{T}: Add {B}.\r\n{T}: Add {G}.", "power": None}, CARDS[1]],
        [faced("reversible_card", FEN, FEN), CARDS[1]],
    ],
    ids=range(9),
)
def test_every_shape_gives_the_same_cards(content, card_file):
    expected = compile_file(card_file(CARDS)).wholes
    assert [whole[0].name for whole in expected] == ["Fen", "Crág"]
    assert compile_file(card_file(content)).wholes == expected


def test_values_that_straddle_the_window_are_read(card_file, monkeypatch):
    monkeypatch.setattr(stream, "LARGEST_VALUE", 100)
    many = [card(f"Fen {number}") for number in range(40)]
    assert len(compile_file(card_file(json.dumps(many, indent=1))).wholes) == 40
    with pytest.raises(InputError, match=r"cards\.json:41: "):
        compile_file(card_file("\n".join(map(json.dumps, [*many, {}]))))


def atomic(name, type_line, **more):
    return {"name": name, "type": type_line, "legalities": {"vintage": "Legal"}, **more}


def test_mtgjson_gives_the_same_cards_as_scryfall(card_file):
    both = {"layout": "modal_dfc"}
    data = {
        "Bare Rock": [atomic("Bare Rock", "Land")],
        "Sage": [atomic("Sage", "Planeswalker", text="[+1]: Add {R}.")],
        "Up // Down": [
            atomic("Up // Down", "Land", faceName="Down", side="b", text="{T}: Add {B}.", **both),
            atomic("Up // Down", "Artifact", faceName="Up", side="a", **both),
        ],
        "Half // Melded": [atomic("Half // Melded", "Land", faceName="Half", layout="meld")],
    }
    compiled = compile_file(card_file({"data": data, "meta": {"date": "2026-01-02"}}))
    scryfall = [
        card("Bare Rock"),
        card("Sage", "Planeswalker", "+1: Add {R}."),
        faced("modal_dfc", card("Up", "Artifact"), card("Down", text="{T}: Add {B}.")),
        card("Half", layout="meld"),
    ]
    legal = [each | {"legalities": LEGAL} for each in scryfall]
    assert compiled.wholes == compile_file(card_file(legal)).wholes
    assert compiled.source.date == "2026-01-02"


def test_missing_text_is_unknown_text(card_file):
    [(blank,)] = compile_file(card_file({"name": "Blank", "type_line": "Land"})).wholes
    assert blank.atoms("unmodelled")


BAD = {
    "there are no cards in this file": " \n",
    "there are no cards": [],
    ":3: not valid JSON: expecting value": LINES + "Forest",
    ":2: not valid JSON: the file ends too soon": json.dumps(CARDS)[:-1] + "\n",
    "expecting ',' or ']'": f"[{LINES}]",
    "expecting a key in double quotes": "{name: 1}",
    'the key "name" is given twice': '{"name": "A", "name": "B"}',
    ':3: the key "name" is given twice': LINES + '{"name": "A", "name": "B"}',
    "expected a card object": ["Forest"],
    'not a Scryfall "ruling" object': [{"object": "ruling"}],
    "missing required field `name`": {"type_line": "Land"},
    '"Fen": it has no "type_line"': {"name": "Fen"},
    "got `array` - at `oracle_text`": FEN | {"oracle_text": ["Flying"]},
    "Invalid enum value 'green'": FEN | {"colors": ["green"]},
    'unknown key "oracle_txt"; did you mean "oracle_text"': {"name": "A", "oracle_txt": ""},
    'unknown key "manaCost"; did you mean "mana_cost"': FEN | {"manaCost": "{G}"},
    'unknown key "cardFaces"; did you mean "card_faces"': FEN | {"cardFaces": []},
    'unknown type "lnad"; did you mean "land"': card("Fen", "Lnad"),
    'unknown subtype "Forrest"; did you mean "Forest"': card("Fen", "Land - Forrest"),
    'unknown subtype "elf"; did you mean "Elf"': card("Fen", "Creature - elf"),
    '"Land Forest" as "Types - Subtypes"': card("Fen", "Land Forest"),
    '"2G" with braces': card("Fen", mana_cost="2G"),
    "no control characters": card("Fen\x1b[2J"),
    "surrogates": card("Fen", text="\ud800"),
    "same name": faced("transform", FEN, FEN),
    "length <= 5000": card("Fen", text="a" * 5001),
    "one card takes over": [FEN | {"note": "a" * 3_000_000}],
    "nested too deeply": "[" * 500_000,
    "spaces in a row": gzip.compress(b" " * 3_000_000),
    "not JSON in UTF-8": LINES.encode("utf-16"),
    "damaged or cut short": gzip.compress(LINES.encode())[:-9],
    "use AtomicCards": {"data": {"LEA": {"cards": []}}},
}


@pytest.mark.parametrize("message", BAD)
def test_a_bad_file_gets_its_place_and_cause(message, card_file):
    path = card_file(BAD[message])
    with pytest.raises(InputError) as caught:
        compile_file(path)
    assert str(caught.value).startswith(str(path))
    assert message in str(caught.value)
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(("module", "limit"), [(files, "MOST_CARDS"), (stream, "LARGEST_FILE")])
def test_limits(module, limit, card_file, monkeypatch):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(InputError, match="over 1 "):
        compile_file(card_file(CARDS))
