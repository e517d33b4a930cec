"""What each rule of grammar.lark means. Mana and predicates have their own modules."""

from __future__ import annotations

from typing import Any, NamedTuple

from lark import Token, Transformer, Tree

from manasolver.compiler import nouns
from manasolver.compiler.logic import (
    ANYTHING,
    IT,
    YOU,
    NotUnderstoodError,
    fold,
    narrowed,
    non,
    part,
    parts,
)
from manasolver.compiler.mana_meanings import ManaMeanings
from manasolver.compiler.nouns import Noun, Part
from manasolver.compiler.predicate_meanings import PredicateMeanings
from manasolver.terms import Term, Value, term


class Bound(NamedTuple):
    least: int = 0
    most: int | None = None
    is_bare: bool = False
    """A number alone, which is exact of a measure, and of a count may mean "at least"."""

    def holds_of(self, value: Value) -> Term:
        """The test on a measure, or the condition on an amount."""
        checks = [term("at_least", value, self.least)] if self.least or self.most is None else []
        if self.most is not None:
            checks.append(non(term("at_least", value, self.most + 1)))
        return fold("both", checks)


_SOME = Bound(1)


def pattern_value(terminal: str, text: str) -> Value:
    """The meaning of a terminal that is a regular expression."""
    if terminal == "DIGITS":
        return int(text)
    if terminal == "COUNTER":
        kind, _, _ = text.lower().rpartition(" ")
        return kind or Term("any")
    if terminal == "NAMED":
        name = text[len("named ") :]
        return Term("own_name") if name == "~" else name
    return text.lower()


def _holds(bound: Bound | None, amount: Value) -> Term:
    if bound and bound.is_bare:
        raise NotUnderstoodError
    if isinstance(amount, Term) and amount.name == "count" and bound in (None, _SOME, Bound(0, 0)):
        exists = term("exists", *amount.arguments)
        return non(exists) if bound == Bound(0, 0) else exists
    return (bound or _SOME).holds_of(amount)


def _said(sense: Term, condition: Term) -> Term:
    return condition if sense.name == "yes" else non(condition)


class _PhraseMeanings:
    """Noun phrases, amounts and conditions."""

    def part(self, *items: Term) -> Part:
        words = tuple(item for item in items if item.name == "word")
        return Part(words, items[len(words) :])

    def noun(self, *items: Any) -> Noun:
        return nouns.coordinate(items[::2], [join.name for join in items[1::2]])

    def one_filter(self, noun: Noun) -> Term:
        return nouns.one_filter(noun)

    def words(self, *words: Term) -> tuple[Term, ...]:
        return words

    def alternatives(self, *items: Any) -> Term:
        """The constraint in "is a Mountain or an Island" and "that are enchanted"."""
        groups = [
            [part(word, 1) for word in words if part(word, 1) != ANYTHING] for words in items[::2]
        ]
        if len(groups) == 1 or items[-2].name == "and":
            return term("all", *(constraint for group in groups for constraint in group))
        if any(c.name not in nouns.TESTS for group in groups for c in group):
            raise NotUnderstoodError
        if len(groups[-1]) > len(groups[0]):
            raise NotUnderstoodError
        return fold("either", map(nouns.test_of, groups))

    def negated(self, constraint: Term) -> Term:
        said = parts(constraint) if constraint.name == "all" else [constraint]
        if len(said) == 1 and said[0].name == "only":
            return term("except", *said[0].arguments)
        if any(one.name not in nouns.TESTS for one in said):
            raise NotUnderstoodError
        return non(nouns.test_of(said))

    def measured(self, measure: Term, bound: Bound) -> Term:
        return bound.holds_of(measure)

    def with_counter(self, kind: Value) -> Term:
        return term("only", term("counter", kind))

    def without_counter(self, kind: Value) -> Term:
        return term("except", term("counter", kind))

    def with_name(self, name: Value) -> Term:
        return term("only", term("named", name))

    def lower_bound(self, number: int) -> Bound:
        return Bound(number)

    def upper_bound(self, number: int) -> Bound:
        return Bound(0, number)

    def above(self, number: int) -> Bound:
        return Bound(number + 1)

    def below(self, number: int) -> Bound:
        return Bound(0, number - 1)

    def exact(self, number: int) -> Bound:
        return Bound(number, number)

    def bare(self, number: int) -> Bound:
        return Bound(number, number, is_bare=True)

    def zero(self) -> Bound:
        return Bound(0, 0)

    def measure_of(self, holder: Term, measure: Term) -> Term:
        return term("total", measure, holder)

    def its_measure(self, measure: Term) -> Term:
        return term("total", measure, term("filter", IT, ANYTHING))

    def half_down(self, amount: Value) -> Term:
        return term("quotient", amount, 2)

    def half_up(self, amount: Value) -> Term:
        return self.half_down(term("sum", amount, 1))

    def devotion(self, colors: Term) -> Term:
        yours = term("filter", term("battlefield", YOU), ANYTHING)
        return term("sum", term("total", term("symbols", colors), yours), Term("devotion_bonus"))

    def symbols_of_color(self, word: Term, holders: Term) -> Term:
        color = part(word, 1)
        if color.name != "color":
            raise NotUnderstoodError
        return term("total", term("symbols", *color.arguments), holders)

    def counters_on(self, kind: Value, holders: Term) -> Term:
        return term("total", term("counters", kind), holders)

    def this_way(self, what: Value | Noun) -> Term:
        # "Each nonland card revealed this way" counts only some of what was revealed.
        narrowed = isinstance(what, Noun) and what.says("non")
        return Term("some_this_way" if narrowed else "this_way")

    def controls(self, verb: Term, bound: Bound | None, noun: Noun) -> Term:
        if noun.determined and not (noun.indefinite or noun.says("scope") or noun.says("targeted")):
            raise NotUnderstoodError
        if bound and bound.is_bare and bound.least:
            bound = Bound(bound.least)
        if verb.name == "one_controls" and (bound not in (None, _SOME) or noun.each_needed):
            raise NotUnderstoodError
        noun = noun.constrained(term("who", *verb.arguments))
        each = [noun._replace(alternatives=(one,)) for one in noun.alternatives]
        if bound is None and len(each) > 1:
            demands = (term("exists", nouns.one_filter(one)) for one in each)
            held = fold("both" if noun.each_needed else "either", demands)
        else:
            held = _holds(bound, term("count", nouns.one_filter(noun)))
        return non(held) if verb.name == "lacks" else held

    def there_are(self, bound: Bound | None, amount: Term) -> Term:
        return _holds(bound, amount)

    def have_cards(self, bound: Bound | None, cards: Term) -> Term:
        return _holds(bound, term("count", cards))

    def are_in(self, bound: Bound | None, noun: Noun, sense: Term, place: Term) -> Term:
        if noun.each_needed or noun.says("scope"):
            raise NotUnderstoodError
        return _said(sense, self.have_cards(bound, nouns.one_filter(noun.constrained(place))))

    def is_in(self, noun: Noun, sense: Term, place: Term) -> Term:
        return self.are_in(None, noun, sense, place)

    def is_a(self, noun: Noun, sense: Term, quality: Term) -> Term:
        if not noun.says("scope"):
            raise NotUnderstoodError
        return _said(sense, term("exists", nouns.one_filter(noun.constrained(quality))))

    def keyword_test(self, keyword: Term) -> Term:
        # A card has these under longer names too, such as "hexproof from black" or "swampwalk".
        if keyword.arguments[0] in ("cycling", "hexproof", "landcycling", "landwalk", "protection"):
            raise NotUnderstoodError
        return keyword

    def has_keyword(self, holder: Term, keyword: Term) -> Term:
        return term("exists", narrowed(holder, keyword))

    def has_counters(self, holder: Term, bound: Bound | None, kind: Value) -> Term:
        if part(holder, 0).arguments:
            raise NotUnderstoodError
        return _holds(bound, self.counters_on(kind, holder))

    def compare(self, amount: Value, sense: Term, bound: Bound) -> Term:
        return _said(sense, bound.holds_of(amount))

    def tally(self, verb: Term, bound: Bound | None, things: Term) -> Term:
        if verb.arguments[0] != things:
            raise NotUnderstoodError
        return _holds(bound, term("stat", YOU, verb.arguments[1]))


_RULES = (_PhraseMeanings(), ManaMeanings(), PredicateMeanings())


class Meanings(Transformer[Token, Any]):
    """Calls the method of a rule's name with the meanings of the rule's parts."""

    def __default__(self, data: str, children: list[Any], meta: Any) -> Any:
        if data.startswith("_"):
            return Tree(data, children)
        values = [child.value if isinstance(child, Token) else child for child in children]
        for rules in _RULES:
            if method := getattr(rules, data, None):
                return method(*values)
        return term(str(data), *values)
