% State-based actions (704), and what follows from a change of controller (302.6).
%
% In   after_step     They are due. It is never given while an object is resolving.
%      spent(Object)  A step has settled its loyalty, which a board may leave out.
%      held_by/2, damaged/2, fresh_x/2
% Out  unrest         Something has to happen before the next step.
%      happens/2, power_of/2, enchanter(Aura,View)
%      twin_legend(Object)  The legend rule may take it.

unrest :- remedy(_,_).
happens(Event,Rule) :- remedy(Event,Rule), stage(settling).

% Size is worked out only on a board where it could come to nothing.
may_shrink :- frail(Card), permanent(1,Object,_,Card), not propped_up(Object).
propped_up(Object) :-
    permanent(1,Object,_,Card), printed_size(Card,_,0), counters(1,Object,"+1/+1",_).
may_shrink :- frail(_), copy_of(1,_,_).
may_shrink :- size_counter(_,_,Toughness), Toughness < 0.
may_shrink :- change(_,_,(set_size(_,_);define_size(_,_);switch_size)).
may_shrink :- change(_,_,boost(_,Toughness)), not 0 <= Toughness < a.
may_shrink :- change(_,_,add(type(creature))).
may_shrink :- damaged(_,_).
sizes_matter :- after_step, may_shrink.
wanted_size_of(Object) :- sizes_matter, permanent(1,Object,_,_).

of_interest(type(creature)) :- wanted_size_of(_).
form_measure(power;toughness) :- wanted_size_of(_).
watched(1,size) :- wanted_size_of(_).
sized_form(Object,Form) :- wanted_size_of(Object), form(1,now,Object,Form).
measured(Form,(power;toughness)) :- sized_form(_,Form).
power_of(Object,Power) :- sized_form(Object,Form), measure(Form,power,Power).
toughness_of(Object,Toughness) :-
    sizes_matter, sized_form(Object,Form), measure(Form,toughness,Toughness),
    is(Object,type(creature)).

% 704.5f, 704.5g

doomed(Object,die,"704.5f") :- toughness_of(Object,Toughness), Toughness <= 0.
doom_unsure(Object,Cause) :- doomed(Object,_,"704.5f"), blurry(Object,(size;type(creature)),Cause).
lethal(Object) :-
    toughness_of(Object,Toughness), Toughness > 0, damaged(Object,Damage), Damage >= Toughness.
of_interest(keyword("indestructible")) :- damaged(_,_).
doomed(Object,destroy,"704.5g") :- lethal(Object), not is(Object,keyword("indestructible")).
doom_unsure(Object,Cause) :-
    lethal(Object), may_be(Object,(type(creature);keyword("indestructible")),Cause).
doom_unsure(Object,Cause) :- damaged(Object,_), blurry(Object,size,Cause).
doom_unsure(Object,too_large) :- doomed(Object,_,_), too_large(1).
watched(1,size) :- after_step, governs(_,unread(shrinking),_,_).
doom_unsure(Object,unknown(Source,Ability)) :-
    governs(Ability,unread(shrinking),_,_), blurry(Object,size,unknown(Source,Ability)),
    permanent(1,Object,_,_).

% 704.5i
of_interest(type(planeswalker)) :- spent(_).
doomed(Object,die,"704.5i") :-
    after_step, spent(Object), is(Object,type(planeswalker)), not counters(1,Object,"loyalty",_).
doom_unsure(Object,Cause) :- doomed(Object,_,"704.5i"), unsure(Object,counters,Cause).

% 704.5j asks a player to choose, which a step cannot say. It is not applied, and the trace says so.
shows(Object,Card) :- face(Form,Card), copiable(1,Object,Form), permanent(1,Object,_,_).
twin_legend(Object) :-
    shown_card(Object,Card), printed(Card,supertype(legendary)), controller(1,Object,Player),
    shows(Other,Card), controller(1,Other,Player), Other != Object.

% 704.5k. A board may leave open which is the newest, but one that has just entered is.
doomed(Other,die,"704.5k") :-
    shown_card(Object,Card), printed(Card,supertype(world)),
    shows(Other,Older), printed(Older,supertype(world)), Other != Object.

% 704.5z
role(Object,Host,Player,Time) :-
    after_step, attached_to(1,Object,Host), shows(Object,Card),
    printed(Card,subtype(enchantment,"Role")), controller(1,Object,Player), age(1,Object,Time).
doomed(Object,die,"704.5z") :-
    role(Object,Host,Player,Time), role(_,Host,Player,Later), Later > Time.

% 704.5m. Of the shields, only protection makes an attachment illegal (702.16c).

of_interest(subtype(enchantment,"Aura")) :- after_step, enchants(_).
aura(Object) :- is(Object,subtype(enchantment,"Aura")), permanent(1,Object,_,_).
enchanter(Object,view(Ability,Player,Object)) :-
    written_on(Object,Ability), enchants(Ability), controller(1,Object,Player).
aim(staying(Object),View) :- after_step, enchanter(Object,View), permanent(1,Object,_,_).
staying(staying(Object)) :- aim(staying(Object),_).
may_enchant(Object,Host) :- legal_target(staying(Object),1,Host).
may_enchant(Object,Host) :- vague_target(staying(Object),1,Host,_).
% A board cannot attach an Aura to a card in another zone, such as the stack.
enchants_card(Object) :- allows(staying(Object),1,(card(_);spell(_,_)),_).

misplaced(Object) :-
    aura(Object), enchanter(Object,_), attached_to(1,Object,Host), not may_enchant(Object,Host),
    not enchants_card(Object).
doomed(Object,die,"704.5m") :- misplaced(Object).
repelled(Object) :- attached_to(1,Object,Host), shielded(Host,_,Object,protection,_).
clinging(Object,Cause) :- repelled(Object), meddled(Object,detaching,Cause).
doom_unsure(Object,Cause) :- misplaced(Object), clinging(Object,Cause).
doom_unsure(Object,Cause) :- aura(Object), attached_to(1,Object,Host), unsure(Host,presence,Cause).
% Where only the wording of "enchant" is in doubt, the board is trusted.
doom_unsure(Object,Cause) :-
    attached_to(1,Object,Host), vague_target(staying(Object),1,Host,Cause),
    enchanter(Object,view(Ability,_,_)), Cause != unread(Ability,target).

adrift(Object) :- aura(Object), not attached_to(1,Object,_).
doomed(Object,die,"704.5m") :- adrift(Object), not finds_host(Object,_).
doom_unsure(Object,unstated(card)) :- adrift(Object), enchants_card(Object).

% 303.4f: one that enters with no host stated is attached to any that its controller picks.
picks_host(Object) :-
    adrift(Object), fresh_x(Object,_), may_enchant(Object,_), not enchants_card(Object).
finds_host(Object,Host) :- picks_host(Object), only_target(staying(Object),Host).
remedy(attach(Object,Host),"303.4f") :- finds_host(Object,Host).
doom_unsure(Object,unstated(targets)) :- picks_host(Object), not finds_host(Object,_).
remedy(doubt(future,anything,unstated(targets)),"") :- newly_doubted(_,unstated(targets)).

% 704.5n, 704.5p, 702.16d

fastened(Object,Host) :- after_step, attached_to(1,Object,Host), permanent(1,Object,_,_).
of_interest(subtype(enchantment,"Aura");subtype(artifact,("Equipment";"Fortification"))) :-
    fastened(_,_).
of_interest(type(creature;land)) :- fastened(_,_).
threat(Player,Object) :- fastened(Object,_), controller(1,Object,Player).
goes_on(Object,type(creature)) :- is(Object,subtype(artifact,"Equipment")).
goes_on(Object,type(land)) :- is(Object,subtype(artifact,"Fortification")).
holds_fast(Object) :-
    fastened(Object,Host), goes_on(Object,Type), is(Host,Type), not is(Object,type(creature)),
    not repelled(Object).
loose(Object,Host) :- fastened(Object,Host), not aura(Object), not holds_fast(Object).
remedy(detach(Object),"704.5n") :- loose(Object,_).
remedy(doubt(Host,(traits;size),Cause),"") :-
    loose(Object,Host), may_be((Object;Host),type(creature),Cause).
remedy(doubt(Host,(traits;size),Cause),"") :- loose(Object,Host), clinging(Object,Cause).

% All that are doomed leave at once (704.3).

dying(Object,Verb,Rule) :-
    doomed(Object,Verb,Rule), not doom_unsure(Object,_), not unsure(Object,presence,_).
unrest :- dying(_,_,_).
sent(Object,Verb,Rule) :- dying(Object,Verb,Rule), stage(settling).
newly_doubted(Object,Cause) :- after_step, doom_unsure(Object,Cause), not unsure(Object,presence,_).
remedy(doubt(Object,presence,Cause),"") :- newly_doubted(Object,Cause).

% 704.5q. 704.8: one that leaves is remembered with both kinds.
remedy(counters(Object,("+1/+1";"-1/-1"),-(Plus+Minus-|Plus-Minus|)/2),"704.5q") :-
    after_step, counters(1,Object,"+1/+1",Plus), counters(1,Object,"-1/-1",Minus),
    permanent(1,Object,_,_), not dying(Object,_,_).

% 302.6: control is no longer continuous. 506.4: it leaves combat.
remedy(sick(Object,Player),"302.6") :-
    held_by(Object,Before), controller(1,Object,Player), Player != Before.
