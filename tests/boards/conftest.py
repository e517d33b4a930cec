import pytest
from manasolver import InputError, read_cases


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """Save text or bytes in the working folder, and give the file's name."""
    monkeypatch.chdir(tmp_path)

    def save(content, name="board.yaml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return save


@pytest.fixture
def read(saved):
    """The cases in a file with this content, with each error as its message."""

    def cases(content, name="board.yaml"):
        found = read_cases(saved(content, name))
        return [str(case) if isinstance(case, InputError) else case for case in found]

    return cases


@pytest.fixture
def board(read):
    def only(content, name="board.yaml"):
        [case] = read(content, name)
        assert not isinstance(case, str), case
        return case.board

    return only
