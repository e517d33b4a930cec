import json

import pytest
from manasolver.cards import store
from manasolver.updating.rebuild import rebuild

from tests.cards.records import POOL


@pytest.fixture(scope="session")
def small_facts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    (folder / "pool.json").write_text(json.dumps(POOL))
    rebuild([folder / "pool.json"], folder / "facts")
    return folder / "facts"


@pytest.fixture
def home(small_facts, tmp_path, monkeypatch):
    """An empty data folder, over a small invented pool in place of the built-in cards."""
    monkeypatch.setattr(store, "FACTS", small_facts)
    monkeypatch.setenv("MANASOLVER_HOME", str(tmp_path / "home"))
    store.reload()
    yield tmp_path / "home"
    store.reload()


@pytest.fixture
def card_file(tmp_path):
    """Writes bytes, text or JSON data to a file."""

    def write(content):
        if not isinstance(content, bytes | str):
            content = json.dumps(content)
        path = tmp_path / "cards.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
