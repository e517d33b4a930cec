"""Replays and lists orders with the independent checker's cards, not with the solver's rules."""

from functools import cache

from tests.checker.model import Replaces, in_order
from tests.checker.produce import hypothetical_mana, settle
from tests.checker.worlds import worlds


def board(you, opponent=(), effects=(), **more):
    yours = {"battlefield": list(you), "effects": list(effects), **more}
    return {"players": {"you": yours, "opponent": {"battlefield": list(opponent)}}}


def land(card, **more):
    return {"card": card, "id": "land", **more}


def letters(mana):
    return in_order("".join(name * amount for name, amount in mana.items()))


def games(data):
    for game in worlds(data):
        settle(game)
        yield game


def effects_on(game, thing, tapped):
    return [
        (source, effect)
        for source, effect in game.abilities(Replaces)
        if effect.affects(game, source, thing) and (tapped or not effect.needs_tap)
    ]


def starts(game, thing):
    for owner, options, tapped in hypothetical_mana(game):
        if owner is thing:
            yield from ((in_order(mana), tapped) for mana in options or () if mana)


def follows(thing, effects, mana, steps):
    """Whether the steps are a whole, legal order of the effects. Each step is (card, mana)."""
    if not steps:
        return not any(effect.results(source, thing, mana) for source, effect in effects)
    (card, after), *rest = steps
    tried = set()
    for place, (source, effect) in enumerate(effects):
        fits = source.name == card and after in map(in_order, effect.results(source, thing, mana))
        if fits and source.chosen not in tried:
            tried.add(source.chosen)
            if follows(thing, effects[:place] + effects[place + 1 :], after, rest):
                return True
    return False


def replays(game, number, order):
    """Whether an Order or a Witness of the permanent at that place could really happen."""
    thing = game.things[number]
    steps = [(step.card, letters(step.mana)) for step in order.order]
    return any(
        follows(thing, effects_on(game, thing, tapped), mana, steps)
        for mana, tapped in set(starts(game, thing))
        if mana == letters(order.start)
    )


def every_order(thing, effects, mana):
    """Each as a list of (card, mana)."""
    ended = True
    for place, (source, effect) in enumerate(effects):
        for after in set(map(in_order, effect.results(source, thing, mana))):
            ended = False
            for rest in every_order(thing, effects[:place] + effects[place + 1 :], after):
                yield [(source.name, after), *rest]
    if ended:
        yield []


def _firm_endings(thing, effects, start):
    @cache
    def endings(mana, unused):
        found = set()
        for place in unused:
            source, effect = effects[place]
            results = set(map(in_order, effect.results(source, thing, mana)))
            for after in results if results != {mana} else ():
                found |= endings(after, unused - {place})
        return found or {mana}

    return endings(start, frozenset(range(len(effects))))


def without_reading_6(game):
    """What each thing could produce if an effect that could change nothing did not apply."""
    game.producible = {thing.number: set() for thing in game.things}
    while True:
        found = {
            thing.number: {
                kind
                for mana, tapped in starts(game, thing)
                for ending in _firm_endings(thing, effects_on(game, thing, tapped), mana)
                for kind in ending
            }
            for thing in game.things
        }
        if found == game.producible:
            return found
        game.producible = found
