"""The mutation run: `python -m tests.mutation`. It needs fork, so not Windows."""

import math
import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click
from manasolver.workers import available_cores

from tests.mutation.checks import with_checks
from tests.mutation.hunt import hunt
from tests.mutation.mutants import chapters, grounds, mutants_of


def shares(mutants, jobs):
    """Whole chapters, since each has one file of records."""
    names = list(dict.fromkeys(each.chapter for each in mutants))
    return [
        [each for each in mutants if each.chapter in names[job::jobs]]
        for job in range(min(jobs, len(names)))
    ]


def hunted(mutants, **options):
    return with_checks(partial(hunt, mutants, **options))


def is_at(mutant, place):
    return mutant.place == place if ":" in place else mutant.chapter.startswith(place)


@click.command()
@click.argument("places", nargs=-1)
@click.option("--resume", is_flag=True, help="Trust the last run, and try only what is new.")
@click.option("-k", "names", multiple=True, help="Try only checks whose file or title has this.")
@click.option("--patience", type=int, help="Move on after a mutant survives so many of a kind.")
@click.option("--jobs", default=available_cores())
def main(places, resume, names, patience, jobs):
    """List the mutants that nothing catches. A PLACE is the start of a path, or FILE:LINE."""
    mutants = [each for chapter in chapters() for each in mutants_of(chapter)]
    mutants = [each for each in mutants if any(is_at(each, place) for place in places or [""])]
    grounded = list(filter(grounds, mutants))
    run = partial(hunted, resume=resume, names=names, patience=patience or math.inf)
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("fork")) as pool:
        known = dict(
            pair for part in pool.map(run, shares(grounded, jobs)) for pair in part.items()
        )
    for mutant in grounded:
        if not known[mutant].caught_by:
            moves = known[mutant].moves
            seen = f"other atoms in {moves} checks" if moves else "same atoms"
            print(f"{mutant.place}: without {mutant.dropped} ({seen})")
    kinds = Counter(known[each].caught_by for each in grounded if known[each].caught_by)
    print(f"{len(mutants)} mutants, of which {len(grounded)} still ground")
    print(f"{kinds.total()} caught ({kinds.total() / max(len(grounded), 1):.1%})")
    for kind, count in kinds.most_common():
        print(f"{count:6} by {kind}")


if __name__ == "__main__":
    main()
