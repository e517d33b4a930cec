"""One compiled card face."""

from msgspec import Struct

from manasolver.terms import Term, parse


class Card(Struct, frozen=True, gc=False, cache_hash=True):
    """A card, face or token, with all that is known of it as ASP facts (see docs/facts.md)."""

    name: str
    """Unique among cards, and the string that names it in its facts."""

    facts: str
    """One ground fact on each line."""

    def atoms(self, predicate: str) -> list[Term]:
        """Its facts of one predicate."""
        start = predicate + "("
        return [parse(line) for line in self.facts.split("\n") if line.startswith(start)]

    def has(self, predicate: str) -> bool:
        """Whether it has a fact of that predicate, beyond the `card` that opens its facts."""
        return f"\n{predicate}(" in self.facts

    @property
    def true_name(self) -> str:
        """Its name in the game, which another card may share."""
        return str(self.atoms("true_name")[0].arguments[1]) if self.has("true_name") else self.name

    def __repr__(self) -> str:
        return f"Card({self.name!r})"


def ability_number(atom: Term) -> int:
    """The number of the ability that is a fact's first argument."""
    ability = atom.arguments[0]
    assert isinstance(ability, Term) and isinstance(ability.arguments[1], int)
    return ability.arguments[1]
