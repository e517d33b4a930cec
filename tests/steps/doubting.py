"""Steps that leave one thing in doubt, and the permanents that the tests of doubts share."""

ELVES = "{card: Llanowar Elves, id: elves}"
BEARS = "{card: Grizzly Bears, id: bears}"
RING = "{card: Sol Ring, id: ring}"


def after(spell, target=""):
    """The steps that cast a spell and resolve it."""
    return f"{{cast: {spell}, targets: [{target}]}}, {{resolve: top}}"


def it(card, more=""):
    """A permanent with the id `it`."""
    return f"{{card: '{card}', id: it, {more}}}"
