"""Imports run one way, and every chapter of the rules is listed."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "solver" / "manasolver"
LAYERS = [
    *("errors", "terms", "text", "resources", "batching", "workers"),
    *("cards", "compiler", "updating", "boards"),
    *("engine", "activation", "explain", "tapping", "steps", "checking", "report", "sweeps"),
    *("oracles", "cli", "__main__", "__init__"),
]


def imported_parts(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("manasolver."):
            yield node.module.split(".")[1]


def test_each_part_imports_only_from_those_before_it():
    backwards = [
        f"{path.relative_to(PACKAGE)} imports {part}"
        for path in PACKAGE.rglob("*.py")
        for part in imported_parts(path)
        if LAYERS.index(part) > LAYERS.index(Path(path.relative_to(PACKAGE).parts[0]).stem)
    ]
    assert backwards == []


def test_rules_lp_lists_every_chapter():
    listed = re.findall(r'#include "(.+?)"', (ROOT / "rules.lp").read_text(encoding="utf-8"))
    chapters = [path.relative_to(ROOT).as_posix() for path in (ROOT / "rules").rglob("*.lp")]
    assert sorted(listed) == sorted(chapters)
