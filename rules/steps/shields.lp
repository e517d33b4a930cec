% Hexproof (702.11), protection (702.16) and shroud (702.18).
%
% In   aim/2, shield(keyword(Keyword),Kind,Filter), protected/2
% Out  shielded(Target,Player,Source,Shield,Rule)  Against that player's spell or ability.
%      shield_unsure(Target,Cause), protection_unsure(Target,Source,Cause)

threat(Player,Source) :- aim(_,view(_,Player,Source)).

% 113.6: these work on the battlefield only.
shielding("hexproof";"shroud") :- threat(_,_).
shielding(Keyword) :- threat(_,_), shield(keyword(Keyword),_,_).
of_interest(keyword(Keyword)) :- shielding(Keyword).
covered(Object,Keyword) :- shielding(Keyword), is(Object,keyword(Keyword)), permanent(1,Object,_,_).
covered(player(Player),"shroud") :- ruled(player(Player),shroud,_,_).
covered(player(Player),"hexproof") :- ruled(player(Player),hexproof,_,_).
hostile(Object,Player) :-
    covered(Object,_), seat(Player), permanent(1,Object,_,_), not controller(1,Object,Player).
hostile(player(Other),Player) :- covered(player(Other),_), seat(Player), Player != Other.

shielded(Target,Player,Source,shroud,"702.18a") :- threat(Player,Source), covered(Target,"shroud").
shielded(Target,Player,Source,hexproof,"702.11b") :-
    threat(Player,Source), covered(Target,"hexproof"), hostile(Target,Player).

threat_form(Source,Form) :- threat(_,Source), shield(_,_,_), form(1,now,Source,Form).
asked(Form,Test) :- threat_form(_,Form), shield(_,_,filter(_,Test)).
watched(1,Aspect) :- threat(_,_), reads(keyword(Keyword),Aspect).
keeps_off(Target,Source,Kind) :-
    covered(Target,Keyword), shield(keyword(Keyword),Kind,filter(_,Test)), threat_form(Source,Form),
    passes(Form,Test,1).
shielded(Target,Player,Source,protection,"702.16b") :-
    threat(Player,Source), keeps_off(Target,Source,protection).
shielded(Target,Player,Source,hexproof,"702.11d") :-
    threat(Player,Source), keeps_off(Target,Source,hexproof), hostile(Target,Player).
shielded(Target,Player,Source,protection,"702.16k") :-
    threat(Player,Source), protected(Target,Player).

shielded(Object,Player,Source,protection,"702.16k") :-
    threat(Player,Source), covered(Object,Keyword), shield(keyword(Keyword),protection,its_choice),
    chosen(1,Object,player,Player).
protection_unsure(Object,Source,choice(Object,player)) :-
    threat(_,Source), covered(Object,Keyword), shield(keyword(Keyword),protection,its_choice),
    not chosen(1,Object,player,_).

shield_unsure(Object,Cause) :-
    may_be(Object,keyword(("hexproof";"shroud")),Cause), permanent(1,Object,_,_).
shield_unsure(Object,Cause) :- shield(keyword(Keyword),_,_), may_be(Object,keyword(Keyword),Cause).
shield_unsure(Object,Cause) :- covered(Object,_), blurry(Object,control,Cause).
shield_unsure(Target,Cause) :- may_be_ruled(Target,(hexproof;shroud),Cause).
shield_unsure(Target,Cause) :- meddled(Target,targeting,Cause).
shield_unsure(player(Player),Cause) :- unsure(player(Player),traits,Cause).

protection_unsure(Object,Source,keyword(Object,Keyword)) :-
    threat(_,Source), covered(Object,Keyword), shield(keyword(Keyword),_,unknown).
protection_unsure(Object,Source,Cause) :-
    threat(_,Source), covered(Object,Keyword), reads(keyword(Keyword),Aspect),
    blurry(Source,Aspect,Cause).
