"""The smallest program that answers `produce`: for one board, loading is most of the time.

Other views read more of a card, and more of the answer set, so they use program.py as it is.
"""

import re
from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from manasolver.cards.card import Card
from manasolver.engine.program import load_rules
from manasolver.engine.statements import mask_of, unfolded, words_in
from manasolver.engine.summary import summarise
from manasolver.terms import Term, Value, parse, quote, term

_ABILITY = re.compile(r'(?<=[(,])\("(?:[^"\\]|\\.)*",\d+\)')
_EFFECTS = ("continuous", "change", "replaces", "land_produces", "unmodelled")
_BEARING = frozenset(("adds", "raises_devotion", "copy_exception", *_EFFECTS))
_ADDS = (Term("mana"), parse("filter(self,anything)"))
"""How `unmodelled` says that an ability might add mana."""
_NAMELESS = quote("\x01")

_OFTEN_RENAMINGS = ("copiable", "controller", "on_battlefield", "may_have")
"""With no copy, theft or grant about, each of these only repeats an atom for every object."""
_WORTH_UNFOLDING = 1_000


class _LeanCard(NamedTuple):
    words: int
    lines: tuple[tuple[int, str], ...]
    """Each fact, with the word of its predicate."""
    clauses: int
    replacements: int


def lean_program(facts: str, words: set[str], cards: Sequence[Card], *, one_state: bool) -> str:
    """Facts made of those words, with only the rules and card facts that lead to a shown term.

    `cards` has an entry for each object.
    """
    program = load_rules()
    resolved = "resolved/" in words
    lean = {card: _lean_card(card, resolved) for card in dict.fromkeys(cards)}
    available = mask_of(words)
    for each in lean.values():
        available |= each.words
    # It takes two effects of a kind to have an order. Counting says nothing of one board in a
    # batch, or of a card that is copied.
    never = []
    if one_state and "copy_of/" not in words:
        never += ["rivals/"] * (sum([lean[card].clauses for card in cards]) < 2)
        never += ["meeting/"] * (sum([lean[card].replacements for card in cards]) < 2)
    rules, read = program.slice_for_shown(available, mask_of(never))
    if len(cards) >= _WORTH_UNFOLDING:
        rules = reduce(unfolded, _OFTEN_RENAMINGS, rules)
    lines = (line for each in lean.values() for word, line in each.lines if word & read)
    return "\n".join([rules, facts, *dict.fromkeys(lines)])


@lru_cache(maxsize=16_384)
def _lean_card(card: Card, resolved: bool) -> _LeanCard:
    inputs = load_rules().inputs
    name = quote(card.name)
    # Most facts and abilities recur from card to card, so they are prepared without the name.
    parts: dict[str, list[str]] = {}
    for line in card.facts.replace(name, _NAMELESS).splitlines():
        if line.partition("(")[0] in inputs:
            ability = _ABILITY.search(line)
            parts.setdefault(ability[0] if ability else line, []).append(line)
    mentioned = "".join(re.findall(r"^(?:change|copy_exception)\(.*", card.facts, re.MULTILINE))
    words, lines = 0, []
    for key, part in parts.items():
        granted = f"ability({key.replace(_NAMELESS, name)})" in mentioned
        its_words, its_lines = _prepared(tuple(part), resolved, granted)
        words |= its_words
        lines += [(word, line.replace(_NAMELESS, name)) for word, line in its_lines]
    text = "\n".join([line for _, line in lines])
    return _LeanCard(words, tuple(lines), text.count("continuous("), text.count("replaces("))


@lru_cache(maxsize=16_384)
def _prepared(
    lines: tuple[str, ...], resolved: bool, granted: bool
) -> tuple[int, tuple[tuple[int, str], ...]]:
    """The words and the facts to load for one ability, or for one fact about the card itself."""
    facts = [parse(line) for line in lines]
    names = {fact.name for fact in facts}
    if "lasting" in names and not resolved and names.isdisjoint(("chapter", "every_turn")):
        # With nothing under `effects`, these can never be in force.
        facts = [fact for fact in facts if fact.name not in _EFFECTS or fact.arguments[1:] == _ADDS]
    if "ability" in names and not granted and _BEARING.isdisjoint(fact.name for fact in facts):
        return 0, ()
    facts = [Term(fact.name, tuple(map(_narrowed, fact.arguments))) for fact in facts]
    loaded = tuple((mask_of([f"{fact.name}/"]), f"{fact}.") for fact in [*facts, *summarise(facts)])
    return mask_of(words_in("".join([line for _, line in loaded]))), loaded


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
