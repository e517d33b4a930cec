"""The command that rebuilds the built-in cards: `python -m manasolver.updating FILE...`."""

from datetime import datetime
from pathlib import Path

import click

from manasolver.errors import InputError
from manasolver.resources import FACTS
from manasolver.updating.rebuild import rebuild


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--into", default=FACTS, type=click.Path(path_type=Path), help="Another folder.")
@click.option(
    "--date",
    "dates",
    multiple=True,
    type=click.DateTime(["%Y-%m-%d"]),
    help="The day that a file's cards are from. Give it once for each file, in order.",
)
def main(files: tuple[Path, ...], into: Path, dates: tuple[datetime, ...]) -> None:
    """Compile FILES into facts/. The same files give the same bytes.

    \b
    Example:
      python -m manasolver.updating oracle-cards.jsonl.gz tokens.jsonl.gz
    """
    if dates and len(dates) != len(files):
        raise click.UsageError("give --date once for each file, or not at all")
    days = [date.date().isoformat() for date in dates]
    try:
        click.echo(f"Wrote {rebuild(files, into, days):,} faces and tokens.", err=True)
    except InputError as error:
        raise click.UsageError(str(error)) from error


if __name__ == "__main__":
    main()
