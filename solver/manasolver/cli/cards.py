"""`manasolver cards`: what is known of the cards, and adding to it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from manasolver.cli.output import json_option, use_color, write_json
from manasolver.text import printable

if TYPE_CHECKING:
    from manasolver.cards.summary import CardSummary, Coverage
    from manasolver.updating.files import Progress

_NAMES_LISTED = 10


@click.group()
def cards() -> None:
    """Show, count and update the cards that are known.

    \b
    Example:
      manasolver cards show "Reflecting Pool"
    """


@cards.command()
@click.argument("name", nargs=-1, required=True)
@click.option("--token", is_flag=True, help="Prefer a token to a card of the same name.")
@click.option("--facts", is_flag=True, help="Write only the card's ASP facts.")
@json_option
def show(name: tuple[str, ...], token: bool, facts: bool, as_json: bool) -> None:
    """Say what was understood of a card, a face or a token.

    \b
    Example:
      manasolver cards show "Reflecting Pool"
    """
    from manasolver.cards.store import find_card
    from manasolver.cards.summary import summarize_card

    summary = summarize_card(find_card(" ".join(name), token=token))
    if as_json:
        write_json(summary)
    elif facts:
        _write(summary.facts)
    else:
        click.echo(click.style(printable(summary.name), bold=True), color=use_color())
        _write([f"  {line}" for line in _card_lines(summary)])


def _card_lines(card: "CardSummary") -> Iterator[str]:
    standing = "token" if card.token else None if card.legal else "not known to be tournament-legal"
    yield ", ".join(filter(None, [card.type_line, " ".join(card.colors), card.size, standing]))
    if card.keywords:
        yield f"Keywords: {', '.join(card.keywords)}"
    for ability in card.abilities:
        if ability.number:
            role = "" if ability.printed else ", granted" if ability.granted else ", one effect"
            kind = ability.kind + role
            yield f"{ability.number}. ({kind}) {ability.description}"
    yield from (note[0].upper() + note[1:] for note in card.notes)
    if card.other_faces:
        yield f"{'Other faces' if len(card.other_faces) > 1 else 'Other face'}: " + "; ".join(
            card.other_faces
        )
    if card.variants:
        yield "That is what these tokens share. Name one where an answer turns on the rest:"
        yield from (f"  {variant}" for variant in card.variants)


@cards.command()
@click.option("--counts", is_flag=True, help="Leave out the list of unmodelled cards.")
@json_option
def coverage(counts: bool, as_json: bool) -> None:
    """Count the cards that are modelled, and list the others with the reason.

    An unmodelled ability makes an answer "unsupported" only where it might change that answer.

    \b
    Example:
      manasolver cards coverage --counts
    """
    from manasolver.cards import summary

    result = summary.coverage()
    if as_json:
        write_json({"counts": result.counts} if counts else result)
        return
    _write(list(_count_lines(result)))
    if not counts:
        _write(["", *(reason for gap in result.unmodelled for reason in gap.reasons)])


def _count_lines(result: "Coverage") -> Iterator[str]:
    yield f"{'Faces':<38}{'Total':>7}{'Modelled':>10}{'Unmodelled':>12}{'Of those, for mana':>20}"
    for group, tally in result.counts.items():
        yield (
            f"{group.replace('_', ' ').capitalize():<38}{tally.total:>7,}{tally.modelled:>10,}"
            f"{tally.unmodelled:>12,}{tally.mana_unmodelled:>20,}"
        )


@cards.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--endpoint", metavar="URL", help="A mirror of Scryfall's bulk_data object.")
@json_option
def update(file: Path | None, endpoint: str | None, as_json: bool) -> None:
    """Add new or custom cards, laid over the built-in ones and earlier updates.

    FILE holds Scryfall cards (one, an array or JSON Lines) or MTGJSON's AtomicCards, gzipped or
    not. Without FILE, Scryfall's Oracle bulk file is downloaded. MANASOLVER_HOME overrides the
    folder that is written to.

    \b
    Example:
      manasolver cards update examples/custom-cards.json
    """
    from manasolver.cards.wording import counted
    from manasolver.updating.update import SCRYFALL, update_cards

    if file and endpoint:
        raise click.UsageError("give FILE or --endpoint, not both")
    with _progress_bar() as progress:
        report = update_cards(file, progress=progress, endpoint=endpoint or SCRYFALL)
    if as_json:
        write_json(report)
        return
    lines = [
        f"{counted(report.added, 'card')} added, {report.changed:,} changed, "
        f"{report.unchanged:,} unchanged."
    ]
    if names := report.unmodelled:
        more = f"; and {len(names) - _NAMES_LISTED:,} more" if len(names) > _NAMES_LISTED else ""
        lines.append(f"Not wholly understood: {'; '.join(names[:_NAMES_LISTED])}{more}")
        lines.append("`manasolver cards show NAME` says which ability.")
    lines += [
        f"The compiler failed on {failure}, so its text counts as unknown. Please report this."
        for failure in report.failures[:_NAMES_LISTED]
    ]
    _write(lines)
    click.echo(f"Stored in {printable(report.folder)}", err=True)


@contextmanager
def _progress_bar() -> Iterator["Progress | None"]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda what, done, total: bar.update(
            task, description=what, completed=done, total=total
        )


def _write(lines: list[str]) -> None:
    click.echo("\n".join(map(printable, lines)))
