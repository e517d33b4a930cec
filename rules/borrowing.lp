% Layer 6: "has all activated abilities of" (613.1f).
%
% In   change/3 with borrow(Filter,Kind); part/6, subject/6, wanted_part/3 and goes_next/3
%      (layers.lp), depends/5 (dependency.lp), has_ability/2 (characteristics.lp)
% Out  borrows(State,Rank,Filter,Kind,Edit), and edit/3 for such a part
%      lenders(State,Moment,Rank,Context,Filter)
%      lends(Edit,Ability), and offered/3 and passes/3 for the forms that the edit makes
%      directly(State,Object,idle_borrower)  See unsettled.lp.

% The abilities are those that the lenders have when the part is applied. The edit names its
% board, since it is of no use to another.
borrows(State,Rank,Filter,Kind,edit(Ability,Clause,60,lent(State,Rank))) :-
    change(Ability,Clause,borrow(Filter,Kind)), part(State,Rank,60,Source,Ability,Clause).
edit(State,Rank,Edit) :- borrows(State,Rank,Filter,Kind,Edit).

lenders(State,Moment,Rank,at(State,Moment,Player,Viewer),Filter) :-
    wanted_part(State,Moment,Rank), borrows(State,Rank,Filter,Kind,Edit),
    subject(State,Rank,Player,Viewer,_,_).
wanted_filter(Context,Filter) :- lenders(State,Moment,Rank,Context,Filter).
lends(Edit,Ability) :-
    goes_next(State,Moment,Rank), borrows(State,Rank,Filter,Kind,Edit),
    lenders(State,Moment,Rank,Context,Filter), selected(Context,Filter,Lender,1),
    form(State,Moment,Lender,Form), has_ability(Form,Ability), kind_of(Ability,Kind).
offered(changed(Form,Edit),Ability,ability(Ability)) :- edited(Form,Edit), lends(Edit,Ability).
passes(changed(Form,Edit),ability(Ability),1) :- edited(Form,Edit), lends(Edit,Ability).
% A borrowed land ability is kept like any other, with no need for the land type.
offered(changed(Form,Edit),intrinsic(Type),ability(intrinsic(Type))) :-
    edited(Form,Edit), has_ability(Form,intrinsic(Type)), refers_to(borrow).

% 613.8a: borrowers that lend to each other are taken for a loop. They are none if the first would
% gain nothing, and then it has to wait. Only abilities that bear on mana are loaded to tell by.
directly(State,Object,idle_borrower) :-
    goes_next(State,Moment,Rank), depends(State,Moment,Rank,Other,1), borrows_some(State,Other),
    not borrows_some(State,Rank), reaches(State,Rank,Object).
borrows_some(State,Rank) :- borrows(State,Rank,Filter,Kind,Edit), lends(Edit,Ability).
