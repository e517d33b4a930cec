% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("17-Year Cicadas").
mana_value("17-Year Cicadas",8).
cost_symbol("17-Year Cicadas",1,w).
identity("17-Year Cicadas",w).
printed("17-Year Cicadas",type(sorcery)).
printed("17-Year Cicadas",color(w)).
printed("17-Year Cicadas",ability(("17-Year Cicadas",1))).
ability(("17-Year Cicadas",1),spell).
instruction(("17-Year Cicadas",1),1,future,might(anything)).

card("1996 World Champion").
printed_size("1996 World Champion",0,0).
mana_value("1996 World Champion",5).
cost_symbol("1996 World Champion",1,w).
cost_symbol("1996 World Champion",2,u).
cost_symbol("1996 World Champion",3,b).
cost_symbol("1996 World Champion",4,r).
cost_symbol("1996 World Champion",5,g).
identity("1996 World Champion",w).
identity("1996 World Champion",u).
identity("1996 World Champion",b).
identity("1996 World Champion",r).
identity("1996 World Champion",g).
printed("1996 World Champion",color(w)).
printed("1996 World Champion",color(u)).
printed("1996 World Champion",color(b)).
printed("1996 World Champion",color(r)).
printed("1996 World Champion",color(g)).
printed("1996 World Champion",ability(("1996 World Champion",1))).
ability(("1996 World Champion",1),static).
printed("1996 World Champion",ability(("1996 World Champion",2))).
ability(("1996 World Champion",2),activated).
restriction(("1996 World Champion",2),elsewhere).
frail("1996 World Champion").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).
printed("1996 World Champion",ability(("1996 World Champion",3))).
ability(("1996 World Champion",3),static).
unmodelled(("1996 World Champion",3),size,filter(self,anything)).

card("+2 Mace").
legal("+2 Mace").
mana_value("+2 Mace",2).
cost_symbol("+2 Mace",1,w).
identity("+2 Mace",w).
printed("+2 Mace",type(artifact)).
printed("+2 Mace",subtype(artifact,"Equipment")).
printed("+2 Mace",color(w)).
printed("+2 Mace",keyword("equip")).
printed("+2 Mace",ability(("+2 Mace",1))).
ability(("+2 Mace",1),static).
continuous(("+2 Mace",1),1,filter(attached,anything),always).
change(("+2 Mace",1),1,boost(2,2)).
printed("+2 Mace",ability(("+2 Mace",2))).
ability(("+2 Mace",2),activated).
targeted(("+2 Mace",2)).
target(("+2 Mace",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("+2 Mace",2),1,slot(1),attach).

card("_____").
printed_size("_____",1,1).
mana_value("_____",2).
cost_symbol("_____",1,u).
identity("_____",u).
printed("_____",type(creature)).
printed("_____",subtype(creature,"Shapeshifter")).
printed("_____",color(u)).
printed("_____",ability(("_____",1))).
ability(("_____",1),activated).
lasting(("_____",1)).
unmodelled(("_____",1),name,filter(target,anything)).
instruction(("_____",1),1,future,might(anything)).

card("_____ _____ _____ Trespasser").
legal("_____ _____ _____ Trespasser").
printed_size("_____ _____ _____ Trespasser",2,1).
mana_value("_____ _____ _____ Trespasser",2).
cost_symbol("_____ _____ _____ Trespasser",1,u).
identity("_____ _____ _____ Trespasser",u).
printed("_____ _____ _____ Trespasser",type(creature)).
printed("_____ _____ _____ Trespasser",subtype(creature,"Human")).
printed("_____ _____ _____ Trespasser",subtype(creature,"Rogue")).
printed("_____ _____ _____ Trespasser",subtype(creature,"Guest")).
printed("_____ _____ _____ Trespasser",color(u)).
printed("_____ _____ _____ Trespasser",ability(("_____ _____ _____ Trespasser",1))).
ability(("_____ _____ _____ Trespasser",1),triggered).
triggers(("_____ _____ _____ Trespasser",1),enters(filter(self,anything))).
instruction(("_____ _____ _____ Trespasser",1),1,future,might(anything)).
printed("_____ _____ _____ Trespasser",ability(("_____ _____ _____ Trespasser",2))).
ability(("_____ _____ _____ Trespasser",2),activated).
lasting(("_____ _____ _____ Trespasser",2)).
on_source(("_____ _____ _____ Trespasser",2)).
unmodelled(("_____ _____ _____ Trespasser",2),size,filter(target,anything)).
instruction(("_____ _____ _____ Trespasser",2),1,self,might(brief(size))).

card("_____ _____ Rocketship").
legal("_____ _____ Rocketship").
printed_size("_____ _____ Rocketship",2,3).
mana_value("_____ _____ Rocketship",4).
printed("_____ _____ Rocketship",type(artifact)).
printed("_____ _____ Rocketship",subtype(artifact,"Vehicle")).
printed("_____ _____ Rocketship",keyword("flying")).
printed("_____ _____ Rocketship",keyword("crew")).
printed("_____ _____ Rocketship",ability(("_____ _____ Rocketship",1))).
ability(("_____ _____ Rocketship",1),triggered).
triggers(("_____ _____ Rocketship",1),enters(filter(self,anything))).
instruction(("_____ _____ Rocketship",1),1,future,might(anything)).
printed("_____ _____ Rocketship",ability(("_____ _____ Rocketship",2))).
ability(("_____ _____ Rocketship",2),triggered).
lasting(("_____ _____ Rocketship",2)).
on_source(("_____ _____ Rocketship",2)).
unmodelled(("_____ _____ Rocketship",2),size,filter(target,anything)).
printed("_____ _____ Rocketship",ability(("_____ _____ Rocketship",3))).
ability(("_____ _____ Rocketship",3),activated).
lasting(("_____ _____ Rocketship",3)).
on_source(("_____ _____ Rocketship",3)).
continuous(("_____ _____ Rocketship",3),1,filter(target,anything),always).
change(("_____ _____ Rocketship",3),1,add(type(artifact))).
change(("_____ _____ Rocketship",3),1,add(type(creature))).
cost(("_____ _____ Rocketship",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("_____ _____ Rocketship",3),1,self,begin(turn)).
instruction(("_____ _____ Rocketship",3),1,self,otherwise(brief(traits))).
instruction(("_____ _____ Rocketship",3),1,self,otherwise(brief(size))).
instruction(("_____ _____ Rocketship",3),1,self,otherwise(presence)).
instruction(("_____ _____ Rocketship",3),1,self,otherwise(counters)).

card("_____ Balls of Fire").
legal("_____ Balls of Fire").
mana_value("_____ Balls of Fire",4).
cost_symbol("_____ Balls of Fire",1,r).
identity("_____ Balls of Fire",r).
printed("_____ Balls of Fire",type(enchantment)).
printed("_____ Balls of Fire",color(r)).
printed("_____ Balls of Fire",ability(("_____ Balls of Fire",1))).
ability(("_____ Balls of Fire",1),triggered).
triggers(("_____ Balls of Fire",1),enters(filter(self,anything))).
instruction(("_____ Balls of Fire",1),1,future,might(anything)).
printed("_____ Balls of Fire",ability(("_____ Balls of Fire",2))).
ability(("_____ Balls of Fire",2),triggered).
targeted(("_____ Balls of Fire",2)).
may_trigger(("_____ Balls of Fire",2),state(unknown)).
target(("_____ Balls of Fire",2),1,1,1,any).
instruction(("_____ Balls of Fire",2),1,slot(1),might(damage)).
instruction(("_____ Balls of Fire",2),1,self,might(damage)).
instruction(("_____ Balls of Fire",2),1,game,might(life)).

card("_____ Bird Gets the Worm").
legal("_____ Bird Gets the Worm").
printed_size("_____ Bird Gets the Worm",2,4).
mana_value("_____ Bird Gets the Worm",5).
cost_symbol("_____ Bird Gets the Worm",1,w).
cost_symbol("_____ Bird Gets the Worm",2,w).
identity("_____ Bird Gets the Worm",w).
printed("_____ Bird Gets the Worm",type(creature)).
printed("_____ Bird Gets the Worm",subtype(creature,"Bird")).
printed("_____ Bird Gets the Worm",subtype(creature,"Guest")).
printed("_____ Bird Gets the Worm",color(w)).
printed("_____ Bird Gets the Worm",keyword("flying")).
printed("_____ Bird Gets the Worm",ability(("_____ Bird Gets the Worm",1))).
ability(("_____ Bird Gets the Worm",1),triggered).
triggers(("_____ Bird Gets the Worm",1),enters(filter(self,anything))).
instruction(("_____ Bird Gets the Worm",1),1,future,might(anything)).

card("_____-o-saurus").
legal("_____-o-saurus").
printed_size("_____-o-saurus",3,3).
mana_value("_____-o-saurus",6).
cost_symbol("_____-o-saurus",1,g).
cost_symbol("_____-o-saurus",2,g).
identity("_____-o-saurus",g).
printed("_____-o-saurus",type(creature)).
printed("_____-o-saurus",subtype(creature,"Alien")).
printed("_____-o-saurus",subtype(creature,"Dinosaur")).
printed("_____-o-saurus",color(g)).
printed("_____-o-saurus",keyword("trample")).
printed("_____-o-saurus",ability(("_____-o-saurus",1))).
ability(("_____-o-saurus",1),triggered).
triggers(("_____-o-saurus",1),enters(filter(self,anything))).
instruction(("_____-o-saurus",1),1,future,might(anything)).

card("______").
printed("______",type(land)).
printed("______",ability(("______",1))).
ability(("______",1),triggered).
lasting(("______",1)).
unmodelled(("______",1),subtypes(creature),filter(target,anything)).
unmodelled(("______",1),types,filter(target,anything)).
may_trigger(("______",1),enters(filter(battlefield(everyone),anything))).
printed("______",ability(("______",2))).
ability(("______",2),activated).
tap_cost(("______",2)).
adds(("______",2),mana(c,1)).
instruction(("______",2),1,game,might(mana)).
printed("______",ability(("______",3))).
ability(("______",3),activated).
tap_cost(("______",3)).
adds(("______",3),mana(any_color,1)).
spending(("______",3),only_to(other)).
instruction(("______",3),1,game,might(mana)).

card("________ Goblin").
legal("________ Goblin").
printed_size("________ Goblin",2,2).
mana_value("________ Goblin",3).
cost_symbol("________ Goblin",1,r).
identity("________ Goblin",r).
printed("________ Goblin",type(creature)).
printed("________ Goblin",subtype(creature,"Goblin")).
printed("________ Goblin",subtype(creature,"Guest")).
printed("________ Goblin",color(r)).
printed("________ Goblin",ability(("________ Goblin",1))).
ability(("________ Goblin",1),triggered).
unmodelled(("________ Goblin",1),mana,filter(self,anything)).
triggers(("________ Goblin",1),enters(filter(self,anything))).
instruction(("________ Goblin",1),1,future,might(anything)).

