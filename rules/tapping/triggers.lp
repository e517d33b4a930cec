% The abilities that wait for a permanent to be tapped for mana (106.12a, 603), and what they offer.
%
% In   tap_trigger/4, and the facts that docs/tapping.md lists
% Out  primed(State,Source,Ability,Event,Set)
%                       It triggers if the event involves mana of a type in Set (see mana_type/2).
%      trigger_times(State,Source,Ability,Instances,Times)  Each instance triggers so many times.
%      overhears(State,Source,Ability,Object)  It triggers on mana that this object's abilities add.
%      trigger_offer(State,Source,Ability,Offer)
%                       One for each choice: a Bag, or so much mana of the types that were produced,
%                       as one_type(Number) or any_mix(Number).
%      trigger_receiver(State,Source,Ability,Player), would_tap(State,Ability,Object)
%      waits_for/4, watcher/3, alert/3   Such an ability; who might have it; who has it.
%      adder(State,Object), and the steps between, which doubt.lp follows

#defined other_trigger/4. #defined triggers_again/3. #defined once_each_turn/1.
#defined unread_trigger/3. #defined trigger_effect/3. #defined off_turn/1.

waits_for(Ability,Filter,Condition,When) :-
    tap_source(_,_), tap_trigger(Ability,Filter,Condition,When).
waits_for(Ability,Filter,Condition,When) :-
    tap_source(_,_), other_trigger(Ability,Filter,Condition,When).

% Have the core work out these abilities, and the grants of them, where there is a question.
attends(Ability,Filter,Condition) :- waits_for(Ability,Filter,Condition,When).
attends(Ability,Filter,Condition) :- tap_source(_,_), triggers_again(Ability,Filter,Condition).
% A trigger that the compiler could not place, or a grant of one that it could not follow
attends(Ability,Filter,unknown) :-
    tap_source(_,_), unread_trigger(Ability,Filter,Danger), not tap_trigger(Ability,_,_,_),
    not change(Ability,_,add(ability(_))).
touches(Ability,tapping) :- attends(Ability,_,_).
watched(State,tapping) :- tap_source(State,Object).
affects_others(Ability) :- attends(Ability,_,_).
about_mana(Ability) :- attends(Ability,_,_).

% A watcher might have the ability. 603.7b: a delayed one exists only once its ability has resolved,
% and then needs no source. One on becoming tapped is never delayed, though its effect may last.
once_resolved(Ability) :- attends(Ability,_,_), lasting(Ability), not other_trigger(Ability,_,_,_).
% 603.2e: a source that its cost took away became tapped first, but was gone when the mana came.
gone_too_soon(State,Source,Ability) :-
    departed(State,Source), attends(Ability,_,_), not other_trigger(Ability,_,_,becomes_tapped).
watcher(State,Source,Ability) :-
    attends(Ability,_,_), not once_resolved(Ability), may_have(State,Source,Ability),
    permanent(State,Source,_,_), not gone_too_soon(State,Source,Ability).
watcher(State,Source,Ability) :- once_resolved(Ability), in_force(State,Source,Ability).
watcher_view(State,Source,Ability,at(State,now,Player,Viewer)) :-
    watcher(State,Source,Ability), viewpoint(State,Source,Ability,Player,Viewer).
tied(State,Viewer,that,Object) :-
    tap_source(State,Object), watcher_view(State,_,_,at(State,now,_,Viewer)).

alert(State,Source,Ability) :- watcher(State,Source,Ability), lingering(State,Source,Ability).
alert(State,Source,Ability) :-
    watcher(State,Source,Ability), form(State,now,Source,Form), has_ability(Form,Ability).

% 603.4: an intervening "if" is checked as the event happens.
attending(State,Source,Ability,Context,Filter,Condition) :-
    alert(State,Source,Ability), watcher_view(State,Source,Ability,Context),
    attends(Ability,Filter,Condition).
wanted_filter(Context,Filter) :- attending(State,Source,Ability,Context,Filter,Condition).
wanted_condition(Context,Condition) :- attending(State,Source,Ability,Context,Filter,Condition).
attends_to(State,Source,Ability,Filter,Object) :-
    attending(State,Source,Ability,Context,Filter,Condition), holds(Context,Condition,1),
    selected(Context,Filter,Object,1).

% What sets each one off

heard(State,Source,Ability,When) :-
    attends_to(State,Source,Ability,Filter,Object), tap_source(State,Object),
    waits_for(Ability,Filter,_,When), not on_own_turn(State,Ability).
on_own_turn(State,Ability) :- off_turn(Ability), tapper(State,1).

% "Whenever a land's ability causes you to add" does not ask whose land it is.
sorting(State,Source,Ability,Types,Test,Object,Form) :-
    attending(State,Source,Ability,Context,filter(Scope,Test),Condition),
    holds(Context,Condition,1),
    waits_for(Ability,filter(Scope,Test),Condition,adds_type(Types)), adder(State,Object),
    form(State,now,Object,Form).
adder(State,Object) :- tap_source(State,Object).
adder(State,Source) :- watcher(State,Source,_).
asked(Form,Test) :- sorting(State,Source,Ability,Types,Test,Object,Form).
overhearing(State,Source,Ability,Types,Object) :-
    sorting(State,Source,Ability,Types,Test,Object,Form), passes(Form,Test,1).
overhears(State,Source,Ability,Object) :- overhearing(State,Source,Ability,Types,Object).

typed_event(State,Source,Ability,tapped_for_mana,Types) :-
    heard(State,Source,Ability,tapped_for_type(Types)).
typed_event(State,Source,Ability,mana_added,Types) :- overhearing(State,Source,Ability,Types,_).
wanted_types(Context,Types) :-
    typed_event(State,Source,Ability,Event,Types), watcher_view(State,Source,Ability,Context).

primed(State,Source,Ability,Event,Set) :-
    typed_event(State,Source,Ability,Event,Types), watcher_view(State,Source,Ability,Context),
    Set = #sum { Bit : option(Context,Types,Type), mana_type(Type,Bit) }.
primed(State,Source,Ability,tapped_for_mana,63) :- heard(State,Source,Ability,tapped).
primed(State,Source,Ability,becomes_tapped,63) :- heard(State,Source,Ability,becomes_tapped).
primed(State,Source,Ability,resolved,63) :- heard(State,Source,Ability,resolved).

% 603.2d: it applies to a permanent's own abilities, and not to a delayed trigger. 101.2: nor can it
% lift a limit of once each turn.
repeatable(Ability) :-
    attends(Ability,_,_), not once_resolved(Ability), not once_each_turn(Ability).
wanted_instances(State,Source,Ability) :-
    primed(State,Source,Ability,_,_), not once_resolved(Ability).
trigger_times(State,Source,Ability,Instances,1+More) :-
    primed(State,Source,Ability,_,_),
    Instances = #count { Origin : instance(State,Source,Ability,Origin);
                         delayed : once_resolved(Ability) },
    More = #count { Other,Its : attends_to(State,Other,Its,_,Source), triggers_again(Its,_,_),
                                repeatable(Ability) }.

% Their mana. It is worked out for whatever might trigger, since what does is not known yet.

supplying(State,Source,Ability,at(State,triggered(Ability),Player,Viewer),Mana) :-
    alert(State,Source,Ability), watcher_view(State,Source,Ability,at(State,now,Player,Viewer)),
    adds(Ability,Mana).
exact(triggered(Ability)) :- attends(Ability,_,_).
peering(State,triggered(Ability),Ability,Viewer) :-
    supplying(State,Source,Ability,at(State,_,_,Viewer),Mana).

% The core cannot know what was produced, so the mana is taken apart as far as that part of it.
piece(Mana) :- attends(Ability,_,_), adds(Ability,Mana).
piece((One;Two)) :- piece((choose(One,Two);if(_,One,Two))).
echoing(mana(produced,Amount),one_type,Amount) :- piece(mana(produced,Amount)).
echoing(combination(produced,Amount),any_mix,Amount) :- piece(combination(produced,Amount)).
taken_apart(choose(One,Two)) :- piece(choose(One,Two)).
taken_apart(if(Condition,Then,Else)) :- piece(if(Condition,Then,Else)).
taken_apart(Mana) :- echoing(Mana,How,Amount).

supplying(State,Source,Ability,Context,(One;Two)) :-
    supplying(State,Source,Ability,Context,choose(One,Two)).
wanted_condition(Context,Condition) :- supplying(State,Source,Ability,Context,if(Condition,_,_)).
supplying(State,Source,Ability,Context,Then) :-
    supplying(State,Source,Ability,Context,if(Condition,Then,Else)), holds(Context,Condition,1).
supplying(State,Source,Ability,Context,Else) :-
    supplying(State,Source,Ability,Context,if(Condition,Then,Else)), holds(Context,Condition,0).

wanted_amount(Context,Amount) :-
    supplying(State,Source,Ability,Context,Mana), echoing(Mana,How,Amount).
echo_amount(State,Source,Ability,How,(Number+|Number|)/2) :-
    supplying(State,Source,Ability,Context,Mana), echoing(Mana,How,Amount),
    value(Context,Amount,Number).
trigger_offer(State,Source,Ability,one_type(Number)) :-
    echo_amount(State,Source,Ability,one_type,Number).
trigger_offer(State,Source,Ability,any_mix(Number)) :-
    echo_amount(State,Source,Ability,any_mix,Number).

plain_supply(State,Source,Ability,Context,Mana) :-
    supplying(State,Source,Ability,Context,Mana), not taken_apart(Mana).
wanted_mana(Context,Mana) :- plain_supply(State,Source,Ability,Context,Mana).
trigger_offer(State,Source,Ability,Bag) :-
    plain_supply(State,Source,Ability,Context,Mana), makes(Context,Mana,Bag).
% 106.5
trigger_offer(State,Source,Ability,bag(0,0,0,0,0,0)) :-
    plain_supply(State,Source,Ability,Context,Mana), not makes(Context,Mana,_).

trigger_receiver(State,Source,Ability,Player) :-
    primed(State,Source,Ability,_,_), receiver(Ability,tapper), tapper(State,Player).
trigger_receiver(State,Source,Ability,Player) :-
    primed(State,Source,Ability,_,_), not receiver(Ability,tapper), controller(State,Source,Player).

% 109.4, 603.7d: an effect on "abilities you control" reaches a delayed trigger too.
covering(State,Other,Its,Source) :-
    watcher(State,Source,Ability), resolved(State,Source,Player,Ability),
    switched_on(State,Other,Its,at(State,now,Viewing,Viewer),filter(battlefield(Who),anything)),
    among(State,Viewing,Viewer,Who,Player).

% The lands that a trigger would tap. 106.7: "could produce" is read as for any other card.

tap_sweep(State,Ability,Which,Object,Form) :-
    heard(State,Source,Ability,When), trigger_effect(Ability,_,tap_lands(Which)),
    tapper(State,Player), controller(State,Object,Player), permanent(State,Object,_,_),
    not status(State,Object,tapped), not tap_source(State,Object), form(State,now,Object,Form).
asked(Form,type(land)) :- tap_sweep(State,Ability,Which,Object,Form).
swept(State,Ability,Which,Object) :-
    tap_sweep(State,Ability,Which,Object,Form), passes(Form,type(land),1).
would_tap(State,Ability,Object) :- swept(State,Ability,all,Object).
would_tap(State,Ability,Object) :-
    swept(State,Ability,sharing_a_type,Object), tap_source(State,Tapped),
    could_produce_type(State,Tapped,Type), could_produce_type(State,Object,Type).
