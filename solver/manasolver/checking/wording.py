"""A case's result as plain lines and as JSON, with values written as a case would write them."""

from collections.abc import Iterator
from typing import Any

from manasolver.boards.cases import Mana
from manasolver.boards.writing import mana_data
from manasolver.checking.results import LEGAL, CaseResult, Check

_MOST_LISTED = 20


def describe_value(key: str, value: Any) -> str:
    """The value of an expectation, such as `[B, BB]`."""
    if value is None:
        return "no such value"
    if isinstance(value, bool) and key == LEGAL:
        return "legal" if value else "forbidden"
    if not isinstance(value, tuple):
        return str(value).lower()
    if key == "mana_pool":
        return _mana(value)
    if key == "counters":
        return _mapping(value)
    items = [_mana(each) if key == "tap" else each for each in value[:_MOST_LISTED]]
    if len(value) > _MOST_LISTED:
        items.append(f"and {len(value) - _MOST_LISTED} more")
    return f"[{', '.join(items)}]"


def _mana(mana: Mana) -> str:
    written = mana_data(mana)
    return written if isinstance(written, str) else _mapping(mana)


def _mapping(counts: tuple[tuple[str, int], ...]) -> str:
    return "{" + ", ".join(f"{name}: {number}" for name, number in counts) + "}"


def check_lines(check: Check) -> Iterator[str]:
    """One check, and under it the reasons for it."""
    where = "" if check.step is None else f"step {check.step}, "
    what = check.subject if check.key == LEGAL else f"{check.key} of {check.subject}"
    actual = describe_value(check.key, check.actual)
    if check.status == "pass":
        yield f"{where}{what}: {actual}"
    else:
        yield f"{where}{what}: expected {describe_value(check.key, check.expected)}, got {actual}"
    if check.status == "fail" and isinstance(check.expected, tuple):
        yield from _surplus(check)
    cited = f" ({', '.join(check.rules)})" if check.key == LEGAL and check.rules else ""
    yield from (f"  {note}{cited}" for note in check.notes)


def _surplus(check: Check) -> Iterator[str]:
    """Two long lists are hard to compare by eye."""
    if check.key == "tap" and isinstance(check.actual, tuple) and len(check.actual) > 4:
        for heading, these, others in (
            ("not possible", check.expected, set(check.actual)),
            ("also possible", check.actual, set(check.expected)),
        ):
            if surplus := tuple(each for each in these if each not in others):
                yield f"  {heading}: {describe_value('tap', surplus)}"


def difference_lines(result: CaseResult) -> list[str]:
    """Every check of a case that did not pass."""
    return [line for each in result.checks if each.status != "pass" for line in check_lines(each)]


def result_data(result: CaseResult) -> dict[str, Any]:
    """The line that `check --json` writes."""
    return {
        "title": result.title,
        "place": result.place,
        "status": result.status,
        "checks": [
            {
                "step": check.step,
                "key": check.key,
                "subject": check.subject,
                "status": check.status,
                "expected": _data(check.key, check.expected),
                "actual": _data(check.key, check.actual),
                "notes": check.notes,
                "rules": check.rules,
            }
            for check in result.checks
        ],
    }


def _data(key: str, value: Any) -> Any:
    if isinstance(value, tuple) and key in ("mana_pool", "counters"):
        return dict(value)
    return list(map(dict, value)) if isinstance(value, tuple) and key == "tap" else value
