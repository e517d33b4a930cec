"""Index which parts of a game each ability's terms read, for rules/steps/doubts.lp.

This is syntax only, as in engine/summary.py, and is needed only once something is in doubt.
"""

from collections.abc import Iterator
from functools import lru_cache

from manasolver.cards.card import Card
from manasolver.terms import Term, Value, parse, term, walk

_STATUSES = {
    "tapped": ["tapped"],
    "counter": ["counters"],
    "enchanted": ["attachments"],
    "equipped": ["attachments"],
    "modified": ["attachments", "counters"],
}
_ZONES = frozenset({"graveyard", "hand", "exile", "elsewhere", "exiled_with"})
_NUMBERS = {"counters": "counters", "stat": "life", "players_with": "life"}
# Inside these, it matters which objects there are, and not only what each one is.
_GATHERERS = frozenset(
    {"exists", "count", "total", "greatest", "variety", "colors_among", "mana_cost_of", "borrow"}
    | {"types_producible", "colors_producible", "give", "crew", "permanent", "card"}
)
_YOUR_PERMANENTS = parse("count(filter(battlefield(you),anything))")


@lru_cache(maxsize=1024)
def doubt_index(card: Card) -> str:
    """The `filter_in`, `sifts_by` and `heeds` facts of a card."""
    found: dict[Term, None] = {}
    for fact in map(parse, card.facts.splitlines()):
        ability, *rest = fact.arguments
        if isinstance(ability, Term) and fact.name != "spending":
            for argument in rest:
                found |= dict.fromkeys(_index(ability, argument))
    return "".join(f"{fact}.\n" for fact in found)


def _index(ability: Term, value: Value) -> Iterator[Term]:
    for part in walk(value):
        if part.name == "devoted":
            yield from _index(ability, _YOUR_PERMANENTS)
        elif part.name in ("filter", "of_chosen"):
            scope, test = part.arguments[-2:]
            yield term("filter_in", ability, part, term("filter", _bare(scope), test))
            for aspect in _aspects(scope):
                yield term("sifts_by", part, Term(aspect))
                yield term("heeds", ability, Term(aspect))
            if _is_on_battlefield(scope):
                yield term("sifts_by", part, Term("newcomers"))
        elif part.name == "stat" and "cards_drawn" in part.arguments:
            yield term("heeds", ability, Term("cards"))
        elif part.arguments and part.name in _NUMBERS:
            yield term("heeds", ability, Term(_NUMBERS[part.name]))
        if part.name in _GATHERERS:
            yield term("heeds", ability, Term("presence"))
            if _is_on_battlefield(part):
                yield term("heeds", ability, Term("newcomers"))


def _aspects(scope: Value) -> Iterator[str]:
    for part in walk(scope):
        yield from ["cards"] if part.name in _ZONES else _STATUSES.get(part.name, ())


def _is_on_battlefield(value: Value) -> bool:
    return any(part.name == "battlefield" for part in walk(value))


def _bare(scope: Value) -> Value:
    match scope:
        case Term("only" | "except", (inner, Term(status))) if status in _STATUSES:
            return _bare(inner)
        case Term("only" | "except" | "union" as name, (one, two)):
            return term(name, _bare(one), _bare(two))
    return scope
