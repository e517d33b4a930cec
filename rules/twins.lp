% A choice that a permanent's own mana reads (607.2d) is tried in place, with no further state.
%
% In   twin(State,Twin,Object), and chosen/4 for the twin: one way of making the open choices.
% Out  The permanent's choices, form, effects and doubts, again for the twin. From those, the other
%      chapters derive its could_produce_type/3 and unsettled_by/3.
%
% A twin is in no zone, so nothing counts it or reads it. It shares all that the layers and the
% replacement effects made of the permanent. If the choice could change any of that, it shares the
% doubt too, and the caller tries each possibility as a state instead.

chosen(State,Twin,Choice,Value) :- twin(State,Twin,Object), chosen(State,Object,Choice,Value).
tied(State,Twin,Scope,Other) :- twin(State,Twin,Object), tied(State,Object,Scope,Other).

viewpoint(State,Twin,Ability,Player,Twin) :-
    twin(State,Twin,Object), viewpoint(State,Object,Ability,Player,Source).
form(State,now,Twin,Form) :- twin(State,Twin,Object), form(State,now,Object,Form).
covering(State,Source,Ability,Twin) :-
    twin(State,Twin,Object), covering(State,Source,Ability,Object).

doubt(State,Twin,Aspect,Cause) :- twin(State,Twin,Object), doubt(State,Object,Aspect,Cause).
if_it_adds(State,Twin,Cause) :- twin(State,Twin,Object), if_it_adds(State,Object,Cause).
