"""Running cases, and comparing what happens with what they expect."""

from manasolver.checking.results import CaseResult, Check
from manasolver.checking.running import check_case, check_cases

__all__ = ["CaseResult", "Check", "check_case", "check_cases"]
