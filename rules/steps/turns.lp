% One turn ends and another begins (514.2, 502). Nothing is attacked with, drawn or discarded.
%
% In   do_begin_turn(Player)
% Out  happens/2. If effects end or permanents phase in, that comes first, and the step is repeated.

turning(Player) :- do_begin_turn(Player), stage(step).

% How long a resolved effect lasts

for_a_turn(Ability) :- do_begin_turn(_), every_turn(Ability).
for_a_turn(Ability) :-
    do_begin_turn(_), instruction(Ability,_,_,(begin(turn);seize(turn);boost(_,_);grant(_))).
for_a_turn(Ability) :- do_begin_turn(_), instruction(Ability,_,_,might(brief(_))).
for_good(Ability) :- do_begin_turn(_), instruction(Ability,_,_,(begin(game);seize(game))).
for_good(Ability) :- do_begin_turn(_), ability(Ability,static).
for_good((Card,Number)) :- do_begin_turn(_), emblem(Card), ability((Card,Number),_).

happens(expire(Effect),"514.2") :- turning(_), resolved(1,Effect,_,Ability), for_a_turn(Ability).
happens(phase_in(Object),"502.1") :-
    turning(Player), card_in(1,Object,phased_out,Player,_), not attached_to(1,Object,_).
happens(repeat,"") :- turning(_), happens((expire(_);phase_in(_)),_).
happens(turn(Player),"500.1") :- turning(Player), not happens(repeat,"").

unknown_length(Effect,Ability) :-
    happens(turn(_),_), resolved(1,Effect,_,Ability), not for_a_turn(Ability),
    not for_good(Ability).
happens(doubt(future,mana_rules,unread(Ability,duration)),"") :- unknown_length(_,Ability).
happens(doubt(Object,(traits;size;control),unread(Ability,duration)),"") :-
    unknown_length(Effect,Ability), targets(1,Effect,Object), permanent(1,Object,_,_).
% A choice that is made in every upkeep is open again.
happens(forget(Object),"") :-
    happens(turn(_),_), every_turn(Ability), bears(Object,Ability), permanent(1,Object,_,_).

% 106.4: pools empty, unless something says otherwise.
happens(doubt(game,mana,Cause),"") :-
    happens(turn(_),_), pooled(Player), meddled(player(Player),emptying,Cause).
pooled(Player) :- do_begin_turn(_), unsure(game,mana,_), seat(Player).

% 302.6, 502.3

own_permanent(Object) :-
    happens(turn(Player),_), permanent(1,Object,_,_), controller(1,Object,Player).
happens(ready(Object),"302.6") :-
    own_permanent(Object), newcomer(Object), not blurry(Object,control,_).

untapping(Object) :- own_permanent(Object), status(1,Object,tapped).
untapping(Object) :- own_permanent(Object), unsure(Object,tapped,_).
untapping(Object) :-
    happens(turn(_),_), status(1,Object,tapped), ruled(Object,untaps_each_turn,_,_).
untap_unsure(Object,Cause) :-
    happens(turn(_),_), status(1,Object,tapped), may_be_ruled(Object,untaps_each_turn,Cause).
held_down(Object,"502.3") :-
    untapping(Object), own_permanent(Object), ruled(Object,stays_tapped,_,_).
held_down(Object,"701.43a") :- untapping(Object), own_permanent(Object), exerted(Object).
untap_unsure(Object,Cause) :- untapping(Object), may_be_ruled(Object,stays_tapped,Cause).
untap_unsure(Object,Cause) :- untapping(Object), unsure(Object,(untapping;traits),Cause).
untap_unsure(Object,Cause) :-
    happens(turn(_),_), status(1,Object,tapped), blurry(Object,control,Cause).
untap_unsure(Object,Cause) :-
    happens(turn(_),_), status(1,Object,tapped), meddled(Object,untapping,Cause).
risked(Object,untap,Cause) :- untap_unsure(Object,Cause).
turned(Object,untap,"502.3") :-
    untapping(Object), not held_down(Object,_), not untap_unsure(Object,_).
happens(stay_tapped(Object),Rule) :- held_down(Object,Rule), not untap_unsure(Object,_).
happens(rest(Object),"") :- own_permanent(Object), exerted(Object).
