"""What a board leaves open is tried, and named only where the answer turns on it."""

import manasolver
import pytest
from manasolver.engine import questions


def answer(you, ann=(), **extra):
    players = {"you": {"battlefield": list(you), **extra}, "ann": {"battlefield": list(ann)}}
    return manasolver.could_produce(manasolver.load({"players": players}))


def results(permanent):
    return {tuple(case.condition.values()): "".join(case.could_produce) for case in permanent.cases}


def test_each_color_is_listed_with_its_result():
    grove = answer(["Thriving Grove"])["thriving-grove"]
    assert (grove.status, grove.could_produce) == ("depends", None)
    assert grove.questions == ("thriving-grove.color",)
    assert results(grove) == {("W",): "WG", ("U",): "UG", ("B",): "BG", ("R",): "RG"}


def test_a_question_that_changes_nothing_is_left_out():
    found = answer(["Thriving Grove", "Reflecting Pool"], ["Thriving Isle"])
    assert found["reflecting-pool"].questions == ("thriving-grove.color",)


def test_each_order_of_timestamps_is_listed():
    tomb = answer(["Blood Moon"], ["Ancient Tomb", "Prismatic Omen"])["ancient-tomb"]
    assert results(tomb) == {
        ("blood-moon < prismatic-omen",): "WUBRG",
        ("prismatic-omen < blood-moon",): "R",
    }


@pytest.mark.parametrize(("moon", "omen", "types"), [(1, 2, "WUBRG"), (2, 1, "R")])
def test_timestamps_settle_the_order_between_players(moon, omen, types):
    found = answer(
        [{"card": "Blood Moon", "timestamp": moon}],
        ["Ancient Tomb", {"card": "Prismatic Omen", "timestamp": omen}],
    )
    assert found["ancient-tomb"].could_produce == tuple(types)


def test_timestamps_on_neighbours_settle_it_too():
    found = answer(
        ["Blood Moon", {"card": "Sol Ring", "timestamp": 1}],
        [{"card": "Ancient Tomb", "timestamp": 2}, "Prismatic Omen"],
    )
    assert found["ancient-tomb"].could_produce == tuple("WUBRG")


def test_only_the_names_on_the_board_are_tried():
    tomb = answer(["Alpine Moon"], ["Ancient Tomb"])["ancient-tomb"]
    assert results(tomb)[("Ancient Tomb",)] == "WUBRG"
    assert results(tomb)[("another",)] == "C"


def test_past_the_limit_the_questions_stand_without_results():
    found = answer(["5 Thriving Grove", "Reflecting Pool", "Island"])
    assert questions.MOST_POSSIBILITIES < 4**5
    pool = found["reflecting-pool"]
    assert (pool.status, pool.cases, len(pool.questions)) == ("depends", (), 5)
    assert len(found["thriving-grove"].cases) == 4
    assert found["island"].could_produce == ("U",)


def test_open_choices_do_not_count_once_every_color_is_certain():
    found = answer(["Fellwar Stone"], ["9 Thriving Grove", "City of Brass"])
    assert found["fellwar-stone"].could_produce == tuple("WUBRG")


def test_timestamps_against_the_listed_order_leave_what_lies_between_them_open():
    found = answer(
        [
            {"card": "Ancient Tomb", "timestamp": 5},
            "Blood Moon",
            {"card": "Prismatic Omen", "timestamp": 1},
        ]
    )
    assert set(results(found["ancient-tomb"]).values()) == {"R", "WUBRG"}


def test_two_open_types_may_differ_though_the_board_mentions_none():
    found = answer(["Conspiracy", "Three Tree City", {"card": "Sol Ring", "face_down": True}])
    # The City counts the face-down creature only if both chose the same type.
    assert set(results(found["three-tree-city"]).values()) == {"WUBRGC", "C"}


def test_three_open_types_may_all_differ():
    face_down = {"card": "Sol Ring", "face_down": True}
    found = answer(["2 Arcane Adaptation", "Three Tree City", face_down])["three-tree-city"]
    assert len(found.questions) == 3
    for values, types in results(found).items():
        assert types == ("WUBRGC" if values[2] in values[:2] else "C")
    assert any(len(set(values)) == 3 for values in results(found))


def test_an_answer_names_the_player_who_has_taken_control():
    found = answer(["Sol Ring"], [{"card": "Steal Artifact", "attached_to": "sol-ring"}])
    assert found["sol-ring"].controller == "ann"
