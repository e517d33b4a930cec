"""What each permanent of a board could produce (106.7)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import clingo

from manasolver.boards.model import Board
from manasolver.cards.card import Card
from manasolver.engine.answers import MANA_TYPES, Answer, PermanentAnswer, Possibility
from manasolver.engine.program import Hints, answer_set, ground
from manasolver.engine.questions import Finding, Inquiry, Verdict
from manasolver.engine.slicing import words_in
from manasolver.engine.state import AS_WRITTEN, Assumption, cards_of, plain_facts, state_facts
from manasolver.terms import Term, parse

BATCH_PERMANENTS = 9_000
"""About how many permanents share one grounding. More gains nothing, and costs memory."""

_TYPES_OF = [
    tuple(name for place, name in enumerate(MANA_TYPES) if bits >> place & 1) for bits in range(64)
]
_parse = lru_cache(maxsize=4096)(parse)


def could_produce(board: Board) -> Answer:
    """The types of mana that each permanent could produce, or why that cannot be said."""
    return _answer_batch([board])[0].answer


def could_produce_many(boards: Iterable[Board]) -> Iterator[Answer]:
    """Answer many boards lazily and in order, with many of them in each grounding."""
    return (each.answer for each in verdicts_many(boards))


class Judged(NamedTuple):
    board: Board
    answer: Answer
    verdicts: dict[int, Verdict[int]]
    """By object number, for the permanents that something open or unmodelled could reach."""


def verdicts_many(boards: Iterable[Board]) -> Iterator[Judged]:
    """`could_produce_many`, with the assumption behind each possibility."""
    for batch in _batches((board, AS_WRITTEN) for board in boards):
        yield from _answer_batch([board for board, _ in batch])


def _size(board: Board) -> int:
    return sum([len(player.battlefield) for player in board.players])


def _batches(
    states: Iterable[tuple[Board, Assumption]],
) -> Iterator[list[tuple[Board, Assumption]]]:
    batch, size = [], 0
    for state in states:
        batch.append(state)
        size += _size(state[0]) + 1
        if size >= BATCH_PERMANENTS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


class _Solved:
    """The answer set for one state. Lists are indexed by object number."""

    __slots__ = ("causes", "controllers", "types")

    def __init__(self, types: list[int]) -> None:
        self.types = types
        self.causes: dict[int, set[Term]] = {}
        self.controllers: dict[int, int] = {}

    def findings(self) -> dict[int, Finding[int]]:
        return {
            number: Finding(bits, frozenset(self.causes.get(number, ())))
            for number, bits in enumerate(self.types)
        }


def _solve(states: Sequence[tuple[Board, Assumption]]) -> list[_Solved]:
    plain: list[str] = []
    detailed: list[str] = []
    cards: list[Card] = []
    for state, (board, assumption) in enumerate(states, 1):
        if assumption is AS_WRITTEN and (facts := plain_facts(state, board)):
            plain.append(facts)
            cards += [each.card for player in board.players for each in player.battlefield]
        else:
            detailed.append(state_facts(state, board, assumption))
            cards += cards_of(board)
    sizes = [_size(board) for board, _ in states]
    width = max(sizes) + 1
    words = {"numbered/", "state/", "permanent/", *words_in("".join(detailed))}
    facts = "".join([f"numbered({width}).", *plain, *detailed])
    # Counting cards says nothing of one board in a batch, or of a card that is copied.
    never = _lone(cards) if len(states) == 1 and "copy_of/" not in words else ()
    control = ground(facts, cards, hints=Hints(words, never))
    solved = [_Solved([0] * (size + 1)) for size in sizes]
    for symbol in answer_set(control):
        if symbol.type is clingo.SymbolType.Number:
            place, bit = divmod(symbol.number, 64)
            solved[place // width - 1].types[place % width] |= bit
            continue
        match _parse(str(symbol)):
            case Term("unsettled", (int(state), int(number), Term() as cause)):
                solved[state - 1].causes.setdefault(number, set()).add(cause)
            case Term("controller", (int(state), int(number), int(seat))):
                solved[state - 1].controllers[number] = seat
    return solved


def _lone(cards: Sequence[Card]) -> Iterator[str]:
    """The predicates that need two effects of a kind, on a board whose cards hold at most one."""
    for predicate, pair in (("continuous(", "rivals/"), ("replaces(", "meeting/")):
        if sum([card.facts.count(predicate) for card in cards]) < 2:
            yield pair


def _answer_batch(boards: Sequence[Board]) -> list[Judged]:
    solved = _solve([(board, AS_WRITTEN) for board in boards])
    inquiries = {
        index: Inquiry(boards[index], each.findings())
        for index, each in enumerate(solved)
        if each.causes
    }
    while wanted := [(each, asked) for each in inquiries.values() for asked in each.wanted()]:
        states = ((inquiry.board, assumption) for inquiry, assumption in wanted)
        results = (result for batch in _batches(states) for result in _solve(batch))
        for (inquiry, assumption), result in zip(wanted, results, strict=True):
            inquiry.record(assumption, result.findings())
    return [
        _answer(board, solved[index], inquiries.get(index)) for index, board in enumerate(boards)
    ]


def _answer(board: Board, solved: _Solved, inquiry: Inquiry[int, int] | None) -> Judged:
    verdicts = {number: inquiry.verdict(number) for number in solved.causes} if inquiry else {}
    answers = []
    number = 0
    for player in board.players:
        for permanent in player.battlefield:
            number += 1
            seat = solved.controllers.get(number)
            controller = board.players[seat - 1].name if seat else player.name
            if number in verdicts:
                answer = _unsettled_answer(
                    permanent.id, permanent.card, controller, verdicts[number]
                )
            else:
                types = _TYPES_OF[solved.types[number]]
                answer = PermanentAnswer(permanent.id, permanent.card.name, controller, "ok", types)
            answers.append(answer)
    return Judged(board, Answer(tuple(answers)), verdicts)


def _unsettled_answer(
    name: str, card: Card, controller: str, verdict: Verdict[int]
) -> PermanentAnswer:
    if verdict.status == "ok":
        return PermanentAnswer(
            name, card.name, controller, "ok", _TYPES_OF[verdict.cases[0].result]
        )
    cases = tuple(Possibility(case.condition, _TYPES_OF[case.result]) for case in verdict.cases)
    return PermanentAnswer(
        name, card.name, controller, verdict.status, None, cases, verdict.questions, verdict.missing
    )
