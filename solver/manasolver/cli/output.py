"""What every command writes: JSON Lines, styled text, and its exit code."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click
import msgspec

from manasolver.cli import BAD_INPUT, complain
from manasolver.errors import InputError
from manasolver.text import printable

if TYPE_CHECKING:
    from manasolver.boards.cases import Case

DISAGREED = 1
UNANSWERED = 3

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Write JSON Lines to standard output."
)


def _page_path(_context: click.Context, _option: click.Parameter, path: str | None) -> str | None:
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

jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    metavar="N",
    help="Processes to use on this machine.  [default: one for each core]",
)

_encode = msgspec.json.Encoder().encode


def json_line(value: object) -> bytes:
    """The value as one line of JSON Lines."""
    return _encode(value) + b"\n"


def write_json(value: object) -> None:
    """Write one line of JSON. It is buffered, so flush standard output before a long wait."""
    sys.stdout.buffer.write(json_line(value))


def check_outputs(source: object, *outputs: str | None) -> None:
    """Refuse, before any work, an output that has no folder or would overwrite another file."""
    taken = [Path(source)] if isinstance(source, str) and source != "-" else []
    for path in (Path(each) for each in outputs if each and each != "-"):
        if not path.parent.is_dir():
            raise InputError("no such folder", str(path.parent))
        if any(_is_same_file(path, other) for other in taken):
            raise InputError("this would overwrite the input or another output", str(path))
        taken.append(path)


def _is_same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.is_file() and one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def write_file(content: bytes, path: str) -> None:
    """Write a whole file, or standard output for "-"."""
    if path == "-":
        sys.stdout.buffer.write(content)
        return
    try:
        Path(path).write_bytes(content)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from error


def write_page(page: str, path: str) -> None:
    """Write the page where `--html` said."""
    write_file(page.encode(), path)


def case_heading(case: "Case", several: bool) -> str:
    """A line with its title, and its place if it is one of several. It may be empty."""
    heading = ": ".join(filter(None, (case.board.place if several else None, case.title)))
    if case.steps:
        heading = f"{heading} (before its steps)".lstrip()
    return printable(heading) + "\n" if heading else ""


def use_color() -> bool:
    """Whether standard output is a terminal whose user has not set NO_COLOR."""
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
