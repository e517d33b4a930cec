"""Leave out the rules that a set of facts can never fire.

clingo spends tens of microseconds on every rule that it loads, which for one small board is most
of the time. A rule can fire only if each word in its positive body occurs in a fact, or in another
rule that can fire, so dropping the rest changes no answer set.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

_COMMENT = re.compile(r"%.*")
_STATEMENT_END = re.compile(r"(?<!\.)\.(?=\s|$)")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_WORD = re.compile(r"(?<![\w#])[a-z]\w*")
_NECK = re.compile(r":-|^#show[^:]*:")
_DEFINED = re.compile(r"#defined (\w+)/")


def _brackets(depth: int) -> str:
    inside = "[^(){}]++" if depth == 0 else f"[^(){{}}]++|{_brackets(depth - 1)}"
    return f"[({{](?:{inside})*+[)}}]"


_LITERAL = re.compile(rf"((?:[^,;:(){{}}]++|{_brackets(8)})++)([,;:]?)")
_ATOM = re.compile(r"[a-z]\w*(\(.*\))?", re.DOTALL)
_COMPARISON = re.compile(r"[<>=]")


def words_in(text: str) -> set[str]:
    """The predicates, functions and constants of some ASP text."""
    return set(_WORD.findall(_STRING.sub("", text)))


def _needed_words(statement: str) -> set[str]:
    """The words that must all be derivable for the statement's body to hold."""
    neck = _NECK.search(statement)
    needed: set[str] = set()
    conditional = False
    for text, separator in _LITERAL.findall(statement[neck.end() :]) if neck else ():
        literal = text.strip()
        conditional = conditional or separator == ":"
        if not conditional and _ATOM.fullmatch(literal) and not _COMPARISON.search(literal):
            words = _WORD.findall(literal)
            # A pool holds alternatives, so only the predicate is certain.
            needed.update(words[:1] if ";" in literal else words)
        conditional = conditional and separator != ";"
    return needed


def _given_words(statement: str) -> set[str]:
    """The words that the statement could put into an atom."""
    head, _, body = statement.partition(":-")
    # A body can build a term too, with `=`.
    built = [text for text, _ in _LITERAL.findall(body) if "=" in text] if "=" in body else []
    return set(_WORD.findall(" ".join([head, *built])))


class Program:
    """Some rules, ready to be cut down to those that given words can fire."""

    def __init__(self, text: str) -> None:
        text = _COMMENT.sub("", text)
        self.inputs = frozenset(_DEFINED.findall(text))
        """The predicates that it declares with `#defined`."""
        self._bits: dict[str, int] = {}
        self._statements: list[tuple[int, int, str]] = []
        for piece in _STATEMENT_END.split(text):
            statement = piece.strip()
            if statement and not statement.startswith("#defined"):
                bare = _STRING.sub("", statement)
                needed, given = _needed_words(bare), _given_words(bare)
                self._statements.append((self._mask(needed), self._mask(given), statement + "."))
        self._select = lru_cache(maxsize=1024)(self._fired_by)

    def _mask(self, words: Iterable[str]) -> int:
        return sum(self._bits.setdefault(word, 1 << len(self._bits)) for word in words)

    def mask_of(self, words: Iterable[str]) -> int:
        """A set of words as one number. Masks combine with `|`."""
        return sum(self._bits.get(word, 0) for word in set(words))

    def slice(self, mask: int) -> str:
        """The rules that facts made of those words could fire."""
        return self._select(mask)

    def _fired_by(self, available: int) -> str:
        waiting = self._statements
        while True:
            before, still_waiting = available, []
            for statement in waiting:
                if statement[0] & available == statement[0]:
                    available |= statement[1]
                else:
                    still_waiting.append(statement)
            waiting = still_waiting
            if available == before:
                return "\n".join(
                    text for needed, _, text in self._statements if needed & available == needed
                )
