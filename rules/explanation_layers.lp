% How a permanent came by an ability, or lost one, in the layers (613).
%
% In   explained(State), and the layers' own record of which part went next and what it hit
%      waits/4 (dependency.lp), has_ability/2, gives/2 and clears/2 (characteristics.lp)
% Out  gained_from(State,Object,Ability,Source,Its,Rule)
%                                    It has the ability because of the ability Its of Source.
%      lost_to(State,Object,Ability,Source,Its,Rule)
%      thwarted(State,Object,Source,Its,Rank)
%                                    An effect that would have given it mana no longer exists.
%      dormant(State,Object,Source,Its,Rank,Condition)
%                                    Or its condition is false.
%      bestows(State,Rank,Ability)   The ability that such a part gives.
%      source_of_mana(Ability), part_cites(State,Rank,Rule)

% Only the moments that were reached count: dependency.lp tries others.
went_next(State,Done,Moment,Rank) :-
    explained(State), reached(State,Moment,Done), goes_next(State,Moment,Rank).
reshaped(State,Object,Done,Rank,Form,Edit) :-
    went_next(State,Done,Moment,Rank), hit(State,Moment,Rank,Object,Form,Edit).

turnover(State,Object,Ability,gained,Done,Rank) :-
    reshaped(State,Object,Done,Rank,Form,Edit), has_ability(changed(Form,Edit),Ability),
    not has_ability(Form,Ability).
turnover(State,Object,Ability,lost,Done,Rank) :-
    reshaped(State,Object,Done,Rank,Form,Edit), has_ability(Form,Ability),
    not has_ability(changed(Form,Edit),Ability).
last_turnover(State,Object,Ability,Way,Rank) :-
    turnover(State,Object,Ability,Way,Done,Rank),
    Other <= Done : turnover(State,Object,Ability,_,Other,_).

% The rules behind one part's work

part_in(State,Rank,Layer) :- explained(State), part(State,Rank,Layer,_,_,_).
part_cites(State,Rank,"613.1d") :- part_in(State,Rank,40).
part_cites(State,Rank,"613.1f") :- part_in(State,Rank,60).
part_cites(State,Rank,"305.7") :-
    part_in(State,Rank,40), edit(State,Rank,Edit), clears(Edit,abilities).
part_cites(State,Rank,"613.8a") :- explained(State), waits(State,Moment,Rank,Other).

turnover_cites(State,Object,Ability,Way,Rank,Rule) :-
    last_turnover(State,Object,Ability,Way,Rank), part_cites(State,Rank,Rule).
% It undid the work of an older effect in its layer. A newer one can have gone first only by 613.8.
turnover_cites(State,Object,Ability,Way,Rank,"613.7") :-
    last_turnover(State,Object,Ability,Way,Rank), turnover(State,Object,Ability,_,_,Older),
    Older < Rank, part_in(State,Rank,Layer), part_in(State,Older,Layer).

gained_from(State,Object,Ability,Source,Its,Rule) :-
    turnover_cites(State,Object,Ability,gained,Rank,Rule), part(State,Rank,Layer,Source,Its,Clause).
lost_to(State,Object,Ability,Source,Its,Rule) :-
    turnover_cites(State,Object,Ability,lost,Rank,Rule), part(State,Rank,Layer,Source,Its,Clause).

% Effects that would have given it an ability that adds mana

% 603.7: a delayed trigger's mana is not the ability's, so it has no manner.
source_of_mana(Ability) :- explained(_), manner(Ability,How).
source_of_mana(Ability) :- explained(_), unmodelled(Ability,mana,filter(self,anything)).

bestows(State,Rank,intrinsic(Type)) :-
    explained(State), edit(State,Rank,Edit), gives(Edit,subtype(land,Name)),
    basic_land_type(Name,Type).
bestows(State,Rank,Ability) :-
    edit(State,Rank,Edit), gives(Edit,ability(Ability)), source_of_mana(Ability).

passed_over(State,Object,Moment,Rank,Context,Condition) :-
    went_next(State,_,Moment,Rank), bestows(State,Rank,_),
    begins(State,Moment,Rank,Context,Filter,Condition), selected(Context,Filter,Object,1),
    applies(State,Moment,Rank,Object,0).
thwarted(State,Object,Source,Its,Rank) :-
    passed_over(State,Object,Moment,Rank,Context,Condition), holds(Context,Condition,1),
    part(State,Rank,Layer,Source,Its,Clause).
dormant(State,Object,Source,Its,Rank,Condition) :-
    passed_over(State,Object,Moment,Rank,Context,Condition), exists(State,Moment,Rank,1),
    part(State,Rank,Layer,Source,Its,Clause).
