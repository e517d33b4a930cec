"""The meanings of the grammar's rules for mana, tapping for mana and replacement effects."""

from typing import Any

from manasolver.cards.vocabulary import BASIC_LAND_TYPES, COLORS
from manasolver.compiler import nouns
from manasolver.compiler.logic import (
    ANYTHING,
    EVERYONE,
    YOU,
    NotUnderstoodError,
    fold,
    part,
    times,
)
from manasolver.compiler.nouns import Noun
from manasolver.terms import Term, Value, term

_COLORLESS = Term("c")
_TAPPED = Term("tapped")
_SAME = Term("same")


def _symbol_mana(symbol: str) -> Term:
    """106.8 to 106.11: a half of a hybrid, the color of a Phyrexian symbol, or colorless."""
    options = []
    for half in symbol.removesuffix("/p").split("/"):
        if half in tuple("wubrgc"):
            options.append(term("mana", Term(half), 1))
        elif half == "s" or (half.isascii() and half.isdigit()):
            options.append(term("mana", _COLORLESS, 1 if half == "s" else int(half)))
        else:
            raise NotUnderstoodError
    return _any_of(options)


def _any_of(options: list[Term]) -> Term:
    if all(one.name == "mana" and one.arguments[1] == options[0].arguments[1] for one in options):
        return term("mana", fold("or", (part(one, 0) for one in options)), options[0].arguments[1])
    return fold("choose", options)


def _scaled(mana: Term, amount: Value) -> Term:
    """That mana, so many times over. A choice of type is made anew each time."""
    if mana.name == "plus":
        return term("plus", _scaled(part(mana, 0), amount), _scaled(part(mana, 1), amount))
    if mana.name != "mana":
        raise NotUnderstoodError
    types, each = part(mana, 0), mana.arguments[1]
    if len(types.name) == 1 or types.name in ("chosen", "that_type"):
        return term("mana", types, times(each, amount))
    if each != 1:
        raise NotUnderstoodError
    return term("combination", types, amount)


class ManaMeanings:
    def symbols(self, text: str) -> Term:
        symbols = text[1:-1].split("}{")
        return fold(
            "plus",
            (
                _symbol_mana(one) if count == 1 else _scaled(_symbol_mana(one), count)
                for one, count in {one: symbols.count(one) for one in symbols}.items()
            ),
        )

    def mana(self, *items: Term) -> Term:
        joins = {join.name for join in items[1::2]} - {"comma"}
        if len(items) > 1 and len(joins) != 1:
            raise NotUnderstoodError
        return _any_of(list(items[::2])) if joins == {"or"} else fold("plus", items[::2])

    def repeated_symbols(self, amount: Value, text: str) -> Term:
        return _scaled(self.symbols(text), amount)

    def symbols_equal_to(self, text: str, amount: Value) -> Term:
        return self.repeated_symbols(amount, text)

    def mana_of(self, amount: Value, types: Term) -> Term:
        return term("mana", types, amount)

    def colorless_mana(self, amount: Value) -> Term:
        return term("mana", _COLORLESS, amount)

    def each_color(self) -> Term:
        return fold("plus", (term("mana", Term(letter), 1) for letter in COLORS.values()))

    def mana_equal_to(self, types: Term, amount: Value) -> Term:
        if (types, amount) == (Term("that_type"), Term("devotion_to_that_color")):
            return term("devoted", types)
        return term("mana", types, amount)

    def mixed(self, amount: Value, types: Term) -> Term:
        return term("combination", types, amount)

    def different_colors(self, number: int) -> Term:
        return term("different", Term("any_color"), number)

    def for_each(self, mana: Term, amount: Value) -> Term:
        return _scaled(mana, amount)

    def for_every(self, mana: Term, number: int, amount: Value) -> Term:
        if not number:
            raise NotUnderstoodError
        return _scaled(mana, term("quotient", amount, number))

    def then_for_each(self, first: Term, mana: Term, amount: Value) -> Term:
        return term("plus", first, _scaled(mana, amount))

    def symbol_type(self, text: str) -> Term:
        mana = self.symbols(text)
        if mana.name != "mana" or mana.arguments[1] != 1:
            raise NotUnderstoodError
        return part(mana, 0)

    def symbol_types(self, *items: Any) -> Term:
        return fold("or", map(self.symbol_type, items[::2]))

    def source(self, noun: Noun) -> Term:
        # In "any type that Gate could produce", the "that" was the noun's own.
        if not (noun.determined or noun.says("scope") or noun.says("who")):
            raise NotUnderstoodError
        return nouns.one_filter(noun)

    def player_taps(self, who: Term, noun: Noun, when: Term) -> Term:
        if who != EVERYONE and not noun.says("scope"):
            noun = noun.constrained(term("who", who))
        elif who != EVERYONE and (who, nouns.one_filter(noun).arguments[0]) != (YOU, Term("self")):
            raise NotUnderstoodError
        return term("tapping", nouns.one_filter(noun), when)

    def is_tapped(self, noun: Noun, sense: Term, when: Term) -> Term:
        if sense.name != "yes":
            raise NotUnderstoodError
        return term("tapping", nouns.one_filter(noun), when)

    def would_be_tapped(self, noun: Noun, when: Term) -> Term:
        return term("tapping", nouns.one_filter(noun), when)

    def tapped_for_more(self, number: int) -> Term:
        return term("tapped_for", number + 1)

    def ability_adds(self, sources: Term, types: Term) -> Term:
        # The mana that an ability makes you add is, on any board, that of your own permanents.
        if sources.arguments[0] != term("battlefield", EVERYONE):
            raise NotUnderstoodError
        yours = term("filter", term("battlefield", YOU), sources.arguments[1])
        return term("tapping", yours, term("adds_type", types))

    def tapped_for_symbol(self, text: str) -> Term:
        return term("tapped_for_type", self.symbol_type(text))

    def replace_tapping(self, tapping: Term, _comma: Term, _producer: Term, result: Term) -> Term:
        return term("replacement", *tapping.arguments, result)

    def replace_plural(self, sources: Term, result: Term) -> Term:
        return term("replacement", sources, _TAPPED, result)

    def land_row(self, word: Term, text: str) -> Term:
        land = part(word, 1)
        if land.name != "subtype" or land.arguments[1] not in BASIC_LAND_TYPES:
            raise NotUnderstoodError
        return term("row", land, self.symbol_type(text))

    def replace_by_land(self, *items: Term) -> Term:
        rows = items[::2]
        lands = fold("either", (part(row, 0) for row in rows))
        sources = term("filter", term("battlefield", EVERYONE), lands)
        by_type = term("become", Term("by_land_type"), _SAME)
        return term("replacement", sources, _TAPPED, by_type, *rows)

    def replace_colored(self, whose: Term, types: Term) -> Term:
        if whose.name != "who":
            raise NotUnderstoodError
        sources = term("filter", term("battlefield", *whose.arguments), ANYTHING)
        return term("replacement", sources, Term("adds_color"), term("colors_become", types))

    def become_amount(self, mana: Term) -> Term:
        if mana.name != "mana":
            raise NotUnderstoodError
        return term("become", *mana.arguments)

    def become_type(self, types: Term) -> Term:
        return term("become", types, _SAME)

    def become_one_of(self, *items: Term) -> Term:
        mana = self.mana(*items)
        if mana.name != "mana" or mana.arguments[1] != 1:
            raise NotUnderstoodError
        return self.become_type(part(mana, 0))

    def other_colors(self, color: Term) -> Term:
        return fold("or", (Term(letter) for letter in COLORS.values() if letter != color.name))

    def swap_types(self, new: Term, old: Term) -> Term:
        return term("swap", old, new)
