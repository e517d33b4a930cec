% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Hoar Shade").
legal("Hoar Shade").
printed_size("Hoar Shade",1,2).
mana_value("Hoar Shade",4).
cost_symbol("Hoar Shade",1,b).
identity("Hoar Shade",b).
printed("Hoar Shade",type(creature)).
printed("Hoar Shade",subtype(creature,"Shade")).
printed("Hoar Shade",color(b)).
printed("Hoar Shade",ability(("Hoar Shade",1))).
ability(("Hoar Shade",1),activated).
lasting(("Hoar Shade",1)).
on_source(("Hoar Shade",1)).
continuous(("Hoar Shade",1),1,filter(target,anything),always).
change(("Hoar Shade",1),1,boost(1,1)).
instruction(("Hoar Shade",1),1,self,boost(1,1)).

card("Hoard Hauler").
legal("Hoard Hauler").
printed_size("Hoard Hauler",5,5).
mana_value("Hoard Hauler",4).
cost_symbol("Hoard Hauler",1,r).
identity("Hoard Hauler",r).
printed("Hoard Hauler",type(artifact)).
printed("Hoard Hauler",subtype(artifact,"Vehicle")).
printed("Hoard Hauler",color(r)).
printed("Hoard Hauler",keyword("trample")).
printed("Hoard Hauler",keyword("crew")).
printed("Hoard Hauler",ability(("Hoard Hauler",1))).
ability(("Hoard Hauler",1),triggered).
printed("Hoard Hauler",ability(("Hoard Hauler",2))).
ability(("Hoard Hauler",2),activated).
lasting(("Hoard Hauler",2)).
on_source(("Hoard Hauler",2)).
continuous(("Hoard Hauler",2),1,filter(target,anything),always).
change(("Hoard Hauler",2),1,add(type(artifact))).
change(("Hoard Hauler",2),1,add(type(creature))).
cost(("Hoard Hauler",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Hoard Hauler",2),1,self,begin(turn)).
instruction(("Hoard Hauler",2),1,self,otherwise(brief(traits))).
instruction(("Hoard Hauler",2),1,self,otherwise(brief(size))).
instruction(("Hoard Hauler",2),1,self,otherwise(presence)).
instruction(("Hoard Hauler",2),1,self,otherwise(counters)).

card("Hoard Robber").
legal("Hoard Robber").
printed_size("Hoard Robber",1,3).
mana_value("Hoard Robber",2).
cost_symbol("Hoard Robber",1,b).
identity("Hoard Robber",b).
printed("Hoard Robber",type(creature)).
printed("Hoard Robber",subtype(creature,"Tiefling")).
printed("Hoard Robber",subtype(creature,"Rogue")).
printed("Hoard Robber",color(b)).
printed("Hoard Robber",ability(("Hoard Robber",1))).
ability(("Hoard Robber",1),triggered).

card("Hoard-Smelter Dragon").
legal("Hoard-Smelter Dragon").
printed_size("Hoard-Smelter Dragon",5,5).
mana_value("Hoard-Smelter Dragon",6).
cost_symbol("Hoard-Smelter Dragon",1,r).
cost_symbol("Hoard-Smelter Dragon",2,r).
identity("Hoard-Smelter Dragon",r).
printed("Hoard-Smelter Dragon",type(creature)).
printed("Hoard-Smelter Dragon",subtype(creature,"Dragon")).
printed("Hoard-Smelter Dragon",color(r)).
printed("Hoard-Smelter Dragon",keyword("flying")).
printed("Hoard-Smelter Dragon",ability(("Hoard-Smelter Dragon",1))).
ability(("Hoard-Smelter Dragon",1),activated).
targeted(("Hoard-Smelter Dragon",1)).
lasting(("Hoard-Smelter Dragon",1)).
on_source(("Hoard-Smelter Dragon",1)).
unmodelled(("Hoard-Smelter Dragon",1),size,filter(target,anything)).
target(("Hoard-Smelter Dragon",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Hoard-Smelter Dragon",1),1,slot(1),move(destroy)).
instruction(("Hoard-Smelter Dragon",1),2,self,might(brief(size))).

card("Hoarder's Greed").
legal("Hoarder's Greed").
mana_value("Hoarder's Greed",4).
cost_symbol("Hoarder's Greed",1,b).
identity("Hoarder's Greed",b).
printed("Hoarder's Greed",type(sorcery)).
printed("Hoarder's Greed",color(b)).
printed("Hoarder's Greed",ability(("Hoarder's Greed",1))).
ability(("Hoarder's Greed",1),spell).
instruction(("Hoarder's Greed",1),1,future,might(anything)).

card("Hoarder's Overflow").
legal("Hoarder's Overflow").
mana_value("Hoarder's Overflow",2).
cost_symbol("Hoarder's Overflow",1,r).
identity("Hoarder's Overflow",r).
printed("Hoarder's Overflow",type(enchantment)).
printed("Hoarder's Overflow",color(r)).
printed("Hoarder's Overflow",ability(("Hoarder's Overflow",1))).
ability(("Hoarder's Overflow",1),triggered).
triggers(("Hoarder's Overflow",1),enters(filter(self,anything))).
may_trigger(("Hoarder's Overflow",1),cast(everyone,filter(self,anything))).
instruction(("Hoarder's Overflow",1),1,all,might(counters)).
printed("Hoarder's Overflow",ability(("Hoarder's Overflow",2))).
ability(("Hoarder's Overflow",2),activated).
cost(("Hoarder's Overflow",2),give(sacrifice,1,filter(self,anything))).
instruction(("Hoarder's Overflow",2),1,game,might(cards)).

card("Hoarding Broodlord").
legal("Hoarding Broodlord").
printed_size("Hoarding Broodlord",7,6).
mana_value("Hoarding Broodlord",8).
cost_symbol("Hoarding Broodlord",1,b).
cost_symbol("Hoarding Broodlord",2,b).
cost_symbol("Hoarding Broodlord",3,b).
identity("Hoarding Broodlord",b).
printed("Hoarding Broodlord",type(creature)).
printed("Hoarding Broodlord",subtype(creature,"Dragon")).
printed("Hoarding Broodlord",color(b)).
printed("Hoarding Broodlord",keyword("convoke")).
printed("Hoarding Broodlord",keyword("flying")).
printed("Hoarding Broodlord",ability(("Hoarding Broodlord",1))).
ability(("Hoarding Broodlord",1),triggered).
triggers(("Hoarding Broodlord",1),enters(filter(self,anything))).
instruction(("Hoarding Broodlord",1),1,game,might(cards)).
printed("Hoarding Broodlord",ability(("Hoarding Broodlord",2))).
ability(("Hoarding Broodlord",2),static).

card("Hoarding Dragon").
legal("Hoarding Dragon").
printed_size("Hoarding Dragon",4,4).
mana_value("Hoarding Dragon",5).
cost_symbol("Hoarding Dragon",1,r).
cost_symbol("Hoarding Dragon",2,r).
identity("Hoarding Dragon",r).
printed("Hoarding Dragon",type(creature)).
printed("Hoarding Dragon",subtype(creature,"Dragon")).
printed("Hoarding Dragon",color(r)).
printed("Hoarding Dragon",keyword("flying")).
printed("Hoarding Dragon",ability(("Hoarding Dragon",1))).
ability(("Hoarding Dragon",1),triggered).
triggers(("Hoarding Dragon",1),enters(filter(self,anything))).
instruction(("Hoarding Dragon",1),1,game,might(cards)).
printed("Hoarding Dragon",ability(("Hoarding Dragon",2))).
ability(("Hoarding Dragon",2),triggered).
triggers(("Hoarding Dragon",2),dies(filter(self,anything))).
instruction(("Hoarding Dragon",2),1,game,might(cards)).

card("Hoarding Ogre").
legal("Hoarding Ogre").
printed_size("Hoarding Ogre",3,3).
mana_value("Hoarding Ogre",4).
cost_symbol("Hoarding Ogre",1,r).
identity("Hoarding Ogre",r).
printed("Hoarding Ogre",type(creature)).
printed("Hoarding Ogre",subtype(creature,"Ogre")).
printed("Hoarding Ogre",color(r)).
printed("Hoarding Ogre",ability(("Hoarding Ogre",1))).
ability(("Hoarding Ogre",1),triggered).

card("Hoarding Recluse").
legal("Hoarding Recluse").
printed_size("Hoarding Recluse",2,3).
mana_value("Hoarding Recluse",4).
cost_symbol("Hoarding Recluse",1,g).
identity("Hoarding Recluse",g).
printed("Hoarding Recluse",type(creature)).
printed("Hoarding Recluse",subtype(creature,"Spider")).
printed("Hoarding Recluse",color(g)).
printed("Hoarding Recluse",keyword("reach")).
printed("Hoarding Recluse",keyword("deathtouch")).
printed("Hoarding Recluse",ability(("Hoarding Recluse",1))).
ability(("Hoarding Recluse",1),triggered).
targeted(("Hoarding Recluse",1)).
triggers(("Hoarding Recluse",1),dies(filter(self,anything))).
target(("Hoarding Recluse",1),1,0,1,card(filter(graveyard(everyone),anything))).
target_limit(("Hoarding Recluse",1),1,not_source).
instruction(("Hoarding Recluse",1),1,slot(1),might(presence)).
instruction(("Hoarding Recluse",1),1,self,might(presence)).
instruction(("Hoarding Recluse",1),1,game,might(cards)).

card("Hobbit's Sting").
legal("Hobbit's Sting").
mana_value("Hobbit's Sting",2).
cost_symbol("Hobbit's Sting",1,w).
identity("Hobbit's Sting",w).
printed("Hobbit's Sting",type(instant)).
printed("Hobbit's Sting",color(w)).
printed("Hobbit's Sting",ability(("Hobbit's Sting",1))).
ability(("Hobbit's Sting",1),spell).
targeted(("Hobbit's Sting",1)).
target(("Hobbit's Sting",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hobbit's Sting",1),1,slot(1),might(damage)).
instruction(("Hobbit's Sting",1),1,game,might(life)).

card("Hobble").
legal("Hobble").
mana_value("Hobble",3).
cost_symbol("Hobble",1,w).
identity("Hobble",w).
printed("Hobble",type(enchantment)).
printed("Hobble",subtype(enchantment,"Aura")).
printed("Hobble",color(w)).
printed("Hobble",keyword("enchant")).
printed("Hobble",ability(("Hobble",1))).
ability(("Hobble",1),static).
enchants(("Hobble",1)).
target(("Hobble",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hobble",ability(("Hobble",2))).
ability(("Hobble",2),triggered).
triggers(("Hobble",2),enters(filter(self,anything))).
instruction(("Hobble",2),1,game,draw).
printed("Hobble",ability(("Hobble",3))).
ability(("Hobble",3),static).
printed("Hobble",ability(("Hobble",4))).
ability(("Hobble",4),static).

card("Hobblefiend").
legal("Hobblefiend").
printed_size("Hobblefiend",2,1).
mana_value("Hobblefiend",2).
cost_symbol("Hobblefiend",1,r).
identity("Hobblefiend",r).
printed("Hobblefiend",type(creature)).
printed("Hobblefiend",subtype(creature,"Devil")).
printed("Hobblefiend",color(r)).
printed("Hobblefiend",keyword("trample")).
printed("Hobblefiend",ability(("Hobblefiend",1))).
ability(("Hobblefiend",1),activated).
cost(("Hobblefiend",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Hobblefiend",1),1,self,put("+1/+1",1)).

card("Hobbling Zombie").
legal("Hobbling Zombie").
printed_size("Hobbling Zombie",2,2).
mana_value("Hobbling Zombie",3).
cost_symbol("Hobbling Zombie",1,b).
identity("Hobbling Zombie",b).
printed("Hobbling Zombie",type(creature)).
printed("Hobbling Zombie",subtype(creature,"Zombie")).
printed("Hobbling Zombie",color(b)).
printed("Hobbling Zombie",keyword("deathtouch")).
printed("Hobbling Zombie",ability(("Hobbling Zombie",1))).
ability(("Hobbling Zombie",1),triggered).
triggers(("Hobbling Zombie",1),dies(filter(self,anything))).
instruction(("Hobbling Zombie",1),1,game,might(newcomers)).

card("Hobgoblin Bandit Lord").
legal("Hobgoblin Bandit Lord").
printed_size("Hobgoblin Bandit Lord",2,3).
mana_value("Hobgoblin Bandit Lord",3).
cost_symbol("Hobgoblin Bandit Lord",1,r).
cost_symbol("Hobgoblin Bandit Lord",2,r).
identity("Hobgoblin Bandit Lord",r).
printed("Hobgoblin Bandit Lord",type(creature)).
printed("Hobgoblin Bandit Lord",subtype(creature,"Goblin")).
printed("Hobgoblin Bandit Lord",subtype(creature,"Rogue")).
printed("Hobgoblin Bandit Lord",color(r)).
printed("Hobgoblin Bandit Lord",ability(("Hobgoblin Bandit Lord",1))).
ability(("Hobgoblin Bandit Lord",1),static).
continuous(("Hobgoblin Bandit Lord",1),1,filter(except(battlefield(you),self),subtype(creature,"Goblin")),always).
change(("Hobgoblin Bandit Lord",1),1,boost(1,1)).
printed("Hobgoblin Bandit Lord",ability(("Hobgoblin Bandit Lord",2))).
ability(("Hobgoblin Bandit Lord",2),activated).
tap_cost(("Hobgoblin Bandit Lord",2)).
targeted(("Hobgoblin Bandit Lord",2)).
target(("Hobgoblin Bandit Lord",2),1,1,1,any).
instruction(("Hobgoblin Bandit Lord",2),1,slot(1),might(damage)).
instruction(("Hobgoblin Bandit Lord",2),1,game,might(life)).

card("Hobgoblin Captain").
legal("Hobgoblin Captain").
printed_size("Hobgoblin Captain",3,1).
mana_value("Hobgoblin Captain",2).
cost_symbol("Hobgoblin Captain",1,r).
identity("Hobgoblin Captain",r).
printed("Hobgoblin Captain",type(creature)).
printed("Hobgoblin Captain",subtype(creature,"Goblin")).
printed("Hobgoblin Captain",subtype(creature,"Barbarian")).
printed("Hobgoblin Captain",color(r)).
printed("Hobgoblin Captain",ability(("Hobgoblin Captain",1))).
ability(("Hobgoblin Captain",1),triggered).
lasting(("Hobgoblin Captain",1)).
on_source(("Hobgoblin Captain",1)).
continuous(("Hobgoblin Captain",1),1,filter(target,anything),always).
change(("Hobgoblin Captain",1),1,add(keyword("first strike"))).

card("Hobgoblin Dragoon").
legal("Hobgoblin Dragoon").
printed_size("Hobgoblin Dragoon",1,2).
mana_value("Hobgoblin Dragoon",3).
cost_symbol("Hobgoblin Dragoon",1,r).
cost_symbol("Hobgoblin Dragoon",1,w).
identity("Hobgoblin Dragoon",w).
identity("Hobgoblin Dragoon",r).
printed("Hobgoblin Dragoon",type(creature)).
printed("Hobgoblin Dragoon",subtype(creature,"Goblin")).
printed("Hobgoblin Dragoon",subtype(creature,"Knight")).
printed("Hobgoblin Dragoon",color(w)).
printed("Hobgoblin Dragoon",color(r)).
printed("Hobgoblin Dragoon",keyword("flying")).
printed("Hobgoblin Dragoon",keyword("first strike")).

card("Hobgoblin, Mantled Marauder").
legal("Hobgoblin, Mantled Marauder").
printed_size("Hobgoblin, Mantled Marauder",1,2).
mana_value("Hobgoblin, Mantled Marauder",2).
cost_symbol("Hobgoblin, Mantled Marauder",1,r).
identity("Hobgoblin, Mantled Marauder",r).
printed("Hobgoblin, Mantled Marauder",supertype(legendary)).
printed("Hobgoblin, Mantled Marauder",type(creature)).
printed("Hobgoblin, Mantled Marauder",subtype(creature,"Goblin")).
printed("Hobgoblin, Mantled Marauder",subtype(creature,"Human")).
printed("Hobgoblin, Mantled Marauder",subtype(creature,"Villain")).
printed("Hobgoblin, Mantled Marauder",color(r)).
printed("Hobgoblin, Mantled Marauder",keyword("flying")).
printed("Hobgoblin, Mantled Marauder",keyword("haste")).
printed("Hobgoblin, Mantled Marauder",ability(("Hobgoblin, Mantled Marauder",1))).
ability(("Hobgoblin, Mantled Marauder",1),triggered).
lasting(("Hobgoblin, Mantled Marauder",1)).
on_source(("Hobgoblin, Mantled Marauder",1)).
continuous(("Hobgoblin, Mantled Marauder",1),1,filter(target,anything),always).
change(("Hobgoblin, Mantled Marauder",1),1,boost(2,0)).
may_trigger(("Hobgoblin, Mantled Marauder",1),cards).
instruction(("Hobgoblin, Mantled Marauder",1),1,self,boost(2,0)).

card("Hofri Ghostforge").
legal("Hofri Ghostforge").
printed_size("Hofri Ghostforge",4,5).
mana_value("Hofri Ghostforge",5).
cost_symbol("Hofri Ghostforge",1,r).
cost_symbol("Hofri Ghostforge",2,w).
identity("Hofri Ghostforge",w).
identity("Hofri Ghostforge",r).
printed("Hofri Ghostforge",supertype(legendary)).
printed("Hofri Ghostforge",type(creature)).
printed("Hofri Ghostforge",subtype(creature,"Dwarf")).
printed("Hofri Ghostforge",subtype(creature,"Cleric")).
printed("Hofri Ghostforge",color(w)).
printed("Hofri Ghostforge",color(r)).
printed("Hofri Ghostforge",ability(("Hofri Ghostforge",1))).
ability(("Hofri Ghostforge",1),static).
continuous(("Hofri Ghostforge",1),1,filter(battlefield(you),subtype(creature,"Spirit")),always).
change(("Hofri Ghostforge",1),1,boost(1,1)).
change(("Hofri Ghostforge",1),1,add(keyword("trample"))).
change(("Hofri Ghostforge",1),1,add(keyword("haste"))).
printed("Hofri Ghostforge",ability(("Hofri Ghostforge",2))).
ability(("Hofri Ghostforge",2),triggered).
triggers(("Hofri Ghostforge",2),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Hofri Ghostforge",2),1,future,might(anything)).

card("Hog-Monkey").
printed_size("Hog-Monkey",3,2).
mana_value("Hog-Monkey",3).
cost_symbol("Hog-Monkey",1,b).
identity("Hog-Monkey",b).
printed("Hog-Monkey",type(creature)).
printed("Hog-Monkey",subtype(creature,"Boar")).
printed("Hog-Monkey",subtype(creature,"Monkey")).
printed("Hog-Monkey",color(b)).
printed("Hog-Monkey",ability(("Hog-Monkey",1))).
ability(("Hog-Monkey",1),triggered).
targeted(("Hog-Monkey",1)).
lasting(("Hog-Monkey",1)).
continuous(("Hog-Monkey",1),1,filter(target,anything),always).
change(("Hog-Monkey",1),1,add(keyword("menace"))).
may_trigger(("Hog-Monkey",1),turn_ends(you)).
target(("Hog-Monkey",1),1,1,1,permanent(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Hog-Monkey",1),1,slot(1),grant("menace")).
printed("Hog-Monkey",ability(("Hog-Monkey",2))).
ability(("Hog-Monkey",2),activated).
restriction(("Hog-Monkey",2),once).
instruction(("Hog-Monkey",2),1,self,put("+1/+1",2)).

card("Hog-Monkey Rampage").
mana_value("Hog-Monkey Rampage",2).
cost_symbol("Hog-Monkey Rampage",1,r).
cost_symbol("Hog-Monkey Rampage",1,g).
identity("Hog-Monkey Rampage",r).
identity("Hog-Monkey Rampage",g).
printed("Hog-Monkey Rampage",type(instant)).
printed("Hog-Monkey Rampage",color(r)).
printed("Hog-Monkey Rampage",color(g)).
printed("Hog-Monkey Rampage",ability(("Hog-Monkey Rampage",1))).
ability(("Hog-Monkey Rampage",1),spell).
targeted(("Hog-Monkey Rampage",1)).
target(("Hog-Monkey Rampage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Hog-Monkey Rampage",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hog-Monkey Rampage",1),1,all,might(counters)).
instruction(("Hog-Monkey Rampage",1),1,all,might(traits)).
instruction(("Hog-Monkey Rampage",1),1,slot(1),might(presence)).
instruction(("Hog-Monkey Rampage",1),1,slot(2),might(presence)).
instruction(("Hog-Monkey Rampage",1),1,all,might(presence)).
instruction(("Hog-Monkey Rampage",1),1,game,might(cards)).

card("Hogaak, Arisen Necropolis").
legal("Hogaak, Arisen Necropolis").
printed_size("Hogaak, Arisen Necropolis",8,8).
mana_value("Hogaak, Arisen Necropolis",7).
cost_symbol("Hogaak, Arisen Necropolis",1,b).
cost_symbol("Hogaak, Arisen Necropolis",1,g).
cost_symbol("Hogaak, Arisen Necropolis",2,b).
cost_symbol("Hogaak, Arisen Necropolis",2,g).
identity("Hogaak, Arisen Necropolis",b).
identity("Hogaak, Arisen Necropolis",g).
printed("Hogaak, Arisen Necropolis",supertype(legendary)).
printed("Hogaak, Arisen Necropolis",type(creature)).
printed("Hogaak, Arisen Necropolis",subtype(creature,"Avatar")).
printed("Hogaak, Arisen Necropolis",color(b)).
printed("Hogaak, Arisen Necropolis",color(g)).
printed("Hogaak, Arisen Necropolis",keyword("convoke")).
printed("Hogaak, Arisen Necropolis",keyword("delve")).
printed("Hogaak, Arisen Necropolis",keyword("trample")).
printed("Hogaak, Arisen Necropolis",ability(("Hogaak, Arisen Necropolis",1))).
ability(("Hogaak, Arisen Necropolis",1),static).
printed("Hogaak, Arisen Necropolis",ability(("Hogaak, Arisen Necropolis",2))).
ability(("Hogaak, Arisen Necropolis",2),static).

card("Hoisted Hireling").
printed_size("Hoisted Hireling",2,1).
mana_value("Hoisted Hireling",3).
cost_symbol("Hoisted Hireling",1,b).
identity("Hoisted Hireling",b).
printed("Hoisted Hireling",type(creature)).
printed("Hoisted Hireling",subtype(creature,"Zombie")).
printed("Hoisted Hireling",color(b)).
printed("Hoisted Hireling",ability(("Hoisted Hireling",1))).
ability(("Hoisted Hireling",1),static).
unmodelled(("Hoisted Hireling",1),keyword("flying"),filter(self,anything)).

card("Hokori, Dust Drinker").
legal("Hokori, Dust Drinker").
printed_size("Hokori, Dust Drinker",2,2).
mana_value("Hokori, Dust Drinker",4).
cost_symbol("Hokori, Dust Drinker",1,w).
cost_symbol("Hokori, Dust Drinker",2,w).
identity("Hokori, Dust Drinker",w).
printed("Hokori, Dust Drinker",supertype(legendary)).
printed("Hokori, Dust Drinker",type(creature)).
printed("Hokori, Dust Drinker",subtype(creature,"Spirit")).
printed("Hokori, Dust Drinker",color(w)).
printed("Hokori, Dust Drinker",ability(("Hokori, Dust Drinker",1))).
ability(("Hokori, Dust Drinker",1),static).
governs(("Hokori, Dust Drinker",1),stays_tapped,filter(battlefield(everyone),type(land)),always).
printed("Hokori, Dust Drinker",ability(("Hokori, Dust Drinker",2))).
ability(("Hokori, Dust Drinker",2),triggered).
may_trigger(("Hokori, Dust Drinker",2),turn_begins(everyone)).
instruction(("Hokori, Dust Drinker",2),1,all,might(tapped)).

card("Hold at Bay").
legal("Hold at Bay").
mana_value("Hold at Bay",2).
cost_symbol("Hold at Bay",1,w).
identity("Hold at Bay",w).
printed("Hold at Bay",type(instant)).
printed("Hold at Bay",color(w)).
printed("Hold at Bay",ability(("Hold at Bay",1))).
ability(("Hold at Bay",1),spell).
targeted(("Hold at Bay",1)).
target(("Hold at Bay",1),1,1,1,any).
instruction(("Hold at Bay",1),1,future,might(shield)).

card("Hold for Questioning").
mana_value("Hold for Questioning",4).
cost_symbol("Hold for Questioning",1,u).
identity("Hold for Questioning",u).
printed("Hold for Questioning",type(enchantment)).
printed("Hold for Questioning",subtype(enchantment,"Aura")).
printed("Hold for Questioning",color(u)).
printed("Hold for Questioning",keyword("enchant")).
printed("Hold for Questioning",ability(("Hold for Questioning",1))).
ability(("Hold for Questioning",1),static).
enchants(("Hold for Questioning",1)).
target(("Hold for Questioning",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
printed("Hold for Questioning",ability(("Hold for Questioning",2))).
ability(("Hold for Questioning",2),triggered).
triggers(("Hold for Questioning",2),enters(filter(self,anything))).
instruction(("Hold for Questioning",2),1,all,might(tapped)).
instruction(("Hold for Questioning",2),1,game,might(newcomers)).
printed("Hold for Questioning",ability(("Hold for Questioning",3))).
ability(("Hold for Questioning",3),static).
governs(("Hold for Questioning",3),forbid(all),filter(attached,anything),always).
governs(("Hold for Questioning",3),stays_tapped,filter(attached,anything),always).

card("Hold for Ransom").
legal("Hold for Ransom").
mana_value("Hold for Ransom",2).
cost_symbol("Hold for Ransom",1,w).
identity("Hold for Ransom",w).
printed("Hold for Ransom",type(enchantment)).
printed("Hold for Ransom",subtype(enchantment,"Aura")).
printed("Hold for Ransom",color(w)).
printed("Hold for Ransom",keyword("enchant")).
printed("Hold for Ransom",ability(("Hold for Ransom",1))).
ability(("Hold for Ransom",1),static).
enchants(("Hold for Ransom",1)).
target(("Hold for Ransom",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hold for Ransom",ability(("Hold for Ransom",2))).
ability(("Hold for Ransom",2),static).
ability(("Hold for Ransom",3),activated).
instruction(("Hold for Ransom",3),1,all,might(presence)).
instruction(("Hold for Ransom",3),1,game,might(cards)).
continuous(("Hold for Ransom",2),1,filter(attached,anything),always).
change(("Hold for Ransom",2),1,add(ability(("Hold for Ransom",3)))).

card("Hold the Gates").
legal("Hold the Gates").
mana_value("Hold the Gates",3).
cost_symbol("Hold the Gates",1,w).
identity("Hold the Gates",w).
printed("Hold the Gates",type(enchantment)).
printed("Hold the Gates",color(w)).
printed("Hold the Gates",ability(("Hold the Gates",1))).
ability(("Hold the Gates",1),static).
continuous(("Hold the Gates",1),1,filter(battlefield(you),type(creature)),always).
change(("Hold the Gates",1),1,boost(0,count(filter(battlefield(you),subtype(land,"Gate"))))).
change(("Hold the Gates",1),1,add(keyword("vigilance"))).

card("Hold the Line").
legal("Hold the Line").
mana_value("Hold the Line",3).
cost_symbol("Hold the Line",1,w).
cost_symbol("Hold the Line",2,w).
identity("Hold the Line",w).
printed("Hold the Line",type(instant)).
printed("Hold the Line",color(w)).
printed("Hold the Line",ability(("Hold the Line",1))).
ability(("Hold the Line",1),spell).
lasting(("Hold the Line",1)).
continuous(("Hold the Line",1),1,filter(only(battlefield(everyone),mark("blocking")),type(creature)),always).
change(("Hold the Line",1),1,boost(7,7)).
instruction(("Hold the Line",1),1,each(filter(only(battlefield(everyone),mark("blocking")),type(creature))),boost(7,7)).

card("Hold the Perimeter").
legal("Hold the Perimeter").
printed("Hold the Perimeter",type(conspiracy)).
printed("Hold the Perimeter",ability(("Hold the Perimeter",1))).
ability(("Hold the Perimeter",1),triggered).
may_trigger(("Hold the Perimeter",1),turn_begins(you)).
instruction(("Hold the Perimeter",1),1,game,might(newcomers)).
printed("Hold the Perimeter",ability(("Hold the Perimeter",2))).
ability(("Hold the Perimeter",2),triggered).
may_trigger(("Hold the Perimeter",2),turn_begins(everyone)).
instruction(("Hold the Perimeter",2),1,game,might(newcomers)).

card("Holdout Settlement").
legal("Holdout Settlement").
printed("Holdout Settlement",type(land)).
printed("Holdout Settlement",ability(("Holdout Settlement",1))).
ability(("Holdout Settlement",1),activated).
tap_cost(("Holdout Settlement",1)).
adds(("Holdout Settlement",1),mana(c,1)).
instruction(("Holdout Settlement",1),1,game,might(mana)).
printed("Holdout Settlement",ability(("Holdout Settlement",2))).
ability(("Holdout Settlement",2),activated).
tap_cost(("Holdout Settlement",2)).
adds(("Holdout Settlement",2),mana(any_color,1)).
cost(("Holdout Settlement",2),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Holdout Settlement",2),1,game,might(mana)).

card("Holistic Wisdom").
legal("Holistic Wisdom").
mana_value("Holistic Wisdom",3).
cost_symbol("Holistic Wisdom",1,g).
cost_symbol("Holistic Wisdom",2,g).
identity("Holistic Wisdom",g).
printed("Holistic Wisdom",type(enchantment)).
printed("Holistic Wisdom",color(g)).
printed("Holistic Wisdom",ability(("Holistic Wisdom",1))).
ability(("Holistic Wisdom",1),activated).
targeted(("Holistic Wisdom",1)).
cost(("Holistic Wisdom",1),give(exile,1,filter(hand(you),anything))).
target(("Holistic Wisdom",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Holistic Wisdom",1),1,slot(1),might(presence)).
instruction(("Holistic Wisdom",1),1,game,might(cards)).

card("Hollow Dogs").
legal("Hollow Dogs").
printed_size("Hollow Dogs",3,3).
mana_value("Hollow Dogs",5).
cost_symbol("Hollow Dogs",1,b).
identity("Hollow Dogs",b).
printed("Hollow Dogs",type(creature)).
printed("Hollow Dogs",subtype(creature,"Phyrexian")).
printed("Hollow Dogs",subtype(creature,"Zombie")).
printed("Hollow Dogs",subtype(creature,"Dog")).
printed("Hollow Dogs",color(b)).
printed("Hollow Dogs",ability(("Hollow Dogs",1))).
ability(("Hollow Dogs",1),triggered).
lasting(("Hollow Dogs",1)).
on_source(("Hollow Dogs",1)).
continuous(("Hollow Dogs",1),1,filter(target,anything),always).
change(("Hollow Dogs",1),1,boost(2,0)).

card("Hollow Marauder").
legal("Hollow Marauder").
printed_size("Hollow Marauder",4,2).
mana_value("Hollow Marauder",7).
cost_symbol("Hollow Marauder",1,b).
identity("Hollow Marauder",b).
printed("Hollow Marauder",type(creature)).
printed("Hollow Marauder",subtype(creature,"Specter")).
printed("Hollow Marauder",subtype(creature,"Rogue")).
printed("Hollow Marauder",color(b)).
printed("Hollow Marauder",keyword("flying")).
printed("Hollow Marauder",ability(("Hollow Marauder",1))).
ability(("Hollow Marauder",1),static).
printed("Hollow Marauder",ability(("Hollow Marauder",2))).
ability(("Hollow Marauder",2),triggered).
targeted(("Hollow Marauder",2)).
triggers(("Hollow Marauder",2),enters(filter(self,anything))).
target(("Hollow Marauder",2),1,0,many,player(opponents)).
instruction(("Hollow Marauder",2),1,game,might(cards)).

card("Hollow One").
legal("Hollow One").
printed_size("Hollow One",4,4).
mana_value("Hollow One",5).
printed("Hollow One",type(artifact)).
printed("Hollow One",type(creature)).
printed("Hollow One",subtype(creature,"Golem")).
printed("Hollow One",keyword("cycling")).
printed("Hollow One",ability(("Hollow One",1))).
ability(("Hollow One",1),static).
printed("Hollow One",ability(("Hollow One",2))).
ability(("Hollow One",2),activated).
cost(("Hollow One",2),give(discard,1,filter(self,anything))).
restriction(("Hollow One",2),elsewhere).

card("Hollow Scavenger").
legal("Hollow Scavenger").
printed_size("Hollow Scavenger",3,2).
mana_value("Hollow Scavenger",3).
cost_symbol("Hollow Scavenger",1,g).
identity("Hollow Scavenger",g).
printed("Hollow Scavenger",type(creature)).
printed("Hollow Scavenger",subtype(creature,"Wolf")).
printed("Hollow Scavenger",color(g)).
printed("Hollow Scavenger",ability(("Hollow Scavenger",1))).
ability(("Hollow Scavenger",1),activated).
lasting(("Hollow Scavenger",1)).
on_source(("Hollow Scavenger",1)).
continuous(("Hollow Scavenger",1),1,filter(target,anything),always).
change(("Hollow Scavenger",1),1,boost(2,2)).
cost(("Hollow Scavenger",1),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
restriction(("Hollow Scavenger",1),each_turn(1)).
instruction(("Hollow Scavenger",1),1,self,boost(2,2)).
face_of("Hollow Scavenger","Hollow Scavenger // Bakery Raid",1).

card("Hollow Specter").
legal("Hollow Specter").
printed_size("Hollow Specter",2,2).
mana_value("Hollow Specter",3).
cost_symbol("Hollow Specter",1,b).
cost_symbol("Hollow Specter",2,b).
identity("Hollow Specter",b).
printed("Hollow Specter",type(creature)).
printed("Hollow Specter",subtype(creature,"Specter")).
printed("Hollow Specter",color(b)).
printed("Hollow Specter",keyword("flying")).
printed("Hollow Specter",ability(("Hollow Specter",1))).
ability(("Hollow Specter",1),triggered).

card("Hollow Trees").
legal("Hollow Trees").
identity("Hollow Trees",g).
printed("Hollow Trees",type(land)).
printed("Hollow Trees",ability(("Hollow Trees",1))).
ability(("Hollow Trees",1),static).
on_entering(("Hollow Trees",1)).
instruction(("Hollow Trees",1),1,self,tap).
printed("Hollow Trees",ability(("Hollow Trees",2))).
ability(("Hollow Trees",2),static).
governs(("Hollow Trees",2),unread(untapping),filter(self,anything),always).
printed("Hollow Trees",ability(("Hollow Trees",3))).
ability(("Hollow Trees",3),triggered).
may_trigger(("Hollow Trees",3),turn_begins(you)).
triggers_if(("Hollow Trees",3),exists(filter(only(self,tapped),anything))).
instruction(("Hollow Trees",3),1,self,put("storage",1)).
printed("Hollow Trees",ability(("Hollow Trees",4))).
ability(("Hollow Trees",4),activated).
tap_cost(("Hollow Trees",4)).
adds(("Hollow Trees",4),mana(g,paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Hollow Trees",4),x).
cost(("Hollow Trees",4),remove("storage",x)).
instruction(("Hollow Trees",4),1,game,might(mana)).

card("Hollow Warrior").
legal("Hollow Warrior").
printed_size("Hollow Warrior",4,4).
mana_value("Hollow Warrior",4).
printed("Hollow Warrior",type(artifact)).
printed("Hollow Warrior",type(creature)).
printed("Hollow Warrior",subtype(creature,"Golem")).
printed("Hollow Warrior",subtype(creature,"Warrior")).
printed("Hollow Warrior",ability(("Hollow Warrior",1))).
ability(("Hollow Warrior",1),static).

card("Hollowborn Barghest").
legal("Hollowborn Barghest").
printed_size("Hollowborn Barghest",7,6).
mana_value("Hollowborn Barghest",7).
cost_symbol("Hollowborn Barghest",1,b).
cost_symbol("Hollowborn Barghest",2,b).
identity("Hollowborn Barghest",b).
printed("Hollowborn Barghest",type(creature)).
printed("Hollowborn Barghest",subtype(creature,"Demon")).
printed("Hollowborn Barghest",subtype(creature,"Dog")).
printed("Hollowborn Barghest",color(b)).
printed("Hollowborn Barghest",ability(("Hollowborn Barghest",1))).
ability(("Hollowborn Barghest",1),triggered).
may_trigger(("Hollowborn Barghest",1),turn_begins(you)).
triggers_if(("Hollowborn Barghest",1),non(exists(filter(hand(you),anything)))).
instruction(("Hollowborn Barghest",1),1,players(opponents),lose_life(2)).
printed("Hollowborn Barghest",ability(("Hollowborn Barghest",2))).
ability(("Hollowborn Barghest",2),triggered).
may_trigger(("Hollowborn Barghest",2),turn_begins(opponents)).
triggers_if(("Hollowborn Barghest",2),unknown).
instruction(("Hollowborn Barghest",2),1,game,might(life)).

card("Hollowhead Sliver").
legal("Hollowhead Sliver").
printed_size("Hollowhead Sliver",2,2).
mana_value("Hollowhead Sliver",3).
cost_symbol("Hollowhead Sliver",1,r).
identity("Hollowhead Sliver",r).
printed("Hollowhead Sliver",type(creature)).
printed("Hollowhead Sliver",subtype(creature,"Sliver")).
printed("Hollowhead Sliver",color(r)).
printed("Hollowhead Sliver",ability(("Hollowhead Sliver",1))).
ability(("Hollowhead Sliver",1),static).
ability(("Hollowhead Sliver",2),activated).
tap_cost(("Hollowhead Sliver",2)).
cost(("Hollowhead Sliver",2),give(discard,1,filter(hand(you),anything))).
instruction(("Hollowhead Sliver",2),1,game,draw).
continuous(("Hollowhead Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Hollowhead Sliver",1),1,add(ability(("Hollowhead Sliver",2)))).

card("Hollowhenge Beast").
legal("Hollowhenge Beast").
printed_size("Hollowhenge Beast",5,5).
mana_value("Hollowhenge Beast",5).
cost_symbol("Hollowhenge Beast",1,g).
cost_symbol("Hollowhenge Beast",2,g).
identity("Hollowhenge Beast",g).
printed("Hollowhenge Beast",type(creature)).
printed("Hollowhenge Beast",subtype(creature,"Beast")).
printed("Hollowhenge Beast",color(g)).

card("Hollowhenge Huntmaster").
legal("Hollowhenge Huntmaster").
printed_size("Hollowhenge Huntmaster",6,6).
mana_value("Hollowhenge Huntmaster",6).
costless("Hollowhenge Huntmaster").
identity("Hollowhenge Huntmaster",g).
printed("Hollowhenge Huntmaster",type(creature)).
printed("Hollowhenge Huntmaster",subtype(creature,"Werewolf")).
printed("Hollowhenge Huntmaster",color(g)).
printed("Hollowhenge Huntmaster",keyword("hexproof")).
printed("Hollowhenge Huntmaster",keyword("nightbound")).
printed("Hollowhenge Huntmaster",ability(("Hollowhenge Huntmaster",1))).
ability(("Hollowhenge Huntmaster",1),static).
continuous(("Hollowhenge Huntmaster",1),1,filter(except(battlefield(you),self),anything),always).
change(("Hollowhenge Huntmaster",1),1,add(keyword("hexproof"))).
printed("Hollowhenge Huntmaster",ability(("Hollowhenge Huntmaster",2))).
ability(("Hollowhenge Huntmaster",2),triggered).
may_trigger(("Hollowhenge Huntmaster",2),turn_ends(you)).
instruction(("Hollowhenge Huntmaster",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",2)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Hollowhenge Huntmaster","Avabruck Caretaker // Hollowhenge Huntmaster",2).

card("Hollowhenge Overlord").
legal("Hollowhenge Overlord").
printed_size("Hollowhenge Overlord",4,4).
mana_value("Hollowhenge Overlord",6).
cost_symbol("Hollowhenge Overlord",1,g).
cost_symbol("Hollowhenge Overlord",2,g).
identity("Hollowhenge Overlord",g).
printed("Hollowhenge Overlord",type(creature)).
printed("Hollowhenge Overlord",subtype(creature,"Wolf")).
printed("Hollowhenge Overlord",color(g)).
printed("Hollowhenge Overlord",keyword("flash")).
printed("Hollowhenge Overlord",ability(("Hollowhenge Overlord",1))).
ability(("Hollowhenge Overlord",1),triggered).
may_trigger(("Hollowhenge Overlord",1),turn_begins(you)).
instruction(("Hollowhenge Overlord",1),1,game,might(newcomers)).

card("Hollowhenge Scavenger").
legal("Hollowhenge Scavenger").
printed_size("Hollowhenge Scavenger",4,5).
mana_value("Hollowhenge Scavenger",5).
cost_symbol("Hollowhenge Scavenger",1,g).
cost_symbol("Hollowhenge Scavenger",2,g).
identity("Hollowhenge Scavenger",g).
printed("Hollowhenge Scavenger",type(creature)).
printed("Hollowhenge Scavenger",subtype(creature,"Elemental")).
printed("Hollowhenge Scavenger",color(g)).
printed("Hollowhenge Scavenger",ability(("Hollowhenge Scavenger",1))).
ability(("Hollowhenge Scavenger",1),triggered).
triggers(("Hollowhenge Scavenger",1),enters(filter(self,anything))).
triggers_if(("Hollowhenge Scavenger",1),unknown).
instruction(("Hollowhenge Scavenger",1),1,players(you),gain_life(5)).

card("Hollowhenge Spirit").
legal("Hollowhenge Spirit").
printed_size("Hollowhenge Spirit",2,2).
mana_value("Hollowhenge Spirit",4).
cost_symbol("Hollowhenge Spirit",1,w).
identity("Hollowhenge Spirit",w).
printed("Hollowhenge Spirit",type(creature)).
printed("Hollowhenge Spirit",subtype(creature,"Spirit")).
printed("Hollowhenge Spirit",color(w)).
printed("Hollowhenge Spirit",keyword("flash")).
printed("Hollowhenge Spirit",keyword("flying")).
printed("Hollowhenge Spirit",ability(("Hollowhenge Spirit",1))).
ability(("Hollowhenge Spirit",1),triggered).
targeted(("Hollowhenge Spirit",1)).
triggers(("Hollowhenge Spirit",1),enters(filter(self,anything))).
target(("Hollowhenge Spirit",1),1,1,1,roughly(permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature))))).
instruction(("Hollowhenge Spirit",1),1,future,might(anything)).

card("Hollowhenge Wrangler").
printed_size("Hollowhenge Wrangler",6,6).
mana_value("Hollowhenge Wrangler",5).
cost_symbol("Hollowhenge Wrangler",1,g).
cost_symbol("Hollowhenge Wrangler",2,g).
identity("Hollowhenge Wrangler",g).
printed("Hollowhenge Wrangler",type(creature)).
printed("Hollowhenge Wrangler",subtype(creature,"Elemental")).
printed("Hollowhenge Wrangler",color(g)).
printed("Hollowhenge Wrangler",ability(("Hollowhenge Wrangler",1))).
ability(("Hollowhenge Wrangler",1),triggered).
may_trigger(("Hollowhenge Wrangler",1),enters(filter(self,anything))).
instruction(("Hollowhenge Wrangler",1),1,game,might(cards)).
printed("Hollowhenge Wrangler",ability(("Hollowhenge Wrangler",2))).
ability(("Hollowhenge Wrangler",2),activated).
cost(("Hollowhenge Wrangler",2),give(discard,1,filter(hand(you),type(land)))).
instruction(("Hollowhenge Wrangler",2),1,future,might(anything)).

card("Hollowmurk Siege").
legal("Hollowmurk Siege").
mana_value("Hollowmurk Siege",2).
cost_symbol("Hollowmurk Siege",1,b).
cost_symbol("Hollowmurk Siege",2,g).
identity("Hollowmurk Siege",b).
identity("Hollowmurk Siege",g).
printed("Hollowmurk Siege",type(enchantment)).
printed("Hollowmurk Siege",color(b)).
printed("Hollowmurk Siege",color(g)).
choice("Hollowmurk Siege",mode,value("sultai")).
choice("Hollowmurk Siege",mode,value("abzan")).
printed("Hollowmurk Siege",ability(("Hollowmurk Siege",1))).
ability(("Hollowmurk Siege",1),static).
printed("Hollowmurk Siege",ability(("Hollowmurk Siege",2))).
ability(("Hollowmurk Siege",2),static).
ability(("Hollowmurk Siege",4),triggered).
may_trigger(("Hollowmurk Siege",4),gets_counters(filter(battlefield(you),type(creature)))).
instruction(("Hollowmurk Siege",4),1,game,draw).
continuous(("Hollowmurk Siege",2),1,filter(self,anything),chose(mode,"sultai")).
change(("Hollowmurk Siege",2),1,add(ability(("Hollowmurk Siege",4)))).
printed("Hollowmurk Siege",ability(("Hollowmurk Siege",3))).
ability(("Hollowmurk Siege",3),static).
ability(("Hollowmurk Siege",5),triggered).
targeted(("Hollowmurk Siege",5)).
lasting(("Hollowmurk Siege",5)).
continuous(("Hollowmurk Siege",5),1,filter(target,anything),always).
change(("Hollowmurk Siege",5),1,add(keyword("menace"))).
continuous(("Hollowmurk Siege",3),1,filter(self,anything),chose(mode,"abzan")).
change(("Hollowmurk Siege",3),1,add(ability(("Hollowmurk Siege",5)))).

card("Hollowsage").
legal("Hollowsage").
printed_size("Hollowsage",2,2).
mana_value("Hollowsage",4).
cost_symbol("Hollowsage",1,b).
identity("Hollowsage",b).
printed("Hollowsage",type(creature)).
printed("Hollowsage",subtype(creature,"Merfolk")).
printed("Hollowsage",subtype(creature,"Wizard")).
printed("Hollowsage",color(b)).
printed("Hollowsage",ability(("Hollowsage",1))).
ability(("Hollowsage",1),triggered).
targeted(("Hollowsage",1)).
triggers(("Hollowsage",1),untaps(filter(self,anything))).
target(("Hollowsage",1),1,1,1,player(everyone)).
instruction(("Hollowsage",1),1,game,might(cards)).

card("Holographic Double").
printed_size("Holographic Double",1,1).
mana_value("Holographic Double",1).
cost_symbol("Holographic Double",1,u).
identity("Holographic Double",u).
printed("Holographic Double",type(creature)).
printed("Holographic Double",subtype(creature,"Illusion")).
printed("Holographic Double",color(u)).
printed("Holographic Double",ability(("Holographic Double",1))).
ability(("Holographic Double",1),activated).
cost(("Holographic Double",1),give(exile,1,filter(self,anything))).
restriction(("Holographic Double",1),elsewhere).

card("Holy Armor").
legal("Holy Armor").
mana_value("Holy Armor",1).
cost_symbol("Holy Armor",1,w).
identity("Holy Armor",w).
printed("Holy Armor",type(enchantment)).
printed("Holy Armor",subtype(enchantment,"Aura")).
printed("Holy Armor",color(w)).
printed("Holy Armor",keyword("enchant")).
printed("Holy Armor",ability(("Holy Armor",1))).
ability(("Holy Armor",1),static).
enchants(("Holy Armor",1)).
target(("Holy Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Holy Armor",ability(("Holy Armor",2))).
ability(("Holy Armor",2),static).
continuous(("Holy Armor",2),1,filter(attached,anything),always).
change(("Holy Armor",2),1,boost(0,2)).
printed("Holy Armor",ability(("Holy Armor",3))).
ability(("Holy Armor",3),activated).
lasting(("Holy Armor",3)).
continuous(("Holy Armor",3),1,filter(target,anything),always).
change(("Holy Armor",3),1,boost(0,1)).
instruction(("Holy Armor",3),1,each(filter(attached,anything)),boost(0,1)).

card("Holy Avenger").
legal("Holy Avenger").
mana_value("Holy Avenger",3).
cost_symbol("Holy Avenger",1,w).
identity("Holy Avenger",w).
printed("Holy Avenger",type(artifact)).
printed("Holy Avenger",subtype(artifact,"Equipment")).
printed("Holy Avenger",color(w)).
printed("Holy Avenger",keyword("equip")).
printed("Holy Avenger",ability(("Holy Avenger",1))).
ability(("Holy Avenger",1),static).
continuous(("Holy Avenger",1),1,filter(attached,anything),always).
change(("Holy Avenger",1),1,add(keyword("double strike"))).
printed("Holy Avenger",ability(("Holy Avenger",2))).
ability(("Holy Avenger",2),triggered).
printed("Holy Avenger",ability(("Holy Avenger",3))).
ability(("Holy Avenger",3),activated).
targeted(("Holy Avenger",3)).
target(("Holy Avenger",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Holy Avenger",3),1,slot(1),attach).

card("Holy Cow").
legal("Holy Cow").
printed_size("Holy Cow",2,2).
mana_value("Holy Cow",3).
cost_symbol("Holy Cow",1,w).
identity("Holy Cow",w).
printed("Holy Cow",type(creature)).
printed("Holy Cow",subtype(creature,"Ox")).
printed("Holy Cow",subtype(creature,"Angel")).
printed("Holy Cow",color(w)).
printed("Holy Cow",keyword("flash")).
printed("Holy Cow",keyword("flying")).
printed("Holy Cow",ability(("Holy Cow",1))).
ability(("Holy Cow",1),triggered).
triggers(("Holy Cow",1),enters(filter(self,anything))).
instruction(("Holy Cow",1),1,players(you),gain_life(2)).

card("Holy Day").
legal("Holy Day").
mana_value("Holy Day",1).
cost_symbol("Holy Day",1,w).
identity("Holy Day",w).
printed("Holy Day",type(instant)).
printed("Holy Day",color(w)).
printed("Holy Day",ability(("Holy Day",1))).
ability(("Holy Day",1),spell).
instruction(("Holy Day",1),1,future,might(shield)).

card("Holy Frazzle-Cannon").
legal("Holy Frazzle-Cannon").
mana_value("Holy Frazzle-Cannon",2).
costless("Holy Frazzle-Cannon").
identity("Holy Frazzle-Cannon",w).
identity("Holy Frazzle-Cannon",b).
printed("Holy Frazzle-Cannon",type(artifact)).
printed("Holy Frazzle-Cannon",subtype(artifact,"Equipment")).
printed("Holy Frazzle-Cannon",color(w)).
printed("Holy Frazzle-Cannon",color(b)).
printed("Holy Frazzle-Cannon",keyword("equip")).
printed("Holy Frazzle-Cannon",ability(("Holy Frazzle-Cannon",1))).
ability(("Holy Frazzle-Cannon",1),triggered).
printed("Holy Frazzle-Cannon",ability(("Holy Frazzle-Cannon",2))).
ability(("Holy Frazzle-Cannon",2),activated).
targeted(("Holy Frazzle-Cannon",2)).
target(("Holy Frazzle-Cannon",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Holy Frazzle-Cannon",2),1,slot(1),attach).
face_of("Holy Frazzle-Cannon","Invasion of New Capenna // Holy Frazzle-Cannon",2).

card("Holy Justiciar").
legal("Holy Justiciar").
printed_size("Holy Justiciar",2,1).
mana_value("Holy Justiciar",4).
cost_symbol("Holy Justiciar",1,w).
identity("Holy Justiciar",w).
printed("Holy Justiciar",type(creature)).
printed("Holy Justiciar",subtype(creature,"Human")).
printed("Holy Justiciar",subtype(creature,"Cleric")).
printed("Holy Justiciar",color(w)).
printed("Holy Justiciar",ability(("Holy Justiciar",1))).
ability(("Holy Justiciar",1),activated).
tap_cost(("Holy Justiciar",1)).
targeted(("Holy Justiciar",1)).
target(("Holy Justiciar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Holy Justiciar",1),1,slot(1),tap).
instruction(("Holy Justiciar",1),2,slot(1),might(presence)).
instruction(("Holy Justiciar",1),2,game,might(cards)).

card("Holy Light").
legal("Holy Light").
mana_value("Holy Light",3).
cost_symbol("Holy Light",1,w).
identity("Holy Light",w).
printed("Holy Light",type(instant)).
printed("Holy Light",color(w)).
printed("Holy Light",ability(("Holy Light",1))).
ability(("Holy Light",1),spell).
lasting(("Holy Light",1)).
continuous(("Holy Light",1),1,filter(battlefield(everyone),both(non(color(w)),type(creature))),always).
change(("Holy Light",1),1,boost(-1,-1)).
instruction(("Holy Light",1),1,each(filter(battlefield(everyone),both(non(color(w)),type(creature)))),boost(-1,-1)).

card("Holy Mantle").
legal("Holy Mantle").
mana_value("Holy Mantle",4).
cost_symbol("Holy Mantle",1,w).
cost_symbol("Holy Mantle",2,w).
identity("Holy Mantle",w).
printed("Holy Mantle",type(enchantment)).
printed("Holy Mantle",subtype(enchantment,"Aura")).
printed("Holy Mantle",color(w)).
printed("Holy Mantle",keyword("enchant")).
printed("Holy Mantle",ability(("Holy Mantle",1))).
ability(("Holy Mantle",1),static).
enchants(("Holy Mantle",1)).
target(("Holy Mantle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Holy Mantle",ability(("Holy Mantle",2))).
ability(("Holy Mantle",2),static).
continuous(("Holy Mantle",2),1,filter(attached,anything),always).
change(("Holy Mantle",2),1,boost(2,2)).
change(("Holy Mantle",2),1,add(keyword("protection from creatures"))).
shield(keyword("protection from creatures"),protection,filter(self,type(creature))).

card("Holy Strength").
legal("Holy Strength").
mana_value("Holy Strength",1).
cost_symbol("Holy Strength",1,w).
identity("Holy Strength",w).
printed("Holy Strength",type(enchantment)).
printed("Holy Strength",subtype(enchantment,"Aura")).
printed("Holy Strength",color(w)).
printed("Holy Strength",keyword("enchant")).
printed("Holy Strength",ability(("Holy Strength",1))).
ability(("Holy Strength",1),static).
enchants(("Holy Strength",1)).
target(("Holy Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Holy Strength",ability(("Holy Strength",2))).
ability(("Holy Strength",2),static).
continuous(("Holy Strength",2),1,filter(attached,anything),always).
change(("Holy Strength",2),1,boost(1,2)).

card("Homarid").
legal("Homarid").
printed_size("Homarid",2,2).
mana_value("Homarid",3).
cost_symbol("Homarid",1,u).
identity("Homarid",u).
printed("Homarid",type(creature)).
printed("Homarid",subtype(creature,"Homarid")).
printed("Homarid",color(u)).
printed("Homarid",ability(("Homarid",1))).
ability(("Homarid",1),static).
on_entering(("Homarid",1)).
instruction(("Homarid",1),1,self,put("tide",1)).
printed("Homarid",ability(("Homarid",2))).
ability(("Homarid",2),triggered).
may_trigger(("Homarid",2),turn_begins(you)).
instruction(("Homarid",2),1,self,put("tide",1)).
printed("Homarid",ability(("Homarid",3))).
ability(("Homarid",3),static).
continuous(("Homarid",3),1,filter(self,anything),both(at_least(total(counters("tide"),filter(self,anything)),1),non(at_least(total(counters("tide"),filter(self,anything)),2)))).
change(("Homarid",3),1,boost(-1,-1)).
governs(("Homarid",3),unread(shrinking),filter(self,anything),always).
printed("Homarid",ability(("Homarid",4))).
ability(("Homarid",4),static).
continuous(("Homarid",4),1,filter(self,anything),both(at_least(total(counters("tide"),filter(self,anything)),3),non(at_least(total(counters("tide"),filter(self,anything)),4)))).
change(("Homarid",4),1,boost(1,1)).
printed("Homarid",ability(("Homarid",5))).
ability(("Homarid",5),triggered).
may_trigger(("Homarid",5),counters).
instruction(("Homarid",5),1,all,might(counters)).
instruction(("Homarid",5),1,all,might(presence)).

card("Homarid Explorer").
legal("Homarid Explorer").
printed_size("Homarid Explorer",3,3).
mana_value("Homarid Explorer",4).
cost_symbol("Homarid Explorer",1,u).
identity("Homarid Explorer",u).
printed("Homarid Explorer",type(creature)).
printed("Homarid Explorer",subtype(creature,"Homarid")).
printed("Homarid Explorer",subtype(creature,"Scout")).
printed("Homarid Explorer",color(u)).
printed("Homarid Explorer",ability(("Homarid Explorer",1))).
ability(("Homarid Explorer",1),triggered).
targeted(("Homarid Explorer",1)).
triggers(("Homarid Explorer",1),enters(filter(self,anything))).
target(("Homarid Explorer",1),1,1,1,player(everyone)).
instruction(("Homarid Explorer",1),1,game,might(cards)).

card("Homarid Shaman").
legal("Homarid Shaman").
printed_size("Homarid Shaman",2,1).
mana_value("Homarid Shaman",4).
cost_symbol("Homarid Shaman",1,u).
cost_symbol("Homarid Shaman",2,u).
identity("Homarid Shaman",u).
printed("Homarid Shaman",type(creature)).
printed("Homarid Shaman",subtype(creature,"Homarid")).
printed("Homarid Shaman",subtype(creature,"Shaman")).
printed("Homarid Shaman",color(u)).
printed("Homarid Shaman",ability(("Homarid Shaman",1))).
ability(("Homarid Shaman",1),activated).
targeted(("Homarid Shaman",1)).
target(("Homarid Shaman",1),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("Homarid Shaman",1),1,slot(1),tap).

card("Homarid Spawning Bed").
legal("Homarid Spawning Bed").
mana_value("Homarid Spawning Bed",2).
cost_symbol("Homarid Spawning Bed",1,u).
cost_symbol("Homarid Spawning Bed",2,u).
identity("Homarid Spawning Bed",u).
printed("Homarid Spawning Bed",type(enchantment)).
printed("Homarid Spawning Bed",color(u)).
printed("Homarid Spawning Bed",ability(("Homarid Spawning Bed",1))).
ability(("Homarid Spawning Bed",1),activated).
cost(("Homarid Spawning Bed",1),give(sacrifice,1,filter(battlefield(everyone),both(color(u),type(creature))))).
instruction(("Homarid Spawning Bed",1),1,game,might(newcomers)).

card("Homarid Warrior").
legal("Homarid Warrior").
printed_size("Homarid Warrior",3,3).
mana_value("Homarid Warrior",5).
cost_symbol("Homarid Warrior",1,u).
identity("Homarid Warrior",u).
printed("Homarid Warrior",type(creature)).
printed("Homarid Warrior",subtype(creature,"Homarid")).
printed("Homarid Warrior",subtype(creature,"Warrior")).
printed("Homarid Warrior",color(u)).
printed("Homarid Warrior",ability(("Homarid Warrior",1))).
ability(("Homarid Warrior",1),activated).
lasting(("Homarid Warrior",1)).
on_source(("Homarid Warrior",1)).
continuous(("Homarid Warrior",1),1,filter(target,anything),always).
change(("Homarid Warrior",1),1,add(keyword("shroud"))).
instruction(("Homarid Warrior",1),1,self,might(tapped)).
instruction(("Homarid Warrior",1),1,self,might(untapping)).
instruction(("Homarid Warrior",1),1,self,might(brief(traits))).
instruction(("Homarid Warrior",1),2,self,tap).

card("Homesickness").
mana_value("Homesickness",6).
cost_symbol("Homesickness",1,u).
cost_symbol("Homesickness",2,u).
identity("Homesickness",u).
printed("Homesickness",type(instant)).
printed("Homesickness",color(u)).
printed("Homesickness",ability(("Homesickness",1))).
ability(("Homesickness",1),spell).
targeted(("Homesickness",1)).
target(("Homesickness",1),1,1,1,player(everyone)).
target(("Homesickness",1),2,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Homesickness",1),1,game,might(cards)).
instruction(("Homesickness",1),2,slot(2),tap).
instruction(("Homesickness",1),3,slot(1),might(untapping)).
instruction(("Homesickness",1),3,slot(2),might(untapping)).
instruction(("Homesickness",1),3,slot(1),might(counters)).
instruction(("Homesickness",1),3,slot(2),might(counters)).

card("Homestead Courage").
legal("Homestead Courage").
mana_value("Homestead Courage",1).
cost_symbol("Homestead Courage",1,w).
identity("Homestead Courage",w).
printed("Homestead Courage",type(sorcery)).
printed("Homestead Courage",color(w)).
printed("Homestead Courage",keyword("flashback")).
printed("Homestead Courage",ability(("Homestead Courage",1))).
ability(("Homestead Courage",1),spell).
targeted(("Homestead Courage",1)).
lasting(("Homestead Courage",1)).
continuous(("Homestead Courage",1),1,filter(target,anything),always).
change(("Homestead Courage",1),1,add(keyword("vigilance"))).
target(("Homestead Courage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Homestead Courage",1),1,slot(1),put("+1/+1",1)).
instruction(("Homestead Courage",1),2,slot(1),grant("vigilance")).

card("Homeward Path").
legal("Homeward Path").
printed("Homeward Path",type(land)).
printed("Homeward Path",ability(("Homeward Path",1))).
ability(("Homeward Path",1),activated).
tap_cost(("Homeward Path",1)).
adds(("Homeward Path",1),mana(c,1)).
instruction(("Homeward Path",1),1,game,might(mana)).
printed("Homeward Path",ability(("Homeward Path",2))).
ability(("Homeward Path",2),activated).
tap_cost(("Homeward Path",2)).
lasting(("Homeward Path",2)).
unmodelled(("Homeward Path",2),control,filter(battlefield(everyone),anything)).
instruction(("Homeward Path",2),1,all,might(control)).

card("Homicidal Brute").
legal("Homicidal Brute").
printed_size("Homicidal Brute",5,1).
mana_value("Homicidal Brute",3).
costless("Homicidal Brute").
identity("Homicidal Brute",u).
identity("Homicidal Brute",r).
printed("Homicidal Brute",type(creature)).
printed("Homicidal Brute",subtype(creature,"Human")).
printed("Homicidal Brute",subtype(creature,"Mutant")).
printed("Homicidal Brute",color(r)).
printed("Homicidal Brute",ability(("Homicidal Brute",1))).
ability(("Homicidal Brute",1),triggered).
may_trigger(("Homicidal Brute",1),turn_ends(you)).
triggers_if(("Homicidal Brute",1),unknown).
instruction(("Homicidal Brute",1),1,self,might(tapped)).
instruction(("Homicidal Brute",1),1,self,might(traits)).
instruction(("Homicidal Brute",1),1,self,might(size)).
instruction(("Homicidal Brute",1),1,self,might(presence)).
instruction(("Homicidal Brute",1),1,self,might(counters)).
face_of("Homicidal Brute","Civilized Scholar // Homicidal Brute",2).

card("Homicidal Seclusion").
legal("Homicidal Seclusion").
mana_value("Homicidal Seclusion",5).
cost_symbol("Homicidal Seclusion",1,b).
identity("Homicidal Seclusion",b).
printed("Homicidal Seclusion",type(enchantment)).
printed("Homicidal Seclusion",color(b)).
printed("Homicidal Seclusion",ability(("Homicidal Seclusion",1))).
ability(("Homicidal Seclusion",1),static).
unmodelled(("Homicidal Seclusion",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Homicidal Seclusion",1),keyword("lifelink"),filter(battlefield(everyone),anything)).

card("Homicide Investigator").
legal("Homicide Investigator").
printed_size("Homicide Investigator",2,2).
mana_value("Homicide Investigator",2).
cost_symbol("Homicide Investigator",1,b).
identity("Homicide Investigator",b).
printed("Homicide Investigator",type(creature)).
printed("Homicide Investigator",subtype(creature,"Human")).
printed("Homicide Investigator",subtype(creature,"Detective")).
printed("Homicide Investigator",color(b)).
printed("Homicide Investigator",ability(("Homicide Investigator",1))).
ability(("Homicide Investigator",1),triggered).
may_trigger(("Homicide Investigator",1),leaves(filter(except(battlefield(you),token),type(creature)))).
instruction(("Homicide Investigator",1),1,game,might(newcomers)).

card("Homing Lightning").
legal("Homing Lightning").
mana_value("Homing Lightning",4).
cost_symbol("Homing Lightning",1,r).
cost_symbol("Homing Lightning",2,r).
identity("Homing Lightning",r).
printed("Homing Lightning",type(instant)).
printed("Homing Lightning",color(r)).
printed("Homing Lightning",ability(("Homing Lightning",1))).
ability(("Homing Lightning",1),spell).
targeted(("Homing Lightning",1)).
target(("Homing Lightning",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Homing Lightning",1),1,all,might(damage)).
instruction(("Homing Lightning",1),1,game,might(life)).

card("Homing Sliver").
legal("Homing Sliver").
printed_size("Homing Sliver",2,2).
mana_value("Homing Sliver",3).
cost_symbol("Homing Sliver",1,r).
identity("Homing Sliver",r).
printed("Homing Sliver",type(creature)).
printed("Homing Sliver",subtype(creature,"Sliver")).
printed("Homing Sliver",color(r)).
printed("Homing Sliver",keyword("slivercycling")).
printed("Homing Sliver",ability(("Homing Sliver",1))).
ability(("Homing Sliver",1),static).
printed("Homing Sliver",ability(("Homing Sliver",2))).
ability(("Homing Sliver",2),activated).
cost(("Homing Sliver",2),give(discard,1,filter(self,anything))).
restriction(("Homing Sliver",2),elsewhere).

card("Homunculus").
token_card("Homunculus").
printed("Homunculus",type(creature)).
printed("Homunculus",subtype(creature,"Homunculus")).
printed("Homunculus",color(u)).
variant("Homunculus","Homunculus (2/2 blue)").
variant("Homunculus","Homunculus (0/1 blue)").
printed("Homunculus",ability(("Homunculus",0))).
ability(("Homunculus",0),static).
unmodelled(("Homunculus",0),size,filter(self,anything)).
unmodelled(("Homunculus",0),type(artifact),filter(self,anything)).

card("Homunculus (0/1 blue)").
true_name("Homunculus (0/1 blue)","Homunculus").
token_card("Homunculus (0/1 blue)").
printed_size("Homunculus (0/1 blue)",0,1).
printed("Homunculus (0/1 blue)",type(artifact)).
printed("Homunculus (0/1 blue)",type(creature)).
printed("Homunculus (0/1 blue)",subtype(creature,"Homunculus")).
printed("Homunculus (0/1 blue)",color(u)).

card("Homunculus (2/2 blue)").
true_name("Homunculus (2/2 blue)","Homunculus").
token_card("Homunculus (2/2 blue)").
printed_size("Homunculus (2/2 blue)",2,2).
printed("Homunculus (2/2 blue)",type(creature)).
printed("Homunculus (2/2 blue)",subtype(creature,"Homunculus")).
printed("Homunculus (2/2 blue)",color(u)).

card("Homunculus Horde").
legal("Homunculus Horde").
printed_size("Homunculus Horde",2,2).
mana_value("Homunculus Horde",4).
cost_symbol("Homunculus Horde",1,u).
identity("Homunculus Horde",u).
printed("Homunculus Horde",type(creature)).
printed("Homunculus Horde",subtype(creature,"Homunculus")).
printed("Homunculus Horde",color(u)).
printed("Homunculus Horde",ability(("Homunculus Horde",1))).
ability(("Homunculus Horde",1),triggered).
may_trigger(("Homunculus Horde",1),drawing).
instruction(("Homunculus Horde",1),1,future,might(anything)).

card("Homura, Human Ascendant").
legal("Homura, Human Ascendant").
printed_size("Homura, Human Ascendant",4,4).
mana_value("Homura, Human Ascendant",6).
cost_symbol("Homura, Human Ascendant",1,r).
cost_symbol("Homura, Human Ascendant",2,r).
identity("Homura, Human Ascendant",r).
printed("Homura, Human Ascendant",supertype(legendary)).
printed("Homura, Human Ascendant",type(creature)).
printed("Homura, Human Ascendant",subtype(creature,"Human")).
printed("Homura, Human Ascendant",subtype(creature,"Monk")).
printed("Homura, Human Ascendant",color(r)).
printed("Homura, Human Ascendant",ability(("Homura, Human Ascendant",1))).
ability(("Homura, Human Ascendant",1),static).
printed("Homura, Human Ascendant",ability(("Homura, Human Ascendant",2))).
ability(("Homura, Human Ascendant",2),triggered).
triggers(("Homura, Human Ascendant",2),dies(filter(self,anything))).
instruction(("Homura, Human Ascendant",2),1,future,might(anything)).
face_of("Homura, Human Ascendant","Homura, Human Ascendant // Homura's Essence",1).

card("Homura's Essence").
legal("Homura's Essence").
mana_value("Homura's Essence",6).
cost_symbol("Homura's Essence",1,r).
cost_symbol("Homura's Essence",2,r).
identity("Homura's Essence",r).
printed("Homura's Essence",supertype(legendary)).
printed("Homura's Essence",type(enchantment)).
printed("Homura's Essence",color(r)).
printed("Homura's Essence",ability(("Homura's Essence",1))).
ability(("Homura's Essence",1),static).
ability(("Homura's Essence",2),activated).
lasting(("Homura's Essence",2)).
on_source(("Homura's Essence",2)).
continuous(("Homura's Essence",2),1,filter(target,anything),always).
change(("Homura's Essence",2),1,boost(1,0)).
instruction(("Homura's Essence",2),1,self,boost(1,0)).
continuous(("Homura's Essence",1),1,filter(battlefield(you),type(creature)),always).
change(("Homura's Essence",1),1,boost(2,2)).
change(("Homura's Essence",1),1,add(keyword("flying"))).
change(("Homura's Essence",1),1,add(ability(("Homura's Essence",2)))).
face_of("Homura's Essence","Homura, Human Ascendant // Homura's Essence",2).

card("Honden of Cleansing Fire").
legal("Honden of Cleansing Fire").
mana_value("Honden of Cleansing Fire",4).
cost_symbol("Honden of Cleansing Fire",1,w).
identity("Honden of Cleansing Fire",w).
printed("Honden of Cleansing Fire",supertype(legendary)).
printed("Honden of Cleansing Fire",type(enchantment)).
printed("Honden of Cleansing Fire",subtype(enchantment,"Shrine")).
printed("Honden of Cleansing Fire",color(w)).
printed("Honden of Cleansing Fire",ability(("Honden of Cleansing Fire",1))).
ability(("Honden of Cleansing Fire",1),triggered).
may_trigger(("Honden of Cleansing Fire",1),turn_begins(you)).
instruction(("Honden of Cleansing Fire",1),1,game,might(life)).

card("Honden of Infinite Rage").
legal("Honden of Infinite Rage").
mana_value("Honden of Infinite Rage",3).
cost_symbol("Honden of Infinite Rage",1,r).
identity("Honden of Infinite Rage",r).
printed("Honden of Infinite Rage",supertype(legendary)).
printed("Honden of Infinite Rage",type(enchantment)).
printed("Honden of Infinite Rage",subtype(enchantment,"Shrine")).
printed("Honden of Infinite Rage",color(r)).
printed("Honden of Infinite Rage",ability(("Honden of Infinite Rage",1))).
ability(("Honden of Infinite Rage",1),triggered).
targeted(("Honden of Infinite Rage",1)).
may_trigger(("Honden of Infinite Rage",1),turn_begins(you)).
target(("Honden of Infinite Rage",1),1,1,1,any).
instruction(("Honden of Infinite Rage",1),1,slot(1),might(damage)).
instruction(("Honden of Infinite Rage",1),1,game,might(life)).

card("Honden of Life's Web").
legal("Honden of Life's Web").
mana_value("Honden of Life's Web",5).
cost_symbol("Honden of Life's Web",1,g).
identity("Honden of Life's Web",g).
printed("Honden of Life's Web",supertype(legendary)).
printed("Honden of Life's Web",type(enchantment)).
printed("Honden of Life's Web",subtype(enchantment,"Shrine")).
printed("Honden of Life's Web",color(g)).
printed("Honden of Life's Web",ability(("Honden of Life's Web",1))).
ability(("Honden of Life's Web",1),triggered).
may_trigger(("Honden of Life's Web",1),turn_begins(you)).
instruction(("Honden of Life's Web",1),1,game,might(newcomers)).

card("Honden of Night's Reach").
legal("Honden of Night's Reach").
mana_value("Honden of Night's Reach",4).
cost_symbol("Honden of Night's Reach",1,b).
identity("Honden of Night's Reach",b).
printed("Honden of Night's Reach",supertype(legendary)).
printed("Honden of Night's Reach",type(enchantment)).
printed("Honden of Night's Reach",subtype(enchantment,"Shrine")).
printed("Honden of Night's Reach",color(b)).
printed("Honden of Night's Reach",ability(("Honden of Night's Reach",1))).
ability(("Honden of Night's Reach",1),triggered).
targeted(("Honden of Night's Reach",1)).
may_trigger(("Honden of Night's Reach",1),turn_begins(you)).
target(("Honden of Night's Reach",1),1,1,1,player(opponents)).
instruction(("Honden of Night's Reach",1),1,game,might(cards)).

card("Honden of Seeing Winds").
legal("Honden of Seeing Winds").
mana_value("Honden of Seeing Winds",5).
cost_symbol("Honden of Seeing Winds",1,u).
identity("Honden of Seeing Winds",u).
printed("Honden of Seeing Winds",supertype(legendary)).
printed("Honden of Seeing Winds",type(enchantment)).
printed("Honden of Seeing Winds",subtype(enchantment,"Shrine")).
printed("Honden of Seeing Winds",color(u)).
printed("Honden of Seeing Winds",ability(("Honden of Seeing Winds",1))).
ability(("Honden of Seeing Winds",1),triggered).
may_trigger(("Honden of Seeing Winds",1),turn_begins(you)).
instruction(("Honden of Seeing Winds",1),1,game,might(cards)).

card("Honed Khopesh").
legal("Honed Khopesh").
mana_value("Honed Khopesh",1).
printed("Honed Khopesh",type(artifact)).
printed("Honed Khopesh",subtype(artifact,"Equipment")).
printed("Honed Khopesh",keyword("equip")).
printed("Honed Khopesh",ability(("Honed Khopesh",1))).
ability(("Honed Khopesh",1),static).
continuous(("Honed Khopesh",1),1,filter(attached,anything),always).
change(("Honed Khopesh",1),1,boost(1,1)).
printed("Honed Khopesh",ability(("Honed Khopesh",2))).
ability(("Honed Khopesh",2),activated).
targeted(("Honed Khopesh",2)).
target(("Honed Khopesh",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Honed Khopesh",2),1,slot(1),attach).

card("Honest Rutstein").
legal("Honest Rutstein").
printed_size("Honest Rutstein",3,2).
mana_value("Honest Rutstein",3).
cost_symbol("Honest Rutstein",1,b).
cost_symbol("Honest Rutstein",2,g).
identity("Honest Rutstein",b).
identity("Honest Rutstein",g).
printed("Honest Rutstein",supertype(legendary)).
printed("Honest Rutstein",type(creature)).
printed("Honest Rutstein",subtype(creature,"Human")).
printed("Honest Rutstein",subtype(creature,"Warlock")).
printed("Honest Rutstein",color(b)).
printed("Honest Rutstein",color(g)).
printed("Honest Rutstein",ability(("Honest Rutstein",1))).
ability(("Honest Rutstein",1),triggered).
targeted(("Honest Rutstein",1)).
triggers(("Honest Rutstein",1),enters(filter(self,anything))).
target(("Honest Rutstein",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Honest Rutstein",1),1,slot(1),might(presence)).
instruction(("Honest Rutstein",1),1,game,might(cards)).
printed("Honest Rutstein",ability(("Honest Rutstein",2))).
ability(("Honest Rutstein",2),static).

card("Honest Work").
mana_value("Honest Work",1).
cost_symbol("Honest Work",1,u).
identity("Honest Work",u).
printed("Honest Work",type(enchantment)).
printed("Honest Work",subtype(enchantment,"Aura")).
printed("Honest Work",color(u)).
printed("Honest Work",keyword("enchant")).
printed("Honest Work",ability(("Honest Work",1))).
ability(("Honest Work",1),static).
enchants(("Honest Work",1)).
target(("Honest Work",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
printed("Honest Work",ability(("Honest Work",2))).
ability(("Honest Work",2),triggered).
triggers(("Honest Work",2),enters(filter(self,anything))).
instruction(("Honest Work",2),1,all,might(tapped)).
instruction(("Honest Work",2),1,all,might(counters)).
instruction(("Honest Work",2),1,all,might(presence)).
printed("Honest Work",ability(("Honest Work",3))).
ability(("Honest Work",3),static).
ability(("Honest Work",4),activated).
tap_cost(("Honest Work",4)).
adds(("Honest Work",4),mana(c,1)).
instruction(("Honest Work",4),1,game,might(mana)).
continuous(("Honest Work",3),1,filter(attached,anything),always).
change(("Honest Work",3),1,clear(abilities)).
change(("Honest Work",3),1,clear(subtypes(creature))).
change(("Honest Work",3),1,add(subtype(creature,"Citizen"))).
change(("Honest Work",3),1,set_size(1,1)).
change(("Honest Work",3),1,add(ability(("Honest Work",4)))).
unmodelled(("Honest Work",3),name,filter(attached,anything)).
governs(("Honest Work",3),unread(shrinking),filter(attached,anything),always).

card("Honey Mammoth").
legal("Honey Mammoth").
printed_size("Honey Mammoth",6,6).
mana_value("Honey Mammoth",6).
cost_symbol("Honey Mammoth",1,g).
cost_symbol("Honey Mammoth",2,g).
identity("Honey Mammoth",g).
printed("Honey Mammoth",type(creature)).
printed("Honey Mammoth",subtype(creature,"Elephant")).
printed("Honey Mammoth",color(g)).
printed("Honey Mammoth",ability(("Honey Mammoth",1))).
ability(("Honey Mammoth",1),triggered).
triggers(("Honey Mammoth",1),enters(filter(self,anything))).
instruction(("Honey Mammoth",1),1,players(you),gain_life(4)).

card("Honeymoon Hearse").
legal("Honeymoon Hearse").
printed_size("Honeymoon Hearse",5,5).
mana_value("Honeymoon Hearse",3).
cost_symbol("Honeymoon Hearse",1,r).
identity("Honeymoon Hearse",r).
printed("Honeymoon Hearse",type(artifact)).
printed("Honeymoon Hearse",subtype(artifact,"Vehicle")).
printed("Honeymoon Hearse",color(r)).
printed("Honeymoon Hearse",keyword("trample")).
printed("Honeymoon Hearse",ability(("Honeymoon Hearse",1))).
ability(("Honeymoon Hearse",1),activated).
lasting(("Honeymoon Hearse",1)).
on_source(("Honeymoon Hearse",1)).
continuous(("Honeymoon Hearse",1),1,filter(target,anything),always).
change(("Honeymoon Hearse",1),1,add(type(artifact))).
change(("Honeymoon Hearse",1),1,add(type(creature))).
cost(("Honeymoon Hearse",1),give(tap,2,filter(battlefield(you),type(creature)))).
instruction(("Honeymoon Hearse",1),1,self,begin(turn)).
instruction(("Honeymoon Hearse",1),1,self,otherwise(brief(traits))).
instruction(("Honeymoon Hearse",1),1,self,otherwise(brief(size))).
instruction(("Honeymoon Hearse",1),1,self,otherwise(presence)).
instruction(("Honeymoon Hearse",1),1,self,otherwise(counters)).

card("HONK!").
mana_value("HONK!",1).
cost_symbol("HONK!",1,g).
identity("HONK!",g).
printed("HONK!",type(instant)).
printed("HONK!",color(g)).
printed("HONK!",ability(("HONK!",1))).
ability(("HONK!",1),spell).
targeted(("HONK!",1)).
mode_target(("HONK!",1),1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
mode_target(("HONK!",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("HONK!",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("HONK!",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("HONK!",1),1,modal).
instruction(("HONK!",1),1,slot(1),might(presence)).
instruction(("HONK!",1),1,game,might(cards)).
instruction(("HONK!",1),1,game,might(newcomers)).
instruction(("HONK!",1),1,slot(1),might(counters)).

card("Honor").
legal("Honor").
mana_value("Honor",1).
cost_symbol("Honor",1,w).
identity("Honor",w).
printed("Honor",type(sorcery)).
printed("Honor",color(w)).
printed("Honor",ability(("Honor",1))).
ability(("Honor",1),spell).
targeted(("Honor",1)).
target(("Honor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Honor",1),1,slot(1),put("+1/+1",1)).
instruction(("Honor",1),2,game,draw).

card("Honor Guard").
legal("Honor Guard").
printed_size("Honor Guard",1,1).
mana_value("Honor Guard",1).
cost_symbol("Honor Guard",1,w).
identity("Honor Guard",w).
printed("Honor Guard",type(creature)).
printed("Honor Guard",subtype(creature,"Human")).
printed("Honor Guard",subtype(creature,"Soldier")).
printed("Honor Guard",color(w)).
printed("Honor Guard",ability(("Honor Guard",1))).
ability(("Honor Guard",1),activated).
lasting(("Honor Guard",1)).
on_source(("Honor Guard",1)).
continuous(("Honor Guard",1),1,filter(target,anything),always).
change(("Honor Guard",1),1,boost(0,1)).
instruction(("Honor Guard",1),1,self,boost(0,1)).

card("Honor of the Pure").
legal("Honor of the Pure").
mana_value("Honor of the Pure",2).
cost_symbol("Honor of the Pure",1,w).
identity("Honor of the Pure",w).
printed("Honor of the Pure",type(enchantment)).
printed("Honor of the Pure",color(w)).
printed("Honor of the Pure",ability(("Honor of the Pure",1))).
ability(("Honor of the Pure",1),static).
continuous(("Honor of the Pure",1),1,filter(battlefield(you),both(color(w),type(creature))),always).
change(("Honor of the Pure",1),1,boost(1,1)).

card("Honor the Fallen").
legal("Honor the Fallen").
mana_value("Honor the Fallen",2).
cost_symbol("Honor the Fallen",1,w).
identity("Honor the Fallen",w).
printed("Honor the Fallen",type(instant)).
printed("Honor the Fallen",color(w)).
printed("Honor the Fallen",ability(("Honor the Fallen",1))).
ability(("Honor the Fallen",1),spell).
instruction(("Honor the Fallen",1),1,game,might(cards)).
instruction(("Honor the Fallen",1),1,game,might(life)).

card("Honor the God-Pharaoh").
legal("Honor the God-Pharaoh").
mana_value("Honor the God-Pharaoh",3).
cost_symbol("Honor the God-Pharaoh",1,r).
identity("Honor the God-Pharaoh",r).
printed("Honor the God-Pharaoh",type(sorcery)).
printed("Honor the God-Pharaoh",color(r)).
printed("Honor the God-Pharaoh",ability(("Honor the God-Pharaoh",1))).
ability(("Honor the God-Pharaoh",1),spell).
lasting(("Honor the God-Pharaoh",1)).
continuous(("Honor the God-Pharaoh",1),1,filter(target,anything),always).
change(("Honor the God-Pharaoh",1),1,add(subtype(creature,"Zombie"))).
on_casting(("Honor the God-Pharaoh",1)).
cost(("Honor the God-Pharaoh",1),give(discard,1,filter(hand(you),anything))).
instruction(("Honor the God-Pharaoh",1),1,game,draw).
instruction(("Honor the God-Pharaoh",1),2,all,might(counters)).
instruction(("Honor the God-Pharaoh",1),2,game,might(newcomers)).

card("Honor the Past").
mana_value("Honor the Past",3).
cost_symbol("Honor the Past",1,w).
identity("Honor the Past",w).
printed("Honor the Past",type(sorcery)).
printed("Honor the Past",color(w)).
printed("Honor the Past",ability(("Honor the Past",1))).
ability(("Honor the Past",1),spell).
targeted(("Honor the Past",1)).
lasting(("Honor the Past",1)).
continuous(("Honor the Past",1),1,filter(target,anything),always).
change(("Honor the Past",1),1,clear(types)).
change(("Honor the Past",1),1,add(type(artifact))).
target(("Honor the Past",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,7)))))).
instruction(("Honor the Past",1),1,future,might(anything)).

card("Honor Troll").
legal("Honor Troll").
printed_size("Honor Troll",2,3).
mana_value("Honor Troll",3).
cost_symbol("Honor Troll",1,g).
identity("Honor Troll",g).
printed("Honor Troll",type(creature)).
printed("Honor Troll",subtype(creature,"Troll")).
printed("Honor Troll",subtype(creature,"Druid")).
printed("Honor Troll",color(g)).
printed("Honor Troll",keyword("vigilance")).
printed("Honor Troll",ability(("Honor Troll",1))).
ability(("Honor Troll",1),static).
governs(("Honor Troll",1),unread(life),all,always).
printed("Honor Troll",ability(("Honor Troll",2))).
ability(("Honor Troll",2),static).
continuous(("Honor Troll",2),1,filter(self,anything),at_least(stat(you,"life"),25)).
change(("Honor Troll",2),1,boost(2,1)).

card("Honor-Worn Shaku").
legal("Honor-Worn Shaku").
mana_value("Honor-Worn Shaku",3).
printed("Honor-Worn Shaku",type(artifact)).
printed("Honor-Worn Shaku",ability(("Honor-Worn Shaku",1))).
ability(("Honor-Worn Shaku",1),activated).
tap_cost(("Honor-Worn Shaku",1)).
adds(("Honor-Worn Shaku",1),mana(c,1)).
instruction(("Honor-Worn Shaku",1),1,game,might(mana)).
printed("Honor-Worn Shaku",ability(("Honor-Worn Shaku",2))).
ability(("Honor-Worn Shaku",2),activated).
cost(("Honor-Worn Shaku",2),give(tap,1,filter(battlefield(you),supertype(legendary)))).
instruction(("Honor-Worn Shaku",2),1,self,untap).

card("Honorable Passage").
legal("Honorable Passage").
mana_value("Honorable Passage",2).
cost_symbol("Honorable Passage",1,w).
identity("Honorable Passage",w).
printed("Honorable Passage",type(instant)).
printed("Honorable Passage",color(w)).
printed("Honorable Passage",ability(("Honorable Passage",1))).
ability(("Honorable Passage",1),spell).
targeted(("Honorable Passage",1)).
target(("Honorable Passage",1),1,1,1,any).
instruction(("Honorable Passage",1),1,future,might(damage)).
instruction(("Honorable Passage",1),1,game,might(life)).
instruction(("Honorable Passage",1),1,future,might(shield)).
instruction(("Honorable Passage",1),1,all,might(damage)).

card("Honorable Scout").
legal("Honorable Scout").
printed_size("Honorable Scout",1,1).
mana_value("Honorable Scout",1).
cost_symbol("Honorable Scout",1,w).
identity("Honorable Scout",w).
printed("Honorable Scout",type(creature)).
printed("Honorable Scout",subtype(creature,"Human")).
printed("Honorable Scout",subtype(creature,"Soldier")).
printed("Honorable Scout",subtype(creature,"Scout")).
printed("Honorable Scout",color(w)).
printed("Honorable Scout",ability(("Honorable Scout",1))).
ability(("Honorable Scout",1),triggered).
targeted(("Honorable Scout",1)).
triggers(("Honorable Scout",1),enters(filter(self,anything))).
target(("Honorable Scout",1),1,1,1,unknown).
instruction(("Honorable Scout",1),1,game,might(life)).

card("Honorbound Page").
printed_size("Honorbound Page",3,3).
mana_value("Honorbound Page",4).
cost_symbol("Honorbound Page",1,w).
identity("Honorbound Page",w).
printed("Honorbound Page",type(creature)).
printed("Honorbound Page",subtype(creature,"Cat")).
printed("Honorbound Page",subtype(creature,"Cleric")).
printed("Honorbound Page",color(w)).
printed("Honorbound Page",keyword("first strike")).
printed("Honorbound Page",ability(("Honorbound Page",1))).
ability(("Honorbound Page",1),static).
face_of("Honorbound Page","Honorbound Page // Forum's Favor",1).

card("Honored Crop-Captain").
legal("Honored Crop-Captain").
printed_size("Honored Crop-Captain",3,2).
mana_value("Honored Crop-Captain",2).
cost_symbol("Honored Crop-Captain",1,r).
cost_symbol("Honored Crop-Captain",2,w).
identity("Honored Crop-Captain",w).
identity("Honored Crop-Captain",r).
printed("Honored Crop-Captain",type(creature)).
printed("Honored Crop-Captain",subtype(creature,"Human")).
printed("Honored Crop-Captain",subtype(creature,"Warrior")).
printed("Honored Crop-Captain",color(w)).
printed("Honored Crop-Captain",color(r)).
printed("Honored Crop-Captain",ability(("Honored Crop-Captain",1))).
ability(("Honored Crop-Captain",1),triggered).
lasting(("Honored Crop-Captain",1)).
unmodelled(("Honored Crop-Captain",1),size,filter(only(except(battlefield(everyone),self),attacking),type(creature))).

card("Honored Dreyleader").
legal("Honored Dreyleader").
printed_size("Honored Dreyleader",1,1).
mana_value("Honored Dreyleader",3).
cost_symbol("Honored Dreyleader",1,g).
identity("Honored Dreyleader",g).
printed("Honored Dreyleader",type(creature)).
printed("Honored Dreyleader",subtype(creature,"Squirrel")).
printed("Honored Dreyleader",subtype(creature,"Warrior")).
printed("Honored Dreyleader",color(g)).
printed("Honored Dreyleader",keyword("trample")).
printed("Honored Dreyleader",ability(("Honored Dreyleader",1))).
ability(("Honored Dreyleader",1),triggered).
triggers(("Honored Dreyleader",1),enters(filter(self,anything))).
instruction(("Honored Dreyleader",1),1,self,might(counters)).
printed("Honored Dreyleader",ability(("Honored Dreyleader",2))).
ability(("Honored Dreyleader",2),triggered).
triggers(("Honored Dreyleader",2),enters(filter(except(battlefield(you),self),either(subtype(creature,"Squirrel"),subtype(artifact,"Food"))))).
instruction(("Honored Dreyleader",2),1,self,put("+1/+1",1)).

card("Honored Heirloom").
legal("Honored Heirloom").
mana_value("Honored Heirloom",3).
printed("Honored Heirloom",type(artifact)).
printed("Honored Heirloom",ability(("Honored Heirloom",1))).
ability(("Honored Heirloom",1),activated).
tap_cost(("Honored Heirloom",1)).
adds(("Honored Heirloom",1),mana(any_color,1)).
instruction(("Honored Heirloom",1),1,game,might(mana)).
printed("Honored Heirloom",ability(("Honored Heirloom",2))).
ability(("Honored Heirloom",2),activated).
tap_cost(("Honored Heirloom",2)).
targeted(("Honored Heirloom",2)).
target(("Honored Heirloom",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Honored Heirloom",2),1,slot(1),move(exile)).

card("Honored Hierarch").
legal("Honored Hierarch").
printed_size("Honored Hierarch",1,1).
mana_value("Honored Hierarch",1).
cost_symbol("Honored Hierarch",1,g).
identity("Honored Hierarch",g).
printed("Honored Hierarch",type(creature)).
printed("Honored Hierarch",subtype(creature,"Human")).
printed("Honored Hierarch",subtype(creature,"Druid")).
printed("Honored Hierarch",color(g)).
printed("Honored Hierarch",keyword("renown")).
printed("Honored Hierarch",ability(("Honored Hierarch",1))).
ability(("Honored Hierarch",1),static).
ability(("Honored Hierarch",2),activated).
tap_cost(("Honored Hierarch",2)).
adds(("Honored Hierarch",2),mana(any_color,1)).
instruction(("Honored Hierarch",2),1,game,might(mana)).
continuous(("Honored Hierarch",1),1,filter(self,anything),exists(filter(only(self,mark("renowned")),anything))).
change(("Honored Hierarch",1),1,add(keyword("vigilance"))).
change(("Honored Hierarch",1),1,add(ability(("Honored Hierarch",2)))).

card("Honored Hydra").
legal("Honored Hydra").
printed_size("Honored Hydra",6,6).
mana_value("Honored Hydra",6).
cost_symbol("Honored Hydra",1,g).
identity("Honored Hydra",g).
printed("Honored Hydra",type(creature)).
printed("Honored Hydra",subtype(creature,"Snake")).
printed("Honored Hydra",subtype(creature,"Hydra")).
printed("Honored Hydra",color(g)).
printed("Honored Hydra",keyword("trample")).
printed("Honored Hydra",keyword("embalm")).

card("Honored Hydra Token").
true_name("Honored Hydra Token","Honored Hydra").
token_card("Honored Hydra Token").
printed_size("Honored Hydra Token",6,6).
printed("Honored Hydra Token",type(creature)).
printed("Honored Hydra Token",subtype(creature,"Zombie")).
printed("Honored Hydra Token",subtype(creature,"Snake")).
printed("Honored Hydra Token",subtype(creature,"Hydra")).
printed("Honored Hydra Token",color(w)).
printed("Honored Hydra Token",keyword("trample")).

card("Honored Knight-Captain").
legal("Honored Knight-Captain").
printed_size("Honored Knight-Captain",1,1).
mana_value("Honored Knight-Captain",2).
cost_symbol("Honored Knight-Captain",1,w).
identity("Honored Knight-Captain",w).
printed("Honored Knight-Captain",type(creature)).
printed("Honored Knight-Captain",subtype(creature,"Human")).
printed("Honored Knight-Captain",subtype(creature,"Advisor")).
printed("Honored Knight-Captain",subtype(creature,"Knight")).
printed("Honored Knight-Captain",color(w)).
printed("Honored Knight-Captain",ability(("Honored Knight-Captain",1))).
ability(("Honored Knight-Captain",1),triggered).
triggers(("Honored Knight-Captain",1),enters(filter(self,anything))).
instruction(("Honored Knight-Captain",1),1,game,might(newcomers)).
printed("Honored Knight-Captain",ability(("Honored Knight-Captain",2))).
ability(("Honored Knight-Captain",2),activated).
cost(("Honored Knight-Captain",2),give(sacrifice,1,filter(self,anything))).
instruction(("Honored Knight-Captain",2),1,future,might(anything)).

card("Honor's Reward").
legal("Honor's Reward").
mana_value("Honor's Reward",3).
cost_symbol("Honor's Reward",1,w).
identity("Honor's Reward",w).
printed("Honor's Reward",type(instant)).
printed("Honor's Reward",color(w)).
printed("Honor's Reward",ability(("Honor's Reward",1))).
ability(("Honor's Reward",1),spell).
instruction(("Honor's Reward",1),1,players(you),gain_life(4)).
instruction(("Honor's Reward",1),2,all,might(counters)).
instruction(("Honor's Reward",1),2,game,might(newcomers)).

card("Hooded Assassin").
legal("Hooded Assassin").
printed_size("Hooded Assassin",1,2).
mana_value("Hooded Assassin",3).
cost_symbol("Hooded Assassin",1,b).
identity("Hooded Assassin",b).
printed("Hooded Assassin",type(creature)).
printed("Hooded Assassin",subtype(creature,"Human")).
printed("Hooded Assassin",subtype(creature,"Assassin")).
printed("Hooded Assassin",color(b)).
printed("Hooded Assassin",ability(("Hooded Assassin",1))).
ability(("Hooded Assassin",1),triggered).
targeted(("Hooded Assassin",1)).
triggers(("Hooded Assassin",1),enters(filter(self,anything))).
mode_target(("Hooded Assassin",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Hooded Assassin",1),1,0,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Hooded Assassin",1),1,modal).
instruction(("Hooded Assassin",1),1,self,might(counters)).
instruction(("Hooded Assassin",1),1,slot(1),might(presence)).
instruction(("Hooded Assassin",1),1,game,might(cards)).

card("Hooded Blightfang").
legal("Hooded Blightfang").
printed_size("Hooded Blightfang",1,4).
mana_value("Hooded Blightfang",3).
cost_symbol("Hooded Blightfang",1,b).
identity("Hooded Blightfang",b).
printed("Hooded Blightfang",type(creature)).
printed("Hooded Blightfang",subtype(creature,"Snake")).
printed("Hooded Blightfang",color(b)).
printed("Hooded Blightfang",keyword("deathtouch")).
printed("Hooded Blightfang",ability(("Hooded Blightfang",1))).
ability(("Hooded Blightfang",1),triggered).
printed("Hooded Blightfang",ability(("Hooded Blightfang",2))).
ability(("Hooded Blightfang",2),triggered).
may_trigger(("Hooded Blightfang",2),damage).
instruction(("Hooded Blightfang",2),1,all,might(presence)).
instruction(("Hooded Blightfang",2),1,game,might(cards)).

card("Hooded Brawler").
legal("Hooded Brawler").
printed_size("Hooded Brawler",3,2).
mana_value("Hooded Brawler",3).
cost_symbol("Hooded Brawler",1,g).
identity("Hooded Brawler",g).
printed("Hooded Brawler",type(creature)).
printed("Hooded Brawler",subtype(creature,"Snake")).
printed("Hooded Brawler",subtype(creature,"Warrior")).
printed("Hooded Brawler",color(g)).
printed("Hooded Brawler",ability(("Hooded Brawler",1))).
ability(("Hooded Brawler",1),static).
ability(("Hooded Brawler",2),static).
lasting(("Hooded Brawler",2)).
continuous(("Hooded Brawler",2),1,filter(target,anything),always).
change(("Hooded Brawler",2),1,boost(2,2)).

card("Hooded Horror").
legal("Hooded Horror").
printed_size("Hooded Horror",4,4).
mana_value("Hooded Horror",5).
cost_symbol("Hooded Horror",1,b).
identity("Hooded Horror",b).
printed("Hooded Horror",type(creature)).
printed("Hooded Horror",subtype(creature,"Horror")).
printed("Hooded Horror",color(b)).
printed("Hooded Horror",ability(("Hooded Horror",1))).
ability(("Hooded Horror",1),static).

card("Hooded Hydra").
legal("Hooded Hydra").
printed_size("Hooded Hydra",0,0).
mana_value("Hooded Hydra",2).
cost_symbol("Hooded Hydra",1,g).
cost_symbol("Hooded Hydra",2,g).
identity("Hooded Hydra",g).
printed("Hooded Hydra",type(creature)).
printed("Hooded Hydra",subtype(creature,"Snake")).
printed("Hooded Hydra",subtype(creature,"Hydra")).
printed("Hooded Hydra",color(g)).
printed("Hooded Hydra",keyword("morph")).
printed("Hooded Hydra",ability(("Hooded Hydra",1))).
ability(("Hooded Hydra",1),static).
on_entering(("Hooded Hydra",1)).
instruction(("Hooded Hydra",1),1,self,put("+1/+1",x)).
printed("Hooded Hydra",ability(("Hooded Hydra",2))).
ability(("Hooded Hydra",2),triggered).
triggers(("Hooded Hydra",2),dies(filter(self,anything))).
instruction(("Hooded Hydra",2),1,game,might(newcomers)).
printed("Hooded Hydra",ability(("Hooded Hydra",3))).
ability(("Hooded Hydra",3),static).
x_symbols("Hooded Hydra",1).
frail("Hooded Hydra").

card("Hooded Kavu").
legal("Hooded Kavu").
printed_size("Hooded Kavu",2,2).
mana_value("Hooded Kavu",3).
cost_symbol("Hooded Kavu",1,r).
identity("Hooded Kavu",b).
identity("Hooded Kavu",r).
printed("Hooded Kavu",type(creature)).
printed("Hooded Kavu",subtype(creature,"Kavu")).
printed("Hooded Kavu",color(r)).
printed("Hooded Kavu",ability(("Hooded Kavu",1))).
ability(("Hooded Kavu",1),activated).
lasting(("Hooded Kavu",1)).
on_source(("Hooded Kavu",1)).
continuous(("Hooded Kavu",1),1,filter(target,anything),always).
change(("Hooded Kavu",1),1,add(keyword("fear"))).
instruction(("Hooded Kavu",1),1,self,grant("fear")).

card("Hoodwink").
legal("Hoodwink").
mana_value("Hoodwink",2).
cost_symbol("Hoodwink",1,u).
identity("Hoodwink",u).
printed("Hoodwink",type(instant)).
printed("Hoodwink",color(u)).
printed("Hoodwink",ability(("Hoodwink",1))).
ability(("Hoodwink",1),spell).
targeted(("Hoodwink",1)).
target(("Hoodwink",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(enchantment)),type(land))))).
instruction(("Hoodwink",1),1,slot(1),move(bounce)).

card("Hoof Skulkin").
legal("Hoof Skulkin").
printed_size("Hoof Skulkin",2,2).
mana_value("Hoof Skulkin",3).
printed("Hoof Skulkin",type(artifact)).
printed("Hoof Skulkin",type(creature)).
printed("Hoof Skulkin",subtype(creature,"Scarecrow")).
printed("Hoof Skulkin",ability(("Hoof Skulkin",1))).
ability(("Hoof Skulkin",1),activated).
targeted(("Hoof Skulkin",1)).
lasting(("Hoof Skulkin",1)).
continuous(("Hoof Skulkin",1),1,filter(target,anything),always).
change(("Hoof Skulkin",1),1,boost(1,1)).
target(("Hoof Skulkin",1),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("Hoof Skulkin",1),1,slot(1),boost(1,1)).

card("Hoofprints of the Stag").
legal("Hoofprints of the Stag").
mana_value("Hoofprints of the Stag",2).
cost_symbol("Hoofprints of the Stag",1,w).
identity("Hoofprints of the Stag",w).
printed("Hoofprints of the Stag",type(kindred)).
printed("Hoofprints of the Stag",type(enchantment)).
printed("Hoofprints of the Stag",subtype(creature,"Elemental")).
printed("Hoofprints of the Stag",color(w)).
printed("Hoofprints of the Stag",ability(("Hoofprints of the Stag",1))).
ability(("Hoofprints of the Stag",1),triggered).
may_trigger(("Hoofprints of the Stag",1),drawing).
may_trigger(("Hoofprints of the Stag",1),turn_begins(you)).
instruction(("Hoofprints of the Stag",1),1,self,might(counters)).
printed("Hoofprints of the Stag",ability(("Hoofprints of the Stag",2))).
ability(("Hoofprints of the Stag",2),activated).
cost(("Hoofprints of the Stag",2),remove("hoofprint",4)).
restriction(("Hoofprints of the Stag",2),only_if(your_turn)).
instruction(("Hoofprints of the Stag",2),1,game,might(newcomers)).

card("Hook-Haunt Drifter").
legal("Hook-Haunt Drifter").
printed_size("Hook-Haunt Drifter",1,2).
mana_value("Hook-Haunt Drifter",2).
costless("Hook-Haunt Drifter").
identity("Hook-Haunt Drifter",u).
printed("Hook-Haunt Drifter",type(creature)).
printed("Hook-Haunt Drifter",subtype(creature,"Spirit")).
printed("Hook-Haunt Drifter",color(u)).
printed("Hook-Haunt Drifter",keyword("flying")).
printed("Hook-Haunt Drifter",ability(("Hook-Haunt Drifter",1))).
ability(("Hook-Haunt Drifter",1),static).
governs(("Hook-Haunt Drifter",1),unread(leaving),filter(self,anything),always).
face_of("Hook-Haunt Drifter","Baithook Angler // Hook-Haunt Drifter",2).

card("Hook Horror").
printed_size("Hook Horror",3,3).
mana_value("Hook Horror",5).
cost_symbol("Hook Horror",1,b).
identity("Hook Horror",b).
printed("Hook Horror",type(creature)).
printed("Hook Horror",subtype(creature,"Horror")).
printed("Hook Horror",color(b)).
printed("Hook Horror",ability(("Hook Horror",1))).
ability(("Hook Horror",1),triggered).
lasting(("Hook Horror",1)).
unmodelled(("Hook Horror",1),size,filter(target,anything)).
triggers(("Hook Horror",1),dies(filter(self,anything))).
instruction(("Hook Horror",1),1,future,might(anything)).

card("Hook Swords").
mana_value("Hook Swords",3).
cost_symbol("Hook Swords",1,r).
cost_symbol("Hook Swords",1,w).
identity("Hook Swords",w).
identity("Hook Swords",r).
printed("Hook Swords",type(artifact)).
printed("Hook Swords",subtype(artifact,"Equipment")).
printed("Hook Swords",color(w)).
printed("Hook Swords",color(r)).
printed("Hook Swords",keyword("equip")).
printed("Hook Swords",ability(("Hook Swords",1))).
ability(("Hook Swords",1),triggered).
triggers(("Hook Swords",1),enters(filter(self,anything))).
instruction(("Hook Swords",1),1,game,might(newcomers)).
instruction(("Hook Swords",1),1,all,might(traits)).
instruction(("Hook Swords",1),1,all,might(size)).
instruction(("Hook Swords",1),1,all,might(presence)).
printed("Hook Swords",ability(("Hook Swords",2))).
ability(("Hook Swords",2),static).
continuous(("Hook Swords",2),1,filter(attached,anything),your_turn).
change(("Hook Swords",2),1,boost(1,1)).
change(("Hook Swords",2),1,add(keyword("first strike"))).
printed("Hook Swords",ability(("Hook Swords",3))).
ability(("Hook Swords",3),activated).
targeted(("Hook Swords",3)).
target(("Hook Swords",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hook Swords",3),1,slot(1),attach).

card("Hookblade").
legal("Hookblade").
mana_value("Hookblade",2).
cost_symbol("Hookblade",1,w).
identity("Hookblade",w).
printed("Hookblade",type(artifact)).
printed("Hookblade",subtype(artifact,"Equipment")).
printed("Hookblade",color(w)).
printed("Hookblade",keyword("equip")).
printed("Hookblade",ability(("Hookblade",1))).
ability(("Hookblade",1),triggered).
targeted(("Hookblade",1)).
triggers(("Hookblade",1),enters(filter(self,anything))).
target(("Hookblade",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hookblade",1),1,all,might(traits)).
instruction(("Hookblade",1),1,all,might(size)).
instruction(("Hookblade",1),1,all,might(presence)).
printed("Hookblade",ability(("Hookblade",2))).
ability(("Hookblade",2),static).
continuous(("Hookblade",2),1,filter(attached,anything),always).
change(("Hookblade",2),1,boost(1,0)).
printed("Hookblade",ability(("Hookblade",3))).
ability(("Hookblade",3),static).
continuous(("Hookblade",3),1,filter(attached,anything),your_turn).
change(("Hookblade",3),1,add(keyword("flying"))).
printed("Hookblade",ability(("Hookblade",4))).
ability(("Hookblade",4),activated).
targeted(("Hookblade",4)).
target(("Hookblade",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hookblade",4),1,slot(1),attach).

card("Hookblade Veteran").
legal("Hookblade Veteran").
printed_size("Hookblade Veteran",1,2).
mana_value("Hookblade Veteran",1).
cost_symbol("Hookblade Veteran",1,u).
identity("Hookblade Veteran",u).
printed("Hookblade Veteran",type(creature)).
printed("Hookblade Veteran",subtype(creature,"Human")).
printed("Hookblade Veteran",subtype(creature,"Assassin")).
printed("Hookblade Veteran",color(u)).
printed("Hookblade Veteran",ability(("Hookblade Veteran",1))).
ability(("Hookblade Veteran",1),static).
continuous(("Hookblade Veteran",1),1,filter(self,anything),your_turn).
change(("Hookblade Veteran",1),1,add(keyword("flying"))).

card("Hookhand Mariner").
legal("Hookhand Mariner").
printed_size("Hookhand Mariner",4,4).
mana_value("Hookhand Mariner",4).
cost_symbol("Hookhand Mariner",1,g).
identity("Hookhand Mariner",g).
printed("Hookhand Mariner",type(creature)).
printed("Hookhand Mariner",subtype(creature,"Human")).
printed("Hookhand Mariner",subtype(creature,"Werewolf")).
printed("Hookhand Mariner",color(g)).
printed("Hookhand Mariner",keyword("daybound")).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Hookhand Mariner","Hookhand Mariner // Riphook Raider",1).

card("Hooting Mandrills").
legal("Hooting Mandrills").
printed_size("Hooting Mandrills",4,4).
mana_value("Hooting Mandrills",6).
cost_symbol("Hooting Mandrills",1,g).
identity("Hooting Mandrills",g).
printed("Hooting Mandrills",type(creature)).
printed("Hooting Mandrills",subtype(creature,"Ape")).
printed("Hooting Mandrills",color(g)).
printed("Hooting Mandrills",keyword("delve")).
printed("Hooting Mandrills",keyword("trample")).

card("Hop to It").
legal("Hop to It").
mana_value("Hop to It",3).
cost_symbol("Hop to It",1,w).
identity("Hop to It",w).
printed("Hop to It",type(sorcery)).
printed("Hop to It",color(w)).
printed("Hop to It",ability(("Hop to It",1))).
ability(("Hop to It",1),spell).
instruction(("Hop to It",1),1,game,might(newcomers)).

card("Hope Against Hope").
legal("Hope Against Hope").
mana_value("Hope Against Hope",3).
cost_symbol("Hope Against Hope",1,w).
identity("Hope Against Hope",w).
printed("Hope Against Hope",type(enchantment)).
printed("Hope Against Hope",subtype(enchantment,"Aura")).
printed("Hope Against Hope",color(w)).
printed("Hope Against Hope",keyword("enchant")).
printed("Hope Against Hope",ability(("Hope Against Hope",1))).
ability(("Hope Against Hope",1),static).
enchants(("Hope Against Hope",1)).
target(("Hope Against Hope",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Hope Against Hope",ability(("Hope Against Hope",2))).
ability(("Hope Against Hope",2),static).
continuous(("Hope Against Hope",2),1,filter(attached,anything),always).
change(("Hope Against Hope",2),1,boost(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Hope Against Hope",ability(("Hope Against Hope",3))).
ability(("Hope Against Hope",3),static).
continuous(("Hope Against Hope",3),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Human")))).
change(("Hope Against Hope",3),1,add(keyword("first strike"))).

card("Hope and Glory").
legal("Hope and Glory").
mana_value("Hope and Glory",2).
cost_symbol("Hope and Glory",1,w).
identity("Hope and Glory",w).
printed("Hope and Glory",type(instant)).
printed("Hope and Glory",color(w)).
printed("Hope and Glory",ability(("Hope and Glory",1))).
ability(("Hope and Glory",1),spell).
targeted(("Hope and Glory",1)).
lasting(("Hope and Glory",1)).
continuous(("Hope and Glory",1),1,filter(target,anything),always).
change(("Hope and Glory",1),1,boost(1,1)).
target(("Hope and Glory",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hope and Glory",1),1,slot(1),untap).
instruction(("Hope and Glory",1),2,slot(1),might(brief(size))).

card("Hope Charm").
legal("Hope Charm").
mana_value("Hope Charm",1).
cost_symbol("Hope Charm",1,w).
identity("Hope Charm",w).
printed("Hope Charm",type(instant)).
printed("Hope Charm",color(w)).
printed("Hope Charm",ability(("Hope Charm",1))).
ability(("Hope Charm",1),spell).
targeted(("Hope Charm",1)).
lasting(("Hope Charm",1)).
continuous(("Hope Charm",1),1,filter(target,anything),always).
change(("Hope Charm",1),1,add(keyword("first strike"))).
mode_target(("Hope Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Hope Charm",1),2,player(everyone)).
mode_target(("Hope Charm",1),3,permanent(filter(battlefield(everyone),subtype(enchantment,"Aura")))).
target(("Hope Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Hope Charm",1),1,1,1,player(everyone)).
target(("Hope Charm",1),1,1,1,permanent(filter(battlefield(everyone),subtype(enchantment,"Aura")))).
target_limit(("Hope Charm",1),1,modal).
instruction(("Hope Charm",1),1,slot(1),might(brief(traits))).
instruction(("Hope Charm",1),1,game,might(life)).
instruction(("Hope Charm",1),1,slot(1),might(presence)).
instruction(("Hope Charm",1),1,game,might(cards)).

card("Hope-Ender Coatl").
legal("Hope-Ender Coatl").
printed_size("Hope-Ender Coatl",2,2).
mana_value("Hope-Ender Coatl",3).
cost_symbol("Hope-Ender Coatl",1,u).
identity("Hope-Ender Coatl",u).
printed("Hope-Ender Coatl",type(creature)).
printed("Hope-Ender Coatl",subtype(creature,"Eldrazi")).
printed("Hope-Ender Coatl",subtype(creature,"Snake")).
printed("Hope-Ender Coatl",keyword("devoid")).
printed("Hope-Ender Coatl",keyword("flash")).
printed("Hope-Ender Coatl",keyword("flying")).
printed("Hope-Ender Coatl",ability(("Hope-Ender Coatl",1))).
ability(("Hope-Ender Coatl",1),triggered).
targeted(("Hope-Ender Coatl",1)).
triggers(("Hope-Ender Coatl",1),cast_itself).
target(("Hope-Ender Coatl",1),1,1,1,spell(opponents,filter(self,anything))).
instruction(("Hope-Ender Coatl",1),1,slot(1),might(stack)).
instruction(("Hope-Ender Coatl",1),1,self,might(stack)).

card("Hope Estheim").
legal("Hope Estheim").
printed_size("Hope Estheim",2,2).
mana_value("Hope Estheim",2).
cost_symbol("Hope Estheim",1,w).
cost_symbol("Hope Estheim",2,u).
identity("Hope Estheim",w).
identity("Hope Estheim",u).
printed("Hope Estheim",supertype(legendary)).
printed("Hope Estheim",type(creature)).
printed("Hope Estheim",subtype(creature,"Human")).
printed("Hope Estheim",subtype(creature,"Wizard")).
printed("Hope Estheim",color(w)).
printed("Hope Estheim",color(u)).
printed("Hope Estheim",keyword("lifelink")).
printed("Hope Estheim",ability(("Hope Estheim",1))).
ability(("Hope Estheim",1),triggered).
may_trigger(("Hope Estheim",1),turn_ends(you)).
instruction(("Hope Estheim",1),1,game,might(cards)).

card("Hope of Ghirapur").
legal("Hope of Ghirapur").
printed_size("Hope of Ghirapur",1,1).
mana_value("Hope of Ghirapur",1).
printed("Hope of Ghirapur",supertype(legendary)).
printed("Hope of Ghirapur",type(artifact)).
printed("Hope of Ghirapur",type(creature)).
printed("Hope of Ghirapur",subtype(creature,"Thopter")).
printed("Hope of Ghirapur",keyword("flying")).
printed("Hope of Ghirapur",ability(("Hope of Ghirapur",1))).
ability(("Hope of Ghirapur",1),activated).
targeted(("Hope of Ghirapur",1)).
cost(("Hope of Ghirapur",1),give(sacrifice,1,filter(self,anything))).
target(("Hope of Ghirapur",1),1,1,1,roughly(player(everyone))).
instruction(("Hope of Ghirapur",1),1,game,might(brief(casting))).

card("Hope Tender").
legal("Hope Tender").
printed_size("Hope Tender",2,2).
mana_value("Hope Tender",2).
cost_symbol("Hope Tender",1,g).
identity("Hope Tender",g).
printed("Hope Tender",type(creature)).
printed("Hope Tender",subtype(creature,"Human")).
printed("Hope Tender",subtype(creature,"Druid")).
printed("Hope Tender",color(g)).
printed("Hope Tender",ability(("Hope Tender",1))).
ability(("Hope Tender",1),activated).
tap_cost(("Hope Tender",1)).
targeted(("Hope Tender",1)).
target(("Hope Tender",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Hope Tender",1),1,slot(1),untap).
printed("Hope Tender",ability(("Hope Tender",2))).
ability(("Hope Tender",2),activated).
tap_cost(("Hope Tender",2)).
targeted(("Hope Tender",2)).
cost(("Hope Tender",2),exert).
target(("Hope Tender",2),1,2,2,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Hope Tender",2),1,slot(1),untap).

card("Hopeful Eidolon").
legal("Hopeful Eidolon").
printed_size("Hopeful Eidolon",1,1).
mana_value("Hopeful Eidolon",1).
cost_symbol("Hopeful Eidolon",1,w).
identity("Hopeful Eidolon",w).
printed("Hopeful Eidolon",type(enchantment)).
printed("Hopeful Eidolon",type(creature)).
printed("Hopeful Eidolon",subtype(creature,"Spirit")).
printed("Hopeful Eidolon",color(w)).
printed("Hopeful Eidolon",keyword("bestow")).
printed("Hopeful Eidolon",keyword("lifelink")).
printed("Hopeful Eidolon",ability(("Hopeful Eidolon",1))).
ability(("Hopeful Eidolon",1),static).
continuous(("Hopeful Eidolon",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Hopeful Eidolon",1),1,clear(types)).
change(("Hopeful Eidolon",1),1,clear(subtypes(enchantment))).
change(("Hopeful Eidolon",1),1,add(subtype(enchantment,"Aura"))).
change(("Hopeful Eidolon",1),1,add(type(enchantment))).
printed("Hopeful Eidolon",ability(("Hopeful Eidolon",2))).
ability(("Hopeful Eidolon",2),static).
continuous(("Hopeful Eidolon",2),1,filter(attached,anything),always).
change(("Hopeful Eidolon",2),1,boost(1,1)).
change(("Hopeful Eidolon",2),1,add(keyword("lifelink"))).

card("Hopeful Initiate").
legal("Hopeful Initiate").
printed_size("Hopeful Initiate",1,2).
mana_value("Hopeful Initiate",1).
cost_symbol("Hopeful Initiate",1,w).
identity("Hopeful Initiate",w).
printed("Hopeful Initiate",type(creature)).
printed("Hopeful Initiate",subtype(creature,"Human")).
printed("Hopeful Initiate",subtype(creature,"Warlock")).
printed("Hopeful Initiate",color(w)).
printed("Hopeful Initiate",keyword("training")).
printed("Hopeful Initiate",ability(("Hopeful Initiate",1))).
ability(("Hopeful Initiate",1),activated).
targeted(("Hopeful Initiate",1)).
cost(("Hopeful Initiate",1),unknown).
target(("Hopeful Initiate",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Hopeful Initiate",1),1,slot(1),move(destroy)).

card("Hopeful Vigil").
legal("Hopeful Vigil").
mana_value("Hopeful Vigil",2).
cost_symbol("Hopeful Vigil",1,w).
identity("Hopeful Vigil",w).
printed("Hopeful Vigil",type(enchantment)).
printed("Hopeful Vigil",color(w)).
printed("Hopeful Vigil",ability(("Hopeful Vigil",1))).
ability(("Hopeful Vigil",1),triggered).
triggers(("Hopeful Vigil",1),enters(filter(self,anything))).
instruction(("Hopeful Vigil",1),1,game,might(newcomers)).
printed("Hopeful Vigil",ability(("Hopeful Vigil",2))).
ability(("Hopeful Vigil",2),triggered).
triggers(("Hopeful Vigil",2),dies(filter(self,anything))).
printed("Hopeful Vigil",ability(("Hopeful Vigil",3))).
ability(("Hopeful Vigil",3),activated).
instruction(("Hopeful Vigil",3),1,self,move(sacrifice)).

card("Hopeless Nightmare").
legal("Hopeless Nightmare").
mana_value("Hopeless Nightmare",1).
cost_symbol("Hopeless Nightmare",1,b).
identity("Hopeless Nightmare",b).
printed("Hopeless Nightmare",type(enchantment)).
printed("Hopeless Nightmare",color(b)).
printed("Hopeless Nightmare",ability(("Hopeless Nightmare",1))).
ability(("Hopeless Nightmare",1),triggered).
triggers(("Hopeless Nightmare",1),enters(filter(self,anything))).
instruction(("Hopeless Nightmare",1),1,game,might(life)).
instruction(("Hopeless Nightmare",1),1,game,might(cards)).
printed("Hopeless Nightmare",ability(("Hopeless Nightmare",2))).
ability(("Hopeless Nightmare",2),triggered).
triggers(("Hopeless Nightmare",2),dies(filter(self,anything))).
printed("Hopeless Nightmare",ability(("Hopeless Nightmare",3))).
ability(("Hopeless Nightmare",3),activated).
instruction(("Hopeless Nightmare",3),1,self,move(sacrifice)).

card("Hopping Automaton").
legal("Hopping Automaton").
printed_size("Hopping Automaton",2,2).
mana_value("Hopping Automaton",3).
printed("Hopping Automaton",type(artifact)).
printed("Hopping Automaton",type(creature)).
printed("Hopping Automaton",subtype(creature,"Construct")).
printed("Hopping Automaton",ability(("Hopping Automaton",1))).
ability(("Hopping Automaton",1),activated).
lasting(("Hopping Automaton",1)).
on_source(("Hopping Automaton",1)).
continuous(("Hopping Automaton",1),1,filter(target,anything),always).
change(("Hopping Automaton",1),1,boost(-1,-1)).
change(("Hopping Automaton",1),1,add(keyword("flying"))).
instruction(("Hopping Automaton",1),1,self,boost(-1,-1)).
instruction(("Hopping Automaton",1),1,self,grant("flying")).

card("Horde Ambusher").
legal("Horde Ambusher").
printed_size("Horde Ambusher",2,2).
mana_value("Horde Ambusher",2).
cost_symbol("Horde Ambusher",1,r).
identity("Horde Ambusher",r).
printed("Horde Ambusher",type(creature)).
printed("Horde Ambusher",subtype(creature,"Human")).
printed("Horde Ambusher",subtype(creature,"Berserker")).
printed("Horde Ambusher",color(r)).
printed("Horde Ambusher",keyword("morph")).
printed("Horde Ambusher",ability(("Horde Ambusher",1))).
ability(("Horde Ambusher",1),triggered).
printed("Horde Ambusher",ability(("Horde Ambusher",2))).
ability(("Horde Ambusher",2),triggered).
targeted(("Horde Ambusher",2)).

card("Horde of Boggarts").
legal("Horde of Boggarts").
printed_size("Horde of Boggarts",0,0).
mana_value("Horde of Boggarts",4).
cost_symbol("Horde of Boggarts",1,r).
identity("Horde of Boggarts",r).
printed("Horde of Boggarts",type(creature)).
printed("Horde of Boggarts",subtype(creature,"Goblin")).
printed("Horde of Boggarts",color(r)).
printed("Horde of Boggarts",keyword("menace")).
printed("Horde of Boggarts",ability(("Horde of Boggarts",1))).
ability(("Horde of Boggarts",1),static).
continuous(("Horde of Boggarts",1),1,filter(self,anything),always).
change(("Horde of Boggarts",1),1,define_size(count(filter(battlefield(you),color(r))),count(filter(battlefield(you),color(r))))).
frail("Horde of Boggarts").

card("Horde of Notions").
legal("Horde of Notions").
printed_size("Horde of Notions",5,5).
mana_value("Horde of Notions",5).
cost_symbol("Horde of Notions",1,w).
cost_symbol("Horde of Notions",2,u).
cost_symbol("Horde of Notions",3,b).
cost_symbol("Horde of Notions",4,r).
cost_symbol("Horde of Notions",5,g).
identity("Horde of Notions",w).
identity("Horde of Notions",u).
identity("Horde of Notions",b).
identity("Horde of Notions",r).
identity("Horde of Notions",g).
printed("Horde of Notions",supertype(legendary)).
printed("Horde of Notions",type(creature)).
printed("Horde of Notions",subtype(creature,"Elemental")).
printed("Horde of Notions",color(w)).
printed("Horde of Notions",color(u)).
printed("Horde of Notions",color(b)).
printed("Horde of Notions",color(r)).
printed("Horde of Notions",color(g)).
printed("Horde of Notions",keyword("vigilance")).
printed("Horde of Notions",keyword("trample")).
printed("Horde of Notions",keyword("haste")).
printed("Horde of Notions",ability(("Horde of Notions",1))).
ability(("Horde of Notions",1),activated).
targeted(("Horde of Notions",1)).
target(("Horde of Notions",1),1,1,1,roughly(card(filter(graveyard(you),subtype(creature,"Elemental"))))).

card("Hordeling Outburst").
legal("Hordeling Outburst").
mana_value("Hordeling Outburst",3).
cost_symbol("Hordeling Outburst",1,r).
cost_symbol("Hordeling Outburst",2,r).
identity("Hordeling Outburst",r).
printed("Hordeling Outburst",type(sorcery)).
printed("Hordeling Outburst",color(r)).
printed("Hordeling Outburst",ability(("Hordeling Outburst",1))).
ability(("Hordeling Outburst",1),spell).
instruction(("Hordeling Outburst",1),1,game,might(newcomers)).

card("Hordewing Skaab").
legal("Hordewing Skaab").
printed_size("Hordewing Skaab",3,3).
mana_value("Hordewing Skaab",5).
cost_symbol("Hordewing Skaab",1,u).
identity("Hordewing Skaab",u).
printed("Hordewing Skaab",type(creature)).
printed("Hordewing Skaab",subtype(creature,"Zombie")).
printed("Hordewing Skaab",subtype(creature,"Horror")).
printed("Hordewing Skaab",color(u)).
printed("Hordewing Skaab",keyword("flying")).
printed("Hordewing Skaab",ability(("Hordewing Skaab",1))).
ability(("Hordewing Skaab",1),static).
continuous(("Hordewing Skaab",1),1,filter(except(battlefield(you),self),subtype(creature,"Zombie")),always).
change(("Hordewing Skaab",1),1,add(keyword("flying"))).
printed("Hordewing Skaab",ability(("Hordewing Skaab",2))).
ability(("Hordewing Skaab",2),triggered).

card("Horizon Boughs").
printed("Horizon Boughs",type(plane)).
printed("Horizon Boughs",subtype(plane,"Pyrulea")).
printed("Horizon Boughs",ability(("Horizon Boughs",1))).
ability(("Horizon Boughs",1),static).
governs(("Horizon Boughs",1),unread(untapping),all,always).
printed("Horizon Boughs",ability(("Horizon Boughs",2))).
ability(("Horizon Boughs",2),triggered).

card("Horizon Canopy").
legal("Horizon Canopy").
identity("Horizon Canopy",w).
identity("Horizon Canopy",g).
printed("Horizon Canopy",type(land)).
printed("Horizon Canopy",ability(("Horizon Canopy",1))).
ability(("Horizon Canopy",1),activated).
tap_cost(("Horizon Canopy",1)).
adds(("Horizon Canopy",1),mana(or(g,w),1)).
cost(("Horizon Canopy",1),pay("life",1)).
instruction(("Horizon Canopy",1),1,game,might(mana)).
printed("Horizon Canopy",ability(("Horizon Canopy",2))).
ability(("Horizon Canopy",2),activated).
tap_cost(("Horizon Canopy",2)).
cost(("Horizon Canopy",2),give(sacrifice,1,filter(self,anything))).
instruction(("Horizon Canopy",2),1,game,draw).

card("Horizon Chimera").
legal("Horizon Chimera").
printed_size("Horizon Chimera",3,2).
mana_value("Horizon Chimera",4).
cost_symbol("Horizon Chimera",1,g).
cost_symbol("Horizon Chimera",2,u).
identity("Horizon Chimera",u).
identity("Horizon Chimera",g).
printed("Horizon Chimera",type(creature)).
printed("Horizon Chimera",subtype(creature,"Chimera")).
printed("Horizon Chimera",color(u)).
printed("Horizon Chimera",color(g)).
printed("Horizon Chimera",keyword("flash")).
printed("Horizon Chimera",keyword("flying")).
printed("Horizon Chimera",keyword("trample")).
printed("Horizon Chimera",ability(("Horizon Chimera",1))).
ability(("Horizon Chimera",1),triggered).
may_trigger(("Horizon Chimera",1),drawing).
may_trigger(("Horizon Chimera",1),turn_begins(you)).
instruction(("Horizon Chimera",1),1,players(you),gain_life(1)).

card("Horizon Drake").
legal("Horizon Drake").
printed_size("Horizon Drake",3,1).
mana_value("Horizon Drake",3).
cost_symbol("Horizon Drake",1,u).
cost_symbol("Horizon Drake",2,u).
identity("Horizon Drake",u).
printed("Horizon Drake",type(creature)).
printed("Horizon Drake",subtype(creature,"Drake")).
printed("Horizon Drake",color(u)).
printed("Horizon Drake",keyword("flying")).
printed("Horizon Drake",keyword("protection from lands")).
shield(keyword("protection from lands"),protection,filter(self,type(land))).

card("Horizon Explorer").
legal("Horizon Explorer").
printed_size("Horizon Explorer",2,4).
mana_value("Horizon Explorer",3).
cost_symbol("Horizon Explorer",1,g).
identity("Horizon Explorer",g).
printed("Horizon Explorer",type(creature)).
printed("Horizon Explorer",subtype(creature,"Insect")).
printed("Horizon Explorer",subtype(creature,"Scout")).
printed("Horizon Explorer",color(g)).
printed("Horizon Explorer",ability(("Horizon Explorer",1))).
ability(("Horizon Explorer",1),static).
governs(("Horizon Explorer",1),unread(entering_tapped),filter(battlefield(you),type(land)),always).
printed("Horizon Explorer",ability(("Horizon Explorer",2))).
ability(("Horizon Explorer",2),triggered).

card("Horizon of Progress").
legal("Horizon of Progress").
printed("Horizon of Progress",type(land)).
printed("Horizon of Progress",ability(("Horizon of Progress",1))).
ability(("Horizon of Progress",1),activated).
tap_cost(("Horizon of Progress",1)).
adds(("Horizon of Progress",1),mana(types_producible(filter(battlefield(you),type(land))),1)).
cost(("Horizon of Progress",1),pay("life",1)).
instruction(("Horizon of Progress",1),1,game,might(mana)).
printed("Horizon of Progress",ability(("Horizon of Progress",2))).
ability(("Horizon of Progress",2),activated).
tap_cost(("Horizon of Progress",2)).
instruction(("Horizon of Progress",2),1,future,might(anything)).
printed("Horizon of Progress",ability(("Horizon of Progress",3))).
ability(("Horizon of Progress",3),activated).
tap_cost(("Horizon of Progress",3)).
cost(("Horizon of Progress",3),give(sacrifice,1,filter(self,anything))).
instruction(("Horizon of Progress",3),1,game,draw).

card("Horizon Scholar").
legal("Horizon Scholar").
printed_size("Horizon Scholar",4,4).
mana_value("Horizon Scholar",6).
cost_symbol("Horizon Scholar",1,u).
identity("Horizon Scholar",u).
printed("Horizon Scholar",type(creature)).
printed("Horizon Scholar",subtype(creature,"Sphinx")).
printed("Horizon Scholar",color(u)).
printed("Horizon Scholar",keyword("flying")).
printed("Horizon Scholar",ability(("Horizon Scholar",1))).
ability(("Horizon Scholar",1),triggered).
triggers(("Horizon Scholar",1),enters(filter(self,anything))).

card("Horizon Seed").
legal("Horizon Seed").
printed_size("Horizon Seed",2,1).
mana_value("Horizon Seed",5).
cost_symbol("Horizon Seed",1,w).
identity("Horizon Seed",w).
printed("Horizon Seed",type(creature)).
printed("Horizon Seed",subtype(creature,"Spirit")).
printed("Horizon Seed",color(w)).
printed("Horizon Seed",ability(("Horizon Seed",1))).
ability(("Horizon Seed",1),triggered).
targeted(("Horizon Seed",1)).
triggers(("Horizon Seed",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
target(("Horizon Seed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Horizon Seed",1),1,slot(1),might(shield)).

card("Horizon Seeker").
legal("Horizon Seeker").
printed_size("Horizon Seeker",3,2).
mana_value("Horizon Seeker",3).
cost_symbol("Horizon Seeker",1,g).
identity("Horizon Seeker",g).
printed("Horizon Seeker",type(creature)).
printed("Horizon Seeker",subtype(creature,"Human")).
printed("Horizon Seeker",subtype(creature,"Warrior")).
printed("Horizon Seeker",color(g)).
printed("Horizon Seeker",ability(("Horizon Seeker",1))).
ability(("Horizon Seeker",1),activated).
restriction(("Horizon Seeker",1),each_turn(1)).
restriction(("Horizon Seeker",1),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Horizon Seeker",1),1,game,might(cards)).

card("Horizon Spellbomb").
legal("Horizon Spellbomb").
mana_value("Horizon Spellbomb",1).
identity("Horizon Spellbomb",g).
printed("Horizon Spellbomb",type(artifact)).
printed("Horizon Spellbomb",ability(("Horizon Spellbomb",1))).
ability(("Horizon Spellbomb",1),activated).
tap_cost(("Horizon Spellbomb",1)).
cost(("Horizon Spellbomb",1),give(sacrifice,1,filter(self,anything))).
instruction(("Horizon Spellbomb",1),1,game,might(cards)).
printed("Horizon Spellbomb",ability(("Horizon Spellbomb",2))).
ability(("Horizon Spellbomb",2),triggered).
triggers(("Horizon Spellbomb",2),dies(filter(self,anything))).
instruction(("Horizon Spellbomb",2),1,game,might(cards)).

card("Horizon Stone").
legal("Horizon Stone").
mana_value("Horizon Stone",5).
printed("Horizon Stone",type(artifact)).
printed("Horizon Stone",ability(("Horizon Stone",1))).
ability(("Horizon Stone",1),static).
ability(("Horizon Stone",2),static).
lasting(("Horizon Stone",2)).
unmodelled(("Horizon Stone",2),colors,filter(target,anything)).
governs(("Horizon Stone",1),unread(emptying),all,always).

card("Hormagaunt Horde").
legal("Hormagaunt Horde").
printed_size("Hormagaunt Horde",1,1).
mana_value("Hormagaunt Horde",1).
cost_symbol("Hormagaunt Horde",1,g).
identity("Hormagaunt Horde",g).
printed("Hormagaunt Horde",type(creature)).
printed("Hormagaunt Horde",subtype(creature,"Tyranid")).
printed("Hormagaunt Horde",color(g)).
printed("Hormagaunt Horde",keyword("ravenous")).
printed("Hormagaunt Horde",ability(("Hormagaunt Horde",1))).
ability(("Hormagaunt Horde",1),triggered).
triggers(("Hormagaunt Horde",1),enters(filter(battlefield(you),type(land)))).
instruction(("Hormagaunt Horde",1),1,self,might(presence)).
instruction(("Hormagaunt Horde",1),1,game,might(cards)).
x_symbols("Hormagaunt Horde",1).
starts_with("Hormagaunt Horde","+1/+1",x).
triggers(keyword("ravenous"),enters(filter(self,anything))).
triggers_if(keyword("ravenous"),at_least(x,5)).
instruction(keyword("ravenous"),1,game,might(cards)).

card("Horn of Deafening").
legal("Horn of Deafening").
mana_value("Horn of Deafening",4).
printed("Horn of Deafening",type(artifact)).
printed("Horn of Deafening",ability(("Horn of Deafening",1))).
ability(("Horn of Deafening",1),activated).
tap_cost(("Horn of Deafening",1)).
targeted(("Horn of Deafening",1)).
target(("Horn of Deafening",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Horn of Deafening",1),1,future,might(shield)).

card("Horn of Gondor").
legal("Horn of Gondor").
mana_value("Horn of Gondor",3).
printed("Horn of Gondor",supertype(legendary)).
printed("Horn of Gondor",type(artifact)).
printed("Horn of Gondor",ability(("Horn of Gondor",1))).
ability(("Horn of Gondor",1),triggered).
triggers(("Horn of Gondor",1),enters(filter(self,anything))).
instruction(("Horn of Gondor",1),1,game,might(newcomers)).
printed("Horn of Gondor",ability(("Horn of Gondor",2))).
ability(("Horn of Gondor",2),activated).
tap_cost(("Horn of Gondor",2)).
instruction(("Horn of Gondor",2),1,game,might(newcomers)).

card("Horn of Greed").
legal("Horn of Greed").
mana_value("Horn of Greed",3).
printed("Horn of Greed",type(artifact)).
printed("Horn of Greed",ability(("Horn of Greed",1))).
ability(("Horn of Greed",1),triggered).
may_trigger(("Horn of Greed",1),enters(filter(battlefield(everyone),anything))).
instruction(("Horn of Greed",1),1,game,might(cards)).

card("Horn of Plenty").
legal("Horn of Plenty").
mana_value("Horn of Plenty",6).
printed("Horn of Plenty",type(artifact)).
printed("Horn of Plenty",ability(("Horn of Plenty",1))).
ability(("Horn of Plenty",1),triggered).
triggers(("Horn of Plenty",1),cast(everyone,filter(self,anything))).
instruction(("Horn of Plenty",1),1,game,might(cards)).

card("Horn of Ramos").
legal("Horn of Ramos").
mana_value("Horn of Ramos",3).
identity("Horn of Ramos",g).
printed("Horn of Ramos",type(artifact)).
printed("Horn of Ramos",ability(("Horn of Ramos",1))).
ability(("Horn of Ramos",1),activated).
tap_cost(("Horn of Ramos",1)).
adds(("Horn of Ramos",1),mana(g,1)).
instruction(("Horn of Ramos",1),1,game,might(mana)).
printed("Horn of Ramos",ability(("Horn of Ramos",2))).
ability(("Horn of Ramos",2),activated).
adds(("Horn of Ramos",2),mana(g,1)).
sacrifices_source(("Horn of Ramos",2)).
cost(("Horn of Ramos",2),give(sacrifice,1,filter(self,anything))).
instruction(("Horn of Ramos",2),1,game,might(mana)).

card("Horn of the Mark").
legal("Horn of the Mark").
mana_value("Horn of the Mark",2).
printed("Horn of the Mark",supertype(legendary)).
printed("Horn of the Mark",type(artifact)).
printed("Horn of the Mark",ability(("Horn of the Mark",1))).
ability(("Horn of the Mark",1),triggered).

card("Horn of Valhalla").
legal("Horn of Valhalla").
mana_value("Horn of Valhalla",2).
cost_symbol("Horn of Valhalla",1,w).
identity("Horn of Valhalla",w).
printed("Horn of Valhalla",type(artifact)).
printed("Horn of Valhalla",subtype(artifact,"Equipment")).
printed("Horn of Valhalla",color(w)).
printed("Horn of Valhalla",keyword("equip")).
printed("Horn of Valhalla",ability(("Horn of Valhalla",1))).
ability(("Horn of Valhalla",1),static).
continuous(("Horn of Valhalla",1),1,filter(attached,anything),always).
change(("Horn of Valhalla",1),1,boost(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Horn of Valhalla",ability(("Horn of Valhalla",2))).
ability(("Horn of Valhalla",2),activated).
targeted(("Horn of Valhalla",2)).
target(("Horn of Valhalla",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Horn of Valhalla",2),1,slot(1),attach).
face_of("Horn of Valhalla","Horn of Valhalla // Ysgard's Call",1).

card("Hornbash Mentor").
legal("Hornbash Mentor").
printed_size("Hornbash Mentor",3,3).
mana_value("Hornbash Mentor",3).
cost_symbol("Hornbash Mentor",1,g).
identity("Hornbash Mentor",g).
printed("Hornbash Mentor",type(creature)).
printed("Hornbash Mentor",subtype(creature,"Human")).
printed("Hornbash Mentor",subtype(creature,"Warrior")).
printed("Hornbash Mentor",color(g)).
printed("Hornbash Mentor",ability(("Hornbash Mentor",1))).
ability(("Hornbash Mentor",1),triggered).
targeted(("Hornbash Mentor",1)).
triggers(("Hornbash Mentor",1),enters(filter(self,anything))).
target(("Hornbash Mentor",1),1,1,1,permanent(filter(battlefield(you),both(non(subtype(creature,"Human")),type(creature))))).
instruction(("Hornbash Mentor",1),1,slot(1),put("trample",1)).
printed("Hornbash Mentor",ability(("Hornbash Mentor",2))).
ability(("Hornbash Mentor",2),activated).
tap_cost(("Hornbash Mentor",2)).
instruction(("Hornbash Mentor",2),1,each(filter(battlefield(you),both(type(creature),keyword("trample")))),put("+1/+1",1)).

card("Horncaller's Chant").
legal("Horncaller's Chant").
mana_value("Horncaller's Chant",8).
cost_symbol("Horncaller's Chant",1,g).
identity("Horncaller's Chant",g).
printed("Horncaller's Chant",type(sorcery)).
printed("Horncaller's Chant",color(g)).
printed("Horncaller's Chant",ability(("Horncaller's Chant",1))).
ability(("Horncaller's Chant",1),spell).
instruction(("Horncaller's Chant",1),1,future,might(anything)).

card("Horned Cheetah").
legal("Horned Cheetah").
printed_size("Horned Cheetah",2,2).
mana_value("Horned Cheetah",4).
cost_symbol("Horned Cheetah",1,g).
cost_symbol("Horned Cheetah",2,w).
identity("Horned Cheetah",w).
identity("Horned Cheetah",g).
printed("Horned Cheetah",type(creature)).
printed("Horned Cheetah",subtype(creature,"Cat")).
printed("Horned Cheetah",color(w)).
printed("Horned Cheetah",color(g)).
printed("Horned Cheetah",ability(("Horned Cheetah",1))).
ability(("Horned Cheetah",1),triggered).
may_trigger(("Horned Cheetah",1),damage).
instruction(("Horned Cheetah",1),1,game,might(life)).

card("Horned Helm").
legal("Horned Helm").
mana_value("Horned Helm",2).
identity("Horned Helm",g).
printed("Horned Helm",type(artifact)).
printed("Horned Helm",subtype(artifact,"Equipment")).
printed("Horned Helm",keyword("equip")).
printed("Horned Helm",ability(("Horned Helm",1))).
ability(("Horned Helm",1),static).
continuous(("Horned Helm",1),1,filter(attached,anything),always).
change(("Horned Helm",1),1,boost(1,1)).
change(("Horned Helm",1),1,add(keyword("trample"))).
printed("Horned Helm",ability(("Horned Helm",2))).
ability(("Horned Helm",2),activated).
targeted(("Horned Helm",2)).
target(("Horned Helm",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Horned Helm",2),1,slot(1),attach).
printed("Horned Helm",ability(("Horned Helm",3))).
ability(("Horned Helm",3),activated).
targeted(("Horned Helm",3)).
target(("Horned Helm",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Horned Helm",3),1,slot(1),attach).

card("Horned Kavu").
legal("Horned Kavu").
printed_size("Horned Kavu",3,4).
mana_value("Horned Kavu",2).
cost_symbol("Horned Kavu",1,r).
cost_symbol("Horned Kavu",2,g).
identity("Horned Kavu",r).
identity("Horned Kavu",g).
printed("Horned Kavu",type(creature)).
printed("Horned Kavu",subtype(creature,"Kavu")).
printed("Horned Kavu",color(r)).
printed("Horned Kavu",color(g)).
printed("Horned Kavu",ability(("Horned Kavu",1))).
ability(("Horned Kavu",1),triggered).
triggers(("Horned Kavu",1),enters(filter(self,anything))).
instruction(("Horned Kavu",1),1,all,might(presence)).
instruction(("Horned Kavu",1),1,game,might(cards)).

card("Horned Loch-Whale").
legal("Horned Loch-Whale").
printed_size("Horned Loch-Whale",6,6).
mana_value("Horned Loch-Whale",6).
cost_symbol("Horned Loch-Whale",1,u).
cost_symbol("Horned Loch-Whale",2,u).
identity("Horned Loch-Whale",u).
printed("Horned Loch-Whale",type(creature)).
printed("Horned Loch-Whale",subtype(creature,"Whale")).
printed("Horned Loch-Whale",color(u)).
printed("Horned Loch-Whale",keyword("flash")).
printed("Horned Loch-Whale",keyword("ward")).
printed("Horned Loch-Whale",ability(("Horned Loch-Whale",1))).
ability(("Horned Loch-Whale",1),static).
on_entering(("Horned Loch-Whale",1)).
instruction(("Horned Loch-Whale",1),1,self,tap).
guard(("Horned Loch-Whale",1),1,only_if(non(your_turn))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Horned Loch-Whale","Horned Loch-Whale // Lagoon Breach",1).

card("Horned Sliver").
legal("Horned Sliver").
printed_size("Horned Sliver",2,2).
mana_value("Horned Sliver",3).
cost_symbol("Horned Sliver",1,g).
identity("Horned Sliver",g).
printed("Horned Sliver",type(creature)).
printed("Horned Sliver",subtype(creature,"Sliver")).
printed("Horned Sliver",color(g)).
printed("Horned Sliver",ability(("Horned Sliver",1))).
ability(("Horned Sliver",1),static).
continuous(("Horned Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Horned Sliver",1),1,add(keyword("trample"))).

card("Horned Stoneseeker").
legal("Horned Stoneseeker").
printed_size("Horned Stoneseeker",2,2).
mana_value("Horned Stoneseeker",2).
cost_symbol("Horned Stoneseeker",1,r).
identity("Horned Stoneseeker",r).
printed("Horned Stoneseeker",type(creature)).
printed("Horned Stoneseeker",subtype(creature,"Lizard")).
printed("Horned Stoneseeker",color(r)).
printed("Horned Stoneseeker",keyword("menace")).
printed("Horned Stoneseeker",ability(("Horned Stoneseeker",1))).
ability(("Horned Stoneseeker",1),triggered).
triggers(("Horned Stoneseeker",1),enters(filter(self,anything))).
instruction(("Horned Stoneseeker",1),1,game,might(newcomers)).
printed("Horned Stoneseeker",ability(("Horned Stoneseeker",2))).
ability(("Horned Stoneseeker",2),triggered).
triggers(("Horned Stoneseeker",2),leaves(filter(self,anything))).
instruction(("Horned Stoneseeker",2),1,all,might(presence)).
instruction(("Horned Stoneseeker",2),1,game,might(cards)).

card("Horned Troll").
legal("Horned Troll").
printed_size("Horned Troll",2,2).
mana_value("Horned Troll",3).
cost_symbol("Horned Troll",1,g).
identity("Horned Troll",g).
printed("Horned Troll",type(creature)).
printed("Horned Troll",subtype(creature,"Troll")).
printed("Horned Troll",color(g)).
printed("Horned Troll",ability(("Horned Troll",1))).
ability(("Horned Troll",1),activated).
instruction(("Horned Troll",1),1,self,might(shield)).

card("Horned Turtle").
legal("Horned Turtle").
printed_size("Horned Turtle",1,4).
mana_value("Horned Turtle",3).
cost_symbol("Horned Turtle",1,u).
identity("Horned Turtle",u).
printed("Horned Turtle",type(creature)).
printed("Horned Turtle",subtype(creature,"Turtle")).
printed("Horned Turtle",color(u)).

card("Hornet").
token_card("Hornet").
printed_size("Hornet",1,1).
printed("Hornet",type(artifact)).
printed("Hornet",type(creature)).
printed("Hornet",subtype(creature,"Insect")).
printed("Hornet",keyword("flying")).
printed("Hornet",keyword("haste")).

card("Hornet Cannon").
legal("Hornet Cannon").
mana_value("Hornet Cannon",4).
printed("Hornet Cannon",type(artifact)).
printed("Hornet Cannon",ability(("Hornet Cannon",1))).
ability(("Hornet Cannon",1),activated).
tap_cost(("Hornet Cannon",1)).
instruction(("Hornet Cannon",1),1,game,might(newcomers)).
instruction(("Hornet Cannon",1),1,future,might(presence)).
instruction(("Hornet Cannon",1),1,game,might(cards)).

card("Hornet Cobra").
legal("Hornet Cobra").
printed_size("Hornet Cobra",2,1).
mana_value("Hornet Cobra",3).
cost_symbol("Hornet Cobra",1,g).
cost_symbol("Hornet Cobra",2,g).
identity("Hornet Cobra",g).
printed("Hornet Cobra",type(creature)).
printed("Hornet Cobra",subtype(creature,"Snake")).
printed("Hornet Cobra",color(g)).
printed("Hornet Cobra",keyword("first strike")).

card("Hornet Harasser").
legal("Hornet Harasser").
printed_size("Hornet Harasser",2,2).
mana_value("Hornet Harasser",4).
cost_symbol("Hornet Harasser",1,b).
cost_symbol("Hornet Harasser",2,b).
identity("Hornet Harasser",b).
printed("Hornet Harasser",type(creature)).
printed("Hornet Harasser",subtype(creature,"Goblin")).
printed("Hornet Harasser",subtype(creature,"Shaman")).
printed("Hornet Harasser",color(b)).
printed("Hornet Harasser",ability(("Hornet Harasser",1))).
ability(("Hornet Harasser",1),triggered).
targeted(("Hornet Harasser",1)).
lasting(("Hornet Harasser",1)).
continuous(("Hornet Harasser",1),1,filter(target,anything),always).
change(("Hornet Harasser",1),1,boost(-2,-2)).
triggers(("Hornet Harasser",1),dies(filter(self,anything))).
target(("Hornet Harasser",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hornet Harasser",1),1,slot(1),boost(-2,-2)).

card("Hornet Nest").
legal("Hornet Nest").
printed_size("Hornet Nest",0,2).
mana_value("Hornet Nest",3).
cost_symbol("Hornet Nest",1,g).
identity("Hornet Nest",g).
printed("Hornet Nest",type(creature)).
printed("Hornet Nest",subtype(creature,"Insect")).
printed("Hornet Nest",color(g)).
printed("Hornet Nest",keyword("defender")).
printed("Hornet Nest",ability(("Hornet Nest",1))).
ability(("Hornet Nest",1),triggered).
may_trigger(("Hornet Nest",1),damage).
instruction(("Hornet Nest",1),1,game,might(newcomers)).

card("Hornet Queen").
legal("Hornet Queen").
printed_size("Hornet Queen",2,2).
mana_value("Hornet Queen",7).
cost_symbol("Hornet Queen",1,g).
cost_symbol("Hornet Queen",2,g).
cost_symbol("Hornet Queen",3,g).
identity("Hornet Queen",g).
printed("Hornet Queen",type(creature)).
printed("Hornet Queen",subtype(creature,"Insect")).
printed("Hornet Queen",color(g)).
printed("Hornet Queen",keyword("flying")).
printed("Hornet Queen",keyword("deathtouch")).
printed("Hornet Queen",ability(("Hornet Queen",1))).
ability(("Hornet Queen",1),triggered).
triggers(("Hornet Queen",1),enters(filter(self,anything))).
instruction(("Hornet Queen",1),1,game,might(newcomers)).

card("Hornet Sting").
legal("Hornet Sting").
mana_value("Hornet Sting",1).
cost_symbol("Hornet Sting",1,g).
identity("Hornet Sting",g).
printed("Hornet Sting",type(instant)).
printed("Hornet Sting",color(g)).
printed("Hornet Sting",ability(("Hornet Sting",1))).
ability(("Hornet Sting",1),spell).
targeted(("Hornet Sting",1)).
target(("Hornet Sting",1),1,1,1,any).
instruction(("Hornet Sting",1),1,slot(1),damage(1)).

card("Hornswoggle").
legal("Hornswoggle").
mana_value("Hornswoggle",3).
cost_symbol("Hornswoggle",1,u).
identity("Hornswoggle",u).
printed("Hornswoggle",type(instant)).
printed("Hornswoggle",color(u)).
printed("Hornswoggle",ability(("Hornswoggle",1))).
ability(("Hornswoggle",1),spell).
targeted(("Hornswoggle",1)).
target(("Hornswoggle",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Hornswoggle",1),1,slot(1),cancel).
instruction(("Hornswoggle",1),2,game,might(newcomers)).

card("Horobi, Death's Wail").
legal("Horobi, Death's Wail").
printed_size("Horobi, Death's Wail",4,4).
mana_value("Horobi, Death's Wail",4).
cost_symbol("Horobi, Death's Wail",1,b).
cost_symbol("Horobi, Death's Wail",2,b).
identity("Horobi, Death's Wail",b).
printed("Horobi, Death's Wail",supertype(legendary)).
printed("Horobi, Death's Wail",type(creature)).
printed("Horobi, Death's Wail",subtype(creature,"Spirit")).
printed("Horobi, Death's Wail",color(b)).
printed("Horobi, Death's Wail",keyword("flying")).
printed("Horobi, Death's Wail",ability(("Horobi, Death's Wail",1))).
ability(("Horobi, Death's Wail",1),triggered).
triggers(("Horobi, Death's Wail",1),targeted(filter(battlefield(everyone),type(creature)),everyone)).
instruction(("Horobi, Death's Wail",1),1,all,might(presence)).
instruction(("Horobi, Death's Wail",1),1,game,might(cards)).

card("Horobi's Whisper").
legal("Horobi's Whisper").
mana_value("Horobi's Whisper",3).
cost_symbol("Horobi's Whisper",1,b).
cost_symbol("Horobi's Whisper",2,b).
identity("Horobi's Whisper",b).
printed("Horobi's Whisper",type(instant)).
printed("Horobi's Whisper",subtype(instant,"Arcane")).
printed("Horobi's Whisper",color(b)).
printed("Horobi's Whisper",ability(("Horobi's Whisper",1))).
ability(("Horobi's Whisper",1),spell).
targeted(("Horobi's Whisper",1)).
target(("Horobi's Whisper",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Horobi's Whisper",1),1,slot(1),move(destroy)).
instruction(("Horobi's Whisper",1),2,all,might(presence)).
instruction(("Horobi's Whisper",1),2,game,might(cards)).
guard(("Horobi's Whisper",1),1,only_if(exists(filter(battlefield(you),subtype(land,"Swamp"))))).

card("Horrible Hordes").
legal("Horrible Hordes").
printed_size("Horrible Hordes",2,2).
mana_value("Horrible Hordes",3).
printed("Horrible Hordes",type(artifact)).
printed("Horrible Hordes",type(creature)).
printed("Horrible Hordes",subtype(creature,"Spirit")).
printed("Horrible Hordes",keyword("rampage")).

card("Horribly Awry").
legal("Horribly Awry").
mana_value("Horribly Awry",2).
cost_symbol("Horribly Awry",1,u).
identity("Horribly Awry",u).
printed("Horribly Awry",type(instant)).
printed("Horribly Awry",keyword("devoid")).
printed("Horribly Awry",ability(("Horribly Awry",1))).
ability(("Horribly Awry",1),spell).
targeted(("Horribly Awry",1)).
target(("Horribly Awry",1),1,1,1,spell(everyone,filter(self,type(creature)))).
target_limit(("Horribly Awry",1),1,mana_value(0,4)).
instruction(("Horribly Awry",1),1,slot(1),might(stack)).
instruction(("Horribly Awry",1),1,game,might(cards)).

card("Horrid Shadowspinner").
legal("Horrid Shadowspinner").
printed_size("Horrid Shadowspinner",2,3).
mana_value("Horrid Shadowspinner",3).
cost_symbol("Horrid Shadowspinner",1,u).
cost_symbol("Horrid Shadowspinner",2,b).
identity("Horrid Shadowspinner",u).
identity("Horrid Shadowspinner",b).
printed("Horrid Shadowspinner",type(creature)).
printed("Horrid Shadowspinner",subtype(creature,"Horror")).
printed("Horrid Shadowspinner",color(u)).
printed("Horrid Shadowspinner",color(b)).
printed("Horrid Shadowspinner",keyword("lifelink")).
printed("Horrid Shadowspinner",ability(("Horrid Shadowspinner",1))).
ability(("Horrid Shadowspinner",1),triggered).

card("Horrid Vigor").
legal("Horrid Vigor").
mana_value("Horrid Vigor",2).
cost_symbol("Horrid Vigor",1,g).
identity("Horrid Vigor",g).
printed("Horrid Vigor",type(instant)).
printed("Horrid Vigor",color(g)).
printed("Horrid Vigor",ability(("Horrid Vigor",1))).
ability(("Horrid Vigor",1),spell).
targeted(("Horrid Vigor",1)).
lasting(("Horrid Vigor",1)).
continuous(("Horrid Vigor",1),1,filter(target,anything),always).
change(("Horrid Vigor",1),1,add(keyword("deathtouch"))).
change(("Horrid Vigor",1),1,add(keyword("indestructible"))).
target(("Horrid Vigor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Horrid Vigor",1),1,slot(1),grant("deathtouch")).
instruction(("Horrid Vigor",1),1,slot(1),grant("indestructible")).

card("Horrific Assault").
legal("Horrific Assault").
mana_value("Horrific Assault",1).
cost_symbol("Horrific Assault",1,g).
identity("Horrific Assault",g).
printed("Horrific Assault",type(sorcery)).
printed("Horrific Assault",color(g)).
printed("Horrific Assault",ability(("Horrific Assault",1))).
ability(("Horrific Assault",1),spell).
targeted(("Horrific Assault",1)).
target(("Horrific Assault",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Horrific Assault",1),2,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Horrific Assault",1),1,slot(1),might(damage)).
instruction(("Horrific Assault",1),1,slot(2),might(damage)).
instruction(("Horrific Assault",1),1,game,might(life)).
instruction(("Horrific Assault",1),2,players(you),gain_life(3)).
guard(("Horrific Assault",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Eldrazi"))))).

card("Horrifying Revelation").
legal("Horrifying Revelation").
mana_value("Horrifying Revelation",1).
cost_symbol("Horrifying Revelation",1,b).
identity("Horrifying Revelation",b).
printed("Horrifying Revelation",type(sorcery)).
printed("Horrifying Revelation",color(b)).
printed("Horrifying Revelation",ability(("Horrifying Revelation",1))).
ability(("Horrifying Revelation",1),spell).
targeted(("Horrifying Revelation",1)).
target(("Horrifying Revelation",1),1,1,1,player(everyone)).
instruction(("Horrifying Revelation",1),1,game,might(cards)).

card("Horror").
token_card("Horror").
printed("Horror",type(creature)).
printed("Horror",subtype(creature,"Horror")).
variant("Horror","Horror (1/1 black)").
variant("Horror","Horror (2/2 black)").
variant("Horror","Horror (3/3 black)").
variant("Horror","Horror (4/4 black)").
variant("Horror","Horror (2/2 black enchantment)").
variant("Horror","Horror (1/1 blue black)").
variant("Horror","Horror (0/0 black)").
variant("Horror","Horror (0/0 colorless)").
printed("Horror",ability(("Horror",0))).
ability(("Horror",0),static).
unmodelled(("Horror",0),colors,filter(self,anything)).
unmodelled(("Horror",0),keyword("flying"),filter(self,anything)).
unmodelled(("Horror",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Horror",0),size,filter(self,anything)).
unmodelled(("Horror",0),type(artifact),filter(self,anything)).
unmodelled(("Horror",0),type(enchantment),filter(self,anything)).

card("Horror (0/0 black)").
true_name("Horror (0/0 black)","Horror").
token_card("Horror (0/0 black)").
printed_size("Horror (0/0 black)",0,0).
printed("Horror (0/0 black)",type(creature)).
printed("Horror (0/0 black)",subtype(creature,"Horror")).
printed("Horror (0/0 black)",color(b)).
frail("Horror (0/0 black)").
printed("Horror (0/0 black)",ability(("Horror (0/0 black)",1))).
ability(("Horror (0/0 black)",1),static).
unmodelled(("Horror (0/0 black)",1),size,filter(self,anything)).

card("Horror (0/0 colorless)").
true_name("Horror (0/0 colorless)","Horror").
token_card("Horror (0/0 colorless)").
printed_size("Horror (0/0 colorless)",0,0).
printed("Horror (0/0 colorless)",type(artifact)).
printed("Horror (0/0 colorless)",type(creature)).
printed("Horror (0/0 colorless)",subtype(creature,"Horror")).
frail("Horror (0/0 colorless)").
printed("Horror (0/0 colorless)",ability(("Horror (0/0 colorless)",1))).
ability(("Horror (0/0 colorless)",1),static).
unmodelled(("Horror (0/0 colorless)",1),size,filter(self,anything)).

card("Horror (1/1 black)").
true_name("Horror (1/1 black)","Horror").
token_card("Horror (1/1 black)").
printed_size("Horror (1/1 black)",1,1).
printed("Horror (1/1 black)",type(creature)).
printed("Horror (1/1 black)",subtype(creature,"Horror")).
printed("Horror (1/1 black)",color(b)).

card("Horror (1/1 blue black)").
true_name("Horror (1/1 blue black)","Horror").
token_card("Horror (1/1 blue black)").
printed_size("Horror (1/1 blue black)",1,1).
printed("Horror (1/1 blue black)",type(creature)).
printed("Horror (1/1 blue black)",subtype(creature,"Horror")).
printed("Horror (1/1 blue black)",color(u)).
printed("Horror (1/1 blue black)",color(b)).
printed("Horror (1/1 blue black)",keyword("flying")).

card("Horror (2/2 black)").
true_name("Horror (2/2 black)","Horror").
token_card("Horror (2/2 black)").
printed_size("Horror (2/2 black)",2,2).
printed("Horror (2/2 black)",type(creature)).
printed("Horror (2/2 black)",subtype(creature,"Horror")).
printed("Horror (2/2 black)",color(b)).

card("Horror (2/2 black enchantment)").
true_name("Horror (2/2 black enchantment)","Horror").
token_card("Horror (2/2 black enchantment)").
printed_size("Horror (2/2 black enchantment)",2,2).
printed("Horror (2/2 black enchantment)",type(enchantment)).
printed("Horror (2/2 black enchantment)",type(creature)).
printed("Horror (2/2 black enchantment)",subtype(creature,"Horror")).
printed("Horror (2/2 black enchantment)",color(b)).

card("Horror (3/3 black)").
true_name("Horror (3/3 black)","Horror").
token_card("Horror (3/3 black)").
printed_size("Horror (3/3 black)",3,3).
printed("Horror (3/3 black)",type(creature)).
printed("Horror (3/3 black)",subtype(creature,"Horror")).
printed("Horror (3/3 black)",color(b)).

card("Horror (4/4 black)").
true_name("Horror (4/4 black)","Horror").
token_card("Horror (4/4 black)").
printed_size("Horror (4/4 black)",4,4).
printed("Horror (4/4 black)",type(creature)).
printed("Horror (4/4 black)",subtype(creature,"Horror")).
printed("Horror (4/4 black)",color(b)).

card("Horror of Horrors").
legal("Horror of Horrors").
mana_value("Horror of Horrors",5).
cost_symbol("Horror of Horrors",1,b).
cost_symbol("Horror of Horrors",2,b).
identity("Horror of Horrors",b).
printed("Horror of Horrors",type(enchantment)).
printed("Horror of Horrors",color(b)).
printed("Horror of Horrors",ability(("Horror of Horrors",1))).
ability(("Horror of Horrors",1),activated).
targeted(("Horror of Horrors",1)).
cost(("Horror of Horrors",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Swamp")))).
target(("Horror of Horrors",1),1,1,1,permanent(filter(battlefield(everyone),both(color(b),type(creature))))).
instruction(("Horror of Horrors",1),1,slot(1),might(shield)).

card("Horror of the Broken Lands").
legal("Horror of the Broken Lands").
printed_size("Horror of the Broken Lands",4,4).
mana_value("Horror of the Broken Lands",5).
cost_symbol("Horror of the Broken Lands",1,b).
identity("Horror of the Broken Lands",b).
printed("Horror of the Broken Lands",type(creature)).
printed("Horror of the Broken Lands",subtype(creature,"Horror")).
printed("Horror of the Broken Lands",color(b)).
printed("Horror of the Broken Lands",keyword("cycling")).
printed("Horror of the Broken Lands",ability(("Horror of the Broken Lands",1))).
ability(("Horror of the Broken Lands",1),triggered).
lasting(("Horror of the Broken Lands",1)).
on_source(("Horror of the Broken Lands",1)).
continuous(("Horror of the Broken Lands",1),1,filter(target,anything),always).
change(("Horror of the Broken Lands",1),1,boost(2,1)).
may_trigger(("Horror of the Broken Lands",1),cards).
instruction(("Horror of the Broken Lands",1),1,self,boost(2,1)).
printed("Horror of the Broken Lands",ability(("Horror of the Broken Lands",2))).
ability(("Horror of the Broken Lands",2),activated).
cost(("Horror of the Broken Lands",2),give(discard,1,filter(self,anything))).
restriction(("Horror of the Broken Lands",2),elsewhere).

card("Horror of the Dim").
legal("Horror of the Dim").
printed_size("Horror of the Dim",3,4).
mana_value("Horror of the Dim",5).
cost_symbol("Horror of the Dim",1,b).
identity("Horror of the Dim",u).
identity("Horror of the Dim",b).
printed("Horror of the Dim",type(creature)).
printed("Horror of the Dim",subtype(creature,"Horror")).
printed("Horror of the Dim",color(b)).
printed("Horror of the Dim",ability(("Horror of the Dim",1))).
ability(("Horror of the Dim",1),activated).
lasting(("Horror of the Dim",1)).
on_source(("Horror of the Dim",1)).
continuous(("Horror of the Dim",1),1,filter(target,anything),always).
change(("Horror of the Dim",1),1,add(keyword("hexproof"))).
instruction(("Horror of the Dim",1),1,self,grant("hexproof")).

card("Horse").
token_card("Horse").
printed("Horse",type(creature)).
printed("Horse",subtype(creature,"Horse")).
printed("Horse",color(w)).
variant("Horse","Horse (5/5 white)").
variant("Horse","Horse (2/2 white)").
printed("Horse",ability(("Horse",0))).
ability(("Horse",0),static).
unmodelled(("Horse",0),keyword("horsemanship"),filter(battlefield(you),subtype(creature,"Doctor"))).
unmodelled(("Horse",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Horse",0),size,filter(self,anything)).

card("Horse (2/2 white)").
true_name("Horse (2/2 white)","Horse").
token_card("Horse (2/2 white)").
printed_size("Horse (2/2 white)",2,2).
printed("Horse (2/2 white)",type(creature)).
printed("Horse (2/2 white)",subtype(creature,"Horse")).
printed("Horse (2/2 white)",color(w)).
printed("Horse (2/2 white)",ability(("Horse (2/2 white)",1))).
ability(("Horse (2/2 white)",1),static).
continuous(("Horse (2/2 white)",1),1,filter(battlefield(you),subtype(creature,"Doctor")),always).
change(("Horse (2/2 white)",1),1,add(keyword("horsemanship"))).

card("Horse (5/5 white)").
true_name("Horse (5/5 white)","Horse").
token_card("Horse (5/5 white)").
printed_size("Horse (5/5 white)",5,5).
printed("Horse (5/5 white)",type(creature)).
printed("Horse (5/5 white)",subtype(creature,"Horse")).
printed("Horse (5/5 white)",color(w)).

card("Horses of the Bruinen").
legal("Horses of the Bruinen").
mana_value("Horses of the Bruinen",5).
cost_symbol("Horses of the Bruinen",1,u).
cost_symbol("Horses of the Bruinen",2,u).
identity("Horses of the Bruinen",u).
printed("Horses of the Bruinen",type(sorcery)).
printed("Horses of the Bruinen",color(u)).
printed("Horses of the Bruinen",ability(("Horses of the Bruinen",1))).
ability(("Horses of the Bruinen",1),spell).
targeted(("Horses of the Bruinen",1)).
lasting(("Horses of the Bruinen",1)).
continuous(("Horses of the Bruinen",1),1,filter(target,anything),always).
change(("Horses of the Bruinen",1),1,add(supertype(legendary))).
target(("Horses of the Bruinen",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Horses of the Bruinen",1),1,slot(1),move(bounce)).
instruction(("Horses of the Bruinen",1),2,future,might(anything)).

card("Horseshoe Crab").
legal("Horseshoe Crab").
printed_size("Horseshoe Crab",1,3).
mana_value("Horseshoe Crab",3).
cost_symbol("Horseshoe Crab",1,u).
identity("Horseshoe Crab",u).
printed("Horseshoe Crab",type(creature)).
printed("Horseshoe Crab",subtype(creature,"Crab")).
printed("Horseshoe Crab",color(u)).
printed("Horseshoe Crab",ability(("Horseshoe Crab",1))).
ability(("Horseshoe Crab",1),activated).
instruction(("Horseshoe Crab",1),1,self,untap).

card("Hospital Room").
legal("Hospital Room").
mana_value("Hospital Room",4).
cost_symbol("Hospital Room",1,w).
identity("Hospital Room",w).
printed("Hospital Room",type(enchantment)).
printed("Hospital Room",subtype(enchantment,"Room")).
printed("Hospital Room",color(w)).
printed("Hospital Room",ability(("Hospital Room",1))).
ability(("Hospital Room",1),triggered).
targeted(("Hospital Room",1)).
face_of("Hospital Room","Surgical Suite // Hospital Room",2).

card("Host of the Hereafter").
legal("Host of the Hereafter").
printed_size("Host of the Hereafter",2,2).
mana_value("Host of the Hereafter",4).
cost_symbol("Host of the Hereafter",1,b).
cost_symbol("Host of the Hereafter",2,g).
identity("Host of the Hereafter",b).
identity("Host of the Hereafter",g).
printed("Host of the Hereafter",type(creature)).
printed("Host of the Hereafter",subtype(creature,"Zombie")).
printed("Host of the Hereafter",subtype(creature,"Warlock")).
printed("Host of the Hereafter",color(b)).
printed("Host of the Hereafter",color(g)).
printed("Host of the Hereafter",ability(("Host of the Hereafter",1))).
ability(("Host of the Hereafter",1),static).
on_entering(("Host of the Hereafter",1)).
instruction(("Host of the Hereafter",1),1,self,put("+1/+1",2)).
printed("Host of the Hereafter",ability(("Host of the Hereafter",2))).
ability(("Host of the Hereafter",2),triggered).
targeted(("Host of the Hereafter",2)).
triggers(("Host of the Hereafter",2),dies(filter(self,anything))).
triggers(("Host of the Hereafter",2),dies(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Host of the Hereafter",2),unknown).
target(("Host of the Hereafter",2),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Host of the Hereafter",2),1,slot(1),might(counters)).
instruction(("Host of the Hereafter",2),1,all,might(counters)).

card("Hostage Taker").
legal("Hostage Taker").
printed_size("Hostage Taker",2,3).
mana_value("Hostage Taker",4).
cost_symbol("Hostage Taker",1,u).
cost_symbol("Hostage Taker",2,b).
identity("Hostage Taker",u).
identity("Hostage Taker",b).
printed("Hostage Taker",type(creature)).
printed("Hostage Taker",subtype(creature,"Human")).
printed("Hostage Taker",subtype(creature,"Pirate")).
printed("Hostage Taker",color(u)).
printed("Hostage Taker",color(b)).
printed("Hostage Taker",ability(("Hostage Taker",1))).
ability(("Hostage Taker",1),triggered).
targeted(("Hostage Taker",1)).
triggers(("Hostage Taker",1),enters(filter(self,anything))).
target(("Hostage Taker",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(artifact))))).
target_limit(("Hostage Taker",1),1,not_source).
instruction(("Hostage Taker",1),1,future,might(anything)).
returns_exiled("Hostage Taker").

card("Hostile Desert").
legal("Hostile Desert").
printed("Hostile Desert",type(land)).
printed("Hostile Desert",subtype(land,"Desert")).
printed("Hostile Desert",ability(("Hostile Desert",1))).
ability(("Hostile Desert",1),activated).
tap_cost(("Hostile Desert",1)).
adds(("Hostile Desert",1),mana(c,1)).
instruction(("Hostile Desert",1),1,game,might(mana)).
printed("Hostile Desert",ability(("Hostile Desert",2))).
ability(("Hostile Desert",2),activated).
lasting(("Hostile Desert",2)).
on_source(("Hostile Desert",2)).
continuous(("Hostile Desert",2),1,filter(target,anything),always).
change(("Hostile Desert",2),1,add(subtype(creature,"Elemental"))).
change(("Hostile Desert",2),1,add(type(creature))).
change(("Hostile Desert",2),1,set_size(3,4)).
cost(("Hostile Desert",2),give(exile,1,filter(graveyard(you),type(land)))).
instruction(("Hostile Desert",2),1,self,begin(turn)).
instruction(("Hostile Desert",2),1,self,otherwise(brief(traits))).
instruction(("Hostile Desert",2),1,self,otherwise(brief(size))).
instruction(("Hostile Desert",2),1,self,otherwise(presence)).
instruction(("Hostile Desert",2),1,self,otherwise(counters)).

card("Hostile Hostel").
legal("Hostile Hostel").
identity("Hostile Hostel",b).
printed("Hostile Hostel",type(land)).
printed("Hostile Hostel",ability(("Hostile Hostel",1))).
ability(("Hostile Hostel",1),activated).
tap_cost(("Hostile Hostel",1)).
adds(("Hostile Hostel",1),mana(c,1)).
instruction(("Hostile Hostel",1),1,game,might(mana)).
printed("Hostile Hostel",ability(("Hostile Hostel",2))).
ability(("Hostile Hostel",2),activated).
tap_cost(("Hostile Hostel",2)).
cost(("Hostile Hostel",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Hostile Hostel",2),1,self,put("soul",1)).
instruction(("Hostile Hostel",2),2,all,might(tapped)).
instruction(("Hostile Hostel",2),2,self,might(tapped)).
instruction(("Hostile Hostel",2),2,all,might(counters)).
instruction(("Hostile Hostel",2),2,self,might(counters)).
instruction(("Hostile Hostel",2),2,all,might(presence)).
instruction(("Hostile Hostel",2),2,self,might(presence)).
instruction(("Hostile Hostel",2),2,all,might(traits)).
instruction(("Hostile Hostel",2),2,self,might(traits)).
instruction(("Hostile Hostel",2),2,all,might(size)).
instruction(("Hostile Hostel",2),2,self,might(size)).
face_of("Hostile Hostel","Hostile Hostel // Creeping Inn",1).

card("Hostile Investigator").
legal("Hostile Investigator").
printed_size("Hostile Investigator",4,3).
mana_value("Hostile Investigator",4).
cost_symbol("Hostile Investigator",1,b).
identity("Hostile Investigator",b).
printed("Hostile Investigator",type(creature)).
printed("Hostile Investigator",subtype(creature,"Ogre")).
printed("Hostile Investigator",subtype(creature,"Rogue")).
printed("Hostile Investigator",subtype(creature,"Detective")).
printed("Hostile Investigator",color(b)).
printed("Hostile Investigator",ability(("Hostile Investigator",1))).
ability(("Hostile Investigator",1),triggered).
targeted(("Hostile Investigator",1)).
triggers(("Hostile Investigator",1),enters(filter(self,anything))).
target(("Hostile Investigator",1),1,1,1,player(opponents)).
instruction(("Hostile Investigator",1),1,game,might(cards)).
printed("Hostile Investigator",ability(("Hostile Investigator",2))).
ability(("Hostile Investigator",2),triggered).
may_trigger(("Hostile Investigator",2),cards).
instruction(("Hostile Investigator",2),1,game,might(newcomers)).

card("Hostile Minotaur").
legal("Hostile Minotaur").
printed_size("Hostile Minotaur",3,3).
mana_value("Hostile Minotaur",4).
cost_symbol("Hostile Minotaur",1,r).
identity("Hostile Minotaur",r).
printed("Hostile Minotaur",type(creature)).
printed("Hostile Minotaur",subtype(creature,"Minotaur")).
printed("Hostile Minotaur",color(r)).
printed("Hostile Minotaur",keyword("haste")).

card("Hostile Negotiations").
legal("Hostile Negotiations").
mana_value("Hostile Negotiations",4).
cost_symbol("Hostile Negotiations",1,b).
identity("Hostile Negotiations",b).
printed("Hostile Negotiations",type(instant)).
printed("Hostile Negotiations",color(b)).
printed("Hostile Negotiations",ability(("Hostile Negotiations",1))).
ability(("Hostile Negotiations",1),spell).
instruction(("Hostile Negotiations",1),1,game,might(cards)).
instruction(("Hostile Negotiations",1),2,players(you),lose_life(3)).

card("Hostile Realm").
legal("Hostile Realm").
mana_value("Hostile Realm",3).
cost_symbol("Hostile Realm",1,r).
identity("Hostile Realm",r).
printed("Hostile Realm",type(enchantment)).
printed("Hostile Realm",subtype(enchantment,"Aura")).
printed("Hostile Realm",color(r)).
printed("Hostile Realm",keyword("enchant")).
printed("Hostile Realm",ability(("Hostile Realm",1))).
ability(("Hostile Realm",1),static).
enchants(("Hostile Realm",1)).
target(("Hostile Realm",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Hostile Realm",ability(("Hostile Realm",2))).
ability(("Hostile Realm",2),static).
ability(("Hostile Realm",3),activated).
tap_cost(("Hostile Realm",3)).
targeted(("Hostile Realm",3)).
target(("Hostile Realm",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
continuous(("Hostile Realm",2),1,filter(attached,anything),always).
change(("Hostile Realm",2),1,add(ability(("Hostile Realm",3)))).

card("Hostile Takeover").
legal("Hostile Takeover").
mana_value("Hostile Takeover",5).
cost_symbol("Hostile Takeover",1,u).
cost_symbol("Hostile Takeover",2,b).
cost_symbol("Hostile Takeover",3,r).
identity("Hostile Takeover",u).
identity("Hostile Takeover",b).
identity("Hostile Takeover",r).
printed("Hostile Takeover",type(sorcery)).
printed("Hostile Takeover",color(u)).
printed("Hostile Takeover",color(b)).
printed("Hostile Takeover",color(r)).
printed("Hostile Takeover",ability(("Hostile Takeover",1))).
ability(("Hostile Takeover",1),spell).
targeted(("Hostile Takeover",1)).
lasting(("Hostile Takeover",1)).
unmodelled(("Hostile Takeover",1),size,filter(target,anything)).
target(("Hostile Takeover",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Hostile Takeover",1),1,uncounted).
instruction(("Hostile Takeover",1),1,slot(1),might(brief(size))).
instruction(("Hostile Takeover",1),1,slot(1),might(presence)).
instruction(("Hostile Takeover",1),1,slot(1),might(brief(traits))).
instruction(("Hostile Takeover",1),1,all,might(damage)).
instruction(("Hostile Takeover",1),1,game,might(life)).

card("Hostility").
legal("Hostility").
printed_size("Hostility",6,6).
mana_value("Hostility",6).
cost_symbol("Hostility",1,r).
cost_symbol("Hostility",2,r).
cost_symbol("Hostility",3,r).
identity("Hostility",r).
printed("Hostility",type(creature)).
printed("Hostility",subtype(creature,"Elemental")).
printed("Hostility",subtype(creature,"Incarnation")).
printed("Hostility",color(r)).
printed("Hostility",keyword("haste")).
printed("Hostility",ability(("Hostility",1))).
ability(("Hostility",1),static).
governs(("Hostility",1),unread(damage),all,always).
printed("Hostility",ability(("Hostility",2))).
ability(("Hostility",2),triggered).
triggers(("Hostility",2),dies(filter(self,anything))).
instruction(("Hostility",2),1,game,might(cards)).

card("Hosting Season").
mana_value("Hosting Season",5).
cost_symbol("Hosting Season",1,w).
identity("Hosting Season",w).
printed("Hosting Season",type(enchantment)).
printed("Hosting Season",color(w)).
printed("Hosting Season",ability(("Hosting Season",1))).
ability(("Hosting Season",1),static).
printed("Hosting Season",ability(("Hosting Season",2))).
ability(("Hosting Season",2),static).
governs(("Hosting Season",2),unread(entering_counters),all,always).
printed("Hosting Season",ability(("Hosting Season",3))).
ability(("Hosting Season",3),static).
unmodelled(("Hosting Season",3),abilities,filter(battlefield(everyone),anything)).

card("Hot Dog Cart").
legal("Hot Dog Cart").
mana_value("Hot Dog Cart",3).
printed("Hot Dog Cart",type(artifact)).
printed("Hot Dog Cart",ability(("Hot Dog Cart",1))).
ability(("Hot Dog Cart",1),triggered).
triggers(("Hot Dog Cart",1),enters(filter(self,anything))).
instruction(("Hot Dog Cart",1),1,game,might(newcomers)).
printed("Hot Dog Cart",ability(("Hot Dog Cart",2))).
ability(("Hot Dog Cart",2),activated).
tap_cost(("Hot Dog Cart",2)).
adds(("Hot Dog Cart",2),mana(any_color,1)).
instruction(("Hot Dog Cart",2),1,game,might(mana)).

card("Hot Fix").
mana_value("Hot Fix",6).
cost_symbol("Hot Fix",1,w).
cost_symbol("Hot Fix",2,u).
identity("Hot Fix",w).
identity("Hot Fix",u).
printed("Hot Fix",type(sorcery)).
printed("Hot Fix",color(w)).
printed("Hot Fix",color(u)).
printed("Hot Fix",ability(("Hot Fix",1))).
ability(("Hot Fix",1),spell).

card("Hot Pursuit").
legal("Hot Pursuit").
mana_value("Hot Pursuit",2).
cost_symbol("Hot Pursuit",1,r).
identity("Hot Pursuit",r).
printed("Hot Pursuit",type(enchantment)).
printed("Hot Pursuit",color(r)).
printed("Hot Pursuit",ability(("Hot Pursuit",1))).
ability(("Hot Pursuit",1),triggered).
targeted(("Hot Pursuit",1)).
triggers(("Hot Pursuit",1),enters(filter(self,anything))).
target(("Hot Pursuit",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Hot Pursuit",1),1,slot(1),might(traits)).
printed("Hot Pursuit",ability(("Hot Pursuit",2))).
ability(("Hot Pursuit",2),triggered).
lasting(("Hot Pursuit",2)).
unmodelled(("Hot Pursuit",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Hot Pursuit",2),keyword("haste"),filter(battlefield(everyone),anything)).
may_trigger(("Hot Pursuit",2),turn_ends(you)).
triggers_if(("Hot Pursuit",2),unknown).
instruction(("Hot Pursuit",2),1,all,might(brief(traits))).
instruction(("Hot Pursuit",2),1,all,might(control)).
instruction(("Hot Pursuit",2),1,all,might(tapped)).

card("Hot Soup").
legal("Hot Soup").
mana_value("Hot Soup",1).
printed("Hot Soup",type(artifact)).
printed("Hot Soup",subtype(artifact,"Equipment")).
printed("Hot Soup",keyword("equip")).
printed("Hot Soup",ability(("Hot Soup",1))).
ability(("Hot Soup",1),static).
printed("Hot Soup",ability(("Hot Soup",2))).
ability(("Hot Soup",2),triggered).
may_trigger(("Hot Soup",2),damage).
instruction(("Hot Soup",2),1,all,might(presence)).
instruction(("Hot Soup",2),1,game,might(cards)).
printed("Hot Soup",ability(("Hot Soup",3))).
ability(("Hot Soup",3),activated).
targeted(("Hot Soup",3)).
target(("Hot Soup",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Hot Soup",3),1,slot(1),attach).

card("Hot Springs").
legal("Hot Springs").
mana_value("Hot Springs",2).
cost_symbol("Hot Springs",1,g).
identity("Hot Springs",g).
printed("Hot Springs",type(enchantment)).
printed("Hot Springs",subtype(enchantment,"Aura")).
printed("Hot Springs",color(g)).
printed("Hot Springs",keyword("enchant")).
printed("Hot Springs",ability(("Hot Springs",1))).
ability(("Hot Springs",1),static).
enchants(("Hot Springs",1)).
target(("Hot Springs",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
printed("Hot Springs",ability(("Hot Springs",2))).
ability(("Hot Springs",2),static).
ability(("Hot Springs",3),activated).
tap_cost(("Hot Springs",3)).
targeted(("Hot Springs",3)).
target(("Hot Springs",3),1,1,1,any).
instruction(("Hot Springs",3),1,future,might(shield)).
continuous(("Hot Springs",2),1,filter(attached,anything),always).
change(("Hot Springs",2),1,add(ability(("Hot Springs",3)))).

card("Hotel of Fears").
printed("Hotel of Fears",type(plane)).
printed("Hotel of Fears",subtype(plane,"Spacecraft")).
printed("Hotel of Fears",ability(("Hotel of Fears",1))).
ability(("Hotel of Fears",1),triggered).
may_trigger(("Hotel of Fears",1),turn_begins(you)).
instruction(("Hotel of Fears",1),1,game,might(cards)).
instruction(("Hotel of Fears",1),1,game,might(life)).
printed("Hotel of Fears",ability(("Hotel of Fears",2))).
ability(("Hotel of Fears",2),triggered).
targeted(("Hotel of Fears",2)).

card("Hotfoot Gnome").
legal("Hotfoot Gnome").
printed_size("Hotfoot Gnome",3,1).
mana_value("Hotfoot Gnome",3).
cost_symbol("Hotfoot Gnome",1,r).
identity("Hotfoot Gnome",r).
printed("Hotfoot Gnome",type(artifact)).
printed("Hotfoot Gnome",type(creature)).
printed("Hotfoot Gnome",subtype(creature,"Gnome")).
printed("Hotfoot Gnome",color(r)).
printed("Hotfoot Gnome",keyword("haste")).
printed("Hotfoot Gnome",ability(("Hotfoot Gnome",1))).
ability(("Hotfoot Gnome",1),activated).
tap_cost(("Hotfoot Gnome",1)).
targeted(("Hotfoot Gnome",1)).
lasting(("Hotfoot Gnome",1)).
continuous(("Hotfoot Gnome",1),1,filter(target,anything),always).
change(("Hotfoot Gnome",1),1,add(keyword("haste"))).
target(("Hotfoot Gnome",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Hotfoot Gnome",1),1,not_source).
instruction(("Hotfoot Gnome",1),1,slot(1),grant("haste")).

card("Hotheaded Giant").
legal("Hotheaded Giant").
printed_size("Hotheaded Giant",4,4).
mana_value("Hotheaded Giant",4).
cost_symbol("Hotheaded Giant",1,r).
identity("Hotheaded Giant",r).
printed("Hotheaded Giant",type(creature)).
printed("Hotheaded Giant",subtype(creature,"Giant")).
printed("Hotheaded Giant",subtype(creature,"Warrior")).
printed("Hotheaded Giant",color(r)).
printed("Hotheaded Giant",keyword("haste")).
printed("Hotheaded Giant",ability(("Hotheaded Giant",1))).
ability(("Hotheaded Giant",1),static).
on_entering(("Hotheaded Giant",1)).
instruction(("Hotheaded Giant",1),1,self,put("-1/-1",2)).
guard(("Hotheaded Giant",1),1,only_if(unknown)).

card("Hotshot Investigators").
legal("Hotshot Investigators").
printed_size("Hotshot Investigators",4,4).
mana_value("Hotshot Investigators",6).
cost_symbol("Hotshot Investigators",1,u).
identity("Hotshot Investigators",u).
printed("Hotshot Investigators",type(creature)).
printed("Hotshot Investigators",subtype(creature,"Vedalken")).
printed("Hotshot Investigators",subtype(creature,"Detective")).
printed("Hotshot Investigators",color(u)).
printed("Hotshot Investigators",ability(("Hotshot Investigators",1))).
ability(("Hotshot Investigators",1),triggered).
targeted(("Hotshot Investigators",1)).
triggers(("Hotshot Investigators",1),enters(filter(self,anything))).
target(("Hotshot Investigators",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Hotshot Investigators",1),1,not_source).
instruction(("Hotshot Investigators",1),1,slot(1),move(bounce)).
instruction(("Hotshot Investigators",1),2,game,might(newcomers)).

card("Hotshot Mechanic").
legal("Hotshot Mechanic").
printed_size("Hotshot Mechanic",2,1).
mana_value("Hotshot Mechanic",1).
cost_symbol("Hotshot Mechanic",1,w).
identity("Hotshot Mechanic",w).
printed("Hotshot Mechanic",type(artifact)).
printed("Hotshot Mechanic",type(creature)).
printed("Hotshot Mechanic",subtype(creature,"Fox")).
printed("Hotshot Mechanic",subtype(creature,"Pilot")).
printed("Hotshot Mechanic",color(w)).
printed("Hotshot Mechanic",ability(("Hotshot Mechanic",1))).
ability(("Hotshot Mechanic",1),static).
governs(("Hotshot Mechanic",1),unread(permitting),filter(self,anything),always).

card("Hound of Griselbrand").
legal("Hound of Griselbrand").
printed_size("Hound of Griselbrand",2,2).
mana_value("Hound of Griselbrand",4).
cost_symbol("Hound of Griselbrand",1,r).
cost_symbol("Hound of Griselbrand",2,r).
identity("Hound of Griselbrand",r).
printed("Hound of Griselbrand",type(creature)).
printed("Hound of Griselbrand",subtype(creature,"Elemental")).
printed("Hound of Griselbrand",subtype(creature,"Dog")).
printed("Hound of Griselbrand",color(r)).
printed("Hound of Griselbrand",keyword("double strike")).
printed("Hound of Griselbrand",keyword("undying")).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Hound of the Farbogs").
legal("Hound of the Farbogs").
printed_size("Hound of the Farbogs",5,3).
mana_value("Hound of the Farbogs",5).
cost_symbol("Hound of the Farbogs",1,b).
identity("Hound of the Farbogs",b).
printed("Hound of the Farbogs",type(creature)).
printed("Hound of the Farbogs",subtype(creature,"Zombie")).
printed("Hound of the Farbogs",subtype(creature,"Dog")).
printed("Hound of the Farbogs",color(b)).
printed("Hound of the Farbogs",ability(("Hound of the Farbogs",1))).
ability(("Hound of the Farbogs",1),static).
continuous(("Hound of the Farbogs",1),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Hound of the Farbogs",1),1,add(keyword("menace"))).

card("Hound of Urabrask").
printed_size("Hound of Urabrask",3,3).
mana_value("Hound of Urabrask",5).
cost_symbol("Hound of Urabrask",1,r).
cost_symbol("Hound of Urabrask",2,r).
identity("Hound of Urabrask",r).
printed("Hound of Urabrask",type(creature)).
printed("Hound of Urabrask",subtype(creature,"Phyrexian")).
printed("Hound of Urabrask",color(r)).
printed("Hound of Urabrask",ability(("Hound of Urabrask",1))).
ability(("Hound of Urabrask",1),triggered).
triggers(("Hound of Urabrask",1),dies(filter(self,anything))).
triggers_if(("Hound of Urabrask",1),unknown).
instruction(("Hound of Urabrask",1),1,future,might(anything)).
printed("Hound of Urabrask",ability(("Hound of Urabrask",2))).
ability(("Hound of Urabrask",2),static).
continuous(("Hound of Urabrask",2),1,filter(self,anything),always).
change(("Hound of Urabrask",2),1,boost(total(counters("oil"),filter(self,anything)),total(counters("oil"),filter(self,anything)))).
printed("Hound of Urabrask",ability(("Hound of Urabrask",3))).
ability(("Hound of Urabrask",3),static).
continuous(("Hound of Urabrask",3),1,filter(self,anything),at_least(total(counters("oil"),filter(self,anything)),1)).
change(("Hound of Urabrask",3),1,add(keyword("double strike"))).

card("Hound Tamer").
legal("Hound Tamer").
printed_size("Hound Tamer",3,3).
mana_value("Hound Tamer",3).
cost_symbol("Hound Tamer",1,g).
identity("Hound Tamer",g).
printed("Hound Tamer",type(creature)).
printed("Hound Tamer",subtype(creature,"Human")).
printed("Hound Tamer",subtype(creature,"Werewolf")).
printed("Hound Tamer",color(g)).
printed("Hound Tamer",keyword("trample")).
printed("Hound Tamer",keyword("daybound")).
printed("Hound Tamer",ability(("Hound Tamer",1))).
ability(("Hound Tamer",1),activated).
targeted(("Hound Tamer",1)).
target(("Hound Tamer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hound Tamer",1),1,slot(1),put("+1/+1",1)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Hound Tamer","Hound Tamer // Untamed Pup",1).

card("Hour of Defeat").
mana_value("Hour of Defeat",4).
cost_symbol("Hour of Defeat",1,b).
identity("Hour of Defeat",b).
printed("Hour of Defeat",type(instant)).
printed("Hour of Defeat",color(b)).
printed("Hour of Defeat",ability(("Hour of Defeat",1))).
ability(("Hour of Defeat",1),spell).
targeted(("Hour of Defeat",1)).
target(("Hour of Defeat",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hour of Defeat",1),1,slot(1),move(destroy)).
instruction(("Hour of Defeat",1),2,game,might(cards)).

card("Hour of Devastation").
legal("Hour of Devastation").
mana_value("Hour of Devastation",5).
cost_symbol("Hour of Devastation",1,r).
cost_symbol("Hour of Devastation",2,r).
identity("Hour of Devastation",r).
printed("Hour of Devastation",type(sorcery)).
printed("Hour of Devastation",color(r)).
printed("Hour of Devastation",ability(("Hour of Devastation",1))).
ability(("Hour of Devastation",1),spell).
instruction(("Hour of Devastation",1),1,all,might(brief(traits))).
instruction(("Hour of Devastation",1),2,each(filter(battlefield(everyone),type(creature))),damage(5)).
instruction(("Hour of Devastation",1),2,each(filter(battlefield(everyone),both(non(subtype(planeswalker,"Bolas")),type(planeswalker)))),damage(5)).

card("Hour of Eternity").
legal("Hour of Eternity").
mana_value("Hour of Eternity",3).
cost_symbol("Hour of Eternity",1,u).
cost_symbol("Hour of Eternity",2,u).
cost_symbol("Hour of Eternity",3,u).
identity("Hour of Eternity",u).
printed("Hour of Eternity",type(sorcery)).
printed("Hour of Eternity",color(u)).
printed("Hour of Eternity",ability(("Hour of Eternity",1))).
ability(("Hour of Eternity",1),spell).
targeted(("Hour of Eternity",1)).
target(("Hour of Eternity",1),1,x,x,card(filter(graveyard(you),type(creature)))).
instruction(("Hour of Eternity",1),1,slot(1),move(exile)).
instruction(("Hour of Eternity",1),2,future,might(anything)).
x_symbols("Hour of Eternity",2).

card("Hour of Glory").
legal("Hour of Glory").
mana_value("Hour of Glory",4).
cost_symbol("Hour of Glory",1,b).
identity("Hour of Glory",b).
printed("Hour of Glory",type(instant)).
printed("Hour of Glory",color(b)).
printed("Hour of Glory",ability(("Hour of Glory",1))).
ability(("Hour of Glory",1),spell).
targeted(("Hour of Glory",1)).
target(("Hour of Glory",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hour of Glory",1),1,slot(1),move(exile)).
instruction(("Hour of Glory",1),2,game,might(cards)).

card("Hour of Need").
legal("Hour of Need").
mana_value("Hour of Need",3).
cost_symbol("Hour of Need",1,u).
identity("Hour of Need",u).
printed("Hour of Need",type(instant)).
printed("Hour of Need",color(u)).
printed("Hour of Need",ability(("Hour of Need",1))).
ability(("Hour of Need",1),spell).
targeted(("Hour of Need",1)).
target(("Hour of Need",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hour of Need",1),1,slot(1),move(exile)).
instruction(("Hour of Need",1),2,game,might(newcomers)).

card("Hour of Promise").
legal("Hour of Promise").
mana_value("Hour of Promise",5).
cost_symbol("Hour of Promise",1,g).
identity("Hour of Promise",g).
printed("Hour of Promise",type(sorcery)).
printed("Hour of Promise",color(g)).
printed("Hour of Promise",ability(("Hour of Promise",1))).
ability(("Hour of Promise",1),spell).
instruction(("Hour of Promise",1),1,future,might(anything)).
instruction(("Hour of Promise",1),2,game,might(newcomers)).
guard(("Hour of Promise",1),2,only_if(at_least(count(filter(battlefield(you),subtype(land,"Desert"))),3))).

card("Hour of Reckoning").
legal("Hour of Reckoning").
mana_value("Hour of Reckoning",7).
cost_symbol("Hour of Reckoning",1,w).
cost_symbol("Hour of Reckoning",2,w).
cost_symbol("Hour of Reckoning",3,w).
identity("Hour of Reckoning",w).
printed("Hour of Reckoning",type(sorcery)).
printed("Hour of Reckoning",color(w)).
printed("Hour of Reckoning",keyword("convoke")).
printed("Hour of Reckoning",ability(("Hour of Reckoning",1))).
ability(("Hour of Reckoning",1),spell).
instruction(("Hour of Reckoning",1),1,each(filter(except(battlefield(everyone),token),type(creature))),move(destroy)).

card("Hour of Revelation").
legal("Hour of Revelation").
mana_value("Hour of Revelation",6).
cost_symbol("Hour of Revelation",1,w).
cost_symbol("Hour of Revelation",2,w).
cost_symbol("Hour of Revelation",3,w).
identity("Hour of Revelation",w).
printed("Hour of Revelation",type(sorcery)).
printed("Hour of Revelation",color(w)).
printed("Hour of Revelation",ability(("Hour of Revelation",1))).
ability(("Hour of Revelation",1),spell).
instruction(("Hour of Revelation",1),1,each(filter(battlefield(everyone),non(type(land)))),move(destroy)).

card("Hour of Victory").
legal("Hour of Victory").
mana_value("Hour of Victory",3).
cost_symbol("Hour of Victory",1,b).
identity("Hour of Victory",b).
printed("Hour of Victory",type(enchantment)).
printed("Hour of Victory",color(b)).
printed("Hour of Victory",keyword("start your engines")).
printed("Hour of Victory",ability(("Hour of Victory",1))).
ability(("Hour of Victory",1),triggered).
triggers(("Hour of Victory",1),enters(filter(self,anything))).
instruction(("Hour of Victory",1),1,game,might(newcomers)).
printed("Hour of Victory",ability(("Hour of Victory",2))).
ability(("Hour of Victory",2),static).
ability(("Hour of Victory",3),activated).
cost(("Hour of Victory",3),give(sacrifice,1,filter(self,anything))).
instruction(("Hour of Victory",3),1,game,might(cards)).
continuous(("Hour of Victory",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Hour of Victory",2),1,add(ability(("Hour of Victory",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Hourglass of the Lost").
legal("Hourglass of the Lost").
mana_value("Hourglass of the Lost",3).
cost_symbol("Hourglass of the Lost",1,w).
identity("Hourglass of the Lost",w).
printed("Hourglass of the Lost",type(artifact)).
printed("Hourglass of the Lost",color(w)).
printed("Hourglass of the Lost",ability(("Hourglass of the Lost",1))).
ability(("Hourglass of the Lost",1),activated).
tap_cost(("Hourglass of the Lost",1)).
adds(("Hourglass of the Lost",1),mana(w,1)).
instruction(("Hourglass of the Lost",1),1,game,might(mana)).
instruction(("Hourglass of the Lost",1),2,self,put("time",1)).
printed("Hourglass of the Lost",ability(("Hourglass of the Lost",2))).
ability(("Hourglass of the Lost",2),activated).
tap_cost(("Hourglass of the Lost",2)).
cost(("Hourglass of the Lost",2),x).
cost(("Hourglass of the Lost",2),remove("time",x)).
cost(("Hourglass of the Lost",2),give(exile,1,filter(self,anything))).
instruction(("Hourglass of the Lost",2),1,future,might(anything)).

card("House Cartographer").
legal("House Cartographer").
printed_size("House Cartographer",2,2).
mana_value("House Cartographer",2).
cost_symbol("House Cartographer",1,g).
identity("House Cartographer",g).
printed("House Cartographer",type(creature)).
printed("House Cartographer",subtype(creature,"Human")).
printed("House Cartographer",subtype(creature,"Scout")).
printed("House Cartographer",subtype(creature,"Survivor")).
printed("House Cartographer",color(g)).
printed("House Cartographer",ability(("House Cartographer",1))).
ability(("House Cartographer",1),triggered).
may_trigger(("House Cartographer",1),turn_ends(you)).
triggers_if(("House Cartographer",1),exists(filter(only(self,tapped),anything))).
instruction(("House Cartographer",1),1,game,might(cards)).

card("House Guildmage").
legal("House Guildmage").
printed_size("House Guildmage",2,2).
mana_value("House Guildmage",2).
cost_symbol("House Guildmage",1,u).
cost_symbol("House Guildmage",2,b).
identity("House Guildmage",u).
identity("House Guildmage",b).
printed("House Guildmage",type(creature)).
printed("House Guildmage",subtype(creature,"Human")).
printed("House Guildmage",subtype(creature,"Wizard")).
printed("House Guildmage",color(u)).
printed("House Guildmage",color(b)).
printed("House Guildmage",ability(("House Guildmage",1))).
ability(("House Guildmage",1),activated).
tap_cost(("House Guildmage",1)).
targeted(("House Guildmage",1)).
target(("House Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("House Guildmage",1),1,slot(1),hold).
printed("House Guildmage",ability(("House Guildmage",2))).
ability(("House Guildmage",2),activated).
tap_cost(("House Guildmage",2)).
instruction(("House Guildmage",2),1,game,might(cards)).

card("Housemeld").
mana_value("Housemeld",4).
cost_symbol("Housemeld",1,u).
cost_symbol("Housemeld",2,u).
identity("Housemeld",u).
printed("Housemeld",type(sorcery)).
printed("Housemeld",color(u)).
printed("Housemeld",ability(("Housemeld",1))).
ability(("Housemeld",1),spell).
targeted(("Housemeld",1)).
lasting(("Housemeld",1)).
unmodelled(("Housemeld",1),types,filter(target,anything)).
unmodelled(("Housemeld",1),type(enchantment),filter(target,anything)).
target(("Housemeld",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Housemeld",1),1,slot(1),move(exile)).
instruction(("Housemeld",1),2,future,might(anything)).

card("Hovel Hurler").
printed_size("Hovel Hurler",6,7).
mana_value("Hovel Hurler",5).
cost_symbol("Hovel Hurler",1,r).
cost_symbol("Hovel Hurler",1,w).
cost_symbol("Hovel Hurler",2,r).
cost_symbol("Hovel Hurler",2,w).
identity("Hovel Hurler",w).
identity("Hovel Hurler",r).
printed("Hovel Hurler",type(creature)).
printed("Hovel Hurler",subtype(creature,"Giant")).
printed("Hovel Hurler",subtype(creature,"Warrior")).
printed("Hovel Hurler",color(w)).
printed("Hovel Hurler",color(r)).
printed("Hovel Hurler",ability(("Hovel Hurler",1))).
ability(("Hovel Hurler",1),static).
on_entering(("Hovel Hurler",1)).
instruction(("Hovel Hurler",1),1,self,put("-1/-1",2)).
printed("Hovel Hurler",ability(("Hovel Hurler",2))).
ability(("Hovel Hurler",2),activated).
targeted(("Hovel Hurler",2)).
lasting(("Hovel Hurler",2)).
continuous(("Hovel Hurler",2),1,filter(target,anything),always).
change(("Hovel Hurler",2),1,boost(1,0)).
change(("Hovel Hurler",2),1,add(keyword("flying"))).
cost(("Hovel Hurler",2),unknown).
target(("Hovel Hurler",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Hovel Hurler",2),1,not_source).
instruction(("Hovel Hurler",2),1,slot(1),boost(1,0)).
instruction(("Hovel Hurler",2),1,slot(1),grant("flying")).

card("Hover Barrier").
legal("Hover Barrier").
printed_size("Hover Barrier",0,6).
mana_value("Hover Barrier",3).
cost_symbol("Hover Barrier",1,u).
identity("Hover Barrier",u).
printed("Hover Barrier",type(creature)).
printed("Hover Barrier",subtype(creature,"Illusion")).
printed("Hover Barrier",subtype(creature,"Wall")).
printed("Hover Barrier",color(u)).
printed("Hover Barrier",keyword("defender")).
printed("Hover Barrier",keyword("flying")).

card("Hoverguard Observer").
legal("Hoverguard Observer").
printed_size("Hoverguard Observer",3,3).
mana_value("Hoverguard Observer",4).
cost_symbol("Hoverguard Observer",1,u).
cost_symbol("Hoverguard Observer",2,u).
identity("Hoverguard Observer",u).
printed("Hoverguard Observer",type(creature)).
printed("Hoverguard Observer",subtype(creature,"Drone")).
printed("Hoverguard Observer",color(u)).
printed("Hoverguard Observer",keyword("flying")).
printed("Hoverguard Observer",ability(("Hoverguard Observer",1))).
ability(("Hoverguard Observer",1),static).

card("Hoverguard Sweepers").
legal("Hoverguard Sweepers").
printed_size("Hoverguard Sweepers",5,6).
mana_value("Hoverguard Sweepers",8).
cost_symbol("Hoverguard Sweepers",1,u).
cost_symbol("Hoverguard Sweepers",2,u).
identity("Hoverguard Sweepers",u).
printed("Hoverguard Sweepers",type(creature)).
printed("Hoverguard Sweepers",subtype(creature,"Drone")).
printed("Hoverguard Sweepers",color(u)).
printed("Hoverguard Sweepers",keyword("flying")).
printed("Hoverguard Sweepers",ability(("Hoverguard Sweepers",1))).
ability(("Hoverguard Sweepers",1),triggered).
targeted(("Hoverguard Sweepers",1)).
triggers(("Hoverguard Sweepers",1),enters(filter(self,anything))).
target(("Hoverguard Sweepers",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hoverguard Sweepers",1),1,slot(1),might(presence)).
instruction(("Hoverguard Sweepers",1),1,game,might(cards)).

card("Hovermyr").
legal("Hovermyr").
printed_size("Hovermyr",1,2).
mana_value("Hovermyr",2).
printed("Hovermyr",type(artifact)).
printed("Hovermyr",type(creature)).
printed("Hovermyr",subtype(creature,"Myr")).
printed("Hovermyr",keyword("flying")).
printed("Hovermyr",keyword("vigilance")).

card("Hoverstone Pilgrim").
legal("Hoverstone Pilgrim").
printed_size("Hoverstone Pilgrim",2,5).
mana_value("Hoverstone Pilgrim",5).
printed("Hoverstone Pilgrim",type(artifact)).
printed("Hoverstone Pilgrim",type(creature)).
printed("Hoverstone Pilgrim",subtype(creature,"Golem")).
printed("Hoverstone Pilgrim",keyword("flying")).
printed("Hoverstone Pilgrim",keyword("ward")).
printed("Hoverstone Pilgrim",ability(("Hoverstone Pilgrim",1))).
ability(("Hoverstone Pilgrim",1),activated).
targeted(("Hoverstone Pilgrim",1)).
target(("Hoverstone Pilgrim",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Hoverstone Pilgrim",1),1,slot(1),might(presence)).
instruction(("Hoverstone Pilgrim",1),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("How Is This a Par Three?!").
mana_value("How Is This a Par Three?!",4).
cost_symbol("How Is This a Par Three?!",1,u).
cost_symbol("How Is This a Par Three?!",2,u).
identity("How Is This a Par Three?!",u).
printed("How Is This a Par Three?!",type(enchantment)).
printed("How Is This a Par Three?!",color(u)).
printed("How Is This a Par Three?!",ability(("How Is This a Par Three?!",1))).
ability(("How Is This a Par Three?!",1),triggered).
targeted(("How Is This a Par Three?!",1)).
triggers(("How Is This a Par Three?!",1),cast(you,filter(self,anything))).
target(("How Is This a Par Three?!",1),1,1,1,player(everyone)).
instruction(("How Is This a Par Three?!",1),1,game,might(cards)).

card("How to Keep an Izzet Mage Busy").
mana_value("How to Keep an Izzet Mage Busy",1).
cost_symbol("How to Keep an Izzet Mage Busy",1,u).
cost_symbol("How to Keep an Izzet Mage Busy",1,r).
identity("How to Keep an Izzet Mage Busy",u).
identity("How to Keep an Izzet Mage Busy",r).
printed("How to Keep an Izzet Mage Busy",type(sorcery)).
printed("How to Keep an Izzet Mage Busy",color(u)).
printed("How to Keep an Izzet Mage Busy",color(r)).
printed("How to Keep an Izzet Mage Busy",ability(("How to Keep an Izzet Mage Busy",1))).
ability(("How to Keep an Izzet Mage Busy",1),spell).
instruction(("How to Keep an Izzet Mage Busy",1),1,self,move(bounce)).

card("How to Start a Riot").
mana_value("How to Start a Riot",3).
cost_symbol("How to Start a Riot",1,r).
identity("How to Start a Riot",r).
printed("How to Start a Riot",type(instant)).
printed("How to Start a Riot",subtype(instant,"Lesson")).
printed("How to Start a Riot",color(r)).
printed("How to Start a Riot",ability(("How to Start a Riot",1))).
ability(("How to Start a Riot",1),spell).
targeted(("How to Start a Riot",1)).
lasting(("How to Start a Riot",1)).
continuous(("How to Start a Riot",1),1,filter(target,anything),always).
change(("How to Start a Riot",1),1,add(keyword("menace"))).
continuous(("How to Start a Riot",1),2,filter(battlefield(target_player),type(creature)),always).
change(("How to Start a Riot",1),2,boost(2,0)).
target(("How to Start a Riot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("How to Start a Riot",1),2,1,1,unknown).
instruction(("How to Start a Riot",1),1,slot(1),grant("menace")).
instruction(("How to Start a Riot",1),2,all,might(brief(size))).

card("Howl from Beyond").
legal("Howl from Beyond").
mana_value("Howl from Beyond",1).
cost_symbol("Howl from Beyond",1,b).
identity("Howl from Beyond",b).
printed("Howl from Beyond",type(instant)).
printed("Howl from Beyond",color(b)).
printed("Howl from Beyond",ability(("Howl from Beyond",1))).
ability(("Howl from Beyond",1),spell).
targeted(("Howl from Beyond",1)).
lasting(("Howl from Beyond",1)).
unmodelled(("Howl from Beyond",1),size,filter(target,anything)).
target(("Howl from Beyond",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Howl from Beyond",1),1,slot(1),boost(x,0)).
x_symbols("Howl from Beyond",1).

card("Howl of the Horde").
legal("Howl of the Horde").
mana_value("Howl of the Horde",3).
cost_symbol("Howl of the Horde",1,r).
identity("Howl of the Horde",r).
printed("Howl of the Horde",type(sorcery)).
printed("Howl of the Horde",color(r)).
printed("Howl of the Horde",ability(("Howl of the Horde",1))).
ability(("Howl of the Horde",1),spell).
instruction(("Howl of the Horde",1),1,future,might(anything)).
instruction(("Howl of the Horde",1),2,future,might(anything)).
guard(("Howl of the Horde",1),2,only_if(at_least(stat(you,"attackers"),1))).

card("Howl of the Hunt").
legal("Howl of the Hunt").
mana_value("Howl of the Hunt",3).
cost_symbol("Howl of the Hunt",1,g).
identity("Howl of the Hunt",g).
printed("Howl of the Hunt",type(enchantment)).
printed("Howl of the Hunt",subtype(enchantment,"Aura")).
printed("Howl of the Hunt",color(g)).
printed("Howl of the Hunt",keyword("flash")).
printed("Howl of the Hunt",keyword("enchant")).
printed("Howl of the Hunt",ability(("Howl of the Hunt",1))).
ability(("Howl of the Hunt",1),static).
enchants(("Howl of the Hunt",1)).
target(("Howl of the Hunt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Howl of the Hunt",ability(("Howl of the Hunt",2))).
ability(("Howl of the Hunt",2),triggered).
triggers(("Howl of the Hunt",2),enters(filter(self,anything))).
triggers_if(("Howl of the Hunt",2),exists(filter(attached,either(subtype(creature,"Wolf"),subtype(creature,"Werewolf"))))).
instruction(("Howl of the Hunt",2),1,self,might(tapped)).
printed("Howl of the Hunt",ability(("Howl of the Hunt",3))).
ability(("Howl of the Hunt",3),static).
continuous(("Howl of the Hunt",3),1,filter(attached,anything),always).
change(("Howl of the Hunt",3),1,boost(2,2)).
change(("Howl of the Hunt",3),1,add(keyword("vigilance"))).

card("Howl of the Night Pack").
legal("Howl of the Night Pack").
mana_value("Howl of the Night Pack",7).
cost_symbol("Howl of the Night Pack",1,g).
identity("Howl of the Night Pack",g).
printed("Howl of the Night Pack",type(sorcery)).
printed("Howl of the Night Pack",color(g)).
printed("Howl of the Night Pack",ability(("Howl of the Night Pack",1))).
ability(("Howl of the Night Pack",1),spell).
instruction(("Howl of the Night Pack",1),1,game,might(newcomers)).

card("Howler's Heavy").
legal("Howler's Heavy").
printed_size("Howler's Heavy",3,4).
mana_value("Howler's Heavy",4).
cost_symbol("Howler's Heavy",1,u).
identity("Howler's Heavy",u).
printed("Howler's Heavy",type(creature)).
printed("Howler's Heavy",subtype(creature,"Seal")).
printed("Howler's Heavy",subtype(creature,"Pirate")).
printed("Howler's Heavy",color(u)).
printed("Howler's Heavy",keyword("cycling")).
printed("Howler's Heavy",ability(("Howler's Heavy",1))).
ability(("Howler's Heavy",1),activated).
cost(("Howler's Heavy",1),give(discard,1,filter(self,anything))).
restriction(("Howler's Heavy",1),elsewhere).
printed("Howler's Heavy",ability(("Howler's Heavy",2))).
ability(("Howler's Heavy",2),triggered).
targeted(("Howler's Heavy",2)).
lasting(("Howler's Heavy",2)).
continuous(("Howler's Heavy",2),1,filter(target,anything),always).
change(("Howler's Heavy",2),1,boost(-3,0)).

card("Howlgeist").
legal("Howlgeist").
printed_size("Howlgeist",4,2).
mana_value("Howlgeist",6).
cost_symbol("Howlgeist",1,g).
identity("Howlgeist",g).
printed("Howlgeist",type(creature)).
printed("Howlgeist",subtype(creature,"Spirit")).
printed("Howlgeist",subtype(creature,"Wolf")).
printed("Howlgeist",color(g)).
printed("Howlgeist",keyword("undying")).
printed("Howlgeist",ability(("Howlgeist",1))).
ability(("Howlgeist",1),static).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Howling Banshee").
legal("Howling Banshee").
printed_size("Howling Banshee",3,3).
mana_value("Howling Banshee",4).
cost_symbol("Howling Banshee",1,b).
cost_symbol("Howling Banshee",2,b).
identity("Howling Banshee",b).
printed("Howling Banshee",type(creature)).
printed("Howling Banshee",subtype(creature,"Spirit")).
printed("Howling Banshee",color(b)).
printed("Howling Banshee",keyword("flying")).
printed("Howling Banshee",ability(("Howling Banshee",1))).
ability(("Howling Banshee",1),triggered).
triggers(("Howling Banshee",1),enters(filter(self,anything))).
instruction(("Howling Banshee",1),1,players(everyone),lose_life(3)).

card("Howling Chorus").
legal("Howling Chorus").
printed_size("Howling Chorus",3,5).
mana_value("Howling Chorus",3).
costless("Howling Chorus").
identity("Howling Chorus",g).
printed("Howling Chorus",type(creature)).
printed("Howling Chorus",subtype(creature,"Eldrazi")).
printed("Howling Chorus",subtype(creature,"Werewolf")).
printed("Howling Chorus",ability(("Howling Chorus",1))).
ability(("Howling Chorus",1),static).
printed("Howling Chorus",ability(("Howling Chorus",2))).
ability(("Howling Chorus",2),triggered).
face_of("Howling Chorus","Shrill Howler // Howling Chorus",2).

card("Howling Fury").
legal("Howling Fury").
mana_value("Howling Fury",3).
cost_symbol("Howling Fury",1,b).
identity("Howling Fury",b).
printed("Howling Fury",type(sorcery)).
printed("Howling Fury",color(b)).
printed("Howling Fury",ability(("Howling Fury",1))).
ability(("Howling Fury",1),spell).
targeted(("Howling Fury",1)).
lasting(("Howling Fury",1)).
continuous(("Howling Fury",1),1,filter(target,anything),always).
change(("Howling Fury",1),1,boost(4,0)).
target(("Howling Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Howling Fury",1),1,slot(1),boost(4,0)).

card("Howling Gale").
legal("Howling Gale").
mana_value("Howling Gale",2).
cost_symbol("Howling Gale",1,g).
identity("Howling Gale",g).
printed("Howling Gale",type(instant)).
printed("Howling Gale",color(g)).
printed("Howling Gale",keyword("flashback")).
printed("Howling Gale",ability(("Howling Gale",1))).
ability(("Howling Gale",1),spell).
instruction(("Howling Gale",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(1)).
instruction(("Howling Gale",1),1,players(everyone),damage(1)).

card("Howling Galefang").
legal("Howling Galefang").
printed_size("Howling Galefang",4,4).
mana_value("Howling Galefang",4).
cost_symbol("Howling Galefang",1,g).
cost_symbol("Howling Galefang",2,g).
identity("Howling Galefang",g).
printed("Howling Galefang",type(creature)).
printed("Howling Galefang",subtype(creature,"Beast")).
printed("Howling Galefang",color(g)).
printed("Howling Galefang",keyword("vigilance")).
printed("Howling Galefang",ability(("Howling Galefang",1))).
ability(("Howling Galefang",1),static).
unmodelled(("Howling Galefang",1),keyword("haste"),filter(self,anything)).

card("Howling Giant").
legal("Howling Giant").
printed_size("Howling Giant",5,5).
mana_value("Howling Giant",7).
cost_symbol("Howling Giant",1,g).
cost_symbol("Howling Giant",2,g).
identity("Howling Giant",g).
printed("Howling Giant",type(creature)).
printed("Howling Giant",subtype(creature,"Giant")).
printed("Howling Giant",subtype(creature,"Druid")).
printed("Howling Giant",color(g)).
printed("Howling Giant",keyword("reach")).
printed("Howling Giant",ability(("Howling Giant",1))).
ability(("Howling Giant",1),triggered).
triggers(("Howling Giant",1),enters(filter(self,anything))).
instruction(("Howling Giant",1),1,game,might(newcomers)).

card("Howling Golem").
legal("Howling Golem").
printed_size("Howling Golem",2,3).
mana_value("Howling Golem",3).
printed("Howling Golem",type(artifact)).
printed("Howling Golem",type(creature)).
printed("Howling Golem",subtype(creature,"Golem")).
printed("Howling Golem",ability(("Howling Golem",1))).
ability(("Howling Golem",1),triggered).

card("Howling Mine").
legal("Howling Mine").
mana_value("Howling Mine",2).
printed("Howling Mine",type(artifact)).
printed("Howling Mine",ability(("Howling Mine",1))).
ability(("Howling Mine",1),triggered).
may_trigger(("Howling Mine",1),turn_begins(everyone)).
triggers_if(("Howling Mine",1),unknown).
instruction(("Howling Mine",1),1,game,might(cards)).

card("Howling Moon").
legal("Howling Moon").
mana_value("Howling Moon",3).
cost_symbol("Howling Moon",1,g).
identity("Howling Moon",g).
printed("Howling Moon",type(enchantment)).
printed("Howling Moon",color(g)).
printed("Howling Moon",ability(("Howling Moon",1))).
ability(("Howling Moon",1),triggered).
targeted(("Howling Moon",1)).
lasting(("Howling Moon",1)).
continuous(("Howling Moon",1),1,filter(target,anything),always).
change(("Howling Moon",1),1,boost(2,2)).
may_trigger(("Howling Moon",1),turn_ends(you)).
target(("Howling Moon",1),1,1,1,permanent(filter(battlefield(you),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf"))))).
instruction(("Howling Moon",1),1,slot(1),boost(2,2)).
printed("Howling Moon",ability(("Howling Moon",2))).
ability(("Howling Moon",2),triggered).
may_trigger(("Howling Moon",2),cast(opponents,filter(self,anything))).
instruction(("Howling Moon",2),1,game,might(newcomers)).

card("Howling Wolf").
legal("Howling Wolf").
printed_size("Howling Wolf",2,2).
mana_value("Howling Wolf",4).
cost_symbol("Howling Wolf",1,g).
cost_symbol("Howling Wolf",2,g).
identity("Howling Wolf",g).
printed("Howling Wolf",type(creature)).
printed("Howling Wolf",subtype(creature,"Wolf")).
printed("Howling Wolf",color(g)).
printed("Howling Wolf",ability(("Howling Wolf",1))).
ability(("Howling Wolf",1),triggered).
triggers(("Howling Wolf",1),enters(filter(self,anything))).
instruction(("Howling Wolf",1),1,self,might(presence)).
instruction(("Howling Wolf",1),1,game,might(cards)).

card("Howlpack Alpha").
legal("Howlpack Alpha").
printed_size("Howlpack Alpha",3,3).
mana_value("Howlpack Alpha",2).
costless("Howlpack Alpha").
identity("Howlpack Alpha",g).
printed("Howlpack Alpha",type(creature)).
printed("Howlpack Alpha",subtype(creature,"Werewolf")).
printed("Howlpack Alpha",color(g)).
printed("Howlpack Alpha",ability(("Howlpack Alpha",1))).
ability(("Howlpack Alpha",1),static).
continuous(("Howlpack Alpha",1),1,filter(except(battlefield(you),self),both(type(creature),either(subtype(creature,"Werewolf"),subtype(creature,"Wolf")))),always).
change(("Howlpack Alpha",1),1,boost(1,1)).
printed("Howlpack Alpha",ability(("Howlpack Alpha",2))).
ability(("Howlpack Alpha",2),triggered).
may_trigger(("Howlpack Alpha",2),turn_ends(you)).
instruction(("Howlpack Alpha",2),1,game,might(newcomers)).
printed("Howlpack Alpha",ability(("Howlpack Alpha",3))).
ability(("Howlpack Alpha",3),triggered).
may_trigger(("Howlpack Alpha",3),turn_begins(everyone)).
triggers_if(("Howlpack Alpha",3),unknown).
instruction(("Howlpack Alpha",3),1,self,might(traits)).
instruction(("Howlpack Alpha",3),1,self,might(size)).
instruction(("Howlpack Alpha",3),1,self,might(presence)).
instruction(("Howlpack Alpha",3),1,self,might(counters)).
face_of("Howlpack Alpha","Mayor of Avabruck // Howlpack Alpha",2).

card("Howlpack Avenger").
legal("Howlpack Avenger").
printed_size("Howlpack Avenger",4,4).
mana_value("Howlpack Avenger",4).
costless("Howlpack Avenger").
identity("Howlpack Avenger",r).
printed("Howlpack Avenger",type(creature)).
printed("Howlpack Avenger",subtype(creature,"Werewolf")).
printed("Howlpack Avenger",color(r)).
printed("Howlpack Avenger",keyword("nightbound")).
printed("Howlpack Avenger",ability(("Howlpack Avenger",1))).
ability(("Howlpack Avenger",1),triggered).
targeted(("Howlpack Avenger",1)).
may_trigger(("Howlpack Avenger",1),damage).
target(("Howlpack Avenger",1),1,1,1,any).
instruction(("Howlpack Avenger",1),1,slot(1),might(damage)).
instruction(("Howlpack Avenger",1),1,all,might(damage)).
instruction(("Howlpack Avenger",1),1,game,might(life)).
printed("Howlpack Avenger",ability(("Howlpack Avenger",2))).
ability(("Howlpack Avenger",2),activated).
lasting(("Howlpack Avenger",2)).
on_source(("Howlpack Avenger",2)).
continuous(("Howlpack Avenger",2),1,filter(target,anything),always).
change(("Howlpack Avenger",2),1,boost(2,0)).
instruction(("Howlpack Avenger",2),1,self,boost(2,0)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Howlpack Avenger","Ill-Tempered Loner // Howlpack Avenger",2).

card("Howlpack of Estwald").
legal("Howlpack of Estwald").
printed_size("Howlpack of Estwald",4,6).
mana_value("Howlpack of Estwald",3).
costless("Howlpack of Estwald").
identity("Howlpack of Estwald",g).
printed("Howlpack of Estwald",type(creature)).
printed("Howlpack of Estwald",subtype(creature,"Werewolf")).
printed("Howlpack of Estwald",color(g)).
printed("Howlpack of Estwald",ability(("Howlpack of Estwald",1))).
ability(("Howlpack of Estwald",1),triggered).
may_trigger(("Howlpack of Estwald",1),turn_begins(everyone)).
triggers_if(("Howlpack of Estwald",1),unknown).
instruction(("Howlpack of Estwald",1),1,self,might(traits)).
instruction(("Howlpack of Estwald",1),1,self,might(size)).
instruction(("Howlpack of Estwald",1),1,self,might(presence)).
instruction(("Howlpack of Estwald",1),1,self,might(counters)).
face_of("Howlpack of Estwald","Villagers of Estwald // Howlpack of Estwald",2).

card("Howlpack Piper").
legal("Howlpack Piper").
printed_size("Howlpack Piper",2,2).
mana_value("Howlpack Piper",4).
cost_symbol("Howlpack Piper",1,g).
identity("Howlpack Piper",g).
printed("Howlpack Piper",type(creature)).
printed("Howlpack Piper",subtype(creature,"Human")).
printed("Howlpack Piper",subtype(creature,"Werewolf")).
printed("Howlpack Piper",color(g)).
printed("Howlpack Piper",keyword("daybound")).
printed("Howlpack Piper",ability(("Howlpack Piper",1))).
ability(("Howlpack Piper",1),static).
governs(("Howlpack Piper",1),unread(countering),filter(self,anything),always).
printed("Howlpack Piper",ability(("Howlpack Piper",2))).
ability(("Howlpack Piper",2),activated).
tap_cost(("Howlpack Piper",2)).
instruction(("Howlpack Piper",2),1,future,might(anything)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Howlpack Piper","Howlpack Piper // Wildsong Howler",1).

card("Howlpack Resurgence").
legal("Howlpack Resurgence").
mana_value("Howlpack Resurgence",3).
cost_symbol("Howlpack Resurgence",1,g).
identity("Howlpack Resurgence",g).
printed("Howlpack Resurgence",type(enchantment)).
printed("Howlpack Resurgence",color(g)).
printed("Howlpack Resurgence",keyword("flash")).
printed("Howlpack Resurgence",ability(("Howlpack Resurgence",1))).
ability(("Howlpack Resurgence",1),static).
continuous(("Howlpack Resurgence",1),1,filter(battlefield(you),both(type(creature),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf")))),always).
change(("Howlpack Resurgence",1),1,boost(1,1)).
change(("Howlpack Resurgence",1),1,add(keyword("trample"))).

card("Howlpack Wolf").
legal("Howlpack Wolf").
printed_size("Howlpack Wolf",3,3).
mana_value("Howlpack Wolf",3).
cost_symbol("Howlpack Wolf",1,r).
identity("Howlpack Wolf",r).
printed("Howlpack Wolf",type(creature)).
printed("Howlpack Wolf",subtype(creature,"Wolf")).
printed("Howlpack Wolf",color(r)).
printed("Howlpack Wolf",ability(("Howlpack Wolf",1))).
ability(("Howlpack Wolf",1),static).

card("Howlsquad Heavy").
legal("Howlsquad Heavy").
printed_size("Howlsquad Heavy",2,3).
mana_value("Howlsquad Heavy",3).
cost_symbol("Howlsquad Heavy",1,r).
identity("Howlsquad Heavy",r).
printed("Howlsquad Heavy",type(creature)).
printed("Howlsquad Heavy",subtype(creature,"Goblin")).
printed("Howlsquad Heavy",subtype(creature,"Mercenary")).
printed("Howlsquad Heavy",color(r)).
printed("Howlsquad Heavy",keyword("start your engines")).
printed("Howlsquad Heavy",ability(("Howlsquad Heavy",1))).
ability(("Howlsquad Heavy",1),static).
continuous(("Howlsquad Heavy",1),1,filter(except(battlefield(you),self),subtype(creature,"Goblin")),always).
change(("Howlsquad Heavy",1),1,add(keyword("haste"))).
printed("Howlsquad Heavy",ability(("Howlsquad Heavy",2))).
ability(("Howlsquad Heavy",2),triggered).
may_trigger(("Howlsquad Heavy",2),turn_ends(you)).
instruction(("Howlsquad Heavy",2),1,game,might(newcomers)).
printed("Howlsquad Heavy",ability(("Howlsquad Heavy",3))).
ability(("Howlsquad Heavy",3),static).
ability(("Howlsquad Heavy",4),activated).
tap_cost(("Howlsquad Heavy",4)).
adds(("Howlsquad Heavy",4),mana(r,count(filter(battlefield(you),subtype(creature,"Goblin"))))).
instruction(("Howlsquad Heavy",4),1,game,might(mana)).
continuous(("Howlsquad Heavy",3),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Howlsquad Heavy",3),1,add(ability(("Howlsquad Heavy",4)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Howltooth Hollow").
legal("Howltooth Hollow").
identity("Howltooth Hollow",b).
printed("Howltooth Hollow",type(land)).
printed("Howltooth Hollow",keyword("hideaway")).
printed("Howltooth Hollow",ability(("Howltooth Hollow",1))).
ability(("Howltooth Hollow",1),static).
on_entering(("Howltooth Hollow",1)).
instruction(("Howltooth Hollow",1),1,self,tap).
printed("Howltooth Hollow",ability(("Howltooth Hollow",2))).
ability(("Howltooth Hollow",2),activated).
tap_cost(("Howltooth Hollow",2)).
adds(("Howltooth Hollow",2),mana(b,1)).
instruction(("Howltooth Hollow",2),1,game,might(mana)).
printed("Howltooth Hollow",ability(("Howltooth Hollow",3))).
ability(("Howltooth Hollow",3),activated).
tap_cost(("Howltooth Hollow",3)).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Hraesvelgr of the First Brood").
legal("Hraesvelgr of the First Brood").
printed_size("Hraesvelgr of the First Brood",5,5).
mana_value("Hraesvelgr of the First Brood",5).
cost_symbol("Hraesvelgr of the First Brood",1,u).
identity("Hraesvelgr of the First Brood",u).
printed("Hraesvelgr of the First Brood",supertype(legendary)).
printed("Hraesvelgr of the First Brood",type(creature)).
printed("Hraesvelgr of the First Brood",subtype(creature,"Elder")).
printed("Hraesvelgr of the First Brood",subtype(creature,"Dragon")).
printed("Hraesvelgr of the First Brood",color(u)).
printed("Hraesvelgr of the First Brood",keyword("flying")).
printed("Hraesvelgr of the First Brood",keyword("vigilance")).
printed("Hraesvelgr of the First Brood",keyword("ward")).
printed("Hraesvelgr of the First Brood",ability(("Hraesvelgr of the First Brood",1))).
ability(("Hraesvelgr of the First Brood",1),triggered).
targeted(("Hraesvelgr of the First Brood",1)).
lasting(("Hraesvelgr of the First Brood",1)).
continuous(("Hraesvelgr of the First Brood",1),1,filter(target,anything),always).
change(("Hraesvelgr of the First Brood",1),1,boost(1,0)).
triggers(("Hraesvelgr of the First Brood",1),enters(filter(self,anything))).
triggers(("Hraesvelgr of the First Brood",1),cast(you,filter(self,non(type(creature))))).
target(("Hraesvelgr of the First Brood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Hraesvelgr of the First Brood",1),1,slot(1),might(brief(size))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Htbr, Racetrack Referee").
printed_size("Htbr, Racetrack Referee",2,2).
mana_value("Htbr, Racetrack Referee",2).
cost_symbol("Htbr, Racetrack Referee",1,w).
identity("Htbr, Racetrack Referee",w).
printed("Htbr, Racetrack Referee",supertype(legendary)).
printed("Htbr, Racetrack Referee",type(creature)).
printed("Htbr, Racetrack Referee",subtype(creature,"Homunculus")).
printed("Htbr, Racetrack Referee",color(w)).
printed("Htbr, Racetrack Referee",ability(("Htbr, Racetrack Referee",1))).
ability(("Htbr, Racetrack Referee",1),static).
governs(("Htbr, Racetrack Referee",1),unread(casting),all,always).

