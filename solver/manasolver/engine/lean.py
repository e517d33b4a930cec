"""The smallest program that answers `produce`: for one board, loading is most of the time.

Other views read more of a card, and more of the answer set, so they use program.py as it is.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from manasolver.cards.card import Card
from manasolver.engine.program import load_rules
from manasolver.engine.slicing import words_in
from manasolver.engine.summary import summarise
from manasolver.terms import Term, Value, parse, term

_ABILITY = re.compile(r'(?<=[(,])\("(?:[^"\\]|\\.)*",\d+\)')
_EFFECTS = ("continuous", "change", "replaces", "land_produces", "unmodelled")
_BEARING = frozenset(("adds", "raises_devotion", "copy_exception", *_EFFECTS))
_UNKNOWN_MANA = ",mana,filter(self,anything))."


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
    available = program.mask_of(words)
    for each in lean.values():
        available |= each.words
    # It takes two effects of a kind to have an order. Counting says nothing of one board in a
    # batch, or of a card that is copied.
    never = []
    if one_state and "copy_of/" not in words:
        never += ["rivals/"] * (sum([lean[card].clauses for card in cards]) < 2)
        never += ["meeting/"] * (sum([lean[card].replacements for card in cards]) < 2)
    rules, read = program.slice_for_shown(available, program.mask_of(never))
    lines = (line for each in lean.values() for word, line in each.lines if word & read)
    return "\n".join([rules, facts, *dict.fromkeys(lines)])


@lru_cache(maxsize=16_384)
def _lean_card(card: Card, resolved: bool) -> _LeanCard:
    program = load_rules()
    facts = [(line.partition("(")[0], line) for line in card.facts.splitlines()]
    facts = _bearing([fact for fact in facts if fact[0] in program.inputs], resolved)
    facts = [
        (name, f"{_narrowed(parse(line))}." if "filter(" in line else line) for name, line in facts
    ]
    summary = summarise(
        parse(line) for name, line in facts if name != "printed" or "every(" in line
    )
    facts += [(fact.name, f"{fact}.") for fact in summary]
    names = [name for name, _ in facts]
    return _LeanCard(
        program.mask_of(words_in("".join([line for _, line in facts]))),
        tuple((program.mask_of([f"{name}/"]), line) for name, line in facts),
        names.count("continuous"),
        names.count("replaces"),
    )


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


def _bearing(facts: list[tuple[str, str]], resolved: bool) -> list[tuple[str, str]]:
    """Without the abilities of which nothing that bears on mana is known."""
    if not resolved:
        # With nothing under `effects`, these can never be in force.
        idle = _abilities(facts, {"lasting"}) - _abilities(facts, {"chapter", "every_turn"})
        facts = [
            (name, line)
            for name, line in facts
            if name not in _EFFECTS or line.endswith(_UNKNOWN_MANA) or _owner(line) not in idle
        ]
    kept = _abilities(facts, _BEARING) | {None}
    return [fact for fact in facts if _owner(fact[1]) in kept]


def _abilities(facts: Iterable[tuple[str, str]], predicates: Iterable[str]) -> set[str | None]:
    return {found for name, line in facts if name in predicates for found in _ABILITY.findall(line)}


def _owner(line: str) -> str | None:
    found = _ABILITY.search(line)
    return found[0] if found else None
