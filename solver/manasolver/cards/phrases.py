"""Plain English for amounts, conditions, mana and changes. An unknown term is read out as it is."""

from functools import reduce

from manasolver.cards.objects import (
    COLOR_NAMES,
    describe_aspect,
    describe_existence,
    describe_filter,
    describe_measure,
    describe_quality,
    describe_test,
    describe_who,
    is_single,
    possessive,
)
from manasolver.cards.vocabulary import STATS
from manasolver.cards.wording import indefinite, listed, operands, worded, words
from manasolver.terms import Term, Value, term

__all__ = [
    "describe_amount",
    "describe_aspect",
    "describe_change",
    "describe_condition",
    "describe_filter",
    "describe_mana",
    "describe_quality",
    "describe_replacement",
    "describe_spending",
    "describe_types",
    "describe_when",
]

_OPERATORS = {"sum": "plus", "difference": "minus", "product": "times", "quotient": "divided by"}
_PLAYER_GROUPS = {"everyone": "players", "opponents": "opponents"}
_TYPES = {
    "any_color": "any color",
    "commander_identity": "any color in your commander's color identity",
    "produced": "any type that the tapped permanent produced",
}
_YOU = {
    "monarch": "you are the monarch",
    "initiative": "you have the initiative",
    "citys_blessing": "you have the city's blessing",
    "dungeons_completed": "you have completed a dungeon",
    "attackers": "you attacked this turn",
    "lands_played": "you have played a land this turn",
}
_ANYTHING: Value = Term("anything")
_LONGEST_RUN = 4
"""The most mana that is written as a run of symbols."""


def describe_amount(amount: Value) -> str:
    """An `Amount`, such as "the number of lands that you control"."""
    match amount:
        case Term("count", (objects,)):
            return f"the number of {describe_filter(objects, '')}"
        case Term("total", (Term("counters", _) as measure, objects)):
            return f"the {describe_measure(measure)} on {describe_filter(objects, '')}"
        case Term("total" | "greatest", (measure, objects)) if is_single(objects):
            return f"the {describe_measure(measure)} of {describe_filter(objects)}"
        case Term("total", (measure, objects)):
            return f"the total {describe_measure(measure)} among {describe_filter(objects, '')}"
        case Term("greatest", (measure, objects)):
            return f"the greatest {describe_measure(measure)} of {describe_filter(objects, 'any')}"
        case Term("variety", (trait, objects)):
            return f"the number of different {words(trait)} among {describe_filter(objects, '')}"
        case Term("stat", (Term("opponents", ()), str(name))):
            return f"your opponents' total {_stat(name)}"
        case Term("stat", (who, str(name))):
            return f"{possessive(who)} {_stat(name)}"
        case Term("players", (who,)):
            return f"the number of {worded(who, _PLAYER_GROUPS)}"
        case Term("players_with", (who, str(name))):
            return f"the number of {worded(who, _PLAYER_GROUPS)} with any {_stat(name)}"
        case Term(name, (left, right)) if name in _OPERATORS:
            return f"{_operand(left)} {_OPERATORS[name]} {_operand(right)}"
        case Term("paid", (Term("one_of", (measure, objects)),)):
            return (
                f"the {describe_measure(measure)} of what is paid ({describe_filter(objects, 'a')})"
            )
        case Term("paid", (Term("up_to" | "exactly" as limit, (most,)),)):
            return f"the amount paid ({words(Term(limit))} {describe_amount(most)})"
        case Term("paid", _):
            return "the amount paid"
        case Term("event_amount", ()):
            return "a number set by the event"
    return words(amount)


def _stat(name: str) -> str:
    suffix = " this turn" if STATS.get(name, "").endswith(" this turn") else ""
    return name.replace("_", " ") + (" counters" if "counters" in STATS.get(name, "") else suffix)


def _operand(amount: Value) -> str:
    text = describe_amount(amount)
    needs_brackets = isinstance(amount, Term) and amount.name in _OPERATORS
    return f"({text})" if needs_brackets else text


def describe_condition(condition: Value) -> str:
    """A `Condition`, as a clause such as "it is your turn"."""
    match condition:
        case Term("exists", (objects,)):
            return describe_existence(objects)
        case Term("non", (Term("exists", (objects,)),)):
            return describe_existence(objects, exists=False)
        case Term("at_least", (Term("stat", (Term("you", ()), str(name))), 1)) if name in _YOU:
            return _YOU[name]
        case Term("at_least", (left, right)):
            return f"{describe_amount(left)} is at least {describe_amount(right)}"
        case Term("non", (Term("at_least", (left, right)),)):
            return f"{describe_amount(left)} is less than {describe_amount(right)}"
        case Term("your_turn", ()):
            return "it is your turn"
        case Term("non", (Term("your_turn", ()),)):
            return "it is not your turn"
        case Term("chose", (choice, value)):
            return f"the chosen {words(choice)} is {words(value)}"
        case Term("both" | "either" as name, _):
            parts = [_clause(each) for each in operands(condition, name)]
            return listed(parts, "and" if name == "both" else "or")
        case Term("non", (inner,)):
            return f"it is not so that {_clause(inner)}"
    return words(condition)


def _clause(condition: Value) -> str:
    text = describe_condition(condition)
    return f"({text})" if str(condition).startswith(("both(", "either(")) else text


def describe_types(types: Value) -> str:
    """A `Types`, such as "{G}", "{W} or {U}" or "any color"."""
    match types:
        case Term(letter, ()) if letter in COLOR_NAMES:
            return f"{{{letter.upper()}}}"
        case Term("or", _):
            return listed([describe_types(each) for each in operands(types, "or")], "or")
        case Term("chosen", (choice,)):
            return f"the chosen {words(choice)}"
        case Term("colors_among", (objects,)):
            return f"any color of {describe_filter(objects, 'a')}"
        case Term("types_producible" | "colors_producible" as name, (objects,)):
            kind = name.removesuffix("s_producible")
            return f"any {kind} that {describe_filter(objects, 'a')} could produce"
    return worded(types, _TYPES)


def describe_mana(mana: Value) -> str:
    """A `Mana`, as the object of "add", such as "{G}{G}"."""
    match mana:
        case Term("mana", (types, amount)):
            return _mana_of(types, amount)
        case Term("combination", (types, amount)):
            kinds = "colors" if types == Term("any_color") else describe_types(types)
            return _so_much(amount, f"mana in any combination of {kinds}")
        case Term("different", (types, amount)):
            among = "colors" if types == Term("any_color") else f"types, of {describe_types(types)}"
            return f"{amount} mana of different {among}"
        case Term("one_of_each", (types,)):
            return "one mana of " + describe_types(types).replace("any ", "each ", 1)
        case Term("devoted", (types,)):
            return f"as much mana of {describe_types(types)} as your devotion to that color"
        case Term("mana_cost_of", (objects,)):
            return f"mana equal to the mana cost of {describe_filter(objects, 'a')}"
        case Term("plus", _):
            parts = [_part(each) for each in operands(mana, "plus")]
            return "".join(parts) if all(map(_is_symbols, parts)) else listed(parts)
        case Term("choose", _):
            options = sorted(operands(mana, "choose"), key=lambda each: each != Term("nothing"))
            return listed([_part(each) for each in options], "or")
        case Term("if", (condition, then, otherwise)):
            rest = "" if otherwise == Term("nothing") else f", otherwise {describe_mana(otherwise)}"
            return f"{_part(then)} if {describe_condition(condition)}{rest}"
        case Term("for_player", (who, inner)):
            return f'{describe_mana(inner)}, where "you" is {describe_who(who)}'
    return words(mana)


def _is_symbols(text: str) -> bool:
    return text.startswith("{") and " " not in text


def _part(mana: Value) -> str:
    text = describe_mana(mana)
    return f"({text})" if " or " in text or " if " in text else text


def _mana_of(types: Value, amount: Value) -> str:
    options = [describe_types(each) for each in operands(types, "or")]
    if all(map(_is_symbols, options)):
        if isinstance(amount, int) and 0 < amount <= _LONGEST_RUN:
            return listed([option * amount for option in options], "or")
        return _so_much(amount, listed(options, "or"))
    kinds = listed(options, "or")
    return _so_much(
        amount, f"mana of {kinds if amount == 1 else kinds.replace('any', 'any one', 1)}"
    )


def _so_much(amount: Value, mana: str) -> str:
    if isinstance(amount, int):
        return f"{'one' if amount == 1 else amount} {mana}"
    if isinstance(amount, Term) and amount.name == "count" and "any one" not in mana:
        each = mana if mana.startswith("{") else f"one {mana}"
        return f"{each} for {describe_filter(amount.arguments[0])}"
    return f"X {mana}, where X is {describe_amount(amount)}"


def describe_choice(choice: Value, domains: list[Value]) -> str:
    """A `Choice` by its key in a board's `chosen`, with what its `Domain` allows."""
    return f'chosen for it, as "{choice}": {listed([*map(_domain, domains)], "or")}'


def _domain(domain: Value) -> str:
    match domain:
        case Term("value", (value,)):
            return words(value)
        case Term("colors_but", (color,)):
            return f"a color other than {worded(color, COLOR_NAMES)}"
        case Term("names", tests):
            test = reduce(lambda left, right: term("both", left, right), tests, _ANYTHING)
            return f"the name of {describe_test(test, 'card')}"
    return indefinite(words(domain).removesuffix("s"))


def describe_spending(restriction: Value) -> str:
    """A limit on spending mana, such as "only to cast a creature spell"."""
    match restriction:
        case Term("only_to" | "not_to" as name, (purposes,)):
            uses = [_purpose(each) for each in operands(purposes, "either")]
            return f"{name.replace('_', ' ')} {listed(uses, 'or')}"
    return words(restriction)


def _purpose(purpose: Value) -> str:
    match purpose:
        case Term("cast", (test,)):
            return f"cast {describe_test(test, 'spell')}"
        case Term("activate", (test,)):
            return f"activate an ability of {describe_test(test, 'source')}"
    return worded(purpose, {"other": "pay for certain things"})


def describe_when(when: Value) -> str:
    """When a replacement effect or a mana trigger applies, as what its permanent does."""
    match when:
        case Term("tapped", ()):
            return "is tapped for mana"
        case Term("tapped_for", (amount,)):
            return f"is tapped for {amount} or more mana"
        case Term("tapped_for_type", (types,)):
            return f"is tapped for {describe_types(types)}"
        case Term("adds_type", (types,)):
            return f"adds {describe_types(types)}"
        case Term("adds_color", ()):
            return "adds colored mana"
    return words(when)


def describe_replacement(replacement: Value) -> str:
    """A `Replacement`, as a clause such as "the mana becomes {B}"."""
    match replacement:
        case Term("become", (Term("by_land_type", ()), _)):
            return "the type of the mana is set by the land's type"
        case Term("become", (types, Term("same", ()))):
            return f"each mana becomes {describe_types(types)}"
        case Term("become", (types, amount)):
            return f"it produces exactly {_mana_of(types, amount)} instead"
        case Term("colors_become", (types,)):
            return f"each colored mana becomes {describe_types(types)}"
        case Term("swap", (old, new)):
            return f"each {describe_types(old)} becomes {describe_types(new)}"
        case Term("times", (factor,)):
            return f"it produces {'twice' if factor == 2 else f'{factor} times'} as much"
    return words(replacement)


def describe_change(change: Value) -> str:
    """A `Change`, as what the affected object does, such as "gains the land type Swamp"."""
    match change:
        case Term("add" | "remove" as name, (quality,)):
            return f"{'gains' if name == 'add' else 'loses'} {_held(quality)}"
        case Term("add_chosen", (choice, _)):
            return f"gains the chosen {words(choice)}"
        case Term("clear", (aspect,)):
            kind = "card types" if aspect == Term("types") else describe_aspect(aspect)
            return f"loses its {kind}"
        case Term("borrow", (objects, kind)):
            return f"has the {words(kind)} abilities of {describe_filter(objects)}"
        case Term("define_size" | "set_size", (int(power), int(toughness))):
            return f"has base power and toughness {power}/{toughness}"
        case Term("set_size", (Term("own_mana_value", ()), _)):
            return "has base power and toughness equal to its mana value"
        case Term("boost", (int(power), int(toughness))):
            return f"gets {power:+}/{toughness:+}"
        case Term("define_size" | "set_size" | "boost" as name, (power, toughness)):
            return _size_change(name, power, toughness)
    phrases = {
        "switch_size": "has its power and toughness switched",
        "take_control": "comes under your control",
        "keep_name": "keeps its name",
    }
    return worded(change, phrases)


def _held(quality: Value) -> str:
    match quality:
        case Term("subtype", (kind, name)):
            return f"the {words(kind)} type {name}"
        case Term("type" | "supertype" | "color" as kind, _):
            return f"the {kind} {describe_quality(quality)}"
    return describe_quality(quality)


def _size_change(name: str, power: Value, toughness: Value) -> str:
    sizes = {"power": power, "toughness": toughness}
    if power == toughness:
        sizes = {"power and toughness": power}
    unchanged = 0 if name == "boost" else Term("same")
    verb = "raised by" if name == "boost" else "set to"
    parts = [f"{k} {verb} {describe_amount(v)}" for k, v in sizes.items() if v != unchanged]
    return f"has its {listed(parts)}"
