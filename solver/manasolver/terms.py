"""ASP terms as plain Python values, which, unlike clingo's symbols, are safe to pickle."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

Value: TypeAlias = "int | str | Term"


class Term(NamedTuple):
    """A constant, a function or, with an empty name, a tuple. A `str` argument is a string."""

    name: str
    arguments: tuple[Value, ...] = ()

    def __str__(self) -> str:
        if not self.arguments:
            return self.name
        return f"{self.name}({','.join(map(render, self.arguments))})"


def term(name: str, *arguments: Value) -> Term:
    return Term(name, arguments)


def quote(text: str) -> str:
    """Write any text as an ASP string, so that it can never be read as code."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    # clingo takes its input as a C string, which a NUL would cut short.
    return '"' + escaped.replace("\0", "\ufffd") + '"'


def render(value: Value) -> str:
    return quote(value) if isinstance(value, str) else str(value)


_TOKEN = re.compile(r'"((?:[^"\\]|\\.)*)"|(-?\d+)|(\w*)\(|(\w+)|\)')
_ESCAPE = re.compile(r"\\(.)")


def parse(text: str) -> Term:
    """Read one ground atom, as `str` of a `Term` or of a clingo symbol writes it."""
    names: list[str] = []
    levels: list[list[Value]] = [[]]
    for token in _TOKEN.finditer(text):
        string, number, function, constant = token.groups()
        if function is not None:
            names.append(function)
            levels.append([])
        elif constant is not None:
            levels[-1].append(Term(constant))
        elif string is not None:
            levels[-1].append(_ESCAPE.sub(_unescape, string))
        elif number is not None:
            levels[-1].append(int(number))
        else:
            arguments = tuple(levels.pop())
            levels[-1].append(Term(names.pop(), arguments))
    atom = levels[0][0]
    if not isinstance(atom, Term):
        raise ValueError(f"not an atom: {text}")
    return atom


def _unescape(escape: re.Match[str]) -> str:
    return "\n" if escape[1] == "n" else escape[1]


def walk(value: Value) -> Iterator[Term]:
    """A term and every term inside it."""
    if isinstance(value, Term):
        yield value
        for argument in value.arguments:
            yield from walk(argument)
