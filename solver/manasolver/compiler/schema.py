"""The vocabulary of docs/facts.md, as a check. A term outside it is one that no rule reads."""

from functools import lru_cache

from manasolver.cards.vocabulary import CARD_TYPES, MARKS, STATS, SUPERTYPES
from manasolver.terms import Term, Value, parse

_QUALITY = (
    "type(CardType) supertype(Supertype) subtype(CardType,String) color(Color) keyword(String)"
)
_FORMS = {
    "Fact": """card(String) token_card(String) legal(String) face_of(String,String,Integer)
        printed(String,Quality) printed_size(String,Integer,Integer) mana_value(String,Integer)
        cost_symbol(String,Integer,Half) identity(String,Color) choice(String,Choice,Domain)
        copy_exception(String,Exception) ability(Ability,Kind) tap_cost(Ability) targeted(Ability)
        moves_library(Ability) adds(Ability,Mana) spending(Ability,Restriction)
        tap_trigger(Ability,Filter,Condition,Event) land_produces(Ability,String,Type)
        replaces(Ability,Filter,Condition,When,Replacement) change(Ability,Integer,Change)
        continuous(Ability,Integer,Filter,Condition) works_from(Ability,Zone) lasting(Ability)
        every_turn(Ability) chapter(Ability,Integer) unmodelled(Ability,Aspect,Filter)
        raises_devotion(Ability,Integer) emblem(Ability) on_source(Ability)
        open_identity(String) costless(String) sacrifices_source(Ability) reads_cost(Ability)""",
    "Ability": "(String,Integer)",
    "Kind": "activated loyalty triggered static spell",
    "Zone": "graveyard hand exile",
    "Color": "w u b r g",
    "Type": "Color c",
    "Half": "Type generic(Integer)",
    "CardType": " ".join(CARD_TYPES),
    "Supertype": " ".join(SUPERTYPES),
    "Choice": "color second_color third_color type second_type name player mode",
    "Domain": """colors colors_but(Color) mana_types basic_land_types land_types creature_types
        card_types players opponents value(String) names names(Test) names(Test,Test)
        names(Test,Test,Test)""",
    "Quality": f"{_QUALITY} ability(Ability) every(Family)",
    "Family": "creature land nonbasic_land",
    "Aspect": """type(CardType) supertype(Supertype) subtypes(CardType) types colors keyword(String)
        keywords abilities nonmana_abilities size name control mana mana_of_others""",
    "ChosenAspect": "colors types subtypes(CardType)",
    "Who": "you opponents everyone chosen_player attached_player target_player",
    "Filter": "filter(Scope,Test) of_chosen(Choice,ChosenAspect,Scope,Test)",
    "Scope": "PlainScope only(Scope,Status) except(Scope,Status) union(Scope,Scope)",
    "PlainScope": """battlefield(Who) graveyard(Who) hand(Who) exile(Who) elsewhere(Who)
        self attached attachments target exiled_with that""",
    "Status": """self that attached token tapped attacking face_down commander owned enchanted
        equipped modified counter(Counter) mark(Mark) named(String) chosen_name
        named_like(PlainScope)""",
    "Counter": "String any",
    "Test": f"""anything {_QUALITY} at_least(Measure,Integer) both(Test,Test) either(Test,Test)
        non(Test)""",
    "Measure": "power toughness mana_value color_count",
    "Quantity": "Measure counters(Counter) symbols(Types)",
    "Amount": """Integer count(Filter) total(Quantity,Filter) greatest(Quantity,Filter)
        variety(Trait,Filter) stat(Who,Stat) players(Who) players_with(Who,Stat) sum(Amount,Amount)
        difference(Amount,Amount) product(Amount,Amount) quotient(Amount,Integer) paid(Payment)
        event_amount devotion_bonus""",
    "Trait": "colors basic_land_types card_types powers mana_values",
    "Payment": "up_to(Amount) exactly(Amount) one_of(Quantity,Filter) any_amount",
    "Condition": """always exists(Filter) at_least(Amount,Amount) your_turn chose(Choice,String)
        both(Condition,Condition) either(Condition,Condition) non(Condition)""",
    "Types": """Type any_color or(Types,Types) chosen(Choice) colors_among(Filter)
        commander_identity types_producible(Filter) colors_producible(Filter) produced""",
    "Mana": """mana(Types,Amount) combination(Types,Amount) different(Types,Integer)
        one_of_each(Types) devoted(Types) mana_cost_of(Filter) plus(Mana,Mana) choose(Mana,Mana)
        if(Condition,Mana,Mana) for_player(Who,Mana) nothing""",
    "Event": "tapped tapped_for_type(Types) adds_type(Types)",
    "When": "tapped tapped_for(Integer) adds_color",
    "NewTypes": "Type any_color or(NewTypes,NewTypes) chosen(Choice)",
    "Same": "same",
    "ByLandType": "by_land_type",
    "Replacement": """become(NewTypes,Same) become(NewTypes,Integer) become(ByLandType,Same)
        colors_become(NewTypes) swap(Type,Type) times(Integer)""",
    "Size": "Amount same own_mana_value",
    "Cleared": "types subtypes(CardType) colors abilities nonmana_abilities",
    "Borrowed": "activated loyalty triggered",
    "Change": """add(Quality) add_chosen(Choice,ChosenAspect) remove(Quality) clear(Cleared)
        borrow(Filter,Borrowed) define_size(Size,Size) set_size(Size,Size) boost(Amount,Amount)
        switch_size take_control""",
    "Exception": "add(Quality) remove(Quality) clear(Cleared) set_size(Integer,Integer) keep_name",
    "Restriction": "only_to(Purpose) not_to(Purpose)",
    "Purpose": "cast(Test) activate(Test) either(Purpose,Purpose) other",
}
SORTS = {sort: [parse(form) for form in forms.split()] for sort, forms in _FORMS.items()}
"""The forms of each sort. A capitalised name stands for any term of that sort."""


@lru_cache(maxsize=50_000)
def conforms(value: Value, sort: str) -> bool:
    """Whether a value is of a sort, such as `Filter` or `Fact`."""
    if sort in ("Integer", "String"):
        return isinstance(value, int if sort == "Integer" else str)
    if sort in ("Mark", "Stat"):
        return value in (MARKS if sort == "Mark" else STATS)
    return any(_has_form(value, form) for form in SORTS[sort])


def _has_form(value: Value, form: Term) -> bool:
    if form.name[:1].isupper():
        return conforms(value, form.name)
    return (
        isinstance(value, Term)
        and value.name == form.name
        and len(value.arguments) == len(form.arguments)
        and all(map(conforms, value.arguments, map(str, form.arguments)))
    )
