% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Quag Feast").
legal("Quag Feast").
mana_value("Quag Feast",2).
cost_symbol("Quag Feast",1,b).
identity("Quag Feast",b).
printed("Quag Feast",type(sorcery)).
printed("Quag Feast",color(b)).
printed("Quag Feast",ability(("Quag Feast",1))).
ability(("Quag Feast",1),spell).
targeted(("Quag Feast",1)).
target(("Quag Feast",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(creature),type(planeswalker)),subtype(artifact,"Vehicle"))))).
instruction(("Quag Feast",1),1,all,might(presence)).
instruction(("Quag Feast",1),1,game,might(cards)).

card("Quag Sickness").
legal("Quag Sickness").
mana_value("Quag Sickness",3).
cost_symbol("Quag Sickness",1,b).
identity("Quag Sickness",b).
printed("Quag Sickness",type(enchantment)).
printed("Quag Sickness",subtype(enchantment,"Aura")).
printed("Quag Sickness",color(b)).
printed("Quag Sickness",keyword("enchant")).
printed("Quag Sickness",ability(("Quag Sickness",1))).
ability(("Quag Sickness",1),static).
enchants(("Quag Sickness",1)).
target(("Quag Sickness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Quag Sickness",ability(("Quag Sickness",2))).
ability(("Quag Sickness",2),static).
continuous(("Quag Sickness",2),1,filter(attached,anything),always).
change(("Quag Sickness",2),1,boost(product(-1,count(filter(battlefield(you),subtype(land,"Swamp")))),product(-1,count(filter(battlefield(you),subtype(land,"Swamp")))))).
governs(("Quag Sickness",2),unread(shrinking),all,always).

card("Quag Vampires").
legal("Quag Vampires").
printed_size("Quag Vampires",1,1).
mana_value("Quag Vampires",1).
cost_symbol("Quag Vampires",1,b).
identity("Quag Vampires",b).
printed("Quag Vampires",type(creature)).
printed("Quag Vampires",subtype(creature,"Vampire")).
printed("Quag Vampires",subtype(creature,"Rogue")).
printed("Quag Vampires",color(b)).
printed("Quag Vampires",keyword("multikicker")).
printed("Quag Vampires",keyword("swampwalk")).
printed("Quag Vampires",ability(("Quag Vampires",1))).
ability(("Quag Vampires",1),static).
on_entering(("Quag Vampires",1)).
instruction(("Quag Vampires",1),1,self,might(counters)).

card("Quagmire").
legal("Quagmire").
mana_value("Quagmire",3).
cost_symbol("Quagmire",1,b).
identity("Quagmire",b).
printed("Quagmire",type(enchantment)).
printed("Quagmire",color(b)).
printed("Quagmire",ability(("Quagmire",1))).
ability(("Quagmire",1),static).

card("Quagmire Druid").
legal("Quagmire Druid").
printed_size("Quagmire Druid",2,2).
mana_value("Quagmire Druid",3).
cost_symbol("Quagmire Druid",1,b).
identity("Quagmire Druid",b).
identity("Quagmire Druid",g).
printed("Quagmire Druid",type(creature)).
printed("Quagmire Druid",subtype(creature,"Zombie")).
printed("Quagmire Druid",subtype(creature,"Druid")).
printed("Quagmire Druid",color(b)).
printed("Quagmire Druid",ability(("Quagmire Druid",1))).
ability(("Quagmire Druid",1),activated).
tap_cost(("Quagmire Druid",1)).
targeted(("Quagmire Druid",1)).
cost(("Quagmire Druid",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Quagmire Druid",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Quagmire Druid",1),1,slot(1),move(destroy)).

card("Quagmire Lamprey").
legal("Quagmire Lamprey").
printed_size("Quagmire Lamprey",1,1).
mana_value("Quagmire Lamprey",3).
cost_symbol("Quagmire Lamprey",1,b).
identity("Quagmire Lamprey",b).
printed("Quagmire Lamprey",type(creature)).
printed("Quagmire Lamprey",subtype(creature,"Fish")).
printed("Quagmire Lamprey",color(b)).
printed("Quagmire Lamprey",ability(("Quagmire Lamprey",1))).
ability(("Quagmire Lamprey",1),triggered).

card("Quagnoth").
legal("Quagnoth").
printed_size("Quagnoth",4,5).
mana_value("Quagnoth",6).
cost_symbol("Quagnoth",1,g).
identity("Quagnoth",g).
printed("Quagnoth",type(creature)).
printed("Quagnoth",subtype(creature,"Beast")).
printed("Quagnoth",color(g)).
printed("Quagnoth",keyword("split second")).
printed("Quagnoth",keyword("shroud")).
printed("Quagnoth",ability(("Quagnoth",1))).
ability(("Quagnoth",1),triggered).
may_trigger(("Quagnoth",1),cards).
instruction(("Quagnoth",1),1,game,might(cards)).

card("Quake, Agent of S.H.I.E.L.D.").
printed_size("Quake, Agent of S.H.I.E.L.D.",3,3).
mana_value("Quake, Agent of S.H.I.E.L.D.",3).
cost_symbol("Quake, Agent of S.H.I.E.L.D.",1,w).
identity("Quake, Agent of S.H.I.E.L.D.",w).
printed("Quake, Agent of S.H.I.E.L.D.",supertype(legendary)).
printed("Quake, Agent of S.H.I.E.L.D.",type(creature)).
printed("Quake, Agent of S.H.I.E.L.D.",subtype(creature,"Inhuman")).
printed("Quake, Agent of S.H.I.E.L.D.",subtype(creature,"Spy")).
printed("Quake, Agent of S.H.I.E.L.D.",subtype(creature,"Hero")).
printed("Quake, Agent of S.H.I.E.L.D.",color(w)).
printed("Quake, Agent of S.H.I.E.L.D.",ability(("Quake, Agent of S.H.I.E.L.D.",1))).
ability(("Quake, Agent of S.H.I.E.L.D.",1),triggered).
targeted(("Quake, Agent of S.H.I.E.L.D.",1)).
triggers(("Quake, Agent of S.H.I.E.L.D.",1),cast(you,filter(self,non(type(creature))))).
target(("Quake, Agent of S.H.I.E.L.D.",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(land))))).
instruction(("Quake, Agent of S.H.I.E.L.D.",1),1,slot(1),tap).

card("Quakebringer").
legal("Quakebringer").
printed_size("Quakebringer",5,4).
mana_value("Quakebringer",5).
cost_symbol("Quakebringer",1,r).
cost_symbol("Quakebringer",2,r).
identity("Quakebringer",r).
printed("Quakebringer",type(creature)).
printed("Quakebringer",subtype(creature,"Giant")).
printed("Quakebringer",subtype(creature,"Berserker")).
printed("Quakebringer",color(r)).
printed("Quakebringer",keyword("foretell")).
printed("Quakebringer",ability(("Quakebringer",1))).
ability(("Quakebringer",1),static).
governs(("Quakebringer",1),unread(life),all,always).
printed("Quakebringer",ability(("Quakebringer",2))).
ability(("Quakebringer",2),triggered).
may_trigger(("Quakebringer",2),turn_begins(you)).
instruction(("Quakebringer",2),1,players(opponents),damage(2)).

card("Quakefoot Cyclops").
legal("Quakefoot Cyclops").
printed_size("Quakefoot Cyclops",4,4).
mana_value("Quakefoot Cyclops",5).
cost_symbol("Quakefoot Cyclops",1,r).
identity("Quakefoot Cyclops",r).
printed("Quakefoot Cyclops",type(creature)).
printed("Quakefoot Cyclops",subtype(creature,"Cyclops")).
printed("Quakefoot Cyclops",color(r)).
printed("Quakefoot Cyclops",keyword("cycling")).
printed("Quakefoot Cyclops",ability(("Quakefoot Cyclops",1))).
ability(("Quakefoot Cyclops",1),triggered).
targeted(("Quakefoot Cyclops",1)).
triggers(("Quakefoot Cyclops",1),enters(filter(self,anything))).
target(("Quakefoot Cyclops",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
printed("Quakefoot Cyclops",ability(("Quakefoot Cyclops",2))).
ability(("Quakefoot Cyclops",2),activated).
cost(("Quakefoot Cyclops",2),give(discard,1,filter(self,anything))).
restriction(("Quakefoot Cyclops",2),elsewhere).
printed("Quakefoot Cyclops",ability(("Quakefoot Cyclops",3))).
ability(("Quakefoot Cyclops",3),triggered).
targeted(("Quakefoot Cyclops",3)).

card("Quakestrider Ceratops").
legal("Quakestrider Ceratops").
printed_size("Quakestrider Ceratops",12,8).
mana_value("Quakestrider Ceratops",6).
cost_symbol("Quakestrider Ceratops",1,g).
cost_symbol("Quakestrider Ceratops",2,g).
cost_symbol("Quakestrider Ceratops",3,g).
identity("Quakestrider Ceratops",g).
printed("Quakestrider Ceratops",type(creature)).
printed("Quakestrider Ceratops",subtype(creature,"Dinosaur")).
printed("Quakestrider Ceratops",color(g)).

card("Quaketusk Boar").
legal("Quaketusk Boar").
printed_size("Quaketusk Boar",5,5).
mana_value("Quaketusk Boar",5).
cost_symbol("Quaketusk Boar",1,r).
cost_symbol("Quaketusk Boar",2,r).
identity("Quaketusk Boar",r).
printed("Quaketusk Boar",type(creature)).
printed("Quaketusk Boar",subtype(creature,"Elemental")).
printed("Quaketusk Boar",subtype(creature,"Boar")).
printed("Quaketusk Boar",color(r)).
printed("Quaketusk Boar",keyword("reach")).
printed("Quaketusk Boar",keyword("trample")).
printed("Quaketusk Boar",keyword("haste")).

card("Quandrix Apprentice").
legal("Quandrix Apprentice").
printed_size("Quandrix Apprentice",2,2).
mana_value("Quandrix Apprentice",2).
cost_symbol("Quandrix Apprentice",1,g).
cost_symbol("Quandrix Apprentice",2,u).
identity("Quandrix Apprentice",u).
identity("Quandrix Apprentice",g).
printed("Quandrix Apprentice",type(creature)).
printed("Quandrix Apprentice",subtype(creature,"Human")).
printed("Quandrix Apprentice",subtype(creature,"Wizard")).
printed("Quandrix Apprentice",color(u)).
printed("Quandrix Apprentice",color(g)).
printed("Quandrix Apprentice",ability(("Quandrix Apprentice",1))).
ability(("Quandrix Apprentice",1),triggered).
triggers(("Quandrix Apprentice",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Quandrix Apprentice",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Quandrix Apprentice",1),1,game,might(cards)).

card("Quandrix Campus").
legal("Quandrix Campus").
identity("Quandrix Campus",u).
identity("Quandrix Campus",g).
printed("Quandrix Campus",type(land)).
printed("Quandrix Campus",ability(("Quandrix Campus",1))).
ability(("Quandrix Campus",1),static).
on_entering(("Quandrix Campus",1)).
instruction(("Quandrix Campus",1),1,self,tap).
printed("Quandrix Campus",ability(("Quandrix Campus",2))).
ability(("Quandrix Campus",2),activated).
tap_cost(("Quandrix Campus",2)).
adds(("Quandrix Campus",2),mana(or(g,u),1)).
instruction(("Quandrix Campus",2),1,game,might(mana)).
printed("Quandrix Campus",ability(("Quandrix Campus",3))).
ability(("Quandrix Campus",3),activated).
tap_cost(("Quandrix Campus",3)).

card("Quandrix Charm").
mana_value("Quandrix Charm",2).
cost_symbol("Quandrix Charm",1,g).
cost_symbol("Quandrix Charm",2,u).
identity("Quandrix Charm",u).
identity("Quandrix Charm",g).
printed("Quandrix Charm",type(instant)).
printed("Quandrix Charm",color(u)).
printed("Quandrix Charm",color(g)).
printed("Quandrix Charm",ability(("Quandrix Charm",1))).
ability(("Quandrix Charm",1),spell).
targeted(("Quandrix Charm",1)).
lasting(("Quandrix Charm",1)).
continuous(("Quandrix Charm",1),1,filter(target,anything),always).
change(("Quandrix Charm",1),1,set_size(5,5)).
mode_target(("Quandrix Charm",1),1,spell(everyone,filter(self,anything))).
mode_target(("Quandrix Charm",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Quandrix Charm",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Quandrix Charm",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Quandrix Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Quandrix Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Quandrix Charm",1),1,modal).
instruction(("Quandrix Charm",1),1,slot(1),might(stack)).
instruction(("Quandrix Charm",1),1,slot(1),might(presence)).
instruction(("Quandrix Charm",1),1,game,might(cards)).
instruction(("Quandrix Charm",1),1,slot(1),might(brief(size))).
instruction(("Quandrix Charm",1),1,slot(1),might(brief(traits))).

card("Quandrix Command").
legal("Quandrix Command").
mana_value("Quandrix Command",3).
cost_symbol("Quandrix Command",1,g).
cost_symbol("Quandrix Command",2,u).
identity("Quandrix Command",u).
identity("Quandrix Command",g).
printed("Quandrix Command",type(instant)).
printed("Quandrix Command",color(u)).
printed("Quandrix Command",color(g)).
printed("Quandrix Command",ability(("Quandrix Command",1))).
ability(("Quandrix Command",1),spell).
targeted(("Quandrix Command",1)).
target(("Quandrix Command",1),1,0,many,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Quandrix Command",1),1,0,many,spell(everyone,filter(self,either(type(artifact),type(enchantment))))).
target(("Quandrix Command",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Quandrix Command",1),1,0,many,player(everyone)).
target(("Quandrix Command",1),1,0,many,roughly(card(unknown))).
target_limit(("Quandrix Command",1),1,uncounted).
instruction(("Quandrix Command",1),1,slot(1),might(presence)).
instruction(("Quandrix Command",1),1,game,might(cards)).
instruction(("Quandrix Command",1),1,slot(1),might(stack)).
instruction(("Quandrix Command",1),1,slot(1),might(counters)).

card("Quandrix Cultivator").
legal("Quandrix Cultivator").
printed_size("Quandrix Cultivator",3,4).
mana_value("Quandrix Cultivator",4).
cost_symbol("Quandrix Cultivator",1,g).
cost_symbol("Quandrix Cultivator",2,g).
cost_symbol("Quandrix Cultivator",2,u).
cost_symbol("Quandrix Cultivator",3,u).
identity("Quandrix Cultivator",u).
identity("Quandrix Cultivator",g).
printed("Quandrix Cultivator",type(creature)).
printed("Quandrix Cultivator",subtype(creature,"Turtle")).
printed("Quandrix Cultivator",subtype(creature,"Druid")).
printed("Quandrix Cultivator",color(u)).
printed("Quandrix Cultivator",color(g)).
printed("Quandrix Cultivator",ability(("Quandrix Cultivator",1))).
ability(("Quandrix Cultivator",1),triggered).
triggers(("Quandrix Cultivator",1),enters(filter(self,anything))).
instruction(("Quandrix Cultivator",1),1,future,might(anything)).

card("Quandrix Pledgemage").
legal("Quandrix Pledgemage").
printed_size("Quandrix Pledgemage",2,2).
mana_value("Quandrix Pledgemage",3).
cost_symbol("Quandrix Pledgemage",1,g).
cost_symbol("Quandrix Pledgemage",1,u).
cost_symbol("Quandrix Pledgemage",2,g).
cost_symbol("Quandrix Pledgemage",2,u).
identity("Quandrix Pledgemage",u).
identity("Quandrix Pledgemage",g).
printed("Quandrix Pledgemage",type(creature)).
printed("Quandrix Pledgemage",subtype(creature,"Merfolk")).
printed("Quandrix Pledgemage",subtype(creature,"Druid")).
printed("Quandrix Pledgemage",color(u)).
printed("Quandrix Pledgemage",color(g)).
printed("Quandrix Pledgemage",ability(("Quandrix Pledgemage",1))).
ability(("Quandrix Pledgemage",1),triggered).
triggers(("Quandrix Pledgemage",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Quandrix Pledgemage",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Quandrix Pledgemage",1),1,self,put("+1/+1",1)).

card("Quandrix, the Proof").
printed_size("Quandrix, the Proof",6,6).
mana_value("Quandrix, the Proof",6).
cost_symbol("Quandrix, the Proof",1,g).
cost_symbol("Quandrix, the Proof",2,u).
identity("Quandrix, the Proof",u).
identity("Quandrix, the Proof",g).
printed("Quandrix, the Proof",supertype(legendary)).
printed("Quandrix, the Proof",type(creature)).
printed("Quandrix, the Proof",subtype(creature,"Elder")).
printed("Quandrix, the Proof",subtype(creature,"Dragon")).
printed("Quandrix, the Proof",color(u)).
printed("Quandrix, the Proof",color(g)).
printed("Quandrix, the Proof",keyword("flying")).
printed("Quandrix, the Proof",keyword("trample")).
printed("Quandrix, the Proof",keyword("cascade")).
printed("Quandrix, the Proof",ability(("Quandrix, the Proof",1))).
ability(("Quandrix, the Proof",1),static).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Quantum Entanglement").
mana_value("Quantum Entanglement",2).
cost_symbol("Quantum Entanglement",1,w).
identity("Quantum Entanglement",w).
printed("Quantum Entanglement",type(enchantment)).
printed("Quantum Entanglement",color(w)).
printed("Quantum Entanglement",keyword("flash")).
printed("Quantum Entanglement",ability(("Quantum Entanglement",1))).
ability(("Quantum Entanglement",1),triggered).
triggers(("Quantum Entanglement",1),enters(filter(self,anything))).
may_trigger(("Quantum Entanglement",1),turn_ends(you)).
instruction(("Quantum Entanglement",1),1,future,might(anything)).

card("Quantum Misalignment").
legal("Quantum Misalignment").
mana_value("Quantum Misalignment",5).
cost_symbol("Quantum Misalignment",1,u).
identity("Quantum Misalignment",u).
printed("Quantum Misalignment",type(sorcery)).
printed("Quantum Misalignment",color(u)).
printed("Quantum Misalignment",keyword("rebound")).
printed("Quantum Misalignment",ability(("Quantum Misalignment",1))).
ability(("Quantum Misalignment",1),spell).
targeted(("Quantum Misalignment",1)).
target(("Quantum Misalignment",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Quantum Misalignment",1),1,future,might(anything)).

card("Quantum Reduction").
mana_value("Quantum Reduction",2).
cost_symbol("Quantum Reduction",1,u).
identity("Quantum Reduction",u).
printed("Quantum Reduction",type(enchantment)).
printed("Quantum Reduction",subtype(enchantment,"Aura")).
printed("Quantum Reduction",color(u)).
printed("Quantum Reduction",keyword("teamwork")).
printed("Quantum Reduction",keyword("enchant")).
printed("Quantum Reduction",ability(("Quantum Reduction",1))).
ability(("Quantum Reduction",1),static).
printed("Quantum Reduction",ability(("Quantum Reduction",2))).
ability(("Quantum Reduction",2),static).
enchants(("Quantum Reduction",2)).
target(("Quantum Reduction",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Quantum Reduction",ability(("Quantum Reduction",3))).
ability(("Quantum Reduction",3),static).
continuous(("Quantum Reduction",3),1,filter(attached,anything),always).
change(("Quantum Reduction",3),1,boost(-5,0)).
change(("Quantum Reduction",3),1,clear(abilities)).
governs(("Quantum Reduction",3),unread(shrinking),filter(attached,anything),always).

card("Quantum Riddler").
legal("Quantum Riddler").
printed_size("Quantum Riddler",4,6).
mana_value("Quantum Riddler",5).
cost_symbol("Quantum Riddler",1,u).
cost_symbol("Quantum Riddler",2,u).
identity("Quantum Riddler",u).
printed("Quantum Riddler",type(creature)).
printed("Quantum Riddler",subtype(creature,"Sphinx")).
printed("Quantum Riddler",color(u)).
printed("Quantum Riddler",keyword("flying")).
printed("Quantum Riddler",keyword("warp")).
printed("Quantum Riddler",ability(("Quantum Riddler",1))).
ability(("Quantum Riddler",1),triggered).
triggers(("Quantum Riddler",1),enters(filter(self,anything))).
instruction(("Quantum Riddler",1),1,game,draw).
printed("Quantum Riddler",ability(("Quantum Riddler",2))).
ability(("Quantum Riddler",2),static).

card("Quarantine Field").
legal("Quarantine Field").
mana_value("Quarantine Field",2).
cost_symbol("Quarantine Field",1,w).
cost_symbol("Quarantine Field",2,w).
identity("Quarantine Field",w).
printed("Quarantine Field",type(enchantment)).
printed("Quarantine Field",color(w)).
printed("Quarantine Field",ability(("Quarantine Field",1))).
ability(("Quarantine Field",1),static).
on_entering(("Quarantine Field",1)).
instruction(("Quarantine Field",1),1,self,put("isolation",x)).
printed("Quarantine Field",ability(("Quarantine Field",2))).
ability(("Quarantine Field",2),triggered).
targeted(("Quarantine Field",2)).
triggers(("Quarantine Field",2),enters(filter(self,anything))).
target(("Quarantine Field",2),1,0,many,permanent(filter(battlefield(opponents),non(type(land))))).
target_limit(("Quarantine Field",2),1,uncounted).
instruction(("Quarantine Field",2),1,slot(1),might(presence)).
instruction(("Quarantine Field",2),1,game,might(cards)).
x_symbols("Quarantine Field",2).
returns_exiled("Quarantine Field").

card("Quarrel's End").
legal("Quarrel's End").
mana_value("Quarrel's End",3).
cost_symbol("Quarrel's End",1,r).
identity("Quarrel's End",r).
printed("Quarrel's End",type(sorcery)).
printed("Quarrel's End",color(r)).
printed("Quarrel's End",ability(("Quarrel's End",1))).
ability(("Quarrel's End",1),spell).
on_casting(("Quarrel's End",1)).
cost(("Quarrel's End",1),give(discard,1,filter(hand(you),anything))).
instruction(("Quarrel's End",1),1,game,draw).
instruction(("Quarrel's End",1),2,game,might(newcomers)).

card("Quarry Beetle").
legal("Quarry Beetle").
printed_size("Quarry Beetle",4,5).
mana_value("Quarry Beetle",5).
cost_symbol("Quarry Beetle",1,g).
identity("Quarry Beetle",g).
printed("Quarry Beetle",type(creature)).
printed("Quarry Beetle",subtype(creature,"Insect")).
printed("Quarry Beetle",color(g)).
printed("Quarry Beetle",ability(("Quarry Beetle",1))).
ability(("Quarry Beetle",1),triggered).
targeted(("Quarry Beetle",1)).
triggers(("Quarry Beetle",1),enters(filter(self,anything))).
target(("Quarry Beetle",1),1,1,1,card(filter(graveyard(you),type(land)))).
instruction(("Quarry Beetle",1),1,future,might(anything)).

card("Quarry Colossus").
legal("Quarry Colossus").
printed_size("Quarry Colossus",5,6).
mana_value("Quarry Colossus",7).
cost_symbol("Quarry Colossus",1,w).
cost_symbol("Quarry Colossus",2,w).
identity("Quarry Colossus",w).
printed("Quarry Colossus",type(creature)).
printed("Quarry Colossus",subtype(creature,"Giant")).
printed("Quarry Colossus",color(w)).
printed("Quarry Colossus",ability(("Quarry Colossus",1))).
ability(("Quarry Colossus",1),triggered).
targeted(("Quarry Colossus",1)).
triggers(("Quarry Colossus",1),enters(filter(self,anything))).
target(("Quarry Colossus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Quarry Colossus",1),1,slot(1),might(presence)).
instruction(("Quarry Colossus",1),1,game,might(cards)).

card("Quarry Hauler").
legal("Quarry Hauler").
printed_size("Quarry Hauler",4,3).
mana_value("Quarry Hauler",4).
cost_symbol("Quarry Hauler",1,g).
identity("Quarry Hauler",g).
printed("Quarry Hauler",type(creature)).
printed("Quarry Hauler",subtype(creature,"Camel")).
printed("Quarry Hauler",color(g)).
printed("Quarry Hauler",ability(("Quarry Hauler",1))).
ability(("Quarry Hauler",1),triggered).
targeted(("Quarry Hauler",1)).
triggers(("Quarry Hauler",1),enters(filter(self,anything))).
target(("Quarry Hauler",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Quarry Hauler",1),1,slot(1),might(counters)).
instruction(("Quarry Hauler",1),1,self,might(counters)).

card("Quartzwood Crasher").
legal("Quartzwood Crasher").
printed_size("Quartzwood Crasher",6,6).
mana_value("Quartzwood Crasher",5).
cost_symbol("Quartzwood Crasher",1,r).
cost_symbol("Quartzwood Crasher",2,r).
cost_symbol("Quartzwood Crasher",3,g).
identity("Quartzwood Crasher",r).
identity("Quartzwood Crasher",g).
printed("Quartzwood Crasher",type(creature)).
printed("Quartzwood Crasher",subtype(creature,"Dinosaur")).
printed("Quartzwood Crasher",subtype(creature,"Beast")).
printed("Quartzwood Crasher",color(r)).
printed("Quartzwood Crasher",color(g)).
printed("Quartzwood Crasher",keyword("trample")).
printed("Quartzwood Crasher",ability(("Quartzwood Crasher",1))).
ability(("Quartzwood Crasher",1),triggered).

card("Quarum Trench Gnomes").
legal("Quarum Trench Gnomes").
printed_size("Quarum Trench Gnomes",1,1).
mana_value("Quarum Trench Gnomes",4).
cost_symbol("Quarum Trench Gnomes",1,r).
identity("Quarum Trench Gnomes",r).
printed("Quarum Trench Gnomes",type(creature)).
printed("Quarum Trench Gnomes",subtype(creature,"Gnome")).
printed("Quarum Trench Gnomes",color(r)).
printed("Quarum Trench Gnomes",ability(("Quarum Trench Gnomes",1))).
ability(("Quarum Trench Gnomes",1),activated).
tap_cost(("Quarum Trench Gnomes",1)).
targeted(("Quarum Trench Gnomes",1)).
lasting(("Quarum Trench Gnomes",1)).
replaces(("Quarum Trench Gnomes",1),filter(target,anything),always,tapped,swap(w,c)).
target(("Quarum Trench Gnomes",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Plains")))).
instruction(("Quarum Trench Gnomes",1),1,future,might(mana_rules)).

card("Quash").
legal("Quash").
mana_value("Quash",4).
cost_symbol("Quash",1,u).
cost_symbol("Quash",2,u).
identity("Quash",u).
printed("Quash",type(instant)).
printed("Quash",color(u)).
printed("Quash",ability(("Quash",1))).
ability(("Quash",1),spell).
targeted(("Quash",1)).
target(("Quash",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Quash",1),1,slot(1),cancel).
instruction(("Quash",1),2,game,might(cards)).

card("Quasiduplicate").
legal("Quasiduplicate").
mana_value("Quasiduplicate",3).
cost_symbol("Quasiduplicate",1,u).
cost_symbol("Quasiduplicate",2,u).
identity("Quasiduplicate",u).
printed("Quasiduplicate",type(sorcery)).
printed("Quasiduplicate",color(u)).
printed("Quasiduplicate",keyword("jump-start")).
printed("Quasiduplicate",ability(("Quasiduplicate",1))).
ability(("Quasiduplicate",1),spell).
targeted(("Quasiduplicate",1)).
target(("Quasiduplicate",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Quasiduplicate",1),1,future,might(anything)).

card("Queen Allenal of Ruadach").
legal("Queen Allenal of Ruadach").
printed_size("Queen Allenal of Ruadach",0,0).
mana_value("Queen Allenal of Ruadach",3).
cost_symbol("Queen Allenal of Ruadach",1,g).
cost_symbol("Queen Allenal of Ruadach",2,w).
cost_symbol("Queen Allenal of Ruadach",3,w).
identity("Queen Allenal of Ruadach",w).
identity("Queen Allenal of Ruadach",g).
printed("Queen Allenal of Ruadach",supertype(legendary)).
printed("Queen Allenal of Ruadach",type(creature)).
printed("Queen Allenal of Ruadach",subtype(creature,"Elf")).
printed("Queen Allenal of Ruadach",subtype(creature,"Noble")).
printed("Queen Allenal of Ruadach",color(w)).
printed("Queen Allenal of Ruadach",color(g)).
printed("Queen Allenal of Ruadach",ability(("Queen Allenal of Ruadach",1))).
ability(("Queen Allenal of Ruadach",1),static).
continuous(("Queen Allenal of Ruadach",1),1,filter(self,anything),always).
change(("Queen Allenal of Ruadach",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Queen Allenal of Ruadach",ability(("Queen Allenal of Ruadach",2))).
ability(("Queen Allenal of Ruadach",2),static).
frail("Queen Allenal of Ruadach").

card("Queen Brahne").
legal("Queen Brahne").
printed_size("Queen Brahne",2,1).
mana_value("Queen Brahne",3).
cost_symbol("Queen Brahne",1,r).
identity("Queen Brahne",r).
printed("Queen Brahne",supertype(legendary)).
printed("Queen Brahne",type(creature)).
printed("Queen Brahne",subtype(creature,"Human")).
printed("Queen Brahne",subtype(creature,"Noble")).
printed("Queen Brahne",color(r)).
printed("Queen Brahne",keyword("prowess")).
printed("Queen Brahne",ability(("Queen Brahne",1))).
ability(("Queen Brahne",1),triggered).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Queen Kayla bin-Kroog").
legal("Queen Kayla bin-Kroog").
printed_size("Queen Kayla bin-Kroog",2,3).
mana_value("Queen Kayla bin-Kroog",3).
cost_symbol("Queen Kayla bin-Kroog",1,r).
cost_symbol("Queen Kayla bin-Kroog",2,w).
identity("Queen Kayla bin-Kroog",w).
identity("Queen Kayla bin-Kroog",r).
printed("Queen Kayla bin-Kroog",supertype(legendary)).
printed("Queen Kayla bin-Kroog",type(creature)).
printed("Queen Kayla bin-Kroog",subtype(creature,"Human")).
printed("Queen Kayla bin-Kroog",subtype(creature,"Noble")).
printed("Queen Kayla bin-Kroog",color(w)).
printed("Queen Kayla bin-Kroog",color(r)).
printed("Queen Kayla bin-Kroog",ability(("Queen Kayla bin-Kroog",1))).
ability(("Queen Kayla bin-Kroog",1),activated).
tap_cost(("Queen Kayla bin-Kroog",1)).
instruction(("Queen Kayla bin-Kroog",1),1,future,might(anything)).

card("Queen Marchesa").
legal("Queen Marchesa").
printed_size("Queen Marchesa",3,3).
mana_value("Queen Marchesa",4).
cost_symbol("Queen Marchesa",1,r).
cost_symbol("Queen Marchesa",2,w).
cost_symbol("Queen Marchesa",3,b).
identity("Queen Marchesa",w).
identity("Queen Marchesa",b).
identity("Queen Marchesa",r).
printed("Queen Marchesa",supertype(legendary)).
printed("Queen Marchesa",type(creature)).
printed("Queen Marchesa",subtype(creature,"Human")).
printed("Queen Marchesa",subtype(creature,"Assassin")).
printed("Queen Marchesa",color(w)).
printed("Queen Marchesa",color(b)).
printed("Queen Marchesa",color(r)).
printed("Queen Marchesa",keyword("deathtouch")).
printed("Queen Marchesa",keyword("haste")).
printed("Queen Marchesa",ability(("Queen Marchesa",1))).
ability(("Queen Marchesa",1),triggered).
triggers(("Queen Marchesa",1),enters(filter(self,anything))).
instruction(("Queen Marchesa",1),1,game,might(life)).
printed("Queen Marchesa",ability(("Queen Marchesa",2))).
ability(("Queen Marchesa",2),triggered).
may_trigger(("Queen Marchesa",2),turn_begins(you)).
triggers_if(("Queen Marchesa",2),unknown).
instruction(("Queen Marchesa",2),1,game,might(newcomers)).

card("Queen Mother Ramonda").
printed_size("Queen Mother Ramonda",3,5).
mana_value("Queen Mother Ramonda",5).
cost_symbol("Queen Mother Ramonda",1,w).
cost_symbol("Queen Mother Ramonda",2,w).
identity("Queen Mother Ramonda",w).
printed("Queen Mother Ramonda",supertype(legendary)).
printed("Queen Mother Ramonda",type(creature)).
printed("Queen Mother Ramonda",subtype(creature,"Human")).
printed("Queen Mother Ramonda",subtype(creature,"Noble")).
printed("Queen Mother Ramonda",color(w)).
printed("Queen Mother Ramonda",ability(("Queen Mother Ramonda",1))).
ability(("Queen Mother Ramonda",1),triggered).
triggers(("Queen Mother Ramonda",1),enters(filter(self,anything))).
instruction(("Queen Mother Ramonda",1),1,game,might(life)).
printed("Queen Mother Ramonda",ability(("Queen Mother Ramonda",2))).
ability(("Queen Mother Ramonda",2),static).

card("Queen of Ice").
legal("Queen of Ice").
printed_size("Queen of Ice",2,3).
mana_value("Queen of Ice",3).
cost_symbol("Queen of Ice",1,u).
identity("Queen of Ice",u).
printed("Queen of Ice",type(creature)).
printed("Queen of Ice",subtype(creature,"Human")).
printed("Queen of Ice",subtype(creature,"Noble")).
printed("Queen of Ice",subtype(creature,"Wizard")).
printed("Queen of Ice",color(u)).
printed("Queen of Ice",ability(("Queen of Ice",1))).
ability(("Queen of Ice",1),triggered).
face_of("Queen of Ice","Queen of Ice // Rage of Winter",1).

card("Queen's Agent").
legal("Queen's Agent").
printed_size("Queen's Agent",3,3).
mana_value("Queen's Agent",6).
cost_symbol("Queen's Agent",1,b).
identity("Queen's Agent",b).
printed("Queen's Agent",type(creature)).
printed("Queen's Agent",subtype(creature,"Vampire")).
printed("Queen's Agent",subtype(creature,"Scout")).
printed("Queen's Agent",color(b)).
printed("Queen's Agent",keyword("lifelink")).
printed("Queen's Agent",ability(("Queen's Agent",1))).
ability(("Queen's Agent",1),triggered).
triggers(("Queen's Agent",1),enters(filter(self,anything))).
instruction(("Queen's Agent",1),1,game,might(cards)).
instruction(("Queen's Agent",1),1,self,might(counters)).

card("Queen's Bay Paladin").
legal("Queen's Bay Paladin").
printed_size("Queen's Bay Paladin",5,4).
mana_value("Queen's Bay Paladin",5).
cost_symbol("Queen's Bay Paladin",1,b).
cost_symbol("Queen's Bay Paladin",2,b).
identity("Queen's Bay Paladin",b).
printed("Queen's Bay Paladin",type(creature)).
printed("Queen's Bay Paladin",subtype(creature,"Vampire")).
printed("Queen's Bay Paladin",subtype(creature,"Knight")).
printed("Queen's Bay Paladin",color(b)).
printed("Queen's Bay Paladin",ability(("Queen's Bay Paladin",1))).
ability(("Queen's Bay Paladin",1),triggered).
targeted(("Queen's Bay Paladin",1)).
triggers(("Queen's Bay Paladin",1),enters(filter(self,anything))).
target(("Queen's Bay Paladin",1),1,0,1,card(filter(graveyard(you),subtype(creature,"Vampire")))).
instruction(("Queen's Bay Paladin",1),1,future,might(anything)).

card("Queen's Bay Soldier").
legal("Queen's Bay Soldier").
printed_size("Queen's Bay Soldier",2,2).
mana_value("Queen's Bay Soldier",2).
cost_symbol("Queen's Bay Soldier",1,b).
identity("Queen's Bay Soldier",b).
printed("Queen's Bay Soldier",type(creature)).
printed("Queen's Bay Soldier",subtype(creature,"Vampire")).
printed("Queen's Bay Soldier",subtype(creature,"Soldier")).
printed("Queen's Bay Soldier",color(b)).

card("Queen's Commission").
legal("Queen's Commission").
mana_value("Queen's Commission",3).
cost_symbol("Queen's Commission",1,w).
identity("Queen's Commission",w).
printed("Queen's Commission",type(sorcery)).
printed("Queen's Commission",color(w)).
printed("Queen's Commission",ability(("Queen's Commission",1))).
ability(("Queen's Commission",1),spell).
instruction(("Queen's Commission",1),1,game,might(newcomers)).

card("Quench").
legal("Quench").
mana_value("Quench",2).
cost_symbol("Quench",1,u).
identity("Quench",u).
printed("Quench",type(instant)).
printed("Quench",color(u)).
printed("Quench",ability(("Quench",1))).
ability(("Quench",1),spell).
targeted(("Quench",1)).
target(("Quench",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Quench",1),1,slot(1),might(stack)).

card("Quenchable Fire").
legal("Quenchable Fire").
mana_value("Quenchable Fire",4).
cost_symbol("Quenchable Fire",1,r).
identity("Quenchable Fire",u).
identity("Quenchable Fire",r).
printed("Quenchable Fire",type(sorcery)).
printed("Quenchable Fire",color(r)).
printed("Quenchable Fire",ability(("Quenchable Fire",1))).
ability(("Quenchable Fire",1),spell).
targeted(("Quenchable Fire",1)).
target(("Quenchable Fire",1),1,1,1,player(everyone)).
target(("Quenchable Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Quenchable Fire",1),1,slot(1),damage(3)).
instruction(("Quenchable Fire",1),2,future,might(damage)).
instruction(("Quenchable Fire",1),2,game,might(life)).

card("Quest Compleated Beast").
printed_size("Quest Compleated Beast",4,4).
mana_value("Quest Compleated Beast",4).
cost_symbol("Quest Compleated Beast",1,b).
cost_symbol("Quest Compleated Beast",2,b).
identity("Quest Compleated Beast",b).
printed("Quest Compleated Beast",supertype(legendary)).
printed("Quest Compleated Beast",type(creature)).
printed("Quest Compleated Beast",subtype(creature,"Phyrexian")).
printed("Quest Compleated Beast",subtype(creature,"Beast")).
printed("Quest Compleated Beast",color(b)).
printed("Quest Compleated Beast",keyword("menace")).
printed("Quest Compleated Beast",keyword("lifelink")).
printed("Quest Compleated Beast",keyword("toxic")).
printed("Quest Compleated Beast",ability(("Quest Compleated Beast",1))).
ability(("Quest Compleated Beast",1),static).
printed("Quest Compleated Beast",ability(("Quest Compleated Beast",2))).
ability(("Quest Compleated Beast",2),static).
governs(("Quest Compleated Beast",2),unread(life),all,always).
printed("Quest Compleated Beast",ability(("Quest Compleated Beast",3))).
ability(("Quest Compleated Beast",3),triggered).
targeted(("Quest Compleated Beast",3)).

card("Quest for Ancient Secrets").
legal("Quest for Ancient Secrets").
mana_value("Quest for Ancient Secrets",1).
cost_symbol("Quest for Ancient Secrets",1,u).
identity("Quest for Ancient Secrets",u).
printed("Quest for Ancient Secrets",type(enchantment)).
printed("Quest for Ancient Secrets",color(u)).
printed("Quest for Ancient Secrets",ability(("Quest for Ancient Secrets",1))).
ability(("Quest for Ancient Secrets",1),triggered).
may_trigger(("Quest for Ancient Secrets",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Quest for Ancient Secrets",1),cards).
instruction(("Quest for Ancient Secrets",1),1,self,might(counters)).
printed("Quest for Ancient Secrets",ability(("Quest for Ancient Secrets",2))).
ability(("Quest for Ancient Secrets",2),activated).
targeted(("Quest for Ancient Secrets",2)).
cost(("Quest for Ancient Secrets",2),remove("quest",5)).
cost(("Quest for Ancient Secrets",2),give(sacrifice,1,filter(self,anything))).
target(("Quest for Ancient Secrets",2),1,1,1,player(everyone)).
instruction(("Quest for Ancient Secrets",2),1,slot(1),might(presence)).
instruction(("Quest for Ancient Secrets",2),1,game,might(cards)).

card("Quest for Pure Flame").
legal("Quest for Pure Flame").
mana_value("Quest for Pure Flame",1).
cost_symbol("Quest for Pure Flame",1,r).
identity("Quest for Pure Flame",r).
printed("Quest for Pure Flame",type(enchantment)).
printed("Quest for Pure Flame",color(r)).
printed("Quest for Pure Flame",ability(("Quest for Pure Flame",1))).
ability(("Quest for Pure Flame",1),triggered).
may_trigger(("Quest for Pure Flame",1),damage).
instruction(("Quest for Pure Flame",1),1,self,might(counters)).
printed("Quest for Pure Flame",ability(("Quest for Pure Flame",2))).
ability(("Quest for Pure Flame",2),activated).
cost(("Quest for Pure Flame",2),remove("quest",4)).
cost(("Quest for Pure Flame",2),give(sacrifice,1,filter(self,anything))).
instruction(("Quest for Pure Flame",2),1,self,might(damage)).
instruction(("Quest for Pure Flame",2),1,game,might(life)).

card("Quest for Renewal").
legal("Quest for Renewal").
mana_value("Quest for Renewal",2).
cost_symbol("Quest for Renewal",1,g).
identity("Quest for Renewal",g).
printed("Quest for Renewal",type(enchantment)).
printed("Quest for Renewal",color(g)).
printed("Quest for Renewal",ability(("Quest for Renewal",1))).
ability(("Quest for Renewal",1),triggered).
triggers(("Quest for Renewal",1),taps(filter(battlefield(you),type(creature)))).
instruction(("Quest for Renewal",1),1,self,might(counters)).
other_trigger(("Quest for Renewal",1),filter(battlefield(you),type(creature)),always,becomes_tapped).
trigger_effect(("Quest for Renewal",1),1,other).
printed("Quest for Renewal",ability(("Quest for Renewal",2))).
ability(("Quest for Renewal",2),static).
governs(("Quest for Renewal",2),untaps_each_turn,filter(battlefield(you),type(creature)),at_least(total(counters("quest"),filter(self,anything)),4)).

card("Quest for the Gemblades").
legal("Quest for the Gemblades").
mana_value("Quest for the Gemblades",2).
cost_symbol("Quest for the Gemblades",1,g).
identity("Quest for the Gemblades",g).
printed("Quest for the Gemblades",type(enchantment)).
printed("Quest for the Gemblades",color(g)).
printed("Quest for the Gemblades",ability(("Quest for the Gemblades",1))).
ability(("Quest for the Gemblades",1),triggered).
printed("Quest for the Gemblades",ability(("Quest for the Gemblades",2))).
ability(("Quest for the Gemblades",2),activated).
targeted(("Quest for the Gemblades",2)).
cost(("Quest for the Gemblades",2),remove("quest",1)).
cost(("Quest for the Gemblades",2),give(sacrifice,1,filter(self,anything))).
target(("Quest for the Gemblades",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Quest for the Gemblades",2),1,slot(1),put("+1/+1",4)).

card("Quest for the Goblin Lord").
legal("Quest for the Goblin Lord").
mana_value("Quest for the Goblin Lord",1).
cost_symbol("Quest for the Goblin Lord",1,r).
identity("Quest for the Goblin Lord",r).
printed("Quest for the Goblin Lord",type(enchantment)).
printed("Quest for the Goblin Lord",color(r)).
printed("Quest for the Goblin Lord",ability(("Quest for the Goblin Lord",1))).
ability(("Quest for the Goblin Lord",1),triggered).
triggers(("Quest for the Goblin Lord",1),enters(filter(battlefield(you),subtype(creature,"Goblin")))).
instruction(("Quest for the Goblin Lord",1),1,self,might(counters)).
printed("Quest for the Goblin Lord",ability(("Quest for the Goblin Lord",2))).
ability(("Quest for the Goblin Lord",2),static).
continuous(("Quest for the Goblin Lord",2),1,filter(battlefield(you),type(creature)),at_least(total(counters("quest"),filter(self,anything)),5)).
change(("Quest for the Goblin Lord",2),1,boost(2,0)).

card("Quest for the Gravelord").
legal("Quest for the Gravelord").
mana_value("Quest for the Gravelord",1).
cost_symbol("Quest for the Gravelord",1,b).
identity("Quest for the Gravelord",b).
printed("Quest for the Gravelord",type(enchantment)).
printed("Quest for the Gravelord",color(b)).
printed("Quest for the Gravelord",ability(("Quest for the Gravelord",1))).
ability(("Quest for the Gravelord",1),triggered).
triggers(("Quest for the Gravelord",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Quest for the Gravelord",1),1,self,might(counters)).
printed("Quest for the Gravelord",ability(("Quest for the Gravelord",2))).
ability(("Quest for the Gravelord",2),activated).
cost(("Quest for the Gravelord",2),remove("quest",3)).
cost(("Quest for the Gravelord",2),give(sacrifice,1,filter(self,anything))).
instruction(("Quest for the Gravelord",2),1,game,might(newcomers)).

card("Quest for the Holy Relic").
legal("Quest for the Holy Relic").
mana_value("Quest for the Holy Relic",1).
cost_symbol("Quest for the Holy Relic",1,w).
identity("Quest for the Holy Relic",w).
printed("Quest for the Holy Relic",type(enchantment)).
printed("Quest for the Holy Relic",color(w)).
printed("Quest for the Holy Relic",ability(("Quest for the Holy Relic",1))).
ability(("Quest for the Holy Relic",1),triggered).
triggers(("Quest for the Holy Relic",1),cast(you,filter(self,type(creature)))).
instruction(("Quest for the Holy Relic",1),1,self,might(counters)).
printed("Quest for the Holy Relic",ability(("Quest for the Holy Relic",2))).
ability(("Quest for the Holy Relic",2),activated).
cost(("Quest for the Holy Relic",2),remove("quest",5)).
cost(("Quest for the Holy Relic",2),give(sacrifice,1,filter(self,anything))).
instruction(("Quest for the Holy Relic",2),1,future,might(anything)).

card("Quest for the Necropolis").
legal("Quest for the Necropolis").
mana_value("Quest for the Necropolis",1).
cost_symbol("Quest for the Necropolis",1,b).
identity("Quest for the Necropolis",b).
printed("Quest for the Necropolis",type(enchantment)).
printed("Quest for the Necropolis",color(b)).
printed("Quest for the Necropolis",ability(("Quest for the Necropolis",1))).
ability(("Quest for the Necropolis",1),triggered).
triggers(("Quest for the Necropolis",1),enters(filter(battlefield(you),type(land)))).
instruction(("Quest for the Necropolis",1),1,self,put("quest",1)).
printed("Quest for the Necropolis",ability(("Quest for the Necropolis",2))).
ability(("Quest for the Necropolis",2),activated).
targeted(("Quest for the Necropolis",2)).
cost(("Quest for the Necropolis",2),give(sacrifice,1,filter(self,anything))).
target(("Quest for the Necropolis",2),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Quest for the Necropolis",2),1,future,might(anything)).

card("Quest for the Nihil Stone").
legal("Quest for the Nihil Stone").
mana_value("Quest for the Nihil Stone",1).
cost_symbol("Quest for the Nihil Stone",1,b).
identity("Quest for the Nihil Stone",b).
printed("Quest for the Nihil Stone",type(enchantment)).
printed("Quest for the Nihil Stone",color(b)).
printed("Quest for the Nihil Stone",ability(("Quest for the Nihil Stone",1))).
ability(("Quest for the Nihil Stone",1),triggered).
may_trigger(("Quest for the Nihil Stone",1),cards).
instruction(("Quest for the Nihil Stone",1),1,self,might(counters)).
printed("Quest for the Nihil Stone",ability(("Quest for the Nihil Stone",2))).
ability(("Quest for the Nihil Stone",2),triggered).
may_trigger(("Quest for the Nihil Stone",2),turn_begins(opponents)).
triggers_if(("Quest for the Nihil Stone",2),unknown).
instruction(("Quest for the Nihil Stone",2),1,self,might(traits)).
instruction(("Quest for the Nihil Stone",2),1,game,might(life)).

card("Quest for Ula's Temple").
legal("Quest for Ula's Temple").
mana_value("Quest for Ula's Temple",1).
cost_symbol("Quest for Ula's Temple",1,u).
identity("Quest for Ula's Temple",u).
printed("Quest for Ula's Temple",type(enchantment)).
printed("Quest for Ula's Temple",color(u)).
printed("Quest for Ula's Temple",ability(("Quest for Ula's Temple",1))).
ability(("Quest for Ula's Temple",1),triggered).
may_trigger(("Quest for Ula's Temple",1),turn_begins(you)).
instruction(("Quest for Ula's Temple",1),1,self,might(counters)).
printed("Quest for Ula's Temple",ability(("Quest for Ula's Temple",2))).
ability(("Quest for Ula's Temple",2),triggered).
may_trigger(("Quest for Ula's Temple",2),turn_ends(everyone)).
triggers_if(("Quest for Ula's Temple",2),at_least(total(counters("quest"),filter(self,anything)),3)).
instruction(("Quest for Ula's Temple",2),1,future,might(anything)).

card("Questing Beast").
legal("Questing Beast").
printed_size("Questing Beast",4,4).
mana_value("Questing Beast",4).
cost_symbol("Questing Beast",1,g).
cost_symbol("Questing Beast",2,g).
identity("Questing Beast",g).
printed("Questing Beast",supertype(legendary)).
printed("Questing Beast",type(creature)).
printed("Questing Beast",subtype(creature,"Beast")).
printed("Questing Beast",color(g)).
printed("Questing Beast",keyword("vigilance")).
printed("Questing Beast",keyword("deathtouch")).
printed("Questing Beast",keyword("haste")).
printed("Questing Beast",ability(("Questing Beast",1))).
ability(("Questing Beast",1),static).
printed("Questing Beast",ability(("Questing Beast",2))).
ability(("Questing Beast",2),static).
governs(("Questing Beast",2),unread(damage),all,always).
printed("Questing Beast",ability(("Questing Beast",3))).
ability(("Questing Beast",3),triggered).
targeted(("Questing Beast",3)).

card("Questing Cosplayer").
printed_size("Questing Cosplayer",1,1).
mana_value("Questing Cosplayer",2).
cost_symbol("Questing Cosplayer",1,g).
identity("Questing Cosplayer",g).
printed("Questing Cosplayer",type(creature)).
printed("Questing Cosplayer",subtype(creature,"Human")).
printed("Questing Cosplayer",subtype(creature,"Bard")).
printed("Questing Cosplayer",color(g)).
printed("Questing Cosplayer",ability(("Questing Cosplayer",1))).
ability(("Questing Cosplayer",1),triggered).
targeted(("Questing Cosplayer",1)).
may_trigger(("Questing Cosplayer",1),enters(filter(self,anything))).
target(("Questing Cosplayer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Questing Cosplayer",1),1,future,might(anything)).

card("Questing Druid").
legal("Questing Druid").
printed_size("Questing Druid",1,1).
mana_value("Questing Druid",2).
cost_symbol("Questing Druid",1,g).
identity("Questing Druid",r).
identity("Questing Druid",g).
printed("Questing Druid",type(creature)).
printed("Questing Druid",subtype(creature,"Human")).
printed("Questing Druid",subtype(creature,"Druid")).
printed("Questing Druid",color(g)).
printed("Questing Druid",ability(("Questing Druid",1))).
ability(("Questing Druid",1),triggered).
may_trigger(("Questing Druid",1),cast(you,filter(self,anything))).
instruction(("Questing Druid",1),1,self,put("+1/+1",1)).
face_of("Questing Druid","Questing Druid // Seek the Beast",1).

card("Questing Phelddagrif").
legal("Questing Phelddagrif").
printed_size("Questing Phelddagrif",4,4).
mana_value("Questing Phelddagrif",4).
cost_symbol("Questing Phelddagrif",1,g).
cost_symbol("Questing Phelddagrif",2,w).
cost_symbol("Questing Phelddagrif",3,u).
identity("Questing Phelddagrif",w).
identity("Questing Phelddagrif",u).
identity("Questing Phelddagrif",g).
printed("Questing Phelddagrif",type(creature)).
printed("Questing Phelddagrif",subtype(creature,"Phelddagrif")).
printed("Questing Phelddagrif",color(w)).
printed("Questing Phelddagrif",color(u)).
printed("Questing Phelddagrif",color(g)).
printed("Questing Phelddagrif",ability(("Questing Phelddagrif",1))).
ability(("Questing Phelddagrif",1),activated).
targeted(("Questing Phelddagrif",1)).
lasting(("Questing Phelddagrif",1)).
on_source(("Questing Phelddagrif",1)).
continuous(("Questing Phelddagrif",1),1,filter(target,anything),always).
change(("Questing Phelddagrif",1),1,boost(1,1)).
target(("Questing Phelddagrif",1),1,1,1,player(opponents)).
instruction(("Questing Phelddagrif",1),1,self,boost(1,1)).
instruction(("Questing Phelddagrif",1),2,game,might(newcomers)).
printed("Questing Phelddagrif",ability(("Questing Phelddagrif",2))).
ability(("Questing Phelddagrif",2),activated).
targeted(("Questing Phelddagrif",2)).
lasting(("Questing Phelddagrif",2)).
on_source(("Questing Phelddagrif",2)).
continuous(("Questing Phelddagrif",2),1,filter(target,anything),always).
change(("Questing Phelddagrif",2),1,add(keyword("protection from black"))).
change(("Questing Phelddagrif",2),1,add(keyword("protection from red"))).
target(("Questing Phelddagrif",2),1,1,1,player(opponents)).
instruction(("Questing Phelddagrif",2),1,self,might(brief(traits))).
instruction(("Questing Phelddagrif",2),2,slot(1),gain_life(2)).
printed("Questing Phelddagrif",ability(("Questing Phelddagrif",3))).
ability(("Questing Phelddagrif",3),activated).
targeted(("Questing Phelddagrif",3)).
lasting(("Questing Phelddagrif",3)).
on_source(("Questing Phelddagrif",3)).
continuous(("Questing Phelddagrif",3),1,filter(target,anything),always).
change(("Questing Phelddagrif",3),1,add(keyword("flying"))).
target(("Questing Phelddagrif",3),1,1,1,player(opponents)).
instruction(("Questing Phelddagrif",3),1,self,grant("flying")).
instruction(("Questing Phelddagrif",3),2,game,might(cards)).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Question Elemental?").
printed_size("Question Elemental?",3,4).
mana_value("Question Elemental?",4).
cost_symbol("Question Elemental?",1,u).
cost_symbol("Question Elemental?",2,u).
identity("Question Elemental?",u).
printed("Question Elemental?",type(creature)).
printed("Question Elemental?",subtype(creature,"Elemental?")).
printed("Question Elemental?",color(u)).
printed("Question Elemental?",ability(("Question Elemental?",1))).
ability(("Question Elemental?",1),static).
unmodelled(("Question Elemental?",1),keyword("flying"),filter(battlefield(everyone),anything)).
printed("Question Elemental?",ability(("Question Elemental?",2))).
ability(("Question Elemental?",2),static).
unmodelled(("Question Elemental?",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Question Elemental?",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Question Elemental?",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Question Elemental?",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Question Elemental?",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Question Elemental?",2),control,filter(battlefield(everyone),anything)).

card("Questionable Cuisine").
mana_value("Questionable Cuisine",4).
cost_symbol("Questionable Cuisine",1,b).
identity("Questionable Cuisine",b).
printed("Questionable Cuisine",type(sorcery)).
printed("Questionable Cuisine",color(b)).
printed("Questionable Cuisine",ability(("Questionable Cuisine",1))).
ability(("Questionable Cuisine",1),spell).
targeted(("Questionable Cuisine",1)).
target(("Questionable Cuisine",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Questionable Cuisine",1),1,slot(1),might(presence)).
instruction(("Questionable Cuisine",1),1,game,might(cards)).
instruction(("Questionable Cuisine",1),1,game,might(newcomers)).

card("Queue of Beetles").
printed_size("Queue of Beetles",3,3).
mana_value("Queue of Beetles",4).
cost_symbol("Queue of Beetles",1,r).
identity("Queue of Beetles",r).
printed("Queue of Beetles",type(creature)).
printed("Queue of Beetles",subtype(creature,"Insect")).
printed("Queue of Beetles",color(r)).
printed("Queue of Beetles",keyword("haste")).
printed("Queue of Beetles",ability(("Queue of Beetles",1))).
ability(("Queue of Beetles",1),static).

card("Queza, Augur of Agonies").
legal("Queza, Augur of Agonies").
printed_size("Queza, Augur of Agonies",3,4).
mana_value("Queza, Augur of Agonies",4).
cost_symbol("Queza, Augur of Agonies",1,w).
cost_symbol("Queza, Augur of Agonies",2,u).
cost_symbol("Queza, Augur of Agonies",3,b).
identity("Queza, Augur of Agonies",w).
identity("Queza, Augur of Agonies",u).
identity("Queza, Augur of Agonies",b).
printed("Queza, Augur of Agonies",supertype(legendary)).
printed("Queza, Augur of Agonies",type(creature)).
printed("Queza, Augur of Agonies",subtype(creature,"Octopus")).
printed("Queza, Augur of Agonies",subtype(creature,"Advisor")).
printed("Queza, Augur of Agonies",color(w)).
printed("Queza, Augur of Agonies",color(u)).
printed("Queza, Augur of Agonies",color(b)).
printed("Queza, Augur of Agonies",ability(("Queza, Augur of Agonies",1))).
ability(("Queza, Augur of Agonies",1),triggered).
targeted(("Queza, Augur of Agonies",1)).
may_trigger(("Queza, Augur of Agonies",1),drawing).
may_trigger(("Queza, Augur of Agonies",1),turn_begins(you)).
target(("Queza, Augur of Agonies",1),1,1,1,player(opponents)).
instruction(("Queza, Augur of Agonies",1),1,slot(1),lose_life(1)).
instruction(("Queza, Augur of Agonies",1),2,players(you),gain_life(1)).

card("Quick Draw").
legal("Quick Draw").
mana_value("Quick Draw",1).
cost_symbol("Quick Draw",1,r).
identity("Quick Draw",r).
printed("Quick Draw",type(instant)).
printed("Quick Draw",color(r)).
printed("Quick Draw",ability(("Quick Draw",1))).
ability(("Quick Draw",1),spell).
targeted(("Quick Draw",1)).
lasting(("Quick Draw",1)).
continuous(("Quick Draw",1),1,filter(target,anything),always).
change(("Quick Draw",1),1,boost(1,1)).
change(("Quick Draw",1),1,add(keyword("first strike"))).
continuous(("Quick Draw",1),2,filter(battlefield(target_player),type(creature)),always).
change(("Quick Draw",1),2,remove(keyword("first strike"))).
change(("Quick Draw",1),2,remove(keyword("double strike"))).
target(("Quick Draw",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Quick Draw",1),2,1,1,unknown).
instruction(("Quick Draw",1),1,slot(1),boost(1,1)).
instruction(("Quick Draw",1),1,slot(1),grant("first strike")).
instruction(("Quick Draw",1),2,all,might(brief(traits))).

card("Quick-Draw Dagger").
legal("Quick-Draw Dagger").
mana_value("Quick-Draw Dagger",3).
printed("Quick-Draw Dagger",type(artifact)).
printed("Quick-Draw Dagger",subtype(artifact,"Equipment")).
printed("Quick-Draw Dagger",keyword("flash")).
printed("Quick-Draw Dagger",keyword("equip")).
printed("Quick-Draw Dagger",ability(("Quick-Draw Dagger",1))).
ability(("Quick-Draw Dagger",1),triggered).
targeted(("Quick-Draw Dagger",1)).
lasting(("Quick-Draw Dagger",1)).
continuous(("Quick-Draw Dagger",1),1,filter(target,anything),always).
change(("Quick-Draw Dagger",1),1,add(keyword("first strike"))).
triggers(("Quick-Draw Dagger",1),enters(filter(self,anything))).
target(("Quick-Draw Dagger",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Quick-Draw Dagger",1),1,all,might(traits)).
instruction(("Quick-Draw Dagger",1),1,all,might(size)).
instruction(("Quick-Draw Dagger",1),1,all,might(presence)).
instruction(("Quick-Draw Dagger",1),2,slot(1),grant("first strike")).
printed("Quick-Draw Dagger",ability(("Quick-Draw Dagger",2))).
ability(("Quick-Draw Dagger",2),static).
continuous(("Quick-Draw Dagger",2),1,filter(attached,anything),always).
change(("Quick-Draw Dagger",2),1,boost(1,1)).
printed("Quick-Draw Dagger",ability(("Quick-Draw Dagger",3))).
ability(("Quick-Draw Dagger",3),activated).
targeted(("Quick-Draw Dagger",3)).
target(("Quick-Draw Dagger",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Quick-Draw Dagger",3),1,slot(1),attach).

card("Quick-Draw Katana").
legal("Quick-Draw Katana").
mana_value("Quick-Draw Katana",2).
printed("Quick-Draw Katana",type(artifact)).
printed("Quick-Draw Katana",subtype(artifact,"Equipment")).
printed("Quick-Draw Katana",keyword("equip")).
printed("Quick-Draw Katana",ability(("Quick-Draw Katana",1))).
ability(("Quick-Draw Katana",1),static).
continuous(("Quick-Draw Katana",1),1,filter(attached,anything),your_turn).
change(("Quick-Draw Katana",1),1,boost(2,0)).
change(("Quick-Draw Katana",1),1,add(keyword("first strike"))).
printed("Quick-Draw Katana",ability(("Quick-Draw Katana",2))).
ability(("Quick-Draw Katana",2),activated).
targeted(("Quick-Draw Katana",2)).
target(("Quick-Draw Katana",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Quick-Draw Katana",2),1,slot(1),attach).

card("Quick Fixer").
legal("Quick Fixer").
printed_size("Quick Fixer",2,3).
mana_value("Quick Fixer",3).
cost_symbol("Quick Fixer",1,b).
identity("Quick Fixer",b).
printed("Quick Fixer",type(creature)).
printed("Quick Fixer",subtype(creature,"Azra")).
printed("Quick Fixer",subtype(creature,"Employee")).
printed("Quick Fixer",color(b)).
printed("Quick Fixer",keyword("menace")).
printed("Quick Fixer",ability(("Quick Fixer",1))).
ability(("Quick Fixer",1),triggered).

card("Quick Sliver").
legal("Quick Sliver").
printed_size("Quick Sliver",1,1).
mana_value("Quick Sliver",2).
cost_symbol("Quick Sliver",1,g).
identity("Quick Sliver",g).
printed("Quick Sliver",type(creature)).
printed("Quick Sliver",subtype(creature,"Sliver")).
printed("Quick Sliver",color(g)).
printed("Quick Sliver",keyword("flash")).
printed("Quick Sliver",ability(("Quick Sliver",1))).
ability(("Quick Sliver",1),static).

card("Quick-Stick Lick Trick").
printed("Quick-Stick Lick Trick",type(artifact)).
printed("Quick-Stick Lick Trick",subtype(artifact,"Contraption")).
printed("Quick-Stick Lick Trick",ability(("Quick-Stick Lick Trick",1))).
ability(("Quick-Stick Lick Trick",1),triggered).
targeted(("Quick-Stick Lick Trick",1)).
lasting(("Quick-Stick Lick Trick",1)).
continuous(("Quick-Stick Lick Trick",1),1,filter(target,anything),always).
change(("Quick-Stick Lick Trick",1),1,boost(1,1)).
change(("Quick-Stick Lick Trick",1),1,add(keyword("lifelink"))).

card("Quick Study").
legal("Quick Study").
mana_value("Quick Study",3).
cost_symbol("Quick Study",1,u).
identity("Quick Study",u).
printed("Quick Study",type(instant)).
printed("Quick Study",color(u)).
printed("Quick Study",ability(("Quick Study",1))).
ability(("Quick Study",1),spell).
instruction(("Quick Study",1),1,game,draw).

card("Quickbeam, Upstart Ent").
legal("Quickbeam, Upstart Ent").
printed_size("Quickbeam, Upstart Ent",5,6).
mana_value("Quickbeam, Upstart Ent",6).
cost_symbol("Quickbeam, Upstart Ent",1,g).
cost_symbol("Quickbeam, Upstart Ent",2,g).
identity("Quickbeam, Upstart Ent",g).
printed("Quickbeam, Upstart Ent",supertype(legendary)).
printed("Quickbeam, Upstart Ent",type(creature)).
printed("Quickbeam, Upstart Ent",subtype(creature,"Treefolk")).
printed("Quickbeam, Upstart Ent",color(g)).
printed("Quickbeam, Upstart Ent",ability(("Quickbeam, Upstart Ent",1))).
ability(("Quickbeam, Upstart Ent",1),triggered).
targeted(("Quickbeam, Upstart Ent",1)).
lasting(("Quickbeam, Upstart Ent",1)).
continuous(("Quickbeam, Upstart Ent",1),1,filter(target,anything),always).
change(("Quickbeam, Upstart Ent",1),1,boost(2,2)).
change(("Quickbeam, Upstart Ent",1),1,add(keyword("trample"))).
triggers(("Quickbeam, Upstart Ent",1),enters(filter(self,anything))).
triggers(("Quickbeam, Upstart Ent",1),enters(filter(except(battlefield(you),self),subtype(creature,"Treefolk")))).
target(("Quickbeam, Upstart Ent",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Quickbeam, Upstart Ent",1),1,slot(1),boost(2,2)).
instruction(("Quickbeam, Upstart Ent",1),1,slot(1),grant("trample")).

card("Quickbeast Amulet").
mana_value("Quickbeast Amulet",2).
cost_symbol("Quickbeast Amulet",1,g).
cost_symbol("Quickbeast Amulet",2,w).
identity("Quickbeast Amulet",w).
identity("Quickbeast Amulet",g).
printed("Quickbeast Amulet",type(artifact)).
printed("Quickbeast Amulet",subtype(artifact,"Equipment")).
printed("Quickbeast Amulet",color(w)).
printed("Quickbeast Amulet",color(g)).
printed("Quickbeast Amulet",keyword("starting intensity")).
printed("Quickbeast Amulet",keyword("equip")).
printed("Quickbeast Amulet",ability(("Quickbeast Amulet",1))).
ability(("Quickbeast Amulet",1),static).
unmodelled(("Quickbeast Amulet",1),size,filter(attached,anything)).
printed("Quickbeast Amulet",ability(("Quickbeast Amulet",2))).
ability(("Quickbeast Amulet",2),triggered).
triggers(("Quickbeast Amulet",2),enters(filter(battlefield(you),type(creature)))).
instruction(("Quickbeast Amulet",2),1,future,might(anything)).
printed("Quickbeast Amulet",ability(("Quickbeast Amulet",3))).
ability(("Quickbeast Amulet",3),activated).
targeted(("Quickbeast Amulet",3)).
target(("Quickbeast Amulet",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Quickbeast Amulet",3),1,slot(1),attach).

card("Quickchange").
legal("Quickchange").
mana_value("Quickchange",2).
cost_symbol("Quickchange",1,u).
identity("Quickchange",u).
printed("Quickchange",type(instant)).
printed("Quickchange",color(u)).
printed("Quickchange",ability(("Quickchange",1))).
ability(("Quickchange",1),spell).
targeted(("Quickchange",1)).
lasting(("Quickchange",1)).
unmodelled(("Quickchange",1),colors,filter(target,anything)).
target(("Quickchange",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Quickchange",1),1,slot(1),might(brief(traits))).
instruction(("Quickchange",1),1,slot(1),might(brief(size))).
instruction(("Quickchange",1),1,slot(1),might(presence)).
instruction(("Quickchange",1),1,slot(1),might(counters)).
instruction(("Quickchange",1),2,game,draw).

card("Quicken").
legal("Quicken").
mana_value("Quicken",1).
cost_symbol("Quicken",1,u).
identity("Quicken",u).
printed("Quicken",type(instant)).
printed("Quicken",color(u)).
printed("Quicken",ability(("Quicken",1))).
ability(("Quicken",1),spell).
instruction(("Quicken",1),1,game,draw).

card("Quickening Licid").
legal("Quickening Licid").
printed_size("Quickening Licid",1,1).
mana_value("Quickening Licid",2).
cost_symbol("Quickening Licid",1,w).
identity("Quickening Licid",w).
printed("Quickening Licid",type(creature)).
printed("Quickening Licid",subtype(creature,"Licid")).
printed("Quickening Licid",color(w)).
printed("Quickening Licid",ability(("Quickening Licid",1))).
ability(("Quickening Licid",1),activated).
tap_cost(("Quickening Licid",1)).
targeted(("Quickening Licid",1)).
lasting(("Quickening Licid",1)).
on_source(("Quickening Licid",1)).
unmodelled(("Quickening Licid",1),abilities,filter(target,anything)).
unmodelled(("Quickening Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Quickening Licid",1),types,filter(target,anything)).
unmodelled(("Quickening Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Quickening Licid",1),keyword("enchant"),filter(target,anything)).
target(("Quickening Licid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Quickening Licid",1),1,all,might(traits)).
instruction(("Quickening Licid",1),1,all,might(size)).
instruction(("Quickening Licid",1),1,all,might(presence)).
instruction(("Quickening Licid",1),1,all,might(counters)).
printed("Quickening Licid",ability(("Quickening Licid",2))).
ability(("Quickening Licid",2),static).
continuous(("Quickening Licid",2),1,filter(attached,anything),always).
change(("Quickening Licid",2),1,add(keyword("first strike"))).

card("Quickling").
legal("Quickling").
printed_size("Quickling",2,2).
mana_value("Quickling",2).
cost_symbol("Quickling",1,u).
identity("Quickling",u).
printed("Quickling",type(creature)).
printed("Quickling",subtype(creature,"Faerie")).
printed("Quickling",subtype(creature,"Rogue")).
printed("Quickling",color(u)).
printed("Quickling",keyword("flash")).
printed("Quickling",keyword("flying")).
printed("Quickling",ability(("Quickling",1))).
ability(("Quickling",1),triggered).
triggers(("Quickling",1),enters(filter(self,anything))).
instruction(("Quickling",1),1,all,might(presence)).
instruction(("Quickling",1),1,game,might(cards)).

card("Quicksand").
legal("Quicksand").
printed("Quicksand",type(land)).
printed("Quicksand",ability(("Quicksand",1))).
ability(("Quicksand",1),activated).
tap_cost(("Quicksand",1)).
adds(("Quicksand",1),mana(c,1)).
instruction(("Quicksand",1),1,game,might(mana)).
printed("Quicksand",ability(("Quicksand",2))).
ability(("Quicksand",2),activated).
tap_cost(("Quicksand",2)).
targeted(("Quicksand",2)).
lasting(("Quicksand",2)).
continuous(("Quicksand",2),1,filter(target,anything),always).
change(("Quicksand",2),1,boost(-1,-2)).
cost(("Quicksand",2),give(sacrifice,1,filter(self,anything))).
target(("Quicksand",2),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(type(creature),non(keyword("flying")))))).
instruction(("Quicksand",2),1,slot(1),boost(-1,-2)).

card("Quicksand Whirlpool").
legal("Quicksand Whirlpool").
mana_value("Quicksand Whirlpool",6).
cost_symbol("Quicksand Whirlpool",1,w).
identity("Quicksand Whirlpool",w).
printed("Quicksand Whirlpool",type(instant)).
printed("Quicksand Whirlpool",color(w)).
printed("Quicksand Whirlpool",ability(("Quicksand Whirlpool",1))).
ability(("Quicksand Whirlpool",1),spell).
targeted(("Quicksand Whirlpool",1)).
target(("Quicksand Whirlpool",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Quicksand Whirlpool",1),1,slot(1),move(exile)).

card("Quicksilver Amulet").
legal("Quicksilver Amulet").
mana_value("Quicksilver Amulet",4).
printed("Quicksilver Amulet",type(artifact)).
printed("Quicksilver Amulet",ability(("Quicksilver Amulet",1))).
ability(("Quicksilver Amulet",1),activated).
tap_cost(("Quicksilver Amulet",1)).
instruction(("Quicksilver Amulet",1),1,future,might(anything)).

card("Quicksilver Behemoth").
legal("Quicksilver Behemoth").
printed_size("Quicksilver Behemoth",4,5).
mana_value("Quicksilver Behemoth",7).
cost_symbol("Quicksilver Behemoth",1,u).
identity("Quicksilver Behemoth",u).
printed("Quicksilver Behemoth",type(creature)).
printed("Quicksilver Behemoth",subtype(creature,"Beast")).
printed("Quicksilver Behemoth",color(u)).
printed("Quicksilver Behemoth",keyword("affinity")).
printed("Quicksilver Behemoth",ability(("Quicksilver Behemoth",1))).
ability(("Quicksilver Behemoth",1),triggered).

card("Quicksilver, Brash Blur").
printed_size("Quicksilver, Brash Blur",1,1).
mana_value("Quicksilver, Brash Blur",1).
cost_symbol("Quicksilver, Brash Blur",1,r).
identity("Quicksilver, Brash Blur",r).
printed("Quicksilver, Brash Blur",supertype(legendary)).
printed("Quicksilver, Brash Blur",type(creature)).
printed("Quicksilver, Brash Blur",subtype(creature,"Mutant")).
printed("Quicksilver, Brash Blur",subtype(creature,"Hero")).
printed("Quicksilver, Brash Blur",color(r)).
printed("Quicksilver, Brash Blur",keyword("haste")).
printed("Quicksilver, Brash Blur",ability(("Quicksilver, Brash Blur",1))).
ability(("Quicksilver, Brash Blur",1),static).
printed("Quicksilver, Brash Blur",ability(("Quicksilver, Brash Blur",2))).
ability(("Quicksilver, Brash Blur",2),activated).
restriction(("Quicksilver, Brash Blur",2),once).
instruction(("Quicksilver, Brash Blur",2),1,self,might(counters)).

card("Quicksilver Dagger").
legal("Quicksilver Dagger").
mana_value("Quicksilver Dagger",3).
cost_symbol("Quicksilver Dagger",1,u).
cost_symbol("Quicksilver Dagger",2,r).
identity("Quicksilver Dagger",u).
identity("Quicksilver Dagger",r).
printed("Quicksilver Dagger",type(enchantment)).
printed("Quicksilver Dagger",subtype(enchantment,"Aura")).
printed("Quicksilver Dagger",color(u)).
printed("Quicksilver Dagger",color(r)).
printed("Quicksilver Dagger",keyword("enchant")).
printed("Quicksilver Dagger",ability(("Quicksilver Dagger",1))).
ability(("Quicksilver Dagger",1),static).
enchants(("Quicksilver Dagger",1)).
target(("Quicksilver Dagger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Quicksilver Dagger",ability(("Quicksilver Dagger",2))).
ability(("Quicksilver Dagger",2),static).
ability(("Quicksilver Dagger",3),activated).
tap_cost(("Quicksilver Dagger",3)).
targeted(("Quicksilver Dagger",3)).
target(("Quicksilver Dagger",3),1,1,1,player(everyone)).
target(("Quicksilver Dagger",3),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Quicksilver Dagger",3),1,slot(1),damage(1)).
instruction(("Quicksilver Dagger",3),2,game,draw).
continuous(("Quicksilver Dagger",2),1,filter(attached,anything),always).
change(("Quicksilver Dagger",2),1,add(ability(("Quicksilver Dagger",3)))).

card("Quicksilver Dragon").
legal("Quicksilver Dragon").
printed_size("Quicksilver Dragon",5,5).
mana_value("Quicksilver Dragon",6).
cost_symbol("Quicksilver Dragon",1,u).
cost_symbol("Quicksilver Dragon",2,u).
identity("Quicksilver Dragon",u).
printed("Quicksilver Dragon",type(creature)).
printed("Quicksilver Dragon",subtype(creature,"Dragon")).
printed("Quicksilver Dragon",color(u)).
printed("Quicksilver Dragon",keyword("flying")).
printed("Quicksilver Dragon",keyword("morph")).
printed("Quicksilver Dragon",ability(("Quicksilver Dragon",1))).
ability(("Quicksilver Dragon",1),activated).
targeted(("Quicksilver Dragon",1)).
target(("Quicksilver Dragon",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Quicksilver Dragon",1),2,1,1,unknown).
target(("Quicksilver Dragon",1),3,1,1,unknown).
instruction(("Quicksilver Dragon",1),1,future,might(anything)).

card("Quicksilver Elemental").
legal("Quicksilver Elemental").
printed_size("Quicksilver Elemental",3,4).
mana_value("Quicksilver Elemental",5).
cost_symbol("Quicksilver Elemental",1,u).
cost_symbol("Quicksilver Elemental",2,u).
identity("Quicksilver Elemental",u).
printed("Quicksilver Elemental",type(creature)).
printed("Quicksilver Elemental",subtype(creature,"Elemental")).
printed("Quicksilver Elemental",color(u)).
printed("Quicksilver Elemental",ability(("Quicksilver Elemental",1))).
ability(("Quicksilver Elemental",1),activated).
targeted(("Quicksilver Elemental",1)).
lasting(("Quicksilver Elemental",1)).
on_source(("Quicksilver Elemental",1)).
unmodelled(("Quicksilver Elemental",1),abilities,filter(target,anything)).
target(("Quicksilver Elemental",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Quicksilver Elemental",1),1,all,might(brief(traits))).
printed("Quicksilver Elemental",ability(("Quicksilver Elemental",2))).
ability(("Quicksilver Elemental",2),static).

card("Quicksilver Fisher").
legal("Quicksilver Fisher").
printed_size("Quicksilver Fisher",4,3).
mana_value("Quicksilver Fisher",5).
cost_symbol("Quicksilver Fisher",1,u).
cost_symbol("Quicksilver Fisher",2,u).
identity("Quicksilver Fisher",u).
printed("Quicksilver Fisher",type(creature)).
printed("Quicksilver Fisher",subtype(creature,"Phyrexian")).
printed("Quicksilver Fisher",subtype(creature,"Drake")).
printed("Quicksilver Fisher",color(u)).
printed("Quicksilver Fisher",keyword("flying")).
printed("Quicksilver Fisher",ability(("Quicksilver Fisher",1))).
ability(("Quicksilver Fisher",1),triggered).
triggers(("Quicksilver Fisher",1),enters(filter(self,anything))).
instruction(("Quicksilver Fisher",1),1,game,draw).
instruction(("Quicksilver Fisher",1),2,game,might(cards)).

card("Quicksilver Fountain").
legal("Quicksilver Fountain").
mana_value("Quicksilver Fountain",3).
printed("Quicksilver Fountain",type(artifact)).
printed("Quicksilver Fountain",ability(("Quicksilver Fountain",1))).
ability(("Quicksilver Fountain",1),triggered).
targeted(("Quicksilver Fountain",1)).
lasting(("Quicksilver Fountain",1)).
continuous(("Quicksilver Fountain",1),1,filter(only(target,counter("flood")),anything),always).
change(("Quicksilver Fountain",1),1,clear(subtypes(land))).
change(("Quicksilver Fountain",1),1,add(subtype(land,"Island"))).
printed("Quicksilver Fountain",ability(("Quicksilver Fountain",3))).
ability(("Quicksilver Fountain",3),static).
continuous(("Quicksilver Fountain",3),1,filter(only(battlefield(everyone),counter("flood")),type(land)),always).
change(("Quicksilver Fountain",3),1,clear(subtypes(land))).
change(("Quicksilver Fountain",3),1,add(subtype(land,"Island"))).
may_trigger(("Quicksilver Fountain",1),turn_begins(everyone)).
target(("Quicksilver Fountain",1),1,1,1,unknown).
instruction(("Quicksilver Fountain",1),1,slot(1),might(counters)).
instruction(("Quicksilver Fountain",1),1,all,might(counters)).
instruction(("Quicksilver Fountain",1),1,all,might(traits)).
instruction(("Quicksilver Fountain",1),1,all,might(size)).
instruction(("Quicksilver Fountain",1),1,all,might(presence)).
printed("Quicksilver Fountain",ability(("Quicksilver Fountain",2))).
ability(("Quicksilver Fountain",2),triggered).
may_trigger(("Quicksilver Fountain",2),turn_ends(everyone)).
triggers_if(("Quicksilver Fountain",2),unknown).
instruction(("Quicksilver Fountain",2),1,all,might(counters)).
instruction(("Quicksilver Fountain",2),1,all,might(presence)).

card("Quicksilver Gargantuan").
legal("Quicksilver Gargantuan").
printed_size("Quicksilver Gargantuan",7,7).
mana_value("Quicksilver Gargantuan",7).
cost_symbol("Quicksilver Gargantuan",1,u).
cost_symbol("Quicksilver Gargantuan",2,u).
identity("Quicksilver Gargantuan",u).
printed("Quicksilver Gargantuan",type(creature)).
printed("Quicksilver Gargantuan",subtype(creature,"Shapeshifter")).
printed("Quicksilver Gargantuan",color(u)).
printed("Quicksilver Gargantuan",ability(("Quicksilver Gargantuan",1))).
ability(("Quicksilver Gargantuan",1),static).
on_entering(("Quicksilver Gargantuan",1)).
enters_as_copy(("Quicksilver Gargantuan",1),filter(battlefield(everyone),type(creature))).
copy_exception("Quicksilver Gargantuan",set_size(7,7)).

card("Quicksilver Geyser").
legal("Quicksilver Geyser").
mana_value("Quicksilver Geyser",5).
cost_symbol("Quicksilver Geyser",1,u).
identity("Quicksilver Geyser",u).
printed("Quicksilver Geyser",type(instant)).
printed("Quicksilver Geyser",color(u)).
printed("Quicksilver Geyser",ability(("Quicksilver Geyser",1))).
ability(("Quicksilver Geyser",1),spell).
targeted(("Quicksilver Geyser",1)).
target(("Quicksilver Geyser",1),1,0,2,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Quicksilver Geyser",1),1,slot(1),move(bounce)).

card("Quicksilver Lapidary").
printed_size("Quicksilver Lapidary",1,1).
mana_value("Quicksilver Lapidary",2).
cost_symbol("Quicksilver Lapidary",1,u).
cost_symbol("Quicksilver Lapidary",2,r).
identity("Quicksilver Lapidary",u).
identity("Quicksilver Lapidary",r).
printed("Quicksilver Lapidary",type(creature)).
printed("Quicksilver Lapidary",subtype(creature,"Phyrexian")).
printed("Quicksilver Lapidary",subtype(creature,"Artificer")).
printed("Quicksilver Lapidary",color(u)).
printed("Quicksilver Lapidary",color(r)).
printed("Quicksilver Lapidary",ability(("Quicksilver Lapidary",1))).
ability(("Quicksilver Lapidary",1),triggered).
triggers(("Quicksilver Lapidary",1),enters(filter(self,anything))).
instruction(("Quicksilver Lapidary",1),1,game,might(cards)).

card("Quicksilver, Pietro Maximoff").
printed_size("Quicksilver, Pietro Maximoff",3,2).
mana_value("Quicksilver, Pietro Maximoff",3).
cost_symbol("Quicksilver, Pietro Maximoff",1,r).
identity("Quicksilver, Pietro Maximoff",r).
printed("Quicksilver, Pietro Maximoff",supertype(legendary)).
printed("Quicksilver, Pietro Maximoff",type(creature)).
printed("Quicksilver, Pietro Maximoff",subtype(creature,"Mutant")).
printed("Quicksilver, Pietro Maximoff",subtype(creature,"Hero")).
printed("Quicksilver, Pietro Maximoff",color(r)).
printed("Quicksilver, Pietro Maximoff",keyword("haste")).

card("Quicksilver Sea").
printed("Quicksilver Sea",type(plane)).
printed("Quicksilver Sea",subtype(plane,"Mirrodin")).
printed("Quicksilver Sea",ability(("Quicksilver Sea",1))).
ability(("Quicksilver Sea",1),triggered).
may_trigger(("Quicksilver Sea",1),turn_begins(you)).
printed("Quicksilver Sea",ability(("Quicksilver Sea",2))).
ability(("Quicksilver Sea",2),triggered).

card("Quicksilver Servitor").
printed_size("Quicksilver Servitor",3,3).
mana_value("Quicksilver Servitor",3).
cost_symbol("Quicksilver Servitor",1,u).
identity("Quicksilver Servitor",u).
printed("Quicksilver Servitor",type(creature)).
printed("Quicksilver Servitor",subtype(creature,"Phyrexian")).
printed("Quicksilver Servitor",subtype(creature,"Cleric")).
printed("Quicksilver Servitor",color(u)).
printed("Quicksilver Servitor",keyword("ward")).
printed("Quicksilver Servitor",ability(("Quicksilver Servitor",1))).
ability(("Quicksilver Servitor",1),triggered).
may_trigger(("Quicksilver Servitor",1),cast(you,filter(self,anything))).
instruction(("Quicksilver Servitor",1),1,all,might(counters)).
instruction(("Quicksilver Servitor",1),1,all,might(presence)).
instruction(("Quicksilver Servitor",1),1,game,might(life)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Quicksilver, Speedster").
printed_size("Quicksilver, Speedster",3,4).
mana_value("Quicksilver, Speedster",5).
cost_symbol("Quicksilver, Speedster",1,u).
cost_symbol("Quicksilver, Speedster",2,r).
identity("Quicksilver, Speedster",u).
identity("Quicksilver, Speedster",r).
printed("Quicksilver, Speedster",supertype(legendary)).
printed("Quicksilver, Speedster",type(creature)).
printed("Quicksilver, Speedster",subtype(creature,"Mutant")).
printed("Quicksilver, Speedster",subtype(creature,"Hero")).
printed("Quicksilver, Speedster",color(u)).
printed("Quicksilver, Speedster",color(r)).
printed("Quicksilver, Speedster",keyword("flash")).
printed("Quicksilver, Speedster",keyword("double strike")).
printed("Quicksilver, Speedster",keyword("haste")).
printed("Quicksilver, Speedster",ability(("Quicksilver, Speedster",1))).
ability(("Quicksilver, Speedster",1),static).

card("Quicksilver Wall").
legal("Quicksilver Wall").
printed_size("Quicksilver Wall",1,6).
mana_value("Quicksilver Wall",3).
cost_symbol("Quicksilver Wall",1,u).
identity("Quicksilver Wall",u).
printed("Quicksilver Wall",type(creature)).
printed("Quicksilver Wall",subtype(creature,"Wall")).
printed("Quicksilver Wall",color(u)).
printed("Quicksilver Wall",keyword("defender")).
printed("Quicksilver Wall",ability(("Quicksilver Wall",1))).
ability(("Quicksilver Wall",1),activated).
restriction(("Quicksilver Wall",1),activator(everyone)).
instruction(("Quicksilver Wall",1),1,self,move(bounce)).

card("Quicksmith Genius").
legal("Quicksmith Genius").
printed_size("Quicksmith Genius",3,2).
mana_value("Quicksmith Genius",3).
cost_symbol("Quicksmith Genius",1,r).
identity("Quicksmith Genius",r).
printed("Quicksmith Genius",type(creature)).
printed("Quicksmith Genius",subtype(creature,"Human")).
printed("Quicksmith Genius",subtype(creature,"Artificer")).
printed("Quicksmith Genius",color(r)).
printed("Quicksmith Genius",ability(("Quicksmith Genius",1))).
ability(("Quicksmith Genius",1),triggered).
triggers(("Quicksmith Genius",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Quicksmith Genius",1),1,game,might(cards)).

card("Quicksmith Rebel").
legal("Quicksmith Rebel").
printed_size("Quicksmith Rebel",3,2).
mana_value("Quicksmith Rebel",4).
cost_symbol("Quicksmith Rebel",1,r).
identity("Quicksmith Rebel",r).
printed("Quicksmith Rebel",type(creature)).
printed("Quicksmith Rebel",subtype(creature,"Human")).
printed("Quicksmith Rebel",subtype(creature,"Artificer")).
printed("Quicksmith Rebel",color(r)).
printed("Quicksmith Rebel",ability(("Quicksmith Rebel",1))).
ability(("Quicksmith Rebel",1),triggered).
targeted(("Quicksmith Rebel",1)).
lasting(("Quicksmith Rebel",1)).
ability(("Quicksmith Rebel",2),activated).
tap_cost(("Quicksmith Rebel",2)).
targeted(("Quicksmith Rebel",2)).
target(("Quicksmith Rebel",2),1,1,1,any).
instruction(("Quicksmith Rebel",2),1,slot(1),damage(2)).
continuous(("Quicksmith Rebel",1),1,filter(target,anything),always).
change(("Quicksmith Rebel",1),1,add(ability(("Quicksmith Rebel",2)))).
triggers(("Quicksmith Rebel",1),enters(filter(self,anything))).
target(("Quicksmith Rebel",1),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Quicksmith Rebel",1),1,slot(1),might(traits)).
instruction(("Quicksmith Rebel",1),1,self,might(traits)).

card("Quicksmith Spy").
legal("Quicksmith Spy").
printed_size("Quicksmith Spy",2,3).
mana_value("Quicksmith Spy",4).
cost_symbol("Quicksmith Spy",1,u).
identity("Quicksmith Spy",u).
printed("Quicksmith Spy",type(creature)).
printed("Quicksmith Spy",subtype(creature,"Human")).
printed("Quicksmith Spy",subtype(creature,"Artificer")).
printed("Quicksmith Spy",color(u)).
printed("Quicksmith Spy",ability(("Quicksmith Spy",1))).
ability(("Quicksmith Spy",1),triggered).
targeted(("Quicksmith Spy",1)).
lasting(("Quicksmith Spy",1)).
ability(("Quicksmith Spy",2),activated).
tap_cost(("Quicksmith Spy",2)).
instruction(("Quicksmith Spy",2),1,game,draw).
continuous(("Quicksmith Spy",1),1,filter(target,anything),always).
change(("Quicksmith Spy",1),1,add(ability(("Quicksmith Spy",2)))).
triggers(("Quicksmith Spy",1),enters(filter(self,anything))).
target(("Quicksmith Spy",1),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Quicksmith Spy",1),1,slot(1),might(traits)).
instruction(("Quicksmith Spy",1),1,self,might(traits)).

card("Quiet Contemplation").
legal("Quiet Contemplation").
mana_value("Quiet Contemplation",3).
cost_symbol("Quiet Contemplation",1,u).
identity("Quiet Contemplation",u).
printed("Quiet Contemplation",type(enchantment)).
printed("Quiet Contemplation",color(u)).
printed("Quiet Contemplation",ability(("Quiet Contemplation",1))).
ability(("Quiet Contemplation",1),triggered).
targeted(("Quiet Contemplation",1)).
triggers(("Quiet Contemplation",1),cast(you,filter(self,non(type(creature))))).
target(("Quiet Contemplation",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Quiet Contemplation",1),1,slot(1),might(tapped)).
instruction(("Quiet Contemplation",1),1,all,might(tapped)).
instruction(("Quiet Contemplation",1),1,slot(1),might(untapping)).
instruction(("Quiet Contemplation",1),1,all,might(untapping)).

card("Quiet Disrepair").
legal("Quiet Disrepair").
mana_value("Quiet Disrepair",2).
cost_symbol("Quiet Disrepair",1,g).
identity("Quiet Disrepair",g).
printed("Quiet Disrepair",type(enchantment)).
printed("Quiet Disrepair",subtype(enchantment,"Aura")).
printed("Quiet Disrepair",color(g)).
printed("Quiet Disrepair",keyword("enchant")).
printed("Quiet Disrepair",ability(("Quiet Disrepair",1))).
ability(("Quiet Disrepair",1),static).
enchants(("Quiet Disrepair",1)).
target(("Quiet Disrepair",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
printed("Quiet Disrepair",ability(("Quiet Disrepair",2))).
ability(("Quiet Disrepair",2),triggered).
may_trigger(("Quiet Disrepair",2),turn_begins(you)).
instruction(("Quiet Disrepair",2),1,all,might(presence)).
instruction(("Quiet Disrepair",2),1,game,might(cards)).
instruction(("Quiet Disrepair",2),1,game,might(life)).

card("Quiet Purity").
legal("Quiet Purity").
mana_value("Quiet Purity",1).
cost_symbol("Quiet Purity",1,w).
identity("Quiet Purity",w).
printed("Quiet Purity",type(instant)).
printed("Quiet Purity",subtype(instant,"Arcane")).
printed("Quiet Purity",color(w)).
printed("Quiet Purity",ability(("Quiet Purity",1))).
ability(("Quiet Purity",1),spell).
targeted(("Quiet Purity",1)).
target(("Quiet Purity",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Quiet Purity",1),1,slot(1),move(destroy)).

card("Quiet Speculation").
legal("Quiet Speculation").
mana_value("Quiet Speculation",2).
cost_symbol("Quiet Speculation",1,u).
identity("Quiet Speculation",u).
printed("Quiet Speculation",type(sorcery)).
printed("Quiet Speculation",color(u)).
printed("Quiet Speculation",ability(("Quiet Speculation",1))).
ability(("Quiet Speculation",1),spell).
targeted(("Quiet Speculation",1)).
target(("Quiet Speculation",1),1,1,1,player(everyone)).
instruction(("Quiet Speculation",1),1,game,might(cards)).

card("Quietus Spike").
legal("Quietus Spike").
mana_value("Quietus Spike",3).
printed("Quietus Spike",type(artifact)).
printed("Quietus Spike",subtype(artifact,"Equipment")).
printed("Quietus Spike",keyword("equip")).
printed("Quietus Spike",ability(("Quietus Spike",1))).
ability(("Quietus Spike",1),static).
continuous(("Quietus Spike",1),1,filter(attached,anything),always).
change(("Quietus Spike",1),1,add(keyword("deathtouch"))).
printed("Quietus Spike",ability(("Quietus Spike",2))).
ability(("Quietus Spike",2),triggered).
printed("Quietus Spike",ability(("Quietus Spike",3))).
ability(("Quietus Spike",3),activated).
targeted(("Quietus Spike",3)).
target(("Quietus Spike",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Quietus Spike",3),1,slot(1),attach).

card("Quill-Blade Laureate").
printed_size("Quill-Blade Laureate",1,1).
mana_value("Quill-Blade Laureate",2).
cost_symbol("Quill-Blade Laureate",1,w).
identity("Quill-Blade Laureate",w).
printed("Quill-Blade Laureate",type(creature)).
printed("Quill-Blade Laureate",subtype(creature,"Human")).
printed("Quill-Blade Laureate",subtype(creature,"Cleric")).
printed("Quill-Blade Laureate",color(w)).
printed("Quill-Blade Laureate",keyword("double strike")).
printed("Quill-Blade Laureate",ability(("Quill-Blade Laureate",1))).
ability(("Quill-Blade Laureate",1),static).
face_of("Quill-Blade Laureate","Quill-Blade Laureate // Twofold Intent",1).

card("Quill-Slinger Boggart").
legal("Quill-Slinger Boggart").
printed_size("Quill-Slinger Boggart",3,2).
mana_value("Quill-Slinger Boggart",4).
cost_symbol("Quill-Slinger Boggart",1,b).
identity("Quill-Slinger Boggart",b).
printed("Quill-Slinger Boggart",type(creature)).
printed("Quill-Slinger Boggart",subtype(creature,"Goblin")).
printed("Quill-Slinger Boggart",subtype(creature,"Warrior")).
printed("Quill-Slinger Boggart",color(b)).
printed("Quill-Slinger Boggart",ability(("Quill-Slinger Boggart",1))).
ability(("Quill-Slinger Boggart",1),triggered).
targeted(("Quill-Slinger Boggart",1)).
triggers(("Quill-Slinger Boggart",1),cast(everyone,filter(self,subtype(creature,"Kithkin")))).
target(("Quill-Slinger Boggart",1),1,1,1,player(everyone)).
instruction(("Quill-Slinger Boggart",1),1,game,might(life)).

card("Quilled Charger").
legal("Quilled Charger").
printed_size("Quilled Charger",4,3).
mana_value("Quilled Charger",4).
cost_symbol("Quilled Charger",1,r).
identity("Quilled Charger",r).
printed("Quilled Charger",type(creature)).
printed("Quilled Charger",subtype(creature,"Porcupine")).
printed("Quilled Charger",subtype(creature,"Mount")).
printed("Quilled Charger",color(r)).
printed("Quilled Charger",keyword("saddle")).
printed("Quilled Charger",ability(("Quilled Charger",1))).
ability(("Quilled Charger",1),triggered).
lasting(("Quilled Charger",1)).
continuous(("Quilled Charger",1),1,filter(target,anything),always).
change(("Quilled Charger",1),1,boost(1,2)).
change(("Quilled Charger",1),1,add(keyword("menace"))).
printed("Quilled Charger",ability(("Quilled Charger",2))).
ability(("Quilled Charger",2),activated).
cost(("Quilled Charger",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Quilled Charger",2),1,self,might(brief(traits))).
instruction(("Quilled Charger",2),1,self,might(brief(size))).
instruction(("Quilled Charger",2),1,self,might(presence)).
instruction(("Quilled Charger",2),1,self,might(counters)).

card("Quilled Greatwurm").
legal("Quilled Greatwurm").
printed_size("Quilled Greatwurm",7,7).
mana_value("Quilled Greatwurm",6).
cost_symbol("Quilled Greatwurm",1,g).
cost_symbol("Quilled Greatwurm",2,g).
identity("Quilled Greatwurm",g).
printed("Quilled Greatwurm",type(creature)).
printed("Quilled Greatwurm",subtype(creature,"Wurm")).
printed("Quilled Greatwurm",color(g)).
printed("Quilled Greatwurm",keyword("trample")).
printed("Quilled Greatwurm",ability(("Quilled Greatwurm",1))).
ability(("Quilled Greatwurm",1),triggered).
printed("Quilled Greatwurm",ability(("Quilled Greatwurm",2))).
ability(("Quilled Greatwurm",2),static).

card("Quilled Slagwurm").
legal("Quilled Slagwurm").
printed_size("Quilled Slagwurm",8,8).
mana_value("Quilled Slagwurm",7).
cost_symbol("Quilled Slagwurm",1,g).
cost_symbol("Quilled Slagwurm",2,g).
cost_symbol("Quilled Slagwurm",3,g).
identity("Quilled Slagwurm",g).
printed("Quilled Slagwurm",type(creature)).
printed("Quilled Slagwurm",subtype(creature,"Phyrexian")).
printed("Quilled Slagwurm",subtype(creature,"Wurm")).
printed("Quilled Slagwurm",color(g)).

card("Quilled Sliver").
legal("Quilled Sliver").
printed_size("Quilled Sliver",1,1).
mana_value("Quilled Sliver",2).
cost_symbol("Quilled Sliver",1,w).
identity("Quilled Sliver",w).
printed("Quilled Sliver",type(creature)).
printed("Quilled Sliver",subtype(creature,"Sliver")).
printed("Quilled Sliver",color(w)).
printed("Quilled Sliver",ability(("Quilled Sliver",1))).
ability(("Quilled Sliver",1),static).
ability(("Quilled Sliver",2),activated).
tap_cost(("Quilled Sliver",2)).
targeted(("Quilled Sliver",2)).
target(("Quilled Sliver",2),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Quilled Sliver",2),1,slot(1),damage(1)).
continuous(("Quilled Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Quilled Sliver",1),1,add(ability(("Quilled Sliver",2)))).

card("Quilled Wolf").
legal("Quilled Wolf").
printed_size("Quilled Wolf",2,2).
mana_value("Quilled Wolf",2).
cost_symbol("Quilled Wolf",1,g).
identity("Quilled Wolf",g).
printed("Quilled Wolf",type(creature)).
printed("Quilled Wolf",subtype(creature,"Wolf")).
printed("Quilled Wolf",color(g)).
printed("Quilled Wolf",ability(("Quilled Wolf",1))).
ability(("Quilled Wolf",1),activated).
lasting(("Quilled Wolf",1)).
on_source(("Quilled Wolf",1)).
continuous(("Quilled Wolf",1),1,filter(target,anything),always).
change(("Quilled Wolf",1),1,boost(4,4)).
instruction(("Quilled Wolf",1),1,self,boost(4,4)).

card("Quillmane Baku").
legal("Quillmane Baku").
printed_size("Quillmane Baku",3,3).
mana_value("Quillmane Baku",5).
cost_symbol("Quillmane Baku",1,u).
identity("Quillmane Baku",u).
printed("Quillmane Baku",type(creature)).
printed("Quillmane Baku",subtype(creature,"Spirit")).
printed("Quillmane Baku",color(u)).
printed("Quillmane Baku",ability(("Quillmane Baku",1))).
ability(("Quillmane Baku",1),triggered).
triggers(("Quillmane Baku",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Quillmane Baku",1),1,self,might(counters)).
printed("Quillmane Baku",ability(("Quillmane Baku",2))).
ability(("Quillmane Baku",2),activated).
tap_cost(("Quillmane Baku",2)).
targeted(("Quillmane Baku",2)).
cost(("Quillmane Baku",2),x).
cost(("Quillmane Baku",2),remove("ki",x)).
target(("Quillmane Baku",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Quillmane Baku",2),1,mana_value(0,x)).
instruction(("Quillmane Baku",2),1,slot(1),move(bounce)).

card("Quillspike").
legal("Quillspike").
printed_size("Quillspike",1,1).
mana_value("Quillspike",3).
cost_symbol("Quillspike",1,b).
cost_symbol("Quillspike",1,g).
identity("Quillspike",b).
identity("Quillspike",g).
printed("Quillspike",type(creature)).
printed("Quillspike",subtype(creature,"Beast")).
printed("Quillspike",color(b)).
printed("Quillspike",color(g)).
printed("Quillspike",ability(("Quillspike",1))).
ability(("Quillspike",1),activated).
lasting(("Quillspike",1)).
on_source(("Quillspike",1)).
continuous(("Quillspike",1),1,filter(target,anything),always).
change(("Quillspike",1),1,boost(3,3)).
cost(("Quillspike",1),unknown).
instruction(("Quillspike",1),1,self,boost(3,3)).

card("Quina, Qu Gourmet").
legal("Quina, Qu Gourmet").
printed_size("Quina, Qu Gourmet",2,3).
mana_value("Quina, Qu Gourmet",3).
cost_symbol("Quina, Qu Gourmet",1,g).
identity("Quina, Qu Gourmet",g).
printed("Quina, Qu Gourmet",supertype(legendary)).
printed("Quina, Qu Gourmet",type(creature)).
printed("Quina, Qu Gourmet",subtype(creature,"Qu")).
printed("Quina, Qu Gourmet",color(g)).
printed("Quina, Qu Gourmet",ability(("Quina, Qu Gourmet",1))).
ability(("Quina, Qu Gourmet",1),static).
printed("Quina, Qu Gourmet",ability(("Quina, Qu Gourmet",2))).
ability(("Quina, Qu Gourmet",2),activated).
cost(("Quina, Qu Gourmet",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Frog")))).
instruction(("Quina, Qu Gourmet",2),1,self,put("+1/+1",1)).

card("Quinjet Technician").
printed_size("Quinjet Technician",2,1).
mana_value("Quinjet Technician",2).
cost_symbol("Quinjet Technician",1,r).
identity("Quinjet Technician",r).
printed("Quinjet Technician",type(creature)).
printed("Quinjet Technician",subtype(creature,"Human")).
printed("Quinjet Technician",subtype(creature,"Artificer")).
printed("Quinjet Technician",color(r)).
printed("Quinjet Technician",ability(("Quinjet Technician",1))).
ability(("Quinjet Technician",1),activated).
tap_cost(("Quinjet Technician",1)).
adds(("Quinjet Technician",1),mana(r,1)).
instruction(("Quinjet Technician",1),1,game,might(mana)).
printed("Quinjet Technician",ability(("Quinjet Technician",2))).
ability(("Quinjet Technician",2),activated).
tap_cost(("Quinjet Technician",2)).
adds(("Quinjet Technician",2),mana(r,2)).
spending(("Quinjet Technician",2),only_to(other)).
instruction(("Quinjet Technician",2),1,game,might(mana)).

card("Quintessential Katana").
mana_value("Quintessential Katana",1).
cost_symbol("Quintessential Katana",1,w).
identity("Quintessential Katana",w).
printed("Quintessential Katana",type(artifact)).
printed("Quintessential Katana",subtype(artifact,"Equipment")).
printed("Quintessential Katana",color(w)).
printed("Quintessential Katana",keyword("equip")).
printed("Quintessential Katana",ability(("Quintessential Katana",1))).
ability(("Quintessential Katana",1),static).
ability(("Quintessential Katana",4),triggered).
continuous(("Quintessential Katana",1),1,filter(attached,anything),always).
change(("Quintessential Katana",1),1,boost(1,1)).
change(("Quintessential Katana",1),1,add(ability(("Quintessential Katana",4)))).
printed("Quintessential Katana",ability(("Quintessential Katana",2))).
ability(("Quintessential Katana",2),triggered).
triggers(("Quintessential Katana",2),enters(filter(battlefield(you),subtype(creature,"Ninja")))).
instruction(("Quintessential Katana",2),1,all,might(traits)).
instruction(("Quintessential Katana",2),1,all,might(size)).
instruction(("Quintessential Katana",2),1,all,might(presence)).
printed("Quintessential Katana",ability(("Quintessential Katana",3))).
ability(("Quintessential Katana",3),activated).
targeted(("Quintessential Katana",3)).
target(("Quintessential Katana",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Quintessential Katana",3),1,slot(1),attach).

card("Quintorius, Field Historian").
legal("Quintorius, Field Historian").
printed_size("Quintorius, Field Historian",2,4).
mana_value("Quintorius, Field Historian",5).
cost_symbol("Quintorius, Field Historian",1,r).
cost_symbol("Quintorius, Field Historian",2,w).
identity("Quintorius, Field Historian",w).
identity("Quintorius, Field Historian",r).
printed("Quintorius, Field Historian",supertype(legendary)).
printed("Quintorius, Field Historian",type(creature)).
printed("Quintorius, Field Historian",subtype(creature,"Elephant")).
printed("Quintorius, Field Historian",subtype(creature,"Cleric")).
printed("Quintorius, Field Historian",color(w)).
printed("Quintorius, Field Historian",color(r)).
printed("Quintorius, Field Historian",ability(("Quintorius, Field Historian",1))).
ability(("Quintorius, Field Historian",1),static).
continuous(("Quintorius, Field Historian",1),1,filter(battlefield(you),subtype(creature,"Spirit")),always).
change(("Quintorius, Field Historian",1),1,boost(1,0)).
printed("Quintorius, Field Historian",ability(("Quintorius, Field Historian",2))).
ability(("Quintorius, Field Historian",2),triggered).
may_trigger(("Quintorius, Field Historian",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Quintorius, Field Historian",2),cards).
instruction(("Quintorius, Field Historian",2),1,game,might(newcomers)).

card("Quintorius, History Chaser").
mana_value("Quintorius, History Chaser",4).
cost_symbol("Quintorius, History Chaser",1,r).
cost_symbol("Quintorius, History Chaser",2,w).
identity("Quintorius, History Chaser",w).
identity("Quintorius, History Chaser",r).
printed("Quintorius, History Chaser",supertype(legendary)).
printed("Quintorius, History Chaser",type(planeswalker)).
printed("Quintorius, History Chaser",subtype(planeswalker,"Quintorius")).
printed("Quintorius, History Chaser",color(w)).
printed("Quintorius, History Chaser",color(r)).
printed("Quintorius, History Chaser",ability(("Quintorius, History Chaser",1))).
ability(("Quintorius, History Chaser",1),triggered).
may_trigger(("Quintorius, History Chaser",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Quintorius, History Chaser",1),cards).
instruction(("Quintorius, History Chaser",1),1,game,might(newcomers)).
printed("Quintorius, History Chaser",ability(("Quintorius, History Chaser",2))).
ability(("Quintorius, History Chaser",2),loyalty).
cost(("Quintorius, History Chaser",2),put("loyalty",1)).
instruction(("Quintorius, History Chaser",2),1,game,might(cards)).
printed("Quintorius, History Chaser",ability(("Quintorius, History Chaser",3))).
ability(("Quintorius, History Chaser",3),loyalty).
lasting(("Quintorius, History Chaser",3)).
continuous(("Quintorius, History Chaser",3),1,filter(battlefield(you),subtype(creature,"Spirit")),always).
change(("Quintorius, History Chaser",3),1,add(keyword("double strike"))).
change(("Quintorius, History Chaser",3),1,add(keyword("vigilance"))).
cost(("Quintorius, History Chaser",3),remove("loyalty",4)).
instruction(("Quintorius, History Chaser",3),1,each(filter(battlefield(you),subtype(creature,"Spirit"))),grant("double strike")).
instruction(("Quintorius, History Chaser",3),1,each(filter(battlefield(you),subtype(creature,"Spirit"))),grant("vigilance")).
printed("Quintorius, History Chaser",ability(("Quintorius, History Chaser",4))).
ability(("Quintorius, History Chaser",4),static).
starts_with("Quintorius, History Chaser","loyalty",5).

card("Quintorius Kand").
legal("Quintorius Kand").
mana_value("Quintorius Kand",5).
cost_symbol("Quintorius Kand",1,r).
cost_symbol("Quintorius Kand",2,w).
identity("Quintorius Kand",w).
identity("Quintorius Kand",r).
printed("Quintorius Kand",supertype(legendary)).
printed("Quintorius Kand",type(planeswalker)).
printed("Quintorius Kand",subtype(planeswalker,"Quintorius")).
printed("Quintorius Kand",color(w)).
printed("Quintorius Kand",color(r)).
printed("Quintorius Kand",ability(("Quintorius Kand",1))).
ability(("Quintorius Kand",1),triggered).
may_trigger(("Quintorius Kand",1),cast(you,filter(self,anything))).
instruction(("Quintorius Kand",1),1,players(opponents),damage(2)).
instruction(("Quintorius Kand",1),2,players(you),gain_life(2)).
printed("Quintorius Kand",ability(("Quintorius Kand",2))).
ability(("Quintorius Kand",2),loyalty).
cost(("Quintorius Kand",2),put("loyalty",1)).
instruction(("Quintorius Kand",2),1,game,might(newcomers)).
printed("Quintorius Kand",ability(("Quintorius Kand",3))).
ability(("Quintorius Kand",3),loyalty).
cost(("Quintorius Kand",3),remove("loyalty",3)).
instruction(("Quintorius Kand",3),1,future,might(anything)).
printed("Quintorius Kand",ability(("Quintorius Kand",4))).
ability(("Quintorius Kand",4),loyalty).
targeted(("Quintorius Kand",4)).
adds(("Quintorius Kand",4),if(at_least(count(filter(graveyard(you),anything)),1),mana(r,paid(up_to(count(filter(graveyard(you),anything))))),nothing)).
cost(("Quintorius Kand",4),remove("loyalty",6)).
target(("Quintorius Kand",4),1,0,many,card(filter(graveyard(you),anything))).
instruction(("Quintorius Kand",4),1,slot(1),move(exile)).
instruction(("Quintorius Kand",4),2,game,might(mana)).
starts_with("Quintorius Kand","loyalty",4).

card("Quintorius, Loremaster").
legal("Quintorius, Loremaster").
printed_size("Quintorius, Loremaster",3,5).
mana_value("Quintorius, Loremaster",5).
cost_symbol("Quintorius, Loremaster",1,r).
cost_symbol("Quintorius, Loremaster",2,w).
identity("Quintorius, Loremaster",w).
identity("Quintorius, Loremaster",r).
printed("Quintorius, Loremaster",supertype(legendary)).
printed("Quintorius, Loremaster",type(creature)).
printed("Quintorius, Loremaster",subtype(creature,"Elephant")).
printed("Quintorius, Loremaster",subtype(creature,"Cleric")).
printed("Quintorius, Loremaster",color(w)).
printed("Quintorius, Loremaster",color(r)).
printed("Quintorius, Loremaster",keyword("vigilance")).
printed("Quintorius, Loremaster",ability(("Quintorius, Loremaster",1))).
ability(("Quintorius, Loremaster",1),triggered).
targeted(("Quintorius, Loremaster",1)).
may_trigger(("Quintorius, Loremaster",1),turn_ends(you)).
target(("Quintorius, Loremaster",1),1,1,1,card(filter(graveyard(you),both(non(type(creature)),non(type(land)))))).
instruction(("Quintorius, Loremaster",1),1,slot(1),move(exile)).
instruction(("Quintorius, Loremaster",1),2,game,might(newcomers)).
printed("Quintorius, Loremaster",ability(("Quintorius, Loremaster",2))).
ability(("Quintorius, Loremaster",2),activated).
tap_cost(("Quintorius, Loremaster",2)).
targeted(("Quintorius, Loremaster",2)).
cost(("Quintorius, Loremaster",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Spirit")))).
target(("Quintorius, Loremaster",2),1,1,1,card(filter(exiled_with,anything))).
instruction(("Quintorius, Loremaster",2),1,future,might(anything)).

card("Quirion Beastcaller").
legal("Quirion Beastcaller").
printed_size("Quirion Beastcaller",2,2).
mana_value("Quirion Beastcaller",2).
cost_symbol("Quirion Beastcaller",1,g).
identity("Quirion Beastcaller",g).
printed("Quirion Beastcaller",type(creature)).
printed("Quirion Beastcaller",subtype(creature,"Dryad")).
printed("Quirion Beastcaller",subtype(creature,"Warrior")).
printed("Quirion Beastcaller",color(g)).
printed("Quirion Beastcaller",ability(("Quirion Beastcaller",1))).
ability(("Quirion Beastcaller",1),triggered).
triggers(("Quirion Beastcaller",1),cast(you,filter(self,type(creature)))).
instruction(("Quirion Beastcaller",1),1,self,put("+1/+1",1)).
printed("Quirion Beastcaller",ability(("Quirion Beastcaller",2))).
ability(("Quirion Beastcaller",2),triggered).
targeted(("Quirion Beastcaller",2)).
triggers(("Quirion Beastcaller",2),dies(filter(self,anything))).
target(("Quirion Beastcaller",2),1,0,many,permanent(filter(battlefield(you),type(creature)))).
instruction(("Quirion Beastcaller",2),1,slot(1),might(counters)).
instruction(("Quirion Beastcaller",2),1,self,might(counters)).

card("Quirion Druid").
legal("Quirion Druid").
printed_size("Quirion Druid",1,2).
mana_value("Quirion Druid",3).
cost_symbol("Quirion Druid",1,g).
identity("Quirion Druid",g).
printed("Quirion Druid",type(creature)).
printed("Quirion Druid",subtype(creature,"Elf")).
printed("Quirion Druid",subtype(creature,"Druid")).
printed("Quirion Druid",color(g)).
printed("Quirion Druid",ability(("Quirion Druid",1))).
ability(("Quirion Druid",1),activated).
tap_cost(("Quirion Druid",1)).
targeted(("Quirion Druid",1)).
lasting(("Quirion Druid",1)).
continuous(("Quirion Druid",1),1,filter(target,anything),always).
change(("Quirion Druid",1),1,clear(colors)).
change(("Quirion Druid",1),1,add(color(g))).
change(("Quirion Druid",1),1,add(type(creature))).
change(("Quirion Druid",1),1,set_size(2,2)).
target(("Quirion Druid",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Quirion Druid",1),1,slot(1),begin(game)).
instruction(("Quirion Druid",1),1,slot(1),otherwise(traits)).
instruction(("Quirion Druid",1),1,slot(1),otherwise(size)).
instruction(("Quirion Druid",1),1,slot(1),otherwise(presence)).
instruction(("Quirion Druid",1),1,slot(1),otherwise(counters)).

card("Quirion Dryad").
legal("Quirion Dryad").
printed_size("Quirion Dryad",1,1).
mana_value("Quirion Dryad",2).
cost_symbol("Quirion Dryad",1,g).
identity("Quirion Dryad",g).
printed("Quirion Dryad",type(creature)).
printed("Quirion Dryad",subtype(creature,"Dryad")).
printed("Quirion Dryad",color(g)).
printed("Quirion Dryad",ability(("Quirion Dryad",1))).
ability(("Quirion Dryad",1),triggered).
may_trigger(("Quirion Dryad",1),cast(you,filter(self,anything))).
instruction(("Quirion Dryad",1),1,self,put("+1/+1",1)).

card("Quirion Elves").
legal("Quirion Elves").
printed_size("Quirion Elves",1,1).
mana_value("Quirion Elves",2).
cost_symbol("Quirion Elves",1,g).
identity("Quirion Elves",g).
printed("Quirion Elves",type(creature)).
printed("Quirion Elves",subtype(creature,"Elf")).
printed("Quirion Elves",subtype(creature,"Druid")).
printed("Quirion Elves",color(g)).
choice("Quirion Elves",color,colors).
printed("Quirion Elves",ability(("Quirion Elves",1))).
ability(("Quirion Elves",1),static).
printed("Quirion Elves",ability(("Quirion Elves",2))).
ability(("Quirion Elves",2),activated).
tap_cost(("Quirion Elves",2)).
adds(("Quirion Elves",2),mana(g,1)).
instruction(("Quirion Elves",2),1,game,might(mana)).
printed("Quirion Elves",ability(("Quirion Elves",3))).
ability(("Quirion Elves",3),activated).
tap_cost(("Quirion Elves",3)).
adds(("Quirion Elves",3),mana(chosen(color),1)).
instruction(("Quirion Elves",3),1,game,might(mana)).

card("Quirion Explorer").
legal("Quirion Explorer").
printed_size("Quirion Explorer",1,1).
mana_value("Quirion Explorer",2).
cost_symbol("Quirion Explorer",1,g).
identity("Quirion Explorer",g).
printed("Quirion Explorer",type(creature)).
printed("Quirion Explorer",subtype(creature,"Elf")).
printed("Quirion Explorer",subtype(creature,"Druid")).
printed("Quirion Explorer",subtype(creature,"Scout")).
printed("Quirion Explorer",color(g)).
printed("Quirion Explorer",ability(("Quirion Explorer",1))).
ability(("Quirion Explorer",1),activated).
tap_cost(("Quirion Explorer",1)).
adds(("Quirion Explorer",1),mana(colors_producible(filter(battlefield(opponents),type(land))),1)).
instruction(("Quirion Explorer",1),1,game,might(mana)).

card("Quirion Ranger").
legal("Quirion Ranger").
printed_size("Quirion Ranger",1,1).
mana_value("Quirion Ranger",1).
cost_symbol("Quirion Ranger",1,g).
identity("Quirion Ranger",g).
printed("Quirion Ranger",type(creature)).
printed("Quirion Ranger",subtype(creature,"Elf")).
printed("Quirion Ranger",subtype(creature,"Ranger")).
printed("Quirion Ranger",color(g)).
printed("Quirion Ranger",ability(("Quirion Ranger",1))).
ability(("Quirion Ranger",1),activated).
targeted(("Quirion Ranger",1)).
cost(("Quirion Ranger",1),give(bounce,1,filter(battlefield(you),subtype(land,"Forest")))).
restriction(("Quirion Ranger",1),each_turn(1)).
target(("Quirion Ranger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Quirion Ranger",1),1,slot(1),untap).

card("Quirion Sentinel").
legal("Quirion Sentinel").
printed_size("Quirion Sentinel",2,1).
mana_value("Quirion Sentinel",2).
cost_symbol("Quirion Sentinel",1,g).
identity("Quirion Sentinel",g).
printed("Quirion Sentinel",type(creature)).
printed("Quirion Sentinel",subtype(creature,"Elf")).
printed("Quirion Sentinel",subtype(creature,"Druid")).
printed("Quirion Sentinel",color(g)).
printed("Quirion Sentinel",ability(("Quirion Sentinel",1))).
ability(("Quirion Sentinel",1),triggered).
adds(("Quirion Sentinel",1),mana(any_color,1)).
triggers(("Quirion Sentinel",1),enters(filter(self,anything))).
instruction(("Quirion Sentinel",1),1,game,might(mana)).

card("Quirion Trailblazer").
legal("Quirion Trailblazer").
printed_size("Quirion Trailblazer",1,2).
mana_value("Quirion Trailblazer",4).
cost_symbol("Quirion Trailblazer",1,g).
identity("Quirion Trailblazer",g).
printed("Quirion Trailblazer",type(creature)).
printed("Quirion Trailblazer",subtype(creature,"Elf")).
printed("Quirion Trailblazer",subtype(creature,"Scout")).
printed("Quirion Trailblazer",color(g)).
printed("Quirion Trailblazer",ability(("Quirion Trailblazer",1))).
ability(("Quirion Trailblazer",1),triggered).
triggers(("Quirion Trailblazer",1),enters(filter(self,anything))).
instruction(("Quirion Trailblazer",1),1,game,might(newcomers)).
instruction(("Quirion Trailblazer",1),1,game,might(cards)).

card("Quistis Trepe").
legal("Quistis Trepe").
printed_size("Quistis Trepe",2,2).
mana_value("Quistis Trepe",3).
cost_symbol("Quistis Trepe",1,u).
identity("Quistis Trepe",u).
printed("Quistis Trepe",supertype(legendary)).
printed("Quistis Trepe",type(creature)).
printed("Quistis Trepe",subtype(creature,"Human")).
printed("Quistis Trepe",subtype(creature,"Wizard")).
printed("Quistis Trepe",color(u)).
printed("Quistis Trepe",ability(("Quistis Trepe",1))).
ability(("Quistis Trepe",1),triggered).
targeted(("Quistis Trepe",1)).
triggers(("Quistis Trepe",1),enters(filter(self,anything))).
target(("Quistis Trepe",1),1,1,1,card(filter(graveyard(everyone),either(type(instant),type(sorcery))))).
instruction(("Quistis Trepe",1),1,future,might(anything)).

card("Qumulox").
legal("Qumulox").
printed_size("Qumulox",5,4).
mana_value("Qumulox",8).
cost_symbol("Qumulox",1,u).
cost_symbol("Qumulox",2,u).
identity("Qumulox",u).
printed("Qumulox",type(creature)).
printed("Qumulox",subtype(creature,"Beast")).
printed("Qumulox",color(u)).
printed("Qumulox",keyword("affinity")).
printed("Qumulox",keyword("flying")).

card("Qutrub Forayer").
legal("Qutrub Forayer").
printed_size("Qutrub Forayer",3,2).
mana_value("Qutrub Forayer",3).
cost_symbol("Qutrub Forayer",1,b).
identity("Qutrub Forayer",b).
printed("Qutrub Forayer",type(creature)).
printed("Qutrub Forayer",subtype(creature,"Zombie")).
printed("Qutrub Forayer",subtype(creature,"Horror")).
printed("Qutrub Forayer",color(b)).
printed("Qutrub Forayer",ability(("Qutrub Forayer",1))).
ability(("Qutrub Forayer",1),triggered).
targeted(("Qutrub Forayer",1)).
triggers(("Qutrub Forayer",1),enters(filter(self,anything))).
target(("Qutrub Forayer",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target(("Qutrub Forayer",1),1,0,many,roughly(card(unknown))).
target_limit(("Qutrub Forayer",1),1,uncounted).
instruction(("Qutrub Forayer",1),1,slot(1),might(presence)).
instruction(("Qutrub Forayer",1),1,game,might(cards)).

