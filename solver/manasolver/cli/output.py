"""What every command writes: JSON Lines, styled text, and its exit code."""

import os
import sys
from dataclasses import dataclass
from typing import NoReturn

import click
import msgspec

from manasolver.cli import BAD_INPUT, complain
from manasolver.errors import InputError

DISAGREED = 1
UNANSWERED = 3

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Write JSON Lines to standard output."
)


def _page_path(context: click.Context, option: click.Parameter, path: str | None) -> str | None:
    # In `--html board.yaml`, the board would be taken for the page.
    if path and path.lower().endswith((".yaml", ".yml", ".json", ".jsonl", ".pzl", ".txt")):
        raise click.BadParameter(f"{path} is not a name for a page; put the input before --html")
    return path


html_option = click.option(
    "--html",
    is_flag=False,
    flag_value="-",
    type=click.Path(dir_okay=False, allow_dash=True),
    callback=_page_path,
    metavar="[PAGE]",
    help="Write one self-contained HTML page, to PAGE or to standard output.",
)

_encode = msgspec.json.Encoder().encode


def json_line(value: object) -> bytes:
    return _encode(value) + b"\n"


def write_json(value: object) -> None:
    """Write one line of JSON. It is buffered, so flush standard output before a long wait."""
    sys.stdout.buffer.write(json_line(value))


def write_page(page: str, path: str) -> None:
    """Write the page where `--html` said."""
    with click.open_file(path, "wb") as file:
        file.write(page.encode())


def use_color() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


@dataclass
class Outcome:
    """What has gone wrong so far in a command that carries on regardless."""

    bad_input: bool = False
    disagreed: bool = False
    unanswered: bool = False

    def reject(self, error: InputError, as_json: bool = False) -> None:
        """Report a bad board, which keeps its line in JSON output."""
        self.bad_input = True
        if as_json:
            write_json({"error": str(error)})
        complain(error)

    def exit(self) -> NoReturn:
        """End the command with the first exit code that applies."""
        context = click.get_current_context()
        if self.bad_input:
            context.exit(BAD_INPUT)
        if self.disagreed:
            context.exit(DISAGREED)
        context.exit(UNANSWERED if self.unanswered else 0)
