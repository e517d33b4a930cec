"""Stand-ins that try a permanent's open choices within its own state (rules/twins.lp).

Most open choices, such as the color of a land, reach that permanent's mana and nothing else. A
twin for each value costs far less than solving the whole board again.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from manasolver.boards.model import Board
from manasolver.cards.card import Card
from manasolver.engine.choices import Choices
from manasolver.engine.questions import MOST_POSSIBILITIES, MOST_WORK
from manasolver.engine.state import Assumption, chosen_fact
from manasolver.engine.summary import summarise


class Twin(NamedTuple):
    number: int
    """It follows the numbers of the board's objects."""
    original: int
    assumption: Assumption


@lru_cache(maxsize=16_384)
def mana_choices(card: Card) -> list[str]:
    """The choices that a card's mana reads."""
    index = summarise(card.atoms("adds")) if card.has("choice") else []
    return sorted({str(fact.arguments[1]) for fact in index if fact.name == "asks"})


def twins_of(board: Board) -> Iterator[Twin]:
    """A twin for each way of making each permanent's open choices, within the limits."""
    choices = Choices(board)
    last, work = len(choices.objects), 0
    for number, permanent in enumerate(board.permanents(), 1):
        card = permanent.card
        left_open = [each for each in mana_choices(card) if each not in dict(permanent.chosen)]
        if not left_open or permanent.copy_of or permanent.attached_to:
            continue
        options = choices.options([(number, choice) for choice in left_open])
        count = prod(map(len, options))
        looks = any(fact.name == "looks_at" for fact in summarise(card.atoms("adds")))
        cost = count * (len(choices.objects) if looks else 1)
        if count <= MOST_POSSIBILITIES and work + cost <= MOST_WORK:
            work += cost
            for picked in product(*options):
                last += 1
                yield Twin(last, number, Assumption(picked))


def twin_facts(state: int, board: Board, twin: Twin) -> str:
    """What the rules need to know of it."""
    return f"twin({state},{twin.number},{twin.original})." + "".join(
        chosen_fact(state, board, twin.number, choice, value)
        for _, choice, value in twin.assumption.choices
    )
