% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("U.S.Agent, John Walker").
printed_size("U.S.Agent, John Walker",3,2).
mana_value("U.S.Agent, John Walker",4).
cost_symbol("U.S.Agent, John Walker",1,w).
cost_symbol("U.S.Agent, John Walker",1,b).
identity("U.S.Agent, John Walker",w).
identity("U.S.Agent, John Walker",b).
printed("U.S.Agent, John Walker",supertype(legendary)).
printed("U.S.Agent, John Walker",type(creature)).
printed("U.S.Agent, John Walker",subtype(creature,"Human")).
printed("U.S.Agent, John Walker",subtype(creature,"Soldier")).
printed("U.S.Agent, John Walker",subtype(creature,"Hero")).
printed("U.S.Agent, John Walker",color(w)).
printed("U.S.Agent, John Walker",color(b)).
printed("U.S.Agent, John Walker",ability(("U.S.Agent, John Walker",1))).
ability(("U.S.Agent, John Walker",1),triggered).
triggers(("U.S.Agent, John Walker",1),enters(filter(self,anything))).
instruction(("U.S.Agent, John Walker",1),1,future,might(anything)).

card("Uba Mask").
legal("Uba Mask").
mana_value("Uba Mask",4).
printed("Uba Mask",type(artifact)).
printed("Uba Mask",ability(("Uba Mask",1))).
ability(("Uba Mask",1),static).
printed("Uba Mask",ability(("Uba Mask",2))).
ability(("Uba Mask",2),static).

card("Ubul Sar Gatekeepers").
legal("Ubul Sar Gatekeepers").
printed_size("Ubul Sar Gatekeepers",2,4).
mana_value("Ubul Sar Gatekeepers",4).
cost_symbol("Ubul Sar Gatekeepers",1,b).
identity("Ubul Sar Gatekeepers",b).
printed("Ubul Sar Gatekeepers",type(creature)).
printed("Ubul Sar Gatekeepers",subtype(creature,"Zombie")).
printed("Ubul Sar Gatekeepers",subtype(creature,"Soldier")).
printed("Ubul Sar Gatekeepers",color(b)).
printed("Ubul Sar Gatekeepers",ability(("Ubul Sar Gatekeepers",1))).
ability(("Ubul Sar Gatekeepers",1),triggered).
targeted(("Ubul Sar Gatekeepers",1)).
lasting(("Ubul Sar Gatekeepers",1)).
continuous(("Ubul Sar Gatekeepers",1),1,filter(target,anything),always).
change(("Ubul Sar Gatekeepers",1),1,boost(-2,-2)).
triggers(("Ubul Sar Gatekeepers",1),enters(filter(self,anything))).
triggers_if(("Ubul Sar Gatekeepers",1),at_least(count(filter(battlefield(you),subtype(land,"Gate"))),2)).
target(("Ubul Sar Gatekeepers",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ubul Sar Gatekeepers",1),1,slot(1),boost(-2,-2)).

card("Uchbenbak, the Great Mistake").
legal("Uchbenbak, the Great Mistake").
printed_size("Uchbenbak, the Great Mistake",6,4).
mana_value("Uchbenbak, the Great Mistake",5).
cost_symbol("Uchbenbak, the Great Mistake",1,u).
cost_symbol("Uchbenbak, the Great Mistake",2,b).
identity("Uchbenbak, the Great Mistake",u).
identity("Uchbenbak, the Great Mistake",b).
printed("Uchbenbak, the Great Mistake",supertype(legendary)).
printed("Uchbenbak, the Great Mistake",type(creature)).
printed("Uchbenbak, the Great Mistake",subtype(creature,"Skeleton")).
printed("Uchbenbak, the Great Mistake",subtype(creature,"Horror")).
printed("Uchbenbak, the Great Mistake",color(u)).
printed("Uchbenbak, the Great Mistake",color(b)).
printed("Uchbenbak, the Great Mistake",keyword("vigilance")).
printed("Uchbenbak, the Great Mistake",keyword("menace")).
printed("Uchbenbak, the Great Mistake",ability(("Uchbenbak, the Great Mistake",1))).
ability(("Uchbenbak, the Great Mistake",1),activated).
restriction(("Uchbenbak, the Great Mistake",1),elsewhere).
restriction(("Uchbenbak, the Great Mistake",1),only_if(at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),8))).

card("Uchuulon").
legal("Uchuulon").
printed_size("Uchuulon",0,4).
mana_value("Uchuulon",4).
cost_symbol("Uchuulon",1,b).
identity("Uchuulon",b).
printed("Uchuulon",type(creature)).
printed("Uchuulon",subtype(creature,"Crab")).
printed("Uchuulon",subtype(creature,"Ooze")).
printed("Uchuulon",subtype(creature,"Horror")).
printed("Uchuulon",color(b)).
printed("Uchuulon",ability(("Uchuulon",1))).
ability(("Uchuulon",1),static).
continuous(("Uchuulon",1),1,filter(self,anything),always).
change(("Uchuulon",1),1,define_size(count(filter(battlefield(you),either(either(subtype(creature,"Crab"),subtype(creature,"Ooze")),subtype(creature,"Horror")))),same)).
printed("Uchuulon",ability(("Uchuulon",2))).
ability(("Uchuulon",2),triggered).
targeted(("Uchuulon",2)).
may_trigger(("Uchuulon",2),turn_ends(you)).
target(("Uchuulon",2),1,0,1,roughly(card(unknown))).
instruction(("Uchuulon",2),1,future,might(anything)).

