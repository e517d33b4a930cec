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
% Scale: `end`, or (Factor,Power,Scale). The true mana is the Bag times all those powers.

#defined own_start/2. #defined goes_through/2.

#const most_nodes = 200000.
#const narrow_heap = 256.

wanted_heap(exact,List) :- goes_through(Root,List).
own_heap(Root,Heap) :- goes_through(Root,List), heap(exact,List,Heap).
root_heap(Root,Heap) :- own_heap(Root,Heap).

% How much there is to do. A heap has as many smaller heaps as the product of its counts, each plus
% one, and each of those can meet each start, or each type in each amount.

held_heap(Root,Heap) :- own_heap(Root,Heap).
held_heap(Root,Rest) :- held_heap(Root,(Rule,Copies,Rest)).
holding(Root,Rule,Copies) :- held_heap(Root,(Rule,Copies,Rest)).
repaints(rule(tapped,become(Set,same))) :- holding(_,rule(tapped,become(Set,same)),_).
multiplies(rule(When,times(Factor))) :- holding(_,rule(When,times(Factor)),_).
sets_amount(rule(When,become(Set,Amount))) :-
    holding(_,rule(When,become(Set,Amount)),_), Amount != same.

class_of(Rule,repainting) :- repaints(Rule).
class_of(Rule,multiplying) :- multiplies(Rule).
class_of(Rule,other) :- holding(_,Rule,_), not repaints(Rule), not multiplies(Rule).
extent(end,(repainting;multiplying;other),1).
extent((Rule,Copies,Rest),Class,Heaps) :-
    held_heap(_,(Rule,Copies,Rest)), extent(Rest,Class,Heaps), not class_of(Rule,Class).
extent((Rule,Copies,Rest),Class,(Copies+1)*Heaps) :-
    held_heap(_,(Rule,Copies,Rest)), extent(Rest,Class,Heaps), class_of(Rule,Class),
    (Copies+1)*Heaps <= most_nodes.
extents(Root,Repainting,Multiplying,Other) :-
    own_heap(Root,Heap), extent(Heap,repainting,Repainting), extent(Heap,multiplying,Multiplying),
    extent(Heap,other,Other).

% Of the effects that change only the type, all but the last are painted over. They matter only in
% that they may let an effect on colored mana be used up, so on a wide heap they can go first, with
% such effects among them. That holds unless such an effect does more than replace every color.
unordinary(Root) :- holding(Root,rule(adds_color,(become(_,_);swap(_,_);times(_))),_).
hurried(Root) :-
    extents(Root,Repainting,Multiplying,Other), Repainting > narrow_heap/Multiplying/Other,
    not unordinary(Root).

% Only after an effect that sets the amount does it matter which multipliers are used up. These
% divide, since a product could wrap.
most_heaps(Root,most_nodes/(Starts+Resets*Multiplying)) :-
    extents(Root,_,Multiplying,_), Starts = #count { Event : own_start(Root,Event) },
    Resets = #count { yes : holding(Root,Rule,_), sets_amount(Rule) }.
manageable(Root) :-
    extents(Root,Repainting,Multiplying,Other), most_heaps(Root,Most),
    Repainting <= Most/Multiplying/Other.
manageable(Root) :-
    extents(Root,Repainting,Multiplying,Other), most_heaps(Root,Most), hurried(Root),
    #count { Rule : holding(Root,Rule,_), repaints(Rule) } < (Most-Repainting)/Multiplying/Other.
sets_out(Root,Event) :- own_start(Root,Event), manageable(Root).
too_wide(Root) :- own_start(Root,_), not manageable(Root).

% A Node is node(Heap,Event,Scale), with the effects that have not been applied yet.

first_node(Root,node(Heap,event(How,Bag),end)) :-
    sets_out(Root,event(How,Bag)), root_heap(Root,Heap), Bag != bag(0,0,0,0,0,0).
% 614.7: with no mana there is nothing to replace.
first_node(Root,node(end,event(How,bag(0,0,0,0,0,0)),end)) :-
    sets_out(Root,event(How,bag(0,0,0,0,0,0))).

visits(Root,Node) :- first_node(Root,Node).
at_ease(Root,Node) :- visits(Root,Node), not hurried(Root).
at_ease(Root,node(Heap,Event,Scale)) :-
    visits(Root,node(Heap,Event,Scale)), repainters(Heap,Count), Count < 2.
visits(Root,Next) :- at_ease(Root,Node), hop(Node,Rule,Next).
visits(Root,Next) :- hurried(Root), visits(Root,Node), hop(Node,Rule,Next), goes_first(Rule).
goes_first(Rule) :- repaints(Rule).
goes_first(rule(adds_color,Change)) :- holding(_,rule(adds_color,Change),_).

repainters(end,0) :- hurried(_).
repainters((Rule,Copies,Rest),Count+Copies) :-
    opened((Rule,Copies,Rest)), repaints(Rule), repainters(Rest,Count).
repainters((Rule,Copies,Rest),Count) :-
    opened((Rule,Copies,Rest)), not repaints(Rule), repainters(Rest,Count).

% The core takes effects from a heap, applies them, and says when none is left that applies.
visited(Node) :- visits(Root,Node).
opened(Heap) :- visited(node(Heap,Event,Scale)).
stalled(Heap,Event,Heap) :- visited(node(Heap,Event,Scale)).
wanted_step(Rule,Event) :- visited(node(Heap,Event,Scale)), take(Heap,Rule,Rest).

hop(node(Heap,Event,Scale),Rule,node(Rest,event(How,Bag),Scale)) :-
    visited(node(Heap,Event,Scale)), take(Heap,Rule,Rest), not sets_amount(Rule),
    step(Rule,Event,event(How,Bag)).
hop(node(Heap,Event,Scale),Rule,node(Rest,Next,end)) :-
    visited(node(Heap,Event,Scale)), take(Heap,Rule,Rest), sets_amount(Rule), step(Rule,Event,Next).

overflowing(node(Heap,Event,Scale),rule(When,times(Factor)),Factor,Rest) :-
    step(rule(When,times(Factor)),Event,overflow), visited(node(Heap,Event,Scale)),
    take(Heap,rule(When,times(Factor)),Rest).
hop(node(Heap,Event,Scale),Rule,node(Rest,Event,Greater)) :-
    overflowing(node(Heap,Event,Scale),Rule,Factor,Rest), raised(Factor,Scale,Greater).

% Multipliers commute, so it is enough to set them aside from the greatest factor down.
raising(Factor,Scale) :- overflowing(node(Heap,Event,Scale),Rule,Factor,Rest).
raised(Factor,end,(Factor,1,end)) :- raising(Factor,end).
raised(Factor,(Factor,Power,Rest),(Factor,Power+1,Rest)) :- raising(Factor,(Factor,Power,Rest)).
raised(Factor,(Other,Power,Rest),(Factor,1,(Other,Power,Rest))) :-
    raising(Factor,(Other,Power,Rest)), Other > Factor.

last_node(Root,node(Heap,Event,Scale)) :- visits(Root,node(Heap,Event,Scale)), finished(Heap,Event).
ends_as(Root,Event,Scale) :- last_node(Root,node(Heap,Event,Scale)).

% One order for each end: the least of the nodes before it, and so on back to the start.

shown_end(Root,Event,Scale,node(Least,Event,Scale)) :-
    ends_as(Root,Event,Scale), Least = #min { Heap : last_node(Root,node(Heap,Event,Scale)) }.
on_route(Root,Node) :- shown_end(Root,Event,Scale,Node).
came_by(Root,Node,Before,Rule) :-
    on_route(Root,Node),
    (Before,Rule) = #min { (Earlier,Its) : hop(Earlier,Its,Node), visits(Root,Earlier) }.
on_route(Root,Before) :- came_by(Root,Node,Before,Rule).

route(Root,node(Heap,Event,Scale),from(Event)) :- first_node(Root,node(Heap,Event,Scale)).
route(Root,node(Heap,event(How,Bag),Scale),then(Route,Rule,Bag,Scale)) :-
    came_by(Root,node(Heap,event(How,Bag),Scale),Before,Rule), route(Root,Before,Route).
route_to(Root,Event,Scale,Route) :- shown_end(Root,Event,Scale,Node), route(Root,Node,Route).

% Without reading 6, an effect that would change nothing would wait, and would not have to be used.

strictly_visits(Root,Node) :- first_node(Root,Node).
strictly_visits(Root,node(Rest,Next,Greater)) :-
    strictly_visits(Root,node(Heap,Event,Scale)),
    hop(node(Heap,Event,Scale),Rule,node(Rest,Next,Greater)),
    (Next,Greater) != (Event,Scale).
restless(node(Heap,Event,Scale)) :-
    visited(node(Heap,Event,Scale)), take(Heap,Rule,Rest), step(Rule,Event,Next),
    not step(Rule,Event,Event).
strict_end(Root,Event,Scale) :-
    strictly_visits(Root,node(Heap,Event,Scale)), visits(Root,node(Heap,Event,Scale)),
    not restless(node(Heap,Event,Scale)).
needs_idle_step(Root,Event,Scale) :- ends_as(Root,Event,Scale), not strict_end(Root,Event,Scale).

#show ending(Root,Event,Scale,Route) : route_to(Root,Event,Scale,Route).
#show idle(Root,Event,Scale) : needs_idle_step(Root,Event,Scale).
#show too_wide(Root) : too_wide(Root).
