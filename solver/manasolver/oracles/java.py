"""The body of a Java test method, built one call at a time."""

from manasolver.oracles.escaping import java_string
from manasolver.oracles.layout import InexpressibleError

MOST_STATEMENTS = 2000
"""Java allows a method 64 KB of bytecode."""


class Code(str):
    """Java source, where a plain `str` stands for a string literal."""


Argument = str | int | bool | None


class Method:
    """Its statements, and the name of everything that they call."""

    def __init__(self) -> None:
        self.statements: list[str] = []
        self.called: set[str] = set()

    def call(self, name: str, *arguments: Argument, declaring: str = "") -> None:
        """Add a call, whose result goes to `declaring`, such as "Card forest", if that is given."""
        if len(self.statements) == MOST_STATEMENTS:
            raise InexpressibleError("it is too large for one Java method")
        call = f"{name}({', '.join(map(_source, arguments))})"
        self.statements.append(f"{declaring} = {call}" if declaring else call)
        self.called.add(name)


def _source(argument: Argument) -> str:
    if isinstance(argument, Code):
        return argument
    if isinstance(argument, str):
        return java_string(argument)
    return "null" if argument is None else str(argument).lower()
