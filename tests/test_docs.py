"""Runs the examples in the README and the manual.

In a `console` block, each `$ manasolver ...` is followed by its exact output, where a line of `...`
stands for any lines. The `python` blocks of a page run in order, in one namespace.
"""

import re
import shlex
import shutil
from pathlib import Path

import manasolver
import pytest
from manasolver.cli import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


@pytest.fixture(autouse=True)
def in_a_copy_of_the_examples(tmp_path, monkeypatch):
    """Examples may write files, which must not land in the checkout."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shutil.copytree(ROOT / "tests" / "cases", tmp_path / "tests" / "cases")
    monkeypatch.chdir(tmp_path)


def fits(expected, actual):
    lines = (
        "(?:.*\n)*?" if line.strip() == "..." else re.escape(line.rstrip()) + " *\n"
        for line in expected.strip("\n").splitlines()
    )
    return re.fullmatch("".join(lines), actual.strip("\n") + "\n" if actual.strip() else "")


@pytest.mark.parametrize("page", pages_with("console"))
def test_commands_print_what_is_shown(page, cli):
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
            command, _, expected = example.partition("\n")
            program, *arguments = shlex.split(command, comments=True)
            assert program == "manasolver", f"only manasolver runs in a console block: {command}"
            result = cli(*arguments)
            # Messages and progress may be shown or left out, unless the command failed.
            outputs = [result.output] if result.exit_code == 2 else [result.output, result.stdout]
            assert any(fits(expected, each) for each in outputs), f"$ {command}\n{result.output}"


@pytest.mark.parametrize("page", pages_with("python"))
def test_python_examples_run(page):
    namespace = {"__name__": "example"}
    for block in blocks(page, "python"):
        exec(compile(block, page.name, "exec"), namespace)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_command_and_public_name_is_listed():
    commands, api = (
        (ROOT / "docs" / name).read_text("utf-8") for name in ("commands.md", "api.md")
    )
    assert [name for name in COMMANDS if f"`{name} " not in commands] == []
    assert [name for name in manasolver.__all__ if not re.search(rf"`{name}\b", api)] == []


@pytest.mark.parametrize("name", manasolver.__all__)
def test_each_public_name_is_documented_and_known_to_type_checkers(name):
    assert getattr(manasolver, name).__doc__
    assert f" import {name} as {name}\n" in Path(manasolver.__file__).read_text("utf-8")


@pytest.mark.parametrize("command", [*COMMANDS, "cards show", "cards coverage", "cards update"])
def test_each_help_has_examples_that_name_real_files_and_options(command, cli):
    shown = cli(*command.split(), "--help").stdout
    examples = re.findall(rf"^ +manasolver ({command} [^|>\n]*)", shown, re.MULTILINE)
    assert examples
    for arguments in map(shlex.split, examples):
        # An unknown option is refused before --help is acted on.
        assert cli(*arguments, "--help").exit_code == 0
        file = arguments[len(command.split())]
        assert not Path(file).suffix or Path(file).exists()
