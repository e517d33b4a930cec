"""Who activates an ability and what pays for it, and why a permanent cannot be tapped for mana."""

import manasolver
import pytest
from manasolver.tapping import activate_for_mana
from manasolver.tapping.answers import Share
from manasolver.terms import term

from tests.invented import invented_cards
from tests.tapping.helpers import aura, board, tap, totals

CACHE = {"card": "Mana Cache", "counters": {"charge": 1}}
SUN = {"card": "Caged Sun", "chosen": {"color": "G"}}


def activated(number, entry, *others, by=None, **keys):
    """The answer for the ability that has this number on the first permanent's card."""
    with invented_cards():
        played = board(entry, *others, **keys)
    name = entry if isinstance(entry, str) else entry["card"]
    return activate_for_mana(played, "it", term("", name, number), by=by)


@pytest.mark.parametrize(
    ("entry", "reasons"),
    [
        ("Deathrite Shaman", ["has a target"]),
        ("Millikin", ["library"]),
        ("Ashnod's Altar", ["no {T}"]),
        ("Chandra, Bold Pyromancer", ["no {T}"]),
        ("Milling Stone", ["no {T}"]),
        ("Prodigal Sorcerer", ["no mana ability"]),
        ("Mana Flare", ["no mana ability"]),
        ({"card": "Forest", "phased_out": True}, ["phased out"]),
        ({"card": "Mishra's Factory", "tapped": True}, ["tapped"]),
        ({"card": "Calciform Pools", "tapped": True}, ["tapped"]),
        ("Calciform Pools", []),
    ],
)
def test_only_what_keeps_it_from_being_tapped_for_mana_is_an_obstacle(entry, reasons):
    with invented_cards():
        obstacles = tap(entry).obstacles
    for obstacle, reason in zip(obstacles, reasons, strict=True):
        assert reason in obstacle.reason


@pytest.mark.parametrize(
    ("number", "entry", "mana"),
    [(1, "Temple of the False God", {"C": 2}), (1, "Bog Witch", {"B": 3})],
)
def test_an_ability_that_is_taken_as_activated_is_not_judged_again(number, entry, mana):
    assert totals(activated(number, entry)) == [mana]


def test_the_player_who_activates_an_ability_gets_its_mana():
    (outcome,) = activated(2, CACHE, by="ann").outcomes
    assert outcome.shares == (Share("ann", {"C": 1}),)


@pytest.mark.parametrize(
    ("number", "entry", "others"),
    [(1, "Common Font", []), (2, CACHE, ["Mana Reflection"]), (2, CACHE, [SUN])],
)
def test_what_says_you_is_unsupported_for_an_ability_of_anothers_permanent(number, entry, others):
    assert activated(number, entry, *others, by="you").status == "ok"
    (missing,) = activated(number, entry, *others, by="ann").missing
    assert "does not control it" in missing


def test_a_cost_that_gives_the_source_back_does_not_pay_its_new_controller():
    magic = {"card": "Control Magic", "attached_to": "it"}
    stolen = board("Krark-Clan Stoker", ann=[magic, "Mycosynth Lattice"])
    (missing,) = manasolver.tap(stolen, "it").missing
    assert "does not control it" in missing


def test_each_land_that_pays_is_named_with_its_own_mana():
    outcomes = activated(1, "Squandered Resources", "Island", "Forest").outcomes
    assert [(each.paying, each.mana) for each in outcomes] == [
        (("island",), {"U": 1}),
        (("forest",), {"G": 1}),
    ]


def test_a_source_is_seen_as_it_last_existed_only_if_its_cost_took_it_away():
    colorless, black = tap("Phyrexian Tower", "Nature's Revolt", "Mana Reflection").outcomes
    assert (colorless.readings, black.readings) == ((), (17,))
    (bowed,) = activated(1, "Bowing Field", SUN).outcomes
    assert (bowed.mana, bowed.readings) == ({"G": 2}, ())


def test_an_outcome_numbers_its_ability_as_steps_do():
    studied = tap("Grizzly Bears", aura("Hermetic Study"), "Citanul Hierophants")
    assert studied.outcomes[0].ability.number == 2
