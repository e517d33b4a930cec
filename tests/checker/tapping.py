"""Really tapping a permanent for mana (106.12), with the triggers that add more."""

from itertools import product

from tests.checker.model import Adds, Trigger, in_order
from tests.checker.produce import replaced, settle
from tests.checker.worlds import worlds


def tap(board, permanent_id):
    """The possible sets of totals, such as {frozenset({"B", "BB"})}.

    More than one set means that it depends on something open. An empty set means that the
    permanent cannot be tapped for mana, and the total "" that it can but adds nothing.
    """
    return {frozenset(totals(game, permanent_id)) for game in worlds(board)}


def totals(game, permanent_id):
    settle(game)
    thing = next(
        (thing for thing in game.permanents if thing.entry.get("id") == permanent_id), None
    )
    if thing is None or thing.entry.get("tapped"):
        return
    if thing.has("Creature") and thing.entry.get("summoning_sick"):  # 302.6
        return
    for ability in thing.abilities:
        if not (isinstance(ability, Adds) and ability.tap and ability.mana_ability):
            continue
        options = (ability.affordable or ability.options)(game, thing)
        if options is None:
            continue
        # A sacrificed source is gone when triggers count things, but is seen as it last was.
        thing.is_permanent = not ability.sacrifice
        for mana in replaced(game, thing, options, tapped_for_mana=True):
            yield from with_triggers(game, thing, mana, thing.controller, tapped_for_mana=True)
        thing.is_permanent = True


def with_triggers(game, thing, mana, player, tapped_for_mana):
    """The totals when an ability of the thing has just given the player that mana."""
    if not mana:  # 106.12a
        return {""}
    additions = []
    for source, trigger in game.abilities(Trigger):
        fires = tapped_for_mana if trigger.needs_tap else source.controller == player
        if fires and trigger.affects(game, source, thing):
            options = trigger.options(game, source, thing, mana)
            additions.append(
                {
                    total
                    for extra in replaced(game, source, options, tapped_for_mana=False)
                    for total in with_triggers(game, source, extra, player, tapped_for_mana=False)
                }
            )
    return {in_order(mana + "".join(extras)) for extras in product(*additions)}
