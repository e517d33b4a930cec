% One order for each route, the rules that each ability's witnesses cite, and what Python reads.
%
% In   narrated, and the other explanation chapters
% Out  Shown terms only. Those about a board start with its State and an Object.

#defined narrated/0.

% One order: a firm one if there is any, and of those the first by its rules.

wanted_path(Heap,Event,Type) :-
    narrated, route(State,Object,Ability,Event,Type), covered_by(State,Object,Heap).
firm_heading(Heap,Event,Type,(Rule,Rest,Next)) :-
    narrated, firm_stride(Heap,Event,Rule,Rest,Next), firm(Rest,Next,Type).
heading(Heap,Event,Type,Way) :- firm_heading(Heap,Event,Type,Way).
heading(Heap,Event,Type,(Rule,Rest,Next)) :-
    narrated, stride(Heap,Event,Rule,Rest,Next), ends_with(Rest,Next,Type),
    not firm_heading(Heap,Event,Type,_).
first_heading(Heap,Event,Type,First) :-
    heading(Heap,Event,Type,_), First = #min { Way : heading(Heap,Event,Type,Way) }.

path(Heap,event(How,Bag),Type,end) :- narrated, finished(Heap,event(How,Bag)), contains(Bag,Type).
path(Heap,Event,Type,(Rule,Next,Path)) :-
    first_heading(Heap,Event,Type,(Rule,Rest,Next)), path(Rest,Next,Type,Path).

#show path(Heap,Event,Type,Path) : wanted_path(Heap,Event,Type), path(Heap,Event,Type,Path).
#show unsearched(Heap,Event,Type) : wanted_path(Heap,Event,Type), not traced(Heap,Event).

% Citations, beside 106.7 and those of gained_from/6

fruitful(State,Object,Ability) :- narrated, route(State,Object,Ability,Event,Type).
witness_cites(State,Object,intrinsic(Type),"305.6") :- fruitful(State,Object,intrinsic(Type)).
witness_cites(State,Object,Ability,"608.2c") :-
    fruitful(State,Object,Ability), branch(State,Object,Ability,Context,if(Condition,Then,Else)).
% Control decides what "you" means to the ability, and to the effects that cover it.
witness_cites(State,Object,Ability,"613.1b") :-
    fruitful(State,Object,Ability), seized(State,Object).

% An effect that covers the permanent either applies, or is left over at the end of the order.
#show effect(State,Object,Source,Its,Rule,Number) :
    fruitful(State,Object,_), replacing(State,Source,Its,Object,Rule), rule_cites(Rule,Number).

% 605.1a, 106.12: why "tapped for mana" effects miss an ability.
#show untapped(State,Object,Ability,"605.1a") :
    fruitful(State,Object,Ability), not mana_ability(Ability).
#show untapped(State,Object,Ability,"106.12") :
    fruitful(State,Object,Ability), not tapping_ability(Ability).

#show route(State,Object,Ability,Event,Type) : narrated, route(State,Object,Ability,Event,Type).
#show uses(State,Object,Ability,Event,Type,Reading) :
    narrated, route_uses(State,Object,Ability,Event,Type,Reading).
#show rests(State,Object,Reading) : narrated, rests_on_reading(State,Object,Reading).
#show cites(State,Object,Ability,Rule) : witness_cites(State,Object,Ability,Rule).

#show gained(State,Object,Ability,Source,Its,Rule) :
    fruitful(State,Object,Ability), gained_from(State,Object,Ability,Source,Its,Rule).
#show copied(State,Object,Ability,Card,Rule) :
    fruitful(State,Object,Ability), disguise(State,Object,copied,Rule),
    not gained_from(State,Object,Ability,_,_,_), copiable(State,Object,Form), face(Form,Card).

#show consults(State,Object,Context,Types) : narrated, consults(State,Object,Ability,Context,Types).
#show relays(State,Object,Ability,Event,Context,Types) :
    narrated, relays(State,Object,Ability,Event,Context,Types).
#show consulted(State,Land,Context,Types) : narrated, consulted(State,Land,Context,Types).
#show unreliable(State,Land,Context,Types) : narrated, unreliable(State,Land,Context,Types).

#show lacks(State,Object,Reason,Rule) : narrated, lacks(State,Object,Reason,Rule).
#show lacks_types(State,Object,Reason,Set) :
    narrated, lacks_type(State,Object,Reason,_),
    Set = #sum { Bit : lacks_type(State,Object,Reason,Type), mana_type(Type,Bit) }.
#show blame(State,Object,Ability,Event,Source,Its) :
    narrated, to_blame(State,Object,Ability,Event,Source,Its).
