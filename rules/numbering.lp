% How a step's `ability` counts a permanent's activated abilities: printed ones, then those of basic
% land types, then granted ones, oldest first.
%
% In   wanted_numbers(State,Object)
% Out  numbered_as(State,Object,Ability,Number)

watched(State,nonmana_abilities) :- wanted_numbers(State,Object), change(_,_,add(ability(Ability))).

to_number(State,Object,Ability) :-
    wanted_numbers(State,Object), form(State,now,Object,Form), has_ability(Form,Ability),
    ability(Ability,(activated;loyalty)).
in_own_text(State,Object,Ability) :-
    wanted_numbers(State,Object), copiable(State,Object,Form), written(Form,Ability).

counts_at(State,Object,(Card,Number),(1,Number,Card)) :-
    to_number(State,Object,(Card,Number)), in_own_text(State,Object,(Card,Number)).
counts_at(State,Object,intrinsic(Type),(2,Bit,0)) :-
    to_number(State,Object,intrinsic(Type)), mana_type(Type,Bit).
counts_at(State,Object,(Card,Number),(3,Time,(Card,Number))) :-
    to_number(State,Object,(Card,Number)), not in_own_text(State,Object,(Card,Number)),
    Time = #min { Age : granted_when(State,Object,(Card,Number),Age) }.
granted_when(State,Object,Ability,Age) :-
    to_number(State,Object,Ability), hit(State,_,Rank,Object,_,Edit), gives(Edit,ability(Ability)),
    part(State,Rank,_,Source,_,_), age(State,Source,Age).

numbered_as(State,Object,Ability,Number) :-
    counts_at(State,Object,Ability,Place),
    Number = #count { Other : counts_at(State,Object,_,Other), Other <= Place }.
