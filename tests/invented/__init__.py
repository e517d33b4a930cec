"""Invented cards, and the cases that use them. The built-in store alone cannot read those."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from manasolver import read_cases
from manasolver.cards import store
from manasolver.updating.update import update_cards

FOLDER = Path(__file__).parent


@contextmanager
def invented_cards():
    """Lay this folder's card files over the built-in cards, in a store that nothing else sees."""
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, MANASOLVER_HOME=home):
        cards = Path(home) / "invented.jsonl"
        cards.write_bytes(b"".join(path.read_bytes() for path in sorted(FOLDER.glob("*.jsonl"))))
        try:
            update_cards(cards)
            yield
        finally:
            store.reload()


def all_cases():
    """The cases of tests/cases/ and of this folder, by file. A case holds its cards once read."""
    cases = {path.stem: list(read_cases(path)) for path in sorted(FOLDER.glob("../cases/*"))}
    with invented_cards():
        for path in sorted(FOLDER.glob("*.yaml")):
            cases[f"invented {path.stem}"] = list(read_cases(path))
    return cases
