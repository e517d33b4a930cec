"""The facts of one face, as they are collected."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from manasolver.compiler.faces import Face
from manasolver.compiler.logic import part, rewrite
from manasolver.compiler.schema import conforms
from manasolver.terms import Term, Value, term

_CHOSEN_ASPECTS = {
    "colors": Term("colors"),
    "colors_but": Term("colors"),
    "card_types": Term("types"),
    "creature_types": term("subtypes", Term("creature")),
    "basic_land_types": term("subtypes", Term("land")),
    "land_types": term("subtypes", Term("land")),
}
_IMPLIED_CHOICES = {"chosen_name": "name", "chosen_player": "player"}


class Sheet:
    def __init__(
        self, face: Face, printed: int, grant: Callable[[Sheet, str, bool], list[Term]]
    ) -> None:
        self.face = face
        self.facts: dict[Term, None] = {}
        self._abilities = printed
        self._clauses: Counter[Term] = Counter()
        self._choices: dict[str, tuple[Term, list[Term]]] = {}
        self._grant = grant

    def add(self, predicate: str, *arguments: Value) -> None:
        self.facts[Term(predicate, arguments)] = None

    def make_colorless(self) -> None:
        """Drop the printed colors, for an ability that defines them."""
        self.facts = {
            fact: None
            for fact in self.facts
            if fact.name != "printed" or part(fact, 1).name != "color"
        }

    def new_ability(self) -> Term:
        """The next number after the printed abilities."""
        self._abilities += 1
        return term("", self.face.name, self._abilities)

    def new_static(self) -> Term:
        """A printed static ability that stands for no paragraph of the text."""
        ability = self.new_ability()
        self.add("printed", self.face.name, term("ability", ability))
        self.add("ability", ability, Term("static"))
        return ability

    def grant(self, text: str, is_copiable: bool = False) -> list[Term]:
        """Compile a quoted ability, and give the qualities that it is.

        A copiable one works as if printed. Any other's static effects are its granter's to record.
        """
        return self._grant(self, text, is_copiable)

    def add_clause(
        self, ability: Term, subject: Term, condition: Term, changes: list[Term]
    ) -> None:
        self._clauses[ability] += 1
        self.add("continuous", ability, self._clauses[ability], subject, condition)
        for change in changes:
            self.add("change", ability, self._clauses[ability], change)

    def choose(self, choice: str, domains: list[Term], kind: Term | None = None) -> bool:
        """Record a choice, unless the card already makes another of that name.

        `kind` is the domain that the listed values of a choice are taken from.
        """
        made = (kind or domains[0], domains)
        if self._choices.setdefault(choice, made) != made:
            return False
        for domain in domains:
            self.add("choice", self.face.name, Term(choice), domain)
        return True

    def finish(self, value: Term, sort: str) -> Term | None:
        """Fill in what the face itself settles. None if the term is still not of that sort."""
        finished = part(rewrite(term("", value), self._fill_in), 0)
        return finished if conforms(finished, sort) else None

    def _fill_in(self, inner: Term) -> Value | None:
        if inner.name == "own_name":
            return self.face.name
        if inner.name in ("aspect_of", "chosen", "chose", "add_chosen", *_IMPLIED_CHOICES):
            made = self._choices.get(_IMPLIED_CHOICES.get(inner.name) or part(inner, 0).name)
            if made is None:
                return Term("never_chosen")
            if inner.name == "aspect_of":
                return _CHOSEN_ASPECTS.get(made[0].name)
        return None
