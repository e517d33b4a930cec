"""Users' text: showing it safely, and matching it loosely."""

from collections.abc import Iterable


def printable(text: str) -> str:
    """One line of text, with escapes in place of whatever could drive a terminal."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def quoted(text: str) -> str:
    """Text as a message quotes it, cut short if it is long."""
    return f'"{printable(text[:80])}{"..." if len(text) > 80 else ""}"'


def nearest(word: str, known: Iterable[str], likeness: int = 70) -> str | None:
    """The known word that `word` is most likely a slip for, if any is close."""
    from rapidfuzz import fuzz, process

    found = process.extractOne(
        word[:200], list(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=likeness
    )
    return found[0] if found else None


def hint(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or else a list."""
    words = list(known)
    if close := nearest(word, words):
        return f"; did you mean {quoted(close)}?"
    if not words:
        return ""
    return f"; expected one of {', '.join(words[:20])}{', ...' if len(words) > 20 else ''}"
