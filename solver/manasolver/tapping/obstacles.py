"""Ask the chapters on steps which abilities of a permanent can be activated."""

from manasolver.activation.abilities import Activation, activations
from manasolver.activation.wording import Wording
from manasolver.engine.questions import OPEN_CAUSES
from manasolver.engine.state import Assumption
from manasolver.tapping.scenes import Question
from manasolver.terms import Term


def judge_abilities(question: Question, assumption: Assumption) -> dict[Term, Activation]:
    """Each ability's obstacles in this one possibility, and the Causes that could change them."""
    wording = Wording(question.board)
    found = decided = activations(question.board, question.permanent.id, assumption)
    if any(cause.name == "age" for each in found for cause in each.causes):
        # What turns on timestamps is left undecided until their order is taken as given.
        decided = activations(question.board, question.permanent.id, assumption, in_order=True)
    judged = {}
    for first, second in zip(found, decided, strict=True):
        causes = {cause for cause in first.causes if cause.name in OPEN_CAUSES}
        causes.update(
            cause if cause.name in OPEN_CAUSES else Term(wording.cause(cause))
            for cause in second.causes
        )
        judged[second.ability] = second._replace(causes=frozenset(causes))
    return judged
