"""Writing oracles out, to a stream, a file or a folder."""

import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from tempfile import TemporaryFile
from typing import TextIO

import jinja2

from manasolver.boards.cases import Case
from manasolver.cards.store import provenance
from manasolver.errors import InputError
from manasolver.oracles import describing
from manasolver.oracles.formats import FORMATS, Format, Test
from manasolver.oracles.layout import InexpressibleError
from manasolver.oracles.model import Omission
from manasolver.oracles.selection import for_engine
from manasolver.oracles.solving import make_oracles
from manasolver.text import hint, quoted

DEFAULT_FUNCTION = "engine:could_produce"
DEFAULT_CLASS = "ManaSolverTest"


@dataclass
class Exported:
    """How many oracles were written, and everything that was left out."""

    written: int = 0
    omissions: list[Omission] = field(default_factory=list)


def export(
    cases: Iterable[Case | InputError],
    to: str,
    output: TextIO | str | PathLike[str],
    *,
    interpretations: bool = False,
    function: str = DEFAULT_FUNCTION,
) -> Exported:
    """Solve the cases, such as those of `read_oracle_cases`, and write them in the format `to`.

    `output` is an open stream, a file, or a folder, where a game state gets a file of its own.
    A Java class is named for its file. Engine tests leave out what rests on our own readings
    unless `interpretations` is set. `function` is the "module:function" that pytest calls.
    """
    if to not in FORMATS:
        raise InputError(f"unknown format {quoted(to)}{hint(to, FORMATS)}")
    module, _, name = function.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), *name.split("."))):
        raise InputError(f'expected a function as "module:function", not {quoted(function)}')
    style, exported = FORMATS[to], Exported()
    tests = _tests(_within_limit(cases, style), style, interpretations, exported)
    page = _Page(style, function)
    if not isinstance(output, str | PathLike):
        output.writelines(page.render(tests, exported.omissions, DEFAULT_CLASS))
    elif not (path := Path(output)).is_dir():
        page.save(tests, exported.omissions, path)
    elif to == "forge-state":
        for test in tests:
            page.save(iter([test]), [], path / f"{test.name}.txt")
    else:
        suffix = Path(style.template).suffix
        stem = {".java": DEFAULT_CLASS, ".py": "test_oracles"}.get(suffix, "oracles")
        page.save(tests, exported.omissions, path / f"{stem}{suffix}")
    return exported


def _within_limit(cases: Iterable[Case | InputError], style: Format) -> Iterable[Case | InputError]:
    if style.most_tests is None:
        return cases
    first = list(islice(cases, style.most_tests + 1))
    if len(first) > style.most_tests:
        raise InputError(
            f"one Java class holds at most {style.most_tests:,} tests; "
            "split the file, or for a sweep add --distinct or a where"
        )
    return first


def _tests(
    cases: Iterable[Case | InputError], style: Format, interpretations: bool, exported: Exported
) -> Iterator[Test]:
    made = make_oracles(cases)
    for each in made if style.asks is None else for_engine(made, style.asks, interpretations):
        if isinstance(each, Omission):
            exported.omissions.append(each)
            continue
        try:
            test = style.prepare(each, exported.written + 1)
        except InexpressibleError as error:
            exported.omissions.append(Omission("inexpressible", each.title, str(error)))
        else:
            exported.written += 1
            yield test


class _Page:
    """A format's template."""

    def __init__(self, style: Format, function: str) -> None:
        environment = jinja2.Environment(
            loader=jinja2.PackageLoader(__package__),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            keep_trailing_newline=True,
        )
        environment.filters |= {"escaped": style.escape, "python": repr}
        environment.globals |= {"source": provenance(), "function": function, "words": describing}
        self._template = environment.get_template(f"{style.template}.jinja")

    def render(
        self, tests: Iterator[Test], omissions: list[Omission], class_name: str
    ) -> Iterator[str]:
        """The text, lazily, or none if there is no test to write."""
        used: set[str] = set()

        def noted(test: Test) -> Test:
            used.update(test.helpers)
            return test

        # Templates read `used` and `omissions` only after the last test, when they are complete.
        if first := next(tests, None):
            yield from self._template.generate(
                tests=map(noted, chain([first], tests)),
                used=used,
                omissions=omissions,
                class_name=class_name,
            )

    def save(self, tests: Iterator[Test], omissions: list[Omission], path: Path) -> None:
        if not path.parent.is_dir():
            raise InputError("no such folder", str(path.parent))
        names_a_class = path.suffix == ".java" and path.stem.isidentifier()
        # An older file is touched only once its replacement is complete.
        with TemporaryFile() as spool:
            text = self.render(tests, omissions, path.stem if names_a_class else DEFAULT_CLASS)
            spool.writelines(part.encode() for part in text)
            if spool.tell():
                spool.seek(0)
                try:
                    with path.open("wb") as file:
                        shutil.copyfileobj(spool, file)
                except OSError as error:
                    raise InputError(f"cannot be written: {error.strerror}", str(path)) from error
