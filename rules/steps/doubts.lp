% What an effect that is not modelled may have changed, carried into the core's own doubts.
%
% In   in_doubt/3, filter_in/3, heeds/2
% Out  unsure(Subject,Aspect,Cause)
%      seen(View,Filter,Object)     It is in the filter, or would be with another status.
%      upset(Source,Ability,Cause)  It counts or checks something that is in doubt.

unsure(Subject,Aspect,Cause) :- in_doubt(Subject,Aspect,Cause).
unsure(Subject,Aspect,Cause) :- in_doubt(future,Aspect,Cause), anyone(Subject).
unsure(Object,Aspect,Cause) :- in_doubt(future,Aspect,Cause), on_stack(Object,_,_,_).
unsure(Subject,Aspect,Cause) :- unsure(Subject,brief(Aspect),Cause).
unsure(Subject,(presence;tapped;counters;traits;size;control;stack),Cause) :-
    unsure(Subject,anything,Cause).
unsure(game,(life;cards;newcomers;mana;rules),Cause) :- in_doubt(future,anything,Cause).
unsure(game,cards,Cause) :- in_doubt(_,presence,Cause).
unsure(Object,size,Cause) :- unsure(Object,counters,Cause).
unsure(Host,attachments,Cause) :- attached_to(1,Object,Host), unsure(Object,presence,Cause).

doubt(1,Object,(types;type(creature);colors;abilities;nonmana_abilities;keywords),Cause) :-
    unsure(Object,traits,Cause), copiable(1,Object,_).
refers_to(types;keywords) :- in_doubt(_,_,_).
doubt(1,Object,Aspect,Cause) :-
    unsure(Object,Aspect,Cause), Aspect = (size;control), permanent(1,Object,_,_).

% The core takes presence, status and the players' numbers as given, so an ability that reads one
% which is in doubt is suspect as a whole.

reading_from(view(Ability,Player,Source)) :-
    in_doubt(_,_,_), active(1,Source,Ability), controller(1,Source,Player).
reading_from(View) :- viewing(View).
looking(view(Ability,Player,Source),Filter,at(1,now,Player,Source),Bare) :-
    reading_from(view(Ability,Player,Source)), filter_in(Ability,Filter,Bare).
wanted_scope(1,Player,Source,Scope) :- looking(view(_,Player,Source),_,_,filter(Scope,Test)).
wanted_filter(Context,Bare) :- looking(View,Filter,Context,Bare).
seen(View,Filter,Object) :- looking(View,Filter,Context,Bare), selected(Context,Bare,Object,1).

upset(Source,Ability,Cause) :-
    seen(view(Ability,_,Source),_,Object), heeds(Ability,Aspect), unsure(Object,Aspect,Cause).
upset(Source,Ability,Cause) :-
    reading_from(view(Ability,_,Source)), heeds(Ability,Aspect), unsure(game,Aspect,Cause).

suspect(1,Source,Ability,Cause) :- upset(Source,Ability,Cause), active(1,Source,Ability).
suspect(1,Source,Ability,Cause) :- unsure(Source,presence,Cause), active(1,Source,Ability).
