"""Leave out the rules that a set of facts can never fire.

clingo spends about 30 microseconds on every rule that it loads, which for one small board is most
of the time. A rule can fire only if each word in its positive body occurs in a fact, or in the head
of another rule that can fire, so dropping the rest changes no answer set.

A word is a function or constant, such as `land`, or a predicate, which is written `permanent/`.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

_COMMENT = re.compile(r"%.*")
_STATEMENT_END = re.compile(r"(?<!\.)\.(?=\s|$)")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_WORD = re.compile(r"(?<![\w#])[a-z]\w*")
_PREDICATE = re.compile(r"(?:^|\.)\s*([a-z]\w*)")
_DEFINED = re.compile(r"#defined (\w+)/")
_NECK = re.compile(r":-|(?<=^#show)[^:]*:")
_POOL_OF_CONSTANTS = re.compile(r"\([a-z]\w*(?:;[a-z]\w*)+\)")
_ATOM = re.compile(r"([a-z]\w*)(\([^<>=]*\))?")


def _brackets(depth: int) -> str:
    inside = "[^(){}]++" if depth == 0 else f"[^(){{}}]++|{_brackets(depth - 1)}"
    return f"[({{](?:{inside})*+[)}}]"


_LITERAL = re.compile(rf"\s*((?:[^,;:(){{}}]++|{_brackets(8)})++)([,;:]?)")


def words_in(facts: str) -> set[str]:
    """The words of some facts."""
    bare = _STRING.sub("", facts)
    predicates = {f"{name}/" for name in set(_PREDICATE.findall(bare))}
    return predicates.union(_WORD.findall(_PREDICATE.sub("", bare)))


def _both_ways(text: str) -> list[str]:
    """Where the text is not a plain atom, a name could be a predicate or a function."""
    return [word + mark for word in _WORD.findall(text) for mark in ("", "/")]


class _Statement(NamedTuple):
    """A rule, with each set of words as a mask."""

    needs: int
    """All of these must be derivable for it to fire."""
    needs_one: int
    """And one of these, which a pool offers as alternatives."""
    gives: int
    defines: int
    """The predicate of its head, or every word if it is shown, a choice or a constraint."""
    reads: int
    text: str


_ANY = -1
_BITS = {"": 1}
_PLACES = count(1)


def _mask(words: Iterable[str]) -> int:
    return sum(
        [_BITS.get(word) or _BITS.setdefault(word, 1 << next(_PLACES)) for word in set(words)]
    )


def _analyse(statement: str) -> _Statement:
    head, *body = _NECK.split(_STRING.sub("", statement), maxsplit=1)
    needs: list[str] = []
    needs_one = [""]
    gives: list[str] = []
    reads: list[str] = []
    conditional = False
    for literal, separator in _LITERAL.findall(body[0]) if body else ():
        conditional = conditional or separator == ":"
        if conditional or not (atom := _ATOM.fullmatch(literal.rstrip())):
            reads += [f"{word}/" for word in _WORD.findall(literal)]
            # A body can build a term too, with `=`.
            gives += _WORD.findall(literal) if " = " in literal and "{" not in literal else ()
        else:
            reads.append(f"{atom[1]}/")
            needs.append(f"{atom[1]}/")
            arguments = atom[2] or ""
            if ";" not in arguments:
                needs += _WORD.findall(arguments)
            # Inside another pool, even these would be only one alternative.
            elif (pool := _POOL_OF_CONSTANTS.search(arguments)) and (
                pool[0].count(";") == arguments.count(";")
            ):
                needs_one = _WORD.findall(pool[0])
        conditional = conditional and separator != ";"
    defines = _ANY
    if len(_LITERAL.findall(head)) == 1 and (atom := _ATOM.fullmatch(head.strip())):
        gives += [f"{atom[1]}/", *_WORD.findall(atom[2] or "")]
        defines = _mask([f"{atom[1]}/"])
    elif not statement.startswith("#"):
        gives += _both_ways(head)
        reads += _both_ways(head)
    return _Statement(
        _mask(needs), _mask(needs_one), _mask(gives), defines, _mask(reads), statement + "."
    )


@lru_cache(maxsize=256)
def _chapter(text: str) -> tuple[list[str], list[_Statement]]:
    """Its inputs and its rules. Every view shares the core's chapters."""
    text = _COMMENT.sub("", text)
    pieces = (piece.strip() for piece in _STATEMENT_END.split(text))
    rules = [_analyse(piece) for piece in pieces if piece and not piece.startswith("#defined")]
    return _DEFINED.findall(text), rules


class Program:
    """Some chapters of rules, ready to be cut down to those that given words can fire."""

    def __init__(self, *chapters: str) -> None:
        read = list(map(_chapter, chapters))
        self.inputs = frozenset(name for inputs, _ in read for name in inputs)
        """The predicates that it declares with `#defined`."""
        self._statements = [rule for _, rules in read for rule in rules]
        self.slice = lru_cache(maxsize=256)(self._slice)
        self.slice_for_shown = lru_cache(maxsize=256)(self._slice_for_shown)

    def mask_of(self, words: Iterable[str]) -> int:
        """A set of words as one number. Masks combine with `|`."""
        return sum([_BITS.get(word, 0) for word in set(words)])

    def _slice(self, words: int) -> str:
        """The rules that facts made of those words could fire."""
        return "\n".join([each.text for each in _live(self._statements, words)])

    def _slice_for_shown(self, words: int, never: int) -> tuple[str, int]:
        """Of those, the rules that lead to a `#show term` statement, and the predicates they read.

        The caller knows that no predicate of `never` can be derived.
        """
        possible = [
            one for one in self._statements if one.defines == _ANY or not one.defines & never
        ]
        useful, read = _useful(_live(possible, words))
        return "\n".join([each.text for each in useful]), read


def _live(waiting: list[_Statement], words: int) -> list[_Statement]:
    available = words | 1
    live = []
    while True:
        before, still_waiting = available, []
        for each in waiting:
            needs = each.needs
            if needs & available == needs and each.needs_one & available:
                available |= each.gives
                live.append(each)
            else:
                still_waiting.append(each)
        waiting = still_waiting
        if available == before:
            return live


def _useful(statements: list[_Statement]) -> tuple[list[_Statement], int]:
    read = 1
    waiting, useful = statements[::-1], []
    while True:
        before, still_waiting = read, []
        for each in waiting:
            if each.defines & read:
                read |= each.reads
                useful.append(each)
            else:
                still_waiting.append(each)
        waiting = still_waiting
        if read == before:
            return useful[::-1], read
