"""A record of the chunks that are solved, so that an interrupted sweep can go on from there."""

from collections.abc import Generator, Iterable
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

import msgspec

from manasolver.errors import InputError
from manasolver.sweeps.answers import Result
from manasolver.sweeps.judging import Chunk, rules_digest
from manasolver.sweeps.model import Sweep
from manasolver.sweeps.plan import Solver

FORMAT = 1
"""Raise it with any change to how a sweep is cut into chunks."""

_decode = msgspec.json.Decoder(list[Result]).decode


class Journal:
    """A line that says which sweep it is for, and then a line for each chunk."""

    def __init__(self, path: Path, sweep: Sweep, collapse: bool) -> None:
        from importlib.metadata import version

        self.path = path
        frame = msgspec.structs.replace(sweep.frame, place="")
        edition = version("manasolver"), rules_digest()
        described = (msgspec.structs.replace(sweep, frame=frame), collapse, *edition)
        digest = sha256(msgspec.json.encode(described)).hexdigest()
        self._heading = msgspec.json.encode({"format": FORMAT, "sweep": digest}) + b"\n"
        if path.exists() and path.stat().st_size:
            with path.open("rb") as file:
                if file.readline(len(self._heading)) != self._heading:
                    cause = "this is from another sweep, or other cards or rules"
                    raise InputError(f"{cause}; delete it to start afresh", str(path))

    def around(self, solver: Solver) -> Solver:
        """A solver that replays what is recorded, and solves and records the rest."""

        def resume(chunks: Iterable[Chunk]) -> Generator[list[Result], None, None]:
            unsolved = iter(chunks)
            with self.path.open("a+b") as file:
                file.seek(0)
                if not file.readline():
                    _record(file, self._heading)
                while (results := _next_results(file)) is not None:
                    chunk = next(unsolved, None)
                    if chunk is None or len(chunk) != len(results):
                        raise InputError(
                            "this is damaged; delete it to start afresh", str(self.path)
                        )
                    yield results
                solving = solver(unsolved)
                try:
                    for results in solving:
                        _record(file, msgspec.json.encode(results) + b"\n")
                        yield results
                finally:
                    solving.close()

        return resume


def _next_results(file: BinaryIO) -> list[Result] | None:
    """None at the end. A line that was cut short is dropped, with whatever follows it."""
    start = file.tell()
    line = file.readline()
    try:
        if line.endswith(b"\n"):
            return _decode(line)
    except msgspec.DecodeError:
        pass
    file.truncate(start)
    file.seek(start)
    return None


def _record(file: BinaryIO, line: bytes) -> None:
    file.write(line)
    file.flush()
