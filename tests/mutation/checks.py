"""What may catch a mutant: each case by itself, then each test that solves in its own process."""

import inspect
import io
import os
import tempfile
from collections.abc import Callable
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest
from _pytest.runner import runtestprotocol
from manasolver.checking import check_cases

from tests.invented import all_cases
from tests.mutation.mutants import digest

TESTS = Path(__file__).parents[1]
FOLDERS = ("engine", "tapping", "steps", "explain", "sweeps", "properties", "work")
SLOW = ("test_page", "sweeps/test_commands", "test_collapsing")
"""These start browsers, clusters or pools, and add little."""

KINDS = ("a case", "another test", "a test of the work done")


class Check(NamedTuple):
    name: str
    key: str
    """Changes when the check does."""
    kind: str
    passes: Callable[[], bool]


def _case_passes(case):
    return all(getattr(result, "status", None) == "pass" for result in check_cases([case]))


def _case_checks():
    for file, cases in all_cases().items():
        for case in cases:
            key = digest(repr((case.board.players, case.steps, case.expect)))
            yield Check(f"{file}: {case.board.title}", key, KINDS[0], partial(_case_passes, case))


def _test_passes(item):
    return not any(report.failed for report in runtestprotocol(item, log=False))


def _test_check(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else ""
    key = digest(f"{item.nodeid} {inspect.getsource(item.function)} {parameters}")
    kind = KINDS[2 if item.path.parent.name == "work" else 1]
    return Check(item.nodeid, key, kind, partial(_test_passes, item))


@contextmanager
def _scratch_folder():
    """Forked tests never clear their temporary folders away."""
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, PYTEST_DEBUG_TEMPROOT=folder),
    ):
        yield


def with_checks(function):
    """What the function gives for the list of checks, which only work while pytest is running."""
    results = []

    class Loop:
        def pytest_runtestloop(self, session):
            if not session.testsfailed:
                items = [each for each in session.items if not any(map(each.nodeid.count, SLOW))]
                results.append(function([*_case_checks(), *map(_test_check, items)]))
            return True

    options = ["-q", "--capture=sys", "--tb=no", "-p", "no:cacheprovider", "-p", "no:xdist"]
    with _scratch_folder(), redirect_stdout(io.StringIO()) as said:
        pytest.main([*options, *(str(TESTS / name) for name in FOLDERS)], plugins=[Loop()])
    if not results:
        raise SystemExit(said.getvalue() + "The run did not finish. Does `pytest` pass?")
    return results[0]
