"""The `produce` command."""

import sys
from collections.abc import Iterable
from contextlib import closing

import click

from manasolver.boards.reading import Source
from manasolver.cli import complain
from manasolver.cli.arguments import board_arguments
from manasolver.cli.output import (
    Outcome,
    check_outputs,
    html_option,
    jobs_option,
    json_option,
    use_color,
    write_page,
)


@click.command()
@board_arguments(permanent="optional")
@click.option("--explain", is_flag=True, help="Say why, and why not, with rule numbers.")
@json_option
@html_option
@jobs_option
def produce(
    source: Source,
    permanent: str | None,
    explain: bool,
    as_json: bool,
    html: str | None,
    jobs: int | None,
) -> None:
    """Say what mana each permanent could produce.

    FILE holds one board or many, and - is standard input. PERMANENT is an id or a name.

    \b
    Examples:
      manasolver produce examples/board.yaml
      manasolver produce --you "Fellwar Stone" --opponent "Forest; Contamination" --explain
      manasolver produce examples/boards.jsonl --json
    """
    from manasolver.cli.replies import Reply, Request, page, replies

    if as_json and html == "-":
        raise click.UsageError("With --json, give --html a file to write to.")
    check_outputs(source, html)
    outcome = Outcome()
    request = Request(permanent, explain or html is not None, as_json, use_color())
    stream: Iterable[Reply]
    if html is None:
        stream = click.get_current_context().with_resource(closing(replies(request, source, jobs)))
    else:
        drawn, reply = page(request, source)
        if drawn:
            write_page(drawn, html)
        stream = [reply._replace(output=b"") if html == "-" else reply]
    for reply in stream:
        sys.stdout.buffer.write(reply.output)
        sys.stdout.buffer.flush()
        for error in reply.errors:
            complain(error)
        outcome.bad_input |= bool(reply.errors)
        outcome.unanswered |= reply.unanswered
    outcome.exit()
