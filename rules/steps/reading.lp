% How steps read the board: each answer as the core works it out, and why it might be otherwise.
%
% In   of_interest(Quality)
%      wanted_pick(View,Filter), wanted_truth(View,Condition), wanted_number(View,Amount)
% Out  is(Object,Quality), may_be(Object,Quality,Cause)
%      could_bear(Object,Ability), bears(Object,Ability), may_bear(Object,Ability,Cause)
%      picks_out(View,Filter,Object), borderline(View,Filter,Object,Cause)
%      truth(View,Condition,Truth), unclear(View,Condition,Cause)
%      number(View,Amount,Number), unclear(View,Amount,Cause)
%      ruled(Target,Rule,Source,Ability), may_be_ruled(Target,Rule,Cause)
%      meddled(Target,Event,Cause)
%      written_on(Object,Ability), seat(Player), one_of(Player,Who,Other), anyone(Target)
%      may_grow(View,Filter,Cause)   An effect that is not modelled may have added to the filter.
%
% A View is view(Ability,Player,Source). What is wanted must follow from the input alone, so that
% grounding settles everything. A Cause is one of doubt.lp, earlier(Number) for a doubt that a step
% left, unread(Ability,Part), or unstated(Part).

% Qualities

tests(steps,Quality) :- of_interest(Quality).
watched(1,Aspect) :- of_interest(Quality), rests_on(Quality,Aspect).
asked(Form,Quality) :- of_interest(Quality), form(1,now,Object,Form).
is(Object,Quality) :- of_interest(Quality), form(1,now,Object,Form), passes(Form,Quality,1).
may_be(Object,Quality,Cause) :-
    of_interest(Quality), hinges_on(Quality,Aspect), blurry(Object,Aspect,Cause).

blurry(Object,Aspect,Cause) :- playing, doubt(1,Object,Aspect,Cause), not taken_as_given(Cause).
taken_as_given(age(Source)) :- one_possibility, doubt(1,_,_,age(Source)).

% Abilities. Whom a grant reaches is not known in advance, so allow for every permanent.

watched(1,nonmana_abilities) :- playing.
could_bear(Object,Ability) :- written_on(Object,Ability).
on_offer(Ability) :- playing, change(_,_,add(ability(Ability))).
on_offer(Ability) :- playing, refers_to(borrow), ability(Ability,Kind), Kind != static.
could_bear(Object,Ability) :- on_offer(Ability), permanent(1,Object,_,_).
bears(Object,Ability) :- playing, form(1,now,Object,Form), has_ability(Form,Ability).

keyword_ability(Keyword) :- instruction(keyword(Keyword),_,_,_).
keyword_ability(Keyword) :- governs(keyword(Keyword),_,_,_).
of_interest(keyword(Keyword)) :- keyword_ability(Keyword).
could_bear(Object,keyword(Keyword)) :- keyword_ability(Keyword), copiable(1,Object,_).
bears(Object,keyword(Keyword)) :- is(Object,keyword(Keyword)).

may_bear(Object,Ability,Cause) :- bears(Object,Ability), unsure(Object,presence,Cause).
may_bear(Object,Ability,Cause) :- could_bear(Object,Ability), blurry(Object,abilities,Cause).
may_bear(Object,Ability,Cause) :-
    on_offer(Ability), blurry(Object,nonmana_abilities,Cause), not written_on(Object,Ability).
may_bear(Object,keyword(Keyword),Cause) :- may_be(Object,keyword(Keyword),Cause).
written_on(Object,Ability) :- playing, copiable(1,Object,Form), written(Form,Ability).

% A view borrows the core's work on scopes, under a name that keeps it apart from mana.

viewing(View) :- wanted_pick(View,Filter).
viewing(View) :- wanted_truth(View,Condition).
viewing(View) :- wanted_number(View,Amount).
viewpoint(1,Source,play(Ability),Player,Source) :- viewing(view(Ability,Player,Source)).
looks_at(play(Ability),Scope) :- viewing(view(Ability,_,_)), looks_at(Ability,Scope).
counts_players(play(Ability),Who) :- viewing(view(Ability,_,_)), counts_players(Ability,Who).
reads(play(Ability),Aspect) :- viewing(view(Ability,_,_)), reads(Ability,Aspect).
watched(1,Aspect) :- viewing(view(Ability,_,_)), reads(Ability,Aspect).

% 607.2d: a choice that the board leaves out.
left_blank(view(Ability,Player,Source),choice(Source,Choice)) :-
    viewing(view(Ability,Player,Source)), asks(Ability,Choice), not chosen(1,Source,Choice,_).

% Filters

wanted_filter(at(1,now,Player,Source),Filter) :- wanted_pick(view(_,Player,Source),Filter).
looked_over(view(Ability,Player,Source),Filter,Object,Truth) :-
    wanted_pick(view(Ability,Player,Source),Filter),
    selected(at(1,now,Player,Source),Filter,Object,Truth).
picks_out(View,Filter,Object) :- looked_over(View,Filter,Object,1).

borderline(view(Ability,Player,Source),Filter,Object,Cause) :-
    looked_over(view(Ability,Player,Source),Filter,Object,_), Filter != filter(self,anything),
    reads(Ability,Aspect), blurry(Object,Aspect,Cause).
borderline(View,Filter,Object,Cause) :-
    wanted_pick(View,Filter), scope_of(Filter,Scope), Scope != self, Scope != attached,
    not of_cards(Filter), blurry(Object,(control;name),Cause).
of_cards(Filter) :- scope_of(Filter,(graveyard(_);except(graveyard(_),_);hand(_))).
borderline(View,Filter,Object,Cause) :-
    wanted_pick(View,Filter), left_blank(View,Cause), permanent(1,Object,_,_).
borderline(View,Filter,Object,Cause) :-
    seen(View,Filter,Object), sifts_by(Filter,Aspect), unsure(Object,Aspect,Cause).
borderline(View,Filter,Object,Cause) :-
    picks_out(View,Filter,Object), unsure(Object,presence,Cause).
borderline(View,Filter,Object,Cause) :-
    picks_out(View,Filter,Object), card_in(1,Object,_,_,_), unsure(game,cards,Cause).

% Objects that an unmodelled effect may have brought in.
may_grow(View,Filter,Cause) :-
    wanted_pick(View,Filter), sifts_by(Filter,Aspect), unsure(game,Aspect,Cause).

% Conditions and amounts

wanted_condition(at(1,now,Player,Source),Condition) :-
    wanted_truth(view(_,Player,Source),Condition).
truth(view(Ability,Player,Source),Condition,Truth) :-
    wanted_truth(view(Ability,Player,Source),Condition),
    holds(at(1,now,Player,Source),Condition,Truth).
unclear(view(Ability,Player,Source),Condition,unread(Ability,condition)) :-
    wanted_truth(view(Ability,Player,Source),Condition),
    not truth(view(Ability,Player,Source),Condition,_).
unclear(View,Condition,Cause) :-
    wanted_truth(View,Condition), Condition != always, swayed(View,Cause).

wanted_amount(at(1,now,Player,Source),Amount) :- wanted_number(view(_,Player,Source),Amount).
number(view(Ability,Player,Source),Amount,Number) :-
    wanted_number(view(Ability,Player,Source),Amount), value(at(1,now,Player,Source),Amount,Number).
unclear(View,Amount,Cause) :-
    wanted_number(View,Amount), Amount > a, Amount != x, swayed(View,Cause).
unclear(view(Ability,Player,Source),Amount,unread(Ability,amount)) :-
    wanted_number(view(Ability,Player,Source),Amount),
    not number(view(Ability,Player,Source),Amount,_).

swayed(View,Cause) :- left_blank(View,Cause).
swayed(view(Ability,Player,Source),Cause) :-
    viewing(view(Ability,Player,Source)), stirred(1,Source,play(Ability),Cause),
    not taken_as_given(Cause).
swayed(view(Ability,Player,Source),Cause) :-
    viewing(view(Ability,Player,Source)), looks_at(Ability,_), blurry(_,control,Cause).
swayed(view(Ability,Player,Source),Cause) :-
    viewing(view(Ability,Player,Source)), upset(Source,Ability,Cause).
swayed(view(Ability,Player,Source),unstated(last_known)) :-
    viewing(view(Ability,Player,Source)), card_in(1,Source,gone,_,_), reads(Ability,size).
swayed(View,too_large) :- viewing(View), too_large(1).

% Static abilities and resolved effects that lay down a rule for steps

governing(view(Ability,Player,Source),Rule,Whom,Condition) :-
    governs(Ability,Rule,Whom,Condition), could_bear(Source,Ability), permanent(1,Source,_,_),
    controller(1,Source,Player), not lasting(Ability).
imposes(Source,Ability) :- governing(view(Ability,_,Source),_,_,_), bears(Source,Ability).
% 611.2a
governing(view(Ability,Player,Source),Rule,Whom,Condition) :-
    governs(Ability,Rule,Whom,Condition), resolved(1,Source,Player,Ability).
imposes(Source,Ability) :- governing(view(Ability,_,Source),_,_,_), lasting(Ability).
wanted_truth(View,Condition) :- governing(View,Rule,Whom,Condition).
wanted_pick(View,Filter) :- governing(View,Rule,Filter,Condition).

seat(1..Players) :- playing, state(1,Players,_).
one_of(Player,everyone,Other) :- seat(Player), seat(Other).
one_of(Player,inactive,Other) :- seat(Player), seat(Other), Other != 1.
one_of(Player,you,Player) :- seat(Player).
one_of(Player,opponents,Other) :- seat(Player), seat(Other), Other != Player.

governed(View,Rule,Condition,Object) :-
    governing(View,Rule,Filter,Condition), picks_out(View,Filter,Object).
governed(view(Ability,Player,Source),Rule,Condition,player(Other)) :-
    governing(view(Ability,Player,Source),Rule,players(Who),Condition), one_of(Player,Who,Other).
governed(View,Rule,Condition,Target) :- governing(View,Rule,all,Condition), anyone(Target).
anyone(Object) :- playing, copiable(1,Object,_).
anyone(player(Player)) :- seat(Player).

ruled(Target,Rule,Source,Ability) :-
    governed(view(Ability,Player,Source),Rule,Condition,Target), imposes(Source,Ability),
    truth(view(Ability,Player,Source),Condition,1).
may_be_ruled(Target,Rule,Cause) :-
    governed(view(Ability,Player,Source),Rule,Condition,Target), imposes(Source,Ability),
    unclear(view(Ability,Player,Source),Condition,Cause).
may_be_ruled(Target,Rule,Cause) :-
    governed(view(Ability,Player,Source),Rule,Condition,Target), may_bear(Source,Ability,Cause).
may_be_ruled(Target,Rule,Cause) :-
    governing(view(Ability,Player,Source),Rule,Filter,Condition), imposes(Source,Ability),
    borderline(view(Ability,Player,Source),Filter,Target,Cause).
may_be_ruled(Target,Rule,Cause) :-
    governing(view(Ability,Player,Source),Rule,Filter,Condition), may_bear(Source,Ability,Cause),
    borderline(view(Ability,Player,Source),Filter,Target,_).
may_be_ruled(Target,Rule,Cause) :-
    governing(view(Ability,Player,Source),Rule,Filter,Condition), blurry(Source,control,Cause),
    anyone(Target).

% A static ability that was not understood, and might change that kind of event.
meddled(Target,Event,unread(Ability,static)) :- ruled(Target,unread(Event),Source,Ability).
meddled(Target,Event,Cause) :- may_be_ruled(Target,unread(Event),Cause).
