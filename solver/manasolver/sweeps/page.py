"""The HTML report of a sweep: its behaviours, and which of its effects fail to commute."""

from collections.abc import Iterator, Sequence
from importlib.resources import files

import msgspec

from manasolver.boards.cases import Case
from manasolver.boards.writing import case_data, to_yaml
from manasolver.explain.explaining import explain_many
from manasolver.report.drawings import drawings
from manasolver.report.graphs import text
from manasolver.report.html import page, with_symbols
from manasolver.sweeps import wording
from manasolver.sweeps.clashes import Clash, replacement_effects
from manasolver.sweeps.families import Family
from manasolver.sweeps.model import Picks, Sweep
from manasolver.sweeps.searching import Behaviour, Summary

MOST_ROWS = 1_000
MOST_DRAWN = 200
"""Examples, among the behaviours and again among the pairs."""


class CardIndex:
    """For each behaviour and each option, a smallest board of that behaviour with that option."""

    def __init__(self) -> None:
        self.examples: dict[int, dict[tuple[int, int], Picks]] = {}
        """By the behaviour's `id()`, and then by hole and option."""
        self._seen: set[tuple[int, int, tuple[int, ...]]] = set()

    def add(self, family: Family, behaviour: Behaviour) -> None:
        """Take in the next family."""
        if (key := id(behaviour)) not in self.examples and len(self.examples) >= MOST_ROWS:
            return
        examples = self.examples.setdefault(key, {})
        for hole, part in enumerate(family.parts):
            has_room = len(part.classes) < part.sorting.hole.most
            spare = [part.sorting.bystanders] if has_room else []
            for members in [*(each.members for each in part.classes), *spare]:
                if (key, hole, members) not in self._seen:
                    self._seen.add((key, hole, members))
                    smallest = family.smallest
                    for option in members:
                        picks = _featuring(smallest[hole], option, members)
                        picks = picks if part.sorting.hole.any_order else tuple(sorted(picks))
                        whole = (*smallest[:hole], picks, *smallest[hole + 1 :])
                        known = examples.setdefault((hole, option), whole)
                        examples[hole, option] = min(known, whole, key=_length)


def _length(picks: Picks) -> int:
    return sum(map(len, picks))


def _featuring(picks: tuple[int, ...], option: int, alike: tuple[int, ...]) -> tuple[int, ...]:
    if option in picks:
        return picks
    place = next((at for at, each in enumerate(picks) if each in alike), len(picks))
    return (*picks[:place], option, *picks[place + 1 :])


def sweep_page(sweep: Sweep, summary: Summary, index: CardIndex, clashes: Sequence[Clash]) -> str:
    """One self-contained page."""
    title = sweep.frame.title or "Sweep"
    counts = " ".join(wording.count_lines(sweep, summary.counts))
    body = [
        f"<h1>{text(title)}</h1>\n<p>{text(counts)}</p>",
        *_fixed(sweep),
        '<p class="filter"><label>Filter by card <input id="filter" type="search" list="cards" '
        'placeholder="Any part of a name"></label> <span id="shown" role="status"></span></p>',
        '<datalist id="cards"></datalist>',
        *_matrix(sweep, clashes),
        *_behaviours(sweep, summary.behaviours),
        _data(sweep, summary.behaviours[:MOST_ROWS], index),
    ]
    style, script = (
        files(__package__).joinpath(name).read_text(encoding="utf-8")
        for name in ("page.css", "page.js")
    )
    return page(title, "\n".join(body), style=style, script=script)


def _fixed(sweep: Sweep) -> Iterator[str]:
    if names := dict.fromkeys(each.card.name for each in sweep.fixed):
        yield f"<p>On every board: {text('; '.join(names))}.</p>"


def _examples(cases: Sequence[Case]) -> Iterator[str]:
    """Each case in full, the first few with their drawings."""
    explanations = explain_many(case.board for case in cases[:MOST_DRAWN])
    for case in cases:
        explanation = next(explanations, None)
        figures = "".join(drawings(case.board, explanation)) if explanation else ""
        lines = "\n".join(map(text, to_yaml(case_data(case)).splitlines()))
        yield f"{figures}<pre>{lines}</pre>"


def _matrix(sweep: Sweep, clashes: Sequence[Clash]) -> Iterator[str]:
    names = [wording.label(each, sweep) for each in replacement_effects(sweep)]
    if len(names) < 2:
        return
    numbers = {
        pair: number
        for number, each in enumerate(clashes)
        for pair in ((each.first, each.second), (each.second, each.first))
    }
    yield "<h2>Effects that fail to commute</h2>"
    yield (
        "<p>A mark means that, on some board, the order of those two effects changes the types "
        "that a permanent could produce. Choose one for a smallest example.</p>"
    )
    yield '<div class="scroll"><table id="matrix"><thead><tr><td></td>'
    yield from (f'<th scope="col"><span>{text(name)}</span></th>' for name in names)
    yield "</tr></thead><tbody>"
    for row in names:
        yield f'<tr><th scope="row">{text(row)}</th>'
        for column in names:
            if (number := numbers.get((row, column))) is None:
                yield '<td class="same"></td>' if row == column else "<td></td>"
            else:
                pair = text(f"{row} and {column}")
                yield f'<td><button data-clash="{number}" title="{pair}">\u25cf</button></td>'
        yield "</tr>"
    yield "</tbody></table></div>"
    examples = _examples([each.case for each in clashes])
    for number, each in enumerate(clashes):
        yield f'<section class="clash" id="clash-{number}"{" hidden" if number else ""}>'
        yield f"<h3>{text(each.first)} and {text(each.second)}</h3>"
        yield f"{next(examples)}</section>"


def _behaviours(sweep: Sweep, behaviours: Sequence[Behaviour]) -> Iterator[str]:
    yield f"<h2>Distinct behaviours: {len(behaviours):,}</h2>"
    if len(behaviours) > MOST_ROWS:
        yield f"<p>These are the first {MOST_ROWS:,}. <code>--distinct</code> lists them all.</p>"
    headings = ["Boards", *wording.headings(sweep), "Smallest example"]
    yield '<div class="scroll"><table id="behaviours"><thead><tr>'
    yield from (f'<th scope="col">{text(heading)}</th>' for heading in headings)
    yield "</tr></thead><tbody>"
    examples = _examples([each.example for each in behaviours[:MOST_ROWS]])
    for each in behaviours[:MOST_ROWS]:
        yield f"<tr><td>{each.boards:,}</td>"
        for cell in wording.answer_cells(sweep, each, "{{{}}}"):
            yield f"<td>{with_symbols(cell)}</td>"
        example = text(wording.picks_text(sweep, each.picks) + wording.doubt_text(each))
        yield f'<td><p class="featuring" hidden></p><details><summary>{example}</summary>'
        yield f"{next(examples)}</details></td></tr>"
    yield "</tbody></table></div>"


def _data(sweep: Sweep, behaviours: Sequence[Behaviour], index: CardIndex) -> str:
    """For the filter: every option's label, and for each row, each option with its example."""
    holes = [slot for slot in sweep.layout if isinstance(slot, int)]
    options = [(hole, place) for hole in holes for place in range(len(sweep.holes[hole].options))]
    numbers = {option: number for number, option in enumerate(options)}
    data = {
        "fixed": list(dict.fromkeys(each.card.name for each in sweep.fixed)),
        "labels": [wording.label(sweep.holes[hole].options[at], sweep) for hole, at in options],
        "rows": [
            [
                [numbers[option], *(numbers[hole, at] for hole in holes for at in picks[hole])]
                for option, picks in index.examples[id(each)].items()
            ]
            for each in behaviours
        ],
    }
    # With no `<` in it, no name can end the element.
    encoded = msgspec.json.encode(data).decode().replace("<", "\\u003c")
    return f'<script type="application/json" id="data">{encoded}</script>'
