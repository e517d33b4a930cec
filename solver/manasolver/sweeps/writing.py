"""Running a sweep and writing what it finds, to a stream or, resumably, to a file."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO, Literal, NamedTuple

from manasolver.errors import InputError
from manasolver.sweeps.cases import Lines, case_line
from manasolver.sweeps.clashes import clashes
from manasolver.sweeps.model import Sweep
from manasolver.sweeps.running import Counts, Settings
from manasolver.sweeps.searching import Summary, behaviours
from manasolver.sweeps.wording import summary_text

Form = Literal["summary", "json", "distinct"]


class Written(NamedTuple):
    summary: Summary
    page: str | None
    """The HTML report, if it was asked for."""


def write_sweep(
    sweep: Sweep,
    output: BinaryIO | str | PathLike[str],
    form: Form = "summary",
    *,
    html: bool = False,
    **settings: Any,
) -> Written:
    """Write the summary, or a line of JSON for each board or behaviour. It takes `Settings`.

    A file appears only once it is complete. Until then, a `.progress` file beside it records what
    is solved, and calling this again resumes from there.
    """
    chosen = Settings(**settings)
    counts = Counts(sweep.size)
    summary = Summary(counts, [])
    lines = Lines(sweep)
    if html:
        # The drawings are slow to import.
        from manasolver.sweeps.page import CardIndex, sweep_page

        index = CardIndex()
    with (
        _opened(output) as (stream, journal),
        closing(behaviours(sweep, replace(chosen, journal=journal), counts)) as found,
    ):
        for solved, behaviour, is_new in found:
            if is_new:
                summary.behaviours.append(behaviour)
            if html:
                index.add(solved.family, behaviour)
            if form == "json":
                stream.writelines(lines.of(solved))
            elif form == "distinct" and is_new:
                stream.write(case_line(behaviour.example))
                stream.flush()
        if form == "summary":
            stream.write(summary_text(sweep, summary).encode())
        stream.flush()
        if not html:
            return Written(summary, None)
        pairs = clashes(sweep, jobs=chosen.jobs, scheduler=chosen.scheduler)
        return Written(summary, sweep_page(sweep, summary, index, pairs))


@contextmanager
def _opened(output: BinaryIO | str | PathLike[str]) -> Iterator[tuple[BinaryIO, Path | None]]:
    """The stream to write to, and the path of the journal if there is to be one."""
    if not isinstance(output, str | PathLike):
        yield output, None
        return
    path = Path(output).resolve()
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise InputError(
            "the output must be an ordinary file, in a folder that exists", str(output)
        )
    partial, journal = (path.with_name(path.name + end) for end in (".partial", ".progress"))
    with partial.open("ab") as stream:
        _lock(stream, str(output))
        try:
            stream.truncate(0)
            yield stream, journal
            stream.close()
            partial.replace(path)
            journal.unlink(missing_ok=True)
        finally:
            partial.unlink(missing_ok=True)


def _lock(stream: BinaryIO, name: str) -> None:
    """Two runs would mix their records. Unlike `flock`, this lock stays out of forked workers."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.lockf(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError) as error:
            raise InputError("another sweep is writing this file", name) from error
