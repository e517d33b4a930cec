"""Typed values from plain data. YAML gives every scalar as text, so each converter takes text."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from manasolver.boards import limits
from manasolver.boards.model import Counts
from manasolver.cards.wording import indefinite
from manasolver.text import hint, quoted

Path = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

TOO_DEEP = f"nested deeper than the limit of {limits.DEPTH} levels"

MANA_WORDS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colorless"}
_TYPES = {
    spelling: letter for letter, word in MANA_WORDS.items() for spelling in (letter.lower(), word)
} | {"colourless": "C"}
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INTEGER = re.compile(r"([+-]?[0-9]{1,30})(?:\.0+)?")
_KEY_SPELLINGS = {"colour": "color", "commander": "commanders"}
_CARD_KEYS = ("card", "copy_of", "cast", "enter", "of", "name")


class Fault(Exception):
    """Bad data at a path. The document that it came from turns the path into a line."""

    def __init__(self, cause: str, path: Path = ()) -> None:
        super().__init__(cause, path)
        self.cause = cause
        self.path = path


class CommaList(list[Any]):
    """A YAML list in brackets, whose commas may have cut a card's name in two."""

    def __init__(self, values: list[Any], unquoted: set[int]) -> None:
        super().__init__(values)
        self.unquoted = unquoted


def wrong_type(value: object, path: Path, expected: str) -> Fault:
    """A fault that says what was expected, and what was found."""
    if value is None:
        found = "nothing"
    elif isinstance(value, bool):
        found = str(value).lower()
    elif isinstance(value, str | float) or (isinstance(value, int) and abs(value) < 10**30):
        found = quoted(str(value))
    elif isinstance(value, Mapping):
        found = "a mapping"
    else:
        found = "a list" if isinstance(value, list | tuple) else indefinite(type(value).__name__)
    key = next((step for step in reversed(path) if isinstance(step, str)), None)
    where = "" if key is None else f" under {quoted(key)}"
    return Fault(f"expected {expected}{where}, but found {found}", path)


def too_many(limit: int, things: str, path: Path = ()) -> Fault:
    """A fault that names the limit."""
    return Fault(f"more than the limit of {limit:,} {things}", path)


def plain_key(key: str) -> str:
    """A key as we spell it: `Summoning sick` is `summoning_sick`."""
    plain = "_".join(key.casefold().replace("-", " ").split())
    return _KEY_SPELLINGS.get(plain, plain)


def mapping(value: object, path: Path, keys: Collection[str]) -> dict[str, Any]:
    """A mapping with none but the given keys. Nothing counts as an empty one."""
    if type(value) is dict:
        for key in value:
            if key not in keys:
                break
        else:
            return value
    result: dict[str, Any] = {}
    previous = ""
    for written, item in pairs(value, path):
        key = written if written in keys else plain_key(written)
        if key in result:
            raise Fault(f"duplicate key {quoted(written)}", (*path, written))
        if key in keys:
            result[key] = item
            previous = key
        elif item is None and ":" not in key and previous in _CARD_KEYS and result[previous]:
            # YAML reads {card: Urborg, Tomb of Yawgmoth} as two keys.
            result[previous] = f"{text(result[previous], path, limits.TITLE)}, {written}"
        else:
            advice = hint(key, keys)
            if item is None and " " in written and ":" not in written:
                advice = "; if it is part of the value before it, put that whole value in quotes"
            elif key in ("where", "one_of", "up_to"):
                advice = "; it belongs to a sweep, which `manasolver sweep` runs"
            elif ":" in written:
                advice = "; put a space after the colon"
            raise Fault(f"unknown key {quoted(written)}{advice}", (*path, written))
    return result


def pairs(value: object, path: Path) -> list[tuple[str, Any]]:
    """The items of a mapping whose keys the user chooses."""
    if value is None:
        return []
    if type(value) is not dict and not isinstance(value, Mapping):
        raise wrong_type(value, path, "a mapping")
    found = [(text(key, path), item) for key, item in value.items()]
    if len(dict(found)) < len(found):
        key = Counter(key for key, _ in found).most_common(1)[0][0]
        raise Fault(f"duplicate key {quoted(key)}", (*path, key))
    return found


def items(value: object, path: Path) -> Sequence[Any]:
    """A list. Nothing counts as an empty one."""
    if isinstance(value, list | tuple):
        return value
    if value is None:
        return ()
    raise wrong_type(value, path, "a list")


def one_or_many(value: object, path: Path) -> Sequence[Any]:
    """A short list, or a single value that stands for a list of one."""
    return short((value,) if isinstance(value, str | int) else items(value, path), path)


def short(listed: Sequence[Any], path: Path) -> Sequence[Any]:
    """The list, unless it is past the limit."""
    if len(listed) > limits.SHORT_LIST:
        raise too_many(limits.SHORT_LIST, "items", path)
    return listed


def text(value: object, path: Path, longest: int = limits.NAME) -> str:
    """Text that is not blank. A whole number, such as an id in JSON, counts as text."""
    if type(value) is int and abs(value) <= limits.TIMESTAMP:
        return str(value)
    if not isinstance(value, str) or not (stripped := value.strip()):
        raise wrong_type(value, path, "text")
    if len(stripped) > longest:
        raise Fault(f"{quoted(stripped)} is longer than the limit of {longest} characters", path)
    if stripped.isprintable():
        return stripped
    if re.search("[\0\ud800-\udfff]", stripped):
        raise Fault(f"{quoted(stripped)} holds a character that is not text", path)
    return stripped.replace("\N{NO-BREAK SPACE}", " ")


def integer(value: object, path: Path, low: int = 0, high: int = limits.NUMBER) -> int:
    if type(value) is int:
        number = value
    elif isinstance(value, str | float) and (digits := _INTEGER.fullmatch(str(value).strip())):
        number = int(digits[1])
    else:
        raise wrong_type(value, path, "a whole number")
    if number > high:
        raise wrong_type(value, path, f"a number within the limit of {high:,}")
    if number < low:
        raise wrong_type(value, path, f"a number of at least {low:,}")
    return number


def boolean(value: object, path: Path) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and (word := value.strip().casefold()) in _BOOLEANS:
        return _BOOLEANS[word]
    raise wrong_type(value, path, "true or false")


def mana(value: object, path: Path) -> Counts:
    """An amount of mana: `BB`, `{B}{B}`, `{B: 2}`, `[black, black]` or `none`."""
    amounts: Counter[str] = Counter()
    if isinstance(value, Mapping):
        for key, amount in pairs(value, path):
            # YAML reads {G} as a mapping with nothing under its key.
            times = 1 if amount is None else integer(amount, (*path, key), 0, 10**30)
            amounts.update(dict.fromkeys(_letters(key, (*path, key), single=True), times))
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            if isinstance(item, list | tuple):
                raise wrong_type(item, (*path, index), "mana")
            amounts.update(dict(mana(item, (*path, index))))
    elif isinstance(value, str):
        amounts.update(_letters(value, path))
    else:
        raise wrong_type(value, path, "mana, such as BB, {B: 2} or none")
    return tuple((letter, amounts[letter]) for letter in MANA_WORDS if amounts[letter])


def mana_types(value: object, path: Path) -> tuple[str, ...]:
    """A set of types in the order W U B R G C, from `[G, blue]`, `UG`, `{G}` or `none`."""
    return tuple(letter for letter, _ in mana(value, path))


def _letters(written: str, path: Path, single: bool = False) -> list[str]:
    letters = []
    for word in re.findall(r"[^\s{},]+", written.casefold()):
        if word in _TYPES:
            letters.append(_TYPES[word])
        elif not single and not word.strip("wubrgc"):
            letters += word.upper()
        elif word != "none":
            advice = hint(word, [*MANA_WORDS, *MANA_WORDS.values()])
            raise Fault(f"{quoted(written)} is not a type of mana{advice}", path)
    return letters
