import json
from itertools import islice
from math import factorial

import pytest
from manasolver import InputError, could_produce_many, count_orders, find_orders, load, orders

from tests.checker.worlds import worlds
from tests.explain.asking import orders_on
from tests.explain.replaying import board, effects_on, every_order, land, letters, replays
from tests.properties.random_boards import draw, pile_board, table_board

TEN = [
    "Contamination",
    "Damping Sphere",
    "Infernal Darkness",
    "Ritual of Subdual",
    "Pulse of Llanowar",
    "Mana Reflection",
    "Nyxbloom Ancient",
    "Virtue of Strength",
    "Naked Singularity",
    "Reality Twist",
]


def listed(data):
    return list(orders(load(data), "land"))


def steps(order):
    return [(step.card, letters(step.mana)) for step in order.order]


@pytest.mark.parametrize(
    ("name", "start", "others", "effects"),
    [
        ("Forest", "G", [], []),
        ("Forest", "G", ["Damping Sphere", "Mana Reflection", "Mana Reflection"], []),
        ("Forest", "G", ["Pulse of Llanowar", "Contamination", "Nyxbloom Ancient"], []),
        ("Karoo", "WC", ["Ritual of Subdual", "Damping Sphere"], ["False Dawn", "Harvest Mage"]),
        ("Plains", "W", ["Naked Singularity"], ["False Dawn", "Pale Moon", "Deep Water"]),
    ],
)
def test_orders_are_those_of_a_brute_force_search(name, start, others, effects):
    data = board([land(name), *others], effects=effects)
    game = next(worlds(data))
    thing = game.things[0]
    expected = sorted(every_order(thing, effects_on(game, thing, True), start))
    assert sorted(map(steps, listed(data))) == expected
    assert count_orders(load(data), "land") == len(expected)


def test_the_union_of_orders_is_what_a_permanent_could_produce():
    boards = list(map(load, draw(table_board, 4) + draw(pile_board, 6)))
    compared = 0
    for each, answer in zip(boards, could_produce_many(boards), strict=True):
        for permanent in [one for one in answer.permanents if one.could_produce][:2]:
            for case in find_orders(each, permanent.id).cases[:1]:
                if case.count() <= 300:
                    results = [order.mana for order in case]
                    assert len(results) == case.count()
                    assert set().union(*results) == set(permanent.could_produce), each
                    compared += 1
    assert compared >= 10


def test_orders_come_sorted_by_effect_and_then_by_choice():
    found = listed(board([land("Forest"), "Ritual of Subdual", "Pulse of Llanowar"]))
    assert [[step.choice or step.id for step in order.order] for order in found] == [
        *(["ritual-of-subdual", color] for color in "WUBRG"),
        *([color, "ritual-of-subdual"] for color in "WUBRG"),
    ]


def test_each_ability_and_starting_mana_has_its_own_orders():
    found = listed(board([land("Calciform Pools"), "Contamination"]))
    assert [(letters(order.start), letters(order.mana)) for order in found] == [
        ("C", "B"),
        *((mana, mana) for mana in ("W", "U", "WW", "WU", "UU")),
    ]


# Each order as its start and the mana after each effect.
EXACTLY = {
    # The Edict asks for three mana, so it can only come last.
    "Forest, 2 Mana Reflection, Edict of Plenty": ["G GG GGGG R"] * 2,
    "Forest, Mana Reflection, Edict of Pairs": ["G GG GG", "G GG GGGG"],
    "Karoo, Mana Reflection, Infernal Darkness": ["WC WWCC BBBB", "WC BB BBBB"],
    "Forest, Damping Sphere, 2 Mana Reflection": ["G GG C CC", "G GG GGGG C"] * 2,
    "Sol Ring, Contamination, Forest, Reflecting Pool": ["CC"],
    "Reflecting Pool, Taiga | Island": ["R", "G"],
    "Gaea's Cradle, 3 Grizzly Bears": ["GGG"],
    "Gaea's Cradle, Contamination": [],
    "{card: Forest, phased_out: true}": [],
    "Llanowar Elves, Humility, Forest": [],
    "Verdant Afterglow": ["G"],
    # An amount that a cost or an event sets is tried up to the most that an effect asks for.
    '"Raphael, Ninja Destroyer", Mana Reflection': ["R", "RR"],
    "Primed Pump": ["G", "GG", "GGG"],
    "Hollow Trees, Edict of Plenty": ["G", "GG", "GGG R"],
    # Something is not modelled, but cannot reach these orders.
    "Forest, Riddle Well, Elf Gauge, Llanowar Elves, Riddle Shifter, Torrent Mixer": ["G"],
    "Elf Hollow, Llanowar Elves, Riddle Shifter, Hollow Trees": ["G"],
    "Grudging Gauge, Riddle Shifter": [],
}


@pytest.mark.parametrize(("text", "expected"), EXACTLY.items(), ids=list(EXACTLY))
def test_the_orders_are_exactly_these(text, expected):
    (case,) = orders_on(text).cases
    found = [
        " ".join(map(letters, [each.start, *(step.mana for step in each.order)])) for each in case
    ]
    assert sorted(found) == sorted(expected)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Forest, Riddle of Springs", "Riddle of Springs"),
        # It could produce {G} either way, but the amount is not known.
        ("Elf Gauge, Llanowar Elves, Riddle Shifter", "Riddle Shifter"),
        ("Torrent Mixer", "limit"),
    ],
)
def test_orders_that_cannot_be_known_are_unsupported(text, words):
    found = orders_on(text)
    assert (found.status, found.cases) == ("unsupported", ())
    assert words in found.missing[0]


def test_amounts_are_exact_past_32_bits():
    data = board([land("Gaea's Cradle"), "25 Nyxbloom Ancient"])
    assert next(orders(load(data), "land")).mana == {"G": 25 * 3**25}
    assert count_orders(load(data), "land") == factorial(25)


def test_the_first_of_very_many_orders_are_legal():
    data = board([land("Forest"), *TEN * 3])
    game = next(worlds(data))
    first = list(islice(orders(load(data), "land"), 5))
    assert len({repr(order) for order in first}) == 5
    assert all(replays(game, 0, order) for order in first)


def test_choices_multiply_the_count():
    always_applicable = [name for name in TEN if name != "Damping Sphere"]
    data = board([land("Forest"), *always_applicable * 3])
    assert count_orders(load(data), "land") == factorial(27) * 5**3


def test_another_permanents_huge_mix_does_not_get_in_the_way():
    selvala = {"card": "Selvala, Heart of the Wilds", "id": "selvala", "counters": {"+1/+1": 50}}
    loaded = load(board([land("Forest"), selvala]))
    assert count_orders(loaded, "land") == 1
    assert find_orders(loaded, "selvala").status == "unsupported"


def test_too_many_effects_are_refused():
    with pytest.raises(InputError, match="more than 200 replacement effects"):
        orders(load(board([land("Forest"), "201 Contamination"])), "land")


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_has_a_line_for_each_order(cli):
    you = "Forest; Contamination; Mana Reflection"
    result = cli("orders", "--you", you, "Forest", "--json")
    assert result.exit_code == 0
    assert [([step["card"] for step in line["order"]], line["mana"]) for line in lines(result)] == [
        (["Contamination", "Mana Reflection"], {"B": 2}),
        (["Mana Reflection", "Contamination"], {"B": 1}),
    ]
    assert lines(cli("orders", "--you", you, "Forest", "--json", "--limit", 1)) == lines(result)[:1]
    assert lines(cli("orders", "--you", you, "Forest", "--json", "--count")) == [{"count": 2}]


def test_an_open_choice_gives_the_orders_of_each_possibility(cli):
    result = cli("orders", "--you", "Forest; Hall of Gemstone", "Forest", "--json")
    assert result.exit_code == 3
    assert [(line["status"], line["if"], line["mana"]) for line in lines(result)] == [
        ("depends", {"hall-of-gemstone.color": color}, {color: 1}) for color in "WUBRG"
    ]


def test_an_open_choice_that_changes_only_an_amount_is_not_guessed():
    data = board([land("Three Tree City"), "2 Llanowar Elves", "Birds of Paradise"])
    found = find_orders(load(data), "land")
    assert found.status == "depends"
    most = {
        case.condition["land.type"]: max(sum(o.mana.values()) for o in case) for case in found.cases
    }
    assert (most["Elf"], most["Bird"]) == (2, 1)


def test_lines_of_a_batch_name_their_board(cli):
    boards = [board([land("Forest")]), board([land("No Such Land")]), board([land("Tundra")])]
    result = cli("orders", "-", "land", "--json", input="\n".join(map(json.dumps, boards)))
    assert result.exit_code == 2
    assert [line.get("board", "error") for line in lines(result)] == [1, "error", 3, 3]


def test_a_permanent_without_mana_has_no_order(cli):
    result = cli("orders", "--you", "Reflecting Pool; Contamination", "Reflecting Pool")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "would add no mana" in result.stderr


def test_an_unknown_permanent_is_bad_input(cli):
    result = cli("orders", "--you", "Forest", "Island", "--json")
    assert result.exit_code == 2
    assert "Island" in lines(result)[0]["error"]
