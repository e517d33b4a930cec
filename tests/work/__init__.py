"""Tests that work is done only on demand. They count ground atoms, and never time anything."""

import re
from collections import Counter
from unittest import mock

import clingo
import manasolver
from manasolver.engine import program
from manasolver.engine.state import cards_of, state_facts

from tests.steps import case

HEADS = set(re.findall(r"^(\w+)\(", program.rules_text(()), re.MULTILINE))


def atoms_of(function, *arguments):
    """How many atoms of each predicate clingo grounds for that call."""
    counts, ground = Counter(), clingo.Control.ground

    def grounding(control, parts):
        ground(control, parts)
        counts.update(atom.symbol.name for atom in control.symbolic_atoms)

    with mock.patch.object(clingo.Control, "ground", grounding):
        function(*arguments)
    return counts


def atoms(you, ann=""):
    """With every rule of the core that can fire, as the views that read any atom load it."""
    board = case(you, ann=ann).board
    return atoms_of(program.ground, state_facts(1, board), cards_of(board))


def produced(you, ann=""):
    return atoms_of(manasolver.could_produce, case(you, ann=ann).board)
