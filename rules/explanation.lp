% Why a permanent could produce a type: the ability, the mana that it starts with, the permanents
% that it reads, and whether some order gets there without wasting an effect.
%
% In   explained(State)
%      found_firm(Heap,Event,Type)   explanation_search.lp found a firm order (see firm/3).
%      The results of in_full.lp, mana.lp, all_orders.lp, could_produce.lp and unsettled.lp
% Out  opening(State,Object,Ability,Event)
%                                    The mana that an ability starts with.
%      route(State,Object,Ability,Event,Type)
%                                    From that starting mana, some order ends with the type.
%      relays(State,Object,Ability,Event,Context,Types)
%                                    The starting mana is what other permanents could produce...
%      informant(State,Land,Context,Types)
%                                    ...and this is one of them.
%      branch(State,Object,Ability,Context,Mana)
%                                    A part of the ability's wording that applies on this board.
%      leaf/6, consults/5            Such a part that names types, and one that reads them.
%      consulted/4, unreliable/4     A land that is read, and one that is too doubtful to inform.
%      covered_by(State,Object,Heap), traced(Heap,Event)
%                                    Its effects, and whether their orders are walked here.
%      stride(Heap,Event,Rule,Rest,Next), firm_stride/5, firm(Heap,Event,Type)
%      in_cycle(State,Object)        It reads itself, directly or through others.

#defined explained/1. #defined found_firm/3.

% Starting mana. The moment `witness` tries every amount, and explanation_readings.lp adds others.

explaining_at(witness) :- explained(_).
tries_all(witness,(paid;event)) :- explained(_).
unmixed(Moment) :- explaining_at(Moment).
wanted_in_full(State,Object,Moment) :-
    explained(State), permanent(State,Object,Player,Card), explaining_at(Moment).

opening(State,Object,Ability,Event) :-
    explaining_at(Moment), adds_in_full(State,Moment,Object,Ability,Event).

% 106.7, as in could_produce.lp, but keeping the ability and its starting mana.

route(State,Object,Ability,event(How,Bag),Type) :-
    opening(State,Object,Ability,event(How,Bag)), not replaced(State,Object), contains(Bag,Type).
wanted_ends(Heap,Event) :- opening(State,Object,Ability,Event), under(State,Object,Heap).
route(State,Object,Ability,Event,Type) :-
    opening(State,Object,Ability,Event), under(State,Object,Heap), ends_with(Heap,Event,Type),
    Type != overflow.

% What it reads

branch(State,Object,Ability,Context,Mana) :-
    in_full(State,witness,Object,Ability,Context,Mana), manner(Ability,How).
branch(State,Object,Ability,Inner,Simpler) :-
    branch(State,Object,Ability,Context,Mana), becomes(Context,Mana,Inner,Simpler).
branch(State,Object,Ability,Context,(One;Two)) :-
    branch(State,Object,Ability,Context,plus(One,Two)).

leaf(State,Object,Ability,Context,mana(Types,Amount),Types) :-
    branch(State,Object,Ability,Context,mana(Types,Amount)).
leaf(State,Object,Ability,Context,Mana,Types) :-
    branch(State,Object,Ability,Context,Mana), types_of(Mana,Types).
consults(State,Object,Ability,Context,Types) :-
    leaf(State,Object,Ability,Context,Mana,Types), reading(Context,Types,Filter,Except).

makes_unaided(State,Object,Ability,Bag) :-
    consults(State,Object,Ability,_,_), leaf(State,Object,Ability,Context,Mana,Types),
    not reading(Context,Types,_,_), makes(Context,Mana,Bag).
relays(State,Object,Ability,event(How,Bag),Context,Types) :-
    consults(State,Object,Ability,Context,Types), opening(State,Object,Ability,event(How,Bag)),
    not makes_unaided(State,Object,Ability,Bag), option(Context,Types,Type) : contains(Bag,Type).

% A reader's answer can be settled although a land that it reads is not. That land is no witness.
consulted(State,Land,Context,Types) :-
    consults(State,_,_,Context,Types), read(State,Land,Context,Types,Except).
land_in_doubt(State,Land,Context,Types,Cause) :-
    consulted(State,Land,Context,Types), unsettled_by(State,Land,Cause).
land_in_doubt(State,Land,at(State,witness,Player,Source),Types,Cause) :-
    consulted(State,Land,at(State,witness,Player,Source),Types),
    shaky(State,at(State,now,Player,Source),Types,Land,Cause).
% A doubt that does reach the reader is a timestamp, which the state has been made to settle.
unreliable(State,Land,at(State,witness,Player,Source),Types) :-
    land_in_doubt(State,Land,at(State,witness,Player,Source),Types,Cause),
    not misled(at(State,now,Player,Source),Types,Cause).
informant(State,Land,Context,Types) :-
    consulted(State,Land,Context,Types), not unreliable(State,Land,Context,Types).

% Readers that look alike share their context, so cycles are found among contexts.
looks_through((Context,Types),Next) :-
    consulted(State,Land,Context,Types), looks_with(State,Land,Next).
looks_with(State,Object,(Context,Types)) :- consults(State,Object,Ability,Context,Types).
looks_as_far_as(Look,Look) :- looks_with(State,Object,Look).
looks_as_far_as(Look,Last) :- looks_as_far_as(Look,Next), looks_through(Next,Last).
in_cycle(State,Object) :-
    looks_with(State,Object,Look), looks_as_far_as(Look,(Context,Types)),
    consulted(State,Object,Context,Types).

% The orders themselves. Merged effects keep only the types right, so these walk the exact heap,
% where it is small enough. Otherwise the caller uses explanation_search.lp.

listed_for(State,Object,List) :- explained(State), effects_on(State,Object,List).
wanted_heap(exact,List) :- listed_for(State,Object,List).
covered_by(State,Object,Heap) :- listed_for(State,Object,List), heap(exact,List,Heap).
weighed_heap(Heap) :- covered_by(State,Object,Heap).

walked(Heap,Event) :-
    opening(State,Object,Ability,Event), covered_by(State,Object,Heap), breadth(Heap,Number),
    Number <= 128.
wanted_ends(Heap,Event) :- walked(Heap,Event).
traced(Heap,Event) :- walked(Heap,Event), not ends_with(Heap,Event,overflow).

visited(Heap,Event) :- traced(Heap,Event).
visited(Rest,Next) :- stride(Heap,Event,Rule,Rest,Next).
stride(Heap,Event,Rule,Rest,Next) :-
    visited(Heap,Event), take(Heap,Rule,Rest), step(Rule,Event,Next).

% An order is firm if it does without reading 6: it applies an effect that can change nothing only
% when no other could change anything either.
firm_stride(Heap,Event,Rule,Rest,Next) :-
    stride(Heap,Event,Rule,Rest,Next), step(Rule,Event,Other), Other != Event.
firm(Heap,event(How,Bag),Type) :-
    visited(Heap,event(How,Bag)), not firm_stride(Heap,event(How,Bag),_,_,_), contains(Bag,Type).
firm(Heap,Event,Type) :- firm_stride(Heap,Event,Rule,Rest,Next), firm(Rest,Next,Type).
firm(Heap,Event,Type) :- found_firm(Heap,Event,Type).
