"""One ability of a face, as the parts of the compiler see it."""

from dataclasses import dataclass

from manasolver.compiler.faces import Face
from manasolver.compiler.logic import ALWAYS
from manasolver.terms import Term


@dataclass(frozen=True, slots=True)
class Ability:
    """Its texts have `~` for the object itself, `<0>` for a quotation, and no reminder text."""

    id: Term
    kind: str
    """`activated`, `loyalty`, `triggered`, `static` or `spell`."""
    face: Face
    effect: str
    """All that follows the cost or the trigger. Each mode is a line that starts with a bullet."""
    cost: str = ""
    trigger: str = ""
    """Such as "When ~ enters", or "II, III" for a chapter. An "if" clause is part of the effect."""
    label: str = ""
    """What stood before a dash: an ability word, or a keyword such as "Boast"."""
    quotes: tuple[str, ...] = ()
    granted: bool = False
    condition: Term = ALWAYS
    """What unlocks a static ability, such as a level."""
