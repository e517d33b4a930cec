"""Explanations and orders are worked out only where they are asked for."""

import re

import pytest
from manasolver.resources import RULES

from tests.explain.asking import BUSY, account, explaining, grounded, orders_on
from tests.work import atoms_of

PILE = "Forest, Contamination, Mana Reflection"


def derived_by(*chapters):
    """The predicates in the heads of their rules."""
    paths = [path for each in chapters for path in RULES.parent.glob(f"rules/{each}.lp")]
    text = "".join(path.read_text(encoding="utf-8") for path in paths)
    return set(re.findall(r"^(?:1? ?\{ )?([a-z]\w*)", text, re.MULTILINE))


def only(names, counts):
    return {name: count for name, count in counts.items() if name in names}


def test_the_chapters_do_nothing_without_their_questions():
    names = derived_by("in_full", "orders", "explanation*")
    alone = atoms_of(grounded, BUSY, "", ())
    assert only(names, atoms_of(grounded, BUSY, "")) == only(names, alone)


def test_asking_what_there_is_to_order_orders_and_explains_nothing():
    counts = atoms_of(grounded, [PILE], "orders_of(1,1).")
    assert counts["adds_in_full"]
    assert not only({"order_start", "order_effect", "opening"}, counts)


def test_listing_orders_neither_searches_nor_names_amounts():
    counts = atoms_of(list, orders_on(PILE).cases[0])
    assert counts["order_applies"]
    assert not [name for name in counts if name.startswith(("search_", "order_factor"))]


def test_a_sweep_that_asks_for_readings_picks_no_order():
    counts = atoms_of(grounded, [PILE], explaining([PILE]))
    assert counts["firm"]
    assert not only(derived_by("explanation_output"), counts)


@pytest.mark.parametrize(
    ("board", "done", "spared"),
    [
        (PILE, "stride", "search_makes"),
        ("Forest, 11 Contamination, 11 Ritual of Subdual", "search_makes", "stride"),
    ],
)
def test_orders_are_either_walked_or_searched(board, done, spared):
    counts = atoms_of(account, board)
    assert counts[done]
    assert not counts[spared]


def test_a_heap_is_walked_only_for_the_mana_that_it_covers():
    assert atoms_of(account, f"{PILE} | Sol Ring")["walked"] == atoms_of(account, PILE)["walked"]


def test_a_reading_is_tried_only_where_a_card_raises_it():
    counts = atoms_of(account, PILE)
    assert not only({"doing_without", "if_unseen"}, counts)


def test_own_mana_is_told_from_read_mana_only_for_a_reader():
    assert not atoms_of(account, "Reflecting Pool, Forest")["makes_unaided"]
