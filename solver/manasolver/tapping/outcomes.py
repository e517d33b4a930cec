"""Put what the rules found for a scene into `Outcome`s.

The rules give the permanent's own mana and the triggers' sums apart, since only Python's integers
can hold the first in full. They are added here.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from itertools import product
from math import prod
from typing import Any, NamedTuple, cast

from manasolver.engine.answers import MANA_TYPES
from manasolver.tapping.answers import (
    AbilityUsed,
    Amounts,
    Event,
    Outcome,
    Replacement,
    Share,
    Trigger,
)
from manasolver.tapping.scenes import Rows, Scene
from manasolver.tapping.sums import UNRESTRICTED, firings, own_root, unchained
from manasolver.tapping.wording import describe_effect, describe_restriction
from manasolver.terms import Term, Value, term

MOST_COMBINATIONS = 60_000

_Bag = tuple[int, ...]
_Purse = tuple[int, str]
"""A player's seat, and a restriction or ""."""


class _Extra(NamedTuple):
    """One sum that the triggers of one purse can add."""

    purse: _Purse
    bag: _Bag
    picks: tuple[tuple[tuple[int, int], Term], ...]
    """For each trigger, its rank and the types that it saw, and its mana."""


class Way(NamedTuple):
    key: Hashable
    """Equal for ways that lead to the same result."""
    outcome: Outcome


def _amounts(bag: _Bag) -> Amounts:
    return {name: amount for name, amount in zip(MANA_TYPES, bag, strict=True) if amount}


def _added(bags: list[_Bag]) -> _Bag:
    return tuple(map(sum, zip(*bags, strict=True))) if bags else (0,) * len(MANA_TYPES)


def _scaled(bag: Any, scale: Any) -> _Bag:
    links: Any = unchained(scale)
    factor = prod(base**power for base, power in links)
    return tuple(amount * factor for amount in bag.arguments)


class Assembly:
    """The outcomes of one scene. `state` is its number in what `work_out` found."""

    def __init__(
        self,
        scene: Scene,
        state: int,
        found: Mapping[Value, Rows],
        abilities: Mapping[Term, AbilityUsed],
    ) -> None:
        self.scene, self.question = scene, scene.question
        self.state, self.found, self.rows = state, found, found[state]
        self.abilities = abilities
        self.firings = firings(scene)
        self.fired = self._grouped(self.rows["fires"], 1)
        self.roused = self._grouped(self.rows["rouses"], 3)
        self.made = self._grouped(self.rows["made"], 2)
        self.effects = self._grouped(
            [(on, rule, source, ability) for on, source, ability, rule in scene.rows["effect"]], 2
        )
        self.extras: defaultdict[Term, list[list[_Extra]]] = defaultdict(list)
        self._read_extras()
        self._trigger = cache(self._new_trigger)
        self._restriction = cache(self._new_restriction)

    @staticmethod
    def _grouped(rows: list[tuple[Any, ...]], width: int) -> defaultdict[Any, list[Any]]:
        groups: defaultdict[Any, list[Any]] = defaultdict(list)
        for row in rows:
            groups[row[:width]].append(row[width:] if len(row) > width + 1 else row[width])
        return groups

    def _read_extras(self) -> None:
        sums = self._grouped(self.rows["extra"], 1)
        read: dict[Term, list[_Extra]] = {}
        for made, purse, name, agenda in self.rows["agenda"]:
            if name not in read:
                seat, limited = purse.arguments
                into = (seat, "" if limited == UNRESTRICTED else self._new_restriction(limited))
                items: list[Any] = [item for (item,) in unchained(agenda)]
                read[name] = [
                    _Extra(
                        into,
                        bag.arguments,
                        tuple(
                            (item.arguments, cast(Term, pick))
                            for item, (pick,) in zip(items, unchained(picks), strict=True)
                        ),
                    )
                    for bag, picks in sums[name,]
                ]
            self.extras[made].append(read[name])

    def limits(self) -> set[Term]:
        """The limits that it is past, as rules/tapping/ names them."""
        limits = {limit for (limit,) in self.rows["sum_limit"]}
        for ability, _ in self.scene.rows["receiver"]:
            if self.found[own_root(self.state, ability)]["too_wide"]:
                limits.add(Term("orders"))
        combinations = sum(
            prod(map(len, self.extras[made]))
            for occasions in self.made.values()
            for made in occasions
        )
        return limits | {Term("sums")} if combinations > MOST_COMBINATIONS else limits

    def ways(self) -> Iterator[Way]:
        least_x: dict[tuple[Term, Term], int | None] = {}
        for ability, x, event in self.scene.rows["start"]:
            if isinstance(x, int):
                least_x[ability, event] = min(x, least_x.get((ability, event)) or x)
        for ability in dict.fromkeys(ability for ability, _ in self.scene.rows["receiver"]):
            root = own_root(self.state, ability)
            idle = set(self.found[root]["idle"])
            for event, scale, route in self.found[root]["ending"]:
                start, order = self._route(self.question.number, route)
                produced = _scaled(event.arguments[1], scale)
                own = Outcome(
                    mana={},
                    shares=(),
                    ability=self.abilities[ability],
                    starts_with=_amounts(start.arguments[1].arguments),
                    order=order,
                    produced=_amounts(produced),
                    triggers=(),
                    rules=(),
                    readings=(6,) if (event, scale) in idle else (),
                    x=self.scene.x if self.scene.paying else least_x.get((ability, start)),
                    paying=tuple(filter(None, map(self.question.id_of, self.scene.paying))),
                )
                for made in self.made[root, event]:
                    yield from self._with_triggers(own, ability, produced, made)

    def _route(self, number: int, route: Any) -> tuple[Any, tuple[Replacement, ...]]:
        """The event that a route starts from, and its steps. Like effects go in file order."""
        hops = []
        while route.name == "then":
            route, *hop = route.arguments
            hops.append(hop)
        unused = {rule: iter(sorted(self.effects[number, rule])) for rule, _, _ in hops}
        steps = []
        for rule, bag, scale in reversed(hops):
            source, ability = next(unused[rule])
            mana = _amounts(_scaled(bag, scale))
            change = rule.arguments[1]
            offered = change.arguments[0] if change.name.endswith("become") else 0
            picked = [name for name in mana if offered >> MANA_TYPES.index(name) & 1]
            choice = picked[0] if picked and offered.bit_count() > 1 else None
            steps.append(
                Replacement(ability.arguments[0], self.question.id_of(source), choice, mana)
            )
        return route.arguments[0], tuple(steps)

    def _with_triggers(
        self, own: Outcome, ability: Term, produced: _Bag, made: Any
    ) -> Iterator[Way]:
        who = made.arguments[2]
        seats = [who] if isinstance(who, int) else range(1, len(self.question.board.players) + 1)
        restriction = self._restriction(ability)
        fired = sorted(self.fired[made,])
        silent = [rank for rank in fired if not self._adds(rank)]
        fixed = {rank: [self._trigger(rank, 0, None)] for rank in silent}
        side_effects = tuple(self.firings[rank - 1][:2] for rank in silent)
        rules, readings = self._grounds(own, ability, fired)
        for extras in product(*self.extras[made]):
            purses = {(seat, restriction): produced for seat in seats}
            triggers = dict(fixed)
            for purse, bag, picks in extras:
                purses[purse] = _added([purses[purse], bag]) if purse in purses else bag
                for (rank, seen), pick in picks:
                    triggers[rank] = self._chain(rank, seen, pick)
            filled = sorted((purse, bag) for purse, bag in purses.items() if any(bag))
            outcome = Outcome(
                _amounts(_added([bag for _, bag in filled])),
                tuple(
                    Share(self.question.player(seat), _amounts(bag), limit or None)
                    for (seat, limit), bag in filled
                ),
                own.ability,
                own.starts_with,
                own.order,
                own.produced,
                tuple([each for rank in fired for each in triggers[rank]]),
                rules,
                readings,
                own.x,
                own.paying,
            )
            yield Way((tuple(filled), side_effects), outcome)

    def _adds(self, rank: int) -> bool:
        return bool(self.question.facts_of(self.firings[rank - 1].ability, "adds"))

    def _chain(self, rank: int, seen: int, pick: Term) -> list[Trigger]:
        """A trigger, and those that its mana sets off."""
        chain = [self._trigger(rank, seen, pick)]
        for other in self.roused.get((rank, seen, pick), ()):
            event = self.found[term("trigger", self.state, other, 0)]["ending"][0][0]
            chain.append(self._trigger(other, 0, event.arguments[1]))
        return chain

    def _new_trigger(self, rank: int, seen: int, pick: Term | None) -> Trigger:
        firing, question = self.firings[rank - 1], self.question
        order: tuple[Replacement, ...] = ()
        for event, _, route in self.found[term("trigger", self.state, rank, seen)]["ending"]:
            if event.arguments[1] == pick:
                order = self._route(firing.source, route)[1]
        lands = self._grouped([(ability, how, n) for ability, n, how in self.scene.rows["taps"]], 2)
        surely, perhaps = (
            tuple(filter(None, map(question.id_of, sorted(lands[firing.ability, Term(how)]))))
            for how in ("surely", "perhaps")
        )
        name, index = cast(tuple[str, int], firing.ability.arguments)
        effects = sorted(question.facts_of(firing.ability, "trigger_effect"))
        return Trigger(
            card=name,
            index=index,
            source=question.id_of(firing.source),
            controller=question.player(firing.controller),
            event=cast(Event, firing.event.name),
            is_mana_ability=pick is not None,
            mana=_amounts(cast(_Bag, pick.arguments)) if pick else {},
            player=question.player(firing.receiver) if pick else None,
            order=order,
            effects=tuple(describe_effect(effect) for _, effect in effects),
            taps=surely,
            might_tap=perhaps,
        )

    def _new_restriction(self, ability: Term) -> str:
        return describe_restriction(self.question, ability)

    def _grounds(
        self, own: Outcome, ability: Term, fired: list[int]
    ) -> tuple[tuple[str, ...], tuple[int, ...]]:
        """The rules and the readings that an outcome rests on."""
        events = {self.firings[rank - 1].event.name for rank in fired}
        limited = bool(self._restriction(ability))
        cited = {
            "106.6": limited,
            "106.6a": limited and sum(own.produced.values()) > sum(own.starts_with.values()),
            "106.12": True,
            "106.12a": "tapped_for_mana" in events,
            "106.12b": bool(own.order),
            "113.2c": any(self.firings[rank - 1].twice_held for rank in fired),
            "603.2d": any(self.firings[rank - 1].again for rank in fired),
            "603.3": not all(map(self._adds, fired)),
            "605.2": not own.produced,
            "605.4a": any(map(self._adds, fired)),
            "614.5": bool(own.order),
            "616.1": len(own.order) > 1,
        }
        seen_after = own.order or events - {"becomes_tapped"}
        remembered = (ability,) in self.scene.rows["departs"] and seen_after
        return (
            tuple(rule for rule, applies in cited.items() if applies),
            (*own.readings, 17) if remembered else own.readings,
        )
