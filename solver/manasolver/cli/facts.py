"""The `facts` command."""

import sys

import click

from manasolver.boards.reading import Source, load, read_boards
from manasolver.cli.arguments import board_arguments
from manasolver.cli.output import Outcome
from manasolver.errors import InputError
from manasolver.text import printable


@click.command()
@board_arguments()
@click.option("--with-rules", is_flag=True, help="Add the rules, for one self-contained program.")
@click.option(
    "--orders",
    "ordered",
    metavar="PERMANENT",
    help="Ask for one answer set for each order of the effects on this permanent.",
)
def facts(source: Source, with_rules: bool, ordered: str | None) -> None:
    """Write boards and their cards as ASP facts, for stock clingo.

    \b
    Examples:
      manasolver facts --you "Forest; Contamination" > board.lp
      python -m clingo rules.lp board.lp
      manasolver facts --you "Forest; Contamination" --with-rules | python -m clingo
    """
    from manasolver.explain.facts import orders_program_text, program_text
    from manasolver.explain.orders import find_orders

    outcome = Outcome()
    text = ""
    if ordered is None:
        boards = []
        for board in read_boards(source):
            if isinstance(board, InputError):
                outcome.reject(board)
            else:
                boards.append(board)
        text = program_text(boards, with_rules=with_rules) if boards else ""
    elif (found := find_orders(load(source), ordered)).status == "ok":
        text = orders_program_text(found.cases[0], with_rules=with_rules)
    else:
        outcome.unanswered = True
        click.echo(printable(found.obstacle()), err=True)
    sys.stdout.buffer.write(text.encode())
    outcome.exit()
