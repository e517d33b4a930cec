"""Merging effects of one family keeps the types: docs/rules.md gives the argument."""

from itertools import combinations_with_replacement

from manasolver.engine.program import answer_set, ground

# Two of each family that has choices, one of them white, since white has effects of its own.
RULES = (
    "rule(tapped,become(4,same))",
    "rule(tapped,become(1,same))",
    "rule(tapped,become(32,same))",
    "rule(tapped,become(4,1))",
    "rule(tapped,become(1,1))",
    "rule(tapped_for(2),become(32,1))",
    "rule(tapped,times(3))",
    "rule(tapped,colors_become(1))",
    "rule(tapped,colors_become(16))",
    "rule(adds_color,colors_become(1))",
    "rule(tapped,swap(w,c))",
)
STARTS = ("bag(1,0,0,0,0,0)", "bag(0,0,0,0,0,1)", "bag(0,1,0,0,0,1)")
COMPARISON = """
effects_on(0,0,List) :- trial(List).
wanted_heap((merged;exact),List) :- trial(List).
wanted_ends(Heap,event(tapped,Bag)) :- trial(List), heap(Mode,List,Heap), begin(Bag).
found(Mode,List,Bag,Type) :-
    trial(List), heap(Mode,List,Heap), ends_with(Heap,event(tapped,Bag),Type), begin(Bag).
#show differs(List,Bag) : found(Mode,List,Bag,Type), Other = (merged;exact),
                          not found(Other,List,Bag,Type).
#show answered(Count) : Count = #count { List,Bag : found(merged,List,Bag,Type) }.
"""


def as_list(rules):
    return f"({rules[0]},{as_list(rules[1:])})" if rules else "end"


def test_every_set_of_up_to_four_effects():
    lists = [
        as_list(each) for size in (2, 3, 4) for each in combinations_with_replacement(RULES, size)
    ]
    facts = [f"trial({each})." for each in lists] + [f"begin({bag})." for bag in STARTS]
    control = ground("".join(facts), [], extra_rules=COMPARISON)
    assert list(map(str, answer_set(control))) == [f"answered({len(lists) * len(STARTS)})"]
