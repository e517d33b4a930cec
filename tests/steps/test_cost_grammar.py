"""What the compiler reads of costs, restrictions and the zones in which abilities work."""

import pytest

from tests.steps.test_grammar import facts

ELSEWHERE = {"restriction(elsewhere).", 'works_elsewhere(("Gizmo",1)).'}


@pytest.mark.parametrize(
    ("text", "type_line", "fact"),
    [
        ("Sacrifice all lands you control: Scry 1.", "Artifact", "cost(unknown)."),
        ("Scry X. X can't be 0.", "Sorcery", "restriction(positive_x)."),
        ("X can't be greater than 3.\nScry X.", "Sorcery", "restriction(only_if(unknown))."),
        (
            "{T}: Scry 1. Activate only during combat on an opponent's turn.",
            "Artifact",
            "restriction(only_if(non(your_turn))).",
        ),
        (
            "Enchanted creature can't crew Vehicles, and its activated abilities can't be"
            " activated.",
            "Enchantment",
            "governs(unread(tapping),filter(attached,anything),always).",
        ),
        (
            "This effect doesn't remove Gizmo.",
            "Enchantment",
            "governs(unread(detaching),filter(self,anything),always).",
        ),
        (
            "Whenever a player casts a spell, counter that spell.",
            "Artifact",
            "instruction(1,all,might(stack)).",
        ),
    ],
)
def test_a_phrase_gives_its_fact(text, type_line, fact):
    assert fact in facts(text, type_line)


@pytest.mark.parametrize(
    ("text", "is_elsewhere"),
    [
        ("{2}: Put Gizmo onto the battlefield from the command zone.", True),
        ("{2}: Return this card and target land card from your graveyard to your hand.", True),
        ("{2}: Scry 1. Return this card from your graveyard to your hand.", True),
        ("When a land enters, return this card from your graveyard to your hand.", True),
        ("When enchanted land dies, return this card from your graveyard to your hand.", False),
        ("When a land enters, if Gizmo is in exile or on the battlefield, scry 1.", False),
        ("{T}: Discard a card for each gear counter on Gizmo from your hand.", False),
    ],
)
def test_an_ability_works_where_its_card_has_to_be(text, is_elsewhere):
    """113.6m"""
    assert bool(ELSEWHERE & set(facts(text))) == is_elsewhere
