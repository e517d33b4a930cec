"""A choice that is tried in place gives what the whole board would, with that choice made."""

import manasolver
import pytest
from manasolver.cards.store import all_cards
from manasolver.engine import solving
from manasolver.engine.twins import mana_choices

from tests.invented import case_from
from tests.properties.random_boards import draw
from tests.properties.test_invariance import pool_board
from tests.work import atoms_of

EACH_COLOR = {(color,): color for color in "WUBRG"}


def results(card, others="", **details):
    """The types of a permanent with the id `it`, by the values of its open choices."""
    entry = {"card": card, "id": "it", **details}
    players = f"you: {{battlefield: [{entry}, {others}]}}"
    found = manasolver.could_produce(case_from(f"players: {{{players}}}").board)["it"]
    if found.status != "depends":
        return "".join(found.could_produce) if found.status == "ok" else found.status
    return {tuple(case.condition.values()): "".join(case.could_produce) for case in found.cases}


def test_a_choice_that_is_stated_stands_beside_one_that_is_open():
    found = results("Cryptic Spires", chosen={"color": "G"})
    assert (found["W",], found["R",]) == ("WG", "RG")


def test_replacement_effects_apply_to_each_value():
    assert results("Uncharted Haven", "Contamination") == "B"
    # Two mana become {C}, and one is left alone.
    assert results("Sunken Citadel", "Damping Sphere")["G",] == "GC"


def test_an_effect_on_other_permanents_does_not():
    assert results("Coldsteel Heart", "Forest, Contamination") == EACH_COLOR


def test_the_ability_still_reads_its_own_permanent():
    assert results("Tinted Vault", counters={"storage": 1}) == EACH_COLOR
    assert results("Tinted Vault", "{card: Forest, counters: {storage: 1}}") == ""
    assert results("Tinted Commons", "Forest") == EACH_COLOR
    assert results("Tinted Commons") == ""


def test_a_choice_that_changes_the_permanent_itself_goes_through_the_layers():
    # It is green, so with green chosen it takes its own abilities away (613.1f).
    assert results("Tinted Hush") == EACH_COLOR | {("G",): ""}


def test_a_permanent_that_reads_its_own_mana_sees_the_choice():
    assert results("Tinted Mirror", "Wastes") == {
        value: f"{color}C" for value, color in EACH_COLOR.items()
    }


def test_an_unknown_replacement_effect_matters_only_once_a_choice_gives_it_mana():
    assert results("Uncharted Haven", "Riddle of Springs") == "unsupported"


def test_one_state_is_enough_for_many_lands():
    board = manasolver.load({"players": {"you": {"battlefield": ["30 Thriving Grove"]}}})
    assert atoms_of(manasolver.could_produce, board)["state"] == 1


@pytest.fixture(scope="module")
def choosers():
    return [card.name for card in all_cards() if card.has("choice") and mana_choices(card)]


def test_twins_agree_with_a_state_for_each_possibility(choosers, monkeypatch):
    def with_chooser(rng):
        board = pool_board(rng)
        side = rng.choice(list(board["players"].values()))["battlefield"]
        side.append(rng.choice([name for name in choosers if not name.startswith("Paliano")]))
        return manasolver.load(board)

    boards = draw(with_chooser, 25)
    in_place = list(manasolver.could_produce_many(boards))
    monkeypatch.setattr(solving, "twins_of", lambda _: ())
    assert in_place == list(manasolver.could_produce_many(boards))
