"""The cards that ship with the package."""

import hashlib
import json

import pytest
from manasolver.cards.store import all_cards, find_card, has_type, provenance
from manasolver.updating.files import compile_file
from manasolver.updating.naming import whole_name
from manasolver.updating.rebuild import rebuild

from tests.cards.records import POOL


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("lim-dul\u2019s vault", "Lim-Dûl's Vault"),
        ("Æther Vial", "Aether Vial"),
        ("urborg tomb of yawgmoth", "Urborg, Tomb of Yawgmoth"),
        ("Treasure Token", "Treasure"),
        ("Treasure Map // Treasure Cove", "Treasure Map"),
        ("Lightning Bolt", "Lightning Bolt"),
    ],
)
def test_real_names(typed, name):
    assert find_card(typed).name == name


def test_blood_on_the_battlefield_is_the_token():
    assert has_type(find_card("Blood", permanent=True), "artifact")


def test_renamed_cards_load_again():
    renamed = list(all_cards("\ntrue_name("))
    assert len(renamed) > 100
    assert all(find_card(card.name) == card for card in renamed)


def test_the_recorded_hashes_are_those_of_the_input(shared):
    for source in provenance().sources:
        content = (shared / "data" / source.name).read_bytes()
        assert hashlib.sha256(content).hexdigest() == source.sha256


def test_a_rebuild_depends_on_neither_order_nor_what_was_there(card_file, tmp_path):
    def built(records, folder):
        rebuild([card_file(records)], tmp_path / folder)
        files = (tmp_path / folder).rglob("*.*")
        return {path.name: path.read_bytes() for path in files if path.name != "manifest.json"}

    built([POOL[0] | {"name": "Zone of Leftovers"}], "first")
    assert built(POOL, "first") == built(POOL[::-1], "second")


def test_real_sample_files_compile(shared):
    for path in sorted((shared / "data" / "samples").iterdir()):
        wholes = compile_file(path).wholes
        assert wholes
        if path.name.startswith("mtgjson"):
            assert {whole_name(whole) for whole in wholes} == set(
                json.loads(path.read_bytes())["data"]
            )
