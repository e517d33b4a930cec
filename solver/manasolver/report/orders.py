"""Orders as lines of text."""

from collections.abc import Iterable, Iterator

from manasolver.explain.model import Order, Step
from manasolver.explain.wording import symbols
from manasolver.text import printable


def order_lines(orders: Iterable[Order]) -> Iterator[str]:
    """One line for each, such as "{B}  from the land type Forest: {G} > contamination: {B}"."""
    # The same few steps make up every line. Each is kept with its text, so its id is not reused.
    worded: dict[int, tuple[str, Step]] = {}
    for order in orders:
        pieces = [
            (worded.get(id(step)) or worded.setdefault(id(step), (_worded(step), step)))[0]
            for step in order.order
        ]
        yield (
            f"{symbols(order.mana)}  from {printable(order.ability_name)}: "
            f"{symbols(order.start)}{''.join(pieces)}"
        )


def _worded(step: Step) -> str:
    return f" > {printable(step.source)}: {symbols(step.mana)}"
