"""The smallest program that answers `produce`: for one board, loading is most of the time.

Other views read more of a card, and more of the answer set, so they use program.py as it is.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import chain
from operator import or_
from typing import NamedTuple

from manasolver.cards.card import Card
from manasolver.engine.program import load_rules
from manasolver.engine.statements import mask_of, unfolded, words_in
from manasolver.engine.summary import summarise
from manasolver.terms import Term, Value, parse, quote, term

_ABILITY = re.compile(r'(?<=[(,])\("(?:[^"\\]|\\.)*",\d+\)')
_MENTIONS = re.compile(r"\n(?:change|copy_exception)\(.*")
_EFFECTS = ("continuous", "change", "replaces", "land_produces", "unmodelled")
_BEARING = frozenset(("adds", "raises_devotion", "copy_exception", *_EFFECTS))
_ADDS = (Term("mana"), parse("filter(self,anything)"))
"""How `unmodelled` says that an ability might add mana."""
_NAMELESS = quote("\x01")

_OFTEN_RENAMINGS = ("copiable", "controller", "on_battlefield", "may_have")
"""With no copy, theft or grant about, each of these only repeats an atom for every object."""
_WORTH_UNFOLDING = 1_000


_Lines = list[tuple[int, str]]
"""Facts, each with the word of its predicate."""


class _LeanCard(NamedTuple):
    words: int
    own: _Lines
    """With _NAMELESS for the card's name."""
    shared: _Lines
    """About terms that other cards may have too."""
    clauses: int
    replacements: int


def count_clauses(cards: Iterable[Card]) -> int:
    """The most continuous effects that those cards can have in force by themselves."""
    return sum([_lean_card(card, False).clauses for card in cards])


def lean_program(facts: str, words: set[str], states: Sequence[Sequence[Card]]) -> str:
    """Facts made of those words, with only the rules and card facts that lead to a shown term.

    Each state has a card for each of its objects.
    """
    resolved = "resolved/" in words
    lean = {card: _lean_card(card, resolved) for card in dict.fromkeys(chain(*states))}
    available = reduce(or_, [each.words for each in lean.values()], mask_of(words))
    # It takes two effects of a kind on one board to have an order, unless a card is copied.
    never = []
    if "copy_of/" not in words:
        if all(sum([lean[card].clauses for card in cards]) < 2 for cards in states):
            never.append("rivals/")
        if all(sum([lean[card].replacements for card in cards]) < 2 for cards in states):
            never.append("meeting/")
    rules, read = load_rules().slice_for_shown(available, mask_of(never))
    if sum(map(len, states)) >= _WORTH_UNFOLDING:
        rules = reduce(unfolded, _OFTEN_RENAMINGS, rules)
    if "commander/" not in words:
        # Nearly every card has these facts, and only a commander's are read.
        read &= ~mask_of(["identity/"])
    own = [
        "".join([line for word, line in each.own if word & read]).replace(
            _NAMELESS, quote(card.name)
        )
        for card, each in lean.items()
    ]
    shared = {line: None for each in lean.values() for word, line in each.shared if word & read}
    return "\n".join([rules, facts, *own, *shared])


@lru_cache(maxsize=16_384)
def _lean_card(card: Card, resolved: bool) -> _LeanCard:
    # Most facts and abilities recur from card to card, so they are prepared without the name.
    facts = card.facts.replace(quote(card.name), _NAMELESS)
    parts: dict[str, list[str]] = {}
    for line in facts.splitlines():
        if topic := _topic(line):
            parts.setdefault(topic, []).append(line)
    mentioned = "".join(_MENTIONS.findall(facts))
    words, own, shared = 0, [], []
    for topic, part in parts.items():
        prepared = _prepared(tuple(part), resolved, f"ability({topic})" in mentioned)
        words |= prepared[0]
        own += prepared[1]
        shared += prepared[2]
    text = "".join([line for _, line in own])
    return _LeanCard(words, own, shared, text.count("continuous("), text.count("replaces("))


@lru_cache(maxsize=65_536)
def _topic(line: str) -> str | None:
    """The ability that a fact is about, or else the fact itself. None if no rule reads it."""
    if line.partition("(")[0] not in load_rules().inputs:
        return None
    ability = _ABILITY.search(line)
    return ability[0] if ability else line


@lru_cache(maxsize=16_384)
def _prepared(lines: tuple[str, ...], resolved: bool, granted: bool) -> tuple[int, _Lines, _Lines]:
    """The words and the facts to load for one ability, or for one fact about the card itself."""
    facts = [parse(line) for line in lines]
    names = {fact.name for fact in facts}
    if "lasting" in names and not resolved and names.isdisjoint(("chapter", "every_turn")):
        # With nothing under `effects`, these can never be in force.
        facts = [fact for fact in facts if fact.name not in _EFFECTS or fact.arguments[1:] == _ADDS]
    if "ability" in names and not granted and _BEARING.isdisjoint(fact.name for fact in facts):
        return 0, [], []
    facts = [Term(fact.name, tuple(map(_narrowed, fact.arguments))) for fact in facts]
    loaded = [(mask_of([f"{fact.name}/"]), f"{fact}.") for fact in [*facts, *summarise(facts)]]
    own = [each for each in loaded if _NAMELESS in each[1]]
    shared = [each for each in loaded if _NAMELESS not in each[1]]
    return mask_of(words_in("".join([line for _, line in loaded]))), own, shared


def _narrowed(value: Value) -> Value:
    """With battlefield(Who,Type) in each filter that asks for a common card type."""
    match value:
        case Term("filter", (scope, test)):
            return term("filter", _with_type(scope, _required_type(test)), test)
        case Term(name, arguments):
            return Term(name, tuple(map(_narrowed, arguments)))
    return value


def _required_type(test: Value) -> Term | None:
    match test:
        case Term("both", (one, two)):
            return _required_type(one) or _required_type(two)
        case Term("type", (Term("land" | "creature" | "artifact" | "enchantment") as kind,)):
            return kind
        case Term("subtype", (Term("land") as kind, _)):
            return kind
    return None


def _with_type(scope: Value, kind: Term | None) -> Value:
    match scope:
        case Term("battlefield", (who,)) if kind:
            return term("battlefield", who, kind)
        case Term("only" | "except" as name, (inner, status)):
            return term(name, _with_type(inner, kind), status)
    return scope
