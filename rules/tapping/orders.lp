% The exact mana that an event can end as, over every order of replacement effects (616.1), with
% one order for each. It walks all_orders.lp's heaps, so the work is never factorial.
%
% In   own_start(Root,Event)        The events to begin with. A Root only tells questions apart.
%      goes_through(Root,List)      The rules that touch them, as in effects_on/3.
%      sets_out(Root,Event), root_heap(Root,Heap)   The same, with no check on the work to do.
% Out  ends_as(Root,Event,Scale)
%      route_to(Root,Event,Scale,Route)   from(Event), or then(Route,Rule,Bag,Scale).
%      needs_idle_step(Root,Event,Scale)  It rests on reading 6.
%      too_wide(Root)
%
% clingo's integers wrap, so a multiplier that would take a Bag past the limit is set aside in the
% Scale, a heap of such rules. The true mana is the Bag times all their factors.

#defined own_start/2. #defined goes_through/2.

#const most_nodes = 60000.

wanted_heap(exact,List) :- goes_through(Root,List).
root_heap(Root,Heap) :- goes_through(Root,List), heap(exact,List,Heap).

% How much there is to do: each smaller heap can meet each start, or each type in each amount. Only
% an effect that sets the amount makes it matter which multipliers have been used.

sized_heap(Heap) :- goes_through(Root,List), heap(exact,List,Heap).
sized_heap(Rest) :- sized_heap((Rule,Copies,Rest)).
extent(end,1,1,0) :- sized_heap(end).
growth(Rule,Copies,Copies+1,0) :- sized_heap((Rule,Copies,_)), Rule = rule(_,times(_)).
growth(Rule,Copies,1,1) :- sized_heap((Rule,Copies,_)), Rule = rule(_,become(_,Amount)), Amount != same.
growth(Rule,Copies,1,0) :-
    sized_heap((Rule,Copies,_)), Rule = rule(_,(become(_,same);colors_become(_);swap(_,_))).
extent((Rule,Copies,Rest),(Copies+1)*Heaps,More*Amounts,Sets?Resets) :-
    sized_heap((Rule,Copies,Rest)), extent(Rest,Heaps,Amounts,Resets), growth(Rule,Copies,More,Sets),
    (Copies+1)*Heaps <= most_nodes.
starts_count(Root,Count) :- own_start(Root,_), Count = #count { Event : own_start(Root,Event) }.
manageable(Root) :-
    starts_count(Root,Count), goes_through(Root,List), heap(exact,List,Heap),
    extent(Heap,Heaps,Amounts,Resets), Count+Resets*Amounts+Heaps/Amounts/8 <= most_nodes/Heaps.
sets_out(Root,Event) :- own_start(Root,Event), manageable(Root).
too_wide(Root) :- own_start(Root,_), not manageable(Root).

% A Node is node(Heap,Event,Scale), with the effects that have not been applied yet.

first_node(Root,node(Heap,event(How,Bag),end)) :-
    sets_out(Root,event(How,Bag)), root_heap(Root,Heap), Bag != bag(0,0,0,0,0,0).
% 614.7: with no mana there is nothing to replace.
first_node(Root,node(end,event(How,bag(0,0,0,0,0,0)),end)) :-
    sets_out(Root,event(How,bag(0,0,0,0,0,0))).

visits(Root,Node) :- first_node(Root,Node).
visits(Root,Next) :- visits(Root,Node), hop(Node,Rule,Next).
visited(Node) :- visits(Root,Node).
wanted_ends(Heap,Event) :- visited(node(Heap,Event,Scale)).

hop(node(Heap,Event,end),Rule,node(Rest,event(How,Bag),end)) :-
    visited(node(Heap,Event,end)), take(Heap,Rule,Rest), step(Rule,Event,event(How,Bag)).
scaled_hop(node(Heap,Event,Scale),Rule,Rest,event(How,Bag)) :-
    visited(node(Heap,Event,Scale)), Scale != end, take(Heap,Rule,Rest),
    step(Rule,Event,event(How,Bag)).
hop(Node,rule(When,become(Set,Amount)),node(Rest,Next,end)) :-
    scaled_hop(Node,rule(When,become(Set,Amount)),Rest,Next), Amount != same.
hop(node(Heap,Event,Scale),Rule,node(Rest,Next,Scale)) :-
    scaled_hop(node(Heap,Event,Scale),Rule,Rest,Next),
    Rule = rule(_,(become(_,same);colors_become(_);swap(_,_);times(_))).

overflowing(node(Heap,Event,Scale),Rule,Rest) :-
    visited(node(Heap,Event,Scale)), take(Heap,Rule,Rest), step(Rule,Event,overflow).
adding(exact,Rule,Scale) :- overflowing(node(Heap,Event,Scale),Rule,Rest).
hop(node(Heap,Event,Scale),Rule,node(Rest,Event,Greater)) :-
    overflowing(node(Heap,Event,Scale),Rule,Rest), added(exact,Rule,Scale,Greater).

last_node(Root,node(Heap,Event,Scale)) :- visits(Root,node(Heap,Event,Scale)), finished(Heap,Event).
ends_as(Root,Event,Scale) :- last_node(Root,node(Heap,Event,Scale)).

% One order for each end: the least of the nodes before it, and so on back to the start.

shown_end(Root,Event,Scale,node(Least,Event,Scale)) :-
    ends_as(Root,Event,Scale), Least = #min { Heap : last_node(Root,node(Heap,Event,Scale)) }.
on_route(Root,Node) :- shown_end(Root,Event,Scale,Node).
came_by(Root,Node,Before,Rule) :-
    on_route(Root,Node), not first_node(Root,Node),
    (Before,Rule) = #min { (Earlier,Its) : hop(Earlier,Its,Node), visits(Root,Earlier) }.
on_route(Root,Before) :- came_by(Root,Node,Before,Rule).

route(Root,node(Heap,Event,Scale),from(Event)) :-
    on_route(Root,node(Heap,Event,Scale)), first_node(Root,node(Heap,Event,Scale)).
route(Root,node(Heap,event(How,Bag),Scale),then(Route,Rule,Bag,Scale)) :-
    came_by(Root,node(Heap,event(How,Bag),Scale),Before,Rule), route(Root,Before,Route).
route_to(Root,Event,Scale,Route) :- shown_end(Root,Event,Scale,Node), route(Root,Node,Route).

% Without reading 6, an effect that would change nothing would wait, and would not have to be used.

strictly_visits(Root,Node) :- first_node(Root,Node).
strictly_visits(Root,node(Rest,Next,Greater)) :-
    strictly_visits(Root,node(Heap,Event,Scale)), hop(node(Heap,Event,Scale),Rule,node(Rest,Next,Greater)),
    (Next,Greater) != (Event,Scale).
restless(Heap,Event) :-
    strictly_visits(Root,node(Heap,Event,Scale)), take(Heap,Rule,Rest), applicable(Rule,Event,1),
    not step(Rule,Event,Event).
strict_end(Root,Event,Scale) :- strictly_visits(Root,node(Heap,Event,Scale)), not restless(Heap,Event).
needs_idle_step(Root,Event,Scale) :- ends_as(Root,Event,Scale), not strict_end(Root,Event,Scale).

#show ending(Root,Event,Scale,Route) : route_to(Root,Event,Scale,Route).
#show idle(Root,Event,Scale) : needs_idle_step(Root,Event,Scale).
#show too_wide(Root) : too_wide(Root).
