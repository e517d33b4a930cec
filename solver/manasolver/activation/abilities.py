"""Ask rules/steps/activation.lp about one permanent, and read its answer."""

from typing import Any, NamedTuple

from manasolver.activation.solving import Shown, ask
from manasolver.activation.wording import Wording
from manasolver.boards.model import Board
from manasolver.engine.state import AS_WRITTEN, Assumption, cards_of, state_facts
from manasolver.terms import Term


class Obstacle(NamedTuple):
    reason: str
    rule: str


class Activation(NamedTuple):
    """One activated ability of a permanent, as its controller finds it."""

    ability: Term
    number: int
    """Its place among the permanent's activated abilities, as a step's `ability` counts them."""
    is_mana: bool
    obstacles: tuple[Obstacle, ...]
    """Each rule that surely forbids it."""
    causes: frozenset[Term]
    """If nothing surely forbids it, the Causes for which something might."""


def activations(
    board: Board, permanent_id: str, assumption: Assumption = AS_WRITTEN, *, in_order: bool = False
) -> tuple[Activation, ...]:
    """The activated abilities of a permanent. Mana is taken as paid, and timing is not checked.

    `in_order` takes the order of the timestamps as given, where the board leaves it open.
    """
    number = 1 + [permanent.id for permanent in board.permanents()].index(permanent_id)
    facts = f"{state_facts(1, board, assumption)}playing. wanted_activation({number})."
    facts += " one_possibility." * in_order
    return read_activations(ask(facts, cards_of(board)), number, Wording(board))


def read_activations(shown: Shown, number: int, wording: Wording) -> tuple[Activation, ...]:
    """What an answer set says of the abilities of the object with that number."""

    def about(predicate: str, ability: Term) -> list[tuple[Any, ...]]:
        return [row[2:] for row in shown[predicate] if row[:2] == (number, ability)]

    found = [
        Activation(
            ability,
            place,
            (ability,) in shown["is_mana"],
            tuple(
                Obstacle(wording.reason(reason), rule)
                for reason, rule in about("cannot_activate", ability)
            ),
            frozenset(cause for (cause,) in about("activation_unsure", ability)),
        )
        for owner, ability, place in shown["ability_number"]
        if owner == number
    ]
    return tuple(sorted(found, key=lambda activation: activation.number))
