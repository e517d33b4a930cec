% Targets (115): what each slot of a spell or ability allows, and what shields a candidate.
%
% In   aim(Aim,View)        What has targets: an attempt, an object on the stack, again(Object)
%                           for its new targets, or a trigger. x_of/2 gives its X.
%      aimed_at(Aim,Position,Target), listed_targets(Aim)   Its targets, where they are stated.
% Out  legal_target(Aim,Slot,Target), vague_target(Aim,Slot,Target,Cause)
%      slot_at(Aim,Position,Slot), suits(Aim,Mode,Target)
%      unstated_slot(Aim,Slot), only_target(Aim,Target)   Where none of its targets is stated.
%      fails/3 and hangs/3

aim(Attempt,view(Ability,Player,Source)) :-
    attempt(Attempt,view(Ability,Player,Source)), target(Ability,_,_,_,_).
% 115.1a, 115.1b
spell_text(Card,Ability) :- playing, written(Card,Ability), ability(Ability,spell).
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
allows_object(Aim,Slot,card(Filter),Filter,View) :-
    allows(Aim,Slot,card(Filter),View), Filter != unknown.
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
damageable(type(creature);type(planeswalker);type(battle)) :- target(_,_,_,_,(any;roughly(any))).
of_interest(Type) :- allows(_,_,any,_), damageable(Type).
of_kind(Aim,Slot,any,player(Player)) :- allows(Aim,Slot,any,_), seat(Player).
of_kind(Aim,Slot,any,Object) :-
    allows(Aim,Slot,any,_), damageable(Type), is(Object,Type), permanent(1,Object,_,_).
nearly(Aim,Slot,Object,Cause) :-
    allows(Aim,Slot,any,_), damageable(Type), may_be(Object,Type,Cause).

of_kind(Aim,Slot,your_attacker,Object) :-
    allows(Aim,Slot,your_attacker,view(_,Player,_)), attacks(Object,Player).

spell_test(Test) :- allows(_,_,spell(_,Test),_).
watched(1,Aspect) :- allows(_,_,spell(_,_),view(Ability,_,_)), reads(Ability,Aspect).
spell_form(Spell,Form) :- spell_test(_), card_in(1,Spell,stack,_,_), form(1,now,Spell,Form).
asked(Form,Test) :- spell_test(filter(_,Test)), spell_form(_,Form).
spell_passes(Spell,filter(Scope,Test)) :-
    spell_test(filter(Scope,Test)), spell_form(Spell,Form), passes(Form,Test,1).
of_kind(Aim,Slot,spell(Who,Test),Spell) :-
    allows(Aim,Slot,spell(Who,Test),view(_,Player,_)), one_of(Player,Who,Other),
    on_stack(Spell,spell,Other,_), spell_passes(Spell,Test).
of_kind(Aim,Slot,ability(Who,Kind),Object) :-
    allows(Aim,Slot,ability(Who,Kind),view(_,Player,_)), one_of(Player,Who,Other),
    on_stack(Object,Kind,Other,_).
nearly(Aim,Slot,unseen,Cause) :- allows(Aim,Slot,ability(_,triggered),_), unsure(game,stack,Cause).

% A phrase that was read only in part, or not at all.
nearly(Aim,Slot,Target,unread(Ability,target)) :-
    allows(Aim,Slot,roughly(Kind),view(Ability,_,_)), of_kind(Aim,Slot,Kind,Target),
    not target(Ability,Slot,_,_,Kind).
nearly(Aim,Slot,unseen,unread(Ability,target)) :-
    allows(Aim,Slot,(unknown;card(unknown)),view(Ability,_,_)).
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
ruled_out(Aim,Slot,Object,wrong_kind,"115.1") :-
    limited(Aim,Slot,mana_value(Low,High)), bound_is(Aim,Low,Least), bound_is(Aim,High,Most),
    mana_value_of(Object,Value), not Least <= Value <= Most.

candidate_of(Aim,Slot,Target,Player,Source) :-
    of_kind(Aim,Slot,_,Target), aim(Aim,view(_,Player,Source)).
candidate_of(Aim,Slot,Target,Player,Source) :-
    nearly(Aim,Slot,Target,_), aim(Aim,view(_,Player,Source)).
ruled_out(Aim,Slot,Target,Shield,Rule) :-
    candidate_of(Aim,Slot,Target,Player,Source), shielded(Target,Player,Source,Shield,Rule),
    not shield_unsure(Target,_), not staying(Aim).
ruled_out(Aim,Slot,Target,protection,Rule) :-
    candidate_of(Aim,Slot,Target,Player,Source), shielded(Target,Player,Source,protection,Rule),
    not shield_unsure(Target,_), staying(Aim).

legal_target(Aim,Slot,Target) :- of_kind(Aim,Slot,_,Target), not ruled_out(Aim,Slot,Target,_,_).
vague_target(Aim,Slot,Target,Cause) :-
    nearly(Aim,Slot,Target,Cause), not ruled_out(Aim,Slot,Target,_,_).
vague_target(Aim,Slot,Target,Cause) :-
    legal_target(Aim,Slot,Target), shield_unsure(Target,Cause), not staying(Aim).
vague_target(Aim,Slot,Target,Cause) :-
    legal_target(Aim,Slot,Target), aim(Aim,view(_,_,Source)),
    protection_unsure(Target,Source,Cause).
sure_target(Aim,Slot,Target) :- legal_target(Aim,Slot,Target), not vague_target(Aim,Slot,Target,_).

% How many. A card has no id, so a step cannot name one, and it is enough that there is one.

bounds(Aim,Slot,Least,Most) :- aim(Aim,view(Ability,_,_)), target(Ability,Slot,Least,Most,_).
bound(Aim,Bound) :- bounds(Aim,_,Bound,_).
bound(Aim,Bound) :- bounds(Aim,_,_,Bound).
bound_is(Aim,Bound,Bound) :- bound(Aim,Bound), Bound < a.
bound_is(Aim,x,X) :- bound(Aim,x), x_of(Aim,X).
bound_is(Aim,many,limit/100) :- bound(Aim,many).
span(Aim,Slot,Fewest,Greatest) :-
    bounds(Aim,Slot,Least,Most), bound_is(Aim,Least,Fewest), bound_is(Aim,Most,Greatest).

nameable(Aim,Slot) :- allows(Aim,Slot,(permanent(_);player(_);spell(_,_);ability(_,_)),_).
nameable(Aim,Slot) :- allows(Aim,Slot,(any;your_attacker;unknown),_).
unnamed(Aim,Slot) :- allows(Aim,Slot,card(_),_), not nameable(Aim,Slot).
unnamed(Aim,Slot) :- allows(Aim,Slot,card(_),_), limited(Aim,Slot,modal), not aimed_at(Aim,_,_).
counted_slot(Aim,Slot,Fewest,Greatest) :-
    listed_targets(Aim), span(Aim,Slot,Fewest,Greatest), not unnamed(Aim,Slot).

% At most one slot of an ability varies in size, so it takes whatever the others leave.
surplus(Aim,Surplus) :-
    listed_targets(Aim),
    Surplus = #sum { 1,Position : aimed_at(Aim,Position,_);
                     -Fewest,slot,Slot : counted_slot(Aim,Slot,Fewest,_) }.
fails(Aim,too_few_targets,"601.2c") :- surplus(Aim,Surplus), Surplus < 0.
fails(Aim,too_many_targets,"601.2c") :-
    surplus(Aim,Surplus),
    #sum { Greatest-Fewest,Slot : counted_slot(Aim,Slot,Fewest,Greatest) } < Surplus.
hangs(Aim,too_many_targets,unstated(card)) :- fails(Aim,too_many_targets,_), unnamed(Aim,_).
hangs(Aim,target_count,unread(Ability,target)) :-
    limited(Aim,_,uncounted), aim(Aim,view(Ability,_,_)), attempt(Aim,_).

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
    put_forward(Aim,Slot,Target), not candidate_of(Aim,Slot,Target,_,_),
    not ruled_out(Aim,Slot,Target,_,_).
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
to_fill(Aim,Slot,Fewest) :- span(Aim,Slot,Fewest,_), Fewest > 0, unnamed(Aim,Slot).
fails(Aim,no_target(Slot),"601.2c") :-
    to_fill(Aim,Slot,Fewest), #count { Target : legal_target(Aim,Slot,Target) } < Fewest,
    not limited(Aim,Slot,modal).
fails(Aim,no_target(Slot),"700.2a") :-
    to_fill(Aim,Slot,_), limited(Aim,Slot,modal), not legal_target(Aim,Slot,_).
fails(Aim,no_target(Slot),"601.2c") :-
    to_fill(Aim,Slot,Fewest), limited(Aim,Slot,distinct), to_fill(Aim,Slot-1,Others),
    #count { Target : legal_target(Aim,(Slot;Slot-1),Target) } < Fewest+Others.
hangs(Aim,no_target(Slot),Cause) :-
    to_fill(Aim,Slot,Fewest), vague_target(Aim,Slot,_,Cause),
    #count { Target : sure_target(Aim,Slot,Target) } < Fewest, not limited(Aim,Slot,modal).
hangs(Aim,no_target(Slot),Cause) :-
    to_fill(Aim,Slot,_), limited(Aim,Slot,modal), vague_target(Aim,Slot,_,Cause),
    not sure_target(Aim,Slot,_).
% Two modes may share a target, and one target may leave only one mode.
hangs(Aim,no_target(Slot),unstated(mode)) :-
    to_fill(Aim,Slot,Fewest), Fewest > 1, limited(Aim,Slot,modal), legal_target(Aim,Slot,_),
    #count { Mode : suits(Aim,Mode,Target), sure_target(Aim,Slot,Target) } < Fewest.

% One slot with one legal target leaves nothing to state.
unstated_slot(Aim,Slot) :- to_fill(Aim,Slot,_), nameable(Aim,Slot), not unnamed(Aim,Slot).
only_target(Aim,Target) :-
    unstated_slot(Aim,1), span(Aim,1,1,1), not span(Aim,2,_,_), sure_target(Aim,1,Target),
    not vague_target(Aim,1,_,_), #count { Other : legal_target(Aim,1,Other) } = 1.

% 700.2. A step does not name modes, but its targets have to suit some, in their order.

suits(Aim,Mode,Target) :-
    aim(Aim,view(Ability,_,_)), mode_target(Ability,Mode,Kind), of_kind(Aim,_,Kind,Target).
in_mode(Aim,1,Mode) :- aimed_at(Aim,1,Target), suits(Aim,Mode,Target).
in_mode(Aim,Position+1,Mode) :-
    in_mode(Aim,Position,Earlier), aimed_at(Aim,Position+1,Target), suits(Aim,Mode,Target),
    Earlier < Mode.
hangs(Aim,targets,unstated(mode)) :-
    stated(Aim), limited(Aim,_,modal), aimed_at(Aim,Position,_), not in_mode(Aim,Position,_).
