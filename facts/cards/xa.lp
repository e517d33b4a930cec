% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("X").
printed_size("X",2,2).
mana_value("X",2).
cost_symbol("X",1,u).
cost_symbol("X",2,b).
identity("X",u).
identity("X",b).
printed("X",supertype(legendary)).
printed("X",type(creature)).
printed("X",subtype(creature,"Human")).
printed("X",subtype(creature,"Spy")).
printed("X",color(u)).
printed("X",color(b)).
printed("X",ability(("X",1))).
ability(("X",1),static).
governs(("X",1),unread(casting),all,always).
printed("X",ability(("X",2))).
ability(("X",2),activated).
tap_cost(("X",2)).
targeted(("X",2)).
target(("X",2),1,1,1,player(opponents)).
instruction(("X",2),1,slot(1),might(presence)).
instruction(("X",2),1,self,might(presence)).
instruction(("X",2),1,game,might(cards)).
printed("X",ability(("X",3))).
ability(("X",3),activated).
instruction(("X",3),1,future,might(anything)).

card("X-23, Deadly Weapon").
printed_size("X-23, Deadly Weapon",3,3).
mana_value("X-23, Deadly Weapon",3).
cost_symbol("X-23, Deadly Weapon",1,g).
identity("X-23, Deadly Weapon",g).
printed("X-23, Deadly Weapon",supertype(legendary)).
printed("X-23, Deadly Weapon",type(creature)).
printed("X-23, Deadly Weapon",subtype(creature,"Mutant")).
printed("X-23, Deadly Weapon",subtype(creature,"Berserker")).
printed("X-23, Deadly Weapon",subtype(creature,"Hero")).
printed("X-23, Deadly Weapon",color(g)).
printed("X-23, Deadly Weapon",ability(("X-23, Deadly Weapon",1))).
ability(("X-23, Deadly Weapon",1),triggered).
triggers(("X-23, Deadly Weapon",1),enters(filter(except(battlefield(you),self),subtype(creature,"Mutant")))).
instruction(("X-23, Deadly Weapon",1),1,self,might(counters)).
instruction(("X-23, Deadly Weapon",1),1,subject,might(counters)).

card("X, Mystery Racer").
printed_size("X, Mystery Racer",5,5).
mana_value("X, Mystery Racer",5).
cost_symbol("X, Mystery Racer",1,u).
cost_symbol("X, Mystery Racer",2,b).
identity("X, Mystery Racer",u).
identity("X, Mystery Racer",b).
printed("X, Mystery Racer",supertype(legendary)).
printed("X, Mystery Racer",type(creature)).
printed("X, Mystery Racer",subtype(creature,"Human")).
printed("X, Mystery Racer",subtype(creature,"Spy")).
printed("X, Mystery Racer",color(u)).
printed("X, Mystery Racer",color(b)).
printed("X, Mystery Racer",ability(("X, Mystery Racer",1))).
ability(("X, Mystery Racer",1),triggered).
targeted(("X, Mystery Racer",1)).
may_trigger(("X, Mystery Racer",1),enters(filter(battlefield(everyone),anything))).
target(("X, Mystery Racer",1),1,1,1,player(opponents)).
instruction(("X, Mystery Racer",1),1,slot(1),might(presence)).
instruction(("X, Mystery Racer",1),1,game,might(cards)).
instruction(("X, Mystery Racer",1),1,game,might(casting)).
printed("X, Mystery Racer",ability(("X, Mystery Racer",2))).
ability(("X, Mystery Racer",2),static).
ability(("X, Mystery Racer",3),static).
lasting(("X, Mystery Racer",3)).
unmodelled(("X, Mystery Racer",3),control,filter(target,anything)).
unmodelled(("X, Mystery Racer",3),keyword("haste"),filter(target,anything)).
governs(("X, Mystery Racer",2),unread(permitting),all,always).

card("Xanathar, Guild Kingpin").
legal("Xanathar, Guild Kingpin").
printed_size("Xanathar, Guild Kingpin",5,6).
mana_value("Xanathar, Guild Kingpin",6).
cost_symbol("Xanathar, Guild Kingpin",1,u).
cost_symbol("Xanathar, Guild Kingpin",2,b).
identity("Xanathar, Guild Kingpin",u).
identity("Xanathar, Guild Kingpin",b).
printed("Xanathar, Guild Kingpin",supertype(legendary)).
printed("Xanathar, Guild Kingpin",type(creature)).
printed("Xanathar, Guild Kingpin",subtype(creature,"Beholder")).
printed("Xanathar, Guild Kingpin",color(u)).
printed("Xanathar, Guild Kingpin",color(b)).
printed("Xanathar, Guild Kingpin",ability(("Xanathar, Guild Kingpin",1))).
ability(("Xanathar, Guild Kingpin",1),triggered).
targeted(("Xanathar, Guild Kingpin",1)).
may_trigger(("Xanathar, Guild Kingpin",1),turn_begins(you)).
target(("Xanathar, Guild Kingpin",1),1,1,1,player(opponents)).
instruction(("Xanathar, Guild Kingpin",1),1,game,might(brief(casting))).

card("Xande, Dark Mage").
legal("Xande, Dark Mage").
printed_size("Xande, Dark Mage",3,3).
mana_value("Xande, Dark Mage",4).
cost_symbol("Xande, Dark Mage",1,u).
cost_symbol("Xande, Dark Mage",2,b).
identity("Xande, Dark Mage",u).
identity("Xande, Dark Mage",b).
printed("Xande, Dark Mage",supertype(legendary)).
printed("Xande, Dark Mage",type(creature)).
printed("Xande, Dark Mage",subtype(creature,"Human")).
printed("Xande, Dark Mage",subtype(creature,"Wizard")).
printed("Xande, Dark Mage",color(u)).
printed("Xande, Dark Mage",color(b)).
printed("Xande, Dark Mage",keyword("menace")).
printed("Xande, Dark Mage",ability(("Xande, Dark Mage",1))).
ability(("Xande, Dark Mage",1),static).
continuous(("Xande, Dark Mage",1),1,filter(self,anything),always).
change(("Xande, Dark Mage",1),1,boost(count(filter(graveyard(you),both(non(type(creature)),non(type(land))))),count(filter(graveyard(you),both(non(type(creature)),non(type(land))))))).

card("Xander's Lounge").
legal("Xander's Lounge").
identity("Xander's Lounge",u).
identity("Xander's Lounge",b).
identity("Xander's Lounge",r).
printed("Xander's Lounge",type(land)).
printed("Xander's Lounge",subtype(land,"Island")).
printed("Xander's Lounge",subtype(land,"Swamp")).
printed("Xander's Lounge",subtype(land,"Mountain")).
printed("Xander's Lounge",keyword("cycling")).
printed("Xander's Lounge",ability(("Xander's Lounge",1))).
ability(("Xander's Lounge",1),static).
on_entering(("Xander's Lounge",1)).
instruction(("Xander's Lounge",1),1,self,tap).
printed("Xander's Lounge",ability(("Xander's Lounge",2))).
ability(("Xander's Lounge",2),activated).
cost(("Xander's Lounge",2),give(discard,1,filter(self,anything))).
restriction(("Xander's Lounge",2),elsewhere).

card("Xander's Pact").
legal("Xander's Pact").
mana_value("Xander's Pact",6).
cost_symbol("Xander's Pact",1,b).
cost_symbol("Xander's Pact",2,b).
identity("Xander's Pact",b).
printed("Xander's Pact",type(sorcery)).
printed("Xander's Pact",color(b)).
printed("Xander's Pact",keyword("casualty")).
printed("Xander's Pact",ability(("Xander's Pact",1))).
ability(("Xander's Pact",1),spell).
instruction(("Xander's Pact",1),1,future,might(anything)).

card("Xander's Wake").
mana_value("Xander's Wake",2).
cost_symbol("Xander's Wake",1,b).
identity("Xander's Wake",b).
printed("Xander's Wake",type(enchantment)).
printed("Xander's Wake",color(b)).
printed("Xander's Wake",ability(("Xander's Wake",1))).
ability(("Xander's Wake",1),triggered).
may_trigger(("Xander's Wake",1),leaves(filter(battlefield(you),type(creature)))).
instruction(("Xander's Wake",1),1,future,might(anything)).

card("Xantcha").
printed("Xantcha",type(vanguard)).
printed("Xantcha",ability(("Xantcha",1))).
ability(("Xantcha",1),activated).
targeted(("Xantcha",1)).
cost(("Xantcha",1),give(sacrifice,1,filter(battlefield(everyone),anything))).
target(("Xantcha",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Xantcha",1),1,slot(1),might(shield)).

card("Xantcha, Sleeper Agent").
legal("Xantcha, Sleeper Agent").
printed_size("Xantcha, Sleeper Agent",5,5).
mana_value("Xantcha, Sleeper Agent",3).
cost_symbol("Xantcha, Sleeper Agent",1,b).
cost_symbol("Xantcha, Sleeper Agent",2,r).
identity("Xantcha, Sleeper Agent",b).
identity("Xantcha, Sleeper Agent",r).
printed("Xantcha, Sleeper Agent",supertype(legendary)).
printed("Xantcha, Sleeper Agent",type(creature)).
printed("Xantcha, Sleeper Agent",subtype(creature,"Phyrexian")).
printed("Xantcha, Sleeper Agent",subtype(creature,"Minion")).
printed("Xantcha, Sleeper Agent",color(b)).
printed("Xantcha, Sleeper Agent",color(r)).
printed("Xantcha, Sleeper Agent",ability(("Xantcha, Sleeper Agent",1))).
ability(("Xantcha, Sleeper Agent",1),static).
on_entering(("Xantcha, Sleeper Agent",1)).
instruction(("Xantcha, Sleeper Agent",1),1,self,might(control)).
printed("Xantcha, Sleeper Agent",ability(("Xantcha, Sleeper Agent",2))).
ability(("Xantcha, Sleeper Agent",2),static).
printed("Xantcha, Sleeper Agent",ability(("Xantcha, Sleeper Agent",3))).
ability(("Xantcha, Sleeper Agent",3),activated).
restriction(("Xantcha, Sleeper Agent",3),activator(everyone)).
instruction(("Xantcha, Sleeper Agent",3),1,game,might(life)).
instruction(("Xantcha, Sleeper Agent",3),2,game,draw).

card("Xanthic Statue").
legal("Xanthic Statue").
mana_value("Xanthic Statue",8).
printed("Xanthic Statue",type(artifact)).
printed("Xanthic Statue",ability(("Xanthic Statue",1))).
ability(("Xanthic Statue",1),activated).
lasting(("Xanthic Statue",1)).
on_source(("Xanthic Statue",1)).
continuous(("Xanthic Statue",1),1,filter(target,anything),always).
change(("Xanthic Statue",1),1,clear(subtypes(creature))).
change(("Xanthic Statue",1),1,add(subtype(creature,"Golem"))).
change(("Xanthic Statue",1),1,add(type(artifact))).
change(("Xanthic Statue",1),1,add(type(creature))).
change(("Xanthic Statue",1),1,set_size(8,8)).
change(("Xanthic Statue",1),1,add(keyword("trample"))).
instruction(("Xanthic Statue",1),1,self,begin(turn)).
instruction(("Xanthic Statue",1),1,self,otherwise(brief(traits))).
instruction(("Xanthic Statue",1),1,self,otherwise(brief(size))).
instruction(("Xanthic Statue",1),1,self,otherwise(presence)).
instruction(("Xanthic Statue",1),1,self,otherwise(counters)).

card("Xantid Swarm").
legal("Xantid Swarm").
printed_size("Xantid Swarm",0,1).
mana_value("Xantid Swarm",1).
cost_symbol("Xantid Swarm",1,g).
identity("Xantid Swarm",g).
printed("Xantid Swarm",type(creature)).
printed("Xantid Swarm",subtype(creature,"Insect")).
printed("Xantid Swarm",color(g)).
printed("Xantid Swarm",keyword("flying")).
printed("Xantid Swarm",ability(("Xantid Swarm",1))).
ability(("Xantid Swarm",1),triggered).

card("Xathrid Demon").
legal("Xathrid Demon").
printed_size("Xathrid Demon",7,7).
mana_value("Xathrid Demon",6).
cost_symbol("Xathrid Demon",1,b).
cost_symbol("Xathrid Demon",2,b).
cost_symbol("Xathrid Demon",3,b).
identity("Xathrid Demon",b).
printed("Xathrid Demon",type(creature)).
printed("Xathrid Demon",subtype(creature,"Demon")).
printed("Xathrid Demon",color(b)).
printed("Xathrid Demon",keyword("flying")).
printed("Xathrid Demon",keyword("trample")).
printed("Xathrid Demon",ability(("Xathrid Demon",1))).
ability(("Xathrid Demon",1),triggered).
may_trigger(("Xathrid Demon",1),turn_begins(you)).
instruction(("Xathrid Demon",1),1,all,might(presence)).
instruction(("Xathrid Demon",1),1,game,might(cards)).
instruction(("Xathrid Demon",1),1,game,might(life)).
instruction(("Xathrid Demon",1),1,self,might(tapped)).

card("Xathrid Gorgon").
legal("Xathrid Gorgon").
printed_size("Xathrid Gorgon",3,6).
mana_value("Xathrid Gorgon",6).
cost_symbol("Xathrid Gorgon",1,b).
identity("Xathrid Gorgon",b).
printed("Xathrid Gorgon",type(creature)).
printed("Xathrid Gorgon",subtype(creature,"Gorgon")).
printed("Xathrid Gorgon",color(b)).
printed("Xathrid Gorgon",keyword("deathtouch")).
printed("Xathrid Gorgon",ability(("Xathrid Gorgon",1))).
ability(("Xathrid Gorgon",1),activated).
tap_cost(("Xathrid Gorgon",1)).
targeted(("Xathrid Gorgon",1)).
lasting(("Xathrid Gorgon",1)).
continuous(("Xathrid Gorgon",1),1,filter(target,anything),always).
change(("Xathrid Gorgon",1),1,add(keyword("defender"))).
change(("Xathrid Gorgon",1),1,clear(colors)).
change(("Xathrid Gorgon",1),1,add(type(artifact))).
governs(("Xathrid Gorgon",1),forbid(all),filter(target,anything),always).
target(("Xathrid Gorgon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Xathrid Gorgon",1),1,slot(1),put("petrification",1)).
instruction(("Xathrid Gorgon",1),2,slot(1),might(traits)).
instruction(("Xathrid Gorgon",1),2,slot(1),might(size)).
instruction(("Xathrid Gorgon",1),2,slot(1),might(presence)).
instruction(("Xathrid Gorgon",1),2,slot(1),might(counters)).
instruction(("Xathrid Gorgon",1),2,future,might(traits)).

card("Xathrid Necromancer").
legal("Xathrid Necromancer").
printed_size("Xathrid Necromancer",2,2).
mana_value("Xathrid Necromancer",3).
cost_symbol("Xathrid Necromancer",1,b).
identity("Xathrid Necromancer",b).
printed("Xathrid Necromancer",type(creature)).
printed("Xathrid Necromancer",subtype(creature,"Human")).
printed("Xathrid Necromancer",subtype(creature,"Wizard")).
printed("Xathrid Necromancer",color(b)).
printed("Xathrid Necromancer",ability(("Xathrid Necromancer",1))).
ability(("Xathrid Necromancer",1),triggered).
triggers(("Xathrid Necromancer",1),dies(filter(self,anything))).
triggers(("Xathrid Necromancer",1),dies(filter(except(battlefield(you),self),both(subtype(creature,"Human"),type(creature))))).
instruction(("Xathrid Necromancer",1),1,game,might(newcomers)).

card("Xathrid Slyblade").
legal("Xathrid Slyblade").
printed_size("Xathrid Slyblade",2,1).
mana_value("Xathrid Slyblade",3).
cost_symbol("Xathrid Slyblade",1,b).
identity("Xathrid Slyblade",b).
printed("Xathrid Slyblade",type(creature)).
printed("Xathrid Slyblade",subtype(creature,"Human")).
printed("Xathrid Slyblade",subtype(creature,"Assassin")).
printed("Xathrid Slyblade",color(b)).
printed("Xathrid Slyblade",keyword("hexproof")).
printed("Xathrid Slyblade",ability(("Xathrid Slyblade",1))).
ability(("Xathrid Slyblade",1),activated).
lasting(("Xathrid Slyblade",1)).
on_source(("Xathrid Slyblade",1)).
continuous(("Xathrid Slyblade",1),1,filter(target,anything),always).
change(("Xathrid Slyblade",1),1,remove(keyword("hexproof"))).
change(("Xathrid Slyblade",1),1,add(keyword("first strike"))).
change(("Xathrid Slyblade",1),1,add(keyword("deathtouch"))).
instruction(("Xathrid Slyblade",1),1,self,might(brief(traits))).

card("Xavier Sal, Infested Captain").
legal("Xavier Sal, Infested Captain").
printed_size("Xavier Sal, Infested Captain",3,3).
mana_value("Xavier Sal, Infested Captain",3).
cost_symbol("Xavier Sal, Infested Captain",1,b).
cost_symbol("Xavier Sal, Infested Captain",2,g).
cost_symbol("Xavier Sal, Infested Captain",3,u).
identity("Xavier Sal, Infested Captain",u).
identity("Xavier Sal, Infested Captain",b).
identity("Xavier Sal, Infested Captain",g).
printed("Xavier Sal, Infested Captain",supertype(legendary)).
printed("Xavier Sal, Infested Captain",type(creature)).
printed("Xavier Sal, Infested Captain",subtype(creature,"Human")).
printed("Xavier Sal, Infested Captain",subtype(creature,"Fungus")).
printed("Xavier Sal, Infested Captain",subtype(creature,"Pirate")).
printed("Xavier Sal, Infested Captain",color(u)).
printed("Xavier Sal, Infested Captain",color(b)).
printed("Xavier Sal, Infested Captain",color(g)).
printed("Xavier Sal, Infested Captain",ability(("Xavier Sal, Infested Captain",1))).
ability(("Xavier Sal, Infested Captain",1),activated).
tap_cost(("Xavier Sal, Infested Captain",1)).
cost(("Xavier Sal, Infested Captain",1),unknown).
instruction(("Xavier Sal, Infested Captain",1),1,future,might(anything)).
printed("Xavier Sal, Infested Captain",ability(("Xavier Sal, Infested Captain",2))).
ability(("Xavier Sal, Infested Captain",2),activated).
tap_cost(("Xavier Sal, Infested Captain",2)).
cost(("Xavier Sal, Infested Captain",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Xavier Sal, Infested Captain",2),1,all,might(counters)).
instruction(("Xavier Sal, Infested Captain",2),1,all,might(presence)).
instruction(("Xavier Sal, Infested Captain",2),1,game,might(life)).

