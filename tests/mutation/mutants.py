"""Every way of dropping one rule, or one literal of a rule's body, from a chapter."""

import re
from functools import cache
from hashlib import blake2s
from typing import NamedTuple

from manasolver.engine.program import ground_text
from manasolver.errors import SolverError
from manasolver.resources import RULES

_COMMENT = re.compile(r"%.*")
_STATEMENT = re.compile(r"\S.*?(?<!\.)\.(?=\s|$)", re.DOTALL)
_NECK = re.compile(r":-|(?<=^#show)[^:]*:")
_PUNCTUATION = re.compile(r'"[^"]*"|[(){},;:]')


class Mutant(NamedTuple):
    chapter: str
    line: int
    original: str
    mutated: str
    """Empty if the whole rule is dropped."""
    dropped: str

    @property
    def place(self):
        return f"{self.chapter}:{self.line}"

    @property
    def key(self):
        """The same wherever in its chapter the rule moves."""
        return digest(" ".join(f"{self.original} {self.mutated}".split()))


def digest(text):
    return blake2s(text.encode(), digest_size=6).hexdigest()


@cache
def chapters():
    """The text of each chapter, without its comments."""
    listed = re.findall(r'#include "(.+?)"', RULES.read_text(encoding="utf-8"))
    return {
        path: _COMMENT.sub("", (RULES.parent / path).read_text(encoding="utf-8")) for path in listed
    }


@cache
def _constants():
    """Without its value, a constant hides unsafe arithmetic."""
    return "".join(re.findall(r"^#const .*\n", "\n".join(chapters().values()), re.MULTILINE))


def grounds(mutant):
    try:
        ground_text(_constants() + mutant.mutated, ["--warn=none"])
    except SolverError:
        return False
    return True


def head_and_body(rule):
    head, *body = _NECK.split(rule[:-1], maxsplit=1)
    return head.strip(), "".join(body)


def mutants_of(chapter):
    text = chapters()[chapter]
    for found in _STATEMENT.finditer(text):
        rule = found[0]
        if rule.startswith(("#defined", "#const", "#show.")):
            continue
        line = text.count("\n", 0, found.start()) + 1
        yield Mutant(chapter, line, rule, "", "the rule")
        if neck := _NECK.search(rule):
            literals = _literals(rule[neck.end() : -1])
            for index, literal in enumerate(literals):
                rest = literals[:index] + literals[index + 1 :] or ["1 = 1"]
                mutated = f"{rule[: neck.end()]} {'; '.join(rest)}."
                yield Mutant(chapter, line, rule, mutated, " ".join(literal.split()))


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
