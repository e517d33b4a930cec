% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Giada, Font of Hope").
legal("Giada, Font of Hope").
printed_size("Giada, Font of Hope",2,2).
mana_value("Giada, Font of Hope",2).
cost_symbol("Giada, Font of Hope",1,w).
identity("Giada, Font of Hope",w).
printed("Giada, Font of Hope",supertype(legendary)).
printed("Giada, Font of Hope",type(creature)).
printed("Giada, Font of Hope",subtype(creature,"Angel")).
printed("Giada, Font of Hope",color(w)).
printed("Giada, Font of Hope",keyword("flying")).
printed("Giada, Font of Hope",keyword("vigilance")).
printed("Giada, Font of Hope",ability(("Giada, Font of Hope",1))).
ability(("Giada, Font of Hope",1),static).
governs(("Giada, Font of Hope",1),unread(entering_counters),filter(except(battlefield(you),self),subtype(creature,"Angel")),always).
printed("Giada, Font of Hope",ability(("Giada, Font of Hope",2))).
ability(("Giada, Font of Hope",2),activated).
tap_cost(("Giada, Font of Hope",2)).
adds(("Giada, Font of Hope",2),mana(w,1)).
spending(("Giada, Font of Hope",2),only_to(cast(subtype(creature,"Angel")))).
instruction(("Giada, Font of Hope",2),1,game,might(mana)).

card("Giant").
token_card("Giant").
printed("Giant",type(creature)).
printed("Giant",subtype(creature,"Giant")).
variant("Giant","Giant (4/4 red)").
variant("Giant","Giant (7/7 green)").
printed("Giant",ability(("Giant",0))).
ability(("Giant",0),static).
unmodelled(("Giant",0),colors,filter(self,anything)).
unmodelled(("Giant",0),size,filter(self,anything)).

card("Giant (4/4 red)").
true_name("Giant (4/4 red)","Giant").
token_card("Giant (4/4 red)").
printed_size("Giant (4/4 red)",4,4).
printed("Giant (4/4 red)",type(creature)).
printed("Giant (4/4 red)",subtype(creature,"Giant")).
printed("Giant (4/4 red)",color(r)).

card("Giant (7/7 green)").
true_name("Giant (7/7 green)","Giant").
token_card("Giant (7/7 green)").
printed_size("Giant (7/7 green)",7,7).
printed("Giant (7/7 green)",type(creature)).
printed("Giant (7/7 green)",subtype(creature,"Giant")).
printed("Giant (7/7 green)",color(g)).

card("Giant Adephage").
legal("Giant Adephage").
printed_size("Giant Adephage",7,7).
mana_value("Giant Adephage",7).
cost_symbol("Giant Adephage",1,g).
cost_symbol("Giant Adephage",2,g).
identity("Giant Adephage",g).
printed("Giant Adephage",type(creature)).
printed("Giant Adephage",subtype(creature,"Insect")).
printed("Giant Adephage",color(g)).
printed("Giant Adephage",keyword("trample")).
printed("Giant Adephage",ability(("Giant Adephage",1))).
ability(("Giant Adephage",1),triggered).

card("Giant Albatross").
legal("Giant Albatross").
printed_size("Giant Albatross",1,1).
mana_value("Giant Albatross",2).
cost_symbol("Giant Albatross",1,u).
identity("Giant Albatross",u).
printed("Giant Albatross",type(creature)).
printed("Giant Albatross",subtype(creature,"Bird")).
printed("Giant Albatross",color(u)).
printed("Giant Albatross",keyword("flying")).
printed("Giant Albatross",ability(("Giant Albatross",1))).
ability(("Giant Albatross",1),triggered).
triggers(("Giant Albatross",1),dies(filter(self,anything))).
instruction(("Giant Albatross",1),1,all,might(presence)).
instruction(("Giant Albatross",1),1,game,might(cards)).
instruction(("Giant Albatross",1),1,game,might(life)).

card("Giant Ambush Beetle").
legal("Giant Ambush Beetle").
printed_size("Giant Ambush Beetle",4,3).
mana_value("Giant Ambush Beetle",5).
cost_symbol("Giant Ambush Beetle",1,b).
cost_symbol("Giant Ambush Beetle",1,g).
cost_symbol("Giant Ambush Beetle",2,r).
identity("Giant Ambush Beetle",b).
identity("Giant Ambush Beetle",r).
identity("Giant Ambush Beetle",g).
printed("Giant Ambush Beetle",type(creature)).
printed("Giant Ambush Beetle",subtype(creature,"Insect")).
printed("Giant Ambush Beetle",color(b)).
printed("Giant Ambush Beetle",color(r)).
printed("Giant Ambush Beetle",color(g)).
printed("Giant Ambush Beetle",keyword("haste")).
printed("Giant Ambush Beetle",ability(("Giant Ambush Beetle",1))).
ability(("Giant Ambush Beetle",1),triggered).
targeted(("Giant Ambush Beetle",1)).
triggers(("Giant Ambush Beetle",1),enters(filter(self,anything))).
target(("Giant Ambush Beetle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Giant Ankheg").
legal("Giant Ankheg").
printed_size("Giant Ankheg",8,8).
mana_value("Giant Ankheg",8).
cost_symbol("Giant Ankheg",1,g).
cost_symbol("Giant Ankheg",2,g).
identity("Giant Ankheg",g).
printed("Giant Ankheg",type(creature)).
printed("Giant Ankheg",subtype(creature,"Insect")).
printed("Giant Ankheg",color(g)).
printed("Giant Ankheg",keyword("trample")).
printed("Giant Ankheg",keyword("ward")).
printed("Giant Ankheg",ability(("Giant Ankheg",1))).
ability(("Giant Ankheg",1),static).
continuous(("Giant Ankheg",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Giant Ankheg",1),1,add(keyword("trample"))).
change(("Giant Ankheg",1),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Giant Badger").
legal("Giant Badger").
printed_size("Giant Badger",2,2).
mana_value("Giant Badger",3).
cost_symbol("Giant Badger",1,g).
cost_symbol("Giant Badger",2,g).
identity("Giant Badger",g).
printed("Giant Badger",type(creature)).
printed("Giant Badger",subtype(creature,"Badger")).
printed("Giant Badger",color(g)).
printed("Giant Badger",ability(("Giant Badger",1))).
ability(("Giant Badger",1),triggered).
lasting(("Giant Badger",1)).
on_source(("Giant Badger",1)).
continuous(("Giant Badger",1),1,filter(target,anything),always).
change(("Giant Badger",1),1,boost(2,2)).

card("Giant Beaver").
legal("Giant Beaver").
printed_size("Giant Beaver",4,4).
mana_value("Giant Beaver",4).
cost_symbol("Giant Beaver",1,g).
identity("Giant Beaver",g).
printed("Giant Beaver",type(creature)).
printed("Giant Beaver",subtype(creature,"Beaver")).
printed("Giant Beaver",subtype(creature,"Mount")).
printed("Giant Beaver",color(g)).
printed("Giant Beaver",keyword("vigilance")).
printed("Giant Beaver",keyword("saddle")).
printed("Giant Beaver",ability(("Giant Beaver",1))).
ability(("Giant Beaver",1),triggered).
targeted(("Giant Beaver",1)).
printed("Giant Beaver",ability(("Giant Beaver",2))).
ability(("Giant Beaver",2),activated).
cost(("Giant Beaver",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Giant Beaver",2),1,self,might(brief(traits))).
instruction(("Giant Beaver",2),1,self,might(brief(size))).
instruction(("Giant Beaver",2),1,self,might(presence)).
instruction(("Giant Beaver",2),1,self,might(counters)).

card("Giant Caterpillar").
legal("Giant Caterpillar").
printed_size("Giant Caterpillar",3,3).
mana_value("Giant Caterpillar",4).
cost_symbol("Giant Caterpillar",1,g).
identity("Giant Caterpillar",g).
printed("Giant Caterpillar",type(creature)).
printed("Giant Caterpillar",subtype(creature,"Insect")).
printed("Giant Caterpillar",color(g)).
printed("Giant Caterpillar",ability(("Giant Caterpillar",1))).
ability(("Giant Caterpillar",1),activated).
cost(("Giant Caterpillar",1),give(sacrifice,1,filter(self,anything))).
instruction(("Giant Caterpillar",1),1,game,might(newcomers)).

card("Giant Cindermaw").
legal("Giant Cindermaw").
printed_size("Giant Cindermaw",4,3).
mana_value("Giant Cindermaw",3).
cost_symbol("Giant Cindermaw",1,r).
identity("Giant Cindermaw",r).
printed("Giant Cindermaw",type(creature)).
printed("Giant Cindermaw",subtype(creature,"Dinosaur")).
printed("Giant Cindermaw",subtype(creature,"Beast")).
printed("Giant Cindermaw",color(r)).
printed("Giant Cindermaw",keyword("trample")).
printed("Giant Cindermaw",ability(("Giant Cindermaw",1))).
ability(("Giant Cindermaw",1),static).
governs(("Giant Cindermaw",1),unread(life),all,always).

card("Giant Cockroach").
legal("Giant Cockroach").
printed_size("Giant Cockroach",4,2).
mana_value("Giant Cockroach",4).
cost_symbol("Giant Cockroach",1,b).
identity("Giant Cockroach",b).
printed("Giant Cockroach",type(creature)).
printed("Giant Cockroach",subtype(creature,"Insect")).
printed("Giant Cockroach",color(b)).

card("Giant Crab").
legal("Giant Crab").
printed_size("Giant Crab",3,3).
mana_value("Giant Crab",5).
cost_symbol("Giant Crab",1,u).
identity("Giant Crab",u).
printed("Giant Crab",type(creature)).
printed("Giant Crab",subtype(creature,"Crab")).
printed("Giant Crab",color(u)).
printed("Giant Crab",ability(("Giant Crab",1))).
ability(("Giant Crab",1),activated).
lasting(("Giant Crab",1)).
on_source(("Giant Crab",1)).
continuous(("Giant Crab",1),1,filter(target,anything),always).
change(("Giant Crab",1),1,add(keyword("shroud"))).
instruction(("Giant Crab",1),1,self,grant("shroud")).

card("Giant Dustwasp").
legal("Giant Dustwasp").
printed_size("Giant Dustwasp",3,3).
mana_value("Giant Dustwasp",5).
cost_symbol("Giant Dustwasp",1,g).
cost_symbol("Giant Dustwasp",2,g).
identity("Giant Dustwasp",g).
printed("Giant Dustwasp",type(creature)).
printed("Giant Dustwasp",subtype(creature,"Insect")).
printed("Giant Dustwasp",color(g)).
printed("Giant Dustwasp",keyword("flying")).
printed("Giant Dustwasp",keyword("suspend")).

card("Giant Fan").
mana_value("Giant Fan",4).
printed("Giant Fan",type(artifact)).
printed("Giant Fan",ability(("Giant Fan",1))).
ability(("Giant Fan",1),activated).
tap_cost(("Giant Fan",1)).
instruction(("Giant Fan",1),1,all,might(counters)).
instruction(("Giant Fan",1),1,all,might(presence)).
instruction(("Giant Fan",1),1,all,might(traits)).
instruction(("Giant Fan",1),1,all,might(size)).

card("Giant Fire Beetles").
printed_size("Giant Fire Beetles",2,2).
mana_value("Giant Fire Beetles",3).
cost_symbol("Giant Fire Beetles",1,r).
identity("Giant Fire Beetles",r).
printed("Giant Fire Beetles",type(creature)).
printed("Giant Fire Beetles",subtype(creature,"Insect")).
printed("Giant Fire Beetles",color(r)).
printed("Giant Fire Beetles",keyword("menace")).
printed("Giant Fire Beetles",keyword("double team")).

card("Giant Fly").
printed_size("Giant Fly",2,2).
mana_value("Giant Fly",3).
cost_symbol("Giant Fly",1,b).
identity("Giant Fly",b).
printed("Giant Fly",type(creature)).
printed("Giant Fly",subtype(creature,"Insect")).
printed("Giant Fly",color(b)).
printed("Giant Fly",keyword("flying")).
printed("Giant Fly",ability(("Giant Fly",1))).
ability(("Giant Fly",1),triggered).
lasting(("Giant Fly",1)).
on_source(("Giant Fly",1)).
continuous(("Giant Fly",1),1,filter(target,anything),always).
change(("Giant Fly",1),1,boost(1,0)).
may_trigger(("Giant Fly",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Giant Fly",1),1,self,boost(1,0)).

card("Giant Growth").
legal("Giant Growth").
mana_value("Giant Growth",1).
cost_symbol("Giant Growth",1,g).
identity("Giant Growth",g).
printed("Giant Growth",type(instant)).
printed("Giant Growth",color(g)).
printed("Giant Growth",ability(("Giant Growth",1))).
ability(("Giant Growth",1),spell).
targeted(("Giant Growth",1)).
lasting(("Giant Growth",1)).
continuous(("Giant Growth",1),1,filter(target,anything),always).
change(("Giant Growth",1),1,boost(3,3)).
target(("Giant Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Giant Growth",1),1,slot(1),boost(3,3)).

card("Giant Harbinger").
legal("Giant Harbinger").
printed_size("Giant Harbinger",3,4).
mana_value("Giant Harbinger",5).
cost_symbol("Giant Harbinger",1,r).
identity("Giant Harbinger",r).
printed("Giant Harbinger",type(creature)).
printed("Giant Harbinger",subtype(creature,"Giant")).
printed("Giant Harbinger",subtype(creature,"Shaman")).
printed("Giant Harbinger",color(r)).
printed("Giant Harbinger",ability(("Giant Harbinger",1))).
ability(("Giant Harbinger",1),triggered).
triggers(("Giant Harbinger",1),enters(filter(self,anything))).
instruction(("Giant Harbinger",1),1,game,might(cards)).

card("Giant Inheritance").
legal("Giant Inheritance").
mana_value("Giant Inheritance",5).
cost_symbol("Giant Inheritance",1,g).
identity("Giant Inheritance",g).
printed("Giant Inheritance",type(enchantment)).
printed("Giant Inheritance",subtype(enchantment,"Aura")).
printed("Giant Inheritance",color(g)).
printed("Giant Inheritance",keyword("enchant")).
printed("Giant Inheritance",ability(("Giant Inheritance",1))).
ability(("Giant Inheritance",1),static).
enchants(("Giant Inheritance",1)).
target(("Giant Inheritance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Giant Inheritance",ability(("Giant Inheritance",2))).
ability(("Giant Inheritance",2),static).
ability(("Giant Inheritance",4),triggered).
targeted(("Giant Inheritance",4)).
continuous(("Giant Inheritance",2),1,filter(attached,anything),always).
change(("Giant Inheritance",2),1,boost(5,5)).
change(("Giant Inheritance",2),1,add(ability(("Giant Inheritance",4)))).
printed("Giant Inheritance",ability(("Giant Inheritance",3))).
ability(("Giant Inheritance",3),triggered).
triggers(("Giant Inheritance",3),dies(filter(self,anything))).
instruction(("Giant Inheritance",3),1,self,move(bounce)).

card("Giant Killer").
legal("Giant Killer").
printed_size("Giant Killer",1,2).
mana_value("Giant Killer",1).
cost_symbol("Giant Killer",1,w).
identity("Giant Killer",w).
printed("Giant Killer",type(creature)).
printed("Giant Killer",subtype(creature,"Human")).
printed("Giant Killer",subtype(creature,"Peasant")).
printed("Giant Killer",color(w)).
printed("Giant Killer",ability(("Giant Killer",1))).
ability(("Giant Killer",1),activated).
tap_cost(("Giant Killer",1)).
targeted(("Giant Killer",1)).
target(("Giant Killer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Giant Killer",1),1,slot(1),tap).
face_of("Giant Killer","Giant Killer // Chop Down",1).

card("Giant Koi").
printed_size("Giant Koi",5,7).
mana_value("Giant Koi",6).
cost_symbol("Giant Koi",1,u).
cost_symbol("Giant Koi",2,u).
identity("Giant Koi",u).
printed("Giant Koi",type(creature)).
printed("Giant Koi",subtype(creature,"Fish")).
printed("Giant Koi",color(u)).
printed("Giant Koi",keyword("islandcycling")).
printed("Giant Koi",ability(("Giant Koi",1))).
ability(("Giant Koi",1),activated).
printed("Giant Koi",ability(("Giant Koi",2))).
ability(("Giant Koi",2),activated).
cost(("Giant Koi",2),give(discard,1,filter(self,anything))).
restriction(("Giant Koi",2),elsewhere).

card("Giant Ladybug").
printed_size("Giant Ladybug",4,1).
mana_value("Giant Ladybug",3).
cost_symbol("Giant Ladybug",1,g).
identity("Giant Ladybug",g).
printed("Giant Ladybug",type(creature)).
printed("Giant Ladybug",subtype(creature,"Insect")).
printed("Giant Ladybug",color(g)).
printed("Giant Ladybug",keyword("reach")).
printed("Giant Ladybug",ability(("Giant Ladybug",1))).
ability(("Giant Ladybug",1),triggered).
triggers(("Giant Ladybug",1),enters(filter(self,anything))).
instruction(("Giant Ladybug",1),1,game,might(cards)).

card("Giant-Man, Gargantuan Genius").
printed_size("Giant-Man, Gargantuan Genius",6,6).
mana_value("Giant-Man, Gargantuan Genius",5).
cost_symbol("Giant-Man, Gargantuan Genius",1,g).
cost_symbol("Giant-Man, Gargantuan Genius",2,g).
identity("Giant-Man, Gargantuan Genius",g).
printed("Giant-Man, Gargantuan Genius",supertype(legendary)).
printed("Giant-Man, Gargantuan Genius",type(creature)).
printed("Giant-Man, Gargantuan Genius",subtype(creature,"Human")).
printed("Giant-Man, Gargantuan Genius",subtype(creature,"Scientist")).
printed("Giant-Man, Gargantuan Genius",subtype(creature,"Hero")).
printed("Giant-Man, Gargantuan Genius",color(g)).
printed("Giant-Man, Gargantuan Genius",keyword("reach")).
printed("Giant-Man, Gargantuan Genius",ability(("Giant-Man, Gargantuan Genius",1))).
ability(("Giant-Man, Gargantuan Genius",1),triggered).
adds(("Giant-Man, Gargantuan Genius",1),mana(g,count(filter(battlefield(you),both(type(creature),at_least(power,4)))))).
may_trigger(("Giant-Man, Gargantuan Genius",1),turn_begins(you)).
instruction(("Giant-Man, Gargantuan Genius",1),1,game,might(mana)).

card("Giant Mana Cake").
printed("Giant Mana Cake",ability(("Giant Mana Cake",1))).
ability(("Giant Mana Cake",1),triggered).
triggers(("Giant Mana Cake",1),leaves(filter(self,anything))).
instruction(("Giant Mana Cake",1),1,game,might(newcomers)).
printed("Giant Mana Cake",ability(("Giant Mana Cake",2))).
ability(("Giant Mana Cake",2),triggered).
targeted(("Giant Mana Cake",2)).
triggers(("Giant Mana Cake",2),dies(filter(self,anything))).
target(("Giant Mana Cake",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Giant Mana Cake",2),1,slot(1),move(destroy)).
printed("Giant Mana Cake",ability(("Giant Mana Cake",3))).
ability(("Giant Mana Cake",3),static).
unmodelled(("Giant Mana Cake",3),size,filter(battlefield(everyone),anything)).
printed("Giant Mana Cake",ability(("Giant Mana Cake",4))).
ability(("Giant Mana Cake",4),static).
unmodelled(("Giant Mana Cake",4),size,filter(battlefield(everyone),anything)).

card("Giant Mantis").
legal("Giant Mantis").
printed_size("Giant Mantis",2,4).
mana_value("Giant Mantis",4).
cost_symbol("Giant Mantis",1,g).
identity("Giant Mantis",g).
printed("Giant Mantis",type(creature)).
printed("Giant Mantis",subtype(creature,"Insect")).
printed("Giant Mantis",color(g)).
printed("Giant Mantis",keyword("reach")).

card("Giant Octopus").
legal("Giant Octopus").
printed_size("Giant Octopus",3,3).
mana_value("Giant Octopus",4).
cost_symbol("Giant Octopus",1,u).
identity("Giant Octopus",u).
printed("Giant Octopus",type(creature)).
printed("Giant Octopus",subtype(creature,"Octopus")).
printed("Giant Octopus",color(u)).

card("Giant Opportunity").
legal("Giant Opportunity").
mana_value("Giant Opportunity",3).
cost_symbol("Giant Opportunity",1,g).
identity("Giant Opportunity",g).
printed("Giant Opportunity",type(sorcery)).
printed("Giant Opportunity",color(g)).
printed("Giant Opportunity",ability(("Giant Opportunity",1))).
ability(("Giant Opportunity",1),spell).
instruction(("Giant Opportunity",1),1,all,might(presence)).
instruction(("Giant Opportunity",1),1,game,might(cards)).
instruction(("Giant Opportunity",1),1,game,might(newcomers)).

card("Giant Ox").
legal("Giant Ox").
printed_size("Giant Ox",0,6).
mana_value("Giant Ox",2).
cost_symbol("Giant Ox",1,w).
identity("Giant Ox",w).
printed("Giant Ox",type(creature)).
printed("Giant Ox",subtype(creature,"Ox")).
printed("Giant Ox",color(w)).
printed("Giant Ox",ability(("Giant Ox",1))).
ability(("Giant Ox",1),static).
governs(("Giant Ox",1),unread(permitting),filter(self,anything),always).

card("Giant Oyster").
legal("Giant Oyster").
printed_size("Giant Oyster",0,3).
mana_value("Giant Oyster",4).
cost_symbol("Giant Oyster",1,u).
cost_symbol("Giant Oyster",2,u).
identity("Giant Oyster",u).
printed("Giant Oyster",type(creature)).
printed("Giant Oyster",subtype(creature,"Oyster")).
printed("Giant Oyster",color(u)).
printed("Giant Oyster",ability(("Giant Oyster",1))).
ability(("Giant Oyster",1),static).
governs(("Giant Oyster",1),unread(untapping),filter(self,anything),always).
printed("Giant Oyster",ability(("Giant Oyster",2))).
ability(("Giant Oyster",2),activated).
tap_cost(("Giant Oyster",2)).
targeted(("Giant Oyster",2)).
target(("Giant Oyster",2),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Giant Oyster",2),1,future,might(tapped)).
instruction(("Giant Oyster",2),1,future,might(untapping)).
instruction(("Giant Oyster",2),1,future,might(counters)).
instruction(("Giant Oyster",2),1,game,might(cards)).
instruction(("Giant Oyster",2),1,future,might(presence)).

card("Giant Regrowth").
mana_value("Giant Regrowth",3).
cost_symbol("Giant Regrowth",1,g).
cost_symbol("Giant Regrowth",2,g).
identity("Giant Regrowth",g).
printed("Giant Regrowth",type(instant)).
printed("Giant Regrowth",color(g)).
printed("Giant Regrowth",ability(("Giant Regrowth",1))).
ability(("Giant Regrowth",1),spell).
targeted(("Giant Regrowth",1)).
lasting(("Giant Regrowth",1)).
unmodelled(("Giant Regrowth",1),size,filter(target,anything)).
target(("Giant Regrowth",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Giant Regrowth",1),1,slot(1),might(presence)).
instruction(("Giant Regrowth",1),1,game,might(cards)).
instruction(("Giant Regrowth",1),1,slot(1),might(size)).

card("Giant Scorpion").
legal("Giant Scorpion").
printed_size("Giant Scorpion",1,3).
mana_value("Giant Scorpion",3).
cost_symbol("Giant Scorpion",1,b).
identity("Giant Scorpion",b).
printed("Giant Scorpion",type(creature)).
printed("Giant Scorpion",subtype(creature,"Scorpion")).
printed("Giant Scorpion",color(b)).
printed("Giant Scorpion",keyword("deathtouch")).

card("Giant Secrets").
identity("Giant Secrets",w).
identity("Giant Secrets",u).
unreadable("Giant Secrets").
printed("Giant Secrets",ability(("Giant Secrets",1))).
ability(("Giant Secrets",1),static).
unmodelled(("Giant Secrets",1),colors,filter(self,anything)).
unmodelled(("Giant Secrets",1),types,filter(self,anything)).
printed("Giant Secrets",ability(("Giant Secrets",2))).
ability(("Giant Secrets",2),static).
unmodelled(("Giant Secrets",2),mana,filter(self,anything)).
unmodelled(("Giant Secrets",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Giant Secrets",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Giant Secrets",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Giant Secrets",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Giant Secrets",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Giant Secrets",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Giant Secrets",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Giant Secrets","Stormkeld Curator // Giant Secrets",2).

card("Giant Shark").
legal("Giant Shark").
printed_size("Giant Shark",4,4).
mana_value("Giant Shark",6).
cost_symbol("Giant Shark",1,u).
identity("Giant Shark",u).
printed("Giant Shark",type(creature)).
printed("Giant Shark",subtype(creature,"Shark")).
printed("Giant Shark",color(u)).
printed("Giant Shark",ability(("Giant Shark",1))).
ability(("Giant Shark",1),static).
printed("Giant Shark",ability(("Giant Shark",2))).
ability(("Giant Shark",2),triggered).
lasting(("Giant Shark",2)).
on_source(("Giant Shark",2)).
continuous(("Giant Shark",2),1,filter(target,anything),always).
change(("Giant Shark",2),1,boost(2,0)).
change(("Giant Shark",2),1,add(keyword("trample"))).
may_trigger(("Giant Shark",2),damage).
instruction(("Giant Shark",2),1,self,boost(2,0)).
instruction(("Giant Shark",2),1,self,grant("trample")).
printed("Giant Shark",ability(("Giant Shark",3))).
ability(("Giant Shark",3),triggered).
may_trigger(("Giant Shark",3),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Giant Shark",3),1,self,move(sacrifice)).

card("Giant-Sized Flying Ant").
printed_size("Giant-Sized Flying Ant",3,2).
mana_value("Giant-Sized Flying Ant",4).
cost_symbol("Giant-Sized Flying Ant",1,u).
identity("Giant-Sized Flying Ant",u).
printed("Giant-Sized Flying Ant",type(creature)).
printed("Giant-Sized Flying Ant",subtype(creature,"Insect")).
printed("Giant-Sized Flying Ant",color(u)).
printed("Giant-Sized Flying Ant",keyword("flash")).
printed("Giant-Sized Flying Ant",keyword("flying")).
printed("Giant-Sized Flying Ant",ability(("Giant-Sized Flying Ant",1))).
ability(("Giant-Sized Flying Ant",1),triggered).
targeted(("Giant-Sized Flying Ant",1)).
triggers(("Giant-Sized Flying Ant",1),enters(filter(self,anything))).
mode_target(("Giant-Sized Flying Ant",1),1,permanent(filter(battlefield(everyone),non(type(land))))).
mode_target(("Giant-Sized Flying Ant",1),2,permanent(filter(battlefield(everyone),non(type(land))))).
target(("Giant-Sized Flying Ant",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Giant-Sized Flying Ant",1),1,modal).
instruction(("Giant-Sized Flying Ant",1),1,slot(1),might(tapped)).

card("Giant Slug").
legal("Giant Slug").
printed_size("Giant Slug",1,1).
mana_value("Giant Slug",2).
cost_symbol("Giant Slug",1,b).
identity("Giant Slug",b).
printed("Giant Slug",type(creature)).
printed("Giant Slug",subtype(creature,"Slug")).
printed("Giant Slug",color(b)).
printed("Giant Slug",ability(("Giant Slug",1))).
ability(("Giant Slug",1),activated).
lasting(("Giant Slug",1)).
choice("Giant Slug",type,basic_land_types).
on_source(("Giant Slug",1)).
unmodelled(("Giant Slug",1),keywords,filter(target,anything)).
instruction(("Giant Slug",1),1,all,might(traits)).

card("Giant Solifuge").
legal("Giant Solifuge").
printed_size("Giant Solifuge",4,1).
mana_value("Giant Solifuge",4).
cost_symbol("Giant Solifuge",1,r).
cost_symbol("Giant Solifuge",1,g).
cost_symbol("Giant Solifuge",2,r).
cost_symbol("Giant Solifuge",2,g).
identity("Giant Solifuge",r).
identity("Giant Solifuge",g).
printed("Giant Solifuge",type(creature)).
printed("Giant Solifuge",subtype(creature,"Insect")).
printed("Giant Solifuge",color(r)).
printed("Giant Solifuge",color(g)).
printed("Giant Solifuge",keyword("trample")).
printed("Giant Solifuge",keyword("haste")).
printed("Giant Solifuge",keyword("shroud")).

card("Giant Spectacle").
legal("Giant Spectacle").
mana_value("Giant Spectacle",2).
cost_symbol("Giant Spectacle",1,r).
identity("Giant Spectacle",r).
printed("Giant Spectacle",type(enchantment)).
printed("Giant Spectacle",subtype(enchantment,"Aura")).
printed("Giant Spectacle",color(r)).
printed("Giant Spectacle",keyword("enchant")).
printed("Giant Spectacle",ability(("Giant Spectacle",1))).
ability(("Giant Spectacle",1),static).
enchants(("Giant Spectacle",1)).
target(("Giant Spectacle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Giant Spectacle",ability(("Giant Spectacle",2))).
ability(("Giant Spectacle",2),static).
continuous(("Giant Spectacle",2),1,filter(attached,anything),always).
change(("Giant Spectacle",2),1,boost(2,1)).
change(("Giant Spectacle",2),1,add(keyword("menace"))).

card("Giant Spider").
legal("Giant Spider").
printed_size("Giant Spider",2,4).
mana_value("Giant Spider",4).
cost_symbol("Giant Spider",1,g).
identity("Giant Spider",g).
printed("Giant Spider",type(creature)).
printed("Giant Spider",subtype(creature,"Spider")).
printed("Giant Spider",color(g)).
printed("Giant Spider",keyword("reach")).

card("Giant Strength").
legal("Giant Strength").
mana_value("Giant Strength",2).
cost_symbol("Giant Strength",1,r).
cost_symbol("Giant Strength",2,r).
identity("Giant Strength",r).
printed("Giant Strength",type(enchantment)).
printed("Giant Strength",subtype(enchantment,"Aura")).
printed("Giant Strength",color(r)).
printed("Giant Strength",keyword("enchant")).
printed("Giant Strength",ability(("Giant Strength",1))).
ability(("Giant Strength",1),static).
enchants(("Giant Strength",1)).
target(("Giant Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Giant Strength",ability(("Giant Strength",2))).
ability(("Giant Strength",2),static).
continuous(("Giant Strength",2),1,filter(attached,anything),always).
change(("Giant Strength",2),1,boost(2,2)).

card("Giant Teddy Bear").
token_card("Giant Teddy Bear").
printed_size("Giant Teddy Bear",5,5).
printed("Giant Teddy Bear",type(creature)).
printed("Giant Teddy Bear",subtype(creature,"Giant")).
printed("Giant Teddy Bear",subtype(creature,"Teddy")).
printed("Giant Teddy Bear",subtype(creature,"Bear")).

card("Giant Tortoise").
legal("Giant Tortoise").
printed_size("Giant Tortoise",1,1).
mana_value("Giant Tortoise",2).
cost_symbol("Giant Tortoise",1,u).
identity("Giant Tortoise",u).
printed("Giant Tortoise",type(creature)).
printed("Giant Tortoise",subtype(creature,"Turtle")).
printed("Giant Tortoise",color(u)).
printed("Giant Tortoise",ability(("Giant Tortoise",1))).
ability(("Giant Tortoise",1),static).
continuous(("Giant Tortoise",1),1,filter(self,anything),exists(filter(except(self,tapped),anything))).
change(("Giant Tortoise",1),1,boost(0,3)).

card("Giant Trap Door Spider").
legal("Giant Trap Door Spider").
printed_size("Giant Trap Door Spider",2,3).
mana_value("Giant Trap Door Spider",3).
cost_symbol("Giant Trap Door Spider",1,r).
cost_symbol("Giant Trap Door Spider",2,g).
identity("Giant Trap Door Spider",r).
identity("Giant Trap Door Spider",g).
printed("Giant Trap Door Spider",type(creature)).
printed("Giant Trap Door Spider",subtype(creature,"Spider")).
printed("Giant Trap Door Spider",color(r)).
printed("Giant Trap Door Spider",color(g)).
printed("Giant Trap Door Spider",ability(("Giant Trap Door Spider",1))).
ability(("Giant Trap Door Spider",1),activated).
tap_cost(("Giant Trap Door Spider",1)).
targeted(("Giant Trap Door Spider",1)).
target(("Giant Trap Door Spider",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))))).
instruction(("Giant Trap Door Spider",1),1,self,move(exile)).
instruction(("Giant Trap Door Spider",1),1,slot(1),move(exile)).

card("Giant Turtle").
legal("Giant Turtle").
printed_size("Giant Turtle",2,4).
mana_value("Giant Turtle",3).
cost_symbol("Giant Turtle",1,g).
cost_symbol("Giant Turtle",2,g).
identity("Giant Turtle",g).
printed("Giant Turtle",type(creature)).
printed("Giant Turtle",subtype(creature,"Turtle")).
printed("Giant Turtle",color(g)).
printed("Giant Turtle",ability(("Giant Turtle",1))).
ability(("Giant Turtle",1),static).

card("Giant Warrior").
token_card("Giant Warrior").
printed("Giant Warrior",type(creature)).
printed("Giant Warrior",subtype(creature,"Giant")).
printed("Giant Warrior",subtype(creature,"Warrior")).
variant("Giant Warrior","Giant Warrior (5/5 white)").
variant("Giant Warrior","Giant Warrior (4/4 red green)").
printed("Giant Warrior",ability(("Giant Warrior",0))).
ability(("Giant Warrior",0),static).
unmodelled(("Giant Warrior",0),colors,filter(self,anything)).
unmodelled(("Giant Warrior",0),keyword("haste"),filter(self,anything)).
unmodelled(("Giant Warrior",0),size,filter(self,anything)).

card("Giant Warrior (4/4 red green)").
true_name("Giant Warrior (4/4 red green)","Giant Warrior").
token_card("Giant Warrior (4/4 red green)").
printed_size("Giant Warrior (4/4 red green)",4,4).
printed("Giant Warrior (4/4 red green)",type(creature)).
printed("Giant Warrior (4/4 red green)",subtype(creature,"Giant")).
printed("Giant Warrior (4/4 red green)",subtype(creature,"Warrior")).
printed("Giant Warrior (4/4 red green)",color(r)).
printed("Giant Warrior (4/4 red green)",color(g)).
printed("Giant Warrior (4/4 red green)",keyword("haste")).

card("Giant Warrior (5/5 white)").
true_name("Giant Warrior (5/5 white)","Giant Warrior").
token_card("Giant Warrior (5/5 white)").
printed_size("Giant Warrior (5/5 white)",5,5).
printed("Giant Warrior (5/5 white)",type(creature)).
printed("Giant Warrior (5/5 white)",subtype(creature,"Giant")).
printed("Giant Warrior (5/5 white)",subtype(creature,"Warrior")).
printed("Giant Warrior (5/5 white)",color(w)).

card("Giant Warthog").
legal("Giant Warthog").
printed_size("Giant Warthog",5,5).
mana_value("Giant Warthog",6).
cost_symbol("Giant Warthog",1,g).
identity("Giant Warthog",g).
printed("Giant Warthog",type(creature)).
printed("Giant Warthog",subtype(creature,"Boar")).
printed("Giant Warthog",subtype(creature,"Beast")).
printed("Giant Warthog",color(g)).
printed("Giant Warthog",keyword("trample")).

card("Giant Wizard").
token_card("Giant Wizard").
printed_size("Giant Wizard",4,4).
printed("Giant Wizard",type(creature)).
printed("Giant Wizard",subtype(creature,"Giant")).
printed("Giant Wizard",subtype(creature,"Wizard")).
printed("Giant Wizard",color(u)).

card("Giantbaiting").
legal("Giantbaiting").
mana_value("Giantbaiting",3).
cost_symbol("Giantbaiting",1,r).
cost_symbol("Giantbaiting",1,g).
identity("Giantbaiting",r).
identity("Giantbaiting",g).
printed("Giantbaiting",type(sorcery)).
printed("Giantbaiting",color(r)).
printed("Giantbaiting",color(g)).
printed("Giantbaiting",keyword("conspire")).
printed("Giantbaiting",ability(("Giantbaiting",1))).
ability(("Giantbaiting",1),spell).
instruction(("Giantbaiting",1),1,game,might(newcomers)).
instruction(("Giantbaiting",1),1,future,might(presence)).
instruction(("Giantbaiting",1),1,game,might(cards)).

card("Giantfall").
mana_value("Giantfall",2).
cost_symbol("Giantfall",1,r).
identity("Giantfall",r).
printed("Giantfall",type(instant)).
printed("Giantfall",color(r)).
printed("Giantfall",ability(("Giantfall",1))).
ability(("Giantfall",1),spell).
targeted(("Giantfall",1)).
target(("Giantfall",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Giantfall",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target(("Giantfall",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Giantfall",1),1,uncounted).
instruction(("Giantfall",1),1,slot(1),might(damage)).
instruction(("Giantfall",1),1,game,might(life)).
instruction(("Giantfall",1),1,slot(1),might(presence)).
instruction(("Giantfall",1),1,game,might(cards)).

card("Giant's Amulet").
legal("Giant's Amulet").
mana_value("Giant's Amulet",1).
cost_symbol("Giant's Amulet",1,u).
identity("Giant's Amulet",u).
printed("Giant's Amulet",type(artifact)).
printed("Giant's Amulet",subtype(artifact,"Equipment")).
printed("Giant's Amulet",color(u)).
printed("Giant's Amulet",keyword("equip")).
printed("Giant's Amulet",ability(("Giant's Amulet",1))).
ability(("Giant's Amulet",1),triggered).
triggers(("Giant's Amulet",1),enters(filter(self,anything))).
instruction(("Giant's Amulet",1),1,game,might(newcomers)).
instruction(("Giant's Amulet",1),1,all,might(traits)).
instruction(("Giant's Amulet",1),1,all,might(size)).
instruction(("Giant's Amulet",1),1,all,might(presence)).
printed("Giant's Amulet",ability(("Giant's Amulet",2))).
ability(("Giant's Amulet",2),static).
ability(("Giant's Amulet",4),static).
continuous(("Giant's Amulet",2),1,filter(attached,anything),always).
change(("Giant's Amulet",2),1,boost(0,1)).
change(("Giant's Amulet",2),1,add(ability(("Giant's Amulet",4)))).
unmodelled(("Giant's Amulet",2),keyword("hexproof"),filter(attached,anything)).
printed("Giant's Amulet",ability(("Giant's Amulet",3))).
ability(("Giant's Amulet",3),activated).
targeted(("Giant's Amulet",3)).
target(("Giant's Amulet",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Giant's Amulet",3),1,slot(1),attach).

card("Giant's Grasp").
legal("Giant's Grasp").
mana_value("Giant's Grasp",4).
cost_symbol("Giant's Grasp",1,u).
cost_symbol("Giant's Grasp",2,u).
identity("Giant's Grasp",u).
printed("Giant's Grasp",type(enchantment)).
printed("Giant's Grasp",subtype(enchantment,"Aura")).
printed("Giant's Grasp",color(u)).
printed("Giant's Grasp",keyword("enchant")).
printed("Giant's Grasp",ability(("Giant's Grasp",1))).
ability(("Giant's Grasp",1),static).
enchants(("Giant's Grasp",1)).
target(("Giant's Grasp",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Giant")))).
printed("Giant's Grasp",ability(("Giant's Grasp",2))).
ability(("Giant's Grasp",2),triggered).
targeted(("Giant's Grasp",2)).
lasting(("Giant's Grasp",2)).
continuous(("Giant's Grasp",2),1,filter(target,anything),always).
change(("Giant's Grasp",2),1,take_control).
triggers(("Giant's Grasp",2),enters(filter(self,anything))).
target(("Giant's Grasp",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Giant's Grasp",2),1,all,might(control)).

card("Giant's Ire").
legal("Giant's Ire").
mana_value("Giant's Ire",4).
cost_symbol("Giant's Ire",1,r).
identity("Giant's Ire",r).
printed("Giant's Ire",type(kindred)).
printed("Giant's Ire",type(sorcery)).
printed("Giant's Ire",subtype(creature,"Giant")).
printed("Giant's Ire",color(r)).
printed("Giant's Ire",ability(("Giant's Ire",1))).
ability(("Giant's Ire",1),spell).
targeted(("Giant's Ire",1)).
target(("Giant's Ire",1),1,1,1,player(everyone)).
target(("Giant's Ire",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Giant's Ire",1),1,slot(1),damage(4)).
instruction(("Giant's Ire",1),2,game,draw).
guard(("Giant's Ire",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Giant"))))).

card("Giant's Skewer").
legal("Giant's Skewer").
mana_value("Giant's Skewer",2).
cost_symbol("Giant's Skewer",1,b).
identity("Giant's Skewer",b).
printed("Giant's Skewer",type(artifact)).
printed("Giant's Skewer",subtype(artifact,"Equipment")).
printed("Giant's Skewer",color(b)).
printed("Giant's Skewer",keyword("equip")).
printed("Giant's Skewer",ability(("Giant's Skewer",1))).
ability(("Giant's Skewer",1),static).
continuous(("Giant's Skewer",1),1,filter(attached,anything),always).
change(("Giant's Skewer",1),1,boost(2,1)).
printed("Giant's Skewer",ability(("Giant's Skewer",2))).
ability(("Giant's Skewer",2),triggered).
printed("Giant's Skewer",ability(("Giant's Skewer",3))).
ability(("Giant's Skewer",3),activated).
targeted(("Giant's Skewer",3)).
target(("Giant's Skewer",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Giant's Skewer",3),1,slot(1),attach).

card("Gibbering Barricade").
legal("Gibbering Barricade").
printed_size("Gibbering Barricade",2,4).
mana_value("Gibbering Barricade",3).
cost_symbol("Gibbering Barricade",1,b).
identity("Gibbering Barricade",b).
printed("Gibbering Barricade",type(creature)).
printed("Gibbering Barricade",subtype(creature,"Nightmare")).
printed("Gibbering Barricade",subtype(creature,"Wall")).
printed("Gibbering Barricade",color(b)).
printed("Gibbering Barricade",keyword("defender")).
printed("Gibbering Barricade",ability(("Gibbering Barricade",1))).
ability(("Gibbering Barricade",1),activated).
cost(("Gibbering Barricade",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Gibbering Barricade",1),1,players(you),gain_life(1)).
instruction(("Gibbering Barricade",1),2,game,draw).

card("Gibbering Descent").
legal("Gibbering Descent").
mana_value("Gibbering Descent",6).
cost_symbol("Gibbering Descent",1,b).
cost_symbol("Gibbering Descent",2,b).
identity("Gibbering Descent",b).
printed("Gibbering Descent",type(enchantment)).
printed("Gibbering Descent",color(b)).
printed("Gibbering Descent",keyword("madness")).
printed("Gibbering Descent",ability(("Gibbering Descent",1))).
ability(("Gibbering Descent",1),triggered).
may_trigger(("Gibbering Descent",1),turn_begins(everyone)).
instruction(("Gibbering Descent",1),1,game,might(life)).
instruction(("Gibbering Descent",1),1,game,might(cards)).
printed("Gibbering Descent",ability(("Gibbering Descent",2))).
ability(("Gibbering Descent",2),static).

card("Gibbering Fiend").
legal("Gibbering Fiend").
printed_size("Gibbering Fiend",2,1).
mana_value("Gibbering Fiend",2).
cost_symbol("Gibbering Fiend",1,r).
identity("Gibbering Fiend",r).
printed("Gibbering Fiend",type(creature)).
printed("Gibbering Fiend",subtype(creature,"Devil")).
printed("Gibbering Fiend",color(r)).
printed("Gibbering Fiend",ability(("Gibbering Fiend",1))).
ability(("Gibbering Fiend",1),triggered).
triggers(("Gibbering Fiend",1),enters(filter(self,anything))).
instruction(("Gibbering Fiend",1),1,players(opponents),damage(1)).
printed("Gibbering Fiend",ability(("Gibbering Fiend",2))).
ability(("Gibbering Fiend",2),triggered).
may_trigger(("Gibbering Fiend",2),turn_begins(opponents)).
triggers_if(("Gibbering Fiend",2),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
instruction(("Gibbering Fiend",2),1,self,might(damage)).
instruction(("Gibbering Fiend",2),1,game,might(life)).

card("Gibbering Hyenas").
legal("Gibbering Hyenas").
printed_size("Gibbering Hyenas",3,2).
mana_value("Gibbering Hyenas",3).
cost_symbol("Gibbering Hyenas",1,g).
identity("Gibbering Hyenas",g).
printed("Gibbering Hyenas",type(creature)).
printed("Gibbering Hyenas",subtype(creature,"Hyena")).
printed("Gibbering Hyenas",color(g)).
printed("Gibbering Hyenas",ability(("Gibbering Hyenas",1))).
ability(("Gibbering Hyenas",1),static).

card("Gibbering Kami").
legal("Gibbering Kami").
printed_size("Gibbering Kami",2,2).
mana_value("Gibbering Kami",4).
cost_symbol("Gibbering Kami",1,b).
identity("Gibbering Kami",b).
printed("Gibbering Kami",type(creature)).
printed("Gibbering Kami",subtype(creature,"Spirit")).
printed("Gibbering Kami",color(b)).
printed("Gibbering Kami",keyword("flying")).
printed("Gibbering Kami",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Gideon, Ally of Zendikar").
legal("Gideon, Ally of Zendikar").
mana_value("Gideon, Ally of Zendikar",4).
cost_symbol("Gideon, Ally of Zendikar",1,w).
cost_symbol("Gideon, Ally of Zendikar",2,w).
identity("Gideon, Ally of Zendikar",w).
printed("Gideon, Ally of Zendikar",supertype(legendary)).
printed("Gideon, Ally of Zendikar",type(planeswalker)).
printed("Gideon, Ally of Zendikar",subtype(planeswalker,"Gideon")).
printed("Gideon, Ally of Zendikar",color(w)).
printed("Gideon, Ally of Zendikar",ability(("Gideon, Ally of Zendikar",1))).
ability(("Gideon, Ally of Zendikar",1),loyalty).
lasting(("Gideon, Ally of Zendikar",1)).
on_source(("Gideon, Ally of Zendikar",1)).
continuous(("Gideon, Ally of Zendikar",1),1,filter(target,anything),always).
change(("Gideon, Ally of Zendikar",1),1,add(subtype(creature,"Human"))).
change(("Gideon, Ally of Zendikar",1),1,add(subtype(creature,"Soldier"))).
change(("Gideon, Ally of Zendikar",1),1,add(subtype(creature,"Ally"))).
change(("Gideon, Ally of Zendikar",1),1,add(type(creature))).
change(("Gideon, Ally of Zendikar",1),1,set_size(5,5)).
change(("Gideon, Ally of Zendikar",1),1,add(keyword("indestructible"))).
cost(("Gideon, Ally of Zendikar",1),put("loyalty",1)).
instruction(("Gideon, Ally of Zendikar",1),1,self,might(brief(traits))).
instruction(("Gideon, Ally of Zendikar",1),1,self,might(brief(size))).
instruction(("Gideon, Ally of Zendikar",1),1,self,might(presence)).
instruction(("Gideon, Ally of Zendikar",1),1,self,might(counters)).
instruction(("Gideon, Ally of Zendikar",1),1,future,might(shield)).
printed("Gideon, Ally of Zendikar",ability(("Gideon, Ally of Zendikar",2))).
ability(("Gideon, Ally of Zendikar",2),loyalty).
instruction(("Gideon, Ally of Zendikar",2),1,game,might(newcomers)).
printed("Gideon, Ally of Zendikar",ability(("Gideon, Ally of Zendikar",3))).
ability(("Gideon, Ally of Zendikar",3),loyalty).
lasting(("Gideon, Ally of Zendikar",3)).
emblem(("Gideon, Ally of Zendikar",3)).
continuous(("Gideon, Ally of Zendikar",3),1,filter(battlefield(you),type(creature)),always).
change(("Gideon, Ally of Zendikar",3),1,boost(1,1)).
cost(("Gideon, Ally of Zendikar",3),remove("loyalty",4)).
instruction(("Gideon, Ally of Zendikar",3),1,future,might(anything)).
starts_with("Gideon, Ally of Zendikar","loyalty",4).

card("Gideon, Ally of Zendikar Emblem").
token_card("Gideon, Ally of Zendikar Emblem").
printed("Gideon, Ally of Zendikar Emblem",ability(("Gideon, Ally of Zendikar Emblem",1))).
ability(("Gideon, Ally of Zendikar Emblem",1),static).
lasting(("Gideon, Ally of Zendikar Emblem",1)).
emblem(("Gideon, Ally of Zendikar Emblem",1)).
continuous(("Gideon, Ally of Zendikar Emblem",1),1,filter(battlefield(you),type(creature)),always).
change(("Gideon, Ally of Zendikar Emblem",1),1,boost(1,1)).

card("Gideon, Battle-Forged").
legal("Gideon, Battle-Forged").
mana_value("Gideon, Battle-Forged",1).
costless("Gideon, Battle-Forged").
identity("Gideon, Battle-Forged",w).
printed("Gideon, Battle-Forged",supertype(legendary)).
printed("Gideon, Battle-Forged",type(planeswalker)).
printed("Gideon, Battle-Forged",subtype(planeswalker,"Gideon")).
printed("Gideon, Battle-Forged",color(w)).
printed("Gideon, Battle-Forged",ability(("Gideon, Battle-Forged",1))).
ability(("Gideon, Battle-Forged",1),loyalty).
targeted(("Gideon, Battle-Forged",1)).
cost(("Gideon, Battle-Forged",1),put("loyalty",2)).
target(("Gideon, Battle-Forged",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
printed("Gideon, Battle-Forged",ability(("Gideon, Battle-Forged",2))).
ability(("Gideon, Battle-Forged",2),loyalty).
targeted(("Gideon, Battle-Forged",2)).
lasting(("Gideon, Battle-Forged",2)).
continuous(("Gideon, Battle-Forged",2),1,filter(target,anything),always).
change(("Gideon, Battle-Forged",2),1,add(keyword("indestructible"))).
cost(("Gideon, Battle-Forged",2),put("loyalty",1)).
target(("Gideon, Battle-Forged",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gideon, Battle-Forged",2),1,slot(1),might(traits)).
instruction(("Gideon, Battle-Forged",2),2,slot(1),untap).
printed("Gideon, Battle-Forged",ability(("Gideon, Battle-Forged",3))).
ability(("Gideon, Battle-Forged",3),loyalty).
lasting(("Gideon, Battle-Forged",3)).
on_source(("Gideon, Battle-Forged",3)).
continuous(("Gideon, Battle-Forged",3),1,filter(target,anything),always).
change(("Gideon, Battle-Forged",3),1,add(subtype(creature,"Human"))).
change(("Gideon, Battle-Forged",3),1,add(subtype(creature,"Soldier"))).
change(("Gideon, Battle-Forged",3),1,add(type(creature))).
change(("Gideon, Battle-Forged",3),1,set_size(4,4)).
change(("Gideon, Battle-Forged",3),1,add(keyword("indestructible"))).
instruction(("Gideon, Battle-Forged",3),1,self,might(brief(traits))).
instruction(("Gideon, Battle-Forged",3),1,self,might(brief(size))).
instruction(("Gideon, Battle-Forged",3),1,self,might(presence)).
instruction(("Gideon, Battle-Forged",3),1,self,might(counters)).
instruction(("Gideon, Battle-Forged",3),1,future,might(shield)).
starts_with("Gideon, Battle-Forged","loyalty",3).
face_of("Gideon, Battle-Forged","Kytheon, Hero of Akros // Gideon, Battle-Forged",2).

card("Gideon Blackblade").
legal("Gideon Blackblade").
mana_value("Gideon Blackblade",3).
cost_symbol("Gideon Blackblade",1,w).
cost_symbol("Gideon Blackblade",2,w).
identity("Gideon Blackblade",w).
printed("Gideon Blackblade",supertype(legendary)).
printed("Gideon Blackblade",type(planeswalker)).
printed("Gideon Blackblade",subtype(planeswalker,"Gideon")).
printed("Gideon Blackblade",color(w)).
printed("Gideon Blackblade",ability(("Gideon Blackblade",1))).
ability(("Gideon Blackblade",1),static).
continuous(("Gideon Blackblade",1),1,filter(self,anything),your_turn).
change(("Gideon Blackblade",1),1,add(subtype(creature,"Human"))).
change(("Gideon Blackblade",1),1,add(subtype(creature,"Soldier"))).
change(("Gideon Blackblade",1),1,add(type(creature))).
change(("Gideon Blackblade",1),1,set_size(4,4)).
change(("Gideon Blackblade",1),1,add(keyword("indestructible"))).
printed("Gideon Blackblade",ability(("Gideon Blackblade",2))).
ability(("Gideon Blackblade",2),static).
governs(("Gideon Blackblade",2),unread(damage),filter(self,anything),always).
printed("Gideon Blackblade",ability(("Gideon Blackblade",3))).
ability(("Gideon Blackblade",3),loyalty).
targeted(("Gideon Blackblade",3)).
lasting(("Gideon Blackblade",3)).
unmodelled(("Gideon Blackblade",3),keyword("vigilance"),filter(target,anything)).
unmodelled(("Gideon Blackblade",3),keyword("lifelink"),filter(target,anything)).
unmodelled(("Gideon Blackblade",3),keyword("indestructible"),filter(target,anything)).
cost(("Gideon Blackblade",3),put("loyalty",1)).
target(("Gideon Blackblade",3),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Gideon Blackblade",3),1,not_source).
instruction(("Gideon Blackblade",3),1,slot(1),might(brief(traits))).
printed("Gideon Blackblade",ability(("Gideon Blackblade",4))).
ability(("Gideon Blackblade",4),loyalty).
targeted(("Gideon Blackblade",4)).
cost(("Gideon Blackblade",4),remove("loyalty",6)).
target(("Gideon Blackblade",4),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Gideon Blackblade",4),1,slot(1),move(exile)).
starts_with("Gideon Blackblade","loyalty",4).

card("Gideon, Champion of Justice").
legal("Gideon, Champion of Justice").
mana_value("Gideon, Champion of Justice",4).
cost_symbol("Gideon, Champion of Justice",1,w).
cost_symbol("Gideon, Champion of Justice",2,w).
identity("Gideon, Champion of Justice",w).
printed("Gideon, Champion of Justice",supertype(legendary)).
printed("Gideon, Champion of Justice",type(planeswalker)).
printed("Gideon, Champion of Justice",subtype(planeswalker,"Gideon")).
printed("Gideon, Champion of Justice",color(w)).
printed("Gideon, Champion of Justice",ability(("Gideon, Champion of Justice",1))).
ability(("Gideon, Champion of Justice",1),loyalty).
targeted(("Gideon, Champion of Justice",1)).
cost(("Gideon, Champion of Justice",1),put("loyalty",1)).
target(("Gideon, Champion of Justice",1),1,1,1,unknown).
instruction(("Gideon, Champion of Justice",1),1,slot(1),might(counters)).
instruction(("Gideon, Champion of Justice",1),1,self,might(counters)).
printed("Gideon, Champion of Justice",ability(("Gideon, Champion of Justice",2))).
ability(("Gideon, Champion of Justice",2),loyalty).
lasting(("Gideon, Champion of Justice",2)).
on_source(("Gideon, Champion of Justice",2)).
continuous(("Gideon, Champion of Justice",2),1,filter(target,anything),always).
change(("Gideon, Champion of Justice",2),1,add(subtype(creature,"Human"))).
change(("Gideon, Champion of Justice",2),1,add(subtype(creature,"Soldier"))).
change(("Gideon, Champion of Justice",2),1,add(type(creature))).
change(("Gideon, Champion of Justice",2),1,add(keyword("indestructible"))).
unmodelled(("Gideon, Champion of Justice",2),size,filter(target,anything)).
instruction(("Gideon, Champion of Justice",2),1,self,might(brief(traits))).
instruction(("Gideon, Champion of Justice",2),1,self,might(brief(size))).
instruction(("Gideon, Champion of Justice",2),1,self,might(presence)).
instruction(("Gideon, Champion of Justice",2),1,self,might(counters)).
instruction(("Gideon, Champion of Justice",2),1,self,might(traits)).
instruction(("Gideon, Champion of Justice",2),1,self,might(size)).
instruction(("Gideon, Champion of Justice",2),1,future,might(shield)).
printed("Gideon, Champion of Justice",ability(("Gideon, Champion of Justice",3))).
ability(("Gideon, Champion of Justice",3),loyalty).
cost(("Gideon, Champion of Justice",3),remove("loyalty",15)).
instruction(("Gideon, Champion of Justice",3),1,each(filter(except(battlefield(everyone),self),anything)),move(exile)).
starts_with("Gideon, Champion of Justice","loyalty",4).

card("Gideon Jura").
legal("Gideon Jura").
mana_value("Gideon Jura",5).
cost_symbol("Gideon Jura",1,w).
cost_symbol("Gideon Jura",2,w).
identity("Gideon Jura",w).
printed("Gideon Jura",supertype(legendary)).
printed("Gideon Jura",type(planeswalker)).
printed("Gideon Jura",subtype(planeswalker,"Gideon")).
printed("Gideon Jura",color(w)).
printed("Gideon Jura",ability(("Gideon Jura",1))).
ability(("Gideon Jura",1),loyalty).
targeted(("Gideon Jura",1)).
cost(("Gideon Jura",1),put("loyalty",2)).
target(("Gideon Jura",1),1,1,1,player(opponents)).
printed("Gideon Jura",ability(("Gideon Jura",2))).
ability(("Gideon Jura",2),loyalty).
targeted(("Gideon Jura",2)).
cost(("Gideon Jura",2),remove("loyalty",2)).
target(("Gideon Jura",2),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Gideon Jura",2),1,slot(1),move(destroy)).
printed("Gideon Jura",ability(("Gideon Jura",3))).
ability(("Gideon Jura",3),loyalty).
lasting(("Gideon Jura",3)).
on_source(("Gideon Jura",3)).
continuous(("Gideon Jura",3),1,filter(target,anything),always).
change(("Gideon Jura",3),1,add(subtype(creature,"Human"))).
change(("Gideon Jura",3),1,add(subtype(creature,"Soldier"))).
change(("Gideon Jura",3),1,add(type(creature))).
change(("Gideon Jura",3),1,set_size(6,6)).
instruction(("Gideon Jura",3),1,self,might(brief(traits))).
instruction(("Gideon Jura",3),1,self,might(brief(size))).
instruction(("Gideon Jura",3),1,self,might(presence)).
instruction(("Gideon Jura",3),1,self,might(counters)).
instruction(("Gideon Jura",3),1,future,might(shield)).
starts_with("Gideon Jura","loyalty",6).

card("Gideon, Martial Paragon").
legal("Gideon, Martial Paragon").
mana_value("Gideon, Martial Paragon",5).
cost_symbol("Gideon, Martial Paragon",1,w).
identity("Gideon, Martial Paragon",w).
printed("Gideon, Martial Paragon",supertype(legendary)).
printed("Gideon, Martial Paragon",type(planeswalker)).
printed("Gideon, Martial Paragon",subtype(planeswalker,"Gideon")).
printed("Gideon, Martial Paragon",color(w)).
printed("Gideon, Martial Paragon",ability(("Gideon, Martial Paragon",1))).
ability(("Gideon, Martial Paragon",1),loyalty).
lasting(("Gideon, Martial Paragon",1)).
continuous(("Gideon, Martial Paragon",1),1,filter(target,anything),always).
change(("Gideon, Martial Paragon",1),1,boost(1,1)).
cost(("Gideon, Martial Paragon",1),put("loyalty",2)).
instruction(("Gideon, Martial Paragon",1),1,each(filter(battlefield(you),type(creature))),untap).
instruction(("Gideon, Martial Paragon",1),2,all,might(brief(size))).
printed("Gideon, Martial Paragon",ability(("Gideon, Martial Paragon",2))).
ability(("Gideon, Martial Paragon",2),loyalty).
lasting(("Gideon, Martial Paragon",2)).
on_source(("Gideon, Martial Paragon",2)).
continuous(("Gideon, Martial Paragon",2),1,filter(target,anything),always).
change(("Gideon, Martial Paragon",2),1,add(subtype(creature,"Human"))).
change(("Gideon, Martial Paragon",2),1,add(subtype(creature,"Soldier"))).
change(("Gideon, Martial Paragon",2),1,add(type(creature))).
change(("Gideon, Martial Paragon",2),1,set_size(5,5)).
change(("Gideon, Martial Paragon",2),1,add(keyword("indestructible"))).
instruction(("Gideon, Martial Paragon",2),1,self,might(brief(traits))).
instruction(("Gideon, Martial Paragon",2),1,self,might(brief(size))).
instruction(("Gideon, Martial Paragon",2),1,self,might(presence)).
instruction(("Gideon, Martial Paragon",2),1,self,might(counters)).
instruction(("Gideon, Martial Paragon",2),1,future,might(shield)).
printed("Gideon, Martial Paragon",ability(("Gideon, Martial Paragon",3))).
ability(("Gideon, Martial Paragon",3),loyalty).
lasting(("Gideon, Martial Paragon",3)).
continuous(("Gideon, Martial Paragon",3),1,filter(battlefield(you),type(creature)),always).
change(("Gideon, Martial Paragon",3),1,boost(2,2)).
cost(("Gideon, Martial Paragon",3),remove("loyalty",10)).
instruction(("Gideon, Martial Paragon",3),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("Gideon, Martial Paragon",3),2,each(filter(battlefield(opponents),type(creature))),tap).
starts_with("Gideon, Martial Paragon","loyalty",5).

card("Gideon of the Trials").
legal("Gideon of the Trials").
mana_value("Gideon of the Trials",3).
cost_symbol("Gideon of the Trials",1,w).
cost_symbol("Gideon of the Trials",2,w).
identity("Gideon of the Trials",w).
printed("Gideon of the Trials",supertype(legendary)).
printed("Gideon of the Trials",type(planeswalker)).
printed("Gideon of the Trials",subtype(planeswalker,"Gideon")).
printed("Gideon of the Trials",color(w)).
printed("Gideon of the Trials",ability(("Gideon of the Trials",1))).
ability(("Gideon of the Trials",1),loyalty).
targeted(("Gideon of the Trials",1)).
cost(("Gideon of the Trials",1),put("loyalty",1)).
target(("Gideon of the Trials",1),1,1,1,unknown).
instruction(("Gideon of the Trials",1),1,future,might(shield)).
printed("Gideon of the Trials",ability(("Gideon of the Trials",2))).
ability(("Gideon of the Trials",2),loyalty).
lasting(("Gideon of the Trials",2)).
on_source(("Gideon of the Trials",2)).
continuous(("Gideon of the Trials",2),1,filter(target,anything),always).
change(("Gideon of the Trials",2),1,add(subtype(creature,"Human"))).
change(("Gideon of the Trials",2),1,add(subtype(creature,"Soldier"))).
change(("Gideon of the Trials",2),1,add(type(creature))).
change(("Gideon of the Trials",2),1,set_size(4,4)).
change(("Gideon of the Trials",2),1,add(keyword("indestructible"))).
instruction(("Gideon of the Trials",2),1,self,might(brief(traits))).
instruction(("Gideon of the Trials",2),1,self,might(brief(size))).
instruction(("Gideon of the Trials",2),1,self,might(presence)).
instruction(("Gideon of the Trials",2),1,self,might(counters)).
instruction(("Gideon of the Trials",2),1,future,might(shield)).
printed("Gideon of the Trials",ability(("Gideon of the Trials",3))).
ability(("Gideon of the Trials",3),loyalty).
instruction(("Gideon of the Trials",3),1,future,might(anything)).
starts_with("Gideon of the Trials","loyalty",3).

card("Gideon of the Trials Emblem").
token_card("Gideon of the Trials Emblem").
printed("Gideon of the Trials Emblem",ability(("Gideon of the Trials Emblem",1))).
ability(("Gideon of the Trials Emblem",1),static).

card("Gideon, the Oathsworn").
legal("Gideon, the Oathsworn").
mana_value("Gideon, the Oathsworn",6).
cost_symbol("Gideon, the Oathsworn",1,w).
cost_symbol("Gideon, the Oathsworn",2,w).
identity("Gideon, the Oathsworn",w).
printed("Gideon, the Oathsworn",supertype(legendary)).
printed("Gideon, the Oathsworn",type(planeswalker)).
printed("Gideon, the Oathsworn",subtype(planeswalker,"Gideon")).
printed("Gideon, the Oathsworn",color(w)).
printed("Gideon, the Oathsworn",ability(("Gideon, the Oathsworn",1))).
ability(("Gideon, the Oathsworn",1),triggered).
printed("Gideon, the Oathsworn",ability(("Gideon, the Oathsworn",2))).
ability(("Gideon, the Oathsworn",2),loyalty).
lasting(("Gideon, the Oathsworn",2)).
on_source(("Gideon, the Oathsworn",2)).
continuous(("Gideon, the Oathsworn",2),1,filter(target,anything),always).
change(("Gideon, the Oathsworn",2),1,clear(colors)).
change(("Gideon, the Oathsworn",2),1,add(color(w))).
change(("Gideon, the Oathsworn",2),1,add(subtype(creature,"Soldier"))).
change(("Gideon, the Oathsworn",2),1,add(type(creature))).
change(("Gideon, the Oathsworn",2),1,set_size(5,5)).
cost(("Gideon, the Oathsworn",2),put("loyalty",2)).
instruction(("Gideon, the Oathsworn",2),1,self,might(brief(traits))).
instruction(("Gideon, the Oathsworn",2),1,self,might(brief(size))).
instruction(("Gideon, the Oathsworn",2),1,self,might(presence)).
instruction(("Gideon, the Oathsworn",2),1,self,might(counters)).
instruction(("Gideon, the Oathsworn",2),1,future,might(shield)).
printed("Gideon, the Oathsworn",ability(("Gideon, the Oathsworn",3))).
ability(("Gideon, the Oathsworn",3),loyalty).
cost(("Gideon, the Oathsworn",3),remove("loyalty",9)).
instruction(("Gideon, the Oathsworn",3),1,self,move(exile)).
instruction(("Gideon, the Oathsworn",3),1,each(filter(battlefield(opponents),type(creature))),move(exile)).
starts_with("Gideon, the Oathsworn","loyalty",4).

card("Gideon's Avenger").
legal("Gideon's Avenger").
printed_size("Gideon's Avenger",2,2).
mana_value("Gideon's Avenger",3).
cost_symbol("Gideon's Avenger",1,w).
cost_symbol("Gideon's Avenger",2,w).
identity("Gideon's Avenger",w).
printed("Gideon's Avenger",type(creature)).
printed("Gideon's Avenger",subtype(creature,"Human")).
printed("Gideon's Avenger",subtype(creature,"Soldier")).
printed("Gideon's Avenger",color(w)).
printed("Gideon's Avenger",ability(("Gideon's Avenger",1))).
ability(("Gideon's Avenger",1),triggered).
triggers(("Gideon's Avenger",1),taps(filter(battlefield(opponents),type(creature)))).
instruction(("Gideon's Avenger",1),1,self,put("+1/+1",1)).
other_trigger(("Gideon's Avenger",1),filter(battlefield(opponents),type(creature)),always,becomes_tapped).
trigger_effect(("Gideon's Avenger",1),1,counter(put,"+1/+1")).

card("Gideon's Battle Cry").
legal("Gideon's Battle Cry").
mana_value("Gideon's Battle Cry",4).
cost_symbol("Gideon's Battle Cry",1,w).
cost_symbol("Gideon's Battle Cry",2,w).
identity("Gideon's Battle Cry",w).
printed("Gideon's Battle Cry",type(sorcery)).
printed("Gideon's Battle Cry",color(w)).
printed("Gideon's Battle Cry",ability(("Gideon's Battle Cry",1))).
ability(("Gideon's Battle Cry",1),spell).
instruction(("Gideon's Battle Cry",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
instruction(("Gideon's Battle Cry",1),2,game,might(cards)).

card("Gideon's Company").
legal("Gideon's Company").
printed_size("Gideon's Company",3,3).
mana_value("Gideon's Company",4).
cost_symbol("Gideon's Company",1,w).
identity("Gideon's Company",w).
printed("Gideon's Company",type(creature)).
printed("Gideon's Company",subtype(creature,"Human")).
printed("Gideon's Company",subtype(creature,"Soldier")).
printed("Gideon's Company",color(w)).
printed("Gideon's Company",ability(("Gideon's Company",1))).
ability(("Gideon's Company",1),triggered).
may_trigger(("Gideon's Company",1),life).
instruction(("Gideon's Company",1),1,self,put("+1/+1",2)).
printed("Gideon's Company",ability(("Gideon's Company",2))).
ability(("Gideon's Company",2),activated).
targeted(("Gideon's Company",2)).
target(("Gideon's Company",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(planeswalker,"Gideon"),type(planeswalker))))).
instruction(("Gideon's Company",2),1,slot(1),put("loyalty",1)).

card("Gideon's Defeat").
legal("Gideon's Defeat").
mana_value("Gideon's Defeat",1).
cost_symbol("Gideon's Defeat",1,w).
identity("Gideon's Defeat",w).
printed("Gideon's Defeat",type(instant)).
printed("Gideon's Defeat",color(w)).
printed("Gideon's Defeat",ability(("Gideon's Defeat",1))).
ability(("Gideon's Defeat",1),spell).
targeted(("Gideon's Defeat",1)).
target(("Gideon's Defeat",1),1,1,1,unknown).
instruction(("Gideon's Defeat",1),1,slot(1),move(exile)).
instruction(("Gideon's Defeat",1),2,game,might(life)).

card("Gideon's Intervention").
legal("Gideon's Intervention").
mana_value("Gideon's Intervention",4).
cost_symbol("Gideon's Intervention",1,w).
cost_symbol("Gideon's Intervention",2,w).
identity("Gideon's Intervention",w).
printed("Gideon's Intervention",type(enchantment)).
printed("Gideon's Intervention",color(w)).
choice("Gideon's Intervention",name,names).
printed("Gideon's Intervention",ability(("Gideon's Intervention",1))).
ability(("Gideon's Intervention",1),static).
printed("Gideon's Intervention",ability(("Gideon's Intervention",2))).
ability(("Gideon's Intervention",2),static).
governs(("Gideon's Intervention",2),unread(casting),all,always).
printed("Gideon's Intervention",ability(("Gideon's Intervention",3))).
ability(("Gideon's Intervention",3),static).
governs(("Gideon's Intervention",3),unread(damage),all,always).

card("Gideon's Lawkeeper").
legal("Gideon's Lawkeeper").
printed_size("Gideon's Lawkeeper",1,1).
mana_value("Gideon's Lawkeeper",1).
cost_symbol("Gideon's Lawkeeper",1,w).
identity("Gideon's Lawkeeper",w).
printed("Gideon's Lawkeeper",type(creature)).
printed("Gideon's Lawkeeper",subtype(creature,"Human")).
printed("Gideon's Lawkeeper",subtype(creature,"Soldier")).
printed("Gideon's Lawkeeper",color(w)).
printed("Gideon's Lawkeeper",ability(("Gideon's Lawkeeper",1))).
ability(("Gideon's Lawkeeper",1),activated).
tap_cost(("Gideon's Lawkeeper",1)).
targeted(("Gideon's Lawkeeper",1)).
target(("Gideon's Lawkeeper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gideon's Lawkeeper",1),1,slot(1),tap).

card("Gideon's Phalanx").
legal("Gideon's Phalanx").
mana_value("Gideon's Phalanx",7).
cost_symbol("Gideon's Phalanx",1,w).
cost_symbol("Gideon's Phalanx",2,w).
identity("Gideon's Phalanx",w).
printed("Gideon's Phalanx",type(instant)).
printed("Gideon's Phalanx",color(w)).
printed("Gideon's Phalanx",ability(("Gideon's Phalanx",1))).
ability(("Gideon's Phalanx",1),spell).
lasting(("Gideon's Phalanx",1)).
continuous(("Gideon's Phalanx",1),1,filter(battlefield(you),type(creature)),always).
change(("Gideon's Phalanx",1),1,add(keyword("indestructible"))).
instruction(("Gideon's Phalanx",1),1,game,might(newcomers)).
instruction(("Gideon's Phalanx",1),2,each(filter(battlefield(you),type(creature))),grant("indestructible")).
guard(("Gideon's Phalanx",1),2,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).

card("Gideon's Reproach").
legal("Gideon's Reproach").
mana_value("Gideon's Reproach",2).
cost_symbol("Gideon's Reproach",1,w).
identity("Gideon's Reproach",w).
printed("Gideon's Reproach",type(instant)).
printed("Gideon's Reproach",color(w)).
printed("Gideon's Reproach",ability(("Gideon's Reproach",1))).
ability(("Gideon's Reproach",1),spell).
targeted(("Gideon's Reproach",1)).
target(("Gideon's Reproach",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Gideon's Reproach",1),1,slot(1),damage(4)).

card("Gideon's Resolve").
legal("Gideon's Resolve").
mana_value("Gideon's Resolve",5).
cost_symbol("Gideon's Resolve",1,w).
identity("Gideon's Resolve",w).
printed("Gideon's Resolve",type(enchantment)).
printed("Gideon's Resolve",color(w)).
printed("Gideon's Resolve",ability(("Gideon's Resolve",1))).
ability(("Gideon's Resolve",1),triggered).
triggers(("Gideon's Resolve",1),enters(filter(self,anything))).
instruction(("Gideon's Resolve",1),1,game,might(cards)).
printed("Gideon's Resolve",ability(("Gideon's Resolve",2))).
ability(("Gideon's Resolve",2),static).
continuous(("Gideon's Resolve",2),1,filter(battlefield(you),type(creature)),always).
change(("Gideon's Resolve",2),1,boost(1,1)).

card("Gideon's Sacrifice").
legal("Gideon's Sacrifice").
mana_value("Gideon's Sacrifice",1).
cost_symbol("Gideon's Sacrifice",1,w).
identity("Gideon's Sacrifice",w).
printed("Gideon's Sacrifice",type(instant)).
printed("Gideon's Sacrifice",color(w)).
printed("Gideon's Sacrifice",ability(("Gideon's Sacrifice",1))).
ability(("Gideon's Sacrifice",1),spell).
instruction(("Gideon's Sacrifice",1),1,future,might(shield)).
instruction(("Gideon's Sacrifice",1),1,all,might(redirecting)).

card("Gideon's Triumph").
legal("Gideon's Triumph").
mana_value("Gideon's Triumph",2).
cost_symbol("Gideon's Triumph",1,w).
identity("Gideon's Triumph",w).
printed("Gideon's Triumph",type(instant)).
printed("Gideon's Triumph",color(w)).
printed("Gideon's Triumph",ability(("Gideon's Triumph",1))).
ability(("Gideon's Triumph",1),spell).
targeted(("Gideon's Triumph",1)).
target(("Gideon's Triumph",1),1,1,1,player(opponents)).
instruction(("Gideon's Triumph",1),1,all,might(presence)).
instruction(("Gideon's Triumph",1),1,game,might(cards)).

card("Gift Horse").
printed("Gift Horse",type(artifact)).
printed("Gift Horse",subtype(artifact,"Contraption")).
printed("Gift Horse",ability(("Gift Horse",1))).
ability(("Gift Horse",1),triggered).

card("Gift of Compleation").
legal("Gift of Compleation").
mana_value("Gift of Compleation",2).
cost_symbol("Gift of Compleation",1,b).
identity("Gift of Compleation",b).
printed("Gift of Compleation",type(enchantment)).
printed("Gift of Compleation",color(b)).
printed("Gift of Compleation",ability(("Gift of Compleation",1))).
ability(("Gift of Compleation",1),triggered).
triggers(("Gift of Compleation",1),enters(filter(self,anything))).
instruction(("Gift of Compleation",1),1,game,might(newcomers)).
printed("Gift of Compleation",ability(("Gift of Compleation",2))).
ability(("Gift of Compleation",2),triggered).
triggers(("Gift of Compleation",2),dies(filter(battlefield(you),subtype(creature,"Phyrexian")))).
instruction(("Gift of Compleation",2),1,game,might(cards)).

card("Gift of Doom").
legal("Gift of Doom").
mana_value("Gift of Doom",5).
cost_symbol("Gift of Doom",1,b).
identity("Gift of Doom",b).
printed("Gift of Doom",type(enchantment)).
printed("Gift of Doom",subtype(enchantment,"Aura")).
printed("Gift of Doom",color(b)).
printed("Gift of Doom",keyword("enchant")).
printed("Gift of Doom",keyword("morph")).
printed("Gift of Doom",ability(("Gift of Doom",1))).
ability(("Gift of Doom",1),static).
enchants(("Gift of Doom",1)).
target(("Gift of Doom",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gift of Doom",ability(("Gift of Doom",2))).
ability(("Gift of Doom",2),static).
continuous(("Gift of Doom",2),1,filter(attached,anything),always).
change(("Gift of Doom",2),1,add(keyword("deathtouch"))).
change(("Gift of Doom",2),1,add(keyword("indestructible"))).
printed("Gift of Doom",ability(("Gift of Doom",3))).
ability(("Gift of Doom",3),static).

card("Gift of Estates").
legal("Gift of Estates").
mana_value("Gift of Estates",2).
cost_symbol("Gift of Estates",1,w).
identity("Gift of Estates",w).
printed("Gift of Estates",type(sorcery)).
printed("Gift of Estates",color(w)).
printed("Gift of Estates",ability(("Gift of Estates",1))).
ability(("Gift of Estates",1),spell).
instruction(("Gift of Estates",1),1,game,might(cards)).

card("Gift of Fangs").
legal("Gift of Fangs").
mana_value("Gift of Fangs",1).
cost_symbol("Gift of Fangs",1,b).
identity("Gift of Fangs",b).
printed("Gift of Fangs",type(enchantment)).
printed("Gift of Fangs",subtype(enchantment,"Aura")).
printed("Gift of Fangs",color(b)).
printed("Gift of Fangs",keyword("enchant")).
printed("Gift of Fangs",ability(("Gift of Fangs",1))).
ability(("Gift of Fangs",1),static).
enchants(("Gift of Fangs",1)).
target(("Gift of Fangs",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gift of Fangs",ability(("Gift of Fangs",2))).
ability(("Gift of Fangs",2),static).
continuous(("Gift of Fangs",2),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Vampire")))).
change(("Gift of Fangs",2),1,boost(2,2)).
continuous(("Gift of Fangs",2),2,filter(attached,anything),non(exists(filter(attached,subtype(creature,"Vampire"))))).
change(("Gift of Fangs",2),2,boost(-2,-2)).
governs(("Gift of Fangs",2),unread(shrinking),all,always).

card("Gift of Granite").
legal("Gift of Granite").
mana_value("Gift of Granite",1).
cost_symbol("Gift of Granite",1,w).
identity("Gift of Granite",w).
printed("Gift of Granite",type(enchantment)).
printed("Gift of Granite",subtype(enchantment,"Aura")).
printed("Gift of Granite",color(w)).
printed("Gift of Granite",keyword("flash")).
printed("Gift of Granite",keyword("enchant")).
printed("Gift of Granite",ability(("Gift of Granite",1))).
ability(("Gift of Granite",1),static).
enchants(("Gift of Granite",1)).
target(("Gift of Granite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gift of Granite",ability(("Gift of Granite",2))).
ability(("Gift of Granite",2),static).
continuous(("Gift of Granite",2),1,filter(attached,anything),always).
change(("Gift of Granite",2),1,boost(0,2)).

card("Gift of Growth").
legal("Gift of Growth").
mana_value("Gift of Growth",2).
cost_symbol("Gift of Growth",1,g).
identity("Gift of Growth",g).
printed("Gift of Growth",type(instant)).
printed("Gift of Growth",color(g)).
printed("Gift of Growth",keyword("kicker")).
printed("Gift of Growth",ability(("Gift of Growth",1))).
ability(("Gift of Growth",1),spell).
targeted(("Gift of Growth",1)).
lasting(("Gift of Growth",1)).
unmodelled(("Gift of Growth",1),size,filter(target,anything)).
target(("Gift of Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gift of Growth",1),1,slot(1),might(tapped)).
instruction(("Gift of Growth",1),1,slot(1),might(brief(size))).
instruction(("Gift of Growth",1),1,self,might(brief(size))).

card("Gift of Immortality").
legal("Gift of Immortality").
mana_value("Gift of Immortality",3).
cost_symbol("Gift of Immortality",1,w).
identity("Gift of Immortality",w).
printed("Gift of Immortality",type(enchantment)).
printed("Gift of Immortality",subtype(enchantment,"Aura")).
printed("Gift of Immortality",color(w)).
printed("Gift of Immortality",keyword("enchant")).
printed("Gift of Immortality",ability(("Gift of Immortality",1))).
ability(("Gift of Immortality",1),static).
enchants(("Gift of Immortality",1)).
target(("Gift of Immortality",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gift of Immortality",ability(("Gift of Immortality",2))).
ability(("Gift of Immortality",2),triggered).
triggers(("Gift of Immortality",2),dies(filter(attached,anything))).
instruction(("Gift of Immortality",2),1,future,might(anything)).

card("Gift of Orzhova").
legal("Gift of Orzhova").
mana_value("Gift of Orzhova",3).
cost_symbol("Gift of Orzhova",1,w).
cost_symbol("Gift of Orzhova",1,b).
cost_symbol("Gift of Orzhova",2,w).
cost_symbol("Gift of Orzhova",2,b).
identity("Gift of Orzhova",w).
identity("Gift of Orzhova",b).
printed("Gift of Orzhova",type(enchantment)).
printed("Gift of Orzhova",subtype(enchantment,"Aura")).
printed("Gift of Orzhova",color(w)).
printed("Gift of Orzhova",color(b)).
printed("Gift of Orzhova",keyword("enchant")).
printed("Gift of Orzhova",ability(("Gift of Orzhova",1))).
ability(("Gift of Orzhova",1),static).
enchants(("Gift of Orzhova",1)).
target(("Gift of Orzhova",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gift of Orzhova",ability(("Gift of Orzhova",2))).
ability(("Gift of Orzhova",2),static).
continuous(("Gift of Orzhova",2),1,filter(attached,anything),always).
change(("Gift of Orzhova",2),1,boost(1,1)).
change(("Gift of Orzhova",2),1,add(keyword("flying"))).
change(("Gift of Orzhova",2),1,add(keyword("lifelink"))).

card("Gift of Paradise").
legal("Gift of Paradise").
mana_value("Gift of Paradise",3).
cost_symbol("Gift of Paradise",1,g).
identity("Gift of Paradise",g).
printed("Gift of Paradise",type(enchantment)).
printed("Gift of Paradise",subtype(enchantment,"Aura")).
printed("Gift of Paradise",color(g)).
printed("Gift of Paradise",keyword("enchant")).
printed("Gift of Paradise",ability(("Gift of Paradise",1))).
ability(("Gift of Paradise",1),static).
enchants(("Gift of Paradise",1)).
target(("Gift of Paradise",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Gift of Paradise",ability(("Gift of Paradise",2))).
ability(("Gift of Paradise",2),triggered).
triggers(("Gift of Paradise",2),enters(filter(self,anything))).
instruction(("Gift of Paradise",2),1,players(you),gain_life(3)).
printed("Gift of Paradise",ability(("Gift of Paradise",3))).
ability(("Gift of Paradise",3),static).
ability(("Gift of Paradise",4),activated).
tap_cost(("Gift of Paradise",4)).
adds(("Gift of Paradise",4),mana(any_color,2)).
instruction(("Gift of Paradise",4),1,game,might(mana)).
continuous(("Gift of Paradise",3),1,filter(attached,anything),always).
change(("Gift of Paradise",3),1,add(ability(("Gift of Paradise",4)))).

card("Gift of Strands").
legal("Gift of Strands").
mana_value("Gift of Strands",4).
cost_symbol("Gift of Strands",1,g).
identity("Gift of Strands",g).
printed("Gift of Strands",type(enchantment)).
printed("Gift of Strands",subtype(enchantment,"Aura")).
printed("Gift of Strands",color(g)).
printed("Gift of Strands",keyword("flash")).
printed("Gift of Strands",keyword("enchant")).
printed("Gift of Strands",ability(("Gift of Strands",1))).
ability(("Gift of Strands",1),static).
enchants(("Gift of Strands",1)).
target(("Gift of Strands",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gift of Strands",ability(("Gift of Strands",2))).
ability(("Gift of Strands",2),triggered).
triggers(("Gift of Strands",2),enters(filter(self,anything))).
printed("Gift of Strands",ability(("Gift of Strands",3))).
ability(("Gift of Strands",3),static).
continuous(("Gift of Strands",3),1,filter(attached,anything),always).
change(("Gift of Strands",3),1,boost(3,3)).

card("Gift of Strength").
legal("Gift of Strength").
mana_value("Gift of Strength",2).
cost_symbol("Gift of Strength",1,g).
identity("Gift of Strength",g).
printed("Gift of Strength",type(instant)).
printed("Gift of Strength",color(g)).
printed("Gift of Strength",ability(("Gift of Strength",1))).
ability(("Gift of Strength",1),spell).
targeted(("Gift of Strength",1)).
lasting(("Gift of Strength",1)).
continuous(("Gift of Strength",1),1,filter(target,anything),always).
change(("Gift of Strength",1),1,boost(3,3)).
change(("Gift of Strength",1),1,add(keyword("reach"))).
target(("Gift of Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gift of Strength",1),1,slot(1),boost(3,3)).
instruction(("Gift of Strength",1),1,slot(1),grant("reach")).

card("Gift of the Deity").
legal("Gift of the Deity").
mana_value("Gift of the Deity",5).
cost_symbol("Gift of the Deity",1,b).
cost_symbol("Gift of the Deity",1,g).
identity("Gift of the Deity",b).
identity("Gift of the Deity",g).
printed("Gift of the Deity",type(enchantment)).
printed("Gift of the Deity",subtype(enchantment,"Aura")).
printed("Gift of the Deity",color(b)).
printed("Gift of the Deity",color(g)).
printed("Gift of the Deity",keyword("enchant")).
printed("Gift of the Deity",ability(("Gift of the Deity",1))).
ability(("Gift of the Deity",1),static).
enchants(("Gift of the Deity",1)).
target(("Gift of the Deity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gift of the Deity",ability(("Gift of the Deity",2))).
ability(("Gift of the Deity",2),static).
continuous(("Gift of the Deity",2),1,filter(attached,anything),exists(filter(attached,color(b)))).
change(("Gift of the Deity",2),1,boost(1,1)).
change(("Gift of the Deity",2),1,add(keyword("deathtouch"))).
printed("Gift of the Deity",ability(("Gift of the Deity",3))).
ability(("Gift of the Deity",3),static).
unmodelled(("Gift of the Deity",3),size,filter(attached,anything)).

card("Gift of the Fae").
legal("Gift of the Fae").
mana_value("Gift of the Fae",2).
cost_symbol("Gift of the Fae",1,w).
identity("Gift of the Fae",w).
printed("Gift of the Fae",type(sorcery)).
printed("Gift of the Fae",subtype(instant,"Adventure")).
printed("Gift of the Fae",color(w)).
printed("Gift of the Fae",ability(("Gift of the Fae",1))).
ability(("Gift of the Fae",1),spell).
targeted(("Gift of the Fae",1)).
lasting(("Gift of the Fae",1)).
continuous(("Gift of the Fae",1),1,filter(target,anything),always).
change(("Gift of the Fae",1),1,boost(2,1)).
change(("Gift of the Fae",1),1,add(keyword("flying"))).
target(("Gift of the Fae",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gift of the Fae",1),1,slot(1),boost(2,1)).
instruction(("Gift of the Fae",1),1,slot(1),grant("flying")).
face_of("Gift of the Fae","Faerie Guidemother // Gift of the Fae",2).

card("Gift of the Gargantuan").
legal("Gift of the Gargantuan").
mana_value("Gift of the Gargantuan",3).
cost_symbol("Gift of the Gargantuan",1,g).
identity("Gift of the Gargantuan",g).
printed("Gift of the Gargantuan",type(sorcery)).
printed("Gift of the Gargantuan",color(g)).
printed("Gift of the Gargantuan",ability(("Gift of the Gargantuan",1))).
ability(("Gift of the Gargantuan",1),spell).
instruction(("Gift of the Gargantuan",1),1,game,might(cards)).

card("Gift of the Viper").
legal("Gift of the Viper").
mana_value("Gift of the Viper",1).
cost_symbol("Gift of the Viper",1,g).
identity("Gift of the Viper",g).
printed("Gift of the Viper",type(instant)).
printed("Gift of the Viper",color(g)).
printed("Gift of the Viper",ability(("Gift of the Viper",1))).
ability(("Gift of the Viper",1),spell).
targeted(("Gift of the Viper",1)).
target(("Gift of the Viper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gift of the Viper",1),1,slot(1),might(counters)).
instruction(("Gift of the Viper",1),2,slot(1),untap).

card("Gift of the Woods").
legal("Gift of the Woods").
mana_value("Gift of the Woods",1).
cost_symbol("Gift of the Woods",1,g).
identity("Gift of the Woods",g).
printed("Gift of the Woods",type(enchantment)).
printed("Gift of the Woods",subtype(enchantment,"Aura")).
printed("Gift of the Woods",color(g)).
printed("Gift of the Woods",keyword("enchant")).
printed("Gift of the Woods",ability(("Gift of the Woods",1))).
ability(("Gift of the Woods",1),static).
enchants(("Gift of the Woods",1)).
target(("Gift of the Woods",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gift of the Woods",ability(("Gift of the Woods",2))).
ability(("Gift of the Woods",2),triggered).
lasting(("Gift of the Woods",2)).
continuous(("Gift of the Woods",2),1,filter(target,anything),always).
change(("Gift of the Woods",2),1,boost(0,3)).

card("Gift of Tusks").
legal("Gift of Tusks").
mana_value("Gift of Tusks",1).
cost_symbol("Gift of Tusks",1,u).
identity("Gift of Tusks",u).
printed("Gift of Tusks",type(instant)).
printed("Gift of Tusks",color(u)).
printed("Gift of Tusks",ability(("Gift of Tusks",1))).
ability(("Gift of Tusks",1),spell).
targeted(("Gift of Tusks",1)).
lasting(("Gift of Tusks",1)).
continuous(("Gift of Tusks",1),1,filter(target,anything),always).
change(("Gift of Tusks",1),1,clear(abilities)).
change(("Gift of Tusks",1),1,clear(colors)).
change(("Gift of Tusks",1),1,clear(subtypes(creature))).
change(("Gift of Tusks",1),1,add(color(g))).
change(("Gift of Tusks",1),1,add(subtype(creature,"Elephant"))).
change(("Gift of Tusks",1),1,set_size(3,3)).
target(("Gift of Tusks",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gift of Tusks",1),1,slot(1),begin(turn)).
instruction(("Gift of Tusks",1),1,all,otherwise(brief(size))).
instruction(("Gift of Tusks",1),1,all,otherwise(presence)).
instruction(("Gift of Tusks",1),1,all,otherwise(brief(traits))).
instruction(("Gift of Tusks",1),1,all,otherwise(counters)).

card("Gift of Wrath").
legal("Gift of Wrath").
mana_value("Gift of Wrath",4).
cost_symbol("Gift of Wrath",1,r).
identity("Gift of Wrath",r).
printed("Gift of Wrath",type(enchantment)).
printed("Gift of Wrath",subtype(enchantment,"Aura")).
printed("Gift of Wrath",color(r)).
printed("Gift of Wrath",keyword("enchant")).
printed("Gift of Wrath",ability(("Gift of Wrath",1))).
ability(("Gift of Wrath",1),static).
enchants(("Gift of Wrath",1)).
target(("Gift of Wrath",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Gift of Wrath",ability(("Gift of Wrath",2))).
ability(("Gift of Wrath",2),static).
continuous(("Gift of Wrath",2),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Gift of Wrath",2),1,boost(2,2)).
change(("Gift of Wrath",2),1,add(keyword("menace"))).
printed("Gift of Wrath",ability(("Gift of Wrath",3))).
ability(("Gift of Wrath",3),triggered).
triggers(("Gift of Wrath",3),leaves(filter(self,anything))).
instruction(("Gift of Wrath",3),1,game,might(newcomers)).

card("Gift Shop").
printed("Gift Shop",type(artifact)).
printed("Gift Shop",subtype(artifact,"Attraction")).
printed("Gift Shop",ability(("Gift Shop",1))).
ability(("Gift Shop",1),static).

card("Gifted Aetherborn").
legal("Gifted Aetherborn").
printed_size("Gifted Aetherborn",2,3).
mana_value("Gifted Aetherborn",2).
cost_symbol("Gifted Aetherborn",1,b).
cost_symbol("Gifted Aetherborn",2,b).
identity("Gifted Aetherborn",b).
printed("Gifted Aetherborn",type(creature)).
printed("Gifted Aetherborn",subtype(creature,"Aetherborn")).
printed("Gifted Aetherborn",subtype(creature,"Vampire")).
printed("Gifted Aetherborn",color(b)).
printed("Gifted Aetherborn",keyword("deathtouch")).
printed("Gifted Aetherborn",keyword("lifelink")).

card("Gifts Given").
mana_value("Gifts Given",4).
cost_symbol("Gifts Given",1,u).
identity("Gifts Given",u).
printed("Gifts Given",type(instant)).
printed("Gifts Given",color(u)).
printed("Gifts Given",ability(("Gifts Given",1))).
ability(("Gifts Given",1),spell).
targeted(("Gifts Given",1)).
target(("Gifts Given",1),1,1,1,player(opponents)).
instruction(("Gifts Given",1),1,game,might(cards)).

card("Gifts Ungiven").
legal("Gifts Ungiven").
mana_value("Gifts Ungiven",4).
cost_symbol("Gifts Ungiven",1,u).
identity("Gifts Ungiven",u).
printed("Gifts Ungiven",type(instant)).
printed("Gifts Ungiven",color(u)).
printed("Gifts Ungiven",ability(("Gifts Ungiven",1))).
ability(("Gifts Ungiven",1),spell).
targeted(("Gifts Ungiven",1)).
target(("Gifts Ungiven",1),1,1,1,player(opponents)).
instruction(("Gifts Ungiven",1),1,game,might(cards)).

card("Gigadrowse").
legal("Gigadrowse").
mana_value("Gigadrowse",1).
cost_symbol("Gigadrowse",1,u).
identity("Gigadrowse",u).
printed("Gigadrowse",type(instant)).
printed("Gigadrowse",color(u)).
printed("Gigadrowse",keyword("replicate")).
printed("Gigadrowse",ability(("Gigadrowse",1))).
ability(("Gigadrowse",1),spell).
targeted(("Gigadrowse",1)).
target(("Gigadrowse",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Gigadrowse",1),1,slot(1),tap).

card("Gigantiform").
legal("Gigantiform").
mana_value("Gigantiform",5).
cost_symbol("Gigantiform",1,g).
cost_symbol("Gigantiform",2,g).
identity("Gigantiform",g).
printed("Gigantiform",type(enchantment)).
printed("Gigantiform",subtype(enchantment,"Aura")).
printed("Gigantiform",color(g)).
printed("Gigantiform",keyword("kicker")).
printed("Gigantiform",keyword("enchant")).
printed("Gigantiform",ability(("Gigantiform",1))).
ability(("Gigantiform",1),static).
enchants(("Gigantiform",1)).
target(("Gigantiform",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gigantiform",ability(("Gigantiform",2))).
ability(("Gigantiform",2),static).
continuous(("Gigantiform",2),1,filter(attached,anything),always).
change(("Gigantiform",2),1,set_size(8,8)).
change(("Gigantiform",2),1,add(keyword("trample"))).
governs(("Gigantiform",2),unread(shrinking),filter(attached,anything),always).
printed("Gigantiform",ability(("Gigantiform",3))).
ability(("Gigantiform",3),triggered).
triggers(("Gigantiform",3),enters(filter(self,anything))).
triggers_if(("Gigantiform",3),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Gigantiform",3),1,future,might(anything)).

card("Gigantoad").
legal("Gigantoad").
printed_size("Gigantoad",4,4).
mana_value("Gigantoad",4).
cost_symbol("Gigantoad",1,g).
identity("Gigantoad",g).
printed("Gigantoad",type(creature)).
printed("Gigantoad",subtype(creature,"Frog")).
printed("Gigantoad",color(g)).
printed("Gigantoad",ability(("Gigantoad",1))).
ability(("Gigantoad",1),static).
continuous(("Gigantoad",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(land))),7)).
change(("Gigantoad",1),1,boost(2,2)).

card("Gigantomancer").
legal("Gigantomancer").
printed_size("Gigantomancer",1,1).
mana_value("Gigantomancer",8).
cost_symbol("Gigantomancer",1,g).
identity("Gigantomancer",g).
printed("Gigantomancer",type(creature)).
printed("Gigantomancer",subtype(creature,"Human")).
printed("Gigantomancer",subtype(creature,"Shaman")).
printed("Gigantomancer",color(g)).
printed("Gigantomancer",ability(("Gigantomancer",1))).
ability(("Gigantomancer",1),activated).
targeted(("Gigantomancer",1)).
lasting(("Gigantomancer",1)).
continuous(("Gigantomancer",1),1,filter(target,anything),always).
change(("Gigantomancer",1),1,set_size(7,7)).
target(("Gigantomancer",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gigantomancer",1),1,slot(1),might(brief(size))).
instruction(("Gigantomancer",1),1,slot(1),might(presence)).
instruction(("Gigantomancer",1),1,slot(1),might(brief(traits))).

card("Gigantoplasm").
legal("Gigantoplasm").
printed_size("Gigantoplasm",0,0).
mana_value("Gigantoplasm",4).
cost_symbol("Gigantoplasm",1,u).
identity("Gigantoplasm",u).
printed("Gigantoplasm",type(creature)).
printed("Gigantoplasm",subtype(creature,"Shapeshifter")).
printed("Gigantoplasm",color(u)).
printed("Gigantoplasm",ability(("Gigantoplasm",1))).
ability(("Gigantoplasm",1),static).
on_entering(("Gigantoplasm",1)).
enters_as_copy(("Gigantoplasm",1),filter(battlefield(everyone),type(creature))).
ability(("Gigantoplasm",2),activated).
lasting(("Gigantoplasm",2)).
on_source(("Gigantoplasm",2)).
unmodelled(("Gigantoplasm",2),size,filter(target,anything)).
cost(("Gigantoplasm",2),x).
instruction(("Gigantoplasm",2),1,self,might(size)).
instruction(("Gigantoplasm",2),1,self,might(presence)).
instruction(("Gigantoplasm",2),1,self,might(traits)).
copy_exception("Gigantoplasm",add(ability(("Gigantoplasm",2)))).
frail("Gigantoplasm").

card("Gigantosaurus").
legal("Gigantosaurus").
printed_size("Gigantosaurus",10,10).
mana_value("Gigantosaurus",5).
cost_symbol("Gigantosaurus",1,g).
cost_symbol("Gigantosaurus",2,g).
cost_symbol("Gigantosaurus",3,g).
cost_symbol("Gigantosaurus",4,g).
cost_symbol("Gigantosaurus",5,g).
identity("Gigantosaurus",g).
printed("Gigantosaurus",type(creature)).
printed("Gigantosaurus",subtype(creature,"Dinosaur")).
printed("Gigantosaurus",color(g)).

card("Gigapede").
legal("Gigapede").
printed_size("Gigapede",6,1).
mana_value("Gigapede",5).
cost_symbol("Gigapede",1,g).
cost_symbol("Gigapede",2,g).
identity("Gigapede",g).
printed("Gigapede",type(creature)).
printed("Gigapede",subtype(creature,"Insect")).
printed("Gigapede",color(g)).
printed("Gigapede",keyword("shroud")).
printed("Gigapede",ability(("Gigapede",1))).
ability(("Gigapede",1),triggered).
may_trigger(("Gigapede",1),turn_begins(you)).
works_elsewhere(("Gigapede",1)).
triggers_if(("Gigapede",1),unknown).
instruction(("Gigapede",1),1,game,might(cards)).
instruction(("Gigapede",1),1,self,might(presence)).

card("Gigastorm Titan").
legal("Gigastorm Titan").
printed_size("Gigastorm Titan",4,4).
mana_value("Gigastorm Titan",5).
cost_symbol("Gigastorm Titan",1,u).
identity("Gigastorm Titan",u).
printed("Gigastorm Titan",type(creature)).
printed("Gigastorm Titan",subtype(creature,"Elemental")).
printed("Gigastorm Titan",color(u)).
printed("Gigastorm Titan",ability(("Gigastorm Titan",1))).
ability(("Gigastorm Titan",1),static).

card("Giggling Skitterspike").
legal("Giggling Skitterspike").
printed_size("Giggling Skitterspike",1,1).
mana_value("Giggling Skitterspike",4).
printed("Giggling Skitterspike",type(artifact)).
printed("Giggling Skitterspike",type(creature)).
printed("Giggling Skitterspike",subtype(creature,"Toy")).
printed("Giggling Skitterspike",keyword("indestructible")).
printed("Giggling Skitterspike",ability(("Giggling Skitterspike",1))).
ability(("Giggling Skitterspike",1),triggered).
may_trigger(("Giggling Skitterspike",1),targeted).
instruction(("Giggling Skitterspike",1),1,self,might(damage)).
instruction(("Giggling Skitterspike",1),1,game,might(life)).
printed("Giggling Skitterspike",ability(("Giggling Skitterspike",2))).
ability(("Giggling Skitterspike",2),activated).
instruction(("Giggling Skitterspike",2),1,self,might(traits)).
instruction(("Giggling Skitterspike",2),1,self,might(size)).
instruction(("Giggling Skitterspike",2),1,self,might(presence)).
instruction(("Giggling Skitterspike",2),1,self,might(counters)).

card("Gila Courser").
legal("Gila Courser").
printed_size("Gila Courser",4,2).
mana_value("Gila Courser",3).
cost_symbol("Gila Courser",1,r).
identity("Gila Courser",r).
printed("Gila Courser",type(creature)).
printed("Gila Courser",subtype(creature,"Lizard")).
printed("Gila Courser",subtype(creature,"Mount")).
printed("Gila Courser",color(r)).
printed("Gila Courser",keyword("saddle")).
printed("Gila Courser",ability(("Gila Courser",1))).
ability(("Gila Courser",1),triggered).
printed("Gila Courser",ability(("Gila Courser",2))).
ability(("Gila Courser",2),activated).
cost(("Gila Courser",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Gila Courser",2),1,self,might(brief(traits))).
instruction(("Gila Courser",2),1,self,might(brief(size))).
instruction(("Gila Courser",2),1,self,might(presence)).
instruction(("Gila Courser",2),1,self,might(counters)).

card("Gilacorn").
printed_size("Gilacorn",1,1).
mana_value("Gilacorn",1).
cost_symbol("Gilacorn",1,b).
identity("Gilacorn",b).
printed("Gilacorn",type(creature)).
printed("Gilacorn",subtype(creature,"Lizard")).
printed("Gilacorn",color(b)).
printed("Gilacorn",keyword("deathtouch")).

card("Gilanra, Caller of Wirewood").
legal("Gilanra, Caller of Wirewood").
printed_size("Gilanra, Caller of Wirewood",1,2).
mana_value("Gilanra, Caller of Wirewood",3).
cost_symbol("Gilanra, Caller of Wirewood",1,g).
identity("Gilanra, Caller of Wirewood",g).
printed("Gilanra, Caller of Wirewood",supertype(legendary)).
printed("Gilanra, Caller of Wirewood",type(creature)).
printed("Gilanra, Caller of Wirewood",subtype(creature,"Elf")).
printed("Gilanra, Caller of Wirewood",subtype(creature,"Druid")).
printed("Gilanra, Caller of Wirewood",color(g)).
printed("Gilanra, Caller of Wirewood",keyword("partner")).
printed("Gilanra, Caller of Wirewood",ability(("Gilanra, Caller of Wirewood",1))).
ability(("Gilanra, Caller of Wirewood",1),activated).
tap_cost(("Gilanra, Caller of Wirewood",1)).
adds(("Gilanra, Caller of Wirewood",1),mana(g,1)).
instruction(("Gilanra, Caller of Wirewood",1),1,game,might(mana)).
instruction(("Gilanra, Caller of Wirewood",1),1,game,might(cards)).

card("Gild").
legal("Gild").
mana_value("Gild",4).
cost_symbol("Gild",1,b).
identity("Gild",b).
printed("Gild",type(sorcery)).
printed("Gild",color(b)).
printed("Gild",ability(("Gild",1))).
ability(("Gild",1),spell).
targeted(("Gild",1)).
target(("Gild",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gild",1),1,slot(1),move(exile)).
instruction(("Gild",1),2,game,might(newcomers)).

card("Gilded Ambusher").
printed_size("Gilded Ambusher",4,2).
mana_value("Gilded Ambusher",3).
cost_symbol("Gilded Ambusher",1,b).
cost_symbol("Gilded Ambusher",2,r).
identity("Gilded Ambusher",b).
identity("Gilded Ambusher",r).
printed("Gilded Ambusher",type(enchantment)).
printed("Gilded Ambusher",type(creature)).
printed("Gilded Ambusher",subtype(creature,"Lizard")).
printed("Gilded Ambusher",subtype(creature,"Glimmer")).
printed("Gilded Ambusher",color(b)).
printed("Gilded Ambusher",color(r)).
printed("Gilded Ambusher",ability(("Gilded Ambusher",1))).
ability(("Gilded Ambusher",1),triggered).

card("Gilded Assault Cart").
legal("Gilded Assault Cart").
printed_size("Gilded Assault Cart",5,1).
mana_value("Gilded Assault Cart",3).
cost_symbol("Gilded Assault Cart",1,r).
cost_symbol("Gilded Assault Cart",2,r).
identity("Gilded Assault Cart",r).
printed("Gilded Assault Cart",type(artifact)).
printed("Gilded Assault Cart",subtype(artifact,"Vehicle")).
printed("Gilded Assault Cart",color(r)).
printed("Gilded Assault Cart",keyword("trample")).
printed("Gilded Assault Cart",keyword("crew")).
printed("Gilded Assault Cart",ability(("Gilded Assault Cart",1))).
ability(("Gilded Assault Cart",1),activated).
lasting(("Gilded Assault Cart",1)).
on_source(("Gilded Assault Cart",1)).
continuous(("Gilded Assault Cart",1),1,filter(target,anything),always).
change(("Gilded Assault Cart",1),1,add(type(artifact))).
change(("Gilded Assault Cart",1),1,add(type(creature))).
cost(("Gilded Assault Cart",1),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Gilded Assault Cart",1),1,self,begin(turn)).
instruction(("Gilded Assault Cart",1),1,self,otherwise(brief(traits))).
instruction(("Gilded Assault Cart",1),1,self,otherwise(brief(size))).
instruction(("Gilded Assault Cart",1),1,self,otherwise(presence)).
instruction(("Gilded Assault Cart",1),1,self,otherwise(counters)).
printed("Gilded Assault Cart",ability(("Gilded Assault Cart",2))).
ability(("Gilded Assault Cart",2),activated).
cost(("Gilded Assault Cart",2),give(sacrifice,2,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
restriction(("Gilded Assault Cart",2),elsewhere).

card("Gilded Cerodon").
legal("Gilded Cerodon").
printed_size("Gilded Cerodon",4,4).
mana_value("Gilded Cerodon",5).
cost_symbol("Gilded Cerodon",1,r).
identity("Gilded Cerodon",r).
printed("Gilded Cerodon",type(creature)).
printed("Gilded Cerodon",subtype(creature,"Beast")).
printed("Gilded Cerodon",color(r)).
printed("Gilded Cerodon",ability(("Gilded Cerodon",1))).
ability(("Gilded Cerodon",1),triggered).
targeted(("Gilded Cerodon",1)).

card("Gilded Drake").
legal("Gilded Drake").
printed_size("Gilded Drake",3,3).
mana_value("Gilded Drake",2).
cost_symbol("Gilded Drake",1,u).
identity("Gilded Drake",u).
printed("Gilded Drake",type(creature)).
printed("Gilded Drake",subtype(creature,"Drake")).
printed("Gilded Drake",color(u)).
printed("Gilded Drake",keyword("flying")).
printed("Gilded Drake",ability(("Gilded Drake",1))).
ability(("Gilded Drake",1),triggered).
targeted(("Gilded Drake",1)).
lasting(("Gilded Drake",1)).
unmodelled(("Gilded Drake",1),control,filter(target,anything)).
triggers(("Gilded Drake",1),enters(filter(self,anything))).
target(("Gilded Drake",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Gilded Drake",1),1,slot(1),might(control)).
instruction(("Gilded Drake",1),1,self,might(control)).
instruction(("Gilded Drake",1),1,self,might(presence)).
instruction(("Gilded Drake",1),1,game,might(cards)).
instruction(("Gilded Drake",1),1,all,might(traits)).
instruction(("Gilded Drake",1),1,all,might(size)).
instruction(("Gilded Drake",1),1,all,might(presence)).
instruction(("Gilded Drake",1),1,all,might(counters)).

card("Gilded Ghoda").
legal("Gilded Ghoda").
printed_size("Gilded Ghoda",2,2).
mana_value("Gilded Ghoda",2).
cost_symbol("Gilded Ghoda",1,r).
identity("Gilded Ghoda",r).
printed("Gilded Ghoda",type(creature)).
printed("Gilded Ghoda",subtype(creature,"Horse")).
printed("Gilded Ghoda",subtype(creature,"Mount")).
printed("Gilded Ghoda",color(r)).
printed("Gilded Ghoda",keyword("saddle")).
printed("Gilded Ghoda",ability(("Gilded Ghoda",1))).
ability(("Gilded Ghoda",1),triggered).
printed("Gilded Ghoda",ability(("Gilded Ghoda",2))).
ability(("Gilded Ghoda",2),activated).
cost(("Gilded Ghoda",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Gilded Ghoda",2),1,self,might(brief(traits))).
instruction(("Gilded Ghoda",2),1,self,might(brief(size))).
instruction(("Gilded Ghoda",2),1,self,might(presence)).
instruction(("Gilded Ghoda",2),1,self,might(counters)).

card("Gilded Goose").
legal("Gilded Goose").
printed_size("Gilded Goose",0,2).
mana_value("Gilded Goose",1).
cost_symbol("Gilded Goose",1,g).
identity("Gilded Goose",g).
printed("Gilded Goose",type(creature)).
printed("Gilded Goose",subtype(creature,"Bird")).
printed("Gilded Goose",color(g)).
printed("Gilded Goose",keyword("flying")).
printed("Gilded Goose",ability(("Gilded Goose",1))).
ability(("Gilded Goose",1),triggered).
triggers(("Gilded Goose",1),enters(filter(self,anything))).
instruction(("Gilded Goose",1),1,game,might(newcomers)).
printed("Gilded Goose",ability(("Gilded Goose",2))).
ability(("Gilded Goose",2),activated).
tap_cost(("Gilded Goose",2)).
instruction(("Gilded Goose",2),1,game,might(newcomers)).
printed("Gilded Goose",ability(("Gilded Goose",3))).
ability(("Gilded Goose",3),activated).
tap_cost(("Gilded Goose",3)).
adds(("Gilded Goose",3),mana(any_color,1)).
cost(("Gilded Goose",3),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Gilded Goose",3),1,game,might(mana)).

card("Gilded Light").
legal("Gilded Light").
mana_value("Gilded Light",2).
cost_symbol("Gilded Light",1,w).
identity("Gilded Light",w).
printed("Gilded Light",type(instant)).
printed("Gilded Light",color(w)).
printed("Gilded Light",keyword("cycling")).
printed("Gilded Light",ability(("Gilded Light",1))).
ability(("Gilded Light",1),spell).
instruction(("Gilded Light",1),1,players(you),grant("shroud")).
printed("Gilded Light",ability(("Gilded Light",2))).
ability(("Gilded Light",2),activated).
cost(("Gilded Light",2),give(discard,1,filter(self,anything))).
restriction(("Gilded Light",2),elsewhere).

card("Gilded Lotus").
legal("Gilded Lotus").
mana_value("Gilded Lotus",5).
printed("Gilded Lotus",type(artifact)).
printed("Gilded Lotus",ability(("Gilded Lotus",1))).
ability(("Gilded Lotus",1),activated).
tap_cost(("Gilded Lotus",1)).
adds(("Gilded Lotus",1),mana(any_color,3)).
instruction(("Gilded Lotus",1),1,game,might(mana)).

card("Gilded Pinions").
legal("Gilded Pinions").
mana_value("Gilded Pinions",2).
printed("Gilded Pinions",type(artifact)).
printed("Gilded Pinions",subtype(artifact,"Equipment")).
printed("Gilded Pinions",keyword("equip")).
printed("Gilded Pinions",ability(("Gilded Pinions",1))).
ability(("Gilded Pinions",1),triggered).
triggers(("Gilded Pinions",1),enters(filter(self,anything))).
instruction(("Gilded Pinions",1),1,game,might(newcomers)).
printed("Gilded Pinions",ability(("Gilded Pinions",2))).
ability(("Gilded Pinions",2),static).
continuous(("Gilded Pinions",2),1,filter(attached,anything),always).
change(("Gilded Pinions",2),1,add(keyword("flying"))).
printed("Gilded Pinions",ability(("Gilded Pinions",3))).
ability(("Gilded Pinions",3),activated).
targeted(("Gilded Pinions",3)).
target(("Gilded Pinions",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gilded Pinions",3),1,slot(1),attach).

card("Gilded Scuttler").
legal("Gilded Scuttler").
printed_size("Gilded Scuttler",1,3).
mana_value("Gilded Scuttler",3).
cost_symbol("Gilded Scuttler",1,u).
identity("Gilded Scuttler",u).
printed("Gilded Scuttler",type(artifact)).
printed("Gilded Scuttler",type(creature)).
printed("Gilded Scuttler",subtype(creature,"Crab")).
printed("Gilded Scuttler",color(u)).
printed("Gilded Scuttler",ability(("Gilded Scuttler",1))).
ability(("Gilded Scuttler",1),static).
printed("Gilded Scuttler",ability(("Gilded Scuttler",2))).
ability(("Gilded Scuttler",2),triggered).
targeted(("Gilded Scuttler",2)).
triggers(("Gilded Scuttler",2),enters(filter(self,anything))).
target(("Gilded Scuttler",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Gilded Scuttler",2),1,slot(1),tap).
instruction(("Gilded Scuttler",2),2,slot(1),put("stun",1)).

card("Gilded Sentinel").
legal("Gilded Sentinel").
printed_size("Gilded Sentinel",3,3).
mana_value("Gilded Sentinel",4).
printed("Gilded Sentinel",type(artifact)).
printed("Gilded Sentinel",type(creature)).
printed("Gilded Sentinel",subtype(creature,"Golem")).

card("Gilder Bairn").
legal("Gilder Bairn").
printed_size("Gilder Bairn",1,3).
mana_value("Gilder Bairn",3).
cost_symbol("Gilder Bairn",1,g).
cost_symbol("Gilder Bairn",1,u).
cost_symbol("Gilder Bairn",2,g).
cost_symbol("Gilder Bairn",2,u).
identity("Gilder Bairn",u).
identity("Gilder Bairn",g).
printed("Gilder Bairn",type(creature)).
printed("Gilder Bairn",subtype(creature,"Ouphe")).
printed("Gilder Bairn",color(u)).
printed("Gilder Bairn",color(g)).
printed("Gilder Bairn",ability(("Gilder Bairn",1))).
ability(("Gilder Bairn",1),activated).
targeted(("Gilder Bairn",1)).
cost(("Gilder Bairn",1),untap).
target(("Gilder Bairn",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Gilder Bairn",1),1,slot(1),might(counters)).

card("Gilgamesh, Master-at-Arms").
legal("Gilgamesh, Master-at-Arms").
printed_size("Gilgamesh, Master-at-Arms",6,6).
mana_value("Gilgamesh, Master-at-Arms",6).
cost_symbol("Gilgamesh, Master-at-Arms",1,r).
cost_symbol("Gilgamesh, Master-at-Arms",2,r).
identity("Gilgamesh, Master-at-Arms",r).
printed("Gilgamesh, Master-at-Arms",supertype(legendary)).
printed("Gilgamesh, Master-at-Arms",type(creature)).
printed("Gilgamesh, Master-at-Arms",subtype(creature,"Human")).
printed("Gilgamesh, Master-at-Arms",subtype(creature,"Samurai")).
printed("Gilgamesh, Master-at-Arms",color(r)).
printed("Gilgamesh, Master-at-Arms",ability(("Gilgamesh, Master-at-Arms",1))).
ability(("Gilgamesh, Master-at-Arms",1),triggered).
triggers(("Gilgamesh, Master-at-Arms",1),enters(filter(self,anything))).
instruction(("Gilgamesh, Master-at-Arms",1),1,future,might(anything)).

card("Gilraen, Dúnedain Protector").
legal("Gilraen, Dúnedain Protector").
printed_size("Gilraen, Dúnedain Protector",2,3).
mana_value("Gilraen, Dúnedain Protector",3).
cost_symbol("Gilraen, Dúnedain Protector",1,w).
identity("Gilraen, Dúnedain Protector",w).
printed("Gilraen, Dúnedain Protector",supertype(legendary)).
printed("Gilraen, Dúnedain Protector",type(creature)).
printed("Gilraen, Dúnedain Protector",subtype(creature,"Human")).
printed("Gilraen, Dúnedain Protector",subtype(creature,"Noble")).
printed("Gilraen, Dúnedain Protector",color(w)).
printed("Gilraen, Dúnedain Protector",ability(("Gilraen, Dúnedain Protector",1))).
ability(("Gilraen, Dúnedain Protector",1),activated).
tap_cost(("Gilraen, Dúnedain Protector",1)).
targeted(("Gilraen, Dúnedain Protector",1)).
target(("Gilraen, Dúnedain Protector",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Gilraen, Dúnedain Protector",1),1,not_source).
instruction(("Gilraen, Dúnedain Protector",1),1,slot(1),move(exile)).
instruction(("Gilraen, Dúnedain Protector",1),2,future,might(anything)).

card("Gilt-Blade Prowler").
legal("Gilt-Blade Prowler").
printed_size("Gilt-Blade Prowler",2,3).
mana_value("Gilt-Blade Prowler",3).
cost_symbol("Gilt-Blade Prowler",1,b).
identity("Gilt-Blade Prowler",b).
printed("Gilt-Blade Prowler",type(creature)).
printed("Gilt-Blade Prowler",subtype(creature,"Human")).
printed("Gilt-Blade Prowler",subtype(creature,"Rogue")).
printed("Gilt-Blade Prowler",color(b)).
printed("Gilt-Blade Prowler",ability(("Gilt-Blade Prowler",1))).
ability(("Gilt-Blade Prowler",1),activated).
tap_cost(("Gilt-Blade Prowler",1)).
cost(("Gilt-Blade Prowler",1),pay("life",1)).
restriction(("Gilt-Blade Prowler",1),only_if(unknown)).
instruction(("Gilt-Blade Prowler",1),1,game,draw).

card("Gilt-Leaf Alchemist").
printed_size("Gilt-Leaf Alchemist",1,1).
mana_value("Gilt-Leaf Alchemist",1).
cost_symbol("Gilt-Leaf Alchemist",1,g).
identity("Gilt-Leaf Alchemist",g).
printed("Gilt-Leaf Alchemist",type(creature)).
printed("Gilt-Leaf Alchemist",subtype(creature,"Elf")).
printed("Gilt-Leaf Alchemist",subtype(creature,"Druid")).
printed("Gilt-Leaf Alchemist",color(g)).
printed("Gilt-Leaf Alchemist",keyword("deathtouch")).
printed("Gilt-Leaf Alchemist",ability(("Gilt-Leaf Alchemist",1))).
ability(("Gilt-Leaf Alchemist",1),activated).
tap_cost(("Gilt-Leaf Alchemist",1)).
restriction(("Gilt-Leaf Alchemist",1),only_if(at_least(count(filter(graveyard(you),subtype(creature,"Elf"))),2))).
instruction(("Gilt-Leaf Alchemist",1),1,future,might(anything)).

card("Gilt-Leaf Ambush").
legal("Gilt-Leaf Ambush").
mana_value("Gilt-Leaf Ambush",3).
cost_symbol("Gilt-Leaf Ambush",1,g).
identity("Gilt-Leaf Ambush",g).
printed("Gilt-Leaf Ambush",type(kindred)).
printed("Gilt-Leaf Ambush",type(instant)).
printed("Gilt-Leaf Ambush",subtype(creature,"Elf")).
printed("Gilt-Leaf Ambush",color(g)).
printed("Gilt-Leaf Ambush",ability(("Gilt-Leaf Ambush",1))).
ability(("Gilt-Leaf Ambush",1),spell).
lasting(("Gilt-Leaf Ambush",1)).
continuous(("Gilt-Leaf Ambush",1),1,filter(target,anything),always).
change(("Gilt-Leaf Ambush",1),1,add(keyword("deathtouch"))).
instruction(("Gilt-Leaf Ambush",1),1,game,might(newcomers)).
instruction(("Gilt-Leaf Ambush",1),1,self,might(brief(traits))).

card("Gilt-Leaf Archdruid").
legal("Gilt-Leaf Archdruid").
printed_size("Gilt-Leaf Archdruid",3,3).
mana_value("Gilt-Leaf Archdruid",5).
cost_symbol("Gilt-Leaf Archdruid",1,g).
cost_symbol("Gilt-Leaf Archdruid",2,g).
identity("Gilt-Leaf Archdruid",g).
printed("Gilt-Leaf Archdruid",type(creature)).
printed("Gilt-Leaf Archdruid",subtype(creature,"Elf")).
printed("Gilt-Leaf Archdruid",subtype(creature,"Druid")).
printed("Gilt-Leaf Archdruid",color(g)).
printed("Gilt-Leaf Archdruid",ability(("Gilt-Leaf Archdruid",1))).
ability(("Gilt-Leaf Archdruid",1),triggered).
triggers(("Gilt-Leaf Archdruid",1),cast(you,filter(self,subtype(creature,"Druid")))).
instruction(("Gilt-Leaf Archdruid",1),1,game,might(cards)).
printed("Gilt-Leaf Archdruid",ability(("Gilt-Leaf Archdruid",2))).
ability(("Gilt-Leaf Archdruid",2),activated).
targeted(("Gilt-Leaf Archdruid",2)).
lasting(("Gilt-Leaf Archdruid",2)).
continuous(("Gilt-Leaf Archdruid",2),1,filter(battlefield(target_player),type(land)),always).
change(("Gilt-Leaf Archdruid",2),1,take_control).
cost(("Gilt-Leaf Archdruid",2),give(tap,7,filter(battlefield(you),subtype(creature,"Druid")))).
target(("Gilt-Leaf Archdruid",2),1,1,1,unknown).
instruction(("Gilt-Leaf Archdruid",2),1,all,might(control)).

card("Gilt-Leaf Palace").
legal("Gilt-Leaf Palace").
identity("Gilt-Leaf Palace",b).
identity("Gilt-Leaf Palace",g).
printed("Gilt-Leaf Palace",type(land)).
printed("Gilt-Leaf Palace",ability(("Gilt-Leaf Palace",1))).
ability(("Gilt-Leaf Palace",1),static).
on_entering(("Gilt-Leaf Palace",1)).
instruction(("Gilt-Leaf Palace",1),2,self,tap).
guard(("Gilt-Leaf Palace",1),2,only_if(unknown)).
printed("Gilt-Leaf Palace",ability(("Gilt-Leaf Palace",2))).
ability(("Gilt-Leaf Palace",2),activated).
tap_cost(("Gilt-Leaf Palace",2)).
adds(("Gilt-Leaf Palace",2),mana(or(b,g),1)).
instruction(("Gilt-Leaf Palace",2),1,game,might(mana)).

card("Gilt-Leaf Seer").
legal("Gilt-Leaf Seer").
printed_size("Gilt-Leaf Seer",2,2).
mana_value("Gilt-Leaf Seer",3).
cost_symbol("Gilt-Leaf Seer",1,g).
identity("Gilt-Leaf Seer",g).
printed("Gilt-Leaf Seer",type(creature)).
printed("Gilt-Leaf Seer",subtype(creature,"Elf")).
printed("Gilt-Leaf Seer",subtype(creature,"Shaman")).
printed("Gilt-Leaf Seer",color(g)).
printed("Gilt-Leaf Seer",ability(("Gilt-Leaf Seer",1))).
ability(("Gilt-Leaf Seer",1),activated).
tap_cost(("Gilt-Leaf Seer",1)).

card("Gilt-Leaf Winnower").
legal("Gilt-Leaf Winnower").
printed_size("Gilt-Leaf Winnower",4,3).
mana_value("Gilt-Leaf Winnower",5).
cost_symbol("Gilt-Leaf Winnower",1,b).
cost_symbol("Gilt-Leaf Winnower",2,b).
identity("Gilt-Leaf Winnower",b).
printed("Gilt-Leaf Winnower",type(creature)).
printed("Gilt-Leaf Winnower",subtype(creature,"Elf")).
printed("Gilt-Leaf Winnower",subtype(creature,"Warrior")).
printed("Gilt-Leaf Winnower",color(b)).
printed("Gilt-Leaf Winnower",keyword("menace")).
printed("Gilt-Leaf Winnower",ability(("Gilt-Leaf Winnower",1))).
ability(("Gilt-Leaf Winnower",1),triggered).
targeted(("Gilt-Leaf Winnower",1)).
lasting(("Gilt-Leaf Winnower",1)).
unmodelled(("Gilt-Leaf Winnower",1),size,filter(battlefield(everyone),anything)).
triggers(("Gilt-Leaf Winnower",1),enters(filter(self,anything))).
target(("Gilt-Leaf Winnower",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(subtype(creature,"Elf")),type(creature)))))).
instruction(("Gilt-Leaf Winnower",1),1,slot(1),might(presence)).
instruction(("Gilt-Leaf Winnower",1),1,game,might(cards)).

card("Gilt-Leaf's Embrace").
mana_value("Gilt-Leaf's Embrace",3).
cost_symbol("Gilt-Leaf's Embrace",1,g).
identity("Gilt-Leaf's Embrace",g).
printed("Gilt-Leaf's Embrace",type(enchantment)).
printed("Gilt-Leaf's Embrace",subtype(enchantment,"Aura")).
printed("Gilt-Leaf's Embrace",color(g)).
printed("Gilt-Leaf's Embrace",keyword("flash")).
printed("Gilt-Leaf's Embrace",keyword("enchant")).
printed("Gilt-Leaf's Embrace",ability(("Gilt-Leaf's Embrace",1))).
ability(("Gilt-Leaf's Embrace",1),static).
enchants(("Gilt-Leaf's Embrace",1)).
target(("Gilt-Leaf's Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gilt-Leaf's Embrace",ability(("Gilt-Leaf's Embrace",2))).
ability(("Gilt-Leaf's Embrace",2),triggered).
lasting(("Gilt-Leaf's Embrace",2)).
continuous(("Gilt-Leaf's Embrace",2),1,filter(target,anything),always).
change(("Gilt-Leaf's Embrace",2),1,add(keyword("trample"))).
change(("Gilt-Leaf's Embrace",2),1,add(keyword("indestructible"))).
triggers(("Gilt-Leaf's Embrace",2),enters(filter(self,anything))).
instruction(("Gilt-Leaf's Embrace",2),1,each(filter(attached,anything)),grant("trample")).
instruction(("Gilt-Leaf's Embrace",2),1,each(filter(attached,anything)),grant("indestructible")).
printed("Gilt-Leaf's Embrace",ability(("Gilt-Leaf's Embrace",3))).
ability(("Gilt-Leaf's Embrace",3),static).
continuous(("Gilt-Leaf's Embrace",3),1,filter(attached,anything),always).
change(("Gilt-Leaf's Embrace",3),1,boost(2,0)).

card("Giltgrove Stalker").
legal("Giltgrove Stalker").
printed_size("Giltgrove Stalker",2,1).
mana_value("Giltgrove Stalker",2).
cost_symbol("Giltgrove Stalker",1,g).
identity("Giltgrove Stalker",g).
printed("Giltgrove Stalker",type(creature)).
printed("Giltgrove Stalker",subtype(creature,"Merfolk")).
printed("Giltgrove Stalker",subtype(creature,"Warrior")).
printed("Giltgrove Stalker",color(g)).
printed("Giltgrove Stalker",ability(("Giltgrove Stalker",1))).
ability(("Giltgrove Stalker",1),static).

card("Giltspire Avenger").
legal("Giltspire Avenger").
printed_size("Giltspire Avenger",2,2).
mana_value("Giltspire Avenger",3).
cost_symbol("Giltspire Avenger",1,g).
cost_symbol("Giltspire Avenger",2,w).
cost_symbol("Giltspire Avenger",3,u).
identity("Giltspire Avenger",w).
identity("Giltspire Avenger",u).
identity("Giltspire Avenger",g).
printed("Giltspire Avenger",type(creature)).
printed("Giltspire Avenger",subtype(creature,"Human")).
printed("Giltspire Avenger",subtype(creature,"Soldier")).
printed("Giltspire Avenger",color(w)).
printed("Giltspire Avenger",color(u)).
printed("Giltspire Avenger",color(g)).
printed("Giltspire Avenger",keyword("exalted")).
printed("Giltspire Avenger",ability(("Giltspire Avenger",1))).
ability(("Giltspire Avenger",1),activated).
tap_cost(("Giltspire Avenger",1)).
targeted(("Giltspire Avenger",1)).
target(("Giltspire Avenger",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Giltspire Avenger",1),1,slot(1),might(presence)).
instruction(("Giltspire Avenger",1),1,game,might(cards)).

card("Gimbal, Gremlin Prodigy").
legal("Gimbal, Gremlin Prodigy").
printed_size("Gimbal, Gremlin Prodigy",4,4).
mana_value("Gimbal, Gremlin Prodigy",5).
cost_symbol("Gimbal, Gremlin Prodigy",1,g).
cost_symbol("Gimbal, Gremlin Prodigy",2,u).
cost_symbol("Gimbal, Gremlin Prodigy",3,r).
identity("Gimbal, Gremlin Prodigy",u).
identity("Gimbal, Gremlin Prodigy",r).
identity("Gimbal, Gremlin Prodigy",g).
printed("Gimbal, Gremlin Prodigy",supertype(legendary)).
printed("Gimbal, Gremlin Prodigy",type(creature)).
printed("Gimbal, Gremlin Prodigy",subtype(creature,"Gremlin")).
printed("Gimbal, Gremlin Prodigy",subtype(creature,"Artificer")).
printed("Gimbal, Gremlin Prodigy",color(u)).
printed("Gimbal, Gremlin Prodigy",color(r)).
printed("Gimbal, Gremlin Prodigy",color(g)).
printed("Gimbal, Gremlin Prodigy",ability(("Gimbal, Gremlin Prodigy",1))).
ability(("Gimbal, Gremlin Prodigy",1),static).
continuous(("Gimbal, Gremlin Prodigy",1),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Gimbal, Gremlin Prodigy",1),1,add(keyword("trample"))).
printed("Gimbal, Gremlin Prodigy",ability(("Gimbal, Gremlin Prodigy",2))).
ability(("Gimbal, Gremlin Prodigy",2),triggered).
may_trigger(("Gimbal, Gremlin Prodigy",2),turn_ends(you)).
instruction(("Gimbal, Gremlin Prodigy",2),1,game,might(newcomers)).
instruction(("Gimbal, Gremlin Prodigy",2),1,self,might(counters)).

card("Gimli, Counter of Kills").
legal("Gimli, Counter of Kills").
printed_size("Gimli, Counter of Kills",4,3).
mana_value("Gimli, Counter of Kills",4).
cost_symbol("Gimli, Counter of Kills",1,r).
identity("Gimli, Counter of Kills",r).
printed("Gimli, Counter of Kills",supertype(legendary)).
printed("Gimli, Counter of Kills",type(creature)).
printed("Gimli, Counter of Kills",subtype(creature,"Dwarf")).
printed("Gimli, Counter of Kills",subtype(creature,"Warrior")).
printed("Gimli, Counter of Kills",color(r)).
printed("Gimli, Counter of Kills",keyword("trample")).
printed("Gimli, Counter of Kills",ability(("Gimli, Counter of Kills",1))).
ability(("Gimli, Counter of Kills",1),triggered).
triggers(("Gimli, Counter of Kills",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Gimli, Counter of Kills",1),1,all,might(damage)).
instruction(("Gimli, Counter of Kills",1),1,game,might(life)).

card("Gimli, Mournful Avenger").
legal("Gimli, Mournful Avenger").
printed_size("Gimli, Mournful Avenger",3,2).
mana_value("Gimli, Mournful Avenger",3).
cost_symbol("Gimli, Mournful Avenger",1,r).
cost_symbol("Gimli, Mournful Avenger",2,g).
identity("Gimli, Mournful Avenger",r).
identity("Gimli, Mournful Avenger",g).
printed("Gimli, Mournful Avenger",supertype(legendary)).
printed("Gimli, Mournful Avenger",type(creature)).
printed("Gimli, Mournful Avenger",subtype(creature,"Dwarf")).
printed("Gimli, Mournful Avenger",subtype(creature,"Warrior")).
printed("Gimli, Mournful Avenger",color(r)).
printed("Gimli, Mournful Avenger",color(g)).
printed("Gimli, Mournful Avenger",ability(("Gimli, Mournful Avenger",1))).
ability(("Gimli, Mournful Avenger",1),static).
unmodelled(("Gimli, Mournful Avenger",1),keyword("indestructible"),filter(self,anything)).
printed("Gimli, Mournful Avenger",ability(("Gimli, Mournful Avenger",2))).
ability(("Gimli, Mournful Avenger",2),triggered).
triggers(("Gimli, Mournful Avenger",2),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Gimli, Mournful Avenger",2),1,self,put("+1/+1",1)).
instruction(("Gimli, Mournful Avenger",2),2,future,might(presence)).
instruction(("Gimli, Mournful Avenger",2),2,game,might(cards)).

card("Gimli of the Glittering Caves").
legal("Gimli of the Glittering Caves").
printed_size("Gimli of the Glittering Caves",1,1).
mana_value("Gimli of the Glittering Caves",3).
cost_symbol("Gimli of the Glittering Caves",1,r).
identity("Gimli of the Glittering Caves",r).
printed("Gimli of the Glittering Caves",supertype(legendary)).
printed("Gimli of the Glittering Caves",type(creature)).
printed("Gimli of the Glittering Caves",subtype(creature,"Dwarf")).
printed("Gimli of the Glittering Caves",subtype(creature,"Warrior")).
printed("Gimli of the Glittering Caves",color(r)).
printed("Gimli of the Glittering Caves",keyword("double strike")).
printed("Gimli of the Glittering Caves",ability(("Gimli of the Glittering Caves",1))).
ability(("Gimli of the Glittering Caves",1),triggered).
triggers(("Gimli of the Glittering Caves",1),enters(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))).
instruction(("Gimli of the Glittering Caves",1),1,self,put("+1/+1",1)).
printed("Gimli of the Glittering Caves",ability(("Gimli of the Glittering Caves",2))).
ability(("Gimli of the Glittering Caves",2),triggered).

card("Gimli's Axe").
legal("Gimli's Axe").
mana_value("Gimli's Axe",3).
cost_symbol("Gimli's Axe",1,r).
identity("Gimli's Axe",r).
printed("Gimli's Axe",type(artifact)).
printed("Gimli's Axe",subtype(artifact,"Equipment")).
printed("Gimli's Axe",color(r)).
printed("Gimli's Axe",keyword("equip")).
printed("Gimli's Axe",ability(("Gimli's Axe",1))).
ability(("Gimli's Axe",1),static).
continuous(("Gimli's Axe",1),1,filter(attached,anything),always).
change(("Gimli's Axe",1),1,boost(3,0)).
printed("Gimli's Axe",ability(("Gimli's Axe",2))).
ability(("Gimli's Axe",2),static).
continuous(("Gimli's Axe",2),1,filter(attached,anything),exists(filter(attached,supertype(legendary)))).
change(("Gimli's Axe",2),1,add(keyword("menace"))).
printed("Gimli's Axe",ability(("Gimli's Axe",3))).
ability(("Gimli's Axe",3),activated).
targeted(("Gimli's Axe",3)).
target(("Gimli's Axe",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gimli's Axe",3),1,slot(1),attach).

card("Gimli's Fury").
legal("Gimli's Fury").
mana_value("Gimli's Fury",2).
cost_symbol("Gimli's Fury",1,r).
identity("Gimli's Fury",r).
printed("Gimli's Fury",type(instant)).
printed("Gimli's Fury",color(r)).
printed("Gimli's Fury",ability(("Gimli's Fury",1))).
ability(("Gimli's Fury",1),spell).
targeted(("Gimli's Fury",1)).
lasting(("Gimli's Fury",1)).
unmodelled(("Gimli's Fury",1),size,filter(target,anything)).
unmodelled(("Gimli's Fury",1),keyword("trample"),filter(target,anything)).
target(("Gimli's Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gimli's Fury",1),1,slot(1),boost(3,2)).
instruction(("Gimli's Fury",1),2,slot(1),might(brief(traits))).

card("Gimli's Reckless Might").
legal("Gimli's Reckless Might").
mana_value("Gimli's Reckless Might",4).
cost_symbol("Gimli's Reckless Might",1,r).
identity("Gimli's Reckless Might",r).
printed("Gimli's Reckless Might",type(enchantment)).
printed("Gimli's Reckless Might",color(r)).
printed("Gimli's Reckless Might",ability(("Gimli's Reckless Might",1))).
ability(("Gimli's Reckless Might",1),static).
continuous(("Gimli's Reckless Might",1),1,filter(battlefield(you),type(creature)),always).
change(("Gimli's Reckless Might",1),1,add(keyword("haste"))).
printed("Gimli's Reckless Might",ability(("Gimli's Reckless Might",2))).
ability(("Gimli's Reckless Might",2),triggered).
targeted(("Gimli's Reckless Might",2)).

card("Gimme Five").
mana_value("Gimme Five",1).
cost_symbol("Gimme Five",1,w).
identity("Gimme Five",w).
printed("Gimme Five",type(instant)).
printed("Gimme Five",color(w)).
printed("Gimme Five",ability(("Gimme Five",1))).
ability(("Gimme Five",1),spell).
instruction(("Gimme Five",1),1,game,might(life)).

card("Gingerbehemoth").
printed_size("Gingerbehemoth",6,6).
mana_value("Gingerbehemoth",6).
printed("Gingerbehemoth",type(artifact)).
printed("Gingerbehemoth",type(creature)).
printed("Gingerbehemoth",subtype(artifact,"Food")).
printed("Gingerbehemoth",subtype(creature,"Golem")).
printed("Gingerbehemoth",keyword("vigilance")).
printed("Gingerbehemoth",keyword("trample")).
printed("Gingerbehemoth",ability(("Gingerbehemoth",1))).
ability(("Gingerbehemoth",1),static).
printed("Gingerbehemoth",ability(("Gingerbehemoth",2))).
ability(("Gingerbehemoth",2),activated).
tap_cost(("Gingerbehemoth",2)).
cost(("Gingerbehemoth",2),give(sacrifice,1,filter(self,anything))).
instruction(("Gingerbehemoth",2),1,players(you),gain_life(6)).

card("Gingerbread Cabin").
legal("Gingerbread Cabin").
identity("Gingerbread Cabin",g).
printed("Gingerbread Cabin",type(land)).
printed("Gingerbread Cabin",subtype(land,"Forest")).
printed("Gingerbread Cabin",ability(("Gingerbread Cabin",1))).
ability(("Gingerbread Cabin",1),static).
on_entering(("Gingerbread Cabin",1)).
instruction(("Gingerbread Cabin",1),1,self,tap).
guard(("Gingerbread Cabin",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),subtype(land,"Forest"))),3)))).
printed("Gingerbread Cabin",ability(("Gingerbread Cabin",2))).
ability(("Gingerbread Cabin",2),triggered).
may_trigger(("Gingerbread Cabin",2),enters(filter(self,anything))).
may_trigger(("Gingerbread Cabin",2),tapping).
instruction(("Gingerbread Cabin",2),1,game,might(newcomers)).

card("Gingerbread Hunter").
legal("Gingerbread Hunter").
printed_size("Gingerbread Hunter",5,5).
mana_value("Gingerbread Hunter",5).
cost_symbol("Gingerbread Hunter",1,g).
identity("Gingerbread Hunter",b).
identity("Gingerbread Hunter",g).
printed("Gingerbread Hunter",type(creature)).
printed("Gingerbread Hunter",subtype(creature,"Giant")).
printed("Gingerbread Hunter",color(g)).
printed("Gingerbread Hunter",ability(("Gingerbread Hunter",1))).
ability(("Gingerbread Hunter",1),triggered).
triggers(("Gingerbread Hunter",1),enters(filter(self,anything))).
instruction(("Gingerbread Hunter",1),1,game,might(newcomers)).
face_of("Gingerbread Hunter","Gingerbread Hunter // Puny Snack",1).

card("Gingerbrute").
legal("Gingerbrute").
printed_size("Gingerbrute",1,1).
mana_value("Gingerbrute",1).
printed("Gingerbrute",type(artifact)).
printed("Gingerbrute",type(creature)).
printed("Gingerbrute",subtype(artifact,"Food")).
printed("Gingerbrute",subtype(creature,"Golem")).
printed("Gingerbrute",keyword("haste")).
printed("Gingerbrute",ability(("Gingerbrute",1))).
ability(("Gingerbrute",1),activated).
printed("Gingerbrute",ability(("Gingerbrute",2))).
ability(("Gingerbrute",2),activated).
tap_cost(("Gingerbrute",2)).
cost(("Gingerbrute",2),give(sacrifice,1,filter(self,anything))).
instruction(("Gingerbrute",2),1,players(you),gain_life(3)).

card("Giott, King of the Dwarves").
legal("Giott, King of the Dwarves").
printed_size("Giott, King of the Dwarves",1,1).
mana_value("Giott, King of the Dwarves",2).
cost_symbol("Giott, King of the Dwarves",1,r).
cost_symbol("Giott, King of the Dwarves",2,w).
identity("Giott, King of the Dwarves",w).
identity("Giott, King of the Dwarves",r).
printed("Giott, King of the Dwarves",supertype(legendary)).
printed("Giott, King of the Dwarves",type(creature)).
printed("Giott, King of the Dwarves",subtype(creature,"Dwarf")).
printed("Giott, King of the Dwarves",subtype(creature,"Noble")).
printed("Giott, King of the Dwarves",color(w)).
printed("Giott, King of the Dwarves",color(r)).
printed("Giott, King of the Dwarves",keyword("double strike")).
printed("Giott, King of the Dwarves",ability(("Giott, King of the Dwarves",1))).
ability(("Giott, King of the Dwarves",1),triggered).
triggers(("Giott, King of the Dwarves",1),enters(filter(self,anything))).
triggers(("Giott, King of the Dwarves",1),enters(filter(except(battlefield(you),self),subtype(creature,"Dwarf")))).
triggers(("Giott, King of the Dwarves",1),enters(filter(battlefield(you),subtype(artifact,"Equipment")))).
instruction(("Giott, King of the Dwarves",1),1,game,might(cards)).

card("Gird for Battle").
legal("Gird for Battle").
mana_value("Gird for Battle",1).
cost_symbol("Gird for Battle",1,w).
identity("Gird for Battle",w).
printed("Gird for Battle",type(sorcery)).
printed("Gird for Battle",color(w)).
printed("Gird for Battle",ability(("Gird for Battle",1))).
ability(("Gird for Battle",1),spell).
targeted(("Gird for Battle",1)).
target(("Gird for Battle",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gird for Battle",1),1,slot(1),put("+1/+1",1)).

card("Girder Goons").
legal("Girder Goons").
printed_size("Girder Goons",4,4).
mana_value("Girder Goons",5).
cost_symbol("Girder Goons",1,b).
identity("Girder Goons",b).
printed("Girder Goons",type(creature)).
printed("Girder Goons",subtype(creature,"Ogre")).
printed("Girder Goons",subtype(creature,"Warrior")).
printed("Girder Goons",color(b)).
printed("Girder Goons",keyword("blitz")).
printed("Girder Goons",ability(("Girder Goons",1))).
ability(("Girder Goons",1),triggered).
triggers(("Girder Goons",1),dies(filter(self,anything))).
instruction(("Girder Goons",1),1,game,might(newcomers)).

card("Gisa and Geralf").
legal("Gisa and Geralf").
printed_size("Gisa and Geralf",4,4).
mana_value("Gisa and Geralf",4).
cost_symbol("Gisa and Geralf",1,u).
cost_symbol("Gisa and Geralf",2,b).
identity("Gisa and Geralf",u).
identity("Gisa and Geralf",b).
printed("Gisa and Geralf",supertype(legendary)).
printed("Gisa and Geralf",type(creature)).
printed("Gisa and Geralf",subtype(creature,"Human")).
printed("Gisa and Geralf",subtype(creature,"Wizard")).
printed("Gisa and Geralf",color(u)).
printed("Gisa and Geralf",color(b)).
printed("Gisa and Geralf",ability(("Gisa and Geralf",1))).
ability(("Gisa and Geralf",1),triggered).
triggers(("Gisa and Geralf",1),enters(filter(self,anything))).
instruction(("Gisa and Geralf",1),1,game,might(cards)).
printed("Gisa and Geralf",ability(("Gisa and Geralf",2))).
ability(("Gisa and Geralf",2),static).

card("Gisa, Glorious Resurrector").
legal("Gisa, Glorious Resurrector").
printed_size("Gisa, Glorious Resurrector",4,4).
mana_value("Gisa, Glorious Resurrector",4).
cost_symbol("Gisa, Glorious Resurrector",1,b).
cost_symbol("Gisa, Glorious Resurrector",2,b).
identity("Gisa, Glorious Resurrector",b).
printed("Gisa, Glorious Resurrector",supertype(legendary)).
printed("Gisa, Glorious Resurrector",type(creature)).
printed("Gisa, Glorious Resurrector",subtype(creature,"Human")).
printed("Gisa, Glorious Resurrector",subtype(creature,"Wizard")).
printed("Gisa, Glorious Resurrector",color(b)).
printed("Gisa, Glorious Resurrector",ability(("Gisa, Glorious Resurrector",1))).
ability(("Gisa, Glorious Resurrector",1),static).
governs(("Gisa, Glorious Resurrector",1),unread(leaving),filter(battlefield(opponents),type(creature)),always).
printed("Gisa, Glorious Resurrector",ability(("Gisa, Glorious Resurrector",2))).
ability(("Gisa, Glorious Resurrector",2),triggered).
lasting(("Gisa, Glorious Resurrector",2)).
continuous(("Gisa, Glorious Resurrector",2),1,filter(target,anything),always).
change(("Gisa, Glorious Resurrector",2),1,add(keyword("decayed"))).
may_trigger(("Gisa, Glorious Resurrector",2),turn_begins(you)).
instruction(("Gisa, Glorious Resurrector",2),1,future,might(anything)).

card("Gisa, the Hellraiser").
legal("Gisa, the Hellraiser").
printed_size("Gisa, the Hellraiser",4,4).
mana_value("Gisa, the Hellraiser",5).
cost_symbol("Gisa, the Hellraiser",1,b).
cost_symbol("Gisa, the Hellraiser",2,b).
identity("Gisa, the Hellraiser",b).
printed("Gisa, the Hellraiser",supertype(legendary)).
printed("Gisa, the Hellraiser",type(creature)).
printed("Gisa, the Hellraiser",subtype(creature,"Human")).
printed("Gisa, the Hellraiser",subtype(creature,"Warlock")).
printed("Gisa, the Hellraiser",color(b)).
printed("Gisa, the Hellraiser",keyword("ward")).
printed("Gisa, the Hellraiser",ability(("Gisa, the Hellraiser",1))).
ability(("Gisa, the Hellraiser",1),static).
continuous(("Gisa, the Hellraiser",1),1,filter(battlefield(you),either(subtype(creature,"Skeleton"),subtype(creature,"Zombie"))),always).
change(("Gisa, the Hellraiser",1),1,boost(1,1)).
change(("Gisa, the Hellraiser",1),1,add(keyword("menace"))).
printed("Gisa, the Hellraiser",ability(("Gisa, the Hellraiser",2))).
ability(("Gisa, the Hellraiser",2),triggered).
may_trigger(("Gisa, the Hellraiser",2),targeted).
instruction(("Gisa, the Hellraiser",2),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Gisa's Bidding").
legal("Gisa's Bidding").
mana_value("Gisa's Bidding",4).
cost_symbol("Gisa's Bidding",1,b).
cost_symbol("Gisa's Bidding",2,b).
identity("Gisa's Bidding",b).
printed("Gisa's Bidding",type(sorcery)).
printed("Gisa's Bidding",color(b)).
printed("Gisa's Bidding",keyword("madness")).
printed("Gisa's Bidding",ability(("Gisa's Bidding",1))).
ability(("Gisa's Bidding",1),spell).
instruction(("Gisa's Bidding",1),1,game,might(newcomers)).

card("Gisa's Favorite Shovel").
legal("Gisa's Favorite Shovel").
mana_value("Gisa's Favorite Shovel",2).
cost_symbol("Gisa's Favorite Shovel",1,b).
identity("Gisa's Favorite Shovel",b).
printed("Gisa's Favorite Shovel",supertype(legendary)).
printed("Gisa's Favorite Shovel",type(artifact)).
printed("Gisa's Favorite Shovel",subtype(artifact,"Equipment")).
printed("Gisa's Favorite Shovel",color(b)).
printed("Gisa's Favorite Shovel",keyword("equip")).
printed("Gisa's Favorite Shovel",ability(("Gisa's Favorite Shovel",1))).
ability(("Gisa's Favorite Shovel",1),static).
continuous(("Gisa's Favorite Shovel",1),1,filter(attached,anything),always).
change(("Gisa's Favorite Shovel",1),1,boost(2,0)).
change(("Gisa's Favorite Shovel",1),1,add(keyword("menace"))).
printed("Gisa's Favorite Shovel",ability(("Gisa's Favorite Shovel",2))).
ability(("Gisa's Favorite Shovel",2),triggered).
printed("Gisa's Favorite Shovel",ability(("Gisa's Favorite Shovel",3))).
ability(("Gisa's Favorite Shovel",3),activated).
targeted(("Gisa's Favorite Shovel",3)).
target(("Gisa's Favorite Shovel",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gisa's Favorite Shovel",3),1,slot(1),attach).

card("Gisela, Blade of Goldnight").
legal("Gisela, Blade of Goldnight").
printed_size("Gisela, Blade of Goldnight",5,5).
mana_value("Gisela, Blade of Goldnight",7).
cost_symbol("Gisela, Blade of Goldnight",1,r).
cost_symbol("Gisela, Blade of Goldnight",2,w).
cost_symbol("Gisela, Blade of Goldnight",3,w).
identity("Gisela, Blade of Goldnight",w).
identity("Gisela, Blade of Goldnight",r).
printed("Gisela, Blade of Goldnight",supertype(legendary)).
printed("Gisela, Blade of Goldnight",type(creature)).
printed("Gisela, Blade of Goldnight",subtype(creature,"Angel")).
printed("Gisela, Blade of Goldnight",color(w)).
printed("Gisela, Blade of Goldnight",color(r)).
printed("Gisela, Blade of Goldnight",keyword("flying")).
printed("Gisela, Blade of Goldnight",keyword("first strike")).
printed("Gisela, Blade of Goldnight",ability(("Gisela, Blade of Goldnight",1))).
ability(("Gisela, Blade of Goldnight",1),static).
governs(("Gisela, Blade of Goldnight",1),unread(damage),all,always).
printed("Gisela, Blade of Goldnight",ability(("Gisela, Blade of Goldnight",2))).
ability(("Gisela, Blade of Goldnight",2),static).
governs(("Gisela, Blade of Goldnight",2),unread(damage),all,always).

card("Gisela, the Broken Blade").
legal("Gisela, the Broken Blade").
printed_size("Gisela, the Broken Blade",4,3).
mana_value("Gisela, the Broken Blade",4).
cost_symbol("Gisela, the Broken Blade",1,w).
cost_symbol("Gisela, the Broken Blade",2,w).
identity("Gisela, the Broken Blade",w).
printed("Gisela, the Broken Blade",supertype(legendary)).
printed("Gisela, the Broken Blade",type(creature)).
printed("Gisela, the Broken Blade",subtype(creature,"Angel")).
printed("Gisela, the Broken Blade",subtype(creature,"Horror")).
printed("Gisela, the Broken Blade",color(w)).
printed("Gisela, the Broken Blade",keyword("flying")).
printed("Gisela, the Broken Blade",keyword("first strike")).
printed("Gisela, the Broken Blade",keyword("lifelink")).
printed("Gisela, the Broken Blade",ability(("Gisela, the Broken Blade",1))).
ability(("Gisela, the Broken Blade",1),triggered).
may_trigger(("Gisela, the Broken Blade",1),turn_ends(you)).
triggers_if(("Gisela, the Broken Blade",1),unknown).
instruction(("Gisela, the Broken Blade",1),1,future,might(anything)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).

card("Gishath, Sun's Avatar").
legal("Gishath, Sun's Avatar").
printed_size("Gishath, Sun's Avatar",7,6).
mana_value("Gishath, Sun's Avatar",8).
cost_symbol("Gishath, Sun's Avatar",1,r).
cost_symbol("Gishath, Sun's Avatar",2,g).
cost_symbol("Gishath, Sun's Avatar",3,w).
identity("Gishath, Sun's Avatar",w).
identity("Gishath, Sun's Avatar",r).
identity("Gishath, Sun's Avatar",g).
printed("Gishath, Sun's Avatar",supertype(legendary)).
printed("Gishath, Sun's Avatar",type(creature)).
printed("Gishath, Sun's Avatar",subtype(creature,"Dinosaur")).
printed("Gishath, Sun's Avatar",subtype(creature,"Avatar")).
printed("Gishath, Sun's Avatar",color(w)).
printed("Gishath, Sun's Avatar",color(r)).
printed("Gishath, Sun's Avatar",color(g)).
printed("Gishath, Sun's Avatar",keyword("vigilance")).
printed("Gishath, Sun's Avatar",keyword("trample")).
printed("Gishath, Sun's Avatar",keyword("haste")).
printed("Gishath, Sun's Avatar",ability(("Gishath, Sun's Avatar",1))).
ability(("Gishath, Sun's Avatar",1),triggered).

card("Gitaxian Anatomist").
legal("Gitaxian Anatomist").
printed_size("Gitaxian Anatomist",2,5).
mana_value("Gitaxian Anatomist",4).
cost_symbol("Gitaxian Anatomist",1,u).
identity("Gitaxian Anatomist",u).
printed("Gitaxian Anatomist",type(creature)).
printed("Gitaxian Anatomist",subtype(creature,"Phyrexian")).
printed("Gitaxian Anatomist",subtype(creature,"Wizard")).
printed("Gitaxian Anatomist",color(u)).
printed("Gitaxian Anatomist",ability(("Gitaxian Anatomist",1))).
ability(("Gitaxian Anatomist",1),triggered).
triggers(("Gitaxian Anatomist",1),enters(filter(self,anything))).
instruction(("Gitaxian Anatomist",1),1,self,might(tapped)).
instruction(("Gitaxian Anatomist",1),1,all,might(counters)).
instruction(("Gitaxian Anatomist",1),1,all,might(presence)).
instruction(("Gitaxian Anatomist",1),1,game,might(life)).

card("Gitaxian Mindstinger").
legal("Gitaxian Mindstinger").
printed_size("Gitaxian Mindstinger",3,3).
mana_value("Gitaxian Mindstinger",2).
costless("Gitaxian Mindstinger").
identity("Gitaxian Mindstinger",u).
identity("Gitaxian Mindstinger",b).
printed("Gitaxian Mindstinger",type(creature)).
printed("Gitaxian Mindstinger",subtype(creature,"Phyrexian")).
printed("Gitaxian Mindstinger",subtype(creature,"Rogue")).
printed("Gitaxian Mindstinger",color(u)).
printed("Gitaxian Mindstinger",color(b)).
printed("Gitaxian Mindstinger",keyword("deathtouch")).
printed("Gitaxian Mindstinger",ability(("Gitaxian Mindstinger",1))).
ability(("Gitaxian Mindstinger",1),triggered).
face_of("Gitaxian Mindstinger","Aetherblade Agent // Gitaxian Mindstinger",2).

card("Gitaxian Probe").
legal("Gitaxian Probe").
mana_value("Gitaxian Probe",1).
cost_symbol("Gitaxian Probe",1,u).
identity("Gitaxian Probe",u).
printed("Gitaxian Probe",type(sorcery)).
printed("Gitaxian Probe",color(u)).
printed("Gitaxian Probe",ability(("Gitaxian Probe",1))).
ability(("Gitaxian Probe",1),spell).
targeted(("Gitaxian Probe",1)).
target(("Gitaxian Probe",1),1,1,1,player(everyone)).
instruction(("Gitaxian Probe",1),1,game,draw).

card("Gitaxian Raptor").
legal("Gitaxian Raptor").
printed_size("Gitaxian Raptor",1,4).
mana_value("Gitaxian Raptor",3).
cost_symbol("Gitaxian Raptor",1,u).
identity("Gitaxian Raptor",u).
printed("Gitaxian Raptor",type(creature)).
printed("Gitaxian Raptor",subtype(creature,"Phyrexian")).
printed("Gitaxian Raptor",subtype(creature,"Bird")).
printed("Gitaxian Raptor",color(u)).
printed("Gitaxian Raptor",keyword("flying")).
printed("Gitaxian Raptor",ability(("Gitaxian Raptor",1))).
ability(("Gitaxian Raptor",1),static).
on_entering(("Gitaxian Raptor",1)).
instruction(("Gitaxian Raptor",1),1,self,put("oil",3)).
printed("Gitaxian Raptor",ability(("Gitaxian Raptor",2))).
ability(("Gitaxian Raptor",2),activated).
lasting(("Gitaxian Raptor",2)).
on_source(("Gitaxian Raptor",2)).
continuous(("Gitaxian Raptor",2),1,filter(target,anything),always).
change(("Gitaxian Raptor",2),1,boost(1,-1)).
cost(("Gitaxian Raptor",2),remove("oil",1)).
instruction(("Gitaxian Raptor",2),1,self,boost(1,-1)).

card("Gitaxian Spellstalker").
legal("Gitaxian Spellstalker").
printed_size("Gitaxian Spellstalker",3,3).
mana_value("Gitaxian Spellstalker",2).
costless("Gitaxian Spellstalker").
identity("Gitaxian Spellstalker",u).
identity("Gitaxian Spellstalker",r).
printed("Gitaxian Spellstalker",type(creature)).
printed("Gitaxian Spellstalker",subtype(creature,"Phyrexian")).
printed("Gitaxian Spellstalker",subtype(creature,"Jackal")).
printed("Gitaxian Spellstalker",color(u)).
printed("Gitaxian Spellstalker",color(r)).
printed("Gitaxian Spellstalker",keyword("trample")).
printed("Gitaxian Spellstalker",keyword("ward")).
printed("Gitaxian Spellstalker",keyword("prowess")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
face_of("Gitaxian Spellstalker","Khenra Spellspear // Gitaxian Spellstalker",2).

card("Githzerai Monk").
legal("Githzerai Monk").
printed_size("Githzerai Monk",3,2).
mana_value("Githzerai Monk",5).
cost_symbol("Githzerai Monk",1,w).
identity("Githzerai Monk",w).
printed("Githzerai Monk",type(creature)).
printed("Githzerai Monk",subtype(creature,"Gith")).
printed("Githzerai Monk",subtype(creature,"Monk")).
printed("Githzerai Monk",color(w)).
printed("Githzerai Monk",keyword("flash")).
printed("Githzerai Monk",keyword("flying")).
printed("Githzerai Monk",ability(("Githzerai Monk",1))).
ability(("Githzerai Monk",1),triggered).
triggers(("Githzerai Monk",1),enters(filter(self,anything))).
instruction(("Githzerai Monk",1),1,each(filter(battlefield(opponents),type(creature))),tap).

card("Gitrog, Horror of Zhava").
printed_size("Gitrog, Horror of Zhava",6,6).
mana_value("Gitrog, Horror of Zhava",4).
cost_symbol("Gitrog, Horror of Zhava",1,b).
cost_symbol("Gitrog, Horror of Zhava",2,g).
identity("Gitrog, Horror of Zhava",b).
identity("Gitrog, Horror of Zhava",g).
printed("Gitrog, Horror of Zhava",supertype(legendary)).
printed("Gitrog, Horror of Zhava",type(creature)).
printed("Gitrog, Horror of Zhava",subtype(creature,"Frog")).
printed("Gitrog, Horror of Zhava",subtype(creature,"Horror")).
printed("Gitrog, Horror of Zhava",color(b)).
printed("Gitrog, Horror of Zhava",color(g)).
printed("Gitrog, Horror of Zhava",keyword("menace")).
printed("Gitrog, Horror of Zhava",ability(("Gitrog, Horror of Zhava",1))).
ability(("Gitrog, Horror of Zhava",1),triggered).
may_trigger(("Gitrog, Horror of Zhava",1),turn_ends(everyone)).
triggers_if(("Gitrog, Horror of Zhava",1),exists(filter(except(self,tapped),anything))).
instruction(("Gitrog, Horror of Zhava",1),1,future,might(anything)).
printed("Gitrog, Horror of Zhava",ability(("Gitrog, Horror of Zhava",2))).
ability(("Gitrog, Horror of Zhava",2),triggered).
lasting(("Gitrog, Horror of Zhava",2)).
unmodelled(("Gitrog, Horror of Zhava",2),nonmana_abilities,filter(target,anything)).
may_trigger(("Gitrog, Horror of Zhava",2),enters(filter(battlefield(everyone),type(land)))).
instruction(("Gitrog, Horror of Zhava",2),1,subject,might(traits)).

card("Give").
legal("Give").
mana_value("Give",3).
cost_symbol("Give",1,g).
identity("Give",u).
identity("Give",g).
printed("Give",type(sorcery)).
printed("Give",color(g)).
printed("Give",keyword("fuse")).
printed("Give",ability(("Give",1))).
ability(("Give",1),spell).
targeted(("Give",1)).
target(("Give",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Give",1),1,slot(1),put("+1/+1",3)).
face_of("Give","Give // Take",1).

card("Give In to Violence").
legal("Give In to Violence").
mana_value("Give In to Violence",2).
cost_symbol("Give In to Violence",1,b).
identity("Give In to Violence",b).
printed("Give In to Violence",type(instant)).
printed("Give In to Violence",color(b)).
printed("Give In to Violence",ability(("Give In to Violence",1))).
ability(("Give In to Violence",1),spell).
targeted(("Give In to Violence",1)).
lasting(("Give In to Violence",1)).
continuous(("Give In to Violence",1),1,filter(target,anything),always).
change(("Give In to Violence",1),1,boost(2,2)).
change(("Give In to Violence",1),1,add(keyword("lifelink"))).
target(("Give In to Violence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Give In to Violence",1),1,slot(1),boost(2,2)).
instruction(("Give In to Violence",1),1,slot(1),grant("lifelink")).

card("Give No Ground").
legal("Give No Ground").
mana_value("Give No Ground",4).
cost_symbol("Give No Ground",1,w).
identity("Give No Ground",w).
printed("Give No Ground",type(instant)).
printed("Give No Ground",color(w)).
printed("Give No Ground",ability(("Give No Ground",1))).
ability(("Give No Ground",1),spell).
targeted(("Give No Ground",1)).
lasting(("Give No Ground",1)).
continuous(("Give No Ground",1),1,filter(target,anything),always).
change(("Give No Ground",1),1,boost(2,6)).
target(("Give No Ground",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Give No Ground",1),1,all,might(brief(size))).

card("Give // Take").
legal("Give // Take").
mana_value("Give // Take",6).
cost_symbol("Give // Take",1,g).
cost_symbol("Give // Take",2,u).
identity("Give // Take",u).
identity("Give // Take",g).
printed("Give // Take",type(sorcery)).
printed("Give // Take",color(u)).
printed("Give // Take",color(g)).

card("Giver of Runes").
legal("Giver of Runes").
printed_size("Giver of Runes",1,2).
mana_value("Giver of Runes",1).
cost_symbol("Giver of Runes",1,w).
identity("Giver of Runes",w).
printed("Giver of Runes",type(creature)).
printed("Giver of Runes",subtype(creature,"Kor")).
printed("Giver of Runes",subtype(creature,"Cleric")).
printed("Giver of Runes",color(w)).
printed("Giver of Runes",ability(("Giver of Runes",1))).
ability(("Giver of Runes",1),activated).
tap_cost(("Giver of Runes",1)).
targeted(("Giver of Runes",1)).
lasting(("Giver of Runes",1)).
continuous(("Giver of Runes",1),1,filter(target,anything),always).
change(("Giver of Runes",1),1,add(keyword("protection from colorless or"))).
change(("Giver of Runes",1),1,add(keyword("protection from the color of your choice"))).
target(("Giver of Runes",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Giver of Runes",1),1,not_source).
instruction(("Giver of Runes",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from colorless or"),protection,filter(self,either(non(at_least(color_count,1)),anything))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Gix").
printed("Gix",type(vanguard)).
printed("Gix",ability(("Gix",1))).
ability(("Gix",1),activated).
targeted(("Gix",1)).
target(("Gix",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Gix",1),1,slot(1),might(presence)).
instruction(("Gix",1),1,game,might(cards)).

card("Gix, Yawgmoth Praetor").
legal("Gix, Yawgmoth Praetor").
printed_size("Gix, Yawgmoth Praetor",3,3).
mana_value("Gix, Yawgmoth Praetor",3).
cost_symbol("Gix, Yawgmoth Praetor",1,b).
cost_symbol("Gix, Yawgmoth Praetor",2,b).
identity("Gix, Yawgmoth Praetor",b).
printed("Gix, Yawgmoth Praetor",supertype(legendary)).
printed("Gix, Yawgmoth Praetor",type(creature)).
printed("Gix, Yawgmoth Praetor",subtype(creature,"Phyrexian")).
printed("Gix, Yawgmoth Praetor",subtype(creature,"Praetor")).
printed("Gix, Yawgmoth Praetor",color(b)).
printed("Gix, Yawgmoth Praetor",ability(("Gix, Yawgmoth Praetor",1))).
ability(("Gix, Yawgmoth Praetor",1),triggered).
printed("Gix, Yawgmoth Praetor",ability(("Gix, Yawgmoth Praetor",2))).
ability(("Gix, Yawgmoth Praetor",2),activated).
targeted(("Gix, Yawgmoth Praetor",2)).
cost(("Gix, Yawgmoth Praetor",2),x).
cost(("Gix, Yawgmoth Praetor",2),give(discard,x,filter(hand(you),anything))).
target(("Gix, Yawgmoth Praetor",2),1,1,1,player(opponents)).
instruction(("Gix, Yawgmoth Praetor",2),1,slot(1),might(presence)).
instruction(("Gix, Yawgmoth Praetor",2),1,game,might(cards)).

card("Gixian Infiltrator").
legal("Gixian Infiltrator").
printed_size("Gixian Infiltrator",2,1).
mana_value("Gixian Infiltrator",2).
cost_symbol("Gixian Infiltrator",1,b).
identity("Gixian Infiltrator",b).
printed("Gixian Infiltrator",type(creature)).
printed("Gixian Infiltrator",subtype(creature,"Phyrexian")).
printed("Gixian Infiltrator",subtype(creature,"Human")).
printed("Gixian Infiltrator",color(b)).
printed("Gixian Infiltrator",ability(("Gixian Infiltrator",1))).
ability(("Gixian Infiltrator",1),triggered).
may_trigger(("Gixian Infiltrator",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Gixian Infiltrator",1),1,self,put("+1/+1",1)).

card("Gixian Puppeteer").
legal("Gixian Puppeteer").
printed_size("Gixian Puppeteer",4,3).
mana_value("Gixian Puppeteer",4).
cost_symbol("Gixian Puppeteer",1,b).
identity("Gixian Puppeteer",b).
printed("Gixian Puppeteer",type(creature)).
printed("Gixian Puppeteer",subtype(creature,"Phyrexian")).
printed("Gixian Puppeteer",subtype(creature,"Warlock")).
printed("Gixian Puppeteer",color(b)).
printed("Gixian Puppeteer",ability(("Gixian Puppeteer",1))).
ability(("Gixian Puppeteer",1),triggered).
may_trigger(("Gixian Puppeteer",1),drawing).
instruction(("Gixian Puppeteer",1),1,players(opponents),lose_life(2)).
instruction(("Gixian Puppeteer",1),2,players(you),gain_life(2)).
printed("Gixian Puppeteer",ability(("Gixian Puppeteer",2))).
ability(("Gixian Puppeteer",2),triggered).
targeted(("Gixian Puppeteer",2)).
triggers(("Gixian Puppeteer",2),dies(filter(self,anything))).
target(("Gixian Puppeteer",2),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
target_limit(("Gixian Puppeteer",2),1,not_source).
instruction(("Gixian Puppeteer",2),1,future,might(anything)).

card("Gixian Recycler").
printed_size("Gixian Recycler",3,1).
mana_value("Gixian Recycler",2).
identity("Gixian Recycler",b).
printed("Gixian Recycler",type(artifact)).
printed("Gixian Recycler",type(creature)).
printed("Gixian Recycler",subtype(creature,"Phyrexian")).
printed("Gixian Recycler",subtype(creature,"Horror")).
printed("Gixian Recycler",keyword("unearth")).
printed("Gixian Recycler",ability(("Gixian Recycler",1))).
ability(("Gixian Recycler",1),triggered).
may_trigger(("Gixian Recycler",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Gixian Recycler",1),cards).
may_trigger(("Gixian Recycler",1),effect).
instruction(("Gixian Recycler",1),1,game,might(cards)).

card("Gixian Skullflayer").
legal("Gixian Skullflayer").
printed_size("Gixian Skullflayer",2,3).
mana_value("Gixian Skullflayer",3).
cost_symbol("Gixian Skullflayer",1,b).
identity("Gixian Skullflayer",b).
printed("Gixian Skullflayer",type(creature)).
printed("Gixian Skullflayer",subtype(creature,"Phyrexian")).
printed("Gixian Skullflayer",subtype(creature,"Human")).
printed("Gixian Skullflayer",subtype(creature,"Assassin")).
printed("Gixian Skullflayer",color(b)).
printed("Gixian Skullflayer",ability(("Gixian Skullflayer",1))).
ability(("Gixian Skullflayer",1),triggered).
may_trigger(("Gixian Skullflayer",1),turn_begins(you)).
triggers_if(("Gixian Skullflayer",1),at_least(count(filter(graveyard(you),type(creature))),3)).
instruction(("Gixian Skullflayer",1),1,self,put("+1/+1",1)).

card("Gix's Caress").
legal("Gix's Caress").
mana_value("Gix's Caress",3).
cost_symbol("Gix's Caress",1,b).
identity("Gix's Caress",b).
printed("Gix's Caress",type(sorcery)).
printed("Gix's Caress",color(b)).
printed("Gix's Caress",ability(("Gix's Caress",1))).
ability(("Gix's Caress",1),spell).
targeted(("Gix's Caress",1)).
target(("Gix's Caress",1),1,1,1,player(opponents)).
instruction(("Gix's Caress",1),1,game,might(cards)).
instruction(("Gix's Caress",1),1,game,might(newcomers)).

card("Gix's Command").
legal("Gix's Command").
mana_value("Gix's Command",5).
cost_symbol("Gix's Command",1,b).
cost_symbol("Gix's Command",2,b).
identity("Gix's Command",b).
printed("Gix's Command",type(sorcery)).
printed("Gix's Command",color(b)).
printed("Gix's Command",ability(("Gix's Command",1))).
ability(("Gix's Command",1),spell).
lasting(("Gix's Command",1)).
continuous(("Gix's Command",1),1,filter(target,anything),always).
change(("Gix's Command",1),1,add(keyword("lifelink"))).
instruction(("Gix's Command",1),1,future,might(anything)).

card("Glacial Chasm").
legal("Glacial Chasm").
printed("Glacial Chasm",type(land)).
printed("Glacial Chasm",keyword("cumulative upkeep")).
printed("Glacial Chasm",ability(("Glacial Chasm",1))).
ability(("Glacial Chasm",1),triggered).
triggers(("Glacial Chasm",1),enters(filter(self,anything))).
instruction(("Glacial Chasm",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Glacial Chasm",1),1,game,might(cards)).
printed("Glacial Chasm",ability(("Glacial Chasm",2))).
ability(("Glacial Chasm",2),static).
printed("Glacial Chasm",ability(("Glacial Chasm",3))).
ability(("Glacial Chasm",3),static).
governs(("Glacial Chasm",3),unread(damage),all,always).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Glacial Crasher").
legal("Glacial Crasher").
printed_size("Glacial Crasher",5,5).
mana_value("Glacial Crasher",6).
cost_symbol("Glacial Crasher",1,u).
cost_symbol("Glacial Crasher",2,u).
identity("Glacial Crasher",u).
printed("Glacial Crasher",type(creature)).
printed("Glacial Crasher",subtype(creature,"Elemental")).
printed("Glacial Crasher",color(u)).
printed("Glacial Crasher",keyword("trample")).
printed("Glacial Crasher",ability(("Glacial Crasher",1))).
ability(("Glacial Crasher",1),static).

card("Glacial Crevasses").
legal("Glacial Crevasses").
mana_value("Glacial Crevasses",3).
cost_symbol("Glacial Crevasses",1,r).
identity("Glacial Crevasses",r).
printed("Glacial Crevasses",type(enchantment)).
printed("Glacial Crevasses",color(r)).
printed("Glacial Crevasses",ability(("Glacial Crevasses",1))).
ability(("Glacial Crevasses",1),activated).
cost(("Glacial Crevasses",1),give(sacrifice,1,filter(battlefield(everyone),both(supertype(snow),subtype(land,"Mountain"))))).
instruction(("Glacial Crevasses",1),1,future,might(shield)).

card("Glacial Dragonhunt").
legal("Glacial Dragonhunt").
mana_value("Glacial Dragonhunt",2).
cost_symbol("Glacial Dragonhunt",1,u).
cost_symbol("Glacial Dragonhunt",2,r).
identity("Glacial Dragonhunt",u).
identity("Glacial Dragonhunt",r).
printed("Glacial Dragonhunt",type(sorcery)).
printed("Glacial Dragonhunt",color(u)).
printed("Glacial Dragonhunt",color(r)).
printed("Glacial Dragonhunt",keyword("harmonize")).
printed("Glacial Dragonhunt",ability(("Glacial Dragonhunt",1))).
ability(("Glacial Dragonhunt",1),spell).
instruction(("Glacial Dragonhunt",1),1,game,might(cards)).
instruction(("Glacial Dragonhunt",1),1,future,might(damage)).
instruction(("Glacial Dragonhunt",1),1,game,might(life)).

card("Glacial Floodplain").
legal("Glacial Floodplain").
identity("Glacial Floodplain",w).
identity("Glacial Floodplain",u).
printed("Glacial Floodplain",supertype(snow)).
printed("Glacial Floodplain",type(land)).
printed("Glacial Floodplain",subtype(land,"Plains")).
printed("Glacial Floodplain",subtype(land,"Island")).
printed("Glacial Floodplain",ability(("Glacial Floodplain",1))).
ability(("Glacial Floodplain",1),static).
on_entering(("Glacial Floodplain",1)).
instruction(("Glacial Floodplain",1),1,self,tap).

card("Glacial Fortress").
legal("Glacial Fortress").
identity("Glacial Fortress",w).
identity("Glacial Fortress",u).
printed("Glacial Fortress",type(land)).
printed("Glacial Fortress",ability(("Glacial Fortress",1))).
ability(("Glacial Fortress",1),static).
on_entering(("Glacial Fortress",1)).
instruction(("Glacial Fortress",1),1,self,tap).
guard(("Glacial Fortress",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Plains"))),exists(filter(except(battlefield(you),self),subtype(land,"Island"))))))).
printed("Glacial Fortress",ability(("Glacial Fortress",2))).
ability(("Glacial Fortress",2),activated).
tap_cost(("Glacial Fortress",2)).
adds(("Glacial Fortress",2),mana(or(w,u),1)).
instruction(("Glacial Fortress",2),1,game,might(mana)).

card("Glacial Grasp").
legal("Glacial Grasp").
mana_value("Glacial Grasp",3).
cost_symbol("Glacial Grasp",1,u).
identity("Glacial Grasp",u).
printed("Glacial Grasp",type(instant)).
printed("Glacial Grasp",color(u)).
printed("Glacial Grasp",ability(("Glacial Grasp",1))).
ability(("Glacial Grasp",1),spell).
targeted(("Glacial Grasp",1)).
target(("Glacial Grasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Glacial Grasp",1),1,slot(1),tap).
instruction(("Glacial Grasp",1),2,game,might(cards)).
instruction(("Glacial Grasp",1),3,slot(1),hold).
instruction(("Glacial Grasp",1),4,game,draw).

card("Glacial Plating").
legal("Glacial Plating").
mana_value("Glacial Plating",4).
cost_symbol("Glacial Plating",1,w).
cost_symbol("Glacial Plating",2,w).
identity("Glacial Plating",w).
printed("Glacial Plating",supertype(snow)).
printed("Glacial Plating",type(enchantment)).
printed("Glacial Plating",subtype(enchantment,"Aura")).
printed("Glacial Plating",color(w)).
printed("Glacial Plating",keyword("enchant")).
printed("Glacial Plating",keyword("cumulative upkeep")).
printed("Glacial Plating",ability(("Glacial Plating",1))).
ability(("Glacial Plating",1),static).
enchants(("Glacial Plating",1)).
target(("Glacial Plating",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Glacial Plating",ability(("Glacial Plating",2))).
ability(("Glacial Plating",2),static).
continuous(("Glacial Plating",2),1,filter(attached,anything),always).
change(("Glacial Plating",2),1,boost(product(3,total(counters("age"),filter(self,anything))),product(3,total(counters("age"),filter(self,anything))))).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Glacial Ray").
legal("Glacial Ray").
mana_value("Glacial Ray",2).
cost_symbol("Glacial Ray",1,r).
identity("Glacial Ray",r).
printed("Glacial Ray",type(instant)).
printed("Glacial Ray",subtype(instant,"Arcane")).
printed("Glacial Ray",color(r)).
printed("Glacial Ray",keyword("splice")).
printed("Glacial Ray",ability(("Glacial Ray",1))).
ability(("Glacial Ray",1),spell).
targeted(("Glacial Ray",1)).
target(("Glacial Ray",1),1,1,1,any).
instruction(("Glacial Ray",1),1,slot(1),damage(2)).

card("Glacial Revelation").
legal("Glacial Revelation").
mana_value("Glacial Revelation",3).
cost_symbol("Glacial Revelation",1,g).
identity("Glacial Revelation",g).
printed("Glacial Revelation",type(sorcery)).
printed("Glacial Revelation",color(g)).
printed("Glacial Revelation",ability(("Glacial Revelation",1))).
ability(("Glacial Revelation",1),spell).
instruction(("Glacial Revelation",1),1,game,might(cards)).

card("Glacial Stalker").
legal("Glacial Stalker").
printed_size("Glacial Stalker",4,5).
mana_value("Glacial Stalker",6).
cost_symbol("Glacial Stalker",1,u).
identity("Glacial Stalker",u).
printed("Glacial Stalker",type(creature)).
printed("Glacial Stalker",subtype(creature,"Elemental")).
printed("Glacial Stalker",color(u)).
printed("Glacial Stalker",keyword("morph")).

card("Glacial Wall").
legal("Glacial Wall").
printed_size("Glacial Wall",0,7).
mana_value("Glacial Wall",3).
cost_symbol("Glacial Wall",1,u).
identity("Glacial Wall",u).
printed("Glacial Wall",type(creature)).
printed("Glacial Wall",subtype(creature,"Wall")).
printed("Glacial Wall",color(u)).
printed("Glacial Wall",keyword("defender")).

card("Glacian, Powerstone Engineer").
legal("Glacian, Powerstone Engineer").
printed_size("Glacian, Powerstone Engineer",3,6).
mana_value("Glacian, Powerstone Engineer",6).
cost_symbol("Glacian, Powerstone Engineer",1,u).
identity("Glacian, Powerstone Engineer",u).
printed("Glacian, Powerstone Engineer",supertype(legendary)).
printed("Glacian, Powerstone Engineer",type(creature)).
printed("Glacian, Powerstone Engineer",subtype(creature,"Human")).
printed("Glacian, Powerstone Engineer",subtype(creature,"Artificer")).
printed("Glacian, Powerstone Engineer",color(u)).
printed("Glacian, Powerstone Engineer",keyword("partner")).
printed("Glacian, Powerstone Engineer",ability(("Glacian, Powerstone Engineer",1))).
ability(("Glacian, Powerstone Engineer",1),activated).
tap_cost(("Glacian, Powerstone Engineer",1)).
cost(("Glacian, Powerstone Engineer",1),x).
cost(("Glacian, Powerstone Engineer",1),give(tap,x,filter(battlefield(you),type(artifact)))).
instruction(("Glacian, Powerstone Engineer",1),1,game,might(cards)).

card("Glacier Godmaw").
legal("Glacier Godmaw").
printed_size("Glacier Godmaw",6,6).
mana_value("Glacier Godmaw",7).
cost_symbol("Glacier Godmaw",1,g).
cost_symbol("Glacier Godmaw",2,g).
identity("Glacier Godmaw",g).
printed("Glacier Godmaw",type(creature)).
printed("Glacier Godmaw",subtype(creature,"Leviathan")).
printed("Glacier Godmaw",color(g)).
printed("Glacier Godmaw",keyword("trample")).
printed("Glacier Godmaw",ability(("Glacier Godmaw",1))).
ability(("Glacier Godmaw",1),triggered).
triggers(("Glacier Godmaw",1),enters(filter(self,anything))).
instruction(("Glacier Godmaw",1),1,game,might(newcomers)).
printed("Glacier Godmaw",ability(("Glacier Godmaw",2))).
ability(("Glacier Godmaw",2),triggered).
lasting(("Glacier Godmaw",2)).
continuous(("Glacier Godmaw",2),1,filter(battlefield(you),type(creature)),always).
change(("Glacier Godmaw",2),1,boost(1,1)).
change(("Glacier Godmaw",2),1,add(keyword("vigilance"))).
change(("Glacier Godmaw",2),1,add(keyword("haste"))).
triggers(("Glacier Godmaw",2),enters(filter(battlefield(you),type(land)))).
instruction(("Glacier Godmaw",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Glacier Godmaw",2),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).
instruction(("Glacier Godmaw",2),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Glaciers").
legal("Glaciers").
mana_value("Glaciers",4).
cost_symbol("Glaciers",1,w).
cost_symbol("Glaciers",2,u).
identity("Glaciers",w).
identity("Glaciers",u).
printed("Glaciers",type(enchantment)).
printed("Glaciers",color(w)).
printed("Glaciers",color(u)).
printed("Glaciers",ability(("Glaciers",1))).
ability(("Glaciers",1),triggered).
may_trigger(("Glaciers",1),turn_begins(you)).
instruction(("Glaciers",1),1,self,might(presence)).
instruction(("Glaciers",1),1,game,might(cards)).
printed("Glaciers",ability(("Glaciers",2))).
ability(("Glaciers",2),static).
continuous(("Glaciers",2),1,filter(battlefield(everyone),subtype(land,"Mountain")),always).
change(("Glaciers",2),1,clear(subtypes(land))).
change(("Glaciers",2),1,add(subtype(land,"Plains"))).

card("Glacierwood Siege").
legal("Glacierwood Siege").
mana_value("Glacierwood Siege",3).
cost_symbol("Glacierwood Siege",1,g).
cost_symbol("Glacierwood Siege",2,u).
identity("Glacierwood Siege",u).
identity("Glacierwood Siege",g).
printed("Glacierwood Siege",type(enchantment)).
printed("Glacierwood Siege",color(u)).
printed("Glacierwood Siege",color(g)).
choice("Glacierwood Siege",mode,value("temur")).
choice("Glacierwood Siege",mode,value("sultai")).
printed("Glacierwood Siege",ability(("Glacierwood Siege",1))).
ability(("Glacierwood Siege",1),static).
printed("Glacierwood Siege",ability(("Glacierwood Siege",2))).
ability(("Glacierwood Siege",2),static).
ability(("Glacierwood Siege",4),triggered).
targeted(("Glacierwood Siege",4)).
triggers(("Glacierwood Siege",4),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Glacierwood Siege",4),1,1,1,player(everyone)).
instruction(("Glacierwood Siege",4),1,game,might(cards)).
continuous(("Glacierwood Siege",2),1,filter(self,anything),chose(mode,"temur")).
change(("Glacierwood Siege",2),1,add(ability(("Glacierwood Siege",4)))).
printed("Glacierwood Siege",ability(("Glacierwood Siege",3))).
ability(("Glacierwood Siege",3),static).

card("Glade Gnarr").
legal("Glade Gnarr").
printed_size("Glade Gnarr",4,4).
mana_value("Glade Gnarr",6).
cost_symbol("Glade Gnarr",1,g).
identity("Glade Gnarr",g).
printed("Glade Gnarr",type(creature)).
printed("Glade Gnarr",subtype(creature,"Beast")).
printed("Glade Gnarr",color(g)).
printed("Glade Gnarr",ability(("Glade Gnarr",1))).
ability(("Glade Gnarr",1),triggered).
lasting(("Glade Gnarr",1)).
on_source(("Glade Gnarr",1)).
continuous(("Glade Gnarr",1),1,filter(target,anything),always).
change(("Glade Gnarr",1),1,boost(2,2)).
triggers(("Glade Gnarr",1),cast(everyone,filter(self,color(u)))).
instruction(("Glade Gnarr",1),1,self,boost(2,2)).

card("Glade of the Pump Spells").
mana_value("Glade of the Pump Spells",3).
cost_symbol("Glade of the Pump Spells",1,g).
identity("Glade of the Pump Spells",g).
printed("Glade of the Pump Spells",type(land)).
printed("Glade of the Pump Spells",color(g)).
printed("Glade of the Pump Spells",ability(("Glade of the Pump Spells",1))).
ability(("Glade of the Pump Spells",1),triggered).
targeted(("Glade of the Pump Spells",1)).
lasting(("Glade of the Pump Spells",1)).
continuous(("Glade of the Pump Spells",1),1,filter(target,anything),always).
change(("Glade of the Pump Spells",1),1,boost(2,2)).
change(("Glade of the Pump Spells",1),1,add(keyword("trample"))).
may_trigger(("Glade of the Pump Spells",1),enters(filter(self,anything))).
target(("Glade of the Pump Spells",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Glade of the Pump Spells",1),1,slot(1),boost(2,2)).
instruction(("Glade of the Pump Spells",1),1,slot(1),grant("trample")).
printed("Glade of the Pump Spells",ability(("Glade of the Pump Spells",2))).
ability(("Glade of the Pump Spells",2),activated).
tap_cost(("Glade of the Pump Spells",2)).
adds(("Glade of the Pump Spells",2),mana(g,2)).
instruction(("Glade of the Pump Spells",2),1,game,might(mana)).

card("Glade Watcher").
legal("Glade Watcher").
printed_size("Glade Watcher",3,3).
mana_value("Glade Watcher",2).
cost_symbol("Glade Watcher",1,g).
identity("Glade Watcher",g).
printed("Glade Watcher",type(creature)).
printed("Glade Watcher",subtype(creature,"Elemental")).
printed("Glade Watcher",color(g)).
printed("Glade Watcher",keyword("defender")).
printed("Glade Watcher",ability(("Glade Watcher",1))).
ability(("Glade Watcher",1),activated).
restriction(("Glade Watcher",1),only_if(unknown)).
instruction(("Glade Watcher",1),1,self,might(brief(traits))).

card("Gladecover Scout").
legal("Gladecover Scout").
printed_size("Gladecover Scout",1,1).
mana_value("Gladecover Scout",1).
cost_symbol("Gladecover Scout",1,g).
identity("Gladecover Scout",g).
printed("Gladecover Scout",type(creature)).
printed("Gladecover Scout",subtype(creature,"Elf")).
printed("Gladecover Scout",subtype(creature,"Scout")).
printed("Gladecover Scout",color(g)).
printed("Gladecover Scout",keyword("hexproof")).

card("Gladehart Cavalry").
legal("Gladehart Cavalry").
printed_size("Gladehart Cavalry",6,6).
mana_value("Gladehart Cavalry",7).
cost_symbol("Gladehart Cavalry",1,g).
cost_symbol("Gladehart Cavalry",2,g).
identity("Gladehart Cavalry",g).
printed("Gladehart Cavalry",type(creature)).
printed("Gladehart Cavalry",subtype(creature,"Elf")).
printed("Gladehart Cavalry",subtype(creature,"Knight")).
printed("Gladehart Cavalry",color(g)).
printed("Gladehart Cavalry",ability(("Gladehart Cavalry",1))).
ability(("Gladehart Cavalry",1),triggered).
triggers(("Gladehart Cavalry",1),enters(filter(self,anything))).
instruction(("Gladehart Cavalry",1),1,all,might(counters)).
instruction(("Gladehart Cavalry",1),1,game,might(newcomers)).
printed("Gladehart Cavalry",ability(("Gladehart Cavalry",2))).
ability(("Gladehart Cavalry",2),triggered).
triggers(("Gladehart Cavalry",2),dies(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Gladehart Cavalry",2),1,players(you),gain_life(2)).

card("Glademuse").
legal("Glademuse").
printed_size("Glademuse",2,4).
mana_value("Glademuse",3).
cost_symbol("Glademuse",1,g).
identity("Glademuse",g).
printed("Glademuse",type(creature)).
printed("Glademuse",subtype(creature,"Beast")).
printed("Glademuse",color(g)).
printed("Glademuse",ability(("Glademuse",1))).
ability(("Glademuse",1),triggered).
triggers(("Glademuse",1),cast(everyone,filter(self,anything))).
triggers_if(("Glademuse",1),unknown).
instruction(("Glademuse",1),1,game,might(cards)).

card("Gladewalker Ritualist").
legal("Gladewalker Ritualist").
printed_size("Gladewalker Ritualist",3,3).
mana_value("Gladewalker Ritualist",3).
cost_symbol("Gladewalker Ritualist",1,g).
identity("Gladewalker Ritualist",g).
printed("Gladewalker Ritualist",type(creature)).
printed("Gladewalker Ritualist",subtype(creature,"Shapeshifter")).
printed("Gladewalker Ritualist",color(g)).
printed("Gladewalker Ritualist",keyword("changeling")).
printed("Gladewalker Ritualist",every(creature)).
printed("Gladewalker Ritualist",ability(("Gladewalker Ritualist",1))).
ability(("Gladewalker Ritualist",1),triggered).
may_trigger(("Gladewalker Ritualist",1),enters(filter(battlefield(everyone),anything))).
instruction(("Gladewalker Ritualist",1),1,game,draw).

card("Gladiolus Amicitia").
legal("Gladiolus Amicitia").
printed_size("Gladiolus Amicitia",6,6).
mana_value("Gladiolus Amicitia",6).
cost_symbol("Gladiolus Amicitia",1,r).
cost_symbol("Gladiolus Amicitia",2,g).
identity("Gladiolus Amicitia",r).
identity("Gladiolus Amicitia",g).
printed("Gladiolus Amicitia",supertype(legendary)).
printed("Gladiolus Amicitia",type(creature)).
printed("Gladiolus Amicitia",subtype(creature,"Human")).
printed("Gladiolus Amicitia",subtype(creature,"Warrior")).
printed("Gladiolus Amicitia",color(r)).
printed("Gladiolus Amicitia",color(g)).
printed("Gladiolus Amicitia",ability(("Gladiolus Amicitia",1))).
ability(("Gladiolus Amicitia",1),triggered).
triggers(("Gladiolus Amicitia",1),enters(filter(self,anything))).
instruction(("Gladiolus Amicitia",1),1,future,might(anything)).
printed("Gladiolus Amicitia",ability(("Gladiolus Amicitia",2))).
ability(("Gladiolus Amicitia",2),triggered).
targeted(("Gladiolus Amicitia",2)).
lasting(("Gladiolus Amicitia",2)).
continuous(("Gladiolus Amicitia",2),1,filter(target,anything),always).
change(("Gladiolus Amicitia",2),1,boost(2,2)).
change(("Gladiolus Amicitia",2),1,add(keyword("trample"))).
triggers(("Gladiolus Amicitia",2),enters(filter(battlefield(you),type(land)))).
target(("Gladiolus Amicitia",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Gladiolus Amicitia",2),1,not_source).
instruction(("Gladiolus Amicitia",2),1,slot(1),boost(2,2)).
instruction(("Gladiolus Amicitia",2),1,slot(1),grant("trample")).

card("Glaive of the Guildpact").
legal("Glaive of the Guildpact").
mana_value("Glaive of the Guildpact",2).
printed("Glaive of the Guildpact",type(artifact)).
printed("Glaive of the Guildpact",subtype(artifact,"Equipment")).
printed("Glaive of the Guildpact",keyword("equip")).
printed("Glaive of the Guildpact",ability(("Glaive of the Guildpact",1))).
ability(("Glaive of the Guildpact",1),static).
continuous(("Glaive of the Guildpact",1),1,filter(attached,anything),always).
change(("Glaive of the Guildpact",1),1,boost(count(filter(battlefield(you),subtype(land,"Gate"))),0)).
change(("Glaive of the Guildpact",1),1,add(keyword("vigilance"))).
change(("Glaive of the Guildpact",1),1,add(keyword("menace"))).
printed("Glaive of the Guildpact",ability(("Glaive of the Guildpact",2))).
ability(("Glaive of the Guildpact",2),activated).
targeted(("Glaive of the Guildpact",2)).
target(("Glaive of the Guildpact",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Glaive of the Guildpact",2),1,slot(1),attach).

card("Glamdring").
legal("Glamdring").
mana_value("Glamdring",2).
printed("Glamdring",supertype(legendary)).
printed("Glamdring",type(artifact)).
printed("Glamdring",subtype(artifact,"Equipment")).
printed("Glamdring",keyword("equip")).
printed("Glamdring",ability(("Glamdring",1))).
ability(("Glamdring",1),static).
continuous(("Glamdring",1),1,filter(attached,anything),always).
change(("Glamdring",1),1,add(keyword("first strike"))).
change(("Glamdring",1),1,boost(count(filter(graveyard(you),either(type(instant),type(sorcery)))),0)).
printed("Glamdring",ability(("Glamdring",2))).
ability(("Glamdring",2),triggered).
printed("Glamdring",ability(("Glamdring",3))).
ability(("Glamdring",3),activated).
targeted(("Glamdring",3)).
target(("Glamdring",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Glamdring",3),1,slot(1),attach).

card("Glamer Gifter").
printed_size("Glamer Gifter",1,2).
mana_value("Glamer Gifter",2).
cost_symbol("Glamer Gifter",1,u).
identity("Glamer Gifter",u).
printed("Glamer Gifter",type(creature)).
printed("Glamer Gifter",subtype(creature,"Faerie")).
printed("Glamer Gifter",subtype(creature,"Wizard")).
printed("Glamer Gifter",color(u)).
printed("Glamer Gifter",keyword("flash")).
printed("Glamer Gifter",keyword("flying")).
printed("Glamer Gifter",ability(("Glamer Gifter",1))).
ability(("Glamer Gifter",1),triggered).
targeted(("Glamer Gifter",1)).
lasting(("Glamer Gifter",1)).
continuous(("Glamer Gifter",1),1,filter(target,anything),always).
change(("Glamer Gifter",1),1,set_size(4,4)).
change(("Glamer Gifter",1),1,add(every(creature))).
triggers(("Glamer Gifter",1),enters(filter(self,anything))).
target(("Glamer Gifter",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Glamer Gifter",1),1,not_source).
instruction(("Glamer Gifter",1),1,all,might(brief(size))).
instruction(("Glamer Gifter",1),1,all,might(presence)).
instruction(("Glamer Gifter",1),1,all,might(brief(traits))).

card("Glamer Spinners").
legal("Glamer Spinners").
printed_size("Glamer Spinners",2,4).
mana_value("Glamer Spinners",5).
cost_symbol("Glamer Spinners",1,w).
cost_symbol("Glamer Spinners",1,u).
identity("Glamer Spinners",w).
identity("Glamer Spinners",u).
printed("Glamer Spinners",type(creature)).
printed("Glamer Spinners",subtype(creature,"Faerie")).
printed("Glamer Spinners",subtype(creature,"Wizard")).
printed("Glamer Spinners",color(w)).
printed("Glamer Spinners",color(u)).
printed("Glamer Spinners",keyword("flash")).
printed("Glamer Spinners",keyword("flying")).
printed("Glamer Spinners",ability(("Glamer Spinners",1))).
ability(("Glamer Spinners",1),triggered).
targeted(("Glamer Spinners",1)).
triggers(("Glamer Spinners",1),enters(filter(self,anything))).
target(("Glamer Spinners",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Glamer Spinners",1),1,all,might(traits)).
instruction(("Glamer Spinners",1),1,all,might(size)).
instruction(("Glamer Spinners",1),1,all,might(presence)).

card("Glamerdye").
legal("Glamerdye").
mana_value("Glamerdye",2).
cost_symbol("Glamerdye",1,u).
identity("Glamerdye",u).
printed("Glamerdye",type(instant)).
printed("Glamerdye",color(u)).
printed("Glamerdye",keyword("retrace")).
printed("Glamerdye",ability(("Glamerdye",1))).
ability(("Glamerdye",1),spell).
targeted(("Glamerdye",1)).
lasting(("Glamerdye",1)).
unmodelled(("Glamerdye",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Glamerdye",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Glamerdye",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Glamerdye",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Glamerdye",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Glamerdye",1),mana,filter(battlefield(everyone),anything)).
target(("Glamerdye",1),1,1,1,unknown).
instruction(("Glamerdye",1),1,future,might(anything)).

card("Glamermite").
printed_size("Glamermite",2,2).
mana_value("Glamermite",3).
cost_symbol("Glamermite",1,u).
identity("Glamermite",u).
printed("Glamermite",type(creature)).
printed("Glamermite",subtype(creature,"Faerie")).
printed("Glamermite",subtype(creature,"Rogue")).
printed("Glamermite",color(u)).
printed("Glamermite",keyword("flash")).
printed("Glamermite",keyword("flying")).
printed("Glamermite",ability(("Glamermite",1))).
ability(("Glamermite",1),triggered).
targeted(("Glamermite",1)).
triggers(("Glamermite",1),enters(filter(self,anything))).
mode_target(("Glamermite",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Glamermite",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Glamermite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Glamermite",1),1,modal).
instruction(("Glamermite",1),1,slot(1),might(tapped)).

card("Glamorous Grapplers").
printed_size("Glamorous Grapplers",3,3).
mana_value("Glamorous Grapplers",4).
cost_symbol("Glamorous Grapplers",1,b).
identity("Glamorous Grapplers",b).
printed("Glamorous Grapplers",type(creature)).
printed("Glamorous Grapplers",subtype(creature,"Human")).
printed("Glamorous Grapplers",subtype(creature,"Performer")).
printed("Glamorous Grapplers",subtype(creature,"Villain")).
printed("Glamorous Grapplers",color(b)).
printed("Glamorous Grapplers",keyword("menace")).

card("Glamorous Outlaw").
legal("Glamorous Outlaw").
printed_size("Glamorous Outlaw",4,5).
mana_value("Glamorous Outlaw",6).
cost_symbol("Glamorous Outlaw",1,u).
cost_symbol("Glamorous Outlaw",2,b).
cost_symbol("Glamorous Outlaw",3,r).
identity("Glamorous Outlaw",u).
identity("Glamorous Outlaw",b).
identity("Glamorous Outlaw",r).
printed("Glamorous Outlaw",type(creature)).
printed("Glamorous Outlaw",subtype(creature,"Vampire")).
printed("Glamorous Outlaw",subtype(creature,"Rogue")).
printed("Glamorous Outlaw",color(u)).
printed("Glamorous Outlaw",color(b)).
printed("Glamorous Outlaw",color(r)).
printed("Glamorous Outlaw",ability(("Glamorous Outlaw",1))).
ability(("Glamorous Outlaw",1),triggered).
triggers(("Glamorous Outlaw",1),enters(filter(self,anything))).
instruction(("Glamorous Outlaw",1),1,players(opponents),damage(2)).
printed("Glamorous Outlaw",ability(("Glamorous Outlaw",2))).
ability(("Glamorous Outlaw",2),activated).
targeted(("Glamorous Outlaw",2)).
lasting(("Glamorous Outlaw",2)).
ability(("Glamorous Outlaw",3),activated).
tap_cost(("Glamorous Outlaw",3)).
adds(("Glamorous Outlaw",3),mana(or(or(u,b),r),1)).
instruction(("Glamorous Outlaw",3),1,game,might(mana)).
continuous(("Glamorous Outlaw",2),1,filter(target,anything),always).
change(("Glamorous Outlaw",2),1,add(ability(("Glamorous Outlaw",3)))).
cost(("Glamorous Outlaw",2),give(exile,1,filter(self,anything))).
restriction(("Glamorous Outlaw",2),elsewhere).

card("Glarb, Calamity's Augur").
legal("Glarb, Calamity's Augur").
printed_size("Glarb, Calamity's Augur",2,4).
mana_value("Glarb, Calamity's Augur",3).
cost_symbol("Glarb, Calamity's Augur",1,b).
cost_symbol("Glarb, Calamity's Augur",2,g).
cost_symbol("Glarb, Calamity's Augur",3,u).
identity("Glarb, Calamity's Augur",u).
identity("Glarb, Calamity's Augur",b).
identity("Glarb, Calamity's Augur",g).
printed("Glarb, Calamity's Augur",supertype(legendary)).
printed("Glarb, Calamity's Augur",type(creature)).
printed("Glarb, Calamity's Augur",subtype(creature,"Frog")).
printed("Glarb, Calamity's Augur",subtype(creature,"Wizard")).
printed("Glarb, Calamity's Augur",subtype(creature,"Noble")).
printed("Glarb, Calamity's Augur",color(u)).
printed("Glarb, Calamity's Augur",color(b)).
printed("Glarb, Calamity's Augur",color(g)).
printed("Glarb, Calamity's Augur",keyword("deathtouch")).
printed("Glarb, Calamity's Augur",ability(("Glarb, Calamity's Augur",1))).
ability(("Glarb, Calamity's Augur",1),static).
printed("Glarb, Calamity's Augur",ability(("Glarb, Calamity's Augur",2))).
ability(("Glarb, Calamity's Augur",2),static).
printed("Glarb, Calamity's Augur",ability(("Glarb, Calamity's Augur",3))).
ability(("Glarb, Calamity's Augur",3),activated).
tap_cost(("Glarb, Calamity's Augur",3)).
instruction(("Glarb, Calamity's Augur",3),1,game,might(cards)).

card("Glare of Heresy").
legal("Glare of Heresy").
mana_value("Glare of Heresy",2).
cost_symbol("Glare of Heresy",1,w).
identity("Glare of Heresy",w).
printed("Glare of Heresy",type(sorcery)).
printed("Glare of Heresy",color(w)).
printed("Glare of Heresy",ability(("Glare of Heresy",1))).
ability(("Glare of Heresy",1),spell).
targeted(("Glare of Heresy",1)).
target(("Glare of Heresy",1),1,1,1,permanent(filter(battlefield(everyone),color(w)))).
instruction(("Glare of Heresy",1),1,slot(1),move(exile)).

card("Glare of Subdual").
legal("Glare of Subdual").
mana_value("Glare of Subdual",4).
cost_symbol("Glare of Subdual",1,g).
cost_symbol("Glare of Subdual",2,w).
identity("Glare of Subdual",w).
identity("Glare of Subdual",g).
printed("Glare of Subdual",type(enchantment)).
printed("Glare of Subdual",color(w)).
printed("Glare of Subdual",color(g)).
printed("Glare of Subdual",ability(("Glare of Subdual",1))).
ability(("Glare of Subdual",1),activated).
targeted(("Glare of Subdual",1)).
cost(("Glare of Subdual",1),give(tap,1,filter(battlefield(you),type(creature)))).
target(("Glare of Subdual",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Glare of Subdual",1),1,slot(1),tap).

card("Glarecaster").
legal("Glarecaster").
printed_size("Glarecaster",3,3).
mana_value("Glarecaster",6).
cost_symbol("Glarecaster",1,w).
cost_symbol("Glarecaster",2,w).
identity("Glarecaster",w).
printed("Glarecaster",type(creature)).
printed("Glarecaster",subtype(creature,"Bird")).
printed("Glarecaster",subtype(creature,"Cleric")).
printed("Glarecaster",color(w)).
printed("Glarecaster",keyword("flying")).
printed("Glarecaster",ability(("Glarecaster",1))).
ability(("Glarecaster",1),activated).
targeted(("Glarecaster",1)).
target(("Glarecaster",1),1,1,1,any).
instruction(("Glarecaster",1),1,future,might(shield)).
instruction(("Glarecaster",1),1,slot(1),might(redirecting)).

card("Glarewielder").
legal("Glarewielder").
printed_size("Glarewielder",3,1).
mana_value("Glarewielder",5).
cost_symbol("Glarewielder",1,r).
identity("Glarewielder",r).
printed("Glarewielder",type(creature)).
printed("Glarewielder",subtype(creature,"Elemental")).
printed("Glarewielder",subtype(creature,"Shaman")).
printed("Glarewielder",color(r)).
printed("Glarewielder",keyword("haste")).
printed("Glarewielder",keyword("evoke")).
printed("Glarewielder",ability(("Glarewielder",1))).
ability(("Glarewielder",1),triggered).
targeted(("Glarewielder",1)).
triggers(("Glarewielder",1),enters(filter(self,anything))).
target(("Glarewielder",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).

card("Glaring Aegis").
legal("Glaring Aegis").
mana_value("Glaring Aegis",1).
cost_symbol("Glaring Aegis",1,w).
identity("Glaring Aegis",w).
printed("Glaring Aegis",type(enchantment)).
printed("Glaring Aegis",subtype(enchantment,"Aura")).
printed("Glaring Aegis",color(w)).
printed("Glaring Aegis",keyword("enchant")).
printed("Glaring Aegis",ability(("Glaring Aegis",1))).
ability(("Glaring Aegis",1),static).
enchants(("Glaring Aegis",1)).
target(("Glaring Aegis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Glaring Aegis",ability(("Glaring Aegis",2))).
ability(("Glaring Aegis",2),triggered).
targeted(("Glaring Aegis",2)).
triggers(("Glaring Aegis",2),enters(filter(self,anything))).
target(("Glaring Aegis",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Glaring Aegis",2),1,slot(1),tap).
printed("Glaring Aegis",ability(("Glaring Aegis",3))).
ability(("Glaring Aegis",3),static).
continuous(("Glaring Aegis",3),1,filter(attached,anything),always).
change(("Glaring Aegis",3),1,boost(1,3)).

card("Glaring Fleshraker").
legal("Glaring Fleshraker").
printed_size("Glaring Fleshraker",2,2).
mana_value("Glaring Fleshraker",3).
cost_symbol("Glaring Fleshraker",1,c).
printed("Glaring Fleshraker",type(creature)).
printed("Glaring Fleshraker",subtype(creature,"Eldrazi")).
printed("Glaring Fleshraker",subtype(creature,"Drone")).
printed("Glaring Fleshraker",ability(("Glaring Fleshraker",1))).
ability(("Glaring Fleshraker",1),triggered).
triggers(("Glaring Fleshraker",1),cast(you,filter(self,non(at_least(color_count,1))))).
instruction(("Glaring Fleshraker",1),1,game,might(newcomers)).
printed("Glaring Fleshraker",ability(("Glaring Fleshraker",2))).
ability(("Glaring Fleshraker",2),triggered).
triggers(("Glaring Fleshraker",2),enters(filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature))))).
instruction(("Glaring Fleshraker",2),1,players(opponents),damage(1)).

card("Glaring Spotlight").
legal("Glaring Spotlight").
mana_value("Glaring Spotlight",1).
printed("Glaring Spotlight",type(artifact)).
printed("Glaring Spotlight",ability(("Glaring Spotlight",1))).
ability(("Glaring Spotlight",1),static).
governs(("Glaring Spotlight",1),unread(targeting),all,always).
printed("Glaring Spotlight",ability(("Glaring Spotlight",2))).
ability(("Glaring Spotlight",2),activated).
lasting(("Glaring Spotlight",2)).
continuous(("Glaring Spotlight",2),1,filter(battlefield(you),type(creature)),always).
change(("Glaring Spotlight",2),1,add(keyword("hexproof"))).
cost(("Glaring Spotlight",2),give(sacrifice,1,filter(self,anything))).
instruction(("Glaring Spotlight",2),1,all,might(brief(traits))).

card("Glass Asp").
legal("Glass Asp").
printed_size("Glass Asp",2,1).
mana_value("Glass Asp",3).
cost_symbol("Glass Asp",1,g).
cost_symbol("Glass Asp",2,g).
identity("Glass Asp",g).
printed("Glass Asp",type(creature)).
printed("Glass Asp",subtype(creature,"Snake")).
printed("Glass Asp",color(g)).
printed("Glass Asp",ability(("Glass Asp",1))).
ability(("Glass Asp",1),triggered).

card("Glass Casket").
legal("Glass Casket").
mana_value("Glass Casket",2).
cost_symbol("Glass Casket",1,w).
identity("Glass Casket",w).
printed("Glass Casket",type(artifact)).
printed("Glass Casket",color(w)).
printed("Glass Casket",ability(("Glass Casket",1))).
ability(("Glass Casket",1),triggered).
targeted(("Glass Casket",1)).
triggers(("Glass Casket",1),enters(filter(self,anything))).
target(("Glass Casket",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Glass Casket",1),1,slot(1),might(presence)).
instruction(("Glass Casket",1),1,game,might(cards)).
returns_exiled("Glass Casket").

card("Glass-Cast Heart").
legal("Glass-Cast Heart").
mana_value("Glass-Cast Heart",3).
cost_symbol("Glass-Cast Heart",1,b).
identity("Glass-Cast Heart",b).
printed("Glass-Cast Heart",type(artifact)).
printed("Glass-Cast Heart",color(b)).
printed("Glass-Cast Heart",ability(("Glass-Cast Heart",1))).
ability(("Glass-Cast Heart",1),triggered).
printed("Glass-Cast Heart",ability(("Glass-Cast Heart",2))).
ability(("Glass-Cast Heart",2),activated).
tap_cost(("Glass-Cast Heart",2)).
cost(("Glass-Cast Heart",2),pay("life",1)).
instruction(("Glass-Cast Heart",2),1,game,might(newcomers)).
printed("Glass-Cast Heart",ability(("Glass-Cast Heart",3))).
ability(("Glass-Cast Heart",3),activated).
tap_cost(("Glass-Cast Heart",3)).
cost(("Glass-Cast Heart",3),unknown).
instruction(("Glass-Cast Heart",3),1,players(opponents),lose_life(13)).
instruction(("Glass-Cast Heart",3),2,players(you),gain_life(13)).

card("Glass Golem").
legal("Glass Golem").
printed_size("Glass Golem",6,2).
mana_value("Glass Golem",5).
printed("Glass Golem",type(artifact)).
printed("Glass Golem",type(creature)).
printed("Glass Golem",subtype(creature,"Golem")).

card("Glass of the Guildpact").
legal("Glass of the Guildpact").
mana_value("Glass of the Guildpact",2).
printed("Glass of the Guildpact",type(artifact)).
printed("Glass of the Guildpact",ability(("Glass of the Guildpact",1))).
ability(("Glass of the Guildpact",1),static).
continuous(("Glass of the Guildpact",1),1,filter(battlefield(you),both(at_least(color_count,2),type(creature))),always).
change(("Glass of the Guildpact",1),1,boost(1,1)).

card("Glassblower's Puzzleknot").
legal("Glassblower's Puzzleknot").
mana_value("Glassblower's Puzzleknot",2).
identity("Glassblower's Puzzleknot",u).
printed("Glassblower's Puzzleknot",type(artifact)).
printed("Glassblower's Puzzleknot",ability(("Glassblower's Puzzleknot",1))).
ability(("Glassblower's Puzzleknot",1),triggered).
triggers(("Glassblower's Puzzleknot",1),enters(filter(self,anything))).
instruction(("Glassblower's Puzzleknot",1),1,game,might(life)).
printed("Glassblower's Puzzleknot",ability(("Glassblower's Puzzleknot",2))).
ability(("Glassblower's Puzzleknot",2),activated).
cost(("Glassblower's Puzzleknot",2),give(sacrifice,1,filter(self,anything))).
instruction(("Glassblower's Puzzleknot",2),1,game,might(life)).

card("Glassdust Hulk").
legal("Glassdust Hulk").
printed_size("Glassdust Hulk",3,4).
mana_value("Glassdust Hulk",5).
cost_symbol("Glassdust Hulk",1,w).
cost_symbol("Glassdust Hulk",2,u).
identity("Glassdust Hulk",w).
identity("Glassdust Hulk",u).
printed("Glassdust Hulk",type(artifact)).
printed("Glassdust Hulk",type(creature)).
printed("Glassdust Hulk",subtype(creature,"Golem")).
printed("Glassdust Hulk",color(w)).
printed("Glassdust Hulk",color(u)).
printed("Glassdust Hulk",keyword("cycling")).
printed("Glassdust Hulk",ability(("Glassdust Hulk",1))).
ability(("Glassdust Hulk",1),triggered).
lasting(("Glassdust Hulk",1)).
on_source(("Glassdust Hulk",1)).
continuous(("Glassdust Hulk",1),1,filter(target,anything),always).
change(("Glassdust Hulk",1),1,boost(1,1)).
triggers(("Glassdust Hulk",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Glassdust Hulk",1),1,self,might(brief(size))).
printed("Glassdust Hulk",ability(("Glassdust Hulk",2))).
ability(("Glassdust Hulk",2),activated).
cost(("Glassdust Hulk",2),give(discard,1,filter(self,anything))).
restriction(("Glassdust Hulk",2),elsewhere).

card("Glasses of Urza").
legal("Glasses of Urza").
mana_value("Glasses of Urza",1).
printed("Glasses of Urza",type(artifact)).
printed("Glasses of Urza",ability(("Glasses of Urza",1))).
ability(("Glasses of Urza",1),activated).
tap_cost(("Glasses of Urza",1)).
targeted(("Glasses of Urza",1)).
target(("Glasses of Urza",1),1,1,1,player(everyone)).

card("Glasspool Mimic").
legal("Glasspool Mimic").
printed_size("Glasspool Mimic",0,0).
mana_value("Glasspool Mimic",3).
cost_symbol("Glasspool Mimic",1,u).
identity("Glasspool Mimic",u).
printed("Glasspool Mimic",type(creature)).
printed("Glasspool Mimic",subtype(creature,"Shapeshifter")).
printed("Glasspool Mimic",subtype(creature,"Rogue")).
printed("Glasspool Mimic",color(u)).
printed("Glasspool Mimic",ability(("Glasspool Mimic",1))).
ability(("Glasspool Mimic",1),static).
on_entering(("Glasspool Mimic",1)).
enters_as_copy(("Glasspool Mimic",1),filter(battlefield(you),type(creature))).
copy_exception("Glasspool Mimic",add(subtype(creature,"Shapeshifter"))).
copy_exception("Glasspool Mimic",add(subtype(creature,"Rogue"))).
frail("Glasspool Mimic").
face_of("Glasspool Mimic","Glasspool Mimic // Glasspool Shore",1).

card("Glasspool Shore").
legal("Glasspool Shore").
identity("Glasspool Shore",u).
printed("Glasspool Shore",type(land)).
printed("Glasspool Shore",ability(("Glasspool Shore",1))).
ability(("Glasspool Shore",1),static).
on_entering(("Glasspool Shore",1)).
instruction(("Glasspool Shore",1),1,self,tap).
printed("Glasspool Shore",ability(("Glasspool Shore",2))).
ability(("Glasspool Shore",2),activated).
tap_cost(("Glasspool Shore",2)).
adds(("Glasspool Shore",2),mana(u,1)).
instruction(("Glasspool Shore",2),1,game,might(mana)).
face_of("Glasspool Shore","Glasspool Mimic // Glasspool Shore",2).

card("Glasswing Grace").
legal("Glasswing Grace").
mana_value("Glasswing Grace",5).
cost_symbol("Glasswing Grace",1,w).
cost_symbol("Glasswing Grace",1,b).
cost_symbol("Glasswing Grace",2,w).
cost_symbol("Glasswing Grace",2,b).
identity("Glasswing Grace",w).
identity("Glasswing Grace",b).
printed("Glasswing Grace",type(enchantment)).
printed("Glasswing Grace",subtype(enchantment,"Aura")).
printed("Glasswing Grace",color(w)).
printed("Glasswing Grace",color(b)).
printed("Glasswing Grace",keyword("enchant")).
printed("Glasswing Grace",ability(("Glasswing Grace",1))).
ability(("Glasswing Grace",1),static).
enchants(("Glasswing Grace",1)).
target(("Glasswing Grace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Glasswing Grace",ability(("Glasswing Grace",2))).
ability(("Glasswing Grace",2),static).
continuous(("Glasswing Grace",2),1,filter(attached,anything),always).
change(("Glasswing Grace",2),1,boost(2,2)).
change(("Glasswing Grace",2),1,add(keyword("flying"))).
change(("Glasswing Grace",2),1,add(keyword("lifelink"))).
face_of("Glasswing Grace","Glasswing Grace // Age-Graced Chapel",1).

card("Glassworks").
legal("Glassworks").
mana_value("Glassworks",3).
cost_symbol("Glassworks",1,r).
identity("Glassworks",r).
printed("Glassworks",type(enchantment)).
printed("Glassworks",subtype(enchantment,"Room")).
printed("Glassworks",color(r)).
printed("Glassworks",ability(("Glassworks",1))).
ability(("Glassworks",1),triggered).
targeted(("Glassworks",1)).
triggers(("Glassworks",1),enters(filter(self,anything))).
target(("Glassworks",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Glassworks",1),1,slot(1),damage(4)).
face_of("Glassworks","Glassworks // Shattered Yard",1).

card("Glassworks // Shattered Yard").
legal("Glassworks // Shattered Yard").
mana_value("Glassworks // Shattered Yard",8).
cost_symbol("Glassworks // Shattered Yard",1,r).
cost_symbol("Glassworks // Shattered Yard",2,r).
identity("Glassworks // Shattered Yard",r).
printed("Glassworks // Shattered Yard",type(enchantment)).
printed("Glassworks // Shattered Yard",subtype(enchantment,"Room")).
printed("Glassworks // Shattered Yard",color(r)).
printed("Glassworks // Shattered Yard",ability(("Glassworks // Shattered Yard",1))).
ability(("Glassworks // Shattered Yard",1),triggered).
targeted(("Glassworks // Shattered Yard",1)).
triggers(("Glassworks // Shattered Yard",1),enters(filter(self,anything))).
target(("Glassworks // Shattered Yard",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Glassworks // Shattered Yard",1),1,slot(1),damage(4)).
printed("Glassworks // Shattered Yard",ability(("Glassworks // Shattered Yard",2))).
ability(("Glassworks // Shattered Yard",2),triggered).
may_trigger(("Glassworks // Shattered Yard",2),turn_ends(you)).
instruction(("Glassworks // Shattered Yard",2),1,players(opponents),damage(1)).

card("Glaze Fiend").
legal("Glaze Fiend").
printed_size("Glaze Fiend",0,1).
mana_value("Glaze Fiend",2).
cost_symbol("Glaze Fiend",1,b).
identity("Glaze Fiend",b).
printed("Glaze Fiend",type(artifact)).
printed("Glaze Fiend",type(creature)).
printed("Glaze Fiend",subtype(creature,"Illusion")).
printed("Glaze Fiend",color(b)).
printed("Glaze Fiend",keyword("flying")).
printed("Glaze Fiend",ability(("Glaze Fiend",1))).
ability(("Glaze Fiend",1),triggered).
lasting(("Glaze Fiend",1)).
on_source(("Glaze Fiend",1)).
continuous(("Glaze Fiend",1),1,filter(target,anything),always).
change(("Glaze Fiend",1),1,boost(2,2)).
triggers(("Glaze Fiend",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Glaze Fiend",1),1,self,boost(2,2)).

card("Gleam of Authority").
legal("Gleam of Authority").
mana_value("Gleam of Authority",2).
cost_symbol("Gleam of Authority",1,w).
identity("Gleam of Authority",w).
printed("Gleam of Authority",type(enchantment)).
printed("Gleam of Authority",subtype(enchantment,"Aura")).
printed("Gleam of Authority",color(w)).
printed("Gleam of Authority",keyword("enchant")).
printed("Gleam of Authority",ability(("Gleam of Authority",1))).
ability(("Gleam of Authority",1),static).
enchants(("Gleam of Authority",1)).
target(("Gleam of Authority",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gleam of Authority",ability(("Gleam of Authority",2))).
ability(("Gleam of Authority",2),static).
unmodelled(("Gleam of Authority",2),size,filter(attached,anything)).
printed("Gleam of Authority",ability(("Gleam of Authority",3))).
ability(("Gleam of Authority",3),static).
ability(("Gleam of Authority",4),activated).
tap_cost(("Gleam of Authority",4)).
instruction(("Gleam of Authority",4),1,all,might(counters)).
instruction(("Gleam of Authority",4),1,game,might(newcomers)).
continuous(("Gleam of Authority",3),1,filter(attached,anything),always).
change(("Gleam of Authority",3),1,add(keyword("vigilance"))).
change(("Gleam of Authority",3),1,add(ability(("Gleam of Authority",4)))).

card("Gleam of Battle").
legal("Gleam of Battle").
mana_value("Gleam of Battle",6).
cost_symbol("Gleam of Battle",1,r).
cost_symbol("Gleam of Battle",2,w).
identity("Gleam of Battle",w).
identity("Gleam of Battle",r).
printed("Gleam of Battle",type(enchantment)).
printed("Gleam of Battle",color(w)).
printed("Gleam of Battle",color(r)).
printed("Gleam of Battle",ability(("Gleam of Battle",1))).
ability(("Gleam of Battle",1),triggered).

card("Gleam of Resistance").
legal("Gleam of Resistance").
mana_value("Gleam of Resistance",5).
cost_symbol("Gleam of Resistance",1,w).
identity("Gleam of Resistance",w).
printed("Gleam of Resistance",type(instant)).
printed("Gleam of Resistance",color(w)).
printed("Gleam of Resistance",keyword("basic landcycling")).
printed("Gleam of Resistance",ability(("Gleam of Resistance",1))).
ability(("Gleam of Resistance",1),spell).
lasting(("Gleam of Resistance",1)).
continuous(("Gleam of Resistance",1),1,filter(battlefield(you),type(creature)),always).
change(("Gleam of Resistance",1),1,boost(1,2)).
instruction(("Gleam of Resistance",1),1,each(filter(battlefield(you),type(creature))),boost(1,2)).
instruction(("Gleam of Resistance",1),2,all,might(tapped)).
printed("Gleam of Resistance",ability(("Gleam of Resistance",2))).
ability(("Gleam of Resistance",2),activated).
cost(("Gleam of Resistance",2),give(discard,1,filter(self,anything))).
restriction(("Gleam of Resistance",2),elsewhere).

card("Gleaming Barrier").
legal("Gleaming Barrier").
printed_size("Gleaming Barrier",0,4).
mana_value("Gleaming Barrier",2).
printed("Gleaming Barrier",type(artifact)).
printed("Gleaming Barrier",type(creature)).
printed("Gleaming Barrier",subtype(creature,"Wall")).
printed("Gleaming Barrier",keyword("defender")).
printed("Gleaming Barrier",ability(("Gleaming Barrier",1))).
ability(("Gleaming Barrier",1),triggered).
triggers(("Gleaming Barrier",1),dies(filter(self,anything))).
instruction(("Gleaming Barrier",1),1,game,might(newcomers)).

card("Gleaming Bastion").
identity("Gleaming Bastion",w).
identity("Gleaming Bastion",u).
printed("Gleaming Bastion",type(land)).
printed("Gleaming Bastion",ability(("Gleaming Bastion",1))).
ability(("Gleaming Bastion",1),activated).
tap_cost(("Gleaming Bastion",1)).
adds(("Gleaming Bastion",1),mana(c,1)).
instruction(("Gleaming Bastion",1),1,game,might(mana)).
printed("Gleaming Bastion",ability(("Gleaming Bastion",2))).
ability(("Gleaming Bastion",2),activated).
tap_cost(("Gleaming Bastion",2)).
adds(("Gleaming Bastion",2),mana(or(w,u),1)).
restriction(("Gleaming Bastion",2),only_if(either(exists(filter(only(self,mark("entered_this_turn")),anything)),exists(filter(battlefield(you),both(supertype(basic),type(land))))))).
instruction(("Gleaming Bastion",2),1,game,might(mana)).

card("Gleaming Geardrake").
legal("Gleaming Geardrake").
printed_size("Gleaming Geardrake",1,1).
mana_value("Gleaming Geardrake",2).
cost_symbol("Gleaming Geardrake",1,u).
cost_symbol("Gleaming Geardrake",2,r).
identity("Gleaming Geardrake",u).
identity("Gleaming Geardrake",r).
printed("Gleaming Geardrake",type(artifact)).
printed("Gleaming Geardrake",type(creature)).
printed("Gleaming Geardrake",subtype(creature,"Drake")).
printed("Gleaming Geardrake",color(u)).
printed("Gleaming Geardrake",color(r)).
printed("Gleaming Geardrake",keyword("flying")).
printed("Gleaming Geardrake",ability(("Gleaming Geardrake",1))).
ability(("Gleaming Geardrake",1),triggered).
triggers(("Gleaming Geardrake",1),enters(filter(self,anything))).
instruction(("Gleaming Geardrake",1),1,game,might(newcomers)).
printed("Gleaming Geardrake",ability(("Gleaming Geardrake",2))).
ability(("Gleaming Geardrake",2),triggered).
may_trigger(("Gleaming Geardrake",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Gleaming Geardrake",2),1,self,put("+1/+1",1)).

card("Gleaming Overseer").
legal("Gleaming Overseer").
printed_size("Gleaming Overseer",1,4).
mana_value("Gleaming Overseer",3).
cost_symbol("Gleaming Overseer",1,u).
cost_symbol("Gleaming Overseer",2,b).
identity("Gleaming Overseer",u).
identity("Gleaming Overseer",b).
printed("Gleaming Overseer",type(creature)).
printed("Gleaming Overseer",subtype(creature,"Zombie")).
printed("Gleaming Overseer",subtype(creature,"Wizard")).
printed("Gleaming Overseer",color(u)).
printed("Gleaming Overseer",color(b)).
printed("Gleaming Overseer",ability(("Gleaming Overseer",1))).
ability(("Gleaming Overseer",1),triggered).
lasting(("Gleaming Overseer",1)).
continuous(("Gleaming Overseer",1),1,filter(target,anything),always).
change(("Gleaming Overseer",1),1,add(subtype(creature,"Zombie"))).
triggers(("Gleaming Overseer",1),enters(filter(self,anything))).
instruction(("Gleaming Overseer",1),1,all,might(counters)).
instruction(("Gleaming Overseer",1),1,game,might(newcomers)).
printed("Gleaming Overseer",ability(("Gleaming Overseer",2))).
ability(("Gleaming Overseer",2),static).
continuous(("Gleaming Overseer",2),1,filter(only(battlefield(you),token),subtype(creature,"Zombie")),always).
change(("Gleaming Overseer",2),1,add(keyword("hexproof"))).
change(("Gleaming Overseer",2),1,add(keyword("menace"))).

card("Gleancrawler").
legal("Gleancrawler").
printed_size("Gleancrawler",6,6).
mana_value("Gleancrawler",6).
cost_symbol("Gleancrawler",1,b).
cost_symbol("Gleancrawler",1,g).
cost_symbol("Gleancrawler",2,b).
cost_symbol("Gleancrawler",2,g).
cost_symbol("Gleancrawler",3,b).
cost_symbol("Gleancrawler",3,g).
identity("Gleancrawler",b).
identity("Gleancrawler",g).
printed("Gleancrawler",type(creature)).
printed("Gleancrawler",subtype(creature,"Insect")).
printed("Gleancrawler",subtype(creature,"Horror")).
printed("Gleancrawler",color(b)).
printed("Gleancrawler",color(g)).
printed("Gleancrawler",keyword("trample")).
printed("Gleancrawler",ability(("Gleancrawler",1))).
ability(("Gleancrawler",1),triggered).
may_trigger(("Gleancrawler",1),turn_ends(you)).
instruction(("Gleancrawler",1),1,all,might(presence)).
instruction(("Gleancrawler",1),1,game,might(cards)).

card("Gleeful Arsonist").
legal("Gleeful Arsonist").
printed_size("Gleeful Arsonist",1,2).
mana_value("Gleeful Arsonist",3).
cost_symbol("Gleeful Arsonist",1,r).
identity("Gleeful Arsonist",r).
printed("Gleeful Arsonist",type(creature)).
printed("Gleeful Arsonist",subtype(creature,"Human")).
printed("Gleeful Arsonist",subtype(creature,"Wizard")).
printed("Gleeful Arsonist",color(r)).
printed("Gleeful Arsonist",keyword("undying")).
printed("Gleeful Arsonist",ability(("Gleeful Arsonist",1))).
ability(("Gleeful Arsonist",1),triggered).
triggers(("Gleeful Arsonist",1),cast(opponents,filter(self,non(type(creature))))).
instruction(("Gleeful Arsonist",1),1,self,might(damage)).
instruction(("Gleeful Arsonist",1),1,game,might(life)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Gleeful Demolition").
legal("Gleeful Demolition").
mana_value("Gleeful Demolition",1).
cost_symbol("Gleeful Demolition",1,r).
identity("Gleeful Demolition",r).
printed("Gleeful Demolition",type(sorcery)).
printed("Gleeful Demolition",color(r)).
printed("Gleeful Demolition",ability(("Gleeful Demolition",1))).
ability(("Gleeful Demolition",1),spell).
targeted(("Gleeful Demolition",1)).
target(("Gleeful Demolition",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Gleeful Demolition",1),1,slot(1),move(destroy)).
instruction(("Gleeful Demolition",1),2,game,might(newcomers)).

card("Gleeful Sabotage").
legal("Gleeful Sabotage").
mana_value("Gleeful Sabotage",2).
cost_symbol("Gleeful Sabotage",1,g).
identity("Gleeful Sabotage",g).
printed("Gleeful Sabotage",type(sorcery)).
printed("Gleeful Sabotage",color(g)).
printed("Gleeful Sabotage",keyword("conspire")).
printed("Gleeful Sabotage",ability(("Gleeful Sabotage",1))).
ability(("Gleeful Sabotage",1),spell).
targeted(("Gleeful Sabotage",1)).
target(("Gleeful Sabotage",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Gleeful Sabotage",1),1,slot(1),move(destroy)).

card("Gleemax").
mana_value("Gleemax",1).
printed("Gleemax",supertype(legendary)).
printed("Gleemax",type(artifact)).
printed("Gleemax",ability(("Gleemax",1))).
ability(("Gleemax",1),static).

card("Gleemox").
printed("Gleemox",type(artifact)).
printed("Gleemox",ability(("Gleemox",1))).
ability(("Gleemox",1),activated).
tap_cost(("Gleemox",1)).
adds(("Gleemox",1),mana(any_color,1)).
instruction(("Gleemox",1),1,game,might(mana)).
printed("Gleemox",ability(("Gleemox",2))).
ability(("Gleemox",2),static).
unmodelled(("Gleemox",2),types,filter(self,anything)).
unmodelled(("Gleemox",2),colors,filter(self,anything)).
unmodelled(("Gleemox",2),abilities,filter(self,anything)).
unmodelled(("Gleemox",2),size,filter(self,anything)).
unmodelled(("Gleemox",2),name,filter(self,anything)).

card("Glen Elendra").
printed("Glen Elendra",type(plane)).
printed("Glen Elendra",subtype(plane,"Lorwyn")).
printed("Glen Elendra",ability(("Glen Elendra",1))).
ability(("Glen Elendra",1),triggered).
targeted(("Glen Elendra",1)).
lasting(("Glen Elendra",1)).
unmodelled(("Glen Elendra",1),control,filter(battlefield(everyone),anything)).
printed("Glen Elendra",ability(("Glen Elendra",2))).
ability(("Glen Elendra",2),triggered).
targeted(("Glen Elendra",2)).
lasting(("Glen Elendra",2)).
continuous(("Glen Elendra",2),1,filter(target,anything),always).
change(("Glen Elendra",2),1,take_control).

card("Glen Elendra Archmage").
legal("Glen Elendra Archmage").
printed_size("Glen Elendra Archmage",2,2).
mana_value("Glen Elendra Archmage",4).
cost_symbol("Glen Elendra Archmage",1,u).
identity("Glen Elendra Archmage",u).
printed("Glen Elendra Archmage",type(creature)).
printed("Glen Elendra Archmage",subtype(creature,"Faerie")).
printed("Glen Elendra Archmage",subtype(creature,"Wizard")).
printed("Glen Elendra Archmage",color(u)).
printed("Glen Elendra Archmage",keyword("flying")).
printed("Glen Elendra Archmage",keyword("persist")).
printed("Glen Elendra Archmage",ability(("Glen Elendra Archmage",1))).
ability(("Glen Elendra Archmage",1),activated).
targeted(("Glen Elendra Archmage",1)).
cost(("Glen Elendra Archmage",1),give(sacrifice,1,filter(self,anything))).
target(("Glen Elendra Archmage",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Glen Elendra Archmage",1),1,slot(1),cancel).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Glen Elendra Guardian").
printed_size("Glen Elendra Guardian",3,4).
mana_value("Glen Elendra Guardian",3).
cost_symbol("Glen Elendra Guardian",1,u).
identity("Glen Elendra Guardian",u).
printed("Glen Elendra Guardian",type(creature)).
printed("Glen Elendra Guardian",subtype(creature,"Faerie")).
printed("Glen Elendra Guardian",subtype(creature,"Wizard")).
printed("Glen Elendra Guardian",color(u)).
printed("Glen Elendra Guardian",keyword("flash")).
printed("Glen Elendra Guardian",keyword("flying")).
printed("Glen Elendra Guardian",ability(("Glen Elendra Guardian",1))).
ability(("Glen Elendra Guardian",1),static).
on_entering(("Glen Elendra Guardian",1)).
instruction(("Glen Elendra Guardian",1),1,self,put("-1/-1",1)).
printed("Glen Elendra Guardian",ability(("Glen Elendra Guardian",2))).
ability(("Glen Elendra Guardian",2),activated).
targeted(("Glen Elendra Guardian",2)).
cost(("Glen Elendra Guardian",2),unknown).
target(("Glen Elendra Guardian",2),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Glen Elendra Guardian",2),1,slot(1),cancel).
instruction(("Glen Elendra Guardian",2),2,game,might(cards)).

card("Glen Elendra Liege").
legal("Glen Elendra Liege").
printed_size("Glen Elendra Liege",2,3).
mana_value("Glen Elendra Liege",4).
cost_symbol("Glen Elendra Liege",1,u).
cost_symbol("Glen Elendra Liege",1,b).
cost_symbol("Glen Elendra Liege",2,u).
cost_symbol("Glen Elendra Liege",2,b).
cost_symbol("Glen Elendra Liege",3,u).
cost_symbol("Glen Elendra Liege",3,b).
identity("Glen Elendra Liege",u).
identity("Glen Elendra Liege",b).
printed("Glen Elendra Liege",type(creature)).
printed("Glen Elendra Liege",subtype(creature,"Faerie")).
printed("Glen Elendra Liege",subtype(creature,"Knight")).
printed("Glen Elendra Liege",color(u)).
printed("Glen Elendra Liege",color(b)).
printed("Glen Elendra Liege",keyword("flying")).
printed("Glen Elendra Liege",ability(("Glen Elendra Liege",1))).
ability(("Glen Elendra Liege",1),static).
continuous(("Glen Elendra Liege",1),1,filter(except(battlefield(you),self),both(color(u),type(creature))),always).
change(("Glen Elendra Liege",1),1,boost(1,1)).
printed("Glen Elendra Liege",ability(("Glen Elendra Liege",2))).
ability(("Glen Elendra Liege",2),static).
continuous(("Glen Elendra Liege",2),1,filter(except(battlefield(you),self),both(color(b),type(creature))),always).
change(("Glen Elendra Liege",2),1,boost(1,1)).

card("Glen Elendra Pranksters").
legal("Glen Elendra Pranksters").
printed_size("Glen Elendra Pranksters",1,3).
mana_value("Glen Elendra Pranksters",4).
cost_symbol("Glen Elendra Pranksters",1,u).
identity("Glen Elendra Pranksters",u).
printed("Glen Elendra Pranksters",type(creature)).
printed("Glen Elendra Pranksters",subtype(creature,"Faerie")).
printed("Glen Elendra Pranksters",subtype(creature,"Wizard")).
printed("Glen Elendra Pranksters",color(u)).
printed("Glen Elendra Pranksters",keyword("flying")).
printed("Glen Elendra Pranksters",ability(("Glen Elendra Pranksters",1))).
ability(("Glen Elendra Pranksters",1),triggered).
targeted(("Glen Elendra Pranksters",1)).
may_trigger(("Glen Elendra Pranksters",1),cast(you,filter(self,anything))).
target(("Glen Elendra Pranksters",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Glen Elendra Pranksters",1),1,slot(1),might(presence)).
instruction(("Glen Elendra Pranksters",1),1,game,might(cards)).

card("Glen Elendra's Answer").
mana_value("Glen Elendra's Answer",4).
cost_symbol("Glen Elendra's Answer",1,u).
cost_symbol("Glen Elendra's Answer",2,u).
identity("Glen Elendra's Answer",u).
printed("Glen Elendra's Answer",type(instant)).
printed("Glen Elendra's Answer",color(u)).
printed("Glen Elendra's Answer",ability(("Glen Elendra's Answer",1))).
ability(("Glen Elendra's Answer",1),spell).
governs(("Glen Elendra's Answer",1),unread(countering),filter(self,anything),always).
instruction(("Glen Elendra's Answer",1),1,all,might(stack)).
instruction(("Glen Elendra's Answer",1),1,game,might(newcomers)).

card("Glidedive Duo").
legal("Glidedive Duo").
printed_size("Glidedive Duo",3,3).
mana_value("Glidedive Duo",5).
cost_symbol("Glidedive Duo",1,b).
identity("Glidedive Duo",b).
printed("Glidedive Duo",type(creature)).
printed("Glidedive Duo",subtype(creature,"Bat")).
printed("Glidedive Duo",subtype(creature,"Lizard")).
printed("Glidedive Duo",color(b)).
printed("Glidedive Duo",keyword("flying")).
printed("Glidedive Duo",ability(("Glidedive Duo",1))).
ability(("Glidedive Duo",1),triggered).
triggers(("Glidedive Duo",1),enters(filter(self,anything))).
instruction(("Glidedive Duo",1),1,players(opponents),lose_life(2)).
instruction(("Glidedive Duo",1),2,players(you),gain_life(2)).

card("Glider Kids").
printed_size("Glider Kids",2,3).
mana_value("Glider Kids",3).
cost_symbol("Glider Kids",1,w).
identity("Glider Kids",w).
printed("Glider Kids",type(creature)).
printed("Glider Kids",subtype(creature,"Human")).
printed("Glider Kids",subtype(creature,"Pilot")).
printed("Glider Kids",subtype(creature,"Ally")).
printed("Glider Kids",color(w)).
printed("Glider Kids",keyword("flying")).
printed("Glider Kids",ability(("Glider Kids",1))).
ability(("Glider Kids",1),triggered).
triggers(("Glider Kids",1),enters(filter(self,anything))).

card("Glider Staff").
mana_value("Glider Staff",3).
cost_symbol("Glider Staff",1,w).
identity("Glider Staff",w).
printed("Glider Staff",type(artifact)).
printed("Glider Staff",subtype(artifact,"Equipment")).
printed("Glider Staff",color(w)).
printed("Glider Staff",keyword("equip")).
printed("Glider Staff",ability(("Glider Staff",1))).
ability(("Glider Staff",1),triggered).
targeted(("Glider Staff",1)).
triggers(("Glider Staff",1),enters(filter(self,anything))).
target(("Glider Staff",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Glider Staff",1),1,slot(1),might(presence)).
instruction(("Glider Staff",1),1,game,might(cards)).
printed("Glider Staff",ability(("Glider Staff",2))).
ability(("Glider Staff",2),static).
continuous(("Glider Staff",2),1,filter(attached,anything),always).
change(("Glider Staff",2),1,boost(1,1)).
change(("Glider Staff",2),1,add(keyword("flying"))).
printed("Glider Staff",ability(("Glider Staff",3))).
ability(("Glider Staff",3),activated).
targeted(("Glider Staff",3)).
target(("Glider Staff",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Glider Staff",3),1,slot(1),attach).

card("Gliding Licid").
legal("Gliding Licid").
printed_size("Gliding Licid",2,2).
mana_value("Gliding Licid",3).
cost_symbol("Gliding Licid",1,u).
identity("Gliding Licid",u).
printed("Gliding Licid",type(creature)).
printed("Gliding Licid",subtype(creature,"Licid")).
printed("Gliding Licid",color(u)).
printed("Gliding Licid",ability(("Gliding Licid",1))).
ability(("Gliding Licid",1),activated).
tap_cost(("Gliding Licid",1)).
targeted(("Gliding Licid",1)).
lasting(("Gliding Licid",1)).
on_source(("Gliding Licid",1)).
unmodelled(("Gliding Licid",1),abilities,filter(target,anything)).
unmodelled(("Gliding Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Gliding Licid",1),types,filter(target,anything)).
unmodelled(("Gliding Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Gliding Licid",1),keyword("enchant"),filter(target,anything)).
target(("Gliding Licid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gliding Licid",1),1,all,might(traits)).
instruction(("Gliding Licid",1),1,all,might(size)).
instruction(("Gliding Licid",1),1,all,might(presence)).
instruction(("Gliding Licid",1),1,all,might(counters)).
printed("Gliding Licid",ability(("Gliding Licid",2))).
ability(("Gliding Licid",2),static).
continuous(("Gliding Licid",2),1,filter(attached,anything),always).
change(("Gliding Licid",2),1,add(keyword("flying"))).

card("Glimmer").
token_card("Glimmer").
printed_size("Glimmer",1,1).
printed("Glimmer",type(enchantment)).
printed("Glimmer",type(creature)).
printed("Glimmer",subtype(creature,"Glimmer")).
printed("Glimmer",color(w)).

card("Glimmer Bairn").
legal("Glimmer Bairn").
printed_size("Glimmer Bairn",1,2).
mana_value("Glimmer Bairn",1).
cost_symbol("Glimmer Bairn",1,g).
identity("Glimmer Bairn",g).
printed("Glimmer Bairn",type(creature)).
printed("Glimmer Bairn",subtype(creature,"Ouphe")).
printed("Glimmer Bairn",color(g)).
printed("Glimmer Bairn",ability(("Glimmer Bairn",1))).
ability(("Glimmer Bairn",1),activated).
lasting(("Glimmer Bairn",1)).
on_source(("Glimmer Bairn",1)).
continuous(("Glimmer Bairn",1),1,filter(target,anything),always).
change(("Glimmer Bairn",1),1,boost(2,2)).
cost(("Glimmer Bairn",1),give(sacrifice,1,filter(only(battlefield(everyone),token),anything))).
instruction(("Glimmer Bairn",1),1,self,boost(2,2)).

card("Glimmer Hoarder").
printed_size("Glimmer Hoarder",2,2).
mana_value("Glimmer Hoarder",2).
cost_symbol("Glimmer Hoarder",1,b).
identity("Glimmer Hoarder",b).
printed("Glimmer Hoarder",type(creature)).
printed("Glimmer Hoarder",subtype(creature,"Human")).
printed("Glimmer Hoarder",subtype(creature,"Survivor")).
printed("Glimmer Hoarder",color(b)).
printed("Glimmer Hoarder",ability(("Glimmer Hoarder",1))).
ability(("Glimmer Hoarder",1),triggered).
lasting(("Glimmer Hoarder",1)).
unmodelled(("Glimmer Hoarder",1),type(enchantment),filter(target,anything)).
may_trigger(("Glimmer Hoarder",1),turn_ends(you)).
triggers_if(("Glimmer Hoarder",1),exists(filter(only(self,tapped),anything))).
instruction(("Glimmer Hoarder",1),1,game,might(life)).

card("Glimmer Lens").
legal("Glimmer Lens").
mana_value("Glimmer Lens",2).
cost_symbol("Glimmer Lens",1,w).
identity("Glimmer Lens",w).
printed("Glimmer Lens",type(artifact)).
printed("Glimmer Lens",subtype(artifact,"Equipment")).
printed("Glimmer Lens",color(w)).
printed("Glimmer Lens",keyword("for mirrodin")).
printed("Glimmer Lens",keyword("equip")).
printed("Glimmer Lens",ability(("Glimmer Lens",1))).
ability(("Glimmer Lens",1),triggered).
printed("Glimmer Lens",ability(("Glimmer Lens",2))).
ability(("Glimmer Lens",2),activated).
targeted(("Glimmer Lens",2)).
target(("Glimmer Lens",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Glimmer Lens",2),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Glimmer of Genius").
legal("Glimmer of Genius").
mana_value("Glimmer of Genius",4).
cost_symbol("Glimmer of Genius",1,u).
identity("Glimmer of Genius",u).
printed("Glimmer of Genius",type(instant)).
printed("Glimmer of Genius",color(u)).
printed("Glimmer of Genius",ability(("Glimmer of Genius",1))).
ability(("Glimmer of Genius",1),spell).
instruction(("Glimmer of Genius",1),1,game,draw).
instruction(("Glimmer of Genius",1),2,game,might(life)).

card("Glimmer Seeker").
legal("Glimmer Seeker").
printed_size("Glimmer Seeker",3,3).
mana_value("Glimmer Seeker",3).
cost_symbol("Glimmer Seeker",1,w).
identity("Glimmer Seeker",w).
printed("Glimmer Seeker",type(creature)).
printed("Glimmer Seeker",subtype(creature,"Human")).
printed("Glimmer Seeker",subtype(creature,"Survivor")).
printed("Glimmer Seeker",color(w)).
printed("Glimmer Seeker",ability(("Glimmer Seeker",1))).
ability(("Glimmer Seeker",1),triggered).
may_trigger(("Glimmer Seeker",1),turn_ends(you)).
triggers_if(("Glimmer Seeker",1),exists(filter(only(self,tapped),anything))).
instruction(("Glimmer Seeker",1),1,game,might(cards)).
instruction(("Glimmer Seeker",1),2,game,might(newcomers)).
guard(("Glimmer Seeker",1),2,only_if(non(exists(filter(battlefield(you),both(subtype(creature,"Glimmer"),type(creature))))))).

card("Glimmerbell").
legal("Glimmerbell").
printed_size("Glimmerbell",1,3).
mana_value("Glimmerbell",2).
cost_symbol("Glimmerbell",1,u).
identity("Glimmerbell",u).
printed("Glimmerbell",type(creature)).
printed("Glimmerbell",subtype(creature,"Elemental")).
printed("Glimmerbell",subtype(creature,"Jellyfish")).
printed("Glimmerbell",color(u)).
printed("Glimmerbell",keyword("flying")).
printed("Glimmerbell",ability(("Glimmerbell",1))).
ability(("Glimmerbell",1),activated).
instruction(("Glimmerbell",1),1,self,untap).

card("Glimmerburst").
legal("Glimmerburst").
mana_value("Glimmerburst",4).
cost_symbol("Glimmerburst",1,u).
identity("Glimmerburst",u).
printed("Glimmerburst",type(instant)).
printed("Glimmerburst",color(u)).
printed("Glimmerburst",ability(("Glimmerburst",1))).
ability(("Glimmerburst",1),spell).
instruction(("Glimmerburst",1),1,game,draw).
instruction(("Glimmerburst",1),2,game,might(newcomers)).

card("Glimmerdust Nap").
legal("Glimmerdust Nap").
mana_value("Glimmerdust Nap",3).
cost_symbol("Glimmerdust Nap",1,u).
identity("Glimmerdust Nap",u).
printed("Glimmerdust Nap",type(enchantment)).
printed("Glimmerdust Nap",subtype(enchantment,"Aura")).
printed("Glimmerdust Nap",color(u)).
printed("Glimmerdust Nap",keyword("enchant")).
printed("Glimmerdust Nap",ability(("Glimmerdust Nap",1))).
ability(("Glimmerdust Nap",1),static).
enchants(("Glimmerdust Nap",1)).
target(("Glimmerdust Nap",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
printed("Glimmerdust Nap",ability(("Glimmerdust Nap",2))).
ability(("Glimmerdust Nap",2),static).
governs(("Glimmerdust Nap",2),stays_tapped,filter(attached,anything),always).

card("Glimmering Angel").
legal("Glimmering Angel").
printed_size("Glimmering Angel",2,2).
mana_value("Glimmering Angel",4).
cost_symbol("Glimmering Angel",1,w).
identity("Glimmering Angel",w).
identity("Glimmering Angel",u).
printed("Glimmering Angel",type(creature)).
printed("Glimmering Angel",subtype(creature,"Angel")).
printed("Glimmering Angel",color(w)).
printed("Glimmering Angel",keyword("flying")).
printed("Glimmering Angel",ability(("Glimmering Angel",1))).
ability(("Glimmering Angel",1),activated).
lasting(("Glimmering Angel",1)).
on_source(("Glimmering Angel",1)).
continuous(("Glimmering Angel",1),1,filter(target,anything),always).
change(("Glimmering Angel",1),1,add(keyword("shroud"))).
instruction(("Glimmering Angel",1),1,self,grant("shroud")).

card("Glimmerlight").
legal("Glimmerlight").
mana_value("Glimmerlight",2).
printed("Glimmerlight",type(artifact)).
printed("Glimmerlight",subtype(artifact,"Equipment")).
printed("Glimmerlight",keyword("equip")).
printed("Glimmerlight",ability(("Glimmerlight",1))).
ability(("Glimmerlight",1),triggered).
triggers(("Glimmerlight",1),enters(filter(self,anything))).
instruction(("Glimmerlight",1),1,game,might(newcomers)).
printed("Glimmerlight",ability(("Glimmerlight",2))).
ability(("Glimmerlight",2),static).
continuous(("Glimmerlight",2),1,filter(attached,anything),always).
change(("Glimmerlight",2),1,boost(1,1)).
printed("Glimmerlight",ability(("Glimmerlight",3))).
ability(("Glimmerlight",3),activated).
targeted(("Glimmerlight",3)).
target(("Glimmerlight",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Glimmerlight",3),1,slot(1),attach).

card("Glimmerpoint Stag").
legal("Glimmerpoint Stag").
printed_size("Glimmerpoint Stag",3,3).
mana_value("Glimmerpoint Stag",4).
cost_symbol("Glimmerpoint Stag",1,w).
cost_symbol("Glimmerpoint Stag",2,w).
identity("Glimmerpoint Stag",w).
printed("Glimmerpoint Stag",type(creature)).
printed("Glimmerpoint Stag",subtype(creature,"Elk")).
printed("Glimmerpoint Stag",color(w)).
printed("Glimmerpoint Stag",keyword("vigilance")).
printed("Glimmerpoint Stag",ability(("Glimmerpoint Stag",1))).
ability(("Glimmerpoint Stag",1),triggered).
targeted(("Glimmerpoint Stag",1)).
triggers(("Glimmerpoint Stag",1),enters(filter(self,anything))).
target(("Glimmerpoint Stag",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Glimmerpoint Stag",1),1,not_source).
instruction(("Glimmerpoint Stag",1),1,slot(1),move(exile)).
instruction(("Glimmerpoint Stag",1),2,future,might(anything)).

card("Glimmerpost").
legal("Glimmerpost").
printed("Glimmerpost",type(land)).
printed("Glimmerpost",subtype(land,"Locus")).
printed("Glimmerpost",ability(("Glimmerpost",1))).
ability(("Glimmerpost",1),triggered).
triggers(("Glimmerpost",1),enters(filter(self,anything))).
instruction(("Glimmerpost",1),1,game,might(life)).
printed("Glimmerpost",ability(("Glimmerpost",2))).
ability(("Glimmerpost",2),activated).
tap_cost(("Glimmerpost",2)).
adds(("Glimmerpost",2),mana(c,1)).
instruction(("Glimmerpost",2),1,game,might(mana)).

card("Glimmervoid").
legal("Glimmervoid").
printed("Glimmervoid",type(land)).
printed("Glimmervoid",ability(("Glimmervoid",1))).
ability(("Glimmervoid",1),triggered).
may_trigger(("Glimmervoid",1),turn_ends(everyone)).
triggers_if(("Glimmervoid",1),non(exists(filter(battlefield(you),type(artifact))))).
instruction(("Glimmervoid",1),1,self,move(sacrifice)).
printed("Glimmervoid",ability(("Glimmervoid",2))).
ability(("Glimmervoid",2),activated).
tap_cost(("Glimmervoid",2)).
adds(("Glimmervoid",2),mana(any_color,1)).
instruction(("Glimmervoid",2),1,game,might(mana)).

card("Glimmervoid Basin").
printed("Glimmervoid Basin",type(plane)).
printed("Glimmervoid Basin",subtype(plane,"Mirrodin")).
printed("Glimmervoid Basin",ability(("Glimmervoid Basin",1))).
ability(("Glimmervoid Basin",1),triggered).
targeted(("Glimmervoid Basin",1)).
may_trigger(("Glimmervoid Basin",1),cast(everyone,filter(self,anything))).
instruction(("Glimmervoid Basin",1),1,future,might(anything)).
printed("Glimmervoid Basin",ability(("Glimmervoid Basin",2))).
ability(("Glimmervoid Basin",2),triggered).
targeted(("Glimmervoid Basin",2)).

card("Glimpse of Freedom").
legal("Glimpse of Freedom").
mana_value("Glimpse of Freedom",2).
cost_symbol("Glimpse of Freedom",1,u).
identity("Glimpse of Freedom",u).
printed("Glimpse of Freedom",type(instant)).
printed("Glimpse of Freedom",color(u)).
printed("Glimpse of Freedom",keyword("escape")).
printed("Glimpse of Freedom",ability(("Glimpse of Freedom",1))).
ability(("Glimpse of Freedom",1),spell).
instruction(("Glimpse of Freedom",1),1,game,draw).

card("Glimpse of Nature").
legal("Glimpse of Nature").
mana_value("Glimpse of Nature",1).
cost_symbol("Glimpse of Nature",1,g).
identity("Glimpse of Nature",g).
printed("Glimpse of Nature",type(sorcery)).
printed("Glimpse of Nature",color(g)).
printed("Glimpse of Nature",ability(("Glimpse of Nature",1))).
ability(("Glimpse of Nature",1),spell).
instruction(("Glimpse of Nature",1),1,game,might(cards)).

card("Glimpse of Tomorrow").
legal("Glimpse of Tomorrow").
identity("Glimpse of Tomorrow",r).
printed("Glimpse of Tomorrow",type(sorcery)).
printed("Glimpse of Tomorrow",color(r)).
printed("Glimpse of Tomorrow",keyword("suspend")).
printed("Glimpse of Tomorrow",ability(("Glimpse of Tomorrow",1))).
ability(("Glimpse of Tomorrow",1),spell).
instruction(("Glimpse of Tomorrow",1),1,future,might(anything)).

card("Glimpse the Core").
legal("Glimpse the Core").
mana_value("Glimpse the Core",2).
cost_symbol("Glimpse the Core",1,g).
identity("Glimpse the Core",g).
printed("Glimpse the Core",type(sorcery)).
printed("Glimpse the Core",color(g)).
printed("Glimpse the Core",ability(("Glimpse the Core",1))).
ability(("Glimpse the Core",1),spell).
targeted(("Glimpse the Core",1)).
mode_target(("Glimpse the Core",1),1,card(filter(graveyard(you),subtype(land,"Cave")))).
target(("Glimpse the Core",1),1,0,1,card(filter(graveyard(you),subtype(land,"Cave")))).
target_limit(("Glimpse the Core",1),1,modal).
instruction(("Glimpse the Core",1),1,future,might(anything)).

card("Glimpse the Cosmos").
legal("Glimpse the Cosmos").
mana_value("Glimpse the Cosmos",2).
cost_symbol("Glimpse the Cosmos",1,u).
identity("Glimpse the Cosmos",u).
printed("Glimpse the Cosmos",type(sorcery)).
printed("Glimpse the Cosmos",color(u)).
printed("Glimpse the Cosmos",ability(("Glimpse the Cosmos",1))).
ability(("Glimpse the Cosmos",1),spell).
instruction(("Glimpse the Cosmos",1),1,game,might(cards)).
instruction(("Glimpse the Cosmos",1),1,all,might(presence)).

card("Glimpse the Future").
legal("Glimpse the Future").
mana_value("Glimpse the Future",3).
cost_symbol("Glimpse the Future",1,u).
identity("Glimpse the Future",u).
printed("Glimpse the Future",type(sorcery)).
printed("Glimpse the Future",color(u)).
printed("Glimpse the Future",ability(("Glimpse the Future",1))).
ability(("Glimpse the Future",1),spell).
instruction(("Glimpse the Future",1),1,game,might(cards)).

card("Glimpse the Impossible").
legal("Glimpse the Impossible").
mana_value("Glimpse the Impossible",3).
cost_symbol("Glimpse the Impossible",1,r).
identity("Glimpse the Impossible",r).
printed("Glimpse the Impossible",type(sorcery)).
printed("Glimpse the Impossible",color(r)).
printed("Glimpse the Impossible",ability(("Glimpse the Impossible",1))).
ability(("Glimpse the Impossible",1),spell).
lasting(("Glimpse the Impossible",1)).
ability(("Glimpse the Impossible",2),activated).
adds(("Glimpse the Impossible",2),mana(c,1)).
sacrifices_source(("Glimpse the Impossible",2)).
cost(("Glimpse the Impossible",2),give(sacrifice,1,filter(self,anything))).
instruction(("Glimpse the Impossible",2),1,game,might(mana)).
continuous(("Glimpse the Impossible",1),1,filter(target,anything),always).
change(("Glimpse the Impossible",1),1,add(ability(("Glimpse the Impossible",2)))).
instruction(("Glimpse the Impossible",1),1,game,might(cards)).
instruction(("Glimpse the Impossible",1),1,future,might(presence)).
instruction(("Glimpse the Impossible",1),1,game,might(newcomers)).
instruction(("Glimpse the Impossible",1),1,self,might(traits)).

card("Glimpse the Sun God").
legal("Glimpse the Sun God").
mana_value("Glimpse the Sun God",1).
cost_symbol("Glimpse the Sun God",1,w).
identity("Glimpse the Sun God",w).
printed("Glimpse the Sun God",type(instant)).
printed("Glimpse the Sun God",color(w)).
printed("Glimpse the Sun God",ability(("Glimpse the Sun God",1))).
ability(("Glimpse the Sun God",1),spell).
targeted(("Glimpse the Sun God",1)).
target(("Glimpse the Sun God",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Glimpse the Sun God",1),1,slot(1),tap).
x_symbols("Glimpse the Sun God",1).

card("Glimpse the Unthinkable").
legal("Glimpse the Unthinkable").
mana_value("Glimpse the Unthinkable",2).
cost_symbol("Glimpse the Unthinkable",1,u).
cost_symbol("Glimpse the Unthinkable",2,b).
identity("Glimpse the Unthinkable",u).
identity("Glimpse the Unthinkable",b).
printed("Glimpse the Unthinkable",type(sorcery)).
printed("Glimpse the Unthinkable",color(u)).
printed("Glimpse the Unthinkable",color(b)).
printed("Glimpse the Unthinkable",ability(("Glimpse the Unthinkable",1))).
ability(("Glimpse the Unthinkable",1),spell).
targeted(("Glimpse the Unthinkable",1)).
target(("Glimpse the Unthinkable",1),1,1,1,player(everyone)).
instruction(("Glimpse the Unthinkable",1),1,game,might(cards)).

card("Glimpse, the Unthinkable").
printed_size("Glimpse, the Unthinkable",4,5).
mana_value("Glimpse, the Unthinkable",4).
cost_symbol("Glimpse, the Unthinkable",1,u).
cost_symbol("Glimpse, the Unthinkable",2,b).
identity("Glimpse, the Unthinkable",u).
identity("Glimpse, the Unthinkable",b).
printed("Glimpse, the Unthinkable",supertype(legendary)).
printed("Glimpse, the Unthinkable",type(creature)).
printed("Glimpse, the Unthinkable",subtype(creature,"Illusion")).
printed("Glimpse, the Unthinkable",subtype(creature,"Rogue")).
printed("Glimpse, the Unthinkable",color(u)).
printed("Glimpse, the Unthinkable",color(b)).
printed("Glimpse, the Unthinkable",keyword("shroud")).
printed("Glimpse, the Unthinkable",ability(("Glimpse, the Unthinkable",1))).
ability(("Glimpse, the Unthinkable",1),static).
printed("Glimpse, the Unthinkable",ability(("Glimpse, the Unthinkable",2))).
ability(("Glimpse, the Unthinkable",2),static).

card("Glint").
legal("Glint").
mana_value("Glint",2).
cost_symbol("Glint",1,u).
identity("Glint",u).
printed("Glint",type(instant)).
printed("Glint",color(u)).
printed("Glint",ability(("Glint",1))).
ability(("Glint",1),spell).
targeted(("Glint",1)).
lasting(("Glint",1)).
continuous(("Glint",1),1,filter(target,anything),always).
change(("Glint",1),1,boost(0,3)).
change(("Glint",1),1,add(keyword("hexproof"))).
target(("Glint",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Glint",1),1,slot(1),boost(0,3)).
instruction(("Glint",1),1,slot(1),grant("hexproof")).

card("Glint-Eye Nephilim").
legal("Glint-Eye Nephilim").
printed_size("Glint-Eye Nephilim",2,2).
mana_value("Glint-Eye Nephilim",4).
cost_symbol("Glint-Eye Nephilim",1,u).
cost_symbol("Glint-Eye Nephilim",2,b).
cost_symbol("Glint-Eye Nephilim",3,r).
cost_symbol("Glint-Eye Nephilim",4,g).
identity("Glint-Eye Nephilim",u).
identity("Glint-Eye Nephilim",b).
identity("Glint-Eye Nephilim",r).
identity("Glint-Eye Nephilim",g).
printed("Glint-Eye Nephilim",type(creature)).
printed("Glint-Eye Nephilim",subtype(creature,"Nephilim")).
printed("Glint-Eye Nephilim",color(u)).
printed("Glint-Eye Nephilim",color(b)).
printed("Glint-Eye Nephilim",color(r)).
printed("Glint-Eye Nephilim",color(g)).
printed("Glint-Eye Nephilim",ability(("Glint-Eye Nephilim",1))).
ability(("Glint-Eye Nephilim",1),triggered).
printed("Glint-Eye Nephilim",ability(("Glint-Eye Nephilim",2))).
ability(("Glint-Eye Nephilim",2),activated).
lasting(("Glint-Eye Nephilim",2)).
on_source(("Glint-Eye Nephilim",2)).
continuous(("Glint-Eye Nephilim",2),1,filter(target,anything),always).
change(("Glint-Eye Nephilim",2),1,boost(1,1)).
cost(("Glint-Eye Nephilim",2),give(discard,1,filter(hand(you),anything))).
instruction(("Glint-Eye Nephilim",2),1,self,boost(1,1)).

card("Glint Hawk").
legal("Glint Hawk").
printed_size("Glint Hawk",2,2).
mana_value("Glint Hawk",1).
cost_symbol("Glint Hawk",1,w).
identity("Glint Hawk",w).
printed("Glint Hawk",type(creature)).
printed("Glint Hawk",subtype(creature,"Bird")).
printed("Glint Hawk",color(w)).
printed("Glint Hawk",keyword("flying")).
printed("Glint Hawk",ability(("Glint Hawk",1))).
ability(("Glint Hawk",1),triggered).
triggers(("Glint Hawk",1),enters(filter(self,anything))).
instruction(("Glint Hawk",1),1,all,might(presence)).
instruction(("Glint Hawk",1),1,game,might(cards)).

card("Glint Hawk Idol").
legal("Glint Hawk Idol").
mana_value("Glint Hawk Idol",2).
identity("Glint Hawk Idol",w).
printed("Glint Hawk Idol",type(artifact)).
printed("Glint Hawk Idol",ability(("Glint Hawk Idol",1))).
ability(("Glint Hawk Idol",1),triggered).
lasting(("Glint Hawk Idol",1)).
on_source(("Glint Hawk Idol",1)).
continuous(("Glint Hawk Idol",1),1,filter(target,anything),always).
change(("Glint Hawk Idol",1),1,clear(subtypes(creature))).
change(("Glint Hawk Idol",1),1,add(subtype(creature,"Bird"))).
change(("Glint Hawk Idol",1),1,add(type(artifact))).
change(("Glint Hawk Idol",1),1,add(type(creature))).
change(("Glint Hawk Idol",1),1,set_size(2,2)).
change(("Glint Hawk Idol",1),1,add(keyword("flying"))).
triggers(("Glint Hawk Idol",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Glint Hawk Idol",1),1,self,might(brief(traits))).
instruction(("Glint Hawk Idol",1),1,self,might(brief(size))).
instruction(("Glint Hawk Idol",1),1,self,might(presence)).
instruction(("Glint Hawk Idol",1),1,self,might(counters)).
printed("Glint Hawk Idol",ability(("Glint Hawk Idol",2))).
ability(("Glint Hawk Idol",2),activated).
lasting(("Glint Hawk Idol",2)).
on_source(("Glint Hawk Idol",2)).
continuous(("Glint Hawk Idol",2),1,filter(target,anything),always).
change(("Glint Hawk Idol",2),1,clear(subtypes(creature))).
change(("Glint Hawk Idol",2),1,add(subtype(creature,"Bird"))).
change(("Glint Hawk Idol",2),1,add(type(artifact))).
change(("Glint Hawk Idol",2),1,add(type(creature))).
change(("Glint Hawk Idol",2),1,set_size(2,2)).
change(("Glint Hawk Idol",2),1,add(keyword("flying"))).
instruction(("Glint Hawk Idol",2),1,self,begin(turn)).
instruction(("Glint Hawk Idol",2),1,self,otherwise(brief(traits))).
instruction(("Glint Hawk Idol",2),1,self,otherwise(brief(size))).
instruction(("Glint Hawk Idol",2),1,self,otherwise(presence)).
instruction(("Glint Hawk Idol",2),1,self,otherwise(counters)).

card("Glint-Horn Buccaneer").
legal("Glint-Horn Buccaneer").
printed_size("Glint-Horn Buccaneer",2,4).
mana_value("Glint-Horn Buccaneer",3).
cost_symbol("Glint-Horn Buccaneer",1,r).
cost_symbol("Glint-Horn Buccaneer",2,r).
identity("Glint-Horn Buccaneer",r).
printed("Glint-Horn Buccaneer",type(creature)).
printed("Glint-Horn Buccaneer",subtype(creature,"Minotaur")).
printed("Glint-Horn Buccaneer",subtype(creature,"Pirate")).
printed("Glint-Horn Buccaneer",color(r)).
printed("Glint-Horn Buccaneer",keyword("haste")).
printed("Glint-Horn Buccaneer",ability(("Glint-Horn Buccaneer",1))).
ability(("Glint-Horn Buccaneer",1),triggered).
may_trigger(("Glint-Horn Buccaneer",1),cards).
instruction(("Glint-Horn Buccaneer",1),1,players(opponents),damage(1)).
printed("Glint-Horn Buccaneer",ability(("Glint-Horn Buccaneer",2))).
ability(("Glint-Horn Buccaneer",2),activated).
cost(("Glint-Horn Buccaneer",2),give(discard,1,filter(hand(you),anything))).
restriction(("Glint-Horn Buccaneer",2),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Glint-Horn Buccaneer",2),1,game,draw).

card("Glint-Nest Crane").
legal("Glint-Nest Crane").
printed_size("Glint-Nest Crane",1,3).
mana_value("Glint-Nest Crane",2).
cost_symbol("Glint-Nest Crane",1,u).
identity("Glint-Nest Crane",u).
printed("Glint-Nest Crane",type(creature)).
printed("Glint-Nest Crane",subtype(creature,"Bird")).
printed("Glint-Nest Crane",color(u)).
printed("Glint-Nest Crane",keyword("flying")).
printed("Glint-Nest Crane",ability(("Glint-Nest Crane",1))).
ability(("Glint-Nest Crane",1),triggered).
triggers(("Glint-Nest Crane",1),enters(filter(self,anything))).
instruction(("Glint-Nest Crane",1),1,game,might(cards)).

card("Glint Raker").
legal("Glint Raker").
printed_size("Glint Raker",1,3).
mana_value("Glint Raker",4).
cost_symbol("Glint Raker",1,u).
identity("Glint Raker",u).
printed("Glint Raker",type(creature)).
printed("Glint Raker",subtype(creature,"Drake")).
printed("Glint Raker",color(u)).
printed("Glint Raker",keyword("flying")).
printed("Glint Raker",ability(("Glint Raker",1))).
ability(("Glint Raker",1),static).
continuous(("Glint Raker",1),1,filter(self,anything),always).
change(("Glint Raker",1),1,boost(greatest(mana_value,filter(battlefield(you),type(artifact))),0)).
printed("Glint Raker",ability(("Glint Raker",2))).
ability(("Glint Raker",2),triggered).

card("Glint-Sleeve Artisan").
legal("Glint-Sleeve Artisan").
printed_size("Glint-Sleeve Artisan",2,2).
mana_value("Glint-Sleeve Artisan",3).
cost_symbol("Glint-Sleeve Artisan",1,w).
identity("Glint-Sleeve Artisan",w).
printed("Glint-Sleeve Artisan",type(creature)).
printed("Glint-Sleeve Artisan",subtype(creature,"Dwarf")).
printed("Glint-Sleeve Artisan",subtype(creature,"Artificer")).
printed("Glint-Sleeve Artisan",color(w)).
printed("Glint-Sleeve Artisan",keyword("fabricate")).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Glint-Sleeve Siphoner").
legal("Glint-Sleeve Siphoner").
printed_size("Glint-Sleeve Siphoner",2,1).
mana_value("Glint-Sleeve Siphoner",2).
cost_symbol("Glint-Sleeve Siphoner",1,b).
identity("Glint-Sleeve Siphoner",b).
printed("Glint-Sleeve Siphoner",type(creature)).
printed("Glint-Sleeve Siphoner",subtype(creature,"Human")).
printed("Glint-Sleeve Siphoner",subtype(creature,"Rogue")).
printed("Glint-Sleeve Siphoner",color(b)).
printed("Glint-Sleeve Siphoner",keyword("menace")).
printed("Glint-Sleeve Siphoner",ability(("Glint-Sleeve Siphoner",1))).
ability(("Glint-Sleeve Siphoner",1),triggered).
triggers(("Glint-Sleeve Siphoner",1),enters(filter(self,anything))).
instruction(("Glint-Sleeve Siphoner",1),1,game,might(life)).
printed("Glint-Sleeve Siphoner",ability(("Glint-Sleeve Siphoner",2))).
ability(("Glint-Sleeve Siphoner",2),triggered).
may_trigger(("Glint-Sleeve Siphoner",2),turn_begins(you)).
instruction(("Glint-Sleeve Siphoner",2),1,game,might(life)).
instruction(("Glint-Sleeve Siphoner",2),1,game,might(cards)).

card("Glint Weaver").
legal("Glint Weaver").
printed_size("Glint Weaver",3,3).
mana_value("Glint Weaver",7).
cost_symbol("Glint Weaver",1,g).
cost_symbol("Glint Weaver",2,g).
identity("Glint Weaver",g).
printed("Glint Weaver",type(creature)).
printed("Glint Weaver",subtype(creature,"Spider")).
printed("Glint Weaver",color(g)).
printed("Glint Weaver",keyword("reach")).
printed("Glint Weaver",ability(("Glint Weaver",1))).
ability(("Glint Weaver",1),triggered).
targeted(("Glint Weaver",1)).
triggers(("Glint Weaver",1),enters(filter(self,anything))).
target(("Glint Weaver",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Glint Weaver",1),1,slot(1),might(counters)).
instruction(("Glint Weaver",1),1,game,might(life)).

card("Glinting Creeper").
legal("Glinting Creeper").
printed_size("Glinting Creeper",0,0).
mana_value("Glinting Creeper",5).
cost_symbol("Glinting Creeper",1,g).
identity("Glinting Creeper",g).
printed("Glinting Creeper",type(creature)).
printed("Glinting Creeper",subtype(creature,"Plant")).
printed("Glinting Creeper",color(g)).
printed("Glinting Creeper",ability(("Glinting Creeper",1))).
ability(("Glinting Creeper",1),static).
on_entering(("Glinting Creeper",1)).
instruction(("Glinting Creeper",1),1,self,might(counters)).
printed("Glinting Creeper",ability(("Glinting Creeper",2))).
ability(("Glinting Creeper",2),static).
frail("Glinting Creeper").

card("Glintwing Invoker").
legal("Glintwing Invoker").
printed_size("Glintwing Invoker",3,3).
mana_value("Glintwing Invoker",5).
cost_symbol("Glintwing Invoker",1,u).
identity("Glintwing Invoker",u).
printed("Glintwing Invoker",type(creature)).
printed("Glintwing Invoker",subtype(creature,"Human")).
printed("Glintwing Invoker",subtype(creature,"Wizard")).
printed("Glintwing Invoker",subtype(creature,"Mutant")).
printed("Glintwing Invoker",color(u)).
printed("Glintwing Invoker",ability(("Glintwing Invoker",1))).
ability(("Glintwing Invoker",1),activated).
lasting(("Glintwing Invoker",1)).
on_source(("Glintwing Invoker",1)).
continuous(("Glintwing Invoker",1),1,filter(target,anything),always).
change(("Glintwing Invoker",1),1,boost(3,3)).
change(("Glintwing Invoker",1),1,add(keyword("flying"))).
instruction(("Glintwing Invoker",1),1,self,boost(3,3)).
instruction(("Glintwing Invoker",1),1,self,grant("flying")).

card("Glissa, Herald of Predation").
legal("Glissa, Herald of Predation").
printed_size("Glissa, Herald of Predation",3,5).
mana_value("Glissa, Herald of Predation",5).
cost_symbol("Glissa, Herald of Predation",1,b).
cost_symbol("Glissa, Herald of Predation",2,g).
identity("Glissa, Herald of Predation",b).
identity("Glissa, Herald of Predation",g).
printed("Glissa, Herald of Predation",supertype(legendary)).
printed("Glissa, Herald of Predation",type(creature)).
printed("Glissa, Herald of Predation",subtype(creature,"Phyrexian")).
printed("Glissa, Herald of Predation",subtype(creature,"Zombie")).
printed("Glissa, Herald of Predation",subtype(creature,"Elf")).
printed("Glissa, Herald of Predation",color(b)).
printed("Glissa, Herald of Predation",color(g)).
printed("Glissa, Herald of Predation",ability(("Glissa, Herald of Predation",1))).
ability(("Glissa, Herald of Predation",1),triggered).
lasting(("Glissa, Herald of Predation",1)).
continuous(("Glissa, Herald of Predation",1),1,filter(battlefield(you),subtype(creature,"Phyrexian")),always).
change(("Glissa, Herald of Predation",1),1,add(keyword("first strike"))).
change(("Glissa, Herald of Predation",1),1,add(keyword("deathtouch"))).
may_trigger(("Glissa, Herald of Predation",1),turn_ends(you)).
instruction(("Glissa, Herald of Predation",1),1,game,might(newcomers)).
instruction(("Glissa, Herald of Predation",1),1,all,might(traits)).
instruction(("Glissa, Herald of Predation",1),1,all,might(size)).
instruction(("Glissa, Herald of Predation",1),1,all,might(presence)).
instruction(("Glissa, Herald of Predation",1),1,all,might(counters)).
instruction(("Glissa, Herald of Predation",1),1,self,might(brief(traits))).

card("Glissa Sunseeker").
legal("Glissa Sunseeker").
printed_size("Glissa Sunseeker",3,2).
mana_value("Glissa Sunseeker",4).
cost_symbol("Glissa Sunseeker",1,g).
cost_symbol("Glissa Sunseeker",2,g).
identity("Glissa Sunseeker",g).
printed("Glissa Sunseeker",supertype(legendary)).
printed("Glissa Sunseeker",type(creature)).
printed("Glissa Sunseeker",subtype(creature,"Elf")).
printed("Glissa Sunseeker",subtype(creature,"Warrior")).
printed("Glissa Sunseeker",color(g)).
printed("Glissa Sunseeker",keyword("first strike")).
printed("Glissa Sunseeker",ability(("Glissa Sunseeker",1))).
ability(("Glissa Sunseeker",1),activated).
tap_cost(("Glissa Sunseeker",1)).
targeted(("Glissa Sunseeker",1)).
target(("Glissa Sunseeker",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Glissa Sunseeker",1),1,slot(1),might(presence)).
instruction(("Glissa Sunseeker",1),1,game,might(cards)).

card("Glissa Sunslayer").
legal("Glissa Sunslayer").
printed_size("Glissa Sunslayer",3,3).
mana_value("Glissa Sunslayer",3).
cost_symbol("Glissa Sunslayer",1,b).
cost_symbol("Glissa Sunslayer",2,g).
identity("Glissa Sunslayer",b).
identity("Glissa Sunslayer",g).
printed("Glissa Sunslayer",supertype(legendary)).
printed("Glissa Sunslayer",type(creature)).
printed("Glissa Sunslayer",subtype(creature,"Phyrexian")).
printed("Glissa Sunslayer",subtype(creature,"Zombie")).
printed("Glissa Sunslayer",subtype(creature,"Elf")).
printed("Glissa Sunslayer",color(b)).
printed("Glissa Sunslayer",color(g)).
printed("Glissa Sunslayer",keyword("first strike")).
printed("Glissa Sunslayer",keyword("deathtouch")).
printed("Glissa Sunslayer",ability(("Glissa Sunslayer",1))).
ability(("Glissa Sunslayer",1),triggered).
targeted(("Glissa Sunslayer",1)).

card("Glissa, the Traitor").
legal("Glissa, the Traitor").
printed_size("Glissa, the Traitor",3,3).
mana_value("Glissa, the Traitor",3).
cost_symbol("Glissa, the Traitor",1,b).
cost_symbol("Glissa, the Traitor",2,g).
cost_symbol("Glissa, the Traitor",3,g).
identity("Glissa, the Traitor",b).
identity("Glissa, the Traitor",g).
printed("Glissa, the Traitor",supertype(legendary)).
printed("Glissa, the Traitor",type(creature)).
printed("Glissa, the Traitor",subtype(creature,"Phyrexian")).
printed("Glissa, the Traitor",subtype(creature,"Zombie")).
printed("Glissa, the Traitor",subtype(creature,"Elf")).
printed("Glissa, the Traitor",color(b)).
printed("Glissa, the Traitor",color(g)).
printed("Glissa, the Traitor",keyword("first strike")).
printed("Glissa, the Traitor",keyword("deathtouch")).
printed("Glissa, the Traitor",ability(("Glissa, the Traitor",1))).
ability(("Glissa, the Traitor",1),triggered).
targeted(("Glissa, the Traitor",1)).
triggers(("Glissa, the Traitor",1),dies(filter(battlefield(opponents),type(creature)))).
target(("Glissa, the Traitor",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Glissa, the Traitor",1),1,slot(1),might(presence)).
instruction(("Glissa, the Traitor",1),1,game,might(cards)).

card("Glissa's Courier").
legal("Glissa's Courier").
printed_size("Glissa's Courier",2,3).
mana_value("Glissa's Courier",3).
cost_symbol("Glissa's Courier",1,g).
cost_symbol("Glissa's Courier",2,g).
identity("Glissa's Courier",g).
printed("Glissa's Courier",type(creature)).
printed("Glissa's Courier",subtype(creature,"Phyrexian")).
printed("Glissa's Courier",subtype(creature,"Horror")).
printed("Glissa's Courier",color(g)).
printed("Glissa's Courier",keyword("mountainwalk")).

card("Glissa's Retriever").
legal("Glissa's Retriever").
printed_size("Glissa's Retriever",6,6).
mana_value("Glissa's Retriever",6).
cost_symbol("Glissa's Retriever",1,g).
identity("Glissa's Retriever",g).
printed("Glissa's Retriever",type(creature)).
printed("Glissa's Retriever",subtype(creature,"Phyrexian")).
printed("Glissa's Retriever",subtype(creature,"Beast")).
printed("Glissa's Retriever",color(g)).
printed("Glissa's Retriever",keyword("haste")).
printed("Glissa's Retriever",keyword("toxic")).
printed("Glissa's Retriever",ability(("Glissa's Retriever",1))).
ability(("Glissa's Retriever",1),static).
printed("Glissa's Retriever",ability(("Glissa's Retriever",2))).
ability(("Glissa's Retriever",2),triggered).
triggers(("Glissa's Retriever",2),dies(filter(self,anything))).
instruction(("Glissa's Retriever",2),1,self,move(exile)).
instruction(("Glissa's Retriever",2),2,game,might(cards)).

card("Glissa's Scorn").
legal("Glissa's Scorn").
mana_value("Glissa's Scorn",2).
cost_symbol("Glissa's Scorn",1,g).
identity("Glissa's Scorn",g).
printed("Glissa's Scorn",type(instant)).
printed("Glissa's Scorn",color(g)).
printed("Glissa's Scorn",ability(("Glissa's Scorn",1))).
ability(("Glissa's Scorn",1),spell).
targeted(("Glissa's Scorn",1)).
target(("Glissa's Scorn",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Glissa's Scorn",1),1,slot(1),move(destroy)).
instruction(("Glissa's Scorn",1),2,game,might(life)).

card("Glistener Elf").
legal("Glistener Elf").
printed_size("Glistener Elf",1,1).
mana_value("Glistener Elf",1).
cost_symbol("Glistener Elf",1,g).
identity("Glistener Elf",g).
printed("Glistener Elf",type(creature)).
printed("Glistener Elf",subtype(creature,"Phyrexian")).
printed("Glistener Elf",subtype(creature,"Elf")).
printed("Glistener Elf",subtype(creature,"Warrior")).
printed("Glistener Elf",color(g)).
printed("Glistener Elf",keyword("infect")).

card("Glistener Seer").
legal("Glistener Seer").
printed_size("Glistener Seer",0,3).
mana_value("Glistener Seer",1).
cost_symbol("Glistener Seer",1,u).
identity("Glistener Seer",u).
printed("Glistener Seer",type(creature)).
printed("Glistener Seer",subtype(creature,"Phyrexian")).
printed("Glistener Seer",subtype(creature,"Advisor")).
printed("Glistener Seer",color(u)).
printed("Glistener Seer",ability(("Glistener Seer",1))).
ability(("Glistener Seer",1),static).
on_entering(("Glistener Seer",1)).
instruction(("Glistener Seer",1),1,self,put("oil",3)).
printed("Glistener Seer",ability(("Glistener Seer",2))).
ability(("Glistener Seer",2),activated).
tap_cost(("Glistener Seer",2)).
cost(("Glistener Seer",2),remove("oil",1)).

card("Glistening Dawn").
legal("Glistening Dawn").
mana_value("Glistening Dawn",4).
cost_symbol("Glistening Dawn",1,g).
cost_symbol("Glistening Dawn",2,g).
identity("Glistening Dawn",g).
printed("Glistening Dawn",type(sorcery)).
printed("Glistening Dawn",color(g)).
printed("Glistening Dawn",ability(("Glistening Dawn",1))).
ability(("Glistening Dawn",1),spell).
instruction(("Glistening Dawn",1),1,game,might(newcomers)).

card("Glistening Deluge").
legal("Glistening Deluge").
mana_value("Glistening Deluge",3).
cost_symbol("Glistening Deluge",1,b).
cost_symbol("Glistening Deluge",2,b).
identity("Glistening Deluge",b).
printed("Glistening Deluge",type(sorcery)).
printed("Glistening Deluge",color(b)).
printed("Glistening Deluge",ability(("Glistening Deluge",1))).
ability(("Glistening Deluge",1),spell).
lasting(("Glistening Deluge",1)).
continuous(("Glistening Deluge",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Glistening Deluge",1),1,boost(-1,-1)).
continuous(("Glistening Deluge",1),2,filter(battlefield(everyone),both(type(creature),either(color(g),color(w)))),always).
change(("Glistening Deluge",1),2,boost(-2,-2)).
instruction(("Glistening Deluge",1),1,each(filter(battlefield(everyone),type(creature))),boost(-1,-1)).
instruction(("Glistening Deluge",1),2,future,might(anything)).

card("Glistening Extractor").
mana_value("Glistening Extractor",4).
cost_symbol("Glistening Extractor",1,u).
cost_symbol("Glistening Extractor",2,b).
identity("Glistening Extractor",u).
identity("Glistening Extractor",b).
printed("Glistening Extractor",type(artifact)).
printed("Glistening Extractor",color(u)).
printed("Glistening Extractor",color(b)).
printed("Glistening Extractor",ability(("Glistening Extractor",1))).
ability(("Glistening Extractor",1),static).
on_entering(("Glistening Extractor",1)).
instruction(("Glistening Extractor",1),1,self,put("oil",4)).
printed("Glistening Extractor",ability(("Glistening Extractor",2))).
ability(("Glistening Extractor",2),triggered).
may_trigger(("Glistening Extractor",2),turn_begins(you)).
triggers_if(("Glistening Extractor",2),at_least(total(counters("oil"),filter(self,anything)),1)).
instruction(("Glistening Extractor",2),1,self,might(counters)).
instruction(("Glistening Extractor",2),1,self,might(presence)).
instruction(("Glistening Extractor",2),1,game,might(cards)).

card("Glistening Goremonger").
legal("Glistening Goremonger").
printed_size("Glistening Goremonger",3,2).
mana_value("Glistening Goremonger",2).
costless("Glistening Goremonger").
identity("Glistening Goremonger",b).
identity("Glistening Goremonger",r).
printed("Glistening Goremonger",type(creature)).
printed("Glistening Goremonger",subtype(creature,"Phyrexian")).
printed("Glistening Goremonger",subtype(creature,"Devil")).
printed("Glistening Goremonger",color(b)).
printed("Glistening Goremonger",color(r)).
printed("Glistening Goremonger",ability(("Glistening Goremonger",1))).
ability(("Glistening Goremonger",1),triggered).
triggers(("Glistening Goremonger",1),dies(filter(self,anything))).
instruction(("Glistening Goremonger",1),1,all,might(presence)).
instruction(("Glistening Goremonger",1),1,game,might(cards)).
face_of("Glistening Goremonger","Pyretic Prankster // Glistening Goremonger",2).

card("Glistening Oil").
legal("Glistening Oil").
mana_value("Glistening Oil",2).
cost_symbol("Glistening Oil",1,b).
cost_symbol("Glistening Oil",2,b).
identity("Glistening Oil",b).
printed("Glistening Oil",type(enchantment)).
printed("Glistening Oil",subtype(enchantment,"Aura")).
printed("Glistening Oil",color(b)).
printed("Glistening Oil",keyword("enchant")).
printed("Glistening Oil",ability(("Glistening Oil",1))).
ability(("Glistening Oil",1),static).
enchants(("Glistening Oil",1)).
target(("Glistening Oil",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Glistening Oil",ability(("Glistening Oil",2))).
ability(("Glistening Oil",2),static).
continuous(("Glistening Oil",2),1,filter(attached,anything),always).
change(("Glistening Oil",2),1,add(keyword("infect"))).
printed("Glistening Oil",ability(("Glistening Oil",3))).
ability(("Glistening Oil",3),triggered).
may_trigger(("Glistening Oil",3),turn_begins(you)).
instruction(("Glistening Oil",3),1,each(filter(attached,anything)),put("-1/-1",1)).
printed("Glistening Oil",ability(("Glistening Oil",4))).
ability(("Glistening Oil",4),triggered).
triggers(("Glistening Oil",4),dies(filter(self,anything))).
instruction(("Glistening Oil",4),1,self,move(bounce)).

card("Glistening Sphere").
legal("Glistening Sphere").
mana_value("Glistening Sphere",3).
printed("Glistening Sphere",type(artifact)).
printed("Glistening Sphere",ability(("Glistening Sphere",1))).
ability(("Glistening Sphere",1),static).
on_entering(("Glistening Sphere",1)).
instruction(("Glistening Sphere",1),1,self,tap).
printed("Glistening Sphere",ability(("Glistening Sphere",2))).
ability(("Glistening Sphere",2),triggered).
triggers(("Glistening Sphere",2),enters(filter(self,anything))).
instruction(("Glistening Sphere",2),1,all,might(counters)).
instruction(("Glistening Sphere",2),1,all,might(presence)).
instruction(("Glistening Sphere",2),1,game,might(life)).
printed("Glistening Sphere",ability(("Glistening Sphere",3))).
ability(("Glistening Sphere",3),activated).
tap_cost(("Glistening Sphere",3)).
adds(("Glistening Sphere",3),mana(any_color,1)).
instruction(("Glistening Sphere",3),1,game,might(mana)).
printed("Glistening Sphere",ability(("Glistening Sphere",4))).
ability(("Glistening Sphere",4),activated).
tap_cost(("Glistening Sphere",4)).
adds(("Glistening Sphere",4),mana(any_color,3)).
restriction(("Glistening Sphere",4),only_if(unknown)).
instruction(("Glistening Sphere",4),1,game,might(mana)).

card("Glister Bairn").
printed_size("Glister Bairn",1,4).
mana_value("Glister Bairn",5).
cost_symbol("Glister Bairn",1,g).
cost_symbol("Glister Bairn",1,u).
cost_symbol("Glister Bairn",2,g).
cost_symbol("Glister Bairn",2,u).
cost_symbol("Glister Bairn",3,g).
cost_symbol("Glister Bairn",3,u).
identity("Glister Bairn",u).
identity("Glister Bairn",g).
printed("Glister Bairn",type(creature)).
printed("Glister Bairn",subtype(creature,"Ouphe")).
printed("Glister Bairn",color(u)).
printed("Glister Bairn",color(g)).
printed("Glister Bairn",ability(("Glister Bairn",1))).
ability(("Glister Bairn",1),triggered).
targeted(("Glister Bairn",1)).
lasting(("Glister Bairn",1)).
unmodelled(("Glister Bairn",1),size,filter(target,anything)).
may_trigger(("Glister Bairn",1),turn_ends(you)).
target(("Glister Bairn",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Glister Bairn",1),1,not_source).
instruction(("Glister Bairn",1),1,slot(1),might(brief(size))).

card("Glitch Ghost Surveyor").
legal("Glitch Ghost Surveyor").
printed_size("Glitch Ghost Surveyor",2,2).
mana_value("Glitch Ghost Surveyor",3).
cost_symbol("Glitch Ghost Surveyor",1,u).
identity("Glitch Ghost Surveyor",u).
printed("Glitch Ghost Surveyor",type(creature)).
printed("Glitch Ghost Surveyor",subtype(creature,"Spirit")).
printed("Glitch Ghost Surveyor",subtype(creature,"Scout")).
printed("Glitch Ghost Surveyor",color(u)).
printed("Glitch Ghost Surveyor",keyword("flying")).
printed("Glitch Ghost Surveyor",keyword("start your engines")).
printed("Glitch Ghost Surveyor",ability(("Glitch Ghost Surveyor",1))).
ability(("Glitch Ghost Surveyor",1),static).
ability(("Glitch Ghost Surveyor",2),activated).
cost(("Glitch Ghost Surveyor",2),give(exile,1,filter(self,anything))).
restriction(("Glitch Ghost Surveyor",2),elsewhere).
continuous(("Glitch Ghost Surveyor",1),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Glitch Ghost Surveyor",1),1,add(ability(("Glitch Ghost Surveyor",2)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Glitch Interpreter").
legal("Glitch Interpreter").
printed_size("Glitch Interpreter",2,3).
mana_value("Glitch Interpreter",3).
cost_symbol("Glitch Interpreter",1,u).
identity("Glitch Interpreter",u).
printed("Glitch Interpreter",type(creature)).
printed("Glitch Interpreter",subtype(creature,"Human")).
printed("Glitch Interpreter",subtype(creature,"Wizard")).
printed("Glitch Interpreter",color(u)).
printed("Glitch Interpreter",ability(("Glitch Interpreter",1))).
ability(("Glitch Interpreter",1),triggered).
triggers(("Glitch Interpreter",1),enters(filter(self,anything))).
triggers_if(("Glitch Interpreter",1),non(exists(filter(only(battlefield(you),face_down),anything)))).
instruction(("Glitch Interpreter",1),1,self,might(presence)).
instruction(("Glitch Interpreter",1),1,game,might(cards)).
instruction(("Glitch Interpreter",1),1,game,might(newcomers)).
printed("Glitch Interpreter",ability(("Glitch Interpreter",2))).
ability(("Glitch Interpreter",2),triggered).

card("Glitterfang").
legal("Glitterfang").
printed_size("Glitterfang",1,1).
mana_value("Glitterfang",1).
cost_symbol("Glitterfang",1,r).
identity("Glitterfang",r).
printed("Glitterfang",type(creature)).
printed("Glitterfang",subtype(creature,"Spirit")).
printed("Glitterfang",color(r)).
printed("Glitterfang",keyword("haste")).
printed("Glitterfang",ability(("Glitterfang",1))).
ability(("Glitterfang",1),triggered).
may_trigger(("Glitterfang",1),turn_ends(everyone)).
instruction(("Glitterfang",1),1,self,move(bounce)).

card("Glitterflitter").
legal("Glitterflitter").
printed_size("Glitterflitter",2,2).
mana_value("Glitterflitter",3).
cost_symbol("Glitterflitter",1,u).
identity("Glitterflitter",u).
printed("Glitterflitter",type(creature)).
printed("Glitterflitter",subtype(creature,"Faerie")).
printed("Glitterflitter",subtype(creature,"Performer")).
printed("Glitterflitter",color(u)).
printed("Glitterflitter",keyword("flying")).
printed("Glitterflitter",ability(("Glitterflitter",1))).
ability(("Glitterflitter",1),triggered).
triggers(("Glitterflitter",1),enters(filter(self,anything))).
instruction(("Glitterflitter",1),1,future,might(anything)).

card("Glittering Frost").
legal("Glittering Frost").
mana_value("Glittering Frost",3).
cost_symbol("Glittering Frost",1,g).
identity("Glittering Frost",g).
printed("Glittering Frost",supertype(snow)).
printed("Glittering Frost",type(enchantment)).
printed("Glittering Frost",subtype(enchantment,"Aura")).
printed("Glittering Frost",color(g)).
printed("Glittering Frost",keyword("enchant")).
printed("Glittering Frost",ability(("Glittering Frost",1))).
ability(("Glittering Frost",1),static).
enchants(("Glittering Frost",1)).
target(("Glittering Frost",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Glittering Frost",ability(("Glittering Frost",2))).
ability(("Glittering Frost",2),static).
continuous(("Glittering Frost",2),1,filter(attached,anything),always).
change(("Glittering Frost",2),1,add(supertype(snow))).
printed("Glittering Frost",ability(("Glittering Frost",3))).
ability(("Glittering Frost",3),triggered).
adds(("Glittering Frost",3),mana(any_color,1)).
tap_trigger(("Glittering Frost",3),filter(attached,anything),always,tapped).
may_trigger(("Glittering Frost",3),mana).
instruction(("Glittering Frost",3),1,game,might(mana)).
receiver(("Glittering Frost",3),tapper).
unread_trigger(("Glittering Frost",3),filter(battlefield(everyone),anything),mana).

card("Glittering Lion").
legal("Glittering Lion").
printed_size("Glittering Lion",2,2).
mana_value("Glittering Lion",3).
cost_symbol("Glittering Lion",1,w).
identity("Glittering Lion",w).
printed("Glittering Lion",type(creature)).
printed("Glittering Lion",subtype(creature,"Cat")).
printed("Glittering Lion",color(w)).
printed("Glittering Lion",ability(("Glittering Lion",1))).
ability(("Glittering Lion",1),static).
governs(("Glittering Lion",1),unread(damage),filter(self,anything),always).
printed("Glittering Lion",ability(("Glittering Lion",2))).
ability(("Glittering Lion",2),activated).
lasting(("Glittering Lion",2)).
on_source(("Glittering Lion",2)).
unmodelled(("Glittering Lion",2),abilities,filter(target,anything)).
restriction(("Glittering Lion",2),activator(everyone)).
instruction(("Glittering Lion",2),1,self,begin(turn)).
instruction(("Glittering Lion",2),1,self,otherwise(brief(traits))).

card("Glittering Lynx").
legal("Glittering Lynx").
printed_size("Glittering Lynx",1,1).
mana_value("Glittering Lynx",1).
cost_symbol("Glittering Lynx",1,w).
identity("Glittering Lynx",w).
printed("Glittering Lynx",type(creature)).
printed("Glittering Lynx",subtype(creature,"Cat")).
printed("Glittering Lynx",color(w)).
printed("Glittering Lynx",ability(("Glittering Lynx",1))).
ability(("Glittering Lynx",1),static).
governs(("Glittering Lynx",1),unread(damage),filter(self,anything),always).
printed("Glittering Lynx",ability(("Glittering Lynx",2))).
ability(("Glittering Lynx",2),activated).
lasting(("Glittering Lynx",2)).
on_source(("Glittering Lynx",2)).
unmodelled(("Glittering Lynx",2),abilities,filter(target,anything)).
restriction(("Glittering Lynx",2),activator(everyone)).
instruction(("Glittering Lynx",2),1,self,begin(turn)).
instruction(("Glittering Lynx",2),1,self,otherwise(brief(traits))).

card("Glittering Massif").
legal("Glittering Massif").
identity("Glittering Massif",w).
identity("Glittering Massif",r).
printed("Glittering Massif",type(land)).
printed("Glittering Massif",subtype(land,"Mountain")).
printed("Glittering Massif",subtype(land,"Plains")).
printed("Glittering Massif",keyword("cycling")).
printed("Glittering Massif",ability(("Glittering Massif",1))).
ability(("Glittering Massif",1),static).
on_entering(("Glittering Massif",1)).
instruction(("Glittering Massif",1),1,self,tap).
printed("Glittering Massif",ability(("Glittering Massif",2))).
ability(("Glittering Massif",2),activated).
cost(("Glittering Massif",2),give(discard,1,filter(self,anything))).
restriction(("Glittering Massif",2),elsewhere).

card("Glittering Stockpile").
legal("Glittering Stockpile").
mana_value("Glittering Stockpile",3).
cost_symbol("Glittering Stockpile",1,r).
identity("Glittering Stockpile",r).
printed("Glittering Stockpile",type(artifact)).
printed("Glittering Stockpile",subtype(artifact,"Treasure")).
printed("Glittering Stockpile",color(r)).
printed("Glittering Stockpile",ability(("Glittering Stockpile",1))).
ability(("Glittering Stockpile",1),activated).
tap_cost(("Glittering Stockpile",1)).
adds(("Glittering Stockpile",1),mana(r,1)).
instruction(("Glittering Stockpile",1),1,game,might(mana)).
instruction(("Glittering Stockpile",1),2,self,put("stash",1)).
printed("Glittering Stockpile",ability(("Glittering Stockpile",2))).
ability(("Glittering Stockpile",2),activated).
tap_cost(("Glittering Stockpile",2)).
adds(("Glittering Stockpile",2),mana(any_color,total(counters("stash"),filter(self,anything)))).
sacrifices_source(("Glittering Stockpile",2)).
cost(("Glittering Stockpile",2),give(sacrifice,1,filter(self,anything))).
instruction(("Glittering Stockpile",2),1,game,might(mana)).

card("Glittering Wish").
legal("Glittering Wish").
mana_value("Glittering Wish",2).
cost_symbol("Glittering Wish",1,g).
cost_symbol("Glittering Wish",2,w).
identity("Glittering Wish",w).
identity("Glittering Wish",g).
printed("Glittering Wish",type(sorcery)).
printed("Glittering Wish",color(w)).
printed("Glittering Wish",color(g)).
printed("Glittering Wish",ability(("Glittering Wish",1))).
ability(("Glittering Wish",1),spell).
instruction(("Glittering Wish",1),1,game,might(cards)).
instruction(("Glittering Wish",1),2,self,move(exile)).

card("Glittermonger").
legal("Glittermonger").
printed_size("Glittermonger",1,4).
mana_value("Glittermonger",4).
cost_symbol("Glittermonger",1,g).
identity("Glittermonger",g).
printed("Glittermonger",type(creature)).
printed("Glittermonger",subtype(creature,"Elf")).
printed("Glittermonger",subtype(creature,"Rogue")).
printed("Glittermonger",color(g)).
printed("Glittermonger",ability(("Glittermonger",1))).
ability(("Glittermonger",1),activated).
tap_cost(("Glittermonger",1)).
instruction(("Glittermonger",1),1,game,might(newcomers)).

card("Global Ruin").
legal("Global Ruin").
mana_value("Global Ruin",5).
cost_symbol("Global Ruin",1,w).
identity("Global Ruin",w).
printed("Global Ruin",type(sorcery)).
printed("Global Ruin",color(w)).
printed("Global Ruin",ability(("Global Ruin",1))).
ability(("Global Ruin",1),spell).
instruction(("Global Ruin",1),1,all,might(presence)).
instruction(("Global Ruin",1),1,game,might(cards)).

card("Glóin, Dwarf Emissary").
legal("Glóin, Dwarf Emissary").
printed_size("Glóin, Dwarf Emissary",3,3).
mana_value("Glóin, Dwarf Emissary",3).
cost_symbol("Glóin, Dwarf Emissary",1,r).
identity("Glóin, Dwarf Emissary",r).
printed("Glóin, Dwarf Emissary",supertype(legendary)).
printed("Glóin, Dwarf Emissary",type(creature)).
printed("Glóin, Dwarf Emissary",subtype(creature,"Dwarf")).
printed("Glóin, Dwarf Emissary",subtype(creature,"Advisor")).
printed("Glóin, Dwarf Emissary",color(r)).
printed("Glóin, Dwarf Emissary",ability(("Glóin, Dwarf Emissary",1))).
ability(("Glóin, Dwarf Emissary",1),triggered).
may_trigger(("Glóin, Dwarf Emissary",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Glóin, Dwarf Emissary",1),1,game,might(newcomers)).
printed("Glóin, Dwarf Emissary",ability(("Glóin, Dwarf Emissary",2))).
ability(("Glóin, Dwarf Emissary",2),activated).
tap_cost(("Glóin, Dwarf Emissary",2)).
targeted(("Glóin, Dwarf Emissary",2)).
cost(("Glóin, Dwarf Emissary",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
target(("Glóin, Dwarf Emissary",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Gloom").
legal("Gloom").
mana_value("Gloom",3).
cost_symbol("Gloom",1,b).
identity("Gloom",b).
printed("Gloom",type(enchantment)).
printed("Gloom",color(b)).
printed("Gloom",ability(("Gloom",1))).
ability(("Gloom",1),static).
printed("Gloom",ability(("Gloom",2))).
ability(("Gloom",2),static).

card("Gloom Pangolin").
legal("Gloom Pangolin").
printed_size("Gloom Pangolin",1,5).
mana_value("Gloom Pangolin",3).
cost_symbol("Gloom Pangolin",1,b).
identity("Gloom Pangolin",b).
printed("Gloom Pangolin",type(creature)).
printed("Gloom Pangolin",subtype(creature,"Nightmare")).
printed("Gloom Pangolin",subtype(creature,"Pangolin")).
printed("Gloom Pangolin",color(b)).

card("Gloom Ripper").
printed_size("Gloom Ripper",4,4).
mana_value("Gloom Ripper",5).
cost_symbol("Gloom Ripper",1,b).
cost_symbol("Gloom Ripper",2,b).
identity("Gloom Ripper",b).
printed("Gloom Ripper",type(creature)).
printed("Gloom Ripper",subtype(creature,"Elf")).
printed("Gloom Ripper",subtype(creature,"Assassin")).
printed("Gloom Ripper",color(b)).
printed("Gloom Ripper",ability(("Gloom Ripper",1))).
ability(("Gloom Ripper",1),triggered).
targeted(("Gloom Ripper",1)).
lasting(("Gloom Ripper",1)).
unmodelled(("Gloom Ripper",1),size,filter(target,anything)).
triggers(("Gloom Ripper",1),enters(filter(self,anything))).
target(("Gloom Ripper",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Gloom Ripper",1),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Gloom Ripper",1),1,slot(1),might(brief(size))).
instruction(("Gloom Ripper",1),1,slot(2),might(brief(size))).
instruction(("Gloom Ripper",1),1,slot(1),might(presence)).
instruction(("Gloom Ripper",1),1,slot(2),might(presence)).

card("Gloom Sower").
legal("Gloom Sower").
printed_size("Gloom Sower",8,6).
mana_value("Gloom Sower",7).
cost_symbol("Gloom Sower",1,b).
cost_symbol("Gloom Sower",2,b).
identity("Gloom Sower",b).
printed("Gloom Sower",type(creature)).
printed("Gloom Sower",subtype(creature,"Horror")).
printed("Gloom Sower",color(b)).
printed("Gloom Sower",ability(("Gloom Sower",1))).
ability(("Gloom Sower",1),triggered).

card("Gloom Stalker").
legal("Gloom Stalker").
printed_size("Gloom Stalker",2,3).
mana_value("Gloom Stalker",3).
cost_symbol("Gloom Stalker",1,w).
identity("Gloom Stalker",w).
printed("Gloom Stalker",type(creature)).
printed("Gloom Stalker",subtype(creature,"Dwarf")).
printed("Gloom Stalker",subtype(creature,"Ranger")).
printed("Gloom Stalker",color(w)).
printed("Gloom Stalker",ability(("Gloom Stalker",1))).
ability(("Gloom Stalker",1),static).
continuous(("Gloom Stalker",1),1,filter(self,anything),at_least(stat(you,"dungeons_completed"),1)).
change(("Gloom Stalker",1),1,add(keyword("double strike"))).

card("Gloom Surgeon").
legal("Gloom Surgeon").
printed_size("Gloom Surgeon",2,1).
mana_value("Gloom Surgeon",2).
cost_symbol("Gloom Surgeon",1,b).
identity("Gloom Surgeon",b).
printed("Gloom Surgeon",type(creature)).
printed("Gloom Surgeon",subtype(creature,"Spirit")).
printed("Gloom Surgeon",color(b)).
printed("Gloom Surgeon",ability(("Gloom Surgeon",1))).
ability(("Gloom Surgeon",1),static).
governs(("Gloom Surgeon",1),unread(damage),filter(self,anything),always).

card("Gloomdrifter").
legal("Gloomdrifter").
printed_size("Gloomdrifter",2,2).
mana_value("Gloomdrifter",4).
cost_symbol("Gloomdrifter",1,b).
identity("Gloomdrifter",b).
printed("Gloomdrifter",type(creature)).
printed("Gloomdrifter",subtype(creature,"Zombie")).
printed("Gloomdrifter",subtype(creature,"Minion")).
printed("Gloomdrifter",color(b)).
printed("Gloomdrifter",keyword("flying")).
printed("Gloomdrifter",ability(("Gloomdrifter",1))).
ability(("Gloomdrifter",1),static).
ability(("Gloomdrifter",2),triggered).
lasting(("Gloomdrifter",2)).
continuous(("Gloomdrifter",2),1,filter(battlefield(everyone),both(non(color(b)),type(creature))),always).
change(("Gloomdrifter",2),1,boost(-2,-2)).
triggers(("Gloomdrifter",2),enters(filter(self,anything))).
instruction(("Gloomdrifter",2),1,each(filter(battlefield(everyone),both(non(color(b)),type(creature)))),boost(-2,-2)).
continuous(("Gloomdrifter",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Gloomdrifter",1),1,add(ability(("Gloomdrifter",2)))).

card("Gloomfang Mauler").
legal("Gloomfang Mauler").
printed_size("Gloomfang Mauler",5,5).
mana_value("Gloomfang Mauler",7).
cost_symbol("Gloomfang Mauler",1,b).
cost_symbol("Gloomfang Mauler",2,b).
identity("Gloomfang Mauler",b).
printed("Gloomfang Mauler",type(creature)).
printed("Gloomfang Mauler",subtype(creature,"Nightmare")).
printed("Gloomfang Mauler",color(b)).
printed("Gloomfang Mauler",keyword("swampcycling")).
printed("Gloomfang Mauler",keyword("backup")).
printed("Gloomfang Mauler",keyword("menace")).
printed("Gloomfang Mauler",ability(("Gloomfang Mauler",1))).
ability(("Gloomfang Mauler",1),activated).
cost(("Gloomfang Mauler",1),give(discard,1,filter(self,anything))).
restriction(("Gloomfang Mauler",1),elsewhere).
printed("Gloomfang Mauler",ability(("Gloomfang Mauler",2))).
ability(("Gloomfang Mauler",2),triggered).
targeted(("Gloomfang Mauler",2)).
lasting(("Gloomfang Mauler",2)).
unmodelled(("Gloomfang Mauler",2),abilities,filter(target,anything)).
triggers(("Gloomfang Mauler",2),enters(filter(self,anything))).
target(("Gloomfang Mauler",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gloomfang Mauler",2),1,all,might(counters)).
instruction(("Gloomfang Mauler",2),1,game,might(newcomers)).
instruction(("Gloomfang Mauler",2),1,all,might(traits)).

card("Gloomhunter").
legal("Gloomhunter").
printed_size("Gloomhunter",2,1).
mana_value("Gloomhunter",3).
cost_symbol("Gloomhunter",1,b).
identity("Gloomhunter",b).
printed("Gloomhunter",type(creature)).
printed("Gloomhunter",subtype(creature,"Bat")).
printed("Gloomhunter",color(b)).
printed("Gloomhunter",keyword("flying")).

card("Gloomlake Verge").
legal("Gloomlake Verge").
identity("Gloomlake Verge",u).
identity("Gloomlake Verge",b).
printed("Gloomlake Verge",type(land)).
printed("Gloomlake Verge",ability(("Gloomlake Verge",1))).
ability(("Gloomlake Verge",1),activated).
tap_cost(("Gloomlake Verge",1)).
adds(("Gloomlake Verge",1),mana(u,1)).
instruction(("Gloomlake Verge",1),1,game,might(mana)).
printed("Gloomlake Verge",ability(("Gloomlake Verge",2))).
ability(("Gloomlake Verge",2),activated).
tap_cost(("Gloomlake Verge",2)).
adds(("Gloomlake Verge",2),mana(b,1)).
restriction(("Gloomlake Verge",2),only_if(either(exists(filter(battlefield(you),subtype(land,"Island"))),exists(filter(battlefield(you),subtype(land,"Swamp")))))).
instruction(("Gloomlake Verge",2),1,game,might(mana)).

card("Gloomlance").
legal("Gloomlance").
mana_value("Gloomlance",5).
cost_symbol("Gloomlance",1,b).
cost_symbol("Gloomlance",2,b).
identity("Gloomlance",b).
printed("Gloomlance",type(sorcery)).
printed("Gloomlance",color(b)).
printed("Gloomlance",ability(("Gloomlance",1))).
ability(("Gloomlance",1),spell).
targeted(("Gloomlance",1)).
target(("Gloomlance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gloomlance",1),1,slot(1),move(destroy)).
instruction(("Gloomlance",1),2,game,might(cards)).

card("Gloomshrieker").
legal("Gloomshrieker").
printed_size("Gloomshrieker",2,1).
mana_value("Gloomshrieker",3).
cost_symbol("Gloomshrieker",1,b).
cost_symbol("Gloomshrieker",2,g).
identity("Gloomshrieker",b).
identity("Gloomshrieker",g).
printed("Gloomshrieker",type(enchantment)).
printed("Gloomshrieker",type(creature)).
printed("Gloomshrieker",subtype(creature,"Cat")).
printed("Gloomshrieker",subtype(creature,"Beast")).
printed("Gloomshrieker",color(b)).
printed("Gloomshrieker",color(g)).
printed("Gloomshrieker",keyword("menace")).
printed("Gloomshrieker",ability(("Gloomshrieker",1))).
ability(("Gloomshrieker",1),triggered).
targeted(("Gloomshrieker",1)).
triggers(("Gloomshrieker",1),enters(filter(self,anything))).
target(("Gloomshrieker",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Gloomshrieker",1),1,slot(1),might(presence)).
instruction(("Gloomshrieker",1),1,game,might(cards)).
printed("Gloomshrieker",ability(("Gloomshrieker",2))).
ability(("Gloomshrieker",2),static).
governs(("Gloomshrieker",2),unread(leaving),filter(self,anything),always).

card("Gloomwidow").
legal("Gloomwidow").
printed_size("Gloomwidow",3,3).
mana_value("Gloomwidow",3).
cost_symbol("Gloomwidow",1,g).
identity("Gloomwidow",g).
printed("Gloomwidow",type(creature)).
printed("Gloomwidow",subtype(creature,"Spider")).
printed("Gloomwidow",color(g)).
printed("Gloomwidow",keyword("reach")).
printed("Gloomwidow",ability(("Gloomwidow",1))).
ability(("Gloomwidow",1),static).

card("Gloomwidow's Feast").
legal("Gloomwidow's Feast").
mana_value("Gloomwidow's Feast",4).
cost_symbol("Gloomwidow's Feast",1,g).
identity("Gloomwidow's Feast",g).
printed("Gloomwidow's Feast",type(instant)).
printed("Gloomwidow's Feast",color(g)).
printed("Gloomwidow's Feast",ability(("Gloomwidow's Feast",1))).
ability(("Gloomwidow's Feast",1),spell).
targeted(("Gloomwidow's Feast",1)).
target(("Gloomwidow's Feast",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Gloomwidow's Feast",1),1,slot(1),move(destroy)).
instruction(("Gloomwidow's Feast",1),2,game,might(newcomers)).

card("Glorfindel, Dauntless Rescuer").
legal("Glorfindel, Dauntless Rescuer").
printed_size("Glorfindel, Dauntless Rescuer",3,2).
mana_value("Glorfindel, Dauntless Rescuer",3).
cost_symbol("Glorfindel, Dauntless Rescuer",1,g).
identity("Glorfindel, Dauntless Rescuer",g).
printed("Glorfindel, Dauntless Rescuer",supertype(legendary)).
printed("Glorfindel, Dauntless Rescuer",type(creature)).
printed("Glorfindel, Dauntless Rescuer",subtype(creature,"Elf")).
printed("Glorfindel, Dauntless Rescuer",subtype(creature,"Noble")).
printed("Glorfindel, Dauntless Rescuer",color(g)).
printed("Glorfindel, Dauntless Rescuer",ability(("Glorfindel, Dauntless Rescuer",1))).
ability(("Glorfindel, Dauntless Rescuer",1),triggered).
lasting(("Glorfindel, Dauntless Rescuer",1)).
on_source(("Glorfindel, Dauntless Rescuer",1)).
continuous(("Glorfindel, Dauntless Rescuer",1),1,filter(target,anything),always).
change(("Glorfindel, Dauntless Rescuer",1),1,boost(1,1)).
may_trigger(("Glorfindel, Dauntless Rescuer",1),effect).
instruction(("Glorfindel, Dauntless Rescuer",1),1,self,might(brief(size))).

card("Glorifier of Dusk").
legal("Glorifier of Dusk").
printed_size("Glorifier of Dusk",4,4).
mana_value("Glorifier of Dusk",5).
cost_symbol("Glorifier of Dusk",1,w).
cost_symbol("Glorifier of Dusk",2,w).
identity("Glorifier of Dusk",w).
printed("Glorifier of Dusk",type(creature)).
printed("Glorifier of Dusk",subtype(creature,"Vampire")).
printed("Glorifier of Dusk",subtype(creature,"Soldier")).
printed("Glorifier of Dusk",color(w)).
printed("Glorifier of Dusk",ability(("Glorifier of Dusk",1))).
ability(("Glorifier of Dusk",1),activated).
lasting(("Glorifier of Dusk",1)).
on_source(("Glorifier of Dusk",1)).
continuous(("Glorifier of Dusk",1),1,filter(target,anything),always).
change(("Glorifier of Dusk",1),1,add(keyword("flying"))).
cost(("Glorifier of Dusk",1),pay("life",2)).
instruction(("Glorifier of Dusk",1),1,self,grant("flying")).
printed("Glorifier of Dusk",ability(("Glorifier of Dusk",2))).
ability(("Glorifier of Dusk",2),activated).
lasting(("Glorifier of Dusk",2)).
on_source(("Glorifier of Dusk",2)).
continuous(("Glorifier of Dusk",2),1,filter(target,anything),always).
change(("Glorifier of Dusk",2),1,add(keyword("vigilance"))).
cost(("Glorifier of Dusk",2),pay("life",2)).
instruction(("Glorifier of Dusk",2),1,self,grant("vigilance")).

card("Glorifier of Suffering").
legal("Glorifier of Suffering").
printed_size("Glorifier of Suffering",3,2).
mana_value("Glorifier of Suffering",3).
cost_symbol("Glorifier of Suffering",1,w).
identity("Glorifier of Suffering",w).
printed("Glorifier of Suffering",type(creature)).
printed("Glorifier of Suffering",subtype(creature,"Vampire")).
printed("Glorifier of Suffering",subtype(creature,"Soldier")).
printed("Glorifier of Suffering",color(w)).
printed("Glorifier of Suffering",ability(("Glorifier of Suffering",1))).
ability(("Glorifier of Suffering",1),triggered).
triggers(("Glorifier of Suffering",1),enters(filter(self,anything))).
instruction(("Glorifier of Suffering",1),1,all,might(presence)).
instruction(("Glorifier of Suffering",1),1,game,might(cards)).
instruction(("Glorifier of Suffering",1),1,all,might(counters)).

card("Glorifying Verse").
mana_value("Glorifying Verse",1).
cost_symbol("Glorifying Verse",1,w).
cost_symbol("Glorifying Verse",1,b).
identity("Glorifying Verse",w).
identity("Glorifying Verse",b).
printed("Glorifying Verse",type(enchantment)).
printed("Glorifying Verse",color(w)).
printed("Glorifying Verse",color(b)).
printed("Glorifying Verse",keyword("exalted")).
printed("Glorifying Verse",ability(("Glorifying Verse",1))).
ability(("Glorifying Verse",1),triggered).
may_trigger(("Glorifying Verse",1),cast(you,filter(self,anything))).
instruction(("Glorifying Verse",1),1,game,might(cards)).

card("Glorious Anthem").
legal("Glorious Anthem").
mana_value("Glorious Anthem",3).
cost_symbol("Glorious Anthem",1,w).
cost_symbol("Glorious Anthem",2,w).
identity("Glorious Anthem",w).
printed("Glorious Anthem",type(enchantment)).
printed("Glorious Anthem",color(w)).
printed("Glorious Anthem",ability(("Glorious Anthem",1))).
ability(("Glorious Anthem",1),static).
continuous(("Glorious Anthem",1),1,filter(battlefield(you),type(creature)),always).
change(("Glorious Anthem",1),1,boost(1,1)).

card("Glorious Charge").
legal("Glorious Charge").
mana_value("Glorious Charge",2).
cost_symbol("Glorious Charge",1,w).
identity("Glorious Charge",w).
printed("Glorious Charge",type(instant)).
printed("Glorious Charge",color(w)).
printed("Glorious Charge",ability(("Glorious Charge",1))).
ability(("Glorious Charge",1),spell).
lasting(("Glorious Charge",1)).
continuous(("Glorious Charge",1),1,filter(battlefield(you),type(creature)),always).
change(("Glorious Charge",1),1,boost(1,1)).
instruction(("Glorious Charge",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Glorious Decay").
mana_value("Glorious Decay",2).
cost_symbol("Glorious Decay",1,g).
identity("Glorious Decay",g).
printed("Glorious Decay",type(instant)).
printed("Glorious Decay",color(g)).
printed("Glorious Decay",ability(("Glorious Decay",1))).
ability(("Glorious Decay",1),spell).
targeted(("Glorious Decay",1)).
mode_target(("Glorious Decay",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Glorious Decay",1),2,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
mode_target(("Glorious Decay",1),3,card(filter(graveyard(everyone),anything))).
target(("Glorious Decay",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Glorious Decay",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Glorious Decay",1),1,1,1,card(filter(graveyard(everyone),anything))).
target_limit(("Glorious Decay",1),1,modal).
instruction(("Glorious Decay",1),1,slot(1),might(presence)).
instruction(("Glorious Decay",1),1,game,might(cards)).
instruction(("Glorious Decay",1),1,slot(1),might(damage)).
instruction(("Glorious Decay",1),1,game,might(life)).

card("Glorious Dragon-Kin").
printed_size("Glorious Dragon-Kin",6,6).
mana_value("Glorious Dragon-Kin",7).
printed("Glorious Dragon-Kin",type(artifact)).
printed("Glorious Dragon-Kin",type(creature)).
printed("Glorious Dragon-Kin",subtype(creature,"Dragon")).
printed("Glorious Dragon-Kin",keyword("flying")).
choice("Glorious Dragon-Kin",color,colors).
printed("Glorious Dragon-Kin",ability(("Glorious Dragon-Kin",1))).
ability(("Glorious Dragon-Kin",1),static).
printed("Glorious Dragon-Kin",ability(("Glorious Dragon-Kin",2))).
ability(("Glorious Dragon-Kin",2),static).
continuous(("Glorious Dragon-Kin",2),1,filter(battlefield(you),either(both(type(artifact),type(creature)),subtype(creature,"Dragon"))),always).
change(("Glorious Dragon-Kin",2),1,add(keyword("protection from the chosen color"))).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Glorious End").
legal("Glorious End").
mana_value("Glorious End",3).
cost_symbol("Glorious End",1,r).
identity("Glorious End",r).
printed("Glorious End",type(instant)).
printed("Glorious End",color(r)).
printed("Glorious End",ability(("Glorious End",1))).
ability(("Glorious End",1),spell).
instruction(("Glorious End",1),1,future,might(anything)).

card("Glorious Enforcer").
legal("Glorious Enforcer").
printed_size("Glorious Enforcer",5,5).
mana_value("Glorious Enforcer",7).
cost_symbol("Glorious Enforcer",1,w).
cost_symbol("Glorious Enforcer",2,w).
identity("Glorious Enforcer",w).
printed("Glorious Enforcer",type(creature)).
printed("Glorious Enforcer",subtype(creature,"Angel")).
printed("Glorious Enforcer",color(w)).
printed("Glorious Enforcer",keyword("flying")).
printed("Glorious Enforcer",keyword("lifelink")).
printed("Glorious Enforcer",ability(("Glorious Enforcer",1))).
ability(("Glorious Enforcer",1),triggered).
lasting(("Glorious Enforcer",1)).
on_source(("Glorious Enforcer",1)).
continuous(("Glorious Enforcer",1),1,filter(target,anything),always).
change(("Glorious Enforcer",1),1,add(keyword("double strike"))).
may_trigger(("Glorious Enforcer",1),turn_ends(everyone)).
triggers_if(("Glorious Enforcer",1),unknown).
instruction(("Glorious Enforcer",1),1,self,grant("double strike")).

card("Glorious Gale").
legal("Glorious Gale").
mana_value("Glorious Gale",2).
cost_symbol("Glorious Gale",1,u).
identity("Glorious Gale",u).
printed("Glorious Gale",type(instant)).
printed("Glorious Gale",color(u)).
printed("Glorious Gale",ability(("Glorious Gale",1))).
ability(("Glorious Gale",1),spell).
targeted(("Glorious Gale",1)).
lasting(("Glorious Gale",1)).
continuous(("Glorious Gale",1),1,filter(target,anything),always).
change(("Glorious Gale",1),1,add(supertype(legendary))).
target(("Glorious Gale",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Glorious Gale",1),1,slot(1),cancel).
instruction(("Glorious Gale",1),2,future,might(anything)).

card("Glorious Protector").
legal("Glorious Protector").
printed_size("Glorious Protector",3,4).
mana_value("Glorious Protector",4).
cost_symbol("Glorious Protector",1,w).
cost_symbol("Glorious Protector",2,w).
identity("Glorious Protector",w).
printed("Glorious Protector",type(creature)).
printed("Glorious Protector",subtype(creature,"Angel")).
printed("Glorious Protector",subtype(creature,"Cleric")).
printed("Glorious Protector",color(w)).
printed("Glorious Protector",keyword("flash")).
printed("Glorious Protector",keyword("flying")).
printed("Glorious Protector",keyword("foretell")).
printed("Glorious Protector",ability(("Glorious Protector",1))).
ability(("Glorious Protector",1),triggered).
triggers(("Glorious Protector",1),enters(filter(self,anything))).
instruction(("Glorious Protector",1),1,all,might(presence)).
instruction(("Glorious Protector",1),1,game,might(cards)).
returns_exiled("Glorious Protector").

card("Glorious Purpose").
mana_value("Glorious Purpose",2).
cost_symbol("Glorious Purpose",1,u).
identity("Glorious Purpose",u).
printed("Glorious Purpose",type(enchantment)).
printed("Glorious Purpose",subtype(enchantment,"Plan")).
printed("Glorious Purpose",color(u)).
printed("Glorious Purpose",ability(("Glorious Purpose",1))).
ability(("Glorious Purpose",1),triggered).
may_trigger(("Glorious Purpose",1),cards).
instruction(("Glorious Purpose",1),1,self,might(counters)).
instruction(("Glorious Purpose",1),1,all,might(counters)).
printed("Glorious Purpose",ability(("Glorious Purpose",2))).
ability(("Glorious Purpose",2),triggered).
may_trigger(("Glorious Purpose",2),gets_counters(filter(self,anything))).
instruction(("Glorious Purpose",2),1,self,move(sacrifice)).
instruction(("Glorious Purpose",2),2,future,might(anything)).

card("Glorious Sunrise").
legal("Glorious Sunrise").
mana_value("Glorious Sunrise",5).
cost_symbol("Glorious Sunrise",1,g).
cost_symbol("Glorious Sunrise",2,g).
identity("Glorious Sunrise",g).
printed("Glorious Sunrise",type(enchantment)).
printed("Glorious Sunrise",color(g)).
printed("Glorious Sunrise",ability(("Glorious Sunrise",1))).
ability(("Glorious Sunrise",1),triggered).
ability(("Glorious Sunrise",2),triggered).
lasting(("Glorious Sunrise",2)).
continuous(("Glorious Sunrise",2),1,filter(battlefield(you),type(creature)),always).
change(("Glorious Sunrise",2),1,boost(1,1)).
change(("Glorious Sunrise",2),1,add(keyword("trample"))).
ability(("Glorious Sunrise",3),triggered).
lasting(("Glorious Sunrise",3)).
ability(("Glorious Sunrise",4),activated).
tap_cost(("Glorious Sunrise",4)).
adds(("Glorious Sunrise",4),mana(g,3)).
instruction(("Glorious Sunrise",4),1,game,might(mana)).
continuous(("Glorious Sunrise",3),1,filter(target,anything),always).
change(("Glorious Sunrise",3),1,add(ability(("Glorious Sunrise",4)))).
may_trigger(("Glorious Sunrise",1),turn_ends(you)).
mode_target(("Glorious Sunrise",1),1,permanent(filter(battlefield(everyone),type(land)))).
target(("Glorious Sunrise",1),1,0,1,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Glorious Sunrise",1),1,modal).
instruction(("Glorious Sunrise",1),1,all,might(brief(size))).
instruction(("Glorious Sunrise",1),1,all,might(brief(traits))).
instruction(("Glorious Sunrise",1),1,slot(1),might(brief(traits))).
instruction(("Glorious Sunrise",1),1,game,might(cards)).
instruction(("Glorious Sunrise",1),1,game,might(life)).

card("Glory").
legal("Glory").
printed_size("Glory",3,3).
mana_value("Glory",5).
cost_symbol("Glory",1,w).
cost_symbol("Glory",2,w).
identity("Glory",w).
printed("Glory",type(creature)).
printed("Glory",subtype(creature,"Incarnation")).
printed("Glory",color(w)).
printed("Glory",keyword("flying")).
printed("Glory",ability(("Glory",1))).
ability(("Glory",1),activated).
lasting(("Glory",1)).
choice("Glory",color,colors).
continuous(("Glory",1),1,filter(battlefield(you),type(creature)),always).
change(("Glory",1),1,add(keyword("protection from the chosen color"))).
restriction(("Glory",1),elsewhere).
restriction(("Glory",1),only_if(unknown)).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Glory Bearers").
legal("Glory Bearers").
printed_size("Glory Bearers",3,4).
mana_value("Glory Bearers",4).
cost_symbol("Glory Bearers",1,w).
identity("Glory Bearers",w).
printed("Glory Bearers",type(enchantment)).
printed("Glory Bearers",type(creature)).
printed("Glory Bearers",subtype(creature,"Human")).
printed("Glory Bearers",subtype(creature,"Cleric")).
printed("Glory Bearers",color(w)).
printed("Glory Bearers",ability(("Glory Bearers",1))).
ability(("Glory Bearers",1),triggered).
lasting(("Glory Bearers",1)).
continuous(("Glory Bearers",1),1,filter(target,anything),always).
change(("Glory Bearers",1),1,boost(0,1)).

card("Glory-Bound Initiate").
legal("Glory-Bound Initiate").
printed_size("Glory-Bound Initiate",3,1).
mana_value("Glory-Bound Initiate",2).
cost_symbol("Glory-Bound Initiate",1,w).
identity("Glory-Bound Initiate",w).
printed("Glory-Bound Initiate",type(creature)).
printed("Glory-Bound Initiate",subtype(creature,"Human")).
printed("Glory-Bound Initiate",subtype(creature,"Warrior")).
printed("Glory-Bound Initiate",color(w)).
printed("Glory-Bound Initiate",ability(("Glory-Bound Initiate",1))).
ability(("Glory-Bound Initiate",1),static).
ability(("Glory-Bound Initiate",2),static).
lasting(("Glory-Bound Initiate",2)).
continuous(("Glory-Bound Initiate",2),1,filter(target,anything),always).
change(("Glory-Bound Initiate",2),1,boost(1,3)).
change(("Glory-Bound Initiate",2),1,add(keyword("lifelink"))).

card("Glory of Warfare").
legal("Glory of Warfare").
mana_value("Glory of Warfare",4).
cost_symbol("Glory of Warfare",1,r).
cost_symbol("Glory of Warfare",2,w).
identity("Glory of Warfare",w).
identity("Glory of Warfare",r).
printed("Glory of Warfare",type(enchantment)).
printed("Glory of Warfare",color(w)).
printed("Glory of Warfare",color(r)).
printed("Glory of Warfare",ability(("Glory of Warfare",1))).
ability(("Glory of Warfare",1),static).
continuous(("Glory of Warfare",1),1,filter(battlefield(you),type(creature)),your_turn).
change(("Glory of Warfare",1),1,boost(2,0)).
printed("Glory of Warfare",ability(("Glory of Warfare",2))).
ability(("Glory of Warfare",2),static).
continuous(("Glory of Warfare",2),1,filter(battlefield(you),type(creature)),non(your_turn)).
change(("Glory of Warfare",2),1,boost(0,2)).

card("Glory Seeker").
legal("Glory Seeker").
printed_size("Glory Seeker",2,2).
mana_value("Glory Seeker",2).
cost_symbol("Glory Seeker",1,w).
identity("Glory Seeker",w).
printed("Glory Seeker",type(creature)).
printed("Glory Seeker",subtype(creature,"Human")).
printed("Glory Seeker",subtype(creature,"Soldier")).
printed("Glory Seeker",color(w)).

card("Glorybringer").
legal("Glorybringer").
printed_size("Glorybringer",4,4).
mana_value("Glorybringer",5).
cost_symbol("Glorybringer",1,r).
cost_symbol("Glorybringer",2,r).
identity("Glorybringer",r).
printed("Glorybringer",type(creature)).
printed("Glorybringer",subtype(creature,"Dragon")).
printed("Glorybringer",color(r)).
printed("Glorybringer",keyword("flying")).
printed("Glorybringer",keyword("haste")).
printed("Glorybringer",ability(("Glorybringer",1))).
ability(("Glorybringer",1),static).

card("Gloryheath Lynx").
legal("Gloryheath Lynx").
printed_size("Gloryheath Lynx",2,3).
mana_value("Gloryheath Lynx",2).
cost_symbol("Gloryheath Lynx",1,w).
identity("Gloryheath Lynx",w).
printed("Gloryheath Lynx",type(creature)).
printed("Gloryheath Lynx",subtype(creature,"Cat")).
printed("Gloryheath Lynx",subtype(creature,"Mount")).
printed("Gloryheath Lynx",color(w)).
printed("Gloryheath Lynx",keyword("lifelink")).
printed("Gloryheath Lynx",keyword("saddle")).
printed("Gloryheath Lynx",ability(("Gloryheath Lynx",1))).
ability(("Gloryheath Lynx",1),triggered).
printed("Gloryheath Lynx",ability(("Gloryheath Lynx",2))).
ability(("Gloryheath Lynx",2),activated).
cost(("Gloryheath Lynx",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Gloryheath Lynx",2),1,self,might(brief(traits))).
instruction(("Gloryheath Lynx",2),1,self,might(brief(size))).
instruction(("Gloryheath Lynx",2),1,self,might(presence)).
instruction(("Gloryheath Lynx",2),1,self,might(counters)).

card("Gloryscale Viashino").
legal("Gloryscale Viashino").
printed_size("Gloryscale Viashino",3,3).
mana_value("Gloryscale Viashino",4).
cost_symbol("Gloryscale Viashino",1,r).
cost_symbol("Gloryscale Viashino",2,g).
cost_symbol("Gloryscale Viashino",3,w).
identity("Gloryscale Viashino",w).
identity("Gloryscale Viashino",r).
identity("Gloryscale Viashino",g).
printed("Gloryscale Viashino",type(creature)).
printed("Gloryscale Viashino",subtype(creature,"Lizard")).
printed("Gloryscale Viashino",subtype(creature,"Soldier")).
printed("Gloryscale Viashino",color(w)).
printed("Gloryscale Viashino",color(r)).
printed("Gloryscale Viashino",color(g)).
printed("Gloryscale Viashino",ability(("Gloryscale Viashino",1))).
ability(("Gloryscale Viashino",1),triggered).
lasting(("Gloryscale Viashino",1)).
on_source(("Gloryscale Viashino",1)).
continuous(("Gloryscale Viashino",1),1,filter(target,anything),always).
change(("Gloryscale Viashino",1),1,boost(3,3)).
triggers(("Gloryscale Viashino",1),cast(you,filter(self,at_least(color_count,2)))).
instruction(("Gloryscale Viashino",1),1,self,boost(3,3)).

card("Glowcap Lantern").
legal("Glowcap Lantern").
mana_value("Glowcap Lantern",1).
cost_symbol("Glowcap Lantern",1,g).
identity("Glowcap Lantern",g).
printed("Glowcap Lantern",type(artifact)).
printed("Glowcap Lantern",subtype(artifact,"Equipment")).
printed("Glowcap Lantern",color(g)).
printed("Glowcap Lantern",keyword("equip")).
printed("Glowcap Lantern",ability(("Glowcap Lantern",1))).
ability(("Glowcap Lantern",1),static).
ability(("Glowcap Lantern",3),static).
ability(("Glowcap Lantern",4),triggered).
continuous(("Glowcap Lantern",1),1,filter(attached,anything),always).
change(("Glowcap Lantern",1),1,add(ability(("Glowcap Lantern",3)))).
change(("Glowcap Lantern",1),1,add(ability(("Glowcap Lantern",4)))).
printed("Glowcap Lantern",ability(("Glowcap Lantern",2))).
ability(("Glowcap Lantern",2),activated).
targeted(("Glowcap Lantern",2)).
target(("Glowcap Lantern",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Glowcap Lantern",2),1,slot(1),attach).

card("Glowering Rogon").
legal("Glowering Rogon").
printed_size("Glowering Rogon",4,4).
mana_value("Glowering Rogon",6).
cost_symbol("Glowering Rogon",1,g).
identity("Glowering Rogon",g).
printed("Glowering Rogon",type(creature)).
printed("Glowering Rogon",subtype(creature,"Beast")).
printed("Glowering Rogon",color(g)).
printed("Glowering Rogon",keyword("amplify")).
on_entering(keyword("amplify")).
instruction(keyword("amplify"),1,self,might(counters)).

card("Glowing Anemone").
legal("Glowing Anemone").
printed_size("Glowing Anemone",1,3).
mana_value("Glowing Anemone",4).
cost_symbol("Glowing Anemone",1,u).
identity("Glowing Anemone",u).
printed("Glowing Anemone",type(creature)).
printed("Glowing Anemone",subtype(creature,"Jellyfish")).
printed("Glowing Anemone",subtype(creature,"Beast")).
printed("Glowing Anemone",color(u)).
printed("Glowing Anemone",ability(("Glowing Anemone",1))).
ability(("Glowing Anemone",1),triggered).
targeted(("Glowing Anemone",1)).
triggers(("Glowing Anemone",1),enters(filter(self,anything))).
target(("Glowing Anemone",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Glowing Anemone",1),1,slot(1),might(presence)).
instruction(("Glowing Anemone",1),1,game,might(cards)).

card("Glowing One").
legal("Glowing One").
printed_size("Glowing One",2,2).
mana_value("Glowing One",3).
cost_symbol("Glowing One",1,g).
identity("Glowing One",g).
printed("Glowing One",type(creature)).
printed("Glowing One",subtype(creature,"Zombie")).
printed("Glowing One",subtype(creature,"Mutant")).
printed("Glowing One",color(g)).
printed("Glowing One",keyword("deathtouch")).
printed("Glowing One",ability(("Glowing One",1))).
ability(("Glowing One",1),triggered).
printed("Glowing One",ability(("Glowing One",2))).
ability(("Glowing One",2),triggered).
may_trigger(("Glowing One",2),cards).
instruction(("Glowing One",2),1,players(you),gain_life(1)).

card("Glowrider").
legal("Glowrider").
printed_size("Glowrider",2,1).
mana_value("Glowrider",3).
cost_symbol("Glowrider",1,w).
identity("Glowrider",w).
printed("Glowrider",type(creature)).
printed("Glowrider",subtype(creature,"Human")).
printed("Glowrider",subtype(creature,"Cleric")).
printed("Glowrider",color(w)).
printed("Glowrider",ability(("Glowrider",1))).
ability(("Glowrider",1),static).

card("Glowspore Shaman").
legal("Glowspore Shaman").
printed_size("Glowspore Shaman",3,1).
mana_value("Glowspore Shaman",2).
cost_symbol("Glowspore Shaman",1,b).
cost_symbol("Glowspore Shaman",2,g).
identity("Glowspore Shaman",b).
identity("Glowspore Shaman",g).
printed("Glowspore Shaman",type(creature)).
printed("Glowspore Shaman",subtype(creature,"Elf")).
printed("Glowspore Shaman",subtype(creature,"Shaman")).
printed("Glowspore Shaman",color(b)).
printed("Glowspore Shaman",color(g)).
printed("Glowspore Shaman",ability(("Glowspore Shaman",1))).
ability(("Glowspore Shaman",1),triggered).
triggers(("Glowspore Shaman",1),enters(filter(self,anything))).
instruction(("Glowspore Shaman",1),1,game,might(cards)).

card("Glowstone Recluse").
legal("Glowstone Recluse").
printed_size("Glowstone Recluse",2,3).
mana_value("Glowstone Recluse",3).
cost_symbol("Glowstone Recluse",1,g).
identity("Glowstone Recluse",g).
printed("Glowstone Recluse",type(creature)).
printed("Glowstone Recluse",subtype(creature,"Spider")).
printed("Glowstone Recluse",color(g)).
printed("Glowstone Recluse",keyword("mutate")).
printed("Glowstone Recluse",keyword("reach")).
printed("Glowstone Recluse",ability(("Glowstone Recluse",1))).
ability(("Glowstone Recluse",1),triggered).

card("Gluetius Maximus").
printed_size("Gluetius Maximus",5,5).
mana_value("Gluetius Maximus",5).
cost_symbol("Gluetius Maximus",1,g).
cost_symbol("Gluetius Maximus",2,g).
identity("Gluetius Maximus",g).
printed("Gluetius Maximus",type(creature)).
printed("Gluetius Maximus",subtype(creature,"Beast")).
printed("Gluetius Maximus",color(g)).
printed("Gluetius Maximus",ability(("Gluetius Maximus",1))).
ability(("Gluetius Maximus",1),static).
printed("Gluetius Maximus",ability(("Gluetius Maximus",2))).
ability(("Gluetius Maximus",2),triggered).
may_trigger(("Gluetius Maximus",2),state(unknown)).
instruction(("Gluetius Maximus",2),1,self,move(sacrifice)).

card("Gluntch, the Bestower").
legal("Gluntch, the Bestower").
printed_size("Gluntch, the Bestower",0,5).
mana_value("Gluntch, the Bestower",3).
cost_symbol("Gluntch, the Bestower",1,g).
cost_symbol("Gluntch, the Bestower",2,w).
identity("Gluntch, the Bestower",w).
identity("Gluntch, the Bestower",g).
printed("Gluntch, the Bestower",supertype(legendary)).
printed("Gluntch, the Bestower",type(creature)).
printed("Gluntch, the Bestower",subtype(creature,"Jellyfish")).
printed("Gluntch, the Bestower",color(w)).
printed("Gluntch, the Bestower",color(g)).
printed("Gluntch, the Bestower",keyword("flying")).
printed("Gluntch, the Bestower",ability(("Gluntch, the Bestower",1))).
ability(("Gluntch, the Bestower",1),triggered).
may_trigger(("Gluntch, the Bestower",1),turn_ends(you)).
instruction(("Gluntch, the Bestower",1),1,all,might(counters)).
instruction(("Gluntch, the Bestower",1),1,game,might(cards)).
instruction(("Gluntch, the Bestower",1),1,game,might(newcomers)).

card("Gluttonous Cyclops").
legal("Gluttonous Cyclops").
printed_size("Gluttonous Cyclops",5,4).
mana_value("Gluttonous Cyclops",6).
cost_symbol("Gluttonous Cyclops",1,r).
identity("Gluttonous Cyclops",r).
printed("Gluttonous Cyclops",type(creature)).
printed("Gluttonous Cyclops",subtype(creature,"Cyclops")).
printed("Gluttonous Cyclops",color(r)).
printed("Gluttonous Cyclops",ability(("Gluttonous Cyclops",1))).
ability(("Gluttonous Cyclops",1),activated).
instruction(("Gluttonous Cyclops",1),1,self,might(traits)).
instruction(("Gluttonous Cyclops",1),1,self,might(size)).
instruction(("Gluttonous Cyclops",1),1,self,might(presence)).
instruction(("Gluttonous Cyclops",1),1,self,might(counters)).

card("Gluttonous Guest").
legal("Gluttonous Guest").
printed_size("Gluttonous Guest",1,4).
mana_value("Gluttonous Guest",3).
cost_symbol("Gluttonous Guest",1,b).
identity("Gluttonous Guest",b).
printed("Gluttonous Guest",type(creature)).
printed("Gluttonous Guest",subtype(creature,"Vampire")).
printed("Gluttonous Guest",color(b)).
printed("Gluttonous Guest",ability(("Gluttonous Guest",1))).
ability(("Gluttonous Guest",1),triggered).
triggers(("Gluttonous Guest",1),enters(filter(self,anything))).
instruction(("Gluttonous Guest",1),1,game,might(newcomers)).
printed("Gluttonous Guest",ability(("Gluttonous Guest",2))).
ability(("Gluttonous Guest",2),triggered).
may_trigger(("Gluttonous Guest",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Gluttonous Guest",2),1,players(you),gain_life(1)).

card("Gluttonous Hellkite").
legal("Gluttonous Hellkite").
printed_size("Gluttonous Hellkite",3,3).
mana_value("Gluttonous Hellkite",3).
cost_symbol("Gluttonous Hellkite",1,b).
cost_symbol("Gluttonous Hellkite",2,r).
cost_symbol("Gluttonous Hellkite",3,g).
identity("Gluttonous Hellkite",b).
identity("Gluttonous Hellkite",r).
identity("Gluttonous Hellkite",g).
printed("Gluttonous Hellkite",type(creature)).
printed("Gluttonous Hellkite",subtype(creature,"Dragon")).
printed("Gluttonous Hellkite",color(b)).
printed("Gluttonous Hellkite",color(r)).
printed("Gluttonous Hellkite",color(g)).
printed("Gluttonous Hellkite",keyword("flying")).
printed("Gluttonous Hellkite",keyword("trample")).
printed("Gluttonous Hellkite",ability(("Gluttonous Hellkite",1))).
ability(("Gluttonous Hellkite",1),triggered).
triggers(("Gluttonous Hellkite",1),cast_itself).
instruction(("Gluttonous Hellkite",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Gluttonous Hellkite",1),1,game,might(cards)).
instruction(("Gluttonous Hellkite",1),1,self,might(counters)).
instruction(("Gluttonous Hellkite",1),1,all,might(counters)).
x_symbols("Gluttonous Hellkite",2).

card("Gluttonous Slime").
legal("Gluttonous Slime").
printed_size("Gluttonous Slime",2,2).
mana_value("Gluttonous Slime",3).
cost_symbol("Gluttonous Slime",1,g).
identity("Gluttonous Slime",g).
printed("Gluttonous Slime",type(creature)).
printed("Gluttonous Slime",subtype(creature,"Ooze")).
printed("Gluttonous Slime",color(g)).
printed("Gluttonous Slime",keyword("flash")).
printed("Gluttonous Slime",keyword("devour")).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Gluttonous Slug").
legal("Gluttonous Slug").
printed_size("Gluttonous Slug",0,3).
mana_value("Gluttonous Slug",2).
cost_symbol("Gluttonous Slug",1,b).
identity("Gluttonous Slug",b).
printed("Gluttonous Slug",type(creature)).
printed("Gluttonous Slug",subtype(creature,"Slug")).
printed("Gluttonous Slug",subtype(creature,"Horror")).
printed("Gluttonous Slug",color(b)).
printed("Gluttonous Slug",keyword("menace")).
printed("Gluttonous Slug",keyword("evolve")).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Gluttonous Troll").
legal("Gluttonous Troll").
printed_size("Gluttonous Troll",3,3).
mana_value("Gluttonous Troll",4).
cost_symbol("Gluttonous Troll",1,b).
cost_symbol("Gluttonous Troll",2,g).
identity("Gluttonous Troll",b).
identity("Gluttonous Troll",g).
printed("Gluttonous Troll",type(creature)).
printed("Gluttonous Troll",subtype(creature,"Troll")).
printed("Gluttonous Troll",color(b)).
printed("Gluttonous Troll",color(g)).
printed("Gluttonous Troll",keyword("trample")).
printed("Gluttonous Troll",ability(("Gluttonous Troll",1))).
ability(("Gluttonous Troll",1),triggered).
triggers(("Gluttonous Troll",1),enters(filter(self,anything))).
instruction(("Gluttonous Troll",1),1,game,might(newcomers)).
printed("Gluttonous Troll",ability(("Gluttonous Troll",2))).
ability(("Gluttonous Troll",2),activated).
lasting(("Gluttonous Troll",2)).
on_source(("Gluttonous Troll",2)).
continuous(("Gluttonous Troll",2),1,filter(target,anything),always).
change(("Gluttonous Troll",2),1,boost(2,2)).
cost(("Gluttonous Troll",2),give(sacrifice,1,filter(except(battlefield(everyone),self),non(type(land))))).
instruction(("Gluttonous Troll",2),1,self,boost(2,2)).

card("Gluttonous Zombie").
legal("Gluttonous Zombie").
printed_size("Gluttonous Zombie",3,3).
mana_value("Gluttonous Zombie",5).
cost_symbol("Gluttonous Zombie",1,b).
identity("Gluttonous Zombie",b).
printed("Gluttonous Zombie",type(creature)).
printed("Gluttonous Zombie",subtype(creature,"Zombie")).
printed("Gluttonous Zombie",color(b)).
printed("Gluttonous Zombie",keyword("fear")).

card("Glyph Elemental").
legal("Glyph Elemental").
printed_size("Glyph Elemental",2,2).
mana_value("Glyph Elemental",2).
cost_symbol("Glyph Elemental",1,w).
identity("Glyph Elemental",w).
printed("Glyph Elemental",type(enchantment)).
printed("Glyph Elemental",type(creature)).
printed("Glyph Elemental",subtype(creature,"Elemental")).
printed("Glyph Elemental",color(w)).
printed("Glyph Elemental",keyword("bestow")).
printed("Glyph Elemental",ability(("Glyph Elemental",1))).
ability(("Glyph Elemental",1),static).
continuous(("Glyph Elemental",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Glyph Elemental",1),1,clear(types)).
change(("Glyph Elemental",1),1,clear(subtypes(enchantment))).
change(("Glyph Elemental",1),1,add(subtype(enchantment,"Aura"))).
change(("Glyph Elemental",1),1,add(type(enchantment))).
printed("Glyph Elemental",ability(("Glyph Elemental",2))).
ability(("Glyph Elemental",2),triggered).
triggers(("Glyph Elemental",2),enters(filter(battlefield(you),type(land)))).
instruction(("Glyph Elemental",2),1,self,put("+1/+1",1)).
printed("Glyph Elemental",ability(("Glyph Elemental",3))).
ability(("Glyph Elemental",3),static).
continuous(("Glyph Elemental",3),1,filter(attached,anything),always).
change(("Glyph Elemental",3),1,boost(total(counters("+1/+1"),filter(self,anything)),total(counters("+1/+1"),filter(self,anything)))).

card("Glyph Keeper").
legal("Glyph Keeper").
printed_size("Glyph Keeper",5,3).
mana_value("Glyph Keeper",5).
cost_symbol("Glyph Keeper",1,u).
cost_symbol("Glyph Keeper",2,u).
identity("Glyph Keeper",u).
printed("Glyph Keeper",type(creature)).
printed("Glyph Keeper",subtype(creature,"Sphinx")).
printed("Glyph Keeper",color(u)).
printed("Glyph Keeper",keyword("flying")).
printed("Glyph Keeper",keyword("embalm")).
printed("Glyph Keeper",ability(("Glyph Keeper",1))).
ability(("Glyph Keeper",1),triggered).
may_trigger(("Glyph Keeper",1),targeted(filter(self,anything),everyone)).
instruction(("Glyph Keeper",1),1,all,might(stack)).

card("Glyph Keeper Token").
true_name("Glyph Keeper Token","Glyph Keeper").
token_card("Glyph Keeper Token").
printed_size("Glyph Keeper Token",5,3).
printed("Glyph Keeper Token",type(creature)).
printed("Glyph Keeper Token",subtype(creature,"Zombie")).
printed("Glyph Keeper Token",subtype(creature,"Sphinx")).
printed("Glyph Keeper Token",color(w)).
printed("Glyph Keeper Token",keyword("flying")).
printed("Glyph Keeper Token",ability(("Glyph Keeper Token",1))).
ability(("Glyph Keeper Token",1),triggered).
may_trigger(("Glyph Keeper Token",1),targeted(filter(self,anything),everyone)).
instruction(("Glyph Keeper Token",1),1,all,might(stack)).

card("Glyph of Delusion").
legal("Glyph of Delusion").
mana_value("Glyph of Delusion",1).
cost_symbol("Glyph of Delusion",1,u).
identity("Glyph of Delusion",u).
printed("Glyph of Delusion",type(instant)).
printed("Glyph of Delusion",color(u)).
printed("Glyph of Delusion",ability(("Glyph of Delusion",1))).
ability(("Glyph of Delusion",1),spell).
targeted(("Glyph of Delusion",1)).
lasting(("Glyph of Delusion",1)).
unmodelled(("Glyph of Delusion",1),nonmana_abilities,filter(target,anything)).
target(("Glyph of Delusion",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Glyph of Delusion",1),1,slot(1),might(counters)).
instruction(("Glyph of Delusion",1),1,all,might(traits)).

card("Glyph of Destruction").
legal("Glyph of Destruction").
mana_value("Glyph of Destruction",1).
cost_symbol("Glyph of Destruction",1,r).
identity("Glyph of Destruction",r).
printed("Glyph of Destruction",type(instant)).
printed("Glyph of Destruction",color(r)).
printed("Glyph of Destruction",ability(("Glyph of Destruction",1))).
ability(("Glyph of Destruction",1),spell).
targeted(("Glyph of Destruction",1)).
lasting(("Glyph of Destruction",1)).
continuous(("Glyph of Destruction",1),1,filter(target,anything),always).
change(("Glyph of Destruction",1),1,boost(10,0)).
target(("Glyph of Destruction",1),1,1,1,permanent(filter(only(battlefield(you),mark("blocking")),subtype(creature,"Wall")))).
instruction(("Glyph of Destruction",1),1,slot(1),might(size)).
instruction(("Glyph of Destruction",1),1,future,might(shield)).
instruction(("Glyph of Destruction",1),1,future,might(presence)).
instruction(("Glyph of Destruction",1),1,game,might(cards)).

card("Glyph of Doom").
legal("Glyph of Doom").
mana_value("Glyph of Doom",1).
cost_symbol("Glyph of Doom",1,b).
identity("Glyph of Doom",b).
printed("Glyph of Doom",type(instant)).
printed("Glyph of Doom",color(b)).
printed("Glyph of Doom",ability(("Glyph of Doom",1))).
ability(("Glyph of Doom",1),spell).
targeted(("Glyph of Doom",1)).
target(("Glyph of Doom",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Wall"),type(creature))))).
instruction(("Glyph of Doom",1),1,all,might(presence)).
instruction(("Glyph of Doom",1),1,game,might(cards)).

card("Glyph of Life").
legal("Glyph of Life").
mana_value("Glyph of Life",1).
cost_symbol("Glyph of Life",1,w).
identity("Glyph of Life",w).
printed("Glyph of Life",type(instant)).
printed("Glyph of Life",color(w)).
printed("Glyph of Life",ability(("Glyph of Life",1))).
ability(("Glyph of Life",1),spell).
targeted(("Glyph of Life",1)).
target(("Glyph of Life",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Wall"),type(creature))))).
instruction(("Glyph of Life",1),1,game,might(life)).

card("Glyph of Reincarnation").
legal("Glyph of Reincarnation").
mana_value("Glyph of Reincarnation",1).
cost_symbol("Glyph of Reincarnation",1,g).
identity("Glyph of Reincarnation",g).
printed("Glyph of Reincarnation",type(instant)).
printed("Glyph of Reincarnation",color(g)).
printed("Glyph of Reincarnation",ability(("Glyph of Reincarnation",1))).
ability(("Glyph of Reincarnation",1),spell).
targeted(("Glyph of Reincarnation",1)).
target(("Glyph of Reincarnation",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
instruction(("Glyph of Reincarnation",1),1,future,might(anything)).

card("Gnarlback Rhino").
legal("Gnarlback Rhino").
printed_size("Gnarlback Rhino",4,4).
mana_value("Gnarlback Rhino",4).
cost_symbol("Gnarlback Rhino",1,g).
cost_symbol("Gnarlback Rhino",2,g).
identity("Gnarlback Rhino",g).
printed("Gnarlback Rhino",type(creature)).
printed("Gnarlback Rhino",subtype(creature,"Rhino")).
printed("Gnarlback Rhino",color(g)).
printed("Gnarlback Rhino",keyword("trample")).
printed("Gnarlback Rhino",ability(("Gnarlback Rhino",1))).
ability(("Gnarlback Rhino",1),triggered).
may_trigger(("Gnarlback Rhino",1),cast(you,filter(self,anything))).
instruction(("Gnarlback Rhino",1),1,game,draw).

card("Gnarlbark Elm").
printed_size("Gnarlbark Elm",3,4).
mana_value("Gnarlbark Elm",3).
cost_symbol("Gnarlbark Elm",1,b).
identity("Gnarlbark Elm",b).
printed("Gnarlbark Elm",type(creature)).
printed("Gnarlbark Elm",subtype(creature,"Treefolk")).
printed("Gnarlbark Elm",subtype(creature,"Warlock")).
printed("Gnarlbark Elm",color(b)).
printed("Gnarlbark Elm",ability(("Gnarlbark Elm",1))).
ability(("Gnarlbark Elm",1),static).
on_entering(("Gnarlbark Elm",1)).
instruction(("Gnarlbark Elm",1),1,self,put("-1/-1",2)).
printed("Gnarlbark Elm",ability(("Gnarlbark Elm",2))).
ability(("Gnarlbark Elm",2),activated).
targeted(("Gnarlbark Elm",2)).
lasting(("Gnarlbark Elm",2)).
continuous(("Gnarlbark Elm",2),1,filter(target,anything),always).
change(("Gnarlbark Elm",2),1,boost(-2,-2)).
cost(("Gnarlbark Elm",2),unknown).
target(("Gnarlbark Elm",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gnarlbark Elm",2),1,slot(1),boost(-2,-2)).

card("Gnarled Effigy").
legal("Gnarled Effigy").
mana_value("Gnarled Effigy",4).
printed("Gnarled Effigy",type(artifact)).
printed("Gnarled Effigy",ability(("Gnarled Effigy",1))).
ability(("Gnarled Effigy",1),activated).
tap_cost(("Gnarled Effigy",1)).
targeted(("Gnarled Effigy",1)).
target(("Gnarled Effigy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gnarled Effigy",1),1,slot(1),put("-1/-1",1)).

card("Gnarled Grovestrider").
legal("Gnarled Grovestrider").
printed_size("Gnarled Grovestrider",3,6).
mana_value("Gnarled Grovestrider",4).
costless("Gnarled Grovestrider").
identity("Gnarled Grovestrider",g).
printed("Gnarled Grovestrider",type(creature)).
printed("Gnarled Grovestrider",subtype(creature,"Treefolk")).
printed("Gnarled Grovestrider",color(g)).
printed("Gnarled Grovestrider",keyword("vigilance")).
printed("Gnarled Grovestrider",ability(("Gnarled Grovestrider",1))).
ability(("Gnarled Grovestrider",1),static).
continuous(("Gnarled Grovestrider",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Gnarled Grovestrider",1),1,add(keyword("vigilance"))).
face_of("Gnarled Grovestrider","Dormant Grove // Gnarled Grovestrider",2).

card("Gnarled Mass").
legal("Gnarled Mass").
printed_size("Gnarled Mass",3,3).
mana_value("Gnarled Mass",3).
cost_symbol("Gnarled Mass",1,g).
cost_symbol("Gnarled Mass",2,g).
identity("Gnarled Mass",g).
printed("Gnarled Mass",type(creature)).
printed("Gnarled Mass",subtype(creature,"Spirit")).
printed("Gnarled Mass",color(g)).

card("Gnarled Professor").
legal("Gnarled Professor").
printed_size("Gnarled Professor",5,4).
mana_value("Gnarled Professor",4).
cost_symbol("Gnarled Professor",1,g).
cost_symbol("Gnarled Professor",2,g).
identity("Gnarled Professor",g).
printed("Gnarled Professor",type(creature)).
printed("Gnarled Professor",subtype(creature,"Treefolk")).
printed("Gnarled Professor",subtype(creature,"Druid")).
printed("Gnarled Professor",color(g)).
printed("Gnarled Professor",keyword("trample")).
printed("Gnarled Professor",ability(("Gnarled Professor",1))).
ability(("Gnarled Professor",1),triggered).
triggers(("Gnarled Professor",1),enters(filter(self,anything))).
instruction(("Gnarled Professor",1),1,game,might(cards)).

card("Gnarled Sage").
legal("Gnarled Sage").
printed_size("Gnarled Sage",4,4).
mana_value("Gnarled Sage",5).
cost_symbol("Gnarled Sage",1,g).
cost_symbol("Gnarled Sage",2,g).
identity("Gnarled Sage",g).
printed("Gnarled Sage",type(creature)).
printed("Gnarled Sage",subtype(creature,"Treefolk")).
printed("Gnarled Sage",subtype(creature,"Druid")).
printed("Gnarled Sage",color(g)).
printed("Gnarled Sage",keyword("reach")).
printed("Gnarled Sage",ability(("Gnarled Sage",1))).
ability(("Gnarled Sage",1),static).
continuous(("Gnarled Sage",1),1,filter(self,anything),at_least(stat(you,"cards_drawn"),2)).
change(("Gnarled Sage",1),1,boost(0,2)).
change(("Gnarled Sage",1),1,add(keyword("vigilance"))).

card("Gnarled Scarhide").
legal("Gnarled Scarhide").
printed_size("Gnarled Scarhide",2,1).
mana_value("Gnarled Scarhide",1).
cost_symbol("Gnarled Scarhide",1,b).
identity("Gnarled Scarhide",b).
printed("Gnarled Scarhide",type(enchantment)).
printed("Gnarled Scarhide",type(creature)).
printed("Gnarled Scarhide",subtype(creature,"Minotaur")).
printed("Gnarled Scarhide",color(b)).
printed("Gnarled Scarhide",keyword("bestow")).
printed("Gnarled Scarhide",ability(("Gnarled Scarhide",1))).
ability(("Gnarled Scarhide",1),static).
continuous(("Gnarled Scarhide",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Gnarled Scarhide",1),1,clear(types)).
change(("Gnarled Scarhide",1),1,clear(subtypes(enchantment))).
change(("Gnarled Scarhide",1),1,add(subtype(enchantment,"Aura"))).
change(("Gnarled Scarhide",1),1,add(type(enchantment))).
printed("Gnarled Scarhide",ability(("Gnarled Scarhide",2))).
ability(("Gnarled Scarhide",2),static).
printed("Gnarled Scarhide",ability(("Gnarled Scarhide",3))).
ability(("Gnarled Scarhide",3),static).
continuous(("Gnarled Scarhide",3),1,filter(attached,anything),always).
change(("Gnarled Scarhide",3),1,boost(2,1)).

card("Gnarlid Colony").
legal("Gnarlid Colony").
printed_size("Gnarlid Colony",2,2).
mana_value("Gnarlid Colony",2).
cost_symbol("Gnarlid Colony",1,g).
identity("Gnarlid Colony",g).
printed("Gnarlid Colony",type(creature)).
printed("Gnarlid Colony",subtype(creature,"Beast")).
printed("Gnarlid Colony",color(g)).
printed("Gnarlid Colony",keyword("kicker")).
printed("Gnarlid Colony",ability(("Gnarlid Colony",1))).
ability(("Gnarlid Colony",1),static).
on_entering(("Gnarlid Colony",1)).
instruction(("Gnarlid Colony",1),1,self,put("+1/+1",2)).
guard(("Gnarlid Colony",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("Gnarlid Colony",ability(("Gnarlid Colony",2))).
ability(("Gnarlid Colony",2),static).
continuous(("Gnarlid Colony",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Gnarlid Colony",2),1,add(keyword("trample"))).

card("Gnarlid Pack").
legal("Gnarlid Pack").
printed_size("Gnarlid Pack",2,2).
mana_value("Gnarlid Pack",2).
cost_symbol("Gnarlid Pack",1,g).
identity("Gnarlid Pack",g).
printed("Gnarlid Pack",type(creature)).
printed("Gnarlid Pack",subtype(creature,"Beast")).
printed("Gnarlid Pack",color(g)).
printed("Gnarlid Pack",keyword("multikicker")).
printed("Gnarlid Pack",ability(("Gnarlid Pack",1))).
ability(("Gnarlid Pack",1),static).
on_entering(("Gnarlid Pack",1)).
instruction(("Gnarlid Pack",1),1,self,might(counters)).

card("Gnarlroot Pallbearer").
legal("Gnarlroot Pallbearer").
printed_size("Gnarlroot Pallbearer",5,5).
mana_value("Gnarlroot Pallbearer",6).
cost_symbol("Gnarlroot Pallbearer",1,g).
cost_symbol("Gnarlroot Pallbearer",2,g).
identity("Gnarlroot Pallbearer",g).
printed("Gnarlroot Pallbearer",type(creature)).
printed("Gnarlroot Pallbearer",subtype(creature,"Treefolk")).
printed("Gnarlroot Pallbearer",subtype(creature,"Druid")).
printed("Gnarlroot Pallbearer",color(g)).
printed("Gnarlroot Pallbearer",keyword("trample")).
printed("Gnarlroot Pallbearer",ability(("Gnarlroot Pallbearer",1))).
ability(("Gnarlroot Pallbearer",1),triggered).
targeted(("Gnarlroot Pallbearer",1)).
lasting(("Gnarlroot Pallbearer",1)).
unmodelled(("Gnarlroot Pallbearer",1),size,filter(target,anything)).
triggers(("Gnarlroot Pallbearer",1),enters(filter(self,anything))).
target(("Gnarlroot Pallbearer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gnarlroot Pallbearer",1),1,slot(1),might(brief(size))).

card("Gnarlroot Trapper").
legal("Gnarlroot Trapper").
printed_size("Gnarlroot Trapper",1,1).
mana_value("Gnarlroot Trapper",1).
cost_symbol("Gnarlroot Trapper",1,b).
identity("Gnarlroot Trapper",b).
identity("Gnarlroot Trapper",g).
printed("Gnarlroot Trapper",type(creature)).
printed("Gnarlroot Trapper",subtype(creature,"Elf")).
printed("Gnarlroot Trapper",subtype(creature,"Druid")).
printed("Gnarlroot Trapper",color(b)).
printed("Gnarlroot Trapper",ability(("Gnarlroot Trapper",1))).
ability(("Gnarlroot Trapper",1),activated).
tap_cost(("Gnarlroot Trapper",1)).
adds(("Gnarlroot Trapper",1),mana(g,1)).
spending(("Gnarlroot Trapper",1),only_to(cast(both(subtype(creature,"Elf"),type(creature))))).
cost(("Gnarlroot Trapper",1),pay("life",1)).
instruction(("Gnarlroot Trapper",1),1,game,might(mana)).
printed("Gnarlroot Trapper",ability(("Gnarlroot Trapper",2))).
ability(("Gnarlroot Trapper",2),activated).
tap_cost(("Gnarlroot Trapper",2)).
targeted(("Gnarlroot Trapper",2)).
lasting(("Gnarlroot Trapper",2)).
continuous(("Gnarlroot Trapper",2),1,filter(target,anything),always).
change(("Gnarlroot Trapper",2),1,add(keyword("deathtouch"))).
target(("Gnarlroot Trapper",2),1,1,1,permanent(filter(only(battlefield(you),attacking),subtype(creature,"Elf")))).
instruction(("Gnarlroot Trapper",2),1,slot(1),grant("deathtouch")).

card("Gnarlwood Dryad").
legal("Gnarlwood Dryad").
printed_size("Gnarlwood Dryad",1,1).
mana_value("Gnarlwood Dryad",1).
cost_symbol("Gnarlwood Dryad",1,g).
identity("Gnarlwood Dryad",g).
printed("Gnarlwood Dryad",type(creature)).
printed("Gnarlwood Dryad",subtype(creature,"Dryad")).
printed("Gnarlwood Dryad",subtype(creature,"Horror")).
printed("Gnarlwood Dryad",color(g)).
printed("Gnarlwood Dryad",keyword("deathtouch")).
printed("Gnarlwood Dryad",ability(("Gnarlwood Dryad",1))).
ability(("Gnarlwood Dryad",1),static).
continuous(("Gnarlwood Dryad",1),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Gnarlwood Dryad",1),1,boost(2,2)).

card("Gnat Alley Creeper").
legal("Gnat Alley Creeper").
printed_size("Gnat Alley Creeper",3,1).
mana_value("Gnat Alley Creeper",3).
cost_symbol("Gnat Alley Creeper",1,r).
identity("Gnat Alley Creeper",r).
printed("Gnat Alley Creeper",type(creature)).
printed("Gnat Alley Creeper",subtype(creature,"Human")).
printed("Gnat Alley Creeper",subtype(creature,"Rogue")).
printed("Gnat Alley Creeper",color(r)).
printed("Gnat Alley Creeper",ability(("Gnat Alley Creeper",1))).
ability(("Gnat Alley Creeper",1),static).

card("Gnat Miser").
legal("Gnat Miser").
printed_size("Gnat Miser",1,1).
mana_value("Gnat Miser",1).
cost_symbol("Gnat Miser",1,b).
identity("Gnat Miser",b).
printed("Gnat Miser",type(creature)).
printed("Gnat Miser",subtype(creature,"Rat")).
printed("Gnat Miser",subtype(creature,"Shaman")).
printed("Gnat Miser",color(b)).
printed("Gnat Miser",ability(("Gnat Miser",1))).
ability(("Gnat Miser",1),static).

card("Gnathosaur").
legal("Gnathosaur").
printed_size("Gnathosaur",5,4).
mana_value("Gnathosaur",6).
cost_symbol("Gnathosaur",1,r).
cost_symbol("Gnathosaur",2,r).
identity("Gnathosaur",r).
printed("Gnathosaur",type(creature)).
printed("Gnathosaur",subtype(creature,"Dinosaur")).
printed("Gnathosaur",color(r)).
printed("Gnathosaur",ability(("Gnathosaur",1))).
ability(("Gnathosaur",1),activated).
lasting(("Gnathosaur",1)).
on_source(("Gnathosaur",1)).
continuous(("Gnathosaur",1),1,filter(target,anything),always).
change(("Gnathosaur",1),1,add(keyword("trample"))).
cost(("Gnathosaur",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Gnathosaur",1),1,self,grant("trample")).

card("Gnaw to the Bone").
legal("Gnaw to the Bone").
mana_value("Gnaw to the Bone",3).
cost_symbol("Gnaw to the Bone",1,g).
identity("Gnaw to the Bone",g).
printed("Gnaw to the Bone",type(instant)).
printed("Gnaw to the Bone",color(g)).
printed("Gnaw to the Bone",keyword("flashback")).
printed("Gnaw to the Bone",ability(("Gnaw to the Bone",1))).
ability(("Gnaw to the Bone",1),spell).
instruction(("Gnaw to the Bone",1),1,game,might(life)).

card("Gnawing Crescendo").
legal("Gnawing Crescendo").
mana_value("Gnawing Crescendo",3).
cost_symbol("Gnawing Crescendo",1,r).
identity("Gnawing Crescendo",r).
printed("Gnawing Crescendo",type(instant)).
printed("Gnawing Crescendo",color(r)).
printed("Gnawing Crescendo",ability(("Gnawing Crescendo",1))).
ability(("Gnawing Crescendo",1),spell).
lasting(("Gnawing Crescendo",1)).
continuous(("Gnawing Crescendo",1),1,filter(battlefield(you),type(creature)),always).
change(("Gnawing Crescendo",1),1,boost(2,0)).
instruction(("Gnawing Crescendo",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).
instruction(("Gnawing Crescendo",1),2,game,might(newcomers)).

card("Gnawing Vermin").
legal("Gnawing Vermin").
printed_size("Gnawing Vermin",1,1).
mana_value("Gnawing Vermin",1).
cost_symbol("Gnawing Vermin",1,b).
identity("Gnawing Vermin",b).
printed("Gnawing Vermin",type(creature)).
printed("Gnawing Vermin",subtype(creature,"Rat")).
printed("Gnawing Vermin",color(b)).
printed("Gnawing Vermin",ability(("Gnawing Vermin",1))).
ability(("Gnawing Vermin",1),triggered).
targeted(("Gnawing Vermin",1)).
triggers(("Gnawing Vermin",1),enters(filter(self,anything))).
target(("Gnawing Vermin",1),1,1,1,player(everyone)).
instruction(("Gnawing Vermin",1),1,game,might(cards)).
printed("Gnawing Vermin",ability(("Gnawing Vermin",2))).
ability(("Gnawing Vermin",2),triggered).
targeted(("Gnawing Vermin",2)).
lasting(("Gnawing Vermin",2)).
continuous(("Gnawing Vermin",2),1,filter(target,anything),always).
change(("Gnawing Vermin",2),1,boost(-1,-1)).
triggers(("Gnawing Vermin",2),dies(filter(self,anything))).
target(("Gnawing Vermin",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Gnawing Vermin",2),1,slot(1),boost(-1,-1)).

card("Gnawing Zombie").
legal("Gnawing Zombie").
printed_size("Gnawing Zombie",1,3).
mana_value("Gnawing Zombie",2).
cost_symbol("Gnawing Zombie",1,b).
identity("Gnawing Zombie",b).
printed("Gnawing Zombie",type(creature)).
printed("Gnawing Zombie",subtype(creature,"Zombie")).
printed("Gnawing Zombie",color(b)).
printed("Gnawing Zombie",ability(("Gnawing Zombie",1))).
ability(("Gnawing Zombie",1),activated).
targeted(("Gnawing Zombie",1)).
cost(("Gnawing Zombie",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Gnawing Zombie",1),1,1,1,player(everyone)).
instruction(("Gnawing Zombie",1),1,slot(1),lose_life(1)).
instruction(("Gnawing Zombie",1),2,players(you),gain_life(1)).

card("Gnoll Hunter").
legal("Gnoll Hunter").
printed_size("Gnoll Hunter",2,2).
mana_value("Gnoll Hunter",2).
cost_symbol("Gnoll Hunter",1,g).
identity("Gnoll Hunter",g).
printed("Gnoll Hunter",type(creature)).
printed("Gnoll Hunter",subtype(creature,"Gnoll")).
printed("Gnoll Hunter",color(g)).
printed("Gnoll Hunter",ability(("Gnoll Hunter",1))).
ability(("Gnoll Hunter",1),triggered).

card("Gnoll Hunting Party").
printed_size("Gnoll Hunting Party",4,4).
mana_value("Gnoll Hunting Party",6).
cost_symbol("Gnoll Hunting Party",1,r).
identity("Gnoll Hunting Party",r).
printed("Gnoll Hunting Party",type(creature)).
printed("Gnoll Hunting Party",subtype(creature,"Gnoll")).
printed("Gnoll Hunting Party",color(r)).
printed("Gnoll Hunting Party",keyword("double team")).
printed("Gnoll Hunting Party",ability(("Gnoll Hunting Party",1))).
ability(("Gnoll Hunting Party",1),static).
printed("Gnoll Hunting Party",ability(("Gnoll Hunting Party",2))).
ability(("Gnoll Hunting Party",2),static).
continuous(("Gnoll Hunting Party",2),1,filter(self,anything),your_turn).
change(("Gnoll Hunting Party",2),1,add(keyword("first strike"))).

card("Gnoll War Band").
legal("Gnoll War Band").
printed_size("Gnoll War Band",5,5).
mana_value("Gnoll War Band",6).
cost_symbol("Gnoll War Band",1,r).
identity("Gnoll War Band",r).
printed("Gnoll War Band",type(creature)).
printed("Gnoll War Band",subtype(creature,"Gnoll")).
printed("Gnoll War Band",color(r)).
printed("Gnoll War Band",keyword("menace")).
printed("Gnoll War Band",keyword("myriad")).
printed("Gnoll War Band",ability(("Gnoll War Band",1))).
ability(("Gnoll War Band",1),static).

card("Gnome").
token_card("Gnome").
printed_size("Gnome",1,1).
printed("Gnome",type(artifact)).
printed("Gnome",type(creature)).
printed("Gnome",subtype(creature,"Gnome")).

card("Gnome-Made Engine").
printed_size("Gnome-Made Engine",2,2).
mana_value("Gnome-Made Engine",4).
printed("Gnome-Made Engine",type(artifact)).
printed("Gnome-Made Engine",type(creature)).
printed("Gnome-Made Engine",subtype(creature,"Construct")).
printed("Gnome-Made Engine",ability(("Gnome-Made Engine",1))).
ability(("Gnome-Made Engine",1),triggered).
triggers(("Gnome-Made Engine",1),enters(filter(self,anything))).
instruction(("Gnome-Made Engine",1),1,game,might(newcomers)).

card("Gnome Soldier").
token_card("Gnome Soldier").
printed_size("Gnome Soldier",0,0).
printed("Gnome Soldier",type(artifact)).
printed("Gnome Soldier",type(creature)).
printed("Gnome Soldier",subtype(creature,"Gnome")).
printed("Gnome Soldier",subtype(creature,"Soldier")).
printed("Gnome Soldier",color(w)).
printed("Gnome Soldier",ability(("Gnome Soldier",1))).
ability(("Gnome Soldier",1),static).
continuous(("Gnome Soldier",1),1,filter(self,anything),always).
change(("Gnome Soldier",1),1,define_size(count(filter(battlefield(you),either(type(artifact),type(creature)))),count(filter(battlefield(you),either(type(artifact),type(creature)))))).
frail("Gnome Soldier").

card("Gnomeball Machine").
printed("Gnomeball Machine",type(artifact)).
printed("Gnomeball Machine",subtype(artifact,"Contraption")).
printed("Gnomeball Machine",ability(("Gnomeball Machine",1))).
ability(("Gnomeball Machine",1),triggered).

card("Gnostro, Voice of the Crags").
legal("Gnostro, Voice of the Crags").
printed_size("Gnostro, Voice of the Crags",3,3).
mana_value("Gnostro, Voice of the Crags",4).
cost_symbol("Gnostro, Voice of the Crags",1,u).
cost_symbol("Gnostro, Voice of the Crags",2,r).
cost_symbol("Gnostro, Voice of the Crags",3,w).
identity("Gnostro, Voice of the Crags",w).
identity("Gnostro, Voice of the Crags",u).
identity("Gnostro, Voice of the Crags",r).
printed("Gnostro, Voice of the Crags",supertype(legendary)).
printed("Gnostro, Voice of the Crags",type(creature)).
printed("Gnostro, Voice of the Crags",subtype(creature,"Chimera")).
printed("Gnostro, Voice of the Crags",color(w)).
printed("Gnostro, Voice of the Crags",color(u)).
printed("Gnostro, Voice of the Crags",color(r)).
printed("Gnostro, Voice of the Crags",ability(("Gnostro, Voice of the Crags",1))).
ability(("Gnostro, Voice of the Crags",1),activated).
tap_cost(("Gnostro, Voice of the Crags",1)).
targeted(("Gnostro, Voice of the Crags",1)).
target(("Gnostro, Voice of the Crags",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Gnostro, Voice of the Crags",1),1,uncounted).
instruction(("Gnostro, Voice of the Crags",1),1,future,might(anything)).

card("Gnottvold Hermit").
legal("Gnottvold Hermit").
printed_size("Gnottvold Hermit",4,4).
mana_value("Gnottvold Hermit",4).
cost_symbol("Gnottvold Hermit",1,g).
identity("Gnottvold Hermit",u).
identity("Gnottvold Hermit",g).
printed("Gnottvold Hermit",type(creature)).
printed("Gnottvold Hermit",subtype(creature,"Troll")).
printed("Gnottvold Hermit",color(g)).
printed("Gnottvold Hermit",ability(("Gnottvold Hermit",1))).
ability(("Gnottvold Hermit",1),activated).
instruction(("Gnottvold Hermit",1),1,self,might(traits)).
instruction(("Gnottvold Hermit",1),1,self,might(size)).
instruction(("Gnottvold Hermit",1),1,self,might(presence)).
instruction(("Gnottvold Hermit",1),1,self,might(counters)).
face_of("Gnottvold Hermit","Gnottvold Hermit // Chrome Host Hulk",1).

card("Gnottvold Recluse").
legal("Gnottvold Recluse").
printed_size("Gnottvold Recluse",4,2).
mana_value("Gnottvold Recluse",3).
cost_symbol("Gnottvold Recluse",1,g).
identity("Gnottvold Recluse",g).
printed("Gnottvold Recluse",type(creature)).
printed("Gnottvold Recluse",subtype(creature,"Spider")).
printed("Gnottvold Recluse",color(g)).
printed("Gnottvold Recluse",keyword("reach")).

card("Gnottvold Slumbermound").
legal("Gnottvold Slumbermound").
identity("Gnottvold Slumbermound",r).
identity("Gnottvold Slumbermound",g).
printed("Gnottvold Slumbermound",type(land)).
printed("Gnottvold Slumbermound",ability(("Gnottvold Slumbermound",1))).
ability(("Gnottvold Slumbermound",1),static).
on_entering(("Gnottvold Slumbermound",1)).
instruction(("Gnottvold Slumbermound",1),1,self,tap).
printed("Gnottvold Slumbermound",ability(("Gnottvold Slumbermound",2))).
ability(("Gnottvold Slumbermound",2),activated).
tap_cost(("Gnottvold Slumbermound",2)).
adds(("Gnottvold Slumbermound",2),mana(r,1)).
instruction(("Gnottvold Slumbermound",2),1,game,might(mana)).
printed("Gnottvold Slumbermound",ability(("Gnottvold Slumbermound",3))).
ability(("Gnottvold Slumbermound",3),activated).
tap_cost(("Gnottvold Slumbermound",3)).
targeted(("Gnottvold Slumbermound",3)).
cost(("Gnottvold Slumbermound",3),give(sacrifice,1,filter(self,anything))).
target(("Gnottvold Slumbermound",3),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Gnottvold Slumbermound",3),1,slot(1),move(destroy)).
instruction(("Gnottvold Slumbermound",3),2,game,might(newcomers)).

