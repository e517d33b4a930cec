"""The arguments that commands share: FILE, or `--you` and `--opponent`, and then PERMANENT."""

import functools
from collections.abc import Callable
from typing import Any, Literal

import click

from manasolver.boards.reading import Source
from manasolver.boards.shorthand import board_from_lists

Command = Callable[..., None]


def board_arguments(
    permanent: Literal["required", "optional", "absent"] = "absent",
) -> Callable[[Command], Command]:
    """Give a command `source`, to pass to a reader, and `permanent` unless that is absent."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def run(
            file: str | None, you: tuple[str, ...], opponent: tuple[str, ...], **others: Any
        ) -> None:
            named = others.pop("permanent", None)
            source: Source
            if you or opponent:
                if named is not None or (file is not None and permanent == "absent"):
                    raise click.UsageError("Give either FILE or --you and --opponent, not both.")
                source, named = board_from_lists(";".join(you), *opponent), file
            elif file is None:
                raise click.UsageError('Give a FILE, or --you "A; B" and --opponent "C".')
            else:
                source = file
            if permanent == "required" and named is None:
                raise click.UsageError("Name a PERMANENT, by its id or its card's name.")
            if permanent != "absent":
                others["permanent"] = named
            command(source=source, **others)

        click.option(
            "--opponent",
            multiple=True,
            metavar="CARDS",
            help="An opponent's cards. Repeat it for more opponents.",
        )(run)
        click.option(
            "--you",
            multiple=True,
            metavar="CARDS",
            help='Your cards, as "A; B", in place of FILE.',
        )(run)
        if permanent != "absent":
            shown = "PERMANENT" if permanent == "required" else "[PERMANENT]"
            click.argument("permanent", required=False, metavar=shown)(run)
        click.argument("file", required=False, type=click.Path(allow_dash=True))(run)
        return run

    return decorate
