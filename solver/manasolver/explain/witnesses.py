"""Pick the plainest of the routes that the rules found for each type, and put it in words."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from manasolver.explain.citations import in_rule_order
from manasolver.explain.evidence import Evidence, sorted_rules
from manasolver.explain.model import Note, Step, Witness
from manasolver.explain.naming import Names, Replacer, mana_of, number_of, parts, start_key
from manasolver.explain.searching import Move
from manasolver.explain.wording import tallied
from manasolver.terms import Term, Value

Look = tuple[Value, ...]
"""A Context and a Types: what one or more readers look at."""


class _Route(NamedTuple):
    number: int
    type: str
    ability: Value
    event: Value
    moves: list[Move]
    uses: frozenset[int]
    look: Look | None


class _Chain(NamedTuple):
    """A route, with a chain for each type that it reads."""

    route: _Route
    reads: tuple["_Chain", ...]
    readings: frozenset[int]
    depth: int


class Witnesses:
    """A witness for each type of each permanent of one state."""

    def __init__(self, evidence: Evidence, names: Names) -> None:
        self._evidence = evidence
        self._names = names
        self._effects: dict[int, dict[Replacer, str]] = defaultdict(dict)
        for number, (source, ability, rule, cited) in sorted(
            evidence.each("effect"), key=lambda shown: (shown[1][0], str(shown[1][1]))
        ):
            self._effects[number][Replacer(number_of(source), ability, rule)] = str(cited)
        self._chains = self._plainest(sorted(self._routes(), key=_preference))
        self._worded: dict[tuple[int, str], Witness] = {}

    def find(self, number: int, mana_type: str) -> Witness | None:
        """None only past the limit on effects."""
        key = number, mana_type
        if key not in self._worded and key in self._chains:
            self._worded[key] = self._witness(self._chains[key].route)
        return self._worded.get(key)

    def _routes(self) -> Iterator[_Route]:
        evidence = self._evidence
        uses: dict[tuple[Value, ...], set[int]] = defaultdict(set)
        for number, (*route, reading) in evidence.each("uses"):
            uses[number, *route].add(number_of(reading))
        relays = sorted(evidence.each("relays"), key=str)
        looks = {(number, *row[:2]): row[2:] for number, row in relays}
        rules = {
            number: sorted_rules([effect.rule for effect in effects])
            for number, effects in self._effects.items()
        }
        for number, (ability, event, wanted) in evidence.each("route"):
            moves = evidence.paths.get((rules[number], event, wanted)) if number in rules else []
            if moves is not None:
                used = frozenset(uses.get((number, ability, event, wanted), ()))
                look = looks.get((number, ability, event))
                yield _Route(number, str(wanted).upper(), ability, event, moves, used, look)

    def _plainest(self, routes: list[_Route]) -> dict[tuple[int, str], _Chain]:
        """Fewest readings of ours first, then the shortest chain, which thus never loops."""
        evidence = self._evidence
        waiting: dict[tuple[Look, str], list[int]] = defaultdict(list)
        queue = []
        for place, route in enumerate(routes):
            for read in mana_of(route.event) if route.look else ():
                assert route.look
                waiting[route.look, read].append(place)
            if not route.look:
                queue.append((len(route.uses), 0, place, _Chain(route, (), route.uses, 0)))
        heapify(queue)
        chains: dict[tuple[int, str], _Chain] = {}
        offered: dict[tuple[Look, str], _Chain] = {}
        while queue:
            chain = heappop(queue)[-1]
            land, mana_type = chain.route[:2]
            if chains.setdefault((land, mana_type), chain) is not chain:
                continue
            for look in evidence.of("consulted", land):
                if (look, mana_type) in offered or look in evidence.of("unreliable", land):
                    continue
                offered[look, mana_type] = chain
                for place in waiting[look, mana_type]:
                    needed = [(look, read) for read in mana_of(routes[place].event)]
                    if all(each in offered for each in needed):
                        longer = _extended(routes[place], [offered[each] for each in needed])
                        heappush(queue, (len(longer.readings), longer.depth, place, longer))
        return chains

    def _witness(self, route: _Route) -> Witness:
        names, number = self._names, route.number
        chain = self._chains[number, route.type]
        left = dict(self._effects.get(number, {}))
        rules = ["106.7", *(str(row[1]) for row in self._about("cites", route))]
        order_rules = ["614.5", "616.1"] if len(route.moves) > 1 else []
        steps: list[Step] = []
        for move in route.moves:
            effect = next(each for each in left if each.rule == move.rule)
            order_rules.append(left.pop(effect))
            steps.append(names.step(effect, mana_of(move.event, move.scale)))
        origin = tuple(self._origin(route))
        unapplied = tuple(self._unapplied(route, list(left)))
        reads = tuple(filter(None, (self.find(*each.route[:2]) for each in chain.reads)))
        rules += [rule for note in origin + unapplied for rule in note.rules]
        start = mana_of(route.event)
        return Witness(
            route.type,
            names.label(number),
            names.card(number),
            names.ability(route.ability),
            names.kind(route.ability),
            origin,
            reads,
            start,
            tuple(steps),
            steps[-1].mana if steps else start,
            in_rule_order(order_rules),
            unapplied,
            in_rule_order(rules + order_rules),
            tuple(sorted(chain.readings)),
        )

    def _about(self, name: str, route: _Route) -> list[tuple[Value, ...]]:
        return [row for row in self._evidence.of(name, route.number) if row[0] == route.ability]

    def _origin(self, route: _Route) -> Iterator[Note]:
        names = self._names
        land_type = names.land_type(route.ability)
        for _, card, rule in self._about("copied", route):
            yield Note(f"it is a copy of {card}", (str(rule),))
        if gains := self._about("gained", route):
            _, source, its, _ = gains[0]
            giver = names.source(number_of(source), its)
            rules = in_rule_order(str(row[-1]) for row in gains)
            if land_type and "613.1d" in rules:
                verb = "sets its land type to" if "305.7" in rules else "gives it the land type"
                yield Note(f"{giver} {verb} {land_type}", rules)
            elif source == route.number:
                yield Note("its own text gives it this ability", rules)
            else:
                yield Note(f"{giver} gives it this ability", rules)

    def _unapplied(self, route: _Route, left: list[Replacer]) -> Iterator[Note]:
        untapped = in_rule_order(str(row[1]) for row in self._about("untapped", route))
        # Past the first effect, one that is left over may have been applicable earlier.
        afresh = ("616.1f",) if route.moves else ()
        groups: dict[Note, list[str]] = defaultdict(list)
        for effect in left:
            match parts(effect.rule)[0]:
                case Term("adds_color"):
                    why = Note("none of this mana is colored", ("614.1a", *afresh))
                case Term("tapped_for", (least,)) if not untapped:
                    why = Note(f"this is less than {least} mana", ("106.12b", *afresh))
                case _:
                    why = Note("this is not tapping it for mana", untapped)
            groups[why].append(self._names.source(effect.source, effect.ability))
        for why, sources in groups.items():
            verb = "does" if len(sources) == 1 else "do"
            yield Note(f"{tallied(sources)} {verb} not apply: {why.text}", why.rules)


def _extended(route: _Route, reads: list[_Chain]) -> _Chain:
    readings = route.uses.union(*(each.readings for each in reads))
    return _Chain(route, tuple(reads), readings, 1 + max(each.depth for each in reads))


def _preference(route: _Route) -> tuple[object, ...]:
    unchanged = route.type in mana_of(route.event)
    return route.number, not unchanged, start_key(route.ability, route.event), route.type
