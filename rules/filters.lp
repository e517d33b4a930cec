% Filters and conditions, as an ability sees them at some moment.
%
% In   wanted_filter(Context,Filter), wanted_condition(Context,Condition), form/4, in_scope/5
% Out  selected(Context,Filter,Object,Truth)  For each object in the filter's scope.
%      holds(Context,Condition,Truth)
%      examined(Form,Test,Context,Filter,Object), wanted_any(Context,Filter,Scope)
%      narrowed(Context,Filter,Narrow)        A filter that comes down to a plainer one.
%      chosen_quality(State,Source,Choice,Aspect,Quality)
%
% A Context is at(State,Moment,Player,Source): when, and who "you" and "this" are. The Moment is
% `now` once every layer has been applied.

examined(Form,Test,at(State,Moment,Player,Source),filter(Scope,Test),Object) :-
    wanted_filter(at(State,Moment,Player,Source),filter(Scope,Test)),
    in_scope(State,Player,Source,Scope,Object), form(State,Moment,Object,Form).
asked(Form,Test) :- examined(Form,Test,Context,Filter,Object).
selected(Context,Filter,Object,Truth) :-
    examined(Form,Test,Context,Filter,Object), passes(Form,Test,Truth).

% 607.2d: "the chosen color" or "the chosen type". 607.5a: with no choice, nothing is of it.
chosen_quality(State,Source,Choice,colors,color(Color)) :-
    picks(Choice,colors), chosen(State,Source,Choice,Color), color(Color).
chosen_quality(State,Source,Choice,subtypes(Type),subtype(Type,Name)) :-
    picks(Choice,subtypes(Type)), chosen(State,Source,Choice,Name), Name != none.
chosen_quality(State,Source,Choice,types,type(Type)) :-
    picks(Choice,types), chosen(State,Source,Choice,Type), Type != none.
quality(Quality) :- chosen_quality(State,Source,Choice,Aspect,Quality).

narrowed(at(State,Moment,Player,Source),of_chosen(Choice,Aspect,Scope,Test),
         filter(Scope,both(Test,Quality))) :-
    wanted_filter(at(State,Moment,Player,Source),of_chosen(Choice,Aspect,Scope,Test)),
    chosen_quality(State,Source,Choice,Aspect,Quality).
narrowed(at(State,Moment,Player,Source),of_chosen(Choice,Aspect,Scope,Test),
         filter(Scope,non(anything))) :-
    wanted_filter(at(State,Moment,Player,Source),of_chosen(Choice,Aspect,Scope,Test)),
    not chosen_quality(State,Source,Choice,Aspect,_).

% A filter with one more quality asked of it.
narrowed(Context,having(Quality,filter(Scope,Test)),filter(Scope,both(Test,Quality))) :-
    wanted_filter(Context,having(Quality,filter(Scope,Test))).
narrowed(Context,having(Quality,of_chosen(Choice,Aspect,Scope,Test)),
         of_chosen(Choice,Aspect,Scope,both(Test,Quality))) :-
    wanted_filter(Context,having(Quality,of_chosen(Choice,Aspect,Scope,Test))).

wanted_filter(Context,Narrow) :- narrowed(Context,Filter,Narrow).
selected(Context,Filter,Object,Truth) :-
    narrowed(Context,Filter,Narrow), selected(Context,Narrow,Object,Truth).

% Conditions

holds(Context,always,1) :- wanted_condition(Context,always).

wanted_any(Context,Filter,Scope) :-
    wanted_condition(Context,exists(Filter)), scope_of(Filter,Scope).
wanted_any(Context,having(Quality,Filter),Scope) :-
    wanted_condition(Context,exists(having(Quality,Filter))), scope_of(Filter,Scope).
wanted_filter(Context,Filter) :- wanted_any(Context,Filter,Scope).
holds(Context,exists(Filter),1) :-
    wanted_any(Context,Filter,Scope), selected(Context,Filter,Object,1).
holds(at(State,Moment,Player,Source),exists(Filter),0) :-
    wanted_any(at(State,Moment,Player,Source),Filter,Scope),
    selected(at(State,Moment,Player,Source),Filter,Object,0) :
        in_scope(State,Player,Source,Scope,Object).

wanted_amount(Context,(One;Two)) :- wanted_condition(Context,at_least(One,Two)).
holds(Context,at_least(One,Two),1) :-
    wanted_condition(Context,at_least(One,Two)),
    value(Context,One,First), value(Context,Two,Second), First >= Second.
holds(Context,at_least(One,Two),0) :-
    wanted_condition(Context,at_least(One,Two)),
    value(Context,One,First), value(Context,Two,Second), First < Second.

holds(Context,your_turn,1) :- wanted_condition(Context,your_turn), Context = at(_,_,1,_).
holds(Context,your_turn,0) :-
    wanted_condition(Context,your_turn), Context = at(_,_,Player,_), Player != 1.

holds(at(State,Moment,Player,Source),chose(Choice,Value),1) :-
    wanted_condition(at(State,Moment,Player,Source),chose(Choice,Value)),
    chosen(State,Source,Choice,Value).
holds(at(State,Moment,Player,Source),chose(Choice,Value),0) :-
    wanted_condition(at(State,Moment,Player,Source),chose(Choice,Value)),
    not chosen(State,Source,Choice,Value).

wanted_condition(Context,(One;Two)) :- wanted_condition(Context,both(One,Two)).
holds(Context,both(One,Two),First&Second) :-
    wanted_condition(Context,both(One,Two)), holds(Context,One,First), holds(Context,Two,Second).

wanted_condition(Context,(One;Two)) :- wanted_condition(Context,either(One,Two)).
holds(Context,either(One,Two),First?Second) :-
    wanted_condition(Context,either(One,Two)), holds(Context,One,First), holds(Context,Two,Second).

wanted_condition(Context,Condition) :- wanted_condition(Context,non(Condition)).
holds(Context,non(Condition),1-Truth) :-
    wanted_condition(Context,non(Condition)), holds(Context,Condition,Truth).
