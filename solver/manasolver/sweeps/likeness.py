"""Which options behave alike, judged from their facts and never from their answers.

An option's shape is its facts without its name, and without whatever nothing around it can read.
A kind of fact that is not known here is always kept.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product

from msgspec.structs import replace

from manasolver.boards.model import NO_CHOICE, Board, Effect, Permanent, Player
from manasolver.cards.card import Card
from manasolver.engine.choices import Choices
from manasolver.engine.summary import summarise
from manasolver.sweeps.model import UNNAMED, Option
from manasolver.sweeps.normal import Shape, alternatives, nameless, simplified
from manasolver.sweeps.profiles import (
    ALWAYS_READ,
    COPY,
    LAND,
    MANNER,
    NAME,
    READ_BY,
    SIZE,
    Depth,
    Facts,
    Profile,
    Surroundings,
    apart_from_size,
    is_tracked,
    profiles_of,
)
from manasolver.terms import Term, Value, term, walk

_BLANK = Card("", "")


def shape_of(option: Option, around: Surroundings, depth: Depth) -> Shape:
    """Equal for options that behave alike in those surroundings, which must include their own."""
    item = option.item
    chosen = () if isinstance(item, Card) else item.chosen
    made = tuple((Term(choice), _chosen_term(choice, value)) for choice, value in chosen)
    singular = is_singular(option, around, depth)
    # A copy of it would make its own choices.
    is_lent = singular or COPY in around.read
    colors = tuple((key, each) for key, each in made if isinstance(each, Term) and not is_lent)
    shapes, asks = [], COPY in around.read
    for profile in profiles_of(option, depth):
        enough = None if depth == "tap" else around.enough
        abilities = [simplified(each, colors, enough) for each in _acting(profile, around, depth)]
        asks = asks or any(map(_asks, abilities))
        if depth != "tap" and not singular:
            abilities = [each for ability in abilities for each in alternatives(ability)]
        traits = [
            fact for fact in profile.traits if depth == "tap" or _is_read(fact, around.read, asks)
        ]
        # Elsewhere, neither the order of abilities nor a second of a kind makes a difference.
        collect = tuple if singular or depth == "tap" else frozenset
        shapes.append((nameless(tuple(traits)), collect(map(nameless, abilities))))
    return (
        option if singular else None,
        (option.seat, option.zone, option.count),
        None if isinstance(item, Card) else _stripped(item),
        made if asks or depth == "tap" else (),
        tuple(shapes),
    )


def _stripped(item: Permanent | Effect) -> Permanent | Effect:
    if isinstance(item, Effect):
        return replace(item, card=_BLANK, chosen=(), ability=0)
    return replace(item, card=_BLANK, chosen=())


def _chosen_term(choice: str, value: str) -> Value:
    return Term(value.lower()) if choice.endswith("color") and value != NO_CHOICE else value


def is_singular(option: Option, around: Surroundings, depth: Depth) -> bool:
    """Whether its name or its place among the others could matter, so that it has no like."""
    profile, *others = profiles_of(option, depth)
    return (
        profile.singular
        or bool(others)
        or NAME in around.read
        or getattr(option.item, "timestamp", None) is not None
        or any(
            fact.name == "continuous" or (fact.name == "every_turn" and fact in around.read)
            for ability in _acting(profile, around, depth)
            for fact in ability
        )
    )


def _acting(profile: Profile, around: Surroundings, depth: Depth) -> Iterator[Facts]:
    for ability in profile.abilities:
        if depth == "tap":
            yield ability
        elif _can_act(
            facts := ability if SIZE in around.read else apart_from_size(ability), around
        ):
            yield facts


def _can_act(ability: Facts, around: Surroundings) -> bool:
    """False if all it does is replace the mana of a kind of permanent that cannot be there."""
    for fact in ability:
        if fact.name == "replaces" and isinstance(subject := fact.arguments[1], Term):
            if around.retyped or _may_pass(subject.arguments[-1], around.present, is_tracked):
                return True
        elif fact.name not in MANNER:
            return True
    return False


def _may_pass(test: Value, qualities: frozenset[Term], is_known: Callable[[Term], bool]) -> bool:
    """False only if the test needs a quality that is known to be missing."""
    assert isinstance(test, Term)
    if test.name in ("both", "either"):
        results = [_may_pass(part, qualities, is_known) for part in test.arguments]
        return all(results) if test.name == "both" else any(results)
    return test in qualities or not is_known(test)


def _is_read(fact: Term, read: frozenset[Term], asks: bool) -> bool:
    if fact.name == "choice":
        return asks
    if fact.name in READ_BY:
        return any(Term(word) in read for word in READ_BY[fact.name])
    quality = fact.arguments[-1]
    if fact.name != "printed" or not isinstance(quality, Term) or quality in read:
        return True
    if quality.name == "subtype":
        return term("subtypes", quality.arguments[0]) in read
    if quality.name == "every":
        kind = quality.arguments[0]
        return term("type", LAND if kind == Term("nonbasic_land") else kind) in read
    return quality.name == "color" and Term("colors") in read


def is_bystander(option: Option, around: Surroundings, depth: Depth) -> bool:
    """Whether it makes no mana, does nothing and is seen by nothing, so that it can be left off."""
    item, profile = option.item, profiles_of(option, depth)[0]
    if depth == "tap" or SIZE in around.read or is_singular(option, around, depth):
        return False
    if any(_acting(profile, around, depth)) or not isinstance(item, Permanent):
        return isinstance(item, Effect) and not any(_acting(profile, around, depth))
    printed = frozenset(part for fact in profile.traits for part in walk(fact))
    return (
        item == Permanent(item.card, UNNAMED)
        and printed.isdisjoint(ALWAYS_READ)
        and not any(part.name == "every" for part in printed)
        and not any(_may_pass(test, printed, _is_printed_quality) for test in around.tests)
    )


def _is_printed_quality(test: Term) -> bool:
    return test.name in ("type", "supertype", "subtype")


def colorings(option: Option, around: Surroundings, depth: Depth) -> list[Option]:
    """The option with each way of making the choices of color that it leaves open.

    Each is then like some card that needs no choice, and need not be solved again.
    """
    item = option.item
    unnamed = around._replace(read=around.read - {NAME})
    if (
        not isinstance(item, Permanent)
        or COPY in around.read
        or is_singular(option, unnamed, depth)
    ):
        return [option]
    asked = {
        choice
        for ability in profiles_of(option, depth)[0].abilities
        for choice in _asks(ability)
        if choice.endswith("color")
    }
    board = Board((Player("", (item,)),))
    values = [
        [(choice, value) for value in Choices(board).values(1, choice)]
        for choice in sorted(asked - dict(item.chosen).keys())
    ]
    return [
        replace(option, item=replace(item, chosen=tuple(sorted(item.chosen + picked))))
        for picked in product(*values)
    ]


@lru_cache(maxsize=50_000)
def _asks(ability: Facts) -> tuple[str, ...]:
    return tuple(str(each.arguments[1]) for each in summarise(ability) if each.name == "asks")
