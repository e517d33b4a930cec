% How a step's `ability` counts a permanent's activated abilities: printed ones, then those of basic
% land types, then granted ones, oldest first.
%
% In   wanted_numbers(State,Object)
% Out  numbered_as(State,Object,Ability,Number)

watched(State,nonmana_abilities) :- wanted_numbers(State,Object).

to_number(State,Object,Ability) :-
    wanted_numbers(State,Object), form(State,now,Object,Form), has_ability(Form,Ability),
    ability(Ability,(activated;loyalty)).

% 707.9a: a copy's exception follows the text that was copied.
counts_at(State,Object,(Card,Number),(1,-Copied,Number,Card)) :-
    in_own_text(State,Object,Form,(Card,Number)), Copied = #count { yes : face(Form,Card) }.
in_own_text(State,Object,Form,Ability) :-
    to_number(State,Object,Ability), copiable(State,Object,Form), written(Form,Ability).
counts_at(State,Object,intrinsic(Type),(2,Bit,0,0)) :-
    to_number(State,Object,intrinsic(Type)), mana_type(Type,Bit).
counts_at(State,Object,(Card,Number),(3,Time,Card,Number)) :-
    to_number(State,Object,(Card,Number)), not in_own_text(State,Object,_,(Card,Number)),
    Time = #min { Age : edited_when(State,Object,Edit,Age), gives(Edit,ability((Card,Number)));
                  Age : edited_when(State,Object,Edit,Age), lends(Edit,(Card,Number)) }.
edited_when(State,Object,Edit,Age) :-
    wanted_numbers(State,Object), hit(State,_,Rank,Object,_,Edit), part(State,Rank,60,Source,_,_),
    age(State,Source,Age).

numbered_as(State,Object,Ability,Number) :-
    counts_at(State,Object,Ability,Place),
    Number = #count { Other : counts_at(State,Object,_,Other), Other <= Place }.
