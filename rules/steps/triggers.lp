% Triggered abilities (603).
%
% In   triggers(Ability,Event), may_trigger(Ability,Event), happens/2, fresh_x/2
%      and the answers of reading.lp
% Out  happens(trigger(...)) for one that surely triggers, which goes on the stack.
%      One that only might, or that belongs to the passing of a turn, stays off the stack, and all
%      that it could change is in doubt from then on.
%      may_work(Object,Ability)  It has the ability, or might have it.
%      occurs(Event,Object), may_occur(Event,Object), fired(View,Object)

listens(Ability,Event) :- triggers(Ability,Event).
listens(Ability,Event) :- may_trigger(Ability,Event).

% 113.6
present(Source,Ability) :-
    could_bear(Source,Ability), permanent(1,Source,_,_), not works_elsewhere(Ability).
present(Source,Ability) :-
    could_bear(Source,Ability), works_in(Ability,Zone), card_in(1,Source,Zone,_,_).
works_in(Ability,(graveyard;hand;exile)) :- works_elsewhere(Ability).
works_in(Ability,graveyard) :- works_in_graveyard_too(Ability).
listener(view(Ability,Player,Source),Event) :-
    present(Source,Ability), listens(Ability,Event), controller(1,Source,Player).
listener(view(Ability,Player,Spell),cast_itself) :-
    casts(Player,Spell,_), could_bear(Spell,Ability), listens(Ability,cast_itself).

watching(View,enters(Filter),enters,Filter) :- listener(View,enters(Filter)).
watching(View,gets_counters(Filter),gets_counters,Filter) :- listener(View,gets_counters(Filter)).
watching(View,loses_counters(Filter),loses_counters,Filter) :-
    listener(View,loses_counters(Filter)).
watching(View,dies(Filter),dies,Filter) :- listener(View,dies(Filter)).
watching(View,leaves(Filter),leaves,Filter) :- listener(View,leaves(Filter)).
watching(View,taps(Filter),taps,Filter) :- listener(View,taps(Filter)).
watching(View,untaps(Filter),untaps,Filter) :- listener(View,untaps(Filter)).
watching(view(Ability,Player,Source),targeted(Filter,Who),targeted(Other),Filter) :-
    listener(view(Ability,Player,Source),targeted(Filter,Who)), one_of(Player,Who,Other).
wanted_pick(View,Filter) :- watching(View,_,_,Filter).
in_sight(View,Kind,Object) :- watching(View,_,Kind,Filter), picks_out(View,Filter,Object).
in_sight(View,Kind,Object) :- watching(View,_,Kind,Filter), borderline(View,Filter,Object,_).

% 603.4. The "if" is read in the state that sees the event, and the facts give it as `unknown` where
% the event itself could change it. So could a spell's additional cost.
wanted_truth(view(Ability,Player,Source),Condition) :-
    listener(view(Ability,Player,Source),_), triggers_if(Ability,Condition).
averted(view(Ability,Player,Source)) :-
    triggers_if(Ability,Condition), truth(view(Ability,Player,Source),Condition,0),
    not unclear(view(Ability,Player,Source),Condition,_), not premature(Ability).
premature(Ability) :-
    triggers_if(Ability,_), listens(Ability,(cast(_,_);cast_itself)),
    casts(_,_,Card), written(Card,Text), cost(Text,_), on_casting(Text).
may_work(Object,Ability) :- bears(Object,Ability).
may_work(Object,Ability) :- may_bear(Object,Ability,_).
armed(view(Ability,Player,Source)) :-
    listener(view(Ability,Player,Source),_), may_work(Source,Ability),
    not averted(view(Ability,Player,Source)).

% Entering is seen in the state after it, once replacement effects are done (603.6a).

unrest :- in_sight(_,enters,Object), fresh_x(Object,_).
unnoticed(Object) :-
    ruled(Object,enters_unnoticed,_,_), not may_be_ruled(Object,enters_unnoticed,_).
occurs(enters,Object) :- fresh_x(Object,_), stage(settling), not unnoticed(Object).
shaken(View,Object,Cause) :-
    set_off(View,enters(_),Object), may_be_ruled(Object,enters_unnoticed,Cause).

% Everything else is seen in the state before it (603.10a).

occurs(leaves,Object) :- happens(move(Object,_),_), permanent(1,Object,_,_).
occurs(dies,Object) :- happens(move(Object,graveyard),_), permanent(1,Object,_,_).
occurs(gets_counters,Object) :- happens(counters(Object,_,Number),_), Number > 0.
occurs(loses_counters,Object) :- happens(counters(Object,_,Number),_), Number < 0.
occurs(taps,Object) :-
    happens(tap(Object),_), not status(1,Object,tapped), not unsure(Object,tapped,_).
occurs(untaps,Object) :-
    happens(untap(Object),_), status(1,Object,tapped), not unsure(Object,tapped,_).
occurs(targeted(Player),Target) :-
    performed(Attempt), aimed_at(Attempt,_,Target), aim(Attempt,view(_,Player,_)).
occurs(targeted(Player),Target) :-
    happens(aim_at(Target),_), performed(Attempt), aim(Attempt,view(_,Player,_)).
occurs(targeted(Player),Target) :-
    happens(retarget(Object),_), put_forward(again(Object),_,Target), aimer(Object,Player).
occurs(targeted(Player),Target) :-
    happens(copy(Object,Player),_), stack_target(Object,_,Target), not said_new_targets(_).
occurs(targeted(Player),Target) :- happens(copy(_,Player),_), said_new_target(_,Target).

set_off(View,Event,Object) :-
    watching(View,Event,Kind,Filter), occurs(Kind,Object), picks_out(View,Filter,Object).
spell_test(Test) :- listener(_,(cast(_,Test);copied(_,Test))).
watched(1,Aspect) :- listener(view(Ability,_,_),(cast(_,_);copied(_,_))), reads(Ability,Aspect).
sees_spell(view(Ability,Player,Source),cast(Who,Test),Test,Spell) :-
    listener(view(Ability,Player,Source),cast(Who,Test)), happens(cast(Spell),_),
    casts(Other,Spell,_), one_of(Player,Who,Other).
sees_spell(view(Ability,Player,Source),copied(Who,Test),Test,Spell) :-
    listener(view(Ability,Player,Source),copied(Who,Test)), happens(copy(Spell,Other),_),
    one_of(Player,Who,Other).
set_off(View,Event,Spell) :- sees_spell(View,Event,Test,Spell), spell_passes(Spell,Test).
set_off(View,Event,Spell) :- sees_spell(View,Event,_,Spell), spell_unsure(View,Spell,_).
spell_unsure(view(Ability,Player,Source),Spell,Cause) :-
    sees_spell(view(Ability,Player,Source),_,_,Spell), reads(Ability,Aspect),
    blurry(Spell,Aspect,Cause).
shaken(View,Spell,Cause) :- spell_unsure(View,Spell,Cause).
set_off(view(Ability,Player,Spell),cast_itself,Spell) :-
    listener(view(Ability,Player,Spell),cast_itself), happens(cast(Spell),_).

fired(view(Ability,Player,Source),Object) :-
    set_off(view(Ability,Player,Source),Event,Object), triggers(Ability,Event),
    armed(view(Ability,Player,Source)).
% It stays on the stack, but whether it is really there is in doubt.
shaken(view(Ability,Player,Source),Object,Cause) :-
    fired(view(Ability,Player,Source),Object), may_bear(Source,Ability,Cause).
shaken(View,Object,Cause) :- fired(View,Object), borderline(View,_,Object,Cause).
% Nearly all that work elsewhere do so in a graveyard, and the facts do not say which do not.
shaken(view(Ability,Player,Source),Object,unread(Ability,trigger)) :-
    fired(view(Ability,Player,Source),Object), card_in(1,Source,(hand;exile),_,_).
shaken(view(Ability,Player,Source),Object,Cause) :-
    fired(view(Ability,Player,Source),Object), meddled(Source,triggering,Cause).
shaken(View,Object,Cause) :- set_off(View,dies(_),Object), meddled(Object,leaving,Cause).
shaken(view(Ability,Player,Source),Object,Cause) :-
    fired(view(Ability,Player,Source),Object), triggers_if(Ability,Condition),
    unclear(view(Ability,Player,Source),Condition,Cause).
shaken(view(Ability,Player,Source),Object,unread(Ability,trigger)) :-
    fired(view(Ability,Player,Source),Object), premature(Ability).

% 107.3m: only its own enters trigger has its X. 107.3e: a "when you cast" trigger has the spell's.
trigger_x(view(Ability,Player,Source),Source,X) :-
    listener(view(Ability,Player,Source),enters(_)), copied_x(Source,X).
trigger_x(view(Ability,Player,Spell),Spell,X) :-
    listener(view(Ability,Player,Spell),cast_itself), do_cast(Spell), x_of(casting,X).

% 603.3d: its targets are chosen now. With no legal choice, it is removed from the stack.

aim(trigger(view(Ability,Player,Source)),view(Ability,Player,Source)) :-
    listener(view(Ability,Player,Source),_), triggers(Ability,_), target(Ability,_,_,_,_).
x_of(trigger(View),X) :- trigger_x(View,_,X).
aimed_at(trigger(view(Ability,Player,Source)),Position,Target) :-
    aim(trigger(view(Ability,Player,Source)),_), fresh_x(Source,_), triggers(Ability,enters(_)),
    said_trigger_target(Position,Target).
listed_targets(trigger(View)) :- aimed_at(trigger(View),_,_).
% A card that is only now going to its graveyard may be the target.
awaits_card(View) :- unnamed(trigger(View),_), sent(_,_,_).
fizzled(View) :- barred(trigger(View),no_target(_),_), not awaits_card(View).
% One that is only now dying is gone by then.
fizzled(View) :- only_target(trigger(View),Target), occurs(dies,Target).
shaken(View,Object,unstated(card)) :- fired(View,Object), barred(trigger(View),no_target(_),_).
refused(Reason,Rule) :-
    fired(View,_), listed_targets(trigger(View)), barred(trigger(View),Reason,Rule).
unsupported(Cause) :-
    fired(View,_), listed_targets(trigger(View)), unsettled_attempt(trigger(View),Cause).
shaken(View,Object,Cause) :- fired(View,Object), hangs(trigger(View),no_target(_),Cause).

aiming(View,stated) :- listed_targets(trigger(View)).
aiming(View,only(Target)) :- only_target(trigger(View),Target), not fizzled(View).
aiming(View,none) :- fired(View,_), not aim(trigger(View),_).
aiming(View,unstated) :-
    aim(trigger(View),_), not listed_targets(trigger(View)), not only_target(trigger(View),_),
    not fizzled(View).

happens(trigger(Source,Ability,Player,Object,X,Aiming),"603.3") :-
    fired(view(Ability,Player,Source),Object), trigger_x(view(Ability,Player,Source),Object,X),
    aiming(view(Ability,Player,Source),Aiming).
happens(trigger(Source,Ability,Player,Object,0,Aiming),"603.3") :-
    fired(view(Ability,Player,Source),Object), not trigger_x(view(Ability,Player,Source),Object,_),
    aiming(view(Ability,Player,Source),Aiming).
happens(no_trigger(Source,Ability),"603.3d") :-
    fired(view(Ability,Player,Source),_), fizzled(view(Ability,Player,Source)).
happens(doubt(trigger(Source,Ability),stack,Cause),"") :- shaken(view(Ability,_,Source),_,Cause).

% Triggers that might have been set off

rumbles(view(Ability,Player,Source)) :-
    set_off(view(Ability,Player,Source),Event,_), may_trigger(Ability,Event).
rumbles(View) :- in_sight(View,Kind,Object), occurs(Kind,Object), not fired(View,Object).
rumbles(View) :- in_sight(View,Kind,Object), may_occur(Kind,Object).
rumbles(View) :-
    watching(View,_,enters,Filter), happens(doubt(game,newcomers,_),_),
    Filter != filter(self,anything).
rumbles(View) :- listener(View,Kind), astir(Kind).
rumbles(view(Ability,Player,Source)) :-
    listener(view(Ability,Player,Source),turn_begins(Who)), happens(turn(Other),_),
    one_of(Player,Who,Other).
rumbles(view(Ability,Player,Source)) :- at_end(view(Ability,Player,Source)), happens(turn(_),_).
% 512.1: the end step comes before the cleanup, so an "if" still sees this turn's effects.
rumbles(view(Ability,Player,Source)) :-
    at_end(view(Ability,Player,Source)), triggers_if(Ability,_), happens(repeat,_).
at_end(view(Ability,Player,Source)) :-
    listener(view(Ability,Player,Source),turn_ends(Who)), one_of(Player,Who,1).
% 106.12a: tapping says which of the triggers that it knows go off, and they go on the stack.
rumbles(view(Ability,Player,Source)) :-
    listener(view(Ability,Player,Source),mana), happens(activate(_,_,_,mana),_),
    not left_to_tapping(Ability).
left_to_tapping(Ability) :- tap_trigger(Ability,_,_,_), not adds(Ability,_).

% 714.2b: the one lore counter that a Saga enters with reaches only its first chapter.
rumbles(view(Ability,Player,Saga)) :- listener(view(Ability,Player,Saga),more_lore), advances(Saga).
advances(Saga) :- happens(counters(Saga,"lore",Number),_), Number > 1.
advances(Saga) :- placing(effect,Saga,"lore",_,_).
advances(Saga) :- may_occur(gets_counters,Saga).
% 714.3c, 714.4: no step reaches the main phase, where it gets the next one and may be sacrificed.
risked(Saga,(put;sacrifice),unmodelled_rule("714.3c")) :-
    listener(view(_,Player,Saga),more_lore), happens(turn(Player),_).

% 603.8. Its doubts are recorded once, which `alert` marks.
wanted_truth(View,Condition) :- listener(View,state(Condition)).
alerted(view(Ability,Player,Source)) :-
    after_step, listener(view(Ability,Player,Source),state(Condition)),
    armed(view(Ability,Player,Source)), permanent(1,Source,_,_),
    not calm(view(Ability,Player,Source),Condition), not in_doubt(Source,alert,_).
unrest :- alerted(_).
rumbles(View) :- alerted(View), stage(settling).
happens(doubt(Source,alert,unread(Ability,trigger)),"") :-
    alerted(view(Ability,_,Source)), stage(settling).
calm(View,Condition) :- truth(View,Condition,0), not unclear(View,Condition,_).

may_occur((dies;leaves),Object) :- happens(doubt(Object,presence,_),_).
may_occur(dies,Object) :- happens(move(Object,away),_).
may_occur((gets_counters;loses_counters),Object) :- happens(doubt(Object,counters,_),_).
may_occur((taps;untaps),Object) :- happens(doubt(Object,tapped,_),_).
may_occur(taps,Object) :- happens(tap(Object),_), unsure(Object,tapped,_).
may_occur(untaps,Object) :- happens(untap(Object),_), unsure(Object,tapped,_).
may_occur(targeted(Player),Target) :-
    happens(leave_unaimed,_), performed(Attempt), candidate_of(Attempt,_,Target,Player,_).
% 603.3b: what a trigger's targets set off would go on the stack in a second round.
may_occur(targeted(Player),Target) :-
    fired(view(Ability,Player,Source),_), aimed_at(trigger(view(Ability,Player,Source)),_,Target).
may_occur(targeted(Player),Target) :-
    fired(View,_), candidate_of(trigger(View),_,Target,Player,_), not listed_targets(trigger(View)).
astir(targeted) :- may_occur(targeted(_),_).
astir(tapping) :- occurs((taps;untaps),_).
astir(tapping) :- may_occur((taps;untaps),_).
astir(targeted) :- occurs(targeted(_),_).
astir(activated) :- happens(activate(_,_,_,_),_).
astir(drawing) :- bearing(_,_,(draw;might(cards)),_).
astir(drawing) :- rough_deed(_,(draw;might(cards)),_).
astir(damage) :- struck(_,_).
astir(damage) :- risked(_,damage,_).
astir(life) :- happens((stat(_,"life",_);doubt(game,life,_)),_).
astir(cards) :- happens((move(_,_);unstack(_,_)),_).
astir(cards) :- happens(finish(Spell),_), on_stack(Spell,spell,_,_).
astir(cards) :- happens(doubt(game,cards,Cause),_), not drawn(Cause).
drawn(unread(Ability,library)) :- instruction(Ability,_,_,draw).
astir(counters) :- happens((counters(_,_,_);doubt(_,counters,_)),_).
astir(control) :- happens((control(_,_,_);sick(_,_);doubt(_,control,_)),_).
% Scrying, shuffling and the like leave no instruction, so any effect might have done them.
astir(effect) :- happens((attach(_,_);finish(_);may_trigger(_,_)),_).

run(rough(Source,Ability,Index),view(Ability,Player,Source),Index) :-
    listener(view(Ability,Player,Source),_), instruction(Ability,Index,_,_).
stirring(view(Ability,Player,Source)) :-
    rumbles(view(Ability,Player,Source)), armed(view(Ability,Player,Source)),
    not every_turn(Ability).
rough_deed(View,Deed,Target) :-
    stirring(View), running_deed(Run,View,Subject,Deed), touching(Run,Subject,Target).
rough_deed(View,Deed,Target) :-
    stirring(View), running_deed(Run,View,Subject,Deed), within_reach(Run,Subject,Target,_).
rough_deed(View,Deed,Object) :-
    stirring(View), running_deed(_,View,(slot(_);subject;their_lands(_)),Deed),
    permanent(1,Object,_,_).
rough_deed(View,Deed,player(Player)) :-
    stirring(View), running_deed(_,View,(slot(_);its_controller),Deed), seat(Player).
unfollowed(View,Aspect,Target) :- rough_deed(View,(might(Aspect);otherwise(Aspect)),Target).
risked(Target,Verb,unread(Ability,trigger)) :-
    rough_deed(view(Ability,_,_),Deed,Target), verb_of(Deed,Verb).

% One that reaches the stack reaches what is only now going there, which may have no number yet.
reaches_stack(Ability) :- instruction(Ability,_,_,(cancel;might(stack))).
reaches_stack(Ability) :- target(Ability,_,_,_,(spell(_,_);roughly(spell(_,_)))).
exposed(Object) :- waiting_on_stack(Object).
exposed(Spell) :- happens(cast(Spell),_).
exposed(announced) :- happens((activate(_,_,_,stack);copy(_,_)),_).
exposed(trigger(Source,Ability)) :- fired(view(Ability,_,Source),_).
happens(doubt(Object,stack,unread(Ability,trigger)),"") :-
    stirring(view(Ability,_,_)), reaches_stack(Ability), exposed(Object).

happens(may_trigger(Source,Ability),"603.2") :-
    stirring(view(Ability,_,Source)), not accounted(Ability).
happens(doubt(game,stack,unread(Ability,trigger)),"") :- happens(may_trigger(_,Ability),_).
