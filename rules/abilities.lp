% Which abilities on a board can reach an answer, and which of them are in force (113.6, 611).
%
% In   The cards' summaries: looks_at/2, tests/2, personal/1, fixed/1
%      watched(State,Aspect)            Other views add the aspects that they read.
% Out  may_have(State,Object,Ability)   It has that ability, or might be given it. Fixed abilities,
%                                       which look at nothing, are left out.
%      active(State,Object,Ability)     And the ability bears on a watched aspect.
%      viewpoint(State,Object,Ability,Player,Source)
%                                       Who "you" and "this" are. Source is 0 for an ability that
%                                       never says "this", so that like abilities share their work.
%      standing(State,Source,Ability)   Its effects hold for as long as Source keeps the ability.
%      lingering(State,Source,Ability)  It has resolved, and its effects no longer need the source.
%      mana_ability(Ability), tapping_ability(Ability)
%      reads(Ability,Aspect), touches(Ability,Aspect)   What it looks at, and what it could change.
%      always_watched(Aspect), kind_of(Ability,Kind), too_large(State)
%      ability/2, tap_cost/1 and adds/2 for the abilities of basic land types

% 605.1a
mana_ability(Ability) :-
    adds(Ability,Mana), ability(Ability,activated),
    not targeted(Ability), not moves_library(Ability), not delayed(Ability).
% 106.12
tapping_ability(Ability) :- mana_ability(Ability), tap_cost(Ability).

% 305.6: each basic land type brings an ability of its own.
ability(intrinsic(Type),activated) :- color(Type).
tap_cost(intrinsic(Type)) :- color(Type).
fixed(intrinsic(Type)) :- color(Type).
adds(intrinsic(Type),mana(Type,1)) :- color(Type).

own_text(State,Object,Ability) :-
    written(Form,Ability), not fixed(Ability), copiable(State,Object,Form).

may_have(State,Object,Ability) :- own_text(State,Object,Ability).
may_have(State,Object,Ability) :- resolved(State,Object,Player,Ability).

% Whom a grant reaches is not known before the layers have run, so allow for every permanent.
lent(State,Source,Filter,Granted) :-
    change(Ability,Clause,add(ability(Granted))), not fixed(Granted),
    continuous(Ability,Clause,Filter,Condition), may_have(State,Source,Ability).
lent(State,Source,Filter,Borrowed) :-
    change(Ability,Clause,borrow(From,Kind)), continuous(Ability,Clause,Filter,Condition),
    may_have(State,Source,Ability), may_have(State,Lender,Borrowed), kind_of(Borrowed,Kind).
may_have(State,Source,Ability) :- lent(State,Source,filter(self,Test),Ability).
may_have(State,Object,Ability) :-
    lent(State,Source,Filter,Ability), scope_of(Filter,Scope), Scope != self,
    permanent(State,Object,Player,Card).

% 606.2: a loyalty ability is an activated ability.
kind_of(Ability,Kind) :- ability(Ability,Kind).
kind_of(Ability,activated) :- ability(Ability,loyalty).

% 113.6: most abilities work on the battlefield only. 604.3: a defining one works everywhere.
standing(State,Source,Ability) :-
    affects_others(Ability), not lasting(Ability), not works_from(Ability,_),
    own_text(State,Source,Ability), permanent(State,Source,Player,Card).
standing(State,Source,Ability) :-
    works_from(Ability,Zone), own_text(State,Source,Ability),
    card_in(State,Source,Zone,Player,Card).
standing(State,Source,Ability) :- defining(Ability), own_text(State,Source,Ability).
defining(Ability) :- change(Ability,Clause,define_size(Power,Toughness)).
defining(Ability) :- unmodelled(Ability,Aspect,filter(self,anything)), not lasting(Ability).

affects_others(Ability) :- continuous(Ability,Clause,Filter,Condition).
affects_others(Ability) :- replaces(Ability,Filter,Condition,When,Replacement).
affects_others(Ability) :- unmodelled(Ability,Aspect,Filter).

% 611.2a
lingering(State,Source,Ability) :- resolved(State,Source,Player,Ability).
% 714.2b: the lore counters say which chapters have resolved.
lingering(State,Source,Ability) :-
    chapter(Ability,Number), own_text(State,Source,Ability), on_battlefield(State,Source),
    counters(State,Source,"lore",Lore), Lore >= Number.

% A permanent whose upkeep trigger resolves every turn stands for this turn's effect, unless the
% board lists that effect by itself. Each entry accounts for one such permanent.
recurring(State,Source,Ability) :-
    every_turn(Ability), own_text(State,Source,Ability), on_battlefield(State,Source).
standing(State,Source,Ability) :- recurring(State,Source,Ability), chosen(State,Source,_,_).
standing(State,Source,Ability) :-
    recurring(State,Source,Ability),
    #sum { 1,Other : recurring(State,Other,Ability), Other <= Source, not chosen(State,Other,_,_);
           -1,Entry : resolved(State,Entry,Player,Ability) } > 0.

% These decide what a land makes, so they are always worked out. The others, such as color or
% size, are worked out only on a board where some active ability reads them.
always_watched(mana;mana_of_others;abilities;control;type(land);subtypes(land)).

touches(Ability,mana) :- adds(Ability,Mana).
touches(Ability,mana_of_others) :- replaces(Ability,Filter,Condition,When,Replacement).
touches(Ability,Aspect) :- alters(Ability,Clause,Layer,Aspect).
touches(Ability,Narrow) :- unmodelled(Ability,Aspect,Filter), within(Aspect,Narrow).
touches(Ability,Aspect) :- unmodelled(Ability,Aspect,Filter).

essential(Ability) :- touches(Ability,Aspect), always_watched(Aspect).
active(State,Object,Ability) :-
    essential(Ability), may_have(State,Object,Ability), not crowded(State).
active(State,Object,Ability) :-
    watched(State,Aspect), touches(Ability,Aspect), may_have(State,Object,Ability),
    not crowded(State).
watched(State,Aspect) :-
    reads(Ability,Aspect), not always_watched(Aspect), active(State,Object,Ability).

% Each of these abilities costs a pass over the board, so refuse a board with far too many.
costly(Ability) :- affects_others(Ability).
costly(Ability) :- personal(Ability), looks_at(Ability,Scope).
crowded(State) :-
    large(State), state(State,Players,Objects),
    #count { Object,Ability : may_have(State,Object,Ability), costly(Ability) } > 100000/Objects.
too_large(State) :- crowded(State).

reads(Ability,Aspect) :- tests(Ability,Quality), rests_on(Quality,Aspect).

viewpoint(State,Object,Ability,Player,Object) :-
    personal(Ability), active(State,Object,Ability), controller(State,Object,Player).
viewpoint(State,Object,Ability,Player,0) :-
    active(State,Object,Ability), not personal(Ability), controller(State,Object,Player).
