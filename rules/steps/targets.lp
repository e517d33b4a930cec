% Targets (115): what each slot of a spell or ability allows, and what shields a candidate.
%
% In   aim(Aim,View)        What has targets: an attempt, an object on the stack, again(Object)
%                           for its new targets, or a trigger. x_of/2 gives its X.
%      aimed_at(Aim,Position,Target), listed_targets(Aim)   Its targets, where they are stated.
%      reaiming(Aim), unchanged(Aim,Position)   It has had targets before, and that one stays.
% Out  legal_target(Aim,Slot,Target), vague_target(Aim,Slot,Target,Cause)
%      slot_at(Aim,Position,Slot), mode_of(Aim,Mode,Kind), suits(Aim,Mode,Target)
%      unstated_slot(Aim,Slot), only_target(Aim,Target)   Where none of its targets is stated.
%      unnamed(Aim,Slot)    It may have a card as a target, which a step cannot name.
%      spell_passes(Spell,Test)   For each spell_test(Test).
%      fails/3 and hangs/3
%      candidate_of/5, sure_target/3, nearly/4, ruled_out/5, put_forward/3
%      bounds(Aim,Slot,Least,Most), limited(Aim,Slot,Limit), spell_text(Card,Ability)

aim(Attempt,view(Ability,Player,Source)) :-
    attempt(Attempt,view(Ability,Player,Source)), target(Ability,_,_,_,_).
% 115.1a, 115.1b
spell_text(Card,Ability) :- written(Card,Ability), ability(Ability,spell).
spell_text(Card,Ability) :- written(Card,Ability), enchants(Ability).
aim(casting,view(Ability,Player,Spell)) :-
    casts(Player,Spell,Card), spell_text(Card,Ability), target(Ability,_,_,_,_).
aimed_at(Attempt,Position,Target) :- stated(Attempt), said_target(Position,Target).
listed_targets(Attempt) :- stated(Attempt), said_target(_,_).

% What a slot allows

allows(Aim,Slot,Kind,view(Ability,Player,Source)) :-
    aim(Aim,view(Ability,Player,Source)), target(Ability,Slot,_,_,Kind).
allows(Aim,Slot,Kind,View) :- allows(Aim,Slot,roughly(Kind),View).
limited(Aim,Slot,Limit) :- aim(Aim,view(Ability,_,_)), target_limit(Ability,Slot,Limit).

allows_object(Aim,Slot,permanent(Filter),Filter,View) :- allows(Aim,Slot,permanent(Filter),View).
allows_object(Aim,Slot,card(Filter),Filter,View) :- allows(Aim,Slot,card(Filter),View).
wanted_pick(View,Filter) :- allows_object(_,_,_,Filter,View).
of_kind(Aim,Slot,Kind,Object) :-
    allows_object(Aim,Slot,Kind,Filter,View), picks_out(View,Filter,Object).
nearly(Aim,Slot,Object,Cause) :-
    allows_object(Aim,Slot,Kind,Filter,View), borderline(View,Filter,Object,Cause).
nearly(Aim,Slot,unseen,Cause) :-
    allows_object(Aim,Slot,Kind,Filter,View), may_grow(View,Filter,Cause).

of_kind(Aim,Slot,player(Who),player(Other)) :-
    allows(Aim,Slot,player(Who),view(_,Player,_)), one_of(Player,Who,Other).

% 115.4
damageable(type(creature);type(planeswalker);type(battle)) :- allows(_,_,any,_).
of_interest(Type) :- damageable(Type).
of_kind(Aim,Slot,any,player(Player)) :- allows(Aim,Slot,any,_), seat(Player).
of_kind(Aim,Slot,any,Object) :-
    allows(Aim,Slot,any,_), damageable(Type), is(Object,Type), permanent(1,Object,_,_).
nearly(Aim,Slot,Object,Cause) :-
    allows(Aim,Slot,any,_), damageable(Type), may_be(Object,Type,Cause), permanent(1,Object,_,_).
nearly(Aim,Slot,unseen,Cause) :- allows(Aim,Slot,any,_), unsure(game,newcomers,Cause).

of_kind(Aim,Slot,your_attacker,Object) :-
    allows(Aim,Slot,your_attacker,view(_,Player,_)), attacks(Object,Player),
    permanent(1,Object,_,_).

spell_test(Test) :- allows(_,_,spell(_,Test),_).
watched(1,Aspect) :- allows(_,_,spell(_,_),view(Ability,_,_)), reads(Ability,Aspect).
spell_form(Spell,Form) :- card_in(1,Spell,stack,_,_), form(1,now,Spell,Form).
asked(Form,Test) :- spell_test(filter(_,Test)), spell_form(_,Form).
spell_passes(Spell,filter(Scope,Test)) :-
    spell_test(filter(Scope,Test)), spell_form(Spell,Form), passes(Form,Test,1).
% A spell is among the cards that are not on the battlefield.
wanted_zone(1,Player,Source,elsewhere(Who),stack,Who) :-
    wanted_scope(1,Player,Source,elsewhere(Who)).

stacked_for(Aim,Slot,spell(Who,Test),Spell) :-
    allows(Aim,Slot,spell(Who,Test),view(_,Player,_)), one_of(Player,Who,Other),
    on_stack(Spell,spell,Other,_).
of_kind(Aim,Slot,spell(Who,Test),Spell) :-
    stacked_for(Aim,Slot,spell(Who,Test),Spell), spell_passes(Spell,Test).
nearly(Aim,Slot,Spell,Cause) :-
    stacked_for(Aim,Slot,_,Spell), aim(Aim,view(Ability,_,_)), reads(Ability,Aspect),
    blurry(Spell,Aspect,Cause).
of_kind(Aim,Slot,ability(Who,Kind),Object) :-
    allows(Aim,Slot,ability(Who,Kind),view(_,Player,_)), one_of(Player,Who,Other),
    on_stack(Object,Kind,Other,_).
nearly(Aim,Slot,unseen,Cause) :- allows(Aim,Slot,ability(_,triggered),_), unsure(game,stack,Cause).

% A phrase that was read only in part, or not at all.
nearly(Aim,Slot,Target,unread(Ability,target)) :-
    allows(Aim,Slot,roughly(Kind),view(Ability,_,_)), of_kind(Aim,Slot,Kind,Target),
    not target(Ability,Slot,_,_,Kind).
nearly(Aim,Slot,unseen,unread(Ability,target)) :- allows(Aim,Slot,card(unknown),view(Ability,_,_)).
nearly(Aim,Slot,Target,unread(Ability,target)) :-
    allows(Aim,Slot,unknown,view(Ability,_,_)), anyone(Target).
nearly(Aim,Slot,Object,unread(Ability,target)) :-
    allows(Aim,Slot,unknown,view(Ability,_,_)), on_stack(Object,_,_,_).
nearly(Aim,Slot,Target,Cause) :- of_kind(Aim,Slot,_,Target), unsure(Target,(presence;stack),Cause).

% What rules a candidate out

ruled_out(Aim,Slot,Source,not_another,"115.1") :-
    limited(Aim,Slot,not_source), aim(Aim,view(_,_,Source)).
ruled_out(again(Object),Slot,Object,itself,"115.5") :- allows(again(Object),Slot,_,_).
wanted_mana_value(Object) :- limited(_,_,mana_value(_,_)), copiable(1,Object,_).
bound(Aim,(Low;High)) :- limited(Aim,_,mana_value(Low,High)).
valued(Aim,Slot,Object,Low,High) :-
    limited(Aim,Slot,mana_value(Low,High)), of_kind(Aim,Slot,_,Object).
wrong_value(Aim,Slot,Object) :-
    valued(Aim,Slot,Object,Low,High), bound_is(Aim,Low,Least), bound_is(Aim,High,Most),
    mana_value_of(Object,Value), not Least <= Value <= Most.
value_open(Aim,Slot,Object,Cause) :- valued(Aim,Slot,Object,_,_), value_unsure(Object,Cause).
% An X that is left open was tried at its least, and a greater one might do.
value_open(Aim,Slot,Object,unstated(x)) :-
    wrong_value(Aim,Slot,Object), valued(Aim,Slot,Object,_,x), open_x(Aim).
ruled_out(Aim,Slot,Object,wrong_kind,"115.1") :-
    wrong_value(Aim,Slot,Object), not value_open(Aim,Slot,Object,_).
nearly(Aim,Slot,Object,Cause) :- value_open(Aim,Slot,Object,Cause).

candidate_of(Aim,Slot,Target,Player,Source) :-
    of_kind(Aim,Slot,_,Target), aim(Aim,view(_,Player,Source)).
candidate_of(Aim,Slot,Target,Player,Source) :-
    nearly(Aim,Slot,Target,_), aim(Aim,view(_,Player,Source)).
% 702.16c: of the shields, only protection removes an Aura.
opposed(Aim,Slot,Target,Shield,Rule) :-
    candidate_of(Aim,Slot,Target,Player,Source), shielded(Target,Player,Source,Shield,Rule),
    not staying(Aim).
opposed(Aim,Slot,Target,protection,Rule) :-
    candidate_of(Aim,Slot,Target,Player,Source), shielded(Target,Player,Source,protection,Rule).
ruled_out(Aim,Slot,Target,Shield,Rule) :-
    opposed(Aim,Slot,Target,Shield,Rule), not shield_unsure(Target,_).

legal_target(Aim,Slot,Target) :- of_kind(Aim,Slot,_,Target), not ruled_out(Aim,Slot,Target,_,_).
vague_target(Aim,Slot,Target,Cause) :-
    nearly(Aim,Slot,Target,Cause), not ruled_out(Aim,Slot,Target,_,_).
vague_target(Aim,Slot,Target,Cause) :-
    legal_target(Aim,Slot,Target), shield_unsure(Target,Cause), not staying(Aim).
vague_target(Aim,Slot,Target,Cause) :-
    legal_target(Aim,Slot,Target), aim(Aim,view(_,_,Source)),
    protection_unsure(Target,Source,Cause).
vague_target(Aim,Slot,Target,Cause) :-
    legal_target(Aim,Slot,Target), opposed(Aim,Slot,Target,_,_), shield_unsure(Target,Cause).
sure_target(Aim,Slot,Target) :- legal_target(Aim,Slot,Target), not vague_target(Aim,Slot,Target,_).

% How many. A card has no id, so a step cannot name one, and it is enough that there is one.

bounds(Aim,Slot,Least,Most) :- aim(Aim,view(Ability,_,_)), target(Ability,Slot,Least,Most,_).
bound(Aim,Bound) :- bounds(Aim,_,Bound,_).
bound(Aim,Bound) :- bounds(Aim,_,_,Bound).
bound_is(Aim,Bound,Bound) :- bound(Aim,Bound), Bound < a.
bound_is(Aim,x,X) :- x_of(Aim,X).
bound_is(Aim,many,limit/100) :- bound(Aim,many).
span(Aim,Slot,Fewest,Greatest) :-
    bounds(Aim,Slot,Least,Most), bound_is(Aim,Least,Fewest), bound_is(Aim,Most,Greatest).

nameable(Aim,Slot) :- allows(Aim,Slot,(permanent(_);player(_);spell(_,_);ability(_,_)),_).
nameable(Aim,Slot) :- allows(Aim,Slot,(any;your_attacker;unknown),_).
cards_only(Aim,Slot) :- allows(Aim,Slot,card(_),_), not nameable(Aim,Slot).
unnamed(Aim,Slot) :- cards_only(Aim,Slot).
unnamed(Aim,Slot) :-
    allows(Aim,Slot,card(_),_), span(Aim,Slot,_,Greatest), not aimed_at(Aim,Greatest,_).
counted_slot(Aim,Slot,Fewest,Greatest) :- span(Aim,Slot,Fewest,Greatest), nameable(Aim,Slot).

% At most one slot of an ability varies in size, so it takes whatever the others leave.
surplus(Aim,Surplus) :-
    listed_targets(Aim),
    Surplus = #sum { 1,Position : aimed_at(Aim,Position,_);
                     -Fewest,slot,Slot : counted_slot(Aim,Slot,Fewest,_) }.
% A mode that has a card to target makes up for one that is not named.
fails(Aim,too_few_targets,"601.2c") :-
    surplus(Aim,Surplus),
    #count { Mode : mode_of(Aim,Mode,card(Filter)), of_kind(Aim,_,card(Filter),_) } < -Surplus.
hangs(Aim,too_few_targets,Cause) :-
    surplus(Aim,Surplus), Surplus < 0, mode_of(Aim,_,card(_)), vague_target(Aim,_,_,Cause).
fails(Aim,too_many_targets,"601.2c") :-
    surplus(Aim,Surplus),
    #sum { Greatest-Fewest,Slot : counted_slot(Aim,Slot,Fewest,Greatest) } < Surplus.
hangs(Aim,too_many_targets,unstated(card)) :- fails(Aim,too_many_targets,_), unnamed(Aim,_).
% Where the number is not known, neither is which phrase each target is for.
hangs(Aim,target_count,unread(Ability,target)) :-
    limited(Aim,_,uncounted), aim(Aim,view(Ability,_,_)), attempt(Aim,_).
hangs(Aim,targets,unread(Ability,target)) :-
    limited(Aim,_,uncounted), aim(Aim,view(Ability,_,_)), aimed_at(Aim,2,_).

slot_size(Aim,Slot,Size) :- counted_slot(Aim,Slot,Size,Size).
slot_size(Aim,Slot,Fewest+Surplus) :-
    counted_slot(Aim,Slot,Fewest,Greatest), Fewest < Greatest, surplus(Aim,Surplus).
slot_at(Aim,Position,Slot) :-
    slot_size(Aim,Slot,Size), aimed_at(Aim,Position,_),
    Before = #sum { Other,Earlier : slot_size(Aim,Earlier,Other), Earlier < Slot },
    Before < Position, Position <= Before+Size.

% The stated targets. 115.7d: one that stays may be illegal.

put_forward(Aim,Slot,Target) :-
    aimed_at(Aim,Position,Target), slot_at(Aim,Position,Slot), not unchanged(Aim,Position).
fails(Aim,target(Target,Reason),Rule) :-
    put_forward(Aim,Slot,Target), ruled_out(Aim,Slot,Target,Reason,Rule).
fails(Aim,target(Target,wrong_kind),"115.1") :-
    put_forward(Aim,Slot,Target), not candidate_of(Aim,Slot,Target,_,_).
hangs(Aim,targets,Cause) :- put_forward(Aim,Slot,Target), vague_target(Aim,Slot,Target,Cause).

% 115.3
twice(Aim,Target,Slot,Other) :-
    aimed_at(Aim,One,Target), aimed_at(Aim,Two,Target), One < Two, Target != gone,
    slot_at(Aim,One,Slot), slot_at(Aim,Two,Other).
fails(Aim,target(Target,twice),"115.3") :-
    twice(Aim,Target,Slot,Slot), not limited(Aim,Slot,uncounted), not limited(Aim,Slot,modal).
fails(Aim,target(Target,twice),"115.3") :- twice(Aim,Target,_,Slot), limited(Aim,Slot,distinct).

% With none stated, there have to be enough to choose from.

to_fill(Aim,Slot,Fewest) :- span(Aim,Slot,Fewest,_), Fewest > 0, not listed_targets(Aim).
to_fill(Aim,Slot,Fewest) :- span(Aim,Slot,Fewest,_), cards_only(Aim,Slot), not reaiming(Aim).
% A run of slots whose targets have to differ draws on all their candidates together.
demand(Aim,Slot,Slot,Fewest) :- to_fill(Aim,Slot,Fewest), not limited(Aim,Slot,modal).
demand(Aim,First,Slot,Others+Fewest) :-
    demand(Aim,First,Slot-1,Others), to_fill(Aim,Slot,Fewest), limited(Aim,Slot,distinct).
drawn_on(Aim,First,Last,First..Last) :- demand(Aim,First,Last,_).
fails(Aim,no_target(slots(First,Last)),"601.2c") :-
    demand(Aim,First,Last,Fewest),
    #count { Target : drawn_on(Aim,First,Last,Slot), legal_target(Aim,Slot,Target) } < Fewest.
hangs(Aim,no_target(slots(First,Last)),Cause) :-
    demand(Aim,First,Last,Fewest), drawn_on(Aim,First,Last,Any), vague_target(Aim,Any,_,Cause),
    #count { Target : drawn_on(Aim,First,Last,Slot), sure_target(Aim,Slot,Target) } < Fewest.
% Two modes may share a target, so it is the modes that are counted.
fails(Aim,no_target(modes),"700.2a") :-
    to_fill(Aim,Slot,Fewest), limited(Aim,Slot,modal),
    #count { Mode : suits(Aim,Mode,Target), legal_target(Aim,Slot,Target) } < Fewest.
hangs(Aim,no_target(modes),Cause) :-
    to_fill(Aim,Slot,Fewest), limited(Aim,Slot,modal), vague_target(Aim,Slot,_,Cause),
    #count { Mode : suits(Aim,Mode,Target), sure_target(Aim,Slot,Target) } < Fewest.

% One slot with one legal target leaves nothing to state.
unstated_slot(Aim,Slot) :- to_fill(Aim,Slot,_), nameable(Aim,Slot).
unstated_slot(Aim,Slot) :- limited(Aim,Slot,uncounted), not listed_targets(Aim).
only_target(Aim,Target) :-
    not listed_targets(Aim), span(Aim,1,1,1), not span(Aim,2,_,_), legal_target(Aim,1,Target),
    not vague_target(Aim,1,_,_), #count { Other : legal_target(Aim,1,Other) } = 1,
    not of_kind(Aim,1,card(_),Target).

% 700.2. A step does not name modes, but its targets have to suit some, in their order.

mode_of(Aim,Mode,Kind) :- aim(Aim,view(Ability,_,_)), mode_target(Ability,Mode,Kind).
% Where the phrases could not be told apart, each kind may have been a mode of its own.
mode_of(Aim,Kind,Kind) :- limited(Aim,Slot,uncounted), allows(Aim,Slot,Kind,_).
suits(Aim,Mode,Target) :- mode_of(Aim,Mode,Kind), of_kind(Aim,_,Kind,Target).
in_mode(Aim,1,Mode) :- aimed_at(Aim,1,Target), suits(Aim,Mode,Target).
in_mode(Aim,Position+1,Mode) :-
    in_mode(Aim,Position,Earlier), aimed_at(Aim,Position+1,Target), suits(Aim,Mode,Target),
    Earlier < Mode.
hangs(Aim,targets,unstated(mode)) :-
    limited(Aim,_,modal), aimed_at(Aim,Position,_), not in_mode(Aim,Position,_), not reaiming(Aim).
