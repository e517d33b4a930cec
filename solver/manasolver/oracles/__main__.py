"""The command that regenerates the conformance suite: `python -m manasolver.oracles FILE...`."""

from collections import Counter

import click

from manasolver.boards.reading import read_cases
from manasolver.cards import store
from manasolver.errors import InputError
from manasolver.oracles.exporting import export
from manasolver.oracles.sources import SUITE
from manasolver.oracles.suite import choose_suite


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path())
def main(files: tuple[str, ...]) -> None:
    """Choose the conformance suite, from the built-in cards and the cases in FILES.

    \b
    Example:
      python -m manasolver.oracles tests/cases/*.yaml
    """
    if len(store.folders()) > 1:
        raise click.UsageError("Your own cards are in force. Set MANASOLVER_HOME to a new folder.")
    seeds = []
    for case in (case for file in files for case in read_cases(file)):
        if isinstance(case, InputError):
            raise click.UsageError(str(case))
        seeds.append(case)
    suite = choose_suite(seeds)
    export(suite, "jsonl", SUITE)
    covered = Counter(goal.partition(":")[0] for case in suite for goal in case.notes["covers"])
    counts = ", ".join(f"{kind} {number}" for kind, number in sorted(covered.items()))
    click.echo(f"Wrote {len(suite)} cases, which cover: {counts}.", err=True)


if __name__ == "__main__":
    main()
