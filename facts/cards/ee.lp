% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Eel-Hounds").
printed_size("Eel-Hounds",4,2).
mana_value("Eel-Hounds",4).
cost_symbol("Eel-Hounds",1,g).
identity("Eel-Hounds",g).
printed("Eel-Hounds",type(creature)).
printed("Eel-Hounds",subtype(creature,"Fish")).
printed("Eel-Hounds",subtype(creature,"Dog")).
printed("Eel-Hounds",color(g)).
printed("Eel-Hounds",keyword("trample")).
printed("Eel-Hounds",ability(("Eel-Hounds",1))).
ability(("Eel-Hounds",1),triggered).
targeted(("Eel-Hounds",1)).
lasting(("Eel-Hounds",1)).
continuous(("Eel-Hounds",1),1,filter(target,anything),always).
change(("Eel-Hounds",1),1,boost(2,2)).
change(("Eel-Hounds",1),1,add(keyword("trample"))).

card("Eel Umbra").
legal("Eel Umbra").
mana_value("Eel Umbra",2).
cost_symbol("Eel Umbra",1,u).
identity("Eel Umbra",u).
printed("Eel Umbra",type(enchantment)).
printed("Eel Umbra",subtype(enchantment,"Aura")).
printed("Eel Umbra",color(u)).
printed("Eel Umbra",keyword("flash")).
printed("Eel Umbra",keyword("enchant")).
printed("Eel Umbra",keyword("umbra armor")).
printed("Eel Umbra",ability(("Eel Umbra",1))).
ability(("Eel Umbra",1),static).
enchants(("Eel Umbra",1)).
target(("Eel Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Eel Umbra",ability(("Eel Umbra",2))).
ability(("Eel Umbra",2),static).
continuous(("Eel Umbra",2),1,filter(attached,anything),always).
change(("Eel Umbra",2),1,boost(1,1)).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Eelectrocute").
legal("Eelectrocute").
mana_value("Eelectrocute",2).
cost_symbol("Eelectrocute",1,r).
identity("Eelectrocute",r).
printed("Eelectrocute",type(instant)).
printed("Eelectrocute",color(r)).
printed("Eelectrocute",ability(("Eelectrocute",1))).
ability(("Eelectrocute",1),spell).
targeted(("Eelectrocute",1)).
target(("Eelectrocute",1),1,1,1,any).
instruction(("Eelectrocute",1),1,slot(1),damage(2)).

card("Eerie Gravestone").
legal("Eerie Gravestone").
mana_value("Eerie Gravestone",2).
identity("Eerie Gravestone",b).
printed("Eerie Gravestone",type(artifact)).
printed("Eerie Gravestone",ability(("Eerie Gravestone",1))).
ability(("Eerie Gravestone",1),triggered).
triggers(("Eerie Gravestone",1),enters(filter(self,anything))).
instruction(("Eerie Gravestone",1),1,game,draw).
printed("Eerie Gravestone",ability(("Eerie Gravestone",2))).
ability(("Eerie Gravestone",2),activated).
cost(("Eerie Gravestone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Eerie Gravestone",2),1,game,might(cards)).

card("Eerie Interference").
legal("Eerie Interference").
mana_value("Eerie Interference",3).
cost_symbol("Eerie Interference",1,w).
identity("Eerie Interference",w).
printed("Eerie Interference",type(instant)).
printed("Eerie Interference",color(w)).
printed("Eerie Interference",ability(("Eerie Interference",1))).
ability(("Eerie Interference",1),spell).
instruction(("Eerie Interference",1),1,future,might(shield)).

card("Eerie Interlude").
legal("Eerie Interlude").
mana_value("Eerie Interlude",3).
cost_symbol("Eerie Interlude",1,w).
identity("Eerie Interlude",w).
printed("Eerie Interlude",type(instant)).
printed("Eerie Interlude",color(w)).
printed("Eerie Interlude",ability(("Eerie Interlude",1))).
ability(("Eerie Interlude",1),spell).
targeted(("Eerie Interlude",1)).
target(("Eerie Interlude",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
instruction(("Eerie Interlude",1),1,slot(1),move(exile)).
instruction(("Eerie Interlude",1),2,future,might(anything)).

card("Eerie Procession").
legal("Eerie Procession").
mana_value("Eerie Procession",3).
cost_symbol("Eerie Procession",1,u).
identity("Eerie Procession",u).
printed("Eerie Procession",type(sorcery)).
printed("Eerie Procession",subtype(instant,"Arcane")).
printed("Eerie Procession",color(u)).
printed("Eerie Procession",ability(("Eerie Procession",1))).
ability(("Eerie Procession",1),spell).
instruction(("Eerie Procession",1),1,game,might(cards)).

card("Eerie Soultender").
legal("Eerie Soultender").
printed_size("Eerie Soultender",3,1).
mana_value("Eerie Soultender",3).
cost_symbol("Eerie Soultender",1,b).
identity("Eerie Soultender",b).
printed("Eerie Soultender",type(creature)).
printed("Eerie Soultender",subtype(creature,"Spirit")).
printed("Eerie Soultender",subtype(creature,"Cleric")).
printed("Eerie Soultender",color(b)).
printed("Eerie Soultender",ability(("Eerie Soultender",1))).
ability(("Eerie Soultender",1),triggered).
triggers(("Eerie Soultender",1),enters(filter(self,anything))).
instruction(("Eerie Soultender",1),1,game,might(cards)).
printed("Eerie Soultender",ability(("Eerie Soultender",2))).
ability(("Eerie Soultender",2),activated).
targeted(("Eerie Soultender",2)).
cost(("Eerie Soultender",2),give(exile,1,filter(self,anything))).
restriction(("Eerie Soultender",2),elsewhere).

card("Eerie Ultimatum").
legal("Eerie Ultimatum").
mana_value("Eerie Ultimatum",7).
cost_symbol("Eerie Ultimatum",1,w).
cost_symbol("Eerie Ultimatum",2,w).
cost_symbol("Eerie Ultimatum",3,b).
cost_symbol("Eerie Ultimatum",4,b).
cost_symbol("Eerie Ultimatum",5,b).
cost_symbol("Eerie Ultimatum",6,g).
cost_symbol("Eerie Ultimatum",7,g).
identity("Eerie Ultimatum",w).
identity("Eerie Ultimatum",b).
identity("Eerie Ultimatum",g).
printed("Eerie Ultimatum",type(sorcery)).
printed("Eerie Ultimatum",color(w)).
printed("Eerie Ultimatum",color(b)).
printed("Eerie Ultimatum",color(g)).
printed("Eerie Ultimatum",ability(("Eerie Ultimatum",1))).
ability(("Eerie Ultimatum",1),spell).
instruction(("Eerie Ultimatum",1),1,future,might(anything)).

card("Efficient Construction").
legal("Efficient Construction").
mana_value("Efficient Construction",4).
cost_symbol("Efficient Construction",1,u).
identity("Efficient Construction",u).
printed("Efficient Construction",type(enchantment)).
printed("Efficient Construction",color(u)).
printed("Efficient Construction",ability(("Efficient Construction",1))).
ability(("Efficient Construction",1),triggered).
triggers(("Efficient Construction",1),cast(you,filter(self,type(artifact)))).
instruction(("Efficient Construction",1),1,game,might(newcomers)).

card("Effie, Fast Learner").
printed_size("Effie, Fast Learner",3,3).
mana_value("Effie, Fast Learner",3).
cost_symbol("Effie, Fast Learner",1,g).
cost_symbol("Effie, Fast Learner",2,w).
identity("Effie, Fast Learner",w).
identity("Effie, Fast Learner",g).
printed("Effie, Fast Learner",supertype(legendary)).
printed("Effie, Fast Learner",type(creature)).
printed("Effie, Fast Learner",subtype(creature,"Human")).
printed("Effie, Fast Learner",subtype(creature,"Survivor")).
printed("Effie, Fast Learner",color(w)).
printed("Effie, Fast Learner",color(g)).
printed("Effie, Fast Learner",keyword("enlist")).
printed("Effie, Fast Learner",ability(("Effie, Fast Learner",1))).
ability(("Effie, Fast Learner",1),triggered).
may_trigger(("Effie, Fast Learner",1),turn_ends(you)).
triggers_if(("Effie, Fast Learner",1),exists(filter(only(self,tapped),anything))).
instruction(("Effie, Fast Learner",1),1,each(filter(only(battlefield(you),tapped),type(creature))),put("+1/+1",1)).
instruction(("Effie, Fast Learner",1),2,game,might(cards)).

card("Efflorescence").
mana_value("Efflorescence",3).
cost_symbol("Efflorescence",1,g).
identity("Efflorescence",g).
printed("Efflorescence",type(instant)).
printed("Efflorescence",color(g)).
printed("Efflorescence",ability(("Efflorescence",1))).
ability(("Efflorescence",1),spell).
targeted(("Efflorescence",1)).
lasting(("Efflorescence",1)).
continuous(("Efflorescence",1),1,filter(target,anything),always).
change(("Efflorescence",1),1,add(keyword("trample"))).
change(("Efflorescence",1),1,add(keyword("indestructible"))).
target(("Efflorescence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Efflorescence",1),1,slot(1),put("+1/+1",2)).
instruction(("Efflorescence",1),2,slot(1),might(brief(traits))).
guard(("Efflorescence",1),2,only_if(at_least(stat(you,"life_gained"),1))).

card("Effluence Devourer").
printed_size("Effluence Devourer",4,3).
mana_value("Effluence Devourer",3).
cost_symbol("Effluence Devourer",1,b).
cost_symbol("Effluence Devourer",2,r).
cost_symbol("Effluence Devourer",3,g).
identity("Effluence Devourer",b).
identity("Effluence Devourer",r).
identity("Effluence Devourer",g).
printed("Effluence Devourer",type(creature)).
printed("Effluence Devourer",subtype(creature,"Crocodile")).
printed("Effluence Devourer",color(b)).
printed("Effluence Devourer",color(r)).
printed("Effluence Devourer",color(g)).
printed("Effluence Devourer",keyword("blitz")).
printed("Effluence Devourer",ability(("Effluence Devourer",1))).
ability(("Effluence Devourer",1),triggered).
lasting(("Effluence Devourer",1)).
unmodelled(("Effluence Devourer",1),nonmana_abilities,filter(target,anything)).
may_trigger(("Effluence Devourer",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Effluence Devourer",1),1,all,might(traits)).

card("Effortless Master").
legal("Effortless Master").
printed_size("Effortless Master",4,3).
mana_value("Effortless Master",4).
cost_symbol("Effortless Master",1,u).
cost_symbol("Effortless Master",2,r).
identity("Effortless Master",u).
identity("Effortless Master",r).
printed("Effortless Master",type(creature)).
printed("Effortless Master",subtype(creature,"Orc")).
printed("Effortless Master",subtype(creature,"Monk")).
printed("Effortless Master",color(u)).
printed("Effortless Master",color(r)).
printed("Effortless Master",keyword("vigilance")).
printed("Effortless Master",keyword("menace")).
printed("Effortless Master",ability(("Effortless Master",1))).
ability(("Effortless Master",1),static).
on_entering(("Effortless Master",1)).
instruction(("Effortless Master",1),1,self,put("+1/+1",2)).
guard(("Effortless Master",1),1,only_if(at_least(stat(you,"spells_cast"),2))).

card("Efreet Flamepainter").
legal("Efreet Flamepainter").
printed_size("Efreet Flamepainter",1,4).
mana_value("Efreet Flamepainter",4).
cost_symbol("Efreet Flamepainter",1,r).
identity("Efreet Flamepainter",r).
printed("Efreet Flamepainter",type(creature)).
printed("Efreet Flamepainter",subtype(creature,"Efreet")).
printed("Efreet Flamepainter",subtype(creature,"Shaman")).
printed("Efreet Flamepainter",color(r)).
printed("Efreet Flamepainter",keyword("double strike")).
printed("Efreet Flamepainter",ability(("Efreet Flamepainter",1))).
ability(("Efreet Flamepainter",1),triggered).
targeted(("Efreet Flamepainter",1)).

card("Efreet Weaponmaster").
legal("Efreet Weaponmaster").
printed_size("Efreet Weaponmaster",4,3).
mana_value("Efreet Weaponmaster",6).
cost_symbol("Efreet Weaponmaster",1,u).
cost_symbol("Efreet Weaponmaster",2,r).
cost_symbol("Efreet Weaponmaster",3,w).
identity("Efreet Weaponmaster",w).
identity("Efreet Weaponmaster",u).
identity("Efreet Weaponmaster",r).
printed("Efreet Weaponmaster",type(creature)).
printed("Efreet Weaponmaster",subtype(creature,"Efreet")).
printed("Efreet Weaponmaster",subtype(creature,"Monk")).
printed("Efreet Weaponmaster",color(w)).
printed("Efreet Weaponmaster",color(u)).
printed("Efreet Weaponmaster",color(r)).
printed("Efreet Weaponmaster",keyword("first strike")).
printed("Efreet Weaponmaster",keyword("morph")).
printed("Efreet Weaponmaster",ability(("Efreet Weaponmaster",1))).
ability(("Efreet Weaponmaster",1),triggered).
targeted(("Efreet Weaponmaster",1)).
lasting(("Efreet Weaponmaster",1)).
continuous(("Efreet Weaponmaster",1),1,filter(target,anything),always).
change(("Efreet Weaponmaster",1),1,boost(3,0)).
triggers(("Efreet Weaponmaster",1),enters(filter(self,anything))).
target(("Efreet Weaponmaster",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Efreet Weaponmaster",1),1,not_source).
instruction(("Efreet Weaponmaster",1),1,slot(1),boost(3,0)).

card("Efteekay, Flame of the Kav").
printed_size("Efteekay, Flame of the Kav",4,2).
mana_value("Efteekay, Flame of the Kav",6).
cost_symbol("Efteekay, Flame of the Kav",1,r).
cost_symbol("Efteekay, Flame of the Kav",2,g).
identity("Efteekay, Flame of the Kav",r).
identity("Efteekay, Flame of the Kav",g).
printed("Efteekay, Flame of the Kav",supertype(legendary)).
printed("Efteekay, Flame of the Kav",type(creature)).
printed("Efteekay, Flame of the Kav",subtype(creature,"Kavu")).
printed("Efteekay, Flame of the Kav",subtype(creature,"Soldier")).
printed("Efteekay, Flame of the Kav",color(r)).
printed("Efteekay, Flame of the Kav",color(g)).
printed("Efteekay, Flame of the Kav",ability(("Efteekay, Flame of the Kav",1))).
ability(("Efteekay, Flame of the Kav",1),static).
printed("Efteekay, Flame of the Kav",ability(("Efteekay, Flame of the Kav",2))).
ability(("Efteekay, Flame of the Kav",2),triggered).
targeted(("Efteekay, Flame of the Kav",2)).
triggers(("Efteekay, Flame of the Kav",2),enters(filter(self,anything))).
triggers(("Efteekay, Flame of the Kav",2),enters(filter(except(battlefield(you),self),subtype(creature,"Kavu")))).
target(("Efteekay, Flame of the Kav",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Efteekay, Flame of the Kav",2),1,slot(1),might(damage)).
instruction(("Efteekay, Flame of the Kav",2),1,game,might(life)).

card("Egg").
token_card("Egg").
printed_size("Egg",0,1).
printed("Egg",type(creature)).
printed("Egg",subtype(creature,"Egg")).
printed("Egg",color(g)).
printed("Egg",keyword("defender")).

card("Eggnogger's 'Stache").
mana_value("Eggnogger's 'Stache",6).
cost_symbol("Eggnogger's 'Stache",1,g).
identity("Eggnogger's 'Stache",g).
printed("Eggnogger's 'Stache",type(artifact)).
printed("Eggnogger's 'Stache",color(g)).
printed("Eggnogger's 'Stache",ability(("Eggnogger's 'Stache",1))).
ability(("Eggnogger's 'Stache",1),static).
ability(("Eggnogger's 'Stache",3),activated).
tap_cost(("Eggnogger's 'Stache",3)).
instruction(("Eggnogger's 'Stache",3),1,future,might(anything)).
continuous(("Eggnogger's 'Stache",1),1,filter(battlefield(you),type(land)),always).
change(("Eggnogger's 'Stache",1),1,add(ability(("Eggnogger's 'Stache",3)))).
printed("Eggnogger's 'Stache",ability(("Eggnogger's 'Stache",2))).
ability(("Eggnogger's 'Stache",2),triggered).
may_trigger(("Eggnogger's 'Stache",2),turn_ends(you)).
triggers_if(("Eggnogger's 'Stache",2),unknown).
instruction(("Eggnogger's 'Stache",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",2)).

card("Ego Drain").
legal("Ego Drain").
mana_value("Ego Drain",1).
cost_symbol("Ego Drain",1,b).
identity("Ego Drain",b).
printed("Ego Drain",type(sorcery)).
printed("Ego Drain",color(b)).
printed("Ego Drain",ability(("Ego Drain",1))).
ability(("Ego Drain",1),spell).
targeted(("Ego Drain",1)).
target(("Ego Drain",1),1,1,1,player(opponents)).
instruction(("Ego Drain",1),1,game,might(cards)).
instruction(("Ego Drain",1),2,game,might(cards)).
guard(("Ego Drain",1),2,only_if(non(exists(filter(battlefield(you),subtype(creature,"Faerie")))))).

card("Ego Erasure").
legal("Ego Erasure").
mana_value("Ego Erasure",3).
cost_symbol("Ego Erasure",1,u).
identity("Ego Erasure",u).
printed("Ego Erasure",type(kindred)).
printed("Ego Erasure",type(instant)).
printed("Ego Erasure",subtype(creature,"Shapeshifter")).
printed("Ego Erasure",color(u)).
printed("Ego Erasure",keyword("changeling")).
printed("Ego Erasure",every(creature)).
printed("Ego Erasure",ability(("Ego Erasure",1))).
ability(("Ego Erasure",1),spell).
targeted(("Ego Erasure",1)).
lasting(("Ego Erasure",1)).
continuous(("Ego Erasure",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Ego Erasure",1),1,boost(-2,0)).
change(("Ego Erasure",1),1,clear(subtypes(creature))).
target(("Ego Erasure",1),1,1,1,unknown).
instruction(("Ego Erasure",1),1,all,might(brief(size))).
instruction(("Ego Erasure",1),1,all,might(presence)).
instruction(("Ego Erasure",1),1,all,might(brief(traits))).

card("Egon, God of Death").
legal("Egon, God of Death").
printed_size("Egon, God of Death",6,6).
mana_value("Egon, God of Death",3).
cost_symbol("Egon, God of Death",1,b).
identity("Egon, God of Death",b).
printed("Egon, God of Death",supertype(legendary)).
printed("Egon, God of Death",type(creature)).
printed("Egon, God of Death",subtype(creature,"God")).
printed("Egon, God of Death",color(b)).
printed("Egon, God of Death",keyword("deathtouch")).
printed("Egon, God of Death",ability(("Egon, God of Death",1))).
ability(("Egon, God of Death",1),triggered).
may_trigger(("Egon, God of Death",1),turn_begins(you)).
instruction(("Egon, God of Death",1),1,game,might(cards)).
instruction(("Egon, God of Death",1),1,self,might(presence)).
face_of("Egon, God of Death","Egon, God of Death // Throne of Death",1).

