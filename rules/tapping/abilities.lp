% Really tapping a permanent for mana (106.12): the abilities to use, and what each would add.
%
% In   tapping(State,Object)             Every ability that taps it for mana and can be activated.
%      activating(State,Object,Ability)  That one ability, whether or not it could be activated.
%      activated_by(State,Player)        Who activates it, if that need not be its controller.
%      obstructed(State,Ability)         It cannot be activated (rules/steps/activation.lp).
%      receiver(Ability,Who)             Who adds the mana, where that is not "you".
% Out  tap_source(State,Object), tapper(State,Player), guarded(State)
%      charged(State,Ability,Cost), usable(State,Ability)
%      no_tapping(State,Ability,Reason,Rule)
%      tap_start(State,Ability,X,Event)  Its exact mana before any replacement effect. X is the
%                                        number announced for its cost, or `none`.
%      tap_receiver(State,Ability,Who)   One for each choice: a player, or `everyone`.
%      source_has/2, tried_ability/2     Its abilities, and those that tap it for mana.
%      tap_view/4, way_context/4         As whom each is read, before and after X is announced.
%
% A state holds one question. orders.lp and totals.lp take over from what output.lp shows, in a
% grounding of their own, since they must know how large a question is before they start on it.

#defined tapping/2. #defined activating/3. #defined adds_by/2. #defined obstructed/2.
#defined activated_by/2.
#defined restriction/2. #defined governs/4. #defined receiver/2. #defined spending/2.

tap_source(State,Object) :- tapping(State,Object).
tap_source(State,Object) :- activating(State,Object,Ability).
tapper(State,Player) :- activated_by(State,Player).
tapper(State,Player) :-
    tap_source(State,Object), controller(State,Object,Player), not activated_by(State,_).

source_has(State,Ability) :-
    tapping(State,Object), permanent(State,Object,_,_), form(State,now,Object,Form),
    has_ability(Form,Ability).
tried_ability(State,Ability) :- source_has(State,Ability), tapping_ability(Ability).
tried_ability(State,Ability) :- activating(State,Object,Ability).
charged(State,Ability,Cost) :- tried_ability(State,Ability), cost(Ability,Cost).
% 113.7a: once activated, it resolves even if paying for it took the ability away.
may_have(State,Object,Ability) :- activating(State,Object,Ability), not fixed(Ability).

wanted_numbers(State,Object) :- tapping(State,Object).

% What stands in the way. The chapters on steps judge that, one state at a time and at some cost,
% so the caller asks them only where one of these gives them something to judge.

guarded(State) :- tapping(State,Object), status(State,Object,(tapped;summoning_sick)).
guarded(State) :- tapping(State,Object), doubt(State,Object,control,Cause).
guarded(State) :- tapping(State,_), tried_ability(State,Ability), restriction(Ability,_).
guarded(State) :-
    tapping(State,_), charged(State,_,Cost), Cost != give(sacrifice,1,filter(self,anything)).
hindering(State,Card) :-
    tapping(State,_), governs((Card,_),(forbid(_);unread(activating);unread(paying)),_,_).
guarded(State) :- hindering(State,Card), face(Form,Card), copiable(State,_,Form).
guarded(State) :- hindering(State,Card), permanent(State,_,_,Card).
guarded(State) :- hindering(State,Card), resolved(State,_,_,(Card,_)).

usable(State,Ability) :- tried_ability(State,Ability), not obstructed(State,Ability).

% Its other ways of adding mana are worth a word only if it cannot be tapped for mana at all.
near_miss(State,Ability) :-
    source_has(State,Ability), adds(Ability,Mana), not tap_trigger(Ability,_,_,_),
    not tried_ability(State,_).
no_tapping(State,Ability,targeted,"605.1a") :-
    near_miss(State,Ability), tap_cost(Ability), targeted(Ability).
no_tapping(State,Ability,moves_library,"605.1a") :-
    near_miss(State,Ability), tap_cost(Ability), moves_library(Ability).
no_tapping(State,Ability,no_tap_symbol,"106.12") :- near_miss(State,Ability), not tap_cost(Ability).
no_tapping(State,none,phased_out,"702.26b") :-
    tapping(State,Object), not permanent(State,Object,_,_).
no_tapping(State,none,no_mana_ability,"106.12") :-
    tapping(State,Object), permanent(State,Object,_,_), not tried_ability(State,_),
    not near_miss(State,_).

% Resolving it

tap_view(State,Ability,Player,Viewer) :-
    tried_ability(State,Ability), tap_source(State,Object),
    viewpoint(State,Object,Ability,Player,Viewer).
tap_view(State,Ability,Player,0) :-
    tried_ability(State,Ability), fixed(Ability), tapper(State,Player).

% 109.5: "you" is the player who activated it, but a filter knows only the permanent's controller.
estranged(State) :-
    activated_by(State,Player), tap_source(State,Object), not controller(State,Object,Player).
tap_limit(State,other_player) :- estranged(State), tried_ability(State,Ability), not fixed(Ability).
tap_limit(State,other_player) :- estranged(State), operating(State,_,_).
tap_limit(State,other_player) :- estranged(State), watcher(State,_,_).

% With X at `none`, an amount that a cost sets has no value. costs.lp sees it asked for, and adds
% a way for each number.
way(State,Ability,none) :- tried_ability(State,Ability).
way_context(State,Ability,X,at(State,using(Ability,X),Player,Viewer)) :-
    way(State,Ability,X), tap_view(State,Ability,Player,Viewer).
exact(using(Ability,X)) :- way(State,Ability,X).
wanted_mana(Context,Mana) :- way_context(State,Ability,X,Context), adds(Ability,Mana).
peering(State,using(Ability,X),Ability,Viewer) :-
    way_context(State,Ability,X,at(State,_,_,Viewer)), not reads_cost(Ability).

% Reading 17: a source that was sacrificed is no longer counted, except by an ability that names it.
in_view(State,Moment,Ability,Object) :-
    peering(State,Moment,Ability,Viewer), looks_at(Ability,Scope),
    in_scope(State,_,Viewer,Scope,Object).
names_source(State,Ability) :- departed(State,Object), looks_at(Ability,that).
names_source(State,Ability) :- paid_for(State,Object,Ability), adds_by(Ability,self).
overlooked(State,Ability,Object) :-
    departed(State,Object), looks_at(Ability,_), not names_source(State,Ability).
form(State,Moment,Object,Form) :-
    in_view(State,Moment,Ability,Object), form(State,now,Object,Form),
    not overlooked(State,Ability,Object).
form(State,Moment,Object,departed) :-
    in_view(State,Moment,Ability,Object), overlooked(State,Ability,Object).
card(departed).
% An ability that reads the land which paid its cost sees no other land. costs.lp supplies that one.
form(State,using(Ability,X),Object,departed) :-
    way(State,Ability,X), reads_cost(Ability), permanent(State,Object,_,_).

way_makes(State,Ability,X,Bag) :-
    way_context(State,Ability,X,Context), adds(Ability,Mana), makes(Context,Mana,Bag).
tap_start(State,Ability,X,event(How,Bag)) :- way_makes(State,Ability,X,Bag), manner(Ability,How).
% 106.5, 605.2: it can be activated though it would add nothing.
tap_start(State,Ability,X,event(How,bag(0,0,0,0,0,0))) :-
    way(State,Ability,X), not way_makes(State,Ability,X,_), manner(Ability,How),
    not superseded(State,Ability,X).
superseded(State,Ability,none) :- way(State,Ability,X), X != none.

% 106.4

tap_receiver(State,Ability,Player) :-
    usable(State,Ability), tapper(State,Player), not receiver(Ability,_).
tap_receiver(State,Ability,1..Players) :-
    usable(State,Ability), receiver(Ability,any_player), state(State,Players,Objects).
tap_receiver(State,Ability,everyone) :- usable(State,Ability), receiver(Ability,everyone).
