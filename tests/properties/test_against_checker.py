"""The solver and the brute-force checker agree. MANASOLVER_TEST_SCALE=50 tries 50 times as many."""

import json
from pathlib import Path

import manasolver
import pytest

from tests import checker
from tests.checker.model import in_order
from tests.properties.random_boards import draw, layer_board, pile_board, table_board, trigger_board


def possible_answers(permanent):
    """As the checker writes them. An unsupported permanent has none."""
    if permanent.status == "ok":
        return {"".join(permanent.could_produce)}
    return {"".join(case.could_produce) for case in permanent.cases}


def is_past_a_limit(permanent):
    """The one limit in docs/rules.md that these boards reach, about once in thousands."""
    return permanent.status == "unsupported" and all("611.2c" in why for why in permanent.missing)


def disagreements(boards):
    answers = manasolver.could_produce_many(map(manasolver.load, boards))
    for board, answer in zip(boards, answers, strict=True):
        for permanent, expected in zip(
            answer.permanents, checker.could_produce(board), strict=True
        ):
            status = "ok" if len(expected) == 1 else "depends"
            found = (permanent.status, possible_answers(permanent))
            if found != (status, expected) and not is_past_a_limit(permanent):
                yield f"{permanent}, but the checker says {expected}, on {json.dumps(board)}"


def test_the_benchmark_boards():
    lines = Path(__file__).with_name("boards.jsonl").read_text(encoding="utf-8").splitlines()
    assert list(disagreements([json.loads(line) for line in lines])) == []


@pytest.mark.parametrize(
    ("make", "count"), [(table_board, 200), (layer_board, 120), (pile_board, 150)]
)
def test_random_boards(make, count):
    assert list(disagreements(draw(make, count))) == []


def possible_totals(answer):
    def totals(outcomes):
        return frozenset(
            in_order("".join(kind * amount for kind, amount in outcome.mana.items()))
            for outcome in outcomes
        )

    if answer.status == "ok":
        return {totals(answer.outcomes)}
    return {totals(case.outcomes) for case in answer.cases}


def tap_disagreements(boards):
    questions = [(board, permanent) for board in boards for permanent in ("p0", "p2")]
    answers = manasolver.tap_many((manasolver.load(board), name) for board, name in questions)
    for (board, permanent), answer in zip(questions, answers, strict=True):
        found, expected = possible_totals(answer), checker.tap(board, permanent)
        if found != expected:
            yield f"{permanent}: {found}, but the checker says {expected}, on {json.dumps(board)}"


def test_tapping_among_triggers():
    assert list(tap_disagreements(draw(trigger_board, 25))) == []
