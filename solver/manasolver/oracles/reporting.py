"""A conformance run as text, as JSON and as JUnit XML."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from manasolver.boards.writing import case_data, to_yaml
from manasolver.oracles.conformance import Conformance, Failure, Status
from manasolver.oracles.describing import board_lines, cases_text, remarks
from manasolver.text import printable

_BROKEN: dict[Status, str] = {"hung": "hung", "died": "died", "rubbish": "wrote rubbish"}


def text_lines(report: Conformance) -> Iterator[str]:
    """The smallest failures, what went wrong otherwise, the table by rule, and the totals."""
    for number, failure in enumerate(report.failures, 1):
        yield f"Failure {number}, from {cases_text(failure.titles)}"
        yield from (f"  {line}" for line in _failure_lines(failure))
        yield ""
    troubles: dict[tuple[Status, str], list[str]] = defaultdict(list)
    for result in report.results:
        if result.status not in ("passed", "failed"):
            troubles[result.status, result.detail].append(result.title)
    for (status, detail), titles in troubles.items():
        verb = f"{_BROKEN[status]} on" if status in _BROKEN else "does not support"
        yield f"The engine {verb} {cases_text(titles)}"
        yield f"  {detail}"
        yield ""
    if table := report.by_rule():
        yield f"{'Rule':<10}{'Passed':>8}{'Failed':>8}{'Unsupported':>13}{'Errors':>8}"
        for rule, counts in table.items():
            passed, failed, unsupported, errors = _counts(counts).values()
            yield f"{rule:<10}{passed:>8}{failed:>8}{unsupported:>13}{errors:>8}"
        yield ""
    yield ", ".join(f"{number} {name}" for name, number in _counts(report.totals()).items())


def json_lines(report: Conformance) -> Iterator[Any]:
    """Each result, each smallest failure as a case, each omission, and last a summary."""
    yield from report.results
    for number, failure in enumerate(report.failures, 1):
        yield {
            "smallest": case_data(failure.oracle.with_notes()),
            "failure": number,
            "differences": failure.differences,
            "cases": failure.titles,
        }
    yield from ({"left_out": omission} for omission in report.omissions)
    rules = {rule: _counts(counts) for rule, counts in report.by_rule().items()}
    yield {"summary": _counts(report.totals()), "rules": rules}


def junit_xml(report: Conformance) -> bytes:
    """One test for each case. What the engine does not support, or was not asked, is skipped."""
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name="manasolver")

    def add(title: str, tag: str = "", message: str = "", text: str = "") -> None:
        test = ElementTree.SubElement(
            suite, "testcase", classname="manasolver.conform", name=printable(title)
        )
        if tag:
            child = ElementTree.SubElement(test, tag, message=printable(message))
            child.text = "\n".join(map(printable, text.split("\n")))

    smallest = [to_yaml(case_data(each.oracle.with_notes())) for each in report.failures]
    for result in report.results:
        if result.failure:
            add(result.title, "failure", result.detail, smallest[result.failure - 1])
        elif result.status in _BROKEN:
            add(result.title, "error", f"the engine {_BROKEN[result.status]}: {result.detail}")
        else:
            add(result.title, "skipped" if result.status == "unsupported" else "", result.detail)
    asked = {result.title for result in report.results}
    for omission in report.omissions:
        if omission.subject not in asked:
            is_fault = omission.kind in ("bad input", "contradicted")
            add(omission.subject, "error" if is_fault else "skipped", omission.cause)
    suite.set("tests", str(len(suite)))
    for tag, attribute in {"failure": "failures", "error": "errors", "skipped": "skipped"}.items():
        suite.set(attribute, str(len(suite.findall(f"testcase/{tag}"))))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _failure_lines(failure: Failure) -> Iterator[str]:
    yield from board_lines(failure.oracle.case.board)
    yield from map(str, failure.differences)
    yield from list(remarks(failure.oracle))[1:]


def _counts(counts: Counter[Status]) -> dict[str, int]:
    return {
        "passed": counts["passed"],
        "failed": counts["failed"],
        "unsupported": counts["unsupported"],
        "errors": sum(counts[status] for status in _BROKEN),
    }
