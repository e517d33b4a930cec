"""Changes that mean nothing change no answer, on boards drawn from every permanent card."""

import copy
from functools import cache

import manasolver
import pytest
from manasolver.cards.store import all_cards

from tests.properties.random_boards import READERS, draw

PERMANENT_TYPES = ("land", "creature", "artifact", "enchantment", "planeswalker", "battle")
PLAYERS = ("you", "ann", "bob")
# Each is awkward somewhere: in ASP, in YAML, or for being another player's old name.
NEW_PLAYERS = {"you": "bob", "ann": 'Zoë "%" :- x.', "bob": "you", "cal": "no"}


@cache
def pools():
    """The names of all permanents, and of the kinds that a fair draw would seldom meet."""
    cards = [
        card
        for card in all_cards()
        if any(f",type({kind}))." in card.facts for kind in PERMANENT_TYPES)
    ]
    marks = ("", "adds(", "continuous(", "replaces(", ",type(land)).", '"Aura"')
    return {mark: [card.name for card in cards if mark in card.facts] for mark in marks}


def pool_board(rng):
    players = {name: {"battlefield": []} for name in (*PLAYERS, "cal")}
    names = [rng.choice(READERS), "Forest"]
    names += [rng.choice(pool) for pool in pools().values() for _ in range(rng.randint(0, 2))]
    for number, name in enumerate(names):
        entry = {"card": name, "id": f"p{number}"}
        if name in pools()['"Aura"']:
            entry["attached_to"] = f"p{rng.randrange(number)}"
        players[rng.choice(PLAYERS)]["battlefield"].append(entry)
    return {"players": players}


def renamed(board):
    def rename(entry):
        ids = {
            key: f"Ω {99 - int(entry[key][1:])}" for key in ("id", "attached_to") if key in entry
        }
        return entry | ids

    return {
        "players": {
            NEW_PLAYERS[name]: {"battlefield": [rename(entry) for entry in player["battlefield"]]}
            for name, player in board["players"].items()
        }
    }


def with_bystanders(board):
    board = copy.deepcopy(board)
    # Nothing sees a phased-out permanent (702.26b). The Relic goes to a player with nothing
    # else, since its controller's own cards might count it.
    board["players"]["you"]["battlefield"].insert(
        0, {"card": "Blood Moon", "id": "extra-moon", "phased_out": True}
    )
    board["players"]["ann"]["battlefield"].append(
        {"card": "Humility", "id": "extra-humility", "phased_out": True}
    )
    board["players"]["cal"]["battlefield"].insert(
        0, {"card": "Darksteel Relic", "id": "extra-relic"}
    )
    return board


def solve(boards):
    return list(manasolver.could_produce_many(map(manasolver.load, boards)))


def gist(answer):
    return [
        (
            permanent.status,
            permanent.could_produce,
            {case.could_produce for case in permanent.cases},
        )
        for permanent in answer.permanents
        if not permanent.id.startswith("extra-")
    ]


@pytest.fixture(scope="module")
def solved():
    boards = draw(pool_board, 60)
    return boards, solve(boards)


@pytest.mark.parametrize("alter", [renamed, with_bystanders])
def test_a_change_without_meaning_changes_no_answer(solved, alter):
    boards, answers = solved
    for board, before, after in zip(boards, answers, solve(map(alter, boards)), strict=True):
        assert gist(before) == gist(after), board


def test_a_batch_equals_its_boards_solved_alone(solved):
    for board, answer in zip(*solved, strict=True):
        assert manasolver.could_produce(manasolver.load(board)) == answer, board
