"""The mutation run: `python -m tests.mutation`. It needs fork, so not Windows.

Each mutant runs in a process of its own, on the cases in tests/cases/, until one notices it.
"""

import os
import random
import re
import resource
import signal
from collections import Counter
from pathlib import Path

import click
import clingo
from manasolver import read_cases
from manasolver.checking import check_cases
from manasolver.engine import program, slicing
from manasolver.resources import RULES
from manasolver.workers import available_cores

from tests.mutation.mutants import mutants_of

VERDICTS = ("survived", "caught", "does not ground")
SECONDS = 60
MEMORY = 3 << 30
# `check` never loads the other views, so their own tests cover them instead.
CHECKED_VIEWS = {"", "tap", "totals", "steps"}


def chapters():
    listed = re.findall(
        r'#include "(.+?)"\.(?: *% views: (.*))?', RULES.read_text(encoding="utf-8")
    )
    return [path for path, views in listed if CHECKED_VIEWS & set(views.split() or [""])]


def case_groups(steps):
    """Cheapest first: all that only ask what could be produced, all that tap, then each other."""
    produce, tap, others = [], [], []
    for path in sorted((Path(__file__).parents[1] / "cases").iterdir()):
        for case in read_cases(path):
            asked = {key for key in case.expect.__struct_fields__ if getattr(case.expect, key)}
            if case.steps or asked - {"could_produce", "tap"}:
                others.append([case])
            else:
                (tap if "tap" in asked else produce).append(case)
    return [produce, tap, *(others if steps else ())]


def passed(result):
    return getattr(result, "status", None) == "pass"


def passes(group):
    return all(map(passed, check_cases(group)))


def swap(loaded, mutant):
    """Change a loaded program in place, which keeps every card's cached facts valid."""
    others = [each for each in loaded._statements if each.text != mutant.original]
    if len(others) < len(loaded._statements):
        mutated = [loaded._analyse(mutant.mutated[:-1])] if mutant.mutated else []
        loaded._statements = others + mutated
        loaded.slice.cache_clear()
        loaded.slice_for_shown.cache_clear()


class Bench:
    """The cases, the rules as loaded for them, and which rules each group of cases loads."""

    def __init__(self, steps):
        self.programs, self.groups = [], []
        build, ground = slicing.Program.__init__, clingo.Control.add
        texts = []

        def building(loaded, text):
            build(loaded, text)
            self.programs.append(loaded)

        slicing.Program.__init__ = building
        clingo.Control.add = lambda control, text: (texts.append(text), ground(control, text))
        for group in case_groups(steps):
            texts.clear()
            # A case that fails already would seem to catch every mutant.
            sound = [
                case
                for case, result in zip(group, check_cases(group), strict=True)
                if passed(result)
            ]
            self.groups.append((sound, "\n".join(set(texts))))
        slicing.Program.__init__, clingo.Control.add = build, ground

    def verdict(self, mutant):
        try:
            program.ground_text(mutant.mutated, ["--const", "limit=1", "--warn=none"])
        except Exception:
            return "does not ground"
        for loaded in self.programs:
            swap(loaded, mutant)
        # A dropped rule can matter only where it was loaded. A weakened one is likeliest to.
        near = [group for group, text in self.groups if mutant.original in text]
        far = [group for group, text in self.groups if mutant.original not in text]
        try:
            unnoticed = all(map(passes, near + far if mutant.mutated else near))
        except Exception:
            return "caught"
        return "survived" if unnoticed else "caught"


def verdicts(bench, mutants, jobs):
    """A mutant that runs out of time or memory has failed the cases too."""
    running, waiting = {}, list(reversed(mutants))
    while running or waiting:
        if waiting and len(running) < jobs:
            mutant = waiting.pop()
            if not (child := os.fork()):
                resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
                signal.alarm(SECONDS)
                os._exit(100 + VERDICTS.index(bench.verdict(mutant)))
            running[child] = mutant
        else:
            child, status = os.wait()
            code = os.waitstatus_to_exitcode(status)
            yield running.pop(child), VERDICTS[code - 100] if code >= 100 else "caught"


@click.command()
@click.argument("only", nargs=-1)
@click.option("--sample", type=int, help="Try this many mutants, drawn at random.")
@click.option("--seed", default=0, show_default=True)
@click.option("--jobs", default=available_cores())
@click.option("--whole-rules", is_flag=True, help="Drop only whole rules.")
@click.option("--steps/--no-steps", default=True, help="The cases with steps are the slow ones.")
def main(only, sample, seed, jobs, whole_rules, steps):
    """List the mutants that no case catches. ONLY keeps those whose FILE:LINE starts so."""
    mutants = [each for name in chapters() for each in mutants_of(RULES.parent / name, name)]
    mutants = [each for each in mutants if each.place.startswith(only or "")]
    mutants = [each for each in mutants if not (whole_rules and each.mutated)]
    if sample:
        mutants = sorted(random.Random(seed).sample(mutants, min(sample, len(mutants))))
    counts = Counter()
    for mutant, verdict in verdicts(Bench(steps), mutants, jobs):
        counts[verdict] += 1
        if verdict == "survived":
            print(f"{mutant.place}: without {mutant.dropped}", flush=True)
    grounded = counts["caught"] + counts["survived"]
    print(f"{len(mutants)} mutants, {grounded} still ground, {counts['caught']} caught", end=" ")
    print(f"({counts['caught'] / max(grounded, 1):.1%})")


main()
