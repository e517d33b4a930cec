% Costs other than mana, {T} and {Q}: whether they can be paid (118.3), and what paying does.
%
% In   attempt/2, x_of/2, open_x/1, cost/2, said_paying/1, performed/1
% Out  fails/3, hangs/3, falls_under/4, and happens/2 for the attempt that is performed

owes(Attempt,Cost,view(Ability,Player,Source)) :-
    attempt(Attempt,view(Ability,Player,Source)), cost(Ability,Cost).
hangs(Attempt,cost,unread(Ability,cost)) :- owes(Attempt,unknown,view(Ability,_,_)).
% If the step is taken to be legal all the same, the cost could have been anything.
happens(doubt(future,anything,unread(Ability,cost)),"") :-
    performed(Attempt), owes(Attempt,unknown,view(Ability,_,_)).

quantity(Attempt,Quantity) :- owes(Attempt,(pay(_,Quantity);give(_,Quantity,_)),_).
quantity(Attempt,Quantity) :- owes(Attempt,(put(_,Quantity);remove(_,Quantity)),_).
comes_to(Attempt,Quantity,Quantity) :- quantity(Attempt,Quantity), Quantity < a.
comes_to(Attempt,x,X) :- x_of(Attempt,X).

% 119.4, 107.14

due(Attempt,Player,Name,Number) :-
    owes(Attempt,pay(Name,Quantity),view(_,Player,_)), comes_to(Attempt,Quantity,Number),
    Number > 0.
fails(Attempt,too_little(Name),"118.3") :-
    due(Attempt,Player,Name,Number), stat(1,Player,Name,Held), Held < Number.
fails(Attempt,too_little("life"),"118.3") :-
    due(Attempt,Player,"life",Number), not stat(1,Player,"life",_), Number > 20.
fails(Attempt,too_little("energy"),"118.3") :-
    due(Attempt,Player,"energy",_), not stat(1,Player,"energy",_).
hangs(Attempt,too_little(Name),Cause) :- due(Attempt,_,Name,_), unsure(game,life,Cause).
hangs(Attempt,cost,Cause) :- due(Attempt,Player,"life",_), meddled(player(Player),paying,Cause).
happens(stat(Player,Name,-Number),"118.3") :- performed(Attempt), due(Attempt,Player,Name,Number).
happens(doubt(game,life,unstated(x)),"") :-
    performed(Attempt), open_x(Attempt), owes(Attempt,pay(_,x),_).

% Counters on the source, which is also how loyalty is paid (606.4, 606.6)

removal(Attempt,Source,Kind,Number) :-
    owes(Attempt,remove(Kind,Quantity),view(_,_,Source)), comes_to(Attempt,Quantity,Number),
    Number > 0.
removable(Attempt,Kind) :-
    removal(Attempt,Source,Kind,Number), counters(1,Source,Kind,Held), Held >= Number.
fails(Attempt,too_few(Kind),"118.3") :- removal(Attempt,_,Kind,_), not removable(Attempt,Kind).
hangs(Attempt,too_few(Kind),Cause) :- removal(Attempt,Source,Kind,_), unsure(Source,counters,Cause).
happens(counters(Source,Kind,-Number),"118.3") :-
    performed(Attempt), removal(Attempt,Source,Kind,Number).
happens(counters(Source,Kind,-Number),"118.3") :-
    performed(Attempt), owes(Attempt,remove(Kind,all),view(_,_,Source)),
    counters(1,Source,Kind,Number).
risked(Source,put,unstated(x)) :-
    performed(Attempt), open_x(Attempt), owes(Attempt,remove(Kind,x),view(_,_,Source)),
    counters(1,Source,Kind,_).

falls_under(Attempt,Source,no_counters,"614.17b") :- owes(Attempt,put(_,_),view(_,_,Source)).
hangs(Attempt,cost,Cause) :-
    owes(Attempt,put(_,_),view(_,_,Source)), meddled(Source,counters,Cause).
placing(cost,Source,Kind,Number,"602.2b") :-
    performed(Attempt), owes(Attempt,put(Kind,Quantity),view(_,_,Source)),
    comes_to(Attempt,Quantity,Number).

% 607.2d, 607.5a: only the player who made the choice for this object has one to reveal.

fails(Attempt,no_choice,"607.5a") :-
    owes(Attempt,reveal_choice,view(_,Player,Source)), not chosen_by(Source,Player).
hangs(Attempt,no_choice,Cause) :-
    owes(Attempt,reveal_choice,view(_,_,Source)), unsure(Source,choice,Cause).
happens(reveal(Source),"607.2d") :-
    performed(Attempt), owes(Attempt,reveal_choice,view(_,_,Source)).

happens(exert(Source),"701.43a") :- performed(Attempt), owes(Attempt,exert,view(_,_,Source)).
happens(doubt(game,cards,unread(Ability,library)),"") :-
    performed(Attempt), owes(Attempt,mill,view(Ability,_,_)).
sent(Card,discard,"701.9a") :-
    performed(Attempt), owes(Attempt,discard_hand,view(_,Player,_)), card_in(1,Card,hand,Player,_).

% Costs that are paid with objects. 702.122a: crew is one of them.

object_cost(Attempt,give(Verb,Quantity,Filter),Verb,Filter,View) :-
    owes(Attempt,give(Verb,Quantity,Filter),View).
object_cost(Attempt,crew(Power,Filter),tap,Filter,View) :- owes(Attempt,crew(Power,Filter),View).
wanted_pick(View,Filter) :- object_cost(_,_,_,Filter,View).

% A payer is whatever might be able to pay. `unseen` stands for means that the state does not show.
eligible(Attempt,Cost,Verb,Object) :-
    object_cost(Attempt,Cost,Verb,Filter,View), picks_out(View,Filter,Object).
eligible(Attempt,Cost,Verb,Object) :-
    object_cost(Attempt,Cost,Verb,Filter,View), borderline(View,Filter,Object,_).
payer(Attempt,Cost,Object) :- eligible(Attempt,Cost,Verb,Object), not unfit(Attempt,Verb,Object).

% 701.26a, 701.26b
unfit(Attempt,tap,Object) :-
    eligible(Attempt,_,tap,Object), status(1,Object,tapped), not unsure(Object,tapped,_).
unfit(Attempt,untap,Object) :-
    eligible(Attempt,_,untap,Object), not status(1,Object,tapped), not unsure(Object,tapped,_).
unfit(Attempt,Symbol,Object) :- symbol(Attempt,Object,Symbol).
% 701.21a
unfit(Attempt,Verb,Object) :-
    object_cost(Attempt,_,Verb,_,view(_,Player,_)), permanent(1,Object,_,_), Verb != untap,
    not controller(1,Object,Player), not blurry(Object,control,_).
% 601.2a: the card that is being cast has left the hand, where the board may list it.
unfit(casting,(discard;exile;reveal),Card) :-
    casts(Player,_,Name), Card = #min { Other : card_in(1,Other,hand,Player,Name) }.

payer_unsure(Attempt,Cost,Object,Cause) :-
    payer(Attempt,Cost,Object), object_cost(Attempt,Cost,_,Filter,View),
    borderline(View,Filter,Object,Cause).
payer_unsure(Attempt,Cost,Object,Cause) :- payer(Attempt,Cost,Object), blurry(Object,control,Cause).
payer_unsure(Attempt,give(sacrifice,Quantity,Filter),Object,Cause) :-
    payer(Attempt,give(sacrifice,Quantity,Filter),Object), meddled(Object,paying,Cause).
turner(Attempt,Cost,Object) :-
    payer(Attempt,Cost,Object), object_cost(Attempt,Cost,(tap;untap),_,_).
payer_unsure(Attempt,Cost,Object,Cause) :- turner(Attempt,Cost,Object), unsure(Object,tapped,Cause).
payer_unsure(Attempt,Cost,Object,Cause) :-
    turner(Attempt,Cost,Object), meddled(Object,tapping,Cause).
payer_unsure(Attempt,Cost,unseen,Cause) :-
    object_cost(Attempt,Cost,_,Filter,View), may_grow(View,Filter,Cause).

% The objects that the step names pay, and otherwise any might.
named_payer(Attempt,Cost,Object) :-
    stated(Attempt), payer(Attempt,Cost,Object), said_paying(Object).
offer(Attempt,Cost,Object) :- named_payer(Attempt,Cost,Object).
offer(Attempt,Cost,Object) :- payer(Attempt,Cost,Object), not named_payer(Attempt,Cost,_).
fails(Attempt,cannot_pay_with(Object),"118.3") :-
    stated(Attempt), said_paying(Object), not payer(Attempt,_,Object).
hangs(Attempt,cost,Cause) :-
    named_payer(Attempt,Cost,Object), payer_unsure(Attempt,Cost,Object,Cause).
hangs(Attempt,cannot_pay_with(Object),unread(Ability,cost)) :-
    said_paying(Object), owes(Attempt,unknown,view(Ability,_,_)).

asking(Attempt,give(Verb,Quantity,Filter),Number) :-
    owes(Attempt,give(Verb,Quantity,Filter),_), comes_to(Attempt,Quantity,Number).
asking(Attempt,crew(Power,Filter),Power) :- owes(Attempt,crew(Power,Filter),_).
worth(Attempt,give(Verb,Quantity,Filter),Object,1) :-
    offer(Attempt,give(Verb,Quantity,Filter),Object).
wanted_size_of(Object) :- owes(_,crew(_,_),_), permanent(1,Object,_,_).
worth(Attempt,crew(Least,Filter),Object,Power) :-
    offer(Attempt,crew(Least,Filter),Object), power_of(Object,Power), Power > 0.
% 107.1b: a negative power counts too, though nobody has to tap such a creature.
worth(Attempt,crew(Least,Filter),Object,Power) :-
    named_payer(Attempt,crew(Least,Filter),Object), power_of(Object,Power).
payer_unsure(Attempt,crew(Least,Filter),Object,Cause) :-
    payer(Attempt,crew(Least,Filter),Object), blurry(Object,size,Cause).
payer_unsure(Attempt,crew(Least,Filter),unseen,Cause) :-
    offer(Attempt,crew(Least,Filter),Object), meddled(Object,permitting,Cause).
payer_unsure(Attempt,crew(Least,Filter),unseen,Cause) :-
    owes(Attempt,crew(Least,Filter),view(_,_,Source)), meddled(Source,permitting,Cause).

fails(Attempt,short(Cost),"118.3") :-
    asking(Attempt,Cost,Number), #sum { Worth,Object : worth(Attempt,Cost,Object,Worth) } < Number.
fails(Attempt,overpaid,"118.3") :-
    asking(Attempt,give(Verb,Quantity,Filter),Number), not shared_payer(Attempt),
    #count { Object : named_payer(Attempt,give(Verb,Quantity,Filter),Object) } > Number.
hangs(Attempt,overpaid,unstated(x)) :- fails(Attempt,overpaid,_), open_x(Attempt).
affordable(Attempt,Cost) :-
    asking(Attempt,Cost,Number),
    #sum { Worth,Object : worth(Attempt,Cost,Object,Worth),
                          not payer_unsure(Attempt,Cost,Object,_) } >= Number.
hangs(Attempt,short(Cost),Cause) :-
    payer_unsure(Attempt,Cost,_,Cause), not affordable(Attempt,Cost).

% Which of two like costs an object pays is not worked out.
shared_payer(Attempt) :-
    payer(Attempt,give(Verb,_,One),Object), payer(Attempt,give(Verb,_,Two),Object), One < Two.
hangs(Attempt,cost,unread(Ability,cost)) :-
    shared_payer(Attempt), attempt(Attempt,view(Ability,_,_)).

% Paying. Where the step leaves a choice open, whatever could pay is in doubt.

pays(Verb,Object) :-
    performed(Attempt), object_cost(Attempt,Cost,Verb,_,_), named_payer(Attempt,Cost,Object).
unchosen(Attempt,Cost,Verb,Object) :-
    performed(Attempt), object_cost(Attempt,Cost,Verb,_,_), payer(Attempt,Cost,Object),
    not named_payer(Attempt,Cost,_), Verb != reveal.
may_pay(Attempt,Cost,Verb,Number,Object) :-
    unchosen(Attempt,Cost,Verb,Object), asking(Attempt,Cost,Number), Number > 0.
% The cost could, or might, be paid without it.
spare(Cost,Verb,Object,unstated(paying)) :-
    may_pay(Attempt,Cost,Verb,Number,Object),
    #sum { Worth,Other : worth(Attempt,Cost,Other,Worth), Other != Object } >= Number.
spare(Cost,Verb,Object,Cause) :-
    may_pay(Attempt,Cost,Verb,_,Object), payer_unsure(Attempt,Cost,_,Cause).
spare(give(Verb,x,Filter),Verb,Object,unstated(x)) :-
    unchosen(Attempt,give(Verb,x,Filter),Verb,Object), open_x(Attempt).
pays(Verb,Object) :- may_pay(_,Cost,Verb,_,Object), not spare(Cost,Verb,Object,_).
risked(Object,Verb,Cause) :- spare(_,Verb,Object,Cause), permanent(1,Object,_,_).
% Cards have no ids, so the first ones stand for whichever were meant.
pays(Verb,Card) :-
    may_pay(Attempt,Cost,Verb,Number,Card), card_in(1,Card,_,_,_),
    #count { Other : payer(Attempt,Cost,Other), Other <= Card } <= Number.
happens(doubt(game,cards,Cause),"") :-
    spare(Cost,_,One,Cause), spare(Cost,_,Two,_), card_in(1,One,_,Player,Card),
    card_in(1,Two,_,OtherPlayer,OtherCard), (Player,Card) < (OtherPlayer,OtherCard).

turned(Object,Verb,"118.3") :- pays(Verb,Object), Verb = (tap;untap).
sent(Object,Verb,"118.3") :- pays(Verb,Object), Verb = (sacrifice;exile;discard;bounce).
turned(Object,tap,"107.5") :- performed(Attempt), symbol(Attempt,Object,tap).
turned(Object,untap,"107.6") :- performed(Attempt), symbol(Attempt,Object,untap).
