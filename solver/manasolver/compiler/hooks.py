"""The readers that add facts for playing a card, beyond those that "could produce" needs."""

from collections.abc import Callable, Iterable

from manasolver.compiler.ability import Ability
from manasolver.terms import Term

HOOKS: list[Callable[[Ability], Iterable[Term]]] = []
"""Each is called for every ability, printed or granted, and returns more facts."""
