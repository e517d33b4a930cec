"""Rule 106.7 by brute force: exact amounts, through every order of replacement effects."""

from functools import cache

from tests.checker.model import TYPES, Adds, Replaces, Trigger, in_order
from tests.checker.worlds import entries, worlds


def replaced(game, thing, options, tapped_for_mana):
    """Everything that the options can end as, when an ability of the thing adds them (616.1)."""
    effects = [
        (source, effect)
        for source, effect in game.abilities(Replaces)
        if effect.affects(game, source, thing) and (tapped_for_mana or not effect.needs_tap)
    ]

    @cache
    def endings(mana, unused):
        found = set()
        for index in unused:
            source, effect = effects[index]
            for result in effect.results(source, thing, mana):
                found |= endings(in_order(result), unused - {index})
        return found or {mana}

    everything = frozenset(range(len(effects)))
    # 106.5, 614.7: with no mana there is no event to replace.
    return {
        ending
        for mana in options or [""]
        for ending in (endings(in_order(mana), everything) if mana else [""])
    }


def hypothetical_mana(game):
    """What each ability of each permanent would add if it resolved, triggered ones included."""
    for thing, ability in game.abilities(Adds):
        yield thing, ability.options(game, thing), ability.tap and ability.mana_ability
    for thing, trigger in game.abilities(Trigger):
        if thing.is_permanent and not trigger.echoes:
            yield thing, trigger.options(game, thing, thing, TYPES), False


def settle(game):
    """Fill in `game.producible`, growing it from nothing until it stops changing."""
    game.producible = {thing.number: set() for thing in game.things}
    changed = True
    while changed:
        changed = False
        for thing, options, tapped_for_mana in hypothetical_mana(game):
            types = set().union(*replaced(game, thing, options, tapped_for_mana))
            if not types <= game.producible[thing.number]:
                game.producible[thing.number] |= types
                changed = True


def could_produce(board):
    """For each permanent in file order, the set of its possible answers, such as {"UG"}.

    More than one answer means that it depends on something that the board leaves open.
    """
    count = sum(len(entries(player, "battlefield")) for player in board["players"].values())
    answers = [set() for _ in range(count)]
    for game in worlds(board):
        settle(game)
        for number, possible in enumerate(answers):
            possible.add(in_order(game.producible[number]))
    return answers
