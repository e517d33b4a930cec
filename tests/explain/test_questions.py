"""The chapters of explanations answer what they are asked, and say nothing else."""

from manasolver.engine.program import answer_set

from tests.explain.asking import BUSY, explaining, grounded


def test_explanations_are_settled_while_grounding():
    control = grounded(BUSY, "narrated. " + explaining(BUSY))
    assert [str(atom.symbol) for atom in control.symbolic_atoms if not atom.is_fact] == []


def test_a_sweep_that_asks_for_readings_is_shown_no_reasons():
    assert not list(answer_set(grounded(BUSY, explaining(BUSY))))


def test_only_a_state_that_is_asked_about_is_explained():
    shown = answer_set(grounded(["Island", *BUSY], "narrated. explained(1)."))
    assert {str(each.arguments[0]) for each in shown} == {"1"}
