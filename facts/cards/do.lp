% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Do-It-Yourself Seraph").
printed_size("Do-It-Yourself Seraph",4,4).
mana_value("Do-It-Yourself Seraph",6).
cost_symbol("Do-It-Yourself Seraph",1,w).
cost_symbol("Do-It-Yourself Seraph",2,w).
identity("Do-It-Yourself Seraph",w).
printed("Do-It-Yourself Seraph",type(artifact)).
printed("Do-It-Yourself Seraph",type(creature)).
printed("Do-It-Yourself Seraph",subtype(creature,"Cyborg")).
printed("Do-It-Yourself Seraph",subtype(creature,"Angel")).
printed("Do-It-Yourself Seraph",color(w)).
printed("Do-It-Yourself Seraph",keyword("flying")).
printed("Do-It-Yourself Seraph",ability(("Do-It-Yourself Seraph",1))).
ability(("Do-It-Yourself Seraph",1),triggered).
printed("Do-It-Yourself Seraph",ability(("Do-It-Yourself Seraph",2))).
ability(("Do-It-Yourself Seraph",2),static).
unmodelled(("Do-It-Yourself Seraph",2),types,filter(self,anything)).
unmodelled(("Do-It-Yourself Seraph",2),colors,filter(self,anything)).
unmodelled(("Do-It-Yourself Seraph",2),abilities,filter(self,anything)).
unmodelled(("Do-It-Yourself Seraph",2),size,filter(self,anything)).
unmodelled(("Do-It-Yourself Seraph",2),name,filter(self,anything)).
unmodelled(("Do-It-Yourself Seraph",2),mana,filter(self,anything)).

card("Do or Die").
legal("Do or Die").
mana_value("Do or Die",2).
cost_symbol("Do or Die",1,b).
identity("Do or Die",b).
printed("Do or Die",type(sorcery)).
printed("Do or Die",color(b)).
printed("Do or Die",ability(("Do or Die",1))).
ability(("Do or Die",1),spell).
targeted(("Do or Die",1)).
target(("Do or Die",1),1,1,1,unknown).
instruction(("Do or Die",1),1,future,might(anything)).

card("Do-Over").
mana_value("Do-Over",2).
cost_symbol("Do-Over",1,u).
identity("Do-Over",u).
printed("Do-Over",type(instant)).
printed("Do-Over",color(u)).
printed("Do-Over",ability(("Do-Over",1))).
ability(("Do-Over",1),spell).
instruction(("Do-Over",1),1,future,might(anything)).

card("Doc Aurlock, Grizzled Genius").
legal("Doc Aurlock, Grizzled Genius").
printed_size("Doc Aurlock, Grizzled Genius",2,3).
mana_value("Doc Aurlock, Grizzled Genius",2).
cost_symbol("Doc Aurlock, Grizzled Genius",1,g).
cost_symbol("Doc Aurlock, Grizzled Genius",2,u).
identity("Doc Aurlock, Grizzled Genius",u).
identity("Doc Aurlock, Grizzled Genius",g).
printed("Doc Aurlock, Grizzled Genius",supertype(legendary)).
printed("Doc Aurlock, Grizzled Genius",type(creature)).
printed("Doc Aurlock, Grizzled Genius",subtype(creature,"Bear")).
printed("Doc Aurlock, Grizzled Genius",subtype(creature,"Druid")).
printed("Doc Aurlock, Grizzled Genius",color(u)).
printed("Doc Aurlock, Grizzled Genius",color(g)).
printed("Doc Aurlock, Grizzled Genius",ability(("Doc Aurlock, Grizzled Genius",1))).
ability(("Doc Aurlock, Grizzled Genius",1),static).
printed("Doc Aurlock, Grizzled Genius",ability(("Doc Aurlock, Grizzled Genius",2))).
ability(("Doc Aurlock, Grizzled Genius",2),static).

card("Doc Ock, Evil Inventor").
legal("Doc Ock, Evil Inventor").
printed_size("Doc Ock, Evil Inventor",8,8).
mana_value("Doc Ock, Evil Inventor",7).
cost_symbol("Doc Ock, Evil Inventor",1,u).
cost_symbol("Doc Ock, Evil Inventor",2,b).
identity("Doc Ock, Evil Inventor",u).
identity("Doc Ock, Evil Inventor",b).
printed("Doc Ock, Evil Inventor",supertype(legendary)).
printed("Doc Ock, Evil Inventor",type(creature)).
printed("Doc Ock, Evil Inventor",subtype(creature,"Human")).
printed("Doc Ock, Evil Inventor",subtype(creature,"Scientist")).
printed("Doc Ock, Evil Inventor",subtype(creature,"Villain")).
printed("Doc Ock, Evil Inventor",color(u)).
printed("Doc Ock, Evil Inventor",color(b)).
printed("Doc Ock, Evil Inventor",ability(("Doc Ock, Evil Inventor",1))).
ability(("Doc Ock, Evil Inventor",1),triggered).
targeted(("Doc Ock, Evil Inventor",1)).
lasting(("Doc Ock, Evil Inventor",1)).
continuous(("Doc Ock, Evil Inventor",1),1,filter(target,anything),always).
change(("Doc Ock, Evil Inventor",1),1,add(subtype(creature,"Robot"))).
change(("Doc Ock, Evil Inventor",1),1,add(subtype(creature,"Villain"))).
change(("Doc Ock, Evil Inventor",1),1,add(type(artifact))).
change(("Doc Ock, Evil Inventor",1),1,add(type(creature))).
change(("Doc Ock, Evil Inventor",1),1,set_size(8,8)).
may_trigger(("Doc Ock, Evil Inventor",1),turn_ends(you)).
target(("Doc Ock, Evil Inventor",1),1,1,1,permanent(filter(battlefield(you),both(non(type(creature)),type(artifact))))).
instruction(("Doc Ock, Evil Inventor",1),1,slot(1),begin(game)).
instruction(("Doc Ock, Evil Inventor",1),1,slot(1),otherwise(traits)).
instruction(("Doc Ock, Evil Inventor",1),1,slot(1),otherwise(size)).
instruction(("Doc Ock, Evil Inventor",1),1,slot(1),otherwise(presence)).
instruction(("Doc Ock, Evil Inventor",1),1,slot(1),otherwise(counters)).

card("Doc Ock, Sinister Scientist").
legal("Doc Ock, Sinister Scientist").
printed_size("Doc Ock, Sinister Scientist",4,5).
mana_value("Doc Ock, Sinister Scientist",5).
cost_symbol("Doc Ock, Sinister Scientist",1,u).
identity("Doc Ock, Sinister Scientist",u).
printed("Doc Ock, Sinister Scientist",supertype(legendary)).
printed("Doc Ock, Sinister Scientist",type(creature)).
printed("Doc Ock, Sinister Scientist",subtype(creature,"Human")).
printed("Doc Ock, Sinister Scientist",subtype(creature,"Scientist")).
printed("Doc Ock, Sinister Scientist",subtype(creature,"Villain")).
printed("Doc Ock, Sinister Scientist",color(u)).
printed("Doc Ock, Sinister Scientist",ability(("Doc Ock, Sinister Scientist",1))).
ability(("Doc Ock, Sinister Scientist",1),static).
continuous(("Doc Ock, Sinister Scientist",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),8)).
change(("Doc Ock, Sinister Scientist",1),1,set_size(8,8)).
governs(("Doc Ock, Sinister Scientist",1),unread(shrinking),filter(self,anything),always).
printed("Doc Ock, Sinister Scientist",ability(("Doc Ock, Sinister Scientist",2))).
ability(("Doc Ock, Sinister Scientist",2),static).
continuous(("Doc Ock, Sinister Scientist",2),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Villain")))).
change(("Doc Ock, Sinister Scientist",2),1,add(keyword("hexproof"))).

card("Doc Ock's Henchmen").
legal("Doc Ock's Henchmen").
printed_size("Doc Ock's Henchmen",2,1).
mana_value("Doc Ock's Henchmen",3).
cost_symbol("Doc Ock's Henchmen",1,u).
identity("Doc Ock's Henchmen",u).
printed("Doc Ock's Henchmen",type(creature)).
printed("Doc Ock's Henchmen",subtype(creature,"Human")).
printed("Doc Ock's Henchmen",subtype(creature,"Villain")).
printed("Doc Ock's Henchmen",color(u)).
printed("Doc Ock's Henchmen",keyword("flash")).
printed("Doc Ock's Henchmen",ability(("Doc Ock's Henchmen",1))).
ability(("Doc Ock's Henchmen",1),triggered).

card("Doc Ock's Tentacles").
legal("Doc Ock's Tentacles").
mana_value("Doc Ock's Tentacles",1).
printed("Doc Ock's Tentacles",type(artifact)).
printed("Doc Ock's Tentacles",subtype(artifact,"Equipment")).
printed("Doc Ock's Tentacles",keyword("equip")).
printed("Doc Ock's Tentacles",ability(("Doc Ock's Tentacles",1))).
ability(("Doc Ock's Tentacles",1),triggered).
triggers(("Doc Ock's Tentacles",1),enters(filter(battlefield(you),both(type(creature),at_least(mana_value,5))))).
instruction(("Doc Ock's Tentacles",1),1,all,might(traits)).
instruction(("Doc Ock's Tentacles",1),1,all,might(size)).
instruction(("Doc Ock's Tentacles",1),1,all,might(presence)).
printed("Doc Ock's Tentacles",ability(("Doc Ock's Tentacles",2))).
ability(("Doc Ock's Tentacles",2),static).
continuous(("Doc Ock's Tentacles",2),1,filter(attached,anything),always).
change(("Doc Ock's Tentacles",2),1,boost(4,4)).
printed("Doc Ock's Tentacles",ability(("Doc Ock's Tentacles",3))).
ability(("Doc Ock's Tentacles",3),activated).
targeted(("Doc Ock's Tentacles",3)).
target(("Doc Ock's Tentacles",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Doc Ock's Tentacles",3),1,slot(1),attach).

card("Doc Samson, Super Psychiatrist").
printed_size("Doc Samson, Super Psychiatrist",3,6).
mana_value("Doc Samson, Super Psychiatrist",5).
cost_symbol("Doc Samson, Super Psychiatrist",1,g).
identity("Doc Samson, Super Psychiatrist",g).
printed("Doc Samson, Super Psychiatrist",supertype(legendary)).
printed("Doc Samson, Super Psychiatrist",type(creature)).
printed("Doc Samson, Super Psychiatrist",subtype(creature,"Gamma")).
printed("Doc Samson, Super Psychiatrist",subtype(creature,"Doctor")).
printed("Doc Samson, Super Psychiatrist",subtype(creature,"Hero")).
printed("Doc Samson, Super Psychiatrist",color(g)).
printed("Doc Samson, Super Psychiatrist",ability(("Doc Samson, Super Psychiatrist",1))).
ability(("Doc Samson, Super Psychiatrist",1),static).
governs(("Doc Samson, Super Psychiatrist",1),unread(counters),all,always).
printed("Doc Samson, Super Psychiatrist",ability(("Doc Samson, Super Psychiatrist",2))).
ability(("Doc Samson, Super Psychiatrist",2),activated).
tap_cost(("Doc Samson, Super Psychiatrist",2)).
adds(("Doc Samson, Super Psychiatrist",2),mana(any_color,total(power,filter(self,anything)))).
instruction(("Doc Samson, Super Psychiatrist",2),1,game,might(mana)).

card("Docent of Perfection").
legal("Docent of Perfection").
printed_size("Docent of Perfection",5,4).
mana_value("Docent of Perfection",5).
cost_symbol("Docent of Perfection",1,u).
cost_symbol("Docent of Perfection",2,u).
identity("Docent of Perfection",u).
printed("Docent of Perfection",type(creature)).
printed("Docent of Perfection",subtype(creature,"Insect")).
printed("Docent of Perfection",subtype(creature,"Horror")).
printed("Docent of Perfection",color(u)).
printed("Docent of Perfection",keyword("flying")).
printed("Docent of Perfection",ability(("Docent of Perfection",1))).
ability(("Docent of Perfection",1),triggered).
triggers(("Docent of Perfection",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Docent of Perfection",1),1,game,might(newcomers)).
instruction(("Docent of Perfection",1),2,self,might(traits)).
instruction(("Docent of Perfection",1),2,self,might(size)).
instruction(("Docent of Perfection",1),2,self,might(presence)).
instruction(("Docent of Perfection",1),2,self,might(counters)).
guard(("Docent of Perfection",1),2,only_if(at_least(count(filter(battlefield(you),subtype(creature,"Wizard"))),3))).
face_of("Docent of Perfection","Docent of Perfection // Final Iteration",1).

card("Dockbreacher").
printed_size("Dockbreacher",2,3).
mana_value("Dockbreacher",3).
cost_symbol("Dockbreacher",1,u).
identity("Dockbreacher",u).
printed("Dockbreacher",type(creature)).
printed("Dockbreacher",subtype(creature,"Merfolk")).
printed("Dockbreacher",subtype(creature,"Pirate")).
printed("Dockbreacher",color(u)).
printed("Dockbreacher",keyword("flash")).
printed("Dockbreacher",ability(("Dockbreacher",1))).
ability(("Dockbreacher",1),static).

card("Dockside Chef").
legal("Dockside Chef").
printed_size("Dockside Chef",1,2).
mana_value("Dockside Chef",1).
cost_symbol("Dockside Chef",1,b).
identity("Dockside Chef",b).
printed("Dockside Chef",type(enchantment)).
printed("Dockside Chef",type(creature)).
printed("Dockside Chef",subtype(creature,"Human")).
printed("Dockside Chef",subtype(creature,"Citizen")).
printed("Dockside Chef",color(b)).
printed("Dockside Chef",ability(("Dockside Chef",1))).
ability(("Dockside Chef",1),activated).
cost(("Dockside Chef",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Dockside Chef",1),1,game,draw).

card("Dockside Extortionist").
legal("Dockside Extortionist").
printed_size("Dockside Extortionist",1,2).
mana_value("Dockside Extortionist",2).
cost_symbol("Dockside Extortionist",1,r).
identity("Dockside Extortionist",r).
printed("Dockside Extortionist",type(creature)).
printed("Dockside Extortionist",subtype(creature,"Goblin")).
printed("Dockside Extortionist",subtype(creature,"Pirate")).
printed("Dockside Extortionist",color(r)).
printed("Dockside Extortionist",ability(("Dockside Extortionist",1))).
ability(("Dockside Extortionist",1),triggered).
triggers(("Dockside Extortionist",1),enters(filter(self,anything))).
instruction(("Dockside Extortionist",1),1,game,might(newcomers)).

card("Dockworker Drone").
legal("Dockworker Drone").
printed_size("Dockworker Drone",1,1).
mana_value("Dockworker Drone",2).
cost_symbol("Dockworker Drone",1,w).
identity("Dockworker Drone",w).
printed("Dockworker Drone",type(artifact)).
printed("Dockworker Drone",type(creature)).
printed("Dockworker Drone",subtype(creature,"Robot")).
printed("Dockworker Drone",color(w)).
printed("Dockworker Drone",ability(("Dockworker Drone",1))).
ability(("Dockworker Drone",1),static).
on_entering(("Dockworker Drone",1)).
instruction(("Dockworker Drone",1),1,self,put("+1/+1",1)).
printed("Dockworker Drone",ability(("Dockworker Drone",2))).
ability(("Dockworker Drone",2),triggered).
targeted(("Dockworker Drone",2)).
triggers(("Dockworker Drone",2),dies(filter(self,anything))).
target(("Dockworker Drone",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dockworker Drone",2),1,slot(1),might(counters)).
instruction(("Dockworker Drone",2),1,self,might(counters)).

card("Doctor Doom").
printed_size("Doctor Doom",3,3).
mana_value("Doctor Doom",6).
cost_symbol("Doctor Doom",1,b).
cost_symbol("Doctor Doom",2,b).
identity("Doctor Doom",b).
printed("Doctor Doom",supertype(legendary)).
printed("Doctor Doom",type(creature)).
printed("Doctor Doom",subtype(creature,"Human")).
printed("Doctor Doom",subtype(creature,"Scientist")).
printed("Doctor Doom",subtype(creature,"Villain")).
printed("Doctor Doom",color(b)).
printed("Doctor Doom",ability(("Doctor Doom",1))).
ability(("Doctor Doom",1),triggered).
triggers(("Doctor Doom",1),enters(filter(self,anything))).
instruction(("Doctor Doom",1),1,game,might(newcomers)).
printed("Doctor Doom",ability(("Doctor Doom",2))).
ability(("Doctor Doom",2),static).
continuous(("Doctor Doom",2),1,filter(self,anything),either(exists(filter(battlefield(you),both(type(artifact),type(creature)))),exists(filter(battlefield(you),subtype(enchantment,"Plan"))))).
change(("Doctor Doom",2),1,add(keyword("indestructible"))).
printed("Doctor Doom",ability(("Doctor Doom",3))).
ability(("Doctor Doom",3),triggered).
may_trigger(("Doctor Doom",3),turn_ends(you)).
instruction(("Doctor Doom",3),1,game,draw).
instruction(("Doctor Doom",3),2,game,might(life)).

card("Doctor Doom, King of Latveria").
printed_size("Doctor Doom, King of Latveria",3,3).
mana_value("Doctor Doom, King of Latveria",4).
cost_symbol("Doctor Doom, King of Latveria",1,u).
cost_symbol("Doctor Doom, King of Latveria",2,b).
cost_symbol("Doctor Doom, King of Latveria",3,r).
identity("Doctor Doom, King of Latveria",u).
identity("Doctor Doom, King of Latveria",b).
identity("Doctor Doom, King of Latveria",r).
printed("Doctor Doom, King of Latveria",supertype(legendary)).
printed("Doctor Doom, King of Latveria",type(creature)).
printed("Doctor Doom, King of Latveria",subtype(creature,"Human")).
printed("Doctor Doom, King of Latveria",subtype(creature,"Noble")).
printed("Doctor Doom, King of Latveria",subtype(creature,"Villain")).
printed("Doctor Doom, King of Latveria",color(u)).
printed("Doctor Doom, King of Latveria",color(b)).
printed("Doctor Doom, King of Latveria",color(r)).
printed("Doctor Doom, King of Latveria",ability(("Doctor Doom, King of Latveria",1))).
ability(("Doctor Doom, King of Latveria",1),triggered).
may_trigger(("Doctor Doom, King of Latveria",1),cards).
instruction(("Doctor Doom, King of Latveria",1),1,players(opponents),lose_life(2)).
printed("Doctor Doom, King of Latveria",ability(("Doctor Doom, King of Latveria",2))).
ability(("Doctor Doom, King of Latveria",2),triggered).
targeted(("Doctor Doom, King of Latveria",2)).
lasting(("Doctor Doom, King of Latveria",2)).
continuous(("Doctor Doom, King of Latveria",2),1,filter(target,anything),always).
change(("Doctor Doom, King of Latveria",2),1,add(keyword("menace"))).
may_trigger(("Doctor Doom, King of Latveria",2),turn_ends(you)).
target(("Doctor Doom, King of Latveria",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Villain")))).
instruction(("Doctor Doom, King of Latveria",2),1,slot(1),grant("menace")).
instruction(("Doctor Doom, King of Latveria",2),2,game,might(cards)).
instruction(("Doctor Doom, King of Latveria",2),2,slot(1),might(counters)).

card("Doctor Doom, Unrivaled").
printed_size("Doctor Doom, Unrivaled",4,4).
mana_value("Doctor Doom, Unrivaled",4).
cost_symbol("Doctor Doom, Unrivaled",1,b).
cost_symbol("Doctor Doom, Unrivaled",2,b).
identity("Doctor Doom, Unrivaled",b).
printed("Doctor Doom, Unrivaled",supertype(legendary)).
printed("Doctor Doom, Unrivaled",type(creature)).
printed("Doctor Doom, Unrivaled",subtype(creature,"Human")).
printed("Doctor Doom, Unrivaled",subtype(creature,"Sorcerer")).
printed("Doctor Doom, Unrivaled",subtype(creature,"Villain")).
printed("Doctor Doom, Unrivaled",color(b)).
printed("Doctor Doom, Unrivaled",keyword("lifelink")).
printed("Doctor Doom, Unrivaled",ability(("Doctor Doom, Unrivaled",1))).
ability(("Doctor Doom, Unrivaled",1),activated).
tap_cost(("Doctor Doom, Unrivaled",1)).
instruction(("Doctor Doom, Unrivaled",1),1,game,draw).
instruction(("Doctor Doom, Unrivaled",1),2,game,might(life)).
instruction(("Doctor Doom, Unrivaled",1),2,game,might(rules)).

card("Doctor Jane Foster").
printed_size("Doctor Jane Foster",2,3).
mana_value("Doctor Jane Foster",4).
cost_symbol("Doctor Jane Foster",1,w).
identity("Doctor Jane Foster",w).
printed("Doctor Jane Foster",supertype(legendary)).
printed("Doctor Jane Foster",type(creature)).
printed("Doctor Jane Foster",subtype(creature,"Human")).
printed("Doctor Jane Foster",subtype(creature,"Doctor")).
printed("Doctor Jane Foster",color(w)).
printed("Doctor Jane Foster",keyword("vigilance")).
printed("Doctor Jane Foster",ability(("Doctor Jane Foster",1))).
ability(("Doctor Jane Foster",1),triggered).
targeted(("Doctor Jane Foster",1)).
triggers(("Doctor Jane Foster",1),enters(filter(self,anything))).
target(("Doctor Jane Foster",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Doctor Jane Foster",1),1,future,might(anything)).

card("Doctor Octopus, Master Planner").
legal("Doctor Octopus, Master Planner").
printed_size("Doctor Octopus, Master Planner",4,8).
mana_value("Doctor Octopus, Master Planner",7).
cost_symbol("Doctor Octopus, Master Planner",1,u).
cost_symbol("Doctor Octopus, Master Planner",2,b).
identity("Doctor Octopus, Master Planner",u).
identity("Doctor Octopus, Master Planner",b).
printed("Doctor Octopus, Master Planner",supertype(legendary)).
printed("Doctor Octopus, Master Planner",type(creature)).
printed("Doctor Octopus, Master Planner",subtype(creature,"Human")).
printed("Doctor Octopus, Master Planner",subtype(creature,"Scientist")).
printed("Doctor Octopus, Master Planner",subtype(creature,"Villain")).
printed("Doctor Octopus, Master Planner",color(u)).
printed("Doctor Octopus, Master Planner",color(b)).
printed("Doctor Octopus, Master Planner",ability(("Doctor Octopus, Master Planner",1))).
ability(("Doctor Octopus, Master Planner",1),static).
continuous(("Doctor Octopus, Master Planner",1),1,filter(except(battlefield(you),self),subtype(creature,"Villain")),always).
change(("Doctor Octopus, Master Planner",1),1,boost(2,2)).
printed("Doctor Octopus, Master Planner",ability(("Doctor Octopus, Master Planner",2))).
ability(("Doctor Octopus, Master Planner",2),static).
printed("Doctor Octopus, Master Planner",ability(("Doctor Octopus, Master Planner",3))).
ability(("Doctor Octopus, Master Planner",3),triggered).
may_trigger(("Doctor Octopus, Master Planner",3),turn_ends(you)).
triggers_if(("Doctor Octopus, Master Planner",3),non(at_least(count(filter(hand(you),anything)),8))).
instruction(("Doctor Octopus, Master Planner",3),1,game,might(cards)).

card("Doctor Spectrum").
printed_size("Doctor Spectrum",3,3).
mana_value("Doctor Spectrum",5).
cost_symbol("Doctor Spectrum",1,w).
cost_symbol("Doctor Spectrum",2,w).
identity("Doctor Spectrum",w).
printed("Doctor Spectrum",supertype(legendary)).
printed("Doctor Spectrum",type(creature)).
printed("Doctor Spectrum",subtype(creature,"Human")).
printed("Doctor Spectrum",subtype(creature,"Hero")).
printed("Doctor Spectrum",color(w)).
printed("Doctor Spectrum",keyword("flying")).
printed("Doctor Spectrum",ability(("Doctor Spectrum",1))).
ability(("Doctor Spectrum",1),triggered).
targeted(("Doctor Spectrum",1)).
triggers(("Doctor Spectrum",1),enters(filter(self,anything))).
mode_target(("Doctor Spectrum",1),1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Doctor Spectrum",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Doctor Spectrum",1),1,modal).
instruction(("Doctor Spectrum",1),1,game,might(newcomers)).
instruction(("Doctor Spectrum",1),1,all,might(counters)).
instruction(("Doctor Spectrum",1),1,slot(1),might(presence)).
instruction(("Doctor Spectrum",1),1,game,might(cards)).

card("Doctor Strange, Surgeon").
printed_size("Doctor Strange, Surgeon",2,5).
mana_value("Doctor Strange, Surgeon",5).
cost_symbol("Doctor Strange, Surgeon",1,w).
identity("Doctor Strange, Surgeon",w).
printed("Doctor Strange, Surgeon",supertype(legendary)).
printed("Doctor Strange, Surgeon",type(creature)).
printed("Doctor Strange, Surgeon",subtype(creature,"Human")).
printed("Doctor Strange, Surgeon",subtype(creature,"Doctor")).
printed("Doctor Strange, Surgeon",subtype(creature,"Hero")).
printed("Doctor Strange, Surgeon",color(w)).
printed("Doctor Strange, Surgeon",keyword("lifelink")).
printed("Doctor Strange, Surgeon",ability(("Doctor Strange, Surgeon",1))).
ability(("Doctor Strange, Surgeon",1),static).
governs(("Doctor Strange, Surgeon",1),unread(life),all,always).
printed("Doctor Strange, Surgeon",ability(("Doctor Strange, Surgeon",2))).
ability(("Doctor Strange, Surgeon",2),triggered).
lasting(("Doctor Strange, Surgeon",2)).
continuous(("Doctor Strange, Surgeon",2),1,filter(battlefield(you),type(creature)),always).
change(("Doctor Strange, Surgeon",2),1,boost(2,2)).
change(("Doctor Strange, Surgeon",2),1,add(keyword("vigilance"))).
may_trigger(("Doctor Strange, Surgeon",2),turn_ends(everyone)).
triggers_if(("Doctor Strange, Surgeon",2),unknown).
instruction(("Doctor Strange, Surgeon",2),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("Doctor Strange, Surgeon",2),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Dodecapod").
legal("Dodecapod").
printed_size("Dodecapod",3,3).
mana_value("Dodecapod",4).
printed("Dodecapod",type(artifact)).
printed("Dodecapod",type(creature)).
printed("Dodecapod",subtype(creature,"Golem")).
printed("Dodecapod",ability(("Dodecapod",1))).
ability(("Dodecapod",1),static).

card("Dodgy Jalopy").
legal("Dodgy Jalopy").
printed_size("Dodgy Jalopy",0,5).
mana_value("Dodgy Jalopy",3).
cost_symbol("Dodgy Jalopy",1,g).
identity("Dodgy Jalopy",g).
printed("Dodgy Jalopy",type(artifact)).
printed("Dodgy Jalopy",subtype(artifact,"Vehicle")).
printed("Dodgy Jalopy",color(g)).
printed("Dodgy Jalopy",keyword("trample")).
printed("Dodgy Jalopy",keyword("crew")).
printed("Dodgy Jalopy",keyword("scavenge")).
printed("Dodgy Jalopy",ability(("Dodgy Jalopy",1))).
ability(("Dodgy Jalopy",1),static).
continuous(("Dodgy Jalopy",1),1,filter(self,anything),always).
change(("Dodgy Jalopy",1),1,define_size(greatest(mana_value,filter(battlefield(you),type(creature))),same)).
printed("Dodgy Jalopy",ability(("Dodgy Jalopy",2))).
ability(("Dodgy Jalopy",2),activated).
lasting(("Dodgy Jalopy",2)).
on_source(("Dodgy Jalopy",2)).
continuous(("Dodgy Jalopy",2),1,filter(target,anything),always).
change(("Dodgy Jalopy",2),1,add(type(artifact))).
change(("Dodgy Jalopy",2),1,add(type(creature))).
cost(("Dodgy Jalopy",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Dodgy Jalopy",2),1,self,begin(turn)).
instruction(("Dodgy Jalopy",2),1,self,otherwise(brief(traits))).
instruction(("Dodgy Jalopy",2),1,self,otherwise(brief(size))).
instruction(("Dodgy Jalopy",2),1,self,otherwise(presence)).
instruction(("Dodgy Jalopy",2),1,self,otherwise(counters)).

card("Does Machines").
mana_value("Does Machines",2).
cost_symbol("Does Machines",1,u).
identity("Does Machines",u).
printed("Does Machines",type(enchantment)).
printed("Does Machines",subtype(enchantment,"Class")).
printed("Does Machines",color(u)).
printed("Does Machines",ability(("Does Machines",1))).
ability(("Does Machines",1),triggered).
triggers(("Does Machines",1),enters(filter(self,anything))).
instruction(("Does Machines",1),1,game,might(cards)).
printed("Does Machines",ability(("Does Machines",2))).
ability(("Does Machines",2),activated).
instruction(("Does Machines",2),1,future,might(anything)).
printed("Does Machines",ability(("Does Machines",3))).
ability(("Does Machines",3),static).
ability(("Does Machines",6),triggered).
targeted(("Does Machines",6)).
may_trigger(("Does Machines",6),effect).
target(("Does Machines",6),1,0,2,card(filter(graveyard(you),type(artifact)))).
instruction(("Does Machines",6),1,slot(1),might(presence)).
instruction(("Does Machines",6),1,game,might(cards)).
continuous(("Does Machines",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Does Machines",3),1,add(ability(("Does Machines",6)))).
printed("Does Machines",ability(("Does Machines",4))).
ability(("Does Machines",4),activated).
instruction(("Does Machines",4),1,future,might(anything)).
printed("Does Machines",ability(("Does Machines",5))).
ability(("Does Machines",5),static).
ability(("Does Machines",7),triggered).
targeted(("Does Machines",7)).
lasting(("Does Machines",7)).
continuous(("Does Machines",7),1,filter(target,anything),always).
change(("Does Machines",7),1,add(subtype(creature,"Robot"))).
change(("Does Machines",7),1,add(type(creature))).
change(("Does Machines",7),1,set_size(0,0)).
may_trigger(("Does Machines",7),turn_ends(you)).
target(("Does Machines",7),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Does Machines",7),1,slot(1),put("+1/+1",3)).
instruction(("Does Machines",7),2,slot(1),might(traits)).
instruction(("Does Machines",7),2,slot(1),might(size)).
instruction(("Does Machines",7),2,slot(1),might(presence)).
instruction(("Does Machines",7),2,slot(1),might(counters)).
continuous(("Does Machines",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Does Machines",5),1,add(ability(("Does Machines",7)))).

card("Dog").
token_card("Dog").
printed("Dog",type(creature)).
printed("Dog",subtype(creature,"Dog")).
variant("Dog","Dog (1/1 white)").
variant("Dog","Dog (3/1 green)").
printed("Dog",ability(("Dog",0))).
ability(("Dog",0),static).
unmodelled(("Dog",0),colors,filter(self,anything)).
unmodelled(("Dog",0),keyword("vigilance"),filter(self,anything)).
unmodelled(("Dog",0),size,filter(self,anything)).

card("Dog (1/1 white)").
true_name("Dog (1/1 white)","Dog").
token_card("Dog (1/1 white)").
printed_size("Dog (1/1 white)",1,1).
printed("Dog (1/1 white)",type(creature)).
printed("Dog (1/1 white)",subtype(creature,"Dog")).
printed("Dog (1/1 white)",color(w)).

card("Dog (3/1 green)").
true_name("Dog (3/1 green)","Dog").
token_card("Dog (3/1 green)").
printed_size("Dog (3/1 green)",3,1).
printed("Dog (3/1 green)",type(creature)).
printed("Dog (3/1 green)",subtype(creature,"Dog")).
printed("Dog (3/1 green)",color(g)).
printed("Dog (3/1 green)",keyword("vigilance")).

card("Dog Illusion").
token_card("Dog Illusion").
printed_size("Dog Illusion",0,0).
printed("Dog Illusion",type(creature)).
printed("Dog Illusion",subtype(creature,"Dog")).
printed("Dog Illusion",subtype(creature,"Illusion")).
printed("Dog Illusion",color(u)).
printed("Dog Illusion",ability(("Dog Illusion",1))).
ability(("Dog Illusion",1),static).
continuous(("Dog Illusion",1),1,filter(self,anything),always).
change(("Dog Illusion",1),1,define_size(product(2,count(filter(hand(you),anything))),product(2,count(filter(hand(you),anything))))).
frail("Dog Illusion").

card("Dog Umbra").
legal("Dog Umbra").
mana_value("Dog Umbra",2).
cost_symbol("Dog Umbra",1,w).
identity("Dog Umbra",w).
printed("Dog Umbra",type(enchantment)).
printed("Dog Umbra",subtype(enchantment,"Aura")).
printed("Dog Umbra",color(w)).
printed("Dog Umbra",keyword("flash")).
printed("Dog Umbra",keyword("enchant")).
printed("Dog Umbra",ability(("Dog Umbra",1))).
ability(("Dog Umbra",1),static).
enchants(("Dog Umbra",1)).
target(("Dog Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dog Umbra",ability(("Dog Umbra",2))).
ability(("Dog Umbra",2),static).
unmodelled(("Dog Umbra",2),keyword("umbra armor"),filter(self,anything)).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Dog Walker").
legal("Dog Walker").
printed_size("Dog Walker",3,1).
mana_value("Dog Walker",2).
cost_symbol("Dog Walker",1,r).
cost_symbol("Dog Walker",2,w).
identity("Dog Walker",w).
identity("Dog Walker",r).
printed("Dog Walker",type(creature)).
printed("Dog Walker",subtype(creature,"Human")).
printed("Dog Walker",subtype(creature,"Citizen")).
printed("Dog Walker",color(w)).
printed("Dog Walker",color(r)).
printed("Dog Walker",keyword("vigilance")).
printed("Dog Walker",keyword("disguise")).
printed("Dog Walker",ability(("Dog Walker",1))).
ability(("Dog Walker",1),triggered).

card("Dogged Detective").
legal("Dogged Detective").
printed_size("Dogged Detective",2,1).
mana_value("Dogged Detective",2).
cost_symbol("Dogged Detective",1,b).
identity("Dogged Detective",b).
printed("Dogged Detective",type(creature)).
printed("Dogged Detective",subtype(creature,"Human")).
printed("Dogged Detective",subtype(creature,"Rogue")).
printed("Dogged Detective",color(b)).
printed("Dogged Detective",ability(("Dogged Detective",1))).
ability(("Dogged Detective",1),triggered).
triggers(("Dogged Detective",1),enters(filter(self,anything))).
instruction(("Dogged Detective",1),1,game,might(cards)).
printed("Dogged Detective",ability(("Dogged Detective",2))).
ability(("Dogged Detective",2),triggered).
may_trigger(("Dogged Detective",2),drawing).
works_elsewhere(("Dogged Detective",2)).
instruction(("Dogged Detective",2),1,self,might(presence)).
instruction(("Dogged Detective",2),1,game,might(cards)).

card("Dogged Hunter").
legal("Dogged Hunter").
printed_size("Dogged Hunter",1,1).
mana_value("Dogged Hunter",3).
cost_symbol("Dogged Hunter",1,w).
identity("Dogged Hunter",w).
printed("Dogged Hunter",type(creature)).
printed("Dogged Hunter",subtype(creature,"Human")).
printed("Dogged Hunter",subtype(creature,"Nomad")).
printed("Dogged Hunter",color(w)).
printed("Dogged Hunter",ability(("Dogged Hunter",1))).
ability(("Dogged Hunter",1),activated).
tap_cost(("Dogged Hunter",1)).
targeted(("Dogged Hunter",1)).
target(("Dogged Hunter",1),1,1,1,permanent(filter(only(battlefield(everyone),token),type(creature)))).
instruction(("Dogged Hunter",1),1,slot(1),move(destroy)).

card("Dogged Pursuit").
legal("Dogged Pursuit").
mana_value("Dogged Pursuit",4).
cost_symbol("Dogged Pursuit",1,b).
identity("Dogged Pursuit",b).
printed("Dogged Pursuit",type(enchantment)).
printed("Dogged Pursuit",color(b)).
printed("Dogged Pursuit",ability(("Dogged Pursuit",1))).
ability(("Dogged Pursuit",1),triggered).
may_trigger(("Dogged Pursuit",1),turn_ends(you)).
instruction(("Dogged Pursuit",1),1,players(opponents),lose_life(1)).
instruction(("Dogged Pursuit",1),2,players(you),gain_life(1)).

card("Dogmeat, Ever Loyal").
legal("Dogmeat, Ever Loyal").
printed_size("Dogmeat, Ever Loyal",3,3).
mana_value("Dogmeat, Ever Loyal",3).
cost_symbol("Dogmeat, Ever Loyal",1,r).
cost_symbol("Dogmeat, Ever Loyal",2,g).
cost_symbol("Dogmeat, Ever Loyal",3,w).
identity("Dogmeat, Ever Loyal",w).
identity("Dogmeat, Ever Loyal",r).
identity("Dogmeat, Ever Loyal",g).
printed("Dogmeat, Ever Loyal",supertype(legendary)).
printed("Dogmeat, Ever Loyal",type(creature)).
printed("Dogmeat, Ever Loyal",subtype(creature,"Dog")).
printed("Dogmeat, Ever Loyal",color(w)).
printed("Dogmeat, Ever Loyal",color(r)).
printed("Dogmeat, Ever Loyal",color(g)).
printed("Dogmeat, Ever Loyal",ability(("Dogmeat, Ever Loyal",1))).
ability(("Dogmeat, Ever Loyal",1),triggered).
triggers(("Dogmeat, Ever Loyal",1),enters(filter(self,anything))).
instruction(("Dogmeat, Ever Loyal",1),1,game,might(cards)).
printed("Dogmeat, Ever Loyal",ability(("Dogmeat, Ever Loyal",2))).
ability(("Dogmeat, Ever Loyal",2),triggered).

card("Dogpile").
legal("Dogpile").
mana_value("Dogpile",4).
cost_symbol("Dogpile",1,r).
identity("Dogpile",r).
printed("Dogpile",type(instant)).
printed("Dogpile",color(r)).
printed("Dogpile",ability(("Dogpile",1))).
ability(("Dogpile",1),spell).
targeted(("Dogpile",1)).
target(("Dogpile",1),1,1,1,any).
instruction(("Dogpile",1),1,slot(1),might(damage)).
instruction(("Dogpile",1),1,game,might(life)).

card("Dogsnail Engine").
printed("Dogsnail Engine",type(artifact)).
printed("Dogsnail Engine",subtype(artifact,"Contraption")).
printed("Dogsnail Engine",ability(("Dogsnail Engine",1))).
ability(("Dogsnail Engine",1),triggered).
targeted(("Dogsnail Engine",1)).

card("Dokai, Weaver of Life").
legal("Dokai, Weaver of Life").
printed_size("Dokai, Weaver of Life",3,3).
mana_value("Dokai, Weaver of Life",2).
cost_symbol("Dokai, Weaver of Life",1,g).
identity("Dokai, Weaver of Life",g).
printed("Dokai, Weaver of Life",supertype(legendary)).
printed("Dokai, Weaver of Life",type(creature)).
printed("Dokai, Weaver of Life",subtype(creature,"Human")).
printed("Dokai, Weaver of Life",subtype(creature,"Monk")).
printed("Dokai, Weaver of Life",color(g)).
printed("Dokai, Weaver of Life",ability(("Dokai, Weaver of Life",1))).
ability(("Dokai, Weaver of Life",1),activated).
tap_cost(("Dokai, Weaver of Life",1)).
instruction(("Dokai, Weaver of Life",1),1,game,might(newcomers)).
face_of("Dokai, Weaver of Life","Budoka Gardener // Dokai, Weaver of Life",2).

card("Dokuchi Shadow-Walker").
legal("Dokuchi Shadow-Walker").
printed_size("Dokuchi Shadow-Walker",5,5).
mana_value("Dokuchi Shadow-Walker",6).
cost_symbol("Dokuchi Shadow-Walker",1,b).
cost_symbol("Dokuchi Shadow-Walker",2,b).
identity("Dokuchi Shadow-Walker",b).
printed("Dokuchi Shadow-Walker",type(creature)).
printed("Dokuchi Shadow-Walker",subtype(creature,"Ogre")).
printed("Dokuchi Shadow-Walker",subtype(creature,"Ninja")).
printed("Dokuchi Shadow-Walker",color(b)).
printed("Dokuchi Shadow-Walker",keyword("ninjutsu")).

card("Dokuchi Silencer").
legal("Dokuchi Silencer").
printed_size("Dokuchi Silencer",2,1).
mana_value("Dokuchi Silencer",2).
cost_symbol("Dokuchi Silencer",1,b).
identity("Dokuchi Silencer",b).
printed("Dokuchi Silencer",type(creature)).
printed("Dokuchi Silencer",subtype(creature,"Human")).
printed("Dokuchi Silencer",subtype(creature,"Ninja")).
printed("Dokuchi Silencer",color(b)).
printed("Dokuchi Silencer",keyword("ninjutsu")).
printed("Dokuchi Silencer",ability(("Dokuchi Silencer",1))).
ability(("Dokuchi Silencer",1),triggered).

card("Dollhouse of Horrors").
legal("Dollhouse of Horrors").
mana_value("Dollhouse of Horrors",5).
printed("Dollhouse of Horrors",type(artifact)).
printed("Dollhouse of Horrors",ability(("Dollhouse of Horrors",1))).
ability(("Dollhouse of Horrors",1),activated).
tap_cost(("Dollhouse of Horrors",1)).
lasting(("Dollhouse of Horrors",1)).
continuous(("Dollhouse of Horrors",1),1,filter(target,anything),always).
change(("Dollhouse of Horrors",1),1,add(keyword("haste"))).
cost(("Dollhouse of Horrors",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Dollhouse of Horrors",1),1,future,might(anything)).

card("Dollmaker's Shop").
legal("Dollmaker's Shop").
mana_value("Dollmaker's Shop",2).
cost_symbol("Dollmaker's Shop",1,w).
identity("Dollmaker's Shop",w).
printed("Dollmaker's Shop",type(enchantment)).
printed("Dollmaker's Shop",subtype(enchantment,"Room")).
printed("Dollmaker's Shop",color(w)).
printed("Dollmaker's Shop",ability(("Dollmaker's Shop",1))).
ability(("Dollmaker's Shop",1),triggered).
face_of("Dollmaker's Shop","Dollmaker's Shop // Porcelain Gallery",1).

card("Dollmaker's Shop // Porcelain Gallery").
legal("Dollmaker's Shop // Porcelain Gallery").
mana_value("Dollmaker's Shop // Porcelain Gallery",8).
cost_symbol("Dollmaker's Shop // Porcelain Gallery",1,w).
cost_symbol("Dollmaker's Shop // Porcelain Gallery",2,w).
cost_symbol("Dollmaker's Shop // Porcelain Gallery",3,w).
identity("Dollmaker's Shop // Porcelain Gallery",w).
printed("Dollmaker's Shop // Porcelain Gallery",type(enchantment)).
printed("Dollmaker's Shop // Porcelain Gallery",subtype(enchantment,"Room")).
printed("Dollmaker's Shop // Porcelain Gallery",color(w)).
printed("Dollmaker's Shop // Porcelain Gallery",ability(("Dollmaker's Shop // Porcelain Gallery",1))).
ability(("Dollmaker's Shop // Porcelain Gallery",1),triggered).
printed("Dollmaker's Shop // Porcelain Gallery",ability(("Dollmaker's Shop // Porcelain Gallery",2))).
ability(("Dollmaker's Shop // Porcelain Gallery",2),static).
continuous(("Dollmaker's Shop // Porcelain Gallery",2),1,filter(battlefield(you),type(creature)),always).
change(("Dollmaker's Shop // Porcelain Gallery",2),1,set_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
governs(("Dollmaker's Shop // Porcelain Gallery",2),unread(shrinking),all,always).

card("Dolmen Gate").
legal("Dolmen Gate").
mana_value("Dolmen Gate",2).
printed("Dolmen Gate",type(artifact)).
printed("Dolmen Gate",ability(("Dolmen Gate",1))).
ability(("Dolmen Gate",1),static).
governs(("Dolmen Gate",1),unread(damage),all,always).

card("Domesticated Hydra").
legal("Domesticated Hydra").
printed_size("Domesticated Hydra",3,3).
mana_value("Domesticated Hydra",4).
cost_symbol("Domesticated Hydra",1,g).
cost_symbol("Domesticated Hydra",2,g).
identity("Domesticated Hydra",g).
printed("Domesticated Hydra",type(creature)).
printed("Domesticated Hydra",subtype(creature,"Hydra")).
printed("Domesticated Hydra",color(g)).
printed("Domesticated Hydra",ability(("Domesticated Hydra",1))).
ability(("Domesticated Hydra",1),activated).
cost(("Domesticated Hydra",1),x).
instruction(("Domesticated Hydra",1),1,self,might(traits)).
instruction(("Domesticated Hydra",1),1,self,might(size)).
instruction(("Domesticated Hydra",1),1,self,might(presence)).
instruction(("Domesticated Hydra",1),1,self,might(counters)).
printed("Domesticated Hydra",ability(("Domesticated Hydra",2))).
ability(("Domesticated Hydra",2),static).
continuous(("Domesticated Hydra",2),1,filter(self,anything),exists(filter(only(self,mark("monstrous")),anything))).
change(("Domesticated Hydra",2),1,add(keyword("trample"))).

card("Domesticated Mammoth").
printed_size("Domesticated Mammoth",5,4).
mana_value("Domesticated Mammoth",2).
cost_symbol("Domesticated Mammoth",1,g).
identity("Domesticated Mammoth",g).
printed("Domesticated Mammoth",supertype(snow)).
printed("Domesticated Mammoth",type(creature)).
printed("Domesticated Mammoth",subtype(creature,"Mammoth")).
printed("Domesticated Mammoth",color(g)).
printed("Domesticated Mammoth",ability(("Domesticated Mammoth",1))).
ability(("Domesticated Mammoth",1),static).

card("Domesticated Watercourse").
identity("Domesticated Watercourse",u).
identity("Domesticated Watercourse",b).
printed("Domesticated Watercourse",type(land)).
printed("Domesticated Watercourse",ability(("Domesticated Watercourse",1))).
ability(("Domesticated Watercourse",1),static).
on_entering(("Domesticated Watercourse",1)).
instruction(("Domesticated Watercourse",1),1,self,tap).
printed("Domesticated Watercourse",ability(("Domesticated Watercourse",2))).
ability(("Domesticated Watercourse",2),activated).
tap_cost(("Domesticated Watercourse",2)).
adds(("Domesticated Watercourse",2),mana(or(u,b),1)).
instruction(("Domesticated Watercourse",2),1,game,might(mana)).
printed("Domesticated Watercourse",ability(("Domesticated Watercourse",3))).
ability(("Domesticated Watercourse",3),activated).
lasting(("Domesticated Watercourse",3)).
on_source(("Domesticated Watercourse",3)).
ability(("Domesticated Watercourse",5),activated).
targeted(("Domesticated Watercourse",5)).
target(("Domesticated Watercourse",5),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Domesticated Watercourse",5),1,slot(1),attach).
continuous(("Domesticated Watercourse",3),1,filter(target,anything),always).
change(("Domesticated Watercourse",3),1,clear(types)).
change(("Domesticated Watercourse",3),1,clear(subtypes(artifact))).
change(("Domesticated Watercourse",3),1,add(subtype(artifact,"Equipment"))).
change(("Domesticated Watercourse",3),1,add(type(artifact))).
change(("Domesticated Watercourse",3),1,add(keyword("equip"))).
change(("Domesticated Watercourse",3),1,add(ability(("Domesticated Watercourse",5)))).
instruction(("Domesticated Watercourse",3),1,self,begin(turn)).
instruction(("Domesticated Watercourse",3),1,self,otherwise(brief(traits))).
instruction(("Domesticated Watercourse",3),1,self,otherwise(brief(size))).
instruction(("Domesticated Watercourse",3),1,self,otherwise(presence)).
instruction(("Domesticated Watercourse",3),1,self,otherwise(counters)).
printed("Domesticated Watercourse",ability(("Domesticated Watercourse",4))).
ability(("Domesticated Watercourse",4),triggered).

card("Domestication").
legal("Domestication").
mana_value("Domestication",4).
cost_symbol("Domestication",1,u).
cost_symbol("Domestication",2,u).
identity("Domestication",u).
printed("Domestication",type(enchantment)).
printed("Domestication",subtype(enchantment,"Aura")).
printed("Domestication",color(u)).
printed("Domestication",keyword("enchant")).
printed("Domestication",ability(("Domestication",1))).
ability(("Domestication",1),static).
enchants(("Domestication",1)).
target(("Domestication",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Domestication",ability(("Domestication",2))).
ability(("Domestication",2),static).
continuous(("Domestication",2),1,filter(attached,anything),always).
change(("Domestication",2),1,take_control).
printed("Domestication",ability(("Domestication",3))).
ability(("Domestication",3),triggered).
may_trigger(("Domestication",3),turn_ends(you)).
triggers_if(("Domestication",3),at_least(total(power,filter(attached,anything)),4)).
instruction(("Domestication",3),1,self,move(sacrifice)).

card("Dominaria's Judgment").
legal("Dominaria's Judgment").
mana_value("Dominaria's Judgment",3).
cost_symbol("Dominaria's Judgment",1,w).
identity("Dominaria's Judgment",w).
printed("Dominaria's Judgment",type(instant)).
printed("Dominaria's Judgment",color(w)).
printed("Dominaria's Judgment",ability(("Dominaria's Judgment",1))).
ability(("Dominaria's Judgment",1),spell).
lasting(("Dominaria's Judgment",1)).
unmodelled(("Dominaria's Judgment",1),keyword("protection from white"),filter(battlefield(you),type(creature))).
instruction(("Dominaria's Judgment",1),1,all,might(brief(traits))).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Dominate").
legal("Dominate").
mana_value("Dominate",3).
cost_symbol("Dominate",1,u).
cost_symbol("Dominate",2,u).
identity("Dominate",u).
printed("Dominate",type(instant)).
printed("Dominate",color(u)).
printed("Dominate",ability(("Dominate",1))).
ability(("Dominate",1),spell).
targeted(("Dominate",1)).
lasting(("Dominate",1)).
continuous(("Dominate",1),1,filter(target,anything),always).
change(("Dominate",1),1,take_control).
target(("Dominate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Dominate",1),1,mana_value(0,x)).
instruction(("Dominate",1),1,slot(1),seize(game)).
x_symbols("Dominate",1).

card("Dominating Licid").
legal("Dominating Licid").
printed_size("Dominating Licid",1,1).
mana_value("Dominating Licid",3).
cost_symbol("Dominating Licid",1,u).
cost_symbol("Dominating Licid",2,u).
identity("Dominating Licid",u).
printed("Dominating Licid",type(creature)).
printed("Dominating Licid",subtype(creature,"Licid")).
printed("Dominating Licid",color(u)).
printed("Dominating Licid",ability(("Dominating Licid",1))).
ability(("Dominating Licid",1),activated).
tap_cost(("Dominating Licid",1)).
targeted(("Dominating Licid",1)).
lasting(("Dominating Licid",1)).
on_source(("Dominating Licid",1)).
unmodelled(("Dominating Licid",1),abilities,filter(target,anything)).
unmodelled(("Dominating Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Dominating Licid",1),types,filter(target,anything)).
unmodelled(("Dominating Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Dominating Licid",1),keyword("enchant"),filter(target,anything)).
target(("Dominating Licid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dominating Licid",1),1,all,might(traits)).
instruction(("Dominating Licid",1),1,all,might(size)).
instruction(("Dominating Licid",1),1,all,might(presence)).
instruction(("Dominating Licid",1),1,all,might(counters)).
printed("Dominating Licid",ability(("Dominating Licid",2))).
ability(("Dominating Licid",2),static).
continuous(("Dominating Licid",2),1,filter(attached,anything),always).
change(("Dominating Licid",2),1,take_control).

card("Dominating Vampire").
legal("Dominating Vampire").
printed_size("Dominating Vampire",3,3).
mana_value("Dominating Vampire",3).
cost_symbol("Dominating Vampire",1,r).
cost_symbol("Dominating Vampire",2,r).
identity("Dominating Vampire",r).
printed("Dominating Vampire",type(creature)).
printed("Dominating Vampire",subtype(creature,"Vampire")).
printed("Dominating Vampire",color(r)).
printed("Dominating Vampire",ability(("Dominating Vampire",1))).
ability(("Dominating Vampire",1),triggered).
targeted(("Dominating Vampire",1)).
lasting(("Dominating Vampire",1)).
continuous(("Dominating Vampire",1),1,filter(target,anything),always).
change(("Dominating Vampire",1),1,take_control).
change(("Dominating Vampire",1),1,add(keyword("haste"))).
triggers(("Dominating Vampire",1),enters(filter(self,anything))).
target(("Dominating Vampire",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Dominating Vampire",1),1,slot(1),might(control)).
instruction(("Dominating Vampire",1),2,slot(1),untap).
instruction(("Dominating Vampire",1),3,self,might(brief(traits))).
instruction(("Dominating Vampire",1),3,slot(1),might(brief(traits))).

card("Dominator Drone").
legal("Dominator Drone").
printed_size("Dominator Drone",3,2).
mana_value("Dominator Drone",3).
cost_symbol("Dominator Drone",1,b).
identity("Dominator Drone",b).
printed("Dominator Drone",type(creature)).
printed("Dominator Drone",subtype(creature,"Eldrazi")).
printed("Dominator Drone",subtype(creature,"Drone")).
printed("Dominator Drone",keyword("devoid")).
printed("Dominator Drone",keyword("ingest")).
printed("Dominator Drone",ability(("Dominator Drone",1))).
ability(("Dominator Drone",1),triggered).
triggers(("Dominator Drone",1),enters(filter(self,anything))).
triggers_if(("Dominator Drone",1),exists(filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature))))).
instruction(("Dominator Drone",1),1,players(opponents),lose_life(2)).

card("Domineer").
legal("Domineer").
mana_value("Domineer",3).
cost_symbol("Domineer",1,u).
cost_symbol("Domineer",2,u).
identity("Domineer",u).
printed("Domineer",type(enchantment)).
printed("Domineer",subtype(enchantment,"Aura")).
printed("Domineer",color(u)).
printed("Domineer",keyword("enchant")).
printed("Domineer",ability(("Domineer",1))).
ability(("Domineer",1),static).
enchants(("Domineer",1)).
target(("Domineer",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
printed("Domineer",ability(("Domineer",2))).
ability(("Domineer",2),static).
continuous(("Domineer",2),1,filter(attached,anything),always).
change(("Domineer",2),1,take_control).

card("Domineering Will").
legal("Domineering Will").
mana_value("Domineering Will",4).
cost_symbol("Domineering Will",1,u).
identity("Domineering Will",u).
printed("Domineering Will",type(instant)).
printed("Domineering Will",color(u)).
printed("Domineering Will",ability(("Domineering Will",1))).
ability(("Domineering Will",1),spell).
targeted(("Domineering Will",1)).
lasting(("Domineering Will",1)).
unmodelled(("Domineering Will",1),control,filter(battlefield(everyone),anything)).
target(("Domineering Will",1),1,1,1,player(everyone)).
target(("Domineering Will",1),2,0,3,permanent(filter(except(battlefield(everyone),attacking),type(creature)))).
instruction(("Domineering Will",1),1,slot(1),might(control)).
instruction(("Domineering Will",1),1,slot(2),might(control)).
instruction(("Domineering Will",1),1,slot(1),might(tapped)).
instruction(("Domineering Will",1),1,slot(2),might(tapped)).

card("Dominus of Fealty").
legal("Dominus of Fealty").
printed_size("Dominus of Fealty",4,4).
mana_value("Dominus of Fealty",5).
cost_symbol("Dominus of Fealty",1,u).
cost_symbol("Dominus of Fealty",1,r).
cost_symbol("Dominus of Fealty",2,u).
cost_symbol("Dominus of Fealty",2,r).
cost_symbol("Dominus of Fealty",3,u).
cost_symbol("Dominus of Fealty",3,r).
cost_symbol("Dominus of Fealty",4,u).
cost_symbol("Dominus of Fealty",4,r).
cost_symbol("Dominus of Fealty",5,u).
cost_symbol("Dominus of Fealty",5,r).
identity("Dominus of Fealty",u).
identity("Dominus of Fealty",r).
printed("Dominus of Fealty",type(creature)).
printed("Dominus of Fealty",subtype(creature,"Spirit")).
printed("Dominus of Fealty",subtype(creature,"Avatar")).
printed("Dominus of Fealty",color(u)).
printed("Dominus of Fealty",color(r)).
printed("Dominus of Fealty",keyword("flying")).
printed("Dominus of Fealty",ability(("Dominus of Fealty",1))).
ability(("Dominus of Fealty",1),triggered).
targeted(("Dominus of Fealty",1)).
lasting(("Dominus of Fealty",1)).
unmodelled(("Dominus of Fealty",1),control,filter(target,anything)).
unmodelled(("Dominus of Fealty",1),keyword("haste"),filter(target,anything)).
may_trigger(("Dominus of Fealty",1),turn_begins(you)).
target(("Dominus of Fealty",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Dominus of Fealty",1),1,slot(1),might(control)).
instruction(("Dominus of Fealty",1),1,slot(1),might(tapped)).
instruction(("Dominus of Fealty",1),1,slot(1),might(brief(traits))).

card("Domri, Anarch of Bolas").
legal("Domri, Anarch of Bolas").
mana_value("Domri, Anarch of Bolas",3).
cost_symbol("Domri, Anarch of Bolas",1,r).
cost_symbol("Domri, Anarch of Bolas",2,g).
identity("Domri, Anarch of Bolas",r).
identity("Domri, Anarch of Bolas",g).
printed("Domri, Anarch of Bolas",supertype(legendary)).
printed("Domri, Anarch of Bolas",type(planeswalker)).
printed("Domri, Anarch of Bolas",subtype(planeswalker,"Domri")).
printed("Domri, Anarch of Bolas",color(r)).
printed("Domri, Anarch of Bolas",color(g)).
printed("Domri, Anarch of Bolas",ability(("Domri, Anarch of Bolas",1))).
ability(("Domri, Anarch of Bolas",1),static).
continuous(("Domri, Anarch of Bolas",1),1,filter(battlefield(you),type(creature)),always).
change(("Domri, Anarch of Bolas",1),1,boost(1,0)).
printed("Domri, Anarch of Bolas",ability(("Domri, Anarch of Bolas",2))).
ability(("Domri, Anarch of Bolas",2),loyalty).
adds(("Domri, Anarch of Bolas",2),mana(or(r,g),1)).
cost(("Domri, Anarch of Bolas",2),put("loyalty",1)).
instruction(("Domri, Anarch of Bolas",2),1,game,might(mana)).
instruction(("Domri, Anarch of Bolas",2),1,all,might(stack)).
printed("Domri, Anarch of Bolas",ability(("Domri, Anarch of Bolas",3))).
ability(("Domri, Anarch of Bolas",3),loyalty).
targeted(("Domri, Anarch of Bolas",3)).
cost(("Domri, Anarch of Bolas",3),remove("loyalty",2)).
target(("Domri, Anarch of Bolas",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Domri, Anarch of Bolas",3),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Domri, Anarch of Bolas",3),1,slot(1),might(presence)).
instruction(("Domri, Anarch of Bolas",3),1,slot(2),might(presence)).
instruction(("Domri, Anarch of Bolas",3),1,game,might(cards)).
starts_with("Domri, Anarch of Bolas","loyalty",3).

card("Domri, Chaos Bringer").
legal("Domri, Chaos Bringer").
mana_value("Domri, Chaos Bringer",4).
cost_symbol("Domri, Chaos Bringer",1,r).
cost_symbol("Domri, Chaos Bringer",2,g).
identity("Domri, Chaos Bringer",r).
identity("Domri, Chaos Bringer",g).
printed("Domri, Chaos Bringer",supertype(legendary)).
printed("Domri, Chaos Bringer",type(planeswalker)).
printed("Domri, Chaos Bringer",subtype(planeswalker,"Domri")).
printed("Domri, Chaos Bringer",color(r)).
printed("Domri, Chaos Bringer",color(g)).
printed("Domri, Chaos Bringer",ability(("Domri, Chaos Bringer",1))).
ability(("Domri, Chaos Bringer",1),loyalty).
adds(("Domri, Chaos Bringer",1),mana(or(r,g),1)).
lasting(("Domri, Chaos Bringer",1)).
ability(("Domri, Chaos Bringer",4),static).
continuous(("Domri, Chaos Bringer",1),1,filter(target,anything),always).
change(("Domri, Chaos Bringer",1),1,add(keyword("riot"))).
change(("Domri, Chaos Bringer",1),1,add(ability(("Domri, Chaos Bringer",4)))).
cost(("Domri, Chaos Bringer",1),put("loyalty",1)).
instruction(("Domri, Chaos Bringer",1),1,game,might(mana)).
instruction(("Domri, Chaos Bringer",1),1,self,might(traits)).
printed("Domri, Chaos Bringer",ability(("Domri, Chaos Bringer",2))).
ability(("Domri, Chaos Bringer",2),loyalty).
cost(("Domri, Chaos Bringer",2),remove("loyalty",3)).
instruction(("Domri, Chaos Bringer",2),1,game,might(cards)).
printed("Domri, Chaos Bringer",ability(("Domri, Chaos Bringer",3))).
ability(("Domri, Chaos Bringer",3),loyalty).
cost(("Domri, Chaos Bringer",3),remove("loyalty",8)).
instruction(("Domri, Chaos Bringer",3),1,future,might(anything)).
starts_with("Domri, Chaos Bringer","loyalty",5).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Domri, Chaos Bringer Emblem").
token_card("Domri, Chaos Bringer Emblem").
printed("Domri, Chaos Bringer Emblem",ability(("Domri, Chaos Bringer Emblem",1))).
ability(("Domri, Chaos Bringer Emblem",1),triggered).

card("Domri, City Smasher").
legal("Domri, City Smasher").
mana_value("Domri, City Smasher",6).
cost_symbol("Domri, City Smasher",1,r).
cost_symbol("Domri, City Smasher",2,g).
identity("Domri, City Smasher",r).
identity("Domri, City Smasher",g).
printed("Domri, City Smasher",supertype(legendary)).
printed("Domri, City Smasher",type(planeswalker)).
printed("Domri, City Smasher",subtype(planeswalker,"Domri")).
printed("Domri, City Smasher",color(r)).
printed("Domri, City Smasher",color(g)).
printed("Domri, City Smasher",ability(("Domri, City Smasher",1))).
ability(("Domri, City Smasher",1),loyalty).
lasting(("Domri, City Smasher",1)).
continuous(("Domri, City Smasher",1),1,filter(battlefield(you),type(creature)),always).
change(("Domri, City Smasher",1),1,boost(1,1)).
change(("Domri, City Smasher",1),1,add(keyword("haste"))).
cost(("Domri, City Smasher",1),put("loyalty",2)).
instruction(("Domri, City Smasher",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Domri, City Smasher",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).
printed("Domri, City Smasher",ability(("Domri, City Smasher",2))).
ability(("Domri, City Smasher",2),loyalty).
targeted(("Domri, City Smasher",2)).
cost(("Domri, City Smasher",2),remove("loyalty",3)).
target(("Domri, City Smasher",2),1,1,1,any).
instruction(("Domri, City Smasher",2),1,slot(1),damage(3)).
printed("Domri, City Smasher",ability(("Domri, City Smasher",3))).
ability(("Domri, City Smasher",3),loyalty).
lasting(("Domri, City Smasher",3)).
continuous(("Domri, City Smasher",3),1,filter(target,anything),always).
change(("Domri, City Smasher",3),1,add(keyword("trample"))).
cost(("Domri, City Smasher",3),remove("loyalty",8)).
instruction(("Domri, City Smasher",3),1,each(filter(battlefield(you),type(creature))),put("+1/+1",3)).
instruction(("Domri, City Smasher",3),2,all,might(brief(traits))).
starts_with("Domri, City Smasher","loyalty",4).

card("Domri Rade").
legal("Domri Rade").
mana_value("Domri Rade",3).
cost_symbol("Domri Rade",1,r).
cost_symbol("Domri Rade",2,g).
identity("Domri Rade",r).
identity("Domri Rade",g).
printed("Domri Rade",supertype(legendary)).
printed("Domri Rade",type(planeswalker)).
printed("Domri Rade",subtype(planeswalker,"Domri")).
printed("Domri Rade",color(r)).
printed("Domri Rade",color(g)).
printed("Domri Rade",ability(("Domri Rade",1))).
ability(("Domri Rade",1),loyalty).
cost(("Domri Rade",1),put("loyalty",1)).
instruction(("Domri Rade",1),1,game,might(cards)).
printed("Domri Rade",ability(("Domri Rade",2))).
ability(("Domri Rade",2),loyalty).
targeted(("Domri Rade",2)).
cost(("Domri Rade",2),remove("loyalty",2)).
target(("Domri Rade",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Domri Rade",2),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Domri Rade",2),2,distinct).
instruction(("Domri Rade",2),1,slot(1),might(presence)).
instruction(("Domri Rade",2),1,slot(2),might(presence)).
instruction(("Domri Rade",2),1,game,might(cards)).
printed("Domri Rade",ability(("Domri Rade",3))).
ability(("Domri Rade",3),loyalty).
lasting(("Domri Rade",3)).
emblem(("Domri Rade",3)).
continuous(("Domri Rade",3),1,filter(battlefield(you),type(creature)),always).
change(("Domri Rade",3),1,add(keyword("double strike"))).
change(("Domri Rade",3),1,add(keyword("trample"))).
change(("Domri Rade",3),1,add(keyword("hexproof"))).
change(("Domri Rade",3),1,add(keyword("haste"))).
cost(("Domri Rade",3),remove("loyalty",7)).
instruction(("Domri Rade",3),1,future,might(anything)).
starts_with("Domri Rade","loyalty",3).

card("Domri Rade Emblem").
token_card("Domri Rade Emblem").
printed("Domri Rade Emblem",ability(("Domri Rade Emblem",1))).
ability(("Domri Rade Emblem",1),static).
lasting(("Domri Rade Emblem",1)).
emblem(("Domri Rade Emblem",1)).
continuous(("Domri Rade Emblem",1),1,filter(battlefield(you),type(creature)),always).
change(("Domri Rade Emblem",1),1,add(keyword("double strike"))).
change(("Domri Rade Emblem",1),1,add(keyword("trample"))).
change(("Domri Rade Emblem",1),1,add(keyword("hexproof"))).
change(("Domri Rade Emblem",1),1,add(keyword("haste"))).

card("Domri's Ambush").
legal("Domri's Ambush").
mana_value("Domri's Ambush",2).
cost_symbol("Domri's Ambush",1,r).
cost_symbol("Domri's Ambush",2,g).
identity("Domri's Ambush",r).
identity("Domri's Ambush",g).
printed("Domri's Ambush",type(sorcery)).
printed("Domri's Ambush",color(r)).
printed("Domri's Ambush",color(g)).
printed("Domri's Ambush",ability(("Domri's Ambush",1))).
ability(("Domri's Ambush",1),spell).
targeted(("Domri's Ambush",1)).
target(("Domri's Ambush",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Domri's Ambush",1),2,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Domri's Ambush",1),1,slot(1),put("+1/+1",1)).
instruction(("Domri's Ambush",1),2,slot(2),might(damage)).
instruction(("Domri's Ambush",1),2,slot(1),might(damage)).
instruction(("Domri's Ambush",1),2,game,might(life)).

card("Domri's Nodorog").
legal("Domri's Nodorog").
printed_size("Domri's Nodorog",5,2).
mana_value("Domri's Nodorog",5).
cost_symbol("Domri's Nodorog",1,r).
cost_symbol("Domri's Nodorog",2,g).
identity("Domri's Nodorog",r).
identity("Domri's Nodorog",g).
printed("Domri's Nodorog",type(creature)).
printed("Domri's Nodorog",subtype(creature,"Beast")).
printed("Domri's Nodorog",color(r)).
printed("Domri's Nodorog",color(g)).
printed("Domri's Nodorog",keyword("trample")).
printed("Domri's Nodorog",ability(("Domri's Nodorog",1))).
ability(("Domri's Nodorog",1),triggered).
triggers(("Domri's Nodorog",1),enters(filter(self,anything))).
instruction(("Domri's Nodorog",1),1,game,might(cards)).

card("Don Andres, the Renegade").
legal("Don Andres, the Renegade").
printed_size("Don Andres, the Renegade",4,3).
mana_value("Don Andres, the Renegade",4).
cost_symbol("Don Andres, the Renegade",1,u).
cost_symbol("Don Andres, the Renegade",2,b).
cost_symbol("Don Andres, the Renegade",3,r).
identity("Don Andres, the Renegade",u).
identity("Don Andres, the Renegade",b).
identity("Don Andres, the Renegade",r).
printed("Don Andres, the Renegade",supertype(legendary)).
printed("Don Andres, the Renegade",type(creature)).
printed("Don Andres, the Renegade",subtype(creature,"Vampire")).
printed("Don Andres, the Renegade",subtype(creature,"Pirate")).
printed("Don Andres, the Renegade",color(u)).
printed("Don Andres, the Renegade",color(b)).
printed("Don Andres, the Renegade",color(r)).
printed("Don Andres, the Renegade",ability(("Don Andres, the Renegade",1))).
ability(("Don Andres, the Renegade",1),static).
continuous(("Don Andres, the Renegade",1),1,filter(except(battlefield(you),owned),type(creature)),always).
change(("Don Andres, the Renegade",1),1,boost(2,2)).
change(("Don Andres, the Renegade",1),1,add(keyword("menace"))).
change(("Don Andres, the Renegade",1),1,add(keyword("deathtouch"))).
change(("Don Andres, the Renegade",1),1,add(subtype(creature,"Pirate"))).
printed("Don Andres, the Renegade",ability(("Don Andres, the Renegade",2))).
ability(("Don Andres, the Renegade",2),triggered).
may_trigger(("Don Andres, the Renegade",2),cast(you,filter(self,anything))).
instruction(("Don Andres, the Renegade",2),1,game,might(newcomers)).

card("Don & Leo, Problem Solvers").
printed_size("Don & Leo, Problem Solvers",4,6).
mana_value("Don & Leo, Problem Solvers",5).
cost_symbol("Don & Leo, Problem Solvers",1,w).
cost_symbol("Don & Leo, Problem Solvers",1,u).
cost_symbol("Don & Leo, Problem Solvers",2,w).
cost_symbol("Don & Leo, Problem Solvers",2,u).
identity("Don & Leo, Problem Solvers",w).
identity("Don & Leo, Problem Solvers",u).
printed("Don & Leo, Problem Solvers",supertype(legendary)).
printed("Don & Leo, Problem Solvers",type(creature)).
printed("Don & Leo, Problem Solvers",subtype(creature,"Mutant")).
printed("Don & Leo, Problem Solvers",subtype(creature,"Ninja")).
printed("Don & Leo, Problem Solvers",subtype(creature,"Turtle")).
printed("Don & Leo, Problem Solvers",color(w)).
printed("Don & Leo, Problem Solvers",color(u)).
printed("Don & Leo, Problem Solvers",keyword("vigilance")).
printed("Don & Leo, Problem Solvers",ability(("Don & Leo, Problem Solvers",1))).
ability(("Don & Leo, Problem Solvers",1),triggered).
targeted(("Don & Leo, Problem Solvers",1)).
may_trigger(("Don & Leo, Problem Solvers",1),turn_ends(you)).
target(("Don & Leo, Problem Solvers",1),1,0,many,permanent(filter(battlefield(you),type(artifact)))).
target(("Don & Leo, Problem Solvers",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Don & Leo, Problem Solvers",1),1,uncounted).
instruction(("Don & Leo, Problem Solvers",1),1,future,might(anything)).

card("Don & Raph, Hard Science").
printed_size("Don & Raph, Hard Science",2,4).
mana_value("Don & Raph, Hard Science",3).
cost_symbol("Don & Raph, Hard Science",1,u).
cost_symbol("Don & Raph, Hard Science",1,r).
cost_symbol("Don & Raph, Hard Science",2,u).
cost_symbol("Don & Raph, Hard Science",2,r).
identity("Don & Raph, Hard Science",u).
identity("Don & Raph, Hard Science",r).
printed("Don & Raph, Hard Science",supertype(legendary)).
printed("Don & Raph, Hard Science",type(creature)).
printed("Don & Raph, Hard Science",subtype(creature,"Mutant")).
printed("Don & Raph, Hard Science",subtype(creature,"Ninja")).
printed("Don & Raph, Hard Science",subtype(creature,"Turtle")).
printed("Don & Raph, Hard Science",color(u)).
printed("Don & Raph, Hard Science",color(r)).
printed("Don & Raph, Hard Science",keyword("menace")).
printed("Don & Raph, Hard Science",ability(("Don & Raph, Hard Science",1))).
ability(("Don & Raph, Hard Science",1),triggered).
lasting(("Don & Raph, Hard Science",1)).
unmodelled(("Don & Raph, Hard Science",1),keyword("affinity"),filter(target,anything)).

card("Donal, Herald of Wings").
legal("Donal, Herald of Wings").
printed_size("Donal, Herald of Wings",3,3).
mana_value("Donal, Herald of Wings",4).
cost_symbol("Donal, Herald of Wings",1,u).
cost_symbol("Donal, Herald of Wings",2,u).
identity("Donal, Herald of Wings",u).
printed("Donal, Herald of Wings",supertype(legendary)).
printed("Donal, Herald of Wings",type(creature)).
printed("Donal, Herald of Wings",subtype(creature,"Human")).
printed("Donal, Herald of Wings",subtype(creature,"Wizard")).
printed("Donal, Herald of Wings",color(u)).
printed("Donal, Herald of Wings",ability(("Donal, Herald of Wings",1))).
ability(("Donal, Herald of Wings",1),triggered).
lasting(("Donal, Herald of Wings",1)).
unmodelled(("Donal, Herald of Wings",1),subtypes(creature),filter(battlefield(everyone),anything)).
unmodelled(("Donal, Herald of Wings",1),size,filter(battlefield(everyone),anything)).
may_trigger(("Donal, Herald of Wings",1),cast(you,filter(self,anything))).
instruction(("Donal, Herald of Wings",1),1,future,might(anything)).

card("Donald Blake, Guise of Thor").
printed_size("Donald Blake, Guise of Thor",1,3).
mana_value("Donald Blake, Guise of Thor",2).
cost_symbol("Donald Blake, Guise of Thor",1,w).
identity("Donald Blake, Guise of Thor",w).
printed("Donald Blake, Guise of Thor",supertype(legendary)).
printed("Donald Blake, Guise of Thor",type(creature)).
printed("Donald Blake, Guise of Thor",subtype(creature,"Human")).
printed("Donald Blake, Guise of Thor",subtype(creature,"Doctor")).
printed("Donald Blake, Guise of Thor",color(w)).
printed("Donald Blake, Guise of Thor",keyword("lifelink")).
printed("Donald Blake, Guise of Thor",ability(("Donald Blake, Guise of Thor",1))).
ability(("Donald Blake, Guise of Thor",1),activated).
lasting(("Donald Blake, Guise of Thor",1)).
continuous(("Donald Blake, Guise of Thor",1),1,filter(target,anything),always).
change(("Donald Blake, Guise of Thor",1),1,clear(subtypes(creature))).
change(("Donald Blake, Guise of Thor",1),1,add(subtype(creature,"God"))).
change(("Donald Blake, Guise of Thor",1),1,add(subtype(creature,"Warrior"))).
change(("Donald Blake, Guise of Thor",1),1,add(subtype(creature,"Hero"))).
restriction(("Donald Blake, Guise of Thor",1),once).
instruction(("Donald Blake, Guise of Thor",1),1,self,might(counters)).
instruction(("Donald Blake, Guise of Thor",1),1,self,might(traits)).
instruction(("Donald Blake, Guise of Thor",1),1,self,might(size)).
instruction(("Donald Blake, Guise of Thor",1),1,self,might(presence)).

card("Donate").
legal("Donate").
mana_value("Donate",3).
cost_symbol("Donate",1,u).
identity("Donate",u).
printed("Donate",type(sorcery)).
printed("Donate",color(u)).
printed("Donate",ability(("Donate",1))).
ability(("Donate",1),spell).
targeted(("Donate",1)).
lasting(("Donate",1)).
unmodelled(("Donate",1),control,filter(battlefield(everyone),anything)).
target(("Donate",1),1,1,1,player(everyone)).
target(("Donate",1),2,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Donate",1),1,slot(1),might(control)).
instruction(("Donate",1),1,slot(2),might(control)).

card("Donatello, Gadget Master").
printed_size("Donatello, Gadget Master",3,2).
mana_value("Donatello, Gadget Master",3).
cost_symbol("Donatello, Gadget Master",1,u).
identity("Donatello, Gadget Master",u).
printed("Donatello, Gadget Master",supertype(legendary)).
printed("Donatello, Gadget Master",type(creature)).
printed("Donatello, Gadget Master",subtype(creature,"Mutant")).
printed("Donatello, Gadget Master",subtype(creature,"Ninja")).
printed("Donatello, Gadget Master",subtype(creature,"Turtle")).
printed("Donatello, Gadget Master",color(u)).
printed("Donatello, Gadget Master",keyword("sneak")).
printed("Donatello, Gadget Master",ability(("Donatello, Gadget Master",1))).
ability(("Donatello, Gadget Master",1),triggered).
targeted(("Donatello, Gadget Master",1)).

card("Donatello, Mutant Mechanic").
printed_size("Donatello, Mutant Mechanic",3,5).
mana_value("Donatello, Mutant Mechanic",4).
cost_symbol("Donatello, Mutant Mechanic",1,u).
identity("Donatello, Mutant Mechanic",u).
printed("Donatello, Mutant Mechanic",supertype(legendary)).
printed("Donatello, Mutant Mechanic",type(creature)).
printed("Donatello, Mutant Mechanic",subtype(creature,"Mutant")).
printed("Donatello, Mutant Mechanic",subtype(creature,"Ninja")).
printed("Donatello, Mutant Mechanic",subtype(creature,"Turtle")).
printed("Donatello, Mutant Mechanic",color(u)).
printed("Donatello, Mutant Mechanic",ability(("Donatello, Mutant Mechanic",1))).
ability(("Donatello, Mutant Mechanic",1),activated).
tap_cost(("Donatello, Mutant Mechanic",1)).
targeted(("Donatello, Mutant Mechanic",1)).
lasting(("Donatello, Mutant Mechanic",1)).
continuous(("Donatello, Mutant Mechanic",1),1,filter(target,anything),always).
change(("Donatello, Mutant Mechanic",1),1,add(subtype(creature,"Robot"))).
change(("Donatello, Mutant Mechanic",1),1,add(type(creature))).
change(("Donatello, Mutant Mechanic",1),1,set_size(0,0)).
target(("Donatello, Mutant Mechanic",1),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Donatello, Mutant Mechanic",1),1,slot(1),put("+1/+1",3)).
instruction(("Donatello, Mutant Mechanic",1),2,slot(1),might(traits)).
instruction(("Donatello, Mutant Mechanic",1),2,slot(1),might(size)).
instruction(("Donatello, Mutant Mechanic",1),2,slot(1),might(presence)).
instruction(("Donatello, Mutant Mechanic",1),2,slot(1),might(counters)).
printed("Donatello, Mutant Mechanic",ability(("Donatello, Mutant Mechanic",2))).
ability(("Donatello, Mutant Mechanic",2),triggered).
targeted(("Donatello, Mutant Mechanic",2)).
triggers(("Donatello, Mutant Mechanic",2),dies(filter(battlefield(you),type(artifact)))).
triggers_if(("Donatello, Mutant Mechanic",2),unknown).
target(("Donatello, Mutant Mechanic",2),1,0,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Donatello, Mutant Mechanic",2),1,slot(1),might(counters)).
instruction(("Donatello, Mutant Mechanic",2),1,all,might(counters)).

card("Donatello, Rad Scientist").
printed_size("Donatello, Rad Scientist",5,6).
mana_value("Donatello, Rad Scientist",6).
cost_symbol("Donatello, Rad Scientist",1,u).
identity("Donatello, Rad Scientist",u).
printed("Donatello, Rad Scientist",supertype(legendary)).
printed("Donatello, Rad Scientist",type(creature)).
printed("Donatello, Rad Scientist",subtype(creature,"Mutant")).
printed("Donatello, Rad Scientist",subtype(creature,"Ninja")).
printed("Donatello, Rad Scientist",subtype(creature,"Turtle")).
printed("Donatello, Rad Scientist",color(u)).
printed("Donatello, Rad Scientist",keyword("vigilance")).
printed("Donatello, Rad Scientist",ability(("Donatello, Rad Scientist",1))).
ability(("Donatello, Rad Scientist",1),triggered).
targeted(("Donatello, Rad Scientist",1)).
triggers(("Donatello, Rad Scientist",1),enters(filter(self,anything))).
target(("Donatello, Rad Scientist",1),1,0,3,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Donatello, Rad Scientist",1),1,slot(1),tap).
instruction(("Donatello, Rad Scientist",1),2,slot(1),put("stun",1)).

card("Donatello, the Brains").
printed_size("Donatello, the Brains",2,4).
mana_value("Donatello, the Brains",3).
cost_symbol("Donatello, the Brains",1,u).
identity("Donatello, the Brains",u).
printed("Donatello, the Brains",supertype(legendary)).
printed("Donatello, the Brains",type(creature)).
printed("Donatello, the Brains",subtype(creature,"Mutant")).
printed("Donatello, the Brains",subtype(creature,"Ninja")).
printed("Donatello, the Brains",subtype(creature,"Turtle")).
printed("Donatello, the Brains",color(u)).
printed("Donatello, the Brains",keyword("partner")).
printed("Donatello, the Brains",ability(("Donatello, the Brains",1))).
ability(("Donatello, the Brains",1),static).

card("Donatello, Turtle Techie").
printed_size("Donatello, Turtle Techie",3,4).
mana_value("Donatello, Turtle Techie",4).
cost_symbol("Donatello, Turtle Techie",1,u).
identity("Donatello, Turtle Techie",u).
printed("Donatello, Turtle Techie",supertype(legendary)).
printed("Donatello, Turtle Techie",type(creature)).
printed("Donatello, Turtle Techie",subtype(creature,"Mutant")).
printed("Donatello, Turtle Techie",subtype(creature,"Ninja")).
printed("Donatello, Turtle Techie",subtype(creature,"Turtle")).
printed("Donatello, Turtle Techie",color(u)).
printed("Donatello, Turtle Techie",ability(("Donatello, Turtle Techie",1))).
ability(("Donatello, Turtle Techie",1),triggered).
triggers(("Donatello, Turtle Techie",1),enters(filter(self,anything))).
triggers_if(("Donatello, Turtle Techie",1),exists(filter(battlefield(you),type(artifact)))).
instruction(("Donatello, Turtle Techie",1),1,game,draw).

card("Donatello, Way with Machines").
printed_size("Donatello, Way with Machines",1,2).
mana_value("Donatello, Way with Machines",3).
cost_symbol("Donatello, Way with Machines",1,u).
identity("Donatello, Way with Machines",u).
printed("Donatello, Way with Machines",supertype(legendary)).
printed("Donatello, Way with Machines",type(creature)).
printed("Donatello, Way with Machines",subtype(creature,"Mutant")).
printed("Donatello, Way with Machines",subtype(creature,"Ninja")).
printed("Donatello, Way with Machines",subtype(creature,"Turtle")).
printed("Donatello, Way with Machines",color(u)).
printed("Donatello, Way with Machines",keyword("flying")).
printed("Donatello, Way with Machines",ability(("Donatello, Way with Machines",1))).
ability(("Donatello, Way with Machines",1),triggered).
triggers(("Donatello, Way with Machines",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Donatello, Way with Machines",1),1,self,put("+1/+1",1)).

card("Donatello's Science Lesson").
mana_value("Donatello's Science Lesson",3).
cost_symbol("Donatello's Science Lesson",1,u).
identity("Donatello's Science Lesson",u).
printed("Donatello's Science Lesson",type(instant)).
printed("Donatello's Science Lesson",color(u)).
printed("Donatello's Science Lesson",ability(("Donatello's Science Lesson",1))).
ability(("Donatello's Science Lesson",1),spell).
targeted(("Donatello's Science Lesson",1)).
target(("Donatello's Science Lesson",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Donatello's Science Lesson",1),1,0,many,player(everyone)).
target_limit(("Donatello's Science Lesson",1),1,uncounted).
instruction(("Donatello's Science Lesson",1),1,slot(1),might(tapped)).
instruction(("Donatello's Science Lesson",1),1,game,might(cards)).

card("Donatello's Technique").
mana_value("Donatello's Technique",3).
cost_symbol("Donatello's Technique",1,u).
identity("Donatello's Technique",u).
printed("Donatello's Technique",type(sorcery)).
printed("Donatello's Technique",color(u)).
printed("Donatello's Technique",keyword("sneak")).
printed("Donatello's Technique",ability(("Donatello's Technique",1))).
ability(("Donatello's Technique",1),spell).
instruction(("Donatello's Technique",1),1,game,draw).

card("Done").
legal("Done").
mana_value("Done",4).
cost_symbol("Done",1,u).
identity("Done",u).
printed("Done",type(instant)).
printed("Done",color(u)).
printed("Done",ability(("Done",1))).
ability(("Done",1),spell).
targeted(("Done",1)).
target(("Done",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Done",1),1,slot(1),tap).
instruction(("Done",1),2,slot(1),hold).
face_of("Done","Said // Done",2).

card("Done for the Day").
legal("Done for the Day").
mana_value("Done for the Day",3).
cost_symbol("Done for the Day",1,g).
identity("Done for the Day",g).
printed("Done for the Day",type(enchantment)).
printed("Done for the Day",color(g)).
printed("Done for the Day",ability(("Done for the Day",1))).
ability(("Done for the Day",1),triggered).
may_trigger(("Done for the Day",1),turn_ends(you)).
triggers_if(("Done for the Day",1),exists(filter(battlefield(you),subtype(creature,"Employee")))).
instruction(("Done for the Day",1),1,future,might(anything)).

card("Dong Zhou, the Tyrant").
legal("Dong Zhou, the Tyrant").
printed_size("Dong Zhou, the Tyrant",3,3).
mana_value("Dong Zhou, the Tyrant",5).
cost_symbol("Dong Zhou, the Tyrant",1,r).
identity("Dong Zhou, the Tyrant",r).
printed("Dong Zhou, the Tyrant",supertype(legendary)).
printed("Dong Zhou, the Tyrant",type(creature)).
printed("Dong Zhou, the Tyrant",subtype(creature,"Human")).
printed("Dong Zhou, the Tyrant",subtype(creature,"Soldier")).
printed("Dong Zhou, the Tyrant",color(r)).
printed("Dong Zhou, the Tyrant",ability(("Dong Zhou, the Tyrant",1))).
ability(("Dong Zhou, the Tyrant",1),triggered).
targeted(("Dong Zhou, the Tyrant",1)).
triggers(("Dong Zhou, the Tyrant",1),enters(filter(self,anything))).
target(("Dong Zhou, the Tyrant",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Dong Zhou, the Tyrant",1),1,slot(1),might(damage)).
instruction(("Dong Zhou, the Tyrant",1),1,game,might(life)).

card("Donna Noble").
legal("Donna Noble").
printed_size("Donna Noble",2,4).
mana_value("Donna Noble",4).
cost_symbol("Donna Noble",1,r).
identity("Donna Noble",r).
printed("Donna Noble",supertype(legendary)).
printed("Donna Noble",type(creature)).
printed("Donna Noble",subtype(creature,"Human")).
printed("Donna Noble",color(r)).
printed("Donna Noble",keyword("soulbond")).
printed("Donna Noble",keyword("doctor's companion")).
printed("Donna Noble",ability(("Donna Noble",1))).
ability(("Donna Noble",1),triggered).
targeted(("Donna Noble",1)).
may_trigger(("Donna Noble",1),damage).
target(("Donna Noble",1),1,1,1,player(opponents)).
instruction(("Donna Noble",1),1,slot(1),might(damage)).
instruction(("Donna Noble",1),1,all,might(damage)).
instruction(("Donna Noble",1),1,game,might(life)).

card("Donnie & April, Adorkable Duo").
printed_size("Donnie & April, Adorkable Duo",3,3).
mana_value("Donnie & April, Adorkable Duo",5).
cost_symbol("Donnie & April, Adorkable Duo",1,u).
identity("Donnie & April, Adorkable Duo",u).
printed("Donnie & April, Adorkable Duo",supertype(legendary)).
printed("Donnie & April, Adorkable Duo",type(creature)).
printed("Donnie & April, Adorkable Duo",subtype(creature,"Mutant")).
printed("Donnie & April, Adorkable Duo",subtype(creature,"Ninja")).
printed("Donnie & April, Adorkable Duo",subtype(creature,"Human")).
printed("Donnie & April, Adorkable Duo",subtype(creature,"Turtle")).
printed("Donnie & April, Adorkable Duo",color(u)).
printed("Donnie & April, Adorkable Duo",ability(("Donnie & April, Adorkable Duo",1))).
ability(("Donnie & April, Adorkable Duo",1),triggered).
targeted(("Donnie & April, Adorkable Duo",1)).
may_trigger(("Donnie & April, Adorkable Duo",1),enters(filter(self,anything))).
target(("Donnie & April, Adorkable Duo",1),1,0,many,player(everyone)).
target_limit(("Donnie & April, Adorkable Duo",1),1,uncounted).
instruction(("Donnie & April, Adorkable Duo",1),1,future,might(anything)).

card("Don't Blink").
legal("Don't Blink").
mana_value("Don't Blink",2).
cost_symbol("Don't Blink",1,u).
identity("Don't Blink",u).
printed("Don't Blink",type(instant)).
printed("Don't Blink",color(u)).
printed("Don't Blink",keyword("cycling")).
printed("Don't Blink",ability(("Don't Blink",1))).
ability(("Don't Blink",1),spell).
instruction(("Don't Blink",1),1,future,might(presence)).
instruction(("Don't Blink",1),1,game,might(cards)).
printed("Don't Blink",ability(("Don't Blink",2))).
ability(("Don't Blink",2),activated).
cost(("Don't Blink",2),give(discard,1,filter(self,anything))).
restriction(("Don't Blink",2),elsewhere).

card("Don't Make a Sound").
legal("Don't Make a Sound").
mana_value("Don't Make a Sound",2).
cost_symbol("Don't Make a Sound",1,u).
identity("Don't Make a Sound",u).
printed("Don't Make a Sound",type(instant)).
printed("Don't Make a Sound",color(u)).
printed("Don't Make a Sound",ability(("Don't Make a Sound",1))).
ability(("Don't Make a Sound",1),spell).
targeted(("Don't Make a Sound",1)).
target(("Don't Make a Sound",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Don't Make a Sound",1),1,slot(1),might(stack)).
instruction(("Don't Make a Sound",1),1,game,might(cards)).

card("Don't Move").
legal("Don't Move").
mana_value("Don't Move",5).
cost_symbol("Don't Move",1,w).
cost_symbol("Don't Move",2,w).
identity("Don't Move",w).
printed("Don't Move",type(sorcery)).
printed("Don't Move",color(w)).
printed("Don't Move",ability(("Don't Move",1))).
ability(("Don't Move",1),spell).
instruction(("Don't Move",1),1,each(filter(only(battlefield(everyone),tapped),type(creature))),move(destroy)).
instruction(("Don't Move",1),2,future,might(presence)).
instruction(("Don't Move",1),2,game,might(cards)).

card("Don't Try This at Home").
mana_value("Don't Try This at Home",2).
cost_symbol("Don't Try This at Home",1,r).
identity("Don't Try This at Home",r).
printed("Don't Try This at Home",type(enchantment)).
printed("Don't Try This at Home",color(r)).
printed("Don't Try This at Home",ability(("Don't Try This at Home",1))).
ability(("Don't Try This at Home",1),static).
governs(("Don't Try This at Home",1),unread(damage),all,always).
printed("Don't Try This at Home",ability(("Don't Try This at Home",2))).
ability(("Don't Try This at Home",2),activated).
targeted(("Don't Try This at Home",2)).
cost(("Don't Try This at Home",2),give(sacrifice,1,filter(self,anything))).
target(("Don't Try This at Home",2),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Don't Try This at Home",2),1,slot(1),might(damage)).
instruction(("Don't Try This at Home",2),1,game,might(life)).

card("Don't Worry About It").
mana_value("Don't Worry About It",3).
cost_symbol("Don't Worry About It",1,g).
cost_symbol("Don't Worry About It",2,u).
identity("Don't Worry About It",u).
identity("Don't Worry About It",g).
printed("Don't Worry About It",type(enchantment)).
printed("Don't Worry About It",subtype(enchantment,"Aura")).
printed("Don't Worry About It",color(u)).
printed("Don't Worry About It",color(g)).
printed("Don't Worry About It",keyword("enchant")).
printed("Don't Worry About It",ability(("Don't Worry About It",1))).
ability(("Don't Worry About It",1),static).
enchants(("Don't Worry About It",1)).
target(("Don't Worry About It",1),1,1,1,card(filter(hand(you),anything))).
printed("Don't Worry About It",ability(("Don't Worry About It",2))).
ability(("Don't Worry About It",2),static).
printed("Don't Worry About It",ability(("Don't Worry About It",3))).
ability(("Don't Worry About It",3),triggered).
may_trigger(("Don't Worry About It",3),cast(you,filter(self,anything))).
instruction(("Don't Worry About It",3),1,future,might(anything)).

card("Doom Blade").
legal("Doom Blade").
mana_value("Doom Blade",2).
cost_symbol("Doom Blade",1,b).
identity("Doom Blade",b).
printed("Doom Blade",type(instant)).
printed("Doom Blade",color(b)).
printed("Doom Blade",ability(("Doom Blade",1))).
ability(("Doom Blade",1),spell).
targeted(("Doom Blade",1)).
target(("Doom Blade",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Doom Blade",1),1,slot(1),move(destroy)).

card("Doom Cannon").
legal("Doom Cannon").
mana_value("Doom Cannon",6).
printed("Doom Cannon",type(artifact)).
choice("Doom Cannon",type,creature_types).
printed("Doom Cannon",ability(("Doom Cannon",1))).
ability(("Doom Cannon",1),static).
printed("Doom Cannon",ability(("Doom Cannon",2))).
ability(("Doom Cannon",2),activated).
tap_cost(("Doom Cannon",2)).
targeted(("Doom Cannon",2)).
cost(("Doom Cannon",2),unknown).
target(("Doom Cannon",2),1,1,1,any).
instruction(("Doom Cannon",2),1,slot(1),damage(3)).

card("Doom Foretold").
legal("Doom Foretold").
mana_value("Doom Foretold",4).
cost_symbol("Doom Foretold",1,w).
cost_symbol("Doom Foretold",2,b).
identity("Doom Foretold",w).
identity("Doom Foretold",b).
printed("Doom Foretold",type(enchantment)).
printed("Doom Foretold",color(w)).
printed("Doom Foretold",color(b)).
printed("Doom Foretold",ability(("Doom Foretold",1))).
ability(("Doom Foretold",1),triggered).
may_trigger(("Doom Foretold",1),turn_begins(everyone)).
instruction(("Doom Foretold",1),1,all,might(presence)).
instruction(("Doom Foretold",1),1,game,might(cards)).
instruction(("Doom Foretold",1),1,self,might(presence)).
instruction(("Doom Foretold",1),1,game,might(life)).
instruction(("Doom Foretold",1),1,game,might(newcomers)).

card("Doom Reigns Supreme").
mana_value("Doom Reigns Supreme",2).
cost_symbol("Doom Reigns Supreme",1,b).
identity("Doom Reigns Supreme",b).
printed("Doom Reigns Supreme",type(enchantment)).
printed("Doom Reigns Supreme",subtype(enchantment,"Plan")).
printed("Doom Reigns Supreme",color(b)).
printed("Doom Reigns Supreme",ability(("Doom Reigns Supreme",1))).
ability(("Doom Reigns Supreme",1),triggered).
triggers(("Doom Reigns Supreme",1),enters(filter(battlefield(you),subtype(creature,"Villain")))).
instruction(("Doom Reigns Supreme",1),1,players(opponents),lose_life(1)).
instruction(("Doom Reigns Supreme",1),2,players(you),gain_life(1)).
instruction(("Doom Reigns Supreme",1),3,self,put("plan",1)).
printed("Doom Reigns Supreme",ability(("Doom Reigns Supreme",2))).
ability(("Doom Reigns Supreme",2),triggered).
may_trigger(("Doom Reigns Supreme",2),gets_counters(filter(self,anything))).
instruction(("Doom Reigns Supreme",2),1,self,move(sacrifice)).
instruction(("Doom Reigns Supreme",2),2,future,might(anything)).

card("Doom Weaver").
legal("Doom Weaver").
printed_size("Doom Weaver",1,8).
mana_value("Doom Weaver",6).
cost_symbol("Doom Weaver",1,b).
cost_symbol("Doom Weaver",2,b).
identity("Doom Weaver",b).
printed("Doom Weaver",type(creature)).
printed("Doom Weaver",subtype(creature,"Spider")).
printed("Doom Weaver",subtype(creature,"Horror")).
printed("Doom Weaver",color(b)).
printed("Doom Weaver",keyword("reach")).
printed("Doom Weaver",keyword("soulbond")).
printed("Doom Weaver",ability(("Doom Weaver",1))).
ability(("Doom Weaver",1),static).
unmodelled(("Doom Weaver",1),nonmana_abilities,filter(only(battlefield(you),mark("paired")),type(creature))).

card("Doom Whisperer").
legal("Doom Whisperer").
printed_size("Doom Whisperer",6,6).
mana_value("Doom Whisperer",5).
cost_symbol("Doom Whisperer",1,b).
cost_symbol("Doom Whisperer",2,b).
identity("Doom Whisperer",b).
printed("Doom Whisperer",type(creature)).
printed("Doom Whisperer",subtype(creature,"Nightmare")).
printed("Doom Whisperer",subtype(creature,"Demon")).
printed("Doom Whisperer",color(b)).
printed("Doom Whisperer",keyword("flying")).
printed("Doom Whisperer",keyword("trample")).
printed("Doom Whisperer",ability(("Doom Whisperer",1))).
ability(("Doom Whisperer",1),activated).
cost(("Doom Whisperer",1),pay("life",2)).
instruction(("Doom Whisperer",1),1,game,might(cards)).

card("Doombot Harbinger").
printed_size("Doombot Harbinger",2,1).
mana_value("Doombot Harbinger",3).
cost_symbol("Doombot Harbinger",1,b).
identity("Doombot Harbinger",b).
printed("Doombot Harbinger",type(artifact)).
printed("Doombot Harbinger",type(creature)).
printed("Doombot Harbinger",subtype(creature,"Robot")).
printed("Doombot Harbinger",subtype(creature,"Villain")).
printed("Doombot Harbinger",color(b)).
printed("Doombot Harbinger",keyword("flying")).
printed("Doombot Harbinger",ability(("Doombot Harbinger",1))).
ability(("Doombot Harbinger",1),triggered).
triggers(("Doombot Harbinger",1),enters(filter(self,anything))).
instruction(("Doombot Harbinger",1),1,game,might(cards)).
printed("Doombot Harbinger",ability(("Doombot Harbinger",2))).
ability(("Doombot Harbinger",2),triggered).
triggers(("Doombot Harbinger",2),dies(filter(self,anything))).
instruction(("Doombot Harbinger",2),1,self,might(presence)).
instruction(("Doombot Harbinger",2),1,game,might(cards)).

card("Doomed Artisan").
legal("Doomed Artisan").
printed_size("Doomed Artisan",1,1).
mana_value("Doomed Artisan",3).
cost_symbol("Doomed Artisan",1,w).
identity("Doomed Artisan",w).
printed("Doomed Artisan",type(creature)).
printed("Doomed Artisan",subtype(creature,"Human")).
printed("Doomed Artisan",subtype(creature,"Artificer")).
printed("Doomed Artisan",color(w)).
printed("Doomed Artisan",ability(("Doomed Artisan",1))).
ability(("Doomed Artisan",1),static).
printed("Doomed Artisan",ability(("Doomed Artisan",2))).
ability(("Doomed Artisan",2),triggered).
may_trigger(("Doomed Artisan",2),turn_ends(you)).
instruction(("Doomed Artisan",2),1,game,might(newcomers)).

card("Doomed Dissenter").
legal("Doomed Dissenter").
printed_size("Doomed Dissenter",1,1).
mana_value("Doomed Dissenter",2).
cost_symbol("Doomed Dissenter",1,b).
identity("Doomed Dissenter",b).
printed("Doomed Dissenter",type(creature)).
printed("Doomed Dissenter",subtype(creature,"Human")).
printed("Doomed Dissenter",color(b)).
printed("Doomed Dissenter",ability(("Doomed Dissenter",1))).
ability(("Doomed Dissenter",1),triggered).
triggers(("Doomed Dissenter",1),dies(filter(self,anything))).
instruction(("Doomed Dissenter",1),1,game,might(newcomers)).

card("Doomed Necromancer").
legal("Doomed Necromancer").
printed_size("Doomed Necromancer",2,2).
mana_value("Doomed Necromancer",3).
cost_symbol("Doomed Necromancer",1,b).
identity("Doomed Necromancer",b).
printed("Doomed Necromancer",type(creature)).
printed("Doomed Necromancer",subtype(creature,"Human")).
printed("Doomed Necromancer",subtype(creature,"Cleric")).
printed("Doomed Necromancer",subtype(creature,"Mercenary")).
printed("Doomed Necromancer",color(b)).
printed("Doomed Necromancer",ability(("Doomed Necromancer",1))).
ability(("Doomed Necromancer",1),activated).
tap_cost(("Doomed Necromancer",1)).
targeted(("Doomed Necromancer",1)).
cost(("Doomed Necromancer",1),give(sacrifice,1,filter(self,anything))).
target(("Doomed Necromancer",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Doomed Necromancer",1),1,future,might(anything)).

card("Doomed Traveler").
legal("Doomed Traveler").
printed_size("Doomed Traveler",1,1).
mana_value("Doomed Traveler",1).
cost_symbol("Doomed Traveler",1,w).
identity("Doomed Traveler",w).
printed("Doomed Traveler",type(creature)).
printed("Doomed Traveler",subtype(creature,"Human")).
printed("Doomed Traveler",subtype(creature,"Soldier")).
printed("Doomed Traveler",color(w)).
printed("Doomed Traveler",ability(("Doomed Traveler",1))).
ability(("Doomed Traveler",1),triggered).
triggers(("Doomed Traveler",1),dies(filter(self,anything))).
instruction(("Doomed Traveler",1),1,game,might(newcomers)).

card("Doomfall").
legal("Doomfall").
mana_value("Doomfall",3).
cost_symbol("Doomfall",1,b).
identity("Doomfall",b).
printed("Doomfall",type(sorcery)).
printed("Doomfall",color(b)).
printed("Doomfall",ability(("Doomfall",1))).
ability(("Doomfall",1),spell).
mode_target(("Doomfall",1),1,player(opponents)).
mode_target(("Doomfall",1),2,player(opponents)).
target(("Doomfall",1),1,1,1,player(opponents)).
target_limit(("Doomfall",1),1,modal).
instruction(("Doomfall",1),1,all,might(presence)).
instruction(("Doomfall",1),1,game,might(cards)).

card("Doomgape").
legal("Doomgape").
printed_size("Doomgape",10,10).
mana_value("Doomgape",7).
cost_symbol("Doomgape",1,b).
cost_symbol("Doomgape",1,g).
cost_symbol("Doomgape",2,b).
cost_symbol("Doomgape",2,g).
cost_symbol("Doomgape",3,b).
cost_symbol("Doomgape",3,g).
identity("Doomgape",b).
identity("Doomgape",g).
printed("Doomgape",type(creature)).
printed("Doomgape",subtype(creature,"Elemental")).
printed("Doomgape",color(b)).
printed("Doomgape",color(g)).
printed("Doomgape",keyword("trample")).
printed("Doomgape",ability(("Doomgape",1))).
ability(("Doomgape",1),triggered).
may_trigger(("Doomgape",1),turn_begins(you)).
instruction(("Doomgape",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Doomgape",1),1,game,might(cards)).
instruction(("Doomgape",1),1,game,might(life)).

card("Doom's Servo-Guards").
printed_size("Doom's Servo-Guards",2,2).
mana_value("Doom's Servo-Guards",2).
cost_symbol("Doom's Servo-Guards",1,b).
identity("Doom's Servo-Guards",b).
printed("Doom's Servo-Guards",type(artifact)).
printed("Doom's Servo-Guards",type(creature)).
printed("Doom's Servo-Guards",subtype(creature,"Robot")).
printed("Doom's Servo-Guards",subtype(creature,"Villain")).
printed("Doom's Servo-Guards",color(b)).
printed("Doom's Servo-Guards",ability(("Doom's Servo-Guards",1))).
ability(("Doom's Servo-Guards",1),triggered).
triggers(("Doom's Servo-Guards",1),enters(filter(self,anything))).
instruction(("Doom's Servo-Guards",1),1,players(you),gain_life(2)).
instruction(("Doom's Servo-Guards",1),2,game,might(cards)).

card("Doom's Time Platform").
mana_value("Doom's Time Platform",4).
printed("Doom's Time Platform",type(artifact)).
printed("Doom's Time Platform",ability(("Doom's Time Platform",1))).
ability(("Doom's Time Platform",1),triggered).
targeted(("Doom's Time Platform",1)).
lasting(("Doom's Time Platform",1)).
continuous(("Doom's Time Platform",1),1,filter(target,anything),always).
change(("Doom's Time Platform",1),1,add(keyword("suspend"))).

card("Doomsday").
legal("Doomsday").
mana_value("Doomsday",3).
cost_symbol("Doomsday",1,b).
cost_symbol("Doomsday",2,b).
cost_symbol("Doomsday",3,b).
identity("Doomsday",b).
printed("Doomsday",type(sorcery)).
printed("Doomsday",color(b)).
printed("Doomsday",ability(("Doomsday",1))).
ability(("Doomsday",1),spell).
instruction(("Doomsday",1),1,game,might(cards)).
instruction(("Doomsday",1),1,game,might(life)).

card("Doomsday Confluence").
legal("Doomsday Confluence").
mana_value("Doomsday Confluence",1).
cost_symbol("Doomsday Confluence",1,b).
identity("Doomsday Confluence",b).
printed("Doomsday Confluence",type(sorcery)).
printed("Doomsday Confluence",color(b)).
printed("Doomsday Confluence",ability(("Doomsday Confluence",1))).
ability(("Doomsday Confluence",1),spell).
instruction(("Doomsday Confluence",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Doomsday Confluence",1),1,game,might(cards)).
instruction(("Doomsday Confluence",1),1,game,might(newcomers)).
x_symbols("Doomsday Confluence",2).

card("Doomsday Excruciator").
legal("Doomsday Excruciator").
printed_size("Doomsday Excruciator",6,6).
mana_value("Doomsday Excruciator",6).
cost_symbol("Doomsday Excruciator",1,b).
cost_symbol("Doomsday Excruciator",2,b).
cost_symbol("Doomsday Excruciator",3,b).
cost_symbol("Doomsday Excruciator",4,b).
cost_symbol("Doomsday Excruciator",5,b).
cost_symbol("Doomsday Excruciator",6,b).
identity("Doomsday Excruciator",b).
printed("Doomsday Excruciator",type(creature)).
printed("Doomsday Excruciator",subtype(creature,"Demon")).
printed("Doomsday Excruciator",color(b)).
printed("Doomsday Excruciator",keyword("flying")).
printed("Doomsday Excruciator",ability(("Doomsday Excruciator",1))).
ability(("Doomsday Excruciator",1),triggered).
triggers(("Doomsday Excruciator",1),enters(filter(self,anything))).
triggers_if(("Doomsday Excruciator",1),unknown).
instruction(("Doomsday Excruciator",1),1,game,might(cards)).
printed("Doomsday Excruciator",ability(("Doomsday Excruciator",2))).
ability(("Doomsday Excruciator",2),triggered).
may_trigger(("Doomsday Excruciator",2),turn_begins(you)).
instruction(("Doomsday Excruciator",2),1,game,draw).

card("Doomsday Specter").
legal("Doomsday Specter").
printed_size("Doomsday Specter",2,3).
mana_value("Doomsday Specter",4).
cost_symbol("Doomsday Specter",1,u).
cost_symbol("Doomsday Specter",2,b).
identity("Doomsday Specter",u).
identity("Doomsday Specter",b).
printed("Doomsday Specter",type(creature)).
printed("Doomsday Specter",subtype(creature,"Specter")).
printed("Doomsday Specter",color(u)).
printed("Doomsday Specter",color(b)).
printed("Doomsday Specter",keyword("flying")).
printed("Doomsday Specter",ability(("Doomsday Specter",1))).
ability(("Doomsday Specter",1),triggered).
triggers(("Doomsday Specter",1),enters(filter(self,anything))).
instruction(("Doomsday Specter",1),1,all,might(presence)).
instruction(("Doomsday Specter",1),1,game,might(cards)).
printed("Doomsday Specter",ability(("Doomsday Specter",2))).
ability(("Doomsday Specter",2),triggered).

card("Doomskar").
legal("Doomskar").
mana_value("Doomskar",5).
cost_symbol("Doomskar",1,w).
cost_symbol("Doomskar",2,w).
identity("Doomskar",w).
printed("Doomskar",type(sorcery)).
printed("Doomskar",color(w)).
printed("Doomskar",keyword("foretell")).
printed("Doomskar",ability(("Doomskar",1))).
ability(("Doomskar",1),spell).
instruction(("Doomskar",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Doomskar Oracle").
legal("Doomskar Oracle").
printed_size("Doomskar Oracle",3,2).
mana_value("Doomskar Oracle",3).
cost_symbol("Doomskar Oracle",1,w).
identity("Doomskar Oracle",w).
printed("Doomskar Oracle",type(creature)).
printed("Doomskar Oracle",subtype(creature,"Human")).
printed("Doomskar Oracle",subtype(creature,"Cleric")).
printed("Doomskar Oracle",color(w)).
printed("Doomskar Oracle",keyword("foretell")).
printed("Doomskar Oracle",ability(("Doomskar Oracle",1))).
ability(("Doomskar Oracle",1),triggered).
may_trigger(("Doomskar Oracle",1),cast(you,filter(self,anything))).
instruction(("Doomskar Oracle",1),1,players(you),gain_life(2)).

card("Doomskar Titan").
legal("Doomskar Titan").
printed_size("Doomskar Titan",4,4).
mana_value("Doomskar Titan",6).
cost_symbol("Doomskar Titan",1,r).
cost_symbol("Doomskar Titan",2,r).
identity("Doomskar Titan",r).
printed("Doomskar Titan",type(creature)).
printed("Doomskar Titan",subtype(creature,"Giant")).
printed("Doomskar Titan",subtype(creature,"Berserker")).
printed("Doomskar Titan",color(r)).
printed("Doomskar Titan",keyword("foretell")).
printed("Doomskar Titan",ability(("Doomskar Titan",1))).
ability(("Doomskar Titan",1),triggered).
lasting(("Doomskar Titan",1)).
continuous(("Doomskar Titan",1),1,filter(battlefield(you),type(creature)),always).
change(("Doomskar Titan",1),1,boost(1,0)).
change(("Doomskar Titan",1),1,add(keyword("haste"))).
triggers(("Doomskar Titan",1),enters(filter(self,anything))).
instruction(("Doomskar Titan",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Doomskar Titan",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Doomskar Warrior").
legal("Doomskar Warrior").
printed_size("Doomskar Warrior",4,3).
mana_value("Doomskar Warrior",4).
cost_symbol("Doomskar Warrior",1,g).
cost_symbol("Doomskar Warrior",2,g).
identity("Doomskar Warrior",g).
printed("Doomskar Warrior",type(creature)).
printed("Doomskar Warrior",subtype(creature,"Human")).
printed("Doomskar Warrior",subtype(creature,"Warrior")).
printed("Doomskar Warrior",color(g)).
printed("Doomskar Warrior",keyword("backup")).
printed("Doomskar Warrior",keyword("trample")).
printed("Doomskar Warrior",ability(("Doomskar Warrior",1))).
ability(("Doomskar Warrior",1),triggered).
targeted(("Doomskar Warrior",1)).
lasting(("Doomskar Warrior",1)).
unmodelled(("Doomskar Warrior",1),abilities,filter(target,anything)).
triggers(("Doomskar Warrior",1),enters(filter(self,anything))).
target(("Doomskar Warrior",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Doomskar Warrior",1),1,all,might(counters)).
instruction(("Doomskar Warrior",1),1,game,might(newcomers)).
instruction(("Doomskar Warrior",1),1,all,might(traits)).
printed("Doomskar Warrior",ability(("Doomskar Warrior",2))).
ability(("Doomskar Warrior",2),triggered).

card("Doomwake Giant").
legal("Doomwake Giant").
printed_size("Doomwake Giant",4,6).
mana_value("Doomwake Giant",5).
cost_symbol("Doomwake Giant",1,b).
identity("Doomwake Giant",b).
printed("Doomwake Giant",type(enchantment)).
printed("Doomwake Giant",type(creature)).
printed("Doomwake Giant",subtype(creature,"Giant")).
printed("Doomwake Giant",color(b)).
printed("Doomwake Giant",ability(("Doomwake Giant",1))).
ability(("Doomwake Giant",1),triggered).
lasting(("Doomwake Giant",1)).
continuous(("Doomwake Giant",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Doomwake Giant",1),1,boost(-1,-1)).
triggers(("Doomwake Giant",1),enters(filter(self,anything))).
triggers(("Doomwake Giant",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
instruction(("Doomwake Giant",1),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).

card("Door of Destinies").
legal("Door of Destinies").
mana_value("Door of Destinies",4).
printed("Door of Destinies",type(artifact)).
choice("Door of Destinies",type,creature_types).
printed("Door of Destinies",ability(("Door of Destinies",1))).
ability(("Door of Destinies",1),static).
printed("Door of Destinies",ability(("Door of Destinies",2))).
ability(("Door of Destinies",2),triggered).
may_trigger(("Door of Destinies",2),cast(you,filter(self,anything))).
instruction(("Door of Destinies",2),1,self,put("charge",1)).
printed("Door of Destinies",ability(("Door of Destinies",3))).
ability(("Door of Destinies",3),static).
continuous(("Door of Destinies",3),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Door of Destinies",3),1,boost(total(counters("charge"),filter(self,anything)),total(counters("charge"),filter(self,anything)))).

card("Door to Nothingness").
legal("Door to Nothingness").
mana_value("Door to Nothingness",5).
identity("Door to Nothingness",w).
identity("Door to Nothingness",u).
identity("Door to Nothingness",b).
identity("Door to Nothingness",r).
identity("Door to Nothingness",g).
printed("Door to Nothingness",type(artifact)).
printed("Door to Nothingness",ability(("Door to Nothingness",1))).
ability(("Door to Nothingness",1),static).
on_entering(("Door to Nothingness",1)).
instruction(("Door to Nothingness",1),1,self,tap).
printed("Door to Nothingness",ability(("Door to Nothingness",2))).
ability(("Door to Nothingness",2),activated).
tap_cost(("Door to Nothingness",2)).
targeted(("Door to Nothingness",2)).
cost(("Door to Nothingness",2),give(sacrifice,1,filter(self,anything))).
target(("Door to Nothingness",2),1,1,1,player(everyone)).
instruction(("Door to Nothingness",2),1,slot(1),begin(game)).
instruction(("Door to Nothingness",2),1,game,otherwise(rules)).

card("Doorkeeper").
legal("Doorkeeper").
printed_size("Doorkeeper",0,4).
mana_value("Doorkeeper",2).
cost_symbol("Doorkeeper",1,u).
identity("Doorkeeper",u).
printed("Doorkeeper",type(creature)).
printed("Doorkeeper",subtype(creature,"Homunculus")).
printed("Doorkeeper",color(u)).
printed("Doorkeeper",keyword("defender")).
printed("Doorkeeper",ability(("Doorkeeper",1))).
ability(("Doorkeeper",1),activated).
tap_cost(("Doorkeeper",1)).
targeted(("Doorkeeper",1)).
target(("Doorkeeper",1),1,1,1,player(everyone)).
instruction(("Doorkeeper",1),1,game,might(cards)).

card("Doorkeeper Thrull").
legal("Doorkeeper Thrull").
printed_size("Doorkeeper Thrull",1,2).
mana_value("Doorkeeper Thrull",2).
cost_symbol("Doorkeeper Thrull",1,w).
identity("Doorkeeper Thrull",w).
printed("Doorkeeper Thrull",type(creature)).
printed("Doorkeeper Thrull",subtype(creature,"Thrull")).
printed("Doorkeeper Thrull",color(w)).
printed("Doorkeeper Thrull",keyword("flash")).
printed("Doorkeeper Thrull",keyword("flying")).
printed("Doorkeeper Thrull",ability(("Doorkeeper Thrull",1))).
ability(("Doorkeeper Thrull",1),static).
governs(("Doorkeeper Thrull",1),enters_unnoticed,filter(battlefield(everyone),either(type(artifact),type(creature))),always).

card("Doorman").
printed_size("Doorman",2,3).
mana_value("Doorman",2).
cost_symbol("Doorman",1,g).
identity("Doorman",g).
printed("Doorman",supertype(legendary)).
printed("Doorman",type(creature)).
printed("Doorman",subtype(creature,"Mutant")).
printed("Doorman",subtype(creature,"Hero")).
printed("Doorman",color(g)).
printed("Doorman",ability(("Doorman",1))).
ability(("Doorman",1),activated).
tap_cost(("Doorman",1)).
targeted(("Doorman",1)).
target(("Doorman",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Doors of Durin").
legal("Doors of Durin").
mana_value("Doors of Durin",5).
cost_symbol("Doors of Durin",1,r).
cost_symbol("Doors of Durin",2,g).
identity("Doors of Durin",r).
identity("Doors of Durin",g).
printed("Doors of Durin",supertype(legendary)).
printed("Doors of Durin",type(artifact)).
printed("Doors of Durin",color(r)).
printed("Doors of Durin",color(g)).
printed("Doors of Durin",ability(("Doors of Durin",1))).
ability(("Doors of Durin",1),triggered).
lasting(("Doors of Durin",1)).
unmodelled(("Doors of Durin",1),keyword("trample"),filter(target,anything)).

card("Doppelgang").
legal("Doppelgang").
mana_value("Doppelgang",2).
cost_symbol("Doppelgang",1,g).
cost_symbol("Doppelgang",2,u).
identity("Doppelgang",u).
identity("Doppelgang",g).
printed("Doppelgang",type(sorcery)).
printed("Doppelgang",color(u)).
printed("Doppelgang",color(g)).
printed("Doppelgang",ability(("Doppelgang",1))).
ability(("Doppelgang",1),spell).
targeted(("Doppelgang",1)).
target(("Doppelgang",1),1,x,x,permanent(filter(battlefield(everyone),anything))).
instruction(("Doppelgang",1),1,future,might(anything)).
x_symbols("Doppelgang",3).

card("Dora Milaje Elite").
printed_size("Dora Milaje Elite",2,2).
mana_value("Dora Milaje Elite",2).
cost_symbol("Dora Milaje Elite",1,w).
identity("Dora Milaje Elite",w).
printed("Dora Milaje Elite",type(creature)).
printed("Dora Milaje Elite",subtype(creature,"Human")).
printed("Dora Milaje Elite",subtype(creature,"Warrior")).
printed("Dora Milaje Elite",color(w)).
printed("Dora Milaje Elite",keyword("first strike")).
printed("Dora Milaje Elite",ability(("Dora Milaje Elite",1))).
ability(("Dora Milaje Elite",1),triggered).
triggers(("Dora Milaje Elite",1),enters(filter(self,anything))).
triggers_if(("Dora Milaje Elite",1),unknown).
instruction(("Dora Milaje Elite",1),1,game,might(newcomers)).
printed("Dora Milaje Elite",ability(("Dora Milaje Elite",2))).
ability(("Dora Milaje Elite",2),activated).
lasting(("Dora Milaje Elite",2)).
continuous(("Dora Milaje Elite",2),1,filter(battlefield(you),supertype(legendary)),always).
change(("Dora Milaje Elite",2),1,add(keyword("indestructible"))).
cost(("Dora Milaje Elite",2),give(sacrifice,1,filter(self,anything))).
instruction(("Dora Milaje Elite",2),1,each(filter(battlefield(you),supertype(legendary))),grant("indestructible")).

card("Doran, Besieged by Time").
printed_size("Doran, Besieged by Time",0,5).
mana_value("Doran, Besieged by Time",4).
cost_symbol("Doran, Besieged by Time",1,w).
cost_symbol("Doran, Besieged by Time",2,b).
cost_symbol("Doran, Besieged by Time",3,g).
identity("Doran, Besieged by Time",w).
identity("Doran, Besieged by Time",b).
identity("Doran, Besieged by Time",g).
printed("Doran, Besieged by Time",supertype(legendary)).
printed("Doran, Besieged by Time",type(creature)).
printed("Doran, Besieged by Time",subtype(creature,"Treefolk")).
printed("Doran, Besieged by Time",subtype(creature,"Druid")).
printed("Doran, Besieged by Time",color(w)).
printed("Doran, Besieged by Time",color(b)).
printed("Doran, Besieged by Time",color(g)).
printed("Doran, Besieged by Time",ability(("Doran, Besieged by Time",1))).
ability(("Doran, Besieged by Time",1),static).
printed("Doran, Besieged by Time",ability(("Doran, Besieged by Time",2))).
ability(("Doran, Besieged by Time",2),triggered).
lasting(("Doran, Besieged by Time",2)).
unmodelled(("Doran, Besieged by Time",2),size,filter(target,anything)).

card("Doran, the Siege Tower").
legal("Doran, the Siege Tower").
printed_size("Doran, the Siege Tower",0,5).
mana_value("Doran, the Siege Tower",3).
cost_symbol("Doran, the Siege Tower",1,w).
cost_symbol("Doran, the Siege Tower",2,b).
cost_symbol("Doran, the Siege Tower",3,g).
identity("Doran, the Siege Tower",w).
identity("Doran, the Siege Tower",b).
identity("Doran, the Siege Tower",g).
printed("Doran, the Siege Tower",supertype(legendary)).
printed("Doran, the Siege Tower",type(creature)).
printed("Doran, the Siege Tower",subtype(creature,"Treefolk")).
printed("Doran, the Siege Tower",subtype(creature,"Shaman")).
printed("Doran, the Siege Tower",color(w)).
printed("Doran, the Siege Tower",color(b)).
printed("Doran, the Siege Tower",color(g)).
printed("Doran, the Siege Tower",ability(("Doran, the Siege Tower",1))).
ability(("Doran, the Siege Tower",1),static).

card("Dormant Gomazoa").
legal("Dormant Gomazoa").
printed_size("Dormant Gomazoa",5,5).
mana_value("Dormant Gomazoa",3).
cost_symbol("Dormant Gomazoa",1,u).
cost_symbol("Dormant Gomazoa",2,u).
identity("Dormant Gomazoa",u).
printed("Dormant Gomazoa",type(creature)).
printed("Dormant Gomazoa",subtype(creature,"Jellyfish")).
printed("Dormant Gomazoa",color(u)).
printed("Dormant Gomazoa",keyword("flying")).
printed("Dormant Gomazoa",ability(("Dormant Gomazoa",1))).
ability(("Dormant Gomazoa",1),static).
on_entering(("Dormant Gomazoa",1)).
instruction(("Dormant Gomazoa",1),1,self,tap).
printed("Dormant Gomazoa",ability(("Dormant Gomazoa",2))).
ability(("Dormant Gomazoa",2),static).
governs(("Dormant Gomazoa",2),stays_tapped,filter(self,anything),always).
printed("Dormant Gomazoa",ability(("Dormant Gomazoa",3))).
ability(("Dormant Gomazoa",3),triggered).
may_trigger(("Dormant Gomazoa",3),targeted).
instruction(("Dormant Gomazoa",3),1,self,might(tapped)).

card("Dormant Grove").
legal("Dormant Grove").
mana_value("Dormant Grove",4).
cost_symbol("Dormant Grove",1,g).
identity("Dormant Grove",g).
printed("Dormant Grove",type(enchantment)).
printed("Dormant Grove",color(g)).
printed("Dormant Grove",ability(("Dormant Grove",1))).
ability(("Dormant Grove",1),triggered).
targeted(("Dormant Grove",1)).
may_trigger(("Dormant Grove",1),turn_ends(you)).
target(("Dormant Grove",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dormant Grove",1),1,slot(1),put("+1/+1",1)).
instruction(("Dormant Grove",1),2,self,might(traits)).
instruction(("Dormant Grove",1),2,self,might(size)).
instruction(("Dormant Grove",1),2,self,might(presence)).
instruction(("Dormant Grove",1),2,self,might(counters)).
face_of("Dormant Grove","Dormant Grove // Gnarled Grovestrider",1).

card("Dormant Sliver").
legal("Dormant Sliver").
printed_size("Dormant Sliver",2,2).
mana_value("Dormant Sliver",4).
cost_symbol("Dormant Sliver",1,g).
cost_symbol("Dormant Sliver",2,u).
identity("Dormant Sliver",u).
identity("Dormant Sliver",g).
printed("Dormant Sliver",type(creature)).
printed("Dormant Sliver",subtype(creature,"Sliver")).
printed("Dormant Sliver",color(u)).
printed("Dormant Sliver",color(g)).
printed("Dormant Sliver",ability(("Dormant Sliver",1))).
ability(("Dormant Sliver",1),static).
continuous(("Dormant Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Dormant Sliver",1),1,add(keyword("defender"))).
printed("Dormant Sliver",ability(("Dormant Sliver",2))).
ability(("Dormant Sliver",2),static).
ability(("Dormant Sliver",3),triggered).
triggers(("Dormant Sliver",3),enters(filter(self,anything))).
instruction(("Dormant Sliver",3),1,game,draw).
continuous(("Dormant Sliver",2),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Dormant Sliver",2),1,add(ability(("Dormant Sliver",3)))).

card("Dormant Volcano").
legal("Dormant Volcano").
identity("Dormant Volcano",r).
printed("Dormant Volcano",type(land)).
printed("Dormant Volcano",ability(("Dormant Volcano",1))).
ability(("Dormant Volcano",1),static).
on_entering(("Dormant Volcano",1)).
instruction(("Dormant Volcano",1),1,self,tap).
printed("Dormant Volcano",ability(("Dormant Volcano",2))).
ability(("Dormant Volcano",2),triggered).
triggers(("Dormant Volcano",2),enters(filter(self,anything))).
instruction(("Dormant Volcano",2),1,all,might(presence)).
instruction(("Dormant Volcano",2),1,game,might(cards)).
printed("Dormant Volcano",ability(("Dormant Volcano",3))).
ability(("Dormant Volcano",3),activated).
tap_cost(("Dormant Volcano",3)).
adds(("Dormant Volcano",3),plus(mana(c,1),mana(r,1))).
instruction(("Dormant Volcano",3),1,game,might(mana)).

card("Dorothea, Vengeful Victim").
legal("Dorothea, Vengeful Victim").
printed_size("Dorothea, Vengeful Victim",4,4).
mana_value("Dorothea, Vengeful Victim",2).
cost_symbol("Dorothea, Vengeful Victim",1,w).
cost_symbol("Dorothea, Vengeful Victim",2,u).
identity("Dorothea, Vengeful Victim",w).
identity("Dorothea, Vengeful Victim",u).
printed("Dorothea, Vengeful Victim",supertype(legendary)).
printed("Dorothea, Vengeful Victim",type(creature)).
printed("Dorothea, Vengeful Victim",subtype(creature,"Spirit")).
printed("Dorothea, Vengeful Victim",color(w)).
printed("Dorothea, Vengeful Victim",color(u)).
printed("Dorothea, Vengeful Victim",keyword("flying")).
printed("Dorothea, Vengeful Victim",keyword("disturb")).
printed("Dorothea, Vengeful Victim",ability(("Dorothea, Vengeful Victim",1))).
ability(("Dorothea, Vengeful Victim",1),triggered).
face_of("Dorothea, Vengeful Victim","Dorothea, Vengeful Victim // Dorothea's Retribution",1).

card("Dorothea's Retribution").
legal("Dorothea's Retribution").
mana_value("Dorothea's Retribution",2).
costless("Dorothea's Retribution").
identity("Dorothea's Retribution",w).
identity("Dorothea's Retribution",u).
printed("Dorothea's Retribution",type(enchantment)).
printed("Dorothea's Retribution",subtype(enchantment,"Aura")).
printed("Dorothea's Retribution",color(w)).
printed("Dorothea's Retribution",color(u)).
printed("Dorothea's Retribution",keyword("enchant")).
printed("Dorothea's Retribution",ability(("Dorothea's Retribution",1))).
ability(("Dorothea's Retribution",1),static).
enchants(("Dorothea's Retribution",1)).
target(("Dorothea's Retribution",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dorothea's Retribution",ability(("Dorothea's Retribution",2))).
ability(("Dorothea's Retribution",2),static).
ability(("Dorothea's Retribution",4),triggered).
continuous(("Dorothea's Retribution",2),1,filter(attached,anything),always).
change(("Dorothea's Retribution",2),1,add(ability(("Dorothea's Retribution",4)))).
printed("Dorothea's Retribution",ability(("Dorothea's Retribution",3))).
ability(("Dorothea's Retribution",3),static).
governs(("Dorothea's Retribution",3),unread(leaving),filter(self,anything),always).
face_of("Dorothea's Retribution","Dorothea, Vengeful Victim // Dorothea's Retribution",2).

card("Dosan the Falling Leaf").
legal("Dosan the Falling Leaf").
printed_size("Dosan the Falling Leaf",2,2).
mana_value("Dosan the Falling Leaf",3).
cost_symbol("Dosan the Falling Leaf",1,g).
cost_symbol("Dosan the Falling Leaf",2,g).
identity("Dosan the Falling Leaf",g).
printed("Dosan the Falling Leaf",supertype(legendary)).
printed("Dosan the Falling Leaf",type(creature)).
printed("Dosan the Falling Leaf",subtype(creature,"Human")).
printed("Dosan the Falling Leaf",subtype(creature,"Monk")).
printed("Dosan the Falling Leaf",color(g)).
printed("Dosan the Falling Leaf",ability(("Dosan the Falling Leaf",1))).
ability(("Dosan the Falling Leaf",1),static).
governs(("Dosan the Falling Leaf",1),no_casting(filter(self,anything)),players(inactive),always).

card("Dosan's Oldest Chant").
legal("Dosan's Oldest Chant").
mana_value("Dosan's Oldest Chant",5).
cost_symbol("Dosan's Oldest Chant",1,g).
identity("Dosan's Oldest Chant",g).
printed("Dosan's Oldest Chant",type(sorcery)).
printed("Dosan's Oldest Chant",color(g)).
printed("Dosan's Oldest Chant",ability(("Dosan's Oldest Chant",1))).
ability(("Dosan's Oldest Chant",1),spell).
instruction(("Dosan's Oldest Chant",1),1,players(you),gain_life(6)).
instruction(("Dosan's Oldest Chant",1),2,game,draw).

card("Dose of Dawnglow").
mana_value("Dose of Dawnglow",5).
cost_symbol("Dose of Dawnglow",1,b).
identity("Dose of Dawnglow",b).
printed("Dose of Dawnglow",type(instant)).
printed("Dose of Dawnglow",color(b)).
printed("Dose of Dawnglow",ability(("Dose of Dawnglow",1))).
ability(("Dose of Dawnglow",1),spell).
targeted(("Dose of Dawnglow",1)).
target(("Dose of Dawnglow",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Dose of Dawnglow",1),1,future,might(anything)).

card("Double Cleave").
legal("Double Cleave").
mana_value("Double Cleave",2).
cost_symbol("Double Cleave",1,r).
cost_symbol("Double Cleave",1,w).
identity("Double Cleave",w).
identity("Double Cleave",r).
printed("Double Cleave",type(instant)).
printed("Double Cleave",color(w)).
printed("Double Cleave",color(r)).
printed("Double Cleave",ability(("Double Cleave",1))).
ability(("Double Cleave",1),spell).
targeted(("Double Cleave",1)).
lasting(("Double Cleave",1)).
continuous(("Double Cleave",1),1,filter(target,anything),always).
change(("Double Cleave",1),1,add(keyword("double strike"))).
target(("Double Cleave",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Double Cleave",1),1,slot(1),grant("double strike")).

card("Double Cross").
mana_value("Double Cross",5).
cost_symbol("Double Cross",1,b).
cost_symbol("Double Cross",2,b).
identity("Double Cross",b).
printed("Double Cross",type(sorcery)).
printed("Double Cross",color(b)).
printed("Double Cross",ability(("Double Cross",1))).
ability(("Double Cross",1),spell).
instruction(("Double Cross",1),1,game,might(cards)).

card("Double Deal").
mana_value("Double Deal",5).
cost_symbol("Double Deal",1,r).
identity("Double Deal",r).
printed("Double Deal",type(sorcery)).
printed("Double Deal",color(r)).
printed("Double Deal",ability(("Double Deal",1))).
ability(("Double Deal",1),spell).
instruction(("Double Deal",1),1,self,might(damage)).
instruction(("Double Deal",1),1,game,might(life)).
instruction(("Double Deal",1),1,future,might(damage)).

card("Double Dip").
mana_value("Double Dip",5).
cost_symbol("Double Dip",1,w).
identity("Double Dip",w).
printed("Double Dip",type(instant)).
printed("Double Dip",color(w)).
printed("Double Dip",ability(("Double Dip",1))).
ability(("Double Dip",1),spell).
instruction(("Double Dip",1),1,players(you),gain_life(5)).
instruction(("Double Dip",1),2,game,might(life)).

card("Double Down").
legal("Double Down").
mana_value("Double Down",4).
cost_symbol("Double Down",1,u).
identity("Double Down",u).
printed("Double Down",type(enchantment)).
printed("Double Down",color(u)).
printed("Double Down",ability(("Double Down",1))).
ability(("Double Down",1),triggered).
triggers(("Double Down",1),cast(you,filter(self,either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock")))))))).
instruction(("Double Down",1),1,future,might(anything)).

card("Double Header").
printed_size("Double Header",2,3).
mana_value("Double Header",5).
cost_symbol("Double Header",1,u).
cost_symbol("Double Header",2,u).
identity("Double Header",u).
printed("Double Header",type(creature)).
printed("Double Header",subtype(creature,"Drake")).
printed("Double Header",color(u)).
printed("Double Header",keyword("flying")).
printed("Double Header",ability(("Double Header",1))).
ability(("Double Header",1),triggered).
targeted(("Double Header",1)).
triggers(("Double Header",1),enters(filter(self,anything))).
target(("Double Header",1),1,1,1,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Double Header",1),1,slot(1),might(presence)).
instruction(("Double Header",1),1,game,might(cards)).

card("Double Jump").
mana_value("Double Jump",2).
cost_symbol("Double Jump",1,u).
identity("Double Jump",u).
identity("Double Jump",r).
printed("Double Jump",type(instant)).
printed("Double Jump",color(u)).
printed("Double Jump",keyword("fuse")).
printed("Double Jump",ability(("Double Jump",1))).
ability(("Double Jump",1),spell).
targeted(("Double Jump",1)).
lasting(("Double Jump",1)).
continuous(("Double Jump",1),1,filter(target,anything),always).
change(("Double Jump",1),1,set_size(5,5)).
target(("Double Jump",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Double Jump",1),1,slot(1),put("flying",1)).
instruction(("Double Jump",1),2,slot(1),might(brief(size))).
instruction(("Double Jump",1),2,slot(1),might(presence)).
instruction(("Double Jump",1),2,slot(1),might(brief(traits))).
face_of("Double Jump","Double Jump // Flying Kick",1).

card("Double Jump // Flying Kick").
mana_value("Double Jump // Flying Kick",2).
cost_symbol("Double Jump // Flying Kick",1,u).
identity("Double Jump // Flying Kick",u).
identity("Double Jump // Flying Kick",r).
printed("Double Jump // Flying Kick",type(instant)).
printed("Double Jump // Flying Kick",ability(("Double Jump // Flying Kick",1))).
ability(("Double Jump // Flying Kick",1),static).
unmodelled(("Double Jump // Flying Kick",1),colors,filter(self,anything)).

card("Double Major").
legal("Double Major").
mana_value("Double Major",2).
cost_symbol("Double Major",1,g).
cost_symbol("Double Major",2,u).
identity("Double Major",u).
identity("Double Major",g).
printed("Double Major",type(instant)).
printed("Double Major",color(u)).
printed("Double Major",color(g)).
printed("Double Major",ability(("Double Major",1))).
ability(("Double Major",1),spell).
targeted(("Double Major",1)).
lasting(("Double Major",1)).
continuous(("Double Major",1),1,filter(target,anything),always).
change(("Double Major",1),1,remove(supertype(legendary))).
target(("Double Major",1),1,1,1,spell(you,filter(self,type(creature)))).
instruction(("Double Major",1),1,future,might(anything)).

card("Double Negative").
legal("Double Negative").
mana_value("Double Negative",3).
cost_symbol("Double Negative",1,u).
cost_symbol("Double Negative",2,u).
cost_symbol("Double Negative",3,r).
identity("Double Negative",u).
identity("Double Negative",r).
printed("Double Negative",type(instant)).
printed("Double Negative",color(u)).
printed("Double Negative",color(r)).
printed("Double Negative",ability(("Double Negative",1))).
ability(("Double Negative",1),spell).
targeted(("Double Negative",1)).
target(("Double Negative",1),1,0,2,spell(everyone,filter(self,anything))).
instruction(("Double Negative",1),1,slot(1),cancel).

card("Double Play").
mana_value("Double Play",5).
cost_symbol("Double Play",1,g).
cost_symbol("Double Play",2,g).
identity("Double Play",g).
printed("Double Play",type(sorcery)).
printed("Double Play",color(g)).
printed("Double Play",ability(("Double Play",1))).
ability(("Double Play",1),spell).
instruction(("Double Play",1),1,game,might(newcomers)).
instruction(("Double Play",1),1,game,might(cards)).

card("Double Stroke").
legal("Double Stroke").
printed("Double Stroke",type(conspiracy)).
printed("Double Stroke",keyword("hidden agenda")).
printed("Double Stroke",ability(("Double Stroke",1))).
ability(("Double Stroke",1),triggered).
may_trigger(("Double Stroke",1),cast(you,filter(self,anything))).
instruction(("Double Stroke",1),1,future,might(anything)).

card("Double Take").
mana_value("Double Take",5).
cost_symbol("Double Take",1,u).
cost_symbol("Double Take",2,u).
identity("Double Take",u).
printed("Double Take",type(instant)).
printed("Double Take",color(u)).
printed("Double Take",ability(("Double Take",1))).
ability(("Double Take",1),spell).
instruction(("Double Take",1),1,game,draw).
instruction(("Double Take",1),2,game,might(cards)).

card("Double Trouble").
legal("Double Trouble").
mana_value("Double Trouble",5).
cost_symbol("Double Trouble",1,r).
identity("Double Trouble",r).
printed("Double Trouble",type(instant)).
printed("Double Trouble",color(r)).
printed("Double Trouble",ability(("Double Trouble",1))).
ability(("Double Trouble",1),spell).
lasting(("Double Trouble",1)).
unmodelled(("Double Trouble",1),size,filter(battlefield(everyone),anything)).
instruction(("Double Trouble",1),1,all,might(brief(size))).
instruction(("Double Trouble",1),1,all,might(presence)).

card("Double Vision").
legal("Double Vision").
mana_value("Double Vision",5).
cost_symbol("Double Vision",1,r).
cost_symbol("Double Vision",2,r).
identity("Double Vision",r).
printed("Double Vision",type(enchantment)).
printed("Double Vision",color(r)).
printed("Double Vision",ability(("Double Vision",1))).
ability(("Double Vision",1),triggered).
may_trigger(("Double Vision",1),cast(you,filter(self,anything))).
instruction(("Double Vision",1),1,future,might(anything)).

card("Doublecast").
legal("Doublecast").
mana_value("Doublecast",2).
cost_symbol("Doublecast",1,r).
cost_symbol("Doublecast",2,r).
identity("Doublecast",r).
printed("Doublecast",type(sorcery)).
printed("Doublecast",color(r)).
printed("Doublecast",ability(("Doublecast",1))).
ability(("Doublecast",1),spell).
instruction(("Doublecast",1),1,future,might(anything)).

card("Doubling Chant").
legal("Doubling Chant").
mana_value("Doubling Chant",6).
cost_symbol("Doubling Chant",1,g).
identity("Doubling Chant",g).
printed("Doubling Chant",type(sorcery)).
printed("Doubling Chant",color(g)).
printed("Doubling Chant",ability(("Doubling Chant",1))).
ability(("Doubling Chant",1),spell).
instruction(("Doubling Chant",1),1,future,might(anything)).

card("Doubling Cube").
legal("Doubling Cube").
mana_value("Doubling Cube",2).
printed("Doubling Cube",type(artifact)).
printed("Doubling Cube",ability(("Doubling Cube",1))).
ability(("Doubling Cube",1),activated).
tap_cost(("Doubling Cube",1)).
unmodelled(("Doubling Cube",1),mana,filter(self,anything)).
instruction(("Doubling Cube",1),1,game,might(mana)).

card("Doubling Season").
legal("Doubling Season").
mana_value("Doubling Season",5).
cost_symbol("Doubling Season",1,g).
identity("Doubling Season",g).
printed("Doubling Season",type(enchantment)).
printed("Doubling Season",color(g)).
printed("Doubling Season",ability(("Doubling Season",1))).
ability(("Doubling Season",1),static).
printed("Doubling Season",ability(("Doubling Season",2))).
ability(("Doubling Season",2),static).
governs(("Doubling Season",2),more_counters(from_effects,double),filter(battlefield(you),anything),always).

card("Doubtless One").
legal("Doubtless One").
printed_size("Doubtless One",0,0).
mana_value("Doubtless One",4).
cost_symbol("Doubtless One",1,w).
identity("Doubtless One",w).
printed("Doubtless One",type(creature)).
printed("Doubtless One",subtype(creature,"Cleric")).
printed("Doubtless One",subtype(creature,"Avatar")).
printed("Doubtless One",color(w)).
printed("Doubtless One",ability(("Doubtless One",1))).
ability(("Doubtless One",1),static).
continuous(("Doubtless One",1),1,filter(self,anything),always).
change(("Doubtless One",1),1,define_size(count(filter(battlefield(everyone),subtype(creature,"Cleric"))),count(filter(battlefield(everyone),subtype(creature,"Cleric"))))).
printed("Doubtless One",ability(("Doubtless One",2))).
ability(("Doubtless One",2),triggered).
may_trigger(("Doubtless One",2),damage).
instruction(("Doubtless One",2),1,game,might(life)).
frail("Doubtless One").

card("Dour Port-Mage").
legal("Dour Port-Mage").
printed_size("Dour Port-Mage",1,3).
mana_value("Dour Port-Mage",2).
cost_symbol("Dour Port-Mage",1,u).
identity("Dour Port-Mage",u).
printed("Dour Port-Mage",type(creature)).
printed("Dour Port-Mage",subtype(creature,"Frog")).
printed("Dour Port-Mage",subtype(creature,"Wizard")).
printed("Dour Port-Mage",color(u)).
printed("Dour Port-Mage",ability(("Dour Port-Mage",1))).
ability(("Dour Port-Mage",1),triggered).
may_trigger(("Dour Port-Mage",1),leaves(filter(except(battlefield(you),self),type(creature)))).
instruction(("Dour Port-Mage",1),1,game,draw).
printed("Dour Port-Mage",ability(("Dour Port-Mage",2))).
ability(("Dour Port-Mage",2),activated).
tap_cost(("Dour Port-Mage",2)).
targeted(("Dour Port-Mage",2)).
target(("Dour Port-Mage",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Dour Port-Mage",2),1,not_source).
instruction(("Dour Port-Mage",2),1,slot(1),move(bounce)).

card("Douse").
legal("Douse").
mana_value("Douse",3).
cost_symbol("Douse",1,u).
identity("Douse",u).
printed("Douse",type(enchantment)).
printed("Douse",color(u)).
printed("Douse",ability(("Douse",1))).
ability(("Douse",1),activated).
targeted(("Douse",1)).
target(("Douse",1),1,1,1,spell(everyone,filter(self,color(r)))).
instruction(("Douse",1),1,slot(1),cancel).

card("Douse in Gloom").
legal("Douse in Gloom").
mana_value("Douse in Gloom",3).
cost_symbol("Douse in Gloom",1,b).
identity("Douse in Gloom",b).
printed("Douse in Gloom",type(instant)).
printed("Douse in Gloom",color(b)).
printed("Douse in Gloom",ability(("Douse in Gloom",1))).
ability(("Douse in Gloom",1),spell).
targeted(("Douse in Gloom",1)).
target(("Douse in Gloom",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Douse in Gloom",1),1,slot(1),damage(2)).
instruction(("Douse in Gloom",1),2,players(you),gain_life(2)).

card("Douser of Lights").
legal("Douser of Lights").
printed_size("Douser of Lights",4,5).
mana_value("Douser of Lights",5).
cost_symbol("Douser of Lights",1,b).
identity("Douser of Lights",b).
printed("Douser of Lights",type(creature)).
printed("Douser of Lights",subtype(creature,"Horror")).
printed("Douser of Lights",color(b)).

card("Dovescape").
legal("Dovescape").
mana_value("Dovescape",6).
cost_symbol("Dovescape",1,w).
cost_symbol("Dovescape",1,u).
cost_symbol("Dovescape",2,w).
cost_symbol("Dovescape",2,u).
cost_symbol("Dovescape",3,w).
cost_symbol("Dovescape",3,u).
identity("Dovescape",w).
identity("Dovescape",u).
printed("Dovescape",type(enchantment)).
printed("Dovescape",color(w)).
printed("Dovescape",color(u)).
printed("Dovescape",ability(("Dovescape",1))).
ability(("Dovescape",1),triggered).
triggers(("Dovescape",1),cast(everyone,filter(self,non(type(creature))))).
instruction(("Dovescape",1),1,all,might(stack)).
instruction(("Dovescape",1),1,game,might(newcomers)).

card("Dovin, Architect of Law").
legal("Dovin, Architect of Law").
mana_value("Dovin, Architect of Law",6).
cost_symbol("Dovin, Architect of Law",1,w).
cost_symbol("Dovin, Architect of Law",2,u).
identity("Dovin, Architect of Law",w).
identity("Dovin, Architect of Law",u).
printed("Dovin, Architect of Law",supertype(legendary)).
printed("Dovin, Architect of Law",type(planeswalker)).
printed("Dovin, Architect of Law",subtype(planeswalker,"Dovin")).
printed("Dovin, Architect of Law",color(w)).
printed("Dovin, Architect of Law",color(u)).
printed("Dovin, Architect of Law",ability(("Dovin, Architect of Law",1))).
ability(("Dovin, Architect of Law",1),loyalty).
cost(("Dovin, Architect of Law",1),put("loyalty",1)).
instruction(("Dovin, Architect of Law",1),1,players(you),gain_life(2)).
instruction(("Dovin, Architect of Law",1),2,game,draw).
printed("Dovin, Architect of Law",ability(("Dovin, Architect of Law",2))).
ability(("Dovin, Architect of Law",2),loyalty).
targeted(("Dovin, Architect of Law",2)).
cost(("Dovin, Architect of Law",2),remove("loyalty",1)).
target(("Dovin, Architect of Law",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dovin, Architect of Law",2),1,slot(1),tap).
instruction(("Dovin, Architect of Law",2),2,slot(1),hold).
printed("Dovin, Architect of Law",ability(("Dovin, Architect of Law",3))).
ability(("Dovin, Architect of Law",3),loyalty).
targeted(("Dovin, Architect of Law",3)).
cost(("Dovin, Architect of Law",3),remove("loyalty",9)).
target(("Dovin, Architect of Law",3),1,1,1,unknown).
instruction(("Dovin, Architect of Law",3),1,all,might(tapped)).
instruction(("Dovin, Architect of Law",3),1,future,might(tapped)).
instruction(("Dovin, Architect of Law",3),1,future,might(untapping)).
starts_with("Dovin, Architect of Law","loyalty",5).

card("Dovin Baan").
legal("Dovin Baan").
mana_value("Dovin Baan",4).
cost_symbol("Dovin Baan",1,w).
cost_symbol("Dovin Baan",2,u).
identity("Dovin Baan",w).
identity("Dovin Baan",u).
printed("Dovin Baan",supertype(legendary)).
printed("Dovin Baan",type(planeswalker)).
printed("Dovin Baan",subtype(planeswalker,"Dovin")).
printed("Dovin Baan",color(w)).
printed("Dovin Baan",color(u)).
printed("Dovin Baan",ability(("Dovin Baan",1))).
ability(("Dovin Baan",1),loyalty).
targeted(("Dovin Baan",1)).
lasting(("Dovin Baan",1)).
continuous(("Dovin Baan",1),1,filter(target,anything),always).
change(("Dovin Baan",1),1,boost(-3,0)).
governs(("Dovin Baan",1),forbid(all),filter(target,anything),always).
cost(("Dovin Baan",1),put("loyalty",1)).
target(("Dovin Baan",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dovin Baan",1),1,future,might(size)).
instruction(("Dovin Baan",1),1,future,might(presence)).
instruction(("Dovin Baan",1),1,future,might(traits)).
printed("Dovin Baan",ability(("Dovin Baan",2))).
ability(("Dovin Baan",2),loyalty).
cost(("Dovin Baan",2),remove("loyalty",1)).
instruction(("Dovin Baan",2),1,players(you),gain_life(2)).
instruction(("Dovin Baan",2),2,game,draw).
printed("Dovin Baan",ability(("Dovin Baan",3))).
ability(("Dovin Baan",3),loyalty).
cost(("Dovin Baan",3),remove("loyalty",7)).
instruction(("Dovin Baan",3),1,future,might(anything)).
starts_with("Dovin Baan","loyalty",3).

card("Dovin Baan Emblem").
token_card("Dovin Baan Emblem").
printed("Dovin Baan Emblem",ability(("Dovin Baan Emblem",1))).
ability(("Dovin Baan Emblem",1),static).

card("Dovin, Grand Arbiter").
legal("Dovin, Grand Arbiter").
mana_value("Dovin, Grand Arbiter",3).
cost_symbol("Dovin, Grand Arbiter",1,w).
cost_symbol("Dovin, Grand Arbiter",2,u).
identity("Dovin, Grand Arbiter",w).
identity("Dovin, Grand Arbiter",u).
printed("Dovin, Grand Arbiter",supertype(legendary)).
printed("Dovin, Grand Arbiter",type(planeswalker)).
printed("Dovin, Grand Arbiter",subtype(planeswalker,"Dovin")).
printed("Dovin, Grand Arbiter",color(w)).
printed("Dovin, Grand Arbiter",color(u)).
printed("Dovin, Grand Arbiter",ability(("Dovin, Grand Arbiter",1))).
ability(("Dovin, Grand Arbiter",1),loyalty).
cost(("Dovin, Grand Arbiter",1),put("loyalty",1)).
instruction(("Dovin, Grand Arbiter",1),1,future,might(counters)).
instruction(("Dovin, Grand Arbiter",1),1,future,might(damage)).
instruction(("Dovin, Grand Arbiter",1),1,game,might(life)).
printed("Dovin, Grand Arbiter",ability(("Dovin, Grand Arbiter",2))).
ability(("Dovin, Grand Arbiter",2),loyalty).
cost(("Dovin, Grand Arbiter",2),remove("loyalty",1)).
instruction(("Dovin, Grand Arbiter",2),1,game,might(newcomers)).
instruction(("Dovin, Grand Arbiter",2),2,players(you),gain_life(1)).
printed("Dovin, Grand Arbiter",ability(("Dovin, Grand Arbiter",3))).
ability(("Dovin, Grand Arbiter",3),loyalty).
cost(("Dovin, Grand Arbiter",3),remove("loyalty",7)).
instruction(("Dovin, Grand Arbiter",3),1,game,might(cards)).
starts_with("Dovin, Grand Arbiter","loyalty",3).

card("Dovin, Hand of Control").
legal("Dovin, Hand of Control").
mana_value("Dovin, Hand of Control",3).
cost_symbol("Dovin, Hand of Control",1,w).
cost_symbol("Dovin, Hand of Control",1,u).
identity("Dovin, Hand of Control",w).
identity("Dovin, Hand of Control",u).
printed("Dovin, Hand of Control",supertype(legendary)).
printed("Dovin, Hand of Control",type(planeswalker)).
printed("Dovin, Hand of Control",subtype(planeswalker,"Dovin")).
printed("Dovin, Hand of Control",color(w)).
printed("Dovin, Hand of Control",color(u)).
printed("Dovin, Hand of Control",ability(("Dovin, Hand of Control",1))).
ability(("Dovin, Hand of Control",1),static).
printed("Dovin, Hand of Control",ability(("Dovin, Hand of Control",2))).
ability(("Dovin, Hand of Control",2),loyalty).
targeted(("Dovin, Hand of Control",2)).
cost(("Dovin, Hand of Control",2),remove("loyalty",1)).
target(("Dovin, Hand of Control",2),1,1,1,permanent(filter(battlefield(opponents),anything))).
instruction(("Dovin, Hand of Control",2),1,future,might(shield)).
starts_with("Dovin, Hand of Control","loyalty",5).

card("Dovin's Acuity").
legal("Dovin's Acuity").
mana_value("Dovin's Acuity",3).
cost_symbol("Dovin's Acuity",1,w).
cost_symbol("Dovin's Acuity",2,u).
identity("Dovin's Acuity",w).
identity("Dovin's Acuity",u).
printed("Dovin's Acuity",type(enchantment)).
printed("Dovin's Acuity",color(w)).
printed("Dovin's Acuity",color(u)).
printed("Dovin's Acuity",ability(("Dovin's Acuity",1))).
ability(("Dovin's Acuity",1),triggered).
triggers(("Dovin's Acuity",1),enters(filter(self,anything))).
instruction(("Dovin's Acuity",1),1,players(you),gain_life(2)).
instruction(("Dovin's Acuity",1),2,game,draw).
printed("Dovin's Acuity",ability(("Dovin's Acuity",2))).
ability(("Dovin's Acuity",2),triggered).
may_trigger(("Dovin's Acuity",2),cast(you,filter(self,anything))).
instruction(("Dovin's Acuity",2),1,self,might(presence)).
instruction(("Dovin's Acuity",2),1,game,might(cards)).

card("Dovin's Automaton").
legal("Dovin's Automaton").
printed_size("Dovin's Automaton",3,3).
mana_value("Dovin's Automaton",4).
printed("Dovin's Automaton",type(artifact)).
printed("Dovin's Automaton",type(creature)).
printed("Dovin's Automaton",subtype(creature,"Homunculus")).
printed("Dovin's Automaton",ability(("Dovin's Automaton",1))).
ability(("Dovin's Automaton",1),static).
continuous(("Dovin's Automaton",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Dovin"),type(planeswalker))))).
change(("Dovin's Automaton",1),1,boost(2,2)).
change(("Dovin's Automaton",1),1,add(keyword("vigilance"))).

card("Dovin's Dismissal").
legal("Dovin's Dismissal").
mana_value("Dovin's Dismissal",4).
cost_symbol("Dovin's Dismissal",1,w).
cost_symbol("Dovin's Dismissal",2,u).
identity("Dovin's Dismissal",w).
identity("Dovin's Dismissal",u).
printed("Dovin's Dismissal",type(instant)).
printed("Dovin's Dismissal",color(w)).
printed("Dovin's Dismissal",color(u)).
printed("Dovin's Dismissal",ability(("Dovin's Dismissal",1))).
ability(("Dovin's Dismissal",1),spell).
targeted(("Dovin's Dismissal",1)).
target(("Dovin's Dismissal",1),1,0,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Dovin's Dismissal",1),1,slot(1),might(presence)).
instruction(("Dovin's Dismissal",1),1,game,might(cards)).

card("Dovin's Veto").
legal("Dovin's Veto").
mana_value("Dovin's Veto",2).
cost_symbol("Dovin's Veto",1,w).
cost_symbol("Dovin's Veto",2,u).
identity("Dovin's Veto",w).
identity("Dovin's Veto",u).
printed("Dovin's Veto",type(instant)).
printed("Dovin's Veto",color(w)).
printed("Dovin's Veto",color(u)).
printed("Dovin's Veto",ability(("Dovin's Veto",1))).
ability(("Dovin's Veto",1),spell).
targeted(("Dovin's Veto",1)).
governs(("Dovin's Veto",1),unread(countering),filter(self,anything),always).
target(("Dovin's Veto",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Dovin's Veto",1),1,slot(1),cancel).

card("Down").
legal("Down").
mana_value("Down",4).
cost_symbol("Down",1,b).
identity("Down",b).
identity("Down",g).
printed("Down",type(sorcery)).
printed("Down",color(b)).
printed("Down",keyword("fuse")).
printed("Down",ability(("Down",1))).
ability(("Down",1),spell).
targeted(("Down",1)).
target(("Down",1),1,1,1,player(everyone)).
instruction(("Down",1),1,game,might(cards)).
face_of("Down","Down // Dirty",1).

card("Down // Dirty").
legal("Down // Dirty").
mana_value("Down // Dirty",7).
cost_symbol("Down // Dirty",1,b).
cost_symbol("Down // Dirty",2,g).
identity("Down // Dirty",b).
identity("Down // Dirty",g).
printed("Down // Dirty",type(sorcery)).
printed("Down // Dirty",color(b)).
printed("Down // Dirty",color(g)).

card("Down for Repairs").
legal("Down for Repairs").
mana_value("Down for Repairs",3).
cost_symbol("Down for Repairs",1,b).
identity("Down for Repairs",b).
printed("Down for Repairs",type(sorcery)).
printed("Down for Repairs",color(b)).
printed("Down for Repairs",ability(("Down for Repairs",1))).
ability(("Down for Repairs",1),spell).
targeted(("Down for Repairs",1)).
target(("Down for Repairs",1),1,1,1,player(opponents)).
target(("Down for Repairs",1),2,0,1,roughly(permanent(filter(battlefield(everyone),subtype(artifact,"Attraction"))))).
instruction(("Down for Repairs",1),1,game,might(cards)).
instruction(("Down for Repairs",1),2,slot(2),move(destroy)).

card("Downdraft").
legal("Downdraft").
mana_value("Downdraft",3).
cost_symbol("Downdraft",1,g).
identity("Downdraft",g).
printed("Downdraft",type(enchantment)).
printed("Downdraft",color(g)).
printed("Downdraft",ability(("Downdraft",1))).
ability(("Downdraft",1),activated).
targeted(("Downdraft",1)).
lasting(("Downdraft",1)).
continuous(("Downdraft",1),1,filter(target,anything),always).
change(("Downdraft",1),1,remove(keyword("flying"))).
target(("Downdraft",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Downdraft",1),1,slot(1),begin(turn)).
instruction(("Downdraft",1),1,slot(1),otherwise(brief(traits))).
printed("Downdraft",ability(("Downdraft",2))).
ability(("Downdraft",2),activated).
cost(("Downdraft",2),give(sacrifice,1,filter(self,anything))).
instruction(("Downdraft",2),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(2)).

card("Downhill Charge").
legal("Downhill Charge").
mana_value("Downhill Charge",3).
cost_symbol("Downhill Charge",1,r).
identity("Downhill Charge",r).
printed("Downhill Charge",type(instant)).
printed("Downhill Charge",color(r)).
printed("Downhill Charge",ability(("Downhill Charge",1))).
ability(("Downhill Charge",1),spell).
targeted(("Downhill Charge",1)).
lasting(("Downhill Charge",1)).
unmodelled(("Downhill Charge",1),size,filter(target,anything)).
target(("Downhill Charge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Downhill Charge",1),1,slot(1),might(brief(size))).

card("Downpour").
legal("Downpour").
mana_value("Downpour",2).
cost_symbol("Downpour",1,u).
identity("Downpour",u).
printed("Downpour",type(instant)).
printed("Downpour",color(u)).
printed("Downpour",ability(("Downpour",1))).
ability(("Downpour",1),spell).
targeted(("Downpour",1)).
target(("Downpour",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Downpour",1),1,slot(1),tap).

card("Downsize").
legal("Downsize").
mana_value("Downsize",1).
cost_symbol("Downsize",1,u).
identity("Downsize",u).
printed("Downsize",type(instant)).
printed("Downsize",color(u)).
printed("Downsize",keyword("overload")).
printed("Downsize",ability(("Downsize",1))).
ability(("Downsize",1),spell).
targeted(("Downsize",1)).
lasting(("Downsize",1)).
continuous(("Downsize",1),1,filter(target,anything),always).
change(("Downsize",1),1,boost(-4,0)).
target(("Downsize",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Downsize",1),1,slot(1),boost(-4,0)).

card("Downwind Ambusher").
legal("Downwind Ambusher").
printed_size("Downwind Ambusher",4,2).
mana_value("Downwind Ambusher",4).
cost_symbol("Downwind Ambusher",1,b).
identity("Downwind Ambusher",b).
printed("Downwind Ambusher",type(creature)).
printed("Downwind Ambusher",subtype(creature,"Skunk")).
printed("Downwind Ambusher",subtype(creature,"Assassin")).
printed("Downwind Ambusher",color(b)).
printed("Downwind Ambusher",keyword("flash")).
printed("Downwind Ambusher",ability(("Downwind Ambusher",1))).
ability(("Downwind Ambusher",1),triggered).
targeted(("Downwind Ambusher",1)).
lasting(("Downwind Ambusher",1)).
continuous(("Downwind Ambusher",1),1,filter(target,anything),always).
change(("Downwind Ambusher",1),1,boost(-1,-1)).
triggers(("Downwind Ambusher",1),enters(filter(self,anything))).
mode_target(("Downwind Ambusher",1),1,permanent(filter(battlefield(opponents),type(creature)))).
mode_target(("Downwind Ambusher",1),2,permanent(filter(battlefield(opponents),type(creature)))).
target(("Downwind Ambusher",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Downwind Ambusher",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
target_limit(("Downwind Ambusher",1),1,modal).
instruction(("Downwind Ambusher",1),1,slot(1),might(brief(size))).
instruction(("Downwind Ambusher",1),1,slot(1),might(presence)).
instruction(("Downwind Ambusher",1),1,game,might(cards)).

card("Dowsing Dagger").
legal("Dowsing Dagger").
mana_value("Dowsing Dagger",2).
printed("Dowsing Dagger",type(artifact)).
printed("Dowsing Dagger",subtype(artifact,"Equipment")).
printed("Dowsing Dagger",keyword("equip")).
printed("Dowsing Dagger",ability(("Dowsing Dagger",1))).
ability(("Dowsing Dagger",1),triggered).
targeted(("Dowsing Dagger",1)).
triggers(("Dowsing Dagger",1),enters(filter(self,anything))).
target(("Dowsing Dagger",1),1,1,1,player(opponents)).
instruction(("Dowsing Dagger",1),1,game,might(newcomers)).
printed("Dowsing Dagger",ability(("Dowsing Dagger",2))).
ability(("Dowsing Dagger",2),static).
continuous(("Dowsing Dagger",2),1,filter(attached,anything),always).
change(("Dowsing Dagger",2),1,boost(2,1)).
printed("Dowsing Dagger",ability(("Dowsing Dagger",3))).
ability(("Dowsing Dagger",3),triggered).
printed("Dowsing Dagger",ability(("Dowsing Dagger",4))).
ability(("Dowsing Dagger",4),activated).
targeted(("Dowsing Dagger",4)).
target(("Dowsing Dagger",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dowsing Dagger",4),1,slot(1),attach).
face_of("Dowsing Dagger","Dowsing Dagger // Lost Vale",1).

card("Dowsing Device").
legal("Dowsing Device").
mana_value("Dowsing Device",2).
cost_symbol("Dowsing Device",1,r).
identity("Dowsing Device",r).
printed("Dowsing Device",type(artifact)).
printed("Dowsing Device",color(r)).
printed("Dowsing Device",ability(("Dowsing Device",1))).
ability(("Dowsing Device",1),triggered).
targeted(("Dowsing Device",1)).
lasting(("Dowsing Device",1)).
continuous(("Dowsing Device",1),1,filter(target,anything),always).
change(("Dowsing Device",1),1,boost(1,0)).
change(("Dowsing Device",1),1,add(keyword("haste"))).
triggers(("Dowsing Device",1),enters(filter(self,anything))).
triggers(("Dowsing Device",1),enters(filter(except(battlefield(you),self),type(artifact)))).
target(("Dowsing Device",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dowsing Device",1),1,slot(1),boost(1,0)).
instruction(("Dowsing Device",1),1,slot(1),grant("haste")).
instruction(("Dowsing Device",1),2,all,might(traits)).
instruction(("Dowsing Device",1),2,all,might(size)).
instruction(("Dowsing Device",1),2,all,might(presence)).
instruction(("Dowsing Device",1),2,all,might(counters)).
face_of("Dowsing Device","Dowsing Device // Geode Grotto",1).

card("Dowsing Shaman").
legal("Dowsing Shaman").
printed_size("Dowsing Shaman",3,4).
mana_value("Dowsing Shaman",5).
cost_symbol("Dowsing Shaman",1,g).
identity("Dowsing Shaman",g).
printed("Dowsing Shaman",type(creature)).
printed("Dowsing Shaman",subtype(creature,"Centaur")).
printed("Dowsing Shaman",subtype(creature,"Shaman")).
printed("Dowsing Shaman",color(g)).
printed("Dowsing Shaman",ability(("Dowsing Shaman",1))).
ability(("Dowsing Shaman",1),activated).
tap_cost(("Dowsing Shaman",1)).
targeted(("Dowsing Shaman",1)).
target(("Dowsing Shaman",1),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Dowsing Shaman",1),1,slot(1),might(presence)).
instruction(("Dowsing Shaman",1),1,game,might(cards)).

card("Dr. Eggman").
printed_size("Dr. Eggman",3,6).
mana_value("Dr. Eggman",5).
cost_symbol("Dr. Eggman",1,u).
cost_symbol("Dr. Eggman",2,b).
cost_symbol("Dr. Eggman",3,r).
identity("Dr. Eggman",u).
identity("Dr. Eggman",b).
identity("Dr. Eggman",r).
printed("Dr. Eggman",supertype(legendary)).
printed("Dr. Eggman",type(creature)).
printed("Dr. Eggman",subtype(creature,"Human")).
printed("Dr. Eggman",subtype(creature,"Scientist")).
printed("Dr. Eggman",color(u)).
printed("Dr. Eggman",color(b)).
printed("Dr. Eggman",color(r)).
printed("Dr. Eggman",keyword("flying")).
printed("Dr. Eggman",ability(("Dr. Eggman",1))).
ability(("Dr. Eggman",1),triggered).
may_trigger(("Dr. Eggman",1),turn_ends(you)).
instruction(("Dr. Eggman",1),1,game,draw).
instruction(("Dr. Eggman",1),2,future,might(anything)).

card("Dr. Julius Jumblemorph").
printed_size("Dr. Julius Jumblemorph",4,4).
mana_value("Dr. Julius Jumblemorph",4).
cost_symbol("Dr. Julius Jumblemorph",1,g).
cost_symbol("Dr. Julius Jumblemorph",2,w).
identity("Dr. Julius Jumblemorph",w).
identity("Dr. Julius Jumblemorph",g).
printed("Dr. Julius Jumblemorph",supertype(legendary)).
printed("Dr. Julius Jumblemorph",type(creature)).
printed("Dr. Julius Jumblemorph",color(w)).
printed("Dr. Julius Jumblemorph",color(g)).
printed("Dr. Julius Jumblemorph",ability(("Dr. Julius Jumblemorph",1))).
ability(("Dr. Julius Jumblemorph",1),static).
printed("Dr. Julius Jumblemorph",every(creature)).
printed("Dr. Julius Jumblemorph",ability(("Dr. Julius Jumblemorph",2))).
ability(("Dr. Julius Jumblemorph",2),triggered).
may_trigger(("Dr. Julius Jumblemorph",2),enters(filter(battlefield(everyone),anything))).
instruction(("Dr. Julius Jumblemorph",2),1,game,might(cards)).

card("Dr. Madison Li").
legal("Dr. Madison Li").
printed_size("Dr. Madison Li",2,3).
mana_value("Dr. Madison Li",3).
cost_symbol("Dr. Madison Li",1,u).
cost_symbol("Dr. Madison Li",2,r).
cost_symbol("Dr. Madison Li",3,w).
identity("Dr. Madison Li",w).
identity("Dr. Madison Li",u).
identity("Dr. Madison Li",r).
printed("Dr. Madison Li",supertype(legendary)).
printed("Dr. Madison Li",type(creature)).
printed("Dr. Madison Li",subtype(creature,"Human")).
printed("Dr. Madison Li",subtype(creature,"Scientist")).
printed("Dr. Madison Li",color(w)).
printed("Dr. Madison Li",color(u)).
printed("Dr. Madison Li",color(r)).
printed("Dr. Madison Li",ability(("Dr. Madison Li",1))).
ability(("Dr. Madison Li",1),triggered).
triggers(("Dr. Madison Li",1),cast(you,filter(self,type(artifact)))).
instruction(("Dr. Madison Li",1),1,game,might(life)).
printed("Dr. Madison Li",ability(("Dr. Madison Li",2))).
ability(("Dr. Madison Li",2),activated).
tap_cost(("Dr. Madison Li",2)).
targeted(("Dr. Madison Li",2)).
lasting(("Dr. Madison Li",2)).
continuous(("Dr. Madison Li",2),1,filter(target,anything),always).
change(("Dr. Madison Li",2),1,boost(1,0)).
change(("Dr. Madison Li",2),1,add(keyword("trample"))).
change(("Dr. Madison Li",2),1,add(keyword("haste"))).
cost(("Dr. Madison Li",2),pay("energy",1)).
target(("Dr. Madison Li",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dr. Madison Li",2),1,slot(1),boost(1,0)).
instruction(("Dr. Madison Li",2),1,slot(1),grant("trample")).
instruction(("Dr. Madison Li",2),1,slot(1),grant("haste")).
printed("Dr. Madison Li",ability(("Dr. Madison Li",3))).
ability(("Dr. Madison Li",3),activated).
tap_cost(("Dr. Madison Li",3)).
cost(("Dr. Madison Li",3),pay("energy",3)).
instruction(("Dr. Madison Li",3),1,game,draw).
printed("Dr. Madison Li",ability(("Dr. Madison Li",4))).
ability(("Dr. Madison Li",4),activated).
tap_cost(("Dr. Madison Li",4)).
targeted(("Dr. Madison Li",4)).
cost(("Dr. Madison Li",4),pay("energy",5)).
target(("Dr. Madison Li",4),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Dr. Madison Li",4),1,future,might(anything)).

card("Drach'Nyen").
legal("Drach'Nyen").
mana_value("Drach'Nyen",6).
cost_symbol("Drach'Nyen",1,b).
cost_symbol("Drach'Nyen",2,r).
identity("Drach'Nyen",b).
identity("Drach'Nyen",r).
printed("Drach'Nyen",supertype(legendary)).
printed("Drach'Nyen",type(artifact)).
printed("Drach'Nyen",subtype(artifact,"Equipment")).
printed("Drach'Nyen",color(b)).
printed("Drach'Nyen",color(r)).
printed("Drach'Nyen",keyword("equip")).
printed("Drach'Nyen",ability(("Drach'Nyen",1))).
ability(("Drach'Nyen",1),triggered).
targeted(("Drach'Nyen",1)).
triggers(("Drach'Nyen",1),enters(filter(self,anything))).
target(("Drach'Nyen",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drach'Nyen",1),1,slot(1),move(exile)).
printed("Drach'Nyen",ability(("Drach'Nyen",2))).
ability(("Drach'Nyen",2),static).
continuous(("Drach'Nyen",2),1,filter(attached,anything),always).
change(("Drach'Nyen",2),1,add(keyword("menace"))).
unmodelled(("Drach'Nyen",2),size,filter(attached,anything)).
printed("Drach'Nyen",ability(("Drach'Nyen",3))).
ability(("Drach'Nyen",3),activated).
targeted(("Drach'Nyen",3)).
target(("Drach'Nyen",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Drach'Nyen",3),1,slot(1),attach).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Draco").
legal("Draco").
printed_size("Draco",9,9).
mana_value("Draco",16).
printed("Draco",type(artifact)).
printed("Draco",type(creature)).
printed("Draco",subtype(creature,"Dragon")).
printed("Draco",keyword("flying")).
printed("Draco",ability(("Draco",1))).
ability(("Draco",1),static).
printed("Draco",ability(("Draco",2))).
ability(("Draco",2),triggered).
may_trigger(("Draco",2),turn_begins(you)).
instruction(("Draco",2),1,future,might(anything)).

card("Dracogenesis").
legal("Dracogenesis").
mana_value("Dracogenesis",8).
cost_symbol("Dracogenesis",1,r).
cost_symbol("Dracogenesis",2,r).
identity("Dracogenesis",r).
printed("Dracogenesis",type(enchantment)).
printed("Dracogenesis",color(r)).
printed("Dracogenesis",ability(("Dracogenesis",1))).
ability(("Dracogenesis",1),static).

card("Draconautics Engineer").
legal("Draconautics Engineer").
printed_size("Draconautics Engineer",2,2).
mana_value("Draconautics Engineer",2).
cost_symbol("Draconautics Engineer",1,r).
identity("Draconautics Engineer",r).
printed("Draconautics Engineer",type(creature)).
printed("Draconautics Engineer",subtype(creature,"Goblin")).
printed("Draconautics Engineer",subtype(creature,"Artificer")).
printed("Draconautics Engineer",color(r)).
printed("Draconautics Engineer",ability(("Draconautics Engineer",1))).
ability(("Draconautics Engineer",1),activated).
lasting(("Draconautics Engineer",1)).
unmodelled(("Draconautics Engineer",1),keyword("haste"),filter(except(battlefield(you),self),type(creature))).
restriction(("Draconautics Engineer",1),once).
instruction(("Draconautics Engineer",1),1,each(filter(except(battlefield(you),self),type(creature))),grant("haste")).
instruction(("Draconautics Engineer",1),2,self,put("+1/+1",1)).
printed("Draconautics Engineer",ability(("Draconautics Engineer",2))).
ability(("Draconautics Engineer",2),activated).
restriction(("Draconautics Engineer",2),once).
instruction(("Draconautics Engineer",2),1,game,might(newcomers)).

card("Draconian Cylix").
legal("Draconian Cylix").
mana_value("Draconian Cylix",3).
printed("Draconian Cylix",type(artifact)).
printed("Draconian Cylix",ability(("Draconian Cylix",1))).
ability(("Draconian Cylix",1),activated).
tap_cost(("Draconian Cylix",1)).
targeted(("Draconian Cylix",1)).
cost(("Draconian Cylix",1),give(discard,1,filter(hand(you),anything))).
target(("Draconian Cylix",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Draconian Cylix",1),1,slot(1),might(shield)).

card("Draconian Gate-Bot").
legal("Draconian Gate-Bot").
printed_size("Draconian Gate-Bot",4,2).
mana_value("Draconian Gate-Bot",5).
printed("Draconian Gate-Bot",type(artifact)).
printed("Draconian Gate-Bot",type(creature)).
printed("Draconian Gate-Bot",subtype(creature,"Robot")).
printed("Draconian Gate-Bot",ability(("Draconian Gate-Bot",1))).
ability(("Draconian Gate-Bot",1),triggered).
targeted(("Draconian Gate-Bot",1)).
triggers(("Draconian Gate-Bot",1),enters(filter(self,anything))).
mode_target(("Draconian Gate-Bot",1),1,permanent(filter(battlefield(everyone),subtype(artifact,"Attraction")))).
target(("Draconian Gate-Bot",1),1,0,1,permanent(filter(battlefield(everyone),subtype(artifact,"Attraction")))).
target_limit(("Draconian Gate-Bot",1),1,modal).
instruction(("Draconian Gate-Bot",1),1,future,might(anything)).

card("Draconic Debut").
mana_value("Draconic Debut",1).
cost_symbol("Draconic Debut",1,r).
identity("Draconic Debut",r).
printed("Draconic Debut",type(sorcery)).
printed("Draconic Debut",color(r)).
printed("Draconic Debut",ability(("Draconic Debut",1))).
ability(("Draconic Debut",1),spell).
targeted(("Draconic Debut",1)).
target(("Draconic Debut",1),1,1,1,any).
instruction(("Draconic Debut",1),1,slot(1),damage(x)).
x_symbols("Draconic Debut",1).

card("Draconic Destiny").
legal("Draconic Destiny").
mana_value("Draconic Destiny",3).
cost_symbol("Draconic Destiny",1,r).
cost_symbol("Draconic Destiny",2,r).
identity("Draconic Destiny",r).
printed("Draconic Destiny",type(enchantment)).
printed("Draconic Destiny",subtype(enchantment,"Aura")).
printed("Draconic Destiny",color(r)).
printed("Draconic Destiny",keyword("enchant")).
printed("Draconic Destiny",ability(("Draconic Destiny",1))).
ability(("Draconic Destiny",1),static).
enchants(("Draconic Destiny",1)).
target(("Draconic Destiny",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Draconic Destiny",ability(("Draconic Destiny",2))).
ability(("Draconic Destiny",2),static).
ability(("Draconic Destiny",4),activated).
lasting(("Draconic Destiny",4)).
on_source(("Draconic Destiny",4)).
continuous(("Draconic Destiny",4),1,filter(target,anything),always).
change(("Draconic Destiny",4),1,boost(1,0)).
instruction(("Draconic Destiny",4),1,self,boost(1,0)).
continuous(("Draconic Destiny",2),1,filter(attached,anything),always).
change(("Draconic Destiny",2),1,boost(1,1)).
change(("Draconic Destiny",2),1,add(keyword("flying"))).
change(("Draconic Destiny",2),1,add(keyword("haste"))).
change(("Draconic Destiny",2),1,add(ability(("Draconic Destiny",4)))).
change(("Draconic Destiny",2),1,add(subtype(creature,"Dragon"))).
printed("Draconic Destiny",ability(("Draconic Destiny",3))).
ability(("Draconic Destiny",3),triggered).
triggers(("Draconic Destiny",3),dies(filter(attached,anything))).
instruction(("Draconic Destiny",3),1,self,move(bounce)).

card("Draconic Disciple").
legal("Draconic Disciple").
printed_size("Draconic Disciple",2,2).
mana_value("Draconic Disciple",3).
cost_symbol("Draconic Disciple",1,r).
cost_symbol("Draconic Disciple",2,g).
identity("Draconic Disciple",r).
identity("Draconic Disciple",g).
printed("Draconic Disciple",type(creature)).
printed("Draconic Disciple",subtype(creature,"Human")).
printed("Draconic Disciple",subtype(creature,"Shaman")).
printed("Draconic Disciple",color(r)).
printed("Draconic Disciple",color(g)).
printed("Draconic Disciple",ability(("Draconic Disciple",1))).
ability(("Draconic Disciple",1),activated).
tap_cost(("Draconic Disciple",1)).
adds(("Draconic Disciple",1),mana(any_color,1)).
instruction(("Draconic Disciple",1),1,game,might(mana)).
printed("Draconic Disciple",ability(("Draconic Disciple",2))).
ability(("Draconic Disciple",2),activated).
tap_cost(("Draconic Disciple",2)).
cost(("Draconic Disciple",2),give(sacrifice,1,filter(self,anything))).
instruction(("Draconic Disciple",2),1,game,might(newcomers)).

card("Draconic Fealty").
mana_value("Draconic Fealty",1).
cost_symbol("Draconic Fealty",1,b).
identity("Draconic Fealty",b).
printed("Draconic Fealty",type(sorcery)).
printed("Draconic Fealty",color(b)).
printed("Draconic Fealty",ability(("Draconic Fealty",1))).
ability(("Draconic Fealty",1),spell).
targeted(("Draconic Fealty",1)).
target(("Draconic Fealty",1),1,1,1,player(everyone)).
instruction(("Draconic Fealty",1),1,game,might(cards)).

card("Draconic Intervention").
legal("Draconic Intervention").
mana_value("Draconic Intervention",4).
cost_symbol("Draconic Intervention",1,r).
cost_symbol("Draconic Intervention",2,r).
identity("Draconic Intervention",r).
printed("Draconic Intervention",type(sorcery)).
printed("Draconic Intervention",color(r)).
printed("Draconic Intervention",ability(("Draconic Intervention",1))).
ability(("Draconic Intervention",1),spell).
on_casting(("Draconic Intervention",1)).
cost(("Draconic Intervention",1),give(exile,1,filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Draconic Intervention",1),1,all,might(damage)).
instruction(("Draconic Intervention",1),1,game,might(life)).
instruction(("Draconic Intervention",1),1,all,might(presence)).
instruction(("Draconic Intervention",1),1,game,might(cards)).
instruction(("Draconic Intervention",1),1,self,might(presence)).

card("Draconic Lore").
legal("Draconic Lore").
mana_value("Draconic Lore",6).
cost_symbol("Draconic Lore",1,u).
identity("Draconic Lore",u).
printed("Draconic Lore",type(instant)).
printed("Draconic Lore",color(u)).
printed("Draconic Lore",ability(("Draconic Lore",1))).
ability(("Draconic Lore",1),spell).
instruction(("Draconic Lore",1),1,game,draw).

card("Draconic Muralists").
legal("Draconic Muralists").
printed_size("Draconic Muralists",4,3).
mana_value("Draconic Muralists",4).
cost_symbol("Draconic Muralists",1,g).
identity("Draconic Muralists",g).
printed("Draconic Muralists",type(creature)).
printed("Draconic Muralists",subtype(creature,"Dragon")).
printed("Draconic Muralists",subtype(creature,"Bard")).
printed("Draconic Muralists",color(g)).
printed("Draconic Muralists",ability(("Draconic Muralists",1))).
ability(("Draconic Muralists",1),triggered).
triggers(("Draconic Muralists",1),dies(filter(self,anything))).
instruction(("Draconic Muralists",1),1,game,might(cards)).

card("Draconic Roar").
legal("Draconic Roar").
mana_value("Draconic Roar",2).
cost_symbol("Draconic Roar",1,r).
identity("Draconic Roar",r).
printed("Draconic Roar",type(instant)).
printed("Draconic Roar",color(r)).
printed("Draconic Roar",ability(("Draconic Roar",1))).
ability(("Draconic Roar",1),spell).
targeted(("Draconic Roar",1)).
target(("Draconic Roar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Draconic Roar",1),1,slot(1),damage(3)).
instruction(("Draconic Roar",1),2,slot(1),might(damage)).
instruction(("Draconic Roar",1),2,game,might(life)).

card("Dracoplasm").
legal("Dracoplasm").
printed_size("Dracoplasm",0,0).
mana_value("Dracoplasm",2).
cost_symbol("Dracoplasm",1,u).
cost_symbol("Dracoplasm",2,r).
identity("Dracoplasm",u).
identity("Dracoplasm",r).
printed("Dracoplasm",type(creature)).
printed("Dracoplasm",subtype(creature,"Shapeshifter")).
printed("Dracoplasm",color(u)).
printed("Dracoplasm",color(r)).
printed("Dracoplasm",keyword("flying")).
printed("Dracoplasm",ability(("Dracoplasm",1))).
ability(("Dracoplasm",1),static).
unmodelled(("Dracoplasm",1),size,filter(self,anything)).
on_entering(("Dracoplasm",1)).
instruction(("Dracoplasm",1),1,all,might(presence)).
instruction(("Dracoplasm",1),1,game,might(cards)).
instruction(("Dracoplasm",1),2,self,might(traits)).
instruction(("Dracoplasm",1),2,self,might(size)).
printed("Dracoplasm",ability(("Dracoplasm",2))).
ability(("Dracoplasm",2),activated).
lasting(("Dracoplasm",2)).
on_source(("Dracoplasm",2)).
continuous(("Dracoplasm",2),1,filter(target,anything),always).
change(("Dracoplasm",2),1,boost(1,0)).
instruction(("Dracoplasm",2),1,self,boost(1,0)).
frail("Dracoplasm").

card("Dracosaur Auxiliary").
legal("Dracosaur Auxiliary").
printed_size("Dracosaur Auxiliary",4,4).
mana_value("Dracosaur Auxiliary",6).
cost_symbol("Dracosaur Auxiliary",1,r).
cost_symbol("Dracosaur Auxiliary",2,r).
identity("Dracosaur Auxiliary",r).
printed("Dracosaur Auxiliary",type(creature)).
printed("Dracosaur Auxiliary",subtype(creature,"Dinosaur")).
printed("Dracosaur Auxiliary",subtype(creature,"Dragon")).
printed("Dracosaur Auxiliary",subtype(creature,"Mount")).
printed("Dracosaur Auxiliary",color(r)).
printed("Dracosaur Auxiliary",keyword("flying")).
printed("Dracosaur Auxiliary",keyword("haste")).
printed("Dracosaur Auxiliary",keyword("saddle")).
printed("Dracosaur Auxiliary",ability(("Dracosaur Auxiliary",1))).
ability(("Dracosaur Auxiliary",1),triggered).
targeted(("Dracosaur Auxiliary",1)).
printed("Dracosaur Auxiliary",ability(("Dracosaur Auxiliary",2))).
ability(("Dracosaur Auxiliary",2),activated).
cost(("Dracosaur Auxiliary",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Dracosaur Auxiliary",2),1,self,might(brief(traits))).
instruction(("Dracosaur Auxiliary",2),1,self,might(brief(size))).
instruction(("Dracosaur Auxiliary",2),1,self,might(presence)).
instruction(("Dracosaur Auxiliary",2),1,self,might(counters)).

card("Drafna, Founder of Lat-Nam").
legal("Drafna, Founder of Lat-Nam").
printed_size("Drafna, Founder of Lat-Nam",2,1).
mana_value("Drafna, Founder of Lat-Nam",2).
cost_symbol("Drafna, Founder of Lat-Nam",1,u).
identity("Drafna, Founder of Lat-Nam",u).
printed("Drafna, Founder of Lat-Nam",supertype(legendary)).
printed("Drafna, Founder of Lat-Nam",type(creature)).
printed("Drafna, Founder of Lat-Nam",subtype(creature,"Human")).
printed("Drafna, Founder of Lat-Nam",subtype(creature,"Artificer")).
printed("Drafna, Founder of Lat-Nam",subtype(creature,"Advisor")).
printed("Drafna, Founder of Lat-Nam",color(u)).
printed("Drafna, Founder of Lat-Nam",ability(("Drafna, Founder of Lat-Nam",1))).
ability(("Drafna, Founder of Lat-Nam",1),activated).
targeted(("Drafna, Founder of Lat-Nam",1)).
target(("Drafna, Founder of Lat-Nam",1),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Drafna, Founder of Lat-Nam",1),1,slot(1),move(bounce)).
printed("Drafna, Founder of Lat-Nam",ability(("Drafna, Founder of Lat-Nam",2))).
ability(("Drafna, Founder of Lat-Nam",2),activated).
tap_cost(("Drafna, Founder of Lat-Nam",2)).
targeted(("Drafna, Founder of Lat-Nam",2)).
target(("Drafna, Founder of Lat-Nam",2),1,1,1,spell(you,filter(self,type(artifact)))).
instruction(("Drafna, Founder of Lat-Nam",2),1,future,might(anything)).

card("Drafna's Restoration").
legal("Drafna's Restoration").
mana_value("Drafna's Restoration",1).
cost_symbol("Drafna's Restoration",1,u).
identity("Drafna's Restoration",u).
printed("Drafna's Restoration",type(sorcery)).
printed("Drafna's Restoration",color(u)).
printed("Drafna's Restoration",ability(("Drafna's Restoration",1))).
ability(("Drafna's Restoration",1),spell).
targeted(("Drafna's Restoration",1)).
target(("Drafna's Restoration",1),1,0,many,roughly(card(unknown))).
instruction(("Drafna's Restoration",1),1,slot(1),might(presence)).
instruction(("Drafna's Restoration",1),1,game,might(cards)).

card("Drag Down").
legal("Drag Down").
mana_value("Drag Down",3).
cost_symbol("Drag Down",1,b).
identity("Drag Down",b).
printed("Drag Down",type(instant)).
printed("Drag Down",color(b)).
printed("Drag Down",ability(("Drag Down",1))).
ability(("Drag Down",1),spell).
targeted(("Drag Down",1)).
lasting(("Drag Down",1)).
unmodelled(("Drag Down",1),size,filter(target,anything)).
target(("Drag Down",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drag Down",1),1,slot(1),might(brief(size))).
instruction(("Drag Down",1),1,slot(1),might(presence)).

card("Drag the Canal").
legal("Drag the Canal").
mana_value("Drag the Canal",2).
cost_symbol("Drag the Canal",1,u).
cost_symbol("Drag the Canal",2,b).
identity("Drag the Canal",u).
identity("Drag the Canal",b).
printed("Drag the Canal",type(instant)).
printed("Drag the Canal",color(u)).
printed("Drag the Canal",color(b)).
printed("Drag the Canal",ability(("Drag the Canal",1))).
ability(("Drag the Canal",1),spell).
instruction(("Drag the Canal",1),1,game,might(newcomers)).
instruction(("Drag the Canal",1),1,game,might(life)).
instruction(("Drag the Canal",1),1,game,might(cards)).

card("Drag to the Bottom").
legal("Drag to the Bottom").
mana_value("Drag to the Bottom",4).
cost_symbol("Drag to the Bottom",1,b).
cost_symbol("Drag to the Bottom",2,b).
identity("Drag to the Bottom",b).
printed("Drag to the Bottom",type(sorcery)).
printed("Drag to the Bottom",color(b)).
printed("Drag to the Bottom",ability(("Drag to the Bottom",1))).
ability(("Drag to the Bottom",1),spell).
lasting(("Drag to the Bottom",1)).
unmodelled(("Drag to the Bottom",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Drag to the Bottom",1),1,all,might(brief(size))).
instruction(("Drag to the Bottom",1),1,all,might(presence)).

card("Drag to the Roots").
legal("Drag to the Roots").
mana_value("Drag to the Roots",4).
cost_symbol("Drag to the Roots",1,b).
cost_symbol("Drag to the Roots",2,g).
identity("Drag to the Roots",b).
identity("Drag to the Roots",g).
printed("Drag to the Roots",type(instant)).
printed("Drag to the Roots",color(b)).
printed("Drag to the Roots",color(g)).
printed("Drag to the Roots",ability(("Drag to the Roots",1))).
ability(("Drag to the Roots",1),spell).
targeted(("Drag to the Roots",1)).
target(("Drag to the Roots",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Drag to the Roots",1),1,slot(1),move(destroy)).

card("Drag to the Underworld").
legal("Drag to the Underworld").
mana_value("Drag to the Underworld",4).
cost_symbol("Drag to the Underworld",1,b).
cost_symbol("Drag to the Underworld",2,b).
identity("Drag to the Underworld",b).
printed("Drag to the Underworld",type(instant)).
printed("Drag to the Underworld",color(b)).
printed("Drag to the Underworld",ability(("Drag to the Underworld",1))).
ability(("Drag to the Underworld",1),spell).
targeted(("Drag to the Underworld",1)).
target(("Drag to the Underworld",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drag to the Underworld",1),1,slot(1),move(destroy)).

card("Drag Under").
legal("Drag Under").
mana_value("Drag Under",3).
cost_symbol("Drag Under",1,u).
identity("Drag Under",u).
printed("Drag Under",type(sorcery)).
printed("Drag Under",color(u)).
printed("Drag Under",ability(("Drag Under",1))).
ability(("Drag Under",1),spell).
targeted(("Drag Under",1)).
target(("Drag Under",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drag Under",1),1,slot(1),move(bounce)).
instruction(("Drag Under",1),2,game,draw).

card("Dragon").
token_card("Dragon").
printed("Dragon",type(creature)).
printed("Dragon",subtype(creature,"Dragon")).
printed("Dragon",keyword("flying")).
variant("Dragon","Dragon (4/4 colorless)").
variant("Dragon","Dragon (4/4 red)").
variant("Dragon","Dragon (5/5 red)").
variant("Dragon","Dragon (6/6 red)").
variant("Dragon","Dragon (1/1 red green)").
variant("Dragon","Dragon (2/2 red)").
variant("Dragon","Dragon (6/6 black red)").
printed("Dragon",ability(("Dragon",0))).
ability(("Dragon",0),static).
unmodelled(("Dragon",0),colors,filter(self,anything)).
unmodelled(("Dragon",0),keyword("devour"),filter(self,anything)).
unmodelled(("Dragon",0),keyword("menace"),filter(self,anything)).
unmodelled(("Dragon",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Dragon",0),size,filter(self,anything)).

card("Dragon (1/1 red green)").
true_name("Dragon (1/1 red green)","Dragon").
token_card("Dragon (1/1 red green)").
printed_size("Dragon (1/1 red green)",1,1).
printed("Dragon (1/1 red green)",type(creature)).
printed("Dragon (1/1 red green)",subtype(creature,"Dragon")).
printed("Dragon (1/1 red green)",color(r)).
printed("Dragon (1/1 red green)",color(g)).
printed("Dragon (1/1 red green)",keyword("flying")).
printed("Dragon (1/1 red green)",keyword("devour")).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Dragon (2/2 red)").
true_name("Dragon (2/2 red)","Dragon").
token_card("Dragon (2/2 red)").
printed_size("Dragon (2/2 red)",2,2).
printed("Dragon (2/2 red)",type(creature)).
printed("Dragon (2/2 red)",subtype(creature,"Dragon")).
printed("Dragon (2/2 red)",color(r)).
printed("Dragon (2/2 red)",keyword("flying")).
printed("Dragon (2/2 red)",ability(("Dragon (2/2 red)",1))).
ability(("Dragon (2/2 red)",1),activated).
lasting(("Dragon (2/2 red)",1)).
on_source(("Dragon (2/2 red)",1)).
continuous(("Dragon (2/2 red)",1),1,filter(target,anything),always).
change(("Dragon (2/2 red)",1),1,boost(1,0)).
instruction(("Dragon (2/2 red)",1),1,self,boost(1,0)).

card("Dragon (4/4 colorless)").
true_name("Dragon (4/4 colorless)","Dragon").
token_card("Dragon (4/4 colorless)").
printed_size("Dragon (4/4 colorless)",4,4).
printed("Dragon (4/4 colorless)",type(creature)).
printed("Dragon (4/4 colorless)",subtype(creature,"Dragon")).
printed("Dragon (4/4 colorless)",keyword("flying")).

card("Dragon (4/4 red)").
true_name("Dragon (4/4 red)","Dragon").
token_card("Dragon (4/4 red)").
printed_size("Dragon (4/4 red)",4,4).
printed("Dragon (4/4 red)",type(creature)).
printed("Dragon (4/4 red)",subtype(creature,"Dragon")).
printed("Dragon (4/4 red)",color(r)).
printed("Dragon (4/4 red)",keyword("flying")).

card("Dragon (5/5 red)").
true_name("Dragon (5/5 red)","Dragon").
token_card("Dragon (5/5 red)").
printed_size("Dragon (5/5 red)",5,5).
printed("Dragon (5/5 red)",type(creature)).
printed("Dragon (5/5 red)",subtype(creature,"Dragon")).
printed("Dragon (5/5 red)",color(r)).
printed("Dragon (5/5 red)",keyword("flying")).

card("Dragon (6/6 black red)").
true_name("Dragon (6/6 black red)","Dragon").
token_card("Dragon (6/6 black red)").
printed_size("Dragon (6/6 black red)",6,6).
printed("Dragon (6/6 black red)",type(creature)).
printed("Dragon (6/6 black red)",subtype(creature,"Dragon")).
printed("Dragon (6/6 black red)",color(b)).
printed("Dragon (6/6 black red)",color(r)).
printed("Dragon (6/6 black red)",keyword("flying")).
printed("Dragon (6/6 black red)",keyword("menace")).
printed("Dragon (6/6 black red)",ability(("Dragon (6/6 black red)",1))).
ability(("Dragon (6/6 black red)",1),triggered).
targeted(("Dragon (6/6 black red)",1)).
lasting(("Dragon (6/6 black red)",1)).
continuous(("Dragon (6/6 black red)",1),1,filter(target,anything),always).
change(("Dragon (6/6 black red)",1),1,take_control).

card("Dragon (6/6 red)").
true_name("Dragon (6/6 red)","Dragon").
token_card("Dragon (6/6 red)").
printed_size("Dragon (6/6 red)",6,6).
printed("Dragon (6/6 red)",type(creature)).
printed("Dragon (6/6 red)",subtype(creature,"Dragon")).
printed("Dragon (6/6 red)",color(r)).
printed("Dragon (6/6 red)",keyword("flying")).

card("Dragon Appeasement").
legal("Dragon Appeasement").
mana_value("Dragon Appeasement",6).
cost_symbol("Dragon Appeasement",1,b).
cost_symbol("Dragon Appeasement",2,r).
cost_symbol("Dragon Appeasement",3,g).
identity("Dragon Appeasement",b).
identity("Dragon Appeasement",r).
identity("Dragon Appeasement",g).
printed("Dragon Appeasement",type(enchantment)).
printed("Dragon Appeasement",color(b)).
printed("Dragon Appeasement",color(r)).
printed("Dragon Appeasement",color(g)).
printed("Dragon Appeasement",ability(("Dragon Appeasement",1))).
ability(("Dragon Appeasement",1),static).
printed("Dragon Appeasement",ability(("Dragon Appeasement",2))).
ability(("Dragon Appeasement",2),triggered).
may_trigger(("Dragon Appeasement",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Dragon Appeasement",2),1,game,might(cards)).

card("Dragon Arch").
legal("Dragon Arch").
mana_value("Dragon Arch",5).
printed("Dragon Arch",type(artifact)).
printed("Dragon Arch",ability(("Dragon Arch",1))).
ability(("Dragon Arch",1),activated).
tap_cost(("Dragon Arch",1)).
instruction(("Dragon Arch",1),1,future,might(anything)).

card("Dragon Bell Monk").
legal("Dragon Bell Monk").
printed_size("Dragon Bell Monk",2,2).
mana_value("Dragon Bell Monk",3).
cost_symbol("Dragon Bell Monk",1,w).
identity("Dragon Bell Monk",w).
printed("Dragon Bell Monk",type(creature)).
printed("Dragon Bell Monk",subtype(creature,"Human")).
printed("Dragon Bell Monk",subtype(creature,"Monk")).
printed("Dragon Bell Monk",color(w)).
printed("Dragon Bell Monk",keyword("vigilance")).
printed("Dragon Bell Monk",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Dragon Blood").
legal("Dragon Blood").
mana_value("Dragon Blood",3).
printed("Dragon Blood",type(artifact)).
printed("Dragon Blood",ability(("Dragon Blood",1))).
ability(("Dragon Blood",1),activated).
tap_cost(("Dragon Blood",1)).
targeted(("Dragon Blood",1)).
target(("Dragon Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dragon Blood",1),1,slot(1),put("+1/+1",1)).

card("Dragon Breath").
legal("Dragon Breath").
mana_value("Dragon Breath",2).
cost_symbol("Dragon Breath",1,r).
identity("Dragon Breath",r).
printed("Dragon Breath",type(enchantment)).
printed("Dragon Breath",subtype(enchantment,"Aura")).
printed("Dragon Breath",color(r)).
printed("Dragon Breath",keyword("enchant")).
printed("Dragon Breath",ability(("Dragon Breath",1))).
ability(("Dragon Breath",1),static).
enchants(("Dragon Breath",1)).
target(("Dragon Breath",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dragon Breath",ability(("Dragon Breath",2))).
ability(("Dragon Breath",2),static).
continuous(("Dragon Breath",2),1,filter(attached,anything),always).
change(("Dragon Breath",2),1,add(keyword("haste"))).
printed("Dragon Breath",ability(("Dragon Breath",3))).
ability(("Dragon Breath",3),activated).
lasting(("Dragon Breath",3)).
continuous(("Dragon Breath",3),1,filter(target,anything),always).
change(("Dragon Breath",3),1,boost(1,0)).
instruction(("Dragon Breath",3),1,each(filter(attached,anything)),boost(1,0)).
printed("Dragon Breath",ability(("Dragon Breath",4))).
ability(("Dragon Breath",4),triggered).
triggers(("Dragon Breath",4),enters(filter(battlefield(everyone),both(type(creature),at_least(mana_value,6))))).
works_elsewhere(("Dragon Breath",4)).
instruction(("Dragon Breath",4),1,future,might(anything)).

card("Dragon Broodmother").
legal("Dragon Broodmother").
printed_size("Dragon Broodmother",4,4).
mana_value("Dragon Broodmother",6).
cost_symbol("Dragon Broodmother",1,r).
cost_symbol("Dragon Broodmother",2,r).
cost_symbol("Dragon Broodmother",3,r).
cost_symbol("Dragon Broodmother",4,g).
identity("Dragon Broodmother",r).
identity("Dragon Broodmother",g).
printed("Dragon Broodmother",type(creature)).
printed("Dragon Broodmother",subtype(creature,"Dragon")).
printed("Dragon Broodmother",color(r)).
printed("Dragon Broodmother",color(g)).
printed("Dragon Broodmother",keyword("flying")).
printed("Dragon Broodmother",ability(("Dragon Broodmother",1))).
ability(("Dragon Broodmother",1),triggered).
may_trigger(("Dragon Broodmother",1),turn_begins(everyone)).
instruction(("Dragon Broodmother",1),1,game,might(newcomers)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Dragon Cultist").
legal("Dragon Cultist").
mana_value("Dragon Cultist",5).
cost_symbol("Dragon Cultist",1,r).
identity("Dragon Cultist",r).
printed("Dragon Cultist",supertype(legendary)).
printed("Dragon Cultist",type(enchantment)).
printed("Dragon Cultist",subtype(enchantment,"Background")).
printed("Dragon Cultist",color(r)).
printed("Dragon Cultist",ability(("Dragon Cultist",1))).
ability(("Dragon Cultist",1),static).
ability(("Dragon Cultist",2),triggered).
may_trigger(("Dragon Cultist",2),turn_ends(you)).
triggers_if(("Dragon Cultist",2),unknown).
instruction(("Dragon Cultist",2),1,game,might(newcomers)).
continuous(("Dragon Cultist",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Dragon Cultist",1),1,add(ability(("Dragon Cultist",2)))).

card("Dragon Egg").
legal("Dragon Egg").
printed_size("Dragon Egg",0,2).
mana_value("Dragon Egg",3).
cost_symbol("Dragon Egg",1,r).
identity("Dragon Egg",r).
printed("Dragon Egg",type(creature)).
printed("Dragon Egg",subtype(creature,"Dragon")).
printed("Dragon Egg",subtype(creature,"Egg")).
printed("Dragon Egg",color(r)).
printed("Dragon Egg",keyword("defender")).
printed("Dragon Egg",ability(("Dragon Egg",1))).
ability(("Dragon Egg",1),triggered).
triggers(("Dragon Egg",1),dies(filter(self,anything))).
instruction(("Dragon Egg",1),1,game,might(newcomers)).

card("Dragon Egg Token").
true_name("Dragon Egg Token","Dragon Egg").
token_card("Dragon Egg Token").
printed_size("Dragon Egg Token",0,2).
printed("Dragon Egg Token",type(creature)).
printed("Dragon Egg Token",subtype(creature,"Dragon")).
printed("Dragon Egg Token",subtype(creature,"Egg")).
printed("Dragon Egg Token",color(r)).
printed("Dragon Egg Token",keyword("defender")).
printed("Dragon Egg Token",ability(("Dragon Egg Token",1))).
ability(("Dragon Egg Token",1),triggered).
triggers(("Dragon Egg Token",1),dies(filter(self,anything))).
instruction(("Dragon Egg Token",1),1,game,might(newcomers)).

card("Dragon Elemental").
token_card("Dragon Elemental").
printed_size("Dragon Elemental",4,4).
printed("Dragon Elemental",type(creature)).
printed("Dragon Elemental",subtype(creature,"Dragon")).
printed("Dragon Elemental",subtype(creature,"Elemental")).
printed("Dragon Elemental",color(r)).
printed("Dragon Elemental",keyword("flying")).
printed("Dragon Elemental",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Dragon Engine").
legal("Dragon Engine").
printed_size("Dragon Engine",1,3).
mana_value("Dragon Engine",3).
printed("Dragon Engine",type(artifact)).
printed("Dragon Engine",type(creature)).
printed("Dragon Engine",subtype(creature,"Construct")).
printed("Dragon Engine",ability(("Dragon Engine",1))).
ability(("Dragon Engine",1),activated).
lasting(("Dragon Engine",1)).
on_source(("Dragon Engine",1)).
continuous(("Dragon Engine",1),1,filter(target,anything),always).
change(("Dragon Engine",1),1,boost(1,0)).
instruction(("Dragon Engine",1),1,self,boost(1,0)).

card("Dragon Fangs").
legal("Dragon Fangs").
mana_value("Dragon Fangs",2).
cost_symbol("Dragon Fangs",1,g).
identity("Dragon Fangs",g).
printed("Dragon Fangs",type(enchantment)).
printed("Dragon Fangs",subtype(enchantment,"Aura")).
printed("Dragon Fangs",color(g)).
printed("Dragon Fangs",keyword("enchant")).
printed("Dragon Fangs",ability(("Dragon Fangs",1))).
ability(("Dragon Fangs",1),static).
enchants(("Dragon Fangs",1)).
target(("Dragon Fangs",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dragon Fangs",ability(("Dragon Fangs",2))).
ability(("Dragon Fangs",2),static).
continuous(("Dragon Fangs",2),1,filter(attached,anything),always).
change(("Dragon Fangs",2),1,boost(1,1)).
change(("Dragon Fangs",2),1,add(keyword("trample"))).
printed("Dragon Fangs",ability(("Dragon Fangs",3))).
ability(("Dragon Fangs",3),triggered).
triggers(("Dragon Fangs",3),enters(filter(battlefield(everyone),both(type(creature),at_least(mana_value,6))))).
works_elsewhere(("Dragon Fangs",3)).
instruction(("Dragon Fangs",3),1,future,might(anything)).

card("Dragon Fodder").
legal("Dragon Fodder").
mana_value("Dragon Fodder",2).
cost_symbol("Dragon Fodder",1,r).
identity("Dragon Fodder",r).
printed("Dragon Fodder",type(sorcery)).
printed("Dragon Fodder",color(r)).
printed("Dragon Fodder",ability(("Dragon Fodder",1))).
ability(("Dragon Fodder",1),spell).
instruction(("Dragon Fodder",1),1,game,might(newcomers)).

card("Dragon Grip").
legal("Dragon Grip").
mana_value("Dragon Grip",3).
cost_symbol("Dragon Grip",1,r).
identity("Dragon Grip",r).
printed("Dragon Grip",type(enchantment)).
printed("Dragon Grip",subtype(enchantment,"Aura")).
printed("Dragon Grip",color(r)).
printed("Dragon Grip",keyword("enchant")).
printed("Dragon Grip",ability(("Dragon Grip",1))).
ability(("Dragon Grip",1),static).
printed("Dragon Grip",ability(("Dragon Grip",2))).
ability(("Dragon Grip",2),static).
enchants(("Dragon Grip",2)).
target(("Dragon Grip",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dragon Grip",ability(("Dragon Grip",3))).
ability(("Dragon Grip",3),static).
continuous(("Dragon Grip",3),1,filter(attached,anything),always).
change(("Dragon Grip",3),1,boost(2,0)).
change(("Dragon Grip",3),1,add(keyword("first strike"))).

card("Dragon Hatchling").
legal("Dragon Hatchling").
printed_size("Dragon Hatchling",0,1).
mana_value("Dragon Hatchling",2).
cost_symbol("Dragon Hatchling",1,r).
identity("Dragon Hatchling",r).
printed("Dragon Hatchling",type(creature)).
printed("Dragon Hatchling",subtype(creature,"Dragon")).
printed("Dragon Hatchling",color(r)).
printed("Dragon Hatchling",keyword("flying")).
printed("Dragon Hatchling",ability(("Dragon Hatchling",1))).
ability(("Dragon Hatchling",1),activated).
lasting(("Dragon Hatchling",1)).
on_source(("Dragon Hatchling",1)).
continuous(("Dragon Hatchling",1),1,filter(target,anything),always).
change(("Dragon Hatchling",1),1,boost(1,0)).
instruction(("Dragon Hatchling",1),1,self,boost(1,0)).

card("Dragon Hunter").
legal("Dragon Hunter").
printed_size("Dragon Hunter",2,1).
mana_value("Dragon Hunter",1).
cost_symbol("Dragon Hunter",1,w).
identity("Dragon Hunter",w).
printed("Dragon Hunter",type(creature)).
printed("Dragon Hunter",subtype(creature,"Human")).
printed("Dragon Hunter",subtype(creature,"Warrior")).
printed("Dragon Hunter",color(w)).
printed("Dragon Hunter",keyword("protection from dragons")).
printed("Dragon Hunter",ability(("Dragon Hunter",1))).
ability(("Dragon Hunter",1),static).
shield(keyword("protection from dragons"),protection,filter(self,subtype(creature,"Dragon"))).

card("Dragon Illusion").
token_card("Dragon Illusion").
printed_size("Dragon Illusion",0,0).
printed("Dragon Illusion",type(creature)).
printed("Dragon Illusion",subtype(creature,"Dragon")).
printed("Dragon Illusion",subtype(creature,"Illusion")).
printed("Dragon Illusion",color(r)).
printed("Dragon Illusion",keyword("flying")).
printed("Dragon Illusion",keyword("haste")).
frail("Dragon Illusion").
printed("Dragon Illusion",ability(("Dragon Illusion",1))).
ability(("Dragon Illusion",1),static).
unmodelled(("Dragon Illusion",1),size,filter(self,anything)).

card("Dragon-Kami's Egg").
legal("Dragon-Kami's Egg").
printed_size("Dragon-Kami's Egg",0,1).
mana_value("Dragon-Kami's Egg",3).
costless("Dragon-Kami's Egg").
identity("Dragon-Kami's Egg",g).
printed("Dragon-Kami's Egg",type(enchantment)).
printed("Dragon-Kami's Egg",type(creature)).
printed("Dragon-Kami's Egg",subtype(creature,"Egg")).
printed("Dragon-Kami's Egg",color(g)).
printed("Dragon-Kami's Egg",ability(("Dragon-Kami's Egg",1))).
ability(("Dragon-Kami's Egg",1),triggered).
triggers(("Dragon-Kami's Egg",1),dies(filter(self,anything))).
triggers(("Dragon-Kami's Egg",1),dies(filter(battlefield(you),subtype(creature,"Dragon")))).
instruction(("Dragon-Kami's Egg",1),1,future,might(anything)).
face_of("Dragon-Kami's Egg","The Dragon-Kami Reborn // Dragon-Kami's Egg",2).

card("Dragon Mage").
legal("Dragon Mage").
printed_size("Dragon Mage",5,5).
mana_value("Dragon Mage",7).
cost_symbol("Dragon Mage",1,r).
cost_symbol("Dragon Mage",2,r).
identity("Dragon Mage",r).
printed("Dragon Mage",type(creature)).
printed("Dragon Mage",subtype(creature,"Dragon")).
printed("Dragon Mage",subtype(creature,"Wizard")).
printed("Dragon Mage",color(r)).
printed("Dragon Mage",keyword("flying")).
printed("Dragon Mage",ability(("Dragon Mage",1))).
ability(("Dragon Mage",1),triggered).

card("Dragon Man, Reformed Robot").
printed_size("Dragon Man, Reformed Robot",0,5).
mana_value("Dragon Man, Reformed Robot",4).
cost_symbol("Dragon Man, Reformed Robot",1,w).
cost_symbol("Dragon Man, Reformed Robot",2,u).
identity("Dragon Man, Reformed Robot",w).
identity("Dragon Man, Reformed Robot",u).
printed("Dragon Man, Reformed Robot",supertype(legendary)).
printed("Dragon Man, Reformed Robot",type(artifact)).
printed("Dragon Man, Reformed Robot",type(creature)).
printed("Dragon Man, Reformed Robot",subtype(creature,"Dragon")).
printed("Dragon Man, Reformed Robot",subtype(creature,"Robot")).
printed("Dragon Man, Reformed Robot",color(w)).
printed("Dragon Man, Reformed Robot",color(u)).
printed("Dragon Man, Reformed Robot",keyword("flying")).
printed("Dragon Man, Reformed Robot",ability(("Dragon Man, Reformed Robot",1))).
ability(("Dragon Man, Reformed Robot",1),static).
continuous(("Dragon Man, Reformed Robot",1),1,filter(self,anything),always).
change(("Dragon Man, Reformed Robot",1),1,define_size(greatest(mana_value,filter(union(battlefield(you),graveyard(you)),non(type(creature)))),same)).
printed("Dragon Man, Reformed Robot",ability(("Dragon Man, Reformed Robot",2))).
ability(("Dragon Man, Reformed Robot",2),static).

card("Dragon Mantle").
legal("Dragon Mantle").
mana_value("Dragon Mantle",1).
cost_symbol("Dragon Mantle",1,r).
identity("Dragon Mantle",r).
printed("Dragon Mantle",type(enchantment)).
printed("Dragon Mantle",subtype(enchantment,"Aura")).
printed("Dragon Mantle",color(r)).
printed("Dragon Mantle",keyword("enchant")).
printed("Dragon Mantle",ability(("Dragon Mantle",1))).
ability(("Dragon Mantle",1),static).
enchants(("Dragon Mantle",1)).
target(("Dragon Mantle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dragon Mantle",ability(("Dragon Mantle",2))).
ability(("Dragon Mantle",2),triggered).
triggers(("Dragon Mantle",2),enters(filter(self,anything))).
instruction(("Dragon Mantle",2),1,game,draw).
printed("Dragon Mantle",ability(("Dragon Mantle",3))).
ability(("Dragon Mantle",3),static).
ability(("Dragon Mantle",4),activated).
lasting(("Dragon Mantle",4)).
on_source(("Dragon Mantle",4)).
continuous(("Dragon Mantle",4),1,filter(target,anything),always).
change(("Dragon Mantle",4),1,boost(1,0)).
instruction(("Dragon Mantle",4),1,self,boost(1,0)).
continuous(("Dragon Mantle",3),1,filter(attached,anything),always).
change(("Dragon Mantle",3),1,add(ability(("Dragon Mantle",4)))).

card("Dragon Mask").
legal("Dragon Mask").
mana_value("Dragon Mask",3).
printed("Dragon Mask",type(artifact)).
printed("Dragon Mask",ability(("Dragon Mask",1))).
ability(("Dragon Mask",1),activated).
tap_cost(("Dragon Mask",1)).
targeted(("Dragon Mask",1)).
lasting(("Dragon Mask",1)).
continuous(("Dragon Mask",1),1,filter(target,anything),always).
change(("Dragon Mask",1),1,boost(2,2)).
target(("Dragon Mask",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dragon Mask",1),1,slot(1),boost(2,2)).
instruction(("Dragon Mask",1),2,future,might(presence)).
instruction(("Dragon Mask",1),2,game,might(cards)).

card("Dragon Moose").
printed_size("Dragon Moose",3,3).
mana_value("Dragon Moose",4).
cost_symbol("Dragon Moose",1,r).
identity("Dragon Moose",r).
printed("Dragon Moose",type(creature)).
printed("Dragon Moose",subtype(creature,"Dragon")).
printed("Dragon Moose",subtype(creature,"Elk")).
printed("Dragon Moose",color(r)).
printed("Dragon Moose",keyword("haste")).

card("Dragon Roost").
legal("Dragon Roost").
mana_value("Dragon Roost",6).
cost_symbol("Dragon Roost",1,r).
cost_symbol("Dragon Roost",2,r).
identity("Dragon Roost",r).
printed("Dragon Roost",type(enchantment)).
printed("Dragon Roost",color(r)).
printed("Dragon Roost",ability(("Dragon Roost",1))).
ability(("Dragon Roost",1),activated).
instruction(("Dragon Roost",1),1,game,might(newcomers)).

card("Dragon Scales").
legal("Dragon Scales").
mana_value("Dragon Scales",2).
cost_symbol("Dragon Scales",1,w).
identity("Dragon Scales",w).
printed("Dragon Scales",type(enchantment)).
printed("Dragon Scales",subtype(enchantment,"Aura")).
printed("Dragon Scales",color(w)).
printed("Dragon Scales",keyword("enchant")).
printed("Dragon Scales",ability(("Dragon Scales",1))).
ability(("Dragon Scales",1),static).
enchants(("Dragon Scales",1)).
target(("Dragon Scales",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dragon Scales",ability(("Dragon Scales",2))).
ability(("Dragon Scales",2),static).
continuous(("Dragon Scales",2),1,filter(attached,anything),always).
change(("Dragon Scales",2),1,boost(1,2)).
change(("Dragon Scales",2),1,add(keyword("vigilance"))).
printed("Dragon Scales",ability(("Dragon Scales",3))).
ability(("Dragon Scales",3),triggered).
triggers(("Dragon Scales",3),enters(filter(battlefield(everyone),both(type(creature),at_least(mana_value,6))))).
works_elsewhere(("Dragon Scales",3)).
instruction(("Dragon Scales",3),1,future,might(anything)).

card("Dragon-Scarred Bear").
legal("Dragon-Scarred Bear").
printed_size("Dragon-Scarred Bear",3,2).
mana_value("Dragon-Scarred Bear",3).
cost_symbol("Dragon-Scarred Bear",1,g).
identity("Dragon-Scarred Bear",g).
printed("Dragon-Scarred Bear",type(creature)).
printed("Dragon-Scarred Bear",subtype(creature,"Bear")).
printed("Dragon-Scarred Bear",color(g)).
printed("Dragon-Scarred Bear",ability(("Dragon-Scarred Bear",1))).
ability(("Dragon-Scarred Bear",1),activated).
restriction(("Dragon-Scarred Bear",1),only_if(unknown)).
instruction(("Dragon-Scarred Bear",1),1,self,might(shield)).

card("Dragon Shadow").
legal("Dragon Shadow").
mana_value("Dragon Shadow",2).
cost_symbol("Dragon Shadow",1,b).
identity("Dragon Shadow",b).
printed("Dragon Shadow",type(enchantment)).
printed("Dragon Shadow",subtype(enchantment,"Aura")).
printed("Dragon Shadow",color(b)).
printed("Dragon Shadow",keyword("enchant")).
printed("Dragon Shadow",ability(("Dragon Shadow",1))).
ability(("Dragon Shadow",1),static).
enchants(("Dragon Shadow",1)).
target(("Dragon Shadow",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dragon Shadow",ability(("Dragon Shadow",2))).
ability(("Dragon Shadow",2),static).
continuous(("Dragon Shadow",2),1,filter(attached,anything),always).
change(("Dragon Shadow",2),1,boost(1,0)).
change(("Dragon Shadow",2),1,add(keyword("fear"))).
printed("Dragon Shadow",ability(("Dragon Shadow",3))).
ability(("Dragon Shadow",3),triggered).
triggers(("Dragon Shadow",3),enters(filter(battlefield(everyone),both(type(creature),at_least(mana_value,6))))).
works_elsewhere(("Dragon Shadow",3)).
instruction(("Dragon Shadow",3),1,future,might(anything)).

card("Dragon Sniper").
legal("Dragon Sniper").
printed_size("Dragon Sniper",1,1).
mana_value("Dragon Sniper",1).
cost_symbol("Dragon Sniper",1,g).
identity("Dragon Sniper",g).
printed("Dragon Sniper",type(creature)).
printed("Dragon Sniper",subtype(creature,"Human")).
printed("Dragon Sniper",subtype(creature,"Archer")).
printed("Dragon Sniper",color(g)).
printed("Dragon Sniper",keyword("vigilance")).
printed("Dragon Sniper",keyword("reach")).
printed("Dragon Sniper",keyword("deathtouch")).

card("Dragon Spirit").
token_card("Dragon Spirit").
printed("Dragon Spirit",type(creature)).
printed("Dragon Spirit",subtype(creature,"Dragon")).
printed("Dragon Spirit",subtype(creature,"Spirit")).
printed("Dragon Spirit",color(r)).
variant("Dragon Spirit","Dragon Spirit (5/5 red)").
variant("Dragon Spirit","Dragon Spirit (5/4 red green)").
printed("Dragon Spirit",ability(("Dragon Spirit",0))).
ability(("Dragon Spirit",0),static).
unmodelled(("Dragon Spirit",0),colors,filter(self,anything)).
unmodelled(("Dragon Spirit",0),keyword("flying"),filter(self,anything)).
unmodelled(("Dragon Spirit",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Dragon Spirit",0),size,filter(self,anything)).

card("Dragon Spirit (5/4 red green)").
true_name("Dragon Spirit (5/4 red green)","Dragon Spirit").
token_card("Dragon Spirit (5/4 red green)").
printed_size("Dragon Spirit (5/4 red green)",5,4).
printed("Dragon Spirit (5/4 red green)",type(creature)).
printed("Dragon Spirit (5/4 red green)",subtype(creature,"Dragon")).
printed("Dragon Spirit (5/4 red green)",subtype(creature,"Spirit")).
printed("Dragon Spirit (5/4 red green)",color(r)).
printed("Dragon Spirit (5/4 red green)",color(g)).
printed("Dragon Spirit (5/4 red green)",ability(("Dragon Spirit (5/4 red green)",1))).
ability(("Dragon Spirit (5/4 red green)",1),triggered).
may_trigger(("Dragon Spirit (5/4 red green)",1),damage).
instruction(("Dragon Spirit (5/4 red green)",1),1,all,might(presence)).
instruction(("Dragon Spirit (5/4 red green)",1),1,game,might(cards)).

card("Dragon Spirit (5/5 red)").
true_name("Dragon Spirit (5/5 red)","Dragon Spirit").
token_card("Dragon Spirit (5/5 red)").
printed_size("Dragon Spirit (5/5 red)",5,5).
printed("Dragon Spirit (5/5 red)",type(creature)).
printed("Dragon Spirit (5/5 red)",subtype(creature,"Dragon")).
printed("Dragon Spirit (5/5 red)",subtype(creature,"Spirit")).
printed("Dragon Spirit (5/5 red)",color(r)).
printed("Dragon Spirit (5/5 red)",keyword("flying")).

card("Dragon-Style Twins").
legal("Dragon-Style Twins").
printed_size("Dragon-Style Twins",3,3).
mana_value("Dragon-Style Twins",5).
cost_symbol("Dragon-Style Twins",1,r).
cost_symbol("Dragon-Style Twins",2,r).
identity("Dragon-Style Twins",r).
printed("Dragon-Style Twins",type(creature)).
printed("Dragon-Style Twins",subtype(creature,"Human")).
printed("Dragon-Style Twins",subtype(creature,"Monk")).
printed("Dragon-Style Twins",color(r)).
printed("Dragon-Style Twins",keyword("double strike")).
printed("Dragon-Style Twins",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Dragon Tempest").
legal("Dragon Tempest").
mana_value("Dragon Tempest",2).
cost_symbol("Dragon Tempest",1,r).
identity("Dragon Tempest",r).
printed("Dragon Tempest",type(enchantment)).
printed("Dragon Tempest",color(r)).
printed("Dragon Tempest",ability(("Dragon Tempest",1))).
ability(("Dragon Tempest",1),triggered).
lasting(("Dragon Tempest",1)).
continuous(("Dragon Tempest",1),1,filter(target,anything),always).
change(("Dragon Tempest",1),1,add(keyword("haste"))).
triggers(("Dragon Tempest",1),enters(filter(battlefield(you),both(type(creature),keyword("flying"))))).
instruction(("Dragon Tempest",1),1,subject,grant("haste")).
printed("Dragon Tempest",ability(("Dragon Tempest",2))).
ability(("Dragon Tempest",2),triggered).
targeted(("Dragon Tempest",2)).
triggers(("Dragon Tempest",2),enters(filter(battlefield(you),subtype(creature,"Dragon")))).
target(("Dragon Tempest",2),1,1,1,any).
instruction(("Dragon Tempest",2),1,slot(1),might(damage)).
instruction(("Dragon Tempest",2),1,game,might(life)).

card("Dragon Throne of Tarkir").
legal("Dragon Throne of Tarkir").
mana_value("Dragon Throne of Tarkir",4).
printed("Dragon Throne of Tarkir",supertype(legendary)).
printed("Dragon Throne of Tarkir",type(artifact)).
printed("Dragon Throne of Tarkir",subtype(artifact,"Equipment")).
printed("Dragon Throne of Tarkir",keyword("equip")).
printed("Dragon Throne of Tarkir",ability(("Dragon Throne of Tarkir",1))).
ability(("Dragon Throne of Tarkir",1),static).
ability(("Dragon Throne of Tarkir",3),activated).
tap_cost(("Dragon Throne of Tarkir",3)).
lasting(("Dragon Throne of Tarkir",3)).
unmodelled(("Dragon Throne of Tarkir",3),keyword("trample"),filter(except(battlefield(you),self),type(creature))).
unmodelled(("Dragon Throne of Tarkir",3),size,filter(except(battlefield(you),self),type(creature))).
instruction(("Dragon Throne of Tarkir",3),1,all,might(brief(size))).
instruction(("Dragon Throne of Tarkir",3),1,all,might(brief(traits))).
continuous(("Dragon Throne of Tarkir",1),1,filter(attached,anything),always).
change(("Dragon Throne of Tarkir",1),1,add(keyword("defender"))).
change(("Dragon Throne of Tarkir",1),1,add(ability(("Dragon Throne of Tarkir",3)))).
printed("Dragon Throne of Tarkir",ability(("Dragon Throne of Tarkir",2))).
ability(("Dragon Throne of Tarkir",2),activated).
targeted(("Dragon Throne of Tarkir",2)).
target(("Dragon Throne of Tarkir",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dragon Throne of Tarkir",2),1,slot(1),attach).

card("Dragon Trainer").
legal("Dragon Trainer").
printed_size("Dragon Trainer",1,1).
mana_value("Dragon Trainer",5).
cost_symbol("Dragon Trainer",1,r).
cost_symbol("Dragon Trainer",2,r).
identity("Dragon Trainer",r).
printed("Dragon Trainer",type(creature)).
printed("Dragon Trainer",subtype(creature,"Human")).
printed("Dragon Trainer",color(r)).
printed("Dragon Trainer",ability(("Dragon Trainer",1))).
ability(("Dragon Trainer",1),triggered).
triggers(("Dragon Trainer",1),enters(filter(self,anything))).
instruction(("Dragon Trainer",1),1,game,might(newcomers)).

card("Dragon Turtle").
legal("Dragon Turtle").
printed_size("Dragon Turtle",3,5).
mana_value("Dragon Turtle",3).
cost_symbol("Dragon Turtle",1,u).
cost_symbol("Dragon Turtle",2,u).
identity("Dragon Turtle",u).
printed("Dragon Turtle",type(creature)).
printed("Dragon Turtle",subtype(creature,"Dragon")).
printed("Dragon Turtle",subtype(creature,"Turtle")).
printed("Dragon Turtle",color(u)).
printed("Dragon Turtle",keyword("flash")).
printed("Dragon Turtle",ability(("Dragon Turtle",1))).
ability(("Dragon Turtle",1),triggered).
targeted(("Dragon Turtle",1)).
triggers(("Dragon Turtle",1),enters(filter(self,anything))).
target(("Dragon Turtle",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Dragon Turtle",1),1,self,tap).
instruction(("Dragon Turtle",1),1,slot(1),tap).
instruction(("Dragon Turtle",1),2,self,might(tapped)).
instruction(("Dragon Turtle",1),2,slot(1),might(tapped)).
instruction(("Dragon Turtle",1),2,self,might(untapping)).
instruction(("Dragon Turtle",1),2,slot(1),might(untapping)).

card("Dragon Typhoon").
mana_value("Dragon Typhoon",6).
cost_symbol("Dragon Typhoon",1,r).
cost_symbol("Dragon Typhoon",2,r).
identity("Dragon Typhoon",r).
printed("Dragon Typhoon",type(kindred)).
printed("Dragon Typhoon",type(enchantment)).
printed("Dragon Typhoon",subtype(creature,"Dragon")).
printed("Dragon Typhoon",color(r)).
printed("Dragon Typhoon",ability(("Dragon Typhoon",1))).
ability(("Dragon Typhoon",1),triggered).
triggers(("Dragon Typhoon",1),cast(you,filter(self,either(subtype(creature,"Dragon"),non(type(creature)))))).
instruction(("Dragon Typhoon",1),1,future,might(anything)).
printed("Dragon Typhoon",ability(("Dragon Typhoon",2))).
ability(("Dragon Typhoon",2),activated).
cost(("Dragon Typhoon",2),give(discard,1,filter(self,anything))).
restriction(("Dragon Typhoon",2),elsewhere).

card("Dragon Tyrant").
legal("Dragon Tyrant").
printed_size("Dragon Tyrant",6,6).
mana_value("Dragon Tyrant",10).
cost_symbol("Dragon Tyrant",1,r).
cost_symbol("Dragon Tyrant",2,r).
identity("Dragon Tyrant",r).
printed("Dragon Tyrant",type(creature)).
printed("Dragon Tyrant",subtype(creature,"Dragon")).
printed("Dragon Tyrant",color(r)).
printed("Dragon Tyrant",keyword("flying")).
printed("Dragon Tyrant",keyword("trample")).
printed("Dragon Tyrant",keyword("double strike")).
printed("Dragon Tyrant",ability(("Dragon Tyrant",1))).
ability(("Dragon Tyrant",1),triggered).
may_trigger(("Dragon Tyrant",1),turn_begins(you)).
instruction(("Dragon Tyrant",1),1,self,might(presence)).
instruction(("Dragon Tyrant",1),1,game,might(cards)).
printed("Dragon Tyrant",ability(("Dragon Tyrant",2))).
ability(("Dragon Tyrant",2),activated).
lasting(("Dragon Tyrant",2)).
on_source(("Dragon Tyrant",2)).
continuous(("Dragon Tyrant",2),1,filter(target,anything),always).
change(("Dragon Tyrant",2),1,boost(1,0)).
instruction(("Dragon Tyrant",2),1,self,boost(1,0)).

card("Dragon Whelp").
legal("Dragon Whelp").
printed_size("Dragon Whelp",2,3).
mana_value("Dragon Whelp",4).
cost_symbol("Dragon Whelp",1,r).
cost_symbol("Dragon Whelp",2,r).
identity("Dragon Whelp",r).
printed("Dragon Whelp",type(creature)).
printed("Dragon Whelp",subtype(creature,"Dragon")).
printed("Dragon Whelp",color(r)).
printed("Dragon Whelp",keyword("flying")).
printed("Dragon Whelp",ability(("Dragon Whelp",1))).
ability(("Dragon Whelp",1),activated).
lasting(("Dragon Whelp",1)).
on_source(("Dragon Whelp",1)).
continuous(("Dragon Whelp",1),1,filter(target,anything),always).
change(("Dragon Whelp",1),1,boost(1,0)).
instruction(("Dragon Whelp",1),1,self,boost(1,0)).
instruction(("Dragon Whelp",1),2,future,might(presence)).
instruction(("Dragon Whelp",1),2,game,might(cards)).

card("Dragon Whisperer").
legal("Dragon Whisperer").
printed_size("Dragon Whisperer",2,2).
mana_value("Dragon Whisperer",2).
cost_symbol("Dragon Whisperer",1,r).
cost_symbol("Dragon Whisperer",2,r).
identity("Dragon Whisperer",r).
printed("Dragon Whisperer",type(creature)).
printed("Dragon Whisperer",subtype(creature,"Human")).
printed("Dragon Whisperer",subtype(creature,"Shaman")).
printed("Dragon Whisperer",color(r)).
printed("Dragon Whisperer",ability(("Dragon Whisperer",1))).
ability(("Dragon Whisperer",1),activated).
lasting(("Dragon Whisperer",1)).
on_source(("Dragon Whisperer",1)).
continuous(("Dragon Whisperer",1),1,filter(target,anything),always).
change(("Dragon Whisperer",1),1,add(keyword("flying"))).
instruction(("Dragon Whisperer",1),1,self,grant("flying")).
printed("Dragon Whisperer",ability(("Dragon Whisperer",2))).
ability(("Dragon Whisperer",2),activated).
lasting(("Dragon Whisperer",2)).
on_source(("Dragon Whisperer",2)).
continuous(("Dragon Whisperer",2),1,filter(target,anything),always).
change(("Dragon Whisperer",2),1,boost(1,0)).
instruction(("Dragon Whisperer",2),1,self,boost(1,0)).
printed("Dragon Whisperer",ability(("Dragon Whisperer",3))).
ability(("Dragon Whisperer",3),activated).
restriction(("Dragon Whisperer",3),only_if(unknown)).
instruction(("Dragon Whisperer",3),1,game,might(newcomers)).

card("Dragon Wings").
legal("Dragon Wings").
mana_value("Dragon Wings",2).
cost_symbol("Dragon Wings",1,u).
identity("Dragon Wings",u).
printed("Dragon Wings",type(enchantment)).
printed("Dragon Wings",subtype(enchantment,"Aura")).
printed("Dragon Wings",color(u)).
printed("Dragon Wings",keyword("enchant")).
printed("Dragon Wings",keyword("cycling")).
printed("Dragon Wings",ability(("Dragon Wings",1))).
ability(("Dragon Wings",1),static).
enchants(("Dragon Wings",1)).
target(("Dragon Wings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dragon Wings",ability(("Dragon Wings",2))).
ability(("Dragon Wings",2),static).
continuous(("Dragon Wings",2),1,filter(attached,anything),always).
change(("Dragon Wings",2),1,add(keyword("flying"))).
printed("Dragon Wings",ability(("Dragon Wings",3))).
ability(("Dragon Wings",3),activated).
cost(("Dragon Wings",3),give(discard,1,filter(self,anything))).
restriction(("Dragon Wings",3),elsewhere).
printed("Dragon Wings",ability(("Dragon Wings",4))).
ability(("Dragon Wings",4),triggered).
triggers(("Dragon Wings",4),enters(filter(battlefield(everyone),both(type(creature),at_least(mana_value,6))))).
works_elsewhere(("Dragon Wings",4)).
instruction(("Dragon Wings",4),1,future,might(anything)).

card("Dragonback Assault").
legal("Dragonback Assault").
mana_value("Dragonback Assault",6).
cost_symbol("Dragonback Assault",1,g).
cost_symbol("Dragonback Assault",2,u).
cost_symbol("Dragonback Assault",3,r).
identity("Dragonback Assault",u).
identity("Dragonback Assault",r).
identity("Dragonback Assault",g).
printed("Dragonback Assault",type(enchantment)).
printed("Dragonback Assault",color(u)).
printed("Dragonback Assault",color(r)).
printed("Dragonback Assault",color(g)).
printed("Dragonback Assault",ability(("Dragonback Assault",1))).
ability(("Dragonback Assault",1),triggered).
triggers(("Dragonback Assault",1),enters(filter(self,anything))).
instruction(("Dragonback Assault",1),1,each(filter(battlefield(everyone),type(creature))),damage(3)).
instruction(("Dragonback Assault",1),1,each(filter(battlefield(everyone),type(planeswalker))),damage(3)).
printed("Dragonback Assault",ability(("Dragonback Assault",2))).
ability(("Dragonback Assault",2),triggered).
triggers(("Dragonback Assault",2),enters(filter(battlefield(you),type(land)))).
instruction(("Dragonback Assault",2),1,game,might(newcomers)).

card("Dragonback Lancer").
legal("Dragonback Lancer").
printed_size("Dragonback Lancer",3,3).
mana_value("Dragonback Lancer",4).
cost_symbol("Dragonback Lancer",1,w).
identity("Dragonback Lancer",w).
printed("Dragonback Lancer",type(creature)).
printed("Dragonback Lancer",subtype(creature,"Human")).
printed("Dragonback Lancer",subtype(creature,"Soldier")).
printed("Dragonback Lancer",color(w)).
printed("Dragonback Lancer",keyword("flying")).
printed("Dragonback Lancer",keyword("mobilize")).

card("Dragonblood Twins").
printed_size("Dragonblood Twins",2,2).
mana_value("Dragonblood Twins",2).
cost_symbol("Dragonblood Twins",1,r).
identity("Dragonblood Twins",r).
printed("Dragonblood Twins",type(creature)).
printed("Dragonblood Twins",subtype(creature,"Human")).
printed("Dragonblood Twins",subtype(creature,"Monk")).
printed("Dragonblood Twins",color(r)).
printed("Dragonblood Twins",keyword("double team")).
printed("Dragonblood Twins",ability(("Dragonblood Twins",1))).
ability(("Dragonblood Twins",1),triggered).
lasting(("Dragonblood Twins",1)).
on_source(("Dragonblood Twins",1)).
continuous(("Dragonblood Twins",1),1,filter(target,anything),always).
change(("Dragonblood Twins",1),1,set_size(4,4)).
change(("Dragonblood Twins",1),1,add(keyword("flying"))).
may_trigger(("Dragonblood Twins",1),cast(you,filter(self,anything))).
instruction(("Dragonblood Twins",1),1,self,might(brief(size))).
instruction(("Dragonblood Twins",1),1,self,might(presence)).
instruction(("Dragonblood Twins",1),1,self,might(brief(traits))).

card("Dragonborn Champion").
legal("Dragonborn Champion").
printed_size("Dragonborn Champion",5,3).
mana_value("Dragonborn Champion",4).
cost_symbol("Dragonborn Champion",1,r).
cost_symbol("Dragonborn Champion",2,g).
identity("Dragonborn Champion",r).
identity("Dragonborn Champion",g).
printed("Dragonborn Champion",type(creature)).
printed("Dragonborn Champion",subtype(creature,"Dragon")).
printed("Dragonborn Champion",subtype(creature,"Warrior")).
printed("Dragonborn Champion",color(r)).
printed("Dragonborn Champion",color(g)).
printed("Dragonborn Champion",keyword("trample")).
printed("Dragonborn Champion",ability(("Dragonborn Champion",1))).
ability(("Dragonborn Champion",1),triggered).
may_trigger(("Dragonborn Champion",1),damage).
instruction(("Dragonborn Champion",1),1,game,draw).

card("Dragonborn Immolator").
printed_size("Dragonborn Immolator",2,4).
mana_value("Dragonborn Immolator",4).
cost_symbol("Dragonborn Immolator",1,r).
identity("Dragonborn Immolator",r).
printed("Dragonborn Immolator",type(creature)).
printed("Dragonborn Immolator",subtype(creature,"Dragon")).
printed("Dragonborn Immolator",subtype(creature,"Shaman")).
printed("Dragonborn Immolator",color(r)).
printed("Dragonborn Immolator",ability(("Dragonborn Immolator",1))).
ability(("Dragonborn Immolator",1),activated).
lasting(("Dragonborn Immolator",1)).
on_source(("Dragonborn Immolator",1)).
continuous(("Dragonborn Immolator",1),1,filter(target,anything),always).
change(("Dragonborn Immolator",1),1,boost(1,0)).
instruction(("Dragonborn Immolator",1),1,self,boost(1,0)).
printed("Dragonborn Immolator",ability(("Dragonborn Immolator",2))).
ability(("Dragonborn Immolator",2),triggered).
triggers(("Dragonborn Immolator",2),dies(filter(self,anything))).
triggers_if(("Dragonborn Immolator",2),unknown).
instruction(("Dragonborn Immolator",2),1,future,might(anything)).

card("Dragonborn Looter").
legal("Dragonborn Looter").
printed_size("Dragonborn Looter",1,2).
mana_value("Dragonborn Looter",2).
cost_symbol("Dragonborn Looter",1,u).
identity("Dragonborn Looter",u).
printed("Dragonborn Looter",type(creature)).
printed("Dragonborn Looter",subtype(creature,"Dragon")).
printed("Dragonborn Looter",subtype(creature,"Rogue")).
printed("Dragonborn Looter",color(u)).
printed("Dragonborn Looter",ability(("Dragonborn Looter",1))).
ability(("Dragonborn Looter",1),activated).
tap_cost(("Dragonborn Looter",1)).
instruction(("Dragonborn Looter",1),1,game,draw).
instruction(("Dragonborn Looter",1),2,game,might(cards)).

card("Dragonbroods' Relic").
legal("Dragonbroods' Relic").
mana_value("Dragonbroods' Relic",2).
cost_symbol("Dragonbroods' Relic",1,g).
identity("Dragonbroods' Relic",w).
identity("Dragonbroods' Relic",u).
identity("Dragonbroods' Relic",b).
identity("Dragonbroods' Relic",r).
identity("Dragonbroods' Relic",g).
printed("Dragonbroods' Relic",type(artifact)).
printed("Dragonbroods' Relic",color(g)).
printed("Dragonbroods' Relic",ability(("Dragonbroods' Relic",1))).
ability(("Dragonbroods' Relic",1),activated).
tap_cost(("Dragonbroods' Relic",1)).
adds(("Dragonbroods' Relic",1),mana(any_color,1)).
cost(("Dragonbroods' Relic",1),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Dragonbroods' Relic",1),1,game,might(mana)).
printed("Dragonbroods' Relic",ability(("Dragonbroods' Relic",2))).
ability(("Dragonbroods' Relic",2),activated).
lasting(("Dragonbroods' Relic",2)).
ability(("Dragonbroods' Relic",3),triggered).
targeted(("Dragonbroods' Relic",3)).
triggers(("Dragonbroods' Relic",3),enters(filter(self,anything))).
target(("Dragonbroods' Relic",3),1,1,1,any).
instruction(("Dragonbroods' Relic",3),1,slot(1),damage(3)).
continuous(("Dragonbroods' Relic",2),1,filter(target,anything),always).
change(("Dragonbroods' Relic",2),1,add(keyword("flying"))).
change(("Dragonbroods' Relic",2),1,add(keyword("lifelink"))).
change(("Dragonbroods' Relic",2),1,add(ability(("Dragonbroods' Relic",3)))).
cost(("Dragonbroods' Relic",2),give(sacrifice,1,filter(self,anything))).
instruction(("Dragonbroods' Relic",2),1,future,might(anything)).

card("Dragonclaw Strike").
legal("Dragonclaw Strike").
mana_value("Dragonclaw Strike",6).
cost_symbol("Dragonclaw Strike",1,g).
cost_symbol("Dragonclaw Strike",1,generic(2)).
cost_symbol("Dragonclaw Strike",2,u).
cost_symbol("Dragonclaw Strike",2,generic(2)).
cost_symbol("Dragonclaw Strike",3,r).
cost_symbol("Dragonclaw Strike",3,generic(2)).
identity("Dragonclaw Strike",u).
identity("Dragonclaw Strike",r).
identity("Dragonclaw Strike",g).
printed("Dragonclaw Strike",type(sorcery)).
printed("Dragonclaw Strike",color(u)).
printed("Dragonclaw Strike",color(r)).
printed("Dragonclaw Strike",color(g)).
printed("Dragonclaw Strike",ability(("Dragonclaw Strike",1))).
ability(("Dragonclaw Strike",1),spell).
targeted(("Dragonclaw Strike",1)).
lasting(("Dragonclaw Strike",1)).
unmodelled(("Dragonclaw Strike",1),size,filter(target,anything)).
target(("Dragonclaw Strike",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Dragonclaw Strike",1),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Dragonclaw Strike",1),1,slot(1),might(brief(size))).
instruction(("Dragonclaw Strike",1),1,slot(1),might(presence)).
instruction(("Dragonclaw Strike",1),1,slot(2),might(presence)).
instruction(("Dragonclaw Strike",1),1,game,might(cards)).

card("Dragonfire Blade").
legal("Dragonfire Blade").
mana_value("Dragonfire Blade",1).
printed("Dragonfire Blade",type(artifact)).
printed("Dragonfire Blade",subtype(artifact,"Equipment")).
printed("Dragonfire Blade",keyword("equip")).
printed("Dragonfire Blade",ability(("Dragonfire Blade",1))).
ability(("Dragonfire Blade",1),static).
continuous(("Dragonfire Blade",1),1,filter(attached,anything),always).
change(("Dragonfire Blade",1),1,boost(2,2)).
change(("Dragonfire Blade",1),1,add(keyword("hexproof from monocolored"))).
printed("Dragonfire Blade",ability(("Dragonfire Blade",2))).
ability(("Dragonfire Blade",2),activated).
targeted(("Dragonfire Blade",2)).
target(("Dragonfire Blade",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dragonfire Blade",2),1,slot(1),attach).
shield(keyword("hexproof from monocolored"),hexproof,filter(self,both(at_least(color_count,1),non(at_least(color_count,2))))).

card("Dragonfly Pilot").
printed_size("Dragonfly Pilot",1,1).
mana_value("Dragonfly Pilot",1).
cost_symbol("Dragonfly Pilot",1,w).
identity("Dragonfly Pilot",w).
printed("Dragonfly Pilot",type(creature)).
printed("Dragonfly Pilot",subtype(creature,"Fox")).
printed("Dragonfly Pilot",subtype(creature,"Pilot")).
printed("Dragonfly Pilot",color(w)).
printed("Dragonfly Pilot",ability(("Dragonfly Pilot",1))).
ability(("Dragonfly Pilot",1),triggered).
triggers(("Dragonfly Pilot",1),enters(filter(self,anything))).
instruction(("Dragonfly Pilot",1),1,game,might(cards)).
printed("Dragonfly Pilot",ability(("Dragonfly Pilot",2))).
ability(("Dragonfly Pilot",2),static).
governs(("Dragonfly Pilot",2),unread(permitting),filter(self,anything),always).

card("Dragonfly Suit").
legal("Dragonfly Suit").
printed_size("Dragonfly Suit",3,2).
mana_value("Dragonfly Suit",3).
cost_symbol("Dragonfly Suit",1,w).
identity("Dragonfly Suit",w).
printed("Dragonfly Suit",type(artifact)).
printed("Dragonfly Suit",subtype(artifact,"Vehicle")).
printed("Dragonfly Suit",color(w)).
printed("Dragonfly Suit",keyword("flying")).
printed("Dragonfly Suit",keyword("crew")).
printed("Dragonfly Suit",ability(("Dragonfly Suit",1))).
ability(("Dragonfly Suit",1),activated).
lasting(("Dragonfly Suit",1)).
on_source(("Dragonfly Suit",1)).
continuous(("Dragonfly Suit",1),1,filter(target,anything),always).
change(("Dragonfly Suit",1),1,add(type(artifact))).
change(("Dragonfly Suit",1),1,add(type(creature))).
cost(("Dragonfly Suit",1),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Dragonfly Suit",1),1,self,begin(turn)).
instruction(("Dragonfly Suit",1),1,self,otherwise(brief(traits))).
instruction(("Dragonfly Suit",1),1,self,otherwise(brief(size))).
instruction(("Dragonfly Suit",1),1,self,otherwise(presence)).
instruction(("Dragonfly Suit",1),1,self,otherwise(counters)).

card("Dragonfly Swarm").
printed_size("Dragonfly Swarm",0,3).
mana_value("Dragonfly Swarm",3).
cost_symbol("Dragonfly Swarm",1,u).
cost_symbol("Dragonfly Swarm",2,r).
identity("Dragonfly Swarm",u).
identity("Dragonfly Swarm",r).
printed("Dragonfly Swarm",type(creature)).
printed("Dragonfly Swarm",subtype(creature,"Dragon")).
printed("Dragonfly Swarm",subtype(creature,"Insect")).
printed("Dragonfly Swarm",color(u)).
printed("Dragonfly Swarm",color(r)).
printed("Dragonfly Swarm",keyword("flying")).
printed("Dragonfly Swarm",keyword("ward")).
printed("Dragonfly Swarm",ability(("Dragonfly Swarm",1))).
ability(("Dragonfly Swarm",1),static).
continuous(("Dragonfly Swarm",1),1,filter(self,anything),always).
change(("Dragonfly Swarm",1),1,define_size(count(filter(graveyard(you),both(non(type(creature)),non(type(land))))),same)).
printed("Dragonfly Swarm",ability(("Dragonfly Swarm",2))).
ability(("Dragonfly Swarm",2),triggered).
triggers(("Dragonfly Swarm",2),dies(filter(self,anything))).
triggers_if(("Dragonfly Swarm",2),exists(filter(graveyard(you),subtype(instant,"Lesson")))).
instruction(("Dragonfly Swarm",2),1,game,draw).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Dragonhawk, Fate's Tempest").
legal("Dragonhawk, Fate's Tempest").
printed_size("Dragonhawk, Fate's Tempest",5,5).
mana_value("Dragonhawk, Fate's Tempest",5).
cost_symbol("Dragonhawk, Fate's Tempest",1,r).
cost_symbol("Dragonhawk, Fate's Tempest",2,r).
identity("Dragonhawk, Fate's Tempest",r).
printed("Dragonhawk, Fate's Tempest",supertype(legendary)).
printed("Dragonhawk, Fate's Tempest",type(creature)).
printed("Dragonhawk, Fate's Tempest",subtype(creature,"Bird")).
printed("Dragonhawk, Fate's Tempest",subtype(creature,"Dragon")).
printed("Dragonhawk, Fate's Tempest",color(r)).
printed("Dragonhawk, Fate's Tempest",keyword("flying")).
printed("Dragonhawk, Fate's Tempest",ability(("Dragonhawk, Fate's Tempest",1))).
ability(("Dragonhawk, Fate's Tempest",1),triggered).
triggers(("Dragonhawk, Fate's Tempest",1),enters(filter(self,anything))).
instruction(("Dragonhawk, Fate's Tempest",1),1,game,might(cards)).
instruction(("Dragonhawk, Fate's Tempest",1),1,future,might(damage)).
instruction(("Dragonhawk, Fate's Tempest",1),1,game,might(life)).

card("Dragonkin Berserker").
legal("Dragonkin Berserker").
printed_size("Dragonkin Berserker",2,2).
mana_value("Dragonkin Berserker",2).
cost_symbol("Dragonkin Berserker",1,r).
identity("Dragonkin Berserker",r).
printed("Dragonkin Berserker",type(creature)).
printed("Dragonkin Berserker",subtype(creature,"Human")).
printed("Dragonkin Berserker",subtype(creature,"Berserker")).
printed("Dragonkin Berserker",color(r)).
printed("Dragonkin Berserker",keyword("first strike")).
printed("Dragonkin Berserker",ability(("Dragonkin Berserker",1))).
ability(("Dragonkin Berserker",1),static).
printed("Dragonkin Berserker",ability(("Dragonkin Berserker",2))).
ability(("Dragonkin Berserker",2),activated).
restriction(("Dragonkin Berserker",2),each_turn(1)).
restriction(("Dragonkin Berserker",2),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Dragonkin Berserker",2),1,game,might(newcomers)).

card("Dragonlair Spider").
legal("Dragonlair Spider").
printed_size("Dragonlair Spider",5,6).
mana_value("Dragonlair Spider",6).
cost_symbol("Dragonlair Spider",1,r).
cost_symbol("Dragonlair Spider",2,r).
cost_symbol("Dragonlair Spider",3,g).
cost_symbol("Dragonlair Spider",4,g).
identity("Dragonlair Spider",r).
identity("Dragonlair Spider",g).
printed("Dragonlair Spider",type(creature)).
printed("Dragonlair Spider",subtype(creature,"Spider")).
printed("Dragonlair Spider",color(r)).
printed("Dragonlair Spider",color(g)).
printed("Dragonlair Spider",keyword("reach")).
printed("Dragonlair Spider",ability(("Dragonlair Spider",1))).
ability(("Dragonlair Spider",1),triggered).
triggers(("Dragonlair Spider",1),cast(opponents,filter(self,anything))).
instruction(("Dragonlair Spider",1),1,game,might(newcomers)).

card("Dragonloft Idol").
legal("Dragonloft Idol").
printed_size("Dragonloft Idol",3,3).
mana_value("Dragonloft Idol",4).
printed("Dragonloft Idol",type(artifact)).
printed("Dragonloft Idol",type(creature)).
printed("Dragonloft Idol",subtype(creature,"Gargoyle")).
printed("Dragonloft Idol",ability(("Dragonloft Idol",1))).
ability(("Dragonloft Idol",1),static).
continuous(("Dragonloft Idol",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Dragon")))).
change(("Dragonloft Idol",1),1,boost(1,1)).
change(("Dragonloft Idol",1),1,add(keyword("flying"))).
change(("Dragonloft Idol",1),1,add(keyword("trample"))).

card("Dragonlord Atarka").
legal("Dragonlord Atarka").
printed_size("Dragonlord Atarka",8,8).
mana_value("Dragonlord Atarka",7).
cost_symbol("Dragonlord Atarka",1,r).
cost_symbol("Dragonlord Atarka",2,g).
identity("Dragonlord Atarka",r).
identity("Dragonlord Atarka",g).
printed("Dragonlord Atarka",supertype(legendary)).
printed("Dragonlord Atarka",type(creature)).
printed("Dragonlord Atarka",subtype(creature,"Elder")).
printed("Dragonlord Atarka",subtype(creature,"Dragon")).
printed("Dragonlord Atarka",color(r)).
printed("Dragonlord Atarka",color(g)).
printed("Dragonlord Atarka",keyword("flying")).
printed("Dragonlord Atarka",keyword("trample")).
printed("Dragonlord Atarka",ability(("Dragonlord Atarka",1))).
ability(("Dragonlord Atarka",1),triggered).
targeted(("Dragonlord Atarka",1)).
triggers(("Dragonlord Atarka",1),enters(filter(self,anything))).
target(("Dragonlord Atarka",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dragonlord Atarka",1),1,all,might(damage)).
instruction(("Dragonlord Atarka",1),1,game,might(life)).

card("Dragonlord Dromoka").
legal("Dragonlord Dromoka").
printed_size("Dragonlord Dromoka",5,7).
mana_value("Dragonlord Dromoka",6).
cost_symbol("Dragonlord Dromoka",1,g).
cost_symbol("Dragonlord Dromoka",2,w).
identity("Dragonlord Dromoka",w).
identity("Dragonlord Dromoka",g).
printed("Dragonlord Dromoka",supertype(legendary)).
printed("Dragonlord Dromoka",type(creature)).
printed("Dragonlord Dromoka",subtype(creature,"Elder")).
printed("Dragonlord Dromoka",subtype(creature,"Dragon")).
printed("Dragonlord Dromoka",color(w)).
printed("Dragonlord Dromoka",color(g)).
printed("Dragonlord Dromoka",keyword("flying")).
printed("Dragonlord Dromoka",keyword("lifelink")).
printed("Dragonlord Dromoka",ability(("Dragonlord Dromoka",1))).
ability(("Dragonlord Dromoka",1),static).
governs(("Dragonlord Dromoka",1),unread(countering),filter(self,anything),always).
printed("Dragonlord Dromoka",ability(("Dragonlord Dromoka",2))).
ability(("Dragonlord Dromoka",2),static).
governs(("Dragonlord Dromoka",2),unread(casting),all,always).

card("Dragonlord Kolaghan").
legal("Dragonlord Kolaghan").
printed_size("Dragonlord Kolaghan",6,5).
mana_value("Dragonlord Kolaghan",6).
cost_symbol("Dragonlord Kolaghan",1,b).
cost_symbol("Dragonlord Kolaghan",2,r).
identity("Dragonlord Kolaghan",b).
identity("Dragonlord Kolaghan",r).
printed("Dragonlord Kolaghan",supertype(legendary)).
printed("Dragonlord Kolaghan",type(creature)).
printed("Dragonlord Kolaghan",subtype(creature,"Elder")).
printed("Dragonlord Kolaghan",subtype(creature,"Dragon")).
printed("Dragonlord Kolaghan",color(b)).
printed("Dragonlord Kolaghan",color(r)).
printed("Dragonlord Kolaghan",keyword("flying")).
printed("Dragonlord Kolaghan",keyword("haste")).
printed("Dragonlord Kolaghan",ability(("Dragonlord Kolaghan",1))).
ability(("Dragonlord Kolaghan",1),static).
continuous(("Dragonlord Kolaghan",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Dragonlord Kolaghan",1),1,add(keyword("haste"))).
printed("Dragonlord Kolaghan",ability(("Dragonlord Kolaghan",2))).
ability(("Dragonlord Kolaghan",2),triggered).
may_trigger(("Dragonlord Kolaghan",2),cast(opponents,filter(self,anything))).
instruction(("Dragonlord Kolaghan",2),1,game,might(life)).

card("Dragonlord Ojutai").
legal("Dragonlord Ojutai").
printed_size("Dragonlord Ojutai",5,4).
mana_value("Dragonlord Ojutai",5).
cost_symbol("Dragonlord Ojutai",1,w).
cost_symbol("Dragonlord Ojutai",2,u).
identity("Dragonlord Ojutai",w).
identity("Dragonlord Ojutai",u).
printed("Dragonlord Ojutai",supertype(legendary)).
printed("Dragonlord Ojutai",type(creature)).
printed("Dragonlord Ojutai",subtype(creature,"Elder")).
printed("Dragonlord Ojutai",subtype(creature,"Dragon")).
printed("Dragonlord Ojutai",color(w)).
printed("Dragonlord Ojutai",color(u)).
printed("Dragonlord Ojutai",keyword("flying")).
printed("Dragonlord Ojutai",ability(("Dragonlord Ojutai",1))).
ability(("Dragonlord Ojutai",1),static).
continuous(("Dragonlord Ojutai",1),1,filter(self,anything),exists(filter(except(self,tapped),anything))).
change(("Dragonlord Ojutai",1),1,add(keyword("hexproof"))).
printed("Dragonlord Ojutai",ability(("Dragonlord Ojutai",2))).
ability(("Dragonlord Ojutai",2),triggered).

card("Dragonlord Silumgar").
legal("Dragonlord Silumgar").
printed_size("Dragonlord Silumgar",3,5).
mana_value("Dragonlord Silumgar",6).
cost_symbol("Dragonlord Silumgar",1,u).
cost_symbol("Dragonlord Silumgar",2,b).
identity("Dragonlord Silumgar",u).
identity("Dragonlord Silumgar",b).
printed("Dragonlord Silumgar",supertype(legendary)).
printed("Dragonlord Silumgar",type(creature)).
printed("Dragonlord Silumgar",subtype(creature,"Elder")).
printed("Dragonlord Silumgar",subtype(creature,"Dragon")).
printed("Dragonlord Silumgar",color(u)).
printed("Dragonlord Silumgar",color(b)).
printed("Dragonlord Silumgar",keyword("flying")).
printed("Dragonlord Silumgar",keyword("deathtouch")).
printed("Dragonlord Silumgar",ability(("Dragonlord Silumgar",1))).
ability(("Dragonlord Silumgar",1),triggered).
targeted(("Dragonlord Silumgar",1)).
lasting(("Dragonlord Silumgar",1)).
continuous(("Dragonlord Silumgar",1),1,filter(target,anything),always).
change(("Dragonlord Silumgar",1),1,take_control).
triggers(("Dragonlord Silumgar",1),enters(filter(self,anything))).
target(("Dragonlord Silumgar",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Dragonlord Silumgar",1),1,slot(1),might(control)).
instruction(("Dragonlord Silumgar",1),1,self,might(control)).

card("Dragonlord's Prerogative").
legal("Dragonlord's Prerogative").
mana_value("Dragonlord's Prerogative",6).
cost_symbol("Dragonlord's Prerogative",1,u).
cost_symbol("Dragonlord's Prerogative",2,u).
identity("Dragonlord's Prerogative",u).
printed("Dragonlord's Prerogative",type(instant)).
printed("Dragonlord's Prerogative",color(u)).
printed("Dragonlord's Prerogative",ability(("Dragonlord's Prerogative",1))).
ability(("Dragonlord's Prerogative",1),spell).
instruction(("Dragonlord's Prerogative",1),1,self,might(stack)).
instruction(("Dragonlord's Prerogative",1),2,game,draw).

card("Dragonlord's Servant").
legal("Dragonlord's Servant").
printed_size("Dragonlord's Servant",1,3).
mana_value("Dragonlord's Servant",2).
cost_symbol("Dragonlord's Servant",1,r).
identity("Dragonlord's Servant",r).
printed("Dragonlord's Servant",type(creature)).
printed("Dragonlord's Servant",subtype(creature,"Goblin")).
printed("Dragonlord's Servant",subtype(creature,"Shaman")).
printed("Dragonlord's Servant",color(r)).
printed("Dragonlord's Servant",ability(("Dragonlord's Servant",1))).
ability(("Dragonlord's Servant",1),static).

card("Dragonmaster Outcast").
legal("Dragonmaster Outcast").
printed_size("Dragonmaster Outcast",1,1).
mana_value("Dragonmaster Outcast",1).
cost_symbol("Dragonmaster Outcast",1,r).
identity("Dragonmaster Outcast",r).
printed("Dragonmaster Outcast",type(creature)).
printed("Dragonmaster Outcast",subtype(creature,"Human")).
printed("Dragonmaster Outcast",subtype(creature,"Shaman")).
printed("Dragonmaster Outcast",color(r)).
printed("Dragonmaster Outcast",ability(("Dragonmaster Outcast",1))).
ability(("Dragonmaster Outcast",1),triggered).
may_trigger(("Dragonmaster Outcast",1),turn_begins(you)).
triggers_if(("Dragonmaster Outcast",1),at_least(count(filter(battlefield(you),type(land))),6)).
instruction(("Dragonmaster Outcast",1),1,game,might(newcomers)).

card("Dragonologist").
legal("Dragonologist").
printed_size("Dragonologist",1,3).
mana_value("Dragonologist",3).
cost_symbol("Dragonologist",1,u).
identity("Dragonologist",u).
printed("Dragonologist",type(creature)).
printed("Dragonologist",subtype(creature,"Human")).
printed("Dragonologist",subtype(creature,"Wizard")).
printed("Dragonologist",color(u)).
printed("Dragonologist",ability(("Dragonologist",1))).
ability(("Dragonologist",1),triggered).
triggers(("Dragonologist",1),enters(filter(self,anything))).
instruction(("Dragonologist",1),1,game,might(cards)).
printed("Dragonologist",ability(("Dragonologist",2))).
ability(("Dragonologist",2),static).
continuous(("Dragonologist",2),1,filter(except(battlefield(you),tapped),subtype(creature,"Dragon")),always).
change(("Dragonologist",2),1,add(keyword("hexproof"))).

card("Dragonrage").
legal("Dragonrage").
mana_value("Dragonrage",3).
cost_symbol("Dragonrage",1,r).
identity("Dragonrage",r).
printed("Dragonrage",type(instant)).
printed("Dragonrage",color(r)).
printed("Dragonrage",ability(("Dragonrage",1))).
ability(("Dragonrage",1),spell).
adds(("Dragonrage",1),mana(r,count(filter(only(battlefield(you),attacking),type(creature))))).
lasting(("Dragonrage",1)).
ability(("Dragonrage",2),activated).
lasting(("Dragonrage",2)).
on_source(("Dragonrage",2)).
continuous(("Dragonrage",2),1,filter(target,anything),always).
change(("Dragonrage",2),1,boost(1,0)).
instruction(("Dragonrage",2),1,self,boost(1,0)).
continuous(("Dragonrage",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Dragonrage",1),1,add(ability(("Dragonrage",2)))).
instruction(("Dragonrage",1),1,game,might(mana)).
instruction(("Dragonrage",1),1,all,might(brief(traits))).

card("Dragon's Approach").
legal("Dragon's Approach").
mana_value("Dragon's Approach",3).
cost_symbol("Dragon's Approach",1,r).
identity("Dragon's Approach",r).
printed("Dragon's Approach",type(sorcery)).
printed("Dragon's Approach",color(r)).
printed("Dragon's Approach",ability(("Dragon's Approach",1))).
ability(("Dragon's Approach",1),spell).
instruction(("Dragon's Approach",1),1,players(opponents),damage(3)).
instruction(("Dragon's Approach",1),2,future,might(anything)).

card("Dragon's Claw").
legal("Dragon's Claw").
mana_value("Dragon's Claw",2).
printed("Dragon's Claw",type(artifact)).
printed("Dragon's Claw",ability(("Dragon's Claw",1))).
ability(("Dragon's Claw",1),triggered).
triggers(("Dragon's Claw",1),cast(everyone,filter(self,color(r)))).
instruction(("Dragon's Claw",1),1,game,might(life)).

card("Dragon's Disciple").
legal("Dragon's Disciple").
printed_size("Dragon's Disciple",1,3).
mana_value("Dragon's Disciple",2).
cost_symbol("Dragon's Disciple",1,w).
identity("Dragon's Disciple",w).
printed("Dragon's Disciple",type(creature)).
printed("Dragon's Disciple",subtype(creature,"Human")).
printed("Dragon's Disciple",subtype(creature,"Monk")).
printed("Dragon's Disciple",color(w)).
printed("Dragon's Disciple",ability(("Dragon's Disciple",1))).
ability(("Dragon's Disciple",1),static).
on_entering(("Dragon's Disciple",1)).
instruction(("Dragon's Disciple",1),2,self,put("+1/+1",1)).
guard(("Dragon's Disciple",1),2,only_if(unknown)).
printed("Dragon's Disciple",ability(("Dragon's Disciple",2))).
ability(("Dragon's Disciple",2),static).
continuous(("Dragon's Disciple",2),1,filter(battlefield(you),subtype(creature,"Dragon")),always).
change(("Dragon's Disciple",2),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Dragon's Eye Savants").
legal("Dragon's Eye Savants").
printed_size("Dragon's Eye Savants",0,6).
mana_value("Dragon's Eye Savants",2).
cost_symbol("Dragon's Eye Savants",1,u).
identity("Dragon's Eye Savants",u).
printed("Dragon's Eye Savants",type(creature)).
printed("Dragon's Eye Savants",subtype(creature,"Human")).
printed("Dragon's Eye Savants",subtype(creature,"Wizard")).
printed("Dragon's Eye Savants",color(u)).
printed("Dragon's Eye Savants",keyword("morph")).
printed("Dragon's Eye Savants",ability(("Dragon's Eye Savants",1))).
ability(("Dragon's Eye Savants",1),triggered).
targeted(("Dragon's Eye Savants",1)).

card("Dragon's Eye Sentry").
legal("Dragon's Eye Sentry").
printed_size("Dragon's Eye Sentry",1,3).
mana_value("Dragon's Eye Sentry",1).
cost_symbol("Dragon's Eye Sentry",1,w).
identity("Dragon's Eye Sentry",w).
printed("Dragon's Eye Sentry",type(creature)).
printed("Dragon's Eye Sentry",subtype(creature,"Human")).
printed("Dragon's Eye Sentry",subtype(creature,"Monk")).
printed("Dragon's Eye Sentry",color(w)).
printed("Dragon's Eye Sentry",keyword("defender")).
printed("Dragon's Eye Sentry",keyword("first strike")).

card("Dragon's Fire").
legal("Dragon's Fire").
mana_value("Dragon's Fire",2).
cost_symbol("Dragon's Fire",1,r).
identity("Dragon's Fire",r).
printed("Dragon's Fire",type(instant)).
printed("Dragon's Fire",color(r)).
printed("Dragon's Fire",ability(("Dragon's Fire",1))).
ability(("Dragon's Fire",1),spell).
targeted(("Dragon's Fire",1)).
target(("Dragon's Fire",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Dragon's Fire",1),1,slot(1),might(damage)).
instruction(("Dragon's Fire",1),1,game,might(life)).
instruction(("Dragon's Fire",1),1,self,might(damage)).

card("Dragon's Herald").
legal("Dragon's Herald").
printed_size("Dragon's Herald",1,1).
mana_value("Dragon's Herald",1).
cost_symbol("Dragon's Herald",1,r).
identity("Dragon's Herald",r).
printed("Dragon's Herald",type(creature)).
printed("Dragon's Herald",subtype(creature,"Goblin")).
printed("Dragon's Herald",subtype(creature,"Shaman")).
printed("Dragon's Herald",color(r)).
printed("Dragon's Herald",ability(("Dragon's Herald",1))).
ability(("Dragon's Herald",1),activated).
tap_cost(("Dragon's Herald",1)).
cost(("Dragon's Herald",1),unknown).
instruction(("Dragon's Herald",1),1,future,might(anything)).

card("Dragon's Hoard").
legal("Dragon's Hoard").
mana_value("Dragon's Hoard",3).
printed("Dragon's Hoard",type(artifact)).
printed("Dragon's Hoard",ability(("Dragon's Hoard",1))).
ability(("Dragon's Hoard",1),triggered).
triggers(("Dragon's Hoard",1),enters(filter(battlefield(you),subtype(creature,"Dragon")))).
instruction(("Dragon's Hoard",1),1,self,put("gold",1)).
printed("Dragon's Hoard",ability(("Dragon's Hoard",2))).
ability(("Dragon's Hoard",2),activated).
tap_cost(("Dragon's Hoard",2)).
cost(("Dragon's Hoard",2),remove("gold",1)).
instruction(("Dragon's Hoard",2),1,game,draw).
printed("Dragon's Hoard",ability(("Dragon's Hoard",3))).
ability(("Dragon's Hoard",3),activated).
tap_cost(("Dragon's Hoard",3)).
adds(("Dragon's Hoard",3),mana(any_color,1)).
instruction(("Dragon's Hoard",3),1,game,might(mana)).

card("Dragon's Presence").
legal("Dragon's Presence").
mana_value("Dragon's Presence",3).
cost_symbol("Dragon's Presence",1,w).
identity("Dragon's Presence",w).
printed("Dragon's Presence",type(instant)).
printed("Dragon's Presence",color(w)).
printed("Dragon's Presence",ability(("Dragon's Presence",1))).
ability(("Dragon's Presence",1),spell).
targeted(("Dragon's Presence",1)).
target(("Dragon's Presence",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Dragon's Presence",1),1,slot(1),damage(5)).

card("Dragon's Prey").
legal("Dragon's Prey").
mana_value("Dragon's Prey",3).
cost_symbol("Dragon's Prey",1,b).
identity("Dragon's Prey",b).
printed("Dragon's Prey",type(instant)).
printed("Dragon's Prey",color(b)).
printed("Dragon's Prey",ability(("Dragon's Prey",1))).
ability(("Dragon's Prey",1),spell).
targeted(("Dragon's Prey",1)).
target(("Dragon's Prey",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dragon's Prey",1),1,slot(1),move(destroy)).

card("Dragon's Rage Channeler").
legal("Dragon's Rage Channeler").
printed_size("Dragon's Rage Channeler",1,1).
mana_value("Dragon's Rage Channeler",1).
cost_symbol("Dragon's Rage Channeler",1,r).
identity("Dragon's Rage Channeler",r).
printed("Dragon's Rage Channeler",type(creature)).
printed("Dragon's Rage Channeler",subtype(creature,"Human")).
printed("Dragon's Rage Channeler",subtype(creature,"Shaman")).
printed("Dragon's Rage Channeler",color(r)).
printed("Dragon's Rage Channeler",ability(("Dragon's Rage Channeler",1))).
ability(("Dragon's Rage Channeler",1),triggered).
triggers(("Dragon's Rage Channeler",1),cast(you,filter(self,non(type(creature))))).
instruction(("Dragon's Rage Channeler",1),1,game,might(cards)).
printed("Dragon's Rage Channeler",ability(("Dragon's Rage Channeler",2))).
ability(("Dragon's Rage Channeler",2),static).
continuous(("Dragon's Rage Channeler",2),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Dragon's Rage Channeler",2),1,boost(2,2)).
change(("Dragon's Rage Channeler",2),1,add(keyword("flying"))).

card("Dragonscale Boon").
legal("Dragonscale Boon").
mana_value("Dragonscale Boon",4).
cost_symbol("Dragonscale Boon",1,g).
identity("Dragonscale Boon",g).
printed("Dragonscale Boon",type(instant)).
printed("Dragonscale Boon",color(g)).
printed("Dragonscale Boon",ability(("Dragonscale Boon",1))).
ability(("Dragonscale Boon",1),spell).
targeted(("Dragonscale Boon",1)).
target(("Dragonscale Boon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dragonscale Boon",1),1,slot(1),put("+1/+1",2)).
instruction(("Dragonscale Boon",1),2,slot(1),untap).

card("Dragonscale General").
legal("Dragonscale General").
printed_size("Dragonscale General",2,3).
mana_value("Dragonscale General",4).
cost_symbol("Dragonscale General",1,w).
identity("Dragonscale General",w).
printed("Dragonscale General",type(creature)).
printed("Dragonscale General",subtype(creature,"Human")).
printed("Dragonscale General",subtype(creature,"Warrior")).
printed("Dragonscale General",color(w)).
printed("Dragonscale General",ability(("Dragonscale General",1))).
ability(("Dragonscale General",1),triggered).
may_trigger(("Dragonscale General",1),turn_ends(you)).
instruction(("Dragonscale General",1),1,all,might(counters)).
instruction(("Dragonscale General",1),1,game,might(newcomers)).

card("Dragonsguard Elite").
legal("Dragonsguard Elite").
printed_size("Dragonsguard Elite",2,2).
mana_value("Dragonsguard Elite",2).
cost_symbol("Dragonsguard Elite",1,g).
identity("Dragonsguard Elite",g).
printed("Dragonsguard Elite",type(creature)).
printed("Dragonsguard Elite",subtype(creature,"Human")).
printed("Dragonsguard Elite",subtype(creature,"Druid")).
printed("Dragonsguard Elite",color(g)).
printed("Dragonsguard Elite",ability(("Dragonsguard Elite",1))).
ability(("Dragonsguard Elite",1),triggered).
triggers(("Dragonsguard Elite",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Dragonsguard Elite",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Dragonsguard Elite",1),1,self,put("+1/+1",1)).
printed("Dragonsguard Elite",ability(("Dragonsguard Elite",2))).
ability(("Dragonsguard Elite",2),activated).
instruction(("Dragonsguard Elite",2),1,self,might(counters)).

card("Dragonshift").
legal("Dragonshift").
mana_value("Dragonshift",3).
cost_symbol("Dragonshift",1,u).
cost_symbol("Dragonshift",2,r).
identity("Dragonshift",u).
identity("Dragonshift",r).
printed("Dragonshift",type(instant)).
printed("Dragonshift",color(u)).
printed("Dragonshift",color(r)).
printed("Dragonshift",keyword("overload")).
printed("Dragonshift",ability(("Dragonshift",1))).
ability(("Dragonshift",1),spell).
targeted(("Dragonshift",1)).
lasting(("Dragonshift",1)).
continuous(("Dragonshift",1),1,filter(target,anything),always).
change(("Dragonshift",1),1,clear(colors)).
change(("Dragonshift",1),1,clear(subtypes(creature))).
change(("Dragonshift",1),1,add(color(u))).
change(("Dragonshift",1),1,add(color(r))).
change(("Dragonshift",1),1,add(subtype(creature,"Dragon"))).
change(("Dragonshift",1),1,set_size(4,4)).
change(("Dragonshift",1),1,clear(abilities)).
change(("Dragonshift",1),1,add(keyword("flying"))).
target(("Dragonshift",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dragonshift",1),1,slot(1),might(brief(size))).
instruction(("Dragonshift",1),1,slot(1),might(presence)).
instruction(("Dragonshift",1),1,slot(1),might(brief(traits))).
instruction(("Dragonshift",1),1,slot(1),might(counters)).

card("Dragonskull Summit").
legal("Dragonskull Summit").
identity("Dragonskull Summit",b).
identity("Dragonskull Summit",r).
printed("Dragonskull Summit",type(land)).
printed("Dragonskull Summit",ability(("Dragonskull Summit",1))).
ability(("Dragonskull Summit",1),static).
on_entering(("Dragonskull Summit",1)).
instruction(("Dragonskull Summit",1),1,self,tap).
guard(("Dragonskull Summit",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Swamp"))),exists(filter(except(battlefield(you),self),subtype(land,"Mountain"))))))).
printed("Dragonskull Summit",ability(("Dragonskull Summit",2))).
ability(("Dragonskull Summit",2),activated).
tap_cost(("Dragonskull Summit",2)).
adds(("Dragonskull Summit",2),mana(or(b,r),1)).
instruction(("Dragonskull Summit",2),1,game,might(mana)).

card("Dragonsoul Knight").
legal("Dragonsoul Knight").
printed_size("Dragonsoul Knight",2,2).
mana_value("Dragonsoul Knight",3).
cost_symbol("Dragonsoul Knight",1,r).
identity("Dragonsoul Knight",w).
identity("Dragonsoul Knight",u).
identity("Dragonsoul Knight",b).
identity("Dragonsoul Knight",r).
identity("Dragonsoul Knight",g).
printed("Dragonsoul Knight",type(creature)).
printed("Dragonsoul Knight",subtype(creature,"Human")).
printed("Dragonsoul Knight",subtype(creature,"Knight")).
printed("Dragonsoul Knight",color(r)).
printed("Dragonsoul Knight",keyword("first strike")).
printed("Dragonsoul Knight",ability(("Dragonsoul Knight",1))).
ability(("Dragonsoul Knight",1),activated).
lasting(("Dragonsoul Knight",1)).
on_source(("Dragonsoul Knight",1)).
continuous(("Dragonsoul Knight",1),1,filter(target,anything),always).
change(("Dragonsoul Knight",1),1,clear(subtypes(creature))).
change(("Dragonsoul Knight",1),1,add(subtype(creature,"Dragon"))).
change(("Dragonsoul Knight",1),1,boost(5,3)).
change(("Dragonsoul Knight",1),1,add(keyword("flying"))).
change(("Dragonsoul Knight",1),1,add(keyword("trample"))).
instruction(("Dragonsoul Knight",1),1,self,might(brief(size))).
instruction(("Dragonsoul Knight",1),1,self,might(brief(traits))).
instruction(("Dragonsoul Knight",1),1,self,might(presence)).
instruction(("Dragonsoul Knight",1),1,self,might(counters)).

card("Dragonsoul Prodigy").
printed_size("Dragonsoul Prodigy",2,2).
mana_value("Dragonsoul Prodigy",3).
cost_symbol("Dragonsoul Prodigy",1,r).
identity("Dragonsoul Prodigy",r).
printed("Dragonsoul Prodigy",type(creature)).
printed("Dragonsoul Prodigy",subtype(creature,"Human")).
printed("Dragonsoul Prodigy",subtype(creature,"Monk")).
printed("Dragonsoul Prodigy",color(r)).
printed("Dragonsoul Prodigy",ability(("Dragonsoul Prodigy",1))).
ability(("Dragonsoul Prodigy",1),triggered).
lasting(("Dragonsoul Prodigy",1)).
continuous(("Dragonsoul Prodigy",1),1,filter(target,anything),always).
change(("Dragonsoul Prodigy",1),1,add(keyword("haste"))).
may_trigger(("Dragonsoul Prodigy",1),cast(you,filter(self,anything))).
instruction(("Dragonsoul Prodigy",1),1,future,might(anything)).

card("Dragonspark Reactor").
legal("Dragonspark Reactor").
mana_value("Dragonspark Reactor",2).
cost_symbol("Dragonspark Reactor",1,r).
identity("Dragonspark Reactor",r).
printed("Dragonspark Reactor",type(artifact)).
printed("Dragonspark Reactor",color(r)).
printed("Dragonspark Reactor",ability(("Dragonspark Reactor",1))).
ability(("Dragonspark Reactor",1),triggered).
triggers(("Dragonspark Reactor",1),enters(filter(self,anything))).
triggers(("Dragonspark Reactor",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Dragonspark Reactor",1),1,self,put("charge",1)).
printed("Dragonspark Reactor",ability(("Dragonspark Reactor",2))).
ability(("Dragonspark Reactor",2),activated).
targeted(("Dragonspark Reactor",2)).
cost(("Dragonspark Reactor",2),give(sacrifice,1,filter(self,anything))).
target(("Dragonspark Reactor",2),1,1,1,player(everyone)).
target(("Dragonspark Reactor",2),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dragonspark Reactor",2),1,slot(1),might(damage)).
instruction(("Dragonspark Reactor",2),1,slot(2),might(damage)).
instruction(("Dragonspark Reactor",2),1,self,might(damage)).
instruction(("Dragonspark Reactor",2),1,game,might(life)).

card("Dragonspeaker Shaman").
legal("Dragonspeaker Shaman").
printed_size("Dragonspeaker Shaman",2,2).
mana_value("Dragonspeaker Shaman",3).
cost_symbol("Dragonspeaker Shaman",1,r).
cost_symbol("Dragonspeaker Shaman",2,r).
identity("Dragonspeaker Shaman",r).
printed("Dragonspeaker Shaman",type(creature)).
printed("Dragonspeaker Shaman",subtype(creature,"Human")).
printed("Dragonspeaker Shaman",subtype(creature,"Barbarian")).
printed("Dragonspeaker Shaman",subtype(creature,"Shaman")).
printed("Dragonspeaker Shaman",color(r)).
printed("Dragonspeaker Shaman",ability(("Dragonspeaker Shaman",1))).
ability(("Dragonspeaker Shaman",1),static).

card("Dragonstalker").
legal("Dragonstalker").
printed_size("Dragonstalker",3,3).
mana_value("Dragonstalker",5).
cost_symbol("Dragonstalker",1,w).
identity("Dragonstalker",w).
printed("Dragonstalker",type(creature)).
printed("Dragonstalker",subtype(creature,"Bird")).
printed("Dragonstalker",subtype(creature,"Soldier")).
printed("Dragonstalker",color(w)).
printed("Dragonstalker",keyword("flying")).
printed("Dragonstalker",keyword("protection from dragons")).
shield(keyword("protection from dragons"),protection,filter(self,subtype(creature,"Dragon"))).

card("Dragonstorm").
legal("Dragonstorm").
mana_value("Dragonstorm",9).
cost_symbol("Dragonstorm",1,r).
identity("Dragonstorm",r).
printed("Dragonstorm",type(sorcery)).
printed("Dragonstorm",color(r)).
printed("Dragonstorm",keyword("storm")).
printed("Dragonstorm",ability(("Dragonstorm",1))).
ability(("Dragonstorm",1),spell).
instruction(("Dragonstorm",1),1,future,might(anything)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Dragonstorm Forecaster").
legal("Dragonstorm Forecaster").
printed_size("Dragonstorm Forecaster",0,3).
mana_value("Dragonstorm Forecaster",1).
cost_symbol("Dragonstorm Forecaster",1,u).
identity("Dragonstorm Forecaster",u).
printed("Dragonstorm Forecaster",type(creature)).
printed("Dragonstorm Forecaster",subtype(creature,"Human")).
printed("Dragonstorm Forecaster",subtype(creature,"Scout")).
printed("Dragonstorm Forecaster",color(u)).
printed("Dragonstorm Forecaster",ability(("Dragonstorm Forecaster",1))).
ability(("Dragonstorm Forecaster",1),activated).
tap_cost(("Dragonstorm Forecaster",1)).
instruction(("Dragonstorm Forecaster",1),1,game,might(cards)).

card("Dragonstorm Globe").
legal("Dragonstorm Globe").
mana_value("Dragonstorm Globe",3).
printed("Dragonstorm Globe",type(artifact)).
printed("Dragonstorm Globe",ability(("Dragonstorm Globe",1))).
ability(("Dragonstorm Globe",1),static).
governs(("Dragonstorm Globe",1),enters_with("+1/+1"),filter(battlefield(you),subtype(creature,"Dragon")),always).
printed("Dragonstorm Globe",ability(("Dragonstorm Globe",2))).
ability(("Dragonstorm Globe",2),activated).
tap_cost(("Dragonstorm Globe",2)).
adds(("Dragonstorm Globe",2),mana(any_color,1)).
instruction(("Dragonstorm Globe",2),1,game,might(mana)).

card("Dragonweave Tapestry").
mana_value("Dragonweave Tapestry",4).
printed("Dragonweave Tapestry",type(artifact)).
printed("Dragonweave Tapestry",ability(("Dragonweave Tapestry",1))).
ability(("Dragonweave Tapestry",1),triggered).
triggers(("Dragonweave Tapestry",1),enters(filter(self,anything))).
instruction(("Dragonweave Tapestry",1),1,game,might(cards)).
printed("Dragonweave Tapestry",ability(("Dragonweave Tapestry",2))).
ability(("Dragonweave Tapestry",2),triggered).
triggers(("Dragonweave Tapestry",2),cast(you,filter(self,either(subtype(creature,"Dragon"),subtype(instant,"Omen"))))).
instruction(("Dragonweave Tapestry",2),1,game,draw).
printed("Dragonweave Tapestry",ability(("Dragonweave Tapestry",3))).
ability(("Dragonweave Tapestry",3),activated).
tap_cost(("Dragonweave Tapestry",3)).
adds(("Dragonweave Tapestry",3),mana(any_color,1)).
instruction(("Dragonweave Tapestry",3),1,game,might(mana)).

card("Dragonwing Glider").
legal("Dragonwing Glider").
mana_value("Dragonwing Glider",5).
cost_symbol("Dragonwing Glider",1,r).
cost_symbol("Dragonwing Glider",2,r).
identity("Dragonwing Glider",r).
printed("Dragonwing Glider",type(artifact)).
printed("Dragonwing Glider",subtype(artifact,"Equipment")).
printed("Dragonwing Glider",color(r)).
printed("Dragonwing Glider",keyword("for mirrodin")).
printed("Dragonwing Glider",keyword("equip")).
printed("Dragonwing Glider",ability(("Dragonwing Glider",1))).
ability(("Dragonwing Glider",1),static).
continuous(("Dragonwing Glider",1),1,filter(attached,anything),always).
change(("Dragonwing Glider",1),1,boost(2,2)).
change(("Dragonwing Glider",1),1,add(keyword("flying"))).
change(("Dragonwing Glider",1),1,add(keyword("haste"))).
printed("Dragonwing Glider",ability(("Dragonwing Glider",2))).
ability(("Dragonwing Glider",2),activated).
targeted(("Dragonwing Glider",2)).
target(("Dragonwing Glider",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dragonwing Glider",2),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Dragoon's Lance").
legal("Dragoon's Lance").
mana_value("Dragoon's Lance",2).
cost_symbol("Dragoon's Lance",1,w).
identity("Dragoon's Lance",w).
printed("Dragoon's Lance",type(artifact)).
printed("Dragoon's Lance",subtype(artifact,"Equipment")).
printed("Dragoon's Lance",color(w)).
printed("Dragoon's Lance",keyword("job select")).
printed("Dragoon's Lance",keyword("equip")).
printed("Dragoon's Lance",ability(("Dragoon's Lance",1))).
ability(("Dragoon's Lance",1),static).
continuous(("Dragoon's Lance",1),1,filter(attached,anything),always).
change(("Dragoon's Lance",1),1,boost(1,0)).
change(("Dragoon's Lance",1),1,add(subtype(creature,"Knight"))).
printed("Dragoon's Lance",ability(("Dragoon's Lance",2))).
ability(("Dragoon's Lance",2),static).
continuous(("Dragoon's Lance",2),1,filter(attached,anything),your_turn).
change(("Dragoon's Lance",2),1,add(keyword("flying"))).
printed("Dragoon's Lance",ability(("Dragoon's Lance",3))).
ability(("Dragoon's Lance",3),activated).
targeted(("Dragoon's Lance",3)).
target(("Dragoon's Lance",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dragoon's Lance",3),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Dragoon's Wyvern").
legal("Dragoon's Wyvern").
printed_size("Dragoon's Wyvern",2,1).
mana_value("Dragoon's Wyvern",3).
cost_symbol("Dragoon's Wyvern",1,u).
identity("Dragoon's Wyvern",u).
printed("Dragoon's Wyvern",type(creature)).
printed("Dragoon's Wyvern",subtype(creature,"Drake")).
printed("Dragoon's Wyvern",color(u)).
printed("Dragoon's Wyvern",keyword("flying")).
printed("Dragoon's Wyvern",ability(("Dragoon's Wyvern",1))).
ability(("Dragoon's Wyvern",1),triggered).
triggers(("Dragoon's Wyvern",1),enters(filter(self,anything))).
instruction(("Dragoon's Wyvern",1),1,game,might(newcomers)).

card("Drain Life").
legal("Drain Life").
mana_value("Drain Life",2).
cost_symbol("Drain Life",1,b).
identity("Drain Life",b).
printed("Drain Life",type(sorcery)).
printed("Drain Life",color(b)).
printed("Drain Life",ability(("Drain Life",1))).
ability(("Drain Life",1),spell).
targeted(("Drain Life",1)).
target(("Drain Life",1),1,1,1,any).
instruction(("Drain Life",1),1,slot(1),damage(x)).
instruction(("Drain Life",1),2,game,might(life)).
x_symbols("Drain Life",1).

card("Drain Power").
legal("Drain Power").
mana_value("Drain Power",2).
cost_symbol("Drain Power",1,u).
cost_symbol("Drain Power",2,u).
identity("Drain Power",u).
printed("Drain Power",type(sorcery)).
printed("Drain Power",color(u)).
printed("Drain Power",ability(("Drain Power",1))).
ability(("Drain Power",1),spell).
targeted(("Drain Power",1)).
unmodelled(("Drain Power",1),mana,filter(self,anything)).
target(("Drain Power",1),1,1,1,unknown).
instruction(("Drain Power",1),1,future,might(anything)).

card("Drain the Well").
legal("Drain the Well").
mana_value("Drain the Well",4).
cost_symbol("Drain the Well",1,b).
cost_symbol("Drain the Well",1,g).
cost_symbol("Drain the Well",2,b).
cost_symbol("Drain the Well",2,g).
identity("Drain the Well",b).
identity("Drain the Well",g).
printed("Drain the Well",type(sorcery)).
printed("Drain the Well",color(b)).
printed("Drain the Well",color(g)).
printed("Drain the Well",ability(("Drain the Well",1))).
ability(("Drain the Well",1),spell).
targeted(("Drain the Well",1)).
target(("Drain the Well",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Drain the Well",1),1,slot(1),move(destroy)).
instruction(("Drain the Well",1),2,players(you),gain_life(2)).

card("Draining Whelk").
legal("Draining Whelk").
printed_size("Draining Whelk",1,1).
mana_value("Draining Whelk",6).
cost_symbol("Draining Whelk",1,u).
cost_symbol("Draining Whelk",2,u).
identity("Draining Whelk",u).
printed("Draining Whelk",type(creature)).
printed("Draining Whelk",subtype(creature,"Illusion")).
printed("Draining Whelk",color(u)).
printed("Draining Whelk",keyword("flash")).
printed("Draining Whelk",keyword("flying")).
printed("Draining Whelk",ability(("Draining Whelk",1))).
ability(("Draining Whelk",1),triggered).
targeted(("Draining Whelk",1)).
triggers(("Draining Whelk",1),enters(filter(self,anything))).
target(("Draining Whelk",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Draining Whelk",1),1,slot(1),cancel).
instruction(("Draining Whelk",1),2,self,might(counters)).

card("Drainpipe Vermin").
legal("Drainpipe Vermin").
printed_size("Drainpipe Vermin",1,1).
mana_value("Drainpipe Vermin",1).
cost_symbol("Drainpipe Vermin",1,b).
identity("Drainpipe Vermin",b).
printed("Drainpipe Vermin",type(creature)).
printed("Drainpipe Vermin",subtype(creature,"Rat")).
printed("Drainpipe Vermin",color(b)).
printed("Drainpipe Vermin",ability(("Drainpipe Vermin",1))).
ability(("Drainpipe Vermin",1),triggered).
targeted(("Drainpipe Vermin",1)).
triggers(("Drainpipe Vermin",1),dies(filter(self,anything))).
target(("Drainpipe Vermin",1),1,1,1,player(everyone)).
instruction(("Drainpipe Vermin",1),1,game,might(cards)).

card("Drake").
token_card("Drake").
printed_size("Drake",2,2).
printed("Drake",type(creature)).
printed("Drake",subtype(creature,"Drake")).
printed("Drake",color(u)).
printed("Drake",keyword("flying")).
variant("Drake","Drake (2/2 blue)").
variant("Drake","Drake (2/2 blue green)").
printed("Drake",ability(("Drake",0))).
ability(("Drake",0),static).
unmodelled(("Drake",0),colors,filter(self,anything)).

card("Drake (2/2 blue)").
true_name("Drake (2/2 blue)","Drake").
token_card("Drake (2/2 blue)").
printed_size("Drake (2/2 blue)",2,2).
printed("Drake (2/2 blue)",type(creature)).
printed("Drake (2/2 blue)",subtype(creature,"Drake")).
printed("Drake (2/2 blue)",color(u)).
printed("Drake (2/2 blue)",keyword("flying")).

card("Drake (2/2 blue green)").
true_name("Drake (2/2 blue green)","Drake").
token_card("Drake (2/2 blue green)").
printed_size("Drake (2/2 blue green)",2,2).
printed("Drake (2/2 blue green)",type(creature)).
printed("Drake (2/2 blue green)",subtype(creature,"Drake")).
printed("Drake (2/2 blue green)",color(u)).
printed("Drake (2/2 blue green)",color(g)).
printed("Drake (2/2 blue green)",keyword("flying")).

card("Drake Familiar").
legal("Drake Familiar").
printed_size("Drake Familiar",2,1).
mana_value("Drake Familiar",2).
cost_symbol("Drake Familiar",1,u).
identity("Drake Familiar",u).
printed("Drake Familiar",type(creature)).
printed("Drake Familiar",subtype(creature,"Drake")).
printed("Drake Familiar",color(u)).
printed("Drake Familiar",keyword("flying")).
printed("Drake Familiar",ability(("Drake Familiar",1))).
ability(("Drake Familiar",1),triggered).
triggers(("Drake Familiar",1),enters(filter(self,anything))).
instruction(("Drake Familiar",1),1,all,might(presence)).
instruction(("Drake Familiar",1),1,game,might(cards)).

card("Drake Hatcher").
legal("Drake Hatcher").
printed_size("Drake Hatcher",1,3).
mana_value("Drake Hatcher",2).
cost_symbol("Drake Hatcher",1,u).
identity("Drake Hatcher",u).
printed("Drake Hatcher",type(creature)).
printed("Drake Hatcher",subtype(creature,"Human")).
printed("Drake Hatcher",subtype(creature,"Wizard")).
printed("Drake Hatcher",color(u)).
printed("Drake Hatcher",keyword("vigilance")).
printed("Drake Hatcher",keyword("prowess")).
printed("Drake Hatcher",ability(("Drake Hatcher",1))).
ability(("Drake Hatcher",1),triggered).
printed("Drake Hatcher",ability(("Drake Hatcher",2))).
ability(("Drake Hatcher",2),activated).
cost(("Drake Hatcher",2),remove("incubation",3)).
instruction(("Drake Hatcher",2),1,game,might(newcomers)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Drake Hatchling").
legal("Drake Hatchling").
printed_size("Drake Hatchling",1,3).
mana_value("Drake Hatchling",3).
cost_symbol("Drake Hatchling",1,u).
identity("Drake Hatchling",u).
printed("Drake Hatchling",type(creature)).
printed("Drake Hatchling",subtype(creature,"Drake")).
printed("Drake Hatchling",color(u)).
printed("Drake Hatchling",keyword("flying")).
printed("Drake Hatchling",ability(("Drake Hatchling",1))).
ability(("Drake Hatchling",1),activated).
lasting(("Drake Hatchling",1)).
on_source(("Drake Hatchling",1)).
continuous(("Drake Hatchling",1),1,filter(target,anything),always).
change(("Drake Hatchling",1),1,boost(1,0)).
restriction(("Drake Hatchling",1),each_turn(1)).
instruction(("Drake Hatchling",1),1,self,boost(1,0)).

card("Drake Haven").
legal("Drake Haven").
mana_value("Drake Haven",3).
cost_symbol("Drake Haven",1,u).
identity("Drake Haven",u).
printed("Drake Haven",type(enchantment)).
printed("Drake Haven",color(u)).
printed("Drake Haven",ability(("Drake Haven",1))).
ability(("Drake Haven",1),triggered).
may_trigger(("Drake Haven",1),cards).
instruction(("Drake Haven",1),1,game,might(newcomers)).

card("Drake-Skull Cameo").
legal("Drake-Skull Cameo").
mana_value("Drake-Skull Cameo",3).
identity("Drake-Skull Cameo",u).
identity("Drake-Skull Cameo",b).
printed("Drake-Skull Cameo",type(artifact)).
printed("Drake-Skull Cameo",ability(("Drake-Skull Cameo",1))).
ability(("Drake-Skull Cameo",1),activated).
tap_cost(("Drake-Skull Cameo",1)).
adds(("Drake-Skull Cameo",1),mana(or(u,b),1)).
instruction(("Drake-Skull Cameo",1),1,game,might(mana)).

card("Drake Umbra").
legal("Drake Umbra").
mana_value("Drake Umbra",5).
cost_symbol("Drake Umbra",1,u).
identity("Drake Umbra",u).
printed("Drake Umbra",type(enchantment)).
printed("Drake Umbra",subtype(enchantment,"Aura")).
printed("Drake Umbra",color(u)).
printed("Drake Umbra",keyword("enchant")).
printed("Drake Umbra",keyword("umbra armor")).
printed("Drake Umbra",ability(("Drake Umbra",1))).
ability(("Drake Umbra",1),static).
enchants(("Drake Umbra",1)).
target(("Drake Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Drake Umbra",ability(("Drake Umbra",2))).
ability(("Drake Umbra",2),static).
continuous(("Drake Umbra",2),1,filter(attached,anything),always).
change(("Drake Umbra",2),1,boost(3,3)).
change(("Drake Umbra",2),1,add(keyword("flying"))).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Drake with Set's Mechanic").
printed_size("Drake with Set's Mechanic",2,2).
mana_value("Drake with Set's Mechanic",3).
cost_symbol("Drake with Set's Mechanic",1,u).
identity("Drake with Set's Mechanic",u).
printed("Drake with Set's Mechanic",type(creature)).
printed("Drake with Set's Mechanic",subtype(creature,"Drake")).
printed("Drake with Set's Mechanic",color(u)).
printed("Drake with Set's Mechanic",keyword("flying")).
printed("Drake with Set's Mechanic",ability(("Drake with Set's Mechanic",1))).
ability(("Drake with Set's Mechanic",1),static).

card("Drakestown Forgotten").
legal("Drakestown Forgotten").
printed_size("Drakestown Forgotten",0,0).
mana_value("Drakestown Forgotten",5).
cost_symbol("Drakestown Forgotten",1,b).
identity("Drakestown Forgotten",b).
printed("Drakestown Forgotten",type(creature)).
printed("Drakestown Forgotten",subtype(creature,"Zombie")).
printed("Drakestown Forgotten",color(b)).
printed("Drakestown Forgotten",ability(("Drakestown Forgotten",1))).
ability(("Drakestown Forgotten",1),static).
on_entering(("Drakestown Forgotten",1)).
instruction(("Drakestown Forgotten",1),1,self,put("+1/+1",count(filter(graveyard(everyone),type(creature))))).
printed("Drakestown Forgotten",ability(("Drakestown Forgotten",2))).
ability(("Drakestown Forgotten",2),activated).
targeted(("Drakestown Forgotten",2)).
lasting(("Drakestown Forgotten",2)).
continuous(("Drakestown Forgotten",2),1,filter(target,anything),always).
change(("Drakestown Forgotten",2),1,boost(-1,-1)).
cost(("Drakestown Forgotten",2),remove("+1/+1",1)).
target(("Drakestown Forgotten",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drakestown Forgotten",2),1,slot(1),boost(-1,-1)).
frail("Drakestown Forgotten").

card("Drakewing Krasis").
legal("Drakewing Krasis").
printed_size("Drakewing Krasis",3,1).
mana_value("Drakewing Krasis",3).
cost_symbol("Drakewing Krasis",1,g).
cost_symbol("Drakewing Krasis",2,u).
identity("Drakewing Krasis",u).
identity("Drakewing Krasis",g).
printed("Drakewing Krasis",type(creature)).
printed("Drakewing Krasis",subtype(creature,"Lizard")).
printed("Drakewing Krasis",subtype(creature,"Drake")).
printed("Drakewing Krasis",color(u)).
printed("Drakewing Krasis",color(g)).
printed("Drakewing Krasis",keyword("flying")).
printed("Drakewing Krasis",keyword("trample")).

card("Drakuseth, Maw of Flames").
legal("Drakuseth, Maw of Flames").
printed_size("Drakuseth, Maw of Flames",7,7).
mana_value("Drakuseth, Maw of Flames",7).
cost_symbol("Drakuseth, Maw of Flames",1,r).
cost_symbol("Drakuseth, Maw of Flames",2,r).
cost_symbol("Drakuseth, Maw of Flames",3,r).
identity("Drakuseth, Maw of Flames",r).
printed("Drakuseth, Maw of Flames",supertype(legendary)).
printed("Drakuseth, Maw of Flames",type(creature)).
printed("Drakuseth, Maw of Flames",subtype(creature,"Dragon")).
printed("Drakuseth, Maw of Flames",color(r)).
printed("Drakuseth, Maw of Flames",keyword("flying")).
printed("Drakuseth, Maw of Flames",ability(("Drakuseth, Maw of Flames",1))).
ability(("Drakuseth, Maw of Flames",1),triggered).
targeted(("Drakuseth, Maw of Flames",1)).

card("Dralnu, Lich Lord").
legal("Dralnu, Lich Lord").
printed_size("Dralnu, Lich Lord",3,3).
mana_value("Dralnu, Lich Lord",5).
cost_symbol("Dralnu, Lich Lord",1,u).
cost_symbol("Dralnu, Lich Lord",2,b).
identity("Dralnu, Lich Lord",u).
identity("Dralnu, Lich Lord",b).
printed("Dralnu, Lich Lord",supertype(legendary)).
printed("Dralnu, Lich Lord",type(creature)).
printed("Dralnu, Lich Lord",subtype(creature,"Zombie")).
printed("Dralnu, Lich Lord",subtype(creature,"Wizard")).
printed("Dralnu, Lich Lord",color(u)).
printed("Dralnu, Lich Lord",color(b)).
printed("Dralnu, Lich Lord",ability(("Dralnu, Lich Lord",1))).
ability(("Dralnu, Lich Lord",1),static).
governs(("Dralnu, Lich Lord",1),unread(damage),all,always).
governs(("Dralnu, Lich Lord",1),unread(redirecting),all,always).
printed("Dralnu, Lich Lord",ability(("Dralnu, Lich Lord",2))).
ability(("Dralnu, Lich Lord",2),activated).
tap_cost(("Dralnu, Lich Lord",2)).
targeted(("Dralnu, Lich Lord",2)).
lasting(("Dralnu, Lich Lord",2)).
continuous(("Dralnu, Lich Lord",2),1,filter(target,anything),always).
change(("Dralnu, Lich Lord",2),1,add(keyword("flashback"))).
target(("Dralnu, Lich Lord",2),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Dralnu, Lich Lord",2),1,slot(1),grant("flashback")).
instruction(("Dralnu, Lich Lord",2),2,future,might(anything)).

card("Dralnu's Crusade").
legal("Dralnu's Crusade").
mana_value("Dralnu's Crusade",3).
cost_symbol("Dralnu's Crusade",1,b).
cost_symbol("Dralnu's Crusade",2,r).
identity("Dralnu's Crusade",b).
identity("Dralnu's Crusade",r).
printed("Dralnu's Crusade",type(enchantment)).
printed("Dralnu's Crusade",color(b)).
printed("Dralnu's Crusade",color(r)).
printed("Dralnu's Crusade",ability(("Dralnu's Crusade",1))).
ability(("Dralnu's Crusade",1),static).
continuous(("Dralnu's Crusade",1),1,filter(battlefield(everyone),subtype(creature,"Goblin")),always).
change(("Dralnu's Crusade",1),1,boost(1,1)).
printed("Dralnu's Crusade",ability(("Dralnu's Crusade",2))).
ability(("Dralnu's Crusade",2),static).
continuous(("Dralnu's Crusade",2),1,filter(battlefield(everyone),subtype(creature,"Goblin")),always).
change(("Dralnu's Crusade",2),1,clear(colors)).
change(("Dralnu's Crusade",2),1,add(color(b))).
change(("Dralnu's Crusade",2),1,add(subtype(creature,"Zombie"))).

card("Dralnu's Pet").
legal("Dralnu's Pet").
printed_size("Dralnu's Pet",2,2).
mana_value("Dralnu's Pet",3).
cost_symbol("Dralnu's Pet",1,u).
cost_symbol("Dralnu's Pet",2,u).
identity("Dralnu's Pet",u).
identity("Dralnu's Pet",b).
printed("Dralnu's Pet",type(creature)).
printed("Dralnu's Pet",subtype(creature,"Shapeshifter")).
printed("Dralnu's Pet",color(u)).
printed("Dralnu's Pet",keyword("kicker")).
printed("Dralnu's Pet",ability(("Dralnu's Pet",1))).
ability(("Dralnu's Pet",1),static).
on_entering(("Dralnu's Pet",1)).
instruction(("Dralnu's Pet",1),1,self,might(counters)).
instruction(("Dralnu's Pet",1),1,self,might(traits)).
guard(("Dralnu's Pet",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Dramatic Accusation").
legal("Dramatic Accusation").
mana_value("Dramatic Accusation",3).
cost_symbol("Dramatic Accusation",1,u).
identity("Dramatic Accusation",u).
printed("Dramatic Accusation",type(enchantment)).
printed("Dramatic Accusation",subtype(enchantment,"Aura")).
printed("Dramatic Accusation",color(u)).
printed("Dramatic Accusation",keyword("enchant")).
printed("Dramatic Accusation",ability(("Dramatic Accusation",1))).
ability(("Dramatic Accusation",1),static).
enchants(("Dramatic Accusation",1)).
target(("Dramatic Accusation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dramatic Accusation",ability(("Dramatic Accusation",2))).
ability(("Dramatic Accusation",2),triggered).
triggers(("Dramatic Accusation",2),enters(filter(self,anything))).
instruction(("Dramatic Accusation",2),1,each(filter(attached,anything)),tap).
printed("Dramatic Accusation",ability(("Dramatic Accusation",3))).
ability(("Dramatic Accusation",3),static).
governs(("Dramatic Accusation",3),stays_tapped,filter(attached,anything),always).
printed("Dramatic Accusation",ability(("Dramatic Accusation",4))).
ability(("Dramatic Accusation",4),activated).
instruction(("Dramatic Accusation",4),1,all,might(presence)).
instruction(("Dramatic Accusation",4),1,game,might(cards)).

card("Dramatic Entrance").
legal("Dramatic Entrance").
mana_value("Dramatic Entrance",5).
cost_symbol("Dramatic Entrance",1,g).
cost_symbol("Dramatic Entrance",2,g).
identity("Dramatic Entrance",g).
printed("Dramatic Entrance",type(instant)).
printed("Dramatic Entrance",color(g)).
printed("Dramatic Entrance",ability(("Dramatic Entrance",1))).
ability(("Dramatic Entrance",1),spell).
instruction(("Dramatic Entrance",1),1,future,might(anything)).

card("Dramatic Finale").
legal("Dramatic Finale").
mana_value("Dramatic Finale",4).
cost_symbol("Dramatic Finale",1,w).
cost_symbol("Dramatic Finale",1,b).
cost_symbol("Dramatic Finale",2,w).
cost_symbol("Dramatic Finale",2,b).
cost_symbol("Dramatic Finale",3,w).
cost_symbol("Dramatic Finale",3,b).
cost_symbol("Dramatic Finale",4,w).
cost_symbol("Dramatic Finale",4,b).
identity("Dramatic Finale",w).
identity("Dramatic Finale",b).
printed("Dramatic Finale",type(enchantment)).
printed("Dramatic Finale",color(w)).
printed("Dramatic Finale",color(b)).
printed("Dramatic Finale",ability(("Dramatic Finale",1))).
ability(("Dramatic Finale",1),static).
continuous(("Dramatic Finale",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Dramatic Finale",1),1,boost(1,1)).
printed("Dramatic Finale",ability(("Dramatic Finale",2))).
ability(("Dramatic Finale",2),triggered).
may_trigger(("Dramatic Finale",2),leaves(filter(except(battlefield(you),token),type(creature)))).
instruction(("Dramatic Finale",2),1,game,might(newcomers)).

card("Dramatic Rescue").
legal("Dramatic Rescue").
mana_value("Dramatic Rescue",2).
cost_symbol("Dramatic Rescue",1,w).
cost_symbol("Dramatic Rescue",2,u).
identity("Dramatic Rescue",w).
identity("Dramatic Rescue",u).
printed("Dramatic Rescue",type(instant)).
printed("Dramatic Rescue",color(w)).
printed("Dramatic Rescue",color(u)).
printed("Dramatic Rescue",ability(("Dramatic Rescue",1))).
ability(("Dramatic Rescue",1),spell).
targeted(("Dramatic Rescue",1)).
target(("Dramatic Rescue",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dramatic Rescue",1),1,slot(1),move(bounce)).
instruction(("Dramatic Rescue",1),2,players(you),gain_life(2)).

card("Dramatic Reversal").
legal("Dramatic Reversal").
mana_value("Dramatic Reversal",2).
cost_symbol("Dramatic Reversal",1,u).
identity("Dramatic Reversal",u).
printed("Dramatic Reversal",type(instant)).
printed("Dramatic Reversal",color(u)).
printed("Dramatic Reversal",ability(("Dramatic Reversal",1))).
ability(("Dramatic Reversal",1),spell).
instruction(("Dramatic Reversal",1),1,each(filter(battlefield(you),non(type(land)))),untap).

card("Dramatist's Puppet").
legal("Dramatist's Puppet").
printed_size("Dramatist's Puppet",2,4).
mana_value("Dramatist's Puppet",4).
printed("Dramatist's Puppet",type(artifact)).
printed("Dramatist's Puppet",type(creature)).
printed("Dramatist's Puppet",subtype(creature,"Construct")).
printed("Dramatist's Puppet",ability(("Dramatist's Puppet",1))).
ability(("Dramatist's Puppet",1),triggered).
targeted(("Dramatist's Puppet",1)).
triggers(("Dramatist's Puppet",1),enters(filter(self,anything))).
target(("Dramatist's Puppet",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Dramatist's Puppet",1),1,slot(1),might(counters)).
instruction(("Dramatist's Puppet",1),1,self,might(counters)).

card("Drana and Linvala").
legal("Drana and Linvala").
printed_size("Drana and Linvala",3,4).
mana_value("Drana and Linvala",4).
cost_symbol("Drana and Linvala",1,w).
cost_symbol("Drana and Linvala",2,w).
cost_symbol("Drana and Linvala",3,b).
identity("Drana and Linvala",w).
identity("Drana and Linvala",b).
printed("Drana and Linvala",supertype(legendary)).
printed("Drana and Linvala",type(creature)).
printed("Drana and Linvala",subtype(creature,"Vampire")).
printed("Drana and Linvala",subtype(creature,"Angel")).
printed("Drana and Linvala",color(w)).
printed("Drana and Linvala",color(b)).
printed("Drana and Linvala",keyword("flying")).
printed("Drana and Linvala",keyword("vigilance")).
printed("Drana and Linvala",ability(("Drana and Linvala",1))).
ability(("Drana and Linvala",1),static).
governs(("Drana and Linvala",1),forbid(all),filter(battlefield(opponents),type(creature)),always).
printed("Drana and Linvala",ability(("Drana and Linvala",2))).
ability(("Drana and Linvala",2),static).
continuous(("Drana and Linvala",2),1,filter(self,anything),always).
change(("Drana and Linvala",2),1,borrow(filter(battlefield(opponents),type(creature)),activated)).

card("Drana, Kalastria Bloodchief").
legal("Drana, Kalastria Bloodchief").
printed_size("Drana, Kalastria Bloodchief",4,4).
mana_value("Drana, Kalastria Bloodchief",5).
cost_symbol("Drana, Kalastria Bloodchief",1,b).
cost_symbol("Drana, Kalastria Bloodchief",2,b).
identity("Drana, Kalastria Bloodchief",b).
printed("Drana, Kalastria Bloodchief",supertype(legendary)).
printed("Drana, Kalastria Bloodchief",type(creature)).
printed("Drana, Kalastria Bloodchief",subtype(creature,"Vampire")).
printed("Drana, Kalastria Bloodchief",subtype(creature,"Shaman")).
printed("Drana, Kalastria Bloodchief",color(b)).
printed("Drana, Kalastria Bloodchief",keyword("flying")).
printed("Drana, Kalastria Bloodchief",ability(("Drana, Kalastria Bloodchief",1))).
ability(("Drana, Kalastria Bloodchief",1),activated).
targeted(("Drana, Kalastria Bloodchief",1)).
lasting(("Drana, Kalastria Bloodchief",1)).
unmodelled(("Drana, Kalastria Bloodchief",1),size,filter(target,anything)).
cost(("Drana, Kalastria Bloodchief",1),x).
target(("Drana, Kalastria Bloodchief",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drana, Kalastria Bloodchief",1),1,slot(1),might(brief(size))).
instruction(("Drana, Kalastria Bloodchief",1),1,self,might(brief(size))).
instruction(("Drana, Kalastria Bloodchief",1),1,slot(1),might(presence)).
instruction(("Drana, Kalastria Bloodchief",1),1,self,might(presence)).

card("Drana, Liberator of Malakir").
legal("Drana, Liberator of Malakir").
printed_size("Drana, Liberator of Malakir",2,3).
mana_value("Drana, Liberator of Malakir",3).
cost_symbol("Drana, Liberator of Malakir",1,b).
cost_symbol("Drana, Liberator of Malakir",2,b).
identity("Drana, Liberator of Malakir",b).
printed("Drana, Liberator of Malakir",supertype(legendary)).
printed("Drana, Liberator of Malakir",type(creature)).
printed("Drana, Liberator of Malakir",subtype(creature,"Vampire")).
printed("Drana, Liberator of Malakir",subtype(creature,"Ally")).
printed("Drana, Liberator of Malakir",color(b)).
printed("Drana, Liberator of Malakir",keyword("flying")).
printed("Drana, Liberator of Malakir",keyword("first strike")).
printed("Drana, Liberator of Malakir",ability(("Drana, Liberator of Malakir",1))).
ability(("Drana, Liberator of Malakir",1),triggered).

card("Drana, the Last Bloodchief").
legal("Drana, the Last Bloodchief").
printed_size("Drana, the Last Bloodchief",4,4).
mana_value("Drana, the Last Bloodchief",5).
cost_symbol("Drana, the Last Bloodchief",1,b).
cost_symbol("Drana, the Last Bloodchief",2,b).
identity("Drana, the Last Bloodchief",b).
printed("Drana, the Last Bloodchief",supertype(legendary)).
printed("Drana, the Last Bloodchief",type(creature)).
printed("Drana, the Last Bloodchief",subtype(creature,"Vampire")).
printed("Drana, the Last Bloodchief",subtype(creature,"Cleric")).
printed("Drana, the Last Bloodchief",color(b)).
printed("Drana, the Last Bloodchief",keyword("flying")).
printed("Drana, the Last Bloodchief",ability(("Drana, the Last Bloodchief",1))).
ability(("Drana, the Last Bloodchief",1),triggered).
lasting(("Drana, the Last Bloodchief",1)).
continuous(("Drana, the Last Bloodchief",1),1,filter(target,anything),always).
change(("Drana, the Last Bloodchief",1),1,add(subtype(creature,"Vampire"))).

card("Drana's Chosen").
legal("Drana's Chosen").
printed_size("Drana's Chosen",2,2).
mana_value("Drana's Chosen",4).
cost_symbol("Drana's Chosen",1,b).
identity("Drana's Chosen",b).
printed("Drana's Chosen",type(creature)).
printed("Drana's Chosen",subtype(creature,"Vampire")).
printed("Drana's Chosen",subtype(creature,"Shaman")).
printed("Drana's Chosen",subtype(creature,"Ally")).
printed("Drana's Chosen",color(b)).
printed("Drana's Chosen",ability(("Drana's Chosen",1))).
ability(("Drana's Chosen",1),activated).
tap_cost(("Drana's Chosen",1)).
cost(("Drana's Chosen",1),give(tap,1,filter(battlefield(you),subtype(creature,"Ally")))).
instruction(("Drana's Chosen",1),1,game,might(newcomers)).

card("Drana's Emissary").
legal("Drana's Emissary").
printed_size("Drana's Emissary",2,2).
mana_value("Drana's Emissary",3).
cost_symbol("Drana's Emissary",1,w).
cost_symbol("Drana's Emissary",2,b).
identity("Drana's Emissary",w).
identity("Drana's Emissary",b).
printed("Drana's Emissary",type(creature)).
printed("Drana's Emissary",subtype(creature,"Vampire")).
printed("Drana's Emissary",subtype(creature,"Cleric")).
printed("Drana's Emissary",subtype(creature,"Ally")).
printed("Drana's Emissary",color(w)).
printed("Drana's Emissary",color(b)).
printed("Drana's Emissary",keyword("flying")).
printed("Drana's Emissary",ability(("Drana's Emissary",1))).
ability(("Drana's Emissary",1),triggered).
may_trigger(("Drana's Emissary",1),turn_begins(you)).
instruction(("Drana's Emissary",1),1,players(opponents),lose_life(1)).
instruction(("Drana's Emissary",1),2,players(you),gain_life(1)).

card("Drana's Silencer").
legal("Drana's Silencer").
printed_size("Drana's Silencer",3,2).
mana_value("Drana's Silencer",6).
cost_symbol("Drana's Silencer",1,b).
identity("Drana's Silencer",b).
printed("Drana's Silencer",type(creature)).
printed("Drana's Silencer",subtype(creature,"Vampire")).
printed("Drana's Silencer",subtype(creature,"Rogue")).
printed("Drana's Silencer",color(b)).
printed("Drana's Silencer",ability(("Drana's Silencer",1))).
ability(("Drana's Silencer",1),triggered).
targeted(("Drana's Silencer",1)).
lasting(("Drana's Silencer",1)).
unmodelled(("Drana's Silencer",1),size,filter(target,anything)).
triggers(("Drana's Silencer",1),enters(filter(self,anything))).
target(("Drana's Silencer",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Drana's Silencer",1),1,slot(1),might(brief(size))).
instruction(("Drana's Silencer",1),1,slot(1),might(presence)).

card("Drannith Healer").
legal("Drannith Healer").
printed_size("Drannith Healer",2,2).
mana_value("Drannith Healer",2).
cost_symbol("Drannith Healer",1,w).
identity("Drannith Healer",w).
printed("Drannith Healer",type(creature)).
printed("Drannith Healer",subtype(creature,"Human")).
printed("Drannith Healer",subtype(creature,"Cleric")).
printed("Drannith Healer",color(w)).
printed("Drannith Healer",keyword("cycling")).
printed("Drannith Healer",ability(("Drannith Healer",1))).
ability(("Drannith Healer",1),triggered).
printed("Drannith Healer",ability(("Drannith Healer",2))).
ability(("Drannith Healer",2),activated).
cost(("Drannith Healer",2),give(discard,1,filter(self,anything))).
restriction(("Drannith Healer",2),elsewhere).

card("Drannith Magistrate").
legal("Drannith Magistrate").
printed_size("Drannith Magistrate",1,3).
mana_value("Drannith Magistrate",2).
cost_symbol("Drannith Magistrate",1,w).
identity("Drannith Magistrate",w).
printed("Drannith Magistrate",type(creature)).
printed("Drannith Magistrate",subtype(creature,"Human")).
printed("Drannith Magistrate",subtype(creature,"Wizard")).
printed("Drannith Magistrate",color(w)).
printed("Drannith Magistrate",ability(("Drannith Magistrate",1))).
ability(("Drannith Magistrate",1),static).

card("Drannith Ruins").
legal("Drannith Ruins").
printed("Drannith Ruins",type(land)).
printed("Drannith Ruins",ability(("Drannith Ruins",1))).
ability(("Drannith Ruins",1),activated).
tap_cost(("Drannith Ruins",1)).
adds(("Drannith Ruins",1),mana(c,1)).
instruction(("Drannith Ruins",1),1,game,might(mana)).
printed("Drannith Ruins",ability(("Drannith Ruins",2))).
ability(("Drannith Ruins",2),activated).
tap_cost(("Drannith Ruins",2)).
targeted(("Drannith Ruins",2)).
target(("Drannith Ruins",2),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(subtype(creature,"Human")),type(creature)))))).
instruction(("Drannith Ruins",2),1,slot(1),might(counters)).

card("Drannith Stinger").
legal("Drannith Stinger").
printed_size("Drannith Stinger",2,2).
mana_value("Drannith Stinger",2).
cost_symbol("Drannith Stinger",1,r).
identity("Drannith Stinger",r).
printed("Drannith Stinger",type(creature)).
printed("Drannith Stinger",subtype(creature,"Human")).
printed("Drannith Stinger",subtype(creature,"Wizard")).
printed("Drannith Stinger",color(r)).
printed("Drannith Stinger",keyword("cycling")).
printed("Drannith Stinger",ability(("Drannith Stinger",1))).
ability(("Drannith Stinger",1),triggered).
printed("Drannith Stinger",ability(("Drannith Stinger",2))).
ability(("Drannith Stinger",2),activated).
cost(("Drannith Stinger",2),give(discard,1,filter(self,anything))).
restriction(("Drannith Stinger",2),elsewhere).

card("Drastic Revelation").
legal("Drastic Revelation").
mana_value("Drastic Revelation",5).
cost_symbol("Drastic Revelation",1,u).
cost_symbol("Drastic Revelation",2,b).
cost_symbol("Drastic Revelation",3,r).
identity("Drastic Revelation",u).
identity("Drastic Revelation",b).
identity("Drastic Revelation",r).
printed("Drastic Revelation",type(sorcery)).
printed("Drastic Revelation",color(u)).
printed("Drastic Revelation",color(b)).
printed("Drastic Revelation",color(r)).
printed("Drastic Revelation",ability(("Drastic Revelation",1))).
ability(("Drastic Revelation",1),spell).
instruction(("Drastic Revelation",1),1,game,might(cards)).
instruction(("Drastic Revelation",1),2,game,draw).

card("Draugr Necromancer").
legal("Draugr Necromancer").
printed_size("Draugr Necromancer",4,4).
mana_value("Draugr Necromancer",4).
cost_symbol("Draugr Necromancer",1,b).
identity("Draugr Necromancer",b).
printed("Draugr Necromancer",supertype(snow)).
printed("Draugr Necromancer",type(creature)).
printed("Draugr Necromancer",subtype(creature,"Zombie")).
printed("Draugr Necromancer",subtype(creature,"Cleric")).
printed("Draugr Necromancer",color(b)).
printed("Draugr Necromancer",ability(("Draugr Necromancer",1))).
ability(("Draugr Necromancer",1),static).
governs(("Draugr Necromancer",1),unread(leaving),filter(except(battlefield(opponents),token),type(creature)),always).
printed("Draugr Necromancer",ability(("Draugr Necromancer",2))).
ability(("Draugr Necromancer",2),static).

card("Draugr Recruiter").
legal("Draugr Recruiter").
printed_size("Draugr Recruiter",3,3).
mana_value("Draugr Recruiter",4).
cost_symbol("Draugr Recruiter",1,b).
identity("Draugr Recruiter",b).
printed("Draugr Recruiter",type(creature)).
printed("Draugr Recruiter",subtype(creature,"Zombie")).
printed("Draugr Recruiter",subtype(creature,"Cleric")).
printed("Draugr Recruiter",color(b)).
printed("Draugr Recruiter",ability(("Draugr Recruiter",1))).
ability(("Draugr Recruiter",1),activated).
targeted(("Draugr Recruiter",1)).
restriction(("Draugr Recruiter",1),each_turn(1)).
restriction(("Draugr Recruiter",1),only_if(exists(filter(only(self,attacking),anything)))).
target(("Draugr Recruiter",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Draugr Recruiter",1),1,slot(1),might(presence)).
instruction(("Draugr Recruiter",1),1,game,might(cards)).

card("Draugr Thought-Thief").
legal("Draugr Thought-Thief").
printed_size("Draugr Thought-Thief",3,2).
mana_value("Draugr Thought-Thief",3).
cost_symbol("Draugr Thought-Thief",1,u).
identity("Draugr Thought-Thief",u).
printed("Draugr Thought-Thief",type(creature)).
printed("Draugr Thought-Thief",subtype(creature,"Zombie")).
printed("Draugr Thought-Thief",subtype(creature,"Rogue")).
printed("Draugr Thought-Thief",color(u)).
printed("Draugr Thought-Thief",ability(("Draugr Thought-Thief",1))).
ability(("Draugr Thought-Thief",1),triggered).
targeted(("Draugr Thought-Thief",1)).
triggers(("Draugr Thought-Thief",1),enters(filter(self,anything))).
target(("Draugr Thought-Thief",1),1,1,1,player(everyone)).
instruction(("Draugr Thought-Thief",1),1,game,might(cards)).

card("Draugr's Helm").
legal("Draugr's Helm").
mana_value("Draugr's Helm",2).
cost_symbol("Draugr's Helm",1,b).
identity("Draugr's Helm",b).
printed("Draugr's Helm",type(artifact)).
printed("Draugr's Helm",subtype(artifact,"Equipment")).
printed("Draugr's Helm",color(b)).
printed("Draugr's Helm",keyword("equip")).
printed("Draugr's Helm",ability(("Draugr's Helm",1))).
ability(("Draugr's Helm",1),triggered).
triggers(("Draugr's Helm",1),enters(filter(self,anything))).
instruction(("Draugr's Helm",1),1,game,might(newcomers)).
instruction(("Draugr's Helm",1),1,all,might(traits)).
instruction(("Draugr's Helm",1),1,all,might(size)).
instruction(("Draugr's Helm",1),1,all,might(presence)).
printed("Draugr's Helm",ability(("Draugr's Helm",2))).
ability(("Draugr's Helm",2),static).
continuous(("Draugr's Helm",2),1,filter(attached,anything),always).
change(("Draugr's Helm",2),1,boost(2,2)).
change(("Draugr's Helm",2),1,add(keyword("menace"))).
printed("Draugr's Helm",ability(("Draugr's Helm",3))).
ability(("Draugr's Helm",3),activated).
targeted(("Draugr's Helm",3)).
target(("Draugr's Helm",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Draugr's Helm",3),1,slot(1),attach).

card("Draw Team Lines").
mana_value("Draw Team Lines",4).
cost_symbol("Draw Team Lines",1,w).
cost_symbol("Draw Team Lines",2,w).
identity("Draw Team Lines",w).
printed("Draw Team Lines",type(sorcery)).
printed("Draw Team Lines",color(w)).
printed("Draw Team Lines",ability(("Draw Team Lines",1))).
ability(("Draw Team Lines",1),spell).
instruction(("Draw Team Lines",1),1,each(filter(battlefield(everyone),both(type(creature),at_least(power,4)))),move(destroy)).
instruction(("Draw Team Lines",1),2,future,might(anything)).

card("Drawn from Dreams").
legal("Drawn from Dreams").
mana_value("Drawn from Dreams",4).
cost_symbol("Drawn from Dreams",1,u).
cost_symbol("Drawn from Dreams",2,u).
identity("Drawn from Dreams",u).
printed("Drawn from Dreams",type(sorcery)).
printed("Drawn from Dreams",color(u)).
printed("Drawn from Dreams",ability(("Drawn from Dreams",1))).
ability(("Drawn from Dreams",1),spell).
instruction(("Drawn from Dreams",1),1,game,might(cards)).

card("Drawn Together").
mana_value("Drawn Together",4).
cost_symbol("Drawn Together",1,w).
cost_symbol("Drawn Together",2,w).
identity("Drawn Together",w).
printed("Drawn Together",type(enchantment)).
printed("Drawn Together",color(w)).
printed("Drawn Together",ability(("Drawn Together",1))).
ability(("Drawn Together",1),static).
printed("Drawn Together",ability(("Drawn Together",2))).
ability(("Drawn Together",2),static).
unmodelled(("Drawn Together",2),size,filter(battlefield(everyone),type(creature))).

card("Dread").
legal("Dread").
printed_size("Dread",6,6).
mana_value("Dread",6).
cost_symbol("Dread",1,b).
cost_symbol("Dread",2,b).
cost_symbol("Dread",3,b).
identity("Dread",b).
printed("Dread",type(creature)).
printed("Dread",subtype(creature,"Elemental")).
printed("Dread",subtype(creature,"Incarnation")).
printed("Dread",color(b)).
printed("Dread",keyword("fear")).
printed("Dread",ability(("Dread",1))).
ability(("Dread",1),triggered).
may_trigger(("Dread",1),damage).
instruction(("Dread",1),1,all,might(presence)).
instruction(("Dread",1),1,game,might(cards)).
printed("Dread",ability(("Dread",2))).
ability(("Dread",2),triggered).
triggers(("Dread",2),dies(filter(self,anything))).
instruction(("Dread",2),1,game,might(cards)).

card("Dread Cacodemon").
legal("Dread Cacodemon").
printed_size("Dread Cacodemon",8,8).
mana_value("Dread Cacodemon",10).
cost_symbol("Dread Cacodemon",1,b).
cost_symbol("Dread Cacodemon",2,b).
cost_symbol("Dread Cacodemon",3,b).
identity("Dread Cacodemon",b).
printed("Dread Cacodemon",type(creature)).
printed("Dread Cacodemon",subtype(creature,"Demon")).
printed("Dread Cacodemon",color(b)).
printed("Dread Cacodemon",ability(("Dread Cacodemon",1))).
ability(("Dread Cacodemon",1),triggered).
triggers(("Dread Cacodemon",1),enters(filter(self,anything))).
triggers_if(("Dread Cacodemon",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
instruction(("Dread Cacodemon",1),1,each(filter(battlefield(opponents),type(creature))),move(destroy)).
instruction(("Dread Cacodemon",1),2,each(filter(except(battlefield(you),self),type(creature))),tap).

card("Dread Charge").
legal("Dread Charge").
mana_value("Dread Charge",4).
cost_symbol("Dread Charge",1,b).
identity("Dread Charge",b).
printed("Dread Charge",type(sorcery)).
printed("Dread Charge",color(b)).
printed("Dread Charge",ability(("Dread Charge",1))).
ability(("Dread Charge",1),spell).

card("Dread Defiler").
legal("Dread Defiler").
printed_size("Dread Defiler",6,8).
mana_value("Dread Defiler",7).
cost_symbol("Dread Defiler",1,b).
identity("Dread Defiler",b).
printed("Dread Defiler",type(creature)).
printed("Dread Defiler",subtype(creature,"Eldrazi")).
printed("Dread Defiler",keyword("devoid")).
printed("Dread Defiler",ability(("Dread Defiler",1))).
ability(("Dread Defiler",1),activated).
targeted(("Dread Defiler",1)).
cost(("Dread Defiler",1),give(exile,1,filter(graveyard(you),type(creature)))).
target(("Dread Defiler",1),1,1,1,player(opponents)).
instruction(("Dread Defiler",1),1,game,might(life)).

card("Dread Drone").
legal("Dread Drone").
printed_size("Dread Drone",4,1).
mana_value("Dread Drone",5).
cost_symbol("Dread Drone",1,b).
identity("Dread Drone",b).
printed("Dread Drone",type(creature)).
printed("Dread Drone",subtype(creature,"Eldrazi")).
printed("Dread Drone",subtype(creature,"Drone")).
printed("Dread Drone",color(b)).
printed("Dread Drone",ability(("Dread Drone",1))).
ability(("Dread Drone",1),triggered).
triggers(("Dread Drone",1),enters(filter(self,anything))).
instruction(("Dread Drone",1),1,game,might(newcomers)).

card("Dread Fugue").
legal("Dread Fugue").
mana_value("Dread Fugue",1).
cost_symbol("Dread Fugue",1,b).
identity("Dread Fugue",b).
printed("Dread Fugue",type(sorcery)).
printed("Dread Fugue",color(b)).
printed("Dread Fugue",keyword("cleave")).
printed("Dread Fugue",ability(("Dread Fugue",1))).
ability(("Dread Fugue",1),spell).
targeted(("Dread Fugue",1)).
target(("Dread Fugue",1),1,1,1,player(everyone)).
instruction(("Dread Fugue",1),1,game,might(cards)).

card("Dread Linnorm").
legal("Dread Linnorm").
printed_size("Dread Linnorm",7,6).
mana_value("Dread Linnorm",7).
cost_symbol("Dread Linnorm",1,g).
identity("Dread Linnorm",g).
printed("Dread Linnorm",type(creature)).
printed("Dread Linnorm",subtype(creature,"Snake")).
printed("Dread Linnorm",subtype(creature,"Dragon")).
printed("Dread Linnorm",color(g)).
printed("Dread Linnorm",ability(("Dread Linnorm",1))).
ability(("Dread Linnorm",1),static).
face_of("Dread Linnorm","Dread Linnorm // Scale Deflection",1).

card("Dread of Night").
legal("Dread of Night").
mana_value("Dread of Night",1).
cost_symbol("Dread of Night",1,b).
identity("Dread of Night",b).
printed("Dread of Night",type(enchantment)).
printed("Dread of Night",color(b)).
printed("Dread of Night",ability(("Dread of Night",1))).
ability(("Dread of Night",1),static).
continuous(("Dread of Night",1),1,filter(battlefield(everyone),both(color(w),type(creature))),always).
change(("Dread of Night",1),1,boost(-1,-1)).
governs(("Dread of Night",1),unread(shrinking),all,always).

card("Dread Osseosaur").
legal("Dread Osseosaur").
printed_size("Dread Osseosaur",5,4).
mana_value("Dread Osseosaur",2).
costless("Dread Osseosaur").
identity("Dread Osseosaur",b).
printed("Dread Osseosaur",type(creature)).
printed("Dread Osseosaur",subtype(creature,"Dinosaur")).
printed("Dread Osseosaur",subtype(creature,"Skeleton")).
printed("Dread Osseosaur",subtype(creature,"Horror")).
printed("Dread Osseosaur",color(b)).
printed("Dread Osseosaur",keyword("menace")).
printed("Dread Osseosaur",ability(("Dread Osseosaur",1))).
ability(("Dread Osseosaur",1),triggered).
triggers(("Dread Osseosaur",1),enters(filter(self,anything))).
instruction(("Dread Osseosaur",1),1,game,might(cards)).
face_of("Dread Osseosaur","Visage of Dread // Dread Osseosaur",2).

card("Dread Presence").
legal("Dread Presence").
printed_size("Dread Presence",3,3).
mana_value("Dread Presence",4).
cost_symbol("Dread Presence",1,b).
identity("Dread Presence",b).
printed("Dread Presence",type(creature)).
printed("Dread Presence",subtype(creature,"Nightmare")).
printed("Dread Presence",color(b)).
printed("Dread Presence",ability(("Dread Presence",1))).
ability(("Dread Presence",1),triggered).
targeted(("Dread Presence",1)).
triggers(("Dread Presence",1),enters(filter(battlefield(you),subtype(land,"Swamp")))).
mode_target(("Dread Presence",1),1,any).
target(("Dread Presence",1),1,0,1,any).
target_limit(("Dread Presence",1),1,modal).
instruction(("Dread Presence",1),1,game,might(life)).
instruction(("Dread Presence",1),1,game,might(cards)).
instruction(("Dread Presence",1),1,slot(1),might(damage)).

card("Dread Reaper").
legal("Dread Reaper").
printed_size("Dread Reaper",6,5).
mana_value("Dread Reaper",6).
cost_symbol("Dread Reaper",1,b).
cost_symbol("Dread Reaper",2,b).
cost_symbol("Dread Reaper",3,b).
identity("Dread Reaper",b).
printed("Dread Reaper",type(creature)).
printed("Dread Reaper",subtype(creature,"Horror")).
printed("Dread Reaper",color(b)).
printed("Dread Reaper",keyword("flying")).
printed("Dread Reaper",ability(("Dread Reaper",1))).
ability(("Dread Reaper",1),triggered).
triggers(("Dread Reaper",1),enters(filter(self,anything))).
instruction(("Dread Reaper",1),1,players(you),lose_life(5)).

card("Dread Return").
legal("Dread Return").
mana_value("Dread Return",4).
cost_symbol("Dread Return",1,b).
cost_symbol("Dread Return",2,b).
identity("Dread Return",b).
printed("Dread Return",type(sorcery)).
printed("Dread Return",color(b)).
printed("Dread Return",keyword("flashback")).
printed("Dread Return",ability(("Dread Return",1))).
ability(("Dread Return",1),spell).
targeted(("Dread Return",1)).
target(("Dread Return",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Dread Return",1),1,future,might(anything)).

card("Dread Rider").
legal("Dread Rider").
printed_size("Dread Rider",3,7).
mana_value("Dread Rider",6).
cost_symbol("Dread Rider",1,b).
identity("Dread Rider",b).
printed("Dread Rider",type(creature)).
printed("Dread Rider",subtype(creature,"Spirit")).
printed("Dread Rider",subtype(creature,"Knight")).
printed("Dread Rider",color(b)).
printed("Dread Rider",ability(("Dread Rider",1))).
ability(("Dread Rider",1),activated).
tap_cost(("Dread Rider",1)).
targeted(("Dread Rider",1)).
cost(("Dread Rider",1),give(exile,1,filter(graveyard(you),type(creature)))).
target(("Dread Rider",1),1,1,1,player(opponents)).
instruction(("Dread Rider",1),1,slot(1),lose_life(3)).

card("Dread Shade").
legal("Dread Shade").
printed_size("Dread Shade",3,3).
mana_value("Dread Shade",3).
cost_symbol("Dread Shade",1,b).
cost_symbol("Dread Shade",2,b).
cost_symbol("Dread Shade",3,b).
identity("Dread Shade",b).
printed("Dread Shade",type(creature)).
printed("Dread Shade",subtype(creature,"Shade")).
printed("Dread Shade",color(b)).
printed("Dread Shade",ability(("Dread Shade",1))).
ability(("Dread Shade",1),activated).
lasting(("Dread Shade",1)).
on_source(("Dread Shade",1)).
continuous(("Dread Shade",1),1,filter(target,anything),always).
change(("Dread Shade",1),1,boost(1,1)).
instruction(("Dread Shade",1),1,self,boost(1,1)).

card("Dread Slag").
legal("Dread Slag").
printed_size("Dread Slag",9,9).
mana_value("Dread Slag",5).
cost_symbol("Dread Slag",1,b).
cost_symbol("Dread Slag",2,r).
identity("Dread Slag",b).
identity("Dread Slag",r).
printed("Dread Slag",type(creature)).
printed("Dread Slag",subtype(creature,"Horror")).
printed("Dread Slag",color(b)).
printed("Dread Slag",color(r)).
printed("Dread Slag",keyword("trample")).
printed("Dread Slag",ability(("Dread Slag",1))).
ability(("Dread Slag",1),static).
continuous(("Dread Slag",1),1,filter(self,anything),always).
change(("Dread Slag",1),1,boost(product(-4,count(filter(hand(you),anything))),product(-4,count(filter(hand(you),anything))))).
governs(("Dread Slag",1),unread(shrinking),all,always).

card("Dread Slaver").
legal("Dread Slaver").
printed_size("Dread Slaver",3,5).
mana_value("Dread Slaver",5).
cost_symbol("Dread Slaver",1,b).
cost_symbol("Dread Slaver",2,b).
identity("Dread Slaver",b).
printed("Dread Slaver",type(creature)).
printed("Dread Slaver",subtype(creature,"Zombie")).
printed("Dread Slaver",subtype(creature,"Horror")).
printed("Dread Slaver",color(b)).
printed("Dread Slaver",ability(("Dread Slaver",1))).
ability(("Dread Slaver",1),triggered).
lasting(("Dread Slaver",1)).
continuous(("Dread Slaver",1),1,filter(target,anything),always).
change(("Dread Slaver",1),1,add(color(b))).
change(("Dread Slaver",1),1,add(subtype(creature,"Zombie"))).
may_trigger(("Dread Slaver",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Dread Slaver",1),damage).
instruction(("Dread Slaver",1),1,future,might(anything)).

card("Dread Specter").
legal("Dread Specter").
printed_size("Dread Specter",2,2).
mana_value("Dread Specter",4).
cost_symbol("Dread Specter",1,b).
identity("Dread Specter",b).
printed("Dread Specter",type(creature)).
printed("Dread Specter",subtype(creature,"Specter")).
printed("Dread Specter",color(b)).
printed("Dread Specter",ability(("Dread Specter",1))).
ability(("Dread Specter",1),triggered).

card("Dread Statuary").
legal("Dread Statuary").
printed("Dread Statuary",type(land)).
printed("Dread Statuary",ability(("Dread Statuary",1))).
ability(("Dread Statuary",1),activated).
tap_cost(("Dread Statuary",1)).
adds(("Dread Statuary",1),mana(c,1)).
instruction(("Dread Statuary",1),1,game,might(mana)).
printed("Dread Statuary",ability(("Dread Statuary",2))).
ability(("Dread Statuary",2),activated).
lasting(("Dread Statuary",2)).
on_source(("Dread Statuary",2)).
continuous(("Dread Statuary",2),1,filter(target,anything),always).
change(("Dread Statuary",2),1,add(subtype(creature,"Golem"))).
change(("Dread Statuary",2),1,add(type(artifact))).
change(("Dread Statuary",2),1,add(type(creature))).
change(("Dread Statuary",2),1,set_size(4,2)).
instruction(("Dread Statuary",2),1,self,begin(turn)).
instruction(("Dread Statuary",2),1,self,otherwise(brief(traits))).
instruction(("Dread Statuary",2),1,self,otherwise(brief(size))).
instruction(("Dread Statuary",2),1,self,otherwise(presence)).
instruction(("Dread Statuary",2),1,self,otherwise(counters)).

card("Dread Summons").
legal("Dread Summons").
mana_value("Dread Summons",2).
cost_symbol("Dread Summons",1,b).
cost_symbol("Dread Summons",2,b).
identity("Dread Summons",b).
printed("Dread Summons",type(sorcery)).
printed("Dread Summons",color(b)).
printed("Dread Summons",ability(("Dread Summons",1))).
ability(("Dread Summons",1),spell).
instruction(("Dread Summons",1),1,game,might(cards)).
instruction(("Dread Summons",1),1,game,might(newcomers)).
x_symbols("Dread Summons",1).

card("Dread Tiller").
printed_size("Dread Tiller",2,4).
mana_value("Dread Tiller",3).
cost_symbol("Dread Tiller",1,b).
cost_symbol("Dread Tiller",2,g).
identity("Dread Tiller",b).
identity("Dread Tiller",g).
printed("Dread Tiller",type(artifact)).
printed("Dread Tiller",type(creature)).
printed("Dread Tiller",subtype(creature,"Scarecrow")).
printed("Dread Tiller",color(b)).
printed("Dread Tiller",color(g)).
printed("Dread Tiller",ability(("Dread Tiller",1))).
ability(("Dread Tiller",1),triggered).
targeted(("Dread Tiller",1)).
triggers(("Dread Tiller",1),enters(filter(self,anything))).
target(("Dread Tiller",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dread Tiller",1),1,slot(1),put("-1/-1",1)).
printed("Dread Tiller",ability(("Dread Tiller",2))).
ability(("Dread Tiller",2),triggered).
triggers(("Dread Tiller",2),dies(filter(only(battlefield(everyone),counter("-1/-1")),type(creature)))).
instruction(("Dread Tiller",2),1,future,might(anything)).

card("Dread Wanderer").
legal("Dread Wanderer").
printed_size("Dread Wanderer",2,1).
mana_value("Dread Wanderer",1).
cost_symbol("Dread Wanderer",1,b).
identity("Dread Wanderer",b).
printed("Dread Wanderer",type(creature)).
printed("Dread Wanderer",subtype(creature,"Zombie")).
printed("Dread Wanderer",subtype(creature,"Jackal")).
printed("Dread Wanderer",color(b)).
printed("Dread Wanderer",ability(("Dread Wanderer",1))).
ability(("Dread Wanderer",1),static).
on_entering(("Dread Wanderer",1)).
instruction(("Dread Wanderer",1),1,self,tap).
printed("Dread Wanderer",ability(("Dread Wanderer",2))).
ability(("Dread Wanderer",2),activated).
restriction(("Dread Wanderer",2),elsewhere).
restriction(("Dread Wanderer",2),only_if(non(at_least(count(filter(hand(you),anything)),2)))).

card("Dread Warlock").
legal("Dread Warlock").
printed_size("Dread Warlock",2,2).
mana_value("Dread Warlock",3).
cost_symbol("Dread Warlock",1,b).
cost_symbol("Dread Warlock",2,b).
identity("Dread Warlock",b).
printed("Dread Warlock",type(creature)).
printed("Dread Warlock",subtype(creature,"Human")).
printed("Dread Warlock",subtype(creature,"Wizard")).
printed("Dread Warlock",subtype(creature,"Warlock")).
printed("Dread Warlock",color(b)).
printed("Dread Warlock",ability(("Dread Warlock",1))).
ability(("Dread Warlock",1),static).

card("Dread Whispers").
legal("Dread Whispers").
mana_value("Dread Whispers",2).
cost_symbol("Dread Whispers",1,b).
identity("Dread Whispers",b).
identity("Dread Whispers",g).
printed("Dread Whispers",type(sorcery)).
printed("Dread Whispers",subtype(instant,"Adventure")).
printed("Dread Whispers",color(b)).
printed("Dread Whispers",ability(("Dread Whispers",1))).
ability(("Dread Whispers",1),spell).
instruction(("Dread Whispers",1),1,game,draw).
instruction(("Dread Whispers",1),2,players(you),lose_life(1)).
face_of("Dread Whispers","Mosswood Dreadknight // Dread Whispers",2).

card("Dread Wight").
legal("Dread Wight").
printed_size("Dread Wight",3,4).
mana_value("Dread Wight",5).
cost_symbol("Dread Wight",1,b).
cost_symbol("Dread Wight",2,b).
identity("Dread Wight",b).
printed("Dread Wight",type(creature)).
printed("Dread Wight",subtype(creature,"Zombie")).
printed("Dread Wight",color(b)).
printed("Dread Wight",ability(("Dread Wight",1))).
ability(("Dread Wight",1),triggered).
lasting(("Dread Wight",1)).
ability(("Dread Wight",2),activated).
instruction(("Dread Wight",2),1,self,might(counters)).
instruction(("Dread Wight",2),1,self,might(presence)).
continuous(("Dread Wight",1),1,filter(target,anything),always).
change(("Dread Wight",1),1,add(ability(("Dread Wight",2)))).

card("Dreadbore").
legal("Dreadbore").
mana_value("Dreadbore",2).
cost_symbol("Dreadbore",1,b).
cost_symbol("Dreadbore",2,r).
identity("Dreadbore",b).
identity("Dreadbore",r).
printed("Dreadbore",type(sorcery)).
printed("Dreadbore",color(b)).
printed("Dreadbore",color(r)).
printed("Dreadbore",ability(("Dreadbore",1))).
ability(("Dreadbore",1),spell).
targeted(("Dreadbore",1)).
target(("Dreadbore",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Dreadbore",1),1,slot(1),move(destroy)).

card("Dreadbringer Lampads").
legal("Dreadbringer Lampads").
printed_size("Dreadbringer Lampads",4,2).
mana_value("Dreadbringer Lampads",5).
cost_symbol("Dreadbringer Lampads",1,b).
identity("Dreadbringer Lampads",b).
printed("Dreadbringer Lampads",type(enchantment)).
printed("Dreadbringer Lampads",type(creature)).
printed("Dreadbringer Lampads",subtype(creature,"Nymph")).
printed("Dreadbringer Lampads",color(b)).
printed("Dreadbringer Lampads",ability(("Dreadbringer Lampads",1))).
ability(("Dreadbringer Lampads",1),triggered).
targeted(("Dreadbringer Lampads",1)).
lasting(("Dreadbringer Lampads",1)).
continuous(("Dreadbringer Lampads",1),1,filter(target,anything),always).
change(("Dreadbringer Lampads",1),1,add(keyword("intimidate"))).
triggers(("Dreadbringer Lampads",1),enters(filter(self,anything))).
triggers(("Dreadbringer Lampads",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Dreadbringer Lampads",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dreadbringer Lampads",1),1,slot(1),grant("intimidate")).

card("Dreadfeast Demon").
legal("Dreadfeast Demon").
printed_size("Dreadfeast Demon",6,6).
mana_value("Dreadfeast Demon",7).
cost_symbol("Dreadfeast Demon",1,b).
cost_symbol("Dreadfeast Demon",2,b).
identity("Dreadfeast Demon",b).
printed("Dreadfeast Demon",type(creature)).
printed("Dreadfeast Demon",subtype(creature,"Demon")).
printed("Dreadfeast Demon",color(b)).
printed("Dreadfeast Demon",keyword("flying")).
printed("Dreadfeast Demon",ability(("Dreadfeast Demon",1))).
ability(("Dreadfeast Demon",1),triggered).
may_trigger(("Dreadfeast Demon",1),turn_ends(you)).
instruction(("Dreadfeast Demon",1),1,future,might(anything)).

card("Dreadful Apathy").
legal("Dreadful Apathy").
mana_value("Dreadful Apathy",3).
cost_symbol("Dreadful Apathy",1,w).
identity("Dreadful Apathy",w).
printed("Dreadful Apathy",type(enchantment)).
printed("Dreadful Apathy",subtype(enchantment,"Aura")).
printed("Dreadful Apathy",color(w)).
printed("Dreadful Apathy",keyword("enchant")).
printed("Dreadful Apathy",ability(("Dreadful Apathy",1))).
ability(("Dreadful Apathy",1),static).
enchants(("Dreadful Apathy",1)).
target(("Dreadful Apathy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dreadful Apathy",ability(("Dreadful Apathy",2))).
ability(("Dreadful Apathy",2),static).
printed("Dreadful Apathy",ability(("Dreadful Apathy",3))).
ability(("Dreadful Apathy",3),activated).
instruction(("Dreadful Apathy",3),1,each(filter(attached,anything)),move(exile)).

card("Dreadful as the Storm").
legal("Dreadful as the Storm").
mana_value("Dreadful as the Storm",3).
cost_symbol("Dreadful as the Storm",1,u).
identity("Dreadful as the Storm",u).
printed("Dreadful as the Storm",type(instant)).
printed("Dreadful as the Storm",color(u)).
printed("Dreadful as the Storm",ability(("Dreadful as the Storm",1))).
ability(("Dreadful as the Storm",1),spell).
targeted(("Dreadful as the Storm",1)).
lasting(("Dreadful as the Storm",1)).
unmodelled(("Dreadful as the Storm",1),size,filter(target,anything)).
unmodelled(("Dreadful as the Storm",1),supertype(legendary),filter(target,anything)).
target(("Dreadful as the Storm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dreadful as the Storm",1),1,future,might(anything)).

card("Dreadhorde Arcanist").
legal("Dreadhorde Arcanist").
printed_size("Dreadhorde Arcanist",1,3).
mana_value("Dreadhorde Arcanist",2).
cost_symbol("Dreadhorde Arcanist",1,r).
identity("Dreadhorde Arcanist",r).
printed("Dreadhorde Arcanist",type(creature)).
printed("Dreadhorde Arcanist",subtype(creature,"Zombie")).
printed("Dreadhorde Arcanist",subtype(creature,"Wizard")).
printed("Dreadhorde Arcanist",color(r)).
printed("Dreadhorde Arcanist",keyword("trample")).
printed("Dreadhorde Arcanist",ability(("Dreadhorde Arcanist",1))).
ability(("Dreadhorde Arcanist",1),triggered).
targeted(("Dreadhorde Arcanist",1)).

card("Dreadhorde Butcher").
legal("Dreadhorde Butcher").
printed_size("Dreadhorde Butcher",1,1).
mana_value("Dreadhorde Butcher",2).
cost_symbol("Dreadhorde Butcher",1,b).
cost_symbol("Dreadhorde Butcher",2,r).
identity("Dreadhorde Butcher",b).
identity("Dreadhorde Butcher",r).
printed("Dreadhorde Butcher",type(creature)).
printed("Dreadhorde Butcher",subtype(creature,"Zombie")).
printed("Dreadhorde Butcher",subtype(creature,"Warrior")).
printed("Dreadhorde Butcher",color(b)).
printed("Dreadhorde Butcher",color(r)).
printed("Dreadhorde Butcher",keyword("haste")).
printed("Dreadhorde Butcher",ability(("Dreadhorde Butcher",1))).
ability(("Dreadhorde Butcher",1),triggered).
printed("Dreadhorde Butcher",ability(("Dreadhorde Butcher",2))).
ability(("Dreadhorde Butcher",2),triggered).
targeted(("Dreadhorde Butcher",2)).
triggers(("Dreadhorde Butcher",2),dies(filter(self,anything))).
target(("Dreadhorde Butcher",2),1,1,1,any).
instruction(("Dreadhorde Butcher",2),1,slot(1),might(damage)).
instruction(("Dreadhorde Butcher",2),1,game,might(life)).

card("Dreadhorde Invasion").
legal("Dreadhorde Invasion").
mana_value("Dreadhorde Invasion",2).
cost_symbol("Dreadhorde Invasion",1,b).
identity("Dreadhorde Invasion",b).
printed("Dreadhorde Invasion",type(enchantment)).
printed("Dreadhorde Invasion",color(b)).
printed("Dreadhorde Invasion",ability(("Dreadhorde Invasion",1))).
ability(("Dreadhorde Invasion",1),triggered).
lasting(("Dreadhorde Invasion",1)).
continuous(("Dreadhorde Invasion",1),1,filter(target,anything),always).
change(("Dreadhorde Invasion",1),1,add(subtype(creature,"Zombie"))).
may_trigger(("Dreadhorde Invasion",1),turn_begins(you)).
instruction(("Dreadhorde Invasion",1),1,game,might(life)).
instruction(("Dreadhorde Invasion",1),1,all,might(counters)).
instruction(("Dreadhorde Invasion",1),1,game,might(newcomers)).
printed("Dreadhorde Invasion",ability(("Dreadhorde Invasion",2))).
ability(("Dreadhorde Invasion",2),triggered).
lasting(("Dreadhorde Invasion",2)).
continuous(("Dreadhorde Invasion",2),1,filter(target,anything),always).
change(("Dreadhorde Invasion",2),1,add(keyword("lifelink"))).

card("Dreadhorde Twins").
legal("Dreadhorde Twins").
printed_size("Dreadhorde Twins",2,2).
mana_value("Dreadhorde Twins",4).
cost_symbol("Dreadhorde Twins",1,r).
identity("Dreadhorde Twins",r).
printed("Dreadhorde Twins",type(creature)).
printed("Dreadhorde Twins",subtype(creature,"Zombie")).
printed("Dreadhorde Twins",subtype(creature,"Jackal")).
printed("Dreadhorde Twins",subtype(creature,"Warrior")).
printed("Dreadhorde Twins",color(r)).
printed("Dreadhorde Twins",ability(("Dreadhorde Twins",1))).
ability(("Dreadhorde Twins",1),triggered).
lasting(("Dreadhorde Twins",1)).
continuous(("Dreadhorde Twins",1),1,filter(target,anything),always).
change(("Dreadhorde Twins",1),1,add(subtype(creature,"Zombie"))).
triggers(("Dreadhorde Twins",1),enters(filter(self,anything))).
instruction(("Dreadhorde Twins",1),1,all,might(counters)).
instruction(("Dreadhorde Twins",1),1,game,might(newcomers)).
printed("Dreadhorde Twins",ability(("Dreadhorde Twins",2))).
ability(("Dreadhorde Twins",2),static).
continuous(("Dreadhorde Twins",2),1,filter(only(battlefield(you),token),subtype(creature,"Zombie")),always).
change(("Dreadhorde Twins",2),1,add(keyword("trample"))).

card("Dreadhound").
legal("Dreadhound").
printed_size("Dreadhound",6,6).
mana_value("Dreadhound",6).
cost_symbol("Dreadhound",1,b).
cost_symbol("Dreadhound",2,b).
identity("Dreadhound",b).
printed("Dreadhound",type(creature)).
printed("Dreadhound",subtype(creature,"Demon")).
printed("Dreadhound",subtype(creature,"Dog")).
printed("Dreadhound",color(b)).
printed("Dreadhound",ability(("Dreadhound",1))).
ability(("Dreadhound",1),triggered).
triggers(("Dreadhound",1),enters(filter(self,anything))).
instruction(("Dreadhound",1),1,game,might(cards)).
printed("Dreadhound",ability(("Dreadhound",2))).
ability(("Dreadhound",2),triggered).
may_trigger(("Dreadhound",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Dreadhound",2),cards).
may_trigger(("Dreadhound",2),effect).
instruction(("Dreadhound",2),1,players(opponents),lose_life(1)).

card("Dreadlight Monstrosity").
legal("Dreadlight Monstrosity").
printed_size("Dreadlight Monstrosity",5,5).
mana_value("Dreadlight Monstrosity",6).
cost_symbol("Dreadlight Monstrosity",1,u).
cost_symbol("Dreadlight Monstrosity",2,u).
identity("Dreadlight Monstrosity",u).
printed("Dreadlight Monstrosity",type(creature)).
printed("Dreadlight Monstrosity",subtype(creature,"Crab")).
printed("Dreadlight Monstrosity",subtype(creature,"Horror")).
printed("Dreadlight Monstrosity",color(u)).
printed("Dreadlight Monstrosity",keyword("ward")).
printed("Dreadlight Monstrosity",ability(("Dreadlight Monstrosity",1))).
ability(("Dreadlight Monstrosity",1),activated).
restriction(("Dreadlight Monstrosity",1),only_if(unknown)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Dreadmalkin").
legal("Dreadmalkin").
printed_size("Dreadmalkin",1,1).
mana_value("Dreadmalkin",1).
cost_symbol("Dreadmalkin",1,b).
identity("Dreadmalkin",b).
printed("Dreadmalkin",type(creature)).
printed("Dreadmalkin",subtype(creature,"Zombie")).
printed("Dreadmalkin",subtype(creature,"Cat")).
printed("Dreadmalkin",color(b)).
printed("Dreadmalkin",keyword("menace")).
printed("Dreadmalkin",ability(("Dreadmalkin",1))).
ability(("Dreadmalkin",1),activated).
cost(("Dreadmalkin",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(planeswalker))))).
instruction(("Dreadmalkin",1),1,self,put("+1/+1",2)).

card("Dreadmaw's Ire").
legal("Dreadmaw's Ire").
mana_value("Dreadmaw's Ire",1).
cost_symbol("Dreadmaw's Ire",1,r).
identity("Dreadmaw's Ire",r).
printed("Dreadmaw's Ire",type(instant)).
printed("Dreadmaw's Ire",color(r)).
printed("Dreadmaw's Ire",ability(("Dreadmaw's Ire",1))).
ability(("Dreadmaw's Ire",1),spell).
targeted(("Dreadmaw's Ire",1)).
lasting(("Dreadmaw's Ire",1)).
ability(("Dreadmaw's Ire",2),triggered).
targeted(("Dreadmaw's Ire",2)).
continuous(("Dreadmaw's Ire",1),1,filter(target,anything),always).
change(("Dreadmaw's Ire",1),1,boost(2,2)).
change(("Dreadmaw's Ire",1),1,add(keyword("trample"))).
change(("Dreadmaw's Ire",1),1,add(ability(("Dreadmaw's Ire",2)))).
target(("Dreadmaw's Ire",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Dreadmaw's Ire",1),1,slot(1),might(brief(size))).
instruction(("Dreadmaw's Ire",1),1,slot(1),might(brief(traits))).

card("Dreadmobile").
legal("Dreadmobile").
printed_size("Dreadmobile",3,3).
mana_value("Dreadmobile",3).
cost_symbol("Dreadmobile",1,b).
identity("Dreadmobile",b).
printed("Dreadmobile",type(artifact)).
printed("Dreadmobile",subtype(artifact,"Vehicle")).
printed("Dreadmobile",color(b)).
printed("Dreadmobile",keyword("menace")).
printed("Dreadmobile",keyword("crew")).
printed("Dreadmobile",ability(("Dreadmobile",1))).
ability(("Dreadmobile",1),activated).
cost(("Dreadmobile",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(artifact),type(creature))))).
instruction(("Dreadmobile",1),1,self,put("+1/+1",1)).
printed("Dreadmobile",ability(("Dreadmobile",2))).
ability(("Dreadmobile",2),activated).
lasting(("Dreadmobile",2)).
on_source(("Dreadmobile",2)).
continuous(("Dreadmobile",2),1,filter(target,anything),always).
change(("Dreadmobile",2),1,add(type(artifact))).
change(("Dreadmobile",2),1,add(type(creature))).
cost(("Dreadmobile",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Dreadmobile",2),1,self,begin(turn)).
instruction(("Dreadmobile",2),1,self,otherwise(brief(traits))).
instruction(("Dreadmobile",2),1,self,otherwise(brief(size))).
instruction(("Dreadmobile",2),1,self,otherwise(presence)).
instruction(("Dreadmobile",2),1,self,otherwise(counters)).

card("Dreadship Reef").
legal("Dreadship Reef").
identity("Dreadship Reef",u).
identity("Dreadship Reef",b).
printed("Dreadship Reef",type(land)).
printed("Dreadship Reef",ability(("Dreadship Reef",1))).
ability(("Dreadship Reef",1),activated).
tap_cost(("Dreadship Reef",1)).
adds(("Dreadship Reef",1),mana(c,1)).
instruction(("Dreadship Reef",1),1,game,might(mana)).
printed("Dreadship Reef",ability(("Dreadship Reef",2))).
ability(("Dreadship Reef",2),activated).
tap_cost(("Dreadship Reef",2)).
instruction(("Dreadship Reef",2),1,self,put("storage",1)).
printed("Dreadship Reef",ability(("Dreadship Reef",3))).
ability(("Dreadship Reef",3),activated).
adds(("Dreadship Reef",3),combination(or(u,b),paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Dreadship Reef",3),x).
cost(("Dreadship Reef",3),remove("storage",x)).
instruction(("Dreadship Reef",3),1,game,might(mana)).

card("Dreadwaters").
legal("Dreadwaters").
mana_value("Dreadwaters",4).
cost_symbol("Dreadwaters",1,u).
identity("Dreadwaters",u).
printed("Dreadwaters",type(sorcery)).
printed("Dreadwaters",color(u)).
printed("Dreadwaters",ability(("Dreadwaters",1))).
ability(("Dreadwaters",1),spell).
targeted(("Dreadwaters",1)).
target(("Dreadwaters",1),1,1,1,player(everyone)).
instruction(("Dreadwaters",1),1,game,might(cards)).

card("Dreadwing").
legal("Dreadwing").
printed_size("Dreadwing",1,1).
mana_value("Dreadwing",1).
cost_symbol("Dreadwing",1,b).
identity("Dreadwing",u).
identity("Dreadwing",b).
identity("Dreadwing",r).
printed("Dreadwing",type(creature)).
printed("Dreadwing",subtype(creature,"Zombie")).
printed("Dreadwing",color(b)).
printed("Dreadwing",ability(("Dreadwing",1))).
ability(("Dreadwing",1),activated).
lasting(("Dreadwing",1)).
on_source(("Dreadwing",1)).
continuous(("Dreadwing",1),1,filter(target,anything),always).
change(("Dreadwing",1),1,boost(3,0)).
change(("Dreadwing",1),1,add(keyword("flying"))).
instruction(("Dreadwing",1),1,self,boost(3,0)).
instruction(("Dreadwing",1),1,self,grant("flying")).

card("Dreadwing Scavenger").
legal("Dreadwing Scavenger").
printed_size("Dreadwing Scavenger",2,2).
mana_value("Dreadwing Scavenger",3).
cost_symbol("Dreadwing Scavenger",1,u).
cost_symbol("Dreadwing Scavenger",2,b).
identity("Dreadwing Scavenger",u).
identity("Dreadwing Scavenger",b).
printed("Dreadwing Scavenger",type(creature)).
printed("Dreadwing Scavenger",subtype(creature,"Nightmare")).
printed("Dreadwing Scavenger",subtype(creature,"Bird")).
printed("Dreadwing Scavenger",color(u)).
printed("Dreadwing Scavenger",color(b)).
printed("Dreadwing Scavenger",keyword("flying")).
printed("Dreadwing Scavenger",ability(("Dreadwing Scavenger",1))).
ability(("Dreadwing Scavenger",1),triggered).
triggers(("Dreadwing Scavenger",1),enters(filter(self,anything))).
instruction(("Dreadwing Scavenger",1),1,game,draw).
instruction(("Dreadwing Scavenger",1),2,game,might(cards)).
printed("Dreadwing Scavenger",ability(("Dreadwing Scavenger",2))).
ability(("Dreadwing Scavenger",2),static).
continuous(("Dreadwing Scavenger",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Dreadwing Scavenger",2),1,boost(1,1)).
change(("Dreadwing Scavenger",2),1,add(keyword("deathtouch"))).

card("Dreadwurm").
legal("Dreadwurm").
printed_size("Dreadwurm",5,4).
mana_value("Dreadwurm",5).
cost_symbol("Dreadwurm",1,b).
identity("Dreadwurm",b).
printed("Dreadwurm",type(creature)).
printed("Dreadwurm",subtype(creature,"Wurm")).
printed("Dreadwurm",subtype(creature,"Horror")).
printed("Dreadwurm",color(b)).
printed("Dreadwurm",ability(("Dreadwurm",1))).
ability(("Dreadwurm",1),triggered).
lasting(("Dreadwurm",1)).
on_source(("Dreadwurm",1)).
continuous(("Dreadwurm",1),1,filter(target,anything),always).
change(("Dreadwurm",1),1,add(keyword("indestructible"))).
triggers(("Dreadwurm",1),enters(filter(battlefield(you),type(land)))).
instruction(("Dreadwurm",1),1,self,grant("indestructible")).

card("Dream Beavers").
printed_size("Dream Beavers",1,1).
mana_value("Dream Beavers",1).
cost_symbol("Dream Beavers",1,b).
identity("Dream Beavers",b).
printed("Dream Beavers",type(creature)).
printed("Dream Beavers",subtype(creature,"Beaver")).
printed("Dream Beavers",subtype(creature,"Nightmare")).
printed("Dream Beavers",color(b)).
printed("Dream Beavers",keyword("flying")).
printed("Dream Beavers",ability(("Dream Beavers",1))).
ability(("Dream Beavers",1),triggered).
triggers(("Dream Beavers",1),enters(filter(self,anything))).
instruction(("Dream Beavers",1),1,players(opponents),lose_life(1)).
instruction(("Dream Beavers",1),2,players(you),gain_life(1)).

card("Dream Cache").
legal("Dream Cache").
mana_value("Dream Cache",3).
cost_symbol("Dream Cache",1,u).
identity("Dream Cache",u).
printed("Dream Cache",type(sorcery)).
printed("Dream Cache",color(u)).
printed("Dream Cache",ability(("Dream Cache",1))).
ability(("Dream Cache",1),spell).
instruction(("Dream Cache",1),1,game,draw).
instruction(("Dream Cache",1),2,game,might(cards)).

card("Dream Chisel").
legal("Dream Chisel").
mana_value("Dream Chisel",2).
printed("Dream Chisel",type(artifact)).
printed("Dream Chisel",ability(("Dream Chisel",1))).
ability(("Dream Chisel",1),static).

card("Dream Coat").
legal("Dream Coat").
mana_value("Dream Coat",1).
cost_symbol("Dream Coat",1,u).
identity("Dream Coat",u).
printed("Dream Coat",type(enchantment)).
printed("Dream Coat",subtype(enchantment,"Aura")).
printed("Dream Coat",color(u)).
printed("Dream Coat",keyword("enchant")).
printed("Dream Coat",ability(("Dream Coat",1))).
ability(("Dream Coat",1),static).
enchants(("Dream Coat",1)).
target(("Dream Coat",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dream Coat",ability(("Dream Coat",2))).
ability(("Dream Coat",2),activated).
lasting(("Dream Coat",2)).
unmodelled(("Dream Coat",2),colors,filter(target,anything)).
restriction(("Dream Coat",2),each_turn(1)).
instruction(("Dream Coat",2),1,all,might(traits)).
instruction(("Dream Coat",2),1,all,might(size)).
instruction(("Dream Coat",2),1,all,might(presence)).
instruction(("Dream Coat",2),1,all,might(counters)).

card("Dream Devourer").
legal("Dream Devourer").
printed_size("Dream Devourer",0,3).
mana_value("Dream Devourer",2).
cost_symbol("Dream Devourer",1,b).
identity("Dream Devourer",b).
printed("Dream Devourer",type(creature)).
printed("Dream Devourer",subtype(creature,"Demon")).
printed("Dream Devourer",subtype(creature,"Cleric")).
printed("Dream Devourer",color(b)).
printed("Dream Devourer",ability(("Dream Devourer",1))).
ability(("Dream Devourer",1),static).
continuous(("Dream Devourer",1),1,filter(hand(you),both(non(type(land)),non(keyword("foretell")))),always).
change(("Dream Devourer",1),1,add(keyword("foretell"))).
printed("Dream Devourer",ability(("Dream Devourer",2))).
ability(("Dream Devourer",2),triggered).
lasting(("Dream Devourer",2)).
on_source(("Dream Devourer",2)).
continuous(("Dream Devourer",2),1,filter(target,anything),always).
change(("Dream Devourer",2),1,boost(2,0)).
may_trigger(("Dream Devourer",2),state(unknown)).
instruction(("Dream Devourer",2),1,self,boost(2,0)).

card("Dream Eater").
legal("Dream Eater").
printed_size("Dream Eater",4,3).
mana_value("Dream Eater",6).
cost_symbol("Dream Eater",1,u).
cost_symbol("Dream Eater",2,u).
identity("Dream Eater",u).
printed("Dream Eater",type(creature)).
printed("Dream Eater",subtype(creature,"Nightmare")).
printed("Dream Eater",subtype(creature,"Sphinx")).
printed("Dream Eater",color(u)).
printed("Dream Eater",keyword("flash")).
printed("Dream Eater",keyword("flying")).
printed("Dream Eater",ability(("Dream Eater",1))).
ability(("Dream Eater",1),triggered).
triggers(("Dream Eater",1),enters(filter(self,anything))).
instruction(("Dream Eater",1),1,game,might(cards)).
instruction(("Dream Eater",1),1,all,might(presence)).

card("Dream Fighter").
legal("Dream Fighter").
printed_size("Dream Fighter",1,1).
mana_value("Dream Fighter",3).
cost_symbol("Dream Fighter",1,u).
identity("Dream Fighter",u).
printed("Dream Fighter",type(creature)).
printed("Dream Fighter",subtype(creature,"Human")).
printed("Dream Fighter",subtype(creature,"Soldier")).
printed("Dream Fighter",color(u)).
printed("Dream Fighter",ability(("Dream Fighter",1))).
ability(("Dream Fighter",1),triggered).

card("Dream Fracture").
legal("Dream Fracture").
mana_value("Dream Fracture",3).
cost_symbol("Dream Fracture",1,u).
cost_symbol("Dream Fracture",2,u).
identity("Dream Fracture",u).
printed("Dream Fracture",type(instant)).
printed("Dream Fracture",color(u)).
printed("Dream Fracture",ability(("Dream Fracture",1))).
ability(("Dream Fracture",1),spell).
targeted(("Dream Fracture",1)).
target(("Dream Fracture",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Dream Fracture",1),1,slot(1),cancel).
instruction(("Dream Fracture",1),2,game,might(cards)).
instruction(("Dream Fracture",1),3,game,draw).

card("Dream Halls").
legal("Dream Halls").
mana_value("Dream Halls",5).
cost_symbol("Dream Halls",1,u).
cost_symbol("Dream Halls",2,u).
identity("Dream Halls",u).
printed("Dream Halls",type(enchantment)).
printed("Dream Halls",color(u)).
printed("Dream Halls",ability(("Dream Halls",1))).
ability(("Dream Halls",1),static).

card("Dream Harvest").
mana_value("Dream Harvest",7).
cost_symbol("Dream Harvest",1,u).
cost_symbol("Dream Harvest",1,b).
cost_symbol("Dream Harvest",2,u).
cost_symbol("Dream Harvest",2,b).
identity("Dream Harvest",u).
identity("Dream Harvest",b).
printed("Dream Harvest",type(sorcery)).
printed("Dream Harvest",color(u)).
printed("Dream Harvest",color(b)).
printed("Dream Harvest",ability(("Dream Harvest",1))).
ability(("Dream Harvest",1),spell).
instruction(("Dream Harvest",1),1,game,might(cards)).

card("Dream Leash").
legal("Dream Leash").
mana_value("Dream Leash",5).
cost_symbol("Dream Leash",1,u).
cost_symbol("Dream Leash",2,u).
identity("Dream Leash",u).
printed("Dream Leash",type(enchantment)).
printed("Dream Leash",subtype(enchantment,"Aura")).
printed("Dream Leash",color(u)).
printed("Dream Leash",keyword("enchant")).
printed("Dream Leash",ability(("Dream Leash",1))).
ability(("Dream Leash",1),static).
enchants(("Dream Leash",1)).
target(("Dream Leash",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Dream Leash",ability(("Dream Leash",2))).
ability(("Dream Leash",2),static).
printed("Dream Leash",ability(("Dream Leash",3))).
ability(("Dream Leash",3),static).
continuous(("Dream Leash",3),1,filter(attached,anything),always).
change(("Dream Leash",3),1,take_control).

card("Dream Pillager").
legal("Dream Pillager").
printed_size("Dream Pillager",4,4).
mana_value("Dream Pillager",7).
cost_symbol("Dream Pillager",1,r).
cost_symbol("Dream Pillager",2,r).
identity("Dream Pillager",r).
printed("Dream Pillager",type(creature)).
printed("Dream Pillager",subtype(creature,"Dragon")).
printed("Dream Pillager",color(r)).
printed("Dream Pillager",keyword("flying")).
printed("Dream Pillager",ability(("Dream Pillager",1))).
ability(("Dream Pillager",1),triggered).

card("Dream Prowler").
legal("Dream Prowler").
printed_size("Dream Prowler",1,5).
mana_value("Dream Prowler",4).
cost_symbol("Dream Prowler",1,u).
cost_symbol("Dream Prowler",2,u).
identity("Dream Prowler",u).
printed("Dream Prowler",type(creature)).
printed("Dream Prowler",subtype(creature,"Illusion")).
printed("Dream Prowler",color(u)).
printed("Dream Prowler",ability(("Dream Prowler",1))).
ability(("Dream Prowler",1),static).

card("Dream Salvage").
legal("Dream Salvage").
mana_value("Dream Salvage",1).
cost_symbol("Dream Salvage",1,u).
cost_symbol("Dream Salvage",1,b).
identity("Dream Salvage",u).
identity("Dream Salvage",b).
printed("Dream Salvage",type(instant)).
printed("Dream Salvage",color(u)).
printed("Dream Salvage",color(b)).
printed("Dream Salvage",ability(("Dream Salvage",1))).
ability(("Dream Salvage",1),spell).
targeted(("Dream Salvage",1)).
target(("Dream Salvage",1),1,1,1,unknown).
instruction(("Dream Salvage",1),1,game,might(cards)).

card("Dream Seizer").
printed_size("Dream Seizer",3,2).
mana_value("Dream Seizer",4).
cost_symbol("Dream Seizer",1,b).
identity("Dream Seizer",b).
printed("Dream Seizer",type(creature)).
printed("Dream Seizer",subtype(creature,"Faerie")).
printed("Dream Seizer",subtype(creature,"Rogue")).
printed("Dream Seizer",color(b)).
printed("Dream Seizer",keyword("flying")).
printed("Dream Seizer",ability(("Dream Seizer",1))).
ability(("Dream Seizer",1),triggered).
triggers(("Dream Seizer",1),enters(filter(self,anything))).
instruction(("Dream Seizer",1),1,all,might(counters)).
instruction(("Dream Seizer",1),1,all,might(presence)).
instruction(("Dream Seizer",1),1,game,might(life)).
instruction(("Dream Seizer",1),1,game,might(cards)).

card("Dream Spoilers").
legal("Dream Spoilers").
printed_size("Dream Spoilers",2,2).
mana_value("Dream Spoilers",4).
cost_symbol("Dream Spoilers",1,b).
identity("Dream Spoilers",b).
printed("Dream Spoilers",type(creature)).
printed("Dream Spoilers",subtype(creature,"Faerie")).
printed("Dream Spoilers",subtype(creature,"Warlock")).
printed("Dream Spoilers",color(b)).
printed("Dream Spoilers",keyword("flying")).
printed("Dream Spoilers",ability(("Dream Spoilers",1))).
ability(("Dream Spoilers",1),triggered).
targeted(("Dream Spoilers",1)).
lasting(("Dream Spoilers",1)).
continuous(("Dream Spoilers",1),1,filter(target,anything),always).
change(("Dream Spoilers",1),1,boost(-1,-1)).
may_trigger(("Dream Spoilers",1),cast(you,filter(self,anything))).
target(("Dream Spoilers",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Dream Spoilers",1),1,slot(1),boost(-1,-1)).

card("Dream Stalker").
legal("Dream Stalker").
printed_size("Dream Stalker",1,5).
mana_value("Dream Stalker",2).
cost_symbol("Dream Stalker",1,u).
identity("Dream Stalker",u).
printed("Dream Stalker",type(creature)).
printed("Dream Stalker",subtype(creature,"Illusion")).
printed("Dream Stalker",color(u)).
printed("Dream Stalker",ability(("Dream Stalker",1))).
ability(("Dream Stalker",1),triggered).
triggers(("Dream Stalker",1),enters(filter(self,anything))).
instruction(("Dream Stalker",1),1,all,might(presence)).
instruction(("Dream Stalker",1),1,game,might(cards)).

card("Dream Strix").
legal("Dream Strix").
printed_size("Dream Strix",3,2).
mana_value("Dream Strix",3).
cost_symbol("Dream Strix",1,u).
identity("Dream Strix",u).
printed("Dream Strix",type(creature)).
printed("Dream Strix",subtype(creature,"Bird")).
printed("Dream Strix",subtype(creature,"Illusion")).
printed("Dream Strix",color(u)).
printed("Dream Strix",keyword("flying")).
printed("Dream Strix",ability(("Dream Strix",1))).
ability(("Dream Strix",1),triggered).
may_trigger(("Dream Strix",1),targeted(filter(self,anything),everyone)).
instruction(("Dream Strix",1),1,self,move(sacrifice)).
printed("Dream Strix",ability(("Dream Strix",2))).
ability(("Dream Strix",2),triggered).
triggers(("Dream Strix",2),dies(filter(self,anything))).
instruction(("Dream Strix",2),1,game,might(cards)).

card("Dream Thief").
legal("Dream Thief").
printed_size("Dream Thief",2,1).
mana_value("Dream Thief",3).
cost_symbol("Dream Thief",1,u).
identity("Dream Thief",u).
printed("Dream Thief",type(creature)).
printed("Dream Thief",subtype(creature,"Faerie")).
printed("Dream Thief",subtype(creature,"Rogue")).
printed("Dream Thief",color(u)).
printed("Dream Thief",keyword("flying")).
printed("Dream Thief",ability(("Dream Thief",1))).
ability(("Dream Thief",1),triggered).
triggers(("Dream Thief",1),enters(filter(self,anything))).
instruction(("Dream Thief",1),1,game,might(cards)).

card("Dream-Thief's Bandana").
legal("Dream-Thief's Bandana").
mana_value("Dream-Thief's Bandana",2).
printed("Dream-Thief's Bandana",type(artifact)).
printed("Dream-Thief's Bandana",subtype(artifact,"Equipment")).
printed("Dream-Thief's Bandana",keyword("equip")).
printed("Dream-Thief's Bandana",ability(("Dream-Thief's Bandana",1))).
ability(("Dream-Thief's Bandana",1),triggered).
printed("Dream-Thief's Bandana",ability(("Dream-Thief's Bandana",2))).
ability(("Dream-Thief's Bandana",2),activated).
targeted(("Dream-Thief's Bandana",2)).
target(("Dream-Thief's Bandana",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dream-Thief's Bandana",2),1,slot(1),attach).

card("Dream Thrush").
legal("Dream Thrush").
printed_size("Dream Thrush",1,1).
mana_value("Dream Thrush",2).
cost_symbol("Dream Thrush",1,u).
identity("Dream Thrush",u).
printed("Dream Thrush",type(creature)).
printed("Dream Thrush",subtype(creature,"Bird")).
printed("Dream Thrush",color(u)).
printed("Dream Thrush",keyword("flying")).
printed("Dream Thrush",ability(("Dream Thrush",1))).
ability(("Dream Thrush",1),activated).
tap_cost(("Dream Thrush",1)).
targeted(("Dream Thrush",1)).
lasting(("Dream Thrush",1)).
choice("Dream Thrush",type,basic_land_types).
continuous(("Dream Thrush",1),1,filter(target,anything),always).
change(("Dream Thrush",1),1,clear(subtypes(land))).
change(("Dream Thrush",1),1,add_chosen(type,subtypes(land))).
target(("Dream Thrush",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Dream Thrush",1),1,slot(1),begin(turn)).
instruction(("Dream Thrush",1),1,all,otherwise(brief(traits))).
instruction(("Dream Thrush",1),1,all,otherwise(brief(size))).
instruction(("Dream Thrush",1),1,all,otherwise(presence)).
instruction(("Dream Thrush",1),1,all,otherwise(counters)).

card("Dream Tides").
legal("Dream Tides").
mana_value("Dream Tides",4).
cost_symbol("Dream Tides",1,u).
cost_symbol("Dream Tides",2,u).
identity("Dream Tides",u).
printed("Dream Tides",type(enchantment)).
printed("Dream Tides",color(u)).
printed("Dream Tides",ability(("Dream Tides",1))).
ability(("Dream Tides",1),static).
governs(("Dream Tides",1),stays_tapped,filter(battlefield(everyone),type(creature)),always).
printed("Dream Tides",ability(("Dream Tides",2))).
ability(("Dream Tides",2),triggered).
may_trigger(("Dream Tides",2),turn_begins(everyone)).
instruction(("Dream Tides",2),1,all,might(tapped)).

card("Dream Trawler").
legal("Dream Trawler").
printed_size("Dream Trawler",3,5).
mana_value("Dream Trawler",6).
cost_symbol("Dream Trawler",1,w).
cost_symbol("Dream Trawler",2,w).
cost_symbol("Dream Trawler",3,u).
cost_symbol("Dream Trawler",4,u).
identity("Dream Trawler",w).
identity("Dream Trawler",u).
printed("Dream Trawler",type(creature)).
printed("Dream Trawler",subtype(creature,"Sphinx")).
printed("Dream Trawler",color(w)).
printed("Dream Trawler",color(u)).
printed("Dream Trawler",keyword("flying")).
printed("Dream Trawler",keyword("lifelink")).
printed("Dream Trawler",ability(("Dream Trawler",1))).
ability(("Dream Trawler",1),triggered).
lasting(("Dream Trawler",1)).
on_source(("Dream Trawler",1)).
continuous(("Dream Trawler",1),1,filter(target,anything),always).
change(("Dream Trawler",1),1,boost(1,0)).
may_trigger(("Dream Trawler",1),drawing).
may_trigger(("Dream Trawler",1),turn_begins(you)).
instruction(("Dream Trawler",1),1,self,boost(1,0)).
printed("Dream Trawler",ability(("Dream Trawler",2))).
ability(("Dream Trawler",2),triggered).
printed("Dream Trawler",ability(("Dream Trawler",3))).
ability(("Dream Trawler",3),activated).
lasting(("Dream Trawler",3)).
on_source(("Dream Trawler",3)).
continuous(("Dream Trawler",3),1,filter(target,anything),always).
change(("Dream Trawler",3),1,add(keyword("hexproof"))).
cost(("Dream Trawler",3),give(discard,1,filter(hand(you),anything))).
instruction(("Dream Trawler",3),1,self,grant("hexproof")).
instruction(("Dream Trawler",3),2,self,tap).

card("Dream Twist").
legal("Dream Twist").
mana_value("Dream Twist",1).
cost_symbol("Dream Twist",1,u).
identity("Dream Twist",u).
printed("Dream Twist",type(instant)).
printed("Dream Twist",color(u)).
printed("Dream Twist",keyword("flashback")).
printed("Dream Twist",ability(("Dream Twist",1))).
ability(("Dream Twist",1),spell).
targeted(("Dream Twist",1)).
target(("Dream Twist",1),1,1,1,player(everyone)).
instruction(("Dream Twist",1),1,game,might(cards)).

card("Dreamborn Muse").
legal("Dreamborn Muse").
printed_size("Dreamborn Muse",2,2).
mana_value("Dreamborn Muse",4).
cost_symbol("Dreamborn Muse",1,u).
cost_symbol("Dreamborn Muse",2,u).
identity("Dreamborn Muse",u).
printed("Dreamborn Muse",type(creature)).
printed("Dreamborn Muse",subtype(creature,"Spirit")).
printed("Dreamborn Muse",color(u)).
printed("Dreamborn Muse",ability(("Dreamborn Muse",1))).
ability(("Dreamborn Muse",1),triggered).
may_trigger(("Dreamborn Muse",1),turn_begins(everyone)).
instruction(("Dreamborn Muse",1),1,game,might(cards)).

card("Dreamcaller Siren").
legal("Dreamcaller Siren").
printed_size("Dreamcaller Siren",3,3).
mana_value("Dreamcaller Siren",4).
cost_symbol("Dreamcaller Siren",1,u).
cost_symbol("Dreamcaller Siren",2,u).
identity("Dreamcaller Siren",u).
printed("Dreamcaller Siren",type(creature)).
printed("Dreamcaller Siren",subtype(creature,"Siren")).
printed("Dreamcaller Siren",subtype(creature,"Pirate")).
printed("Dreamcaller Siren",color(u)).
printed("Dreamcaller Siren",keyword("flash")).
printed("Dreamcaller Siren",keyword("flying")).
printed("Dreamcaller Siren",ability(("Dreamcaller Siren",1))).
ability(("Dreamcaller Siren",1),static).
printed("Dreamcaller Siren",ability(("Dreamcaller Siren",2))).
ability(("Dreamcaller Siren",2),triggered).
targeted(("Dreamcaller Siren",2)).
triggers(("Dreamcaller Siren",2),enters(filter(self,anything))).
triggers_if(("Dreamcaller Siren",2),exists(filter(except(battlefield(you),self),subtype(creature,"Pirate")))).
target(("Dreamcaller Siren",2),1,0,2,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Dreamcaller Siren",2),1,slot(1),tap).

card("Dreamcatcher").
legal("Dreamcatcher").
printed_size("Dreamcatcher",1,1).
mana_value("Dreamcatcher",1).
cost_symbol("Dreamcatcher",1,u).
identity("Dreamcatcher",u).
printed("Dreamcatcher",type(creature)).
printed("Dreamcatcher",subtype(creature,"Spirit")).
printed("Dreamcatcher",color(u)).
printed("Dreamcatcher",ability(("Dreamcatcher",1))).
ability(("Dreamcatcher",1),triggered).
triggers(("Dreamcatcher",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Dreamcatcher",1),1,self,might(presence)).
instruction(("Dreamcatcher",1),1,game,might(cards)).

card("Dreamdew Entrancer").
legal("Dreamdew Entrancer").
printed_size("Dreamdew Entrancer",3,4).
mana_value("Dreamdew Entrancer",4).
cost_symbol("Dreamdew Entrancer",1,g).
cost_symbol("Dreamdew Entrancer",2,u).
identity("Dreamdew Entrancer",u).
identity("Dreamdew Entrancer",g).
printed("Dreamdew Entrancer",type(creature)).
printed("Dreamdew Entrancer",subtype(creature,"Frog")).
printed("Dreamdew Entrancer",subtype(creature,"Wizard")).
printed("Dreamdew Entrancer",color(u)).
printed("Dreamdew Entrancer",color(g)).
printed("Dreamdew Entrancer",keyword("reach")).
printed("Dreamdew Entrancer",ability(("Dreamdew Entrancer",1))).
ability(("Dreamdew Entrancer",1),triggered).
targeted(("Dreamdew Entrancer",1)).
triggers(("Dreamdew Entrancer",1),enters(filter(self,anything))).
target(("Dreamdew Entrancer",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dreamdew Entrancer",1),1,slot(1),tap).
instruction(("Dreamdew Entrancer",1),2,slot(1),put("stun",3)).
instruction(("Dreamdew Entrancer",1),3,game,might(cards)).

card("Dreamdrinker Vampire").
legal("Dreamdrinker Vampire").
printed_size("Dreamdrinker Vampire",2,1).
mana_value("Dreamdrinker Vampire",2).
cost_symbol("Dreamdrinker Vampire",1,b).
identity("Dreamdrinker Vampire",b).
printed("Dreamdrinker Vampire",type(creature)).
printed("Dreamdrinker Vampire",subtype(creature,"Vampire")).
printed("Dreamdrinker Vampire",color(b)).
printed("Dreamdrinker Vampire",keyword("lifelink")).
printed("Dreamdrinker Vampire",ability(("Dreamdrinker Vampire",1))).
ability(("Dreamdrinker Vampire",1),activated).
instruction(("Dreamdrinker Vampire",1),1,self,might(counters)).
printed("Dreamdrinker Vampire",ability(("Dreamdrinker Vampire",2))).
ability(("Dreamdrinker Vampire",2),triggered).
lasting(("Dreamdrinker Vampire",2)).
continuous(("Dreamdrinker Vampire",2),1,filter(target,anything),always).
change(("Dreamdrinker Vampire",2),1,add(keyword("menace"))).
may_trigger(("Dreamdrinker Vampire",2),gets_counters(filter(self,anything))).
instruction(("Dreamdrinker Vampire",2),1,self,grant("menace")).

card("Dreampod Druid").
legal("Dreampod Druid").
printed_size("Dreampod Druid",2,2).
mana_value("Dreampod Druid",2).
cost_symbol("Dreampod Druid",1,g).
identity("Dreampod Druid",g).
printed("Dreampod Druid",type(creature)).
printed("Dreampod Druid",subtype(creature,"Human")).
printed("Dreampod Druid",subtype(creature,"Druid")).
printed("Dreampod Druid",color(g)).
printed("Dreampod Druid",ability(("Dreampod Druid",1))).
ability(("Dreampod Druid",1),triggered).
may_trigger(("Dreampod Druid",1),turn_begins(everyone)).
triggers_if(("Dreampod Druid",1),exists(filter(only(self,enchanted),anything))).
instruction(("Dreampod Druid",1),1,game,might(newcomers)).

card("Dreamroot Cascade").
legal("Dreamroot Cascade").
identity("Dreamroot Cascade",u).
identity("Dreamroot Cascade",g).
printed("Dreamroot Cascade",type(land)).
printed("Dreamroot Cascade",ability(("Dreamroot Cascade",1))).
ability(("Dreamroot Cascade",1),static).
on_entering(("Dreamroot Cascade",1)).
instruction(("Dreamroot Cascade",1),1,self,tap).
guard(("Dreamroot Cascade",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2)))).
printed("Dreamroot Cascade",ability(("Dreamroot Cascade",2))).
ability(("Dreamroot Cascade",2),activated).
tap_cost(("Dreamroot Cascade",2)).
adds(("Dreamroot Cascade",2),mana(or(g,u),1)).
instruction(("Dreamroot Cascade",2),1,game,might(mana)).

card("Dream's Grip").
legal("Dream's Grip").
mana_value("Dream's Grip",1).
cost_symbol("Dream's Grip",1,u).
identity("Dream's Grip",u).
printed("Dream's Grip",type(instant)).
printed("Dream's Grip",color(u)).
printed("Dream's Grip",keyword("entwine")).
printed("Dream's Grip",ability(("Dream's Grip",1))).
ability(("Dream's Grip",1),spell).
targeted(("Dream's Grip",1)).
mode_target(("Dream's Grip",1),1,permanent(filter(battlefield(everyone),anything))).
mode_target(("Dream's Grip",1),2,permanent(filter(battlefield(everyone),anything))).
target(("Dream's Grip",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Dream's Grip",1),1,modal).
instruction(("Dream's Grip",1),1,slot(1),might(tapped)).

card("Dreams of Laguna").
legal("Dreams of Laguna").
mana_value("Dreams of Laguna",2).
cost_symbol("Dreams of Laguna",1,u).
identity("Dreams of Laguna",u).
printed("Dreams of Laguna",type(instant)).
printed("Dreams of Laguna",color(u)).
printed("Dreams of Laguna",keyword("flashback")).
printed("Dreams of Laguna",ability(("Dreams of Laguna",1))).
ability(("Dreams of Laguna",1),spell).
instruction(("Dreams of Laguna",1),1,game,might(cards)).
instruction(("Dreams of Laguna",1),2,game,draw).

card("Dreams of Steel and Oil").
legal("Dreams of Steel and Oil").
mana_value("Dreams of Steel and Oil",1).
cost_symbol("Dreams of Steel and Oil",1,b).
identity("Dreams of Steel and Oil",b).
printed("Dreams of Steel and Oil",type(sorcery)).
printed("Dreams of Steel and Oil",color(b)).
printed("Dreams of Steel and Oil",ability(("Dreams of Steel and Oil",1))).
ability(("Dreams of Steel and Oil",1),spell).
targeted(("Dreams of Steel and Oil",1)).
target(("Dreams of Steel and Oil",1),1,1,1,player(opponents)).
instruction(("Dreams of Steel and Oil",1),1,game,might(cards)).

card("Dreams of the Dead").
legal("Dreams of the Dead").
mana_value("Dreams of the Dead",4).
cost_symbol("Dreams of the Dead",1,u).
identity("Dreams of the Dead",u).
printed("Dreams of the Dead",type(enchantment)).
printed("Dreams of the Dead",color(u)).
printed("Dreams of the Dead",ability(("Dreams of the Dead",1))).
ability(("Dreams of the Dead",1),activated).
targeted(("Dreams of the Dead",1)).
lasting(("Dreams of the Dead",1)).
continuous(("Dreams of the Dead",1),1,filter(target,anything),always).
change(("Dreams of the Dead",1),1,add(keyword("cumulative upkeep"))).
target(("Dreams of the Dead",1),1,1,1,card(filter(graveyard(you),either(both(color(w),type(creature)),both(color(b),type(creature)))))).
instruction(("Dreams of the Dead",1),1,future,might(anything)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Dreamscape Artist").
legal("Dreamscape Artist").
printed_size("Dreamscape Artist",1,1).
mana_value("Dreamscape Artist",2).
cost_symbol("Dreamscape Artist",1,u).
identity("Dreamscape Artist",u).
printed("Dreamscape Artist",type(creature)).
printed("Dreamscape Artist",subtype(creature,"Human")).
printed("Dreamscape Artist",subtype(creature,"Spellshaper")).
printed("Dreamscape Artist",color(u)).
printed("Dreamscape Artist",ability(("Dreamscape Artist",1))).
ability(("Dreamscape Artist",1),activated).
tap_cost(("Dreamscape Artist",1)).
cost(("Dreamscape Artist",1),give(discard,1,filter(hand(you),anything))).
cost(("Dreamscape Artist",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Dreamscape Artist",1),1,game,might(newcomers)).
instruction(("Dreamscape Artist",1),1,game,might(cards)).

card("Dreamshackle Geist").
legal("Dreamshackle Geist").
printed_size("Dreamshackle Geist",3,1).
mana_value("Dreamshackle Geist",3).
cost_symbol("Dreamshackle Geist",1,u).
cost_symbol("Dreamshackle Geist",2,u).
identity("Dreamshackle Geist",u).
printed("Dreamshackle Geist",type(creature)).
printed("Dreamshackle Geist",subtype(creature,"Spirit")).
printed("Dreamshackle Geist",color(u)).
printed("Dreamshackle Geist",keyword("flying")).
printed("Dreamshackle Geist",ability(("Dreamshackle Geist",1))).
ability(("Dreamshackle Geist",1),triggered).
targeted(("Dreamshackle Geist",1)).
may_trigger(("Dreamshackle Geist",1),turn_ends(you)).
mode_target(("Dreamshackle Geist",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Dreamshackle Geist",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Dreamshackle Geist",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Dreamshackle Geist",1),1,modal).
instruction(("Dreamshackle Geist",1),1,slot(1),might(tapped)).
instruction(("Dreamshackle Geist",1),1,slot(1),might(untapping)).

card("Dreamshaper Shaman").
legal("Dreamshaper Shaman").
printed_size("Dreamshaper Shaman",5,4).
mana_value("Dreamshaper Shaman",6).
cost_symbol("Dreamshaper Shaman",1,r).
identity("Dreamshaper Shaman",r).
printed("Dreamshaper Shaman",type(enchantment)).
printed("Dreamshaper Shaman",type(creature)).
printed("Dreamshaper Shaman",subtype(creature,"Minotaur")).
printed("Dreamshaper Shaman",subtype(creature,"Shaman")).
printed("Dreamshaper Shaman",color(r)).
printed("Dreamshaper Shaman",ability(("Dreamshaper Shaman",1))).
ability(("Dreamshaper Shaman",1),triggered).
may_trigger(("Dreamshaper Shaman",1),turn_ends(you)).
instruction(("Dreamshaper Shaman",1),1,future,might(anything)).

card("Dreamspoiler Witches").
legal("Dreamspoiler Witches").
printed_size("Dreamspoiler Witches",2,2).
mana_value("Dreamspoiler Witches",4).
cost_symbol("Dreamspoiler Witches",1,b).
identity("Dreamspoiler Witches",b).
printed("Dreamspoiler Witches",type(creature)).
printed("Dreamspoiler Witches",subtype(creature,"Faerie")).
printed("Dreamspoiler Witches",subtype(creature,"Wizard")).
printed("Dreamspoiler Witches",color(b)).
printed("Dreamspoiler Witches",keyword("flying")).
printed("Dreamspoiler Witches",ability(("Dreamspoiler Witches",1))).
ability(("Dreamspoiler Witches",1),triggered).
targeted(("Dreamspoiler Witches",1)).
lasting(("Dreamspoiler Witches",1)).
continuous(("Dreamspoiler Witches",1),1,filter(target,anything),always).
change(("Dreamspoiler Witches",1),1,boost(-1,-1)).
may_trigger(("Dreamspoiler Witches",1),cast(you,filter(self,anything))).
target(("Dreamspoiler Witches",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dreamspoiler Witches",1),1,slot(1),might(brief(size))).
instruction(("Dreamspoiler Witches",1),1,slot(1),might(presence)).

card("Dreamstalker Manticore").
legal("Dreamstalker Manticore").
printed_size("Dreamstalker Manticore",4,2).
mana_value("Dreamstalker Manticore",3).
cost_symbol("Dreamstalker Manticore",1,r).
identity("Dreamstalker Manticore",r).
printed("Dreamstalker Manticore",type(enchantment)).
printed("Dreamstalker Manticore",type(creature)).
printed("Dreamstalker Manticore",subtype(creature,"Manticore")).
printed("Dreamstalker Manticore",color(r)).
printed("Dreamstalker Manticore",ability(("Dreamstalker Manticore",1))).
ability(("Dreamstalker Manticore",1),triggered).
targeted(("Dreamstalker Manticore",1)).
may_trigger(("Dreamstalker Manticore",1),cast(you,filter(self,anything))).
target(("Dreamstalker Manticore",1),1,1,1,any).
instruction(("Dreamstalker Manticore",1),1,slot(1),damage(1)).

card("Dreamstealer").
legal("Dreamstealer").
printed_size("Dreamstealer",1,2).
mana_value("Dreamstealer",3).
cost_symbol("Dreamstealer",1,b).
identity("Dreamstealer",b).
printed("Dreamstealer",type(creature)).
printed("Dreamstealer",subtype(creature,"Human")).
printed("Dreamstealer",subtype(creature,"Wizard")).
printed("Dreamstealer",color(b)).
printed("Dreamstealer",keyword("menace")).
printed("Dreamstealer",keyword("eternalize")).
printed("Dreamstealer",ability(("Dreamstealer",1))).
ability(("Dreamstealer",1),triggered).

card("Dreamstealer Token").
true_name("Dreamstealer Token","Dreamstealer").
token_card("Dreamstealer Token").
printed_size("Dreamstealer Token",4,4).
printed("Dreamstealer Token",type(creature)).
printed("Dreamstealer Token",subtype(creature,"Zombie")).
printed("Dreamstealer Token",subtype(creature,"Human")).
printed("Dreamstealer Token",subtype(creature,"Wizard")).
printed("Dreamstealer Token",color(b)).
printed("Dreamstealer Token",keyword("menace")).
printed("Dreamstealer Token",ability(("Dreamstealer Token",1))).
ability(("Dreamstealer Token",1),triggered).

card("Dreamstone Hedron").
legal("Dreamstone Hedron").
mana_value("Dreamstone Hedron",6).
printed("Dreamstone Hedron",type(artifact)).
printed("Dreamstone Hedron",ability(("Dreamstone Hedron",1))).
ability(("Dreamstone Hedron",1),activated).
tap_cost(("Dreamstone Hedron",1)).
adds(("Dreamstone Hedron",1),mana(c,3)).
instruction(("Dreamstone Hedron",1),1,game,might(mana)).
printed("Dreamstone Hedron",ability(("Dreamstone Hedron",2))).
ability(("Dreamstone Hedron",2),activated).
tap_cost(("Dreamstone Hedron",2)).
cost(("Dreamstone Hedron",2),give(sacrifice,1,filter(self,anything))).
instruction(("Dreamstone Hedron",2),1,game,draw).

card("Dreamtail Heron").
legal("Dreamtail Heron").
printed_size("Dreamtail Heron",3,4).
mana_value("Dreamtail Heron",5).
cost_symbol("Dreamtail Heron",1,u).
identity("Dreamtail Heron",u).
printed("Dreamtail Heron",type(creature)).
printed("Dreamtail Heron",subtype(creature,"Elemental")).
printed("Dreamtail Heron",subtype(creature,"Bird")).
printed("Dreamtail Heron",color(u)).
printed("Dreamtail Heron",keyword("mutate")).
printed("Dreamtail Heron",keyword("flying")).
printed("Dreamtail Heron",ability(("Dreamtail Heron",1))).
ability(("Dreamtail Heron",1),triggered).

card("Dreamtide Whale").
legal("Dreamtide Whale").
printed_size("Dreamtide Whale",7,5).
mana_value("Dreamtide Whale",3).
cost_symbol("Dreamtide Whale",1,u).
identity("Dreamtide Whale",u).
printed("Dreamtide Whale",type(creature)).
printed("Dreamtide Whale",subtype(creature,"Whale")).
printed("Dreamtide Whale",color(u)).
printed("Dreamtide Whale",keyword("vanishing")).
printed("Dreamtide Whale",ability(("Dreamtide Whale",1))).
ability(("Dreamtide Whale",1),triggered).
may_trigger(("Dreamtide Whale",1),cast(everyone,filter(self,anything))).
instruction(("Dreamtide Whale",1),1,all,might(counters)).
instruction(("Dreamtide Whale",1),1,all,might(presence)).
instruction(("Dreamtide Whale",1),1,game,might(life)).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Dreamtide Whale","time",2).

card("Dreamwinder").
legal("Dreamwinder").
printed_size("Dreamwinder",4,3).
mana_value("Dreamwinder",4).
cost_symbol("Dreamwinder",1,u).
identity("Dreamwinder",u).
printed("Dreamwinder",type(creature)).
printed("Dreamwinder",subtype(creature,"Serpent")).
printed("Dreamwinder",color(u)).
printed("Dreamwinder",ability(("Dreamwinder",1))).
ability(("Dreamwinder",1),static).
printed("Dreamwinder",ability(("Dreamwinder",2))).
ability(("Dreamwinder",2),activated).
targeted(("Dreamwinder",2)).
lasting(("Dreamwinder",2)).
continuous(("Dreamwinder",2),1,filter(target,anything),always).
change(("Dreamwinder",2),1,clear(subtypes(land))).
change(("Dreamwinder",2),1,add(subtype(land,"Island"))).
cost(("Dreamwinder",2),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Island")))).
target(("Dreamwinder",2),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Dreamwinder",2),1,slot(1),begin(turn)).
instruction(("Dreamwinder",2),1,slot(1),otherwise(brief(traits))).
instruction(("Dreamwinder",2),1,slot(1),otherwise(brief(size))).
instruction(("Dreamwinder",2),1,slot(1),otherwise(presence)).
instruction(("Dreamwinder",2),1,slot(1),otherwise(counters)).

card("Dredge").
legal("Dredge").
mana_value("Dredge",1).
cost_symbol("Dredge",1,b).
identity("Dredge",b).
printed("Dredge",type(instant)).
printed("Dredge",color(b)).
printed("Dredge",ability(("Dredge",1))).
ability(("Dredge",1),spell).
instruction(("Dredge",1),1,all,might(presence)).
instruction(("Dredge",1),1,game,might(cards)).
instruction(("Dredge",1),2,game,draw).

card("Dredge the Mire").
legal("Dredge the Mire").
mana_value("Dredge the Mire",4).
cost_symbol("Dredge the Mire",1,b).
identity("Dredge the Mire",b).
printed("Dredge the Mire",type(sorcery)).
printed("Dredge the Mire",color(b)).
printed("Dredge the Mire",ability(("Dredge the Mire",1))).
ability(("Dredge the Mire",1),spell).
instruction(("Dredge the Mire",1),1,future,might(anything)).

card("Dredger's Insight").
legal("Dredger's Insight").
mana_value("Dredger's Insight",2).
cost_symbol("Dredger's Insight",1,g).
identity("Dredger's Insight",g).
printed("Dredger's Insight",type(enchantment)).
printed("Dredger's Insight",color(g)).
printed("Dredger's Insight",ability(("Dredger's Insight",1))).
ability(("Dredger's Insight",1),triggered).
may_trigger(("Dredger's Insight",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Dredger's Insight",1),cards).
instruction(("Dredger's Insight",1),1,players(you),gain_life(1)).
printed("Dredger's Insight",ability(("Dredger's Insight",2))).
ability(("Dredger's Insight",2),triggered).
triggers(("Dredger's Insight",2),enters(filter(self,anything))).
instruction(("Dredger's Insight",2),1,game,might(cards)).

card("Dredging Claw").
legal("Dredging Claw").
mana_value("Dredging Claw",2).
identity("Dredging Claw",b).
printed("Dredging Claw",type(artifact)).
printed("Dredging Claw",subtype(artifact,"Equipment")).
printed("Dredging Claw",keyword("equip")).
printed("Dredging Claw",ability(("Dredging Claw",1))).
ability(("Dredging Claw",1),static).
continuous(("Dredging Claw",1),1,filter(attached,anything),always).
change(("Dredging Claw",1),1,boost(1,0)).
change(("Dredging Claw",1),1,add(keyword("menace"))).
printed("Dredging Claw",ability(("Dredging Claw",2))).
ability(("Dredging Claw",2),triggered).
may_trigger(("Dredging Claw",2),enters(filter(battlefield(everyone),type(creature)))).
may_trigger(("Dredging Claw",2),cards).
instruction(("Dredging Claw",2),1,all,might(traits)).
instruction(("Dredging Claw",2),1,all,might(size)).
instruction(("Dredging Claw",2),1,all,might(presence)).
printed("Dredging Claw",ability(("Dredging Claw",3))).
ability(("Dredging Claw",3),activated).
targeted(("Dredging Claw",3)).
target(("Dredging Claw",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dredging Claw",3),1,slot(1),attach).

card("Dreg Mangler").
legal("Dreg Mangler").
printed_size("Dreg Mangler",3,3).
mana_value("Dreg Mangler",3).
cost_symbol("Dreg Mangler",1,b).
cost_symbol("Dreg Mangler",2,g).
identity("Dreg Mangler",b).
identity("Dreg Mangler",g).
printed("Dreg Mangler",type(creature)).
printed("Dreg Mangler",subtype(creature,"Plant")).
printed("Dreg Mangler",subtype(creature,"Zombie")).
printed("Dreg Mangler",color(b)).
printed("Dreg Mangler",color(g)).
printed("Dreg Mangler",keyword("haste")).
printed("Dreg Mangler",keyword("scavenge")).

card("Dreg Reaver").
legal("Dreg Reaver").
printed_size("Dreg Reaver",4,3).
mana_value("Dreg Reaver",5).
cost_symbol("Dreg Reaver",1,b).
identity("Dreg Reaver",b).
printed("Dreg Reaver",type(creature)).
printed("Dreg Reaver",subtype(creature,"Zombie")).
printed("Dreg Reaver",subtype(creature,"Beast")).
printed("Dreg Reaver",color(b)).

card("Dreg Recycler").
legal("Dreg Recycler").
printed_size("Dreg Recycler",2,2).
mana_value("Dreg Recycler",2).
cost_symbol("Dreg Recycler",1,b).
identity("Dreg Recycler",b).
printed("Dreg Recycler",type(creature)).
printed("Dreg Recycler",subtype(creature,"Phyrexian")).
printed("Dreg Recycler",subtype(creature,"Beast")).
printed("Dreg Recycler",color(b)).
printed("Dreg Recycler",ability(("Dreg Recycler",1))).
ability(("Dreg Recycler",1),activated).
tap_cost(("Dreg Recycler",1)).
cost(("Dreg Recycler",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Dreg Recycler",1),1,players(opponents),lose_life(1)).
instruction(("Dreg Recycler",1),2,players(you),gain_life(1)).

card("Dregs of Sorrow").
legal("Dregs of Sorrow").
mana_value("Dregs of Sorrow",5).
cost_symbol("Dregs of Sorrow",1,b).
identity("Dregs of Sorrow",b).
printed("Dregs of Sorrow",type(sorcery)).
printed("Dregs of Sorrow",color(b)).
printed("Dregs of Sorrow",ability(("Dregs of Sorrow",1))).
ability(("Dregs of Sorrow",1),spell).
targeted(("Dregs of Sorrow",1)).
target(("Dregs of Sorrow",1),1,x,x,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Dregs of Sorrow",1),1,slot(1),move(destroy)).
instruction(("Dregs of Sorrow",1),2,game,draw).
x_symbols("Dregs of Sorrow",1).

card("Dregscape Sliver").
legal("Dregscape Sliver").
printed_size("Dregscape Sliver",2,2).
mana_value("Dregscape Sliver",2).
cost_symbol("Dregscape Sliver",1,b).
identity("Dregscape Sliver",b).
printed("Dregscape Sliver",type(creature)).
printed("Dregscape Sliver",subtype(creature,"Sliver")).
printed("Dregscape Sliver",color(b)).
printed("Dregscape Sliver",keyword("unearth")).
printed("Dregscape Sliver",ability(("Dregscape Sliver",1))).
ability(("Dregscape Sliver",1),static).
continuous(("Dregscape Sliver",1),1,filter(graveyard(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Dregscape Sliver",1),1,add(keyword("unearth"))).

card("Dregscape Zombie").
legal("Dregscape Zombie").
printed_size("Dregscape Zombie",2,1).
mana_value("Dregscape Zombie",2).
cost_symbol("Dregscape Zombie",1,b).
identity("Dregscape Zombie",b).
printed("Dregscape Zombie",type(creature)).
printed("Dregscape Zombie",subtype(creature,"Zombie")).
printed("Dregscape Zombie",color(b)).
printed("Dregscape Zombie",keyword("unearth")).

card("Drekavac").
legal("Drekavac").
printed_size("Drekavac",3,3).
mana_value("Drekavac",2).
cost_symbol("Drekavac",1,b).
identity("Drekavac",b).
printed("Drekavac",type(creature)).
printed("Drekavac",subtype(creature,"Beast")).
printed("Drekavac",color(b)).
printed("Drekavac",ability(("Drekavac",1))).
ability(("Drekavac",1),triggered).
triggers(("Drekavac",1),enters(filter(self,anything))).
instruction(("Drekavac",1),1,game,might(cards)).

card("Drelnoch").
legal("Drelnoch").
printed_size("Drelnoch",3,3).
mana_value("Drelnoch",5).
cost_symbol("Drelnoch",1,u).
identity("Drelnoch",u).
printed("Drelnoch",type(creature)).
printed("Drelnoch",subtype(creature,"Yeti")).
printed("Drelnoch",subtype(creature,"Mutant")).
printed("Drelnoch",color(u)).
printed("Drelnoch",ability(("Drelnoch",1))).
ability(("Drelnoch",1),triggered).

card("Drench the Soil in Their Blood").
printed("Drench the Soil in Their Blood",type(scheme)).
printed("Drench the Soil in Their Blood",ability(("Drench the Soil in Their Blood",1))).
ability(("Drench the Soil in Their Blood",1),triggered).
lasting(("Drench the Soil in Their Blood",1)).
continuous(("Drench the Soil in Their Blood",1),1,filter(battlefield(you),type(creature)),always).
change(("Drench the Soil in Their Blood",1),1,add(keyword("vigilance"))).

card("Dress Down").
legal("Dress Down").
mana_value("Dress Down",2).
cost_symbol("Dress Down",1,u).
identity("Dress Down",u).
printed("Dress Down",type(enchantment)).
printed("Dress Down",color(u)).
printed("Dress Down",keyword("flash")).
printed("Dress Down",ability(("Dress Down",1))).
ability(("Dress Down",1),triggered).
triggers(("Dress Down",1),enters(filter(self,anything))).
instruction(("Dress Down",1),1,game,draw).
printed("Dress Down",ability(("Dress Down",2))).
ability(("Dress Down",2),static).
continuous(("Dress Down",2),1,filter(battlefield(everyone),type(creature)),always).
change(("Dress Down",2),1,clear(abilities)).
printed("Dress Down",ability(("Dress Down",3))).
ability(("Dress Down",3),triggered).
may_trigger(("Dress Down",3),turn_ends(everyone)).
instruction(("Dress Down",3),1,self,move(sacrifice)).

card("Drey Keeper").
legal("Drey Keeper").
printed_size("Drey Keeper",2,2).
mana_value("Drey Keeper",5).
cost_symbol("Drey Keeper",1,b).
cost_symbol("Drey Keeper",2,g).
identity("Drey Keeper",b).
identity("Drey Keeper",g).
printed("Drey Keeper",type(creature)).
printed("Drey Keeper",subtype(creature,"Elf")).
printed("Drey Keeper",subtype(creature,"Druid")).
printed("Drey Keeper",color(b)).
printed("Drey Keeper",color(g)).
printed("Drey Keeper",ability(("Drey Keeper",1))).
ability(("Drey Keeper",1),triggered).
triggers(("Drey Keeper",1),enters(filter(self,anything))).
instruction(("Drey Keeper",1),1,game,might(newcomers)).
printed("Drey Keeper",ability(("Drey Keeper",2))).
ability(("Drey Keeper",2),activated).
lasting(("Drey Keeper",2)).
continuous(("Drey Keeper",2),1,filter(battlefield(you),subtype(creature,"Squirrel")),always).
change(("Drey Keeper",2),1,boost(1,0)).
change(("Drey Keeper",2),1,add(keyword("menace"))).
instruction(("Drey Keeper",2),1,each(filter(battlefield(you),subtype(creature,"Squirrel"))),boost(1,0)).
instruction(("Drey Keeper",2),1,each(filter(battlefield(you),subtype(creature,"Squirrel"))),grant("menace")).

card("Drider").
legal("Drider").
printed_size("Drider",4,3).
mana_value("Drider",5).
cost_symbol("Drider",1,b).
identity("Drider",b).
printed("Drider",type(creature)).
printed("Drider",subtype(creature,"Elf")).
printed("Drider",subtype(creature,"Spider")).
printed("Drider",color(b)).
printed("Drider",keyword("reach")).
printed("Drider",ability(("Drider",1))).
ability(("Drider",1),triggered).

card("Drift of Phantasms").
legal("Drift of Phantasms").
printed_size("Drift of Phantasms",0,5).
mana_value("Drift of Phantasms",3).
cost_symbol("Drift of Phantasms",1,u).
identity("Drift of Phantasms",u).
printed("Drift of Phantasms",type(creature)).
printed("Drift of Phantasms",subtype(creature,"Spirit")).
printed("Drift of Phantasms",color(u)).
printed("Drift of Phantasms",keyword("defender")).
printed("Drift of Phantasms",keyword("flying")).
printed("Drift of Phantasms",keyword("transmute")).

card("Drift of the Dead").
legal("Drift of the Dead").
printed_size("Drift of the Dead",0,0).
mana_value("Drift of the Dead",4).
cost_symbol("Drift of the Dead",1,b).
identity("Drift of the Dead",b).
printed("Drift of the Dead",type(creature)).
printed("Drift of the Dead",subtype(creature,"Wall")).
printed("Drift of the Dead",color(b)).
printed("Drift of the Dead",keyword("defender")).
printed("Drift of the Dead",ability(("Drift of the Dead",1))).
ability(("Drift of the Dead",1),static).
continuous(("Drift of the Dead",1),1,filter(self,anything),always).
change(("Drift of the Dead",1),1,define_size(count(filter(battlefield(you),both(supertype(snow),type(land)))),count(filter(battlefield(you),both(supertype(snow),type(land)))))).
frail("Drift of the Dead").

card("Drifter il-Dal").
legal("Drifter il-Dal").
printed_size("Drifter il-Dal",2,1).
mana_value("Drifter il-Dal",1).
cost_symbol("Drifter il-Dal",1,u).
identity("Drifter il-Dal",u).
printed("Drifter il-Dal",type(creature)).
printed("Drifter il-Dal",subtype(creature,"Human")).
printed("Drifter il-Dal",subtype(creature,"Wizard")).
printed("Drifter il-Dal",color(u)).
printed("Drifter il-Dal",keyword("shadow")).
printed("Drifter il-Dal",ability(("Drifter il-Dal",1))).
ability(("Drifter il-Dal",1),triggered).
may_trigger(("Drifter il-Dal",1),turn_begins(you)).
instruction(("Drifter il-Dal",1),1,self,might(presence)).
instruction(("Drifter il-Dal",1),1,game,might(cards)).

card("Driftgloom Coyote").
legal("Driftgloom Coyote").
printed_size("Driftgloom Coyote",3,4).
mana_value("Driftgloom Coyote",5).
cost_symbol("Driftgloom Coyote",1,w).
cost_symbol("Driftgloom Coyote",2,w).
identity("Driftgloom Coyote",w).
printed("Driftgloom Coyote",type(creature)).
printed("Driftgloom Coyote",subtype(creature,"Elemental")).
printed("Driftgloom Coyote",subtype(creature,"Coyote")).
printed("Driftgloom Coyote",color(w)).
printed("Driftgloom Coyote",ability(("Driftgloom Coyote",1))).
ability(("Driftgloom Coyote",1),triggered).
targeted(("Driftgloom Coyote",1)).
triggers(("Driftgloom Coyote",1),enters(filter(self,anything))).
target(("Driftgloom Coyote",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Driftgloom Coyote",1),1,slot(1),might(presence)).
instruction(("Driftgloom Coyote",1),1,game,might(cards)).
instruction(("Driftgloom Coyote",1),1,self,might(counters)).
returns_exiled("Driftgloom Coyote").

card("Drifting Djinn").
legal("Drifting Djinn").
printed_size("Drifting Djinn",5,5).
mana_value("Drifting Djinn",6).
cost_symbol("Drifting Djinn",1,u).
cost_symbol("Drifting Djinn",2,u).
identity("Drifting Djinn",u).
printed("Drifting Djinn",type(creature)).
printed("Drifting Djinn",subtype(creature,"Djinn")).
printed("Drifting Djinn",color(u)).
printed("Drifting Djinn",keyword("flying")).
printed("Drifting Djinn",keyword("cycling")).
printed("Drifting Djinn",ability(("Drifting Djinn",1))).
ability(("Drifting Djinn",1),triggered).
may_trigger(("Drifting Djinn",1),turn_begins(you)).
instruction(("Drifting Djinn",1),1,self,might(presence)).
instruction(("Drifting Djinn",1),1,game,might(cards)).
printed("Drifting Djinn",ability(("Drifting Djinn",2))).
ability(("Drifting Djinn",2),activated).
cost(("Drifting Djinn",2),give(discard,1,filter(self,anything))).
restriction(("Drifting Djinn",2),elsewhere).

card("Drifting Meadow").
legal("Drifting Meadow").
identity("Drifting Meadow",w).
printed("Drifting Meadow",type(land)).
printed("Drifting Meadow",keyword("cycling")).
printed("Drifting Meadow",ability(("Drifting Meadow",1))).
ability(("Drifting Meadow",1),static).
on_entering(("Drifting Meadow",1)).
instruction(("Drifting Meadow",1),1,self,tap).
printed("Drifting Meadow",ability(("Drifting Meadow",2))).
ability(("Drifting Meadow",2),activated).
tap_cost(("Drifting Meadow",2)).
adds(("Drifting Meadow",2),mana(w,1)).
instruction(("Drifting Meadow",2),1,game,might(mana)).
printed("Drifting Meadow",ability(("Drifting Meadow",3))).
ability(("Drifting Meadow",3),activated).
cost(("Drifting Meadow",3),give(discard,1,filter(self,anything))).
restriction(("Drifting Meadow",3),elsewhere).

card("Drifting Shade").
legal("Drifting Shade").
printed_size("Drifting Shade",1,1).
mana_value("Drifting Shade",4).
cost_symbol("Drifting Shade",1,b).
identity("Drifting Shade",b).
printed("Drifting Shade",type(creature)).
printed("Drifting Shade",subtype(creature,"Shade")).
printed("Drifting Shade",color(b)).
printed("Drifting Shade",keyword("flying")).
printed("Drifting Shade",ability(("Drifting Shade",1))).
ability(("Drifting Shade",1),activated).
lasting(("Drifting Shade",1)).
on_source(("Drifting Shade",1)).
continuous(("Drifting Shade",1),1,filter(target,anything),always).
change(("Drifting Shade",1),1,boost(1,1)).
instruction(("Drifting Shade",1),1,self,boost(1,1)).

card("Drill Bit").
legal("Drill Bit").
mana_value("Drill Bit",3).
cost_symbol("Drill Bit",1,b).
identity("Drill Bit",b).
printed("Drill Bit",type(sorcery)).
printed("Drill Bit",color(b)).
printed("Drill Bit",keyword("spectacle")).
printed("Drill Bit",ability(("Drill Bit",1))).
ability(("Drill Bit",1),spell).
targeted(("Drill Bit",1)).
target(("Drill Bit",1),1,1,1,player(everyone)).
instruction(("Drill Bit",1),1,game,might(cards)).

card("Drill-Skimmer").
legal("Drill-Skimmer").
printed_size("Drill-Skimmer",2,1).
mana_value("Drill-Skimmer",4).
printed("Drill-Skimmer",type(artifact)).
printed("Drill-Skimmer",type(creature)).
printed("Drill-Skimmer",subtype(creature,"Thopter")).
printed("Drill-Skimmer",keyword("flying")).
printed("Drill-Skimmer",ability(("Drill-Skimmer",1))).
ability(("Drill-Skimmer",1),static).
continuous(("Drill-Skimmer",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),both(type(artifact),type(creature))))).
change(("Drill-Skimmer",1),1,add(keyword("shroud"))).

card("Drill Too Deep").
legal("Drill Too Deep").
mana_value("Drill Too Deep",2).
cost_symbol("Drill Too Deep",1,r).
identity("Drill Too Deep",r).
printed("Drill Too Deep",type(instant)).
printed("Drill Too Deep",color(r)).
printed("Drill Too Deep",ability(("Drill Too Deep",1))).
ability(("Drill Too Deep",1),spell).
targeted(("Drill Too Deep",1)).
mode_target(("Drill Too Deep",1),1,permanent(filter(battlefield(you),either(subtype(artifact,"Spacecraft"),subtype(land,"Planet"))))).
mode_target(("Drill Too Deep",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Drill Too Deep",1),1,1,1,permanent(filter(battlefield(you),either(subtype(artifact,"Spacecraft"),subtype(land,"Planet"))))).
target(("Drill Too Deep",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Drill Too Deep",1),1,modal).
instruction(("Drill Too Deep",1),1,slot(1),might(counters)).
instruction(("Drill Too Deep",1),1,slot(1),might(presence)).
instruction(("Drill Too Deep",1),1,game,might(cards)).

card("Drillworks Mole").
legal("Drillworks Mole").
printed_size("Drillworks Mole",1,1).
mana_value("Drillworks Mole",1).
printed("Drillworks Mole",type(artifact)).
printed("Drillworks Mole",type(creature)).
printed("Drillworks Mole",subtype(creature,"Mole")).
printed("Drillworks Mole",ability(("Drillworks Mole",1))).
ability(("Drillworks Mole",1),activated).
tap_cost(("Drillworks Mole",1)).
targeted(("Drillworks Mole",1)).
target(("Drillworks Mole",1),1,0,1,permanent(filter(only(battlefield(you),commander),type(creature)))).
instruction(("Drillworks Mole",1),1,slot(1),might(counters)).
instruction(("Drillworks Mole",1),1,self,might(counters)).

card("Drinker of Sorrow").
legal("Drinker of Sorrow").
printed_size("Drinker of Sorrow",5,3).
mana_value("Drinker of Sorrow",3).
cost_symbol("Drinker of Sorrow",1,b).
identity("Drinker of Sorrow",b).
printed("Drinker of Sorrow",type(creature)).
printed("Drinker of Sorrow",subtype(creature,"Horror")).
printed("Drinker of Sorrow",color(b)).
printed("Drinker of Sorrow",ability(("Drinker of Sorrow",1))).
ability(("Drinker of Sorrow",1),static).
printed("Drinker of Sorrow",ability(("Drinker of Sorrow",2))).
ability(("Drinker of Sorrow",2),triggered).

card("Dripping Dead").
legal("Dripping Dead").
printed_size("Dripping Dead",4,1).
mana_value("Dripping Dead",6).
cost_symbol("Dripping Dead",1,b).
cost_symbol("Dripping Dead",2,b).
identity("Dripping Dead",b).
printed("Dripping Dead",type(creature)).
printed("Dripping Dead",subtype(creature,"Zombie")).
printed("Dripping Dead",color(b)).
printed("Dripping Dead",ability(("Dripping Dead",1))).
ability(("Dripping Dead",1),static).
printed("Dripping Dead",ability(("Dripping Dead",2))).
ability(("Dripping Dead",2),triggered).

card("Dripping-Tongue Zubera").
legal("Dripping-Tongue Zubera").
printed_size("Dripping-Tongue Zubera",1,2).
mana_value("Dripping-Tongue Zubera",2).
cost_symbol("Dripping-Tongue Zubera",1,g).
identity("Dripping-Tongue Zubera",g).
printed("Dripping-Tongue Zubera",type(creature)).
printed("Dripping-Tongue Zubera",subtype(creature,"Zubera")).
printed("Dripping-Tongue Zubera",subtype(creature,"Spirit")).
printed("Dripping-Tongue Zubera",color(g)).
printed("Dripping-Tongue Zubera",ability(("Dripping-Tongue Zubera",1))).
ability(("Dripping-Tongue Zubera",1),triggered).
triggers(("Dripping-Tongue Zubera",1),dies(filter(self,anything))).
instruction(("Dripping-Tongue Zubera",1),1,game,might(newcomers)).

card("Drive to Work").
mana_value("Drive to Work",1).
cost_symbol("Drive to Work",1,w).
identity("Drive to Work",w).
printed("Drive to Work",type(instant)).
printed("Drive to Work",color(w)).
printed("Drive to Work",ability(("Drive to Work",1))).
ability(("Drive to Work",1),spell).
targeted(("Drive to Work",1)).
target(("Drive to Work",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Drive to Work",1),1,slot(1),move(exile)).
instruction(("Drive to Work",1),2,future,might(anything)).

card("Driven").
legal("Driven").
mana_value("Driven",2).
cost_symbol("Driven",1,g).
identity("Driven",b).
identity("Driven",g).
printed("Driven",type(sorcery)).
printed("Driven",color(g)).
printed("Driven",ability(("Driven",1))).
ability(("Driven",1),spell).
lasting(("Driven",1)).
ability(("Driven",2),triggered).
continuous(("Driven",1),1,filter(battlefield(you),type(creature)),always).
change(("Driven",1),1,add(keyword("trample"))).
change(("Driven",1),1,add(ability(("Driven",2)))).
instruction(("Driven",1),1,all,might(brief(traits))).
face_of("Driven","Driven // Despair",1).

card("Driven // Despair").
legal("Driven // Despair").
mana_value("Driven // Despair",4).
cost_symbol("Driven // Despair",1,g).
cost_symbol("Driven // Despair",2,b).
identity("Driven // Despair",b).
identity("Driven // Despair",g).
printed("Driven // Despair",type(sorcery)).
printed("Driven // Despair",color(b)).
printed("Driven // Despair",color(g)).

card("Driver of the Dead").
legal("Driver of the Dead").
printed_size("Driver of the Dead",3,2).
mana_value("Driver of the Dead",4).
cost_symbol("Driver of the Dead",1,b).
identity("Driver of the Dead",b).
printed("Driver of the Dead",type(creature)).
printed("Driver of the Dead",subtype(creature,"Vampire")).
printed("Driver of the Dead",color(b)).
printed("Driver of the Dead",ability(("Driver of the Dead",1))).
ability(("Driver of the Dead",1),triggered).
targeted(("Driver of the Dead",1)).
triggers(("Driver of the Dead",1),dies(filter(self,anything))).
target(("Driver of the Dead",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
instruction(("Driver of the Dead",1),1,future,might(anything)).

card("Drivnod, Carnage Dominus").
legal("Drivnod, Carnage Dominus").
printed_size("Drivnod, Carnage Dominus",8,3).
mana_value("Drivnod, Carnage Dominus",5).
cost_symbol("Drivnod, Carnage Dominus",1,b).
cost_symbol("Drivnod, Carnage Dominus",2,b).
identity("Drivnod, Carnage Dominus",b).
printed("Drivnod, Carnage Dominus",supertype(legendary)).
printed("Drivnod, Carnage Dominus",type(creature)).
printed("Drivnod, Carnage Dominus",subtype(creature,"Phyrexian")).
printed("Drivnod, Carnage Dominus",subtype(creature,"Horror")).
printed("Drivnod, Carnage Dominus",color(b)).
printed("Drivnod, Carnage Dominus",ability(("Drivnod, Carnage Dominus",1))).
ability(("Drivnod, Carnage Dominus",1),static).
governs(("Drivnod, Carnage Dominus",1),unread(triggering),all,always).
printed("Drivnod, Carnage Dominus",ability(("Drivnod, Carnage Dominus",2))).
ability(("Drivnod, Carnage Dominus",2),activated).
cost(("Drivnod, Carnage Dominus",2),give(exile,3,filter(graveyard(you),type(creature)))).
instruction(("Drivnod, Carnage Dominus",2),1,self,put("indestructible",1)).

card("Drix Fatemaker").
legal("Drix Fatemaker").
printed_size("Drix Fatemaker",3,2).
mana_value("Drix Fatemaker",4).
cost_symbol("Drix Fatemaker",1,g).
identity("Drix Fatemaker",g).
printed("Drix Fatemaker",type(creature)).
printed("Drix Fatemaker",subtype(creature,"Drix")).
printed("Drix Fatemaker",subtype(creature,"Wizard")).
printed("Drix Fatemaker",color(g)).
printed("Drix Fatemaker",keyword("warp")).
printed("Drix Fatemaker",ability(("Drix Fatemaker",1))).
ability(("Drix Fatemaker",1),triggered).
targeted(("Drix Fatemaker",1)).
triggers(("Drix Fatemaker",1),enters(filter(self,anything))).
target(("Drix Fatemaker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drix Fatemaker",1),1,slot(1),put("+1/+1",1)).
printed("Drix Fatemaker",ability(("Drix Fatemaker",2))).
ability(("Drix Fatemaker",2),static).
continuous(("Drix Fatemaker",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Drix Fatemaker",2),1,add(keyword("trample"))).

card("Drix Interlacer").
mana_value("Drix Interlacer",1).
printed("Drix Interlacer",type(artifact)).
printed("Drix Interlacer",keyword("starting intensity")).
printed("Drix Interlacer",ability(("Drix Interlacer",1))).
ability(("Drix Interlacer",1),triggered).
triggers(("Drix Interlacer",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Drix Interlacer",1),1,future,might(anything)).
printed("Drix Interlacer",ability(("Drix Interlacer",2))).
ability(("Drix Interlacer",2),activated).
tap_cost(("Drix Interlacer",2)).
cost(("Drix Interlacer",2),give(sacrifice,1,filter(self,anything))).
instruction(("Drix Interlacer",2),1,game,might(cards)).

card("Drizzt Do'Urden").
legal("Drizzt Do'Urden").
printed_size("Drizzt Do'Urden",3,3).
mana_value("Drizzt Do'Urden",5).
cost_symbol("Drizzt Do'Urden",1,g).
cost_symbol("Drizzt Do'Urden",2,w).
identity("Drizzt Do'Urden",w).
identity("Drizzt Do'Urden",g).
printed("Drizzt Do'Urden",supertype(legendary)).
printed("Drizzt Do'Urden",type(creature)).
printed("Drizzt Do'Urden",subtype(creature,"Elf")).
printed("Drizzt Do'Urden",subtype(creature,"Ranger")).
printed("Drizzt Do'Urden",color(w)).
printed("Drizzt Do'Urden",color(g)).
printed("Drizzt Do'Urden",keyword("double strike")).
printed("Drizzt Do'Urden",ability(("Drizzt Do'Urden",1))).
ability(("Drizzt Do'Urden",1),triggered).
triggers(("Drizzt Do'Urden",1),enters(filter(self,anything))).
instruction(("Drizzt Do'Urden",1),1,game,might(newcomers)).
printed("Drizzt Do'Urden",ability(("Drizzt Do'Urden",2))).
ability(("Drizzt Do'Urden",2),triggered).
triggers(("Drizzt Do'Urden",2),dies(filter(battlefield(everyone),type(creature)))).
triggers_if(("Drizzt Do'Urden",2),unknown).
instruction(("Drizzt Do'Urden",2),1,self,might(counters)).

card("Drogskol Armaments").
legal("Drogskol Armaments").
mana_value("Drogskol Armaments",2).
costless("Drogskol Armaments").
identity("Drogskol Armaments",w).
printed("Drogskol Armaments",type(enchantment)).
printed("Drogskol Armaments",subtype(enchantment,"Aura")).
printed("Drogskol Armaments",color(w)).
printed("Drogskol Armaments",keyword("enchant")).
printed("Drogskol Armaments",ability(("Drogskol Armaments",1))).
ability(("Drogskol Armaments",1),static).
enchants(("Drogskol Armaments",1)).
target(("Drogskol Armaments",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Drogskol Armaments",ability(("Drogskol Armaments",2))).
ability(("Drogskol Armaments",2),static).
continuous(("Drogskol Armaments",2),1,filter(attached,anything),always).
change(("Drogskol Armaments",2),1,boost(2,2)).
printed("Drogskol Armaments",ability(("Drogskol Armaments",3))).
ability(("Drogskol Armaments",3),static).
governs(("Drogskol Armaments",3),unread(leaving),filter(self,anything),always).
face_of("Drogskol Armaments","Drogskol Infantry // Drogskol Armaments",2).

card("Drogskol Captain").
legal("Drogskol Captain").
printed_size("Drogskol Captain",2,2).
mana_value("Drogskol Captain",3).
cost_symbol("Drogskol Captain",1,w).
cost_symbol("Drogskol Captain",2,u).
identity("Drogskol Captain",w).
identity("Drogskol Captain",u).
printed("Drogskol Captain",type(creature)).
printed("Drogskol Captain",subtype(creature,"Spirit")).
printed("Drogskol Captain",subtype(creature,"Soldier")).
printed("Drogskol Captain",color(w)).
printed("Drogskol Captain",color(u)).
printed("Drogskol Captain",keyword("flying")).
printed("Drogskol Captain",ability(("Drogskol Captain",1))).
ability(("Drogskol Captain",1),static).
continuous(("Drogskol Captain",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Spirit"),type(creature))),always).
change(("Drogskol Captain",1),1,boost(1,1)).
change(("Drogskol Captain",1),1,add(keyword("hexproof"))).

card("Drogskol Cavalry").
legal("Drogskol Cavalry").
printed_size("Drogskol Cavalry",4,4).
mana_value("Drogskol Cavalry",7).
cost_symbol("Drogskol Cavalry",1,w).
cost_symbol("Drogskol Cavalry",2,w).
identity("Drogskol Cavalry",w).
printed("Drogskol Cavalry",type(creature)).
printed("Drogskol Cavalry",subtype(creature,"Spirit")).
printed("Drogskol Cavalry",subtype(creature,"Knight")).
printed("Drogskol Cavalry",color(w)).
printed("Drogskol Cavalry",keyword("flying")).
printed("Drogskol Cavalry",ability(("Drogskol Cavalry",1))).
ability(("Drogskol Cavalry",1),triggered).
triggers(("Drogskol Cavalry",1),enters(filter(except(battlefield(you),self),subtype(creature,"Spirit")))).
instruction(("Drogskol Cavalry",1),1,players(you),gain_life(2)).
printed("Drogskol Cavalry",ability(("Drogskol Cavalry",2))).
ability(("Drogskol Cavalry",2),activated).
instruction(("Drogskol Cavalry",2),1,game,might(newcomers)).

card("Drogskol Infantry").
legal("Drogskol Infantry").
printed_size("Drogskol Infantry",2,2).
mana_value("Drogskol Infantry",2).
cost_symbol("Drogskol Infantry",1,w).
identity("Drogskol Infantry",w).
printed("Drogskol Infantry",type(creature)).
printed("Drogskol Infantry",subtype(creature,"Spirit")).
printed("Drogskol Infantry",subtype(creature,"Soldier")).
printed("Drogskol Infantry",color(w)).
printed("Drogskol Infantry",keyword("disturb")).
face_of("Drogskol Infantry","Drogskol Infantry // Drogskol Armaments",1).

card("Drogskol Reaver").
legal("Drogskol Reaver").
printed_size("Drogskol Reaver",3,5).
mana_value("Drogskol Reaver",7).
cost_symbol("Drogskol Reaver",1,w).
cost_symbol("Drogskol Reaver",2,u).
identity("Drogskol Reaver",w).
identity("Drogskol Reaver",u).
printed("Drogskol Reaver",type(creature)).
printed("Drogskol Reaver",subtype(creature,"Spirit")).
printed("Drogskol Reaver",color(w)).
printed("Drogskol Reaver",color(u)).
printed("Drogskol Reaver",keyword("flying")).
printed("Drogskol Reaver",keyword("double strike")).
printed("Drogskol Reaver",keyword("lifelink")).
printed("Drogskol Reaver",ability(("Drogskol Reaver",1))).
ability(("Drogskol Reaver",1),triggered).
may_trigger(("Drogskol Reaver",1),life).
instruction(("Drogskol Reaver",1),1,game,draw).

card("Drogskol Reinforcements").
legal("Drogskol Reinforcements").
printed_size("Drogskol Reinforcements",2,2).
mana_value("Drogskol Reinforcements",4).
cost_symbol("Drogskol Reinforcements",1,w).
identity("Drogskol Reinforcements",w).
printed("Drogskol Reinforcements",type(creature)).
printed("Drogskol Reinforcements",subtype(creature,"Spirit")).
printed("Drogskol Reinforcements",subtype(creature,"Soldier")).
printed("Drogskol Reinforcements",color(w)).
printed("Drogskol Reinforcements",keyword("melee")).
printed("Drogskol Reinforcements",ability(("Drogskol Reinforcements",1))).
ability(("Drogskol Reinforcements",1),static).
continuous(("Drogskol Reinforcements",1),1,filter(except(battlefield(you),self),subtype(creature,"Spirit")),always).
change(("Drogskol Reinforcements",1),1,add(keyword("melee"))).
printed("Drogskol Reinforcements",ability(("Drogskol Reinforcements",2))).
ability(("Drogskol Reinforcements",2),static).
governs(("Drogskol Reinforcements",2),unread(damage),all,always).

card("Drogskol Shieldmate").
legal("Drogskol Shieldmate").
printed_size("Drogskol Shieldmate",2,3).
mana_value("Drogskol Shieldmate",3).
cost_symbol("Drogskol Shieldmate",1,w).
identity("Drogskol Shieldmate",w).
printed("Drogskol Shieldmate",type(creature)).
printed("Drogskol Shieldmate",subtype(creature,"Spirit")).
printed("Drogskol Shieldmate",subtype(creature,"Soldier")).
printed("Drogskol Shieldmate",color(w)).
printed("Drogskol Shieldmate",keyword("flash")).
printed("Drogskol Shieldmate",ability(("Drogskol Shieldmate",1))).
ability(("Drogskol Shieldmate",1),triggered).
lasting(("Drogskol Shieldmate",1)).
unmodelled(("Drogskol Shieldmate",1),size,filter(except(battlefield(you),self),type(creature))).
triggers(("Drogskol Shieldmate",1),enters(filter(self,anything))).
instruction(("Drogskol Shieldmate",1),1,each(filter(except(battlefield(you),self),type(creature))),boost(0,1)).

card("Dromad Purebred").
legal("Dromad Purebred").
printed_size("Dromad Purebred",1,5).
mana_value("Dromad Purebred",5).
cost_symbol("Dromad Purebred",1,w).
identity("Dromad Purebred",w).
printed("Dromad Purebred",type(creature)).
printed("Dromad Purebred",subtype(creature,"Camel")).
printed("Dromad Purebred",subtype(creature,"Beast")).
printed("Dromad Purebred",color(w)).
printed("Dromad Purebred",ability(("Dromad Purebred",1))).
ability(("Dromad Purebred",1),triggered).
may_trigger(("Dromad Purebred",1),damage).
instruction(("Dromad Purebred",1),1,players(you),gain_life(1)).

card("Dromar, the Banisher").
legal("Dromar, the Banisher").
printed_size("Dromar, the Banisher",6,6).
mana_value("Dromar, the Banisher",6).
cost_symbol("Dromar, the Banisher",1,w).
cost_symbol("Dromar, the Banisher",2,u).
cost_symbol("Dromar, the Banisher",3,b).
identity("Dromar, the Banisher",w).
identity("Dromar, the Banisher",u).
identity("Dromar, the Banisher",b).
printed("Dromar, the Banisher",supertype(legendary)).
printed("Dromar, the Banisher",type(creature)).
printed("Dromar, the Banisher",subtype(creature,"Dragon")).
printed("Dromar, the Banisher",color(w)).
printed("Dromar, the Banisher",color(u)).
printed("Dromar, the Banisher",color(b)).
printed("Dromar, the Banisher",keyword("flying")).
printed("Dromar, the Banisher",ability(("Dromar, the Banisher",1))).
ability(("Dromar, the Banisher",1),triggered).

card("Dromar's Attendant").
legal("Dromar's Attendant").
printed_size("Dromar's Attendant",3,3).
mana_value("Dromar's Attendant",5).
identity("Dromar's Attendant",w).
identity("Dromar's Attendant",u).
identity("Dromar's Attendant",b).
printed("Dromar's Attendant",type(artifact)).
printed("Dromar's Attendant",type(creature)).
printed("Dromar's Attendant",subtype(creature,"Golem")).
printed("Dromar's Attendant",ability(("Dromar's Attendant",1))).
ability(("Dromar's Attendant",1),activated).
adds(("Dromar's Attendant",1),plus(plus(mana(w,1),mana(u,1)),mana(b,1))).
sacrifices_source(("Dromar's Attendant",1)).
cost(("Dromar's Attendant",1),give(sacrifice,1,filter(self,anything))).
instruction(("Dromar's Attendant",1),1,game,might(mana)).

card("Dromar's Cavern").
legal("Dromar's Cavern").
identity("Dromar's Cavern",w).
identity("Dromar's Cavern",u).
identity("Dromar's Cavern",b).
printed("Dromar's Cavern",type(land)).
printed("Dromar's Cavern",subtype(land,"Lair")).
printed("Dromar's Cavern",ability(("Dromar's Cavern",1))).
ability(("Dromar's Cavern",1),triggered).
triggers(("Dromar's Cavern",1),enters(filter(self,anything))).
instruction(("Dromar's Cavern",1),1,all,might(presence)).
instruction(("Dromar's Cavern",1),1,game,might(cards)).
printed("Dromar's Cavern",ability(("Dromar's Cavern",2))).
ability(("Dromar's Cavern",2),activated).
tap_cost(("Dromar's Cavern",2)).
adds(("Dromar's Cavern",2),mana(or(or(w,u),b),1)).
instruction(("Dromar's Cavern",2),1,game,might(mana)).

card("Dromar's Charm").
legal("Dromar's Charm").
mana_value("Dromar's Charm",3).
cost_symbol("Dromar's Charm",1,w).
cost_symbol("Dromar's Charm",2,u).
cost_symbol("Dromar's Charm",3,b).
identity("Dromar's Charm",w).
identity("Dromar's Charm",u).
identity("Dromar's Charm",b).
printed("Dromar's Charm",type(instant)).
printed("Dromar's Charm",color(w)).
printed("Dromar's Charm",color(u)).
printed("Dromar's Charm",color(b)).
printed("Dromar's Charm",ability(("Dromar's Charm",1))).
ability(("Dromar's Charm",1),spell).
targeted(("Dromar's Charm",1)).
lasting(("Dromar's Charm",1)).
continuous(("Dromar's Charm",1),1,filter(target,anything),always).
change(("Dromar's Charm",1),1,boost(-2,-2)).
mode_target(("Dromar's Charm",1),1,spell(everyone,filter(self,anything))).
mode_target(("Dromar's Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Dromar's Charm",1),1,0,1,spell(everyone,filter(self,anything))).
target(("Dromar's Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Dromar's Charm",1),1,modal).
instruction(("Dromar's Charm",1),1,game,might(life)).
instruction(("Dromar's Charm",1),1,slot(1),might(stack)).
instruction(("Dromar's Charm",1),1,slot(1),might(brief(size))).
instruction(("Dromar's Charm",1),1,slot(1),might(presence)).

card("Dromoka Captain").
legal("Dromoka Captain").
printed_size("Dromoka Captain",1,1).
mana_value("Dromoka Captain",3).
cost_symbol("Dromoka Captain",1,w).
identity("Dromoka Captain",w).
printed("Dromoka Captain",type(creature)).
printed("Dromoka Captain",subtype(creature,"Human")).
printed("Dromoka Captain",subtype(creature,"Soldier")).
printed("Dromoka Captain",color(w)).
printed("Dromoka Captain",keyword("first strike")).
printed("Dromoka Captain",ability(("Dromoka Captain",1))).
ability(("Dromoka Captain",1),triggered).

card("Dromoka Dunecaster").
legal("Dromoka Dunecaster").
printed_size("Dromoka Dunecaster",0,2).
mana_value("Dromoka Dunecaster",1).
cost_symbol("Dromoka Dunecaster",1,w).
identity("Dromoka Dunecaster",w).
printed("Dromoka Dunecaster",type(creature)).
printed("Dromoka Dunecaster",subtype(creature,"Human")).
printed("Dromoka Dunecaster",subtype(creature,"Wizard")).
printed("Dromoka Dunecaster",color(w)).
printed("Dromoka Dunecaster",ability(("Dromoka Dunecaster",1))).
ability(("Dromoka Dunecaster",1),activated).
tap_cost(("Dromoka Dunecaster",1)).
targeted(("Dromoka Dunecaster",1)).
target(("Dromoka Dunecaster",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("Dromoka Dunecaster",1),1,slot(1),tap).

card("Dromoka Monument").
legal("Dromoka Monument").
mana_value("Dromoka Monument",3).
identity("Dromoka Monument",w).
identity("Dromoka Monument",g).
printed("Dromoka Monument",type(artifact)).
printed("Dromoka Monument",ability(("Dromoka Monument",1))).
ability(("Dromoka Monument",1),activated).
tap_cost(("Dromoka Monument",1)).
adds(("Dromoka Monument",1),mana(or(g,w),1)).
instruction(("Dromoka Monument",1),1,game,might(mana)).
printed("Dromoka Monument",ability(("Dromoka Monument",2))).
ability(("Dromoka Monument",2),activated).
lasting(("Dromoka Monument",2)).
on_source(("Dromoka Monument",2)).
continuous(("Dromoka Monument",2),1,filter(target,anything),always).
change(("Dromoka Monument",2),1,clear(colors)).
change(("Dromoka Monument",2),1,clear(subtypes(creature))).
change(("Dromoka Monument",2),1,add(color(g))).
change(("Dromoka Monument",2),1,add(color(w))).
change(("Dromoka Monument",2),1,add(subtype(creature,"Dragon"))).
change(("Dromoka Monument",2),1,add(type(artifact))).
change(("Dromoka Monument",2),1,add(type(creature))).
change(("Dromoka Monument",2),1,set_size(4,4)).
change(("Dromoka Monument",2),1,add(keyword("flying"))).
instruction(("Dromoka Monument",2),1,self,begin(turn)).
instruction(("Dromoka Monument",2),1,self,otherwise(brief(traits))).
instruction(("Dromoka Monument",2),1,self,otherwise(brief(size))).
instruction(("Dromoka Monument",2),1,self,otherwise(presence)).
instruction(("Dromoka Monument",2),1,self,otherwise(counters)).

card("Dromoka, the Eternal").
legal("Dromoka, the Eternal").
printed_size("Dromoka, the Eternal",5,5).
mana_value("Dromoka, the Eternal",5).
cost_symbol("Dromoka, the Eternal",1,g).
cost_symbol("Dromoka, the Eternal",2,w).
identity("Dromoka, the Eternal",w).
identity("Dromoka, the Eternal",g).
printed("Dromoka, the Eternal",supertype(legendary)).
printed("Dromoka, the Eternal",type(creature)).
printed("Dromoka, the Eternal",subtype(creature,"Dragon")).
printed("Dromoka, the Eternal",color(w)).
printed("Dromoka, the Eternal",color(g)).
printed("Dromoka, the Eternal",keyword("flying")).
printed("Dromoka, the Eternal",ability(("Dromoka, the Eternal",1))).
ability(("Dromoka, the Eternal",1),triggered).

card("Dromoka Warrior").
legal("Dromoka Warrior").
printed_size("Dromoka Warrior",3,1).
mana_value("Dromoka Warrior",2).
cost_symbol("Dromoka Warrior",1,w).
identity("Dromoka Warrior",w).
printed("Dromoka Warrior",type(creature)).
printed("Dromoka Warrior",subtype(creature,"Human")).
printed("Dromoka Warrior",subtype(creature,"Warrior")).
printed("Dromoka Warrior",color(w)).

card("Dromoka's Command").
legal("Dromoka's Command").
mana_value("Dromoka's Command",2).
cost_symbol("Dromoka's Command",1,g).
cost_symbol("Dromoka's Command",2,w).
identity("Dromoka's Command",w).
identity("Dromoka's Command",g).
printed("Dromoka's Command",type(instant)).
printed("Dromoka's Command",color(w)).
printed("Dromoka's Command",color(g)).
printed("Dromoka's Command",ability(("Dromoka's Command",1))).
ability(("Dromoka's Command",1),spell).
targeted(("Dromoka's Command",1)).
target(("Dromoka's Command",1),1,0,many,unknown).
target(("Dromoka's Command",1),1,0,many,player(everyone)).
target(("Dromoka's Command",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Dromoka's Command",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Dromoka's Command",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Dromoka's Command",1),1,uncounted).
instruction(("Dromoka's Command",1),1,future,might(brief(shield))).
instruction(("Dromoka's Command",1),1,each(filter(battlefield(everyone),type(enchantment))),might(presence)).
instruction(("Dromoka's Command",1),1,game,might(cards)).
instruction(("Dromoka's Command",1),1,slot(1),might(counters)).
instruction(("Dromoka's Command",1),1,slot(1),might(presence)).

card("Dromoka's Gift").
legal("Dromoka's Gift").
mana_value("Dromoka's Gift",5).
cost_symbol("Dromoka's Gift",1,g).
identity("Dromoka's Gift",g).
printed("Dromoka's Gift",type(instant)).
printed("Dromoka's Gift",color(g)).
printed("Dromoka's Gift",ability(("Dromoka's Gift",1))).
ability(("Dromoka's Gift",1),spell).
instruction(("Dromoka's Gift",1),1,all,might(counters)).
instruction(("Dromoka's Gift",1),1,game,might(newcomers)).

card("Dromosaur").
legal("Dromosaur").
printed_size("Dromosaur",2,3).
mana_value("Dromosaur",3).
cost_symbol("Dromosaur",1,r).
identity("Dromosaur",r).
printed("Dromosaur",type(creature)).
printed("Dromosaur",subtype(creature,"Dinosaur")).
printed("Dromosaur",color(r)).
printed("Dromosaur",ability(("Dromosaur",1))).
ability(("Dromosaur",1),triggered).
lasting(("Dromosaur",1)).
continuous(("Dromosaur",1),1,filter(target,anything),always).
change(("Dromosaur",1),1,boost(2,-2)).

card("Drone").
token_card("Drone").
printed("Drone",type(artifact)).
printed("Drone",type(creature)).
printed("Drone",subtype(creature,"Drone")).
variant("Drone","Drone (1/1 colorless)").
variant("Drone","Drone (2/2 colorless)").
printed("Drone",ability(("Drone",0))).
ability(("Drone",0),static).
unmodelled(("Drone",0),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Drone",0),keyword("flying"),filter(self,anything)).
unmodelled(("Drone",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Drone",0),size,filter(self,anything)).

card("Drone (1/1 colorless)").
true_name("Drone (1/1 colorless)","Drone").
token_card("Drone (1/1 colorless)").
printed_size("Drone (1/1 colorless)",1,1).
printed("Drone (1/1 colorless)",type(artifact)).
printed("Drone (1/1 colorless)",type(creature)).
printed("Drone (1/1 colorless)",subtype(creature,"Drone")).
printed("Drone (1/1 colorless)",keyword("flying")).
printed("Drone (1/1 colorless)",ability(("Drone (1/1 colorless)",1))).
ability(("Drone (1/1 colorless)",1),static).

card("Drone (2/2 colorless)").
true_name("Drone (2/2 colorless)","Drone").
token_card("Drone (2/2 colorless)").
printed_size("Drone (2/2 colorless)",2,2).
printed("Drone (2/2 colorless)",type(artifact)).
printed("Drone (2/2 colorless)",type(creature)).
printed("Drone (2/2 colorless)",subtype(creature,"Drone")).
printed("Drone (2/2 colorless)",keyword("deathtouch")).
printed("Drone (2/2 colorless)",ability(("Drone (2/2 colorless)",1))).
ability(("Drone (2/2 colorless)",1),triggered).
triggers(("Drone (2/2 colorless)",1),leaves(filter(self,anything))).
instruction(("Drone (2/2 colorless)",1),1,players(opponents),lose_life(2)).
instruction(("Drone (2/2 colorless)",1),2,players(you),gain_life(2)).

card("Dronepack Kindred").
legal("Dronepack Kindred").
printed_size("Dronepack Kindred",5,7).
mana_value("Dronepack Kindred",5).
costless("Dronepack Kindred").
identity("Dronepack Kindred",r).
printed("Dronepack Kindred",type(creature)).
printed("Dronepack Kindred",subtype(creature,"Eldrazi")).
printed("Dronepack Kindred",subtype(creature,"Werewolf")).
printed("Dronepack Kindred",keyword("trample")).
printed("Dronepack Kindred",ability(("Dronepack Kindred",1))).
ability(("Dronepack Kindred",1),activated).
lasting(("Dronepack Kindred",1)).
on_source(("Dronepack Kindred",1)).
continuous(("Dronepack Kindred",1),1,filter(target,anything),always).
change(("Dronepack Kindred",1),1,boost(1,0)).
instruction(("Dronepack Kindred",1),1,self,boost(1,0)).
face_of("Dronepack Kindred","Vildin-Pack Outcast // Dronepack Kindred",2).

card("Droning Bureaucrats").
legal("Droning Bureaucrats").
printed_size("Droning Bureaucrats",1,4).
mana_value("Droning Bureaucrats",4).
cost_symbol("Droning Bureaucrats",1,w).
identity("Droning Bureaucrats",w).
printed("Droning Bureaucrats",type(creature)).
printed("Droning Bureaucrats",subtype(creature,"Human")).
printed("Droning Bureaucrats",subtype(creature,"Advisor")).
printed("Droning Bureaucrats",color(w)).
printed("Droning Bureaucrats",ability(("Droning Bureaucrats",1))).
ability(("Droning Bureaucrats",1),activated).
tap_cost(("Droning Bureaucrats",1)).
cost(("Droning Bureaucrats",1),x).

card("Drooling Groodion").
legal("Drooling Groodion").
printed_size("Drooling Groodion",4,3).
mana_value("Drooling Groodion",6).
cost_symbol("Drooling Groodion",1,b).
cost_symbol("Drooling Groodion",2,b).
cost_symbol("Drooling Groodion",3,g).
identity("Drooling Groodion",b).
identity("Drooling Groodion",g).
printed("Drooling Groodion",type(creature)).
printed("Drooling Groodion",subtype(creature,"Beast")).
printed("Drooling Groodion",color(b)).
printed("Drooling Groodion",color(g)).
printed("Drooling Groodion",ability(("Drooling Groodion",1))).
ability(("Drooling Groodion",1),activated).
targeted(("Drooling Groodion",1)).
lasting(("Drooling Groodion",1)).
unmodelled(("Drooling Groodion",1),size,filter(target,anything)).
cost(("Drooling Groodion",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Drooling Groodion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Drooling Groodion",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Drooling Groodion",1),2,distinct).
instruction(("Drooling Groodion",1),1,slot(1),boost(2,2)).
instruction(("Drooling Groodion",1),2,slot(2),boost(-2,-2)).

card("Drooling Ogre").
legal("Drooling Ogre").
printed_size("Drooling Ogre",3,3).
mana_value("Drooling Ogre",2).
cost_symbol("Drooling Ogre",1,r).
identity("Drooling Ogre",r).
printed("Drooling Ogre",type(creature)).
printed("Drooling Ogre",subtype(creature,"Ogre")).
printed("Drooling Ogre",color(r)).
printed("Drooling Ogre",ability(("Drooling Ogre",1))).
ability(("Drooling Ogre",1),triggered).
lasting(("Drooling Ogre",1)).
unmodelled(("Drooling Ogre",1),control,filter(target,anything)).
triggers(("Drooling Ogre",1),cast(everyone,filter(self,type(artifact)))).
instruction(("Drooling Ogre",1),1,self,might(control)).

card("Drop Bear").
printed_size("Drop Bear",0,0).
mana_value("Drop Bear",5).
cost_symbol("Drop Bear",1,r).
cost_symbol("Drop Bear",2,g).
identity("Drop Bear",r).
identity("Drop Bear",g).
printed("Drop Bear",type(creature)).
printed("Drop Bear",subtype(creature,"Koala")).
printed("Drop Bear",subtype(creature,"Bear")).
printed("Drop Bear",subtype(creature,"Horror")).
printed("Drop Bear",color(r)).
printed("Drop Bear",color(g)).
printed("Drop Bear",keyword("flash")).
printed("Drop Bear",keyword("haste")).
printed("Drop Bear",ability(("Drop Bear",1))).
ability(("Drop Bear",1),static).
continuous(("Drop Bear",1),1,filter(self,anything),always).
change(("Drop Bear",1),1,set_size(sum(count(filter(battlefield(you),subtype(land,"Forest"))),count(filter(battlefield(you),subtype(creature,"Bear")))),sum(count(filter(battlefield(you),subtype(land,"Forest"))),count(filter(battlefield(you),subtype(creature,"Bear")))))).
printed("Drop Bear",ability(("Drop Bear",2))).
ability(("Drop Bear",2),triggered).
targeted(("Drop Bear",2)).
triggers(("Drop Bear",2),enters(filter(self,anything))).
target(("Drop Bear",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drop Bear",2),1,slot(1),might(presence)).
instruction(("Drop Bear",2),1,self,might(presence)).
instruction(("Drop Bear",2),1,game,might(cards)).
frail("Drop Bear").
printed("Drop Bear",ability(("Drop Bear",3))).
ability(("Drop Bear",3),static).
unmodelled(("Drop Bear",3),size,filter(self,anything)).

card("Drop of Honey").
legal("Drop of Honey").
mana_value("Drop of Honey",1).
cost_symbol("Drop of Honey",1,g).
identity("Drop of Honey",g).
printed("Drop of Honey",type(enchantment)).
printed("Drop of Honey",color(g)).
printed("Drop of Honey",ability(("Drop of Honey",1))).
ability(("Drop of Honey",1),triggered).
may_trigger(("Drop of Honey",1),turn_begins(you)).
instruction(("Drop of Honey",1),1,all,might(presence)).
instruction(("Drop of Honey",1),1,game,might(cards)).
printed("Drop of Honey",ability(("Drop of Honey",2))).
ability(("Drop of Honey",2),triggered).
may_trigger(("Drop of Honey",2),state(non(exists(filter(battlefield(everyone),type(creature)))))).
instruction(("Drop of Honey",2),1,self,move(sacrifice)).

card("Drop Tower").
printed("Drop Tower",type(artifact)).
printed("Drop Tower",subtype(artifact,"Attraction")).
printed("Drop Tower",ability(("Drop Tower",1))).
ability(("Drop Tower",1),static).
ability(("Drop Tower",2),static).
lasting(("Drop Tower",2)).
unmodelled(("Drop Tower",2),keyword("flying"),filter(target,anything)).

card("Dropkick Bomber").
legal("Dropkick Bomber").
printed_size("Dropkick Bomber",2,3).
mana_value("Dropkick Bomber",3).
cost_symbol("Dropkick Bomber",1,r).
identity("Dropkick Bomber",r).
printed("Dropkick Bomber",type(creature)).
printed("Dropkick Bomber",subtype(creature,"Goblin")).
printed("Dropkick Bomber",subtype(creature,"Warrior")).
printed("Dropkick Bomber",color(r)).
printed("Dropkick Bomber",ability(("Dropkick Bomber",1))).
ability(("Dropkick Bomber",1),static).
continuous(("Dropkick Bomber",1),1,filter(except(battlefield(you),self),subtype(creature,"Goblin")),always).
change(("Dropkick Bomber",1),1,boost(1,1)).
printed("Dropkick Bomber",ability(("Dropkick Bomber",2))).
ability(("Dropkick Bomber",2),activated).
targeted(("Dropkick Bomber",2)).
lasting(("Dropkick Bomber",2)).
ability(("Dropkick Bomber",3),triggered).
continuous(("Dropkick Bomber",2),1,filter(target,anything),always).
change(("Dropkick Bomber",2),1,add(keyword("flying"))).
change(("Dropkick Bomber",2),1,add(ability(("Dropkick Bomber",3)))).
target(("Dropkick Bomber",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Goblin")))).
target_limit(("Dropkick Bomber",2),1,not_source).
instruction(("Dropkick Bomber",2),1,slot(1),might(brief(traits))).

card("Dross Crocodile").
legal("Dross Crocodile").
printed_size("Dross Crocodile",5,1).
mana_value("Dross Crocodile",4).
cost_symbol("Dross Crocodile",1,b).
identity("Dross Crocodile",b).
printed("Dross Crocodile",type(creature)).
printed("Dross Crocodile",subtype(creature,"Zombie")).
printed("Dross Crocodile",subtype(creature,"Crocodile")).
printed("Dross Crocodile",color(b)).

card("Dross Golem").
legal("Dross Golem").
printed_size("Dross Golem",3,2).
mana_value("Dross Golem",5).
printed("Dross Golem",type(artifact)).
printed("Dross Golem",type(creature)).
printed("Dross Golem",subtype(creature,"Golem")).
printed("Dross Golem",keyword("affinity")).
printed("Dross Golem",keyword("fear")).

card("Dross Harvester").
legal("Dross Harvester").
printed_size("Dross Harvester",4,4).
mana_value("Dross Harvester",3).
cost_symbol("Dross Harvester",1,b).
cost_symbol("Dross Harvester",2,b).
identity("Dross Harvester",b).
printed("Dross Harvester",type(creature)).
printed("Dross Harvester",subtype(creature,"Horror")).
printed("Dross Harvester",color(b)).
printed("Dross Harvester",keyword("protection from white")).
printed("Dross Harvester",ability(("Dross Harvester",1))).
ability(("Dross Harvester",1),triggered).
may_trigger(("Dross Harvester",1),turn_ends(you)).
instruction(("Dross Harvester",1),1,players(you),lose_life(4)).
printed("Dross Harvester",ability(("Dross Harvester",2))).
ability(("Dross Harvester",2),triggered).
triggers(("Dross Harvester",2),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Dross Harvester",2),1,players(you),gain_life(2)).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Dross Hopper").
legal("Dross Hopper").
printed_size("Dross Hopper",2,1).
mana_value("Dross Hopper",2).
cost_symbol("Dross Hopper",1,b).
identity("Dross Hopper",b).
printed("Dross Hopper",type(creature)).
printed("Dross Hopper",subtype(creature,"Phyrexian")).
printed("Dross Hopper",subtype(creature,"Insect")).
printed("Dross Hopper",subtype(creature,"Horror")).
printed("Dross Hopper",color(b)).
printed("Dross Hopper",ability(("Dross Hopper",1))).
ability(("Dross Hopper",1),activated).
lasting(("Dross Hopper",1)).
on_source(("Dross Hopper",1)).
continuous(("Dross Hopper",1),1,filter(target,anything),always).
change(("Dross Hopper",1),1,add(keyword("flying"))).
cost(("Dross Hopper",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Dross Hopper",1),1,self,grant("flying")).

card("Dross Prowler").
legal("Dross Prowler").
printed_size("Dross Prowler",2,1).
mana_value("Dross Prowler",3).
cost_symbol("Dross Prowler",1,b).
identity("Dross Prowler",b).
printed("Dross Prowler",type(creature)).
printed("Dross Prowler",subtype(creature,"Zombie")).
printed("Dross Prowler",color(b)).
printed("Dross Prowler",keyword("fear")).

card("Dross Ripper").
legal("Dross Ripper").
printed_size("Dross Ripper",3,3).
mana_value("Dross Ripper",4).
identity("Dross Ripper",b).
printed("Dross Ripper",type(artifact)).
printed("Dross Ripper",type(creature)).
printed("Dross Ripper",subtype(creature,"Phyrexian")).
printed("Dross Ripper",subtype(creature,"Dog")).
printed("Dross Ripper",ability(("Dross Ripper",1))).
ability(("Dross Ripper",1),activated).
lasting(("Dross Ripper",1)).
on_source(("Dross Ripper",1)).
continuous(("Dross Ripper",1),1,filter(target,anything),always).
change(("Dross Ripper",1),1,boost(1,1)).
instruction(("Dross Ripper",1),1,self,boost(1,1)).

card("Dross Scorpion").
legal("Dross Scorpion").
printed_size("Dross Scorpion",3,1).
mana_value("Dross Scorpion",4).
printed("Dross Scorpion",type(artifact)).
printed("Dross Scorpion",type(creature)).
printed("Dross Scorpion",subtype(creature,"Scorpion")).
printed("Dross Scorpion",ability(("Dross Scorpion",1))).
ability(("Dross Scorpion",1),triggered).
targeted(("Dross Scorpion",1)).
triggers(("Dross Scorpion",1),dies(filter(self,anything))).
triggers(("Dross Scorpion",1),dies(filter(except(battlefield(everyone),self),both(type(artifact),type(creature))))).
target(("Dross Scorpion",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Dross Scorpion",1),1,slot(1),might(tapped)).

card("Dross Skullbomb").
legal("Dross Skullbomb").
mana_value("Dross Skullbomb",1).
identity("Dross Skullbomb",b).
printed("Dross Skullbomb",type(artifact)).
printed("Dross Skullbomb",ability(("Dross Skullbomb",1))).
ability(("Dross Skullbomb",1),activated).
cost(("Dross Skullbomb",1),give(sacrifice,1,filter(self,anything))).
instruction(("Dross Skullbomb",1),1,game,draw).
printed("Dross Skullbomb",ability(("Dross Skullbomb",2))).
ability(("Dross Skullbomb",2),activated).
targeted(("Dross Skullbomb",2)).
cost(("Dross Skullbomb",2),give(sacrifice,1,filter(self,anything))).
target(("Dross Skullbomb",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Dross Skullbomb",2),1,slot(1),might(presence)).
instruction(("Dross Skullbomb",2),1,game,might(cards)).
instruction(("Dross Skullbomb",2),2,game,draw).

card("Drossclaw").
legal("Drossclaw").
mana_value("Drossclaw",2).
cost_symbol("Drossclaw",1,b).
identity("Drossclaw",b).
printed("Drossclaw",type(artifact)).
printed("Drossclaw",subtype(artifact,"Equipment")).
printed("Drossclaw",color(b)).
printed("Drossclaw",keyword("living weapon")).
printed("Drossclaw",keyword("equip")).
printed("Drossclaw",ability(("Drossclaw",1))).
ability(("Drossclaw",1),static).
continuous(("Drossclaw",1),1,filter(attached,anything),always).
change(("Drossclaw",1),1,boost(1,1)).
printed("Drossclaw",ability(("Drossclaw",2))).
ability(("Drossclaw",2),triggered).
printed("Drossclaw",ability(("Drossclaw",3))).
ability(("Drossclaw",3),activated).
targeted(("Drossclaw",3)).
target(("Drossclaw",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Drossclaw",3),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Drossforge Bridge").
legal("Drossforge Bridge").
identity("Drossforge Bridge",b).
identity("Drossforge Bridge",r).
printed("Drossforge Bridge",type(artifact)).
printed("Drossforge Bridge",type(land)).
printed("Drossforge Bridge",keyword("indestructible")).
printed("Drossforge Bridge",ability(("Drossforge Bridge",1))).
ability(("Drossforge Bridge",1),static).
on_entering(("Drossforge Bridge",1)).
instruction(("Drossforge Bridge",1),1,self,tap).
printed("Drossforge Bridge",ability(("Drossforge Bridge",2))).
ability(("Drossforge Bridge",2),activated).
tap_cost(("Drossforge Bridge",2)).
adds(("Drossforge Bridge",2),mana(or(b,r),1)).
instruction(("Drossforge Bridge",2),1,game,might(mana)).

card("Drought").
legal("Drought").
mana_value("Drought",4).
cost_symbol("Drought",1,w).
cost_symbol("Drought",2,w).
identity("Drought",w).
printed("Drought",type(enchantment)).
printed("Drought",color(w)).
printed("Drought",ability(("Drought",1))).
ability(("Drought",1),triggered).
may_trigger(("Drought",1),turn_begins(you)).
instruction(("Drought",1),1,self,might(presence)).
instruction(("Drought",1),1,game,might(cards)).
printed("Drought",ability(("Drought",2))).
ability(("Drought",2),static).
governs(("Drought",2),unread(casting),all,always).
printed("Drought",ability(("Drought",3))).
ability(("Drought",3),static).
governs(("Drought",3),unread(activating),all,always).

card("Drove of Elves").
legal("Drove of Elves").
printed_size("Drove of Elves",0,0).
mana_value("Drove of Elves",4).
cost_symbol("Drove of Elves",1,g).
identity("Drove of Elves",g).
printed("Drove of Elves",type(creature)).
printed("Drove of Elves",subtype(creature,"Elf")).
printed("Drove of Elves",color(g)).
printed("Drove of Elves",keyword("hexproof")).
printed("Drove of Elves",ability(("Drove of Elves",1))).
ability(("Drove of Elves",1),static).
continuous(("Drove of Elves",1),1,filter(self,anything),always).
change(("Drove of Elves",1),1,define_size(count(filter(battlefield(you),color(g))),count(filter(battlefield(you),color(g))))).
frail("Drove of Elves").

card("Drover Grizzly").
legal("Drover Grizzly").
printed_size("Drover Grizzly",4,2).
mana_value("Drover Grizzly",3).
cost_symbol("Drover Grizzly",1,g).
identity("Drover Grizzly",g).
printed("Drover Grizzly",type(creature)).
printed("Drover Grizzly",subtype(creature,"Bear")).
printed("Drover Grizzly",subtype(creature,"Mount")).
printed("Drover Grizzly",color(g)).
printed("Drover Grizzly",keyword("saddle")).
printed("Drover Grizzly",ability(("Drover Grizzly",1))).
ability(("Drover Grizzly",1),triggered).
lasting(("Drover Grizzly",1)).
continuous(("Drover Grizzly",1),1,filter(battlefield(you),type(creature)),always).
change(("Drover Grizzly",1),1,add(keyword("trample"))).
printed("Drover Grizzly",ability(("Drover Grizzly",2))).
ability(("Drover Grizzly",2),activated).
cost(("Drover Grizzly",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Drover Grizzly",2),1,self,might(brief(traits))).
instruction(("Drover Grizzly",2),1,self,might(brief(size))).
instruction(("Drover Grizzly",2),1,self,might(presence)).
instruction(("Drover Grizzly",2),1,self,might(counters)).

card("Drover of the Mighty").
legal("Drover of the Mighty").
printed_size("Drover of the Mighty",1,1).
mana_value("Drover of the Mighty",2).
cost_symbol("Drover of the Mighty",1,g).
identity("Drover of the Mighty",g).
printed("Drover of the Mighty",type(creature)).
printed("Drover of the Mighty",subtype(creature,"Human")).
printed("Drover of the Mighty",subtype(creature,"Druid")).
printed("Drover of the Mighty",color(g)).
printed("Drover of the Mighty",ability(("Drover of the Mighty",1))).
ability(("Drover of the Mighty",1),static).
continuous(("Drover of the Mighty",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Dinosaur")))).
change(("Drover of the Mighty",1),1,boost(2,2)).
printed("Drover of the Mighty",ability(("Drover of the Mighty",2))).
ability(("Drover of the Mighty",2),activated).
tap_cost(("Drover of the Mighty",2)).
adds(("Drover of the Mighty",2),mana(any_color,1)).
instruction(("Drover of the Mighty",2),1,game,might(mana)).

card("Drover of the Swine").
printed_size("Drover of the Swine",5,5).
mana_value("Drover of the Swine",5).
cost_symbol("Drover of the Swine",1,w).
cost_symbol("Drover of the Swine",2,b).
cost_symbol("Drover of the Swine",3,g).
identity("Drover of the Swine",w).
identity("Drover of the Swine",b).
identity("Drover of the Swine",g).
printed("Drover of the Swine",type(creature)).
printed("Drover of the Swine",subtype(creature,"Human")).
printed("Drover of the Swine",subtype(creature,"Warlock")).
printed("Drover of the Swine",color(w)).
printed("Drover of the Swine",color(b)).
printed("Drover of the Swine",color(g)).
printed("Drover of the Swine",ability(("Drover of the Swine",1))).
ability(("Drover of the Swine",1),triggered).
targeted(("Drover of the Swine",1)).
triggers(("Drover of the Swine",1),enters(filter(self,anything))).
target(("Drover of the Swine",1),1,0,many,roughly(card(unknown))).
target_limit(("Drover of the Swine",1),1,uncounted).
instruction(("Drover of the Swine",1),1,future,might(anything)).

card("Drown in Dreams").
legal("Drown in Dreams").
mana_value("Drown in Dreams",3).
cost_symbol("Drown in Dreams",1,u).
identity("Drown in Dreams",u).
printed("Drown in Dreams",type(instant)).
printed("Drown in Dreams",color(u)).
printed("Drown in Dreams",ability(("Drown in Dreams",1))).
ability(("Drown in Dreams",1),spell).
target(("Drown in Dreams",1),1,0,many,player(everyone)).
target_limit(("Drown in Dreams",1),1,uncounted).
instruction(("Drown in Dreams",1),1,game,might(cards)).
x_symbols("Drown in Dreams",1).

card("Drown in Filth").
legal("Drown in Filth").
mana_value("Drown in Filth",2).
cost_symbol("Drown in Filth",1,b).
cost_symbol("Drown in Filth",2,g).
identity("Drown in Filth",b).
identity("Drown in Filth",g).
printed("Drown in Filth",type(sorcery)).
printed("Drown in Filth",color(b)).
printed("Drown in Filth",color(g)).
printed("Drown in Filth",ability(("Drown in Filth",1))).
ability(("Drown in Filth",1),spell).
targeted(("Drown in Filth",1)).
lasting(("Drown in Filth",1)).
unmodelled(("Drown in Filth",1),size,filter(target,anything)).
target(("Drown in Filth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drown in Filth",1),1,game,might(cards)).

card("Drown in Ichor").
legal("Drown in Ichor").
mana_value("Drown in Ichor",2).
cost_symbol("Drown in Ichor",1,b).
identity("Drown in Ichor",b).
printed("Drown in Ichor",type(sorcery)).
printed("Drown in Ichor",color(b)).
printed("Drown in Ichor",ability(("Drown in Ichor",1))).
ability(("Drown in Ichor",1),spell).
targeted(("Drown in Ichor",1)).
lasting(("Drown in Ichor",1)).
continuous(("Drown in Ichor",1),1,filter(target,anything),always).
change(("Drown in Ichor",1),1,boost(-4,-4)).
target(("Drown in Ichor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drown in Ichor",1),1,slot(1),boost(-4,-4)).
instruction(("Drown in Ichor",1),2,all,might(counters)).
instruction(("Drown in Ichor",1),2,all,might(presence)).
instruction(("Drown in Ichor",1),2,game,might(life)).

card("Drown in Shapelessness").
legal("Drown in Shapelessness").
mana_value("Drown in Shapelessness",2).
cost_symbol("Drown in Shapelessness",1,u).
identity("Drown in Shapelessness",u).
printed("Drown in Shapelessness",type(instant)).
printed("Drown in Shapelessness",color(u)).
printed("Drown in Shapelessness",ability(("Drown in Shapelessness",1))).
ability(("Drown in Shapelessness",1),spell).
targeted(("Drown in Shapelessness",1)).
target(("Drown in Shapelessness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drown in Shapelessness",1),1,slot(1),move(bounce)).

card("Drown in Sorrow").
legal("Drown in Sorrow").
mana_value("Drown in Sorrow",3).
cost_symbol("Drown in Sorrow",1,b).
cost_symbol("Drown in Sorrow",2,b).
identity("Drown in Sorrow",b).
printed("Drown in Sorrow",type(sorcery)).
printed("Drown in Sorrow",color(b)).
printed("Drown in Sorrow",ability(("Drown in Sorrow",1))).
ability(("Drown in Sorrow",1),spell).
lasting(("Drown in Sorrow",1)).
continuous(("Drown in Sorrow",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Drown in Sorrow",1),1,boost(-2,-2)).
instruction(("Drown in Sorrow",1),1,each(filter(battlefield(everyone),type(creature))),boost(-2,-2)).

card("Drown in the Loch").
legal("Drown in the Loch").
mana_value("Drown in the Loch",2).
cost_symbol("Drown in the Loch",1,u).
cost_symbol("Drown in the Loch",2,b).
identity("Drown in the Loch",u).
identity("Drown in the Loch",b).
printed("Drown in the Loch",type(instant)).
printed("Drown in the Loch",color(u)).
printed("Drown in the Loch",color(b)).
printed("Drown in the Loch",ability(("Drown in the Loch",1))).
ability(("Drown in the Loch",1),spell).
targeted(("Drown in the Loch",1)).
mode_target(("Drown in the Loch",1),1,spell(everyone,filter(self,anything))).
mode_target(("Drown in the Loch",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Drown in the Loch",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
target(("Drown in the Loch",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Drown in the Loch",1),1,modal).
instruction(("Drown in the Loch",1),1,slot(1),might(stack)).
instruction(("Drown in the Loch",1),1,slot(1),might(presence)).
instruction(("Drown in the Loch",1),1,game,might(cards)).

card("Drowned").
legal("Drowned").
printed_size("Drowned",1,1).
mana_value("Drowned",2).
cost_symbol("Drowned",1,u).
identity("Drowned",u).
identity("Drowned",b).
printed("Drowned",type(creature)).
printed("Drowned",subtype(creature,"Zombie")).
printed("Drowned",color(u)).
printed("Drowned",ability(("Drowned",1))).
ability(("Drowned",1),activated).
instruction(("Drowned",1),1,self,might(shield)).

card("Drowned Catacomb").
legal("Drowned Catacomb").
identity("Drowned Catacomb",u).
identity("Drowned Catacomb",b).
printed("Drowned Catacomb",type(land)).
printed("Drowned Catacomb",ability(("Drowned Catacomb",1))).
ability(("Drowned Catacomb",1),static).
on_entering(("Drowned Catacomb",1)).
instruction(("Drowned Catacomb",1),1,self,tap).
guard(("Drowned Catacomb",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Island"))),exists(filter(except(battlefield(you),self),subtype(land,"Swamp"))))))).
printed("Drowned Catacomb",ability(("Drowned Catacomb",2))).
ability(("Drowned Catacomb",2),activated).
tap_cost(("Drowned Catacomb",2)).
adds(("Drowned Catacomb",2),mana(or(u,b),1)).
instruction(("Drowned Catacomb",2),1,game,might(mana)).

card("Drowned Diner").
legal("Drowned Diner").
mana_value("Drowned Diner",5).
cost_symbol("Drowned Diner",1,u).
cost_symbol("Drowned Diner",2,u).
identity("Drowned Diner",u).
printed("Drowned Diner",type(enchantment)).
printed("Drowned Diner",subtype(enchantment,"Room")).
printed("Drowned Diner",color(u)).
printed("Drowned Diner",ability(("Drowned Diner",1))).
ability(("Drowned Diner",1),triggered).
triggers(("Drowned Diner",1),enters(filter(self,anything))).
instruction(("Drowned Diner",1),1,game,draw).
instruction(("Drowned Diner",1),2,game,might(cards)).
face_of("Drowned Diner","Meat Locker // Drowned Diner",2).

card("Drowned Jungle").
legal("Drowned Jungle").
identity("Drowned Jungle",u).
identity("Drowned Jungle",g).
printed("Drowned Jungle",type(land)).
printed("Drowned Jungle",ability(("Drowned Jungle",1))).
ability(("Drowned Jungle",1),static).
on_entering(("Drowned Jungle",1)).
instruction(("Drowned Jungle",1),1,self,tap).
printed("Drowned Jungle",ability(("Drowned Jungle",2))).
ability(("Drowned Jungle",2),activated).
tap_cost(("Drowned Jungle",2)).
adds(("Drowned Jungle",2),mana(or(g,u),1)).
instruction(("Drowned Jungle",2),1,game,might(mana)).
face_of("Drowned Jungle","Drowner of Truth // Drowned Jungle",2).

card("Drowned Rusalka").
legal("Drowned Rusalka").
printed_size("Drowned Rusalka",1,1).
mana_value("Drowned Rusalka",1).
cost_symbol("Drowned Rusalka",1,u).
identity("Drowned Rusalka",u).
printed("Drowned Rusalka",type(creature)).
printed("Drowned Rusalka",subtype(creature,"Spirit")).
printed("Drowned Rusalka",color(u)).
printed("Drowned Rusalka",ability(("Drowned Rusalka",1))).
ability(("Drowned Rusalka",1),activated).
cost(("Drowned Rusalka",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Drowned Rusalka",1),1,game,might(cards)).
instruction(("Drowned Rusalka",1),2,game,draw).

card("Drowned Secrets").
legal("Drowned Secrets").
mana_value("Drowned Secrets",2).
cost_symbol("Drowned Secrets",1,u).
identity("Drowned Secrets",u).
printed("Drowned Secrets",type(enchantment)).
printed("Drowned Secrets",color(u)).
printed("Drowned Secrets",ability(("Drowned Secrets",1))).
ability(("Drowned Secrets",1),triggered).
targeted(("Drowned Secrets",1)).
triggers(("Drowned Secrets",1),cast(you,filter(self,color(u)))).
target(("Drowned Secrets",1),1,1,1,player(everyone)).
instruction(("Drowned Secrets",1),1,game,might(cards)).

card("Drowner Initiate").
legal("Drowner Initiate").
printed_size("Drowner Initiate",1,1).
mana_value("Drowner Initiate",1).
cost_symbol("Drowner Initiate",1,u).
identity("Drowner Initiate",u).
printed("Drowner Initiate",type(creature)).
printed("Drowner Initiate",subtype(creature,"Merfolk")).
printed("Drowner Initiate",subtype(creature,"Wizard")).
printed("Drowner Initiate",color(u)).
printed("Drowner Initiate",ability(("Drowner Initiate",1))).
ability(("Drowner Initiate",1),triggered).
targeted(("Drowner Initiate",1)).
triggers(("Drowner Initiate",1),cast(everyone,filter(self,color(u)))).
target(("Drowner Initiate",1),1,1,1,player(everyone)).
instruction(("Drowner Initiate",1),1,game,might(cards)).

card("Drowner of Hope").
legal("Drowner of Hope").
printed_size("Drowner of Hope",5,5).
mana_value("Drowner of Hope",6).
cost_symbol("Drowner of Hope",1,u).
identity("Drowner of Hope",u).
printed("Drowner of Hope",type(creature)).
printed("Drowner of Hope",subtype(creature,"Eldrazi")).
printed("Drowner of Hope",keyword("devoid")).
printed("Drowner of Hope",ability(("Drowner of Hope",1))).
ability(("Drowner of Hope",1),triggered).
triggers(("Drowner of Hope",1),enters(filter(self,anything))).
instruction(("Drowner of Hope",1),1,game,might(newcomers)).
printed("Drowner of Hope",ability(("Drowner of Hope",2))).
ability(("Drowner of Hope",2),activated).
targeted(("Drowner of Hope",2)).
cost(("Drowner of Hope",2),give(sacrifice,1,filter(battlefield(everyone),both(subtype(creature,"Eldrazi"),subtype(creature,"Scion"))))).
target(("Drowner of Hope",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Drowner of Hope",2),1,slot(1),tap).

card("Drowner of Secrets").
legal("Drowner of Secrets").
printed_size("Drowner of Secrets",1,3).
mana_value("Drowner of Secrets",3).
cost_symbol("Drowner of Secrets",1,u).
identity("Drowner of Secrets",u).
printed("Drowner of Secrets",type(creature)).
printed("Drowner of Secrets",subtype(creature,"Merfolk")).
printed("Drowner of Secrets",subtype(creature,"Wizard")).
printed("Drowner of Secrets",color(u)).
printed("Drowner of Secrets",ability(("Drowner of Secrets",1))).
ability(("Drowner of Secrets",1),activated).
targeted(("Drowner of Secrets",1)).
cost(("Drowner of Secrets",1),give(tap,1,filter(battlefield(you),subtype(creature,"Merfolk")))).
target(("Drowner of Secrets",1),1,1,1,player(everyone)).
instruction(("Drowner of Secrets",1),1,game,might(cards)).

card("Drowner of Truth").
legal("Drowner of Truth").
printed_size("Drowner of Truth",7,6).
mana_value("Drowner of Truth",7).
cost_symbol("Drowner of Truth",1,g).
cost_symbol("Drowner of Truth",1,u).
cost_symbol("Drowner of Truth",2,g).
cost_symbol("Drowner of Truth",2,u).
identity("Drowner of Truth",u).
identity("Drowner of Truth",g).
printed("Drowner of Truth",type(creature)).
printed("Drowner of Truth",subtype(creature,"Eldrazi")).
printed("Drowner of Truth",keyword("devoid")).
printed("Drowner of Truth",ability(("Drowner of Truth",1))).
ability(("Drowner of Truth",1),triggered).
triggers(("Drowner of Truth",1),cast_itself).
triggers_if(("Drowner of Truth",1),unknown).
instruction(("Drowner of Truth",1),1,game,might(newcomers)).
face_of("Drowner of Truth","Drowner of Truth // Drowned Jungle",1).

card("Drownyard Amalgam").
legal("Drownyard Amalgam").
printed_size("Drownyard Amalgam",3,6).
mana_value("Drownyard Amalgam",5).
cost_symbol("Drownyard Amalgam",1,u).
identity("Drownyard Amalgam",u).
printed("Drownyard Amalgam",type(creature)).
printed("Drownyard Amalgam",subtype(creature,"Zombie")).
printed("Drownyard Amalgam",subtype(creature,"Horror")).
printed("Drownyard Amalgam",color(u)).
printed("Drownyard Amalgam",ability(("Drownyard Amalgam",1))).
ability(("Drownyard Amalgam",1),triggered).
targeted(("Drownyard Amalgam",1)).
triggers(("Drownyard Amalgam",1),enters(filter(self,anything))).
target(("Drownyard Amalgam",1),1,1,1,player(everyone)).
instruction(("Drownyard Amalgam",1),1,game,might(cards)).
printed("Drownyard Amalgam",ability(("Drownyard Amalgam",2))).
ability(("Drownyard Amalgam",2),activated).

card("Drownyard Behemoth").
legal("Drownyard Behemoth").
printed_size("Drownyard Behemoth",5,7).
mana_value("Drownyard Behemoth",9).
identity("Drownyard Behemoth",u).
printed("Drownyard Behemoth",type(creature)).
printed("Drownyard Behemoth",subtype(creature,"Eldrazi")).
printed("Drownyard Behemoth",subtype(creature,"Crab")).
printed("Drownyard Behemoth",keyword("flash")).
printed("Drownyard Behemoth",keyword("emerge")).
printed("Drownyard Behemoth",ability(("Drownyard Behemoth",1))).
ability(("Drownyard Behemoth",1),static).
continuous(("Drownyard Behemoth",1),1,filter(self,anything),exists(filter(only(self,mark("entered_this_turn")),anything))).
change(("Drownyard Behemoth",1),1,add(keyword("hexproof"))).

card("Drownyard Explorers").
legal("Drownyard Explorers").
printed_size("Drownyard Explorers",2,4).
mana_value("Drownyard Explorers",4).
cost_symbol("Drownyard Explorers",1,u).
identity("Drownyard Explorers",u).
printed("Drownyard Explorers",type(creature)).
printed("Drownyard Explorers",subtype(creature,"Human")).
printed("Drownyard Explorers",subtype(creature,"Wizard")).
printed("Drownyard Explorers",color(u)).
printed("Drownyard Explorers",ability(("Drownyard Explorers",1))).
ability(("Drownyard Explorers",1),triggered).
triggers(("Drownyard Explorers",1),enters(filter(self,anything))).
instruction(("Drownyard Explorers",1),1,game,might(newcomers)).

card("Drownyard Lurker").
legal("Drownyard Lurker").
printed_size("Drownyard Lurker",7,7).
mana_value("Drownyard Lurker",7).
identity("Drownyard Lurker",u).
printed("Drownyard Lurker",type(creature)).
printed("Drownyard Lurker",subtype(creature,"Eldrazi")).
printed("Drownyard Lurker",subtype(creature,"Trilobite")).
printed("Drownyard Lurker",keyword("vigilance")).
printed("Drownyard Lurker",keyword("cycling")).
printed("Drownyard Lurker",ability(("Drownyard Lurker",1))).
ability(("Drownyard Lurker",1),triggered).
may_trigger(("Drownyard Lurker",1),cast(you,filter(self,anything))).
instruction(("Drownyard Lurker",1),1,game,might(newcomers)).
printed("Drownyard Lurker",ability(("Drownyard Lurker",2))).
ability(("Drownyard Lurker",2),activated).
cost(("Drownyard Lurker",2),give(discard,1,filter(self,anything))).
restriction(("Drownyard Lurker",2),elsewhere).

card("Drownyard Temple").
legal("Drownyard Temple").
printed("Drownyard Temple",type(land)).
printed("Drownyard Temple",ability(("Drownyard Temple",1))).
ability(("Drownyard Temple",1),activated).
tap_cost(("Drownyard Temple",1)).
adds(("Drownyard Temple",1),mana(c,1)).
instruction(("Drownyard Temple",1),1,game,might(mana)).
printed("Drownyard Temple",ability(("Drownyard Temple",2))).
ability(("Drownyard Temple",2),activated).
restriction(("Drownyard Temple",2),elsewhere).

card("Drowsing Tyrannodon").
legal("Drowsing Tyrannodon").
printed_size("Drowsing Tyrannodon",3,3).
mana_value("Drowsing Tyrannodon",2).
cost_symbol("Drowsing Tyrannodon",1,g).
identity("Drowsing Tyrannodon",g).
printed("Drowsing Tyrannodon",type(creature)).
printed("Drowsing Tyrannodon",subtype(creature,"Dinosaur")).
printed("Drowsing Tyrannodon",color(g)).
printed("Drowsing Tyrannodon",keyword("defender")).
printed("Drowsing Tyrannodon",ability(("Drowsing Tyrannodon",1))).
ability(("Drowsing Tyrannodon",1),static).

card("Drudge Beetle").
legal("Drudge Beetle").
printed_size("Drudge Beetle",2,2).
mana_value("Drudge Beetle",2).
cost_symbol("Drudge Beetle",1,g).
identity("Drudge Beetle",g).
printed("Drudge Beetle",type(creature)).
printed("Drudge Beetle",subtype(creature,"Insect")).
printed("Drudge Beetle",color(g)).
printed("Drudge Beetle",keyword("scavenge")).

card("Drudge Reavers").
legal("Drudge Reavers").
printed_size("Drudge Reavers",2,1).
mana_value("Drudge Reavers",4).
cost_symbol("Drudge Reavers",1,b).
identity("Drudge Reavers",b).
printed("Drudge Reavers",type(creature)).
printed("Drudge Reavers",subtype(creature,"Skeleton")).
printed("Drudge Reavers",color(b)).
printed("Drudge Reavers",keyword("flash")).
printed("Drudge Reavers",ability(("Drudge Reavers",1))).
ability(("Drudge Reavers",1),activated).
instruction(("Drudge Reavers",1),1,self,might(shield)).

card("Drudge Sentinel").
legal("Drudge Sentinel").
printed_size("Drudge Sentinel",2,1).
mana_value("Drudge Sentinel",3).
cost_symbol("Drudge Sentinel",1,b).
identity("Drudge Sentinel",b).
printed("Drudge Sentinel",type(creature)).
printed("Drudge Sentinel",subtype(creature,"Skeleton")).
printed("Drudge Sentinel",subtype(creature,"Warrior")).
printed("Drudge Sentinel",color(b)).
printed("Drudge Sentinel",ability(("Drudge Sentinel",1))).
ability(("Drudge Sentinel",1),activated).
lasting(("Drudge Sentinel",1)).
continuous(("Drudge Sentinel",1),1,filter(target,anything),always).
change(("Drudge Sentinel",1),1,add(keyword("indestructible"))).
instruction(("Drudge Sentinel",1),1,self,tap).
instruction(("Drudge Sentinel",1),2,self,grant("indestructible")).

card("Drudge Skeletons").
legal("Drudge Skeletons").
printed_size("Drudge Skeletons",1,1).
mana_value("Drudge Skeletons",2).
cost_symbol("Drudge Skeletons",1,b).
identity("Drudge Skeletons",b).
printed("Drudge Skeletons",type(creature)).
printed("Drudge Skeletons",subtype(creature,"Skeleton")).
printed("Drudge Skeletons",color(b)).
printed("Drudge Skeletons",ability(("Drudge Skeletons",1))).
ability(("Drudge Skeletons",1),activated).
instruction(("Drudge Skeletons",1),1,self,might(shield)).

card("Drudge Spell").
legal("Drudge Spell").
mana_value("Drudge Spell",2).
cost_symbol("Drudge Spell",1,b).
cost_symbol("Drudge Spell",2,b).
identity("Drudge Spell",b).
printed("Drudge Spell",type(enchantment)).
printed("Drudge Spell",color(b)).
printed("Drudge Spell",ability(("Drudge Spell",1))).
ability(("Drudge Spell",1),activated).
cost(("Drudge Spell",1),give(exile,2,filter(graveyard(you),type(creature)))).
instruction(("Drudge Spell",1),1,game,might(newcomers)).
printed("Drudge Spell",ability(("Drudge Spell",2))).
ability(("Drudge Spell",2),triggered).
triggers(("Drudge Spell",2),leaves(filter(self,anything))).
instruction(("Drudge Spell",2),1,each(filter(only(battlefield(everyone),token),subtype(creature,"Skeleton"))),move(destroy)).

card("Druid Class").
legal("Druid Class").
mana_value("Druid Class",2).
cost_symbol("Druid Class",1,g).
identity("Druid Class",g).
printed("Druid Class",type(enchantment)).
printed("Druid Class",subtype(enchantment,"Class")).
printed("Druid Class",color(g)).
printed("Druid Class",ability(("Druid Class",1))).
ability(("Druid Class",1),triggered).
triggers(("Druid Class",1),enters(filter(battlefield(you),type(land)))).
instruction(("Druid Class",1),1,players(you),gain_life(1)).
printed("Druid Class",ability(("Druid Class",2))).
ability(("Druid Class",2),activated).
instruction(("Druid Class",2),1,future,might(anything)).
printed("Druid Class",ability(("Druid Class",3))).
ability(("Druid Class",3),static).
printed("Druid Class",ability(("Druid Class",4))).
ability(("Druid Class",4),activated).
instruction(("Druid Class",4),1,future,might(anything)).
printed("Druid Class",ability(("Druid Class",5))).
ability(("Druid Class",5),static).
ability(("Druid Class",6),triggered).
targeted(("Druid Class",6)).
lasting(("Druid Class",6)).
ability(("Druid Class",7),static).
continuous(("Druid Class",6),1,filter(target,anything),always).
change(("Druid Class",6),1,add(type(creature))).
change(("Druid Class",6),1,add(keyword("haste"))).
change(("Druid Class",6),1,add(ability(("Druid Class",7)))).
unmodelled(("Druid Class",6),size,filter(target,anything)).
may_trigger(("Druid Class",6),effect).
target(("Druid Class",6),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Druid Class",6),1,slot(1),begin(game)).
instruction(("Druid Class",6),1,slot(1),otherwise(traits)).
instruction(("Druid Class",6),1,slot(1),otherwise(size)).
instruction(("Druid Class",6),1,slot(1),otherwise(presence)).
instruction(("Druid Class",6),1,slot(1),otherwise(counters)).
continuous(("Druid Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Druid Class",5),1,add(ability(("Druid Class",6)))).

card("Druid Lyrist").
legal("Druid Lyrist").
printed_size("Druid Lyrist",1,1).
mana_value("Druid Lyrist",1).
cost_symbol("Druid Lyrist",1,g).
identity("Druid Lyrist",g).
printed("Druid Lyrist",type(creature)).
printed("Druid Lyrist",subtype(creature,"Human")).
printed("Druid Lyrist",subtype(creature,"Druid")).
printed("Druid Lyrist",color(g)).
printed("Druid Lyrist",ability(("Druid Lyrist",1))).
ability(("Druid Lyrist",1),activated).
tap_cost(("Druid Lyrist",1)).
targeted(("Druid Lyrist",1)).
cost(("Druid Lyrist",1),give(sacrifice,1,filter(self,anything))).
target(("Druid Lyrist",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Druid Lyrist",1),1,slot(1),move(destroy)).

card("Druid of Horns").
legal("Druid of Horns").
printed_size("Druid of Horns",2,3).
mana_value("Druid of Horns",4).
cost_symbol("Druid of Horns",1,g).
identity("Druid of Horns",g).
printed("Druid of Horns",type(creature)).
printed("Druid of Horns",subtype(creature,"Human")).
printed("Druid of Horns",subtype(creature,"Druid")).
printed("Druid of Horns",color(g)).
printed("Druid of Horns",ability(("Druid of Horns",1))).
ability(("Druid of Horns",1),triggered).
may_trigger(("Druid of Horns",1),cast(you,filter(self,anything))).
instruction(("Druid of Horns",1),1,game,might(newcomers)).

card("Druid of Purification").
legal("Druid of Purification").
printed_size("Druid of Purification",2,3).
mana_value("Druid of Purification",4).
cost_symbol("Druid of Purification",1,g).
identity("Druid of Purification",g).
printed("Druid of Purification",type(creature)).
printed("Druid of Purification",subtype(creature,"Human")).
printed("Druid of Purification",subtype(creature,"Druid")).
printed("Druid of Purification",color(g)).
printed("Druid of Purification",ability(("Druid of Purification",1))).
ability(("Druid of Purification",1),triggered).
triggers(("Druid of Purification",1),enters(filter(self,anything))).
instruction(("Druid of Purification",1),1,all,might(presence)).
instruction(("Druid of Purification",1),1,game,might(cards)).

card("Druid of the Anima").
legal("Druid of the Anima").
printed_size("Druid of the Anima",1,1).
mana_value("Druid of the Anima",2).
cost_symbol("Druid of the Anima",1,g).
identity("Druid of the Anima",w).
identity("Druid of the Anima",r).
identity("Druid of the Anima",g).
printed("Druid of the Anima",type(creature)).
printed("Druid of the Anima",subtype(creature,"Elf")).
printed("Druid of the Anima",subtype(creature,"Druid")).
printed("Druid of the Anima",color(g)).
printed("Druid of the Anima",ability(("Druid of the Anima",1))).
ability(("Druid of the Anima",1),activated).
tap_cost(("Druid of the Anima",1)).
adds(("Druid of the Anima",1),mana(or(or(r,g),w),1)).
instruction(("Druid of the Anima",1),1,game,might(mana)).

card("Druid of the Cowl").
legal("Druid of the Cowl").
printed_size("Druid of the Cowl",1,3).
mana_value("Druid of the Cowl",2).
cost_symbol("Druid of the Cowl",1,g).
identity("Druid of the Cowl",g).
printed("Druid of the Cowl",type(creature)).
printed("Druid of the Cowl",subtype(creature,"Elf")).
printed("Druid of the Cowl",subtype(creature,"Druid")).
printed("Druid of the Cowl",color(g)).
printed("Druid of the Cowl",ability(("Druid of the Cowl",1))).
ability(("Druid of the Cowl",1),activated).
tap_cost(("Druid of the Cowl",1)).
adds(("Druid of the Cowl",1),mana(g,1)).
instruction(("Druid of the Cowl",1),1,game,might(mana)).

card("Druid of the Emerald Grove").
legal("Druid of the Emerald Grove").
printed_size("Druid of the Emerald Grove",2,2).
mana_value("Druid of the Emerald Grove",4).
cost_symbol("Druid of the Emerald Grove",1,g).
identity("Druid of the Emerald Grove",g).
printed("Druid of the Emerald Grove",type(creature)).
printed("Druid of the Emerald Grove",subtype(creature,"Dwarf")).
printed("Druid of the Emerald Grove",subtype(creature,"Druid")).
printed("Druid of the Emerald Grove",color(g)).
printed("Druid of the Emerald Grove",ability(("Druid of the Emerald Grove",1))).
ability(("Druid of the Emerald Grove",1),triggered).
triggers(("Druid of the Emerald Grove",1),enters(filter(self,anything))).
instruction(("Druid of the Emerald Grove",1),1,future,might(anything)).

card("Druid of the Sacred Beaker").
printed_size("Druid of the Sacred Beaker",2,2).
mana_value("Druid of the Sacred Beaker",3).
cost_symbol("Druid of the Sacred Beaker",1,g).
identity("Druid of the Sacred Beaker",g).
printed("Druid of the Sacred Beaker",type(creature)).
printed("Druid of the Sacred Beaker",subtype(creature,"Deer")).
printed("Druid of the Sacred Beaker",subtype(creature,"Bird")).
printed("Druid of the Sacred Beaker",subtype(creature,"Ape")).
printed("Druid of the Sacred Beaker",subtype(creature,"Druid")).
printed("Druid of the Sacred Beaker",color(g)).
printed("Druid of the Sacred Beaker",ability(("Druid of the Sacred Beaker",1))).
ability(("Druid of the Sacred Beaker",1),activated).
tap_cost(("Druid of the Sacred Beaker",1)).
unmodelled(("Druid of the Sacred Beaker",1),mana,filter(self,anything)).
instruction(("Druid of the Sacred Beaker",1),1,game,might(mana)).

card("Druid of the Spade").
legal("Druid of the Spade").
printed_size("Druid of the Spade",2,3).
mana_value("Druid of the Spade",3).
cost_symbol("Druid of the Spade",1,g).
identity("Druid of the Spade",g).
printed("Druid of the Spade",type(creature)).
printed("Druid of the Spade",subtype(creature,"Rabbit")).
printed("Druid of the Spade",subtype(creature,"Druid")).
printed("Druid of the Spade",color(g)).
printed("Druid of the Spade",ability(("Druid of the Spade",1))).
ability(("Druid of the Spade",1),static).
continuous(("Druid of the Spade",1),1,filter(self,anything),exists(filter(only(battlefield(you),token),anything))).
change(("Druid of the Spade",1),1,boost(2,0)).
change(("Druid of the Spade",1),1,add(keyword("trample"))).

card("Druidic Ritual").
legal("Druidic Ritual").
mana_value("Druidic Ritual",3).
cost_symbol("Druidic Ritual",1,g).
identity("Druidic Ritual",g).
printed("Druidic Ritual",type(sorcery)).
printed("Druidic Ritual",color(g)).
printed("Druidic Ritual",ability(("Druidic Ritual",1))).
ability(("Druidic Ritual",1),spell).
instruction(("Druidic Ritual",1),1,game,might(cards)).

card("Druidic Satchel").
legal("Druidic Satchel").
mana_value("Druidic Satchel",3).
printed("Druidic Satchel",type(artifact)).
printed("Druidic Satchel",ability(("Druidic Satchel",1))).
ability(("Druidic Satchel",1),activated).
tap_cost(("Druidic Satchel",1)).
instruction(("Druidic Satchel",1),1,future,might(anything)).

card("Druid's Call").
legal("Druid's Call").
mana_value("Druid's Call",2).
cost_symbol("Druid's Call",1,g).
identity("Druid's Call",g).
printed("Druid's Call",type(enchantment)).
printed("Druid's Call",subtype(enchantment,"Aura")).
printed("Druid's Call",color(g)).
printed("Druid's Call",keyword("enchant")).
printed("Druid's Call",ability(("Druid's Call",1))).
ability(("Druid's Call",1),static).
enchants(("Druid's Call",1)).
target(("Druid's Call",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Druid's Call",ability(("Druid's Call",2))).
ability(("Druid's Call",2),triggered).
may_trigger(("Druid's Call",2),damage).
instruction(("Druid's Call",2),1,game,might(newcomers)).

card("Druid's Deliverance").
legal("Druid's Deliverance").
mana_value("Druid's Deliverance",2).
cost_symbol("Druid's Deliverance",1,g).
identity("Druid's Deliverance",g).
printed("Druid's Deliverance",type(instant)).
printed("Druid's Deliverance",color(g)).
printed("Druid's Deliverance",ability(("Druid's Deliverance",1))).
ability(("Druid's Deliverance",1),spell).
instruction(("Druid's Deliverance",1),1,future,might(anything)).

card("Druid's Familiar").
legal("Druid's Familiar").
printed_size("Druid's Familiar",2,2).
mana_value("Druid's Familiar",4).
cost_symbol("Druid's Familiar",1,g).
identity("Druid's Familiar",g).
printed("Druid's Familiar",type(creature)).
printed("Druid's Familiar",subtype(creature,"Bear")).
printed("Druid's Familiar",color(g)).
printed("Druid's Familiar",keyword("soulbond")).
printed("Druid's Familiar",ability(("Druid's Familiar",1))).
ability(("Druid's Familiar",1),static).
unmodelled(("Druid's Familiar",1),size,filter(only(battlefield(you),mark("paired")),type(creature))).

card("Druids' Repository").
legal("Druids' Repository").
mana_value("Druids' Repository",3).
cost_symbol("Druids' Repository",1,g).
cost_symbol("Druids' Repository",2,g).
identity("Druids' Repository",g).
printed("Druids' Repository",type(enchantment)).
printed("Druids' Repository",color(g)).
printed("Druids' Repository",ability(("Druids' Repository",1))).
ability(("Druids' Repository",1),triggered).
printed("Druids' Repository",ability(("Druids' Repository",2))).
ability(("Druids' Repository",2),activated).
adds(("Druids' Repository",2),mana(any_color,1)).
cost(("Druids' Repository",2),remove("charge",1)).
instruction(("Druids' Repository",2),1,game,might(mana)).

card("Drumbellower").
legal("Drumbellower").
printed_size("Drumbellower",2,1).
mana_value("Drumbellower",3).
cost_symbol("Drumbellower",1,w).
identity("Drumbellower",w).
printed("Drumbellower",type(creature)).
printed("Drumbellower",subtype(creature,"Spirit")).
printed("Drumbellower",color(w)).
printed("Drumbellower",keyword("flying")).
printed("Drumbellower",ability(("Drumbellower",1))).
ability(("Drumbellower",1),static).
governs(("Drumbellower",1),untaps_each_turn,filter(battlefield(you),type(creature)),always).

card("Drumhunter").
legal("Drumhunter").
printed_size("Drumhunter",2,2).
mana_value("Drumhunter",4).
cost_symbol("Drumhunter",1,g).
identity("Drumhunter",g).
printed("Drumhunter",type(creature)).
printed("Drumhunter",subtype(creature,"Human")).
printed("Drumhunter",subtype(creature,"Druid")).
printed("Drumhunter",subtype(creature,"Warrior")).
printed("Drumhunter",color(g)).
printed("Drumhunter",ability(("Drumhunter",1))).
ability(("Drumhunter",1),triggered).
may_trigger(("Drumhunter",1),turn_ends(you)).
triggers_if(("Drumhunter",1),exists(filter(battlefield(you),both(type(creature),at_least(power,5))))).
instruction(("Drumhunter",1),1,game,might(cards)).
printed("Drumhunter",ability(("Drumhunter",2))).
ability(("Drumhunter",2),activated).
tap_cost(("Drumhunter",2)).
adds(("Drumhunter",2),mana(c,1)).
instruction(("Drumhunter",2),1,game,might(mana)).

card("Drunau Corpse Trawler").
legal("Drunau Corpse Trawler").
printed_size("Drunau Corpse Trawler",1,1).
mana_value("Drunau Corpse Trawler",4).
cost_symbol("Drunau Corpse Trawler",1,u).
identity("Drunau Corpse Trawler",u).
identity("Drunau Corpse Trawler",b).
printed("Drunau Corpse Trawler",type(creature)).
printed("Drunau Corpse Trawler",subtype(creature,"Zombie")).
printed("Drunau Corpse Trawler",color(u)).
printed("Drunau Corpse Trawler",ability(("Drunau Corpse Trawler",1))).
ability(("Drunau Corpse Trawler",1),triggered).
triggers(("Drunau Corpse Trawler",1),enters(filter(self,anything))).
instruction(("Drunau Corpse Trawler",1),1,game,might(newcomers)).
printed("Drunau Corpse Trawler",ability(("Drunau Corpse Trawler",2))).
ability(("Drunau Corpse Trawler",2),activated).
targeted(("Drunau Corpse Trawler",2)).
lasting(("Drunau Corpse Trawler",2)).
continuous(("Drunau Corpse Trawler",2),1,filter(target,anything),always).
change(("Drunau Corpse Trawler",2),1,add(keyword("deathtouch"))).
target(("Drunau Corpse Trawler",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Zombie")))).
instruction(("Drunau Corpse Trawler",2),1,slot(1),grant("deathtouch")).

card("Dry Spell").
legal("Dry Spell").
mana_value("Dry Spell",2).
cost_symbol("Dry Spell",1,b).
identity("Dry Spell",b).
printed("Dry Spell",type(sorcery)).
printed("Dry Spell",color(b)).
printed("Dry Spell",ability(("Dry Spell",1))).
ability(("Dry Spell",1),spell).
instruction(("Dry Spell",1),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Dry Spell",1),1,players(everyone),damage(1)).

card("Dryad Arbor").
legal("Dryad Arbor").
printed_size("Dryad Arbor",1,1).
identity("Dryad Arbor",g).
printed("Dryad Arbor",type(land)).
printed("Dryad Arbor",type(creature)).
printed("Dryad Arbor",subtype(land,"Forest")).
printed("Dryad Arbor",subtype(creature,"Dryad")).
printed("Dryad Arbor",color(g)).

card("Dryad Greenseeker").
legal("Dryad Greenseeker").
printed_size("Dryad Greenseeker",1,3).
mana_value("Dryad Greenseeker",2).
cost_symbol("Dryad Greenseeker",1,g).
identity("Dryad Greenseeker",g).
printed("Dryad Greenseeker",type(creature)).
printed("Dryad Greenseeker",subtype(creature,"Dryad")).
printed("Dryad Greenseeker",color(g)).
printed("Dryad Greenseeker",ability(("Dryad Greenseeker",1))).
ability(("Dryad Greenseeker",1),activated).
tap_cost(("Dryad Greenseeker",1)).
instruction(("Dryad Greenseeker",1),1,game,might(cards)).

card("Dryad Militant").
legal("Dryad Militant").
printed_size("Dryad Militant",2,1).
mana_value("Dryad Militant",1).
cost_symbol("Dryad Militant",1,g).
cost_symbol("Dryad Militant",1,w).
identity("Dryad Militant",w).
identity("Dryad Militant",g).
printed("Dryad Militant",type(creature)).
printed("Dryad Militant",subtype(creature,"Dryad")).
printed("Dryad Militant",subtype(creature,"Soldier")).
printed("Dryad Militant",color(w)).
printed("Dryad Militant",color(g)).
printed("Dryad Militant",ability(("Dryad Militant",1))).
ability(("Dryad Militant",1),static).
governs(("Dryad Militant",1),unread(leaving),all,always).

card("Dryad of the Ilysian Grove").
legal("Dryad of the Ilysian Grove").
printed_size("Dryad of the Ilysian Grove",2,4).
mana_value("Dryad of the Ilysian Grove",3).
cost_symbol("Dryad of the Ilysian Grove",1,g).
identity("Dryad of the Ilysian Grove",g).
printed("Dryad of the Ilysian Grove",type(enchantment)).
printed("Dryad of the Ilysian Grove",type(creature)).
printed("Dryad of the Ilysian Grove",subtype(creature,"Nymph")).
printed("Dryad of the Ilysian Grove",subtype(creature,"Dryad")).
printed("Dryad of the Ilysian Grove",color(g)).
printed("Dryad of the Ilysian Grove",ability(("Dryad of the Ilysian Grove",1))).
ability(("Dryad of the Ilysian Grove",1),static).
printed("Dryad of the Ilysian Grove",ability(("Dryad of the Ilysian Grove",2))).
ability(("Dryad of the Ilysian Grove",2),static).
continuous(("Dryad of the Ilysian Grove",2),1,filter(battlefield(you),type(land)),always).
change(("Dryad of the Ilysian Grove",2),1,add(subtype(land,"Plains"))).
change(("Dryad of the Ilysian Grove",2),1,add(subtype(land,"Island"))).
change(("Dryad of the Ilysian Grove",2),1,add(subtype(land,"Swamp"))).
change(("Dryad of the Ilysian Grove",2),1,add(subtype(land,"Mountain"))).
change(("Dryad of the Ilysian Grove",2),1,add(subtype(land,"Forest"))).

card("Dryad Sophisticate").
legal("Dryad Sophisticate").
printed_size("Dryad Sophisticate",2,1).
mana_value("Dryad Sophisticate",2).
cost_symbol("Dryad Sophisticate",1,g).
identity("Dryad Sophisticate",g).
printed("Dryad Sophisticate",type(creature)).
printed("Dryad Sophisticate",subtype(creature,"Dryad")).
printed("Dryad Sophisticate",color(g)).
printed("Dryad Sophisticate",keyword("nonbasic landwalk")).

card("Dryad's Caress").
legal("Dryad's Caress").
mana_value("Dryad's Caress",6).
cost_symbol("Dryad's Caress",1,g).
cost_symbol("Dryad's Caress",2,g).
identity("Dryad's Caress",w).
identity("Dryad's Caress",g).
printed("Dryad's Caress",type(instant)).
printed("Dryad's Caress",color(g)).
printed("Dryad's Caress",ability(("Dryad's Caress",1))).
ability(("Dryad's Caress",1),spell).
instruction(("Dryad's Caress",1),1,game,might(life)).
instruction(("Dryad's Caress",1),1,all,might(tapped)).

card("Dryad's Favor").
legal("Dryad's Favor").
mana_value("Dryad's Favor",1).
cost_symbol("Dryad's Favor",1,g).
identity("Dryad's Favor",g).
printed("Dryad's Favor",type(enchantment)).
printed("Dryad's Favor",subtype(enchantment,"Aura")).
printed("Dryad's Favor",color(g)).
printed("Dryad's Favor",keyword("enchant")).
printed("Dryad's Favor",ability(("Dryad's Favor",1))).
ability(("Dryad's Favor",1),static).
enchants(("Dryad's Favor",1)).
target(("Dryad's Favor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dryad's Favor",ability(("Dryad's Favor",2))).
ability(("Dryad's Favor",2),static).
continuous(("Dryad's Favor",2),1,filter(attached,anything),always).
change(("Dryad's Favor",2),1,add(keyword("forestwalk"))).

card("Dryad's Revival").
legal("Dryad's Revival").
mana_value("Dryad's Revival",3).
cost_symbol("Dryad's Revival",1,g).
identity("Dryad's Revival",g).
printed("Dryad's Revival",type(sorcery)).
printed("Dryad's Revival",color(g)).
printed("Dryad's Revival",keyword("flashback")).
printed("Dryad's Revival",ability(("Dryad's Revival",1))).
ability(("Dryad's Revival",1),spell).
targeted(("Dryad's Revival",1)).
target(("Dryad's Revival",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Dryad's Revival",1),1,slot(1),might(presence)).
instruction(("Dryad's Revival",1),1,game,might(cards)).

