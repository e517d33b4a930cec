"""Cases in words, for titles, comments and judges."""

from collections.abc import Iterator, Sequence
from typing import Any

from manasolver.boards.cases import Case, Expect
from manasolver.boards.model import Board
from manasolver.boards.scope import default_id
from manasolver.boards.writing import board_data, case_data
from manasolver.oracles.model import Oracle

_LONGEST_TITLE = 120
_QUESTIONS = {
    "could_produce": "What could {} produce?",
    "tap": "What can tapping {} for mana add?",
    "can_activate": "Can {} be activated?",
    "tapped": "Is {} tapped?",
    "counters": "Which counters are on {}?",
    "targets": "What does {} target?",
    "mana_value": "What is the mana value of {}?",
    "mana_pool": "What is in the mana pool of {}?",
    "x": "What is X for {}?",
}


def default_title(board: Board) -> str:
    """The cards of a board that has no title."""
    sides = [
        "; ".join(
            [each.card.name for each in player.battlefield]
            + [each.card.name for each in player.effects]
        )
        for player in board.players
    ]
    title = " against ".join(filter(None, sides)) or "An empty board"
    return title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 3] + "..."


def cases_text(titles: Sequence[str]) -> str:
    """How many cases there are, and the first one's title."""
    if len(titles) == 1:
        return f'1 case: "{titles[0]}"'
    return f'{len(titles)} cases, such as "{titles[0]}"'


def types_text(types: Sequence[str]) -> str:
    return " ".join(types) or "nothing"


def remarks(oracle: Oracle) -> Iterator[str]:
    """The comment that goes with a test."""
    yield oracle.title
    if oracle.case.rules:
        yield f"Rules: {', '.join(oracle.case.rules)}"
    for reading in oracle.interpretations:
        yield f"Rests on manasolver's own interpretation: {reading}"
    for line in oracle.unconfirmed:
        yield f"Not confirmed by manasolver: {line}"
    for name, orders in oracle.witnesses.items():
        for mana, order in orders.items():
            if order:
                yield f"Witness order for {mana} from {name}: {', then '.join(order)}"


def board_lines(board: Board) -> Iterator[str]:
    """One line for each thing that a player has."""
    for name, player in board_data(board)["players"].items():
        if not player:
            yield f"{name}: nothing"
        for key, value in player.items():
            label = name if key == "battlefield" else f"{name} ({key.replace('_', ' ')})"
            entries = value if isinstance(value, list) else [value]
            yield f"{label}: {'; '.join(map(_entry, entries))}"


def step_lines(case: Case) -> Iterator[str]:
    """Each step, with its own questions and answers."""
    for step, data in zip(case.steps, case_data(case).get("steps", ()), strict=True):
        details = {key: data[key] for key in data if key not in (step.action, "expect", "legal")}
        line = f"{step.action.replace('_', ' ').capitalize()}: {step.subject}"
        line += f" ({_words(details)})." if details else "."
        line += "" if step.legal else " This is illegal, and changes nothing."
        yield " ".join(
            [line, *(f"{ask} {answer}." for ask, answer in questions(case, step.expect))]
        )


def questions(case: Case, expect: Expect) -> Iterator[tuple[str, str]]:
    """Each question that `expect` asks, and its answer."""
    cards = {each.id: each.card.name for each in case.board.permanents()}
    for key, table in case_data(Case(case.board, expect=expect)).get("expect", {}).items():
        for name, value in table.items():
            subject = f"{cards[name]} ({name})" if name in cards else name
            alternatives = key in ("could_produce", "tap") and isinstance(value, list)
            answer = " or ".join(map(_words, value)) if alternatives else _words(value)
            yield _QUESTIONS[key].format(subject), answer or "nothing"


def _entry(entry: Any) -> str:
    if not isinstance(entry, dict) or "card" not in entry:
        return _words(entry)
    details = {key: value for key, value in entry.items() if key != "card"}
    if details.get("id") == default_id(entry["card"]):
        del details["id"]
    return f"{entry['card']} ({_words(details)})" if details else str(entry["card"])


def _words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(
            key.replace("_", " ") + ("" if each is True else f" {_words(each)}")
            for key, each in value.items()
        )
    if isinstance(value, list):
        return " and ".join(map(_words, value))
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
