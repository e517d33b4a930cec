"""What abilities add, and the abilities that watch mana being made."""

import pytest

from tests.compiler.invent import EVERYTHING, ITSELF, LANDS, TARGET, facts, meaning, yours

ELVES = yours('subtype(creature,"Elf")')
CHARGES = f'total(counters("charge"),{ITSELF})'


@pytest.mark.parametrize(
    ("text", "mana"),
    [
        ("{T}: Add {G}{G}{U}.", "plus(mana(g,2),mana(u,1))"),
        ("{T}: Add {G} to your mana pool.", "mana(g,1)"),
        ("{T}: Add {W}, {U}, or {B}.", "mana(or(or(w,u),b),1)"),
        ("{T}: Add {R}{R} or {C}.", "choose(mana(r,2),mana(c,1))"),
        ("{T}: Add {G/W}.", "mana(or(g,w),1)"),
        ("{T}: Add {2/U}.", "choose(mana(c,2),mana(u,1))"),
        ("{T}: Add {B/P}{S}.", "plus(mana(b,1),mana(c,1))"),
        ("{T}: Add seven mana of any one color.", "mana(any_color,7)"),
        ("{T}: Add three mana of different colors.", "different(any_color,3)"),
        ("{T}: Add four mana in any combination of {W} and/or {C}.", "combination(or(w,c),4)"),
        ("{T}: Add {U}{U} for each Elf you control.", f"mana(u,product(2,count({ELVES})))"),
        ("{T}: Add {U} or {B} for each Elf you control.", f"combination(or(u,b),count({ELVES}))"),
        (
            "{T}: Add one mana of any color among Elves you control.",
            f"mana(colors_among({ELVES}),1)",
        ),
        (
            "{T}: Add one mana of any type that an Elf you control could produce.",
            f"mana(types_producible({ELVES}),1)",
        ),
        (
            "{T}: Add X {R}, where X is the greatest toughness among Elves you control.",
            f"mana(r,greatest(toughness,{ELVES}))",
        ),
        (
            "{T}: Add {U}. If you control an Elf, add {B} instead.",
            f"if(exists({ELVES}),mana(b,1),mana(u,1))",
        ),
        ("{T}: Add {U} unless it's your turn.", "if(non(your_turn),mana(u,1),nothing)"),
        ("Remove X charge counters from Zed: Add X {W}.", f"mana(w,paid(up_to({CHARGES})))"),
        (
            "{T}: Put two charge counters on Zed. Add {W} for each charge counter on Zed.",
            f"mana(w,sum({CHARGES},2))",
        ),
        (
            "Sacrifice an Elf: Add an amount of {U} equal to the sacrificed creature's toughness.",
            f"mana(u,paid(one_of(toughness,{ELVES})))",
        ),
        (
            "Exile an Elf you control: Add an amount of {U} equal to the exiled card's mana value.",
            f"mana(u,paid(one_of(mana_value,{ELVES})))",
        ),
        ("Whenever you gain life, add that much {W}.", "mana(w,event_amount)"),
        ("When Zed enters, you may pay 1 life. If you do, add {B}.", "choose(mana(b,1),nothing)"),
        ("{T}: Choose one —\n• Add {G}.\n• Scry 1.", "choose(mana(g,1),nothing)"),
        ("{T}: Add {G}. Proliferate. You get {E}. You gain 1 life.", "mana(g,1)"),
        ("Firebending 3", "mana(r,3)"),
    ],
)
def test_additions_compose(text, mana):
    assert meaning(text) == {f"adds(1,{mana})"}


def test_what_decides_whether_it_is_a_mana_ability_is_kept():
    assert {"tap_cost(1)", "moves_library(1)"} <= facts("{T}, Mill a card: Add {G}.")
    assert "targeted(1)" in facts("{T}: Target player adds {G}.")
    assert "ability(1,loyalty)" in facts("\u22122: Add {G}.")
    later = facts("{T}: Add {G}. When you spend this mana, target player draws a card.")
    assert not {"targeted(1)", "moves_library(1)"} & later


def test_a_limit_on_spending_is_kept():
    found = meaning("{T}: Add {G}. Spend this mana only to cast Elf spells.")
    assert 'spending(1,only_to(cast(subtype(creature,"Elf"))))' in found


def test_a_delayed_trigger_is_not_the_permanents_mana():
    assert meaning("{T}: At the beginning of your next upkeep, add {G}.") == set()


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        (
            "If a land is tapped for three or more mana, it produces {C}{C} instead of any other "
            "type and amount.",
            f"{LANDS},always,tapped_for(3),become(c,2)",
        ),
        (
            "If you tap an Elf for mana, it produces four times as much of that mana instead.",
            f"{ELVES},always,tapped,times(4)",
        ),
        (
            "During your turn, lands tapped for mana produce {R} or {G} instead of any other type.",
            f"{LANDS},your_turn,tapped,become(or(r,g),same)",
        ),
        (
            "If a land is tapped for mana, it produces blue mana instead of green mana.",
            f"{LANDS},always,tapped,swap(g,u)",
        ),
    ],
)
def test_replacement_effects_compose(text, rest):
    assert meaning(text) == {f"replaces(1,{rest})"}


def test_a_resolved_replacement_effect_holds_its_target():
    text = "{T}: If target Swamp is tapped for mana, it produces {U} instead of any other type."
    assert meaning(text) == {"lasting(1)", f"replaces(1,{TARGET},always,tapped,become(u,same))"}


def test_a_tap_trigger_keeps_its_event_and_its_mana():
    assert meaning("Whenever you tap an Elf for {U}, add an additional {R}.") == {
        f"tap_trigger(1,{ELVES},always,tapped_for_type(u))",
        "adds(1,mana(r,1))",
    }


def test_an_unknown_tap_trigger_might_see_any_tap():
    assert {
        f"tap_trigger(1,{EVERYTHING},always,tapped)",
        f"unmodelled(1,mana,{ITSELF})",
    } <= meaning("Whenever a hero taps a glimmering land for mana, add {R}.")
