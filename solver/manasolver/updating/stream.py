"""Reading a JSON file of any size one value at a time, with line numbers."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from manasolver.errors import InputError
from manasolver.text import quoted

LARGEST_VALUE = 1_000_000
"""Characters in one card's JSON."""
LARGEST_FILE = 4_000_000_000
"""Characters in the file, unpacked. Scryfall's largest file has under 3 billion."""

_SPACE = re.compile(r"[ \t\r\n]*")


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise ValueError(f"the key {quoted(key)} is given twice")
            seen.add(key)
    return members


_DECODER = json.JSONDecoder(object_pairs_hook=_without_duplicates)


class JsonStream:
    """A cursor in a JSON text, of which only a window is ever in memory."""

    def __init__(self, file: TextIO, name: str) -> None:
        self._file = file
        self._name = name
        self._window = ""
        self._position = 0
        self._line = 1
        self._size = 0
        self._ended = False

    def place(self) -> str:
        """The file and line of the next value."""
        self.peek()
        return f"{self._name}:{self._line}"

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        self._fill()
        space = _SPACE.match(self._window, self._position)
        self._advance(space.end() if space else self._position)
        if self._position == len(self._window) and not self._ended:
            raise InputError(f"over {LARGEST_VALUE:,} spaces in a row", self._name)
        return self._window[self._position : self._position + 1]

    def value(self) -> Any:
        """Read the next value whole."""
        place = self.place()
        self._fill()
        too_large = InputError(f"one card takes over {LARGEST_VALUE:,} characters", place)
        try:
            value, end = _DECODER.raw_decode(self._window, self._position)
        except json.JSONDecodeError as error:
            cut_short = error.pos >= len(self._window) - 6 or "Unterminated" in error.msg
            if cut_short and not self._ended:
                raise too_large from error
            self._advance(error.pos)
            raise self._not_json(error.msg.removesuffix(" at").lower()) from error
        except RecursionError as error:
            raise InputError("the JSON is nested too deeply", place) from error
        except ValueError as error:
            raise InputError(str(error), place) from error
        if end - self._position > LARGEST_VALUE:
            raise too_large
        self._advance(end)
        return value

    def items(self) -> Iterator[None]:
        """Stop before each item of an array. The caller reads it."""
        return self._sequence("[", "]")

    def members(self) -> Iterator[str]:
        """Give each key of an object, stopping before its value. The caller reads it."""
        for _ in self._sequence("{", "}"):
            if self.peek() != '"':
                raise self._not_json("expecting a key in double quotes")
            key = self.value()
            self._expect(":")
            yield key

    def _sequence(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._expect(",")
                yield
        self._expect(closing, f"',' or '{closing}'")

    def _expect(self, character: str, wanted: str = "") -> None:
        if self.peek() != character:
            raise self._not_json(f"expecting {wanted or repr(character)}")
        self._position += 1

    def _not_json(self, cause: str) -> InputError:
        if self.peek():
            rest = self._window[self._position : self._position + 20].partition("\n")[0]
            cause += f" at {quoted(rest)}"
        else:
            cause = "the file ends too soon"
        return InputError(f"not valid JSON: {cause}", self.place())

    def _advance(self, position: int) -> None:
        self._line += self._window.count("\n", self._position, position)
        self._position = position

    def _fill(self) -> None:
        if self._ended or len(self._window) - self._position > LARGEST_VALUE:
            return
        more = self._file.read(2 * LARGEST_VALUE)
        self._ended = len(more) < 2 * LARGEST_VALUE
        self._window = self._window[self._position :] + more
        self._position = 0
        self._size += len(more)
        if self._size > LARGEST_FILE:
            raise InputError(f"the file is over {LARGEST_FILE:,} characters long", self._name)
