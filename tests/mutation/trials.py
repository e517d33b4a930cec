"""Run one check on changed rules, in a forked process that is then thrown away.

A probe is a rule beside the real ones that fires where its mutant would change the answer set: a
dropped rule's body holds, or a weakened body holds without its head. Where no probe fires, the
mutant has the same answer set, so the check need not be run on it.
"""

import os
import pickle
import re
import resource
import signal
import sys
import time

import clingo
from manasolver.engine import program, slicing

from tests.mutation.mutants import chapters, head_and_body

MEMORY = 3 << 30
SPARE_SECONDS, SLOWDOWN = 1.5, 10
"""A mutant that takes this much longer than the real rules has run away."""

_ATOM = re.compile(r"[a-z]\w*(\([^:]*\))?")
_HOLDERS_OF_RULES = ("program", "lean", "solving")


def use_rules(texts):
    """Have this process read those chapters, and forget whatever it knew of the others."""
    program._read_chapter = texts.__getitem__
    for name, module in list(sys.modules.items()):
        if name.startswith("manasolver.") and name.rpartition(".")[2] in _HOLDERS_OF_RULES:
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__ == name:
                    value.cache_clear()


def _forked(function, seconds):
    """What the function gives, or None if it takes too much time or memory."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
            signal.setitimer(signal.ITIMER_PROF, seconds)
            os.write(writing, pickle.dumps(function()))
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        result = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(result) if result else None


def _passes(check):
    try:
        return check.passes()
    except Exception:
        return False


def trial(check, mutants, usual_seconds):
    """Whether the check passes with all those mutants at once, or None if they ran away."""

    def run():
        texts = dict(chapters())
        for each in mutants:
            whole = rf"(?:^|(?<=\. )){re.escape(each.original)}"
            changed = each.mutated.replace("\\", r"\\")
            texts[each.chapter] = re.sub(whole, changed, texts[each.chapter], flags=re.MULTILINE)
        use_rules(texts)
        return _passes(check)

    return _forked(run, SPARE_SECONDS + SLOWDOWN * usual_seconds)


def _probe(number, mutant):
    head, body = head_and_body(mutant.mutated or mutant.original)
    unless = f"not {head}; " if mutant.mutated and _ATOM.fullmatch(head) else ""
    return f"\nmutant_moves({number}) :- {unless}{body or '1 = 1'}."


def probed(check, mutants):
    """The mutants that the check could notice, and its seconds. None if it fails as it is."""

    def run():
        texts, ground, numbers = dict(chapters()), clingo.Control.ground, set()
        for number, each in enumerate(mutants):
            texts[each.chapter] += _probe(number, each)

        def grounding(control, parts):
            ground(control, parts)
            atoms = control.symbolic_atoms.by_signature("mutant_moves", 1)
            numbers.update(atom.symbol.arguments[0].number for atom in atoms)

        clingo.Control.ground = grounding
        # A mutant may read what nothing else does, so every rule that can fire is loaded.
        slicing._useful = lambda statements: (statements, -1)
        program.SLICED = "--warn=none"
        use_rules(texts)
        start = time.process_time()
        return (sorted(numbers), time.process_time() - start) if _passes(check) else None

    found = _forked(run, 60)
    return found and ([mutants[number] for number in found[0]], found[1])
