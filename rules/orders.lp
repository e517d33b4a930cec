% Each order of replacement effects as an answer set of its own (616.1). It takes the same steps as
% all_orders.lp, which finds their union.
%
% In   orders_of(State,Object)     Which permanent. Alone, it only finds what there is to order.
%      list_orders                 Choose an order, for a single state.
%      order_label(Object,Name)    Show it in words.
%      order_start(Start,Event), order_effect(Effect,Rule), order_given
%                                  In place of a board: what there is to order, numbered from 1.
%      adds_in_full/5 (in_full.lp), replacing/5 and step/3 (replacement.lp), unsettled_by/3
% Out  order_rule(Rule), order_event(Event), order_move(Rule,Event,Next,Scale)
%      order_begins(Start,Event), order_applies(Turn,Effect), order_gives(Turn,Next,Scale)
%      order_cause(State,Cause)    As unsettled_by/3, but for amounts too.

#defined orders_of/2. #defined list_orders/0. #defined order_label/2. #defined order_given/0.

% What there is to order

wanted_in_full(State,Object,ordering) :- orders_of(State,Object).
tries_all(ordering,(paid;event)) :- orders_of(_,_).

order_start(Ability,Event) :- list_orders, adds_in_full(State,ordering,Object,Ability,Event).
order_effect((Source,Ability),Rule) :-
    list_orders, orders_of(State,Object), replacing(State,Source,Ability,Object,Rule).

order_cause(State,Cause) :- orders_of(State,Object), unsettled_by(State,Object,Cause).
order_cause(State,too_large) :- orders_of(State,Object), too_large(0).
order_cause(State,Cause) :-
    orders_of(State,Object), stirred(State,Object,Ability,Cause),
    Context = at(State,maybe(Object,Ability),Player,Viewer), wanted_portion(Context,Amount),
    value(Context,Amount,Low), value(Context,Amount,High), Low < High, High > 0.

% Moves. Once there is plenty of mana, multiplying it changes nothing that a later effect can see.
% So the event stays as it is and the Scale carries the factor, and no amount grows or wraps here.
% A Scale is times(Factor), `same`, or `afresh` where the effect sets the amount.

order_rule(Rule) :- order_effect(Effect,Rule).
order_multiplies(rule(When,times(Factor)),Factor) :- order_rule(rule(When,times(Factor))).
order_sets(rule(When,become(Set,Amount)),Amount) :-
    order_rule(rule(When,become(Set,Amount))), Amount != same.
% As much as any effect asks for, and more than any sets, so that no such move seems idle.
order_plenty(Plenty) :-
    order_multiplies(_,_),
    Plenty = #max { 1; Least : order_rule(rule(tapped_for(Least),_));
                    Fixed+1 : order_sets(_,Fixed) }.

order_event(Event) :- order_start(Start,Event).
order_event(Next) :- order_move(Rule,Event,Next,Scale).
order_pair(Rule,Event) :- order_rule(Rule), order_event(Event).
wanted_step(Rule,Event) :- order_pair(Rule,Event).
order_step(Rule,Event,Next) :- order_pair(Rule,Event), step(Rule,Event,Next).

order_scales(Rule,event(How,bag(W,U,B,R,G,C)),Next,Factor,W+U+B+R+G+C-Plenty) :-
    order_step(Rule,event(How,bag(W,U,B,R,G,C)),Next), order_multiplies(Rule,Factor),
    order_plenty(Plenty).
order_move(Rule,Event,Event,times(Factor)) :-
    order_scales(Rule,Event,Next,Factor,Spare), Spare >= 0.
order_move(Rule,Event,Next,same) :- order_scales(Rule,Event,Next,Factor,Spare), Spare < 0.
order_move(Rule,Event,Next,afresh) :- order_step(Rule,Event,Next), order_sets(Rule,Amount).
order_move(Rule,Event,Next,same) :-
    order_step(Rule,Event,Next), not order_sets(Rule,_), not order_multiplies(Rule,_).

% One order

order_length(Length) :- list_orders, Length = #count { Effect : order_effect(Effect,Rule) }.
order_turn(1..Length) :- order_length(Length).

1 { order_begins(Start,Event) : order_start(Start,Event) } 1 :- list_orders.
order_mana(0,Event) :- order_begins(Start,Event).

% 616.1f: applicability is checked afresh after each effect. 614.5: each applies only once.
order_fits(Turn,Rule) :-
    order_turn(Turn), order_mana(Turn-1,Event), order_move(Rule,Event,Next,Scale).
order_may_apply(Turn,Effect) :-
    order_fits(Turn,Rule), order_effect(Effect,Rule), not order_used(Turn-1,Effect).
order_used(Turn,Effect) :- order_applies(Turn,Effect).
order_used(Turn+1,Effect) :- order_used(Turn,Effect), order_turn(Turn+1).

% 616.1e: any one of them goes next, for as long as there is one.
1 { order_applies(Turn,Effect) : order_effect(Effect,Rule) } 1 :- order_goes_on(Turn).
order_goes_on(Turn) :- order_may_apply(Turn,Effect).
:- order_applies(Turn,Effect), not order_may_apply(Turn,Effect).

% Reading 7: each choice within the effect is a branch.
order_takes(Turn,Rule) :- order_applies(Turn,Effect), order_effect(Effect,Rule).
1 { order_gives(Turn,Next,Scale) : order_move(Rule,Event,Next,Scale) } 1 :-
    order_takes(Turn,Rule), order_mana(Turn-1,Event).
order_mana(Turn,Next) :- order_gives(Turn,Next,Scale).

order_ends(Turn,Event) :- order_mana(Turn,Event), not order_goes_on(Turn+1).

% What is shown: to the solver, what there is to order, and then one term for each turn...

#show start(State,Ability,Event) :
    adds_in_full(State,ordering,Object,Ability,Event), not list_orders.
#show effect(State,Source,Ability,Rule) :
    orders_of(State,Object), replacing(State,Source,Ability,Object,Rule), not list_orders.
#show cause(State,Cause) : order_cause(State,Cause), not list_orders.

order_outcome(Rule,Next,Scale) :- order_given, order_move(Rule,Event,Next,Scale).
#show turn(0,Start,Event,afresh) : order_given, order_begins(Start,Event).
#show turn(Turn,Effect,Next,Scale) :
    order_applies(Turn,Effect), order_effect(Effect,Rule), order_outcome(Rule,Next,Scale),
    order_gives(Turn,Next,Scale).

% ...and to a reader, each effect by name with the mana after it.

order_factor(0,1) :- order_label(_,_).
order_factor(Turn,1) :- order_label(_,_), order_gives(Turn,Next,afresh).
order_factor(Turn,Factor) :- order_factor(Turn-1,Factor), order_gives(Turn,Next,same).
order_factor(Turn,Factor*More) :-
    order_factor(Turn-1,Factor), order_gives(Turn,Next,times(More)), Factor <= limit/More.
order_part(Turn,Type,Number) :-
    order_label(_,_), order_mana(Turn,event(How,bag(W,U,B,R,G,C))),
    one(Type,bag(W1,U1,B1,R1,G1,C1)), Number = W*W1+U*U1+B*B1+R*R1+G*G1+C*C1, Number > 0.
order_counted(Turn,Type,Number*Factor) :-
    order_part(Turn,Type,Number), order_factor(Turn,Factor), Factor <= limit/Number.
order_amount(Turn,Type,Number) :- order_counted(Turn,Type,Number).
order_amount(Turn,Type,past_limit) :- order_part(Turn,Type,_), not order_counted(Turn,Type,_).

#show starts(Ability,mana(Type,Number)) : order_begins(Ability,Event), order_amount(0,Type,Number).
#show step(Turn,Name,mana(Type,Number)) :
    order_applies(Turn,(Source,Ability)), order_label(Source,Name), order_amount(Turn,Type,Number).
#show ends(mana(Type,Number)) : order_ends(Turn,Event), order_amount(Turn,Type,Number).
