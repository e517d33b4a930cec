"""Tokens that share a name: telling them apart, and what the bare name can soundly mean."""

from collections import Counter
from collections.abc import Callable, Iterator

from manasolver.cards.card import Card
from manasolver.cards.objects import describe_quality
from manasolver.compiler.doubts import EVERY_ASPECT
from manasolver.compiler.logic import EVERY_PERMANENT
from manasolver.compiler.schema import SORTS
from manasolver.terms import Term, Value, parse, term

_SELF = term("filter", Term("self"), Term("anything"))
_SIZE_CHANGES = ("define_size", "set_size", "boost", "switch_size")
_CORE = {form.name for form in SORTS["Fact"]}
_ANYTHING = [(aspect, EVERY_PERMANENT) for aspect in EVERY_ASPECT]
"""For a difference that `unmodelled` has no narrower words for."""


class _InexpressibleError(Exception):
    """The variants differ in a way that no one aspect covers."""


def variant_labels(variants: list[Card]) -> list[str]:
    """A label such as "3/1 red" for each, with keywords and types only where they are needed."""
    labels = [" ".join(_size(card) + (_words(card, "color") or ["colorless"])) for card in variants]
    details: list[Callable[[Card], list[str]]] = [
        lambda card: _words(card, "keyword"),
        lambda card: [word for word in _words(card, "type") if word != "creature"],
    ]
    for detail in details:
        uses = Counter(labels)
        labels = [
            " ".join([label, *detail(card)]) if uses[label] > 1 else label
            for label, card in zip(labels, variants, strict=True)
        ]
    return labels


def _size(card: Card) -> list[str]:
    if "define_size(" in card.facts:
        return ["*/*"]
    return ["{}/{}".format(*atom.arguments[1:]) for atom in card.atoms("printed_size")]


def _words(card: Card, kind: str) -> list[str]:
    qualities = (_term(atom.arguments[1]) for atom in card.atoms("printed"))
    return [describe_quality(quality) for quality in qualities if quality.name == kind]


def common_token(variants: list[Card], labels: list[str]) -> Card:
    """What the variants share, with each difference unmodelled."""
    name = variants[0].name
    atoms = [[parse(line) for line in card.facts.split("\n")] for card in variants]
    every = list(dict.fromkeys(atom for each in atoms for atom in each))
    shared = set(every).intersection(*atoms)
    # An ability is shared only if all of it is.
    differing = {_ability(atom) for atom in every if atom not in shared} - {None}
    if any(_grants(atom) for atom in every) and differing:
        differing = {_ability(atom) for atom in every} - {None}
    kept = [atom for atom in every if atom in shared and _ability(atom) not in differing]
    try:
        unknown = {
            pair
            for facts in atoms
            for atom in facts
            if atom not in kept
            for pair in _aspects(atom, facts)
        }
    except _InexpressibleError:
        unknown = {*_ANYTHING, (Term("mana"), _SELF)}
    ability = term("", name, 0)
    kept += [term("variant", name, label) for label in labels]
    if unknown:
        kept += [term("printed", name, term("ability", ability))]
        kept += [term("ability", ability, Term("static"))]
        kept += sorted((term("unmodelled", ability, *pair) for pair in unknown), key=str)
    return Card(name, "\n".join(f"{atom}." for atom in kept))


def _term(value: Value) -> Term:
    assert isinstance(value, Term)
    return value


def _ability(atom: Term) -> object:
    """The ability that a fact is about."""
    if atom.name == "printed":
        quality = _term(atom.arguments[1])
        return quality.arguments[0] if quality.name == "ability" else None
    return atom.arguments[0] if isinstance(atom.arguments[0], Term) else None


def _grants(atom: Term) -> bool:
    return atom.name in ("change", "copy_exception") and "ability((" in str(atom)


def _is_mana(atom: Term) -> bool:
    return atom.name == "unmodelled" and atom.arguments[1] == Term("mana")


def _aspects(atom: Term, facts: list[Term]) -> Iterator[tuple[Value, Value]]:
    """Each aspect, with a filter, that is unknown if this fact may or may not hold."""
    match atom:
        case Term("printed", (_, Term("ability", _))) | Term("identity" | "change" | "choice", _):
            pass  # An ability's other facts say what it might do.
        case Term("printed", (_, Term() as quality)):
            yield _quality_aspect(quality), _SELF
        case Term("printed_size", _):
            yield Term("size"), _SELF
        case Term("adds", _):
            yield Term("mana"), _SELF
        case Term("every_turn" | "chapter" | "raises_devotion", _):
            raise _InexpressibleError
        case Term(_, (ability, *_)) if term("lasting", ability) in facts and not _is_mana(atom):
            # It does nothing until a board lists it as an effect, which needs a variant's name.
            yield Term("nonmana_abilities"), _SELF
        case Term("unmodelled", (_, aspect, Term("filter", _) as objects)):
            yield aspect, objects
        case Term("replaces" | "tap_trigger", (_, Term("filter", _) as objects, *_)):
            yield Term("mana_of_others"), objects
        case Term("continuous", (ability, clause, Term("filter", _) as objects, _)):
            for fact in facts:
                if fact.name == "change" and fact.arguments[:2] == (ability, clause):
                    yield _change_aspect(_term(fact.arguments[2])), objects
        case Term("continuous" | "replaces" | "tap_trigger" | "unmodelled", _):
            raise _InexpressibleError
        case Term(_, (Term(), *_)):
            yield Term("nonmana_abilities"), _SELF
        case Term(name, _) if name in _CORE:
            # The other facts of a whole card are for casting it or for state-based actions.
            raise _InexpressibleError


def _quality_aspect(quality: Term) -> Term:
    match quality:
        case Term("color", _):
            return Term("colors")
        case Term("subtype" | "every", (Term(kind, _), *_)):
            return term("subtypes", Term(kind.removeprefix("nonbasic_")))
        case Term("type" | "supertype" | "keyword", _):
            return quality
        case Term("ability", _):
            return Term("abilities")
    raise _InexpressibleError


def _change_aspect(change: Term) -> Value:
    match change:
        case Term("add" | "remove", (Term() as quality,)):
            return _quality_aspect(quality)
        case Term("clear", (aspect,)):
            return aspect
        case Term(name, _) if name in _SIZE_CHANGES:
            return Term("size")
    raise _InexpressibleError
