% What the `tap` view shows: all that orders.lp and totals.lp need to know of a board.

#show tapper(State,Player) : tapper(State,Player).
#show guarded(State) : guarded(State).
#show number(State,Ability,Number) : numbered_as(State,Object,Ability,Number).
#show no_tapping(State,Ability,Reason,Rule) : no_tapping(State,Ability,Reason,Rule).
#show blocked(State,Ability) : tried_ability(State,Ability), obstructed(State,Ability).
#show cause(State,Cause) : tap_cause(State,Cause).
#show past_limit(State,Limit) : tap_limit(State,Limit).
#show caveat(State,Source,Ability) : tap_caveat(State,Source,Ability).
#show departs(State,Ability) : departs(State,Ability).
#show departs(State,Ability) : paid_for(State,Object,Ability), departed(State,Object).

% The abilities that are answered in this state
answered_here(State,Ability) :- usable(State,Ability), not noticed_cost(State,Ability).
#show start(State,Ability,X,Event) : answered_here(State,Ability), tap_start(State,Ability,X,Event).
#show receiver(State,Ability,Who) : answered_here(State,Ability), tap_receiver(State,Ability,Who).

% Those that must be asked about again, once they are paid for
#show unpaid(State,Ability,X) :
    noticed_cost(State,Ability), way(State,Ability,X), not superseded(State,Ability,X).
#show payer(State,Ability,Cost,Object) : tap_payer(State,Ability,Cost,Object).
#show worth(State,Ability,Object,X) : payer_worth(State,Ability,Object,X).
#show leaves(State,Ability,X,Store,Number) : tap_leaves(State,Ability,X,Store,Number).

% 611.3b: a source that its cost took away replaces nothing.
#show effect(State,Object,Source,Ability,Rule) :
    adder(State,Object), replacing(State,Source,Ability,Object,Rule), not departed(State,Source).

#show primed(State,Source,Ability,Event,Set,Instances,Times,Controller,Receiver) :
    primed(State,Source,Ability,Event,Set), trigger_times(State,Source,Ability,Instances,Times),
    controller(State,Source,Controller), trigger_receiver(State,Source,Ability,Receiver).
#show offer(State,Source,Ability,Offer) :
    primed(State,Source,Ability,_,_), trigger_offer(State,Source,Ability,Offer).
#show overhears(State,Source,Ability,Object) : overhears(State,Source,Ability,Object).
#show taps(State,Ability,Object,surely) :
    would_tap(State,Ability,Object), not might_tap(State,Ability,Object).
#show taps(State,Ability,Object,perhaps) : might_tap(State,Ability,Object).
