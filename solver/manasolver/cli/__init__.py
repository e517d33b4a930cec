"""The `manasolver` command. Each subcommand is imported only when it is used."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from manasolver.errors import InputError, SolverError, WorkerLostError
from manasolver.text import hint, printable, quoted

# Each names the module of this package that holds the click command of the same name.
COMMANDS = {
    "produce": "produce",
    "orders": "orders",
    "facts": "facts",
    "tap": "tap",
    "check": "check",
    "sweep": "sweep",
    "find": "sweep",
    "export": "export",
    "conform": "conform",
    "cards": "cards",
}

BAD_INPUT = 2
INTERNAL_ERROR = 70
WORKER_LOST = 71
INTERRUPTED = 130
CLOSED_PIPE = 141


def complain(message: object) -> None:
    """Write an error to standard error."""
    lines = "\n".join(map(printable, str(message).split("\n")))
    click.echo(f"error: {lines}", err=True)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"no such command {quoted(cmd_name)}{hint(cmd_name, COMMANDS)}")
        module = import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # --help and --version write their text from here.
        with _clean_ending(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _clean_ending(ctx):
            return super().invoke(ctx)


@contextmanager
def _clean_ending(context: click.Context) -> Iterator[None]:
    """Left to click, Ctrl-C and a closed pipe would exit with 1, which means a disagreement."""
    if sys.stdout is None:
        context.exit(CLOSED_PIPE)
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except InputError as error:
        complain(error)
        context.exit(BAD_INPUT)
    except SolverError as error:
        complain(f"{error}\nThis is a bug in manasolver. Please report it with the board.")
        context.exit(INTERNAL_ERROR)
    except WorkerLostError as error:
        complain(f"{error}\nTry fewer --jobs. A sweep with --output resumes when it is run again.")
        context.exit(WORKER_LOST)
    except KeyboardInterrupt:
        context.exit(INTERRUPTED)
    except BrokenPipeError:
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        context.exit(CLOSED_PIPE)
    except OSError as error:
        complain(InputError(error.strerror or str(error), str(error.filename or "")))
        context.exit(BAD_INPUT)


@click.group("manasolver", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="manasolver", message="%(package)s %(version)s")
def main() -> None:
    """Answer mana questions in Magic: The Gathering.

    \b
    Example:
      manasolver produce --you "Fellwar Stone" --opponent "Forest; Contamination"

    \b
    Exit codes: 2 bad input; 1 a case or an engine disagreed;
    3 an answer is "depends" or "unsupported"; otherwise 0.

    \b
    Shell completion (bash; zsh and fish alike):
      eval "$(_MANASOLVER_COMPLETE=bash_source manasolver)"
    """
