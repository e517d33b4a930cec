"""Find, in one pass over the cases, which mutants could change anything in which of them.

A probe is a rule beside the real ones that fires where its mutant would change the answer set: a
dropped rule's body holds, or a weakened body holds without its head. Where no probe fires, the
mutant has the same answer set, so those cases need not be run on it.
"""

import re

import clingo
from manasolver.checking import check_cases
from manasolver.engine import program, slicing

from tests.mutation.mutants import head_and_body, without_comments

_ATOM = re.compile(r"[a-z]\w*(\([^:]*\))?")


def _probe(number, mutant):
    head, body = head_and_body(mutant.mutated or mutant.original)
    unless = f"not {head}; " if mutant.mutated and _ATOM.fullmatch(head) else ""
    return f"mutant_moves({number}) :- {unless}{body or '1 = 1'}."


def moved_by(groups, mutants):
    """The mutants, by number, that each group could notice. This spoils the process it runs in."""
    build, ground = slicing.Program.__init__, clingo.Control.ground
    moved = []

    def building(loaded, text):
        text = without_comments(text)
        probes = (_probe(*each) for each in enumerate(mutants) if each[1].original in text)
        build(loaded, "\n".join([text, *probes]))

    def grounding(control, parts):
        ground(control, parts)
        atoms = control.symbolic_atoms.by_signature("mutant_moves", 1)
        moved[-1].update(atom.symbol.arguments[0].number for atom in atoms)

    slicing.Program.__init__, clingo.Control.ground = building, grounding
    # A mutant may read what nothing else does, so every rule that can fire is loaded.
    slicing._useful = lambda statements: (statements, -1)
    program.SLICED = "--warn=none"
    for group in groups:
        moved.append(set())
        list(check_cases(group))
    return moved
