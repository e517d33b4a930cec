"""Boards and their cards as a program for stock clingo."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from manasolver.boards.model import Board
from manasolver.engine.produce import Judged, verdicts_many
from manasolver.engine.program import card_facts, rules_text
from manasolver.engine.state import AS_WRITTEN, Assumption, cards_of, state_facts
from manasolver.explain.naming import Names
from manasolver.explain.orders import OrderSet
from manasolver.explain.wording import worded_condition
from manasolver.terms import quote
from manasolver.text import printable


def program_text(boards: Iterable[Board], *, with_rules: bool = False) -> str:
    """Facts from which rules.lp shows what each permanent could produce. Board N is state N.

    Where an answer turns on what a board leaves open, its state shows `unsettled`, and each
    possibility gets a further state. `with_rules` makes the program self-contained.
    """
    judged = list(verdicts_many(boards))
    spare_states = count(len(judged) + 1)
    sections = [
        section
        for state, each in enumerate(judged, 1)
        for section in _states(state, each, spare_states)
    ]
    return _program(sections, [each.board for each in judged], with_rules)


def orders_program_text(found: OrderSet, *, with_rules: bool = False) -> str:
    """Facts from which rules.lp gives one answer set for each of those orders."""
    names = found.names
    sources = dict.fromkeys([found.number, *(effect.source for effect in found.effects)])
    section = [
        _comment(f"One answer set for each order of the effects on {names.label(found.number)}."),
        state_facts(1, names.board, found.assumption),
        f"orders_of(1,{found.number}).\nlist_orders.\n",
        *(f"order_label({number},{quote(names.label(number))}).\n" for number in sources),
    ]
    return _program(["".join(section)], [names.board], with_rules)


def _program(sections: Sequence[str], boards: Sequence[Board], with_rules: bool) -> str:
    cards = dict.fromkeys(card for board in boards for card in cards_of(board))
    rules = [rules_text(("orders",))] if with_rules else []
    return "\n".join(
        [*sections, *(_comment(card.name) + card_facts(card) for card in cards), *rules]
    )


def _states(state: int, judged: Judged, spare_states: Iterator[int]) -> Iterator[str]:
    board, answer, verdicts = judged
    names = Names(board)
    remarks = [": ".join(filter(None, (f"State {state}", board.title)))]
    settled: dict[Assumption, list[int]] = {}
    as_written = []
    for number, permanent in enumerate(answer.permanents, 1):
        if number not in verdicts or permanent.status != "ok":
            as_written.append(number)
        for case in verdicts[number].cases if number in verdicts else ():
            settled.setdefault(case.assumption, []).append(number)
        if permanent.status == "depends":
            remarks.append(f"{permanent.id} depends on {', '.join(permanent.questions)}.")
        remarks += [f"{permanent.id} is unsupported: {gap}." for gap in permanent.missing]
    labels = _labels(state, names, as_written, settled.pop(AS_WRITTEN, []))
    yield "".join([*map(_comment, remarks), state_facts(state, board), labels])
    for assumption, numbers in settled.items():
        spare = next(spare_states)
        remarks = [
            f"State {spare}: state {state}, if {worded_condition(names.condition(assumption))}."
        ]
        remarks += [
            f"Every other possibility gives {names.label(number)} the same answer."
            for number in numbers
            if verdicts[number].status == "ok"
        ]
        labels = _labels(spare, names, [], numbers)
        yield "".join([*map(_comment, remarks), state_facts(spare, board, assumption), labels])


def _labels(state: int, names: Names, plain: Sequence[int], settled: Sequence[int]) -> str:
    numbers = sorted([*plain, *settled])
    facts = [f"label({state},{number},{quote(names.label(number))}).\n" for number in numbers]
    return "".join([*facts, *(f"ages_settled({state},{number}).\n" for number in settled)])


def _comment(text: str) -> str:
    return f"% {printable(text)}\n"
