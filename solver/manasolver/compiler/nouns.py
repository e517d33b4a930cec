"""Noun phrases, from their words to filters.

A phrase is a list of alternatives, and an alternative is a list of constraints. A constraint is a
Test, `only(Status)`, `except(Status)`, `zone(Zone)`, `who(Who)`, `owner(Who)`, `of_chosen(Choice)`,
`scope(Scope)` for one particular object, `within(Scope)`, or one of `card`, `permanent`, `linked`
and `targeted`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from manasolver.cards.vocabulary import PERMANENT_TYPES
from manasolver.compiler.logic import (
    ANYTHING,
    EVERYONE,
    YOU,
    NotUnderstoodError,
    both,
    fold,
    mentions,
    part,
    parts,
)
from manasolver.terms import Term, term

TESTS = ("type", "supertype", "subtype", "color", "keyword", "at_least", "both", "either", "non")
_UNSEEN_ZONES = (term("zone", Term("stack")), term("zone", Term("library")))
OTHER_ZONES = ("graveyard", "hand", "exile", "elsewhere", "exiled_with")
_OPENERS = ("article", "determiner", "pointer")
_NOUNS = ("noun", "nouns")


class Part(NamedTuple):
    """The words between two conjunctions, and the modifiers that follow them."""

    words: tuple[Term, ...]
    modifiers: tuple[Term, ...] = ()


class Noun(NamedTuple):
    alternatives: tuple[tuple[Term, ...], ...]
    each_needed: bool
    """It is like "a Mine and a Tower", which a condition reads as two demands."""
    determined: bool
    """It opens with a word such as "a", "each" or "that"."""
    indefinite: bool
    """It opens with "a" or "another"."""

    def constrained(self, constraint: Term) -> "Noun":
        added = _flatten([constraint])
        return self._replace(alternatives=tuple((*one, *added) for one in self.alternatives))

    def says(self, name: str) -> bool:
        return any(c.name == name for one in self.alternatives for c in one)


def role(word: Term) -> str:
    return part(word, 0).name


def coordinate(pieces: Sequence[Part], joins: Sequence[str]) -> Noun:
    """Share out the words and modifiers that a list states only once."""
    merged = [pieces[0]]
    for join, piece in zip(joins, pieces[1:], strict=True):
        last = merged[-1]
        # In "noncreature, nonland permanent" the comma joins adjectives of one noun.
        if join == "comma" and role(last.words[-1]) == "adjective" and not last.modifiers:
            if set(joins) != {"comma"} and part(last.words[-1], 1).name != "non":
                raise NotUnderstoodError
            merged[-1] = Part(last.words + piece.words, piece.modifiers)
        elif join == "and" and _are_colors(last, piece):
            # "A white and blue creature" has both colors. The plural may mean either.
            if role(piece.words[-1]) == "nouns":
                raise NotUnderstoodError
            merged[-1] = Part(last.words + piece.words, piece.modifiers)
        else:
            merged.append(piece)
    if len(merged) > 1 and joins[-1] == "comma":
        raise NotUnderstoodError
    first = merged[0]
    alternatives = [
        _constraints(_shared_words(merged, index), _shared_modifiers(merged, index))
        for index in range(len(merged))
    ]
    own_articles = all(role(piece.words[0]) == "article" for piece in merged)
    each_needed = len(merged) > 1 and joins[-1] == "and" and own_articles
    opener = role(first.words[0])
    return Noun(tuple(alternatives), each_needed, opener in _OPENERS, opener == "article")


def _are_colors(first: Part, second: Part) -> bool:
    roles = (role(first.words[-1]), role(second.words[0]))
    return roles == ("color", "color") and not first.modifiers and role(second.words[-1]) in _NOUNS


def _shared_words(pieces: Sequence[Part], index: int) -> tuple[Term, ...]:
    first, last, piece = pieces[0], pieces[-1], pieces[index]
    words = piece.words
    if index > 0 and not first.modifiers:
        if len(words) == 1 or _kind(words[0]) == _kind(first.words[-1]):
            # "Other legendary creatures and planeswalkers": the adjectives cover the whole list.
            lead = [word for word in first.words[:-1] if role(word) not in _NOUNS]
            words = (*lead, *words)
        elif role(words[0]) not in _OPENERS:
            words = (*(word for word in first.words[:-1] if role(word) in _OPENERS), *words)
    if piece is not last and not piece.modifiers and role(piece.words[-1]) not in ("nouns", "card"):
        if _kind(piece.words[-1]) == _kind(last.words[0]):
            # "White or blue creature", "instant and sorcery cards": so does the head.
            words = (*words, *last.words[1:])
        elif role(piece.words[-1]) in ("color", "adjective", "attachment"):
            words = (
                *words,
                *(w for w in last.words[len(last.words) > 1 :] if role(w) in (*_NOUNS, "card")),
            )
        elif role(last.words[0]) not in _OPENERS and role(piece.words[-1]) == "noun":
            words = (*words, *(word for word in last.words if role(word) == "card"))
    return words


def _kind(word: Term) -> str:
    return "noun" if role(word) in _NOUNS else role(word)


def _shared_modifiers(pieces: Sequence[Part], index: int) -> tuple[Term, ...]:
    return next((piece.modifiers for piece in pieces[index:] if piece.modifiers), ())


def _constraints(words: Sequence[Term], modifiers: Sequence[Term]) -> tuple[Term, ...]:
    # "Enchanted creature" is the one that this Aura is on; "enchanted creatures" is a class.
    is_singular = len(words) > 1 and all(role(word) == "noun" for word in words[1:])
    if role(words[0]) == "attachment" and is_singular and not modifiers:
        return (term("scope", Term("attached")),)
    constraints = _flatten([*(part(word, 1) for word in words), *modifiers])
    particular = [c for c in constraints if c.name == "scope"]
    if particular and modifiers and part(particular[0], 0).name == "it":
        raise NotUnderstoodError
    # 700.7: the noun in "that land" only points, and need not still be true.
    return tuple(particular[:1] or constraints)


def _flatten(constraints: Iterable[Term]) -> list[Term]:
    flat: list[Term] = []
    for constraint in constraints:
        flat += _flatten(parts(constraint)) if constraint.name == "all" else [constraint]
    return [constraint for constraint in flat if constraint != ANYTHING]


def filters(noun: Noun) -> list[Term]:
    """As few filters as hold the phrase's objects. Boards show no spells and no libraries."""
    found: list[Term] = []
    for constraints in noun.alternatives:
        if any(constraint in _UNSEEN_ZONES for constraint in constraints):
            continue
        new = _filter(constraints)
        for index, old in enumerate(found):
            if merged := _merge(old, new):
                found[index] = merged
                break
        else:
            found.append(new)
    return found


def one_filter(noun: Noun) -> Term:
    """The filter of a phrase whose objects are all in sight, and can be counted as one set."""
    found = filters(noun)
    if len(found) != 1 or any(c in _UNSEEN_ZONES for one in noun.alternatives for c in one):
        raise NotUnderstoodError
    return found[0]


def test_of(constraints: Iterable[Term]) -> Term:
    return both((c for c in constraints if c.name in TESTS), ANYTHING)


def _merge(old: Term, new: Term) -> Term | None:
    *old_choice, old_scope, old_test = parts(old)
    *new_choice, new_scope, new_test = parts(new)
    if old_choice != new_choice:
        return None
    if old_scope == new_scope:
        test = fold("either", dict.fromkeys([old_test, new_test]))
        return term(old.name, *old_choice, old_scope, test)
    if old_test == new_test:
        return term(old.name, *old_choice, term("union", old_scope, new_scope), old_test)
    return None


def _filter(constraints: Sequence[Term]) -> Term:
    said: dict[str, Term] = {}
    for constraint in constraints:
        repeats = constraint.name in (*TESTS, "only", "except")
        if not repeats and said.setdefault(constraint.name, constraint) != constraint:
            raise NotUnderstoodError
    scope = _scope(said)
    statuses = [c for c in dict.fromkeys(constraints) if c.name in ("only", "except")]
    if scope.name == "exile" and [(c.name, part(c, 0).name) for c in statuses] == [
        ("only", "counter")
    ]:
        # Such a counter only marks what the source exiled, and a board lists those with it.
        scope, statuses = Term("exiled_with"), []
    if scope.name in OTHER_ZONES and any(mentions(c, "counter", "mark") for c in statuses):
        raise NotUnderstoodError
    for status in statuses:
        scope = term(status.name, scope, *status.arguments)
    test = test_of(constraints)
    if "permanent" in said and "card" in said:
        kinds = fold("either", (term("type", Term(name)) for name in PERMANENT_TYPES))
        test = both([test, kinds], ANYTHING)
    if "of_chosen" in said:
        choice = part(said["of_chosen"], 0)
        return term("of_chosen", choice, term("aspect_of", choice), scope, test)
    return term("filter", scope, test)


def _scope(said: dict[str, Term]) -> Term:
    value = {name: part(given, 0) for name, given in said.items() if given.arguments}
    if said.keys() & {"scope", "linked", "within"}:
        if said.keys() & {"who", "owner", "zone"}:
            raise NotUnderstoodError
        return value.get("scope") or value.get("within", Term("exiled_with"))
    zone = value.get("zone", Term("battlefield")).name
    if zone != "battlefield":
        return term(zone, value.get("who") or value.get("owner", EVERYONE))
    if "card" in said and "zone" not in said:
        return Term("some_zone")
    scope = term("battlefield", value.get("who", EVERYONE))
    if "owner" in value:
        return term("only" if value["owner"] == YOU else "except", scope, Term("owned"))
    return scope
