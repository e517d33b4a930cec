% Paying for a mana ability (601.2h, 602.2b): the amounts that a cost can really set, and the ways
% of paying that might change the result. Mana costs are taken as paid.
%
% In   cost/2, reads_cost(Ability)   It asks what the land that paid its cost could produce.
%      announced(State,X)               Only this number.
% Out  way(State,Ability,X)
%      noticed_cost(State,Ability)      Paying might change the result, so the caller must ask again
%                                       about the state after each way of paying (paid.lp).
%      tap_payer(State,Ability,Cost,Object)
%      payer_worth(State,Ability,Object,X)    The amount that paying with that object sets.
%      tap_leaves(State,Ability,X,Store,Number)
%                                       What is left of some counters, or of a player's life.
%      departs(State,Ability)           The cost takes the source off the battlefield.

#defined cost/2. #defined reads_cost/1. #defined announced/2.

#const most_paid = 1000.

% Amounts that the cost sets. They are read before it is paid.

payment(State,Ability,Payment) :- wanted_amount(at(State,using(Ability,none),_,_),paid(Payment)).
value(Context,paid(Payment),X) :-
    way_context(State,Ability,X,Context), X != none, payment(State,Ability,Payment).

unpaid_view(State,Ability,at(State,now,Player,Viewer)) :-
    tap_view(State,Ability,Player,Viewer), not paid_from(State,_,_).
bound(State,Ability,Context,Amount) :-
    payment(State,Ability,(up_to(Amount);exactly(Amount))), unpaid_view(State,Ability,Context).
wanted_amount(Context,Amount) :- bound(State,Ability,Context,Amount).
payable(State,Ability,Number) :- bound(State,Ability,Context,Amount), value(Context,Amount,Number).

way(State,Ability,X) :- tried_ability(State,Ability), announced(State,X).
way(State,Ability,Least..Most) :-
    payment(State,Ability,up_to(Amount)), payable(State,Ability,Most), Most <= most_paid,
    Least = #count { yes : cost(Ability,positive_x) }, not announced(State,_).
way(State,Ability,Number) :-
    payment(State,Ability,exactly(Amount)), payable(State,Ability,Number), not announced(State,_).

wanted_share(Context,Measure,Filter) :-
    payment(State,Ability,one_of(Measure,Filter)), unpaid_view(State,Ability,Context).
payer_worth(State,Ability,Object,Number) :-
    payment(State,Ability,one_of(Measure,Filter)), unpaid_view(State,Ability,Context),
    share(Context,Measure,Filter,Object,Number).
way(State,Ability,Number) :-
    payer_worth(State,Ability,Object,Number), not paid_with_objects(Ability).
paid_with_objects(Ability) :- tap_source(State,Object), cost(Ability,give(_,_,_)).

tap_limit(State,any_amount) :-
    usable(State,Ability), payment(State,Ability,any_amount), not announced(State,_).
tap_limit(State,payment) :-
    usable(State,Ability), payment(State,Ability,up_to(Amount)), payable(State,Ability,Most),
    Most > most_paid, not announced(State,_).

% 608.2h: "the sacrificed land" is read as it last existed.
paid_reader(Context,Types,State,Land) :-
    reads_cost(Ability), way_context(Paid,Ability,X,Context), wanted_types(Context,Types),
    paid_from(Paid,State,_), given(Paid,Verb,Land).
option(Context,types_producible(Filter),Type) :-
    paid_reader(Context,types_producible(Filter),State,Land), could_produce_type(State,Land,Type).
option(Context,colors_producible(Filter),Type) :-
    paid_reader(Context,colors_producible(Filter),State,Land), could_produce_type(State,Land,Type),
    color(Type).

% Objects that could pay. 701.21a, 118.3: a player sacrifices or taps only what they control, and
% the cost's own filter says whose anything else must be.

leaving(sacrifice,graveyard;discard,graveyard;exile,exile;bounce,hand) :- tap_source(State,Object).
departs(State,Ability) :-
    tried_ability(State,Ability), cost(Ability,give(Verb,1,filter(self,anything))), leaving(Verb,_).

asks_for(State,Ability,give(Verb,Count,Filter),Context) :-
    cost(Ability,give(Verb,Count,Filter)), Filter != filter(self,anything),
    unpaid_view(State,Ability,Context).
wanted_filter(Context,Filter) :- asks_for(State,Ability,give(Verb,Count,Filter),Context).

cannot_pay(State,Ability,(sacrifice;tap),Object) :-
    asks_for(State,Ability,_,_), controller(State,Object,Player), not tapper(State,Player).
cannot_pay(State,Ability,tap,Object) :- asks_for(State,Ability,_,_), status(State,Object,tapped).
cannot_pay(State,Ability,tap,Object) :-
    asks_for(State,Ability,_,_), tap_cost(Ability), tap_source(State,Object).
cannot_pay(State,Ability,untap,Object) :-
    asks_for(State,Ability,_,_), permanent(State,Object,_,_), not status(State,Object,tapped).
cannot_pay(State,Ability,Verb,Object) :-
    departs(State,Ability), asks_for(State,Ability,give(Verb,_,_),_), leaving(Verb,_),
    tap_source(State,Object).

tap_payer(State,Ability,give(Verb,Count,Filter),Object) :-
    asks_for(State,Ability,give(Verb,Count,Filter),Context), selected(Context,Filter,Object,1),
    not cannot_pay(State,Ability,Verb,Object), weighty(State,Ability,Verb).

% Which costs might change the result. Most change nothing that any ability looks at.

noticed(State,Status) :-
    tap_source(State,_), wanted_scope(State,_,_,(only(_,Status);except(_,Status))).
noticed(State,counter(Kind)) :-
    tap_source(State,_), wanted_amount(at(State,Moment,_,_),total(counters(Kind),Filter)),
    not bound(State,_,at(State,Moment,_,_),total(counters(Kind),Filter)).
noticed(State,counter(Kind)) :-
    tap_source(State,_), wanted_amount(at(State,_,_,_),greatest(counters(Kind),Filter)).
noticed(State,stat(Name)) :-
    tap_source(State,_), wanted_amount(at(State,_,_,_),(stat(_,Name);players_with(_,Name))).
noticed(State,stat("life")) :- noticed(State,stat("life_lost")).
counter_cost(Ability,Kind) :-
    tried_ability(State,Ability), cost(Ability,(remove(Kind,_);put(Kind,_))).

% A card in a hand or a graveyard matters only if an ability counts it there, or where it is going.
may_leave(State,Ability,Verb,Filter,Object) :-
    asks_for(State,Ability,give(Verb,_,Filter),Context), leaving(Verb,_),
    selected(Context,Filter,Object,1).
weighty(State,Ability,Verb) :- may_leave(State,Ability,Verb,_,Object), permanent(State,Object,_,_).
weighty(State,Ability,Verb) :- may_leave(State,Ability,Verb,_,Object), active(State,Object,_).
weighty(State,Ability,Verb) :-
    may_leave(State,Ability,Verb,_,_), leaving(Verb,Zone), wanted_zone(State,_,_,_,Zone,_).
weighty(State,Ability,Verb) :-
    may_leave(State,Ability,Verb,Filter,Object), selected(at(State,_,_,_),Other,Object,_),
    Other != Filter.
weighty(State,Ability,Verb) :-
    may_leave(State,Ability,Verb,Filter,_), wanted_share(at(State,_,_,_),_,Filter).
weighty(State,Ability,Verb) :-
    may_leave(State,Ability,Verb,Filter,_), wanted_condition(at(State,_,_,_),exists(Filter)).
weighty(State,Ability,(tap;untap)) :- asks_for(State,Ability,_,_), noticed(State,tapped).
weighty(State,Ability,Verb) :- asks_for(State,Ability,give(Verb,_,_),_), reads_cost(Ability).
weighty(State,Ability,Verb) :-
    asks_for(State,Ability,give(Verb,_,_),_), payer_worth(State,Ability,_,_).

changing(State,Ability) :- asks_for(State,Ability,give(Verb,_,_),_), weighty(State,Ability,Verb).
changing(State,Ability) :- tried_ability(State,Ability), noticed(State,tapped).
changing(State,Ability) :- counter_cost(Ability,Kind), noticed(State,counter(Kind;any)).
changing(State,Ability) :- counter_cost(Ability,Kind), watched(State,size).
changing(State,Ability) :- cost(Ability,pay(Name,_)), noticed(State,stat(Name)).
changing(State,Ability) :-
    cost(Ability,discard_hand), tap_source(State,_), card_in(State,_,hand,_,_).
changing(State,Ability) :- departs(State,Ability), watcher(State,_,_).
changing(State,Ability) :-
    departs(State,Ability), tap_source(State,Object), replacing(State,Object,_,Object,_).
changing(State,Ability) :- departs(State,Ability), looks_at(Ability,Scope), Scope != self.
noticed_cost(State,Ability) :-
    changing(State,Ability), usable(State,Ability), not paid_from(State,_,_).

% What paying leaves of counters, life and energy. Every integer sorts before every constant.

drawn_on(State,Ability,counters(Object,Kind),Written,-1) :-
    noticed_cost(State,Ability), cost(Ability,remove(Kind,Written)), tap_source(State,Object).
drawn_on(State,Ability,counters(Object,Kind),Written,1) :-
    noticed_cost(State,Ability), cost(Ability,put(Kind,Written)), tap_source(State,Object).
drawn_on(State,Ability,stat(Player,Name),Written,-1) :-
    noticed_cost(State,Ability), cost(Ability,pay(Name,Written)), tapper(State,Player).
% 119.4
drawn_on(State,Ability,stat(Player,"life_lost"),Written,1) :-
    drawn_on(State,Ability,stat(Player,"life"),Written,-1).

% An X that the mana does not name is never given a number.
tap_limit(State,any_amount) :- drawn_on(State,Ability,_,x,_), not superseded(State,Ability,none).

stored(State,counters(Object,Kind),Number) :-
    drawn_on(State,_,counters(Object,Kind),_,_),
    Number = #sum { Held : counters(State,Object,Kind,Held) }.
stored(State,stat(Player,Name),Number) :-
    drawn_on(State,_,stat(Player,Name),_,_),
    Number = #sum { Held : stat(State,Player,Name,Held);
                    20 : Name = "life", not stat(State,Player,Name,_) }.

drawn(State,Ability,X,Store,Number) :-
    drawn_on(State,Ability,Store,Number,_), Number <= limit, way(State,Ability,X).
drawn(State,Ability,X,Store,X) :-
    drawn_on(State,Ability,Store,x,_), way(State,Ability,X), X != none.
drawn(State,Ability,X,Store,Number) :-
    drawn_on(State,Ability,Store,all,_), way(State,Ability,X), stored(State,Store,Number).
tap_leaves(State,Ability,X,Store,Held+Sign*Number) :-
    drawn(State,Ability,X,Store,Number), drawn_on(State,Ability,Store,_,Sign),
    stored(State,Store,Held).
