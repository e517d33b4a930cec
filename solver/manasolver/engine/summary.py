"""Index what is inside a card's terms, so that the rules need not take them apart to find out.

This is syntax only: which scopes, qualities and choices an ability mentions. rules/inputs.lp lists
the facts that come out.
"""

from collections.abc import Callable, Iterable, Iterator

from manasolver.cards.vocabulary import BASIC_LAND_TYPES, CARD_TYPES
from manasolver.terms import Term, Value, term, walk

_COLORS = tuple(map(Term, "wubrg"))
_TYPES = (*_COLORS, Term("c"))
_QUALITIES = frozenset(("type", "supertype", "subtype", "color", "keyword"))
_READERS = frozenset(("types_producible", "colors_producible"))
_BY_NAME = frozenset(("named", "chosen_name", "named_like"))
_YOUR_PERMANENTS = term("filter", term("battlefield", Term("you")), Term("anything"))

# A term made of these alone means the same on every board.
_FIXED = frozenset(
    {"mana", "combination", "different", "one_of_each", "plus", "choose", "nothing"}
    | {"or", "any_color", "w", "u", "b", "r", "g", "c"}
)
# An ability with one of these looks at the board even if no filter says so.
_NEVER_FIXED = frozenset(("continuous", "change", "replaces", "unmodelled"))
# These mean something else for each source, and not only for each player.
_PERSONAL = frozenset(
    {"self", "attached", "attachments", "target", "exiled_with", "attached_player", "target_player"}
    | {"chosen", "chose", "chosen_name", "chosen_player", "of_chosen"}
)
_PLACES = frozenset(("self", "battlefield", "graveyard", "exile", "hand"))
_OF_COST = frozenset(
    ("mana_value", "mana_values", "own_mana_value", "symbols", "devoted", "mana_cost_of")
)
# Rules that would otherwise run on every board wait for refers_to(Word).
_ANNOUNCED = frozenset(
    {"self", "attachments", "equipped", "enchanted", "owned", "commander", "every", "types"}
    | {"keywords", "variety", "card_types", "powers", "mana_values", "borrow", "plus"}
    | {"mana_cost_of", "modified"}
)


def summarise(facts: Iterable[Term]) -> list[Term]:
    """The index facts for the facts of one card."""
    summary: dict[Term, None] = {}
    abilities: list[Term] = []
    unfixed: set[Value] = set()
    for fact in facts:
        owner, *rest = fact.arguments
        inside = [part for argument in rest for part in walk(argument)]
        found = [term("refers_to", Term(part.name)) for part in inside if part.name in _ANNOUNCED]
        if isinstance(owner, Term):
            if fact.name == "ability":
                abilities.append(owner)
            elif fact.name != "spending":
                about = [entry for part in inside for entry in _index(owner, part)]
                found += about
                varies = fact.name == "adds" and any(part.name not in _FIXED for part in inside)
                looks = any(entry.arguments[0] == owner for entry in about)
                if varies or looks or fact.name in _NEVER_FIXED:
                    unfixed.add(owner)
        if fact.name == "adds":
            found += [
                term("adds_by", owner, Term(part.name)) for part in inside if part.name in _PLACES
            ]
        summary.update(dict.fromkeys(found))
    return [*summary, *(term("fixed", ability) for ability in abilities if ability not in unfixed)]


def _index(ability: Term, part: Term) -> Iterator[Term]:
    if part.name in _PERSONAL:
        yield term("personal", ability)
    if part.name in _OF_COST:
        yield term("weighs_cost", ability)
    if indexer := _INDEXERS.get((part.name, len(part.arguments))):
        yield from indexer(ability, part)


def _filter(ability: Term, part: Term) -> Iterator[Term]:
    scope, test = part.arguments[-2:]
    yield term("scope_of", part, scope)
    yield term("loosened", part, term("filter", _loosened(scope), test))
    yield term("looks_at", ability, scope)
    yield term("looks_at", ability, _loosened(scope))
    for inner in walk(test):
        if inner.name in _QUALITIES:
            yield term("tests", ability, inner)
    if any(inner.name in _BY_NAME for inner in walk(scope)):
        yield term("reads", ability, Term("name"))


def _loosened(scope: Value) -> Value:
    """A scope that holds whatever this one might, if a name or a player were otherwise."""
    match scope:
        case Term("only" | "except", (inner, Term(status))) if status in _BY_NAME:
            return _loosened(inner)
        case Term("chosen_player"):
            return Term("everyone")
        case Term(name, arguments):
            return Term(name, tuple(map(_loosened, arguments)))
    return scope


def _chosen_filter(ability: Term, part: Term) -> Iterator[Term]:
    yield from _filter(ability, part)
    yield from _pick(ability, part)
    aspect = part.arguments[1]
    if aspect == Term("types"):
        yield from _card_types(ability, part)
    elif isinstance(aspect, Term):
        yield term("reads", ability, aspect)
        yield from (term("tests", ability, term("type", kind)) for kind in aspect.arguments)


def _pick(ability: Term, part: Term) -> Iterator[Term]:
    yield term("picks", *part.arguments[:2])
    yield from _choice(ability, part)


def _choice(ability: Term, part: Term) -> Iterator[Term]:
    asked = part.arguments[0] if part.arguments else Term(part.name.removeprefix("chosen_"))
    yield term("asks", ability, asked)


def _colors(ability: Term, _: Term) -> Iterator[Term]:
    return (term("tests", ability, term("color", color)) for color in _COLORS)


def _card_types(ability: Term, _: Term) -> Iterator[Term]:
    return (term("tests", ability, term("type", Term(kind))) for kind in sorted(CARD_TYPES))


def _land_types(ability: Term, _: Term) -> Iterator[Term]:
    for name in sorted(BASIC_LAND_TYPES):
        yield term("tests", ability, term("subtype", Term("land"), name))


def _variety(ability: Term, part: Term) -> Iterator[Term]:
    trait = part.arguments[0]
    if trait == Term("colors"):
        yield from _colors(ability, part)


def _size(ability: Term, part: Term) -> Iterator[Term]:
    yield term("form_measure", Term("power") if part.name == "powers" else part)
    yield term("reads", ability, Term("size"))
    yield term("tests", ability, term("type", Term("creature")))


def _mana_value(_: Term, __: Term) -> Iterator[Term]:
    yield term("form_measure", Term("mana_value"))


def _color_count(ability: Term, part: Term) -> Iterator[Term]:
    yield term("form_measure", part)
    yield from _colors(ability, part)


def _symbols(_: Term, part: Term) -> Iterator[Term]:
    yield term("form_measure", part)


def _devoted(ability: Term, part: Term) -> Iterator[Term]:
    yield from _typed(ability, part)
    yield from _filter(ability, _YOUR_PERMANENTS)
    yield from (term("form_measure", term("symbols", color)) for color in _COLORS)


def _typed(ability: Term, part: Term) -> Iterator[Term]:
    yield term("types_of", part, part.arguments[0])
    if part.name in ("one_of_each", "devoted"):
        yield from _without_reader(ability, part)


def _without_reader(ability: Term, part: Term) -> Iterator[Term]:
    if any(inner.name in _READERS for inner in walk(part)):
        yield term("needs_absence", ability)


def _named_types(ability: Term, part: Term) -> Iterator[Term]:
    yield from _without_reader(ability, part)
    inside = list(walk(part))
    if all(inner.name in _FIXED for inner in inside):
        for mana_type in _TYPES:
            if mana_type in inside or (mana_type in _COLORS and Term("any_color") in inside):
                yield term("names_type", part, mana_type)


def _identity(ability: Term, _: Term) -> Iterator[Term]:
    yield term("reads_identity", ability)


def _reader(ability: Term, part: Term) -> Iterator[Term]:
    yield term("reads_mana", ability, part, part.arguments[0])


def _players(ability: Term, part: Term) -> Iterator[Term]:
    yield term("counts_players", ability, part.arguments[0])
    if part.name == "for_player":
        yield term("changes_player", ability)


def _supplied(_: Term, part: Term) -> Iterator[Term]:
    yield term("supplied", part)


def _looks_around(_: Term, part: Term) -> Iterator[Term]:
    if any(isinstance(argument, Term) and argument.arguments for argument in part.arguments):
        yield term("looks_around", part)


_INDEXERS: dict[tuple[str, int], Callable[[Term, Term], Iterator[Term]]] = {
    ("filter", 2): _filter,
    ("of_chosen", 4): _chosen_filter,
    ("add_chosen", 2): _pick,
    ("chosen", 1): _choice,
    ("chose", 2): _choice,
    ("chosen_name", 0): _choice,
    ("chosen_player", 0): _choice,
    ("colors_among", 1): _colors,
    ("variety", 2): _variety,
    ("card_types", 0): _card_types,
    ("basic_land_types", 0): _land_types,
    ("by_land_type", 0): _land_types,
    ("power", 0): _size,
    ("powers", 0): _size,
    ("toughness", 0): _size,
    ("mana_value", 0): _mana_value,
    ("mana_values", 0): _mana_value,
    ("own_mana_value", 0): _mana_value,
    ("color_count", 0): _color_count,
    ("symbols", 1): _symbols,
    ("devoted", 1): _devoted,
    ("mana", 2): _typed,
    ("combination", 2): _typed,
    ("different", 2): _typed,
    ("one_of_each", 1): _typed,
    ("plus", 2): _without_reader,
    ("commander_identity", 0): _identity,
    ("any_color", 0): _named_types,
    ("or", 2): _named_types,
    ("types_producible", 1): _reader,
    ("colors_producible", 1): _reader,
    ("stat", 2): _players,
    ("players", 1): _players,
    ("players_with", 2): _players,
    ("for_player", 2): _players,
    ("paid", 1): _supplied,
    ("event_amount", 0): _supplied,
    ("borrow", 2): _looks_around,
    ("define_size", 2): _looks_around,
    ("set_size", 2): _looks_around,
    ("boost", 2): _looks_around,
}
