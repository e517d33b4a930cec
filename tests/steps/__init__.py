"""Short cases for tables of tests, about what `expect` cannot state. Cards may be invented."""

from manasolver.checking import check_case
from manasolver.checking.wording import check_lines
from manasolver.steps import play

from tests.invented import case_from


def case(you="", steps="", expect="", ann="", bob=""):
    """Each part is YAML without its outer brackets. A player is a battlefield, or a mapping."""
    players = ", ".join(
        f"{name}: {text}"
        if text.startswith("{battlefield")
        else f"{name}: {{battlefield: [{text}]}}"
        for name, text in {"you": you, "ann": ann, "bob": bob}.items()
    )
    return case_from(f"{{players: {{{players}}}, steps: [{steps}], expect: {{{expect}}}}}")


def trace_of(*parts, **named):
    """Play the `case` of those parts."""
    return play(case(*parts, **named))


def assert_unsupported(words, *parts, **named):
    """The case's last check, an expectation or else a step, is unsupported for those words."""
    _assert_last("unsupported", words, check_case(case(*parts, **named)).checks)


def assert_refused(words, *parts, **named):
    """The case's last step is forbidden, and its reason or its rule has those words."""
    checks = check_case(case(*parts, **named)).checks
    last = max(index for index, check in enumerate(checks) if check.key == "legal")
    _assert_last(False, words, [*checks[:last], *checks[last + 1 :], checks[last]])


def _assert_last(actual, words, checks):
    """Every other check has to pass. A word that starts with "!" must not be said."""
    *others, last = checks
    report = "\n".join(line for check in checks for line in check_lines(check))
    said = " ".join([*last.notes, *last.rules])
    assert last.actual == actual and all(check.status == "pass" for check in others), report
    for word in [words] if isinstance(words, str) else words:
        assert (word.removeprefix("!") in said) != word.startswith("!"), f"{word}\n{report}"
