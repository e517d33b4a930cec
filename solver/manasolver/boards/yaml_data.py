"""Plain data from libyaml's events.

A YAML loader would guess types (`616.10` as a float, `no` as false), let duplicate keys pass and
expand any alias. Here every scalar stays text, and the reader of each key says what it means.
"""

from typing import Any

import yaml

from manasolver.boards import limits
from manasolver.boards.values import TOO_DEEP, CommaList, Path
from manasolver.text import quoted

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = frozenset(("", "~", "null", "Null", "NULL"))
_STANDARD_TAGS = {
    None,
    "!",
    *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "float", "map", "seq")),
}
_QUOTE = "; text with a colon, comma, brace or bracket in it may need quotes"


class BadYamlError(Exception):
    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause, line)
        self.cause = cause
        self.line = line
        """Counted from 0."""


def parse(content: str) -> tuple[Any, dict[Path, int]]:
    """One document's data, and the line, counted from 0, of each path in it."""
    try:
        return _Builder(content).document()
    except yaml.MarkedYAMLError as error:
        lines = content.split("\n")
        last = len(content.rstrip().split("\n")) - 1
        line = error.problem_mark.line if error.problem_mark else 0
        if error.context_mark and (line > last or "simple key" in str(error.context)):
            # The parser ran on, looking for the end of something that was never closed.
            line = error.context_mark.line
        line = min(line, last)
        if "nesting" in str(error.problem):
            raise BadYamlError(TOO_DEEP, line) from error
        advice = "; indent with spaces, not tabs" if "\t" in lines[line] else _QUOTE
        cause = " ".join(filter(None, (error.problem, error.context)))
        raise BadYamlError(f"not valid YAML or JSON: {cause}{advice}", line) from error
    except yaml.reader.ReaderError as error:
        line = content.count("\n", 0, max(content.find(chr(int(error.character))), 0))
        raise BadYamlError("a control character is not allowed here", line) from error


class _Builder:
    def __init__(self, content: str) -> None:
        self.next = _LOADER(content).get_event
        self.lines: dict[Path, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = 0

    def document(self) -> tuple[Any, dict[Path, int]]:
        self.next()
        if type(self.next()) is yaml.StreamEndEvent:
            return None, {}
        data = self.value(self.next(), ())
        self.next()
        if type(event := self.next()) is not yaml.StreamEndEvent:
            raise _bad("a second document must start with a line of ---", event)
        return data, self.lines

    def value(self, event: Any, path: Path) -> Any:
        self.mark(path, event)
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event)
        if event.tag not in _STANDARD_TAGS:
            raise _bad(f"the tag {quoted(event.tag)} is not allowed", event)
        before = self.size
        self.grow(1, event)
        data: Any
        if kind is yaml.ScalarEvent:
            data = None if event.implicit[0] and event.value in _NOTHING else event.value
        elif len(path) >= limits.DEPTH:
            raise _bad(TOO_DEEP, event)
        elif kind is yaml.SequenceStartEvent:
            data = self.sequence(event, path)
        else:
            data = self.mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = data, self.size - before
        return data

    def mark(self, path: Path, event: Any) -> None:
        self.lines.setdefault(path, event.start_mark.line)

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise _bad(f"the alias {quoted(event.anchor)} is undefined or circular", event)
        data, size = self.anchors[event.anchor]
        self.grow(size, event)
        return data

    def grow(self, size: int, event: Any) -> None:
        self.size += size
        if self.size > limits.VALUES:
            raise _bad(f"more than the limit of {limits.VALUES:,} values, aliases included", event)

    def sequence(self, start: Any, path: Path) -> list[Any]:
        data: list[Any] = []
        unquoted = set()
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            if start.flow_style and type(event) is yaml.ScalarEvent and event.implicit[0]:
                unquoted.add(len(data))
            data.append(self.value(event, (*path, len(data))))
        return CommaList(data, unquoted) if len(unquoted) > 1 else data

    def mapping(self, path: Path) -> dict[str, Any]:
        data: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while type(event := self.next()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise _bad(f"a key must be plain text{_QUOTE}", event)
            key = event.value
            if key in data:
                raise _bad(_duplicate(key, path), event)
            self.mark((*path, key), event)
            item = self.value(self.next(), (*path, key))
            if key != "<<" or not event.implicit[0]:
                data[key] = item
                continue
            for source in item if isinstance(item, list) else [item]:
                if not isinstance(source, dict):
                    raise _bad("only mappings can be merged with <<", event)
                merged = source | merged
        return merged | data if merged else data


def _duplicate(key: str, path: Path) -> str:
    advice = "" if path else "; if a new board starts here, put a line of --- before it"
    return f"duplicate key {quoted(key)}{advice}"


def _bad(cause: str, event: Any) -> BadYamlError:
    return BadYamlError(cause, event.start_mark.line)
