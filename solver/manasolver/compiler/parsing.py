"""The LALR parser of grammar.lark, with a lexer that takes the longest phrase that fits."""

import re
import string
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, UnexpectedInput
from lark.common import LexerConf
from lark.lexer import Lexer

from manasolver.compiler import lexicon
from manasolver.compiler.logic import NotUnderstoodError
from manasolver.compiler.meanings import Meanings, pattern_value
from manasolver.compiler.subtypes import read_marked
from manasolver.terms import Value

_STARTS = ["noun", "amount", "counted", "condition", "addition", "tapping", "replacement"]
_STARTS += ["predicate"]
_LONGEST_PHRASE = 400
_FIRST_WORD = re.compile(r"\w+|.")
_LOWER_CASE = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_CONTRACTION = re.compile(r"\b(it|that|there)'s|\b(they|you)'re|\b(you)'ve", re.IGNORECASE)


def expand_contractions(text: str) -> str:
    verbs = {"s": " is", "re": " are", "ve": " have"}
    return _CONTRACTION.sub(lambda c: c[c.lastindex or 0] + verbs[c[0].lower().split("'")[1]], text)


class _PhraseLexer(Lexer):
    """Lark's own lexers rank whole terminals, so they cannot prefer the longer of two phrases."""

    __future_interface__ = 2

    def __init__(self, configuration: LexerConf) -> None:
        self._patterns: dict[str, re.Pattern[str]] = {}
        known: list[tuple[str, str, Value]] = []
        for terminal in configuration.terminals:
            if terminal.pattern.type == "str":
                known.append((terminal.pattern.value, terminal.name, ""))
            else:
                self._patterns[terminal.name] = re.compile(terminal.pattern.value, re.IGNORECASE)
        self._phrases = defaultdict(list)
        for entry in sorted([*known, *lexicon.entries()], key=lambda entry: -len(entry[0])):
            self._phrases[_FIRST_WORD.findall(entry[0])[0]].append(entry)

    def lex(self, lexer_state: Any, parser_state: Any) -> Iterator[Token]:
        text: str = lexer_state.text.text
        lower = text.translate(_LOWER_CASE)
        position = 0
        while word := _FIRST_WORD.match(lower, position):
            expected = parser_state.parse_conf.states[parser_state.position]
            end, token = position, Token("", "")
            for phrase, terminal, value in self._phrases.get(word[0], ()):
                if terminal in expected and _stands_at(lower, position, phrase):
                    end, token.type, token.value = position + len(phrase), terminal, value
                    break
            for terminal, pattern in self._patterns.items():
                match = pattern.match(text, position) if terminal in expected else None
                if match and match.end() > end:
                    end, token.type = match.end(), terminal
                    token.value = pattern_value(terminal, match[0])
            if "_" in text and "WORD" in expected and (marked := read_marked(lower, position)):
                token.type, (end, token.value) = "WORD", marked
            if end == position:
                raise NotUnderstoodError
            yield token
            position = end + text.startswith(" ", end)


def _stands_at(text: str, position: int, phrase: str) -> bool:
    following = text[position + len(phrase) :][:1]
    return text.startswith(phrase, position) and not (
        following.isalnum() or following in {"-", "/"}
    )


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer=_PhraseLexer, start=_STARTS, transformer=Meanings())


@lru_cache(maxsize=50_000)
def parse_as(start: str, text: str) -> Any:
    """The meaning of the whole text as a rule of the grammar, or None."""
    if len(text) > _LONGEST_PHRASE:
        return None
    try:
        meaning = _parser().parse(expand_contractions(text.strip()), start=start)
    except (UnexpectedInput, NotUnderstoodError):
        return None
    return meaning.value if isinstance(meaning, Token) else meaning
