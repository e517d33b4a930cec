% Resolving a spell or ability (608), one instruction to a state.
%
% In   do_resolve/1, resolving_now/2, instruction/4, guard/3, and the answers of reading.lp
% Out  happens/2, top(Object,Index), guarded(Run,View,Guard), deed(Run,View,Deed,Target)
%      running_deed(Run,View,Subject,Deed)  An instruction that may be followed now. A Run is
%                                           resolving(Index), entry(Ability,Index) or
%                                           rough(Source,Ability,Index). following/1 says if it is.
%      touching(Run,Subject,Target), within_reach/4   Whom an instruction reaches, or might.
%      bearing/4, perhaps/4                 A deed on its way to a target, and one that may fail.
%      text_of(Object,Ability), underway, waiting_on_stack(Object), accounted(Ability), verb_of/2

text_of(Object,Ability) :- stack_ability(Object,Ability).
text_of(Spell,Ability) :- card_in(1,Spell,stack,_,Card), spell_text(Card,Ability).

top(Object,1) :- do_resolve(Object).
top(Object,Index) :- resolving_now(Object,Index).
top_view(Object,view(Ability,Player,Source)) :-
    top(Object,_), on_stack(Object,_,Player,Source), text_of(Object,Ability).
being_resolved(Object) :- do_resolve(Object), stage(step), not fizzles(_).
being_resolved(Object) :- resolving_now(Object,_).
underway :- being_resolved(_).
waiting_on_stack(Object) :- on_stack(Object,_,_,_), not being_resolved(Object).

% 608.2b

aim(Object,view(Ability,Player,Source)) :-
    top_view(Object,view(Ability,Player,Source)), target(Ability,_,_,_,_).
x_of(Object,X) :- stack_x(Object,X).
aimed_at(Object,Position,Target) :- top(Object,_), stack_target(Object,Position,Target).
listed_targets(Object) :- top(Object,_).
missing(Position) :- missed(Position).
missing(Position) :-
    do_resolve(Object), stack_target(Object,Position,Target), slot_at(Object,Position,Slot),
    not legal_target(Object,Slot,Target), not vague_target(Object,Slot,Target,_).
fizzles("608.2b") :-
    do_resolve(Object), stack_target(Object,_,_), not unnamed(Object,_), not unsure(Object,stack,_),
    not lapsed, missing(Position) : stack_target(Object,Position,_).
happens(unstack(Object,graveyard),Rule) :- fizzles(Rule), do_resolve(Object), stage(step).
happens(miss(Position),"608.2b") :- missing(Position), do_resolve(_), underway.

% Whether it resolves at all may be in doubt, and then so is all that it does. A target that was not
% stated, or that is a card, may have left.
shadow(Cause) :- top(Object,_), unsure(Object,stack,Cause).
shadow(Cause) :- do_resolve(Object), hangs(Object,targets,Cause).
shadow(unstated(targets)) :- do_resolve(Object), unaimed(Object).
shadow(Cause) :- do_resolve(Object), unnamed(Object,_), unsure(game,cards,Cause).
happens(doubt(Object,stack,Cause),"") :- happens(proceed(Object,_),_), shadow(Cause).
happens(doubt(Spell,presence,Cause),"") :- permanent_spell(Spell), shadow(Cause).

% If it is not there, the step would resolve the object under it.
happens(doubt(future,anything,unstated(top)),"") :-
    do_resolve(Object), said_top, stage(step), in_doubt(Object,stack,_), on_stack(Other,_,_,_),
    Other != Object.

% 608.3: a permanent spell enters, and hands on its X (107.3m).

permanent_spell(Spell) :-
    being_resolved(Spell), card_in(1,Spell,stack,_,Card), permanent_card(Card).
happens(enter(Spell,X),"608.3") :- permanent_spell(Spell), stack_x(Spell,X).
happens(attach(Spell,Target),"608.3c") :-
    permanent_spell(Spell), stack_target(Spell,1,Target), Target != gone,
    not on_stack(Target,_,_,_).
% An Aura whose host is not known might change anything.
happens(doubt(future,anything,Cause),"") :- permanent_spell(_), loose_slot(_,Cause).
happens(resolve(Object),"608.2") :- do_resolve(Object), underway, not permanent_spell(Object).
more_to_do :- top(Object,Index), text_of(Object,Ability), instruction(Ability,Index+1,_,_).
happens(proceed(Object,Index+1),"") :- top(Object,Index), underway, more_to_do.
happens(finish(Object),"") :- being_resolved(Object), not more_to_do, not permanent_spell(Object).

% Some cards do not go to the graveyard then, and some are cast again in an upkeep.
reroutes(subtype((instant;sorcery),"Adventure"),"715.3d").
reroutes(subtype((instant;sorcery),"Omen"),"720.3d").
reroutes(keyword("cipher"),"702.99a").
reroutes(Quality,Rule) :- recasts(Quality,Rule).
recasts(keyword("rebound"),"702.88a";keyword("paradigm"),"702.192a").
finished(Player,Quality) :-
    happens(finish(Spell),_), card_in(1,Spell,stack,Player,Card), printed(Card,Quality).
happens(doubt(game,cards,unmodelled_rule(Rule)),"") :- finished(_,Quality), reroutes(Quality,Rule).
happens(doubt(player(Player),upkeep,unmodelled_rule(Rule)),"") :-
    finished(Player,Quality), recasts(Quality,Rule).
happens(doubt(future,anything,Cause),"") :- new_turn(Player), in_doubt(player(Player),upkeep,Cause).

% The instructions

run(resolving(Index),view(Ability,Player,Source),Index) :-
    top(Object,Index), top_view(Object,view(Ability,Player,Source)).
running_deed(Run,view(Ability,Player,Source),Subject,Deed) :-
    run(Run,view(Ability,Player,Source),Index), instruction(Ability,Index,Subject,Deed).
value(at(1,now,Player,Source),x,X) :-
    wanted_amount(at(1,now,Player,Source),x), top(Object,_), on_stack(Object,_,Player,Source),
    stack_x(Object,X).
following(resolving(Index)) :- top(_,Index), underway, not blocked(resolving(Index)).
hedged(resolving(Index),Cause) :- top(_,Index), shadow(Cause).

guarded(Run,view(Ability,Player,Source),Guard) :-
    run(Run,view(Ability,Player,Source),Index), guard(Ability,Index,Guard).
wanted_truth(View,Condition) :- guarded(_,View,only_if(Condition)).
blocked(Run) :-
    guarded(Run,View,only_if(Condition)), truth(View,Condition,0), not unclear(View,Condition,_).
hedged(Run,Cause) :- guarded(Run,View,only_if(Condition)), unclear(View,Condition,Cause).

% 603.4: a trigger's "if" is checked again as it resolves, before its targets are (608.2a).
rechecking(view(Ability,Player,Source),Condition) :-
    do_resolve(Object), top_view(Object,view(Ability,Player,Source)),
    triggers_if(Ability,Condition).
wanted_truth(View,Condition) :- rechecking(View,Condition).
lapsed :- rechecking(View,Condition), truth(View,Condition,0), not unclear(View,Condition,_).
fizzles("603.4") :- lapsed.
shadow(Cause) :- rechecking(View,Condition), unclear(View,Condition,Cause).

% Subjects

wanted_pick(View,Filter) :- running_deed(_,View,each(Filter),_).
touching(Run,each(Filter),Object) :-
    running_deed(Run,View,each(Filter),_), picks_out(View,Filter,Object).
within_reach(Run,each(Filter),Object,Cause) :-
    running_deed(Run,View,each(Filter),_), borderline(View,Filter,Object,Cause).
touching(Run,self,Source) :- running_deed(Run,view(_,_,Source),self,_), permanent(1,Source,_,_).
% A spell that exiles itself, or a card that returns from its graveyard, is not followed there.
within_reach(Run,self,Source,unread(Ability,effect)) :-
    running_deed(Run,view(Ability,_,Source),self,move((exile;bounce))), card_in(1,Source,_,_,_).
touching(Run,players(Who),player(Other)) :-
    running_deed(Run,view(_,Player,_),players(Who),_), one_of(Player,Who,Other).
touching(Run,Subject,Subject) :- running_deed(Run,_,Subject,_), Subject = (game;future).
touching(Run,all,Object) :- running_deed(Run,_,all,_), permanent(1,Object,_,_).
touching(Run,all,Object) :- running_deed(Run,_,all,might(stack)), waiting_on_stack(Object).
touching(resolving(Index),slot(Slot),Target) :-
    top(Object,Index), stack_target(Object,Position,Target), slot_at(Object,Position,Slot),
    not missing(Position), Target != gone.

touching(resolving(Index),subject,Object) :- top(Top,Index), about(Top,Object,_), Object != gone.
touching(resolving(Index),its_controller,player(Player)) :- top(Top,Index), about(Top,_,Player).
of_interest(type(land)) :- running_deed(_,_,their_lands(_),_).
their_land(resolving(Index),Which,Tapped,Land) :-
    running_deed(resolving(Index),_,their_lands(Which),_), top(Top,_), about(Top,Tapped,Player),
    is(Land,type(land)), controller(1,Land,Player), permanent(1,Land,_,_).
touching(Run,their_lands(all),Land) :- their_land(Run,all,_,Land).
% 106.7
touching(Run,their_lands(alike),Land) :-
    their_land(Run,alike,Tapped,Land), could_produce_type(1,Tapped,Type),
    could_produce_type(1,Land,Type).
within_reach(Run,their_lands(alike),Land,Cause) :-
    their_land(Run,alike,Tapped,Land), unsettled_by(1,(Tapped;Land),Cause).
within_reach(Run,their_lands(alike),Land,unstated(last_known)) :- their_land(Run,alike,gone,Land).
within_reach(Run,their_lands(Which),Object,Cause) :-
    running_deed(Run,_,their_lands(Which),_), may_be(Object,type(land),Cause).

% Targets that were not stated, or may have been changed, could be any that are legal.
loose_slot(Slot,unstated(targets)) :- unaimed(Object), bounds(Object,Slot,_,_).
loose_slot(Slot,unstated(card)) :- top(Object,_), unnamed(Object,Slot).
loose_slot(Slot,Cause) :- unsure(Object,stack,Cause), bounds(Object,Slot,_,_).
within_reach(resolving(Index),slot(Slot),Target,Cause) :-
    top(Object,Index), loose_slot(Slot,Cause), candidate_of(Object,Slot,Target,_,_),
    not ruled_out(Object,Slot,Target,_,_).

bearing(Run,View,Deed,Target) :-
    following(Run), running_deed(Run,View,Subject,Deed), touching(Run,Subject,Target).
perhaps(View,Deed,Target,Cause) :- bearing(Run,View,Deed,Target), hedged(Run,Cause).
perhaps(View,Deed,Target,Cause) :-
    following(Run), running_deed(Run,View,Subject,Deed), within_reach(Run,Subject,Target,Cause).

deed_amount(Amount,put(Kind,Amount)) :- instruction(_,_,_,put(Kind,Amount)).
deed_amount(Amount,damage(Amount)) :- instruction(_,_,_,damage(Amount)).
deed_amount(Amount,gain_life(Amount)) :- instruction(_,_,_,gain_life(Amount)).
deed_amount(Amount,lose_life(Amount)) :- instruction(_,_,_,lose_life(Amount)).
deed_amount((Power;Toughness),boost(Power,Toughness)) :- instruction(_,_,_,boost(Power,Toughness)).
wanted_number(View,Amount) :-
    exact_run(Run), running_deed(Run,View,_,Deed), deed_amount(Amount,Deed).
exact_run(resolving(Index)) :- top(_,Index).
perhaps(View,Deed,Target,Cause) :-
    bearing(_,View,Deed,Target), deed_amount(Amount,Deed), unclear(View,Amount,Cause).
deed(Run,View,Deed,Target) :- bearing(Run,View,Deed,Target), not perhaps(View,Deed,Target,_).

% Deeds

turned(Object,Verb,"701.26") :- deed(resolving(_),_,Verb,Object), Verb = (tap;untap).
happens(hold(Object),"502.3") :- deed(_,_,hold,Object).
sent(Object,Verb,"608.2c") :-
    deed(_,_,move(Verb),Object), permanent(1,Object,_,_), Verb != sacrifice.
sent(Object,sacrifice,"701.21a") :-
    deed(_,view(_,Player,_),move(sacrifice),Object), controller(1,Object,Player).
happens(unstack(Object,exile),"608.2c") :- deed(_,_,move(exile),Object), on_stack(Object,_,_,_).
happens(unstack(Object,hand),"608.2c") :- deed(_,_,move(bounce),Object), on_stack(Object,_,_,_).
placing(effect,Object,Kind,Number,"122.1") :-
    deed(resolving(_),View,put(Kind,Amount),Object), number(View,Amount,Number),
    permanent(1,Object,_,_).
dealt(Target,Number,Player,Source) :-
    deed(_,view(Ability,Player,Source),damage(Amount),Target),
    number(view(Ability,Player,Source),Amount,Number).
happens(stat(Player,"life",Number),"119.3") :-
    deed(_,View,gain_life(Amount),player(Player)), number(View,Amount,Number).
happens(stat(Player,"life",-Number),"119.3") :-
    deed(_,View,lose_life(Amount),player(Player)), number(View,Amount,Number).
happens(modify(Object,boost(More,Tougher)),"611.2c") :-
    deed(_,View,boost(Power,Toughness),Object), number(View,Power,More),
    number(View,Toughness,Tougher).
happens(modify(Object,add(keyword(Keyword))),"611.2c") :- deed(_,_,grant(Keyword),Object).
happens(control(Object,Player,Duration),"613.1b") :-
    deed(_,view(_,Player,_),seize(Duration),Object), permanent(1,Object,_,_).
risked(Object,seize,Cause) :- deed(_,_,seize(_),Object), meddled(Object,control,Cause).
unfollowed(View,control,Spell) :- deed(_,View,seize(_),Spell), on_stack(Spell,_,_,_).
% 301.5c: what cannot hold it is found out by the state-based actions. 701.3b: protection keeps it
% where it is, and what is there already keeps its timestamp.
threat(Player,Source) :- running_deed(_,view(_,Player,Source),_,attach).
happens(attach(Source,Object),"701.3a") :-
    deed(_,view(_,_,Source),attach,Object), permanent(1,Source,_,_),
    not attached_to(1,Source,Object), not shielded(Object,_,Source,protection,_).

% 106.4. A spell's mana is not tapped for, and the few effects that replace it are not followed.
happens(add_mana(Player,Type,Number),"106.4") :- deed(_,_,add(Type,Number),player(Player)).
happens(doubt(game,mana,Cause),"") :- perhaps(_,add(_,_),_,Cause).
happens(doubt(game,mana,unread(Ability,static)),"") :-
    deed(_,_,add(_,_),_), replaces(Ability,_,_,adds_color,_), in_force(1,_,Ability).
happens(doubt(game,mana,unread(Ability,static)),"") :-
    deed(_,_,add(_,_),_), unmodelled(Ability,mana_of_others,_), in_force(1,_,Ability).

% 701.6a
uncounterable(Spell,unread(Ability,static)) :-
    written_on(Spell,Ability), governs(Ability,unread(countering),_,_).
uncounterable(Spell,Cause) :- meddled(Spell,countering,Cause).
happens(unstack(Object,graveyard),"701.6a") :- deed(_,_,cancel,Object), not uncounterable(Object,_).
risked(Object,cancel,Cause) :- deed(_,_,cancel,Object), uncounterable(Object,Cause).

% 611.2a: the card's own facts describe the effect, if the compiler took it for a lasting one.
happens(begin(Ability,Target,Duration),"611.2a") :-
    deed(_,view(Ability,_,_),begin(Duration),Target), lasting(Ability),
    not on_stack(Target,_,_,_).
% A board's effects cannot be on a spell.
unfollowed(View,Aspect,Spell) :- bearing(_,View,otherwise(Aspect),Spell), on_stack(Spell,_,_,_).
unfollowed(view(Ability,Player,Source),Aspect,Target) :-
    bearing(_,view(Ability,Player,Source),otherwise(Aspect),Target), not lasting(Ability).
unfollowed(View,Aspect,Target) :- perhaps(View,otherwise(Aspect),Target,_).

% The cards of a library are not known.
happens(doubt(game,cards,unread(Ability,library)),"") :- bearing(_,view(Ability,_,_),draw,game).

% What is not modelled, or is not known to have been done

unfollowed(View,Aspect,Target) :- bearing(_,View,might(Aspect),Target).
unfollowed(View,Aspect,Target) :- perhaps(View,might(Aspect),Target,_).
% Tapping works out what a mana ability and its triggers add.
accounted(Ability) :- mana_ability(Ability).
accounted(Ability) :- adds(Ability,_), may_trigger(Ability,mana).
happens(doubt(Target,Aspect,unread(Ability,effect)),"") :-
    unfollowed(view(Ability,_,_),Aspect,Target), Aspect != mana,
    not beside_the_point(Target,Aspect).
beside_the_point(player(Player),Aspect) :-
    unfollowed(_,Aspect,player(Player)),
    Aspect = (presence;tapped;untapping;counters;size;brief(size);control;stack).
beside_the_point(Object,stack) :- permanent(1,Object,_,_).
happens(doubt(game,mana,unread(Ability,effect)),"") :-
    unfollowed(view(Ability,_,_),mana,_), not accounted(Ability).
risked(Target,damage,unread(Ability,effect)) :- unfollowed(view(Ability,_,_),damage,Target).

% A spell that may have been moved may not resolve. One that may have been taken has another "you".
happens(doubt(Spell,stack,Cause),"") :-
    happens(doubt(Spell,presence,Cause),_), waiting_on_stack(Spell).
happens(doubt(future,anything,Cause),"") :-
    happens(doubt(Spell,control,Cause),_), on_stack(Spell,_,_,_).

% The verbs of changes.lp. A deed such as `tap` is its own.
verb_of(Deed,Deed) :- instruction(_,_,_,Deed).
verb_of(move(Verb),Verb) :- instruction(_,_,_,move(Verb)).
verb_of(put(Kind,Amount),put) :- instruction(_,_,_,put(Kind,Amount)).
verb_of(put(Kind,Amount),destroy) :-
    instruction(_,_,_,put(Kind,Amount)), Kind = ("-1/-1";"-0/-1";"-0/-2";"-2/-2").
verb_of(damage(Amount),damage) :- instruction(_,_,_,damage(Amount)).
verb_of(gain_life(Amount),gain_life) :- instruction(_,_,_,gain_life(Amount)).
verb_of(lose_life(Amount),lose_life) :- instruction(_,_,_,lose_life(Amount)).
verb_of(boost(Power,Toughness),grow) :- instruction(_,_,_,boost(Power,Toughness)).
% A number or X is not above x, and "-X" is.
verb_of(boost(Power,Toughness),boost) :-
    instruction(_,_,_,boost(Power,Toughness)), not 0 <= Toughness <= x.
verb_of(grant(Keyword),grant) :- instruction(_,_,_,grant(Keyword)).
verb_of(seize(Duration),seize) :- instruction(_,_,_,seize(Duration)).
risked(Target,Verb,Cause) :- perhaps(_,Deed,Target,Cause), verb_of(Deed,Verb).
