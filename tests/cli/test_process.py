"""What only a real process shows: pipes, signals and imports."""

import json
import os
import select
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these use POSIX signals")

LINE = b'{"players": {"you": {"battlefield": ["Forest"]}}}\n'
PATIENCE = 60


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        [sys.executable, "-m", "manasolver", *map(str, arguments)],
        start_new_session=True,
        # A test run in the background would hand down an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    )


@pytest.mark.parametrize("command", [["produce", "-"], ["tap", "-", "Forest"]])
def test_a_slow_pipe_gets_each_answer_and_ctrl_c_ends_the_wait(command):
    with start(*command, "--json") as process:
        for _ in range(2):
            process.stdin.write(LINE)
            process.stdin.flush()
            assert select.select([process.stdout], [], [], PATIENCE)[0]
            answer = json.loads(process.stdout.readline())
            if command[0] == "tap":
                assert [each["mana"] for each in answer["outcomes"]] == [{"G": 1}]
            else:
                assert answer["permanents"][0]["could_produce"] == ["G"]
        process.send_signal(signal.SIGINT)
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize("ending", ["ctrl-c", "closed pipe"])
def test_a_large_batch_ends_cleanly_with_its_workers(tmp_path, ending):
    (tmp_path / "many.jsonl").write_bytes(LINE * 50_000)
    with start("produce", tmp_path / "many.jsonl", "--json", "--jobs", 2) as process:
        process.stdout.readline()
        if ending == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.stdout.close()
        assert process.wait(PATIENCE) == (130 if ending == "ctrl-c" else 141)
        # The workers hold this pipe too, so it ends only when they have.
        assert process.stderr.read() == b""


@pytest.mark.parametrize("arguments", [["--help"], ["produce", "--help"]])
def test_help_into_a_closed_pipe_is_no_disagreement(arguments):
    with start(*arguments) as process:
        process.stdout.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (141, b"")


def test_a_plain_answer_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "manasolver", "produce", "--you", "Forest"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.split()[-1] for line in report.splitlines()}
    assert "clingo" in imported
    assert not imported & {
        "httpx",
        "jinja2",
        "lark",
        "multiprocessing",
        "rapidfuzz",
        "rich",
        "yaml",
    }


def test_a_misspelt_command_gets_a_suggestion(cli):
    result = cli("prodce")
    assert result.exit_code == 2
    assert 'did you mean "produce"?' in result.stderr


def test_version_and_completion(cli, monkeypatch):
    assert cli("--version").stdout.startswith("manasolver 0.")
    for name, value in [
        ("_MANASOLVER_COMPLETE", "bash_complete"),
        ("COMP_WORDS", "manasolver pro"),
        ("COMP_CWORD", "1"),
    ]:
        monkeypatch.setenv(name, value)
    assert cli().stdout.strip() == "plain,produce"


def test_no_color(monkeypatch):
    from manasolver.cli.output import use_color

    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert use_color()
    monkeypatch.setenv("NO_COLOR", "1")
    assert not use_color()
