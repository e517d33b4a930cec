"""Every way of dropping one rule, or one literal of a rule's body, from a chapter."""

import re
from typing import NamedTuple

_COMMENT = re.compile(r"%.*")
_STATEMENT = re.compile(r"\S.*?(?<!\.)\.(?=\s|$)", re.DOTALL)
_NECK = re.compile(r":-|(?<=^#show)[^:]*:")
_PUNCTUATION = re.compile(r'"[^"]*"|[(){},;:]')


class Mutant(NamedTuple):
    place: str
    original: str
    mutated: str
    """Empty if the whole rule is dropped."""
    dropped: str


def without_comments(text):
    return _COMMENT.sub("", text)


def head_and_body(rule):
    head, *body = _NECK.split(rule[:-1], maxsplit=1)
    return head.strip(), "".join(body)


def mutants_of(path, name):
    text = without_comments(path.read_text(encoding="utf-8"))
    for found in _STATEMENT.finditer(text):
        rule = found[0]
        if rule.startswith(("#defined", "#const", "#show.")):
            continue
        place = f"{name}:{text.count(chr(10), 0, found.start()) + 1}"
        yield Mutant(place, rule, "", "the rule")
        if neck := _NECK.search(rule):
            literals = _literals(rule[neck.end() : -1])
            for index, literal in enumerate(literals):
                rest = literals[:index] + literals[index + 1 :] or ["1 = 1"]
                mutated = f"{rule[: neck.end()]} {'; '.join(rest)}."
                yield Mutant(place, rule, mutated, " ".join(literal.split()))


def _literals(body):
    """A conditional literal is one literal, and its commas do not end it."""
    literals, start, depth, conditional = [], 0, 0, False
    for mark in _PUNCTUATION.finditer(body):
        depth += (mark[0] in "({") - (mark[0] in ")}")
        conditional |= depth == 0 and mark[0] == ":"
        if depth == 0 and (mark[0] == ";" or (mark[0] == "," and not conditional)):
            literals.append(body[start : mark.start()].strip())
            start, conditional = mark.end(), False
    return [*literals, body[start:].strip()]
