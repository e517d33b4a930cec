"""The `sweep` and `find` commands."""

import io
import sys
import time
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING, Any

import click

from manasolver.cli.output import (
    Outcome,
    check_outputs,
    html_option,
    jobs_option,
    json_option,
    write_json,
    write_page,
)
from manasolver.text import printable

if TYPE_CHECKING:
    from manasolver.sweeps import Counts, Sweep
    from manasolver.sweeps.writing import Form


def _sweep_arguments(command: Callable[..., None]) -> Callable[..., None]:
    for decorate in (
        click.option(
            "--collapse/--no-collapse",
            default=True,
            help="Solve boards that behave alike once.  [default: collapse]",
        ),
        click.option("--scheduler", metavar="ADDRESS", help="Solve on this Dask cluster."),
        jobs_option,
        html_option,
        json_option,
        click.argument("file", type=click.Path(allow_dash=True)),
    ):
        command = decorate(command)
    return command


class _Progress:
    """Shows the boards covered: in place on a terminal, and elsewhere as an occasional line."""

    def __init__(self, shares_terminal: bool = False) -> None:
        self.in_place = sys.stderr.isatty() and not shares_terminal
        self.pause = 0.2 if self.in_place else 5.0
        self.due = time.monotonic() + self.pause
        self.shown = ""

    def __call__(self, counts: "Counts") -> None:
        if counts.covered == counts.size:
            self.close()
        elif (now := time.monotonic()) >= self.due:
            self.due = now + self.pause
            share = 100 * counts.covered // counts.size
            line = f"{share}%: {counts.covered:,} covered, {counts.solved:,} solved"
            self.shown = line if self.in_place else ""
            click.echo(f"\r{line}" if self.in_place else line, nl=not self.in_place, err=True)

    def close(self) -> None:
        if self.shown:
            click.echo(f"\r{' ' * len(self.shown)}\r", nl=False, err=True)
            self.shown = ""


def _start(file: str, *outputs: str | None) -> "Sweep":
    from manasolver.sweeps import load_sweep
    from manasolver.sweeps.wording import boards

    check_outputs(file, *outputs)
    loaded = load_sweep(file)
    click.echo(f"Searching {boards(loaded.size)}.", err=True)
    return loaded


@click.command()
@_sweep_arguments
@click.option("--distinct", is_flag=True, help="Write JSON Lines, one board for each behaviour.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True),
    default="-",
    help="Write to a file. If the run is interrupted, the same command resumes it.",
)
def sweep(
    file: str, as_json: bool, html: str | None, distinct: bool, output: str, **settings: Any
) -> None:
    """Answer every board of a sweep, which is a board with holes.

    By default it prints each distinct behaviour, with its count and a smallest example. --json, or
    an output named *.jsonl, writes every board as a case.

    \b
    Examples:
      manasolver sweep examples/sweep.yaml
      manasolver sweep examples/atlas.yaml --json --output atlas.jsonl --html atlas.html
    """
    from manasolver.sweeps.wording import count_lines
    from manasolver.sweeps.writing import write_sweep

    as_json = as_json or output.lower().endswith(".jsonl")
    form: Form = "distinct" if distinct else "json" if as_json else "summary"
    if html == output == "-" and form != "summary":
        raise click.UsageError("With JSON on standard output, give --html a file to write to.")
    loaded = _start(file, output, html)
    stream = io.BytesIO() if html == "-" else sys.stdout.buffer
    streams_to_terminal = output == "-" and form != "summary" and sys.stdout.isatty()
    with closing(_Progress(streams_to_terminal)) as progress:
        summary, page = write_sweep(
            loaded,
            stream if output == "-" else output,
            form,
            html=html is not None,
            progress=progress,
            **settings,
        )
    if html and page:
        write_page(page, html)
    if form != "summary" or output != "-" or html == "-":
        click.echo("\n".join(map(printable, count_lines(loaded, summary.counts))), err=True)
    Outcome(unanswered=bool(summary.counts.undecided or summary.counts.unanswered)).exit()


@click.command()
@_sweep_arguments
def find(file: str, as_json: bool, html: str | None, **settings: Any) -> None:
    """Find a smallest board of a sweep that meets its conditions.

    The board is printed as a case, which the other commands can read, and --html explains it. If
    there is no such board, the search proves that.

    \b
    Example:
      manasolver find examples/sweep.yaml
    """
    from manasolver import sweeps
    from manasolver.sweeps.wording import found_data, found_text

    if as_json and html == "-":
        raise click.UsageError("With --json, give --html a file to write to.")
    loaded = _start(file, html)
    with closing(_Progress()) as progress:
        found = sweeps.find(loaded, progress=progress, **settings)
    case = found.case or found.doubtful
    if html and case:
        from manasolver.explain.explaining import explain_board
        from manasolver.report.html import explanation_page

        write_page(explanation_page([(case.board, explain_board(case.board), None)]), html)
    if as_json:
        write_json(found_data(loaded, found))
    elif html != "-" or not case:
        sys.stdout.buffer.write(found_text(loaded, found).encode())
    Outcome(unanswered=not found.proved).exit()
