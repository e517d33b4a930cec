"""Rule 613, done literally: to see whether one effect depends on another, try the other first."""

from tests.checker.model import BASIC_LAND_TYPES, Static
from tests.checker.phrases import adds, matching

LAYERS = ("2", "4", "5", "6", "7a", "7b", "7c")
INTRINSIC = {land_type: adds(mana) for land_type, mana in BASIC_LAND_TYPES.items()}


def apply_layers(game, age):
    """Work out every characteristic in place. `age` maps a source's number to its timestamp."""
    effects = sorted(
        ((source.number, static) for source, static in game.abilities(Static)),
        key=lambda effect: age.get(effect[0], 0),
    )
    started = {}
    for layer in LAYERS:
        waiting = [effect for effect in effects if layer in effect[1].changes]
        while waiting:
            effect = next_effect(game, waiting, layer, started)
            waiting.remove(effect)
            affected = reach(game, effect, started)
            if affected is not None:
                started[effect] = affected
                change(game, effect, layer, affected)
        if layer == "4":
            # 305.6: these come with the types, so layer 6 can take them away.
            for thing in game.permanents:
                thing.gained = tuple(INTRINSIC[word] for word in INTRINSIC if thing.has(word))
    for thing in game.permanents:
        thing.power += thing.counters("+1/+1") - thing.counters("-1/-1")
        if not thing.has("Creature"):
            thing.power = 0


def reach(game, effect, started):
    """The numbers of what an effect would apply to now, or None if it no longer exists."""
    if effect in started:  # 613.6
        return started[effect]
    number, static = effect
    source = game.things[number]
    if static not in source.abilities:
        return None
    return [thing.number for thing in matching(game, source, static.affects)]


def change(game, effect, layer, affected):
    number, static = effect
    for other in affected:
        static.changes[layer](game, game.things[number], game.things[other])


def next_effect(game, waiting, layer, started):
    """613.8b, 613.8c: the oldest effect that waits for nothing outside a loop."""
    if len(waiting) == 1 or layer.startswith("7"):  # No filter in the table reads power.
        return waiting[0]

    def outlook(state, effect):
        # Of the table's changes, only taking control varies with anything.
        taker = state.things[effect[0]].controller if layer == "2" else None
        return reach(state, effect, started), taker

    depends_on = {effect: set() for effect in waiting}
    for other in waiting:
        trial = game.copy()
        change(trial, other, layer, reach(game, other, started) or [])
        for effect in waiting:
            if effect != other and outlook(trial, effect) != outlook(game, effect):
                depends_on[effect].add(other)

    def leads_to(start, goal):
        seen, frontier = set(), [start]
        while frontier:
            fresh = depends_on[frontier.pop()] - seen
            seen |= fresh
            frontier += fresh
        return goal in seen

    return next(
        effect for effect in waiting if all(leads_to(other, effect) for other in depends_on[effect])
    )
