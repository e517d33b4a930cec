"""The `orders` command."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

import click

from manasolver.boards.reading import Source, read_boards
from manasolver.cli.arguments import board_arguments
from manasolver.cli.output import Outcome, json_line, json_option
from manasolver.errors import InputError
from manasolver.text import printable

if TYPE_CHECKING:
    from manasolver.explain.orders import Orders


@click.command()
@board_arguments(permanent="required")
@click.option(
    "--limit", type=click.IntRange(0, sys.maxsize), metavar="N", help="Stop after N orders."
)
@click.option("--count", is_flag=True, help="Only say how many there are, without listing them.")
@json_option
def orders(source: Source, permanent: str, limit: int | None, count: bool, as_json: bool) -> None:
    """List every order of the replacement effects on a permanent.

    There is one line for each ability, starting mana, and legal sequence of effects with their
    choices. PERMANENT is an id or a name.

    \b
    Examples:
      manasolver orders --you "Forest; Contamination; Mana Reflection" Forest
      manasolver orders --you "Forest; 12 Mana Reflection" Forest --count
    """
    from manasolver.explain.orders import find_orders

    outcome = Outcome()
    boards = read_boards(source)
    first_two = list(islice(boards, 2))
    for number, board in enumerate(chain(first_two, boards), 1):
        try:
            if isinstance(board, InputError):
                raise board
            found = find_orders(board, permanent)
            if found.status != "ok":
                outcome.unanswered = True
                click.echo(printable(found.obstacle()), err=True)
            # A board may have any number of lines, so in a batch they say which they belong to.
            in_batch = number if len(first_two) > 1 else None
            _write((_json if as_json else _text)(found, in_batch, limit, count))
        except InputError as error:
            outcome.reject(error, as_json)
    outcome.exit()


def _write(lines: Iterable[bytes]) -> None:
    output = sys.stdout.buffer
    for number, line in enumerate(lines):
        output.write(line)
        if number == 0:
            output.flush()


def _counted(total: int, limit: int | None) -> int:
    return total if limit is None else min(total, limit)


def _json(found: "Orders", board: int | None, limit: int | None, count: bool) -> Iterator[bytes]:
    from msgspec.structs import asdict

    batch: dict[str, object] = {"board": board} if board else {}
    if not found.cases:
        more = {"missing": found.missing} if found.missing else {"questions": found.questions}
        yield json_line({**batch, "status": found.status, **more})
    for case in found.cases:
        head = batch | ({"status": found.status, "if": case.condition} if case.condition else {})
        if count:
            yield json_line({**head, "count": _counted(case.count(), limit)})
        else:
            for order in islice(case, limit):
                yield json_line(head | asdict(order) if head else order)


def _text(found: "Orders", board: int | None, limit: int | None, count: bool) -> Iterator[bytes]:
    from manasolver.explain.wording import worded_condition
    from manasolver.report.orders import order_lines

    if board:
        yield b"Board %d:\n" % board
    for case in found.cases:
        if case.condition:
            yield f"If {printable(worded_condition(case.condition))}:\n".encode()
        if count:
            yield b"%d\n" % _counted(case.count(), limit)
        elif case.adds_mana:
            yield from (f"{line}\n".encode() for line in order_lines(islice(case, limit)))
        else:
            click.echo(f"{printable(found.id)} would add no mana, so there is no order", err=True)
