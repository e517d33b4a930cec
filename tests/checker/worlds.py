"""Reads a plain board mapping, and yields a finished game for each way of settling what is open."""

from itertools import product

from tests.checker import continuous, sources, tapped_for_mana
from tests.checker.layers import apply_layers
from tests.checker.model import Game, Static, Thing, card

CARDS = {
    **sources.LANDS,
    **sources.NONLANDS,
    **continuous.CONTINUOUS,
    **continuous.LAND_AURAS,
    **continuous.CREATURE_AURAS,
    **continuous.PERMANENT_AURAS,
    **continuous.RESOLVED_ON_LANDS,
    **tapped_for_mana.REPLACING_PERMANENTS,
    **tapped_for_mana.REPLACING_EFFECTS,
    **tapped_for_mana.TRIGGERING_PERMANENTS,
    **tapped_for_mana.TRIGGERING_AURAS,
    **tapped_for_mana.TRIGGERING_EFFECTS,
}
FACE_DOWN = card("Creature", power=2)


def entries(player, key):
    return [{"card": entry} if isinstance(entry, str) else entry for entry in player.get(key, ())]


def read(board):
    """The game before any effect. Its permanents come first, in file order."""
    players = board["players"]
    things = []

    def add(entry, controller, is_permanent):
        name = entry.get("copy_of", entry["card"])
        printed = FACE_DOWN if entry.get("face_down") else CARDS[name]
        thing = Thing(len(things), name, printed, entry, controller, is_permanent)
        if printed.choice:
            thing.chosen = entry.get("chosen", {}).get(printed.choice[0])
        thing.printed = printed.abilities if is_permanent else printed.resolved
        if is_permanent:
            thing.words, thing.power = printed.words, printed.power
            thing.colors = frozenset(printed.color)
        things.append(thing)

    for key in ("battlefield", "effects"):
        for name, player in players.items():
            for entry in entries(player, key):
                add(entry, name, key == "battlefield")
    stated = {thing.name for thing in things if not thing.is_permanent}
    for thing in things:
        if thing.is_permanent and thing.card.every_upkeep:
            if thing.chosen or thing.name not in stated:
                add(thing.entry, thing.controller, False)
            thing.chosen = "made by its effect"
        if thing.entry.get("phased_out"):  # 702.26b
            thing.is_permanent, thing.printed = False, ()
    return Game(players, things)


def timestamp_orders(game):
    """Every order of the sources of continuous effects that the board allows."""

    def stated_older(first, second):
        if "timestamp" in first.entry and "timestamp" in second.entry:
            return first.entry["timestamp"] < second.entry["timestamp"]
        return first.controller == second.controller and first.number < second.number

    older = {(a, b) for a in game.things for b in game.things if stated_older(a, b)}
    for middle, first, last in product(game.things, repeat=3):
        if (first, middle) in older and (middle, last) in older:
            older.add((first, last))

    def orders(left):
        if not left:
            yield []
        for thing in left:
            if not any((other, thing) in older for other in left):
                for rest in orders([other for other in left if other is not thing]):
                    yield [thing.number, *rest]

    # Adding to power gives the same in any order.
    timed = [source for source, static in game.abilities(Static) if set(static.changes) != {"7c"}]
    return list(orders(list(dict.fromkeys(timed))))


def worlds(board):
    start = read(board)
    undecided = [thing for thing in start.things if thing.card.choice and thing.chosen is None]
    orders = timestamp_orders(start)
    for values in product(*(thing.card.choice[1] for thing in undecided)):
        for order in orders:
            game = start.copy()
            for thing, value in zip(undecided, values, strict=True):
                game.things[thing.number].chosen = value
            apply_layers(game, {number: age for age, number in enumerate(order)})
            yield game
