% What a permanent's abilities would add, with amounts in full, for `orders` and for explanations.
% Only the permanents that are asked about are worked out again.
%
% In   wanted_in_full(State,Object,Moment)  From input facts alone. The Moment is the asker's own.
%      tries_all(Moment,Supply)             There, each small amount is tried for `paid` or `event`.
%      unmixed(Moment)                      There, "in any combination" gives one type at a time.
%      resolving/5, makes/3, manner/2 and enough/1 (mana.lp), form/4 (layers.lp)
% Out  adds_in_full(State,Moment,Object,Ability,Event)
%      in_full(State,Moment,Object,Ability,Context,Mana)
%      plenty(Amount)                       The most that is tried. No effect tells it from more.

#defined unmixed/1.

exact(Moment) :- wanted_in_full(State,Object,Moment).

worded_in_full(State,Moment,Object,Ability,at(0,Moment,0,0),Mana) :-
    wanted_in_full(State,Object,Moment), form(State,now,Object,Form), has_ability(Form,Ability),
    fixed(Ability), adds(Ability,Mana), not off_battlefield(State,Object).
worded_in_full(State,Moment,Object,Ability,at(State,Moment,Player,Source),Mana) :-
    wanted_in_full(State,Object,Moment),
    resolving(State,Object,Ability,at(State,now,Player,Source),Mana).

full_moment(State,Moment) :- worded_in_full(State,Moment,Object,Ability,at(State,_,_,_),Mana).
form(State,Moment,Object,Form) :- full_moment(State,Moment), form(State,now,Object,Form).

split_at(Moment,combination(Types,Amount),mana(Types,Amount)) :-
    unmixed(Moment), adds(_,combination(Types,Amount)).
in_full(State,Moment,Object,Ability,Context,Mana) :-
    worded_in_full(State,Moment,Object,Ability,Context,Mana), not split_at(Moment,Mana,_).
in_full(State,Moment,Object,Ability,Context,Single) :-
    worded_in_full(State,Moment,Object,Ability,Context,Mana), split_at(Moment,Mana,Single).

wanted_mana(Context,Mana) :- in_full(State,Moment,Object,Ability,Context,Mana).
% 106.5, 614.7: with no mana there is no event.
adds_in_full(State,Moment,Object,Ability,event(How,Bag)) :-
    in_full(State,Moment,Object,Ability,Context,Mana), manner(Ability,How),
    makes(Context,Mana,Bag), Bag != bag(0,0,0,0,0,0).

% Readings 10 and 18. Paying nothing is tried too, since some abilities add mana even so.
plenty(Amount) :- exact(_), Amount = #max { 2; Most : enough(Most) }.
value(at(State,Moment,Player,Source),paid(Payment),0..Most) :-
    wanted_amount(at(State,Moment,Player,Source),paid(Payment)), tries_all(Moment,paid),
    plenty(Most).
value(at(State,Moment,Player,Source),event_amount,1..Most) :-
    wanted_amount(at(State,Moment,Player,Source),event_amount), tries_all(Moment,event),
    plenty(Most).

% 106.5: nothing is really being tapped, so "any type that land produced" is undefined.
offers(at(State,Moment,Player,Source),produced,Type,0) :-
    full_moment(State,Moment), wanted_types(at(State,Moment,Player,Source),produced),
    mana_type(Type,Bit).
