"""Run the cases on mutants, each in a process of its own, until one notices. This needs fork."""

import multiprocessing
import os
import re
import resource
import signal
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from typing import NamedTuple

from manasolver.checking import check_cases
from manasolver.engine import program, slicing
from manasolver.errors import SolverError
from manasolver.resources import RULES

from tests.mutation.probes import moved_by

GROUP_CASES = 8
MEMORY = 3 << 30
SPARE_SECONDS, SLOWDOWN = 3, 10
"""A mutant that takes this much longer than the real rules has run away, and counts as caught."""


class Group(NamedTuple):
    seconds: float
    cases: list


@cache
def _constants():
    """Without its value, a constant hides unsafe arithmetic."""
    chapters = (path.read_text(encoding="utf-8") for path in RULES.parent.glob("rules/**/*.lp"))
    return "".join(re.findall(r"^#const .*\n", "\n".join(chapters), re.MULTILINE))


def grounds(mutant):
    try:
        program.ground_text(_constants() + mutant.mutated, ["--warn=none"])
    except SolverError:
        return False
    return True


def has_steps(case):
    asked = {key for key in case.expect.__struct_fields__ if getattr(case.expect, key)}
    return bool(case.steps or asked - {"could_produce", "tap"})


def survivors(cases, mutants, jobs):
    """The mutants that no case notices, each with whether it changed any answer set at all."""
    groups = list(_grouped(cases))
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as apart:
        moved = apart.submit(moved_by, groups, mutants).result()
    programs = _record_programs()
    timed = sorted(zip(map(_timed, groups), moved, strict=True), key=lambda pair: pair[0].seconds)
    running, waiting = {}, list(enumerate(mutants))[::-1]
    while running or waiting:
        if waiting and len(running) < jobs:
            number, mutant = waiting.pop()
            near = [group for group, numbers in timed if number in numbers]
            if not near:
                yield mutant, False
            elif child := os.fork():
                running[child] = mutant
            else:
                try:
                    os._exit(not _survives(mutant, programs, near))
                finally:
                    os._exit(1)
        else:
            child, status = os.wait()
            mutant = running.pop(child)
            if status == 0:
                yield mutant, True


def _grouped(cases):
    plain = [case for case in cases if not has_steps(case)]
    plain.sort(key=lambda case: bool(case.expect.tap))
    yield from (plain[start : start + GROUP_CASES] for start in range(0, len(plain), GROUP_CASES))
    yield from ([case] for case in cases if has_steps(case))


def _record_programs():
    programs, build = [], slicing.Program.__init__

    def building(loaded, text):
        build(loaded, text)
        programs.append(loaded)

    slicing.Program.__init__ = building
    return programs


def _passed(result):
    return getattr(result, "status", None) == "pass"


def _timed(cases):
    """Without any case that fails already, which would seem to catch every mutant."""
    start = time.process_time()
    sound = [case for case, each in zip(cases, check_cases(cases), strict=True) if _passed(each)]
    return Group(time.process_time() - start, sound)


def _survives(mutant, programs, groups):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    for loaded in programs:
        _swap(loaded, mutant)
    # Most mutants die early, and a survivor is cheapest in large batches.
    size = 1
    while groups:
        batch, groups, size = groups[:size], groups[size:], min(3 * size, 27)
        seconds = SPARE_SECONDS + SLOWDOWN * sum(group.seconds for group in batch)
        signal.setitimer(signal.ITIMER_PROF, seconds)
        if not all(map(_passed, check_cases(case for group in batch for case in group.cases))):
            return False
    return True


def _swap(loaded, mutant):
    """Change a loaded program in place, which keeps every card's cached facts valid."""
    others = [each for each in loaded._statements if each.text != mutant.original]
    if len(others) < len(loaded._statements):
        mutated = [loaded._analyse(mutant.mutated[:-1])] if mutant.mutated else []
        loaded._statements = others + mutated
        loaded.slice.cache_clear()
        loaded.slice_for_shown.cache_clear()
