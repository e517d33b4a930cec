% What might make tapping come out otherwise. To unsettled.lp, which cares only for the types that
% the permanent itself could produce, this adds exact amounts and triggers.
%
% In   unsettled_by/3, doubt/4, suspect/4, stirred/4, torn/3, reader/6, misled/3, unread_trigger/3
% Out  tap_cause(State,Cause)                The result might be different.
%      tap_caveat(State,Source,Ability)      A trigger might or might not fire. One that could add
%                                            mana is a cause too.
%      might_tap(State,Ability,Object)       Its effect might or might not tap that land.

#defined instruction/4.

% The permanent itself. 107.5: if it is tapped, nothing else matters.

% Another ability of it, of which only the mana is unknown, changes only what it could produce.
beside_the_point(State,unknown(Object,Ability)) :-
    tap_source(State,Object), unmodelled(Ability,mana,filter(self,anything)),
    not 2 { unmodelled(Ability,_,_) }, not tried_ability(State,Ability).
tap_cause(State,Cause) :-
    usable(State,Ability), tap_source(State,Object), unsettled_by(State,Object,Cause),
    not beside_the_point(State,Cause).

% It may have more ways of tapping for mana than are known.
untapped_source(State,Object) :- tapping(State,Object), not status(State,Object,tapped).
tap_cause(State,Cause) :- untapped_source(State,Object), doubt(State,Object,(abilities;mana),Cause).
tap_cause(State,unknown(Object,Ability)) :-
    untapped_source(State,Object), source_has(State,Ability), may_tap_for_mana(Ability),
    not obstructed(State,Ability).
may_tap_for_mana(Ability) :-
    unmodelled(Ability,mana,filter(self,anything)), ability(Ability,static).
% 605.1a
may_tap_for_mana(Ability) :-
    unmodelled(Ability,mana,filter(self,anything)), tap_cost(Ability), not targeted(Ability),
    not moves_library(Ability).

% Amounts. As in the core, the ability is resolved again where all that is in doubt goes both ways.

measuring(State,Object,Ability,Player,Viewer) :-
    tap_view(State,Ability,Player,Viewer), tap_source(State,Object).
measuring(State,Source,Ability,Player,Viewer) :-
    watcher_view(State,Source,Ability,at(State,now,Player,Viewer)).
remeasured(State,Source,Ability,at(State,perhaps(Ability),Player,Viewer)) :-
    measuring(State,Source,Ability,Player,Viewer), stirred(State,Source,Ability,Cause).
blurred(State,perhaps(Ability),lately) :- remeasured(State,Source,Ability,Context).
wanted_mana(Context,Mana) :- remeasured(State,Source,Ability,Context), adds(Ability,Mana).
wanted_types(Context,Types) :-
    remeasured(State,Source,Ability,Context), typed_event(State,Source,Ability,Event,Types).
wanted_filter(Context,Filter) :-
    remeasured(State,Source,Ability,Context), asks_for(State,Ability,give(Verb,Count,Filter),_).
value(Context,Amount,1) :- remeasured(State,Source,Ability,Context), supplied(Amount).

decisive(Context,Amount) :- remeasured(_,_,_,Context), wanted_portion(Context,Amount).
decisive(Context,Amount) :-
    remeasured(_,_,_,Context), wanted_amount(Context,paid(up_to(Amount);exactly(Amount))).
decisive(Context,(total(Measure,Filter);count(Filter))) :-
    remeasured(_,_,_,Context), wanted_amount(Context,paid(one_of(Measure,Filter))).
wanted_amount(Context,Amount) :- decisive(Context,Amount).

unsteady(Context) :-
    decisive(Context,Amount), value(Context,Amount,Low), value(Context,Amount,High),
    Low < High, High > 0.
unsteady(Context) :-
    remeasured(_,_,_,Context), wanted_mana(Context,if(Condition,_,_)),
    holds(Context,Condition,0), holds(Context,Condition,1).
unsteady(Context) :-
    remeasured(_,_,_,Context), offers(Context,Types,Type,0), offers(Context,Types,Type,1).
% It matters what pays the cost, and something may or may not be able to.
unsteady(at(State,perhaps(Ability),Player,Viewer)) :-
    noticed_cost(State,Ability), asks_for(State,Ability,give(Verb,Count,Filter),_),
    torn(at(State,perhaps(Ability),Player,Viewer),Filter,Object),
    not cannot_pay(State,Ability,Verb,Object).
unsteady_mana(State,Source,Ability,Cause) :-
    remeasured(State,Source,Ability,Context), unsteady(Context),
    stirred(State,Source,Ability,Cause).
unsteady_mana(State,Source,Ability,Cause) :- suspect(State,Source,Ability,Cause).

% 106.7: the answer of a permanent that it reads is not settled. That may be its own.
unsteady_mana(State,Source,Ability,Cause) :-
    reader(State,Source,Ability,Context,Types,Filter), misled(Context,Types,Cause).
tap_cause(Paid,Cause) :-
    paid_reader(at(Paid,_,_,_),Types,State,Land), unsettled_by(State,Land,Cause).

% Only the event could say how much, or the mana depends on it in a way that is not followed.
unsteady_mana(State,Source,Ability,unknown(Source,Ability)) :-
    measuring(State,Source,Ability,_,_),
    wanted_amount(at(State,(using(Ability,none);triggered(Ability)),_,_),event_amount).
unsteady_mana(State,Source,Ability,unknown(Source,Ability)) :-
    supplying(State,Source,Ability,Context,_), wanted_amount(Context,paid(Payment)).
unsteady_mana(State,Source,Ability,unknown(Source,Ability)) :-
    supplying(State,Source,Ability,Context,_), wanted_types(Context,produced).
unsteady_mana(State,Source,Ability,unknown(Source,Ability)) :-
    measuring(State,Source,Ability,_,_), receiver(Ability,unknown).

tap_cause(State,Cause) :-
    usable(State,Ability), tap_source(State,Object), unsteady_mana(State,Object,Ability,Cause).
tap_limit(State,shared_amount) :-
    tap_receiver(State,Ability,everyone), tap_source(State,Object),
    replacing(State,_,_,Object,rule(_,become(_,Amount))), Amount != same.

% 614.1a: its amount takes it that the counters which it has just put on its source all arrive.
puts_and_counts(State,Kind) :-
    usable(State,Ability), instruction(Ability,_,self,put(Kind,_)),
    wanted_share(at(State,using(Ability,_),_,_),counters(Kind),_).
tap_limit(State,counters) :-
    puts_and_counts(State,Kind), permanent(State,Object,_,_), copiable(State,Object,Form),
    face(Form,Card),
    governs((Card,_),(more_counters((Kind;any;from_effects),_);no_counters;unread(counters)),_,_).

% A source that its cost took away. Reading 17 keeps it in its place, where the layers still see it.

% 611.3b: its effects on other objects have ended.
doubt(State,Other,Aspect,own_effect) :-
    departed(State,Object), part(State,Rank,Layer,Object,Ability,Clause),
    alters(Ability,Clause,Layer,Aspect), hit(State,_,Rank,Other,_,_), Other != Object.
doubt(State,Other,control,own_effect) :- departed(State,Object), seizes(State,Object,Other).

% Nothing should count it any longer, but for what decides how it last existed.
miscounts(at(State,Moment,Player,Viewer),Scope) :-
    departed(State,Object), share(at(State,Moment,Player,Viewer),_,Filter,Object,Number),
    Number != 0, scope_of(Filter,Scope).
miscounts(at(State,Moment,Player,Viewer),Scope) :-
    departed(State,Object), wanted_any(at(State,Moment,Player,Viewer),Filter,Scope),
    selected(at(State,Moment,Player,Viewer),Filter,Object,1).
unsteady_mana(State,Source,Ability,own_card) :-
    miscounts(at(State,(using(Ability,_);triggered(Ability)),Player,Viewer),_),
    measuring(State,Source,Ability,Player,Viewer), adds_by(Ability,battlefield).
may_miscount(State,Source,Ability) :-
    miscounts(at(State,(start;after(_,_);now),Player,Viewer),Scope), Scope != attached,
    looks_at(Ability,Scope), viewpoint(State,Source,Ability,Player,Viewer),
    not departed(State,Source).
suspect(State,Source,Ability,own_effect) :-
    may_miscount(State,Source,Ability), continuous(Ability,_,_,Condition), Condition != always.
suspect(State,Source,Ability,own_effect) :-
    may_miscount(State,Source,Ability), change(Ability,_,Change), looks_around(Change).
suspect(State,Source,Ability,own_effect) :-
    may_miscount(State,Source,Ability), replaces(Ability,_,Condition,_,_), Condition != always.
suspect(State,Source,Ability,own_effect) :-
    may_miscount(State,Source,Ability), attends(Ability,_,Condition), Condition != always.

% It can be seen as it was or as gone, but not as both, nor in its new zone.
tap_limit(State,own_card) :-
    departed(State,Object), activating(State,Object,Ability),
    adds_by(Ability,(graveyard;exile;hand)).
tap_limit(State,own_card) :-
    departed(State,Object), activating(State,Object,Ability), adds_by(Ability,self),
    adds_by(Ability,battlefield).

% Triggers, and the abilities that make them trigger again

% Which objects a watcher could bear on, if all that is in doubt went its way
rewatched(State,Source,Ability,at(State,maybe,Player,Viewer),Filter,Condition) :-
    questionable(State,Source,Ability),
    watcher_view(State,Source,Ability,at(State,now,Player,Viewer)),
    attends(Ability,Filter,Condition).
questionable(State,Source,Ability) :- stirred(State,Source,Ability,Cause).
questionable(State,Source,Ability) :- unsound(State,Source,Ability,Cause).
blurred(State,maybe,lately) :- rewatched(State,_,_,_,_,_).
wanted_filter(Context,(Filter;Loose)) :-
    rewatched(State,Source,Ability,Context,Filter,Condition), loosened(Filter,Loose).
wanted_condition(Context,Condition) :- rewatched(State,Source,Ability,Context,Filter,Condition).
in_earshot(State,Source,Ability,Object) :-
    rewatched(State,Source,Ability,Context,Filter,Condition), loosened(Filter,Loose),
    selected(Context,Loose,Object,1).

unsound(State,Source,Ability,Cause) :- suspect(State,Source,Ability,Cause).
unsound(State,Source,Ability,Cause) :-
    watcher(State,Source,Ability), doubt(State,Source,abilities,Cause).
unsound(State,Source,Ability,unknown(Source,Ability)) :-
    alert(State,Source,Ability), not_followed(Ability).

not_followed(Ability) :- attends(Ability,_,unknown).
not_followed(Ability) :- unmodelled(Ability,mana,filter(self,anything)).
% Only one player's purse is worked out for a trigger.
not_followed(Ability) :- receiver(Ability,(everyone;any_player)).
% 605.5a: these are not mana abilities, so their mana would wait on the stack.
not_followed(Ability) :- adds(Ability,Mana), targeted(Ability).
not_followed(Ability) :- adds(Ability,Mana), waits_for(Ability,_,_,becomes_tapped).
% A board does not show whether an earlier step has set it off already.
not_followed(Ability) :- adds(Ability,Mana), once_each_turn(Ability).
tap_cause(State,unknown(Source,Ability)) :-
    primed(State,Source,Ability,tapped_for_mana,_), once_each_turn(Ability),
    not tapping(State,_), not paid_from(State,_,_).

may_attend(State,Source,Ability,Object,Cause) :-
    unsound(State,Source,Ability,Cause), in_earshot(State,Source,Ability,Object).
may_attend(State,Source,Ability,Object,Cause) :-
    rewatched(State,Source,Ability,Context,Filter,Condition), alert(State,Source,Ability),
    torn(Context,Filter,Object), reads(Ability,Aspect), doubt(State,Object,Aspect,Cause).
may_attend(State,Source,Ability,Object,Cause) :-
    rewatched(State,Source,Ability,Context,Filter,Condition), alert(State,Source,Ability),
    holds(Context,Condition,0), holds(Context,Condition,1), in_earshot(State,Source,Ability,Object),
    stirred(State,Source,Ability,Cause).
% Scopes are never blurred.
may_attend(State,Source,Ability,Object,Cause) :-
    watcher(State,Source,Ability), adder(State,Object), doubt(State,(Source;Object),control,Cause).

in_question(State,Source,Ability,Cause) :-
    may_attend(State,Source,Ability,Object,Cause), tap_source(State,Object),
    not triggers_again(Ability,_,_).
% A trigger's own mana can set off one that hears mana being added.
contributes(State,Source,Ability) :- primed(State,Source,Ability,_,_), adds(Ability,Mana).
in_question(State,Source,Ability,Cause) :-
    may_attend(State,Source,Ability,Object,Cause), waits_for(Ability,_,_,adds_type(_)),
    contributes(State,Object,Its).
in_question(State,Source,Ability,Cause) :-
    primed(State,Source,Ability,_,_), repeatable(Ability),
    may_attend(State,_,Its,Source,Cause), triggers_again(Its,_,_).
in_question(State,Source,Ability,Cause) :-
    primed(State,Source,Ability,_,_), unsteady_mana(State,Source,Ability,Cause).
% A replacement effect that does not wait for tapping might change the trigger's mana.
in_question(State,Source,Ability,Cause) :-
    contributes(State,Source,Ability), may_replace(State,Other,Its,_,Cause),
    replaces(Its,_,_,adds_color,_).
in_question(State,Source,Ability,Cause) :-
    contributes(State,Source,Ability), may_replace(State,Other,Its,_,Cause),
    unmodelled(Its,mana_of_others,_), if_it_adds(State,Source,Cause).
% 603.7d: a delayed trigger is no permanent, but it has a controller.
in_question(State,Source,Ability,Cause) :-
    contributes(State,Source,Ability), resolved(State,Source,Player,_),
    may_replace(State,Other,Its,filter(battlefield(Who),anything),Cause),
    unmodelled(Its,mana_of_others,_), viewpoint(State,Other,Its,Viewing,Viewer),
    among(State,Viewing,Viewer,Who,Player).

may_add_mana(Ability) :- adds(Ability,Mana).
may_add_mana(Ability) :- unread_trigger(Ability,_,mana).
may_add_mana(Ability) :- unmodelled(Ability,mana,_).
% The caller can settle these by trying each possibility.
triable(age(Source)) :- in_question(_,_,_,age(Source)).
triable(choice(Source,Choice)) :- in_question(_,_,_,choice(Source,Choice)).

% 106.12a: with no mana, it was not tapped for mana. It still became tapped, and resolved.
adds_some(State) :-
    usable(State,Ability), tap_start(State,Ability,_,event(_,Bag)), Bag != bag(0,0,0,0,0,0).
in_play(State,Source,Ability,Cause) :- in_question(State,Source,Ability,Cause), adds_some(State).
in_play(State,Source,Ability,Cause) :-
    in_question(State,Source,Ability,Cause), other_trigger(Ability,_,_,_), usable(State,_).

tap_cause(State,Cause) :- in_play(State,_,Ability,Cause), may_add_mana(Ability).
tap_cause(State,Cause) :- in_play(State,_,Ability,Cause), triable(Cause).
tap_caveat(State,Source,Ability) :- in_play(State,Source,Ability,Cause), not triable(Cause).

might_tap(State,Ability,Object) :-
    tap_sweep(State,Ability,Which,Object,_), doubt(State,Object,(type(land);control),Cause).
might_tap(State,Ability,Object) :-
    swept(State,Ability,sharing_a_type,Object), unsettled_by(State,Object,Cause).
might_tap(State,Ability,Object) :-
    swept(State,Ability,sharing_a_type,Object), tap_source(State,Tapped),
    unsettled_by(State,Tapped,unknown(_,_)).
