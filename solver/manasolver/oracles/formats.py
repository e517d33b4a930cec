"""Each format: what it can ask, and how one oracle is written in it."""

import pprint
from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from manasolver.boards.writing import board_data, case_data, to_yaml
from manasolver.oracles import describing, escaping
from manasolver.oracles.forge import forge_test
from manasolver.oracles.forge_state import forge_state
from manasolver.oracles.java import Method
from manasolver.oracles.layout import InexpressibleError
from manasolver.oracles.model import Oracle
from manasolver.oracles.selection import COULD_PRODUCE, EVERY_KEY
from manasolver.text import printable


class Test(NamedTuple):
    """One oracle, ready for its format's template."""

    oracle: Oracle
    statements: list[str]
    name: str = ""
    remarks: tuple[str, ...] = ()
    helpers: frozenset[str] = frozenset()
    """What the statements call, which the file must then define."""


class Format(NamedTuple):
    template: str
    prepare: Callable[[Oracle, int], Test]
    """Takes the oracle and its number in the file. Raises `InexpressibleError`."""
    asks: tuple[str, ...] | None = None
    """For an engine's test, the keys of a case that it can ask. Other formats keep everything."""
    escape: Callable[[str], str] = printable
    most_tests: int | None = None


def _jsonl(oracle: Oracle, _: int) -> Test:
    return Test(oracle, [msgspec.json.encode(case_data(oracle.with_notes())).decode()])


def _yaml(oracle: Oracle, _: int) -> Test:
    return Test(oracle, [to_yaml(case_data(oracle.with_notes()))])


def _markdown(oracle: Oracle, _: int) -> Test:
    return Test(oracle, list(describing.board_lines(oracle.case.board)))


def _pytest(oracle: Oracle, number: int) -> Test:
    def assignment(name: str, value: object) -> list[str]:
        first, *rest = pprint.pformat(value, width=85, sort_dicts=False).split("\n")
        return [f"{name} = {first}", *(" " * (len(name) + 3) + line for line in rest)]

    expected = {name: list(types) for name, types in oracle.case.expect.could_produce.items()}
    statements = [
        *assignment("board", board_data(replace(oracle.case.board, title=None))),
        *assignment("expected", expected),
        "check(board, expected)",
    ]
    name = "_".join([f"test_{number:03}", *escaping.words(oracle.title)])
    return Test(oracle, statements, name, tuple(describing.remarks(oracle)))


def _java(oracle: Oracle, number: int, method: Method) -> Test:
    name = f"test{number:03}{''.join(map(str.capitalize, escaping.words(oracle.title)))}"
    remarks = tuple(describing.remarks(oracle))
    return Test(oracle, method.statements, name, remarks, frozenset(method.called))


def _xmage(oracle: Oracle, number: int) -> Test:
    from manasolver.oracles.xmage import xmage_test

    return _java(oracle, number, xmage_test(oracle.case, oracle.trace))


def _forge(oracle: Oracle, number: int) -> Test:
    return _java(oracle, number, forge_test(oracle.case))


def _forge_state(oracle: Oracle, number: int) -> Test:
    if oracle.case.steps:
        raise InexpressibleError("a game state has no steps")
    # A game state cannot hold an expected result, so that goes in its comments.
    asked = describing.questions(oracle.case, oracle.case.expect)
    remarks = (*describing.remarks(oracle), *(f"{ask} {answer}" for ask, answer in asked))
    name = "-".join([f"{number:03}", *escaping.words(oracle.title)])[:100]
    return Test(oracle, forge_state(oracle.case.board), name, remarks)


_MOST_JAVA_TESTS = 5_000
"""A class holds 65,535 constants, and a test needs several."""

FORMATS = {
    "jsonl": Format("cases.jsonl", _jsonl),
    "yaml": Format("cases.yaml", _yaml),
    "pytest": Format("pytest.py", _pytest, COULD_PRODUCE),
    "xmage": Format("xmage/class.java", _xmage, EVERY_KEY, escaping.java_comment, _MOST_JAVA_TESTS),
    "forge": Format("forge.java", _forge, COULD_PRODUCE, escaping.java_comment, _MOST_JAVA_TESTS),
    "forge-state": Format("forge-state.txt", _forge_state),
    "markdown": Format("judges.md", _markdown, escape=escaping.markdown),
}
