"""Invented cards that recombine known phrases, from `cards update` to the answer."""

import json

import manasolver
import pytest
from manasolver.cards import store
from manasolver.updating.update import update_cards

ANY_TYPE = "instead of any other type"
GLORP = {"name": "Young Glorp", "type_line": "Creature - Glorp", "oracle_text": ""}
GLORP |= {"power": "1", "toughness": "1", "colors": ["W", "U"]}
GLACIER = {"name": "Old Glacier", "type_line": "Land - Glacier", "oracle_text": "{T}: Add {C}."}

# The text of an artifact, the other permanents, and what the last of them could produce.
# A colon at the end of the list stands for the artifact, and None for "unsupported".
CASES = [
    (f"If a creature is tapped for mana, it produces {{R}} {ANY_TYPE}.", "Llanowar Elves", "R"),
    (f"If an opponent taps a land for mana, it produces {{R}} {ANY_TYPE}.", "Forest", "G"),
    (f"If tapped for mana, nonbasic lands produce {{R}} {ANY_TYPE}.", "Tundra", "R"),
    (
        f"If a land is tapped for mana during your turn, it produces {{B}} {ANY_TYPE}.",
        "Plains",
        "B",
    ),
    (
        f"If a land is tapped for more than one mana, it produces {{B}} {ANY_TYPE} and amount.",
        "Ancient Tomb",
        "B",
    ),
    (
        "If you tap a Forest for mana, it produces twice that much mana instead.",
        "Damping Sphere; Forest",
        "C",
    ),
    ("If a land would be tapped for mana, it produces that much {U} instead.", "Swamp", "U"),
    ("Artifacts you control are Mountain lands in addition to their other types.", ":", "R"),
    ("Creatures you control have {T}: Add {U}.", "Grizzly Bears", "U"),
    ("Creatures you control have '{T}: Add {U}.'", "Grizzly Bears", "U"),
    (f"Tap: Add {{g}}.\nArtifacts tapped for mana produce {{B}} {ANY_TYPE}.", ":", "B"),
    (
        "{T}: Add one mana of any colour a creature you control could produce.",
        "Elvish Mystic; :",
        "G",
    ),
    ("{T}: Add two colorless mana.", ":", "C"),
    ("{T}: Add one mana of each color.", ":", "WUBRG"),
    ("{T}: Add {R} for every two Mountains you control.", "Mountain; :", ""),
    ("{T}: Add {R} for every two Mountains you control.", "Mountain; Mountain; :", "R"),
    ("{T}: If you control two Swamps, add {B}.", "Swamp; Swamp; Swamp; :", "B"),
    ("{T}: Add {G} for each white and blue creature you control.", "Savannah Lions; :", ""),
    ("{T}: Add {G} for each white and blue creature you control.", "Young Glorp; :", "G"),
    ("{T}: Add {G} for each Elf you control and each Swamp you control.", "Swamp; :", "G"),
    ('Glorps you control have "{T}: Add {G}."', "Young Glorp", "G"),
    ('Glorps you control have "{T}: Add {G}."', "Grizzly Bears", ""),
    ('Glorps you control have "{T}: Add {G}."', "Woodland Changeling", "G"),
    ("Glaciers are Islands.", "Old Glacier", "U"),
    ("{T}: Add {G} for each Glacier you control.", "Woodland Changeling; :", ""),
    ("{T}: Add {G} for each Glacier you control.", "Planar Nexus; :", "G"),
    ("{T}: Add {G} for each Snark creature you control.", "Woodland Changeling; :", "G"),
    ("Lands can tap for {U}.", "Maze of Ith", None),
    ("Lands are Swamps unless their controller pays {1}.", "Maze of Ith", None),
    ("You may treat Forests as Islands.", "Forest", None),
    ("Whenever you tap a Forest, you get blue instead of green.", "Forest", None),
    ("{T}: You receive {G}.", ":", None),
]


@pytest.fixture(scope="module", autouse=True)
def invented(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recombined")
    cards = [
        {"name": f"Relic {number}", "type_line": "Artifact", "oracle_text": text}
        for number, (text, _, _) in enumerate(CASES)
    ]
    (folder / "cards.json").write_text(json.dumps([*cards, GLORP, GLACIER]))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MANASOLVER_HOME", str(folder / "home"))
        update_cards(folder / "cards.json")
        yield
    store.reload()


@pytest.mark.parametrize("number", range(len(CASES)))
def test_it_is_answered_rightly_or_is_unsupported(number):
    _, others, expected = CASES[number]
    relic = f"Relic {number}"
    *rest, last = others.split("; ")
    cards = [*rest, relic] if last == ":" else [relic, *rest, last]
    board = manasolver.load({"players": {"you": {"battlefield": cards}}})
    answer = manasolver.could_produce(board).permanents[-1]
    wanted = ("unsupported", None) if expected is None else ("ok", tuple(expected))
    assert (answer.status, answer.could_produce) == wanted
