"""What the rules say of a board when one permanent is tapped (rules/tapping/output.lp)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from manasolver.boards.model import Board, Permanent
from manasolver.cards.card import Card
from manasolver.engine.objects import GameObject, number_objects
from manasolver.engine.program import Views, sliced_program
from manasolver.engine.running import shown_terms
from manasolver.engine.state import cards_of
from manasolver.terms import Term, Value, parse, term

Rows = defaultdict[str, list[tuple[Any, ...]]]
"""For each name, the arguments of the shown terms, after the first."""


@dataclass(frozen=True)
class Question:
    """Tapping one permanent for mana, or activating one ability of it."""

    board: Board
    permanent: Permanent
    ability: Term | None = None
    x: int | None = None
    paying: Sequence[str] = ()
    seat: int | None = None
    """Who activates it, if not its controller."""

    @cached_property
    def objects(self) -> list[GameObject]:
        return number_objects(self.board)

    @cached_property
    def number(self) -> int:
        return next(each.number for each in self.objects if each.entry is self.permanent)

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.name: card for card in cards_of(self.board)}

    @property
    def has_x(self) -> bool:
        """Whether the ability's cost has a number to announce (107.3a)."""
        return self.ability is not None and (Term("x"),) in self.facts_of(self.ability, "cost")

    def id_of(self, number: int) -> str | None:
        """None for an object that is not a permanent."""
        entry = self.objects[number - 1].entry
        return entry.id if isinstance(entry, Permanent) else None

    def player(self, seat: int) -> str:
        return self.board.players[seat - 1].name

    def card_of(self, ability: Term) -> tuple[Card, int] | None:
        """The card and the number of an ability, unless a basic land type brings it."""
        match ability:
            case Term("", (str(name), int(number))):
                return self.cards[name], number
        return None

    def facts_of(self, ability: Term, predicate: str) -> list[tuple[Value, ...]]:
        """The other arguments of each such fact about an ability."""
        found = self.card_of(ability)
        atoms = found[0].atoms(predicate) if found else []
        return [atom.arguments[1:] for atom in atoms if atom.arguments[0] == ability]


@dataclass
class Scene:
    """One state in which abilities resolve: the board itself, or the board once one is paid for."""

    question: Question
    rows: Rows
    x: int | None = None
    paying: tuple[int, ...] = ()


def fact(name: str, *arguments: Value) -> str:
    return f"{term(name, *arguments)}."


def shown(facts: Iterable[str], cards: Iterable[Card], views: Views) -> defaultdict[Value, Rows]:
    """Solve, and sort what is shown by its first argument. The order is the same on every run."""
    found: defaultdict[Value, Rows] = defaultdict(lambda: defaultdict(list))
    given = "\n".join(facts)
    # A fact brings about as many new symbols as a permanent does.
    terms = shown_terms(sliced_program(given, cards, views, never=()), given.count(")."))
    for text in sorted(map(str, terms)):
        name, arguments = parse(text)
        found[arguments[0]][name].append(arguments[1:])
    return found
