"""The facts of a card that can do anything on a board, and what those facts can notice."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from manasolver.boards.model import Effect, Permanent
from manasolver.cards.card import Card
from manasolver.cards.vocabulary import BASIC_LAND_TYPES
from manasolver.engine.program import card_facts
from manasolver.engine.summary import summarise
from manasolver.sweeps.model import Option
from manasolver.terms import Term, Value, parse, term, walk

Facts = tuple[Term, ...]

Depth = Literal["produce", "explain", "tap"]
"""How much of a card the conditions of a sweep can read."""

NAME = Term("name")
SIZE = Term("size")
COPY = Term("copy")
"""Read where one permanent could have the abilities of another."""

LAND = Term("land")
_LAND_TYPES = frozenset(term("subtype", LAND, name) for name in BASIC_LAND_TYPES)
ALWAYS_READ = _LAND_TYPES | {term("type", LAND)}

READ_BY = {
    "card": (),
    "true_name": (),
    "token_card": ("token",),
    "face_of": ("weighs_cost",),
    "printed_size": ("size",),
    "mana_value": ("weighs_cost",),
    "cost_symbol": ("weighs_cost",),
    "identity": ("reads_identity",),
}
"""For a fact about a whole card, the words of which one must be on the board for it to be read."""

_WORN = (
    term("subtype", Term("artifact"), "Equipment"),
    term("subtype", Term("enchantment"), "Aura"),
    term("keyword", "bestow"),
)
_IMPLIED = {
    "token": (Term("token"),),
    **dict.fromkeys(("equipped", "enchanted", "modified"), _WORN),
    "commander": (NAME,),
    "borrow": (COPY,),
}

MANNER = frozenset(
    {"ability", "tap_cost", "targeted", "moves_library", "lasting", "emblem", "every_turn"}
    | {"chapter", "works_from", "land_produces", "sacrifices_source", "reads_cost", "spending"}
)
"""These describe an ability, and do nothing by themselves."""

_RESIZING = frozenset(("define_size", "set_size", "boost", "switch_size"))
_RETYPING = frozenset(("type", "types", "supertype", "subtype", "subtypes", "every"))


class Profile(NamedTuple):
    traits: Facts
    abilities: tuple[Facts, ...]
    singular: bool
    """Its facts refer to its abilities, so that no other card's facts can be the same."""


def profiles_of(option: Option, depth: Depth) -> list[Profile]:
    """Its own profile, and those of the cards that it copies or has exiled."""
    item = option.item
    if isinstance(item, Effect):
        return [_profile(item.card, item.ability, depth)]
    others = [*item.exiled, item.copy_of] if isinstance(item, Permanent) else []
    return [_profile(card, 0, depth) for card in (option.card, *others) if isinstance(card, Card)]


@lru_cache(maxsize=50_000)
def _profile(card: Card, resolved: int, depth: Depth) -> Profile:
    """`resolved` is the number of the ability, for a resolved effect."""
    lines = card.facts.splitlines()
    if depth != "tap":
        loaded = set(card_facts(card, () if depth == "produce" else (depth,)).splitlines())
        lines = [line for line in lines if line in loaded]
    traits: list[Term] = []
    abilities: dict[Value, list[Term]] = {}
    for fact in map(parse, lines):
        owner = fact.arguments[0]
        (abilities.setdefault(owner, []) if isinstance(owner, Term) else traits).append(fact)
    waiting: list[Value] = [term("", card.name, resolved)]
    if not resolved:
        own = [owner for fact in traits for owner in _abilities_in(fact)]
        # The facts about play can belong to parts of an ability that nothing here names.
        own += abilities if depth == "tap" else []
        waiting = [owner for owner in own if _acts(abilities.get(owner, []), depth)]
    traits = [
        fact
        for fact in traits
        if fact.name == "choice"
        or not (resolved or (fact.name == "printed" and any(_abilities_in(fact))))
    ]
    singular = any(fact.name == "copy_exception" for fact in traits)
    live: dict[Value, Facts] = {}
    while waiting:
        if (owner := waiting.pop()) not in live:
            live[owner] = tuple(
                fact
                for fact in abilities.get(owner, ())
                if depth == "tap" or not _grants_nothing(fact, abilities)
            )
            granted = [each for fact in live[owner] for each in _abilities_in(fact)]
            singular = singular or bool(granted)
            waiting += granted
    if resolved and not singular and depth != "tap":
        # A resolved effect is no permanent, so it has no mana of its own.
        live = {owner: _without(facts, "adds", "tap_trigger") for owner, facts in live.items()}
    return Profile(tuple(traits), tuple(live.values()), singular)


def _abilities_in(fact: Term) -> Iterator[Value]:
    for argument in fact.arguments[1:]:
        yield from (part.arguments[0] for part in walk(argument) if part.name == "ability")


def _grants_nothing(fact: Term, abilities: dict[Value, list[Term]]) -> bool:
    """Whether it only grants an ability that has nothing to do with mana."""
    match fact:
        case Term("change", (_, _, Term("add", (Term("ability", (granted,)),)))):
            facts = abilities.get(granted, [])
            return not _acts(facts, "produce") and all(each.name != "unmodelled" for each in facts)
    return False


def _without(facts: Facts, *names: str) -> Facts:
    return tuple(fact for fact in facts if fact.name not in names)


def _acts(facts: list[Term], depth: Depth) -> bool:
    """Whether a printed ability adds mana, or does anything before it resolves."""
    names = {fact.name for fact in facts}
    if "adds" in names or any(fact.arguments[1:2] == (Term("mana"),) for fact in facts):
        return True
    if depth == "tap":
        return not any(fact.arguments[1:] == (Term("activated"),) for fact in facts)
    if "lasting" in names and names.isdisjoint(("chapter", "every_turn")):
        names -= {"continuous", "change", "replaces", "unmodelled"}
    return bool(names - MANNER - {"tap_trigger"})


def apart_from_size(ability: Facts) -> Facts:
    """The ability on a board where nothing reads power or toughness."""
    changes = [fact.arguments[2] for fact in ability if fact.name == "change"]
    if all(isinstance(change, Term) and change.name in _RESIZING for change in changes):
        return _without(ability, "continuous", "change")
    return ability


class Surroundings(NamedTuple):
    """What some options, any of which might be on the board, could notice or bring."""

    read: frozenset[Term] = ALWAYS_READ
    """Qualities, aspects and words."""
    sizing: frozenset[Term] = frozenset()
    """What is read too, by effects on size, if anything reads sizes."""
    tests: frozenset[Value] = frozenset()
    """What filters ask of a whole battlefield, apart from those that only replace or resize."""
    present: frozenset[Term] = frozenset()
    """Printed supertypes and basic land types."""
    retyped: bool = False
    """An effect could give others."""
    layered: bool = False
    """A continuous effect changes more than sizes."""
    enough: int = 1
    """The most mana that a replacement effect asks about."""

    @property
    def timed(self) -> bool:
        """Whether timestamps could matter."""
        return self.layered or SIZE in self.read


def joined(parts: Iterable[Surroundings]) -> Surroundings:
    """The surroundings that some options make together."""
    every = {Surroundings(), *parts}
    empty = frozenset[Term]()
    read = empty.union(*[each.read for each in every])
    sizing = empty.union(*[each.sizing for each in every])
    return Surroundings(
        read | sizing if SIZE in read else read,
        sizing,
        empty.union(*[each.tests for each in every]),
        empty.union(*[each.present for each in every]),
        any(each.retyped for each in every),
        any(each.layered for each in every),
        max(each.enough for each in every),
    )


@lru_cache(maxsize=50_000)
def surroundings_of(option: Option, depth: Depth) -> Surroundings:
    """What the option adds to the surroundings of everything else."""
    profiles = profiles_of(option, depth)
    traits = [fact for profile in profiles for fact in profile.traits]
    abilities = [ability for profile in profiles for ability in profile.abilities]
    facts = [fact for ability in abilities for fact in ability]
    acting = [fact for ability in abilities for fact in apart_from_size(ability)]
    printed = [part for fact in traits if fact.name == "printed" for part in walk(fact)]
    changed = [
        part.name
        for fact in facts + traits
        if fact.name in ("change", "copy_exception", "unmodelled")
        for part in walk(fact.arguments[1 if fact.name == "unmodelled" else -1])
    ]
    read = set(_read_by(acting))
    if isinstance(item := option.item, Permanent):
        # Such a permanent is paired with the resolved effect of its own name.
        read.update(fact for fact in facts if fact.name == "every_turn")
        read.update([COPY] if isinstance(item.copy_of, str) else [])
    return Surroundings(
        frozenset(read),
        frozenset(_read_by(facts)) - read if len(acting) < len(facts) else frozenset(),
        frozenset(_tests(acting)),
        frozenset(filter(is_tracked, printed)),
        not _RETYPING.isdisjoint(changed) or term("every", LAND) in printed,
        any(fact.name == "continuous" for fact in acting),
        max([1, *_thresholds(facts)]),
    )


def _thresholds(facts: list[Term]) -> Iterator[int]:
    for part in (part for fact in facts for part in walk(fact)):
        if part.name == "tapped_for" and isinstance(least := part.arguments[0], int):
            yield least


def is_tracked(quality: Term) -> bool:
    """Whether `present` would list it."""
    return quality.name == "supertype" or quality in _LAND_TYPES


def _read_by(facts: list[Term]) -> Iterator[Term]:
    for entry in summarise(facts):
        if entry.name in ("weighs_cost", "reads_identity"):
            yield Term(entry.name)
        if entry.name in ("tests", "reads") and isinstance(read := entry.arguments[1], Term):
            yield read
            if read.name in ("subtype", "subtypes"):
                # 205.3d, 205.3m: a subtype needs its card type.
                yield from (term("type", read.arguments[0]), term("type", Term("kindred")))
    for word in {part.name for fact in facts for part in walk(fact)}:
        yield from _IMPLIED.get(word, ())


def _tests(facts: Iterable[Term]) -> Iterator[Value]:
    for fact in facts:
        # A replacement effect is nothing to a permanent that makes no mana.
        for argument in fact.arguments[2 if fact.name == "replaces" else 1 :]:
            for part in walk(argument):
                if part.name == "devoted":
                    yield Term("anything")
                elif part.name in ("filter", "of_chosen"):
                    scope, test = part.arguments[-2:]
                    if any(inner.name == "battlefield" for inner in walk(scope)):
                        yield test
