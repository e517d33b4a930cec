"""An answer rests on a reading of ours only if some type has no witness that avoids it."""

import pytest

from tests.explain.asking import explained, resolved

RAPHAEL = '"Raphael, Ninja Destroyer"'


def holding(card, kind, number):
    return f"{{card: {card}, counters: {{{kind}: {number}}}}}"


READINGS = {
    "Forest, Contamination, Ritual of Subdual": [],
    # The effect changes nothing, but the type does not need it used up.
    "Swamp, Contamination": [],
    "Swamp, Infernal Darkness, Ritual of Subdual": [6],
    # Contamination does change {B}{B}.
    "Cabal Coffers, 2 Swamp, Contamination, Ritual of Subdual": [],
    # The Pulse could change {G}, so choosing {G} does not waste it.
    resolved("Forest, Pulse of Llanowar", "False Dawn"): [],
    "Calciform Pools": [10],
    f"{holding('Calciform Pools', 'storage', 1)}, {RAPHAEL}": [],
    # {C} takes two counters.
    f"{holding('Hollow Trees', 'storage', 1)}, Damping Sphere": [10],
    f"{holding('Hollow Trees', 'storage', 2)}, Damping Sphere": [],
    holding("Spilled Cell", "charge", 3): [],
    # {G} takes exactly one counter, or a creature with mana value 0.
    f"{holding('Spilled Cell', 'charge', 3)}, Damping Sphere": [10],
    "Primed Pyre, Grizzly Bears, Damping Sphere": [10],
    "Priest of Yawgmoth, Ornithopter": [10],
    "Priest of Yawgmoth, Gilded Lotus": [],
    "Wizard's Rockets": [10],
    # These add mana with nothing paid.
    "Primed Pump": [],
    "Food Chain": [],
    "Crumbling Vestige": [11],
    "Crumbling Vestige, Chromatic Lantern": [],
    "Deathrite Shaman": [11],
    "Elvish Spirit Guide": [11],
    "Tainted Wood": [],
    "Ebon Stronghold, Damping Sphere": [17],
    "Crystal Vein, Contamination": [],
    "Basal Thrull, Mana Reflection": [],
    # False Dawn looks at the ability, and need not see its source.
    resolved("Basal Thrull, Mana Reflection", "False Dawn"): [],
    f"{RAPHAEL}, Calciform Pools": [11, 18],
    "Squandered Resources, Forest": [19],
    "Reflecting Pool, Calciform Pools, Plains | Island, Fellwar Stone, Reflecting Pool": [10],
    "Reflecting Pool, Calciform Pools, Tundra": [],
    # A cycle is no way round a reading.
    "Exotic Orchard, Crumbling Vestige | Exotic Orchard": [11],
}


@pytest.mark.parametrize(("board", "readings"), READINGS.items(), ids=list(READINGS))
def test_the_readings_are_exactly_these(board, readings):
    permanent = explained(board)
    assert [each.number for each in permanent.readings] == readings
    (account,) = permanent.accounts
    assert sorted({number for each in account.why for number in each.readings}) == readings
