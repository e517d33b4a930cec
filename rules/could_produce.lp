% 106.7: what a permanent could produce.
%
% In   would_add/4, effects_on/3, heap/3, ends_with/3, weighed_heap(Heap)
% Out  could_produce_type(State,Object,Type)
%      under(State,Object,Heap)   The replacement effects whose orders are searched for it.
%      breadth(Heap,Number), too_large(State)
%
% Permanents that read each other do so through positive recursion alone, so the answer is the least
% fixed point: lands that only read each other make nothing. Costs play no part.

wanted_contents(Bag) :- makes(Context,Mana,Bag).
could_produce_type(State,Object,Type) :-
    would_add(State,Object,Ability,event(How,Bag)), not replaced(State,Object),
    contains(Bag,Type).

% With replacement effects, every order counts.

mode(List,merged) :- effects_on(State,Object,List), not unusual(List).
mode(List,exact) :- effects_on(State,Object,List), unusual(List).
wanted_heap(Mode,List) :- mode(List,Mode).

% A heap has as many smaller heaps as the product of its counts, each plus one. Merging keeps that
% under 900; without it, give up past 2,000.
breadth(end,1).
weighed_heap(Heap) :- mode(List,exact), heap(exact,List,Heap).
weighed_heap(Rest) :- weighed_heap((Rule,Copies,Rest)).
breadth((Rule,Copies,Rest),(Copies+1)*Number) :-
    weighed_heap((Rule,Copies,Rest)), breadth(Rest,Number), (Copies+1)*Number <= 2000.
searched(List,Heap) :- mode(List,merged), heap(merged,List,Heap).
searched(List,Heap) :- mode(List,exact), heap(exact,List,Heap), breadth(Heap,Number).

under(State,Object,Heap) :- effects_on(State,Object,List), searched(List,Heap).
faces(State,Object,Event,Heap) :-
    would_add(State,Object,Ability,Event), under(State,Object,Heap).
wanted_ends(Heap,Event) :- faces(State,Object,Event,Heap).
could_produce_type(State,Object,Type) :- faces(State,Object,Event,Heap), ends_with(Heap,Event,Type).

too_large(State) :- could_produce_type(State,Object,overflow).
too_large(State) :-
    effects_on(State,Object,List), not searched(List,_), would_add(State,Object,Ability,Event).
