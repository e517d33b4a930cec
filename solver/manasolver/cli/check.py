"""The `check` command."""

import sys
from collections import Counter
from itertools import chain
from typing import TYPE_CHECKING

import click

from manasolver.boards.reading import read_cases
from manasolver.cli.output import Outcome, json_option, use_color, write_json
from manasolver.errors import InputError
from manasolver.text import printable

if TYPE_CHECKING:
    from manasolver.checking import CaseResult

# For each status: its label, its color, and how the summary counts it.
_STATUSES = {
    "pass": ("pass", "green", "passed"),
    "fail": ("FAIL", "red", "failed"),
    "unanswered": ("OPEN", "yellow", "not answered"),
    "empty": ("none", "yellow", "with nothing to check"),
}


@click.command()
@click.argument(
    "files", nargs=-1, required=True, metavar="FILE...", type=click.Path(allow_dash=True)
)
@click.option("--explain", is_flag=True, help="Show each trace, and the reason for each answer.")
@click.option(
    "--as",
    "viewer",
    metavar="PLAYER",
    help="Explain, with other players' unrevealed choices hidden.",
)
@json_option
def check(files: tuple[str, ...], explain: bool, viewer: str | None, as_json: bool) -> None:
    """Run cases, and compare them with what they expect.

    Each FILE holds one case or many, and - is standard input.

    \b
    Examples:
      manasolver check examples/cases.yaml
      manasolver check examples/cases.yaml --explain --as you
    """
    from manasolver.checking import check_cases

    outcome = Outcome()
    tally: Counter[str] = Counter()
    for result in check_cases(chain.from_iterable(map(read_cases, files))):
        try:
            if isinstance(result, InputError):
                raise result
            _report(result, explain or viewer is not None, viewer, as_json)
            tally[result.status] += 1
        except InputError as error:
            outcome.reject(error, as_json)
            tally["bad"] += 1
        sys.stdout.flush()
    counted = {status: words[2] for status, words in _STATUSES.items()} | {"bad": "with bad input"}
    summary = [f"{tally[status]} {words}" for status, words in counted.items() if tally[status]]
    click.echo(", ".join(summary), err=as_json)
    outcome.disagreed = tally["fail"] > 0
    outcome.unanswered = tally["unanswered"] > 0
    outcome.exit()


def _report(result: "CaseResult", explain: bool, viewer: str | None, as_json: bool) -> None:
    from manasolver.checking.wording import difference_lines, result_data

    if explain:
        from manasolver.report.cases import case_lines

        lines = case_lines(result, viewer)
    else:
        lines = difference_lines(result)
    if as_json:
        write_json(result_data(result) | ({"explanation": lines} if explain else {}))
        return
    label, color, _ = _STATUSES[result.status]
    heading = result.title or result.place
    if result.title and result.status != "pass":
        heading += f" ({result.place})"
    if result.status == "empty":
        heading += ": nothing to check"
    click.echo(f"{click.style(label, color) if use_color() else label}  {printable(heading)}")
    for line in lines:
        click.echo(f"      {printable(line)}".rstrip())
