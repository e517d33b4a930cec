"""What is printed outside the text box, in each layout, and what a record leaves out."""

import logging

from manasolver.cards.store import find_card
from manasolver.compiler import compile_card
from manasolver.compiler.hand_modelled import models

from tests.compiler.invent import EVERYTHING, ITSELF, facts, record, short


def two_faces(layout, first, second, **fields):
    faces = [record("", name="Zed") | first, {"name": "Yon", "type_line": "Enchantment"} | second]
    whole = {"name": "Zed // Yon", "layout": layout, "card_faces": faces} | fields
    return [short(card) for card in compile_card(whole)]


def test_subtypes_belong_to_their_card_type():
    found = facts("", type_line="Snow Land Creature — Cave Time Lord", power="1+*", toughness="2")
    assert {
        "printed(supertype(snow))",
        'printed(subtype(land,"Cave"))',
        'printed(subtype(creature,"Time Lord"))',
        "printed_size(1,2)",
        f"unmodelled(1,size,{ITSELF})",
    } <= found


def test_hybrid_and_phyrexian_symbols():
    found = facts("", mana_cost="{X}{2/W}{G/U/P}")
    symbols = {fact for fact in found if fact.startswith("cost_symbol")}
    assert symbols == {
        "cost_symbol(1,w)",
        "cost_symbol(1,generic(2))",
        "cost_symbol(2,g)",
        "cost_symbol(2,u)",
    }
    assert {"printed(color(w))", "identity(u)"} <= found


def test_defining_abilities_are_folded_into_what_is_printed():
    assert "printed(color(g))" not in facts("Devoid")
    assert "printed(every(creature))" in facts("Changeling")
    assert "printed(color(b))" in facts("Zed is all colors.")


def test_a_split_card_is_also_one_whole():
    spell = {"type_line": "Instant", "oracle_text": ""}
    *_, whole = two_faces("split", spell, spell | {"mana_cost": "{U}"})
    assert {"printed(color(g))", "printed(color(u))"} <= whole


def test_a_flipped_card_keeps_its_cost_and_color():
    _, flipped = two_faces("flip", {}, {"oracle_text": ""})
    assert {"printed(color(g))", "cost_symbol(1,g)", 'face_of("Zed // Yon",2)'} <= flipped


def test_missing_text_and_colors_are_unknown():
    _, back = two_faces("transform", {}, {}, color_identity=["G"])
    assert {
        f"unmodelled(1,colors,{ITSELF})",
        f"unmodelled(2,mana,{ITSELF})",
        f"unmodelled(2,mana_of_others,{EVERYTHING})",
    } <= back


def test_the_built_in_facts_hold_every_hand_written_model():
    assert len(models()) <= 40
    for name, model in models().items():
        assert set(model["facts"].strip().splitlines()) <= set(find_card(name).facts.splitlines())


def test_a_hand_written_model_gives_way_to_a_new_text(caplog):
    name = max(models())
    with caplog.at_level(logging.WARNING):
        found = facts("{T}: Add {U}.", name=name)
    assert {fact for fact in found if fact.startswith("adds")} == {"adds(1,mana(u,1))"}
    assert name in caplog.text
