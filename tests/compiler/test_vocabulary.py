"""A term that no rule reads would be a silent wrong answer."""

import re

import pytest
from manasolver.cards.store import all_cards
from manasolver.compiler.schema import SORTS, conforms
from manasolver.resources import ROOT
from manasolver.terms import parse, quote

from tests.compiler.invent import PREDICATES
from tests.compiler.survey import UNEXPLAINED, differences, read_records


@pytest.fixture(scope="module")
def distinct_facts():
    lines = (card.facts.replace(quote(card.name), '"Zed"').splitlines() for card in all_cards())
    return {line for card in lines for line in card}


@pytest.fixture(scope="module")
def rule_words():
    text = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "rules").rglob("*.lp"))
    return set(re.findall(r"\w+", re.sub(r"%.*", "", text)))


def test_every_built_in_fact_is_of_the_vocabulary(distinct_facts):
    own = [parse(line) for line in distinct_facts if line.partition("(")[0] in PREDICATES]
    assert len(own) > 1000
    assert [str(fact) for fact in own if not conforms(fact, "Fact")] == []


def test_the_rules_read_every_other_predicate(distinct_facts, rule_words):
    others = {line.partition("(")[0] for line in distinct_facts} - PREDICATES
    assert others - rule_words <= {"true_name", "variant"}


def test_the_vocabulary_is_documented():
    code = " ".join(re.findall(r"`([^`]*)`", (ROOT / "docs/facts.md").read_text(encoding="utf-8")))
    sorts = SORTS.keys() - {"CardType", "Supertype"}
    names = {form.name for sort in sorts for form in SORTS[sort] if form.name[:1].islower()}
    assert names - set(re.findall(r"\w+", code)) == set()


def test_the_check_refuses_a_stray_term():
    assert conforms(parse("mana(g,count(filter(self,anything)))"), "Mana")
    assert not conforms(parse("mana(g,count(filter(it,anything)))"), "Mana")


def test_every_difference_from_scryfall_is_explained(shared):
    legal = {card.name: card for card in all_cards("\nlegal(")}
    cards = [
        (record, [legal[face["name"]] for face in record.get("card_faces") or [record]])
        for record in read_records(shared / "data/oracle-cards.jsonl.gz")
        if record.get("legalities", {}).get("vintage", "not_legal") != "not_legal"
        and all(face["name"] in legal for face in record.get("card_faces") or [record])
    ]
    assert len(cards) > 29_000
    assert differences(cards).get(UNEXPLAINED) is None
