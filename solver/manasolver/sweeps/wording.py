"""A sweep's results in plain words, for the terminal and for the page."""

from collections import Counter
from collections.abc import Iterator

from manasolver.boards.model import Effect, Permanent
from manasolver.boards.writing import board_data, case_data, to_yaml
from manasolver.cards.wording import counted, listed
from manasolver.sweeps.answers import Worded
from manasolver.sweeps.model import Option, Picks, Sweep, assemble
from manasolver.sweeps.running import Counts
from manasolver.sweeps.searching import Behaviour, Found, Summary
from manasolver.text import printable

_NO_DETAILS = ("card", "id", "ability", "token")
_PREPOSITIONS = {"attached_to": "on", "target": "on"}


def boards(number: int) -> str:
    """`1 board` or `1,200 boards`, or an order of magnitude where digits would fill the line."""
    if number >= 10**24:
        return f"more than 10^{(number.bit_length() - 1) * 30102 // 100_000} boards"
    return counted(number, "board")


def label(option: Option, sweep: Sweep) -> str:
    """An option as a person would name it, such as `Hall of Gemstone (G)`."""
    details = []
    if isinstance(option.item, Permanent | Effect):
        players = board_data(assemble(sweep.frame, [option]))["players"]
        for key, value in list(players.values())[option.seat][option.zone][0].items():
            if key == "chosen":
                details += value.values()
            elif key == "counters":
                details += [f"{number} {kind}" for kind, number in value.items()]
            elif key not in _NO_DETAILS:
                word = _PREPOSITIONS.get(key, key.replace("_", " "))
                shown = listed(value) if isinstance(value, list) else value
                details.append(word if value is True else f"{word} {shown}")
    else:
        details.append(option.zone)
    others = {each.seat for hole in sweep.holes for each in hole.options[:1]}
    details += [sweep.frame.players[option.seat].name] if len(others) > 1 else []
    name = f"{option.count} {option.card.name}" if option.count > 1 else option.card.name
    return f"{name} ({', '.join(details)})" if details else name


def picks_text(sweep: Sweep, picks: Picks) -> str:
    """What fills the holes of one board, in file order."""
    filling = sweep.options(picks)
    options = [each for slot in sweep.layout if isinstance(slot, int) for each in filling[slot]]
    return "; ".join(label(each, sweep) for each in options) or "nothing more"


def headings(sweep: Sweep) -> list[str]:
    """One for each cell that `answer_cells` gives."""
    return list(sweep.named) or ["Could produce"]


def answer_cells(sweep: Sweep, behaviour: Behaviour, form: str = "{}") -> list[str]:
    """The answers that make the behaviour, with each type of mana put in a `form`."""

    def worded(types: Worded) -> str:
        return types if isinstance(types, str) else " ".join(map(form.format, types)) or "nothing"

    answers = behaviour.example.expect.could_produce
    if sweep.named:
        return [worded(answers[each]) if each in answers else "absent" for each in sweep.named]
    permanents = [each for each in behaviour.example.board.permanents() if answers[each.id]]
    cells = dict.fromkeys(f"{each.card.name}: {worded(answers[each.id])}" for each in permanents)
    return ["; ".join(cells) or "nothing"]


def doubt_text(behaviour: Behaviour) -> str:
    status = behaviour.example.notes.get("where")
    return f" [where: {status}]" if status else ""


def _split(statuses: Counter[str]) -> str:
    return f"{statuses['depends']:,} depends, {statuses['unsupported']:,} unsupported"


def count_lines(sweep: Sweep, counts: Counts) -> Iterator[str]:
    yield f"{boards(counts.covered)} covered, {counts.solved:,} solved."
    if sweep.where.parts:
        yield f"Meeting the conditions: {counts.matching:,}."
        yield f"Undecided: {_split(counts.undecided)}."
    among = "Of those that meet them, with" if sweep.where.parts else "With"
    if counts.matching:
        yield f"{among} an answer that is not settled: {_split(counts.unanswered)}."
    yield from sweep.notes


def summary_text(sweep: Sweep, summary: Summary) -> str:
    """The counts, and a row for each behaviour."""
    lines = list(count_lines(sweep, summary.counts))
    if summary.behaviours:
        rows = [["Boards", *headings(sweep), "Smallest example"]]
        rows += [
            [
                f"{each.boards:,}",
                *answer_cells(sweep, each),
                picks_text(sweep, each.picks) + doubt_text(each),
            ]
            for each in summary.behaviours
        ]
        rows = [list(map(printable, row)) for row in rows]
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines += [f"Distinct behaviours: {len(summary.behaviours):,}.", ""]
        lines += [
            "  ".join([number.rjust(first), *map(str.ljust, cells, widths)]).rstrip()
            for number, *cells in rows
        ]
    return "".join(f"{printable(line)}\n" for line in lines)


def found_text(sweep: Sweep, found: Found) -> str:
    """The verdict, and any board as YAML under it, so that `produce` can read the whole text."""
    space, undecided = boards(sweep.size), found.counts.undecided
    if found.case is None and found.proved:
        lines = [f"none: no board meets the conditions, in a space of {space}."]
        return "".join(f"{printable(line)}\n" for line in (*lines, *sweep.notes))
    if found.case is None:
        lines = [
            f"undecided: no board is known to meet the conditions, in a space of {space},",
            f"but {undecided.total():,} might ({_split(undecided)}). This is a smallest of those.",
        ]
    elif found.proved:
        lines = [f"A smallest board that meets the conditions, in a space of {space}."]
    else:
        lines = [
            f"A board that meets the conditions, in a space of {space}. It is not proved smallest:",
            f"smaller ones are undecided ({_split(undecided)}).",
        ]
    case = found.case or found.doubtful
    assert case
    comments = "".join(f"# {printable(line)}\n" for line in (*lines, *sweep.notes))
    return comments + to_yaml(case_data(case))


def found_data(sweep: Sweep, found: Found) -> dict[str, object]:
    """The case, with the verdict in its notes, or else the verdict alone."""
    results = ("smallest", "unproved") if found.case else ("none", "undecided")
    verdict: dict[str, object] = {"result": results[not found.proved], "size": sweep.size}
    if found.doubtful:
        verdict |= {"undecided": dict(sorted(found.counts.undecided.items()))}
        verdict |= {"undecided_example": case_data(found.doubtful)}
    return case_data(found.case) | {"notes": verdict} if found.case else verdict
