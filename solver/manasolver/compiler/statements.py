"""The sentences of an effect, cut into statements: a subject, what is said of it, and when."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from manasolver.compiler.logic import ALWAYS, UNKNOWN, both, non
from manasolver.compiler.parsing import parse_as
from manasolver.compiler.phrases import read_condition
from manasolver.compiler.text import split_condition, split_opening
from manasolver.terms import Term

_CHANGES = r"gets?|ha(?:s|ve)|gains?|loses?|is|are|isn't|aren't|becomes?"
_OTHER_VERBS = (
    r"can't|can|must|doesn't|don't|attacks|blocks|assigns?|deals?|fights|enters?|costs?|phases"
)
_ORDERS = (
    r"put|untap|tap|draws?|exile|sacrifices?|create|return|destroy|scry|attach|discards?|add|search"
    r"|remove|regenerate|goad|switch|mills?|shuffle|choose|prevent|transform|whenever|if|when|you"
)
_VERB = re.compile(
    rf"(?:^|(?<= ))(?:{_CHANGES}|{_OTHER_VERBS})\b(?!')"
    rf"|'s (?:power|toughness)(?= is| and toughness are)"
)
_PLAYER = re.compile(
    r"you\b(?! control)|(?:your opponents|(?:each |that |target )?(?:player|opponent)s?)(?= )"
)
_RELATIVE = re.compile(r"\b(?:that|who|which|you|opponents|but|to) $")
_NEW_STATEMENT = re.compile(rf"(?:{_CHANGES}|{_OTHER_VERBS}|{_ORDERS})\b")
_CONNECTIVE = re.compile(r"(, and then |, and |, then |, but |, | and |; )")
_OPENING = re.compile(
    r"(as long as|during|if|unless|until|for as long as|when|whenever|as|at|for each|while"
    r"|otherwise)\b ?"
)
_CLOSING = re.compile(r",? (as long as|unless|if(?! able)|while|(?:except )?during(?! .* can't )) ")
_DEFINITION = re.compile(r",? where X is ")
_MORE = re.compile(r"(?:,? and|,) (?=(?:gets?|has|have) (?:[+-]|.* as long as ))")


class Statement(NamedTuple):
    text: str
    subject: str
    """Empty where it goes on about the subject before."""
    predicate: str
    condition: Term
    definition: str = ""
    """What X is."""


def statements(sentence: str, condition: Term = ALWAYS) -> Iterator[Statement]:
    """The statements of a sentence that has no opening clause."""
    sentence = re.sub(r"^you(?:,| and) (?=.* (?:have|gain) )", "", sentence)
    sentence = re.sub(r" as though (?![^,]* (?:were|was) (?:an? )?[A-Z])[^,]*", "", sentence)
    sentence, *definitions = _DEFINITION.split(sentence, maxsplit=1)
    definition, more = _until_more(definitions[0]) if definitions else ("", "")
    own = condition
    if closing := _CLOSING.search(sentence):
        said, rest = _until_more(sentence[closing.end() :])
        late = read_condition(said) or UNKNOWN
        late = non(late) if closing[1] in ("unless", "except during") else late
        sentence, own, more = (
            sentence[: closing.start()],
            both([condition, late], ALWAYS),
            rest or more,
        )
    pieces = list(_pieces(sentence))
    for index, text in enumerate(pieces):
        subject, predicate = split_subject(text)
        # "~ gets +1/+1 and can't block unless ..." puts the condition on the last verb alone.
        is_exempt = index < len(pieces) - 1 and re.search(rf"\b(?:{_OTHER_VERBS})\b", pieces[-1])
        applies = own
        if closing and is_exempt and closing[1] != "as long as":
            applies = condition
        yield Statement(text, subject, predicate, applies, definition)
    if more:
        yield from statements(more, condition)


def _until_more(text: str) -> tuple[str, str]:
    more = _MORE.search(text)
    if not more and not parse_as("amount", text) and not read_condition(text):
        more = re.search(rf"(?:,? and|,) (?=(?:it )?(?:{_CHANGES}) )", text)
        if more and not parse_as("predicate", text[more.end() :].removeprefix("it ")):
            more = None
    return (text[: more.start()], text[more.end() :]) if more else (text, "")


def _pieces(sentence: str) -> Iterator[str]:
    current, *rest = _CONNECTIVE.split(sentence)
    for connective, piece in zip(rest[::2], rest[1::2], strict=True):
        is_whole = _main_verb(current) or _NEW_STATEMENT.match(current)
        starts_another = (
            _NEW_STATEMENT.match(piece) or piece.startswith("its ") or _main_verb(piece)
        )
        if is_whole and starts_another and not re.match(r"(?:its )?toughness (?:is|are) ", piece):
            yield current
            current = piece
        else:
            current += connective + piece
    yield current


def _main_verb(text: str) -> re.Match[str] | None:
    return next((v for v in _VERB.finditer(text) if not _RELATIVE.search(text, 0, v.start())), None)


def split_subject(text: str) -> tuple[str, str]:
    """The words before the main verb, and the rest."""
    text = re.sub(r"^(?:you may )?have (.*?) (get|gain|become|lose)\b", r"\1 \2", text)
    if taken := re.match(
        r"(?:you (?:may )?)?gain control of (.*)|you control ((?:enchanted|equipped) [\w ]+)$", text
    ):
        return taken[1] or taken[2], "is controlled by you"
    if given := re.fullmatch(r".* controls ((?:enchanted|equipped) \w+)", text):
        return given[1], "is controlled by another"
    if switched := re.fullmatch(r"(?:you may )?switch (?:(.*)'s|(it)s) power and toughness", text):
        return switched[1] or switched[2], "is switched"
    if player := _PLAYER.match(text):
        return player[0], text[player.end() :].lstrip()
    verb = _main_verb(text)
    if not verb:
        return "", text
    subject = re.sub(r"(?: (?:each|also|both|all))+$", "", text[: verb.start()].strip())
    return subject, text[verb.start() :]


class Opening(NamedTuple):
    word: str
    text: str
    condition: Term


def split_off_opening(sentence: str) -> tuple[Opening | None, str]:
    """The clause that opens a sentence, such as "as long as ...,", and the rest of it."""
    sentence = sentence.removeprefix("then ")
    opening = _OPENING.match(sentence)
    if not opening or ", " not in sentence:
        return None, sentence
    word, text = opening[1], sentence[opening.end() :]
    if word in ("as long as", "during", "if", "while", "unless"):
        condition, rest = split_condition(text, read_condition)
        condition = non(condition) if condition and word == "unless" else condition
    else:
        condition, rest = None, split_opening(text)[1]
    return Opening(word, text.removesuffix(rest).rstrip(", "), condition or UNKNOWN), rest
