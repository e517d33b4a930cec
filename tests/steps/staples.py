"""Permanents and steps that the tables on resolving, entering and triggers share."""

BEARS = "{card: Grizzly Bears, id: bears}"
ELVES = "{card: Llanowar Elves, id: elves}"
SLEEPER = "{card: Grizzly Bears, id: sleeper, tapped: true}"
FOREST = "{card: Forest, id: forest}"
RING = "{card: Sol Ring, id: ring}"
HUMILITY = "{card: Humility, id: humility}"

# Whether these can be activated turns on the cards in a hand, and on a life total.
HOUND, HAND_IS_EMPTY = "{card: Patrol Hound, id: hound}", "can_activate: {hound: false}"
DEMON, HAS_LIFE = "{card: Griselbrand, id: demon}", "can_activate: {demon: true}"


def cast(card, *targets, by="you", x=None):
    """A step that casts the card, with the id `spell`."""
    announced = f", x: {x}" if x else ""
    return f"{{cast: {card}, id: spell, by: {by}, targets: [{', '.join(targets)}]{announced}}}"


def resolved(card, *targets, by="you"):
    """Steps that cast the card and resolve it."""
    return f"{{cast: {card}, by: {by}, targets: [{', '.join(targets)}]}}, {{resolve: top}}"


def leaked(card, *targets, x=None):
    """Steps after which the card may have resolved, or may have been countered."""
    leak = resolved("Mana Leak", "spell", by="ann")
    return f"{cast(card, *targets, x=x)}, {leak}, {{resolve: top}}"


def sure(expect):
    """A step that changes nothing, after which all of that is known."""
    return f"{{resolve: all, expect: {{{expect}}}}}"


def table(rows):
    """Arguments for `parametrize`, from a mapping of titles to rows."""
    return {"argnames": "row", "argvalues": rows.values(), "ids": rows.keys()}
