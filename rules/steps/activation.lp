% Whether an activated ability can be activated (602), and whether a spell can be cast (601).
%
% In   wanted_activation(Object)      Asks about each of its abilities, with nothing announced.
%      do_activate/2, do_cast/1, and what the step said
% Out  attempt(Attempt,View)          any(Object,Ability), announced(Ability), or `casting`.
%      ability_number(Object,Ability,Number)
%      barred(Attempt,Reason,Rule)    A rule forbids it, whatever is in doubt.
%      unsettled_attempt(Attempt,Cause)
%      x_of(Attempt,X), open_x(Attempt)  Its X, and whether that only stands for any it could be.
%      casts(Player,Spell,Card), newcomer(Object)
%      abilities_unsure(Object,Cause), may_have_more(Object,Cause)  It may have lost or gained one.
%
% Other chapters add to fails(Attempt,Check,Rule), and to hangs(Attempt,Check,Cause) for a check
% that could come out either way. Mana costs are taken as paid, and timing is not checked.

could_activate(Object,Ability) :- could_bear(Object,Ability), ability(Ability,(activated;loyalty)).
could_activate(Object,intrinsic(Type)) :- inspected(Object), color(Type).

inspected(Object) :- wanted_activation(Object).
activation(any(Object,Ability),Ability,Player,Object) :-
    wanted_activation(Object), could_activate(Object,Ability), controller(1,Object,Player).
inspected(Object) :- do_activate(Object,Player).
activation(announced(Ability),Ability,Player,Object) :-
    do_activate(Object,Player), could_activate(Object,Ability).
attempt(Attempt,view(Ability,Player,Object)) :- activation(Attempt,Ability,Player,Object).
stated(announced(Ability)) :- activation(announced(Ability),_,_,_).

barred(Attempt,Check,Rule) :- fails(Attempt,Check,Rule), not hangs(Attempt,Check,_).
unsettled_attempt(Attempt,Cause) :- hangs(Attempt,Check,Cause), not barred(Attempt,_,_).

wanted_numbers(1,Object) :- inspected(Object).
ability_number(Object,Ability,Number) :- numbered_as(1,Object,Ability,Number).

% An ability that it may have lost leaves every number in doubt. One that it may have gained would
% come after its own.
abilities_unsure(Object,Cause) :- blurry(Object,abilities,Cause).
abilities_unsure(Object,Cause) :- unsure(Object,presence,Cause).
may_have_more(Object,Cause) :- blurry(Object,(mana;nonmana_abilities),Cause).
hangs(Attempt,granted,Cause) :-
    activation(Attempt,(Card,Number),_,Object), may_have_more(Object,Cause),
    not written_on(Object,(Card,Number)).

% 602.2: only its controller, unless the ability says otherwise.
permitted(Attempt) :-
    activation(Attempt,Ability,Player,Object), controller(1,Object,Controller),
    restriction(Ability,activator(Who)), one_of(Controller,Who,Player).
permitted(Attempt) :-
    activation(Attempt,Ability,Player,Object), controller(1,Object,Player),
    not restriction(Ability,activator(_)).
fails(Attempt,not_controller,"602.2") :- activation(Attempt,_,_,_), not permitted(Attempt).
hangs(Attempt,not_controller,unread(Ability,restriction)) :-
    activation(Attempt,Ability,_,_), restriction(Ability,activator(unknown)).
hangs(Attempt,not_controller,Cause) :- activation(Attempt,_,_,Object), blurry(Object,control,Cause).

fails(Attempt,elsewhere,"113.6") :- activation(Attempt,Ability,_,_), restriction(Ability,elsewhere).
fails(Attempt,phased_out,"702.26b") :-
    activation(Attempt,_,_,Object), card_in(1,Object,phased_out,_,_).

% 107.5, 107.6

symbol(Attempt,Object,tap) :- activation(Attempt,Ability,_,Object), tap_cost(Ability).
symbol(Attempt,Object,untap) :- activation(Attempt,Ability,_,Object), cost(Ability,untap).
fails(Attempt,state(tap),"107.5") :- symbol(Attempt,Object,tap), status(1,Object,tapped).
fails(Attempt,state(untap),"107.6") :- symbol(Attempt,Object,untap), not status(1,Object,tapped).
hangs(Attempt,state(Symbol),Cause) :- symbol(Attempt,Object,Symbol), unsure(Object,tapped,Cause).

% 302.6, 702.10c. It is the symbols that wait: "tap an untapped creature" does not.
newcomer(Object) :- playing, status(1,Object,summoning_sick).
of_interest(type(creature);keyword("haste")) :- inspected(Object), newcomer(Object).
exempt(Object) :- is(Object,keyword("haste")), not may_be(Object,keyword("haste"),_).
exempt(Object) :- ruled(Object,as_though_haste,_,_), not may_be_ruled(Object,as_though_haste,_).
exempt(Object) :-
    newcomer(Object), not is(Object,type(creature)), not may_be(Object,type(creature),_).
waiting(Attempt,Object) :- symbol(Attempt,Object,_), newcomer(Object), not exempt(Object).
fails(Attempt,summoning_sick,"302.6") :- waiting(Attempt,Object).
hangs(Attempt,summoning_sick,Cause) :-
    waiting(Attempt,Object), may_be(Object,(keyword("haste");type(creature)),Cause).
hangs(Attempt,summoning_sick,Cause) :-
    waiting(Attempt,Object), may_be_ruled(Object,as_though_haste,Cause).
hangs(Attempt,summoning_sick,Cause) :- waiting(Attempt,Object), meddled(Object,permitting,Cause).
% Whose turn ends the wait is then not known.
hangs(Attempt,summoning_sick,Cause) :- waiting(Attempt,Object), blurry(Object,control,Cause).

% 602.5b: a limit stays with the object, whoever controls it.

fails(Attempt,once,"602.5b") :-
    activation(Attempt,Ability,_,Object), restriction(Ability,once), used(Object,Ability,_,_).
fails(Attempt,each_turn(Limit),"602.5b") :-
    activation(Attempt,Ability,_,Object), restriction(Ability,each_turn(Limit)),
    used(Object,Ability,_,Times), Times >= Limit.
fails(Attempt,loyalty_used,"606.3") :-
    activation(Attempt,Ability,_,Object), ability(Ability,loyalty),
    used(Object,Other,_,Times), Times > 0, ability(Other,loyalty).
hangs(Attempt,Check,Cause) :-
    fails(Attempt,Check,("602.5b";"606.3")), activation(Attempt,_,_,Object),
    meddled(Object,permitting,Cause).
% 602.5c: each instance has a limit of its own.
hangs(Attempt,Check,unread(Ability,instance)) :-
    fails(Attempt,Check,"602.5b"), activation(Attempt,Ability,_,Object),
    ability_number(Object,Ability,One), ability_number(Object,Ability,Two), One < Two.

wanted_truth(View,Condition) :- required_truth(_,View,Condition).
required_truth(Attempt,view(Ability,Player,Source),Condition) :-
    attempt(Attempt,view(Ability,Player,Source)), restriction(Ability,only_if(Condition)).
fails(Attempt,only_if(Condition),"602.5") :-
    required_truth(Attempt,View,Condition), truth(View,Condition,0), Attempt != casting.
fails(casting,only_if(Condition),"601.3") :-
    required_truth(casting,View,Condition), truth(View,Condition,0).
hangs(Attempt,only_if(Condition),Cause) :-
    required_truth(Attempt,View,Condition), unclear(View,Condition,Cause).

% 602.5: prohibitions. The attempt is forbidden if a static ability lays that Rule on that Target.

fails(Attempt,forbidden_by(Source),Number) :-
    falls_under(Attempt,Target,Rule,Number), ruled(Target,Rule,Source,_),
    not may_be_ruled(Target,Rule,_).
hangs(Attempt,prohibition,Cause) :-
    falls_under(Attempt,Target,Rule,_), may_be_ruled(Target,Rule,Cause).

falls_under(Attempt,Object,forbid(all),"602.5") :- activation(Attempt,_,_,Object).
falls_under(Attempt,Object,forbid(nonmana),"602.5") :-
    activation(Attempt,Ability,_,Object), not mana_ability(Ability).
falls_under(Attempt,Object,forbid(tap_cost),"602.5") :- symbol(Attempt,Object,tap).
falls_under(Attempt,Object,forbid(loyalty),"602.5") :-
    activation(Attempt,Ability,_,Object), ability(Ability,loyalty).
falls_under(Attempt,Object,forbid(off_turn),"602.5") :-
    activation(Attempt,_,Player,Object), Player != 1.
hangs(Attempt,prohibition,Cause) :-
    activation(Attempt,_,_,Object), meddled(Object,activating,Cause).
hangs(Attempt,prohibition,Cause) :- attempt(Attempt,_), unsure(game,rules,Cause).

% 702.61a
split_second(Spell) :-
    on_stack(Spell,spell,_,_), card_in(1,Spell,stack,_,Card), printed(Card,keyword("split second")).
fails(Attempt,split_second,"702.61a") :-
    split_second(_), attempt(Attempt,view(Ability,_,_)), not mana_ability(Ability).
hangs(Attempt,split_second,Cause) :-
    fails(Attempt,split_second,_), split_second(Spell), unsure(Spell,stack,Cause).
% The core does not give keywords to spells.
hangs(Attempt,granted_split_second,Cause) :-
    on_stack(_,spell,Player,_), meddled(player(Player),responding,Cause),
    attempt(Attempt,view(Ability,_,_)), not mana_ability(Ability).

% Whether an ability that was not read is a mana ability is not known either.
perhaps_mana(Attempt,Object,unknown(Object,Ability)) :-
    activation(Attempt,Ability,_,Object), unmodelled(Ability,mana,filter(self,anything)).
hangs(Attempt,forbidden_by(Source),Cause) :-
    perhaps_mana(Attempt,Object,Cause), ruled(Object,forbid(nonmana),Source,_).
hangs(Attempt,split_second,Cause) :- perhaps_mana(Attempt,_,Cause), split_second(_).

% Casting

casts(Player,Spell,Card) :- do_cast(Spell), card_in(1,Spell,stack,Player,Card).
stated(casting) :- do_cast(Spell).
attempt(casting,view(none,Player,Spell)) :- casts(Player,Spell,Card).
attempt(casting,view(Ability,Player,Spell)) :-
    casts(Player,Spell,Card), written(Card,Ability), on_casting(Ability).

fails(casting,land,"305.9") :- casts(_,_,Card), printed(Card,type(land)).
fails(casting,token,"601.2") :- casts(_,_,Card), token_card(Card).
hangs(casting,prohibition,Cause) :- casts(Player,_,_), meddled(player(Player),casting,Cause).

spell_test(Test) :- do_cast(Spell), governs(_,no_casting(Test),_,_).
falls_under(casting,player(Player),no_casting(Test),"601.3") :-
    casts(Player,Spell,_), spell_passes(Spell,Test).
hangs(casting,forbidden_by(Source),Cause) :-
    casts(Player,Spell,_), ruled(player(Player),no_casting(_),Source,Ability),
    reads(Ability,Aspect), blurry(Spell,Aspect,Cause).
falls_under(casting,player(Player),one_spell,"601.3") :-
    casts(Player,_,_), stat(1,Player,"spells_cast",_).
hangs(casting,prohibition,Cause) :- do_cast(_), unsure(game,casting,Cause).

fails(casting,forbidden_by(Source),"601.3") :-
    casts(Player,_,Card), ruled(player(Player),no_casting_named,Source,_),
    chosen(1,Source,name,Card), not may_be_ruled(player(Player),no_casting_named,_).
hangs(casting,prohibition,Cause) :-
    casts(Player,_,_), may_be_ruled(player(Player),no_casting_named,Cause).
hangs(casting,prohibition,unstated(name)) :-
    casts(Player,_,_), ruled(player(Player),no_casting_named,Source,_), not chosen(1,Source,name,_).

% 107.3a, 107.3b

announces_x(Attempt) :- attempt(Attempt,view(Ability,_,_)), cost(Ability,x).
announces_x(casting) :- casts(_,_,Card), x_symbols(Card,_).
announces_x(casting) :- casts(_,_,Card), kicker_x(Card).
needs_x(Attempt) :- attempt(Attempt,view(Ability,_,_)), restriction(Ability,positive_x).
needs_x(Attempt) :- attempt(Attempt,view(Ability,_,_)), cost(Ability,positive_x).

% Where nothing is announced, the least X that is allowed is tried. So it is for a mana ability
% whose step leaves X out, since that is activated for its mana. Any other step means 0.
open_x(any(Object,Ability)) :- activation(any(Object,Ability),_,_,_).
open_x(announced(Ability)) :-
    announces_x(announced(Ability)), mana_ability(Ability), not said_x(_).
given_x(Attempt,X) :- stated(Attempt), said_x(X).
given_x(Attempt,1) :- open_x(Attempt), needs_x(Attempt).
x_of(Attempt,X) :- given_x(Attempt,X).
x_of(Attempt,0) :- attempt(Attempt,_), not given_x(Attempt,_).
fails(Attempt,no_x,"107.3a") :- stated(Attempt), said_x(X), X > 0, not announces_x(Attempt).
fails(Attempt,zero_x,"107.3a") :- needs_x(Attempt), x_of(Attempt,0).
fails(casting,free_x,"107.3b") :- said_free, said_x(X), X > 0, casts(_,_,Card), x_symbols(Card,_).
