"""`tap` judges obstacles, pays costs and follows triggers only where the answer could need it."""

import manasolver
import pytest
from manasolver.engine.program import ground
from manasolver.engine.state import AS_WRITTEN, cards_of, state_facts
from manasolver.tapping import activate_for_mana
from manasolver.tapping.scenes import shown
from manasolver.terms import term

from tests.invented import invented_cards
from tests.steps import trace_of
from tests.tapping.helpers import board
from tests.work import atoms_of

TREES = {"card": "Hollow Trees", "counters": {"storage": 2}}


def tapped(card):
    return {"card": card, "tapped": True}


def work(*entries, **keys):
    """The atoms for tapping the first permanent."""
    with invented_cards():
        return atoms_of(manasolver.tap, board(*entries, **keys), "it")


def test_without_a_question_no_trigger_is_followed_and_no_obstacle_is_named():
    with invented_cards():
        idle = board("Mana Flare", "City of Brass", "Annie Joins Up", "Riddle of Flares")
    counts = atoms_of(ground, state_facts(1, idle, AS_WRITTEN), cards_of(idle), ("tap",))
    assert (counts["attends"], counts["no_tapping"]) == (0, 0)


def test_an_ability_has_one_number():
    counts = work("Karplusan Forest", "Chromatic Lantern")
    assert counts["numbered_as"] == counts["to_number"]


def test_abilities_that_wait_for_no_tapping_are_not_followed_beside_those_that_do():
    alone = work("Forest", "Mana Flare")
    among = work("Forest", "Mana Flare", "Gaea's Cradle", effects=["Deep Water"])
    for name in ("watcher", "watcher_view", "alert", "piece"):
        assert among[name] == alone[name], name


@pytest.mark.parametrize(
    "entries",
    [
        ["Lotus Petal", tapped("Forest")],
        [
            "Forest",
            {"card": "Island", "id": "isle"},
            {"card": "Fickle Leash", "attached_to": "isle"},
        ],
        ["Library of Alexandria"],
    ],
)
def test_obstacles_are_not_judged_where_nothing_could_be_one(entries):
    assert work(*entries)["guarded"] == 0


def test_an_ability_that_lays_down_no_rule_is_not_followed_as_one():
    assert atoms_of(trace_of, "Sol Ring", "{activate: Sol Ring}")["imposes"] == 0


def test_a_prohibition_on_one_board_is_not_judged_on_the_others_of_its_batch():
    def guarded(plain):
        questions = [(board("Sol Ring", "Null Rod"), "it"), *[(plain, "it")] * 2]
        return atoms_of(lambda: list(manasolver.tap_many(questions)))["guarded"]

    alone = work("Sol Ring", "Null Rod")["guarded"]
    assert guarded(board("Sol Ring", effects=["Deep Water"])) == alone


@pytest.mark.parametrize(
    "entries",
    [
        ["Lotus Petal"],
        ["Lotus Petal", "Mana Reflection"],
        ["Lotus Petal", "Chromatic Lantern", "Deep Water"],
        [
            "Lotus Petal",
            {"card": "Grizzly Bears", "id": "bears"},
            {"card": "Control Magic", "attached_to": "bears"},
        ],
        ["Lotus Petal", "Gaea's Cradle", "Grizzly Bears"],
        [{"card": "Lotus Blossom", "counters": {"petal": 1}}],
        [TREES],
        ["Bleeding Font"],
        ["Holdout Settlement", "Grizzly Bears"],
        ["Mana Confluence"],
    ],
)
def test_no_board_is_made_for_a_payment_that_nothing_notices(entries):
    counts = work(*entries)
    assert (counts["paid_from"], counts["drawn_on"]) == (0, 0)


@pytest.mark.parametrize(
    ("entries", "predicates"),
    [
        ([tapped("Phyrexian Tower"), "Grizzly Bears"], ["paid_from", "own_start"]),
        (["Grizzly Bears", "Victory Chimes"], ["tap_receiver", "tap_view"]),
        (["Phyrexian Tower", "Grizzly Bears"], ["masked"]),
        (["Lotus Petal"], ["asks_for"]),
        (["Forest", "Holdout Settlement"], ["cannot_pay"]),
        (["Saltcrusted Steppe"], ["in_view"]),
        (["River of Tears", "Gaea's Cradle", "Grizzly Bears"], ["in_view"]),
        (["Swamp", "Crypt Ghast", "Humility"], ["supplying"]),
        (["Forest", "Island", "Mana Web"], ["tap_sweep"]),
    ],
)
def test_what_cannot_reach_the_answer_is_not_worked_out(entries, predicates):
    counts = work(*entries)
    assert [name for name in predicates if counts[name]] == []


def test_lands_in_a_graveyard_are_not_looked_at_for_a_trigger_that_taps_lands():
    played = board("Forest", ann=["War's Toll"], graveyard=["Island"])
    assert atoms_of(manasolver.tap, played, "it")["would_tap"] == 0


def test_an_ability_that_looks_at_nothing_is_given_no_point_of_view():
    ability = term("", "Sol Ring", 1)
    assert atoms_of(activate_for_mana, board("Sol Ring"), "it", ability)["viewpoint"] == 0


def test_a_resolved_effect_that_is_no_trigger_has_no_mana_to_replace():
    played = manasolver.load(
        {"players": {"you": {"battlefield": ["Forest"]}, "ann": {"effects": ["False Dawn"]}}}
    )
    assert atoms_of(manasolver.tap, played, "Forest")["covering"] == 0


def test_who_can_pay_is_worked_out_once_however_many_ways_there_are():
    few = work("Phyrexian Tower", "Grizzly Bears")
    many = work("Phyrexian Tower", "Grizzly Bears", "Hill Giant", "Craw Wurm")
    assert many["asks_for"] == few["asks_for"]


def test_other_lands_are_neither_numbered_nor_passed_on():
    def sizes(lands):
        sun = {"card": "Caged Sun", "chosen": {"color": "G"}}
        others = [{"card": "Island", "id": f"island-{each}"} for each in range(lands)]
        auras = [{"card": "Wild Growth", "attached_to": each["id"]} for each in others[:1]]
        played = board("Forest", "Chromatic Lantern", "Contamination", sun, *others, *auras)
        facts, found = [state_facts(1, played, AS_WRITTEN), "tapping(1,1)."], {}
        counts = atoms_of(lambda: found.update(shown(facts, cards_of(played), ("tap",))))
        passed_on = [len(found[1][name]) for name in ("effect", "overhears", "offer")]
        return counts["to_number"], counts["lasting_edit"], passed_on

    assert sizes(3) == sizes(0)
