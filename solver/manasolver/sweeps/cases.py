"""The boards of a solved family, as cases and as lines of JSON."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import msgspec

from manasolver.boards.cases import Case, Expect
from manasolver.boards.model import Permanent
from manasolver.boards.writing import board_data, case_data
from manasolver.sweeps.answers import WORDED, YES, Answers
from manasolver.sweeps.families import BYSTANDER
from manasolver.sweeps.model import UNNAMED, ZONES, Option, Sweep, assemble, free_id
from manasolver.sweeps.plan import Solved
from manasolver.sweeps.running import status_of

_encode = msgspec.json.Encoder().encode


def _answered(sweep: Sweep, solved: Solved) -> Iterator[tuple[list[Option], list[Answers]]]:
    """For each board of the family, what is on it and the answers, in file order."""
    fixed = len(sweep.layout) - len(sweep.holes)
    starts = [fixed]
    for part in solved.family.parts:
        starts.append(starts[-1] + len(part.classes))
    orders: dict[tuple[int, ...], list[int]] = {}
    for member in solved.family.members():
        answers = list(solved.answers[:fixed])
        filling = []
        for hole, picks, start in zip(sweep.holes, member, starts, strict=False):
            filling.append(tuple([hole.options[index] for index, _ in picks]))
            answers += [
                (0,) * hole.options[index].count if at == BYSTANDER else solved.answers[start + at]
                for index, at in picks
            ]
        sizes = tuple(map(len, member))
        order = orders.get(sizes) or orders.setdefault(sizes, sweep.file_order(sizes))
        yield sweep.placed(tuple(filling)), [answers[each] for each in order]


def _notes(solved: Solved) -> dict[str, str]:
    return {} if solved.truth == YES else {"where": status_of(solved.truth)}


def cases_of(sweep: Sweep, solved: Solved) -> Iterator[Case]:
    """Each board of the family with its answers, a smallest one first."""
    for placed, answers in _answered(sweep, solved):
        board = assemble(sweep.frame, placed)
        worded = [
            WORDED[answer]
            for option, own in zip(placed, answers, strict=True)
            for answer in (own if isinstance(option.item, Permanent) else ())
        ]
        expected = {each.id: types for each, types in zip(board.permanents(), worded, strict=True)}
        yield Case(board, expect=Expect(expected), notes=_notes(solved))


def case_line(case: Case) -> bytes:
    return _encode(case_data(case)) + b"\n"


class Lines:
    """Writes what `case_line` would for a whole family, from pieces that are each encoded once."""

    def __init__(self, sweep: Sweep) -> None:
        self._sweep = sweep
        self._players = board_data(sweep.frame)["players"]
        self._names = [player.name for player in sweep.frame.players]
        self._entry = lru_cache(maxsize=50_000)(self._encoded)

    def _encoded(self, option: Option, own_id: str) -> msgspec.Raw:
        if isinstance(option.item, Permanent):
            item = msgspec.structs.replace(option.item, id=own_id)
            option = msgspec.structs.replace(option, item=item)
        players = board_data(assemble(self._sweep.frame, [option]))["players"]
        return msgspec.Raw(_encode(players[self._names[option.seat]][option.zone][0]))

    def of(self, solved: Solved) -> Iterator[bytes]:
        notes = _notes(solved)
        for placed, answers in _answered(self._sweep, solved):
            data = self._data(placed, answers)
            yield _encode(data | {"notes": notes} if notes else data) + b"\n"

    def _data(self, placed: Sequence[Option], answers: Sequence[Answers]) -> dict[str, object]:
        taken = {each.item.id for each in placed if isinstance(each.item, Permanent)}
        taken.update(self._names)
        zones: list[dict[str, list[msgspec.Raw]]] = [{} for _ in self._names]
        expected = {}
        for option, own in zip(placed, answers, strict=True):
            listing = zones[option.seat].setdefault(option.zone, [])
            if isinstance(item := option.item, Permanent):
                for answer in own:
                    own_id = item.id or free_id(item.card.name, taken)
                    expected[own_id] = WORDED[answer]
                    listing.append(self._entry(option, own_id))
            else:
                listing += [self._entry(option, UNNAMED)] * option.count
        players = {
            name: (cards if len(cards) < 2 else _in_order(cards)) | others
            for cards, (name, others) in zip(zones, self._players.items(), strict=True)
        }
        data: dict[str, object] = {"players": players}
        return data | {"expect": {"could_produce": expected}} if expected else data


def _in_order(zones: dict[str, list[msgspec.Raw]]) -> dict[str, list[msgspec.Raw]]:
    return {zone: zones[zone] for zone in ZONES if zone in zones}
