% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Vug Lizard").
legal("Vug Lizard").
printed_size("Vug Lizard",3,4).
mana_value("Vug Lizard",3).
cost_symbol("Vug Lizard",1,r).
cost_symbol("Vug Lizard",2,r).
identity("Vug Lizard",r).
printed("Vug Lizard",type(creature)).
printed("Vug Lizard",subtype(creature,"Lizard")).
printed("Vug Lizard",color(r)).
printed("Vug Lizard",keyword("mountainwalk")).
printed("Vug Lizard",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Vulpikeet").
legal("Vulpikeet").
printed_size("Vulpikeet",2,3).
mana_value("Vulpikeet",4).
cost_symbol("Vulpikeet",1,w).
identity("Vulpikeet",w).
printed("Vulpikeet",type(creature)).
printed("Vulpikeet",subtype(creature,"Fox")).
printed("Vulpikeet",subtype(creature,"Bird")).
printed("Vulpikeet",color(w)).
printed("Vulpikeet",keyword("mutate")).
printed("Vulpikeet",keyword("flying")).
printed("Vulpikeet",ability(("Vulpikeet",1))).
ability(("Vulpikeet",1),triggered).

card("Vulpine Goliath").
legal("Vulpine Goliath").
printed_size("Vulpine Goliath",6,5).
mana_value("Vulpine Goliath",6).
cost_symbol("Vulpine Goliath",1,g).
cost_symbol("Vulpine Goliath",2,g).
identity("Vulpine Goliath",g).
printed("Vulpine Goliath",type(creature)).
printed("Vulpine Goliath",subtype(creature,"Fox")).
printed("Vulpine Goliath",color(g)).
printed("Vulpine Goliath",keyword("trample")).

card("Vulpine Harvester").
legal("Vulpine Harvester").
printed_size("Vulpine Harvester",3,3).
mana_value("Vulpine Harvester",4).
cost_symbol("Vulpine Harvester",1,w).
identity("Vulpine Harvester",w).
printed("Vulpine Harvester",type(creature)).
printed("Vulpine Harvester",subtype(creature,"Phyrexian")).
printed("Vulpine Harvester",subtype(creature,"Fox")).
printed("Vulpine Harvester",color(w)).
printed("Vulpine Harvester",ability(("Vulpine Harvester",1))).
ability(("Vulpine Harvester",1),triggered).
targeted(("Vulpine Harvester",1)).

card("Vulshok Battlegear").
legal("Vulshok Battlegear").
mana_value("Vulshok Battlegear",3).
printed("Vulshok Battlegear",type(artifact)).
printed("Vulshok Battlegear",subtype(artifact,"Equipment")).
printed("Vulshok Battlegear",keyword("equip")).
printed("Vulshok Battlegear",ability(("Vulshok Battlegear",1))).
ability(("Vulshok Battlegear",1),static).
continuous(("Vulshok Battlegear",1),1,filter(attached,anything),always).
change(("Vulshok Battlegear",1),1,boost(3,3)).
printed("Vulshok Battlegear",ability(("Vulshok Battlegear",2))).
ability(("Vulshok Battlegear",2),activated).
targeted(("Vulshok Battlegear",2)).
target(("Vulshok Battlegear",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vulshok Battlegear",2),1,slot(1),attach).

card("Vulshok Battlemaster").
legal("Vulshok Battlemaster").
printed_size("Vulshok Battlemaster",2,2).
mana_value("Vulshok Battlemaster",5).
cost_symbol("Vulshok Battlemaster",1,r).
identity("Vulshok Battlemaster",r).
printed("Vulshok Battlemaster",type(creature)).
printed("Vulshok Battlemaster",subtype(creature,"Human")).
printed("Vulshok Battlemaster",subtype(creature,"Warrior")).
printed("Vulshok Battlemaster",color(r)).
printed("Vulshok Battlemaster",keyword("haste")).
printed("Vulshok Battlemaster",ability(("Vulshok Battlemaster",1))).
ability(("Vulshok Battlemaster",1),triggered).
triggers(("Vulshok Battlemaster",1),enters(filter(self,anything))).
instruction(("Vulshok Battlemaster",1),1,all,might(traits)).
instruction(("Vulshok Battlemaster",1),1,all,might(size)).
instruction(("Vulshok Battlemaster",1),1,all,might(presence)).

card("Vulshok Berserker").
legal("Vulshok Berserker").
printed_size("Vulshok Berserker",3,2).
mana_value("Vulshok Berserker",4).
cost_symbol("Vulshok Berserker",1,r).
identity("Vulshok Berserker",r).
printed("Vulshok Berserker",type(creature)).
printed("Vulshok Berserker",subtype(creature,"Human")).
printed("Vulshok Berserker",subtype(creature,"Berserker")).
printed("Vulshok Berserker",color(r)).
printed("Vulshok Berserker",keyword("haste")).

card("Vulshok Factory").
legal("Vulshok Factory").
mana_value("Vulshok Factory",3).
cost_symbol("Vulshok Factory",1,r).
identity("Vulshok Factory",r).
printed("Vulshok Factory",type(artifact)).
printed("Vulshok Factory",color(r)).
printed("Vulshok Factory",ability(("Vulshok Factory",1))).
ability(("Vulshok Factory",1),activated).
tap_cost(("Vulshok Factory",1)).
adds(("Vulshok Factory",1),mana(r,1)).
instruction(("Vulshok Factory",1),1,game,might(mana)).
instruction(("Vulshok Factory",1),2,self,put("charge",1)).
printed("Vulshok Factory",ability(("Vulshok Factory",2))).
ability(("Vulshok Factory",2),activated).
tap_cost(("Vulshok Factory",2)).
cost(("Vulshok Factory",2),give(sacrifice,1,filter(self,anything))).
instruction(("Vulshok Factory",2),1,game,might(newcomers)).

card("Vulshok Gauntlets").
legal("Vulshok Gauntlets").
mana_value("Vulshok Gauntlets",2).
printed("Vulshok Gauntlets",type(artifact)).
printed("Vulshok Gauntlets",subtype(artifact,"Equipment")).
printed("Vulshok Gauntlets",keyword("equip")).
printed("Vulshok Gauntlets",ability(("Vulshok Gauntlets",1))).
ability(("Vulshok Gauntlets",1),static).
continuous(("Vulshok Gauntlets",1),1,filter(attached,anything),always).
change(("Vulshok Gauntlets",1),1,boost(4,2)).
governs(("Vulshok Gauntlets",1),stays_tapped,filter(attached,anything),always).
printed("Vulshok Gauntlets",ability(("Vulshok Gauntlets",2))).
ability(("Vulshok Gauntlets",2),activated).
targeted(("Vulshok Gauntlets",2)).
target(("Vulshok Gauntlets",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vulshok Gauntlets",2),1,slot(1),attach).

card("Vulshok Heartstoker").
legal("Vulshok Heartstoker").
printed_size("Vulshok Heartstoker",2,2).
mana_value("Vulshok Heartstoker",3).
cost_symbol("Vulshok Heartstoker",1,r).
identity("Vulshok Heartstoker",r).
printed("Vulshok Heartstoker",type(creature)).
printed("Vulshok Heartstoker",subtype(creature,"Human")).
printed("Vulshok Heartstoker",subtype(creature,"Shaman")).
printed("Vulshok Heartstoker",color(r)).
printed("Vulshok Heartstoker",ability(("Vulshok Heartstoker",1))).
ability(("Vulshok Heartstoker",1),triggered).
targeted(("Vulshok Heartstoker",1)).
lasting(("Vulshok Heartstoker",1)).
continuous(("Vulshok Heartstoker",1),1,filter(target,anything),always).
change(("Vulshok Heartstoker",1),1,boost(2,0)).
triggers(("Vulshok Heartstoker",1),enters(filter(self,anything))).
target(("Vulshok Heartstoker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vulshok Heartstoker",1),1,slot(1),boost(2,0)).

card("Vulshok Morningstar").
legal("Vulshok Morningstar").
mana_value("Vulshok Morningstar",2).
printed("Vulshok Morningstar",type(artifact)).
printed("Vulshok Morningstar",subtype(artifact,"Equipment")).
printed("Vulshok Morningstar",keyword("equip")).
printed("Vulshok Morningstar",ability(("Vulshok Morningstar",1))).
ability(("Vulshok Morningstar",1),static).
continuous(("Vulshok Morningstar",1),1,filter(attached,anything),always).
change(("Vulshok Morningstar",1),1,boost(2,2)).
printed("Vulshok Morningstar",ability(("Vulshok Morningstar",2))).
ability(("Vulshok Morningstar",2),activated).
targeted(("Vulshok Morningstar",2)).
target(("Vulshok Morningstar",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vulshok Morningstar",2),1,slot(1),attach).

card("Vulshok Refugee").
legal("Vulshok Refugee").
printed_size("Vulshok Refugee",3,2).
mana_value("Vulshok Refugee",3).
cost_symbol("Vulshok Refugee",1,r).
cost_symbol("Vulshok Refugee",2,r).
identity("Vulshok Refugee",r).
printed("Vulshok Refugee",type(creature)).
printed("Vulshok Refugee",subtype(creature,"Human")).
printed("Vulshok Refugee",subtype(creature,"Warrior")).
printed("Vulshok Refugee",color(r)).
printed("Vulshok Refugee",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Vulshok Replica").
legal("Vulshok Replica").
printed_size("Vulshok Replica",3,1).
mana_value("Vulshok Replica",3).
identity("Vulshok Replica",r).
printed("Vulshok Replica",type(artifact)).
printed("Vulshok Replica",type(creature)).
printed("Vulshok Replica",subtype(creature,"Berserker")).
printed("Vulshok Replica",ability(("Vulshok Replica",1))).
ability(("Vulshok Replica",1),activated).
targeted(("Vulshok Replica",1)).
cost(("Vulshok Replica",1),give(sacrifice,1,filter(self,anything))).
target(("Vulshok Replica",1),1,1,1,player(everyone)).
target(("Vulshok Replica",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Vulshok Replica",1),1,slot(1),damage(3)).

card("Vulshok Sorcerer").
legal("Vulshok Sorcerer").
printed_size("Vulshok Sorcerer",1,1).
mana_value("Vulshok Sorcerer",3).
cost_symbol("Vulshok Sorcerer",1,r).
cost_symbol("Vulshok Sorcerer",2,r).
identity("Vulshok Sorcerer",r).
printed("Vulshok Sorcerer",type(creature)).
printed("Vulshok Sorcerer",subtype(creature,"Human")).
printed("Vulshok Sorcerer",subtype(creature,"Shaman")).
printed("Vulshok Sorcerer",subtype(creature,"Sorcerer")).
printed("Vulshok Sorcerer",color(r)).
printed("Vulshok Sorcerer",keyword("haste")).
printed("Vulshok Sorcerer",ability(("Vulshok Sorcerer",1))).
ability(("Vulshok Sorcerer",1),activated).
tap_cost(("Vulshok Sorcerer",1)).
targeted(("Vulshok Sorcerer",1)).
target(("Vulshok Sorcerer",1),1,1,1,any).
instruction(("Vulshok Sorcerer",1),1,slot(1),damage(1)).

card("Vulshok Splitter").
legal("Vulshok Splitter").
mana_value("Vulshok Splitter",4).
cost_symbol("Vulshok Splitter",1,r).
identity("Vulshok Splitter",r).
printed("Vulshok Splitter",type(artifact)).
printed("Vulshok Splitter",subtype(artifact,"Equipment")).
printed("Vulshok Splitter",color(r)).
printed("Vulshok Splitter",keyword("for mirrodin")).
printed("Vulshok Splitter",keyword("equip")).
printed("Vulshok Splitter",ability(("Vulshok Splitter",1))).
ability(("Vulshok Splitter",1),static).
continuous(("Vulshok Splitter",1),1,filter(attached,anything),always).
change(("Vulshok Splitter",1),1,boost(2,0)).
printed("Vulshok Splitter",ability(("Vulshok Splitter",2))).
ability(("Vulshok Splitter",2),activated).
targeted(("Vulshok Splitter",2)).
target(("Vulshok Splitter",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vulshok Splitter",2),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Vulshok War Boar").
legal("Vulshok War Boar").
printed_size("Vulshok War Boar",5,5).
mana_value("Vulshok War Boar",4).
cost_symbol("Vulshok War Boar",1,r).
cost_symbol("Vulshok War Boar",2,r).
identity("Vulshok War Boar",r).
printed("Vulshok War Boar",type(creature)).
printed("Vulshok War Boar",subtype(creature,"Boar")).
printed("Vulshok War Boar",subtype(creature,"Beast")).
printed("Vulshok War Boar",color(r)).
printed("Vulshok War Boar",ability(("Vulshok War Boar",1))).
ability(("Vulshok War Boar",1),triggered).
triggers(("Vulshok War Boar",1),enters(filter(self,anything))).
instruction(("Vulshok War Boar",1),1,all,might(presence)).
instruction(("Vulshok War Boar",1),1,game,might(cards)).

card("Vulture, Feathered Fiend").
printed_size("Vulture, Feathered Fiend",2,4).
mana_value("Vulture, Feathered Fiend",4).
cost_symbol("Vulture, Feathered Fiend",1,u).
cost_symbol("Vulture, Feathered Fiend",2,u).
identity("Vulture, Feathered Fiend",u).
printed("Vulture, Feathered Fiend",supertype(legendary)).
printed("Vulture, Feathered Fiend",type(creature)).
printed("Vulture, Feathered Fiend",subtype(creature,"Human")).
printed("Vulture, Feathered Fiend",subtype(creature,"Artificer")).
printed("Vulture, Feathered Fiend",subtype(creature,"Villain")).
printed("Vulture, Feathered Fiend",color(u)).
printed("Vulture, Feathered Fiend",keyword("flying")).
printed("Vulture, Feathered Fiend",ability(("Vulture, Feathered Fiend",1))).
ability(("Vulture, Feathered Fiend",1),triggered).

card("Vulture, Scheming Scavenger").
legal("Vulture, Scheming Scavenger").
printed_size("Vulture, Scheming Scavenger",4,6).
mana_value("Vulture, Scheming Scavenger",6).
cost_symbol("Vulture, Scheming Scavenger",1,u).
cost_symbol("Vulture, Scheming Scavenger",1,b).
identity("Vulture, Scheming Scavenger",u).
identity("Vulture, Scheming Scavenger",b).
printed("Vulture, Scheming Scavenger",supertype(legendary)).
printed("Vulture, Scheming Scavenger",type(creature)).
printed("Vulture, Scheming Scavenger",subtype(creature,"Human")).
printed("Vulture, Scheming Scavenger",subtype(creature,"Artificer")).
printed("Vulture, Scheming Scavenger",subtype(creature,"Villain")).
printed("Vulture, Scheming Scavenger",color(u)).
printed("Vulture, Scheming Scavenger",color(b)).
printed("Vulture, Scheming Scavenger",keyword("flying")).
printed("Vulture, Scheming Scavenger",ability(("Vulture, Scheming Scavenger",1))).
ability(("Vulture, Scheming Scavenger",1),triggered).
lasting(("Vulture, Scheming Scavenger",1)).
unmodelled(("Vulture, Scheming Scavenger",1),keyword("flying"),filter(except(battlefield(you),self),subtype(creature,"Villain"))).

card("Vulturous Aven").
legal("Vulturous Aven").
printed_size("Vulturous Aven",2,3).
mana_value("Vulturous Aven",4).
cost_symbol("Vulturous Aven",1,b).
identity("Vulturous Aven",b).
printed("Vulturous Aven",type(creature)).
printed("Vulturous Aven",subtype(creature,"Bird")).
printed("Vulturous Aven",subtype(creature,"Shaman")).
printed("Vulturous Aven",color(b)).
printed("Vulturous Aven",keyword("flying")).
printed("Vulturous Aven",keyword("exploit")).
printed("Vulturous Aven",ability(("Vulturous Aven",1))).
ability(("Vulturous Aven",1),triggered).
may_trigger(("Vulturous Aven",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Vulturous Aven",1),1,game,draw).
instruction(("Vulturous Aven",1),2,players(you),lose_life(2)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Vulturous Zombie").
legal("Vulturous Zombie").
printed_size("Vulturous Zombie",3,3).
mana_value("Vulturous Zombie",5).
cost_symbol("Vulturous Zombie",1,b).
cost_symbol("Vulturous Zombie",2,g).
identity("Vulturous Zombie",b).
identity("Vulturous Zombie",g).
printed("Vulturous Zombie",type(creature)).
printed("Vulturous Zombie",subtype(creature,"Plant")).
printed("Vulturous Zombie",subtype(creature,"Zombie")).
printed("Vulturous Zombie",color(b)).
printed("Vulturous Zombie",color(g)).
printed("Vulturous Zombie",keyword("flying")).
printed("Vulturous Zombie",ability(("Vulturous Zombie",1))).
ability(("Vulturous Zombie",1),triggered).
may_trigger(("Vulturous Zombie",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Vulturous Zombie",1),cards).
instruction(("Vulturous Zombie",1),1,self,put("+1/+1",1)).

card("Vuzzle Spaceship").
printed_size("Vuzzle Spaceship",0,0).
mana_value("Vuzzle Spaceship",6).
cost_symbol("Vuzzle Spaceship",1,r).
cost_symbol("Vuzzle Spaceship",2,r).
identity("Vuzzle Spaceship",r).
printed("Vuzzle Spaceship",type(artifact)).
printed("Vuzzle Spaceship",type(creature)).
printed("Vuzzle Spaceship",subtype(creature,"Construct")).
printed("Vuzzle Spaceship",color(r)).
printed("Vuzzle Spaceship",ability(("Vuzzle Spaceship",1))).
ability(("Vuzzle Spaceship",1),static).
on_entering(("Vuzzle Spaceship",1)).
instruction(("Vuzzle Spaceship",1),1,self,might(counters)).
instruction(("Vuzzle Spaceship",1),2,self,might(counters)).
instruction(("Vuzzle Spaceship",1),2,self,might(presence)).
guard(("Vuzzle Spaceship",1),2,only_if(unknown)).
instruction(("Vuzzle Spaceship",1),3,self,might(counters)).
instruction(("Vuzzle Spaceship",1),3,self,might(traits)).
printed("Vuzzle Spaceship",ability(("Vuzzle Spaceship",2))).
ability(("Vuzzle Spaceship",2),static).
printed("Vuzzle Spaceship",ability(("Vuzzle Spaceship",3))).
ability(("Vuzzle Spaceship",3),static).
frail("Vuzzle Spaceship").

card("Vv'viza, Orbital Overseer").
printed_size("Vv'viza, Orbital Overseer",4,4).
mana_value("Vv'viza, Orbital Overseer",4).
cost_symbol("Vv'viza, Orbital Overseer",1,g).
cost_symbol("Vv'viza, Orbital Overseer",2,w).
cost_symbol("Vv'viza, Orbital Overseer",3,u).
identity("Vv'viza, Orbital Overseer",w).
identity("Vv'viza, Orbital Overseer",u).
identity("Vv'viza, Orbital Overseer",g).
printed("Vv'viza, Orbital Overseer",supertype(legendary)).
printed("Vv'viza, Orbital Overseer",type(creature)).
printed("Vv'viza, Orbital Overseer",subtype(creature,"Jellyfish")).
printed("Vv'viza, Orbital Overseer",subtype(creature,"Advisor")).
printed("Vv'viza, Orbital Overseer",color(w)).
printed("Vv'viza, Orbital Overseer",color(u)).
printed("Vv'viza, Orbital Overseer",color(g)).
printed("Vv'viza, Orbital Overseer",keyword("flying")).
printed("Vv'viza, Orbital Overseer",keyword("vigilance")).
printed("Vv'viza, Orbital Overseer",ability(("Vv'viza, Orbital Overseer",1))).
ability(("Vv'viza, Orbital Overseer",1),triggered).
triggers(("Vv'viza, Orbital Overseer",1),enters(filter(self,anything))).
instruction(("Vv'viza, Orbital Overseer",1),1,future,might(anything)).
printed("Vv'viza, Orbital Overseer",ability(("Vv'viza, Orbital Overseer",2))).
ability(("Vv'viza, Orbital Overseer",2),triggered).
lasting(("Vv'viza, Orbital Overseer",2)).
continuous(("Vv'viza, Orbital Overseer",2),1,filter(target,anything),always).
change(("Vv'viza, Orbital Overseer",2),1,add(type(artifact))).
change(("Vv'viza, Orbital Overseer",2),1,add(type(creature))).
change(("Vv'viza, Orbital Overseer",2),1,set_size(2,1)).
change(("Vv'viza, Orbital Overseer",2),1,add(keyword("flying"))).

