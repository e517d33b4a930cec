import json
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from manasolver.cards import folder, store
from manasolver.cards.store import all_cards, faces, find_card, has_type, lookup, provenance
from manasolver.errors import InputError
from manasolver.updating.update import update_cards

from tests.cards.records import POOL, card, faced, token

pytestmark = pytest.mark.usefixtures("home")


def test_updates_pile_up_over_the_built_in_cards(card_file):
    update_cards(card_file([card("Fen"), card("Crag"), card("Mossy Hollow", "Artifact")]))
    report = update_cards(card_file([card("Crag", "Artifact"), card("Tor"), POOL[1]]))
    assert (report.added, report.changed, report.unchanged) == (1, 1, 1)
    assert has_type(find_card("fen"), "land")
    assert has_type(find_card("Crag"), "artifact")
    assert has_type(find_card("Mossy Hollow"), "artifact")
    assert has_type(find_card("Twin Peak"), "land")
    assert [source.name for source in provenance().sources] == ["pool.json", *["cards.json"] * 2]


def test_cards_equal_to_the_built_in_ones_are_not_copied(card_file):
    update_cards(card_file(card("Mossy Hollow", "Artifact")))
    assert update_cards(card_file(POOL)).changed == 1
    assert not list(store.folders()[0].cards())


def test_clashes_with_built_in_cards_are_settled_afresh(card_file):
    borrower = faced("adventure", card("Gardener", "Artifact"), card("Mossy Hollow", "Instant"))
    update_cards(card_file([borrower, card("Ebb"), token("Newt", "5/5"), card("TWIN PEAK (2)")]))
    update_cards(card_file(card("Fen")))
    assert has_type(find_card("Mossy Hollow"), "land")
    assert has_type(find_card("Ebb"), "land")
    assert [face.name for face in faces(find_card("Wisp"))] == ["Ebb (Wisp)", "Wisp"]
    assert len(find_card("Newt").atoms("variant")) == 3
    assert all(find_card(each.name) == each for each in all_cards())


def test_a_corrected_token_replaces_the_users_earlier_one(card_file):
    update_cards(card_file(token("Owl")))
    update_cards(card_file(token("Owl", "2/2")))
    assert find_card("Owl").atoms("printed_size")[0].arguments[1:] == (2, 2)


def test_a_name_stays_text(card_file):
    name = 'Fen"). card("Injected\\'
    update_cards(card_file(card(name)))
    assert find_card(name).atoms("card")[0].arguments == (name,)
    assert name in {each.name for each in all_cards()}


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_a_bad_record_leaves_the_store_as_it_was(card_file, home):
    update_cards(card_file(card("Fen")))
    before = contents(home)
    with pytest.raises(InputError):
        update_cards(card_file([card("Crag"), {"name": 7}]))
    assert contents(home) == before


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError("No space left on device")])
def test_a_failure_while_writing_leaves_the_store_as_it_was(failure, card_file, home, monkeypatch):
    update_cards(card_file(card("Fen")))
    before = contents(home)

    def fail(_):
        raise failure

    monkeypatch.setattr(folder.os, "fsync", fail)
    with pytest.raises((KeyboardInterrupt, InputError)):
        update_cards(card_file(card("Crag")))
    assert contents(home) == before
    assert lookup("Fen")


def test_old_stores_are_cleared_away_and_other_files_are_not(card_file, home):
    (home / "notes").mkdir(parents=True)
    for name in "ABCD":
        update_cards(card_file(card(name)))
    assert len([path for path in home.iterdir() if path.is_dir()]) == 3
    assert (home / "notes").exists()


def test_updates_at_the_same_time_lose_nothing(tmp_path):
    paths = [tmp_path / f"{name}.json" for name in ("Fen", "Crag", "Tor")]
    for path in paths:
        path.write_text(json.dumps(card(path.stem)))
    with ProcessPoolExecutor(3, get_context("fork")) as pool:
        list(pool.map(update_cards, paths))
    store.reload()
    assert all(lookup(path.stem) for path in paths)


def test_a_newer_format_is_refused_and_left_alone(card_file, home):
    update_cards(card_file(card("Fen")))
    (store.folders()[0].path / "manifest.json").write_text('{"format": 2, "sources": "new"}')
    before = contents(home)
    store.reload()
    for action in (lambda: find_card("Fen"), lambda: update_cards(card_file(card("Crag")))):
        with pytest.raises(InputError, match=r"format 2.*upgrade manasolver"):
            action()
    assert contents(home) == before


@pytest.mark.parametrize("name", ["manifest.json", "names.tsv", "cards/mo.lp", "../current"])
def test_a_damaged_store_never_gives_way_to_the_built_in_card(name, card_file):
    update_cards(card_file(card("Mossy Hollow", "Artifact")))
    (store.folders()[0].path / name).write_text("")
    store.reload()
    with pytest.raises(InputError, match="cannot be read"):
        find_card("Mossy Hollow")
