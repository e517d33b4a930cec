% One order that ends with a given type, among more effects than explanation.lp can walk.
%
% Choosing an effect for each turn would make the solver try the same moves in every arrangement.
% So this chooses only how often each move is made. The moves can be put in a row if they are
% connected, and if each event is entered as often as it is left.
%
% In   seek_order; order_start/2, order_effect/2, order_rule/1, order_event/1 and order_move/4
%      (orders.lp), applicable/3 and step/3 (replacement.lp)
% Out  search_begins(Event), search_yields(Type), search_wasteful   For the caller to assume.
%      search_makes(Rule,Event,Next,Scale,Time)                     The move is made a Time-th time.

#defined seek_order/0.

search_copies(Rule,Copies) :-
    seek_order, order_rule(Rule), Copies = #count { Effect : order_effect(Effect,Rule) }.
search_event(Event) :- seek_order, order_event(Event).

1 { search_begins(Event) : order_start(Start,Event) } 1 :- seek_order.
1 { search_ends(Event) : order_event(Event) } 1 :- seek_order.
{ search_makes(Rule,Event,Next,Scale,1) } :- seek_order, order_move(Rule,Event,Next,Scale).
{ search_makes(Rule,Event,Next,Scale,Time+1) } :-
    search_makes(Rule,Event,Next,Scale,Time), search_copies(Rule,Copies), Time < Copies.

% 614.5: each effect applies at most once. 616.1f: none that is left is applicable at the end.
:- search_copies(Rule,Copies),
   #count { Event,Next,Time : search_makes(Rule,Event,Next,_,Time) } > Copies.
search_spares(Rule) :-
    search_copies(Rule,Copies),
    #count { Event,Next,Time : search_makes(Rule,Event,Next,_,Time) } < Copies.
:- search_spares(Rule), search_ends(Event), applicable(Rule,Event,1).

:- search_event(Event),
   #sum { 1,begins : search_begins(Event); -1,ends : search_ends(Event);
          1,Rule,From,Time : search_makes(Rule,From,Event,_,Time), From != Event;
          -1,Rule,Next,Time : search_makes(Rule,Event,Next,_,Time), Next != Event } != 0.

search_reaches(Event) :- search_begins(Event).
search_reaches(Next) :- search_reaches(Event), search_makes(Rule,Event,Next,Scale,1).
:- search_makes(Rule,Event,Next,Scale,1), not search_reaches(Event).

wanted_contents(Bag) :- search_event(event(How,Bag)).
search_yields(Type) :- search_ends(event(How,Bag)), contains(Bag,Type).

% It uses reading 6 if it spends an effect on mana that the effect cannot change, except at the end.
search_wasteful :-
    search_makes(Rule,Event,Event,Scale,1), not search_ends(Event),
    Next = Event : step(Rule,Event,Next).

#show made(Rule,Event,Next,Scale,Time) : search_makes(Rule,Event,Next,Scale,Time).
