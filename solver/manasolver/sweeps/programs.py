"""A user's own property: an `.lp` file, checked as text and then solved in a process of its own."""

import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import msgspec

from manasolver.boards.documents import require_text
from manasolver.boards.files import file_name, open_text, whole_text
from manasolver.errors import InputError
from manasolver.sweeps.model import UserProperty
from manasolver.text import quoted

SECONDS = 5
"""Of processor time, for one board."""
MEGABYTES = 1_000
LONGEST = 100_000

ABOUT_ANSWERS = {
    "could_produce": 2,
    "without_replacement": 2,
    "in_every_order": 2,
    "reads": 2,
    "order_matters": 1,
    "replacement_matters": 1,
    "cycle": 1,
    "undefined": 1,
}
ABOUT_CARDS = {"permanent": 3, "effect": 2, "replaced_by": 2, "printed": 2}
"""With these it can tell apart cards that behave alike."""

_PREDICATES = ABOUT_ANSWERS | ABOUT_CARDS
_DIRECTIVES = ("count", "sum", "min", "max", "inf", "sup", "true", "false", "const", "show")
# Comments and strings get no exemption, so nothing hangs on reading them as clingo does.
_FORBIDDEN = re.compile(rf"#(?!(?:{'|'.join(_DIRECTIVES)})\b)[^\W\d]\w*|@|[\0-\x08\x0b-\x1f]")
_NOT_CODE = re.compile(r'"(?:[^"\\\n]|\\.)*"|%.*')
_MESSAGE = re.compile(r"<block>:(\d+)\S* \w+: (.*(?:\n  .*)?)")
_SANDBOX = Path(__file__).with_name("sandbox.py")


def read_program(path: Path) -> UserProperty:
    """The file, once it has passed the checks and has run on an empty board."""
    name = file_name(path)
    with open_text(path) as stream:
        text = whole_text("", stream, name, LONGEST)
    require_text(text, name, 1)
    if found := _FORBIDDEN.search(text):
        line = text.count("\n", 0, found.start()) + 1
        cause = f"a property may not hold {quoted(found[0])}, even in a comment or a string"
        raise InputError(cause, f"{name}:{line}")
    # A `%` inside a block comment can hide the end of that comment, and the code after it.
    words = set(re.findall(r"\w+", text if "%*" in text else _NOT_CODE.sub(" ", text)))
    if "holds" not in words:
        raise InputError('a property must derive "holds" on the boards that have it', f"{name}:1")
    program = UserProperty(name, text, tuple(each for each in _PREDICATES if each in words))
    holds_on(program, [""])
    return program


def holds_on(program: UserProperty, boards: Sequence[str]) -> list[bool]:
    """For the facts of each board, whether the program has an answer set with `holds`."""
    distinct = list(dict.fromkeys(boards))
    declared = "".join(f"#defined {name}/{_PREDICATES[name]}." for name in program.reads)
    job = [SECONDS, MEGABYTES, program.text, f"{declared} :- not holds.", distinct]
    command = [sys.executable, "-P", str(_SANDBOX)]
    run = subprocess.run(command, input=msgspec.json.encode(job), capture_output=True, check=False)
    if run.returncode or run.stderr:
        raise _failure(program, run.returncode, run.stderr.decode(errors="replace"))
    results = dict(zip(distinct, run.stdout.decode(), strict=True))
    return [results[facts] == "1" for facts in boards]


def _failure(program: UserProperty, code: int, messages: str) -> InputError:
    if found := _MESSAGE.search(messages):
        return InputError(" ".join(found[2].split())[:300], f"{program.file}:{found[1]}")
    if code == -signal.SIGPROF:
        return InputError(f"it passed the limit of {SECONDS} seconds for one board", program.file)
    if not messages or re.search("MemoryError|bad_alloc|allocate", messages):
        return InputError(f"it passed the limit of {MEGABYTES:,} MB of memory", program.file)
    return InputError(messages.strip().split("\n")[-1][:300], program.file)
