"""Self-contained HTML pages: the shell that every report uses, and the page of an explanation."""

import re
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from manasolver.boards.model import Board
from manasolver.explain.citations import RULES
from manasolver.explain.model import Explanation
from manasolver.explain.wording import tallied
from manasolver.report.drawings import MOST_FIGURES, orders_figure, reading_figure
from manasolver.report.graphs import text
from manasolver.report.terminal import (
    Line,
    arranged,
    headline,
    outline,
    rules_cited,
    without_abilities,
)

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"
_SYMBOL = re.compile(r"\{([WUBRGC])\}")


def page(title: str, body: str, *, style: str = "", script: str = "") -> str:
    """A whole document, which may load nothing. Only the title is escaped: the rest is markup."""
    shared = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f'<link rel="icon" href="data:,">\n<title>{text(title)}</title>\n'
        f"<style>\n{shared}{style}</style>\n</head>\n<body>\n{body}\n"
        + (f"<script>\n{script}</script>\n" if script else "")
        + "</body>\n</html>\n"
    )


def with_symbols(words: str) -> str:
    """Anyone's text as markup, with each {B} drawn as a mana symbol."""
    return _SYMBOL.sub(r'<span class="pip \1">\1</span>', text(words))


def explanation_page(parts: Iterable[tuple[Board, Explanation, Sequence[str] | None]]) -> str:
    """One page for some boards, each with its explanation and the ids asked about, or None."""
    title = "What could it produce?"
    sections = [f"<section>\n{''.join(_section(*part))}</section>\n" for part in parts]
    return page(title, f"<h1>{title}</h1>\n{''.join(sections)}")


def _section(board: Board, explanation: Explanation, ids: Sequence[str] | None) -> Iterator[str]:
    yield f"<h2>{text(board.title or 'The board')}</h2>\n"
    yield _definitions(
        (
            player.name,
            tallied(
                [each.card.name for each in player.battlefield]
                + [f"{each.card.name} (resolved)" for each in player.effects]
            )
            or "nothing",
        )
        for player in board.players
    )
    yield reading_figure(explanation, ids) or ""
    shown, silent = arranged(explanation, ids)
    figures = 0
    for permanent, alike in shown:
        yield f"<h3>{with_symbols(headline(permanent, alike))}</h3>\n"
        yield f'<div class="reasons">\n{"".join(map(_line, outline(permanent)))}</div>\n'
        if figures < MOST_FIGURES and (figure := orders_figure(board, permanent)):
            figures += 1
            yield figure
    if silent:
        yield f"<p>{text(without_abilities(silent))}</p>\n"
    if cited := rules_cited([permanent for permanent, _ in shown]):
        yield "<h3>Rules</h3>\n" + _definitions((number, RULES[number]) for number in cited)


def _definitions(pairs: Iterable[tuple[str, str]]) -> str:
    rows = "".join(f"<dt>{text(term)}</dt><dd>{text(meaning)}</dd>\n" for term, meaning in pairs)
    return f"<dl>\n{rows}</dl>\n"


def _line(line: Line) -> str:
    lead = f"<b>{with_symbols(line.lead)}:</b> " if line.lead else ""
    led = ' class="led"' if lead else ""
    return f'<p{led} style="--depth:{line.depth}">{lead}{with_symbols(line.text)}</p>\n'
