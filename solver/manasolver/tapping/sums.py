"""Pass scenes on to the rules for orders and totals (rules/tapping/orders.lp and totals.lp)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from manasolver.tapping.scenes import Rows, Scene, fact, shown
from manasolver.terms import Term, Value, term

END = Term("end")
UNRESTRICTED = Term("none")

_DECISIVE = ("start", "receiver", "departs", "effect", "primed", "offer", "overhears")


class Firing(NamedTuple):
    """One time that an ability may trigger. Its place in the list is its rank, from 1."""

    source: int
    ability: Term
    event: Term
    types: int
    controller: int
    receiver: int
    twice_held: bool
    """It is a further instance of the ability (113.2c)."""
    again: bool
    """It is an additional time (603.2d)."""


def firings(scene: Scene) -> list[Firing]:
    return sorted(
        Firing(source, ability, event, types, player, receiver, instance > 0, time > 0)
        for source, ability, event, types, held, times, player, receiver in scene.rows["primed"]
        for instance in range(held)
        for time in range(times)
    )


def own_root(state: int, ability: Term) -> Term:
    return term("own", state, ability)


def distinct(scenes: Iterable[Scene]) -> list[Scene]:
    """The scenes in which an ability resolves, without those that only repeat an earlier one."""
    found: dict[tuple[object, ...], Scene] = {}
    for scene in scenes:
        if scene.rows["start"]:
            found.setdefault(tuple(tuple(scene.rows[name]) for name in _DECISIVE), scene)
    return list(found.values())


def work_out(scenes: Sequence[Scene]) -> defaultdict[Value, Rows]:
    """What is shown for each scene, numbered from 1, and for each root."""
    facts = [each for state, scene in enumerate(scenes, 1) for each in _facts(state, scene)]
    return shown(facts, (), ("totals",))


def _facts(state: int, scene: Scene) -> Iterator[str]:
    rows, question = scene.rows, scene.question
    rules: defaultdict[int, list[Term]] = defaultdict(list)
    for number, _, _, rule in rows["effect"]:
        rules[number].append(rule)
    for ability, _, event in rows["start"]:
        yield fact("own_start", own_root(state, ability), event)
    for ability, who in rows["receiver"]:
        yield fact("made_for", state, own_root(state, ability), who)
        yield f"goes_through({own_root(state, ability)},{_chain(rules[question.number])})."
    yield fact("origin", state, 0, question.number)

    offers = _by_ability(rows["offer"])
    overheard = _by_ability(rows["overhears"])
    for rank, each in enumerate(firings(scene), 1):
        yield fact("origin", state, rank, each.source)
        yield fact("ready", state, rank, each.event, each.types, each.controller)
        for number in overheard[each.source, each.ability]:
            yield fact("overheard", state, rank, number)
        for offer in offers[each.source, each.ability]:
            yield fact("on_offer_by", state, rank, offer)
        limited = question.facts_of(each.ability, "spending")
        purse = term("purse", each.receiver, each.ability if limited else UNRESTRICTED)
        yield fact("pays_into", state, rank, purse)
        yield f"rules_over({state},{rank},{_chain(rules[each.source])})."


def _by_ability(
    rows: Iterable[tuple[int, Term, Value]],
) -> defaultdict[tuple[int, Term], list[Value]]:
    found: defaultdict[tuple[int, Term], list[Value]] = defaultdict(list)
    for source, ability, value in rows:
        found[source, ability].append(value)
    return found


def _chain(rules: Sequence[Term]) -> str:
    """A list as the rules nest it. It is sorted, so that like lists share their work."""
    return "".join(f"({rule}," for rule in sorted(map(str, rules))) + "end" + ")" * len(rules)


def unchained(chain: Term) -> Iterator[tuple[Value, ...]]:
    """The links of a nested list, each without its tail."""
    while chain != END:
        *link, tail = chain.arguments
        yield tuple(link)
        assert isinstance(tail, Term)
        chain = tail
