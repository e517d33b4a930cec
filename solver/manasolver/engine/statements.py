"""Read rules just far enough to know which words each one needs, gives and reads.

A word is a function or constant, such as `land`, or a predicate, which is written `permanent/`.
A set of words is a mask: a number with one bit for each word that any rule has.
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
_VARIABLES = r"\(([A-Z]\w*(?:,[A-Z]\w*)*)\)"
_DENIED = rf"\bnot (?!not )([a-z]\w*+)(?:{_brackets(8)})?+(?!\s*(?:[<>=!(]|:[^-]))"
_DENIAL = re.compile(rf"{_STRING.pattern}|(,\s*)?{_DENIED}")

ANY = -1
_BITS = {"": 1}
_PLACES = count(1)


class Statement(NamedTuple):
    """A rule, with each set of words as a mask."""

    needs: int
    """All of these must be derivable for it to fire."""
    needs_one: int
    """And one of these, which a pool offers as alternatives."""
    gives: int
    defines: int
    """The predicate of its head, or every word if it is shown, a choice or a constraint."""
    reads: int
    denies: int
    """The predicates that `without` can take out."""
    text: str


def words_in(facts: str) -> set[str]:
    """The words of some facts."""
    bare = _STRING.sub("", facts)
    predicates = {f"{name}/" for name in set(_PREDICATE.findall(bare))}
    return predicates.union(_WORD.findall(_PREDICATE.sub("", bare)))


def mask_of(words: Iterable[str]) -> int:
    """A set of words as one number. Masks combine with `|`."""
    return sum([_BITS.get(word) or _BITS.setdefault(word, 1 << next(_PLACES)) for word in {*words}])


@lru_cache(maxsize=256)
def read_chapter(text: str) -> tuple[list[str], list[Statement]]:
    """The predicates that it declares with `#defined`, and its rules."""
    text = _COMMENT.sub("", text)
    pieces = (piece.strip() for piece in _STATEMENT_END.split(text))
    rules = [_analyse(piece) for piece in pieces if piece and not piece.startswith("#defined")]
    return _DEFINED.findall(text), rules


def _both_ways(text: str) -> list[str]:
    """Where the text is not a plain atom, a name could be a predicate or a function."""
    return [word + mark for word in _WORD.findall(text) for mark in ("", "/")]


def _analyse(statement: str) -> Statement:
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
    defines = ANY
    if len(_LITERAL.findall(head)) == 1 and (atom := _ATOM.fullmatch(head.strip())):
        gives += [f"{atom[1]}/", *_WORD.findall(atom[2] or "")]
        defines = mask_of([f"{atom[1]}/"])
    elif not statement.startswith("#"):
        gives += _both_ways(head)
        reads += _both_ways(head)
    denies = mask_of([f"{name}/" for _, name in _DENIAL.findall(statement) if name])
    masks = mask_of(needs), mask_of(needs_one), mask_of(gives)
    return Statement(*masks, defines, mask_of(reads), denies, statement + ".")


@lru_cache(maxsize=4096)
def without(text: str, absent: int) -> str:
    """A rule's text, less each `not` of a predicate that cannot be derived."""

    def settled(found: re.Match[str]) -> str:
        if not (found[2] and mask_of([f"{found[2]}/"]) & absent):
            return found[0]
        return "" if found[1] else "#true"

    return _DENIAL.sub(settled, text)


def unfolded(rules: str, name: str) -> str:
    """Where a predicate's one rule only renames another, read that other one in its place."""
    alias = re.search(rf"^{name}{_VARIABLES} :-\s+(\w+){_VARIABLES}\.$", rules, re.M)
    if not alias or len(re.findall(rf"^{name}\b", rules, re.M)) > 1:
        return rules

    def replaced(use: re.Match[str]) -> str:
        given = dict(zip(alias[1].split(","), _LITERAL.findall(use[1][1:-1]), strict=True))
        others = (given.get(each, [f"{each}_{use.start()}"])[0] for each in alias[3].split(","))
        return f"{alias[2]}({','.join(others)})"

    # A new variable would change the meaning after `not`, or before a condition.
    use = rf"(?<!not )\b{name}({_brackets(8)})(?!\s*:)"
    others = re.sub(use, replaced, rules.replace(alias[0], ""))
    return f"{others}\n{alias[0]}" if re.search(rf"\b{name}\(", others) else others
