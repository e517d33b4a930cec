% State-based actions (704), and what follows from a change of controller (302.6).
%
% In   after_step, held_by/2, damaged/2, spent/1
% Out  unrest  Something has to happen before the next step.
%      happens/2

checking :- after_step, not resolving_now(_,_).

% Size is worked out only on a board where it could come to nothing.
sizes_matter :- checking, frail(Card), permanent(1,Object,_,Card), not propped_up(Object).
propped_up(Object) :-
    permanent(1,Object,_,Card), printed_size(Card,_,0), counters(1,Object,"+1/+1",_).
sizes_matter :- checking, frail(_), copy_of(1,_,_).
sizes_matter :- checking, size_counter(_,_,Toughness), Toughness < 0.
sizes_matter :- checking, change(_,_,(set_size(_,_);define_size(_,_);switch_size)).
sizes_matter :- checking, change(_,_,boost(_,Toughness)), not 0 <= Toughness < a.
sizes_matter :- checking, change(_,_,add(type(creature))).
sizes_matter :- checking, damaged(_,_).
wanted_size_of(Object) :- sizes_matter, permanent(1,Object,_,_).

of_interest(type(creature)) :- wanted_size_of(_).
form_measure(power;toughness) :- wanted_size_of(_).
watched(1,size) :- wanted_size_of(_).
sized_form(Object,Form) :- wanted_size_of(Object), form(1,now,Object,Form).
measured(Form,(power;toughness)) :- sized_form(_,Form).
power_of(Object,Power) :- sized_form(Object,Form), measure(Form,power,Power).
toughness_of(Object,Toughness) :-
    sized_form(Object,Form), measure(Form,toughness,Toughness), is(Object,type(creature)).

% 704.5f, 704.5g

doomed(Object,die,"704.5f") :- checking, toughness_of(Object,Toughness), Toughness <= 0.
of_interest(keyword("indestructible")) :- damaged(_,_).
doomed(Object,destroy,"704.5g") :-
    checking, toughness_of(Object,Toughness), Toughness > 0, damaged(Object,Damage),
    Damage >= Toughness, not is(Object,keyword("indestructible")).
doom_unsure(Object,Cause) :-
    doomed(Object,_,("704.5f";"704.5g")), blurry(Object,(size;type(creature)),Cause).
doom_unsure(Object,Cause) :- checking, damaged(Object,_), blurry(Object,size,Cause).
doom_unsure(Object,Cause) :- doomed(Object,_,_), too_large(1), Cause = too_large.
watched(1,size) :- checking, governs(_,unread(shrinking),_,_).
doom_unsure(Object,unknown(Source,Ability)) :-
    checking, governs(Ability,unread(shrinking),_,_), blurry(Object,size,unknown(Source,Ability)).

% 704.5i. A board may leave loyalty out, so only a planeswalker that a step has spent is checked.
of_interest(type(planeswalker)) :- spent(_).
doomed(Object,die,"704.5i") :-
    checking, spent(Object), is(Object,type(planeswalker)), not counters(1,Object,"loyalty",_).
doom_unsure(Object,Cause) :- doomed(Object,_,"704.5i"), unsure(Object,counters,Cause).

% 704.5m, 704.5n. Of the shields, only protection makes an attachment illegal (702.16c).

of_interest(subtype(enchantment,"Aura")) :- checking, enchants(_).
aura(Object) :- checking, is(Object,subtype(enchantment,"Aura")), permanent(1,Object,_,_).
doomed(Object,die,"704.5m") :- aura(Object), not attached_to(1,Object,_).
% A board cannot attach an Aura to a card.
doom_unsure(Object,unstated(card)) :-
    aura(Object), written_on(Object,Ability), enchants(Ability), target(Ability,_,_,_,card(_)),
    not attached_to(1,Object,_).
aim(staying(Object),view(Ability,Player,Object)) :-
    checking, attached_to(1,Object,_), enchants(Ability), written_on(Object,Ability),
    controller(1,Object,Player), permanent(1,Object,_,_).
staying(staying(Object)) :- aim(staying(Object),_).
doomed(Object,die,"704.5m") :-
    staying(staying(Object)), attached_to(1,Object,Host), not legal_target(staying(Object),1,Host),
    not vague_target(staying(Object),1,Host,_), not allows(staying(Object),1,card(_),_).
doom_unsure(Object,Cause) :- aura(Object), attached_to(1,Object,Host), unsure(Host,presence,Cause).

of_interest(subtype(artifact,"Equipment");type(creature)) :- checking, attached_to(1,_,_).
loose(Object) :-
    checking, is(Object,subtype(artifact,"Equipment")), attached_to(1,Object,Host),
    permanent(1,Host,_,_), not is(Host,type(creature)), not may_be(Host,type(creature),_).
unrest :- loose(_).
happens(detach(Object),"704.5n") :- loose(Object), stage(settling).

% 704.5j asks a player to choose, which a step cannot say. It is not applied, and the trace says so.
legend(Object,Player,Card) :-
    checking, fresh_x(_,_), printed(Card,supertype(legendary)), face(Form,Card),
    copiable(1,Object,Form), permanent(1,Object,_,_), controller(1,Object,Player).
twin_legend(Object) :-
    fresh_x(Object,_), legend(Object,Player,Card), legend(Other,Player,Card), Object != Other.

dying(Object,Verb,Rule) :-
    doomed(Object,Verb,Rule), not doom_unsure(Object,_), not unsure(Object,presence,_).
unrest :- dying(_,_,_).
sent(Object,Verb,Rule) :- dying(Object,Verb,Rule), stage(settling).
newly_doubted(Object,Cause) :- doom_unsure(Object,Cause), not unsure(Object,presence,_).
unrest :- newly_doubted(_,_).
happens(doubt(Object,presence,Cause),"") :- newly_doubted(Object,Cause), stage(settling).

% 704.5q
cancelled(Object,(Plus+Minus-|Plus-Minus|)/2) :-
    checking, counters(1,Object,"+1/+1",Plus), counters(1,Object,"-1/-1",Minus),
    not dying(Object,_,_).
unrest :- cancelled(_,_).
happens(counters(Object,("+1/+1";"-1/-1"),-Number),"704.5q") :-
    cancelled(Object,Number), stage(settling).

% 302.6: control is no longer continuous. 506.4: it leaves combat.
changed_hands(Object,Player) :-
    held_by(Object,Before), controller(1,Object,Player), Player != Before.
unrest :- changed_hands(_,_).
happens(sick(Object,Player),"302.6") :- changed_hands(Object,Player), stage(settling).
