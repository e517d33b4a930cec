% Paying for a mana ability (601.2h, 602.2b): the amounts that a cost can really set, and the ways
% of paying that might change the result. Mana costs are taken as paid.
%
% In   charged/3, reads_cost(Ability)   It asks what the land that paid its cost could produce.
%      announced(State,X)               Only this number.
% Out  way(State,Ability,X)
%      noticed_cost(State,Ability)      Paying might change the result, so the caller must ask again
%                                       about the state after each way of paying (paid.lp).
%      tap_payer(State,Ability,Cost,Object)
%      payer_worth(State,Ability,Object,X)    The amount that paying with that object sets.
%      tap_leaves(State,Ability,X,Store,Number)
%                                       What is left of some counters, or of a player's stat.
%      departs(State,Ability)           The cost takes the source off the battlefield.
%      asks_for/4, cannot_pay/4, paid_reader/4, leaving(Verb,Zone)

#defined cost/2. #defined reads_cost/1. #defined announced/2.

#const most_paid = 1000.

% Amounts that the cost sets. They are read before it is paid, at a moment of their own.

payment(State,Ability,Payment) :- wanted_amount(at(State,using(Ability,none),_,_),paid(Payment)).
value(Context,paid(Payment),X) :-
    way_context(State,Ability,X,Context), X != none, payment(State,Ability,Payment).

unpaid_view(State,Ability,at(State,unpaid,Player,Viewer)) :-
    tap_view(State,Ability,Player,Viewer), not paid_from(State,_,_).
peering(State,unpaid,Ability,Viewer) :- unpaid_view(State,Ability,at(State,_,_,Viewer)).

way(State,Ability,X) :- tried_ability(State,Ability), announced(State,X).
unannounced(State,Ability,Payment,Context) :-
    payment(State,Ability,Payment), unpaid_view(State,Ability,Context), not announced(State,_).
wanted_amount(Context,Amount) :- unannounced(_,_,(up_to(Amount);exactly(Amount)),Context).
way(State,Ability,Number) :-
    unannounced(State,Ability,exactly(Amount),Context), value(Context,Amount,Number).
payable(State,Ability,Most) :-
    unannounced(State,Ability,up_to(Amount),Context), value(Context,Amount,Most).
way(State,Ability,Least..Most) :-
    payable(State,Ability,Most), Most <= most_paid,
    Least = #count { yes : cost(Ability,positive_x); yes : restriction(Ability,positive_x) }.
tap_limit(State,payment) :- usable(State,Ability), payable(State,Ability,Most), Most > most_paid.
tap_limit(State,any_amount) :- usable(State,Ability), unannounced(State,Ability,any_amount,_).

wanted_share(Context,Measure,Filter) :- unannounced(_,_,one_of(Measure,Filter),Context).
payer_worth(State,Ability,Object,Number) :-
    unannounced(State,Ability,one_of(Measure,Filter),Context),
    share(Context,Measure,Filter,Object,Number).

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

leaving(sacrifice,graveyard;discard,graveyard;exile,exile;bounce,hand).
departs(State,Ability) :-
    charged(State,Ability,give(Verb,1,filter(self,anything))), leaving(Verb,_).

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
cannot_pay(State,Ability,(sacrifice;exile;bounce),Object) :-
    departs(State,Ability), tap_source(State,Object).

could_pay(State,Ability,give(Verb,Count,Filter),Object) :-
    asks_for(State,Ability,give(Verb,Count,Filter),Context), selected(Context,Filter,Object,1),
    not cannot_pay(State,Ability,Verb,Object).
tap_payer(State,Ability,Cost,Object) :-
    could_pay(State,Ability,Cost,Object), weighty(State,Ability,Cost).

% Which costs might change the result. Most change nothing that any ability looks at.

noticed(State,Status) :- wanted_status(State,_,_,Status).
noticed(State,counter(Kind)) :-
    wanted_share(at(State,Moment,_,_),counters(Kind),_), Moment != unpaid.
noticed(State,counter(Keyword)) :- watched(State,keyword(Keyword)).
noticed(State,counter(any)) :- watched(State,size).
noticed(State,stat(Name)) :-
    wanted_amount(at(State,Moment,_,_),(stat(_,Name);players_with(_,Name))), Moment != unpaid.
noticed(State,stat("life")) :- noticed(State,stat("life_lost")).

may_leave(State,Ability,give(Verb,Count,Filter),Object,Zone) :-
    could_pay(State,Ability,give(Verb,Count,Filter),Object), leaving(Verb,Zone).
takes_permanent(State,Ability,Cost) :-
    may_leave(State,Ability,Cost,Object,_), permanent(State,Object,_,_).
weighty(State,Ability,Cost) :- takes_permanent(State,Ability,Cost).
% A card in a hand or a graveyard matters only if it works there, or if an ability counts it there
% or where it is going.
weighty(State,Ability,Cost) :-
    may_leave(State,Ability,Cost,Object,_), active(State,Object,Its), works_from(Its,_).
weighty(State,Ability,Cost) :-
    may_leave(State,Ability,Cost,Object,_), selected(at(State,Moment,_,_),_,Object,1),
    Moment != unpaid.
weighty(State,Ability,Cost) :-
    may_leave(State,Ability,Cost,_,Zone), wanted_zone(State,_,_,_,Zone,_).
weighty(State,Ability,give(Verb,Count,Filter)) :-
    asks_for(State,Ability,give(Verb,Count,Filter),_), Verb = (tap;untap), noticed(State,tapped).
weighty(State,Ability,Cost) :- asks_for(State,Ability,Cost,_), reads_cost(Ability).
weighty(State,Ability,Cost) :-
    could_pay(State,Ability,Cost,Object), payer_worth(State,Ability,Object,_).

changing(State,Ability) :- weighty(State,Ability,_).
changing(State,Ability) :- tried_ability(State,Ability), noticed(State,tapped).
changing(State,Ability) :-
    charged(State,Ability,(remove(Kind,_);put(Kind,_))), noticed(State,counter(Kind;any)).
changing(State,Ability) :- charged(State,Ability,pay(Name,_)), noticed(State,stat(Name)).
changing(State,Ability) :- charged(State,Ability,discard_hand).
changing(State,Ability) :- departs(State,Ability), watcher(State,_,_).
changing(State,Ability) :- departs(State,Ability), noticed(State,stat("permanents_left")).
% A replacement effect may be the source's own, count the source, or hang on an effect that does.
changing(State,Ability) :-
    departs(State,Ability), tap_source(State,Object), operating(State,Object,_).
changing(State,Ability) :-
    departs(State,Ability), replacer(State,_,_,_,_,Condition), Condition != always.
changing(State,Ability) :-
    departs(State,Ability), in_force(State,_,Its), touches(Its,mana_of_others), layered(State).
changing(State,Ability) :-
    departs(State,Ability), tap_source(State,Object), seizes(State,Object,_).
changing(State,Ability) :- departs(State,Ability), looks_at(Ability,Scope), Scope != self.
noticed_cost(State,Ability) :-
    changing(State,Ability), usable(State,Ability), not paid_from(State,_,_).

% What paying leaves of counters, life, energy and the turn's history. Every integer sorts before
% every constant.

alters_store(State,Ability,counters(Object,Kind),Written,-1) :-
    charged(State,Ability,remove(Kind,Written)), tap_source(State,Object).
alters_store(State,Ability,counters(Object,Kind),Written,1) :-
    charged(State,Ability,put(Kind,Written)), tap_source(State,Object).
alters_store(State,Ability,stat(Player,Name),Written,-1) :-
    charged(State,Ability,pay(Name,Written)), tapper(State,Player).
% 119.4
alters_store(State,Ability,stat(Player,"life_lost"),Written,1) :-
    charged(State,Ability,pay("life",Written)), tapper(State,Player).
alters_store(State,Ability,stat(Player,"permanents_left"),1,1) :-
    departs(State,Ability), tapper(State,Player).
alters_store(State,Ability,stat(Player,"permanents_left"),Written,1) :-
    takes_permanent(State,Ability,give(_,Written,_)), tapper(State,Player).
drawn_on(State,Ability,Store,Written,Sign) :-
    noticed_cost(State,Ability), alters_store(State,Ability,Store,Written,Sign).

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
