% Why a permanent could not produce a type.
%
% In   The results of explanation.lp and explanation_layers.lp, and could_produce_type/3
%      option/3, portion/3, becomes/4 and reading/4 (mana.lp), replacing/5 (replacement.lp)
% Out  lacks(State,Object,Reason,Rule)          Once for each rule behind the reason.
%      lacks_type(State,Object,Reason,Type)     Where the types that it costs can be named.
%      to_blame(State,Object,Ability,Event,Source,Its)
%                                                A replacement effect that changes that mana.
%      disguise(State,Object,Reason,Rule)       It is face down, or a copy.
%      rule_cites(Rule,Number)                  The rule number for a replacement effect.
%
% An obstacle is a reason only if it costs a type that the permanent has in no other way, not even
% before the replacement effects; or if its types cannot be named and some type is missing.

unproduced(State,Object,Type) :-
    explained(State), permanent(State,Object,_,_), mana_type(Type,Bit),
    not could_produce_type(State,Object,Type).

kept_from(State,Object,Reason,Type) :-
    costs_type(State,Object,Reason,Type), unproduced(State,Object,Type),
    not replaced_away(State,Object,_,_,Type).
lacks_type(State,Object,Reason,Type) :- kept_from(State,Object,Reason,Type).
lacks(State,Object,Reason,Rule) :-
    obstacle(State,Object,Reason,Rule), lacks_type(State,Object,Reason,Type).
lacks(State,Object,Reason,Rule) :-
    obstacle(State,Object,Reason,Rule), not costs_type(State,Object,Reason,_),
    unproduced(State,Object,_).

% The types that some wording names outright

forgone(State,Object,Reason,Mana) :-
    forgone_ability(State,Object,Reason,Ability), adds(Ability,Mana).
forgone(State,Object,Reason,(One;Two)) :-
    forgone(State,Object,Reason,(plus(One,Two);choose(One,Two))).
forgone(State,Object,Reason,(Then;Else)) :- forgone(State,Object,Reason,if(Condition,Then,Else)).
forgone(State,Object,Reason,Mana) :- forgone(State,Object,Reason,for_player(Who,Mana)).
costs_type(State,Object,Reason,Type) :-
    forgone(State,Object,Reason,mana(Types,Amount)), names_type(Types,Type).
costs_type(State,Object,Reason,Type) :-
    forgone(State,Object,Reason,Mana), types_of(Mana,Types), names_type(Types,Type).

% It does not have the ability

lacks(State,Object,phased_out,"702.26b") :- explained(State), card_in(State,Object,phased_out,_,_).

disguise(State,Object,face_down,"708.2a") :- explained(State), status(State,Object,face_down).
disguise(State,Object,copied,"707.2") :-
    explained(State), copy_of(State,Object,_), not status(State,Object,face_down).
forgone_ability(State,Object,Reason,Ability) :-
    disguise(State,Object,Reason,Rule), permanent(State,Object,Player,Card),
    has_ability(Card,Ability), source_of_mana(Ability), copiable(State,Object,Form),
    not has_ability(Form,Ability).
obstacle(State,Object,Reason,Rule) :-
    disguise(State,Object,Reason,Rule), forgone_ability(State,Object,Reason,_).

obstacle(State,Object,lost(Ability,Source,Its),Rule) :-
    lost_to(State,Object,Ability,Source,Its,Rule), source_of_mana(Ability).
forgone_ability(State,Object,lost(Ability,Source,Its),Ability) :-
    obstacle(State,Object,lost(Ability,Source,Its),_).

% 611.3a: the effect went with its source's ability, which the ability Fatal of Rival took.
foiled(State,Object,thwarted(Source,Its,Rival,Fatal),Rank,Rule) :-
    thwarted(State,Object,Source,Its,Rank), lost_to(State,Source,Its,Rival,Fatal,Rule).
foiled(State,Object,dormant(Source,Its,Condition),Rank,"611.3a") :-
    dormant(State,Object,Source,Its,Rank,Condition).
obstacle(State,Object,Reason,Rule) :- foiled(State,Object,Reason,Rank,Rule).
obstacle(State,Object,Reason,Rule) :-
    foiled(State,Object,Reason,Rank,_), part_cites(State,Rank,Rule).
forgone_ability(State,Object,Reason,Ability) :-
    foiled(State,Object,Reason,Rank,_), bestows(State,Rank,Ability).

lacks(State,Object,no_ability,"106.7") :-
    unproduced(State,Object,_), not could_produce_type(State,Object,_),
    not obstacle(State,Object,_,_).

% The ability would add none

% A condition that picks only the amount keeps no type away. One that stands for a cost (reading 19)
% is not the card's own.
fork(State,Object,Ability,if(Condition,Then,Else),Truth) :-
    branch(State,Object,Ability,Context,if(Condition,Then,Else)), holds(Context,Condition,Truth),
    not reads_cost(Ability), not types_of(Else,Types) : types_of(Then,Types).
untaken(State,Object,condition(Ability,if(Condition,Then,Else),0),Then) :-
    fork(State,Object,Ability,if(Condition,Then,Else),0).
untaken(State,Object,condition(Ability,if(Condition,Then,Else),1),Else) :-
    fork(State,Object,Ability,if(Condition,Then,Else),1).
obstacle(State,Object,Reason,"608.2c") :- untaken(State,Object,Reason,Mana), Mana != nothing.
forgone(State,Object,Reason,Mana) :- untaken(State,Object,Reason,Mana).

% Reading 9. A written number is never zero, except for what is left of a mana cost.
some_of(Context,Amount) :- explained(_), portion(Context,Amount,Number), Number > 0.
comes_to_zero(State,Object,zero(Ability,Amount),Context,Types) :-
    branch(State,Object,Ability,Context,(mana(Types,Amount);combination(Types,Amount))),
    not some_of(Context,Amount), Amount != 0.
obstacle(State,Object,Reason,"106.7") :- comes_to_zero(State,Object,Reason,Context,Types).
costs_type(State,Object,Reason,Type) :-
    comes_to_zero(State,Object,Reason,Context,Types), option(Context,Types,Type).
nobody_for(State,Object,zero(Ability,players(Who)),Mana) :-
    branch(State,Object,Ability,Context,for_player(Who,Mana)),
    not becomes(Context,for_player(Who,Mana),_,_).
obstacle(State,Object,Reason,"106.7") :- nobody_for(State,Object,Reason,Mana).
forgone(State,Object,Reason,Mana) :- nobody_for(State,Object,Reason,Mana).

obstacle(State,Object,undefined(Ability,Types),"106.5") :-
    leaf(State,Object,Ability,Context,Mana,Types), not option(Context,Types,_),
    not reading(Context,Types,_,_).
obstacle(State,Object,undefined(Ability,mana_cost_of(Filter)),"106.5") :-
    branch(State,Object,Ability,Context,mana_cost_of(Filter)),
    not becomes(Context,mana_cost_of(Filter),_,_).
obstacle(State,Object,undefined(Ability,chosen(Choice)),"607.5a") :-
    obstacle(State,Object,undefined(Ability,chosen(Choice)),"106.5").
obstacle(State,Object,undefined(Ability,commander_identity),"903.4") :-
    obstacle(State,Object,undefined(Ability,commander_identity),"106.5").

% What it reads gives it none

offers_something(Context,Types) :-
    consulted(State,Land,Context,Types), could_produce_type(State,Land,_).
obstacle(State,Object,nothing_to_read(Ability,Filter),("106.7";"106.5")) :-
    consults(State,Object,Ability,Context,Types), reading(Context,Types,Filter,Except),
    not consulted(State,_,Context,Types).
reads_in_vain(State,Object,Ability) :-
    consults(State,Object,Ability,Context,Types), consulted(State,_,Context,Types),
    not offers_something(Context,Types).
obstacle(State,Object,circular(Ability),("106.7";"106.5")) :-
    reads_in_vain(State,Object,Ability), in_cycle(State,Object).
obstacle(State,Object,reads_nothing(Ability),("106.7";"106.5")) :-
    reads_in_vain(State,Object,Ability), not in_cycle(State,Object).

% The first land that could produce {C} is named. Where only a land in doubt might, none is.
colorless_from(Context,Types,Land) :-
    informant(State,Land,Context,Types), could_produce_type(State,Land,c).
colorless_from(Context,Types,unsure) :- unreliable(State,Land,Context,Types).
first_colorless(Context,Types,First) :-
    colorless_from(Context,Types,_), reading(Context,Types,Filter,c),
    First = #min { Land : colorless_from(Context,Types,Land) }.
obstacle(State,Object,colorless(Ability,Land),"105.4") :-
    consults(State,Object,Ability,Context,Types), first_colorless(Context,Types,Land).
costs_type(State,Object,colorless(Ability,Land),c) :-
    obstacle(State,Object,colorless(Ability,Land),_).

% It is always replaced

replaced_away(State,Object,Ability,event(How,Bag),Type) :-
    adds_in_full(State,witness,Object,Ability,event(How,Bag)), contains(Bag,Type),
    unproduced(State,Object,Type).
kept_from(State,Object,replaced(Ability,Event),Type) :-
    replaced_away(State,Object,Ability,Event,Type).

% A multiplier changes no type, unless it brings on an effect that asks for an amount.
multiplier(rule(When,times(Factor))) :- stride(_,_,rule(When,times(Factor)),_,_).
retypes(Heap,Event,Rule) :- stride(Heap,Event,Rule,Rest,Next), Next != Event, not multiplier(Rule).
retypes(Heap,Event,Rule) :-
    stride(Heap,Event,Rule,Rest,Next), stride(Rest,Next,Other,_,_), applicable(Other,Event,0).
retypes(Heap,Event,Rule) :- stride(Heap,Event,Other,Rest,Next), retypes(Rest,Next,Rule).

to_blame(State,Object,Ability,Event,Source,Its) :-
    replaced_away(State,Object,Ability,Event,_), covered_by(State,Object,Heap),
    replacing(State,Source,Its,Object,Rule), retypes(Heap,Event,Rule).
to_blame(State,Object,Ability,Event,Source,Its) :-
    replaced_away(State,Object,Ability,Event,_), covered_by(State,Object,Heap),
    not traced(Heap,Event), replacing(State,Source,Its,Object,_).
obstacle(State,Object,replaced(Ability,Event),Number) :-
    to_blame(State,Object,Ability,Event,Source,Its), replacing(State,Source,Its,Object,Rule),
    rule_cites(Rule,Number).

rule_cites(rule(When,Change),"106.12b") :-
    explained(_), known_rule(rule(When,Change)), When != adds_color.
rule_cites(rule(adds_color,Change),"614.1a") :- explained(_), known_rule(rule(adds_color,Change)).

% A land that it reads is kept from the type by one of the reasons above. The first stands for all.

withheld(Context,Types,Type,(Land,Reason)) :-
    informant(State,Land,Context,Types), kept_from(State,Land,Reason,Type),
    reading(Context,Types,Filter,Except), Type != Except.
first_withheld(Context,Types,Type,First) :-
    withheld(Context,Types,Type,_), First = #min { Each : withheld(Context,Types,Type,Each) }.
upstream(State,Object,Land,Reason,Type) :-
    consults(State,Object,Ability,Context,Types), first_withheld(Context,Types,Type,(Land,Reason)),
    unproduced(State,Object,Type), not kept_from(State,Object,_,Type).
lacks_type(State,Object,upstream(Land,Reason),Type) :- upstream(State,Object,Land,Reason,Type).
lacks(State,Object,upstream(Land,Reason),Rule) :-
    upstream(State,Object,Land,Reason,_), obstacle(State,Land,Reason,Rule).

% Every other type was never on offer. With no type at all, the reasons above say enough.

partly(State,Object) :- explained(State), could_produce_type(State,Object,Type).
partly(State,Object) :- obstacle(State,Object,colorless(Ability,Land),Rule).
never_offered(State,Object,Type) :-
    partly(State,Object), unproduced(State,Object,Type), not kept_from(State,Object,_,Type),
    not upstream(State,Object,_,_,Type).
lacks_type(State,Object,unread,Type) :-
    never_offered(State,Object,Type), consults(State,Object,_,_,_).
lacks_type(State,Object,not_added,Type) :-
    never_offered(State,Object,Type), not consults(State,Object,_,_,_).
lacks(State,Object,Reason,"106.7") :-
    Reason = (unread;not_added), lacks_type(State,Object,Reason,_).
