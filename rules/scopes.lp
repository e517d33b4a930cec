% Scopes: the part of a filter that no layer after the second can change, such as "you control",
% "in your graveyard", "other" or "with a counter on it" (109.2, 109.5).
%
% In   wanted_scope(State,Player,Source,Scope)  Other views may add to it.
%      The board's facts; the results of copies.lp and control.lp; viewpoint/5 (abilities.lp)
% Out  in_scope(State,Player,Source,Scope,Object)
%      among(State,Player,Source,Who,Other)     Other is one of the players that Who means.
%      tied(State,Source,Scope,Object)          For the scopes that hang on the source alone.
%      on_battlefield(State,Object), off_battlefield(State,Object)

wanted_scope(State,Player,Source,Scope) :-
    viewpoint(State,Object,Ability,Player,Source), looks_at(Ability,Scope).
wanted_scope(State,1..Players,Source,Scope) :-
    changes_player(Ability), viewpoint(State,Object,Ability,Player,Source),
    looks_at(Ability,Scope), state(State,Players,Objects).

wanted_scope(State,Player,Source,Scope) :- wanted_scope(State,Player,Source,only(Scope,Status)).
wanted_scope(State,Player,Source,Scope) :- wanted_scope(State,Player,Source,except(Scope,Status)).
wanted_scope(State,Player,Source,(One;Two)) :- wanted_scope(State,Player,Source,union(One,Two)).

% Players

wanted_who(State,Player,Source,Who) :-
    counts_players(Ability,Who), viewpoint(State,Object,Ability,Player,Source).
wanted_who(State,Player,Source,Who) :- wanted_scope(State,Player,Source,battlefield(Who)).
wanted_who(State,Player,Source,Who) :- wanted_zone(State,Player,Source,Scope,Zone,Who).

among(State,Player,Source,you,Player) :- wanted_who(State,Player,Source,you).
among(State,Player,Source,everyone,1..Players) :-
    wanted_who(State,Player,Source,everyone), state(State,Players,Objects).
among(State,Player,Source,opponents,Other) :-
    wanted_who(State,Player,Source,opponents), state(State,Players,Objects),
    Other = 1..Players, Other != Player.
among(State,Player,Source,chosen_player,Other) :-
    wanted_who(State,Player,Source,chosen_player), chosen(State,Source,player,Other).
among(State,Player,Source,attached_player,Other) :-
    wanted_who(State,Player,Source,attached_player), attached_to(State,Source,player(Other)).
among(State,Player,Source,target_player,Other) :-
    wanted_who(State,Player,Source,target_player), targets(State,Source,player(Other)).

% Zones. 702.26b: a phased-out permanent is in none of them.

in_scope(State,Player,Source,battlefield(Who),Object) :-
    wanted_scope(State,Player,Source,battlefield(Who)), among(State,Player,Source,Who,Other),
    controller(State,Object,Other), not off_battlefield(State,Object).

% battlefield(Who,Type) is for a filter that asks for that card type. It may leave out whatever
% cannot have the type, which on most boards halves the work.
wanted_who(State,Player,Source,Who) :- wanted_scope(State,Player,Source,battlefield(Who,Type)).
% `not not` only tests, so clingo cannot start from every card of the type.
in_scope(State,Player,Source,battlefield(Who,Type),Object) :-
    wanted_scope(State,Player,Source,battlefield(Who,Type)), among(State,Player,Source,Who,Other),
    permanent(State,Object,Other,Card), not not printed(Card,type(Type)), not shifting(State,Type).
wanted_scope(State,Player,Source,battlefield(Who)) :-
    wanted_scope(State,Player,Source,battlefield(Who,Type)), shifting(State,Type).
in_scope(State,Player,Source,battlefield(Who,Type),Object) :-
    wanted_scope(State,Player,Source,battlefield(Who,Type)), shifting(State,Type),
    in_scope(State,Player,Source,battlefield(Who),Object).
shifting(State,Type) :- touches(Ability,type(Type)), may_have(State,Object,Ability).
shifting(State,(land;creature;artifact;enchantment)) :- masked(State,Object).
shifting(State,(land;creature;artifact;enchantment)) :- seized(State,Object).

on_battlefield(State,Object) :- permanent(State,Object,Player,Card).
off_battlefield(State,Object) :- card_in(State,Object,Zone,Player,Card).
off_battlefield(State,Object) :- resolved(State,Object,Player,Ability).

wanted_zone(State,Player,Source,graveyard(Who),graveyard,Who) :-
    wanted_scope(State,Player,Source,graveyard(Who)).
wanted_zone(State,Player,Source,hand(Who),hand,Who) :- wanted_scope(State,Player,Source,hand(Who)).
wanted_zone(State,Player,Source,exile(Who),exile,Who) :-
    wanted_scope(State,Player,Source,exile(Who)).
wanted_zone(State,Player,Source,elsewhere(Who),(graveyard;hand;exile),Who) :-
    wanted_scope(State,Player,Source,elsewhere(Who)).

in_scope(State,Player,Source,Scope,Object) :-
    wanted_zone(State,Player,Source,Scope,Zone,Who), among(State,Player,Source,Who,Other),
    card_in(State,Object,Zone,Other,Card).
in_scope(State,Player,Source,Scope,Object) :-
    wanted_zone(State,Player,Source,Scope,exile,Who), among(State,Player,Source,Who,Other),
    card_in(State,Object,exiled_with(Holder),Other,Card).

% Objects that are tied to the source

in_scope(State,Player,Source,Scope,Object) :-
    wanted_scope(State,Player,Source,Scope), tied(State,Source,Scope,Object).

tied(State,Source,self,Source) :-
    refers_to(self), wanted_scope(State,Player,Source,Scope), Source > 0, not twin(State,Source,_).
tied(State,Source,attached,Host) :- attached_to(State,Source,Host), on_battlefield(State,Host).
tied(State,Host,attachments,Object) :-
    refers_to(attachments), attached_to(State,Object,Host), on_battlefield(State,Object).
tied(State,Source,target,Object) :- targets(State,Source,Object), on_battlefield(State,Object).
% 607.2a: "the exiled card" is one that this object exiled.
tied(State,Source,exiled_with,Object) :- card_in(State,Object,exiled_with(Source),Player,Card).

% Narrowing

in_scope(State,Player,Source,union(One,Two),Object) :-
    wanted_scope(State,Player,Source,union(One,Two)),
    in_scope(State,Player,Source,(One;Two),Object).
in_scope(State,Player,Source,only(Scope,Status),Object) :-
    wanted_scope(State,Player,Source,only(Scope,Status)),
    in_scope(State,Player,Source,Scope,Object), fits(State,Player,Source,Status,Object).
in_scope(State,Player,Source,except(Scope,Status),Object) :-
    wanted_scope(State,Player,Source,except(Scope,Status)),
    in_scope(State,Player,Source,Scope,Object), not fits(State,Player,Source,Status,Object).

wanted_status(State,Player,Source,Status) :- wanted_scope(State,Player,Source,only(Scope,Status)).
wanted_status(State,Player,Source,Status) :- wanted_scope(State,Player,Source,except(Scope,Status)).

fits(State,Player,Source,Status,Object) :-
    wanted_status(State,Player,Source,Status), status(State,Object,Status).
fits(State,Player,Source,Status,Object) :-
    wanted_status(State,Player,Source,Status), tied(State,Source,Status,Object).
fits(State,Player,Source,counter(Kind),Object) :-
    wanted_status(State,Player,Source,counter(Kind)), counters(State,Object,Kind,Number).
fits(State,Player,Source,counter(any),Object) :-
    wanted_status(State,Player,Source,counter(any)), counters(State,Object,Kind,Number).
fits(State,Player,Source,token,Object) :-
    wanted_status(State,Player,Source,token), token_card(Card), permanent(State,Object,_,Card).
fits(State,Player,Source,owned,Object) :-
    wanted_status(State,Player,Source,owned), owned_by(State,Object,Player).
% 903.3: being a commander belongs to the card, whatever it has become.
fits(State,Player,Source,commander,Object) :-
    wanted_status(State,Player,Source,commander), commander(State,Owner,Commander),
    owned_by(State,Object,Owner), permanent(State,Object,_,Card), same_card(Commander,Card),
    not status(State,Object,token).
fits(State,Player,Source,Status,Object) :-
    wanted_status(State,Player,Source,Status), wears(State,Object,Status,Attachment).
wears(State,Object,Status,Attachment) :-
    worn(Status,Subtype), attached_to(State,Attachment,Object), on_battlefield(State,Attachment),
    copiable(State,Attachment,Form), face(Form,Card), printed(Card,Subtype).

% 700.9: it is modified by a counter, by Equipment, or by an Aura of its own controller's.
fits(State,Player,Source,modified,Object) :-
    wanted_status(State,Player,Source,modified),
    fits(State,Player,Source,(counter(any);equipped),Object).
fits(State,Player,Source,modified,Object) :-
    wanted_status(State,Player,Source,modified), wears(State,Object,enchanted,Aura),
    controller(State,Object,Controller), controller(State,Aura,Controller).
wanted_status(State,Player,Source,(counter(any);equipped)) :-
    wanted_status(State,Player,Source,modified).

% 301.5a, 303.4b: what equips or enchants. 702.103a: an attached card with bestow is an Aura.
worn(equipped,subtype(artifact,"Equipment")) :- refers_to((equipped;modified)).
worn(enchanted,(subtype(enchantment,"Aura");keyword("bestow"))) :-
    refers_to((enchanted;modified)).

owned_by(State,Object,Player) :- owner(State,Object,Player).
owned_by(State,Object,Player) :-
    refers_to((owned;commander)), permanent(State,Object,Player,Card), not owner(State,Object,_).
owned_by(State,Object,Player) :- refers_to(owned), card_in(State,Object,Zone,Player,Card).

same_card(Card,Card) :- commander(State,Player,Card).
same_card(Card,Other) :-
    commander(State,Player,Card), face_of(Card,Whole,_), face_of(Other,Whole,_).

% Names (201.2). 708.2a: a face-down permanent has none.

fits(State,Player,Source,named(Name),Object) :-
    wanted_status(State,Player,Source,named(Name)), name(State,Object,Name).
fits(State,Player,Source,chosen_name,Object) :-
    wanted_status(State,Player,Source,chosen_name), chosen(State,Source,name,Name),
    name(State,Object,Name).
fits(State,Player,Source,named_like(Scope),Object) :-
    wanted_status(State,Player,Source,named_like(Scope)), tied(State,Source,Scope,Model),
    name(State,Model,Name), name(State,Object,Name).

name(State,Object,Name) :- watched(State,name), copiable(State,Object,Form), form_name(Form,Name).
form_name(Card,Name) :- watched(_,name), true_name(Card,Name).
form_name(Card,Card) :- watched(_,name), card(Card), Card != face_down, not true_name(Card,_).
form_name(changed(Form,exception(Card)),Name) :-
    excepted_form(Form,exception(Card)), form_name(Form,Name), not copy_exception(Card,keep_name).
form_name(changed(Form,exception(Card)),Card) :-
    excepted_form(Form,exception(Card)), copy_exception(Card,keep_name).
