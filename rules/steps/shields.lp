% Hexproof (702.11), protection (702.16) and shroud (702.18).
%
% In   aim/2, shield(keyword(Keyword),Kind,Filter), protected/2
%      threat(Player,Source)  Other chapters may add to it.
% Out  shielded(Target,Player,Source,Shield,Rule)  Against that player's spell or ability.
%      shield_unsure(Target,Cause)                 Which shields it has is in doubt.
%      protection_unsure(Target,Source,Cause)      Whether one that it has applies is in doubt.

threat(Player,Source) :- aim(_,view(_,Player,Source)).

% Who has which. 113.6: these work on the battlefield only.

shielding("hexproof";"shroud") :- threat(_,_).
shielding(Keyword) :- threat(_,_), shield(keyword(Keyword),_,_).
of_interest(keyword(Keyword)) :- shielding(Keyword).
covered(Object,Keyword) :- shielding(Keyword), is(Object,keyword(Keyword)), permanent(1,Object,_,_).
covered(Target,"shroud") :- ruled(Target,shroud,_,_).
covered(Target,"hexproof") :- ruled(Target,hexproof,_,_).
covered(player(Player),Keyword) :-
    targets(1,Effect,player(Player)), resolved(1,Effect,_,Ability),
    change(Ability,_,add(keyword(Keyword))).

shield_unsure(Object,Cause) :-
    shielding(Keyword), may_be(Object,keyword(Keyword),Cause), permanent(1,Object,_,_).
shield_unsure(Object,Cause) :- covered(Object,_), blurry(Object,control,Cause).
shield_unsure(Target,Cause) :- may_be_ruled(Target,(hexproof;shroud),Cause).
shield_unsure(Target,Cause) :- meddled(Target,targeting,Cause).
shield_unsure(player(Player),Cause) :- unsure(player(Player),traits,Cause).

% Against everything, or against opponents

friendly(Object,Player) :- controller(1,Object,Player).
friendly(player(Player),Player) :- seat(Player).
shielded(Target,Player,Source,shroud,"702.18a") :- threat(Player,Source), covered(Target,"shroud").
shielded(Target,Player,Source,hexproof,"702.11b") :-
    threat(Player,Source), covered(Target,"hexproof"), not friendly(Target,Player).

% Against a quality of the source

threat_form(Source,Form) :- threat(_,Source), form(1,now,Source,Form).
asked(Form,Test) :- threat_form(_,Form), shield(_,_,filter(_,Test)).
watched(1,Aspect) :- shielding(Keyword), reads(keyword(Keyword),Aspect).
quality_unsure(Keyword,Source,Cause) :-
    reads(keyword(Keyword),Aspect), blurry(Source,Aspect,Cause).
keeps_off(Target,Source,Kind) :-
    covered(Target,Keyword), shield(keyword(Keyword),Kind,filter(_,Test)), threat_form(Source,Form),
    passes(Form,Test,1), not quality_unsure(Keyword,Source,_).
shielded(Target,Player,Source,protection,"702.16b") :-
    threat(Player,Source), keeps_off(Target,Source,protection).
shielded(Target,Player,Source,hexproof,"702.11d") :-
    threat(Player,Source), keeps_off(Target,Source,hexproof), not friendly(Target,Player).
protection_unsure(Target,Source,Cause) :-
    covered(Target,Keyword), quality_unsure(Keyword,Source,Cause).
protection_unsure(Target,Source,keyword(Target,Keyword)) :-
    threat(_,Source), covered(Target,Keyword), shield(keyword(Keyword),_,unknown).

% Against a player. 607.2d: the choice is that of whatever gives the protection.

warded_by(Object,Object) :-
    covered(Object,Keyword), shield(keyword(Keyword),protection,its_choice),
    written_on(Object,Ability), change(Ability,_,add(keyword(Keyword))).
warding(Effect,Player,Subject) :-
    resolved(1,Effect,Player,Ability), instruction(Ability,_,Subject,protect).
warded_by(player(Player),Effect) :- warding(Effect,Player,players(you)).
warded_by(Target,Effect) :- warding(Effect,_,slot(_)), targets(1,Effect,Target).
shielded(Target,Player,Source,protection,"702.16k") :-
    threat(Player,Source), protected(Target,Player).
shielded(Target,Player,Source,protection,"702.16k") :-
    threat(Player,Source), warded_by(Target,Giver), chosen(1,Giver,player,Player).
protection_unsure(Target,Source,choice(Giver,player)) :-
    threat(_,Source), warded_by(Target,Giver), not chosen(1,Giver,player,_).
