% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Eidolon of Astral Winds").
legal("Eidolon of Astral Winds").
printed_size("Eidolon of Astral Winds",2,4).
mana_value("Eidolon of Astral Winds",3).
cost_symbol("Eidolon of Astral Winds",1,w).
identity("Eidolon of Astral Winds",w).
printed("Eidolon of Astral Winds",type(enchantment)).
printed("Eidolon of Astral Winds",type(creature)).
printed("Eidolon of Astral Winds",subtype(creature,"Spirit")).
printed("Eidolon of Astral Winds",color(w)).
printed("Eidolon of Astral Winds",keyword("vigilance")).
printed("Eidolon of Astral Winds",ability(("Eidolon of Astral Winds",1))).
ability(("Eidolon of Astral Winds",1),triggered).
targeted(("Eidolon of Astral Winds",1)).
lasting(("Eidolon of Astral Winds",1)).
continuous(("Eidolon of Astral Winds",1),1,filter(target,anything),always).
change(("Eidolon of Astral Winds",1),1,set_size(4,4)).
change(("Eidolon of Astral Winds",1),1,add(keyword("flying"))).
triggers(("Eidolon of Astral Winds",1),enters(filter(self,anything))).
triggers(("Eidolon of Astral Winds",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Eidolon of Astral Winds",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Eidolon of Astral Winds",1),1,subject,might(brief(size))).
instruction(("Eidolon of Astral Winds",1),1,slot(1),might(brief(size))).
instruction(("Eidolon of Astral Winds",1),1,subject,might(presence)).
instruction(("Eidolon of Astral Winds",1),1,slot(1),might(presence)).
instruction(("Eidolon of Astral Winds",1),1,subject,might(brief(traits))).
instruction(("Eidolon of Astral Winds",1),1,slot(1),might(brief(traits))).

card("Eidolon of Blossoms").
legal("Eidolon of Blossoms").
printed_size("Eidolon of Blossoms",2,2).
mana_value("Eidolon of Blossoms",4).
cost_symbol("Eidolon of Blossoms",1,g).
cost_symbol("Eidolon of Blossoms",2,g).
identity("Eidolon of Blossoms",g).
printed("Eidolon of Blossoms",type(enchantment)).
printed("Eidolon of Blossoms",type(creature)).
printed("Eidolon of Blossoms",subtype(creature,"Spirit")).
printed("Eidolon of Blossoms",color(g)).
printed("Eidolon of Blossoms",ability(("Eidolon of Blossoms",1))).
ability(("Eidolon of Blossoms",1),triggered).
triggers(("Eidolon of Blossoms",1),enters(filter(self,anything))).
triggers(("Eidolon of Blossoms",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
instruction(("Eidolon of Blossoms",1),1,game,draw).

card("Eidolon of Countless Battles").
legal("Eidolon of Countless Battles").
printed_size("Eidolon of Countless Battles",0,0).
mana_value("Eidolon of Countless Battles",3).
cost_symbol("Eidolon of Countless Battles",1,w).
cost_symbol("Eidolon of Countless Battles",2,w).
identity("Eidolon of Countless Battles",w).
printed("Eidolon of Countless Battles",type(enchantment)).
printed("Eidolon of Countless Battles",type(creature)).
printed("Eidolon of Countless Battles",subtype(creature,"Spirit")).
printed("Eidolon of Countless Battles",color(w)).
printed("Eidolon of Countless Battles",keyword("bestow")).
printed("Eidolon of Countless Battles",ability(("Eidolon of Countless Battles",1))).
ability(("Eidolon of Countless Battles",1),static).
continuous(("Eidolon of Countless Battles",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Eidolon of Countless Battles",1),1,clear(types)).
change(("Eidolon of Countless Battles",1),1,clear(subtypes(enchantment))).
change(("Eidolon of Countless Battles",1),1,add(subtype(enchantment,"Aura"))).
change(("Eidolon of Countless Battles",1),1,add(type(enchantment))).
printed("Eidolon of Countless Battles",ability(("Eidolon of Countless Battles",2))).
ability(("Eidolon of Countless Battles",2),static).
unmodelled(("Eidolon of Countless Battles",2),size,filter(union(self,attached),anything)).
frail("Eidolon of Countless Battles").

card("Eidolon of Inspiration").
legal("Eidolon of Inspiration").
printed_size("Eidolon of Inspiration",2,2).
mana_value("Eidolon of Inspiration",3).
cost_symbol("Eidolon of Inspiration",1,w).
cost_symbol("Eidolon of Inspiration",2,w).
identity("Eidolon of Inspiration",w).
printed("Eidolon of Inspiration",type(enchantment)).
printed("Eidolon of Inspiration",type(creature)).
printed("Eidolon of Inspiration",subtype(creature,"Spirit")).
printed("Eidolon of Inspiration",color(w)).
printed("Eidolon of Inspiration",ability(("Eidolon of Inspiration",1))).
ability(("Eidolon of Inspiration",1),triggered).
targeted(("Eidolon of Inspiration",1)).
lasting(("Eidolon of Inspiration",1)).
continuous(("Eidolon of Inspiration",1),1,filter(target,anything),always).
change(("Eidolon of Inspiration",1),1,boost(2,0)).
may_trigger(("Eidolon of Inspiration",1),turn_ends(you)).
target(("Eidolon of Inspiration",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Eidolon of Inspiration",1),1,slot(1),boost(2,0)).

card("Eidolon of Obstruction").
legal("Eidolon of Obstruction").
printed_size("Eidolon of Obstruction",2,1).
mana_value("Eidolon of Obstruction",2).
cost_symbol("Eidolon of Obstruction",1,w).
identity("Eidolon of Obstruction",w).
printed("Eidolon of Obstruction",type(enchantment)).
printed("Eidolon of Obstruction",type(creature)).
printed("Eidolon of Obstruction",subtype(creature,"Spirit")).
printed("Eidolon of Obstruction",color(w)).
printed("Eidolon of Obstruction",keyword("first strike")).
printed("Eidolon of Obstruction",ability(("Eidolon of Obstruction",1))).
ability(("Eidolon of Obstruction",1),static).

card("Eidolon of Philosophy").
legal("Eidolon of Philosophy").
printed_size("Eidolon of Philosophy",1,2).
mana_value("Eidolon of Philosophy",1).
cost_symbol("Eidolon of Philosophy",1,u).
identity("Eidolon of Philosophy",u).
printed("Eidolon of Philosophy",type(enchantment)).
printed("Eidolon of Philosophy",type(creature)).
printed("Eidolon of Philosophy",subtype(creature,"Spirit")).
printed("Eidolon of Philosophy",color(u)).
printed("Eidolon of Philosophy",ability(("Eidolon of Philosophy",1))).
ability(("Eidolon of Philosophy",1),activated).
cost(("Eidolon of Philosophy",1),give(sacrifice,1,filter(self,anything))).
instruction(("Eidolon of Philosophy",1),1,game,draw).

card("Eidolon of Rhetoric").
legal("Eidolon of Rhetoric").
printed_size("Eidolon of Rhetoric",1,4).
mana_value("Eidolon of Rhetoric",3).
cost_symbol("Eidolon of Rhetoric",1,w).
identity("Eidolon of Rhetoric",w).
printed("Eidolon of Rhetoric",type(enchantment)).
printed("Eidolon of Rhetoric",type(creature)).
printed("Eidolon of Rhetoric",subtype(creature,"Spirit")).
printed("Eidolon of Rhetoric",color(w)).
printed("Eidolon of Rhetoric",ability(("Eidolon of Rhetoric",1))).
ability(("Eidolon of Rhetoric",1),static).
governs(("Eidolon of Rhetoric",1),one_spell,players(everyone),always).

card("Eidolon of the Great Revel").
legal("Eidolon of the Great Revel").
printed_size("Eidolon of the Great Revel",2,2).
mana_value("Eidolon of the Great Revel",2).
cost_symbol("Eidolon of the Great Revel",1,r).
cost_symbol("Eidolon of the Great Revel",2,r).
identity("Eidolon of the Great Revel",r).
printed("Eidolon of the Great Revel",type(enchantment)).
printed("Eidolon of the Great Revel",type(creature)).
printed("Eidolon of the Great Revel",subtype(creature,"Spirit")).
printed("Eidolon of the Great Revel",color(r)).
printed("Eidolon of the Great Revel",ability(("Eidolon of the Great Revel",1))).
ability(("Eidolon of the Great Revel",1),triggered).
may_trigger(("Eidolon of the Great Revel",1),cast(everyone,filter(self,anything))).
instruction(("Eidolon of the Great Revel",1),1,self,might(damage)).
instruction(("Eidolon of the Great Revel",1),1,game,might(life)).

card("Eiganjo Castle").
legal("Eiganjo Castle").
identity("Eiganjo Castle",w).
printed("Eiganjo Castle",supertype(legendary)).
printed("Eiganjo Castle",type(land)).
printed("Eiganjo Castle",ability(("Eiganjo Castle",1))).
ability(("Eiganjo Castle",1),activated).
tap_cost(("Eiganjo Castle",1)).
adds(("Eiganjo Castle",1),mana(w,1)).
instruction(("Eiganjo Castle",1),1,game,might(mana)).
printed("Eiganjo Castle",ability(("Eiganjo Castle",2))).
ability(("Eiganjo Castle",2),activated).
tap_cost(("Eiganjo Castle",2)).
targeted(("Eiganjo Castle",2)).
target(("Eiganjo Castle",2),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Eiganjo Castle",2),1,future,might(shield)).

card("Eiganjo Dynastorian").
printed_size("Eiganjo Dynastorian",2,3).
mana_value("Eiganjo Dynastorian",3).
cost_symbol("Eiganjo Dynastorian",1,w).
identity("Eiganjo Dynastorian",w).
printed("Eiganjo Dynastorian",type(creature)).
printed("Eiganjo Dynastorian",subtype(creature,"Fox")).
printed("Eiganjo Dynastorian",subtype(creature,"Advisor")).
printed("Eiganjo Dynastorian",color(w)).
printed("Eiganjo Dynastorian",keyword("vigilance")).
printed("Eiganjo Dynastorian",ability(("Eiganjo Dynastorian",1))).
ability(("Eiganjo Dynastorian",1),triggered).
face_of("Eiganjo Dynastorian","Eiganjo Dynastorian // Replenish",1).

card("Eiganjo Exemplar").
legal("Eiganjo Exemplar").
printed_size("Eiganjo Exemplar",2,1).
mana_value("Eiganjo Exemplar",2).
cost_symbol("Eiganjo Exemplar",1,w).
identity("Eiganjo Exemplar",w).
printed("Eiganjo Exemplar",type(enchantment)).
printed("Eiganjo Exemplar",type(creature)).
printed("Eiganjo Exemplar",subtype(creature,"Human")).
printed("Eiganjo Exemplar",subtype(creature,"Samurai")).
printed("Eiganjo Exemplar",color(w)).
printed("Eiganjo Exemplar",ability(("Eiganjo Exemplar",1))).
ability(("Eiganjo Exemplar",1),triggered).
lasting(("Eiganjo Exemplar",1)).
continuous(("Eiganjo Exemplar",1),1,filter(target,anything),always).
change(("Eiganjo Exemplar",1),1,boost(1,1)).

card("Eiganjo Free-Riders").
legal("Eiganjo Free-Riders").
printed_size("Eiganjo Free-Riders",3,4).
mana_value("Eiganjo Free-Riders",4).
cost_symbol("Eiganjo Free-Riders",1,w).
identity("Eiganjo Free-Riders",w).
printed("Eiganjo Free-Riders",type(creature)).
printed("Eiganjo Free-Riders",subtype(creature,"Human")).
printed("Eiganjo Free-Riders",subtype(creature,"Soldier")).
printed("Eiganjo Free-Riders",color(w)).
printed("Eiganjo Free-Riders",keyword("flying")).
printed("Eiganjo Free-Riders",ability(("Eiganjo Free-Riders",1))).
ability(("Eiganjo Free-Riders",1),triggered).
may_trigger(("Eiganjo Free-Riders",1),turn_begins(you)).
instruction(("Eiganjo Free-Riders",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Eiganjo Free-Riders",1),1,game,might(cards)).

card("Eiganjo, Seat of the Empire").
legal("Eiganjo, Seat of the Empire").
identity("Eiganjo, Seat of the Empire",w).
printed("Eiganjo, Seat of the Empire",supertype(legendary)).
printed("Eiganjo, Seat of the Empire",type(land)).
printed("Eiganjo, Seat of the Empire",ability(("Eiganjo, Seat of the Empire",1))).
ability(("Eiganjo, Seat of the Empire",1),activated).
tap_cost(("Eiganjo, Seat of the Empire",1)).
adds(("Eiganjo, Seat of the Empire",1),mana(w,1)).
instruction(("Eiganjo, Seat of the Empire",1),1,game,might(mana)).
printed("Eiganjo, Seat of the Empire",ability(("Eiganjo, Seat of the Empire",2))).
ability(("Eiganjo, Seat of the Empire",2),activated).
targeted(("Eiganjo, Seat of the Empire",2)).
cost(("Eiganjo, Seat of the Empire",2),give(discard,1,filter(self,anything))).
restriction(("Eiganjo, Seat of the Empire",2),elsewhere).

card("Eiganjo Uprising").
legal("Eiganjo Uprising").
mana_value("Eiganjo Uprising",2).
cost_symbol("Eiganjo Uprising",1,r).
cost_symbol("Eiganjo Uprising",2,w).
identity("Eiganjo Uprising",w).
identity("Eiganjo Uprising",r).
printed("Eiganjo Uprising",type(sorcery)).
printed("Eiganjo Uprising",color(w)).
printed("Eiganjo Uprising",color(r)).
printed("Eiganjo Uprising",ability(("Eiganjo Uprising",1))).
ability(("Eiganjo Uprising",1),spell).
lasting(("Eiganjo Uprising",1)).
continuous(("Eiganjo Uprising",1),1,filter(target,anything),always).
change(("Eiganjo Uprising",1),1,add(keyword("menace"))).
change(("Eiganjo Uprising",1),1,add(keyword("haste"))).
instruction(("Eiganjo Uprising",1),1,game,might(newcomers)).
instruction(("Eiganjo Uprising",1),1,self,might(brief(traits))).
x_symbols("Eiganjo Uprising",1).

card("Eight-and-a-Half-Tails").
legal("Eight-and-a-Half-Tails").
printed_size("Eight-and-a-Half-Tails",2,2).
mana_value("Eight-and-a-Half-Tails",2).
cost_symbol("Eight-and-a-Half-Tails",1,w).
cost_symbol("Eight-and-a-Half-Tails",2,w).
identity("Eight-and-a-Half-Tails",w).
printed("Eight-and-a-Half-Tails",supertype(legendary)).
printed("Eight-and-a-Half-Tails",type(creature)).
printed("Eight-and-a-Half-Tails",subtype(creature,"Fox")).
printed("Eight-and-a-Half-Tails",subtype(creature,"Cleric")).
printed("Eight-and-a-Half-Tails",color(w)).
printed("Eight-and-a-Half-Tails",ability(("Eight-and-a-Half-Tails",1))).
ability(("Eight-and-a-Half-Tails",1),activated).
targeted(("Eight-and-a-Half-Tails",1)).
lasting(("Eight-and-a-Half-Tails",1)).
continuous(("Eight-and-a-Half-Tails",1),1,filter(target,anything),always).
change(("Eight-and-a-Half-Tails",1),1,add(keyword("protection from white"))).
target(("Eight-and-a-Half-Tails",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Eight-and-a-Half-Tails",1),1,slot(1),grant("protection from white")).
printed("Eight-and-a-Half-Tails",ability(("Eight-and-a-Half-Tails",2))).
ability(("Eight-and-a-Half-Tails",2),activated).
targeted(("Eight-and-a-Half-Tails",2)).
lasting(("Eight-and-a-Half-Tails",2)).
continuous(("Eight-and-a-Half-Tails",2),1,filter(target,anything),always).
change(("Eight-and-a-Half-Tails",2),1,clear(colors)).
change(("Eight-and-a-Half-Tails",2),1,add(color(w))).
target(("Eight-and-a-Half-Tails",2),1,1,1,spell(everyone,filter(self,anything))).
target(("Eight-and-a-Half-Tails",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Eight-and-a-Half-Tails",2),1,slot(1),begin(turn)).
instruction(("Eight-and-a-Half-Tails",2),1,slot(1),otherwise(brief(traits))).
instruction(("Eight-and-a-Half-Tails",2),1,slot(1),otherwise(brief(size))).
instruction(("Eight-and-a-Half-Tails",2),1,slot(1),otherwise(presence)).
instruction(("Eight-and-a-Half-Tails",2),1,slot(1),otherwise(counters)).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Eight-and-a-Half-Tails Avatar").
printed("Eight-and-a-Half-Tails Avatar",type(vanguard)).
printed("Eight-and-a-Half-Tails Avatar",ability(("Eight-and-a-Half-Tails Avatar",1))).
ability(("Eight-and-a-Half-Tails Avatar",1),activated).
targeted(("Eight-and-a-Half-Tails Avatar",1)).
lasting(("Eight-and-a-Half-Tails Avatar",1)).
continuous(("Eight-and-a-Half-Tails Avatar",1),1,filter(target,anything),always).
change(("Eight-and-a-Half-Tails Avatar",1),1,add(keyword("protection from a color chosen at random"))).
change(("Eight-and-a-Half-Tails Avatar",1),1,add(keyword("protection from colors it doesn't have protection from"))).
target(("Eight-and-a-Half-Tails Avatar",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Eight-and-a-Half-Tails Avatar",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from a color chosen at random"),protection,unknown).
shield(keyword("protection from colors it doesn't have protection from"),protection,unknown).

card("Eightfold Maze").
legal("Eightfold Maze").
mana_value("Eightfold Maze",3).
cost_symbol("Eightfold Maze",1,w).
identity("Eightfold Maze",w).
printed("Eightfold Maze",type(instant)).
printed("Eightfold Maze",color(w)).
printed("Eightfold Maze",ability(("Eightfold Maze",1))).
ability(("Eightfold Maze",1),spell).
targeted(("Eightfold Maze",1)).
on_casting(("Eightfold Maze",1)).
restriction(("Eightfold Maze",1),only_if(unknown)).
target(("Eightfold Maze",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Eightfold Maze",1),1,slot(1),move(destroy)).

card("Eirdu, Carrier of Dawn").
printed_size("Eirdu, Carrier of Dawn",5,5).
mana_value("Eirdu, Carrier of Dawn",5).
cost_symbol("Eirdu, Carrier of Dawn",1,w).
cost_symbol("Eirdu, Carrier of Dawn",2,w).
identity("Eirdu, Carrier of Dawn",w).
identity("Eirdu, Carrier of Dawn",b).
printed("Eirdu, Carrier of Dawn",supertype(legendary)).
printed("Eirdu, Carrier of Dawn",type(creature)).
printed("Eirdu, Carrier of Dawn",subtype(creature,"Elemental")).
printed("Eirdu, Carrier of Dawn",subtype(creature,"God")).
printed("Eirdu, Carrier of Dawn",color(w)).
printed("Eirdu, Carrier of Dawn",keyword("flying")).
printed("Eirdu, Carrier of Dawn",keyword("lifelink")).
printed("Eirdu, Carrier of Dawn",ability(("Eirdu, Carrier of Dawn",1))).
ability(("Eirdu, Carrier of Dawn",1),static).
printed("Eirdu, Carrier of Dawn",ability(("Eirdu, Carrier of Dawn",2))).
ability(("Eirdu, Carrier of Dawn",2),triggered).
may_trigger(("Eirdu, Carrier of Dawn",2),turn_begins(you)).
instruction(("Eirdu, Carrier of Dawn",2),1,self,might(traits)).
instruction(("Eirdu, Carrier of Dawn",2),1,self,might(size)).
instruction(("Eirdu, Carrier of Dawn",2),1,self,might(presence)).
instruction(("Eirdu, Carrier of Dawn",2),1,self,might(counters)).
face_of("Eirdu, Carrier of Dawn","Eirdu, Carrier of Dawn // Isilu, Carrier of Twilight",1).

card("Eivor, Battle-Ready").
legal("Eivor, Battle-Ready").
printed_size("Eivor, Battle-Ready",5,5).
mana_value("Eivor, Battle-Ready",5).
cost_symbol("Eivor, Battle-Ready",1,r).
cost_symbol("Eivor, Battle-Ready",2,w).
identity("Eivor, Battle-Ready",w).
identity("Eivor, Battle-Ready",r).
printed("Eivor, Battle-Ready",supertype(legendary)).
printed("Eivor, Battle-Ready",type(creature)).
printed("Eivor, Battle-Ready",subtype(creature,"Human")).
printed("Eivor, Battle-Ready",subtype(creature,"Assassin")).
printed("Eivor, Battle-Ready",subtype(creature,"Warrior")).
printed("Eivor, Battle-Ready",color(w)).
printed("Eivor, Battle-Ready",color(r)).
printed("Eivor, Battle-Ready",keyword("vigilance")).
printed("Eivor, Battle-Ready",keyword("haste")).
printed("Eivor, Battle-Ready",ability(("Eivor, Battle-Ready",1))).
ability(("Eivor, Battle-Ready",1),triggered).

card("Eivor, Wolf-Kissed").
legal("Eivor, Wolf-Kissed").
printed_size("Eivor, Wolf-Kissed",7,6).
mana_value("Eivor, Wolf-Kissed",6).
cost_symbol("Eivor, Wolf-Kissed",1,r).
cost_symbol("Eivor, Wolf-Kissed",2,g).
cost_symbol("Eivor, Wolf-Kissed",3,w).
identity("Eivor, Wolf-Kissed",w).
identity("Eivor, Wolf-Kissed",r).
identity("Eivor, Wolf-Kissed",g).
printed("Eivor, Wolf-Kissed",supertype(legendary)).
printed("Eivor, Wolf-Kissed",type(creature)).
printed("Eivor, Wolf-Kissed",subtype(creature,"Human")).
printed("Eivor, Wolf-Kissed",subtype(creature,"Assassin")).
printed("Eivor, Wolf-Kissed",subtype(creature,"Warrior")).
printed("Eivor, Wolf-Kissed",color(w)).
printed("Eivor, Wolf-Kissed",color(r)).
printed("Eivor, Wolf-Kissed",color(g)).
printed("Eivor, Wolf-Kissed",keyword("trample")).
printed("Eivor, Wolf-Kissed",keyword("haste")).
printed("Eivor, Wolf-Kissed",ability(("Eivor, Wolf-Kissed",1))).
ability(("Eivor, Wolf-Kissed",1),triggered).

card("Eject").
legal("Eject").
mana_value("Eject",4).
cost_symbol("Eject",1,u).
identity("Eject",u).
printed("Eject",type(instant)).
printed("Eject",color(u)).
printed("Eject",ability(("Eject",1))).
ability(("Eject",1),spell).
targeted(("Eject",1)).
governs(("Eject",1),unread(countering),filter(self,anything),always).
target(("Eject",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Eject",1),1,slot(1),move(bounce)).
instruction(("Eject",1),2,game,draw).

card("Ekundu Cyclops").
legal("Ekundu Cyclops").
printed_size("Ekundu Cyclops",3,4).
mana_value("Ekundu Cyclops",4).
cost_symbol("Ekundu Cyclops",1,r).
identity("Ekundu Cyclops",r).
printed("Ekundu Cyclops",type(creature)).
printed("Ekundu Cyclops",subtype(creature,"Cyclops")).
printed("Ekundu Cyclops",color(r)).
printed("Ekundu Cyclops",ability(("Ekundu Cyclops",1))).
ability(("Ekundu Cyclops",1),static).

card("Ekundu Griffin").
legal("Ekundu Griffin").
printed_size("Ekundu Griffin",2,2).
mana_value("Ekundu Griffin",4).
cost_symbol("Ekundu Griffin",1,w).
identity("Ekundu Griffin",w).
printed("Ekundu Griffin",type(creature)).
printed("Ekundu Griffin",subtype(creature,"Griffin")).
printed("Ekundu Griffin",color(w)).
printed("Ekundu Griffin",keyword("flying")).
printed("Ekundu Griffin",keyword("first strike")).

card("El-Hajjâj").
legal("El-Hajjâj").
printed_size("El-Hajjâj",1,1).
mana_value("El-Hajjâj",3).
cost_symbol("El-Hajjâj",1,b).
cost_symbol("El-Hajjâj",2,b).
identity("El-Hajjâj",b).
printed("El-Hajjâj",type(creature)).
printed("El-Hajjâj",subtype(creature,"Human")).
printed("El-Hajjâj",subtype(creature,"Wizard")).
printed("El-Hajjâj",color(b)).
printed("El-Hajjâj",ability(("El-Hajjâj",1))).
ability(("El-Hajjâj",1),triggered).
may_trigger(("El-Hajjâj",1),damage).
instruction(("El-Hajjâj",1),1,game,might(life)).

card("Elaborate Firecannon").
legal("Elaborate Firecannon").
mana_value("Elaborate Firecannon",2).
printed("Elaborate Firecannon",type(artifact)).
printed("Elaborate Firecannon",ability(("Elaborate Firecannon",1))).
ability(("Elaborate Firecannon",1),static).
governs(("Elaborate Firecannon",1),stays_tapped,filter(self,anything),always).
printed("Elaborate Firecannon",ability(("Elaborate Firecannon",2))).
ability(("Elaborate Firecannon",2),activated).
tap_cost(("Elaborate Firecannon",2)).
targeted(("Elaborate Firecannon",2)).
target(("Elaborate Firecannon",2),1,1,1,any).
instruction(("Elaborate Firecannon",2),1,slot(1),damage(2)).
printed("Elaborate Firecannon",ability(("Elaborate Firecannon",3))).
ability(("Elaborate Firecannon",3),triggered).
may_trigger(("Elaborate Firecannon",3),turn_begins(you)).
instruction(("Elaborate Firecannon",3),1,game,might(cards)).
instruction(("Elaborate Firecannon",3),1,self,might(tapped)).

card("Eladamri").
printed("Eladamri",type(vanguard)).
printed("Eladamri",ability(("Eladamri",1))).
ability(("Eladamri",1),activated).
targeted(("Eladamri",1)).
target(("Eladamri",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Eladamri",1),1,future,might(shield)).

card("Eladamri, Korvecdal").
legal("Eladamri, Korvecdal").
printed_size("Eladamri, Korvecdal",3,3).
mana_value("Eladamri, Korvecdal",3).
cost_symbol("Eladamri, Korvecdal",1,g).
cost_symbol("Eladamri, Korvecdal",2,g).
identity("Eladamri, Korvecdal",g).
printed("Eladamri, Korvecdal",supertype(legendary)).
printed("Eladamri, Korvecdal",type(creature)).
printed("Eladamri, Korvecdal",subtype(creature,"Elf")).
printed("Eladamri, Korvecdal",subtype(creature,"Warrior")).
printed("Eladamri, Korvecdal",color(g)).
printed("Eladamri, Korvecdal",ability(("Eladamri, Korvecdal",1))).
ability(("Eladamri, Korvecdal",1),static).
printed("Eladamri, Korvecdal",ability(("Eladamri, Korvecdal",2))).
ability(("Eladamri, Korvecdal",2),static).
printed("Eladamri, Korvecdal",ability(("Eladamri, Korvecdal",3))).
ability(("Eladamri, Korvecdal",3),activated).
tap_cost(("Eladamri, Korvecdal",3)).
cost(("Eladamri, Korvecdal",3),give(tap,2,filter(battlefield(you),type(creature)))).
restriction(("Eladamri, Korvecdal",3),only_if(your_turn)).
instruction(("Eladamri, Korvecdal",3),1,future,might(anything)).

card("Eladamri, Lord of Leaves").
legal("Eladamri, Lord of Leaves").
printed_size("Eladamri, Lord of Leaves",2,2).
mana_value("Eladamri, Lord of Leaves",2).
cost_symbol("Eladamri, Lord of Leaves",1,g).
cost_symbol("Eladamri, Lord of Leaves",2,g).
identity("Eladamri, Lord of Leaves",g).
printed("Eladamri, Lord of Leaves",supertype(legendary)).
printed("Eladamri, Lord of Leaves",type(creature)).
printed("Eladamri, Lord of Leaves",subtype(creature,"Elf")).
printed("Eladamri, Lord of Leaves",subtype(creature,"Warrior")).
printed("Eladamri, Lord of Leaves",color(g)).
printed("Eladamri, Lord of Leaves",ability(("Eladamri, Lord of Leaves",1))).
ability(("Eladamri, Lord of Leaves",1),static).
continuous(("Eladamri, Lord of Leaves",1),1,filter(except(battlefield(everyone),self),both(subtype(creature,"Elf"),type(creature))),always).
change(("Eladamri, Lord of Leaves",1),1,add(keyword("forestwalk"))).
printed("Eladamri, Lord of Leaves",ability(("Eladamri, Lord of Leaves",2))).
ability(("Eladamri, Lord of Leaves",2),static).
continuous(("Eladamri, Lord of Leaves",2),1,filter(except(battlefield(everyone),self),subtype(creature,"Elf")),always).
change(("Eladamri, Lord of Leaves",2),1,add(keyword("shroud"))).

card("Eladamri, Lord of Leaves Avatar").
printed("Eladamri, Lord of Leaves Avatar",type(vanguard)).
printed("Eladamri, Lord of Leaves Avatar",ability(("Eladamri, Lord of Leaves Avatar",1))).
ability(("Eladamri, Lord of Leaves Avatar",1),triggered).
adds(("Eladamri, Lord of Leaves Avatar",1),mana(g,2)).
may_trigger(("Eladamri, Lord of Leaves Avatar",1),turn_begins(everyone)).
instruction(("Eladamri, Lord of Leaves Avatar",1),1,game,might(mana)).

card("Eladamri's Call").
legal("Eladamri's Call").
mana_value("Eladamri's Call",2).
cost_symbol("Eladamri's Call",1,g).
cost_symbol("Eladamri's Call",2,w).
identity("Eladamri's Call",w).
identity("Eladamri's Call",g).
printed("Eladamri's Call",type(instant)).
printed("Eladamri's Call",color(w)).
printed("Eladamri's Call",color(g)).
printed("Eladamri's Call",ability(("Eladamri's Call",1))).
ability(("Eladamri's Call",1),spell).
instruction(("Eladamri's Call",1),1,game,might(cards)).

card("Eladamri's Vineyard").
legal("Eladamri's Vineyard").
mana_value("Eladamri's Vineyard",1).
cost_symbol("Eladamri's Vineyard",1,g).
identity("Eladamri's Vineyard",g).
printed("Eladamri's Vineyard",type(enchantment)).
printed("Eladamri's Vineyard",color(g)).
printed("Eladamri's Vineyard",ability(("Eladamri's Vineyard",1))).
ability(("Eladamri's Vineyard",1),triggered).
adds(("Eladamri's Vineyard",1),mana(g,2)).
may_trigger(("Eladamri's Vineyard",1),turn_begins(everyone)).
instruction(("Eladamri's Vineyard",1),1,game,might(mana)).

card("Eland Umbra").
legal("Eland Umbra").
mana_value("Eland Umbra",2).
cost_symbol("Eland Umbra",1,w).
identity("Eland Umbra",w).
printed("Eland Umbra",type(enchantment)).
printed("Eland Umbra",subtype(enchantment,"Aura")).
printed("Eland Umbra",color(w)).
printed("Eland Umbra",keyword("enchant")).
printed("Eland Umbra",keyword("umbra armor")).
printed("Eland Umbra",ability(("Eland Umbra",1))).
ability(("Eland Umbra",1),static).
enchants(("Eland Umbra",1)).
target(("Eland Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Eland Umbra",ability(("Eland Umbra",2))).
ability(("Eland Umbra",2),static).
continuous(("Eland Umbra",2),1,filter(attached,anything),always).
change(("Eland Umbra",2),1,boost(0,4)).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Elanor Gardner").
legal("Elanor Gardner").
printed_size("Elanor Gardner",2,4).
mana_value("Elanor Gardner",4).
cost_symbol("Elanor Gardner",1,g).
identity("Elanor Gardner",g).
printed("Elanor Gardner",supertype(legendary)).
printed("Elanor Gardner",type(creature)).
printed("Elanor Gardner",subtype(creature,"Halfling")).
printed("Elanor Gardner",subtype(creature,"Scout")).
printed("Elanor Gardner",color(g)).
printed("Elanor Gardner",ability(("Elanor Gardner",1))).
ability(("Elanor Gardner",1),triggered).
triggers(("Elanor Gardner",1),enters(filter(self,anything))).
instruction(("Elanor Gardner",1),1,game,might(newcomers)).
printed("Elanor Gardner",ability(("Elanor Gardner",2))).
ability(("Elanor Gardner",2),triggered).
may_trigger(("Elanor Gardner",2),turn_ends(you)).
triggers_if(("Elanor Gardner",2),unknown).
instruction(("Elanor Gardner",2),1,game,might(newcomers)).
instruction(("Elanor Gardner",2),1,game,might(cards)).

card("Elas il-Kor, Sadistic Pilgrim").
legal("Elas il-Kor, Sadistic Pilgrim").
printed_size("Elas il-Kor, Sadistic Pilgrim",2,2).
mana_value("Elas il-Kor, Sadistic Pilgrim",2).
cost_symbol("Elas il-Kor, Sadistic Pilgrim",1,w).
cost_symbol("Elas il-Kor, Sadistic Pilgrim",2,b).
identity("Elas il-Kor, Sadistic Pilgrim",w).
identity("Elas il-Kor, Sadistic Pilgrim",b).
printed("Elas il-Kor, Sadistic Pilgrim",supertype(legendary)).
printed("Elas il-Kor, Sadistic Pilgrim",type(creature)).
printed("Elas il-Kor, Sadistic Pilgrim",subtype(creature,"Phyrexian")).
printed("Elas il-Kor, Sadistic Pilgrim",subtype(creature,"Kor")).
printed("Elas il-Kor, Sadistic Pilgrim",subtype(creature,"Cleric")).
printed("Elas il-Kor, Sadistic Pilgrim",color(w)).
printed("Elas il-Kor, Sadistic Pilgrim",color(b)).
printed("Elas il-Kor, Sadistic Pilgrim",keyword("deathtouch")).
printed("Elas il-Kor, Sadistic Pilgrim",ability(("Elas il-Kor, Sadistic Pilgrim",1))).
ability(("Elas il-Kor, Sadistic Pilgrim",1),triggered).
triggers(("Elas il-Kor, Sadistic Pilgrim",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Elas il-Kor, Sadistic Pilgrim",1),1,players(you),gain_life(1)).
printed("Elas il-Kor, Sadistic Pilgrim",ability(("Elas il-Kor, Sadistic Pilgrim",2))).
ability(("Elas il-Kor, Sadistic Pilgrim",2),triggered).
triggers(("Elas il-Kor, Sadistic Pilgrim",2),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Elas il-Kor, Sadistic Pilgrim",2),1,players(opponents),lose_life(1)).

card("Elbrus, the Binding Blade").
legal("Elbrus, the Binding Blade").
mana_value("Elbrus, the Binding Blade",7).
identity("Elbrus, the Binding Blade",b).
printed("Elbrus, the Binding Blade",supertype(legendary)).
printed("Elbrus, the Binding Blade",type(artifact)).
printed("Elbrus, the Binding Blade",subtype(artifact,"Equipment")).
printed("Elbrus, the Binding Blade",keyword("equip")).
printed("Elbrus, the Binding Blade",ability(("Elbrus, the Binding Blade",1))).
ability(("Elbrus, the Binding Blade",1),static).
continuous(("Elbrus, the Binding Blade",1),1,filter(attached,anything),always).
change(("Elbrus, the Binding Blade",1),1,boost(1,0)).
printed("Elbrus, the Binding Blade",ability(("Elbrus, the Binding Blade",2))).
ability(("Elbrus, the Binding Blade",2),triggered).
printed("Elbrus, the Binding Blade",ability(("Elbrus, the Binding Blade",3))).
ability(("Elbrus, the Binding Blade",3),activated).
targeted(("Elbrus, the Binding Blade",3)).
target(("Elbrus, the Binding Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Elbrus, the Binding Blade",3),1,slot(1),attach).
face_of("Elbrus, the Binding Blade","Elbrus, the Binding Blade // Withengar Unbound",1).

card("Elder Arthur Maxson").
legal("Elder Arthur Maxson").
printed_size("Elder Arthur Maxson",4,2).
mana_value("Elder Arthur Maxson",3).
cost_symbol("Elder Arthur Maxson",1,w).
cost_symbol("Elder Arthur Maxson",2,b).
identity("Elder Arthur Maxson",w).
identity("Elder Arthur Maxson",b).
printed("Elder Arthur Maxson",supertype(legendary)).
printed("Elder Arthur Maxson",type(creature)).
printed("Elder Arthur Maxson",subtype(creature,"Human")).
printed("Elder Arthur Maxson",subtype(creature,"Knight")).
printed("Elder Arthur Maxson",color(w)).
printed("Elder Arthur Maxson",color(b)).
printed("Elder Arthur Maxson",ability(("Elder Arthur Maxson",1))).
ability(("Elder Arthur Maxson",1),static).
continuous(("Elder Arthur Maxson",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Elder Arthur Maxson",1),1,add(keyword("training"))).
printed("Elder Arthur Maxson",ability(("Elder Arthur Maxson",2))).
ability(("Elder Arthur Maxson",2),activated).
lasting(("Elder Arthur Maxson",2)).
on_source(("Elder Arthur Maxson",2)).
continuous(("Elder Arthur Maxson",2),1,filter(target,anything),always).
change(("Elder Arthur Maxson",2),1,add(keyword("indestructible"))).
cost(("Elder Arthur Maxson",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Elder Arthur Maxson",2),1,self,grant("indestructible")).

card("Elder Auntie").
printed_size("Elder Auntie",2,2).
mana_value("Elder Auntie",3).
cost_symbol("Elder Auntie",1,r).
identity("Elder Auntie",r).
printed("Elder Auntie",type(creature)).
printed("Elder Auntie",subtype(creature,"Goblin")).
printed("Elder Auntie",subtype(creature,"Warlock")).
printed("Elder Auntie",color(r)).
printed("Elder Auntie",ability(("Elder Auntie",1))).
ability(("Elder Auntie",1),triggered).
triggers(("Elder Auntie",1),enters(filter(self,anything))).
instruction(("Elder Auntie",1),1,game,might(newcomers)).

card("Elder Brain").
legal("Elder Brain").
printed_size("Elder Brain",6,6).
mana_value("Elder Brain",7).
cost_symbol("Elder Brain",1,b).
cost_symbol("Elder Brain",2,b).
identity("Elder Brain",b).
printed("Elder Brain",type(creature)).
printed("Elder Brain",subtype(creature,"Horror")).
printed("Elder Brain",color(b)).
printed("Elder Brain",keyword("menace")).
printed("Elder Brain",ability(("Elder Brain",1))).
ability(("Elder Brain",1),triggered).

card("Elder Cathar").
legal("Elder Cathar").
printed_size("Elder Cathar",2,2).
mana_value("Elder Cathar",3).
cost_symbol("Elder Cathar",1,w).
identity("Elder Cathar",w).
printed("Elder Cathar",type(creature)).
printed("Elder Cathar",subtype(creature,"Human")).
printed("Elder Cathar",subtype(creature,"Soldier")).
printed("Elder Cathar",color(w)).
printed("Elder Cathar",ability(("Elder Cathar",1))).
ability(("Elder Cathar",1),triggered).
targeted(("Elder Cathar",1)).
triggers(("Elder Cathar",1),dies(filter(self,anything))).
target(("Elder Cathar",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Elder Cathar",1),1,slot(1),might(counters)).
instruction(("Elder Cathar",1),1,self,might(counters)).

card("Elder Deep-Fiend").
legal("Elder Deep-Fiend").
printed_size("Elder Deep-Fiend",5,6).
mana_value("Elder Deep-Fiend",8).
identity("Elder Deep-Fiend",u).
printed("Elder Deep-Fiend",type(creature)).
printed("Elder Deep-Fiend",subtype(creature,"Eldrazi")).
printed("Elder Deep-Fiend",subtype(creature,"Octopus")).
printed("Elder Deep-Fiend",keyword("flash")).
printed("Elder Deep-Fiend",keyword("emerge")).
printed("Elder Deep-Fiend",ability(("Elder Deep-Fiend",1))).
ability(("Elder Deep-Fiend",1),triggered).
targeted(("Elder Deep-Fiend",1)).
triggers(("Elder Deep-Fiend",1),cast_itself).
target(("Elder Deep-Fiend",1),1,0,4,permanent(filter(battlefield(everyone),anything))).
instruction(("Elder Deep-Fiend",1),1,slot(1),tap).

card("Elder Druid").
legal("Elder Druid").
printed_size("Elder Druid",2,2).
mana_value("Elder Druid",4).
cost_symbol("Elder Druid",1,g).
identity("Elder Druid",g).
printed("Elder Druid",type(creature)).
printed("Elder Druid",subtype(creature,"Elf")).
printed("Elder Druid",subtype(creature,"Cleric")).
printed("Elder Druid",subtype(creature,"Druid")).
printed("Elder Druid",color(g)).
printed("Elder Druid",ability(("Elder Druid",1))).
ability(("Elder Druid",1),activated).
tap_cost(("Elder Druid",1)).
targeted(("Elder Druid",1)).
target(("Elder Druid",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Elder Druid",1),1,slot(1),might(tapped)).

card("Elder Gargaroth").
legal("Elder Gargaroth").
printed_size("Elder Gargaroth",6,6).
mana_value("Elder Gargaroth",5).
cost_symbol("Elder Gargaroth",1,g).
cost_symbol("Elder Gargaroth",2,g).
identity("Elder Gargaroth",g).
printed("Elder Gargaroth",type(creature)).
printed("Elder Gargaroth",subtype(creature,"Beast")).
printed("Elder Gargaroth",color(g)).
printed("Elder Gargaroth",keyword("vigilance")).
printed("Elder Gargaroth",keyword("reach")).
printed("Elder Gargaroth",keyword("trample")).
printed("Elder Gargaroth",ability(("Elder Gargaroth",1))).
ability(("Elder Gargaroth",1),triggered).

card("Elder Land Wurm").
legal("Elder Land Wurm").
printed_size("Elder Land Wurm",5,5).
mana_value("Elder Land Wurm",7).
cost_symbol("Elder Land Wurm",1,w).
cost_symbol("Elder Land Wurm",2,w).
cost_symbol("Elder Land Wurm",3,w).
identity("Elder Land Wurm",w).
printed("Elder Land Wurm",type(creature)).
printed("Elder Land Wurm",subtype(creature,"Dragon")).
printed("Elder Land Wurm",subtype(creature,"Wurm")).
printed("Elder Land Wurm",color(w)).
printed("Elder Land Wurm",keyword("defender")).
printed("Elder Land Wurm",keyword("trample")).
printed("Elder Land Wurm",ability(("Elder Land Wurm",1))).
ability(("Elder Land Wurm",1),triggered).
lasting(("Elder Land Wurm",1)).
on_source(("Elder Land Wurm",1)).
continuous(("Elder Land Wurm",1),1,filter(target,anything),always).
change(("Elder Land Wurm",1),1,remove(keyword("defender"))).

card("Elder Mastery").
legal("Elder Mastery").
mana_value("Elder Mastery",6).
cost_symbol("Elder Mastery",1,u).
cost_symbol("Elder Mastery",2,b).
cost_symbol("Elder Mastery",3,r).
identity("Elder Mastery",u).
identity("Elder Mastery",b).
identity("Elder Mastery",r).
printed("Elder Mastery",type(enchantment)).
printed("Elder Mastery",subtype(enchantment,"Aura")).
printed("Elder Mastery",color(u)).
printed("Elder Mastery",color(b)).
printed("Elder Mastery",color(r)).
printed("Elder Mastery",keyword("enchant")).
printed("Elder Mastery",ability(("Elder Mastery",1))).
ability(("Elder Mastery",1),static).
enchants(("Elder Mastery",1)).
target(("Elder Mastery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Elder Mastery",ability(("Elder Mastery",2))).
ability(("Elder Mastery",2),static).
continuous(("Elder Mastery",2),1,filter(attached,anything),always).
change(("Elder Mastery",2),1,boost(3,3)).
change(("Elder Mastery",2),1,add(keyword("flying"))).
printed("Elder Mastery",ability(("Elder Mastery",3))).
ability(("Elder Mastery",3),triggered).
may_trigger(("Elder Mastery",3),damage).
instruction(("Elder Mastery",3),1,game,might(cards)).

card("Elder of Laurels").
legal("Elder of Laurels").
printed_size("Elder of Laurels",2,3).
mana_value("Elder of Laurels",3).
cost_symbol("Elder of Laurels",1,g).
identity("Elder of Laurels",g).
printed("Elder of Laurels",type(creature)).
printed("Elder of Laurels",subtype(creature,"Human")).
printed("Elder of Laurels",subtype(creature,"Advisor")).
printed("Elder of Laurels",color(g)).
printed("Elder of Laurels",ability(("Elder of Laurels",1))).
ability(("Elder of Laurels",1),activated).
targeted(("Elder of Laurels",1)).
lasting(("Elder of Laurels",1)).
unmodelled(("Elder of Laurels",1),size,filter(target,anything)).
target(("Elder of Laurels",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elder of Laurels",1),1,slot(1),might(brief(size))).

card("Elder Owyn Lyons").
legal("Elder Owyn Lyons").
printed_size("Elder Owyn Lyons",3,3).
mana_value("Elder Owyn Lyons",4).
cost_symbol("Elder Owyn Lyons",1,w).
cost_symbol("Elder Owyn Lyons",2,u).
identity("Elder Owyn Lyons",w).
identity("Elder Owyn Lyons",u).
printed("Elder Owyn Lyons",supertype(legendary)).
printed("Elder Owyn Lyons",type(creature)).
printed("Elder Owyn Lyons",subtype(creature,"Human")).
printed("Elder Owyn Lyons",subtype(creature,"Knight")).
printed("Elder Owyn Lyons",color(w)).
printed("Elder Owyn Lyons",color(u)).
printed("Elder Owyn Lyons",ability(("Elder Owyn Lyons",1))).
ability(("Elder Owyn Lyons",1),static).
continuous(("Elder Owyn Lyons",1),1,filter(battlefield(you),type(artifact)),always).
change(("Elder Owyn Lyons",1),1,add(keyword("ward"))).
printed("Elder Owyn Lyons",ability(("Elder Owyn Lyons",2))).
ability(("Elder Owyn Lyons",2),triggered).
targeted(("Elder Owyn Lyons",2)).
triggers(("Elder Owyn Lyons",2),enters(filter(self,anything))).
triggers(("Elder Owyn Lyons",2),dies(filter(self,anything))).
target(("Elder Owyn Lyons",2),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Elder Owyn Lyons",2),1,slot(1),might(presence)).
instruction(("Elder Owyn Lyons",2),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Elder Pine of Jukai").
legal("Elder Pine of Jukai").
printed_size("Elder Pine of Jukai",2,1).
mana_value("Elder Pine of Jukai",3).
cost_symbol("Elder Pine of Jukai",1,g).
identity("Elder Pine of Jukai",g).
printed("Elder Pine of Jukai",type(creature)).
printed("Elder Pine of Jukai",subtype(creature,"Spirit")).
printed("Elder Pine of Jukai",color(g)).
printed("Elder Pine of Jukai",keyword("soulshift")).
printed("Elder Pine of Jukai",ability(("Elder Pine of Jukai",1))).
ability(("Elder Pine of Jukai",1),triggered).
triggers(("Elder Pine of Jukai",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Elder Pine of Jukai",1),1,game,might(cards)).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Elder Spawn").
legal("Elder Spawn").
printed_size("Elder Spawn",6,6).
mana_value("Elder Spawn",7).
cost_symbol("Elder Spawn",1,u).
cost_symbol("Elder Spawn",2,u).
cost_symbol("Elder Spawn",3,u).
identity("Elder Spawn",u).
printed("Elder Spawn",type(creature)).
printed("Elder Spawn",subtype(creature,"Spawn")).
printed("Elder Spawn",color(u)).
printed("Elder Spawn",ability(("Elder Spawn",1))).
ability(("Elder Spawn",1),triggered).
may_trigger(("Elder Spawn",1),turn_begins(you)).
instruction(("Elder Spawn",1),1,all,might(presence)).
instruction(("Elder Spawn",1),1,game,might(cards)).
instruction(("Elder Spawn",1),1,all,might(damage)).
instruction(("Elder Spawn",1),1,game,might(life)).
printed("Elder Spawn",ability(("Elder Spawn",2))).
ability(("Elder Spawn",2),static).

card("Elderfang Disciple").
legal("Elderfang Disciple").
printed_size("Elderfang Disciple",1,1).
mana_value("Elderfang Disciple",2).
cost_symbol("Elderfang Disciple",1,b).
identity("Elderfang Disciple",b).
printed("Elderfang Disciple",type(creature)).
printed("Elderfang Disciple",subtype(creature,"Elf")).
printed("Elderfang Disciple",subtype(creature,"Cleric")).
printed("Elderfang Disciple",color(b)).
printed("Elderfang Disciple",ability(("Elderfang Disciple",1))).
ability(("Elderfang Disciple",1),triggered).
triggers(("Elderfang Disciple",1),enters(filter(self,anything))).
instruction(("Elderfang Disciple",1),1,game,might(cards)).

card("Elderfang Ritualist").
legal("Elderfang Ritualist").
printed_size("Elderfang Ritualist",3,1).
mana_value("Elderfang Ritualist",3).
cost_symbol("Elderfang Ritualist",1,b).
identity("Elderfang Ritualist",b).
printed("Elderfang Ritualist",type(creature)).
printed("Elderfang Ritualist",subtype(creature,"Elf")).
printed("Elderfang Ritualist",subtype(creature,"Cleric")).
printed("Elderfang Ritualist",color(b)).
printed("Elderfang Ritualist",ability(("Elderfang Ritualist",1))).
ability(("Elderfang Ritualist",1),triggered).
targeted(("Elderfang Ritualist",1)).
triggers(("Elderfang Ritualist",1),dies(filter(self,anything))).
target(("Elderfang Ritualist",1),1,1,1,card(filter(graveyard(you),subtype(creature,"Elf")))).
target_limit(("Elderfang Ritualist",1),1,not_source).
instruction(("Elderfang Ritualist",1),1,slot(1),might(presence)).
instruction(("Elderfang Ritualist",1),1,game,might(cards)).

card("Elderfang Venom").
legal("Elderfang Venom").
mana_value("Elderfang Venom",4).
cost_symbol("Elderfang Venom",1,b).
cost_symbol("Elderfang Venom",2,g).
identity("Elderfang Venom",b).
identity("Elderfang Venom",g).
printed("Elderfang Venom",type(enchantment)).
printed("Elderfang Venom",color(b)).
printed("Elderfang Venom",color(g)).
printed("Elderfang Venom",ability(("Elderfang Venom",1))).
ability(("Elderfang Venom",1),static).
continuous(("Elderfang Venom",1),1,filter(only(battlefield(you),attacking),subtype(creature,"Elf")),always).
change(("Elderfang Venom",1),1,add(keyword("deathtouch"))).
printed("Elderfang Venom",ability(("Elderfang Venom",2))).
ability(("Elderfang Venom",2),triggered).
triggers(("Elderfang Venom",2),dies(filter(battlefield(you),subtype(creature,"Elf")))).
instruction(("Elderfang Venom",2),1,players(opponents),lose_life(1)).
instruction(("Elderfang Venom",2),2,players(you),gain_life(1)).

card("Elderleaf Mentor").
legal("Elderleaf Mentor").
printed_size("Elderleaf Mentor",3,2).
mana_value("Elderleaf Mentor",4).
cost_symbol("Elderleaf Mentor",1,g).
identity("Elderleaf Mentor",g).
printed("Elderleaf Mentor",type(creature)).
printed("Elderleaf Mentor",subtype(creature,"Elf")).
printed("Elderleaf Mentor",subtype(creature,"Warrior")).
printed("Elderleaf Mentor",color(g)).
printed("Elderleaf Mentor",ability(("Elderleaf Mentor",1))).
ability(("Elderleaf Mentor",1),triggered).
triggers(("Elderleaf Mentor",1),enters(filter(self,anything))).
instruction(("Elderleaf Mentor",1),1,game,might(newcomers)).

card("Elderscale Wurm").
legal("Elderscale Wurm").
printed_size("Elderscale Wurm",7,7).
mana_value("Elderscale Wurm",7).
cost_symbol("Elderscale Wurm",1,g).
cost_symbol("Elderscale Wurm",2,g).
cost_symbol("Elderscale Wurm",3,g).
identity("Elderscale Wurm",g).
printed("Elderscale Wurm",type(creature)).
printed("Elderscale Wurm",subtype(creature,"Wurm")).
printed("Elderscale Wurm",color(g)).
printed("Elderscale Wurm",keyword("trample")).
printed("Elderscale Wurm",ability(("Elderscale Wurm",1))).
ability(("Elderscale Wurm",1),triggered).
triggers(("Elderscale Wurm",1),enters(filter(self,anything))).
triggers_if(("Elderscale Wurm",1),non(at_least(stat(you,"life"),7))).
instruction(("Elderscale Wurm",1),1,self,might(traits)).
instruction(("Elderscale Wurm",1),1,self,might(size)).
instruction(("Elderscale Wurm",1),1,self,might(presence)).
instruction(("Elderscale Wurm",1),1,self,might(counters)).
instruction(("Elderscale Wurm",1),1,game,might(life)).
printed("Elderscale Wurm",ability(("Elderscale Wurm",2))).
ability(("Elderscale Wurm",2),static).
governs(("Elderscale Wurm",2),unread(damage),all,always).

card("Elderwood Scion").
legal("Elderwood Scion").
printed_size("Elderwood Scion",4,4).
mana_value("Elderwood Scion",5).
cost_symbol("Elderwood Scion",1,g).
cost_symbol("Elderwood Scion",2,w).
identity("Elderwood Scion",w).
identity("Elderwood Scion",g).
printed("Elderwood Scion",type(creature)).
printed("Elderwood Scion",subtype(creature,"Elemental")).
printed("Elderwood Scion",color(w)).
printed("Elderwood Scion",color(g)).
printed("Elderwood Scion",keyword("trample")).
printed("Elderwood Scion",keyword("lifelink")).
printed("Elderwood Scion",ability(("Elderwood Scion",1))).
ability(("Elderwood Scion",1),static).
printed("Elderwood Scion",ability(("Elderwood Scion",2))).
ability(("Elderwood Scion",2),static).

card("Eldest Dragon Highlander").
printed_size("Eldest Dragon Highlander",7,7).
mana_value("Eldest Dragon Highlander",10).
cost_symbol("Eldest Dragon Highlander",1,w).
cost_symbol("Eldest Dragon Highlander",2,w).
cost_symbol("Eldest Dragon Highlander",3,u).
cost_symbol("Eldest Dragon Highlander",4,u).
cost_symbol("Eldest Dragon Highlander",5,b).
cost_symbol("Eldest Dragon Highlander",6,b).
cost_symbol("Eldest Dragon Highlander",7,r).
cost_symbol("Eldest Dragon Highlander",8,r).
cost_symbol("Eldest Dragon Highlander",9,g).
cost_symbol("Eldest Dragon Highlander",10,g).
identity("Eldest Dragon Highlander",w).
identity("Eldest Dragon Highlander",u).
identity("Eldest Dragon Highlander",b).
identity("Eldest Dragon Highlander",r).
identity("Eldest Dragon Highlander",g).
printed("Eldest Dragon Highlander",supertype(legendary)).
printed("Eldest Dragon Highlander",type(creature)).
printed("Eldest Dragon Highlander",subtype(creature,"Elder")).
printed("Eldest Dragon Highlander",subtype(creature,"Dragon")).
printed("Eldest Dragon Highlander",color(w)).
printed("Eldest Dragon Highlander",color(u)).
printed("Eldest Dragon Highlander",color(b)).
printed("Eldest Dragon Highlander",color(r)).
printed("Eldest Dragon Highlander",color(g)).
printed("Eldest Dragon Highlander",keyword("flying")).
printed("Eldest Dragon Highlander",keyword("trample")).
printed("Eldest Dragon Highlander",keyword("rampage")).
printed("Eldest Dragon Highlander",ability(("Eldest Dragon Highlander",1))).
ability(("Eldest Dragon Highlander",1),activated).
lasting(("Eldest Dragon Highlander",1)).
continuous(("Eldest Dragon Highlander",1),1,filter(battlefield(you),both(subtype(creature,"Elder"),subtype(creature,"Dragon"))),always).
change(("Eldest Dragon Highlander",1),1,boost(7,7)).
instruction(("Eldest Dragon Highlander",1),1,each(filter(battlefield(you),both(subtype(creature,"Elder"),subtype(creature,"Dragon")))),boost(7,7)).
printed("Eldest Dragon Highlander",ability(("Eldest Dragon Highlander",2))).
ability(("Eldest Dragon Highlander",2),triggered).
may_trigger(("Eldest Dragon Highlander",2),turn_begins(you)).
instruction(("Eldest Dragon Highlander",2),1,self,might(presence)).
instruction(("Eldest Dragon Highlander",2),1,game,might(cards)).

card("Eldrazi").
token_card("Eldrazi").
printed("Eldrazi",type(creature)).
printed("Eldrazi",subtype(creature,"Eldrazi")).
variant("Eldrazi","Eldrazi (10/10 colorless)").
variant("Eldrazi","Eldrazi (7/7 colorless)").
printed("Eldrazi",ability(("Eldrazi",0))).
ability(("Eldrazi",0),static).
unmodelled(("Eldrazi",0),keyword("annihilator"),filter(self,anything)).
unmodelled(("Eldrazi",0),size,filter(self,anything)).

card("Eldrazi (10/10 colorless)").
true_name("Eldrazi (10/10 colorless)","Eldrazi").
token_card("Eldrazi (10/10 colorless)").
printed_size("Eldrazi (10/10 colorless)",10,10).
printed("Eldrazi (10/10 colorless)",type(creature)).
printed("Eldrazi (10/10 colorless)",subtype(creature,"Eldrazi")).

card("Eldrazi (7/7 colorless)").
true_name("Eldrazi (7/7 colorless)","Eldrazi").
token_card("Eldrazi (7/7 colorless)").
printed_size("Eldrazi (7/7 colorless)",7,7).
printed("Eldrazi (7/7 colorless)",type(creature)).
printed("Eldrazi (7/7 colorless)",subtype(creature,"Eldrazi")).
printed("Eldrazi (7/7 colorless)",keyword("annihilator")).

card("Eldrazi Aggressor").
legal("Eldrazi Aggressor").
printed_size("Eldrazi Aggressor",2,3).
mana_value("Eldrazi Aggressor",3).
cost_symbol("Eldrazi Aggressor",1,r).
identity("Eldrazi Aggressor",r).
printed("Eldrazi Aggressor",type(creature)).
printed("Eldrazi Aggressor",subtype(creature,"Eldrazi")).
printed("Eldrazi Aggressor",subtype(creature,"Drone")).
printed("Eldrazi Aggressor",keyword("devoid")).
printed("Eldrazi Aggressor",ability(("Eldrazi Aggressor",1))).
ability(("Eldrazi Aggressor",1),static).
continuous(("Eldrazi Aggressor",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature))))).
change(("Eldrazi Aggressor",1),1,add(keyword("haste"))).

card("Eldrazi Angel").
token_card("Eldrazi Angel").
printed_size("Eldrazi Angel",4,4).
printed("Eldrazi Angel",type(creature)).
printed("Eldrazi Angel",subtype(creature,"Eldrazi")).
printed("Eldrazi Angel",subtype(creature,"Angel")).
printed("Eldrazi Angel",keyword("flying")).
printed("Eldrazi Angel",keyword("vigilance")).

card("Eldrazi Confluence").
legal("Eldrazi Confluence").
mana_value("Eldrazi Confluence",4).
cost_symbol("Eldrazi Confluence",1,c).
cost_symbol("Eldrazi Confluence",2,c).
printed("Eldrazi Confluence",type(instant)).
printed("Eldrazi Confluence",ability(("Eldrazi Confluence",1))).
ability(("Eldrazi Confluence",1),spell).
targeted(("Eldrazi Confluence",1)).
lasting(("Eldrazi Confluence",1)).
continuous(("Eldrazi Confluence",1),1,filter(target,anything),always).
change(("Eldrazi Confluence",1),1,boost(3,-3)).
target(("Eldrazi Confluence",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Eldrazi Confluence",1),1,0,many,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Eldrazi Confluence",1),1,uncounted).
instruction(("Eldrazi Confluence",1),1,future,might(anything)).

card("Eldrazi Conscription").
legal("Eldrazi Conscription").
mana_value("Eldrazi Conscription",8).
printed("Eldrazi Conscription",type(kindred)).
printed("Eldrazi Conscription",type(enchantment)).
printed("Eldrazi Conscription",subtype(creature,"Eldrazi")).
printed("Eldrazi Conscription",subtype(enchantment,"Aura")).
printed("Eldrazi Conscription",keyword("enchant")).
printed("Eldrazi Conscription",ability(("Eldrazi Conscription",1))).
ability(("Eldrazi Conscription",1),static).
enchants(("Eldrazi Conscription",1)).
target(("Eldrazi Conscription",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Eldrazi Conscription",ability(("Eldrazi Conscription",2))).
ability(("Eldrazi Conscription",2),static).
continuous(("Eldrazi Conscription",2),1,filter(attached,anything),always).
change(("Eldrazi Conscription",2),1,boost(10,10)).
change(("Eldrazi Conscription",2),1,add(keyword("trample"))).
change(("Eldrazi Conscription",2),1,add(keyword("annihilator"))).

card("Eldrazi Devastator").
legal("Eldrazi Devastator").
printed_size("Eldrazi Devastator",8,9).
mana_value("Eldrazi Devastator",8).
printed("Eldrazi Devastator",type(creature)).
printed("Eldrazi Devastator",subtype(creature,"Eldrazi")).
printed("Eldrazi Devastator",keyword("trample")).

card("Eldrazi Displacer").
legal("Eldrazi Displacer").
printed_size("Eldrazi Displacer",3,3).
mana_value("Eldrazi Displacer",3).
cost_symbol("Eldrazi Displacer",1,w).
identity("Eldrazi Displacer",w).
printed("Eldrazi Displacer",type(creature)).
printed("Eldrazi Displacer",subtype(creature,"Eldrazi")).
printed("Eldrazi Displacer",keyword("devoid")).
printed("Eldrazi Displacer",ability(("Eldrazi Displacer",1))).
ability(("Eldrazi Displacer",1),activated).
targeted(("Eldrazi Displacer",1)).
target(("Eldrazi Displacer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Eldrazi Displacer",1),1,not_source).
instruction(("Eldrazi Displacer",1),1,future,might(anything)).

card("Eldrazi Guacamole Tightrope").
printed("Eldrazi Guacamole Tightrope",keyword("haste")).
printed("Eldrazi Guacamole Tightrope",ability(("Eldrazi Guacamole Tightrope",1))).
ability(("Eldrazi Guacamole Tightrope",1),static).
printed("Eldrazi Guacamole Tightrope",ability(("Eldrazi Guacamole Tightrope",2))).
ability(("Eldrazi Guacamole Tightrope",2),static).
unmodelled(("Eldrazi Guacamole Tightrope",2),size,filter(battlefield(everyone),anything)).
printed("Eldrazi Guacamole Tightrope",ability(("Eldrazi Guacamole Tightrope",3))).
ability(("Eldrazi Guacamole Tightrope",3),static).
unmodelled(("Eldrazi Guacamole Tightrope",3),size,filter(battlefield(everyone),anything)).

card("Eldrazi Horror").
token_card("Eldrazi Horror").
printed_size("Eldrazi Horror",3,2).
printed("Eldrazi Horror",type(creature)).
printed("Eldrazi Horror",subtype(creature,"Eldrazi")).
printed("Eldrazi Horror",subtype(creature,"Horror")).

card("Eldrazi Linebreaker").
legal("Eldrazi Linebreaker").
printed_size("Eldrazi Linebreaker",3,3).
mana_value("Eldrazi Linebreaker",3).
cost_symbol("Eldrazi Linebreaker",1,c).
cost_symbol("Eldrazi Linebreaker",2,r).
identity("Eldrazi Linebreaker",r).
printed("Eldrazi Linebreaker",type(creature)).
printed("Eldrazi Linebreaker",subtype(creature,"Eldrazi")).
printed("Eldrazi Linebreaker",keyword("devoid")).
printed("Eldrazi Linebreaker",keyword("trample")).
printed("Eldrazi Linebreaker",ability(("Eldrazi Linebreaker",1))).
ability(("Eldrazi Linebreaker",1),triggered).
targeted(("Eldrazi Linebreaker",1)).
lasting(("Eldrazi Linebreaker",1)).
continuous(("Eldrazi Linebreaker",1),1,filter(target,anything),always).
change(("Eldrazi Linebreaker",1),1,add(keyword("haste"))).
unmodelled(("Eldrazi Linebreaker",1),size,filter(target,anything)).
may_trigger(("Eldrazi Linebreaker",1),turn_ends(you)).
target(("Eldrazi Linebreaker",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Eldrazi Linebreaker",1),1,slot(1),might(brief(size))).
instruction(("Eldrazi Linebreaker",1),1,slot(1),might(brief(traits))).

card("Eldrazi Mimic").
legal("Eldrazi Mimic").
printed_size("Eldrazi Mimic",2,1).
mana_value("Eldrazi Mimic",2).
printed("Eldrazi Mimic",type(creature)).
printed("Eldrazi Mimic",subtype(creature,"Eldrazi")).
printed("Eldrazi Mimic",ability(("Eldrazi Mimic",1))).
ability(("Eldrazi Mimic",1),triggered).
triggers(("Eldrazi Mimic",1),enters(filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature))))).
instruction(("Eldrazi Mimic",1),1,self,might(brief(size))).
instruction(("Eldrazi Mimic",1),1,subject,might(brief(size))).
instruction(("Eldrazi Mimic",1),1,self,might(presence)).
instruction(("Eldrazi Mimic",1),1,subject,might(presence)).

card("Eldrazi Monument").
legal("Eldrazi Monument").
mana_value("Eldrazi Monument",5).
printed("Eldrazi Monument",type(artifact)).
printed("Eldrazi Monument",ability(("Eldrazi Monument",1))).
ability(("Eldrazi Monument",1),static).
continuous(("Eldrazi Monument",1),1,filter(battlefield(you),type(creature)),always).
change(("Eldrazi Monument",1),1,boost(1,1)).
change(("Eldrazi Monument",1),1,add(keyword("flying"))).
change(("Eldrazi Monument",1),1,add(keyword("indestructible"))).
printed("Eldrazi Monument",ability(("Eldrazi Monument",2))).
ability(("Eldrazi Monument",2),triggered).
may_trigger(("Eldrazi Monument",2),turn_begins(you)).
instruction(("Eldrazi Monument",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Eldrazi Monument",2),1,game,might(cards)).
instruction(("Eldrazi Monument",2),1,self,might(presence)).

card("Eldrazi Obligator").
legal("Eldrazi Obligator").
printed_size("Eldrazi Obligator",3,1).
mana_value("Eldrazi Obligator",3).
cost_symbol("Eldrazi Obligator",1,r).
identity("Eldrazi Obligator",r).
printed("Eldrazi Obligator",type(creature)).
printed("Eldrazi Obligator",subtype(creature,"Eldrazi")).
printed("Eldrazi Obligator",keyword("devoid")).
printed("Eldrazi Obligator",keyword("haste")).
printed("Eldrazi Obligator",ability(("Eldrazi Obligator",1))).
ability(("Eldrazi Obligator",1),triggered).
targeted(("Eldrazi Obligator",1)).
lasting(("Eldrazi Obligator",1)).
continuous(("Eldrazi Obligator",1),1,filter(target,anything),always).
change(("Eldrazi Obligator",1),1,take_control).
change(("Eldrazi Obligator",1),1,add(keyword("haste"))).
triggers(("Eldrazi Obligator",1),cast_itself).
target(("Eldrazi Obligator",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Eldrazi Obligator",1),1,slot(1),might(tapped)).
instruction(("Eldrazi Obligator",1),1,self,might(tapped)).
instruction(("Eldrazi Obligator",1),1,slot(1),might(brief(traits))).
instruction(("Eldrazi Obligator",1),1,self,might(brief(traits))).
instruction(("Eldrazi Obligator",1),1,slot(1),might(control)).
instruction(("Eldrazi Obligator",1),1,self,might(control)).

card("Eldrazi Ravager").
legal("Eldrazi Ravager").
printed_size("Eldrazi Ravager",6,6).
mana_value("Eldrazi Ravager",6).
cost_symbol("Eldrazi Ravager",1,c).
printed("Eldrazi Ravager",type(creature)).
printed("Eldrazi Ravager",subtype(creature,"Eldrazi")).
printed("Eldrazi Ravager",keyword("annihilator")).
printed("Eldrazi Ravager",keyword("cycling")).
printed("Eldrazi Ravager",ability(("Eldrazi Ravager",1))).
ability(("Eldrazi Ravager",1),activated).
cost(("Eldrazi Ravager",1),give(sacrifice,2,filter(battlefield(everyone),subtype(creature,"Eldrazi")))).
restriction(("Eldrazi Ravager",1),elsewhere).
printed("Eldrazi Ravager",ability(("Eldrazi Ravager",2))).
ability(("Eldrazi Ravager",2),activated).
cost(("Eldrazi Ravager",2),give(discard,1,filter(self,anything))).
restriction(("Eldrazi Ravager",2),elsewhere).

card("Eldrazi Repurposer").
legal("Eldrazi Repurposer").
printed_size("Eldrazi Repurposer",3,3).
mana_value("Eldrazi Repurposer",3).
cost_symbol("Eldrazi Repurposer",1,g).
identity("Eldrazi Repurposer",g).
printed("Eldrazi Repurposer",type(creature)).
printed("Eldrazi Repurposer",subtype(creature,"Eldrazi")).
printed("Eldrazi Repurposer",subtype(creature,"Drone")).
printed("Eldrazi Repurposer",keyword("devoid")).
printed("Eldrazi Repurposer",ability(("Eldrazi Repurposer",1))).
ability(("Eldrazi Repurposer",1),triggered).
triggers(("Eldrazi Repurposer",1),cast_itself).
triggers(("Eldrazi Repurposer",1),dies(filter(self,anything))).
instruction(("Eldrazi Repurposer",1),1,game,might(newcomers)).

card("Eldrazi Scion").
token_card("Eldrazi Scion").
printed_size("Eldrazi Scion",1,1).
printed("Eldrazi Scion",type(creature)).
printed("Eldrazi Scion",subtype(creature,"Eldrazi")).
printed("Eldrazi Scion",subtype(creature,"Scion")).
printed("Eldrazi Scion",ability(("Eldrazi Scion",1))).
ability(("Eldrazi Scion",1),activated).
adds(("Eldrazi Scion",1),mana(c,1)).
sacrifices_source(("Eldrazi Scion",1)).
cost(("Eldrazi Scion",1),give(sacrifice,1,filter(self,anything))).
instruction(("Eldrazi Scion",1),1,game,might(mana)).

card("Eldrazi Skyspawner").
legal("Eldrazi Skyspawner").
printed_size("Eldrazi Skyspawner",2,1).
mana_value("Eldrazi Skyspawner",3).
cost_symbol("Eldrazi Skyspawner",1,u).
identity("Eldrazi Skyspawner",u).
printed("Eldrazi Skyspawner",type(creature)).
printed("Eldrazi Skyspawner",subtype(creature,"Eldrazi")).
printed("Eldrazi Skyspawner",subtype(creature,"Drone")).
printed("Eldrazi Skyspawner",keyword("devoid")).
printed("Eldrazi Skyspawner",keyword("flying")).
printed("Eldrazi Skyspawner",ability(("Eldrazi Skyspawner",1))).
ability(("Eldrazi Skyspawner",1),triggered).
triggers(("Eldrazi Skyspawner",1),enters(filter(self,anything))).
instruction(("Eldrazi Skyspawner",1),1,game,might(newcomers)).

card("Eldrazi Spawn").
token_card("Eldrazi Spawn").
printed_size("Eldrazi Spawn",0,1).
printed("Eldrazi Spawn",type(creature)).
printed("Eldrazi Spawn",subtype(creature,"Eldrazi")).
printed("Eldrazi Spawn",subtype(creature,"Spawn")).
printed("Eldrazi Spawn",ability(("Eldrazi Spawn",1))).
ability(("Eldrazi Spawn",1),activated).
adds(("Eldrazi Spawn",1),mana(c,1)).
sacrifices_source(("Eldrazi Spawn",1)).
cost(("Eldrazi Spawn",1),give(sacrifice,1,filter(self,anything))).
instruction(("Eldrazi Spawn",1),1,game,might(mana)).

card("Eldrazi Temple").
legal("Eldrazi Temple").
printed("Eldrazi Temple",type(land)).
printed("Eldrazi Temple",ability(("Eldrazi Temple",1))).
ability(("Eldrazi Temple",1),activated).
tap_cost(("Eldrazi Temple",1)).
adds(("Eldrazi Temple",1),mana(c,1)).
instruction(("Eldrazi Temple",1),1,game,might(mana)).
printed("Eldrazi Temple",ability(("Eldrazi Temple",2))).
ability(("Eldrazi Temple",2),activated).
tap_cost(("Eldrazi Temple",2)).
adds(("Eldrazi Temple",2),mana(c,2)).
spending(("Eldrazi Temple",2),only_to(either(cast(both(non(at_least(color_count,1)),subtype(creature,"Eldrazi"))),activate(both(non(at_least(color_count,1)),subtype(creature,"Eldrazi")))))).
instruction(("Eldrazi Temple",2),1,game,might(mana)).

card("Eldritch Evolution").
legal("Eldritch Evolution").
mana_value("Eldritch Evolution",3).
cost_symbol("Eldritch Evolution",1,g).
cost_symbol("Eldritch Evolution",2,g).
identity("Eldritch Evolution",g).
printed("Eldritch Evolution",type(sorcery)).
printed("Eldritch Evolution",color(g)).
printed("Eldritch Evolution",ability(("Eldritch Evolution",1))).
ability(("Eldritch Evolution",1),spell).
on_casting(("Eldritch Evolution",1)).
cost(("Eldritch Evolution",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Eldritch Evolution",1),1,future,might(anything)).
instruction(("Eldritch Evolution",1),2,self,move(exile)).

card("Eldritch Immunity").
legal("Eldritch Immunity").
mana_value("Eldritch Immunity",1).
cost_symbol("Eldritch Immunity",1,c).
printed("Eldritch Immunity",type(kindred)).
printed("Eldritch Immunity",type(instant)).
printed("Eldritch Immunity",subtype(creature,"Eldrazi")).
printed("Eldritch Immunity",keyword("overload")).
printed("Eldritch Immunity",ability(("Eldritch Immunity",1))).
ability(("Eldritch Immunity",1),spell).
targeted(("Eldritch Immunity",1)).
lasting(("Eldritch Immunity",1)).
continuous(("Eldritch Immunity",1),1,filter(target,anything),always).
change(("Eldritch Immunity",1),1,add(keyword("protection from white"))).
change(("Eldritch Immunity",1),1,add(keyword("protection from blue"))).
change(("Eldritch Immunity",1),1,add(keyword("protection from black"))).
change(("Eldritch Immunity",1),1,add(keyword("protection from red"))).
change(("Eldritch Immunity",1),1,add(keyword("protection from green"))).
target(("Eldritch Immunity",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Eldritch Immunity",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Eldritch Pact").
legal("Eldritch Pact").
mana_value("Eldritch Pact",7).
cost_symbol("Eldritch Pact",1,b).
identity("Eldritch Pact",b).
printed("Eldritch Pact",type(sorcery)).
printed("Eldritch Pact",color(b)).
printed("Eldritch Pact",ability(("Eldritch Pact",1))).
ability(("Eldritch Pact",1),spell).
targeted(("Eldritch Pact",1)).
target(("Eldritch Pact",1),1,1,1,player(everyone)).
instruction(("Eldritch Pact",1),1,game,might(life)).
instruction(("Eldritch Pact",1),1,game,might(cards)).

card("Electric Eel").
legal("Electric Eel").
printed_size("Electric Eel",1,1).
mana_value("Electric Eel",1).
cost_symbol("Electric Eel",1,u).
identity("Electric Eel",u).
identity("Electric Eel",r).
printed("Electric Eel",type(creature)).
printed("Electric Eel",subtype(creature,"Fish")).
printed("Electric Eel",color(u)).
printed("Electric Eel",ability(("Electric Eel",1))).
ability(("Electric Eel",1),triggered).
triggers(("Electric Eel",1),enters(filter(self,anything))).
instruction(("Electric Eel",1),1,players(you),damage(1)).
printed("Electric Eel",ability(("Electric Eel",2))).
ability(("Electric Eel",2),activated).
lasting(("Electric Eel",2)).
on_source(("Electric Eel",2)).
continuous(("Electric Eel",2),1,filter(target,anything),always).
change(("Electric Eel",2),1,boost(2,0)).
instruction(("Electric Eel",2),1,self,might(damage)).
instruction(("Electric Eel",2),1,game,might(life)).
instruction(("Electric Eel",2),1,self,might(brief(size))).

card("Electric Revelation").
legal("Electric Revelation").
mana_value("Electric Revelation",3).
cost_symbol("Electric Revelation",1,r).
identity("Electric Revelation",r).
printed("Electric Revelation",type(instant)).
printed("Electric Revelation",color(r)).
printed("Electric Revelation",keyword("flashback")).
printed("Electric Revelation",ability(("Electric Revelation",1))).
ability(("Electric Revelation",1),spell).
on_casting(("Electric Revelation",1)).
cost(("Electric Revelation",1),give(discard,1,filter(hand(you),anything))).
instruction(("Electric Revelation",1),1,game,draw).

card("Electric Seaweed").
printed_size("Electric Seaweed",0,4).
mana_value("Electric Seaweed",4).
cost_symbol("Electric Seaweed",1,r).
cost_symbol("Electric Seaweed",2,r).
identity("Electric Seaweed",r).
printed("Electric Seaweed",type(creature)).
printed("Electric Seaweed",subtype(creature,"Plant")).
printed("Electric Seaweed",subtype(creature,"Wall")).
printed("Electric Seaweed",color(r)).
printed("Electric Seaweed",keyword("defender")).
printed("Electric Seaweed",keyword("haste")).
printed("Electric Seaweed",ability(("Electric Seaweed",1))).
ability(("Electric Seaweed",1),triggered).
triggers(("Electric Seaweed",1),enters(filter(self,anything))).
instruction(("Electric Seaweed",1),1,future,might(damage)).
instruction(("Electric Seaweed",1),1,game,might(life)).
printed("Electric Seaweed",ability(("Electric Seaweed",2))).
ability(("Electric Seaweed",2),activated).
tap_cost(("Electric Seaweed",2)).
targeted(("Electric Seaweed",2)).
target(("Electric Seaweed",2),1,1,1,any).
instruction(("Electric Seaweed",2),1,slot(1),damage(1)).

card("Electrickery").
legal("Electrickery").
mana_value("Electrickery",1).
cost_symbol("Electrickery",1,r).
identity("Electrickery",r).
printed("Electrickery",type(instant)).
printed("Electrickery",color(r)).
printed("Electrickery",keyword("overload")).
printed("Electrickery",ability(("Electrickery",1))).
ability(("Electrickery",1),spell).
targeted(("Electrickery",1)).
target(("Electrickery",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Electrickery",1),1,slot(1),damage(1)).

card("Electrify").
legal("Electrify").
mana_value("Electrify",4).
cost_symbol("Electrify",1,r).
identity("Electrify",r).
printed("Electrify",type(instant)).
printed("Electrify",color(r)).
printed("Electrify",ability(("Electrify",1))).
ability(("Electrify",1),spell).
targeted(("Electrify",1)).
target(("Electrify",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Electrify",1),1,slot(1),damage(4)).

card("Electro, Assaulting Battery").
legal("Electro, Assaulting Battery").
printed_size("Electro, Assaulting Battery",2,3).
mana_value("Electro, Assaulting Battery",3).
cost_symbol("Electro, Assaulting Battery",1,r).
cost_symbol("Electro, Assaulting Battery",2,r).
identity("Electro, Assaulting Battery",r).
printed("Electro, Assaulting Battery",supertype(legendary)).
printed("Electro, Assaulting Battery",type(creature)).
printed("Electro, Assaulting Battery",subtype(creature,"Human")).
printed("Electro, Assaulting Battery",subtype(creature,"Villain")).
printed("Electro, Assaulting Battery",color(r)).
printed("Electro, Assaulting Battery",keyword("flying")).
printed("Electro, Assaulting Battery",ability(("Electro, Assaulting Battery",1))).
ability(("Electro, Assaulting Battery",1),static).
governs(("Electro, Assaulting Battery",1),unread(emptying),all,always).
printed("Electro, Assaulting Battery",ability(("Electro, Assaulting Battery",2))).
ability(("Electro, Assaulting Battery",2),triggered).
adds(("Electro, Assaulting Battery",2),mana(r,1)).
triggers(("Electro, Assaulting Battery",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Electro, Assaulting Battery",2),1,game,might(mana)).
printed("Electro, Assaulting Battery",ability(("Electro, Assaulting Battery",3))).
ability(("Electro, Assaulting Battery",3),triggered).
triggers(("Electro, Assaulting Battery",3),leaves(filter(self,anything))).
instruction(("Electro, Assaulting Battery",3),1,all,might(damage)).
instruction(("Electro, Assaulting Battery",3),1,game,might(life)).

card("Electrodominance").
legal("Electrodominance").
mana_value("Electrodominance",2).
cost_symbol("Electrodominance",1,r).
cost_symbol("Electrodominance",2,r).
identity("Electrodominance",r).
printed("Electrodominance",type(instant)).
printed("Electrodominance",color(r)).
printed("Electrodominance",ability(("Electrodominance",1))).
ability(("Electrodominance",1),spell).
targeted(("Electrodominance",1)).
target(("Electrodominance",1),1,1,1,any).
instruction(("Electrodominance",1),1,slot(1),damage(x)).
instruction(("Electrodominance",1),2,future,might(anything)).
x_symbols("Electrodominance",1).

card("Electroduplicate").
legal("Electroduplicate").
mana_value("Electroduplicate",3).
cost_symbol("Electroduplicate",1,r).
identity("Electroduplicate",r).
printed("Electroduplicate",type(sorcery)).
printed("Electroduplicate",color(r)).
printed("Electroduplicate",keyword("flashback")).
printed("Electroduplicate",ability(("Electroduplicate",1))).
ability(("Electroduplicate",1),spell).
targeted(("Electroduplicate",1)).
target(("Electroduplicate",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Electroduplicate",1),1,future,might(anything)).

card("Electrolyze").
legal("Electrolyze").
mana_value("Electrolyze",3).
cost_symbol("Electrolyze",1,u).
cost_symbol("Electrolyze",2,r).
identity("Electrolyze",u).
identity("Electrolyze",r).
printed("Electrolyze",type(instant)).
printed("Electrolyze",color(u)).
printed("Electrolyze",color(r)).
printed("Electrolyze",ability(("Electrolyze",1))).
ability(("Electrolyze",1),spell).
targeted(("Electrolyze",1)).
target(("Electrolyze",1),1,1,2,any).
instruction(("Electrolyze",1),1,slot(1),might(damage)).
instruction(("Electrolyze",1),1,game,might(life)).
instruction(("Electrolyze",1),2,game,draw).

card("Electropotence").
legal("Electropotence").
mana_value("Electropotence",3).
cost_symbol("Electropotence",1,r).
identity("Electropotence",r).
printed("Electropotence",type(enchantment)).
printed("Electropotence",color(r)).
printed("Electropotence",ability(("Electropotence",1))).
ability(("Electropotence",1),triggered).
targeted(("Electropotence",1)).
triggers(("Electropotence",1),enters(filter(battlefield(you),type(creature)))).
target(("Electropotence",1),1,1,1,any).
instruction(("Electropotence",1),1,slot(1),might(damage)).
instruction(("Electropotence",1),1,subject,might(damage)).
instruction(("Electropotence",1),1,game,might(life)).

card("Electro's Bolt").
legal("Electro's Bolt").
mana_value("Electro's Bolt",3).
cost_symbol("Electro's Bolt",1,r).
identity("Electro's Bolt",r).
printed("Electro's Bolt",type(sorcery)).
printed("Electro's Bolt",color(r)).
printed("Electro's Bolt",keyword("mayhem")).
printed("Electro's Bolt",ability(("Electro's Bolt",1))).
ability(("Electro's Bolt",1),spell).
targeted(("Electro's Bolt",1)).
target(("Electro's Bolt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Electro's Bolt",1),1,slot(1),damage(4)).

card("Electrosiphon").
legal("Electrosiphon").
mana_value("Electrosiphon",3).
cost_symbol("Electrosiphon",1,u).
cost_symbol("Electrosiphon",2,u).
cost_symbol("Electrosiphon",3,r).
identity("Electrosiphon",u).
identity("Electrosiphon",r).
printed("Electrosiphon",type(instant)).
printed("Electrosiphon",color(u)).
printed("Electrosiphon",color(r)).
printed("Electrosiphon",ability(("Electrosiphon",1))).
ability(("Electrosiphon",1),spell).
targeted(("Electrosiphon",1)).
target(("Electrosiphon",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Electrosiphon",1),1,slot(1),cancel).
instruction(("Electrosiphon",1),2,game,might(life)).

card("Electrostatic Blast").
mana_value("Electrostatic Blast",2).
cost_symbol("Electrostatic Blast",1,r).
identity("Electrostatic Blast",r).
printed("Electrostatic Blast",type(instant)).
printed("Electrostatic Blast",color(r)).
printed("Electrostatic Blast",ability(("Electrostatic Blast",1))).
ability(("Electrostatic Blast",1),spell).
targeted(("Electrostatic Blast",1)).
target(("Electrostatic Blast",1),1,1,1,any).
instruction(("Electrostatic Blast",1),1,slot(1),damage(2)).
instruction(("Electrostatic Blast",1),2,future,might(anything)).

card("Electrostatic Bolt").
legal("Electrostatic Bolt").
mana_value("Electrostatic Bolt",1).
cost_symbol("Electrostatic Bolt",1,r).
identity("Electrostatic Bolt",r).
printed("Electrostatic Bolt",type(instant)).
printed("Electrostatic Bolt",color(r)).
printed("Electrostatic Bolt",ability(("Electrostatic Bolt",1))).
ability(("Electrostatic Bolt",1),spell).
targeted(("Electrostatic Bolt",1)).
target(("Electrostatic Bolt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Electrostatic Bolt",1),1,slot(1),might(damage)).
instruction(("Electrostatic Bolt",1),1,game,might(life)).
instruction(("Electrostatic Bolt",1),1,self,might(damage)).

card("Electrostatic Field").
legal("Electrostatic Field").
printed_size("Electrostatic Field",0,4).
mana_value("Electrostatic Field",2).
cost_symbol("Electrostatic Field",1,r).
identity("Electrostatic Field",r).
printed("Electrostatic Field",type(creature)).
printed("Electrostatic Field",subtype(creature,"Wall")).
printed("Electrostatic Field",color(r)).
printed("Electrostatic Field",keyword("defender")).
printed("Electrostatic Field",ability(("Electrostatic Field",1))).
ability(("Electrostatic Field",1),triggered).
triggers(("Electrostatic Field",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Electrostatic Field",1),1,players(opponents),damage(1)).

card("Electrostatic Infantry").
legal("Electrostatic Infantry").
printed_size("Electrostatic Infantry",1,2).
mana_value("Electrostatic Infantry",2).
cost_symbol("Electrostatic Infantry",1,r).
identity("Electrostatic Infantry",r).
printed("Electrostatic Infantry",type(creature)).
printed("Electrostatic Infantry",subtype(creature,"Dwarf")).
printed("Electrostatic Infantry",subtype(creature,"Wizard")).
printed("Electrostatic Infantry",color(r)).
printed("Electrostatic Infantry",keyword("trample")).
printed("Electrostatic Infantry",ability(("Electrostatic Infantry",1))).
ability(("Electrostatic Infantry",1),triggered).
triggers(("Electrostatic Infantry",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Electrostatic Infantry",1),1,self,put("+1/+1",1)).

card("Electrostatic Pummeler").
legal("Electrostatic Pummeler").
printed_size("Electrostatic Pummeler",1,1).
mana_value("Electrostatic Pummeler",3).
printed("Electrostatic Pummeler",type(artifact)).
printed("Electrostatic Pummeler",type(creature)).
printed("Electrostatic Pummeler",subtype(creature,"Construct")).
printed("Electrostatic Pummeler",ability(("Electrostatic Pummeler",1))).
ability(("Electrostatic Pummeler",1),triggered).
triggers(("Electrostatic Pummeler",1),enters(filter(self,anything))).
instruction(("Electrostatic Pummeler",1),1,game,might(life)).
printed("Electrostatic Pummeler",ability(("Electrostatic Pummeler",2))).
ability(("Electrostatic Pummeler",2),activated).
lasting(("Electrostatic Pummeler",2)).
on_source(("Electrostatic Pummeler",2)).
unmodelled(("Electrostatic Pummeler",2),size,filter(target,anything)).
cost(("Electrostatic Pummeler",2),pay("energy",3)).
instruction(("Electrostatic Pummeler",2),1,self,might(brief(size))).

card("Electrozoa").
legal("Electrozoa").
printed_size("Electrozoa",3,1).
mana_value("Electrozoa",3).
cost_symbol("Electrozoa",1,u).
identity("Electrozoa",u).
printed("Electrozoa",type(creature)).
printed("Electrozoa",subtype(creature,"Jellyfish")).
printed("Electrozoa",color(u)).
printed("Electrozoa",keyword("flash")).
printed("Electrozoa",keyword("flying")).
printed("Electrozoa",ability(("Electrozoa",1))).
ability(("Electrozoa",1),triggered).
triggers(("Electrozoa",1),enters(filter(self,anything))).
instruction(("Electrozoa",1),1,game,might(life)).
printed("Electrozoa",ability(("Electrozoa",2))).
ability(("Electrozoa",2),triggered).
may_trigger(("Electrozoa",2),turn_begins(you)).
instruction(("Electrozoa",2),1,self,might(tapped)).
instruction(("Electrozoa",2),1,game,might(life)).

card("Electryte").
legal("Electryte").
printed_size("Electryte",3,3).
mana_value("Electryte",5).
cost_symbol("Electryte",1,r).
cost_symbol("Electryte",2,r).
identity("Electryte",r).
printed("Electryte",type(creature)).
printed("Electryte",subtype(creature,"Trilobite")).
printed("Electryte",subtype(creature,"Beast")).
printed("Electryte",color(r)).
printed("Electryte",ability(("Electryte",1))).
ability(("Electryte",1),triggered).

card("Elegant Edgecrafters").
legal("Elegant Edgecrafters").
printed_size("Elegant Edgecrafters",3,4).
mana_value("Elegant Edgecrafters",6).
cost_symbol("Elegant Edgecrafters",1,g).
cost_symbol("Elegant Edgecrafters",2,g).
identity("Elegant Edgecrafters",g).
printed("Elegant Edgecrafters",type(creature)).
printed("Elegant Edgecrafters",subtype(creature,"Elf")).
printed("Elegant Edgecrafters",subtype(creature,"Artificer")).
printed("Elegant Edgecrafters",color(g)).
printed("Elegant Edgecrafters",keyword("fabricate")).
printed("Elegant Edgecrafters",ability(("Elegant Edgecrafters",1))).
ability(("Elegant Edgecrafters",1),static).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Elegant Entourage").
legal("Elegant Entourage").
printed_size("Elegant Entourage",4,4).
mana_value("Elegant Entourage",4).
cost_symbol("Elegant Entourage",1,g).
identity("Elegant Entourage",g).
printed("Elegant Entourage",type(creature)).
printed("Elegant Entourage",subtype(creature,"Elf")).
printed("Elegant Entourage",subtype(creature,"Druid")).
printed("Elegant Entourage",color(g)).
printed("Elegant Entourage",ability(("Elegant Entourage",1))).
ability(("Elegant Entourage",1),triggered).
targeted(("Elegant Entourage",1)).
lasting(("Elegant Entourage",1)).
continuous(("Elegant Entourage",1),1,filter(target,anything),always).
change(("Elegant Entourage",1),1,boost(1,1)).
change(("Elegant Entourage",1),1,add(keyword("trample"))).
triggers(("Elegant Entourage",1),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Elegant Entourage",1),1,1,1,permanent(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Elegant Entourage",1),1,slot(1),boost(1,1)).
instruction(("Elegant Entourage",1),1,slot(1),grant("trample")).

card("Elegant Parlor").
legal("Elegant Parlor").
identity("Elegant Parlor",w).
identity("Elegant Parlor",r).
printed("Elegant Parlor",type(land)).
printed("Elegant Parlor",subtype(land,"Mountain")).
printed("Elegant Parlor",subtype(land,"Plains")).
printed("Elegant Parlor",ability(("Elegant Parlor",1))).
ability(("Elegant Parlor",1),static).
on_entering(("Elegant Parlor",1)).
instruction(("Elegant Parlor",1),1,self,tap).
printed("Elegant Parlor",ability(("Elegant Parlor",2))).
ability(("Elegant Parlor",2),triggered).
triggers(("Elegant Parlor",2),enters(filter(self,anything))).
instruction(("Elegant Parlor",2),1,game,might(cards)).

card("Elegant Rotunda").
legal("Elegant Rotunda").
mana_value("Elegant Rotunda",3).
cost_symbol("Elegant Rotunda",1,w).
identity("Elegant Rotunda",w).
printed("Elegant Rotunda",type(enchantment)).
printed("Elegant Rotunda",subtype(enchantment,"Room")).
printed("Elegant Rotunda",color(w)).
printed("Elegant Rotunda",ability(("Elegant Rotunda",1))).
ability(("Elegant Rotunda",1),triggered).
targeted(("Elegant Rotunda",1)).
triggers(("Elegant Rotunda",1),enters(filter(self,anything))).
target(("Elegant Rotunda",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elegant Rotunda",1),1,slot(1),put("+1/+1",1)).
face_of("Elegant Rotunda","Grand Entryway // Elegant Rotunda",2).

card("Elegy Acolyte").
legal("Elegy Acolyte").
printed_size("Elegy Acolyte",4,4).
mana_value("Elegy Acolyte",4).
cost_symbol("Elegy Acolyte",1,b).
cost_symbol("Elegy Acolyte",2,b).
identity("Elegy Acolyte",b).
printed("Elegy Acolyte",type(creature)).
printed("Elegy Acolyte",subtype(creature,"Human")).
printed("Elegy Acolyte",subtype(creature,"Cleric")).
printed("Elegy Acolyte",color(b)).
printed("Elegy Acolyte",keyword("lifelink")).
printed("Elegy Acolyte",ability(("Elegy Acolyte",1))).
ability(("Elegy Acolyte",1),triggered).
printed("Elegy Acolyte",ability(("Elegy Acolyte",2))).
ability(("Elegy Acolyte",2),triggered).
may_trigger(("Elegy Acolyte",2),turn_ends(you)).
triggers_if(("Elegy Acolyte",2),unknown).
instruction(("Elegy Acolyte",2),1,game,might(newcomers)).

card("Elektra, Daughter of the Hand").
printed_size("Elektra, Daughter of the Hand",3,3).
mana_value("Elektra, Daughter of the Hand",4).
cost_symbol("Elektra, Daughter of the Hand",1,b).
cost_symbol("Elektra, Daughter of the Hand",2,b).
identity("Elektra, Daughter of the Hand",b).
printed("Elektra, Daughter of the Hand",supertype(legendary)).
printed("Elektra, Daughter of the Hand",type(creature)).
printed("Elektra, Daughter of the Hand",subtype(creature,"Human")).
printed("Elektra, Daughter of the Hand",subtype(creature,"Ninja")).
printed("Elektra, Daughter of the Hand",subtype(creature,"Villain")).
printed("Elektra, Daughter of the Hand",color(b)).
printed("Elektra, Daughter of the Hand",keyword("sneak")).
printed("Elektra, Daughter of the Hand",ability(("Elektra, Daughter of the Hand",1))).
ability(("Elektra, Daughter of the Hand",1),triggered).
targeted(("Elektra, Daughter of the Hand",1)).
triggers(("Elektra, Daughter of the Hand",1),enters(filter(self,anything))).
target(("Elektra, Daughter of the Hand",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(power,4)))))).
instruction(("Elektra, Daughter of the Hand",1),1,slot(1),move(destroy)).

card("Elektra, Femme Fatale").
printed_size("Elektra, Femme Fatale",3,2).
mana_value("Elektra, Femme Fatale",4).
cost_symbol("Elektra, Femme Fatale",1,r).
identity("Elektra, Femme Fatale",r).
printed("Elektra, Femme Fatale",supertype(legendary)).
printed("Elektra, Femme Fatale",type(creature)).
printed("Elektra, Femme Fatale",subtype(creature,"Human")).
printed("Elektra, Femme Fatale",subtype(creature,"Assassin")).
printed("Elektra, Femme Fatale",subtype(creature,"Hero")).
printed("Elektra, Femme Fatale",color(r)).
printed("Elektra, Femme Fatale",ability(("Elektra, Femme Fatale",1))).
ability(("Elektra, Femme Fatale",1),triggered).
triggers(("Elektra, Femme Fatale",1),enters(filter(self,anything))).
instruction(("Elektra, Femme Fatale",1),1,self,might(damage)).
instruction(("Elektra, Femme Fatale",1),1,game,might(life)).
instruction(("Elektra, Femme Fatale",1),1,self,might(traits)).
instruction(("Elektra, Femme Fatale",1),1,all,might(damage)).

card("Elemental").
token_card("Elemental").
printed("Elemental",type(creature)).
printed("Elemental",subtype(creature,"Elemental")).
variant("Elemental","Elemental (1/1 red)").
variant("Elemental","Elemental (2/2 green)").
variant("Elemental","Elemental (3/1 red)").
variant("Elemental","Elemental (4/4 green)").
variant("Elemental","Elemental (5/3 green)").
variant("Elemental","Elemental (1/0 blue)").
variant("Elemental","Elemental (1/1 blue red)").
variant("Elemental","Elemental (4/4 blue red)").
variant("Elemental","Elemental (4/4 white blue)").
variant("Elemental","Elemental (5/5 black red)").
variant("Elemental","Elemental (5/5 red green)").
variant("Elemental","Elemental (1/1 red haste)").
variant("Elemental","Elemental (3/1 red haste)").
variant("Elemental","Elemental (3/1 red enchantment)").
variant("Elemental","Elemental (4/4 white)").
variant("Elemental","Elemental (7/7 green)").
variant("Elemental","Elemental (5/5 blue red)").
variant("Elemental","Elemental (8/8 white green)").
variant("Elemental","Elemental (2/1 red)").
variant("Elemental","Elemental (3/1 red trample haste)").
variant("Elemental","Elemental (7/1 red)").
variant("Elemental","Elemental (0/0 green)").
variant("Elemental","Elemental (0/0 red)").
variant("Elemental","Elemental (2/2 white blue black red green)").
variant("Elemental","Elemental (0/1 red trample haste)").
variant("Elemental","Elemental (*/* white green)").
variant("Elemental","Elemental (1/1 red) (2)").
variant("Elemental","Elemental (0/1 colorless)").
variant("Elemental","Elemental (0/1 red)").
variant("Elemental","Elemental (*/* red)").
printed("Elemental",ability(("Elemental",0))).
ability(("Elemental",0),static).
unmodelled(("Elemental",0),colors,filter(self,anything)).
unmodelled(("Elemental",0),keyword("flying"),filter(self,anything)).
unmodelled(("Elemental",0),keyword("haste"),filter(self,anything)).
unmodelled(("Elemental",0),keyword("trample"),filter(self,anything)).
unmodelled(("Elemental",0),keyword("vigilance"),filter(self,anything)).
unmodelled(("Elemental",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Elemental",0),size,filter(self,anything)).
unmodelled(("Elemental",0),type(enchantment),filter(self,anything)).

card("Elemental (0/0 green)").
true_name("Elemental (0/0 green)","Elemental").
token_card("Elemental (0/0 green)").
printed_size("Elemental (0/0 green)",0,0).
printed("Elemental (0/0 green)",type(creature)).
printed("Elemental (0/0 green)",subtype(creature,"Elemental")).
printed("Elemental (0/0 green)",color(g)).
frail("Elemental (0/0 green)").
printed("Elemental (0/0 green)",ability(("Elemental (0/0 green)",1))).
ability(("Elemental (0/0 green)",1),static).
unmodelled(("Elemental (0/0 green)",1),size,filter(self,anything)).

card("Elemental (0/0 red)").
true_name("Elemental (0/0 red)","Elemental").
token_card("Elemental (0/0 red)").
printed_size("Elemental (0/0 red)",0,0).
printed("Elemental (0/0 red)",type(creature)).
printed("Elemental (0/0 red)",subtype(creature,"Elemental")).
printed("Elemental (0/0 red)",color(r)).
frail("Elemental (0/0 red)").
printed("Elemental (0/0 red)",ability(("Elemental (0/0 red)",1))).
ability(("Elemental (0/0 red)",1),static).
unmodelled(("Elemental (0/0 red)",1),size,filter(self,anything)).

card("Elemental (0/1 colorless)").
true_name("Elemental (0/1 colorless)","Elemental").
token_card("Elemental (0/1 colorless)").
printed_size("Elemental (0/1 colorless)",0,1).
printed("Elemental (0/1 colorless)",type(creature)).
printed("Elemental (0/1 colorless)",subtype(creature,"Elemental")).
printed("Elemental (0/1 colorless)",ability(("Elemental (0/1 colorless)",1))).
ability(("Elemental (0/1 colorless)",1),triggered).
targeted(("Elemental (0/1 colorless)",1)).
lasting(("Elemental (0/1 colorless)",1)).
continuous(("Elemental (0/1 colorless)",1),1,filter(target,anything),always).
change(("Elemental (0/1 colorless)",1),1,add(keyword("haste"))).
may_trigger(("Elemental (0/1 colorless)",1),turn_begins(you)).
target(("Elemental (0/1 colorless)",1),1,1,1,card(filter(only(graveyard(you),named("Rekindling Phoenix")),anything))).
instruction(("Elemental (0/1 colorless)",1),1,future,might(anything)).

card("Elemental (0/1 red)").
true_name("Elemental (0/1 red)","Elemental").
token_card("Elemental (0/1 red)").
printed_size("Elemental (0/1 red)",0,1).
printed("Elemental (0/1 red)",type(creature)).
printed("Elemental (0/1 red)",subtype(creature,"Elemental")).
printed("Elemental (0/1 red)",color(r)).
printed("Elemental (0/1 red)",ability(("Elemental (0/1 red)",1))).
ability(("Elemental (0/1 red)",1),triggered).
targeted(("Elemental (0/1 red)",1)).
lasting(("Elemental (0/1 red)",1)).
continuous(("Elemental (0/1 red)",1),1,filter(target,anything),always).
change(("Elemental (0/1 red)",1),1,add(keyword("haste"))).
may_trigger(("Elemental (0/1 red)",1),turn_begins(you)).
target(("Elemental (0/1 red)",1),1,1,1,card(filter(only(graveyard(you),named("Rekindling Phoenix")),anything))).
instruction(("Elemental (0/1 red)",1),1,future,might(anything)).

card("Elemental (0/1 red trample haste)").
true_name("Elemental (0/1 red trample haste)","Elemental").
token_card("Elemental (0/1 red trample haste)").
printed_size("Elemental (0/1 red trample haste)",0,1).
printed("Elemental (0/1 red trample haste)",type(creature)).
printed("Elemental (0/1 red trample haste)",subtype(creature,"Elemental")).
printed("Elemental (0/1 red trample haste)",color(r)).
printed("Elemental (0/1 red trample haste)",keyword("trample")).
printed("Elemental (0/1 red trample haste)",keyword("haste")).
printed("Elemental (0/1 red trample haste)",ability(("Elemental (0/1 red trample haste)",1))).
ability(("Elemental (0/1 red trample haste)",1),static).
unmodelled(("Elemental (0/1 red trample haste)",1),size,filter(self,anything)).

card("Elemental (1/0 blue)").
true_name("Elemental (1/0 blue)","Elemental").
token_card("Elemental (1/0 blue)").
printed_size("Elemental (1/0 blue)",1,0).
printed("Elemental (1/0 blue)",type(creature)).
printed("Elemental (1/0 blue)",subtype(creature,"Elemental")).
printed("Elemental (1/0 blue)",color(u)).
frail("Elemental (1/0 blue)").

card("Elemental (1/1 blue red)").
true_name("Elemental (1/1 blue red)","Elemental").
token_card("Elemental (1/1 blue red)").
printed_size("Elemental (1/1 blue red)",1,1).
printed("Elemental (1/1 blue red)",type(creature)).
printed("Elemental (1/1 blue red)",subtype(creature,"Elemental")).
printed("Elemental (1/1 blue red)",color(u)).
printed("Elemental (1/1 blue red)",color(r)).

card("Elemental (1/1 red)").
true_name("Elemental (1/1 red)","Elemental").
token_card("Elemental (1/1 red)").
printed_size("Elemental (1/1 red)",1,1).
printed("Elemental (1/1 red)",type(creature)).
printed("Elemental (1/1 red)",subtype(creature,"Elemental")).
printed("Elemental (1/1 red)",color(r)).

card("Elemental (1/1 red) (2)").
true_name("Elemental (1/1 red) (2)","Elemental").
token_card("Elemental (1/1 red) (2)").
printed_size("Elemental (1/1 red) (2)",1,1).
printed("Elemental (1/1 red) (2)",type(creature)).
printed("Elemental (1/1 red) (2)",subtype(creature,"Elemental")).
printed("Elemental (1/1 red) (2)",color(r)).
printed("Elemental (1/1 red) (2)",ability(("Elemental (1/1 red) (2)",1))).
ability(("Elemental (1/1 red) (2)",1),triggered).
targeted(("Elemental (1/1 red) (2)",1)).
triggers(("Elemental (1/1 red) (2)",1),taps(filter(self,anything))).
target(("Elemental (1/1 red) (2)",1),1,1,1,player(everyone)).
instruction(("Elemental (1/1 red) (2)",1),1,slot(1),damage(1)).
other_trigger(("Elemental (1/1 red) (2)",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Elemental (1/1 red) (2)",1),1,other).

card("Elemental (1/1 red haste)").
true_name("Elemental (1/1 red haste)","Elemental").
token_card("Elemental (1/1 red haste)").
printed_size("Elemental (1/1 red haste)",1,1).
printed("Elemental (1/1 red haste)",type(creature)).
printed("Elemental (1/1 red haste)",subtype(creature,"Elemental")).
printed("Elemental (1/1 red haste)",color(r)).
printed("Elemental (1/1 red haste)",keyword("haste")).

card("Elemental (2/1 red)").
true_name("Elemental (2/1 red)","Elemental").
token_card("Elemental (2/1 red)").
printed_size("Elemental (2/1 red)",2,1).
printed("Elemental (2/1 red)",type(creature)).
printed("Elemental (2/1 red)",subtype(creature,"Elemental")).
printed("Elemental (2/1 red)",color(r)).
printed("Elemental (2/1 red)",keyword("trample")).
printed("Elemental (2/1 red)",keyword("haste")).

card("Elemental (2/2 green)").
true_name("Elemental (2/2 green)","Elemental").
token_card("Elemental (2/2 green)").
printed_size("Elemental (2/2 green)",2,2).
printed("Elemental (2/2 green)",type(creature)).
printed("Elemental (2/2 green)",subtype(creature,"Elemental")).
printed("Elemental (2/2 green)",color(g)).

card("Elemental (2/2 white blue black red green)").
true_name("Elemental (2/2 white blue black red green)","Elemental").
token_card("Elemental (2/2 white blue black red green)").
printed_size("Elemental (2/2 white blue black red green)",2,2).
printed("Elemental (2/2 white blue black red green)",type(creature)).
printed("Elemental (2/2 white blue black red green)",subtype(creature,"Elemental")).
printed("Elemental (2/2 white blue black red green)",color(w)).
printed("Elemental (2/2 white blue black red green)",color(u)).
printed("Elemental (2/2 white blue black red green)",color(b)).
printed("Elemental (2/2 white blue black red green)",color(r)).
printed("Elemental (2/2 white blue black red green)",color(g)).
printed("Elemental (2/2 white blue black red green)",ability(("Elemental (2/2 white blue black red green)",1))).
ability(("Elemental (2/2 white blue black red green)",1),static).

card("Elemental (3/1 red)").
true_name("Elemental (3/1 red)","Elemental").
token_card("Elemental (3/1 red)").
printed_size("Elemental (3/1 red)",3,1).
printed("Elemental (3/1 red)",type(creature)).
printed("Elemental (3/1 red)",subtype(creature,"Elemental")).
printed("Elemental (3/1 red)",color(r)).

card("Elemental (3/1 red enchantment)").
true_name("Elemental (3/1 red enchantment)","Elemental").
token_card("Elemental (3/1 red enchantment)").
printed_size("Elemental (3/1 red enchantment)",3,1).
printed("Elemental (3/1 red enchantment)",type(enchantment)).
printed("Elemental (3/1 red enchantment)",type(creature)).
printed("Elemental (3/1 red enchantment)",subtype(creature,"Elemental")).
printed("Elemental (3/1 red enchantment)",color(r)).

card("Elemental (3/1 red haste)").
true_name("Elemental (3/1 red haste)","Elemental").
token_card("Elemental (3/1 red haste)").
printed_size("Elemental (3/1 red haste)",3,1).
printed("Elemental (3/1 red haste)",type(creature)).
printed("Elemental (3/1 red haste)",subtype(creature,"Elemental")).
printed("Elemental (3/1 red haste)",color(r)).
printed("Elemental (3/1 red haste)",keyword("haste")).

card("Elemental (3/1 red trample haste)").
true_name("Elemental (3/1 red trample haste)","Elemental").
token_card("Elemental (3/1 red trample haste)").
printed_size("Elemental (3/1 red trample haste)",3,1).
printed("Elemental (3/1 red trample haste)",type(creature)).
printed("Elemental (3/1 red trample haste)",subtype(creature,"Elemental")).
printed("Elemental (3/1 red trample haste)",color(r)).
printed("Elemental (3/1 red trample haste)",keyword("trample")).
printed("Elemental (3/1 red trample haste)",keyword("haste")).

card("Elemental (4/4 blue red)").
true_name("Elemental (4/4 blue red)","Elemental").
token_card("Elemental (4/4 blue red)").
printed_size("Elemental (4/4 blue red)",4,4).
printed("Elemental (4/4 blue red)",type(creature)).
printed("Elemental (4/4 blue red)",subtype(creature,"Elemental")).
printed("Elemental (4/4 blue red)",color(u)).
printed("Elemental (4/4 blue red)",color(r)).

card("Elemental (4/4 green)").
true_name("Elemental (4/4 green)","Elemental").
token_card("Elemental (4/4 green)").
printed_size("Elemental (4/4 green)",4,4).
printed("Elemental (4/4 green)",type(creature)).
printed("Elemental (4/4 green)",subtype(creature,"Elemental")).
printed("Elemental (4/4 green)",color(g)).

card("Elemental (4/4 white)").
true_name("Elemental (4/4 white)","Elemental").
token_card("Elemental (4/4 white)").
printed_size("Elemental (4/4 white)",4,4).
printed("Elemental (4/4 white)",type(creature)).
printed("Elemental (4/4 white)",subtype(creature,"Elemental")).
printed("Elemental (4/4 white)",color(w)).
printed("Elemental (4/4 white)",keyword("flying")).

card("Elemental (4/4 white blue)").
true_name("Elemental (4/4 white blue)","Elemental").
token_card("Elemental (4/4 white blue)").
printed_size("Elemental (4/4 white blue)",4,4).
printed("Elemental (4/4 white blue)",type(creature)).
printed("Elemental (4/4 white blue)",subtype(creature,"Elemental")).
printed("Elemental (4/4 white blue)",color(w)).
printed("Elemental (4/4 white blue)",color(u)).

card("Elemental (5/3 green)").
true_name("Elemental (5/3 green)","Elemental").
token_card("Elemental (5/3 green)").
printed_size("Elemental (5/3 green)",5,3).
printed("Elemental (5/3 green)",type(creature)).
printed("Elemental (5/3 green)",subtype(creature,"Elemental")).
printed("Elemental (5/3 green)",color(g)).

card("Elemental (5/5 black red)").
true_name("Elemental (5/5 black red)","Elemental").
token_card("Elemental (5/5 black red)").
printed_size("Elemental (5/5 black red)",5,5).
printed("Elemental (5/5 black red)",type(creature)).
printed("Elemental (5/5 black red)",subtype(creature,"Elemental")).
printed("Elemental (5/5 black red)",color(b)).
printed("Elemental (5/5 black red)",color(r)).

card("Elemental (5/5 blue red)").
true_name("Elemental (5/5 blue red)","Elemental").
token_card("Elemental (5/5 blue red)").
printed_size("Elemental (5/5 blue red)",5,5).
printed("Elemental (5/5 blue red)",type(creature)).
printed("Elemental (5/5 blue red)",subtype(creature,"Elemental")).
printed("Elemental (5/5 blue red)",color(u)).
printed("Elemental (5/5 blue red)",color(r)).
printed("Elemental (5/5 blue red)",keyword("flying")).

card("Elemental (5/5 red green)").
true_name("Elemental (5/5 red green)","Elemental").
token_card("Elemental (5/5 red green)").
printed_size("Elemental (5/5 red green)",5,5).
printed("Elemental (5/5 red green)",type(creature)).
printed("Elemental (5/5 red green)",subtype(creature,"Elemental")).
printed("Elemental (5/5 red green)",color(r)).
printed("Elemental (5/5 red green)",color(g)).

card("Elemental (7/1 red)").
true_name("Elemental (7/1 red)","Elemental").
token_card("Elemental (7/1 red)").
printed_size("Elemental (7/1 red)",7,1).
printed("Elemental (7/1 red)",type(creature)).
printed("Elemental (7/1 red)",subtype(creature,"Elemental")).
printed("Elemental (7/1 red)",color(r)).
printed("Elemental (7/1 red)",keyword("trample")).
printed("Elemental (7/1 red)",keyword("haste")).

card("Elemental (7/7 green)").
true_name("Elemental (7/7 green)","Elemental").
token_card("Elemental (7/7 green)").
printed_size("Elemental (7/7 green)",7,7).
printed("Elemental (7/7 green)",type(creature)).
printed("Elemental (7/7 green)",subtype(creature,"Elemental")).
printed("Elemental (7/7 green)",color(g)).
printed("Elemental (7/7 green)",keyword("trample")).

card("Elemental (8/8 white green)").
true_name("Elemental (8/8 white green)","Elemental").
token_card("Elemental (8/8 white green)").
printed_size("Elemental (8/8 white green)",8,8).
printed("Elemental (8/8 white green)",type(creature)).
printed("Elemental (8/8 white green)",subtype(creature,"Elemental")).
printed("Elemental (8/8 white green)",color(w)).
printed("Elemental (8/8 white green)",color(g)).
printed("Elemental (8/8 white green)",keyword("vigilance")).

card("Elemental Appeal").
legal("Elemental Appeal").
mana_value("Elemental Appeal",4).
cost_symbol("Elemental Appeal",1,r).
cost_symbol("Elemental Appeal",2,r).
cost_symbol("Elemental Appeal",3,r).
cost_symbol("Elemental Appeal",4,r).
identity("Elemental Appeal",r).
printed("Elemental Appeal",type(sorcery)).
printed("Elemental Appeal",color(r)).
printed("Elemental Appeal",keyword("kicker")).
printed("Elemental Appeal",ability(("Elemental Appeal",1))).
ability(("Elemental Appeal",1),spell).
lasting(("Elemental Appeal",1)).
continuous(("Elemental Appeal",1),1,filter(target,anything),always).
change(("Elemental Appeal",1),1,boost(7,0)).
instruction(("Elemental Appeal",1),1,game,might(newcomers)).
instruction(("Elemental Appeal",1),1,future,might(presence)).
instruction(("Elemental Appeal",1),1,game,might(cards)).
instruction(("Elemental Appeal",1),2,self,might(brief(size))).
guard(("Elemental Appeal",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Elemental Augury").
legal("Elemental Augury").
mana_value("Elemental Augury",3).
cost_symbol("Elemental Augury",1,u).
cost_symbol("Elemental Augury",2,b).
cost_symbol("Elemental Augury",3,r).
identity("Elemental Augury",u).
identity("Elemental Augury",b).
identity("Elemental Augury",r).
printed("Elemental Augury",type(enchantment)).
printed("Elemental Augury",color(u)).
printed("Elemental Augury",color(b)).
printed("Elemental Augury",color(r)).
printed("Elemental Augury",ability(("Elemental Augury",1))).
ability(("Elemental Augury",1),activated).
targeted(("Elemental Augury",1)).
target(("Elemental Augury",1),1,1,1,player(everyone)).

card("Elemental Bird").
token_card("Elemental Bird").
printed_size("Elemental Bird",4,4).
printed("Elemental Bird",type(creature)).
printed("Elemental Bird",subtype(creature,"Elemental")).
printed("Elemental Bird",subtype(creature,"Bird")).
printed("Elemental Bird",color(u)).
printed("Elemental Bird",keyword("flying")).

card("Elemental Bond").
legal("Elemental Bond").
mana_value("Elemental Bond",3).
cost_symbol("Elemental Bond",1,g).
identity("Elemental Bond",g).
printed("Elemental Bond",type(enchantment)).
printed("Elemental Bond",color(g)).
printed("Elemental Bond",ability(("Elemental Bond",1))).
ability(("Elemental Bond",1),triggered).
triggers(("Elemental Bond",1),enters(filter(battlefield(you),both(type(creature),at_least(power,3))))).
instruction(("Elemental Bond",1),1,game,draw).

card("Elemental Eruption").
legal("Elemental Eruption").
mana_value("Elemental Eruption",6).
cost_symbol("Elemental Eruption",1,r).
cost_symbol("Elemental Eruption",2,r).
identity("Elemental Eruption",r).
printed("Elemental Eruption",type(sorcery)).
printed("Elemental Eruption",color(r)).
printed("Elemental Eruption",keyword("storm")).
printed("Elemental Eruption",ability(("Elemental Eruption",1))).
ability(("Elemental Eruption",1),spell).
instruction(("Elemental Eruption",1),1,game,might(newcomers)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Elemental Expressionist").
legal("Elemental Expressionist").
printed_size("Elemental Expressionist",4,4).
mana_value("Elemental Expressionist",4).
cost_symbol("Elemental Expressionist",1,u).
cost_symbol("Elemental Expressionist",1,r).
cost_symbol("Elemental Expressionist",2,u).
cost_symbol("Elemental Expressionist",2,r).
cost_symbol("Elemental Expressionist",3,u).
cost_symbol("Elemental Expressionist",3,r).
cost_symbol("Elemental Expressionist",4,u).
cost_symbol("Elemental Expressionist",4,r).
identity("Elemental Expressionist",u).
identity("Elemental Expressionist",r).
printed("Elemental Expressionist",type(creature)).
printed("Elemental Expressionist",subtype(creature,"Orc")).
printed("Elemental Expressionist",subtype(creature,"Wizard")).
printed("Elemental Expressionist",color(u)).
printed("Elemental Expressionist",color(r)).
printed("Elemental Expressionist",ability(("Elemental Expressionist",1))).
ability(("Elemental Expressionist",1),triggered).
targeted(("Elemental Expressionist",1)).
lasting(("Elemental Expressionist",1)).
ability(("Elemental Expressionist",2),static).
governs(("Elemental Expressionist",2),unread(leaving),filter(self,anything),always).
ability(("Elemental Expressionist",3),triggered).
may_trigger(("Elemental Expressionist",3),leaves(filter(self,anything))).
instruction(("Elemental Expressionist",3),1,game,might(newcomers)).
continuous(("Elemental Expressionist",1),1,filter(target,anything),always).
change(("Elemental Expressionist",1),1,add(ability(("Elemental Expressionist",2)))).
change(("Elemental Expressionist",1),1,add(ability(("Elemental Expressionist",3)))).
triggers(("Elemental Expressionist",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Elemental Expressionist",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
target(("Elemental Expressionist",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Elemental Expressionist",1),1,all,might(brief(traits))).
instruction(("Elemental Expressionist",1),1,slot(1),might(brief(traits))).

card("Elemental Mascot").
printed_size("Elemental Mascot",1,4).
mana_value("Elemental Mascot",3).
cost_symbol("Elemental Mascot",1,u).
cost_symbol("Elemental Mascot",2,r).
identity("Elemental Mascot",u).
identity("Elemental Mascot",r).
printed("Elemental Mascot",type(creature)).
printed("Elemental Mascot",subtype(creature,"Elemental")).
printed("Elemental Mascot",subtype(creature,"Bird")).
printed("Elemental Mascot",color(u)).
printed("Elemental Mascot",color(r)).
printed("Elemental Mascot",keyword("flying")).
printed("Elemental Mascot",keyword("vigilance")).
printed("Elemental Mascot",ability(("Elemental Mascot",1))).
ability(("Elemental Mascot",1),triggered).
lasting(("Elemental Mascot",1)).
on_source(("Elemental Mascot",1)).
continuous(("Elemental Mascot",1),1,filter(target,anything),always).
change(("Elemental Mascot",1),1,boost(1,0)).
triggers(("Elemental Mascot",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Elemental Mascot",1),1,self,boost(1,0)).
instruction(("Elemental Mascot",1),2,game,might(cards)).

card("Elemental Masterpiece").
legal("Elemental Masterpiece").
mana_value("Elemental Masterpiece",7).
cost_symbol("Elemental Masterpiece",1,u).
cost_symbol("Elemental Masterpiece",2,r).
identity("Elemental Masterpiece",u).
identity("Elemental Masterpiece",r).
printed("Elemental Masterpiece",type(sorcery)).
printed("Elemental Masterpiece",color(u)).
printed("Elemental Masterpiece",color(r)).
printed("Elemental Masterpiece",ability(("Elemental Masterpiece",1))).
ability(("Elemental Masterpiece",1),spell).
instruction(("Elemental Masterpiece",1),1,game,might(newcomers)).
printed("Elemental Masterpiece",ability(("Elemental Masterpiece",2))).
ability(("Elemental Masterpiece",2),activated).
cost(("Elemental Masterpiece",2),give(discard,1,filter(self,anything))).
restriction(("Elemental Masterpiece",2),elsewhere).

card("Elemental Mastery").
legal("Elemental Mastery").
mana_value("Elemental Mastery",4).
cost_symbol("Elemental Mastery",1,r).
identity("Elemental Mastery",r).
printed("Elemental Mastery",type(enchantment)).
printed("Elemental Mastery",subtype(enchantment,"Aura")).
printed("Elemental Mastery",color(r)).
printed("Elemental Mastery",keyword("enchant")).
printed("Elemental Mastery",ability(("Elemental Mastery",1))).
ability(("Elemental Mastery",1),static).
enchants(("Elemental Mastery",1)).
target(("Elemental Mastery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Elemental Mastery",ability(("Elemental Mastery",2))).
ability(("Elemental Mastery",2),static).
ability(("Elemental Mastery",3),activated).
tap_cost(("Elemental Mastery",3)).
instruction(("Elemental Mastery",3),1,game,might(newcomers)).
instruction(("Elemental Mastery",3),1,future,might(presence)).
instruction(("Elemental Mastery",3),1,game,might(cards)).
continuous(("Elemental Mastery",2),1,filter(attached,anything),always).
change(("Elemental Mastery",2),1,add(ability(("Elemental Mastery",3)))).

card("Elemental, My Dear").
mana_value("Elemental, My Dear",2).
cost_symbol("Elemental, My Dear",1,u).
cost_symbol("Elemental, My Dear",2,u).
identity("Elemental, My Dear",u).
printed("Elemental, My Dear",type(sorcery)).
printed("Elemental, My Dear",color(u)).
printed("Elemental, My Dear",ability(("Elemental, My Dear",1))).
ability(("Elemental, My Dear",1),spell).
instruction(("Elemental, My Dear",1),1,game,might(newcomers)).
instruction(("Elemental, My Dear",1),1,self,might(counters)).
x_symbols("Elemental, My Dear",1).

card("Elemental (*/* red)").
true_name("Elemental (*/* red)","Elemental").
token_card("Elemental (*/* red)").
printed_size("Elemental (*/* red)",0,0).
printed("Elemental (*/* red)",type(creature)).
printed("Elemental (*/* red)",subtype(creature,"Elemental")).
printed("Elemental (*/* red)",color(r)).
printed("Elemental (*/* red)",keyword("trample")).
printed("Elemental (*/* red)",ability(("Elemental (*/* red)",1))).
ability(("Elemental (*/* red)",1),static).
continuous(("Elemental (*/* red)",1),1,filter(self,anything),always).
change(("Elemental (*/* red)",1),1,define_size(sum(count(filter(graveyard(you),either(type(instant),type(sorcery)))),count(filter(exile(you),keyword("flashback")))),sum(count(filter(graveyard(you),either(type(instant),type(sorcery)))),count(filter(exile(you),keyword("flashback")))))).
frail("Elemental (*/* red)").

card("Elemental Resonance").
legal("Elemental Resonance").
mana_value("Elemental Resonance",4).
cost_symbol("Elemental Resonance",1,g).
cost_symbol("Elemental Resonance",2,g).
identity("Elemental Resonance",g).
printed("Elemental Resonance",type(enchantment)).
printed("Elemental Resonance",subtype(enchantment,"Aura")).
printed("Elemental Resonance",color(g)).
printed("Elemental Resonance",keyword("enchant")).
printed("Elemental Resonance",ability(("Elemental Resonance",1))).
ability(("Elemental Resonance",1),static).
enchants(("Elemental Resonance",1)).
target(("Elemental Resonance",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Elemental Resonance",ability(("Elemental Resonance",2))).
ability(("Elemental Resonance",2),triggered).
adds(("Elemental Resonance",2),mana_cost_of(filter(attached,anything))).
may_trigger(("Elemental Resonance",2),turn_begins(you)).
instruction(("Elemental Resonance",2),1,game,might(mana)).

card("Elemental Shaman").
token_card("Elemental Shaman").
printed_size("Elemental Shaman",3,1).
printed("Elemental Shaman",type(creature)).
printed("Elemental Shaman",subtype(creature,"Elemental")).
printed("Elemental Shaman",subtype(creature,"Shaman")).
printed("Elemental Shaman",color(r)).

card("Elemental Spectacle").
mana_value("Elemental Spectacle",6).
cost_symbol("Elemental Spectacle",1,g).
identity("Elemental Spectacle",g).
printed("Elemental Spectacle",type(sorcery)).
printed("Elemental Spectacle",color(g)).
printed("Elemental Spectacle",ability(("Elemental Spectacle",1))).
ability(("Elemental Spectacle",1),spell).
instruction(("Elemental Spectacle",1),1,game,might(newcomers)).
instruction(("Elemental Spectacle",1),1,game,might(life)).

card("Elemental Summoning").
legal("Elemental Summoning").
mana_value("Elemental Summoning",5).
cost_symbol("Elemental Summoning",1,u).
cost_symbol("Elemental Summoning",1,r).
cost_symbol("Elemental Summoning",2,u).
cost_symbol("Elemental Summoning",2,r).
identity("Elemental Summoning",u).
identity("Elemental Summoning",r).
printed("Elemental Summoning",type(sorcery)).
printed("Elemental Summoning",subtype(instant,"Lesson")).
printed("Elemental Summoning",color(u)).
printed("Elemental Summoning",color(r)).
printed("Elemental Summoning",ability(("Elemental Summoning",1))).
ability(("Elemental Summoning",1),spell).
instruction(("Elemental Summoning",1),1,game,might(newcomers)).

card("Elemental Teachings").
mana_value("Elemental Teachings",5).
cost_symbol("Elemental Teachings",1,g).
identity("Elemental Teachings",g).
printed("Elemental Teachings",type(instant)).
printed("Elemental Teachings",subtype(instant,"Lesson")).
printed("Elemental Teachings",color(g)).
printed("Elemental Teachings",ability(("Elemental Teachings",1))).
ability(("Elemental Teachings",1),spell).
instruction(("Elemental Teachings",1),1,future,might(anything)).

card("Elemental Time Flamingo").
printed("Elemental Time Flamingo",ability(("Elemental Time Flamingo",1))).
ability(("Elemental Time Flamingo",1),activated).
targeted(("Elemental Time Flamingo",1)).
cost(("Elemental Time Flamingo",1),give(exile,1,filter(self,anything))).
target(("Elemental Time Flamingo",1),1,1,1,card(filter(graveyard(you),non(type(land))))).
instruction(("Elemental Time Flamingo",1),1,future,might(anything)).
printed("Elemental Time Flamingo",ability(("Elemental Time Flamingo",2))).
ability(("Elemental Time Flamingo",2),triggered).
triggers(("Elemental Time Flamingo",2),dies(filter(battlefield(you),type(creature)))).
instruction(("Elemental Time Flamingo",2),1,players(opponents),lose_life(1)).
instruction(("Elemental Time Flamingo",2),2,players(you),gain_life(1)).
printed("Elemental Time Flamingo",ability(("Elemental Time Flamingo",3))).
ability(("Elemental Time Flamingo",3),static).
unmodelled(("Elemental Time Flamingo",3),size,filter(battlefield(everyone),anything)).
printed("Elemental Time Flamingo",ability(("Elemental Time Flamingo",4))).
ability(("Elemental Time Flamingo",4),static).
unmodelled(("Elemental Time Flamingo",4),size,filter(battlefield(everyone),anything)).

card("Elemental Uprising").
legal("Elemental Uprising").
mana_value("Elemental Uprising",2).
cost_symbol("Elemental Uprising",1,g).
identity("Elemental Uprising",g).
printed("Elemental Uprising",type(instant)).
printed("Elemental Uprising",color(g)).
printed("Elemental Uprising",ability(("Elemental Uprising",1))).
ability(("Elemental Uprising",1),spell).
targeted(("Elemental Uprising",1)).
lasting(("Elemental Uprising",1)).
continuous(("Elemental Uprising",1),1,filter(target,anything),always).
change(("Elemental Uprising",1),1,add(subtype(creature,"Elemental"))).
change(("Elemental Uprising",1),1,add(type(creature))).
change(("Elemental Uprising",1),1,set_size(4,4)).
change(("Elemental Uprising",1),1,add(keyword("haste"))).
target(("Elemental Uprising",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Elemental Uprising",1),1,slot(1),begin(turn)).
instruction(("Elemental Uprising",1),1,slot(1),otherwise(brief(traits))).
instruction(("Elemental Uprising",1),1,slot(1),otherwise(brief(size))).
instruction(("Elemental Uprising",1),1,slot(1),otherwise(presence)).
instruction(("Elemental Uprising",1),1,slot(1),otherwise(counters)).

card("Elemental (*/* white green)").
true_name("Elemental (*/* white green)","Elemental").
token_card("Elemental (*/* white green)").
printed_size("Elemental (*/* white green)",0,0).
printed("Elemental (*/* white green)",type(creature)).
printed("Elemental (*/* white green)",subtype(creature,"Elemental")).
printed("Elemental (*/* white green)",color(w)).
printed("Elemental (*/* white green)",color(g)).
printed("Elemental (*/* white green)",ability(("Elemental (*/* white green)",1))).
ability(("Elemental (*/* white green)",1),static).
continuous(("Elemental (*/* white green)",1),1,filter(self,anything),always).
change(("Elemental (*/* white green)",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
frail("Elemental (*/* white green)").

card("Elementalist Adept").
legal("Elementalist Adept").
printed_size("Elementalist Adept",2,1).
mana_value("Elementalist Adept",2).
cost_symbol("Elementalist Adept",1,u).
identity("Elementalist Adept",u).
printed("Elementalist Adept",type(creature)).
printed("Elementalist Adept",subtype(creature,"Human")).
printed("Elementalist Adept",subtype(creature,"Wizard")).
printed("Elementalist Adept",color(u)).
printed("Elementalist Adept",keyword("flash")).
printed("Elementalist Adept",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Elementalist's Palette").
legal("Elementalist's Palette").
mana_value("Elementalist's Palette",3).
printed("Elementalist's Palette",type(artifact)).
printed("Elementalist's Palette",ability(("Elementalist's Palette",1))).
ability(("Elementalist's Palette",1),triggered).
may_trigger(("Elementalist's Palette",1),cast(you,filter(self,anything))).
instruction(("Elementalist's Palette",1),1,self,put("charge",2)).
printed("Elementalist's Palette",ability(("Elementalist's Palette",2))).
ability(("Elementalist's Palette",2),activated).
tap_cost(("Elementalist's Palette",2)).
adds(("Elementalist's Palette",2),mana(any_color,1)).
instruction(("Elementalist's Palette",2),1,game,might(mana)).
printed("Elementalist's Palette",ability(("Elementalist's Palette",3))).
ability(("Elementalist's Palette",3),activated).
tap_cost(("Elementalist's Palette",3)).
adds(("Elementalist's Palette",3),mana(c,total(counters("charge"),filter(self,anything)))).
spending(("Elementalist's Palette",3),only_to(other)).
instruction(("Elementalist's Palette",3),1,game,might(mana)).

card("Elena, Turk Recruit").
legal("Elena, Turk Recruit").
printed_size("Elena, Turk Recruit",1,4).
mana_value("Elena, Turk Recruit",3).
cost_symbol("Elena, Turk Recruit",1,w).
identity("Elena, Turk Recruit",w).
printed("Elena, Turk Recruit",supertype(legendary)).
printed("Elena, Turk Recruit",type(creature)).
printed("Elena, Turk Recruit",subtype(creature,"Human")).
printed("Elena, Turk Recruit",subtype(creature,"Assassin")).
printed("Elena, Turk Recruit",color(w)).
printed("Elena, Turk Recruit",ability(("Elena, Turk Recruit",1))).
ability(("Elena, Turk Recruit",1),triggered).
targeted(("Elena, Turk Recruit",1)).
triggers(("Elena, Turk Recruit",1),enters(filter(self,anything))).
target(("Elena, Turk Recruit",1),1,1,1,card(filter(graveyard(you),both(non(subtype(creature,"Assassin")),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga"))))))).
instruction(("Elena, Turk Recruit",1),1,slot(1),might(presence)).
instruction(("Elena, Turk Recruit",1),1,game,might(cards)).
printed("Elena, Turk Recruit",ability(("Elena, Turk Recruit",2))).
ability(("Elena, Turk Recruit",2),triggered).
triggers(("Elena, Turk Recruit",2),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Elena, Turk Recruit",2),1,self,put("+1/+1",1)).

card("Elenda and Azor").
legal("Elenda and Azor").
printed_size("Elenda and Azor",6,6).
mana_value("Elenda and Azor",6).
cost_symbol("Elenda and Azor",1,w).
cost_symbol("Elenda and Azor",2,u).
cost_symbol("Elenda and Azor",3,b).
identity("Elenda and Azor",w).
identity("Elenda and Azor",u).
identity("Elenda and Azor",b).
printed("Elenda and Azor",supertype(legendary)).
printed("Elenda and Azor",type(creature)).
printed("Elenda and Azor",subtype(creature,"Vampire")).
printed("Elenda and Azor",subtype(creature,"Knight")).
printed("Elenda and Azor",subtype(creature,"Sphinx")).
printed("Elenda and Azor",color(w)).
printed("Elenda and Azor",color(u)).
printed("Elenda and Azor",color(b)).
printed("Elenda and Azor",keyword("flying")).
printed("Elenda and Azor",keyword("ward")).
printed("Elenda and Azor",ability(("Elenda and Azor",1))).
ability(("Elenda and Azor",1),triggered).
printed("Elenda and Azor",ability(("Elenda and Azor",2))).
ability(("Elenda and Azor",2),triggered).
may_trigger(("Elenda and Azor",2),turn_ends(everyone)).
instruction(("Elenda and Azor",2),1,game,might(life)).
instruction(("Elenda and Azor",2),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Elenda, Saint of Dusk").
legal("Elenda, Saint of Dusk").
printed_size("Elenda, Saint of Dusk",4,4).
mana_value("Elenda, Saint of Dusk",4).
cost_symbol("Elenda, Saint of Dusk",1,w).
cost_symbol("Elenda, Saint of Dusk",2,b).
identity("Elenda, Saint of Dusk",w).
identity("Elenda, Saint of Dusk",b).
printed("Elenda, Saint of Dusk",supertype(legendary)).
printed("Elenda, Saint of Dusk",type(creature)).
printed("Elenda, Saint of Dusk",subtype(creature,"Vampire")).
printed("Elenda, Saint of Dusk",subtype(creature,"Knight")).
printed("Elenda, Saint of Dusk",color(w)).
printed("Elenda, Saint of Dusk",color(b)).
printed("Elenda, Saint of Dusk",keyword("lifelink")).
printed("Elenda, Saint of Dusk",keyword("hexproof from instants")).
printed("Elenda, Saint of Dusk",ability(("Elenda, Saint of Dusk",1))).
ability(("Elenda, Saint of Dusk",1),static).
unmodelled(("Elenda, Saint of Dusk",1),size,filter(self,anything)).
unmodelled(("Elenda, Saint of Dusk",1),keyword("menace"),filter(self,anything)).
shield(keyword("hexproof from instants"),hexproof,filter(self,type(instant))).

card("Elenda, the Dusk Rose").
legal("Elenda, the Dusk Rose").
printed_size("Elenda, the Dusk Rose",1,1).
mana_value("Elenda, the Dusk Rose",4).
cost_symbol("Elenda, the Dusk Rose",1,w).
cost_symbol("Elenda, the Dusk Rose",2,b).
identity("Elenda, the Dusk Rose",w).
identity("Elenda, the Dusk Rose",b).
printed("Elenda, the Dusk Rose",supertype(legendary)).
printed("Elenda, the Dusk Rose",type(creature)).
printed("Elenda, the Dusk Rose",subtype(creature,"Vampire")).
printed("Elenda, the Dusk Rose",subtype(creature,"Knight")).
printed("Elenda, the Dusk Rose",color(w)).
printed("Elenda, the Dusk Rose",color(b)).
printed("Elenda, the Dusk Rose",keyword("lifelink")).
printed("Elenda, the Dusk Rose",ability(("Elenda, the Dusk Rose",1))).
ability(("Elenda, the Dusk Rose",1),triggered).
triggers(("Elenda, the Dusk Rose",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Elenda, the Dusk Rose",1),1,self,put("+1/+1",1)).
printed("Elenda, the Dusk Rose",ability(("Elenda, the Dusk Rose",2))).
ability(("Elenda, the Dusk Rose",2),triggered).
triggers(("Elenda, the Dusk Rose",2),dies(filter(self,anything))).
instruction(("Elenda, the Dusk Rose",2),1,game,might(newcomers)).

card("Elenda's Hierophant").
legal("Elenda's Hierophant").
printed_size("Elenda's Hierophant",1,1).
mana_value("Elenda's Hierophant",3).
cost_symbol("Elenda's Hierophant",1,w).
identity("Elenda's Hierophant",w).
printed("Elenda's Hierophant",type(creature)).
printed("Elenda's Hierophant",subtype(creature,"Vampire")).
printed("Elenda's Hierophant",subtype(creature,"Cleric")).
printed("Elenda's Hierophant",color(w)).
printed("Elenda's Hierophant",keyword("flying")).
printed("Elenda's Hierophant",ability(("Elenda's Hierophant",1))).
ability(("Elenda's Hierophant",1),triggered).
may_trigger(("Elenda's Hierophant",1),life).
instruction(("Elenda's Hierophant",1),1,self,put("+1/+1",1)).
printed("Elenda's Hierophant",ability(("Elenda's Hierophant",2))).
ability(("Elenda's Hierophant",2),triggered).
triggers(("Elenda's Hierophant",2),dies(filter(self,anything))).
instruction(("Elenda's Hierophant",2),1,game,might(newcomers)).

card("Elephant").
token_card("Elephant").
printed("Elephant",type(creature)).
printed("Elephant",subtype(creature,"Elephant")).
printed("Elephant",color(g)).
variant("Elephant","Elephant (3/3 green)").
variant("Elephant","Elephant (5/5 green)").
printed("Elephant",ability(("Elephant",0))).
ability(("Elephant",0),static).
unmodelled(("Elephant",0),size,filter(self,anything)).

card("Elephant (3/3 green)").
true_name("Elephant (3/3 green)","Elephant").
token_card("Elephant (3/3 green)").
printed_size("Elephant (3/3 green)",3,3).
printed("Elephant (3/3 green)",type(creature)).
printed("Elephant (3/3 green)",subtype(creature,"Elephant")).
printed("Elephant (3/3 green)",color(g)).

card("Elephant (5/5 green)").
true_name("Elephant (5/5 green)","Elephant").
token_card("Elephant (5/5 green)").
printed_size("Elephant (5/5 green)",5,5).
printed("Elephant (5/5 green)",type(creature)).
printed("Elephant (5/5 green)",subtype(creature,"Elephant")).
printed("Elephant (5/5 green)",color(g)).

card("Elephant Ambush").
legal("Elephant Ambush").
mana_value("Elephant Ambush",4).
cost_symbol("Elephant Ambush",1,g).
cost_symbol("Elephant Ambush",2,g).
identity("Elephant Ambush",g).
printed("Elephant Ambush",type(instant)).
printed("Elephant Ambush",color(g)).
printed("Elephant Ambush",keyword("flashback")).
printed("Elephant Ambush",ability(("Elephant Ambush",1))).
ability(("Elephant Ambush",1),spell).
instruction(("Elephant Ambush",1),1,game,might(newcomers)).

card("Elephant Grass").
legal("Elephant Grass").
mana_value("Elephant Grass",1).
cost_symbol("Elephant Grass",1,g).
identity("Elephant Grass",g).
printed("Elephant Grass",type(enchantment)).
printed("Elephant Grass",color(g)).
printed("Elephant Grass",keyword("cumulative upkeep")).
printed("Elephant Grass",ability(("Elephant Grass",1))).
ability(("Elephant Grass",1),static).
printed("Elephant Grass",ability(("Elephant Grass",2))).
ability(("Elephant Grass",2),static).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Elephant Graveyard").
legal("Elephant Graveyard").
printed("Elephant Graveyard",type(land)).
printed("Elephant Graveyard",ability(("Elephant Graveyard",1))).
ability(("Elephant Graveyard",1),activated).
tap_cost(("Elephant Graveyard",1)).
adds(("Elephant Graveyard",1),mana(c,1)).
instruction(("Elephant Graveyard",1),1,game,might(mana)).
printed("Elephant Graveyard",ability(("Elephant Graveyard",2))).
ability(("Elephant Graveyard",2),activated).
tap_cost(("Elephant Graveyard",2)).
targeted(("Elephant Graveyard",2)).
target(("Elephant Graveyard",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Elephant")))).
instruction(("Elephant Graveyard",2),1,slot(1),might(shield)).

card("Elephant Guide").
legal("Elephant Guide").
mana_value("Elephant Guide",3).
cost_symbol("Elephant Guide",1,g).
identity("Elephant Guide",g).
printed("Elephant Guide",type(enchantment)).
printed("Elephant Guide",subtype(enchantment,"Aura")).
printed("Elephant Guide",color(g)).
printed("Elephant Guide",keyword("enchant")).
printed("Elephant Guide",ability(("Elephant Guide",1))).
ability(("Elephant Guide",1),static).
enchants(("Elephant Guide",1)).
target(("Elephant Guide",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Elephant Guide",ability(("Elephant Guide",2))).
ability(("Elephant Guide",2),static).
continuous(("Elephant Guide",2),1,filter(attached,anything),always).
change(("Elephant Guide",2),1,boost(3,3)).
printed("Elephant Guide",ability(("Elephant Guide",3))).
ability(("Elephant Guide",3),triggered).
triggers(("Elephant Guide",3),dies(filter(attached,anything))).
instruction(("Elephant Guide",3),1,game,might(newcomers)).

card("Elephant-Mandrill").
printed_size("Elephant-Mandrill",3,2).
mana_value("Elephant-Mandrill",3).
cost_symbol("Elephant-Mandrill",1,g).
identity("Elephant-Mandrill",g).
printed("Elephant-Mandrill",type(creature)).
printed("Elephant-Mandrill",subtype(creature,"Elephant")).
printed("Elephant-Mandrill",subtype(creature,"Monkey")).
printed("Elephant-Mandrill",color(g)).
printed("Elephant-Mandrill",keyword("reach")).
printed("Elephant-Mandrill",ability(("Elephant-Mandrill",1))).
ability(("Elephant-Mandrill",1),triggered).
triggers(("Elephant-Mandrill",1),enters(filter(self,anything))).
instruction(("Elephant-Mandrill",1),1,game,might(newcomers)).
printed("Elephant-Mandrill",ability(("Elephant-Mandrill",2))).
ability(("Elephant-Mandrill",2),triggered).
lasting(("Elephant-Mandrill",2)).
on_source(("Elephant-Mandrill",2)).
unmodelled(("Elephant-Mandrill",2),size,filter(target,anything)).
may_trigger(("Elephant-Mandrill",2),turn_ends(you)).
instruction(("Elephant-Mandrill",2),1,self,might(brief(size))).

card("Elephant-Rat").
printed_size("Elephant-Rat",1,3).
mana_value("Elephant-Rat",2).
cost_symbol("Elephant-Rat",1,b).
identity("Elephant-Rat",b).
printed("Elephant-Rat",type(creature)).
printed("Elephant-Rat",subtype(creature,"Elephant")).
printed("Elephant-Rat",subtype(creature,"Rat")).
printed("Elephant-Rat",color(b)).
printed("Elephant-Rat",keyword("menace")).

card("Elephant Resurgence").
legal("Elephant Resurgence").
mana_value("Elephant Resurgence",2).
cost_symbol("Elephant Resurgence",1,g).
identity("Elephant Resurgence",g).
printed("Elephant Resurgence",type(sorcery)).
printed("Elephant Resurgence",color(g)).
printed("Elephant Resurgence",ability(("Elephant Resurgence",1))).
ability(("Elephant Resurgence",1),spell).
lasting(("Elephant Resurgence",1)).
ability(("Elephant Resurgence",2),static).
continuous(("Elephant Resurgence",1),1,filter(target,anything),always).
change(("Elephant Resurgence",1),1,add(ability(("Elephant Resurgence",2)))).
unmodelled(("Elephant Resurgence",1),size,filter(target,anything)).
instruction(("Elephant Resurgence",1),1,game,might(newcomers)).
instruction(("Elephant Resurgence",1),1,self,might(traits)).

card("Elesh Norn").
legal("Elesh Norn").
printed_size("Elesh Norn",3,5).
mana_value("Elesh Norn",4).
cost_symbol("Elesh Norn",1,w).
cost_symbol("Elesh Norn",2,w).
identity("Elesh Norn",w).
printed("Elesh Norn",supertype(legendary)).
printed("Elesh Norn",type(creature)).
printed("Elesh Norn",subtype(creature,"Phyrexian")).
printed("Elesh Norn",subtype(creature,"Praetor")).
printed("Elesh Norn",color(w)).
printed("Elesh Norn",keyword("vigilance")).
printed("Elesh Norn",ability(("Elesh Norn",1))).
ability(("Elesh Norn",1),triggered).
may_trigger(("Elesh Norn",1),damage).
instruction(("Elesh Norn",1),1,game,might(life)).
printed("Elesh Norn",ability(("Elesh Norn",2))).
ability(("Elesh Norn",2),activated).
cost(("Elesh Norn",2),give(sacrifice,3,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Elesh Norn",2),1,future,might(anything)).
face_of("Elesh Norn","Elesh Norn // The Argent Etchings",1).

card("Elesh Norn, Grand Cenobite").
legal("Elesh Norn, Grand Cenobite").
printed_size("Elesh Norn, Grand Cenobite",4,7).
mana_value("Elesh Norn, Grand Cenobite",7).
cost_symbol("Elesh Norn, Grand Cenobite",1,w).
cost_symbol("Elesh Norn, Grand Cenobite",2,w).
identity("Elesh Norn, Grand Cenobite",w).
printed("Elesh Norn, Grand Cenobite",supertype(legendary)).
printed("Elesh Norn, Grand Cenobite",type(creature)).
printed("Elesh Norn, Grand Cenobite",subtype(creature,"Phyrexian")).
printed("Elesh Norn, Grand Cenobite",subtype(creature,"Praetor")).
printed("Elesh Norn, Grand Cenobite",color(w)).
printed("Elesh Norn, Grand Cenobite",keyword("vigilance")).
printed("Elesh Norn, Grand Cenobite",ability(("Elesh Norn, Grand Cenobite",1))).
ability(("Elesh Norn, Grand Cenobite",1),static).
continuous(("Elesh Norn, Grand Cenobite",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Elesh Norn, Grand Cenobite",1),1,boost(2,2)).
printed("Elesh Norn, Grand Cenobite",ability(("Elesh Norn, Grand Cenobite",2))).
ability(("Elesh Norn, Grand Cenobite",2),static).
continuous(("Elesh Norn, Grand Cenobite",2),1,filter(battlefield(opponents),type(creature)),always).
change(("Elesh Norn, Grand Cenobite",2),1,boost(-2,-2)).
governs(("Elesh Norn, Grand Cenobite",2),unread(shrinking),all,always).

card("Elesh Norn, Mother of Machines").
legal("Elesh Norn, Mother of Machines").
printed_size("Elesh Norn, Mother of Machines",4,7).
mana_value("Elesh Norn, Mother of Machines",5).
cost_symbol("Elesh Norn, Mother of Machines",1,w).
identity("Elesh Norn, Mother of Machines",w).
printed("Elesh Norn, Mother of Machines",supertype(legendary)).
printed("Elesh Norn, Mother of Machines",type(creature)).
printed("Elesh Norn, Mother of Machines",subtype(creature,"Phyrexian")).
printed("Elesh Norn, Mother of Machines",subtype(creature,"Praetor")).
printed("Elesh Norn, Mother of Machines",color(w)).
printed("Elesh Norn, Mother of Machines",keyword("vigilance")).
printed("Elesh Norn, Mother of Machines",ability(("Elesh Norn, Mother of Machines",1))).
ability(("Elesh Norn, Mother of Machines",1),static).
governs(("Elesh Norn, Mother of Machines",1),unread(triggering),all,always).
printed("Elesh Norn, Mother of Machines",ability(("Elesh Norn, Mother of Machines",2))).
ability(("Elesh Norn, Mother of Machines",2),static).
governs(("Elesh Norn, Mother of Machines",2),unread(triggering),all,always).

card("Elf Druid").
token_card("Elf Druid").
printed_size("Elf Druid",1,1).
printed("Elf Druid",type(creature)).
printed("Elf Druid",subtype(creature,"Elf")).
printed("Elf Druid",subtype(creature,"Druid")).
printed("Elf Druid",color(g)).
printed("Elf Druid",ability(("Elf Druid",1))).
ability(("Elf Druid",1),activated).
tap_cost(("Elf Druid",1)).
adds(("Elf Druid",1),mana(g,1)).
instruction(("Elf Druid",1),1,game,might(mana)).

card("Elf Knight").
token_card("Elf Knight").
printed_size("Elf Knight",2,2).
printed("Elf Knight",type(creature)).
printed("Elf Knight",subtype(creature,"Elf")).
printed("Elf Knight",subtype(creature,"Knight")).
printed("Elf Knight",color(w)).
printed("Elf Knight",color(g)).
printed("Elf Knight",keyword("vigilance")).

card("Elf Replica").
legal("Elf Replica").
printed_size("Elf Replica",2,2).
mana_value("Elf Replica",3).
identity("Elf Replica",g).
printed("Elf Replica",type(artifact)).
printed("Elf Replica",type(creature)).
printed("Elf Replica",subtype(creature,"Elf")).
printed("Elf Replica",ability(("Elf Replica",1))).
ability(("Elf Replica",1),activated).
targeted(("Elf Replica",1)).
cost(("Elf Replica",1),give(sacrifice,1,filter(self,anything))).
target(("Elf Replica",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Elf Replica",1),1,slot(1),move(destroy)).

card("Elf Warrior").
token_card("Elf Warrior").
printed_size("Elf Warrior",1,1).
printed("Elf Warrior",type(creature)).
printed("Elf Warrior",subtype(creature,"Elf")).
printed("Elf Warrior",subtype(creature,"Warrior")).
printed("Elf Warrior",color(g)).
variant("Elf Warrior","Elf Warrior (1/1 green)").
variant("Elf Warrior","Elf Warrior (1/1 white green)").
printed("Elf Warrior",ability(("Elf Warrior",0))).
ability(("Elf Warrior",0),static).
unmodelled(("Elf Warrior",0),colors,filter(self,anything)).

card("Elf Warrior (1/1 green)").
true_name("Elf Warrior (1/1 green)","Elf Warrior").
token_card("Elf Warrior (1/1 green)").
printed_size("Elf Warrior (1/1 green)",1,1).
printed("Elf Warrior (1/1 green)",type(creature)).
printed("Elf Warrior (1/1 green)",subtype(creature,"Elf")).
printed("Elf Warrior (1/1 green)",subtype(creature,"Warrior")).
printed("Elf Warrior (1/1 green)",color(g)).

card("Elf Warrior (1/1 white green)").
true_name("Elf Warrior (1/1 white green)","Elf Warrior").
token_card("Elf Warrior (1/1 white green)").
printed_size("Elf Warrior (1/1 white green)",1,1).
printed("Elf Warrior (1/1 white green)",type(creature)).
printed("Elf Warrior (1/1 white green)",subtype(creature,"Elf")).
printed("Elf Warrior (1/1 white green)",subtype(creature,"Warrior")).
printed("Elf Warrior (1/1 white green)",color(w)).
printed("Elf Warrior (1/1 white green)",color(g)).

card("Elfhame Druid").
legal("Elfhame Druid").
printed_size("Elfhame Druid",0,2).
mana_value("Elfhame Druid",2).
cost_symbol("Elfhame Druid",1,g).
identity("Elfhame Druid",g).
printed("Elfhame Druid",type(creature)).
printed("Elfhame Druid",subtype(creature,"Elf")).
printed("Elfhame Druid",subtype(creature,"Druid")).
printed("Elfhame Druid",color(g)).
printed("Elfhame Druid",ability(("Elfhame Druid",1))).
ability(("Elfhame Druid",1),activated).
tap_cost(("Elfhame Druid",1)).
adds(("Elfhame Druid",1),mana(g,1)).
instruction(("Elfhame Druid",1),1,game,might(mana)).
printed("Elfhame Druid",ability(("Elfhame Druid",2))).
ability(("Elfhame Druid",2),activated).
tap_cost(("Elfhame Druid",2)).
adds(("Elfhame Druid",2),mana(g,2)).
spending(("Elfhame Druid",2),only_to(other)).
instruction(("Elfhame Druid",2),1,game,might(mana)).

card("Elfhame Palace").
legal("Elfhame Palace").
identity("Elfhame Palace",w).
identity("Elfhame Palace",g).
printed("Elfhame Palace",type(land)).
printed("Elfhame Palace",ability(("Elfhame Palace",1))).
ability(("Elfhame Palace",1),static).
on_entering(("Elfhame Palace",1)).
instruction(("Elfhame Palace",1),1,self,tap).
printed("Elfhame Palace",ability(("Elfhame Palace",2))).
ability(("Elfhame Palace",2),activated).
tap_cost(("Elfhame Palace",2)).
adds(("Elfhame Palace",2),mana(or(g,w),1)).
instruction(("Elfhame Palace",2),1,game,might(mana)).

card("Elfhame Sanctuary").
legal("Elfhame Sanctuary").
mana_value("Elfhame Sanctuary",2).
cost_symbol("Elfhame Sanctuary",1,g).
identity("Elfhame Sanctuary",g).
printed("Elfhame Sanctuary",type(enchantment)).
printed("Elfhame Sanctuary",color(g)).
printed("Elfhame Sanctuary",ability(("Elfhame Sanctuary",1))).
ability(("Elfhame Sanctuary",1),triggered).
may_trigger(("Elfhame Sanctuary",1),turn_begins(you)).
instruction(("Elfhame Sanctuary",1),1,game,might(cards)).
instruction(("Elfhame Sanctuary",1),1,future,might(untapping)).

card("Elfhame Wurm").
legal("Elfhame Wurm").
printed_size("Elfhame Wurm",5,4).
mana_value("Elfhame Wurm",5).
cost_symbol("Elfhame Wurm",1,g).
identity("Elfhame Wurm",g).
printed("Elfhame Wurm",type(creature)).
printed("Elfhame Wurm",subtype(creature,"Wurm")).
printed("Elfhame Wurm",color(g)).
printed("Elfhame Wurm",keyword("vigilance")).
printed("Elfhame Wurm",keyword("trample")).

card("Elfsworn Giant").
legal("Elfsworn Giant").
printed_size("Elfsworn Giant",5,3).
mana_value("Elfsworn Giant",5).
cost_symbol("Elfsworn Giant",1,g).
cost_symbol("Elfsworn Giant",2,g).
identity("Elfsworn Giant",g).
printed("Elfsworn Giant",type(creature)).
printed("Elfsworn Giant",subtype(creature,"Giant")).
printed("Elfsworn Giant",color(g)).
printed("Elfsworn Giant",keyword("reach")).
printed("Elfsworn Giant",ability(("Elfsworn Giant",1))).
ability(("Elfsworn Giant",1),triggered).
triggers(("Elfsworn Giant",1),enters(filter(battlefield(you),type(land)))).
instruction(("Elfsworn Giant",1),1,game,might(newcomers)).

card("Elgaud Inquisitor").
legal("Elgaud Inquisitor").
printed_size("Elgaud Inquisitor",2,2).
mana_value("Elgaud Inquisitor",4).
cost_symbol("Elgaud Inquisitor",1,w).
identity("Elgaud Inquisitor",w).
printed("Elgaud Inquisitor",type(creature)).
printed("Elgaud Inquisitor",subtype(creature,"Human")).
printed("Elgaud Inquisitor",subtype(creature,"Cleric")).
printed("Elgaud Inquisitor",color(w)).
printed("Elgaud Inquisitor",keyword("lifelink")).
printed("Elgaud Inquisitor",ability(("Elgaud Inquisitor",1))).
ability(("Elgaud Inquisitor",1),triggered).
triggers(("Elgaud Inquisitor",1),dies(filter(self,anything))).
instruction(("Elgaud Inquisitor",1),1,game,might(newcomers)).

card("Elgaud Shieldmate").
legal("Elgaud Shieldmate").
printed_size("Elgaud Shieldmate",2,3).
mana_value("Elgaud Shieldmate",4).
cost_symbol("Elgaud Shieldmate",1,u).
identity("Elgaud Shieldmate",u).
printed("Elgaud Shieldmate",type(creature)).
printed("Elgaud Shieldmate",subtype(creature,"Human")).
printed("Elgaud Shieldmate",subtype(creature,"Soldier")).
printed("Elgaud Shieldmate",color(u)).
printed("Elgaud Shieldmate",keyword("soulbond")).
printed("Elgaud Shieldmate",ability(("Elgaud Shieldmate",1))).
ability(("Elgaud Shieldmate",1),static).
unmodelled(("Elgaud Shieldmate",1),keyword("hexproof"),filter(only(battlefield(you),mark("paired")),type(creature))).

card("Eligeth, Crossroads Augur").
legal("Eligeth, Crossroads Augur").
printed_size("Eligeth, Crossroads Augur",5,6).
mana_value("Eligeth, Crossroads Augur",6).
cost_symbol("Eligeth, Crossroads Augur",1,u).
cost_symbol("Eligeth, Crossroads Augur",2,u).
identity("Eligeth, Crossroads Augur",u).
printed("Eligeth, Crossroads Augur",supertype(legendary)).
printed("Eligeth, Crossroads Augur",type(creature)).
printed("Eligeth, Crossroads Augur",subtype(creature,"Sphinx")).
printed("Eligeth, Crossroads Augur",color(u)).
printed("Eligeth, Crossroads Augur",keyword("flying")).
printed("Eligeth, Crossroads Augur",keyword("partner")).
printed("Eligeth, Crossroads Augur",ability(("Eligeth, Crossroads Augur",1))).
ability(("Eligeth, Crossroads Augur",1),static).

card("Eliminate").
legal("Eliminate").
mana_value("Eliminate",2).
cost_symbol("Eliminate",1,b).
identity("Eliminate",b).
printed("Eliminate",type(instant)).
printed("Eliminate",color(b)).
printed("Eliminate",ability(("Eliminate",1))).
ability(("Eliminate",1),spell).
targeted(("Eliminate",1)).
target(("Eliminate",1),1,1,1,permanent(filter(battlefield(everyone),either(both(type(creature),non(at_least(mana_value,4))),both(type(planeswalker),non(at_least(mana_value,4))))))).
instruction(("Eliminate",1),1,slot(1),move(destroy)).

card("Eliminate the Competition").
legal("Eliminate the Competition").
mana_value("Eliminate the Competition",5).
cost_symbol("Eliminate the Competition",1,b).
identity("Eliminate the Competition",b).
printed("Eliminate the Competition",type(sorcery)).
printed("Eliminate the Competition",color(b)).
printed("Eliminate the Competition",ability(("Eliminate the Competition",1))).
ability(("Eliminate the Competition",1),spell).
targeted(("Eliminate the Competition",1)).
on_casting(("Eliminate the Competition",1)).
cost(("Eliminate the Competition",1),x).
cost(("Eliminate the Competition",1),give(sacrifice,x,filter(battlefield(everyone),type(creature)))).
target(("Eliminate the Competition",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Eliminate the Competition",1),1,slot(1),move(destroy)).

card("Eliminate the Impossible").
legal("Eliminate the Impossible").
mana_value("Eliminate the Impossible",2).
cost_symbol("Eliminate the Impossible",1,u).
identity("Eliminate the Impossible",u).
printed("Eliminate the Impossible",type(instant)).
printed("Eliminate the Impossible",color(u)).
printed("Eliminate the Impossible",ability(("Eliminate the Impossible",1))).
ability(("Eliminate the Impossible",1),spell).
lasting(("Eliminate the Impossible",1)).
continuous(("Eliminate the Impossible",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Eliminate the Impossible",1),1,boost(-2,0)).
instruction(("Eliminate the Impossible",1),1,game,might(newcomers)).
instruction(("Eliminate the Impossible",1),2,each(filter(battlefield(opponents),type(creature))),boost(-2,0)).
instruction(("Eliminate the Impossible",1),3,all,might(traits)).

card("Elite Arcanist").
legal("Elite Arcanist").
printed_size("Elite Arcanist",1,1).
mana_value("Elite Arcanist",4).
cost_symbol("Elite Arcanist",1,u).
identity("Elite Arcanist",u).
printed("Elite Arcanist",type(creature)).
printed("Elite Arcanist",subtype(creature,"Human")).
printed("Elite Arcanist",subtype(creature,"Wizard")).
printed("Elite Arcanist",color(u)).
printed("Elite Arcanist",ability(("Elite Arcanist",1))).
ability(("Elite Arcanist",1),triggered).
triggers(("Elite Arcanist",1),enters(filter(self,anything))).
instruction(("Elite Arcanist",1),1,game,might(cards)).
printed("Elite Arcanist",ability(("Elite Arcanist",2))).
ability(("Elite Arcanist",2),activated).
tap_cost(("Elite Arcanist",2)).
instruction(("Elite Arcanist",2),1,future,might(anything)).

card("Elite Archers").
legal("Elite Archers").
printed_size("Elite Archers",3,3).
mana_value("Elite Archers",6).
cost_symbol("Elite Archers",1,w).
identity("Elite Archers",w).
printed("Elite Archers",type(creature)).
printed("Elite Archers",subtype(creature,"Human")).
printed("Elite Archers",subtype(creature,"Soldier")).
printed("Elite Archers",subtype(creature,"Archer")).
printed("Elite Archers",color(w)).
printed("Elite Archers",ability(("Elite Archers",1))).
ability(("Elite Archers",1),activated).
tap_cost(("Elite Archers",1)).
targeted(("Elite Archers",1)).
target(("Elite Archers",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Elite Archers",1),1,slot(1),damage(3)).

card("Elite Arrester").
legal("Elite Arrester").
printed_size("Elite Arrester",0,3).
mana_value("Elite Arrester",1).
cost_symbol("Elite Arrester",1,w).
identity("Elite Arrester",w).
identity("Elite Arrester",u).
printed("Elite Arrester",type(creature)).
printed("Elite Arrester",subtype(creature,"Human")).
printed("Elite Arrester",subtype(creature,"Soldier")).
printed("Elite Arrester",color(w)).
printed("Elite Arrester",ability(("Elite Arrester",1))).
ability(("Elite Arrester",1),activated).
tap_cost(("Elite Arrester",1)).
targeted(("Elite Arrester",1)).
target(("Elite Arrester",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elite Arrester",1),1,slot(1),tap).

card("Elite Cat Warrior").
legal("Elite Cat Warrior").
printed_size("Elite Cat Warrior",2,3).
mana_value("Elite Cat Warrior",3).
cost_symbol("Elite Cat Warrior",1,g).
identity("Elite Cat Warrior",g).
printed("Elite Cat Warrior",type(creature)).
printed("Elite Cat Warrior",subtype(creature,"Cat")).
printed("Elite Cat Warrior",subtype(creature,"Warrior")).
printed("Elite Cat Warrior",color(g)).
printed("Elite Cat Warrior",keyword("forestwalk")).

card("Elite Guardmage").
legal("Elite Guardmage").
printed_size("Elite Guardmage",2,3).
mana_value("Elite Guardmage",4).
cost_symbol("Elite Guardmage",1,w).
cost_symbol("Elite Guardmage",2,u).
identity("Elite Guardmage",w).
identity("Elite Guardmage",u).
printed("Elite Guardmage",type(creature)).
printed("Elite Guardmage",subtype(creature,"Human")).
printed("Elite Guardmage",subtype(creature,"Wizard")).
printed("Elite Guardmage",color(w)).
printed("Elite Guardmage",color(u)).
printed("Elite Guardmage",keyword("flying")).
printed("Elite Guardmage",ability(("Elite Guardmage",1))).
ability(("Elite Guardmage",1),triggered).
triggers(("Elite Guardmage",1),enters(filter(self,anything))).
instruction(("Elite Guardmage",1),1,players(you),gain_life(3)).
instruction(("Elite Guardmage",1),2,game,draw).

card("Elite Headhunter").
legal("Elite Headhunter").
printed_size("Elite Headhunter",2,3).
mana_value("Elite Headhunter",4).
cost_symbol("Elite Headhunter",1,b).
cost_symbol("Elite Headhunter",1,r).
cost_symbol("Elite Headhunter",2,b).
cost_symbol("Elite Headhunter",2,r).
cost_symbol("Elite Headhunter",3,b).
cost_symbol("Elite Headhunter",3,r).
cost_symbol("Elite Headhunter",4,b).
cost_symbol("Elite Headhunter",4,r).
identity("Elite Headhunter",b).
identity("Elite Headhunter",r).
printed("Elite Headhunter",type(creature)).
printed("Elite Headhunter",subtype(creature,"Human")).
printed("Elite Headhunter",subtype(creature,"Knight")).
printed("Elite Headhunter",color(b)).
printed("Elite Headhunter",color(r)).
printed("Elite Headhunter",keyword("menace")).
printed("Elite Headhunter",ability(("Elite Headhunter",1))).
ability(("Elite Headhunter",1),activated).
targeted(("Elite Headhunter",1)).
cost(("Elite Headhunter",1),unknown).
target(("Elite Headhunter",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Elite Headhunter",1),1,slot(1),damage(2)).

card("Elite Inquisitor").
legal("Elite Inquisitor").
printed_size("Elite Inquisitor",2,2).
mana_value("Elite Inquisitor",2).
cost_symbol("Elite Inquisitor",1,w).
cost_symbol("Elite Inquisitor",2,w).
identity("Elite Inquisitor",w).
printed("Elite Inquisitor",type(creature)).
printed("Elite Inquisitor",subtype(creature,"Human")).
printed("Elite Inquisitor",subtype(creature,"Soldier")).
printed("Elite Inquisitor",color(w)).
printed("Elite Inquisitor",keyword("first strike")).
printed("Elite Inquisitor",keyword("vigilance")).
printed("Elite Inquisitor",keyword("protection from vampires")).
printed("Elite Inquisitor",keyword("protection from werewolves")).
printed("Elite Inquisitor",keyword("protection from zombies")).
shield(keyword("protection from vampires"),protection,filter(self,subtype(creature,"Vampire"))).
shield(keyword("protection from werewolves"),protection,filter(self,subtype(creature,"Werewolf"))).
shield(keyword("protection from zombies"),protection,filter(self,subtype(creature,"Zombie"))).

card("Elite Instructor").
legal("Elite Instructor").
printed_size("Elite Instructor",2,2).
mana_value("Elite Instructor",3).
cost_symbol("Elite Instructor",1,u).
identity("Elite Instructor",u).
printed("Elite Instructor",type(creature)).
printed("Elite Instructor",subtype(creature,"Human")).
printed("Elite Instructor",subtype(creature,"Wizard")).
printed("Elite Instructor",color(u)).
printed("Elite Instructor",ability(("Elite Instructor",1))).
ability(("Elite Instructor",1),triggered).
triggers(("Elite Instructor",1),enters(filter(self,anything))).
instruction(("Elite Instructor",1),1,game,draw).
instruction(("Elite Instructor",1),2,game,might(cards)).

card("Elite Interceptor").
printed_size("Elite Interceptor",1,2).
mana_value("Elite Interceptor",1).
cost_symbol("Elite Interceptor",1,w).
identity("Elite Interceptor",w).
printed("Elite Interceptor",type(creature)).
printed("Elite Interceptor",subtype(creature,"Human")).
printed("Elite Interceptor",subtype(creature,"Wizard")).
printed("Elite Interceptor",color(w)).
printed("Elite Interceptor",ability(("Elite Interceptor",1))).
ability(("Elite Interceptor",1),static).
face_of("Elite Interceptor","Elite Interceptor // Rejoinder",1).

card("Elite Javelineer").
legal("Elite Javelineer").
printed_size("Elite Javelineer",2,2).
mana_value("Elite Javelineer",3).
cost_symbol("Elite Javelineer",1,w).
identity("Elite Javelineer",w).
printed("Elite Javelineer",type(creature)).
printed("Elite Javelineer",subtype(creature,"Human")).
printed("Elite Javelineer",subtype(creature,"Soldier")).
printed("Elite Javelineer",color(w)).
printed("Elite Javelineer",ability(("Elite Javelineer",1))).
ability(("Elite Javelineer",1),triggered).
targeted(("Elite Javelineer",1)).

card("Elite Scaleguard").
legal("Elite Scaleguard").
printed_size("Elite Scaleguard",2,3).
mana_value("Elite Scaleguard",5).
cost_symbol("Elite Scaleguard",1,w).
identity("Elite Scaleguard",w).
printed("Elite Scaleguard",type(creature)).
printed("Elite Scaleguard",subtype(creature,"Human")).
printed("Elite Scaleguard",subtype(creature,"Soldier")).
printed("Elite Scaleguard",color(w)).
printed("Elite Scaleguard",ability(("Elite Scaleguard",1))).
ability(("Elite Scaleguard",1),triggered).
triggers(("Elite Scaleguard",1),enters(filter(self,anything))).
instruction(("Elite Scaleguard",1),1,all,might(counters)).
instruction(("Elite Scaleguard",1),1,game,might(newcomers)).
printed("Elite Scaleguard",ability(("Elite Scaleguard",2))).
ability(("Elite Scaleguard",2),triggered).
targeted(("Elite Scaleguard",2)).

card("Elite Skirmisher").
legal("Elite Skirmisher").
printed_size("Elite Skirmisher",3,1).
mana_value("Elite Skirmisher",3).
cost_symbol("Elite Skirmisher",1,w).
identity("Elite Skirmisher",w).
printed("Elite Skirmisher",type(creature)).
printed("Elite Skirmisher",subtype(creature,"Human")).
printed("Elite Skirmisher",subtype(creature,"Soldier")).
printed("Elite Skirmisher",color(w)).
printed("Elite Skirmisher",ability(("Elite Skirmisher",1))).
ability(("Elite Skirmisher",1),triggered).
targeted(("Elite Skirmisher",1)).
may_trigger(("Elite Skirmisher",1),cast(you,filter(self,anything))).
target(("Elite Skirmisher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elite Skirmisher",1),1,slot(1),might(tapped)).

card("Elite Spellbinder").
legal("Elite Spellbinder").
printed_size("Elite Spellbinder",3,1).
mana_value("Elite Spellbinder",3).
cost_symbol("Elite Spellbinder",1,w).
identity("Elite Spellbinder",w).
printed("Elite Spellbinder",type(creature)).
printed("Elite Spellbinder",subtype(creature,"Human")).
printed("Elite Spellbinder",subtype(creature,"Cleric")).
printed("Elite Spellbinder",color(w)).
printed("Elite Spellbinder",keyword("flying")).
printed("Elite Spellbinder",ability(("Elite Spellbinder",1))).
ability(("Elite Spellbinder",1),triggered).
targeted(("Elite Spellbinder",1)).
triggers(("Elite Spellbinder",1),enters(filter(self,anything))).
target(("Elite Spellbinder",1),1,1,1,player(opponents)).
instruction(("Elite Spellbinder",1),1,game,might(cards)).

card("Elite Vanguard").
legal("Elite Vanguard").
printed_size("Elite Vanguard",2,1).
mana_value("Elite Vanguard",1).
cost_symbol("Elite Vanguard",1,w).
identity("Elite Vanguard",w).
printed("Elite Vanguard",type(creature)).
printed("Elite Vanguard",subtype(creature,"Human")).
printed("Elite Vanguard",subtype(creature,"Soldier")).
printed("Elite Vanguard",color(w)).

card("Elixir").
legal("Elixir").
mana_value("Elixir",1).
printed("Elixir",type(artifact)).
printed("Elixir",ability(("Elixir",1))).
ability(("Elixir",1),static).
on_entering(("Elixir",1)).
instruction(("Elixir",1),1,self,tap).
printed("Elixir",ability(("Elixir",2))).
ability(("Elixir",2),activated).
tap_cost(("Elixir",2)).
cost(("Elixir",2),give(exile,1,filter(self,anything))).
instruction(("Elixir",2),1,game,might(cards)).
instruction(("Elixir",2),1,game,might(life)).

card("Elixir of Immortality").
legal("Elixir of Immortality").
mana_value("Elixir of Immortality",1).
printed("Elixir of Immortality",type(artifact)).
printed("Elixir of Immortality",ability(("Elixir of Immortality",1))).
ability(("Elixir of Immortality",1),activated).
tap_cost(("Elixir of Immortality",1)).
instruction(("Elixir of Immortality",1),1,players(you),gain_life(5)).
instruction(("Elixir of Immortality",1),2,self,might(presence)).
instruction(("Elixir of Immortality",1),2,game,might(cards)).

card("Elixir of Vitality").
legal("Elixir of Vitality").
mana_value("Elixir of Vitality",4).
printed("Elixir of Vitality",type(artifact)).
printed("Elixir of Vitality",ability(("Elixir of Vitality",1))).
ability(("Elixir of Vitality",1),static).
on_entering(("Elixir of Vitality",1)).
instruction(("Elixir of Vitality",1),1,self,tap).
printed("Elixir of Vitality",ability(("Elixir of Vitality",2))).
ability(("Elixir of Vitality",2),activated).
tap_cost(("Elixir of Vitality",2)).
cost(("Elixir of Vitality",2),give(sacrifice,1,filter(self,anything))).
instruction(("Elixir of Vitality",2),1,players(you),gain_life(4)).
printed("Elixir of Vitality",ability(("Elixir of Vitality",3))).
ability(("Elixir of Vitality",3),activated).
tap_cost(("Elixir of Vitality",3)).
cost(("Elixir of Vitality",3),give(sacrifice,1,filter(self,anything))).
instruction(("Elixir of Vitality",3),1,players(you),gain_life(8)).

card("Elk").
token_card("Elk").
printed_size("Elk",3,3).
printed("Elk",type(creature)).
printed("Elk",subtype(creature,"Elk")).
printed("Elk",color(g)).

card("Elkin Bottle").
legal("Elkin Bottle").
mana_value("Elkin Bottle",3).
printed("Elkin Bottle",type(artifact)).
printed("Elkin Bottle",ability(("Elkin Bottle",1))).
ability(("Elkin Bottle",1),activated).
tap_cost(("Elkin Bottle",1)).
instruction(("Elkin Bottle",1),1,game,might(cards)).

card("Elkin Lair").
legal("Elkin Lair").
mana_value("Elkin Lair",4).
cost_symbol("Elkin Lair",1,r).
identity("Elkin Lair",r).
printed("Elkin Lair",supertype(world)).
printed("Elkin Lair",type(enchantment)).
printed("Elkin Lair",color(r)).
printed("Elkin Lair",ability(("Elkin Lair",1))).
ability(("Elkin Lair",1),triggered).
may_trigger(("Elkin Lair",1),turn_begins(everyone)).
instruction(("Elkin Lair",1),1,game,might(cards)).
instruction(("Elkin Lair",1),1,future,might(presence)).

card("Ellie and Alan, Paleontologists").
legal("Ellie and Alan, Paleontologists").
printed_size("Ellie and Alan, Paleontologists",2,5).
mana_value("Ellie and Alan, Paleontologists",5).
cost_symbol("Ellie and Alan, Paleontologists",1,g).
cost_symbol("Ellie and Alan, Paleontologists",2,w).
cost_symbol("Ellie and Alan, Paleontologists",3,u).
identity("Ellie and Alan, Paleontologists",w).
identity("Ellie and Alan, Paleontologists",u).
identity("Ellie and Alan, Paleontologists",g).
printed("Ellie and Alan, Paleontologists",supertype(legendary)).
printed("Ellie and Alan, Paleontologists",type(creature)).
printed("Ellie and Alan, Paleontologists",subtype(creature,"Human")).
printed("Ellie and Alan, Paleontologists",subtype(creature,"Scientist")).
printed("Ellie and Alan, Paleontologists",color(w)).
printed("Ellie and Alan, Paleontologists",color(u)).
printed("Ellie and Alan, Paleontologists",color(g)).
printed("Ellie and Alan, Paleontologists",ability(("Ellie and Alan, Paleontologists",1))).
ability(("Ellie and Alan, Paleontologists",1),activated).
tap_cost(("Ellie and Alan, Paleontologists",1)).
cost(("Ellie and Alan, Paleontologists",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Ellie and Alan, Paleontologists",1),1,future,might(anything)).

card("Ellie, Brick Master").
printed_size("Ellie, Brick Master",2,1).
mana_value("Ellie, Brick Master",2).
cost_symbol("Ellie, Brick Master",1,r).
identity("Ellie, Brick Master",r).
printed("Ellie, Brick Master",supertype(legendary)).
printed("Ellie, Brick Master",type(creature)).
printed("Ellie, Brick Master",subtype(creature,"Human")).
printed("Ellie, Brick Master",subtype(creature,"Survivor")).
printed("Ellie, Brick Master",color(r)).
printed("Ellie, Brick Master",keyword("partner")).
printed("Ellie, Brick Master",ability(("Ellie, Brick Master",1))).
ability(("Ellie, Brick Master",1),triggered).

card("Ellie, Vengeful Hunter").
printed_size("Ellie, Vengeful Hunter",3,1).
mana_value("Ellie, Vengeful Hunter",3).
cost_symbol("Ellie, Vengeful Hunter",1,b).
cost_symbol("Ellie, Vengeful Hunter",2,r).
identity("Ellie, Vengeful Hunter",b).
identity("Ellie, Vengeful Hunter",r).
printed("Ellie, Vengeful Hunter",supertype(legendary)).
printed("Ellie, Vengeful Hunter",type(creature)).
printed("Ellie, Vengeful Hunter",subtype(creature,"Human")).
printed("Ellie, Vengeful Hunter",subtype(creature,"Survivor")).
printed("Ellie, Vengeful Hunter",color(b)).
printed("Ellie, Vengeful Hunter",color(r)).
printed("Ellie, Vengeful Hunter",keyword("partner")).
printed("Ellie, Vengeful Hunter",ability(("Ellie, Vengeful Hunter",1))).
ability(("Ellie, Vengeful Hunter",1),activated).
targeted(("Ellie, Vengeful Hunter",1)).
lasting(("Ellie, Vengeful Hunter",1)).
unmodelled(("Ellie, Vengeful Hunter",1),keyword("indestructible"),filter(target,anything)).
cost(("Ellie, Vengeful Hunter",1),pay("life",2)).
cost(("Ellie, Vengeful Hunter",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Ellie, Vengeful Hunter",1),1,1,1,player(everyone)).
instruction(("Ellie, Vengeful Hunter",1),1,slot(1),might(damage)).
instruction(("Ellie, Vengeful Hunter",1),1,game,might(life)).
instruction(("Ellie, Vengeful Hunter",1),1,slot(1),might(brief(traits))).

card("Ellivere of the Wild Court").
legal("Ellivere of the Wild Court").
printed_size("Ellivere of the Wild Court",4,4).
mana_value("Ellivere of the Wild Court",4).
cost_symbol("Ellivere of the Wild Court",1,g).
cost_symbol("Ellivere of the Wild Court",2,w).
identity("Ellivere of the Wild Court",w).
identity("Ellivere of the Wild Court",g).
printed("Ellivere of the Wild Court",supertype(legendary)).
printed("Ellivere of the Wild Court",type(creature)).
printed("Ellivere of the Wild Court",subtype(creature,"Human")).
printed("Ellivere of the Wild Court",subtype(creature,"Knight")).
printed("Ellivere of the Wild Court",color(w)).
printed("Ellivere of the Wild Court",color(g)).
printed("Ellivere of the Wild Court",ability(("Ellivere of the Wild Court",1))).
ability(("Ellivere of the Wild Court",1),triggered).
targeted(("Ellivere of the Wild Court",1)).
triggers(("Ellivere of the Wild Court",1),enters(filter(self,anything))).
target(("Ellivere of the Wild Court",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Ellivere of the Wild Court",1),1,not_source).
instruction(("Ellivere of the Wild Court",1),1,future,might(anything)).
printed("Ellivere of the Wild Court",ability(("Ellivere of the Wild Court",2))).
ability(("Ellivere of the Wild Court",2),triggered).

card("Ellyn Harbreeze, Busybody").
legal("Ellyn Harbreeze, Busybody").
printed_size("Ellyn Harbreeze, Busybody",2,4).
mana_value("Ellyn Harbreeze, Busybody",4).
cost_symbol("Ellyn Harbreeze, Busybody",1,w).
identity("Ellyn Harbreeze, Busybody",w).
printed("Ellyn Harbreeze, Busybody",supertype(legendary)).
printed("Ellyn Harbreeze, Busybody",type(creature)).
printed("Ellyn Harbreeze, Busybody",subtype(creature,"Human")).
printed("Ellyn Harbreeze, Busybody",subtype(creature,"Peasant")).
printed("Ellyn Harbreeze, Busybody",color(w)).
printed("Ellyn Harbreeze, Busybody",keyword("choose a background")).
printed("Ellyn Harbreeze, Busybody",ability(("Ellyn Harbreeze, Busybody",1))).
ability(("Ellyn Harbreeze, Busybody",1),activated).
tap_cost(("Ellyn Harbreeze, Busybody",1)).
instruction(("Ellyn Harbreeze, Busybody",1),1,game,might(cards)).

card("Ellywick Tumblestrum").
legal("Ellywick Tumblestrum").
mana_value("Ellywick Tumblestrum",4).
cost_symbol("Ellywick Tumblestrum",1,g).
cost_symbol("Ellywick Tumblestrum",2,g).
identity("Ellywick Tumblestrum",g).
printed("Ellywick Tumblestrum",supertype(legendary)).
printed("Ellywick Tumblestrum",type(planeswalker)).
printed("Ellywick Tumblestrum",subtype(planeswalker,"Ellywick")).
printed("Ellywick Tumblestrum",color(g)).
printed("Ellywick Tumblestrum",ability(("Ellywick Tumblestrum",1))).
ability(("Ellywick Tumblestrum",1),loyalty).
cost(("Ellywick Tumblestrum",1),put("loyalty",1)).
instruction(("Ellywick Tumblestrum",1),1,future,might(anything)).
printed("Ellywick Tumblestrum",ability(("Ellywick Tumblestrum",2))).
ability(("Ellywick Tumblestrum",2),loyalty).
cost(("Ellywick Tumblestrum",2),remove("loyalty",2)).
instruction(("Ellywick Tumblestrum",2),1,game,might(cards)).
instruction(("Ellywick Tumblestrum",2),1,game,might(life)).
printed("Ellywick Tumblestrum",ability(("Ellywick Tumblestrum",3))).
ability(("Ellywick Tumblestrum",3),loyalty).
lasting(("Ellywick Tumblestrum",3)).
emblem(("Ellywick Tumblestrum",3)).
continuous(("Ellywick Tumblestrum",3),1,filter(battlefield(you),type(creature)),always).
change(("Ellywick Tumblestrum",3),1,add(keyword("trample"))).
change(("Ellywick Tumblestrum",3),1,add(keyword("haste"))).
unmodelled(("Ellywick Tumblestrum",3),size,filter(battlefield(you),type(creature))).
cost(("Ellywick Tumblestrum",3),remove("loyalty",7)).
instruction(("Ellywick Tumblestrum",3),1,future,might(anything)).
starts_with("Ellywick Tumblestrum","loyalty",4).

card("Ellywick Tumblestrum Emblem").
token_card("Ellywick Tumblestrum Emblem").
printed("Ellywick Tumblestrum Emblem",ability(("Ellywick Tumblestrum Emblem",1))).
ability(("Ellywick Tumblestrum Emblem",1),static).
lasting(("Ellywick Tumblestrum Emblem",1)).
emblem(("Ellywick Tumblestrum Emblem",1)).
continuous(("Ellywick Tumblestrum Emblem",1),1,filter(battlefield(you),type(creature)),always).
change(("Ellywick Tumblestrum Emblem",1),1,add(keyword("trample"))).
change(("Ellywick Tumblestrum Emblem",1),1,add(keyword("haste"))).
unmodelled(("Ellywick Tumblestrum Emblem",1),size,filter(battlefield(you),type(creature))).

card("Elmar, Ulvenwald Informant").
legal("Elmar, Ulvenwald Informant").
printed_size("Elmar, Ulvenwald Informant",3,2).
mana_value("Elmar, Ulvenwald Informant",3).
cost_symbol("Elmar, Ulvenwald Informant",1,r).
cost_symbol("Elmar, Ulvenwald Informant",2,g).
identity("Elmar, Ulvenwald Informant",r).
identity("Elmar, Ulvenwald Informant",g).
printed("Elmar, Ulvenwald Informant",supertype(legendary)).
printed("Elmar, Ulvenwald Informant",type(creature)).
printed("Elmar, Ulvenwald Informant",subtype(creature,"Human")).
printed("Elmar, Ulvenwald Informant",color(r)).
printed("Elmar, Ulvenwald Informant",color(g)).
printed("Elmar, Ulvenwald Informant",keyword("haste")).
printed("Elmar, Ulvenwald Informant",keyword("partner")).
printed("Elmar, Ulvenwald Informant",ability(("Elmar, Ulvenwald Informant",1))).
ability(("Elmar, Ulvenwald Informant",1),triggered).
targeted(("Elmar, Ulvenwald Informant",1)).
may_trigger(("Elmar, Ulvenwald Informant",1),cast(you,filter(self,anything))).
target(("Elmar, Ulvenwald Informant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elmar, Ulvenwald Informant",1),1,slot(1),might(tapped)).
instruction(("Elmar, Ulvenwald Informant",1),1,game,might(newcomers)).

card("Elminster").
legal("Elminster").
mana_value("Elminster",5).
cost_symbol("Elminster",1,w).
cost_symbol("Elminster",2,u).
identity("Elminster",w).
identity("Elminster",u).
printed("Elminster",supertype(legendary)).
printed("Elminster",type(planeswalker)).
printed("Elminster",subtype(planeswalker,"Elminster")).
printed("Elminster",color(w)).
printed("Elminster",color(u)).
printed("Elminster",ability(("Elminster",1))).
ability(("Elminster",1),triggered).
may_trigger(("Elminster",1),effect).
printed("Elminster",ability(("Elminster",2))).
ability(("Elminster",2),loyalty).
cost(("Elminster",2),put("loyalty",2)).
instruction(("Elminster",2),1,game,draw).
printed("Elminster",ability(("Elminster",3))).
ability(("Elminster",3),loyalty).
cost(("Elminster",3),remove("loyalty",3)).
instruction(("Elminster",3),1,game,might(cards)).
instruction(("Elminster",3),1,game,might(newcomers)).
printed("Elminster",ability(("Elminster",4))).
ability(("Elminster",4),static).
starts_with("Elminster","loyalty",5).

card("Elminster's Simulacrum").
legal("Elminster's Simulacrum").
mana_value("Elminster's Simulacrum",6).
cost_symbol("Elminster's Simulacrum",1,u).
cost_symbol("Elminster's Simulacrum",2,u).
identity("Elminster's Simulacrum",u).
printed("Elminster's Simulacrum",type(instant)).
printed("Elminster's Simulacrum",color(u)).
printed("Elminster's Simulacrum",ability(("Elminster's Simulacrum",1))).
ability(("Elminster's Simulacrum",1),spell).
targeted(("Elminster's Simulacrum",1)).
target(("Elminster's Simulacrum",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Elminster's Simulacrum",1),1,uncounted).
instruction(("Elminster's Simulacrum",1),1,future,might(anything)).

card("Eloise, Nephalia Sleuth").
legal("Eloise, Nephalia Sleuth").
printed_size("Eloise, Nephalia Sleuth",4,4).
mana_value("Eloise, Nephalia Sleuth",5).
cost_symbol("Eloise, Nephalia Sleuth",1,u).
cost_symbol("Eloise, Nephalia Sleuth",2,b).
identity("Eloise, Nephalia Sleuth",u).
identity("Eloise, Nephalia Sleuth",b).
printed("Eloise, Nephalia Sleuth",supertype(legendary)).
printed("Eloise, Nephalia Sleuth",type(creature)).
printed("Eloise, Nephalia Sleuth",subtype(creature,"Human")).
printed("Eloise, Nephalia Sleuth",subtype(creature,"Rogue")).
printed("Eloise, Nephalia Sleuth",color(u)).
printed("Eloise, Nephalia Sleuth",color(b)).
printed("Eloise, Nephalia Sleuth",ability(("Eloise, Nephalia Sleuth",1))).
ability(("Eloise, Nephalia Sleuth",1),triggered).
triggers(("Eloise, Nephalia Sleuth",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Eloise, Nephalia Sleuth",1),1,game,might(newcomers)).
printed("Eloise, Nephalia Sleuth",ability(("Eloise, Nephalia Sleuth",2))).
ability(("Eloise, Nephalia Sleuth",2),triggered).
may_trigger(("Eloise, Nephalia Sleuth",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Eloise, Nephalia Sleuth",2),1,game,might(cards)).

card("Eloren Wilds").
printed("Eloren Wilds",type(plane)).
printed("Eloren Wilds",subtype(plane,"Shandalar")).
printed("Eloren Wilds",ability(("Eloren Wilds",1))).
ability(("Eloren Wilds",1),triggered).
adds(("Eloren Wilds",1),mana(produced,1)).
tap_trigger(("Eloren Wilds",1),filter(battlefield(everyone),anything),always,tapped).
may_trigger(("Eloren Wilds",1),mana).
instruction(("Eloren Wilds",1),1,game,might(mana)).
receiver(("Eloren Wilds",1),tapper).
unread_trigger(("Eloren Wilds",1),filter(battlefield(everyone),anything),mana).
printed("Eloren Wilds",ability(("Eloren Wilds",2))).
ability(("Eloren Wilds",2),triggered).
targeted(("Eloren Wilds",2)).

card("Elrond, Lord of Rivendell").
legal("Elrond, Lord of Rivendell").
printed_size("Elrond, Lord of Rivendell",3,2).
mana_value("Elrond, Lord of Rivendell",3).
cost_symbol("Elrond, Lord of Rivendell",1,u).
identity("Elrond, Lord of Rivendell",u).
printed("Elrond, Lord of Rivendell",supertype(legendary)).
printed("Elrond, Lord of Rivendell",type(creature)).
printed("Elrond, Lord of Rivendell",subtype(creature,"Elf")).
printed("Elrond, Lord of Rivendell",subtype(creature,"Noble")).
printed("Elrond, Lord of Rivendell",color(u)).
printed("Elrond, Lord of Rivendell",ability(("Elrond, Lord of Rivendell",1))).
ability(("Elrond, Lord of Rivendell",1),triggered).
lasting(("Elrond, Lord of Rivendell",1)).
continuous(("Elrond, Lord of Rivendell",1),1,filter(target,anything),always).
change(("Elrond, Lord of Rivendell",1),1,add(supertype(legendary))).
triggers(("Elrond, Lord of Rivendell",1),enters(filter(self,anything))).
triggers(("Elrond, Lord of Rivendell",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Elrond, Lord of Rivendell",1),1,future,might(anything)).

card("Elrond, Master of Healing").
legal("Elrond, Master of Healing").
printed_size("Elrond, Master of Healing",4,4).
mana_value("Elrond, Master of Healing",4).
cost_symbol("Elrond, Master of Healing",1,g).
cost_symbol("Elrond, Master of Healing",2,u).
identity("Elrond, Master of Healing",u).
identity("Elrond, Master of Healing",g).
printed("Elrond, Master of Healing",supertype(legendary)).
printed("Elrond, Master of Healing",type(creature)).
printed("Elrond, Master of Healing",subtype(creature,"Elf")).
printed("Elrond, Master of Healing",subtype(creature,"Noble")).
printed("Elrond, Master of Healing",color(u)).
printed("Elrond, Master of Healing",color(g)).
printed("Elrond, Master of Healing",ability(("Elrond, Master of Healing",1))).
ability(("Elrond, Master of Healing",1),triggered).
targeted(("Elrond, Master of Healing",1)).
may_trigger(("Elrond, Master of Healing",1),effect).
target(("Elrond, Master of Healing",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Elrond, Master of Healing",1),1,uncounted).
instruction(("Elrond, Master of Healing",1),1,slot(1),might(counters)).
printed("Elrond, Master of Healing",ability(("Elrond, Master of Healing",2))).
ability(("Elrond, Master of Healing",2),triggered).
triggers(("Elrond, Master of Healing",2),targeted(filter(only(battlefield(you),counter("+1/+1")),type(creature)),opponents)).
instruction(("Elrond, Master of Healing",2),1,game,might(cards)).

card("Elrond of the White Council").
legal("Elrond of the White Council").
printed_size("Elrond of the White Council",3,3).
mana_value("Elrond of the White Council",5).
cost_symbol("Elrond of the White Council",1,g).
cost_symbol("Elrond of the White Council",2,u).
identity("Elrond of the White Council",u).
identity("Elrond of the White Council",g).
printed("Elrond of the White Council",supertype(legendary)).
printed("Elrond of the White Council",type(creature)).
printed("Elrond of the White Council",subtype(creature,"Elf")).
printed("Elrond of the White Council",subtype(creature,"Noble")).
printed("Elrond of the White Council",color(u)).
printed("Elrond of the White Council",color(g)).
printed("Elrond of the White Council",ability(("Elrond of the White Council",1))).
ability(("Elrond of the White Council",1),triggered).
lasting(("Elrond of the White Council",1)).
unmodelled(("Elrond of the White Council",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Elrond of the White Council",1),nonmana_abilities,filter(battlefield(everyone),anything)).
triggers(("Elrond of the White Council",1),enters(filter(self,anything))).
instruction(("Elrond of the White Council",1),1,all,might(traits)).
instruction(("Elrond of the White Council",1),1,all,might(control)).
instruction(("Elrond of the White Council",1),1,all,might(counters)).

card("Elsewhere Flask").
legal("Elsewhere Flask").
mana_value("Elsewhere Flask",2).
printed("Elsewhere Flask",type(artifact)).
printed("Elsewhere Flask",ability(("Elsewhere Flask",1))).
ability(("Elsewhere Flask",1),triggered).
triggers(("Elsewhere Flask",1),enters(filter(self,anything))).
instruction(("Elsewhere Flask",1),1,game,draw).
printed("Elsewhere Flask",ability(("Elsewhere Flask",2))).
ability(("Elsewhere Flask",2),activated).
lasting(("Elsewhere Flask",2)).
choice("Elsewhere Flask",type,basic_land_types).
continuous(("Elsewhere Flask",2),1,filter(battlefield(you),type(land)),always).
change(("Elsewhere Flask",2),1,clear(subtypes(land))).
change(("Elsewhere Flask",2),1,add_chosen(type,subtypes(land))).
cost(("Elsewhere Flask",2),give(sacrifice,1,filter(self,anything))).
instruction(("Elsewhere Flask",2),1,all,might(brief(traits))).
instruction(("Elsewhere Flask",2),1,all,might(brief(size))).
instruction(("Elsewhere Flask",2),1,all,might(presence)).
instruction(("Elsewhere Flask",2),1,all,might(counters)).

card("Elsha of the Infinite").
legal("Elsha of the Infinite").
printed_size("Elsha of the Infinite",3,3).
mana_value("Elsha of the Infinite",5).
cost_symbol("Elsha of the Infinite",1,u).
cost_symbol("Elsha of the Infinite",2,r).
cost_symbol("Elsha of the Infinite",3,w).
identity("Elsha of the Infinite",w).
identity("Elsha of the Infinite",u).
identity("Elsha of the Infinite",r).
printed("Elsha of the Infinite",supertype(legendary)).
printed("Elsha of the Infinite",type(creature)).
printed("Elsha of the Infinite",subtype(creature,"Djinn")).
printed("Elsha of the Infinite",subtype(creature,"Monk")).
printed("Elsha of the Infinite",color(w)).
printed("Elsha of the Infinite",color(u)).
printed("Elsha of the Infinite",color(r)).
printed("Elsha of the Infinite",keyword("prowess")).
printed("Elsha of the Infinite",ability(("Elsha of the Infinite",1))).
ability(("Elsha of the Infinite",1),static).
printed("Elsha of the Infinite",ability(("Elsha of the Infinite",2))).
ability(("Elsha of the Infinite",2),static).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Elsha, Threefold Master").
legal("Elsha, Threefold Master").
printed_size("Elsha, Threefold Master",1,1).
mana_value("Elsha, Threefold Master",3).
cost_symbol("Elsha, Threefold Master",1,u).
cost_symbol("Elsha, Threefold Master",2,r).
cost_symbol("Elsha, Threefold Master",3,w).
identity("Elsha, Threefold Master",w).
identity("Elsha, Threefold Master",u).
identity("Elsha, Threefold Master",r).
printed("Elsha, Threefold Master",supertype(legendary)).
printed("Elsha, Threefold Master",type(creature)).
printed("Elsha, Threefold Master",subtype(creature,"Djinn")).
printed("Elsha, Threefold Master",subtype(creature,"Monk")).
printed("Elsha, Threefold Master",color(w)).
printed("Elsha, Threefold Master",color(u)).
printed("Elsha, Threefold Master",color(r)).
printed("Elsha, Threefold Master",keyword("trample")).
printed("Elsha, Threefold Master",keyword("prowess")).
printed("Elsha, Threefold Master",ability(("Elsha, Threefold Master",1))).
ability(("Elsha, Threefold Master",1),triggered).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Elspeth Conquers Death").
legal("Elspeth Conquers Death").
mana_value("Elspeth Conquers Death",5).
cost_symbol("Elspeth Conquers Death",1,w).
cost_symbol("Elspeth Conquers Death",2,w).
identity("Elspeth Conquers Death",w).
printed("Elspeth Conquers Death",type(enchantment)).
printed("Elspeth Conquers Death",subtype(enchantment,"Saga")).
printed("Elspeth Conquers Death",color(w)).
printed("Elspeth Conquers Death",ability(("Elspeth Conquers Death",1))).
ability(("Elspeth Conquers Death",1),triggered).
targeted(("Elspeth Conquers Death",1)).
triggers(("Elspeth Conquers Death",1),enters(filter(self,anything))).
target(("Elspeth Conquers Death",1),1,1,1,permanent(filter(battlefield(opponents),at_least(mana_value,3)))).
instruction(("Elspeth Conquers Death",1),1,slot(1),move(exile)).
printed("Elspeth Conquers Death",ability(("Elspeth Conquers Death",2))).
ability(("Elspeth Conquers Death",2),triggered).
may_trigger(("Elspeth Conquers Death",2),turn_begins(you)).
may_trigger(("Elspeth Conquers Death",2),more_lore).
printed("Elspeth Conquers Death",ability(("Elspeth Conquers Death",3))).
ability(("Elspeth Conquers Death",3),triggered).
targeted(("Elspeth Conquers Death",3)).
may_trigger(("Elspeth Conquers Death",3),turn_begins(you)).
may_trigger(("Elspeth Conquers Death",3),more_lore).
target(("Elspeth Conquers Death",3),1,1,1,card(filter(graveyard(you),either(type(creature),type(planeswalker))))).
instruction(("Elspeth Conquers Death",3),1,future,might(anything)).
starts_with("Elspeth Conquers Death","lore",1).

card("Elspeth, Knight-Errant").
legal("Elspeth, Knight-Errant").
mana_value("Elspeth, Knight-Errant",4).
cost_symbol("Elspeth, Knight-Errant",1,w).
cost_symbol("Elspeth, Knight-Errant",2,w).
identity("Elspeth, Knight-Errant",w).
printed("Elspeth, Knight-Errant",supertype(legendary)).
printed("Elspeth, Knight-Errant",type(planeswalker)).
printed("Elspeth, Knight-Errant",subtype(planeswalker,"Elspeth")).
printed("Elspeth, Knight-Errant",color(w)).
printed("Elspeth, Knight-Errant",ability(("Elspeth, Knight-Errant",1))).
ability(("Elspeth, Knight-Errant",1),loyalty).
cost(("Elspeth, Knight-Errant",1),put("loyalty",1)).
instruction(("Elspeth, Knight-Errant",1),1,game,might(newcomers)).
printed("Elspeth, Knight-Errant",ability(("Elspeth, Knight-Errant",2))).
ability(("Elspeth, Knight-Errant",2),loyalty).
targeted(("Elspeth, Knight-Errant",2)).
lasting(("Elspeth, Knight-Errant",2)).
continuous(("Elspeth, Knight-Errant",2),1,filter(target,anything),always).
change(("Elspeth, Knight-Errant",2),1,boost(3,3)).
change(("Elspeth, Knight-Errant",2),1,add(keyword("flying"))).
cost(("Elspeth, Knight-Errant",2),put("loyalty",1)).
target(("Elspeth, Knight-Errant",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elspeth, Knight-Errant",2),1,slot(1),boost(3,3)).
instruction(("Elspeth, Knight-Errant",2),1,slot(1),grant("flying")).
printed("Elspeth, Knight-Errant",ability(("Elspeth, Knight-Errant",3))).
ability(("Elspeth, Knight-Errant",3),loyalty).
lasting(("Elspeth, Knight-Errant",3)).
emblem(("Elspeth, Knight-Errant",3)).
continuous(("Elspeth, Knight-Errant",3),1,filter(battlefield(you),either(either(either(type(artifact),type(creature)),type(enchantment)),type(land))),always).
change(("Elspeth, Knight-Errant",3),1,add(keyword("indestructible"))).
cost(("Elspeth, Knight-Errant",3),remove("loyalty",8)).
instruction(("Elspeth, Knight-Errant",3),1,future,might(anything)).
starts_with("Elspeth, Knight-Errant","loyalty",4).

card("Elspeth, Knight-Errant Emblem").
token_card("Elspeth, Knight-Errant Emblem").
printed("Elspeth, Knight-Errant Emblem",ability(("Elspeth, Knight-Errant Emblem",1))).
ability(("Elspeth, Knight-Errant Emblem",1),static).
lasting(("Elspeth, Knight-Errant Emblem",1)).
emblem(("Elspeth, Knight-Errant Emblem",1)).
continuous(("Elspeth, Knight-Errant Emblem",1),1,filter(battlefield(you),either(either(either(type(artifact),type(creature)),type(enchantment)),type(land))),always).
change(("Elspeth, Knight-Errant Emblem",1),1,add(keyword("indestructible"))).

card("Elspeth Resplendent").
legal("Elspeth Resplendent").
mana_value("Elspeth Resplendent",5).
cost_symbol("Elspeth Resplendent",1,w).
cost_symbol("Elspeth Resplendent",2,w).
identity("Elspeth Resplendent",w).
printed("Elspeth Resplendent",supertype(legendary)).
printed("Elspeth Resplendent",type(planeswalker)).
printed("Elspeth Resplendent",subtype(planeswalker,"Elspeth")).
printed("Elspeth Resplendent",color(w)).
printed("Elspeth Resplendent",ability(("Elspeth Resplendent",1))).
ability(("Elspeth Resplendent",1),loyalty).
targeted(("Elspeth Resplendent",1)).
cost(("Elspeth Resplendent",1),put("loyalty",1)).
target(("Elspeth Resplendent",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elspeth Resplendent",1),1,slot(1),might(counters)).
printed("Elspeth Resplendent",ability(("Elspeth Resplendent",2))).
ability(("Elspeth Resplendent",2),loyalty).
cost(("Elspeth Resplendent",2),remove("loyalty",3)).
instruction(("Elspeth Resplendent",2),1,future,might(anything)).
printed("Elspeth Resplendent",ability(("Elspeth Resplendent",3))).
ability(("Elspeth Resplendent",3),loyalty).
cost(("Elspeth Resplendent",3),remove("loyalty",7)).
instruction(("Elspeth Resplendent",3),1,game,might(newcomers)).
starts_with("Elspeth Resplendent","loyalty",5).

card("Elspeth, Storm Slayer").
legal("Elspeth, Storm Slayer").
mana_value("Elspeth, Storm Slayer",5).
cost_symbol("Elspeth, Storm Slayer",1,w).
cost_symbol("Elspeth, Storm Slayer",2,w).
identity("Elspeth, Storm Slayer",w).
printed("Elspeth, Storm Slayer",supertype(legendary)).
printed("Elspeth, Storm Slayer",type(planeswalker)).
printed("Elspeth, Storm Slayer",subtype(planeswalker,"Elspeth")).
printed("Elspeth, Storm Slayer",color(w)).
printed("Elspeth, Storm Slayer",ability(("Elspeth, Storm Slayer",1))).
ability(("Elspeth, Storm Slayer",1),static).
printed("Elspeth, Storm Slayer",ability(("Elspeth, Storm Slayer",2))).
ability(("Elspeth, Storm Slayer",2),loyalty).
cost(("Elspeth, Storm Slayer",2),put("loyalty",1)).
instruction(("Elspeth, Storm Slayer",2),1,game,might(newcomers)).
printed("Elspeth, Storm Slayer",ability(("Elspeth, Storm Slayer",3))).
ability(("Elspeth, Storm Slayer",3),loyalty).
lasting(("Elspeth, Storm Slayer",3)).
continuous(("Elspeth, Storm Slayer",3),1,filter(target,anything),always).
change(("Elspeth, Storm Slayer",3),1,add(keyword("flying"))).
instruction(("Elspeth, Storm Slayer",3),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
instruction(("Elspeth, Storm Slayer",3),2,all,might(traits)).
printed("Elspeth, Storm Slayer",ability(("Elspeth, Storm Slayer",4))).
ability(("Elspeth, Storm Slayer",4),loyalty).
targeted(("Elspeth, Storm Slayer",4)).
cost(("Elspeth, Storm Slayer",4),remove("loyalty",3)).
target(("Elspeth, Storm Slayer",4),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),at_least(mana_value,3))))).
instruction(("Elspeth, Storm Slayer",4),1,slot(1),move(destroy)).
starts_with("Elspeth, Storm Slayer","loyalty",5).

card("Elspeth, Sun's Champion").
legal("Elspeth, Sun's Champion").
mana_value("Elspeth, Sun's Champion",6).
cost_symbol("Elspeth, Sun's Champion",1,w).
cost_symbol("Elspeth, Sun's Champion",2,w).
identity("Elspeth, Sun's Champion",w).
printed("Elspeth, Sun's Champion",supertype(legendary)).
printed("Elspeth, Sun's Champion",type(planeswalker)).
printed("Elspeth, Sun's Champion",subtype(planeswalker,"Elspeth")).
printed("Elspeth, Sun's Champion",color(w)).
printed("Elspeth, Sun's Champion",ability(("Elspeth, Sun's Champion",1))).
ability(("Elspeth, Sun's Champion",1),loyalty).
cost(("Elspeth, Sun's Champion",1),put("loyalty",1)).
instruction(("Elspeth, Sun's Champion",1),1,game,might(newcomers)).
printed("Elspeth, Sun's Champion",ability(("Elspeth, Sun's Champion",2))).
ability(("Elspeth, Sun's Champion",2),loyalty).
cost(("Elspeth, Sun's Champion",2),remove("loyalty",3)).
instruction(("Elspeth, Sun's Champion",2),1,each(filter(battlefield(everyone),both(type(creature),at_least(power,4)))),move(destroy)).
printed("Elspeth, Sun's Champion",ability(("Elspeth, Sun's Champion",3))).
ability(("Elspeth, Sun's Champion",3),loyalty).
lasting(("Elspeth, Sun's Champion",3)).
emblem(("Elspeth, Sun's Champion",3)).
continuous(("Elspeth, Sun's Champion",3),1,filter(battlefield(you),type(creature)),always).
change(("Elspeth, Sun's Champion",3),1,boost(2,2)).
change(("Elspeth, Sun's Champion",3),1,add(keyword("flying"))).
cost(("Elspeth, Sun's Champion",3),remove("loyalty",7)).
instruction(("Elspeth, Sun's Champion",3),1,future,might(anything)).
starts_with("Elspeth, Sun's Champion","loyalty",4).

card("Elspeth, Sun's Champion Emblem").
token_card("Elspeth, Sun's Champion Emblem").
printed("Elspeth, Sun's Champion Emblem",ability(("Elspeth, Sun's Champion Emblem",1))).
ability(("Elspeth, Sun's Champion Emblem",1),static).
lasting(("Elspeth, Sun's Champion Emblem",1)).
emblem(("Elspeth, Sun's Champion Emblem",1)).
continuous(("Elspeth, Sun's Champion Emblem",1),1,filter(battlefield(you),type(creature)),always).
change(("Elspeth, Sun's Champion Emblem",1),1,boost(2,2)).
change(("Elspeth, Sun's Champion Emblem",1),1,add(keyword("flying"))).

card("Elspeth, Sun's Nemesis").
legal("Elspeth, Sun's Nemesis").
mana_value("Elspeth, Sun's Nemesis",4).
cost_symbol("Elspeth, Sun's Nemesis",1,w).
cost_symbol("Elspeth, Sun's Nemesis",2,w).
identity("Elspeth, Sun's Nemesis",w).
printed("Elspeth, Sun's Nemesis",supertype(legendary)).
printed("Elspeth, Sun's Nemesis",type(planeswalker)).
printed("Elspeth, Sun's Nemesis",subtype(planeswalker,"Elspeth")).
printed("Elspeth, Sun's Nemesis",color(w)).
printed("Elspeth, Sun's Nemesis",keyword("escape")).
printed("Elspeth, Sun's Nemesis",ability(("Elspeth, Sun's Nemesis",1))).
ability(("Elspeth, Sun's Nemesis",1),loyalty).
targeted(("Elspeth, Sun's Nemesis",1)).
lasting(("Elspeth, Sun's Nemesis",1)).
continuous(("Elspeth, Sun's Nemesis",1),1,filter(target,anything),always).
change(("Elspeth, Sun's Nemesis",1),1,boost(2,1)).
cost(("Elspeth, Sun's Nemesis",1),remove("loyalty",1)).
target(("Elspeth, Sun's Nemesis",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Elspeth, Sun's Nemesis",1),1,slot(1),boost(2,1)).
printed("Elspeth, Sun's Nemesis",ability(("Elspeth, Sun's Nemesis",2))).
ability(("Elspeth, Sun's Nemesis",2),loyalty).
cost(("Elspeth, Sun's Nemesis",2),remove("loyalty",2)).
instruction(("Elspeth, Sun's Nemesis",2),1,game,might(newcomers)).
printed("Elspeth, Sun's Nemesis",ability(("Elspeth, Sun's Nemesis",3))).
ability(("Elspeth, Sun's Nemesis",3),loyalty).
cost(("Elspeth, Sun's Nemesis",3),remove("loyalty",3)).
instruction(("Elspeth, Sun's Nemesis",3),1,players(you),gain_life(5)).
starts_with("Elspeth, Sun's Nemesis","loyalty",5).

card("Elspeth Tirel").
legal("Elspeth Tirel").
mana_value("Elspeth Tirel",5).
cost_symbol("Elspeth Tirel",1,w).
cost_symbol("Elspeth Tirel",2,w).
identity("Elspeth Tirel",w).
printed("Elspeth Tirel",supertype(legendary)).
printed("Elspeth Tirel",type(planeswalker)).
printed("Elspeth Tirel",subtype(planeswalker,"Elspeth")).
printed("Elspeth Tirel",color(w)).
printed("Elspeth Tirel",ability(("Elspeth Tirel",1))).
ability(("Elspeth Tirel",1),loyalty).
cost(("Elspeth Tirel",1),put("loyalty",2)).
instruction(("Elspeth Tirel",1),1,game,might(life)).
printed("Elspeth Tirel",ability(("Elspeth Tirel",2))).
ability(("Elspeth Tirel",2),loyalty).
cost(("Elspeth Tirel",2),remove("loyalty",2)).
instruction(("Elspeth Tirel",2),1,game,might(newcomers)).
printed("Elspeth Tirel",ability(("Elspeth Tirel",3))).
ability(("Elspeth Tirel",3),loyalty).
cost(("Elspeth Tirel",3),remove("loyalty",5)).
instruction(("Elspeth Tirel",3),1,all,might(presence)).
instruction(("Elspeth Tirel",3),1,game,might(cards)).
starts_with("Elspeth Tirel","loyalty",4).

card("Elspeth, Undaunted Hero").
legal("Elspeth, Undaunted Hero").
mana_value("Elspeth, Undaunted Hero",5).
cost_symbol("Elspeth, Undaunted Hero",1,w).
cost_symbol("Elspeth, Undaunted Hero",2,w).
cost_symbol("Elspeth, Undaunted Hero",3,w).
identity("Elspeth, Undaunted Hero",w).
printed("Elspeth, Undaunted Hero",supertype(legendary)).
printed("Elspeth, Undaunted Hero",type(planeswalker)).
printed("Elspeth, Undaunted Hero",subtype(planeswalker,"Elspeth")).
printed("Elspeth, Undaunted Hero",color(w)).
printed("Elspeth, Undaunted Hero",ability(("Elspeth, Undaunted Hero",1))).
ability(("Elspeth, Undaunted Hero",1),loyalty).
targeted(("Elspeth, Undaunted Hero",1)).
cost(("Elspeth, Undaunted Hero",1),put("loyalty",2)).
target(("Elspeth, Undaunted Hero",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elspeth, Undaunted Hero",1),1,slot(1),put("+1/+1",1)).
printed("Elspeth, Undaunted Hero",ability(("Elspeth, Undaunted Hero",2))).
ability(("Elspeth, Undaunted Hero",2),loyalty).
cost(("Elspeth, Undaunted Hero",2),remove("loyalty",2)).
instruction(("Elspeth, Undaunted Hero",2),1,future,might(anything)).
printed("Elspeth, Undaunted Hero",ability(("Elspeth, Undaunted Hero",3))).
ability(("Elspeth, Undaunted Hero",3),loyalty).
lasting(("Elspeth, Undaunted Hero",3)).
continuous(("Elspeth, Undaunted Hero",3),1,filter(battlefield(you),type(creature)),always).
change(("Elspeth, Undaunted Hero",3),1,add(keyword("flying"))).
unmodelled(("Elspeth, Undaunted Hero",3),size,filter(battlefield(you),type(creature))).
cost(("Elspeth, Undaunted Hero",3),remove("loyalty",8)).
instruction(("Elspeth, Undaunted Hero",3),1,all,might(brief(size))).
instruction(("Elspeth, Undaunted Hero",3),1,all,might(brief(traits))).
starts_with("Elspeth, Undaunted Hero","loyalty",5).

card("Elspeth's Devotee").
legal("Elspeth's Devotee").
printed_size("Elspeth's Devotee",3,3).
mana_value("Elspeth's Devotee",4).
cost_symbol("Elspeth's Devotee",1,w).
cost_symbol("Elspeth's Devotee",2,w).
identity("Elspeth's Devotee",w).
printed("Elspeth's Devotee",type(creature)).
printed("Elspeth's Devotee",subtype(creature,"Human")).
printed("Elspeth's Devotee",subtype(creature,"Soldier")).
printed("Elspeth's Devotee",color(w)).
printed("Elspeth's Devotee",ability(("Elspeth's Devotee",1))).
ability(("Elspeth's Devotee",1),triggered).
triggers(("Elspeth's Devotee",1),enters(filter(self,anything))).
instruction(("Elspeth's Devotee",1),1,game,might(cards)).

card("Elspeth's Nightmare").
legal("Elspeth's Nightmare").
mana_value("Elspeth's Nightmare",3).
cost_symbol("Elspeth's Nightmare",1,b).
identity("Elspeth's Nightmare",b).
printed("Elspeth's Nightmare",type(enchantment)).
printed("Elspeth's Nightmare",subtype(enchantment,"Saga")).
printed("Elspeth's Nightmare",color(b)).
printed("Elspeth's Nightmare",ability(("Elspeth's Nightmare",1))).
ability(("Elspeth's Nightmare",1),triggered).
targeted(("Elspeth's Nightmare",1)).
triggers(("Elspeth's Nightmare",1),enters(filter(self,anything))).
target(("Elspeth's Nightmare",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(power,3)))))).
instruction(("Elspeth's Nightmare",1),1,slot(1),move(destroy)).
printed("Elspeth's Nightmare",ability(("Elspeth's Nightmare",2))).
ability(("Elspeth's Nightmare",2),triggered).
targeted(("Elspeth's Nightmare",2)).
may_trigger(("Elspeth's Nightmare",2),turn_begins(you)).
may_trigger(("Elspeth's Nightmare",2),more_lore).
target(("Elspeth's Nightmare",2),1,1,1,player(opponents)).
instruction(("Elspeth's Nightmare",2),1,game,might(cards)).
printed("Elspeth's Nightmare",ability(("Elspeth's Nightmare",3))).
ability(("Elspeth's Nightmare",3),triggered).
targeted(("Elspeth's Nightmare",3)).
may_trigger(("Elspeth's Nightmare",3),turn_begins(you)).
may_trigger(("Elspeth's Nightmare",3),more_lore).
target(("Elspeth's Nightmare",3),1,1,1,player(opponents)).
instruction(("Elspeth's Nightmare",3),1,slot(1),might(presence)).
instruction(("Elspeth's Nightmare",3),1,game,might(cards)).
starts_with("Elspeth's Nightmare","lore",1).

card("Elspeth's Smite").
legal("Elspeth's Smite").
mana_value("Elspeth's Smite",1).
cost_symbol("Elspeth's Smite",1,w).
identity("Elspeth's Smite",w).
printed("Elspeth's Smite",type(instant)).
printed("Elspeth's Smite",color(w)).
printed("Elspeth's Smite",ability(("Elspeth's Smite",1))).
ability(("Elspeth's Smite",1),spell).
targeted(("Elspeth's Smite",1)).
target(("Elspeth's Smite",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Elspeth's Smite",1),1,slot(1),might(damage)).
instruction(("Elspeth's Smite",1),1,game,might(life)).
instruction(("Elspeth's Smite",1),1,slot(1),might(presence)).
instruction(("Elspeth's Smite",1),1,self,might(presence)).
instruction(("Elspeth's Smite",1),1,game,might(cards)).

card("Elspeth's Talent").
legal("Elspeth's Talent").
mana_value("Elspeth's Talent",4).
cost_symbol("Elspeth's Talent",1,w).
cost_symbol("Elspeth's Talent",2,w).
identity("Elspeth's Talent",w).
printed("Elspeth's Talent",type(enchantment)).
printed("Elspeth's Talent",subtype(enchantment,"Aura")).
printed("Elspeth's Talent",color(w)).
printed("Elspeth's Talent",keyword("enchant")).
printed("Elspeth's Talent",ability(("Elspeth's Talent",1))).
ability(("Elspeth's Talent",1),static).
enchants(("Elspeth's Talent",1)).
target(("Elspeth's Talent",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
printed("Elspeth's Talent",ability(("Elspeth's Talent",2))).
ability(("Elspeth's Talent",2),static).
ability(("Elspeth's Talent",4),loyalty).
cost(("Elspeth's Talent",4),put("loyalty",1)).
instruction(("Elspeth's Talent",4),1,game,might(newcomers)).
continuous(("Elspeth's Talent",2),1,filter(attached,anything),always).
change(("Elspeth's Talent",2),1,add(ability(("Elspeth's Talent",4)))).
printed("Elspeth's Talent",ability(("Elspeth's Talent",3))).
ability(("Elspeth's Talent",3),triggered).
lasting(("Elspeth's Talent",3)).
continuous(("Elspeth's Talent",3),1,filter(battlefield(you),type(creature)),always).
change(("Elspeth's Talent",3),1,boost(2,2)).
change(("Elspeth's Talent",3),1,add(keyword("vigilance"))).
may_trigger(("Elspeth's Talent",3),activated).
instruction(("Elspeth's Talent",3),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("Elspeth's Talent",3),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Elturel Survivors").
legal("Elturel Survivors").
printed_size("Elturel Survivors",0,4).
mana_value("Elturel Survivors",4).
cost_symbol("Elturel Survivors",1,r).
identity("Elturel Survivors",r).
printed("Elturel Survivors",type(creature)).
printed("Elturel Survivors",subtype(creature,"Tiefling")).
printed("Elturel Survivors",subtype(creature,"Peasant")).
printed("Elturel Survivors",color(r)).
printed("Elturel Survivors",keyword("trample")).
printed("Elturel Survivors",keyword("myriad")).
printed("Elturel Survivors",ability(("Elturel Survivors",1))).
ability(("Elturel Survivors",1),static).
unmodelled(("Elturel Survivors",1),size,filter(self,anything)).

card("Elturgard Ranger").
legal("Elturgard Ranger").
printed_size("Elturgard Ranger",4,1).
mana_value("Elturgard Ranger",5).
cost_symbol("Elturgard Ranger",1,g).
identity("Elturgard Ranger",g).
printed("Elturgard Ranger",type(creature)).
printed("Elturgard Ranger",subtype(creature,"Human")).
printed("Elturgard Ranger",subtype(creature,"Elf")).
printed("Elturgard Ranger",subtype(creature,"Ranger")).
printed("Elturgard Ranger",color(g)).
printed("Elturgard Ranger",keyword("reach")).
printed("Elturgard Ranger",ability(("Elturgard Ranger",1))).
ability(("Elturgard Ranger",1),triggered).
triggers(("Elturgard Ranger",1),enters(filter(self,anything))).
instruction(("Elturgard Ranger",1),1,game,might(newcomers)).

card("Eluge, the Shoreless Sea").
legal("Eluge, the Shoreless Sea").
printed_size("Eluge, the Shoreless Sea",0,0).
mana_value("Eluge, the Shoreless Sea",4).
cost_symbol("Eluge, the Shoreless Sea",1,u).
cost_symbol("Eluge, the Shoreless Sea",2,u).
cost_symbol("Eluge, the Shoreless Sea",3,u).
identity("Eluge, the Shoreless Sea",u).
printed("Eluge, the Shoreless Sea",supertype(legendary)).
printed("Eluge, the Shoreless Sea",type(creature)).
printed("Eluge, the Shoreless Sea",subtype(creature,"Elemental")).
printed("Eluge, the Shoreless Sea",subtype(creature,"Fish")).
printed("Eluge, the Shoreless Sea",color(u)).
printed("Eluge, the Shoreless Sea",ability(("Eluge, the Shoreless Sea",1))).
ability(("Eluge, the Shoreless Sea",1),static).
continuous(("Eluge, the Shoreless Sea",1),1,filter(self,anything),always).
change(("Eluge, the Shoreless Sea",1),1,define_size(count(filter(battlefield(you),subtype(land,"Island"))),count(filter(battlefield(you),subtype(land,"Island"))))).
printed("Eluge, the Shoreless Sea",ability(("Eluge, the Shoreless Sea",2))).
ability(("Eluge, the Shoreless Sea",2),triggered).
targeted(("Eluge, the Shoreless Sea",2)).
lasting(("Eluge, the Shoreless Sea",2)).
continuous(("Eluge, the Shoreless Sea",2),1,filter(only(target,counter("flood")),anything),always).
change(("Eluge, the Shoreless Sea",2),1,add(subtype(land,"Island"))).
printed("Eluge, the Shoreless Sea",ability(("Eluge, the Shoreless Sea",4))).
ability(("Eluge, the Shoreless Sea",4),static).
continuous(("Eluge, the Shoreless Sea",4),1,filter(only(battlefield(everyone),counter("flood")),type(land)),always).
change(("Eluge, the Shoreless Sea",4),1,add(subtype(land,"Island"))).
triggers(("Eluge, the Shoreless Sea",2),enters(filter(self,anything))).
target(("Eluge, the Shoreless Sea",2),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Eluge, the Shoreless Sea",2),1,slot(1),put("flood",1)).
instruction(("Eluge, the Shoreless Sea",2),2,all,might(counters)).
instruction(("Eluge, the Shoreless Sea",2),2,all,might(traits)).
instruction(("Eluge, the Shoreless Sea",2),2,all,might(size)).
instruction(("Eluge, the Shoreless Sea",2),2,all,might(presence)).
printed("Eluge, the Shoreless Sea",ability(("Eluge, the Shoreless Sea",3))).
ability(("Eluge, the Shoreless Sea",3),static).
frail("Eluge, the Shoreless Sea").

card("Elusen, the Giving").
printed_size("Elusen, the Giving",4,4).
mana_value("Elusen, the Giving",4).
cost_symbol("Elusen, the Giving",1,r).
cost_symbol("Elusen, the Giving",2,g).
cost_symbol("Elusen, the Giving",3,w).
cost_symbol("Elusen, the Giving",4,u).
identity("Elusen, the Giving",w).
identity("Elusen, the Giving",u).
identity("Elusen, the Giving",r).
identity("Elusen, the Giving",g).
printed("Elusen, the Giving",supertype(legendary)).
printed("Elusen, the Giving",type(creature)).
printed("Elusen, the Giving",subtype(creature,"Angel")).
printed("Elusen, the Giving",subtype(creature,"Advisor")).
printed("Elusen, the Giving",color(w)).
printed("Elusen, the Giving",color(u)).
printed("Elusen, the Giving",color(r)).
printed("Elusen, the Giving",color(g)).
printed("Elusen, the Giving",keyword("flying")).
printed("Elusen, the Giving",keyword("vigilance")).
printed("Elusen, the Giving",keyword("lifelink")).
printed("Elusen, the Giving",keyword("haste")).
printed("Elusen, the Giving",ability(("Elusen, the Giving",1))).
ability(("Elusen, the Giving",1),triggered).
lasting(("Elusen, the Giving",1)).
unmodelled(("Elusen, the Giving",1),control,filter(target,anything)).
may_trigger(("Elusen, the Giving",1),turn_ends(you)).
instruction(("Elusen, the Giving",1),1,self,might(control)).
printed("Elusen, the Giving",ability(("Elusen, the Giving",2))).
ability(("Elusen, the Giving",2),triggered).
may_trigger(("Elusen, the Giving",2),state(unknown)).
instruction(("Elusen, the Giving",2),1,game,might(life)).
instruction(("Elusen, the Giving",2),1,game,might(cards)).
instruction(("Elusen, the Giving",2),1,game,might(newcomers)).

card("Elusive Krasis").
legal("Elusive Krasis").
printed_size("Elusive Krasis",0,4).
mana_value("Elusive Krasis",3).
cost_symbol("Elusive Krasis",1,g).
cost_symbol("Elusive Krasis",2,u).
identity("Elusive Krasis",u).
identity("Elusive Krasis",g).
printed("Elusive Krasis",type(creature)).
printed("Elusive Krasis",subtype(creature,"Fish")).
printed("Elusive Krasis",subtype(creature,"Mutant")).
printed("Elusive Krasis",color(u)).
printed("Elusive Krasis",color(g)).
printed("Elusive Krasis",keyword("evolve")).
printed("Elusive Krasis",ability(("Elusive Krasis",1))).
ability(("Elusive Krasis",1),static).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Elusive Otter").
legal("Elusive Otter").
printed_size("Elusive Otter",1,1).
mana_value("Elusive Otter",1).
cost_symbol("Elusive Otter",1,u).
identity("Elusive Otter",u).
identity("Elusive Otter",g).
printed("Elusive Otter",type(creature)).
printed("Elusive Otter",subtype(creature,"Otter")).
printed("Elusive Otter",color(u)).
printed("Elusive Otter",keyword("prowess")).
printed("Elusive Otter",ability(("Elusive Otter",1))).
ability(("Elusive Otter",1),static).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
face_of("Elusive Otter","Elusive Otter // Grove's Bounty",1).

card("Elusive Spellfist").
legal("Elusive Spellfist").
printed_size("Elusive Spellfist",1,3).
mana_value("Elusive Spellfist",2).
cost_symbol("Elusive Spellfist",1,u).
identity("Elusive Spellfist",u).
printed("Elusive Spellfist",type(creature)).
printed("Elusive Spellfist",subtype(creature,"Human")).
printed("Elusive Spellfist",subtype(creature,"Monk")).
printed("Elusive Spellfist",color(u)).
printed("Elusive Spellfist",ability(("Elusive Spellfist",1))).
ability(("Elusive Spellfist",1),triggered).
lasting(("Elusive Spellfist",1)).
on_source(("Elusive Spellfist",1)).
continuous(("Elusive Spellfist",1),1,filter(target,anything),always).
change(("Elusive Spellfist",1),1,boost(1,0)).
triggers(("Elusive Spellfist",1),cast(you,filter(self,non(type(creature))))).
instruction(("Elusive Spellfist",1),1,self,might(brief(size))).

card("Elusive Tormentor").
legal("Elusive Tormentor").
printed_size("Elusive Tormentor",4,4).
mana_value("Elusive Tormentor",4).
cost_symbol("Elusive Tormentor",1,b).
cost_symbol("Elusive Tormentor",2,b).
identity("Elusive Tormentor",u).
identity("Elusive Tormentor",b).
printed("Elusive Tormentor",type(creature)).
printed("Elusive Tormentor",subtype(creature,"Vampire")).
printed("Elusive Tormentor",subtype(creature,"Wizard")).
printed("Elusive Tormentor",color(b)).
printed("Elusive Tormentor",ability(("Elusive Tormentor",1))).
ability(("Elusive Tormentor",1),activated).
cost(("Elusive Tormentor",1),give(discard,1,filter(hand(you),anything))).
instruction(("Elusive Tormentor",1),1,self,might(traits)).
instruction(("Elusive Tormentor",1),1,self,might(size)).
instruction(("Elusive Tormentor",1),1,self,might(presence)).
instruction(("Elusive Tormentor",1),1,self,might(counters)).
face_of("Elusive Tormentor","Elusive Tormentor // Insidious Mist",1).

card("Elven Ambush").
legal("Elven Ambush").
mana_value("Elven Ambush",4).
cost_symbol("Elven Ambush",1,g).
identity("Elven Ambush",g).
printed("Elven Ambush",type(instant)).
printed("Elven Ambush",color(g)).
printed("Elven Ambush",ability(("Elven Ambush",1))).
ability(("Elven Ambush",1),spell).
instruction(("Elven Ambush",1),1,game,might(newcomers)).

card("Elven Bow").
legal("Elven Bow").
mana_value("Elven Bow",1).
cost_symbol("Elven Bow",1,g).
identity("Elven Bow",g).
printed("Elven Bow",type(artifact)).
printed("Elven Bow",subtype(artifact,"Equipment")).
printed("Elven Bow",color(g)).
printed("Elven Bow",keyword("equip")).
printed("Elven Bow",ability(("Elven Bow",1))).
ability(("Elven Bow",1),triggered).
triggers(("Elven Bow",1),enters(filter(self,anything))).
instruction(("Elven Bow",1),1,game,might(newcomers)).
instruction(("Elven Bow",1),1,all,might(traits)).
instruction(("Elven Bow",1),1,all,might(size)).
instruction(("Elven Bow",1),1,all,might(presence)).
printed("Elven Bow",ability(("Elven Bow",2))).
ability(("Elven Bow",2),static).
continuous(("Elven Bow",2),1,filter(attached,anything),always).
change(("Elven Bow",2),1,boost(1,2)).
change(("Elven Bow",2),1,add(keyword("reach"))).
printed("Elven Bow",ability(("Elven Bow",3))).
ability(("Elven Bow",3),activated).
targeted(("Elven Bow",3)).
target(("Elven Bow",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Elven Bow",3),1,slot(1),attach).

card("Elven Cache").
legal("Elven Cache").
mana_value("Elven Cache",4).
cost_symbol("Elven Cache",1,g).
cost_symbol("Elven Cache",2,g).
identity("Elven Cache",g).
printed("Elven Cache",type(sorcery)).
printed("Elven Cache",color(g)).
printed("Elven Cache",ability(("Elven Cache",1))).
ability(("Elven Cache",1),spell).
targeted(("Elven Cache",1)).
target(("Elven Cache",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Elven Cache",1),1,slot(1),might(presence)).
instruction(("Elven Cache",1),1,game,might(cards)).

card("Elven Chorus").
legal("Elven Chorus").
mana_value("Elven Chorus",4).
cost_symbol("Elven Chorus",1,g).
identity("Elven Chorus",g).
printed("Elven Chorus",type(enchantment)).
printed("Elven Chorus",color(g)).
printed("Elven Chorus",ability(("Elven Chorus",1))).
ability(("Elven Chorus",1),static).
printed("Elven Chorus",ability(("Elven Chorus",2))).
ability(("Elven Chorus",2),static).
printed("Elven Chorus",ability(("Elven Chorus",3))).
ability(("Elven Chorus",3),static).
ability(("Elven Chorus",4),activated).
tap_cost(("Elven Chorus",4)).
adds(("Elven Chorus",4),mana(any_color,1)).
instruction(("Elven Chorus",4),1,game,might(mana)).
continuous(("Elven Chorus",3),1,filter(battlefield(you),type(creature)),always).
change(("Elven Chorus",3),1,add(ability(("Elven Chorus",4)))).

card("Elven Farsight").
legal("Elven Farsight").
mana_value("Elven Farsight",1).
cost_symbol("Elven Farsight",1,g).
identity("Elven Farsight",g).
printed("Elven Farsight",type(sorcery)).
printed("Elven Farsight",color(g)).
printed("Elven Farsight",ability(("Elven Farsight",1))).
ability(("Elven Farsight",1),spell).
instruction(("Elven Farsight",1),1,game,might(cards)).

card("Elven Fortress").
legal("Elven Fortress").
mana_value("Elven Fortress",1).
cost_symbol("Elven Fortress",1,g).
identity("Elven Fortress",g).
printed("Elven Fortress",type(enchantment)).
printed("Elven Fortress",color(g)).
printed("Elven Fortress",ability(("Elven Fortress",1))).
ability(("Elven Fortress",1),activated).
targeted(("Elven Fortress",1)).
lasting(("Elven Fortress",1)).
continuous(("Elven Fortress",1),1,filter(target,anything),always).
change(("Elven Fortress",1),1,boost(0,1)).
target(("Elven Fortress",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Elven Fortress",1),1,slot(1),boost(0,1)).

card("Elven Lyre").
legal("Elven Lyre").
mana_value("Elven Lyre",2).
printed("Elven Lyre",type(artifact)).
printed("Elven Lyre",ability(("Elven Lyre",1))).
ability(("Elven Lyre",1),activated).
tap_cost(("Elven Lyre",1)).
targeted(("Elven Lyre",1)).
lasting(("Elven Lyre",1)).
continuous(("Elven Lyre",1),1,filter(target,anything),always).
change(("Elven Lyre",1),1,boost(2,2)).
cost(("Elven Lyre",1),give(sacrifice,1,filter(self,anything))).
target(("Elven Lyre",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elven Lyre",1),1,slot(1),boost(2,2)).

card("Elven Palisade").
legal("Elven Palisade").
mana_value("Elven Palisade",1).
cost_symbol("Elven Palisade",1,g).
identity("Elven Palisade",g).
printed("Elven Palisade",type(enchantment)).
printed("Elven Palisade",color(g)).
printed("Elven Palisade",ability(("Elven Palisade",1))).
ability(("Elven Palisade",1),activated).
targeted(("Elven Palisade",1)).
lasting(("Elven Palisade",1)).
continuous(("Elven Palisade",1),1,filter(target,anything),always).
change(("Elven Palisade",1),1,boost(-3,0)).
cost(("Elven Palisade",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
target(("Elven Palisade",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Elven Palisade",1),1,slot(1),boost(-3,0)).

card("Elven Riders").
legal("Elven Riders").
printed_size("Elven Riders",3,3).
mana_value("Elven Riders",5).
cost_symbol("Elven Riders",1,g).
cost_symbol("Elven Riders",2,g).
identity("Elven Riders",g).
printed("Elven Riders",type(creature)).
printed("Elven Riders",subtype(creature,"Elf")).
printed("Elven Riders",color(g)).
printed("Elven Riders",ability(("Elven Riders",1))).
ability(("Elven Riders",1),static).

card("Elven Rite").
legal("Elven Rite").
mana_value("Elven Rite",2).
cost_symbol("Elven Rite",1,g).
identity("Elven Rite",g).
printed("Elven Rite",type(sorcery)).
printed("Elven Rite",color(g)).
printed("Elven Rite",ability(("Elven Rite",1))).
ability(("Elven Rite",1),spell).
targeted(("Elven Rite",1)).
target(("Elven Rite",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elven Rite",1),1,slot(1),might(counters)).

card("Elven Warhounds").
legal("Elven Warhounds").
printed_size("Elven Warhounds",2,2).
mana_value("Elven Warhounds",4).
cost_symbol("Elven Warhounds",1,g).
identity("Elven Warhounds",g).
printed("Elven Warhounds",type(creature)).
printed("Elven Warhounds",subtype(creature,"Dog")).
printed("Elven Warhounds",color(g)).
printed("Elven Warhounds",ability(("Elven Warhounds",1))).
ability(("Elven Warhounds",1),triggered).

card("Elves of Deep Shadow").
legal("Elves of Deep Shadow").
printed_size("Elves of Deep Shadow",1,1).
mana_value("Elves of Deep Shadow",1).
cost_symbol("Elves of Deep Shadow",1,g).
identity("Elves of Deep Shadow",b).
identity("Elves of Deep Shadow",g).
printed("Elves of Deep Shadow",type(creature)).
printed("Elves of Deep Shadow",subtype(creature,"Elf")).
printed("Elves of Deep Shadow",subtype(creature,"Druid")).
printed("Elves of Deep Shadow",color(g)).
printed("Elves of Deep Shadow",ability(("Elves of Deep Shadow",1))).
ability(("Elves of Deep Shadow",1),activated).
tap_cost(("Elves of Deep Shadow",1)).
adds(("Elves of Deep Shadow",1),mana(b,1)).
instruction(("Elves of Deep Shadow",1),1,game,might(mana)).
instruction(("Elves of Deep Shadow",1),2,players(you),damage(1)).

card("Elvish Aberration").
legal("Elvish Aberration").
printed_size("Elvish Aberration",4,5).
mana_value("Elvish Aberration",6).
cost_symbol("Elvish Aberration",1,g).
identity("Elvish Aberration",g).
printed("Elvish Aberration",type(creature)).
printed("Elvish Aberration",subtype(creature,"Elf")).
printed("Elvish Aberration",subtype(creature,"Mutant")).
printed("Elvish Aberration",color(g)).
printed("Elvish Aberration",keyword("forestcycling")).
printed("Elvish Aberration",ability(("Elvish Aberration",1))).
ability(("Elvish Aberration",1),activated).
tap_cost(("Elvish Aberration",1)).
adds(("Elvish Aberration",1),mana(g,3)).
instruction(("Elvish Aberration",1),1,game,might(mana)).
printed("Elvish Aberration",ability(("Elvish Aberration",2))).
ability(("Elvish Aberration",2),activated).
cost(("Elvish Aberration",2),give(discard,1,filter(self,anything))).
restriction(("Elvish Aberration",2),elsewhere).

card("Elvish Archdruid").
legal("Elvish Archdruid").
printed_size("Elvish Archdruid",2,2).
mana_value("Elvish Archdruid",3).
cost_symbol("Elvish Archdruid",1,g).
cost_symbol("Elvish Archdruid",2,g).
identity("Elvish Archdruid",g).
printed("Elvish Archdruid",type(creature)).
printed("Elvish Archdruid",subtype(creature,"Elf")).
printed("Elvish Archdruid",subtype(creature,"Druid")).
printed("Elvish Archdruid",color(g)).
printed("Elvish Archdruid",ability(("Elvish Archdruid",1))).
ability(("Elvish Archdruid",1),static).
continuous(("Elvish Archdruid",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Elf"),type(creature))),always).
change(("Elvish Archdruid",1),1,boost(1,1)).
printed("Elvish Archdruid",ability(("Elvish Archdruid",2))).
ability(("Elvish Archdruid",2),activated).
tap_cost(("Elvish Archdruid",2)).
adds(("Elvish Archdruid",2),mana(g,count(filter(battlefield(you),subtype(creature,"Elf"))))).
instruction(("Elvish Archdruid",2),1,game,might(mana)).

card("Elvish Archers").
legal("Elvish Archers").
printed_size("Elvish Archers",2,1).
mana_value("Elvish Archers",2).
cost_symbol("Elvish Archers",1,g).
identity("Elvish Archers",g).
printed("Elvish Archers",type(creature)).
printed("Elvish Archers",subtype(creature,"Elf")).
printed("Elvish Archers",subtype(creature,"Archer")).
printed("Elvish Archers",color(g)).
printed("Elvish Archers",keyword("first strike")).

card("Elvish Archivist").
legal("Elvish Archivist").
printed_size("Elvish Archivist",0,1).
mana_value("Elvish Archivist",2).
cost_symbol("Elvish Archivist",1,g).
identity("Elvish Archivist",g).
printed("Elvish Archivist",type(creature)).
printed("Elvish Archivist",subtype(creature,"Elf")).
printed("Elvish Archivist",subtype(creature,"Artificer")).
printed("Elvish Archivist",color(g)).
printed("Elvish Archivist",ability(("Elvish Archivist",1))).
ability(("Elvish Archivist",1),triggered).
may_trigger(("Elvish Archivist",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Elvish Archivist",1),1,self,put("+1/+1",2)).
printed("Elvish Archivist",ability(("Elvish Archivist",2))).
ability(("Elvish Archivist",2),triggered).
may_trigger(("Elvish Archivist",2),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Elvish Archivist",2),1,game,draw).

card("Elvish Bard").
legal("Elvish Bard").
printed_size("Elvish Bard",2,4).
mana_value("Elvish Bard",5).
cost_symbol("Elvish Bard",1,g).
cost_symbol("Elvish Bard",2,g).
identity("Elvish Bard",g).
printed("Elvish Bard",type(creature)).
printed("Elvish Bard",subtype(creature,"Elf")).
printed("Elvish Bard",subtype(creature,"Shaman")).
printed("Elvish Bard",subtype(creature,"Bard")).
printed("Elvish Bard",color(g)).
printed("Elvish Bard",ability(("Elvish Bard",1))).
ability(("Elvish Bard",1),static).

card("Elvish Berserker").
legal("Elvish Berserker").
printed_size("Elvish Berserker",1,1).
mana_value("Elvish Berserker",1).
cost_symbol("Elvish Berserker",1,g).
identity("Elvish Berserker",g).
printed("Elvish Berserker",type(creature)).
printed("Elvish Berserker",subtype(creature,"Elf")).
printed("Elvish Berserker",subtype(creature,"Berserker")).
printed("Elvish Berserker",color(g)).
printed("Elvish Berserker",ability(("Elvish Berserker",1))).
ability(("Elvish Berserker",1),triggered).
lasting(("Elvish Berserker",1)).
on_source(("Elvish Berserker",1)).
unmodelled(("Elvish Berserker",1),size,filter(target,anything)).

card("Elvish Branchbender").
legal("Elvish Branchbender").
printed_size("Elvish Branchbender",2,2).
mana_value("Elvish Branchbender",3).
cost_symbol("Elvish Branchbender",1,g).
identity("Elvish Branchbender",g).
printed("Elvish Branchbender",type(creature)).
printed("Elvish Branchbender",subtype(creature,"Elf")).
printed("Elvish Branchbender",subtype(creature,"Druid")).
printed("Elvish Branchbender",color(g)).
printed("Elvish Branchbender",ability(("Elvish Branchbender",1))).
ability(("Elvish Branchbender",1),activated).
tap_cost(("Elvish Branchbender",1)).
targeted(("Elvish Branchbender",1)).
lasting(("Elvish Branchbender",1)).
continuous(("Elvish Branchbender",1),1,filter(target,anything),always).
change(("Elvish Branchbender",1),1,add(subtype(creature,"Treefolk"))).
change(("Elvish Branchbender",1),1,add(type(creature))).
unmodelled(("Elvish Branchbender",1),size,filter(target,anything)).
target(("Elvish Branchbender",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Elvish Branchbender",1),1,slot(1),might(brief(traits))).
instruction(("Elvish Branchbender",1),1,slot(1),might(brief(size))).
instruction(("Elvish Branchbender",1),1,slot(1),might(presence)).
instruction(("Elvish Branchbender",1),1,slot(1),might(counters)).

card("Elvish Champion").
legal("Elvish Champion").
printed_size("Elvish Champion",2,2).
mana_value("Elvish Champion",3).
cost_symbol("Elvish Champion",1,g).
cost_symbol("Elvish Champion",2,g).
identity("Elvish Champion",g).
printed("Elvish Champion",type(creature)).
printed("Elvish Champion",subtype(creature,"Elf")).
printed("Elvish Champion",color(g)).
printed("Elvish Champion",ability(("Elvish Champion",1))).
ability(("Elvish Champion",1),static).
continuous(("Elvish Champion",1),1,filter(except(battlefield(everyone),self),both(subtype(creature,"Elf"),type(creature))),always).
change(("Elvish Champion",1),1,boost(1,1)).
change(("Elvish Champion",1),1,add(keyword("forestwalk"))).

card("Elvish Champion Avatar").
printed("Elvish Champion Avatar",type(vanguard)).
printed("Elvish Champion Avatar",ability(("Elvish Champion Avatar",1))).
ability(("Elvish Champion Avatar",1),static).
unmodelled(("Elvish Champion Avatar",1),mana,filter(battlefield(everyone),anything)).

card("Elvish Clancaller").
legal("Elvish Clancaller").
printed_size("Elvish Clancaller",1,1).
mana_value("Elvish Clancaller",2).
cost_symbol("Elvish Clancaller",1,g).
cost_symbol("Elvish Clancaller",2,g).
identity("Elvish Clancaller",g).
printed("Elvish Clancaller",type(creature)).
printed("Elvish Clancaller",subtype(creature,"Elf")).
printed("Elvish Clancaller",subtype(creature,"Druid")).
printed("Elvish Clancaller",color(g)).
printed("Elvish Clancaller",ability(("Elvish Clancaller",1))).
ability(("Elvish Clancaller",1),static).
continuous(("Elvish Clancaller",1),1,filter(except(battlefield(you),self),subtype(creature,"Elf")),always).
change(("Elvish Clancaller",1),1,boost(1,1)).
printed("Elvish Clancaller",ability(("Elvish Clancaller",2))).
ability(("Elvish Clancaller",2),activated).
tap_cost(("Elvish Clancaller",2)).
instruction(("Elvish Clancaller",2),1,future,might(anything)).

card("Elvish Doomsayer").
legal("Elvish Doomsayer").
printed_size("Elvish Doomsayer",1,1).
mana_value("Elvish Doomsayer",2).
cost_symbol("Elvish Doomsayer",1,b).
identity("Elvish Doomsayer",b).
printed("Elvish Doomsayer",type(creature)).
printed("Elvish Doomsayer",subtype(creature,"Elf")).
printed("Elvish Doomsayer",subtype(creature,"Shaman")).
printed("Elvish Doomsayer",color(b)).
printed("Elvish Doomsayer",ability(("Elvish Doomsayer",1))).
ability(("Elvish Doomsayer",1),triggered).
triggers(("Elvish Doomsayer",1),dies(filter(self,anything))).
instruction(("Elvish Doomsayer",1),1,game,might(cards)).

card("Elvish Dreadlord").
legal("Elvish Dreadlord").
printed_size("Elvish Dreadlord",3,3).
mana_value("Elvish Dreadlord",5).
cost_symbol("Elvish Dreadlord",1,b).
cost_symbol("Elvish Dreadlord",2,b).
identity("Elvish Dreadlord",b).
printed("Elvish Dreadlord",type(creature)).
printed("Elvish Dreadlord",subtype(creature,"Zombie")).
printed("Elvish Dreadlord",subtype(creature,"Elf")).
printed("Elvish Dreadlord",color(b)).
printed("Elvish Dreadlord",keyword("deathtouch")).
printed("Elvish Dreadlord",keyword("encore")).
printed("Elvish Dreadlord",ability(("Elvish Dreadlord",1))).
ability(("Elvish Dreadlord",1),triggered).
lasting(("Elvish Dreadlord",1)).
continuous(("Elvish Dreadlord",1),1,filter(battlefield(everyone),both(non(subtype(creature,"Elf")),type(creature))),always).
change(("Elvish Dreadlord",1),1,boost(-3,-3)).
triggers(("Elvish Dreadlord",1),dies(filter(self,anything))).
instruction(("Elvish Dreadlord",1),1,all,might(brief(size))).
instruction(("Elvish Dreadlord",1),1,all,might(presence)).

card("Elvish Elegy").
mana_value("Elvish Elegy",1).
cost_symbol("Elvish Elegy",1,b).
cost_symbol("Elvish Elegy",1,g).
identity("Elvish Elegy",b).
identity("Elvish Elegy",g).
printed("Elvish Elegy",type(kindred)).
printed("Elvish Elegy",type(sorcery)).
printed("Elvish Elegy",subtype(creature,"Elf")).
printed("Elvish Elegy",color(b)).
printed("Elvish Elegy",color(g)).
printed("Elvish Elegy",ability(("Elvish Elegy",1))).
ability(("Elvish Elegy",1),spell).
lasting(("Elvish Elegy",1)).
unmodelled(("Elvish Elegy",1),size,filter(elsewhere(everyone),type(creature))).
instruction(("Elvish Elegy",1),1,game,might(cards)).

card("Elvish Eulogist").
legal("Elvish Eulogist").
printed_size("Elvish Eulogist",1,1).
mana_value("Elvish Eulogist",1).
cost_symbol("Elvish Eulogist",1,g).
identity("Elvish Eulogist",g).
printed("Elvish Eulogist",type(creature)).
printed("Elvish Eulogist",subtype(creature,"Elf")).
printed("Elvish Eulogist",subtype(creature,"Shaman")).
printed("Elvish Eulogist",color(g)).
printed("Elvish Eulogist",ability(("Elvish Eulogist",1))).
ability(("Elvish Eulogist",1),activated).
cost(("Elvish Eulogist",1),give(sacrifice,1,filter(self,anything))).
instruction(("Elvish Eulogist",1),1,game,might(life)).

card("Elvish Farmer").
legal("Elvish Farmer").
printed_size("Elvish Farmer",0,2).
mana_value("Elvish Farmer",2).
cost_symbol("Elvish Farmer",1,g).
identity("Elvish Farmer",g).
printed("Elvish Farmer",type(creature)).
printed("Elvish Farmer",subtype(creature,"Elf")).
printed("Elvish Farmer",color(g)).
printed("Elvish Farmer",ability(("Elvish Farmer",1))).
ability(("Elvish Farmer",1),triggered).
may_trigger(("Elvish Farmer",1),turn_begins(you)).
instruction(("Elvish Farmer",1),1,self,put("spore",1)).
printed("Elvish Farmer",ability(("Elvish Farmer",2))).
ability(("Elvish Farmer",2),activated).
cost(("Elvish Farmer",2),remove("spore",3)).
instruction(("Elvish Farmer",2),1,game,might(newcomers)).
printed("Elvish Farmer",ability(("Elvish Farmer",3))).
ability(("Elvish Farmer",3),activated).
cost(("Elvish Farmer",3),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Saproling")))).
instruction(("Elvish Farmer",3),1,players(you),gain_life(2)).

card("Elvish Fury").
legal("Elvish Fury").
mana_value("Elvish Fury",1).
cost_symbol("Elvish Fury",1,g).
identity("Elvish Fury",g).
printed("Elvish Fury",type(instant)).
printed("Elvish Fury",color(g)).
printed("Elvish Fury",keyword("buyback")).
printed("Elvish Fury",ability(("Elvish Fury",1))).
ability(("Elvish Fury",1),spell).
targeted(("Elvish Fury",1)).
lasting(("Elvish Fury",1)).
continuous(("Elvish Fury",1),1,filter(target,anything),always).
change(("Elvish Fury",1),1,boost(2,2)).
target(("Elvish Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elvish Fury",1),1,slot(1),boost(2,2)).

card("Elvish Guidance").
legal("Elvish Guidance").
mana_value("Elvish Guidance",3).
cost_symbol("Elvish Guidance",1,g).
identity("Elvish Guidance",g).
printed("Elvish Guidance",type(enchantment)).
printed("Elvish Guidance",subtype(enchantment,"Aura")).
printed("Elvish Guidance",color(g)).
printed("Elvish Guidance",keyword("enchant")).
printed("Elvish Guidance",ability(("Elvish Guidance",1))).
ability(("Elvish Guidance",1),static).
enchants(("Elvish Guidance",1)).
target(("Elvish Guidance",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Elvish Guidance",ability(("Elvish Guidance",2))).
ability(("Elvish Guidance",2),triggered).
adds(("Elvish Guidance",2),mana(g,count(filter(battlefield(everyone),subtype(creature,"Elf"))))).
tap_trigger(("Elvish Guidance",2),filter(attached,anything),always,tapped).
may_trigger(("Elvish Guidance",2),mana).
instruction(("Elvish Guidance",2),1,game,might(mana)).
receiver(("Elvish Guidance",2),tapper).
unread_trigger(("Elvish Guidance",2),filter(battlefield(everyone),anything),mana).

card("Elvish Handservant").
legal("Elvish Handservant").
printed_size("Elvish Handservant",1,1).
mana_value("Elvish Handservant",1).
cost_symbol("Elvish Handservant",1,g).
identity("Elvish Handservant",g).
printed("Elvish Handservant",type(creature)).
printed("Elvish Handservant",subtype(creature,"Elf")).
printed("Elvish Handservant",subtype(creature,"Warrior")).
printed("Elvish Handservant",color(g)).
printed("Elvish Handservant",ability(("Elvish Handservant",1))).
ability(("Elvish Handservant",1),triggered).
triggers(("Elvish Handservant",1),cast(everyone,filter(self,subtype(creature,"Giant")))).
instruction(("Elvish Handservant",1),1,self,might(counters)).

card("Elvish Harbinger").
legal("Elvish Harbinger").
printed_size("Elvish Harbinger",1,2).
mana_value("Elvish Harbinger",3).
cost_symbol("Elvish Harbinger",1,g).
identity("Elvish Harbinger",g).
printed("Elvish Harbinger",type(creature)).
printed("Elvish Harbinger",subtype(creature,"Elf")).
printed("Elvish Harbinger",subtype(creature,"Druid")).
printed("Elvish Harbinger",color(g)).
printed("Elvish Harbinger",ability(("Elvish Harbinger",1))).
ability(("Elvish Harbinger",1),triggered).
triggers(("Elvish Harbinger",1),enters(filter(self,anything))).
instruction(("Elvish Harbinger",1),1,game,might(cards)).
printed("Elvish Harbinger",ability(("Elvish Harbinger",2))).
ability(("Elvish Harbinger",2),activated).
tap_cost(("Elvish Harbinger",2)).
adds(("Elvish Harbinger",2),mana(any_color,1)).
instruction(("Elvish Harbinger",2),1,game,might(mana)).

card("Elvish Healer").
legal("Elvish Healer").
printed_size("Elvish Healer",1,2).
mana_value("Elvish Healer",3).
cost_symbol("Elvish Healer",1,w).
identity("Elvish Healer",w).
printed("Elvish Healer",type(creature)).
printed("Elvish Healer",subtype(creature,"Elf")).
printed("Elvish Healer",subtype(creature,"Cleric")).
printed("Elvish Healer",color(w)).
printed("Elvish Healer",ability(("Elvish Healer",1))).
ability(("Elvish Healer",1),activated).
tap_cost(("Elvish Healer",1)).
targeted(("Elvish Healer",1)).
target(("Elvish Healer",1),1,1,1,any).
instruction(("Elvish Healer",1),1,future,might(shield)).
instruction(("Elvish Healer",1),1,self,might(shield)).

card("Elvish Herder").
legal("Elvish Herder").
printed_size("Elvish Herder",1,1).
mana_value("Elvish Herder",1).
cost_symbol("Elvish Herder",1,g).
identity("Elvish Herder",g).
printed("Elvish Herder",type(creature)).
printed("Elvish Herder",subtype(creature,"Elf")).
printed("Elvish Herder",color(g)).
printed("Elvish Herder",ability(("Elvish Herder",1))).
ability(("Elvish Herder",1),activated).
targeted(("Elvish Herder",1)).
lasting(("Elvish Herder",1)).
continuous(("Elvish Herder",1),1,filter(target,anything),always).
change(("Elvish Herder",1),1,add(keyword("trample"))).
target(("Elvish Herder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elvish Herder",1),1,slot(1),grant("trample")).

card("Elvish Hexhunter").
legal("Elvish Hexhunter").
printed_size("Elvish Hexhunter",1,1).
mana_value("Elvish Hexhunter",1).
cost_symbol("Elvish Hexhunter",1,g).
cost_symbol("Elvish Hexhunter",1,w).
identity("Elvish Hexhunter",w).
identity("Elvish Hexhunter",g).
printed("Elvish Hexhunter",type(creature)).
printed("Elvish Hexhunter",subtype(creature,"Elf")).
printed("Elvish Hexhunter",subtype(creature,"Shaman")).
printed("Elvish Hexhunter",color(w)).
printed("Elvish Hexhunter",color(g)).
printed("Elvish Hexhunter",ability(("Elvish Hexhunter",1))).
ability(("Elvish Hexhunter",1),activated).
tap_cost(("Elvish Hexhunter",1)).
targeted(("Elvish Hexhunter",1)).
cost(("Elvish Hexhunter",1),give(sacrifice,1,filter(self,anything))).
target(("Elvish Hexhunter",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Elvish Hexhunter",1),1,slot(1),move(destroy)).

card("Elvish House Party").
printed_size("Elvish House Party",0,0).
mana_value("Elvish House Party",6).
cost_symbol("Elvish House Party",1,g).
cost_symbol("Elvish House Party",2,g).
identity("Elvish House Party",g).
printed("Elvish House Party",type(creature)).
printed("Elvish House Party",subtype(creature,"Elf")).
printed("Elvish House Party",subtype(creature,"Rogue")).
printed("Elvish House Party",color(g)).
printed("Elvish House Party",ability(("Elvish House Party",1))).
ability(("Elvish House Party",1),static).
unmodelled(("Elvish House Party",1),size,filter(self,anything)).
frail("Elvish House Party").

card("Elvish Hunter").
legal("Elvish Hunter").
printed_size("Elvish Hunter",1,1).
mana_value("Elvish Hunter",2).
cost_symbol("Elvish Hunter",1,g).
identity("Elvish Hunter",g).
printed("Elvish Hunter",type(creature)).
printed("Elvish Hunter",subtype(creature,"Elf")).
printed("Elvish Hunter",subtype(creature,"Archer")).
printed("Elvish Hunter",color(g)).
printed("Elvish Hunter",ability(("Elvish Hunter",1))).
ability(("Elvish Hunter",1),activated).
tap_cost(("Elvish Hunter",1)).
targeted(("Elvish Hunter",1)).
target(("Elvish Hunter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Elvish Hunter",1),1,slot(1),hold).

card("Elvish Hydromancer").
legal("Elvish Hydromancer").
printed_size("Elvish Hydromancer",3,2).
mana_value("Elvish Hydromancer",3).
cost_symbol("Elvish Hydromancer",1,g).
identity("Elvish Hydromancer",u).
identity("Elvish Hydromancer",g).
printed("Elvish Hydromancer",type(creature)).
printed("Elvish Hydromancer",subtype(creature,"Elf")).
printed("Elvish Hydromancer",subtype(creature,"Wizard")).
printed("Elvish Hydromancer",color(g)).
printed("Elvish Hydromancer",keyword("kicker")).
printed("Elvish Hydromancer",ability(("Elvish Hydromancer",1))).
ability(("Elvish Hydromancer",1),triggered).
targeted(("Elvish Hydromancer",1)).
triggers(("Elvish Hydromancer",1),enters(filter(self,anything))).
triggers_if(("Elvish Hydromancer",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Elvish Hydromancer",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Elvish Hydromancer",1),1,future,might(anything)).

card("Elvish Impersonation Contest").
printed("Elvish Impersonation Contest",type(plane)).
printed("Elvish Impersonation Contest",subtype(plane,"Las")).
printed("Elvish Impersonation Contest",subtype(plane,"Vegas")).
printed("Elvish Impersonation Contest",ability(("Elvish Impersonation Contest",1))).
ability(("Elvish Impersonation Contest",1),triggered).
may_trigger(("Elvish Impersonation Contest",1),turn_begins(you)).
instruction(("Elvish Impersonation Contest",1),1,game,might(newcomers)).
printed("Elvish Impersonation Contest",ability(("Elvish Impersonation Contest",2))).
ability(("Elvish Impersonation Contest",2),static).
unmodelled(("Elvish Impersonation Contest",2),size,filter(battlefield(everyone),anything)).

card("Elvish Impersonators").
printed_size("Elvish Impersonators",0,0).
mana_value("Elvish Impersonators",4).
cost_symbol("Elvish Impersonators",1,g).
identity("Elvish Impersonators",g).
printed("Elvish Impersonators",type(creature)).
printed("Elvish Impersonators",subtype(creature,"Elves")).
printed("Elvish Impersonators",color(g)).
printed("Elvish Impersonators",ability(("Elvish Impersonators",1))).
ability(("Elvish Impersonators",1),static).
unmodelled(("Elvish Impersonators",1),size,filter(self,anything)).
on_entering(("Elvish Impersonators",1)).
instruction(("Elvish Impersonators",1),2,self,might(traits)).
instruction(("Elvish Impersonators",1),2,self,might(size)).
frail("Elvish Impersonators").

card("Elvish Lookout").
legal("Elvish Lookout").
printed_size("Elvish Lookout",1,1).
mana_value("Elvish Lookout",1).
cost_symbol("Elvish Lookout",1,g).
identity("Elvish Lookout",g).
printed("Elvish Lookout",type(creature)).
printed("Elvish Lookout",subtype(creature,"Elf")).
printed("Elvish Lookout",color(g)).
printed("Elvish Lookout",keyword("shroud")).

card("Elvish Lyrist").
legal("Elvish Lyrist").
printed_size("Elvish Lyrist",1,1).
mana_value("Elvish Lyrist",1).
cost_symbol("Elvish Lyrist",1,g).
identity("Elvish Lyrist",g).
printed("Elvish Lyrist",type(creature)).
printed("Elvish Lyrist",subtype(creature,"Elf")).
printed("Elvish Lyrist",color(g)).
printed("Elvish Lyrist",ability(("Elvish Lyrist",1))).
ability(("Elvish Lyrist",1),activated).
tap_cost(("Elvish Lyrist",1)).
targeted(("Elvish Lyrist",1)).
cost(("Elvish Lyrist",1),give(sacrifice,1,filter(self,anything))).
target(("Elvish Lyrist",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Elvish Lyrist",1),1,slot(1),move(destroy)).

card("Elvish Mariner").
legal("Elvish Mariner").
printed_size("Elvish Mariner",3,2).
mana_value("Elvish Mariner",3).
cost_symbol("Elvish Mariner",1,u).
identity("Elvish Mariner",u).
printed("Elvish Mariner",type(creature)).
printed("Elvish Mariner",subtype(creature,"Elf")).
printed("Elvish Mariner",subtype(creature,"Pilot")).
printed("Elvish Mariner",color(u)).
printed("Elvish Mariner",ability(("Elvish Mariner",1))).
ability(("Elvish Mariner",1),triggered).
printed("Elvish Mariner",ability(("Elvish Mariner",2))).
ability(("Elvish Mariner",2),triggered).
targeted(("Elvish Mariner",2)).
may_trigger(("Elvish Mariner",2),effect).
target(("Elvish Mariner",2),1,0,many,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Elvish Mariner",2),1,uncounted).
instruction(("Elvish Mariner",2),1,slot(1),might(tapped)).

card("Elvish Mystic").
legal("Elvish Mystic").
printed_size("Elvish Mystic",1,1).
mana_value("Elvish Mystic",1).
cost_symbol("Elvish Mystic",1,g).
identity("Elvish Mystic",g).
printed("Elvish Mystic",type(creature)).
printed("Elvish Mystic",subtype(creature,"Elf")).
printed("Elvish Mystic",subtype(creature,"Druid")).
printed("Elvish Mystic",color(g)).
printed("Elvish Mystic",ability(("Elvish Mystic",1))).
ability(("Elvish Mystic",1),activated).
tap_cost(("Elvish Mystic",1)).
adds(("Elvish Mystic",1),mana(g,1)).
instruction(("Elvish Mystic",1),1,game,might(mana)).

card("Elvish Pathcutter").
legal("Elvish Pathcutter").
printed_size("Elvish Pathcutter",1,2).
mana_value("Elvish Pathcutter",4).
cost_symbol("Elvish Pathcutter",1,g).
identity("Elvish Pathcutter",g).
printed("Elvish Pathcutter",type(creature)).
printed("Elvish Pathcutter",subtype(creature,"Elf")).
printed("Elvish Pathcutter",subtype(creature,"Scout")).
printed("Elvish Pathcutter",color(g)).
printed("Elvish Pathcutter",ability(("Elvish Pathcutter",1))).
ability(("Elvish Pathcutter",1),activated).
targeted(("Elvish Pathcutter",1)).
lasting(("Elvish Pathcutter",1)).
continuous(("Elvish Pathcutter",1),1,filter(target,anything),always).
change(("Elvish Pathcutter",1),1,add(keyword("forestwalk"))).
target(("Elvish Pathcutter",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Elf"),type(creature))))).
instruction(("Elvish Pathcutter",1),1,slot(1),might(brief(traits))).

card("Elvish Pioneer").
legal("Elvish Pioneer").
printed_size("Elvish Pioneer",1,1).
mana_value("Elvish Pioneer",1).
cost_symbol("Elvish Pioneer",1,g).
identity("Elvish Pioneer",g).
printed("Elvish Pioneer",type(creature)).
printed("Elvish Pioneer",subtype(creature,"Elf")).
printed("Elvish Pioneer",subtype(creature,"Druid")).
printed("Elvish Pioneer",color(g)).
printed("Elvish Pioneer",ability(("Elvish Pioneer",1))).
ability(("Elvish Pioneer",1),triggered).
triggers(("Elvish Pioneer",1),enters(filter(self,anything))).
instruction(("Elvish Pioneer",1),1,game,might(newcomers)).
instruction(("Elvish Pioneer",1),1,game,might(cards)).

card("Elvish Piper").
legal("Elvish Piper").
printed_size("Elvish Piper",1,1).
mana_value("Elvish Piper",4).
cost_symbol("Elvish Piper",1,g).
identity("Elvish Piper",g).
printed("Elvish Piper",type(creature)).
printed("Elvish Piper",subtype(creature,"Elf")).
printed("Elvish Piper",subtype(creature,"Shaman")).
printed("Elvish Piper",color(g)).
printed("Elvish Piper",ability(("Elvish Piper",1))).
ability(("Elvish Piper",1),activated).
tap_cost(("Elvish Piper",1)).
instruction(("Elvish Piper",1),1,future,might(anything)).

card("Elvish Promenade").
legal("Elvish Promenade").
mana_value("Elvish Promenade",4).
cost_symbol("Elvish Promenade",1,g).
identity("Elvish Promenade",g).
printed("Elvish Promenade",type(kindred)).
printed("Elvish Promenade",type(sorcery)).
printed("Elvish Promenade",subtype(creature,"Elf")).
printed("Elvish Promenade",color(g)).
printed("Elvish Promenade",ability(("Elvish Promenade",1))).
ability(("Elvish Promenade",1),spell).
instruction(("Elvish Promenade",1),1,game,might(newcomers)).

card("Elvish Ranger").
legal("Elvish Ranger").
printed_size("Elvish Ranger",4,1).
mana_value("Elvish Ranger",3).
cost_symbol("Elvish Ranger",1,g).
identity("Elvish Ranger",g).
printed("Elvish Ranger",type(creature)).
printed("Elvish Ranger",subtype(creature,"Elf")).
printed("Elvish Ranger",subtype(creature,"Ranger")).
printed("Elvish Ranger",color(g)).

card("Elvish Reclaimer").
legal("Elvish Reclaimer").
printed_size("Elvish Reclaimer",1,2).
mana_value("Elvish Reclaimer",1).
cost_symbol("Elvish Reclaimer",1,g).
identity("Elvish Reclaimer",g).
printed("Elvish Reclaimer",type(creature)).
printed("Elvish Reclaimer",subtype(creature,"Elf")).
printed("Elvish Reclaimer",subtype(creature,"Warrior")).
printed("Elvish Reclaimer",color(g)).
printed("Elvish Reclaimer",ability(("Elvish Reclaimer",1))).
ability(("Elvish Reclaimer",1),static).
continuous(("Elvish Reclaimer",1),1,filter(self,anything),at_least(count(filter(graveyard(you),type(land))),3)).
change(("Elvish Reclaimer",1),1,boost(2,2)).
printed("Elvish Reclaimer",ability(("Elvish Reclaimer",2))).
ability(("Elvish Reclaimer",2),activated).
tap_cost(("Elvish Reclaimer",2)).
cost(("Elvish Reclaimer",2),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Elvish Reclaimer",2),1,future,might(anything)).

card("Elvish Refueler").
legal("Elvish Refueler").
printed_size("Elvish Refueler",2,3).
mana_value("Elvish Refueler",3).
cost_symbol("Elvish Refueler",1,g).
identity("Elvish Refueler",g).
printed("Elvish Refueler",type(creature)).
printed("Elvish Refueler",subtype(creature,"Elf")).
printed("Elvish Refueler",subtype(creature,"Druid")).
printed("Elvish Refueler",color(g)).
printed("Elvish Refueler",ability(("Elvish Refueler",1))).
ability(("Elvish Refueler",1),static).
governs(("Elvish Refueler",1),unread(permitting),all,always).
printed("Elvish Refueler",ability(("Elvish Refueler",2))).
ability(("Elvish Refueler",2),activated).
restriction(("Elvish Refueler",2),once).
instruction(("Elvish Refueler",2),1,self,put("+1/+1",1)).

card("Elvish Regrower").
legal("Elvish Regrower").
printed_size("Elvish Regrower",4,3).
mana_value("Elvish Regrower",4).
cost_symbol("Elvish Regrower",1,g).
cost_symbol("Elvish Regrower",2,g).
identity("Elvish Regrower",g).
printed("Elvish Regrower",type(creature)).
printed("Elvish Regrower",subtype(creature,"Elf")).
printed("Elvish Regrower",subtype(creature,"Druid")).
printed("Elvish Regrower",color(g)).
printed("Elvish Regrower",ability(("Elvish Regrower",1))).
ability(("Elvish Regrower",1),triggered).
targeted(("Elvish Regrower",1)).
triggers(("Elvish Regrower",1),enters(filter(self,anything))).
target(("Elvish Regrower",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Elvish Regrower",1),1,slot(1),might(presence)).
instruction(("Elvish Regrower",1),1,game,might(cards)).

card("Elvish Rejuvenator").
legal("Elvish Rejuvenator").
printed_size("Elvish Rejuvenator",1,1).
mana_value("Elvish Rejuvenator",3).
cost_symbol("Elvish Rejuvenator",1,g).
identity("Elvish Rejuvenator",g).
printed("Elvish Rejuvenator",type(creature)).
printed("Elvish Rejuvenator",subtype(creature,"Elf")).
printed("Elvish Rejuvenator",subtype(creature,"Druid")).
printed("Elvish Rejuvenator",color(g)).
printed("Elvish Rejuvenator",ability(("Elvish Rejuvenator",1))).
ability(("Elvish Rejuvenator",1),triggered).
triggers(("Elvish Rejuvenator",1),enters(filter(self,anything))).
instruction(("Elvish Rejuvenator",1),1,future,might(anything)).

card("Elvish Scout").
legal("Elvish Scout").
printed_size("Elvish Scout",1,1).
mana_value("Elvish Scout",1).
cost_symbol("Elvish Scout",1,g).
identity("Elvish Scout",g).
printed("Elvish Scout",type(creature)).
printed("Elvish Scout",subtype(creature,"Elf")).
printed("Elvish Scout",subtype(creature,"Scout")).
printed("Elvish Scout",color(g)).
printed("Elvish Scout",ability(("Elvish Scout",1))).
ability(("Elvish Scout",1),activated).
tap_cost(("Elvish Scout",1)).
targeted(("Elvish Scout",1)).
target(("Elvish Scout",1),1,1,1,permanent(filter(only(battlefield(you),attacking),type(creature)))).
instruction(("Elvish Scout",1),1,slot(1),untap).
instruction(("Elvish Scout",1),2,future,might(shield)).

card("Elvish Scrapper").
legal("Elvish Scrapper").
printed_size("Elvish Scrapper",1,1).
mana_value("Elvish Scrapper",1).
cost_symbol("Elvish Scrapper",1,g).
identity("Elvish Scrapper",g).
printed("Elvish Scrapper",type(creature)).
printed("Elvish Scrapper",subtype(creature,"Elf")).
printed("Elvish Scrapper",color(g)).
printed("Elvish Scrapper",ability(("Elvish Scrapper",1))).
ability(("Elvish Scrapper",1),activated).
tap_cost(("Elvish Scrapper",1)).
targeted(("Elvish Scrapper",1)).
cost(("Elvish Scrapper",1),give(sacrifice,1,filter(self,anything))).
target(("Elvish Scrapper",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Elvish Scrapper",1),1,slot(1),move(destroy)).

card("Elvish Skysweeper").
legal("Elvish Skysweeper").
printed_size("Elvish Skysweeper",1,1).
mana_value("Elvish Skysweeper",1).
cost_symbol("Elvish Skysweeper",1,g).
identity("Elvish Skysweeper",g).
printed("Elvish Skysweeper",type(creature)).
printed("Elvish Skysweeper",subtype(creature,"Elf")).
printed("Elvish Skysweeper",subtype(creature,"Warrior")).
printed("Elvish Skysweeper",color(g)).
printed("Elvish Skysweeper",ability(("Elvish Skysweeper",1))).
ability(("Elvish Skysweeper",1),activated).
targeted(("Elvish Skysweeper",1)).
cost(("Elvish Skysweeper",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Elvish Skysweeper",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Elvish Skysweeper",1),1,slot(1),move(destroy)).

card("Elvish Soultiller").
legal("Elvish Soultiller").
printed_size("Elvish Soultiller",5,4).
mana_value("Elvish Soultiller",5).
cost_symbol("Elvish Soultiller",1,g).
cost_symbol("Elvish Soultiller",2,g).
identity("Elvish Soultiller",g).
printed("Elvish Soultiller",type(creature)).
printed("Elvish Soultiller",subtype(creature,"Elf")).
printed("Elvish Soultiller",subtype(creature,"Mutant")).
printed("Elvish Soultiller",color(g)).
printed("Elvish Soultiller",ability(("Elvish Soultiller",1))).
ability(("Elvish Soultiller",1),triggered).
triggers(("Elvish Soultiller",1),dies(filter(self,anything))).
instruction(("Elvish Soultiller",1),1,game,might(cards)).

card("Elvish Spirit Guide").
legal("Elvish Spirit Guide").
printed_size("Elvish Spirit Guide",2,2).
mana_value("Elvish Spirit Guide",3).
cost_symbol("Elvish Spirit Guide",1,g).
identity("Elvish Spirit Guide",g).
printed("Elvish Spirit Guide",type(creature)).
printed("Elvish Spirit Guide",subtype(creature,"Elf")).
printed("Elvish Spirit Guide",subtype(creature,"Spirit")).
printed("Elvish Spirit Guide",color(g)).
printed("Elvish Spirit Guide",ability(("Elvish Spirit Guide",1))).
ability(("Elvish Spirit Guide",1),activated).
adds(("Elvish Spirit Guide",1),mana(g,1)).
sacrifices_source(("Elvish Spirit Guide",1)).
cost(("Elvish Spirit Guide",1),give(exile,1,filter(self,anything))).
restriction(("Elvish Spirit Guide",1),elsewhere).

card("Elvish Vanguard").
legal("Elvish Vanguard").
printed_size("Elvish Vanguard",1,1).
mana_value("Elvish Vanguard",2).
cost_symbol("Elvish Vanguard",1,g).
identity("Elvish Vanguard",g).
printed("Elvish Vanguard",type(creature)).
printed("Elvish Vanguard",subtype(creature,"Elf")).
printed("Elvish Vanguard",subtype(creature,"Warrior")).
printed("Elvish Vanguard",color(g)).
printed("Elvish Vanguard",ability(("Elvish Vanguard",1))).
ability(("Elvish Vanguard",1),triggered).
triggers(("Elvish Vanguard",1),enters(filter(except(battlefield(everyone),self),subtype(creature,"Elf")))).
instruction(("Elvish Vanguard",1),1,self,put("+1/+1",1)).

card("Elvish Vatkeeper").
legal("Elvish Vatkeeper").
printed_size("Elvish Vatkeeper",3,3).
mana_value("Elvish Vatkeeper",3).
cost_symbol("Elvish Vatkeeper",1,b).
cost_symbol("Elvish Vatkeeper",2,g).
identity("Elvish Vatkeeper",b).
identity("Elvish Vatkeeper",g).
printed("Elvish Vatkeeper",type(creature)).
printed("Elvish Vatkeeper",subtype(creature,"Phyrexian")).
printed("Elvish Vatkeeper",subtype(creature,"Elf")).
printed("Elvish Vatkeeper",color(b)).
printed("Elvish Vatkeeper",color(g)).
printed("Elvish Vatkeeper",ability(("Elvish Vatkeeper",1))).
ability(("Elvish Vatkeeper",1),triggered).
triggers(("Elvish Vatkeeper",1),enters(filter(self,anything))).
instruction(("Elvish Vatkeeper",1),1,game,might(newcomers)).
printed("Elvish Vatkeeper",ability(("Elvish Vatkeeper",2))).
ability(("Elvish Vatkeeper",2),activated).
targeted(("Elvish Vatkeeper",2)).
target(("Elvish Vatkeeper",2),1,1,1,permanent(filter(only(battlefield(you),token),subtype(artifact,"Incubator")))).
instruction(("Elvish Vatkeeper",2),1,slot(1),might(traits)).
instruction(("Elvish Vatkeeper",2),1,slot(1),might(size)).
instruction(("Elvish Vatkeeper",2),1,slot(1),might(presence)).
instruction(("Elvish Vatkeeper",2),1,slot(1),might(counters)).

card("Elvish Visionary").
legal("Elvish Visionary").
printed_size("Elvish Visionary",1,1).
mana_value("Elvish Visionary",2).
cost_symbol("Elvish Visionary",1,g).
identity("Elvish Visionary",g).
printed("Elvish Visionary",type(creature)).
printed("Elvish Visionary",subtype(creature,"Elf")).
printed("Elvish Visionary",subtype(creature,"Shaman")).
printed("Elvish Visionary",color(g)).
printed("Elvish Visionary",ability(("Elvish Visionary",1))).
ability(("Elvish Visionary",1),triggered).
triggers(("Elvish Visionary",1),enters(filter(self,anything))).
instruction(("Elvish Visionary",1),1,game,draw).

card("Elvish Warmaster").
legal("Elvish Warmaster").
printed_size("Elvish Warmaster",2,2).
mana_value("Elvish Warmaster",2).
cost_symbol("Elvish Warmaster",1,g).
identity("Elvish Warmaster",g).
printed("Elvish Warmaster",type(creature)).
printed("Elvish Warmaster",subtype(creature,"Elf")).
printed("Elvish Warmaster",subtype(creature,"Warrior")).
printed("Elvish Warmaster",color(g)).
printed("Elvish Warmaster",ability(("Elvish Warmaster",1))).
ability(("Elvish Warmaster",1),triggered).
may_trigger(("Elvish Warmaster",1),enters(filter(except(battlefield(you),self),subtype(creature,"Elf")))).
instruction(("Elvish Warmaster",1),1,game,might(newcomers)).
printed("Elvish Warmaster",ability(("Elvish Warmaster",2))).
ability(("Elvish Warmaster",2),activated).
lasting(("Elvish Warmaster",2)).
continuous(("Elvish Warmaster",2),1,filter(battlefield(you),subtype(creature,"Elf")),always).
change(("Elvish Warmaster",2),1,boost(2,2)).
change(("Elvish Warmaster",2),1,add(keyword("deathtouch"))).
instruction(("Elvish Warmaster",2),1,each(filter(battlefield(you),subtype(creature,"Elf"))),boost(2,2)).
instruction(("Elvish Warmaster",2),1,each(filter(battlefield(you),subtype(creature,"Elf"))),grant("deathtouch")).

card("Elvish Warrior").
legal("Elvish Warrior").
printed_size("Elvish Warrior",2,3).
mana_value("Elvish Warrior",2).
cost_symbol("Elvish Warrior",1,g).
cost_symbol("Elvish Warrior",2,g).
identity("Elvish Warrior",g).
printed("Elvish Warrior",type(creature)).
printed("Elvish Warrior",subtype(creature,"Elf")).
printed("Elvish Warrior",subtype(creature,"Warrior")).
printed("Elvish Warrior",color(g)).

card("Emancipation Angel").
legal("Emancipation Angel").
printed_size("Emancipation Angel",3,3).
mana_value("Emancipation Angel",3).
cost_symbol("Emancipation Angel",1,w).
cost_symbol("Emancipation Angel",2,w).
identity("Emancipation Angel",w).
printed("Emancipation Angel",type(creature)).
printed("Emancipation Angel",subtype(creature,"Angel")).
printed("Emancipation Angel",color(w)).
printed("Emancipation Angel",keyword("flying")).
printed("Emancipation Angel",ability(("Emancipation Angel",1))).
ability(("Emancipation Angel",1),triggered).
triggers(("Emancipation Angel",1),enters(filter(self,anything))).
instruction(("Emancipation Angel",1),1,all,might(presence)).
instruction(("Emancipation Angel",1),1,game,might(cards)).

card("Embalmed Ascendant").
legal("Embalmed Ascendant").
printed_size("Embalmed Ascendant",1,2).
mana_value("Embalmed Ascendant",3).
cost_symbol("Embalmed Ascendant",1,w).
cost_symbol("Embalmed Ascendant",2,b).
identity("Embalmed Ascendant",w).
identity("Embalmed Ascendant",b).
printed("Embalmed Ascendant",type(creature)).
printed("Embalmed Ascendant",subtype(creature,"Zombie")).
printed("Embalmed Ascendant",color(w)).
printed("Embalmed Ascendant",color(b)).
printed("Embalmed Ascendant",keyword("start your engines")).
printed("Embalmed Ascendant",ability(("Embalmed Ascendant",1))).
ability(("Embalmed Ascendant",1),triggered).
triggers(("Embalmed Ascendant",1),enters(filter(self,anything))).
instruction(("Embalmed Ascendant",1),1,game,might(newcomers)).
printed("Embalmed Ascendant",ability(("Embalmed Ascendant",2))).
ability(("Embalmed Ascendant",2),static).
ability(("Embalmed Ascendant",3),triggered).
triggers(("Embalmed Ascendant",3),dies(filter(battlefield(you),type(creature)))).
instruction(("Embalmed Ascendant",3),1,players(opponents),lose_life(1)).
instruction(("Embalmed Ascendant",3),2,players(you),gain_life(1)).
continuous(("Embalmed Ascendant",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Embalmed Ascendant",2),1,add(ability(("Embalmed Ascendant",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Embalmed Brawler").
legal("Embalmed Brawler").
printed_size("Embalmed Brawler",2,2).
mana_value("Embalmed Brawler",3).
cost_symbol("Embalmed Brawler",1,b).
identity("Embalmed Brawler",b).
printed("Embalmed Brawler",type(creature)).
printed("Embalmed Brawler",subtype(creature,"Zombie")).
printed("Embalmed Brawler",color(b)).
printed("Embalmed Brawler",keyword("amplify")).
printed("Embalmed Brawler",ability(("Embalmed Brawler",1))).
ability(("Embalmed Brawler",1),triggered).
on_entering(keyword("amplify")).
instruction(keyword("amplify"),1,self,might(counters)).

card("Embalmer's Tools").
legal("Embalmer's Tools").
mana_value("Embalmer's Tools",2).
printed("Embalmer's Tools",type(artifact)).
printed("Embalmer's Tools",ability(("Embalmer's Tools",1))).
ability(("Embalmer's Tools",1),static).
printed("Embalmer's Tools",ability(("Embalmer's Tools",2))).
ability(("Embalmer's Tools",2),activated).
targeted(("Embalmer's Tools",2)).
cost(("Embalmer's Tools",2),give(tap,1,filter(battlefield(you),subtype(creature,"Zombie")))).
target(("Embalmer's Tools",2),1,1,1,player(everyone)).
instruction(("Embalmer's Tools",2),1,game,might(cards)).

card("Embargo").
legal("Embargo").
mana_value("Embargo",4).
cost_symbol("Embargo",1,u).
identity("Embargo",u).
printed("Embargo",type(enchantment)).
printed("Embargo",color(u)).
printed("Embargo",ability(("Embargo",1))).
ability(("Embargo",1),static).
governs(("Embargo",1),stays_tapped,filter(battlefield(everyone),non(type(land))),always).
printed("Embargo",ability(("Embargo",2))).
ability(("Embargo",2),triggered).
may_trigger(("Embargo",2),turn_begins(you)).
instruction(("Embargo",2),1,players(you),lose_life(2)).

card("Ember Beast").
legal("Ember Beast").
printed_size("Ember Beast",3,4).
mana_value("Ember Beast",3).
cost_symbol("Ember Beast",1,r).
identity("Ember Beast",r).
printed("Ember Beast",type(creature)).
printed("Ember Beast",subtype(creature,"Beast")).
printed("Ember Beast",color(r)).
printed("Ember Beast",ability(("Ember Beast",1))).
ability(("Ember Beast",1),static).

card("Ember-Eye Wolf").
legal("Ember-Eye Wolf").
printed_size("Ember-Eye Wolf",1,2).
mana_value("Ember-Eye Wolf",2).
cost_symbol("Ember-Eye Wolf",1,r).
identity("Ember-Eye Wolf",r).
printed("Ember-Eye Wolf",type(creature)).
printed("Ember-Eye Wolf",subtype(creature,"Wolf")).
printed("Ember-Eye Wolf",color(r)).
printed("Ember-Eye Wolf",keyword("haste")).
printed("Ember-Eye Wolf",ability(("Ember-Eye Wolf",1))).
ability(("Ember-Eye Wolf",1),activated).
lasting(("Ember-Eye Wolf",1)).
on_source(("Ember-Eye Wolf",1)).
continuous(("Ember-Eye Wolf",1),1,filter(target,anything),always).
change(("Ember-Eye Wolf",1),1,boost(2,0)).
instruction(("Ember-Eye Wolf",1),1,self,boost(2,0)).

card("Ember-Fist Zubera").
legal("Ember-Fist Zubera").
printed_size("Ember-Fist Zubera",1,2).
mana_value("Ember-Fist Zubera",2).
cost_symbol("Ember-Fist Zubera",1,r).
identity("Ember-Fist Zubera",r).
printed("Ember-Fist Zubera",type(creature)).
printed("Ember-Fist Zubera",subtype(creature,"Zubera")).
printed("Ember-Fist Zubera",subtype(creature,"Spirit")).
printed("Ember-Fist Zubera",color(r)).
printed("Ember-Fist Zubera",ability(("Ember-Fist Zubera",1))).
ability(("Ember-Fist Zubera",1),triggered).
targeted(("Ember-Fist Zubera",1)).
triggers(("Ember-Fist Zubera",1),dies(filter(self,anything))).
target(("Ember-Fist Zubera",1),1,1,1,any).
instruction(("Ember-Fist Zubera",1),1,slot(1),might(damage)).
instruction(("Ember-Fist Zubera",1),1,game,might(life)).

card("Ember Gale").
legal("Ember Gale").
mana_value("Ember Gale",4).
cost_symbol("Ember Gale",1,r).
identity("Ember Gale",r).
printed("Ember Gale",type(sorcery)).
printed("Ember Gale",color(r)).
printed("Ember Gale",ability(("Ember Gale",1))).
ability(("Ember Gale",1),spell).
targeted(("Ember Gale",1)).
target(("Ember Gale",1),1,1,1,unknown).
instruction(("Ember Gale",1),1,all,might(damage)).
instruction(("Ember Gale",1),1,game,might(life)).

card("Ember Hauler").
legal("Ember Hauler").
printed_size("Ember Hauler",2,2).
mana_value("Ember Hauler",2).
cost_symbol("Ember Hauler",1,r).
cost_symbol("Ember Hauler",2,r).
identity("Ember Hauler",r).
printed("Ember Hauler",type(creature)).
printed("Ember Hauler",subtype(creature,"Goblin")).
printed("Ember Hauler",color(r)).
printed("Ember Hauler",ability(("Ember Hauler",1))).
ability(("Ember Hauler",1),activated).
targeted(("Ember Hauler",1)).
cost(("Ember Hauler",1),give(sacrifice,1,filter(self,anything))).
target(("Ember Hauler",1),1,1,1,any).
instruction(("Ember Hauler",1),1,slot(1),damage(2)).

card("Ember Island Production").
mana_value("Ember Island Production",5).
cost_symbol("Ember Island Production",1,u).
cost_symbol("Ember Island Production",2,u).
identity("Ember Island Production",u).
printed("Ember Island Production",type(sorcery)).
printed("Ember Island Production",color(u)).
printed("Ember Island Production",ability(("Ember Island Production",1))).
ability(("Ember Island Production",1),spell).
targeted(("Ember Island Production",1)).
mode_target(("Ember Island Production",1),1,permanent(filter(battlefield(you),type(creature)))).
mode_target(("Ember Island Production",1),2,permanent(filter(battlefield(opponents),type(creature)))).
target(("Ember Island Production",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Ember Island Production",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Ember Island Production",1),1,modal).
instruction(("Ember Island Production",1),1,future,might(anything)).

card("Ember Shot").
legal("Ember Shot").
mana_value("Ember Shot",7).
cost_symbol("Ember Shot",1,r).
identity("Ember Shot",r).
printed("Ember Shot",type(instant)).
printed("Ember Shot",color(r)).
printed("Ember Shot",ability(("Ember Shot",1))).
ability(("Ember Shot",1),spell).
targeted(("Ember Shot",1)).
target(("Ember Shot",1),1,1,1,any).
instruction(("Ember Shot",1),1,slot(1),damage(3)).
instruction(("Ember Shot",1),2,game,draw).

card("Ember Swallower").
legal("Ember Swallower").
printed_size("Ember Swallower",4,5).
mana_value("Ember Swallower",4).
cost_symbol("Ember Swallower",1,r).
cost_symbol("Ember Swallower",2,r).
identity("Ember Swallower",r).
printed("Ember Swallower",type(creature)).
printed("Ember Swallower",subtype(creature,"Elemental")).
printed("Ember Swallower",color(r)).
printed("Ember Swallower",ability(("Ember Swallower",1))).
ability(("Ember Swallower",1),activated).
instruction(("Ember Swallower",1),1,self,might(traits)).
instruction(("Ember Swallower",1),1,self,might(size)).
instruction(("Ember Swallower",1),1,self,might(presence)).
instruction(("Ember Swallower",1),1,self,might(counters)).
printed("Ember Swallower",ability(("Ember Swallower",2))).
ability(("Ember Swallower",2),triggered).

card("Ember Weaver").
legal("Ember Weaver").
printed_size("Ember Weaver",2,3).
mana_value("Ember Weaver",3).
cost_symbol("Ember Weaver",1,g).
identity("Ember Weaver",g).
printed("Ember Weaver",type(creature)).
printed("Ember Weaver",subtype(creature,"Spider")).
printed("Ember Weaver",color(g)).
printed("Ember Weaver",keyword("reach")).
printed("Ember Weaver",ability(("Ember Weaver",1))).
ability(("Ember Weaver",1),static).
continuous(("Ember Weaver",1),1,filter(self,anything),exists(filter(battlefield(you),color(r)))).
change(("Ember Weaver",1),1,boost(1,0)).
change(("Ember Weaver",1),1,add(keyword("first strike"))).

card("Embercleave").
legal("Embercleave").
mana_value("Embercleave",6).
cost_symbol("Embercleave",1,r).
cost_symbol("Embercleave",2,r).
identity("Embercleave",r).
printed("Embercleave",supertype(legendary)).
printed("Embercleave",type(artifact)).
printed("Embercleave",subtype(artifact,"Equipment")).
printed("Embercleave",color(r)).
printed("Embercleave",keyword("flash")).
printed("Embercleave",keyword("equip")).
printed("Embercleave",ability(("Embercleave",1))).
ability(("Embercleave",1),static).
printed("Embercleave",ability(("Embercleave",2))).
ability(("Embercleave",2),triggered).
targeted(("Embercleave",2)).
triggers(("Embercleave",2),enters(filter(self,anything))).
target(("Embercleave",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Embercleave",2),1,all,might(traits)).
instruction(("Embercleave",2),1,all,might(size)).
instruction(("Embercleave",2),1,all,might(presence)).
printed("Embercleave",ability(("Embercleave",3))).
ability(("Embercleave",3),static).
continuous(("Embercleave",3),1,filter(attached,anything),always).
change(("Embercleave",3),1,boost(1,1)).
change(("Embercleave",3),1,add(keyword("double strike"))).
change(("Embercleave",3),1,add(keyword("trample"))).
printed("Embercleave",ability(("Embercleave",4))).
ability(("Embercleave",4),activated).
targeted(("Embercleave",4)).
target(("Embercleave",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Embercleave",4),1,slot(1),attach).

card("Embereth Blaze").
legal("Embereth Blaze").
mana_value("Embereth Blaze",2).
cost_symbol("Embereth Blaze",1,r).
identity("Embereth Blaze",r).
printed("Embereth Blaze",type(instant)).
printed("Embereth Blaze",subtype(instant,"Adventure")).
printed("Embereth Blaze",color(r)).
printed("Embereth Blaze",ability(("Embereth Blaze",1))).
ability(("Embereth Blaze",1),spell).
targeted(("Embereth Blaze",1)).
target(("Embereth Blaze",1),1,1,1,any).
instruction(("Embereth Blaze",1),1,slot(1),damage(2)).
face_of("Embereth Blaze","Virtue of Courage // Embereth Blaze",2).

card("Embereth Paladin").
legal("Embereth Paladin").
printed_size("Embereth Paladin",4,1).
mana_value("Embereth Paladin",4).
cost_symbol("Embereth Paladin",1,r).
identity("Embereth Paladin",r).
printed("Embereth Paladin",type(creature)).
printed("Embereth Paladin",subtype(creature,"Human")).
printed("Embereth Paladin",subtype(creature,"Knight")).
printed("Embereth Paladin",color(r)).
printed("Embereth Paladin",keyword("haste")).
printed("Embereth Paladin",ability(("Embereth Paladin",1))).
ability(("Embereth Paladin",1),static).
on_entering(("Embereth Paladin",1)).
instruction(("Embereth Paladin",1),1,self,put("+1/+1",1)).
guard(("Embereth Paladin",1),1,only_if(unknown)).

card("Embereth Shieldbreaker").
legal("Embereth Shieldbreaker").
printed_size("Embereth Shieldbreaker",2,1).
mana_value("Embereth Shieldbreaker",2).
cost_symbol("Embereth Shieldbreaker",1,r).
identity("Embereth Shieldbreaker",r).
printed("Embereth Shieldbreaker",type(creature)).
printed("Embereth Shieldbreaker",subtype(creature,"Human")).
printed("Embereth Shieldbreaker",subtype(creature,"Knight")).
printed("Embereth Shieldbreaker",color(r)).
face_of("Embereth Shieldbreaker","Embereth Shieldbreaker // Battle Display",1).

card("Embereth Skyblazer").
legal("Embereth Skyblazer").
printed_size("Embereth Skyblazer",4,3).
mana_value("Embereth Skyblazer",4).
cost_symbol("Embereth Skyblazer",1,r).
identity("Embereth Skyblazer",r).
printed("Embereth Skyblazer",type(creature)).
printed("Embereth Skyblazer",subtype(creature,"Human")).
printed("Embereth Skyblazer",subtype(creature,"Knight")).
printed("Embereth Skyblazer",color(r)).
printed("Embereth Skyblazer",ability(("Embereth Skyblazer",1))).
ability(("Embereth Skyblazer",1),static).
continuous(("Embereth Skyblazer",1),1,filter(self,anything),your_turn).
change(("Embereth Skyblazer",1),1,add(keyword("flying"))).
printed("Embereth Skyblazer",ability(("Embereth Skyblazer",2))).
ability(("Embereth Skyblazer",2),triggered).
lasting(("Embereth Skyblazer",2)).
unmodelled(("Embereth Skyblazer",2),size,filter(battlefield(you),type(creature))).

card("Embereth Veteran").
legal("Embereth Veteran").
printed_size("Embereth Veteran",2,1).
mana_value("Embereth Veteran",1).
cost_symbol("Embereth Veteran",1,r).
identity("Embereth Veteran",r).
printed("Embereth Veteran",type(creature)).
printed("Embereth Veteran",subtype(creature,"Human")).
printed("Embereth Veteran",subtype(creature,"Knight")).
printed("Embereth Veteran",color(r)).
printed("Embereth Veteran",ability(("Embereth Veteran",1))).
ability(("Embereth Veteran",1),activated).
targeted(("Embereth Veteran",1)).
cost(("Embereth Veteran",1),give(sacrifice,1,filter(self,anything))).
target(("Embereth Veteran",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Embereth Veteran",1),1,not_source).
instruction(("Embereth Veteran",1),1,future,might(anything)).

card("Emberheart Challenger").
legal("Emberheart Challenger").
printed_size("Emberheart Challenger",2,2).
mana_value("Emberheart Challenger",2).
cost_symbol("Emberheart Challenger",1,r).
identity("Emberheart Challenger",r).
printed("Emberheart Challenger",type(creature)).
printed("Emberheart Challenger",subtype(creature,"Mouse")).
printed("Emberheart Challenger",subtype(creature,"Warrior")).
printed("Emberheart Challenger",color(r)).
printed("Emberheart Challenger",keyword("haste")).
printed("Emberheart Challenger",keyword("prowess")).
printed("Emberheart Challenger",ability(("Emberheart Challenger",1))).
ability(("Emberheart Challenger",1),triggered).
may_trigger(("Emberheart Challenger",1),targeted(filter(self,anything),everyone)).
instruction(("Emberheart Challenger",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Emberhorn Minotaur").
legal("Emberhorn Minotaur").
printed_size("Emberhorn Minotaur",4,3).
mana_value("Emberhorn Minotaur",4).
cost_symbol("Emberhorn Minotaur",1,r).
identity("Emberhorn Minotaur",r).
printed("Emberhorn Minotaur",type(creature)).
printed("Emberhorn Minotaur",subtype(creature,"Minotaur")).
printed("Emberhorn Minotaur",subtype(creature,"Warrior")).
printed("Emberhorn Minotaur",color(r)).
printed("Emberhorn Minotaur",ability(("Emberhorn Minotaur",1))).
ability(("Emberhorn Minotaur",1),static).
ability(("Emberhorn Minotaur",2),static).
lasting(("Emberhorn Minotaur",2)).
continuous(("Emberhorn Minotaur",2),1,filter(target,anything),always).
change(("Emberhorn Minotaur",2),1,boost(1,1)).
change(("Emberhorn Minotaur",2),1,add(keyword("menace"))).

card("Embermage Goblin").
legal("Embermage Goblin").
printed_size("Embermage Goblin",1,1).
mana_value("Embermage Goblin",4).
cost_symbol("Embermage Goblin",1,r).
identity("Embermage Goblin",r).
printed("Embermage Goblin",type(creature)).
printed("Embermage Goblin",subtype(creature,"Goblin")).
printed("Embermage Goblin",subtype(creature,"Wizard")).
printed("Embermage Goblin",color(r)).
printed("Embermage Goblin",ability(("Embermage Goblin",1))).
ability(("Embermage Goblin",1),triggered).
triggers(("Embermage Goblin",1),enters(filter(self,anything))).
instruction(("Embermage Goblin",1),1,self,might(presence)).
instruction(("Embermage Goblin",1),1,game,might(cards)).
printed("Embermage Goblin",ability(("Embermage Goblin",2))).
ability(("Embermage Goblin",2),activated).
tap_cost(("Embermage Goblin",2)).
targeted(("Embermage Goblin",2)).
target(("Embermage Goblin",2),1,1,1,any).
instruction(("Embermage Goblin",2),1,slot(1),damage(1)).

card("Embermaw Hellion").
legal("Embermaw Hellion").
printed_size("Embermaw Hellion",4,5).
mana_value("Embermaw Hellion",5).
cost_symbol("Embermaw Hellion",1,r).
cost_symbol("Embermaw Hellion",2,r).
identity("Embermaw Hellion",r).
printed("Embermaw Hellion",type(creature)).
printed("Embermaw Hellion",subtype(creature,"Hellion")).
printed("Embermaw Hellion",color(r)).
printed("Embermaw Hellion",keyword("trample")).
printed("Embermaw Hellion",ability(("Embermaw Hellion",1))).
ability(("Embermaw Hellion",1),static).
governs(("Embermaw Hellion",1),unread(damage),all,always).

card("Embermouth Sentinel").
legal("Embermouth Sentinel").
printed_size("Embermouth Sentinel",2,1).
mana_value("Embermouth Sentinel",2).
printed("Embermouth Sentinel",type(artifact)).
printed("Embermouth Sentinel",type(creature)).
printed("Embermouth Sentinel",subtype(creature,"Chimera")).
printed("Embermouth Sentinel",ability(("Embermouth Sentinel",1))).
ability(("Embermouth Sentinel",1),triggered).
triggers(("Embermouth Sentinel",1),enters(filter(self,anything))).
instruction(("Embermouth Sentinel",1),1,future,might(anything)).

card("Embersmith").
legal("Embersmith").
printed_size("Embersmith",2,1).
mana_value("Embersmith",2).
cost_symbol("Embersmith",1,r).
identity("Embersmith",r).
printed("Embersmith",type(creature)).
printed("Embersmith",subtype(creature,"Human")).
printed("Embersmith",subtype(creature,"Artificer")).
printed("Embersmith",color(r)).
printed("Embersmith",ability(("Embersmith",1))).
ability(("Embersmith",1),triggered).
targeted(("Embersmith",1)).
triggers(("Embersmith",1),cast(you,filter(self,type(artifact)))).
target(("Embersmith",1),1,1,1,any).
instruction(("Embersmith",1),1,slot(1),might(damage)).
instruction(("Embersmith",1),1,game,might(life)).

card("Emberstrike Duo").
legal("Emberstrike Duo").
printed_size("Emberstrike Duo",1,1).
mana_value("Emberstrike Duo",2).
cost_symbol("Emberstrike Duo",1,b).
cost_symbol("Emberstrike Duo",1,r).
identity("Emberstrike Duo",b).
identity("Emberstrike Duo",r).
printed("Emberstrike Duo",type(creature)).
printed("Emberstrike Duo",subtype(creature,"Elemental")).
printed("Emberstrike Duo",subtype(creature,"Warrior")).
printed("Emberstrike Duo",subtype(creature,"Shaman")).
printed("Emberstrike Duo",color(b)).
printed("Emberstrike Duo",color(r)).
printed("Emberstrike Duo",ability(("Emberstrike Duo",1))).
ability(("Emberstrike Duo",1),triggered).
lasting(("Emberstrike Duo",1)).
on_source(("Emberstrike Duo",1)).
continuous(("Emberstrike Duo",1),1,filter(target,anything),always).
change(("Emberstrike Duo",1),1,boost(1,1)).
triggers(("Emberstrike Duo",1),cast(you,filter(self,color(b)))).
instruction(("Emberstrike Duo",1),1,self,boost(1,1)).
printed("Emberstrike Duo",ability(("Emberstrike Duo",2))).
ability(("Emberstrike Duo",2),triggered).
lasting(("Emberstrike Duo",2)).
on_source(("Emberstrike Duo",2)).
continuous(("Emberstrike Duo",2),1,filter(target,anything),always).
change(("Emberstrike Duo",2),1,add(keyword("first strike"))).
triggers(("Emberstrike Duo",2),cast(you,filter(self,color(r)))).
instruction(("Emberstrike Duo",2),1,self,grant("first strike")).

card("Emberwilde Augur").
legal("Emberwilde Augur").
printed_size("Emberwilde Augur",2,1).
mana_value("Emberwilde Augur",2).
cost_symbol("Emberwilde Augur",1,r).
identity("Emberwilde Augur",r).
printed("Emberwilde Augur",type(creature)).
printed("Emberwilde Augur",subtype(creature,"Goblin")).
printed("Emberwilde Augur",subtype(creature,"Shaman")).
printed("Emberwilde Augur",color(r)).
printed("Emberwilde Augur",ability(("Emberwilde Augur",1))).
ability(("Emberwilde Augur",1),activated).
targeted(("Emberwilde Augur",1)).
cost(("Emberwilde Augur",1),give(sacrifice,1,filter(self,anything))).
restriction(("Emberwilde Augur",1),only_if(your_turn)).
target(("Emberwilde Augur",1),1,1,1,player(everyone)).
target(("Emberwilde Augur",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Emberwilde Augur",1),1,slot(1),damage(3)).

card("Emberwilde Caliph").
legal("Emberwilde Caliph").
printed_size("Emberwilde Caliph",4,4).
mana_value("Emberwilde Caliph",4).
cost_symbol("Emberwilde Caliph",1,u).
cost_symbol("Emberwilde Caliph",2,r).
identity("Emberwilde Caliph",u).
identity("Emberwilde Caliph",r).
printed("Emberwilde Caliph",type(creature)).
printed("Emberwilde Caliph",subtype(creature,"Djinn")).
printed("Emberwilde Caliph",color(u)).
printed("Emberwilde Caliph",color(r)).
printed("Emberwilde Caliph",keyword("flying")).
printed("Emberwilde Caliph",keyword("trample")).
printed("Emberwilde Caliph",ability(("Emberwilde Caliph",1))).
ability(("Emberwilde Caliph",1),static).
printed("Emberwilde Caliph",ability(("Emberwilde Caliph",2))).
ability(("Emberwilde Caliph",2),triggered).
may_trigger(("Emberwilde Caliph",2),damage).
instruction(("Emberwilde Caliph",2),1,game,might(life)).

card("Emberwilde Captain").
legal("Emberwilde Captain").
printed_size("Emberwilde Captain",4,2).
mana_value("Emberwilde Captain",4).
cost_symbol("Emberwilde Captain",1,r).
identity("Emberwilde Captain",r).
printed("Emberwilde Captain",type(creature)).
printed("Emberwilde Captain",subtype(creature,"Djinn")).
printed("Emberwilde Captain",subtype(creature,"Pirate")).
printed("Emberwilde Captain",color(r)).
printed("Emberwilde Captain",ability(("Emberwilde Captain",1))).
ability(("Emberwilde Captain",1),triggered).
triggers(("Emberwilde Captain",1),enters(filter(self,anything))).
instruction(("Emberwilde Captain",1),1,game,might(life)).
printed("Emberwilde Captain",ability(("Emberwilde Captain",2))).
ability(("Emberwilde Captain",2),triggered).

card("Emberwilde Djinn").
legal("Emberwilde Djinn").
printed_size("Emberwilde Djinn",5,4).
mana_value("Emberwilde Djinn",4).
cost_symbol("Emberwilde Djinn",1,r).
cost_symbol("Emberwilde Djinn",2,r).
identity("Emberwilde Djinn",r).
printed("Emberwilde Djinn",type(creature)).
printed("Emberwilde Djinn",subtype(creature,"Djinn")).
printed("Emberwilde Djinn",color(r)).
printed("Emberwilde Djinn",keyword("flying")).
printed("Emberwilde Djinn",ability(("Emberwilde Djinn",1))).
ability(("Emberwilde Djinn",1),triggered).
lasting(("Emberwilde Djinn",1)).
unmodelled(("Emberwilde Djinn",1),control,filter(target,anything)).
may_trigger(("Emberwilde Djinn",1),turn_begins(everyone)).
instruction(("Emberwilde Djinn",1),1,game,might(life)).
instruction(("Emberwilde Djinn",1),1,self,might(control)).

card("Embiggen").
legal("Embiggen").
mana_value("Embiggen",1).
cost_symbol("Embiggen",1,g).
identity("Embiggen",g).
printed("Embiggen",type(instant)).
printed("Embiggen",color(g)).
printed("Embiggen",ability(("Embiggen",1))).
ability(("Embiggen",1),spell).
targeted(("Embiggen",1)).
lasting(("Embiggen",1)).
unmodelled(("Embiggen",1),size,filter(target,anything)).
target(("Embiggen",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Brushwagg")),type(creature))))).
instruction(("Embiggen",1),1,slot(1),might(brief(size))).

card("Emblazoned Golem").
legal("Emblazoned Golem").
printed_size("Emblazoned Golem",1,2).
mana_value("Emblazoned Golem",2).
printed("Emblazoned Golem",type(artifact)).
printed("Emblazoned Golem",type(creature)).
printed("Emblazoned Golem",subtype(creature,"Golem")).
printed("Emblazoned Golem",keyword("kicker")).
printed("Emblazoned Golem",ability(("Emblazoned Golem",1))).
ability(("Emblazoned Golem",1),static).
printed("Emblazoned Golem",ability(("Emblazoned Golem",2))).
ability(("Emblazoned Golem",2),static).
on_entering(("Emblazoned Golem",2)).
instruction(("Emblazoned Golem",2),1,self,put("+1/+1",x)).
guard(("Emblazoned Golem",2),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
kicker_x("Emblazoned Golem").

card("Emblem of the Warmind").
legal("Emblem of the Warmind").
mana_value("Emblem of the Warmind",2).
cost_symbol("Emblem of the Warmind",1,r).
identity("Emblem of the Warmind",r).
printed("Emblem of the Warmind",type(enchantment)).
printed("Emblem of the Warmind",subtype(enchantment,"Aura")).
printed("Emblem of the Warmind",color(r)).
printed("Emblem of the Warmind",keyword("enchant")).
printed("Emblem of the Warmind",ability(("Emblem of the Warmind",1))).
ability(("Emblem of the Warmind",1),static).
enchants(("Emblem of the Warmind",1)).
target(("Emblem of the Warmind",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Emblem of the Warmind",ability(("Emblem of the Warmind",2))).
ability(("Emblem of the Warmind",2),static).
continuous(("Emblem of the Warmind",2),1,filter(battlefield(you),type(creature)),always).
change(("Emblem of the Warmind",2),1,add(keyword("haste"))).

card("Embodiment of Agonies").
legal("Embodiment of Agonies").
printed_size("Embodiment of Agonies",0,0).
mana_value("Embodiment of Agonies",3).
cost_symbol("Embodiment of Agonies",1,b).
cost_symbol("Embodiment of Agonies",2,b).
identity("Embodiment of Agonies",b).
printed("Embodiment of Agonies",type(creature)).
printed("Embodiment of Agonies",subtype(creature,"Demon")).
printed("Embodiment of Agonies",color(b)).
printed("Embodiment of Agonies",keyword("flying")).
printed("Embodiment of Agonies",keyword("deathtouch")).
printed("Embodiment of Agonies",ability(("Embodiment of Agonies",1))).
ability(("Embodiment of Agonies",1),static).
on_entering(("Embodiment of Agonies",1)).
instruction(("Embodiment of Agonies",1),1,self,might(counters)).
instruction(("Embodiment of Agonies",1),1,self,might(presence)).
frail("Embodiment of Agonies").

card("Embodiment of Flame").
legal("Embodiment of Flame").
printed_size("Embodiment of Flame",3,3).
mana_value("Embodiment of Flame",2).
costless("Embodiment of Flame").
identity("Embodiment of Flame",r).
printed("Embodiment of Flame",type(creature)).
printed("Embodiment of Flame",subtype(creature,"Elemental")).
printed("Embodiment of Flame",subtype(creature,"Wizard")).
printed("Embodiment of Flame",color(r)).
printed("Embodiment of Flame",ability(("Embodiment of Flame",1))).
ability(("Embodiment of Flame",1),triggered).
may_trigger(("Embodiment of Flame",1),damage).
instruction(("Embodiment of Flame",1),1,self,put("flame",1)).
printed("Embodiment of Flame",ability(("Embodiment of Flame",2))).
ability(("Embodiment of Flame",2),activated).
cost(("Embodiment of Flame",2),remove("flame",1)).
instruction(("Embodiment of Flame",2),1,game,might(cards)).
face_of("Embodiment of Flame","Flame Channeler // Embodiment of Flame",2).

card("Embodiment of Fury").
legal("Embodiment of Fury").
printed_size("Embodiment of Fury",4,3).
mana_value("Embodiment of Fury",4).
cost_symbol("Embodiment of Fury",1,r).
identity("Embodiment of Fury",r).
printed("Embodiment of Fury",type(creature)).
printed("Embodiment of Fury",subtype(creature,"Elemental")).
printed("Embodiment of Fury",color(r)).
printed("Embodiment of Fury",keyword("trample")).
printed("Embodiment of Fury",ability(("Embodiment of Fury",1))).
ability(("Embodiment of Fury",1),static).
continuous(("Embodiment of Fury",1),1,filter(battlefield(you),both(type(land),type(creature))),always).
change(("Embodiment of Fury",1),1,add(keyword("trample"))).
printed("Embodiment of Fury",ability(("Embodiment of Fury",2))).
ability(("Embodiment of Fury",2),triggered).
targeted(("Embodiment of Fury",2)).
lasting(("Embodiment of Fury",2)).
continuous(("Embodiment of Fury",2),1,filter(target,anything),always).
change(("Embodiment of Fury",2),1,add(subtype(creature,"Elemental"))).
change(("Embodiment of Fury",2),1,add(type(creature))).
change(("Embodiment of Fury",2),1,set_size(3,3)).
change(("Embodiment of Fury",2),1,add(keyword("haste"))).
triggers(("Embodiment of Fury",2),enters(filter(battlefield(you),type(land)))).
target(("Embodiment of Fury",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Embodiment of Fury",2),1,slot(1),might(brief(traits))).
instruction(("Embodiment of Fury",2),1,slot(1),might(brief(size))).
instruction(("Embodiment of Fury",2),1,slot(1),might(presence)).
instruction(("Embodiment of Fury",2),1,slot(1),might(counters)).
instruction(("Embodiment of Fury",2),1,subject,might(traits)).
instruction(("Embodiment of Fury",2),1,slot(1),might(traits)).
instruction(("Embodiment of Fury",2),1,subject,might(size)).
instruction(("Embodiment of Fury",2),1,slot(1),might(size)).
instruction(("Embodiment of Fury",2),1,subject,might(presence)).
instruction(("Embodiment of Fury",2),1,subject,might(counters)).

card("Embodiment of Insight").
legal("Embodiment of Insight").
printed_size("Embodiment of Insight",4,4).
mana_value("Embodiment of Insight",5).
cost_symbol("Embodiment of Insight",1,g).
identity("Embodiment of Insight",g).
printed("Embodiment of Insight",type(creature)).
printed("Embodiment of Insight",subtype(creature,"Elemental")).
printed("Embodiment of Insight",color(g)).
printed("Embodiment of Insight",keyword("vigilance")).
printed("Embodiment of Insight",ability(("Embodiment of Insight",1))).
ability(("Embodiment of Insight",1),static).
continuous(("Embodiment of Insight",1),1,filter(battlefield(you),both(type(land),type(creature))),always).
change(("Embodiment of Insight",1),1,add(keyword("vigilance"))).
printed("Embodiment of Insight",ability(("Embodiment of Insight",2))).
ability(("Embodiment of Insight",2),triggered).
targeted(("Embodiment of Insight",2)).
lasting(("Embodiment of Insight",2)).
continuous(("Embodiment of Insight",2),1,filter(target,anything),always).
change(("Embodiment of Insight",2),1,add(subtype(creature,"Elemental"))).
change(("Embodiment of Insight",2),1,add(type(creature))).
change(("Embodiment of Insight",2),1,set_size(3,3)).
change(("Embodiment of Insight",2),1,add(keyword("haste"))).
triggers(("Embodiment of Insight",2),enters(filter(battlefield(you),type(land)))).
target(("Embodiment of Insight",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Embodiment of Insight",2),1,slot(1),might(brief(traits))).
instruction(("Embodiment of Insight",2),1,slot(1),might(brief(size))).
instruction(("Embodiment of Insight",2),1,slot(1),might(presence)).
instruction(("Embodiment of Insight",2),1,slot(1),might(counters)).
instruction(("Embodiment of Insight",2),1,subject,might(traits)).
instruction(("Embodiment of Insight",2),1,slot(1),might(traits)).
instruction(("Embodiment of Insight",2),1,subject,might(size)).
instruction(("Embodiment of Insight",2),1,slot(1),might(size)).
instruction(("Embodiment of Insight",2),1,subject,might(presence)).
instruction(("Embodiment of Insight",2),1,subject,might(counters)).

card("Embodiment of Spring").
legal("Embodiment of Spring").
printed_size("Embodiment of Spring",0,3).
mana_value("Embodiment of Spring",1).
cost_symbol("Embodiment of Spring",1,u).
identity("Embodiment of Spring",u).
identity("Embodiment of Spring",g).
printed("Embodiment of Spring",type(creature)).
printed("Embodiment of Spring",subtype(creature,"Elemental")).
printed("Embodiment of Spring",color(u)).
printed("Embodiment of Spring",ability(("Embodiment of Spring",1))).
ability(("Embodiment of Spring",1),activated).
tap_cost(("Embodiment of Spring",1)).
cost(("Embodiment of Spring",1),give(sacrifice,1,filter(self,anything))).
instruction(("Embodiment of Spring",1),1,game,might(newcomers)).
instruction(("Embodiment of Spring",1),1,game,might(cards)).

card("Embolden").
legal("Embolden").
mana_value("Embolden",3).
cost_symbol("Embolden",1,w).
identity("Embolden",w).
printed("Embolden",type(instant)).
printed("Embolden",color(w)).
printed("Embolden",keyword("flashback")).
printed("Embolden",ability(("Embolden",1))).
ability(("Embolden",1),spell).
targeted(("Embolden",1)).
target(("Embolden",1),1,0,many,any).
instruction(("Embolden",1),1,future,might(shield)).

card("Embraal Bruiser").
legal("Embraal Bruiser").
printed_size("Embraal Bruiser",3,1).
mana_value("Embraal Bruiser",2).
cost_symbol("Embraal Bruiser",1,b).
identity("Embraal Bruiser",b).
printed("Embraal Bruiser",type(creature)).
printed("Embraal Bruiser",subtype(creature,"Human")).
printed("Embraal Bruiser",subtype(creature,"Warrior")).
printed("Embraal Bruiser",color(b)).
printed("Embraal Bruiser",ability(("Embraal Bruiser",1))).
ability(("Embraal Bruiser",1),static).
on_entering(("Embraal Bruiser",1)).
instruction(("Embraal Bruiser",1),1,self,tap).
printed("Embraal Bruiser",ability(("Embraal Bruiser",2))).
ability(("Embraal Bruiser",2),static).
continuous(("Embraal Bruiser",2),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Embraal Bruiser",2),1,add(keyword("menace"))).

card("Embraal Gear-Smasher").
legal("Embraal Gear-Smasher").
printed_size("Embraal Gear-Smasher",2,3).
mana_value("Embraal Gear-Smasher",3).
cost_symbol("Embraal Gear-Smasher",1,r).
identity("Embraal Gear-Smasher",r).
printed("Embraal Gear-Smasher",type(creature)).
printed("Embraal Gear-Smasher",subtype(creature,"Human")).
printed("Embraal Gear-Smasher",subtype(creature,"Warrior")).
printed("Embraal Gear-Smasher",color(r)).
printed("Embraal Gear-Smasher",ability(("Embraal Gear-Smasher",1))).
ability(("Embraal Gear-Smasher",1),activated).
tap_cost(("Embraal Gear-Smasher",1)).
cost(("Embraal Gear-Smasher",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Embraal Gear-Smasher",1),1,players(opponents),damage(2)).

card("Embrace My Diabolical Vision").
printed("Embrace My Diabolical Vision",type(scheme)).
printed("Embrace My Diabolical Vision",ability(("Embrace My Diabolical Vision",1))).
ability(("Embrace My Diabolical Vision",1),triggered).

card("Embrace Oblivion").
legal("Embrace Oblivion").
mana_value("Embrace Oblivion",1).
cost_symbol("Embrace Oblivion",1,b).
identity("Embrace Oblivion",b).
printed("Embrace Oblivion",type(sorcery)).
printed("Embrace Oblivion",color(b)).
printed("Embrace Oblivion",ability(("Embrace Oblivion",1))).
ability(("Embrace Oblivion",1),spell).
targeted(("Embrace Oblivion",1)).
on_casting(("Embrace Oblivion",1)).
cost(("Embrace Oblivion",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Embrace Oblivion",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Spacecraft"))))).
instruction(("Embrace Oblivion",1),1,slot(1),move(destroy)).

card("Embrace the Paradox").
mana_value("Embrace the Paradox",5).
cost_symbol("Embrace the Paradox",1,g).
cost_symbol("Embrace the Paradox",2,u).
identity("Embrace the Paradox",u).
identity("Embrace the Paradox",g).
printed("Embrace the Paradox",type(instant)).
printed("Embrace the Paradox",color(u)).
printed("Embrace the Paradox",color(g)).
printed("Embrace the Paradox",ability(("Embrace the Paradox",1))).
ability(("Embrace the Paradox",1),spell).
instruction(("Embrace the Paradox",1),1,game,draw).
instruction(("Embrace the Paradox",1),2,future,might(anything)).

card("Embrace the Unknown").
legal("Embrace the Unknown").
mana_value("Embrace the Unknown",3).
cost_symbol("Embrace the Unknown",1,r).
identity("Embrace the Unknown",r).
printed("Embrace the Unknown",type(sorcery)).
printed("Embrace the Unknown",color(r)).
printed("Embrace the Unknown",keyword("retrace")).
printed("Embrace the Unknown",ability(("Embrace the Unknown",1))).
ability(("Embrace the Unknown",1),spell).
instruction(("Embrace the Unknown",1),1,game,might(cards)).

card("Embrose, Dean of Shadow").
legal("Embrose, Dean of Shadow").
printed_size("Embrose, Dean of Shadow",4,4).
mana_value("Embrose, Dean of Shadow",4).
cost_symbol("Embrose, Dean of Shadow",1,b).
cost_symbol("Embrose, Dean of Shadow",2,b).
identity("Embrose, Dean of Shadow",w).
identity("Embrose, Dean of Shadow",b).
printed("Embrose, Dean of Shadow",supertype(legendary)).
printed("Embrose, Dean of Shadow",type(creature)).
printed("Embrose, Dean of Shadow",subtype(creature,"Human")).
printed("Embrose, Dean of Shadow",subtype(creature,"Warlock")).
printed("Embrose, Dean of Shadow",color(b)).
printed("Embrose, Dean of Shadow",ability(("Embrose, Dean of Shadow",1))).
ability(("Embrose, Dean of Shadow",1),activated).
tap_cost(("Embrose, Dean of Shadow",1)).
targeted(("Embrose, Dean of Shadow",1)).
target(("Embrose, Dean of Shadow",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Embrose, Dean of Shadow",1),1,not_source).
instruction(("Embrose, Dean of Shadow",1),1,slot(1),might(counters)).
instruction(("Embrose, Dean of Shadow",1),1,self,might(counters)).
instruction(("Embrose, Dean of Shadow",1),1,slot(1),might(damage)).
instruction(("Embrose, Dean of Shadow",1),1,self,might(damage)).
instruction(("Embrose, Dean of Shadow",1),1,game,might(life)).
printed("Embrose, Dean of Shadow",ability(("Embrose, Dean of Shadow",2))).
ability(("Embrose, Dean of Shadow",2),triggered).
triggers(("Embrose, Dean of Shadow",2),dies(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Embrose, Dean of Shadow",2),1,game,draw).
face_of("Embrose, Dean of Shadow","Shaile, Dean of Radiance // Embrose, Dean of Shadow",2).

card("Emcee").
printed_size("Emcee",0,1).
mana_value("Emcee",3).
cost_symbol("Emcee",1,w).
identity("Emcee",w).
printed("Emcee",type(creature)).
printed("Emcee",subtype(creature,"Human")).
printed("Emcee",subtype(creature,"Rogue")).
printed("Emcee",color(w)).
printed("Emcee",ability(("Emcee",1))).
ability(("Emcee",1),triggered).
triggers(("Emcee",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Emcee",1),1,future,might(anything)).

card("Emerald Charm").
legal("Emerald Charm").
mana_value("Emerald Charm",1).
cost_symbol("Emerald Charm",1,g).
identity("Emerald Charm",g).
printed("Emerald Charm",type(instant)).
printed("Emerald Charm",color(g)).
printed("Emerald Charm",ability(("Emerald Charm",1))).
ability(("Emerald Charm",1),spell).
targeted(("Emerald Charm",1)).
lasting(("Emerald Charm",1)).
continuous(("Emerald Charm",1),1,filter(target,anything),always).
change(("Emerald Charm",1),1,remove(keyword("flying"))).
mode_target(("Emerald Charm",1),1,permanent(filter(battlefield(everyone),anything))).
mode_target(("Emerald Charm",1),2,permanent(filter(battlefield(everyone),both(non(subtype(enchantment,"Aura")),type(enchantment))))).
mode_target(("Emerald Charm",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Emerald Charm",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Emerald Charm",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(enchantment,"Aura")),type(enchantment))))).
target(("Emerald Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Emerald Charm",1),1,modal).
instruction(("Emerald Charm",1),1,slot(1),might(tapped)).
instruction(("Emerald Charm",1),1,slot(1),might(presence)).
instruction(("Emerald Charm",1),1,game,might(cards)).
instruction(("Emerald Charm",1),1,slot(1),might(brief(traits))).

card("Emerald Collector").
printed_size("Emerald Collector",1,2).
mana_value("Emerald Collector",2).
cost_symbol("Emerald Collector",1,u).
identity("Emerald Collector",u).
identity("Emerald Collector",g).
printed("Emerald Collector",type(creature)).
printed("Emerald Collector",subtype(creature,"Human")).
printed("Emerald Collector",subtype(creature,"Pirate")).
printed("Emerald Collector",color(u)).
printed("Emerald Collector",ability(("Emerald Collector",1))).
ability(("Emerald Collector",1),triggered).
printed("Emerald Collector",ability(("Emerald Collector",2))).
ability(("Emerald Collector",2),triggered).
may_trigger(("Emerald Collector",2),drawing).
instruction(("Emerald Collector",2),1,game,might(cards)).
printed("Emerald Collector",ability(("Emerald Collector",3))).
ability(("Emerald Collector",3),activated).
lasting(("Emerald Collector",3)).
on_source(("Emerald Collector",3)).
continuous(("Emerald Collector",3),1,filter(target,anything),always).
change(("Emerald Collector",3),1,set_size(4,4)).
instruction(("Emerald Collector",3),1,self,might(brief(size))).
instruction(("Emerald Collector",3),1,self,might(presence)).
instruction(("Emerald Collector",3),1,self,might(brief(traits))).

card("Emerald Dragon").
legal("Emerald Dragon").
printed_size("Emerald Dragon",4,4).
mana_value("Emerald Dragon",6).
cost_symbol("Emerald Dragon",1,g).
cost_symbol("Emerald Dragon",2,g).
identity("Emerald Dragon",g).
printed("Emerald Dragon",type(creature)).
printed("Emerald Dragon",subtype(creature,"Dragon")).
printed("Emerald Dragon",color(g)).
printed("Emerald Dragon",keyword("flying")).
printed("Emerald Dragon",keyword("trample")).
face_of("Emerald Dragon","Emerald Dragon // Dissonant Wave",1).

card("Emerald Dragonfly").
legal("Emerald Dragonfly").
printed_size("Emerald Dragonfly",1,1).
mana_value("Emerald Dragonfly",2).
cost_symbol("Emerald Dragonfly",1,g).
identity("Emerald Dragonfly",g).
printed("Emerald Dragonfly",type(creature)).
printed("Emerald Dragonfly",subtype(creature,"Insect")).
printed("Emerald Dragonfly",color(g)).
printed("Emerald Dragonfly",keyword("flying")).
printed("Emerald Dragonfly",ability(("Emerald Dragonfly",1))).
ability(("Emerald Dragonfly",1),activated).
lasting(("Emerald Dragonfly",1)).
on_source(("Emerald Dragonfly",1)).
continuous(("Emerald Dragonfly",1),1,filter(target,anything),always).
change(("Emerald Dragonfly",1),1,add(keyword("first strike"))).
instruction(("Emerald Dragonfly",1),1,self,grant("first strike")).

card("Emerald Medallion").
legal("Emerald Medallion").
mana_value("Emerald Medallion",2).
printed("Emerald Medallion",type(artifact)).
printed("Emerald Medallion",ability(("Emerald Medallion",1))).
ability(("Emerald Medallion",1),static).

card("Emerald Oryx").
legal("Emerald Oryx").
printed_size("Emerald Oryx",2,3).
mana_value("Emerald Oryx",4).
cost_symbol("Emerald Oryx",1,g).
identity("Emerald Oryx",g).
printed("Emerald Oryx",type(creature)).
printed("Emerald Oryx",subtype(creature,"Antelope")).
printed("Emerald Oryx",color(g)).
printed("Emerald Oryx",keyword("forestwalk")).

card("Emerge from the Cocoon").
legal("Emerge from the Cocoon").
mana_value("Emerge from the Cocoon",5).
cost_symbol("Emerge from the Cocoon",1,w).
identity("Emerge from the Cocoon",w).
printed("Emerge from the Cocoon",type(sorcery)).
printed("Emerge from the Cocoon",color(w)).
printed("Emerge from the Cocoon",ability(("Emerge from the Cocoon",1))).
ability(("Emerge from the Cocoon",1),spell).
targeted(("Emerge from the Cocoon",1)).
target(("Emerge from the Cocoon",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Emerge from the Cocoon",1),1,future,might(anything)).
instruction(("Emerge from the Cocoon",1),2,players(you),gain_life(3)).

card("Emerge Unscathed").
legal("Emerge Unscathed").
mana_value("Emerge Unscathed",1).
cost_symbol("Emerge Unscathed",1,w).
identity("Emerge Unscathed",w).
printed("Emerge Unscathed",type(instant)).
printed("Emerge Unscathed",color(w)).
printed("Emerge Unscathed",keyword("rebound")).
printed("Emerge Unscathed",ability(("Emerge Unscathed",1))).
ability(("Emerge Unscathed",1),spell).
targeted(("Emerge Unscathed",1)).
lasting(("Emerge Unscathed",1)).
continuous(("Emerge Unscathed",1),1,filter(target,anything),always).
change(("Emerge Unscathed",1),1,add(keyword("protection from the color of your choice"))).
target(("Emerge Unscathed",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Emerge Unscathed",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Emergence Zone").
legal("Emergence Zone").
printed("Emergence Zone",type(land)).
printed("Emergence Zone",ability(("Emergence Zone",1))).
ability(("Emergence Zone",1),activated).
tap_cost(("Emergence Zone",1)).
adds(("Emergence Zone",1),mana(c,1)).
instruction(("Emergence Zone",1),1,game,might(mana)).
printed("Emergence Zone",ability(("Emergence Zone",2))).
ability(("Emergence Zone",2),activated).
tap_cost(("Emergence Zone",2)).
cost(("Emergence Zone",2),give(sacrifice,1,filter(self,anything))).

card("Emergency Eject").
legal("Emergency Eject").
mana_value("Emergency Eject",3).
cost_symbol("Emergency Eject",1,w).
identity("Emergency Eject",w).
printed("Emergency Eject",type(instant)).
printed("Emergency Eject",color(w)).
printed("Emergency Eject",ability(("Emergency Eject",1))).
ability(("Emergency Eject",1),spell).
targeted(("Emergency Eject",1)).
target(("Emergency Eject",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Emergency Eject",1),1,slot(1),move(destroy)).
instruction(("Emergency Eject",1),2,game,might(newcomers)).

card("Emergency Powers").
legal("Emergency Powers").
mana_value("Emergency Powers",7).
cost_symbol("Emergency Powers",1,w).
cost_symbol("Emergency Powers",2,u).
identity("Emergency Powers",w).
identity("Emergency Powers",u).
printed("Emergency Powers",type(instant)).
printed("Emergency Powers",color(w)).
printed("Emergency Powers",color(u)).
printed("Emergency Powers",ability(("Emergency Powers",1))).
ability(("Emergency Powers",1),spell).
instruction(("Emergency Powers",1),1,self,move(exile)).
instruction(("Emergency Powers",1),2,future,might(anything)).

card("Emergency Weld").
legal("Emergency Weld").
mana_value("Emergency Weld",2).
cost_symbol("Emergency Weld",1,b).
identity("Emergency Weld",b).
printed("Emergency Weld",type(sorcery)).
printed("Emergency Weld",color(b)).
printed("Emergency Weld",ability(("Emergency Weld",1))).
ability(("Emergency Weld",1),spell).
targeted(("Emergency Weld",1)).
target(("Emergency Weld",1),1,1,1,card(filter(graveyard(you),either(type(artifact),type(creature))))).
instruction(("Emergency Weld",1),1,slot(1),might(presence)).
instruction(("Emergency Weld",1),1,game,might(cards)).
instruction(("Emergency Weld",1),1,game,might(newcomers)).

card("Emergent Growth").
legal("Emergent Growth").
mana_value("Emergent Growth",4).
cost_symbol("Emergent Growth",1,g).
identity("Emergent Growth",g).
printed("Emergent Growth",type(sorcery)).
printed("Emergent Growth",color(g)).
printed("Emergent Growth",ability(("Emergent Growth",1))).
ability(("Emergent Growth",1),spell).
targeted(("Emergent Growth",1)).
lasting(("Emergent Growth",1)).
continuous(("Emergent Growth",1),1,filter(target,anything),always).
change(("Emergent Growth",1),1,boost(5,5)).
target(("Emergent Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Emergent Growth",1),1,slot(1),might(brief(size))).

card("Emergent Haunting").
legal("Emergent Haunting").
mana_value("Emergent Haunting",2).
cost_symbol("Emergent Haunting",1,u).
identity("Emergent Haunting",u).
printed("Emergent Haunting",type(enchantment)).
printed("Emergent Haunting",color(u)).
printed("Emergent Haunting",ability(("Emergent Haunting",1))).
ability(("Emergent Haunting",1),triggered).
lasting(("Emergent Haunting",1)).
continuous(("Emergent Haunting",1),1,filter(target,anything),always).
change(("Emergent Haunting",1),1,add(subtype(creature,"Spirit"))).
change(("Emergent Haunting",1),1,add(type(creature))).
change(("Emergent Haunting",1),1,set_size(3,3)).
change(("Emergent Haunting",1),1,add(keyword("flying"))).
may_trigger(("Emergent Haunting",1),turn_ends(you)).
triggers_if(("Emergent Haunting",1),unknown).
instruction(("Emergent Haunting",1),1,self,might(traits)).
instruction(("Emergent Haunting",1),1,self,might(size)).
instruction(("Emergent Haunting",1),1,self,might(presence)).
instruction(("Emergent Haunting",1),1,self,might(counters)).
printed("Emergent Haunting",ability(("Emergent Haunting",2))).
ability(("Emergent Haunting",2),activated).
instruction(("Emergent Haunting",2),1,game,might(cards)).

card("Emergent Sequence").
legal("Emergent Sequence").
mana_value("Emergent Sequence",2).
cost_symbol("Emergent Sequence",1,g).
identity("Emergent Sequence",g).
printed("Emergent Sequence",type(sorcery)).
printed("Emergent Sequence",color(g)).
printed("Emergent Sequence",ability(("Emergent Sequence",1))).
ability(("Emergent Sequence",1),spell).
lasting(("Emergent Sequence",1)).
continuous(("Emergent Sequence",1),1,filter(target,anything),always).
change(("Emergent Sequence",1),1,clear(colors)).
change(("Emergent Sequence",1),1,add(color(g))).
change(("Emergent Sequence",1),1,add(color(u))).
change(("Emergent Sequence",1),1,add(subtype(creature,"Fractal"))).
change(("Emergent Sequence",1),1,add(type(creature))).
change(("Emergent Sequence",1),1,set_size(0,0)).
instruction(("Emergent Sequence",1),1,game,might(newcomers)).
instruction(("Emergent Sequence",1),1,game,might(cards)).
instruction(("Emergent Sequence",1),1,all,might(traits)).
instruction(("Emergent Sequence",1),1,all,might(size)).
instruction(("Emergent Sequence",1),1,all,might(presence)).
instruction(("Emergent Sequence",1),1,all,might(counters)).

card("Emergent Ultimatum").
legal("Emergent Ultimatum").
mana_value("Emergent Ultimatum",7).
cost_symbol("Emergent Ultimatum",1,b).
cost_symbol("Emergent Ultimatum",2,b).
cost_symbol("Emergent Ultimatum",3,g).
cost_symbol("Emergent Ultimatum",4,g).
cost_symbol("Emergent Ultimatum",5,g).
cost_symbol("Emergent Ultimatum",6,u).
cost_symbol("Emergent Ultimatum",7,u).
identity("Emergent Ultimatum",u).
identity("Emergent Ultimatum",b).
identity("Emergent Ultimatum",g).
printed("Emergent Ultimatum",type(sorcery)).
printed("Emergent Ultimatum",color(u)).
printed("Emergent Ultimatum",color(b)).
printed("Emergent Ultimatum",color(g)).
printed("Emergent Ultimatum",ability(("Emergent Ultimatum",1))).
ability(("Emergent Ultimatum",1),spell).
instruction(("Emergent Ultimatum",1),1,future,might(anything)).
instruction(("Emergent Ultimatum",1),2,self,move(exile)).

card("Emergent Woodwurm").
legal("Emergent Woodwurm").
printed_size("Emergent Woodwurm",4,4).
mana_value("Emergent Woodwurm",7).
cost_symbol("Emergent Woodwurm",1,g).
identity("Emergent Woodwurm",g).
printed("Emergent Woodwurm",type(creature)).
printed("Emergent Woodwurm",subtype(creature,"Wurm")).
printed("Emergent Woodwurm",color(g)).
printed("Emergent Woodwurm",keyword("backup")).
printed("Emergent Woodwurm",ability(("Emergent Woodwurm",1))).
ability(("Emergent Woodwurm",1),triggered).
targeted(("Emergent Woodwurm",1)).
lasting(("Emergent Woodwurm",1)).
unmodelled(("Emergent Woodwurm",1),abilities,filter(target,anything)).
triggers(("Emergent Woodwurm",1),enters(filter(self,anything))).
target(("Emergent Woodwurm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Emergent Woodwurm",1),1,all,might(counters)).
instruction(("Emergent Woodwurm",1),1,game,might(newcomers)).
instruction(("Emergent Woodwurm",1),1,all,might(traits)).
printed("Emergent Woodwurm",ability(("Emergent Woodwurm",2))).
ability(("Emergent Woodwurm",2),triggered).

card("Emeria Angel").
legal("Emeria Angel").
printed_size("Emeria Angel",3,3).
mana_value("Emeria Angel",4).
cost_symbol("Emeria Angel",1,w).
cost_symbol("Emeria Angel",2,w).
identity("Emeria Angel",w).
printed("Emeria Angel",type(creature)).
printed("Emeria Angel",subtype(creature,"Angel")).
printed("Emeria Angel",color(w)).
printed("Emeria Angel",keyword("flying")).
printed("Emeria Angel",ability(("Emeria Angel",1))).
ability(("Emeria Angel",1),triggered).
triggers(("Emeria Angel",1),enters(filter(battlefield(you),type(land)))).
instruction(("Emeria Angel",1),1,game,might(newcomers)).

card("Emeria Captain").
legal("Emeria Captain").
printed_size("Emeria Captain",1,1).
mana_value("Emeria Captain",4).
cost_symbol("Emeria Captain",1,w).
identity("Emeria Captain",w).
printed("Emeria Captain",type(creature)).
printed("Emeria Captain",subtype(creature,"Angel")).
printed("Emeria Captain",subtype(creature,"Warrior")).
printed("Emeria Captain",color(w)).
printed("Emeria Captain",keyword("flying")).
printed("Emeria Captain",keyword("vigilance")).
printed("Emeria Captain",ability(("Emeria Captain",1))).
ability(("Emeria Captain",1),triggered).
triggers(("Emeria Captain",1),enters(filter(self,anything))).
instruction(("Emeria Captain",1),1,self,might(counters)).

card("Emeria, Shattered Skyclave").
legal("Emeria, Shattered Skyclave").
identity("Emeria, Shattered Skyclave",w).
printed("Emeria, Shattered Skyclave",type(land)).
printed("Emeria, Shattered Skyclave",ability(("Emeria, Shattered Skyclave",1))).
ability(("Emeria, Shattered Skyclave",1),static).
on_entering(("Emeria, Shattered Skyclave",1)).
instruction(("Emeria, Shattered Skyclave",1),1,game,might(life)).
instruction(("Emeria, Shattered Skyclave",1),2,self,tap).
guard(("Emeria, Shattered Skyclave",1),2,only_if(unknown)).
printed("Emeria, Shattered Skyclave",ability(("Emeria, Shattered Skyclave",2))).
ability(("Emeria, Shattered Skyclave",2),activated).
tap_cost(("Emeria, Shattered Skyclave",2)).
adds(("Emeria, Shattered Skyclave",2),mana(w,1)).
instruction(("Emeria, Shattered Skyclave",2),1,game,might(mana)).
face_of("Emeria, Shattered Skyclave","Emeria's Call // Emeria, Shattered Skyclave",2).

card("Emeria Shepherd").
legal("Emeria Shepherd").
printed_size("Emeria Shepherd",4,4).
mana_value("Emeria Shepherd",7).
cost_symbol("Emeria Shepherd",1,w).
cost_symbol("Emeria Shepherd",2,w).
identity("Emeria Shepherd",w).
printed("Emeria Shepherd",type(creature)).
printed("Emeria Shepherd",subtype(creature,"Angel")).
printed("Emeria Shepherd",color(w)).
printed("Emeria Shepherd",keyword("flying")).
printed("Emeria Shepherd",ability(("Emeria Shepherd",1))).
ability(("Emeria Shepherd",1),triggered).
targeted(("Emeria Shepherd",1)).
triggers(("Emeria Shepherd",1),enters(filter(battlefield(you),type(land)))).
target(("Emeria Shepherd",1),1,1,1,card(filter(graveyard(you),both(non(type(land)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Emeria Shepherd",1),1,future,might(anything)).

card("Emeria, the Sky Ruin").
legal("Emeria, the Sky Ruin").
identity("Emeria, the Sky Ruin",w).
printed("Emeria, the Sky Ruin",type(land)).
printed("Emeria, the Sky Ruin",ability(("Emeria, the Sky Ruin",1))).
ability(("Emeria, the Sky Ruin",1),static).
on_entering(("Emeria, the Sky Ruin",1)).
instruction(("Emeria, the Sky Ruin",1),1,self,tap).
printed("Emeria, the Sky Ruin",ability(("Emeria, the Sky Ruin",2))).
ability(("Emeria, the Sky Ruin",2),triggered).
targeted(("Emeria, the Sky Ruin",2)).
may_trigger(("Emeria, the Sky Ruin",2),turn_begins(you)).
triggers_if(("Emeria, the Sky Ruin",2),at_least(count(filter(battlefield(you),subtype(land,"Plains"))),7)).
target(("Emeria, the Sky Ruin",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Emeria, the Sky Ruin",2),1,future,might(anything)).
printed("Emeria, the Sky Ruin",ability(("Emeria, the Sky Ruin",3))).
ability(("Emeria, the Sky Ruin",3),activated).
tap_cost(("Emeria, the Sky Ruin",3)).
adds(("Emeria, the Sky Ruin",3),mana(w,1)).
instruction(("Emeria, the Sky Ruin",3),1,game,might(mana)).

card("Emeria's Call").
legal("Emeria's Call").
mana_value("Emeria's Call",7).
cost_symbol("Emeria's Call",1,w).
cost_symbol("Emeria's Call",2,w).
cost_symbol("Emeria's Call",3,w).
identity("Emeria's Call",w).
printed("Emeria's Call",type(sorcery)).
printed("Emeria's Call",color(w)).
printed("Emeria's Call",ability(("Emeria's Call",1))).
ability(("Emeria's Call",1),spell).
lasting(("Emeria's Call",1)).
continuous(("Emeria's Call",1),1,filter(battlefield(you),both(non(subtype(creature,"Angel")),type(creature))),always).
change(("Emeria's Call",1),1,add(keyword("indestructible"))).
instruction(("Emeria's Call",1),1,game,might(newcomers)).
instruction(("Emeria's Call",1),1,all,might(traits)).
face_of("Emeria's Call","Emeria's Call // Emeria, Shattered Skyclave",1).

card("Emeritus of Abundance").
printed_size("Emeritus of Abundance",3,4).
mana_value("Emeritus of Abundance",3).
cost_symbol("Emeritus of Abundance",1,g).
identity("Emeritus of Abundance",g).
printed("Emeritus of Abundance",type(creature)).
printed("Emeritus of Abundance",subtype(creature,"Elf")).
printed("Emeritus of Abundance",subtype(creature,"Druid")).
printed("Emeritus of Abundance",color(g)).
printed("Emeritus of Abundance",keyword("vigilance")).
printed("Emeritus of Abundance",ability(("Emeritus of Abundance",1))).
ability(("Emeritus of Abundance",1),static).
printed("Emeritus of Abundance",ability(("Emeritus of Abundance",2))).
ability(("Emeritus of Abundance",2),triggered).
face_of("Emeritus of Abundance","Emeritus of Abundance // Regrowth",1).

card("Emeritus of Conflict").
printed_size("Emeritus of Conflict",2,2).
mana_value("Emeritus of Conflict",2).
cost_symbol("Emeritus of Conflict",1,r).
identity("Emeritus of Conflict",r).
printed("Emeritus of Conflict",type(creature)).
printed("Emeritus of Conflict",subtype(creature,"Human")).
printed("Emeritus of Conflict",subtype(creature,"Wizard")).
printed("Emeritus of Conflict",color(r)).
printed("Emeritus of Conflict",keyword("first strike")).
printed("Emeritus of Conflict",ability(("Emeritus of Conflict",1))).
ability(("Emeritus of Conflict",1),triggered).
may_trigger(("Emeritus of Conflict",1),cast(you,filter(self,anything))).
instruction(("Emeritus of Conflict",1),1,self,begin(game)).
instruction(("Emeritus of Conflict",1),1,self,otherwise(traits)).
instruction(("Emeritus of Conflict",1),1,self,otherwise(size)).
instruction(("Emeritus of Conflict",1),1,self,otherwise(presence)).
instruction(("Emeritus of Conflict",1),1,self,otherwise(counters)).
face_of("Emeritus of Conflict","Emeritus of Conflict // Lightning Bolt",1).

card("Emeritus of Ideation").
printed_size("Emeritus of Ideation",5,5).
mana_value("Emeritus of Ideation",5).
cost_symbol("Emeritus of Ideation",1,u).
cost_symbol("Emeritus of Ideation",2,u).
identity("Emeritus of Ideation",u).
printed("Emeritus of Ideation",type(creature)).
printed("Emeritus of Ideation",subtype(creature,"Human")).
printed("Emeritus of Ideation",subtype(creature,"Wizard")).
printed("Emeritus of Ideation",color(u)).
printed("Emeritus of Ideation",keyword("flying")).
printed("Emeritus of Ideation",keyword("ward")).
printed("Emeritus of Ideation",ability(("Emeritus of Ideation",1))).
ability(("Emeritus of Ideation",1),static).
printed("Emeritus of Ideation",ability(("Emeritus of Ideation",2))).
ability(("Emeritus of Ideation",2),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Emeritus of Ideation","Emeritus of Ideation // Ancestral Recall",1).

card("Emeritus of Truce").
printed_size("Emeritus of Truce",3,3).
mana_value("Emeritus of Truce",3).
cost_symbol("Emeritus of Truce",1,w).
cost_symbol("Emeritus of Truce",2,w).
identity("Emeritus of Truce",w).
printed("Emeritus of Truce",type(creature)).
printed("Emeritus of Truce",subtype(creature,"Cat")).
printed("Emeritus of Truce",subtype(creature,"Cleric")).
printed("Emeritus of Truce",color(w)).
printed("Emeritus of Truce",ability(("Emeritus of Truce",1))).
ability(("Emeritus of Truce",1),triggered).
targeted(("Emeritus of Truce",1)).
triggers(("Emeritus of Truce",1),enters(filter(self,anything))).
target(("Emeritus of Truce",1),1,1,1,player(everyone)).
instruction(("Emeritus of Truce",1),1,game,might(newcomers)).
instruction(("Emeritus of Truce",1),1,self,might(traits)).
instruction(("Emeritus of Truce",1),1,self,might(size)).
instruction(("Emeritus of Truce",1),1,self,might(presence)).
instruction(("Emeritus of Truce",1),1,self,might(counters)).
face_of("Emeritus of Truce","Emeritus of Truce // Swords to Plowshares",1).

card("Emeritus of Woe").
printed_size("Emeritus of Woe",5,4).
mana_value("Emeritus of Woe",4).
cost_symbol("Emeritus of Woe",1,b).
identity("Emeritus of Woe",b).
printed("Emeritus of Woe",type(creature)).
printed("Emeritus of Woe",subtype(creature,"Vampire")).
printed("Emeritus of Woe",subtype(creature,"Warlock")).
printed("Emeritus of Woe",color(b)).
printed("Emeritus of Woe",ability(("Emeritus of Woe",1))).
ability(("Emeritus of Woe",1),static).
printed("Emeritus of Woe",ability(("Emeritus of Woe",2))).
ability(("Emeritus of Woe",2),triggered).
may_trigger(("Emeritus of Woe",2),turn_ends(you)).
triggers_if(("Emeritus of Woe",2),unknown).
instruction(("Emeritus of Woe",2),1,self,begin(game)).
instruction(("Emeritus of Woe",2),1,self,otherwise(traits)).
instruction(("Emeritus of Woe",2),1,self,otherwise(size)).
instruction(("Emeritus of Woe",2),1,self,otherwise(presence)).
instruction(("Emeritus of Woe",2),1,self,otherwise(counters)).
face_of("Emeritus of Woe","Emeritus of Woe // Demonic Tutor",1).

card("Emet-Selch of the Third Seat").
legal("Emet-Selch of the Third Seat").
printed_size("Emet-Selch of the Third Seat",3,4).
mana_value("Emet-Selch of the Third Seat",4).
cost_symbol("Emet-Selch of the Third Seat",1,u).
cost_symbol("Emet-Selch of the Third Seat",2,b).
identity("Emet-Selch of the Third Seat",u).
identity("Emet-Selch of the Third Seat",b).
printed("Emet-Selch of the Third Seat",supertype(legendary)).
printed("Emet-Selch of the Third Seat",type(creature)).
printed("Emet-Selch of the Third Seat",subtype(creature,"Elder")).
printed("Emet-Selch of the Third Seat",subtype(creature,"Wizard")).
printed("Emet-Selch of the Third Seat",color(u)).
printed("Emet-Selch of the Third Seat",color(b)).
printed("Emet-Selch of the Third Seat",ability(("Emet-Selch of the Third Seat",1))).
ability(("Emet-Selch of the Third Seat",1),static).
printed("Emet-Selch of the Third Seat",ability(("Emet-Selch of the Third Seat",2))).
ability(("Emet-Selch of the Third Seat",2),triggered).
targeted(("Emet-Selch of the Third Seat",2)).
may_trigger(("Emet-Selch of the Third Seat",2),life).
target(("Emet-Selch of the Third Seat",2),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Emet-Selch of the Third Seat",2),1,future,might(anything)).

card("Emet-Selch, Unsundered").
legal("Emet-Selch, Unsundered").
printed_size("Emet-Selch, Unsundered",2,4).
mana_value("Emet-Selch, Unsundered",3).
cost_symbol("Emet-Selch, Unsundered",1,u).
cost_symbol("Emet-Selch, Unsundered",2,b).
identity("Emet-Selch, Unsundered",u).
identity("Emet-Selch, Unsundered",b).
printed("Emet-Selch, Unsundered",supertype(legendary)).
printed("Emet-Selch, Unsundered",type(creature)).
printed("Emet-Selch, Unsundered",subtype(creature,"Elder")).
printed("Emet-Selch, Unsundered",subtype(creature,"Wizard")).
printed("Emet-Selch, Unsundered",color(u)).
printed("Emet-Selch, Unsundered",color(b)).
printed("Emet-Selch, Unsundered",keyword("vigilance")).
printed("Emet-Selch, Unsundered",ability(("Emet-Selch, Unsundered",1))).
ability(("Emet-Selch, Unsundered",1),triggered).
triggers(("Emet-Selch, Unsundered",1),enters(filter(self,anything))).
instruction(("Emet-Selch, Unsundered",1),1,game,draw).
instruction(("Emet-Selch, Unsundered",1),2,game,might(cards)).
printed("Emet-Selch, Unsundered",ability(("Emet-Selch, Unsundered",2))).
ability(("Emet-Selch, Unsundered",2),triggered).
may_trigger(("Emet-Selch, Unsundered",2),turn_begins(you)).
triggers_if(("Emet-Selch, Unsundered",2),at_least(count(filter(graveyard(you),anything)),14)).
instruction(("Emet-Selch, Unsundered",2),1,self,might(traits)).
instruction(("Emet-Selch, Unsundered",2),1,self,might(size)).
instruction(("Emet-Selch, Unsundered",2),1,self,might(presence)).
instruction(("Emet-Selch, Unsundered",2),1,self,might(counters)).
face_of("Emet-Selch, Unsundered","Emet-Selch, Unsundered // Hades, Sorcerer of Eld",1).

card("Emiel the Blessed").
legal("Emiel the Blessed").
printed_size("Emiel the Blessed",4,4).
mana_value("Emiel the Blessed",4).
cost_symbol("Emiel the Blessed",1,w).
cost_symbol("Emiel the Blessed",2,w).
identity("Emiel the Blessed",w).
identity("Emiel the Blessed",g).
printed("Emiel the Blessed",supertype(legendary)).
printed("Emiel the Blessed",type(creature)).
printed("Emiel the Blessed",subtype(creature,"Unicorn")).
printed("Emiel the Blessed",color(w)).
printed("Emiel the Blessed",ability(("Emiel the Blessed",1))).
ability(("Emiel the Blessed",1),activated).
targeted(("Emiel the Blessed",1)).
target(("Emiel the Blessed",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Emiel the Blessed",1),1,not_source).
instruction(("Emiel the Blessed",1),1,future,might(anything)).
printed("Emiel the Blessed",ability(("Emiel the Blessed",2))).
ability(("Emiel the Blessed",2),triggered).
triggers(("Emiel the Blessed",2),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Emiel the Blessed",2),1,subject,might(counters)).

card("Emil, Vastlands Roamer").
printed_size("Emil, Vastlands Roamer",3,3).
mana_value("Emil, Vastlands Roamer",3).
cost_symbol("Emil, Vastlands Roamer",1,g).
identity("Emil, Vastlands Roamer",g).
printed("Emil, Vastlands Roamer",supertype(legendary)).
printed("Emil, Vastlands Roamer",type(creature)).
printed("Emil, Vastlands Roamer",subtype(creature,"Elf")).
printed("Emil, Vastlands Roamer",subtype(creature,"Druid")).
printed("Emil, Vastlands Roamer",color(g)).
printed("Emil, Vastlands Roamer",ability(("Emil, Vastlands Roamer",1))).
ability(("Emil, Vastlands Roamer",1),static).
continuous(("Emil, Vastlands Roamer",1),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Emil, Vastlands Roamer",1),1,add(keyword("trample"))).
printed("Emil, Vastlands Roamer",ability(("Emil, Vastlands Roamer",2))).
ability(("Emil, Vastlands Roamer",2),activated).
tap_cost(("Emil, Vastlands Roamer",2)).
instruction(("Emil, Vastlands Roamer",2),1,game,might(newcomers)).
instruction(("Emil, Vastlands Roamer",2),1,self,might(counters)).

card("Emissary Escort").
legal("Emissary Escort").
printed_size("Emissary Escort",0,4).
mana_value("Emissary Escort",2).
cost_symbol("Emissary Escort",1,u).
identity("Emissary Escort",u).
printed("Emissary Escort",type(artifact)).
printed("Emissary Escort",type(creature)).
printed("Emissary Escort",subtype(creature,"Robot")).
printed("Emissary Escort",subtype(creature,"Soldier")).
printed("Emissary Escort",color(u)).
printed("Emissary Escort",ability(("Emissary Escort",1))).
ability(("Emissary Escort",1),static).
continuous(("Emissary Escort",1),1,filter(self,anything),always).
change(("Emissary Escort",1),1,boost(greatest(mana_value,filter(except(battlefield(you),self),type(artifact))),0)).

card("Emissary Green").
legal("Emissary Green").
printed_size("Emissary Green",3,3).
mana_value("Emissary Green",5).
cost_symbol("Emissary Green",1,g).
identity("Emissary Green",g).
printed("Emissary Green",supertype(legendary)).
printed("Emissary Green",type(creature)).
printed("Emissary Green",subtype(creature,"Human")).
printed("Emissary Green",subtype(creature,"Advisor")).
printed("Emissary Green",color(g)).
printed("Emissary Green",ability(("Emissary Green",1))).
ability(("Emissary Green",1),triggered).

card("Emissary of Despair").
legal("Emissary of Despair").
printed_size("Emissary of Despair",2,1).
mana_value("Emissary of Despair",3).
cost_symbol("Emissary of Despair",1,b).
cost_symbol("Emissary of Despair",2,b).
identity("Emissary of Despair",b).
printed("Emissary of Despair",type(creature)).
printed("Emissary of Despair",subtype(creature,"Spirit")).
printed("Emissary of Despair",color(b)).
printed("Emissary of Despair",keyword("flying")).
printed("Emissary of Despair",ability(("Emissary of Despair",1))).
ability(("Emissary of Despair",1),triggered).

card("Emissary of Grudges").
legal("Emissary of Grudges").
printed_size("Emissary of Grudges",6,5).
mana_value("Emissary of Grudges",6).
cost_symbol("Emissary of Grudges",1,r).
identity("Emissary of Grudges",r).
printed("Emissary of Grudges",type(creature)).
printed("Emissary of Grudges",subtype(creature,"Efreet")).
printed("Emissary of Grudges",color(r)).
printed("Emissary of Grudges",keyword("flying")).
printed("Emissary of Grudges",keyword("haste")).
choice("Emissary of Grudges",player,opponents).
printed("Emissary of Grudges",ability(("Emissary of Grudges",1))).
ability(("Emissary of Grudges",1),static).
on_entering(("Emissary of Grudges",1)).
instruction(("Emissary of Grudges",1),1,self,choose_secretly).
printed("Emissary of Grudges",ability(("Emissary of Grudges",2))).
ability(("Emissary of Grudges",2),activated).
targeted(("Emissary of Grudges",2)).
cost(("Emissary of Grudges",2),reveal_choice).
restriction(("Emissary of Grudges",2),once).
target(("Emissary of Grudges",2),1,1,1,spell(everyone,filter(self,anything))).
target(("Emissary of Grudges",2),1,1,1,ability(everyone,activated)).
target(("Emissary of Grudges",2),1,1,1,ability(everyone,triggered)).
instruction(("Emissary of Grudges",2),1,slot(1),retarget).
guard(("Emissary of Grudges",2),1,targets_yours).
guard(("Emissary of Grudges",2),1,controlled_by_chosen).

card("Emissary of Hope").
legal("Emissary of Hope").
printed_size("Emissary of Hope",2,1).
mana_value("Emissary of Hope",3).
cost_symbol("Emissary of Hope",1,w).
cost_symbol("Emissary of Hope",2,w).
identity("Emissary of Hope",w).
printed("Emissary of Hope",type(creature)).
printed("Emissary of Hope",subtype(creature,"Spirit")).
printed("Emissary of Hope",color(w)).
printed("Emissary of Hope",keyword("flying")).
printed("Emissary of Hope",ability(("Emissary of Hope",1))).
ability(("Emissary of Hope",1),triggered).

card("Emissary of Soulfire").
legal("Emissary of Soulfire").
printed_size("Emissary of Soulfire",1,4).
mana_value("Emissary of Soulfire",3).
cost_symbol("Emissary of Soulfire",1,w).
cost_symbol("Emissary of Soulfire",2,u).
identity("Emissary of Soulfire",w).
identity("Emissary of Soulfire",u).
printed("Emissary of Soulfire",type(creature)).
printed("Emissary of Soulfire",subtype(creature,"Djinn")).
printed("Emissary of Soulfire",subtype(creature,"Monk")).
printed("Emissary of Soulfire",color(w)).
printed("Emissary of Soulfire",color(u)).
printed("Emissary of Soulfire",ability(("Emissary of Soulfire",1))).
ability(("Emissary of Soulfire",1),triggered).
triggers(("Emissary of Soulfire",1),enters(filter(self,anything))).
instruction(("Emissary of Soulfire",1),1,game,might(life)).
printed("Emissary of Soulfire",ability(("Emissary of Soulfire",2))).
ability(("Emissary of Soulfire",2),activated).
targeted(("Emissary of Soulfire",2)).
cost(("Emissary of Soulfire",2),pay("energy",2)).
target(("Emissary of Soulfire",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Emissary of Soulfire",2),1,slot(1),put("exalted",1)).

card("Emissary of Sunrise").
legal("Emissary of Sunrise").
printed_size("Emissary of Sunrise",2,1).
mana_value("Emissary of Sunrise",3).
cost_symbol("Emissary of Sunrise",1,w).
identity("Emissary of Sunrise",w).
printed("Emissary of Sunrise",type(creature)).
printed("Emissary of Sunrise",subtype(creature,"Human")).
printed("Emissary of Sunrise",subtype(creature,"Cleric")).
printed("Emissary of Sunrise",color(w)).
printed("Emissary of Sunrise",keyword("first strike")).
printed("Emissary of Sunrise",ability(("Emissary of Sunrise",1))).
ability(("Emissary of Sunrise",1),triggered).
triggers(("Emissary of Sunrise",1),enters(filter(self,anything))).
instruction(("Emissary of Sunrise",1),1,game,might(cards)).
instruction(("Emissary of Sunrise",1),1,self,might(counters)).

card("Emissary of the Sleepless").
legal("Emissary of the Sleepless").
printed_size("Emissary of the Sleepless",2,4).
mana_value("Emissary of the Sleepless",5).
cost_symbol("Emissary of the Sleepless",1,w).
identity("Emissary of the Sleepless",w).
printed("Emissary of the Sleepless",type(creature)).
printed("Emissary of the Sleepless",subtype(creature,"Spirit")).
printed("Emissary of the Sleepless",color(w)).
printed("Emissary of the Sleepless",keyword("flying")).
printed("Emissary of the Sleepless",ability(("Emissary of the Sleepless",1))).
ability(("Emissary of the Sleepless",1),triggered).
triggers(("Emissary of the Sleepless",1),enters(filter(self,anything))).
triggers_if(("Emissary of the Sleepless",1),unknown).
instruction(("Emissary of the Sleepless",1),1,game,might(newcomers)).

card("Emissary's Ploy").
legal("Emissary's Ploy").
printed("Emissary's Ploy",type(conspiracy)).
printed("Emissary's Ploy",ability(("Emissary's Ploy",1))).
ability(("Emissary's Ploy",1),static).
printed("Emissary's Ploy",ability(("Emissary's Ploy",2))).
ability(("Emissary's Ploy",2),static).

card("Emmara, Soul of the Accord").
legal("Emmara, Soul of the Accord").
printed_size("Emmara, Soul of the Accord",2,2).
mana_value("Emmara, Soul of the Accord",2).
cost_symbol("Emmara, Soul of the Accord",1,g).
cost_symbol("Emmara, Soul of the Accord",2,w).
identity("Emmara, Soul of the Accord",w).
identity("Emmara, Soul of the Accord",g).
printed("Emmara, Soul of the Accord",supertype(legendary)).
printed("Emmara, Soul of the Accord",type(creature)).
printed("Emmara, Soul of the Accord",subtype(creature,"Elf")).
printed("Emmara, Soul of the Accord",subtype(creature,"Cleric")).
printed("Emmara, Soul of the Accord",color(w)).
printed("Emmara, Soul of the Accord",color(g)).
printed("Emmara, Soul of the Accord",ability(("Emmara, Soul of the Accord",1))).
ability(("Emmara, Soul of the Accord",1),triggered).
triggers(("Emmara, Soul of the Accord",1),taps(filter(self,anything))).
instruction(("Emmara, Soul of the Accord",1),1,game,might(newcomers)).
other_trigger(("Emmara, Soul of the Accord",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Emmara, Soul of the Accord",1),1,other).

card("Emmara Tandris").
legal("Emmara Tandris").
printed_size("Emmara Tandris",5,7).
mana_value("Emmara Tandris",7).
cost_symbol("Emmara Tandris",1,g).
cost_symbol("Emmara Tandris",2,w).
identity("Emmara Tandris",w).
identity("Emmara Tandris",g).
printed("Emmara Tandris",supertype(legendary)).
printed("Emmara Tandris",type(creature)).
printed("Emmara Tandris",subtype(creature,"Elf")).
printed("Emmara Tandris",subtype(creature,"Shaman")).
printed("Emmara Tandris",color(w)).
printed("Emmara Tandris",color(g)).
printed("Emmara Tandris",ability(("Emmara Tandris",1))).
ability(("Emmara Tandris",1),static).
governs(("Emmara Tandris",1),unread(damage),all,always).

card("Emmara, Voice of the Conclave").
printed_size("Emmara, Voice of the Conclave",2,3).
mana_value("Emmara, Voice of the Conclave",3).
cost_symbol("Emmara, Voice of the Conclave",1,g).
cost_symbol("Emmara, Voice of the Conclave",2,w).
identity("Emmara, Voice of the Conclave",w).
identity("Emmara, Voice of the Conclave",g).
printed("Emmara, Voice of the Conclave",supertype(legendary)).
printed("Emmara, Voice of the Conclave",type(creature)).
printed("Emmara, Voice of the Conclave",subtype(creature,"Elf")).
printed("Emmara, Voice of the Conclave",subtype(creature,"Cleric")).
printed("Emmara, Voice of the Conclave",color(w)).
printed("Emmara, Voice of the Conclave",color(g)).
printed("Emmara, Voice of the Conclave",keyword("convoke")).
printed("Emmara, Voice of the Conclave",ability(("Emmara, Voice of the Conclave",1))).
ability(("Emmara, Voice of the Conclave",1),triggered).
triggers(("Emmara, Voice of the Conclave",1),enters(filter(self,anything))).
instruction(("Emmara, Voice of the Conclave",1),1,future,might(anything)).

card("Emmessi Tome").
legal("Emmessi Tome").
mana_value("Emmessi Tome",4).
printed("Emmessi Tome",type(artifact)).
printed("Emmessi Tome",subtype(artifact,"Book")).
printed("Emmessi Tome",ability(("Emmessi Tome",1))).
ability(("Emmessi Tome",1),activated).
tap_cost(("Emmessi Tome",1)).
instruction(("Emmessi Tome",1),1,game,draw).
instruction(("Emmessi Tome",1),2,game,might(cards)).

card("Emperor Apatzec Intli IV").
printed_size("Emperor Apatzec Intli IV",3,4).
mana_value("Emperor Apatzec Intli IV",3).
cost_symbol("Emperor Apatzec Intli IV",1,r).
cost_symbol("Emperor Apatzec Intli IV",2,g).
cost_symbol("Emperor Apatzec Intli IV",3,w).
identity("Emperor Apatzec Intli IV",w).
identity("Emperor Apatzec Intli IV",r).
identity("Emperor Apatzec Intli IV",g).
printed("Emperor Apatzec Intli IV",supertype(legendary)).
printed("Emperor Apatzec Intli IV",type(creature)).
printed("Emperor Apatzec Intli IV",subtype(creature,"Human")).
printed("Emperor Apatzec Intli IV",subtype(creature,"Noble")).
printed("Emperor Apatzec Intli IV",color(w)).
printed("Emperor Apatzec Intli IV",color(r)).
printed("Emperor Apatzec Intli IV",color(g)).
printed("Emperor Apatzec Intli IV",ability(("Emperor Apatzec Intli IV",1))).
ability(("Emperor Apatzec Intli IV",1),triggered).
lasting(("Emperor Apatzec Intli IV",1)).
unmodelled(("Emperor Apatzec Intli IV",1),keyword("haste"),filter(target,anything)).
may_trigger(("Emperor Apatzec Intli IV",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Emperor Apatzec Intli IV",1),1,subject,might(traits)).
instruction(("Emperor Apatzec Intli IV",1),1,game,might(life)).
instruction(("Emperor Apatzec Intli IV",1),1,game,might(cards)).

card("Emperor Crocodile").
legal("Emperor Crocodile").
printed_size("Emperor Crocodile",5,5).
mana_value("Emperor Crocodile",4).
cost_symbol("Emperor Crocodile",1,g).
identity("Emperor Crocodile",g).
printed("Emperor Crocodile",type(creature)).
printed("Emperor Crocodile",subtype(creature,"Crocodile")).
printed("Emperor Crocodile",color(g)).
printed("Emperor Crocodile",ability(("Emperor Crocodile",1))).
ability(("Emperor Crocodile",1),triggered).
may_trigger(("Emperor Crocodile",1),state(non(exists(filter(except(battlefield(you),self),type(creature)))))).
instruction(("Emperor Crocodile",1),1,self,move(sacrifice)).

card("Emperor Mihail II").
legal("Emperor Mihail II").
printed_size("Emperor Mihail II",3,3).
mana_value("Emperor Mihail II",3).
cost_symbol("Emperor Mihail II",1,u).
cost_symbol("Emperor Mihail II",2,u).
identity("Emperor Mihail II",u).
printed("Emperor Mihail II",supertype(legendary)).
printed("Emperor Mihail II",type(creature)).
printed("Emperor Mihail II",subtype(creature,"Merfolk")).
printed("Emperor Mihail II",subtype(creature,"Noble")).
printed("Emperor Mihail II",color(u)).
printed("Emperor Mihail II",ability(("Emperor Mihail II",1))).
ability(("Emperor Mihail II",1),static).
printed("Emperor Mihail II",ability(("Emperor Mihail II",2))).
ability(("Emperor Mihail II",2),static).
printed("Emperor Mihail II",ability(("Emperor Mihail II",3))).
ability(("Emperor Mihail II",3),triggered).
triggers(("Emperor Mihail II",3),cast(you,filter(self,subtype(creature,"Merfolk")))).
instruction(("Emperor Mihail II",3),1,game,might(newcomers)).

card("Emperor of Bones").
legal("Emperor of Bones").
printed_size("Emperor of Bones",2,2).
mana_value("Emperor of Bones",2).
cost_symbol("Emperor of Bones",1,b).
identity("Emperor of Bones",b).
printed("Emperor of Bones",type(creature)).
printed("Emperor of Bones",subtype(creature,"Skeleton")).
printed("Emperor of Bones",subtype(creature,"Noble")).
printed("Emperor of Bones",color(b)).
printed("Emperor of Bones",ability(("Emperor of Bones",1))).
ability(("Emperor of Bones",1),triggered).
targeted(("Emperor of Bones",1)).
may_trigger(("Emperor of Bones",1),turn_ends(you)).
target(("Emperor of Bones",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Emperor of Bones",1),1,slot(1),move(exile)).
printed("Emperor of Bones",ability(("Emperor of Bones",2))).
ability(("Emperor of Bones",2),activated).
instruction(("Emperor of Bones",2),1,self,might(counters)).
printed("Emperor of Bones",ability(("Emperor of Bones",3))).
ability(("Emperor of Bones",3),triggered).
lasting(("Emperor of Bones",3)).
continuous(("Emperor of Bones",3),1,filter(target,anything),always).
change(("Emperor of Bones",3),1,add(keyword("haste"))).
may_trigger(("Emperor of Bones",3),gets_counters(filter(self,anything))).
instruction(("Emperor of Bones",3),1,future,might(anything)).

card("Emperor's Vanguard").
legal("Emperor's Vanguard").
printed_size("Emperor's Vanguard",4,3).
mana_value("Emperor's Vanguard",4).
cost_symbol("Emperor's Vanguard",1,g).
identity("Emperor's Vanguard",g).
printed("Emperor's Vanguard",type(creature)).
printed("Emperor's Vanguard",subtype(creature,"Human")).
printed("Emperor's Vanguard",subtype(creature,"Scout")).
printed("Emperor's Vanguard",color(g)).
printed("Emperor's Vanguard",ability(("Emperor's Vanguard",1))).
ability(("Emperor's Vanguard",1),triggered).

card("Emporium Thopterist").
printed_size("Emporium Thopterist",1,1).
mana_value("Emporium Thopterist",2).
cost_symbol("Emporium Thopterist",1,u).
identity("Emporium Thopterist",u).
printed("Emporium Thopterist",type(creature)).
printed("Emporium Thopterist",subtype(creature,"Vedalken")).
printed("Emporium Thopterist",subtype(creature,"Artificer")).
printed("Emporium Thopterist",color(u)).
printed("Emporium Thopterist",ability(("Emporium Thopterist",1))).
ability(("Emporium Thopterist",1),static).
continuous(("Emporium Thopterist",1),1,filter(battlefield(you),subtype(creature,"Thopter")),always).
change(("Emporium Thopterist",1),1,boost(2,0)).
printed("Emporium Thopterist",ability(("Emporium Thopterist",2))).
ability(("Emporium Thopterist",2),triggered).
may_trigger(("Emporium Thopterist",2),turn_begins(you)).
instruction(("Emporium Thopterist",2),1,game,might(cards)).

card("Empowered Autogenerator").
legal("Empowered Autogenerator").
mana_value("Empowered Autogenerator",4).
printed("Empowered Autogenerator",type(artifact)).
printed("Empowered Autogenerator",ability(("Empowered Autogenerator",1))).
ability(("Empowered Autogenerator",1),static).
on_entering(("Empowered Autogenerator",1)).
instruction(("Empowered Autogenerator",1),1,self,tap).
printed("Empowered Autogenerator",ability(("Empowered Autogenerator",2))).
ability(("Empowered Autogenerator",2),activated).
tap_cost(("Empowered Autogenerator",2)).
adds(("Empowered Autogenerator",2),mana(any_color,sum(total(counters("charge"),filter(self,anything)),1))).
instruction(("Empowered Autogenerator",2),1,self,put("charge",1)).
instruction(("Empowered Autogenerator",2),2,game,might(mana)).

card("Empress Galina").
legal("Empress Galina").
printed_size("Empress Galina",1,3).
mana_value("Empress Galina",5).
cost_symbol("Empress Galina",1,u).
cost_symbol("Empress Galina",2,u).
identity("Empress Galina",u).
printed("Empress Galina",supertype(legendary)).
printed("Empress Galina",type(creature)).
printed("Empress Galina",subtype(creature,"Merfolk")).
printed("Empress Galina",subtype(creature,"Noble")).
printed("Empress Galina",color(u)).
printed("Empress Galina",ability(("Empress Galina",1))).
ability(("Empress Galina",1),activated).
tap_cost(("Empress Galina",1)).
targeted(("Empress Galina",1)).
lasting(("Empress Galina",1)).
continuous(("Empress Galina",1),1,filter(target,anything),always).
change(("Empress Galina",1),1,take_control).
target(("Empress Galina",1),1,1,1,permanent(filter(battlefield(everyone),supertype(legendary)))).
instruction(("Empress Galina",1),1,slot(1),seize(game)).

card("Emptiness").
printed_size("Emptiness",3,5).
mana_value("Emptiness",6).
cost_symbol("Emptiness",1,w).
cost_symbol("Emptiness",1,b).
cost_symbol("Emptiness",2,w).
cost_symbol("Emptiness",2,b).
identity("Emptiness",w).
identity("Emptiness",b).
printed("Emptiness",type(creature)).
printed("Emptiness",subtype(creature,"Elemental")).
printed("Emptiness",subtype(creature,"Incarnation")).
printed("Emptiness",color(w)).
printed("Emptiness",color(b)).
printed("Emptiness",keyword("evoke")).
printed("Emptiness",ability(("Emptiness",1))).
ability(("Emptiness",1),triggered).
targeted(("Emptiness",1)).
triggers(("Emptiness",1),enters(filter(self,anything))).
triggers_if(("Emptiness",1),unknown).
target(("Emptiness",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Emptiness",1),1,future,might(anything)).
printed("Emptiness",ability(("Emptiness",2))).
ability(("Emptiness",2),triggered).
targeted(("Emptiness",2)).
triggers(("Emptiness",2),enters(filter(self,anything))).
triggers_if(("Emptiness",2),unknown).
target(("Emptiness",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Emptiness",2),1,slot(1),put("-1/-1",3)).

card("Empty City Ruse").
legal("Empty City Ruse").
mana_value("Empty City Ruse",1).
cost_symbol("Empty City Ruse",1,w).
identity("Empty City Ruse",w).
printed("Empty City Ruse",type(sorcery)).
printed("Empty City Ruse",color(w)).
printed("Empty City Ruse",ability(("Empty City Ruse",1))).
ability(("Empty City Ruse",1),spell).
targeted(("Empty City Ruse",1)).
target(("Empty City Ruse",1),1,1,1,player(opponents)).
instruction(("Empty City Ruse",1),1,future,might(untapping)).

card("Empty-Shrine Kannushi").
legal("Empty-Shrine Kannushi").
printed_size("Empty-Shrine Kannushi",1,1).
mana_value("Empty-Shrine Kannushi",1).
cost_symbol("Empty-Shrine Kannushi",1,w).
identity("Empty-Shrine Kannushi",w).
printed("Empty-Shrine Kannushi",type(creature)).
printed("Empty-Shrine Kannushi",subtype(creature,"Human")).
printed("Empty-Shrine Kannushi",subtype(creature,"Cleric")).
printed("Empty-Shrine Kannushi",color(w)).
printed("Empty-Shrine Kannushi",ability(("Empty-Shrine Kannushi",1))).
ability(("Empty-Shrine Kannushi",1),static).
continuous(("Empty-Shrine Kannushi",1),1,filter(self,anything),always).
change(("Empty-Shrine Kannushi",1),1,add(keyword("protection from the colors of permanents you control"))).
shield(keyword("protection from the colors of permanents you control"),protection,unknown).

card("Empty the Catacombs").
legal("Empty the Catacombs").
mana_value("Empty the Catacombs",4).
cost_symbol("Empty the Catacombs",1,b).
identity("Empty the Catacombs",b).
printed("Empty the Catacombs",type(sorcery)).
printed("Empty the Catacombs",color(b)).
printed("Empty the Catacombs",ability(("Empty the Catacombs",1))).
ability(("Empty the Catacombs",1),spell).
instruction(("Empty the Catacombs",1),1,game,might(cards)).

card("Empty the Laboratory").
legal("Empty the Laboratory").
mana_value("Empty the Laboratory",2).
cost_symbol("Empty the Laboratory",1,u).
cost_symbol("Empty the Laboratory",2,u).
identity("Empty the Laboratory",u).
printed("Empty the Laboratory",type(sorcery)).
printed("Empty the Laboratory",color(u)).
printed("Empty the Laboratory",ability(("Empty the Laboratory",1))).
ability(("Empty the Laboratory",1),spell).
instruction(("Empty the Laboratory",1),1,future,might(anything)).
x_symbols("Empty the Laboratory",1).

card("Empty the Pits").
legal("Empty the Pits").
mana_value("Empty the Pits",4).
cost_symbol("Empty the Pits",1,b).
cost_symbol("Empty the Pits",2,b).
cost_symbol("Empty the Pits",3,b).
cost_symbol("Empty the Pits",4,b).
identity("Empty the Pits",b).
printed("Empty the Pits",type(instant)).
printed("Empty the Pits",color(b)).
printed("Empty the Pits",keyword("delve")).
printed("Empty the Pits",ability(("Empty the Pits",1))).
ability(("Empty the Pits",1),spell).
instruction(("Empty the Pits",1),1,game,might(newcomers)).
x_symbols("Empty the Pits",2).

card("Empty the Warrens").
legal("Empty the Warrens").
mana_value("Empty the Warrens",4).
cost_symbol("Empty the Warrens",1,r).
identity("Empty the Warrens",r).
printed("Empty the Warrens",type(sorcery)).
printed("Empty the Warrens",color(r)).
printed("Empty the Warrens",keyword("storm")).
printed("Empty the Warrens",ability(("Empty the Warrens",1))).
ability(("Empty the Warrens",1),spell).
instruction(("Empty the Warrens",1),1,game,might(newcomers)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Empyreal Voyager").
legal("Empyreal Voyager").
printed_size("Empyreal Voyager",2,3).
mana_value("Empyreal Voyager",3).
cost_symbol("Empyreal Voyager",1,g).
cost_symbol("Empyreal Voyager",2,u).
identity("Empyreal Voyager",u).
identity("Empyreal Voyager",g).
printed("Empyreal Voyager",type(creature)).
printed("Empyreal Voyager",subtype(creature,"Vedalken")).
printed("Empyreal Voyager",subtype(creature,"Scout")).
printed("Empyreal Voyager",color(u)).
printed("Empyreal Voyager",color(g)).
printed("Empyreal Voyager",keyword("flying")).
printed("Empyreal Voyager",keyword("trample")).
printed("Empyreal Voyager",ability(("Empyreal Voyager",1))).
ability(("Empyreal Voyager",1),triggered).

card("Empyrean Eagle").
legal("Empyrean Eagle").
printed_size("Empyrean Eagle",2,3).
mana_value("Empyrean Eagle",3).
cost_symbol("Empyrean Eagle",1,w).
cost_symbol("Empyrean Eagle",2,u).
identity("Empyrean Eagle",w).
identity("Empyrean Eagle",u).
printed("Empyrean Eagle",type(creature)).
printed("Empyrean Eagle",subtype(creature,"Bird")).
printed("Empyrean Eagle",subtype(creature,"Spirit")).
printed("Empyrean Eagle",color(w)).
printed("Empyrean Eagle",color(u)).
printed("Empyrean Eagle",keyword("flying")).
printed("Empyrean Eagle",ability(("Empyrean Eagle",1))).
ability(("Empyrean Eagle",1),static).
continuous(("Empyrean Eagle",1),1,filter(except(battlefield(you),self),both(type(creature),keyword("flying"))),always).
change(("Empyrean Eagle",1),1,boost(1,1)).

card("Empyrial Archangel").
legal("Empyrial Archangel").
printed_size("Empyrial Archangel",5,8).
mana_value("Empyrial Archangel",8).
cost_symbol("Empyrial Archangel",1,g).
cost_symbol("Empyrial Archangel",2,w).
cost_symbol("Empyrial Archangel",3,w).
cost_symbol("Empyrial Archangel",4,u).
identity("Empyrial Archangel",w).
identity("Empyrial Archangel",u).
identity("Empyrial Archangel",g).
printed("Empyrial Archangel",type(creature)).
printed("Empyrial Archangel",subtype(creature,"Angel")).
printed("Empyrial Archangel",color(w)).
printed("Empyrial Archangel",color(u)).
printed("Empyrial Archangel",color(g)).
printed("Empyrial Archangel",keyword("flying")).
printed("Empyrial Archangel",keyword("shroud")).
printed("Empyrial Archangel",ability(("Empyrial Archangel",1))).
ability(("Empyrial Archangel",1),static).
governs(("Empyrial Archangel",1),unread(damage),all,always).
governs(("Empyrial Archangel",1),unread(redirecting),filter(self,anything),always).

card("Empyrial Armor").
legal("Empyrial Armor").
mana_value("Empyrial Armor",3).
cost_symbol("Empyrial Armor",1,w).
cost_symbol("Empyrial Armor",2,w).
identity("Empyrial Armor",w).
printed("Empyrial Armor",type(enchantment)).
printed("Empyrial Armor",subtype(enchantment,"Aura")).
printed("Empyrial Armor",color(w)).
printed("Empyrial Armor",keyword("enchant")).
printed("Empyrial Armor",ability(("Empyrial Armor",1))).
ability(("Empyrial Armor",1),static).
enchants(("Empyrial Armor",1)).
target(("Empyrial Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Empyrial Armor",ability(("Empyrial Armor",2))).
ability(("Empyrial Armor",2),static).
continuous(("Empyrial Armor",2),1,filter(attached,anything),always).
change(("Empyrial Armor",2),1,boost(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).

card("Empyrial Plate").
legal("Empyrial Plate").
mana_value("Empyrial Plate",2).
printed("Empyrial Plate",type(artifact)).
printed("Empyrial Plate",subtype(artifact,"Equipment")).
printed("Empyrial Plate",keyword("equip")).
printed("Empyrial Plate",ability(("Empyrial Plate",1))).
ability(("Empyrial Plate",1),static).
continuous(("Empyrial Plate",1),1,filter(attached,anything),always).
change(("Empyrial Plate",1),1,boost(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Empyrial Plate",ability(("Empyrial Plate",2))).
ability(("Empyrial Plate",2),activated).
targeted(("Empyrial Plate",2)).
target(("Empyrial Plate",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Empyrial Plate",2),1,slot(1),attach).

card("Empyrial Storm").
legal("Empyrial Storm").
mana_value("Empyrial Storm",6).
cost_symbol("Empyrial Storm",1,w).
cost_symbol("Empyrial Storm",2,w).
identity("Empyrial Storm",w).
printed("Empyrial Storm",type(sorcery)).
printed("Empyrial Storm",color(w)).
printed("Empyrial Storm",ability(("Empyrial Storm",1))).
ability(("Empyrial Storm",1),triggered).
triggers(("Empyrial Storm",1),cast_itself).
instruction(("Empyrial Storm",1),1,future,might(anything)).
printed("Empyrial Storm",ability(("Empyrial Storm",2))).
ability(("Empyrial Storm",2),spell).
instruction(("Empyrial Storm",2),1,game,might(newcomers)).

card("Emrakul and Chatterfang").
printed_size("Emrakul and Chatterfang",15,15).
mana_value("Emrakul and Chatterfang",11).
cost_symbol("Emrakul and Chatterfang",1,g).
cost_symbol("Emrakul and Chatterfang",2,g).
cost_symbol("Emrakul and Chatterfang",3,g).
identity("Emrakul and Chatterfang",b).
identity("Emrakul and Chatterfang",g).
printed("Emrakul and Chatterfang",supertype(legendary)).
printed("Emrakul and Chatterfang",type(creature)).
printed("Emrakul and Chatterfang",subtype(creature,"Eldrazi")).
printed("Emrakul and Chatterfang",subtype(creature,"Squirrel")).
printed("Emrakul and Chatterfang",keyword("devoid")).
printed("Emrakul and Chatterfang",keyword("flying")).
printed("Emrakul and Chatterfang",keyword("trample")).
printed("Emrakul and Chatterfang",keyword("forestwalk")).
printed("Emrakul and Chatterfang",keyword("protection from non-squirrels")).
printed("Emrakul and Chatterfang",ability(("Emrakul and Chatterfang",1))).
ability(("Emrakul and Chatterfang",1),triggered).
triggers(("Emrakul and Chatterfang",1),cast_itself).
instruction(("Emrakul and Chatterfang",1),1,game,might(newcomers)).
shield(keyword("protection from non-squirrels"),protection,unknown).

card("Emrakul, the Aeons Torn").
legal("Emrakul, the Aeons Torn").
printed_size("Emrakul, the Aeons Torn",15,15).
mana_value("Emrakul, the Aeons Torn",15).
printed("Emrakul, the Aeons Torn",supertype(legendary)).
printed("Emrakul, the Aeons Torn",type(creature)).
printed("Emrakul, the Aeons Torn",subtype(creature,"Eldrazi")).
printed("Emrakul, the Aeons Torn",keyword("flying")).
printed("Emrakul, the Aeons Torn",keyword("protection from spells that are one or more colors")).
printed("Emrakul, the Aeons Torn",keyword("annihilator")).
printed("Emrakul, the Aeons Torn",ability(("Emrakul, the Aeons Torn",1))).
ability(("Emrakul, the Aeons Torn",1),static).
governs(("Emrakul, the Aeons Torn",1),unread(countering),filter(self,anything),always).
printed("Emrakul, the Aeons Torn",ability(("Emrakul, the Aeons Torn",2))).
ability(("Emrakul, the Aeons Torn",2),triggered).
triggers(("Emrakul, the Aeons Torn",2),cast_itself).
printed("Emrakul, the Aeons Torn",ability(("Emrakul, the Aeons Torn",3))).
ability(("Emrakul, the Aeons Torn",3),triggered).
triggers(("Emrakul, the Aeons Torn",3),dies(filter(self,anything))).
instruction(("Emrakul, the Aeons Torn",3),1,game,might(cards)).
shield(keyword("protection from spells that are one or more colors"),protection,unknown).

card("Emrakul, the Promised End").
legal("Emrakul, the Promised End").
printed_size("Emrakul, the Promised End",13,13).
mana_value("Emrakul, the Promised End",13).
printed("Emrakul, the Promised End",supertype(legendary)).
printed("Emrakul, the Promised End",type(creature)).
printed("Emrakul, the Promised End",subtype(creature,"Eldrazi")).
printed("Emrakul, the Promised End",keyword("flying")).
printed("Emrakul, the Promised End",keyword("trample")).
printed("Emrakul, the Promised End",keyword("protection from instants")).
printed("Emrakul, the Promised End",ability(("Emrakul, the Promised End",1))).
ability(("Emrakul, the Promised End",1),static).
printed("Emrakul, the Promised End",ability(("Emrakul, the Promised End",2))).
ability(("Emrakul, the Promised End",2),triggered).
targeted(("Emrakul, the Promised End",2)).
triggers(("Emrakul, the Promised End",2),cast_itself).
target(("Emrakul, the Promised End",2),1,1,1,unknown).
instruction(("Emrakul, the Promised End",2),1,slot(1),might(control)).
shield(keyword("protection from instants"),protection,filter(self,type(instant))).

card("Emrakul, the World Anew").
legal("Emrakul, the World Anew").
printed_size("Emrakul, the World Anew",12,12).
mana_value("Emrakul, the World Anew",12).
printed("Emrakul, the World Anew",supertype(legendary)).
printed("Emrakul, the World Anew",type(creature)).
printed("Emrakul, the World Anew",subtype(creature,"Eldrazi")).
printed("Emrakul, the World Anew",keyword("flying")).
printed("Emrakul, the World Anew",keyword("protection from spells")).
printed("Emrakul, the World Anew",keyword("protection from permanents that were cast this turn")).
printed("Emrakul, the World Anew",keyword("madness")).
printed("Emrakul, the World Anew",ability(("Emrakul, the World Anew",1))).
ability(("Emrakul, the World Anew",1),triggered).
targeted(("Emrakul, the World Anew",1)).
lasting(("Emrakul, the World Anew",1)).
continuous(("Emrakul, the World Anew",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Emrakul, the World Anew",1),1,take_control).
triggers(("Emrakul, the World Anew",1),cast_itself).
target(("Emrakul, the World Anew",1),1,1,1,unknown).
instruction(("Emrakul, the World Anew",1),1,all,might(control)).
printed("Emrakul, the World Anew",ability(("Emrakul, the World Anew",2))).
ability(("Emrakul, the World Anew",2),triggered).
triggers(("Emrakul, the World Anew",2),leaves(filter(self,anything))).
instruction(("Emrakul, the World Anew",2),1,each(filter(battlefield(you),type(creature))),move(sacrifice)).
shield(keyword("protection from spells"),protection,unknown).
shield(keyword("protection from permanents that were cast this turn"),protection,unknown).

card("Emrakul's Evangel").
legal("Emrakul's Evangel").
printed_size("Emrakul's Evangel",3,2).
mana_value("Emrakul's Evangel",3).
cost_symbol("Emrakul's Evangel",1,g).
identity("Emrakul's Evangel",g).
printed("Emrakul's Evangel",type(creature)).
printed("Emrakul's Evangel",subtype(creature,"Human")).
printed("Emrakul's Evangel",subtype(creature,"Horror")).
printed("Emrakul's Evangel",color(g)).
printed("Emrakul's Evangel",ability(("Emrakul's Evangel",1))).
ability(("Emrakul's Evangel",1),activated).
tap_cost(("Emrakul's Evangel",1)).
cost(("Emrakul's Evangel",1),unknown).
instruction(("Emrakul's Evangel",1),1,game,might(newcomers)).

card("Emrakul's Hatcher").
legal("Emrakul's Hatcher").
printed_size("Emrakul's Hatcher",3,3).
mana_value("Emrakul's Hatcher",5).
cost_symbol("Emrakul's Hatcher",1,r).
identity("Emrakul's Hatcher",r).
printed("Emrakul's Hatcher",type(creature)).
printed("Emrakul's Hatcher",subtype(creature,"Eldrazi")).
printed("Emrakul's Hatcher",subtype(creature,"Drone")).
printed("Emrakul's Hatcher",color(r)).
printed("Emrakul's Hatcher",ability(("Emrakul's Hatcher",1))).
ability(("Emrakul's Hatcher",1),triggered).
triggers(("Emrakul's Hatcher",1),enters(filter(self,anything))).
instruction(("Emrakul's Hatcher",1),1,game,might(newcomers)).

card("Emrakul's Influence").
legal("Emrakul's Influence").
mana_value("Emrakul's Influence",4).
cost_symbol("Emrakul's Influence",1,g).
cost_symbol("Emrakul's Influence",2,g).
identity("Emrakul's Influence",g).
printed("Emrakul's Influence",type(enchantment)).
printed("Emrakul's Influence",color(g)).
printed("Emrakul's Influence",ability(("Emrakul's Influence",1))).
ability(("Emrakul's Influence",1),triggered).
may_trigger(("Emrakul's Influence",1),cast(you,filter(self,anything))).
instruction(("Emrakul's Influence",1),1,game,draw).

card("Emrakul's Messenger").
legal("Emrakul's Messenger").
printed_size("Emrakul's Messenger",2,1).
mana_value("Emrakul's Messenger",2).
cost_symbol("Emrakul's Messenger",1,u).
identity("Emrakul's Messenger",u).
printed("Emrakul's Messenger",type(creature)).
printed("Emrakul's Messenger",subtype(creature,"Eldrazi")).
printed("Emrakul's Messenger",subtype(creature,"Faerie")).
printed("Emrakul's Messenger",subtype(creature,"Rogue")).
printed("Emrakul's Messenger",keyword("devoid")).
printed("Emrakul's Messenger",keyword("flying")).
printed("Emrakul's Messenger",ability(("Emrakul's Messenger",1))).
ability(("Emrakul's Messenger",1),triggered).
may_trigger(("Emrakul's Messenger",1),drawing).
instruction(("Emrakul's Messenger",1),1,game,might(newcomers)).

card("Emry, Lurker of the Loch").
legal("Emry, Lurker of the Loch").
printed_size("Emry, Lurker of the Loch",1,2).
mana_value("Emry, Lurker of the Loch",3).
cost_symbol("Emry, Lurker of the Loch",1,u).
identity("Emry, Lurker of the Loch",u).
printed("Emry, Lurker of the Loch",supertype(legendary)).
printed("Emry, Lurker of the Loch",type(creature)).
printed("Emry, Lurker of the Loch",subtype(creature,"Merfolk")).
printed("Emry, Lurker of the Loch",subtype(creature,"Wizard")).
printed("Emry, Lurker of the Loch",color(u)).
printed("Emry, Lurker of the Loch",keyword("affinity")).
printed("Emry, Lurker of the Loch",ability(("Emry, Lurker of the Loch",1))).
ability(("Emry, Lurker of the Loch",1),triggered).
triggers(("Emry, Lurker of the Loch",1),enters(filter(self,anything))).
instruction(("Emry, Lurker of the Loch",1),1,game,might(cards)).
printed("Emry, Lurker of the Loch",ability(("Emry, Lurker of the Loch",2))).
ability(("Emry, Lurker of the Loch",2),activated).
tap_cost(("Emry, Lurker of the Loch",2)).
targeted(("Emry, Lurker of the Loch",2)).
target(("Emry, Lurker of the Loch",2),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Emry, Lurker of the Loch",2),1,future,might(anything)).

card("Enatu Golem").
legal("Enatu Golem").
printed_size("Enatu Golem",3,5).
mana_value("Enatu Golem",6).
printed("Enatu Golem",type(artifact)).
printed("Enatu Golem",type(creature)).
printed("Enatu Golem",subtype(creature,"Golem")).
printed("Enatu Golem",ability(("Enatu Golem",1))).
ability(("Enatu Golem",1),triggered).
triggers(("Enatu Golem",1),dies(filter(self,anything))).
instruction(("Enatu Golem",1),1,players(you),gain_life(4)).

card("Encampment Keeper").
legal("Encampment Keeper").
printed_size("Encampment Keeper",1,1).
mana_value("Encampment Keeper",1).
cost_symbol("Encampment Keeper",1,w).
identity("Encampment Keeper",w).
printed("Encampment Keeper",type(creature)).
printed("Encampment Keeper",subtype(creature,"Dog")).
printed("Encampment Keeper",color(w)).
printed("Encampment Keeper",keyword("first strike")).
printed("Encampment Keeper",ability(("Encampment Keeper",1))).
ability(("Encampment Keeper",1),activated).
tap_cost(("Encampment Keeper",1)).
lasting(("Encampment Keeper",1)).
continuous(("Encampment Keeper",1),1,filter(battlefield(you),type(creature)),always).
change(("Encampment Keeper",1),1,boost(2,2)).
cost(("Encampment Keeper",1),give(sacrifice,1,filter(self,anything))).
instruction(("Encampment Keeper",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).

card("Encase in Ice").
legal("Encase in Ice").
mana_value("Encase in Ice",2).
cost_symbol("Encase in Ice",1,u).
identity("Encase in Ice",u).
printed("Encase in Ice",type(enchantment)).
printed("Encase in Ice",subtype(enchantment,"Aura")).
printed("Encase in Ice",color(u)).
printed("Encase in Ice",keyword("flash")).
printed("Encase in Ice",keyword("enchant")).
printed("Encase in Ice",ability(("Encase in Ice",1))).
ability(("Encase in Ice",1),static).
enchants(("Encase in Ice",1)).
target(("Encase in Ice",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(r),type(creature)),both(color(g),type(creature)))))).
printed("Encase in Ice",ability(("Encase in Ice",2))).
ability(("Encase in Ice",2),triggered).
triggers(("Encase in Ice",2),enters(filter(self,anything))).
instruction(("Encase in Ice",2),1,each(filter(attached,anything)),tap).
printed("Encase in Ice",ability(("Encase in Ice",3))).
ability(("Encase in Ice",3),static).
governs(("Encase in Ice",3),stays_tapped,filter(attached,anything),always).

card("Enchanted Being").
legal("Enchanted Being").
printed_size("Enchanted Being",2,2).
mana_value("Enchanted Being",3).
cost_symbol("Enchanted Being",1,w).
cost_symbol("Enchanted Being",2,w).
identity("Enchanted Being",w).
printed("Enchanted Being",type(creature)).
printed("Enchanted Being",subtype(creature,"Human")).
printed("Enchanted Being",color(w)).
printed("Enchanted Being",ability(("Enchanted Being",1))).
ability(("Enchanted Being",1),static).
governs(("Enchanted Being",1),unread(damage),all,always).

card("Enchanted Carriage").
legal("Enchanted Carriage").
printed_size("Enchanted Carriage",4,4).
mana_value("Enchanted Carriage",5).
printed("Enchanted Carriage",type(artifact)).
printed("Enchanted Carriage",subtype(artifact,"Vehicle")).
printed("Enchanted Carriage",keyword("crew")).
printed("Enchanted Carriage",ability(("Enchanted Carriage",1))).
ability(("Enchanted Carriage",1),triggered).
triggers(("Enchanted Carriage",1),enters(filter(self,anything))).
instruction(("Enchanted Carriage",1),1,game,might(newcomers)).
printed("Enchanted Carriage",ability(("Enchanted Carriage",2))).
ability(("Enchanted Carriage",2),activated).
lasting(("Enchanted Carriage",2)).
on_source(("Enchanted Carriage",2)).
continuous(("Enchanted Carriage",2),1,filter(target,anything),always).
change(("Enchanted Carriage",2),1,add(type(artifact))).
change(("Enchanted Carriage",2),1,add(type(creature))).
cost(("Enchanted Carriage",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Enchanted Carriage",2),1,self,begin(turn)).
instruction(("Enchanted Carriage",2),1,self,otherwise(brief(traits))).
instruction(("Enchanted Carriage",2),1,self,otherwise(brief(size))).
instruction(("Enchanted Carriage",2),1,self,otherwise(presence)).
instruction(("Enchanted Carriage",2),1,self,otherwise(counters)).

card("Enchanted Evening").
legal("Enchanted Evening").
mana_value("Enchanted Evening",5).
cost_symbol("Enchanted Evening",1,w).
cost_symbol("Enchanted Evening",1,u).
cost_symbol("Enchanted Evening",2,w).
cost_symbol("Enchanted Evening",2,u).
identity("Enchanted Evening",w).
identity("Enchanted Evening",u).
printed("Enchanted Evening",type(enchantment)).
printed("Enchanted Evening",color(w)).
printed("Enchanted Evening",color(u)).
printed("Enchanted Evening",ability(("Enchanted Evening",1))).
ability(("Enchanted Evening",1),static).
continuous(("Enchanted Evening",1),1,filter(battlefield(everyone),anything),always).
change(("Enchanted Evening",1),1,add(type(enchantment))).

card("Enchanted Prairie").
identity("Enchanted Prairie",w).
identity("Enchanted Prairie",u).
printed("Enchanted Prairie",type(enchantment)).
printed("Enchanted Prairie",type(land)).
printed("Enchanted Prairie",ability(("Enchanted Prairie",1))).
ability(("Enchanted Prairie",1),static).
on_entering(("Enchanted Prairie",1)).
instruction(("Enchanted Prairie",1),1,self,tap).
printed("Enchanted Prairie",ability(("Enchanted Prairie",2))).
ability(("Enchanted Prairie",2),activated).
tap_cost(("Enchanted Prairie",2)).
adds(("Enchanted Prairie",2),mana(or(w,u),1)).
instruction(("Enchanted Prairie",2),1,game,might(mana)).

card("Enchanter's Bane").
legal("Enchanter's Bane").
mana_value("Enchanter's Bane",2).
cost_symbol("Enchanter's Bane",1,r).
identity("Enchanter's Bane",r).
printed("Enchanter's Bane",type(enchantment)).
printed("Enchanter's Bane",color(r)).
printed("Enchanter's Bane",ability(("Enchanter's Bane",1))).
ability(("Enchanter's Bane",1),triggered).
targeted(("Enchanter's Bane",1)).
may_trigger(("Enchanter's Bane",1),turn_ends(you)).
target(("Enchanter's Bane",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Enchanter's Bane",1),1,slot(1),might(presence)).
instruction(("Enchanter's Bane",1),1,game,might(cards)).
instruction(("Enchanter's Bane",1),1,slot(1),might(damage)).
instruction(("Enchanter's Bane",1),1,game,might(life)).

card("Enchantment Alteration").
legal("Enchantment Alteration").
mana_value("Enchantment Alteration",1).
cost_symbol("Enchantment Alteration",1,u).
identity("Enchantment Alteration",u).
printed("Enchantment Alteration",type(instant)).
printed("Enchantment Alteration",color(u)).
printed("Enchantment Alteration",ability(("Enchantment Alteration",1))).
ability(("Enchantment Alteration",1),spell).
targeted(("Enchantment Alteration",1)).
target(("Enchantment Alteration",1),1,1,1,roughly(permanent(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).
instruction(("Enchantment Alteration",1),1,all,might(traits)).
instruction(("Enchantment Alteration",1),1,all,might(size)).
instruction(("Enchantment Alteration",1),1,all,might(presence)).

card("Enchantmentize").
mana_value("Enchantmentize",4).
cost_symbol("Enchantmentize",1,u).
identity("Enchantmentize",u).
printed("Enchantmentize",type(enchantment)).
printed("Enchantmentize",subtype(enchantment,"Aura")).
printed("Enchantmentize",color(u)).
printed("Enchantmentize",keyword("enchant")).
printed("Enchantmentize",ability(("Enchantmentize",1))).
ability(("Enchantmentize",1),static).
enchants(("Enchantmentize",1)).
target(("Enchantmentize",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
printed("Enchantmentize",ability(("Enchantmentize",2))).
ability(("Enchantmentize",2),static).
continuous(("Enchantmentize",2),1,filter(attached,anything),always).
change(("Enchantmentize",2),1,clear(types)).
change(("Enchantmentize",2),1,add(type(enchantment))).

card("Enchantress's Presence").
legal("Enchantress's Presence").
mana_value("Enchantress's Presence",3).
cost_symbol("Enchantress's Presence",1,g).
identity("Enchantress's Presence",g).
printed("Enchantress's Presence",type(enchantment)).
printed("Enchantress's Presence",color(g)).
printed("Enchantress's Presence",ability(("Enchantress's Presence",1))).
ability(("Enchantress's Presence",1),triggered).
triggers(("Enchantress's Presence",1),cast(you,filter(self,type(enchantment)))).
instruction(("Enchantress's Presence",1),1,game,draw).

card("Encircling Fissure").
legal("Encircling Fissure").
mana_value("Encircling Fissure",3).
cost_symbol("Encircling Fissure",1,w).
identity("Encircling Fissure",w).
printed("Encircling Fissure",type(instant)).
printed("Encircling Fissure",color(w)).
printed("Encircling Fissure",keyword("awaken")).
printed("Encircling Fissure",ability(("Encircling Fissure",1))).
ability(("Encircling Fissure",1),spell).
targeted(("Encircling Fissure",1)).
lasting(("Encircling Fissure",1)).
continuous(("Encircling Fissure",1),1,filter(target,anything),always).
change(("Encircling Fissure",1),1,add(subtype(creature,"Elemental"))).
change(("Encircling Fissure",1),1,add(type(creature))).
change(("Encircling Fissure",1),1,set_size(0,0)).
change(("Encircling Fissure",1),1,add(keyword("haste"))).
target(("Encircling Fissure",1),1,1,1,unknown).
instruction(("Encircling Fissure",1),1,future,might(shield)).

card("Enclave Cryptologist").
legal("Enclave Cryptologist").
printed_size("Enclave Cryptologist",0,1).
mana_value("Enclave Cryptologist",1).
cost_symbol("Enclave Cryptologist",1,u).
identity("Enclave Cryptologist",u).
printed("Enclave Cryptologist",type(creature)).
printed("Enclave Cryptologist",subtype(creature,"Merfolk")).
printed("Enclave Cryptologist",subtype(creature,"Wizard")).
printed("Enclave Cryptologist",color(u)).
printed("Enclave Cryptologist",keyword("level up")).
printed("Enclave Cryptologist",ability(("Enclave Cryptologist",1))).
ability(("Enclave Cryptologist",1),activated).
instruction(("Enclave Cryptologist",1),1,self,put("level",1)).
printed("Enclave Cryptologist",ability(("Enclave Cryptologist",2))).
ability(("Enclave Cryptologist",2),static).
continuous(("Enclave Cryptologist",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),3)))).
change(("Enclave Cryptologist",2),1,set_size(0,1)).
governs(("Enclave Cryptologist",2),unread(shrinking),filter(self,anything),always).
printed("Enclave Cryptologist",ability(("Enclave Cryptologist",3))).
ability(("Enclave Cryptologist",3),static).
ability(("Enclave Cryptologist",6),activated).
tap_cost(("Enclave Cryptologist",6)).
instruction(("Enclave Cryptologist",6),1,game,draw).
instruction(("Enclave Cryptologist",6),2,game,might(cards)).
continuous(("Enclave Cryptologist",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),3)))).
change(("Enclave Cryptologist",3),1,add(ability(("Enclave Cryptologist",6)))).
printed("Enclave Cryptologist",ability(("Enclave Cryptologist",4))).
ability(("Enclave Cryptologist",4),static).
continuous(("Enclave Cryptologist",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Enclave Cryptologist",4),1,set_size(0,1)).
governs(("Enclave Cryptologist",4),unread(shrinking),filter(self,anything),always).
printed("Enclave Cryptologist",ability(("Enclave Cryptologist",5))).
ability(("Enclave Cryptologist",5),static).
ability(("Enclave Cryptologist",7),activated).
tap_cost(("Enclave Cryptologist",7)).
instruction(("Enclave Cryptologist",7),1,game,draw).
continuous(("Enclave Cryptologist",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Enclave Cryptologist",5),1,add(ability(("Enclave Cryptologist",7)))).

card("Enclave Elite").
legal("Enclave Elite").
printed_size("Enclave Elite",2,2).
mana_value("Enclave Elite",3).
cost_symbol("Enclave Elite",1,u).
identity("Enclave Elite",u).
printed("Enclave Elite",type(creature)).
printed("Enclave Elite",subtype(creature,"Merfolk")).
printed("Enclave Elite",subtype(creature,"Soldier")).
printed("Enclave Elite",color(u)).
printed("Enclave Elite",keyword("multikicker")).
printed("Enclave Elite",keyword("islandwalk")).
printed("Enclave Elite",ability(("Enclave Elite",1))).
ability(("Enclave Elite",1),static).
on_entering(("Enclave Elite",1)).
instruction(("Enclave Elite",1),1,self,might(counters)).

card("Encouraging Aviator").
printed_size("Encouraging Aviator",2,3).
mana_value("Encouraging Aviator",3).
cost_symbol("Encouraging Aviator",1,u).
identity("Encouraging Aviator",u).
printed("Encouraging Aviator",type(creature)).
printed("Encouraging Aviator",subtype(creature,"Bird")).
printed("Encouraging Aviator",subtype(creature,"Wizard")).
printed("Encouraging Aviator",color(u)).
printed("Encouraging Aviator",keyword("flying")).
printed("Encouraging Aviator",ability(("Encouraging Aviator",1))).
ability(("Encouraging Aviator",1),triggered).
face_of("Encouraging Aviator","Encouraging Aviator // Jump",1).

card("Encroach").
legal("Encroach").
mana_value("Encroach",1).
cost_symbol("Encroach",1,b).
identity("Encroach",b).
printed("Encroach",type(sorcery)).
printed("Encroach",color(b)).
printed("Encroach",ability(("Encroach",1))).
ability(("Encroach",1),spell).
targeted(("Encroach",1)).
target(("Encroach",1),1,1,1,player(everyone)).
instruction(("Encroach",1),1,game,might(cards)).

card("Encroaching Dragonstorm").
legal("Encroaching Dragonstorm").
mana_value("Encroaching Dragonstorm",4).
cost_symbol("Encroaching Dragonstorm",1,g).
identity("Encroaching Dragonstorm",g).
printed("Encroaching Dragonstorm",type(enchantment)).
printed("Encroaching Dragonstorm",color(g)).
printed("Encroaching Dragonstorm",ability(("Encroaching Dragonstorm",1))).
ability(("Encroaching Dragonstorm",1),triggered).
triggers(("Encroaching Dragonstorm",1),enters(filter(self,anything))).
instruction(("Encroaching Dragonstorm",1),1,game,might(newcomers)).
instruction(("Encroaching Dragonstorm",1),1,game,might(cards)).
printed("Encroaching Dragonstorm",ability(("Encroaching Dragonstorm",2))).
ability(("Encroaching Dragonstorm",2),triggered).
triggers(("Encroaching Dragonstorm",2),enters(filter(battlefield(you),subtype(creature,"Dragon")))).
instruction(("Encroaching Dragonstorm",2),1,self,move(bounce)).

card("Encroaching Mycosynth").
legal("Encroaching Mycosynth").
mana_value("Encroaching Mycosynth",4).
cost_symbol("Encroaching Mycosynth",1,u).
identity("Encroaching Mycosynth",u).
printed("Encroaching Mycosynth",type(artifact)).
printed("Encroaching Mycosynth",color(u)).
printed("Encroaching Mycosynth",ability(("Encroaching Mycosynth",1))).
ability(("Encroaching Mycosynth",1),static).
continuous(("Encroaching Mycosynth",1),1,filter(battlefield(you),non(type(land))),always).
change(("Encroaching Mycosynth",1),1,add(type(artifact))).
continuous(("Encroaching Mycosynth",1),2,filter(elsewhere(you),both(non(type(land)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),always).
change(("Encroaching Mycosynth",1),2,add(type(artifact))).

card("Encroaching Wastes").
legal("Encroaching Wastes").
printed("Encroaching Wastes",type(land)).
printed("Encroaching Wastes",ability(("Encroaching Wastes",1))).
ability(("Encroaching Wastes",1),activated).
tap_cost(("Encroaching Wastes",1)).
adds(("Encroaching Wastes",1),mana(c,1)).
instruction(("Encroaching Wastes",1),1,game,might(mana)).
printed("Encroaching Wastes",ability(("Encroaching Wastes",2))).
ability(("Encroaching Wastes",2),activated).
tap_cost(("Encroaching Wastes",2)).
targeted(("Encroaching Wastes",2)).
cost(("Encroaching Wastes",2),give(sacrifice,1,filter(self,anything))).
target(("Encroaching Wastes",2),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Encroaching Wastes",2),1,slot(1),move(destroy)).

card("Encrust").
legal("Encrust").
mana_value("Encrust",3).
cost_symbol("Encrust",1,u).
cost_symbol("Encrust",2,u).
identity("Encrust",u).
printed("Encrust",type(enchantment)).
printed("Encrust",subtype(enchantment,"Aura")).
printed("Encrust",color(u)).
printed("Encrust",keyword("enchant")).
printed("Encrust",ability(("Encrust",1))).
ability(("Encrust",1),static).
enchants(("Encrust",1)).
target(("Encrust",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Encrust",ability(("Encrust",2))).
ability(("Encrust",2),static).
governs(("Encrust",2),forbid(all),filter(attached,anything),always).
governs(("Encrust",2),stays_tapped,filter(attached,anything),always).

card("Encumbered Reejerey").
printed_size("Encumbered Reejerey",5,4).
mana_value("Encumbered Reejerey",2).
cost_symbol("Encumbered Reejerey",1,w).
identity("Encumbered Reejerey",w).
printed("Encumbered Reejerey",type(creature)).
printed("Encumbered Reejerey",subtype(creature,"Merfolk")).
printed("Encumbered Reejerey",subtype(creature,"Soldier")).
printed("Encumbered Reejerey",color(w)).
printed("Encumbered Reejerey",ability(("Encumbered Reejerey",1))).
ability(("Encumbered Reejerey",1),static).
on_entering(("Encumbered Reejerey",1)).
instruction(("Encumbered Reejerey",1),1,self,put("-1/-1",3)).
printed("Encumbered Reejerey",ability(("Encumbered Reejerey",2))).
ability(("Encumbered Reejerey",2),triggered).
may_trigger(("Encumbered Reejerey",2),tapping).
may_trigger(("Encumbered Reejerey",2),counters).
instruction(("Encumbered Reejerey",2),1,all,might(counters)).
instruction(("Encumbered Reejerey",2),1,all,might(presence)).
other_trigger(("Encumbered Reejerey",2),filter(self,anything),at_least(total(counters("-1/-1"),filter(self,anything)),1),becomes_tapped).
trigger_effect(("Encumbered Reejerey",2),1,other).

card("End-Blaze Epiphany").
mana_value("End-Blaze Epiphany",1).
cost_symbol("End-Blaze Epiphany",1,r).
identity("End-Blaze Epiphany",r).
printed("End-Blaze Epiphany",type(instant)).
printed("End-Blaze Epiphany",color(r)).
printed("End-Blaze Epiphany",ability(("End-Blaze Epiphany",1))).
ability(("End-Blaze Epiphany",1),spell).
targeted(("End-Blaze Epiphany",1)).
target(("End-Blaze Epiphany",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("End-Blaze Epiphany",1),1,slot(1),damage(x)).
instruction(("End-Blaze Epiphany",1),2,future,might(presence)).
instruction(("End-Blaze Epiphany",1),2,game,might(cards)).
x_symbols("End-Blaze Epiphany",1).

card("End Hostilities").
legal("End Hostilities").
mana_value("End Hostilities",5).
cost_symbol("End Hostilities",1,w).
cost_symbol("End Hostilities",2,w).
identity("End Hostilities",w).
printed("End Hostilities",type(sorcery)).
printed("End Hostilities",color(w)).
printed("End Hostilities",ability(("End Hostilities",1))).
ability(("End Hostilities",1),spell).
instruction(("End Hostilities",1),1,all,might(presence)).
instruction(("End Hostilities",1),1,game,might(cards)).

card("End of the Hunt").
mana_value("End of the Hunt",2).
cost_symbol("End of the Hunt",1,b).
identity("End of the Hunt",b).
printed("End of the Hunt",type(sorcery)).
printed("End of the Hunt",color(b)).
printed("End of the Hunt",ability(("End of the Hunt",1))).
ability(("End of the Hunt",1),spell).
targeted(("End of the Hunt",1)).
target(("End of the Hunt",1),1,1,1,player(opponents)).
instruction(("End of the Hunt",1),1,all,might(presence)).
instruction(("End of the Hunt",1),1,game,might(cards)).

card("End-Raze Forerunners").
legal("End-Raze Forerunners").
printed_size("End-Raze Forerunners",7,7).
mana_value("End-Raze Forerunners",8).
cost_symbol("End-Raze Forerunners",1,g).
cost_symbol("End-Raze Forerunners",2,g).
cost_symbol("End-Raze Forerunners",3,g).
identity("End-Raze Forerunners",g).
printed("End-Raze Forerunners",type(creature)).
printed("End-Raze Forerunners",subtype(creature,"Boar")).
printed("End-Raze Forerunners",color(g)).
printed("End-Raze Forerunners",keyword("vigilance")).
printed("End-Raze Forerunners",keyword("trample")).
printed("End-Raze Forerunners",keyword("haste")).
printed("End-Raze Forerunners",ability(("End-Raze Forerunners",1))).
ability(("End-Raze Forerunners",1),triggered).
lasting(("End-Raze Forerunners",1)).
unmodelled(("End-Raze Forerunners",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("End-Raze Forerunners",1),keyword("vigilance"),filter(except(battlefield(you),self),type(creature))).
unmodelled(("End-Raze Forerunners",1),keyword("trample"),filter(except(battlefield(you),self),type(creature))).
triggers(("End-Raze Forerunners",1),enters(filter(self,anything))).
instruction(("End-Raze Forerunners",1),1,each(filter(except(battlefield(you),self),type(creature))),boost(2,2)).
instruction(("End-Raze Forerunners",1),1,each(filter(except(battlefield(you),self),type(creature))),grant("vigilance")).
instruction(("End-Raze Forerunners",1),1,each(filter(except(battlefield(you),self),type(creature))),grant("trample")).

card("End the Festivities").
legal("End the Festivities").
mana_value("End the Festivities",1).
cost_symbol("End the Festivities",1,r).
identity("End the Festivities",r).
printed("End the Festivities",type(sorcery)).
printed("End the Festivities",color(r)).
printed("End the Festivities",ability(("End the Festivities",1))).
ability(("End the Festivities",1),spell).
instruction(("End the Festivities",1),1,all,might(damage)).
instruction(("End the Festivities",1),1,game,might(life)).

card("Endangered Armodon").
legal("Endangered Armodon").
printed_size("Endangered Armodon",4,5).
mana_value("Endangered Armodon",4).
cost_symbol("Endangered Armodon",1,g).
cost_symbol("Endangered Armodon",2,g).
identity("Endangered Armodon",g).
printed("Endangered Armodon",type(creature)).
printed("Endangered Armodon",subtype(creature,"Elephant")).
printed("Endangered Armodon",color(g)).
printed("Endangered Armodon",ability(("Endangered Armodon",1))).
ability(("Endangered Armodon",1),triggered).
may_trigger(("Endangered Armodon",1),state(exists(filter(battlefield(you),both(type(creature),non(at_least(toughness,3))))))).
instruction(("Endangered Armodon",1),1,self,move(sacrifice)).

card("Endbringer").
legal("Endbringer").
printed_size("Endbringer",5,5).
mana_value("Endbringer",6).
cost_symbol("Endbringer",1,c).
printed("Endbringer",type(creature)).
printed("Endbringer",subtype(creature,"Eldrazi")).
printed("Endbringer",ability(("Endbringer",1))).
ability(("Endbringer",1),static).
governs(("Endbringer",1),untaps_each_turn,filter(self,anything),always).
printed("Endbringer",ability(("Endbringer",2))).
ability(("Endbringer",2),activated).
tap_cost(("Endbringer",2)).
targeted(("Endbringer",2)).
target(("Endbringer",2),1,1,1,any).
instruction(("Endbringer",2),1,slot(1),damage(1)).
printed("Endbringer",ability(("Endbringer",3))).
ability(("Endbringer",3),activated).
tap_cost(("Endbringer",3)).
targeted(("Endbringer",3)).
target(("Endbringer",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Endbringer",ability(("Endbringer",4))).
ability(("Endbringer",4),activated).
tap_cost(("Endbringer",4)).
instruction(("Endbringer",4),1,game,draw).

card("Endbringer's Revel").
legal("Endbringer's Revel").
mana_value("Endbringer's Revel",3).
cost_symbol("Endbringer's Revel",1,b).
identity("Endbringer's Revel",b).
printed("Endbringer's Revel",type(enchantment)).
printed("Endbringer's Revel",color(b)).
printed("Endbringer's Revel",ability(("Endbringer's Revel",1))).
ability(("Endbringer's Revel",1),activated).
targeted(("Endbringer's Revel",1)).
restriction(("Endbringer's Revel",1),activator(everyone)).
target(("Endbringer's Revel",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Endbringer's Revel",1),1,slot(1),move(bounce)).

card("Endemic Plague").
legal("Endemic Plague").
mana_value("Endemic Plague",4).
cost_symbol("Endemic Plague",1,b).
identity("Endemic Plague",b).
printed("Endemic Plague",type(sorcery)).
printed("Endemic Plague",color(b)).
printed("Endemic Plague",ability(("Endemic Plague",1))).
ability(("Endemic Plague",1),spell).
on_casting(("Endemic Plague",1)).
cost(("Endemic Plague",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Endemic Plague",1),1,all,might(presence)).
instruction(("Endemic Plague",1),1,game,might(cards)).

card("Endless Atlas").
legal("Endless Atlas").
mana_value("Endless Atlas",2).
printed("Endless Atlas",type(artifact)).
printed("Endless Atlas",ability(("Endless Atlas",1))).
ability(("Endless Atlas",1),activated).
tap_cost(("Endless Atlas",1)).
restriction(("Endless Atlas",1),only_if(unknown)).
instruction(("Endless Atlas",1),1,game,draw).

card("Endless Cockroaches").
legal("Endless Cockroaches").
printed_size("Endless Cockroaches",1,1).
mana_value("Endless Cockroaches",3).
cost_symbol("Endless Cockroaches",1,b).
cost_symbol("Endless Cockroaches",2,b).
identity("Endless Cockroaches",b).
printed("Endless Cockroaches",type(creature)).
printed("Endless Cockroaches",subtype(creature,"Insect")).
printed("Endless Cockroaches",color(b)).
printed("Endless Cockroaches",ability(("Endless Cockroaches",1))).
ability(("Endless Cockroaches",1),triggered).
triggers(("Endless Cockroaches",1),dies(filter(self,anything))).
instruction(("Endless Cockroaches",1),1,self,move(bounce)).

card("Endless Corridor").
identity("Endless Corridor",w).
unreadable("Endless Corridor").
printed("Endless Corridor",ability(("Endless Corridor",1))).
ability(("Endless Corridor",1),static).
unmodelled(("Endless Corridor",1),colors,filter(self,anything)).
unmodelled(("Endless Corridor",1),types,filter(self,anything)).
printed("Endless Corridor",ability(("Endless Corridor",2))).
ability(("Endless Corridor",2),static).
unmodelled(("Endless Corridor",2),mana,filter(self,anything)).
unmodelled(("Endless Corridor",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Endless Corridor",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Endless Corridor",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Endless Corridor",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Endless Corridor",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Endless Corridor",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Endless Corridor",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Endless Corridor","Solitary Study // Endless Corridor",2).

card("Endless Detour").
legal("Endless Detour").
mana_value("Endless Detour",3).
cost_symbol("Endless Detour",1,g).
cost_symbol("Endless Detour",2,w).
cost_symbol("Endless Detour",3,u).
identity("Endless Detour",w).
identity("Endless Detour",u).
identity("Endless Detour",g).
printed("Endless Detour",type(instant)).
printed("Endless Detour",color(w)).
printed("Endless Detour",color(u)).
printed("Endless Detour",color(g)).
printed("Endless Detour",ability(("Endless Detour",1))).
ability(("Endless Detour",1),spell).
targeted(("Endless Detour",1)).
target(("Endless Detour",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Endless Detour",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
target(("Endless Detour",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Endless Detour",1),1,slot(1),might(presence)).
instruction(("Endless Detour",1),1,game,might(cards)).

card("Endless Evil").
legal("Endless Evil").
mana_value("Endless Evil",3).
cost_symbol("Endless Evil",1,u).
identity("Endless Evil",u).
printed("Endless Evil",type(enchantment)).
printed("Endless Evil",subtype(enchantment,"Aura")).
printed("Endless Evil",color(u)).
printed("Endless Evil",keyword("enchant")).
printed("Endless Evil",ability(("Endless Evil",1))).
ability(("Endless Evil",1),static).
enchants(("Endless Evil",1)).
target(("Endless Evil",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Endless Evil",ability(("Endless Evil",2))).
ability(("Endless Evil",2),triggered).
may_trigger(("Endless Evil",2),turn_begins(you)).
instruction(("Endless Evil",2),1,future,might(anything)).
printed("Endless Evil",ability(("Endless Evil",3))).
ability(("Endless Evil",3),triggered).
triggers(("Endless Evil",3),dies(filter(attached,anything))).
triggers_if(("Endless Evil",3),unknown).
instruction(("Endless Evil",3),1,self,move(bounce)).

card("Endless Foot Assault").
mana_value("Endless Foot Assault",3).
cost_symbol("Endless Foot Assault",1,w).
identity("Endless Foot Assault",w).
printed("Endless Foot Assault",type(enchantment)).
printed("Endless Foot Assault",color(w)).
printed("Endless Foot Assault",keyword("squad")).
printed("Endless Foot Assault",ability(("Endless Foot Assault",1))).
ability(("Endless Foot Assault",1),triggered).

card("Endless Horizons").
legal("Endless Horizons").
mana_value("Endless Horizons",4).
cost_symbol("Endless Horizons",1,w).
identity("Endless Horizons",w).
printed("Endless Horizons",type(enchantment)).
printed("Endless Horizons",color(w)).
printed("Endless Horizons",ability(("Endless Horizons",1))).
ability(("Endless Horizons",1),triggered).
triggers(("Endless Horizons",1),enters(filter(self,anything))).
instruction(("Endless Horizons",1),1,game,might(cards)).
printed("Endless Horizons",ability(("Endless Horizons",2))).
ability(("Endless Horizons",2),triggered).
may_trigger(("Endless Horizons",2),turn_begins(you)).
instruction(("Endless Horizons",2),1,self,might(presence)).
instruction(("Endless Horizons",2),1,game,might(cards)).

card("Endless Obedience").
legal("Endless Obedience").
mana_value("Endless Obedience",6).
cost_symbol("Endless Obedience",1,b).
cost_symbol("Endless Obedience",2,b).
identity("Endless Obedience",b).
printed("Endless Obedience",type(sorcery)).
printed("Endless Obedience",color(b)).
printed("Endless Obedience",keyword("convoke")).
printed("Endless Obedience",ability(("Endless Obedience",1))).
ability(("Endless Obedience",1),spell).
targeted(("Endless Obedience",1)).
target(("Endless Obedience",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Endless Obedience",1),1,future,might(anything)).

card("Endless One").
legal("Endless One").
printed_size("Endless One",0,0).
printed("Endless One",type(creature)).
printed("Endless One",subtype(creature,"Eldrazi")).
printed("Endless One",ability(("Endless One",1))).
ability(("Endless One",1),static).
on_entering(("Endless One",1)).
instruction(("Endless One",1),1,self,put("+1/+1",x)).
x_symbols("Endless One",1).
frail("Endless One").

card("Endless Ranks of HYDRA").
mana_value("Endless Ranks of HYDRA",4).
cost_symbol("Endless Ranks of HYDRA",1,b).
identity("Endless Ranks of HYDRA",b).
printed("Endless Ranks of HYDRA",type(sorcery)).
printed("Endless Ranks of HYDRA",color(b)).
printed("Endless Ranks of HYDRA",ability(("Endless Ranks of HYDRA",1))).
ability(("Endless Ranks of HYDRA",1),spell).
instruction(("Endless Ranks of HYDRA",1),1,game,might(newcomers)).
instruction(("Endless Ranks of HYDRA",1),1,self,might(presence)).
instruction(("Endless Ranks of HYDRA",1),1,game,might(cards)).

card("Endless Ranks of the Dead").
legal("Endless Ranks of the Dead").
mana_value("Endless Ranks of the Dead",4).
cost_symbol("Endless Ranks of the Dead",1,b).
cost_symbol("Endless Ranks of the Dead",2,b).
identity("Endless Ranks of the Dead",b).
printed("Endless Ranks of the Dead",type(enchantment)).
printed("Endless Ranks of the Dead",color(b)).
printed("Endless Ranks of the Dead",ability(("Endless Ranks of the Dead",1))).
ability(("Endless Ranks of the Dead",1),triggered).
may_trigger(("Endless Ranks of the Dead",1),turn_begins(you)).
instruction(("Endless Ranks of the Dead",1),1,game,might(newcomers)).

card("Endless Sands").
legal("Endless Sands").
printed("Endless Sands",type(land)).
printed("Endless Sands",subtype(land,"Desert")).
printed("Endless Sands",ability(("Endless Sands",1))).
ability(("Endless Sands",1),activated).
tap_cost(("Endless Sands",1)).
adds(("Endless Sands",1),mana(c,1)).
instruction(("Endless Sands",1),1,game,might(mana)).
printed("Endless Sands",ability(("Endless Sands",2))).
ability(("Endless Sands",2),activated).
tap_cost(("Endless Sands",2)).
targeted(("Endless Sands",2)).
target(("Endless Sands",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Endless Sands",2),1,slot(1),move(exile)).
printed("Endless Sands",ability(("Endless Sands",3))).
ability(("Endless Sands",3),activated).
tap_cost(("Endless Sands",3)).
cost(("Endless Sands",3),give(sacrifice,1,filter(self,anything))).
instruction(("Endless Sands",3),1,future,might(anything)).

card("Endless Scream").
legal("Endless Scream").
mana_value("Endless Scream",1).
cost_symbol("Endless Scream",1,b).
identity("Endless Scream",b).
printed("Endless Scream",type(enchantment)).
printed("Endless Scream",subtype(enchantment,"Aura")).
printed("Endless Scream",color(b)).
printed("Endless Scream",keyword("enchant")).
printed("Endless Scream",ability(("Endless Scream",1))).
ability(("Endless Scream",1),static).
enchants(("Endless Scream",1)).
target(("Endless Scream",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Endless Scream",ability(("Endless Scream",2))).
ability(("Endless Scream",2),static).
on_entering(("Endless Scream",2)).
instruction(("Endless Scream",2),1,self,put("scream",x)).
printed("Endless Scream",ability(("Endless Scream",3))).
ability(("Endless Scream",3),static).
continuous(("Endless Scream",3),1,filter(attached,anything),always).
change(("Endless Scream",3),1,boost(total(counters("scream"),filter(self,anything)),0)).
x_symbols("Endless Scream",1).

card("Endless Swarm").
legal("Endless Swarm").
mana_value("Endless Swarm",8).
cost_symbol("Endless Swarm",1,g).
cost_symbol("Endless Swarm",2,g).
cost_symbol("Endless Swarm",3,g).
identity("Endless Swarm",g).
printed("Endless Swarm",type(sorcery)).
printed("Endless Swarm",color(g)).
printed("Endless Swarm",keyword("epic")).
printed("Endless Swarm",ability(("Endless Swarm",1))).
ability(("Endless Swarm",1),spell).
instruction(("Endless Swarm",1),1,game,might(newcomers)).

card("Endless Whispers").
legal("Endless Whispers").
mana_value("Endless Whispers",4).
cost_symbol("Endless Whispers",1,b).
cost_symbol("Endless Whispers",2,b).
identity("Endless Whispers",b).
printed("Endless Whispers",type(enchantment)).
printed("Endless Whispers",color(b)).
printed("Endless Whispers",ability(("Endless Whispers",1))).
ability(("Endless Whispers",1),static).
ability(("Endless Whispers",2),triggered).
targeted(("Endless Whispers",2)).
triggers(("Endless Whispers",2),dies(filter(self,anything))).
target(("Endless Whispers",2),1,1,1,player(opponents)).
instruction(("Endless Whispers",2),1,future,might(anything)).
continuous(("Endless Whispers",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Endless Whispers",1),1,add(ability(("Endless Whispers",2)))).

card("Endless Wurm").
legal("Endless Wurm").
printed_size("Endless Wurm",9,9).
mana_value("Endless Wurm",5).
cost_symbol("Endless Wurm",1,g).
cost_symbol("Endless Wurm",2,g).
identity("Endless Wurm",g).
printed("Endless Wurm",type(creature)).
printed("Endless Wurm",subtype(creature,"Wurm")).
printed("Endless Wurm",color(g)).
printed("Endless Wurm",keyword("trample")).
printed("Endless Wurm",ability(("Endless Wurm",1))).
ability(("Endless Wurm",1),triggered).
may_trigger(("Endless Wurm",1),turn_begins(you)).
instruction(("Endless Wurm",1),1,all,might(presence)).
instruction(("Endless Wurm",1),1,game,might(cards)).

card("Endling").
legal("Endling").
printed_size("Endling",3,3).
mana_value("Endling",4).
cost_symbol("Endling",1,b).
cost_symbol("Endling",2,b).
identity("Endling",b).
printed("Endling",type(creature)).
printed("Endling",subtype(creature,"Zombie")).
printed("Endling",subtype(creature,"Shapeshifter")).
printed("Endling",color(b)).
printed("Endling",ability(("Endling",1))).
ability(("Endling",1),activated).
lasting(("Endling",1)).
on_source(("Endling",1)).
continuous(("Endling",1),1,filter(target,anything),always).
change(("Endling",1),1,add(keyword("menace"))).
instruction(("Endling",1),1,self,grant("menace")).
printed("Endling",ability(("Endling",2))).
ability(("Endling",2),activated).
lasting(("Endling",2)).
on_source(("Endling",2)).
continuous(("Endling",2),1,filter(target,anything),always).
change(("Endling",2),1,add(keyword("deathtouch"))).
instruction(("Endling",2),1,self,grant("deathtouch")).
printed("Endling",ability(("Endling",3))).
ability(("Endling",3),activated).
lasting(("Endling",3)).
on_source(("Endling",3)).
continuous(("Endling",3),1,filter(target,anything),always).
change(("Endling",3),1,add(keyword("undying"))).
instruction(("Endling",3),1,self,grant("undying")).
printed("Endling",ability(("Endling",4))).
ability(("Endling",4),activated).
lasting(("Endling",4)).
on_source(("Endling",4)).
unmodelled(("Endling",4),size,filter(target,anything)).
instruction(("Endling",4),1,self,might(brief(size))).
instruction(("Endling",4),1,self,might(presence)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Endoskeleton").
legal("Endoskeleton").
mana_value("Endoskeleton",2).
printed("Endoskeleton",type(artifact)).
printed("Endoskeleton",ability(("Endoskeleton",1))).
ability(("Endoskeleton",1),static).
governs(("Endoskeleton",1),unread(untapping),filter(self,anything),always).
printed("Endoskeleton",ability(("Endoskeleton",2))).
ability(("Endoskeleton",2),activated).
tap_cost(("Endoskeleton",2)).
targeted(("Endoskeleton",2)).
lasting(("Endoskeleton",2)).
continuous(("Endoskeleton",2),1,filter(target,anything),always).
change(("Endoskeleton",2),1,boost(0,3)).
target(("Endoskeleton",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Endoskeleton",2),1,slot(1),might(size)).
instruction(("Endoskeleton",2),1,self,might(size)).

card("Endrek Sahr, Master Breeder").
legal("Endrek Sahr, Master Breeder").
printed_size("Endrek Sahr, Master Breeder",2,2).
mana_value("Endrek Sahr, Master Breeder",5).
cost_symbol("Endrek Sahr, Master Breeder",1,b).
identity("Endrek Sahr, Master Breeder",b).
printed("Endrek Sahr, Master Breeder",supertype(legendary)).
printed("Endrek Sahr, Master Breeder",type(creature)).
printed("Endrek Sahr, Master Breeder",subtype(creature,"Human")).
printed("Endrek Sahr, Master Breeder",subtype(creature,"Wizard")).
printed("Endrek Sahr, Master Breeder",color(b)).
printed("Endrek Sahr, Master Breeder",ability(("Endrek Sahr, Master Breeder",1))).
ability(("Endrek Sahr, Master Breeder",1),triggered).
triggers(("Endrek Sahr, Master Breeder",1),cast(you,filter(self,type(creature)))).
instruction(("Endrek Sahr, Master Breeder",1),1,game,might(newcomers)).
printed("Endrek Sahr, Master Breeder",ability(("Endrek Sahr, Master Breeder",2))).
ability(("Endrek Sahr, Master Breeder",2),triggered).
may_trigger(("Endrek Sahr, Master Breeder",2),state(at_least(count(filter(battlefield(you),subtype(creature,"Thrull"))),7))).
instruction(("Endrek Sahr, Master Breeder",2),1,self,move(sacrifice)).

card("Endrider Catalyzer").
legal("Endrider Catalyzer").
printed_size("Endrider Catalyzer",3,1).
mana_value("Endrider Catalyzer",2).
cost_symbol("Endrider Catalyzer",1,r).
identity("Endrider Catalyzer",r).
printed("Endrider Catalyzer",type(creature)).
printed("Endrider Catalyzer",subtype(creature,"Human")).
printed("Endrider Catalyzer",subtype(creature,"Warrior")).
printed("Endrider Catalyzer",color(r)).
printed("Endrider Catalyzer",keyword("start your engines")).
printed("Endrider Catalyzer",ability(("Endrider Catalyzer",1))).
ability(("Endrider Catalyzer",1),static).
ability(("Endrider Catalyzer",2),activated).
tap_cost(("Endrider Catalyzer",2)).
adds(("Endrider Catalyzer",2),mana(r,2)).
instruction(("Endrider Catalyzer",2),1,game,might(mana)).
continuous(("Endrider Catalyzer",1),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Endrider Catalyzer",1),1,add(ability(("Endrider Catalyzer",2)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Endrider Spikespitter").
legal("Endrider Spikespitter").
printed_size("Endrider Spikespitter",3,4).
mana_value("Endrider Spikespitter",4).
cost_symbol("Endrider Spikespitter",1,r).
identity("Endrider Spikespitter",r).
printed("Endrider Spikespitter",type(creature)).
printed("Endrider Spikespitter",subtype(creature,"Human")).
printed("Endrider Spikespitter",subtype(creature,"Mercenary")).
printed("Endrider Spikespitter",color(r)).
printed("Endrider Spikespitter",keyword("reach")).
printed("Endrider Spikespitter",keyword("start your engines")).
printed("Endrider Spikespitter",ability(("Endrider Spikespitter",1))).
ability(("Endrider Spikespitter",1),static).
ability(("Endrider Spikespitter",2),triggered).
may_trigger(("Endrider Spikespitter",2),turn_begins(you)).
instruction(("Endrider Spikespitter",2),1,game,might(cards)).
continuous(("Endrider Spikespitter",1),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Endrider Spikespitter",1),1,add(ability(("Endrider Spikespitter",2)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Ends").
legal("Ends").
mana_value("Ends",5).
cost_symbol("Ends",1,r).
cost_symbol("Ends",2,w).
identity("Ends",w).
identity("Ends",u).
identity("Ends",r).
printed("Ends",type(instant)).
printed("Ends",color(w)).
printed("Ends",color(r)).
printed("Ends",ability(("Ends",1))).
ability(("Ends",1),spell).
targeted(("Ends",1)).
target(("Ends",1),1,1,1,player(everyone)).
instruction(("Ends",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Ends",1),1,game,might(cards)).
face_of("Ends","Odds // Ends",2).

card("Endurance").
legal("Endurance").
printed_size("Endurance",3,4).
mana_value("Endurance",3).
cost_symbol("Endurance",1,g).
cost_symbol("Endurance",2,g).
identity("Endurance",g).
printed("Endurance",type(creature)).
printed("Endurance",subtype(creature,"Elemental")).
printed("Endurance",subtype(creature,"Incarnation")).
printed("Endurance",color(g)).
printed("Endurance",keyword("flash")).
printed("Endurance",keyword("reach")).
printed("Endurance",keyword("evoke")).
printed("Endurance",ability(("Endurance",1))).
ability(("Endurance",1),triggered).
targeted(("Endurance",1)).
triggers(("Endurance",1),enters(filter(self,anything))).
target(("Endurance",1),1,0,1,player(everyone)).
instruction(("Endurance",1),1,slot(1),might(presence)).
instruction(("Endurance",1),1,game,might(cards)).

card("Endurance Bobblehead").
legal("Endurance Bobblehead").
mana_value("Endurance Bobblehead",3).
printed("Endurance Bobblehead",type(artifact)).
printed("Endurance Bobblehead",subtype(artifact,"Bobblehead")).
printed("Endurance Bobblehead",ability(("Endurance Bobblehead",1))).
ability(("Endurance Bobblehead",1),activated).
tap_cost(("Endurance Bobblehead",1)).
adds(("Endurance Bobblehead",1),mana(any_color,1)).
instruction(("Endurance Bobblehead",1),1,game,might(mana)).
printed("Endurance Bobblehead",ability(("Endurance Bobblehead",2))).
ability(("Endurance Bobblehead",2),activated).
tap_cost(("Endurance Bobblehead",2)).
targeted(("Endurance Bobblehead",2)).
lasting(("Endurance Bobblehead",2)).
continuous(("Endurance Bobblehead",2),1,filter(target,anything),always).
change(("Endurance Bobblehead",2),1,boost(1,0)).
change(("Endurance Bobblehead",2),1,add(keyword("indestructible"))).
target(("Endurance Bobblehead",2),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Endurance Bobblehead",2),1,uncounted).
instruction(("Endurance Bobblehead",2),1,slot(1),might(brief(size))).
instruction(("Endurance Bobblehead",2),1,slot(1),might(brief(traits))).

card("Endure").
legal("Endure").
mana_value("Endure",5).
cost_symbol("Endure",1,w).
cost_symbol("Endure",2,w).
identity("Endure",w).
printed("Endure",type(instant)).
printed("Endure",color(w)).
printed("Endure",ability(("Endure",1))).
ability(("Endure",1),spell).
instruction(("Endure",1),1,future,might(shield)).

card("Enduring Angel").
legal("Enduring Angel").
printed_size("Enduring Angel",3,3).
mana_value("Enduring Angel",5).
cost_symbol("Enduring Angel",1,w).
cost_symbol("Enduring Angel",2,w).
cost_symbol("Enduring Angel",3,w).
identity("Enduring Angel",w).
printed("Enduring Angel",type(creature)).
printed("Enduring Angel",subtype(creature,"Angel")).
printed("Enduring Angel",color(w)).
printed("Enduring Angel",keyword("flying")).
printed("Enduring Angel",keyword("double strike")).
printed("Enduring Angel",ability(("Enduring Angel",1))).
ability(("Enduring Angel",1),static).
governs(("Enduring Angel",1),hexproof,players(you),always).
printed("Enduring Angel",ability(("Enduring Angel",2))).
ability(("Enduring Angel",2),static).
face_of("Enduring Angel","Enduring Angel // Angelic Enforcer",1).

card("Enduring Bondwarden").
legal("Enduring Bondwarden").
printed_size("Enduring Bondwarden",0,1).
mana_value("Enduring Bondwarden",1).
cost_symbol("Enduring Bondwarden",1,w).
identity("Enduring Bondwarden",w).
printed("Enduring Bondwarden",type(creature)).
printed("Enduring Bondwarden",subtype(creature,"Human")).
printed("Enduring Bondwarden",subtype(creature,"Scout")).
printed("Enduring Bondwarden",color(w)).
printed("Enduring Bondwarden",keyword("backup")).
printed("Enduring Bondwarden",ability(("Enduring Bondwarden",1))).
ability(("Enduring Bondwarden",1),triggered).
targeted(("Enduring Bondwarden",1)).
lasting(("Enduring Bondwarden",1)).
unmodelled(("Enduring Bondwarden",1),abilities,filter(target,anything)).
triggers(("Enduring Bondwarden",1),enters(filter(self,anything))).
target(("Enduring Bondwarden",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Enduring Bondwarden",1),1,all,might(counters)).
instruction(("Enduring Bondwarden",1),1,game,might(newcomers)).
instruction(("Enduring Bondwarden",1),1,all,might(traits)).
printed("Enduring Bondwarden",ability(("Enduring Bondwarden",2))).
ability(("Enduring Bondwarden",2),triggered).
targeted(("Enduring Bondwarden",2)).
triggers(("Enduring Bondwarden",2),dies(filter(self,anything))).
target(("Enduring Bondwarden",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Enduring Bondwarden",2),1,slot(1),might(counters)).
instruction(("Enduring Bondwarden",2),1,self,might(counters)).

card("Enduring Courage").
legal("Enduring Courage").
printed_size("Enduring Courage",3,3).
mana_value("Enduring Courage",4).
cost_symbol("Enduring Courage",1,r).
cost_symbol("Enduring Courage",2,r).
identity("Enduring Courage",r).
printed("Enduring Courage",type(enchantment)).
printed("Enduring Courage",type(creature)).
printed("Enduring Courage",subtype(creature,"Dog")).
printed("Enduring Courage",subtype(creature,"Glimmer")).
printed("Enduring Courage",color(r)).
printed("Enduring Courage",ability(("Enduring Courage",1))).
ability(("Enduring Courage",1),triggered).
lasting(("Enduring Courage",1)).
continuous(("Enduring Courage",1),1,filter(target,anything),always).
change(("Enduring Courage",1),1,boost(2,0)).
change(("Enduring Courage",1),1,add(keyword("haste"))).
triggers(("Enduring Courage",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Enduring Courage",1),1,subject,boost(2,0)).
instruction(("Enduring Courage",1),1,subject,grant("haste")).
printed("Enduring Courage",ability(("Enduring Courage",2))).
ability(("Enduring Courage",2),triggered).
lasting(("Enduring Courage",2)).
continuous(("Enduring Courage",2),1,filter(target,anything),always).
change(("Enduring Courage",2),1,clear(types)).
change(("Enduring Courage",2),1,add(type(enchantment))).
triggers(("Enduring Courage",2),dies(filter(self,anything))).
triggers_if(("Enduring Courage",2),unknown).
instruction(("Enduring Courage",2),1,future,might(anything)).

card("Enduring Curiosity").
legal("Enduring Curiosity").
printed_size("Enduring Curiosity",4,3).
mana_value("Enduring Curiosity",4).
cost_symbol("Enduring Curiosity",1,u).
cost_symbol("Enduring Curiosity",2,u).
identity("Enduring Curiosity",u).
printed("Enduring Curiosity",type(enchantment)).
printed("Enduring Curiosity",type(creature)).
printed("Enduring Curiosity",subtype(creature,"Cat")).
printed("Enduring Curiosity",subtype(creature,"Glimmer")).
printed("Enduring Curiosity",color(u)).
printed("Enduring Curiosity",keyword("flash")).
printed("Enduring Curiosity",ability(("Enduring Curiosity",1))).
ability(("Enduring Curiosity",1),triggered).
printed("Enduring Curiosity",ability(("Enduring Curiosity",2))).
ability(("Enduring Curiosity",2),triggered).
lasting(("Enduring Curiosity",2)).
continuous(("Enduring Curiosity",2),1,filter(target,anything),always).
change(("Enduring Curiosity",2),1,clear(types)).
change(("Enduring Curiosity",2),1,add(type(enchantment))).
triggers(("Enduring Curiosity",2),dies(filter(self,anything))).
triggers_if(("Enduring Curiosity",2),unknown).
instruction(("Enduring Curiosity",2),1,future,might(anything)).

card("Enduring Friendship").
printed_size("Enduring Friendship",2,2).
mana_value("Enduring Friendship",3).
cost_symbol("Enduring Friendship",1,u).
cost_symbol("Enduring Friendship",2,r).
identity("Enduring Friendship",u).
identity("Enduring Friendship",r).
printed("Enduring Friendship",type(enchantment)).
printed("Enduring Friendship",type(creature)).
printed("Enduring Friendship",subtype(creature,"Otter")).
printed("Enduring Friendship",subtype(creature,"Glimmer")).
printed("Enduring Friendship",color(u)).
printed("Enduring Friendship",color(r)).
printed("Enduring Friendship",keyword("double team")).
printed("Enduring Friendship",ability(("Enduring Friendship",1))).
ability(("Enduring Friendship",1),triggered).
lasting(("Enduring Friendship",1)).
continuous(("Enduring Friendship",1),1,filter(battlefield(you),both(type(creature),either(subtype(creature,"Otter"),type(enchantment)))),always).
change(("Enduring Friendship",1),1,boost(1,1)).
triggers(("Enduring Friendship",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Enduring Friendship",1),1,each(filter(battlefield(you),both(type(creature),either(subtype(creature,"Otter"),type(enchantment))))),boost(1,1)).
printed("Enduring Friendship",ability(("Enduring Friendship",2))).
ability(("Enduring Friendship",2),triggered).
lasting(("Enduring Friendship",2)).
continuous(("Enduring Friendship",2),1,filter(target,anything),always).
change(("Enduring Friendship",2),1,clear(types)).
change(("Enduring Friendship",2),1,add(type(enchantment))).
triggers(("Enduring Friendship",2),dies(filter(self,anything))).
triggers_if(("Enduring Friendship",2),unknown).
instruction(("Enduring Friendship",2),1,future,might(anything)).

card("Enduring Ideal").
legal("Enduring Ideal").
mana_value("Enduring Ideal",7).
cost_symbol("Enduring Ideal",1,w).
cost_symbol("Enduring Ideal",2,w).
identity("Enduring Ideal",w).
printed("Enduring Ideal",type(sorcery)).
printed("Enduring Ideal",color(w)).
printed("Enduring Ideal",keyword("epic")).
printed("Enduring Ideal",ability(("Enduring Ideal",1))).
ability(("Enduring Ideal",1),spell).
instruction(("Enduring Ideal",1),1,future,might(anything)).

card("Enduring Innocence").
legal("Enduring Innocence").
printed_size("Enduring Innocence",2,1).
mana_value("Enduring Innocence",3).
cost_symbol("Enduring Innocence",1,w).
cost_symbol("Enduring Innocence",2,w).
identity("Enduring Innocence",w).
printed("Enduring Innocence",type(enchantment)).
printed("Enduring Innocence",type(creature)).
printed("Enduring Innocence",subtype(creature,"Sheep")).
printed("Enduring Innocence",subtype(creature,"Glimmer")).
printed("Enduring Innocence",color(w)).
printed("Enduring Innocence",keyword("lifelink")).
printed("Enduring Innocence",ability(("Enduring Innocence",1))).
ability(("Enduring Innocence",1),triggered).
may_trigger(("Enduring Innocence",1),enters(filter(battlefield(everyone),anything))).
instruction(("Enduring Innocence",1),1,game,draw).
printed("Enduring Innocence",ability(("Enduring Innocence",2))).
ability(("Enduring Innocence",2),triggered).
lasting(("Enduring Innocence",2)).
continuous(("Enduring Innocence",2),1,filter(target,anything),always).
change(("Enduring Innocence",2),1,clear(types)).
change(("Enduring Innocence",2),1,add(type(enchantment))).
triggers(("Enduring Innocence",2),dies(filter(self,anything))).
triggers_if(("Enduring Innocence",2),unknown).
instruction(("Enduring Innocence",2),1,future,might(anything)).

card("Enduring Renewal").
legal("Enduring Renewal").
mana_value("Enduring Renewal",4).
cost_symbol("Enduring Renewal",1,w).
cost_symbol("Enduring Renewal",2,w).
identity("Enduring Renewal",w).
printed("Enduring Renewal",type(enchantment)).
printed("Enduring Renewal",color(w)).
printed("Enduring Renewal",ability(("Enduring Renewal",1))).
ability(("Enduring Renewal",1),static).
printed("Enduring Renewal",ability(("Enduring Renewal",2))).
ability(("Enduring Renewal",2),static).
printed("Enduring Renewal",ability(("Enduring Renewal",3))).
ability(("Enduring Renewal",3),triggered).
may_trigger(("Enduring Renewal",3),leaves(filter(battlefield(everyone),type(creature)))).
may_trigger(("Enduring Renewal",3),cards).
instruction(("Enduring Renewal",3),1,game,might(cards)).

card("Enduring Scalelord").
legal("Enduring Scalelord").
printed_size("Enduring Scalelord",4,4).
mana_value("Enduring Scalelord",6).
cost_symbol("Enduring Scalelord",1,g).
cost_symbol("Enduring Scalelord",2,w).
identity("Enduring Scalelord",w).
identity("Enduring Scalelord",g).
printed("Enduring Scalelord",type(creature)).
printed("Enduring Scalelord",subtype(creature,"Dragon")).
printed("Enduring Scalelord",color(w)).
printed("Enduring Scalelord",color(g)).
printed("Enduring Scalelord",keyword("flying")).
printed("Enduring Scalelord",ability(("Enduring Scalelord",1))).
ability(("Enduring Scalelord",1),triggered).
may_trigger(("Enduring Scalelord",1),gets_counters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Enduring Scalelord",1),1,self,might(counters)).

card("Enduring Sliver").
legal("Enduring Sliver").
printed_size("Enduring Sliver",2,2).
mana_value("Enduring Sliver",2).
cost_symbol("Enduring Sliver",1,w).
identity("Enduring Sliver",w).
printed("Enduring Sliver",type(creature)).
printed("Enduring Sliver",subtype(creature,"Sliver")).
printed("Enduring Sliver",color(w)).
printed("Enduring Sliver",keyword("outlast")).
printed("Enduring Sliver",ability(("Enduring Sliver",1))).
ability(("Enduring Sliver",1),activated).
tap_cost(("Enduring Sliver",1)).
instruction(("Enduring Sliver",1),1,self,put("+1/+1",1)).
printed("Enduring Sliver",ability(("Enduring Sliver",2))).
ability(("Enduring Sliver",2),static).
ability(("Enduring Sliver",3),activated).
tap_cost(("Enduring Sliver",3)).
instruction(("Enduring Sliver",3),1,self,put("+1/+1",1)).
continuous(("Enduring Sliver",2),1,filter(except(battlefield(you),self),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Enduring Sliver",2),1,add(keyword("outlast"))).
change(("Enduring Sliver",2),1,add(ability(("Enduring Sliver",3)))).

card("Enduring Tenacity").
legal("Enduring Tenacity").
printed_size("Enduring Tenacity",4,3).
mana_value("Enduring Tenacity",4).
cost_symbol("Enduring Tenacity",1,b).
cost_symbol("Enduring Tenacity",2,b).
identity("Enduring Tenacity",b).
printed("Enduring Tenacity",type(enchantment)).
printed("Enduring Tenacity",type(creature)).
printed("Enduring Tenacity",subtype(creature,"Snake")).
printed("Enduring Tenacity",subtype(creature,"Glimmer")).
printed("Enduring Tenacity",color(b)).
printed("Enduring Tenacity",ability(("Enduring Tenacity",1))).
ability(("Enduring Tenacity",1),triggered).
targeted(("Enduring Tenacity",1)).
may_trigger(("Enduring Tenacity",1),life).
target(("Enduring Tenacity",1),1,1,1,player(opponents)).
instruction(("Enduring Tenacity",1),1,game,might(life)).
printed("Enduring Tenacity",ability(("Enduring Tenacity",2))).
ability(("Enduring Tenacity",2),triggered).
lasting(("Enduring Tenacity",2)).
continuous(("Enduring Tenacity",2),1,filter(target,anything),always).
change(("Enduring Tenacity",2),1,clear(types)).
change(("Enduring Tenacity",2),1,add(type(enchantment))).
triggers(("Enduring Tenacity",2),dies(filter(self,anything))).
triggers_if(("Enduring Tenacity",2),unknown).
instruction(("Enduring Tenacity",2),1,future,might(anything)).

card("Enduring Victory").
legal("Enduring Victory").
mana_value("Enduring Victory",5).
cost_symbol("Enduring Victory",1,w).
identity("Enduring Victory",w).
printed("Enduring Victory",type(instant)).
printed("Enduring Victory",color(w)).
printed("Enduring Victory",ability(("Enduring Victory",1))).
ability(("Enduring Victory",1),spell).
targeted(("Enduring Victory",1)).
target(("Enduring Victory",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Enduring Victory",1),1,slot(1),move(destroy)).
instruction(("Enduring Victory",1),2,all,might(counters)).
instruction(("Enduring Victory",1),2,game,might(newcomers)).

card("Enduring Vitality").
legal("Enduring Vitality").
printed_size("Enduring Vitality",3,3).
mana_value("Enduring Vitality",3).
cost_symbol("Enduring Vitality",1,g).
cost_symbol("Enduring Vitality",2,g).
identity("Enduring Vitality",g).
printed("Enduring Vitality",type(enchantment)).
printed("Enduring Vitality",type(creature)).
printed("Enduring Vitality",subtype(creature,"Elk")).
printed("Enduring Vitality",subtype(creature,"Glimmer")).
printed("Enduring Vitality",color(g)).
printed("Enduring Vitality",keyword("vigilance")).
printed("Enduring Vitality",ability(("Enduring Vitality",1))).
ability(("Enduring Vitality",1),static).
ability(("Enduring Vitality",3),activated).
tap_cost(("Enduring Vitality",3)).
adds(("Enduring Vitality",3),mana(any_color,1)).
instruction(("Enduring Vitality",3),1,game,might(mana)).
continuous(("Enduring Vitality",1),1,filter(battlefield(you),type(creature)),always).
change(("Enduring Vitality",1),1,add(ability(("Enduring Vitality",3)))).
printed("Enduring Vitality",ability(("Enduring Vitality",2))).
ability(("Enduring Vitality",2),triggered).
lasting(("Enduring Vitality",2)).
continuous(("Enduring Vitality",2),1,filter(target,anything),always).
change(("Enduring Vitality",2),1,clear(types)).
change(("Enduring Vitality",2),1,add(type(enchantment))).
triggers(("Enduring Vitality",2),dies(filter(self,anything))).
triggers_if(("Enduring Vitality",2),unknown).
instruction(("Enduring Vitality",2),1,future,might(anything)).

card("Enemy of Enlightenment").
legal("Enemy of Enlightenment").
printed_size("Enemy of Enlightenment",5,5).
mana_value("Enemy of Enlightenment",6).
cost_symbol("Enemy of Enlightenment",1,b).
identity("Enemy of Enlightenment",b).
printed("Enemy of Enlightenment",type(enchantment)).
printed("Enemy of Enlightenment",type(creature)).
printed("Enemy of Enlightenment",subtype(creature,"Demon")).
printed("Enemy of Enlightenment",color(b)).
printed("Enemy of Enlightenment",keyword("flying")).
printed("Enemy of Enlightenment",ability(("Enemy of Enlightenment",1))).
ability(("Enemy of Enlightenment",1),static).
unmodelled(("Enemy of Enlightenment",1),size,filter(self,anything)).
governs(("Enemy of Enlightenment",1),unread(shrinking),all,always).
printed("Enemy of Enlightenment",ability(("Enemy of Enlightenment",2))).
ability(("Enemy of Enlightenment",2),triggered).
may_trigger(("Enemy of Enlightenment",2),turn_begins(you)).
instruction(("Enemy of Enlightenment",2),1,game,might(cards)).

card("Enemy of the Guildpact").
legal("Enemy of the Guildpact").
printed_size("Enemy of the Guildpact",4,2).
mana_value("Enemy of the Guildpact",5).
cost_symbol("Enemy of the Guildpact",1,b).
identity("Enemy of the Guildpact",b).
printed("Enemy of the Guildpact",type(creature)).
printed("Enemy of the Guildpact",subtype(creature,"Spirit")).
printed("Enemy of the Guildpact",color(b)).
printed("Enemy of the Guildpact",keyword("protection from multicolored")).
shield(keyword("protection from multicolored"),protection,filter(self,at_least(color_count,2))).

card("Energizer").
legal("Energizer").
printed_size("Energizer",2,2).
mana_value("Energizer",4).
printed("Energizer",type(artifact)).
printed("Energizer",type(creature)).
printed("Energizer",subtype(creature,"Juggernaut")).
printed("Energizer",ability(("Energizer",1))).
ability(("Energizer",1),activated).
tap_cost(("Energizer",1)).
instruction(("Energizer",1),1,self,put("+1/+1",1)).

card("Energy Arc").
legal("Energy Arc").
mana_value("Energy Arc",2).
cost_symbol("Energy Arc",1,w).
cost_symbol("Energy Arc",2,u).
identity("Energy Arc",w).
identity("Energy Arc",u).
printed("Energy Arc",type(instant)).
printed("Energy Arc",color(w)).
printed("Energy Arc",color(u)).
printed("Energy Arc",ability(("Energy Arc",1))).
ability(("Energy Arc",1),spell).
targeted(("Energy Arc",1)).
target(("Energy Arc",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Energy Arc",1),1,slot(1),untap).
instruction(("Energy Arc",1),2,future,might(shield)).

card("Energy Bolt").
legal("Energy Bolt").
mana_value("Energy Bolt",2).
cost_symbol("Energy Bolt",1,r).
cost_symbol("Energy Bolt",2,w).
identity("Energy Bolt",w).
identity("Energy Bolt",r).
printed("Energy Bolt",type(sorcery)).
printed("Energy Bolt",color(w)).
printed("Energy Bolt",color(r)).
printed("Energy Bolt",ability(("Energy Bolt",1))).
ability(("Energy Bolt",1),spell).
targeted(("Energy Bolt",1)).
mode_target(("Energy Bolt",1),1,player(everyone)).
mode_target(("Energy Bolt",1),1,permanent(filter(battlefield(everyone),type(planeswalker)))).
mode_target(("Energy Bolt",1),2,player(everyone)).
target(("Energy Bolt",1),1,1,1,player(everyone)).
target(("Energy Bolt",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Energy Bolt",1),1,modal).
instruction(("Energy Bolt",1),1,slot(1),might(damage)).
instruction(("Energy Bolt",1),1,game,might(life)).
x_symbols("Energy Bolt",1).

card("Energy Chamber").
legal("Energy Chamber").
mana_value("Energy Chamber",2).
printed("Energy Chamber",type(artifact)).
printed("Energy Chamber",ability(("Energy Chamber",1))).
ability(("Energy Chamber",1),triggered).
targeted(("Energy Chamber",1)).
may_trigger(("Energy Chamber",1),turn_begins(you)).
mode_target(("Energy Chamber",1),1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
mode_target(("Energy Chamber",1),2,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
target(("Energy Chamber",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
target(("Energy Chamber",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
target_limit(("Energy Chamber",1),1,modal).
instruction(("Energy Chamber",1),1,slot(1),might(counters)).

card("Energy Field").
legal("Energy Field").
mana_value("Energy Field",2).
cost_symbol("Energy Field",1,u).
identity("Energy Field",u).
printed("Energy Field",type(enchantment)).
printed("Energy Field",color(u)).
printed("Energy Field",ability(("Energy Field",1))).
ability(("Energy Field",1),static).
governs(("Energy Field",1),unread(damage),all,always).
printed("Energy Field",ability(("Energy Field",2))).
ability(("Energy Field",2),triggered).
may_trigger(("Energy Field",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Energy Field",2),cards).
instruction(("Energy Field",2),1,self,move(sacrifice)).

card("Energy Flux").
legal("Energy Flux").
mana_value("Energy Flux",3).
cost_symbol("Energy Flux",1,u).
identity("Energy Flux",u).
printed("Energy Flux",type(enchantment)).
printed("Energy Flux",color(u)).
printed("Energy Flux",ability(("Energy Flux",1))).
ability(("Energy Flux",1),static).
ability(("Energy Flux",2),triggered).
may_trigger(("Energy Flux",2),turn_begins(you)).
instruction(("Energy Flux",2),1,self,might(presence)).
instruction(("Energy Flux",2),1,game,might(cards)).
continuous(("Energy Flux",1),1,filter(battlefield(everyone),type(artifact)),always).
change(("Energy Flux",1),1,add(ability(("Energy Flux",2)))).

card("Energy Refractor").
legal("Energy Refractor").
mana_value("Energy Refractor",2).
printed("Energy Refractor",type(artifact)).
printed("Energy Refractor",ability(("Energy Refractor",1))).
ability(("Energy Refractor",1),triggered).
triggers(("Energy Refractor",1),enters(filter(self,anything))).
instruction(("Energy Refractor",1),1,game,draw).
printed("Energy Refractor",ability(("Energy Refractor",2))).
ability(("Energy Refractor",2),activated).
adds(("Energy Refractor",2),mana(any_color,1)).
instruction(("Energy Refractor",2),1,game,might(mana)).

card("Energy Storm").
legal("Energy Storm").
mana_value("Energy Storm",2).
cost_symbol("Energy Storm",1,w).
identity("Energy Storm",w).
printed("Energy Storm",type(enchantment)).
printed("Energy Storm",color(w)).
printed("Energy Storm",keyword("cumulative upkeep")).
printed("Energy Storm",ability(("Energy Storm",1))).
ability(("Energy Storm",1),static).
governs(("Energy Storm",1),unread(damage),all,always).
printed("Energy Storm",ability(("Energy Storm",2))).
ability(("Energy Storm",2),static).
governs(("Energy Storm",2),stays_tapped,filter(battlefield(everyone),both(type(creature),keyword("flying"))),always).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Energy Tap").
legal("Energy Tap").
mana_value("Energy Tap",1).
cost_symbol("Energy Tap",1,u).
identity("Energy Tap",u).
printed("Energy Tap",type(sorcery)).
printed("Energy Tap",color(u)).
printed("Energy Tap",ability(("Energy Tap",1))).
ability(("Energy Tap",1),spell).
targeted(("Energy Tap",1)).
unmodelled(("Energy Tap",1),mana,filter(self,anything)).
target(("Energy Tap",1),1,1,1,permanent(filter(except(battlefield(you),tapped),type(creature)))).
instruction(("Energy Tap",1),1,slot(1),tap).
instruction(("Energy Tap",1),2,game,might(mana)).

card("Energy Vortex").
legal("Energy Vortex").
mana_value("Energy Vortex",5).
cost_symbol("Energy Vortex",1,u).
cost_symbol("Energy Vortex",2,u).
identity("Energy Vortex",u).
printed("Energy Vortex",type(enchantment)).
printed("Energy Vortex",color(u)).
choice("Energy Vortex",player,opponents).
printed("Energy Vortex",ability(("Energy Vortex",1))).
ability(("Energy Vortex",1),static).
printed("Energy Vortex",ability(("Energy Vortex",2))).
ability(("Energy Vortex",2),triggered).
may_trigger(("Energy Vortex",2),turn_begins(you)).
instruction(("Energy Vortex",2),1,self,might(counters)).
instruction(("Energy Vortex",2),1,self,might(presence)).
printed("Energy Vortex",ability(("Energy Vortex",3))).
ability(("Energy Vortex",3),triggered).
may_trigger(("Energy Vortex",3),turn_begins(everyone)).
instruction(("Energy Vortex",3),1,self,might(damage)).
instruction(("Energy Vortex",3),1,game,might(life)).
printed("Energy Vortex",ability(("Energy Vortex",4))).
ability(("Energy Vortex",4),activated).
cost(("Energy Vortex",4),x).
restriction(("Energy Vortex",4),only_if(your_turn)).
instruction(("Energy Vortex",4),1,self,put("vortex",x)).

card("Energybending").
mana_value("Energybending",2).
printed("Energybending",type(instant)).
printed("Energybending",subtype(instant,"Lesson")).
printed("Energybending",ability(("Energybending",1))).
ability(("Energybending",1),spell).
lasting(("Energybending",1)).
continuous(("Energybending",1),1,filter(battlefield(you),type(land)),always).
change(("Energybending",1),1,add(subtype(land,"Plains"))).
change(("Energybending",1),1,add(subtype(land,"Island"))).
change(("Energybending",1),1,add(subtype(land,"Swamp"))).
change(("Energybending",1),1,add(subtype(land,"Mountain"))).
change(("Energybending",1),1,add(subtype(land,"Forest"))).
instruction(("Energybending",1),1,all,might(brief(traits))).
instruction(("Energybending",1),2,game,draw).

card("Enervate").
legal("Enervate").
mana_value("Enervate",2).
cost_symbol("Enervate",1,u).
identity("Enervate",u).
printed("Enervate",type(instant)).
printed("Enervate",color(u)).
printed("Enervate",ability(("Enervate",1))).
ability(("Enervate",1),spell).
targeted(("Enervate",1)).
target(("Enervate",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Enervate",1),1,slot(1),tap).
instruction(("Enervate",1),2,game,might(cards)).

card("Enfeeblement").
legal("Enfeeblement").
mana_value("Enfeeblement",2).
cost_symbol("Enfeeblement",1,b).
cost_symbol("Enfeeblement",2,b).
identity("Enfeeblement",b).
printed("Enfeeblement",type(enchantment)).
printed("Enfeeblement",subtype(enchantment,"Aura")).
printed("Enfeeblement",color(b)).
printed("Enfeeblement",keyword("enchant")).
printed("Enfeeblement",ability(("Enfeeblement",1))).
ability(("Enfeeblement",1),static).
enchants(("Enfeeblement",1)).
target(("Enfeeblement",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Enfeeblement",ability(("Enfeeblement",2))).
ability(("Enfeeblement",2),static).
continuous(("Enfeeblement",2),1,filter(attached,anything),always).
change(("Enfeeblement",2),1,boost(-2,-2)).
governs(("Enfeeblement",2),unread(shrinking),filter(attached,anything),always).

card("Enforcer Griffin").
legal("Enforcer Griffin").
printed_size("Enforcer Griffin",3,4).
mana_value("Enforcer Griffin",5).
cost_symbol("Enforcer Griffin",1,w).
identity("Enforcer Griffin",w).
printed("Enforcer Griffin",type(creature)).
printed("Enforcer Griffin",subtype(creature,"Griffin")).
printed("Enforcer Griffin",color(w)).
printed("Enforcer Griffin",keyword("flying")).

card("Engine Rat").
legal("Engine Rat").
printed_size("Engine Rat",1,1).
mana_value("Engine Rat",1).
cost_symbol("Engine Rat",1,b).
identity("Engine Rat",b).
printed("Engine Rat",type(creature)).
printed("Engine Rat",subtype(creature,"Zombie")).
printed("Engine Rat",subtype(creature,"Rat")).
printed("Engine Rat",color(b)).
printed("Engine Rat",keyword("deathtouch")).
printed("Engine Rat",ability(("Engine Rat",1))).
ability(("Engine Rat",1),activated).
instruction(("Engine Rat",1),1,players(opponents),lose_life(2)).

card("Engineered Explosives").
legal("Engineered Explosives").
printed("Engineered Explosives",type(artifact)).
printed("Engineered Explosives",keyword("sunburst")).
printed("Engineered Explosives",ability(("Engineered Explosives",1))).
ability(("Engineered Explosives",1),activated).
cost(("Engineered Explosives",1),give(sacrifice,1,filter(self,anything))).
instruction(("Engineered Explosives",1),1,all,might(presence)).
instruction(("Engineered Explosives",1),1,game,might(cards)).
x_symbols("Engineered Explosives",1).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Engineered Might").
legal("Engineered Might").
mana_value("Engineered Might",5).
cost_symbol("Engineered Might",1,g).
cost_symbol("Engineered Might",2,w).
identity("Engineered Might",w).
identity("Engineered Might",g).
printed("Engineered Might",type(sorcery)).
printed("Engineered Might",color(w)).
printed("Engineered Might",color(g)).
printed("Engineered Might",ability(("Engineered Might",1))).
ability(("Engineered Might",1),spell).
ability(("Engineered Might",2),spell).
lasting(("Engineered Might",2)).
continuous(("Engineered Might",2),1,filter(target,anything),always).
change(("Engineered Might",2),1,boost(5,5)).
change(("Engineered Might",2),1,add(keyword("trample"))).
ability(("Engineered Might",3),spell).
lasting(("Engineered Might",3)).
continuous(("Engineered Might",3),1,filter(battlefield(you),type(creature)),always).
change(("Engineered Might",3),1,boost(2,2)).
change(("Engineered Might",3),1,add(keyword("vigilance"))).
mode_target(("Engineered Might",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Engineered Might",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Engineered Might",1),1,modal).
instruction(("Engineered Might",1),1,slot(1),might(brief(size))).
instruction(("Engineered Might",1),1,slot(1),might(brief(traits))).
instruction(("Engineered Might",1),1,all,might(brief(size))).
instruction(("Engineered Might",1),1,all,might(brief(traits))).

card("Engineered Plague").
legal("Engineered Plague").
mana_value("Engineered Plague",3).
cost_symbol("Engineered Plague",1,b).
identity("Engineered Plague",b).
printed("Engineered Plague",type(enchantment)).
printed("Engineered Plague",color(b)).
choice("Engineered Plague",type,creature_types).
printed("Engineered Plague",ability(("Engineered Plague",1))).
ability(("Engineered Plague",1),static).
printed("Engineered Plague",ability(("Engineered Plague",2))).
ability(("Engineered Plague",2),static).
continuous(("Engineered Plague",2),1,of_chosen(type,subtypes(creature),battlefield(everyone),type(creature)),always).
change(("Engineered Plague",2),1,boost(-1,-1)).
governs(("Engineered Plague",2),unread(shrinking),all,always).

card("Engulf the Shore").
legal("Engulf the Shore").
mana_value("Engulf the Shore",4).
cost_symbol("Engulf the Shore",1,u).
identity("Engulf the Shore",u).
printed("Engulf the Shore",type(instant)).
printed("Engulf the Shore",color(u)).
printed("Engulf the Shore",ability(("Engulf the Shore",1))).
ability(("Engulf the Shore",1),spell).
instruction(("Engulf the Shore",1),1,all,might(presence)).
instruction(("Engulf the Shore",1),1,game,might(cards)).

card("Engulfing Eruption").
legal("Engulfing Eruption").
mana_value("Engulfing Eruption",4).
cost_symbol("Engulfing Eruption",1,r).
cost_symbol("Engulfing Eruption",2,r).
identity("Engulfing Eruption",r).
printed("Engulfing Eruption",type(sorcery)).
printed("Engulfing Eruption",color(r)).
printed("Engulfing Eruption",ability(("Engulfing Eruption",1))).
ability(("Engulfing Eruption",1),spell).
targeted(("Engulfing Eruption",1)).
target(("Engulfing Eruption",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Engulfing Eruption",1),1,slot(1),damage(5)).

card("Engulfing Flames").
legal("Engulfing Flames").
mana_value("Engulfing Flames",1).
cost_symbol("Engulfing Flames",1,r).
identity("Engulfing Flames",r).
printed("Engulfing Flames",type(instant)).
printed("Engulfing Flames",color(r)).
printed("Engulfing Flames",keyword("flashback")).
printed("Engulfing Flames",ability(("Engulfing Flames",1))).
ability(("Engulfing Flames",1),spell).
targeted(("Engulfing Flames",1)).
target(("Engulfing Flames",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Engulfing Flames",1),1,slot(1),damage(1)).

card("Engulfing Slagwurm").
legal("Engulfing Slagwurm").
printed_size("Engulfing Slagwurm",7,7).
mana_value("Engulfing Slagwurm",7).
cost_symbol("Engulfing Slagwurm",1,g).
cost_symbol("Engulfing Slagwurm",2,g).
identity("Engulfing Slagwurm",g).
printed("Engulfing Slagwurm",type(creature)).
printed("Engulfing Slagwurm",subtype(creature,"Wurm")).
printed("Engulfing Slagwurm",color(g)).
printed("Engulfing Slagwurm",ability(("Engulfing Slagwurm",1))).
ability(("Engulfing Slagwurm",1),triggered).

card("Enhanced Awareness").
legal("Enhanced Awareness").
mana_value("Enhanced Awareness",5).
cost_symbol("Enhanced Awareness",1,u).
identity("Enhanced Awareness",u).
printed("Enhanced Awareness",type(instant)).
printed("Enhanced Awareness",color(u)).
printed("Enhanced Awareness",ability(("Enhanced Awareness",1))).
ability(("Enhanced Awareness",1),spell).
instruction(("Enhanced Awareness",1),1,game,draw).
instruction(("Enhanced Awareness",1),2,game,might(cards)).

card("Enhanced Surveillance").
legal("Enhanced Surveillance").
mana_value("Enhanced Surveillance",2).
cost_symbol("Enhanced Surveillance",1,u).
identity("Enhanced Surveillance",u).
printed("Enhanced Surveillance",type(enchantment)).
printed("Enhanced Surveillance",color(u)).
printed("Enhanced Surveillance",ability(("Enhanced Surveillance",1))).
ability(("Enhanced Surveillance",1),static).
printed("Enhanced Surveillance",ability(("Enhanced Surveillance",2))).
ability(("Enhanced Surveillance",2),activated).
cost(("Enhanced Surveillance",2),give(exile,1,filter(self,anything))).
instruction(("Enhanced Surveillance",2),1,game,might(cards)).

card("Enigma Drake").
legal("Enigma Drake").
printed_size("Enigma Drake",0,4).
mana_value("Enigma Drake",3).
cost_symbol("Enigma Drake",1,u).
cost_symbol("Enigma Drake",2,r).
identity("Enigma Drake",u).
identity("Enigma Drake",r).
printed("Enigma Drake",type(creature)).
printed("Enigma Drake",subtype(creature,"Drake")).
printed("Enigma Drake",color(u)).
printed("Enigma Drake",color(r)).
printed("Enigma Drake",keyword("flying")).
printed("Enigma Drake",ability(("Enigma Drake",1))).
ability(("Enigma Drake",1),static).
continuous(("Enigma Drake",1),1,filter(self,anything),always).
change(("Enigma Drake",1),1,define_size(count(filter(graveyard(you),either(type(instant),type(sorcery)))),same)).

card("Enigma Eidolon").
legal("Enigma Eidolon").
printed_size("Enigma Eidolon",2,2).
mana_value("Enigma Eidolon",4).
cost_symbol("Enigma Eidolon",1,u).
identity("Enigma Eidolon",u).
printed("Enigma Eidolon",type(creature)).
printed("Enigma Eidolon",subtype(creature,"Spirit")).
printed("Enigma Eidolon",color(u)).
printed("Enigma Eidolon",ability(("Enigma Eidolon",1))).
ability(("Enigma Eidolon",1),activated).
targeted(("Enigma Eidolon",1)).
cost(("Enigma Eidolon",1),give(sacrifice,1,filter(self,anything))).
target(("Enigma Eidolon",1),1,1,1,player(everyone)).
instruction(("Enigma Eidolon",1),1,game,might(cards)).
printed("Enigma Eidolon",ability(("Enigma Eidolon",2))).
ability(("Enigma Eidolon",2),triggered).
triggers(("Enigma Eidolon",2),cast(you,filter(self,at_least(color_count,2)))).
works_elsewhere(("Enigma Eidolon",2)).
instruction(("Enigma Eidolon",2),1,self,might(presence)).
instruction(("Enigma Eidolon",2),1,game,might(cards)).

card("Enigma Ridges").
printed("Enigma Ridges",type(plane)).
printed("Enigma Ridges",subtype(plane,"Echoir")).
printed("Enigma Ridges",ability(("Enigma Ridges",1))).
ability(("Enigma Ridges",1),triggered).
printed("Enigma Ridges",ability(("Enigma Ridges",2))).
ability(("Enigma Ridges",2),triggered).

card("Enigma Sphinx").
legal("Enigma Sphinx").
printed_size("Enigma Sphinx",5,4).
mana_value("Enigma Sphinx",7).
cost_symbol("Enigma Sphinx",1,w).
cost_symbol("Enigma Sphinx",2,u).
cost_symbol("Enigma Sphinx",3,b).
identity("Enigma Sphinx",w).
identity("Enigma Sphinx",u).
identity("Enigma Sphinx",b).
printed("Enigma Sphinx",type(artifact)).
printed("Enigma Sphinx",type(creature)).
printed("Enigma Sphinx",subtype(creature,"Sphinx")).
printed("Enigma Sphinx",color(w)).
printed("Enigma Sphinx",color(u)).
printed("Enigma Sphinx",color(b)).
printed("Enigma Sphinx",keyword("flying")).
printed("Enigma Sphinx",keyword("cascade")).
printed("Enigma Sphinx",ability(("Enigma Sphinx",1))).
ability(("Enigma Sphinx",1),triggered).
may_trigger(("Enigma Sphinx",1),leaves(filter(self,anything))).
may_trigger(("Enigma Sphinx",1),cards).
instruction(("Enigma Sphinx",1),1,game,might(cards)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Enigma Sphinx Avatar").
printed("Enigma Sphinx Avatar",type(vanguard)).
printed("Enigma Sphinx Avatar",ability(("Enigma Sphinx Avatar",1))).
ability(("Enigma Sphinx Avatar",1),triggered).
may_trigger(("Enigma Sphinx Avatar",1),cast(you,filter(self,anything))).
instruction(("Enigma Sphinx Avatar",1),1,game,might(cards)).

card("Enigma Thief").
legal("Enigma Thief").
printed_size("Enigma Thief",5,5).
mana_value("Enigma Thief",7).
cost_symbol("Enigma Thief",1,u).
cost_symbol("Enigma Thief",2,u).
identity("Enigma Thief",u).
printed("Enigma Thief",type(creature)).
printed("Enigma Thief",subtype(creature,"Sphinx")).
printed("Enigma Thief",subtype(creature,"Rogue")).
printed("Enigma Thief",color(u)).
printed("Enigma Thief",keyword("prowl")).
printed("Enigma Thief",keyword("flying")).
printed("Enigma Thief",ability(("Enigma Thief",1))).
ability(("Enigma Thief",1),triggered).
targeted(("Enigma Thief",1)).
triggers(("Enigma Thief",1),enters(filter(self,anything))).
target(("Enigma Thief",1),1,0,many,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
target_limit(("Enigma Thief",1),1,uncounted).
instruction(("Enigma Thief",1),1,slot(1),might(presence)).
instruction(("Enigma Thief",1),1,game,might(cards)).

card("Enigmatic Incarnation").
legal("Enigmatic Incarnation").
mana_value("Enigmatic Incarnation",4).
cost_symbol("Enigmatic Incarnation",1,g).
cost_symbol("Enigmatic Incarnation",2,u).
identity("Enigmatic Incarnation",u).
identity("Enigmatic Incarnation",g).
printed("Enigmatic Incarnation",type(enchantment)).
printed("Enigmatic Incarnation",color(u)).
printed("Enigmatic Incarnation",color(g)).
printed("Enigmatic Incarnation",ability(("Enigmatic Incarnation",1))).
ability(("Enigmatic Incarnation",1),triggered).
may_trigger(("Enigmatic Incarnation",1),turn_ends(you)).
instruction(("Enigmatic Incarnation",1),1,future,might(anything)).

card("Enkira, Hostile Scavenger").
legal("Enkira, Hostile Scavenger").
printed_size("Enkira, Hostile Scavenger",3,3).
mana_value("Enkira, Hostile Scavenger",5).
cost_symbol("Enkira, Hostile Scavenger",1,b).
cost_symbol("Enkira, Hostile Scavenger",2,g).
identity("Enkira, Hostile Scavenger",b).
identity("Enkira, Hostile Scavenger",g).
printed("Enkira, Hostile Scavenger",supertype(legendary)).
printed("Enkira, Hostile Scavenger",type(creature)).
printed("Enkira, Hostile Scavenger",subtype(creature,"Human")).
printed("Enkira, Hostile Scavenger",subtype(creature,"Warrior")).
printed("Enkira, Hostile Scavenger",color(b)).
printed("Enkira, Hostile Scavenger",color(g)).
printed("Enkira, Hostile Scavenger",ability(("Enkira, Hostile Scavenger",1))).
ability(("Enkira, Hostile Scavenger",1),triggered).
triggers(("Enkira, Hostile Scavenger",1),enters(filter(self,anything))).
instruction(("Enkira, Hostile Scavenger",1),1,game,might(newcomers)).
printed("Enkira, Hostile Scavenger",ability(("Enkira, Hostile Scavenger",2))).
ability(("Enkira, Hostile Scavenger",2),static).
printed("Enkira, Hostile Scavenger",ability(("Enkira, Hostile Scavenger",3))).
ability(("Enkira, Hostile Scavenger",3),triggered).
lasting(("Enkira, Hostile Scavenger",3)).
on_source(("Enkira, Hostile Scavenger",3)).
continuous(("Enkira, Hostile Scavenger",3),1,filter(target,anything),always).
change(("Enkira, Hostile Scavenger",3),1,add(keyword("indestructible"))).

card("Enlarge").
legal("Enlarge").
mana_value("Enlarge",5).
cost_symbol("Enlarge",1,g).
cost_symbol("Enlarge",2,g).
identity("Enlarge",g).
printed("Enlarge",type(sorcery)).
printed("Enlarge",color(g)).
printed("Enlarge",ability(("Enlarge",1))).
ability(("Enlarge",1),spell).
targeted(("Enlarge",1)).
lasting(("Enlarge",1)).
continuous(("Enlarge",1),1,filter(target,anything),always).
change(("Enlarge",1),1,boost(7,7)).
change(("Enlarge",1),1,add(keyword("trample"))).
target(("Enlarge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Enlarge",1),1,slot(1),boost(7,7)).
instruction(("Enlarge",1),1,slot(1),grant("trample")).

card("Enlightened Ascetic").
legal("Enlightened Ascetic").
printed_size("Enlightened Ascetic",1,1).
mana_value("Enlightened Ascetic",2).
cost_symbol("Enlightened Ascetic",1,w).
identity("Enlightened Ascetic",w).
printed("Enlightened Ascetic",type(creature)).
printed("Enlightened Ascetic",subtype(creature,"Cat")).
printed("Enlightened Ascetic",subtype(creature,"Monk")).
printed("Enlightened Ascetic",color(w)).
printed("Enlightened Ascetic",ability(("Enlightened Ascetic",1))).
ability(("Enlightened Ascetic",1),triggered).
targeted(("Enlightened Ascetic",1)).
triggers(("Enlightened Ascetic",1),enters(filter(self,anything))).
target(("Enlightened Ascetic",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Enlightened Ascetic",1),1,slot(1),might(presence)).
instruction(("Enlightened Ascetic",1),1,game,might(cards)).

card("Enlightened Maniac").
legal("Enlightened Maniac").
printed_size("Enlightened Maniac",0,2).
mana_value("Enlightened Maniac",4).
cost_symbol("Enlightened Maniac",1,u).
identity("Enlightened Maniac",u).
printed("Enlightened Maniac",type(creature)).
printed("Enlightened Maniac",subtype(creature,"Human")).
printed("Enlightened Maniac",color(u)).
printed("Enlightened Maniac",ability(("Enlightened Maniac",1))).
ability(("Enlightened Maniac",1),triggered).
triggers(("Enlightened Maniac",1),enters(filter(self,anything))).
instruction(("Enlightened Maniac",1),1,game,might(newcomers)).

card("Enlightened Tutor").
legal("Enlightened Tutor").
mana_value("Enlightened Tutor",1).
cost_symbol("Enlightened Tutor",1,w).
identity("Enlightened Tutor",w).
printed("Enlightened Tutor",type(instant)).
printed("Enlightened Tutor",color(w)).
printed("Enlightened Tutor",ability(("Enlightened Tutor",1))).
ability(("Enlightened Tutor",1),spell).
instruction(("Enlightened Tutor",1),1,future,might(anything)).

card("Enlisted Wurm").
legal("Enlisted Wurm").
printed_size("Enlisted Wurm",5,5).
mana_value("Enlisted Wurm",6).
cost_symbol("Enlisted Wurm",1,g).
cost_symbol("Enlisted Wurm",2,w).
identity("Enlisted Wurm",w).
identity("Enlisted Wurm",g).
printed("Enlisted Wurm",type(creature)).
printed("Enlisted Wurm",subtype(creature,"Wurm")).
printed("Enlisted Wurm",color(w)).
printed("Enlisted Wurm",color(g)).
printed("Enlisted Wurm",keyword("cascade")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Enlistment Officer").
legal("Enlistment Officer").
printed_size("Enlistment Officer",2,3).
mana_value("Enlistment Officer",4).
cost_symbol("Enlistment Officer",1,w).
identity("Enlistment Officer",w).
printed("Enlistment Officer",type(creature)).
printed("Enlistment Officer",subtype(creature,"Human")).
printed("Enlistment Officer",subtype(creature,"Soldier")).
printed("Enlistment Officer",color(w)).
printed("Enlistment Officer",keyword("first strike")).
printed("Enlistment Officer",ability(("Enlistment Officer",1))).
ability(("Enlistment Officer",1),triggered).
triggers(("Enlistment Officer",1),enters(filter(self,anything))).
instruction(("Enlistment Officer",1),1,game,might(cards)).

card("Ennis, Debate Moderator").
printed_size("Ennis, Debate Moderator",1,1).
mana_value("Ennis, Debate Moderator",2).
cost_symbol("Ennis, Debate Moderator",1,w).
identity("Ennis, Debate Moderator",w).
printed("Ennis, Debate Moderator",supertype(legendary)).
printed("Ennis, Debate Moderator",type(creature)).
printed("Ennis, Debate Moderator",subtype(creature,"Human")).
printed("Ennis, Debate Moderator",subtype(creature,"Cleric")).
printed("Ennis, Debate Moderator",color(w)).
printed("Ennis, Debate Moderator",ability(("Ennis, Debate Moderator",1))).
ability(("Ennis, Debate Moderator",1),triggered).
targeted(("Ennis, Debate Moderator",1)).
triggers(("Ennis, Debate Moderator",1),enters(filter(self,anything))).
target(("Ennis, Debate Moderator",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Ennis, Debate Moderator",1),1,not_source).
instruction(("Ennis, Debate Moderator",1),1,slot(1),move(exile)).
instruction(("Ennis, Debate Moderator",1),2,future,might(anything)).
printed("Ennis, Debate Moderator",ability(("Ennis, Debate Moderator",2))).
ability(("Ennis, Debate Moderator",2),triggered).
may_trigger(("Ennis, Debate Moderator",2),turn_ends(you)).
triggers_if(("Ennis, Debate Moderator",2),unknown).
instruction(("Ennis, Debate Moderator",2),1,self,put("+1/+1",1)).

card("Enolc, Perfect Clone").
printed_size("Enolc, Perfect Clone",0,0).
printed("Enolc, Perfect Clone",supertype(legendary)).
printed("Enolc, Perfect Clone",type(creature)).
printed("Enolc, Perfect Clone",subtype(creature,"Shapeshifter")).
printed("Enolc, Perfect Clone",keyword("partner")).
printed("Enolc, Perfect Clone",ability(("Enolc, Perfect Clone",1))).
ability(("Enolc, Perfect Clone",1),static).
unmodelled(("Enolc, Perfect Clone",1),types,filter(self,anything)).
unmodelled(("Enolc, Perfect Clone",1),colors,filter(self,anything)).
unmodelled(("Enolc, Perfect Clone",1),abilities,filter(self,anything)).
unmodelled(("Enolc, Perfect Clone",1),size,filter(self,anything)).
unmodelled(("Enolc, Perfect Clone",1),name,filter(self,anything)).
printed("Enolc, Perfect Clone",ability(("Enolc, Perfect Clone",2))).
ability(("Enolc, Perfect Clone",2),static).
frail("Enolc, Perfect Clone").

card("Enormous Baloth").
legal("Enormous Baloth").
printed_size("Enormous Baloth",7,7).
mana_value("Enormous Baloth",7).
cost_symbol("Enormous Baloth",1,g).
identity("Enormous Baloth",g).
printed("Enormous Baloth",type(creature)).
printed("Enormous Baloth",subtype(creature,"Beast")).
printed("Enormous Baloth",color(g)).

card("Enormous Energy Blade").
legal("Enormous Energy Blade").
mana_value("Enormous Energy Blade",3).
cost_symbol("Enormous Energy Blade",1,b).
identity("Enormous Energy Blade",b).
printed("Enormous Energy Blade",type(artifact)).
printed("Enormous Energy Blade",subtype(artifact,"Equipment")).
printed("Enormous Energy Blade",color(b)).
printed("Enormous Energy Blade",keyword("equip")).
printed("Enormous Energy Blade",ability(("Enormous Energy Blade",1))).
ability(("Enormous Energy Blade",1),static).
continuous(("Enormous Energy Blade",1),1,filter(attached,anything),always).
change(("Enormous Energy Blade",1),1,boost(4,0)).
printed("Enormous Energy Blade",ability(("Enormous Energy Blade",2))).
ability(("Enormous Energy Blade",2),triggered).
may_trigger(("Enormous Energy Blade",2),effect).
instruction(("Enormous Energy Blade",2),1,all,might(tapped)).
printed("Enormous Energy Blade",ability(("Enormous Energy Blade",3))).
ability(("Enormous Energy Blade",3),activated).
targeted(("Enormous Energy Blade",3)).
target(("Enormous Energy Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Enormous Energy Blade",3),1,slot(1),attach).

card("Enrage").
legal("Enrage").
mana_value("Enrage",1).
cost_symbol("Enrage",1,r).
identity("Enrage",r).
printed("Enrage",type(instant)).
printed("Enrage",color(r)).
printed("Enrage",ability(("Enrage",1))).
ability(("Enrage",1),spell).
targeted(("Enrage",1)).
lasting(("Enrage",1)).
unmodelled(("Enrage",1),size,filter(target,anything)).
target(("Enrage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Enrage",1),1,slot(1),boost(x,0)).
x_symbols("Enrage",1).

card("Enraged Ceratok").
legal("Enraged Ceratok").
printed_size("Enraged Ceratok",4,4).
mana_value("Enraged Ceratok",4).
cost_symbol("Enraged Ceratok",1,g).
cost_symbol("Enraged Ceratok",2,g).
identity("Enraged Ceratok",g).
printed("Enraged Ceratok",type(creature)).
printed("Enraged Ceratok",subtype(creature,"Rhino")).
printed("Enraged Ceratok",color(g)).
printed("Enraged Ceratok",ability(("Enraged Ceratok",1))).
ability(("Enraged Ceratok",1),static).

card("Enraged Flamecaster").
printed_size("Enraged Flamecaster",3,2).
mana_value("Enraged Flamecaster",3).
cost_symbol("Enraged Flamecaster",1,r).
identity("Enraged Flamecaster",r).
printed("Enraged Flamecaster",type(creature)).
printed("Enraged Flamecaster",subtype(creature,"Elemental")).
printed("Enraged Flamecaster",subtype(creature,"Sorcerer")).
printed("Enraged Flamecaster",color(r)).
printed("Enraged Flamecaster",keyword("reach")).
printed("Enraged Flamecaster",ability(("Enraged Flamecaster",1))).
ability(("Enraged Flamecaster",1),triggered).
may_trigger(("Enraged Flamecaster",1),cast(you,filter(self,anything))).
instruction(("Enraged Flamecaster",1),1,players(opponents),damage(2)).

card("Enraged Giant").
legal("Enraged Giant").
printed_size("Enraged Giant",4,4).
mana_value("Enraged Giant",6).
cost_symbol("Enraged Giant",1,r).
identity("Enraged Giant",r).
printed("Enraged Giant",type(creature)).
printed("Enraged Giant",subtype(creature,"Giant")).
printed("Enraged Giant",color(r)).
printed("Enraged Giant",keyword("improvise")).
printed("Enraged Giant",keyword("trample")).
printed("Enraged Giant",keyword("haste")).

card("Enraged Huorn").
legal("Enraged Huorn").
printed_size("Enraged Huorn",4,5).
mana_value("Enraged Huorn",5).
cost_symbol("Enraged Huorn",1,g).
identity("Enraged Huorn",g).
printed("Enraged Huorn",type(creature)).
printed("Enraged Huorn",subtype(creature,"Treefolk")).
printed("Enraged Huorn",color(g)).
printed("Enraged Huorn",keyword("trample")).
printed("Enraged Huorn",ability(("Enraged Huorn",1))).
ability(("Enraged Huorn",1),triggered).
lasting(("Enraged Huorn",1)).
continuous(("Enraged Huorn",1),1,filter(target,anything),always).
change(("Enraged Huorn",1),1,add(supertype(legendary))).
triggers(("Enraged Huorn",1),enters(filter(self,anything))).
instruction(("Enraged Huorn",1),1,future,might(anything)).

card("Enraged Killbot").
printed_size("Enraged Killbot",2,1).
mana_value("Enraged Killbot",2).
printed("Enraged Killbot",type(artifact)).
printed("Enraged Killbot",type(creature)).
printed("Enraged Killbot",subtype(creature,"Killbot")).

card("Enraged Revolutionary").
legal("Enraged Revolutionary").
printed_size("Enraged Revolutionary",2,1).
mana_value("Enraged Revolutionary",3).
cost_symbol("Enraged Revolutionary",1,r).
identity("Enraged Revolutionary",r).
printed("Enraged Revolutionary",type(creature)).
printed("Enraged Revolutionary",subtype(creature,"Human")).
printed("Enraged Revolutionary",subtype(creature,"Warrior")).
printed("Enraged Revolutionary",color(r)).
printed("Enraged Revolutionary",keyword("dethrone")).

card("Enraging Licid").
legal("Enraging Licid").
printed_size("Enraging Licid",1,1).
mana_value("Enraging Licid",2).
cost_symbol("Enraging Licid",1,r).
identity("Enraging Licid",r).
printed("Enraging Licid",type(creature)).
printed("Enraging Licid",subtype(creature,"Licid")).
printed("Enraging Licid",color(r)).
printed("Enraging Licid",ability(("Enraging Licid",1))).
ability(("Enraging Licid",1),activated).
tap_cost(("Enraging Licid",1)).
targeted(("Enraging Licid",1)).
lasting(("Enraging Licid",1)).
on_source(("Enraging Licid",1)).
unmodelled(("Enraging Licid",1),abilities,filter(target,anything)).
unmodelled(("Enraging Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Enraging Licid",1),types,filter(target,anything)).
unmodelled(("Enraging Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Enraging Licid",1),keyword("enchant"),filter(target,anything)).
target(("Enraging Licid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Enraging Licid",1),1,all,might(traits)).
instruction(("Enraging Licid",1),1,all,might(size)).
instruction(("Enraging Licid",1),1,all,might(presence)).
instruction(("Enraging Licid",1),1,all,might(counters)).
printed("Enraging Licid",ability(("Enraging Licid",2))).
ability(("Enraging Licid",2),static).
continuous(("Enraging Licid",2),1,filter(attached,anything),always).
change(("Enraging Licid",2),1,add(keyword("haste"))).

card("Enroll in the Coalition").
mana_value("Enroll in the Coalition",4).
cost_symbol("Enroll in the Coalition",1,w).
identity("Enroll in the Coalition",w).
printed("Enroll in the Coalition",type(enchantment)).
printed("Enroll in the Coalition",color(w)).
printed("Enroll in the Coalition",ability(("Enroll in the Coalition",1))).
ability(("Enroll in the Coalition",1),static).
governs(("Enroll in the Coalition",1),unread(targeting),all,always).
printed("Enroll in the Coalition",ability(("Enroll in the Coalition",2))).
ability(("Enroll in the Coalition",2),static).
governs(("Enroll in the Coalition",2),unread(targeting),all,always).

card("Enshrined Memories").
legal("Enshrined Memories").
mana_value("Enshrined Memories",1).
cost_symbol("Enshrined Memories",1,g).
identity("Enshrined Memories",g).
printed("Enshrined Memories",type(sorcery)).
printed("Enshrined Memories",color(g)).
printed("Enshrined Memories",ability(("Enshrined Memories",1))).
ability(("Enshrined Memories",1),spell).
instruction(("Enshrined Memories",1),1,game,might(cards)).
x_symbols("Enshrined Memories",1).

card("Enshrouding Mist").
legal("Enshrouding Mist").
mana_value("Enshrouding Mist",1).
cost_symbol("Enshrouding Mist",1,w).
identity("Enshrouding Mist",w).
printed("Enshrouding Mist",type(instant)).
printed("Enshrouding Mist",color(w)).
printed("Enshrouding Mist",ability(("Enshrouding Mist",1))).
ability(("Enshrouding Mist",1),spell).
targeted(("Enshrouding Mist",1)).
lasting(("Enshrouding Mist",1)).
continuous(("Enshrouding Mist",1),1,filter(target,anything),always).
change(("Enshrouding Mist",1),1,boost(1,1)).
target(("Enshrouding Mist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Enshrouding Mist",1),1,slot(1),boost(1,1)).
instruction(("Enshrouding Mist",1),2,future,might(shield)).
instruction(("Enshrouding Mist",1),2,slot(1),might(tapped)).

card("Enslave").
legal("Enslave").
mana_value("Enslave",6).
cost_symbol("Enslave",1,b).
cost_symbol("Enslave",2,b).
identity("Enslave",b).
printed("Enslave",type(enchantment)).
printed("Enslave",subtype(enchantment,"Aura")).
printed("Enslave",color(b)).
printed("Enslave",keyword("enchant")).
printed("Enslave",ability(("Enslave",1))).
ability(("Enslave",1),static).
enchants(("Enslave",1)).
target(("Enslave",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Enslave",ability(("Enslave",2))).
ability(("Enslave",2),static).
continuous(("Enslave",2),1,filter(attached,anything),always).
change(("Enslave",2),1,take_control).
printed("Enslave",ability(("Enslave",3))).
ability(("Enslave",3),triggered).
may_trigger(("Enslave",3),turn_begins(you)).
instruction(("Enslave",3),1,all,might(damage)).
instruction(("Enslave",3),1,game,might(life)).

card("Enslaved Dwarf").
legal("Enslaved Dwarf").
printed_size("Enslaved Dwarf",1,1).
mana_value("Enslaved Dwarf",1).
cost_symbol("Enslaved Dwarf",1,r).
identity("Enslaved Dwarf",r).
printed("Enslaved Dwarf",type(creature)).
printed("Enslaved Dwarf",subtype(creature,"Dwarf")).
printed("Enslaved Dwarf",color(r)).
printed("Enslaved Dwarf",ability(("Enslaved Dwarf",1))).
ability(("Enslaved Dwarf",1),activated).
targeted(("Enslaved Dwarf",1)).
lasting(("Enslaved Dwarf",1)).
continuous(("Enslaved Dwarf",1),1,filter(target,anything),always).
change(("Enslaved Dwarf",1),1,boost(1,0)).
change(("Enslaved Dwarf",1),1,add(keyword("first strike"))).
cost(("Enslaved Dwarf",1),give(sacrifice,1,filter(self,anything))).
target(("Enslaved Dwarf",1),1,1,1,permanent(filter(battlefield(everyone),both(color(b),type(creature))))).
instruction(("Enslaved Dwarf",1),1,slot(1),boost(1,0)).
instruction(("Enslaved Dwarf",1),1,slot(1),grant("first strike")).

card("Enslaved Horror").
legal("Enslaved Horror").
printed_size("Enslaved Horror",4,4).
mana_value("Enslaved Horror",4).
cost_symbol("Enslaved Horror",1,b).
identity("Enslaved Horror",b).
printed("Enslaved Horror",type(creature)).
printed("Enslaved Horror",subtype(creature,"Horror")).
printed("Enslaved Horror",color(b)).
printed("Enslaved Horror",ability(("Enslaved Horror",1))).
ability(("Enslaved Horror",1),triggered).
triggers(("Enslaved Horror",1),enters(filter(self,anything))).
instruction(("Enslaved Horror",1),1,future,might(anything)).

card("Enslaved Scout").
legal("Enslaved Scout").
printed_size("Enslaved Scout",2,2).
mana_value("Enslaved Scout",3).
cost_symbol("Enslaved Scout",1,r).
identity("Enslaved Scout",r).
printed("Enslaved Scout",type(creature)).
printed("Enslaved Scout",subtype(creature,"Goblin")).
printed("Enslaved Scout",subtype(creature,"Scout")).
printed("Enslaved Scout",color(r)).
printed("Enslaved Scout",ability(("Enslaved Scout",1))).
ability(("Enslaved Scout",1),activated).
lasting(("Enslaved Scout",1)).
on_source(("Enslaved Scout",1)).
continuous(("Enslaved Scout",1),1,filter(target,anything),always).
change(("Enslaved Scout",1),1,add(keyword("mountainwalk"))).
instruction(("Enslaved Scout",1),1,self,might(brief(traits))).

card("Ensnare").
legal("Ensnare").
mana_value("Ensnare",4).
cost_symbol("Ensnare",1,u).
identity("Ensnare",u).
printed("Ensnare",type(instant)).
printed("Ensnare",color(u)).
printed("Ensnare",ability(("Ensnare",1))).
ability(("Ensnare",1),spell).
instruction(("Ensnare",1),1,each(filter(battlefield(everyone),type(creature))),tap).

card("Ensnared by the Mara").
legal("Ensnared by the Mara").
mana_value("Ensnared by the Mara",4).
cost_symbol("Ensnared by the Mara",1,r).
cost_symbol("Ensnared by the Mara",2,r).
identity("Ensnared by the Mara",r).
printed("Ensnared by the Mara",type(sorcery)).
printed("Ensnared by the Mara",color(r)).
printed("Ensnared by the Mara",ability(("Ensnared by the Mara",1))).
ability(("Ensnared by the Mara",1),spell).
instruction(("Ensnared by the Mara",1),1,future,might(anything)).

card("Ensnaring Bridge").
legal("Ensnaring Bridge").
mana_value("Ensnaring Bridge",3).
printed("Ensnaring Bridge",type(artifact)).
printed("Ensnaring Bridge",ability(("Ensnaring Bridge",1))).
ability(("Ensnaring Bridge",1),static).

card("Ensoul Artifact").
legal("Ensoul Artifact").
mana_value("Ensoul Artifact",2).
cost_symbol("Ensoul Artifact",1,u).
identity("Ensoul Artifact",u).
printed("Ensoul Artifact",type(enchantment)).
printed("Ensoul Artifact",subtype(enchantment,"Aura")).
printed("Ensoul Artifact",color(u)).
printed("Ensoul Artifact",keyword("enchant")).
printed("Ensoul Artifact",ability(("Ensoul Artifact",1))).
ability(("Ensoul Artifact",1),static).
enchants(("Ensoul Artifact",1)).
target(("Ensoul Artifact",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Ensoul Artifact",ability(("Ensoul Artifact",2))).
ability(("Ensoul Artifact",2),static).
continuous(("Ensoul Artifact",2),1,filter(attached,anything),always).
change(("Ensoul Artifact",2),1,add(type(creature))).
change(("Ensoul Artifact",2),1,set_size(5,5)).
governs(("Ensoul Artifact",2),unread(shrinking),all,always).

card("Ensoul Ring").
mana_value("Ensoul Ring",2).
cost_symbol("Ensoul Ring",1,u).
identity("Ensoul Ring",u).
printed("Ensoul Ring",type(enchantment)).
printed("Ensoul Ring",subtype(enchantment,"Aura")).
printed("Ensoul Ring",color(u)).
printed("Ensoul Ring",ability(("Ensoul Ring",1))).
ability(("Ensoul Ring",1),static).
enchants(("Ensoul Ring",1)).
target(("Ensoul Ring",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
printed("Ensoul Ring",ability(("Ensoul Ring",2))).
ability(("Ensoul Ring",2),static).
unmodelled(("Ensoul Ring",2),types,filter(attached,anything)).

card("Ensouled Scimitar").
legal("Ensouled Scimitar").
mana_value("Ensouled Scimitar",3).
printed("Ensouled Scimitar",type(artifact)).
printed("Ensouled Scimitar",subtype(artifact,"Equipment")).
printed("Ensouled Scimitar",keyword("equip")).
printed("Ensouled Scimitar",ability(("Ensouled Scimitar",1))).
ability(("Ensouled Scimitar",1),activated).
lasting(("Ensouled Scimitar",1)).
on_source(("Ensouled Scimitar",1)).
continuous(("Ensouled Scimitar",1),1,filter(target,anything),always).
change(("Ensouled Scimitar",1),1,clear(subtypes(creature))).
change(("Ensouled Scimitar",1),1,add(subtype(creature,"Spirit"))).
change(("Ensouled Scimitar",1),1,add(type(artifact))).
change(("Ensouled Scimitar",1),1,add(type(creature))).
change(("Ensouled Scimitar",1),1,set_size(1,5)).
change(("Ensouled Scimitar",1),1,add(keyword("flying"))).
instruction(("Ensouled Scimitar",1),1,self,begin(turn)).
instruction(("Ensouled Scimitar",1),1,self,otherwise(brief(traits))).
instruction(("Ensouled Scimitar",1),1,self,otherwise(brief(size))).
instruction(("Ensouled Scimitar",1),1,self,otherwise(presence)).
instruction(("Ensouled Scimitar",1),1,self,otherwise(counters)).
printed("Ensouled Scimitar",ability(("Ensouled Scimitar",2))).
ability(("Ensouled Scimitar",2),static).
continuous(("Ensouled Scimitar",2),1,filter(attached,anything),always).
change(("Ensouled Scimitar",2),1,boost(1,5)).
printed("Ensouled Scimitar",ability(("Ensouled Scimitar",3))).
ability(("Ensouled Scimitar",3),activated).
targeted(("Ensouled Scimitar",3)).
target(("Ensouled Scimitar",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ensouled Scimitar",3),1,slot(1),attach).

card("Ent-Draught Basin").
legal("Ent-Draught Basin").
mana_value("Ent-Draught Basin",2).
printed("Ent-Draught Basin",type(artifact)).
printed("Ent-Draught Basin",ability(("Ent-Draught Basin",1))).
ability(("Ent-Draught Basin",1),activated).
tap_cost(("Ent-Draught Basin",1)).
targeted(("Ent-Draught Basin",1)).
cost(("Ent-Draught Basin",1),x).
target(("Ent-Draught Basin",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Ent-Draught Basin",1),1,slot(1),put("+1/+1",1)).

card("Entangler").
legal("Entangler").
mana_value("Entangler",4).
cost_symbol("Entangler",1,w).
cost_symbol("Entangler",2,w).
identity("Entangler",w).
printed("Entangler",type(enchantment)).
printed("Entangler",subtype(enchantment,"Aura")).
printed("Entangler",color(w)).
printed("Entangler",keyword("enchant")).
printed("Entangler",ability(("Entangler",1))).
ability(("Entangler",1),static).
enchants(("Entangler",1)).
target(("Entangler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Entangler",ability(("Entangler",2))).
ability(("Entangler",2),static).

card("Entangling Trap").
legal("Entangling Trap").
mana_value("Entangling Trap",2).
cost_symbol("Entangling Trap",1,w).
identity("Entangling Trap",w).
printed("Entangling Trap",type(enchantment)).
printed("Entangling Trap",color(w)).
printed("Entangling Trap",ability(("Entangling Trap",1))).
ability(("Entangling Trap",1),triggered).
targeted(("Entangling Trap",1)).
may_trigger(("Entangling Trap",1),effect).
target(("Entangling Trap",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Entangling Trap",1),1,slot(1),tap).
instruction(("Entangling Trap",1),2,all,might(tapped)).
instruction(("Entangling Trap",1),2,slot(1),might(tapped)).
instruction(("Entangling Trap",1),2,all,might(untapping)).
instruction(("Entangling Trap",1),2,slot(1),might(untapping)).

card("Entangling Vines").
legal("Entangling Vines").
mana_value("Entangling Vines",4).
cost_symbol("Entangling Vines",1,g).
identity("Entangling Vines",g).
printed("Entangling Vines",type(enchantment)).
printed("Entangling Vines",subtype(enchantment,"Aura")).
printed("Entangling Vines",color(g)).
printed("Entangling Vines",keyword("enchant")).
printed("Entangling Vines",ability(("Entangling Vines",1))).
ability(("Entangling Vines",1),static).
enchants(("Entangling Vines",1)).
target(("Entangling Vines",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
printed("Entangling Vines",ability(("Entangling Vines",2))).
ability(("Entangling Vines",2),static).
governs(("Entangling Vines",2),stays_tapped,filter(attached,anything),always).

card("Enter the Avatar State").
mana_value("Enter the Avatar State",1).
cost_symbol("Enter the Avatar State",1,w).
identity("Enter the Avatar State",w).
printed("Enter the Avatar State",type(instant)).
printed("Enter the Avatar State",subtype(instant,"Lesson")).
printed("Enter the Avatar State",color(w)).
printed("Enter the Avatar State",ability(("Enter the Avatar State",1))).
ability(("Enter the Avatar State",1),spell).
targeted(("Enter the Avatar State",1)).
lasting(("Enter the Avatar State",1)).
continuous(("Enter the Avatar State",1),1,filter(target,anything),always).
change(("Enter the Avatar State",1),1,add(subtype(creature,"Avatar"))).
change(("Enter the Avatar State",1),1,add(keyword("flying"))).
change(("Enter the Avatar State",1),1,add(keyword("first strike"))).
change(("Enter the Avatar State",1),1,add(keyword("lifelink"))).
change(("Enter the Avatar State",1),1,add(keyword("hexproof"))).
target(("Enter the Avatar State",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Enter the Avatar State",1),1,slot(1),might(brief(traits))).
instruction(("Enter the Avatar State",1),1,slot(1),might(brief(size))).
instruction(("Enter the Avatar State",1),1,slot(1),might(presence)).
instruction(("Enter the Avatar State",1),1,slot(1),might(counters)).

card("Enter the Dungeon").
mana_value("Enter the Dungeon",2).
cost_symbol("Enter the Dungeon",1,b).
cost_symbol("Enter the Dungeon",2,b).
identity("Enter the Dungeon",b).
printed("Enter the Dungeon",type(sorcery)).
printed("Enter the Dungeon",color(b)).
printed("Enter the Dungeon",ability(("Enter the Dungeon",1))).
ability(("Enter the Dungeon",1),spell).
instruction(("Enter the Dungeon",1),1,future,might(anything)).

card("Enter the Enigma").
legal("Enter the Enigma").
mana_value("Enter the Enigma",1).
cost_symbol("Enter the Enigma",1,u).
identity("Enter the Enigma",u).
printed("Enter the Enigma",type(sorcery)).
printed("Enter the Enigma",color(u)).
printed("Enter the Enigma",ability(("Enter the Enigma",1))).
ability(("Enter the Enigma",1),spell).
targeted(("Enter the Enigma",1)).
target(("Enter the Enigma",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Enter the Enigma",1),1,game,draw).

card("Enter the God-Eternals").
legal("Enter the God-Eternals").
mana_value("Enter the God-Eternals",5).
cost_symbol("Enter the God-Eternals",1,u).
cost_symbol("Enter the God-Eternals",2,u).
cost_symbol("Enter the God-Eternals",3,b).
identity("Enter the God-Eternals",u).
identity("Enter the God-Eternals",b).
printed("Enter the God-Eternals",type(sorcery)).
printed("Enter the God-Eternals",color(u)).
printed("Enter the God-Eternals",color(b)).
printed("Enter the God-Eternals",ability(("Enter the God-Eternals",1))).
ability(("Enter the God-Eternals",1),spell).
targeted(("Enter the God-Eternals",1)).
lasting(("Enter the God-Eternals",1)).
continuous(("Enter the God-Eternals",1),1,filter(target,anything),always).
change(("Enter the God-Eternals",1),1,add(subtype(creature,"Zombie"))).
target(("Enter the God-Eternals",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Enter the God-Eternals",1),2,1,1,player(everyone)).
instruction(("Enter the God-Eternals",1),1,slot(1),might(damage)).
instruction(("Enter the God-Eternals",1),1,game,might(life)).
instruction(("Enter the God-Eternals",1),1,game,might(cards)).
instruction(("Enter the God-Eternals",1),1,all,might(counters)).
instruction(("Enter the God-Eternals",1),1,game,might(newcomers)).

card("Enter the Infinite").
legal("Enter the Infinite").
mana_value("Enter the Infinite",12).
cost_symbol("Enter the Infinite",1,u).
cost_symbol("Enter the Infinite",2,u).
cost_symbol("Enter the Infinite",3,u).
cost_symbol("Enter the Infinite",4,u).
identity("Enter the Infinite",u).
printed("Enter the Infinite",type(sorcery)).
printed("Enter the Infinite",color(u)).
printed("Enter the Infinite",ability(("Enter the Infinite",1))).
ability(("Enter the Infinite",1),spell).
instruction(("Enter the Infinite",1),1,future,might(anything)).

card("Enter the Unknown").
legal("Enter the Unknown").
mana_value("Enter the Unknown",1).
cost_symbol("Enter the Unknown",1,g).
identity("Enter the Unknown",g).
printed("Enter the Unknown",type(sorcery)).
printed("Enter the Unknown",color(g)).
printed("Enter the Unknown",ability(("Enter the Unknown",1))).
ability(("Enter the Unknown",1),spell).
targeted(("Enter the Unknown",1)).
target(("Enter the Unknown",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Enter the Unknown",1),1,game,might(cards)).
instruction(("Enter the Unknown",1),1,slot(1),might(counters)).

card("Entering").
legal("Entering").
mana_value("Entering",6).
cost_symbol("Entering",1,b).
cost_symbol("Entering",2,r).
identity("Entering",u).
identity("Entering",b).
identity("Entering",r).
printed("Entering",type(sorcery)).
printed("Entering",color(b)).
printed("Entering",color(r)).
printed("Entering",keyword("fuse")).
printed("Entering",ability(("Entering",1))).
ability(("Entering",1),spell).
lasting(("Entering",1)).
continuous(("Entering",1),1,filter(target,anything),always).
change(("Entering",1),1,add(keyword("haste"))).
instruction(("Entering",1),1,future,might(anything)).
face_of("Entering","Breaking // Entering",2).

card("Enterprising Scallywag").
legal("Enterprising Scallywag").
printed_size("Enterprising Scallywag",2,2).
mana_value("Enterprising Scallywag",2).
cost_symbol("Enterprising Scallywag",1,r).
identity("Enterprising Scallywag",r).
printed("Enterprising Scallywag",type(creature)).
printed("Enterprising Scallywag",subtype(creature,"Goblin")).
printed("Enterprising Scallywag",subtype(creature,"Pirate")).
printed("Enterprising Scallywag",color(r)).
printed("Enterprising Scallywag",ability(("Enterprising Scallywag",1))).
ability(("Enterprising Scallywag",1),triggered).
may_trigger(("Enterprising Scallywag",1),turn_ends(you)).
triggers_if(("Enterprising Scallywag",1),unknown).
instruction(("Enterprising Scallywag",1),1,game,might(newcomers)).

card("Enthralling Hold").
legal("Enthralling Hold").
mana_value("Enthralling Hold",5).
cost_symbol("Enthralling Hold",1,u).
cost_symbol("Enthralling Hold",2,u).
identity("Enthralling Hold",u).
printed("Enthralling Hold",type(enchantment)).
printed("Enthralling Hold",subtype(enchantment,"Aura")).
printed("Enthralling Hold",color(u)).
printed("Enthralling Hold",keyword("enchant")).
printed("Enthralling Hold",ability(("Enthralling Hold",1))).
ability(("Enthralling Hold",1),static).
enchants(("Enthralling Hold",1)).
target(("Enthralling Hold",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Enthralling Hold",ability(("Enthralling Hold",2))).
ability(("Enthralling Hold",2),static).
printed("Enthralling Hold",ability(("Enthralling Hold",3))).
ability(("Enthralling Hold",3),static).
continuous(("Enthralling Hold",3),1,filter(attached,anything),always).
change(("Enthralling Hold",3),1,take_control).

card("Enthralling Victor").
legal("Enthralling Victor").
printed_size("Enthralling Victor",3,2).
mana_value("Enthralling Victor",4).
cost_symbol("Enthralling Victor",1,r).
identity("Enthralling Victor",r).
printed("Enthralling Victor",type(creature)).
printed("Enthralling Victor",subtype(creature,"Human")).
printed("Enthralling Victor",subtype(creature,"Warrior")).
printed("Enthralling Victor",color(r)).
printed("Enthralling Victor",ability(("Enthralling Victor",1))).
ability(("Enthralling Victor",1),triggered).
targeted(("Enthralling Victor",1)).
lasting(("Enthralling Victor",1)).
continuous(("Enthralling Victor",1),1,filter(target,anything),always).
change(("Enthralling Victor",1),1,take_control).
change(("Enthralling Victor",1),1,add(keyword("haste"))).
triggers(("Enthralling Victor",1),enters(filter(self,anything))).
target(("Enthralling Victor",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(power,3)))))).
instruction(("Enthralling Victor",1),1,slot(1),seize(turn)).
instruction(("Enthralling Victor",1),2,slot(1),untap).
instruction(("Enthralling Victor",1),3,self,might(brief(traits))).
instruction(("Enthralling Victor",1),3,slot(1),might(brief(traits))).

card("Enthusiastic Mechanaut").
legal("Enthusiastic Mechanaut").
printed_size("Enthusiastic Mechanaut",2,2).
mana_value("Enthusiastic Mechanaut",2).
cost_symbol("Enthusiastic Mechanaut",1,u).
cost_symbol("Enthusiastic Mechanaut",2,r).
identity("Enthusiastic Mechanaut",u).
identity("Enthusiastic Mechanaut",r).
printed("Enthusiastic Mechanaut",type(artifact)).
printed("Enthusiastic Mechanaut",type(creature)).
printed("Enthusiastic Mechanaut",subtype(creature,"Goblin")).
printed("Enthusiastic Mechanaut",subtype(creature,"Artificer")).
printed("Enthusiastic Mechanaut",color(u)).
printed("Enthusiastic Mechanaut",color(r)).
printed("Enthusiastic Mechanaut",keyword("flying")).
printed("Enthusiastic Mechanaut",ability(("Enthusiastic Mechanaut",1))).
ability(("Enthusiastic Mechanaut",1),static).

card("Enthusiastic Study").
legal("Enthusiastic Study").
mana_value("Enthusiastic Study",3).
cost_symbol("Enthusiastic Study",1,r).
identity("Enthusiastic Study",r).
printed("Enthusiastic Study",type(instant)).
printed("Enthusiastic Study",color(r)).
printed("Enthusiastic Study",ability(("Enthusiastic Study",1))).
ability(("Enthusiastic Study",1),spell).
targeted(("Enthusiastic Study",1)).
lasting(("Enthusiastic Study",1)).
continuous(("Enthusiastic Study",1),1,filter(target,anything),always).
change(("Enthusiastic Study",1),1,boost(3,1)).
change(("Enthusiastic Study",1),1,add(keyword("trample"))).
target(("Enthusiastic Study",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Enthusiastic Study",1),1,slot(1),boost(3,1)).
instruction(("Enthusiastic Study",1),1,slot(1),grant("trample")).
instruction(("Enthusiastic Study",1),2,game,might(cards)).

card("Entirely Normal Armchair").
printed("Entirely Normal Armchair",type(artifact)).
printed("Entirely Normal Armchair",ability(("Entirely Normal Armchair",1))).
ability(("Entirely Normal Armchair",1),static).
printed("Entirely Normal Armchair",ability(("Entirely Normal Armchair",2))).
ability(("Entirely Normal Armchair",2),activated).
restriction(("Entirely Normal Armchair",2),activator(opponents)).
restriction(("Entirely Normal Armchair",2),only_if(unknown)).
instruction(("Entirely Normal Armchair",2),1,self,move(bounce)).
printed("Entirely Normal Armchair",ability(("Entirely Normal Armchair",3))).
ability(("Entirely Normal Armchair",3),activated).
targeted(("Entirely Normal Armchair",3)).
cost(("Entirely Normal Armchair",3),give(sacrifice,1,filter(self,anything))).
target(("Entirely Normal Armchair",3),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Entirely Normal Armchair",3),1,slot(1),move(destroy)).

card("Entish Restoration").
legal("Entish Restoration").
mana_value("Entish Restoration",3).
cost_symbol("Entish Restoration",1,g).
identity("Entish Restoration",g).
printed("Entish Restoration",type(instant)).
printed("Entish Restoration",color(g)).
printed("Entish Restoration",ability(("Entish Restoration",1))).
ability(("Entish Restoration",1),spell).
instruction(("Entish Restoration",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Entish Restoration",1),1,game,might(cards)).
instruction(("Entish Restoration",1),1,game,might(newcomers)).

card("Entity Tracker").
legal("Entity Tracker").
printed_size("Entity Tracker",2,3).
mana_value("Entity Tracker",3).
cost_symbol("Entity Tracker",1,u).
identity("Entity Tracker",u).
printed("Entity Tracker",type(creature)).
printed("Entity Tracker",subtype(creature,"Human")).
printed("Entity Tracker",subtype(creature,"Scout")).
printed("Entity Tracker",color(u)).
printed("Entity Tracker",keyword("flash")).
printed("Entity Tracker",ability(("Entity Tracker",1))).
ability(("Entity Tracker",1),triggered).
triggers(("Entity Tracker",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Entity Tracker",1),1,game,draw).

card("Entomb").
legal("Entomb").
mana_value("Entomb",1).
cost_symbol("Entomb",1,b).
identity("Entomb",b).
printed("Entomb",type(instant)).
printed("Entomb",color(b)).
printed("Entomb",ability(("Entomb",1))).
ability(("Entomb",1),spell).
instruction(("Entomb",1),1,game,might(cards)).

card("Entomber Exarch").
legal("Entomber Exarch").
printed_size("Entomber Exarch",2,2).
mana_value("Entomber Exarch",4).
cost_symbol("Entomber Exarch",1,b).
cost_symbol("Entomber Exarch",2,b).
identity("Entomber Exarch",b).
printed("Entomber Exarch",type(creature)).
printed("Entomber Exarch",subtype(creature,"Phyrexian")).
printed("Entomber Exarch",subtype(creature,"Cleric")).
printed("Entomber Exarch",color(b)).
printed("Entomber Exarch",ability(("Entomber Exarch",1))).
ability(("Entomber Exarch",1),triggered).
targeted(("Entomber Exarch",1)).
triggers(("Entomber Exarch",1),enters(filter(self,anything))).
mode_target(("Entomber Exarch",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Entomber Exarch",1),2,player(opponents)).
target(("Entomber Exarch",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target(("Entomber Exarch",1),1,1,1,player(opponents)).
target_limit(("Entomber Exarch",1),1,modal).
instruction(("Entomber Exarch",1),1,slot(1),might(presence)).
instruction(("Entomber Exarch",1),1,game,might(cards)).

card("Entourage of Trest").
legal("Entourage of Trest").
printed_size("Entourage of Trest",4,4).
mana_value("Entourage of Trest",5).
cost_symbol("Entourage of Trest",1,g).
identity("Entourage of Trest",g).
printed("Entourage of Trest",type(creature)).
printed("Entourage of Trest",subtype(creature,"Elf")).
printed("Entourage of Trest",subtype(creature,"Soldier")).
printed("Entourage of Trest",color(g)).
printed("Entourage of Trest",ability(("Entourage of Trest",1))).
ability(("Entourage of Trest",1),triggered).
triggers(("Entourage of Trest",1),enters(filter(self,anything))).
instruction(("Entourage of Trest",1),1,game,might(life)).
printed("Entourage of Trest",ability(("Entourage of Trest",2))).
ability(("Entourage of Trest",2),static).

card("Entrails Feaster").
legal("Entrails Feaster").
printed_size("Entrails Feaster",1,1).
mana_value("Entrails Feaster",1).
cost_symbol("Entrails Feaster",1,b).
identity("Entrails Feaster",b).
printed("Entrails Feaster",type(creature)).
printed("Entrails Feaster",subtype(creature,"Zombie")).
printed("Entrails Feaster",subtype(creature,"Cat")).
printed("Entrails Feaster",color(b)).
printed("Entrails Feaster",ability(("Entrails Feaster",1))).
ability(("Entrails Feaster",1),triggered).
may_trigger(("Entrails Feaster",1),turn_begins(you)).
instruction(("Entrails Feaster",1),1,game,might(cards)).
instruction(("Entrails Feaster",1),1,self,might(counters)).
instruction(("Entrails Feaster",1),1,self,might(tapped)).

card("Entrancing Lyre").
legal("Entrancing Lyre").
mana_value("Entrancing Lyre",3).
printed("Entrancing Lyre",type(artifact)).
printed("Entrancing Lyre",ability(("Entrancing Lyre",1))).
ability(("Entrancing Lyre",1),static).
governs(("Entrancing Lyre",1),unread(untapping),filter(self,anything),always).
printed("Entrancing Lyre",ability(("Entrancing Lyre",2))).
ability(("Entrancing Lyre",2),activated).
tap_cost(("Entrancing Lyre",2)).
targeted(("Entrancing Lyre",2)).
cost(("Entrancing Lyre",2),x).
target(("Entrancing Lyre",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Entrancing Lyre",2),1,slot(1),tap).
instruction(("Entrancing Lyre",2),2,self,might(tapped)).
instruction(("Entrancing Lyre",2),2,slot(1),might(tapped)).
instruction(("Entrancing Lyre",2),2,self,might(untapping)).
instruction(("Entrancing Lyre",2),2,slot(1),might(untapping)).

card("Entrancing Melody").
legal("Entrancing Melody").
mana_value("Entrancing Melody",2).
cost_symbol("Entrancing Melody",1,u).
cost_symbol("Entrancing Melody",2,u).
identity("Entrancing Melody",u).
printed("Entrancing Melody",type(sorcery)).
printed("Entrancing Melody",color(u)).
printed("Entrancing Melody",ability(("Entrancing Melody",1))).
ability(("Entrancing Melody",1),spell).
targeted(("Entrancing Melody",1)).
lasting(("Entrancing Melody",1)).
continuous(("Entrancing Melody",1),1,filter(target,anything),always).
change(("Entrancing Melody",1),1,take_control).
target(("Entrancing Melody",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Entrancing Melody",1),1,slot(1),seize(game)).
x_symbols("Entrancing Melody",1).

card("Entrapment Maneuver").
legal("Entrapment Maneuver").
mana_value("Entrapment Maneuver",4).
cost_symbol("Entrapment Maneuver",1,w).
identity("Entrapment Maneuver",w).
printed("Entrapment Maneuver",type(instant)).
printed("Entrapment Maneuver",color(w)).
printed("Entrapment Maneuver",ability(("Entrapment Maneuver",1))).
ability(("Entrapment Maneuver",1),spell).
targeted(("Entrapment Maneuver",1)).
target(("Entrapment Maneuver",1),1,1,1,player(everyone)).
instruction(("Entrapment Maneuver",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Entrapment Maneuver",1),1,game,might(cards)).
instruction(("Entrapment Maneuver",1),1,game,might(newcomers)).

card("Entreat the Angels").
legal("Entreat the Angels").
mana_value("Entreat the Angels",3).
cost_symbol("Entreat the Angels",1,w).
cost_symbol("Entreat the Angels",2,w).
cost_symbol("Entreat the Angels",3,w).
identity("Entreat the Angels",w).
printed("Entreat the Angels",type(sorcery)).
printed("Entreat the Angels",color(w)).
printed("Entreat the Angels",keyword("miracle")).
printed("Entreat the Angels",ability(("Entreat the Angels",1))).
ability(("Entreat the Angels",1),spell).
instruction(("Entreat the Angels",1),1,game,might(newcomers)).
x_symbols("Entreat the Angels",2).

card("Entreat the Dead").
legal("Entreat the Dead").
mana_value("Entreat the Dead",3).
cost_symbol("Entreat the Dead",1,b).
cost_symbol("Entreat the Dead",2,b).
cost_symbol("Entreat the Dead",3,b).
identity("Entreat the Dead",b).
printed("Entreat the Dead",type(sorcery)).
printed("Entreat the Dead",color(b)).
printed("Entreat the Dead",keyword("miracle")).
printed("Entreat the Dead",ability(("Entreat the Dead",1))).
ability(("Entreat the Dead",1),spell).
targeted(("Entreat the Dead",1)).
target(("Entreat the Dead",1),1,x,x,card(filter(graveyard(you),type(creature)))).
instruction(("Entreat the Dead",1),1,future,might(anything)).
x_symbols("Entreat the Dead",2).

card("Entropic Battlecruiser").
legal("Entropic Battlecruiser").
printed_size("Entropic Battlecruiser",3,10).
mana_value("Entropic Battlecruiser",4).
cost_symbol("Entropic Battlecruiser",1,b).
identity("Entropic Battlecruiser",b).
printed("Entropic Battlecruiser",type(artifact)).
printed("Entropic Battlecruiser",subtype(artifact,"Spacecraft")).
printed("Entropic Battlecruiser",color(b)).
printed("Entropic Battlecruiser",keyword("station")).
printed("Entropic Battlecruiser",ability(("Entropic Battlecruiser",1))).
ability(("Entropic Battlecruiser",1),activated).
cost(("Entropic Battlecruiser",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Entropic Battlecruiser",1),1,self,might(counters)).
printed("Entropic Battlecruiser",ability(("Entropic Battlecruiser",2))).
ability(("Entropic Battlecruiser",2),static).
ability(("Entropic Battlecruiser",6),triggered).
may_trigger(("Entropic Battlecruiser",6),cards).
instruction(("Entropic Battlecruiser",6),1,game,might(life)).
continuous(("Entropic Battlecruiser",2),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),1)).
change(("Entropic Battlecruiser",2),1,add(ability(("Entropic Battlecruiser",6)))).
printed("Entropic Battlecruiser",ability(("Entropic Battlecruiser",3))).
ability(("Entropic Battlecruiser",3),static).
continuous(("Entropic Battlecruiser",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Entropic Battlecruiser",3),1,add(type(creature))).
printed("Entropic Battlecruiser",ability(("Entropic Battlecruiser",4))).
ability(("Entropic Battlecruiser",4),static).
continuous(("Entropic Battlecruiser",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Entropic Battlecruiser",4),1,add(keyword("flying"))).
change(("Entropic Battlecruiser",4),1,add(keyword("deathtouch"))).
printed("Entropic Battlecruiser",ability(("Entropic Battlecruiser",5))).
ability(("Entropic Battlecruiser",5),static).
ability(("Entropic Battlecruiser",7),triggered).
continuous(("Entropic Battlecruiser",5),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Entropic Battlecruiser",5),1,add(ability(("Entropic Battlecruiser",7)))).

card("Entropic Cloud").
legal("Entropic Cloud").
mana_value("Entropic Cloud",2).
cost_symbol("Entropic Cloud",1,b).
identity("Entropic Cloud",b).
printed("Entropic Cloud",type(instant)).
printed("Entropic Cloud",subtype(instant,"Adventure")).
printed("Entropic Cloud",color(b)).
printed("Entropic Cloud",ability(("Entropic Cloud",1))).
ability(("Entropic Cloud",1),spell).
lasting(("Entropic Cloud",1)).
continuous(("Entropic Cloud",1),1,filter(battlefield(you),type(creature)),always).
change(("Entropic Cloud",1),1,add(keyword("deathtouch"))).
instruction(("Entropic Cloud",1),1,each(filter(battlefield(you),type(creature))),grant("deathtouch")).
face_of("Entropic Cloud","Topaz Dragon // Entropic Cloud",2).

card("Entropic Decay").
legal("Entropic Decay").
mana_value("Entropic Decay",2).
cost_symbol("Entropic Decay",1,b).
identity("Entropic Decay",b).
printed("Entropic Decay",type(sorcery)).
printed("Entropic Decay",subtype(instant,"Adventure")).
printed("Entropic Decay",color(b)).
printed("Entropic Decay",ability(("Entropic Decay",1))).
ability(("Entropic Decay",1),spell).
instruction(("Entropic Decay",1),1,game,might(cards)).
face_of("Entropic Decay","Gray Slaad // Entropic Decay",2).

card("Entropic Eidolon").
legal("Entropic Eidolon").
printed_size("Entropic Eidolon",2,2).
mana_value("Entropic Eidolon",4).
cost_symbol("Entropic Eidolon",1,b).
identity("Entropic Eidolon",b).
printed("Entropic Eidolon",type(creature)).
printed("Entropic Eidolon",subtype(creature,"Spirit")).
printed("Entropic Eidolon",color(b)).
printed("Entropic Eidolon",ability(("Entropic Eidolon",1))).
ability(("Entropic Eidolon",1),activated).
targeted(("Entropic Eidolon",1)).
cost(("Entropic Eidolon",1),give(sacrifice,1,filter(self,anything))).
target(("Entropic Eidolon",1),1,1,1,player(everyone)).
instruction(("Entropic Eidolon",1),1,slot(1),lose_life(1)).
instruction(("Entropic Eidolon",1),2,players(you),gain_life(1)).
printed("Entropic Eidolon",ability(("Entropic Eidolon",2))).
ability(("Entropic Eidolon",2),triggered).
triggers(("Entropic Eidolon",2),cast(you,filter(self,at_least(color_count,2)))).
works_elsewhere(("Entropic Eidolon",2)).
instruction(("Entropic Eidolon",2),1,self,might(presence)).
instruction(("Entropic Eidolon",2),1,game,might(cards)).

card("Entropic Specter").
legal("Entropic Specter").
printed_size("Entropic Specter",0,0).
mana_value("Entropic Specter",5).
cost_symbol("Entropic Specter",1,b).
cost_symbol("Entropic Specter",2,b).
identity("Entropic Specter",b).
printed("Entropic Specter",type(creature)).
printed("Entropic Specter",subtype(creature,"Specter")).
printed("Entropic Specter",subtype(creature,"Spirit")).
printed("Entropic Specter",color(b)).
printed("Entropic Specter",keyword("flying")).
choice("Entropic Specter",player,opponents).
printed("Entropic Specter",ability(("Entropic Specter",1))).
ability(("Entropic Specter",1),static).
printed("Entropic Specter",ability(("Entropic Specter",2))).
ability(("Entropic Specter",2),static).
unmodelled(("Entropic Specter",2),size,filter(self,anything)).
printed("Entropic Specter",ability(("Entropic Specter",3))).
ability(("Entropic Specter",3),triggered).
may_trigger(("Entropic Specter",3),damage).
instruction(("Entropic Specter",3),1,game,might(cards)).
frail("Entropic Specter").

card("Entry Denied").
legal("Entry Denied").
mana_value("Entry Denied",2).
cost_symbol("Entry Denied",1,u).
identity("Entry Denied",u).
printed("Entry Denied",type(sorcery)).
printed("Entry Denied",subtype(instant,"Adventure")).
printed("Entry Denied",color(u)).
printed("Entry Denied",ability(("Entry Denied",1))).
ability(("Entry Denied",1),spell).
targeted(("Entry Denied",1)).
target(("Entry Denied",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Entry Denied",1),1,slot(1),move(bounce)).
face_of("Entry Denied","Beluna's Gatekeeper // Entry Denied",2).

card("Ent's Fury").
legal("Ent's Fury").
mana_value("Ent's Fury",2).
cost_symbol("Ent's Fury",1,g).
identity("Ent's Fury",g).
printed("Ent's Fury",type(sorcery)).
printed("Ent's Fury",color(g)).
printed("Ent's Fury",ability(("Ent's Fury",1))).
ability(("Ent's Fury",1),spell).
targeted(("Ent's Fury",1)).
lasting(("Ent's Fury",1)).
unmodelled(("Ent's Fury",1),size,filter(battlefield(everyone),anything)).
target(("Ent's Fury",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Ent's Fury",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ent's Fury",1),1,slot(1),might(counters)).
instruction(("Ent's Fury",1),1,slot(2),might(presence)).
instruction(("Ent's Fury",1),1,slot(1),might(presence)).
instruction(("Ent's Fury",1),1,game,might(cards)).
instruction(("Ent's Fury",1),1,slot(2),might(brief(size))).
instruction(("Ent's Fury",1),1,slot(1),might(brief(size))).

card("Envelop").
legal("Envelop").
mana_value("Envelop",1).
cost_symbol("Envelop",1,u).
identity("Envelop",u).
printed("Envelop",type(instant)).
printed("Envelop",color(u)).
printed("Envelop",ability(("Envelop",1))).
ability(("Envelop",1),spell).
targeted(("Envelop",1)).
target(("Envelop",1),1,1,1,spell(everyone,filter(self,type(sorcery)))).
instruction(("Envelop",1),1,slot(1),cancel).

card("Environmental Sciences").
legal("Environmental Sciences").
mana_value("Environmental Sciences",2).
printed("Environmental Sciences",type(sorcery)).
printed("Environmental Sciences",subtype(instant,"Lesson")).
printed("Environmental Sciences",ability(("Environmental Sciences",1))).
ability(("Environmental Sciences",1),spell).
instruction(("Environmental Sciences",1),1,game,might(cards)).
instruction(("Environmental Sciences",1),2,players(you),gain_life(2)).

card("Environmental Scientist").
printed_size("Environmental Scientist",2,2).
mana_value("Environmental Scientist",2).
cost_symbol("Environmental Scientist",1,g).
identity("Environmental Scientist",g).
printed("Environmental Scientist",type(creature)).
printed("Environmental Scientist",subtype(creature,"Human")).
printed("Environmental Scientist",subtype(creature,"Druid")).
printed("Environmental Scientist",color(g)).
printed("Environmental Scientist",ability(("Environmental Scientist",1))).
ability(("Environmental Scientist",1),triggered).
triggers(("Environmental Scientist",1),enters(filter(self,anything))).
instruction(("Environmental Scientist",1),1,game,might(cards)).

card("Envoy of Okinec Ahau").
legal("Envoy of Okinec Ahau").
printed_size("Envoy of Okinec Ahau",3,3).
mana_value("Envoy of Okinec Ahau",3).
cost_symbol("Envoy of Okinec Ahau",1,w).
identity("Envoy of Okinec Ahau",w).
printed("Envoy of Okinec Ahau",type(creature)).
printed("Envoy of Okinec Ahau",subtype(creature,"Cat")).
printed("Envoy of Okinec Ahau",subtype(creature,"Advisor")).
printed("Envoy of Okinec Ahau",color(w)).
printed("Envoy of Okinec Ahau",ability(("Envoy of Okinec Ahau",1))).
ability(("Envoy of Okinec Ahau",1),activated).
instruction(("Envoy of Okinec Ahau",1),1,game,might(newcomers)).

card("Envoy of the Ancestors").
legal("Envoy of the Ancestors").
printed_size("Envoy of the Ancestors",2,3).
mana_value("Envoy of the Ancestors",3).
cost_symbol("Envoy of the Ancestors",1,w).
identity("Envoy of the Ancestors",w).
printed("Envoy of the Ancestors",type(creature)).
printed("Envoy of the Ancestors",subtype(creature,"Human")).
printed("Envoy of the Ancestors",subtype(creature,"Cleric")).
printed("Envoy of the Ancestors",color(w)).
printed("Envoy of the Ancestors",keyword("outlast")).
printed("Envoy of the Ancestors",ability(("Envoy of the Ancestors",1))).
ability(("Envoy of the Ancestors",1),activated).
tap_cost(("Envoy of the Ancestors",1)).
instruction(("Envoy of the Ancestors",1),1,self,put("+1/+1",1)).
printed("Envoy of the Ancestors",ability(("Envoy of the Ancestors",2))).
ability(("Envoy of the Ancestors",2),static).
continuous(("Envoy of the Ancestors",2),1,filter(only(battlefield(you),modified),type(creature)),always).
change(("Envoy of the Ancestors",2),1,add(keyword("lifelink"))).

