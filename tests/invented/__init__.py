"""Invented cards, and the cases that use them. The built-in store alone cannot read those."""

import os
import tempfile
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path
from unittest import mock

import yaml
from manasolver import read_cases
from manasolver.boards.reading import load_case
from manasolver.cards import store
from manasolver.updating.update import update_cards

FOLDER = Path(__file__).parent


def _compiled():
    """The folders of a store that has this folder's card files, and the names of those cards."""
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, MANASOLVER_HOME=home):
        cards = Path(home) / "invented.jsonl"
        cards.write_bytes(b"".join(path.read_bytes() for path in sorted(FOLDER.glob("*.jsonl"))))
        update_cards(cards)
        folders = store.folders()
        # A folder keeps the files that it has read, so these two calls let it outlive them.
        folders[0].search_keys()
        names = [card.name for card in folders[0].cards()]
    store.reload()
    return folders, names


_FOLDERS, _NAMES = _compiled()


@contextmanager
def invented_cards():
    """Lay the invented cards over the built-in ones."""
    with mock.patch.object(store, "folders", cache(lambda: _FOLDERS)):
        store.reload()
        try:
            yield
        finally:
            store.reload()


def case_from(text):
    """The case that some YAML holds. It may name invented cards, by their exact names."""
    with invented_cards() if any(name in text for name in _NAMES) else nullcontext():
        return load_case(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def all_cases():
    """The cases of tests/cases/ and of this folder, by file. A case holds its cards once read."""
    cases = {path.stem: list(read_cases(path)) for path in sorted(FOLDER.glob("../cases/*"))}
    with invented_cards():
        for path in sorted(FOLDER.glob("*.yaml")):
            cases[f"invented {path.stem}"] = list(read_cases(path))
    return cases
