"""Tapping looks twice only at what is in doubt, and takes its shortcut only on wide heaps."""

import manasolver

from tests.invented import invented_cards
from tests.tapping.constants import set_constants
from tests.tapping.helpers import aura, board, tap
from tests.work import atoms_of

PAINTED = ("Forest", "3 Infernal Darkness", "3 Ritual of Subdual", "3 Mana Reflection")


def test_doubt_about_other_permanents_has_nothing_of_the_tapping_worked_out_again():
    doubtful = ["Riddle Shifter", "Riddle of Hues", "Elf Hollow", "Meteor Crater"]
    with invented_cards():
        cradle = board("Gaea's Cradle", "Mana Flare", ann=[*doubtful, "Hollow Trees", "Elf Feast"])
    counts = atoms_of(manasolver.tap, cradle, "it")
    assert counts["stirred"]
    assert not any(counts[name] for name in ("remeasured", "decisive", "unsteady", "rewatched"))


def test_the_shortcut_visits_fewer_nodes_and_counts_each_heap_once(monkeypatch):
    in_full = atoms_of(tap, *PAINTED)
    assert not in_full["repainters"]
    set_constants(monkeypatch, narrow_heap=0)
    hurried = atoms_of(tap, *PAINTED)
    assert hurried["visits"] < in_full["visits"]
    assert hurried["repainters"] <= hurried["opened"]


def test_nothing_is_summed_past_the_limit():
    assert not atoms_of(tap, "Wastes", aura("Market Festival", 11))["summing"]
