% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Dead").
legal("Dead").
mana_value("Dead",1).
cost_symbol("Dead",1,r).
identity("Dead",r).
printed("Dead",type(instant)).
printed("Dead",color(r)).
printed("Dead",ability(("Dead",1))).
ability(("Dead",1),spell).
targeted(("Dead",1)).
target(("Dead",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dead",1),1,slot(1),damage(2)).
face_of("Dead","Dead // Gone",1).

card("Dead Before Sunrise").
legal("Dead Before Sunrise").
mana_value("Dead Before Sunrise",4).
cost_symbol("Dead Before Sunrise",1,r).
identity("Dead Before Sunrise",r).
printed("Dead Before Sunrise",type(instant)).
printed("Dead Before Sunrise",color(r)).
printed("Dead Before Sunrise",ability(("Dead Before Sunrise",1))).
ability(("Dead Before Sunrise",1),spell).
lasting(("Dead Before Sunrise",1)).
ability(("Dead Before Sunrise",2),activated).
tap_cost(("Dead Before Sunrise",2)).
targeted(("Dead Before Sunrise",2)).
target(("Dead Before Sunrise",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dead Before Sunrise",2),1,slot(1),damage(total(power,filter(self,anything)))).
continuous(("Dead Before Sunrise",1),1,filter(battlefield(you),both(either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock"))))),type(creature))),always).
change(("Dead Before Sunrise",1),1,boost(1,0)).
change(("Dead Before Sunrise",1),1,add(ability(("Dead Before Sunrise",2)))).
instruction(("Dead Before Sunrise",1),1,all,might(brief(size))).
instruction(("Dead Before Sunrise",1),1,all,might(brief(traits))).

card("Dead Drop").
legal("Dead Drop").
mana_value("Dead Drop",10).
cost_symbol("Dead Drop",1,b).
identity("Dead Drop",b).
printed("Dead Drop",type(sorcery)).
printed("Dead Drop",color(b)).
printed("Dead Drop",keyword("delve")).
printed("Dead Drop",ability(("Dead Drop",1))).
ability(("Dead Drop",1),spell).
targeted(("Dead Drop",1)).
target(("Dead Drop",1),1,1,1,player(everyone)).
instruction(("Dead Drop",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Dead Drop",1),1,game,might(cards)).

card("Dead // Gone").
legal("Dead // Gone").
mana_value("Dead // Gone",4).
cost_symbol("Dead // Gone",1,r).
cost_symbol("Dead // Gone",2,r).
identity("Dead // Gone",r).
printed("Dead // Gone",type(instant)).
printed("Dead // Gone",color(r)).

card("Dead-Iron Sledge").
legal("Dead-Iron Sledge").
mana_value("Dead-Iron Sledge",1).
printed("Dead-Iron Sledge",type(artifact)).
printed("Dead-Iron Sledge",subtype(artifact,"Equipment")).
printed("Dead-Iron Sledge",keyword("equip")).
printed("Dead-Iron Sledge",ability(("Dead-Iron Sledge",1))).
ability(("Dead-Iron Sledge",1),triggered).
printed("Dead-Iron Sledge",ability(("Dead-Iron Sledge",2))).
ability(("Dead-Iron Sledge",2),activated).
targeted(("Dead-Iron Sledge",2)).
target(("Dead-Iron Sledge",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dead-Iron Sledge",2),1,slot(1),attach).

card("Dead Man's Chest").
legal("Dead Man's Chest").
mana_value("Dead Man's Chest",2).
cost_symbol("Dead Man's Chest",1,b).
identity("Dead Man's Chest",b).
printed("Dead Man's Chest",type(enchantment)).
printed("Dead Man's Chest",subtype(enchantment,"Aura")).
printed("Dead Man's Chest",color(b)).
printed("Dead Man's Chest",keyword("enchant")).
printed("Dead Man's Chest",ability(("Dead Man's Chest",1))).
ability(("Dead Man's Chest",1),static).
enchants(("Dead Man's Chest",1)).
target(("Dead Man's Chest",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
printed("Dead Man's Chest",ability(("Dead Man's Chest",2))).
ability(("Dead Man's Chest",2),triggered).
triggers(("Dead Man's Chest",2),dies(filter(attached,anything))).
instruction(("Dead Man's Chest",2),1,future,might(anything)).

card("Dead of Winter").
legal("Dead of Winter").
mana_value("Dead of Winter",3).
cost_symbol("Dead of Winter",1,b).
identity("Dead of Winter",b).
printed("Dead of Winter",type(sorcery)).
printed("Dead of Winter",color(b)).
printed("Dead of Winter",ability(("Dead of Winter",1))).
ability(("Dead of Winter",1),spell).
lasting(("Dead of Winter",1)).
unmodelled(("Dead of Winter",1),size,filter(battlefield(everyone),both(non(supertype(snow)),type(creature)))).
instruction(("Dead of Winter",1),1,all,might(brief(size))).
instruction(("Dead of Winter",1),1,all,might(presence)).

card("Dead Reckoning").
legal("Dead Reckoning").
mana_value("Dead Reckoning",3).
cost_symbol("Dead Reckoning",1,b).
cost_symbol("Dead Reckoning",2,b).
identity("Dead Reckoning",b).
printed("Dead Reckoning",type(sorcery)).
printed("Dead Reckoning",color(b)).
printed("Dead Reckoning",ability(("Dead Reckoning",1))).
ability(("Dead Reckoning",1),spell).
targeted(("Dead Reckoning",1)).
target(("Dead Reckoning",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target(("Dead Reckoning",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dead Reckoning",1),1,slot(1),might(presence)).
instruction(("Dead Reckoning",1),1,game,might(cards)).
instruction(("Dead Reckoning",1),1,slot(2),might(damage)).
instruction(("Dead Reckoning",1),1,game,might(life)).

card("Dead Reveler").
legal("Dead Reveler").
printed_size("Dead Reveler",2,3).
mana_value("Dead Reveler",3).
cost_symbol("Dead Reveler",1,b).
identity("Dead Reveler",b).
printed("Dead Reveler",type(creature)).
printed("Dead Reveler",subtype(creature,"Zombie")).
printed("Dead Reveler",color(b)).
printed("Dead Reveler",keyword("unleash")).
on_entering(keyword("unleash")).
instruction(keyword("unleash"),1,self,might(counters)).

card("Dead Revels").
legal("Dead Revels").
mana_value("Dead Revels",4).
cost_symbol("Dead Revels",1,b).
identity("Dead Revels",b).
printed("Dead Revels",type(sorcery)).
printed("Dead Revels",color(b)).
printed("Dead Revels",keyword("spectacle")).
printed("Dead Revels",ability(("Dead Revels",1))).
ability(("Dead Revels",1),spell).
targeted(("Dead Revels",1)).
target(("Dead Revels",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Dead Revels",1),1,slot(1),might(presence)).
instruction(("Dead Revels",1),1,game,might(cards)).

card("Dead Ringers").
legal("Dead Ringers").
mana_value("Dead Ringers",5).
cost_symbol("Dead Ringers",1,b).
identity("Dead Ringers",b).
printed("Dead Ringers",type(sorcery)).
printed("Dead Ringers",color(b)).
printed("Dead Ringers",ability(("Dead Ringers",1))).
ability(("Dead Ringers",1),spell).
targeted(("Dead Ringers",1)).
target(("Dead Ringers",1),1,2,2,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Dead Ringers",1),1,slot(1),might(presence)).
instruction(("Dead Ringers",1),1,game,might(cards)).
instruction(("Dead Ringers",1),1,slot(1),might(traits)).
instruction(("Dead Ringers",1),1,slot(1),might(size)).
instruction(("Dead Ringers",1),1,slot(1),might(counters)).

card("Dead Weight").
legal("Dead Weight").
mana_value("Dead Weight",1).
cost_symbol("Dead Weight",1,b).
identity("Dead Weight",b).
printed("Dead Weight",type(enchantment)).
printed("Dead Weight",subtype(enchantment,"Aura")).
printed("Dead Weight",color(b)).
printed("Dead Weight",keyword("enchant")).
printed("Dead Weight",ability(("Dead Weight",1))).
ability(("Dead Weight",1),static).
enchants(("Dead Weight",1)).
target(("Dead Weight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dead Weight",ability(("Dead Weight",2))).
ability(("Dead Weight",2),static).
continuous(("Dead Weight",2),1,filter(attached,anything),always).
change(("Dead Weight",2),1,boost(-2,-2)).
governs(("Dead Weight",2),unread(shrinking),filter(attached,anything),always).

card("Deadapult").
legal("Deadapult").
mana_value("Deadapult",3).
cost_symbol("Deadapult",1,r).
identity("Deadapult",r).
printed("Deadapult",type(enchantment)).
printed("Deadapult",color(r)).
printed("Deadapult",ability(("Deadapult",1))).
ability(("Deadapult",1),activated).
targeted(("Deadapult",1)).
cost(("Deadapult",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Zombie")))).
target(("Deadapult",1),1,1,1,any).
instruction(("Deadapult",1),1,slot(1),damage(2)).

card("Deadbeat Attendant").
legal("Deadbeat Attendant").
printed_size("Deadbeat Attendant",1,1).
mana_value("Deadbeat Attendant",2).
cost_symbol("Deadbeat Attendant",1,b).
identity("Deadbeat Attendant",b).
printed("Deadbeat Attendant",type(creature)).
printed("Deadbeat Attendant",subtype(creature,"Vampire")).
printed("Deadbeat Attendant",subtype(creature,"Employee")).
printed("Deadbeat Attendant",color(b)).
printed("Deadbeat Attendant",ability(("Deadbeat Attendant",1))).
ability(("Deadbeat Attendant",1),triggered).
triggers(("Deadbeat Attendant",1),enters(filter(self,anything))).
instruction(("Deadbeat Attendant",1),1,future,might(anything)).

card("Deadbridge Chant").
legal("Deadbridge Chant").
mana_value("Deadbridge Chant",6).
cost_symbol("Deadbridge Chant",1,b).
cost_symbol("Deadbridge Chant",2,g).
identity("Deadbridge Chant",b).
identity("Deadbridge Chant",g).
printed("Deadbridge Chant",type(enchantment)).
printed("Deadbridge Chant",color(b)).
printed("Deadbridge Chant",color(g)).
printed("Deadbridge Chant",ability(("Deadbridge Chant",1))).
ability(("Deadbridge Chant",1),triggered).
triggers(("Deadbridge Chant",1),enters(filter(self,anything))).
instruction(("Deadbridge Chant",1),1,game,might(cards)).
printed("Deadbridge Chant",ability(("Deadbridge Chant",2))).
ability(("Deadbridge Chant",2),triggered).
may_trigger(("Deadbridge Chant",2),turn_begins(you)).
instruction(("Deadbridge Chant",2),1,future,might(anything)).

card("Deadbridge Goliath").
legal("Deadbridge Goliath").
printed_size("Deadbridge Goliath",5,5).
mana_value("Deadbridge Goliath",4).
cost_symbol("Deadbridge Goliath",1,g).
cost_symbol("Deadbridge Goliath",2,g).
identity("Deadbridge Goliath",g).
printed("Deadbridge Goliath",type(creature)).
printed("Deadbridge Goliath",subtype(creature,"Insect")).
printed("Deadbridge Goliath",color(g)).
printed("Deadbridge Goliath",keyword("scavenge")).

card("Deadbridge Shaman").
legal("Deadbridge Shaman").
printed_size("Deadbridge Shaman",3,1).
mana_value("Deadbridge Shaman",3).
cost_symbol("Deadbridge Shaman",1,b).
identity("Deadbridge Shaman",b).
printed("Deadbridge Shaman",type(creature)).
printed("Deadbridge Shaman",subtype(creature,"Elf")).
printed("Deadbridge Shaman",subtype(creature,"Shaman")).
printed("Deadbridge Shaman",color(b)).
printed("Deadbridge Shaman",ability(("Deadbridge Shaman",1))).
ability(("Deadbridge Shaman",1),triggered).
targeted(("Deadbridge Shaman",1)).
triggers(("Deadbridge Shaman",1),dies(filter(self,anything))).
target(("Deadbridge Shaman",1),1,1,1,player(opponents)).
instruction(("Deadbridge Shaman",1),1,game,might(cards)).

card("Deadeye Brawler").
legal("Deadeye Brawler").
printed_size("Deadeye Brawler",2,4).
mana_value("Deadeye Brawler",4).
cost_symbol("Deadeye Brawler",1,u).
cost_symbol("Deadeye Brawler",2,b).
identity("Deadeye Brawler",u).
identity("Deadeye Brawler",b).
printed("Deadeye Brawler",type(creature)).
printed("Deadeye Brawler",subtype(creature,"Human")).
printed("Deadeye Brawler",subtype(creature,"Pirate")).
printed("Deadeye Brawler",color(u)).
printed("Deadeye Brawler",color(b)).
printed("Deadeye Brawler",keyword("deathtouch")).
printed("Deadeye Brawler",keyword("ascend")).
printed("Deadeye Brawler",ability(("Deadeye Brawler",1))).
ability(("Deadeye Brawler",1),triggered).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Deadeye Duelist").
legal("Deadeye Duelist").
printed_size("Deadeye Duelist",1,3).
mana_value("Deadeye Duelist",2).
cost_symbol("Deadeye Duelist",1,r).
identity("Deadeye Duelist",r).
printed("Deadeye Duelist",type(creature)).
printed("Deadeye Duelist",subtype(creature,"Human")).
printed("Deadeye Duelist",subtype(creature,"Assassin")).
printed("Deadeye Duelist",color(r)).
printed("Deadeye Duelist",keyword("reach")).
printed("Deadeye Duelist",ability(("Deadeye Duelist",1))).
ability(("Deadeye Duelist",1),activated).
tap_cost(("Deadeye Duelist",1)).
targeted(("Deadeye Duelist",1)).
target(("Deadeye Duelist",1),1,1,1,player(opponents)).
instruction(("Deadeye Duelist",1),1,slot(1),damage(1)).

card("Deadeye Harpooner").
legal("Deadeye Harpooner").
printed_size("Deadeye Harpooner",2,2).
mana_value("Deadeye Harpooner",3).
cost_symbol("Deadeye Harpooner",1,w).
identity("Deadeye Harpooner",w).
printed("Deadeye Harpooner",type(creature)).
printed("Deadeye Harpooner",subtype(creature,"Dwarf")).
printed("Deadeye Harpooner",subtype(creature,"Warrior")).
printed("Deadeye Harpooner",color(w)).
printed("Deadeye Harpooner",ability(("Deadeye Harpooner",1))).
ability(("Deadeye Harpooner",1),triggered).
targeted(("Deadeye Harpooner",1)).
triggers(("Deadeye Harpooner",1),enters(filter(self,anything))).
triggers_if(("Deadeye Harpooner",1),at_least(stat(you,"permanents_left"),1)).
target(("Deadeye Harpooner",1),1,1,1,permanent(filter(only(battlefield(opponents),tapped),type(creature)))).
instruction(("Deadeye Harpooner",1),1,slot(1),move(destroy)).

card("Deadeye Navigator").
legal("Deadeye Navigator").
printed_size("Deadeye Navigator",5,5).
mana_value("Deadeye Navigator",6).
cost_symbol("Deadeye Navigator",1,u).
cost_symbol("Deadeye Navigator",2,u).
identity("Deadeye Navigator",u).
printed("Deadeye Navigator",type(creature)).
printed("Deadeye Navigator",subtype(creature,"Spirit")).
printed("Deadeye Navigator",color(u)).
printed("Deadeye Navigator",keyword("soulbond")).
printed("Deadeye Navigator",ability(("Deadeye Navigator",1))).
ability(("Deadeye Navigator",1),static).
unmodelled(("Deadeye Navigator",1),nonmana_abilities,filter(only(battlefield(you),mark("paired")),type(creature))).

card("Deadeye Plunderers").
legal("Deadeye Plunderers").
printed_size("Deadeye Plunderers",3,3).
mana_value("Deadeye Plunderers",5).
cost_symbol("Deadeye Plunderers",1,u).
cost_symbol("Deadeye Plunderers",2,b).
identity("Deadeye Plunderers",u).
identity("Deadeye Plunderers",b).
printed("Deadeye Plunderers",type(creature)).
printed("Deadeye Plunderers",subtype(creature,"Human")).
printed("Deadeye Plunderers",subtype(creature,"Pirate")).
printed("Deadeye Plunderers",color(u)).
printed("Deadeye Plunderers",color(b)).
printed("Deadeye Plunderers",ability(("Deadeye Plunderers",1))).
ability(("Deadeye Plunderers",1),static).
continuous(("Deadeye Plunderers",1),1,filter(self,anything),always).
change(("Deadeye Plunderers",1),1,boost(count(filter(battlefield(you),type(artifact))),count(filter(battlefield(you),type(artifact))))).
printed("Deadeye Plunderers",ability(("Deadeye Plunderers",2))).
ability(("Deadeye Plunderers",2),activated).
instruction(("Deadeye Plunderers",2),1,game,might(newcomers)).

card("Deadeye Quartermaster").
legal("Deadeye Quartermaster").
printed_size("Deadeye Quartermaster",2,2).
mana_value("Deadeye Quartermaster",4).
cost_symbol("Deadeye Quartermaster",1,u).
identity("Deadeye Quartermaster",u).
printed("Deadeye Quartermaster",type(creature)).
printed("Deadeye Quartermaster",subtype(creature,"Human")).
printed("Deadeye Quartermaster",subtype(creature,"Pirate")).
printed("Deadeye Quartermaster",color(u)).
printed("Deadeye Quartermaster",ability(("Deadeye Quartermaster",1))).
ability(("Deadeye Quartermaster",1),triggered).
triggers(("Deadeye Quartermaster",1),enters(filter(self,anything))).
instruction(("Deadeye Quartermaster",1),1,game,might(cards)).

card("Deadeye Rig-Hauler").
legal("Deadeye Rig-Hauler").
printed_size("Deadeye Rig-Hauler",3,2).
mana_value("Deadeye Rig-Hauler",4).
cost_symbol("Deadeye Rig-Hauler",1,u).
identity("Deadeye Rig-Hauler",u).
printed("Deadeye Rig-Hauler",type(creature)).
printed("Deadeye Rig-Hauler",subtype(creature,"Human")).
printed("Deadeye Rig-Hauler",subtype(creature,"Pirate")).
printed("Deadeye Rig-Hauler",color(u)).
printed("Deadeye Rig-Hauler",ability(("Deadeye Rig-Hauler",1))).
ability(("Deadeye Rig-Hauler",1),triggered).
targeted(("Deadeye Rig-Hauler",1)).
triggers(("Deadeye Rig-Hauler",1),enters(filter(self,anything))).
triggers_if(("Deadeye Rig-Hauler",1),at_least(stat(you,"attackers"),1)).
target(("Deadeye Rig-Hauler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deadeye Rig-Hauler",1),1,slot(1),might(presence)).
instruction(("Deadeye Rig-Hauler",1),1,game,might(cards)).

card("Deadeye Tormentor").
legal("Deadeye Tormentor").
printed_size("Deadeye Tormentor",2,2).
mana_value("Deadeye Tormentor",3).
cost_symbol("Deadeye Tormentor",1,b).
identity("Deadeye Tormentor",b).
printed("Deadeye Tormentor",type(creature)).
printed("Deadeye Tormentor",subtype(creature,"Human")).
printed("Deadeye Tormentor",subtype(creature,"Pirate")).
printed("Deadeye Tormentor",color(b)).
printed("Deadeye Tormentor",ability(("Deadeye Tormentor",1))).
ability(("Deadeye Tormentor",1),triggered).
targeted(("Deadeye Tormentor",1)).
triggers(("Deadeye Tormentor",1),enters(filter(self,anything))).
triggers_if(("Deadeye Tormentor",1),at_least(stat(you,"attackers"),1)).
target(("Deadeye Tormentor",1),1,1,1,player(opponents)).
instruction(("Deadeye Tormentor",1),1,game,might(cards)).

card("Deadeye Tracker").
legal("Deadeye Tracker").
printed_size("Deadeye Tracker",1,1).
mana_value("Deadeye Tracker",1).
cost_symbol("Deadeye Tracker",1,b).
identity("Deadeye Tracker",b).
printed("Deadeye Tracker",type(creature)).
printed("Deadeye Tracker",subtype(creature,"Human")).
printed("Deadeye Tracker",subtype(creature,"Pirate")).
printed("Deadeye Tracker",color(b)).
printed("Deadeye Tracker",ability(("Deadeye Tracker",1))).
ability(("Deadeye Tracker",1),activated).
tap_cost(("Deadeye Tracker",1)).
targeted(("Deadeye Tracker",1)).
target(("Deadeye Tracker",1),1,2,2,roughly(card(unknown))).
instruction(("Deadeye Tracker",1),1,slot(1),might(presence)).
instruction(("Deadeye Tracker",1),1,game,might(cards)).
instruction(("Deadeye Tracker",1),1,self,might(counters)).

card("Deadfall").
legal("Deadfall").
mana_value("Deadfall",3).
cost_symbol("Deadfall",1,g).
identity("Deadfall",g).
printed("Deadfall",type(enchantment)).
printed("Deadfall",color(g)).
printed("Deadfall",ability(("Deadfall",1))).
ability(("Deadfall",1),static).

card("Deadhead").
printed_size("Deadhead",3,3).
mana_value("Deadhead",4).
cost_symbol("Deadhead",1,b).
identity("Deadhead",b).
printed("Deadhead",type(creature)).
printed("Deadhead",subtype(creature,"Zombie")).
printed("Deadhead",color(b)).
printed("Deadhead",ability(("Deadhead",1))).
ability(("Deadhead",1),activated).
restriction(("Deadhead",1),elsewhere).
restriction(("Deadhead",1),only_if(unknown)).

card("Deadlock Trap").
legal("Deadlock Trap").
mana_value("Deadlock Trap",3).
printed("Deadlock Trap",type(artifact)).
printed("Deadlock Trap",ability(("Deadlock Trap",1))).
ability(("Deadlock Trap",1),static).
on_entering(("Deadlock Trap",1)).
instruction(("Deadlock Trap",1),1,self,tap).
printed("Deadlock Trap",ability(("Deadlock Trap",2))).
ability(("Deadlock Trap",2),triggered).
triggers(("Deadlock Trap",2),enters(filter(self,anything))).
instruction(("Deadlock Trap",2),1,game,might(life)).
printed("Deadlock Trap",ability(("Deadlock Trap",3))).
ability(("Deadlock Trap",3),activated).
tap_cost(("Deadlock Trap",3)).
targeted(("Deadlock Trap",3)).
lasting(("Deadlock Trap",3)).
governs(("Deadlock Trap",3),forbid(all),filter(target,anything),always).
cost(("Deadlock Trap",3),pay("energy",1)).
target(("Deadlock Trap",3),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Deadlock Trap",3),1,slot(1),tap).
instruction(("Deadlock Trap",3),2,future,might(brief(traits))).

card("Deadly Alliance").
legal("Deadly Alliance").
mana_value("Deadly Alliance",5).
cost_symbol("Deadly Alliance",1,b).
identity("Deadly Alliance",b).
printed("Deadly Alliance",type(instant)).
printed("Deadly Alliance",color(b)).
printed("Deadly Alliance",ability(("Deadly Alliance",1))).
ability(("Deadly Alliance",1),spell).
targeted(("Deadly Alliance",1)).
target(("Deadly Alliance",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Deadly Alliance",1),1,slot(1),move(destroy)).

card("Deadly Allure").
legal("Deadly Allure").
mana_value("Deadly Allure",1).
cost_symbol("Deadly Allure",1,b).
identity("Deadly Allure",b).
identity("Deadly Allure",g).
printed("Deadly Allure",type(sorcery)).
printed("Deadly Allure",color(b)).
printed("Deadly Allure",keyword("flashback")).
printed("Deadly Allure",ability(("Deadly Allure",1))).
ability(("Deadly Allure",1),spell).
targeted(("Deadly Allure",1)).
lasting(("Deadly Allure",1)).
continuous(("Deadly Allure",1),1,filter(target,anything),always).
change(("Deadly Allure",1),1,add(keyword("deathtouch"))).
target(("Deadly Allure",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deadly Allure",1),1,slot(1),might(brief(traits))).

card("Deadly Brew").
legal("Deadly Brew").
mana_value("Deadly Brew",2).
cost_symbol("Deadly Brew",1,b).
cost_symbol("Deadly Brew",2,g).
identity("Deadly Brew",b).
identity("Deadly Brew",g).
printed("Deadly Brew",type(sorcery)).
printed("Deadly Brew",color(b)).
printed("Deadly Brew",color(g)).
printed("Deadly Brew",ability(("Deadly Brew",1))).
ability(("Deadly Brew",1),spell).
instruction(("Deadly Brew",1),1,all,might(presence)).
instruction(("Deadly Brew",1),1,game,might(cards)).

card("Deadly Complication").
legal("Deadly Complication").
mana_value("Deadly Complication",3).
cost_symbol("Deadly Complication",1,b).
cost_symbol("Deadly Complication",2,r).
identity("Deadly Complication",b).
identity("Deadly Complication",r).
printed("Deadly Complication",type(sorcery)).
printed("Deadly Complication",color(b)).
printed("Deadly Complication",color(r)).
printed("Deadly Complication",ability(("Deadly Complication",1))).
ability(("Deadly Complication",1),spell).
targeted(("Deadly Complication",1)).
mode_target(("Deadly Complication",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Deadly Complication",1),2,unknown).
target(("Deadly Complication",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Deadly Complication",1),1,1,2,unknown).
target_limit(("Deadly Complication",1),1,modal).
instruction(("Deadly Complication",1),1,slot(1),might(presence)).
instruction(("Deadly Complication",1),1,game,might(cards)).
instruction(("Deadly Complication",1),1,slot(1),might(counters)).
instruction(("Deadly Complication",1),1,slot(1),might(traits)).
instruction(("Deadly Complication",1),1,slot(1),might(size)).

card("Deadly Cover-Up").
legal("Deadly Cover-Up").
mana_value("Deadly Cover-Up",5).
cost_symbol("Deadly Cover-Up",1,b).
cost_symbol("Deadly Cover-Up",2,b).
identity("Deadly Cover-Up",b).
printed("Deadly Cover-Up",type(sorcery)).
printed("Deadly Cover-Up",color(b)).
printed("Deadly Cover-Up",ability(("Deadly Cover-Up",1))).
ability(("Deadly Cover-Up",1),spell).
instruction(("Deadly Cover-Up",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).
instruction(("Deadly Cover-Up",1),2,game,might(cards)).

card("Deadly Dancer").
legal("Deadly Dancer").
printed_size("Deadly Dancer",3,3).
mana_value("Deadly Dancer",3).
costless("Deadly Dancer").
identity("Deadly Dancer",r).
printed("Deadly Dancer",type(creature)).
printed("Deadly Dancer",subtype(creature,"Vampire")).
printed("Deadly Dancer",color(r)).
printed("Deadly Dancer",keyword("trample")).
printed("Deadly Dancer",ability(("Deadly Dancer",1))).
ability(("Deadly Dancer",1),triggered).
adds(("Deadly Dancer",1),mana(r,2)).
printed("Deadly Dancer",ability(("Deadly Dancer",2))).
ability(("Deadly Dancer",2),activated).
targeted(("Deadly Dancer",2)).
lasting(("Deadly Dancer",2)).
unmodelled(("Deadly Dancer",2),size,filter(battlefield(everyone),anything)).
target(("Deadly Dancer",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Deadly Dancer",2),1,not_source).
instruction(("Deadly Dancer",2),1,self,boost(1,0)).
instruction(("Deadly Dancer",2),1,slot(1),boost(1,0)).
face_of("Deadly Dancer","Alluring Suitor // Deadly Dancer",2).

card("Deadly Derision").
legal("Deadly Derision").
mana_value("Deadly Derision",4).
cost_symbol("Deadly Derision",1,b).
cost_symbol("Deadly Derision",2,b).
identity("Deadly Derision",b).
printed("Deadly Derision",type(instant)).
printed("Deadly Derision",color(b)).
printed("Deadly Derision",ability(("Deadly Derision",1))).
ability(("Deadly Derision",1),spell).
targeted(("Deadly Derision",1)).
target(("Deadly Derision",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Deadly Derision",1),1,slot(1),move(destroy)).
instruction(("Deadly Derision",1),2,game,might(newcomers)).

card("Deadly Designs").
legal("Deadly Designs").
mana_value("Deadly Designs",2).
cost_symbol("Deadly Designs",1,b).
identity("Deadly Designs",b).
printed("Deadly Designs",type(enchantment)).
printed("Deadly Designs",color(b)).
printed("Deadly Designs",ability(("Deadly Designs",1))).
ability(("Deadly Designs",1),activated).
restriction(("Deadly Designs",1),activator(everyone)).
instruction(("Deadly Designs",1),1,self,put("plot",1)).
printed("Deadly Designs",ability(("Deadly Designs",2))).
ability(("Deadly Designs",2),triggered).
targeted(("Deadly Designs",2)).
may_trigger(("Deadly Designs",2),counters).
target(("Deadly Designs",2),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deadly Designs",2),1,all,might(presence)).
instruction(("Deadly Designs",2),1,game,might(cards)).
instruction(("Deadly Designs",2),1,slot(1),might(presence)).

card("Deadly Dispute").
legal("Deadly Dispute").
mana_value("Deadly Dispute",2).
cost_symbol("Deadly Dispute",1,b).
identity("Deadly Dispute",b).
printed("Deadly Dispute",type(instant)).
printed("Deadly Dispute",color(b)).
printed("Deadly Dispute",ability(("Deadly Dispute",1))).
ability(("Deadly Dispute",1),spell).
on_casting(("Deadly Dispute",1)).
cost(("Deadly Dispute",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Deadly Dispute",1),1,game,draw).
instruction(("Deadly Dispute",1),2,game,might(newcomers)).

card("Deadly Embrace").
legal("Deadly Embrace").
mana_value("Deadly Embrace",5).
cost_symbol("Deadly Embrace",1,b).
cost_symbol("Deadly Embrace",2,b).
identity("Deadly Embrace",b).
printed("Deadly Embrace",type(sorcery)).
printed("Deadly Embrace",color(b)).
printed("Deadly Embrace",ability(("Deadly Embrace",1))).
ability(("Deadly Embrace",1),spell).
targeted(("Deadly Embrace",1)).
target(("Deadly Embrace",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Deadly Embrace",1),1,slot(1),move(destroy)).
instruction(("Deadly Embrace",1),2,game,might(cards)).

card("Deadly Grub").
legal("Deadly Grub").
printed_size("Deadly Grub",3,1).
mana_value("Deadly Grub",3).
cost_symbol("Deadly Grub",1,b).
identity("Deadly Grub",b).
printed("Deadly Grub",type(creature)).
printed("Deadly Grub",subtype(creature,"Insect")).
printed("Deadly Grub",color(b)).
printed("Deadly Grub",keyword("vanishing")).
printed("Deadly Grub",ability(("Deadly Grub",1))).
ability(("Deadly Grub",1),triggered).
triggers(("Deadly Grub",1),dies(filter(self,anything))).
triggers_if(("Deadly Grub",1),unknown).
instruction(("Deadly Grub",1),1,game,might(newcomers)).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Deadly Grub","time",3).

card("Deadly Insect").
legal("Deadly Insect").
printed_size("Deadly Insect",6,1).
mana_value("Deadly Insect",5).
cost_symbol("Deadly Insect",1,g).
identity("Deadly Insect",g).
printed("Deadly Insect",type(creature)).
printed("Deadly Insect",subtype(creature,"Insect")).
printed("Deadly Insect",color(g)).
printed("Deadly Insect",keyword("shroud")).

card("Deadly Plot").
legal("Deadly Plot").
mana_value("Deadly Plot",4).
cost_symbol("Deadly Plot",1,b).
identity("Deadly Plot",b).
printed("Deadly Plot",type(instant)).
printed("Deadly Plot",color(b)).
printed("Deadly Plot",ability(("Deadly Plot",1))).
ability(("Deadly Plot",1),spell).
targeted(("Deadly Plot",1)).
mode_target(("Deadly Plot",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
mode_target(("Deadly Plot",1),2,card(filter(graveyard(you),both(subtype(creature,"Zombie"),type(creature))))).
target(("Deadly Plot",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Deadly Plot",1),1,1,1,card(filter(graveyard(you),both(subtype(creature,"Zombie"),type(creature))))).
target_limit(("Deadly Plot",1),1,modal).
instruction(("Deadly Plot",1),1,future,might(anything)).

card("Deadly Poison Sampler").
printed("Deadly Poison Sampler",type(artifact)).
printed("Deadly Poison Sampler",subtype(artifact,"Contraption")).
printed("Deadly Poison Sampler",ability(("Deadly Poison Sampler",1))).
ability(("Deadly Poison Sampler",1),triggered).
targeted(("Deadly Poison Sampler",1)).
lasting(("Deadly Poison Sampler",1)).
ability(("Deadly Poison Sampler",2),triggered).
targeted(("Deadly Poison Sampler",2)).
continuous(("Deadly Poison Sampler",1),1,filter(target,anything),always).
change(("Deadly Poison Sampler",1),1,add(ability(("Deadly Poison Sampler",2)))).

card("Deadly Precision").
mana_value("Deadly Precision",1).
cost_symbol("Deadly Precision",1,b).
identity("Deadly Precision",b).
printed("Deadly Precision",type(sorcery)).
printed("Deadly Precision",color(b)).
printed("Deadly Precision",ability(("Deadly Precision",1))).
ability(("Deadly Precision",1),spell).
targeted(("Deadly Precision",1)).
on_casting(("Deadly Precision",1)).
cost(("Deadly Precision",1),unknown).
target(("Deadly Precision",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deadly Precision",1),1,slot(1),move(destroy)).

card("Deadly Recluse").
legal("Deadly Recluse").
printed_size("Deadly Recluse",1,2).
mana_value("Deadly Recluse",2).
cost_symbol("Deadly Recluse",1,g).
identity("Deadly Recluse",g).
printed("Deadly Recluse",type(creature)).
printed("Deadly Recluse",subtype(creature,"Spider")).
printed("Deadly Recluse",color(g)).
printed("Deadly Recluse",keyword("reach")).
printed("Deadly Recluse",keyword("deathtouch")).

card("Deadly Riposte").
legal("Deadly Riposte").
mana_value("Deadly Riposte",2).
cost_symbol("Deadly Riposte",1,w).
identity("Deadly Riposte",w).
printed("Deadly Riposte",type(instant)).
printed("Deadly Riposte",color(w)).
printed("Deadly Riposte",ability(("Deadly Riposte",1))).
ability(("Deadly Riposte",1),spell).
targeted(("Deadly Riposte",1)).
target(("Deadly Riposte",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Deadly Riposte",1),1,slot(1),damage(3)).
instruction(("Deadly Riposte",1),2,players(you),gain_life(2)).

card("Deadly Rollick").
legal("Deadly Rollick").
mana_value("Deadly Rollick",4).
cost_symbol("Deadly Rollick",1,b).
identity("Deadly Rollick",b).
printed("Deadly Rollick",type(instant)).
printed("Deadly Rollick",color(b)).
printed("Deadly Rollick",ability(("Deadly Rollick",1))).
ability(("Deadly Rollick",1),spell).
targeted(("Deadly Rollick",1)).
target(("Deadly Rollick",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deadly Rollick",1),1,slot(1),move(exile)).

card("Deadly Tempest").
legal("Deadly Tempest").
mana_value("Deadly Tempest",6).
cost_symbol("Deadly Tempest",1,b).
cost_symbol("Deadly Tempest",2,b).
identity("Deadly Tempest",b).
printed("Deadly Tempest",type(sorcery)).
printed("Deadly Tempest",color(b)).
printed("Deadly Tempest",ability(("Deadly Tempest",1))).
ability(("Deadly Tempest",1),spell).
instruction(("Deadly Tempest",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).
instruction(("Deadly Tempest",1),2,game,might(life)).

card("Deadly Vanity").
legal("Deadly Vanity").
mana_value("Deadly Vanity",8).
cost_symbol("Deadly Vanity",1,b).
cost_symbol("Deadly Vanity",2,b).
cost_symbol("Deadly Vanity",3,b).
identity("Deadly Vanity",w).
identity("Deadly Vanity",b).
printed("Deadly Vanity",type(sorcery)).
printed("Deadly Vanity",color(b)).
printed("Deadly Vanity",ability(("Deadly Vanity",1))).
ability(("Deadly Vanity",1),spell).
instruction(("Deadly Vanity",1),1,all,might(presence)).
instruction(("Deadly Vanity",1),1,game,might(cards)).
face_of("Deadly Vanity","Selfless Glyphweaver // Deadly Vanity",2).

card("Deadly Visit").
legal("Deadly Visit").
mana_value("Deadly Visit",5).
cost_symbol("Deadly Visit",1,b).
cost_symbol("Deadly Visit",2,b).
identity("Deadly Visit",b).
printed("Deadly Visit",type(sorcery)).
printed("Deadly Visit",color(b)).
printed("Deadly Visit",ability(("Deadly Visit",1))).
ability(("Deadly Visit",1),spell).
targeted(("Deadly Visit",1)).
target(("Deadly Visit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deadly Visit",1),1,slot(1),move(destroy)).
instruction(("Deadly Visit",1),2,game,might(cards)).

card("Deadly Wanderings").
legal("Deadly Wanderings").
mana_value("Deadly Wanderings",5).
cost_symbol("Deadly Wanderings",1,b).
cost_symbol("Deadly Wanderings",2,b).
identity("Deadly Wanderings",b).
printed("Deadly Wanderings",type(enchantment)).
printed("Deadly Wanderings",color(b)).
printed("Deadly Wanderings",ability(("Deadly Wanderings",1))).
ability(("Deadly Wanderings",1),static).
unmodelled(("Deadly Wanderings",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Deadly Wanderings",1),keyword("deathtouch"),filter(battlefield(everyone),anything)).
unmodelled(("Deadly Wanderings",1),keyword("lifelink"),filter(battlefield(everyone),anything)).

card("Deadpool, Trading Card").
printed_size("Deadpool, Trading Card",5,3).
mana_value("Deadpool, Trading Card",4).
cost_symbol("Deadpool, Trading Card",1,b).
cost_symbol("Deadpool, Trading Card",2,r).
identity("Deadpool, Trading Card",b).
identity("Deadpool, Trading Card",r).
printed("Deadpool, Trading Card",supertype(legendary)).
printed("Deadpool, Trading Card",type(creature)).
printed("Deadpool, Trading Card",subtype(creature,"Mutant")).
printed("Deadpool, Trading Card",subtype(creature,"Mercenary")).
printed("Deadpool, Trading Card",subtype(creature,"Hero")).
printed("Deadpool, Trading Card",color(b)).
printed("Deadpool, Trading Card",color(r)).
printed("Deadpool, Trading Card",ability(("Deadpool, Trading Card",1))).
ability(("Deadpool, Trading Card",1),static).
printed("Deadpool, Trading Card",ability(("Deadpool, Trading Card",2))).
ability(("Deadpool, Trading Card",2),triggered).
may_trigger(("Deadpool, Trading Card",2),turn_begins(you)).
instruction(("Deadpool, Trading Card",2),1,players(you),lose_life(3)).
printed("Deadpool, Trading Card",ability(("Deadpool, Trading Card",3))).
ability(("Deadpool, Trading Card",3),activated).
cost(("Deadpool, Trading Card",3),give(sacrifice,1,filter(self,anything))).
instruction(("Deadpool, Trading Card",3),1,game,might(cards)).

card("Deadshot").
legal("Deadshot").
mana_value("Deadshot",4).
cost_symbol("Deadshot",1,r).
identity("Deadshot",r).
printed("Deadshot",type(sorcery)).
printed("Deadshot",color(r)).
printed("Deadshot",ability(("Deadshot",1))).
ability(("Deadshot",1),spell).
targeted(("Deadshot",1)).
target(("Deadshot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Deadshot",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Deadshot",1),2,distinct).
instruction(("Deadshot",1),1,slot(1),tap).
instruction(("Deadshot",1),2,slot(2),might(damage)).
instruction(("Deadshot",1),2,game,might(life)).

card("Deadshot Minotaur").
legal("Deadshot Minotaur").
printed_size("Deadshot Minotaur",3,4).
mana_value("Deadshot Minotaur",5).
cost_symbol("Deadshot Minotaur",1,r).
cost_symbol("Deadshot Minotaur",2,g).
identity("Deadshot Minotaur",r).
identity("Deadshot Minotaur",g).
printed("Deadshot Minotaur",type(creature)).
printed("Deadshot Minotaur",subtype(creature,"Minotaur")).
printed("Deadshot Minotaur",color(r)).
printed("Deadshot Minotaur",color(g)).
printed("Deadshot Minotaur",keyword("cycling")).
printed("Deadshot Minotaur",ability(("Deadshot Minotaur",1))).
ability(("Deadshot Minotaur",1),triggered).
targeted(("Deadshot Minotaur",1)).
triggers(("Deadshot Minotaur",1),enters(filter(self,anything))).
target(("Deadshot Minotaur",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Deadshot Minotaur",1),1,slot(1),damage(3)).
printed("Deadshot Minotaur",ability(("Deadshot Minotaur",2))).
ability(("Deadshot Minotaur",2),activated).
cost(("Deadshot Minotaur",2),give(discard,1,filter(self,anything))).
restriction(("Deadshot Minotaur",2),elsewhere).

card("Deadwood Treefolk").
legal("Deadwood Treefolk").
printed_size("Deadwood Treefolk",3,6).
mana_value("Deadwood Treefolk",6).
cost_symbol("Deadwood Treefolk",1,g).
identity("Deadwood Treefolk",g).
printed("Deadwood Treefolk",type(creature)).
printed("Deadwood Treefolk",subtype(creature,"Treefolk")).
printed("Deadwood Treefolk",color(g)).
printed("Deadwood Treefolk",keyword("vanishing")).
printed("Deadwood Treefolk",ability(("Deadwood Treefolk",1))).
ability(("Deadwood Treefolk",1),triggered).
targeted(("Deadwood Treefolk",1)).
triggers(("Deadwood Treefolk",1),enters(filter(self,anything))).
triggers(("Deadwood Treefolk",1),leaves(filter(self,anything))).
target(("Deadwood Treefolk",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target_limit(("Deadwood Treefolk",1),1,not_source).
instruction(("Deadwood Treefolk",1),1,slot(1),might(presence)).
instruction(("Deadwood Treefolk",1),1,game,might(cards)).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Deadwood Treefolk","time",3).

card("Deafening Clarion").
legal("Deafening Clarion").
mana_value("Deafening Clarion",3).
cost_symbol("Deafening Clarion",1,r).
cost_symbol("Deafening Clarion",2,w).
identity("Deafening Clarion",w).
identity("Deafening Clarion",r).
printed("Deafening Clarion",type(sorcery)).
printed("Deafening Clarion",color(w)).
printed("Deafening Clarion",color(r)).
printed("Deafening Clarion",ability(("Deafening Clarion",1))).
ability(("Deafening Clarion",1),spell).
lasting(("Deafening Clarion",1)).
continuous(("Deafening Clarion",1),1,filter(battlefield(you),type(creature)),always).
change(("Deafening Clarion",1),1,add(keyword("lifelink"))).
instruction(("Deafening Clarion",1),1,future,might(anything)).

card("Deafening Silence").
legal("Deafening Silence").
mana_value("Deafening Silence",1).
cost_symbol("Deafening Silence",1,w).
identity("Deafening Silence",w).
printed("Deafening Silence",type(enchantment)).
printed("Deafening Silence",color(w)).
printed("Deafening Silence",ability(("Deafening Silence",1))).
ability(("Deafening Silence",1),static).
governs(("Deafening Silence",1),unread(casting),all,always).

card("Deal Broker").
legal("Deal Broker").
printed_size("Deal Broker",2,3).
mana_value("Deal Broker",3).
printed("Deal Broker",type(artifact)).
printed("Deal Broker",type(creature)).
printed("Deal Broker",subtype(creature,"Construct")).
printed("Deal Broker",ability(("Deal Broker",1))).
ability(("Deal Broker",1),static).
printed("Deal Broker",ability(("Deal Broker",2))).
ability(("Deal Broker",2),static).
printed("Deal Broker",ability(("Deal Broker",3))).
ability(("Deal Broker",3),activated).
tap_cost(("Deal Broker",3)).
instruction(("Deal Broker",3),1,game,draw).
instruction(("Deal Broker",3),2,game,might(cards)).

card("Deal Damage").
mana_value("Deal Damage",4).
cost_symbol("Deal Damage",1,r).
cost_symbol("Deal Damage",2,r).
identity("Deal Damage",r).
printed("Deal Damage",type(instant)).
printed("Deal Damage",color(r)).
printed("Deal Damage",ability(("Deal Damage",1))).
ability(("Deal Damage",1),spell).
targeted(("Deal Damage",1)).
target(("Deal Damage",1),1,1,1,any).
instruction(("Deal Damage",1),1,slot(1),damage(4)).
instruction(("Deal Damage",1),2,all,might(presence)).
instruction(("Deal Damage",1),2,game,might(cards)).

card("Deal Gone Bad").
legal("Deal Gone Bad").
mana_value("Deal Gone Bad",4).
cost_symbol("Deal Gone Bad",1,b).
identity("Deal Gone Bad",b).
printed("Deal Gone Bad",type(instant)).
printed("Deal Gone Bad",color(b)).
printed("Deal Gone Bad",ability(("Deal Gone Bad",1))).
ability(("Deal Gone Bad",1),spell).
targeted(("Deal Gone Bad",1)).
lasting(("Deal Gone Bad",1)).
continuous(("Deal Gone Bad",1),1,filter(target,anything),always).
change(("Deal Gone Bad",1),1,boost(-3,-3)).
target(("Deal Gone Bad",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Deal Gone Bad",1),2,1,1,player(everyone)).
instruction(("Deal Gone Bad",1),1,slot(1),boost(-3,-3)).
instruction(("Deal Gone Bad",1),2,game,might(cards)).

card("Dearly Departed").
legal("Dearly Departed").
printed_size("Dearly Departed",5,5).
mana_value("Dearly Departed",6).
cost_symbol("Dearly Departed",1,w).
cost_symbol("Dearly Departed",2,w).
identity("Dearly Departed",w).
printed("Dearly Departed",type(creature)).
printed("Dearly Departed",subtype(creature,"Spirit")).
printed("Dearly Departed",color(w)).
printed("Dearly Departed",keyword("flying")).
printed("Dearly Departed",ability(("Dearly Departed",1))).
ability(("Dearly Departed",1),static).
governs(("Dearly Departed",1),enters_with("+1/+1"),filter(battlefield(you),both(subtype(creature,"Human"),type(creature))),unknown).

card("Death").
legal("Death").
mana_value("Death",2).
cost_symbol("Death",1,b).
identity("Death",b).
identity("Death",g).
printed("Death",type(sorcery)).
printed("Death",color(b)).
printed("Death",ability(("Death",1))).
ability(("Death",1),spell).
targeted(("Death",1)).
target(("Death",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Death",1),1,future,might(anything)).
face_of("Death","Life // Death",2).

card("Death Baron").
legal("Death Baron").
printed_size("Death Baron",2,2).
mana_value("Death Baron",3).
cost_symbol("Death Baron",1,b).
cost_symbol("Death Baron",2,b).
identity("Death Baron",b).
printed("Death Baron",type(creature)).
printed("Death Baron",subtype(creature,"Zombie")).
printed("Death Baron",subtype(creature,"Wizard")).
printed("Death Baron",color(b)).
printed("Death Baron",ability(("Death Baron",1))).
ability(("Death Baron",1),static).
continuous(("Death Baron",1),1,filter(battlefield(you),subtype(creature,"Skeleton")),always).
change(("Death Baron",1),1,add(keyword("deathtouch"))).
continuous(("Death Baron",1),2,filter(except(battlefield(you),self),subtype(creature,"Zombie")),always).
change(("Death Baron",1),2,add(keyword("deathtouch"))).
unmodelled(("Death Baron",1),size,filter(battlefield(you),subtype(creature,"Skeleton"))).
unmodelled(("Death Baron",1),size,filter(except(battlefield(you),self),subtype(creature,"Zombie"))).

card("Death Begets Life").
legal("Death Begets Life").
mana_value("Death Begets Life",8).
cost_symbol("Death Begets Life",1,b).
cost_symbol("Death Begets Life",2,g).
cost_symbol("Death Begets Life",3,u).
identity("Death Begets Life",u).
identity("Death Begets Life",b).
identity("Death Begets Life",g).
printed("Death Begets Life",type(sorcery)).
printed("Death Begets Life",color(u)).
printed("Death Begets Life",color(b)).
printed("Death Begets Life",color(g)).
printed("Death Begets Life",ability(("Death Begets Life",1))).
ability(("Death Begets Life",1),spell).
instruction(("Death Begets Life",1),1,each(filter(battlefield(everyone),either(type(creature),type(enchantment)))),move(destroy)).
instruction(("Death Begets Life",1),2,game,might(cards)).

card("Death Bomb").
legal("Death Bomb").
mana_value("Death Bomb",4).
cost_symbol("Death Bomb",1,b).
identity("Death Bomb",b).
printed("Death Bomb",type(instant)).
printed("Death Bomb",color(b)).
printed("Death Bomb",ability(("Death Bomb",1))).
ability(("Death Bomb",1),spell).
targeted(("Death Bomb",1)).
on_casting(("Death Bomb",1)).
cost(("Death Bomb",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Death Bomb",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Death Bomb",1),1,slot(1),move(destroy)).
instruction(("Death Bomb",1),2,game,might(life)).

card("Death by Dragons").
legal("Death by Dragons").
mana_value("Death by Dragons",6).
cost_symbol("Death by Dragons",1,r).
cost_symbol("Death by Dragons",2,r).
identity("Death by Dragons",r).
printed("Death by Dragons",type(sorcery)).
printed("Death by Dragons",color(r)).
printed("Death by Dragons",ability(("Death by Dragons",1))).
ability(("Death by Dragons",1),spell).
targeted(("Death by Dragons",1)).
target(("Death by Dragons",1),1,1,1,player(everyone)).
instruction(("Death by Dragons",1),1,game,might(newcomers)).

card("Death Charmer").
legal("Death Charmer").
printed_size("Death Charmer",2,2).
mana_value("Death Charmer",3).
cost_symbol("Death Charmer",1,b).
identity("Death Charmer",b).
printed("Death Charmer",type(creature)).
printed("Death Charmer",subtype(creature,"Worm")).
printed("Death Charmer",subtype(creature,"Mercenary")).
printed("Death Charmer",color(b)).
printed("Death Charmer",ability(("Death Charmer",1))).
ability(("Death Charmer",1),triggered).

card("Death Cloud").
legal("Death Cloud").
mana_value("Death Cloud",3).
cost_symbol("Death Cloud",1,b).
cost_symbol("Death Cloud",2,b).
cost_symbol("Death Cloud",3,b).
identity("Death Cloud",b).
printed("Death Cloud",type(sorcery)).
printed("Death Cloud",color(b)).
printed("Death Cloud",ability(("Death Cloud",1))).
ability(("Death Cloud",1),spell).
instruction(("Death Cloud",1),1,all,might(presence)).
instruction(("Death Cloud",1),1,game,might(cards)).
instruction(("Death Cloud",1),1,game,might(life)).
x_symbols("Death Cloud",1).

card("Death Cultist").
legal("Death Cultist").
printed_size("Death Cultist",1,1).
mana_value("Death Cultist",1).
cost_symbol("Death Cultist",1,b).
identity("Death Cultist",b).
printed("Death Cultist",type(creature)).
printed("Death Cultist",subtype(creature,"Human")).
printed("Death Cultist",subtype(creature,"Wizard")).
printed("Death Cultist",color(b)).
printed("Death Cultist",ability(("Death Cultist",1))).
ability(("Death Cultist",1),activated).
targeted(("Death Cultist",1)).
cost(("Death Cultist",1),give(sacrifice,1,filter(self,anything))).
target(("Death Cultist",1),1,1,1,player(everyone)).
instruction(("Death Cultist",1),1,slot(1),lose_life(1)).
instruction(("Death Cultist",1),2,players(you),gain_life(1)).

card("Death Denied").
legal("Death Denied").
mana_value("Death Denied",2).
cost_symbol("Death Denied",1,b).
cost_symbol("Death Denied",2,b).
identity("Death Denied",b).
printed("Death Denied",type(instant)).
printed("Death Denied",subtype(instant,"Arcane")).
printed("Death Denied",color(b)).
printed("Death Denied",ability(("Death Denied",1))).
ability(("Death Denied",1),spell).
targeted(("Death Denied",1)).
target(("Death Denied",1),1,x,x,card(filter(graveyard(you),type(creature)))).
instruction(("Death Denied",1),1,slot(1),might(presence)).
instruction(("Death Denied",1),1,game,might(cards)).
x_symbols("Death Denied",1).

card("Death Frenzy").
legal("Death Frenzy").
mana_value("Death Frenzy",5).
cost_symbol("Death Frenzy",1,b).
cost_symbol("Death Frenzy",2,g).
identity("Death Frenzy",b).
identity("Death Frenzy",g).
printed("Death Frenzy",type(sorcery)).
printed("Death Frenzy",color(b)).
printed("Death Frenzy",color(g)).
printed("Death Frenzy",ability(("Death Frenzy",1))).
ability(("Death Frenzy",1),spell).
lasting(("Death Frenzy",1)).
continuous(("Death Frenzy",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Death Frenzy",1),1,boost(-2,-2)).
instruction(("Death Frenzy",1),1,each(filter(battlefield(everyone),type(creature))),boost(-2,-2)).
instruction(("Death Frenzy",1),2,game,might(life)).

card("Death Grasp").
legal("Death Grasp").
mana_value("Death Grasp",2).
cost_symbol("Death Grasp",1,w).
cost_symbol("Death Grasp",2,b).
identity("Death Grasp",w).
identity("Death Grasp",b).
printed("Death Grasp",type(sorcery)).
printed("Death Grasp",color(w)).
printed("Death Grasp",color(b)).
printed("Death Grasp",ability(("Death Grasp",1))).
ability(("Death Grasp",1),spell).
targeted(("Death Grasp",1)).
target(("Death Grasp",1),1,1,1,any).
instruction(("Death Grasp",1),1,slot(1),damage(x)).
instruction(("Death Grasp",1),2,players(you),gain_life(x)).
x_symbols("Death Grasp",1).

card("Death-Greeter's Champion").
legal("Death-Greeter's Champion").
printed_size("Death-Greeter's Champion",2,1).
mana_value("Death-Greeter's Champion",3).
cost_symbol("Death-Greeter's Champion",1,r).
identity("Death-Greeter's Champion",r).
printed("Death-Greeter's Champion",type(creature)).
printed("Death-Greeter's Champion",subtype(creature,"Human")).
printed("Death-Greeter's Champion",subtype(creature,"Warrior")).
printed("Death-Greeter's Champion",color(r)).
printed("Death-Greeter's Champion",keyword("dash")).
printed("Death-Greeter's Champion",keyword("backup")).
printed("Death-Greeter's Champion",keyword("double strike")).
printed("Death-Greeter's Champion",ability(("Death-Greeter's Champion",1))).
ability(("Death-Greeter's Champion",1),triggered).
targeted(("Death-Greeter's Champion",1)).
lasting(("Death-Greeter's Champion",1)).
unmodelled(("Death-Greeter's Champion",1),abilities,filter(target,anything)).
triggers(("Death-Greeter's Champion",1),enters(filter(self,anything))).
target(("Death-Greeter's Champion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Death-Greeter's Champion",1),1,all,might(counters)).
instruction(("Death-Greeter's Champion",1),1,game,might(newcomers)).
instruction(("Death-Greeter's Champion",1),1,all,might(traits)).

card("Death-Hood Cobra").
legal("Death-Hood Cobra").
printed_size("Death-Hood Cobra",2,2).
mana_value("Death-Hood Cobra",2).
cost_symbol("Death-Hood Cobra",1,g).
identity("Death-Hood Cobra",g).
printed("Death-Hood Cobra",type(creature)).
printed("Death-Hood Cobra",subtype(creature,"Phyrexian")).
printed("Death-Hood Cobra",subtype(creature,"Snake")).
printed("Death-Hood Cobra",color(g)).
printed("Death-Hood Cobra",ability(("Death-Hood Cobra",1))).
ability(("Death-Hood Cobra",1),activated).
lasting(("Death-Hood Cobra",1)).
on_source(("Death-Hood Cobra",1)).
continuous(("Death-Hood Cobra",1),1,filter(target,anything),always).
change(("Death-Hood Cobra",1),1,add(keyword("reach"))).
instruction(("Death-Hood Cobra",1),1,self,grant("reach")).
printed("Death-Hood Cobra",ability(("Death-Hood Cobra",2))).
ability(("Death-Hood Cobra",2),activated).
lasting(("Death-Hood Cobra",2)).
on_source(("Death-Hood Cobra",2)).
continuous(("Death-Hood Cobra",2),1,filter(target,anything),always).
change(("Death-Hood Cobra",2),1,add(keyword("deathtouch"))).
instruction(("Death-Hood Cobra",2),1,self,grant("deathtouch")).

card("Death in Heaven").
legal("Death in Heaven").
mana_value("Death in Heaven",4).
cost_symbol("Death in Heaven",1,b).
identity("Death in Heaven",b).
printed("Death in Heaven",type(enchantment)).
printed("Death in Heaven",subtype(enchantment,"Saga")).
printed("Death in Heaven",color(b)).
printed("Death in Heaven",ability(("Death in Heaven",1))).
ability(("Death in Heaven",1),triggered).
targeted(("Death in Heaven",1)).
triggers(("Death in Heaven",1),enters(filter(self,anything))).
may_trigger(("Death in Heaven",1),turn_begins(you)).
may_trigger(("Death in Heaven",1),more_lore).
target(("Death in Heaven",1),1,1,1,player(everyone)).
instruction(("Death in Heaven",1),1,slot(1),might(presence)).
instruction(("Death in Heaven",1),1,game,might(cards)).
printed("Death in Heaven",ability(("Death in Heaven",2))).
ability(("Death in Heaven",2),triggered).
lasting(("Death in Heaven",2)).
continuous(("Death in Heaven",2),1,filter(target,anything),always).
change(("Death in Heaven",2),1,clear(subtypes(creature))).
change(("Death in Heaven",2),1,add(subtype(creature,"Cyberman"))).
change(("Death in Heaven",2),1,add(type(artifact))).
change(("Death in Heaven",2),1,add(type(creature))).
change(("Death in Heaven",2),1,set_size(2,2)).
may_trigger(("Death in Heaven",2),turn_begins(you)).
may_trigger(("Death in Heaven",2),more_lore).
instruction(("Death in Heaven",2),1,future,might(anything)).
starts_with("Death in Heaven","lore",1).

card("Death in the Family").
mana_value("Death in the Family",2).
cost_symbol("Death in the Family",1,b).
identity("Death in the Family",b).
printed("Death in the Family",type(instant)).
printed("Death in the Family",color(b)).
printed("Death in the Family",ability(("Death in the Family",1))).
ability(("Death in the Family",1),spell).
targeted(("Death in the Family",1)).
target(("Death in the Family",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Death in the Family",1),1,slot(1),move(exile)).

card("Death Kiss").
legal("Death Kiss").
printed_size("Death Kiss",5,5).
mana_value("Death Kiss",6).
cost_symbol("Death Kiss",1,r).
identity("Death Kiss",r).
printed("Death Kiss",type(creature)).
printed("Death Kiss",subtype(creature,"Beholder")).
printed("Death Kiss",color(r)).
printed("Death Kiss",ability(("Death Kiss",1))).
ability(("Death Kiss",1),triggered).
lasting(("Death Kiss",1)).
unmodelled(("Death Kiss",1),size,filter(target,anything)).
printed("Death Kiss",ability(("Death Kiss",2))).
ability(("Death Kiss",2),activated).
cost(("Death Kiss",2),x).
instruction(("Death Kiss",2),1,self,might(traits)).
instruction(("Death Kiss",2),1,self,might(size)).
instruction(("Death Kiss",2),1,self,might(presence)).
instruction(("Death Kiss",2),1,self,might(counters)).
printed("Death Kiss",ability(("Death Kiss",3))).
ability(("Death Kiss",3),triggered).
targeted(("Death Kiss",3)).

card("Death-Mask Duplicant").
legal("Death-Mask Duplicant").
printed_size("Death-Mask Duplicant",5,5).
mana_value("Death-Mask Duplicant",7).
printed("Death-Mask Duplicant",type(artifact)).
printed("Death-Mask Duplicant",type(creature)).
printed("Death-Mask Duplicant",subtype(creature,"Shapeshifter")).
printed("Death-Mask Duplicant",ability(("Death-Mask Duplicant",1))).
ability(("Death-Mask Duplicant",1),activated).
targeted(("Death-Mask Duplicant",1)).
target(("Death-Mask Duplicant",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Death-Mask Duplicant",1),1,slot(1),move(exile)).
printed("Death-Mask Duplicant",ability(("Death-Mask Duplicant",2))).
ability(("Death-Mask Duplicant",2),static).
continuous(("Death-Mask Duplicant",2),1,filter(self,anything),exists(filter(exiled_with,keyword("flying")))).
change(("Death-Mask Duplicant",2),1,add(keyword("flying"))).
unmodelled(("Death-Mask Duplicant",2),keywords,filter(self,anything)).

card("Death Match").
legal("Death Match").
mana_value("Death Match",4).
cost_symbol("Death Match",1,b).
identity("Death Match",b).
printed("Death Match",type(enchantment)).
printed("Death Match",color(b)).
printed("Death Match",ability(("Death Match",1))).
ability(("Death Match",1),triggered).
targeted(("Death Match",1)).
lasting(("Death Match",1)).
unmodelled(("Death Match",1),size,filter(target,anything)).
triggers(("Death Match",1),enters(filter(battlefield(everyone),type(creature)))).
target(("Death Match",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Death Match",1),1,slot(1),might(brief(size))).
instruction(("Death Match",1),1,subject,might(brief(size))).
instruction(("Death Match",1),1,slot(1),might(presence)).
instruction(("Death Match",1),1,subject,might(presence)).

card("Death Mutation").
legal("Death Mutation").
mana_value("Death Mutation",8).
cost_symbol("Death Mutation",1,b).
cost_symbol("Death Mutation",2,g).
identity("Death Mutation",b).
identity("Death Mutation",g).
printed("Death Mutation",type(sorcery)).
printed("Death Mutation",color(b)).
printed("Death Mutation",color(g)).
printed("Death Mutation",ability(("Death Mutation",1))).
ability(("Death Mutation",1),spell).
targeted(("Death Mutation",1)).
target(("Death Mutation",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Death Mutation",1),1,slot(1),move(destroy)).
instruction(("Death Mutation",1),2,game,might(newcomers)).

card("Death of a Thousand Stings").
legal("Death of a Thousand Stings").
mana_value("Death of a Thousand Stings",5).
cost_symbol("Death of a Thousand Stings",1,b).
identity("Death of a Thousand Stings",b).
printed("Death of a Thousand Stings",type(instant)).
printed("Death of a Thousand Stings",subtype(instant,"Arcane")).
printed("Death of a Thousand Stings",color(b)).
printed("Death of a Thousand Stings",ability(("Death of a Thousand Stings",1))).
ability(("Death of a Thousand Stings",1),spell).
targeted(("Death of a Thousand Stings",1)).
target(("Death of a Thousand Stings",1),1,1,1,player(everyone)).
instruction(("Death of a Thousand Stings",1),1,slot(1),lose_life(1)).
instruction(("Death of a Thousand Stings",1),2,players(you),gain_life(1)).
instruction(("Death of a Thousand Stings",1),3,future,might(presence)).
instruction(("Death of a Thousand Stings",1),3,game,might(cards)).
instruction(("Death of a Thousand Stings",1),3,future,might(traits)).

card("Death or Glory").
legal("Death or Glory").
mana_value("Death or Glory",5).
cost_symbol("Death or Glory",1,w).
identity("Death or Glory",w).
printed("Death or Glory",type(sorcery)).
printed("Death or Glory",color(w)).
printed("Death or Glory",ability(("Death or Glory",1))).
ability(("Death or Glory",1),spell).
instruction(("Death or Glory",1),1,future,might(anything)).

card("Death Pit Offering").
legal("Death Pit Offering").
mana_value("Death Pit Offering",4).
cost_symbol("Death Pit Offering",1,b).
cost_symbol("Death Pit Offering",2,b).
identity("Death Pit Offering",b).
printed("Death Pit Offering",type(enchantment)).
printed("Death Pit Offering",color(b)).
printed("Death Pit Offering",ability(("Death Pit Offering",1))).
ability(("Death Pit Offering",1),triggered).
triggers(("Death Pit Offering",1),enters(filter(self,anything))).
instruction(("Death Pit Offering",1),1,each(filter(battlefield(you),type(creature))),move(sacrifice)).
printed("Death Pit Offering",ability(("Death Pit Offering",2))).
ability(("Death Pit Offering",2),static).
continuous(("Death Pit Offering",2),1,filter(battlefield(you),type(creature)),always).
change(("Death Pit Offering",2),1,boost(2,2)).

card("Death Pits of Rath").
legal("Death Pits of Rath").
mana_value("Death Pits of Rath",5).
cost_symbol("Death Pits of Rath",1,b).
cost_symbol("Death Pits of Rath",2,b).
identity("Death Pits of Rath",b).
printed("Death Pits of Rath",type(enchantment)).
printed("Death Pits of Rath",color(b)).
printed("Death Pits of Rath",ability(("Death Pits of Rath",1))).
ability(("Death Pits of Rath",1),triggered).
may_trigger(("Death Pits of Rath",1),damage).
instruction(("Death Pits of Rath",1),1,all,might(presence)).
instruction(("Death Pits of Rath",1),1,game,might(cards)).

card("Death-Priest of Myrkul").
legal("Death-Priest of Myrkul").
printed_size("Death-Priest of Myrkul",2,2).
mana_value("Death-Priest of Myrkul",4).
cost_symbol("Death-Priest of Myrkul",1,b).
cost_symbol("Death-Priest of Myrkul",2,b).
identity("Death-Priest of Myrkul",b).
printed("Death-Priest of Myrkul",type(creature)).
printed("Death-Priest of Myrkul",subtype(creature,"Tiefling")).
printed("Death-Priest of Myrkul",subtype(creature,"Cleric")).
printed("Death-Priest of Myrkul",color(b)).
printed("Death-Priest of Myrkul",ability(("Death-Priest of Myrkul",1))).
ability(("Death-Priest of Myrkul",1),static).
continuous(("Death-Priest of Myrkul",1),1,filter(battlefield(you),either(either(subtype(creature,"Skeleton"),subtype(creature,"Vampire")),subtype(creature,"Zombie"))),always).
change(("Death-Priest of Myrkul",1),1,boost(1,1)).
printed("Death-Priest of Myrkul",ability(("Death-Priest of Myrkul",2))).
ability(("Death-Priest of Myrkul",2),triggered).
may_trigger(("Death-Priest of Myrkul",2),turn_ends(you)).
triggers_if(("Death-Priest of Myrkul",2),unknown).
instruction(("Death-Priest of Myrkul",2),1,game,might(newcomers)).

card("Death Pulse").
legal("Death Pulse").
mana_value("Death Pulse",4).
cost_symbol("Death Pulse",1,b).
cost_symbol("Death Pulse",2,b).
identity("Death Pulse",b).
printed("Death Pulse",type(instant)).
printed("Death Pulse",color(b)).
printed("Death Pulse",keyword("cycling")).
printed("Death Pulse",ability(("Death Pulse",1))).
ability(("Death Pulse",1),spell).
targeted(("Death Pulse",1)).
lasting(("Death Pulse",1)).
continuous(("Death Pulse",1),1,filter(target,anything),always).
change(("Death Pulse",1),1,boost(-4,-4)).
target(("Death Pulse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Death Pulse",1),1,slot(1),boost(-4,-4)).
printed("Death Pulse",ability(("Death Pulse",2))).
ability(("Death Pulse",2),activated).
cost(("Death Pulse",2),give(discard,1,filter(self,anything))).
restriction(("Death Pulse",2),elsewhere).
printed("Death Pulse",ability(("Death Pulse",3))).
ability(("Death Pulse",3),triggered).
targeted(("Death Pulse",3)).
lasting(("Death Pulse",3)).
continuous(("Death Pulse",3),1,filter(target,anything),always).
change(("Death Pulse",3),1,boost(-1,-1)).

card("Death Rattle").
legal("Death Rattle").
mana_value("Death Rattle",6).
cost_symbol("Death Rattle",1,b).
identity("Death Rattle",b).
printed("Death Rattle",type(instant)).
printed("Death Rattle",color(b)).
printed("Death Rattle",keyword("delve")).
printed("Death Rattle",ability(("Death Rattle",1))).
ability(("Death Rattle",1),spell).
targeted(("Death Rattle",1)).
target(("Death Rattle",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(g)),type(creature))))).
instruction(("Death Rattle",1),1,slot(1),move(destroy)).

card("Death-Rattle Oni").
legal("Death-Rattle Oni").
printed_size("Death-Rattle Oni",5,4).
mana_value("Death-Rattle Oni",7).
cost_symbol("Death-Rattle Oni",1,b).
identity("Death-Rattle Oni",b).
printed("Death-Rattle Oni",type(creature)).
printed("Death-Rattle Oni",subtype(creature,"Demon")).
printed("Death-Rattle Oni",subtype(creature,"Spirit")).
printed("Death-Rattle Oni",color(b)).
printed("Death-Rattle Oni",keyword("flash")).
printed("Death-Rattle Oni",ability(("Death-Rattle Oni",1))).
ability(("Death-Rattle Oni",1),static).
printed("Death-Rattle Oni",ability(("Death-Rattle Oni",2))).
ability(("Death-Rattle Oni",2),triggered).
triggers(("Death-Rattle Oni",2),enters(filter(self,anything))).
instruction(("Death-Rattle Oni",2),1,all,might(presence)).
instruction(("Death-Rattle Oni",2),1,game,might(cards)).

card("Death Spark").
legal("Death Spark").
mana_value("Death Spark",1).
cost_symbol("Death Spark",1,r).
identity("Death Spark",r).
printed("Death Spark",type(instant)).
printed("Death Spark",color(r)).
printed("Death Spark",ability(("Death Spark",1))).
ability(("Death Spark",1),spell).
targeted(("Death Spark",1)).
target(("Death Spark",1),1,1,1,any).
instruction(("Death Spark",1),1,slot(1),damage(1)).
instruction(("Death Spark",1),2,self,might(presence)).
instruction(("Death Spark",1),2,game,might(cards)).

card("Death Speakers").
legal("Death Speakers").
printed_size("Death Speakers",1,1).
mana_value("Death Speakers",1).
cost_symbol("Death Speakers",1,w).
identity("Death Speakers",w).
printed("Death Speakers",type(creature)).
printed("Death Speakers",subtype(creature,"Human")).
printed("Death Speakers",subtype(creature,"Cleric")).
printed("Death Speakers",color(w)).
printed("Death Speakers",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Death Stroke").
legal("Death Stroke").
mana_value("Death Stroke",2).
cost_symbol("Death Stroke",1,b).
cost_symbol("Death Stroke",2,b).
identity("Death Stroke",b).
printed("Death Stroke",type(sorcery)).
printed("Death Stroke",color(b)).
printed("Death Stroke",ability(("Death Stroke",1))).
ability(("Death Stroke",1),spell).
targeted(("Death Stroke",1)).
target(("Death Stroke",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Death Stroke",1),1,slot(1),move(destroy)).

card("Death to Our Enemies").
mana_value("Death to Our Enemies",3).
cost_symbol("Death to Our Enemies",1,r).
identity("Death to Our Enemies",r).
printed("Death to Our Enemies",type(enchantment)).
printed("Death to Our Enemies",subtype(enchantment,"Plan")).
printed("Death to Our Enemies",color(r)).
printed("Death to Our Enemies",ability(("Death to Our Enemies",1))).
ability(("Death to Our Enemies",1),triggered).
triggers(("Death to Our Enemies",1),cast(you,filter(self,non(type(creature))))).
instruction(("Death to Our Enemies",1),1,game,might(newcomers)).
instruction(("Death to Our Enemies",1),2,self,put("plan",1)).
printed("Death to Our Enemies",ability(("Death to Our Enemies",2))).
ability(("Death to Our Enemies",2),triggered).
may_trigger(("Death to Our Enemies",2),gets_counters(filter(self,anything))).
instruction(("Death to Our Enemies",2),1,self,move(sacrifice)).
instruction(("Death to Our Enemies",2),2,all,might(damage)).
instruction(("Death to Our Enemies",2),2,game,might(life)).

card("Death Tyrant").
legal("Death Tyrant").
printed_size("Death Tyrant",4,6).
mana_value("Death Tyrant",5).
cost_symbol("Death Tyrant",1,b).
identity("Death Tyrant",b).
printed("Death Tyrant",type(creature)).
printed("Death Tyrant",subtype(creature,"Beholder")).
printed("Death Tyrant",subtype(creature,"Skeleton")).
printed("Death Tyrant",color(b)).
printed("Death Tyrant",keyword("menace")).
printed("Death Tyrant",ability(("Death Tyrant",1))).
ability(("Death Tyrant",1),triggered).
triggers(("Death Tyrant",1),dies(filter(union(only(battlefield(you),attacking),only(battlefield(opponents),mark("blocking"))),type(creature)))).
instruction(("Death Tyrant",1),1,game,might(newcomers)).
printed("Death Tyrant",ability(("Death Tyrant",2))).
ability(("Death Tyrant",2),activated).
restriction(("Death Tyrant",2),elsewhere).

card("Death Ward").
legal("Death Ward").
mana_value("Death Ward",1).
cost_symbol("Death Ward",1,w).
identity("Death Ward",w).
printed("Death Ward",type(instant)).
printed("Death Ward",color(w)).
printed("Death Ward",ability(("Death Ward",1))).
ability(("Death Ward",1),spell).
targeted(("Death Ward",1)).
target(("Death Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Death Ward",1),1,slot(1),might(shield)).

card("Death Watch").
legal("Death Watch").
mana_value("Death Watch",1).
cost_symbol("Death Watch",1,b).
identity("Death Watch",b).
printed("Death Watch",type(enchantment)).
printed("Death Watch",subtype(enchantment,"Aura")).
printed("Death Watch",color(b)).
printed("Death Watch",keyword("enchant")).
printed("Death Watch",ability(("Death Watch",1))).
ability(("Death Watch",1),static).
enchants(("Death Watch",1)).
target(("Death Watch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Death Watch",ability(("Death Watch",2))).
ability(("Death Watch",2),triggered).
triggers(("Death Watch",2),dies(filter(attached,anything))).
instruction(("Death Watch",2),1,game,might(life)).

card("Death Wind").
legal("Death Wind").
mana_value("Death Wind",1).
cost_symbol("Death Wind",1,b).
identity("Death Wind",b).
printed("Death Wind",type(instant)).
printed("Death Wind",color(b)).
printed("Death Wind",ability(("Death Wind",1))).
ability(("Death Wind",1),spell).
targeted(("Death Wind",1)).
lasting(("Death Wind",1)).
unmodelled(("Death Wind",1),size,filter(target,anything)).
target(("Death Wind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Death Wind",1),1,slot(1),boost(difference(0,x),difference(0,x))).
x_symbols("Death Wind",1).

card("Death Wish").
legal("Death Wish").
mana_value("Death Wish",3).
cost_symbol("Death Wish",1,b).
cost_symbol("Death Wish",2,b).
identity("Death Wish",b).
printed("Death Wish",type(sorcery)).
printed("Death Wish",color(b)).
printed("Death Wish",ability(("Death Wish",1))).
ability(("Death Wish",1),spell).
instruction(("Death Wish",1),1,game,might(cards)).
instruction(("Death Wish",1),1,game,might(life)).
instruction(("Death Wish",1),2,self,move(exile)).

card("Deathbellow Raider").
legal("Deathbellow Raider").
printed_size("Deathbellow Raider",2,3).
mana_value("Deathbellow Raider",2).
cost_symbol("Deathbellow Raider",1,r).
identity("Deathbellow Raider",b).
identity("Deathbellow Raider",r).
printed("Deathbellow Raider",type(creature)).
printed("Deathbellow Raider",subtype(creature,"Minotaur")).
printed("Deathbellow Raider",subtype(creature,"Berserker")).
printed("Deathbellow Raider",color(r)).
printed("Deathbellow Raider",ability(("Deathbellow Raider",1))).
ability(("Deathbellow Raider",1),static).
printed("Deathbellow Raider",ability(("Deathbellow Raider",2))).
ability(("Deathbellow Raider",2),activated).
instruction(("Deathbellow Raider",2),1,self,might(shield)).

card("Deathbellow War Cry").
legal("Deathbellow War Cry").
mana_value("Deathbellow War Cry",8).
cost_symbol("Deathbellow War Cry",1,r).
cost_symbol("Deathbellow War Cry",2,r).
cost_symbol("Deathbellow War Cry",3,r).
identity("Deathbellow War Cry",r).
printed("Deathbellow War Cry",type(sorcery)).
printed("Deathbellow War Cry",color(r)).
printed("Deathbellow War Cry",ability(("Deathbellow War Cry",1))).
ability(("Deathbellow War Cry",1),spell).
instruction(("Deathbellow War Cry",1),1,future,might(anything)).

card("Deathbloom Gardener").
legal("Deathbloom Gardener").
printed_size("Deathbloom Gardener",1,1).
mana_value("Deathbloom Gardener",3).
cost_symbol("Deathbloom Gardener",1,g).
identity("Deathbloom Gardener",g).
printed("Deathbloom Gardener",type(creature)).
printed("Deathbloom Gardener",subtype(creature,"Elf")).
printed("Deathbloom Gardener",subtype(creature,"Druid")).
printed("Deathbloom Gardener",color(g)).
printed("Deathbloom Gardener",keyword("deathtouch")).
printed("Deathbloom Gardener",ability(("Deathbloom Gardener",1))).
ability(("Deathbloom Gardener",1),activated).
tap_cost(("Deathbloom Gardener",1)).
adds(("Deathbloom Gardener",1),mana(any_color,1)).
instruction(("Deathbloom Gardener",1),1,game,might(mana)).

card("Deathbloom Ritualist").
legal("Deathbloom Ritualist").
printed_size("Deathbloom Ritualist",3,5).
mana_value("Deathbloom Ritualist",5).
cost_symbol("Deathbloom Ritualist",1,b).
cost_symbol("Deathbloom Ritualist",2,g).
identity("Deathbloom Ritualist",b).
identity("Deathbloom Ritualist",g).
printed("Deathbloom Ritualist",type(creature)).
printed("Deathbloom Ritualist",subtype(creature,"Elf")).
printed("Deathbloom Ritualist",subtype(creature,"Warlock")).
printed("Deathbloom Ritualist",color(b)).
printed("Deathbloom Ritualist",color(g)).
printed("Deathbloom Ritualist",ability(("Deathbloom Ritualist",1))).
ability(("Deathbloom Ritualist",1),activated).
tap_cost(("Deathbloom Ritualist",1)).
adds(("Deathbloom Ritualist",1),mana(any_color,count(filter(graveyard(you),type(creature))))).
instruction(("Deathbloom Ritualist",1),1,game,might(mana)).

card("Deathbloom Thallid").
legal("Deathbloom Thallid").
printed_size("Deathbloom Thallid",3,2).
mana_value("Deathbloom Thallid",3).
cost_symbol("Deathbloom Thallid",1,b).
identity("Deathbloom Thallid",b).
printed("Deathbloom Thallid",type(creature)).
printed("Deathbloom Thallid",subtype(creature,"Fungus")).
printed("Deathbloom Thallid",color(b)).
printed("Deathbloom Thallid",ability(("Deathbloom Thallid",1))).
ability(("Deathbloom Thallid",1),triggered).
triggers(("Deathbloom Thallid",1),dies(filter(self,anything))).
instruction(("Deathbloom Thallid",1),1,game,might(newcomers)).

card("Deathbonnet Hulk").
legal("Deathbonnet Hulk").
printed_size("Deathbonnet Hulk",3,3).
mana_value("Deathbonnet Hulk",1).
costless("Deathbonnet Hulk").
identity("Deathbonnet Hulk",g).
printed("Deathbonnet Hulk",type(creature)).
printed("Deathbonnet Hulk",subtype(creature,"Fungus")).
printed("Deathbonnet Hulk",subtype(creature,"Horror")).
printed("Deathbonnet Hulk",color(g)).
printed("Deathbonnet Hulk",ability(("Deathbonnet Hulk",1))).
ability(("Deathbonnet Hulk",1),triggered).
may_trigger(("Deathbonnet Hulk",1),turn_begins(you)).
instruction(("Deathbonnet Hulk",1),1,game,might(cards)).
instruction(("Deathbonnet Hulk",1),1,self,might(counters)).
face_of("Deathbonnet Hulk","Deathbonnet Sprout // Deathbonnet Hulk",2).

card("Deathbonnet Sprout").
legal("Deathbonnet Sprout").
printed_size("Deathbonnet Sprout",1,1).
mana_value("Deathbonnet Sprout",1).
cost_symbol("Deathbonnet Sprout",1,g).
identity("Deathbonnet Sprout",g).
printed("Deathbonnet Sprout",type(creature)).
printed("Deathbonnet Sprout",subtype(creature,"Fungus")).
printed("Deathbonnet Sprout",color(g)).
printed("Deathbonnet Sprout",ability(("Deathbonnet Sprout",1))).
ability(("Deathbonnet Sprout",1),triggered).
may_trigger(("Deathbonnet Sprout",1),turn_begins(you)).
instruction(("Deathbonnet Sprout",1),1,game,might(cards)).
instruction(("Deathbonnet Sprout",1),2,self,might(traits)).
instruction(("Deathbonnet Sprout",1),2,self,might(size)).
instruction(("Deathbonnet Sprout",1),2,self,might(presence)).
instruction(("Deathbonnet Sprout",1),2,self,might(counters)).
guard(("Deathbonnet Sprout",1),2,only_if(at_least(count(filter(graveyard(you),type(creature))),3))).
face_of("Deathbonnet Sprout","Deathbonnet Sprout // Deathbonnet Hulk",1).

card("Deathbringer Liege").
legal("Deathbringer Liege").
printed_size("Deathbringer Liege",3,4).
mana_value("Deathbringer Liege",5).
cost_symbol("Deathbringer Liege",1,w).
cost_symbol("Deathbringer Liege",1,b).
cost_symbol("Deathbringer Liege",2,w).
cost_symbol("Deathbringer Liege",2,b).
cost_symbol("Deathbringer Liege",3,w).
cost_symbol("Deathbringer Liege",3,b).
identity("Deathbringer Liege",w).
identity("Deathbringer Liege",b).
printed("Deathbringer Liege",type(creature)).
printed("Deathbringer Liege",subtype(creature,"Horror")).
printed("Deathbringer Liege",color(w)).
printed("Deathbringer Liege",color(b)).
printed("Deathbringer Liege",ability(("Deathbringer Liege",1))).
ability(("Deathbringer Liege",1),static).
continuous(("Deathbringer Liege",1),1,filter(except(battlefield(you),self),both(color(w),type(creature))),always).
change(("Deathbringer Liege",1),1,boost(1,1)).
printed("Deathbringer Liege",ability(("Deathbringer Liege",2))).
ability(("Deathbringer Liege",2),static).
continuous(("Deathbringer Liege",2),1,filter(except(battlefield(you),self),both(color(b),type(creature))),always).
change(("Deathbringer Liege",2),1,boost(1,1)).
printed("Deathbringer Liege",ability(("Deathbringer Liege",3))).
ability(("Deathbringer Liege",3),triggered).
targeted(("Deathbringer Liege",3)).
triggers(("Deathbringer Liege",3),cast(you,filter(self,color(w)))).
target(("Deathbringer Liege",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deathbringer Liege",3),1,slot(1),might(tapped)).
printed("Deathbringer Liege",ability(("Deathbringer Liege",4))).
ability(("Deathbringer Liege",4),triggered).
targeted(("Deathbringer Liege",4)).
triggers(("Deathbringer Liege",4),cast(you,filter(self,color(b)))).
target(("Deathbringer Liege",4),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deathbringer Liege",4),1,slot(1),might(presence)).
instruction(("Deathbringer Liege",4),1,all,might(presence)).
instruction(("Deathbringer Liege",4),1,game,might(cards)).

card("Deathbringer Regent").
legal("Deathbringer Regent").
printed_size("Deathbringer Regent",5,6).
mana_value("Deathbringer Regent",7).
cost_symbol("Deathbringer Regent",1,b).
cost_symbol("Deathbringer Regent",2,b).
identity("Deathbringer Regent",b).
printed("Deathbringer Regent",type(creature)).
printed("Deathbringer Regent",subtype(creature,"Dragon")).
printed("Deathbringer Regent",color(b)).
printed("Deathbringer Regent",keyword("flying")).
printed("Deathbringer Regent",ability(("Deathbringer Regent",1))).
ability(("Deathbringer Regent",1),triggered).
triggers(("Deathbringer Regent",1),enters(filter(self,anything))).
triggers_if(("Deathbringer Regent",1),both(exists(filter(only(self,mark("cast_from_hand")),anything)),at_least(count(filter(except(battlefield(everyone),self),type(creature))),5))).
instruction(("Deathbringer Regent",1),1,each(filter(except(battlefield(everyone),self),type(creature))),move(destroy)).

card("Deathbringer Thoctar").
legal("Deathbringer Thoctar").
printed_size("Deathbringer Thoctar",3,3).
mana_value("Deathbringer Thoctar",6).
cost_symbol("Deathbringer Thoctar",1,b).
cost_symbol("Deathbringer Thoctar",2,r).
identity("Deathbringer Thoctar",b).
identity("Deathbringer Thoctar",r).
printed("Deathbringer Thoctar",type(creature)).
printed("Deathbringer Thoctar",subtype(creature,"Zombie")).
printed("Deathbringer Thoctar",subtype(creature,"Beast")).
printed("Deathbringer Thoctar",color(b)).
printed("Deathbringer Thoctar",color(r)).
printed("Deathbringer Thoctar",ability(("Deathbringer Thoctar",1))).
ability(("Deathbringer Thoctar",1),triggered).
triggers(("Deathbringer Thoctar",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Deathbringer Thoctar",1),1,self,might(counters)).
printed("Deathbringer Thoctar",ability(("Deathbringer Thoctar",2))).
ability(("Deathbringer Thoctar",2),activated).
targeted(("Deathbringer Thoctar",2)).
cost(("Deathbringer Thoctar",2),remove("+1/+1",1)).
target(("Deathbringer Thoctar",2),1,1,1,any).
instruction(("Deathbringer Thoctar",2),1,slot(1),damage(1)).

card("Deathcap Cultivator").
legal("Deathcap Cultivator").
printed_size("Deathcap Cultivator",2,1).
mana_value("Deathcap Cultivator",2).
cost_symbol("Deathcap Cultivator",1,g).
identity("Deathcap Cultivator",b).
identity("Deathcap Cultivator",g).
printed("Deathcap Cultivator",type(creature)).
printed("Deathcap Cultivator",subtype(creature,"Human")).
printed("Deathcap Cultivator",subtype(creature,"Druid")).
printed("Deathcap Cultivator",color(g)).
printed("Deathcap Cultivator",ability(("Deathcap Cultivator",1))).
ability(("Deathcap Cultivator",1),activated).
tap_cost(("Deathcap Cultivator",1)).
adds(("Deathcap Cultivator",1),mana(or(b,g),1)).
instruction(("Deathcap Cultivator",1),1,game,might(mana)).
printed("Deathcap Cultivator",ability(("Deathcap Cultivator",2))).
ability(("Deathcap Cultivator",2),static).
continuous(("Deathcap Cultivator",2),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Deathcap Cultivator",2),1,add(keyword("deathtouch"))).

card("Deathcap Glade").
legal("Deathcap Glade").
identity("Deathcap Glade",b).
identity("Deathcap Glade",g).
printed("Deathcap Glade",type(land)).
printed("Deathcap Glade",ability(("Deathcap Glade",1))).
ability(("Deathcap Glade",1),static).
on_entering(("Deathcap Glade",1)).
instruction(("Deathcap Glade",1),1,self,tap).
guard(("Deathcap Glade",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2)))).
printed("Deathcap Glade",ability(("Deathcap Glade",2))).
ability(("Deathcap Glade",2),activated).
tap_cost(("Deathcap Glade",2)).
adds(("Deathcap Glade",2),mana(or(b,g),1)).
instruction(("Deathcap Glade",2),1,game,might(mana)).

card("Deathcap Marionette").
legal("Deathcap Marionette").
printed_size("Deathcap Marionette",1,1).
mana_value("Deathcap Marionette",2).
cost_symbol("Deathcap Marionette",1,b).
identity("Deathcap Marionette",b).
printed("Deathcap Marionette",type(creature)).
printed("Deathcap Marionette",subtype(creature,"Fungus")).
printed("Deathcap Marionette",color(b)).
printed("Deathcap Marionette",keyword("deathtouch")).
printed("Deathcap Marionette",ability(("Deathcap Marionette",1))).
ability(("Deathcap Marionette",1),triggered).
triggers(("Deathcap Marionette",1),enters(filter(self,anything))).
instruction(("Deathcap Marionette",1),1,game,might(cards)).

card("Deathcoil Wurm").
legal("Deathcoil Wurm").
printed_size("Deathcoil Wurm",7,6).
mana_value("Deathcoil Wurm",8).
cost_symbol("Deathcoil Wurm",1,g).
cost_symbol("Deathcoil Wurm",2,g).
identity("Deathcoil Wurm",g).
printed("Deathcoil Wurm",type(creature)).
printed("Deathcoil Wurm",subtype(creature,"Wurm")).
printed("Deathcoil Wurm",color(g)).
printed("Deathcoil Wurm",ability(("Deathcoil Wurm",1))).
ability(("Deathcoil Wurm",1),static).

card("Deathcult Rogue").
legal("Deathcult Rogue").
printed_size("Deathcult Rogue",2,2).
mana_value("Deathcult Rogue",3).
cost_symbol("Deathcult Rogue",1,u).
cost_symbol("Deathcult Rogue",1,b).
cost_symbol("Deathcult Rogue",2,u).
cost_symbol("Deathcult Rogue",2,b).
identity("Deathcult Rogue",u).
identity("Deathcult Rogue",b).
printed("Deathcult Rogue",type(creature)).
printed("Deathcult Rogue",subtype(creature,"Human")).
printed("Deathcult Rogue",subtype(creature,"Rogue")).
printed("Deathcult Rogue",color(u)).
printed("Deathcult Rogue",color(b)).
printed("Deathcult Rogue",ability(("Deathcult Rogue",1))).
ability(("Deathcult Rogue",1),static).

card("Deathcurse Ogre").
legal("Deathcurse Ogre").
printed_size("Deathcurse Ogre",3,3).
mana_value("Deathcurse Ogre",6).
cost_symbol("Deathcurse Ogre",1,b).
identity("Deathcurse Ogre",b).
printed("Deathcurse Ogre",type(creature)).
printed("Deathcurse Ogre",subtype(creature,"Ogre")).
printed("Deathcurse Ogre",subtype(creature,"Warrior")).
printed("Deathcurse Ogre",color(b)).
printed("Deathcurse Ogre",ability(("Deathcurse Ogre",1))).
ability(("Deathcurse Ogre",1),triggered).
triggers(("Deathcurse Ogre",1),dies(filter(self,anything))).
instruction(("Deathcurse Ogre",1),1,players(everyone),lose_life(3)).

card("Deathforge Shaman").
legal("Deathforge Shaman").
printed_size("Deathforge Shaman",4,3).
mana_value("Deathforge Shaman",5).
cost_symbol("Deathforge Shaman",1,r).
identity("Deathforge Shaman",r).
printed("Deathforge Shaman",type(creature)).
printed("Deathforge Shaman",subtype(creature,"Ogre")).
printed("Deathforge Shaman",subtype(creature,"Shaman")).
printed("Deathforge Shaman",color(r)).
printed("Deathforge Shaman",keyword("multikicker")).
printed("Deathforge Shaman",ability(("Deathforge Shaman",1))).
ability(("Deathforge Shaman",1),triggered).
targeted(("Deathforge Shaman",1)).
triggers(("Deathforge Shaman",1),enters(filter(self,anything))).
target(("Deathforge Shaman",1),1,1,1,player(everyone)).
target(("Deathforge Shaman",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Deathforge Shaman",1),1,slot(1),might(damage)).
instruction(("Deathforge Shaman",1),1,game,might(life)).

card("Deathgaze Cockatrice").
legal("Deathgaze Cockatrice").
printed_size("Deathgaze Cockatrice",2,2).
mana_value("Deathgaze Cockatrice",4).
cost_symbol("Deathgaze Cockatrice",1,b).
cost_symbol("Deathgaze Cockatrice",2,b).
identity("Deathgaze Cockatrice",b).
printed("Deathgaze Cockatrice",type(creature)).
printed("Deathgaze Cockatrice",subtype(creature,"Cockatrice")).
printed("Deathgaze Cockatrice",color(b)).
printed("Deathgaze Cockatrice",keyword("flying")).
printed("Deathgaze Cockatrice",keyword("deathtouch")).

card("Deathgazer").
legal("Deathgazer").
printed_size("Deathgazer",2,2).
mana_value("Deathgazer",4).
cost_symbol("Deathgazer",1,b).
identity("Deathgazer",b).
printed("Deathgazer",type(creature)).
printed("Deathgazer",subtype(creature,"Lizard")).
printed("Deathgazer",color(b)).
printed("Deathgazer",ability(("Deathgazer",1))).
ability(("Deathgazer",1),triggered).

card("Deathgorge Scavenger").
legal("Deathgorge Scavenger").
printed_size("Deathgorge Scavenger",3,2).
mana_value("Deathgorge Scavenger",3).
cost_symbol("Deathgorge Scavenger",1,g).
identity("Deathgorge Scavenger",g).
printed("Deathgorge Scavenger",type(creature)).
printed("Deathgorge Scavenger",subtype(creature,"Dinosaur")).
printed("Deathgorge Scavenger",color(g)).
printed("Deathgorge Scavenger",ability(("Deathgorge Scavenger",1))).
ability(("Deathgorge Scavenger",1),triggered).
targeted(("Deathgorge Scavenger",1)).
lasting(("Deathgorge Scavenger",1)).
on_source(("Deathgorge Scavenger",1)).
continuous(("Deathgorge Scavenger",1),1,filter(target,anything),always).
change(("Deathgorge Scavenger",1),1,boost(1,1)).
triggers(("Deathgorge Scavenger",1),enters(filter(self,anything))).
target(("Deathgorge Scavenger",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Deathgorge Scavenger",1),1,slot(1),might(presence)).
instruction(("Deathgorge Scavenger",1),1,game,might(cards)).
instruction(("Deathgorge Scavenger",1),1,game,might(life)).
instruction(("Deathgorge Scavenger",1),1,self,might(brief(size))).

card("Deathgreeter").
legal("Deathgreeter").
printed_size("Deathgreeter",1,1).
mana_value("Deathgreeter",1).
cost_symbol("Deathgreeter",1,b).
identity("Deathgreeter",b).
printed("Deathgreeter",type(creature)).
printed("Deathgreeter",subtype(creature,"Human")).
printed("Deathgreeter",subtype(creature,"Shaman")).
printed("Deathgreeter",color(b)).
printed("Deathgreeter",ability(("Deathgreeter",1))).
ability(("Deathgreeter",1),triggered).
triggers(("Deathgreeter",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Deathgreeter",1),1,game,might(life)).

card("Deathgrip").
legal("Deathgrip").
mana_value("Deathgrip",2).
cost_symbol("Deathgrip",1,b).
cost_symbol("Deathgrip",2,b).
identity("Deathgrip",b).
printed("Deathgrip",type(enchantment)).
printed("Deathgrip",color(b)).
printed("Deathgrip",ability(("Deathgrip",1))).
ability(("Deathgrip",1),activated).
targeted(("Deathgrip",1)).
target(("Deathgrip",1),1,1,1,spell(everyone,filter(self,color(g)))).
instruction(("Deathgrip",1),1,slot(1),cancel).

card("Deathknell Berserker").
legal("Deathknell Berserker").
printed_size("Deathknell Berserker",2,2).
mana_value("Deathknell Berserker",2).
cost_symbol("Deathknell Berserker",1,b).
identity("Deathknell Berserker",b).
printed("Deathknell Berserker",type(creature)).
printed("Deathknell Berserker",subtype(creature,"Elf")).
printed("Deathknell Berserker",subtype(creature,"Berserker")).
printed("Deathknell Berserker",color(b)).
printed("Deathknell Berserker",ability(("Deathknell Berserker",1))).
ability(("Deathknell Berserker",1),triggered).
triggers(("Deathknell Berserker",1),dies(filter(self,anything))).
triggers_if(("Deathknell Berserker",1),unknown).
instruction(("Deathknell Berserker",1),1,game,might(newcomers)).

card("Deathknell Kami").
legal("Deathknell Kami").
printed_size("Deathknell Kami",0,1).
mana_value("Deathknell Kami",2).
cost_symbol("Deathknell Kami",1,b).
identity("Deathknell Kami",b).
printed("Deathknell Kami",type(creature)).
printed("Deathknell Kami",subtype(creature,"Spirit")).
printed("Deathknell Kami",color(b)).
printed("Deathknell Kami",keyword("flying")).
printed("Deathknell Kami",keyword("soulshift")).
printed("Deathknell Kami",ability(("Deathknell Kami",1))).
ability(("Deathknell Kami",1),activated).
lasting(("Deathknell Kami",1)).
on_source(("Deathknell Kami",1)).
continuous(("Deathknell Kami",1),1,filter(target,anything),always).
change(("Deathknell Kami",1),1,boost(1,1)).
instruction(("Deathknell Kami",1),1,self,boost(1,1)).
instruction(("Deathknell Kami",1),2,future,might(presence)).
instruction(("Deathknell Kami",1),2,game,might(cards)).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Deathlace").
legal("Deathlace").
mana_value("Deathlace",1).
cost_symbol("Deathlace",1,b).
identity("Deathlace",b).
printed("Deathlace",type(instant)).
printed("Deathlace",color(b)).
printed("Deathlace",ability(("Deathlace",1))).
ability(("Deathlace",1),spell).
targeted(("Deathlace",1)).
lasting(("Deathlace",1)).
continuous(("Deathlace",1),1,filter(target,anything),always).
change(("Deathlace",1),1,clear(colors)).
change(("Deathlace",1),1,add(color(b))).
target(("Deathlace",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Deathlace",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Deathlace",1),1,slot(1),begin(game)).
instruction(("Deathlace",1),1,slot(1),otherwise(traits)).
instruction(("Deathlace",1),1,slot(1),otherwise(size)).
instruction(("Deathlace",1),1,slot(1),otherwise(presence)).
instruction(("Deathlace",1),1,slot(1),otherwise(counters)).

card("Deathleaper, Terror Weapon").
legal("Deathleaper, Terror Weapon").
printed_size("Deathleaper, Terror Weapon",3,3).
mana_value("Deathleaper, Terror Weapon",4).
cost_symbol("Deathleaper, Terror Weapon",1,r).
cost_symbol("Deathleaper, Terror Weapon",2,g).
identity("Deathleaper, Terror Weapon",r).
identity("Deathleaper, Terror Weapon",g).
printed("Deathleaper, Terror Weapon",supertype(legendary)).
printed("Deathleaper, Terror Weapon",type(creature)).
printed("Deathleaper, Terror Weapon",subtype(creature,"Tyranid")).
printed("Deathleaper, Terror Weapon",color(r)).
printed("Deathleaper, Terror Weapon",color(g)).
printed("Deathleaper, Terror Weapon",keyword("flash")).
printed("Deathleaper, Terror Weapon",keyword("haste")).
printed("Deathleaper, Terror Weapon",ability(("Deathleaper, Terror Weapon",1))).
ability(("Deathleaper, Terror Weapon",1),static).
continuous(("Deathleaper, Terror Weapon",1),1,filter(only(battlefield(you),mark("entered_this_turn")),type(creature)),always).
change(("Deathleaper, Terror Weapon",1),1,add(keyword("double strike"))).

card("Deathless Ancient").
legal("Deathless Ancient").
printed_size("Deathless Ancient",4,4).
mana_value("Deathless Ancient",6).
cost_symbol("Deathless Ancient",1,b).
cost_symbol("Deathless Ancient",2,b).
identity("Deathless Ancient",b).
printed("Deathless Ancient",type(creature)).
printed("Deathless Ancient",subtype(creature,"Vampire")).
printed("Deathless Ancient",subtype(creature,"Knight")).
printed("Deathless Ancient",color(b)).
printed("Deathless Ancient",keyword("flying")).
printed("Deathless Ancient",ability(("Deathless Ancient",1))).
ability(("Deathless Ancient",1),activated).
cost(("Deathless Ancient",1),give(tap,3,filter(battlefield(you),subtype(creature,"Vampire")))).
restriction(("Deathless Ancient",1),elsewhere).

card("Deathless Angel").
legal("Deathless Angel").
printed_size("Deathless Angel",5,7).
mana_value("Deathless Angel",6).
cost_symbol("Deathless Angel",1,w).
cost_symbol("Deathless Angel",2,w).
identity("Deathless Angel",w).
printed("Deathless Angel",type(creature)).
printed("Deathless Angel",subtype(creature,"Angel")).
printed("Deathless Angel",color(w)).
printed("Deathless Angel",keyword("flying")).
printed("Deathless Angel",ability(("Deathless Angel",1))).
ability(("Deathless Angel",1),activated).
targeted(("Deathless Angel",1)).
lasting(("Deathless Angel",1)).
continuous(("Deathless Angel",1),1,filter(target,anything),always).
change(("Deathless Angel",1),1,add(keyword("indestructible"))).
target(("Deathless Angel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deathless Angel",1),1,slot(1),grant("indestructible")).

card("Deathless Behemoth").
legal("Deathless Behemoth").
printed_size("Deathless Behemoth",6,6).
mana_value("Deathless Behemoth",6).
printed("Deathless Behemoth",type(creature)).
printed("Deathless Behemoth",subtype(creature,"Eldrazi")).
printed("Deathless Behemoth",keyword("vigilance")).
printed("Deathless Behemoth",ability(("Deathless Behemoth",1))).
ability(("Deathless Behemoth",1),activated).
cost(("Deathless Behemoth",1),give(sacrifice,2,filter(battlefield(everyone),both(subtype(creature,"Eldrazi"),subtype(creature,"Scion"))))).
restriction(("Deathless Behemoth",1),elsewhere).

card("Deathless Knight").
legal("Deathless Knight").
printed_size("Deathless Knight",4,2).
mana_value("Deathless Knight",4).
cost_symbol("Deathless Knight",1,b).
cost_symbol("Deathless Knight",1,g).
cost_symbol("Deathless Knight",2,b).
cost_symbol("Deathless Knight",2,g).
cost_symbol("Deathless Knight",3,b).
cost_symbol("Deathless Knight",3,g).
cost_symbol("Deathless Knight",4,b).
cost_symbol("Deathless Knight",4,g).
identity("Deathless Knight",b).
identity("Deathless Knight",g).
printed("Deathless Knight",type(creature)).
printed("Deathless Knight",subtype(creature,"Skeleton")).
printed("Deathless Knight",subtype(creature,"Knight")).
printed("Deathless Knight",color(b)).
printed("Deathless Knight",color(g)).
printed("Deathless Knight",keyword("haste")).
printed("Deathless Knight",ability(("Deathless Knight",1))).
ability(("Deathless Knight",1),triggered).
may_trigger(("Deathless Knight",1),life).
works_elsewhere(("Deathless Knight",1)).
instruction(("Deathless Knight",1),1,self,might(presence)).
instruction(("Deathless Knight",1),1,game,might(cards)).

card("Deathless Pilot").
legal("Deathless Pilot").
printed_size("Deathless Pilot",2,2).
mana_value("Deathless Pilot",2).
cost_symbol("Deathless Pilot",1,b).
identity("Deathless Pilot",b).
printed("Deathless Pilot",type(creature)).
printed("Deathless Pilot",subtype(creature,"Zombie")).
printed("Deathless Pilot",subtype(creature,"Pilot")).
printed("Deathless Pilot",color(b)).
printed("Deathless Pilot",ability(("Deathless Pilot",1))).
ability(("Deathless Pilot",1),static).
governs(("Deathless Pilot",1),unread(permitting),filter(self,anything),always).
printed("Deathless Pilot",ability(("Deathless Pilot",2))).
ability(("Deathless Pilot",2),activated).
restriction(("Deathless Pilot",2),elsewhere).

card("Deathly Ride").
legal("Deathly Ride").
mana_value("Deathly Ride",2).
cost_symbol("Deathly Ride",1,b).
identity("Deathly Ride",b).
printed("Deathly Ride",type(sorcery)).
printed("Deathly Ride",subtype(instant,"Adventure")).
printed("Deathly Ride",color(b)).
printed("Deathly Ride",ability(("Deathly Ride",1))).
ability(("Deathly Ride",1),spell).
targeted(("Deathly Ride",1)).
target(("Deathly Ride",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Deathly Ride",1),1,slot(1),might(presence)).
instruction(("Deathly Ride",1),1,game,might(cards)).
face_of("Deathly Ride","Fell Horseman // Deathly Ride",2).

card("Deathmark").
legal("Deathmark").
mana_value("Deathmark",1).
cost_symbol("Deathmark",1,b).
identity("Deathmark",b).
printed("Deathmark",type(sorcery)).
printed("Deathmark",color(b)).
printed("Deathmark",ability(("Deathmark",1))).
ability(("Deathmark",1),spell).
targeted(("Deathmark",1)).
target(("Deathmark",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(g),type(creature)),both(color(w),type(creature)))))).
instruction(("Deathmark",1),1,slot(1),move(destroy)).

card("Deathmark Prelate").
legal("Deathmark Prelate").
printed_size("Deathmark Prelate",2,3).
mana_value("Deathmark Prelate",4).
cost_symbol("Deathmark Prelate",1,b).
identity("Deathmark Prelate",b).
printed("Deathmark Prelate",type(creature)).
printed("Deathmark Prelate",subtype(creature,"Human")).
printed("Deathmark Prelate",subtype(creature,"Cleric")).
printed("Deathmark Prelate",color(b)).
printed("Deathmark Prelate",ability(("Deathmark Prelate",1))).
ability(("Deathmark Prelate",1),activated).
tap_cost(("Deathmark Prelate",1)).
targeted(("Deathmark Prelate",1)).
cost(("Deathmark Prelate",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Zombie")))).
target(("Deathmark Prelate",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Zombie")),type(creature))))).
instruction(("Deathmark Prelate",1),1,slot(1),move(destroy)).

card("Deathmask Nezumi").
legal("Deathmask Nezumi").
printed_size("Deathmask Nezumi",2,2).
mana_value("Deathmask Nezumi",3).
cost_symbol("Deathmask Nezumi",1,b).
identity("Deathmask Nezumi",b).
printed("Deathmask Nezumi",type(creature)).
printed("Deathmask Nezumi",subtype(creature,"Rat")).
printed("Deathmask Nezumi",subtype(creature,"Shaman")).
printed("Deathmask Nezumi",color(b)).
printed("Deathmask Nezumi",ability(("Deathmask Nezumi",1))).
ability(("Deathmask Nezumi",1),static).
continuous(("Deathmask Nezumi",1),1,filter(self,anything),at_least(count(filter(hand(you),anything)),7)).
change(("Deathmask Nezumi",1),1,boost(2,1)).
change(("Deathmask Nezumi",1),1,add(keyword("fear"))).

card("Deathmist Raptor").
legal("Deathmist Raptor").
printed_size("Deathmist Raptor",3,3).
mana_value("Deathmist Raptor",3).
cost_symbol("Deathmist Raptor",1,g).
cost_symbol("Deathmist Raptor",2,g).
identity("Deathmist Raptor",g).
printed("Deathmist Raptor",type(creature)).
printed("Deathmist Raptor",subtype(creature,"Dinosaur")).
printed("Deathmist Raptor",subtype(creature,"Beast")).
printed("Deathmist Raptor",color(g)).
printed("Deathmist Raptor",keyword("deathtouch")).
printed("Deathmist Raptor",keyword("megamorph")).
printed("Deathmist Raptor",ability(("Deathmist Raptor",1))).
ability(("Deathmist Raptor",1),triggered).

card("Deathpact Angel").
legal("Deathpact Angel").
printed_size("Deathpact Angel",5,5).
mana_value("Deathpact Angel",6).
cost_symbol("Deathpact Angel",1,w).
cost_symbol("Deathpact Angel",2,b).
cost_symbol("Deathpact Angel",3,b).
identity("Deathpact Angel",w).
identity("Deathpact Angel",b).
printed("Deathpact Angel",type(creature)).
printed("Deathpact Angel",subtype(creature,"Angel")).
printed("Deathpact Angel",color(w)).
printed("Deathpact Angel",color(b)).
printed("Deathpact Angel",keyword("flying")).
printed("Deathpact Angel",ability(("Deathpact Angel",1))).
ability(("Deathpact Angel",1),triggered).
triggers(("Deathpact Angel",1),dies(filter(self,anything))).
instruction(("Deathpact Angel",1),1,game,might(newcomers)).

card("Deathreap Ritual").
legal("Deathreap Ritual").
mana_value("Deathreap Ritual",4).
cost_symbol("Deathreap Ritual",1,b).
cost_symbol("Deathreap Ritual",2,g).
identity("Deathreap Ritual",b).
identity("Deathreap Ritual",g).
printed("Deathreap Ritual",type(enchantment)).
printed("Deathreap Ritual",color(b)).
printed("Deathreap Ritual",color(g)).
printed("Deathreap Ritual",ability(("Deathreap Ritual",1))).
ability(("Deathreap Ritual",1),triggered).
may_trigger(("Deathreap Ritual",1),turn_ends(everyone)).
triggers_if(("Deathreap Ritual",1),unknown).
instruction(("Deathreap Ritual",1),1,game,might(cards)).

card("Deathrender").
legal("Deathrender").
mana_value("Deathrender",4).
printed("Deathrender",type(artifact)).
printed("Deathrender",subtype(artifact,"Equipment")).
printed("Deathrender",keyword("equip")).
printed("Deathrender",ability(("Deathrender",1))).
ability(("Deathrender",1),static).
continuous(("Deathrender",1),1,filter(attached,anything),always).
change(("Deathrender",1),1,boost(2,2)).
printed("Deathrender",ability(("Deathrender",2))).
ability(("Deathrender",2),triggered).
triggers(("Deathrender",2),dies(filter(attached,anything))).
instruction(("Deathrender",2),1,future,might(anything)).
printed("Deathrender",ability(("Deathrender",3))).
ability(("Deathrender",3),activated).
targeted(("Deathrender",3)).
target(("Deathrender",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Deathrender",3),1,slot(1),attach).

card("Deathrite Shaman").
legal("Deathrite Shaman").
printed_size("Deathrite Shaman",1,2).
mana_value("Deathrite Shaman",1).
cost_symbol("Deathrite Shaman",1,b).
cost_symbol("Deathrite Shaman",1,g).
identity("Deathrite Shaman",b).
identity("Deathrite Shaman",g).
printed("Deathrite Shaman",type(creature)).
printed("Deathrite Shaman",subtype(creature,"Elf")).
printed("Deathrite Shaman",subtype(creature,"Shaman")).
printed("Deathrite Shaman",color(b)).
printed("Deathrite Shaman",color(g)).
printed("Deathrite Shaman",ability(("Deathrite Shaman",1))).
ability(("Deathrite Shaman",1),activated).
tap_cost(("Deathrite Shaman",1)).
targeted(("Deathrite Shaman",1)).
adds(("Deathrite Shaman",1),mana(any_color,1)).
target(("Deathrite Shaman",1),1,1,1,card(filter(graveyard(everyone),type(land)))).
instruction(("Deathrite Shaman",1),1,slot(1),move(exile)).
instruction(("Deathrite Shaman",1),2,game,might(mana)).
printed("Deathrite Shaman",ability(("Deathrite Shaman",2))).
ability(("Deathrite Shaman",2),activated).
tap_cost(("Deathrite Shaman",2)).
targeted(("Deathrite Shaman",2)).
target(("Deathrite Shaman",2),1,1,1,card(filter(graveyard(everyone),either(type(instant),type(sorcery))))).
instruction(("Deathrite Shaman",2),1,slot(1),move(exile)).
instruction(("Deathrite Shaman",2),2,players(opponents),lose_life(2)).
printed("Deathrite Shaman",ability(("Deathrite Shaman",3))).
ability(("Deathrite Shaman",3),activated).
tap_cost(("Deathrite Shaman",3)).
targeted(("Deathrite Shaman",3)).
target(("Deathrite Shaman",3),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Deathrite Shaman",3),1,slot(1),move(exile)).
instruction(("Deathrite Shaman",3),2,players(you),gain_life(2)).

card("Death's Approach").
legal("Death's Approach").
mana_value("Death's Approach",1).
cost_symbol("Death's Approach",1,b).
identity("Death's Approach",b).
printed("Death's Approach",type(enchantment)).
printed("Death's Approach",subtype(enchantment,"Aura")).
printed("Death's Approach",color(b)).
printed("Death's Approach",keyword("enchant")).
printed("Death's Approach",ability(("Death's Approach",1))).
ability(("Death's Approach",1),static).
enchants(("Death's Approach",1)).
target(("Death's Approach",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Death's Approach",ability(("Death's Approach",2))).
ability(("Death's Approach",2),static).
unmodelled(("Death's Approach",2),size,filter(attached,anything)).
governs(("Death's Approach",2),unread(shrinking),filter(attached,anything),always).

card("Death's Caress").
legal("Death's Caress").
mana_value("Death's Caress",5).
cost_symbol("Death's Caress",1,b).
cost_symbol("Death's Caress",2,b).
identity("Death's Caress",b).
printed("Death's Caress",type(sorcery)).
printed("Death's Caress",color(b)).
printed("Death's Caress",ability(("Death's Caress",1))).
ability(("Death's Caress",1),spell).
targeted(("Death's Caress",1)).
target(("Death's Caress",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Death's Caress",1),1,slot(1),move(destroy)).
instruction(("Death's Caress",1),2,game,might(life)).

card("Death's Duet").
legal("Death's Duet").
mana_value("Death's Duet",3).
cost_symbol("Death's Duet",1,b).
identity("Death's Duet",b).
printed("Death's Duet",type(sorcery)).
printed("Death's Duet",color(b)).
printed("Death's Duet",ability(("Death's Duet",1))).
ability(("Death's Duet",1),spell).
targeted(("Death's Duet",1)).
target(("Death's Duet",1),1,2,2,card(filter(graveyard(you),type(creature)))).
instruction(("Death's Duet",1),1,slot(1),might(presence)).
instruction(("Death's Duet",1),1,game,might(cards)).

card("Death's-Head Buzzard").
legal("Death's-Head Buzzard").
printed_size("Death's-Head Buzzard",2,1).
mana_value("Death's-Head Buzzard",3).
cost_symbol("Death's-Head Buzzard",1,b).
cost_symbol("Death's-Head Buzzard",2,b).
identity("Death's-Head Buzzard",b).
printed("Death's-Head Buzzard",type(creature)).
printed("Death's-Head Buzzard",subtype(creature,"Bird")).
printed("Death's-Head Buzzard",color(b)).
printed("Death's-Head Buzzard",keyword("flying")).
printed("Death's-Head Buzzard",ability(("Death's-Head Buzzard",1))).
ability(("Death's-Head Buzzard",1),triggered).
lasting(("Death's-Head Buzzard",1)).
continuous(("Death's-Head Buzzard",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Death's-Head Buzzard",1),1,boost(-1,-1)).
triggers(("Death's-Head Buzzard",1),dies(filter(self,anything))).
instruction(("Death's-Head Buzzard",1),1,each(filter(battlefield(everyone),type(creature))),boost(-1,-1)).

card("Death's Oasis").
legal("Death's Oasis").
mana_value("Death's Oasis",3).
cost_symbol("Death's Oasis",1,w).
cost_symbol("Death's Oasis",2,b).
cost_symbol("Death's Oasis",3,g).
identity("Death's Oasis",w).
identity("Death's Oasis",b).
identity("Death's Oasis",g).
printed("Death's Oasis",type(enchantment)).
printed("Death's Oasis",color(w)).
printed("Death's Oasis",color(b)).
printed("Death's Oasis",color(g)).
printed("Death's Oasis",ability(("Death's Oasis",1))).
ability(("Death's Oasis",1),triggered).
triggers(("Death's Oasis",1),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Death's Oasis",1),1,game,might(cards)).
instruction(("Death's Oasis",1),1,all,might(presence)).
printed("Death's Oasis",ability(("Death's Oasis",2))).
ability(("Death's Oasis",2),activated).
cost(("Death's Oasis",2),give(sacrifice,1,filter(self,anything))).
instruction(("Death's Oasis",2),1,game,might(life)).

card("Death's Presence").
legal("Death's Presence").
mana_value("Death's Presence",6).
cost_symbol("Death's Presence",1,g).
identity("Death's Presence",g).
printed("Death's Presence",type(enchantment)).
printed("Death's Presence",color(g)).
printed("Death's Presence",ability(("Death's Presence",1))).
ability(("Death's Presence",1),triggered).
targeted(("Death's Presence",1)).
triggers(("Death's Presence",1),dies(filter(battlefield(you),type(creature)))).
target(("Death's Presence",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Death's Presence",1),1,slot(1),might(counters)).

card("Death's Shadow").
legal("Death's Shadow").
printed_size("Death's Shadow",13,13).
mana_value("Death's Shadow",1).
cost_symbol("Death's Shadow",1,b).
identity("Death's Shadow",b).
printed("Death's Shadow",type(creature)).
printed("Death's Shadow",subtype(creature,"Avatar")).
printed("Death's Shadow",color(b)).
printed("Death's Shadow",ability(("Death's Shadow",1))).
ability(("Death's Shadow",1),static).
continuous(("Death's Shadow",1),1,filter(self,anything),always).
change(("Death's Shadow",1),1,boost(product(-1,stat(you,"life")),product(-1,stat(you,"life")))).
governs(("Death's Shadow",1),unread(shrinking),filter(self,anything),always).

card("Deathspore Thallid").
legal("Deathspore Thallid").
printed_size("Deathspore Thallid",1,1).
mana_value("Deathspore Thallid",2).
cost_symbol("Deathspore Thallid",1,b).
identity("Deathspore Thallid",b).
printed("Deathspore Thallid",type(creature)).
printed("Deathspore Thallid",subtype(creature,"Zombie")).
printed("Deathspore Thallid",subtype(creature,"Fungus")).
printed("Deathspore Thallid",color(b)).
printed("Deathspore Thallid",ability(("Deathspore Thallid",1))).
ability(("Deathspore Thallid",1),triggered).
may_trigger(("Deathspore Thallid",1),turn_begins(you)).
instruction(("Deathspore Thallid",1),1,self,put("spore",1)).
printed("Deathspore Thallid",ability(("Deathspore Thallid",2))).
ability(("Deathspore Thallid",2),activated).
cost(("Deathspore Thallid",2),remove("spore",3)).
instruction(("Deathspore Thallid",2),1,game,might(newcomers)).
printed("Deathspore Thallid",ability(("Deathspore Thallid",3))).
ability(("Deathspore Thallid",3),activated).
targeted(("Deathspore Thallid",3)).
lasting(("Deathspore Thallid",3)).
continuous(("Deathspore Thallid",3),1,filter(target,anything),always).
change(("Deathspore Thallid",3),1,boost(-1,-1)).
cost(("Deathspore Thallid",3),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Saproling")))).
target(("Deathspore Thallid",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deathspore Thallid",3),1,slot(1),boost(-1,-1)).

card("Deathsprout").
legal("Deathsprout").
mana_value("Deathsprout",4).
cost_symbol("Deathsprout",1,b).
cost_symbol("Deathsprout",2,b).
cost_symbol("Deathsprout",3,g).
identity("Deathsprout",b).
identity("Deathsprout",g).
printed("Deathsprout",type(instant)).
printed("Deathsprout",color(b)).
printed("Deathsprout",color(g)).
printed("Deathsprout",ability(("Deathsprout",1))).
ability(("Deathsprout",1),spell).
targeted(("Deathsprout",1)).
target(("Deathsprout",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deathsprout",1),1,slot(1),move(destroy)).
instruction(("Deathsprout",1),2,game,might(newcomers)).
instruction(("Deathsprout",1),2,game,might(cards)).

card("Deb Thomas").
mana_value("Deb Thomas",4).
cost_symbol("Deb Thomas",1,r).
identity("Deb Thomas",r).
printed("Deb Thomas",supertype(legendary)).
printed("Deb Thomas",type(planeswalker)).
printed("Deb Thomas",subtype(planeswalker,"Deb")).
printed("Deb Thomas",color(r)).
printed("Deb Thomas",ability(("Deb Thomas",1))).
ability(("Deb Thomas",1),triggered).
may_trigger(("Deb Thomas",1),enters(filter(battlefield(everyone),subtype(creature,"Employee")))).
instruction(("Deb Thomas",1),1,self,put("loyalty",1)).
printed("Deb Thomas",ability(("Deb Thomas",2))).
ability(("Deb Thomas",2),loyalty).
cost(("Deb Thomas",2),put("loyalty",1)).
instruction(("Deb Thomas",2),1,game,might(newcomers)).
printed("Deb Thomas",ability(("Deb Thomas",3))).
ability(("Deb Thomas",3),loyalty).
lasting(("Deb Thomas",3)).
unmodelled(("Deb Thomas",3),size,filter(battlefield(you),either(subtype(creature,"Employee"),subtype(creature,"Dog")))).
cost(("Deb Thomas",3),x).
cost(("Deb Thomas",3),remove("loyalty",x)).
instruction(("Deb Thomas",3),1,each(filter(battlefield(you),either(subtype(creature,"Employee"),subtype(creature,"Dog")))),boost(x,0)).
starts_with("Deb Thomas","loyalty",3).

card("Debilitating Injury").
legal("Debilitating Injury").
mana_value("Debilitating Injury",2).
cost_symbol("Debilitating Injury",1,b).
identity("Debilitating Injury",b).
printed("Debilitating Injury",type(enchantment)).
printed("Debilitating Injury",subtype(enchantment,"Aura")).
printed("Debilitating Injury",color(b)).
printed("Debilitating Injury",keyword("enchant")).
printed("Debilitating Injury",ability(("Debilitating Injury",1))).
ability(("Debilitating Injury",1),static).
enchants(("Debilitating Injury",1)).
target(("Debilitating Injury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Debilitating Injury",ability(("Debilitating Injury",2))).
ability(("Debilitating Injury",2),static).
continuous(("Debilitating Injury",2),1,filter(attached,anything),always).
change(("Debilitating Injury",2),1,boost(-2,-2)).
governs(("Debilitating Injury",2),unread(shrinking),filter(attached,anything),always).

card("Debris Beetle").
legal("Debris Beetle").
printed_size("Debris Beetle",6,6).
mana_value("Debris Beetle",4).
cost_symbol("Debris Beetle",1,b).
cost_symbol("Debris Beetle",2,g).
identity("Debris Beetle",b).
identity("Debris Beetle",g).
printed("Debris Beetle",type(artifact)).
printed("Debris Beetle",subtype(artifact,"Vehicle")).
printed("Debris Beetle",color(b)).
printed("Debris Beetle",color(g)).
printed("Debris Beetle",keyword("trample")).
printed("Debris Beetle",keyword("crew")).
printed("Debris Beetle",ability(("Debris Beetle",1))).
ability(("Debris Beetle",1),triggered).
triggers(("Debris Beetle",1),enters(filter(self,anything))).
instruction(("Debris Beetle",1),1,players(opponents),lose_life(3)).
instruction(("Debris Beetle",1),2,players(you),gain_life(3)).
printed("Debris Beetle",ability(("Debris Beetle",2))).
ability(("Debris Beetle",2),activated).
lasting(("Debris Beetle",2)).
on_source(("Debris Beetle",2)).
continuous(("Debris Beetle",2),1,filter(target,anything),always).
change(("Debris Beetle",2),1,add(type(artifact))).
change(("Debris Beetle",2),1,add(type(creature))).
cost(("Debris Beetle",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Debris Beetle",2),1,self,begin(turn)).
instruction(("Debris Beetle",2),1,self,otherwise(brief(traits))).
instruction(("Debris Beetle",2),1,self,otherwise(brief(size))).
instruction(("Debris Beetle",2),1,self,otherwise(presence)).
instruction(("Debris Beetle",2),1,self,otherwise(counters)).

card("Debris Field Crusher").
legal("Debris Field Crusher").
printed_size("Debris Field Crusher",1,5).
mana_value("Debris Field Crusher",5).
cost_symbol("Debris Field Crusher",1,r).
identity("Debris Field Crusher",r).
printed("Debris Field Crusher",type(artifact)).
printed("Debris Field Crusher",subtype(artifact,"Spacecraft")).
printed("Debris Field Crusher",color(r)).
printed("Debris Field Crusher",keyword("station")).
printed("Debris Field Crusher",ability(("Debris Field Crusher",1))).
ability(("Debris Field Crusher",1),triggered).
targeted(("Debris Field Crusher",1)).
triggers(("Debris Field Crusher",1),enters(filter(self,anything))).
target(("Debris Field Crusher",1),1,1,1,any).
instruction(("Debris Field Crusher",1),1,slot(1),damage(3)).
printed("Debris Field Crusher",ability(("Debris Field Crusher",2))).
ability(("Debris Field Crusher",2),activated).
cost(("Debris Field Crusher",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Debris Field Crusher",2),1,self,might(counters)).
printed("Debris Field Crusher",ability(("Debris Field Crusher",3))).
ability(("Debris Field Crusher",3),static).
continuous(("Debris Field Crusher",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Debris Field Crusher",3),1,add(type(creature))).
printed("Debris Field Crusher",ability(("Debris Field Crusher",4))).
ability(("Debris Field Crusher",4),static).
continuous(("Debris Field Crusher",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Debris Field Crusher",4),1,add(keyword("flying"))).
printed("Debris Field Crusher",ability(("Debris Field Crusher",5))).
ability(("Debris Field Crusher",5),static).
ability(("Debris Field Crusher",6),activated).
lasting(("Debris Field Crusher",6)).
on_source(("Debris Field Crusher",6)).
continuous(("Debris Field Crusher",6),1,filter(target,anything),always).
change(("Debris Field Crusher",6),1,boost(2,0)).
instruction(("Debris Field Crusher",6),1,self,boost(2,0)).
continuous(("Debris Field Crusher",5),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Debris Field Crusher",5),1,add(ability(("Debris Field Crusher",6)))).

card("Debt of Loyalty").
legal("Debt of Loyalty").
mana_value("Debt of Loyalty",3).
cost_symbol("Debt of Loyalty",1,w).
cost_symbol("Debt of Loyalty",2,w).
identity("Debt of Loyalty",w).
printed("Debt of Loyalty",type(instant)).
printed("Debt of Loyalty",color(w)).
printed("Debt of Loyalty",ability(("Debt of Loyalty",1))).
ability(("Debt of Loyalty",1),spell).
targeted(("Debt of Loyalty",1)).
lasting(("Debt of Loyalty",1)).
continuous(("Debt of Loyalty",1),1,filter(target,anything),always).
change(("Debt of Loyalty",1),1,take_control).
target(("Debt of Loyalty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Debt of Loyalty",1),1,slot(1),might(shield)).
instruction(("Debt of Loyalty",1),1,slot(1),might(control)).

card("Debt to the Deathless").
legal("Debt to the Deathless").
mana_value("Debt to the Deathless",4).
cost_symbol("Debt to the Deathless",1,w).
cost_symbol("Debt to the Deathless",2,w).
cost_symbol("Debt to the Deathless",3,b).
cost_symbol("Debt to the Deathless",4,b).
identity("Debt to the Deathless",w).
identity("Debt to the Deathless",b).
printed("Debt to the Deathless",type(sorcery)).
printed("Debt to the Deathless",color(w)).
printed("Debt to the Deathless",color(b)).
printed("Debt to the Deathless",ability(("Debt to the Deathless",1))).
ability(("Debt to the Deathless",1),spell).
instruction(("Debt to the Deathless",1),1,game,might(life)).
x_symbols("Debt to the Deathless",1).

card("Debt to the Kami").
legal("Debt to the Kami").
mana_value("Debt to the Kami",3).
cost_symbol("Debt to the Kami",1,b).
identity("Debt to the Kami",b).
printed("Debt to the Kami",type(instant)).
printed("Debt to the Kami",color(b)).
printed("Debt to the Kami",ability(("Debt to the Kami",1))).
ability(("Debt to the Kami",1),spell).
mode_target(("Debt to the Kami",1),1,player(opponents)).
mode_target(("Debt to the Kami",1),2,player(opponents)).
target(("Debt to the Kami",1),1,1,1,player(opponents)).
target_limit(("Debt to the Kami",1),1,modal).
instruction(("Debt to the Kami",1),1,all,might(presence)).
instruction(("Debt to the Kami",1),1,game,might(cards)).

card("Debtors' Knell").
legal("Debtors' Knell").
mana_value("Debtors' Knell",7).
cost_symbol("Debtors' Knell",1,w).
cost_symbol("Debtors' Knell",1,b).
cost_symbol("Debtors' Knell",2,w).
cost_symbol("Debtors' Knell",2,b).
cost_symbol("Debtors' Knell",3,w).
cost_symbol("Debtors' Knell",3,b).
identity("Debtors' Knell",w).
identity("Debtors' Knell",b).
printed("Debtors' Knell",type(enchantment)).
printed("Debtors' Knell",color(w)).
printed("Debtors' Knell",color(b)).
printed("Debtors' Knell",ability(("Debtors' Knell",1))).
ability(("Debtors' Knell",1),triggered).
targeted(("Debtors' Knell",1)).
may_trigger(("Debtors' Knell",1),turn_begins(you)).
target(("Debtors' Knell",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Debtors' Knell",1),1,future,might(anything)).

card("Debtor's Pulpit").
legal("Debtor's Pulpit").
mana_value("Debtor's Pulpit",5).
cost_symbol("Debtor's Pulpit",1,w).
identity("Debtor's Pulpit",w).
printed("Debtor's Pulpit",type(enchantment)).
printed("Debtor's Pulpit",subtype(enchantment,"Aura")).
printed("Debtor's Pulpit",color(w)).
printed("Debtor's Pulpit",keyword("enchant")).
printed("Debtor's Pulpit",ability(("Debtor's Pulpit",1))).
ability(("Debtor's Pulpit",1),static).
enchants(("Debtor's Pulpit",1)).
target(("Debtor's Pulpit",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Debtor's Pulpit",ability(("Debtor's Pulpit",2))).
ability(("Debtor's Pulpit",2),static).
ability(("Debtor's Pulpit",3),activated).
tap_cost(("Debtor's Pulpit",3)).
targeted(("Debtor's Pulpit",3)).
target(("Debtor's Pulpit",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Debtor's Pulpit",3),1,slot(1),tap).
continuous(("Debtor's Pulpit",2),1,filter(attached,anything),always).
change(("Debtor's Pulpit",2),1,add(ability(("Debtor's Pulpit",3)))).

card("Debtors' Transport").
legal("Debtors' Transport").
printed_size("Debtors' Transport",5,3).
mana_value("Debtors' Transport",6).
cost_symbol("Debtors' Transport",1,b).
identity("Debtors' Transport",b).
printed("Debtors' Transport",type(creature)).
printed("Debtors' Transport",subtype(creature,"Thrull")).
printed("Debtors' Transport",color(b)).
printed("Debtors' Transport",keyword("afterlife")).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Decadent Dragon").
legal("Decadent Dragon").
printed_size("Decadent Dragon",4,4).
mana_value("Decadent Dragon",4).
cost_symbol("Decadent Dragon",1,r).
cost_symbol("Decadent Dragon",2,r).
identity("Decadent Dragon",b).
identity("Decadent Dragon",r).
printed("Decadent Dragon",type(creature)).
printed("Decadent Dragon",subtype(creature,"Dragon")).
printed("Decadent Dragon",color(r)).
printed("Decadent Dragon",keyword("flying")).
printed("Decadent Dragon",keyword("trample")).
printed("Decadent Dragon",ability(("Decadent Dragon",1))).
ability(("Decadent Dragon",1),triggered).
face_of("Decadent Dragon","Decadent Dragon // Expensive Taste",1).

card("Decanter of Endless Water").
legal("Decanter of Endless Water").
mana_value("Decanter of Endless Water",3).
printed("Decanter of Endless Water",type(artifact)).
printed("Decanter of Endless Water",ability(("Decanter of Endless Water",1))).
ability(("Decanter of Endless Water",1),static).
printed("Decanter of Endless Water",ability(("Decanter of Endless Water",2))).
ability(("Decanter of Endless Water",2),activated).
tap_cost(("Decanter of Endless Water",2)).
adds(("Decanter of Endless Water",2),mana(any_color,1)).
instruction(("Decanter of Endless Water",2),1,game,might(mana)).

card("Decaying Soil").
legal("Decaying Soil").
mana_value("Decaying Soil",3).
cost_symbol("Decaying Soil",1,b).
cost_symbol("Decaying Soil",2,b).
identity("Decaying Soil",b).
printed("Decaying Soil",type(enchantment)).
printed("Decaying Soil",color(b)).
printed("Decaying Soil",ability(("Decaying Soil",1))).
ability(("Decaying Soil",1),triggered).
may_trigger(("Decaying Soil",1),turn_begins(you)).
instruction(("Decaying Soil",1),1,game,might(cards)).
printed("Decaying Soil",ability(("Decaying Soil",2))).
ability(("Decaying Soil",2),static).
ability(("Decaying Soil",3),triggered).
may_trigger(("Decaying Soil",3),leaves(filter(except(battlefield(everyone),token),type(creature)))).
may_trigger(("Decaying Soil",3),cards).
instruction(("Decaying Soil",3),1,game,might(cards)).
continuous(("Decaying Soil",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Decaying Soil",2),1,add(ability(("Decaying Soil",3)))).

card("Decaying Time Loop").
legal("Decaying Time Loop").
mana_value("Decaying Time Loop",4).
cost_symbol("Decaying Time Loop",1,r).
identity("Decaying Time Loop",r).
printed("Decaying Time Loop",type(instant)).
printed("Decaying Time Loop",color(r)).
printed("Decaying Time Loop",keyword("retrace")).
printed("Decaying Time Loop",ability(("Decaying Time Loop",1))).
ability(("Decaying Time Loop",1),spell).
instruction(("Decaying Time Loop",1),1,game,might(cards)).

card("Deceit").
printed_size("Deceit",5,5).
mana_value("Deceit",6).
cost_symbol("Deceit",1,u).
cost_symbol("Deceit",1,b).
cost_symbol("Deceit",2,u).
cost_symbol("Deceit",2,b).
identity("Deceit",u).
identity("Deceit",b).
printed("Deceit",type(creature)).
printed("Deceit",subtype(creature,"Elemental")).
printed("Deceit",subtype(creature,"Incarnation")).
printed("Deceit",color(u)).
printed("Deceit",color(b)).
printed("Deceit",keyword("evoke")).
printed("Deceit",ability(("Deceit",1))).
ability(("Deceit",1),triggered).
targeted(("Deceit",1)).
triggers(("Deceit",1),enters(filter(self,anything))).
triggers_if(("Deceit",1),unknown).
target(("Deceit",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Deceit",1),1,not_source).
instruction(("Deceit",1),1,slot(1),move(bounce)).
printed("Deceit",ability(("Deceit",2))).
ability(("Deceit",2),triggered).
targeted(("Deceit",2)).
triggers(("Deceit",2),enters(filter(self,anything))).
triggers_if(("Deceit",2),unknown).
target(("Deceit",2),1,1,1,player(opponents)).
instruction(("Deceit",2),1,game,might(cards)).

card("Deceive the Messenger").
legal("Deceive the Messenger").
mana_value("Deceive the Messenger",1).
cost_symbol("Deceive the Messenger",1,u).
identity("Deceive the Messenger",u).
printed("Deceive the Messenger",type(instant)).
printed("Deceive the Messenger",color(u)).
printed("Deceive the Messenger",ability(("Deceive the Messenger",1))).
ability(("Deceive the Messenger",1),spell).
targeted(("Deceive the Messenger",1)).
lasting(("Deceive the Messenger",1)).
unmodelled(("Deceive the Messenger",1),size,filter(target,anything)).
unmodelled(("Deceive the Messenger",1),subtypes(creature),filter(target,anything)).
target(("Deceive the Messenger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deceive the Messenger",1),1,slot(1),boost(-3,0)).
instruction(("Deceive the Messenger",1),2,all,might(counters)).
instruction(("Deceive the Messenger",1),2,game,might(newcomers)).

card("Deceiver Exarch").
legal("Deceiver Exarch").
printed_size("Deceiver Exarch",1,4).
mana_value("Deceiver Exarch",3).
cost_symbol("Deceiver Exarch",1,u).
identity("Deceiver Exarch",u).
printed("Deceiver Exarch",type(creature)).
printed("Deceiver Exarch",subtype(creature,"Phyrexian")).
printed("Deceiver Exarch",subtype(creature,"Cleric")).
printed("Deceiver Exarch",color(u)).
printed("Deceiver Exarch",keyword("flash")).
printed("Deceiver Exarch",ability(("Deceiver Exarch",1))).
ability(("Deceiver Exarch",1),triggered).
targeted(("Deceiver Exarch",1)).
triggers(("Deceiver Exarch",1),enters(filter(self,anything))).
mode_target(("Deceiver Exarch",1),1,permanent(filter(battlefield(you),anything))).
mode_target(("Deceiver Exarch",1),2,permanent(filter(battlefield(opponents),anything))).
target(("Deceiver Exarch",1),1,1,1,permanent(filter(battlefield(you),anything))).
target(("Deceiver Exarch",1),1,1,1,permanent(filter(battlefield(opponents),anything))).
target_limit(("Deceiver Exarch",1),1,modal).
instruction(("Deceiver Exarch",1),1,slot(1),might(tapped)).

card("Deceiver of Form").
legal("Deceiver of Form").
printed_size("Deceiver of Form",8,8).
mana_value("Deceiver of Form",7).
cost_symbol("Deceiver of Form",1,c).
printed("Deceiver of Form",type(creature)).
printed("Deceiver of Form",subtype(creature,"Eldrazi")).
printed("Deceiver of Form",ability(("Deceiver of Form",1))).
ability(("Deceiver of Form",1),triggered).
lasting(("Deceiver of Form",1)).
unmodelled(("Deceiver of Form",1),types,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Deceiver of Form",1),colors,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Deceiver of Form",1),abilities,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Deceiver of Form",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Deceiver of Form",1),name,filter(except(battlefield(you),self),type(creature))).
may_trigger(("Deceiver of Form",1),turn_ends(you)).
instruction(("Deceiver of Form",1),1,future,might(anything)).

card("Deception").
legal("Deception").
mana_value("Deception",3).
cost_symbol("Deception",1,b).
identity("Deception",b).
printed("Deception",type(sorcery)).
printed("Deception",color(b)).
printed("Deception",ability(("Deception",1))).
ability(("Deception",1),spell).
targeted(("Deception",1)).
target(("Deception",1),1,1,1,player(opponents)).
instruction(("Deception",1),1,game,might(cards)).

card("Deceptive Divination").
printed("Deceptive Divination",type(plane)).
printed("Deceptive Divination",subtype(plane,"Secret")).
printed("Deceptive Divination",subtype(plane,"Lair")).
printed("Deceptive Divination",ability(("Deceptive Divination",1))).
ability(("Deceptive Divination",1),static).
unmodelled(("Deceptive Divination",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Deceptive Divination",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Deceptive Divination",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Deceptive Divination",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Deceptive Divination",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Deceptive Divination",1),mana,filter(battlefield(everyone),anything)).
printed("Deceptive Divination",ability(("Deceptive Divination",2))).
ability(("Deceptive Divination",2),triggered).
targeted(("Deceptive Divination",2)).

card("Deceptive Frostkite").
legal("Deceptive Frostkite").
printed_size("Deceptive Frostkite",1,1).
mana_value("Deceptive Frostkite",2).
cost_symbol("Deceptive Frostkite",1,u).
cost_symbol("Deceptive Frostkite",2,u).
identity("Deceptive Frostkite",u).
printed("Deceptive Frostkite",type(creature)).
printed("Deceptive Frostkite",subtype(creature,"Dragon")).
printed("Deceptive Frostkite",color(u)).
printed("Deceptive Frostkite",keyword("flying")).
printed("Deceptive Frostkite",ability(("Deceptive Frostkite",1))).
ability(("Deceptive Frostkite",1),static).
on_entering(("Deceptive Frostkite",1)).
enters_as_copy(("Deceptive Frostkite",1),filter(battlefield(you),both(type(creature),at_least(power,4)))).
copy_exception("Deceptive Frostkite",add(subtype(creature,"Dragon"))).
copy_exception("Deceptive Frostkite",add(keyword("flying"))).

card("Deceptive Landscape").
legal("Deceptive Landscape").
identity("Deceptive Landscape",w).
identity("Deceptive Landscape",b).
identity("Deceptive Landscape",g).
printed("Deceptive Landscape",type(land)).
printed("Deceptive Landscape",keyword("cycling")).
printed("Deceptive Landscape",ability(("Deceptive Landscape",1))).
ability(("Deceptive Landscape",1),activated).
tap_cost(("Deceptive Landscape",1)).
adds(("Deceptive Landscape",1),mana(c,1)).
instruction(("Deceptive Landscape",1),1,game,might(mana)).
printed("Deceptive Landscape",ability(("Deceptive Landscape",2))).
ability(("Deceptive Landscape",2),activated).
tap_cost(("Deceptive Landscape",2)).
cost(("Deceptive Landscape",2),give(sacrifice,1,filter(self,anything))).
instruction(("Deceptive Landscape",2),1,future,might(anything)).
printed("Deceptive Landscape",ability(("Deceptive Landscape",3))).
ability(("Deceptive Landscape",3),activated).
cost(("Deceptive Landscape",3),give(discard,1,filter(self,anything))).
restriction(("Deceptive Landscape",3),elsewhere).

card("Decimate").
legal("Decimate").
mana_value("Decimate",4).
cost_symbol("Decimate",1,r).
cost_symbol("Decimate",2,g).
identity("Decimate",r).
identity("Decimate",g).
printed("Decimate",type(sorcery)).
printed("Decimate",color(r)).
printed("Decimate",color(g)).
printed("Decimate",ability(("Decimate",1))).
ability(("Decimate",1),spell).
targeted(("Decimate",1)).
target(("Decimate",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Decimate",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Decimate",1),3,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Decimate",1),4,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Decimate",1),1,slot(1),move(destroy)).
instruction(("Decimate",1),1,slot(2),move(destroy)).
instruction(("Decimate",1),1,slot(3),move(destroy)).
instruction(("Decimate",1),1,slot(4),move(destroy)).

card("Decimator Beetle").
legal("Decimator Beetle").
printed_size("Decimator Beetle",4,5).
mana_value("Decimator Beetle",5).
cost_symbol("Decimator Beetle",1,b).
cost_symbol("Decimator Beetle",2,g).
identity("Decimator Beetle",b).
identity("Decimator Beetle",g).
printed("Decimator Beetle",type(creature)).
printed("Decimator Beetle",subtype(creature,"Insect")).
printed("Decimator Beetle",color(b)).
printed("Decimator Beetle",color(g)).
printed("Decimator Beetle",ability(("Decimator Beetle",1))).
ability(("Decimator Beetle",1),triggered).
targeted(("Decimator Beetle",1)).
triggers(("Decimator Beetle",1),enters(filter(self,anything))).
target(("Decimator Beetle",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Decimator Beetle",1),1,slot(1),put("-1/-1",1)).
printed("Decimator Beetle",ability(("Decimator Beetle",2))).
ability(("Decimator Beetle",2),triggered).
targeted(("Decimator Beetle",2)).

card("Decimator of the Provinces").
legal("Decimator of the Provinces").
printed_size("Decimator of the Provinces",7,7).
mana_value("Decimator of the Provinces",10).
identity("Decimator of the Provinces",g).
printed("Decimator of the Provinces",type(creature)).
printed("Decimator of the Provinces",subtype(creature,"Eldrazi")).
printed("Decimator of the Provinces",subtype(creature,"Boar")).
printed("Decimator of the Provinces",keyword("emerge")).
printed("Decimator of the Provinces",keyword("trample")).
printed("Decimator of the Provinces",keyword("haste")).
printed("Decimator of the Provinces",ability(("Decimator of the Provinces",1))).
ability(("Decimator of the Provinces",1),triggered).
lasting(("Decimator of the Provinces",1)).
continuous(("Decimator of the Provinces",1),1,filter(battlefield(you),type(creature)),always).
change(("Decimator of the Provinces",1),1,boost(2,2)).
change(("Decimator of the Provinces",1),1,add(keyword("trample"))).
triggers(("Decimator of the Provinces",1),cast_itself).
instruction(("Decimator of the Provinces",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("Decimator of the Provinces",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).

card("Decimator Web").
legal("Decimator Web").
mana_value("Decimator Web",4).
printed("Decimator Web",type(artifact)).
printed("Decimator Web",ability(("Decimator Web",1))).
ability(("Decimator Web",1),activated).
tap_cost(("Decimator Web",1)).
targeted(("Decimator Web",1)).
target(("Decimator Web",1),1,1,1,player(opponents)).
instruction(("Decimator Web",1),1,slot(1),might(counters)).
instruction(("Decimator Web",1),1,game,might(life)).
instruction(("Decimator Web",1),1,game,might(cards)).

card("Decision Paralysis").
legal("Decision Paralysis").
mana_value("Decision Paralysis",4).
cost_symbol("Decision Paralysis",1,u).
identity("Decision Paralysis",u).
printed("Decision Paralysis",type(instant)).
printed("Decision Paralysis",color(u)).
printed("Decision Paralysis",ability(("Decision Paralysis",1))).
ability(("Decision Paralysis",1),spell).
targeted(("Decision Paralysis",1)).
target(("Decision Paralysis",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Decision Paralysis",1),1,slot(1),tap).
instruction(("Decision Paralysis",1),2,slot(1),hold).

card("Decisions, Decisions").
mana_value("Decisions, Decisions",4).
cost_symbol("Decisions, Decisions",1,u).
identity("Decisions, Decisions",u).
printed("Decisions, Decisions",type(sorcery)).
printed("Decisions, Decisions",color(u)).
printed("Decisions, Decisions",ability(("Decisions, Decisions",1))).
ability(("Decisions, Decisions",1),spell).
instruction(("Decisions, Decisions",1),1,self,might(presence)).
instruction(("Decisions, Decisions",1),1,game,might(cards)).
instruction(("Decisions, Decisions",1),1,self,might(traits)).

card("Decisive Denial").
legal("Decisive Denial").
mana_value("Decisive Denial",2).
cost_symbol("Decisive Denial",1,g).
cost_symbol("Decisive Denial",2,u).
identity("Decisive Denial",u).
identity("Decisive Denial",g).
printed("Decisive Denial",type(instant)).
printed("Decisive Denial",color(u)).
printed("Decisive Denial",color(g)).
printed("Decisive Denial",ability(("Decisive Denial",1))).
ability(("Decisive Denial",1),spell).
targeted(("Decisive Denial",1)).
target(("Decisive Denial",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Decisive Denial",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target(("Decisive Denial",1),1,0,many,spell(everyone,filter(self,non(type(creature))))).
target_limit(("Decisive Denial",1),1,uncounted).
instruction(("Decisive Denial",1),1,slot(1),might(presence)).
instruction(("Decisive Denial",1),1,game,might(cards)).
instruction(("Decisive Denial",1),1,slot(1),might(stack)).

card("Declaration in Stone").
legal("Declaration in Stone").
mana_value("Declaration in Stone",2).
cost_symbol("Declaration in Stone",1,w).
identity("Declaration in Stone",w).
printed("Declaration in Stone",type(sorcery)).
printed("Declaration in Stone",color(w)).
printed("Declaration in Stone",ability(("Declaration in Stone",1))).
ability(("Declaration in Stone",1),spell).
targeted(("Declaration in Stone",1)).
target(("Declaration in Stone",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Declaration in Stone",1),1,all,might(presence)).
instruction(("Declaration in Stone",1),1,game,might(cards)).
instruction(("Declaration in Stone",1),1,game,might(newcomers)).

card("Declaration of Naught").
legal("Declaration of Naught").
mana_value("Declaration of Naught",2).
cost_symbol("Declaration of Naught",1,u).
cost_symbol("Declaration of Naught",2,u).
identity("Declaration of Naught",u).
printed("Declaration of Naught",type(enchantment)).
printed("Declaration of Naught",color(u)).
choice("Declaration of Naught",name,names).
printed("Declaration of Naught",ability(("Declaration of Naught",1))).
ability(("Declaration of Naught",1),static).
printed("Declaration of Naught",ability(("Declaration of Naught",2))).
ability(("Declaration of Naught",2),activated).
targeted(("Declaration of Naught",2)).
target(("Declaration of Naught",2),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Declaration of Naught",2),1,slot(1),cancel).

card("Declare Dominance").
legal("Declare Dominance").
mana_value("Declare Dominance",5).
cost_symbol("Declare Dominance",1,g).
cost_symbol("Declare Dominance",2,g).
identity("Declare Dominance",g).
printed("Declare Dominance",type(sorcery)).
printed("Declare Dominance",color(g)).
printed("Declare Dominance",ability(("Declare Dominance",1))).
ability(("Declare Dominance",1),spell).
targeted(("Declare Dominance",1)).
lasting(("Declare Dominance",1)).
continuous(("Declare Dominance",1),1,filter(target,anything),always).
change(("Declare Dominance",1),1,boost(3,3)).
target(("Declare Dominance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Declare Dominance",1),1,slot(1),boost(3,3)).
instruction(("Declare Dominance",1),2,future,might(anything)).

card("Decoction Module").
legal("Decoction Module").
mana_value("Decoction Module",2).
printed("Decoction Module",type(artifact)).
printed("Decoction Module",ability(("Decoction Module",1))).
ability(("Decoction Module",1),triggered).
triggers(("Decoction Module",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Decoction Module",1),1,game,might(life)).
printed("Decoction Module",ability(("Decoction Module",2))).
ability(("Decoction Module",2),activated).
tap_cost(("Decoction Module",2)).
targeted(("Decoction Module",2)).
target(("Decoction Module",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Decoction Module",2),1,slot(1),move(bounce)).

card("Decode Transmissions").
legal("Decode Transmissions").
mana_value("Decode Transmissions",3).
cost_symbol("Decode Transmissions",1,b).
identity("Decode Transmissions",b).
printed("Decode Transmissions",type(sorcery)).
printed("Decode Transmissions",color(b)).
printed("Decode Transmissions",ability(("Decode Transmissions",1))).
ability(("Decode Transmissions",1),spell).
instruction(("Decode Transmissions",1),1,game,might(life)).
instruction(("Decode Transmissions",1),1,game,might(cards)).

card("Decommission").
legal("Decommission").
mana_value("Decommission",3).
cost_symbol("Decommission",1,w).
identity("Decommission",w).
printed("Decommission",type(instant)).
printed("Decommission",color(w)).
printed("Decommission",ability(("Decommission",1))).
ability(("Decommission",1),spell).
targeted(("Decommission",1)).
target(("Decommission",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Decommission",1),1,slot(1),move(destroy)).
instruction(("Decommission",1),2,players(you),gain_life(3)).
guard(("Decommission",1),2,only_if(at_least(stat(you,"permanents_left"),1))).

card("Decompose").
legal("Decompose").
mana_value("Decompose",2).
cost_symbol("Decompose",1,b).
identity("Decompose",b).
printed("Decompose",type(sorcery)).
printed("Decompose",color(b)).
printed("Decompose",ability(("Decompose",1))).
ability(("Decompose",1),spell).
targeted(("Decompose",1)).
target(("Decompose",1),1,0,3,roughly(card(unknown))).
instruction(("Decompose",1),1,slot(1),move(exile)).

card("Decomposition").
legal("Decomposition").
mana_value("Decomposition",2).
cost_symbol("Decomposition",1,g).
identity("Decomposition",g).
printed("Decomposition",type(enchantment)).
printed("Decomposition",subtype(enchantment,"Aura")).
printed("Decomposition",color(g)).
printed("Decomposition",keyword("enchant")).
printed("Decomposition",ability(("Decomposition",1))).
ability(("Decomposition",1),static).
enchants(("Decomposition",1)).
target(("Decomposition",1),1,1,1,permanent(filter(battlefield(everyone),both(color(b),type(creature))))).
printed("Decomposition",ability(("Decomposition",2))).
ability(("Decomposition",2),static).
continuous(("Decomposition",2),1,filter(attached,anything),always).
change(("Decomposition",2),1,add(keyword("cumulative upkeep"))).
printed("Decomposition",ability(("Decomposition",3))).
ability(("Decomposition",3),triggered).
triggers(("Decomposition",3),dies(filter(attached,anything))).
instruction(("Decomposition",3),1,game,might(life)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Deconstruct").
legal("Deconstruct").
mana_value("Deconstruct",3).
cost_symbol("Deconstruct",1,g).
identity("Deconstruct",g).
printed("Deconstruct",type(sorcery)).
printed("Deconstruct",color(g)).
printed("Deconstruct",ability(("Deconstruct",1))).
ability(("Deconstruct",1),spell).
targeted(("Deconstruct",1)).
adds(("Deconstruct",1),mana(g,3)).
target(("Deconstruct",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Deconstruct",1),1,slot(1),move(destroy)).
instruction(("Deconstruct",1),2,game,might(mana)).

card("Deconstruction Hammer").
legal("Deconstruction Hammer").
mana_value("Deconstruction Hammer",1).
cost_symbol("Deconstruction Hammer",1,w).
identity("Deconstruction Hammer",w).
printed("Deconstruction Hammer",type(artifact)).
printed("Deconstruction Hammer",subtype(artifact,"Equipment")).
printed("Deconstruction Hammer",color(w)).
printed("Deconstruction Hammer",keyword("equip")).
printed("Deconstruction Hammer",ability(("Deconstruction Hammer",1))).
ability(("Deconstruction Hammer",1),static).
ability(("Deconstruction Hammer",3),activated).
tap_cost(("Deconstruction Hammer",3)).
targeted(("Deconstruction Hammer",3)).
cost(("Deconstruction Hammer",3),unknown).
target(("Deconstruction Hammer",3),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Deconstruction Hammer",3),1,slot(1),move(destroy)).
continuous(("Deconstruction Hammer",1),1,filter(attached,anything),always).
change(("Deconstruction Hammer",1),1,boost(1,1)).
change(("Deconstruction Hammer",1),1,add(ability(("Deconstruction Hammer",3)))).
printed("Deconstruction Hammer",ability(("Deconstruction Hammer",2))).
ability(("Deconstruction Hammer",2),activated).
targeted(("Deconstruction Hammer",2)).
target(("Deconstruction Hammer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Deconstruction Hammer",2),1,slot(1),attach).

card("Decorated Champion").
legal("Decorated Champion").
printed_size("Decorated Champion",2,2).
mana_value("Decorated Champion",2).
cost_symbol("Decorated Champion",1,g).
identity("Decorated Champion",g).
printed("Decorated Champion",type(creature)).
printed("Decorated Champion",subtype(creature,"Elf")).
printed("Decorated Champion",subtype(creature,"Warrior")).
printed("Decorated Champion",color(g)).
printed("Decorated Champion",ability(("Decorated Champion",1))).
ability(("Decorated Champion",1),triggered).
may_trigger(("Decorated Champion",1),enters(filter(battlefield(everyone),anything))).
instruction(("Decorated Champion",1),1,self,put("+1/+1",1)).

card("Decorated Griffin").
legal("Decorated Griffin").
printed_size("Decorated Griffin",2,3).
mana_value("Decorated Griffin",5).
cost_symbol("Decorated Griffin",1,w).
identity("Decorated Griffin",w).
printed("Decorated Griffin",type(creature)).
printed("Decorated Griffin",subtype(creature,"Griffin")).
printed("Decorated Griffin",color(w)).
printed("Decorated Griffin",keyword("flying")).
printed("Decorated Griffin",ability(("Decorated Griffin",1))).
ability(("Decorated Griffin",1),activated).
instruction(("Decorated Griffin",1),1,future,might(shield)).

card("Decorated Knight").
printed_size("Decorated Knight",3,3).
mana_value("Decorated Knight",4).
cost_symbol("Decorated Knight",1,u).
identity("Decorated Knight",u).
printed("Decorated Knight",type(creature)).
printed("Decorated Knight",subtype(creature,"Human")).
printed("Decorated Knight",subtype(creature,"Knight")).
printed("Decorated Knight",color(u)).
printed("Decorated Knight",ability(("Decorated Knight",1))).
ability(("Decorated Knight",1),triggered).
face_of("Decorated Knight","Decorated Knight // Present Arms",1).

card("Decorum Dissertation").
mana_value("Decorum Dissertation",5).
cost_symbol("Decorum Dissertation",1,b).
cost_symbol("Decorum Dissertation",2,b).
identity("Decorum Dissertation",b).
printed("Decorum Dissertation",type(sorcery)).
printed("Decorum Dissertation",subtype(instant,"Lesson")).
printed("Decorum Dissertation",color(b)).
printed("Decorum Dissertation",keyword("paradigm")).
printed("Decorum Dissertation",ability(("Decorum Dissertation",1))).
ability(("Decorum Dissertation",1),spell).
targeted(("Decorum Dissertation",1)).
target(("Decorum Dissertation",1),1,1,1,player(everyone)).
instruction(("Decorum Dissertation",1),1,game,might(life)).
instruction(("Decorum Dissertation",1),1,game,might(cards)).

card("Decoy Gambit").
legal("Decoy Gambit").
mana_value("Decoy Gambit",3).
cost_symbol("Decoy Gambit",1,u).
identity("Decoy Gambit",u).
printed("Decoy Gambit",type(instant)).
printed("Decoy Gambit",color(u)).
printed("Decoy Gambit",ability(("Decoy Gambit",1))).
ability(("Decoy Gambit",1),spell).
targeted(("Decoy Gambit",1)).
target(("Decoy Gambit",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Decoy Gambit",1),1,uncounted).
instruction(("Decoy Gambit",1),1,slot(1),might(presence)).
instruction(("Decoy Gambit",1),1,game,might(cards)).
instruction(("Decoy Gambit",1),1,slot(1),might(traits)).

card("Decoy Ploy").
mana_value("Decoy Ploy",2).
cost_symbol("Decoy Ploy",1,b).
identity("Decoy Ploy",b).
printed("Decoy Ploy",type(instant)).
printed("Decoy Ploy",color(b)).
printed("Decoy Ploy",ability(("Decoy Ploy",1))).
ability(("Decoy Ploy",1),spell).
targeted(("Decoy Ploy",1)).
mode_target(("Decoy Ploy",1),1,card(filter(graveyard(you),subtype(creature,"Villain")))).
mode_target(("Decoy Ploy",1),2,card(filter(graveyard(you),subtype(creature,"Hero")))).
target(("Decoy Ploy",1),1,1,2,card(filter(graveyard(you),subtype(creature,"Villain")))).
target(("Decoy Ploy",1),1,1,2,card(filter(graveyard(you),subtype(creature,"Hero")))).
target_limit(("Decoy Ploy",1),1,modal).
instruction(("Decoy Ploy",1),1,slot(1),might(presence)).
instruction(("Decoy Ploy",1),1,game,might(cards)).

card("Decree of Annihilation").
legal("Decree of Annihilation").
mana_value("Decree of Annihilation",10).
cost_symbol("Decree of Annihilation",1,r).
cost_symbol("Decree of Annihilation",2,r).
identity("Decree of Annihilation",r).
printed("Decree of Annihilation",type(sorcery)).
printed("Decree of Annihilation",color(r)).
printed("Decree of Annihilation",keyword("cycling")).
printed("Decree of Annihilation",ability(("Decree of Annihilation",1))).
ability(("Decree of Annihilation",1),spell).
instruction(("Decree of Annihilation",1),1,all,might(presence)).
instruction(("Decree of Annihilation",1),1,game,might(cards)).
printed("Decree of Annihilation",ability(("Decree of Annihilation",2))).
ability(("Decree of Annihilation",2),activated).
cost(("Decree of Annihilation",2),give(discard,1,filter(self,anything))).
restriction(("Decree of Annihilation",2),elsewhere).
printed("Decree of Annihilation",ability(("Decree of Annihilation",3))).
ability(("Decree of Annihilation",3),triggered).

card("Decree of Justice").
legal("Decree of Justice").
mana_value("Decree of Justice",4).
cost_symbol("Decree of Justice",1,w).
cost_symbol("Decree of Justice",2,w).
identity("Decree of Justice",w).
printed("Decree of Justice",type(sorcery)).
printed("Decree of Justice",color(w)).
printed("Decree of Justice",keyword("cycling")).
printed("Decree of Justice",ability(("Decree of Justice",1))).
ability(("Decree of Justice",1),spell).
instruction(("Decree of Justice",1),1,game,might(newcomers)).
printed("Decree of Justice",ability(("Decree of Justice",2))).
ability(("Decree of Justice",2),activated).
cost(("Decree of Justice",2),give(discard,1,filter(self,anything))).
restriction(("Decree of Justice",2),elsewhere).
printed("Decree of Justice",ability(("Decree of Justice",3))).
ability(("Decree of Justice",3),triggered).
x_symbols("Decree of Justice",2).

card("Decree of Pain").
legal("Decree of Pain").
mana_value("Decree of Pain",8).
cost_symbol("Decree of Pain",1,b).
cost_symbol("Decree of Pain",2,b).
identity("Decree of Pain",b).
printed("Decree of Pain",type(sorcery)).
printed("Decree of Pain",color(b)).
printed("Decree of Pain",keyword("cycling")).
printed("Decree of Pain",ability(("Decree of Pain",1))).
ability(("Decree of Pain",1),spell).
instruction(("Decree of Pain",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).
instruction(("Decree of Pain",1),2,game,might(cards)).
printed("Decree of Pain",ability(("Decree of Pain",2))).
ability(("Decree of Pain",2),activated).
cost(("Decree of Pain",2),give(discard,1,filter(self,anything))).
restriction(("Decree of Pain",2),elsewhere).
printed("Decree of Pain",ability(("Decree of Pain",3))).
ability(("Decree of Pain",3),triggered).
lasting(("Decree of Pain",3)).
continuous(("Decree of Pain",3),1,filter(battlefield(everyone),type(creature)),always).
change(("Decree of Pain",3),1,boost(-2,-2)).

card("Decree of Savagery").
legal("Decree of Savagery").
mana_value("Decree of Savagery",9).
cost_symbol("Decree of Savagery",1,g).
cost_symbol("Decree of Savagery",2,g).
identity("Decree of Savagery",g).
printed("Decree of Savagery",type(instant)).
printed("Decree of Savagery",color(g)).
printed("Decree of Savagery",keyword("cycling")).
printed("Decree of Savagery",ability(("Decree of Savagery",1))).
ability(("Decree of Savagery",1),spell).
instruction(("Decree of Savagery",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",4)).
printed("Decree of Savagery",ability(("Decree of Savagery",2))).
ability(("Decree of Savagery",2),activated).
cost(("Decree of Savagery",2),give(discard,1,filter(self,anything))).
restriction(("Decree of Savagery",2),elsewhere).
printed("Decree of Savagery",ability(("Decree of Savagery",3))).
ability(("Decree of Savagery",3),triggered).
targeted(("Decree of Savagery",3)).

card("Decree of Silence").
legal("Decree of Silence").
mana_value("Decree of Silence",8).
cost_symbol("Decree of Silence",1,u).
cost_symbol("Decree of Silence",2,u).
identity("Decree of Silence",u).
printed("Decree of Silence",type(enchantment)).
printed("Decree of Silence",color(u)).
printed("Decree of Silence",keyword("cycling")).
printed("Decree of Silence",ability(("Decree of Silence",1))).
ability(("Decree of Silence",1),triggered).
triggers(("Decree of Silence",1),cast(opponents,filter(self,anything))).
instruction(("Decree of Silence",1),1,all,might(stack)).
instruction(("Decree of Silence",1),2,self,put("depletion",1)).
instruction(("Decree of Silence",1),3,all,might(presence)).
instruction(("Decree of Silence",1),3,self,might(presence)).
instruction(("Decree of Silence",1),3,game,might(cards)).
guard(("Decree of Silence",1),3,only_if(at_least(total(counters("depletion"),filter(self,anything)),3))).
printed("Decree of Silence",ability(("Decree of Silence",2))).
ability(("Decree of Silence",2),activated).
cost(("Decree of Silence",2),give(discard,1,filter(self,anything))).
restriction(("Decree of Silence",2),elsewhere).
printed("Decree of Silence",ability(("Decree of Silence",3))).
ability(("Decree of Silence",3),triggered).
targeted(("Decree of Silence",3)).

card("Dedicated Dollmaker").
printed_size("Dedicated Dollmaker",2,2).
mana_value("Dedicated Dollmaker",2).
cost_symbol("Dedicated Dollmaker",1,w).
identity("Dedicated Dollmaker",w).
printed("Dedicated Dollmaker",type(creature)).
printed("Dedicated Dollmaker",subtype(creature,"Dwarf")).
printed("Dedicated Dollmaker",subtype(creature,"Artificer")).
printed("Dedicated Dollmaker",color(w)).
printed("Dedicated Dollmaker",ability(("Dedicated Dollmaker",1))).
ability(("Dedicated Dollmaker",1),triggered).
targeted(("Dedicated Dollmaker",1)).
triggers(("Dedicated Dollmaker",1),enters(filter(self,anything))).
target(("Dedicated Dollmaker",1),1,0,1,permanent(filter(except(battlefield(everyone),token),non(type(land))))).
target_limit(("Dedicated Dollmaker",1),1,not_source).
instruction(("Dedicated Dollmaker",1),1,slot(1),move(exile)).
instruction(("Dedicated Dollmaker",1),2,future,might(anything)).
printed("Dedicated Dollmaker",ability(("Dedicated Dollmaker",2))).
ability(("Dedicated Dollmaker",2),activated).
lasting(("Dedicated Dollmaker",2)).
continuous(("Dedicated Dollmaker",2),1,filter(only(battlefield(you),token),anything),always).
change(("Dedicated Dollmaker",2),1,add(keyword("indestructible"))).
restriction(("Dedicated Dollmaker",2),once).
instruction(("Dedicated Dollmaker",2),1,each(filter(only(battlefield(you),token),anything)),grant("indestructible")).

card("Dedicated Martyr").
legal("Dedicated Martyr").
printed_size("Dedicated Martyr",1,1).
mana_value("Dedicated Martyr",1).
cost_symbol("Dedicated Martyr",1,w).
identity("Dedicated Martyr",w).
printed("Dedicated Martyr",type(creature)).
printed("Dedicated Martyr",subtype(creature,"Human")).
printed("Dedicated Martyr",subtype(creature,"Cleric")).
printed("Dedicated Martyr",color(w)).
printed("Dedicated Martyr",ability(("Dedicated Martyr",1))).
ability(("Dedicated Martyr",1),activated).
cost(("Dedicated Martyr",1),give(sacrifice,1,filter(self,anything))).
instruction(("Dedicated Martyr",1),1,players(you),gain_life(3)).

card("Deduce").
legal("Deduce").
mana_value("Deduce",2).
cost_symbol("Deduce",1,u).
identity("Deduce",u).
printed("Deduce",type(instant)).
printed("Deduce",color(u)).
printed("Deduce",ability(("Deduce",1))).
ability(("Deduce",1),spell).
instruction(("Deduce",1),1,game,draw).
instruction(("Deduce",1),2,game,might(newcomers)).

card("Dee Kay, Finder of the Lost").
legal("Dee Kay, Finder of the Lost").
printed_size("Dee Kay, Finder of the Lost",1,4).
mana_value("Dee Kay, Finder of the Lost",3).
cost_symbol("Dee Kay, Finder of the Lost",1,u).
cost_symbol("Dee Kay, Finder of the Lost",2,b).
identity("Dee Kay, Finder of the Lost",u).
identity("Dee Kay, Finder of the Lost",b).
printed("Dee Kay, Finder of the Lost",supertype(legendary)).
printed("Dee Kay, Finder of the Lost",type(creature)).
printed("Dee Kay, Finder of the Lost",subtype(creature,"Zombie")).
printed("Dee Kay, Finder of the Lost",subtype(creature,"Employee")).
printed("Dee Kay, Finder of the Lost",color(u)).
printed("Dee Kay, Finder of the Lost",color(b)).
printed("Dee Kay, Finder of the Lost",ability(("Dee Kay, Finder of the Lost",1))).
ability(("Dee Kay, Finder of the Lost",1),triggered).
triggers(("Dee Kay, Finder of the Lost",1),enters(filter(self,anything))).
instruction(("Dee Kay, Finder of the Lost",1),1,future,might(anything)).
printed("Dee Kay, Finder of the Lost",ability(("Dee Kay, Finder of the Lost",2))).
ability(("Dee Kay, Finder of the Lost",2),triggered).
may_trigger(("Dee Kay, Finder of the Lost",2),effect).
instruction(("Dee Kay, Finder of the Lost",2),1,players(opponents),lose_life(1)).
instruction(("Dee Kay, Finder of the Lost",2),2,players(you),gain_life(1)).
printed("Dee Kay, Finder of the Lost",ability(("Dee Kay, Finder of the Lost",3))).
ability(("Dee Kay, Finder of the Lost",3),triggered).
targeted(("Dee Kay, Finder of the Lost",3)).
may_trigger(("Dee Kay, Finder of the Lost",3),effect).
target(("Dee Kay, Finder of the Lost",3),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Dee Kay, Finder of the Lost",3),1,slot(1),might(tapped)).
printed("Dee Kay, Finder of the Lost",ability(("Dee Kay, Finder of the Lost",4))).
ability(("Dee Kay, Finder of the Lost",4),triggered).
targeted(("Dee Kay, Finder of the Lost",4)).
may_trigger(("Dee Kay, Finder of the Lost",4),effect).
target(("Dee Kay, Finder of the Lost",4),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Dee Kay, Finder of the Lost",4),1,slot(1),might(presence)).
instruction(("Dee Kay, Finder of the Lost",4),1,game,might(cards)).

card("Deekah, Fractal Theorist").
legal("Deekah, Fractal Theorist").
printed_size("Deekah, Fractal Theorist",3,3).
mana_value("Deekah, Fractal Theorist",5).
cost_symbol("Deekah, Fractal Theorist",1,u).
identity("Deekah, Fractal Theorist",u).
printed("Deekah, Fractal Theorist",supertype(legendary)).
printed("Deekah, Fractal Theorist",type(creature)).
printed("Deekah, Fractal Theorist",subtype(creature,"Human")).
printed("Deekah, Fractal Theorist",subtype(creature,"Wizard")).
printed("Deekah, Fractal Theorist",color(u)).
printed("Deekah, Fractal Theorist",ability(("Deekah, Fractal Theorist",1))).
ability(("Deekah, Fractal Theorist",1),triggered).
triggers(("Deekah, Fractal Theorist",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Deekah, Fractal Theorist",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Deekah, Fractal Theorist",1),1,game,might(newcomers)).
instruction(("Deekah, Fractal Theorist",1),1,all,might(counters)).
printed("Deekah, Fractal Theorist",ability(("Deekah, Fractal Theorist",2))).
ability(("Deekah, Fractal Theorist",2),activated).
targeted(("Deekah, Fractal Theorist",2)).
target(("Deekah, Fractal Theorist",2),1,1,1,permanent(filter(only(battlefield(everyone),token),type(creature)))).

card("Deem Inferior").
legal("Deem Inferior").
mana_value("Deem Inferior",4).
cost_symbol("Deem Inferior",1,u).
identity("Deem Inferior",u).
printed("Deem Inferior",type(sorcery)).
printed("Deem Inferior",color(u)).
printed("Deem Inferior",ability(("Deem Inferior",1))).
ability(("Deem Inferior",1),spell).
targeted(("Deem Inferior",1)).
target(("Deem Inferior",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Deem Inferior",1),1,slot(1),might(presence)).
instruction(("Deem Inferior",1),1,game,might(cards)).

card("Deem Worthy").
legal("Deem Worthy").
mana_value("Deem Worthy",5).
cost_symbol("Deem Worthy",1,r).
identity("Deem Worthy",r).
printed("Deem Worthy",type(instant)).
printed("Deem Worthy",color(r)).
printed("Deem Worthy",keyword("cycling")).
printed("Deem Worthy",ability(("Deem Worthy",1))).
ability(("Deem Worthy",1),spell).
targeted(("Deem Worthy",1)).
target(("Deem Worthy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deem Worthy",1),1,slot(1),damage(7)).
printed("Deem Worthy",ability(("Deem Worthy",2))).
ability(("Deem Worthy",2),activated).
cost(("Deem Worthy",2),give(discard,1,filter(self,anything))).
restriction(("Deem Worthy",2),elsewhere).
printed("Deem Worthy",ability(("Deem Worthy",3))).
ability(("Deem Worthy",3),triggered).
targeted(("Deem Worthy",3)).

card("Deep Analysis").
legal("Deep Analysis").
mana_value("Deep Analysis",4).
cost_symbol("Deep Analysis",1,u).
identity("Deep Analysis",u).
printed("Deep Analysis",type(sorcery)).
printed("Deep Analysis",color(u)).
printed("Deep Analysis",keyword("flashback")).
printed("Deep Analysis",ability(("Deep Analysis",1))).
ability(("Deep Analysis",1),spell).
targeted(("Deep Analysis",1)).
target(("Deep Analysis",1),1,1,1,player(everyone)).
instruction(("Deep Analysis",1),1,game,might(cards)).

card("Deep-Cavern Bat").
legal("Deep-Cavern Bat").
printed_size("Deep-Cavern Bat",1,1).
mana_value("Deep-Cavern Bat",2).
cost_symbol("Deep-Cavern Bat",1,b).
identity("Deep-Cavern Bat",b).
printed("Deep-Cavern Bat",type(creature)).
printed("Deep-Cavern Bat",subtype(creature,"Bat")).
printed("Deep-Cavern Bat",color(b)).
printed("Deep-Cavern Bat",keyword("flying")).
printed("Deep-Cavern Bat",keyword("lifelink")).
printed("Deep-Cavern Bat",ability(("Deep-Cavern Bat",1))).
ability(("Deep-Cavern Bat",1),triggered).
targeted(("Deep-Cavern Bat",1)).
triggers(("Deep-Cavern Bat",1),enters(filter(self,anything))).
target(("Deep-Cavern Bat",1),1,1,1,player(opponents)).
instruction(("Deep-Cavern Bat",1),1,self,might(presence)).
instruction(("Deep-Cavern Bat",1),1,game,might(cards)).
returns_exiled("Deep-Cavern Bat").

card("Deep Dish Pizza").
printed("Deep Dish Pizza",type(artifact)).
printed("Deep Dish Pizza",subtype(artifact,"Food")).
printed("Deep Dish Pizza",keyword("suspend")).
printed("Deep Dish Pizza",ability(("Deep Dish Pizza",1))).
ability(("Deep Dish Pizza",1),activated).
cost(("Deep Dish Pizza",1),give(sacrifice,1,filter(self,anything))).
instruction(("Deep Dish Pizza",1),1,self,might(damage)).
instruction(("Deep Dish Pizza",1),1,game,might(life)).
instruction(("Deep Dish Pizza",1),1,game,might(cards)).

card("Deep Forest Hermit").
legal("Deep Forest Hermit").
printed_size("Deep Forest Hermit",1,1).
mana_value("Deep Forest Hermit",5).
cost_symbol("Deep Forest Hermit",1,g).
cost_symbol("Deep Forest Hermit",2,g).
identity("Deep Forest Hermit",g).
printed("Deep Forest Hermit",type(creature)).
printed("Deep Forest Hermit",subtype(creature,"Elf")).
printed("Deep Forest Hermit",subtype(creature,"Druid")).
printed("Deep Forest Hermit",color(g)).
printed("Deep Forest Hermit",keyword("vanishing")).
printed("Deep Forest Hermit",ability(("Deep Forest Hermit",1))).
ability(("Deep Forest Hermit",1),triggered).
triggers(("Deep Forest Hermit",1),enters(filter(self,anything))).
instruction(("Deep Forest Hermit",1),1,game,might(newcomers)).
printed("Deep Forest Hermit",ability(("Deep Forest Hermit",2))).
ability(("Deep Forest Hermit",2),static).
continuous(("Deep Forest Hermit",2),1,filter(battlefield(you),subtype(creature,"Squirrel")),always).
change(("Deep Forest Hermit",2),1,boost(1,1)).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Deep Forest Hermit","time",3).

card("Deep Freeze").
legal("Deep Freeze").
mana_value("Deep Freeze",3).
cost_symbol("Deep Freeze",1,u).
identity("Deep Freeze",u).
printed("Deep Freeze",type(enchantment)).
printed("Deep Freeze",subtype(enchantment,"Aura")).
printed("Deep Freeze",color(u)).
printed("Deep Freeze",keyword("enchant")).
printed("Deep Freeze",ability(("Deep Freeze",1))).
ability(("Deep Freeze",1),static).
enchants(("Deep Freeze",1)).
target(("Deep Freeze",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Deep Freeze",ability(("Deep Freeze",2))).
ability(("Deep Freeze",2),static).
continuous(("Deep Freeze",2),1,filter(attached,anything),always).
change(("Deep Freeze",2),1,set_size(0,4)).
change(("Deep Freeze",2),1,add(keyword("defender"))).
change(("Deep Freeze",2),1,clear(abilities)).
change(("Deep Freeze",2),1,add(color(u))).
change(("Deep Freeze",2),1,add(subtype(creature,"Wall"))).
governs(("Deep Freeze",2),unread(shrinking),filter(attached,anything),always).

card("Deep-Fried Plague Myr").
printed("Deep-Fried Plague Myr",ability(("Deep-Fried Plague Myr",1))).
ability(("Deep-Fried Plague Myr",1),triggered).
printed("Deep-Fried Plague Myr",ability(("Deep-Fried Plague Myr",2))).
ability(("Deep-Fried Plague Myr",2),triggered).
targeted(("Deep-Fried Plague Myr",2)).
triggers(("Deep-Fried Plague Myr",2),leaves(filter(self,anything))).
target(("Deep-Fried Plague Myr",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Deep-Fried Plague Myr",2),1,slot(1),might(presence)).
instruction(("Deep-Fried Plague Myr",2),1,game,might(cards)).
printed("Deep-Fried Plague Myr",ability(("Deep-Fried Plague Myr",3))).
ability(("Deep-Fried Plague Myr",3),static).
unmodelled(("Deep-Fried Plague Myr",3),size,filter(battlefield(everyone),anything)).
printed("Deep-Fried Plague Myr",ability(("Deep-Fried Plague Myr",4))).
ability(("Deep-Fried Plague Myr",4),static).
unmodelled(("Deep-Fried Plague Myr",4),size,filter(battlefield(everyone),anything)).

card("Deep Gnome Terramancer").
legal("Deep Gnome Terramancer").
printed_size("Deep Gnome Terramancer",2,2).
mana_value("Deep Gnome Terramancer",2).
cost_symbol("Deep Gnome Terramancer",1,w).
identity("Deep Gnome Terramancer",w).
printed("Deep Gnome Terramancer",type(creature)).
printed("Deep Gnome Terramancer",subtype(creature,"Gnome")).
printed("Deep Gnome Terramancer",subtype(creature,"Wizard")).
printed("Deep Gnome Terramancer",color(w)).
printed("Deep Gnome Terramancer",keyword("flash")).
printed("Deep Gnome Terramancer",ability(("Deep Gnome Terramancer",1))).
ability(("Deep Gnome Terramancer",1),triggered).
may_trigger(("Deep Gnome Terramancer",1),enters(filter(battlefield(everyone),type(land)))).
instruction(("Deep Gnome Terramancer",1),1,future,might(anything)).

card("Deep Goblin Skulltaker").
legal("Deep Goblin Skulltaker").
printed_size("Deep Goblin Skulltaker",2,2).
mana_value("Deep Goblin Skulltaker",3).
cost_symbol("Deep Goblin Skulltaker",1,b).
identity("Deep Goblin Skulltaker",b).
printed("Deep Goblin Skulltaker",type(creature)).
printed("Deep Goblin Skulltaker",subtype(creature,"Goblin")).
printed("Deep Goblin Skulltaker",subtype(creature,"Warrior")).
printed("Deep Goblin Skulltaker",color(b)).
printed("Deep Goblin Skulltaker",keyword("menace")).
printed("Deep Goblin Skulltaker",ability(("Deep Goblin Skulltaker",1))).
ability(("Deep Goblin Skulltaker",1),triggered).
may_trigger(("Deep Goblin Skulltaker",1),turn_ends(you)).
triggers_if(("Deep Goblin Skulltaker",1),unknown).
instruction(("Deep Goblin Skulltaker",1),1,self,put("+1/+1",1)).

card("Deep Reconnaissance").
legal("Deep Reconnaissance").
mana_value("Deep Reconnaissance",3).
cost_symbol("Deep Reconnaissance",1,g).
identity("Deep Reconnaissance",g).
printed("Deep Reconnaissance",type(sorcery)).
printed("Deep Reconnaissance",color(g)).
printed("Deep Reconnaissance",keyword("flashback")).
printed("Deep Reconnaissance",ability(("Deep Reconnaissance",1))).
ability(("Deep Reconnaissance",1),spell).
instruction(("Deep Reconnaissance",1),1,game,might(newcomers)).
instruction(("Deep Reconnaissance",1),1,game,might(cards)).

card("Deep-Sea Kraken").
legal("Deep-Sea Kraken").
printed_size("Deep-Sea Kraken",6,6).
mana_value("Deep-Sea Kraken",10).
cost_symbol("Deep-Sea Kraken",1,u).
cost_symbol("Deep-Sea Kraken",2,u).
cost_symbol("Deep-Sea Kraken",3,u).
identity("Deep-Sea Kraken",u).
printed("Deep-Sea Kraken",type(creature)).
printed("Deep-Sea Kraken",subtype(creature,"Kraken")).
printed("Deep-Sea Kraken",color(u)).
printed("Deep-Sea Kraken",keyword("suspend")).
printed("Deep-Sea Kraken",ability(("Deep-Sea Kraken",1))).
ability(("Deep-Sea Kraken",1),static).
printed("Deep-Sea Kraken",ability(("Deep-Sea Kraken",2))).
ability(("Deep-Sea Kraken",2),triggered).
triggers(("Deep-Sea Kraken",2),cast(opponents,filter(self,anything))).
works_elsewhere(("Deep-Sea Kraken",2)).
triggers_if(("Deep-Sea Kraken",2),unknown).
instruction(("Deep-Sea Kraken",2),1,all,might(counters)).
instruction(("Deep-Sea Kraken",2),1,all,might(presence)).

card("Deep-Sea Serpent").
legal("Deep-Sea Serpent").
printed_size("Deep-Sea Serpent",5,5).
mana_value("Deep-Sea Serpent",6).
cost_symbol("Deep-Sea Serpent",1,u).
cost_symbol("Deep-Sea Serpent",2,u).
identity("Deep-Sea Serpent",u).
printed("Deep-Sea Serpent",type(creature)).
printed("Deep-Sea Serpent",subtype(creature,"Serpent")).
printed("Deep-Sea Serpent",color(u)).
printed("Deep-Sea Serpent",ability(("Deep-Sea Serpent",1))).
ability(("Deep-Sea Serpent",1),static).

card("Deep-Sea Terror").
legal("Deep-Sea Terror").
printed_size("Deep-Sea Terror",6,6).
mana_value("Deep-Sea Terror",6).
cost_symbol("Deep-Sea Terror",1,u).
cost_symbol("Deep-Sea Terror",2,u).
identity("Deep-Sea Terror",u).
printed("Deep-Sea Terror",type(creature)).
printed("Deep-Sea Terror",subtype(creature,"Serpent")).
printed("Deep-Sea Terror",color(u)).
printed("Deep-Sea Terror",ability(("Deep-Sea Terror",1))).
ability(("Deep-Sea Terror",1),static).

card("Deep Sight").
mana_value("Deep Sight",2).
cost_symbol("Deep Sight",1,g).
cost_symbol("Deep Sight",2,u).
identity("Deep Sight",u).
identity("Deep Sight",g).
printed("Deep Sight",type(sorcery)).
printed("Deep Sight",color(u)).
printed("Deep Sight",color(g)).
unreadable("Deep Sight").
printed("Deep Sight",ability(("Deep Sight",1))).
ability(("Deep Sight",1),static).
unmodelled(("Deep Sight",1),mana,filter(self,anything)).
unmodelled(("Deep Sight",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Deep Sight",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Deep Sight",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Deep Sight",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Deep Sight",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Deep Sight",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Deep Sight",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Deep Sight",1)).
face_of("Deep Sight","Tam, Observant Sequencer // Deep Sight",2).

card("Deep-Slumber Titan").
legal("Deep-Slumber Titan").
printed_size("Deep-Slumber Titan",7,7).
mana_value("Deep-Slumber Titan",4).
cost_symbol("Deep-Slumber Titan",1,r).
cost_symbol("Deep-Slumber Titan",2,r).
identity("Deep-Slumber Titan",r).
printed("Deep-Slumber Titan",type(creature)).
printed("Deep-Slumber Titan",subtype(creature,"Giant")).
printed("Deep-Slumber Titan",subtype(creature,"Warrior")).
printed("Deep-Slumber Titan",color(r)).
printed("Deep-Slumber Titan",ability(("Deep-Slumber Titan",1))).
ability(("Deep-Slumber Titan",1),static).
on_entering(("Deep-Slumber Titan",1)).
instruction(("Deep-Slumber Titan",1),1,self,tap).
printed("Deep-Slumber Titan",ability(("Deep-Slumber Titan",2))).
ability(("Deep-Slumber Titan",2),static).
governs(("Deep-Slumber Titan",2),stays_tapped,filter(self,anything),always).
printed("Deep-Slumber Titan",ability(("Deep-Slumber Titan",3))).
ability(("Deep-Slumber Titan",3),triggered).
may_trigger(("Deep-Slumber Titan",3),damage).
instruction(("Deep-Slumber Titan",3),1,all,might(tapped)).

card("Deep Spawn").
legal("Deep Spawn").
printed_size("Deep Spawn",6,6).
mana_value("Deep Spawn",8).
cost_symbol("Deep Spawn",1,u).
cost_symbol("Deep Spawn",2,u).
cost_symbol("Deep Spawn",3,u).
identity("Deep Spawn",u).
printed("Deep Spawn",type(creature)).
printed("Deep Spawn",subtype(creature,"Homarid")).
printed("Deep Spawn",color(u)).
printed("Deep Spawn",keyword("trample")).
printed("Deep Spawn",ability(("Deep Spawn",1))).
ability(("Deep Spawn",1),triggered).
may_trigger(("Deep Spawn",1),turn_begins(you)).
instruction(("Deep Spawn",1),1,self,might(presence)).
instruction(("Deep Spawn",1),1,game,might(cards)).
printed("Deep Spawn",ability(("Deep Spawn",2))).
ability(("Deep Spawn",2),activated).
lasting(("Deep Spawn",2)).
on_source(("Deep Spawn",2)).
continuous(("Deep Spawn",2),1,filter(target,anything),always).
change(("Deep Spawn",2),1,add(keyword("shroud"))).
instruction(("Deep Spawn",2),1,self,might(tapped)).
instruction(("Deep Spawn",2),1,self,might(untapping)).
instruction(("Deep Spawn",2),1,self,might(brief(traits))).
instruction(("Deep Spawn",2),2,self,tap).

card("Deep Water").
legal("Deep Water").
mana_value("Deep Water",2).
cost_symbol("Deep Water",1,u).
cost_symbol("Deep Water",2,u).
identity("Deep Water",u).
printed("Deep Water",type(enchantment)).
printed("Deep Water",color(u)).
printed("Deep Water",ability(("Deep Water",1))).
ability(("Deep Water",1),activated).
lasting(("Deep Water",1)).
replaces(("Deep Water",1),filter(battlefield(you),type(land)),always,tapped,become(u,same)).
instruction(("Deep Water",1),1,game,begin(turn)).
instruction(("Deep Water",1),1,all,otherwise(tapped)).
instruction(("Deep Water",1),1,future,otherwise(mana_rules)).

card("Deep Wood").
legal("Deep Wood").
mana_value("Deep Wood",2).
cost_symbol("Deep Wood",1,g).
identity("Deep Wood",g).
printed("Deep Wood",type(instant)).
printed("Deep Wood",color(g)).
printed("Deep Wood",ability(("Deep Wood",1))).
ability(("Deep Wood",1),spell).
on_casting(("Deep Wood",1)).
restriction(("Deep Wood",1),only_if(unknown)).
instruction(("Deep Wood",1),1,future,might(shield)).

card("Deepcavern Imp").
legal("Deepcavern Imp").
printed_size("Deepcavern Imp",2,2).
mana_value("Deepcavern Imp",3).
cost_symbol("Deepcavern Imp",1,b).
identity("Deepcavern Imp",b).
printed("Deepcavern Imp",type(creature)).
printed("Deepcavern Imp",subtype(creature,"Imp")).
printed("Deepcavern Imp",subtype(creature,"Rebel")).
printed("Deepcavern Imp",color(b)).
printed("Deepcavern Imp",keyword("flying")).
printed("Deepcavern Imp",keyword("haste")).
printed("Deepcavern Imp",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Deepchannel Duelist").
printed_size("Deepchannel Duelist",2,2).
mana_value("Deepchannel Duelist",2).
cost_symbol("Deepchannel Duelist",1,w).
cost_symbol("Deepchannel Duelist",2,u).
identity("Deepchannel Duelist",w).
identity("Deepchannel Duelist",u).
printed("Deepchannel Duelist",type(creature)).
printed("Deepchannel Duelist",subtype(creature,"Merfolk")).
printed("Deepchannel Duelist",subtype(creature,"Soldier")).
printed("Deepchannel Duelist",color(w)).
printed("Deepchannel Duelist",color(u)).
printed("Deepchannel Duelist",ability(("Deepchannel Duelist",1))).
ability(("Deepchannel Duelist",1),triggered).
targeted(("Deepchannel Duelist",1)).
may_trigger(("Deepchannel Duelist",1),turn_ends(you)).
target(("Deepchannel Duelist",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Deepchannel Duelist",1),1,slot(1),untap).
printed("Deepchannel Duelist",ability(("Deepchannel Duelist",2))).
ability(("Deepchannel Duelist",2),static).
continuous(("Deepchannel Duelist",2),1,filter(except(battlefield(you),self),subtype(creature,"Merfolk")),always).
change(("Deepchannel Duelist",2),1,boost(1,1)).

card("Deepchannel Mentor").
legal("Deepchannel Mentor").
printed_size("Deepchannel Mentor",2,2).
mana_value("Deepchannel Mentor",6).
cost_symbol("Deepchannel Mentor",1,u).
identity("Deepchannel Mentor",u).
printed("Deepchannel Mentor",type(creature)).
printed("Deepchannel Mentor",subtype(creature,"Merfolk")).
printed("Deepchannel Mentor",subtype(creature,"Rogue")).
printed("Deepchannel Mentor",color(u)).
printed("Deepchannel Mentor",ability(("Deepchannel Mentor",1))).
ability(("Deepchannel Mentor",1),static).

card("Deepfathom Echo").
legal("Deepfathom Echo").
printed_size("Deepfathom Echo",4,4).
mana_value("Deepfathom Echo",4).
cost_symbol("Deepfathom Echo",1,g).
cost_symbol("Deepfathom Echo",2,u).
identity("Deepfathom Echo",u).
identity("Deepfathom Echo",g).
printed("Deepfathom Echo",type(creature)).
printed("Deepfathom Echo",subtype(creature,"Merfolk")).
printed("Deepfathom Echo",subtype(creature,"Spirit")).
printed("Deepfathom Echo",color(u)).
printed("Deepfathom Echo",color(g)).
printed("Deepfathom Echo",ability(("Deepfathom Echo",1))).
ability(("Deepfathom Echo",1),triggered).
lasting(("Deepfathom Echo",1)).
unmodelled(("Deepfathom Echo",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Deepfathom Echo",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Deepfathom Echo",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Deepfathom Echo",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Deepfathom Echo",1),name,filter(battlefield(everyone),anything)).
may_trigger(("Deepfathom Echo",1),turn_ends(you)).
instruction(("Deepfathom Echo",1),1,future,might(anything)).

card("Deepfathom Skulker").
legal("Deepfathom Skulker").
printed_size("Deepfathom Skulker",4,4).
mana_value("Deepfathom Skulker",6).
cost_symbol("Deepfathom Skulker",1,u).
identity("Deepfathom Skulker",u).
printed("Deepfathom Skulker",type(creature)).
printed("Deepfathom Skulker",subtype(creature,"Eldrazi")).
printed("Deepfathom Skulker",keyword("devoid")).
printed("Deepfathom Skulker",ability(("Deepfathom Skulker",1))).
ability(("Deepfathom Skulker",1),triggered).
printed("Deepfathom Skulker",ability(("Deepfathom Skulker",2))).
ability(("Deepfathom Skulker",2),activated).
targeted(("Deepfathom Skulker",2)).
target(("Deepfathom Skulker",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Deepfire Elemental").
legal("Deepfire Elemental").
printed_size("Deepfire Elemental",4,4).
mana_value("Deepfire Elemental",6).
cost_symbol("Deepfire Elemental",1,b).
cost_symbol("Deepfire Elemental",2,r).
identity("Deepfire Elemental",b).
identity("Deepfire Elemental",r).
printed("Deepfire Elemental",type(creature)).
printed("Deepfire Elemental",subtype(creature,"Elemental")).
printed("Deepfire Elemental",color(b)).
printed("Deepfire Elemental",color(r)).
printed("Deepfire Elemental",ability(("Deepfire Elemental",1))).
ability(("Deepfire Elemental",1),activated).
targeted(("Deepfire Elemental",1)).
cost(("Deepfire Elemental",1),x).
target(("Deepfire Elemental",1),1,1,1,roughly(permanent(filter(battlefield(everyone),either(type(artifact),type(creature)))))).
instruction(("Deepfire Elemental",1),1,slot(1),move(destroy)).

card("Deepglow Skate").
legal("Deepglow Skate").
printed_size("Deepglow Skate",3,3).
mana_value("Deepglow Skate",5).
cost_symbol("Deepglow Skate",1,u).
identity("Deepglow Skate",u).
printed("Deepglow Skate",type(creature)).
printed("Deepglow Skate",subtype(creature,"Fish")).
printed("Deepglow Skate",color(u)).
printed("Deepglow Skate",ability(("Deepglow Skate",1))).
ability(("Deepglow Skate",1),triggered).
targeted(("Deepglow Skate",1)).
triggers(("Deepglow Skate",1),enters(filter(self,anything))).
target(("Deepglow Skate",1),1,0,many,permanent(filter(battlefield(everyone),anything))).
instruction(("Deepglow Skate",1),1,slot(1),might(counters)).

card("Deepmuck Desperado").
legal("Deepmuck Desperado").
printed_size("Deepmuck Desperado",2,4).
mana_value("Deepmuck Desperado",3).
cost_symbol("Deepmuck Desperado",1,u).
identity("Deepmuck Desperado",u).
printed("Deepmuck Desperado",type(creature)).
printed("Deepmuck Desperado",subtype(creature,"Homarid")).
printed("Deepmuck Desperado",subtype(creature,"Mercenary")).
printed("Deepmuck Desperado",color(u)).
printed("Deepmuck Desperado",ability(("Deepmuck Desperado",1))).
ability(("Deepmuck Desperado",1),triggered).
may_trigger(("Deepmuck Desperado",1),targeted).
instruction(("Deepmuck Desperado",1),1,game,might(cards)).

card("Deeproot Champion").
legal("Deeproot Champion").
printed_size("Deeproot Champion",1,1).
mana_value("Deeproot Champion",2).
cost_symbol("Deeproot Champion",1,g).
identity("Deeproot Champion",g).
printed("Deeproot Champion",type(creature)).
printed("Deeproot Champion",subtype(creature,"Merfolk")).
printed("Deeproot Champion",subtype(creature,"Shaman")).
printed("Deeproot Champion",color(g)).
printed("Deeproot Champion",ability(("Deeproot Champion",1))).
ability(("Deeproot Champion",1),triggered).
triggers(("Deeproot Champion",1),cast(you,filter(self,non(type(creature))))).
instruction(("Deeproot Champion",1),1,self,put("+1/+1",1)).

card("Deeproot Elite").
legal("Deeproot Elite").
printed_size("Deeproot Elite",1,1).
mana_value("Deeproot Elite",2).
cost_symbol("Deeproot Elite",1,g).
identity("Deeproot Elite",g).
printed("Deeproot Elite",type(creature)).
printed("Deeproot Elite",subtype(creature,"Merfolk")).
printed("Deeproot Elite",subtype(creature,"Warrior")).
printed("Deeproot Elite",color(g)).
printed("Deeproot Elite",ability(("Deeproot Elite",1))).
ability(("Deeproot Elite",1),triggered).
targeted(("Deeproot Elite",1)).
triggers(("Deeproot Elite",1),enters(filter(except(battlefield(you),self),subtype(creature,"Merfolk")))).
target(("Deeproot Elite",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Deeproot Elite",1),1,slot(1),put("+1/+1",1)).

card("Deeproot Historian").
legal("Deeproot Historian").
printed_size("Deeproot Historian",3,3).
mana_value("Deeproot Historian",4).
cost_symbol("Deeproot Historian",1,g).
identity("Deeproot Historian",g).
printed("Deeproot Historian",type(creature)).
printed("Deeproot Historian",subtype(creature,"Merfolk")).
printed("Deeproot Historian",subtype(creature,"Druid")).
printed("Deeproot Historian",color(g)).
printed("Deeproot Historian",ability(("Deeproot Historian",1))).
ability(("Deeproot Historian",1),static).
continuous(("Deeproot Historian",1),1,filter(graveyard(you),either(subtype(creature,"Merfolk"),subtype(creature,"Druid"))),always).
change(("Deeproot Historian",1),1,add(keyword("retrace"))).

card("Deeproot Pilgrimage").
legal("Deeproot Pilgrimage").
mana_value("Deeproot Pilgrimage",2).
cost_symbol("Deeproot Pilgrimage",1,u).
identity("Deeproot Pilgrimage",u).
printed("Deeproot Pilgrimage",type(enchantment)).
printed("Deeproot Pilgrimage",color(u)).
printed("Deeproot Pilgrimage",ability(("Deeproot Pilgrimage",1))).
ability(("Deeproot Pilgrimage",1),triggered).
may_trigger(("Deeproot Pilgrimage",1),tapping).
instruction(("Deeproot Pilgrimage",1),1,game,might(newcomers)).
other_trigger(("Deeproot Pilgrimage",1),filter(except(battlefield(you),token),subtype(creature,"Merfolk")),always,becomes_tapped).
trigger_effect(("Deeproot Pilgrimage",1),1,other).

card("Deeproot Warrior").
legal("Deeproot Warrior").
printed_size("Deeproot Warrior",2,2).
mana_value("Deeproot Warrior",2).
cost_symbol("Deeproot Warrior",1,g).
identity("Deeproot Warrior",g).
printed("Deeproot Warrior",type(creature)).
printed("Deeproot Warrior",subtype(creature,"Merfolk")).
printed("Deeproot Warrior",subtype(creature,"Warrior")).
printed("Deeproot Warrior",color(g)).
printed("Deeproot Warrior",ability(("Deeproot Warrior",1))).
ability(("Deeproot Warrior",1),triggered).
lasting(("Deeproot Warrior",1)).
on_source(("Deeproot Warrior",1)).
continuous(("Deeproot Warrior",1),1,filter(target,anything),always).
change(("Deeproot Warrior",1),1,boost(1,1)).

card("Deeproot Waters").
legal("Deeproot Waters").
mana_value("Deeproot Waters",3).
cost_symbol("Deeproot Waters",1,u).
identity("Deeproot Waters",u).
printed("Deeproot Waters",type(enchantment)).
printed("Deeproot Waters",color(u)).
printed("Deeproot Waters",ability(("Deeproot Waters",1))).
ability(("Deeproot Waters",1),triggered).
triggers(("Deeproot Waters",1),cast(you,filter(self,subtype(creature,"Merfolk")))).
instruction(("Deeproot Waters",1),1,game,might(newcomers)).

card("Deeproot Wayfinder").
legal("Deeproot Wayfinder").
printed_size("Deeproot Wayfinder",2,3).
mana_value("Deeproot Wayfinder",2).
cost_symbol("Deeproot Wayfinder",1,g).
identity("Deeproot Wayfinder",g).
printed("Deeproot Wayfinder",type(creature)).
printed("Deeproot Wayfinder",subtype(creature,"Merfolk")).
printed("Deeproot Wayfinder",subtype(creature,"Scout")).
printed("Deeproot Wayfinder",color(g)).
printed("Deeproot Wayfinder",ability(("Deeproot Wayfinder",1))).
ability(("Deeproot Wayfinder",1),triggered).

card("Deeptread Merrow").
legal("Deeptread Merrow").
printed_size("Deeptread Merrow",2,1).
mana_value("Deeptread Merrow",2).
cost_symbol("Deeptread Merrow",1,u).
identity("Deeptread Merrow",u).
printed("Deeptread Merrow",type(creature)).
printed("Deeptread Merrow",subtype(creature,"Merfolk")).
printed("Deeptread Merrow",subtype(creature,"Rogue")).
printed("Deeptread Merrow",color(u)).
printed("Deeptread Merrow",ability(("Deeptread Merrow",1))).
ability(("Deeptread Merrow",1),activated).
lasting(("Deeptread Merrow",1)).
on_source(("Deeptread Merrow",1)).
continuous(("Deeptread Merrow",1),1,filter(target,anything),always).
change(("Deeptread Merrow",1),1,add(keyword("islandwalk"))).
instruction(("Deeptread Merrow",1),1,self,might(brief(traits))).

card("Deepwater Hypnotist").
legal("Deepwater Hypnotist").
printed_size("Deepwater Hypnotist",2,1).
mana_value("Deepwater Hypnotist",2).
cost_symbol("Deepwater Hypnotist",1,u).
identity("Deepwater Hypnotist",u).
printed("Deepwater Hypnotist",type(creature)).
printed("Deepwater Hypnotist",subtype(creature,"Merfolk")).
printed("Deepwater Hypnotist",subtype(creature,"Wizard")).
printed("Deepwater Hypnotist",color(u)).
printed("Deepwater Hypnotist",ability(("Deepwater Hypnotist",1))).
ability(("Deepwater Hypnotist",1),triggered).
targeted(("Deepwater Hypnotist",1)).
lasting(("Deepwater Hypnotist",1)).
continuous(("Deepwater Hypnotist",1),1,filter(target,anything),always).
change(("Deepwater Hypnotist",1),1,boost(-3,0)).
triggers(("Deepwater Hypnotist",1),untaps(filter(self,anything))).
target(("Deepwater Hypnotist",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Deepwater Hypnotist",1),1,slot(1),boost(-3,0)).

card("Deepway Navigator").
printed_size("Deepway Navigator",2,2).
mana_value("Deepway Navigator",2).
cost_symbol("Deepway Navigator",1,w).
cost_symbol("Deepway Navigator",2,u).
identity("Deepway Navigator",w).
identity("Deepway Navigator",u).
printed("Deepway Navigator",type(creature)).
printed("Deepway Navigator",subtype(creature,"Merfolk")).
printed("Deepway Navigator",subtype(creature,"Wizard")).
printed("Deepway Navigator",color(w)).
printed("Deepway Navigator",color(u)).
printed("Deepway Navigator",keyword("flash")).
printed("Deepway Navigator",ability(("Deepway Navigator",1))).
ability(("Deepway Navigator",1),triggered).
triggers(("Deepway Navigator",1),enters(filter(self,anything))).
instruction(("Deepway Navigator",1),1,each(filter(except(battlefield(you),self),subtype(creature,"Merfolk"))),untap).
printed("Deepway Navigator",ability(("Deepway Navigator",2))).
ability(("Deepway Navigator",2),static).
unmodelled(("Deepway Navigator",2),size,filter(battlefield(you),subtype(creature,"Merfolk"))).

card("Deepwood Denizen").
legal("Deepwood Denizen").
printed_size("Deepwood Denizen",3,2).
mana_value("Deepwood Denizen",3).
cost_symbol("Deepwood Denizen",1,g).
identity("Deepwood Denizen",g).
printed("Deepwood Denizen",type(creature)).
printed("Deepwood Denizen",subtype(creature,"Elf")).
printed("Deepwood Denizen",subtype(creature,"Warrior")).
printed("Deepwood Denizen",color(g)).
printed("Deepwood Denizen",keyword("vigilance")).
printed("Deepwood Denizen",ability(("Deepwood Denizen",1))).
ability(("Deepwood Denizen",1),activated).
tap_cost(("Deepwood Denizen",1)).
instruction(("Deepwood Denizen",1),1,game,draw).

card("Deepwood Drummer").
legal("Deepwood Drummer").
printed_size("Deepwood Drummer",1,1).
mana_value("Deepwood Drummer",2).
cost_symbol("Deepwood Drummer",1,g).
identity("Deepwood Drummer",g).
printed("Deepwood Drummer",type(creature)).
printed("Deepwood Drummer",subtype(creature,"Human")).
printed("Deepwood Drummer",subtype(creature,"Spellshaper")).
printed("Deepwood Drummer",color(g)).
printed("Deepwood Drummer",ability(("Deepwood Drummer",1))).
ability(("Deepwood Drummer",1),activated).
tap_cost(("Deepwood Drummer",1)).
targeted(("Deepwood Drummer",1)).
lasting(("Deepwood Drummer",1)).
continuous(("Deepwood Drummer",1),1,filter(target,anything),always).
change(("Deepwood Drummer",1),1,boost(2,2)).
cost(("Deepwood Drummer",1),give(discard,1,filter(hand(you),anything))).
target(("Deepwood Drummer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deepwood Drummer",1),1,slot(1),boost(2,2)).

card("Deepwood Elder").
legal("Deepwood Elder").
printed_size("Deepwood Elder",2,2).
mana_value("Deepwood Elder",2).
cost_symbol("Deepwood Elder",1,g).
cost_symbol("Deepwood Elder",2,g).
identity("Deepwood Elder",g).
printed("Deepwood Elder",type(creature)).
printed("Deepwood Elder",subtype(creature,"Dryad")).
printed("Deepwood Elder",subtype(creature,"Spellshaper")).
printed("Deepwood Elder",color(g)).
printed("Deepwood Elder",ability(("Deepwood Elder",1))).
ability(("Deepwood Elder",1),activated).
tap_cost(("Deepwood Elder",1)).
targeted(("Deepwood Elder",1)).
lasting(("Deepwood Elder",1)).
continuous(("Deepwood Elder",1),1,filter(target,anything),always).
change(("Deepwood Elder",1),1,clear(subtypes(land))).
change(("Deepwood Elder",1),1,add(subtype(land,"Forest"))).
cost(("Deepwood Elder",1),x).
cost(("Deepwood Elder",1),give(discard,1,filter(hand(you),anything))).
target(("Deepwood Elder",1),1,x,x,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Deepwood Elder",1),1,slot(1),begin(turn)).
instruction(("Deepwood Elder",1),1,all,otherwise(brief(traits))).
instruction(("Deepwood Elder",1),1,all,otherwise(brief(size))).
instruction(("Deepwood Elder",1),1,all,otherwise(presence)).
instruction(("Deepwood Elder",1),1,all,otherwise(counters)).

card("Deepwood Ghoul").
legal("Deepwood Ghoul").
printed_size("Deepwood Ghoul",2,1).
mana_value("Deepwood Ghoul",3).
cost_symbol("Deepwood Ghoul",1,b).
identity("Deepwood Ghoul",b).
printed("Deepwood Ghoul",type(creature)).
printed("Deepwood Ghoul",subtype(creature,"Zombie")).
printed("Deepwood Ghoul",color(b)).
printed("Deepwood Ghoul",ability(("Deepwood Ghoul",1))).
ability(("Deepwood Ghoul",1),activated).
cost(("Deepwood Ghoul",1),pay("life",2)).
instruction(("Deepwood Ghoul",1),1,self,might(shield)).

card("Deepwood Legate").
legal("Deepwood Legate").
printed_size("Deepwood Legate",1,1).
mana_value("Deepwood Legate",4).
cost_symbol("Deepwood Legate",1,b).
identity("Deepwood Legate",b).
printed("Deepwood Legate",type(creature)).
printed("Deepwood Legate",subtype(creature,"Shade")).
printed("Deepwood Legate",color(b)).
printed("Deepwood Legate",ability(("Deepwood Legate",1))).
ability(("Deepwood Legate",1),static).
printed("Deepwood Legate",ability(("Deepwood Legate",2))).
ability(("Deepwood Legate",2),activated).
lasting(("Deepwood Legate",2)).
on_source(("Deepwood Legate",2)).
continuous(("Deepwood Legate",2),1,filter(target,anything),always).
change(("Deepwood Legate",2),1,boost(1,1)).
instruction(("Deepwood Legate",2),1,self,boost(1,1)).

card("Deepwood Tantiv").
legal("Deepwood Tantiv").
printed_size("Deepwood Tantiv",2,4).
mana_value("Deepwood Tantiv",5).
cost_symbol("Deepwood Tantiv",1,g).
identity("Deepwood Tantiv",g).
printed("Deepwood Tantiv",type(creature)).
printed("Deepwood Tantiv",subtype(creature,"Beast")).
printed("Deepwood Tantiv",color(g)).
printed("Deepwood Tantiv",ability(("Deepwood Tantiv",1))).
ability(("Deepwood Tantiv",1),triggered).

card("Deepwood Wolverine").
legal("Deepwood Wolverine").
printed_size("Deepwood Wolverine",1,1).
mana_value("Deepwood Wolverine",1).
cost_symbol("Deepwood Wolverine",1,g).
identity("Deepwood Wolverine",g).
printed("Deepwood Wolverine",type(creature)).
printed("Deepwood Wolverine",subtype(creature,"Wolverine")).
printed("Deepwood Wolverine",color(g)).
printed("Deepwood Wolverine",ability(("Deepwood Wolverine",1))).
ability(("Deepwood Wolverine",1),triggered).
lasting(("Deepwood Wolverine",1)).
on_source(("Deepwood Wolverine",1)).
continuous(("Deepwood Wolverine",1),1,filter(target,anything),always).
change(("Deepwood Wolverine",1),1,boost(2,0)).

card("Deer-Dog").
printed_size("Deer-Dog",1,3).
mana_value("Deer-Dog",2).
cost_symbol("Deer-Dog",1,r).
identity("Deer-Dog",r).
printed("Deer-Dog",type(creature)).
printed("Deer-Dog",subtype(creature,"Elk")).
printed("Deer-Dog",subtype(creature,"Dog")).
printed("Deer-Dog",color(r)).
printed("Deer-Dog",keyword("first strike")).

card("Defabricate").
legal("Defabricate").
mana_value("Defabricate",2).
cost_symbol("Defabricate",1,u).
identity("Defabricate",u).
printed("Defabricate",type(instant)).
printed("Defabricate",color(u)).
printed("Defabricate",ability(("Defabricate",1))).
ability(("Defabricate",1),spell).
targeted(("Defabricate",1)).
mode_target(("Defabricate",1),1,spell(everyone,filter(self,either(type(artifact),type(enchantment))))).
mode_target(("Defabricate",1),2,ability(everyone,activated)).
mode_target(("Defabricate",1),2,ability(everyone,triggered)).
target(("Defabricate",1),1,1,1,spell(everyone,filter(self,either(type(artifact),type(enchantment))))).
target(("Defabricate",1),1,1,1,ability(everyone,activated)).
target(("Defabricate",1),1,1,1,ability(everyone,triggered)).
target_limit(("Defabricate",1),1,modal).
instruction(("Defabricate",1),1,slot(1),might(stack)).
instruction(("Defabricate",1),1,game,might(cards)).

card("Deface").
legal("Deface").
mana_value("Deface",1).
cost_symbol("Deface",1,r).
identity("Deface",r).
printed("Deface",type(sorcery)).
printed("Deface",color(r)).
printed("Deface",ability(("Deface",1))).
ability(("Deface",1),spell).
targeted(("Deface",1)).
mode_target(("Deface",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Deface",1),2,permanent(filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
target(("Deface",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Deface",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
target_limit(("Deface",1),1,modal).
instruction(("Deface",1),1,slot(1),might(presence)).
instruction(("Deface",1),1,game,might(cards)).

card("Defaced Gallery").
legal("Defaced Gallery").
mana_value("Defaced Gallery",2).
cost_symbol("Defaced Gallery",1,r).
identity("Defaced Gallery",r).
printed("Defaced Gallery",type(enchantment)).
printed("Defaced Gallery",subtype(enchantment,"Room")).
printed("Defaced Gallery",color(r)).
printed("Defaced Gallery",ability(("Defaced Gallery",1))).
ability(("Defaced Gallery",1),triggered).
lasting(("Defaced Gallery",1)).
continuous(("Defaced Gallery",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Defaced Gallery",1),1,boost(1,0)).
face_of("Defaced Gallery","Painter's Studio // Defaced Gallery",2).

card("Defacing Duskmage").
printed_size("Defacing Duskmage",2,2).
mana_value("Defacing Duskmage",2).
cost_symbol("Defacing Duskmage",1,w).
cost_symbol("Defacing Duskmage",2,b).
identity("Defacing Duskmage",w).
identity("Defacing Duskmage",b).
printed("Defacing Duskmage",type(creature)).
printed("Defacing Duskmage",subtype(creature,"Dog")).
printed("Defacing Duskmage",subtype(creature,"Warlock")).
printed("Defacing Duskmage",color(w)).
printed("Defacing Duskmage",color(b)).
printed("Defacing Duskmage",keyword("deathtouch")).
printed("Defacing Duskmage",ability(("Defacing Duskmage",1))).
ability(("Defacing Duskmage",1),triggered).
may_trigger(("Defacing Duskmage",1),drawing).
instruction(("Defacing Duskmage",1),1,self,begin(game)).
instruction(("Defacing Duskmage",1),1,self,otherwise(traits)).
instruction(("Defacing Duskmage",1),1,self,otherwise(size)).
instruction(("Defacing Duskmage",1),1,self,otherwise(presence)).
instruction(("Defacing Duskmage",1),1,self,otherwise(counters)).
face_of("Defacing Duskmage","Defacing Duskmage // Vandal's Edit",1).

card("Defang").
legal("Defang").
mana_value("Defang",2).
cost_symbol("Defang",1,w).
identity("Defang",w).
printed("Defang",type(enchantment)).
printed("Defang",subtype(enchantment,"Aura")).
printed("Defang",color(w)).
printed("Defang",keyword("enchant")).
printed("Defang",ability(("Defang",1))).
ability(("Defang",1),static).
enchants(("Defang",1)).
target(("Defang",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Defang",ability(("Defang",2))).
ability(("Defang",2),static).
governs(("Defang",2),unread(damage),filter(attached,anything),always).

card("Defeat").
legal("Defeat").
mana_value("Defeat",2).
cost_symbol("Defeat",1,b).
identity("Defeat",b).
printed("Defeat",type(sorcery)).
printed("Defeat",color(b)).
printed("Defeat",ability(("Defeat",1))).
ability(("Defeat",1),spell).
targeted(("Defeat",1)).
target(("Defeat",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
instruction(("Defeat",1),1,slot(1),move(destroy)).

card("Defective Detective").
printed_size("Defective Detective",2,1).
mana_value("Defective Detective",3).
cost_symbol("Defective Detective",1,u).
identity("Defective Detective",u).
printed("Defective Detective",type(creature)).
printed("Defective Detective",subtype(creature,"Human")).
printed("Defective Detective",subtype(creature,"Spy")).
printed("Defective Detective",color(u)).
printed("Defective Detective",ability(("Defective Detective",1))).
ability(("Defective Detective",1),static).
printed("Defective Detective",ability(("Defective Detective",2))).
ability(("Defective Detective",2),triggered).
targeted(("Defective Detective",2)).
triggers(("Defective Detective",2),enters(filter(self,anything))).
target(("Defective Detective",2),1,1,1,player(opponents)).

card("Defend the Campus").
legal("Defend the Campus").
mana_value("Defend the Campus",4).
cost_symbol("Defend the Campus",1,w).
identity("Defend the Campus",w).
printed("Defend the Campus",type(instant)).
printed("Defend the Campus",color(w)).
printed("Defend the Campus",ability(("Defend the Campus",1))).
ability(("Defend the Campus",1),spell).
targeted(("Defend the Campus",1)).
lasting(("Defend the Campus",1)).
continuous(("Defend the Campus",1),1,filter(battlefield(you),type(creature)),always).
change(("Defend the Campus",1),1,boost(1,1)).
mode_target(("Defend the Campus",1),1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target(("Defend the Campus",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target_limit(("Defend the Campus",1),1,modal).
instruction(("Defend the Campus",1),1,all,might(brief(size))).
instruction(("Defend the Campus",1),1,slot(1),might(presence)).
instruction(("Defend the Campus",1),1,game,might(cards)).

card("Defend the Celestus").
legal("Defend the Celestus").
mana_value("Defend the Celestus",4).
cost_symbol("Defend the Celestus",1,g).
cost_symbol("Defend the Celestus",2,g).
identity("Defend the Celestus",g).
printed("Defend the Celestus",type(instant)).
printed("Defend the Celestus",color(g)).
printed("Defend the Celestus",ability(("Defend the Celestus",1))).
ability(("Defend the Celestus",1),spell).
targeted(("Defend the Celestus",1)).
target(("Defend the Celestus",1),1,1,3,permanent(filter(battlefield(you),type(creature)))).
instruction(("Defend the Celestus",1),1,slot(1),might(counters)).

card("Defend the Hearth").
legal("Defend the Hearth").
mana_value("Defend the Hearth",2).
cost_symbol("Defend the Hearth",1,g).
identity("Defend the Hearth",g).
printed("Defend the Hearth",type(instant)).
printed("Defend the Hearth",color(g)).
printed("Defend the Hearth",ability(("Defend the Hearth",1))).
ability(("Defend the Hearth",1),spell).
instruction(("Defend the Hearth",1),1,future,might(shield)).

card("Defend the Rider").
legal("Defend the Rider").
mana_value("Defend the Rider",1).
cost_symbol("Defend the Rider",1,g).
identity("Defend the Rider",g).
printed("Defend the Rider",type(instant)).
printed("Defend the Rider",color(g)).
printed("Defend the Rider",ability(("Defend the Rider",1))).
ability(("Defend the Rider",1),spell).
lasting(("Defend the Rider",1)).
continuous(("Defend the Rider",1),1,filter(target,anything),always).
change(("Defend the Rider",1),1,add(keyword("hexproof"))).
change(("Defend the Rider",1),1,add(keyword("indestructible"))).
mode_target(("Defend the Rider",1),1,permanent(filter(battlefield(you),anything))).
target(("Defend the Rider",1),1,0,1,permanent(filter(battlefield(you),anything))).
target_limit(("Defend the Rider",1),1,modal).
instruction(("Defend the Rider",1),1,future,might(anything)).

card("Defender en-Vec").
legal("Defender en-Vec").
printed_size("Defender en-Vec",2,4).
mana_value("Defender en-Vec",4).
cost_symbol("Defender en-Vec",1,w).
identity("Defender en-Vec",w).
printed("Defender en-Vec",type(creature)).
printed("Defender en-Vec",subtype(creature,"Human")).
printed("Defender en-Vec",subtype(creature,"Cleric")).
printed("Defender en-Vec",color(w)).
printed("Defender en-Vec",keyword("fading")).
printed("Defender en-Vec",ability(("Defender en-Vec",1))).
ability(("Defender en-Vec",1),activated).
targeted(("Defender en-Vec",1)).
cost(("Defender en-Vec",1),remove("fade",1)).
target(("Defender en-Vec",1),1,1,1,any).
instruction(("Defender en-Vec",1),1,future,might(shield)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Defender en-Vec","fade",4).

card("Defender of Chaos").
legal("Defender of Chaos").
printed_size("Defender of Chaos",2,1).
mana_value("Defender of Chaos",3).
cost_symbol("Defender of Chaos",1,r).
identity("Defender of Chaos",r).
printed("Defender of Chaos",type(creature)).
printed("Defender of Chaos",subtype(creature,"Human")).
printed("Defender of Chaos",subtype(creature,"Knight")).
printed("Defender of Chaos",color(r)).
printed("Defender of Chaos",keyword("flash")).
printed("Defender of Chaos",keyword("protection from white")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Defender of Law").
legal("Defender of Law").
printed_size("Defender of Law",2,1).
mana_value("Defender of Law",3).
cost_symbol("Defender of Law",1,w).
identity("Defender of Law",w).
printed("Defender of Law",type(creature)).
printed("Defender of Law",subtype(creature,"Human")).
printed("Defender of Law",subtype(creature,"Knight")).
printed("Defender of Law",color(w)).
printed("Defender of Law",keyword("flash")).
printed("Defender of Law",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Defender of the Order").
legal("Defender of the Order").
printed_size("Defender of the Order",2,4).
mana_value("Defender of the Order",4).
cost_symbol("Defender of the Order",1,w).
identity("Defender of the Order",w).
printed("Defender of the Order",type(creature)).
printed("Defender of the Order",subtype(creature,"Human")).
printed("Defender of the Order",subtype(creature,"Cleric")).
printed("Defender of the Order",color(w)).
printed("Defender of the Order",keyword("morph")).
printed("Defender of the Order",ability(("Defender of the Order",1))).
ability(("Defender of the Order",1),triggered).
lasting(("Defender of the Order",1)).
continuous(("Defender of the Order",1),1,filter(battlefield(you),type(creature)),always).
change(("Defender of the Order",1),1,boost(0,2)).

card("Defender of the Queue").
printed_size("Defender of the Queue",3,3).
mana_value("Defender of the Queue",4).
cost_symbol("Defender of the Queue",1,w).
identity("Defender of the Queue",w).
printed("Defender of the Queue",type(creature)).
printed("Defender of the Queue",subtype(creature,"Centaur")).
printed("Defender of the Queue",subtype(creature,"Soldier")).
printed("Defender of the Queue",color(w)).
printed("Defender of the Queue",ability(("Defender of the Queue",1))).
ability(("Defender of the Queue",1),static).
printed("Defender of the Queue",ability(("Defender of the Queue",2))).
ability(("Defender of the Queue",2),static).
unmodelled(("Defender of the Queue",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Defender of the Queue",2),keyword("vigilance"),filter(battlefield(everyone),anything)).

card("Defenders of Humanity").
legal("Defenders of Humanity").
mana_value("Defenders of Humanity",3).
cost_symbol("Defenders of Humanity",1,w).
identity("Defenders of Humanity",w).
printed("Defenders of Humanity",type(enchantment)).
printed("Defenders of Humanity",color(w)).
printed("Defenders of Humanity",ability(("Defenders of Humanity",1))).
ability(("Defenders of Humanity",1),triggered).
triggers(("Defenders of Humanity",1),enters(filter(self,anything))).
instruction(("Defenders of Humanity",1),1,game,might(newcomers)).
printed("Defenders of Humanity",ability(("Defenders of Humanity",2))).
ability(("Defenders of Humanity",2),activated).
cost(("Defenders of Humanity",2),x).
cost(("Defenders of Humanity",2),give(exile,1,filter(self,anything))).
restriction(("Defenders of Humanity",2),only_if(non(exists(filter(battlefield(you),type(creature)))))).
restriction(("Defenders of Humanity",2),only_if(your_turn)).
instruction(("Defenders of Humanity",2),1,game,might(newcomers)).
x_symbols("Defenders of Humanity",1).

card("Defenestrate").
legal("Defenestrate").
mana_value("Defenestrate",3).
cost_symbol("Defenestrate",1,b).
identity("Defenestrate",b).
printed("Defenestrate",type(instant)).
printed("Defenestrate",color(b)).
printed("Defenestrate",ability(("Defenestrate",1))).
ability(("Defenestrate",1),spell).
targeted(("Defenestrate",1)).
target(("Defenestrate",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("Defenestrate",1),1,slot(1),move(destroy)).

card("Defenestrated Phantom").
legal("Defenestrated Phantom").
printed_size("Defenestrated Phantom",4,3).
mana_value("Defenestrated Phantom",6).
cost_symbol("Defenestrated Phantom",1,w).
cost_symbol("Defenestrated Phantom",2,w).
identity("Defenestrated Phantom",w).
printed("Defenestrated Phantom",type(creature)).
printed("Defenestrated Phantom",subtype(creature,"Spirit")).
printed("Defenestrated Phantom",color(w)).
printed("Defenestrated Phantom",keyword("flying")).
printed("Defenestrated Phantom",keyword("disguise")).

card("Defense Grid").
legal("Defense Grid").
mana_value("Defense Grid",2).
printed("Defense Grid",type(artifact)).
printed("Defense Grid",ability(("Defense Grid",1))).
ability(("Defense Grid",1),static).

card("Defense of the Heart").
legal("Defense of the Heart").
mana_value("Defense of the Heart",4).
cost_symbol("Defense of the Heart",1,g).
identity("Defense of the Heart",g).
printed("Defense of the Heart",type(enchantment)).
printed("Defense of the Heart",color(g)).
printed("Defense of the Heart",ability(("Defense of the Heart",1))).
ability(("Defense of the Heart",1),triggered).
may_trigger(("Defense of the Heart",1),turn_begins(you)).
triggers_if(("Defense of the Heart",1),unknown).
instruction(("Defense of the Heart",1),1,future,might(anything)).

card("Defensive Formation").
legal("Defensive Formation").
mana_value("Defensive Formation",1).
cost_symbol("Defensive Formation",1,w).
identity("Defensive Formation",w).
printed("Defensive Formation",type(enchantment)).
printed("Defensive Formation",color(w)).
printed("Defensive Formation",ability(("Defensive Formation",1))).
ability(("Defensive Formation",1),static).

card("Defensive Maneuvers").
legal("Defensive Maneuvers").
mana_value("Defensive Maneuvers",4).
cost_symbol("Defensive Maneuvers",1,w).
identity("Defensive Maneuvers",w).
printed("Defensive Maneuvers",type(instant)).
printed("Defensive Maneuvers",color(w)).
printed("Defensive Maneuvers",ability(("Defensive Maneuvers",1))).
ability(("Defensive Maneuvers",1),spell).
lasting(("Defensive Maneuvers",1)).
unmodelled(("Defensive Maneuvers",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Defensive Maneuvers",1),1,all,might(brief(size))).

card("Defensive Stance").
legal("Defensive Stance").
mana_value("Defensive Stance",1).
cost_symbol("Defensive Stance",1,u).
identity("Defensive Stance",u).
printed("Defensive Stance",type(enchantment)).
printed("Defensive Stance",subtype(enchantment,"Aura")).
printed("Defensive Stance",color(u)).
printed("Defensive Stance",keyword("enchant")).
printed("Defensive Stance",ability(("Defensive Stance",1))).
ability(("Defensive Stance",1),static).
enchants(("Defensive Stance",1)).
target(("Defensive Stance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Defensive Stance",ability(("Defensive Stance",2))).
ability(("Defensive Stance",2),static).
continuous(("Defensive Stance",2),1,filter(attached,anything),always).
change(("Defensive Stance",2),1,boost(-1,1)).
governs(("Defensive Stance",2),unread(shrinking),filter(attached,anything),always).

card("Defiant Bloodlord").
legal("Defiant Bloodlord").
printed_size("Defiant Bloodlord",4,5).
mana_value("Defiant Bloodlord",7).
cost_symbol("Defiant Bloodlord",1,b).
cost_symbol("Defiant Bloodlord",2,b).
identity("Defiant Bloodlord",b).
printed("Defiant Bloodlord",type(creature)).
printed("Defiant Bloodlord",subtype(creature,"Vampire")).
printed("Defiant Bloodlord",color(b)).
printed("Defiant Bloodlord",keyword("flying")).
printed("Defiant Bloodlord",ability(("Defiant Bloodlord",1))).
ability(("Defiant Bloodlord",1),triggered).
targeted(("Defiant Bloodlord",1)).
may_trigger(("Defiant Bloodlord",1),life).
target(("Defiant Bloodlord",1),1,1,1,player(opponents)).
instruction(("Defiant Bloodlord",1),1,game,might(life)).

card("Defiant Elf").
legal("Defiant Elf").
printed_size("Defiant Elf",1,1).
mana_value("Defiant Elf",1).
cost_symbol("Defiant Elf",1,g).
identity("Defiant Elf",g).
printed("Defiant Elf",type(creature)).
printed("Defiant Elf",subtype(creature,"Elf")).
printed("Defiant Elf",color(g)).
printed("Defiant Elf",keyword("trample")).

card("Defiant Falcon").
legal("Defiant Falcon").
printed_size("Defiant Falcon",1,1).
mana_value("Defiant Falcon",2).
cost_symbol("Defiant Falcon",1,w).
identity("Defiant Falcon",w).
printed("Defiant Falcon",type(creature)).
printed("Defiant Falcon",subtype(creature,"Rebel")).
printed("Defiant Falcon",subtype(creature,"Bird")).
printed("Defiant Falcon",color(w)).
printed("Defiant Falcon",keyword("flying")).
printed("Defiant Falcon",ability(("Defiant Falcon",1))).
ability(("Defiant Falcon",1),activated).
tap_cost(("Defiant Falcon",1)).
instruction(("Defiant Falcon",1),1,future,might(anything)).

card("Defiant Greatmaw").
legal("Defiant Greatmaw").
printed_size("Defiant Greatmaw",4,5).
mana_value("Defiant Greatmaw",3).
cost_symbol("Defiant Greatmaw",1,g).
identity("Defiant Greatmaw",g).
printed("Defiant Greatmaw",type(creature)).
printed("Defiant Greatmaw",subtype(creature,"Hippo")).
printed("Defiant Greatmaw",color(g)).
printed("Defiant Greatmaw",ability(("Defiant Greatmaw",1))).
ability(("Defiant Greatmaw",1),triggered).
targeted(("Defiant Greatmaw",1)).
triggers(("Defiant Greatmaw",1),enters(filter(self,anything))).
target(("Defiant Greatmaw",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Defiant Greatmaw",1),1,slot(1),put("-1/-1",2)).
printed("Defiant Greatmaw",ability(("Defiant Greatmaw",2))).
ability(("Defiant Greatmaw",2),triggered).
targeted(("Defiant Greatmaw",2)).
may_trigger(("Defiant Greatmaw",2),gets_counters(filter(self,anything))).
target(("Defiant Greatmaw",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Defiant Greatmaw",2),1,not_source).
instruction(("Defiant Greatmaw",2),1,slot(1),might(counters)).
instruction(("Defiant Greatmaw",2),1,slot(1),might(presence)).

card("Defiant Khenra").
legal("Defiant Khenra").
printed_size("Defiant Khenra",2,2).
mana_value("Defiant Khenra",2).
cost_symbol("Defiant Khenra",1,r).
identity("Defiant Khenra",r).
printed("Defiant Khenra",type(creature)).
printed("Defiant Khenra",subtype(creature,"Jackal")).
printed("Defiant Khenra",subtype(creature,"Warrior")).
printed("Defiant Khenra",color(r)).

card("Defiant Ogre").
legal("Defiant Ogre").
printed_size("Defiant Ogre",3,5).
mana_value("Defiant Ogre",6).
cost_symbol("Defiant Ogre",1,r).
identity("Defiant Ogre",r).
printed("Defiant Ogre",type(creature)).
printed("Defiant Ogre",subtype(creature,"Ogre")).
printed("Defiant Ogre",subtype(creature,"Warrior")).
printed("Defiant Ogre",color(r)).
printed("Defiant Ogre",ability(("Defiant Ogre",1))).
ability(("Defiant Ogre",1),triggered).
targeted(("Defiant Ogre",1)).
triggers(("Defiant Ogre",1),enters(filter(self,anything))).
mode_target(("Defiant Ogre",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Defiant Ogre",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Defiant Ogre",1),1,modal).
instruction(("Defiant Ogre",1),1,self,might(counters)).
instruction(("Defiant Ogre",1),1,slot(1),might(presence)).
instruction(("Defiant Ogre",1),1,game,might(cards)).

card("Defiant Salvager").
legal("Defiant Salvager").
printed_size("Defiant Salvager",2,2).
mana_value("Defiant Salvager",3).
cost_symbol("Defiant Salvager",1,b).
identity("Defiant Salvager",b).
printed("Defiant Salvager",type(creature)).
printed("Defiant Salvager",subtype(creature,"Aetherborn")).
printed("Defiant Salvager",subtype(creature,"Artificer")).
printed("Defiant Salvager",color(b)).
printed("Defiant Salvager",ability(("Defiant Salvager",1))).
ability(("Defiant Salvager",1),activated).
cost(("Defiant Salvager",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Defiant Salvager",1),1,self,put("+1/+1",1)).

card("Defiant Stand").
legal("Defiant Stand").
mana_value("Defiant Stand",2).
cost_symbol("Defiant Stand",1,w).
identity("Defiant Stand",w).
printed("Defiant Stand",type(instant)).
printed("Defiant Stand",color(w)).
printed("Defiant Stand",ability(("Defiant Stand",1))).
ability(("Defiant Stand",1),spell).
targeted(("Defiant Stand",1)).
lasting(("Defiant Stand",1)).
continuous(("Defiant Stand",1),1,filter(target,anything),always).
change(("Defiant Stand",1),1,boost(1,3)).
on_casting(("Defiant Stand",1)).
restriction(("Defiant Stand",1),only_if(unknown)).
target(("Defiant Stand",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Defiant Stand",1),1,slot(1),boost(1,3)).
instruction(("Defiant Stand",1),2,slot(1),untap).

card("Defiant Strike").
legal("Defiant Strike").
mana_value("Defiant Strike",1).
cost_symbol("Defiant Strike",1,w).
identity("Defiant Strike",w).
printed("Defiant Strike",type(instant)).
printed("Defiant Strike",color(w)).
printed("Defiant Strike",ability(("Defiant Strike",1))).
ability(("Defiant Strike",1),spell).
targeted(("Defiant Strike",1)).
lasting(("Defiant Strike",1)).
continuous(("Defiant Strike",1),1,filter(target,anything),always).
change(("Defiant Strike",1),1,boost(1,0)).
target(("Defiant Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Defiant Strike",1),1,slot(1),boost(1,0)).
instruction(("Defiant Strike",1),2,game,draw).

card("Defiant Survivor").
legal("Defiant Survivor").
printed_size("Defiant Survivor",3,2).
mana_value("Defiant Survivor",3).
cost_symbol("Defiant Survivor",1,g).
identity("Defiant Survivor",g).
printed("Defiant Survivor",type(creature)).
printed("Defiant Survivor",subtype(creature,"Human")).
printed("Defiant Survivor",subtype(creature,"Survivor")).
printed("Defiant Survivor",color(g)).
printed("Defiant Survivor",ability(("Defiant Survivor",1))).
ability(("Defiant Survivor",1),triggered).
may_trigger(("Defiant Survivor",1),turn_ends(you)).
triggers_if(("Defiant Survivor",1),exists(filter(only(self,tapped),anything))).
instruction(("Defiant Survivor",1),1,game,might(newcomers)).
instruction(("Defiant Survivor",1),1,game,might(cards)).

card("Defiant Thundermaw").
legal("Defiant Thundermaw").
printed_size("Defiant Thundermaw",4,4).
mana_value("Defiant Thundermaw",2).
costless("Defiant Thundermaw").
identity("Defiant Thundermaw",r).
printed("Defiant Thundermaw",type(creature)).
printed("Defiant Thundermaw",subtype(creature,"Dragon")).
printed("Defiant Thundermaw",color(r)).
printed("Defiant Thundermaw",keyword("flying")).
printed("Defiant Thundermaw",keyword("trample")).
printed("Defiant Thundermaw",ability(("Defiant Thundermaw",1))).
ability(("Defiant Thundermaw",1),triggered).
targeted(("Defiant Thundermaw",1)).
face_of("Defiant Thundermaw","Invasion of Tarkir // Defiant Thundermaw",2).

card("Defiant Vanguard").
legal("Defiant Vanguard").
printed_size("Defiant Vanguard",2,2).
mana_value("Defiant Vanguard",3).
cost_symbol("Defiant Vanguard",1,w).
identity("Defiant Vanguard",w).
printed("Defiant Vanguard",type(creature)).
printed("Defiant Vanguard",subtype(creature,"Human")).
printed("Defiant Vanguard",subtype(creature,"Rebel")).
printed("Defiant Vanguard",color(w)).
printed("Defiant Vanguard",ability(("Defiant Vanguard",1))).
ability(("Defiant Vanguard",1),triggered).
printed("Defiant Vanguard",ability(("Defiant Vanguard",2))).
ability(("Defiant Vanguard",2),activated).
tap_cost(("Defiant Vanguard",2)).
instruction(("Defiant Vanguard",2),1,future,might(anything)).

card("Defibrillating Current").
legal("Defibrillating Current").
mana_value("Defibrillating Current",6).
cost_symbol("Defibrillating Current",1,r).
cost_symbol("Defibrillating Current",1,generic(2)).
cost_symbol("Defibrillating Current",2,w).
cost_symbol("Defibrillating Current",2,generic(2)).
cost_symbol("Defibrillating Current",3,b).
cost_symbol("Defibrillating Current",3,generic(2)).
identity("Defibrillating Current",w).
identity("Defibrillating Current",b).
identity("Defibrillating Current",r).
printed("Defibrillating Current",type(sorcery)).
printed("Defibrillating Current",color(w)).
printed("Defibrillating Current",color(b)).
printed("Defibrillating Current",color(r)).
printed("Defibrillating Current",ability(("Defibrillating Current",1))).
ability(("Defibrillating Current",1),spell).
targeted(("Defibrillating Current",1)).
target(("Defibrillating Current",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Defibrillating Current",1),1,slot(1),damage(4)).
instruction(("Defibrillating Current",1),2,players(you),gain_life(2)).

card("Defile").
legal("Defile").
mana_value("Defile",1).
cost_symbol("Defile",1,b).
identity("Defile",b).
printed("Defile",type(instant)).
printed("Defile",color(b)).
printed("Defile",ability(("Defile",1))).
ability(("Defile",1),spell).
targeted(("Defile",1)).
lasting(("Defile",1)).
unmodelled(("Defile",1),size,filter(target,anything)).
target(("Defile",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Defile",1),1,slot(1),might(brief(size))).
instruction(("Defile",1),1,slot(1),might(presence)).

card("Defiled Crypt").
legal("Defiled Crypt").
mana_value("Defiled Crypt",4).
cost_symbol("Defiled Crypt",1,b).
identity("Defiled Crypt",b).
printed("Defiled Crypt",type(enchantment)).
printed("Defiled Crypt",subtype(enchantment,"Room")).
printed("Defiled Crypt",color(b)).
printed("Defiled Crypt",ability(("Defiled Crypt",1))).
ability(("Defiled Crypt",1),triggered).
may_trigger(("Defiled Crypt",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Defiled Crypt",1),cards).
instruction(("Defiled Crypt",1),1,game,might(newcomers)).
face_of("Defiled Crypt","Defiled Crypt // Cadaver Lab",1).

card("Defiled Crypt // Cadaver Lab").
legal("Defiled Crypt // Cadaver Lab").
mana_value("Defiled Crypt // Cadaver Lab",5).
cost_symbol("Defiled Crypt // Cadaver Lab",1,b).
cost_symbol("Defiled Crypt // Cadaver Lab",2,b).
identity("Defiled Crypt // Cadaver Lab",b).
printed("Defiled Crypt // Cadaver Lab",type(enchantment)).
printed("Defiled Crypt // Cadaver Lab",subtype(enchantment,"Room")).
printed("Defiled Crypt // Cadaver Lab",color(b)).
printed("Defiled Crypt // Cadaver Lab",ability(("Defiled Crypt // Cadaver Lab",1))).
ability(("Defiled Crypt // Cadaver Lab",1),triggered).
may_trigger(("Defiled Crypt // Cadaver Lab",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Defiled Crypt // Cadaver Lab",1),cards).
instruction(("Defiled Crypt // Cadaver Lab",1),1,game,might(newcomers)).
printed("Defiled Crypt // Cadaver Lab",ability(("Defiled Crypt // Cadaver Lab",2))).
ability(("Defiled Crypt // Cadaver Lab",2),triggered).
targeted(("Defiled Crypt // Cadaver Lab",2)).
triggers(("Defiled Crypt // Cadaver Lab",2),enters(filter(self,anything))).
target(("Defiled Crypt // Cadaver Lab",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Defiled Crypt // Cadaver Lab",2),1,slot(1),might(presence)).
instruction(("Defiled Crypt // Cadaver Lab",2),1,game,might(cards)).

card("Defiler of Dreams").
legal("Defiler of Dreams").
printed_size("Defiler of Dreams",4,3).
mana_value("Defiler of Dreams",5).
cost_symbol("Defiler of Dreams",1,u).
cost_symbol("Defiler of Dreams",2,u).
identity("Defiler of Dreams",u).
printed("Defiler of Dreams",type(creature)).
printed("Defiler of Dreams",subtype(creature,"Phyrexian")).
printed("Defiler of Dreams",subtype(creature,"Sphinx")).
printed("Defiler of Dreams",color(u)).
printed("Defiler of Dreams",keyword("flying")).
printed("Defiler of Dreams",ability(("Defiler of Dreams",1))).
ability(("Defiler of Dreams",1),static).
printed("Defiler of Dreams",ability(("Defiler of Dreams",2))).
ability(("Defiler of Dreams",2),triggered).
triggers(("Defiler of Dreams",2),cast(you,filter(self,both(color(u),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Defiler of Dreams",2),1,game,draw).

card("Defiler of Faith").
legal("Defiler of Faith").
printed_size("Defiler of Faith",5,5).
mana_value("Defiler of Faith",5).
cost_symbol("Defiler of Faith",1,w).
cost_symbol("Defiler of Faith",2,w).
identity("Defiler of Faith",w).
printed("Defiler of Faith",type(creature)).
printed("Defiler of Faith",subtype(creature,"Phyrexian")).
printed("Defiler of Faith",subtype(creature,"Human")).
printed("Defiler of Faith",color(w)).
printed("Defiler of Faith",keyword("vigilance")).
printed("Defiler of Faith",ability(("Defiler of Faith",1))).
ability(("Defiler of Faith",1),static).
printed("Defiler of Faith",ability(("Defiler of Faith",2))).
ability(("Defiler of Faith",2),triggered).
triggers(("Defiler of Faith",2),cast(you,filter(self,both(color(w),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Defiler of Faith",2),1,game,might(newcomers)).

card("Defiler of Flesh").
legal("Defiler of Flesh").
printed_size("Defiler of Flesh",4,4).
mana_value("Defiler of Flesh",4).
cost_symbol("Defiler of Flesh",1,b).
cost_symbol("Defiler of Flesh",2,b).
identity("Defiler of Flesh",b).
printed("Defiler of Flesh",type(creature)).
printed("Defiler of Flesh",subtype(creature,"Phyrexian")).
printed("Defiler of Flesh",subtype(creature,"Horror")).
printed("Defiler of Flesh",color(b)).
printed("Defiler of Flesh",keyword("menace")).
printed("Defiler of Flesh",ability(("Defiler of Flesh",1))).
ability(("Defiler of Flesh",1),static).
printed("Defiler of Flesh",ability(("Defiler of Flesh",2))).
ability(("Defiler of Flesh",2),triggered).
targeted(("Defiler of Flesh",2)).
lasting(("Defiler of Flesh",2)).
continuous(("Defiler of Flesh",2),1,filter(target,anything),always).
change(("Defiler of Flesh",2),1,boost(1,1)).
change(("Defiler of Flesh",2),1,add(keyword("menace"))).
triggers(("Defiler of Flesh",2),cast(you,filter(self,both(color(b),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
target(("Defiler of Flesh",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Defiler of Flesh",2),1,slot(1),boost(1,1)).
instruction(("Defiler of Flesh",2),1,slot(1),grant("menace")).

card("Defiler of Instinct").
legal("Defiler of Instinct").
printed_size("Defiler of Instinct",4,4).
mana_value("Defiler of Instinct",4).
cost_symbol("Defiler of Instinct",1,r).
cost_symbol("Defiler of Instinct",2,r).
identity("Defiler of Instinct",r).
printed("Defiler of Instinct",type(creature)).
printed("Defiler of Instinct",subtype(creature,"Phyrexian")).
printed("Defiler of Instinct",subtype(creature,"Kavu")).
printed("Defiler of Instinct",color(r)).
printed("Defiler of Instinct",keyword("first strike")).
printed("Defiler of Instinct",ability(("Defiler of Instinct",1))).
ability(("Defiler of Instinct",1),static).
printed("Defiler of Instinct",ability(("Defiler of Instinct",2))).
ability(("Defiler of Instinct",2),triggered).
targeted(("Defiler of Instinct",2)).
triggers(("Defiler of Instinct",2),cast(you,filter(self,both(color(r),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
target(("Defiler of Instinct",2),1,1,1,any).
instruction(("Defiler of Instinct",2),1,slot(1),damage(1)).

card("Defiler of Souls").
legal("Defiler of Souls").
printed_size("Defiler of Souls",5,5).
mana_value("Defiler of Souls",6).
cost_symbol("Defiler of Souls",1,b).
cost_symbol("Defiler of Souls",2,b).
cost_symbol("Defiler of Souls",3,r).
identity("Defiler of Souls",b).
identity("Defiler of Souls",r).
printed("Defiler of Souls",type(creature)).
printed("Defiler of Souls",subtype(creature,"Demon")).
printed("Defiler of Souls",color(b)).
printed("Defiler of Souls",color(r)).
printed("Defiler of Souls",keyword("flying")).
printed("Defiler of Souls",ability(("Defiler of Souls",1))).
ability(("Defiler of Souls",1),triggered).
may_trigger(("Defiler of Souls",1),turn_begins(everyone)).
instruction(("Defiler of Souls",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Defiler of Souls",1),1,game,might(cards)).

card("Defiler of Vigor").
legal("Defiler of Vigor").
printed_size("Defiler of Vigor",6,6).
mana_value("Defiler of Vigor",5).
cost_symbol("Defiler of Vigor",1,g).
cost_symbol("Defiler of Vigor",2,g).
identity("Defiler of Vigor",g).
printed("Defiler of Vigor",type(creature)).
printed("Defiler of Vigor",subtype(creature,"Phyrexian")).
printed("Defiler of Vigor",subtype(creature,"Wurm")).
printed("Defiler of Vigor",color(g)).
printed("Defiler of Vigor",keyword("trample")).
printed("Defiler of Vigor",ability(("Defiler of Vigor",1))).
ability(("Defiler of Vigor",1),static).
printed("Defiler of Vigor",ability(("Defiler of Vigor",2))).
ability(("Defiler of Vigor",2),triggered).
triggers(("Defiler of Vigor",2),cast(you,filter(self,both(color(g),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Defiler of Vigor",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Defiling Daemogoth").
printed_size("Defiling Daemogoth",5,4).
mana_value("Defiling Daemogoth",5).
cost_symbol("Defiling Daemogoth",1,b).
cost_symbol("Defiling Daemogoth",2,b).
identity("Defiling Daemogoth",b).
printed("Defiling Daemogoth",type(creature)).
printed("Defiling Daemogoth",subtype(creature,"Demon")).
printed("Defiling Daemogoth",color(b)).
printed("Defiling Daemogoth",keyword("menace")).
printed("Defiling Daemogoth",ability(("Defiling Daemogoth",1))).
ability(("Defiling Daemogoth",1),triggered).
printed("Defiling Daemogoth",ability(("Defiling Daemogoth",2))).
ability(("Defiling Daemogoth",2),triggered).
may_trigger(("Defiling Daemogoth",2),turn_ends(you)).
instruction(("Defiling Daemogoth",2),1,game,might(life)).

card("Defiling Tears").
legal("Defiling Tears").
mana_value("Defiling Tears",3).
cost_symbol("Defiling Tears",1,b).
identity("Defiling Tears",b).
printed("Defiling Tears",type(instant)).
printed("Defiling Tears",color(b)).
printed("Defiling Tears",ability(("Defiling Tears",1))).
ability(("Defiling Tears",1),spell).
targeted(("Defiling Tears",1)).
lasting(("Defiling Tears",1)).
ability(("Defiling Tears",2),activated).
instruction(("Defiling Tears",2),1,self,might(shield)).
continuous(("Defiling Tears",1),1,filter(target,anything),always).
change(("Defiling Tears",1),1,clear(colors)).
change(("Defiling Tears",1),1,add(color(b))).
change(("Defiling Tears",1),1,boost(1,-1)).
change(("Defiling Tears",1),1,add(ability(("Defiling Tears",2)))).
target(("Defiling Tears",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Defiling Tears",1),1,slot(1),begin(turn)).
instruction(("Defiling Tears",1),1,slot(1),otherwise(brief(size))).
instruction(("Defiling Tears",1),1,slot(1),otherwise(presence)).
instruction(("Defiling Tears",1),1,slot(1),otherwise(brief(traits))).
instruction(("Defiling Tears",1),1,slot(1),otherwise(counters)).

card("Definitely Not a Turtle").
printed_size("Definitely Not a Turtle",3,2).
mana_value("Definitely Not a Turtle",3).
printed("Definitely Not a Turtle",type(creature)).
printed("Definitely Not a Turtle",subtype(creature,"Mutant")).
printed("Definitely Not a Turtle",subtype(creature,"Ninja")).
printed("Definitely Not a Turtle",subtype(creature,"Turtle")).
printed("Definitely Not a Turtle",ability(("Definitely Not a Turtle",1))).
ability(("Definitely Not a Turtle",1),triggered).
triggers(("Definitely Not a Turtle",1),dies(filter(self,anything))).
instruction(("Definitely Not a Turtle",1),1,game,might(cards)).

card("Deflecting Palm").
legal("Deflecting Palm").
mana_value("Deflecting Palm",2).
cost_symbol("Deflecting Palm",1,r).
cost_symbol("Deflecting Palm",2,w).
identity("Deflecting Palm",w).
identity("Deflecting Palm",r).
printed("Deflecting Palm",type(instant)).
printed("Deflecting Palm",color(w)).
printed("Deflecting Palm",color(r)).
printed("Deflecting Palm",ability(("Deflecting Palm",1))).
ability(("Deflecting Palm",1),spell).
instruction(("Deflecting Palm",1),1,future,might(damage)).
instruction(("Deflecting Palm",1),1,game,might(life)).
instruction(("Deflecting Palm",1),1,future,might(shield)).
instruction(("Deflecting Palm",1),1,all,might(damage)).

card("Deflecting Swat").
legal("Deflecting Swat").
mana_value("Deflecting Swat",3).
cost_symbol("Deflecting Swat",1,r).
identity("Deflecting Swat",r).
printed("Deflecting Swat",type(instant)).
printed("Deflecting Swat",color(r)).
printed("Deflecting Swat",ability(("Deflecting Swat",1))).
ability(("Deflecting Swat",1),spell).
targeted(("Deflecting Swat",1)).
target(("Deflecting Swat",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Deflecting Swat",1),1,1,1,ability(everyone,activated)).
target(("Deflecting Swat",1),1,1,1,ability(everyone,triggered)).
instruction(("Deflecting Swat",1),1,slot(1),retarget).

card("Deflection").
legal("Deflection").
mana_value("Deflection",4).
cost_symbol("Deflection",1,u).
identity("Deflection",u).
printed("Deflection",type(instant)).
printed("Deflection",color(u)).
printed("Deflection",ability(("Deflection",1))).
ability(("Deflection",1),spell).
targeted(("Deflection",1)).
target(("Deflection",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Deflection",1),1,all,might(stack)).

card("Defossilize").
legal("Defossilize").
mana_value("Defossilize",5).
cost_symbol("Defossilize",1,b).
identity("Defossilize",b).
printed("Defossilize",type(sorcery)).
printed("Defossilize",color(b)).
printed("Defossilize",ability(("Defossilize",1))).
ability(("Defossilize",1),spell).
targeted(("Defossilize",1)).
target(("Defossilize",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Defossilize",1),1,future,might(anything)).

card("Deft Dismissal").
legal("Deft Dismissal").
mana_value("Deft Dismissal",4).
cost_symbol("Deft Dismissal",1,w).
identity("Deft Dismissal",w).
printed("Deft Dismissal",type(instant)).
printed("Deft Dismissal",color(w)).
printed("Deft Dismissal",ability(("Deft Dismissal",1))).
ability(("Deft Dismissal",1),spell).
targeted(("Deft Dismissal",1)).
target(("Deft Dismissal",1),1,1,3,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Deft Dismissal",1),1,slot(1),might(damage)).
instruction(("Deft Dismissal",1),1,game,might(life)).

card("Deft Duelist").
legal("Deft Duelist").
printed_size("Deft Duelist",2,1).
mana_value("Deft Duelist",2).
cost_symbol("Deft Duelist",1,w).
cost_symbol("Deft Duelist",2,u).
identity("Deft Duelist",w).
identity("Deft Duelist",u).
printed("Deft Duelist",type(creature)).
printed("Deft Duelist",subtype(creature,"Human")).
printed("Deft Duelist",subtype(creature,"Rogue")).
printed("Deft Duelist",color(w)).
printed("Deft Duelist",color(u)).
printed("Deft Duelist",keyword("first strike")).
printed("Deft Duelist",keyword("shroud")).

card("Deftblade Elite").
legal("Deftblade Elite").
printed_size("Deftblade Elite",1,1).
mana_value("Deftblade Elite",1).
cost_symbol("Deftblade Elite",1,w).
identity("Deftblade Elite",w).
printed("Deftblade Elite",type(creature)).
printed("Deftblade Elite",subtype(creature,"Human")).
printed("Deftblade Elite",subtype(creature,"Soldier")).
printed("Deftblade Elite",color(w)).
printed("Deftblade Elite",keyword("provoke")).
printed("Deftblade Elite",ability(("Deftblade Elite",1))).
ability(("Deftblade Elite",1),activated).
instruction(("Deftblade Elite",1),1,future,might(shield)).

card("Defy Death").
legal("Defy Death").
mana_value("Defy Death",5).
cost_symbol("Defy Death",1,w).
cost_symbol("Defy Death",2,w).
identity("Defy Death",w).
printed("Defy Death",type(sorcery)).
printed("Defy Death",color(w)).
printed("Defy Death",ability(("Defy Death",1))).
ability(("Defy Death",1),spell).
targeted(("Defy Death",1)).
target(("Defy Death",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Defy Death",1),1,future,might(anything)).

card("Defy Gravity").
legal("Defy Gravity").
mana_value("Defy Gravity",1).
cost_symbol("Defy Gravity",1,u).
identity("Defy Gravity",u).
printed("Defy Gravity",type(instant)).
printed("Defy Gravity",color(u)).
printed("Defy Gravity",keyword("flashback")).
printed("Defy Gravity",ability(("Defy Gravity",1))).
ability(("Defy Gravity",1),spell).
targeted(("Defy Gravity",1)).
lasting(("Defy Gravity",1)).
continuous(("Defy Gravity",1),1,filter(target,anything),always).
change(("Defy Gravity",1),1,add(keyword("flying"))).
target(("Defy Gravity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Defy Gravity",1),1,slot(1),grant("flying")).

card("Dega Disciple").
legal("Dega Disciple").
printed_size("Dega Disciple",1,1).
mana_value("Dega Disciple",1).
cost_symbol("Dega Disciple",1,w).
identity("Dega Disciple",w).
identity("Dega Disciple",b).
identity("Dega Disciple",r).
printed("Dega Disciple",type(creature)).
printed("Dega Disciple",subtype(creature,"Human")).
printed("Dega Disciple",subtype(creature,"Wizard")).
printed("Dega Disciple",color(w)).
printed("Dega Disciple",ability(("Dega Disciple",1))).
ability(("Dega Disciple",1),activated).
tap_cost(("Dega Disciple",1)).
targeted(("Dega Disciple",1)).
lasting(("Dega Disciple",1)).
continuous(("Dega Disciple",1),1,filter(target,anything),always).
change(("Dega Disciple",1),1,boost(-2,0)).
target(("Dega Disciple",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dega Disciple",1),1,slot(1),boost(-2,0)).
printed("Dega Disciple",ability(("Dega Disciple",2))).
ability(("Dega Disciple",2),activated).
tap_cost(("Dega Disciple",2)).
targeted(("Dega Disciple",2)).
lasting(("Dega Disciple",2)).
continuous(("Dega Disciple",2),1,filter(target,anything),always).
change(("Dega Disciple",2),1,boost(2,0)).
target(("Dega Disciple",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dega Disciple",2),1,slot(1),boost(2,0)).

card("Dega Sanctuary").
legal("Dega Sanctuary").
mana_value("Dega Sanctuary",3).
cost_symbol("Dega Sanctuary",1,w).
identity("Dega Sanctuary",w).
printed("Dega Sanctuary",type(enchantment)).
printed("Dega Sanctuary",color(w)).
printed("Dega Sanctuary",ability(("Dega Sanctuary",1))).
ability(("Dega Sanctuary",1),triggered).
may_trigger(("Dega Sanctuary",1),turn_begins(you)).
triggers_if(("Dega Sanctuary",1),either(exists(filter(battlefield(you),color(b))),exists(filter(battlefield(you),color(r))))).
instruction(("Dega Sanctuary",1),1,game,might(life)).

card("Degavolver").
legal("Degavolver").
printed_size("Degavolver",1,1).
mana_value("Degavolver",2).
cost_symbol("Degavolver",1,w).
identity("Degavolver",w).
identity("Degavolver",b).
identity("Degavolver",r).
printed("Degavolver",type(creature)).
printed("Degavolver",subtype(creature,"Volver")).
printed("Degavolver",color(w)).
printed("Degavolver",keyword("kicker")).
printed("Degavolver",ability(("Degavolver",1))).
ability(("Degavolver",1),static).
unmodelled(("Degavolver",1),nonmana_abilities,filter(self,anything)).
on_entering(("Degavolver",1)).
instruction(("Degavolver",1),1,self,might(counters)).
instruction(("Degavolver",1),1,self,might(traits)).
guard(("Degavolver",1),1,only_if(unknown)).
printed("Degavolver",ability(("Degavolver",2))).
ability(("Degavolver",2),static).
unmodelled(("Degavolver",2),keyword("first strike"),filter(self,anything)).
on_entering(("Degavolver",2)).
instruction(("Degavolver",2),1,self,might(counters)).
instruction(("Degavolver",2),1,self,might(traits)).
guard(("Degavolver",2),1,only_if(unknown)).

card("Deglamer").
legal("Deglamer").
mana_value("Deglamer",2).
cost_symbol("Deglamer",1,g).
identity("Deglamer",g).
printed("Deglamer",type(instant)).
printed("Deglamer",color(g)).
printed("Deglamer",ability(("Deglamer",1))).
ability(("Deglamer",1),spell).
targeted(("Deglamer",1)).
target(("Deglamer",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Deglamer",1),1,slot(1),might(presence)).
instruction(("Deglamer",1),1,game,might(cards)).

card("Dehydration").
legal("Dehydration").
mana_value("Dehydration",4).
cost_symbol("Dehydration",1,u).
identity("Dehydration",u).
printed("Dehydration",type(enchantment)).
printed("Dehydration",subtype(enchantment,"Aura")).
printed("Dehydration",color(u)).
printed("Dehydration",keyword("enchant")).
printed("Dehydration",ability(("Dehydration",1))).
ability(("Dehydration",1),static).
enchants(("Dehydration",1)).
target(("Dehydration",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dehydration",ability(("Dehydration",2))).
ability(("Dehydration",2),static).
governs(("Dehydration",2),stays_tapped,filter(attached,anything),always).

card("Deicide").
legal("Deicide").
mana_value("Deicide",2).
cost_symbol("Deicide",1,w).
identity("Deicide",w).
printed("Deicide",type(instant)).
printed("Deicide",color(w)).
printed("Deicide",ability(("Deicide",1))).
ability(("Deicide",1),spell).
targeted(("Deicide",1)).
target(("Deicide",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Deicide",1),1,slot(1),move(exile)).
instruction(("Deicide",1),2,game,might(cards)).
guard(("Deicide",1),2,only_if(exists(filter(exiled_with,subtype(creature,"God"))))).

card("Deification").
legal("Deification").
mana_value("Deification",2).
cost_symbol("Deification",1,w).
identity("Deification",w).
printed("Deification",type(enchantment)).
printed("Deification",color(w)).
printed("Deification",ability(("Deification",1))).
ability(("Deification",1),static).
printed("Deification",ability(("Deification",2))).
ability(("Deification",2),static).
unmodelled(("Deification",2),keyword("hexproof"),filter(battlefield(you),type(planeswalker))).
printed("Deification",ability(("Deification",3))).
ability(("Deification",3),static).

card("Deity of Scars").
legal("Deity of Scars").
printed_size("Deity of Scars",7,7).
mana_value("Deity of Scars",5).
cost_symbol("Deity of Scars",1,b).
cost_symbol("Deity of Scars",1,g).
cost_symbol("Deity of Scars",2,b).
cost_symbol("Deity of Scars",2,g).
cost_symbol("Deity of Scars",3,b).
cost_symbol("Deity of Scars",3,g).
cost_symbol("Deity of Scars",4,b).
cost_symbol("Deity of Scars",4,g).
cost_symbol("Deity of Scars",5,b).
cost_symbol("Deity of Scars",5,g).
identity("Deity of Scars",b).
identity("Deity of Scars",g).
printed("Deity of Scars",type(creature)).
printed("Deity of Scars",subtype(creature,"Spirit")).
printed("Deity of Scars",subtype(creature,"Avatar")).
printed("Deity of Scars",color(b)).
printed("Deity of Scars",color(g)).
printed("Deity of Scars",keyword("trample")).
printed("Deity of Scars",ability(("Deity of Scars",1))).
ability(("Deity of Scars",1),static).
on_entering(("Deity of Scars",1)).
instruction(("Deity of Scars",1),1,self,put("-1/-1",2)).
printed("Deity of Scars",ability(("Deity of Scars",2))).
ability(("Deity of Scars",2),activated).
cost(("Deity of Scars",2),remove("-1/-1",1)).
instruction(("Deity of Scars",2),1,self,might(shield)).

card("Déjà Vu").
legal("Déjà Vu").
mana_value("Déjà Vu",3).
cost_symbol("Déjà Vu",1,u).
identity("Déjà Vu",u).
printed("Déjà Vu",type(sorcery)).
printed("Déjà Vu",color(u)).
printed("Déjà Vu",ability(("Déjà Vu",1))).
ability(("Déjà Vu",1),spell).
targeted(("Déjà Vu",1)).
target(("Déjà Vu",1),1,1,1,card(filter(graveyard(you),type(sorcery)))).
instruction(("Déjà Vu",1),1,slot(1),might(presence)).
instruction(("Déjà Vu",1),1,game,might(cards)).

card("Delay").
legal("Delay").
mana_value("Delay",2).
cost_symbol("Delay",1,u).
identity("Delay",u).
printed("Delay",type(instant)).
printed("Delay",color(u)).
printed("Delay",ability(("Delay",1))).
ability(("Delay",1),spell).
targeted(("Delay",1)).
lasting(("Delay",1)).
unmodelled(("Delay",1),keyword("suspend"),filter(target,anything)).
target(("Delay",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Delay",1),1,slot(1),might(stack)).
instruction(("Delay",1),1,slot(1),might(counters)).
instruction(("Delay",1),1,slot(1),might(presence)).
instruction(("Delay",1),1,game,might(cards)).
instruction(("Delay",1),1,slot(1),might(traits)).
instruction(("Delay",1),1,all,might(traits)).

card("Delayed Blast Fireball").
legal("Delayed Blast Fireball").
mana_value("Delayed Blast Fireball",3).
cost_symbol("Delayed Blast Fireball",1,r).
cost_symbol("Delayed Blast Fireball",2,r).
identity("Delayed Blast Fireball",r).
printed("Delayed Blast Fireball",type(instant)).
printed("Delayed Blast Fireball",color(r)).
printed("Delayed Blast Fireball",keyword("foretell")).
printed("Delayed Blast Fireball",ability(("Delayed Blast Fireball",1))).
ability(("Delayed Blast Fireball",1),spell).
instruction(("Delayed Blast Fireball",1),1,all,might(damage)).
instruction(("Delayed Blast Fireball",1),1,game,might(life)).
instruction(("Delayed Blast Fireball",1),1,self,might(damage)).

card("Delaying Shield").
legal("Delaying Shield").
mana_value("Delaying Shield",4).
cost_symbol("Delaying Shield",1,w).
identity("Delaying Shield",w).
printed("Delaying Shield",type(enchantment)).
printed("Delaying Shield",color(w)).
printed("Delaying Shield",ability(("Delaying Shield",1))).
ability(("Delaying Shield",1),static).
governs(("Delaying Shield",1),unread(damage),all,always).
governs(("Delaying Shield",1),unread(redirecting),filter(self,anything),always).
printed("Delaying Shield",ability(("Delaying Shield",2))).
ability(("Delaying Shield",2),triggered).
may_trigger(("Delaying Shield",2),turn_begins(you)).
instruction(("Delaying Shield",2),1,self,might(counters)).
instruction(("Delaying Shield",2),1,self,might(presence)).
instruction(("Delaying Shield",2),1,game,might(life)).

card("Delete").
legal("Delete").
mana_value("Delete",2).
cost_symbol("Delete",1,r).
cost_symbol("Delete",2,r).
identity("Delete",r).
printed("Delete",type(sorcery)).
printed("Delete",color(r)).
printed("Delete",ability(("Delete",1))).
ability(("Delete",1),spell).
instruction(("Delete",1),1,each(filter(battlefield(everyone),both(non(type(artifact)),type(creature)))),damage(x)).
instruction(("Delete",1),1,players(everyone),damage(x)).
x_symbols("Delete",1).

card("Deliberate").
legal("Deliberate").
mana_value("Deliberate",2).
cost_symbol("Deliberate",1,u).
identity("Deliberate",u).
printed("Deliberate",type(instant)).
printed("Deliberate",color(u)).
printed("Deliberate",ability(("Deliberate",1))).
ability(("Deliberate",1),spell).
instruction(("Deliberate",1),1,game,draw).

card("Delif's Cone").
legal("Delif's Cone").
printed("Delif's Cone",type(artifact)).
printed("Delif's Cone",ability(("Delif's Cone",1))).
ability(("Delif's Cone",1),activated).
tap_cost(("Delif's Cone",1)).
targeted(("Delif's Cone",1)).
cost(("Delif's Cone",1),give(sacrifice,1,filter(self,anything))).
target(("Delif's Cone",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Delif's Cone",1),1,game,might(life)).

card("Delif's Cube").
legal("Delif's Cube").
mana_value("Delif's Cube",1).
printed("Delif's Cube",type(artifact)).
printed("Delif's Cube",ability(("Delif's Cube",1))).
ability(("Delif's Cube",1),activated).
tap_cost(("Delif's Cube",1)).
targeted(("Delif's Cube",1)).
target(("Delif's Cube",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Delif's Cube",1),1,future,might(counters)).
printed("Delif's Cube",ability(("Delif's Cube",2))).
ability(("Delif's Cube",2),activated).
targeted(("Delif's Cube",2)).
cost(("Delif's Cube",2),remove("cube",1)).
target(("Delif's Cube",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Delif's Cube",2),1,slot(1),might(shield)).

card("Delight in the Hunt").
printed("Delight in the Hunt",type(scheme)).
printed("Delight in the Hunt",ability(("Delight in the Hunt",1))).
ability(("Delight in the Hunt",1),triggered).

card("Delighted Halfling").
legal("Delighted Halfling").
printed_size("Delighted Halfling",1,2).
mana_value("Delighted Halfling",1).
cost_symbol("Delighted Halfling",1,g).
identity("Delighted Halfling",g).
printed("Delighted Halfling",type(creature)).
printed("Delighted Halfling",subtype(creature,"Halfling")).
printed("Delighted Halfling",subtype(creature,"Citizen")).
printed("Delighted Halfling",color(g)).
printed("Delighted Halfling",ability(("Delighted Halfling",1))).
ability(("Delighted Halfling",1),activated).
tap_cost(("Delighted Halfling",1)).
adds(("Delighted Halfling",1),mana(c,1)).
instruction(("Delighted Halfling",1),1,game,might(mana)).
printed("Delighted Halfling",ability(("Delighted Halfling",2))).
ability(("Delighted Halfling",2),activated).
tap_cost(("Delighted Halfling",2)).
adds(("Delighted Halfling",2),mana(any_color,1)).
spending(("Delighted Halfling",2),only_to(cast(supertype(legendary)))).
instruction(("Delighted Halfling",2),1,game,might(mana)).

card("Delighted Killbot").
printed_size("Delighted Killbot",2,1).
mana_value("Delighted Killbot",2).
printed("Delighted Killbot",type(artifact)).
printed("Delighted Killbot",type(creature)).
printed("Delighted Killbot",subtype(creature,"Killbot")).

card("Delightful Discovery").
legal("Delightful Discovery").
mana_value("Delightful Discovery",5).
cost_symbol("Delightful Discovery",1,u).
identity("Delightful Discovery",u).
printed("Delightful Discovery",type(instant)).
printed("Delightful Discovery",color(u)).
printed("Delightful Discovery",ability(("Delightful Discovery",1))).
ability(("Delightful Discovery",1),spell).
instruction(("Delightful Discovery",1),1,game,draw).

card("Delina, Wild Mage").
legal("Delina, Wild Mage").
printed_size("Delina, Wild Mage",3,2).
mana_value("Delina, Wild Mage",4).
cost_symbol("Delina, Wild Mage",1,r).
identity("Delina, Wild Mage",r).
printed("Delina, Wild Mage",supertype(legendary)).
printed("Delina, Wild Mage",type(creature)).
printed("Delina, Wild Mage",subtype(creature,"Elf")).
printed("Delina, Wild Mage",subtype(creature,"Shaman")).
printed("Delina, Wild Mage",color(r)).
printed("Delina, Wild Mage",ability(("Delina, Wild Mage",1))).
ability(("Delina, Wild Mage",1),triggered).
targeted(("Delina, Wild Mage",1)).

card("Delirium").
legal("Delirium").
mana_value("Delirium",3).
cost_symbol("Delirium",1,b).
cost_symbol("Delirium",2,r).
identity("Delirium",b).
identity("Delirium",r).
printed("Delirium",type(instant)).
printed("Delirium",color(b)).
printed("Delirium",color(r)).
printed("Delirium",ability(("Delirium",1))).
ability(("Delirium",1),spell).
targeted(("Delirium",1)).
on_casting(("Delirium",1)).
restriction(("Delirium",1),only_if(non(your_turn))).
target(("Delirium",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Delirium",1),1,slot(1),tap).
instruction(("Delirium",1),2,slot(1),might(damage)).
instruction(("Delirium",1),2,game,might(life)).
instruction(("Delirium",1),2,future,might(shield)).

card("Delirium Skeins").
legal("Delirium Skeins").
mana_value("Delirium Skeins",3).
cost_symbol("Delirium Skeins",1,b).
identity("Delirium Skeins",b).
printed("Delirium Skeins",type(sorcery)).
printed("Delirium Skeins",color(b)).
printed("Delirium Skeins",ability(("Delirium Skeins",1))).
ability(("Delirium Skeins",1),spell).
instruction(("Delirium Skeins",1),1,game,might(cards)).

card("Deliver").
legal("Deliver").
mana_value("Deliver",3).
cost_symbol("Deliver",1,u).
identity("Deliver",w).
identity("Deliver",u).
printed("Deliver",type(instant)).
printed("Deliver",color(u)).
printed("Deliver",ability(("Deliver",1))).
ability(("Deliver",1),spell).
targeted(("Deliver",1)).
target(("Deliver",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Deliver",1),1,slot(1),move(bounce)).
face_of("Deliver","Stand // Deliver",2).

card("Deliver Unto Evil").
legal("Deliver Unto Evil").
mana_value("Deliver Unto Evil",3).
cost_symbol("Deliver Unto Evil",1,b).
identity("Deliver Unto Evil",b).
printed("Deliver Unto Evil",type(sorcery)).
printed("Deliver Unto Evil",color(b)).
printed("Deliver Unto Evil",ability(("Deliver Unto Evil",1))).
ability(("Deliver Unto Evil",1),spell).
targeted(("Deliver Unto Evil",1)).
target(("Deliver Unto Evil",1),1,0,4,card(filter(graveyard(you),anything))).
instruction(("Deliver Unto Evil",1),1,game,might(cards)).
instruction(("Deliver Unto Evil",1),1,self,might(presence)).

card("Delivery Moogle").
legal("Delivery Moogle").
printed_size("Delivery Moogle",3,2).
mana_value("Delivery Moogle",4).
cost_symbol("Delivery Moogle",1,w).
identity("Delivery Moogle",w).
printed("Delivery Moogle",type(creature)).
printed("Delivery Moogle",subtype(creature,"Moogle")).
printed("Delivery Moogle",color(w)).
printed("Delivery Moogle",keyword("flying")).
printed("Delivery Moogle",ability(("Delivery Moogle",1))).
ability(("Delivery Moogle",1),triggered).
triggers(("Delivery Moogle",1),enters(filter(self,anything))).
instruction(("Delivery Moogle",1),1,game,might(cards)).

card("Delney, Streetwise Lookout").
legal("Delney, Streetwise Lookout").
printed_size("Delney, Streetwise Lookout",2,2).
mana_value("Delney, Streetwise Lookout",3).
cost_symbol("Delney, Streetwise Lookout",1,w).
identity("Delney, Streetwise Lookout",w).
printed("Delney, Streetwise Lookout",supertype(legendary)).
printed("Delney, Streetwise Lookout",type(creature)).
printed("Delney, Streetwise Lookout",subtype(creature,"Human")).
printed("Delney, Streetwise Lookout",subtype(creature,"Scout")).
printed("Delney, Streetwise Lookout",color(w)).
printed("Delney, Streetwise Lookout",ability(("Delney, Streetwise Lookout",1))).
ability(("Delney, Streetwise Lookout",1),static).
printed("Delney, Streetwise Lookout",ability(("Delney, Streetwise Lookout",2))).
ability(("Delney, Streetwise Lookout",2),static).
governs(("Delney, Streetwise Lookout",2),unread(triggering),all,always).
triggers_again(("Delney, Streetwise Lookout",2),filter(battlefield(you),both(type(creature),non(at_least(power,3)))),always).

card("Delphia, Undecided").
printed_size("Delphia, Undecided",6,6).
mana_value("Delphia, Undecided",5).
cost_symbol("Delphia, Undecided",1,w).
cost_symbol("Delphia, Undecided",2,u).
cost_symbol("Delphia, Undecided",3,b).
cost_symbol("Delphia, Undecided",4,r).
cost_symbol("Delphia, Undecided",5,g).
identity("Delphia, Undecided",w).
identity("Delphia, Undecided",u).
identity("Delphia, Undecided",b).
identity("Delphia, Undecided",r).
identity("Delphia, Undecided",g).
printed("Delphia, Undecided",supertype(legendary)).
printed("Delphia, Undecided",type(creature)).
printed("Delphia, Undecided",subtype(creature,"Elephant")).
printed("Delphia, Undecided",color(w)).
printed("Delphia, Undecided",color(u)).
printed("Delphia, Undecided",color(b)).
printed("Delphia, Undecided",color(r)).
printed("Delphia, Undecided",color(g)).
printed("Delphia, Undecided",ability(("Delphia, Undecided",1))).
ability(("Delphia, Undecided",1),static).
printed("Delphia, Undecided",ability(("Delphia, Undecided",2))).
ability(("Delphia, Undecided",2),static).
printed("Delphia, Undecided",ability(("Delphia, Undecided",3))).
ability(("Delphia, Undecided",3),static).
unmodelled(("Delphia, Undecided",3),types,filter(battlefield(everyone),anything)).

card("Delraich").
legal("Delraich").
printed_size("Delraich",6,6).
mana_value("Delraich",7).
cost_symbol("Delraich",1,b).
identity("Delraich",b).
printed("Delraich",type(creature)).
printed("Delraich",subtype(creature,"Horror")).
printed("Delraich",color(b)).
printed("Delraich",keyword("trample")).
printed("Delraich",ability(("Delraich",1))).
ability(("Delraich",1),static).

card("Delta Bloodflies").
legal("Delta Bloodflies").
printed_size("Delta Bloodflies",1,2).
mana_value("Delta Bloodflies",2).
cost_symbol("Delta Bloodflies",1,b).
identity("Delta Bloodflies",b).
printed("Delta Bloodflies",type(creature)).
printed("Delta Bloodflies",subtype(creature,"Insect")).
printed("Delta Bloodflies",color(b)).
printed("Delta Bloodflies",keyword("flying")).
printed("Delta Bloodflies",ability(("Delta Bloodflies",1))).
ability(("Delta Bloodflies",1),triggered).

card("Deluge").
legal("Deluge").
mana_value("Deluge",3).
cost_symbol("Deluge",1,u).
identity("Deluge",u).
printed("Deluge",type(instant)).
printed("Deluge",color(u)).
printed("Deluge",ability(("Deluge",1))).
ability(("Deluge",1),spell).
instruction(("Deluge",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),tap).

card("Deluge of Doom").
legal("Deluge of Doom").
mana_value("Deluge of Doom",3).
cost_symbol("Deluge of Doom",1,b).
identity("Deluge of Doom",b).
printed("Deluge of Doom",type(sorcery)).
printed("Deluge of Doom",color(b)).
printed("Deluge of Doom",ability(("Deluge of Doom",1))).
ability(("Deluge of Doom",1),spell).
lasting(("Deluge of Doom",1)).
unmodelled(("Deluge of Doom",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Deluge of Doom",1),1,all,might(brief(size))).
instruction(("Deluge of Doom",1),1,all,might(presence)).

card("Deluge of the Dead").
legal("Deluge of the Dead").
mana_value("Deluge of the Dead",4).
costless("Deluge of the Dead").
identity("Deluge of the Dead",b).
printed("Deluge of the Dead",type(enchantment)).
printed("Deluge of the Dead",color(b)).
printed("Deluge of the Dead",ability(("Deluge of the Dead",1))).
ability(("Deluge of the Dead",1),triggered).
triggers(("Deluge of the Dead",1),enters(filter(self,anything))).
instruction(("Deluge of the Dead",1),1,game,might(newcomers)).
printed("Deluge of the Dead",ability(("Deluge of the Dead",2))).
ability(("Deluge of the Dead",2),activated).
targeted(("Deluge of the Dead",2)).
target(("Deluge of the Dead",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Deluge of the Dead",2),1,slot(1),move(exile)).
instruction(("Deluge of the Dead",2),2,game,might(newcomers)).
face_of("Deluge of the Dead","Invasion of Innistrad // Deluge of the Dead",2).

card("Deluge Virtuoso").
printed_size("Deluge Virtuoso",2,2).
mana_value("Deluge Virtuoso",3).
cost_symbol("Deluge Virtuoso",1,u).
identity("Deluge Virtuoso",u).
printed("Deluge Virtuoso",type(creature)).
printed("Deluge Virtuoso",subtype(creature,"Human")).
printed("Deluge Virtuoso",subtype(creature,"Wizard")).
printed("Deluge Virtuoso",color(u)).
printed("Deluge Virtuoso",ability(("Deluge Virtuoso",1))).
ability(("Deluge Virtuoso",1),triggered).
targeted(("Deluge Virtuoso",1)).
triggers(("Deluge Virtuoso",1),enters(filter(self,anything))).
target(("Deluge Virtuoso",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Deluge Virtuoso",1),1,slot(1),tap).
instruction(("Deluge Virtuoso",1),2,slot(1),put("stun",1)).
printed("Deluge Virtuoso",ability(("Deluge Virtuoso",2))).
ability(("Deluge Virtuoso",2),triggered).
lasting(("Deluge Virtuoso",2)).
on_source(("Deluge Virtuoso",2)).
unmodelled(("Deluge Virtuoso",2),size,filter(target,anything)).
triggers(("Deluge Virtuoso",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Deluge Virtuoso",2),1,self,might(brief(size))).

card("Delusions of Mediocrity").
legal("Delusions of Mediocrity").
mana_value("Delusions of Mediocrity",4).
cost_symbol("Delusions of Mediocrity",1,u).
identity("Delusions of Mediocrity",u).
printed("Delusions of Mediocrity",type(enchantment)).
printed("Delusions of Mediocrity",color(u)).
printed("Delusions of Mediocrity",ability(("Delusions of Mediocrity",1))).
ability(("Delusions of Mediocrity",1),triggered).
triggers(("Delusions of Mediocrity",1),enters(filter(self,anything))).
instruction(("Delusions of Mediocrity",1),1,players(you),gain_life(10)).
printed("Delusions of Mediocrity",ability(("Delusions of Mediocrity",2))).
ability(("Delusions of Mediocrity",2),triggered).
triggers(("Delusions of Mediocrity",2),leaves(filter(self,anything))).
instruction(("Delusions of Mediocrity",2),1,players(you),lose_life(10)).

card("Deluxe Dragster").
legal("Deluxe Dragster").
printed_size("Deluxe Dragster",4,3).
mana_value("Deluxe Dragster",5).
cost_symbol("Deluxe Dragster",1,u).
identity("Deluxe Dragster",u).
printed("Deluxe Dragster",type(artifact)).
printed("Deluxe Dragster",subtype(artifact,"Vehicle")).
printed("Deluxe Dragster",color(u)).
printed("Deluxe Dragster",keyword("crew")).
printed("Deluxe Dragster",ability(("Deluxe Dragster",1))).
ability(("Deluxe Dragster",1),static).
printed("Deluxe Dragster",ability(("Deluxe Dragster",2))).
ability(("Deluxe Dragster",2),triggered).
targeted(("Deluxe Dragster",2)).
printed("Deluxe Dragster",ability(("Deluxe Dragster",3))).
ability(("Deluxe Dragster",3),activated).
lasting(("Deluxe Dragster",3)).
on_source(("Deluxe Dragster",3)).
continuous(("Deluxe Dragster",3),1,filter(target,anything),always).
change(("Deluxe Dragster",3),1,add(type(artifact))).
change(("Deluxe Dragster",3),1,add(type(creature))).
cost(("Deluxe Dragster",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Deluxe Dragster",3),1,self,begin(turn)).
instruction(("Deluxe Dragster",3),1,self,otherwise(brief(traits))).
instruction(("Deluxe Dragster",3),1,self,otherwise(brief(size))).
instruction(("Deluxe Dragster",3),1,self,otherwise(presence)).
instruction(("Deluxe Dragster",3),1,self,otherwise(counters)).

card("Delve too Deep").
mana_value("Delve too Deep",1).
cost_symbol("Delve too Deep",1,b).
identity("Delve too Deep",b).
printed("Delve too Deep",type(sorcery)).
printed("Delve too Deep",color(b)).
printed("Delve too Deep",keyword("delve")).
printed("Delve too Deep",ability(("Delve too Deep",1))).
ability(("Delve too Deep",1),spell).
targeted(("Delve too Deep",1)).
lasting(("Delve too Deep",1)).
unmodelled(("Delve too Deep",1),size,filter(target,anything)).
target(("Delve too Deep",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Delve too Deep",1),1,slot(1),boost(difference(0,x),difference(0,x))).
instruction(("Delve too Deep",1),2,game,might(newcomers)).
guard(("Delve too Deep",1),2,only_if(at_least(x,7))).
x_symbols("Delve too Deep",1).

card("Delver of Secrets").
legal("Delver of Secrets").
printed_size("Delver of Secrets",1,1).
mana_value("Delver of Secrets",1).
cost_symbol("Delver of Secrets",1,u).
identity("Delver of Secrets",u).
printed("Delver of Secrets",type(creature)).
printed("Delver of Secrets",subtype(creature,"Human")).
printed("Delver of Secrets",subtype(creature,"Wizard")).
printed("Delver of Secrets",color(u)).
printed("Delver of Secrets",ability(("Delver of Secrets",1))).
ability(("Delver of Secrets",1),triggered).
may_trigger(("Delver of Secrets",1),turn_begins(you)).
instruction(("Delver of Secrets",1),1,self,might(traits)).
instruction(("Delver of Secrets",1),1,self,might(size)).
instruction(("Delver of Secrets",1),1,self,might(presence)).
instruction(("Delver of Secrets",1),1,self,might(counters)).
face_of("Delver of Secrets","Delver of Secrets // Insectile Aberration",1).

card("Delver's Torch").
legal("Delver's Torch").
mana_value("Delver's Torch",2).
cost_symbol("Delver's Torch",1,w).
identity("Delver's Torch",w).
printed("Delver's Torch",type(artifact)).
printed("Delver's Torch",subtype(artifact,"Equipment")).
printed("Delver's Torch",color(w)).
printed("Delver's Torch",keyword("equip")).
printed("Delver's Torch",ability(("Delver's Torch",1))).
ability(("Delver's Torch",1),static).
continuous(("Delver's Torch",1),1,filter(attached,anything),always).
change(("Delver's Torch",1),1,boost(1,1)).
printed("Delver's Torch",ability(("Delver's Torch",2))).
ability(("Delver's Torch",2),triggered).
printed("Delver's Torch",ability(("Delver's Torch",3))).
ability(("Delver's Torch",3),activated).
targeted(("Delver's Torch",3)).
target(("Delver's Torch",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Delver's Torch",3),1,slot(1),attach).

card("Demand").
legal("Demand").
mana_value("Demand",3).
cost_symbol("Demand",1,w).
cost_symbol("Demand",2,u).
identity("Demand",w).
identity("Demand",u).
identity("Demand",g).
printed("Demand",type(sorcery)).
printed("Demand",color(w)).
printed("Demand",color(u)).
printed("Demand",ability(("Demand",1))).
ability(("Demand",1),spell).
instruction(("Demand",1),1,game,might(cards)).
face_of("Demand","Supply // Demand",2).

card("Demand Answers").
legal("Demand Answers").
mana_value("Demand Answers",2).
cost_symbol("Demand Answers",1,r).
identity("Demand Answers",r).
printed("Demand Answers",type(instant)).
printed("Demand Answers",color(r)).
printed("Demand Answers",ability(("Demand Answers",1))).
ability(("Demand Answers",1),spell).
on_casting(("Demand Answers",1)).
cost(("Demand Answers",1),unknown).
instruction(("Demand Answers",1),1,game,draw).

card("Demanding Dragon").
legal("Demanding Dragon").
printed_size("Demanding Dragon",5,5).
mana_value("Demanding Dragon",5).
cost_symbol("Demanding Dragon",1,r).
cost_symbol("Demanding Dragon",2,r).
identity("Demanding Dragon",r).
printed("Demanding Dragon",type(creature)).
printed("Demanding Dragon",subtype(creature,"Dragon")).
printed("Demanding Dragon",color(r)).
printed("Demanding Dragon",keyword("flying")).
printed("Demanding Dragon",ability(("Demanding Dragon",1))).
ability(("Demanding Dragon",1),triggered).
targeted(("Demanding Dragon",1)).
triggers(("Demanding Dragon",1),enters(filter(self,anything))).
target(("Demanding Dragon",1),1,1,1,player(opponents)).
instruction(("Demanding Dragon",1),1,all,might(presence)).
instruction(("Demanding Dragon",1),1,game,might(cards)).
instruction(("Demanding Dragon",1),1,all,might(damage)).
instruction(("Demanding Dragon",1),1,game,might(life)).

card("Dematerialize").
legal("Dematerialize").
mana_value("Dematerialize",4).
cost_symbol("Dematerialize",1,u).
identity("Dematerialize",u).
printed("Dematerialize",type(sorcery)).
printed("Dematerialize",color(u)).
printed("Dematerialize",keyword("flashback")).
printed("Dematerialize",ability(("Dematerialize",1))).
ability(("Dematerialize",1),spell).
targeted(("Dematerialize",1)).
target(("Dematerialize",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Dematerialize",1),1,slot(1),move(bounce)).

card("Dementia Bat").
legal("Dementia Bat").
printed_size("Dementia Bat",2,2).
mana_value("Dementia Bat",5).
cost_symbol("Dementia Bat",1,b).
identity("Dementia Bat",b).
printed("Dementia Bat",type(creature)).
printed("Dementia Bat",subtype(creature,"Phyrexian")).
printed("Dementia Bat",subtype(creature,"Bat")).
printed("Dementia Bat",color(b)).
printed("Dementia Bat",keyword("flying")).
printed("Dementia Bat",ability(("Dementia Bat",1))).
ability(("Dementia Bat",1),activated).
targeted(("Dementia Bat",1)).
cost(("Dementia Bat",1),give(sacrifice,1,filter(self,anything))).
target(("Dementia Bat",1),1,1,1,player(everyone)).
instruction(("Dementia Bat",1),1,game,might(cards)).

card("Dementia Sliver").
legal("Dementia Sliver").
printed_size("Dementia Sliver",3,3).
mana_value("Dementia Sliver",5).
cost_symbol("Dementia Sliver",1,u).
cost_symbol("Dementia Sliver",2,b).
identity("Dementia Sliver",u).
identity("Dementia Sliver",b).
printed("Dementia Sliver",type(creature)).
printed("Dementia Sliver",subtype(creature,"Sliver")).
printed("Dementia Sliver",color(u)).
printed("Dementia Sliver",color(b)).
printed("Dementia Sliver",ability(("Dementia Sliver",1))).
ability(("Dementia Sliver",1),static).
ability(("Dementia Sliver",2),activated).
tap_cost(("Dementia Sliver",2)).
targeted(("Dementia Sliver",2)).
restriction(("Dementia Sliver",2),only_if(your_turn)).
target(("Dementia Sliver",2),1,1,1,player(opponents)).
instruction(("Dementia Sliver",2),1,game,might(cards)).
continuous(("Dementia Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Dementia Sliver",1),1,add(ability(("Dementia Sliver",2)))).

card("Demigod of Revenge").
legal("Demigod of Revenge").
printed_size("Demigod of Revenge",5,4).
mana_value("Demigod of Revenge",5).
cost_symbol("Demigod of Revenge",1,b).
cost_symbol("Demigod of Revenge",1,r).
cost_symbol("Demigod of Revenge",2,b).
cost_symbol("Demigod of Revenge",2,r).
cost_symbol("Demigod of Revenge",3,b).
cost_symbol("Demigod of Revenge",3,r).
cost_symbol("Demigod of Revenge",4,b).
cost_symbol("Demigod of Revenge",4,r).
cost_symbol("Demigod of Revenge",5,b).
cost_symbol("Demigod of Revenge",5,r).
identity("Demigod of Revenge",b).
identity("Demigod of Revenge",r).
printed("Demigod of Revenge",type(creature)).
printed("Demigod of Revenge",subtype(creature,"Spirit")).
printed("Demigod of Revenge",subtype(creature,"Avatar")).
printed("Demigod of Revenge",color(b)).
printed("Demigod of Revenge",color(r)).
printed("Demigod of Revenge",keyword("flying")).
printed("Demigod of Revenge",keyword("haste")).
printed("Demigod of Revenge",ability(("Demigod of Revenge",1))).
ability(("Demigod of Revenge",1),triggered).
triggers(("Demigod of Revenge",1),cast_itself).
instruction(("Demigod of Revenge",1),1,future,might(anything)).

card("Demilich").
legal("Demilich").
printed_size("Demilich",4,3).
mana_value("Demilich",4).
cost_symbol("Demilich",1,u).
cost_symbol("Demilich",2,u).
cost_symbol("Demilich",3,u).
cost_symbol("Demilich",4,u).
identity("Demilich",u).
printed("Demilich",type(creature)).
printed("Demilich",subtype(creature,"Skeleton")).
printed("Demilich",subtype(creature,"Wizard")).
printed("Demilich",color(u)).
printed("Demilich",ability(("Demilich",1))).
ability(("Demilich",1),static).
printed("Demilich",ability(("Demilich",2))).
ability(("Demilich",2),triggered).
targeted(("Demilich",2)).
printed("Demilich",ability(("Demilich",3))).
ability(("Demilich",3),static).

card("Demogorgon's Clutches").
legal("Demogorgon's Clutches").
mana_value("Demogorgon's Clutches",3).
cost_symbol("Demogorgon's Clutches",1,b).
identity("Demogorgon's Clutches",b).
printed("Demogorgon's Clutches",type(sorcery)).
printed("Demogorgon's Clutches",color(b)).
printed("Demogorgon's Clutches",ability(("Demogorgon's Clutches",1))).
ability(("Demogorgon's Clutches",1),spell).
targeted(("Demogorgon's Clutches",1)).
target(("Demogorgon's Clutches",1),1,1,1,player(opponents)).
instruction(("Demogorgon's Clutches",1),1,game,might(life)).
instruction(("Demogorgon's Clutches",1),1,game,might(cards)).

card("Demolish").
legal("Demolish").
mana_value("Demolish",4).
cost_symbol("Demolish",1,r).
identity("Demolish",r).
printed("Demolish",type(sorcery)).
printed("Demolish",color(r)).
printed("Demolish",ability(("Demolish",1))).
ability(("Demolish",1),spell).
targeted(("Demolish",1)).
target(("Demolish",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Demolish",1),1,slot(1),move(destroy)).

card("Demolisher Spawn").
legal("Demolisher Spawn").
printed_size("Demolisher Spawn",7,7).
mana_value("Demolisher Spawn",7).
cost_symbol("Demolisher Spawn",1,g).
cost_symbol("Demolisher Spawn",2,g).
identity("Demolisher Spawn",g).
printed("Demolisher Spawn",type(enchantment)).
printed("Demolisher Spawn",type(creature)).
printed("Demolisher Spawn",subtype(creature,"Horror")).
printed("Demolisher Spawn",color(g)).
printed("Demolisher Spawn",keyword("trample")).
printed("Demolisher Spawn",keyword("haste")).
printed("Demolisher Spawn",ability(("Demolisher Spawn",1))).
ability(("Demolisher Spawn",1),triggered).
lasting(("Demolisher Spawn",1)).
unmodelled(("Demolisher Spawn",1),size,filter(only(except(battlefield(everyone),self),attacking),type(creature))).

card("Demolition Field").
legal("Demolition Field").
printed("Demolition Field",type(land)).
printed("Demolition Field",ability(("Demolition Field",1))).
ability(("Demolition Field",1),activated).
tap_cost(("Demolition Field",1)).
adds(("Demolition Field",1),mana(c,1)).
instruction(("Demolition Field",1),1,game,might(mana)).
printed("Demolition Field",ability(("Demolition Field",2))).
ability(("Demolition Field",2),activated).
tap_cost(("Demolition Field",2)).
targeted(("Demolition Field",2)).
cost(("Demolition Field",2),give(sacrifice,1,filter(self,anything))).
target(("Demolition Field",2),1,1,1,permanent(filter(battlefield(opponents),both(non(supertype(basic)),type(land))))).
instruction(("Demolition Field",2),1,slot(1),move(destroy)).
instruction(("Demolition Field",2),2,game,might(newcomers)).
instruction(("Demolition Field",2),2,game,might(cards)).

card("Demolition Stomper").
legal("Demolition Stomper").
printed_size("Demolition Stomper",10,7).
mana_value("Demolition Stomper",6).
printed("Demolition Stomper",type(artifact)).
printed("Demolition Stomper",subtype(artifact,"Vehicle")).
printed("Demolition Stomper",keyword("crew")).
printed("Demolition Stomper",ability(("Demolition Stomper",1))).
ability(("Demolition Stomper",1),static).
printed("Demolition Stomper",ability(("Demolition Stomper",2))).
ability(("Demolition Stomper",2),activated).
lasting(("Demolition Stomper",2)).
on_source(("Demolition Stomper",2)).
continuous(("Demolition Stomper",2),1,filter(target,anything),always).
change(("Demolition Stomper",2),1,add(type(artifact))).
change(("Demolition Stomper",2),1,add(type(creature))).
cost(("Demolition Stomper",2),crew(5,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Demolition Stomper",2),1,self,begin(turn)).
instruction(("Demolition Stomper",2),1,self,otherwise(brief(traits))).
instruction(("Demolition Stomper",2),1,self,otherwise(brief(size))).
instruction(("Demolition Stomper",2),1,self,otherwise(presence)).
instruction(("Demolition Stomper",2),1,self,otherwise(counters)).

card("Demon").
token_card("Demon").
printed("Demon",type(creature)).
printed("Demon",subtype(creature,"Demon")).
printed("Demon",color(b)).
variant("Demon","Demon (3/3 black)").
variant("Demon","Demon (5/5 black)").
variant("Demon","Demon (6/6 black flying)").
variant("Demon","Demon (0/0 black)").
variant("Demon","Demon (6/6 black flying trample)").
printed("Demon",ability(("Demon",0))).
ability(("Demon",0),static).
unmodelled(("Demon",0),keyword("flying"),filter(self,anything)).
unmodelled(("Demon",0),keyword("trample"),filter(self,anything)).
unmodelled(("Demon",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Demon",0),size,filter(self,anything)).

card("Demon (0/0 black)").
true_name("Demon (0/0 black)","Demon").
token_card("Demon (0/0 black)").
printed_size("Demon (0/0 black)",0,0).
printed("Demon (0/0 black)",type(creature)).
printed("Demon (0/0 black)",subtype(creature,"Demon")).
printed("Demon (0/0 black)",color(b)).
printed("Demon (0/0 black)",keyword("flying")).
frail("Demon (0/0 black)").
printed("Demon (0/0 black)",ability(("Demon (0/0 black)",1))).
ability(("Demon (0/0 black)",1),static).
unmodelled(("Demon (0/0 black)",1),size,filter(self,anything)).

card("Demon (3/3 black)").
true_name("Demon (3/3 black)","Demon").
token_card("Demon (3/3 black)").
printed_size("Demon (3/3 black)",3,3).
printed("Demon (3/3 black)",type(creature)).
printed("Demon (3/3 black)",subtype(creature,"Demon")).
printed("Demon (3/3 black)",color(b)).

card("Demon (5/5 black)").
true_name("Demon (5/5 black)","Demon").
token_card("Demon (5/5 black)").
printed_size("Demon (5/5 black)",5,5).
printed("Demon (5/5 black)",type(creature)).
printed("Demon (5/5 black)",subtype(creature,"Demon")).
printed("Demon (5/5 black)",color(b)).
printed("Demon (5/5 black)",keyword("flying")).

card("Demon (6/6 black flying)").
true_name("Demon (6/6 black flying)","Demon").
token_card("Demon (6/6 black flying)").
printed_size("Demon (6/6 black flying)",6,6).
printed("Demon (6/6 black flying)",type(creature)).
printed("Demon (6/6 black flying)",subtype(creature,"Demon")).
printed("Demon (6/6 black flying)",color(b)).
printed("Demon (6/6 black flying)",keyword("flying")).

card("Demon (6/6 black flying trample)").
true_name("Demon (6/6 black flying trample)","Demon").
token_card("Demon (6/6 black flying trample)").
printed_size("Demon (6/6 black flying trample)",6,6).
printed("Demon (6/6 black flying trample)",type(creature)).
printed("Demon (6/6 black flying trample)",subtype(creature,"Demon")).
printed("Demon (6/6 black flying trample)",color(b)).
printed("Demon (6/6 black flying trample)",keyword("flying")).
printed("Demon (6/6 black flying trample)",keyword("trample")).
printed("Demon (6/6 black flying trample)",ability(("Demon (6/6 black flying trample)",1))).
ability(("Demon (6/6 black flying trample)",1),triggered).
may_trigger(("Demon (6/6 black flying trample)",1),turn_begins(you)).
instruction(("Demon (6/6 black flying trample)",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Demon (6/6 black flying trample)",1),1,game,might(cards)).
instruction(("Demon (6/6 black flying trample)",1),1,self,might(damage)).
instruction(("Demon (6/6 black flying trample)",1),1,game,might(life)).

card("Demon Berserker").
token_card("Demon Berserker").
printed_size("Demon Berserker",2,3).
printed("Demon Berserker",type(creature)).
printed("Demon Berserker",subtype(creature,"Demon")).
printed("Demon Berserker",subtype(creature,"Berserker")).
printed("Demon Berserker",color(r)).
printed("Demon Berserker",keyword("menace")).

card("Demon Bolt").
legal("Demon Bolt").
mana_value("Demon Bolt",3).
cost_symbol("Demon Bolt",1,r).
identity("Demon Bolt",r).
printed("Demon Bolt",type(instant)).
printed("Demon Bolt",color(r)).
printed("Demon Bolt",keyword("foretell")).
printed("Demon Bolt",ability(("Demon Bolt",1))).
ability(("Demon Bolt",1),spell).
targeted(("Demon Bolt",1)).
target(("Demon Bolt",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Demon Bolt",1),1,slot(1),damage(4)).

card("Demon Detective").
printed_size("Demon Detective",4,4).
mana_value("Demon Detective",2).
cost_symbol("Demon Detective",1,b).
identity("Demon Detective",b).
printed("Demon Detective",type(creature)).
printed("Demon Detective",subtype(creature,"Demon")).
printed("Demon Detective",subtype(creature,"Detective")).
printed("Demon Detective",color(b)).
printed("Demon Detective",keyword("flying")).
printed("Demon Detective",ability(("Demon Detective",1))).
ability(("Demon Detective",1),static).
on_casting(("Demon Detective",1)).
restriction(("Demon Detective",1),only_if(unknown)).

card("Demon of Catastrophes").
legal("Demon of Catastrophes").
printed_size("Demon of Catastrophes",6,6).
mana_value("Demon of Catastrophes",4).
cost_symbol("Demon of Catastrophes",1,b).
cost_symbol("Demon of Catastrophes",2,b).
identity("Demon of Catastrophes",b).
printed("Demon of Catastrophes",type(creature)).
printed("Demon of Catastrophes",subtype(creature,"Demon")).
printed("Demon of Catastrophes",color(b)).
printed("Demon of Catastrophes",keyword("flying")).
printed("Demon of Catastrophes",keyword("trample")).
printed("Demon of Catastrophes",ability(("Demon of Catastrophes",1))).
ability(("Demon of Catastrophes",1),static).
on_casting(("Demon of Catastrophes",1)).
cost(("Demon of Catastrophes",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).

card("Demon of Dark Schemes").
legal("Demon of Dark Schemes").
printed_size("Demon of Dark Schemes",5,5).
mana_value("Demon of Dark Schemes",6).
cost_symbol("Demon of Dark Schemes",1,b).
cost_symbol("Demon of Dark Schemes",2,b).
cost_symbol("Demon of Dark Schemes",3,b).
identity("Demon of Dark Schemes",b).
printed("Demon of Dark Schemes",type(creature)).
printed("Demon of Dark Schemes",subtype(creature,"Demon")).
printed("Demon of Dark Schemes",color(b)).
printed("Demon of Dark Schemes",keyword("flying")).
printed("Demon of Dark Schemes",ability(("Demon of Dark Schemes",1))).
ability(("Demon of Dark Schemes",1),triggered).
lasting(("Demon of Dark Schemes",1)).
unmodelled(("Demon of Dark Schemes",1),size,filter(except(battlefield(everyone),self),type(creature))).
triggers(("Demon of Dark Schemes",1),enters(filter(self,anything))).
instruction(("Demon of Dark Schemes",1),1,each(filter(except(battlefield(everyone),self),type(creature))),boost(-2,-2)).
printed("Demon of Dark Schemes",ability(("Demon of Dark Schemes",2))).
ability(("Demon of Dark Schemes",2),triggered).
triggers(("Demon of Dark Schemes",2),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Demon of Dark Schemes",2),1,game,might(life)).
printed("Demon of Dark Schemes",ability(("Demon of Dark Schemes",3))).
ability(("Demon of Dark Schemes",3),activated).
targeted(("Demon of Dark Schemes",3)).
cost(("Demon of Dark Schemes",3),pay("energy",4)).
target(("Demon of Dark Schemes",3),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Demon of Dark Schemes",3),1,future,might(anything)).

card("Demon of Death's Gate").
legal("Demon of Death's Gate").
printed_size("Demon of Death's Gate",9,9).
mana_value("Demon of Death's Gate",9).
cost_symbol("Demon of Death's Gate",1,b).
cost_symbol("Demon of Death's Gate",2,b).
cost_symbol("Demon of Death's Gate",3,b).
identity("Demon of Death's Gate",b).
printed("Demon of Death's Gate",type(creature)).
printed("Demon of Death's Gate",subtype(creature,"Demon")).
printed("Demon of Death's Gate",color(b)).
printed("Demon of Death's Gate",keyword("flying")).
printed("Demon of Death's Gate",keyword("trample")).
printed("Demon of Death's Gate",ability(("Demon of Death's Gate",1))).
ability(("Demon of Death's Gate",1),static).

card("Demon of Fate's Design").
legal("Demon of Fate's Design").
printed_size("Demon of Fate's Design",6,6).
mana_value("Demon of Fate's Design",6).
cost_symbol("Demon of Fate's Design",1,b).
cost_symbol("Demon of Fate's Design",2,b).
identity("Demon of Fate's Design",b).
printed("Demon of Fate's Design",type(enchantment)).
printed("Demon of Fate's Design",type(creature)).
printed("Demon of Fate's Design",subtype(creature,"Demon")).
printed("Demon of Fate's Design",color(b)).
printed("Demon of Fate's Design",keyword("flying")).
printed("Demon of Fate's Design",keyword("trample")).
printed("Demon of Fate's Design",ability(("Demon of Fate's Design",1))).
ability(("Demon of Fate's Design",1),static).
printed("Demon of Fate's Design",ability(("Demon of Fate's Design",2))).
ability(("Demon of Fate's Design",2),activated).
lasting(("Demon of Fate's Design",2)).
on_source(("Demon of Fate's Design",2)).
unmodelled(("Demon of Fate's Design",2),size,filter(target,anything)).
cost(("Demon of Fate's Design",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(enchantment)))).
instruction(("Demon of Fate's Design",2),1,self,might(brief(size))).

card("Demon of Loathing").
legal("Demon of Loathing").
printed_size("Demon of Loathing",7,7).
mana_value("Demon of Loathing",7).
cost_symbol("Demon of Loathing",1,b).
cost_symbol("Demon of Loathing",2,b).
identity("Demon of Loathing",b).
printed("Demon of Loathing",type(creature)).
printed("Demon of Loathing",subtype(creature,"Demon")).
printed("Demon of Loathing",color(b)).
printed("Demon of Loathing",keyword("flying")).
printed("Demon of Loathing",keyword("trample")).
printed("Demon of Loathing",ability(("Demon of Loathing",1))).
ability(("Demon of Loathing",1),triggered).

card("Demon of Wailing Agonies").
legal("Demon of Wailing Agonies").
printed_size("Demon of Wailing Agonies",4,4).
mana_value("Demon of Wailing Agonies",5).
cost_symbol("Demon of Wailing Agonies",1,b).
cost_symbol("Demon of Wailing Agonies",2,b).
identity("Demon of Wailing Agonies",b).
printed("Demon of Wailing Agonies",type(creature)).
printed("Demon of Wailing Agonies",subtype(creature,"Demon")).
printed("Demon of Wailing Agonies",color(b)).
printed("Demon of Wailing Agonies",keyword("flying")).
printed("Demon of Wailing Agonies",ability(("Demon of Wailing Agonies",1))).
ability(("Demon of Wailing Agonies",1),static).
ability(("Demon of Wailing Agonies",2),triggered).
continuous(("Demon of Wailing Agonies",1),1,filter(self,anything),exists(filter(only(only(battlefield(you),commander),owned),anything))).
change(("Demon of Wailing Agonies",1),1,boost(2,2)).
change(("Demon of Wailing Agonies",1),1,add(ability(("Demon of Wailing Agonies",2)))).

card("Demon-Possessed Witch").
legal("Demon-Possessed Witch").
printed_size("Demon-Possessed Witch",4,3).
mana_value("Demon-Possessed Witch",3).
costless("Demon-Possessed Witch").
identity("Demon-Possessed Witch",b).
printed("Demon-Possessed Witch",type(creature)).
printed("Demon-Possessed Witch",subtype(creature,"Human")).
printed("Demon-Possessed Witch",subtype(creature,"Shaman")).
printed("Demon-Possessed Witch",color(b)).
printed("Demon-Possessed Witch",ability(("Demon-Possessed Witch",1))).
ability(("Demon-Possessed Witch",1),triggered).
targeted(("Demon-Possessed Witch",1)).
face_of("Demon-Possessed Witch","Kindly Stranger // Demon-Possessed Witch",2).

card("Demon Wall").
legal("Demon Wall").
printed_size("Demon Wall",3,3).
mana_value("Demon Wall",2).
cost_symbol("Demon Wall",1,b).
identity("Demon Wall",b).
printed("Demon Wall",type(artifact)).
printed("Demon Wall",type(creature)).
printed("Demon Wall",subtype(creature,"Demon")).
printed("Demon Wall",subtype(creature,"Wall")).
printed("Demon Wall",color(b)).
printed("Demon Wall",keyword("defender")).
printed("Demon Wall",keyword("menace")).
printed("Demon Wall",ability(("Demon Wall",1))).
ability(("Demon Wall",1),static).
printed("Demon Wall",ability(("Demon Wall",2))).
ability(("Demon Wall",2),activated).
instruction(("Demon Wall",2),1,self,put("+1/+1",2)).

card("Demonfire").
legal("Demonfire").
mana_value("Demonfire",1).
cost_symbol("Demonfire",1,r).
identity("Demonfire",r).
printed("Demonfire",type(sorcery)).
printed("Demonfire",color(r)).
printed("Demonfire",ability(("Demonfire",1))).
ability(("Demonfire",1),spell).
targeted(("Demonfire",1)).
target(("Demonfire",1),1,1,1,any).
instruction(("Demonfire",1),1,slot(1),might(damage)).
instruction(("Demonfire",1),1,game,might(life)).
instruction(("Demonfire",1),1,slot(1),might(presence)).
instruction(("Demonfire",1),1,self,might(presence)).
instruction(("Demonfire",1),1,game,might(cards)).
instruction(("Demonfire",1),1,self,might(shield)).
instruction(("Demonfire",1),1,self,might(stack)).
x_symbols("Demonfire",1).

card("Demonic Appetite").
legal("Demonic Appetite").
mana_value("Demonic Appetite",1).
cost_symbol("Demonic Appetite",1,b).
identity("Demonic Appetite",b).
printed("Demonic Appetite",type(enchantment)).
printed("Demonic Appetite",subtype(enchantment,"Aura")).
printed("Demonic Appetite",color(b)).
printed("Demonic Appetite",keyword("enchant")).
printed("Demonic Appetite",ability(("Demonic Appetite",1))).
ability(("Demonic Appetite",1),static).
enchants(("Demonic Appetite",1)).
target(("Demonic Appetite",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Demonic Appetite",ability(("Demonic Appetite",2))).
ability(("Demonic Appetite",2),static).
continuous(("Demonic Appetite",2),1,filter(attached,anything),always).
change(("Demonic Appetite",2),1,boost(3,3)).
printed("Demonic Appetite",ability(("Demonic Appetite",3))).
ability(("Demonic Appetite",3),triggered).
may_trigger(("Demonic Appetite",3),turn_begins(you)).
instruction(("Demonic Appetite",3),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Demonic Appetite",3),1,game,might(cards)).

card("Demonic Attorney").
legal("Demonic Attorney").
mana_value("Demonic Attorney",3).
cost_symbol("Demonic Attorney",1,b).
cost_symbol("Demonic Attorney",2,b).
identity("Demonic Attorney",b).
printed("Demonic Attorney",type(sorcery)).
printed("Demonic Attorney",color(b)).
printed("Demonic Attorney",ability(("Demonic Attorney",1))).
ability(("Demonic Attorney",1),spell).
instruction(("Demonic Attorney",1),1,future,might(anything)).

card("Demonic Bargain").
legal("Demonic Bargain").
mana_value("Demonic Bargain",3).
cost_symbol("Demonic Bargain",1,b).
identity("Demonic Bargain",b).
printed("Demonic Bargain",type(sorcery)).
printed("Demonic Bargain",color(b)).
printed("Demonic Bargain",ability(("Demonic Bargain",1))).
ability(("Demonic Bargain",1),spell).
instruction(("Demonic Bargain",1),1,game,might(cards)).

card("Demonic Collusion").
legal("Demonic Collusion").
mana_value("Demonic Collusion",5).
cost_symbol("Demonic Collusion",1,b).
cost_symbol("Demonic Collusion",2,b).
identity("Demonic Collusion",b).
printed("Demonic Collusion",type(sorcery)).
printed("Demonic Collusion",color(b)).
printed("Demonic Collusion",keyword("buyback")).
printed("Demonic Collusion",ability(("Demonic Collusion",1))).
ability(("Demonic Collusion",1),spell).
instruction(("Demonic Collusion",1),1,game,might(cards)).

card("Demonic Consultation").
legal("Demonic Consultation").
mana_value("Demonic Consultation",1).
cost_symbol("Demonic Consultation",1,b).
identity("Demonic Consultation",b).
printed("Demonic Consultation",type(instant)).
printed("Demonic Consultation",color(b)).
printed("Demonic Consultation",ability(("Demonic Consultation",1))).
ability(("Demonic Consultation",1),spell).
instruction(("Demonic Consultation",1),1,game,might(cards)).

card("Demonic Counsel").
legal("Demonic Counsel").
mana_value("Demonic Counsel",2).
cost_symbol("Demonic Counsel",1,b).
identity("Demonic Counsel",b).
printed("Demonic Counsel",type(sorcery)).
printed("Demonic Counsel",color(b)).
printed("Demonic Counsel",ability(("Demonic Counsel",1))).
ability(("Demonic Counsel",1),spell).
instruction(("Demonic Counsel",1),1,game,might(cards)).

card("Demonic Covenant").
legal("Demonic Covenant").
mana_value("Demonic Covenant",6).
cost_symbol("Demonic Covenant",1,b).
cost_symbol("Demonic Covenant",2,b).
identity("Demonic Covenant",b).
printed("Demonic Covenant",type(kindred)).
printed("Demonic Covenant",type(enchantment)).
printed("Demonic Covenant",subtype(creature,"Demon")).
printed("Demonic Covenant",color(b)).
printed("Demonic Covenant",ability(("Demonic Covenant",1))).
ability(("Demonic Covenant",1),triggered).
printed("Demonic Covenant",ability(("Demonic Covenant",2))).
ability(("Demonic Covenant",2),triggered).
may_trigger(("Demonic Covenant",2),turn_ends(you)).
instruction(("Demonic Covenant",2),1,game,might(newcomers)).
instruction(("Demonic Covenant",2),1,game,might(cards)).
instruction(("Demonic Covenant",2),1,self,might(presence)).

card("Demonic Dread").
legal("Demonic Dread").
mana_value("Demonic Dread",3).
cost_symbol("Demonic Dread",1,b).
cost_symbol("Demonic Dread",2,r).
identity("Demonic Dread",b).
identity("Demonic Dread",r).
printed("Demonic Dread",type(sorcery)).
printed("Demonic Dread",color(b)).
printed("Demonic Dread",color(r)).
printed("Demonic Dread",keyword("cascade")).
printed("Demonic Dread",ability(("Demonic Dread",1))).
ability(("Demonic Dread",1),spell).
targeted(("Demonic Dread",1)).
target(("Demonic Dread",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Demonic Embrace").
legal("Demonic Embrace").
mana_value("Demonic Embrace",3).
cost_symbol("Demonic Embrace",1,b).
cost_symbol("Demonic Embrace",2,b).
identity("Demonic Embrace",b).
printed("Demonic Embrace",type(enchantment)).
printed("Demonic Embrace",subtype(enchantment,"Aura")).
printed("Demonic Embrace",color(b)).
printed("Demonic Embrace",keyword("enchant")).
printed("Demonic Embrace",ability(("Demonic Embrace",1))).
ability(("Demonic Embrace",1),static).
enchants(("Demonic Embrace",1)).
target(("Demonic Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Demonic Embrace",ability(("Demonic Embrace",2))).
ability(("Demonic Embrace",2),static).
continuous(("Demonic Embrace",2),1,filter(attached,anything),always).
change(("Demonic Embrace",2),1,boost(3,1)).
change(("Demonic Embrace",2),1,add(keyword("flying"))).
change(("Demonic Embrace",2),1,add(subtype(creature,"Demon"))).
printed("Demonic Embrace",ability(("Demonic Embrace",3))).
ability(("Demonic Embrace",3),static).

card("Demonic Gifts").
legal("Demonic Gifts").
mana_value("Demonic Gifts",2).
cost_symbol("Demonic Gifts",1,b).
identity("Demonic Gifts",b).
printed("Demonic Gifts",type(instant)).
printed("Demonic Gifts",color(b)).
printed("Demonic Gifts",ability(("Demonic Gifts",1))).
ability(("Demonic Gifts",1),spell).
targeted(("Demonic Gifts",1)).
lasting(("Demonic Gifts",1)).
ability(("Demonic Gifts",2),triggered).
triggers(("Demonic Gifts",2),dies(filter(self,anything))).
instruction(("Demonic Gifts",2),1,future,might(anything)).
continuous(("Demonic Gifts",1),1,filter(target,anything),always).
change(("Demonic Gifts",1),1,boost(2,0)).
change(("Demonic Gifts",1),1,add(ability(("Demonic Gifts",2)))).
target(("Demonic Gifts",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Demonic Gifts",1),1,slot(1),might(brief(size))).
instruction(("Demonic Gifts",1),1,slot(1),might(brief(traits))).

card("Demonic Hordes").
legal("Demonic Hordes").
printed_size("Demonic Hordes",5,5).
mana_value("Demonic Hordes",6).
cost_symbol("Demonic Hordes",1,b).
cost_symbol("Demonic Hordes",2,b).
cost_symbol("Demonic Hordes",3,b).
identity("Demonic Hordes",b).
printed("Demonic Hordes",type(creature)).
printed("Demonic Hordes",subtype(creature,"Demon")).
printed("Demonic Hordes",color(b)).
printed("Demonic Hordes",ability(("Demonic Hordes",1))).
ability(("Demonic Hordes",1),activated).
tap_cost(("Demonic Hordes",1)).
targeted(("Demonic Hordes",1)).
target(("Demonic Hordes",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Demonic Hordes",1),1,slot(1),move(destroy)).
printed("Demonic Hordes",ability(("Demonic Hordes",2))).
ability(("Demonic Hordes",2),triggered).
may_trigger(("Demonic Hordes",2),turn_begins(you)).
instruction(("Demonic Hordes",2),1,all,might(tapped)).
instruction(("Demonic Hordes",2),1,all,might(presence)).
instruction(("Demonic Hordes",2),1,game,might(cards)).

card("Demonic Junker").
legal("Demonic Junker").
printed_size("Demonic Junker",4,3).
mana_value("Demonic Junker",7).
cost_symbol("Demonic Junker",1,b).
identity("Demonic Junker",b).
printed("Demonic Junker",type(artifact)).
printed("Demonic Junker",subtype(artifact,"Vehicle")).
printed("Demonic Junker",color(b)).
printed("Demonic Junker",keyword("affinity")).
printed("Demonic Junker",keyword("crew")).
printed("Demonic Junker",ability(("Demonic Junker",1))).
ability(("Demonic Junker",1),triggered).
targeted(("Demonic Junker",1)).
triggers(("Demonic Junker",1),enters(filter(self,anything))).
target(("Demonic Junker",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Demonic Junker",1),1,uncounted).
instruction(("Demonic Junker",1),1,slot(1),might(presence)).
instruction(("Demonic Junker",1),1,game,might(cards)).
instruction(("Demonic Junker",1),1,self,might(counters)).
printed("Demonic Junker",ability(("Demonic Junker",2))).
ability(("Demonic Junker",2),activated).
lasting(("Demonic Junker",2)).
on_source(("Demonic Junker",2)).
continuous(("Demonic Junker",2),1,filter(target,anything),always).
change(("Demonic Junker",2),1,add(type(artifact))).
change(("Demonic Junker",2),1,add(type(creature))).
cost(("Demonic Junker",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Demonic Junker",2),1,self,begin(turn)).
instruction(("Demonic Junker",2),1,self,otherwise(brief(traits))).
instruction(("Demonic Junker",2),1,self,otherwise(brief(size))).
instruction(("Demonic Junker",2),1,self,otherwise(presence)).
instruction(("Demonic Junker",2),1,self,otherwise(counters)).

card("Demonic Lore").
legal("Demonic Lore").
mana_value("Demonic Lore",3).
cost_symbol("Demonic Lore",1,b).
identity("Demonic Lore",b).
printed("Demonic Lore",type(enchantment)).
printed("Demonic Lore",color(b)).
printed("Demonic Lore",ability(("Demonic Lore",1))).
ability(("Demonic Lore",1),triggered).
triggers(("Demonic Lore",1),enters(filter(self,anything))).
instruction(("Demonic Lore",1),1,game,draw).
printed("Demonic Lore",ability(("Demonic Lore",2))).
ability(("Demonic Lore",2),triggered).
may_trigger(("Demonic Lore",2),turn_ends(you)).
instruction(("Demonic Lore",2),1,game,might(life)).

card("Demonic Pact").
legal("Demonic Pact").
mana_value("Demonic Pact",4).
cost_symbol("Demonic Pact",1,b).
cost_symbol("Demonic Pact",2,b).
identity("Demonic Pact",b).
printed("Demonic Pact",type(enchantment)).
printed("Demonic Pact",color(b)).
printed("Demonic Pact",ability(("Demonic Pact",1))).
ability(("Demonic Pact",1),triggered).
targeted(("Demonic Pact",1)).
may_trigger(("Demonic Pact",1),turn_begins(you)).
target(("Demonic Pact",1),1,0,many,any).
target(("Demonic Pact",1),1,0,many,player(opponents)).
target_limit(("Demonic Pact",1),1,uncounted).
instruction(("Demonic Pact",1),1,slot(1),might(damage)).
instruction(("Demonic Pact",1),1,game,might(life)).
instruction(("Demonic Pact",1),1,game,might(cards)).
instruction(("Demonic Pact",1),1,game,might(rules)).

card("Demonic Rising").
legal("Demonic Rising").
mana_value("Demonic Rising",5).
cost_symbol("Demonic Rising",1,b).
cost_symbol("Demonic Rising",2,b).
identity("Demonic Rising",b).
printed("Demonic Rising",type(enchantment)).
printed("Demonic Rising",color(b)).
printed("Demonic Rising",ability(("Demonic Rising",1))).
ability(("Demonic Rising",1),triggered).
may_trigger(("Demonic Rising",1),turn_ends(you)).
triggers_if(("Demonic Rising",1),both(at_least(count(filter(battlefield(you),type(creature))),1),non(at_least(count(filter(battlefield(you),type(creature))),2)))).
instruction(("Demonic Rising",1),1,game,might(newcomers)).

card("Demonic Ruckus").
legal("Demonic Ruckus").
mana_value("Demonic Ruckus",2).
cost_symbol("Demonic Ruckus",1,r).
identity("Demonic Ruckus",r).
printed("Demonic Ruckus",type(enchantment)).
printed("Demonic Ruckus",subtype(enchantment,"Aura")).
printed("Demonic Ruckus",color(r)).
printed("Demonic Ruckus",keyword("enchant")).
printed("Demonic Ruckus",keyword("plot")).
printed("Demonic Ruckus",ability(("Demonic Ruckus",1))).
ability(("Demonic Ruckus",1),static).
enchants(("Demonic Ruckus",1)).
target(("Demonic Ruckus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Demonic Ruckus",ability(("Demonic Ruckus",2))).
ability(("Demonic Ruckus",2),static).
continuous(("Demonic Ruckus",2),1,filter(attached,anything),always).
change(("Demonic Ruckus",2),1,boost(1,1)).
change(("Demonic Ruckus",2),1,add(keyword("menace"))).
change(("Demonic Ruckus",2),1,add(keyword("trample"))).
printed("Demonic Ruckus",ability(("Demonic Ruckus",3))).
ability(("Demonic Ruckus",3),triggered).
triggers(("Demonic Ruckus",3),dies(filter(self,anything))).
instruction(("Demonic Ruckus",3),1,game,draw).

card("Demonic Stench").
legal("Demonic Stench").
mana_value("Demonic Stench",1).
cost_symbol("Demonic Stench",1,b).
identity("Demonic Stench",b).
printed("Demonic Stench",type(instant)).
printed("Demonic Stench",subtype(instant,"Adventure")).
printed("Demonic Stench",color(b)).
printed("Demonic Stench",ability(("Demonic Stench",1))).
ability(("Demonic Stench",1),spell).
lasting(("Demonic Stench",1)).
unmodelled(("Demonic Stench",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Demonic Stench",1),1,all,might(brief(size))).
instruction(("Demonic Stench",1),1,all,might(presence)).
face_of("Demonic Stench","Hezrou // Demonic Stench",2).

card("Demonic Taskmaster").
legal("Demonic Taskmaster").
printed_size("Demonic Taskmaster",4,3).
mana_value("Demonic Taskmaster",3).
cost_symbol("Demonic Taskmaster",1,b).
identity("Demonic Taskmaster",b).
printed("Demonic Taskmaster",type(creature)).
printed("Demonic Taskmaster",subtype(creature,"Demon")).
printed("Demonic Taskmaster",color(b)).
printed("Demonic Taskmaster",keyword("flying")).
printed("Demonic Taskmaster",ability(("Demonic Taskmaster",1))).
ability(("Demonic Taskmaster",1),triggered).
may_trigger(("Demonic Taskmaster",1),turn_begins(you)).
instruction(("Demonic Taskmaster",1),1,all,might(presence)).
instruction(("Demonic Taskmaster",1),1,game,might(cards)).

card("Demonic Torment").
legal("Demonic Torment").
mana_value("Demonic Torment",3).
cost_symbol("Demonic Torment",1,b).
identity("Demonic Torment",b).
printed("Demonic Torment",type(enchantment)).
printed("Demonic Torment",subtype(enchantment,"Aura")).
printed("Demonic Torment",color(b)).
printed("Demonic Torment",keyword("enchant")).
printed("Demonic Torment",ability(("Demonic Torment",1))).
ability(("Demonic Torment",1),static).
enchants(("Demonic Torment",1)).
target(("Demonic Torment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Demonic Torment",ability(("Demonic Torment",2))).
ability(("Demonic Torment",2),static).
printed("Demonic Torment",ability(("Demonic Torment",3))).
ability(("Demonic Torment",3),static).
governs(("Demonic Torment",3),unread(damage),filter(attached,anything),always).

card("Demonic Tourist Laser").
printed("Demonic Tourist Laser",keyword("outlast")).
printed("Demonic Tourist Laser",ability(("Demonic Tourist Laser",1))).
ability(("Demonic Tourist Laser",1),activated).
tap_cost(("Demonic Tourist Laser",1)).
instruction(("Demonic Tourist Laser",1),1,self,put("+1/+1",1)).
printed("Demonic Tourist Laser",ability(("Demonic Tourist Laser",2))).
ability(("Demonic Tourist Laser",2),triggered).
triggers(("Demonic Tourist Laser",2),dies(filter(self,anything))).
instruction(("Demonic Tourist Laser",2),1,future,might(anything)).
printed("Demonic Tourist Laser",ability(("Demonic Tourist Laser",3))).
ability(("Demonic Tourist Laser",3),static).
unmodelled(("Demonic Tourist Laser",3),size,filter(battlefield(everyone),anything)).
printed("Demonic Tourist Laser",ability(("Demonic Tourist Laser",4))).
ability(("Demonic Tourist Laser",4),static).
unmodelled(("Demonic Tourist Laser",4),size,filter(battlefield(everyone),anything)).

card("Demonic Tutor").
legal("Demonic Tutor").
mana_value("Demonic Tutor",2).
cost_symbol("Demonic Tutor",1,b).
identity("Demonic Tutor",b).
printed("Demonic Tutor",type(sorcery)).
printed("Demonic Tutor",color(b)).
printed("Demonic Tutor",ability(("Demonic Tutor",1))).
ability(("Demonic Tutor",1),spell).
instruction(("Demonic Tutor",1),1,game,might(cards)).

card("Demonic Tutor (Emeritus of Woe)").
true_name("Demonic Tutor (Emeritus of Woe)","Demonic Tutor").
mana_value("Demonic Tutor (Emeritus of Woe)",2).
cost_symbol("Demonic Tutor (Emeritus of Woe)",1,b).
identity("Demonic Tutor (Emeritus of Woe)",b).
printed("Demonic Tutor (Emeritus of Woe)",type(sorcery)).
printed("Demonic Tutor (Emeritus of Woe)",color(b)).
unreadable("Demonic Tutor (Emeritus of Woe)").
printed("Demonic Tutor (Emeritus of Woe)",ability(("Demonic Tutor (Emeritus of Woe)",1))).
ability(("Demonic Tutor (Emeritus of Woe)",1),static).
unmodelled(("Demonic Tutor (Emeritus of Woe)",1),mana,filter(self,anything)).
unmodelled(("Demonic Tutor (Emeritus of Woe)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Demonic Tutor (Emeritus of Woe)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Demonic Tutor (Emeritus of Woe)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Demonic Tutor (Emeritus of Woe)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Demonic Tutor (Emeritus of Woe)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Demonic Tutor (Emeritus of Woe)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Demonic Tutor (Emeritus of Woe)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Demonic Tutor (Emeritus of Woe)",1)).
face_of("Demonic Tutor (Emeritus of Woe)","Emeritus of Woe // Demonic Tutor",2).

card("Demonic Vigor").
legal("Demonic Vigor").
mana_value("Demonic Vigor",1).
cost_symbol("Demonic Vigor",1,b).
identity("Demonic Vigor",b).
printed("Demonic Vigor",type(enchantment)).
printed("Demonic Vigor",subtype(enchantment,"Aura")).
printed("Demonic Vigor",color(b)).
printed("Demonic Vigor",keyword("enchant")).
printed("Demonic Vigor",ability(("Demonic Vigor",1))).
ability(("Demonic Vigor",1),static).
enchants(("Demonic Vigor",1)).
target(("Demonic Vigor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Demonic Vigor",ability(("Demonic Vigor",2))).
ability(("Demonic Vigor",2),static).
continuous(("Demonic Vigor",2),1,filter(attached,anything),always).
change(("Demonic Vigor",2),1,boost(1,1)).
printed("Demonic Vigor",ability(("Demonic Vigor",3))).
ability(("Demonic Vigor",3),triggered).
triggers(("Demonic Vigor",3),dies(filter(attached,anything))).
instruction(("Demonic Vigor",3),1,game,might(cards)).

card("Demonlord Belzenlok").
legal("Demonlord Belzenlok").
printed_size("Demonlord Belzenlok",6,6).
mana_value("Demonlord Belzenlok",6).
cost_symbol("Demonlord Belzenlok",1,b).
cost_symbol("Demonlord Belzenlok",2,b).
identity("Demonlord Belzenlok",b).
printed("Demonlord Belzenlok",supertype(legendary)).
printed("Demonlord Belzenlok",type(creature)).
printed("Demonlord Belzenlok",subtype(creature,"Elder")).
printed("Demonlord Belzenlok",subtype(creature,"Demon")).
printed("Demonlord Belzenlok",color(b)).
printed("Demonlord Belzenlok",keyword("flying")).
printed("Demonlord Belzenlok",keyword("trample")).
printed("Demonlord Belzenlok",ability(("Demonlord Belzenlok",1))).
ability(("Demonlord Belzenlok",1),triggered).
triggers(("Demonlord Belzenlok",1),enters(filter(self,anything))).
instruction(("Demonlord Belzenlok",1),1,future,might(anything)).

card("Demonlord of Ashmouth").
legal("Demonlord of Ashmouth").
printed_size("Demonlord of Ashmouth",5,4).
mana_value("Demonlord of Ashmouth",4).
cost_symbol("Demonlord of Ashmouth",1,b).
cost_symbol("Demonlord of Ashmouth",2,b).
identity("Demonlord of Ashmouth",b).
printed("Demonlord of Ashmouth",type(creature)).
printed("Demonlord of Ashmouth",subtype(creature,"Demon")).
printed("Demonlord of Ashmouth",color(b)).
printed("Demonlord of Ashmouth",keyword("flying")).
printed("Demonlord of Ashmouth",keyword("undying")).
printed("Demonlord of Ashmouth",ability(("Demonlord of Ashmouth",1))).
ability(("Demonlord of Ashmouth",1),triggered).
triggers(("Demonlord of Ashmouth",1),enters(filter(self,anything))).
instruction(("Demonlord of Ashmouth",1),1,all,might(presence)).
instruction(("Demonlord of Ashmouth",1),1,game,might(cards)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Demonmail Hauberk").
legal("Demonmail Hauberk").
mana_value("Demonmail Hauberk",4).
printed("Demonmail Hauberk",type(artifact)).
printed("Demonmail Hauberk",subtype(artifact,"Equipment")).
printed("Demonmail Hauberk",keyword("equip")).
printed("Demonmail Hauberk",ability(("Demonmail Hauberk",1))).
ability(("Demonmail Hauberk",1),static).
continuous(("Demonmail Hauberk",1),1,filter(attached,anything),always).
change(("Demonmail Hauberk",1),1,boost(4,2)).
printed("Demonmail Hauberk",ability(("Demonmail Hauberk",2))).
ability(("Demonmail Hauberk",2),activated).
targeted(("Demonmail Hauberk",2)).
cost(("Demonmail Hauberk",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Demonmail Hauberk",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Demonmail Hauberk",2),1,slot(1),attach).

card("Demon's Disciple").
legal("Demon's Disciple").
printed_size("Demon's Disciple",3,1).
mana_value("Demon's Disciple",3).
cost_symbol("Demon's Disciple",1,b).
identity("Demon's Disciple",b).
printed("Demon's Disciple",type(creature)).
printed("Demon's Disciple",subtype(creature,"Human")).
printed("Demon's Disciple",subtype(creature,"Cleric")).
printed("Demon's Disciple",color(b)).
printed("Demon's Disciple",ability(("Demon's Disciple",1))).
ability(("Demon's Disciple",1),triggered).
triggers(("Demon's Disciple",1),enters(filter(self,anything))).
instruction(("Demon's Disciple",1),1,all,might(presence)).
instruction(("Demon's Disciple",1),1,game,might(cards)).

card("Demon's Due").
legal("Demon's Due").
mana_value("Demon's Due",4).
cost_symbol("Demon's Due",1,b).
identity("Demon's Due",b).
printed("Demon's Due",type(instant)).
printed("Demon's Due",color(b)).
printed("Demon's Due",ability(("Demon's Due",1))).
ability(("Demon's Due",1),spell).
instruction(("Demon's Due",1),1,game,draw).
instruction(("Demon's Due",1),2,players(you),lose_life(2)).

card("Demon's Grasp").
legal("Demon's Grasp").
mana_value("Demon's Grasp",5).
cost_symbol("Demon's Grasp",1,b).
identity("Demon's Grasp",b).
printed("Demon's Grasp",type(sorcery)).
printed("Demon's Grasp",color(b)).
printed("Demon's Grasp",ability(("Demon's Grasp",1))).
ability(("Demon's Grasp",1),spell).
targeted(("Demon's Grasp",1)).
lasting(("Demon's Grasp",1)).
continuous(("Demon's Grasp",1),1,filter(target,anything),always).
change(("Demon's Grasp",1),1,boost(-5,-5)).
target(("Demon's Grasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Demon's Grasp",1),1,slot(1),boost(-5,-5)).

card("Demon's Herald").
legal("Demon's Herald").
printed_size("Demon's Herald",1,1).
mana_value("Demon's Herald",1).
cost_symbol("Demon's Herald",1,b).
identity("Demon's Herald",b).
printed("Demon's Herald",type(creature)).
printed("Demon's Herald",subtype(creature,"Human")).
printed("Demon's Herald",subtype(creature,"Wizard")).
printed("Demon's Herald",color(b)).
printed("Demon's Herald",ability(("Demon's Herald",1))).
ability(("Demon's Herald",1),activated).
tap_cost(("Demon's Herald",1)).
cost(("Demon's Herald",1),unknown).
instruction(("Demon's Herald",1),1,future,might(anything)).

card("Demon's Horn").
legal("Demon's Horn").
mana_value("Demon's Horn",2).
printed("Demon's Horn",type(artifact)).
printed("Demon's Horn",ability(("Demon's Horn",1))).
ability(("Demon's Horn",1),triggered).
triggers(("Demon's Horn",1),cast(everyone,filter(self,color(b)))).
instruction(("Demon's Horn",1),1,game,might(life)).

card("Demon's Jester").
legal("Demon's Jester").
printed_size("Demon's Jester",2,2).
mana_value("Demon's Jester",4).
cost_symbol("Demon's Jester",1,b).
identity("Demon's Jester",b).
printed("Demon's Jester",type(creature)).
printed("Demon's Jester",subtype(creature,"Imp")).
printed("Demon's Jester",color(b)).
printed("Demon's Jester",keyword("flying")).
printed("Demon's Jester",ability(("Demon's Jester",1))).
ability(("Demon's Jester",1),static).
continuous(("Demon's Jester",1),1,filter(self,anything),non(exists(filter(hand(you),anything)))).
change(("Demon's Jester",1),1,boost(2,1)).

card("Demonspine Whip").
legal("Demonspine Whip").
mana_value("Demonspine Whip",2).
cost_symbol("Demonspine Whip",1,b).
cost_symbol("Demonspine Whip",2,r).
identity("Demonspine Whip",b).
identity("Demonspine Whip",r).
printed("Demonspine Whip",type(artifact)).
printed("Demonspine Whip",subtype(artifact,"Equipment")).
printed("Demonspine Whip",color(b)).
printed("Demonspine Whip",color(r)).
printed("Demonspine Whip",keyword("equip")).
printed("Demonspine Whip",ability(("Demonspine Whip",1))).
ability(("Demonspine Whip",1),activated).
lasting(("Demonspine Whip",1)).
unmodelled(("Demonspine Whip",1),size,filter(target,anything)).
cost(("Demonspine Whip",1),x).
instruction(("Demonspine Whip",1),1,each(filter(attached,anything)),boost(x,0)).
printed("Demonspine Whip",ability(("Demonspine Whip",2))).
ability(("Demonspine Whip",2),activated).
targeted(("Demonspine Whip",2)).
target(("Demonspine Whip",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Demonspine Whip",2),1,slot(1),attach).

card("Demoralize").
legal("Demoralize").
mana_value("Demoralize",3).
cost_symbol("Demoralize",1,r).
identity("Demoralize",r).
printed("Demoralize",type(instant)).
printed("Demoralize",color(r)).
printed("Demoralize",ability(("Demoralize",1))).
ability(("Demoralize",1),spell).
lasting(("Demoralize",1)).
continuous(("Demoralize",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Demoralize",1),1,add(keyword("menace"))).
instruction(("Demoralize",1),1,each(filter(battlefield(everyone),type(creature))),grant("menace")).

card("Demotion").
legal("Demotion").
mana_value("Demotion",1).
cost_symbol("Demotion",1,w).
identity("Demotion",w).
printed("Demotion",type(enchantment)).
printed("Demotion",subtype(enchantment,"Aura")).
printed("Demotion",color(w)).
printed("Demotion",keyword("enchant")).
printed("Demotion",ability(("Demotion",1))).
ability(("Demotion",1),static).
enchants(("Demotion",1)).
target(("Demotion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Demotion",ability(("Demotion",2))).
ability(("Demotion",2),static).
governs(("Demotion",2),forbid(all),filter(attached,anything),always).

card("Demystify").
legal("Demystify").
mana_value("Demystify",1).
cost_symbol("Demystify",1,w).
identity("Demystify",w).
printed("Demystify",type(instant)).
printed("Demystify",color(w)).
printed("Demystify",ability(("Demystify",1))).
ability(("Demystify",1),spell).
targeted(("Demystify",1)).
target(("Demystify",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Demystify",1),1,slot(1),move(destroy)).

card("Den of the Bugbear").
legal("Den of the Bugbear").
identity("Den of the Bugbear",r).
printed("Den of the Bugbear",type(land)).
printed("Den of the Bugbear",ability(("Den of the Bugbear",1))).
ability(("Den of the Bugbear",1),static).
on_entering(("Den of the Bugbear",1)).
instruction(("Den of the Bugbear",1),1,self,tap).
guard(("Den of the Bugbear",1),1,only_if(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2))).
printed("Den of the Bugbear",ability(("Den of the Bugbear",2))).
ability(("Den of the Bugbear",2),activated).
tap_cost(("Den of the Bugbear",2)).
adds(("Den of the Bugbear",2),mana(r,1)).
instruction(("Den of the Bugbear",2),1,game,might(mana)).
printed("Den of the Bugbear",ability(("Den of the Bugbear",3))).
ability(("Den of the Bugbear",3),activated).
lasting(("Den of the Bugbear",3)).
on_source(("Den of the Bugbear",3)).
ability(("Den of the Bugbear",4),triggered).
continuous(("Den of the Bugbear",3),1,filter(target,anything),always).
change(("Den of the Bugbear",3),1,clear(colors)).
change(("Den of the Bugbear",3),1,add(color(r))).
change(("Den of the Bugbear",3),1,add(subtype(creature,"Goblin"))).
change(("Den of the Bugbear",3),1,add(type(creature))).
change(("Den of the Bugbear",3),1,set_size(3,2)).
change(("Den of the Bugbear",3),1,add(ability(("Den of the Bugbear",4)))).
instruction(("Den of the Bugbear",3),1,self,begin(turn)).
instruction(("Den of the Bugbear",3),1,self,otherwise(brief(traits))).
instruction(("Den of the Bugbear",3),1,self,otherwise(brief(size))).
instruction(("Den of the Bugbear",3),1,self,otherwise(presence)).
instruction(("Den of the Bugbear",3),1,self,otherwise(counters)).

card("Den Protector").
legal("Den Protector").
printed_size("Den Protector",2,1).
mana_value("Den Protector",2).
cost_symbol("Den Protector",1,g).
identity("Den Protector",g).
printed("Den Protector",type(creature)).
printed("Den Protector",subtype(creature,"Human")).
printed("Den Protector",subtype(creature,"Warrior")).
printed("Den Protector",color(g)).
printed("Den Protector",keyword("megamorph")).
printed("Den Protector",ability(("Den Protector",1))).
ability(("Den Protector",1),static).
printed("Den Protector",ability(("Den Protector",2))).
ability(("Den Protector",2),triggered).
targeted(("Den Protector",2)).

card("Denethor, Ruling Steward").
legal("Denethor, Ruling Steward").
printed_size("Denethor, Ruling Steward",2,4).
mana_value("Denethor, Ruling Steward",3).
cost_symbol("Denethor, Ruling Steward",1,w).
cost_symbol("Denethor, Ruling Steward",2,b).
identity("Denethor, Ruling Steward",w).
identity("Denethor, Ruling Steward",b).
printed("Denethor, Ruling Steward",supertype(legendary)).
printed("Denethor, Ruling Steward",type(creature)).
printed("Denethor, Ruling Steward",subtype(creature,"Human")).
printed("Denethor, Ruling Steward",subtype(creature,"Noble")).
printed("Denethor, Ruling Steward",color(w)).
printed("Denethor, Ruling Steward",color(b)).
printed("Denethor, Ruling Steward",ability(("Denethor, Ruling Steward",1))).
ability(("Denethor, Ruling Steward",1),triggered).
may_trigger(("Denethor, Ruling Steward",1),turn_ends(you)).
triggers_if(("Denethor, Ruling Steward",1),unknown).
instruction(("Denethor, Ruling Steward",1),1,game,might(newcomers)).
printed("Denethor, Ruling Steward",ability(("Denethor, Ruling Steward",2))).
ability(("Denethor, Ruling Steward",2),activated).
cost(("Denethor, Ruling Steward",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Denethor, Ruling Steward",2),1,players(opponents),lose_life(1)).
instruction(("Denethor, Ruling Steward",2),2,players(you),gain_life(1)).

card("Denethor, Stone Seer").
legal("Denethor, Stone Seer").
printed_size("Denethor, Stone Seer",1,3).
mana_value("Denethor, Stone Seer",2).
cost_symbol("Denethor, Stone Seer",1,u).
identity("Denethor, Stone Seer",u).
identity("Denethor, Stone Seer",r).
printed("Denethor, Stone Seer",supertype(legendary)).
printed("Denethor, Stone Seer",type(creature)).
printed("Denethor, Stone Seer",subtype(creature,"Human")).
printed("Denethor, Stone Seer",subtype(creature,"Noble")).
printed("Denethor, Stone Seer",color(u)).
printed("Denethor, Stone Seer",ability(("Denethor, Stone Seer",1))).
ability(("Denethor, Stone Seer",1),triggered).
triggers(("Denethor, Stone Seer",1),enters(filter(self,anything))).
printed("Denethor, Stone Seer",ability(("Denethor, Stone Seer",2))).
ability(("Denethor, Stone Seer",2),activated).
tap_cost(("Denethor, Stone Seer",2)).
targeted(("Denethor, Stone Seer",2)).
cost(("Denethor, Stone Seer",2),give(sacrifice,1,filter(self,anything))).
target(("Denethor, Stone Seer",2),1,1,1,player(everyone)).
target(("Denethor, Stone Seer",2),2,1,1,any).
instruction(("Denethor, Stone Seer",2),1,game,might(life)).
instruction(("Denethor, Stone Seer",2),2,slot(2),damage(3)).

card("Denied!").
mana_value("Denied!",1).
cost_symbol("Denied!",1,u).
identity("Denied!",u).
printed("Denied!",type(instant)).
printed("Denied!",color(u)).
printed("Denied!",ability(("Denied!",1))).
ability(("Denied!",1),spell).
targeted(("Denied!",1)).
target(("Denied!",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Denied!",1),1,slot(1),might(stack)).

card("Denizen of the Deep").
legal("Denizen of the Deep").
printed_size("Denizen of the Deep",11,11).
mana_value("Denizen of the Deep",8).
cost_symbol("Denizen of the Deep",1,u).
cost_symbol("Denizen of the Deep",2,u).
identity("Denizen of the Deep",u).
printed("Denizen of the Deep",type(creature)).
printed("Denizen of the Deep",subtype(creature,"Serpent")).
printed("Denizen of the Deep",color(u)).
printed("Denizen of the Deep",ability(("Denizen of the Deep",1))).
ability(("Denizen of the Deep",1),triggered).
triggers(("Denizen of the Deep",1),enters(filter(self,anything))).
instruction(("Denizen of the Deep",1),1,each(filter(except(battlefield(you),self),type(creature))),move(bounce)).

card("Dennick, Pious Apparition").
legal("Dennick, Pious Apparition").
printed_size("Dennick, Pious Apparition",3,2).
mana_value("Dennick, Pious Apparition",2).
costless("Dennick, Pious Apparition").
identity("Dennick, Pious Apparition",w).
identity("Dennick, Pious Apparition",u).
printed("Dennick, Pious Apparition",supertype(legendary)).
printed("Dennick, Pious Apparition",type(creature)).
printed("Dennick, Pious Apparition",subtype(creature,"Spirit")).
printed("Dennick, Pious Apparition",subtype(creature,"Soldier")).
printed("Dennick, Pious Apparition",color(w)).
printed("Dennick, Pious Apparition",color(u)).
printed("Dennick, Pious Apparition",keyword("flying")).
printed("Dennick, Pious Apparition",ability(("Dennick, Pious Apparition",1))).
ability(("Dennick, Pious Apparition",1),triggered).
may_trigger(("Dennick, Pious Apparition",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Dennick, Pious Apparition",1),cards).
instruction(("Dennick, Pious Apparition",1),1,game,might(newcomers)).
printed("Dennick, Pious Apparition",ability(("Dennick, Pious Apparition",2))).
ability(("Dennick, Pious Apparition",2),static).
governs(("Dennick, Pious Apparition",2),unread(leaving),filter(self,anything),always).
face_of("Dennick, Pious Apparition","Dennick, Pious Apprentice // Dennick, Pious Apparition",2).

card("Dennick, Pious Apprentice").
legal("Dennick, Pious Apprentice").
printed_size("Dennick, Pious Apprentice",2,3).
mana_value("Dennick, Pious Apprentice",2).
cost_symbol("Dennick, Pious Apprentice",1,w).
cost_symbol("Dennick, Pious Apprentice",2,u).
identity("Dennick, Pious Apprentice",w).
identity("Dennick, Pious Apprentice",u).
printed("Dennick, Pious Apprentice",supertype(legendary)).
printed("Dennick, Pious Apprentice",type(creature)).
printed("Dennick, Pious Apprentice",subtype(creature,"Human")).
printed("Dennick, Pious Apprentice",subtype(creature,"Soldier")).
printed("Dennick, Pious Apprentice",color(w)).
printed("Dennick, Pious Apprentice",color(u)).
printed("Dennick, Pious Apprentice",keyword("lifelink")).
printed("Dennick, Pious Apprentice",keyword("disturb")).
printed("Dennick, Pious Apprentice",ability(("Dennick, Pious Apprentice",1))).
ability(("Dennick, Pious Apprentice",1),static).
governs(("Dennick, Pious Apprentice",1),unread(targeting),all,always).
face_of("Dennick, Pious Apprentice","Dennick, Pious Apprentice // Dennick, Pious Apparition",1).

card("Denry Klin, Editor in Chief").
legal("Denry Klin, Editor in Chief").
printed_size("Denry Klin, Editor in Chief",2,2).
mana_value("Denry Klin, Editor in Chief",4).
cost_symbol("Denry Klin, Editor in Chief",1,w).
cost_symbol("Denry Klin, Editor in Chief",2,u).
identity("Denry Klin, Editor in Chief",w).
identity("Denry Klin, Editor in Chief",u).
printed("Denry Klin, Editor in Chief",supertype(legendary)).
printed("Denry Klin, Editor in Chief",type(creature)).
printed("Denry Klin, Editor in Chief",subtype(creature,"Cat")).
printed("Denry Klin, Editor in Chief",subtype(creature,"Advisor")).
printed("Denry Klin, Editor in Chief",color(w)).
printed("Denry Klin, Editor in Chief",color(u)).
printed("Denry Klin, Editor in Chief",ability(("Denry Klin, Editor in Chief",1))).
ability(("Denry Klin, Editor in Chief",1),static).
on_entering(("Denry Klin, Editor in Chief",1)).
instruction(("Denry Klin, Editor in Chief",1),1,self,might(counters)).
instruction(("Denry Klin, Editor in Chief",1),1,self,might(traits)).
printed("Denry Klin, Editor in Chief",ability(("Denry Klin, Editor in Chief",2))).
ability(("Denry Klin, Editor in Chief",2),triggered).
triggers(("Denry Klin, Editor in Chief",2),enters(filter(except(battlefield(you),token),type(creature)))).
triggers_if(("Denry Klin, Editor in Chief",2),unknown).
instruction(("Denry Klin, Editor in Chief",2),1,subject,might(counters)).

card("Dense Canopy").
legal("Dense Canopy").
mana_value("Dense Canopy",2).
cost_symbol("Dense Canopy",1,g).
identity("Dense Canopy",g).
printed("Dense Canopy",type(enchantment)).
printed("Dense Canopy",color(g)).
printed("Dense Canopy",ability(("Dense Canopy",1))).
ability(("Dense Canopy",1),static).

card("Dense Foliage").
legal("Dense Foliage").
mana_value("Dense Foliage",3).
cost_symbol("Dense Foliage",1,g).
identity("Dense Foliage",g).
printed("Dense Foliage",type(enchantment)).
printed("Dense Foliage",color(g)).
printed("Dense Foliage",ability(("Dense Foliage",1))).
ability(("Dense Foliage",1),static).
governs(("Dense Foliage",1),unread(targeting),filter(battlefield(everyone),type(creature)),always).

card("Deny Entry").
mana_value("Deny Entry",3).
cost_symbol("Deny Entry",1,u).
identity("Deny Entry",u).
printed("Deny Entry",type(instant)).
printed("Deny Entry",color(u)).
printed("Deny Entry",ability(("Deny Entry",1))).
ability(("Deny Entry",1),spell).
targeted(("Deny Entry",1)).
target(("Deny Entry",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Deny Entry",1),1,slot(1),cancel).
instruction(("Deny Entry",1),2,game,draw).
instruction(("Deny Entry",1),3,game,might(cards)).

card("Deny Existence").
legal("Deny Existence").
mana_value("Deny Existence",3).
cost_symbol("Deny Existence",1,u).
identity("Deny Existence",u).
printed("Deny Existence",type(instant)).
printed("Deny Existence",color(u)).
printed("Deny Existence",ability(("Deny Existence",1))).
ability(("Deny Existence",1),spell).
targeted(("Deny Existence",1)).
target(("Deny Existence",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Deny Existence",1),1,slot(1),might(stack)).
instruction(("Deny Existence",1),1,game,might(cards)).

card("Deny Reality").
legal("Deny Reality").
mana_value("Deny Reality",5).
cost_symbol("Deny Reality",1,u).
cost_symbol("Deny Reality",2,b).
identity("Deny Reality",u).
identity("Deny Reality",b).
printed("Deny Reality",type(sorcery)).
printed("Deny Reality",color(u)).
printed("Deny Reality",color(b)).
printed("Deny Reality",keyword("cascade")).
printed("Deny Reality",ability(("Deny Reality",1))).
ability(("Deny Reality",1),spell).
targeted(("Deny Reality",1)).
target(("Deny Reality",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Deny Reality",1),1,slot(1),move(bounce)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Deny the Divine").
legal("Deny the Divine").
mana_value("Deny the Divine",3).
cost_symbol("Deny the Divine",1,u).
identity("Deny the Divine",u).
printed("Deny the Divine",type(instant)).
printed("Deny the Divine",color(u)).
printed("Deny the Divine",ability(("Deny the Divine",1))).
ability(("Deny the Divine",1),spell).
targeted(("Deny the Divine",1)).
target(("Deny the Divine",1),1,1,1,spell(everyone,filter(self,either(type(creature),type(enchantment))))).
instruction(("Deny the Divine",1),1,slot(1),might(stack)).
instruction(("Deny the Divine",1),1,game,might(cards)).

card("Deny the Witch").
legal("Deny the Witch").
mana_value("Deny the Witch",4).
cost_symbol("Deny the Witch",1,w).
cost_symbol("Deny the Witch",2,u).
cost_symbol("Deny the Witch",3,b).
identity("Deny the Witch",w).
identity("Deny the Witch",u).
identity("Deny the Witch",b).
printed("Deny the Witch",type(instant)).
printed("Deny the Witch",color(w)).
printed("Deny the Witch",color(u)).
printed("Deny the Witch",color(b)).
printed("Deny the Witch",ability(("Deny the Witch",1))).
ability(("Deny the Witch",1),spell).
targeted(("Deny the Witch",1)).
target(("Deny the Witch",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Deny the Witch",1),1,1,1,ability(everyone,activated)).
target(("Deny the Witch",1),1,1,1,ability(everyone,triggered)).
instruction(("Deny the Witch",1),1,slot(1),cancel).
instruction(("Deny the Witch",1),2,game,might(life)).

card("Denying Wind").
legal("Denying Wind").
mana_value("Denying Wind",9).
cost_symbol("Denying Wind",1,u).
cost_symbol("Denying Wind",2,u).
identity("Denying Wind",u).
printed("Denying Wind",type(sorcery)).
printed("Denying Wind",color(u)).
printed("Denying Wind",ability(("Denying Wind",1))).
ability(("Denying Wind",1),spell).
targeted(("Denying Wind",1)).
target(("Denying Wind",1),1,1,1,player(everyone)).
instruction(("Denying Wind",1),1,slot(1),might(presence)).
instruction(("Denying Wind",1),1,game,might(cards)).

card("Depala, Pilot Exemplar").
legal("Depala, Pilot Exemplar").
printed_size("Depala, Pilot Exemplar",3,3).
mana_value("Depala, Pilot Exemplar",3).
cost_symbol("Depala, Pilot Exemplar",1,r).
cost_symbol("Depala, Pilot Exemplar",2,w).
identity("Depala, Pilot Exemplar",w).
identity("Depala, Pilot Exemplar",r).
printed("Depala, Pilot Exemplar",supertype(legendary)).
printed("Depala, Pilot Exemplar",type(creature)).
printed("Depala, Pilot Exemplar",subtype(creature,"Dwarf")).
printed("Depala, Pilot Exemplar",subtype(creature,"Pilot")).
printed("Depala, Pilot Exemplar",color(w)).
printed("Depala, Pilot Exemplar",color(r)).
printed("Depala, Pilot Exemplar",ability(("Depala, Pilot Exemplar",1))).
ability(("Depala, Pilot Exemplar",1),static).
continuous(("Depala, Pilot Exemplar",1),1,filter(except(battlefield(you),self),subtype(creature,"Dwarf")),always).
change(("Depala, Pilot Exemplar",1),1,boost(1,1)).
printed("Depala, Pilot Exemplar",ability(("Depala, Pilot Exemplar",2))).
ability(("Depala, Pilot Exemplar",2),static).
continuous(("Depala, Pilot Exemplar",2),1,filter(battlefield(you),both(subtype(artifact,"Vehicle"),type(creature))),always).
change(("Depala, Pilot Exemplar",2),1,boost(1,1)).
printed("Depala, Pilot Exemplar",ability(("Depala, Pilot Exemplar",3))).
ability(("Depala, Pilot Exemplar",3),triggered).
triggers(("Depala, Pilot Exemplar",3),taps(filter(self,anything))).
instruction(("Depala, Pilot Exemplar",3),1,game,might(cards)).
other_trigger(("Depala, Pilot Exemplar",3),filter(self,anything),always,becomes_tapped).
trigger_effect(("Depala, Pilot Exemplar",3),1,other).

card("Depart the Realm").
legal("Depart the Realm").
mana_value("Depart the Realm",2).
cost_symbol("Depart the Realm",1,u).
identity("Depart the Realm",u).
printed("Depart the Realm",type(instant)).
printed("Depart the Realm",color(u)).
printed("Depart the Realm",keyword("foretell")).
printed("Depart the Realm",ability(("Depart the Realm",1))).
ability(("Depart the Realm",1),spell).
targeted(("Depart the Realm",1)).
target(("Depart the Realm",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Depart the Realm",1),1,slot(1),move(bounce)).

card("Departed Deckhand").
legal("Departed Deckhand").
printed_size("Departed Deckhand",2,2).
mana_value("Departed Deckhand",2).
cost_symbol("Departed Deckhand",1,u).
identity("Departed Deckhand",u).
printed("Departed Deckhand",type(creature)).
printed("Departed Deckhand",subtype(creature,"Spirit")).
printed("Departed Deckhand",subtype(creature,"Pirate")).
printed("Departed Deckhand",color(u)).
printed("Departed Deckhand",ability(("Departed Deckhand",1))).
ability(("Departed Deckhand",1),triggered).
may_trigger(("Departed Deckhand",1),targeted(filter(self,anything),everyone)).
instruction(("Departed Deckhand",1),1,self,move(sacrifice)).
printed("Departed Deckhand",ability(("Departed Deckhand",2))).
ability(("Departed Deckhand",2),static).
printed("Departed Deckhand",ability(("Departed Deckhand",3))).
ability(("Departed Deckhand",3),activated).
targeted(("Departed Deckhand",3)).
target(("Departed Deckhand",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Departed Deckhand",3),1,not_source).

card("Departed Soulkeeper").
legal("Departed Soulkeeper").
printed_size("Departed Soulkeeper",3,1).
mana_value("Departed Soulkeeper",2).
costless("Departed Soulkeeper").
identity("Departed Soulkeeper",w).
identity("Departed Soulkeeper",u).
printed("Departed Soulkeeper",type(creature)).
printed("Departed Soulkeeper",subtype(creature,"Spirit")).
printed("Departed Soulkeeper",color(w)).
printed("Departed Soulkeeper",color(u)).
printed("Departed Soulkeeper",keyword("flying")).
printed("Departed Soulkeeper",ability(("Departed Soulkeeper",1))).
ability(("Departed Soulkeeper",1),static).
printed("Departed Soulkeeper",ability(("Departed Soulkeeper",2))).
ability(("Departed Soulkeeper",2),static).
governs(("Departed Soulkeeper",2),unread(leaving),filter(self,anything),always).
face_of("Departed Soulkeeper","Devoted Grafkeeper // Departed Soulkeeper",2).

card("Dependable Quinjet").
printed_size("Dependable Quinjet",3,3).
mana_value("Dependable Quinjet",3).
printed("Dependable Quinjet",type(artifact)).
printed("Dependable Quinjet",subtype(artifact,"Vehicle")).
printed("Dependable Quinjet",keyword("flying")).
printed("Dependable Quinjet",keyword("crew")).
printed("Dependable Quinjet",ability(("Dependable Quinjet",1))).
ability(("Dependable Quinjet",1),activated).
tap_cost(("Dependable Quinjet",1)).
adds(("Dependable Quinjet",1),mana(any_color,1)).
instruction(("Dependable Quinjet",1),1,game,might(mana)).
printed("Dependable Quinjet",ability(("Dependable Quinjet",2))).
ability(("Dependable Quinjet",2),activated).
lasting(("Dependable Quinjet",2)).
on_source(("Dependable Quinjet",2)).
continuous(("Dependable Quinjet",2),1,filter(target,anything),always).
change(("Dependable Quinjet",2),1,add(type(artifact))).
change(("Dependable Quinjet",2),1,add(type(creature))).
cost(("Dependable Quinjet",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Dependable Quinjet",2),1,self,begin(turn)).
instruction(("Dependable Quinjet",2),1,self,otherwise(brief(traits))).
instruction(("Dependable Quinjet",2),1,self,otherwise(brief(size))).
instruction(("Dependable Quinjet",2),1,self,otherwise(presence)).
instruction(("Dependable Quinjet",2),1,self,otherwise(counters)).

card("Deploy").
legal("Deploy").
mana_value("Deploy",4).
cost_symbol("Deploy",1,w).
cost_symbol("Deploy",2,u).
identity("Deploy",w).
identity("Deploy",u).
printed("Deploy",type(instant)).
printed("Deploy",color(w)).
printed("Deploy",color(u)).
printed("Deploy",ability(("Deploy",1))).
ability(("Deploy",1),spell).
instruction(("Deploy",1),1,game,might(life)).
instruction(("Deploy",1),1,game,might(newcomers)).
face_of("Deploy","Depose // Deploy",2).

card("Deploy the Gatewatch").
legal("Deploy the Gatewatch").
mana_value("Deploy the Gatewatch",6).
cost_symbol("Deploy the Gatewatch",1,w).
cost_symbol("Deploy the Gatewatch",2,w).
identity("Deploy the Gatewatch",w).
printed("Deploy the Gatewatch",type(sorcery)).
printed("Deploy the Gatewatch",color(w)).
printed("Deploy the Gatewatch",ability(("Deploy the Gatewatch",1))).
ability(("Deploy the Gatewatch",1),spell).
instruction(("Deploy the Gatewatch",1),1,future,might(anything)).

card("Deploy to the Front").
legal("Deploy to the Front").
mana_value("Deploy to the Front",7).
cost_symbol("Deploy to the Front",1,w).
cost_symbol("Deploy to the Front",2,w).
identity("Deploy to the Front",w).
printed("Deploy to the Front",type(sorcery)).
printed("Deploy to the Front",color(w)).
printed("Deploy to the Front",ability(("Deploy to the Front",1))).
ability(("Deploy to the Front",1),spell).
instruction(("Deploy to the Front",1),1,game,might(newcomers)).

card("Depopulate").
legal("Depopulate").
mana_value("Depopulate",4).
cost_symbol("Depopulate",1,w).
cost_symbol("Depopulate",2,w).
identity("Depopulate",w).
printed("Depopulate",type(sorcery)).
printed("Depopulate",color(w)).
printed("Depopulate",ability(("Depopulate",1))).
ability(("Depopulate",1),spell).
instruction(("Depopulate",1),1,game,might(cards)).
instruction(("Depopulate",1),2,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Depose").
legal("Depose").
mana_value("Depose",2).
cost_symbol("Depose",1,w).
cost_symbol("Depose",1,u).
identity("Depose",w).
identity("Depose",u).
printed("Depose",type(instant)).
printed("Depose",color(w)).
printed("Depose",color(u)).
printed("Depose",ability(("Depose",1))).
ability(("Depose",1),spell).
targeted(("Depose",1)).
target(("Depose",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Depose",1),1,slot(1),tap).
instruction(("Depose",1),2,game,draw).
face_of("Depose","Depose // Deploy",1).

card("Depose // Deploy").
legal("Depose // Deploy").
mana_value("Depose // Deploy",6).
cost_symbol("Depose // Deploy",1,w).
cost_symbol("Depose // Deploy",1,u).
cost_symbol("Depose // Deploy",2,w).
cost_symbol("Depose // Deploy",3,u).
identity("Depose // Deploy",w).
identity("Depose // Deploy",u).
printed("Depose // Deploy",type(instant)).
printed("Depose // Deploy",color(w)).
printed("Depose // Deploy",color(u)).

card("Depower").
mana_value("Depower",3).
cost_symbol("Depower",1,u).
identity("Depower",u).
printed("Depower",type(instant)).
printed("Depower",color(u)).
printed("Depower",ability(("Depower",1))).
ability(("Depower",1),spell).
targeted(("Depower",1)).
lasting(("Depower",1)).
unmodelled(("Depower",1),size,filter(target,anything)).
target(("Depower",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Depower",1),1,slot(1),boost(-4,0)).
instruction(("Depower",1),2,game,draw).

card("Depraved Harvester").
legal("Depraved Harvester").
printed_size("Depraved Harvester",4,3).
mana_value("Depraved Harvester",3).
costless("Depraved Harvester").
identity("Depraved Harvester",b).
printed("Depraved Harvester",type(creature)).
printed("Depraved Harvester",subtype(creature,"Human")).
printed("Depraved Harvester",subtype(creature,"Knight")).
printed("Depraved Harvester",color(b)).
printed("Depraved Harvester",keyword("lifelink")).
face_of("Depraved Harvester","Desperate Farmer // Depraved Harvester",2).

card("Depressurize").
legal("Depressurize").
mana_value("Depressurize",2).
cost_symbol("Depressurize",1,b).
identity("Depressurize",b).
printed("Depressurize",type(instant)).
printed("Depressurize",color(b)).
printed("Depressurize",ability(("Depressurize",1))).
ability(("Depressurize",1),spell).
targeted(("Depressurize",1)).
lasting(("Depressurize",1)).
continuous(("Depressurize",1),1,filter(target,anything),always).
change(("Depressurize",1),1,boost(-3,0)).
target(("Depressurize",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Depressurize",1),1,slot(1),boost(-3,0)).
instruction(("Depressurize",1),2,slot(1),might(presence)).
instruction(("Depressurize",1),2,game,might(cards)).

card("Deprive").
legal("Deprive").
mana_value("Deprive",2).
cost_symbol("Deprive",1,u).
cost_symbol("Deprive",2,u).
identity("Deprive",u).
printed("Deprive",type(instant)).
printed("Deprive",color(u)).
printed("Deprive",ability(("Deprive",1))).
ability(("Deprive",1),spell).
targeted(("Deprive",1)).
on_casting(("Deprive",1)).
cost(("Deprive",1),give(bounce,1,filter(battlefield(you),type(land)))).
target(("Deprive",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Deprive",1),1,slot(1),cancel).

card("Depth Charge Colossus").
legal("Depth Charge Colossus").
printed_size("Depth Charge Colossus",9,9).
mana_value("Depth Charge Colossus",9).
identity("Depth Charge Colossus",u).
printed("Depth Charge Colossus",type(artifact)).
printed("Depth Charge Colossus",type(creature)).
printed("Depth Charge Colossus",subtype(creature,"Dreadnought")).
printed("Depth Charge Colossus",keyword("prototype")).
printed("Depth Charge Colossus",ability(("Depth Charge Colossus",1))).
ability(("Depth Charge Colossus",1),static).
governs(("Depth Charge Colossus",1),stays_tapped,filter(self,anything),always).
printed("Depth Charge Colossus",ability(("Depth Charge Colossus",2))).
ability(("Depth Charge Colossus",2),activated).
instruction(("Depth Charge Colossus",2),1,self,untap).

card("Depth Defiler").
legal("Depth Defiler").
printed_size("Depth Defiler",3,5).
mana_value("Depth Defiler",5).
cost_symbol("Depth Defiler",1,u).
cost_symbol("Depth Defiler",2,u).
identity("Depth Defiler",u).
printed("Depth Defiler",type(creature)).
printed("Depth Defiler",subtype(creature,"Eldrazi")).
printed("Depth Defiler",keyword("devoid")).
printed("Depth Defiler",keyword("kicker")).
printed("Depth Defiler",ability(("Depth Defiler",1))).
ability(("Depth Defiler",1),triggered).
targeted(("Depth Defiler",1)).
triggers(("Depth Defiler",1),cast_itself).
target(("Depth Defiler",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Depth Defiler",1),1,0,many,player(everyone)).
target_limit(("Depth Defiler",1),1,uncounted).
instruction(("Depth Defiler",1),1,slot(1),might(presence)).
instruction(("Depth Defiler",1),1,game,might(cards)).

card("Depths of Desire").
legal("Depths of Desire").
mana_value("Depths of Desire",3).
cost_symbol("Depths of Desire",1,u).
identity("Depths of Desire",u).
printed("Depths of Desire",type(instant)).
printed("Depths of Desire",color(u)).
printed("Depths of Desire",ability(("Depths of Desire",1))).
ability(("Depths of Desire",1),spell).
targeted(("Depths of Desire",1)).
target(("Depths of Desire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Depths of Desire",1),1,slot(1),move(bounce)).
instruction(("Depths of Desire",1),2,game,might(newcomers)).

card("Depthshaker Titan").
legal("Depthshaker Titan").
printed_size("Depthshaker Titan",5,5).
mana_value("Depthshaker Titan",7).
cost_symbol("Depthshaker Titan",1,r).
cost_symbol("Depthshaker Titan",2,r).
identity("Depthshaker Titan",r).
printed("Depthshaker Titan",type(artifact)).
printed("Depthshaker Titan",type(creature)).
printed("Depthshaker Titan",subtype(creature,"Robot")).
printed("Depthshaker Titan",color(r)).
printed("Depthshaker Titan",ability(("Depthshaker Titan",1))).
ability(("Depthshaker Titan",1),triggered).
targeted(("Depthshaker Titan",1)).
lasting(("Depthshaker Titan",1)).
continuous(("Depthshaker Titan",1),1,filter(target,anything),always).
change(("Depthshaker Titan",1),1,add(type(artifact))).
change(("Depthshaker Titan",1),1,add(type(creature))).
change(("Depthshaker Titan",1),1,set_size(3,3)).
triggers(("Depthshaker Titan",1),enters(filter(self,anything))).
target(("Depthshaker Titan",1),1,0,many,permanent(filter(battlefield(you),both(non(type(creature)),type(artifact))))).
instruction(("Depthshaker Titan",1),1,all,might(traits)).
instruction(("Depthshaker Titan",1),1,all,might(size)).
instruction(("Depthshaker Titan",1),1,all,might(presence)).
instruction(("Depthshaker Titan",1),1,all,might(counters)).
instruction(("Depthshaker Titan",1),1,future,might(presence)).
instruction(("Depthshaker Titan",1),1,game,might(cards)).
printed("Depthshaker Titan",ability(("Depthshaker Titan",2))).
ability(("Depthshaker Titan",2),static).
continuous(("Depthshaker Titan",2),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Depthshaker Titan",2),1,add(keyword("melee"))).
change(("Depthshaker Titan",2),1,add(keyword("trample"))).
change(("Depthshaker Titan",2),1,add(keyword("haste"))).

card("Deputized Protester").
legal("Deputized Protester").
printed_size("Deputized Protester",2,1).
mana_value("Deputized Protester",3).
cost_symbol("Deputized Protester",1,r).
identity("Deputized Protester",r).
printed("Deputized Protester",type(creature)).
printed("Deputized Protester",subtype(creature,"Human")).
printed("Deputized Protester",subtype(creature,"Warrior")).
printed("Deputized Protester",color(r)).
printed("Deputized Protester",keyword("menace")).
printed("Deputized Protester",keyword("melee")).

card("Deputy of Acquittals").
legal("Deputy of Acquittals").
printed_size("Deputy of Acquittals",2,2).
mana_value("Deputy of Acquittals",2).
cost_symbol("Deputy of Acquittals",1,w).
cost_symbol("Deputy of Acquittals",2,u).
identity("Deputy of Acquittals",w).
identity("Deputy of Acquittals",u).
printed("Deputy of Acquittals",type(creature)).
printed("Deputy of Acquittals",subtype(creature,"Human")).
printed("Deputy of Acquittals",subtype(creature,"Wizard")).
printed("Deputy of Acquittals",color(w)).
printed("Deputy of Acquittals",color(u)).
printed("Deputy of Acquittals",keyword("flash")).
printed("Deputy of Acquittals",ability(("Deputy of Acquittals",1))).
ability(("Deputy of Acquittals",1),triggered).
targeted(("Deputy of Acquittals",1)).
triggers(("Deputy of Acquittals",1),enters(filter(self,anything))).
target(("Deputy of Acquittals",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Deputy of Acquittals",1),1,not_source).
instruction(("Deputy of Acquittals",1),1,slot(1),might(presence)).
instruction(("Deputy of Acquittals",1),1,game,might(cards)).

card("Deputy of Detention").
legal("Deputy of Detention").
printed_size("Deputy of Detention",1,3).
mana_value("Deputy of Detention",3).
cost_symbol("Deputy of Detention",1,w).
cost_symbol("Deputy of Detention",2,u).
identity("Deputy of Detention",w).
identity("Deputy of Detention",u).
printed("Deputy of Detention",type(creature)).
printed("Deputy of Detention",subtype(creature,"Vedalken")).
printed("Deputy of Detention",subtype(creature,"Wizard")).
printed("Deputy of Detention",color(w)).
printed("Deputy of Detention",color(u)).
printed("Deputy of Detention",ability(("Deputy of Detention",1))).
ability(("Deputy of Detention",1),triggered).
targeted(("Deputy of Detention",1)).
triggers(("Deputy of Detention",1),enters(filter(self,anything))).
target(("Deputy of Detention",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Deputy of Detention",1),1,all,might(presence)).
instruction(("Deputy of Detention",1),1,self,might(presence)).
instruction(("Deputy of Detention",1),1,game,might(cards)).
returns_exiled("Deputy of Detention").

card("Deranged Assistant").
legal("Deranged Assistant").
printed_size("Deranged Assistant",1,1).
mana_value("Deranged Assistant",2).
cost_symbol("Deranged Assistant",1,u).
identity("Deranged Assistant",u).
printed("Deranged Assistant",type(creature)).
printed("Deranged Assistant",subtype(creature,"Human")).
printed("Deranged Assistant",subtype(creature,"Wizard")).
printed("Deranged Assistant",color(u)).
printed("Deranged Assistant",ability(("Deranged Assistant",1))).
ability(("Deranged Assistant",1),activated).
tap_cost(("Deranged Assistant",1)).
moves_library(("Deranged Assistant",1)).
adds(("Deranged Assistant",1),mana(c,1)).
cost(("Deranged Assistant",1),mill).
instruction(("Deranged Assistant",1),1,game,might(mana)).

card("Deranged Hermit").
legal("Deranged Hermit").
printed_size("Deranged Hermit",1,1).
mana_value("Deranged Hermit",5).
cost_symbol("Deranged Hermit",1,g).
cost_symbol("Deranged Hermit",2,g).
identity("Deranged Hermit",g).
printed("Deranged Hermit",type(creature)).
printed("Deranged Hermit",subtype(creature,"Elf")).
printed("Deranged Hermit",color(g)).
printed("Deranged Hermit",keyword("echo")).
printed("Deranged Hermit",ability(("Deranged Hermit",1))).
ability(("Deranged Hermit",1),triggered).
triggers(("Deranged Hermit",1),enters(filter(self,anything))).
instruction(("Deranged Hermit",1),1,game,might(newcomers)).
printed("Deranged Hermit",ability(("Deranged Hermit",2))).
ability(("Deranged Hermit",2),static).
continuous(("Deranged Hermit",2),1,filter(battlefield(everyone),both(subtype(creature,"Squirrel"),type(creature))),always).
change(("Deranged Hermit",2),1,boost(1,1)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Deranged Outcast").
legal("Deranged Outcast").
printed_size("Deranged Outcast",2,1).
mana_value("Deranged Outcast",2).
cost_symbol("Deranged Outcast",1,g).
identity("Deranged Outcast",g).
printed("Deranged Outcast",type(creature)).
printed("Deranged Outcast",subtype(creature,"Human")).
printed("Deranged Outcast",subtype(creature,"Rogue")).
printed("Deranged Outcast",color(g)).
printed("Deranged Outcast",ability(("Deranged Outcast",1))).
ability(("Deranged Outcast",1),activated).
targeted(("Deranged Outcast",1)).
cost(("Deranged Outcast",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Human")))).
target(("Deranged Outcast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deranged Outcast",1),1,slot(1),put("+1/+1",2)).

card("Deranged Whelp").
legal("Deranged Whelp").
printed_size("Deranged Whelp",2,1).
mana_value("Deranged Whelp",2).
cost_symbol("Deranged Whelp",1,r).
identity("Deranged Whelp",r).
printed("Deranged Whelp",type(creature)).
printed("Deranged Whelp",subtype(creature,"Wolf")).
printed("Deranged Whelp",color(r)).
printed("Deranged Whelp",keyword("menace")).

card("Derelict Attic").
legal("Derelict Attic").
mana_value("Derelict Attic",3).
cost_symbol("Derelict Attic",1,b).
identity("Derelict Attic",b).
printed("Derelict Attic",type(enchantment)).
printed("Derelict Attic",subtype(enchantment,"Room")).
printed("Derelict Attic",color(b)).
printed("Derelict Attic",ability(("Derelict Attic",1))).
ability(("Derelict Attic",1),triggered).
triggers(("Derelict Attic",1),enters(filter(self,anything))).
instruction(("Derelict Attic",1),1,game,draw).
instruction(("Derelict Attic",1),2,players(you),lose_life(2)).
face_of("Derelict Attic","Derelict Attic // Widow's Walk",1).

card("Derelict Attic // Widow's Walk").
legal("Derelict Attic // Widow's Walk").
mana_value("Derelict Attic // Widow's Walk",7).
cost_symbol("Derelict Attic // Widow's Walk",1,b).
cost_symbol("Derelict Attic // Widow's Walk",2,b).
identity("Derelict Attic // Widow's Walk",b).
printed("Derelict Attic // Widow's Walk",type(enchantment)).
printed("Derelict Attic // Widow's Walk",subtype(enchantment,"Room")).
printed("Derelict Attic // Widow's Walk",color(b)).
printed("Derelict Attic // Widow's Walk",ability(("Derelict Attic // Widow's Walk",1))).
ability(("Derelict Attic // Widow's Walk",1),triggered).
triggers(("Derelict Attic // Widow's Walk",1),enters(filter(self,anything))).
instruction(("Derelict Attic // Widow's Walk",1),1,game,draw).
instruction(("Derelict Attic // Widow's Walk",1),2,players(you),lose_life(2)).
printed("Derelict Attic // Widow's Walk",ability(("Derelict Attic // Widow's Walk",2))).
ability(("Derelict Attic // Widow's Walk",2),triggered).
lasting(("Derelict Attic // Widow's Walk",2)).
continuous(("Derelict Attic // Widow's Walk",2),1,filter(target,anything),always).
change(("Derelict Attic // Widow's Walk",2),1,boost(1,0)).
change(("Derelict Attic // Widow's Walk",2),1,add(keyword("deathtouch"))).

card("Derelor").
legal("Derelor").
printed_size("Derelor",4,4).
mana_value("Derelor",4).
cost_symbol("Derelor",1,b).
identity("Derelor",b).
printed("Derelor",type(creature)).
printed("Derelor",subtype(creature,"Thrull")).
printed("Derelor",color(b)).
printed("Derelor",ability(("Derelor",1))).
ability(("Derelor",1),static).

card("Derevi, Empyrial Tactician").
legal("Derevi, Empyrial Tactician").
printed_size("Derevi, Empyrial Tactician",2,3).
mana_value("Derevi, Empyrial Tactician",3).
cost_symbol("Derevi, Empyrial Tactician",1,g).
cost_symbol("Derevi, Empyrial Tactician",2,w).
cost_symbol("Derevi, Empyrial Tactician",3,u).
identity("Derevi, Empyrial Tactician",w).
identity("Derevi, Empyrial Tactician",u).
identity("Derevi, Empyrial Tactician",g).
printed("Derevi, Empyrial Tactician",supertype(legendary)).
printed("Derevi, Empyrial Tactician",type(creature)).
printed("Derevi, Empyrial Tactician",subtype(creature,"Bird")).
printed("Derevi, Empyrial Tactician",subtype(creature,"Wizard")).
printed("Derevi, Empyrial Tactician",color(w)).
printed("Derevi, Empyrial Tactician",color(u)).
printed("Derevi, Empyrial Tactician",color(g)).
printed("Derevi, Empyrial Tactician",keyword("flying")).
printed("Derevi, Empyrial Tactician",ability(("Derevi, Empyrial Tactician",1))).
ability(("Derevi, Empyrial Tactician",1),triggered).
targeted(("Derevi, Empyrial Tactician",1)).
triggers(("Derevi, Empyrial Tactician",1),enters(filter(self,anything))).
target(("Derevi, Empyrial Tactician",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Derevi, Empyrial Tactician",1),1,slot(1),might(tapped)).
printed("Derevi, Empyrial Tactician",ability(("Derevi, Empyrial Tactician",2))).
ability(("Derevi, Empyrial Tactician",2),activated).
restriction(("Derevi, Empyrial Tactician",2),elsewhere).

card("Dermoplasm").
legal("Dermoplasm").
printed_size("Dermoplasm",1,1).
mana_value("Dermoplasm",3).
cost_symbol("Dermoplasm",1,u).
identity("Dermoplasm",u).
printed("Dermoplasm",type(creature)).
printed("Dermoplasm",subtype(creature,"Shapeshifter")).
printed("Dermoplasm",color(u)).
printed("Dermoplasm",keyword("flying")).
printed("Dermoplasm",keyword("morph")).
printed("Dermoplasm",ability(("Dermoplasm",1))).
ability(("Dermoplasm",1),triggered).

card("Dermotaxi").
legal("Dermotaxi").
printed_size("Dermotaxi",0,0).
mana_value("Dermotaxi",2).
printed("Dermotaxi",type(artifact)).
printed("Dermotaxi",subtype(artifact,"Vehicle")).
printed("Dermotaxi",ability(("Dermotaxi",1))).
ability(("Dermotaxi",1),static).
on_entering(("Dermotaxi",1)).
instruction(("Dermotaxi",1),1,self,might(presence)).
instruction(("Dermotaxi",1),1,game,might(cards)).
printed("Dermotaxi",ability(("Dermotaxi",2))).
ability(("Dermotaxi",2),activated).
lasting(("Dermotaxi",2)).
on_source(("Dermotaxi",2)).
unmodelled(("Dermotaxi",2),types,filter(target,anything)).
unmodelled(("Dermotaxi",2),colors,filter(target,anything)).
unmodelled(("Dermotaxi",2),abilities,filter(target,anything)).
unmodelled(("Dermotaxi",2),size,filter(target,anything)).
unmodelled(("Dermotaxi",2),name,filter(target,anything)).
cost(("Dermotaxi",2),give(tap,2,filter(battlefield(you),type(creature)))).
instruction(("Dermotaxi",2),1,future,might(anything)).
copy_exception("Dermotaxi",add(subtype(artifact,"Vehicle"))).
copy_exception("Dermotaxi",add(type(artifact))).
frail("Dermotaxi").

card("Descend on the Prey").
printed("Descend on the Prey",type(sorcery)).
printed("Descend on the Prey",ability(("Descend on the Prey",1))).
ability(("Descend on the Prey",1),spell).
lasting(("Descend on the Prey",1)).
continuous(("Descend on the Prey",1),1,filter(target,anything),always).
change(("Descend on the Prey",1),1,add(keyword("first strike"))).
instruction(("Descend on the Prey",1),1,future,might(traits)).

card("Descend upon the Sinful").
legal("Descend upon the Sinful").
mana_value("Descend upon the Sinful",6).
cost_symbol("Descend upon the Sinful",1,w).
cost_symbol("Descend upon the Sinful",2,w).
identity("Descend upon the Sinful",w).
printed("Descend upon the Sinful",type(sorcery)).
printed("Descend upon the Sinful",color(w)).
printed("Descend upon the Sinful",ability(("Descend upon the Sinful",1))).
ability(("Descend upon the Sinful",1),spell).
instruction(("Descend upon the Sinful",1),1,each(filter(battlefield(everyone),type(creature))),move(exile)).
instruction(("Descend upon the Sinful",1),2,game,might(newcomers)).

card("Descendant of Kiyomaro").
legal("Descendant of Kiyomaro").
printed_size("Descendant of Kiyomaro",2,3).
mana_value("Descendant of Kiyomaro",3).
cost_symbol("Descendant of Kiyomaro",1,w).
cost_symbol("Descendant of Kiyomaro",2,w).
identity("Descendant of Kiyomaro",w).
printed("Descendant of Kiyomaro",type(creature)).
printed("Descendant of Kiyomaro",subtype(creature,"Human")).
printed("Descendant of Kiyomaro",subtype(creature,"Soldier")).
printed("Descendant of Kiyomaro",color(w)).
printed("Descendant of Kiyomaro",ability(("Descendant of Kiyomaro",1))).
ability(("Descendant of Kiyomaro",1),static).
unmodelled(("Descendant of Kiyomaro",1),size,filter(self,anything)).
unmodelled(("Descendant of Kiyomaro",1),nonmana_abilities,filter(self,anything)).

card("Descendant of Masumaro").
legal("Descendant of Masumaro").
printed_size("Descendant of Masumaro",1,1).
mana_value("Descendant of Masumaro",3).
cost_symbol("Descendant of Masumaro",1,g).
identity("Descendant of Masumaro",g).
printed("Descendant of Masumaro",type(creature)).
printed("Descendant of Masumaro",subtype(creature,"Human")).
printed("Descendant of Masumaro",subtype(creature,"Monk")).
printed("Descendant of Masumaro",color(g)).
printed("Descendant of Masumaro",ability(("Descendant of Masumaro",1))).
ability(("Descendant of Masumaro",1),triggered).
targeted(("Descendant of Masumaro",1)).
may_trigger(("Descendant of Masumaro",1),turn_begins(you)).
target(("Descendant of Masumaro",1),1,0,many,player(opponents)).
target_limit(("Descendant of Masumaro",1),1,uncounted).
instruction(("Descendant of Masumaro",1),1,slot(1),might(counters)).
instruction(("Descendant of Masumaro",1),1,self,might(counters)).
instruction(("Descendant of Masumaro",1),1,slot(1),might(presence)).
instruction(("Descendant of Masumaro",1),1,self,might(presence)).
instruction(("Descendant of Masumaro",1),1,game,might(cards)).

card("Descendant of Soramaro").
legal("Descendant of Soramaro").
printed_size("Descendant of Soramaro",2,3).
mana_value("Descendant of Soramaro",4).
cost_symbol("Descendant of Soramaro",1,u).
identity("Descendant of Soramaro",u).
printed("Descendant of Soramaro",type(creature)).
printed("Descendant of Soramaro",subtype(creature,"Human")).
printed("Descendant of Soramaro",subtype(creature,"Wizard")).
printed("Descendant of Soramaro",color(u)).
printed("Descendant of Soramaro",ability(("Descendant of Soramaro",1))).
ability(("Descendant of Soramaro",1),activated).

card("Descendant of Storms").
legal("Descendant of Storms").
printed_size("Descendant of Storms",2,1).
mana_value("Descendant of Storms",1).
cost_symbol("Descendant of Storms",1,w).
identity("Descendant of Storms",w).
printed("Descendant of Storms",type(creature)).
printed("Descendant of Storms",subtype(creature,"Human")).
printed("Descendant of Storms",subtype(creature,"Soldier")).
printed("Descendant of Storms",color(w)).
printed("Descendant of Storms",ability(("Descendant of Storms",1))).
ability(("Descendant of Storms",1),triggered).

card("Descendants' Fury").
legal("Descendants' Fury").
mana_value("Descendants' Fury",4).
cost_symbol("Descendants' Fury",1,r).
identity("Descendants' Fury",r).
printed("Descendants' Fury",type(enchantment)).
printed("Descendants' Fury",color(r)).
printed("Descendants' Fury",ability(("Descendants' Fury",1))).
ability(("Descendants' Fury",1),triggered).

card("Descendants' Path").
legal("Descendants' Path").
mana_value("Descendants' Path",3).
cost_symbol("Descendants' Path",1,g).
identity("Descendants' Path",g).
printed("Descendants' Path",type(enchantment)).
printed("Descendants' Path",color(g)).
printed("Descendants' Path",ability(("Descendants' Path",1))).
ability(("Descendants' Path",1),triggered).
may_trigger(("Descendants' Path",1),turn_begins(you)).
instruction(("Descendants' Path",1),1,future,might(anything)).

card("Descent into Avernus").
legal("Descent into Avernus").
mana_value("Descent into Avernus",3).
cost_symbol("Descent into Avernus",1,r).
identity("Descent into Avernus",r).
printed("Descent into Avernus",type(enchantment)).
printed("Descent into Avernus",color(r)).
printed("Descent into Avernus",ability(("Descent into Avernus",1))).
ability(("Descent into Avernus",1),triggered).
may_trigger(("Descent into Avernus",1),turn_begins(you)).
instruction(("Descent into Avernus",1),1,self,put("descent",2)).
instruction(("Descent into Avernus",1),2,self,might(damage)).
instruction(("Descent into Avernus",1),2,game,might(life)).
instruction(("Descent into Avernus",1),2,game,might(newcomers)).

card("Descent into Madness").
legal("Descent into Madness").
mana_value("Descent into Madness",5).
cost_symbol("Descent into Madness",1,b).
cost_symbol("Descent into Madness",2,b).
identity("Descent into Madness",b).
printed("Descent into Madness",type(enchantment)).
printed("Descent into Madness",color(b)).
printed("Descent into Madness",ability(("Descent into Madness",1))).
ability(("Descent into Madness",1),triggered).
may_trigger(("Descent into Madness",1),turn_begins(you)).
instruction(("Descent into Madness",1),1,all,might(counters)).
instruction(("Descent into Madness",1),1,all,might(presence)).
instruction(("Descent into Madness",1),1,game,might(cards)).

card("Descent of the Dragons").
legal("Descent of the Dragons").
mana_value("Descent of the Dragons",6).
cost_symbol("Descent of the Dragons",1,r).
cost_symbol("Descent of the Dragons",2,r).
identity("Descent of the Dragons",r).
printed("Descent of the Dragons",type(sorcery)).
printed("Descent of the Dragons",color(r)).
printed("Descent of the Dragons",ability(("Descent of the Dragons",1))).
ability(("Descent of the Dragons",1),spell).
targeted(("Descent of the Dragons",1)).
target(("Descent of the Dragons",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Descent of the Dragons",1),1,slot(1),move(destroy)).
instruction(("Descent of the Dragons",1),2,game,might(newcomers)).

card("Desculpting Blast").
legal("Desculpting Blast").
mana_value("Desculpting Blast",2).
cost_symbol("Desculpting Blast",1,u).
identity("Desculpting Blast",u).
printed("Desculpting Blast",type(instant)).
printed("Desculpting Blast",color(u)).
printed("Desculpting Blast",ability(("Desculpting Blast",1))).
ability(("Desculpting Blast",1),spell).
targeted(("Desculpting Blast",1)).
target(("Desculpting Blast",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Desculpting Blast",1),1,slot(1),move(bounce)).
instruction(("Desculpting Blast",1),2,game,might(newcomers)).

card("Desdemona, Freedom's Edge").
legal("Desdemona, Freedom's Edge").
printed_size("Desdemona, Freedom's Edge",3,4).
mana_value("Desdemona, Freedom's Edge",4).
cost_symbol("Desdemona, Freedom's Edge",1,r).
cost_symbol("Desdemona, Freedom's Edge",2,w).
identity("Desdemona, Freedom's Edge",w).
identity("Desdemona, Freedom's Edge",r).
printed("Desdemona, Freedom's Edge",supertype(legendary)).
printed("Desdemona, Freedom's Edge",type(creature)).
printed("Desdemona, Freedom's Edge",subtype(creature,"Human")).
printed("Desdemona, Freedom's Edge",subtype(creature,"Rogue")).
printed("Desdemona, Freedom's Edge",color(w)).
printed("Desdemona, Freedom's Edge",color(r)).
printed("Desdemona, Freedom's Edge",keyword("vigilance")).
printed("Desdemona, Freedom's Edge",ability(("Desdemona, Freedom's Edge",1))).
ability(("Desdemona, Freedom's Edge",1),triggered).
targeted(("Desdemona, Freedom's Edge",1)).
lasting(("Desdemona, Freedom's Edge",1)).
continuous(("Desdemona, Freedom's Edge",1),1,filter(target,anything),always).
change(("Desdemona, Freedom's Edge",1),1,add(keyword("escape"))).

card("Desecrate Reality").
legal("Desecrate Reality").
mana_value("Desecrate Reality",7).
printed("Desecrate Reality",type(instant)).
printed("Desecrate Reality",ability(("Desecrate Reality",1))).
ability(("Desecrate Reality",1),spell).
targeted(("Desecrate Reality",1)).
target(("Desecrate Reality",1),1,0,many,roughly(permanent(filter(battlefield(everyone),anything)))).
target_limit(("Desecrate Reality",1),1,uncounted).
instruction(("Desecrate Reality",1),1,future,might(anything)).

card("Desecrated Earth").
legal("Desecrated Earth").
mana_value("Desecrated Earth",5).
cost_symbol("Desecrated Earth",1,b).
identity("Desecrated Earth",b).
printed("Desecrated Earth",type(sorcery)).
printed("Desecrated Earth",color(b)).
printed("Desecrated Earth",ability(("Desecrated Earth",1))).
ability(("Desecrated Earth",1),spell).
targeted(("Desecrated Earth",1)).
target(("Desecrated Earth",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Desecrated Earth",1),1,slot(1),move(destroy)).
instruction(("Desecrated Earth",1),2,game,might(cards)).

card("Desecrated Tomb").
legal("Desecrated Tomb").
mana_value("Desecrated Tomb",3).
printed("Desecrated Tomb",type(artifact)).
printed("Desecrated Tomb",ability(("Desecrated Tomb",1))).
ability(("Desecrated Tomb",1),triggered).
may_trigger(("Desecrated Tomb",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Desecrated Tomb",1),cards).
instruction(("Desecrated Tomb",1),1,game,might(newcomers)).

card("Desecration Demon").
legal("Desecration Demon").
printed_size("Desecration Demon",6,6).
mana_value("Desecration Demon",4).
cost_symbol("Desecration Demon",1,b).
cost_symbol("Desecration Demon",2,b).
identity("Desecration Demon",b).
printed("Desecration Demon",type(creature)).
printed("Desecration Demon",subtype(creature,"Demon")).
printed("Desecration Demon",color(b)).
printed("Desecration Demon",keyword("flying")).
printed("Desecration Demon",ability(("Desecration Demon",1))).
ability(("Desecration Demon",1),triggered).
may_trigger(("Desecration Demon",1),turn_ends(everyone)).
instruction(("Desecration Demon",1),1,all,might(presence)).
instruction(("Desecration Demon",1),1,game,might(cards)).
instruction(("Desecration Demon",1),1,self,might(tapped)).
instruction(("Desecration Demon",1),1,all,might(tapped)).
instruction(("Desecration Demon",1),1,self,might(counters)).
instruction(("Desecration Demon",1),1,all,might(counters)).

card("Desecration Elemental").
legal("Desecration Elemental").
printed_size("Desecration Elemental",8,8).
mana_value("Desecration Elemental",4).
cost_symbol("Desecration Elemental",1,b).
identity("Desecration Elemental",b).
printed("Desecration Elemental",type(creature)).
printed("Desecration Elemental",subtype(creature,"Elemental")).
printed("Desecration Elemental",color(b)).
printed("Desecration Elemental",keyword("fear")).
printed("Desecration Elemental",ability(("Desecration Elemental",1))).
ability(("Desecration Elemental",1),triggered).
triggers(("Desecration Elemental",1),cast(everyone,filter(self,anything))).
instruction(("Desecration Elemental",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Desecration Elemental",1),1,game,might(cards)).

card("Desecration Plague").
legal("Desecration Plague").
mana_value("Desecration Plague",4).
cost_symbol("Desecration Plague",1,g).
identity("Desecration Plague",g).
printed("Desecration Plague",type(sorcery)).
printed("Desecration Plague",color(g)).
printed("Desecration Plague",ability(("Desecration Plague",1))).
ability(("Desecration Plague",1),spell).
targeted(("Desecration Plague",1)).
target(("Desecration Plague",1),1,1,1,permanent(filter(battlefield(everyone),either(type(enchantment),type(land))))).
instruction(("Desecration Plague",1),1,slot(1),move(destroy)).

card("Desecrator Hag").
legal("Desecrator Hag").
printed_size("Desecrator Hag",2,2).
mana_value("Desecrator Hag",4).
cost_symbol("Desecrator Hag",1,b).
cost_symbol("Desecrator Hag",1,g).
cost_symbol("Desecrator Hag",2,b).
cost_symbol("Desecrator Hag",2,g).
identity("Desecrator Hag",b).
identity("Desecrator Hag",g).
printed("Desecrator Hag",type(creature)).
printed("Desecrator Hag",subtype(creature,"Hag")).
printed("Desecrator Hag",color(b)).
printed("Desecrator Hag",color(g)).
printed("Desecrator Hag",ability(("Desecrator Hag",1))).
ability(("Desecrator Hag",1),triggered).
triggers(("Desecrator Hag",1),enters(filter(self,anything))).
instruction(("Desecrator Hag",1),1,game,might(cards)).

card("Desert").
legal("Desert").
printed("Desert",type(land)).
printed("Desert",subtype(land,"Desert")).
printed("Desert",ability(("Desert",1))).
ability(("Desert",1),activated).
tap_cost(("Desert",1)).
adds(("Desert",1),mana(c,1)).
instruction(("Desert",1),1,game,might(mana)).
printed("Desert",ability(("Desert",2))).
ability(("Desert",2),activated).
tap_cost(("Desert",2)).
targeted(("Desert",2)).
target(("Desert",2),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Desert",2),1,slot(1),damage(1)).

card("Desert Cenote").
printed("Desert Cenote",type(land)).
printed("Desert Cenote",subtype(land,"Desert")).
printed("Desert Cenote",ability(("Desert Cenote",1))).
ability(("Desert Cenote",1),static).
on_entering(("Desert Cenote",1)).
instruction(("Desert Cenote",1),1,self,tap).
guard(("Desert Cenote",1),1,only_if(unknown)).
printed("Desert Cenote",ability(("Desert Cenote",2))).
ability(("Desert Cenote",2),static).
printed("Desert Cenote",ability(("Desert Cenote",3))).
ability(("Desert Cenote",3),activated).
tap_cost(("Desert Cenote",3)).
adds(("Desert Cenote",3),mana(c,1)).
instruction(("Desert Cenote",3),1,game,might(mana)).
printed("Desert Cenote",ability(("Desert Cenote",4))).
ability(("Desert Cenote",4),activated).
tap_cost(("Desert Cenote",4)).
unmodelled(("Desert Cenote",4),mana,filter(self,anything)).
instruction(("Desert Cenote",4),1,game,might(mana)).

card("Desert Cerodon").
legal("Desert Cerodon").
printed_size("Desert Cerodon",6,4).
mana_value("Desert Cerodon",6).
cost_symbol("Desert Cerodon",1,r).
identity("Desert Cerodon",r).
printed("Desert Cerodon",type(creature)).
printed("Desert Cerodon",subtype(creature,"Beast")).
printed("Desert Cerodon",color(r)).
printed("Desert Cerodon",keyword("cycling")).
printed("Desert Cerodon",ability(("Desert Cerodon",1))).
ability(("Desert Cerodon",1),activated).
cost(("Desert Cerodon",1),give(discard,1,filter(self,anything))).
restriction(("Desert Cerodon",1),elsewhere).

card("Desert Drake").
legal("Desert Drake").
printed_size("Desert Drake",2,2).
mana_value("Desert Drake",4).
cost_symbol("Desert Drake",1,r).
identity("Desert Drake",r).
printed("Desert Drake",type(creature)).
printed("Desert Drake",subtype(creature,"Drake")).
printed("Desert Drake",color(r)).
printed("Desert Drake",keyword("flying")).

card("Desert Nomads").
legal("Desert Nomads").
printed_size("Desert Nomads",2,2).
mana_value("Desert Nomads",3).
cost_symbol("Desert Nomads",1,r).
identity("Desert Nomads",r).
printed("Desert Nomads",type(creature)).
printed("Desert Nomads",subtype(creature,"Human")).
printed("Desert Nomads",subtype(creature,"Nomad")).
printed("Desert Nomads",color(r)).
printed("Desert Nomads",keyword("desertwalk")).
printed("Desert Nomads",ability(("Desert Nomads",1))).
ability(("Desert Nomads",1),static).
governs(("Desert Nomads",1),unread(damage),filter(self,anything),always).

card("Desert of the Fervent").
legal("Desert of the Fervent").
identity("Desert of the Fervent",r).
printed("Desert of the Fervent",type(land)).
printed("Desert of the Fervent",subtype(land,"Desert")).
printed("Desert of the Fervent",keyword("cycling")).
printed("Desert of the Fervent",ability(("Desert of the Fervent",1))).
ability(("Desert of the Fervent",1),static).
on_entering(("Desert of the Fervent",1)).
instruction(("Desert of the Fervent",1),1,self,tap).
printed("Desert of the Fervent",ability(("Desert of the Fervent",2))).
ability(("Desert of the Fervent",2),activated).
tap_cost(("Desert of the Fervent",2)).
adds(("Desert of the Fervent",2),mana(r,1)).
instruction(("Desert of the Fervent",2),1,game,might(mana)).
printed("Desert of the Fervent",ability(("Desert of the Fervent",3))).
ability(("Desert of the Fervent",3),activated).
cost(("Desert of the Fervent",3),give(discard,1,filter(self,anything))).
restriction(("Desert of the Fervent",3),elsewhere).

card("Desert of the Glorified").
legal("Desert of the Glorified").
identity("Desert of the Glorified",b).
printed("Desert of the Glorified",type(land)).
printed("Desert of the Glorified",subtype(land,"Desert")).
printed("Desert of the Glorified",keyword("cycling")).
printed("Desert of the Glorified",ability(("Desert of the Glorified",1))).
ability(("Desert of the Glorified",1),static).
on_entering(("Desert of the Glorified",1)).
instruction(("Desert of the Glorified",1),1,self,tap).
printed("Desert of the Glorified",ability(("Desert of the Glorified",2))).
ability(("Desert of the Glorified",2),activated).
tap_cost(("Desert of the Glorified",2)).
adds(("Desert of the Glorified",2),mana(b,1)).
instruction(("Desert of the Glorified",2),1,game,might(mana)).
printed("Desert of the Glorified",ability(("Desert of the Glorified",3))).
ability(("Desert of the Glorified",3),activated).
cost(("Desert of the Glorified",3),give(discard,1,filter(self,anything))).
restriction(("Desert of the Glorified",3),elsewhere).

card("Desert of the Indomitable").
legal("Desert of the Indomitable").
identity("Desert of the Indomitable",g).
printed("Desert of the Indomitable",type(land)).
printed("Desert of the Indomitable",subtype(land,"Desert")).
printed("Desert of the Indomitable",keyword("cycling")).
printed("Desert of the Indomitable",ability(("Desert of the Indomitable",1))).
ability(("Desert of the Indomitable",1),static).
on_entering(("Desert of the Indomitable",1)).
instruction(("Desert of the Indomitable",1),1,self,tap).
printed("Desert of the Indomitable",ability(("Desert of the Indomitable",2))).
ability(("Desert of the Indomitable",2),activated).
tap_cost(("Desert of the Indomitable",2)).
adds(("Desert of the Indomitable",2),mana(g,1)).
instruction(("Desert of the Indomitable",2),1,game,might(mana)).
printed("Desert of the Indomitable",ability(("Desert of the Indomitable",3))).
ability(("Desert of the Indomitable",3),activated).
cost(("Desert of the Indomitable",3),give(discard,1,filter(self,anything))).
restriction(("Desert of the Indomitable",3),elsewhere).

card("Desert of the Mindful").
legal("Desert of the Mindful").
identity("Desert of the Mindful",u).
printed("Desert of the Mindful",type(land)).
printed("Desert of the Mindful",subtype(land,"Desert")).
printed("Desert of the Mindful",keyword("cycling")).
printed("Desert of the Mindful",ability(("Desert of the Mindful",1))).
ability(("Desert of the Mindful",1),static).
on_entering(("Desert of the Mindful",1)).
instruction(("Desert of the Mindful",1),1,self,tap).
printed("Desert of the Mindful",ability(("Desert of the Mindful",2))).
ability(("Desert of the Mindful",2),activated).
tap_cost(("Desert of the Mindful",2)).
adds(("Desert of the Mindful",2),mana(u,1)).
instruction(("Desert of the Mindful",2),1,game,might(mana)).
printed("Desert of the Mindful",ability(("Desert of the Mindful",3))).
ability(("Desert of the Mindful",3),activated).
cost(("Desert of the Mindful",3),give(discard,1,filter(self,anything))).
restriction(("Desert of the Mindful",3),elsewhere).

card("Desert of the True").
legal("Desert of the True").
identity("Desert of the True",w).
printed("Desert of the True",type(land)).
printed("Desert of the True",subtype(land,"Desert")).
printed("Desert of the True",keyword("cycling")).
printed("Desert of the True",ability(("Desert of the True",1))).
ability(("Desert of the True",1),static).
on_entering(("Desert of the True",1)).
instruction(("Desert of the True",1),1,self,tap).
printed("Desert of the True",ability(("Desert of the True",2))).
ability(("Desert of the True",2),activated).
tap_cost(("Desert of the True",2)).
adds(("Desert of the True",2),mana(w,1)).
instruction(("Desert of the True",2),1,game,might(mana)).
printed("Desert of the True",ability(("Desert of the True",3))).
ability(("Desert of the True",3),activated).
cost(("Desert of the True",3),give(discard,1,filter(self,anything))).
restriction(("Desert of the True",3),elsewhere).

card("Desert Sandstorm").
legal("Desert Sandstorm").
mana_value("Desert Sandstorm",3).
cost_symbol("Desert Sandstorm",1,r).
identity("Desert Sandstorm",r).
printed("Desert Sandstorm",type(sorcery)).
printed("Desert Sandstorm",color(r)).
printed("Desert Sandstorm",ability(("Desert Sandstorm",1))).
ability(("Desert Sandstorm",1),spell).
instruction(("Desert Sandstorm",1),1,each(filter(battlefield(everyone),type(creature))),damage(1)).

card("Desert Twister").
legal("Desert Twister").
mana_value("Desert Twister",6).
cost_symbol("Desert Twister",1,g).
cost_symbol("Desert Twister",2,g).
identity("Desert Twister",g).
printed("Desert Twister",type(sorcery)).
printed("Desert Twister",color(g)).
printed("Desert Twister",ability(("Desert Twister",1))).
ability(("Desert Twister",1),spell).
targeted(("Desert Twister",1)).
target(("Desert Twister",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Desert Twister",1),1,slot(1),move(destroy)).

card("Desert Warfare").
legal("Desert Warfare").
mana_value("Desert Warfare",4).
cost_symbol("Desert Warfare",1,g).
identity("Desert Warfare",g).
printed("Desert Warfare",type(enchantment)).
printed("Desert Warfare",color(g)).
printed("Desert Warfare",ability(("Desert Warfare",1))).
ability(("Desert Warfare",1),triggered).
may_trigger(("Desert Warfare",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Desert Warfare",1),cards).
may_trigger(("Desert Warfare",1),effect).
instruction(("Desert Warfare",1),1,future,might(anything)).
printed("Desert Warfare",ability(("Desert Warfare",2))).
ability(("Desert Warfare",2),triggered).
lasting(("Desert Warfare",2)).
continuous(("Desert Warfare",2),1,filter(target,anything),always).
change(("Desert Warfare",2),1,add(keyword("haste"))).
may_trigger(("Desert Warfare",2),turn_ends(you)).
triggers_if(("Desert Warfare",2),at_least(count(filter(battlefield(you),subtype(land,"Desert"))),5)).
instruction(("Desert Warfare",2),1,game,might(newcomers)).
instruction(("Desert Warfare",2),1,all,might(traits)).

card("Deserted Beach").
legal("Deserted Beach").
identity("Deserted Beach",w).
identity("Deserted Beach",u).
printed("Deserted Beach",type(land)).
printed("Deserted Beach",ability(("Deserted Beach",1))).
ability(("Deserted Beach",1),static).
on_entering(("Deserted Beach",1)).
instruction(("Deserted Beach",1),1,self,tap).
guard(("Deserted Beach",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2)))).
printed("Deserted Beach",ability(("Deserted Beach",2))).
ability(("Deserted Beach",2),activated).
tap_cost(("Deserted Beach",2)).
adds(("Deserted Beach",2),mana(or(w,u),1)).
instruction(("Deserted Beach",2),1,game,might(mana)).

card("Deserted Temple").
legal("Deserted Temple").
printed("Deserted Temple",type(land)).
printed("Deserted Temple",ability(("Deserted Temple",1))).
ability(("Deserted Temple",1),activated).
tap_cost(("Deserted Temple",1)).
adds(("Deserted Temple",1),mana(c,1)).
instruction(("Deserted Temple",1),1,game,might(mana)).
printed("Deserted Temple",ability(("Deserted Temple",2))).
ability(("Deserted Temple",2),activated).
tap_cost(("Deserted Temple",2)).
targeted(("Deserted Temple",2)).
target(("Deserted Temple",2),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Deserted Temple",2),1,slot(1),untap).

card("Deserter's Disciple").
printed_size("Deserter's Disciple",2,2).
mana_value("Deserter's Disciple",2).
cost_symbol("Deserter's Disciple",1,r).
identity("Deserter's Disciple",r).
printed("Deserter's Disciple",type(creature)).
printed("Deserter's Disciple",subtype(creature,"Human")).
printed("Deserter's Disciple",subtype(creature,"Rebel")).
printed("Deserter's Disciple",subtype(creature,"Ally")).
printed("Deserter's Disciple",color(r)).
printed("Deserter's Disciple",ability(("Deserter's Disciple",1))).
ability(("Deserter's Disciple",1),activated).
tap_cost(("Deserter's Disciple",1)).
targeted(("Deserter's Disciple",1)).
target(("Deserter's Disciple",1),1,1,1,permanent(filter(battlefield(you),both(type(creature),non(at_least(power,3)))))).
target_limit(("Deserter's Disciple",1),1,not_source).

card("Deserter's Quarters").
legal("Deserter's Quarters").
mana_value("Deserter's Quarters",2).
printed("Deserter's Quarters",type(artifact)).
printed("Deserter's Quarters",ability(("Deserter's Quarters",1))).
ability(("Deserter's Quarters",1),static).
governs(("Deserter's Quarters",1),unread(untapping),filter(self,anything),always).
printed("Deserter's Quarters",ability(("Deserter's Quarters",2))).
ability(("Deserter's Quarters",2),activated).
tap_cost(("Deserter's Quarters",2)).
targeted(("Deserter's Quarters",2)).
target(("Deserter's Quarters",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Deserter's Quarters",2),1,slot(1),tap).
instruction(("Deserter's Quarters",2),2,self,might(tapped)).
instruction(("Deserter's Quarters",2),2,slot(1),might(tapped)).
instruction(("Deserter's Quarters",2),2,self,might(untapping)).
instruction(("Deserter's Quarters",2),2,slot(1),might(untapping)).

card("Desertion").
legal("Desertion").
mana_value("Desertion",5).
cost_symbol("Desertion",1,u).
cost_symbol("Desertion",2,u).
identity("Desertion",u).
printed("Desertion",type(instant)).
printed("Desertion",color(u)).
printed("Desertion",ability(("Desertion",1))).
ability(("Desertion",1),spell).
targeted(("Desertion",1)).
target(("Desertion",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Desertion",1),1,future,might(anything)).

card("Desert's Due").
legal("Desert's Due").
mana_value("Desert's Due",2).
cost_symbol("Desert's Due",1,b).
identity("Desert's Due",b).
printed("Desert's Due",type(instant)).
printed("Desert's Due",color(b)).
printed("Desert's Due",ability(("Desert's Due",1))).
ability(("Desert's Due",1),spell).
targeted(("Desert's Due",1)).
lasting(("Desert's Due",1)).
continuous(("Desert's Due",1),1,filter(target,anything),always).
change(("Desert's Due",1),1,boost(-2,-2)).
unmodelled(("Desert's Due",1),size,filter(target,anything)).
target(("Desert's Due",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Desert's Due",1),1,slot(1),boost(-2,-2)).
instruction(("Desert's Due",1),2,future,might(anything)).

card("Desert's Hold").
legal("Desert's Hold").
mana_value("Desert's Hold",3).
cost_symbol("Desert's Hold",1,w).
identity("Desert's Hold",w).
printed("Desert's Hold",type(enchantment)).
printed("Desert's Hold",subtype(enchantment,"Aura")).
printed("Desert's Hold",color(w)).
printed("Desert's Hold",keyword("enchant")).
printed("Desert's Hold",ability(("Desert's Hold",1))).
ability(("Desert's Hold",1),static).
enchants(("Desert's Hold",1)).
target(("Desert's Hold",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Desert's Hold",ability(("Desert's Hold",2))).
ability(("Desert's Hold",2),triggered).
triggers(("Desert's Hold",2),enters(filter(self,anything))).
triggers_if(("Desert's Hold",2),either(exists(filter(battlefield(you),subtype(land,"Desert"))),exists(filter(graveyard(you),subtype(land,"Desert"))))).
instruction(("Desert's Hold",2),1,players(you),gain_life(3)).
printed("Desert's Hold",ability(("Desert's Hold",3))).
ability(("Desert's Hold",3),static).
governs(("Desert's Hold",3),forbid(all),filter(attached,anything),always).

card("Desiccated Naga").
legal("Desiccated Naga").
printed_size("Desiccated Naga",3,2).
mana_value("Desiccated Naga",3).
cost_symbol("Desiccated Naga",1,b).
identity("Desiccated Naga",b).
printed("Desiccated Naga",type(creature)).
printed("Desiccated Naga",subtype(creature,"Zombie")).
printed("Desiccated Naga",subtype(creature,"Snake")).
printed("Desiccated Naga",color(b)).
printed("Desiccated Naga",ability(("Desiccated Naga",1))).
ability(("Desiccated Naga",1),activated).
targeted(("Desiccated Naga",1)).
restriction(("Desiccated Naga",1),only_if(exists(filter(battlefield(you),both(subtype(planeswalker,"Liliana"),type(planeswalker)))))).
target(("Desiccated Naga",1),1,1,1,player(opponents)).
instruction(("Desiccated Naga",1),1,slot(1),lose_life(2)).
instruction(("Desiccated Naga",1),2,players(you),gain_life(2)).

card("Desist").
legal("Desist").
mana_value("Desist",6).
cost_symbol("Desist",1,g).
cost_symbol("Desist",1,w).
cost_symbol("Desist",2,g).
cost_symbol("Desist",2,w).
identity("Desist",w).
identity("Desist",b).
identity("Desist",g).
printed("Desist",type(sorcery)).
printed("Desist",color(w)).
printed("Desist",color(g)).
printed("Desist",ability(("Desist",1))).
ability(("Desist",1),spell).
instruction(("Desist",1),1,each(filter(battlefield(everyone),either(type(artifact),type(enchantment)))),move(destroy)).
face_of("Desist","Cease // Desist",2).

card("Desmond Miles").
legal("Desmond Miles").
printed_size("Desmond Miles",1,3).
mana_value("Desmond Miles",2).
cost_symbol("Desmond Miles",1,b).
identity("Desmond Miles",b).
printed("Desmond Miles",supertype(legendary)).
printed("Desmond Miles",type(creature)).
printed("Desmond Miles",subtype(creature,"Human")).
printed("Desmond Miles",subtype(creature,"Assassin")).
printed("Desmond Miles",color(b)).
printed("Desmond Miles",keyword("menace")).
printed("Desmond Miles",ability(("Desmond Miles",1))).
ability(("Desmond Miles",1),static).
continuous(("Desmond Miles",1),1,filter(self,anything),always).
change(("Desmond Miles",1),1,boost(count(filter(union(except(battlefield(you),self),graveyard(you)),subtype(creature,"Assassin"))),0)).
printed("Desmond Miles",ability(("Desmond Miles",2))).
ability(("Desmond Miles",2),triggered).

card("Desolate Lighthouse").
legal("Desolate Lighthouse").
identity("Desolate Lighthouse",u).
identity("Desolate Lighthouse",r).
printed("Desolate Lighthouse",type(land)).
printed("Desolate Lighthouse",ability(("Desolate Lighthouse",1))).
ability(("Desolate Lighthouse",1),activated).
tap_cost(("Desolate Lighthouse",1)).
adds(("Desolate Lighthouse",1),mana(c,1)).
instruction(("Desolate Lighthouse",1),1,game,might(mana)).
printed("Desolate Lighthouse",ability(("Desolate Lighthouse",2))).
ability(("Desolate Lighthouse",2),activated).
tap_cost(("Desolate Lighthouse",2)).
instruction(("Desolate Lighthouse",2),1,game,draw).
instruction(("Desolate Lighthouse",2),2,game,might(cards)).

card("Desolate Mire").
legal("Desolate Mire").
identity("Desolate Mire",w).
identity("Desolate Mire",b).
printed("Desolate Mire",type(land)).
printed("Desolate Mire",ability(("Desolate Mire",1))).
ability(("Desolate Mire",1),activated).
tap_cost(("Desolate Mire",1)).
adds(("Desolate Mire",1),plus(mana(w,1),mana(b,1))).
instruction(("Desolate Mire",1),1,game,might(mana)).

card("Desolation").
legal("Desolation").
mana_value("Desolation",3).
cost_symbol("Desolation",1,b).
cost_symbol("Desolation",2,b).
identity("Desolation",b).
printed("Desolation",type(enchantment)).
printed("Desolation",color(b)).
printed("Desolation",ability(("Desolation",1))).
ability(("Desolation",1),triggered).
may_trigger(("Desolation",1),turn_ends(everyone)).
instruction(("Desolation",1),1,all,might(presence)).
instruction(("Desolation",1),1,game,might(cards)).
instruction(("Desolation",1),1,future,might(mana_rules)).
instruction(("Desolation",1),1,all,might(damage)).
instruction(("Desolation",1),1,game,might(life)).

card("Desolation Angel").
legal("Desolation Angel").
printed_size("Desolation Angel",5,4).
mana_value("Desolation Angel",5).
cost_symbol("Desolation Angel",1,b).
cost_symbol("Desolation Angel",2,b).
identity("Desolation Angel",w).
identity("Desolation Angel",b).
printed("Desolation Angel",type(creature)).
printed("Desolation Angel",subtype(creature,"Angel")).
printed("Desolation Angel",color(b)).
printed("Desolation Angel",keyword("kicker")).
printed("Desolation Angel",keyword("flying")).
printed("Desolation Angel",ability(("Desolation Angel",1))).
ability(("Desolation Angel",1),triggered).
triggers(("Desolation Angel",1),enters(filter(self,anything))).
instruction(("Desolation Angel",1),1,all,might(presence)).
instruction(("Desolation Angel",1),1,game,might(cards)).

card("Desolation Giant").
legal("Desolation Giant").
printed_size("Desolation Giant",3,3).
mana_value("Desolation Giant",4).
cost_symbol("Desolation Giant",1,r).
cost_symbol("Desolation Giant",2,r).
identity("Desolation Giant",w).
identity("Desolation Giant",r).
printed("Desolation Giant",type(creature)).
printed("Desolation Giant",subtype(creature,"Giant")).
printed("Desolation Giant",color(r)).
printed("Desolation Giant",keyword("kicker")).
printed("Desolation Giant",ability(("Desolation Giant",1))).
ability(("Desolation Giant",1),triggered).
triggers(("Desolation Giant",1),enters(filter(self,anything))).
instruction(("Desolation Giant",1),1,all,might(presence)).
instruction(("Desolation Giant",1),1,game,might(cards)).

card("Desolation Twin").
legal("Desolation Twin").
printed_size("Desolation Twin",10,10).
mana_value("Desolation Twin",10).
printed("Desolation Twin",type(creature)).
printed("Desolation Twin",subtype(creature,"Eldrazi")).
printed("Desolation Twin",ability(("Desolation Twin",1))).
ability(("Desolation Twin",1),triggered).
triggers(("Desolation Twin",1),cast_itself).
instruction(("Desolation Twin",1),1,game,might(newcomers)).

card("Despair").
legal("Despair").
mana_value("Despair",2).
cost_symbol("Despair",1,b).
identity("Despair",b).
identity("Despair",g).
printed("Despair",type(sorcery)).
printed("Despair",color(b)).
printed("Despair",keyword("aftermath")).
printed("Despair",ability(("Despair",1))).
ability(("Despair",1),spell).
lasting(("Despair",1)).
ability(("Despair",2),triggered).
continuous(("Despair",1),1,filter(battlefield(you),type(creature)),always).
change(("Despair",1),1,add(keyword("menace"))).
change(("Despair",1),1,add(ability(("Despair",2)))).
instruction(("Despair",1),1,all,might(brief(traits))).
face_of("Despair","Driven // Despair",2).

card("Despark").
legal("Despark").
mana_value("Despark",2).
cost_symbol("Despark",1,w).
cost_symbol("Despark",2,b).
identity("Despark",w).
identity("Despark",b).
printed("Despark",type(instant)).
printed("Despark",color(w)).
printed("Despark",color(b)).
printed("Despark",ability(("Despark",1))).
ability(("Despark",1),spell).
targeted(("Despark",1)).
target(("Despark",1),1,1,1,permanent(filter(battlefield(everyone),at_least(mana_value,4)))).
instruction(("Despark",1),1,slot(1),move(exile)).

card("Desperate Bloodseeker").
legal("Desperate Bloodseeker").
printed_size("Desperate Bloodseeker",2,2).
mana_value("Desperate Bloodseeker",2).
cost_symbol("Desperate Bloodseeker",1,b).
identity("Desperate Bloodseeker",b).
printed("Desperate Bloodseeker",type(creature)).
printed("Desperate Bloodseeker",subtype(creature,"Vampire")).
printed("Desperate Bloodseeker",color(b)).
printed("Desperate Bloodseeker",keyword("lifelink")).
printed("Desperate Bloodseeker",ability(("Desperate Bloodseeker",1))).
ability(("Desperate Bloodseeker",1),triggered).
targeted(("Desperate Bloodseeker",1)).
triggers(("Desperate Bloodseeker",1),enters(filter(self,anything))).
target(("Desperate Bloodseeker",1),1,1,1,player(everyone)).
instruction(("Desperate Bloodseeker",1),1,game,might(cards)).

card("Desperate Castaways").
legal("Desperate Castaways").
printed_size("Desperate Castaways",2,3).
mana_value("Desperate Castaways",2).
cost_symbol("Desperate Castaways",1,b).
identity("Desperate Castaways",b).
printed("Desperate Castaways",type(creature)).
printed("Desperate Castaways",subtype(creature,"Human")).
printed("Desperate Castaways",subtype(creature,"Pirate")).
printed("Desperate Castaways",color(b)).
printed("Desperate Castaways",ability(("Desperate Castaways",1))).
ability(("Desperate Castaways",1),static).

card("Desperate Charge").
legal("Desperate Charge").
mana_value("Desperate Charge",3).
cost_symbol("Desperate Charge",1,b).
identity("Desperate Charge",b).
printed("Desperate Charge",type(sorcery)).
printed("Desperate Charge",color(b)).
printed("Desperate Charge",ability(("Desperate Charge",1))).
ability(("Desperate Charge",1),spell).
lasting(("Desperate Charge",1)).
continuous(("Desperate Charge",1),1,filter(battlefield(you),type(creature)),always).
change(("Desperate Charge",1),1,boost(2,0)).
instruction(("Desperate Charge",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).

card("Desperate Farmer").
legal("Desperate Farmer").
printed_size("Desperate Farmer",2,2).
mana_value("Desperate Farmer",3).
cost_symbol("Desperate Farmer",1,b).
identity("Desperate Farmer",b).
printed("Desperate Farmer",type(creature)).
printed("Desperate Farmer",subtype(creature,"Human")).
printed("Desperate Farmer",subtype(creature,"Peasant")).
printed("Desperate Farmer",color(b)).
printed("Desperate Farmer",keyword("lifelink")).
printed("Desperate Farmer",ability(("Desperate Farmer",1))).
ability(("Desperate Farmer",1),triggered).
triggers(("Desperate Farmer",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Desperate Farmer",1),1,self,might(traits)).
instruction(("Desperate Farmer",1),1,self,might(size)).
instruction(("Desperate Farmer",1),1,self,might(presence)).
instruction(("Desperate Farmer",1),1,self,might(counters)).
face_of("Desperate Farmer","Desperate Farmer // Depraved Harvester",1).

card("Desperate Gambit").
legal("Desperate Gambit").
mana_value("Desperate Gambit",1).
cost_symbol("Desperate Gambit",1,r).
identity("Desperate Gambit",r).
printed("Desperate Gambit",type(instant)).
printed("Desperate Gambit",color(r)).
printed("Desperate Gambit",ability(("Desperate Gambit",1))).
ability(("Desperate Gambit",1),spell).
instruction(("Desperate Gambit",1),1,future,might(damage)).
instruction(("Desperate Gambit",1),1,game,might(life)).
instruction(("Desperate Gambit",1),1,future,might(shield)).

card("Desperate Lunge").
legal("Desperate Lunge").
mana_value("Desperate Lunge",2).
cost_symbol("Desperate Lunge",1,w).
identity("Desperate Lunge",w).
printed("Desperate Lunge",type(instant)).
printed("Desperate Lunge",color(w)).
printed("Desperate Lunge",ability(("Desperate Lunge",1))).
ability(("Desperate Lunge",1),spell).
targeted(("Desperate Lunge",1)).
lasting(("Desperate Lunge",1)).
continuous(("Desperate Lunge",1),1,filter(target,anything),always).
change(("Desperate Lunge",1),1,boost(2,2)).
change(("Desperate Lunge",1),1,add(keyword("flying"))).
target(("Desperate Lunge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Desperate Lunge",1),1,slot(1),boost(2,2)).
instruction(("Desperate Lunge",1),1,slot(1),grant("flying")).
instruction(("Desperate Lunge",1),2,players(you),gain_life(2)).

card("Desperate Measures").
legal("Desperate Measures").
mana_value("Desperate Measures",1).
cost_symbol("Desperate Measures",1,b).
identity("Desperate Measures",b).
printed("Desperate Measures",type(instant)).
printed("Desperate Measures",color(b)).
printed("Desperate Measures",ability(("Desperate Measures",1))).
ability(("Desperate Measures",1),spell).
targeted(("Desperate Measures",1)).
lasting(("Desperate Measures",1)).
continuous(("Desperate Measures",1),1,filter(target,anything),always).
change(("Desperate Measures",1),1,boost(1,-1)).
target(("Desperate Measures",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Desperate Measures",1),1,slot(1),boost(1,-1)).
instruction(("Desperate Measures",1),2,game,might(cards)).

card("Desperate Parry").
legal("Desperate Parry").
mana_value("Desperate Parry",2).
cost_symbol("Desperate Parry",1,u).
identity("Desperate Parry",u).
printed("Desperate Parry",type(instant)).
printed("Desperate Parry",subtype(instant,"Adventure")).
printed("Desperate Parry",color(u)).
printed("Desperate Parry",ability(("Desperate Parry",1))).
ability(("Desperate Parry",1),spell).
targeted(("Desperate Parry",1)).
lasting(("Desperate Parry",1)).
continuous(("Desperate Parry",1),1,filter(target,anything),always).
change(("Desperate Parry",1),1,boost(-4,0)).
target(("Desperate Parry",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Desperate Parry",1),1,slot(1),boost(-4,0)).
face_of("Desperate Parry","Obyra's Attendants // Desperate Parry",2).

card("Desperate Plea").
mana_value("Desperate Plea",2).
cost_symbol("Desperate Plea",1,b).
identity("Desperate Plea",b).
printed("Desperate Plea",type(sorcery)).
printed("Desperate Plea",subtype(instant,"Lesson")).
printed("Desperate Plea",color(b)).
printed("Desperate Plea",ability(("Desperate Plea",1))).
ability(("Desperate Plea",1),spell).
targeted(("Desperate Plea",1)).
on_casting(("Desperate Plea",1)).
cost(("Desperate Plea",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
mode_target(("Desperate Plea",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Desperate Plea",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Desperate Plea",1),1,1,2,card(filter(graveyard(you),type(creature)))).
target(("Desperate Plea",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Desperate Plea",1),1,modal).
instruction(("Desperate Plea",1),1,future,might(anything)).

card("Desperate Ravings").
legal("Desperate Ravings").
mana_value("Desperate Ravings",2).
cost_symbol("Desperate Ravings",1,r).
identity("Desperate Ravings",u).
identity("Desperate Ravings",r).
printed("Desperate Ravings",type(instant)).
printed("Desperate Ravings",color(r)).
printed("Desperate Ravings",keyword("flashback")).
printed("Desperate Ravings",ability(("Desperate Ravings",1))).
ability(("Desperate Ravings",1),spell).
instruction(("Desperate Ravings",1),1,game,draw).
instruction(("Desperate Ravings",1),2,game,might(cards)).

card("Desperate Research").
legal("Desperate Research").
mana_value("Desperate Research",2).
cost_symbol("Desperate Research",1,b).
identity("Desperate Research",b).
printed("Desperate Research",type(sorcery)).
printed("Desperate Research",color(b)).
printed("Desperate Research",ability(("Desperate Research",1))).
ability(("Desperate Research",1),spell).
instruction(("Desperate Research",1),1,game,might(cards)).
instruction(("Desperate Research",1),1,self,might(presence)).

card("Desperate Ritual").
legal("Desperate Ritual").
mana_value("Desperate Ritual",2).
cost_symbol("Desperate Ritual",1,r).
identity("Desperate Ritual",r).
printed("Desperate Ritual",type(instant)).
printed("Desperate Ritual",subtype(instant,"Arcane")).
printed("Desperate Ritual",color(r)).
printed("Desperate Ritual",keyword("splice")).
printed("Desperate Ritual",ability(("Desperate Ritual",1))).
ability(("Desperate Ritual",1),spell).
adds(("Desperate Ritual",1),mana(r,3)).
instruction(("Desperate Ritual",1),1,players(you),add(r,3)).

card("Desperate Sentry").
legal("Desperate Sentry").
printed_size("Desperate Sentry",1,2).
mana_value("Desperate Sentry",3).
cost_symbol("Desperate Sentry",1,w).
identity("Desperate Sentry",w).
printed("Desperate Sentry",type(creature)).
printed("Desperate Sentry",subtype(creature,"Human")).
printed("Desperate Sentry",subtype(creature,"Soldier")).
printed("Desperate Sentry",color(w)).
printed("Desperate Sentry",ability(("Desperate Sentry",1))).
ability(("Desperate Sentry",1),triggered).
triggers(("Desperate Sentry",1),dies(filter(self,anything))).
instruction(("Desperate Sentry",1),1,game,might(newcomers)).
printed("Desperate Sentry",ability(("Desperate Sentry",2))).
ability(("Desperate Sentry",2),static).
continuous(("Desperate Sentry",2),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Desperate Sentry",2),1,boost(3,0)).

card("Desperate Stand").
legal("Desperate Stand").
mana_value("Desperate Stand",2).
cost_symbol("Desperate Stand",1,r).
cost_symbol("Desperate Stand",2,w).
identity("Desperate Stand",w).
identity("Desperate Stand",r).
printed("Desperate Stand",type(sorcery)).
printed("Desperate Stand",color(w)).
printed("Desperate Stand",color(r)).
printed("Desperate Stand",ability(("Desperate Stand",1))).
ability(("Desperate Stand",1),spell).
targeted(("Desperate Stand",1)).
lasting(("Desperate Stand",1)).
unmodelled(("Desperate Stand",1),size,filter(target,anything)).
unmodelled(("Desperate Stand",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Desperate Stand",1),keyword("vigilance"),filter(target,anything)).
target(("Desperate Stand",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Desperate Stand",1),1,slot(1),boost(2,0)).
instruction(("Desperate Stand",1),1,slot(1),grant("first strike")).
instruction(("Desperate Stand",1),1,slot(1),grant("vigilance")).

card("Despise").
legal("Despise").
mana_value("Despise",1).
cost_symbol("Despise",1,b).
identity("Despise",b).
printed("Despise",type(sorcery)).
printed("Despise",color(b)).
printed("Despise",ability(("Despise",1))).
ability(("Despise",1),spell).
targeted(("Despise",1)).
target(("Despise",1),1,1,1,player(opponents)).
instruction(("Despise",1),1,game,might(cards)).

card("Despoil").
legal("Despoil").
mana_value("Despoil",4).
cost_symbol("Despoil",1,b).
identity("Despoil",b).
printed("Despoil",type(sorcery)).
printed("Despoil",color(b)).
printed("Despoil",ability(("Despoil",1))).
ability(("Despoil",1),spell).
targeted(("Despoil",1)).
target(("Despoil",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Despoil",1),1,slot(1),move(destroy)).
instruction(("Despoil",1),2,game,might(life)).

card("Despoiler of Souls").
legal("Despoiler of Souls").
printed_size("Despoiler of Souls",3,1).
mana_value("Despoiler of Souls",2).
cost_symbol("Despoiler of Souls",1,b).
cost_symbol("Despoiler of Souls",2,b).
identity("Despoiler of Souls",b).
printed("Despoiler of Souls",type(creature)).
printed("Despoiler of Souls",subtype(creature,"Horror")).
printed("Despoiler of Souls",color(b)).
printed("Despoiler of Souls",ability(("Despoiler of Souls",1))).
ability(("Despoiler of Souls",1),static).
printed("Despoiler of Souls",ability(("Despoiler of Souls",2))).
ability(("Despoiler of Souls",2),activated).
cost(("Despoiler of Souls",2),give(exile,2,filter(except(graveyard(you),self),type(creature)))).
restriction(("Despoiler of Souls",2),elsewhere).

card("Despondency").
legal("Despondency").
mana_value("Despondency",2).
cost_symbol("Despondency",1,b).
identity("Despondency",b).
printed("Despondency",type(enchantment)).
printed("Despondency",subtype(enchantment,"Aura")).
printed("Despondency",color(b)).
printed("Despondency",keyword("enchant")).
printed("Despondency",ability(("Despondency",1))).
ability(("Despondency",1),static).
enchants(("Despondency",1)).
target(("Despondency",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Despondency",ability(("Despondency",2))).
ability(("Despondency",2),static).
continuous(("Despondency",2),1,filter(attached,anything),always).
change(("Despondency",2),1,boost(-2,0)).
governs(("Despondency",2),unread(shrinking),filter(attached,anything),always).
printed("Despondency",ability(("Despondency",3))).
ability(("Despondency",3),triggered).
triggers(("Despondency",3),dies(filter(self,anything))).
instruction(("Despondency",3),1,self,move(bounce)).

card("Despondent Killbot").
printed_size("Despondent Killbot",2,1).
mana_value("Despondent Killbot",2).
printed("Despondent Killbot",type(artifact)).
printed("Despondent Killbot",type(creature)).
printed("Despondent Killbot",subtype(creature,"Killbot")).

card("Despotic Scepter").
legal("Despotic Scepter").
mana_value("Despotic Scepter",1).
printed("Despotic Scepter",type(artifact)).
printed("Despotic Scepter",ability(("Despotic Scepter",1))).
ability(("Despotic Scepter",1),activated).
tap_cost(("Despotic Scepter",1)).
targeted(("Despotic Scepter",1)).
target(("Despotic Scepter",1),1,1,1,permanent(filter(only(battlefield(everyone),owned),anything))).
instruction(("Despotic Scepter",1),1,slot(1),move(destroy)).

card("Destined").
legal("Destined").
mana_value("Destined",2).
cost_symbol("Destined",1,b).
identity("Destined",b).
identity("Destined",g).
printed("Destined",type(instant)).
printed("Destined",color(b)).
printed("Destined",ability(("Destined",1))).
ability(("Destined",1),spell).
targeted(("Destined",1)).
lasting(("Destined",1)).
continuous(("Destined",1),1,filter(target,anything),always).
change(("Destined",1),1,boost(1,0)).
change(("Destined",1),1,add(keyword("indestructible"))).
target(("Destined",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Destined",1),1,slot(1),boost(1,0)).
instruction(("Destined",1),1,slot(1),grant("indestructible")).
face_of("Destined","Destined // Lead",1).

card("Destined Confrontation").
mana_value("Destined Confrontation",4).
cost_symbol("Destined Confrontation",1,w).
cost_symbol("Destined Confrontation",2,w).
identity("Destined Confrontation",w).
printed("Destined Confrontation",type(sorcery)).
printed("Destined Confrontation",color(w)).
printed("Destined Confrontation",ability(("Destined Confrontation",1))).
ability(("Destined Confrontation",1),spell).
instruction(("Destined Confrontation",1),1,all,might(presence)).
instruction(("Destined Confrontation",1),1,game,might(cards)).

card("Destined // Lead").
legal("Destined // Lead").
mana_value("Destined // Lead",6).
cost_symbol("Destined // Lead",1,b).
cost_symbol("Destined // Lead",2,g).
identity("Destined // Lead",b).
identity("Destined // Lead",g).
printed("Destined // Lead",type(instant)).
printed("Destined // Lead",type(sorcery)).
printed("Destined // Lead",color(b)).
printed("Destined // Lead",color(g)).

card("Destiny Spinner").
legal("Destiny Spinner").
printed_size("Destiny Spinner",2,3).
mana_value("Destiny Spinner",2).
cost_symbol("Destiny Spinner",1,g).
identity("Destiny Spinner",g).
printed("Destiny Spinner",type(enchantment)).
printed("Destiny Spinner",type(creature)).
printed("Destiny Spinner",subtype(creature,"Human")).
printed("Destiny Spinner",color(g)).
printed("Destiny Spinner",ability(("Destiny Spinner",1))).
ability(("Destiny Spinner",1),static).
governs(("Destiny Spinner",1),unread(countering),all,always).
printed("Destiny Spinner",ability(("Destiny Spinner",2))).
ability(("Destiny Spinner",2),activated).
targeted(("Destiny Spinner",2)).
lasting(("Destiny Spinner",2)).
continuous(("Destiny Spinner",2),1,filter(target,anything),always).
change(("Destiny Spinner",2),1,add(subtype(creature,"Elemental"))).
change(("Destiny Spinner",2),1,add(type(creature))).
change(("Destiny Spinner",2),1,add(keyword("trample"))).
change(("Destiny Spinner",2),1,add(keyword("haste"))).
unmodelled(("Destiny Spinner",2),size,filter(target,anything)).
target(("Destiny Spinner",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Destiny Spinner",2),1,slot(1),might(brief(traits))).
instruction(("Destiny Spinner",2),1,slot(1),might(brief(size))).
instruction(("Destiny Spinner",2),1,slot(1),might(presence)).
instruction(("Destiny Spinner",2),1,slot(1),might(counters)).
instruction(("Destiny Spinner",2),1,slot(1),might(traits)).
instruction(("Destiny Spinner",2),1,slot(1),might(size)).

card("Destroy Evil").
legal("Destroy Evil").
mana_value("Destroy Evil",2).
cost_symbol("Destroy Evil",1,w).
identity("Destroy Evil",w).
printed("Destroy Evil",type(instant)).
printed("Destroy Evil",color(w)).
printed("Destroy Evil",ability(("Destroy Evil",1))).
ability(("Destroy Evil",1),spell).
targeted(("Destroy Evil",1)).
mode_target(("Destroy Evil",1),1,permanent(filter(battlefield(everyone),both(type(creature),at_least(toughness,4))))).
mode_target(("Destroy Evil",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Destroy Evil",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(toughness,4))))).
target(("Destroy Evil",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Destroy Evil",1),1,modal).
instruction(("Destroy Evil",1),1,slot(1),might(presence)).
instruction(("Destroy Evil",1),1,game,might(cards)).

card("Destroy the Evidence").
legal("Destroy the Evidence").
mana_value("Destroy the Evidence",5).
cost_symbol("Destroy the Evidence",1,b).
identity("Destroy the Evidence",b).
printed("Destroy the Evidence",type(sorcery)).
printed("Destroy the Evidence",color(b)).
printed("Destroy the Evidence",ability(("Destroy the Evidence",1))).
ability(("Destroy the Evidence",1),spell).
targeted(("Destroy the Evidence",1)).
target(("Destroy the Evidence",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Destroy the Evidence",1),1,slot(1),move(destroy)).
instruction(("Destroy the Evidence",1),2,game,might(cards)).

card("Destructive Digger").
legal("Destructive Digger").
printed_size("Destructive Digger",3,2).
mana_value("Destructive Digger",3).
cost_symbol("Destructive Digger",1,r).
identity("Destructive Digger",r).
printed("Destructive Digger",type(creature)).
printed("Destructive Digger",subtype(creature,"Goblin")).
printed("Destructive Digger",color(r)).
printed("Destructive Digger",ability(("Destructive Digger",1))).
ability(("Destructive Digger",1),activated).
tap_cost(("Destructive Digger",1)).
cost(("Destructive Digger",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Destructive Digger",1),1,game,draw).

card("Destructive Flow").
legal("Destructive Flow").
mana_value("Destructive Flow",3).
cost_symbol("Destructive Flow",1,b).
cost_symbol("Destructive Flow",2,r).
cost_symbol("Destructive Flow",3,g).
identity("Destructive Flow",b).
identity("Destructive Flow",r).
identity("Destructive Flow",g).
printed("Destructive Flow",type(enchantment)).
printed("Destructive Flow",color(b)).
printed("Destructive Flow",color(r)).
printed("Destructive Flow",color(g)).
printed("Destructive Flow",ability(("Destructive Flow",1))).
ability(("Destructive Flow",1),triggered).
may_trigger(("Destructive Flow",1),turn_begins(everyone)).
instruction(("Destructive Flow",1),1,each(filter(battlefield(everyone),type(land))),might(presence)).
instruction(("Destructive Flow",1),1,game,might(cards)).

card("Destructive Force").
legal("Destructive Force").
mana_value("Destructive Force",7).
cost_symbol("Destructive Force",1,r).
cost_symbol("Destructive Force",2,r).
identity("Destructive Force",r).
printed("Destructive Force",type(sorcery)).
printed("Destructive Force",color(r)).
printed("Destructive Force",ability(("Destructive Force",1))).
ability(("Destructive Force",1),spell).
instruction(("Destructive Force",1),1,all,might(presence)).
instruction(("Destructive Force",1),1,game,might(cards)).
instruction(("Destructive Force",1),2,each(filter(battlefield(everyone),type(creature))),damage(5)).

card("Destructive Revelry").
legal("Destructive Revelry").
mana_value("Destructive Revelry",2).
cost_symbol("Destructive Revelry",1,r).
cost_symbol("Destructive Revelry",2,g).
identity("Destructive Revelry",r).
identity("Destructive Revelry",g).
printed("Destructive Revelry",type(instant)).
printed("Destructive Revelry",color(r)).
printed("Destructive Revelry",color(g)).
printed("Destructive Revelry",ability(("Destructive Revelry",1))).
ability(("Destructive Revelry",1),spell).
targeted(("Destructive Revelry",1)).
target(("Destructive Revelry",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Destructive Revelry",1),1,slot(1),move(destroy)).
instruction(("Destructive Revelry",1),2,slot(1),might(damage)).
instruction(("Destructive Revelry",1),2,game,might(life)).

card("Destructive Tampering").
legal("Destructive Tampering").
mana_value("Destructive Tampering",3).
cost_symbol("Destructive Tampering",1,r).
identity("Destructive Tampering",r).
printed("Destructive Tampering",type(sorcery)).
printed("Destructive Tampering",color(r)).
printed("Destructive Tampering",ability(("Destructive Tampering",1))).
ability(("Destructive Tampering",1),spell).
targeted(("Destructive Tampering",1)).
mode_target(("Destructive Tampering",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Destructive Tampering",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Destructive Tampering",1),1,modal).
instruction(("Destructive Tampering",1),1,slot(1),might(presence)).
instruction(("Destructive Tampering",1),1,game,might(cards)).

card("Destructive Urge").
legal("Destructive Urge").
mana_value("Destructive Urge",3).
cost_symbol("Destructive Urge",1,r).
cost_symbol("Destructive Urge",2,r).
identity("Destructive Urge",r).
printed("Destructive Urge",type(enchantment)).
printed("Destructive Urge",subtype(enchantment,"Aura")).
printed("Destructive Urge",color(r)).
printed("Destructive Urge",keyword("enchant")).
printed("Destructive Urge",ability(("Destructive Urge",1))).
ability(("Destructive Urge",1),static).
enchants(("Destructive Urge",1)).
target(("Destructive Urge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Destructive Urge",ability(("Destructive Urge",2))).
ability(("Destructive Urge",2),triggered).

card("Destructor Dragon").
legal("Destructor Dragon").
printed_size("Destructor Dragon",4,4).
mana_value("Destructor Dragon",6).
cost_symbol("Destructor Dragon",1,g).
cost_symbol("Destructor Dragon",2,g).
identity("Destructor Dragon",g).
printed("Destructor Dragon",type(creature)).
printed("Destructor Dragon",subtype(creature,"Dragon")).
printed("Destructor Dragon",color(g)).
printed("Destructor Dragon",keyword("flying")).
printed("Destructor Dragon",ability(("Destructor Dragon",1))).
ability(("Destructor Dragon",1),triggered).
targeted(("Destructor Dragon",1)).
triggers(("Destructor Dragon",1),dies(filter(self,anything))).
target(("Destructor Dragon",1),1,1,1,permanent(filter(battlefield(everyone),non(type(creature))))).
instruction(("Destructor Dragon",1),1,slot(1),move(destroy)).

card("Desynchronization").
legal("Desynchronization").
mana_value("Desynchronization",4).
cost_symbol("Desynchronization",1,u).
cost_symbol("Desynchronization",2,u).
identity("Desynchronization",u).
printed("Desynchronization",type(instant)).
printed("Desynchronization",color(u)).
printed("Desynchronization",ability(("Desynchronization",1))).
ability(("Desynchronization",1),spell).
instruction(("Desynchronization",1),1,all,might(presence)).
instruction(("Desynchronization",1),1,game,might(cards)).

card("Desynchronize").
legal("Desynchronize").
mana_value("Desynchronize",5).
cost_symbol("Desynchronize",1,u).
identity("Desynchronize",u).
printed("Desynchronize",type(instant)).
printed("Desynchronize",color(u)).
printed("Desynchronize",ability(("Desynchronize",1))).
ability(("Desynchronize",1),spell).
targeted(("Desynchronize",1)).
target(("Desynchronize",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Desynchronize",1),1,slot(1),might(presence)).
instruction(("Desynchronize",1),1,game,might(cards)).

card("Detained by Legionnaires").
legal("Detained by Legionnaires").
mana_value("Detained by Legionnaires",2).
cost_symbol("Detained by Legionnaires",1,w).
identity("Detained by Legionnaires",w).
printed("Detained by Legionnaires",type(enchantment)).
printed("Detained by Legionnaires",subtype(enchantment,"Aura")).
printed("Detained by Legionnaires",color(w)).
printed("Detained by Legionnaires",keyword("enchant")).
printed("Detained by Legionnaires",ability(("Detained by Legionnaires",1))).
ability(("Detained by Legionnaires",1),static).
enchants(("Detained by Legionnaires",1)).
target(("Detained by Legionnaires",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Detained by Legionnaires",ability(("Detained by Legionnaires",2))).
ability(("Detained by Legionnaires",2),static).

card("Detainment Spell").
legal("Detainment Spell").
mana_value("Detainment Spell",1).
cost_symbol("Detainment Spell",1,w).
identity("Detainment Spell",w).
printed("Detainment Spell",type(enchantment)).
printed("Detainment Spell",subtype(enchantment,"Aura")).
printed("Detainment Spell",color(w)).
printed("Detainment Spell",keyword("enchant")).
printed("Detainment Spell",ability(("Detainment Spell",1))).
ability(("Detainment Spell",1),static).
enchants(("Detainment Spell",1)).
target(("Detainment Spell",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Detainment Spell",ability(("Detainment Spell",2))).
ability(("Detainment Spell",2),static).
governs(("Detainment Spell",2),forbid(all),filter(attached,anything),always).
printed("Detainment Spell",ability(("Detainment Spell",3))).
ability(("Detainment Spell",3),activated).
targeted(("Detainment Spell",3)).
target(("Detainment Spell",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Detainment Spell",3),1,slot(1),attach).

card("Detection Tower").
legal("Detection Tower").
printed("Detection Tower",type(land)).
printed("Detection Tower",ability(("Detection Tower",1))).
ability(("Detection Tower",1),activated).
tap_cost(("Detection Tower",1)).
adds(("Detection Tower",1),mana(c,1)).
instruction(("Detection Tower",1),1,game,might(mana)).
printed("Detection Tower",ability(("Detection Tower",2))).
ability(("Detection Tower",2),activated).
tap_cost(("Detection Tower",2)).
instruction(("Detection Tower",2),1,all,might(brief(traits))).

card("Detective").
token_card("Detective").
printed_size("Detective",2,2).
printed("Detective",type(creature)).
printed("Detective",subtype(creature,"Detective")).
printed("Detective",color(w)).
printed("Detective",color(u)).

card("Detective of the Month").
legal("Detective of the Month").
printed_size("Detective of the Month",2,3).
mana_value("Detective of the Month",3).
cost_symbol("Detective of the Month",1,u).
identity("Detective of the Month",u).
printed("Detective of the Month",type(creature)).
printed("Detective of the Month",subtype(creature,"Human")).
printed("Detective of the Month",subtype(creature,"Detective")).
printed("Detective of the Month",color(u)).
printed("Detective of the Month",keyword("ascend")).
printed("Detective of the Month",ability(("Detective of the Month",1))).
ability(("Detective of the Month",1),static).
printed("Detective of the Month",ability(("Detective of the Month",2))).
ability(("Detective of the Month",2),triggered).
may_trigger(("Detective of the Month",2),drawing).
instruction(("Detective of the Month",2),1,game,might(newcomers)).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Detective's Phoenix").
legal("Detective's Phoenix").
printed_size("Detective's Phoenix",2,2).
mana_value("Detective's Phoenix",3).
cost_symbol("Detective's Phoenix",1,r).
identity("Detective's Phoenix",r).
printed("Detective's Phoenix",type(enchantment)).
printed("Detective's Phoenix",type(creature)).
printed("Detective's Phoenix",subtype(creature,"Phoenix")).
printed("Detective's Phoenix",color(r)).
printed("Detective's Phoenix",keyword("bestow")).
printed("Detective's Phoenix",keyword("flying")).
printed("Detective's Phoenix",keyword("haste")).
printed("Detective's Phoenix",ability(("Detective's Phoenix",1))).
ability(("Detective's Phoenix",1),static).
continuous(("Detective's Phoenix",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Detective's Phoenix",1),1,clear(types)).
change(("Detective's Phoenix",1),1,clear(subtypes(enchantment))).
change(("Detective's Phoenix",1),1,add(subtype(enchantment,"Aura"))).
change(("Detective's Phoenix",1),1,add(type(enchantment))).
printed("Detective's Phoenix",ability(("Detective's Phoenix",2))).
ability(("Detective's Phoenix",2),static).
continuous(("Detective's Phoenix",2),1,filter(attached,anything),always).
change(("Detective's Phoenix",2),1,boost(2,2)).
change(("Detective's Phoenix",2),1,add(keyword("flying"))).
change(("Detective's Phoenix",2),1,add(keyword("haste"))).
printed("Detective's Phoenix",ability(("Detective's Phoenix",3))).
ability(("Detective's Phoenix",3),static).

card("Detective's Satchel").
legal("Detective's Satchel").
mana_value("Detective's Satchel",4).
cost_symbol("Detective's Satchel",1,u).
cost_symbol("Detective's Satchel",2,r).
identity("Detective's Satchel",u).
identity("Detective's Satchel",r).
printed("Detective's Satchel",type(artifact)).
printed("Detective's Satchel",color(u)).
printed("Detective's Satchel",color(r)).
printed("Detective's Satchel",ability(("Detective's Satchel",1))).
ability(("Detective's Satchel",1),triggered).
triggers(("Detective's Satchel",1),enters(filter(self,anything))).
instruction(("Detective's Satchel",1),1,game,might(newcomers)).
printed("Detective's Satchel",ability(("Detective's Satchel",2))).
ability(("Detective's Satchel",2),activated).
tap_cost(("Detective's Satchel",2)).
restriction(("Detective's Satchel",2),only_if(unknown)).
instruction(("Detective's Satchel",2),1,game,might(newcomers)).

card("Detention Chariot").
legal("Detention Chariot").
printed_size("Detention Chariot",6,6).
mana_value("Detention Chariot",6).
cost_symbol("Detention Chariot",1,w).
cost_symbol("Detention Chariot",2,w).
identity("Detention Chariot",w).
printed("Detention Chariot",type(artifact)).
printed("Detention Chariot",subtype(artifact,"Vehicle")).
printed("Detention Chariot",color(w)).
printed("Detention Chariot",keyword("crew")).
printed("Detention Chariot",keyword("cycling")).
printed("Detention Chariot",ability(("Detention Chariot",1))).
ability(("Detention Chariot",1),triggered).
targeted(("Detention Chariot",1)).
triggers(("Detention Chariot",1),enters(filter(self,anything))).
target(("Detention Chariot",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Detention Chariot",1),1,slot(1),might(presence)).
instruction(("Detention Chariot",1),1,game,might(cards)).
printed("Detention Chariot",ability(("Detention Chariot",2))).
ability(("Detention Chariot",2),activated).
lasting(("Detention Chariot",2)).
on_source(("Detention Chariot",2)).
continuous(("Detention Chariot",2),1,filter(target,anything),always).
change(("Detention Chariot",2),1,add(type(artifact))).
change(("Detention Chariot",2),1,add(type(creature))).
cost(("Detention Chariot",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Detention Chariot",2),1,self,begin(turn)).
instruction(("Detention Chariot",2),1,self,otherwise(brief(traits))).
instruction(("Detention Chariot",2),1,self,otherwise(brief(size))).
instruction(("Detention Chariot",2),1,self,otherwise(presence)).
instruction(("Detention Chariot",2),1,self,otherwise(counters)).
printed("Detention Chariot",ability(("Detention Chariot",3))).
ability(("Detention Chariot",3),activated).
cost(("Detention Chariot",3),give(discard,1,filter(self,anything))).
restriction(("Detention Chariot",3),elsewhere).
returns_exiled("Detention Chariot").

card("Detention Sphere").
legal("Detention Sphere").
mana_value("Detention Sphere",3).
cost_symbol("Detention Sphere",1,w).
cost_symbol("Detention Sphere",2,u).
identity("Detention Sphere",w).
identity("Detention Sphere",u).
printed("Detention Sphere",type(enchantment)).
printed("Detention Sphere",color(w)).
printed("Detention Sphere",color(u)).
printed("Detention Sphere",ability(("Detention Sphere",1))).
ability(("Detention Sphere",1),triggered).
targeted(("Detention Sphere",1)).
triggers(("Detention Sphere",1),enters(filter(self,anything))).
target(("Detention Sphere",1),1,1,1,unknown).
instruction(("Detention Sphere",1),1,all,might(presence)).
instruction(("Detention Sphere",1),1,game,might(cards)).
printed("Detention Sphere",ability(("Detention Sphere",2))).
ability(("Detention Sphere",2),triggered).
triggers(("Detention Sphere",2),leaves(filter(self,anything))).
instruction(("Detention Sphere",2),1,future,might(anything)).

card("Detention Vortex").
legal("Detention Vortex").
mana_value("Detention Vortex",1).
cost_symbol("Detention Vortex",1,w).
identity("Detention Vortex",w).
printed("Detention Vortex",type(enchantment)).
printed("Detention Vortex",subtype(enchantment,"Aura")).
printed("Detention Vortex",color(w)).
printed("Detention Vortex",keyword("enchant")).
printed("Detention Vortex",ability(("Detention Vortex",1))).
ability(("Detention Vortex",1),static).
enchants(("Detention Vortex",1)).
target(("Detention Vortex",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
printed("Detention Vortex",ability(("Detention Vortex",2))).
ability(("Detention Vortex",2),static).
governs(("Detention Vortex",2),forbid(all),filter(attached,anything),always).
printed("Detention Vortex",ability(("Detention Vortex",3))).
ability(("Detention Vortex",3),activated).
restriction(("Detention Vortex",3),activator(opponents)).
restriction(("Detention Vortex",3),only_if(unknown)).
instruction(("Detention Vortex",3),1,self,move(destroy)).

card("Determined").
legal("Determined").
mana_value("Determined",2).
cost_symbol("Determined",1,g).
cost_symbol("Determined",2,u).
identity("Determined",u).
identity("Determined",b).
identity("Determined",g).
printed("Determined",type(instant)).
printed("Determined",color(u)).
printed("Determined",color(g)).
printed("Determined",ability(("Determined",1))).
ability(("Determined",1),spell).
instruction(("Determined",1),1,all,might(stack)).
instruction(("Determined",1),2,game,draw).
face_of("Determined","Bound // Determined",2).

card("Determined Iteration").
legal("Determined Iteration").
mana_value("Determined Iteration",2).
cost_symbol("Determined Iteration",1,r).
identity("Determined Iteration",r).
printed("Determined Iteration",type(enchantment)).
printed("Determined Iteration",color(r)).
printed("Determined Iteration",ability(("Determined Iteration",1))).
ability(("Determined Iteration",1),triggered).
lasting(("Determined Iteration",1)).
unmodelled(("Determined Iteration",1),keyword("haste"),filter(target,anything)).
may_trigger(("Determined Iteration",1),turn_ends(you)).
instruction(("Determined Iteration",1),1,future,might(anything)).

card("Detonate").
legal("Detonate").
mana_value("Detonate",1).
cost_symbol("Detonate",1,r).
identity("Detonate",r).
printed("Detonate",type(sorcery)).
printed("Detonate",color(r)).
printed("Detonate",ability(("Detonate",1))).
ability(("Detonate",1),spell).
targeted(("Detonate",1)).
target(("Detonate",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(artifact))))).
instruction(("Detonate",1),1,slot(1),move(destroy)).
instruction(("Detonate",1),2,slot(1),might(damage)).
instruction(("Detonate",1),2,game,might(life)).
x_symbols("Detonate",1).

card("Detritivore").
legal("Detritivore").
printed_size("Detritivore",0,0).
mana_value("Detritivore",4).
cost_symbol("Detritivore",1,r).
cost_symbol("Detritivore",2,r).
identity("Detritivore",r).
printed("Detritivore",type(creature)).
printed("Detritivore",subtype(creature,"Lhurgoyf")).
printed("Detritivore",color(r)).
printed("Detritivore",keyword("suspend")).
printed("Detritivore",ability(("Detritivore",1))).
ability(("Detritivore",1),static).
continuous(("Detritivore",1),1,filter(self,anything),always).
change(("Detritivore",1),1,define_size(count(filter(graveyard(opponents),both(non(supertype(basic)),type(land)))),count(filter(graveyard(opponents),both(non(supertype(basic)),type(land)))))).
printed("Detritivore",ability(("Detritivore",2))).
ability(("Detritivore",2),triggered).
targeted(("Detritivore",2)).
may_trigger(("Detritivore",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Detritivore",2),counters).
target(("Detritivore",2),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Detritivore",2),1,slot(1),move(destroy)).
frail("Detritivore").

card("Deus of Calamity").
legal("Deus of Calamity").
printed_size("Deus of Calamity",6,6).
mana_value("Deus of Calamity",5).
cost_symbol("Deus of Calamity",1,r).
cost_symbol("Deus of Calamity",1,g).
cost_symbol("Deus of Calamity",2,r).
cost_symbol("Deus of Calamity",2,g).
cost_symbol("Deus of Calamity",3,r).
cost_symbol("Deus of Calamity",3,g).
cost_symbol("Deus of Calamity",4,r).
cost_symbol("Deus of Calamity",4,g).
cost_symbol("Deus of Calamity",5,r).
cost_symbol("Deus of Calamity",5,g).
identity("Deus of Calamity",r).
identity("Deus of Calamity",g).
printed("Deus of Calamity",type(creature)).
printed("Deus of Calamity",subtype(creature,"Spirit")).
printed("Deus of Calamity",subtype(creature,"Avatar")).
printed("Deus of Calamity",color(r)).
printed("Deus of Calamity",color(g)).
printed("Deus of Calamity",keyword("trample")).
printed("Deus of Calamity",ability(("Deus of Calamity",1))).
ability(("Deus of Calamity",1),triggered).
targeted(("Deus of Calamity",1)).
may_trigger(("Deus of Calamity",1),damage).
target(("Deus of Calamity",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(land))))).
instruction(("Deus of Calamity",1),1,slot(1),move(destroy)).

card("Devastate").
legal("Devastate").
mana_value("Devastate",5).
cost_symbol("Devastate",1,r).
cost_symbol("Devastate",2,r).
identity("Devastate",r).
printed("Devastate",type(sorcery)).
printed("Devastate",color(r)).
printed("Devastate",ability(("Devastate",1))).
ability(("Devastate",1),spell).
targeted(("Devastate",1)).
target(("Devastate",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Devastate",1),1,slot(1),move(destroy)).
instruction(("Devastate",1),2,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Devastate",1),2,players(everyone),damage(1)).

card("Devastating Dreams").
legal("Devastating Dreams").
mana_value("Devastating Dreams",2).
cost_symbol("Devastating Dreams",1,r).
cost_symbol("Devastating Dreams",2,r).
identity("Devastating Dreams",r).
printed("Devastating Dreams",type(sorcery)).
printed("Devastating Dreams",color(r)).
printed("Devastating Dreams",ability(("Devastating Dreams",1))).
ability(("Devastating Dreams",1),spell).
on_casting(("Devastating Dreams",1)).
cost(("Devastating Dreams",1),x).
cost(("Devastating Dreams",1),give(discard,x,filter(hand(you),anything))).
instruction(("Devastating Dreams",1),1,each(filter(battlefield(everyone),type(land))),might(presence)).
instruction(("Devastating Dreams",1),1,game,might(cards)).
instruction(("Devastating Dreams",1),2,each(filter(battlefield(everyone),type(creature))),damage(x)).

card("Devastating Mastery").
legal("Devastating Mastery").
mana_value("Devastating Mastery",6).
cost_symbol("Devastating Mastery",1,w).
cost_symbol("Devastating Mastery",2,w).
cost_symbol("Devastating Mastery",3,w).
cost_symbol("Devastating Mastery",4,w).
identity("Devastating Mastery",w).
printed("Devastating Mastery",type(sorcery)).
printed("Devastating Mastery",color(w)).
printed("Devastating Mastery",ability(("Devastating Mastery",1))).
ability(("Devastating Mastery",1),spell).
instruction(("Devastating Mastery",1),1,all,might(presence)).
instruction(("Devastating Mastery",1),1,game,might(cards)).
instruction(("Devastating Mastery",1),2,each(filter(battlefield(everyone),non(type(land)))),move(destroy)).

card("Devastating Onslaught").
legal("Devastating Onslaught").
mana_value("Devastating Onslaught",1).
cost_symbol("Devastating Onslaught",1,r).
identity("Devastating Onslaught",r).
printed("Devastating Onslaught",type(sorcery)).
printed("Devastating Onslaught",color(r)).
printed("Devastating Onslaught",ability(("Devastating Onslaught",1))).
ability(("Devastating Onslaught",1),spell).
targeted(("Devastating Onslaught",1)).
lasting(("Devastating Onslaught",1)).
continuous(("Devastating Onslaught",1),1,filter(target,anything),always).
change(("Devastating Onslaught",1),1,add(keyword("haste"))).
target(("Devastating Onslaught",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Devastating Onslaught",1),1,future,might(anything)).
x_symbols("Devastating Onslaught",2).

card("Devastating Summons").
legal("Devastating Summons").
mana_value("Devastating Summons",1).
cost_symbol("Devastating Summons",1,r).
identity("Devastating Summons",r).
printed("Devastating Summons",type(sorcery)).
printed("Devastating Summons",color(r)).
printed("Devastating Summons",ability(("Devastating Summons",1))).
ability(("Devastating Summons",1),spell).
on_casting(("Devastating Summons",1)).
cost(("Devastating Summons",1),x).
cost(("Devastating Summons",1),give(sacrifice,x,filter(battlefield(everyone),type(land)))).
instruction(("Devastating Summons",1),1,game,might(newcomers)).

card("Devastation").
legal("Devastation").
mana_value("Devastation",7).
cost_symbol("Devastation",1,r).
cost_symbol("Devastation",2,r).
identity("Devastation",r).
printed("Devastation",type(sorcery)).
printed("Devastation",color(r)).
printed("Devastation",ability(("Devastation",1))).
ability(("Devastation",1),spell).
instruction(("Devastation",1),1,each(filter(battlefield(everyone),either(type(creature),type(land)))),move(destroy)).

card("Devastation Tide").
legal("Devastation Tide").
mana_value("Devastation Tide",5).
cost_symbol("Devastation Tide",1,u).
cost_symbol("Devastation Tide",2,u).
identity("Devastation Tide",u).
printed("Devastation Tide",type(sorcery)).
printed("Devastation Tide",color(u)).
printed("Devastation Tide",keyword("miracle")).
printed("Devastation Tide",ability(("Devastation Tide",1))).
ability(("Devastation Tide",1),spell).
instruction(("Devastation Tide",1),1,each(filter(battlefield(everyone),non(type(land)))),move(bounce)).

card("Development").
legal("Development").
mana_value("Development",5).
cost_symbol("Development",1,u).
cost_symbol("Development",2,r).
identity("Development",u).
identity("Development",r).
identity("Development",g).
printed("Development",type(instant)).
printed("Development",color(u)).
printed("Development",color(r)).
printed("Development",ability(("Development",1))).
ability(("Development",1),spell).
instruction(("Development",1),1,future,might(anything)).
face_of("Development","Research // Development",2).

card("Deviant Glee").
legal("Deviant Glee").
mana_value("Deviant Glee",1).
cost_symbol("Deviant Glee",1,b).
identity("Deviant Glee",b).
identity("Deviant Glee",r).
printed("Deviant Glee",type(enchantment)).
printed("Deviant Glee",subtype(enchantment,"Aura")).
printed("Deviant Glee",color(b)).
printed("Deviant Glee",keyword("enchant")).
printed("Deviant Glee",ability(("Deviant Glee",1))).
ability(("Deviant Glee",1),static).
enchants(("Deviant Glee",1)).
target(("Deviant Glee",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Deviant Glee",ability(("Deviant Glee",2))).
ability(("Deviant Glee",2),static).
ability(("Deviant Glee",3),activated).
lasting(("Deviant Glee",3)).
on_source(("Deviant Glee",3)).
continuous(("Deviant Glee",3),1,filter(target,anything),always).
change(("Deviant Glee",3),1,add(keyword("trample"))).
instruction(("Deviant Glee",3),1,self,grant("trample")).
continuous(("Deviant Glee",2),1,filter(attached,anything),always).
change(("Deviant Glee",2),1,boost(2,1)).
change(("Deviant Glee",2),1,add(ability(("Deviant Glee",3)))).

card("Deviant Skytech").
mana_value("Deviant Skytech",3).
cost_symbol("Deviant Skytech",1,u).
identity("Deviant Skytech",u).
printed("Deviant Skytech",type(enchantment)).
printed("Deviant Skytech",color(u)).
printed("Deviant Skytech",keyword("start your engines")).
printed("Deviant Skytech",ability(("Deviant Skytech",1))).
ability(("Deviant Skytech",1),triggered).
triggers(("Deviant Skytech",1),enters(filter(self,anything))).
instruction(("Deviant Skytech",1),1,game,might(newcomers)).
printed("Deviant Skytech",ability(("Deviant Skytech",2))).
ability(("Deviant Skytech",2),static).
ability(("Deviant Skytech",3),activated).
cost(("Deviant Skytech",3),give(sacrifice,1,filter(self,anything))).
instruction(("Deviant Skytech",3),1,game,might(newcomers)).
continuous(("Deviant Skytech",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Deviant Skytech",2),1,add(ability(("Deviant Skytech",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Devil").
token_card("Devil").
printed_size("Devil",1,1).
printed("Devil",type(creature)).
printed("Devil",subtype(creature,"Devil")).
printed("Devil",color(r)).
printed("Devil",ability(("Devil",1))).
ability(("Devil",1),triggered).
targeted(("Devil",1)).
triggers(("Devil",1),dies(filter(self,anything))).
target(("Devil",1),1,1,1,any).
instruction(("Devil",1),1,slot(1),damage(1)).

card("Devil Dinosaur").
printed_size("Devil Dinosaur",5,5).
mana_value("Devil Dinosaur",4).
cost_symbol("Devil Dinosaur",1,g).
cost_symbol("Devil Dinosaur",2,g).
identity("Devil Dinosaur",g).
printed("Devil Dinosaur",supertype(legendary)).
printed("Devil Dinosaur",type(creature)).
printed("Devil Dinosaur",subtype(creature,"Dinosaur")).
printed("Devil Dinosaur",color(g)).
printed("Devil Dinosaur",keyword("trample")).
printed("Devil Dinosaur",ability(("Devil Dinosaur",1))).
ability(("Devil Dinosaur",1),static).
continuous(("Devil Dinosaur",1),1,filter(except(battlefield(you),self),subtype(creature,"Dinosaur")),always).
change(("Devil Dinosaur",1),1,boost(1,1)).
change(("Devil Dinosaur",1),1,add(keyword("hexproof"))).

card("Devil K. Nevil").
printed_size("Devil K. Nevil",2,1).
mana_value("Devil K. Nevil",3).
cost_symbol("Devil K. Nevil",1,r).
identity("Devil K. Nevil",r).
printed("Devil K. Nevil",supertype(legendary)).
printed("Devil K. Nevil",type(creature)).
printed("Devil K. Nevil",subtype(creature,"Devil")).
printed("Devil K. Nevil",subtype(creature,"Performer")).
printed("Devil K. Nevil",color(r)).
printed("Devil K. Nevil",keyword("haste")).
printed("Devil K. Nevil",ability(("Devil K. Nevil",1))).
ability(("Devil K. Nevil",1),triggered).
triggers(("Devil K. Nevil",1),enters(filter(self,anything))).
instruction(("Devil K. Nevil",1),1,future,might(anything)).

card("Devilish Valet").
legal("Devilish Valet").
printed_size("Devilish Valet",1,3).
mana_value("Devilish Valet",3).
cost_symbol("Devilish Valet",1,r).
identity("Devilish Valet",r).
printed("Devilish Valet",type(creature)).
printed("Devilish Valet",subtype(creature,"Devil")).
printed("Devilish Valet",subtype(creature,"Warrior")).
printed("Devilish Valet",color(r)).
printed("Devilish Valet",keyword("trample")).
printed("Devilish Valet",keyword("haste")).
printed("Devilish Valet",ability(("Devilish Valet",1))).
ability(("Devilish Valet",1),triggered).
lasting(("Devilish Valet",1)).
unmodelled(("Devilish Valet",1),size,filter(target,anything)).
triggers(("Devilish Valet",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Devilish Valet",1),1,self,might(brief(size))).
instruction(("Devilish Valet",1),1,self,might(presence)).

card("Devil's Play").
legal("Devil's Play").
mana_value("Devil's Play",1).
cost_symbol("Devil's Play",1,r).
identity("Devil's Play",r).
printed("Devil's Play",type(sorcery)).
printed("Devil's Play",color(r)).
printed("Devil's Play",keyword("flashback")).
printed("Devil's Play",ability(("Devil's Play",1))).
ability(("Devil's Play",1),spell).
targeted(("Devil's Play",1)).
target(("Devil's Play",1),1,1,1,any).
instruction(("Devil's Play",1),1,slot(1),damage(x)).
x_symbols("Devil's Play",1).

card("Devils' Playground").
legal("Devils' Playground").
mana_value("Devils' Playground",6).
cost_symbol("Devils' Playground",1,r).
cost_symbol("Devils' Playground",2,r).
identity("Devils' Playground",r).
printed("Devils' Playground",type(sorcery)).
printed("Devils' Playground",color(r)).
printed("Devils' Playground",ability(("Devils' Playground",1))).
ability(("Devils' Playground",1),spell).
instruction(("Devils' Playground",1),1,future,might(anything)).

card("Devilthorn Fox").
legal("Devilthorn Fox").
printed_size("Devilthorn Fox",3,1).
mana_value("Devilthorn Fox",2).
cost_symbol("Devilthorn Fox",1,w).
identity("Devilthorn Fox",w).
printed("Devilthorn Fox",type(creature)).
printed("Devilthorn Fox",subtype(creature,"Fox")).
printed("Devilthorn Fox",color(w)).

card("Devious Cover-Up").
legal("Devious Cover-Up").
mana_value("Devious Cover-Up",4).
cost_symbol("Devious Cover-Up",1,u).
cost_symbol("Devious Cover-Up",2,u).
identity("Devious Cover-Up",u).
printed("Devious Cover-Up",type(instant)).
printed("Devious Cover-Up",color(u)).
printed("Devious Cover-Up",ability(("Devious Cover-Up",1))).
ability(("Devious Cover-Up",1),spell).
targeted(("Devious Cover-Up",1)).
target(("Devious Cover-Up",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Devious Cover-Up",1),2,0,4,card(filter(graveyard(you),anything))).
instruction(("Devious Cover-Up",1),1,slot(1),might(stack)).
instruction(("Devious Cover-Up",1),1,game,might(cards)).
instruction(("Devious Cover-Up",1),1,slot(2),might(presence)).

card("Devkarin Dissident").
legal("Devkarin Dissident").
printed_size("Devkarin Dissident",2,2).
mana_value("Devkarin Dissident",2).
cost_symbol("Devkarin Dissident",1,g).
identity("Devkarin Dissident",g).
printed("Devkarin Dissident",type(creature)).
printed("Devkarin Dissident",subtype(creature,"Elf")).
printed("Devkarin Dissident",subtype(creature,"Warrior")).
printed("Devkarin Dissident",color(g)).
printed("Devkarin Dissident",ability(("Devkarin Dissident",1))).
ability(("Devkarin Dissident",1),activated).
lasting(("Devkarin Dissident",1)).
on_source(("Devkarin Dissident",1)).
continuous(("Devkarin Dissident",1),1,filter(target,anything),always).
change(("Devkarin Dissident",1),1,boost(2,2)).
instruction(("Devkarin Dissident",1),1,self,boost(2,2)).

card("Devoted Abzan").
printed_size("Devoted Abzan",1,1).
mana_value("Devoted Abzan",1).
cost_symbol("Devoted Abzan",1,b).
identity("Devoted Abzan",b).
printed("Devoted Abzan",type(creature)).
printed("Devoted Abzan",subtype(creature,"Dog")).
printed("Devoted Abzan",subtype(creature,"Cleric")).
printed("Devoted Abzan",color(b)).
printed("Devoted Abzan",ability(("Devoted Abzan",1))).
ability(("Devoted Abzan",1),activated).
tap_cost(("Devoted Abzan",1)).
instruction(("Devoted Abzan",1),1,game,draw).
instruction(("Devoted Abzan",1),2,game,might(life)).

card("Devoted Caretaker").
legal("Devoted Caretaker").
printed_size("Devoted Caretaker",1,2).
mana_value("Devoted Caretaker",1).
cost_symbol("Devoted Caretaker",1,w).
identity("Devoted Caretaker",w).
printed("Devoted Caretaker",type(creature)).
printed("Devoted Caretaker",subtype(creature,"Human")).
printed("Devoted Caretaker",subtype(creature,"Cleric")).
printed("Devoted Caretaker",color(w)).
printed("Devoted Caretaker",ability(("Devoted Caretaker",1))).
ability(("Devoted Caretaker",1),activated).
tap_cost(("Devoted Caretaker",1)).
targeted(("Devoted Caretaker",1)).
lasting(("Devoted Caretaker",1)).
continuous(("Devoted Caretaker",1),1,filter(target,anything),always).
change(("Devoted Caretaker",1),1,add(keyword("protection from instant spells"))).
change(("Devoted Caretaker",1),1,add(keyword("protection from sorcery spells"))).
target(("Devoted Caretaker",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Devoted Caretaker",1),1,all,might(brief(traits))).
shield(keyword("protection from instant spells"),protection,unknown).
shield(keyword("protection from sorcery spells"),protection,unknown).

card("Devoted Crop-Mate").
legal("Devoted Crop-Mate").
printed_size("Devoted Crop-Mate",3,2).
mana_value("Devoted Crop-Mate",3).
cost_symbol("Devoted Crop-Mate",1,w).
identity("Devoted Crop-Mate",w).
printed("Devoted Crop-Mate",type(creature)).
printed("Devoted Crop-Mate",subtype(creature,"Human")).
printed("Devoted Crop-Mate",subtype(creature,"Warrior")).
printed("Devoted Crop-Mate",color(w)).
printed("Devoted Crop-Mate",ability(("Devoted Crop-Mate",1))).
ability(("Devoted Crop-Mate",1),static).

card("Devoted Druid").
legal("Devoted Druid").
printed_size("Devoted Druid",0,2).
mana_value("Devoted Druid",2).
cost_symbol("Devoted Druid",1,g).
identity("Devoted Druid",g).
printed("Devoted Druid",type(creature)).
printed("Devoted Druid",subtype(creature,"Elf")).
printed("Devoted Druid",subtype(creature,"Druid")).
printed("Devoted Druid",color(g)).
printed("Devoted Druid",ability(("Devoted Druid",1))).
ability(("Devoted Druid",1),activated).
tap_cost(("Devoted Druid",1)).
adds(("Devoted Druid",1),mana(g,1)).
instruction(("Devoted Druid",1),1,game,might(mana)).
printed("Devoted Druid",ability(("Devoted Druid",2))).
ability(("Devoted Druid",2),activated).
cost(("Devoted Druid",2),put("-1/-1",1)).
instruction(("Devoted Druid",2),1,self,untap).

card("Devoted Duelist").
legal("Devoted Duelist").
printed_size("Devoted Duelist",2,1).
mana_value("Devoted Duelist",2).
cost_symbol("Devoted Duelist",1,r).
identity("Devoted Duelist",r).
printed("Devoted Duelist",type(creature)).
printed("Devoted Duelist",subtype(creature,"Goblin")).
printed("Devoted Duelist",subtype(creature,"Monk")).
printed("Devoted Duelist",color(r)).
printed("Devoted Duelist",keyword("haste")).
printed("Devoted Duelist",ability(("Devoted Duelist",1))).
ability(("Devoted Duelist",1),triggered).
may_trigger(("Devoted Duelist",1),cast(you,filter(self,anything))).
instruction(("Devoted Duelist",1),1,players(opponents),damage(1)).

card("Devoted Grafkeeper").
legal("Devoted Grafkeeper").
printed_size("Devoted Grafkeeper",2,1).
mana_value("Devoted Grafkeeper",2).
cost_symbol("Devoted Grafkeeper",1,w).
cost_symbol("Devoted Grafkeeper",2,u).
identity("Devoted Grafkeeper",w).
identity("Devoted Grafkeeper",u).
printed("Devoted Grafkeeper",type(creature)).
printed("Devoted Grafkeeper",subtype(creature,"Human")).
printed("Devoted Grafkeeper",subtype(creature,"Peasant")).
printed("Devoted Grafkeeper",color(w)).
printed("Devoted Grafkeeper",color(u)).
printed("Devoted Grafkeeper",keyword("disturb")).
printed("Devoted Grafkeeper",ability(("Devoted Grafkeeper",1))).
ability(("Devoted Grafkeeper",1),triggered).
triggers(("Devoted Grafkeeper",1),enters(filter(self,anything))).
instruction(("Devoted Grafkeeper",1),1,game,might(cards)).
printed("Devoted Grafkeeper",ability(("Devoted Grafkeeper",2))).
ability(("Devoted Grafkeeper",2),triggered).
targeted(("Devoted Grafkeeper",2)).
may_trigger(("Devoted Grafkeeper",2),cast(you,filter(self,anything))).
target(("Devoted Grafkeeper",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Devoted Grafkeeper",2),1,slot(1),tap).
face_of("Devoted Grafkeeper","Devoted Grafkeeper // Departed Soulkeeper",1).

card("Devoted Hero").
legal("Devoted Hero").
printed_size("Devoted Hero",1,2).
mana_value("Devoted Hero",1).
cost_symbol("Devoted Hero",1,w).
identity("Devoted Hero",w).
printed("Devoted Hero",type(creature)).
printed("Devoted Hero",subtype(creature,"Elf")).
printed("Devoted Hero",subtype(creature,"Soldier")).
printed("Devoted Hero",color(w)).

card("Devoted Jeskai").
printed_size("Devoted Jeskai",3,4).
mana_value("Devoted Jeskai",4).
cost_symbol("Devoted Jeskai",1,u).
identity("Devoted Jeskai",u).
printed("Devoted Jeskai",type(creature)).
printed("Devoted Jeskai",subtype(creature,"Bird")).
printed("Devoted Jeskai",subtype(creature,"Monk")).
printed("Devoted Jeskai",color(u)).
printed("Devoted Jeskai",keyword("flying")).
printed("Devoted Jeskai",ability(("Devoted Jeskai",1))).
ability(("Devoted Jeskai",1),triggered).
targeted(("Devoted Jeskai",1)).
triggers(("Devoted Jeskai",1),enters(filter(self,anything))).
target(("Devoted Jeskai",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Devoted Jeskai",1),1,all,might(presence)).
instruction(("Devoted Jeskai",1),1,game,might(cards)).

card("Devoted Mardu").
printed_size("Devoted Mardu",5,3).
mana_value("Devoted Mardu",5).
cost_symbol("Devoted Mardu",1,w).
identity("Devoted Mardu",w).
printed("Devoted Mardu",type(creature)).
printed("Devoted Mardu",subtype(creature,"Human")).
printed("Devoted Mardu",subtype(creature,"Warrior")).
printed("Devoted Mardu",color(w)).
printed("Devoted Mardu",keyword("vigilance")).
printed("Devoted Mardu",keyword("mobilize")).

card("Devoted Paladin").
legal("Devoted Paladin").
printed_size("Devoted Paladin",4,4).
mana_value("Devoted Paladin",5).
cost_symbol("Devoted Paladin",1,w).
identity("Devoted Paladin",w).
printed("Devoted Paladin",type(creature)).
printed("Devoted Paladin",subtype(creature,"Orc")).
printed("Devoted Paladin",subtype(creature,"Knight")).
printed("Devoted Paladin",color(w)).
printed("Devoted Paladin",ability(("Devoted Paladin",1))).
ability(("Devoted Paladin",1),triggered).
lasting(("Devoted Paladin",1)).
continuous(("Devoted Paladin",1),1,filter(battlefield(you),type(creature)),always).
change(("Devoted Paladin",1),1,boost(1,1)).
change(("Devoted Paladin",1),1,add(keyword("vigilance"))).
triggers(("Devoted Paladin",1),enters(filter(self,anything))).
instruction(("Devoted Paladin",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Devoted Paladin",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Devoted Retainer").
legal("Devoted Retainer").
printed_size("Devoted Retainer",1,1).
mana_value("Devoted Retainer",1).
cost_symbol("Devoted Retainer",1,w).
identity("Devoted Retainer",w).
printed("Devoted Retainer",type(creature)).
printed("Devoted Retainer",subtype(creature,"Human")).
printed("Devoted Retainer",subtype(creature,"Samurai")).
printed("Devoted Retainer",color(w)).
printed("Devoted Retainer",keyword("bushido")).

card("Devoted Sultai").
printed_size("Devoted Sultai",3,3).
mana_value("Devoted Sultai",3).
cost_symbol("Devoted Sultai",1,g).
identity("Devoted Sultai",g).
printed("Devoted Sultai",type(creature)).
printed("Devoted Sultai",subtype(creature,"Snake")).
printed("Devoted Sultai",subtype(creature,"Druid")).
printed("Devoted Sultai",color(g)).
printed("Devoted Sultai",ability(("Devoted Sultai",1))).
ability(("Devoted Sultai",1),triggered).
targeted(("Devoted Sultai",1)).
triggers(("Devoted Sultai",1),enters(filter(self,anything))).
target(("Devoted Sultai",1),1,1,1,roughly(card(filter(graveyard(you),anything)))).
instruction(("Devoted Sultai",1),1,all,might(presence)).
instruction(("Devoted Sultai",1),1,game,might(cards)).

card("Devoted Temur").
printed_size("Devoted Temur",2,2).
mana_value("Devoted Temur",3).
cost_symbol("Devoted Temur",1,r).
identity("Devoted Temur",r).
printed("Devoted Temur",type(creature)).
printed("Devoted Temur",subtype(creature,"Orc")).
printed("Devoted Temur",subtype(creature,"Ranger")).
printed("Devoted Temur",color(r)).
printed("Devoted Temur",keyword("haste")).
printed("Devoted Temur",ability(("Devoted Temur",1))).
ability(("Devoted Temur",1),triggered).
targeted(("Devoted Temur",1)).
lasting(("Devoted Temur",1)).
unmodelled(("Devoted Temur",1),size,filter(target,anything)).
triggers(("Devoted Temur",1),enters(filter(self,anything))).
target(("Devoted Temur",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Devoted Temur",1),1,all,might(brief(size))).

card("Devotee of Strength").
legal("Devotee of Strength").
printed_size("Devotee of Strength",3,2).
mana_value("Devotee of Strength",3).
cost_symbol("Devotee of Strength",1,g).
identity("Devotee of Strength",g).
printed("Devotee of Strength",type(creature)).
printed("Devotee of Strength",subtype(creature,"Snake")).
printed("Devotee of Strength",subtype(creature,"Wizard")).
printed("Devotee of Strength",color(g)).
printed("Devotee of Strength",ability(("Devotee of Strength",1))).
ability(("Devotee of Strength",1),activated).
targeted(("Devotee of Strength",1)).
lasting(("Devotee of Strength",1)).
continuous(("Devotee of Strength",1),1,filter(target,anything),always).
change(("Devotee of Strength",1),1,boost(2,2)).
target(("Devotee of Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Devotee of Strength",1),1,slot(1),boost(2,2)).

card("Devour Flesh").
legal("Devour Flesh").
mana_value("Devour Flesh",2).
cost_symbol("Devour Flesh",1,b).
identity("Devour Flesh",b).
printed("Devour Flesh",type(instant)).
printed("Devour Flesh",color(b)).
printed("Devour Flesh",ability(("Devour Flesh",1))).
ability(("Devour Flesh",1),spell).
targeted(("Devour Flesh",1)).
target(("Devour Flesh",1),1,1,1,player(everyone)).
instruction(("Devour Flesh",1),1,all,might(presence)).
instruction(("Devour Flesh",1),1,game,might(cards)).
instruction(("Devour Flesh",1),1,game,might(life)).

card("Devour in Flames").
legal("Devour in Flames").
mana_value("Devour in Flames",3).
cost_symbol("Devour in Flames",1,r).
identity("Devour in Flames",r).
printed("Devour in Flames",type(sorcery)).
printed("Devour in Flames",color(r)).
printed("Devour in Flames",ability(("Devour in Flames",1))).
ability(("Devour in Flames",1),spell).
targeted(("Devour in Flames",1)).
on_casting(("Devour in Flames",1)).
cost(("Devour in Flames",1),give(bounce,1,filter(battlefield(you),type(land)))).
target(("Devour in Flames",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Devour in Flames",1),1,slot(1),damage(5)).

card("Devour in Shadow").
legal("Devour in Shadow").
mana_value("Devour in Shadow",2).
cost_symbol("Devour in Shadow",1,b).
cost_symbol("Devour in Shadow",2,b).
identity("Devour in Shadow",b).
printed("Devour in Shadow",type(instant)).
printed("Devour in Shadow",color(b)).
printed("Devour in Shadow",ability(("Devour in Shadow",1))).
ability(("Devour in Shadow",1),spell).
targeted(("Devour in Shadow",1)).
target(("Devour in Shadow",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Devour in Shadow",1),1,slot(1),move(destroy)).
instruction(("Devour in Shadow",1),2,game,might(life)).

card("Devour Intellect").
legal("Devour Intellect").
mana_value("Devour Intellect",1).
cost_symbol("Devour Intellect",1,b).
identity("Devour Intellect",b).
printed("Devour Intellect",type(sorcery)).
printed("Devour Intellect",color(b)).
printed("Devour Intellect",ability(("Devour Intellect",1))).
ability(("Devour Intellect",1),spell).
targeted(("Devour Intellect",1)).
target(("Devour Intellect",1),1,1,1,player(opponents)).
instruction(("Devour Intellect",1),1,game,might(cards)).

card("Devourer of Destiny").
legal("Devourer of Destiny").
printed_size("Devourer of Destiny",6,6).
mana_value("Devourer of Destiny",7).
cost_symbol("Devourer of Destiny",1,c).
cost_symbol("Devourer of Destiny",2,c).
printed("Devourer of Destiny",type(creature)).
printed("Devourer of Destiny",subtype(creature,"Eldrazi")).
printed("Devourer of Destiny",ability(("Devourer of Destiny",1))).
ability(("Devourer of Destiny",1),static).
printed("Devourer of Destiny",ability(("Devourer of Destiny",2))).
ability(("Devourer of Destiny",2),triggered).
targeted(("Devourer of Destiny",2)).
triggers(("Devourer of Destiny",2),cast_itself).
target(("Devourer of Destiny",2),1,1,1,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Devourer of Destiny",2),1,slot(1),move(exile)).

card("Devourer of Memory").
legal("Devourer of Memory").
printed_size("Devourer of Memory",2,1).
mana_value("Devourer of Memory",2).
cost_symbol("Devourer of Memory",1,u).
cost_symbol("Devourer of Memory",2,b).
identity("Devourer of Memory",u).
identity("Devourer of Memory",b).
printed("Devourer of Memory",type(creature)).
printed("Devourer of Memory",subtype(creature,"Nightmare")).
printed("Devourer of Memory",color(u)).
printed("Devourer of Memory",color(b)).
printed("Devourer of Memory",ability(("Devourer of Memory",1))).
ability(("Devourer of Memory",1),triggered).
lasting(("Devourer of Memory",1)).
on_source(("Devourer of Memory",1)).
continuous(("Devourer of Memory",1),1,filter(target,anything),always).
change(("Devourer of Memory",1),1,boost(1,1)).
may_trigger(("Devourer of Memory",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Devourer of Memory",1),cards).
may_trigger(("Devourer of Memory",1),effect).
instruction(("Devourer of Memory",1),1,self,might(brief(size))).
printed("Devourer of Memory",ability(("Devourer of Memory",2))).
ability(("Devourer of Memory",2),activated).
instruction(("Devourer of Memory",2),1,game,might(cards)).

card("Devouring Deep").
legal("Devouring Deep").
printed_size("Devouring Deep",1,2).
mana_value("Devouring Deep",3).
cost_symbol("Devouring Deep",1,u).
identity("Devouring Deep",u).
printed("Devouring Deep",type(creature)).
printed("Devouring Deep",subtype(creature,"Fish")).
printed("Devouring Deep",color(u)).
printed("Devouring Deep",keyword("islandwalk")).

card("Devouring Greed").
legal("Devouring Greed").
mana_value("Devouring Greed",4).
cost_symbol("Devouring Greed",1,b).
cost_symbol("Devouring Greed",2,b).
identity("Devouring Greed",b).
printed("Devouring Greed",type(sorcery)).
printed("Devouring Greed",subtype(instant,"Arcane")).
printed("Devouring Greed",color(b)).
printed("Devouring Greed",ability(("Devouring Greed",1))).
ability(("Devouring Greed",1),spell).
targeted(("Devouring Greed",1)).
target(("Devouring Greed",1),1,1,1,player(everyone)).
instruction(("Devouring Greed",1),1,game,might(life)).

card("Devouring Hellion").
legal("Devouring Hellion").
printed_size("Devouring Hellion",2,2).
mana_value("Devouring Hellion",3).
cost_symbol("Devouring Hellion",1,r).
identity("Devouring Hellion",r).
printed("Devouring Hellion",type(creature)).
printed("Devouring Hellion",subtype(creature,"Hellion")).
printed("Devouring Hellion",color(r)).
printed("Devouring Hellion",ability(("Devouring Hellion",1))).
ability(("Devouring Hellion",1),static).
on_entering(("Devouring Hellion",1)).
instruction(("Devouring Hellion",1),1,all,might(presence)).
instruction(("Devouring Hellion",1),1,game,might(cards)).
instruction(("Devouring Hellion",1),2,self,might(counters)).
guard(("Devouring Hellion",1),2,only_if(unknown)).

card("Devouring Light").
legal("Devouring Light").
mana_value("Devouring Light",3).
cost_symbol("Devouring Light",1,w).
cost_symbol("Devouring Light",2,w).
identity("Devouring Light",w).
printed("Devouring Light",type(instant)).
printed("Devouring Light",color(w)).
printed("Devouring Light",keyword("convoke")).
printed("Devouring Light",ability(("Devouring Light",1))).
ability(("Devouring Light",1),spell).
targeted(("Devouring Light",1)).
target(("Devouring Light",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Devouring Light",1),1,slot(1),move(exile)).

card("Devouring Rage").
legal("Devouring Rage").
mana_value("Devouring Rage",5).
cost_symbol("Devouring Rage",1,r).
identity("Devouring Rage",r).
printed("Devouring Rage",type(instant)).
printed("Devouring Rage",subtype(instant,"Arcane")).
printed("Devouring Rage",color(r)).
printed("Devouring Rage",ability(("Devouring Rage",1))).
ability(("Devouring Rage",1),spell).
targeted(("Devouring Rage",1)).
lasting(("Devouring Rage",1)).
unmodelled(("Devouring Rage",1),size,filter(target,anything)).
target(("Devouring Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Devouring Rage",1),1,slot(1),boost(3,0)).
instruction(("Devouring Rage",1),2,future,might(anything)).

card("Devouring Strossus").
legal("Devouring Strossus").
printed_size("Devouring Strossus",9,9).
mana_value("Devouring Strossus",8).
cost_symbol("Devouring Strossus",1,b).
cost_symbol("Devouring Strossus",2,b).
cost_symbol("Devouring Strossus",3,b).
identity("Devouring Strossus",b).
printed("Devouring Strossus",type(creature)).
printed("Devouring Strossus",subtype(creature,"Phyrexian")).
printed("Devouring Strossus",subtype(creature,"Horror")).
printed("Devouring Strossus",color(b)).
printed("Devouring Strossus",keyword("flying")).
printed("Devouring Strossus",keyword("trample")).
printed("Devouring Strossus",ability(("Devouring Strossus",1))).
ability(("Devouring Strossus",1),triggered).
may_trigger(("Devouring Strossus",1),turn_begins(you)).
instruction(("Devouring Strossus",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Devouring Strossus",1),1,game,might(cards)).
printed("Devouring Strossus",ability(("Devouring Strossus",2))).
ability(("Devouring Strossus",2),activated).
cost(("Devouring Strossus",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Devouring Strossus",2),1,self,might(shield)).

card("Devouring Sugarmaw").
legal("Devouring Sugarmaw").
printed_size("Devouring Sugarmaw",6,6).
mana_value("Devouring Sugarmaw",4).
cost_symbol("Devouring Sugarmaw",1,b).
cost_symbol("Devouring Sugarmaw",2,b).
identity("Devouring Sugarmaw",w).
identity("Devouring Sugarmaw",b).
printed("Devouring Sugarmaw",type(creature)).
printed("Devouring Sugarmaw",subtype(creature,"Horror")).
printed("Devouring Sugarmaw",color(b)).
printed("Devouring Sugarmaw",keyword("menace")).
printed("Devouring Sugarmaw",keyword("trample")).
printed("Devouring Sugarmaw",ability(("Devouring Sugarmaw",1))).
ability(("Devouring Sugarmaw",1),triggered).
may_trigger(("Devouring Sugarmaw",1),turn_begins(you)).
instruction(("Devouring Sugarmaw",1),1,all,might(presence)).
instruction(("Devouring Sugarmaw",1),1,game,might(cards)).
instruction(("Devouring Sugarmaw",1),1,self,might(tapped)).
face_of("Devouring Sugarmaw","Devouring Sugarmaw // Have for Dinner",1).

card("Devouring Swarm").
legal("Devouring Swarm").
printed_size("Devouring Swarm",2,1).
mana_value("Devouring Swarm",3).
cost_symbol("Devouring Swarm",1,b).
cost_symbol("Devouring Swarm",2,b).
identity("Devouring Swarm",b).
printed("Devouring Swarm",type(creature)).
printed("Devouring Swarm",subtype(creature,"Insect")).
printed("Devouring Swarm",color(b)).
printed("Devouring Swarm",keyword("flying")).
printed("Devouring Swarm",ability(("Devouring Swarm",1))).
ability(("Devouring Swarm",1),activated).
lasting(("Devouring Swarm",1)).
on_source(("Devouring Swarm",1)).
continuous(("Devouring Swarm",1),1,filter(target,anything),always).
change(("Devouring Swarm",1),1,boost(1,1)).
cost(("Devouring Swarm",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Devouring Swarm",1),1,self,boost(1,1)).

card("Devouring Tendrils").
legal("Devouring Tendrils").
mana_value("Devouring Tendrils",2).
cost_symbol("Devouring Tendrils",1,g).
identity("Devouring Tendrils",g).
printed("Devouring Tendrils",type(sorcery)).
printed("Devouring Tendrils",color(g)).
printed("Devouring Tendrils",ability(("Devouring Tendrils",1))).
ability(("Devouring Tendrils",1),spell).
targeted(("Devouring Tendrils",1)).
target(("Devouring Tendrils",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Devouring Tendrils",1),2,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Devouring Tendrils",1),1,slot(1),might(damage)).
instruction(("Devouring Tendrils",1),1,slot(2),might(damage)).
instruction(("Devouring Tendrils",1),1,game,might(life)).

card("Devout Chaplain").
legal("Devout Chaplain").
printed_size("Devout Chaplain",2,2).
mana_value("Devout Chaplain",3).
cost_symbol("Devout Chaplain",1,w).
identity("Devout Chaplain",w).
printed("Devout Chaplain",type(creature)).
printed("Devout Chaplain",subtype(creature,"Human")).
printed("Devout Chaplain",subtype(creature,"Cleric")).
printed("Devout Chaplain",color(w)).
printed("Devout Chaplain",ability(("Devout Chaplain",1))).
ability(("Devout Chaplain",1),activated).
tap_cost(("Devout Chaplain",1)).
targeted(("Devout Chaplain",1)).
cost(("Devout Chaplain",1),give(tap,2,filter(battlefield(you),subtype(creature,"Human")))).
target(("Devout Chaplain",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Devout Chaplain",1),1,slot(1),move(exile)).

card("Devout Decree").
legal("Devout Decree").
mana_value("Devout Decree",2).
cost_symbol("Devout Decree",1,w).
identity("Devout Decree",w).
printed("Devout Decree",type(sorcery)).
printed("Devout Decree",color(w)).
printed("Devout Decree",ability(("Devout Decree",1))).
ability(("Devout Decree",1),spell).
targeted(("Devout Decree",1)).
target(("Devout Decree",1),1,1,1,permanent(filter(battlefield(everyone),either(both(type(creature),either(color(b),color(r))),both(type(planeswalker),either(color(b),color(r))))))).
instruction(("Devout Decree",1),1,slot(1),move(exile)).

card("Devout Harpist").
legal("Devout Harpist").
printed_size("Devout Harpist",1,1).
mana_value("Devout Harpist",1).
cost_symbol("Devout Harpist",1,w).
identity("Devout Harpist",w).
printed("Devout Harpist",type(creature)).
printed("Devout Harpist",subtype(creature,"Human")).
printed("Devout Harpist",color(w)).
printed("Devout Harpist",ability(("Devout Harpist",1))).
ability(("Devout Harpist",1),activated).
tap_cost(("Devout Harpist",1)).
targeted(("Devout Harpist",1)).
target(("Devout Harpist",1),1,1,1,roughly(permanent(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).
instruction(("Devout Harpist",1),1,all,might(presence)).
instruction(("Devout Harpist",1),1,game,might(cards)).

card("Devout Invocation").
legal("Devout Invocation").
mana_value("Devout Invocation",7).
cost_symbol("Devout Invocation",1,w).
identity("Devout Invocation",w).
printed("Devout Invocation",type(sorcery)).
printed("Devout Invocation",color(w)).
printed("Devout Invocation",ability(("Devout Invocation",1))).
ability(("Devout Invocation",1),spell).
instruction(("Devout Invocation",1),1,all,might(tapped)).
instruction(("Devout Invocation",1),1,game,might(newcomers)).

card("Devout Lightcaster").
legal("Devout Lightcaster").
printed_size("Devout Lightcaster",2,2).
mana_value("Devout Lightcaster",3).
cost_symbol("Devout Lightcaster",1,w).
cost_symbol("Devout Lightcaster",2,w).
cost_symbol("Devout Lightcaster",3,w).
identity("Devout Lightcaster",w).
printed("Devout Lightcaster",type(creature)).
printed("Devout Lightcaster",subtype(creature,"Kor")).
printed("Devout Lightcaster",subtype(creature,"Cleric")).
printed("Devout Lightcaster",color(w)).
printed("Devout Lightcaster",keyword("protection from black")).
printed("Devout Lightcaster",ability(("Devout Lightcaster",1))).
ability(("Devout Lightcaster",1),triggered).
targeted(("Devout Lightcaster",1)).
triggers(("Devout Lightcaster",1),enters(filter(self,anything))).
target(("Devout Lightcaster",1),1,1,1,permanent(filter(battlefield(everyone),color(b)))).
instruction(("Devout Lightcaster",1),1,slot(1),move(exile)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Devout Monk").
legal("Devout Monk").
printed_size("Devout Monk",1,1).
mana_value("Devout Monk",1).
cost_symbol("Devout Monk",1,w).
identity("Devout Monk",w).
printed("Devout Monk",type(creature)).
printed("Devout Monk",subtype(creature,"Human")).
printed("Devout Monk",subtype(creature,"Monk")).
printed("Devout Monk",subtype(creature,"Cleric")).
printed("Devout Monk",color(w)).
printed("Devout Monk",ability(("Devout Monk",1))).
ability(("Devout Monk",1),triggered).
triggers(("Devout Monk",1),enters(filter(self,anything))).
instruction(("Devout Monk",1),1,players(you),gain_life(1)).

card("Devout Witness").
legal("Devout Witness").
printed_size("Devout Witness",2,2).
mana_value("Devout Witness",3).
cost_symbol("Devout Witness",1,w).
identity("Devout Witness",w).
printed("Devout Witness",type(creature)).
printed("Devout Witness",subtype(creature,"Human")).
printed("Devout Witness",subtype(creature,"Spellshaper")).
printed("Devout Witness",color(w)).
printed("Devout Witness",ability(("Devout Witness",1))).
ability(("Devout Witness",1),activated).
tap_cost(("Devout Witness",1)).
targeted(("Devout Witness",1)).
cost(("Devout Witness",1),give(discard,1,filter(hand(you),anything))).
target(("Devout Witness",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Devout Witness",1),1,slot(1),move(destroy)).

card("Dewdrop Cure").
legal("Dewdrop Cure").
mana_value("Dewdrop Cure",3).
cost_symbol("Dewdrop Cure",1,w).
identity("Dewdrop Cure",w).
printed("Dewdrop Cure",type(sorcery)).
printed("Dewdrop Cure",color(w)).
printed("Dewdrop Cure",keyword("gift")).
printed("Dewdrop Cure",ability(("Dewdrop Cure",1))).
ability(("Dewdrop Cure",1),spell).
targeted(("Dewdrop Cure",1)).
target(("Dewdrop Cure",1),1,0,many,roughly(card(unknown))).
target_limit(("Dewdrop Cure",1),1,uncounted).
instruction(("Dewdrop Cure",1),1,future,might(anything)).

card("Dewdrop Spy").
legal("Dewdrop Spy").
printed_size("Dewdrop Spy",2,2).
mana_value("Dewdrop Spy",3).
cost_symbol("Dewdrop Spy",1,u).
cost_symbol("Dewdrop Spy",2,u).
identity("Dewdrop Spy",u).
printed("Dewdrop Spy",type(creature)).
printed("Dewdrop Spy",subtype(creature,"Faerie")).
printed("Dewdrop Spy",subtype(creature,"Rogue")).
printed("Dewdrop Spy",color(u)).
printed("Dewdrop Spy",keyword("flash")).
printed("Dewdrop Spy",keyword("flying")).
printed("Dewdrop Spy",ability(("Dewdrop Spy",1))).
ability(("Dewdrop Spy",1),triggered).
targeted(("Dewdrop Spy",1)).
triggers(("Dewdrop Spy",1),enters(filter(self,anything))).
target(("Dewdrop Spy",1),1,1,1,player(everyone)).

card("Dhund Operative").
legal("Dhund Operative").
printed_size("Dhund Operative",2,2).
mana_value("Dhund Operative",2).
cost_symbol("Dhund Operative",1,b).
identity("Dhund Operative",b).
printed("Dhund Operative",type(creature)).
printed("Dhund Operative",subtype(creature,"Human")).
printed("Dhund Operative",subtype(creature,"Rogue")).
printed("Dhund Operative",color(b)).
printed("Dhund Operative",ability(("Dhund Operative",1))).
ability(("Dhund Operative",1),static).
continuous(("Dhund Operative",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Dhund Operative",1),1,boost(1,0)).
change(("Dhund Operative",1),1,add(keyword("deathtouch"))).

