"""The cards that ship with the package."""

import hashlib
import json

import pytest
from manasolver.cards.card import Card
from manasolver.cards.store import all_cards, find_card, has_type, provenance
from manasolver.updating.compiling import compile_records
from manasolver.updating.files import compile_file
from manasolver.updating.naming import whole_name
from manasolver.updating.rebuild import rebuild
from manasolver.updating.tokens import common_token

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


def test_every_token_loads_by_its_name_in_the_game():
    names = {card.true_name for card in all_cards("\ntoken_card(")}
    assert {"Zombie", "Soldier", "Treasure"} <= names
    assert all(find_card(name, token=True).true_name.lower() == name.lower() for name in names)


@pytest.mark.parametrize(
    ("fact", "is_harmless"), [('new_fact("Imp")', True), ('mana_value("Imp",2)', False)]
)
def test_tokens_share_a_name_whatever_they_differ_in(fact, is_harmless):
    plain = 'card("Imp").\ntoken_card("Imp").'
    shared = common_token([Card("Imp", plain), Card("Imp", f"{plain}\n{fact}.")], ["a", "b"])
    assert bool(shared.atoms("unmodelled")) != is_harmless


def test_a_rebuild_can_be_dated(card_file, tmp_path):
    rebuild([card_file(POOL)], tmp_path / "facts", ["2030-01-02"])
    [source] = json.loads((tmp_path / "facts" / "manifest.json").read_text())["sources"]
    assert source["date"] == "2030-01-02"


def test_workers_give_the_same_cards():
    assert compile_records(POOL, parallel=True) == compile_records(POOL, parallel=False)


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
