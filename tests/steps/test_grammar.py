"""The play facts of invented cards."""

import pytest
from manasolver.compiler import compile_card

CREATURES = "filter(battlefield(everyone),type(creature))"


def facts(text, type_line="Artifact", mana_cost="{X}{2}"):
    record = {"name": "Gizmo", "type_line": type_line, "mana_cost": mana_cost, "oracle_text": text}
    return compile_card(record)[0].facts.replace('("Gizmo",1),', "").splitlines()


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        ("{Q}, Pay 3 life: Scry 1.", "cost(untap)."),
        ("{Q}, Pay 3 life: Scry 1.", 'cost(pay("life",3)).'),
        ("Remove two gear counters from Gizmo: Scry 1.", 'cost(remove("gear",2)).'),
        ("Juggle a chainsaw: Scry 1.", "cost(unknown)."),
        ("{T}: Scry 1. Activate only twice each turn.", "restriction(each_turn(2))."),
        ("{T}: Scry 1. Activate only if the moon is full.", "restriction(only_if(unknown))."),
        ("{T}: Two target creatures each get +1/+1.", f"target(1,2,2,permanent({CREATURES}))."),
        ("{T}: Tap up to three target creatures.", f"target(1,0,3,permanent({CREATURES}))."),
        (
            "{T}: Tap target creature that hummed a tune.",
            f"target(1,1,1,roughly(permanent({CREATURES}))).",
        ),
        (
            "{T}: Equipped creature fights another target creature.",
            f"target(1,1,1,roughly(permanent({CREATURES}))).",
        ),
        ("{T}: Tap target equipped creature.", f"target(1,1,1,roughly(permanent({CREATURES})))."),
        (
            "{T}: Counter target spell with mana value 4 or greater.",
            "target_limit(1,mana_value(4,many)).",
        ),
        (
            "{T}: Choose one \u2014\n\u2022 Tap target land.\n\u2022 Tap target creature.",
            f"mode_target(2,permanent({CREATURES})).",
        ),
        ("{3}: Monstrosity 2.", "instruction(1,self,might(counters))."),
        ("{3}: You get {E}{E}.", "instruction(1,game,might(life))."),
        ("{T}: Tap target doohickey.", "target(1,1,1,unknown)."),
        (
            "Gizmo enters with twice X gear counters on it.",
            'instruction(1,self,put("gear",product(2,x))).',
        ),
        ("When Gizmo enters, you gain X life.", "instruction(1,players(you),gain_life(x))."),
        ("When Gizmo enters, frobnicate twice.", "instruction(1,future,might(anything))."),
        (
            "Activated abilities of creatures can't be activated.",
            f"governs(forbid(all),{CREATURES},always).",
        ),
        (
            "Activated abilities of doohickeys can't be activated.",
            "governs(unread(activating),all,always).",
        ),
    ],
)
def test_a_phrase_gives_its_fact(text, fact):
    assert fact in facts(text)


def test_an_x_that_the_ability_defines_is_not_the_spells():
    found = facts("When Gizmo enters, you gain X life, where X is the number of socks you own.")
    assert [fact for fact in found if fact.startswith("instruction")] == [
        "instruction(1,game,might(life))."
    ]


def test_timing_is_no_restriction():
    assert not [
        fact for fact in facts("{T}: Scry 1. Activate only as a sorcery.") if "restriction" in fact
    ]


def test_a_combat_trigger_needs_no_play_facts():
    found = facts("Whenever Gizmo attacks, destroy target land.")
    assert not [fact for fact in found if fact.startswith(("instruction", "trigger", "may_"))]
