"""Each rule number that the project cites exists in the Comprehensive Rules."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
FOLDERS = ("docs", "examples", "facts", "rules", "solver", "tests")
SUFFIXES = {".lp", ".py", ".lark", ".md", ".yaml", ".json", ".j2", ".jinja", ".html", ".java"}
# Not part of a longer number, an address or a version, and not a measurement.
CITATION = re.compile(
    r"(?<![\w.,-])[1-9]\d\d\.[1-9]\d*[a-z]?(?!\w|\.\d| ?(?:%|(?:[mµ]?s|[kKMG]i?B)\b))"
)
# Used to show that YAML would read a rule number as a float.
EXAMPLES = {"616.10"}


def cited():
    files = [*ROOT.iterdir(), *(path for name in FOLDERS for path in (ROOT / name).rglob("*"))]
    for path in files:
        if path.suffix in SUFFIXES and not path.is_relative_to(ROOT / "facts" / "cards"):
            for line, text in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
                for number in CITATION.findall(text):
                    yield number, f"{path.relative_to(ROOT)}:{line}"


def test_rule_numbers_are_told_from_other_numbers():
    text = "By 106.12b, 613.8 and (305.7). Not 127.0.0.1, 1,106.7, 250.5 ms, 100.0 or 120.5%."
    assert CITATION.findall(text) == ["106.12b", "613.8", "305.7"]


def test_each_cited_rule_exists(shared):
    rules = (shared / "data" / "comprehensive-rules.txt").read_text(encoding="utf-8")
    numbers = set(re.findall(r"^\d{3}\.\d+[a-z]?", rules, re.MULTILINE)) | EXAMPLES
    citations = list(cited())
    assert "106.7" in dict(citations)
    assert [f"{place}: {number}" for number, place in citations if number not in numbers] == []
