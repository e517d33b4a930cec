"""Timing a command or a call, and finding where a call's time goes."""

import os
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple
from unittest.mock import patch

import clingo

MANASOLVER = (sys.executable, "-m", "manasolver")


class Run(NamedTuple):
    seconds: float
    first_line: float
    lines: int
    megabytes: float
    """The peak of the largest process."""


def command(*arguments):
    """Run a command to its end, reading what it writes."""
    start = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, arguments)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    lines = process.stdout.readline().count(b"\n")
    first_line = time.perf_counter() - start
    while block := process.stdout.read1(1 << 20):
        lines += block.count(b"\n")
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 3):
        raise RuntimeError(f"exit {process.returncode} from {arguments}")
    return Run(time.perf_counter() - start, first_line, lines, usage.ru_maxrss / 1024)


def typical(runs, *arguments):
    """The run of median length."""
    return sorted(command(*arguments) for _ in range(runs))[runs // 2]


def seconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def each(function, inputs):
    """The median and the worst time of one call for each input."""
    times = [seconds(function, one) for one in inputs]
    return median(times), max(times)


def phases(function, inputs):
    """The mean seconds in each phase of a call, and the mean number of ground atoms."""
    spent = Counter()
    atoms = 0

    def timed(phase, method):
        def wrapper(control, *arguments, **options):
            nonlocal atoms
            start = time.perf_counter()
            result = method(control, *arguments, **options)
            spent[phase] += time.perf_counter() - start
            atoms += len(control.symbolic_atoms) if phase == "ground" else 0
            return result

        return wrapper

    with ExitStack() as stack:
        for phase, name in (("parse", "add"), ("ground", "ground"), ("solve", "solve")):
            method = timed(phase, getattr(clingo.Control, name))
            stack.enter_context(patch.object(clingo.Control, name, method))
        total = sum(seconds(function, one) for one in inputs)
    spent["other"] = total - spent.total()
    return {phase: time / len(inputs) for phase, time in spent.items()}, atoms // len(inputs)
