"""Every case in tests/cases/ and tests/invented/ is a test."""

from functools import cache

import pytest
from manasolver import InputError
from manasolver.checking import check_cases
from manasolver.checking.wording import difference_lines

from tests.invented import all_cases

CASES = all_cases()


@cache
def results(file):
    """A file's cases are answered together, which is several times quicker."""
    return list(check_cases(CASES[file]))


@pytest.mark.parametrize(
    ("file", "index"),
    [
        pytest.param(file, index, id=f"{file}: {getattr(case, 'title', None) or index + 1}")
        for file, cases in CASES.items()
        for index, case in enumerate(cases)
    ],
)
def test_case(file, index):
    result = results(file)[index]
    if isinstance(result, InputError):
        pytest.fail(str(result), pytrace=False)
    if result.status != "pass":
        heading = f"{result.place}: {result.status}"
        pytest.fail("\n".join([heading, *difference_lines(result)]), pytrace=False)
