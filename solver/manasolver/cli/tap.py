"""The `tap` command."""

import sys
from collections.abc import Iterator
from itertools import islice

import click

from manasolver.boards.lookup import find_permanent
from manasolver.boards.model import Board
from manasolver.boards.reading import Source, read_boards
from manasolver.cli.arguments import board_arguments
from manasolver.cli.output import Outcome, json_option, write_json
from manasolver.errors import InputError
from manasolver.text import printable

_CHUNK = 100


@click.command()
@board_arguments(permanent="required")
@json_option
def tap(source: Source, permanent: str, as_json: bool) -> None:
    """List every result of really tapping a permanent for mana.

    FILE holds one board or many, and - is standard input. PERMANENT is an id or a name.

    \b
    Examples:
      manasolver tap --you "Forest; Mana Reflection; Mana Flare" --opponent Contamination Forest
      manasolver tap examples/board.yaml Forest --json
    """
    from manasolver.tapping import tap_many
    from manasolver.tapping.wording import answer_lines

    outcome = Outcome()
    questions = _questions(source, permanent)
    while chunk := list(islice(questions, _CHUNK)):
        answers = tap_many(each for each in chunk if not isinstance(each, InputError))
        for question in chunk:
            if isinstance(question, InputError):
                outcome.reject(question, as_json)
                continue
            answer = next(answers)
            outcome.unanswered |= answer.status != "ok"
            if as_json:
                write_json(answer)
            else:
                title = [question[0].title] if question[0].title else []
                click.echo("\n".join(map(printable, [*title, *answer_lines(answer)])))
        sys.stdout.flush()
    outcome.exit()


def _questions(source: Source, permanent: str) -> Iterator[tuple[Board, str] | InputError]:
    for board in read_boards(source):
        try:
            yield (
                board
                if isinstance(board, InputError)
                else (board, find_permanent(board, permanent).id)
            )
        except InputError as error:
            yield error
