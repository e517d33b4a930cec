"""The subjects of an effect's statements, and what its pronouns stand for."""

import re
from dataclasses import dataclass, field

from manasolver.compiler import doubts, nouns
from manasolver.compiler.clauses import Effect
from manasolver.compiler.logic import (
    ANYTHING,
    EVERY_PERMANENT,
    IT,
    ITSELF,
    TARGET,
    NotUnderstoodError,
    mentions,
    substitute,
)
from manasolver.compiler.parsing import parse_as
from manasolver.terms import Term, term

SOURCE = 0
"""The number, among `Subjects.particular`, of the ability's own source."""

_PRONOUN = (term("filter", IT, ANYTHING),)
_ANYWHERE = Effect((EVERY_PERMANENT,), is_exact=False)
_POINTS = re.compile(r"\btarget (?!player|opponent)|^(?:its?|that|the|this|those|they)\b|^~|^$")
_ONE_TARGET = re.compile(r"(?:\w+ ){0,4}target (?!player|opponent)(?!.* and )")
_MANY = re.compile(r"\b(?:all|each|\w+s you control)\b")
_NOT_AN_OBJECT = re.compile(
    r"you|x|there|this|its (?:controller|owner)|.*\b(?:life|life total|hand size|damage|costs?)"
    r"|(?:(?:each|that|target|an?|the|defending|enchanted|those|your|all|other|chosen|any) )*"
    r"(?:player|opponent)s?",
    re.IGNORECASE,
)


def is_no_object(subject: str) -> bool:
    """Whether a subject is a player, a number or the like."""
    return bool(_NOT_AN_OBJECT.fullmatch(subject))


@dataclass
class Subjects:
    """Reads the subjects of one text in turn. Each is an `Effect` that has no changes yet."""

    resolves: bool
    last: Effect | None = None
    """What a pronoun, or a verb without a subject, would be about."""
    particular: set[int] = field(default_factory=set)
    """The different objects that the `target` of a resolved effect would have to stand for."""

    def read(self, text: str) -> Effect:
        self.last = self._read(text)
        return self.last

    def object_of(self, instruction: str) -> Effect:
        """What an instruction such as "double the power of each creature" might act on."""
        if self.resolves and not _MANY.search(instruction):
            return Effect((TARGET,), is_exact=False)
        return _ANYWHERE

    def _read(self, text: str) -> Effect:
        noun = parse_as("noun", text)
        try:
            found = tuple(nouns.filters(noun)) if noun else None
        except NotUnderstoodError:
            found = None
        if found is None:
            return self._unknown(text)
        if found == _PRONOUN and self.last and self._points_back(text.lower(), self.last):
            return self.last
        if self.resolves:
            return self._resolved(noun, found)
        return Effect(found, is_exact=not noun.says("targeted"))

    def _points_back(self, pronoun: str, last: Effect) -> bool:
        if self.resolves and last.subjects != (TARGET,):
            return bool(re.match(r"they|those|each of", pronoun))
        # "That creature" is never the source, though "it" may be.
        is_source = SOURCE in self.particular or last.subjects == (ITSELF,)
        return pronoun in ("it", "they") or not is_source

    def _unknown(self, text: str) -> Effect:
        if self.resolves and _POINTS.search(text):
            self._add_newcomer()
            if _ONE_TARGET.match(text):
                return Effect((TARGET,))
            return _ANYWHERE if _MANY.search(text) else Effect((TARGET,), is_exact=False)
        if text.startswith("its ") and self.last:
            return self.last.doubted()
        if re.fullmatch(r"(?:enchanted|equipped) \w+'s name", text):
            return self._read(text.removesuffix("'s name")).doubted()
        if text.startswith("~'s "):
            return Effect((ITSELF,), is_exact=False)
        return Effect(tuple(doubts.rough_subjects(text)), is_exact=False)

    def _resolved(self, noun: nouns.Noun, found: tuple[Term, ...]) -> Effect:
        """611.2c: particular objects were fixed on resolution, and the board names them."""
        pointed = [any(c.name in ("scope", "targeted") for c in one) for one in noun.alternatives]
        if not (any(pointed) or noun.indefinite) or not found:
            player = {Term("target_opponent"): Term("target_player")}
            # The board does not say which permanent was the source, so "other" is not exact.
            is_exact = not any(mentions(one, "self", "attachments") for one in found)
            return Effect(tuple(substitute(one, player) for one in found), is_exact=is_exact)
        if len(pointed) > 1 and (noun.says("scope") or any(pointed) != all(pointed)):
            return _ANYWHERE
        if found == (ITSELF,):
            self.particular.add(SOURCE)
        else:
            self._add_newcomer()
        return Effect((TARGET,))

    def _add_newcomer(self) -> None:
        self.particular.add(len(self.particular) + 1)
