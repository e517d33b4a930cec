"""Leave out the rules that a set of facts can never fire.

clingo spends about 30 microseconds on every rule that it loads, which for one small board is most
of the time. A rule can fire only if each word in its positive body occurs in a fact, or in the head
of another rule that can fire, so dropping the rest changes no answer set. A `not` of what cannot be
derived goes too, since clingo would build and keep every atom that it looks up there.
"""

from collections import defaultdict
from functools import lru_cache

from manasolver.engine.statements import ANY, Statement, read_chapter, without


class Program:
    """Some chapters of rules, ready to be cut down to those that given words can fire."""

    def __init__(self, *chapters: str) -> None:
        read = list(map(read_chapter, chapters))
        self.inputs = frozenset(name for inputs, _ in read for name in inputs)
        """The predicates that it declares with `#defined`."""
        self._statements = [rule for _, rules in read for rule in rules]
        self.slice = lru_cache(maxsize=256)(self._slice)
        self.slice_for_shown = lru_cache(maxsize=256)(self._slice_for_shown)

    def _slice(self, words: int) -> str:
        """The rules that facts made of those words could fire."""
        return _text(*_live(self._statements, words))

    def _slice_for_shown(self, words: int, never: int) -> tuple[str, int]:
        """Of those, the rules that lead to a `#show term` statement, and the predicates they read.

        The caller knows that no predicate of `never` can be derived.
        """
        possible = [
            one for one in self._statements if one.defines == ANY or not one.defines & never
        ]
        live, available = _live(possible, words)
        useful, read = _useful(live)
        return _text(useful, available), read


def _text(statements: list[Statement], available: int) -> str:
    missing = ~available
    return "\n".join(
        [
            without(each.text, absent) if (absent := each.denies & missing) else each.text
            for each in statements
        ]
    )


def _live(statements: list[Statement], words: int) -> tuple[list[Statement], int]:
    """The rules that can fire, and the words that they and the facts give."""
    available = words | 1
    live: list[Statement] = []
    # A rule is looked at again only when the word that it waits for turns up.
    waiting: defaultdict[int, list[Statement]] = defaultdict(list)
    undecided, unmatched = statements.copy(), []
    while undecided:
        missing = ~available
        for each in undecided:
            if lacks := each.needs & missing:
                waiting[lacks.bit_length()].append(each)
            elif not each.needs_one & available:
                unmatched.append(each)
            else:
                live.append(each)
                new = each.gives & missing
                if new:
                    available |= new
                    missing = ~available
                while new:
                    place = new.bit_length()
                    undecided += waiting.pop(place, ())
                    new ^= 1 << place - 1
        undecided = [each for each in unmatched if each.needs_one & available]
        unmatched = [each for each in unmatched if not each.needs_one & available]
    return live, available


def _useful(statements: list[Statement]) -> tuple[list[Statement], int]:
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
