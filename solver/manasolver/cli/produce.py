"""The `produce` command."""

import sys
from contextlib import closing

import click

from manasolver.boards.reading import Source
from manasolver.cli import complain
from manasolver.cli.arguments import board_arguments
from manasolver.cli.output import Outcome, json_option, use_color


@click.command()
@board_arguments(permanent="optional")
@json_option
@click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    metavar="N",
    help="Processes for a large batch.  [default: one for each core]",
)
def produce(source: Source, permanent: str | None, as_json: bool, jobs: int | None) -> None:
    """Say what mana each permanent could produce.

    FILE holds one board or many, and - is standard input. PERMANENT is an id or a name.

    \b
    Examples:
      manasolver produce examples/board.yaml
      manasolver produce --you "Fellwar Stone" --opponent "Forest; Contamination" --explain
      manasolver produce boards.jsonl --json
    """
    from manasolver.cli.replies import Request, replies

    outcome = Outcome()
    request = Request(permanent, as_json, use_color())
    with closing(replies(request, source, jobs)) as stream:
        for reply in stream:
            sys.stdout.buffer.write(reply.output)
            sys.stdout.buffer.flush()
            for error in reply.errors:
                complain(error)
            outcome.bad_input |= bool(reply.errors)
            outcome.unanswered |= reply.unanswered
    outcome.exit()
