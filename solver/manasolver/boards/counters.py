"""Reading counters. Their kinds are an open set, so a slip would otherwise pass unseen."""

import re
from collections.abc import Collection

from manasolver.boards import values
from manasolver.boards.model import Counts
from manasolver.boards.values import Fault, Path
from manasolver.text import nearest, quoted

_SIZE = re.compile(r"([-+pm])(\d+) ?/? ?([-+pm])(\d+)")
_SIGNS = str.maketrans("pm", "+-")
_DASHES = str.maketrans("\u2212\u2013", "--")


def read_counters(
    value: object, path: Path, own: Collection[str] = (), watched: Collection[str] = ()
) -> Counts:
    """Counters by kind. `own` kinds matter to this card, and `watched` ones to some other."""
    counters: dict[str, int] = {}
    for written, amount in values.short(values.pairs(value, path), path):
        place = (*path, written)
        kind = _kind(written, place)
        if close := _slip_for(kind, own, watched):
            raise Fault(f"unknown counter {quoted(written)}; did you mean {quoted(close)}?", place)
        if kind in counters:
            raise Fault(f"{quoted(kind)} counters are given twice", place)
        counters[kind] = values.integer(amount, place)
    return tuple(sorted(pair for pair in counters.items() if pair[1]))


def _kind(written: str, path: Path) -> str:
    kind = " ".join(written.casefold().translate(_DASHES).replace("_", " ").split())
    kind = re.sub(r" counters?$", "", kind)
    if size := _SIZE.fullmatch(kind):
        return f"{size[1]}{size[2]}/{size[3]}{size[4]}".translate(_SIGNS)
    if not kind[:1].isalpha():
        raise Fault(f'unknown counter {quoted(written)}; write a size as "+1/+1"', path)
    return kind


def _slip_for(kind: str, own: Collection[str], watched: Collection[str]) -> str | None:
    if kind in own or kind in watched or not kind[0].isalpha() or not (own or watched):
        return None
    # Real kinds can be a letter apart ("ore" and "lore"), so another card's must be a close match.
    return nearest(kind, sorted(own), 75) or nearest(kind, sorted(watched), 87)
