"""The table of answers that `produce` shows in a terminal."""

from collections.abc import Iterator, Sequence

import click

from manasolver.engine.answers import PermanentAnswer
from manasolver.explain.wording import gap_lines, worded_condition
from manasolver.text import printable

_HEADER = ("Controller", "Id", "Card", "Could produce")
_COLORS = {"W": "yellow", "U": "blue", "B": "magenta", "R": "red", "G": "green", "C": "cyan"}


def answer_table(permanents: Sequence[PermanentAnswer], color: bool) -> str:
    """One row for each permanent, and under it what its answer depends on or lacks."""
    if not permanents:
        return "There are no permanents.\n"
    rows = [tuple(map(printable, (each.controller, each.id, each.card))) for each in permanents]
    widths = [max(map(len, column)) for column in zip(_HEADER, *rows, strict=False)]
    header = "".join(cell.ljust(width + 2) for cell, width in zip(_HEADER, widths, strict=False))
    header += _HEADER[-1]
    lines = [click.style(header, bold=True) if color else header]
    for row, permanent in zip(rows, permanents, strict=True):
        cells = "".join(cell.ljust(width + 2) for cell, width in zip(row, widths, strict=True))
        if permanent.could_produce is not None:
            lines.append(cells + _types(permanent.could_produce, color))
        else:
            lines.append(cells + permanent.status)
            lines += (f"    {detail}" for detail in _details(permanent, color))
    return "\n".join(lines) + "\n"


def _types(types: tuple[str, ...], color: bool) -> str:
    shown = (click.style(each, _COLORS[each], bold=True) if color else each for each in types)
    return " ".join(shown) or "nothing"


def _details(permanent: PermanentAnswer, color: bool) -> Iterator[str]:
    for case in permanent.cases:
        condition = printable(worded_condition(case.condition))
        yield f"if {condition}: {_types(case.could_produce, color)}"
    if not permanent.cases:
        yield from map(printable, gap_lines(permanent.questions, permanent.missing))
