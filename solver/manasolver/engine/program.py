"""Load the rules and the cards' facts that a question needs, and run clingo on them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import clingo

from manasolver.cards.card import Card
from manasolver.engine.slicing import Program
from manasolver.engine.statements import mask_of, words_in
from manasolver.engine.summary import summarise
from manasolver.errors import SolverError
from manasolver.resources import RULES
from manasolver.terms import parse

Views = tuple[str, ...]
"""The views whose chapters are loaded beside the core, such as ("tap",)."""


SLICED = "--warn=no-atom-undefined"
"""A slice leaves out the rules for atoms that cannot occur, so those are undefined by design."""

_INCLUDE = re.compile(r'^#include "(.+?)"\.(?: *% *views?:(.*))?', re.MULTILINE)


def rules_text(views: Views = ()) -> str:
    """The core chapters and those of the views, in the order that rules.lp lists them."""
    return "\n".join(_chapters(views))


def _read_chapter(path: str) -> str:
    return (RULES.parent / path).read_text(encoding="utf-8")


def _chapters(views: Views) -> Iterator[str]:
    return (
        _read_chapter(path)
        for path, tags in _INCLUDE.findall(RULES.read_text(encoding="utf-8"))
        if not tags or set(tags.replace(",", " ").split()) & set(views)
    )


def load_rules(views: Views = (), extra_rules: str = "") -> Program:
    """Those rules, read once and ready for slicing."""
    return _program(views, extra_rules)


@lru_cache(maxsize=16)
def _program(views: Views, extra_rules: str) -> Program:
    return Program(*_chapters(views), extra_rules)


@lru_cache(maxsize=8192)
def card_facts(card: Card, views: Views = ()) -> str:
    """What the views read of a card, with its summary."""
    inputs = load_rules(views).inputs
    lines = [line for line in card.facts.splitlines() if line.partition("(")[0] in inputs]
    return "\n".join([*lines, *(f"{fact}." for fact in summarise(map(parse, lines))), ""])


@lru_cache(maxsize=8192)
def _card_mask(card: Card, views: Views) -> int:
    return mask_of(words_in(card_facts(card, views)))


def sliced_program(
    facts: str,
    cards: Iterable[Card],
    views: Views = (),
    *,
    extra_rules: str = "",
    never: Iterable[str] | None = None,
) -> str:
    """Some facts, their cards' facts, and the rules that they can fire.

    `facts` holds facts only; rules and `#show` statements go in `extra_rules`. A caller that
    reads only shown terms can pass `never`, the predicates to leave underived, to load less.
    """
    program = load_rules(views, extra_rules)
    mask = mask_of(words_in(facts))
    parts = [facts]
    for card in dict.fromkeys(cards):
        parts.append(card_facts(card, views))
        mask |= _card_mask(card, views)
    if never is None:
        rules = program.slice(mask)
    else:
        rules, _ = program.slice_for_shown(mask, mask_of(f"{name}/" for name in never))
    return "\n".join([rules, *parts])


def ground(
    facts: str,
    cards: Iterable[Card],
    views: Views = (),
    *,
    extra_rules: str = "",
    arguments: Sequence[str] = (),
    never: Iterable[str] | None = None,
) -> clingo.Control:
    """Ground a `sliced_program`. Any message from clingo is a `SolverError`."""
    text = sliced_program(facts, cards, views, extra_rules=extra_rules, never=never)
    return ground_text(text, arguments)


def ground_text(text: str, arguments: Sequence[str] = ()) -> clingo.Control:
    """Ground a program whose rules are already sliced."""
    messages: list[str] = []
    control = clingo.Control([SLICED, *arguments], logger=lambda _, line: messages.append(line))
    try:
        control.add(text)
        control.ground([("base", [])])
    except RuntimeError as error:
        raise SolverError("\n".join([str(error), *messages])) from None
    if messages:
        raise SolverError("\n".join(messages))
    return control


def answer_set(control: clingo.Control) -> Sequence[clingo.Symbol]:
    """The shown symbols of the first answer set. Every board has one."""
    with control.solve(yield_=True) as handle:
        for model in handle:
            symbols: Sequence[clingo.Symbol] = model.symbols(shown=True)
            return symbols
    raise SolverError("the rules have no answer set")
