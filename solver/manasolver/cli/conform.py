"""The `conform` command."""

import sys
from itertools import count

import click

from manasolver.cli.export import (
    distinct_option,
    file_argument,
    interpretations_option,
    report_omissions,
)
from manasolver.cli.output import check_outputs, json_option, write_file, write_json
from manasolver.text import printable


@click.command()
@file_argument
@click.option(
    "--engine", required=True, metavar="COMMAND", help="The shell command that starts the engine."
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=10.0,
    show_default=True,
    metavar="SECONDS",
    help="How long the engine may take over one board, or to start.",
)
@click.option(
    "--junit", type=click.Path(dir_okay=False), help="Also write the results as JUnit XML."
)
@distinct_option
@interpretations_option
@json_option
def conform(
    file: str | None,
    engine: str,
    timeout: float,
    junit: str | None,
    distinct: bool,
    interpretations: bool,
    as_json: bool,
) -> None:
    """Test another engine, and shrink its failures.

    FILE holds boards, cases or a sweep, and without it the conformance suite is run. The engine
    reads one board a line, as JSON, and answers each with a line:
    {"could_produce": {"ID": ["B"]}} or {"unsupported": "why"}.

    \b
    Example:
      manasolver conform --engine "python examples/adapter.py" --junit results.xml
    """
    from manasolver.oracles import conformance, reporting
    from manasolver.oracles.sources import read_oracle_cases

    check_outputs(file, junit)
    done = count(1)

    def show_progress(_: object) -> None:
        click.echo(f"{next(done)} cases asked\r", err=True, nl=False)

    report = conformance.conform(
        read_oracle_cases(file, distinct=distinct),
        engine,
        timeout=timeout,
        interpretations=interpretations,
        on_result=show_progress if sys.stderr.isatty() else None,
    )
    if junit:
        write_file(reporting.junit_xml(report), junit)
    outcome = report_omissions(report.omissions)
    if as_json:
        for line in reporting.json_lines(report):
            write_json(line)
    elif report.results or not outcome.bad_input:
        for line in reporting.text_lines(report):
            click.echo(printable(line))
    statuses = report.totals().keys()
    outcome.disagreed |= bool(statuses - {"passed", "unsupported"})
    outcome.unanswered |= "unsupported" in statuses or not statuses
    outcome.exit()
