"""Another engine as a process that reads a board a line and writes an answer a line."""

import contextlib
import os
import signal
import subprocess
import sys
from collections import deque
from queue import Empty, SimpleQueue
from threading import Semaphore, Thread
from typing import IO, Literal, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from manasolver.boards.model import Board, Player
from manasolver.boards.writing import board_data
from manasolver.engine.answers import MANA_TYPES
from manasolver.errors import InputError
from manasolver.text import printable, quoted

LONGEST_LINE = 1 << 20
HANGS_BEFORE_PROBE = 3
_SHELL_COULD_NOT_RUN = (126, 127)
_EMPTY_BOARD = Board((Player("you"), Player("opponent")))


class Reply(Struct, frozen=True):
    """What came of asking an engine about one board."""

    kind: Literal["answer", "unsupported", "hung", "died", "rubbish"]
    could_produce: dict[str, tuple[str, ...]] = {}
    detail: str = ""


class _Line(Struct):
    could_produce: dict[str, frozenset[Literal["W", "U", "B", "R", "G", "C"]]] | None = None
    unsupported: str | None = None


_decode = msgspec.json.Decoder(_Line).decode


class Engine:
    """Starts the command once, and again only after it hangs, dies or writes rubbish."""

    def __init__(self, command: str, timeout: float) -> None:
        if not command.strip():
            raise InputError("the engine's command is empty")
        self._command = command
        self._timeout = timeout
        self._process: _Process | None = None
        self._has_replied = False
        self._hangs = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        self._stop(grace=0 if error else 1)

    def ask(self, board: Board) -> Reply:
        # Waiting out every board of an engine that never answers could take hours.
        if self._hangs == HANGS_BEFORE_PROBE:
            self._exchange(_EMPTY_BOARD)
        if self._hangs > HANGS_BEFORE_PROBE:
            return Reply("hung", detail="not asked, since the engine hangs even on an empty board")
        return self._exchange(board)

    def _exchange(self, board: Board) -> Reply:
        self._process = process = self._process or _Process(self._command)
        request = msgspec.json.encode(board_data(replace(board, title=None))) + b"\n"
        line = process.exchange(request, self._timeout)
        if line is None:
            waited = f"no answer in {self._timeout:g} s (is standard output flushed?)"
            reply = Reply("hung", detail=waited)
        elif line:
            reply = _read_reply(line, board)
        else:
            reply = self._died(process)
        self._hangs = self._hangs + 1 if reply.kind == "hung" else 0
        if reply.kind in ("answer", "unsupported"):
            self._has_replied = True
        else:
            # Whatever it writes next could be taken for the answer to the wrong board.
            self._stop(grace=0)
        return reply

    def _died(self, process: "_Process") -> Reply:
        code = self._stop(grace=1)
        last_words = process.last_error_line()
        if code in _SHELL_COULD_NOT_RUN and not self._has_replied:
            raise InputError(f"cannot run the engine {quoted(self._command)}: {last_words}")
        return Reply("died", detail=f"exit code {code}{': ' if last_words else ''}{last_words}")

    def _stop(self, grace: float) -> int | None:
        process, self._process = self._process, None
        return process.stop(grace) if process else None


def _read_reply(line: bytes, board: Board) -> Reply:
    def rubbish(cause: object) -> Reply:
        shown = quoted(line.decode(errors="replace").strip())
        return Reply("rubbish", detail=f"{shown}: {printable(str(cause)[:200])}")

    try:
        read = _decode(line)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        return rubbish(error)
    if read.unsupported is not None:
        return Reply("unsupported", detail=printable(read.unsupported[:200]))
    if read.could_produce is None:
        return rubbish('expected "could_produce" or "unsupported"')
    if unknown := read.could_produce.keys() - {each.id for each in board.permanents()}:
        return rubbish(f"{quoted(min(unknown))} is not an id on the board")
    return Reply(
        "answer",
        {
            permanent: tuple(each for each in MANA_TYPES if each in types)
            for permanent, types in read.could_produce.items()
        },
    )


class _Process:
    """A command whose pipes are served by threads, so that none of them can block the caller."""

    def __init__(self, command: str) -> None:
        pipe = subprocess.PIPE
        self._popen = subprocess.Popen(
            command, shell=True, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._wanted = Semaphore(0)
        self._stopped = False
        self._errors: deque[bytes] = deque(maxlen=1)
        Thread(target=self._write, args=[self._popen.stdin], daemon=True).start()
        Thread(target=self._read, args=[self._popen.stdout], daemon=True).start()
        self._listener = Thread(target=self._listen, args=[self._popen.stderr], daemon=True)
        self._listener.start()

    def exchange(self, request: bytes, timeout: float) -> bytes | None:
        """The next line, which is empty if the output has ended, or None if none came in time."""
        self._requests.put(request)
        self._wanted.release()
        try:
            return self._lines.get(timeout=timeout)
        except Empty:
            return None

    def stop(self, grace: float) -> int:
        """Close its input, wait for up to `grace` seconds, and kill it and its children."""
        self._stopped = True
        self._requests.put(b"")
        self._wanted.release()
        try:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._popen.wait(grace)
        finally:
            with contextlib.suppress(ProcessLookupError):
                if sys.platform == "win32":
                    self._popen.kill()
                else:
                    os.killpg(self._popen.pid, signal.SIGKILL)
        return self._popen.wait()

    def last_error_line(self) -> str:
        self._listener.join(1)
        return printable(b"".join(self._errors).decode(errors="replace").strip()[:200])

    def _write(self, stream: IO[bytes]) -> None:
        # An engine that has closed its input is found out by its output.
        with contextlib.suppress(OSError), stream:
            while request := self._requests.get():
                stream.write(request)
                stream.flush()

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            while self._wanted.acquire() and not self._stopped:
                line = stream.readline(LONGEST_LINE)
                while line.isspace() and not self._stopped:
                    line = stream.readline(LONGEST_LINE)
                self._lines.put(line)

    def _listen(self, stream: IO[bytes]) -> None:
        with stream:
            while line := stream.readline(LONGEST_LINE):
                if not line.isspace():
                    self._errors.append(line)
