"""The `tap` command."""

import sys

import click

from manasolver.boards.batches import read_batches
from manasolver.boards.cases import Case
from manasolver.boards.lookup import find_permanent
from manasolver.boards.reading import Source, case_in
from manasolver.cli.arguments import board_arguments
from manasolver.cli.output import Outcome, case_heading, json_option, write_json
from manasolver.errors import InputError
from manasolver.text import printable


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
    seen = 0
    for batch in read_batches(source):
        seen += len(batch)
        questions = [_question(case_in(document), permanent) for document in batch]
        good = (each for each in questions if not isinstance(each, InputError))
        answers = tap_many((case.board, name) for case, name in good)
        for question in questions:
            if isinstance(question, InputError):
                outcome.reject(question, as_json)
            else:
                answer = next(answers)
                outcome.unanswered |= answer.status != "ok"
                if as_json:
                    write_json(answer)
                else:
                    lines = "\n".join(map(printable, answer_lines(answer)))
                    click.echo(case_heading(question[0], seen > 1) + lines + "\n" * (seen > 1))
            sys.stdout.flush()
    outcome.exit()


def _question(case: Case | InputError, permanent: str) -> tuple[Case, str] | InputError:
    if isinstance(case, InputError):
        return case
    try:
        return case, find_permanent(case.board, permanent).id
    except InputError as error:
        return error
