% Which thing happens next, and the steps that are taken as they are stated.
%
% Out  stage(Stage)           `entering`, `resolving`, `settling` or `step`. A step's turn comes
%                             only when nothing else is waiting.
%      happens(Event,Rule)    What leads to the next state. steps/events.py lists the events.
%      refused(Reason,Rule), unsupported(Cause), ambiguous(Number,Ability)
%      performed(Attempt)
%      permanent_card(Card), plain_mana(Ability)

stage(entering) :- on_entry(_).
stage(resolving) :- resolving_now(_,_).
stage(settling) :- unrest, not on_entry(_).
stage(step) :- playing, not unrest, not on_entry(_), not resolving_now(_,_).

refused(Reason,Rule) :- objection(Reason,Rule), stage(step).
unsupported(Cause) :- hesitation(Cause), stage(step).

% Activating. With no number given, it is the one ability that the announcement fits.

numbered_option(Ability,Number) :- do_activate(Object,_), ability_number(Object,Ability,Number).
meant(announced(Ability)) :- numbered_option(Ability,Number), said_ability(Number).
meant(announced(Ability)) :- numbered_option(Ability,_), not said_ability(_).
meant(casting) :- do_cast(Spell).
allowed(Attempt) :- meant(Attempt), not barred(Attempt,_,_).
% One whose targets are left out is meant only if no other will do.
complete(Attempt) :- allowed(Attempt), not unstated_slot(Attempt,_).
contender(Attempt) :- complete(Attempt).
contender(Attempt) :- allowed(Attempt), not complete(_).
several :- contender(One), contender(Two), One < Two.
performed(Attempt) :- contender(Attempt), not several, stage(step).
ambiguous(Number,Ability) :-
    several, contender(announced(Ability)), numbered_option(Ability,Number).

hesitation(Cause) :- contender(Attempt), unsettled_attempt(Attempt,Cause).
hesitation(Cause) :- do_activate(Object,_), abilities_unsure(Object,Cause).
hesitation(Cause) :-
    do_activate(Object,_), may_have_more(Object,Cause), not contender(_), not numbered_one.
numbered_one :-
    said_ability(_), meant(announced(Ability)), do_activate(Object,_), written_on(Object,Ability).
objection(Reason,Rule) :- meant(Attempt), barred(Attempt,Reason,Rule), not contender(_).
objection(no_ability,"602.1") :- do_activate(_,_), not meant(_).

% 602.2a. 605.3b: a mana ability does not use the stack.
happens(activate(Object,Ability,Player,stack),"602.2a") :-
    performed(announced(Ability)), do_activate(Object,Player), not mana_ability(Ability).
happens(activate(Object,Ability,Player,mana),"605.3b") :-
    performed(announced(Ability)), do_activate(Object,Player), mana_ability(Ability).
happens(aim_at(Target),"601.2c") :- performed(Attempt), only_target(Attempt,Target).
happens(leave_unaimed,"601.2c") :-
    performed(Attempt), unstated_slot(Attempt,_), not only_target(Attempt,_).
happens(cast(Spell),"601.2") :- performed(casting), do_cast(Spell).
happens(stat(Player,"spells_cast",1),"") :- performed(casting), casts(Player,_,_).
happens(kick(Spell),"702.33d") :-
    performed(casting), casts(_,Spell,Card), kicker_x(Card), said_x(X), X > 0.
plain_mana(Ability) :-
    mana_ability(Ability), not cost(Ability,_), Deed = might(mana) : instruction(Ability,_,_,Deed).
happens(carry_on,"605.3b") :- happens(activate(_,Ability,_,mana),_), not plain_mana(Ability).
% What else it does may turn on an X that is left out.
happens(doubt(announced,stack,unstated(x)),"") :- performed(Attempt), open_x(Attempt).

% A card whose text is not known might do anything.
proposed(Object) :- do_cast(Object).
proposed(Object) :- do_enter(Object).
hesitation(unknown_text(Card)) :- proposed(Object), card_in(1,Object,_,_,Card), unreadable(Card).
happens(doubt(future,anything,unknown_text(Card)),"") :- unsupported(unknown_text(Card)).

% Steps that stand for some effect which the case does not name

happens(enter(Object,0),"400.7") :- do_enter(Object), stage(step).
% 110.4
permanent_card(Card) :-
    printed(Card,type((artifact;battle;creature;enchantment;land;planeswalker))).

% 303.4f, 303.4g: an Aura needs a legal host, which it does not target. Nothing else takes one.
aim(staying(Object),View) :- do_enter(Object), enchanter(Object,View).
aimed_at(staying(Object),Position,Host) :- do_enter(Object), said_target(Position,Host).
listed_targets(staying(Object)) :- aimed_at(staying(Object),_,_).
objection(Reason,"303.4f") :- do_enter(Object), barred(staying(Object),Reason,_).
hesitation(Cause) :- do_enter(Object), unsettled_attempt(staying(Object),Cause).
happens(attach(Object,Host),"303.4f") :-
    aimed_at(staying(Object),1,Host), stage(step), not on_stack(Host,_,_,_).

handled(Object) :- do_blink(Object).
handled(Object) :- do_leave(Object).
handled(Object) :- do_control(Object,_).
handled(Object) :- do_become(Object).
objection(phased_out,"702.26b") :- handled(Object), card_in(1,Object,phased_out,_,_).
hesitation(Cause) :- handled(Object), unsure(Object,presence,Cause).

sent(Object,away,"400.7") :- do_leave(Object), permanent(1,Object,_,_), stage(step).
happens(unstack(Object,away),"400.7") :- do_leave(Object), on_stack(Object,_,_,_), stage(step).
% 111.8: a token that has left does not come back.
a_token(Object) :- do_blink(Object), status(1,Object,token).
a_token(Object) :- do_blink(Object), permanent(1,Object,_,Card), token_card(Card).
sent(Object,exile,"111.8") :- a_token(Object), stage(step).
sent(Object,blink,"400.7") :- do_blink(Object), not a_token(Object), stage(step).

happens(control(Object,Player,game),"613.1b") :- do_control(Object,Player), stage(step).
happens(become(Object),"707.2") :- do_become(Object), stage(step).

hesitation(Cause) :- do_copy(Object,_), unsure(Object,stack,Cause).
happens(copy(Object,Player),"707.10") :- do_copy(Object,Player), stage(step).
