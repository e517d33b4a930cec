% How a permanent came by an ability, or lost one, in the layers (613).
%
% In   explained(State), and the layers' own record of which part went next and what it hit
% Out  gained_from(State,Object,Ability,Source,Its,Rule)
%                                    It has the ability because of the ability Its of Source.
%      lost_to(State,Object,Ability,Source,Its,Rule)
%      thwarted(State,Object,Source,Its,Rank)
%                                    An effect that would have given it mana no longer exists.
%      dormant(State,Object,Source,Its,Rank,Condition)
%                                    Or its condition is false.

% Only the moments that were reached count: dependency.lp tries others.
went_next(State,Done,Moment,Rank) :-
    explained(State), reached(State,Moment,Done), goes_next(State,Moment,Rank).
reshaped(State,Object,Done,Rank,Form,Edit) :-
    went_next(State,Done,Moment,Rank), hit(State,Moment,Rank,Object,Form,Edit).

gain(State,Object,Ability,Done,Rank,Edit) :-
    reshaped(State,Object,Done,Rank,Form,Edit), has_ability(changed(Form,Edit),Ability),
    not has_ability(Form,Ability).
loss(State,Object,Ability,Done,Rank,Edit) :-
    reshaped(State,Object,Done,Rank,Form,Edit), has_ability(Form,Ability),
    not has_ability(changed(Form,Edit),Ability).

turnover(State,Object,Ability,Done) :- gain(State,Object,Ability,Done,Rank,Edit).
turnover(State,Object,Ability,Done) :- loss(State,Object,Ability,Done,Rank,Edit).
overturned(State,Object,Ability,Done) :-
    turnover(State,Object,Ability,Done), turnover(State,Object,Ability,Later), Later > Done.

% The rules behind one part's work

part_cites(State,Rank,"613.1d") :- went_next(State,_,_,Rank), part(State,Rank,40,_,_,_).
part_cites(State,Rank,"613.1f") :- went_next(State,_,_,Rank), part(State,Rank,60,_,_,_).
part_cites(State,Rank,"305.7") :-
    went_next(State,_,_,Rank), part(State,Rank,40,_,_,_), edit(State,Rank,Edit),
    clears(Edit,abilities).
part_cites(State,Rank,"613.8a") :- went_next(State,_,Moment,_), waits(State,Moment,Rank,Other).

gained_from(State,Object,Ability,Source,Its,Rule) :-
    gain(State,Object,Ability,Done,Rank,Edit), not overturned(State,Object,Ability,Done),
    part(State,Rank,Layer,Source,Its,Clause), part_cites(State,Rank,Rule).
lost_to(State,Object,Ability,Source,Its,Rule) :-
    loss(State,Object,Ability,Done,Rank,Edit), not overturned(State,Object,Ability,Done),
    part(State,Rank,Layer,Source,Its,Clause), part_cites(State,Rank,Rule).

% 613.7: within a layer, the later effect had the last word.
outlasts(State,Object,Ability,Source,Its) :-
    gain(State,Object,Ability,_,One,_), loss(State,Object,Ability,_,Two,_),
    part(State,One,Layer,_,_,_), part(State,Two,Layer,_,_,_),
    Rank = (One;Two), part(State,Rank,Layer,Source,Its,_).
gained_from(State,Object,Ability,Source,Its,"613.7") :-
    gained_from(State,Object,Ability,Source,Its,_), outlasts(State,Object,Ability,Source,Its).
lost_to(State,Object,Ability,Source,Its,"613.7") :-
    lost_to(State,Object,Ability,Source,Its,_), outlasts(State,Object,Ability,Source,Its).

% Effects that would have given it an ability that adds mana

bestows(Edit,intrinsic(Type)) :-
    explained(_), gives(Edit,subtype(land,Name)), basic_land_type(Name,Type).
bestows(Edit,Ability) :- explained(_), gives(Edit,ability(Ability)), adds(Ability,Mana).

passed_over(State,Object,Moment,Rank,Context,Condition) :-
    went_next(State,_,Moment,Rank), edit(State,Rank,Edit), bestows(Edit,_),
    begins(State,Moment,Rank,Context,Filter,Condition), selected(Context,Filter,Object,1),
    applies(State,Moment,Rank,Object,0).
thwarted(State,Object,Source,Its,Rank) :-
    passed_over(State,Object,Moment,Rank,Context,Condition), holds(Context,Condition,1),
    part(State,Rank,Layer,Source,Its,Clause).
dormant(State,Object,Source,Its,Rank,Condition) :-
    passed_over(State,Object,Moment,Rank,Context,Condition), holds(Context,Condition,0),
    exists(State,Moment,Rank,1), part(State,Rank,Layer,Source,Its,Clause).
