"""Every command meets a file that it cannot use with the file's name and the cause."""

import pytest

COMMANDS = [
    ["produce"],
    ["orders", "Forest"],
    ["facts"],
    ["tap", "Forest"],
    ["check"],
    ["sweep"],
    ["find"],
    ["export", "--to", "yaml"],
]
BOARD = "players: {you: {battlefield: [Forest]}}\n"


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_a_file_that_holds_no_board(cli, tmp_path, command):
    (tmp_path / "empty").touch()
    (tmp_path / "folder").mkdir()
    (tmp_path / "junk").write_bytes(bytes(range(128, 256)))
    causes = {
        "empty": ":1: the file is empty",
        "folder": ": cannot be read",
        "junk": ":1: this is not UTF-8",
        "missing": ": cannot be read",
    }
    for name, cause in causes.items():
        result = cli(command[0], tmp_path / name, *command[1:])
        assert result.exit_code == 2
        assert result.stderr.startswith(f"error: {tmp_path / name}{cause}")
    assert "name is empty" in cli(command[0], "", *command[1:]).stderr


def test_a_page_needs_a_folder_and_never_replaces_the_input(cli, tmp_path):
    (board := tmp_path / "board").write_text(BOARD)
    for page, cause in [(board, "would overwrite"), (tmp_path / "no" / "page", "no such folder")]:
        result = cli("produce", board, "--html", page)
        assert (result.exit_code, cause in result.stderr) == (2, True)
    assert board.read_text() == BOARD
