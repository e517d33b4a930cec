"""Keeps every test away from the user's own card store, and runs the command in-process."""

import os
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

# Set on import, since test modules may look cards up while they are collected.
_HOME = tempfile.TemporaryDirectory(prefix="manasolver-home-")
os.environ["MANASOLVER_HOME"] = _HOME.name

SHARED = Path(__file__).parents[2] / "shared"


def pytest_unconfigure():
    _HOME.cleanup()


@pytest.fixture
def cli():
    """`cli("produce", path, input=...)` gives `.exit_code`, `.stdout` and `.stderr`."""
    from manasolver.cli import main

    def run(*arguments, input=None):
        return CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def shared():
    """The folder of card text and rules, which is no part of the project."""
    if not SHARED.is_dir():
        pytest.skip("the shared data is not at hand")
    return SHARED
