"""Judge one expectation."""

from typing import TYPE_CHECKING, Any, Literal

from manasolver.checking.results import Check
from manasolver.checking.wording import describe_value
from manasolver.engine.answers import PermanentAnswer
from manasolver.explain.citations import in_rule_order
from manasolver.explain.wording import worded_condition, worded_questions

if TYPE_CHECKING:
    from manasolver.tapping.answers import TapAnswer

_UNORDERED = ("could_produce", "tap")


def compare(
    step: int | None,
    key: str,
    subject: str,
    expected: Any,
    actual: Any,
    notes: tuple[str, ...] = (),
    rules: tuple[str, ...] = (),
) -> Check:
    """Where the solver gives no answer, the check is left open rather than failed."""
    status: Literal["pass", "fail", "depends", "unsupported"]
    if actual == expected:
        status = "pass"
    elif actual in ("depends", "unsupported"):
        status = actual
    elif key in _UNORDERED and isinstance(actual, tuple) and isinstance(expected, tuple):
        status = "pass" if set(actual) == set(expected) else "fail"
    else:
        status = "fail"
    return Check(step, key, subject, status, expected, actual, notes, rules)


def compare_types(step: int | None, expected: Any, answer: PermanentAnswer) -> Check:
    """Judge a `could_produce`, with each possibility or what is missing as its notes."""
    actual = answer.status if answer.could_produce is None else answer.could_produce
    cases = [(case.condition, case.could_produce) for case in answer.cases]
    notes = answer.missing or _possibilities("could_produce", cases, answer.questions)
    return compare(step, "could_produce", answer.id, expected, actual, notes, ("106.7",))


def compare_tap(step: int | None, expected: Any, answer: "TapAnswer") -> Check:
    """Judge a `tap`, with the rules that its results or obstacles cite."""
    from manasolver.tapping.answers import totals_of

    totals = answer.totals
    if totals is None:
        cases = [(case.condition, totals_of(case.outcomes)) for case in answer.cases]
        notes = answer.missing or _possibilities("tap", cases, answer.questions)
        return compare(step, "tap", answer.id, expected, answer.status, notes)
    notes = tuple(f"{each.reason} ({each.rule})" for each in answer.obstacles)
    outcomes = answer.cases[0].outcomes if answer.outcomes is None else answer.outcomes
    rules = {rule for outcome in outcomes for rule in outcome.rules}
    rules.update(obstacle.rule for obstacle in answer.obstacles)
    return compare(step, "tap", answer.id, expected, totals, notes, in_rule_order(rules))


def _possibilities(
    key: str, cases: list[tuple[dict[str, str], Any]], questions: tuple[str, ...]
) -> tuple[str, ...]:
    if not cases and questions:
        return (f"the board does not state {worded_questions(questions)}",)
    return tuple(
        f"if {worded_condition(condition)}: {describe_value(key, result)}"
        for condition, result in cases
    )
