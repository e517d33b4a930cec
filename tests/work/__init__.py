"""Tests that work is done only on demand. They count ground atoms, and never time anything."""

from collections import Counter
from unittest import mock

import clingo


def atoms_of(function, *arguments):
    """How many atoms of each predicate clingo grounds for that call."""
    counts, ground = Counter(), clingo.Control.ground

    def grounding(control, parts):
        ground(control, parts)
        counts.update(atom.symbol.name for atom in control.symbolic_atoms)

    with mock.patch.object(clingo.Control, "ground", grounding):
        function(*arguments)
    return counts
