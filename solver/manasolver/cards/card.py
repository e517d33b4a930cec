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

    def __repr__(self) -> str:
        return f"Card({self.name!r})"
