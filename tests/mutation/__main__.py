"""The mutation run: `python -m tests.mutation`. It needs fork, so not Windows."""

import random
import re

import click
from manasolver.resources import RULES
from manasolver.workers import available_cores

from tests.invented import all_cases
from tests.mutation.bench import grounds, has_steps, survivors
from tests.mutation.mutants import mutants_of

# `check` never loads the other views, so their own tests cover them instead.
CHECKED_VIEWS = {"", "tap", "totals", "steps"}


def chapters(views):
    listed = re.findall(
        r'#include "(.+?)"\.(?: *% views: (.*))?', RULES.read_text(encoding="utf-8")
    )
    return [path for path, tags in listed if views & set(tags.split() or [""])]


@click.command()
@click.argument("only", nargs=-1)
@click.option("--core", is_flag=True, help="Only the chapters that every view loads.")
@click.option("--sample", type=int, help="Try this many mutants, drawn at random.")
@click.option("--seed", default=0, show_default=True)
@click.option("--jobs", default=available_cores())
@click.option("--whole-rules", is_flag=True, help="Drop only whole rules.")
@click.option("--steps/--no-steps", default=True, help="The cases with steps are the slow ones.")
def main(only, core, sample, seed, jobs, whole_rules, steps):
    """List the mutants that no case catches. ONLY keeps those whose FILE:LINE starts so."""
    names = chapters({""} if core else CHECKED_VIEWS)
    mutants = [each for name in names for each in mutants_of(RULES.parent / name, name)]
    mutants = [each for each in mutants if each.place.startswith(only or "")]
    mutants = [each for each in mutants if not (whole_rules and each.mutated)]
    grounded = list(filter(grounds, mutants))
    print(f"{len(mutants)} mutants, of which {len(grounded)} still ground", flush=True)
    if sample:
        grounded = sorted(random.Random(seed).sample(grounded, min(sample, len(grounded))))
    cases = [case for file in all_cases().values() for case in file if steps or not has_steps(case)]
    caught = len(grounded)
    for mutant, moved in survivors(cases, grounded, jobs):
        caught -= 1
        seen = "other atoms, same answers" if moved else "same atoms"
        print(f"{mutant.place}: without {mutant.dropped} ({seen})", flush=True)
    print(f"{caught} of {len(grounded)} caught ({caught / max(len(grounded), 1):.1%})")


if __name__ == "__main__":
    main()
