"""Oracle text made uniform, and cut into sentences and clauses."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from manasolver.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES
from manasolver.compiler import subtypes
from manasolver.compiler.faces import Face
from manasolver.compiler.keywords import read_keywords
from manasolver.terms import Term

_TYPOGRAPHY = str.maketrans(
    {"\u2019": "'", "\u2018": "'", "\u201c": '"', "\u201d": '"', "\u2212": "-", "\u2013": "\u2014"}
    | {"\r": "\n", "\t": " ", "\xa0": " ", "<": "\u2039", ">": "\u203a"}
)
_ALL_SUBTYPES = frozenset(name for names in SUBTYPES.values() for name in names)
_SELF_NOUNS = [*CARD_TYPES, "permanent", "token", "spell", "emblem", "door", "Siege", "Mount"]
_SELF_NOUNS += [*SUBTYPES["artifact"], *SUBTYPES["enchantment"], *SUBTYPES["land"]]
_THIS = re.compile(rf"\b[Tt]his (?:{'|'.join(_SELF_NOUNS)})\b(?! type)|\bCARDNAME\b")
_REMINDER = re.compile(r" ?\([^()]*\)")
_EXPLAINED = re.compile(r"^([A-Z][^.:()\n\u2014]{0,40}) \(([^()\n]*)\) *$", re.MULTILINE)
_PERSONAL = {"he": "it", "she": "it", "him": "it", "his": "its", "he's": "it's", "she's": "it's"}
_PERSON = re.compile(r"\b(?:s?he's|s?he|him|his|(?<=on )her)\b", re.IGNORECASE)
# A name that is also a type or a verb is not the card where these stand beside it.
_BEFORE_TYPE = re.compile(r"\b(?:[Aa]n?|[Ee]ach|[Tt]arget|[Aa]nother|[Oo]ther|[Aa]ll|non-) ?$")
_AFTER_TYPE = re.compile(r"\w|-\w| (?:planeswalker|card|creature|token|target|spell)s?\b")
_LOWER_CASE_SYMBOL = re.compile(r"\{[a-z/\d]{1,5}\}")
_BARE_TAP = re.compile(r"""(?:^|(?<=, )|(?<=["']))(?:T|[Tt]ap|TAP|\[T\])(?= ?[,:])""", re.MULTILINE)
_UNQUOTED = re.compile(
    r"""^([^:"(\n]*\b(?:has|have|gains?) (?:[\w ]+ and )?)'?(\{[^:"(\n]*: [^"\n]*?)'?$""",
    re.MULTILINE,
)
_QUOTE = re.compile(r'"([^"]*)"')
_INNER_QUOTE = re.compile(r"(?<![\w~@}])'([^\s'].{0,400}?)'(?!\w)")
_LIST_GOES_ON = re.compile(r"(?:(?:[^ ,]+ ){0,2}[^ ,]+, ){0,8}(?:or|and|and/or) |non[\w-]+[ ,]")

GRANTER = "@"
"""Stands for the card's own name inside quotation marks, where `~` is whatever has the ability."""


class Line(NamedTuple):
    """A paragraph in which `<0>`, `<1>` and so on stand for its quoted abilities."""

    text: str
    quotes: tuple[str, ...] = ()


def paragraphs(face: Face) -> list[str]:
    """The face's paragraphs without reminder text, and with `~` for the card itself."""
    text = (face.text or "").translate(_TYPOGRAPHY).replace(GRANTER, " at ")
    text = _EXPLAINED.sub(_explained, _as_oracle_writes(text))
    text = _REMINDER.sub("", _REMINDER.sub("", text))
    text = re.sub(r" to (?:your|their|his or her|that player's) mana pool", "", text)
    for name in _own_names(face):
        if name in text:
            text = _replace_name(text, name)
    text = _PERSON.sub(lambda word: _PERSONAL.get(word[0].lower(), "it"), _THIS.sub("~", text))
    text = subtypes.mark(text, face.new_subtypes)
    return [" ".join(words) for line in text.split("\n") if (words := line.split())]


def _as_oracle_writes(text: str) -> str:
    """Mend what a hand-written card has for a symbol, or for the quotation marks of an ability."""
    text = _LOWER_CASE_SYMBOL.sub(lambda symbol: symbol[0].upper(), text.replace("colour", "color"))
    if ":" not in text:
        return text
    return _UNQUOTED.sub(r'\1"\2"', _BARE_TAP.sub("{T}", text))


def _explained(line: re.Match[str]) -> str:
    """A keyword that is newer than our list is read from its reminder text."""
    return line[0] if read_keywords(line[1]) is not None else line[2]


def _own_names(face: Face) -> Iterator[str]:
    name = face.name.translate(_TYPOGRAPHY).strip()
    if not name:
        return
    yield name
    name = name.removeprefix("A-") or name
    yield name
    if "Legendary" in (face.type_line or ""):
        # 201.5c: a legend may go by a short form of its name.
        for separator in (",", " the ", " of ", " "):
            short = name.split(separator)[0]
            is_type = short in _ALL_SUBTYPES and short not in SUBTYPES["planeswalker"]
            if (
                len(short) > 2
                and short.lower() not in ("the", "mana", *COLORS)
                and (separator == "," or not is_type)
            ):
                yield short


def _replace_name(text: str, name: str) -> str:
    first, *pieces = text.split(name)
    result = first
    for piece in pieces:
        before = result[-12:]
        if before[-1:].isalnum() or _BEFORE_TYPE.search(before) or _AFTER_TYPE.match(piece):
            result += name + piece
        else:
            result += (GRANTER if result.count('"') % 2 else "~") + piece
    return result


def mask_quotes(text: str) -> Line:
    """Take the quoted abilities out of a paragraph."""
    quotes: list[str] = []

    def mask(quote: re.Match[str]) -> str:
        inside, after = quote[1], text[quote.end() : quote.end() + 2]
        quotes.append(_INNER_QUOTE.sub(r'"\1"', inside.rstrip(",")))
        ends_sentence = inside.endswith((".", ".'")) and not after[1:].islower()
        return f"<{len(quotes) - 1}>" + ("." if ends_sentence else "," * inside.endswith(","))

    return Line(_QUOTE.sub(mask, text), tuple(quotes))


def sentences(text: str) -> list[str]:
    """The sentences of a text, each without its capital and its full stop."""
    found = (sentence.strip() for sentence in re.split(r"\.(?:\s|$)|\n", text))
    return [sentence[0].lower() + sentence[1:] for sentence in found if sentence]


def split_opening(text: str) -> tuple[str, str]:
    """Cut an opening clause, such as a trigger, at the first comma that is not in a list."""
    for comma in re.finditer(", ", text):
        if not _LIST_GOES_ON.match(text, comma.end()):
            return text[: comma.start()], text[comma.end() :]
    opening, _, rest = text.partition(", ")
    return opening, rest


def split_condition(text: str, read: Callable[[str], Term | None]) -> tuple[Term | None, str]:
    """The condition that opens a text, if `read` understands it, and what follows its comma."""
    opening, rest = split_opening(text)
    if condition := read(opening):
        return condition, rest
    for comma in re.finditer(", (?!(?:or|and|and/or) )", text[: len(opening)]):
        if condition := read(text[: comma.start()]):
            return condition, text[comma.end() :]
    return None, rest
