"""The shortcuts in loading and solving change nothing."""

import random

import clingo
import manasolver
import pytest
from manasolver.engine import produce, running, solving
from manasolver.engine.program import card_facts, ground, rules_text
from manasolver.engine.slicing import Program
from manasolver.engine.state import AS_WRITTEN, cards_of, plain_facts, state_facts
from manasolver.engine.statements import mask_of, words_in
from manasolver.errors import InputError
from manasolver.terms import parse, quote

from tests.benchmark.boards import small
from tests.properties.random_boards import layer_board, table_board
from tests.properties.test_invariance import pool_board


def boards(count, *makers):
    rng = random.Random(7)
    return [manasolver.load(make(rng)) for make in makers for _ in range(count)]


def as_facts(some):
    facts = "".join(state_facts(state, board) for state, board in enumerate(some, 1))
    return facts, {card for board in some for card in cards_of(board)}


def test_the_lean_program_agrees_with_every_rule_and_fact_loaded():
    some = boards(25, table_board, layer_board, pool_board)
    facts, cards = as_facts(some)
    control = clingo.Control()
    control.add("\n".join([rules_text(), facts, *map(card_facts, cards)]))
    control.ground([("base", [])])
    whole = {
        parse(str(atom.symbol))
        for name in ("could_produce_type", "unsettled_by")
        for atom in control.symbolic_atoms.by_signature(name, 3)
    }
    for state, board in enumerate(some, 1):
        (solved,) = solving.solve_states([(board, AS_WRITTEN)])
        lean = {(number, cause) for number, causes in solved.causes.items() for cause in causes}
        for number, bits in enumerate(solved.types):
            lean |= {(number, parse(kind)) for bit, kind in enumerate("wubrgc") if bits >> bit & 1}
        lean = {pair for pair in lean if pair[0] <= solving.size_of(board)}
        assert lean == {atom.arguments[1:] for atom in whole if atom.arguments[0] == state}


def test_grounding_settles_every_atom():
    control = ground(*as_facts(boards(20, table_board, layer_board, pool_board)))
    assert [str(atom.symbol) for atom in control.symbolic_atoms if not atom.is_fact] == []


def test_the_quick_writer_writes_what_the_full_one_does():
    for board in boards(20, small):
        assert plain_facts(3, board) == state_facts(3, board).replace("\n", "")


def test_a_clingo_process_of_its_own_gives_the_same_answers(monkeypatch):
    some = boards(10, small, layer_board, pool_board)
    here = list(manasolver.could_produce_many(some))
    monkeypatch.setattr(running, "_MIDDLING_BATCH", 0)
    monkeypatch.setattr(running, "PERMANENTS_IN_PROCESS", 0)
    assert list(manasolver.could_produce_many(some)) == here


@pytest.mark.parametrize("jobs", [1, 3])
def test_follow_ups_may_straddle_batches(monkeypatch, jobs):
    some = boards(12, layer_board)
    together = list(manasolver.could_produce_many(some))
    monkeypatch.setattr(produce, "BATCH_PERMANENTS", 30)
    assert list(manasolver.could_produce_many(some, jobs)) == together


def test_boards_before_a_bad_one_are_answered():
    def stream():
        yield manasolver.load({"players": {"you": {"battlefield": ["Forest"]}}})
        raise InputError("bad")

    answers = manasolver.could_produce_many(stream())
    assert next(answers)["forest"].could_produce == ("G",)
    with pytest.raises(InputError):
        next(answers)


@pytest.mark.parametrize(
    ("rule", "facts", "kept"),
    [
        ("a(X) :- b(X).", "b(1).", True),
        ("a(X) :- b(X).", "c(b).", False),
        ("a(X) :- b(f(X)).", "b(1).", False),
        ("a(X) :- b(f(X)).", 'b("f(1)").', False),
        ("a :- b, not c.", "b.", True),
        ("a :- b, c(X) : d(X), e(X).", "b.", True),
        ("a :- c(X) : d(X); b.", "d(1).", False),
        ("a :- b, 0 = #count { X : c(X) }.", "b.", True),
        ("a :- b((f;g)).", "b(g).", True),
        ("a :- b((f;g)).", "b(h).", False),
        ("a :- b((f;X)).", "b(h).", True),
        ("a :- b((h;i((f;g)))).", "b(h).", True),
    ],
)
def test_a_rule_is_dropped_only_if_it_cannot_fire(rule, facts, kept):
    program = Program(rule)
    assert (program.slice(mask_of(words_in(facts))) != "") is kept


@pytest.mark.parametrize(
    ("rule", "facts", "loaded"),
    [
        ("a(X) :- b(X), not c(f(X),_).", "b(1).", "a(X) :- b(X)."),
        ("a :- b(X) : d(X), not c.", "b(1).", "a :- b(X) : d(X)."),
        ("a :- b(X), not not c.", "b(1).", "a :- b(X), not #true."),
        ("a :- not c, b(X).", "b(1).", "a :- #true, b(X)."),
        ("a :- b(X), not c(Y) : d(Y).", "b(1).", None),
        ("a(X) :- b(X), not c(X).", "b(1). c(2).", None),
        ("a(X) :- b(X), not c(X) = X.", "b(1).", None),
        ('a("not c") :- b(X).', "b(1).", None),
        ("{ c }.\na :- not c.", "", None),
    ],
)
def test_a_negation_goes_only_if_its_predicate_cannot_be_derived(rule, facts, loaded):
    assert Program(rule).slice(mask_of(words_in(facts))) == (loaded or rule)


@pytest.mark.parametrize("text", ['"). evil. a("', "back\\slash\\", "two\nlines", "Æther %* é"])
def test_any_text_stays_one_string(text):
    assert clingo.parse_term(quote(text)).string == text
    assert parse(f"a({quote(text)})").arguments == (text,)
