"""List the ways of paying a cost that the rules found might change the result."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from msgspec.structs import replace

from manasolver.boards.model import Permanent
from manasolver.engine.state import size_counter_facts
from manasolver.tapping.scenes import Question, Scene, fact
from manasolver.terms import Term, Value

MOST_PAYMENTS = 1_024
MOST_WORK = 100_000
"""Ways of paying, times the objects of the board."""

_Given = tuple[tuple[Term, int], ...]
"""Each object, after what is done with it."""


class Payment(NamedTuple):
    ability: Term
    x: int | None
    given: _Given
    worth: int | None
    """The amount that an object which is given sets, such as its mana value."""
    leaves: tuple[tuple[Term, int], ...]

    def facts(self, state: int, before: int, scene: Scene) -> Iterator[str]:
        """The input of rules/tapping/paid.lp."""
        yield fact("paid_from", state, before, *scene.rows["tapper"][0])
        yield fact("paid_for", state, scene.question.number, self.ability)
        if (amount := self.x if self.worth is None else self.worth) is not None:
            yield fact("announced", state, amount)
        yield from (fact("given", state, *each) for each in self.given)
        for store, left in self.leaves:
            yield fact("left_with", state, store, left)
            if store.name == "counters":
                yield from size_counter_facts(str(store.arguments[1]))


def payments(scene: Scene) -> list[Payment] | None:
    """Every way that is worth trying, or None if there are too many."""
    most = min(MOST_PAYMENTS, MOST_WORK // len(scene.question.objects))
    found = list(islice(_payments(scene), most + 1))
    return found if len(found) <= most else None


def _payments(scene: Scene) -> Iterator[Payment]:
    rows = scene.rows
    worth = {(ability, number): amount for ability, number, amount in rows["worth"]}
    payers: defaultdict[Term, defaultdict[Term, list[int]]] = defaultdict(lambda: defaultdict(list))
    for ability, cost, number in rows["payer"]:
        payers[ability][cost].append(number)
    leaves: defaultdict[tuple[Term, Value], list[tuple[Term, int]]] = defaultdict(list)
    for ability, written, store, left in rows["leaves"]:
        leaves[ability, written].append((store, left))
    for ability, written in rows["unpaid"]:
        x = written if isinstance(written, int) else None
        for given in _givings(scene.question, payers[ability], x):
            amount = next((worth[ability, n] for _, n in given if (ability, n) in worth), None)
            yield Payment(ability, x, given, amount, tuple(leaves[ability, written]))


def _givings(question: Question, payers: dict[Term, list[int]], x: int | None) -> Iterator[_Given]:
    """One selection for each cost. No object pays twice (118.10)."""
    selections = []
    for cost, numbers in payers.items():
        verb, count, _ = cost.arguments
        named = [number for number in numbers if question.id_of(number) in question.paying]
        # Objects that two costs compete for are not interchangeable.
        groups = _alike(question, named or numbers) if len(payers) == 1 else [[n] for n in numbers]
        chosen = _selections(groups, count if isinstance(count, int) else x or 0)
        assert isinstance(verb, Term)
        selections.append(
            [tuple((verb, n) for n in each) for each in islice(chosen, MOST_PAYMENTS + 1)]
        )
    for parts in product(*selections):
        given = tuple(each for part in parts for each in part)
        if len({number for _, number in given}) == len(given):
            yield given


def _alike(question: Question, numbers: Sequence[int]) -> list[list[int]]:
    """The objects, in groups whose members nothing on the board tells apart."""
    named: set[object] = {question.permanent.id}
    for player in question.board.players:
        named.update(*(effect.targets for effect in player.effects))
        named.update(*((each.attached_to, each.copy_of) for each in player.battlefield))
    groups: defaultdict[Hashable, list[int]] = defaultdict(list)
    for number in sorted(numbers):
        _, seat, card, entry, zone = question.objects[number - 1]
        if isinstance(entry, Permanent) and entry.id not in named:
            entry = replace(entry, id="")
        groups[seat, card, entry, zone].append(number)
    return list(groups.values())


def _selections(groups: Sequence[Sequence[int]], count: int) -> Iterator[tuple[int, ...]]:
    """Each way of taking so many from the groups, where only how many come from each matters."""
    stack: list[tuple[int, tuple[int, ...], int]] = [(0, (), sum(map(len, groups)))]
    while stack:
        index, chosen, available = stack.pop()
        wanted = count - len(chosen)
        if wanted == 0:
            yield chosen
        elif wanted <= available:
            group = groups[index]
            stack += [
                (index + 1, (*chosen, *group[:taken]), available - len(group))
                for taken in range(min(wanted, len(group)) + 1)
            ]
