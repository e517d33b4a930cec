"""The `export` command."""

import io
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from manasolver.cli.output import Outcome, check_outputs
from manasolver.errors import InputError
from manasolver.text import printable

if TYPE_CHECKING:
    from manasolver.oracles.model import Omission

FORMATS = ("jsonl", "yaml", "pytest", "xmage", "forge", "forge-state", "markdown")
_INTERPRETATION = "it rests on our own interpretation; --interpretations includes it"

file_argument = click.argument("file", required=False, type=click.Path(allow_dash=True))
distinct_option = click.option(
    "--distinct", is_flag=True, help="From a sweep, take one board for each behaviour."
)
interpretations_option = click.option(
    "--interpretations",
    is_flag=True,
    help="Test engines on answers that rest on our own reading of the rules, too.",
)


@click.command()
@file_argument
@click.option("--to", required=True, type=click.Choice(FORMATS, case_sensitive=False))
@click.option(
    "-o",
    "--output",
    type=click.Path(allow_dash=True),
    default="-",
    help="A file, which also names a Java class, or a folder that exists.",
)
@distinct_option
@interpretations_option
@click.option(
    "--function",
    default="engine:could_produce",
    show_default=True,
    metavar="MODULE:NAME",
    help="The function that the pytest file tests.",
)
def export(
    file: str | None, to: str, output: str, distinct: bool, interpretations: bool, function: str
) -> None:
    """Write boards, cases or a sweep as tests for another engine.

    Without FILE it writes the conformance suite. A case that expects nothing is given what each
    permanent could produce. Whatever is left out is listed on standard error.

    \b
    Example:
      manasolver export examples/stone.yaml --to xmage --output FellwarStoneTest.java
    """
    from manasolver.oracles import exporting
    from manasolver.oracles.sources import read_oracle_cases

    check_outputs(file, output)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    exported = exporting.export(
        read_oracle_cases(file, distinct=distinct),
        to,
        sys.stdout if output == "-" else output,
        interpretations=interpretations,
        function=function,
    )
    outcome = report_omissions(exported.omissions)
    if not exported.written and not outcome.bad_input:
        click.echo("Nothing was written.", err=True)
    elif to == "forge-state" and exported.written > 1 and not Path(output).is_dir():
        click.echo("Forge loads one state a file: give a folder as --output.", err=True)
    outcome.exit()


def report_omissions(omissions: Sequence["Omission"]) -> Outcome:
    """List what was left out on standard error, and note what it means for the exit code."""
    from manasolver.oracles.describing import cases_text

    outcome = Outcome()
    titles: dict[tuple[str, str], list[str]] = defaultdict(list)
    for omission in omissions:
        if omission.kind == "bad input":
            outcome.reject(InputError(omission.cause, omission.subject))
        else:
            outcome.disagreed |= omission.kind == "contradicted"
            outcome.unanswered |= omission.kind == "unanswered"
            label = "unanswered" if omission.kind == "unanswered" else "left out"
            cause = _INTERPRETATION if omission.kind == "interpretation" else omission.cause
            titles[label, cause].append(omission.subject)
    for (label, cause), cases in titles.items():
        click.echo(printable(f"{label}: {cause} [{cases_text(cases)}]"), err=True)
    return outcome
