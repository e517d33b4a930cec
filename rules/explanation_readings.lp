% Which of our own interpretations an answer rests on: those for which some type has no witness that
% avoids them, through the permanents that it reads too. docs/rules.md lists the readings.
%
% In   route/5, opening/4, relays/6, informant/4, covered_by/3 and firm/3 (explanation.lp)
%      adds_in_full/5 and plenty/1 (in_full.lp), could_produce_type/3
%      The cards' sacrifices_source/1, reads_cost/1 and restriction/2
% Out  route_uses(State,Object,Ability,Event,Type,Reading)  Apart from the permanents that it reads.
%      rests_on_reading(State,Object,Reading)

#defined sacrifices_source/1. #defined reads_cost/1. #defined restriction/2.

route_uses(State,Object,Ability,Event,Type,6) :-
    route(State,Object,Ability,Event,Type), covered_by(State,Object,Heap),
    not firm(Heap,Event,Type).

route_uses(State,Object,Ability,Event,Type,11) :-
    route(State,Object,Ability,Event,Type), not mana_ability(Ability).
% 113.6m: one that can be activated only from a hand or a graveyard.
route_uses(State,Object,Ability,Event,Type,11) :-
    route(State,Object,Ability,Event,Type), restriction(Ability,elsewhere).

% If the effects did not see a source that has gone, it would be as if nothing was tapped.
if_unseen(State,Object,Ability,event(How,Bag),Heap,event(otherwise,Bag)) :-
    opening(State,Object,Ability,event(How,Bag)), sacrifices_source(Ability),
    under(State,Object,Heap).
wanted_ends(Heap,Untapped) :- if_unseen(State,Object,Ability,Event,Heap,Untapped).
route_uses(State,Object,Ability,Event,Type,17) :-
    route(State,Object,Ability,Event,Type), if_unseen(State,Object,Ability,Event,Heap,Untapped),
    not ends_with(Heap,Untapped,Type).

route_uses(State,Object,Ability,Event,Type,19) :-
    route(State,Object,Ability,Event,Type), reads_cost(Ability).

% Readings 10 and 18 supply amounts. Each gets a moment without it, where a cost pays only what the
% board allows, or where there is no event to supply anything.

doing_without(10) :- explained(_), supplied(paid(Payment)).
doing_without(18) :- explained(_), supplied(event_amount).
explaining_at(without(Reading)) :- doing_without(Reading).
tries_all(without(10),event) :- doing_without(10).
tries_all(without(18),paid) :- doing_without(18).
route_uses(State,Object,Ability,Event,Type,Reading) :-
    route(State,Object,Ability,Event,Type), doing_without(Reading),
    not adds_in_full(State,without(Reading),Object,Ability,Event).

owed(at(State,without(10),Player,Source),Payment) :-
    wanted_amount(at(State,without(10),Player,Source),paid(Payment)).
value(Context,paid(any_amount),0) :- owed(Context,any_amount).
wanted_amount(Context,Amount) :- owed(Context,(up_to(Amount);exactly(Amount))).
value(Context,paid(up_to(Amount)),Number) :-
    owed(Context,up_to(Amount)), value(Context,Amount,Most), plenty(Plenty), Number = 0..Plenty,
    Number <= Most.
value(Context,paid(exactly(Amount)),Number) :-
    owed(Context,exactly(Amount)), value(Context,Amount,Number).
wanted_share(Context,Measure,Filter) :- owed(Context,one_of(Measure,Filter)).
value(Context,paid(one_of(Measure,Filter)),Number) :-
    owed(Context,one_of(Measure,Filter)), share(Context,Measure,Filter,Object,Number).
% With no object to pay with, nothing is paid.
wanted_condition(Context,exists(Filter)) :- owed(Context,one_of(Measure,Filter)).
value(Context,paid(one_of(Measure,Filter)),0) :-
    owed(Context,one_of(Measure,Filter)), holds(Context,exists(Filter),0).

% The least fixed point again, once without each reading.

reading_in_play(State,Reading) :- route_uses(State,Object,Ability,Event,Type,Reading).
route_avoids(State,Object,Ability,Event,Type,Reading) :-
    route(State,Object,Ability,Event,Type), reading_in_play(State,Reading),
    not route_uses(State,Object,Ability,Event,Type,Reading).

type_avoids(State,Object,Type,Reading) :-
    route_avoids(State,Object,Ability,Event,Type,Reading),
    not relays(State,Object,Ability,Event,_,_).
type_avoids(State,Object,Type,Reading) :-
    route_avoids(State,Object,Ability,event(How,Bag),Type,Reading),
    relays(State,Object,Ability,event(How,Bag),Context,Types),
    read_avoids(Context,Types,Read,Reading) : contains(Bag,Read).
read_avoids(Context,Types,Type,Reading) :-
    informant(State,Land,Context,Types), type_avoids(State,Land,Type,Reading).

rests_on_reading(State,Object,Reading) :-
    reading_in_play(State,Reading), could_produce_type(State,Object,Type),
    not type_avoids(State,Object,Type,Reading).
