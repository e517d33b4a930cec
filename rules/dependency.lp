% Dependency (613.8), found by trying: apply one part, and see whether another would then apply to
% other objects. No card is named, and no pair of cards is listed.
%
% In   part/6, subject/6, edit/3, alters/4, reaches/3, reached/3 and applies/5 (layers.lp)
%      borrows/5 and lenders/5 (borrowing.lp), standing/3 and reads/2 (abilities.lp)
% Out  rivals(State,Rank,Other)               Two parts of one layer, before layer 7.
%      may_reach(State,Rank,Object), strips(Edit)
%      may_depend(State,Rank,Other,Why)       Not ruled out without trying.
%      candidate(State,Rank,Other)            So it is tried. linked/3 is a chain of those.
%      tangled(State,Layer)                   The layer has a candidate.
%      depends(State,Moment,Rank,Other,Truth)
%      waits(State,Moment,Rank,Other)         It depends on the other, and not in a loop.
%      goes_next(State,Moment,Rank)           For a tangled layer.
%      too_large(State)

% Trying every pair would be slow, so first rule out those that plainly cannot interact.

rivals(State,Rank,Other) :-
    part(State,Rank,Layer,Source,Ability,Clause), part(State,Other,Layer,_,_,_),
    Rank != Other, Layer < 70.
% 611.2c, 613.6: the objects of a resolved effect, or of one that has begun, are already fixed.
unfixed(State,Rank,Source,Ability) :-
    rivals(State,Rank,_), part(State,Rank,Layer,Source,Ability,Clause),
    standing(State,Source,Ability), not continues(State,Rank).
sees(State,Rank,Object) :-
    unfixed(State,Rank,Source,Ability), viewpoint(State,Source,Ability,Player,Viewer),
    looks_at(Ability,Scope), in_scope(State,Player,Viewer,Scope,Object).
may_borrow(State,Rank,Lender) :-
    borrows(State,Rank,Filter,Kind,Edit), scope_of(Filter,Scope),
    subject(State,Rank,Player,Viewer,_,_), in_scope(State,Player,Viewer,Scope,Lender).

required(Test,Test) :- continuous(Ability,Clause,filter(Scope,Test),Condition).
required(Test,(One;Two)) :- required(Test,both(One,Two)).
required(Test,type(land)) :- required(Test,subtype(land,Name)).
retyped(State,Type) :-
    part(State,Rank,40,Source,Ability,Clause), alters(Ability,Clause,40,type(Type)).
% No effect on the board could give the object a card type that the part asks for.
out_of_reach(State,Rank,Object) :-
    rivals(State,Rank,_), subject(State,Rank,Player,Viewer,filter(Scope,Test),Condition),
    required(Test,type(Type)), not retyped(State,Type),
    copiable(State,Object,Card), card(Card), not printed(Card,type(Type)).
may_reach(State,Rank,Object) :-
    rivals(State,Rank,_), reaches(State,Rank,Object), not out_of_reach(State,Rank,Object).

strips(Edit) :- clears(Edit,abilities).
strips(Edit) :- does(Edit,clear(nonmana_abilities)).

% 613.8a: the other part could end this one's existence...
may_depend(State,Rank,Other,existence) :-
    rivals(State,Rank,Other), edit(State,Other,Edit), strips(Edit),
    unfixed(State,Rank,Source,Ability), may_reach(State,Other,Source).
% ...or change what it applies to...
may_depend(State,Rank,Other,subject) :-
    rivals(State,Rank,Other), unfixed(State,Rank,Source,Ability), reads(Ability,Aspect),
    part(State,Other,Layer,_,OtherAbility,Clause), alters(OtherAbility,Clause,Layer,Aspect),
    sees(State,Rank,Object), may_reach(State,Other,Object).
% ...or change what it does.
may_depend(State,Rank,Other,lending) :-
    rivals(State,Rank,Other), may_borrow(State,Rank,Lender), may_reach(State,Other,Lender),
    part(State,Other,60,_,OtherAbility,Clause),
    alters(OtherAbility,Clause,60,(abilities;nonmana_abilities)).

% Each pair is tried on every object after every part, so there is a limit.
knotted(State) :-
    may_depend(State,_,_,_), #count { Rank,Other : may_depend(State,Rank,Other,Why) } > 100.
too_large(State) :- knotted(State).
candidate(State,Rank,Other) :- may_depend(State,Rank,Other,Why), not knotted(State).
tangled(State,Layer) :- candidate(State,Rank,Other), part(State,Rank,Layer,_,_,_).

% The parts of a tangled layer that are still to be applied

first_of(State,Layer,Rank) :-
    tangled(State,Layer), part(State,Rank,Layer,_,_,_), not part(State,Rank-1,Layer,_,_,_).
pending(State,Moment,Rank,1) :-
    first_of(State,Layer,First), reached(State,Moment,First-1), part(State,Rank,Layer,_,_,_).
pending(State,after(Moment,Rank),Rank,0) :- comes_free(State,Moment,Rank).
pending(State,after(Moment,Other),Rank,Truth) :-
    comes_free(State,Moment,Other), pending(State,Moment,Rank,Truth), Rank != Other.

% 613.8c: dependencies are found afresh after each part.

pair(State,Moment,Rank,Other) :-
    candidate(State,Rank,Other), pending(State,Moment,Rank,1), pending(State,Moment,Other,1).
tried(State,Moment,Other) :- pair(State,Moment,Rank,Other).
wanted_part(State,(Moment;after(Moment,Other)),Rank) :- pair(State,Moment,Rank,Other).

% Each object that a part reaches or borrows from is either disturbed by the other part or not.
concerns(State,Rank,Other,object(Object)) :-
    candidate(State,Rank,Other), reaches(State,Rank,Object).
disturbed(State,Moment,Rank,Other,object(Object),Before^After) :-
    pair(State,Moment,Rank,Other), applies(State,Moment,Rank,Object,Before),
    applies(State,after(Moment,Other),Rank,Object,After).
concerns(State,Rank,Other,lender(Lender)) :-
    may_depend(State,Rank,Other,lending), may_borrow(State,Rank,Lender),
    reaches(State,Other,Lender).
disturbed(State,Moment,Rank,Other,lender(Lender),Selected&Applies) :-
    concerns(State,Rank,Other,lender(Lender)), lenders(State,Moment,Rank,Context,Filter),
    selected(Context,Filter,Lender,Selected), applies(State,Moment,Other,Lender,Applies).

depends(State,Moment,Rank,Other,1) :- disturbed(State,Moment,Rank,Other,Thing,1).
depends(State,Moment,Rank,Other,0) :-
    pair(State,Moment,Rank,Other),
    disturbed(State,Moment,Rank,Other,Thing,0) : concerns(State,Rank,Other,Thing).
depends(State,Moment,Rank,Other,0) :-
    candidate(State,Rank,Other), pending(State,Moment,(Rank;Other),0).

% 613.8b: a dependency that is part of a loop is ignored.

linked(State,Rank,Other) :- candidate(State,Rank,Other).
linked(State,Rank,Last) :- linked(State,Rank,Other), candidate(State,Other,Last).
leads_to(State,Moment,Rank,Other) :- depends(State,Moment,Rank,Other,1).
leads_to(State,Moment,Rank,Last) :-
    leads_to(State,Moment,Rank,Other), depends(State,Moment,Other,Last,1).

% No chain of up to Length dependencies leads back. A chain never needs more links than there are
% parts on the way.
longest(State,Goal,Length) :-
    linked(State,Goal,Goal), Length = #count { Rank : linked(State,Rank,Goal) }.
no_chain(State,Moment,0,Rank,Goal) :-
    longest(State,Goal,Length), linked(State,Rank,Goal), Rank != Goal, pending(State,Moment,Goal,1).
no_chain(State,Moment,Length+1,Rank,Goal) :-
    no_chain(State,Moment,Length,Rank,Goal), longest(State,Goal,Most), Length < Most,
    dead_end(State,Moment,Length,Rank,Via,Goal) : way(State,Rank,Via,Goal).
way(State,Rank,Via,Goal) :-
    longest(State,Goal,Length), linked(State,Via,Goal), candidate(State,Rank,Via).
dead_end(State,Moment,Length,Rank,Via,Goal) :-
    no_chain(State,Moment,Length,Rank,Goal), depends(State,Moment,Rank,Via,0).
dead_end(State,Moment,Length,Rank,Via,Goal) :-
    no_chain(State,Moment,Length,Via,Goal), way(State,Rank,Via,Goal).

waits(State,Moment,Rank,Other) :- depends(State,Moment,Rank,Other,1), not linked(State,Other,Rank).
waits(State,Moment,Rank,Other) :-
    depends(State,Moment,Rank,Other,1), longest(State,Rank,Most),
    no_chain(State,Moment,Most,Other,Rank).
free_of(State,Moment,Rank,Other) :- depends(State,Moment,Rank,Other,0).
free_of(State,Moment,Rank,Other) :- leads_to(State,Moment,Other,Rank).

% 613.8b: the oldest part that waits for no other goes next.

turn_of(State,Moment,First) :- first_of(State,Layer,First), pending(State,Moment,First,Truth).
turn_of(State,Moment,Rank+1) :- turn_of(State,Moment,Rank), pending(State,Moment,Rank,0).
turn_of(State,Moment,Rank+1) :- turn_of(State,Moment,Rank), waits(State,Moment,Rank,Other).
comes_free(State,Moment,Rank) :-
    turn_of(State,Moment,Rank), pending(State,Moment,Rank,1),
    free_of(State,Moment,Rank,Other) : candidate(State,Rank,Other).
goes_next(State,Moment,Rank) :- comes_free(State,Moment,Rank).
