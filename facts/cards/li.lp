% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Liability").
legal("Liability").
mana_value("Liability",3).
cost_symbol("Liability",1,b).
cost_symbol("Liability",2,b).
identity("Liability",b).
printed("Liability",type(enchantment)).
printed("Liability",color(b)).
printed("Liability",ability(("Liability",1))).
ability(("Liability",1),triggered).
may_trigger(("Liability",1),leaves(filter(except(battlefield(everyone),token),anything))).
may_trigger(("Liability",1),cards).
instruction(("Liability",1),1,game,might(life)).

card("Liara of the Flaming Fist").
printed_size("Liara of the Flaming Fist",2,2).
mana_value("Liara of the Flaming Fist",2).
cost_symbol("Liara of the Flaming Fist",1,r).
cost_symbol("Liara of the Flaming Fist",2,w).
identity("Liara of the Flaming Fist",w).
identity("Liara of the Flaming Fist",r).
printed("Liara of the Flaming Fist",supertype(legendary)).
printed("Liara of the Flaming Fist",type(creature)).
printed("Liara of the Flaming Fist",subtype(creature,"Human")).
printed("Liara of the Flaming Fist",subtype(creature,"Soldier")).
printed("Liara of the Flaming Fist",color(w)).
printed("Liara of the Flaming Fist",color(r)).
printed("Liara of the Flaming Fist",ability(("Liara of the Flaming Fist",1))).
ability(("Liara of the Flaming Fist",1),triggered).
lasting(("Liara of the Flaming Fist",1)).
continuous(("Liara of the Flaming Fist",1),1,filter(battlefield(you),type(creature)),always).
change(("Liara of the Flaming Fist",1),1,boost(1,1)).
may_trigger(("Liara of the Flaming Fist",1),turn_ends(everyone)).
instruction(("Liara of the Flaming Fist",1),1,all,might(brief(size))).
instruction(("Liara of the Flaming Fist",1),1,all,might(brief(traits))).
printed("Liara of the Flaming Fist",ability(("Liara of the Flaming Fist",2))).
ability(("Liara of the Flaming Fist",2),activated).
targeted(("Liara of the Flaming Fist",2)).
lasting(("Liara of the Flaming Fist",2)).
continuous(("Liara of the Flaming Fist",2),1,filter(target,anything),always).
change(("Liara of the Flaming Fist",2),1,add(keyword("first strike"))).
change(("Liara of the Flaming Fist",2),1,add(keyword("double team"))).
restriction(("Liara of the Flaming Fist",2),once).
target(("Liara of the Flaming Fist",2),1,1,1,permanent(filter(except(battlefield(you),token),type(creature)))).
target_limit(("Liara of the Flaming Fist",2),1,not_source).
instruction(("Liara of the Flaming Fist",2),1,slot(1),grant("first strike")).
instruction(("Liara of the Flaming Fist",2),1,slot(1),grant("double team")).

card("Liar's Pendulum").
legal("Liar's Pendulum").
mana_value("Liar's Pendulum",1).
printed("Liar's Pendulum",type(artifact)).
printed("Liar's Pendulum",ability(("Liar's Pendulum",1))).
ability(("Liar's Pendulum",1),activated).
tap_cost(("Liar's Pendulum",1)).
targeted(("Liar's Pendulum",1)).
target(("Liar's Pendulum",1),1,1,1,roughly(card(unknown))).
instruction(("Liar's Pendulum",1),1,future,might(anything)).

card("Liberate").
legal("Liberate").
mana_value("Liberate",2).
cost_symbol("Liberate",1,w).
identity("Liberate",w).
printed("Liberate",type(instant)).
printed("Liberate",color(w)).
printed("Liberate",ability(("Liberate",1))).
ability(("Liberate",1),spell).
targeted(("Liberate",1)).
target(("Liberate",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Liberate",1),1,slot(1),move(exile)).
instruction(("Liberate",1),2,future,might(anything)).

card("Liberate (Bind)").
true_name("Liberate (Bind)","Liberate").
mana_value("Liberate (Bind)",2).
cost_symbol("Liberate (Bind)",1,w).
identity("Liberate (Bind)",w).
identity("Liberate (Bind)",g).
printed("Liberate (Bind)",type(instant)).
printed("Liberate (Bind)",color(w)).
printed("Liberate (Bind)",ability(("Liberate (Bind)",1))).
ability(("Liberate (Bind)",1),spell).
targeted(("Liberate (Bind)",1)).
target(("Liberate (Bind)",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Liberate (Bind)",1),1,slot(1),move(exile)).
instruction(("Liberate (Bind)",1),2,future,might(anything)).
face_of("Liberate (Bind)","Bind // Liberate",2).

card("Liberated Dwarf").
legal("Liberated Dwarf").
printed_size("Liberated Dwarf",1,1).
mana_value("Liberated Dwarf",1).
cost_symbol("Liberated Dwarf",1,r).
identity("Liberated Dwarf",r).
printed("Liberated Dwarf",type(creature)).
printed("Liberated Dwarf",subtype(creature,"Dwarf")).
printed("Liberated Dwarf",color(r)).
printed("Liberated Dwarf",ability(("Liberated Dwarf",1))).
ability(("Liberated Dwarf",1),activated).
targeted(("Liberated Dwarf",1)).
lasting(("Liberated Dwarf",1)).
continuous(("Liberated Dwarf",1),1,filter(target,anything),always).
change(("Liberated Dwarf",1),1,boost(1,0)).
change(("Liberated Dwarf",1),1,add(keyword("first strike"))).
cost(("Liberated Dwarf",1),give(sacrifice,1,filter(self,anything))).
target(("Liberated Dwarf",1),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("Liberated Dwarf",1),1,slot(1),boost(1,0)).
instruction(("Liberated Dwarf",1),1,slot(1),grant("first strike")).

card("Liberated Livestock").
legal("Liberated Livestock").
printed_size("Liberated Livestock",4,6).
mana_value("Liberated Livestock",6).
cost_symbol("Liberated Livestock",1,w).
identity("Liberated Livestock",w).
printed("Liberated Livestock",type(creature)).
printed("Liberated Livestock",subtype(creature,"Cat")).
printed("Liberated Livestock",subtype(creature,"Bird")).
printed("Liberated Livestock",subtype(creature,"Ox")).
printed("Liberated Livestock",color(w)).
printed("Liberated Livestock",ability(("Liberated Livestock",1))).
ability(("Liberated Livestock",1),triggered).
triggers(("Liberated Livestock",1),dies(filter(self,anything))).
instruction(("Liberated Livestock",1),1,future,might(anything)).

card("Liberating Combustion").
legal("Liberating Combustion").
mana_value("Liberating Combustion",5).
cost_symbol("Liberating Combustion",1,r).
identity("Liberating Combustion",r).
printed("Liberating Combustion",type(sorcery)).
printed("Liberating Combustion",color(r)).
printed("Liberating Combustion",ability(("Liberating Combustion",1))).
ability(("Liberating Combustion",1),spell).
targeted(("Liberating Combustion",1)).
target(("Liberating Combustion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liberating Combustion",1),1,slot(1),damage(6)).
instruction(("Liberating Combustion",1),2,game,might(cards)).

card("Liberator, Urza's Battlethopter").
legal("Liberator, Urza's Battlethopter").
printed_size("Liberator, Urza's Battlethopter",1,2).
mana_value("Liberator, Urza's Battlethopter",3).
printed("Liberator, Urza's Battlethopter",supertype(legendary)).
printed("Liberator, Urza's Battlethopter",type(artifact)).
printed("Liberator, Urza's Battlethopter",type(creature)).
printed("Liberator, Urza's Battlethopter",subtype(creature,"Thopter")).
printed("Liberator, Urza's Battlethopter",keyword("flash")).
printed("Liberator, Urza's Battlethopter",keyword("flying")).
printed("Liberator, Urza's Battlethopter",ability(("Liberator, Urza's Battlethopter",1))).
ability(("Liberator, Urza's Battlethopter",1),static).
printed("Liberator, Urza's Battlethopter",ability(("Liberator, Urza's Battlethopter",2))).
ability(("Liberator, Urza's Battlethopter",2),triggered).
triggers(("Liberator, Urza's Battlethopter",2),cast(you,filter(self,anything))).
triggers_if(("Liberator, Urza's Battlethopter",2),unknown).
instruction(("Liberator, Urza's Battlethopter",2),1,self,put("+1/+1",1)).

card("Liberty Prime, Recharged").
legal("Liberty Prime, Recharged").
printed_size("Liberty Prime, Recharged",8,8).
mana_value("Liberty Prime, Recharged",5).
cost_symbol("Liberty Prime, Recharged",1,u).
cost_symbol("Liberty Prime, Recharged",2,r).
cost_symbol("Liberty Prime, Recharged",3,w).
identity("Liberty Prime, Recharged",w).
identity("Liberty Prime, Recharged",u).
identity("Liberty Prime, Recharged",r).
printed("Liberty Prime, Recharged",supertype(legendary)).
printed("Liberty Prime, Recharged",type(artifact)).
printed("Liberty Prime, Recharged",type(creature)).
printed("Liberty Prime, Recharged",subtype(creature,"Robot")).
printed("Liberty Prime, Recharged",color(w)).
printed("Liberty Prime, Recharged",color(u)).
printed("Liberty Prime, Recharged",color(r)).
printed("Liberty Prime, Recharged",keyword("vigilance")).
printed("Liberty Prime, Recharged",keyword("trample")).
printed("Liberty Prime, Recharged",keyword("haste")).
printed("Liberty Prime, Recharged",ability(("Liberty Prime, Recharged",1))).
ability(("Liberty Prime, Recharged",1),triggered).
printed("Liberty Prime, Recharged",ability(("Liberty Prime, Recharged",2))).
ability(("Liberty Prime, Recharged",2),activated).
tap_cost(("Liberty Prime, Recharged",2)).
cost(("Liberty Prime, Recharged",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Liberty Prime, Recharged",2),1,game,might(life)).
instruction(("Liberty Prime, Recharged",2),2,game,draw).

card("Library").
legal("Library").
identity("Library",u).
identity("Library",r).
printed("Library",type(land)).
printed("Library",ability(("Library",1))).
ability(("Library",1),static).
on_entering(("Library",1)).
instruction(("Library",1),1,self,tap).
printed("Library",ability(("Library",2))).
ability(("Library",2),activated).
tap_cost(("Library",2)).
adds(("Library",2),mana(or(u,r),1)).
instruction(("Library",2),1,game,might(mana)).
printed("Library",ability(("Library",3))).
ability(("Library",3),activated).
tap_cost(("Library",3)).
instruction(("Library",3),1,game,might(newcomers)).

card("Library Larcenist").
legal("Library Larcenist").
printed_size("Library Larcenist",1,2).
mana_value("Library Larcenist",3).
cost_symbol("Library Larcenist",1,u).
identity("Library Larcenist",u).
printed("Library Larcenist",type(creature)).
printed("Library Larcenist",subtype(creature,"Merfolk")).
printed("Library Larcenist",subtype(creature,"Rogue")).
printed("Library Larcenist",color(u)).
printed("Library Larcenist",ability(("Library Larcenist",1))).
ability(("Library Larcenist",1),triggered).

card("Library of Alexandria").
legal("Library of Alexandria").
printed("Library of Alexandria",type(land)).
printed("Library of Alexandria",ability(("Library of Alexandria",1))).
ability(("Library of Alexandria",1),activated).
tap_cost(("Library of Alexandria",1)).
adds(("Library of Alexandria",1),mana(c,1)).
instruction(("Library of Alexandria",1),1,game,might(mana)).
printed("Library of Alexandria",ability(("Library of Alexandria",2))).
ability(("Library of Alexandria",2),activated).
tap_cost(("Library of Alexandria",2)).
restriction(("Library of Alexandria",2),only_if(both(at_least(count(filter(hand(you),anything)),7),non(at_least(count(filter(hand(you),anything)),8))))).
instruction(("Library of Alexandria",2),1,game,draw).

card("Library of Lat-Nam").
legal("Library of Lat-Nam").
mana_value("Library of Lat-Nam",5).
cost_symbol("Library of Lat-Nam",1,u).
identity("Library of Lat-Nam",u).
printed("Library of Lat-Nam",type(sorcery)).
printed("Library of Lat-Nam",color(u)).
printed("Library of Lat-Nam",ability(("Library of Lat-Nam",1))).
ability(("Library of Lat-Nam",1),spell).
instruction(("Library of Lat-Nam",1),1,game,might(cards)).

card("Library of Leng").
legal("Library of Leng").
mana_value("Library of Leng",1).
printed("Library of Leng",type(artifact)).
printed("Library of Leng",ability(("Library of Leng",1))).
ability(("Library of Leng",1),static).
printed("Library of Leng",ability(("Library of Leng",2))).
ability(("Library of Leng",2),static).

card("Lich").
legal("Lich").
mana_value("Lich",4).
cost_symbol("Lich",1,b).
cost_symbol("Lich",2,b).
cost_symbol("Lich",3,b).
cost_symbol("Lich",4,b).
identity("Lich",b).
printed("Lich",type(enchantment)).
printed("Lich",color(b)).
printed("Lich",ability(("Lich",1))).
ability(("Lich",1),static).
on_entering(("Lich",1)).
instruction(("Lich",1),1,game,might(life)).
printed("Lich",ability(("Lich",2))).
ability(("Lich",2),static).
printed("Lich",ability(("Lich",3))).
ability(("Lich",3),static).
governs(("Lich",3),unread(life),all,always).
printed("Lich",ability(("Lich",4))).
ability(("Lich",4),triggered).
may_trigger(("Lich",4),damage).
instruction(("Lich",4),1,all,might(presence)).
instruction(("Lich",4),1,game,might(cards)).
instruction(("Lich",4),1,game,might(rules)).
printed("Lich",ability(("Lich",5))).
ability(("Lich",5),triggered).
triggers(("Lich",5),dies(filter(self,anything))).
instruction(("Lich",5),1,game,might(rules)).

card("Lich-Knights' Conquest").
legal("Lich-Knights' Conquest").
mana_value("Lich-Knights' Conquest",5).
cost_symbol("Lich-Knights' Conquest",1,b).
identity("Lich-Knights' Conquest",b).
printed("Lich-Knights' Conquest",type(sorcery)).
printed("Lich-Knights' Conquest",color(b)).
printed("Lich-Knights' Conquest",ability(("Lich-Knights' Conquest",1))).
ability(("Lich-Knights' Conquest",1),spell).
instruction(("Lich-Knights' Conquest",1),1,future,might(anything)).

card("Lich Lord of Unx").
legal("Lich Lord of Unx").
printed_size("Lich Lord of Unx",2,2).
mana_value("Lich Lord of Unx",3).
cost_symbol("Lich Lord of Unx",1,u).
cost_symbol("Lich Lord of Unx",2,b).
identity("Lich Lord of Unx",u).
identity("Lich Lord of Unx",b).
printed("Lich Lord of Unx",type(creature)).
printed("Lich Lord of Unx",subtype(creature,"Zombie")).
printed("Lich Lord of Unx",subtype(creature,"Wizard")).
printed("Lich Lord of Unx",color(u)).
printed("Lich Lord of Unx",color(b)).
printed("Lich Lord of Unx",ability(("Lich Lord of Unx",1))).
ability(("Lich Lord of Unx",1),activated).
tap_cost(("Lich Lord of Unx",1)).
instruction(("Lich Lord of Unx",1),1,game,might(newcomers)).
printed("Lich Lord of Unx",ability(("Lich Lord of Unx",2))).
ability(("Lich Lord of Unx",2),activated).
targeted(("Lich Lord of Unx",2)).
target(("Lich Lord of Unx",2),1,1,1,player(everyone)).
instruction(("Lich Lord of Unx",2),1,game,might(life)).
instruction(("Lich Lord of Unx",2),1,game,might(cards)).

card("Lichenthrope").
legal("Lichenthrope").
printed_size("Lichenthrope",5,5).
mana_value("Lichenthrope",5).
cost_symbol("Lichenthrope",1,g).
cost_symbol("Lichenthrope",2,g).
identity("Lichenthrope",g).
printed("Lichenthrope",type(creature)).
printed("Lichenthrope",subtype(creature,"Plant")).
printed("Lichenthrope",subtype(creature,"Fungus")).
printed("Lichenthrope",color(g)).
printed("Lichenthrope",ability(("Lichenthrope",1))).
ability(("Lichenthrope",1),static).
governs(("Lichenthrope",1),unread(damage),filter(self,anything),always).
printed("Lichenthrope",ability(("Lichenthrope",2))).
ability(("Lichenthrope",2),triggered).
may_trigger(("Lichenthrope",2),turn_begins(you)).
instruction(("Lichenthrope",2),1,self,might(counters)).
instruction(("Lichenthrope",2),1,self,might(presence)).

card("Lich's Caress").
legal("Lich's Caress").
mana_value("Lich's Caress",5).
cost_symbol("Lich's Caress",1,b).
cost_symbol("Lich's Caress",2,b).
identity("Lich's Caress",b).
printed("Lich's Caress",type(sorcery)).
printed("Lich's Caress",color(b)).
printed("Lich's Caress",ability(("Lich's Caress",1))).
ability(("Lich's Caress",1),spell).
targeted(("Lich's Caress",1)).
target(("Lich's Caress",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lich's Caress",1),1,slot(1),move(destroy)).
instruction(("Lich's Caress",1),2,players(you),gain_life(3)).

card("Lich's Duel Mastery").
mana_value("Lich's Duel Mastery",6).
cost_symbol("Lich's Duel Mastery",1,b).
cost_symbol("Lich's Duel Mastery",2,b).
cost_symbol("Lich's Duel Mastery",3,b).
identity("Lich's Duel Mastery",b).
printed("Lich's Duel Mastery",supertype(legendary)).
printed("Lich's Duel Mastery",type(enchantment)).
printed("Lich's Duel Mastery",color(b)).
printed("Lich's Duel Mastery",keyword("hexproof")).
printed("Lich's Duel Mastery",ability(("Lich's Duel Mastery",1))).
ability(("Lich's Duel Mastery",1),triggered).
may_trigger(("Lich's Duel Mastery",1),enters(filter(self,anything))).
instruction(("Lich's Duel Mastery",1),1,game,might(cards)).
printed("Lich's Duel Mastery",ability(("Lich's Duel Mastery",2))).
ability(("Lich's Duel Mastery",2),static).
governs(("Lich's Duel Mastery",2),unread(life),all,always).
printed("Lich's Duel Mastery",ability(("Lich's Duel Mastery",3))).
ability(("Lich's Duel Mastery",3),triggered).
triggers(("Lich's Duel Mastery",3),leaves(filter(self,anything))).
instruction(("Lich's Duel Mastery",3),1,game,might(rules)).

card("Lich's Mastery").
legal("Lich's Mastery").
mana_value("Lich's Mastery",6).
cost_symbol("Lich's Mastery",1,b).
cost_symbol("Lich's Mastery",2,b).
cost_symbol("Lich's Mastery",3,b).
identity("Lich's Mastery",b).
printed("Lich's Mastery",supertype(legendary)).
printed("Lich's Mastery",type(enchantment)).
printed("Lich's Mastery",color(b)).
printed("Lich's Mastery",keyword("hexproof")).
printed("Lich's Mastery",ability(("Lich's Mastery",1))).
ability(("Lich's Mastery",1),static).
printed("Lich's Mastery",ability(("Lich's Mastery",2))).
ability(("Lich's Mastery",2),triggered).
may_trigger(("Lich's Mastery",2),life).
instruction(("Lich's Mastery",2),1,game,might(cards)).
printed("Lich's Mastery",ability(("Lich's Mastery",3))).
ability(("Lich's Mastery",3),triggered).
may_trigger(("Lich's Mastery",3),life).
instruction(("Lich's Mastery",3),1,all,might(presence)).
instruction(("Lich's Mastery",3),1,game,might(cards)).
instruction(("Lich's Mastery",3),1,game,might(life)).
printed("Lich's Mastery",ability(("Lich's Mastery",4))).
ability(("Lich's Mastery",4),triggered).
triggers(("Lich's Mastery",4),leaves(filter(self,anything))).
instruction(("Lich's Mastery",4),1,game,might(rules)).

card("Lich's Mirror").
legal("Lich's Mirror").
mana_value("Lich's Mirror",5).
printed("Lich's Mirror",type(artifact)).
printed("Lich's Mirror",ability(("Lich's Mirror",1))).
ability(("Lich's Mirror",1),static).

card("Lich's Tomb").
legal("Lich's Tomb").
mana_value("Lich's Tomb",4).
printed("Lich's Tomb",type(artifact)).
printed("Lich's Tomb",ability(("Lich's Tomb",1))).
ability(("Lich's Tomb",1),static).
printed("Lich's Tomb",ability(("Lich's Tomb",2))).
ability(("Lich's Tomb",2),triggered).
may_trigger(("Lich's Tomb",2),life).
instruction(("Lich's Tomb",2),1,all,might(presence)).
instruction(("Lich's Tomb",2),1,game,might(cards)).

card("Licia, Sanguine Tribune").
legal("Licia, Sanguine Tribune").
printed_size("Licia, Sanguine Tribune",4,4).
mana_value("Licia, Sanguine Tribune",8).
cost_symbol("Licia, Sanguine Tribune",1,r).
cost_symbol("Licia, Sanguine Tribune",2,w).
cost_symbol("Licia, Sanguine Tribune",3,b).
identity("Licia, Sanguine Tribune",w).
identity("Licia, Sanguine Tribune",b).
identity("Licia, Sanguine Tribune",r).
printed("Licia, Sanguine Tribune",supertype(legendary)).
printed("Licia, Sanguine Tribune",type(creature)).
printed("Licia, Sanguine Tribune",subtype(creature,"Vampire")).
printed("Licia, Sanguine Tribune",subtype(creature,"Soldier")).
printed("Licia, Sanguine Tribune",color(w)).
printed("Licia, Sanguine Tribune",color(b)).
printed("Licia, Sanguine Tribune",color(r)).
printed("Licia, Sanguine Tribune",keyword("first strike")).
printed("Licia, Sanguine Tribune",keyword("lifelink")).
printed("Licia, Sanguine Tribune",ability(("Licia, Sanguine Tribune",1))).
ability(("Licia, Sanguine Tribune",1),static).
printed("Licia, Sanguine Tribune",ability(("Licia, Sanguine Tribune",2))).
ability(("Licia, Sanguine Tribune",2),activated).
cost(("Licia, Sanguine Tribune",2),pay("life",5)).
restriction(("Licia, Sanguine Tribune",2),only_if(your_turn)).
restriction(("Licia, Sanguine Tribune",2),each_turn(1)).
instruction(("Licia, Sanguine Tribune",2),1,self,put("+1/+1",3)).

card("Lictor").
legal("Lictor").
printed_size("Lictor",3,3).
mana_value("Lictor",4).
cost_symbol("Lictor",1,g).
identity("Lictor",g).
printed("Lictor",type(creature)).
printed("Lictor",subtype(creature,"Tyranid")).
printed("Lictor",color(g)).
printed("Lictor",keyword("flash")).
printed("Lictor",ability(("Lictor",1))).
ability(("Lictor",1),triggered).
triggers(("Lictor",1),enters(filter(self,anything))).
triggers_if(("Lictor",1),unknown).
instruction(("Lictor",1),1,game,might(newcomers)).

card("Lidless Gaze").
legal("Lidless Gaze").
mana_value("Lidless Gaze",4).
cost_symbol("Lidless Gaze",1,b).
cost_symbol("Lidless Gaze",2,r).
identity("Lidless Gaze",b).
identity("Lidless Gaze",r).
printed("Lidless Gaze",type(sorcery)).
printed("Lidless Gaze",color(b)).
printed("Lidless Gaze",color(r)).
printed("Lidless Gaze",keyword("flashback")).
printed("Lidless Gaze",ability(("Lidless Gaze",1))).
ability(("Lidless Gaze",1),spell).
instruction(("Lidless Gaze",1),1,game,might(cards)).

card("Lie in Wait").
legal("Lie in Wait").
mana_value("Lie in Wait",3).
cost_symbol("Lie in Wait",1,b).
cost_symbol("Lie in Wait",2,g).
cost_symbol("Lie in Wait",3,u).
identity("Lie in Wait",u).
identity("Lie in Wait",b).
identity("Lie in Wait",g).
printed("Lie in Wait",type(sorcery)).
printed("Lie in Wait",color(u)).
printed("Lie in Wait",color(b)).
printed("Lie in Wait",color(g)).
printed("Lie in Wait",ability(("Lie in Wait",1))).
ability(("Lie in Wait",1),spell).
targeted(("Lie in Wait",1)).
target(("Lie in Wait",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target(("Lie in Wait",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lie in Wait",1),1,slot(1),might(presence)).
instruction(("Lie in Wait",1),1,game,might(cards)).
instruction(("Lie in Wait",1),1,slot(2),might(damage)).
instruction(("Lie in Wait",1),1,game,might(life)).

card("Liege of the Axe").
legal("Liege of the Axe").
printed_size("Liege of the Axe",2,3).
mana_value("Liege of the Axe",4).
cost_symbol("Liege of the Axe",1,w).
identity("Liege of the Axe",w).
printed("Liege of the Axe",type(creature)).
printed("Liege of the Axe",subtype(creature,"Human")).
printed("Liege of the Axe",subtype(creature,"Soldier")).
printed("Liege of the Axe",color(w)).
printed("Liege of the Axe",keyword("vigilance")).
printed("Liege of the Axe",keyword("morph")).
printed("Liege of the Axe",ability(("Liege of the Axe",1))).
ability(("Liege of the Axe",1),triggered).

card("Liege of the Hollows").
legal("Liege of the Hollows").
printed_size("Liege of the Hollows",3,4).
mana_value("Liege of the Hollows",4).
cost_symbol("Liege of the Hollows",1,g).
cost_symbol("Liege of the Hollows",2,g).
identity("Liege of the Hollows",g).
printed("Liege of the Hollows",type(creature)).
printed("Liege of the Hollows",subtype(creature,"Spirit")).
printed("Liege of the Hollows",color(g)).
printed("Liege of the Hollows",ability(("Liege of the Hollows",1))).
ability(("Liege of the Hollows",1),triggered).
triggers(("Liege of the Hollows",1),dies(filter(self,anything))).
instruction(("Liege of the Hollows",1),1,game,might(newcomers)).

card("Liege of the Pit").
legal("Liege of the Pit").
printed_size("Liege of the Pit",7,7).
mana_value("Liege of the Pit",8).
cost_symbol("Liege of the Pit",1,b).
cost_symbol("Liege of the Pit",2,b).
cost_symbol("Liege of the Pit",3,b).
identity("Liege of the Pit",b).
printed("Liege of the Pit",type(creature)).
printed("Liege of the Pit",subtype(creature,"Demon")).
printed("Liege of the Pit",color(b)).
printed("Liege of the Pit",keyword("flying")).
printed("Liege of the Pit",keyword("trample")).
printed("Liege of the Pit",keyword("morph")).
printed("Liege of the Pit",ability(("Liege of the Pit",1))).
ability(("Liege of the Pit",1),triggered).
may_trigger(("Liege of the Pit",1),turn_begins(you)).
instruction(("Liege of the Pit",1),1,all,might(presence)).
instruction(("Liege of the Pit",1),1,game,might(cards)).
instruction(("Liege of the Pit",1),1,self,might(damage)).
instruction(("Liege of the Pit",1),1,game,might(life)).

card("Liege of the Tangle").
legal("Liege of the Tangle").
printed_size("Liege of the Tangle",8,8).
mana_value("Liege of the Tangle",8).
cost_symbol("Liege of the Tangle",1,g).
cost_symbol("Liege of the Tangle",2,g).
identity("Liege of the Tangle",g).
printed("Liege of the Tangle",type(creature)).
printed("Liege of the Tangle",subtype(creature,"Elemental")).
printed("Liege of the Tangle",color(g)).
printed("Liege of the Tangle",keyword("trample")).
printed("Liege of the Tangle",ability(("Liege of the Tangle",1))).
ability(("Liege of the Tangle",1),triggered).
targeted(("Liege of the Tangle",1)).
lasting(("Liege of the Tangle",1)).
continuous(("Liege of the Tangle",1),1,filter(only(target,counter("awakening")),anything),always).
change(("Liege of the Tangle",1),1,clear(colors)).
change(("Liege of the Tangle",1),1,add(color(g))).
change(("Liege of the Tangle",1),1,add(subtype(creature,"Elemental"))).
change(("Liege of the Tangle",1),1,add(type(creature))).
change(("Liege of the Tangle",1),1,set_size(8,8)).
printed("Liege of the Tangle",ability(("Liege of the Tangle",2))).
ability(("Liege of the Tangle",2),static).
continuous(("Liege of the Tangle",2),1,filter(only(battlefield(everyone),counter("awakening")),type(land)),always).
change(("Liege of the Tangle",2),1,clear(colors)).
change(("Liege of the Tangle",2),1,add(color(g))).
change(("Liege of the Tangle",2),1,add(subtype(creature,"Elemental"))).
change(("Liege of the Tangle",2),1,add(type(creature))).
change(("Liege of the Tangle",2),1,set_size(8,8)).

card("Lier, Disciple of the Drowned").
legal("Lier, Disciple of the Drowned").
printed_size("Lier, Disciple of the Drowned",3,4).
mana_value("Lier, Disciple of the Drowned",5).
cost_symbol("Lier, Disciple of the Drowned",1,u).
cost_symbol("Lier, Disciple of the Drowned",2,u).
identity("Lier, Disciple of the Drowned",u).
printed("Lier, Disciple of the Drowned",supertype(legendary)).
printed("Lier, Disciple of the Drowned",type(creature)).
printed("Lier, Disciple of the Drowned",subtype(creature,"Human")).
printed("Lier, Disciple of the Drowned",subtype(creature,"Wizard")).
printed("Lier, Disciple of the Drowned",color(u)).
printed("Lier, Disciple of the Drowned",ability(("Lier, Disciple of the Drowned",1))).
ability(("Lier, Disciple of the Drowned",1),static).
governs(("Lier, Disciple of the Drowned",1),unread(countering),all,always).
printed("Lier, Disciple of the Drowned",ability(("Lier, Disciple of the Drowned",2))).
ability(("Lier, Disciple of the Drowned",2),static).
continuous(("Lier, Disciple of the Drowned",2),1,filter(graveyard(you),either(type(instant),type(sorcery))),always).
change(("Lier, Disciple of the Drowned",2),1,add(keyword("flashback"))).

card("Liesa, Forgotten Archangel").
legal("Liesa, Forgotten Archangel").
printed_size("Liesa, Forgotten Archangel",4,5).
mana_value("Liesa, Forgotten Archangel",5).
cost_symbol("Liesa, Forgotten Archangel",1,w).
cost_symbol("Liesa, Forgotten Archangel",2,w).
cost_symbol("Liesa, Forgotten Archangel",3,b).
identity("Liesa, Forgotten Archangel",w).
identity("Liesa, Forgotten Archangel",b).
printed("Liesa, Forgotten Archangel",supertype(legendary)).
printed("Liesa, Forgotten Archangel",type(creature)).
printed("Liesa, Forgotten Archangel",subtype(creature,"Angel")).
printed("Liesa, Forgotten Archangel",color(w)).
printed("Liesa, Forgotten Archangel",color(b)).
printed("Liesa, Forgotten Archangel",keyword("flying")).
printed("Liesa, Forgotten Archangel",keyword("lifelink")).
printed("Liesa, Forgotten Archangel",ability(("Liesa, Forgotten Archangel",1))).
ability(("Liesa, Forgotten Archangel",1),triggered).
triggers(("Liesa, Forgotten Archangel",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Liesa, Forgotten Archangel",1),1,future,might(presence)).
instruction(("Liesa, Forgotten Archangel",1),1,game,might(cards)).
printed("Liesa, Forgotten Archangel",ability(("Liesa, Forgotten Archangel",2))).
ability(("Liesa, Forgotten Archangel",2),static).
governs(("Liesa, Forgotten Archangel",2),unread(leaving),filter(battlefield(opponents),type(creature)),always).

card("Liesa, Shroud of Dusk").
legal("Liesa, Shroud of Dusk").
printed_size("Liesa, Shroud of Dusk",5,5).
mana_value("Liesa, Shroud of Dusk",5).
cost_symbol("Liesa, Shroud of Dusk",1,w).
cost_symbol("Liesa, Shroud of Dusk",2,w).
cost_symbol("Liesa, Shroud of Dusk",3,b).
identity("Liesa, Shroud of Dusk",w).
identity("Liesa, Shroud of Dusk",b).
printed("Liesa, Shroud of Dusk",supertype(legendary)).
printed("Liesa, Shroud of Dusk",type(creature)).
printed("Liesa, Shroud of Dusk",subtype(creature,"Angel")).
printed("Liesa, Shroud of Dusk",color(w)).
printed("Liesa, Shroud of Dusk",color(b)).
printed("Liesa, Shroud of Dusk",keyword("flying")).
printed("Liesa, Shroud of Dusk",keyword("lifelink")).
printed("Liesa, Shroud of Dusk",ability(("Liesa, Shroud of Dusk",1))).
ability(("Liesa, Shroud of Dusk",1),static).
printed("Liesa, Shroud of Dusk",ability(("Liesa, Shroud of Dusk",2))).
ability(("Liesa, Shroud of Dusk",2),triggered).
triggers(("Liesa, Shroud of Dusk",2),cast(everyone,filter(self,anything))).
instruction(("Liesa, Shroud of Dusk",2),1,game,might(life)).

card("Lieutenant Kirtar").
legal("Lieutenant Kirtar").
printed_size("Lieutenant Kirtar",2,2).
mana_value("Lieutenant Kirtar",3).
cost_symbol("Lieutenant Kirtar",1,w).
cost_symbol("Lieutenant Kirtar",2,w).
identity("Lieutenant Kirtar",w).
printed("Lieutenant Kirtar",supertype(legendary)).
printed("Lieutenant Kirtar",type(creature)).
printed("Lieutenant Kirtar",subtype(creature,"Bird")).
printed("Lieutenant Kirtar",subtype(creature,"Soldier")).
printed("Lieutenant Kirtar",color(w)).
printed("Lieutenant Kirtar",keyword("flying")).
printed("Lieutenant Kirtar",ability(("Lieutenant Kirtar",1))).
ability(("Lieutenant Kirtar",1),activated).
targeted(("Lieutenant Kirtar",1)).
cost(("Lieutenant Kirtar",1),give(sacrifice,1,filter(self,anything))).
target(("Lieutenant Kirtar",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Lieutenant Kirtar",1),1,slot(1),move(exile)).

card("Lieutenants of the Guard").
legal("Lieutenants of the Guard").
printed_size("Lieutenants of the Guard",2,2).
mana_value("Lieutenants of the Guard",5).
cost_symbol("Lieutenants of the Guard",1,w).
identity("Lieutenants of the Guard",w).
printed("Lieutenants of the Guard",type(creature)).
printed("Lieutenants of the Guard",subtype(creature,"Human")).
printed("Lieutenants of the Guard",subtype(creature,"Soldier")).
printed("Lieutenants of the Guard",color(w)).
printed("Lieutenants of the Guard",ability(("Lieutenants of the Guard",1))).
ability(("Lieutenants of the Guard",1),triggered).
triggers(("Lieutenants of the Guard",1),enters(filter(self,anything))).
instruction(("Lieutenants of the Guard",1),1,self,might(counters)).
instruction(("Lieutenants of the Guard",1),1,game,might(newcomers)).

card("Life").
legal("Life").
mana_value("Life",1).
cost_symbol("Life",1,g).
identity("Life",b).
identity("Life",g).
printed("Life",type(sorcery)).
printed("Life",color(g)).
printed("Life",ability(("Life",1))).
ability(("Life",1),spell).
lasting(("Life",1)).
continuous(("Life",1),1,filter(battlefield(you),type(land)),always).
change(("Life",1),1,add(type(creature))).
change(("Life",1),1,set_size(1,1)).
instruction(("Life",1),1,game,begin(turn)).
instruction(("Life",1),1,all,otherwise(brief(traits))).
instruction(("Life",1),1,all,otherwise(brief(size))).
instruction(("Life",1),1,all,otherwise(presence)).
instruction(("Life",1),1,all,otherwise(counters)).
face_of("Life","Life // Death",1).

card("Life and Limb").
legal("Life and Limb").
mana_value("Life and Limb",4).
cost_symbol("Life and Limb",1,g).
identity("Life and Limb",g).
printed("Life and Limb",type(enchantment)).
printed("Life and Limb",color(g)).
printed("Life and Limb",ability(("Life and Limb",1))).
ability(("Life and Limb",1),static).
continuous(("Life and Limb",1),1,filter(battlefield(everyone),either(subtype(land,"Forest"),subtype(creature,"Saproling"))),always).
change(("Life and Limb",1),1,clear(colors)).
change(("Life and Limb",1),1,add(color(g))).
change(("Life and Limb",1),1,add(subtype(creature,"Saproling"))).
change(("Life and Limb",1),1,add(type(creature))).
change(("Life and Limb",1),1,add(subtype(land,"Forest"))).
change(("Life and Limb",1),1,add(type(land))).
change(("Life and Limb",1),1,set_size(1,1)).

card("Life at Stake").
mana_value("Life at Stake",1).
cost_symbol("Life at Stake",1,b).
identity("Life at Stake",b).
printed("Life at Stake",type(instant)).
printed("Life at Stake",color(b)).
printed("Life at Stake",ability(("Life at Stake",1))).
ability(("Life at Stake",1),spell).
targeted(("Life at Stake",1)).
target(("Life at Stake",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Life at Stake",1),1,slot(1),might(presence)).
instruction(("Life at Stake",1),1,game,might(cards)).
instruction(("Life at Stake",1),1,game,might(life)).

card("Life Burst").
legal("Life Burst").
mana_value("Life Burst",2).
cost_symbol("Life Burst",1,w).
identity("Life Burst",w).
printed("Life Burst",type(instant)).
printed("Life Burst",color(w)).
printed("Life Burst",ability(("Life Burst",1))).
ability(("Life Burst",1),spell).
targeted(("Life Burst",1)).
target(("Life Burst",1),1,1,1,player(everyone)).
instruction(("Life Burst",1),1,game,might(life)).

card("Life Chisel").
legal("Life Chisel").
mana_value("Life Chisel",4).
printed("Life Chisel",type(artifact)).
printed("Life Chisel",ability(("Life Chisel",1))).
ability(("Life Chisel",1),activated).
cost(("Life Chisel",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
restriction(("Life Chisel",1),only_if(your_turn)).
instruction(("Life Chisel",1),1,game,might(life)).

card("Life Cloud").
mana_value("Life Cloud",3).
cost_symbol("Life Cloud",1,w).
cost_symbol("Life Cloud",2,w).
cost_symbol("Life Cloud",3,w).
identity("Life Cloud",w).
printed("Life Cloud",type(sorcery)).
printed("Life Cloud",color(w)).
printed("Life Cloud",ability(("Life Cloud",1))).
ability(("Life Cloud",1),spell).
instruction(("Life Cloud",1),1,future,might(anything)).
x_symbols("Life Cloud",1).

card("Life // Death").
legal("Life // Death").
mana_value("Life // Death",3).
cost_symbol("Life // Death",1,g).
cost_symbol("Life // Death",2,b).
identity("Life // Death",b).
identity("Life // Death",g).
printed("Life // Death",type(sorcery)).
printed("Life // Death",color(b)).
printed("Life // Death",color(g)).

card("Life Finds a Way").
legal("Life Finds a Way").
mana_value("Life Finds a Way",3).
cost_symbol("Life Finds a Way",1,g).
identity("Life Finds a Way",g).
printed("Life Finds a Way",type(enchantment)).
printed("Life Finds a Way",color(g)).
printed("Life Finds a Way",ability(("Life Finds a Way",1))).
ability(("Life Finds a Way",1),triggered).
triggers(("Life Finds a Way",1),enters(filter(except(battlefield(you),token),both(type(creature),at_least(power,4))))).
instruction(("Life Finds a Way",1),1,future,might(anything)).

card("Life from the Loam").
legal("Life from the Loam").
mana_value("Life from the Loam",2).
cost_symbol("Life from the Loam",1,g).
identity("Life from the Loam",g).
printed("Life from the Loam",type(sorcery)).
printed("Life from the Loam",color(g)).
printed("Life from the Loam",keyword("dredge")).
printed("Life from the Loam",ability(("Life from the Loam",1))).
ability(("Life from the Loam",1),spell).
targeted(("Life from the Loam",1)).
target(("Life from the Loam",1),1,0,3,card(filter(graveyard(you),type(land)))).
instruction(("Life from the Loam",1),1,slot(1),might(presence)).
instruction(("Life from the Loam",1),1,game,might(cards)).

card("Life Goes On").
legal("Life Goes On").
mana_value("Life Goes On",1).
cost_symbol("Life Goes On",1,g).
identity("Life Goes On",g).
printed("Life Goes On",type(instant)).
printed("Life Goes On",color(g)).
printed("Life Goes On",ability(("Life Goes On",1))).
ability(("Life Goes On",1),spell).
instruction(("Life Goes On",1),1,game,might(life)).

card("Life Insurance").
legal("Life Insurance").
mana_value("Life Insurance",5).
cost_symbol("Life Insurance",1,w).
cost_symbol("Life Insurance",2,b).
identity("Life Insurance",w).
identity("Life Insurance",b).
printed("Life Insurance",type(enchantment)).
printed("Life Insurance",color(w)).
printed("Life Insurance",color(b)).
printed("Life Insurance",keyword("extort")).
printed("Life Insurance",ability(("Life Insurance",1))).
ability(("Life Insurance",1),triggered).
triggers(("Life Insurance",1),dies(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Life Insurance",1),1,players(you),lose_life(1)).
instruction(("Life Insurance",1),2,game,might(newcomers)).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Life Matrix").
legal("Life Matrix").
mana_value("Life Matrix",4).
printed("Life Matrix",type(artifact)).
printed("Life Matrix",ability(("Life Matrix",1))).
ability(("Life Matrix",1),activated).
tap_cost(("Life Matrix",1)).
targeted(("Life Matrix",1)).
lasting(("Life Matrix",1)).
ability(("Life Matrix",2),activated).
cost(("Life Matrix",2),remove("matrix",1)).
instruction(("Life Matrix",2),1,self,might(shield)).
continuous(("Life Matrix",1),1,filter(target,anything),always).
change(("Life Matrix",1),1,add(ability(("Life Matrix",2)))).
restriction(("Life Matrix",1),only_if(your_turn)).
target(("Life Matrix",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Life Matrix",1),1,slot(1),might(counters)).
instruction(("Life Matrix",1),1,slot(1),might(traits)).

card("Life of the Party").
legal("Life of the Party").
printed_size("Life of the Party",0,1).
mana_value("Life of the Party",4).
cost_symbol("Life of the Party",1,r).
identity("Life of the Party",r).
printed("Life of the Party",type(creature)).
printed("Life of the Party",subtype(creature,"Elemental")).
printed("Life of the Party",color(r)).
printed("Life of the Party",keyword("first strike")).
printed("Life of the Party",keyword("trample")).
printed("Life of the Party",keyword("haste")).
printed("Life of the Party",ability(("Life of the Party",1))).
ability(("Life of the Party",1),triggered).
lasting(("Life of the Party",1)).
on_source(("Life of the Party",1)).
unmodelled(("Life of the Party",1),size,filter(target,anything)).
printed("Life of the Party",ability(("Life of the Party",2))).
ability(("Life of the Party",2),triggered).
triggers(("Life of the Party",2),enters(filter(self,anything))).
triggers_if(("Life of the Party",2),unknown).
instruction(("Life of the Party",2),1,future,might(anything)).

card("Life of Toshiro Umezawa").
legal("Life of Toshiro Umezawa").
mana_value("Life of Toshiro Umezawa",2).
cost_symbol("Life of Toshiro Umezawa",1,b).
identity("Life of Toshiro Umezawa",b).
printed("Life of Toshiro Umezawa",type(enchantment)).
printed("Life of Toshiro Umezawa",subtype(enchantment,"Saga")).
printed("Life of Toshiro Umezawa",color(b)).
printed("Life of Toshiro Umezawa",ability(("Life of Toshiro Umezawa",1))).
ability(("Life of Toshiro Umezawa",1),triggered).
ability(("Life of Toshiro Umezawa",3),triggered).
lasting(("Life of Toshiro Umezawa",3)).
continuous(("Life of Toshiro Umezawa",3),1,filter(target,anything),always).
change(("Life of Toshiro Umezawa",3),1,boost(2,2)).
ability(("Life of Toshiro Umezawa",4),triggered).
lasting(("Life of Toshiro Umezawa",4)).
continuous(("Life of Toshiro Umezawa",4),1,filter(target,anything),always).
change(("Life of Toshiro Umezawa",4),1,boost(-1,-1)).
triggers(("Life of Toshiro Umezawa",1),enters(filter(self,anything))).
may_trigger(("Life of Toshiro Umezawa",1),turn_begins(you)).
may_trigger(("Life of Toshiro Umezawa",1),more_lore).
mode_target(("Life of Toshiro Umezawa",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Life of Toshiro Umezawa",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Life of Toshiro Umezawa",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Life of Toshiro Umezawa",1),1,modal).
instruction(("Life of Toshiro Umezawa",1),1,slot(1),might(brief(size))).
instruction(("Life of Toshiro Umezawa",1),1,slot(1),might(presence)).
instruction(("Life of Toshiro Umezawa",1),1,game,might(life)).
printed("Life of Toshiro Umezawa",ability(("Life of Toshiro Umezawa",2))).
ability(("Life of Toshiro Umezawa",2),triggered).
may_trigger(("Life of Toshiro Umezawa",2),turn_begins(you)).
may_trigger(("Life of Toshiro Umezawa",2),more_lore).
instruction(("Life of Toshiro Umezawa",2),1,future,might(anything)).
starts_with("Life of Toshiro Umezawa","lore",1).
face_of("Life of Toshiro Umezawa","Life of Toshiro Umezawa // Memory of Toshiro",1).

card("Lifebane Zombie").
legal("Lifebane Zombie").
printed_size("Lifebane Zombie",3,1).
mana_value("Lifebane Zombie",3).
cost_symbol("Lifebane Zombie",1,b).
cost_symbol("Lifebane Zombie",2,b).
identity("Lifebane Zombie",b).
printed("Lifebane Zombie",type(creature)).
printed("Lifebane Zombie",subtype(creature,"Zombie")).
printed("Lifebane Zombie",subtype(creature,"Warrior")).
printed("Lifebane Zombie",color(b)).
printed("Lifebane Zombie",keyword("intimidate")).
printed("Lifebane Zombie",ability(("Lifebane Zombie",1))).
ability(("Lifebane Zombie",1),triggered).
targeted(("Lifebane Zombie",1)).
triggers(("Lifebane Zombie",1),enters(filter(self,anything))).
target(("Lifebane Zombie",1),1,1,1,player(opponents)).
instruction(("Lifebane Zombie",1),1,game,might(cards)).

card("Lifeblood").
legal("Lifeblood").
mana_value("Lifeblood",4).
cost_symbol("Lifeblood",1,w).
cost_symbol("Lifeblood",2,w).
identity("Lifeblood",w).
printed("Lifeblood",type(enchantment)).
printed("Lifeblood",color(w)).
printed("Lifeblood",ability(("Lifeblood",1))).
ability(("Lifeblood",1),triggered).
triggers(("Lifeblood",1),taps(filter(battlefield(opponents),subtype(land,"Mountain")))).
instruction(("Lifeblood",1),1,players(you),gain_life(1)).
other_trigger(("Lifeblood",1),filter(battlefield(opponents),subtype(land,"Mountain")),always,becomes_tapped).
trigger_effect(("Lifeblood",1),1,other).

card("Lifeblood Hydra").
legal("Lifeblood Hydra").
printed_size("Lifeblood Hydra",0,0).
mana_value("Lifeblood Hydra",3).
cost_symbol("Lifeblood Hydra",1,g).
cost_symbol("Lifeblood Hydra",2,g).
cost_symbol("Lifeblood Hydra",3,g).
identity("Lifeblood Hydra",g).
printed("Lifeblood Hydra",type(creature)).
printed("Lifeblood Hydra",subtype(creature,"Hydra")).
printed("Lifeblood Hydra",color(g)).
printed("Lifeblood Hydra",keyword("trample")).
printed("Lifeblood Hydra",ability(("Lifeblood Hydra",1))).
ability(("Lifeblood Hydra",1),static).
on_entering(("Lifeblood Hydra",1)).
instruction(("Lifeblood Hydra",1),1,self,put("+1/+1",x)).
printed("Lifeblood Hydra",ability(("Lifeblood Hydra",2))).
ability(("Lifeblood Hydra",2),triggered).
triggers(("Lifeblood Hydra",2),dies(filter(self,anything))).
instruction(("Lifeblood Hydra",2),1,game,might(life)).
instruction(("Lifeblood Hydra",2),1,game,might(cards)).
x_symbols("Lifeblood Hydra",1).
frail("Lifeblood Hydra").

card("Lifecraft Awakening").
legal("Lifecraft Awakening").
mana_value("Lifecraft Awakening",1).
cost_symbol("Lifecraft Awakening",1,g).
identity("Lifecraft Awakening",g).
printed("Lifecraft Awakening",type(instant)).
printed("Lifecraft Awakening",color(g)).
printed("Lifecraft Awakening",ability(("Lifecraft Awakening",1))).
ability(("Lifecraft Awakening",1),spell).
targeted(("Lifecraft Awakening",1)).
lasting(("Lifecraft Awakening",1)).
continuous(("Lifecraft Awakening",1),1,filter(target,anything),always).
change(("Lifecraft Awakening",1),1,clear(subtypes(creature))).
change(("Lifecraft Awakening",1),1,add(subtype(creature,"Construct"))).
change(("Lifecraft Awakening",1),1,add(type(artifact))).
change(("Lifecraft Awakening",1),1,add(type(creature))).
change(("Lifecraft Awakening",1),1,set_size(0,0)).
target(("Lifecraft Awakening",1),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Lifecraft Awakening",1),1,slot(1),put("+1/+1",x)).
instruction(("Lifecraft Awakening",1),2,slot(1),might(traits)).
instruction(("Lifecraft Awakening",1),2,slot(1),might(size)).
instruction(("Lifecraft Awakening",1),2,slot(1),might(presence)).
instruction(("Lifecraft Awakening",1),2,slot(1),might(counters)).
x_symbols("Lifecraft Awakening",1).

card("Lifecraft Cavalry").
legal("Lifecraft Cavalry").
printed_size("Lifecraft Cavalry",4,4).
mana_value("Lifecraft Cavalry",5).
cost_symbol("Lifecraft Cavalry",1,g).
identity("Lifecraft Cavalry",g).
printed("Lifecraft Cavalry",type(creature)).
printed("Lifecraft Cavalry",subtype(creature,"Elf")).
printed("Lifecraft Cavalry",subtype(creature,"Warrior")).
printed("Lifecraft Cavalry",color(g)).
printed("Lifecraft Cavalry",keyword("trample")).
printed("Lifecraft Cavalry",ability(("Lifecraft Cavalry",1))).
ability(("Lifecraft Cavalry",1),static).
on_entering(("Lifecraft Cavalry",1)).
instruction(("Lifecraft Cavalry",1),1,self,put("+1/+1",2)).
guard(("Lifecraft Cavalry",1),1,only_if(at_least(stat(you,"permanents_left"),1))).

card("Lifecraft Engine").
legal("Lifecraft Engine").
printed_size("Lifecraft Engine",4,4).
mana_value("Lifecraft Engine",3).
printed("Lifecraft Engine",type(artifact)).
printed("Lifecraft Engine",subtype(artifact,"Vehicle")).
printed("Lifecraft Engine",keyword("crew")).
choice("Lifecraft Engine",type,creature_types).
printed("Lifecraft Engine",ability(("Lifecraft Engine",1))).
ability(("Lifecraft Engine",1),static).
printed("Lifecraft Engine",ability(("Lifecraft Engine",2))).
ability(("Lifecraft Engine",2),static).
continuous(("Lifecraft Engine",2),1,filter(battlefield(you),both(subtype(artifact,"Vehicle"),type(creature))),always).
change(("Lifecraft Engine",2),1,add_chosen(type,subtypes(creature))).
printed("Lifecraft Engine",ability(("Lifecraft Engine",3))).
ability(("Lifecraft Engine",3),static).
continuous(("Lifecraft Engine",3),1,of_chosen(type,subtypes(creature),except(battlefield(you),self),type(creature)),always).
change(("Lifecraft Engine",3),1,boost(1,1)).
printed("Lifecraft Engine",ability(("Lifecraft Engine",4))).
ability(("Lifecraft Engine",4),activated).
lasting(("Lifecraft Engine",4)).
on_source(("Lifecraft Engine",4)).
continuous(("Lifecraft Engine",4),1,filter(target,anything),always).
change(("Lifecraft Engine",4),1,add(type(artifact))).
change(("Lifecraft Engine",4),1,add(type(creature))).
cost(("Lifecraft Engine",4),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Lifecraft Engine",4),1,self,begin(turn)).
instruction(("Lifecraft Engine",4),1,self,otherwise(brief(traits))).
instruction(("Lifecraft Engine",4),1,self,otherwise(brief(size))).
instruction(("Lifecraft Engine",4),1,self,otherwise(presence)).
instruction(("Lifecraft Engine",4),1,self,otherwise(counters)).

card("Lifecrafter's Bestiary").
legal("Lifecrafter's Bestiary").
mana_value("Lifecrafter's Bestiary",3).
identity("Lifecrafter's Bestiary",g).
printed("Lifecrafter's Bestiary",type(artifact)).
printed("Lifecrafter's Bestiary",ability(("Lifecrafter's Bestiary",1))).
ability(("Lifecrafter's Bestiary",1),triggered).
may_trigger(("Lifecrafter's Bestiary",1),turn_begins(you)).
printed("Lifecrafter's Bestiary",ability(("Lifecrafter's Bestiary",2))).
ability(("Lifecrafter's Bestiary",2),triggered).
triggers(("Lifecrafter's Bestiary",2),cast(you,filter(self,type(creature)))).
instruction(("Lifecrafter's Bestiary",2),1,game,might(cards)).

card("Lifecrafter's Gift").
legal("Lifecrafter's Gift").
mana_value("Lifecrafter's Gift",4).
cost_symbol("Lifecrafter's Gift",1,g).
identity("Lifecrafter's Gift",g).
printed("Lifecrafter's Gift",type(instant)).
printed("Lifecrafter's Gift",color(g)).
printed("Lifecrafter's Gift",ability(("Lifecrafter's Gift",1))).
ability(("Lifecrafter's Gift",1),spell).
targeted(("Lifecrafter's Gift",1)).
target(("Lifecrafter's Gift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lifecrafter's Gift",1),1,slot(1),put("+1/+1",1)).
instruction(("Lifecrafter's Gift",1),2,each(filter(only(battlefield(you),counter("+1/+1")),type(creature))),put("+1/+1",1)).

card("Lifecreed Duo").
legal("Lifecreed Duo").
printed_size("Lifecreed Duo",1,2).
mana_value("Lifecreed Duo",2).
cost_symbol("Lifecreed Duo",1,w).
identity("Lifecreed Duo",w).
printed("Lifecreed Duo",type(creature)).
printed("Lifecreed Duo",subtype(creature,"Bat")).
printed("Lifecreed Duo",subtype(creature,"Bird")).
printed("Lifecreed Duo",color(w)).
printed("Lifecreed Duo",keyword("flying")).
printed("Lifecreed Duo",ability(("Lifecreed Duo",1))).
ability(("Lifecreed Duo",1),triggered).
triggers(("Lifecreed Duo",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Lifecreed Duo",1),1,players(you),gain_life(1)).

card("Lifeforce").
legal("Lifeforce").
mana_value("Lifeforce",2).
cost_symbol("Lifeforce",1,g).
cost_symbol("Lifeforce",2,g).
identity("Lifeforce",g).
printed("Lifeforce",type(enchantment)).
printed("Lifeforce",color(g)).
printed("Lifeforce",ability(("Lifeforce",1))).
ability(("Lifeforce",1),activated).
targeted(("Lifeforce",1)).
target(("Lifeforce",1),1,1,1,spell(everyone,filter(self,color(b)))).
instruction(("Lifeforce",1),1,slot(1),cancel).

card("Lifegift").
legal("Lifegift").
mana_value("Lifegift",3).
cost_symbol("Lifegift",1,g).
identity("Lifegift",g).
printed("Lifegift",type(enchantment)).
printed("Lifegift",color(g)).
printed("Lifegift",ability(("Lifegift",1))).
ability(("Lifegift",1),triggered).
triggers(("Lifegift",1),enters(filter(battlefield(everyone),type(land)))).
instruction(("Lifegift",1),1,game,might(life)).

card("Lifelace").
legal("Lifelace").
mana_value("Lifelace",1).
cost_symbol("Lifelace",1,g).
identity("Lifelace",g).
printed("Lifelace",type(instant)).
printed("Lifelace",color(g)).
printed("Lifelace",ability(("Lifelace",1))).
ability(("Lifelace",1),spell).
targeted(("Lifelace",1)).
lasting(("Lifelace",1)).
continuous(("Lifelace",1),1,filter(target,anything),always).
change(("Lifelace",1),1,clear(colors)).
change(("Lifelace",1),1,add(color(g))).
target(("Lifelace",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Lifelace",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Lifelace",1),1,slot(1),begin(game)).
instruction(("Lifelace",1),1,slot(1),otherwise(traits)).
instruction(("Lifelace",1),1,slot(1),otherwise(size)).
instruction(("Lifelace",1),1,slot(1),otherwise(presence)).
instruction(("Lifelace",1),1,slot(1),otherwise(counters)).

card("Lifeline").
legal("Lifeline").
mana_value("Lifeline",5).
printed("Lifeline",type(artifact)).
printed("Lifeline",ability(("Lifeline",1))).
ability(("Lifeline",1),triggered).
triggers(("Lifeline",1),dies(filter(battlefield(everyone),type(creature)))).
triggers_if(("Lifeline",1),exists(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Lifeline",1),1,future,might(anything)).

card("Lifelink").
legal("Lifelink").
mana_value("Lifelink",1).
cost_symbol("Lifelink",1,w).
identity("Lifelink",w).
printed("Lifelink",type(enchantment)).
printed("Lifelink",subtype(enchantment,"Aura")).
printed("Lifelink",color(w)).
printed("Lifelink",keyword("enchant")).
printed("Lifelink",ability(("Lifelink",1))).
ability(("Lifelink",1),static).
enchants(("Lifelink",1)).
target(("Lifelink",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lifelink",ability(("Lifelink",2))).
ability(("Lifelink",2),static).
continuous(("Lifelink",2),1,filter(attached,anything),always).
change(("Lifelink",2),1,add(keyword("lifelink"))).

card("Lifening Elemental").
printed_size("Lifening Elemental",4,6).
mana_value("Lifening Elemental",6).
cost_symbol("Lifening Elemental",1,b).
identity("Lifening Elemental",b).
printed("Lifening Elemental",type(creature)).
printed("Lifening Elemental",subtype(creature,"Vampire")).
printed("Lifening Elemental",subtype(creature,"Elemental")).
printed("Lifening Elemental",color(b)).
printed("Lifening Elemental",keyword("lifelink")).
printed("Lifening Elemental",keyword("splice")).

card("Life's Finale").
legal("Life's Finale").
mana_value("Life's Finale",6).
cost_symbol("Life's Finale",1,b).
cost_symbol("Life's Finale",2,b).
identity("Life's Finale",b).
printed("Life's Finale",type(sorcery)).
printed("Life's Finale",color(b)).
printed("Life's Finale",ability(("Life's Finale",1))).
ability(("Life's Finale",1),spell).
targeted(("Life's Finale",1)).
target(("Life's Finale",1),1,1,1,player(opponents)).
instruction(("Life's Finale",1),1,all,might(presence)).
instruction(("Life's Finale",1),1,game,might(cards)).

card("Life's Legacy").
legal("Life's Legacy").
mana_value("Life's Legacy",2).
cost_symbol("Life's Legacy",1,g).
identity("Life's Legacy",g).
printed("Life's Legacy",type(sorcery)).
printed("Life's Legacy",color(g)).
printed("Life's Legacy",ability(("Life's Legacy",1))).
ability(("Life's Legacy",1),spell).
on_casting(("Life's Legacy",1)).
cost(("Life's Legacy",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Life's Legacy",1),1,game,might(cards)).

card("Lifesmith").
legal("Lifesmith").
printed_size("Lifesmith",2,1).
mana_value("Lifesmith",2).
cost_symbol("Lifesmith",1,g).
identity("Lifesmith",g).
printed("Lifesmith",type(creature)).
printed("Lifesmith",subtype(creature,"Human")).
printed("Lifesmith",subtype(creature,"Artificer")).
printed("Lifesmith",color(g)).
printed("Lifesmith",ability(("Lifesmith",1))).
ability(("Lifesmith",1),triggered).
triggers(("Lifesmith",1),cast(you,filter(self,type(artifact)))).
instruction(("Lifesmith",1),1,game,might(life)).

card("Lifespark Spellbomb").
legal("Lifespark Spellbomb").
mana_value("Lifespark Spellbomb",1).
identity("Lifespark Spellbomb",g).
printed("Lifespark Spellbomb",type(artifact)).
printed("Lifespark Spellbomb",ability(("Lifespark Spellbomb",1))).
ability(("Lifespark Spellbomb",1),activated).
targeted(("Lifespark Spellbomb",1)).
lasting(("Lifespark Spellbomb",1)).
continuous(("Lifespark Spellbomb",1),1,filter(target,anything),always).
change(("Lifespark Spellbomb",1),1,add(type(creature))).
change(("Lifespark Spellbomb",1),1,set_size(3,3)).
cost(("Lifespark Spellbomb",1),give(sacrifice,1,filter(self,anything))).
target(("Lifespark Spellbomb",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Lifespark Spellbomb",1),1,slot(1),begin(turn)).
instruction(("Lifespark Spellbomb",1),1,slot(1),otherwise(brief(traits))).
instruction(("Lifespark Spellbomb",1),1,slot(1),otherwise(brief(size))).
instruction(("Lifespark Spellbomb",1),1,slot(1),otherwise(presence)).
instruction(("Lifespark Spellbomb",1),1,slot(1),otherwise(counters)).
printed("Lifespark Spellbomb",ability(("Lifespark Spellbomb",2))).
ability(("Lifespark Spellbomb",2),activated).
cost(("Lifespark Spellbomb",2),give(sacrifice,1,filter(self,anything))).
instruction(("Lifespark Spellbomb",2),1,game,draw).

card("Lifespinner").
legal("Lifespinner").
printed_size("Lifespinner",3,3).
mana_value("Lifespinner",4).
cost_symbol("Lifespinner",1,g).
identity("Lifespinner",g).
printed("Lifespinner",type(creature)).
printed("Lifespinner",subtype(creature,"Spirit")).
printed("Lifespinner",color(g)).
printed("Lifespinner",ability(("Lifespinner",1))).
ability(("Lifespinner",1),activated).
tap_cost(("Lifespinner",1)).
cost(("Lifespinner",1),give(sacrifice,3,filter(battlefield(everyone),subtype(creature,"Spirit")))).
instruction(("Lifespinner",1),1,future,might(anything)).

card("Lifespring Druid").
legal("Lifespring Druid").
printed_size("Lifespring Druid",2,1).
mana_value("Lifespring Druid",3).
cost_symbol("Lifespring Druid",1,g).
identity("Lifespring Druid",g).
printed("Lifespring Druid",type(creature)).
printed("Lifespring Druid",subtype(creature,"Elf")).
printed("Lifespring Druid",subtype(creature,"Druid")).
printed("Lifespring Druid",color(g)).
printed("Lifespring Druid",ability(("Lifespring Druid",1))).
ability(("Lifespring Druid",1),activated).
tap_cost(("Lifespring Druid",1)).
adds(("Lifespring Druid",1),mana(any_color,1)).
instruction(("Lifespring Druid",1),1,game,might(mana)).

card("Lifestream's Blessing").
legal("Lifestream's Blessing").
mana_value("Lifestream's Blessing",6).
cost_symbol("Lifestream's Blessing",1,g).
cost_symbol("Lifestream's Blessing",2,g).
identity("Lifestream's Blessing",g).
printed("Lifestream's Blessing",type(instant)).
printed("Lifestream's Blessing",color(g)).
printed("Lifestream's Blessing",keyword("foretell")).
printed("Lifestream's Blessing",ability(("Lifestream's Blessing",1))).
ability(("Lifestream's Blessing",1),spell).
instruction(("Lifestream's Blessing",1),1,game,might(cards)).
instruction(("Lifestream's Blessing",1),1,game,might(life)).

card("Lifetap").
legal("Lifetap").
mana_value("Lifetap",2).
cost_symbol("Lifetap",1,u).
cost_symbol("Lifetap",2,u).
identity("Lifetap",u).
printed("Lifetap",type(enchantment)).
printed("Lifetap",color(u)).
printed("Lifetap",ability(("Lifetap",1))).
ability(("Lifetap",1),triggered).
triggers(("Lifetap",1),taps(filter(battlefield(opponents),subtype(land,"Forest")))).
instruction(("Lifetap",1),1,players(you),gain_life(1)).
other_trigger(("Lifetap",1),filter(battlefield(opponents),subtype(land,"Forest")),always,becomes_tapped).
trigger_effect(("Lifetap",1),1,other).

card("\"Lifetime\" Pass Holder").
legal("\"Lifetime\" Pass Holder").
printed_size("\"Lifetime\" Pass Holder",2,1).
mana_value("\"Lifetime\" Pass Holder",1).
cost_symbol("\"Lifetime\" Pass Holder",1,b).
identity("\"Lifetime\" Pass Holder",b).
printed("\"Lifetime\" Pass Holder",type(creature)).
printed("\"Lifetime\" Pass Holder",subtype(creature,"Zombie")).
printed("\"Lifetime\" Pass Holder",subtype(creature,"Guest")).
printed("\"Lifetime\" Pass Holder",color(b)).
printed("\"Lifetime\" Pass Holder",ability(("\"Lifetime\" Pass Holder",1))).
ability(("\"Lifetime\" Pass Holder",1),static).
on_entering(("\"Lifetime\" Pass Holder",1)).
instruction(("\"Lifetime\" Pass Holder",1),1,self,tap).
printed("\"Lifetime\" Pass Holder",ability(("\"Lifetime\" Pass Holder",2))).
ability(("\"Lifetime\" Pass Holder",2),triggered).
triggers(("\"Lifetime\" Pass Holder",2),dies(filter(self,anything))).
instruction(("\"Lifetime\" Pass Holder",2),1,future,might(anything)).
printed("\"Lifetime\" Pass Holder",ability(("\"Lifetime\" Pass Holder",3))).
ability(("\"Lifetime\" Pass Holder",3),triggered).

card("Lifted by Clouds").
legal("Lifted by Clouds").
mana_value("Lifted by Clouds",3).
cost_symbol("Lifted by Clouds",1,u).
identity("Lifted by Clouds",u).
printed("Lifted by Clouds",type(instant)).
printed("Lifted by Clouds",subtype(instant,"Arcane")).
printed("Lifted by Clouds",color(u)).
printed("Lifted by Clouds",keyword("splice")).
printed("Lifted by Clouds",ability(("Lifted by Clouds",1))).
ability(("Lifted by Clouds",1),spell).
targeted(("Lifted by Clouds",1)).
lasting(("Lifted by Clouds",1)).
continuous(("Lifted by Clouds",1),1,filter(target,anything),always).
change(("Lifted by Clouds",1),1,add(keyword("flying"))).
target(("Lifted by Clouds",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lifted by Clouds",1),1,slot(1),grant("flying")).

card("Light 'Em Up").
legal("Light 'Em Up").
mana_value("Light 'Em Up",2).
cost_symbol("Light 'Em Up",1,r).
identity("Light 'Em Up",r).
printed("Light 'Em Up",type(sorcery)).
printed("Light 'Em Up",color(r)).
printed("Light 'Em Up",keyword("casualty")).
printed("Light 'Em Up",ability(("Light 'Em Up",1))).
ability(("Light 'Em Up",1),spell).
targeted(("Light 'Em Up",1)).
target(("Light 'Em Up",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Light 'Em Up",1),1,slot(1),damage(2)).

card("Light from Within").
legal("Light from Within").
mana_value("Light from Within",4).
cost_symbol("Light from Within",1,w).
cost_symbol("Light from Within",2,w).
identity("Light from Within",w).
printed("Light from Within",type(enchantment)).
printed("Light from Within",color(w)).
printed("Light from Within",ability(("Light from Within",1))).
ability(("Light from Within",1),static).
unmodelled(("Light from Within",1),size,filter(battlefield(you),type(creature))).

card("Light of Day").
legal("Light of Day").
mana_value("Light of Day",4).
cost_symbol("Light of Day",1,w).
identity("Light of Day",w).
printed("Light of Day",type(enchantment)).
printed("Light of Day",color(w)).
printed("Light of Day",ability(("Light of Day",1))).
ability(("Light of Day",1),static).

card("Light of Hope").
legal("Light of Hope").
mana_value("Light of Hope",1).
cost_symbol("Light of Hope",1,w).
identity("Light of Hope",w).
printed("Light of Hope",type(instant)).
printed("Light of Hope",color(w)).
printed("Light of Hope",ability(("Light of Hope",1))).
ability(("Light of Hope",1),spell).
targeted(("Light of Hope",1)).
mode_target(("Light of Hope",1),1,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Light of Hope",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Light of Hope",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Light of Hope",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Light of Hope",1),1,modal).
instruction(("Light of Hope",1),1,game,might(life)).
instruction(("Light of Hope",1),1,slot(1),might(presence)).
instruction(("Light of Hope",1),1,game,might(cards)).
instruction(("Light of Hope",1),1,slot(1),might(counters)).

card("Light of Judgment").
legal("Light of Judgment").
mana_value("Light of Judgment",5).
cost_symbol("Light of Judgment",1,r).
identity("Light of Judgment",r).
printed("Light of Judgment",type(instant)).
printed("Light of Judgment",color(r)).
printed("Light of Judgment",ability(("Light of Judgment",1))).
ability(("Light of Judgment",1),spell).
targeted(("Light of Judgment",1)).
target(("Light of Judgment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Light of Judgment",1),1,slot(1),damage(6)).
instruction(("Light of Judgment",1),2,all,might(presence)).
instruction(("Light of Judgment",1),2,game,might(cards)).

card("Light of Promise").
legal("Light of Promise").
mana_value("Light of Promise",3).
cost_symbol("Light of Promise",1,w).
identity("Light of Promise",w).
printed("Light of Promise",type(enchantment)).
printed("Light of Promise",subtype(enchantment,"Aura")).
printed("Light of Promise",color(w)).
printed("Light of Promise",keyword("enchant")).
printed("Light of Promise",ability(("Light of Promise",1))).
ability(("Light of Promise",1),static).
enchants(("Light of Promise",1)).
target(("Light of Promise",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Light of Promise",ability(("Light of Promise",2))).
ability(("Light of Promise",2),static).
ability(("Light of Promise",3),triggered).
may_trigger(("Light of Promise",3),life).
instruction(("Light of Promise",3),1,self,might(counters)).
instruction(("Light of Promise",3),1,all,might(counters)).
continuous(("Light of Promise",2),1,filter(attached,anything),always).
change(("Light of Promise",2),1,add(ability(("Light of Promise",3)))).

card("Light of Sanction").
legal("Light of Sanction").
mana_value("Light of Sanction",3).
cost_symbol("Light of Sanction",1,w).
cost_symbol("Light of Sanction",2,w).
identity("Light of Sanction",w).
printed("Light of Sanction",type(enchantment)).
printed("Light of Sanction",color(w)).
printed("Light of Sanction",ability(("Light of Sanction",1))).
ability(("Light of Sanction",1),static).
governs(("Light of Sanction",1),unread(damage),all,always).

card("Light of the Legion").
legal("Light of the Legion").
printed_size("Light of the Legion",5,5).
mana_value("Light of the Legion",6).
cost_symbol("Light of the Legion",1,w).
cost_symbol("Light of the Legion",2,w).
identity("Light of the Legion",w).
printed("Light of the Legion",type(creature)).
printed("Light of the Legion",subtype(creature,"Angel")).
printed("Light of the Legion",color(w)).
printed("Light of the Legion",keyword("flying")).
printed("Light of the Legion",keyword("mentor")).
printed("Light of the Legion",ability(("Light of the Legion",1))).
ability(("Light of the Legion",1),triggered).
triggers(("Light of the Legion",1),dies(filter(self,anything))).
instruction(("Light of the Legion",1),1,each(filter(battlefield(you),both(color(w),type(creature)))),put("+1/+1",1)).

card("Light-Paws, Emperor's Voice").
legal("Light-Paws, Emperor's Voice").
printed_size("Light-Paws, Emperor's Voice",2,2).
mana_value("Light-Paws, Emperor's Voice",2).
cost_symbol("Light-Paws, Emperor's Voice",1,w).
identity("Light-Paws, Emperor's Voice",w).
printed("Light-Paws, Emperor's Voice",supertype(legendary)).
printed("Light-Paws, Emperor's Voice",type(creature)).
printed("Light-Paws, Emperor's Voice",subtype(creature,"Fox")).
printed("Light-Paws, Emperor's Voice",subtype(creature,"Advisor")).
printed("Light-Paws, Emperor's Voice",color(w)).
printed("Light-Paws, Emperor's Voice",ability(("Light-Paws, Emperor's Voice",1))).
ability(("Light-Paws, Emperor's Voice",1),triggered).
triggers(("Light-Paws, Emperor's Voice",1),enters(filter(battlefield(you),subtype(enchantment,"Aura")))).
triggers_if(("Light-Paws, Emperor's Voice",1),unknown).
instruction(("Light-Paws, Emperor's Voice",1),1,future,might(anything)).

card("Light the Way").
legal("Light the Way").
mana_value("Light the Way",1).
cost_symbol("Light the Way",1,w).
identity("Light the Way",w).
printed("Light the Way",type(instant)).
printed("Light the Way",color(w)).
printed("Light the Way",ability(("Light the Way",1))).
ability(("Light the Way",1),spell).
targeted(("Light the Way",1)).
mode_target(("Light the Way",1),1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
mode_target(("Light the Way",1),2,permanent(filter(battlefield(you),anything))).
target(("Light the Way",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
target(("Light the Way",1),1,1,1,permanent(filter(battlefield(you),anything))).
target_limit(("Light the Way",1),1,modal).
instruction(("Light the Way",1),1,slot(1),might(counters)).
instruction(("Light the Way",1),1,slot(1),might(tapped)).
instruction(("Light the Way",1),1,slot(1),might(presence)).
instruction(("Light the Way",1),1,game,might(cards)).

card("Light Up the Night").
legal("Light Up the Night").
mana_value("Light Up the Night",1).
cost_symbol("Light Up the Night",1,r).
identity("Light Up the Night",r).
printed("Light Up the Night",type(sorcery)).
printed("Light Up the Night",color(r)).
printed("Light Up the Night",keyword("flashback")).
printed("Light Up the Night",ability(("Light Up the Night",1))).
ability(("Light Up the Night",1),spell).
targeted(("Light Up the Night",1)).
target(("Light Up the Night",1),1,1,1,any).
instruction(("Light Up the Night",1),1,slot(1),might(damage)).
instruction(("Light Up the Night",1),1,game,might(life)).
instruction(("Light Up the Night",1),1,all,might(damage)).
instruction(("Light Up the Night",1),1,all,might(traits)).
instruction(("Light Up the Night",1),1,all,might(size)).
instruction(("Light Up the Night",1),1,all,might(presence)).
instruction(("Light Up the Night",1),1,all,might(counters)).
x_symbols("Light Up the Night",1).

card("Light Up the Stage").
legal("Light Up the Stage").
mana_value("Light Up the Stage",3).
cost_symbol("Light Up the Stage",1,r).
identity("Light Up the Stage",r).
printed("Light Up the Stage",type(sorcery)).
printed("Light Up the Stage",color(r)).
printed("Light Up the Stage",keyword("spectacle")).
printed("Light Up the Stage",ability(("Light Up the Stage",1))).
ability(("Light Up the Stage",1),spell).
instruction(("Light Up the Stage",1),1,game,might(cards)).

card("Lightbringer").
legal("Lightbringer").
printed_size("Lightbringer",2,2).
mana_value("Lightbringer",3).
cost_symbol("Lightbringer",1,w).
identity("Lightbringer",w).
printed("Lightbringer",type(creature)).
printed("Lightbringer",subtype(creature,"Kor")).
printed("Lightbringer",subtype(creature,"Rebel")).
printed("Lightbringer",color(w)).
printed("Lightbringer",ability(("Lightbringer",1))).
ability(("Lightbringer",1),activated).
tap_cost(("Lightbringer",1)).
targeted(("Lightbringer",1)).
cost(("Lightbringer",1),give(sacrifice,1,filter(self,anything))).
target(("Lightbringer",1),1,1,1,permanent(filter(battlefield(everyone),both(color(b),type(creature))))).
instruction(("Lightbringer",1),1,slot(1),move(exile)).

card("Lightfoot Rogue").
legal("Lightfoot Rogue").
printed_size("Lightfoot Rogue",2,1).
mana_value("Lightfoot Rogue",2).
cost_symbol("Lightfoot Rogue",1,b).
identity("Lightfoot Rogue",b).
printed("Lightfoot Rogue",type(creature)).
printed("Lightfoot Rogue",subtype(creature,"Halfling")).
printed("Lightfoot Rogue",subtype(creature,"Rogue")).
printed("Lightfoot Rogue",color(b)).
printed("Lightfoot Rogue",ability(("Lightfoot Rogue",1))).
ability(("Lightfoot Rogue",1),triggered).
ability(("Lightfoot Rogue",2),triggered).
lasting(("Lightfoot Rogue",2)).
on_source(("Lightfoot Rogue",2)).
continuous(("Lightfoot Rogue",2),1,filter(target,anything),always).
change(("Lightfoot Rogue",2),1,add(keyword("deathtouch"))).
ability(("Lightfoot Rogue",3),triggered).
lasting(("Lightfoot Rogue",3)).
continuous(("Lightfoot Rogue",3),1,filter(target,anything),always).
change(("Lightfoot Rogue",3),1,boost(1,0)).
change(("Lightfoot Rogue",3),1,add(keyword("deathtouch"))).
ability(("Lightfoot Rogue",4),triggered).
lasting(("Lightfoot Rogue",4)).
continuous(("Lightfoot Rogue",4),1,filter(target,anything),always).
change(("Lightfoot Rogue",4),1,boost(3,0)).
change(("Lightfoot Rogue",4),1,add(keyword("first strike"))).
change(("Lightfoot Rogue",4),1,add(keyword("deathtouch"))).

card("Lightfoot Technique").
legal("Lightfoot Technique").
mana_value("Lightfoot Technique",2).
cost_symbol("Lightfoot Technique",1,w).
identity("Lightfoot Technique",w).
printed("Lightfoot Technique",type(instant)).
printed("Lightfoot Technique",color(w)).
printed("Lightfoot Technique",ability(("Lightfoot Technique",1))).
ability(("Lightfoot Technique",1),spell).
targeted(("Lightfoot Technique",1)).
lasting(("Lightfoot Technique",1)).
continuous(("Lightfoot Technique",1),1,filter(target,anything),always).
change(("Lightfoot Technique",1),1,add(keyword("flying"))).
change(("Lightfoot Technique",1),1,add(keyword("indestructible"))).
target(("Lightfoot Technique",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lightfoot Technique",1),1,slot(1),put("+1/+1",1)).
instruction(("Lightfoot Technique",1),2,slot(1),grant("flying")).
instruction(("Lightfoot Technique",1),2,slot(1),grant("indestructible")).

card("Lightform").
legal("Lightform").
mana_value("Lightform",3).
cost_symbol("Lightform",1,w).
cost_symbol("Lightform",2,w).
identity("Lightform",w).
printed("Lightform",type(enchantment)).
printed("Lightform",color(w)).
printed("Lightform",ability(("Lightform",1))).
ability(("Lightform",1),triggered).
lasting(("Lightform",1)).
on_source(("Lightform",1)).
unmodelled(("Lightform",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Lightform",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Lightform",1),keyword("enchant"),filter(target,anything)).
triggers(("Lightform",1),enters(filter(self,anything))).
instruction(("Lightform",1),1,self,might(traits)).
instruction(("Lightform",1),1,self,might(size)).
instruction(("Lightform",1),1,self,might(presence)).
instruction(("Lightform",1),1,self,might(counters)).
instruction(("Lightform",1),1,game,might(newcomers)).
instruction(("Lightform",1),1,game,might(cards)).
instruction(("Lightform",1),1,all,might(traits)).
instruction(("Lightform",1),1,all,might(size)).
instruction(("Lightform",1),1,all,might(presence)).
printed("Lightform",ability(("Lightform",2))).
ability(("Lightform",2),static).
continuous(("Lightform",2),1,filter(attached,anything),always).
change(("Lightform",2),1,add(keyword("flying"))).
change(("Lightform",2),1,add(keyword("lifelink"))).

card("Lighthouse Chronologist").
legal("Lighthouse Chronologist").
printed_size("Lighthouse Chronologist",1,3).
mana_value("Lighthouse Chronologist",2).
cost_symbol("Lighthouse Chronologist",1,u).
identity("Lighthouse Chronologist",u).
printed("Lighthouse Chronologist",type(creature)).
printed("Lighthouse Chronologist",subtype(creature,"Human")).
printed("Lighthouse Chronologist",subtype(creature,"Wizard")).
printed("Lighthouse Chronologist",color(u)).
printed("Lighthouse Chronologist",keyword("level up")).
printed("Lighthouse Chronologist",ability(("Lighthouse Chronologist",1))).
ability(("Lighthouse Chronologist",1),activated).
instruction(("Lighthouse Chronologist",1),1,self,put("level",1)).
printed("Lighthouse Chronologist",ability(("Lighthouse Chronologist",2))).
ability(("Lighthouse Chronologist",2),static).
continuous(("Lighthouse Chronologist",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),4),non(at_least(total(counters("level"),filter(self,anything)),7)))).
change(("Lighthouse Chronologist",2),1,set_size(2,4)).
governs(("Lighthouse Chronologist",2),unread(shrinking),filter(self,anything),always).
printed("Lighthouse Chronologist",ability(("Lighthouse Chronologist",3))).
ability(("Lighthouse Chronologist",3),static).
continuous(("Lighthouse Chronologist",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),7)).
change(("Lighthouse Chronologist",3),1,set_size(3,5)).
governs(("Lighthouse Chronologist",3),unread(shrinking),filter(self,anything),always).
printed("Lighthouse Chronologist",ability(("Lighthouse Chronologist",4))).
ability(("Lighthouse Chronologist",4),static).
ability(("Lighthouse Chronologist",5),triggered).
may_trigger(("Lighthouse Chronologist",5),turn_ends(everyone)).
triggers_if(("Lighthouse Chronologist",5),unknown).
continuous(("Lighthouse Chronologist",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),7)).
change(("Lighthouse Chronologist",4),1,add(ability(("Lighthouse Chronologist",5)))).

card("Lightkeeper of Emeria").
legal("Lightkeeper of Emeria").
printed_size("Lightkeeper of Emeria",2,4).
mana_value("Lightkeeper of Emeria",4).
cost_symbol("Lightkeeper of Emeria",1,w).
identity("Lightkeeper of Emeria",w).
printed("Lightkeeper of Emeria",type(creature)).
printed("Lightkeeper of Emeria",subtype(creature,"Angel")).
printed("Lightkeeper of Emeria",color(w)).
printed("Lightkeeper of Emeria",keyword("multikicker")).
printed("Lightkeeper of Emeria",keyword("flying")).
printed("Lightkeeper of Emeria",ability(("Lightkeeper of Emeria",1))).
ability(("Lightkeeper of Emeria",1),triggered).
triggers(("Lightkeeper of Emeria",1),enters(filter(self,anything))).
instruction(("Lightkeeper of Emeria",1),1,game,might(life)).

card("Lightless Evangel").
legal("Lightless Evangel").
printed_size("Lightless Evangel",2,2).
mana_value("Lightless Evangel",2).
cost_symbol("Lightless Evangel",1,b).
identity("Lightless Evangel",b).
printed("Lightless Evangel",type(creature)).
printed("Lightless Evangel",subtype(creature,"Vampire")).
printed("Lightless Evangel",subtype(creature,"Cleric")).
printed("Lightless Evangel",color(b)).
printed("Lightless Evangel",ability(("Lightless Evangel",1))).
ability(("Lightless Evangel",1),triggered).
may_trigger(("Lightless Evangel",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Lightless Evangel",1),1,self,put("+1/+1",1)).

card("Lightmine Field").
legal("Lightmine Field").
mana_value("Lightmine Field",4).
cost_symbol("Lightmine Field",1,w).
cost_symbol("Lightmine Field",2,w).
identity("Lightmine Field",w).
printed("Lightmine Field",type(enchantment)).
printed("Lightmine Field",color(w)).
printed("Lightmine Field",ability(("Lightmine Field",1))).
ability(("Lightmine Field",1),triggered).

card("Lightning Angel").
legal("Lightning Angel").
printed_size("Lightning Angel",3,4).
mana_value("Lightning Angel",4).
cost_symbol("Lightning Angel",1,u).
cost_symbol("Lightning Angel",2,r).
cost_symbol("Lightning Angel",3,w).
identity("Lightning Angel",w).
identity("Lightning Angel",u).
identity("Lightning Angel",r).
printed("Lightning Angel",type(creature)).
printed("Lightning Angel",subtype(creature,"Angel")).
printed("Lightning Angel",color(w)).
printed("Lightning Angel",color(u)).
printed("Lightning Angel",color(r)).
printed("Lightning Angel",keyword("flying")).
printed("Lightning Angel",keyword("vigilance")).
printed("Lightning Angel",keyword("haste")).

card("Lightning, Army of One").
legal("Lightning, Army of One").
printed_size("Lightning, Army of One",3,2).
mana_value("Lightning, Army of One",3).
cost_symbol("Lightning, Army of One",1,r).
cost_symbol("Lightning, Army of One",2,w).
identity("Lightning, Army of One",w).
identity("Lightning, Army of One",r).
printed("Lightning, Army of One",supertype(legendary)).
printed("Lightning, Army of One",type(creature)).
printed("Lightning, Army of One",subtype(creature,"Human")).
printed("Lightning, Army of One",subtype(creature,"Soldier")).
printed("Lightning, Army of One",color(w)).
printed("Lightning, Army of One",color(r)).
printed("Lightning, Army of One",keyword("first strike")).
printed("Lightning, Army of One",keyword("trample")).
printed("Lightning, Army of One",keyword("lifelink")).
printed("Lightning, Army of One",ability(("Lightning, Army of One",1))).
ability(("Lightning, Army of One",1),triggered).

card("Lightning Axe").
legal("Lightning Axe").
mana_value("Lightning Axe",1).
cost_symbol("Lightning Axe",1,r).
identity("Lightning Axe",r).
printed("Lightning Axe",type(instant)).
printed("Lightning Axe",color(r)).
printed("Lightning Axe",ability(("Lightning Axe",1))).
ability(("Lightning Axe",1),spell).
targeted(("Lightning Axe",1)).
on_casting(("Lightning Axe",1)).
cost(("Lightning Axe",1),unknown).
target(("Lightning Axe",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lightning Axe",1),1,slot(1),damage(5)).

card("Lightning Berserker").
legal("Lightning Berserker").
printed_size("Lightning Berserker",1,1).
mana_value("Lightning Berserker",1).
cost_symbol("Lightning Berserker",1,r).
identity("Lightning Berserker",r).
printed("Lightning Berserker",type(creature)).
printed("Lightning Berserker",subtype(creature,"Human")).
printed("Lightning Berserker",subtype(creature,"Berserker")).
printed("Lightning Berserker",color(r)).
printed("Lightning Berserker",keyword("dash")).
printed("Lightning Berserker",ability(("Lightning Berserker",1))).
ability(("Lightning Berserker",1),activated).
lasting(("Lightning Berserker",1)).
on_source(("Lightning Berserker",1)).
continuous(("Lightning Berserker",1),1,filter(target,anything),always).
change(("Lightning Berserker",1),1,boost(1,0)).
instruction(("Lightning Berserker",1),1,self,boost(1,0)).

card("Lightning Blast").
legal("Lightning Blast").
mana_value("Lightning Blast",4).
cost_symbol("Lightning Blast",1,r).
identity("Lightning Blast",r).
printed("Lightning Blast",type(instant)).
printed("Lightning Blast",color(r)).
printed("Lightning Blast",ability(("Lightning Blast",1))).
ability(("Lightning Blast",1),spell).
targeted(("Lightning Blast",1)).
target(("Lightning Blast",1),1,1,1,any).
instruction(("Lightning Blast",1),1,slot(1),damage(4)).

card("Lightning Blow").
legal("Lightning Blow").
mana_value("Lightning Blow",2).
cost_symbol("Lightning Blow",1,w).
identity("Lightning Blow",w).
printed("Lightning Blow",type(instant)).
printed("Lightning Blow",color(w)).
printed("Lightning Blow",ability(("Lightning Blow",1))).
ability(("Lightning Blow",1),spell).
targeted(("Lightning Blow",1)).
lasting(("Lightning Blow",1)).
continuous(("Lightning Blow",1),1,filter(target,anything),always).
change(("Lightning Blow",1),1,add(keyword("first strike"))).
target(("Lightning Blow",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lightning Blow",1),1,slot(1),grant("first strike")).
instruction(("Lightning Blow",1),2,game,might(cards)).

card("Lightning Bolt").
legal("Lightning Bolt").
mana_value("Lightning Bolt",1).
cost_symbol("Lightning Bolt",1,r).
identity("Lightning Bolt",r).
printed("Lightning Bolt",type(instant)).
printed("Lightning Bolt",color(r)).
printed("Lightning Bolt",ability(("Lightning Bolt",1))).
ability(("Lightning Bolt",1),spell).
targeted(("Lightning Bolt",1)).
target(("Lightning Bolt",1),1,1,1,any).
instruction(("Lightning Bolt",1),1,slot(1),damage(3)).

card("Lightning Bolt (Emeritus of Conflict)").
true_name("Lightning Bolt (Emeritus of Conflict)","Lightning Bolt").
mana_value("Lightning Bolt (Emeritus of Conflict)",1).
cost_symbol("Lightning Bolt (Emeritus of Conflict)",1,r).
identity("Lightning Bolt (Emeritus of Conflict)",r).
printed("Lightning Bolt (Emeritus of Conflict)",type(instant)).
printed("Lightning Bolt (Emeritus of Conflict)",color(r)).
unreadable("Lightning Bolt (Emeritus of Conflict)").
printed("Lightning Bolt (Emeritus of Conflict)",ability(("Lightning Bolt (Emeritus of Conflict)",1))).
ability(("Lightning Bolt (Emeritus of Conflict)",1),static).
unmodelled(("Lightning Bolt (Emeritus of Conflict)",1),mana,filter(self,anything)).
unmodelled(("Lightning Bolt (Emeritus of Conflict)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Lightning Bolt (Emeritus of Conflict)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Lightning Bolt (Emeritus of Conflict)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Lightning Bolt (Emeritus of Conflict)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Lightning Bolt (Emeritus of Conflict)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Lightning Bolt (Emeritus of Conflict)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Lightning Bolt (Emeritus of Conflict)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Lightning Bolt (Emeritus of Conflict)",1)).
face_of("Lightning Bolt (Emeritus of Conflict)","Emeritus of Conflict // Lightning Bolt",2).

card("Lightning Cloud").
legal("Lightning Cloud").
mana_value("Lightning Cloud",4).
cost_symbol("Lightning Cloud",1,r).
identity("Lightning Cloud",r).
printed("Lightning Cloud",type(enchantment)).
printed("Lightning Cloud",color(r)).
printed("Lightning Cloud",ability(("Lightning Cloud",1))).
ability(("Lightning Cloud",1),triggered).
targeted(("Lightning Cloud",1)).
triggers(("Lightning Cloud",1),cast(everyone,filter(self,color(r)))).
target(("Lightning Cloud",1),1,1,1,any).
instruction(("Lightning Cloud",1),1,slot(1),might(damage)).
instruction(("Lightning Cloud",1),1,game,might(life)).

card("Lightning Coils").
legal("Lightning Coils").
mana_value("Lightning Coils",3).
printed("Lightning Coils",type(artifact)).
printed("Lightning Coils",ability(("Lightning Coils",1))).
ability(("Lightning Coils",1),triggered).
triggers(("Lightning Coils",1),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Lightning Coils",1),1,self,put("charge",1)).
printed("Lightning Coils",ability(("Lightning Coils",2))).
ability(("Lightning Coils",2),triggered).
may_trigger(("Lightning Coils",2),turn_begins(you)).
triggers_if(("Lightning Coils",2),unknown).
instruction(("Lightning Coils",2),1,future,might(anything)).

card("Lightning Colt").
printed_size("Lightning Colt",3,3).
mana_value("Lightning Colt",5).
cost_symbol("Lightning Colt",1,r).
cost_symbol("Lightning Colt",2,r).
identity("Lightning Colt",r).
printed("Lightning Colt",type(instant)).
printed("Lightning Colt",type(creature)).
printed("Lightning Colt",subtype(creature,"Horse")).
printed("Lightning Colt",color(r)).
printed("Lightning Colt",ability(("Lightning Colt",1))).
ability(("Lightning Colt",1),triggered).
targeted(("Lightning Colt",1)).
triggers(("Lightning Colt",1),enters(filter(self,anything))).
target(("Lightning Colt",1),1,1,1,any).
instruction(("Lightning Colt",1),1,slot(1),damage(3)).

card("Lightning-Core Excavator").
legal("Lightning-Core Excavator").
printed_size("Lightning-Core Excavator",0,3).
mana_value("Lightning-Core Excavator",1).
printed("Lightning-Core Excavator",type(artifact)).
printed("Lightning-Core Excavator",type(creature)).
printed("Lightning-Core Excavator",subtype(creature,"Golem")).
printed("Lightning-Core Excavator",ability(("Lightning-Core Excavator",1))).
ability(("Lightning-Core Excavator",1),activated).
tap_cost(("Lightning-Core Excavator",1)).
targeted(("Lightning-Core Excavator",1)).
cost(("Lightning-Core Excavator",1),give(sacrifice,1,filter(self,anything))).
target(("Lightning-Core Excavator",1),1,1,1,any).
instruction(("Lightning-Core Excavator",1),1,slot(1),damage(3)).

card("Lightning Crafter").
legal("Lightning Crafter").
printed_size("Lightning Crafter",3,3).
mana_value("Lightning Crafter",4).
cost_symbol("Lightning Crafter",1,r).
identity("Lightning Crafter",r).
printed("Lightning Crafter",type(creature)).
printed("Lightning Crafter",subtype(creature,"Goblin")).
printed("Lightning Crafter",subtype(creature,"Shaman")).
printed("Lightning Crafter",color(r)).
printed("Lightning Crafter",keyword("champion")).
printed("Lightning Crafter",ability(("Lightning Crafter",1))).
ability(("Lightning Crafter",1),activated).
tap_cost(("Lightning Crafter",1)).
targeted(("Lightning Crafter",1)).
target(("Lightning Crafter",1),1,1,1,any).
instruction(("Lightning Crafter",1),1,slot(1),damage(3)).
returns_exiled("Lightning Crafter").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Lightning Dart").
legal("Lightning Dart").
mana_value("Lightning Dart",2).
cost_symbol("Lightning Dart",1,r).
identity("Lightning Dart",r).
printed("Lightning Dart",type(instant)).
printed("Lightning Dart",color(r)).
printed("Lightning Dart",ability(("Lightning Dart",1))).
ability(("Lightning Dart",1),spell).
targeted(("Lightning Dart",1)).
target(("Lightning Dart",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lightning Dart",1),1,slot(1),might(damage)).
instruction(("Lightning Dart",1),1,game,might(life)).
instruction(("Lightning Dart",1),1,self,might(damage)).

card("Lightning Diadem").
legal("Lightning Diadem").
mana_value("Lightning Diadem",6).
cost_symbol("Lightning Diadem",1,r).
identity("Lightning Diadem",r).
printed("Lightning Diadem",type(enchantment)).
printed("Lightning Diadem",subtype(enchantment,"Aura")).
printed("Lightning Diadem",color(r)).
printed("Lightning Diadem",keyword("enchant")).
printed("Lightning Diadem",ability(("Lightning Diadem",1))).
ability(("Lightning Diadem",1),static).
enchants(("Lightning Diadem",1)).
target(("Lightning Diadem",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lightning Diadem",ability(("Lightning Diadem",2))).
ability(("Lightning Diadem",2),triggered).
targeted(("Lightning Diadem",2)).
triggers(("Lightning Diadem",2),enters(filter(self,anything))).
target(("Lightning Diadem",2),1,1,1,any).
instruction(("Lightning Diadem",2),1,slot(1),damage(2)).
printed("Lightning Diadem",ability(("Lightning Diadem",3))).
ability(("Lightning Diadem",3),static).
continuous(("Lightning Diadem",3),1,filter(attached,anything),always).
change(("Lightning Diadem",3),1,boost(2,2)).

card("Lightning Dragon").
legal("Lightning Dragon").
printed_size("Lightning Dragon",4,4).
mana_value("Lightning Dragon",4).
cost_symbol("Lightning Dragon",1,r).
cost_symbol("Lightning Dragon",2,r).
identity("Lightning Dragon",r).
printed("Lightning Dragon",type(creature)).
printed("Lightning Dragon",subtype(creature,"Dragon")).
printed("Lightning Dragon",color(r)).
printed("Lightning Dragon",keyword("flying")).
printed("Lightning Dragon",keyword("echo")).
printed("Lightning Dragon",ability(("Lightning Dragon",1))).
ability(("Lightning Dragon",1),activated).
lasting(("Lightning Dragon",1)).
on_source(("Lightning Dragon",1)).
continuous(("Lightning Dragon",1),1,filter(target,anything),always).
change(("Lightning Dragon",1),1,boost(1,0)).
instruction(("Lightning Dragon",1),1,self,boost(1,0)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Lightning Elemental").
legal("Lightning Elemental").
printed_size("Lightning Elemental",4,1).
mana_value("Lightning Elemental",4).
cost_symbol("Lightning Elemental",1,r).
identity("Lightning Elemental",r).
printed("Lightning Elemental",type(creature)).
printed("Lightning Elemental",subtype(creature,"Elemental")).
printed("Lightning Elemental",color(r)).
printed("Lightning Elemental",keyword("haste")).

card("Lightning Greaves").
legal("Lightning Greaves").
mana_value("Lightning Greaves",2).
printed("Lightning Greaves",type(artifact)).
printed("Lightning Greaves",subtype(artifact,"Equipment")).
printed("Lightning Greaves",keyword("equip")).
printed("Lightning Greaves",ability(("Lightning Greaves",1))).
ability(("Lightning Greaves",1),static).
continuous(("Lightning Greaves",1),1,filter(attached,anything),always).
change(("Lightning Greaves",1),1,add(keyword("haste"))).
change(("Lightning Greaves",1),1,add(keyword("shroud"))).
printed("Lightning Greaves",ability(("Lightning Greaves",2))).
ability(("Lightning Greaves",2),activated).
targeted(("Lightning Greaves",2)).
target(("Lightning Greaves",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lightning Greaves",2),1,slot(1),attach).

card("Lightning Helix").
legal("Lightning Helix").
mana_value("Lightning Helix",2).
cost_symbol("Lightning Helix",1,r).
cost_symbol("Lightning Helix",2,w).
identity("Lightning Helix",w).
identity("Lightning Helix",r).
printed("Lightning Helix",type(instant)).
printed("Lightning Helix",color(w)).
printed("Lightning Helix",color(r)).
printed("Lightning Helix",ability(("Lightning Helix",1))).
ability(("Lightning Helix",1),spell).
targeted(("Lightning Helix",1)).
target(("Lightning Helix",1),1,1,1,any).
instruction(("Lightning Helix",1),1,slot(1),damage(3)).
instruction(("Lightning Helix",1),2,players(you),gain_life(3)).

card("Lightning Hounds").
legal("Lightning Hounds").
printed_size("Lightning Hounds",3,2).
mana_value("Lightning Hounds",4).
cost_symbol("Lightning Hounds",1,r).
cost_symbol("Lightning Hounds",2,r).
identity("Lightning Hounds",r).
printed("Lightning Hounds",type(creature)).
printed("Lightning Hounds",subtype(creature,"Dog")).
printed("Lightning Hounds",color(r)).
printed("Lightning Hounds",keyword("first strike")).

card("Lightning Javelin").
legal("Lightning Javelin").
mana_value("Lightning Javelin",4).
cost_symbol("Lightning Javelin",1,r).
identity("Lightning Javelin",r).
printed("Lightning Javelin",type(sorcery)).
printed("Lightning Javelin",color(r)).
printed("Lightning Javelin",ability(("Lightning Javelin",1))).
ability(("Lightning Javelin",1),spell).
targeted(("Lightning Javelin",1)).
target(("Lightning Javelin",1),1,1,1,any).
instruction(("Lightning Javelin",1),1,slot(1),damage(3)).

card("Lightning Mare").
legal("Lightning Mare").
printed_size("Lightning Mare",3,1).
mana_value("Lightning Mare",2).
cost_symbol("Lightning Mare",1,r).
cost_symbol("Lightning Mare",2,r).
identity("Lightning Mare",r).
printed("Lightning Mare",type(creature)).
printed("Lightning Mare",subtype(creature,"Elemental")).
printed("Lightning Mare",subtype(creature,"Horse")).
printed("Lightning Mare",color(r)).
printed("Lightning Mare",ability(("Lightning Mare",1))).
ability(("Lightning Mare",1),static).
governs(("Lightning Mare",1),unread(countering),filter(self,anything),always).
printed("Lightning Mare",ability(("Lightning Mare",2))).
ability(("Lightning Mare",2),static).
printed("Lightning Mare",ability(("Lightning Mare",3))).
ability(("Lightning Mare",3),activated).
lasting(("Lightning Mare",3)).
on_source(("Lightning Mare",3)).
continuous(("Lightning Mare",3),1,filter(target,anything),always).
change(("Lightning Mare",3),1,boost(1,0)).
instruction(("Lightning Mare",3),1,self,boost(1,0)).

card("Lightning Mauler").
legal("Lightning Mauler").
printed_size("Lightning Mauler",2,1).
mana_value("Lightning Mauler",2).
cost_symbol("Lightning Mauler",1,r).
identity("Lightning Mauler",r).
printed("Lightning Mauler",type(creature)).
printed("Lightning Mauler",subtype(creature,"Human")).
printed("Lightning Mauler",subtype(creature,"Berserker")).
printed("Lightning Mauler",color(r)).
printed("Lightning Mauler",keyword("soulbond")).
printed("Lightning Mauler",ability(("Lightning Mauler",1))).
ability(("Lightning Mauler",1),static).
unmodelled(("Lightning Mauler",1),keyword("haste"),filter(only(battlefield(you),mark("paired")),type(creature))).

card("Lightning Phoenix").
legal("Lightning Phoenix").
printed_size("Lightning Phoenix",2,2).
mana_value("Lightning Phoenix",3).
cost_symbol("Lightning Phoenix",1,r).
identity("Lightning Phoenix",r).
printed("Lightning Phoenix",type(creature)).
printed("Lightning Phoenix",subtype(creature,"Phoenix")).
printed("Lightning Phoenix",color(r)).
printed("Lightning Phoenix",keyword("flying")).
printed("Lightning Phoenix",keyword("haste")).
printed("Lightning Phoenix",ability(("Lightning Phoenix",1))).
ability(("Lightning Phoenix",1),static).
printed("Lightning Phoenix",ability(("Lightning Phoenix",2))).
ability(("Lightning Phoenix",2),triggered).
may_trigger(("Lightning Phoenix",2),turn_ends(you)).
triggers_if(("Lightning Phoenix",2),unknown).
instruction(("Lightning Phoenix",2),1,future,might(anything)).

card("Lightning Prowess").
legal("Lightning Prowess").
mana_value("Lightning Prowess",3).
cost_symbol("Lightning Prowess",1,r).
identity("Lightning Prowess",r).
printed("Lightning Prowess",type(enchantment)).
printed("Lightning Prowess",subtype(enchantment,"Aura")).
printed("Lightning Prowess",color(r)).
printed("Lightning Prowess",keyword("enchant")).
printed("Lightning Prowess",ability(("Lightning Prowess",1))).
ability(("Lightning Prowess",1),static).
enchants(("Lightning Prowess",1)).
target(("Lightning Prowess",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lightning Prowess",ability(("Lightning Prowess",2))).
ability(("Lightning Prowess",2),static).
ability(("Lightning Prowess",3),activated).
tap_cost(("Lightning Prowess",3)).
targeted(("Lightning Prowess",3)).
target(("Lightning Prowess",3),1,1,1,any).
instruction(("Lightning Prowess",3),1,slot(1),damage(1)).
continuous(("Lightning Prowess",2),1,filter(attached,anything),always).
change(("Lightning Prowess",2),1,add(keyword("haste"))).
change(("Lightning Prowess",2),1,add(ability(("Lightning Prowess",3)))).

card("Lightning Rager").
token_card("Lightning Rager").
printed_size("Lightning Rager",5,1).
printed("Lightning Rager",type(creature)).
printed("Lightning Rager",subtype(creature,"Elemental")).
printed("Lightning Rager",color(r)).
printed("Lightning Rager",keyword("trample")).
printed("Lightning Rager",keyword("haste")).
printed("Lightning Rager",ability(("Lightning Rager",1))).
ability(("Lightning Rager",1),triggered).
may_trigger(("Lightning Rager",1),turn_ends(everyone)).
instruction(("Lightning Rager",1),1,self,move(sacrifice)).

card("Lightning Reaver").
legal("Lightning Reaver").
printed_size("Lightning Reaver",3,3).
mana_value("Lightning Reaver",5).
cost_symbol("Lightning Reaver",1,b).
cost_symbol("Lightning Reaver",2,r).
identity("Lightning Reaver",b).
identity("Lightning Reaver",r).
printed("Lightning Reaver",type(creature)).
printed("Lightning Reaver",subtype(creature,"Zombie")).
printed("Lightning Reaver",subtype(creature,"Beast")).
printed("Lightning Reaver",color(b)).
printed("Lightning Reaver",color(r)).
printed("Lightning Reaver",keyword("haste")).
printed("Lightning Reaver",keyword("fear")).
printed("Lightning Reaver",ability(("Lightning Reaver",1))).
ability(("Lightning Reaver",1),triggered).
printed("Lightning Reaver",ability(("Lightning Reaver",2))).
ability(("Lightning Reaver",2),triggered).
may_trigger(("Lightning Reaver",2),turn_ends(you)).
instruction(("Lightning Reaver",2),1,self,might(damage)).
instruction(("Lightning Reaver",2),1,game,might(life)).

card("Lightning Reflexes").
legal("Lightning Reflexes").
mana_value("Lightning Reflexes",2).
cost_symbol("Lightning Reflexes",1,r).
identity("Lightning Reflexes",r).
printed("Lightning Reflexes",type(enchantment)).
printed("Lightning Reflexes",subtype(enchantment,"Aura")).
printed("Lightning Reflexes",color(r)).
printed("Lightning Reflexes",keyword("enchant")).
printed("Lightning Reflexes",ability(("Lightning Reflexes",1))).
ability(("Lightning Reflexes",1),static).
printed("Lightning Reflexes",ability(("Lightning Reflexes",2))).
ability(("Lightning Reflexes",2),static).
enchants(("Lightning Reflexes",2)).
target(("Lightning Reflexes",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lightning Reflexes",ability(("Lightning Reflexes",3))).
ability(("Lightning Reflexes",3),static).
continuous(("Lightning Reflexes",3),1,filter(attached,anything),always).
change(("Lightning Reflexes",3),1,boost(1,0)).
change(("Lightning Reflexes",3),1,add(keyword("first strike"))).

card("Lightning Rift").
legal("Lightning Rift").
mana_value("Lightning Rift",2).
cost_symbol("Lightning Rift",1,r).
identity("Lightning Rift",r).
printed("Lightning Rift",type(enchantment)).
printed("Lightning Rift",color(r)).
printed("Lightning Rift",ability(("Lightning Rift",1))).
ability(("Lightning Rift",1),triggered).
targeted(("Lightning Rift",1)).

card("Lightning-Rig Crew").
legal("Lightning-Rig Crew").
printed_size("Lightning-Rig Crew",0,5).
mana_value("Lightning-Rig Crew",3).
cost_symbol("Lightning-Rig Crew",1,r).
identity("Lightning-Rig Crew",r).
printed("Lightning-Rig Crew",type(creature)).
printed("Lightning-Rig Crew",subtype(creature,"Goblin")).
printed("Lightning-Rig Crew",subtype(creature,"Pirate")).
printed("Lightning-Rig Crew",color(r)).
printed("Lightning-Rig Crew",ability(("Lightning-Rig Crew",1))).
ability(("Lightning-Rig Crew",1),activated).
tap_cost(("Lightning-Rig Crew",1)).
instruction(("Lightning-Rig Crew",1),1,players(opponents),damage(1)).
printed("Lightning-Rig Crew",ability(("Lightning-Rig Crew",2))).
ability(("Lightning-Rig Crew",2),triggered).
triggers(("Lightning-Rig Crew",2),cast(you,filter(self,subtype(creature,"Pirate")))).
instruction(("Lightning-Rig Crew",2),1,self,untap).

card("Lightning Runner").
legal("Lightning Runner").
printed_size("Lightning Runner",2,2).
mana_value("Lightning Runner",5).
cost_symbol("Lightning Runner",1,r).
cost_symbol("Lightning Runner",2,r).
identity("Lightning Runner",r).
printed("Lightning Runner",type(creature)).
printed("Lightning Runner",subtype(creature,"Human")).
printed("Lightning Runner",subtype(creature,"Warrior")).
printed("Lightning Runner",color(r)).
printed("Lightning Runner",keyword("double strike")).
printed("Lightning Runner",keyword("haste")).
printed("Lightning Runner",ability(("Lightning Runner",1))).
ability(("Lightning Runner",1),triggered).

card("Lightning, Security Sergeant").
legal("Lightning, Security Sergeant").
printed_size("Lightning, Security Sergeant",2,3).
mana_value("Lightning, Security Sergeant",3).
cost_symbol("Lightning, Security Sergeant",1,r).
identity("Lightning, Security Sergeant",r).
printed("Lightning, Security Sergeant",supertype(legendary)).
printed("Lightning, Security Sergeant",type(creature)).
printed("Lightning, Security Sergeant",subtype(creature,"Human")).
printed("Lightning, Security Sergeant",subtype(creature,"Soldier")).
printed("Lightning, Security Sergeant",color(r)).
printed("Lightning, Security Sergeant",keyword("menace")).
printed("Lightning, Security Sergeant",ability(("Lightning, Security Sergeant",1))).
ability(("Lightning, Security Sergeant",1),triggered).

card("Lightning Serpent").
legal("Lightning Serpent").
printed_size("Lightning Serpent",2,1).
mana_value("Lightning Serpent",1).
cost_symbol("Lightning Serpent",1,r).
identity("Lightning Serpent",r).
printed("Lightning Serpent",type(creature)).
printed("Lightning Serpent",subtype(creature,"Elemental")).
printed("Lightning Serpent",subtype(creature,"Serpent")).
printed("Lightning Serpent",color(r)).
printed("Lightning Serpent",keyword("trample")).
printed("Lightning Serpent",keyword("haste")).
printed("Lightning Serpent",ability(("Lightning Serpent",1))).
ability(("Lightning Serpent",1),static).
on_entering(("Lightning Serpent",1)).
instruction(("Lightning Serpent",1),1,self,put("+1/+0",x)).
printed("Lightning Serpent",ability(("Lightning Serpent",2))).
ability(("Lightning Serpent",2),triggered).
may_trigger(("Lightning Serpent",2),turn_ends(everyone)).
instruction(("Lightning Serpent",2),1,self,move(sacrifice)).
x_symbols("Lightning Serpent",1).

card("Lightning Shrieker").
legal("Lightning Shrieker").
printed_size("Lightning Shrieker",5,5).
mana_value("Lightning Shrieker",5).
cost_symbol("Lightning Shrieker",1,r).
identity("Lightning Shrieker",r).
printed("Lightning Shrieker",type(creature)).
printed("Lightning Shrieker",subtype(creature,"Dragon")).
printed("Lightning Shrieker",color(r)).
printed("Lightning Shrieker",keyword("flying")).
printed("Lightning Shrieker",keyword("trample")).
printed("Lightning Shrieker",keyword("haste")).
printed("Lightning Shrieker",ability(("Lightning Shrieker",1))).
ability(("Lightning Shrieker",1),triggered).
may_trigger(("Lightning Shrieker",1),turn_ends(everyone)).
instruction(("Lightning Shrieker",1),1,self,might(presence)).
instruction(("Lightning Shrieker",1),1,game,might(cards)).

card("Lightning Skelemental").
legal("Lightning Skelemental").
printed_size("Lightning Skelemental",6,1).
mana_value("Lightning Skelemental",3).
cost_symbol("Lightning Skelemental",1,b).
cost_symbol("Lightning Skelemental",2,r).
cost_symbol("Lightning Skelemental",3,r).
identity("Lightning Skelemental",b).
identity("Lightning Skelemental",r).
printed("Lightning Skelemental",type(creature)).
printed("Lightning Skelemental",subtype(creature,"Elemental")).
printed("Lightning Skelemental",subtype(creature,"Skeleton")).
printed("Lightning Skelemental",color(b)).
printed("Lightning Skelemental",color(r)).
printed("Lightning Skelemental",keyword("trample")).
printed("Lightning Skelemental",keyword("haste")).
printed("Lightning Skelemental",ability(("Lightning Skelemental",1))).
ability(("Lightning Skelemental",1),triggered).
printed("Lightning Skelemental",ability(("Lightning Skelemental",2))).
ability(("Lightning Skelemental",2),triggered).
may_trigger(("Lightning Skelemental",2),turn_ends(everyone)).
instruction(("Lightning Skelemental",2),1,self,move(sacrifice)).

card("Lightning Spear").
legal("Lightning Spear").
mana_value("Lightning Spear",2).
cost_symbol("Lightning Spear",1,r).
identity("Lightning Spear",r).
printed("Lightning Spear",type(artifact)).
printed("Lightning Spear",subtype(artifact,"Equipment")).
printed("Lightning Spear",color(r)).
printed("Lightning Spear",keyword("equip")).
printed("Lightning Spear",ability(("Lightning Spear",1))).
ability(("Lightning Spear",1),static).
continuous(("Lightning Spear",1),1,filter(attached,anything),always).
change(("Lightning Spear",1),1,boost(1,0)).
change(("Lightning Spear",1),1,add(keyword("trample"))).
printed("Lightning Spear",ability(("Lightning Spear",2))).
ability(("Lightning Spear",2),activated).
targeted(("Lightning Spear",2)).
cost(("Lightning Spear",2),give(sacrifice,1,filter(self,anything))).
target(("Lightning Spear",2),1,1,1,any).
instruction(("Lightning Spear",2),1,slot(1),damage(3)).
printed("Lightning Spear",ability(("Lightning Spear",3))).
ability(("Lightning Spear",3),activated).
targeted(("Lightning Spear",3)).
target(("Lightning Spear",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lightning Spear",3),1,slot(1),attach).

card("Lightning Storm").
legal("Lightning Storm").
mana_value("Lightning Storm",3).
cost_symbol("Lightning Storm",1,r).
cost_symbol("Lightning Storm",2,r).
identity("Lightning Storm",r).
printed("Lightning Storm",type(instant)).
printed("Lightning Storm",color(r)).
printed("Lightning Storm",ability(("Lightning Storm",1))).
ability(("Lightning Storm",1),spell).
targeted(("Lightning Storm",1)).
target(("Lightning Storm",1),1,1,1,any).
instruction(("Lightning Storm",1),1,slot(1),might(damage)).
instruction(("Lightning Storm",1),1,self,might(damage)).
instruction(("Lightning Storm",1),1,game,might(life)).
printed("Lightning Storm",ability(("Lightning Storm",2))).
ability(("Lightning Storm",2),activated).
targeted(("Lightning Storm",2)).
cost(("Lightning Storm",2),give(discard,1,filter(hand(you),type(land)))).
restriction(("Lightning Storm",2),elsewhere).
restriction(("Lightning Storm",2),activator(everyone)).
restriction(("Lightning Storm",2),only_if(unknown)).

card("Lightning Stormkin").
legal("Lightning Stormkin").
printed_size("Lightning Stormkin",2,2).
mana_value("Lightning Stormkin",2).
cost_symbol("Lightning Stormkin",1,u).
cost_symbol("Lightning Stormkin",2,r).
identity("Lightning Stormkin",u).
identity("Lightning Stormkin",r).
printed("Lightning Stormkin",type(creature)).
printed("Lightning Stormkin",subtype(creature,"Elemental")).
printed("Lightning Stormkin",subtype(creature,"Wizard")).
printed("Lightning Stormkin",color(u)).
printed("Lightning Stormkin",color(r)).
printed("Lightning Stormkin",keyword("flying")).
printed("Lightning Stormkin",keyword("haste")).

card("Lightning Strike").
legal("Lightning Strike").
mana_value("Lightning Strike",2).
cost_symbol("Lightning Strike",1,r).
identity("Lightning Strike",r).
printed("Lightning Strike",type(instant)).
printed("Lightning Strike",color(r)).
printed("Lightning Strike",ability(("Lightning Strike",1))).
ability(("Lightning Strike",1),spell).
targeted(("Lightning Strike",1)).
target(("Lightning Strike",1),1,1,1,any).
instruction(("Lightning Strike",1),1,slot(1),damage(3)).

card("Lightning Surge").
legal("Lightning Surge").
mana_value("Lightning Surge",5).
cost_symbol("Lightning Surge",1,r).
cost_symbol("Lightning Surge",2,r).
identity("Lightning Surge",r).
printed("Lightning Surge",type(sorcery)).
printed("Lightning Surge",color(r)).
printed("Lightning Surge",keyword("flashback")).
printed("Lightning Surge",ability(("Lightning Surge",1))).
ability(("Lightning Surge",1),spell).
targeted(("Lightning Surge",1)).
target(("Lightning Surge",1),1,1,1,any).
instruction(("Lightning Surge",1),1,slot(1),might(damage)).
instruction(("Lightning Surge",1),1,game,might(life)).
instruction(("Lightning Surge",1),1,self,might(damage)).
instruction(("Lightning Surge",1),1,self,might(shield)).
instruction(("Lightning Surge",1),1,slot(1),might(shield)).

card("Lightning Talons").
legal("Lightning Talons").
mana_value("Lightning Talons",3).
cost_symbol("Lightning Talons",1,r).
identity("Lightning Talons",r).
printed("Lightning Talons",type(enchantment)).
printed("Lightning Talons",subtype(enchantment,"Aura")).
printed("Lightning Talons",color(r)).
printed("Lightning Talons",keyword("enchant")).
printed("Lightning Talons",ability(("Lightning Talons",1))).
ability(("Lightning Talons",1),static).
enchants(("Lightning Talons",1)).
target(("Lightning Talons",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lightning Talons",ability(("Lightning Talons",2))).
ability(("Lightning Talons",2),static).
continuous(("Lightning Talons",2),1,filter(attached,anything),always).
change(("Lightning Talons",2),1,boost(3,0)).
change(("Lightning Talons",2),1,add(keyword("first strike"))).

card("Lightning Visionary").
legal("Lightning Visionary").
printed_size("Lightning Visionary",2,1).
mana_value("Lightning Visionary",2).
cost_symbol("Lightning Visionary",1,r).
identity("Lightning Visionary",r).
printed("Lightning Visionary",type(creature)).
printed("Lightning Visionary",subtype(creature,"Minotaur")).
printed("Lightning Visionary",subtype(creature,"Shaman")).
printed("Lightning Visionary",color(r)).
printed("Lightning Visionary",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Lightning Volley").
legal("Lightning Volley").
mana_value("Lightning Volley",4).
cost_symbol("Lightning Volley",1,r).
identity("Lightning Volley",r).
printed("Lightning Volley",type(instant)).
printed("Lightning Volley",color(r)).
printed("Lightning Volley",ability(("Lightning Volley",1))).
ability(("Lightning Volley",1),spell).
lasting(("Lightning Volley",1)).
ability(("Lightning Volley",2),activated).
tap_cost(("Lightning Volley",2)).
targeted(("Lightning Volley",2)).
target(("Lightning Volley",2),1,1,1,any).
instruction(("Lightning Volley",2),1,slot(1),damage(1)).
continuous(("Lightning Volley",1),1,filter(battlefield(you),type(creature)),always).
change(("Lightning Volley",1),1,add(ability(("Lightning Volley",2)))).
instruction(("Lightning Volley",1),1,game,begin(turn)).
instruction(("Lightning Volley",1),1,all,otherwise(brief(traits))).

card("Lightning Wolf").
legal("Lightning Wolf").
printed_size("Lightning Wolf",4,3).
mana_value("Lightning Wolf",4).
cost_symbol("Lightning Wolf",1,r).
identity("Lightning Wolf",r).
printed("Lightning Wolf",type(creature)).
printed("Lightning Wolf",subtype(creature,"Wolf")).
printed("Lightning Wolf",color(r)).
printed("Lightning Wolf",ability(("Lightning Wolf",1))).
ability(("Lightning Wolf",1),activated).
lasting(("Lightning Wolf",1)).
on_source(("Lightning Wolf",1)).
continuous(("Lightning Wolf",1),1,filter(target,anything),always).
change(("Lightning Wolf",1),1,add(keyword("first strike"))).
instruction(("Lightning Wolf",1),1,self,grant("first strike")).

card("Lightshell Duo").
legal("Lightshell Duo").
printed_size("Lightshell Duo",3,4).
mana_value("Lightshell Duo",4).
cost_symbol("Lightshell Duo",1,u).
identity("Lightshell Duo",u).
printed("Lightshell Duo",type(creature)).
printed("Lightshell Duo",subtype(creature,"Rat")).
printed("Lightshell Duo",subtype(creature,"Otter")).
printed("Lightshell Duo",color(u)).
printed("Lightshell Duo",keyword("prowess")).
printed("Lightshell Duo",ability(("Lightshell Duo",1))).
ability(("Lightshell Duo",1),triggered).
triggers(("Lightshell Duo",1),enters(filter(self,anything))).
instruction(("Lightshell Duo",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Lightshield Array").
legal("Lightshield Array").
mana_value("Lightshield Array",2).
costless("Lightshield Array").
identity("Lightshield Array",w).
printed("Lightshield Array",type(enchantment)).
printed("Lightshield Array",color(w)).
printed("Lightshield Array",ability(("Lightshield Array",1))).
ability(("Lightshield Array",1),triggered).
may_trigger(("Lightshield Array",1),turn_ends(you)).
instruction(("Lightshield Array",1),1,all,might(counters)).
printed("Lightshield Array",ability(("Lightshield Array",2))).
ability(("Lightshield Array",2),activated).
lasting(("Lightshield Array",2)).
continuous(("Lightshield Array",2),1,filter(battlefield(you),type(creature)),always).
change(("Lightshield Array",2),1,add(keyword("hexproof"))).
change(("Lightshield Array",2),1,add(keyword("indestructible"))).
cost(("Lightshield Array",2),give(sacrifice,1,filter(self,anything))).
instruction(("Lightshield Array",2),1,each(filter(battlefield(you),type(creature))),grant("hexproof")).
instruction(("Lightshield Array",2),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).
face_of("Lightshield Array","Invasion of Gobakhan // Lightshield Array",2).

card("Lightshield Parry").
legal("Lightshield Parry").
mana_value("Lightshield Parry",1).
cost_symbol("Lightshield Parry",1,w).
identity("Lightshield Parry",w).
printed("Lightshield Parry",type(instant)).
printed("Lightshield Parry",color(w)).
printed("Lightshield Parry",keyword("cycling")).
printed("Lightshield Parry",ability(("Lightshield Parry",1))).
ability(("Lightshield Parry",1),spell).
targeted(("Lightshield Parry",1)).
lasting(("Lightshield Parry",1)).
continuous(("Lightshield Parry",1),1,filter(target,anything),always).
change(("Lightshield Parry",1),1,boost(2,2)).
target(("Lightshield Parry",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lightshield Parry",1),1,slot(1),boost(2,2)).
printed("Lightshield Parry",ability(("Lightshield Parry",2))).
ability(("Lightshield Parry",2),activated).
cost(("Lightshield Parry",2),give(discard,1,filter(self,anything))).
restriction(("Lightshield Parry",2),elsewhere).

card("Lightstall Inquisitor").
legal("Lightstall Inquisitor").
printed_size("Lightstall Inquisitor",2,1).
mana_value("Lightstall Inquisitor",1).
cost_symbol("Lightstall Inquisitor",1,w).
identity("Lightstall Inquisitor",w).
printed("Lightstall Inquisitor",type(creature)).
printed("Lightstall Inquisitor",subtype(creature,"Angel")).
printed("Lightstall Inquisitor",subtype(creature,"Wizard")).
printed("Lightstall Inquisitor",color(w)).
printed("Lightstall Inquisitor",keyword("vigilance")).
printed("Lightstall Inquisitor",ability(("Lightstall Inquisitor",1))).
ability(("Lightstall Inquisitor",1),triggered).
triggers(("Lightstall Inquisitor",1),enters(filter(self,anything))).
instruction(("Lightstall Inquisitor",1),1,future,might(anything)).

card("Lightwalker").
legal("Lightwalker").
printed_size("Lightwalker",2,1).
mana_value("Lightwalker",2).
cost_symbol("Lightwalker",1,w).
identity("Lightwalker",w).
printed("Lightwalker",type(creature)).
printed("Lightwalker",subtype(creature,"Human")).
printed("Lightwalker",subtype(creature,"Warrior")).
printed("Lightwalker",color(w)).
printed("Lightwalker",ability(("Lightwalker",1))).
ability(("Lightwalker",1),static).
continuous(("Lightwalker",1),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),1)).
change(("Lightwalker",1),1,add(keyword("flying"))).

card("Lightwheel Enhancements").
legal("Lightwheel Enhancements").
mana_value("Lightwheel Enhancements",1).
cost_symbol("Lightwheel Enhancements",1,w).
identity("Lightwheel Enhancements",w).
printed("Lightwheel Enhancements",type(enchantment)).
printed("Lightwheel Enhancements",subtype(enchantment,"Aura")).
printed("Lightwheel Enhancements",color(w)).
printed("Lightwheel Enhancements",keyword("enchant")).
printed("Lightwheel Enhancements",keyword("start your engines")).
printed("Lightwheel Enhancements",ability(("Lightwheel Enhancements",1))).
ability(("Lightwheel Enhancements",1),static).
enchants(("Lightwheel Enhancements",1)).
target(("Lightwheel Enhancements",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
printed("Lightwheel Enhancements",ability(("Lightwheel Enhancements",2))).
ability(("Lightwheel Enhancements",2),static).
continuous(("Lightwheel Enhancements",2),1,filter(attached,anything),always).
change(("Lightwheel Enhancements",2),1,boost(1,1)).
change(("Lightwheel Enhancements",2),1,add(keyword("vigilance"))).
printed("Lightwheel Enhancements",ability(("Lightwheel Enhancements",3))).
ability(("Lightwheel Enhancements",3),static).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Lightwielder Paladin").
legal("Lightwielder Paladin").
printed_size("Lightwielder Paladin",4,4).
mana_value("Lightwielder Paladin",5).
cost_symbol("Lightwielder Paladin",1,w).
cost_symbol("Lightwielder Paladin",2,w).
identity("Lightwielder Paladin",w).
printed("Lightwielder Paladin",type(creature)).
printed("Lightwielder Paladin",subtype(creature,"Human")).
printed("Lightwielder Paladin",subtype(creature,"Knight")).
printed("Lightwielder Paladin",color(w)).
printed("Lightwielder Paladin",keyword("first strike")).
printed("Lightwielder Paladin",ability(("Lightwielder Paladin",1))).
ability(("Lightwielder Paladin",1),triggered).
targeted(("Lightwielder Paladin",1)).

card("Lignify").
legal("Lignify").
mana_value("Lignify",2).
cost_symbol("Lignify",1,g).
identity("Lignify",g).
printed("Lignify",type(kindred)).
printed("Lignify",type(enchantment)).
printed("Lignify",subtype(creature,"Treefolk")).
printed("Lignify",subtype(enchantment,"Aura")).
printed("Lignify",color(g)).
printed("Lignify",keyword("enchant")).
printed("Lignify",ability(("Lignify",1))).
ability(("Lignify",1),static).
enchants(("Lignify",1)).
target(("Lignify",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lignify",ability(("Lignify",2))).
ability(("Lignify",2),static).
continuous(("Lignify",2),1,filter(attached,anything),always).
change(("Lignify",2),1,clear(subtypes(creature))).
change(("Lignify",2),1,add(subtype(creature,"Treefolk"))).
change(("Lignify",2),1,set_size(0,4)).
change(("Lignify",2),1,clear(abilities)).
governs(("Lignify",2),unread(shrinking),filter(attached,anything),always).

card("Likeness Looter").
legal("Likeness Looter").
printed_size("Likeness Looter",1,1).
mana_value("Likeness Looter",2).
cost_symbol("Likeness Looter",1,u).
cost_symbol("Likeness Looter",2,b).
identity("Likeness Looter",u).
identity("Likeness Looter",b).
printed("Likeness Looter",type(creature)).
printed("Likeness Looter",subtype(creature,"Faerie")).
printed("Likeness Looter",subtype(creature,"Shapeshifter")).
printed("Likeness Looter",color(u)).
printed("Likeness Looter",color(b)).
printed("Likeness Looter",keyword("flying")).
printed("Likeness Looter",ability(("Likeness Looter",1))).
ability(("Likeness Looter",1),activated).
tap_cost(("Likeness Looter",1)).
instruction(("Likeness Looter",1),1,game,draw).
instruction(("Likeness Looter",1),2,game,might(cards)).
printed("Likeness Looter",ability(("Likeness Looter",2))).
ability(("Likeness Looter",2),activated).
targeted(("Likeness Looter",2)).
lasting(("Likeness Looter",2)).
on_source(("Likeness Looter",2)).
unmodelled(("Likeness Looter",2),types,filter(target,anything)).
unmodelled(("Likeness Looter",2),colors,filter(target,anything)).
unmodelled(("Likeness Looter",2),abilities,filter(target,anything)).
unmodelled(("Likeness Looter",2),size,filter(target,anything)).
unmodelled(("Likeness Looter",2),name,filter(target,anything)).
cost(("Likeness Looter",2),x).
target(("Likeness Looter",2),1,1,1,roughly(card(filter(graveyard(you),type(creature))))).
instruction(("Likeness Looter",2),1,future,might(anything)).
copy_exception("Likeness Looter",add(keyword("flying"))).
copy_exception("Likeness Looter",add(ability(("Likeness Looter",2)))).

card("Likeness of the Seeker").
legal("Likeness of the Seeker").
printed_size("Likeness of the Seeker",3,3).
mana_value("Likeness of the Seeker",2).
costless("Likeness of the Seeker").
identity("Likeness of the Seeker",g).
printed("Likeness of the Seeker",type(enchantment)).
printed("Likeness of the Seeker",type(creature)).
printed("Likeness of the Seeker",subtype(creature,"Human")).
printed("Likeness of the Seeker",subtype(creature,"Monk")).
printed("Likeness of the Seeker",color(g)).
printed("Likeness of the Seeker",ability(("Likeness of the Seeker",1))).
ability(("Likeness of the Seeker",1),triggered).
face_of("Likeness of the Seeker","Azusa's Many Journeys // Likeness of the Seeker",2).

card("Li'l Giri Saves the Day").
printed("Li'l Giri Saves the Day",type(plane)).
printed("Li'l Giri Saves the Day",subtype(plane,"Secret")).
printed("Li'l Giri Saves the Day",subtype(plane,"Lair")).
printed("Li'l Giri Saves the Day",ability(("Li'l Giri Saves the Day",1))).
ability(("Li'l Giri Saves the Day",1),static).
continuous(("Li'l Giri Saves the Day",1),1,filter(only(battlefield(you),token),both(supertype(legendary),subtype(artifact,"Food"))),always).
change(("Li'l Giri Saves the Day",1),1,add(keyword("hexproof"))).
change(("Li'l Giri Saves the Day",1),1,add(keyword("indestructible"))).
printed("Li'l Giri Saves the Day",ability(("Li'l Giri Saves the Day",2))).
ability(("Li'l Giri Saves the Day",2),triggered).
printed("Li'l Giri Saves the Day",ability(("Li'l Giri Saves the Day",3))).
ability(("Li'l Giri Saves the Day",3),triggered).
targeted(("Li'l Giri Saves the Day",3)).

card("Lila, Hospitality Hostess").
printed_size("Lila, Hospitality Hostess",3,3).
mana_value("Lila, Hospitality Hostess",4).
cost_symbol("Lila, Hospitality Hostess",1,g).
cost_symbol("Lila, Hospitality Hostess",2,w).
identity("Lila, Hospitality Hostess",w).
identity("Lila, Hospitality Hostess",g).
printed("Lila, Hospitality Hostess",supertype(legendary)).
printed("Lila, Hospitality Hostess",type(creature)).
printed("Lila, Hospitality Hostess",subtype(creature,"Elf")).
printed("Lila, Hospitality Hostess",subtype(creature,"Employee")).
printed("Lila, Hospitality Hostess",color(w)).
printed("Lila, Hospitality Hostess",color(g)).
printed("Lila, Hospitality Hostess",ability(("Lila, Hospitality Hostess",1))).
ability(("Lila, Hospitality Hostess",1),static).
printed("Lila, Hospitality Hostess",ability(("Lila, Hospitality Hostess",2))).
ability(("Lila, Hospitality Hostess",2),static).
printed("Lila, Hospitality Hostess",ability(("Lila, Hospitality Hostess",3))).
ability(("Lila, Hospitality Hostess",3),static).
continuous(("Lila, Hospitality Hostess",3),1,filter(battlefield(you),subtype(creature,"Guest")),always).
change(("Lila, Hospitality Hostess",3),1,boost(1,1)).

card("Lilah, Undefeated Slickshot").
legal("Lilah, Undefeated Slickshot").
printed_size("Lilah, Undefeated Slickshot",3,3).
mana_value("Lilah, Undefeated Slickshot",3).
cost_symbol("Lilah, Undefeated Slickshot",1,u).
cost_symbol("Lilah, Undefeated Slickshot",2,r).
identity("Lilah, Undefeated Slickshot",u).
identity("Lilah, Undefeated Slickshot",r).
printed("Lilah, Undefeated Slickshot",supertype(legendary)).
printed("Lilah, Undefeated Slickshot",type(creature)).
printed("Lilah, Undefeated Slickshot",subtype(creature,"Human")).
printed("Lilah, Undefeated Slickshot",subtype(creature,"Rogue")).
printed("Lilah, Undefeated Slickshot",color(u)).
printed("Lilah, Undefeated Slickshot",color(r)).
printed("Lilah, Undefeated Slickshot",keyword("prowess")).
printed("Lilah, Undefeated Slickshot",ability(("Lilah, Undefeated Slickshot",1))).
ability(("Lilah, Undefeated Slickshot",1),triggered).
may_trigger(("Lilah, Undefeated Slickshot",1),cast(you,filter(self,anything))).
instruction(("Lilah, Undefeated Slickshot",1),1,game,might(cards)).
instruction(("Lilah, Undefeated Slickshot",1),1,all,might(traits)).
instruction(("Lilah, Undefeated Slickshot",1),1,all,might(size)).
instruction(("Lilah, Undefeated Slickshot",1),1,all,might(presence)).
instruction(("Lilah, Undefeated Slickshot",1),1,all,might(counters)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Liliana, Death Mage").
legal("Liliana, Death Mage").
mana_value("Liliana, Death Mage",6).
cost_symbol("Liliana, Death Mage",1,b).
cost_symbol("Liliana, Death Mage",2,b).
identity("Liliana, Death Mage",b).
printed("Liliana, Death Mage",supertype(legendary)).
printed("Liliana, Death Mage",type(planeswalker)).
printed("Liliana, Death Mage",subtype(planeswalker,"Liliana")).
printed("Liliana, Death Mage",color(b)).
printed("Liliana, Death Mage",ability(("Liliana, Death Mage",1))).
ability(("Liliana, Death Mage",1),loyalty).
targeted(("Liliana, Death Mage",1)).
cost(("Liliana, Death Mage",1),put("loyalty",1)).
target(("Liliana, Death Mage",1),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Liliana, Death Mage",1),1,slot(1),might(presence)).
instruction(("Liliana, Death Mage",1),1,game,might(cards)).
printed("Liliana, Death Mage",ability(("Liliana, Death Mage",2))).
ability(("Liliana, Death Mage",2),loyalty).
targeted(("Liliana, Death Mage",2)).
cost(("Liliana, Death Mage",2),remove("loyalty",3)).
target(("Liliana, Death Mage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liliana, Death Mage",2),1,slot(1),move(destroy)).
instruction(("Liliana, Death Mage",2),2,game,might(life)).
printed("Liliana, Death Mage",ability(("Liliana, Death Mage",3))).
ability(("Liliana, Death Mage",3),loyalty).
targeted(("Liliana, Death Mage",3)).
cost(("Liliana, Death Mage",3),remove("loyalty",7)).
target(("Liliana, Death Mage",3),1,1,1,player(opponents)).
instruction(("Liliana, Death Mage",3),1,game,might(life)).
starts_with("Liliana, Death Mage","loyalty",4).

card("Liliana, Death Wielder").
legal("Liliana, Death Wielder").
mana_value("Liliana, Death Wielder",7).
cost_symbol("Liliana, Death Wielder",1,b).
cost_symbol("Liliana, Death Wielder",2,b).
identity("Liliana, Death Wielder",b).
printed("Liliana, Death Wielder",supertype(legendary)).
printed("Liliana, Death Wielder",type(planeswalker)).
printed("Liliana, Death Wielder",subtype(planeswalker,"Liliana")).
printed("Liliana, Death Wielder",color(b)).
printed("Liliana, Death Wielder",ability(("Liliana, Death Wielder",1))).
ability(("Liliana, Death Wielder",1),loyalty).
targeted(("Liliana, Death Wielder",1)).
cost(("Liliana, Death Wielder",1),put("loyalty",2)).
target(("Liliana, Death Wielder",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liliana, Death Wielder",1),1,slot(1),put("-1/-1",1)).
printed("Liliana, Death Wielder",ability(("Liliana, Death Wielder",2))).
ability(("Liliana, Death Wielder",2),loyalty).
targeted(("Liliana, Death Wielder",2)).
cost(("Liliana, Death Wielder",2),remove("loyalty",3)).
target(("Liliana, Death Wielder",2),1,1,1,permanent(filter(only(battlefield(everyone),counter("-1/-1")),type(creature)))).
instruction(("Liliana, Death Wielder",2),1,slot(1),move(destroy)).
printed("Liliana, Death Wielder",ability(("Liliana, Death Wielder",3))).
ability(("Liliana, Death Wielder",3),loyalty).
cost(("Liliana, Death Wielder",3),remove("loyalty",10)).
instruction(("Liliana, Death Wielder",3),1,future,might(anything)).
starts_with("Liliana, Death Wielder","loyalty",5).

card("Liliana, Death's Majesty").
legal("Liliana, Death's Majesty").
mana_value("Liliana, Death's Majesty",5).
cost_symbol("Liliana, Death's Majesty",1,b).
cost_symbol("Liliana, Death's Majesty",2,b).
identity("Liliana, Death's Majesty",b).
printed("Liliana, Death's Majesty",supertype(legendary)).
printed("Liliana, Death's Majesty",type(planeswalker)).
printed("Liliana, Death's Majesty",subtype(planeswalker,"Liliana")).
printed("Liliana, Death's Majesty",color(b)).
printed("Liliana, Death's Majesty",ability(("Liliana, Death's Majesty",1))).
ability(("Liliana, Death's Majesty",1),loyalty).
cost(("Liliana, Death's Majesty",1),put("loyalty",1)).
instruction(("Liliana, Death's Majesty",1),1,game,might(newcomers)).
instruction(("Liliana, Death's Majesty",1),1,game,might(cards)).
printed("Liliana, Death's Majesty",ability(("Liliana, Death's Majesty",2))).
ability(("Liliana, Death's Majesty",2),loyalty).
targeted(("Liliana, Death's Majesty",2)).
lasting(("Liliana, Death's Majesty",2)).
continuous(("Liliana, Death's Majesty",2),1,filter(target,anything),always).
change(("Liliana, Death's Majesty",2),1,add(color(b))).
change(("Liliana, Death's Majesty",2),1,add(subtype(creature,"Zombie"))).
cost(("Liliana, Death's Majesty",2),remove("loyalty",3)).
target(("Liliana, Death's Majesty",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Liliana, Death's Majesty",2),1,future,might(anything)).
printed("Liliana, Death's Majesty",ability(("Liliana, Death's Majesty",3))).
ability(("Liliana, Death's Majesty",3),loyalty).
cost(("Liliana, Death's Majesty",3),remove("loyalty",7)).
instruction(("Liliana, Death's Majesty",3),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Zombie")),type(creature)))),move(destroy)).
starts_with("Liliana, Death's Majesty","loyalty",5).

card("Liliana, Defiant Necromancer").
legal("Liliana, Defiant Necromancer").
mana_value("Liliana, Defiant Necromancer",3).
costless("Liliana, Defiant Necromancer").
identity("Liliana, Defiant Necromancer",b).
printed("Liliana, Defiant Necromancer",supertype(legendary)).
printed("Liliana, Defiant Necromancer",type(planeswalker)).
printed("Liliana, Defiant Necromancer",subtype(planeswalker,"Liliana")).
printed("Liliana, Defiant Necromancer",color(b)).
printed("Liliana, Defiant Necromancer",ability(("Liliana, Defiant Necromancer",1))).
ability(("Liliana, Defiant Necromancer",1),loyalty).
cost(("Liliana, Defiant Necromancer",1),put("loyalty",2)).
instruction(("Liliana, Defiant Necromancer",1),1,game,might(cards)).
printed("Liliana, Defiant Necromancer",ability(("Liliana, Defiant Necromancer",2))).
ability(("Liliana, Defiant Necromancer",2),loyalty).
targeted(("Liliana, Defiant Necromancer",2)).
cost(("Liliana, Defiant Necromancer",2),x).
cost(("Liliana, Defiant Necromancer",2),remove("loyalty",x)).
target(("Liliana, Defiant Necromancer",2),1,1,1,roughly(card(unknown))).
instruction(("Liliana, Defiant Necromancer",2),1,future,might(anything)).
printed("Liliana, Defiant Necromancer",ability(("Liliana, Defiant Necromancer",3))).
ability(("Liliana, Defiant Necromancer",3),loyalty).
cost(("Liliana, Defiant Necromancer",3),remove("loyalty",8)).
instruction(("Liliana, Defiant Necromancer",3),1,future,might(anything)).
starts_with("Liliana, Defiant Necromancer","loyalty",3).
face_of("Liliana, Defiant Necromancer","Liliana, Heretical Healer // Liliana, Defiant Necromancer",2).

card("Liliana, Defiant Necromancer Emblem").
token_card("Liliana, Defiant Necromancer Emblem").
printed("Liliana, Defiant Necromancer Emblem",ability(("Liliana, Defiant Necromancer Emblem",1))).
ability(("Liliana, Defiant Necromancer Emblem",1),triggered).

card("Liliana, Dreadhorde General").
legal("Liliana, Dreadhorde General").
mana_value("Liliana, Dreadhorde General",6).
cost_symbol("Liliana, Dreadhorde General",1,b).
cost_symbol("Liliana, Dreadhorde General",2,b).
identity("Liliana, Dreadhorde General",b).
printed("Liliana, Dreadhorde General",supertype(legendary)).
printed("Liliana, Dreadhorde General",type(planeswalker)).
printed("Liliana, Dreadhorde General",subtype(planeswalker,"Liliana")).
printed("Liliana, Dreadhorde General",color(b)).
printed("Liliana, Dreadhorde General",ability(("Liliana, Dreadhorde General",1))).
ability(("Liliana, Dreadhorde General",1),triggered).
triggers(("Liliana, Dreadhorde General",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Liliana, Dreadhorde General",1),1,game,draw).
printed("Liliana, Dreadhorde General",ability(("Liliana, Dreadhorde General",2))).
ability(("Liliana, Dreadhorde General",2),loyalty).
cost(("Liliana, Dreadhorde General",2),put("loyalty",1)).
instruction(("Liliana, Dreadhorde General",2),1,game,might(newcomers)).
printed("Liliana, Dreadhorde General",ability(("Liliana, Dreadhorde General",3))).
ability(("Liliana, Dreadhorde General",3),loyalty).
cost(("Liliana, Dreadhorde General",3),remove("loyalty",4)).
instruction(("Liliana, Dreadhorde General",3),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Liliana, Dreadhorde General",3),1,game,might(cards)).
printed("Liliana, Dreadhorde General",ability(("Liliana, Dreadhorde General",4))).
ability(("Liliana, Dreadhorde General",4),loyalty).
cost(("Liliana, Dreadhorde General",4),remove("loyalty",9)).
instruction(("Liliana, Dreadhorde General",4),1,all,might(presence)).
instruction(("Liliana, Dreadhorde General",4),1,game,might(cards)).
starts_with("Liliana, Dreadhorde General","loyalty",6).

card("Liliana, Heretical Healer").
legal("Liliana, Heretical Healer").
printed_size("Liliana, Heretical Healer",2,3).
mana_value("Liliana, Heretical Healer",3).
cost_symbol("Liliana, Heretical Healer",1,b).
cost_symbol("Liliana, Heretical Healer",2,b).
identity("Liliana, Heretical Healer",b).
printed("Liliana, Heretical Healer",supertype(legendary)).
printed("Liliana, Heretical Healer",type(creature)).
printed("Liliana, Heretical Healer",subtype(creature,"Human")).
printed("Liliana, Heretical Healer",subtype(creature,"Cleric")).
printed("Liliana, Heretical Healer",color(b)).
printed("Liliana, Heretical Healer",keyword("lifelink")).
printed("Liliana, Heretical Healer",ability(("Liliana, Heretical Healer",1))).
ability(("Liliana, Heretical Healer",1),triggered).
triggers(("Liliana, Heretical Healer",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Liliana, Heretical Healer",1),1,future,might(anything)).
face_of("Liliana, Heretical Healer","Liliana, Heretical Healer // Liliana, Defiant Necromancer",1).

card("Liliana of the Dark Realms").
legal("Liliana of the Dark Realms").
mana_value("Liliana of the Dark Realms",4).
cost_symbol("Liliana of the Dark Realms",1,b).
cost_symbol("Liliana of the Dark Realms",2,b).
identity("Liliana of the Dark Realms",b).
printed("Liliana of the Dark Realms",supertype(legendary)).
printed("Liliana of the Dark Realms",type(planeswalker)).
printed("Liliana of the Dark Realms",subtype(planeswalker,"Liliana")).
printed("Liliana of the Dark Realms",color(b)).
printed("Liliana of the Dark Realms",ability(("Liliana of the Dark Realms",1))).
ability(("Liliana of the Dark Realms",1),loyalty).
cost(("Liliana of the Dark Realms",1),put("loyalty",1)).
instruction(("Liliana of the Dark Realms",1),1,game,might(cards)).
printed("Liliana of the Dark Realms",ability(("Liliana of the Dark Realms",2))).
ability(("Liliana of the Dark Realms",2),loyalty).
targeted(("Liliana of the Dark Realms",2)).
lasting(("Liliana of the Dark Realms",2)).
unmodelled(("Liliana of the Dark Realms",2),size,filter(target,anything)).
cost(("Liliana of the Dark Realms",2),remove("loyalty",3)).
target(("Liliana of the Dark Realms",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liliana of the Dark Realms",2),1,slot(1),might(brief(size))).
printed("Liliana of the Dark Realms",ability(("Liliana of the Dark Realms",3))).
ability(("Liliana of the Dark Realms",3),loyalty).
lasting(("Liliana of the Dark Realms",3)).
emblem(("Liliana of the Dark Realms",3)).
ability(("Liliana of the Dark Realms",4),activated).
tap_cost(("Liliana of the Dark Realms",4)).
adds(("Liliana of the Dark Realms",4),mana(b,4)).
instruction(("Liliana of the Dark Realms",4),1,game,might(mana)).
continuous(("Liliana of the Dark Realms",3),1,filter(battlefield(you),subtype(land,"Swamp")),always).
change(("Liliana of the Dark Realms",3),1,add(ability(("Liliana of the Dark Realms",4)))).
cost(("Liliana of the Dark Realms",3),remove("loyalty",6)).
instruction(("Liliana of the Dark Realms",3),1,future,might(anything)).
starts_with("Liliana of the Dark Realms","loyalty",3).

card("Liliana of the Dark Realms Emblem").
token_card("Liliana of the Dark Realms Emblem").
printed("Liliana of the Dark Realms Emblem",ability(("Liliana of the Dark Realms Emblem",1))).
ability(("Liliana of the Dark Realms Emblem",1),static).
lasting(("Liliana of the Dark Realms Emblem",1)).
emblem(("Liliana of the Dark Realms Emblem",1)).
ability(("Liliana of the Dark Realms Emblem",2),activated).
tap_cost(("Liliana of the Dark Realms Emblem",2)).
adds(("Liliana of the Dark Realms Emblem",2),mana(b,4)).
instruction(("Liliana of the Dark Realms Emblem",2),1,game,might(mana)).
continuous(("Liliana of the Dark Realms Emblem",1),1,filter(battlefield(you),subtype(land,"Swamp")),always).
change(("Liliana of the Dark Realms Emblem",1),1,add(ability(("Liliana of the Dark Realms Emblem",2)))).

card("Liliana of the Veil").
legal("Liliana of the Veil").
mana_value("Liliana of the Veil",3).
cost_symbol("Liliana of the Veil",1,b).
cost_symbol("Liliana of the Veil",2,b).
identity("Liliana of the Veil",b).
printed("Liliana of the Veil",supertype(legendary)).
printed("Liliana of the Veil",type(planeswalker)).
printed("Liliana of the Veil",subtype(planeswalker,"Liliana")).
printed("Liliana of the Veil",color(b)).
printed("Liliana of the Veil",ability(("Liliana of the Veil",1))).
ability(("Liliana of the Veil",1),loyalty).
cost(("Liliana of the Veil",1),put("loyalty",1)).
instruction(("Liliana of the Veil",1),1,game,might(cards)).
printed("Liliana of the Veil",ability(("Liliana of the Veil",2))).
ability(("Liliana of the Veil",2),loyalty).
targeted(("Liliana of the Veil",2)).
cost(("Liliana of the Veil",2),remove("loyalty",2)).
target(("Liliana of the Veil",2),1,1,1,player(everyone)).
instruction(("Liliana of the Veil",2),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Liliana of the Veil",2),1,game,might(cards)).
printed("Liliana of the Veil",ability(("Liliana of the Veil",3))).
ability(("Liliana of the Veil",3),loyalty).
targeted(("Liliana of the Veil",3)).
cost(("Liliana of the Veil",3),remove("loyalty",6)).
target(("Liliana of the Veil",3),1,1,1,unknown).
instruction(("Liliana of the Veil",3),1,future,might(anything)).
starts_with("Liliana of the Veil","loyalty",3).

card("Liliana, the Last Hope").
legal("Liliana, the Last Hope").
mana_value("Liliana, the Last Hope",3).
cost_symbol("Liliana, the Last Hope",1,b).
cost_symbol("Liliana, the Last Hope",2,b).
identity("Liliana, the Last Hope",b).
printed("Liliana, the Last Hope",supertype(legendary)).
printed("Liliana, the Last Hope",type(planeswalker)).
printed("Liliana, the Last Hope",subtype(planeswalker,"Liliana")).
printed("Liliana, the Last Hope",color(b)).
printed("Liliana, the Last Hope",ability(("Liliana, the Last Hope",1))).
ability(("Liliana, the Last Hope",1),loyalty).
targeted(("Liliana, the Last Hope",1)).
lasting(("Liliana, the Last Hope",1)).
continuous(("Liliana, the Last Hope",1),1,filter(target,anything),always).
change(("Liliana, the Last Hope",1),1,boost(-2,-1)).
cost(("Liliana, the Last Hope",1),put("loyalty",1)).
target(("Liliana, the Last Hope",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liliana, the Last Hope",1),1,slot(1),might(size)).
instruction(("Liliana, the Last Hope",1),1,slot(1),might(presence)).
printed("Liliana, the Last Hope",ability(("Liliana, the Last Hope",2))).
ability(("Liliana, the Last Hope",2),loyalty).
cost(("Liliana, the Last Hope",2),remove("loyalty",2)).
instruction(("Liliana, the Last Hope",2),1,game,might(cards)).
printed("Liliana, the Last Hope",ability(("Liliana, the Last Hope",3))).
ability(("Liliana, the Last Hope",3),loyalty).
cost(("Liliana, the Last Hope",3),remove("loyalty",7)).
instruction(("Liliana, the Last Hope",3),1,future,might(anything)).
starts_with("Liliana, the Last Hope","loyalty",3).

card("Liliana, the Last Hope Emblem").
token_card("Liliana, the Last Hope Emblem").
printed("Liliana, the Last Hope Emblem",ability(("Liliana, the Last Hope Emblem",1))).
ability(("Liliana, the Last Hope Emblem",1),triggered).

card("Liliana, the Necromancer").
legal("Liliana, the Necromancer").
mana_value("Liliana, the Necromancer",5).
cost_symbol("Liliana, the Necromancer",1,b).
cost_symbol("Liliana, the Necromancer",2,b).
identity("Liliana, the Necromancer",b).
printed("Liliana, the Necromancer",supertype(legendary)).
printed("Liliana, the Necromancer",type(planeswalker)).
printed("Liliana, the Necromancer",subtype(planeswalker,"Liliana")).
printed("Liliana, the Necromancer",color(b)).
printed("Liliana, the Necromancer",ability(("Liliana, the Necromancer",1))).
ability(("Liliana, the Necromancer",1),loyalty).
targeted(("Liliana, the Necromancer",1)).
cost(("Liliana, the Necromancer",1),put("loyalty",1)).
target(("Liliana, the Necromancer",1),1,1,1,player(everyone)).
instruction(("Liliana, the Necromancer",1),1,slot(1),lose_life(2)).
printed("Liliana, the Necromancer",ability(("Liliana, the Necromancer",2))).
ability(("Liliana, the Necromancer",2),loyalty).
targeted(("Liliana, the Necromancer",2)).
cost(("Liliana, the Necromancer",2),remove("loyalty",1)).
target(("Liliana, the Necromancer",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Liliana, the Necromancer",2),1,slot(1),might(presence)).
instruction(("Liliana, the Necromancer",2),1,game,might(cards)).
printed("Liliana, the Necromancer",ability(("Liliana, the Necromancer",3))).
ability(("Liliana, the Necromancer",3),loyalty).
targeted(("Liliana, the Necromancer",3)).
cost(("Liliana, the Necromancer",3),remove("loyalty",7)).
target(("Liliana, the Necromancer",3),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liliana, the Necromancer",3),1,slot(1),move(destroy)).
instruction(("Liliana, the Necromancer",3),2,future,might(anything)).
starts_with("Liliana, the Necromancer","loyalty",4).

card("Liliana, Untouched by Death").
legal("Liliana, Untouched by Death").
mana_value("Liliana, Untouched by Death",4).
cost_symbol("Liliana, Untouched by Death",1,b).
cost_symbol("Liliana, Untouched by Death",2,b).
identity("Liliana, Untouched by Death",b).
printed("Liliana, Untouched by Death",supertype(legendary)).
printed("Liliana, Untouched by Death",type(planeswalker)).
printed("Liliana, Untouched by Death",subtype(planeswalker,"Liliana")).
printed("Liliana, Untouched by Death",color(b)).
printed("Liliana, Untouched by Death",ability(("Liliana, Untouched by Death",1))).
ability(("Liliana, Untouched by Death",1),loyalty).
cost(("Liliana, Untouched by Death",1),put("loyalty",1)).
instruction(("Liliana, Untouched by Death",1),1,game,might(cards)).
instruction(("Liliana, Untouched by Death",1),1,game,might(life)).
printed("Liliana, Untouched by Death",ability(("Liliana, Untouched by Death",2))).
ability(("Liliana, Untouched by Death",2),loyalty).
targeted(("Liliana, Untouched by Death",2)).
lasting(("Liliana, Untouched by Death",2)).
unmodelled(("Liliana, Untouched by Death",2),size,filter(target,anything)).
cost(("Liliana, Untouched by Death",2),remove("loyalty",2)).
target(("Liliana, Untouched by Death",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liliana, Untouched by Death",2),1,slot(1),might(brief(size))).
instruction(("Liliana, Untouched by Death",2),1,slot(1),might(presence)).
printed("Liliana, Untouched by Death",ability(("Liliana, Untouched by Death",3))).
ability(("Liliana, Untouched by Death",3),loyalty).
cost(("Liliana, Untouched by Death",3),remove("loyalty",3)).
instruction(("Liliana, Untouched by Death",3),1,future,might(anything)).
starts_with("Liliana, Untouched by Death","loyalty",4).

card("Liliana Vess").
legal("Liliana Vess").
mana_value("Liliana Vess",5).
cost_symbol("Liliana Vess",1,b).
cost_symbol("Liliana Vess",2,b).
identity("Liliana Vess",b).
printed("Liliana Vess",supertype(legendary)).
printed("Liliana Vess",type(planeswalker)).
printed("Liliana Vess",subtype(planeswalker,"Liliana")).
printed("Liliana Vess",color(b)).
printed("Liliana Vess",ability(("Liliana Vess",1))).
ability(("Liliana Vess",1),loyalty).
targeted(("Liliana Vess",1)).
cost(("Liliana Vess",1),put("loyalty",1)).
target(("Liliana Vess",1),1,1,1,player(everyone)).
instruction(("Liliana Vess",1),1,game,might(cards)).
printed("Liliana Vess",ability(("Liliana Vess",2))).
ability(("Liliana Vess",2),loyalty).
cost(("Liliana Vess",2),remove("loyalty",2)).
instruction(("Liliana Vess",2),1,future,might(anything)).
printed("Liliana Vess",ability(("Liliana Vess",3))).
ability(("Liliana Vess",3),loyalty).
cost(("Liliana Vess",3),remove("loyalty",8)).
instruction(("Liliana Vess",3),1,future,might(anything)).
starts_with("Liliana Vess","loyalty",5).

card("Liliana, Waker of the Dead").
legal("Liliana, Waker of the Dead").
mana_value("Liliana, Waker of the Dead",4).
cost_symbol("Liliana, Waker of the Dead",1,b).
cost_symbol("Liliana, Waker of the Dead",2,b).
identity("Liliana, Waker of the Dead",b).
printed("Liliana, Waker of the Dead",supertype(legendary)).
printed("Liliana, Waker of the Dead",type(planeswalker)).
printed("Liliana, Waker of the Dead",subtype(planeswalker,"Liliana")).
printed("Liliana, Waker of the Dead",color(b)).
printed("Liliana, Waker of the Dead",ability(("Liliana, Waker of the Dead",1))).
ability(("Liliana, Waker of the Dead",1),loyalty).
cost(("Liliana, Waker of the Dead",1),put("loyalty",1)).
instruction(("Liliana, Waker of the Dead",1),1,game,might(cards)).
instruction(("Liliana, Waker of the Dead",1),1,game,might(life)).
instruction(("Liliana, Waker of the Dead",1),1,game,might(rules)).
printed("Liliana, Waker of the Dead",ability(("Liliana, Waker of the Dead",2))).
ability(("Liliana, Waker of the Dead",2),loyalty).
targeted(("Liliana, Waker of the Dead",2)).
lasting(("Liliana, Waker of the Dead",2)).
unmodelled(("Liliana, Waker of the Dead",2),size,filter(target,anything)).
cost(("Liliana, Waker of the Dead",2),remove("loyalty",3)).
target(("Liliana, Waker of the Dead",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liliana, Waker of the Dead",2),1,slot(1),might(brief(size))).
instruction(("Liliana, Waker of the Dead",2),1,slot(1),might(presence)).
printed("Liliana, Waker of the Dead",ability(("Liliana, Waker of the Dead",3))).
ability(("Liliana, Waker of the Dead",3),loyalty).
cost(("Liliana, Waker of the Dead",3),remove("loyalty",7)).
instruction(("Liliana, Waker of the Dead",3),1,future,might(anything)).
starts_with("Liliana, Waker of the Dead","loyalty",4).

card("Liliana, Waker of the Dead Emblem").
token_card("Liliana, Waker of the Dead Emblem").
printed("Liliana, Waker of the Dead Emblem",ability(("Liliana, Waker of the Dead Emblem",1))).
ability(("Liliana, Waker of the Dead Emblem",1),triggered).

card("Liliana's Caress").
legal("Liliana's Caress").
mana_value("Liliana's Caress",2).
cost_symbol("Liliana's Caress",1,b).
identity("Liliana's Caress",b).
printed("Liliana's Caress",type(enchantment)).
printed("Liliana's Caress",color(b)).
printed("Liliana's Caress",ability(("Liliana's Caress",1))).
ability(("Liliana's Caress",1),triggered).
may_trigger(("Liliana's Caress",1),cards).
instruction(("Liliana's Caress",1),1,game,might(life)).

card("Liliana's Contract").
legal("Liliana's Contract").
mana_value("Liliana's Contract",5).
cost_symbol("Liliana's Contract",1,b).
cost_symbol("Liliana's Contract",2,b).
identity("Liliana's Contract",b).
printed("Liliana's Contract",type(enchantment)).
printed("Liliana's Contract",color(b)).
printed("Liliana's Contract",ability(("Liliana's Contract",1))).
ability(("Liliana's Contract",1),triggered).
triggers(("Liliana's Contract",1),enters(filter(self,anything))).
instruction(("Liliana's Contract",1),1,game,draw).
instruction(("Liliana's Contract",1),2,players(you),lose_life(4)).
printed("Liliana's Contract",ability(("Liliana's Contract",2))).
ability(("Liliana's Contract",2),triggered).
may_trigger(("Liliana's Contract",2),turn_begins(you)).
triggers_if(("Liliana's Contract",2),unknown).
instruction(("Liliana's Contract",2),1,game,might(rules)).

card("Liliana's Defeat").
legal("Liliana's Defeat").
mana_value("Liliana's Defeat",1).
cost_symbol("Liliana's Defeat",1,b).
identity("Liliana's Defeat",b).
printed("Liliana's Defeat",type(sorcery)).
printed("Liliana's Defeat",color(b)).
printed("Liliana's Defeat",ability(("Liliana's Defeat",1))).
ability(("Liliana's Defeat",1),spell).
targeted(("Liliana's Defeat",1)).
target(("Liliana's Defeat",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(b),type(creature)),both(color(b),type(planeswalker)))))).
instruction(("Liliana's Defeat",1),1,slot(1),move(destroy)).
instruction(("Liliana's Defeat",1),2,game,might(life)).

card("Liliana's Devotee").
legal("Liliana's Devotee").
printed_size("Liliana's Devotee",2,3).
mana_value("Liliana's Devotee",3).
cost_symbol("Liliana's Devotee",1,b).
identity("Liliana's Devotee",b).
printed("Liliana's Devotee",type(creature)).
printed("Liliana's Devotee",subtype(creature,"Human")).
printed("Liliana's Devotee",subtype(creature,"Warlock")).
printed("Liliana's Devotee",color(b)).
printed("Liliana's Devotee",ability(("Liliana's Devotee",1))).
ability(("Liliana's Devotee",1),static).
continuous(("Liliana's Devotee",1),1,filter(battlefield(you),subtype(creature,"Zombie")),always).
change(("Liliana's Devotee",1),1,boost(1,0)).
printed("Liliana's Devotee",ability(("Liliana's Devotee",2))).
ability(("Liliana's Devotee",2),triggered).
may_trigger(("Liliana's Devotee",2),turn_ends(you)).
triggers_if(("Liliana's Devotee",2),unknown).
instruction(("Liliana's Devotee",2),1,game,might(newcomers)).

card("Liliana's Elite").
legal("Liliana's Elite").
printed_size("Liliana's Elite",1,1).
mana_value("Liliana's Elite",3).
cost_symbol("Liliana's Elite",1,b).
identity("Liliana's Elite",b).
printed("Liliana's Elite",type(creature)).
printed("Liliana's Elite",subtype(creature,"Zombie")).
printed("Liliana's Elite",color(b)).
printed("Liliana's Elite",ability(("Liliana's Elite",1))).
ability(("Liliana's Elite",1),static).
continuous(("Liliana's Elite",1),1,filter(self,anything),always).
change(("Liliana's Elite",1),1,boost(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).

card("Liliana's Indignation").
legal("Liliana's Indignation").
mana_value("Liliana's Indignation",1).
cost_symbol("Liliana's Indignation",1,b).
identity("Liliana's Indignation",b).
printed("Liliana's Indignation",type(sorcery)).
printed("Liliana's Indignation",color(b)).
printed("Liliana's Indignation",ability(("Liliana's Indignation",1))).
ability(("Liliana's Indignation",1),spell).
targeted(("Liliana's Indignation",1)).
target(("Liliana's Indignation",1),1,1,1,player(everyone)).
instruction(("Liliana's Indignation",1),1,game,might(cards)).
instruction(("Liliana's Indignation",1),1,game,might(life)).
x_symbols("Liliana's Indignation",1).

card("Liliana's Influence").
legal("Liliana's Influence").
mana_value("Liliana's Influence",6).
cost_symbol("Liliana's Influence",1,b).
cost_symbol("Liliana's Influence",2,b).
identity("Liliana's Influence",b).
printed("Liliana's Influence",type(sorcery)).
printed("Liliana's Influence",color(b)).
printed("Liliana's Influence",ability(("Liliana's Influence",1))).
ability(("Liliana's Influence",1),spell).
instruction(("Liliana's Influence",1),1,each(filter(battlefield(opponents),type(creature))),put("-1/-1",1)).
instruction(("Liliana's Influence",1),2,game,might(cards)).

card("Liliana's Mastery").
legal("Liliana's Mastery").
mana_value("Liliana's Mastery",5).
cost_symbol("Liliana's Mastery",1,b).
cost_symbol("Liliana's Mastery",2,b).
identity("Liliana's Mastery",b).
printed("Liliana's Mastery",type(enchantment)).
printed("Liliana's Mastery",color(b)).
printed("Liliana's Mastery",ability(("Liliana's Mastery",1))).
ability(("Liliana's Mastery",1),static).
continuous(("Liliana's Mastery",1),1,filter(battlefield(you),subtype(creature,"Zombie")),always).
change(("Liliana's Mastery",1),1,boost(1,1)).
printed("Liliana's Mastery",ability(("Liliana's Mastery",2))).
ability(("Liliana's Mastery",2),triggered).
triggers(("Liliana's Mastery",2),enters(filter(self,anything))).
instruction(("Liliana's Mastery",2),1,game,might(newcomers)).

card("Liliana's Other Contract").
mana_value("Liliana's Other Contract",5).
cost_symbol("Liliana's Other Contract",1,b).
identity("Liliana's Other Contract",b).
printed("Liliana's Other Contract",type(enchantment)).
printed("Liliana's Other Contract",color(b)).
printed("Liliana's Other Contract",ability(("Liliana's Other Contract",1))).
ability(("Liliana's Other Contract",1),triggered).
may_trigger(("Liliana's Other Contract",1),enters(filter(self,anything))).
instruction(("Liliana's Other Contract",1),1,game,draw).
instruction(("Liliana's Other Contract",1),2,players(you),lose_life(3)).
printed("Liliana's Other Contract",ability(("Liliana's Other Contract",2))).
ability(("Liliana's Other Contract",2),static).
face_of("Liliana's Other Contract","Liliana's Other Contract // Liliana's Undead Minion",1).

card("Liliana's Reaver").
legal("Liliana's Reaver").
printed_size("Liliana's Reaver",4,3).
mana_value("Liliana's Reaver",4).
cost_symbol("Liliana's Reaver",1,b).
cost_symbol("Liliana's Reaver",2,b).
identity("Liliana's Reaver",b).
printed("Liliana's Reaver",type(creature)).
printed("Liliana's Reaver",subtype(creature,"Zombie")).
printed("Liliana's Reaver",color(b)).
printed("Liliana's Reaver",keyword("deathtouch")).
printed("Liliana's Reaver",ability(("Liliana's Reaver",1))).
ability(("Liliana's Reaver",1),triggered).

card("Liliana's Scorn").
legal("Liliana's Scorn").
mana_value("Liliana's Scorn",5).
cost_symbol("Liliana's Scorn",1,b).
cost_symbol("Liliana's Scorn",2,b).
identity("Liliana's Scorn",b).
printed("Liliana's Scorn",type(sorcery)).
printed("Liliana's Scorn",color(b)).
printed("Liliana's Scorn",ability(("Liliana's Scorn",1))).
ability(("Liliana's Scorn",1),spell).
targeted(("Liliana's Scorn",1)).
target(("Liliana's Scorn",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liliana's Scorn",1),1,slot(1),move(destroy)).
instruction(("Liliana's Scorn",1),2,game,might(cards)).

card("Liliana's Scrounger").
legal("Liliana's Scrounger").
printed_size("Liliana's Scrounger",3,2).
mana_value("Liliana's Scrounger",3).
cost_symbol("Liliana's Scrounger",1,b).
identity("Liliana's Scrounger",b).
printed("Liliana's Scrounger",type(creature)).
printed("Liliana's Scrounger",subtype(creature,"Human")).
printed("Liliana's Scrounger",subtype(creature,"Wizard")).
printed("Liliana's Scrounger",color(b)).
printed("Liliana's Scrounger",ability(("Liliana's Scrounger",1))).
ability(("Liliana's Scrounger",1),triggered).
may_trigger(("Liliana's Scrounger",1),turn_ends(everyone)).
triggers_if(("Liliana's Scrounger",1),unknown).
instruction(("Liliana's Scrounger",1),1,all,might(counters)).

card("Liliana's Shade").
legal("Liliana's Shade").
printed_size("Liliana's Shade",1,1).
mana_value("Liliana's Shade",4).
cost_symbol("Liliana's Shade",1,b).
cost_symbol("Liliana's Shade",2,b).
identity("Liliana's Shade",b).
printed("Liliana's Shade",type(creature)).
printed("Liliana's Shade",subtype(creature,"Shade")).
printed("Liliana's Shade",color(b)).
printed("Liliana's Shade",ability(("Liliana's Shade",1))).
ability(("Liliana's Shade",1),triggered).
triggers(("Liliana's Shade",1),enters(filter(self,anything))).
instruction(("Liliana's Shade",1),1,game,might(cards)).
printed("Liliana's Shade",ability(("Liliana's Shade",2))).
ability(("Liliana's Shade",2),activated).
lasting(("Liliana's Shade",2)).
on_source(("Liliana's Shade",2)).
continuous(("Liliana's Shade",2),1,filter(target,anything),always).
change(("Liliana's Shade",2),1,boost(1,1)).
instruction(("Liliana's Shade",2),1,self,boost(1,1)).

card("Liliana's Specter").
legal("Liliana's Specter").
printed_size("Liliana's Specter",2,1).
mana_value("Liliana's Specter",3).
cost_symbol("Liliana's Specter",1,b).
cost_symbol("Liliana's Specter",2,b).
identity("Liliana's Specter",b).
printed("Liliana's Specter",type(creature)).
printed("Liliana's Specter",subtype(creature,"Specter")).
printed("Liliana's Specter",color(b)).
printed("Liliana's Specter",keyword("flying")).
printed("Liliana's Specter",ability(("Liliana's Specter",1))).
ability(("Liliana's Specter",1),triggered).
triggers(("Liliana's Specter",1),enters(filter(self,anything))).
instruction(("Liliana's Specter",1),1,game,might(cards)).

card("Liliana's Spoils").
legal("Liliana's Spoils").
mana_value("Liliana's Spoils",4).
cost_symbol("Liliana's Spoils",1,b).
identity("Liliana's Spoils",b).
printed("Liliana's Spoils",type(sorcery)).
printed("Liliana's Spoils",color(b)).
printed("Liliana's Spoils",ability(("Liliana's Spoils",1))).
ability(("Liliana's Spoils",1),spell).
targeted(("Liliana's Spoils",1)).
target(("Liliana's Spoils",1),1,1,1,player(opponents)).
instruction(("Liliana's Spoils",1),1,game,might(cards)).

card("Liliana's Standard Bearer").
legal("Liliana's Standard Bearer").
printed_size("Liliana's Standard Bearer",3,1).
mana_value("Liliana's Standard Bearer",3).
cost_symbol("Liliana's Standard Bearer",1,b).
identity("Liliana's Standard Bearer",b).
printed("Liliana's Standard Bearer",type(creature)).
printed("Liliana's Standard Bearer",subtype(creature,"Zombie")).
printed("Liliana's Standard Bearer",subtype(creature,"Knight")).
printed("Liliana's Standard Bearer",color(b)).
printed("Liliana's Standard Bearer",keyword("flash")).
printed("Liliana's Standard Bearer",ability(("Liliana's Standard Bearer",1))).
ability(("Liliana's Standard Bearer",1),triggered).
triggers(("Liliana's Standard Bearer",1),enters(filter(self,anything))).
instruction(("Liliana's Standard Bearer",1),1,game,might(cards)).

card("Liliana's Steward").
legal("Liliana's Steward").
printed_size("Liliana's Steward",1,2).
mana_value("Liliana's Steward",1).
cost_symbol("Liliana's Steward",1,b).
identity("Liliana's Steward",b).
printed("Liliana's Steward",type(creature)).
printed("Liliana's Steward",subtype(creature,"Zombie")).
printed("Liliana's Steward",color(b)).
printed("Liliana's Steward",ability(("Liliana's Steward",1))).
ability(("Liliana's Steward",1),activated).
tap_cost(("Liliana's Steward",1)).
targeted(("Liliana's Steward",1)).
cost(("Liliana's Steward",1),give(sacrifice,1,filter(self,anything))).
target(("Liliana's Steward",1),1,1,1,player(opponents)).
instruction(("Liliana's Steward",1),1,game,might(cards)).

card("Liliana's Talent").
legal("Liliana's Talent").
mana_value("Liliana's Talent",2).
cost_symbol("Liliana's Talent",1,b).
cost_symbol("Liliana's Talent",2,b).
identity("Liliana's Talent",b).
printed("Liliana's Talent",type(enchantment)).
printed("Liliana's Talent",subtype(enchantment,"Aura")).
printed("Liliana's Talent",color(b)).
printed("Liliana's Talent",keyword("enchant")).
printed("Liliana's Talent",ability(("Liliana's Talent",1))).
ability(("Liliana's Talent",1),static).
enchants(("Liliana's Talent",1)).
target(("Liliana's Talent",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
printed("Liliana's Talent",ability(("Liliana's Talent",2))).
ability(("Liliana's Talent",2),static).
ability(("Liliana's Talent",4),loyalty).
cost(("Liliana's Talent",4),remove("loyalty",8)).
instruction(("Liliana's Talent",4),1,future,might(anything)).
continuous(("Liliana's Talent",2),1,filter(attached,anything),always).
change(("Liliana's Talent",2),1,add(ability(("Liliana's Talent",4)))).
printed("Liliana's Talent",ability(("Liliana's Talent",3))).
ability(("Liliana's Talent",3),triggered).
may_trigger(("Liliana's Talent",3),damage).
instruction(("Liliana's Talent",3),1,all,might(presence)).
instruction(("Liliana's Talent",3),1,game,might(cards)).

card("Liliana's Triumph").
legal("Liliana's Triumph").
mana_value("Liliana's Triumph",2).
cost_symbol("Liliana's Triumph",1,b).
identity("Liliana's Triumph",b).
printed("Liliana's Triumph",type(instant)).
printed("Liliana's Triumph",color(b)).
printed("Liliana's Triumph",ability(("Liliana's Triumph",1))).
ability(("Liliana's Triumph",1),spell).
instruction(("Liliana's Triumph",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Liliana's Triumph",1),1,game,might(cards)).
instruction(("Liliana's Triumph",1),2,game,might(cards)).
guard(("Liliana's Triumph",1),2,only_if(exists(filter(battlefield(you),both(subtype(planeswalker,"Liliana"),type(planeswalker)))))).

card("Liliana's Undead Minion").
mana_value("Liliana's Undead Minion",5).
costless("Liliana's Undead Minion").
identity("Liliana's Undead Minion",b).
printed("Liliana's Undead Minion",supertype(legendary)).
printed("Liliana's Undead Minion",type(planeswalker)).
printed("Liliana's Undead Minion",subtype(planeswalker,"You")).
printed("Liliana's Undead Minion",ability(("Liliana's Undead Minion",1))).
ability(("Liliana's Undead Minion",1),static).
printed("Liliana's Undead Minion",ability(("Liliana's Undead Minion",2))).
ability(("Liliana's Undead Minion",2),loyalty).
cost(("Liliana's Undead Minion",2),put("loyalty",1)).
instruction(("Liliana's Undead Minion",2),1,players(opponents),lose_life(1)).
printed("Liliana's Undead Minion",ability(("Liliana's Undead Minion",3))).
ability(("Liliana's Undead Minion",3),loyalty).
targeted(("Liliana's Undead Minion",3)).
cost(("Liliana's Undead Minion",3),remove("loyalty",4)).
target(("Liliana's Undead Minion",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liliana's Undead Minion",3),1,slot(1),move(destroy)).
starts_with("Liliana's Undead Minion","loyalty",5).
face_of("Liliana's Undead Minion","Liliana's Other Contract // Liliana's Undead Minion",2).

card("Lilting Refrain").
legal("Lilting Refrain").
mana_value("Lilting Refrain",2).
cost_symbol("Lilting Refrain",1,u).
identity("Lilting Refrain",u).
printed("Lilting Refrain",type(enchantment)).
printed("Lilting Refrain",color(u)).
printed("Lilting Refrain",ability(("Lilting Refrain",1))).
ability(("Lilting Refrain",1),triggered).
may_trigger(("Lilting Refrain",1),turn_begins(you)).
instruction(("Lilting Refrain",1),1,self,might(counters)).
printed("Lilting Refrain",ability(("Lilting Refrain",2))).
ability(("Lilting Refrain",2),activated).
targeted(("Lilting Refrain",2)).
cost(("Lilting Refrain",2),give(sacrifice,1,filter(self,anything))).
target(("Lilting Refrain",2),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Lilting Refrain",2),1,slot(1),might(stack)).
instruction(("Lilting Refrain",2),1,self,might(stack)).

card("Lily Bowen, Raging Grandma").
legal("Lily Bowen, Raging Grandma").
printed_size("Lily Bowen, Raging Grandma",0,0).
mana_value("Lily Bowen, Raging Grandma",4).
cost_symbol("Lily Bowen, Raging Grandma",1,g).
identity("Lily Bowen, Raging Grandma",g).
printed("Lily Bowen, Raging Grandma",supertype(legendary)).
printed("Lily Bowen, Raging Grandma",type(creature)).
printed("Lily Bowen, Raging Grandma",subtype(creature,"Mutant")).
printed("Lily Bowen, Raging Grandma",subtype(creature,"Warrior")).
printed("Lily Bowen, Raging Grandma",color(g)).
printed("Lily Bowen, Raging Grandma",keyword("vigilance")).
printed("Lily Bowen, Raging Grandma",ability(("Lily Bowen, Raging Grandma",1))).
ability(("Lily Bowen, Raging Grandma",1),static).
on_entering(("Lily Bowen, Raging Grandma",1)).
instruction(("Lily Bowen, Raging Grandma",1),1,self,put("+1/+1",2)).
printed("Lily Bowen, Raging Grandma",ability(("Lily Bowen, Raging Grandma",2))).
ability(("Lily Bowen, Raging Grandma",2),triggered).
may_trigger(("Lily Bowen, Raging Grandma",2),turn_begins(you)).
instruction(("Lily Bowen, Raging Grandma",2),1,self,might(counters)).
instruction(("Lily Bowen, Raging Grandma",2),1,self,might(size)).
instruction(("Lily Bowen, Raging Grandma",2),1,self,might(presence)).
instruction(("Lily Bowen, Raging Grandma",2),1,game,might(life)).
frail("Lily Bowen, Raging Grandma").

card("Lilypad Village").
legal("Lilypad Village").
identity("Lilypad Village",u).
printed("Lilypad Village",type(land)).
printed("Lilypad Village",ability(("Lilypad Village",1))).
ability(("Lilypad Village",1),activated).
tap_cost(("Lilypad Village",1)).
adds(("Lilypad Village",1),mana(c,1)).
instruction(("Lilypad Village",1),1,game,might(mana)).
printed("Lilypad Village",ability(("Lilypad Village",2))).
ability(("Lilypad Village",2),activated).
tap_cost(("Lilypad Village",2)).
adds(("Lilypad Village",2),mana(u,1)).
spending(("Lilypad Village",2),only_to(cast(type(creature)))).
instruction(("Lilypad Village",2),1,game,might(mana)).
printed("Lilypad Village",ability(("Lilypad Village",3))).
ability(("Lilypad Village",3),activated).
tap_cost(("Lilypad Village",3)).
restriction(("Lilypad Village",3),only_if(unknown)).
instruction(("Lilypad Village",3),1,game,might(cards)).

card("Lilysplash Mentor").
legal("Lilysplash Mentor").
printed_size("Lilysplash Mentor",4,4).
mana_value("Lilysplash Mentor",4).
cost_symbol("Lilysplash Mentor",1,g).
cost_symbol("Lilysplash Mentor",2,u).
identity("Lilysplash Mentor",u).
identity("Lilysplash Mentor",g).
printed("Lilysplash Mentor",type(creature)).
printed("Lilysplash Mentor",subtype(creature,"Frog")).
printed("Lilysplash Mentor",subtype(creature,"Druid")).
printed("Lilysplash Mentor",color(u)).
printed("Lilysplash Mentor",color(g)).
printed("Lilysplash Mentor",keyword("reach")).
printed("Lilysplash Mentor",ability(("Lilysplash Mentor",1))).
ability(("Lilysplash Mentor",1),activated).
targeted(("Lilysplash Mentor",1)).
target(("Lilysplash Mentor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Lilysplash Mentor",1),1,not_source).
instruction(("Lilysplash Mentor",1),1,future,might(anything)).

card("Lim-Dûl the Necromancer").
legal("Lim-Dûl the Necromancer").
printed_size("Lim-Dûl the Necromancer",4,4).
mana_value("Lim-Dûl the Necromancer",7).
cost_symbol("Lim-Dûl the Necromancer",1,b).
cost_symbol("Lim-Dûl the Necromancer",2,b).
identity("Lim-Dûl the Necromancer",b).
printed("Lim-Dûl the Necromancer",supertype(legendary)).
printed("Lim-Dûl the Necromancer",type(creature)).
printed("Lim-Dûl the Necromancer",subtype(creature,"Human")).
printed("Lim-Dûl the Necromancer",subtype(creature,"Wizard")).
printed("Lim-Dûl the Necromancer",color(b)).
printed("Lim-Dûl the Necromancer",ability(("Lim-Dûl the Necromancer",1))).
ability(("Lim-Dûl the Necromancer",1),triggered).
lasting(("Lim-Dûl the Necromancer",1)).
continuous(("Lim-Dûl the Necromancer",1),1,filter(target,anything),always).
change(("Lim-Dûl the Necromancer",1),1,add(subtype(creature,"Zombie"))).
triggers(("Lim-Dûl the Necromancer",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Lim-Dûl the Necromancer",1),1,future,might(anything)).
printed("Lim-Dûl the Necromancer",ability(("Lim-Dûl the Necromancer",2))).
ability(("Lim-Dûl the Necromancer",2),activated).
targeted(("Lim-Dûl the Necromancer",2)).
target(("Lim-Dûl the Necromancer",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Zombie")))).
instruction(("Lim-Dûl the Necromancer",2),1,slot(1),might(shield)).

card("Lim-Dûl's Cohort").
legal("Lim-Dûl's Cohort").
printed_size("Lim-Dûl's Cohort",2,3).
mana_value("Lim-Dûl's Cohort",3).
cost_symbol("Lim-Dûl's Cohort",1,b).
cost_symbol("Lim-Dûl's Cohort",2,b).
identity("Lim-Dûl's Cohort",b).
printed("Lim-Dûl's Cohort",type(creature)).
printed("Lim-Dûl's Cohort",subtype(creature,"Zombie")).
printed("Lim-Dûl's Cohort",color(b)).
printed("Lim-Dûl's Cohort",ability(("Lim-Dûl's Cohort",1))).
ability(("Lim-Dûl's Cohort",1),triggered).

card("Lim-Dûl's Hex").
legal("Lim-Dûl's Hex").
mana_value("Lim-Dûl's Hex",2).
cost_symbol("Lim-Dûl's Hex",1,b).
identity("Lim-Dûl's Hex",b).
printed("Lim-Dûl's Hex",type(enchantment)).
printed("Lim-Dûl's Hex",color(b)).
printed("Lim-Dûl's Hex",ability(("Lim-Dûl's Hex",1))).
ability(("Lim-Dûl's Hex",1),triggered).
may_trigger(("Lim-Dûl's Hex",1),turn_begins(you)).
instruction(("Lim-Dûl's Hex",1),1,self,might(damage)).
instruction(("Lim-Dûl's Hex",1),1,game,might(life)).

card("Lim-Dûl's High Guard").
legal("Lim-Dûl's High Guard").
printed_size("Lim-Dûl's High Guard",2,1).
mana_value("Lim-Dûl's High Guard",3).
cost_symbol("Lim-Dûl's High Guard",1,b).
cost_symbol("Lim-Dûl's High Guard",2,b).
identity("Lim-Dûl's High Guard",b).
printed("Lim-Dûl's High Guard",type(creature)).
printed("Lim-Dûl's High Guard",subtype(creature,"Skeleton")).
printed("Lim-Dûl's High Guard",color(b)).
printed("Lim-Dûl's High Guard",keyword("first strike")).
printed("Lim-Dûl's High Guard",ability(("Lim-Dûl's High Guard",1))).
ability(("Lim-Dûl's High Guard",1),activated).
instruction(("Lim-Dûl's High Guard",1),1,self,might(shield)).

card("Lim-Dûl's Paladin").
legal("Lim-Dûl's Paladin").
printed_size("Lim-Dûl's Paladin",0,3).
mana_value("Lim-Dûl's Paladin",4).
cost_symbol("Lim-Dûl's Paladin",1,b).
cost_symbol("Lim-Dûl's Paladin",2,r).
identity("Lim-Dûl's Paladin",b).
identity("Lim-Dûl's Paladin",r).
printed("Lim-Dûl's Paladin",type(creature)).
printed("Lim-Dûl's Paladin",subtype(creature,"Human")).
printed("Lim-Dûl's Paladin",subtype(creature,"Knight")).
printed("Lim-Dûl's Paladin",color(b)).
printed("Lim-Dûl's Paladin",color(r)).
printed("Lim-Dûl's Paladin",keyword("trample")).
printed("Lim-Dûl's Paladin",ability(("Lim-Dûl's Paladin",1))).
ability(("Lim-Dûl's Paladin",1),triggered).
may_trigger(("Lim-Dûl's Paladin",1),turn_begins(you)).
instruction(("Lim-Dûl's Paladin",1),1,game,might(cards)).
instruction(("Lim-Dûl's Paladin",1),1,self,might(presence)).
printed("Lim-Dûl's Paladin",ability(("Lim-Dûl's Paladin",2))).
ability(("Lim-Dûl's Paladin",2),triggered).
lasting(("Lim-Dûl's Paladin",2)).
on_source(("Lim-Dûl's Paladin",2)).
continuous(("Lim-Dûl's Paladin",2),1,filter(target,anything),always).
change(("Lim-Dûl's Paladin",2),1,boost(6,3)).
printed("Lim-Dûl's Paladin",ability(("Lim-Dûl's Paladin",3))).
ability(("Lim-Dûl's Paladin",3),triggered).

card("Lim-Dûl's Vault").
legal("Lim-Dûl's Vault").
mana_value("Lim-Dûl's Vault",2).
cost_symbol("Lim-Dûl's Vault",1,u).
cost_symbol("Lim-Dûl's Vault",2,b).
identity("Lim-Dûl's Vault",u).
identity("Lim-Dûl's Vault",b).
printed("Lim-Dûl's Vault",type(instant)).
printed("Lim-Dûl's Vault",color(u)).
printed("Lim-Dûl's Vault",color(b)).
printed("Lim-Dûl's Vault",ability(("Lim-Dûl's Vault",1))).
ability(("Lim-Dûl's Vault",1),spell).
instruction(("Lim-Dûl's Vault",1),1,game,might(cards)).
instruction(("Lim-Dûl's Vault",1),1,game,might(life)).

card("Limestone Golem").
legal("Limestone Golem").
printed_size("Limestone Golem",3,4).
mana_value("Limestone Golem",6).
printed("Limestone Golem",type(artifact)).
printed("Limestone Golem",type(creature)).
printed("Limestone Golem",subtype(creature,"Golem")).
printed("Limestone Golem",ability(("Limestone Golem",1))).
ability(("Limestone Golem",1),activated).
targeted(("Limestone Golem",1)).
cost(("Limestone Golem",1),give(sacrifice,1,filter(self,anything))).
target(("Limestone Golem",1),1,1,1,player(everyone)).
instruction(("Limestone Golem",1),1,game,might(cards)).

card("Liminal Hold").
mana_value("Liminal Hold",4).
cost_symbol("Liminal Hold",1,w).
identity("Liminal Hold",w).
printed("Liminal Hold",type(enchantment)).
printed("Liminal Hold",color(w)).
printed("Liminal Hold",ability(("Liminal Hold",1))).
ability(("Liminal Hold",1),triggered).
targeted(("Liminal Hold",1)).
triggers(("Liminal Hold",1),enters(filter(self,anything))).
target(("Liminal Hold",1),1,0,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Liminal Hold",1),1,slot(1),might(presence)).
instruction(("Liminal Hold",1),1,game,might(cards)).
instruction(("Liminal Hold",1),2,players(you),gain_life(2)).
returns_exiled("Liminal Hold").

card("Limited Resources").
legal("Limited Resources").
mana_value("Limited Resources",1).
cost_symbol("Limited Resources",1,w).
identity("Limited Resources",w).
printed("Limited Resources",type(enchantment)).
printed("Limited Resources",color(w)).
printed("Limited Resources",ability(("Limited Resources",1))).
ability(("Limited Resources",1),triggered).
triggers(("Limited Resources",1),enters(filter(self,anything))).
instruction(("Limited Resources",1),1,all,might(presence)).
instruction(("Limited Resources",1),1,game,might(cards)).
printed("Limited Resources",ability(("Limited Resources",2))).
ability(("Limited Resources",2),static).

card("Limitless Rekindling").
mana_value("Limitless Rekindling",5).
cost_symbol("Limitless Rekindling",1,r).
cost_symbol("Limitless Rekindling",2,r).
identity("Limitless Rekindling",r).
printed("Limitless Rekindling",type(kindred)).
printed("Limitless Rekindling",type(sorcery)).
printed("Limitless Rekindling",subtype(creature,"Elemental")).
printed("Limitless Rekindling",color(r)).
printed("Limitless Rekindling",keyword("storm")).
printed("Limitless Rekindling",ability(("Limitless Rekindling",1))).
ability(("Limitless Rekindling",1),spell).
instruction(("Limitless Rekindling",1),1,future,might(anything)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Limits of Solidarity").
legal("Limits of Solidarity").
mana_value("Limits of Solidarity",4).
cost_symbol("Limits of Solidarity",1,r).
identity("Limits of Solidarity",r).
printed("Limits of Solidarity",type(sorcery)).
printed("Limits of Solidarity",color(r)).
printed("Limits of Solidarity",keyword("cycling")).
printed("Limits of Solidarity",ability(("Limits of Solidarity",1))).
ability(("Limits of Solidarity",1),spell).
targeted(("Limits of Solidarity",1)).
lasting(("Limits of Solidarity",1)).
continuous(("Limits of Solidarity",1),1,filter(target,anything),always).
change(("Limits of Solidarity",1),1,take_control).
change(("Limits of Solidarity",1),1,add(keyword("haste"))).
target(("Limits of Solidarity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Limits of Solidarity",1),1,slot(1),seize(turn)).
instruction(("Limits of Solidarity",1),2,slot(1),untap).
instruction(("Limits of Solidarity",1),3,slot(1),grant("haste")).
printed("Limits of Solidarity",ability(("Limits of Solidarity",2))).
ability(("Limits of Solidarity",2),activated).
cost(("Limits of Solidarity",2),give(discard,1,filter(self,anything))).
restriction(("Limits of Solidarity",2),elsewhere).

card("Lin Sivvi, Defiant Hero").
legal("Lin Sivvi, Defiant Hero").
printed_size("Lin Sivvi, Defiant Hero",1,3).
mana_value("Lin Sivvi, Defiant Hero",3).
cost_symbol("Lin Sivvi, Defiant Hero",1,w).
cost_symbol("Lin Sivvi, Defiant Hero",2,w).
identity("Lin Sivvi, Defiant Hero",w).
printed("Lin Sivvi, Defiant Hero",supertype(legendary)).
printed("Lin Sivvi, Defiant Hero",type(creature)).
printed("Lin Sivvi, Defiant Hero",subtype(creature,"Human")).
printed("Lin Sivvi, Defiant Hero",subtype(creature,"Rebel")).
printed("Lin Sivvi, Defiant Hero",color(w)).
printed("Lin Sivvi, Defiant Hero",ability(("Lin Sivvi, Defiant Hero",1))).
ability(("Lin Sivvi, Defiant Hero",1),activated).
tap_cost(("Lin Sivvi, Defiant Hero",1)).
cost(("Lin Sivvi, Defiant Hero",1),x).
instruction(("Lin Sivvi, Defiant Hero",1),1,future,might(anything)).
printed("Lin Sivvi, Defiant Hero",ability(("Lin Sivvi, Defiant Hero",2))).
ability(("Lin Sivvi, Defiant Hero",2),activated).
targeted(("Lin Sivvi, Defiant Hero",2)).
target(("Lin Sivvi, Defiant Hero",2),1,1,1,card(filter(graveyard(you),subtype(creature,"Rebel")))).
instruction(("Lin Sivvi, Defiant Hero",2),1,slot(1),might(presence)).
instruction(("Lin Sivvi, Defiant Hero",2),1,game,might(cards)).

card("Lindblum, Industrial Regency").
legal("Lindblum, Industrial Regency").
mana_value("Lindblum, Industrial Regency",3).
cost_symbol("Lindblum, Industrial Regency",1,r).
identity("Lindblum, Industrial Regency",r).
printed("Lindblum, Industrial Regency",type(land)).
printed("Lindblum, Industrial Regency",subtype(land,"Town")).
printed("Lindblum, Industrial Regency",color(r)).
printed("Lindblum, Industrial Regency",ability(("Lindblum, Industrial Regency",1))).
ability(("Lindblum, Industrial Regency",1),static).
on_entering(("Lindblum, Industrial Regency",1)).
instruction(("Lindblum, Industrial Regency",1),1,self,tap).
printed("Lindblum, Industrial Regency",ability(("Lindblum, Industrial Regency",2))).
ability(("Lindblum, Industrial Regency",2),activated).
tap_cost(("Lindblum, Industrial Regency",2)).
adds(("Lindblum, Industrial Regency",2),mana(r,1)).
instruction(("Lindblum, Industrial Regency",2),1,game,might(mana)).
face_of("Lindblum, Industrial Regency","Lindblum, Industrial Regency // Mage Siege",1).

card("Linden, the Steadfast Queen").
legal("Linden, the Steadfast Queen").
printed_size("Linden, the Steadfast Queen",3,3).
mana_value("Linden, the Steadfast Queen",3).
cost_symbol("Linden, the Steadfast Queen",1,w).
cost_symbol("Linden, the Steadfast Queen",2,w).
cost_symbol("Linden, the Steadfast Queen",3,w).
identity("Linden, the Steadfast Queen",w).
printed("Linden, the Steadfast Queen",supertype(legendary)).
printed("Linden, the Steadfast Queen",type(creature)).
printed("Linden, the Steadfast Queen",subtype(creature,"Human")).
printed("Linden, the Steadfast Queen",subtype(creature,"Noble")).
printed("Linden, the Steadfast Queen",color(w)).
printed("Linden, the Steadfast Queen",keyword("vigilance")).
printed("Linden, the Steadfast Queen",ability(("Linden, the Steadfast Queen",1))).
ability(("Linden, the Steadfast Queen",1),triggered).

card("Line Cutter").
legal("Line Cutter").
printed_size("Line Cutter",3,4).
mana_value("Line Cutter",4).
cost_symbol("Line Cutter",1,b).
identity("Line Cutter",b).
printed("Line Cutter",type(creature)).
printed("Line Cutter",subtype(creature,"Human")).
printed("Line Cutter",subtype(creature,"Rogue")).
printed("Line Cutter",subtype(creature,"Guest")).
printed("Line Cutter",color(b)).
printed("Line Cutter",ability(("Line Cutter",1))).
ability(("Line Cutter",1),triggered).
triggers(("Line Cutter",1),enters(filter(self,anything))).
instruction(("Line Cutter",1),1,future,might(anything)).

card("Linebreaker Baloth").
legal("Linebreaker Baloth").
printed_size("Linebreaker Baloth",4,5).
mana_value("Linebreaker Baloth",5).
cost_symbol("Linebreaker Baloth",1,g).
cost_symbol("Linebreaker Baloth",2,g).
identity("Linebreaker Baloth",g).
printed("Linebreaker Baloth",type(creature)).
printed("Linebreaker Baloth",subtype(creature,"Beast")).
printed("Linebreaker Baloth",color(g)).
printed("Linebreaker Baloth",keyword("enlist")).
printed("Linebreaker Baloth",ability(("Linebreaker Baloth",1))).
ability(("Linebreaker Baloth",1),static).

card("Lineprancers").
legal("Lineprancers").
printed_size("Lineprancers",2,2).
mana_value("Lineprancers",2).
cost_symbol("Lineprancers",1,g).
identity("Lineprancers",g).
printed("Lineprancers",type(creature)).
printed("Lineprancers",subtype(creature,"Centaur")).
printed("Lineprancers",subtype(creature,"Performer")).
printed("Lineprancers",color(g)).
printed("Lineprancers",ability(("Lineprancers",1))).
ability(("Lineprancers",1),triggered).
triggers(("Lineprancers",1),enters(filter(self,anything))).
instruction(("Lineprancers",1),1,future,might(anything)).
printed("Lineprancers",ability(("Lineprancers",2))).
ability(("Lineprancers",2),activated).
targeted(("Lineprancers",2)).
target(("Lineprancers",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Lineprancers",2),2,1,1,roughly(permanent(filter(battlefield(you),type(creature))))).

card("Linessa, Zephyr Mage").
legal("Linessa, Zephyr Mage").
printed_size("Linessa, Zephyr Mage",3,3).
mana_value("Linessa, Zephyr Mage",4).
cost_symbol("Linessa, Zephyr Mage",1,u).
identity("Linessa, Zephyr Mage",u).
printed("Linessa, Zephyr Mage",supertype(legendary)).
printed("Linessa, Zephyr Mage",type(creature)).
printed("Linessa, Zephyr Mage",subtype(creature,"Human")).
printed("Linessa, Zephyr Mage",subtype(creature,"Wizard")).
printed("Linessa, Zephyr Mage",color(u)).
printed("Linessa, Zephyr Mage",ability(("Linessa, Zephyr Mage",1))).
ability(("Linessa, Zephyr Mage",1),activated).
tap_cost(("Linessa, Zephyr Mage",1)).
targeted(("Linessa, Zephyr Mage",1)).
cost(("Linessa, Zephyr Mage",1),x).
target(("Linessa, Zephyr Mage",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Linessa, Zephyr Mage",1),1,slot(1),move(bounce)).
printed("Linessa, Zephyr Mage",ability(("Linessa, Zephyr Mage",2))).
ability(("Linessa, Zephyr Mage",2),activated).
targeted(("Linessa, Zephyr Mage",2)).
cost(("Linessa, Zephyr Mage",2),unknown).
target(("Linessa, Zephyr Mage",2),1,1,1,player(everyone)).
instruction(("Linessa, Zephyr Mage",2),1,future,might(anything)).

card("Lingering Death").
legal("Lingering Death").
mana_value("Lingering Death",2).
cost_symbol("Lingering Death",1,b).
identity("Lingering Death",b).
printed("Lingering Death",type(enchantment)).
printed("Lingering Death",subtype(enchantment,"Aura")).
printed("Lingering Death",color(b)).
printed("Lingering Death",keyword("enchant")).
printed("Lingering Death",ability(("Lingering Death",1))).
ability(("Lingering Death",1),static).
enchants(("Lingering Death",1)).
target(("Lingering Death",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lingering Death",ability(("Lingering Death",2))).
ability(("Lingering Death",2),triggered).
may_trigger(("Lingering Death",2),turn_ends(everyone)).
instruction(("Lingering Death",2),1,self,might(presence)).
instruction(("Lingering Death",2),1,game,might(cards)).

card("Lingering Mirage").
legal("Lingering Mirage").
mana_value("Lingering Mirage",2).
cost_symbol("Lingering Mirage",1,u).
identity("Lingering Mirage",u).
printed("Lingering Mirage",type(enchantment)).
printed("Lingering Mirage",subtype(enchantment,"Aura")).
printed("Lingering Mirage",color(u)).
printed("Lingering Mirage",keyword("enchant")).
printed("Lingering Mirage",keyword("cycling")).
printed("Lingering Mirage",ability(("Lingering Mirage",1))).
ability(("Lingering Mirage",1),static).
enchants(("Lingering Mirage",1)).
target(("Lingering Mirage",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Lingering Mirage",ability(("Lingering Mirage",2))).
ability(("Lingering Mirage",2),static).
continuous(("Lingering Mirage",2),1,filter(attached,anything),always).
change(("Lingering Mirage",2),1,clear(subtypes(land))).
change(("Lingering Mirage",2),1,add(subtype(land,"Island"))).
printed("Lingering Mirage",ability(("Lingering Mirage",3))).
ability(("Lingering Mirage",3),activated).
cost(("Lingering Mirage",3),give(discard,1,filter(self,anything))).
restriction(("Lingering Mirage",3),elsewhere).

card("Lingering Phantom").
legal("Lingering Phantom").
printed_size("Lingering Phantom",5,4).
mana_value("Lingering Phantom",6).
cost_symbol("Lingering Phantom",1,b).
identity("Lingering Phantom",b).
printed("Lingering Phantom",type(creature)).
printed("Lingering Phantom",subtype(creature,"Spirit")).
printed("Lingering Phantom",color(b)).
printed("Lingering Phantom",ability(("Lingering Phantom",1))).
ability(("Lingering Phantom",1),triggered).
triggers(("Lingering Phantom",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Lingering Phantom",1),1,self,might(presence)).
instruction(("Lingering Phantom",1),1,game,might(cards)).

card("Lingering Souls").
legal("Lingering Souls").
mana_value("Lingering Souls",3).
cost_symbol("Lingering Souls",1,w).
identity("Lingering Souls",w).
identity("Lingering Souls",b).
printed("Lingering Souls",type(sorcery)).
printed("Lingering Souls",color(w)).
printed("Lingering Souls",keyword("flashback")).
printed("Lingering Souls",ability(("Lingering Souls",1))).
ability(("Lingering Souls",1),spell).
instruction(("Lingering Souls",1),1,game,might(newcomers)).

card("Lingering Tormentor").
legal("Lingering Tormentor").
printed_size("Lingering Tormentor",2,2).
mana_value("Lingering Tormentor",4).
cost_symbol("Lingering Tormentor",1,b).
identity("Lingering Tormentor",b).
printed("Lingering Tormentor",type(creature)).
printed("Lingering Tormentor",subtype(creature,"Spirit")).
printed("Lingering Tormentor",color(b)).
printed("Lingering Tormentor",keyword("fear")).
printed("Lingering Tormentor",keyword("persist")).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Linvala, Keeper of Silence").
legal("Linvala, Keeper of Silence").
printed_size("Linvala, Keeper of Silence",3,4).
mana_value("Linvala, Keeper of Silence",4).
cost_symbol("Linvala, Keeper of Silence",1,w).
cost_symbol("Linvala, Keeper of Silence",2,w).
identity("Linvala, Keeper of Silence",w).
printed("Linvala, Keeper of Silence",supertype(legendary)).
printed("Linvala, Keeper of Silence",type(creature)).
printed("Linvala, Keeper of Silence",subtype(creature,"Angel")).
printed("Linvala, Keeper of Silence",color(w)).
printed("Linvala, Keeper of Silence",keyword("flying")).
printed("Linvala, Keeper of Silence",ability(("Linvala, Keeper of Silence",1))).
ability(("Linvala, Keeper of Silence",1),static).
governs(("Linvala, Keeper of Silence",1),forbid(all),filter(battlefield(opponents),type(creature)),always).

card("Linvala, Shield of Sea Gate").
legal("Linvala, Shield of Sea Gate").
printed_size("Linvala, Shield of Sea Gate",3,3).
mana_value("Linvala, Shield of Sea Gate",3).
cost_symbol("Linvala, Shield of Sea Gate",1,w).
cost_symbol("Linvala, Shield of Sea Gate",2,u).
identity("Linvala, Shield of Sea Gate",w).
identity("Linvala, Shield of Sea Gate",u).
printed("Linvala, Shield of Sea Gate",supertype(legendary)).
printed("Linvala, Shield of Sea Gate",type(creature)).
printed("Linvala, Shield of Sea Gate",subtype(creature,"Angel")).
printed("Linvala, Shield of Sea Gate",subtype(creature,"Wizard")).
printed("Linvala, Shield of Sea Gate",color(w)).
printed("Linvala, Shield of Sea Gate",color(u)).
printed("Linvala, Shield of Sea Gate",keyword("flying")).
printed("Linvala, Shield of Sea Gate",ability(("Linvala, Shield of Sea Gate",1))).
ability(("Linvala, Shield of Sea Gate",1),triggered).
targeted(("Linvala, Shield of Sea Gate",1)).
lasting(("Linvala, Shield of Sea Gate",1)).
governs(("Linvala, Shield of Sea Gate",1),forbid(all),filter(target,anything),always).
may_trigger(("Linvala, Shield of Sea Gate",1),turn_ends(you)).
triggers_if(("Linvala, Shield of Sea Gate",1),unknown).
target(("Linvala, Shield of Sea Gate",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Linvala, Shield of Sea Gate",1),1,future,might(traits)).
printed("Linvala, Shield of Sea Gate",ability(("Linvala, Shield of Sea Gate",2))).
ability(("Linvala, Shield of Sea Gate",2),activated).
lasting(("Linvala, Shield of Sea Gate",2)).
unmodelled(("Linvala, Shield of Sea Gate",2),keywords,filter(battlefield(you),type(creature))).
cost(("Linvala, Shield of Sea Gate",2),give(sacrifice,1,filter(self,anything))).
instruction(("Linvala, Shield of Sea Gate",2),1,all,might(brief(traits))).

card("Linvala, the Preserver").
legal("Linvala, the Preserver").
printed_size("Linvala, the Preserver",5,5).
mana_value("Linvala, the Preserver",6).
cost_symbol("Linvala, the Preserver",1,w).
cost_symbol("Linvala, the Preserver",2,w).
identity("Linvala, the Preserver",w).
printed("Linvala, the Preserver",supertype(legendary)).
printed("Linvala, the Preserver",type(creature)).
printed("Linvala, the Preserver",subtype(creature,"Angel")).
printed("Linvala, the Preserver",color(w)).
printed("Linvala, the Preserver",keyword("flying")).
printed("Linvala, the Preserver",ability(("Linvala, the Preserver",1))).
ability(("Linvala, the Preserver",1),triggered).
triggers(("Linvala, the Preserver",1),enters(filter(self,anything))).
triggers_if(("Linvala, the Preserver",1),unknown).
instruction(("Linvala, the Preserver",1),1,players(you),gain_life(5)).
printed("Linvala, the Preserver",ability(("Linvala, the Preserver",2))).
ability(("Linvala, the Preserver",2),triggered).
triggers(("Linvala, the Preserver",2),enters(filter(self,anything))).
triggers_if(("Linvala, the Preserver",2),unknown).
instruction(("Linvala, the Preserver",2),1,game,might(newcomers)).

card("Lion Heart").
legal("Lion Heart").
mana_value("Lion Heart",4).
printed("Lion Heart",type(artifact)).
printed("Lion Heart",subtype(artifact,"Equipment")).
printed("Lion Heart",keyword("equip")).
printed("Lion Heart",ability(("Lion Heart",1))).
ability(("Lion Heart",1),triggered).
targeted(("Lion Heart",1)).
triggers(("Lion Heart",1),enters(filter(self,anything))).
target(("Lion Heart",1),1,1,1,any).
instruction(("Lion Heart",1),1,slot(1),damage(2)).
printed("Lion Heart",ability(("Lion Heart",2))).
ability(("Lion Heart",2),static).
continuous(("Lion Heart",2),1,filter(attached,anything),always).
change(("Lion Heart",2),1,boost(2,1)).
printed("Lion Heart",ability(("Lion Heart",3))).
ability(("Lion Heart",3),activated).
targeted(("Lion Heart",3)).
target(("Lion Heart",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lion Heart",3),1,slot(1),attach).

card("Lion Sash").
legal("Lion Sash").
printed_size("Lion Sash",1,1).
mana_value("Lion Sash",2).
cost_symbol("Lion Sash",1,w).
identity("Lion Sash",w).
printed("Lion Sash",type(artifact)).
printed("Lion Sash",type(creature)).
printed("Lion Sash",subtype(artifact,"Equipment")).
printed("Lion Sash",subtype(creature,"Cat")).
printed("Lion Sash",color(w)).
printed("Lion Sash",keyword("reconfigure")).
printed("Lion Sash",ability(("Lion Sash",1))).
ability(("Lion Sash",1),activated).
targeted(("Lion Sash",1)).
target(("Lion Sash",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Lion Sash",1),1,slot(1),move(exile)).
instruction(("Lion Sash",1),2,self,might(counters)).
printed("Lion Sash",ability(("Lion Sash",2))).
ability(("Lion Sash",2),static).
continuous(("Lion Sash",2),1,filter(attached,anything),always).
change(("Lion Sash",2),1,boost(total(counters("+1/+1"),filter(self,anything)),total(counters("+1/+1"),filter(self,anything)))).
printed("Lion Sash",ability(("Lion Sash",3))).
ability(("Lion Sash",3),activated).
targeted(("Lion Sash",3)).
target(("Lion Sash",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Lion Sash",3),1,not_source).
instruction(("Lion Sash",3),1,slot(1),attach).
printed("Lion Sash",ability(("Lion Sash",4))).
ability(("Lion Sash",4),activated).
restriction(("Lion Sash",4),only_if(exists(filter(attached,type(creature))))).
instruction(("Lion Sash",4),1,all,might(traits)).
instruction(("Lion Sash",4),1,all,might(size)).
instruction(("Lion Sash",4),1,all,might(presence)).
printed("Lion Sash",ability(("Lion Sash",5))).
ability(("Lion Sash",5),static).
continuous(("Lion Sash",5),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Lion Sash",5),1,remove(type(creature))).

card("Lion Umbra").
legal("Lion Umbra").
mana_value("Lion Umbra",2).
cost_symbol("Lion Umbra",1,g).
cost_symbol("Lion Umbra",2,g).
identity("Lion Umbra",g).
printed("Lion Umbra",type(enchantment)).
printed("Lion Umbra",subtype(enchantment,"Aura")).
printed("Lion Umbra",color(g)).
printed("Lion Umbra",keyword("enchant")).
printed("Lion Umbra",keyword("umbra armor")).
printed("Lion Umbra",ability(("Lion Umbra",1))).
ability(("Lion Umbra",1),static).
enchants(("Lion Umbra",1)).
target(("Lion Umbra",1),1,1,1,permanent(filter(only(battlefield(everyone),modified),type(creature)))).
printed("Lion Umbra",ability(("Lion Umbra",2))).
ability(("Lion Umbra",2),static).
continuous(("Lion Umbra",2),1,filter(attached,anything),always).
change(("Lion Umbra",2),1,boost(3,3)).
change(("Lion Umbra",2),1,add(keyword("vigilance"))).
change(("Lion Umbra",2),1,add(keyword("reach"))).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Lion Vulture").
printed_size("Lion Vulture",2,2).
mana_value("Lion Vulture",4).
cost_symbol("Lion Vulture",1,b).
identity("Lion Vulture",b).
printed("Lion Vulture",type(creature)).
printed("Lion Vulture",subtype(creature,"Cat")).
printed("Lion Vulture",subtype(creature,"Bird")).
printed("Lion Vulture",color(b)).
printed("Lion Vulture",keyword("flying")).
printed("Lion Vulture",ability(("Lion Vulture",1))).
ability(("Lion Vulture",1),triggered).
may_trigger(("Lion Vulture",1),turn_ends(you)).
triggers_if(("Lion Vulture",1),at_least(players_with(opponents,"life_lost"),1)).
instruction(("Lion Vulture",1),1,self,put("+1/+1",1)).
instruction(("Lion Vulture",1),2,game,draw).

card("Lionheart Glimmer").
legal("Lionheart Glimmer").
printed_size("Lionheart Glimmer",2,5).
mana_value("Lionheart Glimmer",5).
cost_symbol("Lionheart Glimmer",1,w).
cost_symbol("Lionheart Glimmer",2,w).
identity("Lionheart Glimmer",w).
printed("Lionheart Glimmer",type(enchantment)).
printed("Lionheart Glimmer",type(creature)).
printed("Lionheart Glimmer",subtype(creature,"Cat")).
printed("Lionheart Glimmer",subtype(creature,"Glimmer")).
printed("Lionheart Glimmer",color(w)).
printed("Lionheart Glimmer",keyword("ward")).
printed("Lionheart Glimmer",ability(("Lionheart Glimmer",1))).
ability(("Lionheart Glimmer",1),triggered).
lasting(("Lionheart Glimmer",1)).
continuous(("Lionheart Glimmer",1),1,filter(battlefield(you),type(creature)),always).
change(("Lionheart Glimmer",1),1,boost(1,1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Lionheart Maverick").
legal("Lionheart Maverick").
printed_size("Lionheart Maverick",1,1).
mana_value("Lionheart Maverick",1).
cost_symbol("Lionheart Maverick",1,w).
identity("Lionheart Maverick",w).
printed("Lionheart Maverick",type(creature)).
printed("Lionheart Maverick",subtype(creature,"Human")).
printed("Lionheart Maverick",subtype(creature,"Knight")).
printed("Lionheart Maverick",color(w)).
printed("Lionheart Maverick",keyword("vigilance")).
printed("Lionheart Maverick",ability(("Lionheart Maverick",1))).
ability(("Lionheart Maverick",1),activated).
lasting(("Lionheart Maverick",1)).
on_source(("Lionheart Maverick",1)).
continuous(("Lionheart Maverick",1),1,filter(target,anything),always).
change(("Lionheart Maverick",1),1,boost(1,2)).
instruction(("Lionheart Maverick",1),1,self,boost(1,2)).

card("Lion's Eye Diamond").
legal("Lion's Eye Diamond").
printed("Lion's Eye Diamond",type(artifact)).
printed("Lion's Eye Diamond",ability(("Lion's Eye Diamond",1))).
ability(("Lion's Eye Diamond",1),activated).
adds(("Lion's Eye Diamond",1),mana(any_color,3)).
sacrifices_source(("Lion's Eye Diamond",1)).
cost(("Lion's Eye Diamond",1),discard_hand).
cost(("Lion's Eye Diamond",1),give(sacrifice,1,filter(self,anything))).
instruction(("Lion's Eye Diamond",1),1,game,might(mana)).

card("Liquid Fire").
legal("Liquid Fire").
mana_value("Liquid Fire",6).
cost_symbol("Liquid Fire",1,r).
cost_symbol("Liquid Fire",2,r).
identity("Liquid Fire",r).
printed("Liquid Fire",type(sorcery)).
printed("Liquid Fire",color(r)).
printed("Liquid Fire",ability(("Liquid Fire",1))).
ability(("Liquid Fire",1),spell).
targeted(("Liquid Fire",1)).
on_casting(("Liquid Fire",1)).
cost(("Liquid Fire",1),unknown).
target(("Liquid Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liquid Fire",1),1,slot(1),might(damage)).
instruction(("Liquid Fire",1),1,game,might(life)).

card("Liquify").
legal("Liquify").
mana_value("Liquify",3).
cost_symbol("Liquify",1,u).
identity("Liquify",u).
printed("Liquify",type(instant)).
printed("Liquify",color(u)).
printed("Liquify",ability(("Liquify",1))).
ability(("Liquify",1),spell).
targeted(("Liquify",1)).
target(("Liquify",1),1,1,1,spell(everyone,filter(self,anything))).
target_limit(("Liquify",1),1,mana_value(0,3)).
instruction(("Liquify",1),1,slot(1),might(stack)).
instruction(("Liquify",1),1,game,might(cards)).

card("Liquimetal Coating").
legal("Liquimetal Coating").
mana_value("Liquimetal Coating",2).
printed("Liquimetal Coating",type(artifact)).
printed("Liquimetal Coating",ability(("Liquimetal Coating",1))).
ability(("Liquimetal Coating",1),activated).
tap_cost(("Liquimetal Coating",1)).
targeted(("Liquimetal Coating",1)).
lasting(("Liquimetal Coating",1)).
continuous(("Liquimetal Coating",1),1,filter(target,anything),always).
change(("Liquimetal Coating",1),1,add(type(artifact))).
target(("Liquimetal Coating",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Liquimetal Coating",1),1,slot(1),begin(turn)).
instruction(("Liquimetal Coating",1),1,slot(1),otherwise(brief(traits))).
instruction(("Liquimetal Coating",1),1,slot(1),otherwise(brief(size))).
instruction(("Liquimetal Coating",1),1,slot(1),otherwise(presence)).
instruction(("Liquimetal Coating",1),1,slot(1),otherwise(counters)).

card("Liquimetal Torque").
legal("Liquimetal Torque").
mana_value("Liquimetal Torque",2).
printed("Liquimetal Torque",type(artifact)).
printed("Liquimetal Torque",ability(("Liquimetal Torque",1))).
ability(("Liquimetal Torque",1),activated).
tap_cost(("Liquimetal Torque",1)).
adds(("Liquimetal Torque",1),mana(c,1)).
instruction(("Liquimetal Torque",1),1,game,might(mana)).
printed("Liquimetal Torque",ability(("Liquimetal Torque",2))).
ability(("Liquimetal Torque",2),activated).
tap_cost(("Liquimetal Torque",2)).
targeted(("Liquimetal Torque",2)).
lasting(("Liquimetal Torque",2)).
continuous(("Liquimetal Torque",2),1,filter(target,anything),always).
change(("Liquimetal Torque",2),1,add(type(artifact))).
target(("Liquimetal Torque",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Liquimetal Torque",2),1,slot(1),begin(turn)).
instruction(("Liquimetal Torque",2),1,slot(1),otherwise(brief(traits))).
instruction(("Liquimetal Torque",2),1,slot(1),otherwise(brief(size))).
instruction(("Liquimetal Torque",2),1,slot(1),otherwise(presence)).
instruction(("Liquimetal Torque",2),1,slot(1),otherwise(counters)).

card("Lisette, Dean of the Root").
legal("Lisette, Dean of the Root").
printed_size("Lisette, Dean of the Root",4,4).
mana_value("Lisette, Dean of the Root",4).
cost_symbol("Lisette, Dean of the Root",1,g).
cost_symbol("Lisette, Dean of the Root",2,g).
identity("Lisette, Dean of the Root",b).
identity("Lisette, Dean of the Root",g).
printed("Lisette, Dean of the Root",supertype(legendary)).
printed("Lisette, Dean of the Root",type(creature)).
printed("Lisette, Dean of the Root",subtype(creature,"Human")).
printed("Lisette, Dean of the Root",subtype(creature,"Druid")).
printed("Lisette, Dean of the Root",color(g)).
printed("Lisette, Dean of the Root",ability(("Lisette, Dean of the Root",1))).
ability(("Lisette, Dean of the Root",1),triggered).
lasting(("Lisette, Dean of the Root",1)).
continuous(("Lisette, Dean of the Root",1),1,filter(target,anything),always).
change(("Lisette, Dean of the Root",1),1,add(keyword("trample"))).
may_trigger(("Lisette, Dean of the Root",1),life).
instruction(("Lisette, Dean of the Root",1),1,all,might(counters)).
instruction(("Lisette, Dean of the Root",1),1,all,might(brief(traits))).
face_of("Lisette, Dean of the Root","Valentin, Dean of the Vein // Lisette, Dean of the Root",2).

card("Lita, Little Orphan Amphibian").
printed_size("Lita, Little Orphan Amphibian",2,1).
mana_value("Lita, Little Orphan Amphibian",2).
cost_symbol("Lita, Little Orphan Amphibian",1,w).
identity("Lita, Little Orphan Amphibian",w).
printed("Lita, Little Orphan Amphibian",supertype(legendary)).
printed("Lita, Little Orphan Amphibian",type(creature)).
printed("Lita, Little Orphan Amphibian",subtype(creature,"Mutant")).
printed("Lita, Little Orphan Amphibian",subtype(creature,"Ninja")).
printed("Lita, Little Orphan Amphibian",subtype(creature,"Turtle")).
printed("Lita, Little Orphan Amphibian",color(w)).
printed("Lita, Little Orphan Amphibian",ability(("Lita, Little Orphan Amphibian",1))).
ability(("Lita, Little Orphan Amphibian",1),triggered).
triggers(("Lita, Little Orphan Amphibian",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Lita, Little Orphan Amphibian",1),1,self,might(counters)).
instruction(("Lita, Little Orphan Amphibian",1),1,game,might(newcomers)).

card("Lita, Mechanical Engineer").
printed_size("Lita, Mechanical Engineer",3,3).
mana_value("Lita, Mechanical Engineer",3).
cost_symbol("Lita, Mechanical Engineer",1,w).
identity("Lita, Mechanical Engineer",w).
printed("Lita, Mechanical Engineer",supertype(legendary)).
printed("Lita, Mechanical Engineer",type(artifact)).
printed("Lita, Mechanical Engineer",type(creature)).
printed("Lita, Mechanical Engineer",subtype(creature,"Artificer")).
printed("Lita, Mechanical Engineer",color(w)).
printed("Lita, Mechanical Engineer",keyword("vigilance")).
printed("Lita, Mechanical Engineer",ability(("Lita, Mechanical Engineer",1))).
ability(("Lita, Mechanical Engineer",1),triggered).
may_trigger(("Lita, Mechanical Engineer",1),turn_ends(you)).
instruction(("Lita, Mechanical Engineer",1),1,each(filter(except(battlefield(you),self),both(type(artifact),type(creature)))),untap).
printed("Lita, Mechanical Engineer",ability(("Lita, Mechanical Engineer",2))).
ability(("Lita, Mechanical Engineer",2),activated).
tap_cost(("Lita, Mechanical Engineer",2)).
instruction(("Lita, Mechanical Engineer",2),1,game,might(newcomers)).

card("Literal Delver of Secrets").
printed_size("Literal Delver of Secrets",3,2).
mana_value("Literal Delver of Secrets",6).
cost_symbol("Literal Delver of Secrets",1,u).
identity("Literal Delver of Secrets",u).
printed("Literal Delver of Secrets",type(creature)).
printed("Literal Delver of Secrets",subtype(creature,"Human")).
printed("Literal Delver of Secrets",subtype(creature,"Insect")).
printed("Literal Delver of Secrets",color(u)).
printed("Literal Delver of Secrets",keyword("delve")).
printed("Literal Delver of Secrets",keyword("flying")).

card("Lithatog").
legal("Lithatog").
printed_size("Lithatog",1,2).
mana_value("Lithatog",3).
cost_symbol("Lithatog",1,r).
cost_symbol("Lithatog",2,g).
identity("Lithatog",r).
identity("Lithatog",g).
printed("Lithatog",type(creature)).
printed("Lithatog",subtype(creature,"Atog")).
printed("Lithatog",color(r)).
printed("Lithatog",color(g)).
printed("Lithatog",ability(("Lithatog",1))).
ability(("Lithatog",1),activated).
lasting(("Lithatog",1)).
on_source(("Lithatog",1)).
continuous(("Lithatog",1),1,filter(target,anything),always).
change(("Lithatog",1),1,boost(1,1)).
cost(("Lithatog",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Lithatog",1),1,self,boost(1,1)).
printed("Lithatog",ability(("Lithatog",2))).
ability(("Lithatog",2),activated).
lasting(("Lithatog",2)).
on_source(("Lithatog",2)).
continuous(("Lithatog",2),1,filter(target,anything),always).
change(("Lithatog",2),1,boost(1,1)).
cost(("Lithatog",2),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Lithatog",2),1,self,boost(1,1)).

card("Lithobraking").
legal("Lithobraking").
mana_value("Lithobraking",3).
cost_symbol("Lithobraking",1,r).
identity("Lithobraking",r).
printed("Lithobraking",type(instant)).
printed("Lithobraking",color(r)).
printed("Lithobraking",ability(("Lithobraking",1))).
ability(("Lithobraking",1),spell).
instruction(("Lithobraking",1),1,game,might(newcomers)).
instruction(("Lithobraking",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Lithobraking",1),1,game,might(cards)).
instruction(("Lithobraking",1),1,all,might(damage)).
instruction(("Lithobraking",1),1,game,might(life)).

card("Lithoform Blight").
legal("Lithoform Blight").
mana_value("Lithoform Blight",2).
cost_symbol("Lithoform Blight",1,b).
identity("Lithoform Blight",b).
printed("Lithoform Blight",type(enchantment)).
printed("Lithoform Blight",subtype(enchantment,"Aura")).
printed("Lithoform Blight",color(b)).
printed("Lithoform Blight",keyword("enchant")).
printed("Lithoform Blight",ability(("Lithoform Blight",1))).
ability(("Lithoform Blight",1),static).
enchants(("Lithoform Blight",1)).
target(("Lithoform Blight",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Lithoform Blight",ability(("Lithoform Blight",2))).
ability(("Lithoform Blight",2),triggered).
triggers(("Lithoform Blight",2),enters(filter(self,anything))).
instruction(("Lithoform Blight",2),1,game,draw).
printed("Lithoform Blight",ability(("Lithoform Blight",3))).
ability(("Lithoform Blight",3),static).
ability(("Lithoform Blight",4),activated).
tap_cost(("Lithoform Blight",4)).
adds(("Lithoform Blight",4),mana(c,1)).
instruction(("Lithoform Blight",4),1,game,might(mana)).
ability(("Lithoform Blight",5),activated).
tap_cost(("Lithoform Blight",5)).
adds(("Lithoform Blight",5),mana(any_color,1)).
cost(("Lithoform Blight",5),pay("life",1)).
instruction(("Lithoform Blight",5),1,game,might(mana)).
continuous(("Lithoform Blight",3),1,filter(attached,anything),always).
change(("Lithoform Blight",3),1,clear(subtypes(land))).
change(("Lithoform Blight",3),1,clear(abilities)).
change(("Lithoform Blight",3),1,add(ability(("Lithoform Blight",4)))).
change(("Lithoform Blight",3),1,add(ability(("Lithoform Blight",5)))).

card("Lithoform Engine").
legal("Lithoform Engine").
mana_value("Lithoform Engine",4).
printed("Lithoform Engine",supertype(legendary)).
printed("Lithoform Engine",type(artifact)).
printed("Lithoform Engine",ability(("Lithoform Engine",1))).
ability(("Lithoform Engine",1),activated).
tap_cost(("Lithoform Engine",1)).
targeted(("Lithoform Engine",1)).
target(("Lithoform Engine",1),1,1,1,ability(you,activated)).
target(("Lithoform Engine",1),1,1,1,ability(you,triggered)).
instruction(("Lithoform Engine",1),1,future,might(anything)).
printed("Lithoform Engine",ability(("Lithoform Engine",2))).
ability(("Lithoform Engine",2),activated).
tap_cost(("Lithoform Engine",2)).
targeted(("Lithoform Engine",2)).
target(("Lithoform Engine",2),1,1,1,spell(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Lithoform Engine",2),1,future,might(anything)).
printed("Lithoform Engine",ability(("Lithoform Engine",3))).
ability(("Lithoform Engine",3),activated).
tap_cost(("Lithoform Engine",3)).
targeted(("Lithoform Engine",3)).
target(("Lithoform Engine",3),1,1,1,spell(you,filter(self,either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Lithoform Engine",3),1,future,might(anything)).

card("Lithomancer's Focus").
legal("Lithomancer's Focus").
mana_value("Lithomancer's Focus",1).
cost_symbol("Lithomancer's Focus",1,w).
identity("Lithomancer's Focus",w).
printed("Lithomancer's Focus",type(instant)).
printed("Lithomancer's Focus",color(w)).
printed("Lithomancer's Focus",ability(("Lithomancer's Focus",1))).
ability(("Lithomancer's Focus",1),spell).
targeted(("Lithomancer's Focus",1)).
lasting(("Lithomancer's Focus",1)).
continuous(("Lithomancer's Focus",1),1,filter(target,anything),always).
change(("Lithomancer's Focus",1),1,boost(2,2)).
target(("Lithomancer's Focus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lithomancer's Focus",1),1,slot(1),boost(2,2)).
instruction(("Lithomancer's Focus",1),2,future,might(shield)).

card("Lithomantic Barrage").
legal("Lithomantic Barrage").
mana_value("Lithomantic Barrage",1).
cost_symbol("Lithomantic Barrage",1,r).
identity("Lithomantic Barrage",r).
printed("Lithomantic Barrage",type(sorcery)).
printed("Lithomantic Barrage",color(r)).
printed("Lithomantic Barrage",ability(("Lithomantic Barrage",1))).
ability(("Lithomantic Barrage",1),spell).
targeted(("Lithomantic Barrage",1)).
governs(("Lithomantic Barrage",1),unread(countering),filter(self,anything),always).
target(("Lithomantic Barrage",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Lithomantic Barrage",1),1,slot(1),might(damage)).
instruction(("Lithomantic Barrage",1),1,game,might(life)).

card("Lithophage").
legal("Lithophage").
printed_size("Lithophage",7,7).
mana_value("Lithophage",5).
cost_symbol("Lithophage",1,r).
cost_symbol("Lithophage",2,r).
identity("Lithophage",r).
printed("Lithophage",type(creature)).
printed("Lithophage",subtype(creature,"Insect")).
printed("Lithophage",color(r)).
printed("Lithophage",ability(("Lithophage",1))).
ability(("Lithophage",1),triggered).
may_trigger(("Lithophage",1),turn_begins(you)).
instruction(("Lithophage",1),1,all,might(presence)).
instruction(("Lithophage",1),1,game,might(cards)).

card("Littjara").
printed("Littjara",type(plane)).
printed("Littjara",subtype(plane,"Kaldheim")).
printed("Littjara",ability(("Littjara",1))).
ability(("Littjara",1),triggered).
may_trigger(("Littjara",1),turn_begins(you)).
instruction(("Littjara",1),1,game,might(newcomers)).
printed("Littjara",ability(("Littjara",2))).
ability(("Littjara",2),triggered).

card("Littjara Glade-Warden").
legal("Littjara Glade-Warden").
printed_size("Littjara Glade-Warden",3,3).
mana_value("Littjara Glade-Warden",4).
cost_symbol("Littjara Glade-Warden",1,g).
identity("Littjara Glade-Warden",g).
printed("Littjara Glade-Warden",type(creature)).
printed("Littjara Glade-Warden",subtype(creature,"Shapeshifter")).
printed("Littjara Glade-Warden",color(g)).
printed("Littjara Glade-Warden",keyword("changeling")).
printed("Littjara Glade-Warden",every(creature)).
printed("Littjara Glade-Warden",ability(("Littjara Glade-Warden",1))).
ability(("Littjara Glade-Warden",1),activated).
tap_cost(("Littjara Glade-Warden",1)).
targeted(("Littjara Glade-Warden",1)).
cost(("Littjara Glade-Warden",1),give(exile,1,filter(graveyard(you),type(creature)))).
target(("Littjara Glade-Warden",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Littjara Glade-Warden",1),1,slot(1),put("+1/+1",2)).

card("Littjara Kinseekers").
legal("Littjara Kinseekers").
printed_size("Littjara Kinseekers",2,4).
mana_value("Littjara Kinseekers",4).
cost_symbol("Littjara Kinseekers",1,u).
identity("Littjara Kinseekers",u).
printed("Littjara Kinseekers",type(creature)).
printed("Littjara Kinseekers",subtype(creature,"Shapeshifter")).
printed("Littjara Kinseekers",color(u)).
printed("Littjara Kinseekers",keyword("changeling")).
printed("Littjara Kinseekers",every(creature)).
printed("Littjara Kinseekers",ability(("Littjara Kinseekers",1))).
ability(("Littjara Kinseekers",1),triggered).
triggers(("Littjara Kinseekers",1),enters(filter(self,anything))).
triggers_if(("Littjara Kinseekers",1),unknown).
instruction(("Littjara Kinseekers",1),1,self,put("+1/+1",1)).

card("Littjara Mirrorlake").
legal("Littjara Mirrorlake").
identity("Littjara Mirrorlake",u).
identity("Littjara Mirrorlake",g).
printed("Littjara Mirrorlake",type(land)).
printed("Littjara Mirrorlake",ability(("Littjara Mirrorlake",1))).
ability(("Littjara Mirrorlake",1),static).
on_entering(("Littjara Mirrorlake",1)).
instruction(("Littjara Mirrorlake",1),1,self,tap).
printed("Littjara Mirrorlake",ability(("Littjara Mirrorlake",2))).
ability(("Littjara Mirrorlake",2),activated).
tap_cost(("Littjara Mirrorlake",2)).
adds(("Littjara Mirrorlake",2),mana(u,1)).
instruction(("Littjara Mirrorlake",2),1,game,might(mana)).
printed("Littjara Mirrorlake",ability(("Littjara Mirrorlake",3))).
ability(("Littjara Mirrorlake",3),activated).
tap_cost(("Littjara Mirrorlake",3)).
targeted(("Littjara Mirrorlake",3)).
cost(("Littjara Mirrorlake",3),give(sacrifice,1,filter(self,anything))).
target(("Littjara Mirrorlake",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Littjara Mirrorlake",3),1,future,might(anything)).

card("Little Girl").
printed_size("Little Girl",0,0).
mana_value("Little Girl",1).
identity("Little Girl",w).
printed("Little Girl",type(creature)).
printed("Little Girl",subtype(creature,"Human")).
printed("Little Girl",subtype(creature,"Child")).
printed("Little Girl",color(w)).
frail("Little Girl").

card("Liturgy of Blood").
legal("Liturgy of Blood").
mana_value("Liturgy of Blood",5).
cost_symbol("Liturgy of Blood",1,b).
cost_symbol("Liturgy of Blood",2,b).
identity("Liturgy of Blood",b).
printed("Liturgy of Blood",type(sorcery)).
printed("Liturgy of Blood",color(b)).
printed("Liturgy of Blood",ability(("Liturgy of Blood",1))).
ability(("Liturgy of Blood",1),spell).
targeted(("Liturgy of Blood",1)).
adds(("Liturgy of Blood",1),mana(b,3)).
target(("Liturgy of Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Liturgy of Blood",1),1,slot(1),move(destroy)).
instruction(("Liturgy of Blood",1),2,game,might(mana)).

card("Liu Bei, Lord of Shu").
legal("Liu Bei, Lord of Shu").
printed_size("Liu Bei, Lord of Shu",2,4).
mana_value("Liu Bei, Lord of Shu",5).
cost_symbol("Liu Bei, Lord of Shu",1,w).
cost_symbol("Liu Bei, Lord of Shu",2,w).
identity("Liu Bei, Lord of Shu",w).
printed("Liu Bei, Lord of Shu",supertype(legendary)).
printed("Liu Bei, Lord of Shu",type(creature)).
printed("Liu Bei, Lord of Shu",subtype(creature,"Human")).
printed("Liu Bei, Lord of Shu",subtype(creature,"Soldier")).
printed("Liu Bei, Lord of Shu",color(w)).
printed("Liu Bei, Lord of Shu",keyword("horsemanship")).
printed("Liu Bei, Lord of Shu",ability(("Liu Bei, Lord of Shu",1))).
ability(("Liu Bei, Lord of Shu",1),static).
continuous(("Liu Bei, Lord of Shu",1),1,filter(self,anything),either(exists(filter(only(battlefield(you),named("Guan Yu, Sainted Warrior")),anything)),exists(filter(only(battlefield(you),named("Zhang Fei, Fierce Warrior")),anything)))).
change(("Liu Bei, Lord of Shu",1),1,boost(2,2)).

card("Livaan, Cultist of Tiamat").
legal("Livaan, Cultist of Tiamat").
printed_size("Livaan, Cultist of Tiamat",1,3).
mana_value("Livaan, Cultist of Tiamat",3).
cost_symbol("Livaan, Cultist of Tiamat",1,r).
identity("Livaan, Cultist of Tiamat",r).
printed("Livaan, Cultist of Tiamat",supertype(legendary)).
printed("Livaan, Cultist of Tiamat",type(creature)).
printed("Livaan, Cultist of Tiamat",subtype(creature,"Dragon")).
printed("Livaan, Cultist of Tiamat",subtype(creature,"Shaman")).
printed("Livaan, Cultist of Tiamat",color(r)).
printed("Livaan, Cultist of Tiamat",keyword("choose a background")).
printed("Livaan, Cultist of Tiamat",ability(("Livaan, Cultist of Tiamat",1))).
ability(("Livaan, Cultist of Tiamat",1),triggered).
targeted(("Livaan, Cultist of Tiamat",1)).
lasting(("Livaan, Cultist of Tiamat",1)).
unmodelled(("Livaan, Cultist of Tiamat",1),size,filter(target,anything)).
triggers(("Livaan, Cultist of Tiamat",1),cast(you,filter(self,non(type(creature))))).
target(("Livaan, Cultist of Tiamat",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Livaan, Cultist of Tiamat",1),1,slot(1),might(brief(size))).

card("Live Fast").
legal("Live Fast").
mana_value("Live Fast",3).
cost_symbol("Live Fast",1,b).
identity("Live Fast",b).
printed("Live Fast",type(sorcery)).
printed("Live Fast",color(b)).
printed("Live Fast",ability(("Live Fast",1))).
ability(("Live Fast",1),spell).
instruction(("Live Fast",1),1,game,might(life)).
instruction(("Live Fast",1),1,game,might(cards)).

card("Live or Die").
legal("Live or Die").
mana_value("Live or Die",5).
cost_symbol("Live or Die",1,b).
cost_symbol("Live or Die",2,b).
identity("Live or Die",b).
printed("Live or Die",type(instant)).
printed("Live or Die",color(b)).
printed("Live or Die",ability(("Live or Die",1))).
ability(("Live or Die",1),spell).
targeted(("Live or Die",1)).
mode_target(("Live or Die",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Live or Die",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Live or Die",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target(("Live or Die",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Live or Die",1),1,modal).
instruction(("Live or Die",1),1,future,might(anything)).

card("Lively Dirge").
legal("Lively Dirge").
mana_value("Lively Dirge",2).
cost_symbol("Lively Dirge",1,b).
identity("Lively Dirge",b).
printed("Lively Dirge",type(sorcery)).
printed("Lively Dirge",color(b)).
printed("Lively Dirge",keyword("spree")).
printed("Lively Dirge",ability(("Lively Dirge",1))).
ability(("Lively Dirge",1),spell).
instruction(("Lively Dirge",1),1,future,might(anything)).

card("Livewire Lash").
legal("Livewire Lash").
mana_value("Livewire Lash",2).
printed("Livewire Lash",type(artifact)).
printed("Livewire Lash",subtype(artifact,"Equipment")).
printed("Livewire Lash",keyword("equip")).
printed("Livewire Lash",ability(("Livewire Lash",1))).
ability(("Livewire Lash",1),static).
ability(("Livewire Lash",3),triggered).
targeted(("Livewire Lash",3)).
may_trigger(("Livewire Lash",3),targeted(filter(self,anything),everyone)).
target(("Livewire Lash",3),1,1,1,any).
instruction(("Livewire Lash",3),1,slot(1),damage(2)).
continuous(("Livewire Lash",1),1,filter(attached,anything),always).
change(("Livewire Lash",1),1,boost(2,0)).
change(("Livewire Lash",1),1,add(ability(("Livewire Lash",3)))).
printed("Livewire Lash",ability(("Livewire Lash",2))).
ability(("Livewire Lash",2),activated).
targeted(("Livewire Lash",2)).
target(("Livewire Lash",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Livewire Lash",2),1,slot(1),attach).

card("Living Airship").
legal("Living Airship").
printed_size("Living Airship",2,3).
mana_value("Living Airship",4).
cost_symbol("Living Airship",1,u).
identity("Living Airship",u).
identity("Living Airship",g).
printed("Living Airship",type(creature)).
printed("Living Airship",subtype(creature,"Metathran")).
printed("Living Airship",color(u)).
printed("Living Airship",keyword("flying")).
printed("Living Airship",ability(("Living Airship",1))).
ability(("Living Airship",1),activated).
instruction(("Living Airship",1),1,self,might(shield)).

card("Living Armor").
legal("Living Armor").
mana_value("Living Armor",4).
printed("Living Armor",type(artifact)).
printed("Living Armor",ability(("Living Armor",1))).
ability(("Living Armor",1),activated).
tap_cost(("Living Armor",1)).
targeted(("Living Armor",1)).
cost(("Living Armor",1),give(sacrifice,1,filter(self,anything))).
target(("Living Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Living Armor",1),1,slot(1),might(counters)).

card("Living Artifact").
legal("Living Artifact").
mana_value("Living Artifact",1).
cost_symbol("Living Artifact",1,g).
identity("Living Artifact",g).
printed("Living Artifact",type(enchantment)).
printed("Living Artifact",subtype(enchantment,"Aura")).
printed("Living Artifact",color(g)).
printed("Living Artifact",keyword("enchant")).
printed("Living Artifact",ability(("Living Artifact",1))).
ability(("Living Artifact",1),static).
enchants(("Living Artifact",1)).
target(("Living Artifact",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Living Artifact",ability(("Living Artifact",2))).
ability(("Living Artifact",2),triggered).
may_trigger(("Living Artifact",2),damage).
instruction(("Living Artifact",2),1,self,might(counters)).
instruction(("Living Artifact",2),1,all,might(counters)).
printed("Living Artifact",ability(("Living Artifact",3))).
ability(("Living Artifact",3),triggered).
may_trigger(("Living Artifact",3),turn_begins(you)).
instruction(("Living Artifact",3),1,self,might(counters)).
instruction(("Living Artifact",3),1,self,might(presence)).
instruction(("Living Artifact",3),1,game,might(life)).

card("Living Brain, Mechanical Marvel").
legal("Living Brain, Mechanical Marvel").
printed_size("Living Brain, Mechanical Marvel",3,3).
mana_value("Living Brain, Mechanical Marvel",4).
printed("Living Brain, Mechanical Marvel",supertype(legendary)).
printed("Living Brain, Mechanical Marvel",type(artifact)).
printed("Living Brain, Mechanical Marvel",type(creature)).
printed("Living Brain, Mechanical Marvel",subtype(creature,"Robot")).
printed("Living Brain, Mechanical Marvel",subtype(creature,"Villain")).
printed("Living Brain, Mechanical Marvel",ability(("Living Brain, Mechanical Marvel",1))).
ability(("Living Brain, Mechanical Marvel",1),triggered).
targeted(("Living Brain, Mechanical Marvel",1)).
lasting(("Living Brain, Mechanical Marvel",1)).
continuous(("Living Brain, Mechanical Marvel",1),1,filter(target,anything),always).
change(("Living Brain, Mechanical Marvel",1),1,add(type(artifact))).
change(("Living Brain, Mechanical Marvel",1),1,add(type(creature))).
change(("Living Brain, Mechanical Marvel",1),1,set_size(3,3)).
may_trigger(("Living Brain, Mechanical Marvel",1),turn_ends(you)).
target(("Living Brain, Mechanical Marvel",1),1,1,1,permanent(filter(battlefield(you),both(non(subtype(artifact,"Equipment")),type(artifact))))).
instruction(("Living Brain, Mechanical Marvel",1),1,slot(1),might(brief(size))).
instruction(("Living Brain, Mechanical Marvel",1),1,slot(1),might(presence)).
instruction(("Living Brain, Mechanical Marvel",1),1,slot(1),might(brief(traits))).
instruction(("Living Brain, Mechanical Marvel",1),1,slot(1),might(counters)).
instruction(("Living Brain, Mechanical Marvel",1),2,slot(1),untap).

card("Living Breakthrough").
legal("Living Breakthrough").
printed_size("Living Breakthrough",3,3).
mana_value("Living Breakthrough",4).
costless("Living Breakthrough").
identity("Living Breakthrough",u).
printed("Living Breakthrough",type(enchantment)).
printed("Living Breakthrough",type(creature)).
printed("Living Breakthrough",subtype(creature,"Moonfolk")).
printed("Living Breakthrough",color(u)).
printed("Living Breakthrough",keyword("flying")).
printed("Living Breakthrough",ability(("Living Breakthrough",1))).
ability(("Living Breakthrough",1),triggered).
triggers(("Living Breakthrough",1),cast(you,filter(self,anything))).
instruction(("Living Breakthrough",1),1,game,might(casting)).
face_of("Living Breakthrough","Inventive Iteration // Living Breakthrough",2).

card("Living Conundrum").
legal("Living Conundrum").
printed_size("Living Conundrum",2,5).
mana_value("Living Conundrum",5).
cost_symbol("Living Conundrum",1,u).
identity("Living Conundrum",u).
printed("Living Conundrum",type(creature)).
printed("Living Conundrum",subtype(creature,"Elemental")).
printed("Living Conundrum",color(u)).
printed("Living Conundrum",keyword("hexproof")).
printed("Living Conundrum",ability(("Living Conundrum",1))).
ability(("Living Conundrum",1),static).
printed("Living Conundrum",ability(("Living Conundrum",2))).
ability(("Living Conundrum",2),static).
unmodelled(("Living Conundrum",2),size,filter(self,anything)).
unmodelled(("Living Conundrum",2),keyword("flying"),filter(self,anything)).
unmodelled(("Living Conundrum",2),keyword("vigilance"),filter(self,anything)).
governs(("Living Conundrum",2),unread(shrinking),filter(self,anything),always).

card("Living Death").
legal("Living Death").
mana_value("Living Death",5).
cost_symbol("Living Death",1,b).
cost_symbol("Living Death",2,b).
identity("Living Death",b).
printed("Living Death",type(sorcery)).
printed("Living Death",color(b)).
printed("Living Death",ability(("Living Death",1))).
ability(("Living Death",1),spell).
instruction(("Living Death",1),1,future,might(anything)).

card("Living Destiny").
legal("Living Destiny").
mana_value("Living Destiny",4).
cost_symbol("Living Destiny",1,g).
identity("Living Destiny",g).
printed("Living Destiny",type(instant)).
printed("Living Destiny",color(g)).
printed("Living Destiny",ability(("Living Destiny",1))).
ability(("Living Destiny",1),spell).
on_casting(("Living Destiny",1)).
cost(("Living Destiny",1),give(reveal,1,filter(hand(you),type(creature)))).
instruction(("Living Destiny",1),1,game,might(life)).

card("Living End").
legal("Living End").
identity("Living End",b).
printed("Living End",type(sorcery)).
printed("Living End",color(b)).
printed("Living End",keyword("suspend")).
printed("Living End",ability(("Living End",1))).
ability(("Living End",1),spell).
instruction(("Living End",1),1,future,might(anything)).

card("Living History").
mana_value("Living History",2).
cost_symbol("Living History",1,r).
identity("Living History",r).
printed("Living History",type(enchantment)).
printed("Living History",color(r)).
printed("Living History",ability(("Living History",1))).
ability(("Living History",1),triggered).
triggers(("Living History",1),enters(filter(self,anything))).
instruction(("Living History",1),1,game,might(newcomers)).
printed("Living History",ability(("Living History",2))).
ability(("Living History",2),triggered).
targeted(("Living History",2)).
lasting(("Living History",2)).
continuous(("Living History",2),1,filter(target,anything),always).
change(("Living History",2),1,boost(2,0)).

card("Living Hive").
legal("Living Hive").
printed_size("Living Hive",6,6).
mana_value("Living Hive",8).
cost_symbol("Living Hive",1,g).
cost_symbol("Living Hive",2,g).
identity("Living Hive",g).
printed("Living Hive",type(creature)).
printed("Living Hive",subtype(creature,"Elemental")).
printed("Living Hive",subtype(creature,"Insect")).
printed("Living Hive",color(g)).
printed("Living Hive",keyword("trample")).
printed("Living Hive",ability(("Living Hive",1))).
ability(("Living Hive",1),triggered).

card("Living Inferno").
legal("Living Inferno").
printed_size("Living Inferno",8,5).
mana_value("Living Inferno",8).
cost_symbol("Living Inferno",1,r).
cost_symbol("Living Inferno",2,r).
identity("Living Inferno",r).
printed("Living Inferno",type(creature)).
printed("Living Inferno",subtype(creature,"Elemental")).
printed("Living Inferno",color(r)).
printed("Living Inferno",ability(("Living Inferno",1))).
ability(("Living Inferno",1),activated).
tap_cost(("Living Inferno",1)).
targeted(("Living Inferno",1)).
target(("Living Inferno",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Living Inferno",1),1,slot(1),might(damage)).
instruction(("Living Inferno",1),1,game,might(life)).
instruction(("Living Inferno",1),1,self,might(damage)).

card("Living Lands").
legal("Living Lands").
mana_value("Living Lands",4).
cost_symbol("Living Lands",1,g).
identity("Living Lands",g).
printed("Living Lands",type(enchantment)).
printed("Living Lands",color(g)).
printed("Living Lands",ability(("Living Lands",1))).
ability(("Living Lands",1),static).
continuous(("Living Lands",1),1,filter(battlefield(everyone),subtype(land,"Forest")),always).
change(("Living Lands",1),1,add(type(creature))).
change(("Living Lands",1),1,set_size(1,1)).

card("Living Laser").
printed_size("Living Laser",4,4).
mana_value("Living Laser",5).
cost_symbol("Living Laser",1,r).
identity("Living Laser",r).
printed("Living Laser",supertype(legendary)).
printed("Living Laser",type(creature)).
printed("Living Laser",subtype(creature,"Elemental")).
printed("Living Laser",subtype(creature,"Villain")).
printed("Living Laser",color(r)).
printed("Living Laser",keyword("haste")).
printed("Living Laser",ability(("Living Laser",1))).
ability(("Living Laser",1),triggered).

card("Living Lectern").
legal("Living Lectern").
printed_size("Living Lectern",0,4).
mana_value("Living Lectern",2).
cost_symbol("Living Lectern",1,u).
identity("Living Lectern",u).
printed("Living Lectern",type(artifact)).
printed("Living Lectern",type(creature)).
printed("Living Lectern",subtype(creature,"Construct")).
printed("Living Lectern",color(u)).
printed("Living Lectern",ability(("Living Lectern",1))).
ability(("Living Lectern",1),activated).
targeted(("Living Lectern",1)).
cost(("Living Lectern",1),give(sacrifice,1,filter(self,anything))).
target(("Living Lectern",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Living Lectern",1),1,not_source).
instruction(("Living Lectern",1),1,game,draw).
instruction(("Living Lectern",1),2,future,might(anything)).

card("Living Lies of Loki").
printed_size("Living Lies of Loki",1,3).
mana_value("Living Lies of Loki",2).
cost_symbol("Living Lies of Loki",1,u).
identity("Living Lies of Loki",u).
printed("Living Lies of Loki",type(creature)).
printed("Living Lies of Loki",subtype(creature,"Illusion")).
printed("Living Lies of Loki",subtype(creature,"Villain")).
printed("Living Lies of Loki",color(u)).
printed("Living Lies of Loki",ability(("Living Lies of Loki",1))).
ability(("Living Lies of Loki",1),static).
continuous(("Living Lies of Loki",1),1,filter(self,anything),always).
change(("Living Lies of Loki",1),1,boost(count(filter(except(battlefield(you),self),subtype(creature,"Illusion"))),0)).
printed("Living Lies of Loki",ability(("Living Lies of Loki",2))).
ability(("Living Lies of Loki",2),triggered).
triggers(("Living Lies of Loki",2),dies(filter(self,anything))).
instruction(("Living Lies of Loki",2),1,game,draw).

card("Living Lightning").
legal("Living Lightning").
printed_size("Living Lightning",3,2).
mana_value("Living Lightning",4).
cost_symbol("Living Lightning",1,r).
identity("Living Lightning",r).
printed("Living Lightning",type(creature)).
printed("Living Lightning",subtype(creature,"Elemental")).
printed("Living Lightning",subtype(creature,"Shaman")).
printed("Living Lightning",color(r)).
printed("Living Lightning",ability(("Living Lightning",1))).
ability(("Living Lightning",1),triggered).
targeted(("Living Lightning",1)).
triggers(("Living Lightning",1),dies(filter(self,anything))).
target(("Living Lightning",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Living Lightning",1),1,slot(1),might(presence)).
instruction(("Living Lightning",1),1,game,might(cards)).

card("Living Lightning, Charged Up").
printed_size("Living Lightning, Charged Up",3,3).
mana_value("Living Lightning, Charged Up",5).
cost_symbol("Living Lightning, Charged Up",1,r).
identity("Living Lightning, Charged Up",r).
printed("Living Lightning, Charged Up",supertype(legendary)).
printed("Living Lightning, Charged Up",type(creature)).
printed("Living Lightning, Charged Up",subtype(creature,"Elemental")).
printed("Living Lightning, Charged Up",subtype(creature,"Hero")).
printed("Living Lightning, Charged Up",color(r)).
printed("Living Lightning, Charged Up",keyword("flying")).
printed("Living Lightning, Charged Up",keyword("haste")).
printed("Living Lightning, Charged Up",ability(("Living Lightning, Charged Up",1))).
ability(("Living Lightning, Charged Up",1),triggered).
targeted(("Living Lightning, Charged Up",1)).
lasting(("Living Lightning, Charged Up",1)).
continuous(("Living Lightning, Charged Up",1),1,filter(target,anything),always).
change(("Living Lightning, Charged Up",1),1,boost(1,0)).
change(("Living Lightning, Charged Up",1),1,add(keyword("haste"))).
may_trigger(("Living Lightning, Charged Up",1),turn_ends(you)).
target(("Living Lightning, Charged Up",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Living Lightning, Charged Up",1),1,not_source).
instruction(("Living Lightning, Charged Up",1),1,slot(1),boost(1,0)).
instruction(("Living Lightning, Charged Up",1),1,slot(1),grant("haste")).

card("Living Lore").
legal("Living Lore").
printed_size("Living Lore",0,0).
mana_value("Living Lore",4).
cost_symbol("Living Lore",1,u).
identity("Living Lore",u).
printed("Living Lore",type(creature)).
printed("Living Lore",subtype(creature,"Avatar")).
printed("Living Lore",color(u)).
printed("Living Lore",ability(("Living Lore",1))).
ability(("Living Lore",1),static).
on_entering(("Living Lore",1)).
instruction(("Living Lore",1),1,self,might(presence)).
instruction(("Living Lore",1),1,game,might(cards)).
printed("Living Lore",ability(("Living Lore",2))).
ability(("Living Lore",2),static).
continuous(("Living Lore",2),1,filter(self,anything),always).
change(("Living Lore",2),1,define_size(total(mana_value,filter(exiled_with,anything)),total(mana_value,filter(exiled_with,anything)))).
printed("Living Lore",ability(("Living Lore",3))).
ability(("Living Lore",3),triggered).
frail("Living Lore").

card("Living Phone").
legal("Living Phone").
printed_size("Living Phone",2,1).
mana_value("Living Phone",3).
cost_symbol("Living Phone",1,w).
identity("Living Phone",w).
printed("Living Phone",type(artifact)).
printed("Living Phone",type(creature)).
printed("Living Phone",subtype(creature,"Toy")).
printed("Living Phone",color(w)).
printed("Living Phone",ability(("Living Phone",1))).
ability(("Living Phone",1),triggered).
triggers(("Living Phone",1),dies(filter(self,anything))).
instruction(("Living Phone",1),1,game,might(cards)).

card("Living Plane").
legal("Living Plane").
mana_value("Living Plane",4).
cost_symbol("Living Plane",1,g).
cost_symbol("Living Plane",2,g).
identity("Living Plane",g).
printed("Living Plane",supertype(world)).
printed("Living Plane",type(enchantment)).
printed("Living Plane",color(g)).
printed("Living Plane",ability(("Living Plane",1))).
ability(("Living Plane",1),static).
continuous(("Living Plane",1),1,filter(battlefield(everyone),type(land)),always).
change(("Living Plane",1),1,add(type(creature))).
change(("Living Plane",1),1,set_size(1,1)).

card("Living Tempest").
legal("Living Tempest").
printed_size("Living Tempest",3,3).
mana_value("Living Tempest",5).
cost_symbol("Living Tempest",1,u).
identity("Living Tempest",u).
printed("Living Tempest",type(creature)).
printed("Living Tempest",subtype(creature,"Elemental")).
printed("Living Tempest",color(u)).
printed("Living Tempest",keyword("flash")).
printed("Living Tempest",keyword("flying")).

card("Living Terrain").
legal("Living Terrain").
mana_value("Living Terrain",4).
cost_symbol("Living Terrain",1,g).
cost_symbol("Living Terrain",2,g).
identity("Living Terrain",g).
printed("Living Terrain",type(enchantment)).
printed("Living Terrain",subtype(enchantment,"Aura")).
printed("Living Terrain",color(g)).
printed("Living Terrain",keyword("enchant")).
printed("Living Terrain",ability(("Living Terrain",1))).
ability(("Living Terrain",1),static).
enchants(("Living Terrain",1)).
target(("Living Terrain",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Living Terrain",ability(("Living Terrain",2))).
ability(("Living Terrain",2),static).
continuous(("Living Terrain",2),1,filter(attached,anything),always).
change(("Living Terrain",2),1,clear(colors)).
change(("Living Terrain",2),1,add(color(g))).
change(("Living Terrain",2),1,add(subtype(creature,"Treefolk"))).
change(("Living Terrain",2),1,add(type(creature))).
change(("Living Terrain",2),1,set_size(5,6)).

card("Living Totem").
legal("Living Totem").
printed_size("Living Totem",2,3).
mana_value("Living Totem",4).
cost_symbol("Living Totem",1,g).
identity("Living Totem",g).
printed("Living Totem",type(creature)).
printed("Living Totem",subtype(creature,"Plant")).
printed("Living Totem",subtype(creature,"Elemental")).
printed("Living Totem",color(g)).
printed("Living Totem",keyword("convoke")).
printed("Living Totem",ability(("Living Totem",1))).
ability(("Living Totem",1),triggered).
targeted(("Living Totem",1)).
triggers(("Living Totem",1),enters(filter(self,anything))).
target(("Living Totem",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Living Totem",1),1,not_source).
instruction(("Living Totem",1),1,slot(1),might(counters)).

card("Living Tsunami").
legal("Living Tsunami").
printed_size("Living Tsunami",4,4).
mana_value("Living Tsunami",4).
cost_symbol("Living Tsunami",1,u).
cost_symbol("Living Tsunami",2,u).
identity("Living Tsunami",u).
printed("Living Tsunami",type(creature)).
printed("Living Tsunami",subtype(creature,"Elemental")).
printed("Living Tsunami",color(u)).
printed("Living Tsunami",keyword("flying")).
printed("Living Tsunami",ability(("Living Tsunami",1))).
ability(("Living Tsunami",1),triggered).
may_trigger(("Living Tsunami",1),turn_begins(you)).
instruction(("Living Tsunami",1),1,all,might(presence)).
instruction(("Living Tsunami",1),1,game,might(cards)).

card("Living Twister").
legal("Living Twister").
printed_size("Living Twister",2,5).
mana_value("Living Twister",3).
cost_symbol("Living Twister",1,r).
cost_symbol("Living Twister",2,r).
cost_symbol("Living Twister",3,g).
identity("Living Twister",r).
identity("Living Twister",g).
printed("Living Twister",type(creature)).
printed("Living Twister",subtype(creature,"Elemental")).
printed("Living Twister",color(r)).
printed("Living Twister",color(g)).
printed("Living Twister",ability(("Living Twister",1))).
ability(("Living Twister",1),activated).
targeted(("Living Twister",1)).
cost(("Living Twister",1),give(discard,1,filter(hand(you),type(land)))).
target(("Living Twister",1),1,1,1,any).
instruction(("Living Twister",1),1,slot(1),damage(2)).
printed("Living Twister",ability(("Living Twister",2))).
ability(("Living Twister",2),activated).
instruction(("Living Twister",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Living Twister",2),1,game,might(cards)).

card("Living Wall").
legal("Living Wall").
printed_size("Living Wall",0,6).
mana_value("Living Wall",4).
printed("Living Wall",type(artifact)).
printed("Living Wall",type(creature)).
printed("Living Wall",subtype(creature,"Wall")).
printed("Living Wall",keyword("defender")).
printed("Living Wall",ability(("Living Wall",1))).
ability(("Living Wall",1),activated).
instruction(("Living Wall",1),1,self,might(shield)).

card("Living Wish").
legal("Living Wish").
mana_value("Living Wish",2).
cost_symbol("Living Wish",1,g).
identity("Living Wish",g).
printed("Living Wish",type(sorcery)).
printed("Living Wish",color(g)).
printed("Living Wish",ability(("Living Wish",1))).
ability(("Living Wish",1),spell).
instruction(("Living Wish",1),1,game,might(cards)).
instruction(("Living Wish",1),2,self,move(exile)).

card("Livio, Oathsworn Sentinel").
legal("Livio, Oathsworn Sentinel").
printed_size("Livio, Oathsworn Sentinel",2,2).
mana_value("Livio, Oathsworn Sentinel",2).
cost_symbol("Livio, Oathsworn Sentinel",1,w).
identity("Livio, Oathsworn Sentinel",w).
printed("Livio, Oathsworn Sentinel",supertype(legendary)).
printed("Livio, Oathsworn Sentinel",type(creature)).
printed("Livio, Oathsworn Sentinel",subtype(creature,"Human")).
printed("Livio, Oathsworn Sentinel",subtype(creature,"Knight")).
printed("Livio, Oathsworn Sentinel",color(w)).
printed("Livio, Oathsworn Sentinel",keyword("partner")).
printed("Livio, Oathsworn Sentinel",ability(("Livio, Oathsworn Sentinel",1))).
ability(("Livio, Oathsworn Sentinel",1),activated).
targeted(("Livio, Oathsworn Sentinel",1)).
target(("Livio, Oathsworn Sentinel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Livio, Oathsworn Sentinel",1),1,not_source).
instruction(("Livio, Oathsworn Sentinel",1),1,slot(1),might(counters)).
instruction(("Livio, Oathsworn Sentinel",1),1,slot(1),might(presence)).
instruction(("Livio, Oathsworn Sentinel",1),1,game,might(cards)).
printed("Livio, Oathsworn Sentinel",ability(("Livio, Oathsworn Sentinel",2))).
ability(("Livio, Oathsworn Sentinel",2),activated).
tap_cost(("Livio, Oathsworn Sentinel",2)).
instruction(("Livio, Oathsworn Sentinel",2),1,future,might(anything)).

card("Livonya Silone").
legal("Livonya Silone").
printed_size("Livonya Silone",4,4).
mana_value("Livonya Silone",6).
cost_symbol("Livonya Silone",1,r).
cost_symbol("Livonya Silone",2,r).
cost_symbol("Livonya Silone",3,g).
cost_symbol("Livonya Silone",4,g).
identity("Livonya Silone",r).
identity("Livonya Silone",g).
printed("Livonya Silone",supertype(legendary)).
printed("Livonya Silone",type(creature)).
printed("Livonya Silone",subtype(creature,"Human")).
printed("Livonya Silone",subtype(creature,"Warrior")).
printed("Livonya Silone",color(r)).
printed("Livonya Silone",color(g)).
printed("Livonya Silone",keyword("first strike")).
printed("Livonya Silone",keyword("legendary landwalk")).

card("Lizard").
token_card("Lizard").
printed("Lizard",type(creature)).
printed("Lizard",subtype(creature,"Lizard")).
variant("Lizard","Lizard (2/2 green)").
variant("Lizard","Lizard (8/8 red)").
printed("Lizard",ability(("Lizard",0))).
ability(("Lizard",0),static).
unmodelled(("Lizard",0),colors,filter(self,anything)).
unmodelled(("Lizard",0),size,filter(self,anything)).

card("Lizard (2/2 green)").
true_name("Lizard (2/2 green)","Lizard").
token_card("Lizard (2/2 green)").
printed_size("Lizard (2/2 green)",2,2).
printed("Lizard (2/2 green)",type(creature)).
printed("Lizard (2/2 green)",subtype(creature,"Lizard")).
printed("Lizard (2/2 green)",color(g)).

card("Lizard (8/8 red)").
true_name("Lizard (8/8 red)","Lizard").
token_card("Lizard (8/8 red)").
printed_size("Lizard (8/8 red)",8,8).
printed("Lizard (8/8 red)",type(creature)).
printed("Lizard (8/8 red)",subtype(creature,"Lizard")).
printed("Lizard (8/8 red)",color(r)).

card("Lizard Blades").
legal("Lizard Blades").
printed_size("Lizard Blades",1,1).
mana_value("Lizard Blades",2).
cost_symbol("Lizard Blades",1,r).
identity("Lizard Blades",r).
printed("Lizard Blades",type(artifact)).
printed("Lizard Blades",type(creature)).
printed("Lizard Blades",subtype(artifact,"Equipment")).
printed("Lizard Blades",subtype(creature,"Lizard")).
printed("Lizard Blades",color(r)).
printed("Lizard Blades",keyword("double strike")).
printed("Lizard Blades",keyword("reconfigure")).
printed("Lizard Blades",ability(("Lizard Blades",1))).
ability(("Lizard Blades",1),static).
continuous(("Lizard Blades",1),1,filter(attached,anything),always).
change(("Lizard Blades",1),1,add(keyword("double strike"))).
printed("Lizard Blades",ability(("Lizard Blades",2))).
ability(("Lizard Blades",2),activated).
targeted(("Lizard Blades",2)).
target(("Lizard Blades",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Lizard Blades",2),1,not_source).
instruction(("Lizard Blades",2),1,slot(1),attach).
printed("Lizard Blades",ability(("Lizard Blades",3))).
ability(("Lizard Blades",3),activated).
restriction(("Lizard Blades",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Lizard Blades",3),1,all,might(traits)).
instruction(("Lizard Blades",3),1,all,might(size)).
instruction(("Lizard Blades",3),1,all,might(presence)).
printed("Lizard Blades",ability(("Lizard Blades",4))).
ability(("Lizard Blades",4),static).
continuous(("Lizard Blades",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Lizard Blades",4),1,remove(type(creature))).

card("Lizard, Connors's Curse").
legal("Lizard, Connors's Curse").
printed_size("Lizard, Connors's Curse",5,5).
mana_value("Lizard, Connors's Curse",4).
cost_symbol("Lizard, Connors's Curse",1,g).
cost_symbol("Lizard, Connors's Curse",2,g).
identity("Lizard, Connors's Curse",g).
printed("Lizard, Connors's Curse",supertype(legendary)).
printed("Lizard, Connors's Curse",type(creature)).
printed("Lizard, Connors's Curse",subtype(creature,"Lizard")).
printed("Lizard, Connors's Curse",subtype(creature,"Villain")).
printed("Lizard, Connors's Curse",color(g)).
printed("Lizard, Connors's Curse",keyword("trample")).
printed("Lizard, Connors's Curse",ability(("Lizard, Connors's Curse",1))).
ability(("Lizard, Connors's Curse",1),triggered).
targeted(("Lizard, Connors's Curse",1)).
lasting(("Lizard, Connors's Curse",1)).
continuous(("Lizard, Connors's Curse",1),1,filter(target,anything),always).
change(("Lizard, Connors's Curse",1),1,clear(abilities)).
change(("Lizard, Connors's Curse",1),1,clear(types)).
change(("Lizard, Connors's Curse",1),1,clear(colors)).
change(("Lizard, Connors's Curse",1),1,clear(subtypes(creature))).
change(("Lizard, Connors's Curse",1),1,add(color(g))).
change(("Lizard, Connors's Curse",1),1,add(subtype(creature,"Lizard"))).
change(("Lizard, Connors's Curse",1),1,add(type(creature))).
change(("Lizard, Connors's Curse",1),1,set_size(4,4)).
triggers(("Lizard, Connors's Curse",1),enters(filter(self,anything))).
target(("Lizard, Connors's Curse",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Lizard, Connors's Curse",1),1,not_source).
instruction(("Lizard, Connors's Curse",1),1,slot(1),begin(game)).
instruction(("Lizard, Connors's Curse",1),1,all,otherwise(size)).
instruction(("Lizard, Connors's Curse",1),1,all,otherwise(presence)).
instruction(("Lizard, Connors's Curse",1),1,all,otherwise(traits)).
instruction(("Lizard, Connors's Curse",1),1,all,otherwise(counters)).

card("Lizard Warrior").
legal("Lizard Warrior").
printed_size("Lizard Warrior",4,2).
mana_value("Lizard Warrior",4).
cost_symbol("Lizard Warrior",1,r).
identity("Lizard Warrior",r).
printed("Lizard Warrior",type(creature)).
printed("Lizard Warrior",subtype(creature,"Lizard")).
printed("Lizard Warrior",subtype(creature,"Warrior")).
printed("Lizard Warrior",color(r)).

card("Lizardfolk Librarians").
printed_size("Lizardfolk Librarians",2,4).
mana_value("Lizardfolk Librarians",4).
cost_symbol("Lizardfolk Librarians",1,u).
identity("Lizardfolk Librarians",u).
printed("Lizardfolk Librarians",type(creature)).
printed("Lizardfolk Librarians",subtype(creature,"Lizard")).
printed("Lizardfolk Librarians",color(u)).
printed("Lizardfolk Librarians",keyword("double team")).
printed("Lizardfolk Librarians",ability(("Lizardfolk Librarians",1))).
ability(("Lizardfolk Librarians",1),triggered).
may_trigger(("Lizardfolk Librarians",1),enters(filter(self,anything))).

card("Llanowar").
identity("Llanowar",g).
printed("Llanowar",type(plane)).
printed("Llanowar",subtype(plane,"Dominaria")).
printed("Llanowar",ability(("Llanowar",1))).
ability(("Llanowar",1),static).
ability(("Llanowar",3),activated).
tap_cost(("Llanowar",3)).
adds(("Llanowar",3),mana(g,2)).
instruction(("Llanowar",3),1,game,might(mana)).
continuous(("Llanowar",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Llanowar",1),1,add(ability(("Llanowar",3)))).
printed("Llanowar",ability(("Llanowar",2))).
ability(("Llanowar",2),triggered).

card("Llanowar Augur").
legal("Llanowar Augur").
printed_size("Llanowar Augur",0,3).
mana_value("Llanowar Augur",1).
cost_symbol("Llanowar Augur",1,g).
identity("Llanowar Augur",g).
printed("Llanowar Augur",type(creature)).
printed("Llanowar Augur",subtype(creature,"Elf")).
printed("Llanowar Augur",subtype(creature,"Shaman")).
printed("Llanowar Augur",color(g)).
printed("Llanowar Augur",ability(("Llanowar Augur",1))).
ability(("Llanowar Augur",1),activated).
targeted(("Llanowar Augur",1)).
lasting(("Llanowar Augur",1)).
continuous(("Llanowar Augur",1),1,filter(target,anything),always).
change(("Llanowar Augur",1),1,boost(3,3)).
change(("Llanowar Augur",1),1,add(keyword("trample"))).
cost(("Llanowar Augur",1),give(sacrifice,1,filter(self,anything))).
restriction(("Llanowar Augur",1),only_if(your_turn)).
target(("Llanowar Augur",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Llanowar Augur",1),1,slot(1),boost(3,3)).
instruction(("Llanowar Augur",1),1,slot(1),grant("trample")).

card("Llanowar Behemoth").
legal("Llanowar Behemoth").
printed_size("Llanowar Behemoth",4,4).
mana_value("Llanowar Behemoth",5).
cost_symbol("Llanowar Behemoth",1,g).
cost_symbol("Llanowar Behemoth",2,g).
identity("Llanowar Behemoth",g).
printed("Llanowar Behemoth",type(creature)).
printed("Llanowar Behemoth",subtype(creature,"Elemental")).
printed("Llanowar Behemoth",color(g)).
printed("Llanowar Behemoth",ability(("Llanowar Behemoth",1))).
ability(("Llanowar Behemoth",1),activated).
lasting(("Llanowar Behemoth",1)).
on_source(("Llanowar Behemoth",1)).
continuous(("Llanowar Behemoth",1),1,filter(target,anything),always).
change(("Llanowar Behemoth",1),1,boost(1,1)).
cost(("Llanowar Behemoth",1),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Llanowar Behemoth",1),1,self,boost(1,1)).

card("Llanowar Cavalry").
legal("Llanowar Cavalry").
printed_size("Llanowar Cavalry",1,4).
mana_value("Llanowar Cavalry",3).
cost_symbol("Llanowar Cavalry",1,g).
identity("Llanowar Cavalry",w).
identity("Llanowar Cavalry",g).
printed("Llanowar Cavalry",type(creature)).
printed("Llanowar Cavalry",subtype(creature,"Human")).
printed("Llanowar Cavalry",subtype(creature,"Soldier")).
printed("Llanowar Cavalry",color(g)).
printed("Llanowar Cavalry",ability(("Llanowar Cavalry",1))).
ability(("Llanowar Cavalry",1),activated).
lasting(("Llanowar Cavalry",1)).
on_source(("Llanowar Cavalry",1)).
continuous(("Llanowar Cavalry",1),1,filter(target,anything),always).
change(("Llanowar Cavalry",1),1,add(keyword("vigilance"))).
instruction(("Llanowar Cavalry",1),1,self,grant("vigilance")).

card("Llanowar Dead").
legal("Llanowar Dead").
printed_size("Llanowar Dead",2,2).
mana_value("Llanowar Dead",2).
cost_symbol("Llanowar Dead",1,b).
cost_symbol("Llanowar Dead",2,g).
identity("Llanowar Dead",b).
identity("Llanowar Dead",g).
printed("Llanowar Dead",type(creature)).
printed("Llanowar Dead",subtype(creature,"Zombie")).
printed("Llanowar Dead",subtype(creature,"Elf")).
printed("Llanowar Dead",color(b)).
printed("Llanowar Dead",color(g)).
printed("Llanowar Dead",ability(("Llanowar Dead",1))).
ability(("Llanowar Dead",1),activated).
tap_cost(("Llanowar Dead",1)).
adds(("Llanowar Dead",1),mana(b,1)).
instruction(("Llanowar Dead",1),1,game,might(mana)).

card("Llanowar Druid").
legal("Llanowar Druid").
printed_size("Llanowar Druid",1,2).
mana_value("Llanowar Druid",2).
cost_symbol("Llanowar Druid",1,g).
identity("Llanowar Druid",g).
printed("Llanowar Druid",type(creature)).
printed("Llanowar Druid",subtype(creature,"Elf")).
printed("Llanowar Druid",subtype(creature,"Druid")).
printed("Llanowar Druid",color(g)).
printed("Llanowar Druid",ability(("Llanowar Druid",1))).
ability(("Llanowar Druid",1),activated).
tap_cost(("Llanowar Druid",1)).
cost(("Llanowar Druid",1),give(sacrifice,1,filter(self,anything))).
instruction(("Llanowar Druid",1),1,each(filter(battlefield(everyone),subtype(land,"Forest"))),untap).

card("Llanowar Elite").
legal("Llanowar Elite").
printed_size("Llanowar Elite",1,1).
mana_value("Llanowar Elite",1).
cost_symbol("Llanowar Elite",1,g).
identity("Llanowar Elite",g).
printed("Llanowar Elite",type(creature)).
printed("Llanowar Elite",subtype(creature,"Elf")).
printed("Llanowar Elite",color(g)).
printed("Llanowar Elite",keyword("kicker")).
printed("Llanowar Elite",keyword("trample")).
printed("Llanowar Elite",ability(("Llanowar Elite",1))).
ability(("Llanowar Elite",1),static).
on_entering(("Llanowar Elite",1)).
instruction(("Llanowar Elite",1),1,self,put("+1/+1",5)).
guard(("Llanowar Elite",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Llanowar Elves").
legal("Llanowar Elves").
printed_size("Llanowar Elves",1,1).
mana_value("Llanowar Elves",1).
cost_symbol("Llanowar Elves",1,g).
identity("Llanowar Elves",g).
printed("Llanowar Elves",type(creature)).
printed("Llanowar Elves",subtype(creature,"Elf")).
printed("Llanowar Elves",subtype(creature,"Druid")).
printed("Llanowar Elves",color(g)).
printed("Llanowar Elves",ability(("Llanowar Elves",1))).
ability(("Llanowar Elves",1),activated).
tap_cost(("Llanowar Elves",1)).
adds(("Llanowar Elves",1),mana(g,1)).
instruction(("Llanowar Elves",1),1,game,might(mana)).

card("Llanowar Elves Token").
true_name("Llanowar Elves Token","Llanowar Elves").
token_card("Llanowar Elves Token").
printed_size("Llanowar Elves Token",1,1).
printed("Llanowar Elves Token",type(creature)).
printed("Llanowar Elves Token",subtype(creature,"Elf")).
printed("Llanowar Elves Token",subtype(creature,"Druid")).
printed("Llanowar Elves Token",color(g)).
printed("Llanowar Elves Token",ability(("Llanowar Elves Token",1))).
ability(("Llanowar Elves Token",1),activated).
tap_cost(("Llanowar Elves Token",1)).
adds(("Llanowar Elves Token",1),mana(g,1)).
instruction(("Llanowar Elves Token",1),1,game,might(mana)).

card("Llanowar Empath").
legal("Llanowar Empath").
printed_size("Llanowar Empath",2,2).
mana_value("Llanowar Empath",4).
cost_symbol("Llanowar Empath",1,g).
identity("Llanowar Empath",g).
printed("Llanowar Empath",type(creature)).
printed("Llanowar Empath",subtype(creature,"Elf")).
printed("Llanowar Empath",subtype(creature,"Shaman")).
printed("Llanowar Empath",color(g)).
printed("Llanowar Empath",ability(("Llanowar Empath",1))).
ability(("Llanowar Empath",1),triggered).
triggers(("Llanowar Empath",1),enters(filter(self,anything))).
instruction(("Llanowar Empath",1),1,game,might(cards)).

card("Llanowar Envoy").
legal("Llanowar Envoy").
printed_size("Llanowar Envoy",3,2).
mana_value("Llanowar Envoy",3).
cost_symbol("Llanowar Envoy",1,g).
identity("Llanowar Envoy",g).
printed("Llanowar Envoy",type(creature)).
printed("Llanowar Envoy",subtype(creature,"Elf")).
printed("Llanowar Envoy",subtype(creature,"Scout")).
printed("Llanowar Envoy",color(g)).
printed("Llanowar Envoy",ability(("Llanowar Envoy",1))).
ability(("Llanowar Envoy",1),activated).
adds(("Llanowar Envoy",1),mana(any_color,1)).
instruction(("Llanowar Envoy",1),1,game,might(mana)).

card("Llanowar Greenwidow").
legal("Llanowar Greenwidow").
printed_size("Llanowar Greenwidow",4,3).
mana_value("Llanowar Greenwidow",3).
cost_symbol("Llanowar Greenwidow",1,g).
identity("Llanowar Greenwidow",g).
printed("Llanowar Greenwidow",type(creature)).
printed("Llanowar Greenwidow",subtype(creature,"Spider")).
printed("Llanowar Greenwidow",color(g)).
printed("Llanowar Greenwidow",keyword("reach")).
printed("Llanowar Greenwidow",keyword("trample")).
printed("Llanowar Greenwidow",ability(("Llanowar Greenwidow",1))).
ability(("Llanowar Greenwidow",1),activated).
lasting(("Llanowar Greenwidow",1)).
ability(("Llanowar Greenwidow",2),static).
governs(("Llanowar Greenwidow",2),unread(leaving),filter(self,anything),always).
continuous(("Llanowar Greenwidow",1),1,filter(target,anything),always).
change(("Llanowar Greenwidow",1),1,add(ability(("Llanowar Greenwidow",2)))).
restriction(("Llanowar Greenwidow",1),elsewhere).

card("Llanowar Knight").
legal("Llanowar Knight").
printed_size("Llanowar Knight",2,2).
mana_value("Llanowar Knight",2).
cost_symbol("Llanowar Knight",1,g).
cost_symbol("Llanowar Knight",2,w).
identity("Llanowar Knight",w).
identity("Llanowar Knight",g).
printed("Llanowar Knight",type(creature)).
printed("Llanowar Knight",subtype(creature,"Elf")).
printed("Llanowar Knight",subtype(creature,"Knight")).
printed("Llanowar Knight",color(w)).
printed("Llanowar Knight",color(g)).
printed("Llanowar Knight",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Llanowar Loamspeaker").
legal("Llanowar Loamspeaker").
printed_size("Llanowar Loamspeaker",1,3).
mana_value("Llanowar Loamspeaker",2).
cost_symbol("Llanowar Loamspeaker",1,g).
identity("Llanowar Loamspeaker",g).
printed("Llanowar Loamspeaker",type(creature)).
printed("Llanowar Loamspeaker",subtype(creature,"Elf")).
printed("Llanowar Loamspeaker",subtype(creature,"Druid")).
printed("Llanowar Loamspeaker",color(g)).
printed("Llanowar Loamspeaker",ability(("Llanowar Loamspeaker",1))).
ability(("Llanowar Loamspeaker",1),activated).
tap_cost(("Llanowar Loamspeaker",1)).
adds(("Llanowar Loamspeaker",1),mana(any_color,1)).
instruction(("Llanowar Loamspeaker",1),1,game,might(mana)).
printed("Llanowar Loamspeaker",ability(("Llanowar Loamspeaker",2))).
ability(("Llanowar Loamspeaker",2),activated).
tap_cost(("Llanowar Loamspeaker",2)).
targeted(("Llanowar Loamspeaker",2)).
lasting(("Llanowar Loamspeaker",2)).
continuous(("Llanowar Loamspeaker",2),1,filter(target,anything),always).
change(("Llanowar Loamspeaker",2),1,add(subtype(creature,"Elemental"))).
change(("Llanowar Loamspeaker",2),1,add(type(creature))).
change(("Llanowar Loamspeaker",2),1,set_size(3,3)).
change(("Llanowar Loamspeaker",2),1,add(keyword("haste"))).
target(("Llanowar Loamspeaker",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Llanowar Loamspeaker",2),1,slot(1),begin(turn)).
instruction(("Llanowar Loamspeaker",2),1,slot(1),otherwise(brief(traits))).
instruction(("Llanowar Loamspeaker",2),1,slot(1),otherwise(brief(size))).
instruction(("Llanowar Loamspeaker",2),1,slot(1),otherwise(presence)).
instruction(("Llanowar Loamspeaker",2),1,slot(1),otherwise(counters)).

card("Llanowar Mentor").
legal("Llanowar Mentor").
printed_size("Llanowar Mentor",1,1).
mana_value("Llanowar Mentor",1).
cost_symbol("Llanowar Mentor",1,g).
identity("Llanowar Mentor",g).
printed("Llanowar Mentor",type(creature)).
printed("Llanowar Mentor",subtype(creature,"Elf")).
printed("Llanowar Mentor",subtype(creature,"Spellshaper")).
printed("Llanowar Mentor",color(g)).
printed("Llanowar Mentor",ability(("Llanowar Mentor",1))).
ability(("Llanowar Mentor",1),activated).
tap_cost(("Llanowar Mentor",1)).
lasting(("Llanowar Mentor",1)).
ability(("Llanowar Mentor",2),activated).
tap_cost(("Llanowar Mentor",2)).
adds(("Llanowar Mentor",2),mana(g,1)).
instruction(("Llanowar Mentor",2),1,game,might(mana)).
continuous(("Llanowar Mentor",1),1,filter(target,anything),always).
change(("Llanowar Mentor",1),1,add(ability(("Llanowar Mentor",2)))).
cost(("Llanowar Mentor",1),give(discard,1,filter(hand(you),anything))).
instruction(("Llanowar Mentor",1),1,game,might(newcomers)).

card("Llanowar Reborn").
legal("Llanowar Reborn").
identity("Llanowar Reborn",g).
printed("Llanowar Reborn",type(land)).
printed("Llanowar Reborn",keyword("graft")).
printed("Llanowar Reborn",ability(("Llanowar Reborn",1))).
ability(("Llanowar Reborn",1),static).
on_entering(("Llanowar Reborn",1)).
instruction(("Llanowar Reborn",1),1,self,tap).
printed("Llanowar Reborn",ability(("Llanowar Reborn",2))).
ability(("Llanowar Reborn",2),activated).
tap_cost(("Llanowar Reborn",2)).
adds(("Llanowar Reborn",2),mana(g,1)).
instruction(("Llanowar Reborn",2),1,game,might(mana)).
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Llanowar Reborn","+1/+1",1).

card("Llanowar Scout").
legal("Llanowar Scout").
printed_size("Llanowar Scout",1,3).
mana_value("Llanowar Scout",2).
cost_symbol("Llanowar Scout",1,g).
identity("Llanowar Scout",g).
printed("Llanowar Scout",type(creature)).
printed("Llanowar Scout",subtype(creature,"Elf")).
printed("Llanowar Scout",subtype(creature,"Scout")).
printed("Llanowar Scout",color(g)).
printed("Llanowar Scout",ability(("Llanowar Scout",1))).
ability(("Llanowar Scout",1),activated).
tap_cost(("Llanowar Scout",1)).
instruction(("Llanowar Scout",1),1,future,might(anything)).

card("Llanowar Sentinel").
legal("Llanowar Sentinel").
printed_size("Llanowar Sentinel",2,3).
mana_value("Llanowar Sentinel",3).
cost_symbol("Llanowar Sentinel",1,g).
identity("Llanowar Sentinel",g).
printed("Llanowar Sentinel",type(creature)).
printed("Llanowar Sentinel",subtype(creature,"Elf")).
printed("Llanowar Sentinel",color(g)).
printed("Llanowar Sentinel",ability(("Llanowar Sentinel",1))).
ability(("Llanowar Sentinel",1),triggered).
triggers(("Llanowar Sentinel",1),enters(filter(self,anything))).
instruction(("Llanowar Sentinel",1),1,future,might(anything)).

card("Llanowar Stalker").
legal("Llanowar Stalker").
printed_size("Llanowar Stalker",1,1).
mana_value("Llanowar Stalker",1).
cost_symbol("Llanowar Stalker",1,g).
identity("Llanowar Stalker",g).
printed("Llanowar Stalker",type(creature)).
printed("Llanowar Stalker",subtype(creature,"Elf")).
printed("Llanowar Stalker",subtype(creature,"Warrior")).
printed("Llanowar Stalker",color(g)).
printed("Llanowar Stalker",ability(("Llanowar Stalker",1))).
ability(("Llanowar Stalker",1),triggered).
lasting(("Llanowar Stalker",1)).
on_source(("Llanowar Stalker",1)).
continuous(("Llanowar Stalker",1),1,filter(target,anything),always).
change(("Llanowar Stalker",1),1,boost(1,0)).
triggers(("Llanowar Stalker",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Llanowar Stalker",1),1,self,boost(1,0)).

card("Llanowar Tribe").
legal("Llanowar Tribe").
printed_size("Llanowar Tribe",3,3).
mana_value("Llanowar Tribe",3).
cost_symbol("Llanowar Tribe",1,g).
cost_symbol("Llanowar Tribe",2,g).
cost_symbol("Llanowar Tribe",3,g).
identity("Llanowar Tribe",g).
printed("Llanowar Tribe",type(creature)).
printed("Llanowar Tribe",subtype(creature,"Elf")).
printed("Llanowar Tribe",subtype(creature,"Druid")).
printed("Llanowar Tribe",color(g)).
printed("Llanowar Tribe",ability(("Llanowar Tribe",1))).
ability(("Llanowar Tribe",1),activated).
tap_cost(("Llanowar Tribe",1)).
adds(("Llanowar Tribe",1),mana(g,3)).
instruction(("Llanowar Tribe",1),1,game,might(mana)).

card("Llanowar Vanguard").
legal("Llanowar Vanguard").
printed_size("Llanowar Vanguard",1,1).
mana_value("Llanowar Vanguard",3).
cost_symbol("Llanowar Vanguard",1,g).
identity("Llanowar Vanguard",g).
printed("Llanowar Vanguard",type(creature)).
printed("Llanowar Vanguard",subtype(creature,"Dryad")).
printed("Llanowar Vanguard",color(g)).
printed("Llanowar Vanguard",ability(("Llanowar Vanguard",1))).
ability(("Llanowar Vanguard",1),activated).
tap_cost(("Llanowar Vanguard",1)).
lasting(("Llanowar Vanguard",1)).
on_source(("Llanowar Vanguard",1)).
continuous(("Llanowar Vanguard",1),1,filter(target,anything),always).
change(("Llanowar Vanguard",1),1,boost(0,4)).
instruction(("Llanowar Vanguard",1),1,self,boost(0,4)).

card("Llanowar Visionary").
legal("Llanowar Visionary").
printed_size("Llanowar Visionary",2,2).
mana_value("Llanowar Visionary",3).
cost_symbol("Llanowar Visionary",1,g).
identity("Llanowar Visionary",g).
printed("Llanowar Visionary",type(creature)).
printed("Llanowar Visionary",subtype(creature,"Elf")).
printed("Llanowar Visionary",subtype(creature,"Druid")).
printed("Llanowar Visionary",color(g)).
printed("Llanowar Visionary",ability(("Llanowar Visionary",1))).
ability(("Llanowar Visionary",1),triggered).
triggers(("Llanowar Visionary",1),enters(filter(self,anything))).
instruction(("Llanowar Visionary",1),1,game,draw).
printed("Llanowar Visionary",ability(("Llanowar Visionary",2))).
ability(("Llanowar Visionary",2),activated).
tap_cost(("Llanowar Visionary",2)).
adds(("Llanowar Visionary",2),mana(g,1)).
instruction(("Llanowar Visionary",2),1,game,might(mana)).

card("Llanowar Wastes").
legal("Llanowar Wastes").
identity("Llanowar Wastes",b).
identity("Llanowar Wastes",g).
printed("Llanowar Wastes",type(land)).
printed("Llanowar Wastes",ability(("Llanowar Wastes",1))).
ability(("Llanowar Wastes",1),activated).
tap_cost(("Llanowar Wastes",1)).
adds(("Llanowar Wastes",1),mana(c,1)).
instruction(("Llanowar Wastes",1),1,game,might(mana)).
printed("Llanowar Wastes",ability(("Llanowar Wastes",2))).
ability(("Llanowar Wastes",2),activated).
tap_cost(("Llanowar Wastes",2)).
adds(("Llanowar Wastes",2),mana(or(b,g),1)).
instruction(("Llanowar Wastes",2),1,game,might(mana)).
instruction(("Llanowar Wastes",2),2,players(you),damage(1)).

card("Llawan, Cephalid Empress").
legal("Llawan, Cephalid Empress").
printed_size("Llawan, Cephalid Empress",2,3).
mana_value("Llawan, Cephalid Empress",4).
cost_symbol("Llawan, Cephalid Empress",1,u).
identity("Llawan, Cephalid Empress",u).
printed("Llawan, Cephalid Empress",supertype(legendary)).
printed("Llawan, Cephalid Empress",type(creature)).
printed("Llawan, Cephalid Empress",subtype(creature,"Octopus")).
printed("Llawan, Cephalid Empress",subtype(creature,"Noble")).
printed("Llawan, Cephalid Empress",color(u)).
printed("Llawan, Cephalid Empress",ability(("Llawan, Cephalid Empress",1))).
ability(("Llawan, Cephalid Empress",1),triggered).
triggers(("Llawan, Cephalid Empress",1),enters(filter(self,anything))).
instruction(("Llawan, Cephalid Empress",1),1,each(filter(battlefield(opponents),both(color(u),type(creature)))),move(bounce)).
printed("Llawan, Cephalid Empress",ability(("Llawan, Cephalid Empress",2))).
ability(("Llawan, Cephalid Empress",2),static).
governs(("Llawan, Cephalid Empress",2),no_casting(filter(self,both(color(u),type(creature)))),players(opponents),always).

card("Lluwen, Exchange Student").
printed_size("Lluwen, Exchange Student",3,4).
mana_value("Lluwen, Exchange Student",4).
cost_symbol("Lluwen, Exchange Student",1,b).
cost_symbol("Lluwen, Exchange Student",2,g).
identity("Lluwen, Exchange Student",b).
identity("Lluwen, Exchange Student",g).
printed("Lluwen, Exchange Student",supertype(legendary)).
printed("Lluwen, Exchange Student",type(creature)).
printed("Lluwen, Exchange Student",subtype(creature,"Elf")).
printed("Lluwen, Exchange Student",subtype(creature,"Druid")).
printed("Lluwen, Exchange Student",color(b)).
printed("Lluwen, Exchange Student",color(g)).
printed("Lluwen, Exchange Student",ability(("Lluwen, Exchange Student",1))).
ability(("Lluwen, Exchange Student",1),static).
printed("Lluwen, Exchange Student",ability(("Lluwen, Exchange Student",2))).
ability(("Lluwen, Exchange Student",2),activated).
cost(("Lluwen, Exchange Student",2),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Lluwen, Exchange Student",2),1,self,begin(game)).
instruction(("Lluwen, Exchange Student",2),1,self,otherwise(traits)).
instruction(("Lluwen, Exchange Student",2),1,self,otherwise(size)).
instruction(("Lluwen, Exchange Student",2),1,self,otherwise(presence)).
instruction(("Lluwen, Exchange Student",2),1,self,otherwise(counters)).
face_of("Lluwen, Exchange Student","Lluwen, Exchange Student // Pest Friend",1).

card("Lluwen, Imperfect Naturalist").
printed_size("Lluwen, Imperfect Naturalist",1,3).
mana_value("Lluwen, Imperfect Naturalist",2).
cost_symbol("Lluwen, Imperfect Naturalist",1,b).
cost_symbol("Lluwen, Imperfect Naturalist",1,g).
cost_symbol("Lluwen, Imperfect Naturalist",2,b).
cost_symbol("Lluwen, Imperfect Naturalist",2,g).
identity("Lluwen, Imperfect Naturalist",b).
identity("Lluwen, Imperfect Naturalist",g).
printed("Lluwen, Imperfect Naturalist",supertype(legendary)).
printed("Lluwen, Imperfect Naturalist",type(creature)).
printed("Lluwen, Imperfect Naturalist",subtype(creature,"Elf")).
printed("Lluwen, Imperfect Naturalist",subtype(creature,"Druid")).
printed("Lluwen, Imperfect Naturalist",color(b)).
printed("Lluwen, Imperfect Naturalist",color(g)).
printed("Lluwen, Imperfect Naturalist",ability(("Lluwen, Imperfect Naturalist",1))).
ability(("Lluwen, Imperfect Naturalist",1),triggered).
triggers(("Lluwen, Imperfect Naturalist",1),enters(filter(self,anything))).
instruction(("Lluwen, Imperfect Naturalist",1),1,game,might(cards)).
printed("Lluwen, Imperfect Naturalist",ability(("Lluwen, Imperfect Naturalist",2))).
ability(("Lluwen, Imperfect Naturalist",2),activated).
tap_cost(("Lluwen, Imperfect Naturalist",2)).
cost(("Lluwen, Imperfect Naturalist",2),give(discard,1,filter(hand(you),type(land)))).
instruction(("Lluwen, Imperfect Naturalist",2),1,game,might(newcomers)).

