% Costs other than mana, {T} and {Q}: whether they can be paid (118.3), and what paying does.
%
% In   attempt/2, x_of/2, cost/2, said_paying/1, performed/1
% Out  fails/3, hangs/3, and happens/2 for the attempt that is performed

owes(Attempt,Cost,view(Ability,Player,Source)) :-
    attempt(Attempt,view(Ability,Player,Source)), cost(Ability,Cost).
hangs(Attempt,cost,unread(Ability,cost)) :- owes(Attempt,unknown,view(Ability,_,_)).
% If the step is taken to be legal all the same, the cost could have been anything.
happens(doubt(future,anything,unread(Ability,cost)),"") :-
    performed(Attempt), owes(Attempt,unknown,view(Ability,_,_)).

hangs(Attempt,cost,Cause) :-
    owes(Attempt,(pay(_,_);give(sacrifice,_,_)),view(_,_,Source)), meddled(Source,paying,Cause).
payer_unsure(Attempt,Cost,Object,Cause) :-
    object_cost(Attempt,Cost,sacrifice,_,_), payer(Attempt,Cost,Object),
    meddled(Object,paying,Cause).

quantity(Attempt,Quantity) :- owes(Attempt,(pay(_,Quantity);give(_,Quantity,_)),_).
quantity(Attempt,Quantity) :- owes(Attempt,(put(_,Quantity);remove(_,Quantity)),_).
comes_to(Attempt,Quantity,Quantity) :- quantity(Attempt,Quantity), Quantity < a.
comes_to(Attempt,x,X) :- quantity(Attempt,x), x_of(Attempt,X).

% 119.4, 107.14

due(Attempt,Player,Name,Number) :-
    owes(Attempt,pay(Name,Quantity),view(_,Player,_)), comes_to(Attempt,Quantity,Number),
    Number > 0.
in_hand(Player,Name,Number) :- due(_,Player,Name,_), stat(1,Player,Name,Number).
in_hand(Player,"life",20) :- due(_,Player,"life",_), not stat(1,Player,"life",_).
in_hand(Player,"energy",0) :- due(_,Player,"energy",_), not stat(1,Player,"energy",_).
fails(Attempt,too_little(Name),"118.3") :-
    due(Attempt,Player,Name,Number), in_hand(Player,Name,Held), Held < Number.
hangs(Attempt,too_little(Name),Cause) :- due(Attempt,_,Name,_), unsure(game,life,Cause).
happens(stat(Player,Name,-Number),"118.3") :- performed(Attempt), due(Attempt,Player,Name,Number).

% Counters on the source, which is also how loyalty is paid (606.4, 606.6)

removal(Attempt,Source,Kind,Number) :-
    owes(Attempt,remove(Kind,Quantity),view(_,_,Source)), comes_to(Attempt,Quantity,Number),
    Number > 0.
removal(Attempt,Source,Kind,Number) :-
    owes(Attempt,remove(Kind,all),view(_,_,Source)), counters(1,Source,Kind,Number).
removable(Attempt,Kind) :-
    removal(Attempt,Source,Kind,Number), counters(1,Source,Kind,Held), Held >= Number.
fails(Attempt,too_few(Kind),"118.3") :- removal(Attempt,_,Kind,_), not removable(Attempt,Kind).
hangs(Attempt,too_few(Kind),Cause) :- removal(Attempt,Source,Kind,_), unsure(Source,counters,Cause).
happens(counters(Source,Kind,-Number),"118.3") :-
    performed(Attempt), removal(Attempt,Source,Kind,Number).
hangs(Attempt,cost,Cause) :-
    owes(Attempt,put(_,_),view(_,_,Source)), meddled(Source,counters,Cause).
% 614.17b
fails(Attempt,forbidden_by(Other),"614.17b") :-
    owes(Attempt,put(_,_),view(_,_,Source)), ruled(Source,no_counters,Other,_), counterless(Source).
hangs(Attempt,cost,Cause) :-
    owes(Attempt,put(_,_),view(_,_,Source)), may_be_ruled(Source,no_counters,Cause).
% A mana ability is activated for its mana, so an X that is left out is not taken to be 0.
risked(Source,put,unstated(x)) :-
    performed(Attempt), owes(Attempt,remove(Kind,x),view(Ability,_,Source)), mana_ability(Ability),
    counters(1,Source,Kind,_), not said_x(_).
placing(cost,Source,Kind,Number,"602.2b") :-
    performed(Attempt), owes(Attempt,put(Kind,Quantity),view(_,_,Source)),
    comes_to(Attempt,Quantity,Number).

% 607.2d, 607.5a: only the player who made the choice for this object has one to reveal.

has_choice(Source,Player) :- chosen_by(Source,Player), not chosen(1,Source,player,none).
fails(Attempt,no_choice,"607.5a") :-
    owes(Attempt,reveal_choice,view(_,Player,Source)), not has_choice(Source,Player).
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

unfit(Attempt,tap,Object) :- object_cost(Attempt,_,tap,_,_), status(1,Object,tapped).
unfit(Attempt,untap,Object) :-
    object_cost(Attempt,_,untap,_,_), permanent(1,Object,_,_), not status(1,Object,tapped).
unfit(Attempt,Symbol,Object) :- object_cost(Attempt,_,Symbol,_,_), symbol(Attempt,Object,Symbol).
unfit(Attempt,Verb,Object) :-
    object_cost(Attempt,_,Verb,_,view(_,Player,_)), permanent(1,Object,_,_),
    not controller(1,Object,Player), Verb != untap.
payer(Attempt,Cost,Object) :-
    object_cost(Attempt,Cost,Verb,Filter,View), picks_out(View,Filter,Object),
    not unfit(Attempt,Verb,Object).
payer_unsure(Attempt,Cost,Object,Cause) :-
    object_cost(Attempt,Cost,Verb,Filter,View), borderline(View,Filter,Object,Cause).
payer_unsure(Attempt,Cost,Object,Cause) :-
    object_cost(Attempt,Cost,(tap;untap),Filter,View), picks_out(View,Filter,Object),
    unsure(Object,tapped,Cause).

% The objects that the step names pay, and otherwise any might.
named_payer(Attempt,Cost,Object) :-
    stated(Attempt), payer(Attempt,Cost,Object), said_paying(Object).
offer(Attempt,Cost,Object) :- named_payer(Attempt,Cost,Object).
offer(Attempt,Cost,Object) :- payer(Attempt,Cost,Object), not named_payer(Attempt,Cost,_).
fails(Attempt,cannot_pay_with(Object),"118.3") :-
    stated(Attempt), said_paying(Object), not payer(Attempt,_,Object).
hangs(Attempt,cannot_pay_with(Object),Cause) :-
    stated(Attempt), said_paying(Object), payer_unsure(Attempt,_,Object,Cause).
hangs(Attempt,cannot_pay_with(Object),unread(Ability,cost)) :-
    stated(Attempt), said_paying(Object), owes(Attempt,unknown,view(Ability,_,_)).

asking(Attempt,give(Verb,Quantity,Filter),Number) :-
    owes(Attempt,give(Verb,Quantity,Filter),_), comes_to(Attempt,Quantity,Number).
asking(Attempt,crew(Power,Filter),Power) :- owes(Attempt,crew(Power,Filter),_).
worth(Attempt,give(Verb,Quantity,Filter),Object,1) :-
    offer(Attempt,give(Verb,Quantity,Filter),Object).
wanted_size_of(Object) :- owes(_,crew(_,_),_), permanent(1,Object,_,_).
worth(Attempt,crew(Least,Filter),Object,Power) :-
    offer(Attempt,crew(Least,Filter),Object), power_of(Object,Power), Power > 0.
payer_unsure(Attempt,crew(Least,Filter),Object,Cause) :-
    payer(Attempt,crew(Least,Filter),Object), blurry(Object,size,Cause).

fails(Attempt,short(Cost),"118.3") :-
    asking(Attempt,Cost,Number), #sum { Worth,Object : worth(Attempt,Cost,Object,Worth) } < Number.
fails(Attempt,overpaid,"118.3") :-
    asking(Attempt,give(Verb,Quantity,Filter),Number), not shared_payer(Attempt),
    #count { Object : named_payer(Attempt,give(Verb,Quantity,Filter),Object) } > Number.
affordable(Attempt,Cost) :-
    asking(Attempt,Cost,Number),
    #sum { Worth,Object : worth(Attempt,Cost,Object,Worth),
                          not payer_unsure(Attempt,Cost,Object,_) } >= Number.
hangs(Attempt,short(Cost),Cause) :-
    payer_unsure(Attempt,Cost,_,Cause), not affordable(Attempt,Cost).
hangs(Attempt,short(Cost),Cause) :-
    object_cost(Attempt,Cost,_,Filter,View), may_grow(View,Filter,Cause),
    not affordable(Attempt,Cost).
hangs(Attempt,short(crew(Power,Filter)),Cause) :-
    fails(Attempt,short(crew(Power,Filter)),_), payer(Attempt,crew(Power,Filter),Object),
    meddled(Object,permitting,Cause).

% Which of two like costs an object pays is not worked out.
shared_payer(Attempt) :-
    payer(Attempt,give(Verb,_,One),Object), payer(Attempt,give(Verb,_,Two),Object), One < Two.
hangs(Attempt,cost,unread(Ability,cost)) :-
    shared_payer(Attempt), attempt(Attempt,view(Ability,_,_)).

% Paying. Where the step leaves a choice open, whatever could pay is in doubt.

spare(Attempt,Cost) :-
    asking(Attempt,Cost,Number), Number > 0, not named_payer(Attempt,Cost,_),
    worth(Attempt,Cost,Object,_),
    #sum { Worth,Other : worth(Attempt,Cost,Other,Worth), Other != Object } >= Number.
pays(Verb,Object) :-
    performed(Attempt), object_cost(Attempt,Cost,Verb,_,_), offer(Attempt,Cost,Object),
    asking(Attempt,Cost,Number), Number > 0, not spare(Attempt,Cost).
% Cards have no ids, so the first ones stand for whichever were meant.
pays(Verb,Card) :-
    performed(Attempt), spare(Attempt,Cost), object_cost(Attempt,Cost,Verb,_,_),
    asking(Attempt,Cost,Number), offer(Attempt,Cost,Card), card_in(1,Card,_,_,_),
    #count { Other : offer(Attempt,Cost,Other), Other <= Card } <= Number.
happens(doubt(game,cards,unstated(paying)),"") :-
    performed(Attempt), spare(Attempt,Cost), offer(Attempt,Cost,One), offer(Attempt,Cost,Two),
    card_in(1,One,_,_,Card), card_in(1,Two,_,_,Other), Card < Other.
risked(Object,Verb,unstated(paying)) :-
    performed(Attempt), spare(Attempt,Cost), object_cost(Attempt,Cost,Verb,_,_),
    offer(Attempt,Cost,Object), permanent(1,Object,_,_).
risked(Object,Verb,Cause) :-
    performed(Attempt), object_cost(Attempt,Cost,Verb,Filter,View), may_grow(View,Filter,Cause),
    not named_payer(Attempt,Cost,_), offer(Attempt,Cost,Object), permanent(1,Object,_,_).

turned(Object,Verb,"118.3") :- pays(Verb,Object), Verb = (tap;untap).
sent(Object,Verb,"118.3") :- pays(Verb,Object), Verb = (sacrifice;exile;discard;bounce).
turned(Object,tap,"107.5") :- performed(Attempt), symbol(Attempt,Object,tap).
turned(Object,untap,"107.6") :- performed(Attempt), symbol(Attempt,Object,untap).
