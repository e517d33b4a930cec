"""The search among very many effects has the checker's orders, on piles small enough to list."""

from itertools import pairwise

import pytest
from manasolver import find_orders, load
from manasolver.explain.choosing import ground_orders
from manasolver.explain.naming import mana_of
from manasolver.terms import parse

from tests.checker.worlds import worlds
from tests.explain.replaying import board, effects_on, every_order, land, letters

ASKED = ("search_begins", "search_yields", "search_wasteful")


def event_of(mana):
    return parse(f"event(tapped,bag({','.join(str(mana.count(each)) for each in 'WUBRGC')}))")


def searched(data, starts):
    """Each answer set as its start, its moves, its types, and whether it is wasteful."""
    effects = find_orders(load(data), "land").cases[0].effects
    cards = {effect.rule: effect.ability.arguments[0] for effect in effects}
    rules = [effect.rule for effect in effects]
    control = ground_orders(list(map(event_of, starts)), rules, "seek_order.", "0")
    with control.solve(yield_=True) as handle:
        for model in handle:
            moves = (parse(str(each)).arguments for each in model.symbols(shown=True))
            atoms = [parse(str(each)) for each in model.symbols(atoms=True) if each.name in ASKED]
            yield (
                *(mana(each.arguments[0]) for each in atoms if each.name == "search_begins"),
                tuple(sorted((cards[rule], mana(one), mana(two)) for rule, one, two, *_ in moves)),
                frozenset(str(a.arguments[0]).upper() for a in atoms if a.name == "search_yields"),
                any(each.name == "search_wasteful" for each in atoms),
            )


def mana(event):
    return letters(mana_of(event))


def checked(data, starts):
    game = next(worlds(data))
    thing = game.things[0]
    effects = effects_on(game, thing, True)
    results = {
        source.name: lambda mana, source=source, effect=effect: effect.results(source, thing, mana)
        for source, effect in effects
    }
    for start in starts:
        for order in every_order(thing, effects, start):
            steps = [(card, one, two) for (_, one), (card, two) in pairwise([("", start), *order])]
            end = order[-1][1] if order else start
            wasteful = any(set(results[card](one)) == {one} != {end} for card, one, _ in steps)
            yield start, tuple(sorted(steps)), frozenset(end), wasteful


@pytest.mark.parametrize(
    ("name", "starts", "others", "effects"),
    [
        ("Forest", ["G"], ["Contamination", "Ritual of Subdual"], ["Deep Water"]),
        ("Bayou", ["B", "G"], ["Contamination"] * 3 + ["Ritual of Subdual"], []),
        ("Karoo", ["WC"], ["Damping Sphere", "Contamination", "Ritual of Subdual"], []),
        ("Forest", ["G"], ["Pulse of Llanowar", "Ritual of Subdual"], ["False Dawn"]),
    ],
)
def test_the_search_finds_the_moves_of_each_order_and_no_others(name, starts, others, effects):
    data = board([land(name), *others], effects=effects)
    found = list(searched(data, starts))
    assert len(found) == len(set(found))
    assert set(found) == set(checked(data, starts))
