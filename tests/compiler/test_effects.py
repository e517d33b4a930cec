"""Continuous effects, both static and left behind by resolving."""

import pytest
from manasolver.compiler.phrases import parse_condition, parse_filter

from tests.compiler.invent import ITSELF, LANDS, TARGET, facts, meaning, yours

CREATURES = yours("type(creature)")


def clause(subject, *changes, condition="always", ability=1):
    return {
        f"continuous({ability},1,{subject},{condition})",
        *(f"change({ability},1,{change})" for change in changes),
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("other creatures you control", "filter(except(battlefield(you),self),type(creature))"),
        (
            "black or artifact creature you control",
            yours("either(both(color(b),type(creature)),both(type(artifact),type(creature)))"),
        ),
        (
            "snow lands and artifacts you control",
            yours("either(both(supertype(snow),type(land)),both(supertype(snow),type(artifact)))"),
        ),
        (
            "noncreature, nonland permanents you control",
            yours("both(non(type(creature)),non(type(land)))"),
        ),
        (
            "instant and sorcery cards in your graveyard",
            "filter(graveyard(you),either(type(instant),type(sorcery)))",
        ),
        ("enchanted land", "filter(attached,anything)"),
        ("enchanted lands", "filter(only(battlefield(everyone),enchanted),type(land))"),
        ("creature cards in your library", None),
        ("lands that glimmer", None),
    ],
)
def test_noun_phrases(text, expected):
    found = parse_filter(text)
    assert (found and str(found)) == expected


def test_and_joins_nouns_or_conditions():
    lands = f"exists({yours('type(land)')})"
    assert str(parse_condition("you control a land and a creature")) == (
        f"both({lands},exists({CREATURES}))"
    )
    assert str(parse_condition("you control a land and it's your turn")) == (
        f"both({lands},your_turn)"
    )


@pytest.mark.parametrize(
    ("predicate", "changes"),
    [
        ("are Caves", ["clear(subtypes(land))", 'add(subtype(land,"Cave"))']),
        ("are Caves in addition to their other types", ['add(subtype(land,"Cave"))']),
        ("are enchantments", ["clear(types)", "add(type(enchantment))"]),
        ("are artifact creatures", ["add(type(artifact))", "add(type(creature))"]),
        (
            "are 2/3 red creatures. They're still lands",
            ["set_size(2,3)", "clear(colors)", "add(color(r))", "add(type(creature))"],
        ),
        ("aren't legendary", ["remove(supertype(legendary))"]),
        ("lose all abilities and get -1/+2", ["clear(abilities)", "boost(-1,2)"]),
        (
            "have haste and protection from red",
            ['add(keyword("haste"))', 'add(keyword("protection from red"))'],
        ),
    ],
)
def test_what_a_predicate_replaces_and_keeps(predicate, changes):
    assert meaning(f"Lands {predicate}.") == clause(LANDS, *changes)


def test_a_granted_ability_is_numbered_after_the_printed_ones():
    found = facts('Lands have "{T}: Add {U}."\n{1}: Scry 1.')
    assert clause(LANDS, "add(ability(3))") | {"adds(3,mana(u,1))"} <= found
    assert "printed(ability(3))" not in found


def test_a_level_unlocks_an_ability():
    found = meaning("Level up {1}\nLEVEL 3+\n{T}: Add {U}.")
    condition = f'at_least(total(counters("level"),{ITSELF}),3)'
    assert found == clause(ITSELF, "add(ability(3))", condition=condition, ability=2) | {
        "adds(3,mana(u,1))"
    }


def test_a_static_ability_can_work_from_the_graveyard():
    found = meaning("As long as this card is in your graveyard, lands are snow.")
    assert found == clause(LANDS, "add(supertype(snow))") | {"works_from(1,graveyard)"}


def test_a_choice_gives_the_chosen_type_its_family():
    found = meaning("As Zed enters, choose a land type.\nLands are the chosen type.")
    changes = ("clear(subtypes(land))", "add_chosen(type,subtypes(land))")
    assert found == clause(LANDS, *changes, ability=2) | {"choice(type,land_types)"}


def test_a_pronoun_stands_for_the_target():
    found = meaning("{T}: Untap target land. It becomes snow until end of turn.")
    assert found == clause(TARGET, "add(supertype(snow))") | {"lasting(1)"}


def test_a_condition_is_not_an_effect():
    assert meaning("{T}: Destroy target permanent if it's green.") == set()


def test_a_chapter_is_in_force_from_its_lore_counter():
    found = meaning("II — Zed gains haste.", type_line="Enchantment — Saga")
    assert found == clause(ITSELF, 'add(keyword("haste"))') | {"lasting(1)", "chapter(1,2)"}


def test_an_emblem_acts_like_a_static_ability():
    found = meaning('\u22127: You get an emblem with "Lands are snow."')
    assert found == clause(LANDS, "add(supertype(snow))") | {"lasting(1)", "emblem(1)"}


def test_a_copy_keeps_its_exceptions():
    text = "You may have Zed enter as a copy of any land, except it's snow and its name is Zed."
    assert meaning(text) == {"copy_exception(add(supertype(snow)))", "copy_exception(keep_name)"}


def test_a_singular_pronoun_is_not_the_group_before_it():
    found = meaning("{T}: Lands get +1/+1. Untap target creature. That creature gains haste.")
    assert f"continuous(1,2,{TARGET},always)" in found


def test_a_conditional_size_is_not_a_defining_one():
    found = meaning("During your turn, Zed's power and toughness are each equal to 3.")
    assert found == clause(ITSELF, "set_size(3,3)", condition="your_turn")
