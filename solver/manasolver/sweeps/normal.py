"""One form for wordings that mean the same, so that cards can be compared by their facts."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import lru_cache

from manasolver.cards.wording import operands
from manasolver.sweeps.profiles import MANNER, Facts
from manasolver.terms import Term, Value, term

Shape = Hashable
"""Tuples and frozensets of terms."""

Colors = tuple[tuple[Term, Term], ...]
"""Choices, each with the color that was chosen."""

_COLORS = [Term(letter) for letter in "wubrg"]


@lru_cache(maxsize=50_000)
def simplified(ability: Facts, colors: Colors, enough: int | None) -> Facts:
    """The ability with its chosen colors filled in, and no amount larger than is `enough`."""
    named = {term("chosen", choice): color for choice, color in colors}

    def simplify(part: Term) -> Term:
        inner = [simplify(each) if isinstance(each, Term) else each for each in part.arguments]
        # To the types, an amount matters only up to the largest that an effect asks about.
        if enough and part.name in ("mana", "combination", "times") and inner:
            most = max(enough, 2) if part.name == "times" else enough
            inner[-1] = min(inner[-1], most) if isinstance(inner[-1], int) else inner[-1]
        return named.get(part) or Term(part.name, tuple(inner))

    return tuple(map(simplify, ability))


@lru_cache(maxsize=50_000)
def alternatives(ability: Facts) -> tuple[Facts, ...]:
    """An ability that only adds mana, as one ability for each of the results that it offers."""
    others = tuple(fact for fact in ability if fact.name != "adds")
    if len(others) == len(ability) or any(fact.name not in MANNER for fact in others):
        return (ability,)
    owner, mana = next(fact.arguments for fact in ability if fact.name == "adds")
    return tuple((*others, term("adds", owner, each)) for each in _results(mana))


def _results(mana: Value) -> Iterator[Value]:
    for each in operands(mana, "choose"):
        match each:
            case Term("mana", (types, int(amount))):
                for offered in operands(types, "or"):
                    single = _COLORS if offered == Term("any_color") else [offered]
                    yield from (term("mana", one, amount) for one in single)
            case _:
                yield each


@lru_cache(maxsize=50_000)
def nameless(facts: Facts) -> Shape:
    """Facts about one card or ability, without the card or the ability."""
    return frozenset((fact.name, *map(_unordered, fact.arguments[1:])) for fact in facts)


def _unordered(value: Value) -> Shape:
    """The term, with no order among its alternatives or among the parts of a sum."""
    if not isinstance(value, Term) or not value.arguments:
        return value
    if value.name not in ("or", "choose", "plus"):
        return (value.name, *map(_unordered, value.arguments))
    parts = Counter(map(_unordered, operands(value, value.name)))
    if value.name == "plus":
        return value.name, frozenset(parts.items())
    return (value.name, frozenset(parts)) if len(parts) > 1 else next(iter(parts))
