"""The readers that add facts for playing a card, beyond those that "could produce" needs."""

from collections.abc import Callable, Iterable

from manasolver.compiler.ability import Ability
from manasolver.compiler.faces import Face
from manasolver.compiler.play import read_ability
from manasolver.compiler.play_keywords import read_face
from manasolver.compiler.play_triggers import read_tapping
from manasolver.terms import Term

HOOKS: list[Callable[[Ability], Iterable[Term]]] = [read_ability, read_tapping]
"""Each is called for every ability, printed or granted, and returns more facts."""

FACE_HOOKS: list[Callable[[Face], Iterable[Term]]] = [read_face]
"""Each is called once for every face."""
