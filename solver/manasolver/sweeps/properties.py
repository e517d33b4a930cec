"""Whether boards meet a sweep's conditions, over every possibility that they leave open."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from manasolver.boards.model import Board
from manasolver.engine.answers import Answer
from manasolver.engine.program import sliced_program
from manasolver.engine.questions import Finding, Inquiry
from manasolver.engine.running import shown_terms
from manasolver.engine.solving import State, size_of
from manasolver.engine.state import AS_WRITTEN, cards_of, state_facts
from manasolver.sweeps.answers import NO, NUMBERS, YES, agreed, negation, number_of
from manasolver.sweeps.model import Combination, Condition, Property, UserProperty, leaves
from manasolver.sweeps.programs import holds_on
from manasolver.terms import Term, Value, parse, render, term

Truth = Finding[int]
Truths = dict[Condition, Truth]

_KEY = "where"
_BATCH_PERMANENTS = 3_000
_NOT_BY_RULES = ("permanent", "effect", "printed")


def truths(
    where: Condition, named: Sequence[str], boards: Sequence[Board], answers: Sequence[Answer]
) -> list[int]:
    """For each board, the truth value of the conditions."""
    asked = list(dict.fromkeys(leaves(where)))
    tapping = [each for each in asked if isinstance(each, Property) and each.name == "tap_differs"]
    question = _Question([each for each in asked if each not in tapping], named)
    tapped = _tap_truths(tapping, boards, answers)

    def solve(states: Sequence[tuple[int, State]]) -> Iterator[Mapping[str, Truth]]:
        found = question.solve([state for _, state in states])
        for (place, _), each in zip(states, found, strict=True):
            yield {_KEY: _combined(where, each | tapped[place])}

    firsts = list(solve([(place, (board, AS_WRITTEN)) for place, board in enumerate(boards)]))
    inquiries = {
        place: Inquiry(boards[place], first)
        for place, first in enumerate(firsts)
        if first[_KEY].causes
    }
    while wanted := [
        (place, (inquiry.board, assumption))
        for place, inquiry in inquiries.items()
        for assumption in inquiry.wanted()
    ]:
        for (place, (_, assumption)), findings in zip(wanted, solve(wanted), strict=True):
            inquiries[place].record(assumption, findings)
    results = [first[_KEY].result for first in firsts]
    for place, inquiry in inquiries.items():
        verdict = inquiry.verdict(_KEY)
        cases = [case.result for case in verdict.cases]
        results[place] = agreed(cases) if cases else NUMBERS[verdict.status]  # type: ignore[index]
    return results


def _combined(condition: Condition, found: Truths) -> Truth:
    if not isinstance(condition, Combination):
        return found[condition]
    parts = [_combined(part, found) for part in condition.parts]
    results = [part.result for part in parts]
    result = NO if NO in results else max(results, default=YES)
    # One part that is plainly false settles it, whatever is open about the others.
    causes = [] if Finding(NO) in parts else [part.causes for part in parts]
    result = result if condition.operator == "all_of" else negation(result)
    return Finding(result, frozenset[Term]().union(*causes))


def _subjects(board: Board, subject: str | None) -> list[tuple[int, str]]:
    """The numbers and ids of the permanents that a property is asked of."""
    numbered = enumerate(board.permanents(), 1)
    return [(number, each.id) for number, each in numbered if subject in (None, each.id)]


def _tap_truths(
    properties: Sequence[Property], boards: Sequence[Board], answers: Sequence[Answer]
) -> list[Truths]:
    """Whether the types that tapping can give differ from those that could be produced."""
    found: list[Truths] = [{} for _ in boards]
    for each in properties:
        from manasolver.tapping import tap_many

        ids = [[name for _, name in _subjects(board, each.subject)] for board in boards]
        taps = tap_many(
            (board, name) for board, own in zip(boards, ids, strict=True) for name in own
        )
        for truths_of_board, answer, own in zip(found, answers, ids, strict=True):
            results = []
            for tap in islice(taps, len(own)):
                could = answer[tap.id]
                if could.could_produce is None or tap.totals is None:
                    status = tap.status if tap.totals is None and tap.status != "ok" else ()
                    results.append(max(number_of(could), NUMBERS[status]))
                else:
                    types = {letter for total in tap.totals for letter, _ in total}
                    results.append(YES if types != set(could.could_produce) else NO)
            truths_of_board[each] = Finding(YES if YES in results else max(results, default=NO))
    return found


class _Question:
    """Some properties, as rules/properties.lp is asked about them."""

    def __init__(self, asked: Sequence[Property | UserProperty], named: Sequence[str]) -> None:
        self.properties = [each for each in asked if isinstance(each, Property)]
        self.programs = [each for each in asked if isinstance(each, UserProperty)]
        self.named = named
        self.exported = sorted({name for each in self.programs for name in each.reads})
        self.explained = any(each.name == "interpretation" for each in self.properties)
        self.width = len(self.properties) + 1

    def solve(self, states: Sequence[State]) -> Iterator[Truths]:
        step = max(
            1, _BATCH_PERMANENTS // max((size_of(board) + 1 for board, _ in states), default=1)
        )
        for start in range(0, len(states), step):
            yield from self._batch(states[start : start + step])

    def _batch(self, states: Sequence[State]) -> list[Truths]:
        holding: set[int] = set()
        causes: dict[tuple[Value, Value], set[Term]] = defaultdict(set)
        exports: dict[Value, list[str]] = defaultdict(list)
        for atom in self._shown(states) if self.properties or self.programs else ():
            match atom if isinstance(atom, int) else parse(atom):
                case int(number):
                    holding.add(number)
                case Term("open_property", (state, index, Term() as cause)):
                    causes[state, index].add(cause)
                case Term("export", (state, fact)):
                    exports[state].append(f"{fact}.")
        found: list[Truths] = [
            {
                each: Finding(
                    YES if state * self.width + index in holding else NO,
                    frozenset(causes.get((state, index), ())),
                )
                for index, each in enumerate(self.properties)
            }
            for state in range(1, len(states) + 1)
        ]
        for program in self.programs:
            facts = [
                "".join([*sorted(exports[state]), *self._card_facts(board, program)])
                for state, (board, _) in enumerate(states, 1)
            ]
            for state, holds in enumerate(holds_on(program, facts), 1):
                doubts = frozenset(causes.get((state, Term("exported")), ()))
                found[state - 1][program] = Finding(YES if holds else NO, doubts)
        return found

    def _shown(self, states: Sequence[State]) -> list[int | str]:
        facts = [f"sought_width({self.width})."]
        facts += [f"exported({name})." for name in self.exported if name not in _NOT_BY_RULES]
        for index, each in enumerate(self.properties):
            asked = Term(each.name, () if each.detail is None else (each.detail,))
            facts.append(f"sought_property({index},{asked}).")
        for state, (board, assumption) in enumerate(states, 1):
            facts.append(state_facts(state, board, assumption))
            facts += [
                f"sought_of({state},{index},{number})."
                for index, each in enumerate(self.properties)
                for number, _ in _subjects(board, each.subject)
            ]
            if self.explained:
                facts.append(f"explained({state}).")
            if self.programs:
                aliases = enumerate(self._aliases(board), 1)
                facts += [f"alias({state},{number},{render(each)})." for number, each in aliases]
        cards = [card for board, _ in states for card in cards_of(board)]
        views = ("sweep", "explain") if self.explained else ("sweep",)
        program = sliced_program("".join(facts), cards, views, never=())
        return shown_terms(program, sum(size_of(board) for board, _ in states))

    def _aliases(self, board: Board) -> list[Value]:
        """A permanent goes by the id that the sweep gave it, or else by a number."""
        numbered = enumerate(board.permanents(), 1)
        return [each.id if each.id in self.named else number for number, each in numbered]

    def _card_facts(self, board: Board, program: UserProperty) -> Iterator[str]:
        aliases = iter(self._aliases(board))
        for player in board.players:
            for permanent in player.battlefield if "permanent" in program.reads else ():
                yield f"{term('permanent', next(aliases), permanent.card.name, player.name)}."
            for effect in player.effects if "effect" in program.reads else ():
                yield f"{term('effect', effect.card.name, player.name)}."
        for card in dict.fromkeys(cards_of(board)) if "printed" in program.reads else ():
            yield from (line for line in card.facts.splitlines() if line.startswith("printed("))
