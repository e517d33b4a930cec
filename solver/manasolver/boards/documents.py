"""One board's worth of input, and how a path within it becomes a place in a file."""

import re
from typing import Any

import msgspec

from manasolver.boards import limits
from manasolver.boards.values import Fault, Path, plain_key
from manasolver.errors import InputError

# A rule number such as 616.10 is text, even where it was written as a number.
_decode = msgspec.json.Decoder(float_hook=str).decode
_encode = msgspec.json.Encoder().encode
_COLON = re.compile(r"\\u003[aA]")
_UNDECODED = re.compile("[\ud800-\udfff]")


class Document(msgspec.Struct, frozen=True):
    """JSON or YAML text that is parsed only when asked, or data that is parsed already."""

    name: str = ""
    line: int = 0
    """Where it starts in its file, counting from 1, or 0 if it is not from a file."""
    content: str | None = None
    value: Any = None
    lines: dict[Path, int] | None = None
    """For parsed data, how far below `line` each path is."""

    @property
    def place(self) -> str:
        return f"{self.name}:{self.line}" if self.line else self.name

    @property
    def data(self) -> Any:
        """Its dicts, lists and scalars. Raises `InputError` for bad syntax."""
        content = self.content
        if content is None:
            return self.value
        if len(content) > limits.DOCUMENT:
            raise InputError(too_long(limits.DOCUMENT), self.place)
        try:
            data = _decode(content)
            # msgspec drops a duplicate key in silence, and the colon after it goes too.
            if _encode(data).count(b":") == content.count(":") and not _COLON.search(content):
                return data
        except (msgspec.DecodeError, RecursionError, ValueError):
            return self.located().value
        # JSON is YAML, and that parser names the duplicate.
        self.located()
        return data

    def located(self) -> "Document":
        """The same document, parsed, with the line of every value."""
        if self.content is None:
            return self
        from manasolver.boards.yaml_data import BadYamlError, parse

        require_text(self.content, self.name, self.line)
        try:
            value, lines = parse(self.content.replace("\N{NO-BREAK SPACE}", " "))
        except BadYamlError as error:
            raise InputError(error.cause, f"{self.name}:{self.line + error.line}") from error
        return Document(self.name, self.line, None, value, lines)

    def error(self, fault: Fault) -> InputError:
        """The fault, with its file and line, or with its path if there is no file."""
        if not self.line:
            steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault.path)
            return InputError(fault.cause, self.name or "".join(steps).removeprefix("."))
        return InputError(fault.cause, f"{self.name}:{self.line + self._offset(fault.path)}")

    def _offset(self, path: Path) -> int:
        if self.content is not None and "\n" not in self.content.rstrip():
            return 0
        try:
            lines = self.located().lines or {}
        except InputError:  # libyaml refuses a little that JSON allows
            return 0
        if path in lines:
            return lines[path]
        loose = {_loosely(known): line for known, line in lines.items()}
        path = _loosely(path)
        while path and path not in loose:
            path = path[:-1]
        return loose.get(path, 0)


def _loosely(path: Path) -> Path:
    return tuple(plain_key(step) if isinstance(step, str) else step for step in path)


def too_long(limit: int) -> str:
    """The end of a message about text that is past a limit."""
    return f"longer than the limit of {limit:,} characters"


def require_text(content: str, name: str, line: int) -> None:
    """Refuse content that holds bytes which were not UTF-8."""
    if found := _UNDECODED.search(content):
        line += content.count("\n", 0, found.start())
        raise InputError("this is not UTF-8 text; save the file as UTF-8", f"{name}:{line}")
