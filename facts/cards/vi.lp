% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Vial of Dragonfire").
legal("Vial of Dragonfire").
mana_value("Vial of Dragonfire",2).
printed("Vial of Dragonfire",type(artifact)).
printed("Vial of Dragonfire",ability(("Vial of Dragonfire",1))).
ability(("Vial of Dragonfire",1),activated).
tap_cost(("Vial of Dragonfire",1)).
targeted(("Vial of Dragonfire",1)).
cost(("Vial of Dragonfire",1),give(sacrifice,1,filter(self,anything))).
target(("Vial of Dragonfire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vial of Dragonfire",1),1,slot(1),damage(2)).

card("Vial of Poison").
legal("Vial of Poison").
mana_value("Vial of Poison",1).
printed("Vial of Poison",type(artifact)).
printed("Vial of Poison",ability(("Vial of Poison",1))).
ability(("Vial of Poison",1),activated).
targeted(("Vial of Poison",1)).
lasting(("Vial of Poison",1)).
continuous(("Vial of Poison",1),1,filter(target,anything),always).
change(("Vial of Poison",1),1,add(keyword("deathtouch"))).
cost(("Vial of Poison",1),give(sacrifice,1,filter(self,anything))).
target(("Vial of Poison",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vial of Poison",1),1,slot(1),grant("deathtouch")).

card("Vial Smasher, Gleeful Grenadier").
legal("Vial Smasher, Gleeful Grenadier").
printed_size("Vial Smasher, Gleeful Grenadier",3,2).
mana_value("Vial Smasher, Gleeful Grenadier",2).
cost_symbol("Vial Smasher, Gleeful Grenadier",1,b).
cost_symbol("Vial Smasher, Gleeful Grenadier",2,r).
identity("Vial Smasher, Gleeful Grenadier",b).
identity("Vial Smasher, Gleeful Grenadier",r).
printed("Vial Smasher, Gleeful Grenadier",supertype(legendary)).
printed("Vial Smasher, Gleeful Grenadier",type(creature)).
printed("Vial Smasher, Gleeful Grenadier",subtype(creature,"Goblin")).
printed("Vial Smasher, Gleeful Grenadier",subtype(creature,"Mercenary")).
printed("Vial Smasher, Gleeful Grenadier",color(b)).
printed("Vial Smasher, Gleeful Grenadier",color(r)).
printed("Vial Smasher, Gleeful Grenadier",ability(("Vial Smasher, Gleeful Grenadier",1))).
ability(("Vial Smasher, Gleeful Grenadier",1),triggered).
targeted(("Vial Smasher, Gleeful Grenadier",1)).
triggers(("Vial Smasher, Gleeful Grenadier",1),enters(filter(except(battlefield(you),self),either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock")))))))).
target(("Vial Smasher, Gleeful Grenadier",1),1,1,1,player(opponents)).
instruction(("Vial Smasher, Gleeful Grenadier",1),1,slot(1),damage(1)).

card("Vial Smasher the Fierce").
legal("Vial Smasher the Fierce").
printed_size("Vial Smasher the Fierce",2,3).
mana_value("Vial Smasher the Fierce",3).
cost_symbol("Vial Smasher the Fierce",1,b).
cost_symbol("Vial Smasher the Fierce",2,r).
identity("Vial Smasher the Fierce",b).
identity("Vial Smasher the Fierce",r).
printed("Vial Smasher the Fierce",supertype(legendary)).
printed("Vial Smasher the Fierce",type(creature)).
printed("Vial Smasher the Fierce",subtype(creature,"Goblin")).
printed("Vial Smasher the Fierce",subtype(creature,"Berserker")).
printed("Vial Smasher the Fierce",color(b)).
printed("Vial Smasher the Fierce",color(r)).
printed("Vial Smasher the Fierce",keyword("partner")).
printed("Vial Smasher the Fierce",ability(("Vial Smasher the Fierce",1))).
ability(("Vial Smasher the Fierce",1),triggered).
may_trigger(("Vial Smasher the Fierce",1),cast(you,filter(self,anything))).
instruction(("Vial Smasher the Fierce",1),1,all,might(damage)).
instruction(("Vial Smasher the Fierce",1),1,game,might(life)).

card("Viashino Bey").
legal("Viashino Bey").
printed_size("Viashino Bey",4,3).
mana_value("Viashino Bey",4).
cost_symbol("Viashino Bey",1,r).
cost_symbol("Viashino Bey",2,r).
identity("Viashino Bey",r).
printed("Viashino Bey",type(creature)).
printed("Viashino Bey",subtype(creature,"Lizard")).
printed("Viashino Bey",color(r)).
printed("Viashino Bey",ability(("Viashino Bey",1))).
ability(("Viashino Bey",1),static).

card("Viashino Bladescout").
legal("Viashino Bladescout").
printed_size("Viashino Bladescout",2,1).
mana_value("Viashino Bladescout",3).
cost_symbol("Viashino Bladescout",1,r).
cost_symbol("Viashino Bladescout",2,r).
identity("Viashino Bladescout",r).
printed("Viashino Bladescout",type(creature)).
printed("Viashino Bladescout",subtype(creature,"Lizard")).
printed("Viashino Bladescout",subtype(creature,"Scout")).
printed("Viashino Bladescout",color(r)).
printed("Viashino Bladescout",keyword("flash")).
printed("Viashino Bladescout",ability(("Viashino Bladescout",1))).
ability(("Viashino Bladescout",1),triggered).
targeted(("Viashino Bladescout",1)).
lasting(("Viashino Bladescout",1)).
continuous(("Viashino Bladescout",1),1,filter(target,anything),always).
change(("Viashino Bladescout",1),1,add(keyword("first strike"))).
triggers(("Viashino Bladescout",1),enters(filter(self,anything))).
target(("Viashino Bladescout",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Viashino Bladescout",1),1,slot(1),grant("first strike")).

card("Viashino Branchrider").
legal("Viashino Branchrider").
printed_size("Viashino Branchrider",1,1).
mana_value("Viashino Branchrider",1).
cost_symbol("Viashino Branchrider",1,r).
identity("Viashino Branchrider",r).
identity("Viashino Branchrider",g).
printed("Viashino Branchrider",type(creature)).
printed("Viashino Branchrider",subtype(creature,"Lizard")).
printed("Viashino Branchrider",subtype(creature,"Warrior")).
printed("Viashino Branchrider",color(r)).
printed("Viashino Branchrider",keyword("kicker")).
printed("Viashino Branchrider",keyword("haste")).
printed("Viashino Branchrider",ability(("Viashino Branchrider",1))).
ability(("Viashino Branchrider",1),static).
on_entering(("Viashino Branchrider",1)).
instruction(("Viashino Branchrider",1),1,self,put("+1/+1",2)).
guard(("Viashino Branchrider",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("Viashino Branchrider",ability(("Viashino Branchrider",2))).
ability(("Viashino Branchrider",2),activated).
lasting(("Viashino Branchrider",2)).
on_source(("Viashino Branchrider",2)).
continuous(("Viashino Branchrider",2),1,filter(target,anything),always).
change(("Viashino Branchrider",2),1,boost(2,0)).
instruction(("Viashino Branchrider",2),1,self,boost(2,0)).

card("Viashino Cutthroat").
legal("Viashino Cutthroat").
printed_size("Viashino Cutthroat",5,3).
mana_value("Viashino Cutthroat",4).
cost_symbol("Viashino Cutthroat",1,r).
cost_symbol("Viashino Cutthroat",2,r).
identity("Viashino Cutthroat",r).
printed("Viashino Cutthroat",type(creature)).
printed("Viashino Cutthroat",subtype(creature,"Lizard")).
printed("Viashino Cutthroat",color(r)).
printed("Viashino Cutthroat",keyword("haste")).
printed("Viashino Cutthroat",ability(("Viashino Cutthroat",1))).
ability(("Viashino Cutthroat",1),triggered).
may_trigger(("Viashino Cutthroat",1),turn_ends(everyone)).
instruction(("Viashino Cutthroat",1),1,self,move(bounce)).

card("Viashino Fangtail").
legal("Viashino Fangtail").
printed_size("Viashino Fangtail",3,3).
mana_value("Viashino Fangtail",4).
cost_symbol("Viashino Fangtail",1,r).
cost_symbol("Viashino Fangtail",2,r).
identity("Viashino Fangtail",r).
printed("Viashino Fangtail",type(creature)).
printed("Viashino Fangtail",subtype(creature,"Lizard")).
printed("Viashino Fangtail",subtype(creature,"Warrior")).
printed("Viashino Fangtail",color(r)).
printed("Viashino Fangtail",ability(("Viashino Fangtail",1))).
ability(("Viashino Fangtail",1),activated).
tap_cost(("Viashino Fangtail",1)).
targeted(("Viashino Fangtail",1)).
target(("Viashino Fangtail",1),1,1,1,any).
instruction(("Viashino Fangtail",1),1,slot(1),damage(1)).

card("Viashino Firstblade").
legal("Viashino Firstblade").
printed_size("Viashino Firstblade",2,2).
mana_value("Viashino Firstblade",3).
cost_symbol("Viashino Firstblade",1,r).
cost_symbol("Viashino Firstblade",2,w).
identity("Viashino Firstblade",w).
identity("Viashino Firstblade",r).
printed("Viashino Firstblade",type(creature)).
printed("Viashino Firstblade",subtype(creature,"Lizard")).
printed("Viashino Firstblade",subtype(creature,"Soldier")).
printed("Viashino Firstblade",color(w)).
printed("Viashino Firstblade",color(r)).
printed("Viashino Firstblade",keyword("haste")).
printed("Viashino Firstblade",ability(("Viashino Firstblade",1))).
ability(("Viashino Firstblade",1),triggered).
lasting(("Viashino Firstblade",1)).
on_source(("Viashino Firstblade",1)).
continuous(("Viashino Firstblade",1),1,filter(target,anything),always).
change(("Viashino Firstblade",1),1,boost(2,2)).
triggers(("Viashino Firstblade",1),enters(filter(self,anything))).
instruction(("Viashino Firstblade",1),1,self,boost(2,2)).

card("Viashino Grappler").
legal("Viashino Grappler").
printed_size("Viashino Grappler",3,1).
mana_value("Viashino Grappler",3).
cost_symbol("Viashino Grappler",1,r).
identity("Viashino Grappler",r).
identity("Viashino Grappler",g).
printed("Viashino Grappler",type(creature)).
printed("Viashino Grappler",subtype(creature,"Lizard")).
printed("Viashino Grappler",color(r)).
printed("Viashino Grappler",ability(("Viashino Grappler",1))).
ability(("Viashino Grappler",1),activated).
lasting(("Viashino Grappler",1)).
on_source(("Viashino Grappler",1)).
continuous(("Viashino Grappler",1),1,filter(target,anything),always).
change(("Viashino Grappler",1),1,add(keyword("trample"))).
instruction(("Viashino Grappler",1),1,self,grant("trample")).

card("Viashino Heretic").
legal("Viashino Heretic").
printed_size("Viashino Heretic",1,3).
mana_value("Viashino Heretic",3).
cost_symbol("Viashino Heretic",1,r).
identity("Viashino Heretic",r).
printed("Viashino Heretic",type(creature)).
printed("Viashino Heretic",subtype(creature,"Lizard")).
printed("Viashino Heretic",color(r)).
printed("Viashino Heretic",ability(("Viashino Heretic",1))).
ability(("Viashino Heretic",1),activated).
tap_cost(("Viashino Heretic",1)).
targeted(("Viashino Heretic",1)).
target(("Viashino Heretic",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Viashino Heretic",1),1,slot(1),move(destroy)).
instruction(("Viashino Heretic",1),2,slot(1),might(damage)).
instruction(("Viashino Heretic",1),2,game,might(life)).

card("Viashino Lashclaw").
legal("Viashino Lashclaw").
printed_size("Viashino Lashclaw",2,2).
mana_value("Viashino Lashclaw",2).
cost_symbol("Viashino Lashclaw",1,r).
identity("Viashino Lashclaw",r).
printed("Viashino Lashclaw",type(creature)).
printed("Viashino Lashclaw",subtype(creature,"Lizard")).
printed("Viashino Lashclaw",subtype(creature,"Warrior")).
printed("Viashino Lashclaw",color(r)).
printed("Viashino Lashclaw",ability(("Viashino Lashclaw",1))).
ability(("Viashino Lashclaw",1),activated).
tap_cost(("Viashino Lashclaw",1)).
lasting(("Viashino Lashclaw",1)).
continuous(("Viashino Lashclaw",1),1,filter(battlefield(you),type(creature)),always).
change(("Viashino Lashclaw",1),1,add(keyword("haste"))).
cost(("Viashino Lashclaw",1),give(discard,1,filter(hand(you),anything))).
instruction(("Viashino Lashclaw",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Viashino Outrider").
legal("Viashino Outrider").
printed_size("Viashino Outrider",4,3).
mana_value("Viashino Outrider",3).
cost_symbol("Viashino Outrider",1,r).
identity("Viashino Outrider",r).
printed("Viashino Outrider",type(creature)).
printed("Viashino Outrider",subtype(creature,"Lizard")).
printed("Viashino Outrider",color(r)).
printed("Viashino Outrider",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Viashino Pyromancer").
legal("Viashino Pyromancer").
printed_size("Viashino Pyromancer",2,1).
mana_value("Viashino Pyromancer",2).
cost_symbol("Viashino Pyromancer",1,r).
identity("Viashino Pyromancer",r).
printed("Viashino Pyromancer",type(creature)).
printed("Viashino Pyromancer",subtype(creature,"Lizard")).
printed("Viashino Pyromancer",subtype(creature,"Wizard")).
printed("Viashino Pyromancer",color(r)).
printed("Viashino Pyromancer",ability(("Viashino Pyromancer",1))).
ability(("Viashino Pyromancer",1),triggered).
targeted(("Viashino Pyromancer",1)).
triggers(("Viashino Pyromancer",1),enters(filter(self,anything))).
target(("Viashino Pyromancer",1),1,1,1,player(everyone)).
target(("Viashino Pyromancer",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Viashino Pyromancer",1),1,slot(1),damage(2)).

card("Viashino Racketeer").
legal("Viashino Racketeer").
printed_size("Viashino Racketeer",2,1).
mana_value("Viashino Racketeer",3).
cost_symbol("Viashino Racketeer",1,r).
identity("Viashino Racketeer",r).
printed("Viashino Racketeer",type(creature)).
printed("Viashino Racketeer",subtype(creature,"Lizard")).
printed("Viashino Racketeer",subtype(creature,"Rogue")).
printed("Viashino Racketeer",color(r)).
printed("Viashino Racketeer",ability(("Viashino Racketeer",1))).
ability(("Viashino Racketeer",1),triggered).
triggers(("Viashino Racketeer",1),enters(filter(self,anything))).
instruction(("Viashino Racketeer",1),1,game,might(cards)).

card("Viashino Runner").
legal("Viashino Runner").
printed_size("Viashino Runner",3,2).
mana_value("Viashino Runner",4).
cost_symbol("Viashino Runner",1,r).
identity("Viashino Runner",r).
printed("Viashino Runner",type(creature)).
printed("Viashino Runner",subtype(creature,"Lizard")).
printed("Viashino Runner",color(r)).
printed("Viashino Runner",keyword("menace")).

card("Viashino Sandscout").
legal("Viashino Sandscout").
printed_size("Viashino Sandscout",2,1).
mana_value("Viashino Sandscout",2).
cost_symbol("Viashino Sandscout",1,r).
identity("Viashino Sandscout",r).
printed("Viashino Sandscout",type(creature)).
printed("Viashino Sandscout",subtype(creature,"Lizard")).
printed("Viashino Sandscout",subtype(creature,"Scout")).
printed("Viashino Sandscout",color(r)).
printed("Viashino Sandscout",keyword("haste")).
printed("Viashino Sandscout",ability(("Viashino Sandscout",1))).
ability(("Viashino Sandscout",1),triggered).
may_trigger(("Viashino Sandscout",1),turn_ends(everyone)).
instruction(("Viashino Sandscout",1),1,self,move(bounce)).

card("Viashino Sandsprinter").
legal("Viashino Sandsprinter").
printed_size("Viashino Sandsprinter",4,1).
mana_value("Viashino Sandsprinter",3).
cost_symbol("Viashino Sandsprinter",1,r).
cost_symbol("Viashino Sandsprinter",2,r).
identity("Viashino Sandsprinter",r).
printed("Viashino Sandsprinter",type(creature)).
printed("Viashino Sandsprinter",subtype(creature,"Lizard")).
printed("Viashino Sandsprinter",subtype(creature,"Warrior")).
printed("Viashino Sandsprinter",color(r)).
printed("Viashino Sandsprinter",keyword("trample")).
printed("Viashino Sandsprinter",keyword("haste")).
printed("Viashino Sandsprinter",keyword("cycling")).
printed("Viashino Sandsprinter",ability(("Viashino Sandsprinter",1))).
ability(("Viashino Sandsprinter",1),triggered).
may_trigger(("Viashino Sandsprinter",1),turn_ends(everyone)).
instruction(("Viashino Sandsprinter",1),1,self,move(bounce)).
printed("Viashino Sandsprinter",ability(("Viashino Sandsprinter",2))).
ability(("Viashino Sandsprinter",2),activated).
cost(("Viashino Sandsprinter",2),give(discard,1,filter(self,anything))).
restriction(("Viashino Sandsprinter",2),elsewhere).

card("Viashino Sandstalker").
legal("Viashino Sandstalker").
printed_size("Viashino Sandstalker",4,2).
mana_value("Viashino Sandstalker",3).
cost_symbol("Viashino Sandstalker",1,r).
cost_symbol("Viashino Sandstalker",2,r).
identity("Viashino Sandstalker",r).
printed("Viashino Sandstalker",type(creature)).
printed("Viashino Sandstalker",subtype(creature,"Lizard")).
printed("Viashino Sandstalker",subtype(creature,"Warrior")).
printed("Viashino Sandstalker",color(r)).
printed("Viashino Sandstalker",keyword("haste")).
printed("Viashino Sandstalker",ability(("Viashino Sandstalker",1))).
ability(("Viashino Sandstalker",1),triggered).
may_trigger(("Viashino Sandstalker",1),turn_ends(everyone)).
instruction(("Viashino Sandstalker",1),1,self,move(bounce)).

card("Viashino Sandswimmer").
legal("Viashino Sandswimmer").
printed_size("Viashino Sandswimmer",3,2).
mana_value("Viashino Sandswimmer",4).
cost_symbol("Viashino Sandswimmer",1,r).
cost_symbol("Viashino Sandswimmer",2,r).
identity("Viashino Sandswimmer",r).
printed("Viashino Sandswimmer",type(creature)).
printed("Viashino Sandswimmer",subtype(creature,"Lizard")).
printed("Viashino Sandswimmer",color(r)).
printed("Viashino Sandswimmer",ability(("Viashino Sandswimmer",1))).
ability(("Viashino Sandswimmer",1),activated).
instruction(("Viashino Sandswimmer",1),1,self,might(presence)).
instruction(("Viashino Sandswimmer",1),1,game,might(cards)).

card("Viashino Shanktail").
legal("Viashino Shanktail").
printed_size("Viashino Shanktail",3,1).
mana_value("Viashino Shanktail",4).
cost_symbol("Viashino Shanktail",1,r).
identity("Viashino Shanktail",r).
printed("Viashino Shanktail",type(creature)).
printed("Viashino Shanktail",subtype(creature,"Lizard")).
printed("Viashino Shanktail",subtype(creature,"Warrior")).
printed("Viashino Shanktail",color(r)).
printed("Viashino Shanktail",keyword("first strike")).
printed("Viashino Shanktail",ability(("Viashino Shanktail",1))).
ability(("Viashino Shanktail",1),activated).
targeted(("Viashino Shanktail",1)).
lasting(("Viashino Shanktail",1)).
continuous(("Viashino Shanktail",1),1,filter(target,anything),always).
change(("Viashino Shanktail",1),1,boost(3,1)).
change(("Viashino Shanktail",1),1,add(keyword("first strike"))).
cost(("Viashino Shanktail",1),give(discard,1,filter(self,anything))).
restriction(("Viashino Shanktail",1),elsewhere).

card("Viashino Skeleton").
legal("Viashino Skeleton").
printed_size("Viashino Skeleton",2,1).
mana_value("Viashino Skeleton",4).
cost_symbol("Viashino Skeleton",1,r).
identity("Viashino Skeleton",b).
identity("Viashino Skeleton",r).
printed("Viashino Skeleton",type(creature)).
printed("Viashino Skeleton",subtype(creature,"Lizard")).
printed("Viashino Skeleton",subtype(creature,"Skeleton")).
printed("Viashino Skeleton",color(r)).
printed("Viashino Skeleton",ability(("Viashino Skeleton",1))).
ability(("Viashino Skeleton",1),activated).
cost(("Viashino Skeleton",1),give(discard,1,filter(hand(you),anything))).
instruction(("Viashino Skeleton",1),1,self,might(shield)).

card("Viashino Slasher").
legal("Viashino Slasher").
printed_size("Viashino Slasher",1,2).
mana_value("Viashino Slasher",2).
cost_symbol("Viashino Slasher",1,r).
identity("Viashino Slasher",r).
printed("Viashino Slasher",type(creature)).
printed("Viashino Slasher",subtype(creature,"Lizard")).
printed("Viashino Slasher",subtype(creature,"Warrior")).
printed("Viashino Slasher",color(r)).
printed("Viashino Slasher",ability(("Viashino Slasher",1))).
ability(("Viashino Slasher",1),activated).
lasting(("Viashino Slasher",1)).
on_source(("Viashino Slasher",1)).
continuous(("Viashino Slasher",1),1,filter(target,anything),always).
change(("Viashino Slasher",1),1,boost(1,-1)).
instruction(("Viashino Slasher",1),1,self,boost(1,-1)).

card("Viashino Slaughtermaster").
legal("Viashino Slaughtermaster").
printed_size("Viashino Slaughtermaster",1,1).
mana_value("Viashino Slaughtermaster",2).
cost_symbol("Viashino Slaughtermaster",1,r).
identity("Viashino Slaughtermaster",b).
identity("Viashino Slaughtermaster",r).
identity("Viashino Slaughtermaster",g).
printed("Viashino Slaughtermaster",type(creature)).
printed("Viashino Slaughtermaster",subtype(creature,"Lizard")).
printed("Viashino Slaughtermaster",subtype(creature,"Warrior")).
printed("Viashino Slaughtermaster",color(r)).
printed("Viashino Slaughtermaster",keyword("double strike")).
printed("Viashino Slaughtermaster",ability(("Viashino Slaughtermaster",1))).
ability(("Viashino Slaughtermaster",1),activated).
lasting(("Viashino Slaughtermaster",1)).
on_source(("Viashino Slaughtermaster",1)).
continuous(("Viashino Slaughtermaster",1),1,filter(target,anything),always).
change(("Viashino Slaughtermaster",1),1,boost(1,1)).
restriction(("Viashino Slaughtermaster",1),each_turn(1)).
instruction(("Viashino Slaughtermaster",1),1,self,boost(1,1)).

card("Viashino Spearhunter").
legal("Viashino Spearhunter").
printed_size("Viashino Spearhunter",2,1).
mana_value("Viashino Spearhunter",3).
cost_symbol("Viashino Spearhunter",1,r).
identity("Viashino Spearhunter",r).
printed("Viashino Spearhunter",type(creature)).
printed("Viashino Spearhunter",subtype(creature,"Lizard")).
printed("Viashino Spearhunter",subtype(creature,"Warrior")).
printed("Viashino Spearhunter",color(r)).
printed("Viashino Spearhunter",keyword("first strike")).

card("Viashino Warrior").
legal("Viashino Warrior").
printed_size("Viashino Warrior",4,2).
mana_value("Viashino Warrior",4).
cost_symbol("Viashino Warrior",1,r).
identity("Viashino Warrior",r).
printed("Viashino Warrior",type(creature)).
printed("Viashino Warrior",subtype(creature,"Lizard")).
printed("Viashino Warrior",subtype(creature,"Warrior")).
printed("Viashino Warrior",color(r)).

card("Viashino Weaponsmith").
legal("Viashino Weaponsmith").
printed_size("Viashino Weaponsmith",2,2).
mana_value("Viashino Weaponsmith",4).
cost_symbol("Viashino Weaponsmith",1,r).
identity("Viashino Weaponsmith",r).
printed("Viashino Weaponsmith",type(creature)).
printed("Viashino Weaponsmith",subtype(creature,"Lizard")).
printed("Viashino Weaponsmith",color(r)).
printed("Viashino Weaponsmith",ability(("Viashino Weaponsmith",1))).
ability(("Viashino Weaponsmith",1),triggered).
lasting(("Viashino Weaponsmith",1)).
on_source(("Viashino Weaponsmith",1)).
continuous(("Viashino Weaponsmith",1),1,filter(target,anything),always).
change(("Viashino Weaponsmith",1),1,boost(2,2)).

card("Viashivan Dragon").
legal("Viashivan Dragon").
printed_size("Viashivan Dragon",4,4).
mana_value("Viashivan Dragon",6).
cost_symbol("Viashivan Dragon",1,r).
cost_symbol("Viashivan Dragon",2,r).
cost_symbol("Viashivan Dragon",3,g).
cost_symbol("Viashivan Dragon",4,g).
identity("Viashivan Dragon",r).
identity("Viashivan Dragon",g).
printed("Viashivan Dragon",type(creature)).
printed("Viashivan Dragon",subtype(creature,"Dragon")).
printed("Viashivan Dragon",color(r)).
printed("Viashivan Dragon",color(g)).
printed("Viashivan Dragon",keyword("flying")).
printed("Viashivan Dragon",ability(("Viashivan Dragon",1))).
ability(("Viashivan Dragon",1),activated).
lasting(("Viashivan Dragon",1)).
on_source(("Viashivan Dragon",1)).
continuous(("Viashivan Dragon",1),1,filter(target,anything),always).
change(("Viashivan Dragon",1),1,boost(1,0)).
instruction(("Viashivan Dragon",1),1,self,boost(1,0)).
printed("Viashivan Dragon",ability(("Viashivan Dragon",2))).
ability(("Viashivan Dragon",2),activated).
lasting(("Viashivan Dragon",2)).
on_source(("Viashivan Dragon",2)).
continuous(("Viashivan Dragon",2),1,filter(target,anything),always).
change(("Viashivan Dragon",2),1,boost(0,1)).
instruction(("Viashivan Dragon",2),1,self,boost(0,1)).

card("Vibrance").
printed_size("Vibrance",4,4).
mana_value("Vibrance",5).
cost_symbol("Vibrance",1,r).
cost_symbol("Vibrance",1,g).
cost_symbol("Vibrance",2,r).
cost_symbol("Vibrance",2,g).
identity("Vibrance",r).
identity("Vibrance",g).
printed("Vibrance",type(creature)).
printed("Vibrance",subtype(creature,"Elemental")).
printed("Vibrance",subtype(creature,"Incarnation")).
printed("Vibrance",color(r)).
printed("Vibrance",color(g)).
printed("Vibrance",keyword("evoke")).
printed("Vibrance",ability(("Vibrance",1))).
ability(("Vibrance",1),triggered).
targeted(("Vibrance",1)).
triggers(("Vibrance",1),enters(filter(self,anything))).
triggers_if(("Vibrance",1),unknown).
target(("Vibrance",1),1,1,1,any).
instruction(("Vibrance",1),1,slot(1),damage(3)).
printed("Vibrance",ability(("Vibrance",2))).
ability(("Vibrance",2),triggered).
triggers(("Vibrance",2),enters(filter(self,anything))).
triggers_if(("Vibrance",2),unknown).
instruction(("Vibrance",2),1,game,might(cards)).
instruction(("Vibrance",2),2,players(you),gain_life(2)).

card("Vibranium Energy Daggers").
mana_value("Vibranium Energy Daggers",1).
printed("Vibranium Energy Daggers",type(artifact)).
printed("Vibranium Energy Daggers",subtype(artifact,"Equipment")).
printed("Vibranium Energy Daggers",keyword("indestructible")).
printed("Vibranium Energy Daggers",keyword("equip")).
printed("Vibranium Energy Daggers",ability(("Vibranium Energy Daggers",1))).
ability(("Vibranium Energy Daggers",1),static).
continuous(("Vibranium Energy Daggers",1),1,filter(attached,anything),always).
change(("Vibranium Energy Daggers",1),1,boost(2,2)).
printed("Vibranium Energy Daggers",ability(("Vibranium Energy Daggers",2))).
ability(("Vibranium Energy Daggers",2),activated).
targeted(("Vibranium Energy Daggers",2)).
target(("Vibranium Energy Daggers",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vibranium Energy Daggers",2),1,slot(1),attach).

card("Vibranium Mining Mech").
printed_size("Vibranium Mining Mech",6,6).
mana_value("Vibranium Mining Mech",4).
printed("Vibranium Mining Mech",type(artifact)).
printed("Vibranium Mining Mech",subtype(artifact,"Vehicle")).
printed("Vibranium Mining Mech",keyword("trample")).
printed("Vibranium Mining Mech",keyword("crew")).
printed("Vibranium Mining Mech",ability(("Vibranium Mining Mech",1))).
ability(("Vibranium Mining Mech",1),triggered).
triggers(("Vibranium Mining Mech",1),enters(filter(self,anything))).
instruction(("Vibranium Mining Mech",1),1,game,might(newcomers)).
printed("Vibranium Mining Mech",ability(("Vibranium Mining Mech",2))).
ability(("Vibranium Mining Mech",2),activated).
lasting(("Vibranium Mining Mech",2)).
on_source(("Vibranium Mining Mech",2)).
continuous(("Vibranium Mining Mech",2),1,filter(target,anything),always).
change(("Vibranium Mining Mech",2),1,boost(1,0)).
instruction(("Vibranium Mining Mech",2),1,self,boost(1,0)).
printed("Vibranium Mining Mech",ability(("Vibranium Mining Mech",3))).
ability(("Vibranium Mining Mech",3),activated).
lasting(("Vibranium Mining Mech",3)).
on_source(("Vibranium Mining Mech",3)).
continuous(("Vibranium Mining Mech",3),1,filter(target,anything),always).
change(("Vibranium Mining Mech",3),1,add(type(artifact))).
change(("Vibranium Mining Mech",3),1,add(type(creature))).
cost(("Vibranium Mining Mech",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Vibranium Mining Mech",3),1,self,begin(turn)).
instruction(("Vibranium Mining Mech",3),1,self,otherwise(brief(traits))).
instruction(("Vibranium Mining Mech",3),1,self,otherwise(brief(size))).
instruction(("Vibranium Mining Mech",3),1,self,otherwise(presence)).
instruction(("Vibranium Mining Mech",3),1,self,otherwise(counters)).

card("Vibranium Strike Gauntlets").
mana_value("Vibranium Strike Gauntlets",4).
printed("Vibranium Strike Gauntlets",type(artifact)).
printed("Vibranium Strike Gauntlets",subtype(artifact,"Equipment")).
printed("Vibranium Strike Gauntlets",keyword("flash")).
printed("Vibranium Strike Gauntlets",keyword("equip")).
printed("Vibranium Strike Gauntlets",ability(("Vibranium Strike Gauntlets",1))).
ability(("Vibranium Strike Gauntlets",1),triggered).
targeted(("Vibranium Strike Gauntlets",1)).
triggers(("Vibranium Strike Gauntlets",1),enters(filter(self,anything))).
target(("Vibranium Strike Gauntlets",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vibranium Strike Gauntlets",1),1,all,might(traits)).
instruction(("Vibranium Strike Gauntlets",1),1,all,might(size)).
instruction(("Vibranium Strike Gauntlets",1),1,all,might(presence)).
printed("Vibranium Strike Gauntlets",ability(("Vibranium Strike Gauntlets",2))).
ability(("Vibranium Strike Gauntlets",2),static).
ability(("Vibranium Strike Gauntlets",4),triggered).
continuous(("Vibranium Strike Gauntlets",2),1,filter(attached,anything),always).
change(("Vibranium Strike Gauntlets",2),1,boost(3,0)).
change(("Vibranium Strike Gauntlets",2),1,add(keyword("trample"))).
change(("Vibranium Strike Gauntlets",2),1,add(ability(("Vibranium Strike Gauntlets",4)))).
printed("Vibranium Strike Gauntlets",ability(("Vibranium Strike Gauntlets",3))).
ability(("Vibranium Strike Gauntlets",3),activated).
targeted(("Vibranium Strike Gauntlets",3)).
target(("Vibranium Strike Gauntlets",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vibranium Strike Gauntlets",3),1,slot(1),attach).

card("Vibrant Cityscape").
legal("Vibrant Cityscape").
printed("Vibrant Cityscape",type(land)).
printed("Vibrant Cityscape",ability(("Vibrant Cityscape",1))).
ability(("Vibrant Cityscape",1),activated).
tap_cost(("Vibrant Cityscape",1)).
cost(("Vibrant Cityscape",1),give(sacrifice,1,filter(self,anything))).
instruction(("Vibrant Cityscape",1),1,game,might(newcomers)).
instruction(("Vibrant Cityscape",1),1,game,might(cards)).

card("Vibrant Idea").
mana_value("Vibrant Idea",5).
cost_symbol("Vibrant Idea",1,u).
identity("Vibrant Idea",u).
printed("Vibrant Idea",type(sorcery)).
printed("Vibrant Idea",color(u)).
unreadable("Vibrant Idea").
printed("Vibrant Idea",ability(("Vibrant Idea",1))).
ability(("Vibrant Idea",1),static).
unmodelled(("Vibrant Idea",1),mana,filter(self,anything)).
unmodelled(("Vibrant Idea",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Vibrant Idea",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Vibrant Idea",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Vibrant Idea",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Vibrant Idea",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Vibrant Idea",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Vibrant Idea",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Vibrant Idea",1)).
face_of("Vibrant Idea","Landscape Painter // Vibrant Idea",2).

card("Vibrant Outburst").
mana_value("Vibrant Outburst",2).
cost_symbol("Vibrant Outburst",1,u).
cost_symbol("Vibrant Outburst",2,r).
identity("Vibrant Outburst",u).
identity("Vibrant Outburst",r).
printed("Vibrant Outburst",type(instant)).
printed("Vibrant Outburst",color(u)).
printed("Vibrant Outburst",color(r)).
printed("Vibrant Outburst",ability(("Vibrant Outburst",1))).
ability(("Vibrant Outburst",1),spell).
targeted(("Vibrant Outburst",1)).
target(("Vibrant Outburst",1),1,1,1,any).
target(("Vibrant Outburst",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vibrant Outburst",1),1,slot(1),damage(3)).
instruction(("Vibrant Outburst",1),2,slot(2),tap).

card("Vibrating Sphere").
legal("Vibrating Sphere").
mana_value("Vibrating Sphere",4).
printed("Vibrating Sphere",type(artifact)).
printed("Vibrating Sphere",ability(("Vibrating Sphere",1))).
ability(("Vibrating Sphere",1),static).
continuous(("Vibrating Sphere",1),1,filter(battlefield(you),type(creature)),your_turn).
change(("Vibrating Sphere",1),1,boost(2,0)).
printed("Vibrating Sphere",ability(("Vibrating Sphere",2))).
ability(("Vibrating Sphere",2),static).
continuous(("Vibrating Sphere",2),1,filter(battlefield(you),type(creature)),non(your_turn)).
change(("Vibrating Sphere",2),1,boost(0,-2)).
governs(("Vibrating Sphere",2),unread(shrinking),all,always).

card("Vicious Battlerager").
legal("Vicious Battlerager").
printed_size("Vicious Battlerager",1,5).
mana_value("Vicious Battlerager",4).
cost_symbol("Vicious Battlerager",1,b).
identity("Vicious Battlerager",b).
printed("Vicious Battlerager",type(creature)).
printed("Vicious Battlerager",subtype(creature,"Dwarf")).
printed("Vicious Battlerager",subtype(creature,"Barbarian")).
printed("Vicious Battlerager",color(b)).
printed("Vicious Battlerager",ability(("Vicious Battlerager",1))).
ability(("Vicious Battlerager",1),triggered).
triggers(("Vicious Battlerager",1),enters(filter(self,anything))).
instruction(("Vicious Battlerager",1),1,future,might(anything)).
printed("Vicious Battlerager",ability(("Vicious Battlerager",2))).
ability(("Vicious Battlerager",2),triggered).

card("Vicious Betrayal").
legal("Vicious Betrayal").
mana_value("Vicious Betrayal",5).
cost_symbol("Vicious Betrayal",1,b).
cost_symbol("Vicious Betrayal",2,b).
identity("Vicious Betrayal",b).
printed("Vicious Betrayal",type(sorcery)).
printed("Vicious Betrayal",color(b)).
printed("Vicious Betrayal",ability(("Vicious Betrayal",1))).
ability(("Vicious Betrayal",1),spell).
targeted(("Vicious Betrayal",1)).
lasting(("Vicious Betrayal",1)).
unmodelled(("Vicious Betrayal",1),size,filter(target,anything)).
on_casting(("Vicious Betrayal",1)).
cost(("Vicious Betrayal",1),unknown).
target(("Vicious Betrayal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vicious Betrayal",1),1,slot(1),might(brief(size))).

card("Vicious Clown").
legal("Vicious Clown").
printed_size("Vicious Clown",2,3).
mana_value("Vicious Clown",3).
cost_symbol("Vicious Clown",1,r).
identity("Vicious Clown",r).
printed("Vicious Clown",type(creature)).
printed("Vicious Clown",subtype(creature,"Human")).
printed("Vicious Clown",subtype(creature,"Clown")).
printed("Vicious Clown",color(r)).
printed("Vicious Clown",ability(("Vicious Clown",1))).
ability(("Vicious Clown",1),triggered).
lasting(("Vicious Clown",1)).
on_source(("Vicious Clown",1)).
continuous(("Vicious Clown",1),1,filter(target,anything),always).
change(("Vicious Clown",1),1,boost(2,0)).
triggers(("Vicious Clown",1),enters(filter(except(battlefield(you),self),both(type(creature),non(at_least(power,3)))))).
instruction(("Vicious Clown",1),1,self,boost(2,0)).

card("Vicious Conquistador").
legal("Vicious Conquistador").
printed_size("Vicious Conquistador",1,2).
mana_value("Vicious Conquistador",1).
cost_symbol("Vicious Conquistador",1,b).
identity("Vicious Conquistador",b).
printed("Vicious Conquistador",type(creature)).
printed("Vicious Conquistador",subtype(creature,"Vampire")).
printed("Vicious Conquistador",subtype(creature,"Soldier")).
printed("Vicious Conquistador",color(b)).
printed("Vicious Conquistador",ability(("Vicious Conquistador",1))).
ability(("Vicious Conquistador",1),triggered).

card("Vicious Hunger").
legal("Vicious Hunger").
mana_value("Vicious Hunger",2).
cost_symbol("Vicious Hunger",1,b).
cost_symbol("Vicious Hunger",2,b).
identity("Vicious Hunger",b).
printed("Vicious Hunger",type(sorcery)).
printed("Vicious Hunger",color(b)).
printed("Vicious Hunger",ability(("Vicious Hunger",1))).
ability(("Vicious Hunger",1),spell).
targeted(("Vicious Hunger",1)).
target(("Vicious Hunger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vicious Hunger",1),1,slot(1),damage(2)).
instruction(("Vicious Hunger",1),2,players(you),gain_life(2)).

card("Vicious Kavu").
legal("Vicious Kavu").
printed_size("Vicious Kavu",2,2).
mana_value("Vicious Kavu",3).
cost_symbol("Vicious Kavu",1,b).
cost_symbol("Vicious Kavu",2,r).
identity("Vicious Kavu",b).
identity("Vicious Kavu",r).
printed("Vicious Kavu",type(creature)).
printed("Vicious Kavu",subtype(creature,"Kavu")).
printed("Vicious Kavu",color(b)).
printed("Vicious Kavu",color(r)).
printed("Vicious Kavu",ability(("Vicious Kavu",1))).
ability(("Vicious Kavu",1),triggered).
lasting(("Vicious Kavu",1)).
on_source(("Vicious Kavu",1)).
continuous(("Vicious Kavu",1),1,filter(target,anything),always).
change(("Vicious Kavu",1),1,boost(2,0)).

card("Vicious Offering").
legal("Vicious Offering").
mana_value("Vicious Offering",2).
cost_symbol("Vicious Offering",1,b).
identity("Vicious Offering",b).
printed("Vicious Offering",type(instant)).
printed("Vicious Offering",color(b)).
printed("Vicious Offering",keyword("kicker")).
printed("Vicious Offering",ability(("Vicious Offering",1))).
ability(("Vicious Offering",1),spell).
targeted(("Vicious Offering",1)).
lasting(("Vicious Offering",1)).
unmodelled(("Vicious Offering",1),size,filter(target,anything)).
target(("Vicious Offering",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vicious Offering",1),1,slot(1),might(brief(size))).
instruction(("Vicious Offering",1),1,slot(1),might(presence)).
instruction(("Vicious Offering",1),1,self,might(brief(size))).
instruction(("Vicious Offering",1),1,self,might(presence)).

card("Vicious Rivalry").
mana_value("Vicious Rivalry",4).
cost_symbol("Vicious Rivalry",1,b).
cost_symbol("Vicious Rivalry",2,g).
identity("Vicious Rivalry",b).
identity("Vicious Rivalry",g).
printed("Vicious Rivalry",type(sorcery)).
printed("Vicious Rivalry",color(b)).
printed("Vicious Rivalry",color(g)).
printed("Vicious Rivalry",ability(("Vicious Rivalry",1))).
ability(("Vicious Rivalry",1),spell).
on_casting(("Vicious Rivalry",1)).
cost(("Vicious Rivalry",1),x).
cost(("Vicious Rivalry",1),pay("life",x)).
instruction(("Vicious Rivalry",1),1,all,might(presence)).
instruction(("Vicious Rivalry",1),1,game,might(cards)).

card("Vicious Rumors").
legal("Vicious Rumors").
mana_value("Vicious Rumors",1).
cost_symbol("Vicious Rumors",1,b).
identity("Vicious Rumors",b).
printed("Vicious Rumors",type(sorcery)).
printed("Vicious Rumors",color(b)).
printed("Vicious Rumors",ability(("Vicious Rumors",1))).
ability(("Vicious Rumors",1),spell).
instruction(("Vicious Rumors",1),1,players(opponents),damage(1)).
instruction(("Vicious Rumors",1),2,game,might(cards)).
instruction(("Vicious Rumors",1),3,players(you),gain_life(1)).

card("Vicious Shadows").
legal("Vicious Shadows").
mana_value("Vicious Shadows",7).
cost_symbol("Vicious Shadows",1,r).
identity("Vicious Shadows",r).
printed("Vicious Shadows",type(enchantment)).
printed("Vicious Shadows",color(r)).
printed("Vicious Shadows",ability(("Vicious Shadows",1))).
ability(("Vicious Shadows",1),triggered).
targeted(("Vicious Shadows",1)).
triggers(("Vicious Shadows",1),dies(filter(battlefield(everyone),type(creature)))).
target(("Vicious Shadows",1),1,1,1,player(everyone)).
instruction(("Vicious Shadows",1),1,slot(1),might(damage)).
instruction(("Vicious Shadows",1),1,self,might(damage)).
instruction(("Vicious Shadows",1),1,game,might(life)).

card("Viconia, Disciple of Arcana").
printed_size("Viconia, Disciple of Arcana",3,4).
mana_value("Viconia, Disciple of Arcana",3).
cost_symbol("Viconia, Disciple of Arcana",1,u).
cost_symbol("Viconia, Disciple of Arcana",2,b).
identity("Viconia, Disciple of Arcana",u).
identity("Viconia, Disciple of Arcana",b).
printed("Viconia, Disciple of Arcana",supertype(legendary)).
printed("Viconia, Disciple of Arcana",type(creature)).
printed("Viconia, Disciple of Arcana",subtype(creature,"Elf")).
printed("Viconia, Disciple of Arcana",subtype(creature,"Cleric")).
printed("Viconia, Disciple of Arcana",color(u)).
printed("Viconia, Disciple of Arcana",color(b)).
printed("Viconia, Disciple of Arcana",ability(("Viconia, Disciple of Arcana",1))).
ability(("Viconia, Disciple of Arcana",1),triggered).
targeted(("Viconia, Disciple of Arcana",1)).
lasting(("Viconia, Disciple of Arcana",1)).
unmodelled(("Viconia, Disciple of Arcana",1),nonmana_abilities,filter(target,anything)).
printed("Viconia, Disciple of Arcana",ability(("Viconia, Disciple of Arcana",2))).
ability(("Viconia, Disciple of Arcana",2),activated).
targeted(("Viconia, Disciple of Arcana",2)).
target(("Viconia, Disciple of Arcana",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Viconia, Disciple of Arcana",2),1,slot(1),move(exile)).

card("Viconia, Disciple of Blood").
printed_size("Viconia, Disciple of Blood",3,4).
mana_value("Viconia, Disciple of Blood",3).
cost_symbol("Viconia, Disciple of Blood",1,b).
cost_symbol("Viconia, Disciple of Blood",2,b).
identity("Viconia, Disciple of Blood",b).
printed("Viconia, Disciple of Blood",supertype(legendary)).
printed("Viconia, Disciple of Blood",type(creature)).
printed("Viconia, Disciple of Blood",subtype(creature,"Elf")).
printed("Viconia, Disciple of Blood",subtype(creature,"Cleric")).
printed("Viconia, Disciple of Blood",color(b)).
printed("Viconia, Disciple of Blood",ability(("Viconia, Disciple of Blood",1))).
ability(("Viconia, Disciple of Blood",1),triggered).
targeted(("Viconia, Disciple of Blood",1)).
lasting(("Viconia, Disciple of Blood",1)).
unmodelled(("Viconia, Disciple of Blood",1),nonmana_abilities,filter(target,anything)).
printed("Viconia, Disciple of Blood",ability(("Viconia, Disciple of Blood",2))).
ability(("Viconia, Disciple of Blood",2),activated).
targeted(("Viconia, Disciple of Blood",2)).
target(("Viconia, Disciple of Blood",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Viconia, Disciple of Blood",2),1,slot(1),move(exile)).

card("Viconia, Disciple of Rebirth").
printed_size("Viconia, Disciple of Rebirth",3,4).
mana_value("Viconia, Disciple of Rebirth",3).
cost_symbol("Viconia, Disciple of Rebirth",1,w).
cost_symbol("Viconia, Disciple of Rebirth",2,b).
identity("Viconia, Disciple of Rebirth",w).
identity("Viconia, Disciple of Rebirth",b).
printed("Viconia, Disciple of Rebirth",supertype(legendary)).
printed("Viconia, Disciple of Rebirth",type(creature)).
printed("Viconia, Disciple of Rebirth",subtype(creature,"Elf")).
printed("Viconia, Disciple of Rebirth",subtype(creature,"Cleric")).
printed("Viconia, Disciple of Rebirth",color(w)).
printed("Viconia, Disciple of Rebirth",color(b)).
printed("Viconia, Disciple of Rebirth",ability(("Viconia, Disciple of Rebirth",1))).
ability(("Viconia, Disciple of Rebirth",1),triggered).
targeted(("Viconia, Disciple of Rebirth",1)).
lasting(("Viconia, Disciple of Rebirth",1)).
unmodelled(("Viconia, Disciple of Rebirth",1),nonmana_abilities,filter(target,anything)).
printed("Viconia, Disciple of Rebirth",ability(("Viconia, Disciple of Rebirth",2))).
ability(("Viconia, Disciple of Rebirth",2),activated).
targeted(("Viconia, Disciple of Rebirth",2)).
target(("Viconia, Disciple of Rebirth",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Viconia, Disciple of Rebirth",2),1,slot(1),move(exile)).

card("Viconia, Disciple of Strength").
printed_size("Viconia, Disciple of Strength",3,4).
mana_value("Viconia, Disciple of Strength",3).
cost_symbol("Viconia, Disciple of Strength",1,b).
cost_symbol("Viconia, Disciple of Strength",2,g).
identity("Viconia, Disciple of Strength",b).
identity("Viconia, Disciple of Strength",g).
printed("Viconia, Disciple of Strength",supertype(legendary)).
printed("Viconia, Disciple of Strength",type(creature)).
printed("Viconia, Disciple of Strength",subtype(creature,"Elf")).
printed("Viconia, Disciple of Strength",subtype(creature,"Cleric")).
printed("Viconia, Disciple of Strength",color(b)).
printed("Viconia, Disciple of Strength",color(g)).
printed("Viconia, Disciple of Strength",ability(("Viconia, Disciple of Strength",1))).
ability(("Viconia, Disciple of Strength",1),triggered).
targeted(("Viconia, Disciple of Strength",1)).
lasting(("Viconia, Disciple of Strength",1)).
unmodelled(("Viconia, Disciple of Strength",1),size,filter(target,anything)).
unmodelled(("Viconia, Disciple of Strength",1),nonmana_abilities,filter(target,anything)).
printed("Viconia, Disciple of Strength",ability(("Viconia, Disciple of Strength",2))).
ability(("Viconia, Disciple of Strength",2),activated).
targeted(("Viconia, Disciple of Strength",2)).
target(("Viconia, Disciple of Strength",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Viconia, Disciple of Strength",2),1,slot(1),move(exile)).

card("Viconia, Disciple of Violence").
printed_size("Viconia, Disciple of Violence",3,4).
mana_value("Viconia, Disciple of Violence",3).
cost_symbol("Viconia, Disciple of Violence",1,b).
cost_symbol("Viconia, Disciple of Violence",2,r).
identity("Viconia, Disciple of Violence",b).
identity("Viconia, Disciple of Violence",r).
printed("Viconia, Disciple of Violence",supertype(legendary)).
printed("Viconia, Disciple of Violence",type(creature)).
printed("Viconia, Disciple of Violence",subtype(creature,"Elf")).
printed("Viconia, Disciple of Violence",subtype(creature,"Cleric")).
printed("Viconia, Disciple of Violence",color(b)).
printed("Viconia, Disciple of Violence",color(r)).
printed("Viconia, Disciple of Violence",ability(("Viconia, Disciple of Violence",1))).
ability(("Viconia, Disciple of Violence",1),triggered).
targeted(("Viconia, Disciple of Violence",1)).
lasting(("Viconia, Disciple of Violence",1)).
unmodelled(("Viconia, Disciple of Violence",1),size,filter(target,anything)).
unmodelled(("Viconia, Disciple of Violence",1),keyword("haste"),filter(target,anything)).
unmodelled(("Viconia, Disciple of Violence",1),nonmana_abilities,filter(target,anything)).
printed("Viconia, Disciple of Violence",ability(("Viconia, Disciple of Violence",2))).
ability(("Viconia, Disciple of Violence",2),activated).
targeted(("Viconia, Disciple of Violence",2)).
target(("Viconia, Disciple of Violence",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Viconia, Disciple of Violence",2),1,slot(1),move(exile)).

card("Viconia, Drow Apostate").
legal("Viconia, Drow Apostate").
printed_size("Viconia, Drow Apostate",2,3).
mana_value("Viconia, Drow Apostate",3).
cost_symbol("Viconia, Drow Apostate",1,b).
identity("Viconia, Drow Apostate",b).
printed("Viconia, Drow Apostate",supertype(legendary)).
printed("Viconia, Drow Apostate",type(creature)).
printed("Viconia, Drow Apostate",subtype(creature,"Elf")).
printed("Viconia, Drow Apostate",subtype(creature,"Cleric")).
printed("Viconia, Drow Apostate",color(b)).
printed("Viconia, Drow Apostate",keyword("choose a background")).
printed("Viconia, Drow Apostate",ability(("Viconia, Drow Apostate",1))).
ability(("Viconia, Drow Apostate",1),triggered).
may_trigger(("Viconia, Drow Apostate",1),turn_begins(you)).
triggers_if(("Viconia, Drow Apostate",1),at_least(count(filter(graveyard(you),type(creature))),4)).
instruction(("Viconia, Drow Apostate",1),1,game,might(cards)).

card("Viconia, Nightsinger's Disciple").
printed_size("Viconia, Nightsinger's Disciple",2,3).
mana_value("Viconia, Nightsinger's Disciple",2).
cost_symbol("Viconia, Nightsinger's Disciple",1,b).
identity("Viconia, Nightsinger's Disciple",b).
printed("Viconia, Nightsinger's Disciple",supertype(legendary)).
printed("Viconia, Nightsinger's Disciple",type(creature)).
printed("Viconia, Nightsinger's Disciple",subtype(creature,"Elf")).
printed("Viconia, Nightsinger's Disciple",subtype(creature,"Cleric")).
printed("Viconia, Nightsinger's Disciple",color(b)).
printed("Viconia, Nightsinger's Disciple",keyword("specialize")).
printed("Viconia, Nightsinger's Disciple",ability(("Viconia, Nightsinger's Disciple",1))).
ability(("Viconia, Nightsinger's Disciple",1),activated).
targeted(("Viconia, Nightsinger's Disciple",1)).
target(("Viconia, Nightsinger's Disciple",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Viconia, Nightsinger's Disciple",1),1,slot(1),move(exile)).

card("Victim of Night").
legal("Victim of Night").
mana_value("Victim of Night",2).
cost_symbol("Victim of Night",1,b).
cost_symbol("Victim of Night",2,b).
identity("Victim of Night",b).
printed("Victim of Night",type(instant)).
printed("Victim of Night",color(b)).
printed("Victim of Night",ability(("Victim of Night",1))).
ability(("Victim of Night",1),spell).
targeted(("Victim of Night",1)).
target(("Victim of Night",1),1,1,1,permanent(filter(battlefield(everyone),both(both(both(non(subtype(creature,"Vampire")),non(subtype(creature,"Werewolf"))),non(subtype(creature,"Zombie"))),type(creature))))).
instruction(("Victim of Night",1),1,slot(1),move(destroy)).

card("Victimize").
legal("Victimize").
mana_value("Victimize",3).
cost_symbol("Victimize",1,b).
identity("Victimize",b).
printed("Victimize",type(sorcery)).
printed("Victimize",color(b)).
printed("Victimize",ability(("Victimize",1))).
ability(("Victimize",1),spell).
targeted(("Victimize",1)).
target(("Victimize",1),1,2,2,card(filter(graveyard(you),type(creature)))).
instruction(("Victimize",1),1,future,might(anything)).

card("Victor Mancha, Runaway").
printed_size("Victor Mancha, Runaway",4,4).
mana_value("Victor Mancha, Runaway",5).
printed("Victor Mancha, Runaway",supertype(legendary)).
printed("Victor Mancha, Runaway",type(artifact)).
printed("Victor Mancha, Runaway",type(creature)).
printed("Victor Mancha, Runaway",subtype(creature,"Human")).
printed("Victor Mancha, Runaway",subtype(creature,"Hero")).
printed("Victor Mancha, Runaway",ability(("Victor Mancha, Runaway",1))).
ability(("Victor Mancha, Runaway",1),triggered).
targeted(("Victor Mancha, Runaway",1)).
triggers(("Victor Mancha, Runaway",1),enters(filter(self,anything))).
target(("Victor Mancha, Runaway",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Victor Mancha, Runaway",1),1,slot(1),move(exile)).

card("Victor Timely, Wily Tycoon").
printed_size("Victor Timely, Wily Tycoon",3,4).
mana_value("Victor Timely, Wily Tycoon",5).
cost_symbol("Victor Timely, Wily Tycoon",1,u).
identity("Victor Timely, Wily Tycoon",u).
printed("Victor Timely, Wily Tycoon",supertype(legendary)).
printed("Victor Timely, Wily Tycoon",type(creature)).
printed("Victor Timely, Wily Tycoon",subtype(creature,"Human")).
printed("Victor Timely, Wily Tycoon",subtype(creature,"Artificer")).
printed("Victor Timely, Wily Tycoon",subtype(creature,"Villain")).
printed("Victor Timely, Wily Tycoon",color(u)).
printed("Victor Timely, Wily Tycoon",ability(("Victor Timely, Wily Tycoon",1))).
ability(("Victor Timely, Wily Tycoon",1),triggered).
targeted(("Victor Timely, Wily Tycoon",1)).
triggers(("Victor Timely, Wily Tycoon",1),enters(filter(self,anything))).
target(("Victor Timely, Wily Tycoon",1),1,1,1,roughly(card(filter(graveyard(you),either(either(both(type(artifact),non(at_least(mana_value,5))),both(type(instant),non(at_least(mana_value,5)))),both(type(sorcery),non(at_least(mana_value,5)))))))).
instruction(("Victor Timely, Wily Tycoon",1),1,future,might(anything)).

card("Victor, Valgavoth's Seneschal").
legal("Victor, Valgavoth's Seneschal").
printed_size("Victor, Valgavoth's Seneschal",3,3).
mana_value("Victor, Valgavoth's Seneschal",3).
cost_symbol("Victor, Valgavoth's Seneschal",1,w).
cost_symbol("Victor, Valgavoth's Seneschal",2,b).
identity("Victor, Valgavoth's Seneschal",w).
identity("Victor, Valgavoth's Seneschal",b).
printed("Victor, Valgavoth's Seneschal",supertype(legendary)).
printed("Victor, Valgavoth's Seneschal",type(creature)).
printed("Victor, Valgavoth's Seneschal",subtype(creature,"Human")).
printed("Victor, Valgavoth's Seneschal",subtype(creature,"Warlock")).
printed("Victor, Valgavoth's Seneschal",color(w)).
printed("Victor, Valgavoth's Seneschal",color(b)).
printed("Victor, Valgavoth's Seneschal",ability(("Victor, Valgavoth's Seneschal",1))).
ability(("Victor, Valgavoth's Seneschal",1),triggered).
triggers(("Victor, Valgavoth's Seneschal",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Victor, Valgavoth's Seneschal",1),1,future,might(anything)).

card("Victorious Destruction").
legal("Victorious Destruction").
mana_value("Victorious Destruction",5).
cost_symbol("Victorious Destruction",1,r).
identity("Victorious Destruction",r).
printed("Victorious Destruction",type(sorcery)).
printed("Victorious Destruction",color(r)).
printed("Victorious Destruction",ability(("Victorious Destruction",1))).
ability(("Victorious Destruction",1),spell).
targeted(("Victorious Destruction",1)).
target(("Victorious Destruction",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Victorious Destruction",1),1,slot(1),move(destroy)).
instruction(("Victorious Destruction",1),2,game,might(life)).

card("Victory").
legal("Victory").
mana_value("Victory",3).
cost_symbol("Victory",1,w).
identity("Victory",w).
identity("Victory",r).
printed("Victory",type(sorcery)).
printed("Victory",color(w)).
printed("Victory",keyword("aftermath")).
printed("Victory",ability(("Victory",1))).
ability(("Victory",1),spell).
targeted(("Victory",1)).
lasting(("Victory",1)).
continuous(("Victory",1),1,filter(target,anything),always).
change(("Victory",1),1,add(keyword("double strike"))).
target(("Victory",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Victory",1),1,slot(1),grant("double strike")).
face_of("Victory","Onward // Victory",2).

card("Victory Chimes").
legal("Victory Chimes").
mana_value("Victory Chimes",3).
printed("Victory Chimes",type(artifact)).
printed("Victory Chimes",ability(("Victory Chimes",1))).
ability(("Victory Chimes",1),static).
governs(("Victory Chimes",1),untaps_each_turn,filter(self,anything),always).
printed("Victory Chimes",ability(("Victory Chimes",2))).
ability(("Victory Chimes",2),activated).
tap_cost(("Victory Chimes",2)).
adds(("Victory Chimes",2),mana(c,1)).
instruction(("Victory Chimes",2),1,game,might(mana)).
receiver(("Victory Chimes",2),any_player).

card("Victory of the Pyrohammer").
mana_value("Victory of the Pyrohammer",5).
cost_symbol("Victory of the Pyrohammer",1,r).
cost_symbol("Victory of the Pyrohammer",2,r).
identity("Victory of the Pyrohammer",r).
printed("Victory of the Pyrohammer",type(enchantment)).
printed("Victory of the Pyrohammer",subtype(enchantment,"Saga")).
printed("Victory of the Pyrohammer",color(r)).
printed("Victory of the Pyrohammer",ability(("Victory of the Pyrohammer",1))).
ability(("Victory of the Pyrohammer",1),triggered).
lasting(("Victory of the Pyrohammer",1)).
chapter(("Victory of the Pyrohammer",1),1).
ability(("Victory of the Pyrohammer",3),static).
governs(("Victory of the Pyrohammer",3),unread(damage),all,always).
continuous(("Victory of the Pyrohammer",1),1,filter(self,anything),always).
change(("Victory of the Pyrohammer",1),1,add(ability(("Victory of the Pyrohammer",3)))).
triggers(("Victory of the Pyrohammer",1),enters(filter(self,anything))).
instruction(("Victory of the Pyrohammer",1),1,each(filter(battlefield(everyone),type(creature))),damage(4)).
instruction(("Victory of the Pyrohammer",1),1,each(filter(battlefield(everyone),type(planeswalker))),damage(4)).
instruction(("Victory of the Pyrohammer",1),2,self,might(traits)).
printed("Victory of the Pyrohammer",ability(("Victory of the Pyrohammer",2))).
ability(("Victory of the Pyrohammer",2),triggered).
may_trigger(("Victory of the Pyrohammer",2),turn_begins(you)).
may_trigger(("Victory of the Pyrohammer",2),more_lore).
instruction(("Victory of the Pyrohammer",2),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Victory of the Pyrohammer",2),1,each(filter(battlefield(everyone),type(planeswalker))),damage(1)).
starts_with("Victory of the Pyrohammer","lore",1).

card("Victory's Envoy").
legal("Victory's Envoy").
printed_size("Victory's Envoy",3,3).
mana_value("Victory's Envoy",5).
cost_symbol("Victory's Envoy",1,w).
cost_symbol("Victory's Envoy",2,w).
identity("Victory's Envoy",w).
printed("Victory's Envoy",type(creature)).
printed("Victory's Envoy",subtype(creature,"Human")).
printed("Victory's Envoy",subtype(creature,"Cleric")).
printed("Victory's Envoy",color(w)).
printed("Victory's Envoy",ability(("Victory's Envoy",1))).
ability(("Victory's Envoy",1),triggered).
may_trigger(("Victory's Envoy",1),turn_begins(you)).
instruction(("Victory's Envoy",1),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).

card("Victory's Herald").
legal("Victory's Herald").
printed_size("Victory's Herald",4,4).
mana_value("Victory's Herald",6).
cost_symbol("Victory's Herald",1,w).
cost_symbol("Victory's Herald",2,w).
cost_symbol("Victory's Herald",3,w).
identity("Victory's Herald",w).
printed("Victory's Herald",type(creature)).
printed("Victory's Herald",subtype(creature,"Angel")).
printed("Victory's Herald",color(w)).
printed("Victory's Herald",keyword("flying")).
printed("Victory's Herald",ability(("Victory's Herald",1))).
ability(("Victory's Herald",1),triggered).
lasting(("Victory's Herald",1)).
continuous(("Victory's Herald",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Victory's Herald",1),1,add(keyword("flying"))).
change(("Victory's Herald",1),1,add(keyword("lifelink"))).

card("Victual Sliver").
legal("Victual Sliver").
printed_size("Victual Sliver",2,2).
mana_value("Victual Sliver",2).
cost_symbol("Victual Sliver",1,g).
cost_symbol("Victual Sliver",2,w).
identity("Victual Sliver",w).
identity("Victual Sliver",g).
printed("Victual Sliver",type(creature)).
printed("Victual Sliver",subtype(creature,"Sliver")).
printed("Victual Sliver",color(w)).
printed("Victual Sliver",color(g)).
printed("Victual Sliver",ability(("Victual Sliver",1))).
ability(("Victual Sliver",1),static).
ability(("Victual Sliver",2),activated).
cost(("Victual Sliver",2),give(sacrifice,1,filter(self,anything))).
instruction(("Victual Sliver",2),1,players(you),gain_life(4)).
continuous(("Victual Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Victual Sliver",1),1,add(ability(("Victual Sliver",2)))).

card("View from Above").
legal("View from Above").
mana_value("View from Above",2).
cost_symbol("View from Above",1,u).
identity("View from Above",u).
printed("View from Above",type(instant)).
printed("View from Above",color(u)).
printed("View from Above",ability(("View from Above",1))).
ability(("View from Above",1),spell).
targeted(("View from Above",1)).
lasting(("View from Above",1)).
continuous(("View from Above",1),1,filter(target,anything),always).
change(("View from Above",1),1,add(keyword("flying"))).
target(("View from Above",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("View from Above",1),1,slot(1),grant("flying")).
instruction(("View from Above",1),2,self,move(bounce)).
guard(("View from Above",1),2,only_if(exists(filter(battlefield(you),color(w))))).

card("Viewpoint Synchronization").
legal("Viewpoint Synchronization").
mana_value("Viewpoint Synchronization",5).
cost_symbol("Viewpoint Synchronization",1,g).
identity("Viewpoint Synchronization",g).
printed("Viewpoint Synchronization",type(sorcery)).
printed("Viewpoint Synchronization",color(g)).
printed("Viewpoint Synchronization",keyword("freerunning")).
printed("Viewpoint Synchronization",ability(("Viewpoint Synchronization",1))).
ability(("Viewpoint Synchronization",1),spell).
instruction(("Viewpoint Synchronization",1),1,future,might(anything)).

card("Vigean Graftmage").
legal("Vigean Graftmage").
printed_size("Vigean Graftmage",0,0).
mana_value("Vigean Graftmage",3).
cost_symbol("Vigean Graftmage",1,u).
identity("Vigean Graftmage",u).
printed("Vigean Graftmage",type(creature)).
printed("Vigean Graftmage",subtype(creature,"Vedalken")).
printed("Vigean Graftmage",subtype(creature,"Wizard")).
printed("Vigean Graftmage",subtype(creature,"Mutant")).
printed("Vigean Graftmage",color(u)).
printed("Vigean Graftmage",keyword("graft")).
printed("Vigean Graftmage",ability(("Vigean Graftmage",1))).
ability(("Vigean Graftmage",1),activated).
targeted(("Vigean Graftmage",1)).
target(("Vigean Graftmage",1),1,1,1,permanent(filter(only(battlefield(everyone),counter("+1/+1")),type(creature)))).
instruction(("Vigean Graftmage",1),1,slot(1),untap).
frail("Vigean Graftmage").
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Vigean Graftmage","+1/+1",2).

card("Vigean Hydropon").
legal("Vigean Hydropon").
printed_size("Vigean Hydropon",0,0).
mana_value("Vigean Hydropon",3).
cost_symbol("Vigean Hydropon",1,g).
cost_symbol("Vigean Hydropon",2,u).
identity("Vigean Hydropon",u).
identity("Vigean Hydropon",g).
printed("Vigean Hydropon",type(creature)).
printed("Vigean Hydropon",subtype(creature,"Plant")).
printed("Vigean Hydropon",subtype(creature,"Mutant")).
printed("Vigean Hydropon",color(u)).
printed("Vigean Hydropon",color(g)).
printed("Vigean Hydropon",keyword("graft")).
printed("Vigean Hydropon",ability(("Vigean Hydropon",1))).
ability(("Vigean Hydropon",1),static).
frail("Vigean Hydropon").
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Vigean Hydropon","+1/+1",5).

card("Vigean Intuition").
legal("Vigean Intuition").
mana_value("Vigean Intuition",5).
cost_symbol("Vigean Intuition",1,g).
cost_symbol("Vigean Intuition",2,u).
identity("Vigean Intuition",u).
identity("Vigean Intuition",g).
printed("Vigean Intuition",type(instant)).
printed("Vigean Intuition",color(u)).
printed("Vigean Intuition",color(g)).
printed("Vigean Intuition",ability(("Vigean Intuition",1))).
ability(("Vigean Intuition",1),spell).
instruction(("Vigean Intuition",1),1,game,might(cards)).

card("Vigil for the Lost").
legal("Vigil for the Lost").
mana_value("Vigil for the Lost",4).
cost_symbol("Vigil for the Lost",1,w).
identity("Vigil for the Lost",w).
printed("Vigil for the Lost",type(enchantment)).
printed("Vigil for the Lost",color(w)).
printed("Vigil for the Lost",ability(("Vigil for the Lost",1))).
ability(("Vigil for the Lost",1),triggered).
triggers(("Vigil for the Lost",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Vigil for the Lost",1),1,game,might(life)).

card("Vigilance").
legal("Vigilance").
mana_value("Vigilance",1).
cost_symbol("Vigilance",1,w).
identity("Vigilance",w).
printed("Vigilance",type(enchantment)).
printed("Vigilance",subtype(enchantment,"Aura")).
printed("Vigilance",color(w)).
printed("Vigilance",keyword("enchant")).
printed("Vigilance",ability(("Vigilance",1))).
ability(("Vigilance",1),static).
enchants(("Vigilance",1)).
target(("Vigilance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vigilance",ability(("Vigilance",2))).
ability(("Vigilance",2),static).
continuous(("Vigilance",2),1,filter(attached,anything),always).
change(("Vigilance",2),1,add(keyword("vigilance"))).

card("Vigilant Baloth").
legal("Vigilant Baloth").
printed_size("Vigilant Baloth",5,5).
mana_value("Vigilant Baloth",5).
cost_symbol("Vigilant Baloth",1,g).
cost_symbol("Vigilant Baloth",2,g).
identity("Vigilant Baloth",g).
printed("Vigilant Baloth",type(creature)).
printed("Vigilant Baloth",subtype(creature,"Beast")).
printed("Vigilant Baloth",color(g)).
printed("Vigilant Baloth",keyword("vigilance")).

card("Vigilant Drake").
legal("Vigilant Drake").
printed_size("Vigilant Drake",3,3).
mana_value("Vigilant Drake",5).
cost_symbol("Vigilant Drake",1,u).
identity("Vigilant Drake",u).
printed("Vigilant Drake",type(creature)).
printed("Vigilant Drake",subtype(creature,"Drake")).
printed("Vigilant Drake",color(u)).
printed("Vigilant Drake",keyword("flying")).
printed("Vigilant Drake",ability(("Vigilant Drake",1))).
ability(("Vigilant Drake",1),activated).
instruction(("Vigilant Drake",1),1,self,untap).

card("Vigilant Martyr").
legal("Vigilant Martyr").
printed_size("Vigilant Martyr",1,1).
mana_value("Vigilant Martyr",1).
cost_symbol("Vigilant Martyr",1,w).
identity("Vigilant Martyr",w).
printed("Vigilant Martyr",type(creature)).
printed("Vigilant Martyr",subtype(creature,"Human")).
printed("Vigilant Martyr",subtype(creature,"Cleric")).
printed("Vigilant Martyr",color(w)).
printed("Vigilant Martyr",ability(("Vigilant Martyr",1))).
ability(("Vigilant Martyr",1),activated).
targeted(("Vigilant Martyr",1)).
cost(("Vigilant Martyr",1),give(sacrifice,1,filter(self,anything))).
target(("Vigilant Martyr",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vigilant Martyr",1),1,slot(1),might(shield)).
printed("Vigilant Martyr",ability(("Vigilant Martyr",2))).
ability(("Vigilant Martyr",2),activated).
tap_cost(("Vigilant Martyr",2)).
targeted(("Vigilant Martyr",2)).
cost(("Vigilant Martyr",2),give(sacrifice,1,filter(self,anything))).
target(("Vigilant Martyr",2),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Vigilant Martyr",2),1,slot(1),cancel).

card("Vigilant Sentry").
legal("Vigilant Sentry").
printed_size("Vigilant Sentry",2,2).
mana_value("Vigilant Sentry",3).
cost_symbol("Vigilant Sentry",1,w).
cost_symbol("Vigilant Sentry",2,w).
identity("Vigilant Sentry",w).
printed("Vigilant Sentry",type(creature)).
printed("Vigilant Sentry",subtype(creature,"Human")).
printed("Vigilant Sentry",subtype(creature,"Nomad")).
printed("Vigilant Sentry",color(w)).
printed("Vigilant Sentry",ability(("Vigilant Sentry",1))).
ability(("Vigilant Sentry",1),static).
ability(("Vigilant Sentry",2),activated).
tap_cost(("Vigilant Sentry",2)).
targeted(("Vigilant Sentry",2)).
lasting(("Vigilant Sentry",2)).
continuous(("Vigilant Sentry",2),1,filter(target,anything),always).
change(("Vigilant Sentry",2),1,boost(3,3)).
target(("Vigilant Sentry",2),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Vigilant Sentry",2),1,slot(1),boost(3,3)).
continuous(("Vigilant Sentry",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Vigilant Sentry",1),1,boost(1,1)).
change(("Vigilant Sentry",1),1,add(ability(("Vigilant Sentry",2)))).

card("Vigilante Justice").
legal("Vigilante Justice").
mana_value("Vigilante Justice",4).
cost_symbol("Vigilante Justice",1,r).
identity("Vigilante Justice",r).
printed("Vigilante Justice",type(enchantment)).
printed("Vigilante Justice",color(r)).
printed("Vigilante Justice",ability(("Vigilante Justice",1))).
ability(("Vigilante Justice",1),triggered).
targeted(("Vigilante Justice",1)).
triggers(("Vigilante Justice",1),enters(filter(battlefield(you),subtype(creature,"Human")))).
target(("Vigilante Justice",1),1,1,1,any).
instruction(("Vigilante Justice",1),1,slot(1),damage(1)).

card("Vigor").
legal("Vigor").
printed_size("Vigor",6,6).
mana_value("Vigor",6).
cost_symbol("Vigor",1,g).
cost_symbol("Vigor",2,g).
cost_symbol("Vigor",3,g).
identity("Vigor",g).
printed("Vigor",type(creature)).
printed("Vigor",subtype(creature,"Elemental")).
printed("Vigor",subtype(creature,"Incarnation")).
printed("Vigor",color(g)).
printed("Vigor",keyword("trample")).
printed("Vigor",ability(("Vigor",1))).
ability(("Vigor",1),static).
governs(("Vigor",1),unread(damage),all,always).
printed("Vigor",ability(("Vigor",2))).
ability(("Vigor",2),triggered).
triggers(("Vigor",2),dies(filter(self,anything))).
instruction(("Vigor",2),1,game,might(cards)).

card("Vigor Mortis").
legal("Vigor Mortis").
mana_value("Vigor Mortis",4).
cost_symbol("Vigor Mortis",1,b).
cost_symbol("Vigor Mortis",2,b).
identity("Vigor Mortis",b).
identity("Vigor Mortis",g).
printed("Vigor Mortis",type(sorcery)).
printed("Vigor Mortis",color(b)).
printed("Vigor Mortis",ability(("Vigor Mortis",1))).
ability(("Vigor Mortis",1),spell).
targeted(("Vigor Mortis",1)).
target(("Vigor Mortis",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Vigor Mortis",1),1,future,might(anything)).

card("Vigorous Charge").
legal("Vigorous Charge").
mana_value("Vigorous Charge",1).
cost_symbol("Vigorous Charge",1,g).
identity("Vigorous Charge",w).
identity("Vigorous Charge",g).
printed("Vigorous Charge",type(instant)).
printed("Vigorous Charge",color(g)).
printed("Vigorous Charge",keyword("kicker")).
printed("Vigorous Charge",ability(("Vigorous Charge",1))).
ability(("Vigorous Charge",1),spell).
targeted(("Vigorous Charge",1)).
lasting(("Vigorous Charge",1)).
continuous(("Vigorous Charge",1),1,filter(target,anything),always).
change(("Vigorous Charge",1),1,add(keyword("trample"))).
target(("Vigorous Charge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vigorous Charge",1),1,slot(1),grant("trample")).
instruction(("Vigorous Charge",1),2,future,might(damage)).
instruction(("Vigorous Charge",1),2,game,might(life)).

card("Vigorous Farming").
mana_value("Vigorous Farming",3).
cost_symbol("Vigorous Farming",1,g).
identity("Vigorous Farming",g).
printed("Vigorous Farming",type(enchantment)).
printed("Vigorous Farming",color(g)).
printed("Vigorous Farming",ability(("Vigorous Farming",1))).
ability(("Vigorous Farming",1),static).
governs(("Vigorous Farming",1),unread(entering_tapped),filter(battlefield(you),type(land)),always).
printed("Vigorous Farming",ability(("Vigorous Farming",2))).
ability(("Vigorous Farming",2),triggered).
lasting(("Vigorous Farming",2)).
unmodelled(("Vigorous Farming",2),mana,filter(target,anything)).
may_trigger(("Vigorous Farming",2),turn_ends(you)).

card("Vigorspore Wurm").
legal("Vigorspore Wurm").
printed_size("Vigorspore Wurm",6,4).
mana_value("Vigorspore Wurm",6).
cost_symbol("Vigorspore Wurm",1,g).
identity("Vigorspore Wurm",g).
printed("Vigorspore Wurm",type(creature)).
printed("Vigorspore Wurm",subtype(creature,"Wurm")).
printed("Vigorspore Wurm",color(g)).
printed("Vigorspore Wurm",ability(("Vigorspore Wurm",1))).
ability(("Vigorspore Wurm",1),triggered).
targeted(("Vigorspore Wurm",1)).
lasting(("Vigorspore Wurm",1)).
continuous(("Vigorspore Wurm",1),1,filter(target,anything),always).
change(("Vigorspore Wurm",1),1,add(keyword("vigilance"))).
unmodelled(("Vigorspore Wurm",1),size,filter(target,anything)).
triggers(("Vigorspore Wurm",1),enters(filter(self,anything))).
target(("Vigorspore Wurm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vigorspore Wurm",1),1,slot(1),might(brief(size))).
instruction(("Vigorspore Wurm",1),1,slot(1),might(brief(traits))).
printed("Vigorspore Wurm",ability(("Vigorspore Wurm",2))).
ability(("Vigorspore Wurm",2),static).

card("Vihaan, Goldwaker").
legal("Vihaan, Goldwaker").
printed_size("Vihaan, Goldwaker",3,3).
mana_value("Vihaan, Goldwaker",3).
cost_symbol("Vihaan, Goldwaker",1,r).
cost_symbol("Vihaan, Goldwaker",2,w).
cost_symbol("Vihaan, Goldwaker",3,b).
identity("Vihaan, Goldwaker",w).
identity("Vihaan, Goldwaker",b).
identity("Vihaan, Goldwaker",r).
printed("Vihaan, Goldwaker",supertype(legendary)).
printed("Vihaan, Goldwaker",type(creature)).
printed("Vihaan, Goldwaker",subtype(creature,"Dwarf")).
printed("Vihaan, Goldwaker",subtype(creature,"Warlock")).
printed("Vihaan, Goldwaker",color(w)).
printed("Vihaan, Goldwaker",color(b)).
printed("Vihaan, Goldwaker",color(r)).
printed("Vihaan, Goldwaker",ability(("Vihaan, Goldwaker",1))).
ability(("Vihaan, Goldwaker",1),static).
continuous(("Vihaan, Goldwaker",1),1,filter(except(battlefield(you),self),either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock")))))),always).
change(("Vihaan, Goldwaker",1),1,add(keyword("vigilance"))).
change(("Vihaan, Goldwaker",1),1,add(keyword("haste"))).
printed("Vihaan, Goldwaker",ability(("Vihaan, Goldwaker",2))).
ability(("Vihaan, Goldwaker",2),triggered).
lasting(("Vihaan, Goldwaker",2)).
continuous(("Vihaan, Goldwaker",2),1,filter(battlefield(you),subtype(artifact,"Treasure")),always).
change(("Vihaan, Goldwaker",2),1,add(subtype(creature,"Construct"))).
change(("Vihaan, Goldwaker",2),1,add(subtype(creature,"Assassin"))).
change(("Vihaan, Goldwaker",2),1,add(type(artifact))).
change(("Vihaan, Goldwaker",2),1,add(type(creature))).
change(("Vihaan, Goldwaker",2),1,set_size(3,3)).
may_trigger(("Vihaan, Goldwaker",2),turn_ends(you)).
instruction(("Vihaan, Goldwaker",2),1,all,might(brief(traits))).
instruction(("Vihaan, Goldwaker",2),1,all,might(brief(size))).
instruction(("Vihaan, Goldwaker",2),1,all,might(presence)).
instruction(("Vihaan, Goldwaker",2),1,all,might(counters)).

card("Vikya, Scorching Stalwart").
legal("Vikya, Scorching Stalwart").
printed_size("Vikya, Scorching Stalwart",2,4).
mana_value("Vikya, Scorching Stalwart",3).
cost_symbol("Vikya, Scorching Stalwart",1,w).
identity("Vikya, Scorching Stalwart",w).
identity("Vikya, Scorching Stalwart",r).
printed("Vikya, Scorching Stalwart",supertype(legendary)).
printed("Vikya, Scorching Stalwart",type(creature)).
printed("Vikya, Scorching Stalwart",subtype(creature,"Human")).
printed("Vikya, Scorching Stalwart",subtype(creature,"Warrior")).
printed("Vikya, Scorching Stalwart",color(w)).
printed("Vikya, Scorching Stalwart",keyword("training")).
printed("Vikya, Scorching Stalwart",ability(("Vikya, Scorching Stalwart",1))).
ability(("Vikya, Scorching Stalwart",1),activated).
targeted(("Vikya, Scorching Stalwart",1)).
cost(("Vikya, Scorching Stalwart",1),untap).
cost(("Vikya, Scorching Stalwart",1),give(discard,1,filter(hand(you),anything))).
target(("Vikya, Scorching Stalwart",1),1,1,1,any).
instruction(("Vikya, Scorching Stalwart",1),1,slot(1),damage(total(power,filter(self,anything)))).
instruction(("Vikya, Scorching Stalwart",1),2,game,might(cards)).

card("Vildin-Pack Alpha").
legal("Vildin-Pack Alpha").
printed_size("Vildin-Pack Alpha",4,3).
mana_value("Vildin-Pack Alpha",3).
costless("Vildin-Pack Alpha").
identity("Vildin-Pack Alpha",r).
printed("Vildin-Pack Alpha",type(creature)).
printed("Vildin-Pack Alpha",subtype(creature,"Werewolf")).
printed("Vildin-Pack Alpha",color(r)).
printed("Vildin-Pack Alpha",ability(("Vildin-Pack Alpha",1))).
ability(("Vildin-Pack Alpha",1),triggered).
triggers(("Vildin-Pack Alpha",1),enters(filter(battlefield(you),subtype(creature,"Werewolf")))).
instruction(("Vildin-Pack Alpha",1),1,subject,might(traits)).
instruction(("Vildin-Pack Alpha",1),1,subject,might(size)).
instruction(("Vildin-Pack Alpha",1),1,subject,might(presence)).
instruction(("Vildin-Pack Alpha",1),1,subject,might(counters)).
printed("Vildin-Pack Alpha",ability(("Vildin-Pack Alpha",2))).
ability(("Vildin-Pack Alpha",2),triggered).
may_trigger(("Vildin-Pack Alpha",2),turn_begins(everyone)).
triggers_if(("Vildin-Pack Alpha",2),unknown).
instruction(("Vildin-Pack Alpha",2),1,self,might(traits)).
instruction(("Vildin-Pack Alpha",2),1,self,might(size)).
instruction(("Vildin-Pack Alpha",2),1,self,might(presence)).
instruction(("Vildin-Pack Alpha",2),1,self,might(counters)).
face_of("Vildin-Pack Alpha","Geier Reach Bandit // Vildin-Pack Alpha",2).

card("Vildin-Pack Outcast").
legal("Vildin-Pack Outcast").
printed_size("Vildin-Pack Outcast",4,4).
mana_value("Vildin-Pack Outcast",5).
cost_symbol("Vildin-Pack Outcast",1,r).
identity("Vildin-Pack Outcast",r).
printed("Vildin-Pack Outcast",type(creature)).
printed("Vildin-Pack Outcast",subtype(creature,"Werewolf")).
printed("Vildin-Pack Outcast",subtype(creature,"Horror")).
printed("Vildin-Pack Outcast",color(r)).
printed("Vildin-Pack Outcast",keyword("trample")).
printed("Vildin-Pack Outcast",ability(("Vildin-Pack Outcast",1))).
ability(("Vildin-Pack Outcast",1),activated).
lasting(("Vildin-Pack Outcast",1)).
on_source(("Vildin-Pack Outcast",1)).
continuous(("Vildin-Pack Outcast",1),1,filter(target,anything),always).
change(("Vildin-Pack Outcast",1),1,boost(1,-1)).
instruction(("Vildin-Pack Outcast",1),1,self,boost(1,-1)).
printed("Vildin-Pack Outcast",ability(("Vildin-Pack Outcast",2))).
ability(("Vildin-Pack Outcast",2),activated).
instruction(("Vildin-Pack Outcast",2),1,self,might(traits)).
instruction(("Vildin-Pack Outcast",2),1,self,might(size)).
instruction(("Vildin-Pack Outcast",2),1,self,might(presence)).
instruction(("Vildin-Pack Outcast",2),1,self,might(counters)).
face_of("Vildin-Pack Outcast","Vildin-Pack Outcast // Dronepack Kindred",1).

card("Vile Aggregate").
legal("Vile Aggregate").
printed_size("Vile Aggregate",0,5).
mana_value("Vile Aggregate",3).
cost_symbol("Vile Aggregate",1,r).
identity("Vile Aggregate",r).
printed("Vile Aggregate",type(creature)).
printed("Vile Aggregate",subtype(creature,"Eldrazi")).
printed("Vile Aggregate",subtype(creature,"Drone")).
printed("Vile Aggregate",keyword("devoid")).
printed("Vile Aggregate",keyword("trample")).
printed("Vile Aggregate",keyword("ingest")).
printed("Vile Aggregate",ability(("Vile Aggregate",1))).
ability(("Vile Aggregate",1),static).
continuous(("Vile Aggregate",1),1,filter(self,anything),always).
change(("Vile Aggregate",1),1,define_size(count(filter(battlefield(you),both(non(at_least(color_count,1)),type(creature)))),same)).

card("Vile Bile").
printed_size("Vile Bile",2,2).
mana_value("Vile Bile",2).
cost_symbol("Vile Bile",1,b).
identity("Vile Bile",b).
printed("Vile Bile",type(creature)).
printed("Vile Bile",subtype(creature,"Ooze")).
printed("Vile Bile",color(b)).
printed("Vile Bile",ability(("Vile Bile",1))).
ability(("Vile Bile",1),triggered).
may_trigger(("Vile Bile",1),state(unknown)).
instruction(("Vile Bile",1),1,game,might(life)).
frail("Vile Bile").

card("Vile Consumption").
legal("Vile Consumption").
mana_value("Vile Consumption",3).
cost_symbol("Vile Consumption",1,u).
cost_symbol("Vile Consumption",2,b).
identity("Vile Consumption",u).
identity("Vile Consumption",b).
printed("Vile Consumption",type(enchantment)).
printed("Vile Consumption",color(u)).
printed("Vile Consumption",color(b)).
printed("Vile Consumption",ability(("Vile Consumption",1))).
ability(("Vile Consumption",1),static).
ability(("Vile Consumption",2),triggered).
may_trigger(("Vile Consumption",2),turn_begins(you)).
instruction(("Vile Consumption",2),1,self,might(presence)).
instruction(("Vile Consumption",2),1,game,might(cards)).
instruction(("Vile Consumption",2),1,game,might(life)).
continuous(("Vile Consumption",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Vile Consumption",1),1,add(ability(("Vile Consumption",2)))).

card("Vile Deacon").
legal("Vile Deacon").
printed_size("Vile Deacon",2,2).
mana_value("Vile Deacon",4).
cost_symbol("Vile Deacon",1,b).
cost_symbol("Vile Deacon",2,b).
identity("Vile Deacon",b).
printed("Vile Deacon",type(creature)).
printed("Vile Deacon",subtype(creature,"Human")).
printed("Vile Deacon",subtype(creature,"Cleric")).
printed("Vile Deacon",color(b)).
printed("Vile Deacon",ability(("Vile Deacon",1))).
ability(("Vile Deacon",1),triggered).
lasting(("Vile Deacon",1)).
on_source(("Vile Deacon",1)).
unmodelled(("Vile Deacon",1),size,filter(target,anything)).

card("Vile Entomber").
legal("Vile Entomber").
printed_size("Vile Entomber",2,2).
mana_value("Vile Entomber",4).
cost_symbol("Vile Entomber",1,b).
cost_symbol("Vile Entomber",2,b).
identity("Vile Entomber",b).
printed("Vile Entomber",type(creature)).
printed("Vile Entomber",subtype(creature,"Zombie")).
printed("Vile Entomber",subtype(creature,"Warlock")).
printed("Vile Entomber",color(b)).
printed("Vile Entomber",keyword("deathtouch")).
printed("Vile Entomber",ability(("Vile Entomber",1))).
ability(("Vile Entomber",1),triggered).
triggers(("Vile Entomber",1),enters(filter(self,anything))).
instruction(("Vile Entomber",1),1,game,might(cards)).

card("Vile Manifestation").
legal("Vile Manifestation").
printed_size("Vile Manifestation",0,4).
mana_value("Vile Manifestation",2).
cost_symbol("Vile Manifestation",1,b).
identity("Vile Manifestation",b).
printed("Vile Manifestation",type(creature)).
printed("Vile Manifestation",subtype(creature,"Horror")).
printed("Vile Manifestation",color(b)).
printed("Vile Manifestation",keyword("cycling")).
printed("Vile Manifestation",ability(("Vile Manifestation",1))).
ability(("Vile Manifestation",1),static).
unmodelled(("Vile Manifestation",1),size,filter(self,anything)).
printed("Vile Manifestation",ability(("Vile Manifestation",2))).
ability(("Vile Manifestation",2),activated).
cost(("Vile Manifestation",2),give(discard,1,filter(self,anything))).
restriction(("Vile Manifestation",2),elsewhere).

card("Vile Mutilator").
legal("Vile Mutilator").
printed_size("Vile Mutilator",6,5).
mana_value("Vile Mutilator",7).
cost_symbol("Vile Mutilator",1,b).
cost_symbol("Vile Mutilator",2,b).
identity("Vile Mutilator",b).
printed("Vile Mutilator",type(creature)).
printed("Vile Mutilator",subtype(creature,"Demon")).
printed("Vile Mutilator",color(b)).
printed("Vile Mutilator",keyword("flying")).
printed("Vile Mutilator",keyword("trample")).
printed("Vile Mutilator",ability(("Vile Mutilator",1))).
ability(("Vile Mutilator",1),static).
on_casting(("Vile Mutilator",1)).
cost(("Vile Mutilator",1),give(sacrifice,1,filter(battlefield(everyone),either(type(creature),type(enchantment))))).
printed("Vile Mutilator",ability(("Vile Mutilator",2))).
ability(("Vile Mutilator",2),triggered).
triggers(("Vile Mutilator",2),enters(filter(self,anything))).
instruction(("Vile Mutilator",2),1,all,might(presence)).
instruction(("Vile Mutilator",2),1,game,might(cards)).

card("Vile Rebirth").
legal("Vile Rebirth").
mana_value("Vile Rebirth",1).
cost_symbol("Vile Rebirth",1,b).
identity("Vile Rebirth",b).
printed("Vile Rebirth",type(instant)).
printed("Vile Rebirth",color(b)).
printed("Vile Rebirth",ability(("Vile Rebirth",1))).
ability(("Vile Rebirth",1),spell).
targeted(("Vile Rebirth",1)).
target(("Vile Rebirth",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Vile Rebirth",1),1,slot(1),move(exile)).
instruction(("Vile Rebirth",1),2,game,might(newcomers)).

card("Vile Redeemer").
legal("Vile Redeemer").
printed_size("Vile Redeemer",3,3).
mana_value("Vile Redeemer",3).
cost_symbol("Vile Redeemer",1,g).
identity("Vile Redeemer",g).
printed("Vile Redeemer",type(creature)).
printed("Vile Redeemer",subtype(creature,"Eldrazi")).
printed("Vile Redeemer",keyword("devoid")).
printed("Vile Redeemer",keyword("flash")).
printed("Vile Redeemer",ability(("Vile Redeemer",1))).
ability(("Vile Redeemer",1),triggered).
lasting(("Vile Redeemer",1)).
ability(("Vile Redeemer",2),activated).
adds(("Vile Redeemer",2),mana(c,1)).
sacrifices_source(("Vile Redeemer",2)).
cost(("Vile Redeemer",2),give(sacrifice,1,filter(self,anything))).
instruction(("Vile Redeemer",2),1,game,might(mana)).
continuous(("Vile Redeemer",1),1,filter(target,anything),always).
change(("Vile Redeemer",1),1,add(ability(("Vile Redeemer",2)))).
triggers(("Vile Redeemer",1),cast_itself).
instruction(("Vile Redeemer",1),1,game,might(newcomers)).
instruction(("Vile Redeemer",1),1,self,might(traits)).

card("Vile Requiem").
legal("Vile Requiem").
mana_value("Vile Requiem",4).
cost_symbol("Vile Requiem",1,b).
cost_symbol("Vile Requiem",2,b).
identity("Vile Requiem",b).
printed("Vile Requiem",type(enchantment)).
printed("Vile Requiem",color(b)).
printed("Vile Requiem",ability(("Vile Requiem",1))).
ability(("Vile Requiem",1),triggered).
may_trigger(("Vile Requiem",1),turn_begins(you)).
instruction(("Vile Requiem",1),1,self,might(counters)).
printed("Vile Requiem",ability(("Vile Requiem",2))).
ability(("Vile Requiem",2),activated).
targeted(("Vile Requiem",2)).
cost(("Vile Requiem",2),give(sacrifice,1,filter(self,anything))).
target(("Vile Requiem",2),1,0,many,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
target_limit(("Vile Requiem",2),1,uncounted).
instruction(("Vile Requiem",2),1,slot(1),might(presence)).
instruction(("Vile Requiem",2),1,self,might(presence)).
instruction(("Vile Requiem",2),1,game,might(cards)).

card("Vilespawn Spider").
legal("Vilespawn Spider").
printed_size("Vilespawn Spider",2,3).
mana_value("Vilespawn Spider",2).
cost_symbol("Vilespawn Spider",1,g).
cost_symbol("Vilespawn Spider",2,u).
identity("Vilespawn Spider",u).
identity("Vilespawn Spider",g).
printed("Vilespawn Spider",type(creature)).
printed("Vilespawn Spider",subtype(creature,"Spider")).
printed("Vilespawn Spider",color(u)).
printed("Vilespawn Spider",color(g)).
printed("Vilespawn Spider",keyword("reach")).
printed("Vilespawn Spider",ability(("Vilespawn Spider",1))).
ability(("Vilespawn Spider",1),triggered).
may_trigger(("Vilespawn Spider",1),turn_begins(you)).
instruction(("Vilespawn Spider",1),1,game,might(cards)).
printed("Vilespawn Spider",ability(("Vilespawn Spider",2))).
ability(("Vilespawn Spider",2),activated).
tap_cost(("Vilespawn Spider",2)).
cost(("Vilespawn Spider",2),give(sacrifice,1,filter(self,anything))).
instruction(("Vilespawn Spider",2),1,game,might(newcomers)).

card("Vilis, Broker of Blood").
legal("Vilis, Broker of Blood").
printed_size("Vilis, Broker of Blood",8,8).
mana_value("Vilis, Broker of Blood",8).
cost_symbol("Vilis, Broker of Blood",1,b).
cost_symbol("Vilis, Broker of Blood",2,b).
cost_symbol("Vilis, Broker of Blood",3,b).
identity("Vilis, Broker of Blood",b).
printed("Vilis, Broker of Blood",supertype(legendary)).
printed("Vilis, Broker of Blood",type(creature)).
printed("Vilis, Broker of Blood",subtype(creature,"Demon")).
printed("Vilis, Broker of Blood",color(b)).
printed("Vilis, Broker of Blood",keyword("flying")).
printed("Vilis, Broker of Blood",ability(("Vilis, Broker of Blood",1))).
ability(("Vilis, Broker of Blood",1),activated).
targeted(("Vilis, Broker of Blood",1)).
lasting(("Vilis, Broker of Blood",1)).
continuous(("Vilis, Broker of Blood",1),1,filter(target,anything),always).
change(("Vilis, Broker of Blood",1),1,boost(-1,-1)).
cost(("Vilis, Broker of Blood",1),pay("life",2)).
target(("Vilis, Broker of Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vilis, Broker of Blood",1),1,slot(1),boost(-1,-1)).
printed("Vilis, Broker of Blood",ability(("Vilis, Broker of Blood",2))).
ability(("Vilis, Broker of Blood",2),triggered).
may_trigger(("Vilis, Broker of Blood",2),life).
instruction(("Vilis, Broker of Blood",2),1,game,might(cards)).

card("Village Bell-Ringer").
legal("Village Bell-Ringer").
printed_size("Village Bell-Ringer",1,4).
mana_value("Village Bell-Ringer",3).
cost_symbol("Village Bell-Ringer",1,w).
identity("Village Bell-Ringer",w).
printed("Village Bell-Ringer",type(creature)).
printed("Village Bell-Ringer",subtype(creature,"Human")).
printed("Village Bell-Ringer",subtype(creature,"Scout")).
printed("Village Bell-Ringer",color(w)).
printed("Village Bell-Ringer",keyword("flash")).
printed("Village Bell-Ringer",ability(("Village Bell-Ringer",1))).
ability(("Village Bell-Ringer",1),triggered).
triggers(("Village Bell-Ringer",1),enters(filter(self,anything))).
instruction(("Village Bell-Ringer",1),1,each(filter(battlefield(you),type(creature))),untap).

card("Village Cannibals").
legal("Village Cannibals").
printed_size("Village Cannibals",2,2).
mana_value("Village Cannibals",3).
cost_symbol("Village Cannibals",1,b).
identity("Village Cannibals",b).
printed("Village Cannibals",type(creature)).
printed("Village Cannibals",subtype(creature,"Human")).
printed("Village Cannibals",color(b)).
printed("Village Cannibals",ability(("Village Cannibals",1))).
ability(("Village Cannibals",1),triggered).
triggers(("Village Cannibals",1),dies(filter(except(battlefield(everyone),self),both(subtype(creature,"Human"),type(creature))))).
instruction(("Village Cannibals",1),1,self,put("+1/+1",1)).

card("Village Elder").
legal("Village Elder").
printed_size("Village Elder",1,1).
mana_value("Village Elder",1).
cost_symbol("Village Elder",1,g).
identity("Village Elder",g).
printed("Village Elder",type(creature)).
printed("Village Elder",subtype(creature,"Human")).
printed("Village Elder",subtype(creature,"Druid")).
printed("Village Elder",color(g)).
printed("Village Elder",ability(("Village Elder",1))).
ability(("Village Elder",1),activated).
tap_cost(("Village Elder",1)).
targeted(("Village Elder",1)).
cost(("Village Elder",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
target(("Village Elder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Village Elder",1),1,slot(1),might(shield)).

card("Village Ironsmith").
legal("Village Ironsmith").
printed_size("Village Ironsmith",1,1).
mana_value("Village Ironsmith",2).
cost_symbol("Village Ironsmith",1,r).
identity("Village Ironsmith",r).
printed("Village Ironsmith",type(creature)).
printed("Village Ironsmith",subtype(creature,"Human")).
printed("Village Ironsmith",subtype(creature,"Werewolf")).
printed("Village Ironsmith",color(r)).
printed("Village Ironsmith",keyword("first strike")).
printed("Village Ironsmith",ability(("Village Ironsmith",1))).
ability(("Village Ironsmith",1),triggered).
may_trigger(("Village Ironsmith",1),turn_begins(everyone)).
triggers_if(("Village Ironsmith",1),unknown).
instruction(("Village Ironsmith",1),1,self,might(traits)).
instruction(("Village Ironsmith",1),1,self,might(size)).
instruction(("Village Ironsmith",1),1,self,might(presence)).
instruction(("Village Ironsmith",1),1,self,might(counters)).
face_of("Village Ironsmith","Village Ironsmith // Ironfang",1).

card("Village Messenger").
legal("Village Messenger").
printed_size("Village Messenger",1,1).
mana_value("Village Messenger",1).
cost_symbol("Village Messenger",1,r).
identity("Village Messenger",r).
printed("Village Messenger",type(creature)).
printed("Village Messenger",subtype(creature,"Human")).
printed("Village Messenger",subtype(creature,"Werewolf")).
printed("Village Messenger",color(r)).
printed("Village Messenger",keyword("haste")).
printed("Village Messenger",ability(("Village Messenger",1))).
ability(("Village Messenger",1),triggered).
may_trigger(("Village Messenger",1),turn_begins(everyone)).
triggers_if(("Village Messenger",1),unknown).
instruction(("Village Messenger",1),1,self,might(traits)).
instruction(("Village Messenger",1),1,self,might(size)).
instruction(("Village Messenger",1),1,self,might(presence)).
instruction(("Village Messenger",1),1,self,might(counters)).
face_of("Village Messenger","Village Messenger // Moonrise Intruder",1).

card("Village Pillagers").
printed_size("Village Pillagers",5,5).
mana_value("Village Pillagers",5).
cost_symbol("Village Pillagers",1,r).
cost_symbol("Village Pillagers",2,r).
identity("Village Pillagers",r).
printed("Village Pillagers",type(creature)).
printed("Village Pillagers",subtype(creature,"Goblin")).
printed("Village Pillagers",subtype(creature,"Warrior")).
printed("Village Pillagers",color(r)).
printed("Village Pillagers",keyword("wither")).
printed("Village Pillagers",ability(("Village Pillagers",1))).
ability(("Village Pillagers",1),triggered).
triggers(("Village Pillagers",1),enters(filter(self,anything))).
instruction(("Village Pillagers",1),1,each(filter(battlefield(opponents),type(creature))),damage(1)).
printed("Village Pillagers",ability(("Village Pillagers",2))).
ability(("Village Pillagers",2),triggered).
triggers(("Village Pillagers",2),dies(filter(only(battlefield(opponents),counter(any)),type(creature)))).
instruction(("Village Pillagers",2),1,game,might(newcomers)).

card("Village Reavers").
legal("Village Reavers").
printed_size("Village Reavers",5,4).
mana_value("Village Reavers",5).
costless("Village Reavers").
identity("Village Reavers",r).
printed("Village Reavers",type(creature)).
printed("Village Reavers",subtype(creature,"Werewolf")).
printed("Village Reavers",color(r)).
printed("Village Reavers",keyword("nightbound")).
printed("Village Reavers",ability(("Village Reavers",1))).
ability(("Village Reavers",1),static).
continuous(("Village Reavers",1),1,filter(battlefield(you),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf"))),always).
change(("Village Reavers",1),1,add(keyword("haste"))).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Village Reavers","Village Watch // Village Reavers",2).

card("Village Rites").
legal("Village Rites").
mana_value("Village Rites",1).
cost_symbol("Village Rites",1,b).
identity("Village Rites",b).
printed("Village Rites",type(instant)).
printed("Village Rites",color(b)).
printed("Village Rites",ability(("Village Rites",1))).
ability(("Village Rites",1),spell).
on_casting(("Village Rites",1)).
cost(("Village Rites",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Village Rites",1),1,game,draw).

card("Village Survivors").
legal("Village Survivors").
printed_size("Village Survivors",4,5).
mana_value("Village Survivors",5).
cost_symbol("Village Survivors",1,g).
identity("Village Survivors",g).
printed("Village Survivors",type(creature)).
printed("Village Survivors",subtype(creature,"Human")).
printed("Village Survivors",color(g)).
printed("Village Survivors",keyword("vigilance")).
printed("Village Survivors",ability(("Village Survivors",1))).
ability(("Village Survivors",1),static).
continuous(("Village Survivors",1),1,filter(except(battlefield(you),self),type(creature)),non(at_least(stat(you,"life"),6))).
change(("Village Survivors",1),1,add(keyword("vigilance"))).

card("Village Watch").
legal("Village Watch").
printed_size("Village Watch",4,3).
mana_value("Village Watch",5).
cost_symbol("Village Watch",1,r).
identity("Village Watch",r).
printed("Village Watch",type(creature)).
printed("Village Watch",subtype(creature,"Human")).
printed("Village Watch",subtype(creature,"Werewolf")).
printed("Village Watch",color(r)).
printed("Village Watch",keyword("haste")).
printed("Village Watch",keyword("daybound")).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Village Watch","Village Watch // Village Reavers",1).

card("Villagers of Estwald").
legal("Villagers of Estwald").
printed_size("Villagers of Estwald",2,3).
mana_value("Villagers of Estwald",3).
cost_symbol("Villagers of Estwald",1,g).
identity("Villagers of Estwald",g).
printed("Villagers of Estwald",type(creature)).
printed("Villagers of Estwald",subtype(creature,"Human")).
printed("Villagers of Estwald",subtype(creature,"Werewolf")).
printed("Villagers of Estwald",color(g)).
printed("Villagers of Estwald",ability(("Villagers of Estwald",1))).
ability(("Villagers of Estwald",1),triggered).
may_trigger(("Villagers of Estwald",1),turn_begins(everyone)).
triggers_if(("Villagers of Estwald",1),unknown).
instruction(("Villagers of Estwald",1),1,self,might(traits)).
instruction(("Villagers of Estwald",1),1,self,might(size)).
instruction(("Villagers of Estwald",1),1,self,might(presence)).
instruction(("Villagers of Estwald",1),1,self,might(counters)).
face_of("Villagers of Estwald","Villagers of Estwald // Howlpack of Estwald",1).

card("Villainous Hideout").
printed("Villainous Hideout",type(land)).
printed("Villainous Hideout",ability(("Villainous Hideout",1))).
ability(("Villainous Hideout",1),activated).
tap_cost(("Villainous Hideout",1)).
adds(("Villainous Hideout",1),mana(c,1)).
instruction(("Villainous Hideout",1),1,game,might(mana)).
printed("Villainous Hideout",ability(("Villainous Hideout",2))).
ability(("Villainous Hideout",2),activated).
tap_cost(("Villainous Hideout",2)).
adds(("Villainous Hideout",2),mana(any_color,1)).
spending(("Villainous Hideout",2),only_to(either(cast(subtype(creature,"Villain")),activate(subtype(creature,"Villain"))))).
instruction(("Villainous Hideout",2),1,game,might(mana)).
printed("Villainous Hideout",ability(("Villainous Hideout",3))).
ability(("Villainous Hideout",3),activated).
tap_cost(("Villainous Hideout",3)).
targeted(("Villainous Hideout",3)).
target(("Villainous Hideout",3),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Villain")))).
instruction(("Villainous Hideout",3),1,game,might(cards)).
instruction(("Villainous Hideout",3),1,slot(1),might(counters)).

card("Villainous Ogre").
legal("Villainous Ogre").
printed_size("Villainous Ogre",3,2).
mana_value("Villainous Ogre",3).
cost_symbol("Villainous Ogre",1,b).
identity("Villainous Ogre",b).
printed("Villainous Ogre",type(creature)).
printed("Villainous Ogre",subtype(creature,"Ogre")).
printed("Villainous Ogre",subtype(creature,"Warrior")).
printed("Villainous Ogre",color(b)).
printed("Villainous Ogre",ability(("Villainous Ogre",1))).
ability(("Villainous Ogre",1),static).
printed("Villainous Ogre",ability(("Villainous Ogre",2))).
ability(("Villainous Ogre",2),static).
ability(("Villainous Ogre",3),activated).
instruction(("Villainous Ogre",3),1,self,might(shield)).
continuous(("Villainous Ogre",2),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Demon")))).
change(("Villainous Ogre",2),1,add(ability(("Villainous Ogre",3)))).

card("Villainous Syndication").
mana_value("Villainous Syndication",2).
cost_symbol("Villainous Syndication",1,b).
identity("Villainous Syndication",b).
printed("Villainous Syndication",type(enchantment)).
printed("Villainous Syndication",subtype(enchantment,"Plan")).
printed("Villainous Syndication",color(b)).
printed("Villainous Syndication",ability(("Villainous Syndication",1))).
ability(("Villainous Syndication",1),activated).
cost(("Villainous Syndication",1),give(tap,1,filter(battlefield(you),subtype(creature,"Villain")))).
instruction(("Villainous Syndication",1),1,game,might(cards)).
instruction(("Villainous Syndication",1),2,self,put("plan",1)).
printed("Villainous Syndication",ability(("Villainous Syndication",2))).
ability(("Villainous Syndication",2),triggered).
may_trigger(("Villainous Syndication",2),gets_counters(filter(self,anything))).
instruction(("Villainous Syndication",2),1,self,move(sacrifice)).
instruction(("Villainous Syndication",2),2,future,might(anything)).

card("Villainous Wealth").
legal("Villainous Wealth").
mana_value("Villainous Wealth",3).
cost_symbol("Villainous Wealth",1,b).
cost_symbol("Villainous Wealth",2,g).
cost_symbol("Villainous Wealth",3,u).
identity("Villainous Wealth",u).
identity("Villainous Wealth",b).
identity("Villainous Wealth",g).
printed("Villainous Wealth",type(sorcery)).
printed("Villainous Wealth",color(u)).
printed("Villainous Wealth",color(b)).
printed("Villainous Wealth",color(g)).
printed("Villainous Wealth",ability(("Villainous Wealth",1))).
ability(("Villainous Wealth",1),spell).
targeted(("Villainous Wealth",1)).
target(("Villainous Wealth",1),1,1,1,player(opponents)).
instruction(("Villainous Wealth",1),1,future,might(anything)).
x_symbols("Villainous Wealth",1).

card("Villainous Wrath").
legal("Villainous Wrath").
mana_value("Villainous Wrath",5).
cost_symbol("Villainous Wrath",1,b).
cost_symbol("Villainous Wrath",2,b).
identity("Villainous Wrath",b).
printed("Villainous Wrath",type(sorcery)).
printed("Villainous Wrath",color(b)).
printed("Villainous Wrath",ability(("Villainous Wrath",1))).
ability(("Villainous Wrath",1),spell).
targeted(("Villainous Wrath",1)).
target(("Villainous Wrath",1),1,1,1,player(opponents)).
instruction(("Villainous Wrath",1),1,game,might(life)).
instruction(("Villainous Wrath",1),2,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Vincent Valentine").
legal("Vincent Valentine").
printed_size("Vincent Valentine",2,2).
mana_value("Vincent Valentine",4).
cost_symbol("Vincent Valentine",1,b).
cost_symbol("Vincent Valentine",2,b).
identity("Vincent Valentine",b).
printed("Vincent Valentine",supertype(legendary)).
printed("Vincent Valentine",type(creature)).
printed("Vincent Valentine",subtype(creature,"Assassin")).
printed("Vincent Valentine",color(b)).
printed("Vincent Valentine",ability(("Vincent Valentine",1))).
ability(("Vincent Valentine",1),triggered).
triggers(("Vincent Valentine",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Vincent Valentine",1),1,self,might(counters)).
printed("Vincent Valentine",ability(("Vincent Valentine",2))).
ability(("Vincent Valentine",2),triggered).
face_of("Vincent Valentine","Vincent Valentine // Galian Beast",1).

card("Vincent, Vengeful Atoner").
legal("Vincent, Vengeful Atoner").
printed_size("Vincent, Vengeful Atoner",3,3).
mana_value("Vincent, Vengeful Atoner",3).
cost_symbol("Vincent, Vengeful Atoner",1,r).
identity("Vincent, Vengeful Atoner",r).
printed("Vincent, Vengeful Atoner",supertype(legendary)).
printed("Vincent, Vengeful Atoner",type(creature)).
printed("Vincent, Vengeful Atoner",subtype(creature,"Assassin")).
printed("Vincent, Vengeful Atoner",color(r)).
printed("Vincent, Vengeful Atoner",keyword("menace")).
printed("Vincent, Vengeful Atoner",ability(("Vincent, Vengeful Atoner",1))).
ability(("Vincent, Vengeful Atoner",1),triggered).
printed("Vincent, Vengeful Atoner",ability(("Vincent, Vengeful Atoner",2))).
ability(("Vincent, Vengeful Atoner",2),triggered).

card("Vincent's Limit Break").
legal("Vincent's Limit Break").
mana_value("Vincent's Limit Break",2).
cost_symbol("Vincent's Limit Break",1,b).
identity("Vincent's Limit Break",b).
printed("Vincent's Limit Break",type(instant)).
printed("Vincent's Limit Break",color(b)).
printed("Vincent's Limit Break",keyword("tiered")).
printed("Vincent's Limit Break",ability(("Vincent's Limit Break",1))).
ability(("Vincent's Limit Break",1),spell).
targeted(("Vincent's Limit Break",1)).
lasting(("Vincent's Limit Break",1)).
ability(("Vincent's Limit Break",2),triggered).
triggers(("Vincent's Limit Break",2),dies(filter(self,anything))).
instruction(("Vincent's Limit Break",2),1,future,might(anything)).
continuous(("Vincent's Limit Break",1),1,filter(target,anything),always).
change(("Vincent's Limit Break",1),1,add(ability(("Vincent's Limit Break",2)))).
unmodelled(("Vincent's Limit Break",1),size,filter(target,anything)).
target(("Vincent's Limit Break",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Vincent's Limit Break",1),1,uncounted).
instruction(("Vincent's Limit Break",1),1,future,might(anything)).

card("Vindicate").
legal("Vindicate").
mana_value("Vindicate",3).
cost_symbol("Vindicate",1,w).
cost_symbol("Vindicate",2,b).
identity("Vindicate",w).
identity("Vindicate",b).
printed("Vindicate",type(sorcery)).
printed("Vindicate",color(w)).
printed("Vindicate",color(b)).
printed("Vindicate",ability(("Vindicate",1))).
ability(("Vindicate",1),spell).
targeted(("Vindicate",1)).
target(("Vindicate",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Vindicate",1),1,slot(1),move(destroy)).

card("Vindictive Flamestoker").
legal("Vindictive Flamestoker").
printed_size("Vindictive Flamestoker",1,2).
mana_value("Vindictive Flamestoker",1).
cost_symbol("Vindictive Flamestoker",1,r).
identity("Vindictive Flamestoker",r).
printed("Vindictive Flamestoker",type(creature)).
printed("Vindictive Flamestoker",subtype(creature,"Phyrexian")).
printed("Vindictive Flamestoker",subtype(creature,"Wizard")).
printed("Vindictive Flamestoker",color(r)).
printed("Vindictive Flamestoker",ability(("Vindictive Flamestoker",1))).
ability(("Vindictive Flamestoker",1),triggered).
triggers(("Vindictive Flamestoker",1),cast(you,filter(self,non(type(creature))))).
instruction(("Vindictive Flamestoker",1),1,self,put("oil",1)).
printed("Vindictive Flamestoker",ability(("Vindictive Flamestoker",2))).
ability(("Vindictive Flamestoker",2),activated).
cost(("Vindictive Flamestoker",2),give(sacrifice,1,filter(self,anything))).
instruction(("Vindictive Flamestoker",2),1,game,might(cards)).
instruction(("Vindictive Flamestoker",2),2,game,draw).

card("Vindictive Lich").
legal("Vindictive Lich").
printed_size("Vindictive Lich",4,1).
mana_value("Vindictive Lich",4).
cost_symbol("Vindictive Lich",1,b).
identity("Vindictive Lich",b).
printed("Vindictive Lich",type(creature)).
printed("Vindictive Lich",subtype(creature,"Zombie")).
printed("Vindictive Lich",subtype(creature,"Wizard")).
printed("Vindictive Lich",color(b)).
printed("Vindictive Lich",ability(("Vindictive Lich",1))).
ability(("Vindictive Lich",1),triggered).
targeted(("Vindictive Lich",1)).
triggers(("Vindictive Lich",1),dies(filter(self,anything))).
target(("Vindictive Lich",1),1,0,many,player(opponents)).
target_limit(("Vindictive Lich",1),1,uncounted).
instruction(("Vindictive Lich",1),1,future,might(anything)).

card("Vindictive Mob").
legal("Vindictive Mob").
printed_size("Vindictive Mob",5,5).
mana_value("Vindictive Mob",6).
cost_symbol("Vindictive Mob",1,b).
cost_symbol("Vindictive Mob",2,b).
identity("Vindictive Mob",b).
printed("Vindictive Mob",type(creature)).
printed("Vindictive Mob",subtype(creature,"Human")).
printed("Vindictive Mob",subtype(creature,"Berserker")).
printed("Vindictive Mob",color(b)).
printed("Vindictive Mob",ability(("Vindictive Mob",1))).
ability(("Vindictive Mob",1),triggered).
triggers(("Vindictive Mob",1),enters(filter(self,anything))).
instruction(("Vindictive Mob",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Vindictive Mob",1),1,game,might(cards)).
printed("Vindictive Mob",ability(("Vindictive Mob",2))).
ability(("Vindictive Mob",2),static).

card("Vindictive Vampire").
legal("Vindictive Vampire").
printed_size("Vindictive Vampire",2,3).
mana_value("Vindictive Vampire",4).
cost_symbol("Vindictive Vampire",1,b).
identity("Vindictive Vampire",b).
printed("Vindictive Vampire",type(creature)).
printed("Vindictive Vampire",subtype(creature,"Vampire")).
printed("Vindictive Vampire",color(b)).
printed("Vindictive Vampire",ability(("Vindictive Vampire",1))).
ability(("Vindictive Vampire",1),triggered).
triggers(("Vindictive Vampire",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Vindictive Vampire",1),1,players(opponents),damage(1)).
instruction(("Vindictive Vampire",1),2,players(you),gain_life(1)).

card("Vindictive Warden").
printed_size("Vindictive Warden",2,3).
mana_value("Vindictive Warden",3).
cost_symbol("Vindictive Warden",1,b).
cost_symbol("Vindictive Warden",1,r).
identity("Vindictive Warden",b).
identity("Vindictive Warden",r).
printed("Vindictive Warden",type(creature)).
printed("Vindictive Warden",subtype(creature,"Human")).
printed("Vindictive Warden",subtype(creature,"Soldier")).
printed("Vindictive Warden",color(b)).
printed("Vindictive Warden",color(r)).
printed("Vindictive Warden",keyword("menace")).
printed("Vindictive Warden",keyword("firebending")).
printed("Vindictive Warden",ability(("Vindictive Warden",1))).
ability(("Vindictive Warden",1),triggered).
adds(("Vindictive Warden",1),mana(r,1)).
printed("Vindictive Warden",ability(("Vindictive Warden",2))).
ability(("Vindictive Warden",2),activated).
instruction(("Vindictive Warden",2),1,players(opponents),damage(1)).

card("Vine Dryad").
legal("Vine Dryad").
printed_size("Vine Dryad",1,3).
mana_value("Vine Dryad",4).
cost_symbol("Vine Dryad",1,g).
identity("Vine Dryad",g).
printed("Vine Dryad",type(creature)).
printed("Vine Dryad",subtype(creature,"Dryad")).
printed("Vine Dryad",color(g)).
printed("Vine Dryad",keyword("flash")).
printed("Vine Dryad",keyword("forestwalk")).
printed("Vine Dryad",ability(("Vine Dryad",1))).
ability(("Vine Dryad",1),static).

card("Vine Gecko").
legal("Vine Gecko").
printed_size("Vine Gecko",2,2).
mana_value("Vine Gecko",2).
cost_symbol("Vine Gecko",1,g).
identity("Vine Gecko",g).
printed("Vine Gecko",type(creature)).
printed("Vine Gecko",subtype(creature,"Elemental")).
printed("Vine Gecko",subtype(creature,"Lizard")).
printed("Vine Gecko",color(g)).
printed("Vine Gecko",ability(("Vine Gecko",1))).
ability(("Vine Gecko",1),static).
printed("Vine Gecko",ability(("Vine Gecko",2))).
ability(("Vine Gecko",2),triggered).
may_trigger(("Vine Gecko",2),cast(you,filter(self,anything))).
instruction(("Vine Gecko",2),1,self,put("+1/+1",1)).

card("Vine Kami").
legal("Vine Kami").
printed_size("Vine Kami",4,4).
mana_value("Vine Kami",7).
cost_symbol("Vine Kami",1,g).
identity("Vine Kami",g).
printed("Vine Kami",type(creature)).
printed("Vine Kami",subtype(creature,"Spirit")).
printed("Vine Kami",color(g)).
printed("Vine Kami",keyword("menace")).
printed("Vine Kami",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Vine Mare").
legal("Vine Mare").
printed_size("Vine Mare",5,3).
mana_value("Vine Mare",4).
cost_symbol("Vine Mare",1,g).
cost_symbol("Vine Mare",2,g).
identity("Vine Mare",g).
printed("Vine Mare",type(creature)).
printed("Vine Mare",subtype(creature,"Elemental")).
printed("Vine Mare",subtype(creature,"Horse")).
printed("Vine Mare",color(g)).
printed("Vine Mare",keyword("hexproof")).
printed("Vine Mare",ability(("Vine Mare",1))).
ability(("Vine Mare",1),static).

card("Vine Snare").
legal("Vine Snare").
mana_value("Vine Snare",3).
cost_symbol("Vine Snare",1,g).
identity("Vine Snare",g).
printed("Vine Snare",type(instant)).
printed("Vine Snare",color(g)).
printed("Vine Snare",ability(("Vine Snare",1))).
ability(("Vine Snare",1),spell).
instruction(("Vine Snare",1),1,future,might(shield)).

card("Vine Trellis").
legal("Vine Trellis").
printed_size("Vine Trellis",0,4).
mana_value("Vine Trellis",2).
cost_symbol("Vine Trellis",1,g).
identity("Vine Trellis",g).
printed("Vine Trellis",type(creature)).
printed("Vine Trellis",subtype(creature,"Plant")).
printed("Vine Trellis",subtype(creature,"Wall")).
printed("Vine Trellis",color(g)).
printed("Vine Trellis",keyword("defender")).
printed("Vine Trellis",ability(("Vine Trellis",1))).
ability(("Vine Trellis",1),activated).
tap_cost(("Vine Trellis",1)).
adds(("Vine Trellis",1),mana(g,1)).
instruction(("Vine Trellis",1),1,game,might(mana)).

card("Vinebred Brawler").
printed_size("Vinebred Brawler",4,2).
mana_value("Vinebred Brawler",3).
cost_symbol("Vinebred Brawler",1,g).
identity("Vinebred Brawler",g).
printed("Vinebred Brawler",type(creature)).
printed("Vinebred Brawler",subtype(creature,"Elf")).
printed("Vinebred Brawler",subtype(creature,"Berserker")).
printed("Vinebred Brawler",color(g)).
printed("Vinebred Brawler",ability(("Vinebred Brawler",1))).
ability(("Vinebred Brawler",1),static).
printed("Vinebred Brawler",ability(("Vinebred Brawler",2))).
ability(("Vinebred Brawler",2),triggered).
targeted(("Vinebred Brawler",2)).
lasting(("Vinebred Brawler",2)).
continuous(("Vinebred Brawler",2),1,filter(target,anything),always).
change(("Vinebred Brawler",2),1,boost(2,1)).

card("Vineglimmer Snarl").
legal("Vineglimmer Snarl").
identity("Vineglimmer Snarl",u).
identity("Vineglimmer Snarl",g).
printed("Vineglimmer Snarl",type(land)).
printed("Vineglimmer Snarl",ability(("Vineglimmer Snarl",1))).
ability(("Vineglimmer Snarl",1),static).
on_entering(("Vineglimmer Snarl",1)).
instruction(("Vineglimmer Snarl",1),2,self,tap).
guard(("Vineglimmer Snarl",1),2,only_if(unknown)).
printed("Vineglimmer Snarl",ability(("Vineglimmer Snarl",2))).
ability(("Vineglimmer Snarl",2),activated).
tap_cost(("Vineglimmer Snarl",2)).
adds(("Vineglimmer Snarl",2),mana(or(g,u),1)).
instruction(("Vineglimmer Snarl",2),1,game,might(mana)).

card("Vinelasher Kudzu").
legal("Vinelasher Kudzu").
printed_size("Vinelasher Kudzu",1,1).
mana_value("Vinelasher Kudzu",2).
cost_symbol("Vinelasher Kudzu",1,g).
identity("Vinelasher Kudzu",g).
printed("Vinelasher Kudzu",type(creature)).
printed("Vinelasher Kudzu",subtype(creature,"Plant")).
printed("Vinelasher Kudzu",color(g)).
printed("Vinelasher Kudzu",ability(("Vinelasher Kudzu",1))).
ability(("Vinelasher Kudzu",1),triggered).
triggers(("Vinelasher Kudzu",1),enters(filter(battlefield(you),type(land)))).
instruction(("Vinelasher Kudzu",1),1,self,put("+1/+1",1)).

card("Vinereap Mentor").
legal("Vinereap Mentor").
printed_size("Vinereap Mentor",3,2).
mana_value("Vinereap Mentor",2).
cost_symbol("Vinereap Mentor",1,b).
cost_symbol("Vinereap Mentor",2,g).
identity("Vinereap Mentor",b).
identity("Vinereap Mentor",g).
printed("Vinereap Mentor",type(creature)).
printed("Vinereap Mentor",subtype(creature,"Squirrel")).
printed("Vinereap Mentor",subtype(creature,"Druid")).
printed("Vinereap Mentor",color(b)).
printed("Vinereap Mentor",color(g)).
printed("Vinereap Mentor",ability(("Vinereap Mentor",1))).
ability(("Vinereap Mentor",1),triggered).
triggers(("Vinereap Mentor",1),enters(filter(self,anything))).
triggers(("Vinereap Mentor",1),dies(filter(self,anything))).
instruction(("Vinereap Mentor",1),1,game,might(newcomers)).

card("Vines of the Recluse").
legal("Vines of the Recluse").
mana_value("Vines of the Recluse",1).
cost_symbol("Vines of the Recluse",1,g).
identity("Vines of the Recluse",g).
printed("Vines of the Recluse",type(instant)).
printed("Vines of the Recluse",color(g)).
printed("Vines of the Recluse",ability(("Vines of the Recluse",1))).
ability(("Vines of the Recluse",1),spell).
targeted(("Vines of the Recluse",1)).
lasting(("Vines of the Recluse",1)).
continuous(("Vines of the Recluse",1),1,filter(target,anything),always).
change(("Vines of the Recluse",1),1,boost(1,2)).
change(("Vines of the Recluse",1),1,add(keyword("reach"))).
target(("Vines of the Recluse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vines of the Recluse",1),1,slot(1),boost(1,2)).
instruction(("Vines of the Recluse",1),1,slot(1),grant("reach")).
instruction(("Vines of the Recluse",1),2,slot(1),untap).

card("Vines of Vastwood").
legal("Vines of Vastwood").
mana_value("Vines of Vastwood",1).
cost_symbol("Vines of Vastwood",1,g).
identity("Vines of Vastwood",g).
printed("Vines of Vastwood",type(instant)).
printed("Vines of Vastwood",color(g)).
printed("Vines of Vastwood",keyword("kicker")).
printed("Vines of Vastwood",ability(("Vines of Vastwood",1))).
ability(("Vines of Vastwood",1),spell).
targeted(("Vines of Vastwood",1)).
lasting(("Vines of Vastwood",1)).
continuous(("Vines of Vastwood",1),1,filter(target,anything),always).
change(("Vines of Vastwood",1),1,boost(4,4)).
target(("Vines of Vastwood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vines of Vastwood",1),1,all,might(brief(traits))).
instruction(("Vines of Vastwood",1),2,all,might(brief(size))).
guard(("Vines of Vastwood",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Vineshaper Mystic").
legal("Vineshaper Mystic").
printed_size("Vineshaper Mystic",1,3).
mana_value("Vineshaper Mystic",3).
cost_symbol("Vineshaper Mystic",1,g).
identity("Vineshaper Mystic",g).
printed("Vineshaper Mystic",type(creature)).
printed("Vineshaper Mystic",subtype(creature,"Merfolk")).
printed("Vineshaper Mystic",subtype(creature,"Shaman")).
printed("Vineshaper Mystic",color(g)).
printed("Vineshaper Mystic",ability(("Vineshaper Mystic",1))).
ability(("Vineshaper Mystic",1),triggered).
targeted(("Vineshaper Mystic",1)).
triggers(("Vineshaper Mystic",1),enters(filter(self,anything))).
target(("Vineshaper Mystic",1),1,0,2,permanent(filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Vineshaper Mystic",1),1,slot(1),put("+1/+1",1)).

card("Vineshaper Prodigy").
legal("Vineshaper Prodigy").
printed_size("Vineshaper Prodigy",2,2).
mana_value("Vineshaper Prodigy",2).
cost_symbol("Vineshaper Prodigy",1,g).
identity("Vineshaper Prodigy",u).
identity("Vineshaper Prodigy",g).
printed("Vineshaper Prodigy",type(creature)).
printed("Vineshaper Prodigy",subtype(creature,"Elf")).
printed("Vineshaper Prodigy",subtype(creature,"Druid")).
printed("Vineshaper Prodigy",color(g)).
printed("Vineshaper Prodigy",keyword("kicker")).
printed("Vineshaper Prodigy",ability(("Vineshaper Prodigy",1))).
ability(("Vineshaper Prodigy",1),triggered).
triggers(("Vineshaper Prodigy",1),enters(filter(self,anything))).
triggers_if(("Vineshaper Prodigy",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Vineshaper Prodigy",1),1,game,might(cards)).

card("Vinesoul Spider").
printed_size("Vinesoul Spider",3,2).
mana_value("Vinesoul Spider",2).
cost_symbol("Vinesoul Spider",1,g).
identity("Vinesoul Spider",g).
printed("Vinesoul Spider",type(creature)).
printed("Vinesoul Spider",subtype(creature,"Elemental")).
printed("Vinesoul Spider",subtype(creature,"Spider")).
printed("Vinesoul Spider",color(g)).
printed("Vinesoul Spider",keyword("reach")).
printed("Vinesoul Spider",ability(("Vinesoul Spider",1))).
ability(("Vinesoul Spider",1),triggered).
may_trigger(("Vinesoul Spider",1),turn_ends(you)).
instruction(("Vinesoul Spider",1),1,game,might(cards)).

card("Vineweft").
legal("Vineweft").
mana_value("Vineweft",1).
cost_symbol("Vineweft",1,g).
identity("Vineweft",g).
printed("Vineweft",type(enchantment)).
printed("Vineweft",subtype(enchantment,"Aura")).
printed("Vineweft",color(g)).
printed("Vineweft",keyword("enchant")).
printed("Vineweft",ability(("Vineweft",1))).
ability(("Vineweft",1),static).
enchants(("Vineweft",1)).
target(("Vineweft",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vineweft",ability(("Vineweft",2))).
ability(("Vineweft",2),static).
continuous(("Vineweft",2),1,filter(attached,anything),always).
change(("Vineweft",2),1,boost(1,1)).
printed("Vineweft",ability(("Vineweft",3))).
ability(("Vineweft",3),activated).
restriction(("Vineweft",3),elsewhere).

card("Vintara Elephant").
legal("Vintara Elephant").
printed_size("Vintara Elephant",4,3).
mana_value("Vintara Elephant",5).
cost_symbol("Vintara Elephant",1,g).
identity("Vintara Elephant",g).
printed("Vintara Elephant",type(creature)).
printed("Vintara Elephant",subtype(creature,"Elephant")).
printed("Vintara Elephant",color(g)).
printed("Vintara Elephant",keyword("trample")).
printed("Vintara Elephant",ability(("Vintara Elephant",1))).
ability(("Vintara Elephant",1),activated).
lasting(("Vintara Elephant",1)).
on_source(("Vintara Elephant",1)).
continuous(("Vintara Elephant",1),1,filter(target,anything),always).
change(("Vintara Elephant",1),1,remove(keyword("trample"))).
restriction(("Vintara Elephant",1),activator(everyone)).
instruction(("Vintara Elephant",1),1,self,begin(turn)).
instruction(("Vintara Elephant",1),1,self,otherwise(brief(traits))).

card("Vintara Snapper").
legal("Vintara Snapper").
printed_size("Vintara Snapper",2,2).
mana_value("Vintara Snapper",2).
cost_symbol("Vintara Snapper",1,g).
cost_symbol("Vintara Snapper",2,g).
identity("Vintara Snapper",g).
printed("Vintara Snapper",type(creature)).
printed("Vintara Snapper",subtype(creature,"Turtle")).
printed("Vintara Snapper",color(g)).
printed("Vintara Snapper",ability(("Vintara Snapper",1))).
ability(("Vintara Snapper",1),static).
continuous(("Vintara Snapper",1),1,filter(self,anything),non(exists(filter(except(battlefield(you),tapped),type(land))))).
change(("Vintara Snapper",1),1,add(keyword("shroud"))).

card("Violent Eruption").
legal("Violent Eruption").
mana_value("Violent Eruption",4).
cost_symbol("Violent Eruption",1,r).
cost_symbol("Violent Eruption",2,r).
cost_symbol("Violent Eruption",3,r).
identity("Violent Eruption",r).
printed("Violent Eruption",type(instant)).
printed("Violent Eruption",color(r)).
printed("Violent Eruption",keyword("madness")).
printed("Violent Eruption",ability(("Violent Eruption",1))).
ability(("Violent Eruption",1),spell).
targeted(("Violent Eruption",1)).
target(("Violent Eruption",1),1,0,many,any).
instruction(("Violent Eruption",1),1,slot(1),might(damage)).
instruction(("Violent Eruption",1),1,game,might(life)).

card("Violent Impact").
legal("Violent Impact").
mana_value("Violent Impact",4).
cost_symbol("Violent Impact",1,r).
identity("Violent Impact",r).
printed("Violent Impact",type(sorcery)).
printed("Violent Impact",color(r)).
printed("Violent Impact",keyword("cycling")).
printed("Violent Impact",ability(("Violent Impact",1))).
ability(("Violent Impact",1),spell).
targeted(("Violent Impact",1)).
target(("Violent Impact",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Violent Impact",1),1,slot(1),move(destroy)).
printed("Violent Impact",ability(("Violent Impact",2))).
ability(("Violent Impact",2),activated).
cost(("Violent Impact",2),give(discard,1,filter(self,anything))).
restriction(("Violent Impact",2),elsewhere).

card("Violent Outburst").
legal("Violent Outburst").
mana_value("Violent Outburst",3).
cost_symbol("Violent Outburst",1,r).
cost_symbol("Violent Outburst",2,g).
identity("Violent Outburst",r).
identity("Violent Outburst",g).
printed("Violent Outburst",type(instant)).
printed("Violent Outburst",color(r)).
printed("Violent Outburst",color(g)).
printed("Violent Outburst",keyword("cascade")).
printed("Violent Outburst",ability(("Violent Outburst",1))).
ability(("Violent Outburst",1),spell).
lasting(("Violent Outburst",1)).
continuous(("Violent Outburst",1),1,filter(battlefield(you),type(creature)),always).
change(("Violent Outburst",1),1,boost(1,0)).
instruction(("Violent Outburst",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Violent Ultimatum").
legal("Violent Ultimatum").
mana_value("Violent Ultimatum",7).
cost_symbol("Violent Ultimatum",1,b).
cost_symbol("Violent Ultimatum",2,b).
cost_symbol("Violent Ultimatum",3,r).
cost_symbol("Violent Ultimatum",4,r).
cost_symbol("Violent Ultimatum",5,r).
cost_symbol("Violent Ultimatum",6,g).
cost_symbol("Violent Ultimatum",7,g).
identity("Violent Ultimatum",b).
identity("Violent Ultimatum",r).
identity("Violent Ultimatum",g).
printed("Violent Ultimatum",type(sorcery)).
printed("Violent Ultimatum",color(b)).
printed("Violent Ultimatum",color(r)).
printed("Violent Ultimatum",color(g)).
printed("Violent Ultimatum",ability(("Violent Ultimatum",1))).
ability(("Violent Ultimatum",1),spell).
targeted(("Violent Ultimatum",1)).
target(("Violent Ultimatum",1),1,3,3,permanent(filter(battlefield(everyone),anything))).
instruction(("Violent Ultimatum",1),1,slot(1),move(destroy)).

card("Violent Urge").
legal("Violent Urge").
mana_value("Violent Urge",1).
cost_symbol("Violent Urge",1,r).
identity("Violent Urge",r).
printed("Violent Urge",type(instant)).
printed("Violent Urge",color(r)).
printed("Violent Urge",ability(("Violent Urge",1))).
ability(("Violent Urge",1),spell).
targeted(("Violent Urge",1)).
lasting(("Violent Urge",1)).
unmodelled(("Violent Urge",1),size,filter(target,anything)).
unmodelled(("Violent Urge",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Violent Urge",1),keyword("double strike"),filter(target,anything)).
target(("Violent Urge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Violent Urge",1),1,slot(1),boost(1,0)).
instruction(("Violent Urge",1),1,slot(1),grant("first strike")).
instruction(("Violent Urge",1),2,slot(1),grant("double strike")).
guard(("Violent Urge",1),2,only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).

card("Violet Pall").
legal("Violet Pall").
mana_value("Violet Pall",5).
cost_symbol("Violet Pall",1,b).
identity("Violet Pall",b).
printed("Violet Pall",type(kindred)).
printed("Violet Pall",type(instant)).
printed("Violet Pall",subtype(creature,"Faerie")).
printed("Violet Pall",color(b)).
printed("Violet Pall",ability(("Violet Pall",1))).
ability(("Violet Pall",1),spell).
targeted(("Violet Pall",1)).
target(("Violet Pall",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Violet Pall",1),1,slot(1),move(destroy)).
instruction(("Violet Pall",1),2,game,might(newcomers)).

card("Viper, Cruel Conspirator").
printed_size("Viper, Cruel Conspirator",2,2).
mana_value("Viper, Cruel Conspirator",2).
cost_symbol("Viper, Cruel Conspirator",1,b).
identity("Viper, Cruel Conspirator",b).
printed("Viper, Cruel Conspirator",supertype(legendary)).
printed("Viper, Cruel Conspirator",type(creature)).
printed("Viper, Cruel Conspirator",subtype(creature,"Human")).
printed("Viper, Cruel Conspirator",subtype(creature,"Assassin")).
printed("Viper, Cruel Conspirator",subtype(creature,"Villain")).
printed("Viper, Cruel Conspirator",color(b)).
printed("Viper, Cruel Conspirator",ability(("Viper, Cruel Conspirator",1))).
ability(("Viper, Cruel Conspirator",1),activated).
targeted(("Viper, Cruel Conspirator",1)).
lasting(("Viper, Cruel Conspirator",1)).
continuous(("Viper, Cruel Conspirator",1),1,filter(target,anything),always).
change(("Viper, Cruel Conspirator",1),1,boost(1,1)).
target(("Viper, Cruel Conspirator",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Viper, Cruel Conspirator",1),1,slot(1),boost(1,1)).
printed("Viper, Cruel Conspirator",ability(("Viper, Cruel Conspirator",2))).
ability(("Viper, Cruel Conspirator",2),activated).
targeted(("Viper, Cruel Conspirator",2)).
lasting(("Viper, Cruel Conspirator",2)).
unmodelled(("Viper, Cruel Conspirator",2),keyword("deathtouch"),filter(target,anything)).
unmodelled(("Viper, Cruel Conspirator",2),keyword("lifelink"),filter(target,anything)).
target(("Viper, Cruel Conspirator",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Viper, Cruel Conspirator",2),1,slot(1),might(brief(traits))).

card("Viper's Kiss").
legal("Viper's Kiss").
mana_value("Viper's Kiss",1).
cost_symbol("Viper's Kiss",1,b).
identity("Viper's Kiss",b).
printed("Viper's Kiss",type(enchantment)).
printed("Viper's Kiss",subtype(enchantment,"Aura")).
printed("Viper's Kiss",color(b)).
printed("Viper's Kiss",keyword("enchant")).
printed("Viper's Kiss",ability(("Viper's Kiss",1))).
ability(("Viper's Kiss",1),static).
enchants(("Viper's Kiss",1)).
target(("Viper's Kiss",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Viper's Kiss",ability(("Viper's Kiss",2))).
ability(("Viper's Kiss",2),static).
continuous(("Viper's Kiss",2),1,filter(attached,anything),always).
change(("Viper's Kiss",2),1,boost(-1,-1)).
governs(("Viper's Kiss",2),forbid(all),filter(attached,anything),always).

card("Viral Drake").
legal("Viral Drake").
printed_size("Viral Drake",1,4).
mana_value("Viral Drake",4).
cost_symbol("Viral Drake",1,u).
identity("Viral Drake",u).
printed("Viral Drake",type(creature)).
printed("Viral Drake",subtype(creature,"Phyrexian")).
printed("Viral Drake",subtype(creature,"Drake")).
printed("Viral Drake",color(u)).
printed("Viral Drake",keyword("flying")).
printed("Viral Drake",keyword("infect")).
printed("Viral Drake",ability(("Viral Drake",1))).
ability(("Viral Drake",1),activated).
instruction(("Viral Drake",1),1,all,might(counters)).
instruction(("Viral Drake",1),1,all,might(presence)).
instruction(("Viral Drake",1),1,game,might(life)).

card("Viral Spawning").
legal("Viral Spawning").
mana_value("Viral Spawning",3).
cost_symbol("Viral Spawning",1,g).
identity("Viral Spawning",g).
printed("Viral Spawning",type(sorcery)).
printed("Viral Spawning",color(g)).
printed("Viral Spawning",ability(("Viral Spawning",1))).
ability(("Viral Spawning",1),spell).
lasting(("Viral Spawning",1)).
continuous(("Viral Spawning",1),1,filter(target,anything),always).
change(("Viral Spawning",1),1,add(keyword("flashback"))).
instruction(("Viral Spawning",1),1,game,might(newcomers)).
instruction(("Viral Spawning",1),1,self,might(traits)).
instruction(("Viral Spawning",1),1,game,might(life)).

card("Viridescent Bog").
legal("Viridescent Bog").
identity("Viridescent Bog",b).
identity("Viridescent Bog",g).
printed("Viridescent Bog",type(land)).
printed("Viridescent Bog",ability(("Viridescent Bog",1))).
ability(("Viridescent Bog",1),activated).
tap_cost(("Viridescent Bog",1)).
adds(("Viridescent Bog",1),plus(mana(b,1),mana(g,1))).
instruction(("Viridescent Bog",1),1,game,might(mana)).

card("Viridescent Wisps").
legal("Viridescent Wisps").
mana_value("Viridescent Wisps",1).
cost_symbol("Viridescent Wisps",1,g).
identity("Viridescent Wisps",g).
printed("Viridescent Wisps",type(instant)).
printed("Viridescent Wisps",color(g)).
printed("Viridescent Wisps",ability(("Viridescent Wisps",1))).
ability(("Viridescent Wisps",1),spell).
targeted(("Viridescent Wisps",1)).
lasting(("Viridescent Wisps",1)).
continuous(("Viridescent Wisps",1),1,filter(target,anything),always).
change(("Viridescent Wisps",1),1,clear(colors)).
change(("Viridescent Wisps",1),1,add(color(g))).
change(("Viridescent Wisps",1),1,boost(1,0)).
target(("Viridescent Wisps",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Viridescent Wisps",1),1,slot(1),might(brief(size))).
instruction(("Viridescent Wisps",1),1,slot(1),might(brief(traits))).
instruction(("Viridescent Wisps",1),1,slot(1),might(presence)).
instruction(("Viridescent Wisps",1),1,slot(1),might(counters)).
instruction(("Viridescent Wisps",1),2,game,draw).

card("Viridian Acolyte").
legal("Viridian Acolyte").
printed_size("Viridian Acolyte",1,1).
mana_value("Viridian Acolyte",1).
cost_symbol("Viridian Acolyte",1,g).
identity("Viridian Acolyte",g).
printed("Viridian Acolyte",type(creature)).
printed("Viridian Acolyte",subtype(creature,"Elf")).
printed("Viridian Acolyte",subtype(creature,"Shaman")).
printed("Viridian Acolyte",color(g)).
printed("Viridian Acolyte",ability(("Viridian Acolyte",1))).
ability(("Viridian Acolyte",1),activated).
tap_cost(("Viridian Acolyte",1)).
adds(("Viridian Acolyte",1),mana(any_color,1)).
instruction(("Viridian Acolyte",1),1,game,might(mana)).

card("Viridian Betrayers").
legal("Viridian Betrayers").
printed_size("Viridian Betrayers",3,1).
mana_value("Viridian Betrayers",3).
cost_symbol("Viridian Betrayers",1,g).
cost_symbol("Viridian Betrayers",2,g).
identity("Viridian Betrayers",g).
printed("Viridian Betrayers",type(creature)).
printed("Viridian Betrayers",subtype(creature,"Phyrexian")).
printed("Viridian Betrayers",subtype(creature,"Elf")).
printed("Viridian Betrayers",subtype(creature,"Warrior")).
printed("Viridian Betrayers",color(g)).
printed("Viridian Betrayers",ability(("Viridian Betrayers",1))).
ability(("Viridian Betrayers",1),static).
continuous(("Viridian Betrayers",1),1,filter(self,anything),at_least(players_with(opponents,"poison"),1)).
change(("Viridian Betrayers",1),1,add(keyword("infect"))).

card("Viridian Claw").
legal("Viridian Claw").
mana_value("Viridian Claw",2).
printed("Viridian Claw",type(artifact)).
printed("Viridian Claw",subtype(artifact,"Equipment")).
printed("Viridian Claw",keyword("equip")).
printed("Viridian Claw",ability(("Viridian Claw",1))).
ability(("Viridian Claw",1),static).
continuous(("Viridian Claw",1),1,filter(attached,anything),always).
change(("Viridian Claw",1),1,boost(1,0)).
change(("Viridian Claw",1),1,add(keyword("first strike"))).
printed("Viridian Claw",ability(("Viridian Claw",2))).
ability(("Viridian Claw",2),activated).
targeted(("Viridian Claw",2)).
target(("Viridian Claw",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Viridian Claw",2),1,slot(1),attach).

card("Viridian Corrupter").
legal("Viridian Corrupter").
printed_size("Viridian Corrupter",2,2).
mana_value("Viridian Corrupter",3).
cost_symbol("Viridian Corrupter",1,g).
cost_symbol("Viridian Corrupter",2,g).
identity("Viridian Corrupter",g).
printed("Viridian Corrupter",type(creature)).
printed("Viridian Corrupter",subtype(creature,"Phyrexian")).
printed("Viridian Corrupter",subtype(creature,"Elf")).
printed("Viridian Corrupter",subtype(creature,"Shaman")).
printed("Viridian Corrupter",color(g)).
printed("Viridian Corrupter",keyword("infect")).
printed("Viridian Corrupter",ability(("Viridian Corrupter",1))).
ability(("Viridian Corrupter",1),triggered).
targeted(("Viridian Corrupter",1)).
triggers(("Viridian Corrupter",1),enters(filter(self,anything))).
target(("Viridian Corrupter",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Viridian Corrupter",1),1,slot(1),move(destroy)).

card("Viridian Emissary").
legal("Viridian Emissary").
printed_size("Viridian Emissary",2,1).
mana_value("Viridian Emissary",2).
cost_symbol("Viridian Emissary",1,g).
identity("Viridian Emissary",g).
printed("Viridian Emissary",type(creature)).
printed("Viridian Emissary",subtype(creature,"Phyrexian")).
printed("Viridian Emissary",subtype(creature,"Elf")).
printed("Viridian Emissary",subtype(creature,"Scout")).
printed("Viridian Emissary",color(g)).
printed("Viridian Emissary",ability(("Viridian Emissary",1))).
ability(("Viridian Emissary",1),triggered).
triggers(("Viridian Emissary",1),dies(filter(self,anything))).
instruction(("Viridian Emissary",1),1,game,might(newcomers)).
instruction(("Viridian Emissary",1),1,game,might(cards)).

card("Viridian Harvest").
legal("Viridian Harvest").
mana_value("Viridian Harvest",1).
cost_symbol("Viridian Harvest",1,g).
identity("Viridian Harvest",g).
printed("Viridian Harvest",type(enchantment)).
printed("Viridian Harvest",subtype(enchantment,"Aura")).
printed("Viridian Harvest",color(g)).
printed("Viridian Harvest",keyword("enchant")).
printed("Viridian Harvest",ability(("Viridian Harvest",1))).
ability(("Viridian Harvest",1),static).
enchants(("Viridian Harvest",1)).
target(("Viridian Harvest",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Viridian Harvest",ability(("Viridian Harvest",2))).
ability(("Viridian Harvest",2),triggered).
may_trigger(("Viridian Harvest",2),leaves(filter(attached,anything))).
may_trigger(("Viridian Harvest",2),cards).
instruction(("Viridian Harvest",2),1,players(you),gain_life(6)).

card("Viridian Joiner").
legal("Viridian Joiner").
printed_size("Viridian Joiner",1,2).
mana_value("Viridian Joiner",3).
cost_symbol("Viridian Joiner",1,g).
identity("Viridian Joiner",g).
printed("Viridian Joiner",type(creature)).
printed("Viridian Joiner",subtype(creature,"Elf")).
printed("Viridian Joiner",subtype(creature,"Druid")).
printed("Viridian Joiner",color(g)).
printed("Viridian Joiner",ability(("Viridian Joiner",1))).
ability(("Viridian Joiner",1),activated).
tap_cost(("Viridian Joiner",1)).
adds(("Viridian Joiner",1),mana(g,total(power,filter(self,anything)))).
instruction(("Viridian Joiner",1),1,game,might(mana)).

card("Viridian Longbow").
legal("Viridian Longbow").
mana_value("Viridian Longbow",1).
printed("Viridian Longbow",type(artifact)).
printed("Viridian Longbow",subtype(artifact,"Equipment")).
printed("Viridian Longbow",keyword("equip")).
printed("Viridian Longbow",ability(("Viridian Longbow",1))).
ability(("Viridian Longbow",1),static).
ability(("Viridian Longbow",3),activated).
tap_cost(("Viridian Longbow",3)).
targeted(("Viridian Longbow",3)).
target(("Viridian Longbow",3),1,1,1,any).
instruction(("Viridian Longbow",3),1,slot(1),damage(1)).
continuous(("Viridian Longbow",1),1,filter(attached,anything),always).
change(("Viridian Longbow",1),1,add(ability(("Viridian Longbow",3)))).
printed("Viridian Longbow",ability(("Viridian Longbow",2))).
ability(("Viridian Longbow",2),activated).
targeted(("Viridian Longbow",2)).
target(("Viridian Longbow",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Viridian Longbow",2),1,slot(1),attach).

card("Viridian Lorebearers").
legal("Viridian Lorebearers").
printed_size("Viridian Lorebearers",3,3).
mana_value("Viridian Lorebearers",4).
cost_symbol("Viridian Lorebearers",1,g).
identity("Viridian Lorebearers",g).
printed("Viridian Lorebearers",type(creature)).
printed("Viridian Lorebearers",subtype(creature,"Elf")).
printed("Viridian Lorebearers",subtype(creature,"Shaman")).
printed("Viridian Lorebearers",color(g)).
printed("Viridian Lorebearers",ability(("Viridian Lorebearers",1))).
ability(("Viridian Lorebearers",1),activated).
tap_cost(("Viridian Lorebearers",1)).
targeted(("Viridian Lorebearers",1)).
lasting(("Viridian Lorebearers",1)).
unmodelled(("Viridian Lorebearers",1),size,filter(target,anything)).
target(("Viridian Lorebearers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Viridian Lorebearers",1),1,slot(1),might(brief(size))).

card("Viridian Revel").
legal("Viridian Revel").
mana_value("Viridian Revel",3).
cost_symbol("Viridian Revel",1,g).
cost_symbol("Viridian Revel",2,g).
identity("Viridian Revel",g).
printed("Viridian Revel",type(enchantment)).
printed("Viridian Revel",color(g)).
printed("Viridian Revel",ability(("Viridian Revel",1))).
ability(("Viridian Revel",1),triggered).
may_trigger(("Viridian Revel",1),leaves(filter(battlefield(everyone),type(artifact)))).
may_trigger(("Viridian Revel",1),cards).
instruction(("Viridian Revel",1),1,game,might(cards)).

card("Viridian Scout").
legal("Viridian Scout").
printed_size("Viridian Scout",1,2).
mana_value("Viridian Scout",4).
cost_symbol("Viridian Scout",1,g).
identity("Viridian Scout",g).
printed("Viridian Scout",type(creature)).
printed("Viridian Scout",subtype(creature,"Elf")).
printed("Viridian Scout",subtype(creature,"Warrior")).
printed("Viridian Scout",subtype(creature,"Scout")).
printed("Viridian Scout",color(g)).
printed("Viridian Scout",ability(("Viridian Scout",1))).
ability(("Viridian Scout",1),activated).
targeted(("Viridian Scout",1)).
cost(("Viridian Scout",1),give(sacrifice,1,filter(self,anything))).
target(("Viridian Scout",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Viridian Scout",1),1,slot(1),damage(2)).

card("Viridian Shaman").
legal("Viridian Shaman").
printed_size("Viridian Shaman",2,2).
mana_value("Viridian Shaman",3).
cost_symbol("Viridian Shaman",1,g).
identity("Viridian Shaman",g).
printed("Viridian Shaman",type(creature)).
printed("Viridian Shaman",subtype(creature,"Elf")).
printed("Viridian Shaman",subtype(creature,"Shaman")).
printed("Viridian Shaman",color(g)).
printed("Viridian Shaman",ability(("Viridian Shaman",1))).
ability(("Viridian Shaman",1),triggered).
targeted(("Viridian Shaman",1)).
triggers(("Viridian Shaman",1),enters(filter(self,anything))).
target(("Viridian Shaman",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Viridian Shaman",1),1,slot(1),move(destroy)).

card("Viridian Zealot").
legal("Viridian Zealot").
printed_size("Viridian Zealot",2,1).
mana_value("Viridian Zealot",2).
cost_symbol("Viridian Zealot",1,g).
cost_symbol("Viridian Zealot",2,g).
identity("Viridian Zealot",g).
printed("Viridian Zealot",type(creature)).
printed("Viridian Zealot",subtype(creature,"Elf")).
printed("Viridian Zealot",subtype(creature,"Warrior")).
printed("Viridian Zealot",color(g)).
printed("Viridian Zealot",ability(("Viridian Zealot",1))).
ability(("Viridian Zealot",1),activated).
targeted(("Viridian Zealot",1)).
cost(("Viridian Zealot",1),give(sacrifice,1,filter(self,anything))).
target(("Viridian Zealot",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Viridian Zealot",1),1,slot(1),move(destroy)).

card("Viridian Zealot Avatar").
printed("Viridian Zealot Avatar",type(vanguard)).
printed("Viridian Zealot Avatar",ability(("Viridian Zealot Avatar",1))).
ability(("Viridian Zealot Avatar",1),activated).
targeted(("Viridian Zealot Avatar",1)).
cost(("Viridian Zealot Avatar",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Viridian Zealot Avatar",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Viridian Zealot Avatar",1),1,slot(1),move(destroy)).
instruction(("Viridian Zealot Avatar",1),2,game,might(cards)).

card("Virtual Assistant").
printed_size("Virtual Assistant",3,3).
mana_value("Virtual Assistant",2).
cost_symbol("Virtual Assistant",1,u).
identity("Virtual Assistant",u).
printed("Virtual Assistant",type(artifact)).
printed("Virtual Assistant",type(creature)).
printed("Virtual Assistant",subtype(creature,"Illusion")).
printed("Virtual Assistant",subtype(creature,"Advisor")).
printed("Virtual Assistant",color(u)).
printed("Virtual Assistant",keyword("defender")).
printed("Virtual Assistant",ability(("Virtual Assistant",1))).
ability(("Virtual Assistant",1),triggered).
may_trigger(("Virtual Assistant",1),cast(you,filter(self,anything))).
instruction(("Virtual Assistant",1),1,game,might(newcomers)).

card("Virtue of Courage").
legal("Virtue of Courage").
mana_value("Virtue of Courage",5).
cost_symbol("Virtue of Courage",1,r).
cost_symbol("Virtue of Courage",2,r).
identity("Virtue of Courage",r).
printed("Virtue of Courage",type(enchantment)).
printed("Virtue of Courage",color(r)).
printed("Virtue of Courage",ability(("Virtue of Courage",1))).
ability(("Virtue of Courage",1),triggered).
face_of("Virtue of Courage","Virtue of Courage // Embereth Blaze",1).

card("Virtue of Knowledge").
legal("Virtue of Knowledge").
mana_value("Virtue of Knowledge",5).
cost_symbol("Virtue of Knowledge",1,u).
identity("Virtue of Knowledge",u).
printed("Virtue of Knowledge",type(enchantment)).
printed("Virtue of Knowledge",color(u)).
printed("Virtue of Knowledge",ability(("Virtue of Knowledge",1))).
ability(("Virtue of Knowledge",1),static).
governs(("Virtue of Knowledge",1),unread(triggering),all,always).
face_of("Virtue of Knowledge","Virtue of Knowledge // Vantress Visions",1).

card("Virtue of Loyalty").
legal("Virtue of Loyalty").
mana_value("Virtue of Loyalty",5).
cost_symbol("Virtue of Loyalty",1,w).
cost_symbol("Virtue of Loyalty",2,w).
identity("Virtue of Loyalty",w).
printed("Virtue of Loyalty",type(enchantment)).
printed("Virtue of Loyalty",color(w)).
printed("Virtue of Loyalty",ability(("Virtue of Loyalty",1))).
ability(("Virtue of Loyalty",1),triggered).
may_trigger(("Virtue of Loyalty",1),turn_ends(you)).
instruction(("Virtue of Loyalty",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
instruction(("Virtue of Loyalty",1),2,all,might(tapped)).
face_of("Virtue of Loyalty","Virtue of Loyalty // Ardenvale Fealty",1).

card("Virtue of Persistence").
legal("Virtue of Persistence").
mana_value("Virtue of Persistence",7).
cost_symbol("Virtue of Persistence",1,b).
cost_symbol("Virtue of Persistence",2,b).
identity("Virtue of Persistence",b).
printed("Virtue of Persistence",type(enchantment)).
printed("Virtue of Persistence",color(b)).
printed("Virtue of Persistence",ability(("Virtue of Persistence",1))).
ability(("Virtue of Persistence",1),triggered).
targeted(("Virtue of Persistence",1)).
may_trigger(("Virtue of Persistence",1),turn_begins(you)).
target(("Virtue of Persistence",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Virtue of Persistence",1),1,future,might(anything)).
face_of("Virtue of Persistence","Virtue of Persistence // Locthwain Scorn",1).

card("Virtue of Strength").
legal("Virtue of Strength").
mana_value("Virtue of Strength",7).
cost_symbol("Virtue of Strength",1,g).
cost_symbol("Virtue of Strength",2,g).
identity("Virtue of Strength",g).
printed("Virtue of Strength",type(enchantment)).
printed("Virtue of Strength",color(g)).
printed("Virtue of Strength",ability(("Virtue of Strength",1))).
ability(("Virtue of Strength",1),static).
replaces(("Virtue of Strength",1),filter(battlefield(you),both(supertype(basic),type(land))),always,tapped,times(3)).
face_of("Virtue of Strength","Virtue of Strength // Garenbrig Growth",1).

card("Virtue's Ruin").
legal("Virtue's Ruin").
mana_value("Virtue's Ruin",3).
cost_symbol("Virtue's Ruin",1,b).
identity("Virtue's Ruin",b).
printed("Virtue's Ruin",type(sorcery)).
printed("Virtue's Ruin",color(b)).
printed("Virtue's Ruin",ability(("Virtue's Ruin",1))).
ability(("Virtue's Ruin",1),spell).
instruction(("Virtue's Ruin",1),1,each(filter(battlefield(everyone),both(color(w),type(creature)))),move(destroy)).

card("Virtuous").
token_card("Virtuous").
printed("Virtuous",type(enchantment)).
printed("Virtuous",subtype(enchantment,"Aura")).
printed("Virtuous",subtype(enchantment,"Role")).
printed("Virtuous",keyword("enchant")).
printed("Virtuous",ability(("Virtuous",1))).
ability(("Virtuous",1),static).
enchants(("Virtuous",1)).
target(("Virtuous",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Virtuous",ability(("Virtuous",2))).
ability(("Virtuous",2),static).
continuous(("Virtuous",2),1,filter(attached,anything),always).
change(("Virtuous",2),1,boost(count(filter(battlefield(you),type(enchantment))),count(filter(battlefield(you),type(enchantment))))).

card("Virtuous Charge").
legal("Virtuous Charge").
mana_value("Virtuous Charge",3).
cost_symbol("Virtuous Charge",1,w).
identity("Virtuous Charge",w).
printed("Virtuous Charge",type(sorcery)).
printed("Virtuous Charge",color(w)).
printed("Virtuous Charge",ability(("Virtuous Charge",1))).
ability(("Virtuous Charge",1),spell).
lasting(("Virtuous Charge",1)).
continuous(("Virtuous Charge",1),1,filter(battlefield(you),type(creature)),always).
change(("Virtuous Charge",1),1,boost(1,1)).
instruction(("Virtuous Charge",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Virtuous Variant").
printed_size("Virtuous Variant",1,2).
mana_value("Virtuous Variant",3).
cost_symbol("Virtuous Variant",1,w).
identity("Virtuous Variant",w).
printed("Virtuous Variant",type(creature)).
printed("Virtuous Variant",subtype(creature,"Spider")).
printed("Virtuous Variant",subtype(creature,"Human")).
printed("Virtuous Variant",subtype(creature,"Hero")).
printed("Virtuous Variant",color(w)).
printed("Virtuous Variant",keyword("flying")).
printed("Virtuous Variant",ability(("Virtuous Variant",1))).
ability(("Virtuous Variant",1),triggered).
targeted(("Virtuous Variant",1)).
triggers(("Virtuous Variant",1),enters(filter(self,anything))).
target(("Virtuous Variant",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Virtuous Variant",1),1,slot(1),put("+1/+1",1)).

card("Virtus the Veiled").
legal("Virtus the Veiled").
printed_size("Virtus the Veiled",1,1).
mana_value("Virtus the Veiled",3).
cost_symbol("Virtus the Veiled",1,b).
identity("Virtus the Veiled",b).
printed("Virtus the Veiled",supertype(legendary)).
printed("Virtus the Veiled",type(creature)).
printed("Virtus the Veiled",subtype(creature,"Azra")).
printed("Virtus the Veiled",subtype(creature,"Assassin")).
printed("Virtus the Veiled",color(b)).
printed("Virtus the Veiled",keyword("partner")).
printed("Virtus the Veiled",keyword("deathtouch")).
printed("Virtus the Veiled",ability(("Virtus the Veiled",1))).
ability(("Virtus the Veiled",1),triggered).

card("Virtus's Maneuver").
legal("Virtus's Maneuver").
mana_value("Virtus's Maneuver",3).
cost_symbol("Virtus's Maneuver",1,b).
identity("Virtus's Maneuver",b).
printed("Virtus's Maneuver",type(sorcery)).
printed("Virtus's Maneuver",color(b)).
printed("Virtus's Maneuver",ability(("Virtus's Maneuver",1))).
ability(("Virtus's Maneuver",1),spell).
instruction(("Virtus's Maneuver",1),1,game,might(cards)).
instruction(("Virtus's Maneuver",1),1,all,might(presence)).

card("Virulent Emissary").
printed_size("Virulent Emissary",1,1).
mana_value("Virulent Emissary",1).
cost_symbol("Virulent Emissary",1,g).
identity("Virulent Emissary",g).
printed("Virulent Emissary",type(creature)).
printed("Virulent Emissary",subtype(creature,"Elf")).
printed("Virulent Emissary",subtype(creature,"Assassin")).
printed("Virulent Emissary",color(g)).
printed("Virulent Emissary",keyword("deathtouch")).
printed("Virulent Emissary",ability(("Virulent Emissary",1))).
ability(("Virulent Emissary",1),triggered).
triggers(("Virulent Emissary",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Virulent Emissary",1),1,players(you),gain_life(1)).

card("Virulent Plague").
legal("Virulent Plague").
mana_value("Virulent Plague",3).
cost_symbol("Virulent Plague",1,b).
identity("Virulent Plague",b).
printed("Virulent Plague",type(enchantment)).
printed("Virulent Plague",color(b)).
printed("Virulent Plague",ability(("Virulent Plague",1))).
ability(("Virulent Plague",1),static).
continuous(("Virulent Plague",1),1,filter(only(battlefield(everyone),token),type(creature)),always).
change(("Virulent Plague",1),1,boost(-2,-2)).
governs(("Virulent Plague",1),unread(shrinking),all,always).

card("Virulent Silencer").
legal("Virulent Silencer").
printed_size("Virulent Silencer",2,3).
mana_value("Virulent Silencer",3).
printed("Virulent Silencer",type(artifact)).
printed("Virulent Silencer",type(creature)).
printed("Virulent Silencer",subtype(creature,"Robot")).
printed("Virulent Silencer",subtype(creature,"Assassin")).
printed("Virulent Silencer",ability(("Virulent Silencer",1))).
ability(("Virulent Silencer",1),triggered).

card("Virulent Sliver").
legal("Virulent Sliver").
printed_size("Virulent Sliver",1,1).
mana_value("Virulent Sliver",1).
cost_symbol("Virulent Sliver",1,g).
identity("Virulent Sliver",g).
printed("Virulent Sliver",type(creature)).
printed("Virulent Sliver",subtype(creature,"Sliver")).
printed("Virulent Sliver",color(g)).
printed("Virulent Sliver",ability(("Virulent Sliver",1))).
ability(("Virulent Sliver",1),static).
continuous(("Virulent Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Virulent Sliver",1),1,add(keyword("poisonous"))).

card("Virulent Swipe").
legal("Virulent Swipe").
mana_value("Virulent Swipe",1).
cost_symbol("Virulent Swipe",1,b).
identity("Virulent Swipe",b).
printed("Virulent Swipe",type(instant)).
printed("Virulent Swipe",color(b)).
printed("Virulent Swipe",keyword("rebound")).
printed("Virulent Swipe",ability(("Virulent Swipe",1))).
ability(("Virulent Swipe",1),spell).
targeted(("Virulent Swipe",1)).
lasting(("Virulent Swipe",1)).
continuous(("Virulent Swipe",1),1,filter(target,anything),always).
change(("Virulent Swipe",1),1,boost(2,0)).
change(("Virulent Swipe",1),1,add(keyword("deathtouch"))).
target(("Virulent Swipe",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Virulent Swipe",1),1,slot(1),boost(2,0)).
instruction(("Virulent Swipe",1),1,slot(1),grant("deathtouch")).

card("Virulent Wound").
legal("Virulent Wound").
mana_value("Virulent Wound",1).
cost_symbol("Virulent Wound",1,b).
identity("Virulent Wound",b).
printed("Virulent Wound",type(instant)).
printed("Virulent Wound",color(b)).
printed("Virulent Wound",ability(("Virulent Wound",1))).
ability(("Virulent Wound",1),spell).
targeted(("Virulent Wound",1)).
target(("Virulent Wound",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Virulent Wound",1),1,slot(1),put("-1/-1",1)).
instruction(("Virulent Wound",1),2,future,might(counters)).
instruction(("Virulent Wound",1),2,game,might(life)).

card("Virus Beetle").
legal("Virus Beetle").
printed_size("Virus Beetle",1,1).
mana_value("Virus Beetle",2).
cost_symbol("Virus Beetle",1,b).
identity("Virus Beetle",b).
printed("Virus Beetle",type(artifact)).
printed("Virus Beetle",type(creature)).
printed("Virus Beetle",subtype(creature,"Insect")).
printed("Virus Beetle",color(b)).
printed("Virus Beetle",ability(("Virus Beetle",1))).
ability(("Virus Beetle",1),triggered).
triggers(("Virus Beetle",1),enters(filter(self,anything))).
instruction(("Virus Beetle",1),1,game,might(cards)).

card("Visage Bandit").
legal("Visage Bandit").
printed_size("Visage Bandit",2,2).
mana_value("Visage Bandit",4).
cost_symbol("Visage Bandit",1,u).
identity("Visage Bandit",u).
printed("Visage Bandit",type(creature)).
printed("Visage Bandit",subtype(creature,"Shapeshifter")).
printed("Visage Bandit",subtype(creature,"Rogue")).
printed("Visage Bandit",color(u)).
printed("Visage Bandit",keyword("plot")).
printed("Visage Bandit",ability(("Visage Bandit",1))).
ability(("Visage Bandit",1),static).
on_entering(("Visage Bandit",1)).
enters_as_copy(("Visage Bandit",1),filter(battlefield(you),type(creature))).
copy_exception("Visage Bandit",add(subtype(creature,"Shapeshifter"))).
copy_exception("Visage Bandit",add(subtype(creature,"Rogue"))).

card("Visage of Bolas").
legal("Visage of Bolas").
mana_value("Visage of Bolas",4).
identity("Visage of Bolas",u).
identity("Visage of Bolas",b).
identity("Visage of Bolas",r).
printed("Visage of Bolas",type(artifact)).
printed("Visage of Bolas",ability(("Visage of Bolas",1))).
ability(("Visage of Bolas",1),triggered).
triggers(("Visage of Bolas",1),enters(filter(self,anything))).
instruction(("Visage of Bolas",1),1,game,might(cards)).
printed("Visage of Bolas",ability(("Visage of Bolas",2))).
ability(("Visage of Bolas",2),activated).
tap_cost(("Visage of Bolas",2)).
adds(("Visage of Bolas",2),mana(or(or(u,b),r),1)).
instruction(("Visage of Bolas",2),1,game,might(mana)).

card("Visage of Dread").
legal("Visage of Dread").
mana_value("Visage of Dread",2).
cost_symbol("Visage of Dread",1,b).
identity("Visage of Dread",b).
printed("Visage of Dread",type(artifact)).
printed("Visage of Dread",color(b)).
printed("Visage of Dread",keyword("craft")).
printed("Visage of Dread",ability(("Visage of Dread",1))).
ability(("Visage of Dread",1),triggered).
targeted(("Visage of Dread",1)).
triggers(("Visage of Dread",1),enters(filter(self,anything))).
target(("Visage of Dread",1),1,1,1,player(opponents)).
instruction(("Visage of Dread",1),1,game,might(cards)).
face_of("Visage of Dread","Visage of Dread // Dread Osseosaur",1).

card("Visara the Dreadful").
legal("Visara the Dreadful").
printed_size("Visara the Dreadful",5,5).
mana_value("Visara the Dreadful",6).
cost_symbol("Visara the Dreadful",1,b).
cost_symbol("Visara the Dreadful",2,b).
cost_symbol("Visara the Dreadful",3,b).
identity("Visara the Dreadful",b).
printed("Visara the Dreadful",supertype(legendary)).
printed("Visara the Dreadful",type(creature)).
printed("Visara the Dreadful",subtype(creature,"Gorgon")).
printed("Visara the Dreadful",color(b)).
printed("Visara the Dreadful",keyword("flying")).
printed("Visara the Dreadful",ability(("Visara the Dreadful",1))).
ability(("Visara the Dreadful",1),activated).
tap_cost(("Visara the Dreadful",1)).
targeted(("Visara the Dreadful",1)).
target(("Visara the Dreadful",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Visara the Dreadful",1),1,slot(1),move(destroy)).

card("Viscera Dragger").
legal("Viscera Dragger").
printed_size("Viscera Dragger",3,3).
mana_value("Viscera Dragger",4).
cost_symbol("Viscera Dragger",1,b).
identity("Viscera Dragger",b).
printed("Viscera Dragger",type(creature)).
printed("Viscera Dragger",subtype(creature,"Zombie")).
printed("Viscera Dragger",subtype(creature,"Ogre")).
printed("Viscera Dragger",subtype(creature,"Warrior")).
printed("Viscera Dragger",color(b)).
printed("Viscera Dragger",keyword("cycling")).
printed("Viscera Dragger",keyword("unearth")).
printed("Viscera Dragger",ability(("Viscera Dragger",1))).
ability(("Viscera Dragger",1),activated).
cost(("Viscera Dragger",1),give(discard,1,filter(self,anything))).
restriction(("Viscera Dragger",1),elsewhere).

card("Viscera Seer").
legal("Viscera Seer").
printed_size("Viscera Seer",1,1).
mana_value("Viscera Seer",1).
cost_symbol("Viscera Seer",1,b).
identity("Viscera Seer",b).
printed("Viscera Seer",type(creature)).
printed("Viscera Seer",subtype(creature,"Vampire")).
printed("Viscera Seer",subtype(creature,"Wizard")).
printed("Viscera Seer",color(b)).
printed("Viscera Seer",ability(("Viscera Seer",1))).
ability(("Viscera Seer",1),activated).
cost(("Viscera Seer",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).

card("Viscerid Armor").
legal("Viscerid Armor").
mana_value("Viscerid Armor",2).
cost_symbol("Viscerid Armor",1,u).
identity("Viscerid Armor",u).
printed("Viscerid Armor",type(enchantment)).
printed("Viscerid Armor",subtype(enchantment,"Aura")).
printed("Viscerid Armor",color(u)).
printed("Viscerid Armor",keyword("enchant")).
printed("Viscerid Armor",ability(("Viscerid Armor",1))).
ability(("Viscerid Armor",1),static).
enchants(("Viscerid Armor",1)).
target(("Viscerid Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Viscerid Armor",ability(("Viscerid Armor",2))).
ability(("Viscerid Armor",2),static).
continuous(("Viscerid Armor",2),1,filter(attached,anything),always).
change(("Viscerid Armor",2),1,boost(1,1)).
printed("Viscerid Armor",ability(("Viscerid Armor",3))).
ability(("Viscerid Armor",3),activated).
instruction(("Viscerid Armor",3),1,self,move(bounce)).

card("Viscerid Deepwalker").
legal("Viscerid Deepwalker").
printed_size("Viscerid Deepwalker",2,3).
mana_value("Viscerid Deepwalker",5).
cost_symbol("Viscerid Deepwalker",1,u).
identity("Viscerid Deepwalker",u).
printed("Viscerid Deepwalker",type(creature)).
printed("Viscerid Deepwalker",subtype(creature,"Homarid")).
printed("Viscerid Deepwalker",subtype(creature,"Warrior")).
printed("Viscerid Deepwalker",color(u)).
printed("Viscerid Deepwalker",keyword("suspend")).
printed("Viscerid Deepwalker",ability(("Viscerid Deepwalker",1))).
ability(("Viscerid Deepwalker",1),activated).
lasting(("Viscerid Deepwalker",1)).
on_source(("Viscerid Deepwalker",1)).
continuous(("Viscerid Deepwalker",1),1,filter(target,anything),always).
change(("Viscerid Deepwalker",1),1,boost(1,0)).
instruction(("Viscerid Deepwalker",1),1,self,boost(1,0)).

card("Viscerid Drone").
legal("Viscerid Drone").
printed_size("Viscerid Drone",1,2).
mana_value("Viscerid Drone",2).
cost_symbol("Viscerid Drone",1,u).
identity("Viscerid Drone",u).
printed("Viscerid Drone",type(creature)).
printed("Viscerid Drone",subtype(creature,"Homarid")).
printed("Viscerid Drone",subtype(creature,"Drone")).
printed("Viscerid Drone",color(u)).
printed("Viscerid Drone",ability(("Viscerid Drone",1))).
ability(("Viscerid Drone",1),activated).
tap_cost(("Viscerid Drone",1)).
targeted(("Viscerid Drone",1)).
cost(("Viscerid Drone",1),unknown).
target(("Viscerid Drone",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(artifact)),type(creature))))).
instruction(("Viscerid Drone",1),1,slot(1),move(destroy)).
printed("Viscerid Drone",ability(("Viscerid Drone",2))).
ability(("Viscerid Drone",2),activated).
tap_cost(("Viscerid Drone",2)).
targeted(("Viscerid Drone",2)).
cost(("Viscerid Drone",2),unknown).
target(("Viscerid Drone",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Viscerid Drone",2),1,slot(1),move(destroy)).

card("Viscid Lemures").
legal("Viscid Lemures").
printed_size("Viscid Lemures",4,3).
mana_value("Viscid Lemures",5).
cost_symbol("Viscid Lemures",1,b).
identity("Viscid Lemures",b).
printed("Viscid Lemures",type(creature)).
printed("Viscid Lemures",subtype(creature,"Spirit")).
printed("Viscid Lemures",color(b)).
printed("Viscid Lemures",ability(("Viscid Lemures",1))).
ability(("Viscid Lemures",1),activated).
lasting(("Viscid Lemures",1)).
on_source(("Viscid Lemures",1)).
continuous(("Viscid Lemures",1),1,filter(target,anything),always).
change(("Viscid Lemures",1),1,boost(-1,0)).
change(("Viscid Lemures",1),1,add(keyword("swampwalk"))).
instruction(("Viscid Lemures",1),1,self,might(brief(size))).
instruction(("Viscid Lemures",1),1,self,might(presence)).
instruction(("Viscid Lemures",1),1,self,might(brief(traits))).

card("Viseling").
legal("Viseling").
printed_size("Viseling",2,2).
mana_value("Viseling",4).
printed("Viseling",type(artifact)).
printed("Viseling",type(creature)).
printed("Viseling",subtype(creature,"Phyrexian")).
printed("Viseling",subtype(creature,"Construct")).
printed("Viseling",ability(("Viseling",1))).
ability(("Viseling",1),triggered).
may_trigger(("Viseling",1),turn_begins(opponents)).
instruction(("Viseling",1),1,self,might(damage)).
instruction(("Viseling",1),1,game,might(life)).

card("Vish Kal, Blood Arbiter").
legal("Vish Kal, Blood Arbiter").
printed_size("Vish Kal, Blood Arbiter",5,5).
mana_value("Vish Kal, Blood Arbiter",7).
cost_symbol("Vish Kal, Blood Arbiter",1,w).
cost_symbol("Vish Kal, Blood Arbiter",2,b).
cost_symbol("Vish Kal, Blood Arbiter",3,b).
identity("Vish Kal, Blood Arbiter",w).
identity("Vish Kal, Blood Arbiter",b).
printed("Vish Kal, Blood Arbiter",supertype(legendary)).
printed("Vish Kal, Blood Arbiter",type(creature)).
printed("Vish Kal, Blood Arbiter",subtype(creature,"Vampire")).
printed("Vish Kal, Blood Arbiter",color(w)).
printed("Vish Kal, Blood Arbiter",color(b)).
printed("Vish Kal, Blood Arbiter",keyword("flying")).
printed("Vish Kal, Blood Arbiter",keyword("lifelink")).
printed("Vish Kal, Blood Arbiter",ability(("Vish Kal, Blood Arbiter",1))).
ability(("Vish Kal, Blood Arbiter",1),activated).
cost(("Vish Kal, Blood Arbiter",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Vish Kal, Blood Arbiter",1),1,self,might(counters)).
printed("Vish Kal, Blood Arbiter",ability(("Vish Kal, Blood Arbiter",2))).
ability(("Vish Kal, Blood Arbiter",2),activated).
targeted(("Vish Kal, Blood Arbiter",2)).
lasting(("Vish Kal, Blood Arbiter",2)).
unmodelled(("Vish Kal, Blood Arbiter",2),size,filter(target,anything)).
cost(("Vish Kal, Blood Arbiter",2),remove("+1/+1",all)).
target(("Vish Kal, Blood Arbiter",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vish Kal, Blood Arbiter",2),1,slot(1),might(brief(size))).
instruction(("Vish Kal, Blood Arbiter",2),1,slot(1),might(presence)).

card("Vishgraz, the Doomhive").
legal("Vishgraz, the Doomhive").
printed_size("Vishgraz, the Doomhive",3,3).
mana_value("Vishgraz, the Doomhive",5).
cost_symbol("Vishgraz, the Doomhive",1,w).
cost_symbol("Vishgraz, the Doomhive",2,b).
cost_symbol("Vishgraz, the Doomhive",3,g).
identity("Vishgraz, the Doomhive",w).
identity("Vishgraz, the Doomhive",b).
identity("Vishgraz, the Doomhive",g).
printed("Vishgraz, the Doomhive",supertype(legendary)).
printed("Vishgraz, the Doomhive",type(creature)).
printed("Vishgraz, the Doomhive",subtype(creature,"Phyrexian")).
printed("Vishgraz, the Doomhive",subtype(creature,"Insect")).
printed("Vishgraz, the Doomhive",color(w)).
printed("Vishgraz, the Doomhive",color(b)).
printed("Vishgraz, the Doomhive",color(g)).
printed("Vishgraz, the Doomhive",keyword("menace")).
printed("Vishgraz, the Doomhive",keyword("toxic")).
printed("Vishgraz, the Doomhive",ability(("Vishgraz, the Doomhive",1))).
ability(("Vishgraz, the Doomhive",1),triggered).
triggers(("Vishgraz, the Doomhive",1),enters(filter(self,anything))).
instruction(("Vishgraz, the Doomhive",1),1,game,might(newcomers)).
printed("Vishgraz, the Doomhive",ability(("Vishgraz, the Doomhive",2))).
ability(("Vishgraz, the Doomhive",2),static).
continuous(("Vishgraz, the Doomhive",2),1,filter(self,anything),always).
change(("Vishgraz, the Doomhive",2),1,boost(stat(opponents,"poison"),stat(opponents,"poison"))).

card("Vision Charm").
legal("Vision Charm").
mana_value("Vision Charm",1).
cost_symbol("Vision Charm",1,u).
identity("Vision Charm",u).
printed("Vision Charm",type(instant)).
printed("Vision Charm",color(u)).
printed("Vision Charm",ability(("Vision Charm",1))).
ability(("Vision Charm",1),spell).
lasting(("Vision Charm",1)).
choice("Vision Charm",type,land_types).
choice("Vision Charm",second_type,basic_land_types).
continuous(("Vision Charm",1),1,of_chosen(type,subtypes(land),battlefield(everyone),type(land)),always).
change(("Vision Charm",1),1,clear(subtypes(land))).
change(("Vision Charm",1),1,add_chosen(second_type,subtypes(land))).
mode_target(("Vision Charm",1),1,player(everyone)).
mode_target(("Vision Charm",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Vision Charm",1),1,0,1,player(everyone)).
target(("Vision Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Vision Charm",1),1,modal).
instruction(("Vision Charm",1),1,game,might(cards)).
instruction(("Vision Charm",1),1,all,might(brief(traits))).
instruction(("Vision Charm",1),1,all,might(brief(size))).
instruction(("Vision Charm",1),1,all,might(presence)).
instruction(("Vision Charm",1),1,all,might(counters)).
instruction(("Vision Charm",1),1,slot(1),might(presence)).

card("Vision of Love").
mana_value("Vision of Love",2).
cost_symbol("Vision of Love",1,r).
identity("Vision of Love",r).
printed("Vision of Love",type(instant)).
printed("Vision of Love",color(r)).
printed("Vision of Love",ability(("Vision of Love",1))).
ability(("Vision of Love",1),spell).
instruction(("Vision of Love",1),1,game,might(cards)).

card("Vision of the Unspeakable").
legal("Vision of the Unspeakable").
printed_size("Vision of the Unspeakable",0,0).
mana_value("Vision of the Unspeakable",5).
costless("Vision of the Unspeakable").
identity("Vision of the Unspeakable",u).
printed("Vision of the Unspeakable",type(enchantment)).
printed("Vision of the Unspeakable",type(creature)).
printed("Vision of the Unspeakable",subtype(creature,"Spirit")).
printed("Vision of the Unspeakable",color(u)).
printed("Vision of the Unspeakable",keyword("flying")).
printed("Vision of the Unspeakable",keyword("trample")).
printed("Vision of the Unspeakable",ability(("Vision of the Unspeakable",1))).
ability(("Vision of the Unspeakable",1),static).
continuous(("Vision of the Unspeakable",1),1,filter(self,anything),always).
change(("Vision of the Unspeakable",1),1,boost(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
frail("Vision of the Unspeakable").
face_of("Vision of the Unspeakable","Behold the Unspeakable // Vision of the Unspeakable",2).

card("Vision Quest").
mana_value("Vision Quest",2).
cost_symbol("Vision Quest",1,u).
cost_symbol("Vision Quest",2,r).
identity("Vision Quest",u).
identity("Vision Quest",r).
printed("Vision Quest",type(sorcery)).
printed("Vision Quest",color(u)).
printed("Vision Quest",color(r)).
printed("Vision Quest",ability(("Vision Quest",1))).
ability(("Vision Quest",1),spell).
lasting(("Vision Quest",1)).
continuous(("Vision Quest",1),1,filter(target,anything),always).
change(("Vision Quest",1),1,add(keyword("haste"))).
instruction(("Vision Quest",1),1,future,might(anything)).
instruction(("Vision Quest",1),2,all,might(brief(traits))).
guard(("Vision Quest",1),2,only_if(at_least(x,4))).
x_symbols("Vision Quest",1).

card("Vision Skeins").
legal("Vision Skeins").
mana_value("Vision Skeins",2).
cost_symbol("Vision Skeins",1,u).
identity("Vision Skeins",u).
printed("Vision Skeins",type(instant)).
printed("Vision Skeins",color(u)).
printed("Vision Skeins",ability(("Vision Skeins",1))).
ability(("Vision Skeins",1),spell).
instruction(("Vision Skeins",1),1,game,might(cards)).

card("Vision, Spectral Synthezoid").
printed_size("Vision, Spectral Synthezoid",2,5).
mana_value("Vision, Spectral Synthezoid",8).
cost_symbol("Vision, Spectral Synthezoid",1,u).
cost_symbol("Vision, Spectral Synthezoid",2,u).
identity("Vision, Spectral Synthezoid",u).
printed("Vision, Spectral Synthezoid",supertype(legendary)).
printed("Vision, Spectral Synthezoid",type(artifact)).
printed("Vision, Spectral Synthezoid",type(creature)).
printed("Vision, Spectral Synthezoid",subtype(creature,"Robot")).
printed("Vision, Spectral Synthezoid",subtype(creature,"Hero")).
printed("Vision, Spectral Synthezoid",color(u)).
printed("Vision, Spectral Synthezoid",keyword("flying")).
printed("Vision, Spectral Synthezoid",ability(("Vision, Spectral Synthezoid",1))).
ability(("Vision, Spectral Synthezoid",1),static).

card("Vision, Synthezoid Avenger").
printed_size("Vision, Synthezoid Avenger",3,3).
mana_value("Vision, Synthezoid Avenger",4).
printed("Vision, Synthezoid Avenger",supertype(legendary)).
printed("Vision, Synthezoid Avenger",type(artifact)).
printed("Vision, Synthezoid Avenger",type(creature)).
printed("Vision, Synthezoid Avenger",subtype(creature,"Robot")).
printed("Vision, Synthezoid Avenger",subtype(creature,"Hero")).
printed("Vision, Synthezoid Avenger",keyword("flying")).
printed("Vision, Synthezoid Avenger",ability(("Vision, Synthezoid Avenger",1))).
ability(("Vision, Synthezoid Avenger",1),triggered).
triggers(("Vision, Synthezoid Avenger",1),cast(everyone,filter(self,anything))).
triggers_if(("Vision, Synthezoid Avenger",1),unknown).
instruction(("Vision, Synthezoid Avenger",1),1,self,might(counters)).
instruction(("Vision, Synthezoid Avenger",1),1,self,might(presence)).
instruction(("Vision, Synthezoid Avenger",1),1,game,might(cards)).

card("Visionary Augmenter").
legal("Visionary Augmenter").
printed_size("Visionary Augmenter",2,1).
mana_value("Visionary Augmenter",4).
cost_symbol("Visionary Augmenter",1,w).
cost_symbol("Visionary Augmenter",2,w).
identity("Visionary Augmenter",w).
printed("Visionary Augmenter",type(creature)).
printed("Visionary Augmenter",subtype(creature,"Dwarf")).
printed("Visionary Augmenter",subtype(creature,"Artificer")).
printed("Visionary Augmenter",color(w)).
printed("Visionary Augmenter",keyword("fabricate")).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Visionary's Dance").
mana_value("Visionary's Dance",7).
cost_symbol("Visionary's Dance",1,u).
cost_symbol("Visionary's Dance",2,r).
identity("Visionary's Dance",u).
identity("Visionary's Dance",r).
printed("Visionary's Dance",type(sorcery)).
printed("Visionary's Dance",color(u)).
printed("Visionary's Dance",color(r)).
printed("Visionary's Dance",ability(("Visionary's Dance",1))).
ability(("Visionary's Dance",1),spell).
instruction(("Visionary's Dance",1),1,game,might(newcomers)).
printed("Visionary's Dance",ability(("Visionary's Dance",2))).
ability(("Visionary's Dance",2),activated).
cost(("Visionary's Dance",2),give(discard,1,filter(self,anything))).
restriction(("Visionary's Dance",2),elsewhere).

card("Visions").
legal("Visions").
mana_value("Visions",1).
cost_symbol("Visions",1,w).
identity("Visions",w).
printed("Visions",type(sorcery)).
printed("Visions",color(w)).
printed("Visions",ability(("Visions",1))).
ability(("Visions",1),spell).
targeted(("Visions",1)).
target(("Visions",1),1,1,1,player(everyone)).
instruction(("Visions",1),1,game,might(cards)).

card("Visions of Beyond").
legal("Visions of Beyond").
mana_value("Visions of Beyond",1).
cost_symbol("Visions of Beyond",1,u).
identity("Visions of Beyond",u).
printed("Visions of Beyond",type(instant)).
printed("Visions of Beyond",color(u)).
printed("Visions of Beyond",ability(("Visions of Beyond",1))).
ability(("Visions of Beyond",1),spell).
instruction(("Visions of Beyond",1),1,game,might(cards)).

card("Visions of Brutality").
legal("Visions of Brutality").
mana_value("Visions of Brutality",2).
cost_symbol("Visions of Brutality",1,b).
identity("Visions of Brutality",b).
printed("Visions of Brutality",type(enchantment)).
printed("Visions of Brutality",subtype(enchantment,"Aura")).
printed("Visions of Brutality",keyword("devoid")).
printed("Visions of Brutality",keyword("enchant")).
printed("Visions of Brutality",ability(("Visions of Brutality",1))).
ability(("Visions of Brutality",1),static).
enchants(("Visions of Brutality",1)).
target(("Visions of Brutality",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Visions of Brutality",ability(("Visions of Brutality",2))).
ability(("Visions of Brutality",2),static).
printed("Visions of Brutality",ability(("Visions of Brutality",3))).
ability(("Visions of Brutality",3),triggered).
may_trigger(("Visions of Brutality",3),damage).
instruction(("Visions of Brutality",3),1,game,might(life)).

card("Visions of Dominance").
legal("Visions of Dominance").
mana_value("Visions of Dominance",3).
cost_symbol("Visions of Dominance",1,g).
identity("Visions of Dominance",g).
printed("Visions of Dominance",type(sorcery)).
printed("Visions of Dominance",color(g)).
printed("Visions of Dominance",keyword("flashback")).
printed("Visions of Dominance",ability(("Visions of Dominance",1))).
ability(("Visions of Dominance",1),spell).
targeted(("Visions of Dominance",1)).
target(("Visions of Dominance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Visions of Dominance",1),1,slot(1),might(counters)).

card("Visions of Dread").
legal("Visions of Dread").
mana_value("Visions of Dread",3).
cost_symbol("Visions of Dread",1,b).
identity("Visions of Dread",b).
printed("Visions of Dread",type(sorcery)).
printed("Visions of Dread",color(b)).
printed("Visions of Dread",keyword("flashback")).
printed("Visions of Dread",ability(("Visions of Dread",1))).
ability(("Visions of Dread",1),spell).
targeted(("Visions of Dread",1)).
target(("Visions of Dread",1),1,1,1,player(opponents)).
instruction(("Visions of Dread",1),1,future,might(anything)).

card("Visions of Duplicity").
legal("Visions of Duplicity").
mana_value("Visions of Duplicity",3).
cost_symbol("Visions of Duplicity",1,u).
identity("Visions of Duplicity",u).
printed("Visions of Duplicity",type(sorcery)).
printed("Visions of Duplicity",color(u)).
printed("Visions of Duplicity",keyword("flashback")).
printed("Visions of Duplicity",ability(("Visions of Duplicity",1))).
ability(("Visions of Duplicity",1),spell).
targeted(("Visions of Duplicity",1)).
lasting(("Visions of Duplicity",1)).
unmodelled(("Visions of Duplicity",1),control,filter(target,anything)).
target(("Visions of Duplicity",1),1,2,2,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Visions of Duplicity",1),1,slot(1),might(control)).

card("Visions of Glory").
legal("Visions of Glory").
mana_value("Visions of Glory",5).
cost_symbol("Visions of Glory",1,w).
identity("Visions of Glory",w).
printed("Visions of Glory",type(sorcery)).
printed("Visions of Glory",color(w)).
printed("Visions of Glory",keyword("flashback")).
printed("Visions of Glory",ability(("Visions of Glory",1))).
ability(("Visions of Glory",1),spell).
instruction(("Visions of Glory",1),1,game,might(newcomers)).

card("Visions of Phyrexia").
legal("Visions of Phyrexia").
mana_value("Visions of Phyrexia",4).
cost_symbol("Visions of Phyrexia",1,r).
cost_symbol("Visions of Phyrexia",2,r).
identity("Visions of Phyrexia",r).
printed("Visions of Phyrexia",type(enchantment)).
printed("Visions of Phyrexia",color(r)).
printed("Visions of Phyrexia",ability(("Visions of Phyrexia",1))).
ability(("Visions of Phyrexia",1),triggered).
may_trigger(("Visions of Phyrexia",1),turn_begins(you)).
instruction(("Visions of Phyrexia",1),1,game,might(cards)).
printed("Visions of Phyrexia",ability(("Visions of Phyrexia",2))).
ability(("Visions of Phyrexia",2),triggered).
may_trigger(("Visions of Phyrexia",2),turn_ends(you)).
triggers_if(("Visions of Phyrexia",2),unknown).
instruction(("Visions of Phyrexia",2),1,game,might(newcomers)).

card("Visions of Ruin").
legal("Visions of Ruin").
mana_value("Visions of Ruin",4).
cost_symbol("Visions of Ruin",1,r).
identity("Visions of Ruin",r).
printed("Visions of Ruin",type(sorcery)).
printed("Visions of Ruin",color(r)).
printed("Visions of Ruin",keyword("flashback")).
printed("Visions of Ruin",ability(("Visions of Ruin",1))).
ability(("Visions of Ruin",1),spell).
instruction(("Visions of Ruin",1),1,each(filter(battlefield(opponents),type(artifact))),might(presence)).
instruction(("Visions of Ruin",1),1,game,might(cards)).
instruction(("Visions of Ruin",1),1,game,might(newcomers)).

card("Visions of Villainy").
mana_value("Visions of Villainy",3).
cost_symbol("Visions of Villainy",1,b).
identity("Visions of Villainy",b).
printed("Visions of Villainy",type(instant)).
printed("Visions of Villainy",color(b)).
printed("Visions of Villainy",ability(("Visions of Villainy",1))).
ability(("Visions of Villainy",1),spell).
instruction(("Visions of Villainy",1),1,game,draw).
instruction(("Visions of Villainy",1),2,game,might(life)).

card("Visitor from Planet Q").
printed_size("Visitor from Planet Q",0,4).
mana_value("Visitor from Planet Q",2).
cost_symbol("Visitor from Planet Q",1,u).
identity("Visitor from Planet Q",u).
printed("Visitor from Planet Q",type(instant)).
printed("Visitor from Planet Q",type(creature)).
printed("Visitor from Planet Q",subtype(creature,"Alien")).
printed("Visitor from Planet Q",color(u)).
printed("Visitor from Planet Q",ability(("Visitor from Planet Q",1))).
ability(("Visitor from Planet Q",1),spell).
lasting(("Visitor from Planet Q",1)).
unmodelled(("Visitor from Planet Q",1),type(instant),filter(elsewhere(everyone),both(type(creature),keyword("flash")))).
instruction(("Visitor from Planet Q",1),1,future,might(anything)).

card("Vislor Turlough").
legal("Vislor Turlough").
printed_size("Vislor Turlough",2,5).
mana_value("Vislor Turlough",4).
cost_symbol("Vislor Turlough",1,b).
identity("Vislor Turlough",b).
printed("Vislor Turlough",supertype(legendary)).
printed("Vislor Turlough",type(creature)).
printed("Vislor Turlough",subtype(creature,"Rogue")).
printed("Vislor Turlough",color(b)).
printed("Vislor Turlough",keyword("doctor's companion")).
printed("Vislor Turlough",ability(("Vislor Turlough",1))).
ability(("Vislor Turlough",1),triggered).
lasting(("Vislor Turlough",1)).
unmodelled(("Vislor Turlough",1),control,filter(battlefield(everyone),anything)).
triggers(("Vislor Turlough",1),enters(filter(self,anything))).
instruction(("Vislor Turlough",1),1,self,might(traits)).
instruction(("Vislor Turlough",1),1,self,might(control)).
printed("Vislor Turlough",ability(("Vislor Turlough",2))).
ability(("Vislor Turlough",2),triggered).
may_trigger(("Vislor Turlough",2),turn_ends(you)).
instruction(("Vislor Turlough",2),1,game,might(life)).
instruction(("Vislor Turlough",2),1,game,might(cards)).

card("Vital Splicer").
legal("Vital Splicer").
printed_size("Vital Splicer",1,1).
mana_value("Vital Splicer",4).
cost_symbol("Vital Splicer",1,g).
identity("Vital Splicer",g).
printed("Vital Splicer",type(creature)).
printed("Vital Splicer",subtype(creature,"Phyrexian")).
printed("Vital Splicer",subtype(creature,"Human")).
printed("Vital Splicer",subtype(creature,"Artificer")).
printed("Vital Splicer",color(g)).
printed("Vital Splicer",ability(("Vital Splicer",1))).
ability(("Vital Splicer",1),triggered).
triggers(("Vital Splicer",1),enters(filter(self,anything))).
instruction(("Vital Splicer",1),1,game,might(newcomers)).
printed("Vital Splicer",ability(("Vital Splicer",2))).
ability(("Vital Splicer",2),activated).
targeted(("Vital Splicer",2)).
target(("Vital Splicer",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Golem")))).
instruction(("Vital Splicer",2),1,slot(1),might(shield)).

card("Vital Surge").
legal("Vital Surge").
mana_value("Vital Surge",2).
cost_symbol("Vital Surge",1,g).
identity("Vital Surge",g).
printed("Vital Surge",type(instant)).
printed("Vital Surge",subtype(instant,"Arcane")).
printed("Vital Surge",color(g)).
printed("Vital Surge",keyword("splice")).
printed("Vital Surge",ability(("Vital Surge",1))).
ability(("Vital Surge",1),spell).
instruction(("Vital Surge",1),1,players(you),gain_life(3)).

card("Vitality Charm").
legal("Vitality Charm").
mana_value("Vitality Charm",1).
cost_symbol("Vitality Charm",1,g).
identity("Vitality Charm",g).
printed("Vitality Charm",type(instant)).
printed("Vitality Charm",color(g)).
printed("Vitality Charm",ability(("Vitality Charm",1))).
ability(("Vitality Charm",1),spell).
targeted(("Vitality Charm",1)).
lasting(("Vitality Charm",1)).
continuous(("Vitality Charm",1),1,filter(target,anything),always).
change(("Vitality Charm",1),1,boost(1,1)).
change(("Vitality Charm",1),1,add(keyword("trample"))).
mode_target(("Vitality Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Vitality Charm",1),2,permanent(filter(battlefield(everyone),subtype(creature,"Beast")))).
target(("Vitality Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Vitality Charm",1),1,0,1,permanent(filter(battlefield(everyone),subtype(creature,"Beast")))).
target_limit(("Vitality Charm",1),1,modal).
instruction(("Vitality Charm",1),1,game,might(newcomers)).
instruction(("Vitality Charm",1),1,slot(1),might(brief(size))).
instruction(("Vitality Charm",1),1,slot(1),might(brief(traits))).
instruction(("Vitality Charm",1),1,slot(1),might(shield)).

card("Vitality Hunter").
legal("Vitality Hunter").
printed_size("Vitality Hunter",3,4).
mana_value("Vitality Hunter",4).
cost_symbol("Vitality Hunter",1,w).
identity("Vitality Hunter",w).
printed("Vitality Hunter",type(creature)).
printed("Vitality Hunter",subtype(creature,"Nightmare")).
printed("Vitality Hunter",color(w)).
printed("Vitality Hunter",keyword("lifelink")).
printed("Vitality Hunter",ability(("Vitality Hunter",1))).
ability(("Vitality Hunter",1),activated).
cost(("Vitality Hunter",1),x).
instruction(("Vitality Hunter",1),1,self,might(traits)).
instruction(("Vitality Hunter",1),1,self,might(size)).
instruction(("Vitality Hunter",1),1,self,might(presence)).
instruction(("Vitality Hunter",1),1,self,might(counters)).
printed("Vitality Hunter",ability(("Vitality Hunter",2))).
ability(("Vitality Hunter",2),triggered).
targeted(("Vitality Hunter",2)).

card("Vitality Salve").
printed("Vitality Salve",type(artifact)).
printed("Vitality Salve",ability(("Vitality Salve",1))).
ability(("Vitality Salve",1),triggered).
may_trigger(("Vitality Salve",1),turn_begins(everyone)).
instruction(("Vitality Salve",1),1,future,might(anything)).
printed("Vitality Salve",ability(("Vitality Salve",2))).
ability(("Vitality Salve",2),triggered).
triggers(("Vitality Salve",2),dies(filter(self,anything))).
instruction(("Vitality Salve",2),1,future,might(anything)).

card("Vitalize").
legal("Vitalize").
mana_value("Vitalize",1).
cost_symbol("Vitalize",1,g).
identity("Vitalize",g).
printed("Vitalize",type(instant)).
printed("Vitalize",color(g)).
printed("Vitalize",ability(("Vitalize",1))).
ability(("Vitalize",1),spell).
instruction(("Vitalize",1),1,each(filter(battlefield(you),type(creature))),untap).

card("Vitalizing Cascade").
legal("Vitalizing Cascade").
mana_value("Vitalizing Cascade",2).
cost_symbol("Vitalizing Cascade",1,g).
cost_symbol("Vitalizing Cascade",2,w).
identity("Vitalizing Cascade",w).
identity("Vitalizing Cascade",g).
printed("Vitalizing Cascade",type(instant)).
printed("Vitalizing Cascade",color(w)).
printed("Vitalizing Cascade",color(g)).
printed("Vitalizing Cascade",ability(("Vitalizing Cascade",1))).
ability(("Vitalizing Cascade",1),spell).
instruction(("Vitalizing Cascade",1),1,game,might(life)).
x_symbols("Vitalizing Cascade",1).

card("Vitalizing Wind").
legal("Vitalizing Wind").
mana_value("Vitalizing Wind",9).
cost_symbol("Vitalizing Wind",1,g).
identity("Vitalizing Wind",g).
printed("Vitalizing Wind",type(instant)).
printed("Vitalizing Wind",color(g)).
printed("Vitalizing Wind",ability(("Vitalizing Wind",1))).
ability(("Vitalizing Wind",1),spell).
lasting(("Vitalizing Wind",1)).
continuous(("Vitalizing Wind",1),1,filter(battlefield(you),type(creature)),always).
change(("Vitalizing Wind",1),1,boost(7,7)).
instruction(("Vitalizing Wind",1),1,each(filter(battlefield(you),type(creature))),boost(7,7)).

card("Vitaspore Thallid").
legal("Vitaspore Thallid").
printed_size("Vitaspore Thallid",1,1).
mana_value("Vitaspore Thallid",2).
cost_symbol("Vitaspore Thallid",1,g).
identity("Vitaspore Thallid",g).
printed("Vitaspore Thallid",type(creature)).
printed("Vitaspore Thallid",subtype(creature,"Fungus")).
printed("Vitaspore Thallid",color(g)).
printed("Vitaspore Thallid",ability(("Vitaspore Thallid",1))).
ability(("Vitaspore Thallid",1),triggered).
may_trigger(("Vitaspore Thallid",1),turn_begins(you)).
instruction(("Vitaspore Thallid",1),1,self,put("spore",1)).
printed("Vitaspore Thallid",ability(("Vitaspore Thallid",2))).
ability(("Vitaspore Thallid",2),activated).
cost(("Vitaspore Thallid",2),remove("spore",3)).
instruction(("Vitaspore Thallid",2),1,game,might(newcomers)).
printed("Vitaspore Thallid",ability(("Vitaspore Thallid",3))).
ability(("Vitaspore Thallid",3),activated).
targeted(("Vitaspore Thallid",3)).
lasting(("Vitaspore Thallid",3)).
continuous(("Vitaspore Thallid",3),1,filter(target,anything),always).
change(("Vitaspore Thallid",3),1,add(keyword("haste"))).
cost(("Vitaspore Thallid",3),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Saproling")))).
target(("Vitaspore Thallid",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vitaspore Thallid",3),1,slot(1),grant("haste")).

card("Vithian Renegades").
legal("Vithian Renegades").
printed_size("Vithian Renegades",3,2).
mana_value("Vithian Renegades",3).
cost_symbol("Vithian Renegades",1,r).
cost_symbol("Vithian Renegades",2,g).
identity("Vithian Renegades",r).
identity("Vithian Renegades",g).
printed("Vithian Renegades",type(creature)).
printed("Vithian Renegades",subtype(creature,"Human")).
printed("Vithian Renegades",subtype(creature,"Shaman")).
printed("Vithian Renegades",color(r)).
printed("Vithian Renegades",color(g)).
printed("Vithian Renegades",ability(("Vithian Renegades",1))).
ability(("Vithian Renegades",1),triggered).
targeted(("Vithian Renegades",1)).
triggers(("Vithian Renegades",1),enters(filter(self,anything))).
target(("Vithian Renegades",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Vithian Renegades",1),1,slot(1),move(destroy)).

card("Vithian Stinger").
legal("Vithian Stinger").
printed_size("Vithian Stinger",0,1).
mana_value("Vithian Stinger",3).
cost_symbol("Vithian Stinger",1,r).
identity("Vithian Stinger",r).
printed("Vithian Stinger",type(creature)).
printed("Vithian Stinger",subtype(creature,"Human")).
printed("Vithian Stinger",subtype(creature,"Shaman")).
printed("Vithian Stinger",color(r)).
printed("Vithian Stinger",keyword("unearth")).
printed("Vithian Stinger",ability(("Vithian Stinger",1))).
ability(("Vithian Stinger",1),activated).
tap_cost(("Vithian Stinger",1)).
targeted(("Vithian Stinger",1)).
target(("Vithian Stinger",1),1,1,1,any).
instruction(("Vithian Stinger",1),1,slot(1),damage(1)).

card("Vito, Fanatic of Aclazotz").
legal("Vito, Fanatic of Aclazotz").
printed_size("Vito, Fanatic of Aclazotz",4,4).
mana_value("Vito, Fanatic of Aclazotz",4).
cost_symbol("Vito, Fanatic of Aclazotz",1,w).
cost_symbol("Vito, Fanatic of Aclazotz",2,b).
identity("Vito, Fanatic of Aclazotz",w).
identity("Vito, Fanatic of Aclazotz",b).
printed("Vito, Fanatic of Aclazotz",supertype(legendary)).
printed("Vito, Fanatic of Aclazotz",type(creature)).
printed("Vito, Fanatic of Aclazotz",subtype(creature,"Vampire")).
printed("Vito, Fanatic of Aclazotz",subtype(creature,"Demon")).
printed("Vito, Fanatic of Aclazotz",color(w)).
printed("Vito, Fanatic of Aclazotz",color(b)).
printed("Vito, Fanatic of Aclazotz",keyword("flying")).
printed("Vito, Fanatic of Aclazotz",ability(("Vito, Fanatic of Aclazotz",1))).
ability(("Vito, Fanatic of Aclazotz",1),triggered).
may_trigger(("Vito, Fanatic of Aclazotz",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Vito, Fanatic of Aclazotz",1),1,all,might(brief(traits))).
instruction(("Vito, Fanatic of Aclazotz",1),1,game,might(life)).
instruction(("Vito, Fanatic of Aclazotz",1),1,game,might(newcomers)).

card("Vito, Thorn of the Dusk Rose").
legal("Vito, Thorn of the Dusk Rose").
printed_size("Vito, Thorn of the Dusk Rose",1,3).
mana_value("Vito, Thorn of the Dusk Rose",3).
cost_symbol("Vito, Thorn of the Dusk Rose",1,b).
identity("Vito, Thorn of the Dusk Rose",b).
printed("Vito, Thorn of the Dusk Rose",supertype(legendary)).
printed("Vito, Thorn of the Dusk Rose",type(creature)).
printed("Vito, Thorn of the Dusk Rose",subtype(creature,"Vampire")).
printed("Vito, Thorn of the Dusk Rose",subtype(creature,"Cleric")).
printed("Vito, Thorn of the Dusk Rose",color(b)).
printed("Vito, Thorn of the Dusk Rose",ability(("Vito, Thorn of the Dusk Rose",1))).
ability(("Vito, Thorn of the Dusk Rose",1),triggered).
targeted(("Vito, Thorn of the Dusk Rose",1)).
may_trigger(("Vito, Thorn of the Dusk Rose",1),life).
target(("Vito, Thorn of the Dusk Rose",1),1,1,1,player(opponents)).
instruction(("Vito, Thorn of the Dusk Rose",1),1,game,might(life)).
printed("Vito, Thorn of the Dusk Rose",ability(("Vito, Thorn of the Dusk Rose",2))).
ability(("Vito, Thorn of the Dusk Rose",2),activated).
lasting(("Vito, Thorn of the Dusk Rose",2)).
continuous(("Vito, Thorn of the Dusk Rose",2),1,filter(battlefield(you),type(creature)),always).
change(("Vito, Thorn of the Dusk Rose",2),1,add(keyword("lifelink"))).
instruction(("Vito, Thorn of the Dusk Rose",2),1,each(filter(battlefield(you),type(creature))),grant("lifelink")).

card("Vito's Inquisitor").
legal("Vito's Inquisitor").
printed_size("Vito's Inquisitor",3,3).
mana_value("Vito's Inquisitor",4).
cost_symbol("Vito's Inquisitor",1,b).
identity("Vito's Inquisitor",b).
printed("Vito's Inquisitor",type(creature)).
printed("Vito's Inquisitor",subtype(creature,"Vampire")).
printed("Vito's Inquisitor",subtype(creature,"Knight")).
printed("Vito's Inquisitor",color(b)).
printed("Vito's Inquisitor",ability(("Vito's Inquisitor",1))).
ability(("Vito's Inquisitor",1),activated).
lasting(("Vito's Inquisitor",1)).
continuous(("Vito's Inquisitor",1),1,filter(target,anything),always).
change(("Vito's Inquisitor",1),1,add(keyword("menace"))).
cost(("Vito's Inquisitor",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Vito's Inquisitor",1),1,self,put("+1/+1",1)).
instruction(("Vito's Inquisitor",1),2,all,might(brief(traits))).
instruction(("Vito's Inquisitor",1),2,self,might(brief(traits))).

card("Vitu-Ghazi Guildmage").
legal("Vitu-Ghazi Guildmage").
printed_size("Vitu-Ghazi Guildmage",2,2).
mana_value("Vitu-Ghazi Guildmage",2).
cost_symbol("Vitu-Ghazi Guildmage",1,g).
cost_symbol("Vitu-Ghazi Guildmage",2,w).
identity("Vitu-Ghazi Guildmage",w).
identity("Vitu-Ghazi Guildmage",g).
printed("Vitu-Ghazi Guildmage",type(creature)).
printed("Vitu-Ghazi Guildmage",subtype(creature,"Dryad")).
printed("Vitu-Ghazi Guildmage",subtype(creature,"Shaman")).
printed("Vitu-Ghazi Guildmage",color(w)).
printed("Vitu-Ghazi Guildmage",color(g)).
printed("Vitu-Ghazi Guildmage",ability(("Vitu-Ghazi Guildmage",1))).
ability(("Vitu-Ghazi Guildmage",1),activated).
instruction(("Vitu-Ghazi Guildmage",1),1,game,might(newcomers)).
printed("Vitu-Ghazi Guildmage",ability(("Vitu-Ghazi Guildmage",2))).
ability(("Vitu-Ghazi Guildmage",2),activated).
instruction(("Vitu-Ghazi Guildmage",2),1,future,might(anything)).

card("Vitu-Ghazi Inspector").
legal("Vitu-Ghazi Inspector").
printed_size("Vitu-Ghazi Inspector",1,3).
mana_value("Vitu-Ghazi Inspector",2).
cost_symbol("Vitu-Ghazi Inspector",1,g).
identity("Vitu-Ghazi Inspector",g).
printed("Vitu-Ghazi Inspector",type(creature)).
printed("Vitu-Ghazi Inspector",subtype(creature,"Elf")).
printed("Vitu-Ghazi Inspector",subtype(creature,"Detective")).
printed("Vitu-Ghazi Inspector",color(g)).
printed("Vitu-Ghazi Inspector",keyword("reach")).
printed("Vitu-Ghazi Inspector",ability(("Vitu-Ghazi Inspector",1))).
ability(("Vitu-Ghazi Inspector",1),static).
printed("Vitu-Ghazi Inspector",ability(("Vitu-Ghazi Inspector",2))).
ability(("Vitu-Ghazi Inspector",2),triggered).
targeted(("Vitu-Ghazi Inspector",2)).
triggers(("Vitu-Ghazi Inspector",2),enters(filter(self,anything))).
triggers_if(("Vitu-Ghazi Inspector",2),unknown).
target(("Vitu-Ghazi Inspector",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vitu-Ghazi Inspector",2),1,slot(1),put("+1/+1",1)).
instruction(("Vitu-Ghazi Inspector",2),2,players(you),gain_life(2)).

card("Vitu-Ghazi, the City-Tree").
legal("Vitu-Ghazi, the City-Tree").
identity("Vitu-Ghazi, the City-Tree",w).
identity("Vitu-Ghazi, the City-Tree",g).
printed("Vitu-Ghazi, the City-Tree",type(land)).
printed("Vitu-Ghazi, the City-Tree",ability(("Vitu-Ghazi, the City-Tree",1))).
ability(("Vitu-Ghazi, the City-Tree",1),activated).
tap_cost(("Vitu-Ghazi, the City-Tree",1)).
adds(("Vitu-Ghazi, the City-Tree",1),mana(c,1)).
instruction(("Vitu-Ghazi, the City-Tree",1),1,game,might(mana)).
printed("Vitu-Ghazi, the City-Tree",ability(("Vitu-Ghazi, the City-Tree",2))).
ability(("Vitu-Ghazi, the City-Tree",2),activated).
tap_cost(("Vitu-Ghazi, the City-Tree",2)).
instruction(("Vitu-Ghazi, the City-Tree",2),1,game,might(newcomers)).

card("Viv Vision, Teen Synthezoid").
printed_size("Viv Vision, Teen Synthezoid",2,2).
mana_value("Viv Vision, Teen Synthezoid",3).
printed("Viv Vision, Teen Synthezoid",supertype(legendary)).
printed("Viv Vision, Teen Synthezoid",type(artifact)).
printed("Viv Vision, Teen Synthezoid",type(creature)).
printed("Viv Vision, Teen Synthezoid",subtype(creature,"Robot")).
printed("Viv Vision, Teen Synthezoid",subtype(creature,"Hero")).
printed("Viv Vision, Teen Synthezoid",keyword("flying")).
printed("Viv Vision, Teen Synthezoid",ability(("Viv Vision, Teen Synthezoid",1))).
ability(("Viv Vision, Teen Synthezoid",1),triggered).
printed("Viv Vision, Teen Synthezoid",ability(("Viv Vision, Teen Synthezoid",2))).
ability(("Viv Vision, Teen Synthezoid",2),activated).
restriction(("Viv Vision, Teen Synthezoid",2),once).
instruction(("Viv Vision, Teen Synthezoid",2),1,self,put("+1/+1",2)).

card("Vivi Ornitier").
legal("Vivi Ornitier").
printed_size("Vivi Ornitier",0,3).
mana_value("Vivi Ornitier",3).
cost_symbol("Vivi Ornitier",1,u).
cost_symbol("Vivi Ornitier",2,r).
identity("Vivi Ornitier",u).
identity("Vivi Ornitier",r).
printed("Vivi Ornitier",supertype(legendary)).
printed("Vivi Ornitier",type(creature)).
printed("Vivi Ornitier",subtype(creature,"Wizard")).
printed("Vivi Ornitier",color(u)).
printed("Vivi Ornitier",color(r)).
printed("Vivi Ornitier",ability(("Vivi Ornitier",1))).
ability(("Vivi Ornitier",1),activated).
adds(("Vivi Ornitier",1),combination(or(u,r),total(power,filter(self,anything)))).
restriction(("Vivi Ornitier",1),only_if(your_turn)).
restriction(("Vivi Ornitier",1),each_turn(1)).
instruction(("Vivi Ornitier",1),1,game,might(mana)).
printed("Vivi Ornitier",ability(("Vivi Ornitier",2))).
ability(("Vivi Ornitier",2),triggered).
triggers(("Vivi Ornitier",2),cast(you,filter(self,non(type(creature))))).
instruction(("Vivi Ornitier",2),1,self,might(counters)).
instruction(("Vivi Ornitier",2),1,all,might(counters)).
instruction(("Vivi Ornitier",2),1,self,might(damage)).
instruction(("Vivi Ornitier",2),1,all,might(damage)).
instruction(("Vivi Ornitier",2),1,game,might(life)).

card("Vivid Crag").
legal("Vivid Crag").
identity("Vivid Crag",r).
printed("Vivid Crag",type(land)).
printed("Vivid Crag",ability(("Vivid Crag",1))).
ability(("Vivid Crag",1),static).
on_entering(("Vivid Crag",1)).
instruction(("Vivid Crag",1),1,self,put("charge",2)).
instruction(("Vivid Crag",1),1,self,tap).
printed("Vivid Crag",ability(("Vivid Crag",2))).
ability(("Vivid Crag",2),activated).
tap_cost(("Vivid Crag",2)).
adds(("Vivid Crag",2),mana(r,1)).
instruction(("Vivid Crag",2),1,game,might(mana)).
printed("Vivid Crag",ability(("Vivid Crag",3))).
ability(("Vivid Crag",3),activated).
tap_cost(("Vivid Crag",3)).
adds(("Vivid Crag",3),mana(any_color,1)).
cost(("Vivid Crag",3),remove("charge",1)).
instruction(("Vivid Crag",3),1,game,might(mana)).

card("Vivid Creek").
legal("Vivid Creek").
identity("Vivid Creek",u).
printed("Vivid Creek",type(land)).
printed("Vivid Creek",ability(("Vivid Creek",1))).
ability(("Vivid Creek",1),static).
on_entering(("Vivid Creek",1)).
instruction(("Vivid Creek",1),1,self,put("charge",2)).
instruction(("Vivid Creek",1),1,self,tap).
printed("Vivid Creek",ability(("Vivid Creek",2))).
ability(("Vivid Creek",2),activated).
tap_cost(("Vivid Creek",2)).
adds(("Vivid Creek",2),mana(u,1)).
instruction(("Vivid Creek",2),1,game,might(mana)).
printed("Vivid Creek",ability(("Vivid Creek",3))).
ability(("Vivid Creek",3),activated).
tap_cost(("Vivid Creek",3)).
adds(("Vivid Creek",3),mana(any_color,1)).
cost(("Vivid Creek",3),remove("charge",1)).
instruction(("Vivid Creek",3),1,game,might(mana)).

card("Vivid Flying Fish").
legal("Vivid Flying Fish").
printed_size("Vivid Flying Fish",1,1).
mana_value("Vivid Flying Fish",2).
cost_symbol("Vivid Flying Fish",1,u).
identity("Vivid Flying Fish",u).
printed("Vivid Flying Fish",type(creature)).
printed("Vivid Flying Fish",subtype(creature,"Fish")).
printed("Vivid Flying Fish",subtype(creature,"Lizard")).
printed("Vivid Flying Fish",color(u)).
printed("Vivid Flying Fish",ability(("Vivid Flying Fish",1))).
ability(("Vivid Flying Fish",1),static).
continuous(("Vivid Flying Fish",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Vivid Flying Fish",1),1,add(keyword("flying"))).

card("Vivid Grove").
legal("Vivid Grove").
identity("Vivid Grove",g).
printed("Vivid Grove",type(land)).
printed("Vivid Grove",ability(("Vivid Grove",1))).
ability(("Vivid Grove",1),static).
on_entering(("Vivid Grove",1)).
instruction(("Vivid Grove",1),1,self,put("charge",2)).
instruction(("Vivid Grove",1),1,self,tap).
printed("Vivid Grove",ability(("Vivid Grove",2))).
ability(("Vivid Grove",2),activated).
tap_cost(("Vivid Grove",2)).
adds(("Vivid Grove",2),mana(g,1)).
instruction(("Vivid Grove",2),1,game,might(mana)).
printed("Vivid Grove",ability(("Vivid Grove",3))).
ability(("Vivid Grove",3),activated).
tap_cost(("Vivid Grove",3)).
adds(("Vivid Grove",3),mana(any_color,1)).
cost(("Vivid Grove",3),remove("charge",1)).
instruction(("Vivid Grove",3),1,game,might(mana)).

card("Vivid Marsh").
legal("Vivid Marsh").
identity("Vivid Marsh",b).
printed("Vivid Marsh",type(land)).
printed("Vivid Marsh",ability(("Vivid Marsh",1))).
ability(("Vivid Marsh",1),static).
on_entering(("Vivid Marsh",1)).
instruction(("Vivid Marsh",1),1,self,put("charge",2)).
instruction(("Vivid Marsh",1),1,self,tap).
printed("Vivid Marsh",ability(("Vivid Marsh",2))).
ability(("Vivid Marsh",2),activated).
tap_cost(("Vivid Marsh",2)).
adds(("Vivid Marsh",2),mana(b,1)).
instruction(("Vivid Marsh",2),1,game,might(mana)).
printed("Vivid Marsh",ability(("Vivid Marsh",3))).
ability(("Vivid Marsh",3),activated).
tap_cost(("Vivid Marsh",3)).
adds(("Vivid Marsh",3),mana(any_color,1)).
cost(("Vivid Marsh",3),remove("charge",1)).
instruction(("Vivid Marsh",3),1,game,might(mana)).

card("Vivid Meadow").
legal("Vivid Meadow").
identity("Vivid Meadow",w).
printed("Vivid Meadow",type(land)).
printed("Vivid Meadow",ability(("Vivid Meadow",1))).
ability(("Vivid Meadow",1),static).
on_entering(("Vivid Meadow",1)).
instruction(("Vivid Meadow",1),1,self,put("charge",2)).
instruction(("Vivid Meadow",1),1,self,tap).
printed("Vivid Meadow",ability(("Vivid Meadow",2))).
ability(("Vivid Meadow",2),activated).
tap_cost(("Vivid Meadow",2)).
adds(("Vivid Meadow",2),mana(w,1)).
instruction(("Vivid Meadow",2),1,game,might(mana)).
printed("Vivid Meadow",ability(("Vivid Meadow",3))).
ability(("Vivid Meadow",3),activated).
tap_cost(("Vivid Meadow",3)).
adds(("Vivid Meadow",3),mana(any_color,1)).
cost(("Vivid Meadow",3),remove("charge",1)).
instruction(("Vivid Meadow",3),1,game,might(mana)).

card("Vivid Revival").
legal("Vivid Revival").
mana_value("Vivid Revival",5).
cost_symbol("Vivid Revival",1,g).
identity("Vivid Revival",g).
printed("Vivid Revival",type(sorcery)).
printed("Vivid Revival",color(g)).
printed("Vivid Revival",ability(("Vivid Revival",1))).
ability(("Vivid Revival",1),spell).
targeted(("Vivid Revival",1)).
target(("Vivid Revival",1),1,0,3,card(filter(graveyard(you),at_least(color_count,2)))).
instruction(("Vivid Revival",1),1,slot(1),might(presence)).
instruction(("Vivid Revival",1),1,game,might(cards)).
instruction(("Vivid Revival",1),2,self,move(exile)).

card("Vivien, Arkbow Ranger").
legal("Vivien, Arkbow Ranger").
mana_value("Vivien, Arkbow Ranger",4).
cost_symbol("Vivien, Arkbow Ranger",1,g).
cost_symbol("Vivien, Arkbow Ranger",2,g).
cost_symbol("Vivien, Arkbow Ranger",3,g).
identity("Vivien, Arkbow Ranger",g).
printed("Vivien, Arkbow Ranger",supertype(legendary)).
printed("Vivien, Arkbow Ranger",type(planeswalker)).
printed("Vivien, Arkbow Ranger",subtype(planeswalker,"Vivien")).
printed("Vivien, Arkbow Ranger",color(g)).
printed("Vivien, Arkbow Ranger",ability(("Vivien, Arkbow Ranger",1))).
ability(("Vivien, Arkbow Ranger",1),loyalty).
targeted(("Vivien, Arkbow Ranger",1)).
lasting(("Vivien, Arkbow Ranger",1)).
continuous(("Vivien, Arkbow Ranger",1),1,filter(target,anything),always).
change(("Vivien, Arkbow Ranger",1),1,add(keyword("trample"))).
cost(("Vivien, Arkbow Ranger",1),put("loyalty",1)).
target(("Vivien, Arkbow Ranger",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vivien, Arkbow Ranger",1),1,slot(1),might(counters)).
instruction(("Vivien, Arkbow Ranger",1),1,slot(1),might(brief(traits))).
printed("Vivien, Arkbow Ranger",ability(("Vivien, Arkbow Ranger",2))).
ability(("Vivien, Arkbow Ranger",2),loyalty).
targeted(("Vivien, Arkbow Ranger",2)).
cost(("Vivien, Arkbow Ranger",2),remove("loyalty",3)).
target(("Vivien, Arkbow Ranger",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Vivien, Arkbow Ranger",2),2,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Vivien, Arkbow Ranger",2),1,slot(1),might(damage)).
instruction(("Vivien, Arkbow Ranger",2),1,slot(2),might(damage)).
instruction(("Vivien, Arkbow Ranger",2),1,game,might(life)).
printed("Vivien, Arkbow Ranger",ability(("Vivien, Arkbow Ranger",3))).
ability(("Vivien, Arkbow Ranger",3),loyalty).
cost(("Vivien, Arkbow Ranger",3),remove("loyalty",5)).
instruction(("Vivien, Arkbow Ranger",3),1,game,might(cards)).
starts_with("Vivien, Arkbow Ranger","loyalty",4).

card("Vivien, Champion of the Wilds").
legal("Vivien, Champion of the Wilds").
mana_value("Vivien, Champion of the Wilds",3).
cost_symbol("Vivien, Champion of the Wilds",1,g).
identity("Vivien, Champion of the Wilds",g).
printed("Vivien, Champion of the Wilds",supertype(legendary)).
printed("Vivien, Champion of the Wilds",type(planeswalker)).
printed("Vivien, Champion of the Wilds",subtype(planeswalker,"Vivien")).
printed("Vivien, Champion of the Wilds",color(g)).
printed("Vivien, Champion of the Wilds",ability(("Vivien, Champion of the Wilds",1))).
ability(("Vivien, Champion of the Wilds",1),static).
printed("Vivien, Champion of the Wilds",ability(("Vivien, Champion of the Wilds",2))).
ability(("Vivien, Champion of the Wilds",2),loyalty).
targeted(("Vivien, Champion of the Wilds",2)).
lasting(("Vivien, Champion of the Wilds",2)).
continuous(("Vivien, Champion of the Wilds",2),1,filter(target,anything),always).
change(("Vivien, Champion of the Wilds",2),1,add(keyword("vigilance"))).
change(("Vivien, Champion of the Wilds",2),1,add(keyword("reach"))).
cost(("Vivien, Champion of the Wilds",2),put("loyalty",1)).
target(("Vivien, Champion of the Wilds",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vivien, Champion of the Wilds",2),1,slot(1),might(traits)).
printed("Vivien, Champion of the Wilds",ability(("Vivien, Champion of the Wilds",3))).
ability(("Vivien, Champion of the Wilds",3),loyalty).
cost(("Vivien, Champion of the Wilds",3),remove("loyalty",2)).
instruction(("Vivien, Champion of the Wilds",3),1,self,might(presence)).
instruction(("Vivien, Champion of the Wilds",3),1,game,might(cards)).
instruction(("Vivien, Champion of the Wilds",3),1,all,might(traits)).
instruction(("Vivien, Champion of the Wilds",3),1,all,might(size)).
instruction(("Vivien, Champion of the Wilds",3),1,all,might(presence)).
instruction(("Vivien, Champion of the Wilds",3),1,all,might(counters)).
starts_with("Vivien, Champion of the Wilds","loyalty",4).

card("Vivien, Monsters' Advocate").
legal("Vivien, Monsters' Advocate").
mana_value("Vivien, Monsters' Advocate",5).
cost_symbol("Vivien, Monsters' Advocate",1,g).
cost_symbol("Vivien, Monsters' Advocate",2,g).
identity("Vivien, Monsters' Advocate",g).
printed("Vivien, Monsters' Advocate",supertype(legendary)).
printed("Vivien, Monsters' Advocate",type(planeswalker)).
printed("Vivien, Monsters' Advocate",subtype(planeswalker,"Vivien")).
printed("Vivien, Monsters' Advocate",color(g)).
printed("Vivien, Monsters' Advocate",ability(("Vivien, Monsters' Advocate",1))).
ability(("Vivien, Monsters' Advocate",1),static).
printed("Vivien, Monsters' Advocate",ability(("Vivien, Monsters' Advocate",2))).
ability(("Vivien, Monsters' Advocate",2),static).
printed("Vivien, Monsters' Advocate",ability(("Vivien, Monsters' Advocate",3))).
ability(("Vivien, Monsters' Advocate",3),loyalty).
cost(("Vivien, Monsters' Advocate",3),put("loyalty",1)).
instruction(("Vivien, Monsters' Advocate",3),1,game,might(newcomers)).
instruction(("Vivien, Monsters' Advocate",3),1,self,might(counters)).
printed("Vivien, Monsters' Advocate",ability(("Vivien, Monsters' Advocate",4))).
ability(("Vivien, Monsters' Advocate",4),loyalty).
cost(("Vivien, Monsters' Advocate",4),remove("loyalty",2)).
instruction(("Vivien, Monsters' Advocate",4),1,future,might(anything)).
starts_with("Vivien, Monsters' Advocate","loyalty",3).

card("Vivien, Nature's Avenger").
legal("Vivien, Nature's Avenger").
mana_value("Vivien, Nature's Avenger",6).
cost_symbol("Vivien, Nature's Avenger",1,g).
cost_symbol("Vivien, Nature's Avenger",2,g).
identity("Vivien, Nature's Avenger",g).
printed("Vivien, Nature's Avenger",supertype(legendary)).
printed("Vivien, Nature's Avenger",type(planeswalker)).
printed("Vivien, Nature's Avenger",subtype(planeswalker,"Vivien")).
printed("Vivien, Nature's Avenger",color(g)).
printed("Vivien, Nature's Avenger",ability(("Vivien, Nature's Avenger",1))).
ability(("Vivien, Nature's Avenger",1),loyalty).
targeted(("Vivien, Nature's Avenger",1)).
cost(("Vivien, Nature's Avenger",1),put("loyalty",1)).
target(("Vivien, Nature's Avenger",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vivien, Nature's Avenger",1),1,slot(1),put("+1/+1",3)).
printed("Vivien, Nature's Avenger",ability(("Vivien, Nature's Avenger",2))).
ability(("Vivien, Nature's Avenger",2),loyalty).
cost(("Vivien, Nature's Avenger",2),remove("loyalty",1)).
instruction(("Vivien, Nature's Avenger",2),1,game,might(cards)).
printed("Vivien, Nature's Avenger",ability(("Vivien, Nature's Avenger",3))).
ability(("Vivien, Nature's Avenger",3),loyalty).
targeted(("Vivien, Nature's Avenger",3)).
lasting(("Vivien, Nature's Avenger",3)).
continuous(("Vivien, Nature's Avenger",3),1,filter(target,anything),always).
change(("Vivien, Nature's Avenger",3),1,boost(10,10)).
change(("Vivien, Nature's Avenger",3),1,add(keyword("trample"))).
cost(("Vivien, Nature's Avenger",3),remove("loyalty",6)).
target(("Vivien, Nature's Avenger",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vivien, Nature's Avenger",3),1,slot(1),boost(10,10)).
instruction(("Vivien, Nature's Avenger",3),1,slot(1),grant("trample")).
starts_with("Vivien, Nature's Avenger","loyalty",3).

card("Vivien of the Arkbow").
legal("Vivien of the Arkbow").
mana_value("Vivien of the Arkbow",6).
cost_symbol("Vivien of the Arkbow",1,g).
cost_symbol("Vivien of the Arkbow",2,g).
identity("Vivien of the Arkbow",g).
printed("Vivien of the Arkbow",supertype(legendary)).
printed("Vivien of the Arkbow",type(planeswalker)).
printed("Vivien of the Arkbow",subtype(planeswalker,"Vivien")).
printed("Vivien of the Arkbow",color(g)).
printed("Vivien of the Arkbow",ability(("Vivien of the Arkbow",1))).
ability(("Vivien of the Arkbow",1),loyalty).
targeted(("Vivien of the Arkbow",1)).
cost(("Vivien of the Arkbow",1),put("loyalty",2)).
target(("Vivien of the Arkbow",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vivien of the Arkbow",1),1,slot(1),put("+1/+1",2)).
printed("Vivien of the Arkbow",ability(("Vivien of the Arkbow",2))).
ability(("Vivien of the Arkbow",2),loyalty).
targeted(("Vivien of the Arkbow",2)).
cost(("Vivien of the Arkbow",2),remove("loyalty",3)).
target(("Vivien of the Arkbow",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Vivien of the Arkbow",2),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Vivien of the Arkbow",2),1,slot(1),might(damage)).
instruction(("Vivien of the Arkbow",2),1,slot(2),might(damage)).
instruction(("Vivien of the Arkbow",2),1,game,might(life)).
printed("Vivien of the Arkbow",ability(("Vivien of the Arkbow",3))).
ability(("Vivien of the Arkbow",3),loyalty).
lasting(("Vivien of the Arkbow",3)).
continuous(("Vivien of the Arkbow",3),1,filter(battlefield(you),type(creature)),always).
change(("Vivien of the Arkbow",3),1,boost(4,4)).
change(("Vivien of the Arkbow",3),1,add(keyword("trample"))).
cost(("Vivien of the Arkbow",3),remove("loyalty",9)).
instruction(("Vivien of the Arkbow",3),1,each(filter(battlefield(you),type(creature))),boost(4,4)).
instruction(("Vivien of the Arkbow",3),1,each(filter(battlefield(you),type(creature))),grant("trample")).
starts_with("Vivien of the Arkbow","loyalty",5).

card("Vivien on the Hunt").
legal("Vivien on the Hunt").
mana_value("Vivien on the Hunt",6).
cost_symbol("Vivien on the Hunt",1,g).
cost_symbol("Vivien on the Hunt",2,g).
identity("Vivien on the Hunt",g).
printed("Vivien on the Hunt",supertype(legendary)).
printed("Vivien on the Hunt",type(planeswalker)).
printed("Vivien on the Hunt",subtype(planeswalker,"Vivien")).
printed("Vivien on the Hunt",color(g)).
printed("Vivien on the Hunt",ability(("Vivien on the Hunt",1))).
ability(("Vivien on the Hunt",1),loyalty).
cost(("Vivien on the Hunt",1),put("loyalty",2)).
instruction(("Vivien on the Hunt",1),1,future,might(anything)).
printed("Vivien on the Hunt",ability(("Vivien on the Hunt",2))).
ability(("Vivien on the Hunt",2),loyalty).
cost(("Vivien on the Hunt",2),put("loyalty",1)).
instruction(("Vivien on the Hunt",2),1,game,might(cards)).
printed("Vivien on the Hunt",ability(("Vivien on the Hunt",3))).
ability(("Vivien on the Hunt",3),loyalty).
cost(("Vivien on the Hunt",3),remove("loyalty",1)).
instruction(("Vivien on the Hunt",3),1,game,might(newcomers)).
starts_with("Vivien on the Hunt","loyalty",4).

card("Vivien Reid").
legal("Vivien Reid").
mana_value("Vivien Reid",5).
cost_symbol("Vivien Reid",1,g).
cost_symbol("Vivien Reid",2,g).
identity("Vivien Reid",g).
printed("Vivien Reid",supertype(legendary)).
printed("Vivien Reid",type(planeswalker)).
printed("Vivien Reid",subtype(planeswalker,"Vivien")).
printed("Vivien Reid",color(g)).
printed("Vivien Reid",ability(("Vivien Reid",1))).
ability(("Vivien Reid",1),loyalty).
cost(("Vivien Reid",1),put("loyalty",1)).
instruction(("Vivien Reid",1),1,game,might(cards)).
printed("Vivien Reid",ability(("Vivien Reid",2))).
ability(("Vivien Reid",2),loyalty).
targeted(("Vivien Reid",2)).
cost(("Vivien Reid",2),remove("loyalty",3)).
target(("Vivien Reid",2),1,1,1,permanent(filter(battlefield(everyone),either(either(both(type(artifact),keyword("flying")),both(type(enchantment),keyword("flying"))),both(type(creature),keyword("flying")))))).
instruction(("Vivien Reid",2),1,slot(1),move(destroy)).
printed("Vivien Reid",ability(("Vivien Reid",3))).
ability(("Vivien Reid",3),loyalty).
lasting(("Vivien Reid",3)).
emblem(("Vivien Reid",3)).
continuous(("Vivien Reid",3),1,filter(battlefield(you),type(creature)),always).
change(("Vivien Reid",3),1,boost(2,2)).
change(("Vivien Reid",3),1,add(keyword("vigilance"))).
change(("Vivien Reid",3),1,add(keyword("trample"))).
change(("Vivien Reid",3),1,add(keyword("indestructible"))).
cost(("Vivien Reid",3),remove("loyalty",8)).
instruction(("Vivien Reid",3),1,future,might(anything)).
starts_with("Vivien Reid","loyalty",5).

card("Vivien Reid Emblem").
token_card("Vivien Reid Emblem").
printed("Vivien Reid Emblem",ability(("Vivien Reid Emblem",1))).
ability(("Vivien Reid Emblem",1),static).
lasting(("Vivien Reid Emblem",1)).
emblem(("Vivien Reid Emblem",1)).
continuous(("Vivien Reid Emblem",1),1,filter(battlefield(you),type(creature)),always).
change(("Vivien Reid Emblem",1),1,boost(2,2)).
change(("Vivien Reid Emblem",1),1,add(keyword("vigilance"))).
change(("Vivien Reid Emblem",1),1,add(keyword("trample"))).
change(("Vivien Reid Emblem",1),1,add(keyword("indestructible"))).

card("Vivien's Arkbow").
legal("Vivien's Arkbow").
mana_value("Vivien's Arkbow",2).
cost_symbol("Vivien's Arkbow",1,g).
identity("Vivien's Arkbow",g).
printed("Vivien's Arkbow",supertype(legendary)).
printed("Vivien's Arkbow",type(artifact)).
printed("Vivien's Arkbow",color(g)).
printed("Vivien's Arkbow",ability(("Vivien's Arkbow",1))).
ability(("Vivien's Arkbow",1),activated).
tap_cost(("Vivien's Arkbow",1)).
cost(("Vivien's Arkbow",1),x).
cost(("Vivien's Arkbow",1),give(discard,1,filter(hand(you),anything))).
instruction(("Vivien's Arkbow",1),1,future,might(anything)).

card("Vivien's Crocodile").
legal("Vivien's Crocodile").
printed_size("Vivien's Crocodile",3,3).
mana_value("Vivien's Crocodile",3).
cost_symbol("Vivien's Crocodile",1,g).
identity("Vivien's Crocodile",g).
printed("Vivien's Crocodile",type(creature)).
printed("Vivien's Crocodile",subtype(creature,"Crocodile")).
printed("Vivien's Crocodile",subtype(creature,"Spirit")).
printed("Vivien's Crocodile",color(g)).
printed("Vivien's Crocodile",ability(("Vivien's Crocodile",1))).
ability(("Vivien's Crocodile",1),static).
continuous(("Vivien's Crocodile",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Vivien"),type(planeswalker))))).
change(("Vivien's Crocodile",1),1,boost(1,1)).

card("Vivien's Grizzly").
legal("Vivien's Grizzly").
printed_size("Vivien's Grizzly",2,3).
mana_value("Vivien's Grizzly",3).
cost_symbol("Vivien's Grizzly",1,g).
identity("Vivien's Grizzly",g).
printed("Vivien's Grizzly",type(creature)).
printed("Vivien's Grizzly",subtype(creature,"Bear")).
printed("Vivien's Grizzly",subtype(creature,"Spirit")).
printed("Vivien's Grizzly",color(g)).
printed("Vivien's Grizzly",ability(("Vivien's Grizzly",1))).
ability(("Vivien's Grizzly",1),activated).
instruction(("Vivien's Grizzly",1),1,game,might(cards)).

card("Vivien's Invocation").
legal("Vivien's Invocation").
mana_value("Vivien's Invocation",7).
cost_symbol("Vivien's Invocation",1,g).
cost_symbol("Vivien's Invocation",2,g).
identity("Vivien's Invocation",g).
printed("Vivien's Invocation",type(sorcery)).
printed("Vivien's Invocation",color(g)).
printed("Vivien's Invocation",ability(("Vivien's Invocation",1))).
ability(("Vivien's Invocation",1),spell).
instruction(("Vivien's Invocation",1),1,future,might(anything)).

card("Vivien's Jaguar").
legal("Vivien's Jaguar").
printed_size("Vivien's Jaguar",3,2).
mana_value("Vivien's Jaguar",3).
cost_symbol("Vivien's Jaguar",1,g).
identity("Vivien's Jaguar",g).
printed("Vivien's Jaguar",type(creature)).
printed("Vivien's Jaguar",subtype(creature,"Cat")).
printed("Vivien's Jaguar",subtype(creature,"Spirit")).
printed("Vivien's Jaguar",color(g)).
printed("Vivien's Jaguar",keyword("reach")).
printed("Vivien's Jaguar",ability(("Vivien's Jaguar",1))).
ability(("Vivien's Jaguar",1),activated).
restriction(("Vivien's Jaguar",1),elsewhere).
restriction(("Vivien's Jaguar",1),only_if(exists(filter(battlefield(you),both(subtype(planeswalker,"Vivien"),type(planeswalker)))))).

card("Vivien's Stampede").
legal("Vivien's Stampede").
mana_value("Vivien's Stampede",6).
cost_symbol("Vivien's Stampede",1,g).
cost_symbol("Vivien's Stampede",2,g).
identity("Vivien's Stampede",g).
printed("Vivien's Stampede",type(sorcery)).
printed("Vivien's Stampede",color(g)).
printed("Vivien's Stampede",ability(("Vivien's Stampede",1))).
ability(("Vivien's Stampede",1),spell).
lasting(("Vivien's Stampede",1)).
continuous(("Vivien's Stampede",1),1,filter(battlefield(you),type(creature)),always).
change(("Vivien's Stampede",1),1,add(keyword("vigilance"))).
change(("Vivien's Stampede",1),1,add(keyword("trample"))).
change(("Vivien's Stampede",1),1,add(keyword("melee"))).
instruction(("Vivien's Stampede",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).
instruction(("Vivien's Stampede",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).
instruction(("Vivien's Stampede",1),1,each(filter(battlefield(you),type(creature))),grant("melee")).
instruction(("Vivien's Stampede",1),2,game,might(cards)).

card("Vivien's Talent").
legal("Vivien's Talent").
mana_value("Vivien's Talent",3).
cost_symbol("Vivien's Talent",1,g).
cost_symbol("Vivien's Talent",2,g).
identity("Vivien's Talent",g).
printed("Vivien's Talent",type(enchantment)).
printed("Vivien's Talent",subtype(enchantment,"Aura")).
printed("Vivien's Talent",color(g)).
printed("Vivien's Talent",keyword("enchant")).
printed("Vivien's Talent",ability(("Vivien's Talent",1))).
ability(("Vivien's Talent",1),static).
enchants(("Vivien's Talent",1)).
target(("Vivien's Talent",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
printed("Vivien's Talent",ability(("Vivien's Talent",2))).
ability(("Vivien's Talent",2),static).
ability(("Vivien's Talent",4),loyalty).
cost(("Vivien's Talent",4),put("loyalty",1)).
instruction(("Vivien's Talent",4),1,game,might(cards)).
continuous(("Vivien's Talent",2),1,filter(attached,anything),always).
change(("Vivien's Talent",2),1,add(ability(("Vivien's Talent",4)))).
printed("Vivien's Talent",ability(("Vivien's Talent",3))).
ability(("Vivien's Talent",3),triggered).
triggers(("Vivien's Talent",3),enters(filter(except(battlefield(you),token),type(creature)))).
instruction(("Vivien's Talent",3),1,each(filter(attached,anything)),put("loyalty",1)).

card("Vivify").
legal("Vivify").
mana_value("Vivify",3).
cost_symbol("Vivify",1,g).
identity("Vivify",g).
printed("Vivify",type(instant)).
printed("Vivify",color(g)).
printed("Vivify",ability(("Vivify",1))).
ability(("Vivify",1),spell).
targeted(("Vivify",1)).
lasting(("Vivify",1)).
continuous(("Vivify",1),1,filter(target,anything),always).
change(("Vivify",1),1,add(type(creature))).
change(("Vivify",1),1,set_size(3,3)).
target(("Vivify",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Vivify",1),1,slot(1),might(brief(traits))).
instruction(("Vivify",1),1,slot(1),might(brief(size))).
instruction(("Vivify",1),1,slot(1),might(presence)).
instruction(("Vivify",1),1,slot(1),might(counters)).
instruction(("Vivify",1),1,slot(1),might(traits)).
instruction(("Vivify",1),1,slot(1),might(size)).
instruction(("Vivify",1),2,game,draw).

card("Vivi's Persistence").
mana_value("Vivi's Persistence",2).
cost_symbol("Vivi's Persistence",1,r).
identity("Vivi's Persistence",r).
printed("Vivi's Persistence",type(instant)).
printed("Vivi's Persistence",color(r)).
printed("Vivi's Persistence",ability(("Vivi's Persistence",1))).
ability(("Vivi's Persistence",1),spell).
instruction(("Vivi's Persistence",1),1,future,might(anything)).

card("Vivisection").
legal("Vivisection").
mana_value("Vivisection",4).
cost_symbol("Vivisection",1,u).
identity("Vivisection",u).
printed("Vivisection",type(sorcery)).
printed("Vivisection",color(u)).
printed("Vivisection",ability(("Vivisection",1))).
ability(("Vivisection",1),spell).
on_casting(("Vivisection",1)).
cost(("Vivisection",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Vivisection",1),1,game,draw).

card("Vivisection Evangelist").
legal("Vivisection Evangelist").
printed_size("Vivisection Evangelist",4,4).
mana_value("Vivisection Evangelist",5).
cost_symbol("Vivisection Evangelist",1,w).
cost_symbol("Vivisection Evangelist",2,b).
identity("Vivisection Evangelist",w).
identity("Vivisection Evangelist",b).
printed("Vivisection Evangelist",type(creature)).
printed("Vivisection Evangelist",subtype(creature,"Phyrexian")).
printed("Vivisection Evangelist",subtype(creature,"Cleric")).
printed("Vivisection Evangelist",color(w)).
printed("Vivisection Evangelist",color(b)).
printed("Vivisection Evangelist",keyword("vigilance")).
printed("Vivisection Evangelist",ability(("Vivisection Evangelist",1))).
ability(("Vivisection Evangelist",1),triggered).
targeted(("Vivisection Evangelist",1)).
triggers(("Vivisection Evangelist",1),enters(filter(self,anything))).
triggers_if(("Vivisection Evangelist",1),unknown).
target(("Vivisection Evangelist",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Vivisection Evangelist",1),1,slot(1),move(destroy)).

card("Vivisurgeon's Insight").
legal("Vivisurgeon's Insight").
mana_value("Vivisurgeon's Insight",5).
cost_symbol("Vivisurgeon's Insight",1,u).
cost_symbol("Vivisurgeon's Insight",2,u).
identity("Vivisurgeon's Insight",u).
printed("Vivisurgeon's Insight",type(sorcery)).
printed("Vivisurgeon's Insight",color(u)).
printed("Vivisurgeon's Insight",ability(("Vivisurgeon's Insight",1))).
ability(("Vivisurgeon's Insight",1),spell).
instruction(("Vivisurgeon's Insight",1),1,game,draw).
instruction(("Vivisurgeon's Insight",1),2,all,might(counters)).
instruction(("Vivisurgeon's Insight",1),2,all,might(presence)).
instruction(("Vivisurgeon's Insight",1),2,game,might(life)).

card("Vizier of Deferment").
legal("Vizier of Deferment").
printed_size("Vizier of Deferment",2,2).
mana_value("Vizier of Deferment",3).
cost_symbol("Vizier of Deferment",1,w).
identity("Vizier of Deferment",w).
printed("Vizier of Deferment",type(creature)).
printed("Vizier of Deferment",subtype(creature,"Human")).
printed("Vizier of Deferment",subtype(creature,"Cleric")).
printed("Vizier of Deferment",color(w)).
printed("Vizier of Deferment",keyword("flash")).
printed("Vizier of Deferment",ability(("Vizier of Deferment",1))).
ability(("Vizier of Deferment",1),triggered).
targeted(("Vizier of Deferment",1)).
triggers(("Vizier of Deferment",1),enters(filter(self,anything))).
target(("Vizier of Deferment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vizier of Deferment",1),1,future,might(anything)).

card("Vizier of Many Faces").
legal("Vizier of Many Faces").
printed_size("Vizier of Many Faces",0,0).
mana_value("Vizier of Many Faces",4).
cost_symbol("Vizier of Many Faces",1,u).
cost_symbol("Vizier of Many Faces",2,u).
identity("Vizier of Many Faces",u).
printed("Vizier of Many Faces",type(creature)).
printed("Vizier of Many Faces",subtype(creature,"Shapeshifter")).
printed("Vizier of Many Faces",subtype(creature,"Cleric")).
printed("Vizier of Many Faces",color(u)).
printed("Vizier of Many Faces",keyword("embalm")).
printed("Vizier of Many Faces",ability(("Vizier of Many Faces",1))).
ability(("Vizier of Many Faces",1),static).
on_entering(("Vizier of Many Faces",1)).
enters_as_copy(("Vizier of Many Faces",1),filter(battlefield(everyone),type(creature))).
copy_exception("Vizier of Many Faces",clear(colors)).
copy_exception("Vizier of Many Faces",add(color(w))).
copy_exception("Vizier of Many Faces",add(subtype(creature,"Zombie"))).
ability(("Vizier of Many Faces",2),static).
copy_exception("Vizier of Many Faces",add(ability(("Vizier of Many Faces",2)))).
unmodelled(("Vizier of Many Faces",2),types,filter(self,anything)).
unmodelled(("Vizier of Many Faces",2),colors,filter(self,anything)).
unmodelled(("Vizier of Many Faces",2),abilities,filter(self,anything)).
unmodelled(("Vizier of Many Faces",2),size,filter(self,anything)).
unmodelled(("Vizier of Many Faces",2),name,filter(self,anything)).
frail("Vizier of Many Faces").

card("Vizier of Many Faces Token").
true_name("Vizier of Many Faces Token","Vizier of Many Faces").
token_card("Vizier of Many Faces Token").
printed_size("Vizier of Many Faces Token",0,0).
printed("Vizier of Many Faces Token",type(creature)).
printed("Vizier of Many Faces Token",subtype(creature,"Zombie")).
printed("Vizier of Many Faces Token",subtype(creature,"Shapeshifter")).
printed("Vizier of Many Faces Token",subtype(creature,"Cleric")).
printed("Vizier of Many Faces Token",color(w)).
printed("Vizier of Many Faces Token",ability(("Vizier of Many Faces Token",1))).
ability(("Vizier of Many Faces Token",1),static).
copy_exception("Vizier of Many Faces Token",clear(colors)).
copy_exception("Vizier of Many Faces Token",add(color(w))).
copy_exception("Vizier of Many Faces Token",add(subtype(creature,"Zombie"))).
ability(("Vizier of Many Faces Token",2),static).
copy_exception("Vizier of Many Faces Token",add(ability(("Vizier of Many Faces Token",2)))).
unmodelled(("Vizier of Many Faces Token",2),types,filter(self,anything)).
unmodelled(("Vizier of Many Faces Token",2),colors,filter(self,anything)).
unmodelled(("Vizier of Many Faces Token",2),abilities,filter(self,anything)).
unmodelled(("Vizier of Many Faces Token",2),size,filter(self,anything)).
unmodelled(("Vizier of Many Faces Token",2),name,filter(self,anything)).
frail("Vizier of Many Faces Token").

card("Vizier of Remedies").
legal("Vizier of Remedies").
printed_size("Vizier of Remedies",2,1).
mana_value("Vizier of Remedies",2).
cost_symbol("Vizier of Remedies",1,w).
identity("Vizier of Remedies",w).
printed("Vizier of Remedies",type(creature)).
printed("Vizier of Remedies",subtype(creature,"Human")).
printed("Vizier of Remedies",subtype(creature,"Cleric")).
printed("Vizier of Remedies",color(w)).
printed("Vizier of Remedies",ability(("Vizier of Remedies",1))).
ability(("Vizier of Remedies",1),static).
governs(("Vizier of Remedies",1),unread(counters),all,always).

card("Vizier of the Anointed").
legal("Vizier of the Anointed").
printed_size("Vizier of the Anointed",2,4).
mana_value("Vizier of the Anointed",4).
cost_symbol("Vizier of the Anointed",1,u).
identity("Vizier of the Anointed",u).
printed("Vizier of the Anointed",type(creature)).
printed("Vizier of the Anointed",subtype(creature,"Human")).
printed("Vizier of the Anointed",subtype(creature,"Cleric")).
printed("Vizier of the Anointed",color(u)).
printed("Vizier of the Anointed",ability(("Vizier of the Anointed",1))).
ability(("Vizier of the Anointed",1),triggered).
triggers(("Vizier of the Anointed",1),enters(filter(self,anything))).
instruction(("Vizier of the Anointed",1),1,game,might(cards)).
printed("Vizier of the Anointed",ability(("Vizier of the Anointed",2))).
ability(("Vizier of the Anointed",2),triggered).
may_trigger(("Vizier of the Anointed",2),activated).
instruction(("Vizier of the Anointed",2),1,game,draw).

card("Vizier of the Menagerie").
legal("Vizier of the Menagerie").
printed_size("Vizier of the Menagerie",3,4).
mana_value("Vizier of the Menagerie",4).
cost_symbol("Vizier of the Menagerie",1,g).
identity("Vizier of the Menagerie",g).
printed("Vizier of the Menagerie",type(creature)).
printed("Vizier of the Menagerie",subtype(creature,"Snake")).
printed("Vizier of the Menagerie",subtype(creature,"Cleric")).
printed("Vizier of the Menagerie",color(g)).
printed("Vizier of the Menagerie",ability(("Vizier of the Menagerie",1))).
ability(("Vizier of the Menagerie",1),static).
printed("Vizier of the Menagerie",ability(("Vizier of the Menagerie",2))).
ability(("Vizier of the Menagerie",2),static).
printed("Vizier of the Menagerie",ability(("Vizier of the Menagerie",3))).
ability(("Vizier of the Menagerie",3),static).

card("Vizier of the Scorpion").
legal("Vizier of the Scorpion").
printed_size("Vizier of the Scorpion",1,1).
mana_value("Vizier of the Scorpion",3).
cost_symbol("Vizier of the Scorpion",1,b).
identity("Vizier of the Scorpion",b).
printed("Vizier of the Scorpion",type(creature)).
printed("Vizier of the Scorpion",subtype(creature,"Zombie")).
printed("Vizier of the Scorpion",subtype(creature,"Wizard")).
printed("Vizier of the Scorpion",color(b)).
printed("Vizier of the Scorpion",ability(("Vizier of the Scorpion",1))).
ability(("Vizier of the Scorpion",1),triggered).
lasting(("Vizier of the Scorpion",1)).
continuous(("Vizier of the Scorpion",1),1,filter(target,anything),always).
change(("Vizier of the Scorpion",1),1,add(subtype(creature,"Zombie"))).
triggers(("Vizier of the Scorpion",1),enters(filter(self,anything))).
instruction(("Vizier of the Scorpion",1),1,all,might(counters)).
instruction(("Vizier of the Scorpion",1),1,game,might(newcomers)).
printed("Vizier of the Scorpion",ability(("Vizier of the Scorpion",2))).
ability(("Vizier of the Scorpion",2),static).
continuous(("Vizier of the Scorpion",2),1,filter(only(battlefield(you),token),subtype(creature,"Zombie")),always).
change(("Vizier of the Scorpion",2),1,add(keyword("deathtouch"))).

card("Vizier of the True").
legal("Vizier of the True").
printed_size("Vizier of the True",3,2).
mana_value("Vizier of the True",4).
cost_symbol("Vizier of the True",1,w).
identity("Vizier of the True",w).
printed("Vizier of the True",type(creature)).
printed("Vizier of the True",subtype(creature,"Human")).
printed("Vizier of the True",subtype(creature,"Cleric")).
printed("Vizier of the True",color(w)).
printed("Vizier of the True",ability(("Vizier of the True",1))).
ability(("Vizier of the True",1),static).
printed("Vizier of the True",ability(("Vizier of the True",2))).
ability(("Vizier of the True",2),triggered).
targeted(("Vizier of the True",2)).
may_trigger(("Vizier of the True",2),tapping).
target(("Vizier of the True",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Vizier of the True",2),1,slot(1),tap).

card("Vizier of Tumbling Sands").
legal("Vizier of Tumbling Sands").
printed_size("Vizier of Tumbling Sands",1,3).
mana_value("Vizier of Tumbling Sands",3).
cost_symbol("Vizier of Tumbling Sands",1,u).
identity("Vizier of Tumbling Sands",u).
printed("Vizier of Tumbling Sands",type(creature)).
printed("Vizier of Tumbling Sands",subtype(creature,"Human")).
printed("Vizier of Tumbling Sands",subtype(creature,"Cleric")).
printed("Vizier of Tumbling Sands",color(u)).
printed("Vizier of Tumbling Sands",keyword("cycling")).
printed("Vizier of Tumbling Sands",ability(("Vizier of Tumbling Sands",1))).
ability(("Vizier of Tumbling Sands",1),activated).
tap_cost(("Vizier of Tumbling Sands",1)).
targeted(("Vizier of Tumbling Sands",1)).
target(("Vizier of Tumbling Sands",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Vizier of Tumbling Sands",1),1,not_source).
instruction(("Vizier of Tumbling Sands",1),1,slot(1),untap).
printed("Vizier of Tumbling Sands",ability(("Vizier of Tumbling Sands",2))).
ability(("Vizier of Tumbling Sands",2),activated).
cost(("Vizier of Tumbling Sands",2),give(discard,1,filter(self,anything))).
restriction(("Vizier of Tumbling Sands",2),elsewhere).
printed("Vizier of Tumbling Sands",ability(("Vizier of Tumbling Sands",3))).
ability(("Vizier of Tumbling Sands",3),triggered).
targeted(("Vizier of Tumbling Sands",3)).

card("Vizkopa Confessor").
legal("Vizkopa Confessor").
printed_size("Vizkopa Confessor",1,3).
mana_value("Vizkopa Confessor",5).
cost_symbol("Vizkopa Confessor",1,w).
cost_symbol("Vizkopa Confessor",2,b).
identity("Vizkopa Confessor",w).
identity("Vizkopa Confessor",b).
printed("Vizkopa Confessor",type(creature)).
printed("Vizkopa Confessor",subtype(creature,"Human")).
printed("Vizkopa Confessor",subtype(creature,"Cleric")).
printed("Vizkopa Confessor",color(w)).
printed("Vizkopa Confessor",color(b)).
printed("Vizkopa Confessor",keyword("extort")).
printed("Vizkopa Confessor",ability(("Vizkopa Confessor",1))).
ability(("Vizkopa Confessor",1),triggered).
targeted(("Vizkopa Confessor",1)).
triggers(("Vizkopa Confessor",1),enters(filter(self,anything))).
target(("Vizkopa Confessor",1),1,1,1,player(opponents)).
instruction(("Vizkopa Confessor",1),1,game,might(life)).
instruction(("Vizkopa Confessor",1),1,self,might(presence)).
instruction(("Vizkopa Confessor",1),1,slot(1),might(presence)).
instruction(("Vizkopa Confessor",1),1,game,might(cards)).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Vizkopa Guildmage").
legal("Vizkopa Guildmage").
printed_size("Vizkopa Guildmage",2,2).
mana_value("Vizkopa Guildmage",2).
cost_symbol("Vizkopa Guildmage",1,w).
cost_symbol("Vizkopa Guildmage",2,b).
identity("Vizkopa Guildmage",w).
identity("Vizkopa Guildmage",b).
printed("Vizkopa Guildmage",type(creature)).
printed("Vizkopa Guildmage",subtype(creature,"Human")).
printed("Vizkopa Guildmage",subtype(creature,"Wizard")).
printed("Vizkopa Guildmage",color(w)).
printed("Vizkopa Guildmage",color(b)).
printed("Vizkopa Guildmage",ability(("Vizkopa Guildmage",1))).
ability(("Vizkopa Guildmage",1),activated).
targeted(("Vizkopa Guildmage",1)).
lasting(("Vizkopa Guildmage",1)).
continuous(("Vizkopa Guildmage",1),1,filter(target,anything),always).
change(("Vizkopa Guildmage",1),1,add(keyword("lifelink"))).
target(("Vizkopa Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vizkopa Guildmage",1),1,slot(1),grant("lifelink")).
printed("Vizkopa Guildmage",ability(("Vizkopa Guildmage",2))).
ability(("Vizkopa Guildmage",2),activated).
instruction(("Vizkopa Guildmage",2),1,game,might(life)).

card("Vizkopa Vampire").
legal("Vizkopa Vampire").
printed_size("Vizkopa Vampire",3,1).
mana_value("Vizkopa Vampire",3).
cost_symbol("Vizkopa Vampire",1,w).
cost_symbol("Vizkopa Vampire",1,b).
identity("Vizkopa Vampire",w).
identity("Vizkopa Vampire",b).
printed("Vizkopa Vampire",type(creature)).
printed("Vizkopa Vampire",subtype(creature,"Vampire")).
printed("Vizkopa Vampire",color(w)).
printed("Vizkopa Vampire",color(b)).
printed("Vizkopa Vampire",keyword("lifelink")).

card("Vizzerdrix").
legal("Vizzerdrix").
printed_size("Vizzerdrix",6,6).
mana_value("Vizzerdrix",7).
cost_symbol("Vizzerdrix",1,u).
identity("Vizzerdrix",u).
printed("Vizzerdrix",type(creature)).
printed("Vizzerdrix",subtype(creature,"Rabbit")).
printed("Vizzerdrix",subtype(creature,"Beast")).
printed("Vizzerdrix",color(u)).

card("Vladimir and Godfrey").
printed_size("Vladimir and Godfrey",3,2).
mana_value("Vladimir and Godfrey",3).
cost_symbol("Vladimir and Godfrey",1,w).
identity("Vladimir and Godfrey",w).
printed("Vladimir and Godfrey",supertype(legendary)).
printed("Vladimir and Godfrey",type(creature)).
printed("Vladimir and Godfrey",subtype(creature,"Zombie")).
printed("Vladimir and Godfrey",subtype(creature,"Knight")).
printed("Vladimir and Godfrey",color(w)).
printed("Vladimir and Godfrey",ability(("Vladimir and Godfrey",1))).
ability(("Vladimir and Godfrey",1),activated).
lasting(("Vladimir and Godfrey",1)).
unmodelled(("Vladimir and Godfrey",1),size,filter(target,anything)).
restriction(("Vladimir and Godfrey",1),elsewhere).
restriction(("Vladimir and Godfrey",1),only_if(unknown)).

card("Vnwxt, Verbose Host").
legal("Vnwxt, Verbose Host").
printed_size("Vnwxt, Verbose Host",0,4).
mana_value("Vnwxt, Verbose Host",2).
cost_symbol("Vnwxt, Verbose Host",1,u).
identity("Vnwxt, Verbose Host",u).
printed("Vnwxt, Verbose Host",supertype(legendary)).
printed("Vnwxt, Verbose Host",type(creature)).
printed("Vnwxt, Verbose Host",subtype(creature,"Homunculus")).
printed("Vnwxt, Verbose Host",color(u)).
printed("Vnwxt, Verbose Host",keyword("start your engines")).
printed("Vnwxt, Verbose Host",ability(("Vnwxt, Verbose Host",1))).
ability(("Vnwxt, Verbose Host",1),static).
printed("Vnwxt, Verbose Host",ability(("Vnwxt, Verbose Host",2))).
ability(("Vnwxt, Verbose Host",2),static).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

