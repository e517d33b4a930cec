"""Cutting a file into documents, lazily, so that a bad one does not take the others with it."""

import io
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

import msgspec

from manasolver.boards import limits
from manasolver.boards.documents import Document, require_text, too_long
from manasolver.errors import InputError

Source = str | os.PathLike[str] | Mapping[str, Any] | Document
"""A file's path, "-" for standard input, or a board as plain data."""

_FORGE = re.compile(r"\[(metadata|state)\]|\w+\s*=", re.IGNORECASE)
_XMAGE = re.compile(r"\[[\w@ ][^\[\]{}\"]*\]$|\w+:[^\s:][^:]*:.+:\s*-?\d+$")
# A board that is pasted from a bug report often comes in a Markdown fence.
_MARKER = re.compile(r"(---|\.\.\.)(?=\s|$)|```\w*")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_LOOK_AHEAD = 20


def read_documents(source: Source) -> Iterator[Document | InputError]:
    """Each board, case or sweep in the source, or the error that stands in its place."""
    if isinstance(source, Document):
        yield source
    elif not isinstance(source, str | os.PathLike):
        yield Document(value=source)
    else:
        name = file_name(source)
        try:
            with open_text(source) as stream:
                documents = _split(stream, name)
                yield next(documents, None) or InputError("the file is empty", f"{name}:1")
                yield from documents
        except InputError as error:
            yield error


def file_name(path: str | os.PathLike[str]) -> str:
    """How messages name the file."""
    return "<stdin>" if path == "-" else os.fsencode(path).decode(errors="replace")


@contextmanager
def open_text(path: str | os.PathLike[str]) -> Iterator[TextIO]:
    """Open UTF-8 text. Other bytes come through as surrogates, for `require_text` to place."""
    if path == "":
        raise InputError("the file's name is empty")
    try:
        binary = _standard_input() if path == "-" else Path(path).open("rb")  # noqa: SIM115
        with io.TextIOWrapper(binary, "utf-8-sig", "surrogateescape") as stream:
            yield stream
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", file_name(path)) from error


def _standard_input() -> Any:
    """A reader of our own, which may be closed, and which a thread may still hold at exit."""
    if sys.stdin is None:
        return io.BytesIO()
    try:
        return open(sys.stdin.fileno(), "rb", closefd=False)
    except io.UnsupportedOperation:
        return io.BytesIO(sys.stdin.buffer.read())


def whole_text(start: str, stream: TextIO, name: str, limit: int = limits.DOCUMENT) -> str:
    """What has been read so far and the rest of the stream, within a limit."""
    content = start + stream.read(limit + 1)
    if len(content) > limit:
        raise InputError(f"the file is {too_long(limit)}", f"{name}:1")
    require_text(content, name, 1)
    return _FENCE.sub("", content)


def _split(stream: TextIO, name: str) -> Iterator[Document | InputError]:
    """Tell the format from the first lines, since standard input has no suffix."""
    lines = iter(partial(stream.readline, limits.ARRAY + 1), "")
    head = _head(lines, name)
    first = head[-1].strip() if head else ""
    if name.lower().endswith((".jsonl", ".ndjson")) and not first.startswith("["):
        return _json_lines(chain(head, lines), name)
    if _FORGE.match(first):
        from manasolver.boards.forge import read_forge

        return iter([read_forge(whole_text("".join(head), stream, name), name)])
    if len(first) < limits.TITLE and _XMAGE.match(first):
        from manasolver.boards.xmage import read_xmage

        return read_xmage(whole_text("".join(head), stream, name), name)
    if first.startswith("["):
        return _json_array(whole_text("".join(head), stream, name, limits.ARRAY), name)
    # A bad first line must not hide that the others are JSON Lines.
    for _ in range(_LOOK_AHEAD):
        if not head or _MARKER.match(head[-1]) or len(head[-1]) > limits.DOCUMENT:
            break
        if head[-1].startswith("{") and _is_json(head[-1]):
            return _json_lines(chain(head, lines), name)
        if not (line := next(lines, "")):
            break
        head.append(line)
    return _yaml_stream(chain(head, lines), name)


def _head(lines: Iterator[str], name: str) -> list[str]:
    """The first line that says something, after an empty line for each before it."""
    head: list[str] = []
    size = 0
    for line in lines:
        if not _is_blank(line):
            return [*head, line]
        head.append("\n")
        if (size := size + len(line)) > limits.DOCUMENT:
            raise InputError(f"the opening comment is {too_long(limits.DOCUMENT)}", f"{name}:1")
    return []


def _is_blank(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith(("#", "//", "```"))


def _is_json(line: str) -> bool:
    try:
        msgspec.json.decode(line, type=msgspec.Raw)
    except (msgspec.DecodeError, RecursionError, ValueError):
        return False
    return True


def _json_lines(lines: Iterator[str], name: str) -> Iterator[Document]:
    for number, line in enumerate(lines, 1):
        if len(line) > limits.ARRAY:
            raise _rest_unread(name, number)
        if line[0] != "{":
            line = line.removeprefix("\ufeff")
            if _is_blank(line) or line.rstrip() == "---":
                continue
        yield Document(name, number, line)


def _json_array(content: str, name: str) -> Iterator[Document | InputError]:
    if content.count(",") > limits.ARRAY_VALUES:
        cause = f"more than the limit of {limits.ARRAY_VALUES:,} values; use JSON Lines"
        raise InputError(cause, f"{name}:1")
    try:
        parts = msgspec.json.decode(content, type=list[msgspec.Raw])
    except (msgspec.DecodeError, RecursionError):
        yield from _yaml_list(Document(name, 1, content))
        return
    line, position = 1, 0
    for raw in parts:
        part = bytes(raw).decode()
        end = content.index(part, position) + len(part)
        line += content.count("\n", position, end)
        position = end
        yield Document(name, line - part.count("\n"), part)


def _yaml_stream(lines: Iterator[str], name: str) -> Iterator[Document | InputError]:
    """YAML keeps `---` at the start of a line for itself, so cutting there needs no parser."""
    held: list[str] = []
    start = size = 0
    for number, line in enumerate(lines, 1):
        line = line.removeprefix("\ufeff")
        marker = _MARKER.match(line)
        # Indented JSON objects may follow one another with nothing between, as jq writes them.
        if held and (marker or (line[:1] == "{" and held[-1].rstrip() == "}")):
            yield from _yaml_document(held, name, start)
            held = []
        if marker:
            line = line[marker.end() :]
        if not held:
            if _is_blank(line) or line.startswith("%YAML"):
                continue
            start, size = number, 0
        held.append(line)
        if (size := size + len(line)) > limits.DOCUMENT:
            raise _rest_unread(name, start)
    if held:
        yield from _yaml_document(held, name, start)


def _yaml_document(lines: list[str], name: str, start: int) -> Iterator[Document | InputError]:
    document = Document(name, start, "".join(lines))
    if lines[0].lstrip().startswith(("- ", "-\n")):
        yield from _yaml_list(document)
    else:
        yield document


def _yaml_list(document: Document) -> Iterator[Document | InputError]:
    """A list of boards, as one document for each."""
    try:
        if len(document.content or "") > limits.DOCUMENT:
            raise InputError(f"not valid JSON, and {too_long(limits.DOCUMENT)}", document.place)
        whole = document.located()
    except InputError as error:
        yield error
        return
    if not isinstance(whole.value, list):
        yield whole
        return
    lines: list[dict[Any, int]] = [{} for _ in whole.value]
    for path, line in (whole.lines or {}).items():
        if path:
            lines[int(path[0])][path[1:]] = line
    for value, own in zip(whole.value, lines, strict=True):
        below = {path: line - own[()] for path, line in own.items()}
        yield Document(whole.name, whole.line + own[()], None, value, below)


def _rest_unread(name: str, line: int) -> InputError:
    cause = f"this board is {too_long(limits.DOCUMENT)}; the rest of the file was not read"
    return InputError(cause, f"{name}:{line}")
