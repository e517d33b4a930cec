% One turn ends and another begins (514.2, 502). Nothing is attacked with, drawn or discarded.
%
% In   do_begin_turn(Player), resolved/4, pooled/1
%      held(Object)            It misses its controller's next untap step.
%      exerted(Object,Player)  It misses that player's.
% Out  happens/2. If effects end or permanents phase in, that comes first, and the step is repeated.
%      new_turn(Player)

#defined held/1. #defined exerted/2.

turning(Player) :- do_begin_turn(Player), stage(step).
happens(Event,Rule) :- beforehand(Event,Rule).
happens(repeat,"") :- beforehand(_,_).
new_turn(Player) :- turning(Player), not beforehand(_,_).
happens(turn(Player),"500.1") :- new_turn(Player).

% How long a resolved effect lasts

for_a_turn(Ability) :- every_turn(Ability).
for_a_turn(Ability) :-
    instruction(Ability,_,_,(begin(turn);seize(turn);boost(_,_);grant(_);might(brief(_)))).
for_good(Ability) :- instruction(Ability,_,_,(begin(game);seize(game))).
for_good(Ability) :- emblem(Ability).

beforehand(expire(Effect),"514.2") :- turning(_), resolved(1,Effect,_,Ability), for_a_turn(Ability).
% A doubt that lasts for the turn is over before anything untaps.
beforehand(repeat,"") :- turning(_), in_doubt(_,brief(_),_).

unknown_length(Effect,Ability) :- new_turn(_), resolved(1,Effect,_,Ability), not for_good(Ability).
happens(doubt(future,mana_rules,unread(Ability,duration)),"") :- unknown_length(_,Ability).
happens(doubt(Object,(traits;size;control),unread(Ability,duration)),"") :-
    unknown_length(Effect,Ability), continuous(Ability,_,_,_), permanent(1,Object,_,_),
    not untargeted(Effect,Object).
untargeted(Effect,Object) :-
    targets(1,Effect,_), permanent(1,Object,_,_), not targets(1,Effect,Object).
% A choice that is made in every upkeep is open again.
happens(forget(Object),"") :- new_turn(_), every_turn(Ability), written_on(Object,Ability).

% 106.4: pools empty, unless something says otherwise.
happens(doubt(game,mana,Cause),"") :-
    new_turn(_), pooled(Player), meddled(player(Player),emptying,Cause).
pooled(Player) :- unsure(game,mana,_), seat(Player).

% 702.26g, 702.26i: what is attached to a phased-out permanent comes back with it, and not before.
beforehand(phase_in(Object),"502.1") :-
    turning(Player), card_in(1,Object,phased_out,Player,_), not carried_off(Object).
carried_off(Object) :- attached_to(1,Object,Host), card_in(1,Host,phased_out,_,_).
beforehand(phase_in(Object),"502.1") :- beforehand(phase_in(Host),_), attached_to(1,Object,Host).

% 302.6

own_permanent(Object) :- new_turn(Player), permanent(1,Object,_,_), controller(1,Object,Player).
happens(ready(Object),"302.6") :-
    own_permanent(Object), newcomer(Object), not blurry(Object,control,_).

% 502.3. Another player's permanent untaps only if an effect says so.

maybe_tapped(Object) :- status(1,Object,tapped).
maybe_tapped(Object) :- unsure(Object,tapped,_).
untapping(Object,own) :- own_permanent(Object), maybe_tapped(Object).
untapping(Object,other) :-
    new_turn(_), permanent(1,Object,_,_), maybe_tapped(Object), not own_permanent(Object).

held_down(Object,"502.3") :- untapping(Object,own), ruled(Object,stays_tapped,_,_).
held_down(Object,"502.3") :- untapping(Object,own), held(Object).
held_down(Object,"701.43a") :- untapping(Object,own), new_turn(Player), exerted(Object,Player).
happens(release(Object),"") :- own_permanent(Object), held(Object).
happens(rest(Object,Player),"") :- new_turn(Player), exerted(Object,Player).

untap_unsure(Object,Cause) :- untapping(Object,own), may_be_ruled(Object,stays_tapped,Cause).
untap_unsure(Object,Cause) :- untapping(Object,own), unsure(Object,(untapping;traits),Cause).
untap_unsure(Object,Cause) :- untapping(Object,other), may_be_ruled(Object,untaps_each_turn,Cause).
untap_unsure(Object,Cause) :- untapping(Object,_), blurry(Object,control,Cause).
untap_unsure(Object,Cause) :- untapping(Object,_), meddled(Object,untapping,Cause).
risked(Object,untap,Cause) :- untap_unsure(Object,Cause).

turned(Object,untap,"502.3") :-
    untapping(Object,own), not held_down(Object,_), not untap_unsure(Object,_).
turned(Object,untap,"502.3") :-
    untapping(Object,other), ruled(Object,untaps_each_turn,_,_), not untap_unsure(Object,_).
happens(stay_tapped(Object),Rule) :- held_down(Object,Rule), not untap_unsure(Object,_).
