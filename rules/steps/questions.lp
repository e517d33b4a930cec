% The answers to a case's expectations, and all that an answer set shows of a step.
%
% In   question(Key,Subject), and the answers of reading.lp
%      wanted_mana_value(Object)
% Out  unanswered(Key,Subject,Cause), mana_value_of(Object,Value), value_unsure(Object,Cause)
%      Values that the state holds as they are, such as counters, are read from it.

wanted_activation(Object) :- question(can_activate,Object).

rests_upon(tapped,(tapped;presence);counters,(counters;presence);targets,stack).
rests_upon(mana_value,(presence;stack);(could_produce;tap),presence).
unanswered(Key,Subject,Cause) :-
    question(Key,Subject), rests_upon(Key,Aspect), unsure(Subject,Aspect,Cause).
unanswered(mana_value,Object,Cause) :- question(mana_value,Object), value_unsure(Object,Cause).
unanswered(targets,Object,unstated(targets)) :- question(targets,Object), unaimed(Object).
unanswered(mana_pool,Player,Cause) :- question(mana_pool,Player), unsure(game,mana,Cause).

% The board that `produce` and `tap` are given does not hold the doubts that steps have left.
mana_question(Key,Object) :- question(Key,Object), Key = (could_produce;tap;adding).
unanswered(Key,Object,earlier(Number)) :-
    mana_question(Key,Object), unsettled_by(1,Object,earlier(Number)).
unanswered(Key,Object,Cause) :- mana_question(Key,Object), in_doubt(future,mana_rules,Cause).
wanted_activation(Object) :- question(tap,Object).
unanswered(tap,Object,earlier(Number)) :-
    question(tap,Object), unsettled_attempt(any(Object,Ability),earlier(Number)),
    tapping_ability(Ability), bears(Object,Ability).
% Nor does it hold which abilities have been used.
unanswered(tap,Object,unread(Ability,uses)) :-
    fails(any(Object,Ability),_,"602.5b"), tapping_ability(Ability), not status(1,Object,tapped).

% Exact amounts: `adding` asks what a mana ability that a step activates would add.
amount_question(Key,Object) :- question(Key,Object), Key = (tap;adding).
unanswered(Key,Object,earlier(Number)) :-
    amount_question(Key,Object), stirred(1,Object,Ability,earlier(Number)), adds(Ability,_).
% 605.1b: the core leaves triggered mana out, and so its doubts too.
adds_more(Ability) :- may_trigger(Ability,mana), adds(Ability,_).
extra_unsure(Cause) :-
    bears(Source,Ability), adds_more(Ability), unsure(Source,(presence;traits;control),Cause).
% 603.2d
extra_unsure(Cause) :-
    bears(Source,Ability), triggers_again(Ability,_,_), adds_more(_),
    unsure(Source,(presence;traits;control),Cause).
extra_unsure(Cause) :- adds_more(Ability), upset(_,Ability,Cause).
extra_unsure(earlier(Number)) :- adds_more(Ability), stirred(1,_,Ability,earlier(Number)).
unanswered(Key,Object,Cause) :- amount_question(Key,Object), extra_unsure(Cause).

% 202.3e: X counts on the stack, and nowhere else (107.3g).

wanted_mana_value(Object) :- question(mana_value,Object).
form_measure(mana_value) :- wanted_mana_value(_).
measured(Form,mana_value) :- wanted_mana_value(Object), form(1,now,Object,Form).
x_share(Spell,X*Symbols) :-
    card_in(1,Spell,stack,_,Card), x_symbols(Card,Symbols), stack_x(Spell,X).
printed_value(Object,Value) :-
    wanted_mana_value(Object), form(1,now,Object,Form), measure(Form,mana_value,Value).
mana_value_of(Object,Value) :- printed_value(Object,Value), not x_share(Object,_).
mana_value_of(Spell,Value+Share) :- printed_value(Spell,Value), x_share(Spell,Share).
% 707.2: only a copy effect changes a mana cost.
value_unsure(Object,Cause) :- unsure(Object,copy,Cause).
value_unsure(Object,Cause) :- may_be_copy(1,Object,Cause).

#show stage(Stage) : stage(Stage).
#show happens(Event,Rule) : happens(Event,Rule).
#show refused(Reason,Rule) : refused(Reason,Rule).
#show unsupported(Cause) : unsupported(Cause).
#show ambiguous(Number,Ability) : ambiguous(Number,Ability).
#show plain_mana(Ability) : ambiguous(_,Ability), plain_mana(Ability).
#show x_left_out(Ability) :
    performed(announced(Ability)), mana_ability(Ability), cost(Ability,x), not said_x(_).
#show entry_x(Object,X) : entry_x(Object,X).
#show controls(Object,Player) : playing, seized(1,Object), controller(1,Object,Player).
#show unanswered(Key,Subject,Cause) : unanswered(Key,Subject,Cause).
#show mana_value_of(Object,Value) : question(mana_value,Object), mana_value_of(Object,Value).
#show ability_number(Object,Ability,Number) :
    wanted_activation(Object), ability_number(Object,Ability,Number).
#show abilities_unsure(Object,Cause) : wanted_activation(Object), abilities_unsure(Object,Cause).
#show may_have_more(Object,Cause) : wanted_activation(Object), may_have_more(Object,Cause).
#show twin_legend(Object) : twin_legend(Object).
#show is_mana(Ability) : ability_number(_,Ability,_), mana_ability(Ability).
#show cannot_activate(Object,Ability,Reason,Rule) :
    barred(any(Object,Ability),Reason,Rule), bears(Object,Ability).
#show activation_unsure(Object,Ability,Cause) :
    unsettled_attempt(any(Object,Ability),Cause), bears(Object,Ability).
