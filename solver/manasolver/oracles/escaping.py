"""Users' text, made safe to stand in Java, Python and Markdown."""

import json
import re
import unicodedata

from manasolver.text import printable

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|#&~$]")


def java_string(text: str) -> str:
    """A string literal in ASCII. Java has all of the escapes that `json` writes."""
    return json.dumps(text)


def java_comment(text: str) -> str:
    """Text for a `//` comment, in ASCII."""
    # Java reads \u escapes before it finds comments, unless the backslash is doubled.
    doubled = printable(text).replace("\\", "\\\\")
    return "".join(each if each.isascii() else json.dumps(each)[1:-1] for each in doubled)


def markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", printable(text))


def words(text: str) -> list[str]:
    """The first few words of a title, in lower-case ASCII, to name a test or a file by."""
    plain = unicodedata.normalize("NFKD", text.replace("'", "")).encode("ascii", "ignore").decode()
    return [word[:30] for word in re.findall(r"[a-z0-9]+", plain.lower())[:12]]
