% The instances of a permanent's abilities (113.2c), and how a step's `ability` counts the activated
% ones: printed ones, then those of basic land types, then granted ones, oldest first.
%
% In   wanted_numbers(State,Object), wanted_instances(State,Object,Ability)
% Out  instance(State,Object,Ability,Origin)     The Origin is `own`, or grant(Age,Rank,Lender).
%      numbered_as(State,Object,Ability,Number)  One for each instance.

% The forms that it has been through since it last lacked the ability
kept_since(State,Object,Ability,Form) :-
    wanted_instances(State,Object,Ability), form(State,now,Object,Form).
kept_since(State,Object,Ability,Form) :-
    kept_since(State,Object,Ability,changed(Form,Edit)), has_ability(Form,Ability),
    not clears(Edit,abilities).

instance(State,Object,Ability,own) :-
    kept_since(State,Object,Ability,Form), copiable(State,Object,Form).
lasting_edit(State,Object,Ability,Moment,Rank,Edit,Age) :-
    kept_since(State,Object,Ability,changed(Form,Edit)), hit(State,Moment,Rank,Object,Form,Edit),
    goes_next(State,Moment,Rank), part(State,Rank,_,Source,_,_), age(State,Source,Age).
instance(State,Object,Ability,grant(Age,Rank,none)) :-
    lasting_edit(State,Object,Ability,_,Rank,Edit,Age), gives(Edit,ability(Ability)).
instance(State,Object,Ability,grant(Age,Rank,Lender)) :-
    lasting_edit(State,Object,Ability,Moment,Rank,Edit,Age), lends(Edit,Ability),
    lenders(State,Moment,Rank,Context,Filter), selected(Context,Filter,Lender,1),
    form(State,Moment,Lender,Form), has_ability(Form,Ability).

% Numbers

watched(State,nonmana_abilities) :- wanted_numbers(State,Object).

to_number(State,Object,Ability) :-
    wanted_numbers(State,Object), form(State,now,Object,Form), has_ability(Form,Ability),
    ability(Ability,(activated;loyalty)).
wanted_instances(State,Object,(Card,Number)) :- to_number(State,Object,(Card,Number)).

% 707.9a: a copy's exception follows the text that was copied.
counts_at(State,Object,(Card,Number),(1,-Copied,Number,Card)) :-
    to_number(State,Object,(Card,Number)), instance(State,Object,(Card,Number),own),
    copiable(State,Object,Form), Copied = #count { yes : face(Form,Card) }.
counts_at(State,Object,intrinsic(Type),(2,Bit,0,0)) :-
    to_number(State,Object,intrinsic(Type)), mana_type(Type,Bit).
counts_at(State,Object,Ability,(3,Age,Ability,(Rank,Lender))) :-
    to_number(State,Object,Ability), instance(State,Object,Ability,grant(Age,Rank,Lender)).

numbered_as(State,Object,Ability,Number) :-
    counts_at(State,Object,Ability,Place),
    Number = #count { Other : counts_at(State,Object,_,Other), Other <= Place }.
