% Every order of replacement effects at once (616.1), without listing the orders: all that matters
% part-way is the mana so far and which effects are left.
%
% In   replacing/5, step/3, applicable/3, wanted_heap(Mode,List), wanted_ends(Heap,Event)
% Out  effects_on(State,Object,List)  The rules that touch a permanent: `end`, or (Rule,List).
%      heap(Mode,List,Heap)           Sorted and counted: `end`, or (Rule,Copies,Heap). The mode
%                                     `exact` keeps every effect; `merged` keeps the types right.
%      take(Heap,Rule,Rest), finished(Heap,Event)
%      ends_with(Heap,Event,Type)     Some order ends with mana of that type, or in `overflow`.
%      slot(State,Index,Source,Ability), replaced(State,Object), known_rule(Rule)
%      unusual(List)                  It has a rule of no known family, so nothing is merged.
%      leads(Heap,Event,Rest,Next)    One effect has been applied.
%
% Lists and heaps name no board, so each is worked out once for the whole grounding.

slot(State,Index,Source,Ability) :-
    replacer(State,Source,Ability,Context,Filter,Condition),
    Index = #count { Other,Its : replacer(State,Other,Its,_,_,_), (Other,Its) <= (Source,Ability) }.
slots(State,Count) :- slot(State,Count,Source,Ability), not slot(State,Count+1,_,_).
replaced(State,Object) :- replacing(State,Source,Ability,Object,Rule).

listing(State,Object,0,end) :- replaced(State,Object).
listing(State,Object,Index+1,(Rule,List)) :-
    listing(State,Object,Index,List), slot(State,Index+1,Source,Ability),
    replacing(State,Source,Ability,Object,Rule).
listing(State,Object,Index+1,List) :-
    listing(State,Object,Index,List), slot(State,Index+1,Source,Ability),
    not covering(State,Source,Ability,Object).
listing(State,Object,Index+1,List) :-
    listing(State,Object,Index,List), slot(State,Index+1,Source,Ability),
    found_set(State,Source,Ability,Object,0).
effects_on(State,Object,List) :- slots(State,Count), listing(State,Object,Count,List).

% For the types, effects of one family can be merged into one that offers all their choices: only
% the last of them decides the color. An earlier one can only let an effect on colored or white
% mana be used up first, so two copies are enough. docs/rules.md gives the argument.

listed(List) :- effects_on(State,Object,List).
listed(List) :- listed((Rule,List)).
known_rule(Rule) :- listed((Rule,List)).
family(rule(tapped,become(Set,Amount)),to_color(Amount),2) :-
    known_rule(rule(tapped,become(Set,Amount))), Set < 32, Amount = (same;1).
family(rule(tapped,become(32,same)),to_colorless,1) :- known_rule(rule(tapped,become(32,same))).
family(rule(tapped_for(2),become(32,1)),damping,1) :- known_rule(rule(tapped_for(2),become(32,1))).
family(rule(tapped,times(Factor)),multiplying,1) :-
    known_rule(rule(tapped,times(Factor))), Factor > 1.
family(rule(tapped,colors_become(Set)),recoloring,2) :-
    known_rule(rule(tapped,colors_become(Set))), Set < 32.
family(rule(adds_color,colors_become(1)),whitening,1) :-
    known_rule(rule(adds_color,colors_become(1))).
family(rule(tapped,swap(w,c)),unwhitening,1) :- known_rule(rule(tapped,swap(w,c))).

% The argument covers those families only. Beside any other effect, nothing is merged.
unusual((Rule,List)) :- listed((Rule,List)), not family(Rule,_,_).
unusual((Rule,List)) :- listed((Rule,List)), unusual(List).

% Heaps are sorted by a key, and rules with the same key share an entry.

wanted_heap(Mode,List) :- wanted_heap(Mode,(Rule,List)).
heap(Mode,end,end) :- wanted_heap(Mode,end).
key(merged,Rule,Family,Most) :- family(Rule,Family,Most).
key(exact,Rule,Rule,limit) :- wanted_heap(exact,(Rule,List)).

adding(Mode,Rule,Heap) :- wanted_heap(Mode,(Rule,List)), heap(Mode,List,Heap).
heap(Mode,(Rule,List),Bigger) :-
    wanted_heap(Mode,(Rule,List)), heap(Mode,List,Heap), added(Mode,Rule,Heap,Bigger).

added(Mode,Rule,end,(Rule,1,end)) :- adding(Mode,Rule,end).
meeting(Mode,Rule,Key,(Top,Copies,Rest),TopKey) :-
    adding(Mode,Rule,(Top,Copies,Rest)), key(Mode,Rule,Key,_), key(Mode,Top,TopKey,_).
added(Mode,Rule,Heap,(Rule,1,Heap)) :- meeting(Mode,Rule,Key,Heap,TopKey), Key < TopKey.
adding(Mode,Rule,Rest) :- meeting(Mode,Rule,Key,(Top,Copies,Rest),TopKey), Key > TopKey.
added(Mode,Rule,(Top,Copies,Rest),(Top,Copies,Bigger)) :-
    meeting(Mode,Rule,Key,(Top,Copies,Rest),TopKey), Key > TopKey, added(Mode,Rule,Rest,Bigger).
added(Mode,Rule,(Top,Copies,Rest),(Joined,Copies+1-Copies/Most,Rest)) :-
    meeting(Mode,Rule,Key,(Top,Copies,Rest),Key), key(Mode,Rule,Key,Most), joined(Rule,Top,Joined).

alike(Rule,Top) :- meeting(Mode,Rule,Key,(Top,Copies,Rest),Key).
joined(Rule,Rule,Rule) :- alike(Rule,Rule).
joined(rule(When,become(One,Amount)),rule(When,become(Two,Amount)),
       rule(When,become(One?Two,Amount))) :-
    alike(rule(When,become(One,Amount)),rule(When,become(Two,Amount))).
joined(rule(When,colors_become(One)),rule(When,colors_become(Two)),
       rule(When,colors_become(One?Two))) :-
    alike(rule(When,colors_become(One)),rule(When,colors_become(Two))).
joined(rule(When,times(One)),rule(When,times(Two)),rule(When,times(2))) :-
    alike(rule(When,times(One)),rule(When,times(Two))), One != Two.
key(merged,Joined,Key,Most) :- joined(Rule,Top,Joined), key(merged,Rule,Key,Most).

% 616.1e, 616.1f: any applicable effect may go next, once (614.5), until none is applicable.

opened(Heap) :- wanted_ends(Heap,Event).
opened(Rest) :- opened((Rule,Copies,Rest)).
take((Rule,1,Rest),Rule,Rest) :- opened((Rule,1,Rest)).
take((Rule,Copies,Rest),Rule,(Rule,Copies-1,Rest)) :- opened((Rule,Copies,Rest)), Copies > 1.
take((Top,Copies,Rest),Rule,(Top,Copies,Smaller)) :-
    opened((Top,Copies,Rest)), take(Rest,Rule,Smaller).

wanted_step(Rule,Event) :- wanted_ends(Heap,Event), take(Heap,Rule,Rest).
leads(Heap,Event,Rest,Next) :-
    wanted_ends(Heap,Event), take(Heap,Rule,Rest), step(Rule,Event,Next).
wanted_ends(Rest,Next) :- leads(Heap,Event,Rest,Next).

stalled(Heap,Event,Heap) :- wanted_ends(Heap,Event).
stalled(Heap,Event,Rest) :- stalled(Heap,Event,(Rule,Copies,Rest)), applicable(Rule,Event,0).
finished(Heap,Event) :- stalled(Heap,Event,end).

ends_with(Heap,event(How,Bag),Type) :- finished(Heap,event(How,Bag)), contains(Bag,Type).
ends_with(Heap,overflow,overflow) :- wanted_ends(Heap,overflow).
ends_with(Heap,Event,Type) :- leads(Heap,Event,Rest,Next), ends_with(Rest,Next,Type).
wanted_contents(Bag) :- finished(Heap,event(How,Bag)).
