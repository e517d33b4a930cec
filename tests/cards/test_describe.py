import pytest
from manasolver.cards import phrases
from manasolver.cards.card import Card
from manasolver.cards.describe import describe_ability, describe_unmodelled, name_ability
from manasolver.terms import parse

ELVES = 'filter(battlefield(you),subtype(creature,"Elf"))'


@pytest.mark.parametrize(
    ("kind", "text", "english"),
    [
        ("filter", "filter(self,anything)", "this permanent"),
        (
            "filter",
            "filter(battlefield(opponents),both(type(land),non(supertype(basic))))",
            "each nonbasic land that an opponent controls",
        ),
        (
            "filter",
            "filter(except(graveyard(you),self),either(type(land),type(artifact)))",
            "each other land or artifact card in your graveyard",
        ),
        (
            "filter",
            "filter(except(battlefield(everyone),tapped),non(at_least(power,3)))",
            "each untapped permanent with power 2 or less",
        ),
        ("mana", "plus(mana(w,1),mana(u,2))", "{W}{U}{U}"),
        ("mana", "mana(or(w,u),2)", "{W}{W} or {U}{U}"),
        ("mana", "mana(any_color,3)", "3 mana of any one color"),
        ("mana", "combination(any_color,2)", "2 mana in any combination of colors"),
        ("mana", f"mana(g,count({ELVES}))", "{G} for each Elf that you control"),
        (
            "mana",
            f"if(exists({ELVES}),mana(g,1),mana(c,1))",
            "{G} if you control an Elf, otherwise {C}",
        ),
        ("amount", 'product(2,sum(1,stat(you,"life")))', "2 times (1 plus your life)"),
        ("condition", 'non(at_least(stat(you,"life"),5))', "your life is less than 5"),
        ("amount", f"count({ELVES})", "the number of Elf permanents that you control"),
        (
            "condition",
            "non(exists(filter(only(attached,tapped),type(land))))",
            "the attached permanent is not a tapped land",
        ),
        (
            "condition",
            'exists(filter(battlefield(you),both(subtype(land,"Urza\'s"),subtype(land,"Mine"))))',
            "you control an Urza's Mine",
        ),
        (
            "condition",
            'exists(filter(except(self,mark("kicked")),anything))',
            "this permanent was not kicked",
        ),
        ("spending", "only_to(cast(type(creature)))", "only to cast a creature spell"),
        ("replacement", "become(b,1)", "it produces exactly {B} instead"),
        ("change", "boost(1,-1)", "gets +1/-1"),
        ("change", "clear(subtypes(land))", "loses its land types"),
    ],
)
def test_terms(kind, text, english):
    assert getattr(phrases, f"describe_{kind}")(parse(text)) == english


@pytest.mark.parametrize("name", phrases.__all__)
def test_an_unknown_term_is_read_out(name):
    assert getattr(phrases, name)(parse('new_idea(3,"x")')) == "new idea (3, x)"


LAMP = Card(
    "Lamp",
    """card("Lamp").
printed("Lamp",ability(("Lamp",1))).
printed("Lamp",ability(("Lamp",2))).
ability(("Lamp",1),static).
continuous(("Lamp",1),1,filter(battlefield(you),type(land)),your_turn).
change(("Lamp",1),1,add(ability(("Lamp",3)))).
ability(("Lamp",2),static).
unmodelled(("Lamp",2),mana_of_others,filter(battlefield(everyone),type(land))).
ability(("Lamp",3),activated).
tap_cost(("Lamp",3)).
adds(("Lamp",3),mana(r,1)).
targeted(("Lamp",3)).
life_cost(("Lamp",3),2).""",
)


def test_a_granted_ability_is_described_where_it_is_granted():
    assert describe_ability(LAMP, 1) == (
        'each land that you control gains "{T}: add {R}" while it is your turn'
    )
    assert name_ability(LAMP, 3) == "an activated ability granted by Lamp"


def test_remarks_appear_only_in_full_and_facts_for_steps_never():
    assert describe_ability(LAMP, 3) == "{T}: add {R}"
    assert describe_ability(LAMP, 3, in_full=True) == "{T}: add {R}; it targets"


@pytest.mark.parametrize(
    ("rule", "condition", "english"),
    [
        ("forbid(all)", "always", "no ability of a land can be activated"),
        (
            "forbid(tap_cost)",
            "unknown",
            "no {T} ability of a land can be activated on a condition that is not modelled",
        ),
        ("unread(paying)", "always", "it might stop a cost from being paid"),
        ("enters_tapped", "always", "nothing that bears on mana"),
    ],
)
def test_what_can_stop_a_mana_ability_is_described(rule, condition, english):
    fact = f'governs(("Lamp",1),{rule},filter(battlefield(everyone),type(land)),{condition}).'
    assert describe_ability(Card("Lamp", fact), 1) == english


def test_an_understood_ability_that_cannot_be_followed_still_gets_a_reason():
    card = Card("Lamp", LAMP.facts.replace("mana(r,1)", "mana(r,event_amount)"))
    assert "how much it adds depends on an event" in describe_unmodelled(card, 3)


def test_an_unmodelled_ability_is_named_by_kind_and_place():
    assert describe_unmodelled(LAMP, 2) == (
        "Lamp's 2nd ability (static) is not modelled, and might change the mana of any land"
    )
