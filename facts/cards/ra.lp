% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("R&D's Secret Lair").
printed("R&D's Secret Lair",supertype(legendary)).
printed("R&D's Secret Lair",type(land)).
printed("R&D's Secret Lair",ability(("R&D's Secret Lair",1))).
ability(("R&D's Secret Lair",1),static).
printed("R&D's Secret Lair",ability(("R&D's Secret Lair",2))).
ability(("R&D's Secret Lair",2),activated).
tap_cost(("R&D's Secret Lair",2)).
adds(("R&D's Secret Lair",2),mana(c,1)).
instruction(("R&D's Secret Lair",2),1,game,might(mana)).

card("Rabanastre, Royal City").
legal("Rabanastre, Royal City").
identity("Rabanastre, Royal City",w).
identity("Rabanastre, Royal City",r).
printed("Rabanastre, Royal City",type(land)).
printed("Rabanastre, Royal City",subtype(land,"Town")).
printed("Rabanastre, Royal City",ability(("Rabanastre, Royal City",1))).
ability(("Rabanastre, Royal City",1),static).
on_entering(("Rabanastre, Royal City",1)).
instruction(("Rabanastre, Royal City",1),1,self,tap).
printed("Rabanastre, Royal City",ability(("Rabanastre, Royal City",2))).
ability(("Rabanastre, Royal City",2),activated).
tap_cost(("Rabanastre, Royal City",2)).
adds(("Rabanastre, Royal City",2),mana(or(r,w),1)).
instruction(("Rabanastre, Royal City",2),1,game,might(mana)).

card("Rabaroo Troop").
printed_size("Rabaroo Troop",3,5).
mana_value("Rabaroo Troop",5).
cost_symbol("Rabaroo Troop",1,w).
cost_symbol("Rabaroo Troop",2,w).
identity("Rabaroo Troop",w).
printed("Rabaroo Troop",type(creature)).
printed("Rabaroo Troop",subtype(creature,"Rabbit")).
printed("Rabaroo Troop",subtype(creature,"Kangaroo")).
printed("Rabaroo Troop",color(w)).
printed("Rabaroo Troop",keyword("plainscycling")).
printed("Rabaroo Troop",ability(("Rabaroo Troop",1))).
ability(("Rabaroo Troop",1),triggered).
lasting(("Rabaroo Troop",1)).
on_source(("Rabaroo Troop",1)).
continuous(("Rabaroo Troop",1),1,filter(target,anything),always).
change(("Rabaroo Troop",1),1,add(keyword("flying"))).
triggers(("Rabaroo Troop",1),enters(filter(battlefield(you),type(land)))).
instruction(("Rabaroo Troop",1),1,self,grant("flying")).
instruction(("Rabaroo Troop",1),2,players(you),gain_life(1)).
printed("Rabaroo Troop",ability(("Rabaroo Troop",2))).
ability(("Rabaroo Troop",2),activated).
cost(("Rabaroo Troop",2),give(discard,1,filter(self,anything))).
restriction(("Rabaroo Troop",2),elsewhere).

card("Rabbit").
token_card("Rabbit").
printed_size("Rabbit",1,1).
printed("Rabbit",type(creature)).
printed("Rabbit",subtype(creature,"Rabbit")).
printed("Rabbit",color(w)).

card("Rabbit Battery").
legal("Rabbit Battery").
printed_size("Rabbit Battery",1,1).
mana_value("Rabbit Battery",1).
cost_symbol("Rabbit Battery",1,r).
identity("Rabbit Battery",r).
printed("Rabbit Battery",type(artifact)).
printed("Rabbit Battery",type(creature)).
printed("Rabbit Battery",subtype(artifact,"Equipment")).
printed("Rabbit Battery",subtype(creature,"Rabbit")).
printed("Rabbit Battery",color(r)).
printed("Rabbit Battery",keyword("haste")).
printed("Rabbit Battery",keyword("reconfigure")).
printed("Rabbit Battery",ability(("Rabbit Battery",1))).
ability(("Rabbit Battery",1),static).
continuous(("Rabbit Battery",1),1,filter(attached,anything),always).
change(("Rabbit Battery",1),1,boost(1,1)).
change(("Rabbit Battery",1),1,add(keyword("haste"))).
printed("Rabbit Battery",ability(("Rabbit Battery",2))).
ability(("Rabbit Battery",2),activated).
targeted(("Rabbit Battery",2)).
target(("Rabbit Battery",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Rabbit Battery",2),1,not_source).
instruction(("Rabbit Battery",2),1,slot(1),attach).
printed("Rabbit Battery",ability(("Rabbit Battery",3))).
ability(("Rabbit Battery",3),activated).
restriction(("Rabbit Battery",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Rabbit Battery",3),1,all,might(traits)).
instruction(("Rabbit Battery",3),1,all,might(size)).
instruction(("Rabbit Battery",3),1,all,might(presence)).
printed("Rabbit Battery",ability(("Rabbit Battery",4))).
ability(("Rabbit Battery",4),static).
continuous(("Rabbit Battery",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Rabbit Battery",4),1,remove(type(creature))).

card("Rabbit Response").
legal("Rabbit Response").
mana_value("Rabbit Response",4).
cost_symbol("Rabbit Response",1,w).
cost_symbol("Rabbit Response",2,w).
identity("Rabbit Response",w).
printed("Rabbit Response",type(instant)).
printed("Rabbit Response",color(w)).
printed("Rabbit Response",ability(("Rabbit Response",1))).
ability(("Rabbit Response",1),spell).
lasting(("Rabbit Response",1)).
continuous(("Rabbit Response",1),1,filter(battlefield(you),type(creature)),always).
change(("Rabbit Response",1),1,boost(2,1)).
instruction(("Rabbit Response",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).

card("Rabble-Rouser").
legal("Rabble-Rouser").
printed_size("Rabble-Rouser",1,1).
mana_value("Rabble-Rouser",4).
cost_symbol("Rabble-Rouser",1,r).
identity("Rabble-Rouser",r).
printed("Rabble-Rouser",type(creature)).
printed("Rabble-Rouser",subtype(creature,"Goblin")).
printed("Rabble-Rouser",subtype(creature,"Shaman")).
printed("Rabble-Rouser",color(r)).
printed("Rabble-Rouser",keyword("bloodthirst")).
printed("Rabble-Rouser",ability(("Rabble-Rouser",1))).
ability(("Rabble-Rouser",1),activated).
tap_cost(("Rabble-Rouser",1)).
lasting(("Rabble-Rouser",1)).
unmodelled(("Rabble-Rouser",1),size,filter(only(battlefield(everyone),attacking),type(creature))).
instruction(("Rabble-Rouser",1),1,all,might(brief(size))).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Rabble Rousing").
legal("Rabble Rousing").
mana_value("Rabble Rousing",5).
cost_symbol("Rabble Rousing",1,w).
identity("Rabble Rousing",w).
printed("Rabble Rousing",type(enchantment)).
printed("Rabble Rousing",color(w)).
printed("Rabble Rousing",keyword("hideaway")).
printed("Rabble Rousing",ability(("Rabble Rousing",1))).
ability(("Rabble Rousing",1),triggered).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Rabid Attack").
mana_value("Rabid Attack",2).
cost_symbol("Rabid Attack",1,b).
identity("Rabid Attack",b).
printed("Rabid Attack",type(instant)).
printed("Rabid Attack",color(b)).
printed("Rabid Attack",ability(("Rabid Attack",1))).
ability(("Rabid Attack",1),spell).
targeted(("Rabid Attack",1)).
lasting(("Rabid Attack",1)).
ability(("Rabid Attack",2),triggered).
triggers(("Rabid Attack",2),dies(filter(self,anything))).
instruction(("Rabid Attack",2),1,game,draw).
continuous(("Rabid Attack",1),1,filter(target,anything),always).
change(("Rabid Attack",1),1,boost(1,0)).
change(("Rabid Attack",1),1,add(ability(("Rabid Attack",2)))).
target(("Rabid Attack",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rabid Attack",1),1,slot(1),might(brief(size))).
instruction(("Rabid Attack",1),1,slot(1),might(brief(traits))).

card("Rabid Bite").
legal("Rabid Bite").
mana_value("Rabid Bite",2).
cost_symbol("Rabid Bite",1,g).
identity("Rabid Bite",g).
printed("Rabid Bite",type(sorcery)).
printed("Rabid Bite",color(g)).
printed("Rabid Bite",ability(("Rabid Bite",1))).
ability(("Rabid Bite",1),spell).
targeted(("Rabid Bite",1)).
target(("Rabid Bite",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Rabid Bite",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Rabid Bite",1),1,slot(1),might(damage)).
instruction(("Rabid Bite",1),1,slot(2),might(damage)).
instruction(("Rabid Bite",1),1,game,might(life)).

card("Rabid Bloodsucker").
legal("Rabid Bloodsucker").
printed_size("Rabid Bloodsucker",3,2).
mana_value("Rabid Bloodsucker",5).
cost_symbol("Rabid Bloodsucker",1,b).
identity("Rabid Bloodsucker",b).
printed("Rabid Bloodsucker",type(creature)).
printed("Rabid Bloodsucker",subtype(creature,"Vampire")).
printed("Rabid Bloodsucker",color(b)).
printed("Rabid Bloodsucker",keyword("flying")).
printed("Rabid Bloodsucker",ability(("Rabid Bloodsucker",1))).
ability(("Rabid Bloodsucker",1),triggered).
triggers(("Rabid Bloodsucker",1),enters(filter(self,anything))).
instruction(("Rabid Bloodsucker",1),1,players(everyone),lose_life(2)).

card("Rabid Elephant").
legal("Rabid Elephant").
printed_size("Rabid Elephant",3,4).
mana_value("Rabid Elephant",5).
cost_symbol("Rabid Elephant",1,g).
identity("Rabid Elephant",g).
printed("Rabid Elephant",type(creature)).
printed("Rabid Elephant",subtype(creature,"Elephant")).
printed("Rabid Elephant",color(g)).
printed("Rabid Elephant",ability(("Rabid Elephant",1))).
ability(("Rabid Elephant",1),triggered).
lasting(("Rabid Elephant",1)).
on_source(("Rabid Elephant",1)).
unmodelled(("Rabid Elephant",1),size,filter(target,anything)).

card("Rabid Gnaw").
legal("Rabid Gnaw").
mana_value("Rabid Gnaw",2).
cost_symbol("Rabid Gnaw",1,r).
identity("Rabid Gnaw",r).
printed("Rabid Gnaw",type(instant)).
printed("Rabid Gnaw",color(r)).
printed("Rabid Gnaw",ability(("Rabid Gnaw",1))).
ability(("Rabid Gnaw",1),spell).
targeted(("Rabid Gnaw",1)).
lasting(("Rabid Gnaw",1)).
continuous(("Rabid Gnaw",1),1,filter(target,anything),always).
change(("Rabid Gnaw",1),1,boost(1,0)).
target(("Rabid Gnaw",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Rabid Gnaw",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Rabid Gnaw",1),1,slot(1),boost(1,0)).
instruction(("Rabid Gnaw",1),2,slot(2),might(damage)).
instruction(("Rabid Gnaw",1),2,game,might(life)).

card("Rabid Rats").
legal("Rabid Rats").
printed_size("Rabid Rats",1,1).
mana_value("Rabid Rats",2).
cost_symbol("Rabid Rats",1,b).
identity("Rabid Rats",b).
printed("Rabid Rats",type(creature)).
printed("Rabid Rats",subtype(creature,"Rat")).
printed("Rabid Rats",color(b)).
printed("Rabid Rats",ability(("Rabid Rats",1))).
ability(("Rabid Rats",1),activated).
tap_cost(("Rabid Rats",1)).
targeted(("Rabid Rats",1)).
lasting(("Rabid Rats",1)).
continuous(("Rabid Rats",1),1,filter(target,anything),always).
change(("Rabid Rats",1),1,boost(-1,-1)).
target(("Rabid Rats",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Rabid Rats",1),1,slot(1),boost(-1,-1)).

card("Rabid Wolverines").
legal("Rabid Wolverines").
printed_size("Rabid Wolverines",4,4).
mana_value("Rabid Wolverines",5).
cost_symbol("Rabid Wolverines",1,g).
cost_symbol("Rabid Wolverines",2,g).
identity("Rabid Wolverines",g).
printed("Rabid Wolverines",type(creature)).
printed("Rabid Wolverines",subtype(creature,"Wolverine")).
printed("Rabid Wolverines",color(g)).
printed("Rabid Wolverines",ability(("Rabid Wolverines",1))).
ability(("Rabid Wolverines",1),triggered).
lasting(("Rabid Wolverines",1)).
on_source(("Rabid Wolverines",1)).
continuous(("Rabid Wolverines",1),1,filter(target,anything),always).
change(("Rabid Wolverines",1),1,boost(1,1)).

card("Rabid Wombat").
legal("Rabid Wombat").
printed_size("Rabid Wombat",0,1).
mana_value("Rabid Wombat",4).
cost_symbol("Rabid Wombat",1,g).
cost_symbol("Rabid Wombat",2,g).
identity("Rabid Wombat",g).
printed("Rabid Wombat",type(creature)).
printed("Rabid Wombat",subtype(creature,"Wombat")).
printed("Rabid Wombat",color(g)).
printed("Rabid Wombat",keyword("vigilance")).
printed("Rabid Wombat",ability(("Rabid Wombat",1))).
ability(("Rabid Wombat",1),static).
continuous(("Rabid Wombat",1),1,filter(self,anything),always).
change(("Rabid Wombat",1),1,boost(product(2,count(filter(attachments,subtype(enchantment,"Aura")))),product(2,count(filter(attachments,subtype(enchantment,"Aura")))))).

card("Raccoon").
token_card("Raccoon").
printed_size("Raccoon",3,3).
printed("Raccoon",type(creature)).
printed("Raccoon",subtype(creature,"Raccoon")).
printed("Raccoon",color(g)).

card("Raccoon Rallier").
legal("Raccoon Rallier").
printed_size("Raccoon Rallier",2,2).
mana_value("Raccoon Rallier",2).
cost_symbol("Raccoon Rallier",1,r).
identity("Raccoon Rallier",r).
printed("Raccoon Rallier",type(creature)).
printed("Raccoon Rallier",subtype(creature,"Raccoon")).
printed("Raccoon Rallier",subtype(creature,"Bard")).
printed("Raccoon Rallier",color(r)).
printed("Raccoon Rallier",ability(("Raccoon Rallier",1))).
ability(("Raccoon Rallier",1),activated).
tap_cost(("Raccoon Rallier",1)).
targeted(("Raccoon Rallier",1)).
lasting(("Raccoon Rallier",1)).
continuous(("Raccoon Rallier",1),1,filter(target,anything),always).
change(("Raccoon Rallier",1),1,add(keyword("haste"))).
target(("Raccoon Rallier",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Raccoon Rallier",1),1,slot(1),grant("haste")).

card("Racecourse Fury").
legal("Racecourse Fury").
mana_value("Racecourse Fury",1).
cost_symbol("Racecourse Fury",1,r).
identity("Racecourse Fury",r).
printed("Racecourse Fury",type(enchantment)).
printed("Racecourse Fury",subtype(enchantment,"Aura")).
printed("Racecourse Fury",color(r)).
printed("Racecourse Fury",keyword("enchant")).
printed("Racecourse Fury",ability(("Racecourse Fury",1))).
ability(("Racecourse Fury",1),static).
enchants(("Racecourse Fury",1)).
target(("Racecourse Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Racecourse Fury",ability(("Racecourse Fury",2))).
ability(("Racecourse Fury",2),static).
ability(("Racecourse Fury",3),activated).
tap_cost(("Racecourse Fury",3)).
targeted(("Racecourse Fury",3)).
lasting(("Racecourse Fury",3)).
continuous(("Racecourse Fury",3),1,filter(target,anything),always).
change(("Racecourse Fury",3),1,add(keyword("haste"))).
target(("Racecourse Fury",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Racecourse Fury",3),1,slot(1),grant("haste")).
continuous(("Racecourse Fury",2),1,filter(attached,anything),always).
change(("Racecourse Fury",2),1,add(ability(("Racecourse Fury",3)))).

card("Racers' Ring").
legal("Racers' Ring").
identity("Racers' Ring",r).
identity("Racers' Ring",g).
printed("Racers' Ring",type(land)).
printed("Racers' Ring",ability(("Racers' Ring",1))).
ability(("Racers' Ring",1),static).
on_entering(("Racers' Ring",1)).
instruction(("Racers' Ring",1),1,self,tap).
printed("Racers' Ring",ability(("Racers' Ring",2))).
ability(("Racers' Ring",2),activated).
tap_cost(("Racers' Ring",2)).
adds(("Racers' Ring",2),mana(or(r,g),1)).
instruction(("Racers' Ring",2),1,game,might(mana)).
printed("Racers' Ring",ability(("Racers' Ring",3))).
ability(("Racers' Ring",3),activated).
tap_cost(("Racers' Ring",3)).
cost(("Racers' Ring",3),give(sacrifice,1,filter(self,anything))).
instruction(("Racers' Ring",3),1,game,draw).

card("Racers' Scoreboard").
legal("Racers' Scoreboard").
mana_value("Racers' Scoreboard",4).
printed("Racers' Scoreboard",type(artifact)).
printed("Racers' Scoreboard",keyword("start your engines")).
printed("Racers' Scoreboard",ability(("Racers' Scoreboard",1))).
ability(("Racers' Scoreboard",1),triggered).
triggers(("Racers' Scoreboard",1),enters(filter(self,anything))).
instruction(("Racers' Scoreboard",1),1,game,draw).
instruction(("Racers' Scoreboard",1),2,game,might(cards)).
printed("Racers' Scoreboard",ability(("Racers' Scoreboard",2))).
ability(("Racers' Scoreboard",2),static).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Rack and Ruin").
legal("Rack and Ruin").
mana_value("Rack and Ruin",3).
cost_symbol("Rack and Ruin",1,r).
identity("Rack and Ruin",r).
printed("Rack and Ruin",type(instant)).
printed("Rack and Ruin",color(r)).
printed("Rack and Ruin",ability(("Rack and Ruin",1))).
ability(("Rack and Ruin",1),spell).
targeted(("Rack and Ruin",1)).
target(("Rack and Ruin",1),1,2,2,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Rack and Ruin",1),1,slot(1),move(destroy)).

card("Racketeer Boss").
printed_size("Racketeer Boss",3,2).
mana_value("Racketeer Boss",2).
cost_symbol("Racketeer Boss",1,r).
cost_symbol("Racketeer Boss",2,g).
identity("Racketeer Boss",r).
identity("Racketeer Boss",g).
printed("Racketeer Boss",type(creature)).
printed("Racketeer Boss",subtype(creature,"Cat")).
printed("Racketeer Boss",subtype(creature,"Warrior")).
printed("Racketeer Boss",color(r)).
printed("Racketeer Boss",color(g)).
printed("Racketeer Boss",ability(("Racketeer Boss",1))).
ability(("Racketeer Boss",1),triggered).
lasting(("Racketeer Boss",1)).
unmodelled(("Racketeer Boss",1),nonmana_abilities,filter(target,anything)).
triggers(("Racketeer Boss",1),enters(filter(self,anything))).
instruction(("Racketeer Boss",1),1,self,might(traits)).
instruction(("Racketeer Boss",1),1,all,might(traits)).

card("Rackling").
legal("Rackling").
printed_size("Rackling",2,2).
mana_value("Rackling",4).
printed("Rackling",type(artifact)).
printed("Rackling",type(creature)).
printed("Rackling",subtype(creature,"Phyrexian")).
printed("Rackling",subtype(creature,"Construct")).
printed("Rackling",ability(("Rackling",1))).
ability(("Rackling",1),triggered).
may_trigger(("Rackling",1),turn_begins(opponents)).
instruction(("Rackling",1),1,self,might(damage)).
instruction(("Rackling",1),1,game,might(life)).

card("Rad Rascal").
legal("Rad Rascal").
printed_size("Rad Rascal",3,3).
mana_value("Rad Rascal",4).
cost_symbol("Rad Rascal",1,r).
identity("Rad Rascal",r).
printed("Rad Rascal",type(creature)).
printed("Rad Rascal",subtype(creature,"Devil")).
printed("Rad Rascal",subtype(creature,"Employee")).
printed("Rad Rascal",color(r)).
printed("Rad Rascal",ability(("Rad Rascal",1))).
ability(("Rad Rascal",1),triggered).
triggers(("Rad Rascal",1),enters(filter(self,anything))).
instruction(("Rad Rascal",1),1,future,might(anything)).

card("Radagast the Brown").
legal("Radagast the Brown").
printed_size("Radagast the Brown",2,5).
mana_value("Radagast the Brown",4).
cost_symbol("Radagast the Brown",1,g).
cost_symbol("Radagast the Brown",2,g).
identity("Radagast the Brown",g).
printed("Radagast the Brown",supertype(legendary)).
printed("Radagast the Brown",type(creature)).
printed("Radagast the Brown",subtype(creature,"Avatar")).
printed("Radagast the Brown",subtype(creature,"Wizard")).
printed("Radagast the Brown",color(g)).
printed("Radagast the Brown",ability(("Radagast the Brown",1))).
ability(("Radagast the Brown",1),triggered).
triggers(("Radagast the Brown",1),enters(filter(self,anything))).
triggers(("Radagast the Brown",1),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Radagast the Brown",1),1,all,might(presence)).
instruction(("Radagast the Brown",1),1,game,might(cards)).

card("Radagast, Wizard of Wilds").
legal("Radagast, Wizard of Wilds").
printed_size("Radagast, Wizard of Wilds",3,5).
mana_value("Radagast, Wizard of Wilds",4).
cost_symbol("Radagast, Wizard of Wilds",1,g).
cost_symbol("Radagast, Wizard of Wilds",2,u).
identity("Radagast, Wizard of Wilds",u).
identity("Radagast, Wizard of Wilds",g).
printed("Radagast, Wizard of Wilds",supertype(legendary)).
printed("Radagast, Wizard of Wilds",type(creature)).
printed("Radagast, Wizard of Wilds",subtype(creature,"Avatar")).
printed("Radagast, Wizard of Wilds",subtype(creature,"Wizard")).
printed("Radagast, Wizard of Wilds",color(u)).
printed("Radagast, Wizard of Wilds",color(g)).
printed("Radagast, Wizard of Wilds",keyword("ward")).
printed("Radagast, Wizard of Wilds",ability(("Radagast, Wizard of Wilds",1))).
ability(("Radagast, Wizard of Wilds",1),static).
continuous(("Radagast, Wizard of Wilds",1),1,filter(battlefield(you),either(subtype(creature,"Beast"),subtype(creature,"Bird"))),always).
change(("Radagast, Wizard of Wilds",1),1,add(keyword("ward"))).
printed("Radagast, Wizard of Wilds",ability(("Radagast, Wizard of Wilds",2))).
ability(("Radagast, Wizard of Wilds",2),triggered).
may_trigger(("Radagast, Wizard of Wilds",2),cast(you,filter(self,anything))).
instruction(("Radagast, Wizard of Wilds",2),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Raddic, Tal Zealot").
printed_size("Raddic, Tal Zealot",4,4).
mana_value("Raddic, Tal Zealot",4).
cost_symbol("Raddic, Tal Zealot",1,w).
cost_symbol("Raddic, Tal Zealot",2,b).
identity("Raddic, Tal Zealot",w).
identity("Raddic, Tal Zealot",b).
printed("Raddic, Tal Zealot",supertype(legendary)).
printed("Raddic, Tal Zealot",type(creature)).
printed("Raddic, Tal Zealot",subtype(creature,"Human")).
printed("Raddic, Tal Zealot",subtype(creature,"Knight")).
printed("Raddic, Tal Zealot",color(w)).
printed("Raddic, Tal Zealot",color(b)).
printed("Raddic, Tal Zealot",keyword("hexproof from white")).
printed("Raddic, Tal Zealot",keyword("hexproof from black")).
printed("Raddic, Tal Zealot",ability(("Raddic, Tal Zealot",1))).
ability(("Raddic, Tal Zealot",1),triggered).
may_trigger(("Raddic, Tal Zealot",1),effect).
instruction(("Raddic, Tal Zealot",1),1,future,might(anything)).
shield(keyword("hexproof from white"),hexproof,filter(self,color(w))).
shield(keyword("hexproof from black"),hexproof,filter(self,color(b))).

card("Radha, Coalition Warlord").
legal("Radha, Coalition Warlord").
printed_size("Radha, Coalition Warlord",3,3).
mana_value("Radha, Coalition Warlord",4).
cost_symbol("Radha, Coalition Warlord",1,r).
cost_symbol("Radha, Coalition Warlord",2,g).
identity("Radha, Coalition Warlord",r).
identity("Radha, Coalition Warlord",g).
printed("Radha, Coalition Warlord",supertype(legendary)).
printed("Radha, Coalition Warlord",type(creature)).
printed("Radha, Coalition Warlord",subtype(creature,"Elf")).
printed("Radha, Coalition Warlord",subtype(creature,"Warrior")).
printed("Radha, Coalition Warlord",color(r)).
printed("Radha, Coalition Warlord",color(g)).
printed("Radha, Coalition Warlord",ability(("Radha, Coalition Warlord",1))).
ability(("Radha, Coalition Warlord",1),triggered).
targeted(("Radha, Coalition Warlord",1)).
lasting(("Radha, Coalition Warlord",1)).
unmodelled(("Radha, Coalition Warlord",1),size,filter(target,anything)).
triggers(("Radha, Coalition Warlord",1),taps(filter(self,anything))).
target(("Radha, Coalition Warlord",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Radha, Coalition Warlord",1),1,not_source).
instruction(("Radha, Coalition Warlord",1),1,slot(1),might(brief(size))).
other_trigger(("Radha, Coalition Warlord",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Radha, Coalition Warlord",1),1,other).

card("Radha, Heart of Keld").
legal("Radha, Heart of Keld").
printed_size("Radha, Heart of Keld",3,3).
mana_value("Radha, Heart of Keld",3).
cost_symbol("Radha, Heart of Keld",1,r).
cost_symbol("Radha, Heart of Keld",2,g).
identity("Radha, Heart of Keld",r).
identity("Radha, Heart of Keld",g).
printed("Radha, Heart of Keld",supertype(legendary)).
printed("Radha, Heart of Keld",type(creature)).
printed("Radha, Heart of Keld",subtype(creature,"Elf")).
printed("Radha, Heart of Keld",subtype(creature,"Warrior")).
printed("Radha, Heart of Keld",color(r)).
printed("Radha, Heart of Keld",color(g)).
printed("Radha, Heart of Keld",ability(("Radha, Heart of Keld",1))).
ability(("Radha, Heart of Keld",1),static).
continuous(("Radha, Heart of Keld",1),1,filter(self,anything),your_turn).
change(("Radha, Heart of Keld",1),1,add(keyword("first strike"))).
printed("Radha, Heart of Keld",ability(("Radha, Heart of Keld",2))).
ability(("Radha, Heart of Keld",2),static).
printed("Radha, Heart of Keld",ability(("Radha, Heart of Keld",3))).
ability(("Radha, Heart of Keld",3),activated).
lasting(("Radha, Heart of Keld",3)).
on_source(("Radha, Heart of Keld",3)).
unmodelled(("Radha, Heart of Keld",3),size,filter(target,anything)).
instruction(("Radha, Heart of Keld",3),1,self,might(brief(size))).

card("Radha, Heir to Keld").
legal("Radha, Heir to Keld").
printed_size("Radha, Heir to Keld",2,2).
mana_value("Radha, Heir to Keld",2).
cost_symbol("Radha, Heir to Keld",1,r).
cost_symbol("Radha, Heir to Keld",2,g).
identity("Radha, Heir to Keld",r).
identity("Radha, Heir to Keld",g).
printed("Radha, Heir to Keld",supertype(legendary)).
printed("Radha, Heir to Keld",type(creature)).
printed("Radha, Heir to Keld",subtype(creature,"Elf")).
printed("Radha, Heir to Keld",subtype(creature,"Warrior")).
printed("Radha, Heir to Keld",color(r)).
printed("Radha, Heir to Keld",color(g)).
printed("Radha, Heir to Keld",ability(("Radha, Heir to Keld",1))).
ability(("Radha, Heir to Keld",1),triggered).
adds(("Radha, Heir to Keld",1),choose(mana(r,2),nothing)).
printed("Radha, Heir to Keld",ability(("Radha, Heir to Keld",2))).
ability(("Radha, Heir to Keld",2),activated).
tap_cost(("Radha, Heir to Keld",2)).
adds(("Radha, Heir to Keld",2),mana(g,1)).
instruction(("Radha, Heir to Keld",2),1,game,might(mana)).

card("Radha's Firebrand").
legal("Radha's Firebrand").
printed_size("Radha's Firebrand",3,1).
mana_value("Radha's Firebrand",2).
cost_symbol("Radha's Firebrand",1,r).
identity("Radha's Firebrand",r).
printed("Radha's Firebrand",type(creature)).
printed("Radha's Firebrand",subtype(creature,"Human")).
printed("Radha's Firebrand",subtype(creature,"Warrior")).
printed("Radha's Firebrand",color(r)).
printed("Radha's Firebrand",ability(("Radha's Firebrand",1))).
ability(("Radha's Firebrand",1),triggered).
targeted(("Radha's Firebrand",1)).
printed("Radha's Firebrand",ability(("Radha's Firebrand",2))).
ability(("Radha's Firebrand",2),activated).
lasting(("Radha's Firebrand",2)).
on_source(("Radha's Firebrand",2)).
continuous(("Radha's Firebrand",2),1,filter(target,anything),always).
change(("Radha's Firebrand",2),1,boost(2,2)).
restriction(("Radha's Firebrand",2),each_turn(1)).
instruction(("Radha's Firebrand",2),1,self,boost(2,2)).

card("Radiant, Archangel").
legal("Radiant, Archangel").
printed_size("Radiant, Archangel",3,3).
mana_value("Radiant, Archangel",5).
cost_symbol("Radiant, Archangel",1,w).
cost_symbol("Radiant, Archangel",2,w).
identity("Radiant, Archangel",w).
printed("Radiant, Archangel",supertype(legendary)).
printed("Radiant, Archangel",type(creature)).
printed("Radiant, Archangel",subtype(creature,"Angel")).
printed("Radiant, Archangel",color(w)).
printed("Radiant, Archangel",keyword("flying")).
printed("Radiant, Archangel",keyword("vigilance")).
printed("Radiant, Archangel",ability(("Radiant, Archangel",1))).
ability(("Radiant, Archangel",1),static).
continuous(("Radiant, Archangel",1),1,filter(self,anything),always).
change(("Radiant, Archangel",1),1,boost(count(filter(except(battlefield(everyone),self),both(type(creature),keyword("flying")))),count(filter(except(battlefield(everyone),self),both(type(creature),keyword("flying")))))).

card("Radiant Destiny").
legal("Radiant Destiny").
mana_value("Radiant Destiny",3).
cost_symbol("Radiant Destiny",1,w).
identity("Radiant Destiny",w).
printed("Radiant Destiny",type(enchantment)).
printed("Radiant Destiny",color(w)).
printed("Radiant Destiny",keyword("ascend")).
choice("Radiant Destiny",type,creature_types).
printed("Radiant Destiny",ability(("Radiant Destiny",1))).
ability(("Radiant Destiny",1),static).
printed("Radiant Destiny",ability(("Radiant Destiny",2))).
ability(("Radiant Destiny",2),static).
continuous(("Radiant Destiny",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Radiant Destiny",2),1,boost(1,1)).
continuous(("Radiant Destiny",2),2,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10))).
change(("Radiant Destiny",2),2,add(keyword("vigilance"))).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Radiant Epicure").
legal("Radiant Epicure").
printed_size("Radiant Epicure",5,5).
mana_value("Radiant Epicure",5).
cost_symbol("Radiant Epicure",1,b).
identity("Radiant Epicure",b).
printed("Radiant Epicure",type(creature)).
printed("Radiant Epicure",subtype(creature,"Vampire")).
printed("Radiant Epicure",subtype(creature,"Wizard")).
printed("Radiant Epicure",color(b)).
printed("Radiant Epicure",ability(("Radiant Epicure",1))).
ability(("Radiant Epicure",1),triggered).
triggers(("Radiant Epicure",1),enters(filter(self,anything))).
instruction(("Radiant Epicure",1),1,game,might(life)).

card("Radiant Essence").
legal("Radiant Essence").
printed_size("Radiant Essence",2,3).
mana_value("Radiant Essence",3).
cost_symbol("Radiant Essence",1,g).
cost_symbol("Radiant Essence",2,w).
identity("Radiant Essence",w).
identity("Radiant Essence",g).
printed("Radiant Essence",type(creature)).
printed("Radiant Essence",subtype(creature,"Spirit")).
printed("Radiant Essence",color(w)).
printed("Radiant Essence",color(g)).
printed("Radiant Essence",ability(("Radiant Essence",1))).
ability(("Radiant Essence",1),static).
continuous(("Radiant Essence",1),1,filter(self,anything),exists(filter(battlefield(opponents),color(b)))).
change(("Radiant Essence",1),1,boost(1,2)).

card("Radiant Flames").
legal("Radiant Flames").
mana_value("Radiant Flames",3).
cost_symbol("Radiant Flames",1,r).
identity("Radiant Flames",r).
printed("Radiant Flames",type(sorcery)).
printed("Radiant Flames",color(r)).
printed("Radiant Flames",ability(("Radiant Flames",1))).
ability(("Radiant Flames",1),spell).
instruction(("Radiant Flames",1),1,all,might(damage)).
instruction(("Radiant Flames",1),1,game,might(life)).

card("Radiant Fountain").
legal("Radiant Fountain").
printed("Radiant Fountain",type(land)).
printed("Radiant Fountain",ability(("Radiant Fountain",1))).
ability(("Radiant Fountain",1),triggered).
triggers(("Radiant Fountain",1),enters(filter(self,anything))).
instruction(("Radiant Fountain",1),1,players(you),gain_life(2)).
printed("Radiant Fountain",ability(("Radiant Fountain",2))).
ability(("Radiant Fountain",2),activated).
tap_cost(("Radiant Fountain",2)).
adds(("Radiant Fountain",2),mana(c,1)).
instruction(("Radiant Fountain",2),1,game,might(mana)).

card("Radiant Grace").
legal("Radiant Grace").
mana_value("Radiant Grace",1).
cost_symbol("Radiant Grace",1,w).
identity("Radiant Grace",w).
printed("Radiant Grace",type(enchantment)).
printed("Radiant Grace",subtype(enchantment,"Aura")).
printed("Radiant Grace",color(w)).
printed("Radiant Grace",keyword("enchant")).
printed("Radiant Grace",ability(("Radiant Grace",1))).
ability(("Radiant Grace",1),static).
enchants(("Radiant Grace",1)).
target(("Radiant Grace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Radiant Grace",ability(("Radiant Grace",2))).
ability(("Radiant Grace",2),static).
continuous(("Radiant Grace",2),1,filter(attached,anything),always).
change(("Radiant Grace",2),1,boost(1,0)).
change(("Radiant Grace",2),1,add(keyword("vigilance"))).
printed("Radiant Grace",ability(("Radiant Grace",3))).
ability(("Radiant Grace",3),triggered).
targeted(("Radiant Grace",3)).
triggers(("Radiant Grace",3),dies(filter(attached,anything))).
target(("Radiant Grace",3),1,1,1,player(opponents)).
instruction(("Radiant Grace",3),1,future,might(anything)).
face_of("Radiant Grace","Radiant Grace // Radiant Restraints",1).

card("Radiant Grove").
legal("Radiant Grove").
identity("Radiant Grove",w).
identity("Radiant Grove",g).
printed("Radiant Grove",type(land)).
printed("Radiant Grove",subtype(land,"Forest")).
printed("Radiant Grove",subtype(land,"Plains")).
printed("Radiant Grove",ability(("Radiant Grove",1))).
ability(("Radiant Grove",1),static).
on_entering(("Radiant Grove",1)).
instruction(("Radiant Grove",1),1,self,tap).

card("Radiant Kavu").
legal("Radiant Kavu").
printed_size("Radiant Kavu",3,3).
mana_value("Radiant Kavu",3).
cost_symbol("Radiant Kavu",1,r).
cost_symbol("Radiant Kavu",2,g).
cost_symbol("Radiant Kavu",3,w).
identity("Radiant Kavu",w).
identity("Radiant Kavu",r).
identity("Radiant Kavu",g).
printed("Radiant Kavu",type(creature)).
printed("Radiant Kavu",subtype(creature,"Kavu")).
printed("Radiant Kavu",color(w)).
printed("Radiant Kavu",color(r)).
printed("Radiant Kavu",color(g)).
printed("Radiant Kavu",ability(("Radiant Kavu",1))).
ability(("Radiant Kavu",1),activated).
instruction(("Radiant Kavu",1),1,future,might(shield)).

card("Radiant Lotus").
legal("Radiant Lotus").
mana_value("Radiant Lotus",6).
printed("Radiant Lotus",type(artifact)).
printed("Radiant Lotus",ability(("Radiant Lotus",1))).
ability(("Radiant Lotus",1),activated).
tap_cost(("Radiant Lotus",1)).
targeted(("Radiant Lotus",1)).
adds(("Radiant Lotus",1),mana(any_color,product(3,paid(up_to(count(filter(battlefield(you),type(artifact)))))))).
cost(("Radiant Lotus",1),unknown).
target(("Radiant Lotus",1),1,1,1,player(everyone)).
instruction(("Radiant Lotus",1),1,game,might(mana)).
receiver(("Radiant Lotus",1),any_player).

card("Radiant Performer").
legal("Radiant Performer").
printed_size("Radiant Performer",2,2).
mana_value("Radiant Performer",5).
cost_symbol("Radiant Performer",1,r).
cost_symbol("Radiant Performer",2,r).
identity("Radiant Performer",r).
printed("Radiant Performer",type(creature)).
printed("Radiant Performer",subtype(creature,"Human")).
printed("Radiant Performer",subtype(creature,"Wizard")).
printed("Radiant Performer",color(r)).
printed("Radiant Performer",keyword("flash")).
printed("Radiant Performer",ability(("Radiant Performer",1))).
ability(("Radiant Performer",1),triggered).
targeted(("Radiant Performer",1)).
triggers(("Radiant Performer",1),enters(filter(self,anything))).
triggers_if(("Radiant Performer",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
target(("Radiant Performer",1),1,1,1,unknown).
instruction(("Radiant Performer",1),1,future,might(anything)).

card("Radiant Purge").
legal("Radiant Purge").
mana_value("Radiant Purge",2).
cost_symbol("Radiant Purge",1,w).
identity("Radiant Purge",w).
printed("Radiant Purge",type(instant)).
printed("Radiant Purge",color(w)).
printed("Radiant Purge",ability(("Radiant Purge",1))).
ability(("Radiant Purge",1),spell).
targeted(("Radiant Purge",1)).
target(("Radiant Purge",1),1,1,1,permanent(filter(battlefield(everyone),either(both(at_least(color_count,2),type(creature)),both(at_least(color_count,2),type(enchantment)))))).
instruction(("Radiant Purge",1),1,slot(1),move(exile)).

card("Radiant Restraints").
legal("Radiant Restraints").
mana_value("Radiant Restraints",1).
costless("Radiant Restraints").
identity("Radiant Restraints",w).
printed("Radiant Restraints",type(enchantment)).
printed("Radiant Restraints",subtype(enchantment,"Aura")).
printed("Radiant Restraints",subtype(enchantment,"Curse")).
printed("Radiant Restraints",color(w)).
printed("Radiant Restraints",keyword("enchant")).
printed("Radiant Restraints",ability(("Radiant Restraints",1))).
ability(("Radiant Restraints",1),static).
enchants(("Radiant Restraints",1)).
target(("Radiant Restraints",1),1,1,1,player(everyone)).
printed("Radiant Restraints",ability(("Radiant Restraints",2))).
ability(("Radiant Restraints",2),static).
governs(("Radiant Restraints",2),enters_tapped,filter(battlefield(attached_player),type(creature)),always).
face_of("Radiant Restraints","Radiant Grace // Radiant Restraints",2).

card("Radiant Scrollwielder").
legal("Radiant Scrollwielder").
printed_size("Radiant Scrollwielder",2,4).
mana_value("Radiant Scrollwielder",4).
cost_symbol("Radiant Scrollwielder",1,r).
cost_symbol("Radiant Scrollwielder",2,w).
identity("Radiant Scrollwielder",w).
identity("Radiant Scrollwielder",r).
printed("Radiant Scrollwielder",type(creature)).
printed("Radiant Scrollwielder",subtype(creature,"Dwarf")).
printed("Radiant Scrollwielder",subtype(creature,"Cleric")).
printed("Radiant Scrollwielder",color(w)).
printed("Radiant Scrollwielder",color(r)).
printed("Radiant Scrollwielder",ability(("Radiant Scrollwielder",1))).
ability(("Radiant Scrollwielder",1),static).
printed("Radiant Scrollwielder",ability(("Radiant Scrollwielder",2))).
ability(("Radiant Scrollwielder",2),triggered).
may_trigger(("Radiant Scrollwielder",2),turn_begins(you)).
instruction(("Radiant Scrollwielder",2),1,future,might(anything)).

card("Radiant, Serra Archangel").
legal("Radiant, Serra Archangel").
printed_size("Radiant, Serra Archangel",6,4).
mana_value("Radiant, Serra Archangel",7).
cost_symbol("Radiant, Serra Archangel",1,w).
identity("Radiant, Serra Archangel",w).
printed("Radiant, Serra Archangel",supertype(legendary)).
printed("Radiant, Serra Archangel",type(creature)).
printed("Radiant, Serra Archangel",subtype(creature,"Angel")).
printed("Radiant, Serra Archangel",color(w)).
printed("Radiant, Serra Archangel",keyword("flying")).
printed("Radiant, Serra Archangel",keyword("partner")).
printed("Radiant, Serra Archangel",ability(("Radiant, Serra Archangel",1))).
ability(("Radiant, Serra Archangel",1),activated).
lasting(("Radiant, Serra Archangel",1)).
on_source(("Radiant, Serra Archangel",1)).
continuous(("Radiant, Serra Archangel",1),1,filter(target,anything),always).
change(("Radiant, Serra Archangel",1),1,add(keyword("protection from the color of your choice"))).
cost(("Radiant, Serra Archangel",1),give(tap,1,filter(except(battlefield(you),self),both(type(creature),keyword("flying"))))).
instruction(("Radiant, Serra Archangel",1),1,self,might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Radiant Smite").
mana_value("Radiant Smite",2).
cost_symbol("Radiant Smite",1,w).
identity("Radiant Smite",w).
printed("Radiant Smite",type(instant)).
printed("Radiant Smite",color(w)).
printed("Radiant Smite",keyword("cycling")).
printed("Radiant Smite",ability(("Radiant Smite",1))).
ability(("Radiant Smite",1),spell).
targeted(("Radiant Smite",1)).
target(("Radiant Smite",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Radiant Smite",1),1,slot(1),move(destroy)).
instruction(("Radiant Smite",1),2,game,might(life)).
printed("Radiant Smite",ability(("Radiant Smite",2))).
ability(("Radiant Smite",2),activated).
cost(("Radiant Smite",2),give(discard,1,filter(self,anything))).
restriction(("Radiant Smite",2),elsewhere).
printed("Radiant Smite",ability(("Radiant Smite",3))).
ability(("Radiant Smite",3),triggered).

card("Radiant Solar").
legal("Radiant Solar").
printed_size("Radiant Solar",3,6).
mana_value("Radiant Solar",6).
cost_symbol("Radiant Solar",1,w).
identity("Radiant Solar",w).
printed("Radiant Solar",type(creature)).
printed("Radiant Solar",subtype(creature,"Angel")).
printed("Radiant Solar",color(w)).
printed("Radiant Solar",keyword("flying")).
printed("Radiant Solar",keyword("lifelink")).
printed("Radiant Solar",ability(("Radiant Solar",1))).
ability(("Radiant Solar",1),triggered).
triggers(("Radiant Solar",1),enters(filter(self,anything))).
triggers(("Radiant Solar",1),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Radiant Solar",1),1,future,might(anything)).
printed("Radiant Solar",ability(("Radiant Solar",2))).
ability(("Radiant Solar",2),activated).
cost(("Radiant Solar",2),give(discard,1,filter(self,anything))).
restriction(("Radiant Solar",2),elsewhere).

card("Radiant Strike").
legal("Radiant Strike").
mana_value("Radiant Strike",4).
cost_symbol("Radiant Strike",1,w).
identity("Radiant Strike",w).
printed("Radiant Strike",type(instant)).
printed("Radiant Strike",color(w)).
printed("Radiant Strike",ability(("Radiant Strike",1))).
ability(("Radiant Strike",1),spell).
targeted(("Radiant Strike",1)).
target(("Radiant Strike",1),1,1,1,unknown).
instruction(("Radiant Strike",1),1,slot(1),move(destroy)).
instruction(("Radiant Strike",1),2,players(you),gain_life(3)).

card("Radiant Summit").
legal("Radiant Summit").
identity("Radiant Summit",w).
identity("Radiant Summit",r).
printed("Radiant Summit",type(land)).
printed("Radiant Summit",subtype(land,"Mountain")).
printed("Radiant Summit",subtype(land,"Plains")).
printed("Radiant Summit",ability(("Radiant Summit",1))).
ability(("Radiant Summit",1),static).
on_entering(("Radiant Summit",1)).
instruction(("Radiant Summit",1),1,self,tap).
guard(("Radiant Summit",1),1,only_if(non(at_least(count(filter(except(battlefield(you),self),both(supertype(basic),type(land)))),2)))).

card("Radiant's Dragoons").
legal("Radiant's Dragoons").
printed_size("Radiant's Dragoons",2,5).
mana_value("Radiant's Dragoons",4).
cost_symbol("Radiant's Dragoons",1,w).
identity("Radiant's Dragoons",w).
printed("Radiant's Dragoons",type(creature)).
printed("Radiant's Dragoons",subtype(creature,"Human")).
printed("Radiant's Dragoons",subtype(creature,"Soldier")).
printed("Radiant's Dragoons",color(w)).
printed("Radiant's Dragoons",keyword("echo")).
printed("Radiant's Dragoons",ability(("Radiant's Dragoons",1))).
ability(("Radiant's Dragoons",1),triggered).
triggers(("Radiant's Dragoons",1),enters(filter(self,anything))).
instruction(("Radiant's Dragoons",1),1,players(you),gain_life(5)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Radiant's Judgment").
legal("Radiant's Judgment").
mana_value("Radiant's Judgment",3).
cost_symbol("Radiant's Judgment",1,w).
identity("Radiant's Judgment",w).
printed("Radiant's Judgment",type(instant)).
printed("Radiant's Judgment",color(w)).
printed("Radiant's Judgment",keyword("cycling")).
printed("Radiant's Judgment",ability(("Radiant's Judgment",1))).
ability(("Radiant's Judgment",1),spell).
targeted(("Radiant's Judgment",1)).
target(("Radiant's Judgment",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Radiant's Judgment",1),1,slot(1),move(destroy)).
printed("Radiant's Judgment",ability(("Radiant's Judgment",2))).
ability(("Radiant's Judgment",2),activated).
cost(("Radiant's Judgment",2),give(discard,1,filter(self,anything))).
restriction(("Radiant's Judgment",2),elsewhere).

card("Radiate").
legal("Radiate").
mana_value("Radiate",5).
cost_symbol("Radiate",1,r).
cost_symbol("Radiate",2,r).
identity("Radiate",r).
printed("Radiate",type(instant)).
printed("Radiate",color(r)).
printed("Radiate",ability(("Radiate",1))).
ability(("Radiate",1),spell).
targeted(("Radiate",1)).
target(("Radiate",1),1,1,1,unknown).
instruction(("Radiate",1),1,future,might(anything)).

card("Radiating Lightning").
legal("Radiating Lightning").
mana_value("Radiating Lightning",4).
cost_symbol("Radiating Lightning",1,r).
identity("Radiating Lightning",r).
printed("Radiating Lightning",type(instant)).
printed("Radiating Lightning",color(r)).
printed("Radiating Lightning",ability(("Radiating Lightning",1))).
ability(("Radiating Lightning",1),spell).
targeted(("Radiating Lightning",1)).
target(("Radiating Lightning",1),1,1,1,player(everyone)).
instruction(("Radiating Lightning",1),1,slot(1),damage(3)).
instruction(("Radiating Lightning",1),2,all,might(damage)).
instruction(("Radiating Lightning",1),2,game,might(life)).

card("Radical Idea").
legal("Radical Idea").
mana_value("Radical Idea",2).
cost_symbol("Radical Idea",1,u).
identity("Radical Idea",u).
printed("Radical Idea",type(instant)).
printed("Radical Idea",color(u)).
printed("Radical Idea",keyword("jump-start")).
printed("Radical Idea",ability(("Radical Idea",1))).
ability(("Radical Idea",1),spell).
instruction(("Radical Idea",1),1,game,draw).

card("Radioactive Man").
printed_size("Radioactive Man",3,5).
mana_value("Radioactive Man",5).
cost_symbol("Radioactive Man",1,b).
identity("Radioactive Man",b).
printed("Radioactive Man",supertype(legendary)).
printed("Radioactive Man",type(creature)).
printed("Radioactive Man",subtype(creature,"Human")).
printed("Radioactive Man",subtype(creature,"Scientist")).
printed("Radioactive Man",subtype(creature,"Villain")).
printed("Radioactive Man",color(b)).
printed("Radioactive Man",keyword("deathtouch")).
printed("Radioactive Man",ability(("Radioactive Man",1))).
ability(("Radioactive Man",1),triggered).

card("Radioactive Spider").
legal("Radioactive Spider").
printed_size("Radioactive Spider",1,1).
mana_value("Radioactive Spider",1).
cost_symbol("Radioactive Spider",1,g).
identity("Radioactive Spider",g).
printed("Radioactive Spider",type(creature)).
printed("Radioactive Spider",subtype(creature,"Spider")).
printed("Radioactive Spider",color(g)).
printed("Radioactive Spider",keyword("reach")).
printed("Radioactive Spider",keyword("deathtouch")).
printed("Radioactive Spider",ability(("Radioactive Spider",1))).
ability(("Radioactive Spider",1),activated).
cost(("Radioactive Spider",1),give(sacrifice,1,filter(self,anything))).
instruction(("Radioactive Spider",1),1,game,might(cards)).

card("Radjan Spirit").
legal("Radjan Spirit").
printed_size("Radjan Spirit",3,2).
mana_value("Radjan Spirit",4).
cost_symbol("Radjan Spirit",1,g).
identity("Radjan Spirit",g).
printed("Radjan Spirit",type(creature)).
printed("Radjan Spirit",subtype(creature,"Spirit")).
printed("Radjan Spirit",color(g)).
printed("Radjan Spirit",ability(("Radjan Spirit",1))).
ability(("Radjan Spirit",1),activated).
tap_cost(("Radjan Spirit",1)).
targeted(("Radjan Spirit",1)).
lasting(("Radjan Spirit",1)).
continuous(("Radjan Spirit",1),1,filter(target,anything),always).
change(("Radjan Spirit",1),1,remove(keyword("flying"))).
target(("Radjan Spirit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Radjan Spirit",1),1,slot(1),begin(turn)).
instruction(("Radjan Spirit",1),1,slot(1),otherwise(brief(traits))).

card("Radstorm").
legal("Radstorm").
mana_value("Radstorm",4).
cost_symbol("Radstorm",1,u).
identity("Radstorm",u).
printed("Radstorm",type(instant)).
printed("Radstorm",color(u)).
printed("Radstorm",keyword("storm")).
printed("Radstorm",ability(("Radstorm",1))).
ability(("Radstorm",1),spell).
instruction(("Radstorm",1),1,all,might(counters)).
instruction(("Radstorm",1),1,all,might(presence)).
instruction(("Radstorm",1),1,game,might(life)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Raff Capashen, Ship's Mage").
legal("Raff Capashen, Ship's Mage").
printed_size("Raff Capashen, Ship's Mage",3,3).
mana_value("Raff Capashen, Ship's Mage",4).
cost_symbol("Raff Capashen, Ship's Mage",1,w).
cost_symbol("Raff Capashen, Ship's Mage",2,u).
identity("Raff Capashen, Ship's Mage",w).
identity("Raff Capashen, Ship's Mage",u).
printed("Raff Capashen, Ship's Mage",supertype(legendary)).
printed("Raff Capashen, Ship's Mage",type(creature)).
printed("Raff Capashen, Ship's Mage",subtype(creature,"Human")).
printed("Raff Capashen, Ship's Mage",subtype(creature,"Wizard")).
printed("Raff Capashen, Ship's Mage",color(w)).
printed("Raff Capashen, Ship's Mage",color(u)).
printed("Raff Capashen, Ship's Mage",keyword("flash")).
printed("Raff Capashen, Ship's Mage",keyword("flying")).
printed("Raff Capashen, Ship's Mage",ability(("Raff Capashen, Ship's Mage",1))).
ability(("Raff Capashen, Ship's Mage",1),static).

card("Raff, Weatherlight Stalwart").
legal("Raff, Weatherlight Stalwart").
printed_size("Raff, Weatherlight Stalwart",1,3).
mana_value("Raff, Weatherlight Stalwart",2).
cost_symbol("Raff, Weatherlight Stalwart",1,w).
cost_symbol("Raff, Weatherlight Stalwart",2,u).
identity("Raff, Weatherlight Stalwart",w).
identity("Raff, Weatherlight Stalwart",u).
printed("Raff, Weatherlight Stalwart",supertype(legendary)).
printed("Raff, Weatherlight Stalwart",type(creature)).
printed("Raff, Weatherlight Stalwart",subtype(creature,"Human")).
printed("Raff, Weatherlight Stalwart",subtype(creature,"Wizard")).
printed("Raff, Weatherlight Stalwart",color(w)).
printed("Raff, Weatherlight Stalwart",color(u)).
printed("Raff, Weatherlight Stalwart",ability(("Raff, Weatherlight Stalwart",1))).
ability(("Raff, Weatherlight Stalwart",1),triggered).
triggers(("Raff, Weatherlight Stalwart",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Raff, Weatherlight Stalwart",1),1,all,might(tapped)).
instruction(("Raff, Weatherlight Stalwart",1),1,game,might(cards)).
printed("Raff, Weatherlight Stalwart",ability(("Raff, Weatherlight Stalwart",2))).
ability(("Raff, Weatherlight Stalwart",2),activated).
lasting(("Raff, Weatherlight Stalwart",2)).
continuous(("Raff, Weatherlight Stalwart",2),1,filter(battlefield(you),type(creature)),always).
change(("Raff, Weatherlight Stalwart",2),1,boost(1,1)).
change(("Raff, Weatherlight Stalwart",2),1,add(keyword("vigilance"))).
instruction(("Raff, Weatherlight Stalwart",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Raff, Weatherlight Stalwart",2),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Raffine, Scheming Seer").
legal("Raffine, Scheming Seer").
printed_size("Raffine, Scheming Seer",1,4).
mana_value("Raffine, Scheming Seer",3).
cost_symbol("Raffine, Scheming Seer",1,w).
cost_symbol("Raffine, Scheming Seer",2,u).
cost_symbol("Raffine, Scheming Seer",3,b).
identity("Raffine, Scheming Seer",w).
identity("Raffine, Scheming Seer",u).
identity("Raffine, Scheming Seer",b).
printed("Raffine, Scheming Seer",supertype(legendary)).
printed("Raffine, Scheming Seer",type(creature)).
printed("Raffine, Scheming Seer",subtype(creature,"Sphinx")).
printed("Raffine, Scheming Seer",subtype(creature,"Demon")).
printed("Raffine, Scheming Seer",color(w)).
printed("Raffine, Scheming Seer",color(u)).
printed("Raffine, Scheming Seer",color(b)).
printed("Raffine, Scheming Seer",keyword("flying")).
printed("Raffine, Scheming Seer",keyword("ward")).
printed("Raffine, Scheming Seer",ability(("Raffine, Scheming Seer",1))).
ability(("Raffine, Scheming Seer",1),triggered).
targeted(("Raffine, Scheming Seer",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Raffine's Guidance").
legal("Raffine's Guidance").
mana_value("Raffine's Guidance",1).
cost_symbol("Raffine's Guidance",1,w).
identity("Raffine's Guidance",w).
printed("Raffine's Guidance",type(enchantment)).
printed("Raffine's Guidance",subtype(enchantment,"Aura")).
printed("Raffine's Guidance",color(w)).
printed("Raffine's Guidance",keyword("enchant")).
printed("Raffine's Guidance",ability(("Raffine's Guidance",1))).
ability(("Raffine's Guidance",1),static).
enchants(("Raffine's Guidance",1)).
target(("Raffine's Guidance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Raffine's Guidance",ability(("Raffine's Guidance",2))).
ability(("Raffine's Guidance",2),static).
continuous(("Raffine's Guidance",2),1,filter(attached,anything),always).
change(("Raffine's Guidance",2),1,boost(1,1)).
printed("Raffine's Guidance",ability(("Raffine's Guidance",3))).
ability(("Raffine's Guidance",3),static).

card("Raffine's Informant").
legal("Raffine's Informant").
printed_size("Raffine's Informant",2,1).
mana_value("Raffine's Informant",2).
cost_symbol("Raffine's Informant",1,w).
identity("Raffine's Informant",w).
printed("Raffine's Informant",type(creature)).
printed("Raffine's Informant",subtype(creature,"Human")).
printed("Raffine's Informant",subtype(creature,"Wizard")).
printed("Raffine's Informant",color(w)).
printed("Raffine's Informant",ability(("Raffine's Informant",1))).
ability(("Raffine's Informant",1),triggered).
triggers(("Raffine's Informant",1),enters(filter(self,anything))).
instruction(("Raffine's Informant",1),1,game,might(cards)).
instruction(("Raffine's Informant",1),1,self,might(counters)).

card("Raffine's Silencer").
legal("Raffine's Silencer").
printed_size("Raffine's Silencer",1,1).
mana_value("Raffine's Silencer",3).
cost_symbol("Raffine's Silencer",1,b).
identity("Raffine's Silencer",b).
printed("Raffine's Silencer",type(creature)).
printed("Raffine's Silencer",subtype(creature,"Human")).
printed("Raffine's Silencer",subtype(creature,"Assassin")).
printed("Raffine's Silencer",color(b)).
printed("Raffine's Silencer",ability(("Raffine's Silencer",1))).
ability(("Raffine's Silencer",1),triggered).
triggers(("Raffine's Silencer",1),enters(filter(self,anything))).
instruction(("Raffine's Silencer",1),1,game,might(cards)).
instruction(("Raffine's Silencer",1),1,self,might(counters)).
printed("Raffine's Silencer",ability(("Raffine's Silencer",2))).
ability(("Raffine's Silencer",2),triggered).
targeted(("Raffine's Silencer",2)).
lasting(("Raffine's Silencer",2)).
unmodelled(("Raffine's Silencer",2),size,filter(target,anything)).
triggers(("Raffine's Silencer",2),dies(filter(self,anything))).
target(("Raffine's Silencer",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Raffine's Silencer",2),1,slot(1),might(brief(size))).
instruction(("Raffine's Silencer",2),1,slot(1),might(presence)).

card("Raffine's Tower").
legal("Raffine's Tower").
identity("Raffine's Tower",w).
identity("Raffine's Tower",u).
identity("Raffine's Tower",b).
printed("Raffine's Tower",type(land)).
printed("Raffine's Tower",subtype(land,"Plains")).
printed("Raffine's Tower",subtype(land,"Island")).
printed("Raffine's Tower",subtype(land,"Swamp")).
printed("Raffine's Tower",keyword("cycling")).
printed("Raffine's Tower",ability(("Raffine's Tower",1))).
ability(("Raffine's Tower",1),static).
on_entering(("Raffine's Tower",1)).
instruction(("Raffine's Tower",1),1,self,tap).
printed("Raffine's Tower",ability(("Raffine's Tower",2))).
ability(("Raffine's Tower",2),activated).
cost(("Raffine's Tower",2),give(discard,1,filter(self,anything))).
restriction(("Raffine's Tower",2),elsewhere).

card("Rafi, Retro Racer").
printed_size("Rafi, Retro Racer",3,3).
mana_value("Rafi, Retro Racer",4).
cost_symbol("Rafi, Retro Racer",1,r).
identity("Rafi, Retro Racer",r).
printed("Rafi, Retro Racer",supertype(legendary)).
printed("Rafi, Retro Racer",type(creature)).
printed("Rafi, Retro Racer",subtype(creature,"Dinosaur")).
printed("Rafi, Retro Racer",subtype(creature,"Pilot")).
printed("Rafi, Retro Racer",color(r)).
printed("Rafi, Retro Racer",ability(("Rafi, Retro Racer",1))).
ability(("Rafi, Retro Racer",1),triggered).
unmodelled(("Rafi, Retro Racer",1),mana,filter(self,anything)).
triggers(("Rafi, Retro Racer",1),enters(filter(self,anything))).
may_trigger(("Rafi, Retro Racer",1),turn_begins(you)).
printed("Rafi, Retro Racer",ability(("Rafi, Retro Racer",2))).
ability(("Rafi, Retro Racer",2),activated).
adds(("Rafi, Retro Racer",2),mana(r,3)).
sacrifices_source(("Rafi, Retro Racer",2)).
cost(("Rafi, Retro Racer",2),give(sacrifice,1,filter(self,anything))).
instruction(("Rafi, Retro Racer",2),1,game,might(mana)).
receiver(("Rafi, Retro Racer",2),everyone).

card("Rafiq of the Many").
legal("Rafiq of the Many").
printed_size("Rafiq of the Many",3,3).
mana_value("Rafiq of the Many",4).
cost_symbol("Rafiq of the Many",1,g).
cost_symbol("Rafiq of the Many",2,w).
cost_symbol("Rafiq of the Many",3,u).
identity("Rafiq of the Many",w).
identity("Rafiq of the Many",u).
identity("Rafiq of the Many",g).
printed("Rafiq of the Many",supertype(legendary)).
printed("Rafiq of the Many",type(creature)).
printed("Rafiq of the Many",subtype(creature,"Human")).
printed("Rafiq of the Many",subtype(creature,"Knight")).
printed("Rafiq of the Many",color(w)).
printed("Rafiq of the Many",color(u)).
printed("Rafiq of the Many",color(g)).
printed("Rafiq of the Many",keyword("exalted")).
printed("Rafiq of the Many",ability(("Rafiq of the Many",1))).
ability(("Rafiq of the Many",1),triggered).
lasting(("Rafiq of the Many",1)).
continuous(("Rafiq of the Many",1),1,filter(target,anything),always).
change(("Rafiq of the Many",1),1,add(keyword("double strike"))).

card("Raft Security Officer").
printed_size("Raft Security Officer",1,3).
mana_value("Raft Security Officer",2).
cost_symbol("Raft Security Officer",1,w).
identity("Raft Security Officer",w).
printed("Raft Security Officer",type(creature)).
printed("Raft Security Officer",subtype(creature,"Human")).
printed("Raft Security Officer",subtype(creature,"Soldier")).
printed("Raft Security Officer",color(w)).
printed("Raft Security Officer",ability(("Raft Security Officer",1))).
ability(("Raft Security Officer",1),activated).
tap_cost(("Raft Security Officer",1)).
targeted(("Raft Security Officer",1)).
target(("Raft Security Officer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Raft Security Officer",1),1,slot(1),tap).

card("Rafter Demon").
legal("Rafter Demon").
printed_size("Rafter Demon",4,2).
mana_value("Rafter Demon",4).
cost_symbol("Rafter Demon",1,b).
cost_symbol("Rafter Demon",2,r).
identity("Rafter Demon",b).
identity("Rafter Demon",r).
printed("Rafter Demon",type(creature)).
printed("Rafter Demon",subtype(creature,"Demon")).
printed("Rafter Demon",color(b)).
printed("Rafter Demon",color(r)).
printed("Rafter Demon",keyword("spectacle")).
printed("Rafter Demon",ability(("Rafter Demon",1))).
ability(("Rafter Demon",1),triggered).
triggers(("Rafter Demon",1),enters(filter(self,anything))).
triggers_if(("Rafter Demon",1),unknown).
instruction(("Rafter Demon",1),1,game,might(cards)).

card("Rag Dealer").
legal("Rag Dealer").
printed_size("Rag Dealer",1,1).
mana_value("Rag Dealer",1).
cost_symbol("Rag Dealer",1,b).
identity("Rag Dealer",b).
printed("Rag Dealer",type(creature)).
printed("Rag Dealer",subtype(creature,"Human")).
printed("Rag Dealer",subtype(creature,"Rogue")).
printed("Rag Dealer",color(b)).
printed("Rag Dealer",ability(("Rag Dealer",1))).
ability(("Rag Dealer",1),activated).
tap_cost(("Rag Dealer",1)).
targeted(("Rag Dealer",1)).
target(("Rag Dealer",1),1,0,3,roughly(card(unknown))).
instruction(("Rag Dealer",1),1,slot(1),move(exile)).

card("Rag Man").
legal("Rag Man").
printed_size("Rag Man",2,1).
mana_value("Rag Man",4).
cost_symbol("Rag Man",1,b).
cost_symbol("Rag Man",2,b).
identity("Rag Man",b).
printed("Rag Man",type(creature)).
printed("Rag Man",subtype(creature,"Human")).
printed("Rag Man",subtype(creature,"Minion")).
printed("Rag Man",color(b)).
printed("Rag Man",ability(("Rag Man",1))).
ability(("Rag Man",1),activated).
tap_cost(("Rag Man",1)).
targeted(("Rag Man",1)).
restriction(("Rag Man",1),only_if(your_turn)).
target(("Rag Man",1),1,1,1,player(opponents)).
instruction(("Rag Man",1),1,game,might(cards)).

card("Ragamuffin Raptor").
printed_size("Ragamuffin Raptor",4,3).
mana_value("Ragamuffin Raptor",5).
cost_symbol("Ragamuffin Raptor",1,g).
identity("Ragamuffin Raptor",g).
printed("Ragamuffin Raptor",type(creature)).
printed("Ragamuffin Raptor",subtype(creature,"Dinosaur")).
printed("Ragamuffin Raptor",color(g)).
printed("Ragamuffin Raptor",ability(("Ragamuffin Raptor",1))).
ability(("Ragamuffin Raptor",1),triggered).
targeted(("Ragamuffin Raptor",1)).
triggers(("Ragamuffin Raptor",1),enters(filter(self,anything))).
target(("Ragamuffin Raptor",1),1,0,1,card(filter(graveyard(you),either(type(creature),subtype(artifact,"Food"))))).
instruction(("Ragamuffin Raptor",1),1,slot(1),might(presence)).
instruction(("Ragamuffin Raptor",1),1,game,might(cards)).

card("Ragamuffyn").
legal("Ragamuffyn").
printed_size("Ragamuffyn",2,2).
mana_value("Ragamuffyn",3).
cost_symbol("Ragamuffyn",1,b).
identity("Ragamuffyn",b).
printed("Ragamuffyn",type(creature)).
printed("Ragamuffyn",subtype(creature,"Zombie")).
printed("Ragamuffyn",subtype(creature,"Cleric")).
printed("Ragamuffyn",color(b)).
printed("Ragamuffyn",ability(("Ragamuffyn",1))).
ability(("Ragamuffyn",1),activated).
tap_cost(("Ragamuffyn",1)).
cost(("Ragamuffyn",1),give(sacrifice,1,filter(battlefield(everyone),either(type(creature),type(land))))).
restriction(("Ragamuffyn",1),only_if(non(exists(filter(hand(you),anything))))).
instruction(("Ragamuffyn",1),1,game,draw).

card("Ragavan").
token_card("Ragavan").
printed_size("Ragavan",2,1).
printed("Ragavan",supertype(legendary)).
printed("Ragavan",type(creature)).
printed("Ragavan",subtype(creature,"Monkey")).
printed("Ragavan",color(r)).

card("Ragavan, Nimble Pilferer").
legal("Ragavan, Nimble Pilferer").
printed_size("Ragavan, Nimble Pilferer",2,1).
mana_value("Ragavan, Nimble Pilferer",1).
cost_symbol("Ragavan, Nimble Pilferer",1,r).
identity("Ragavan, Nimble Pilferer",r).
printed("Ragavan, Nimble Pilferer",supertype(legendary)).
printed("Ragavan, Nimble Pilferer",type(creature)).
printed("Ragavan, Nimble Pilferer",subtype(creature,"Monkey")).
printed("Ragavan, Nimble Pilferer",subtype(creature,"Pirate")).
printed("Ragavan, Nimble Pilferer",color(r)).
printed("Ragavan, Nimble Pilferer",keyword("dash")).
printed("Ragavan, Nimble Pilferer",ability(("Ragavan, Nimble Pilferer",1))).
ability(("Ragavan, Nimble Pilferer",1),triggered).

card("Rage Extractor").
legal("Rage Extractor").
mana_value("Rage Extractor",5).
cost_symbol("Rage Extractor",1,r).
identity("Rage Extractor",r).
printed("Rage Extractor",type(artifact)).
printed("Rage Extractor",color(r)).
printed("Rage Extractor",ability(("Rage Extractor",1))).
ability(("Rage Extractor",1),triggered).
targeted(("Rage Extractor",1)).
may_trigger(("Rage Extractor",1),cast(you,filter(self,anything))).
target(("Rage Extractor",1),1,1,1,any).
instruction(("Rage Extractor",1),1,slot(1),might(damage)).
instruction(("Rage Extractor",1),1,game,might(life)).

card("Rage Forger").
legal("Rage Forger").
printed_size("Rage Forger",2,2).
mana_value("Rage Forger",3).
cost_symbol("Rage Forger",1,r).
identity("Rage Forger",r).
printed("Rage Forger",type(creature)).
printed("Rage Forger",subtype(creature,"Elemental")).
printed("Rage Forger",subtype(creature,"Shaman")).
printed("Rage Forger",color(r)).
printed("Rage Forger",ability(("Rage Forger",1))).
ability(("Rage Forger",1),triggered).
triggers(("Rage Forger",1),enters(filter(self,anything))).
instruction(("Rage Forger",1),1,each(filter(except(battlefield(you),self),both(subtype(creature,"Shaman"),type(creature)))),put("+1/+1",1)).
printed("Rage Forger",ability(("Rage Forger",2))).
ability(("Rage Forger",2),triggered).
targeted(("Rage Forger",2)).

card("Rage Nimbus").
legal("Rage Nimbus").
printed_size("Rage Nimbus",5,3).
mana_value("Rage Nimbus",3).
cost_symbol("Rage Nimbus",1,r).
identity("Rage Nimbus",r).
printed("Rage Nimbus",type(creature)).
printed("Rage Nimbus",subtype(creature,"Elemental")).
printed("Rage Nimbus",color(r)).
printed("Rage Nimbus",keyword("defender")).
printed("Rage Nimbus",keyword("flying")).
printed("Rage Nimbus",ability(("Rage Nimbus",1))).
ability(("Rage Nimbus",1),activated).
targeted(("Rage Nimbus",1)).
target(("Rage Nimbus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Rage of Purphoros").
legal("Rage of Purphoros").
mana_value("Rage of Purphoros",5).
cost_symbol("Rage of Purphoros",1,r).
identity("Rage of Purphoros",r).
printed("Rage of Purphoros",type(sorcery)).
printed("Rage of Purphoros",color(r)).
printed("Rage of Purphoros",ability(("Rage of Purphoros",1))).
ability(("Rage of Purphoros",1),spell).
targeted(("Rage of Purphoros",1)).
target(("Rage of Purphoros",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rage of Purphoros",1),1,slot(1),damage(4)).

card("Rage of Winter").
legal("Rage of Winter").
mana_value("Rage of Winter",2).
cost_symbol("Rage of Winter",1,u).
identity("Rage of Winter",u).
printed("Rage of Winter",type(sorcery)).
printed("Rage of Winter",subtype(instant,"Adventure")).
printed("Rage of Winter",color(u)).
printed("Rage of Winter",ability(("Rage of Winter",1))).
ability(("Rage of Winter",1),spell).
targeted(("Rage of Winter",1)).
target(("Rage of Winter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rage of Winter",1),1,slot(1),tap).
instruction(("Rage of Winter",1),2,slot(1),hold).
face_of("Rage of Winter","Queen of Ice // Rage of Winter",2).

card("Rage Reflection").
legal("Rage Reflection").
mana_value("Rage Reflection",6).
cost_symbol("Rage Reflection",1,r).
cost_symbol("Rage Reflection",2,r).
identity("Rage Reflection",r).
printed("Rage Reflection",type(enchantment)).
printed("Rage Reflection",color(r)).
printed("Rage Reflection",ability(("Rage Reflection",1))).
ability(("Rage Reflection",1),static).
continuous(("Rage Reflection",1),1,filter(battlefield(you),type(creature)),always).
change(("Rage Reflection",1),1,add(keyword("double strike"))).

card("Rage-Scarred Berserker").
legal("Rage-Scarred Berserker").
printed_size("Rage-Scarred Berserker",5,4).
mana_value("Rage-Scarred Berserker",5).
cost_symbol("Rage-Scarred Berserker",1,b).
identity("Rage-Scarred Berserker",b).
printed("Rage-Scarred Berserker",type(creature)).
printed("Rage-Scarred Berserker",subtype(creature,"Minotaur")).
printed("Rage-Scarred Berserker",subtype(creature,"Berserker")).
printed("Rage-Scarred Berserker",color(b)).
printed("Rage-Scarred Berserker",ability(("Rage-Scarred Berserker",1))).
ability(("Rage-Scarred Berserker",1),triggered).
targeted(("Rage-Scarred Berserker",1)).
lasting(("Rage-Scarred Berserker",1)).
continuous(("Rage-Scarred Berserker",1),1,filter(target,anything),always).
change(("Rage-Scarred Berserker",1),1,boost(1,0)).
change(("Rage-Scarred Berserker",1),1,add(keyword("indestructible"))).
triggers(("Rage-Scarred Berserker",1),enters(filter(self,anything))).
target(("Rage-Scarred Berserker",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rage-Scarred Berserker",1),1,slot(1),boost(1,0)).
instruction(("Rage-Scarred Berserker",1),1,slot(1),grant("indestructible")).

card("Rage Thrower").
legal("Rage Thrower").
printed_size("Rage Thrower",4,2).
mana_value("Rage Thrower",6).
cost_symbol("Rage Thrower",1,r).
identity("Rage Thrower",r).
printed("Rage Thrower",type(creature)).
printed("Rage Thrower",subtype(creature,"Human")).
printed("Rage Thrower",subtype(creature,"Shaman")).
printed("Rage Thrower",color(r)).
printed("Rage Thrower",ability(("Rage Thrower",1))).
ability(("Rage Thrower",1),triggered).
targeted(("Rage Thrower",1)).
triggers(("Rage Thrower",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
target(("Rage Thrower",1),1,1,1,player(everyone)).
target(("Rage Thrower",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Rage Thrower",1),1,slot(1),damage(2)).

card("Rage Weaver").
legal("Rage Weaver").
printed_size("Rage Weaver",2,1).
mana_value("Rage Weaver",2).
cost_symbol("Rage Weaver",1,r).
identity("Rage Weaver",r).
printed("Rage Weaver",type(creature)).
printed("Rage Weaver",subtype(creature,"Human")).
printed("Rage Weaver",subtype(creature,"Wizard")).
printed("Rage Weaver",color(r)).
printed("Rage Weaver",ability(("Rage Weaver",1))).
ability(("Rage Weaver",1),activated).
targeted(("Rage Weaver",1)).
lasting(("Rage Weaver",1)).
continuous(("Rage Weaver",1),1,filter(target,anything),always).
change(("Rage Weaver",1),1,add(keyword("haste"))).
target(("Rage Weaver",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(b),type(creature)),both(color(g),type(creature)))))).
instruction(("Rage Weaver",1),1,slot(1),grant("haste")).

card("Rageblood Shaman").
legal("Rageblood Shaman").
printed_size("Rageblood Shaman",2,3).
mana_value("Rageblood Shaman",3).
cost_symbol("Rageblood Shaman",1,r).
cost_symbol("Rageblood Shaman",2,r).
identity("Rageblood Shaman",r).
printed("Rageblood Shaman",type(creature)).
printed("Rageblood Shaman",subtype(creature,"Minotaur")).
printed("Rageblood Shaman",subtype(creature,"Shaman")).
printed("Rageblood Shaman",color(r)).
printed("Rageblood Shaman",keyword("trample")).
printed("Rageblood Shaman",ability(("Rageblood Shaman",1))).
ability(("Rageblood Shaman",1),static).
continuous(("Rageblood Shaman",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Minotaur"),type(creature))),always).
change(("Rageblood Shaman",1),1,boost(1,1)).
change(("Rageblood Shaman",1),1,add(keyword("trample"))).

card("Ragefire").
legal("Ragefire").
mana_value("Ragefire",2).
cost_symbol("Ragefire",1,r).
identity("Ragefire",r).
printed("Ragefire",type(sorcery)).
printed("Ragefire",color(r)).
printed("Ragefire",ability(("Ragefire",1))).
ability(("Ragefire",1),spell).
targeted(("Ragefire",1)).
target(("Ragefire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ragefire",1),1,slot(1),damage(3)).

card("Ragefire Hellkite").
legal("Ragefire Hellkite").
printed_size("Ragefire Hellkite",5,3).
mana_value("Ragefire Hellkite",6).
cost_symbol("Ragefire Hellkite",1,r).
cost_symbol("Ragefire Hellkite",2,r).
identity("Ragefire Hellkite",r).
printed("Ragefire Hellkite",type(creature)).
printed("Ragefire Hellkite",subtype(creature,"Dragon")).
printed("Ragefire Hellkite",color(r)).
printed("Ragefire Hellkite",keyword("flying")).
printed("Ragefire Hellkite",ability(("Ragefire Hellkite",1))).
ability(("Ragefire Hellkite",1),triggered).
lasting(("Ragefire Hellkite",1)).
on_source(("Ragefire Hellkite",1)).
continuous(("Ragefire Hellkite",1),1,filter(target,anything),always).
change(("Ragefire Hellkite",1),1,add(keyword("double strike"))).

card("Rageform").
legal("Rageform").
mana_value("Rageform",4).
cost_symbol("Rageform",1,r).
cost_symbol("Rageform",2,r).
identity("Rageform",r).
printed("Rageform",type(enchantment)).
printed("Rageform",color(r)).
printed("Rageform",ability(("Rageform",1))).
ability(("Rageform",1),triggered).
lasting(("Rageform",1)).
on_source(("Rageform",1)).
unmodelled(("Rageform",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Rageform",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Rageform",1),keyword("enchant"),filter(target,anything)).
triggers(("Rageform",1),enters(filter(self,anything))).
instruction(("Rageform",1),1,self,might(traits)).
instruction(("Rageform",1),1,self,might(size)).
instruction(("Rageform",1),1,self,might(presence)).
instruction(("Rageform",1),1,self,might(counters)).
instruction(("Rageform",1),1,game,might(newcomers)).
instruction(("Rageform",1),1,game,might(cards)).
instruction(("Rageform",1),1,all,might(traits)).
instruction(("Rageform",1),1,all,might(size)).
instruction(("Rageform",1),1,all,might(presence)).
printed("Rageform",ability(("Rageform",2))).
ability(("Rageform",2),static).
continuous(("Rageform",2),1,filter(attached,anything),always).
change(("Rageform",2),1,add(keyword("double strike"))).

card("Ragemonger").
legal("Ragemonger").
printed_size("Ragemonger",2,3).
mana_value("Ragemonger",3).
cost_symbol("Ragemonger",1,b).
cost_symbol("Ragemonger",2,r).
identity("Ragemonger",b).
identity("Ragemonger",r).
printed("Ragemonger",type(creature)).
printed("Ragemonger",subtype(creature,"Minotaur")).
printed("Ragemonger",subtype(creature,"Shaman")).
printed("Ragemonger",color(b)).
printed("Ragemonger",color(r)).
printed("Ragemonger",ability(("Ragemonger",1))).
ability(("Ragemonger",1),static).

card("Raggadragga, Goreguts Boss").
legal("Raggadragga, Goreguts Boss").
printed_size("Raggadragga, Goreguts Boss",4,4).
mana_value("Raggadragga, Goreguts Boss",4).
cost_symbol("Raggadragga, Goreguts Boss",1,r).
cost_symbol("Raggadragga, Goreguts Boss",2,g).
identity("Raggadragga, Goreguts Boss",r).
identity("Raggadragga, Goreguts Boss",g).
printed("Raggadragga, Goreguts Boss",supertype(legendary)).
printed("Raggadragga, Goreguts Boss",type(creature)).
printed("Raggadragga, Goreguts Boss",subtype(creature,"Human")).
printed("Raggadragga, Goreguts Boss",subtype(creature,"Boar")).
printed("Raggadragga, Goreguts Boss",color(r)).
printed("Raggadragga, Goreguts Boss",color(g)).
printed("Raggadragga, Goreguts Boss",ability(("Raggadragga, Goreguts Boss",1))).
ability(("Raggadragga, Goreguts Boss",1),static).
unmodelled(("Raggadragga, Goreguts Boss",1),size,filter(battlefield(you),type(creature))).
printed("Raggadragga, Goreguts Boss",ability(("Raggadragga, Goreguts Boss",2))).
ability(("Raggadragga, Goreguts Boss",2),triggered).
printed("Raggadragga, Goreguts Boss",ability(("Raggadragga, Goreguts Boss",3))).
ability(("Raggadragga, Goreguts Boss",3),triggered).
targeted(("Raggadragga, Goreguts Boss",3)).
lasting(("Raggadragga, Goreguts Boss",3)).
continuous(("Raggadragga, Goreguts Boss",3),1,filter(target,anything),always).
change(("Raggadragga, Goreguts Boss",3),1,boost(7,7)).
change(("Raggadragga, Goreguts Boss",3),1,add(keyword("trample"))).
triggers(("Raggadragga, Goreguts Boss",3),cast(you,filter(self,anything))).
triggers_if(("Raggadragga, Goreguts Boss",3),unknown).
target(("Raggadragga, Goreguts Boss",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Raggadragga, Goreguts Boss",3),1,slot(1),untap).
instruction(("Raggadragga, Goreguts Boss",3),2,all,might(brief(size))).
instruction(("Raggadragga, Goreguts Boss",3),2,slot(1),might(brief(size))).
instruction(("Raggadragga, Goreguts Boss",3),2,all,might(brief(traits))).
instruction(("Raggadragga, Goreguts Boss",3),2,slot(1),might(brief(traits))).

card("Ragged Playmate").
legal("Ragged Playmate").
printed_size("Ragged Playmate",2,2).
mana_value("Ragged Playmate",2).
cost_symbol("Ragged Playmate",1,r).
identity("Ragged Playmate",r).
printed("Ragged Playmate",type(artifact)).
printed("Ragged Playmate",type(creature)).
printed("Ragged Playmate",subtype(creature,"Toy")).
printed("Ragged Playmate",color(r)).
printed("Ragged Playmate",ability(("Ragged Playmate",1))).
ability(("Ragged Playmate",1),activated).
tap_cost(("Ragged Playmate",1)).
targeted(("Ragged Playmate",1)).
target(("Ragged Playmate",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).

card("Ragged Recluse").
legal("Ragged Recluse").
printed_size("Ragged Recluse",2,1).
mana_value("Ragged Recluse",2).
cost_symbol("Ragged Recluse",1,b).
identity("Ragged Recluse",b).
printed("Ragged Recluse",type(creature)).
printed("Ragged Recluse",subtype(creature,"Human")).
printed("Ragged Recluse",subtype(creature,"Peasant")).
printed("Ragged Recluse",color(b)).
printed("Ragged Recluse",ability(("Ragged Recluse",1))).
ability(("Ragged Recluse",1),triggered).
may_trigger(("Ragged Recluse",1),turn_ends(you)).
triggers_if(("Ragged Recluse",1),unknown).
instruction(("Ragged Recluse",1),1,self,might(traits)).
instruction(("Ragged Recluse",1),1,self,might(size)).
instruction(("Ragged Recluse",1),1,self,might(presence)).
instruction(("Ragged Recluse",1),1,self,might(counters)).
face_of("Ragged Recluse","Ragged Recluse // Odious Witch",1).

card("Ragged Veins").
legal("Ragged Veins").
mana_value("Ragged Veins",2).
cost_symbol("Ragged Veins",1,b).
identity("Ragged Veins",b).
printed("Ragged Veins",type(enchantment)).
printed("Ragged Veins",subtype(enchantment,"Aura")).
printed("Ragged Veins",color(b)).
printed("Ragged Veins",keyword("flash")).
printed("Ragged Veins",keyword("enchant")).
printed("Ragged Veins",ability(("Ragged Veins",1))).
ability(("Ragged Veins",1),static).
enchants(("Ragged Veins",1)).
target(("Ragged Veins",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ragged Veins",ability(("Ragged Veins",2))).
ability(("Ragged Veins",2),triggered).
may_trigger(("Ragged Veins",2),damage).
instruction(("Ragged Veins",2),1,game,might(life)).

card("Raging Battle Mouse").
legal("Raging Battle Mouse").
printed_size("Raging Battle Mouse",2,1).
mana_value("Raging Battle Mouse",2).
cost_symbol("Raging Battle Mouse",1,r).
identity("Raging Battle Mouse",r).
printed("Raging Battle Mouse",type(creature)).
printed("Raging Battle Mouse",subtype(creature,"Mouse")).
printed("Raging Battle Mouse",color(r)).
printed("Raging Battle Mouse",ability(("Raging Battle Mouse",1))).
ability(("Raging Battle Mouse",1),static).
printed("Raging Battle Mouse",ability(("Raging Battle Mouse",2))).
ability(("Raging Battle Mouse",2),triggered).
targeted(("Raging Battle Mouse",2)).
lasting(("Raging Battle Mouse",2)).
continuous(("Raging Battle Mouse",2),1,filter(target,anything),always).
change(("Raging Battle Mouse",2),1,boost(1,1)).
may_trigger(("Raging Battle Mouse",2),turn_ends(you)).
triggers_if(("Raging Battle Mouse",2),unknown).
target(("Raging Battle Mouse",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Raging Battle Mouse",2),1,slot(1),boost(1,1)).

card("Raging Bull").
legal("Raging Bull").
printed_size("Raging Bull",2,2).
mana_value("Raging Bull",3).
cost_symbol("Raging Bull",1,r).
identity("Raging Bull",r).
printed("Raging Bull",type(creature)).
printed("Raging Bull",subtype(creature,"Ox")).
printed("Raging Bull",color(r)).

card("Raging Cougar").
legal("Raging Cougar").
printed_size("Raging Cougar",2,2).
mana_value("Raging Cougar",3).
cost_symbol("Raging Cougar",1,r).
identity("Raging Cougar",r).
printed("Raging Cougar",type(creature)).
printed("Raging Cougar",subtype(creature,"Cat")).
printed("Raging Cougar",color(r)).
printed("Raging Cougar",keyword("haste")).

card("Raging Goblin").
legal("Raging Goblin").
printed_size("Raging Goblin",1,1).
mana_value("Raging Goblin",1).
cost_symbol("Raging Goblin",1,r).
identity("Raging Goblin",r).
printed("Raging Goblin",type(creature)).
printed("Raging Goblin",subtype(creature,"Goblin")).
printed("Raging Goblin",subtype(creature,"Berserker")).
printed("Raging Goblin",color(r)).
printed("Raging Goblin",keyword("haste")).

card("Raging Goblinoids").
legal("Raging Goblinoids").
printed_size("Raging Goblinoids",5,4).
mana_value("Raging Goblinoids",5).
cost_symbol("Raging Goblinoids",1,r).
identity("Raging Goblinoids",r).
printed("Raging Goblinoids",type(creature)).
printed("Raging Goblinoids",subtype(creature,"Goblin")).
printed("Raging Goblinoids",subtype(creature,"Berserker")).
printed("Raging Goblinoids",subtype(creature,"Villain")).
printed("Raging Goblinoids",color(r)).
printed("Raging Goblinoids",keyword("haste")).
printed("Raging Goblinoids",keyword("mayhem")).

card("Raging Gorilla").
legal("Raging Gorilla").
printed_size("Raging Gorilla",2,3).
mana_value("Raging Gorilla",3).
cost_symbol("Raging Gorilla",1,r).
identity("Raging Gorilla",r).
printed("Raging Gorilla",type(creature)).
printed("Raging Gorilla",subtype(creature,"Ape")).
printed("Raging Gorilla",color(r)).
printed("Raging Gorilla",ability(("Raging Gorilla",1))).
ability(("Raging Gorilla",1),triggered).
lasting(("Raging Gorilla",1)).
continuous(("Raging Gorilla",1),1,filter(target,anything),always).
change(("Raging Gorilla",1),1,boost(2,-2)).

card("Raging Kavu").
legal("Raging Kavu").
printed_size("Raging Kavu",3,1).
mana_value("Raging Kavu",3).
cost_symbol("Raging Kavu",1,r).
cost_symbol("Raging Kavu",2,g).
identity("Raging Kavu",r).
identity("Raging Kavu",g).
printed("Raging Kavu",type(creature)).
printed("Raging Kavu",subtype(creature,"Kavu")).
printed("Raging Kavu",color(r)).
printed("Raging Kavu",color(g)).
printed("Raging Kavu",keyword("flash")).
printed("Raging Kavu",keyword("haste")).

card("Raging Kronch").
legal("Raging Kronch").
printed_size("Raging Kronch",4,3).
mana_value("Raging Kronch",3).
cost_symbol("Raging Kronch",1,r).
identity("Raging Kronch",r).
printed("Raging Kronch",type(creature)).
printed("Raging Kronch",subtype(creature,"Beast")).
printed("Raging Kronch",color(r)).
printed("Raging Kronch",ability(("Raging Kronch",1))).
ability(("Raging Kronch",1),static).

card("Raging Minotaur").
legal("Raging Minotaur").
printed_size("Raging Minotaur",3,3).
mana_value("Raging Minotaur",4).
cost_symbol("Raging Minotaur",1,r).
cost_symbol("Raging Minotaur",2,r).
identity("Raging Minotaur",r).
printed("Raging Minotaur",type(creature)).
printed("Raging Minotaur",subtype(creature,"Minotaur")).
printed("Raging Minotaur",subtype(creature,"Berserker")).
printed("Raging Minotaur",color(r)).
printed("Raging Minotaur",keyword("haste")).

card("Raging Poltergeist").
legal("Raging Poltergeist").
printed_size("Raging Poltergeist",6,1).
mana_value("Raging Poltergeist",5).
cost_symbol("Raging Poltergeist",1,r).
identity("Raging Poltergeist",r).
printed("Raging Poltergeist",type(creature)).
printed("Raging Poltergeist",subtype(creature,"Spirit")).
printed("Raging Poltergeist",color(r)).

card("Raging Ravine").
legal("Raging Ravine").
identity("Raging Ravine",r).
identity("Raging Ravine",g).
printed("Raging Ravine",type(land)).
printed("Raging Ravine",ability(("Raging Ravine",1))).
ability(("Raging Ravine",1),static).
on_entering(("Raging Ravine",1)).
instruction(("Raging Ravine",1),1,self,tap).
printed("Raging Ravine",ability(("Raging Ravine",2))).
ability(("Raging Ravine",2),activated).
tap_cost(("Raging Ravine",2)).
adds(("Raging Ravine",2),mana(or(r,g),1)).
instruction(("Raging Ravine",2),1,game,might(mana)).
printed("Raging Ravine",ability(("Raging Ravine",3))).
ability(("Raging Ravine",3),activated).
lasting(("Raging Ravine",3)).
on_source(("Raging Ravine",3)).
ability(("Raging Ravine",4),triggered).
continuous(("Raging Ravine",3),1,filter(target,anything),always).
change(("Raging Ravine",3),1,clear(colors)).
change(("Raging Ravine",3),1,add(color(r))).
change(("Raging Ravine",3),1,add(color(g))).
change(("Raging Ravine",3),1,add(subtype(creature,"Elemental"))).
change(("Raging Ravine",3),1,add(type(creature))).
change(("Raging Ravine",3),1,set_size(3,3)).
change(("Raging Ravine",3),1,add(ability(("Raging Ravine",4)))).
instruction(("Raging Ravine",3),1,self,begin(turn)).
instruction(("Raging Ravine",3),1,self,otherwise(brief(traits))).
instruction(("Raging Ravine",3),1,self,otherwise(brief(size))).
instruction(("Raging Ravine",3),1,self,otherwise(presence)).
instruction(("Raging Ravine",3),1,self,otherwise(counters)).

card("Raging Redcap").
legal("Raging Redcap").
printed_size("Raging Redcap",1,2).
mana_value("Raging Redcap",3).
cost_symbol("Raging Redcap",1,r).
identity("Raging Redcap",r).
printed("Raging Redcap",type(creature)).
printed("Raging Redcap",subtype(creature,"Goblin")).
printed("Raging Redcap",subtype(creature,"Knight")).
printed("Raging Redcap",color(r)).
printed("Raging Redcap",keyword("double strike")).

card("Raging Regisaur").
legal("Raging Regisaur").
printed_size("Raging Regisaur",4,4).
mana_value("Raging Regisaur",4).
cost_symbol("Raging Regisaur",1,r).
cost_symbol("Raging Regisaur",2,g).
identity("Raging Regisaur",r).
identity("Raging Regisaur",g).
printed("Raging Regisaur",type(creature)).
printed("Raging Regisaur",subtype(creature,"Dinosaur")).
printed("Raging Regisaur",color(r)).
printed("Raging Regisaur",color(g)).
printed("Raging Regisaur",ability(("Raging Regisaur",1))).
ability(("Raging Regisaur",1),triggered).
targeted(("Raging Regisaur",1)).

card("Raging River").
legal("Raging River").
mana_value("Raging River",2).
cost_symbol("Raging River",1,r).
cost_symbol("Raging River",2,r).
identity("Raging River",r).
printed("Raging River",type(enchantment)).
printed("Raging River",color(r)).
printed("Raging River",ability(("Raging River",1))).
ability(("Raging River",1),triggered).

card("Raging Spirit").
legal("Raging Spirit").
printed_size("Raging Spirit",3,3).
mana_value("Raging Spirit",4).
cost_symbol("Raging Spirit",1,r).
identity("Raging Spirit",r).
printed("Raging Spirit",type(creature)).
printed("Raging Spirit",subtype(creature,"Spirit")).
printed("Raging Spirit",color(r)).
printed("Raging Spirit",ability(("Raging Spirit",1))).
ability(("Raging Spirit",1),activated).
lasting(("Raging Spirit",1)).
on_source(("Raging Spirit",1)).
continuous(("Raging Spirit",1),1,filter(target,anything),always).
change(("Raging Spirit",1),1,clear(colors)).
instruction(("Raging Spirit",1),1,self,begin(turn)).
instruction(("Raging Spirit",1),1,self,otherwise(brief(traits))).
instruction(("Raging Spirit",1),1,self,otherwise(brief(size))).
instruction(("Raging Spirit",1),1,self,otherwise(presence)).
instruction(("Raging Spirit",1),1,self,otherwise(counters)).

card("Raging Swordtooth").
legal("Raging Swordtooth").
printed_size("Raging Swordtooth",5,5).
mana_value("Raging Swordtooth",5).
cost_symbol("Raging Swordtooth",1,r).
cost_symbol("Raging Swordtooth",2,g).
identity("Raging Swordtooth",r).
identity("Raging Swordtooth",g).
printed("Raging Swordtooth",type(creature)).
printed("Raging Swordtooth",subtype(creature,"Dinosaur")).
printed("Raging Swordtooth",color(r)).
printed("Raging Swordtooth",color(g)).
printed("Raging Swordtooth",keyword("trample")).
printed("Raging Swordtooth",ability(("Raging Swordtooth",1))).
ability(("Raging Swordtooth",1),triggered).
triggers(("Raging Swordtooth",1),enters(filter(self,anything))).
instruction(("Raging Swordtooth",1),1,each(filter(except(battlefield(everyone),self),type(creature))),damage(1)).

card("Ragnar").
legal("Ragnar").
printed_size("Ragnar",2,2).
mana_value("Ragnar",3).
cost_symbol("Ragnar",1,g).
cost_symbol("Ragnar",2,w).
cost_symbol("Ragnar",3,u).
identity("Ragnar",w).
identity("Ragnar",u).
identity("Ragnar",g).
printed("Ragnar",supertype(legendary)).
printed("Ragnar",type(creature)).
printed("Ragnar",subtype(creature,"Human")).
printed("Ragnar",subtype(creature,"Cleric")).
printed("Ragnar",color(w)).
printed("Ragnar",color(u)).
printed("Ragnar",color(g)).
printed("Ragnar",ability(("Ragnar",1))).
ability(("Ragnar",1),activated).
tap_cost(("Ragnar",1)).
targeted(("Ragnar",1)).
target(("Ragnar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ragnar",1),1,slot(1),might(shield)).

card("Ragnarok, Divine Deliverance").
legal("Ragnarok, Divine Deliverance").
printed_size("Ragnarok, Divine Deliverance",7,6).
mana_value("Ragnarok, Divine Deliverance",7).
costless("Ragnarok, Divine Deliverance").
identity("Ragnarok, Divine Deliverance",b).
identity("Ragnarok, Divine Deliverance",g).
printed("Ragnarok, Divine Deliverance",supertype(legendary)).
printed("Ragnarok, Divine Deliverance",type(creature)).
printed("Ragnarok, Divine Deliverance",subtype(creature,"Beast")).
printed("Ragnarok, Divine Deliverance",subtype(creature,"Avatar")).
printed("Ragnarok, Divine Deliverance",color(b)).
printed("Ragnarok, Divine Deliverance",color(g)).
printed("Ragnarok, Divine Deliverance",keyword("vigilance")).
printed("Ragnarok, Divine Deliverance",keyword("menace")).
printed("Ragnarok, Divine Deliverance",keyword("trample")).
printed("Ragnarok, Divine Deliverance",keyword("reach")).
printed("Ragnarok, Divine Deliverance",keyword("haste")).
printed("Ragnarok, Divine Deliverance",ability(("Ragnarok, Divine Deliverance",1))).
ability(("Ragnarok, Divine Deliverance",1),triggered).
targeted(("Ragnarok, Divine Deliverance",1)).
triggers(("Ragnarok, Divine Deliverance",1),dies(filter(self,anything))).
target(("Ragnarok, Divine Deliverance",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Ragnarok, Divine Deliverance",1),2,1,1,card(filter(graveyard(you),both(non(supertype(legendary)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Ragnarok, Divine Deliverance",1),1,future,might(anything)).

card("Ragost, Deft Gastronaut").
legal("Ragost, Deft Gastronaut").
printed_size("Ragost, Deft Gastronaut",2,2).
mana_value("Ragost, Deft Gastronaut",2).
cost_symbol("Ragost, Deft Gastronaut",1,r).
cost_symbol("Ragost, Deft Gastronaut",2,w).
identity("Ragost, Deft Gastronaut",w).
identity("Ragost, Deft Gastronaut",r).
printed("Ragost, Deft Gastronaut",supertype(legendary)).
printed("Ragost, Deft Gastronaut",type(creature)).
printed("Ragost, Deft Gastronaut",subtype(creature,"Lobster")).
printed("Ragost, Deft Gastronaut",subtype(creature,"Citizen")).
printed("Ragost, Deft Gastronaut",color(w)).
printed("Ragost, Deft Gastronaut",color(r)).
printed("Ragost, Deft Gastronaut",ability(("Ragost, Deft Gastronaut",1))).
ability(("Ragost, Deft Gastronaut",1),static).
ability(("Ragost, Deft Gastronaut",4),activated).
tap_cost(("Ragost, Deft Gastronaut",4)).
cost(("Ragost, Deft Gastronaut",4),give(sacrifice,1,filter(self,anything))).
instruction(("Ragost, Deft Gastronaut",4),1,players(you),gain_life(3)).
continuous(("Ragost, Deft Gastronaut",1),1,filter(battlefield(you),type(artifact)),always).
change(("Ragost, Deft Gastronaut",1),1,add(subtype(artifact,"Food"))).
change(("Ragost, Deft Gastronaut",1),1,add(ability(("Ragost, Deft Gastronaut",4)))).
printed("Ragost, Deft Gastronaut",ability(("Ragost, Deft Gastronaut",2))).
ability(("Ragost, Deft Gastronaut",2),activated).
tap_cost(("Ragost, Deft Gastronaut",2)).
cost(("Ragost, Deft Gastronaut",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Ragost, Deft Gastronaut",2),1,players(opponents),damage(3)).
printed("Ragost, Deft Gastronaut",ability(("Ragost, Deft Gastronaut",3))).
ability(("Ragost, Deft Gastronaut",3),triggered).
may_trigger(("Ragost, Deft Gastronaut",3),turn_ends(everyone)).
triggers_if(("Ragost, Deft Gastronaut",3),at_least(stat(you,"life_gained"),1)).
instruction(("Ragost, Deft Gastronaut",3),1,self,untap).

card("Rags").
legal("Rags").
mana_value("Rags",4).
cost_symbol("Rags",1,b).
cost_symbol("Rags",2,b).
identity("Rags",u).
identity("Rags",b).
printed("Rags",type(sorcery)).
printed("Rags",color(b)).
printed("Rags",ability(("Rags",1))).
ability(("Rags",1),spell).
lasting(("Rags",1)).
continuous(("Rags",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Rags",1),1,boost(-2,-2)).
instruction(("Rags",1),1,each(filter(battlefield(everyone),type(creature))),boost(-2,-2)).
face_of("Rags","Rags // Riches",1).

card("Rags // Riches").
legal("Rags // Riches").
mana_value("Rags // Riches",11).
cost_symbol("Rags // Riches",1,b).
cost_symbol("Rags // Riches",2,b).
cost_symbol("Rags // Riches",3,u).
cost_symbol("Rags // Riches",4,u).
identity("Rags // Riches",u).
identity("Rags // Riches",b).
printed("Rags // Riches",type(sorcery)).
printed("Rags // Riches",color(u)).
printed("Rags // Riches",color(b)).

card("Rahilda, Feral Outlaw").
printed_size("Rahilda, Feral Outlaw",2,2).
mana_value("Rahilda, Feral Outlaw",2).
costless("Rahilda, Feral Outlaw").
identity("Rahilda, Feral Outlaw",r).
printed("Rahilda, Feral Outlaw",supertype(legendary)).
printed("Rahilda, Feral Outlaw",type(creature)).
printed("Rahilda, Feral Outlaw",subtype(creature,"Werewolf")).
printed("Rahilda, Feral Outlaw",keyword("double strike")).
printed("Rahilda, Feral Outlaw",keyword("nightbound")).
printed("Rahilda, Feral Outlaw",ability(("Rahilda, Feral Outlaw",1))).
ability(("Rahilda, Feral Outlaw",1),triggered).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
printed("Rahilda, Feral Outlaw",ability(("Rahilda, Feral Outlaw",2))).
ability(("Rahilda, Feral Outlaw",2),static).
unmodelled(("Rahilda, Feral Outlaw",2),colors,filter(self,anything)).
face_of("Rahilda, Feral Outlaw","Rahilda, Wanted Cutthroat // Rahilda, Feral Outlaw",2).

card("Rahilda, Wanted Cutthroat").
printed_size("Rahilda, Wanted Cutthroat",2,2).
mana_value("Rahilda, Wanted Cutthroat",2).
cost_symbol("Rahilda, Wanted Cutthroat",1,r).
identity("Rahilda, Wanted Cutthroat",r).
printed("Rahilda, Wanted Cutthroat",supertype(legendary)).
printed("Rahilda, Wanted Cutthroat",type(creature)).
printed("Rahilda, Wanted Cutthroat",subtype(creature,"Human")).
printed("Rahilda, Wanted Cutthroat",subtype(creature,"Werewolf")).
printed("Rahilda, Wanted Cutthroat",color(r)).
printed("Rahilda, Wanted Cutthroat",keyword("first strike")).
printed("Rahilda, Wanted Cutthroat",keyword("daybound")).
printed("Rahilda, Wanted Cutthroat",ability(("Rahilda, Wanted Cutthroat",1))).
ability(("Rahilda, Wanted Cutthroat",1),triggered).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Rahilda, Wanted Cutthroat","Rahilda, Wanted Cutthroat // Rahilda, Feral Outlaw",1).

card("Raid Bombardment").
legal("Raid Bombardment").
mana_value("Raid Bombardment",3).
cost_symbol("Raid Bombardment",1,r).
identity("Raid Bombardment",r).
printed("Raid Bombardment",type(enchantment)).
printed("Raid Bombardment",color(r)).
printed("Raid Bombardment",ability(("Raid Bombardment",1))).
ability(("Raid Bombardment",1),triggered).

card("Raiders' Allegiance").
printed("Raiders' Allegiance",type(plane)).
printed("Raiders' Allegiance",subtype(plane,"Ixalan")).
printed("Raiders' Allegiance",ability(("Raiders' Allegiance",1))).
ability(("Raiders' Allegiance",1),triggered).
may_trigger(("Raiders' Allegiance",1),turn_ends(you)).
instruction(("Raiders' Allegiance",1),1,game,might(newcomers)).
printed("Raiders' Allegiance",ability(("Raiders' Allegiance",2))).
ability(("Raiders' Allegiance",2),triggered).
printed("Raiders' Allegiance",ability(("Raiders' Allegiance",3))).
ability(("Raiders' Allegiance",3),triggered).
may_trigger(("Raiders' Allegiance",3),state(unknown)).
instruction(("Raiders' Allegiance",3),1,all,might(counters)).
instruction(("Raiders' Allegiance",3),1,all,might(presence)).
instruction(("Raiders' Allegiance",3),1,game,might(life)).

card("Raiders' Karve").
legal("Raiders' Karve").
printed_size("Raiders' Karve",4,4).
mana_value("Raiders' Karve",3).
printed("Raiders' Karve",type(artifact)).
printed("Raiders' Karve",subtype(artifact,"Vehicle")).
printed("Raiders' Karve",keyword("crew")).
printed("Raiders' Karve",ability(("Raiders' Karve",1))).
ability(("Raiders' Karve",1),triggered).
printed("Raiders' Karve",ability(("Raiders' Karve",2))).
ability(("Raiders' Karve",2),activated).
lasting(("Raiders' Karve",2)).
on_source(("Raiders' Karve",2)).
continuous(("Raiders' Karve",2),1,filter(target,anything),always).
change(("Raiders' Karve",2),1,add(type(artifact))).
change(("Raiders' Karve",2),1,add(type(creature))).
cost(("Raiders' Karve",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Raiders' Karve",2),1,self,begin(turn)).
instruction(("Raiders' Karve",2),1,self,otherwise(brief(traits))).
instruction(("Raiders' Karve",2),1,self,otherwise(brief(size))).
instruction(("Raiders' Karve",2),1,self,otherwise(presence)).
instruction(("Raiders' Karve",2),1,self,otherwise(counters)).

card("Raiders' Spoils").
legal("Raiders' Spoils").
mana_value("Raiders' Spoils",4).
cost_symbol("Raiders' Spoils",1,b).
identity("Raiders' Spoils",b).
printed("Raiders' Spoils",type(enchantment)).
printed("Raiders' Spoils",color(b)).
printed("Raiders' Spoils",ability(("Raiders' Spoils",1))).
ability(("Raiders' Spoils",1),static).
continuous(("Raiders' Spoils",1),1,filter(battlefield(you),type(creature)),always).
change(("Raiders' Spoils",1),1,boost(1,0)).
printed("Raiders' Spoils",ability(("Raiders' Spoils",2))).
ability(("Raiders' Spoils",2),triggered).

card("Raiders' Wake").
legal("Raiders' Wake").
mana_value("Raiders' Wake",4).
cost_symbol("Raiders' Wake",1,b).
identity("Raiders' Wake",b).
printed("Raiders' Wake",type(enchantment)).
printed("Raiders' Wake",color(b)).
printed("Raiders' Wake",ability(("Raiders' Wake",1))).
ability(("Raiders' Wake",1),triggered).
may_trigger(("Raiders' Wake",1),cards).
instruction(("Raiders' Wake",1),1,game,might(life)).
printed("Raiders' Wake",ability(("Raiders' Wake",2))).
ability(("Raiders' Wake",2),triggered).
targeted(("Raiders' Wake",2)).
may_trigger(("Raiders' Wake",2),turn_ends(you)).
triggers_if(("Raiders' Wake",2),at_least(stat(you,"attackers"),1)).
target(("Raiders' Wake",2),1,1,1,player(opponents)).
instruction(("Raiders' Wake",2),1,game,might(cards)).

card("Raiding Nightstalker").
legal("Raiding Nightstalker").
printed_size("Raiding Nightstalker",2,2).
mana_value("Raiding Nightstalker",3).
cost_symbol("Raiding Nightstalker",1,b).
identity("Raiding Nightstalker",b).
printed("Raiding Nightstalker",type(creature)).
printed("Raiding Nightstalker",subtype(creature,"Nightstalker")).
printed("Raiding Nightstalker",color(b)).
printed("Raiding Nightstalker",keyword("swampwalk")).

card("Raiding Party").
legal("Raiding Party").
mana_value("Raiding Party",3).
cost_symbol("Raiding Party",1,r).
identity("Raiding Party",r).
printed("Raiding Party",type(enchantment)).
printed("Raiding Party",color(r)).
printed("Raiding Party",ability(("Raiding Party",1))).
ability(("Raiding Party",1),static).
governs(("Raiding Party",1),unread(targeting),filter(self,anything),always).
printed("Raiding Party",ability(("Raiding Party",2))).
ability(("Raiding Party",2),activated).
cost(("Raiding Party",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Orc")))).
instruction(("Raiding Party",2),1,all,might(tapped)).
instruction(("Raiding Party",2),1,all,might(presence)).
instruction(("Raiding Party",2),1,game,might(cards)).

card("Raiding Schemes").
mana_value("Raiding Schemes",5).
cost_symbol("Raiding Schemes",1,r).
cost_symbol("Raiding Schemes",2,g).
identity("Raiding Schemes",r).
identity("Raiding Schemes",g).
printed("Raiding Schemes",type(enchantment)).
printed("Raiding Schemes",color(r)).
printed("Raiding Schemes",color(g)).
printed("Raiding Schemes",ability(("Raiding Schemes",1))).
ability(("Raiding Schemes",1),static).

card("Railway Brawler").
legal("Railway Brawler").
printed_size("Railway Brawler",5,5).
mana_value("Railway Brawler",5).
cost_symbol("Railway Brawler",1,g).
cost_symbol("Railway Brawler",2,g).
identity("Railway Brawler",g).
printed("Railway Brawler",type(creature)).
printed("Railway Brawler",subtype(creature,"Rhino")).
printed("Railway Brawler",subtype(creature,"Warrior")).
printed("Railway Brawler",color(g)).
printed("Railway Brawler",keyword("reach")).
printed("Railway Brawler",keyword("trample")).
printed("Railway Brawler",keyword("plot")).
printed("Railway Brawler",ability(("Railway Brawler",1))).
ability(("Railway Brawler",1),triggered).
triggers(("Railway Brawler",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Railway Brawler",1),1,subject,might(counters)).

card("Rain of Blades").
legal("Rain of Blades").
mana_value("Rain of Blades",1).
cost_symbol("Rain of Blades",1,w).
identity("Rain of Blades",w).
printed("Rain of Blades",type(instant)).
printed("Rain of Blades",color(w)).
printed("Rain of Blades",ability(("Rain of Blades",1))).
ability(("Rain of Blades",1),spell).
instruction(("Rain of Blades",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),damage(1)).

card("Rain of Daggers").
legal("Rain of Daggers").
mana_value("Rain of Daggers",6).
cost_symbol("Rain of Daggers",1,b).
cost_symbol("Rain of Daggers",2,b).
identity("Rain of Daggers",b).
printed("Rain of Daggers",type(sorcery)).
printed("Rain of Daggers",color(b)).
printed("Rain of Daggers",ability(("Rain of Daggers",1))).
ability(("Rain of Daggers",1),spell).
targeted(("Rain of Daggers",1)).
target(("Rain of Daggers",1),1,1,1,unknown).
instruction(("Rain of Daggers",1),1,all,might(presence)).
instruction(("Rain of Daggers",1),1,game,might(cards)).
instruction(("Rain of Daggers",1),1,game,might(life)).

card("Rain of Embers").
legal("Rain of Embers").
mana_value("Rain of Embers",2).
cost_symbol("Rain of Embers",1,r).
identity("Rain of Embers",r).
printed("Rain of Embers",type(sorcery)).
printed("Rain of Embers",color(r)).
printed("Rain of Embers",ability(("Rain of Embers",1))).
ability(("Rain of Embers",1),spell).
instruction(("Rain of Embers",1),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Rain of Embers",1),1,players(everyone),damage(1)).

card("Rain of Filth").
legal("Rain of Filth").
mana_value("Rain of Filth",1).
cost_symbol("Rain of Filth",1,b).
identity("Rain of Filth",b).
printed("Rain of Filth",type(instant)).
printed("Rain of Filth",color(b)).
printed("Rain of Filth",ability(("Rain of Filth",1))).
ability(("Rain of Filth",1),spell).
lasting(("Rain of Filth",1)).
ability(("Rain of Filth",2),activated).
adds(("Rain of Filth",2),mana(b,1)).
sacrifices_source(("Rain of Filth",2)).
cost(("Rain of Filth",2),give(sacrifice,1,filter(self,anything))).
instruction(("Rain of Filth",2),1,game,might(mana)).
continuous(("Rain of Filth",1),1,filter(battlefield(you),type(land)),always).
change(("Rain of Filth",1),1,add(ability(("Rain of Filth",2)))).
instruction(("Rain of Filth",1),1,game,begin(turn)).
instruction(("Rain of Filth",1),1,all,otherwise(brief(traits))).

card("Rain of Gore").
legal("Rain of Gore").
mana_value("Rain of Gore",2).
cost_symbol("Rain of Gore",1,b).
cost_symbol("Rain of Gore",2,r).
identity("Rain of Gore",b).
identity("Rain of Gore",r).
printed("Rain of Gore",type(enchantment)).
printed("Rain of Gore",color(b)).
printed("Rain of Gore",color(r)).
printed("Rain of Gore",ability(("Rain of Gore",1))).
ability(("Rain of Gore",1),static).
governs(("Rain of Gore",1),unread(life),all,always).

card("Rain of Revelation").
legal("Rain of Revelation").
mana_value("Rain of Revelation",4).
cost_symbol("Rain of Revelation",1,u).
identity("Rain of Revelation",u).
printed("Rain of Revelation",type(instant)).
printed("Rain of Revelation",color(u)).
printed("Rain of Revelation",ability(("Rain of Revelation",1))).
ability(("Rain of Revelation",1),spell).
instruction(("Rain of Revelation",1),1,game,draw).
instruction(("Rain of Revelation",1),2,game,might(cards)).

card("Rain of Riches").
legal("Rain of Riches").
mana_value("Rain of Riches",5).
cost_symbol("Rain of Riches",1,r).
cost_symbol("Rain of Riches",2,r).
identity("Rain of Riches",r).
printed("Rain of Riches",type(enchantment)).
printed("Rain of Riches",color(r)).
printed("Rain of Riches",ability(("Rain of Riches",1))).
ability(("Rain of Riches",1),triggered).
triggers(("Rain of Riches",1),enters(filter(self,anything))).
instruction(("Rain of Riches",1),1,game,might(newcomers)).
printed("Rain of Riches",ability(("Rain of Riches",2))).
ability(("Rain of Riches",2),static).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Rain of Rust").
legal("Rain of Rust").
mana_value("Rain of Rust",5).
cost_symbol("Rain of Rust",1,r).
cost_symbol("Rain of Rust",2,r).
identity("Rain of Rust",r).
printed("Rain of Rust",type(instant)).
printed("Rain of Rust",color(r)).
printed("Rain of Rust",keyword("entwine")).
printed("Rain of Rust",ability(("Rain of Rust",1))).
ability(("Rain of Rust",1),spell).
targeted(("Rain of Rust",1)).
mode_target(("Rain of Rust",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Rain of Rust",1),2,permanent(filter(battlefield(everyone),type(land)))).
target(("Rain of Rust",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Rain of Rust",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Rain of Rust",1),1,modal).
instruction(("Rain of Rust",1),1,slot(1),might(presence)).
instruction(("Rain of Rust",1),1,game,might(cards)).

card("Rain of Salt").
legal("Rain of Salt").
mana_value("Rain of Salt",6).
cost_symbol("Rain of Salt",1,r).
cost_symbol("Rain of Salt",2,r).
identity("Rain of Salt",r).
printed("Rain of Salt",type(sorcery)).
printed("Rain of Salt",color(r)).
printed("Rain of Salt",ability(("Rain of Salt",1))).
ability(("Rain of Salt",1),spell).
targeted(("Rain of Salt",1)).
target(("Rain of Salt",1),1,2,2,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Rain of Salt",1),1,slot(1),move(destroy)).

card("Rain of Tears").
legal("Rain of Tears").
mana_value("Rain of Tears",3).
cost_symbol("Rain of Tears",1,b).
cost_symbol("Rain of Tears",2,b).
identity("Rain of Tears",b).
printed("Rain of Tears",type(sorcery)).
printed("Rain of Tears",color(b)).
printed("Rain of Tears",ability(("Rain of Tears",1))).
ability(("Rain of Tears",1),spell).
targeted(("Rain of Tears",1)).
target(("Rain of Tears",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Rain of Tears",1),1,slot(1),move(destroy)).

card("Rain of Thorns").
legal("Rain of Thorns").
mana_value("Rain of Thorns",6).
cost_symbol("Rain of Thorns",1,g).
cost_symbol("Rain of Thorns",2,g).
identity("Rain of Thorns",g).
printed("Rain of Thorns",type(sorcery)).
printed("Rain of Thorns",color(g)).
printed("Rain of Thorns",ability(("Rain of Thorns",1))).
ability(("Rain of Thorns",1),spell).
targeted(("Rain of Thorns",1)).
mode_target(("Rain of Thorns",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Rain of Thorns",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Rain of Thorns",1),3,permanent(filter(battlefield(everyone),type(land)))).
target(("Rain of Thorns",1),1,1,3,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Rain of Thorns",1),1,1,3,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Rain of Thorns",1),1,1,3,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Rain of Thorns",1),1,modal).
instruction(("Rain of Thorns",1),1,slot(1),might(presence)).
instruction(("Rain of Thorns",1),1,game,might(cards)).

card("Rain-Slicked Copse").
identity("Rain-Slicked Copse",u).
identity("Rain-Slicked Copse",g).
printed("Rain-Slicked Copse",type(land)).
printed("Rain-Slicked Copse",subtype(land,"Forest")).
printed("Rain-Slicked Copse",subtype(land,"Island")).
printed("Rain-Slicked Copse",keyword("cycling")).
printed("Rain-Slicked Copse",ability(("Rain-Slicked Copse",1))).
ability(("Rain-Slicked Copse",1),static).
on_entering(("Rain-Slicked Copse",1)).
instruction(("Rain-Slicked Copse",1),1,self,tap).
printed("Rain-Slicked Copse",ability(("Rain-Slicked Copse",2))).
ability(("Rain-Slicked Copse",2),activated).
cost(("Rain-Slicked Copse",2),give(discard,1,filter(self,anything))).
restriction(("Rain-Slicked Copse",2),elsewhere).

card("Rainbow Crow").
legal("Rainbow Crow").
printed_size("Rainbow Crow",2,2).
mana_value("Rainbow Crow",4).
cost_symbol("Rainbow Crow",1,u).
identity("Rainbow Crow",u).
printed("Rainbow Crow",type(creature)).
printed("Rainbow Crow",subtype(creature,"Bird")).
printed("Rainbow Crow",color(u)).
printed("Rainbow Crow",keyword("flying")).
printed("Rainbow Crow",ability(("Rainbow Crow",1))).
ability(("Rainbow Crow",1),activated).
lasting(("Rainbow Crow",1)).
on_source(("Rainbow Crow",1)).
choice("Rainbow Crow",color,colors).
continuous(("Rainbow Crow",1),1,filter(target,anything),always).
change(("Rainbow Crow",1),1,clear(colors)).
change(("Rainbow Crow",1),1,add_chosen(color,colors)).
instruction(("Rainbow Crow",1),1,self,begin(turn)).
instruction(("Rainbow Crow",1),1,self,otherwise(brief(traits))).
instruction(("Rainbow Crow",1),1,self,otherwise(brief(size))).
instruction(("Rainbow Crow",1),1,self,otherwise(presence)).
instruction(("Rainbow Crow",1),1,self,otherwise(counters)).

card("Rainbow Dash").
printed_size("Rainbow Dash",2,2).
mana_value("Rainbow Dash",3).
cost_symbol("Rainbow Dash",1,r).
cost_symbol("Rainbow Dash",2,w).
identity("Rainbow Dash",w).
identity("Rainbow Dash",u).
identity("Rainbow Dash",b).
identity("Rainbow Dash",r).
identity("Rainbow Dash",g).
printed("Rainbow Dash",supertype(legendary)).
printed("Rainbow Dash",type(creature)).
printed("Rainbow Dash",subtype(creature,"Pegasus")).
printed("Rainbow Dash",color(w)).
printed("Rainbow Dash",color(r)).
printed("Rainbow Dash",keyword("flying")).
printed("Rainbow Dash",keyword("haste")).
printed("Rainbow Dash",ability(("Rainbow Dash",1))).
ability(("Rainbow Dash",1),triggered).
printed("Rainbow Dash",ability(("Rainbow Dash",2))).
ability(("Rainbow Dash",2),activated).
tap_cost(("Rainbow Dash",2)).
moves_library(("Rainbow Dash",2)).
unmodelled(("Rainbow Dash",2),mana,filter(self,anything)).
instruction(("Rainbow Dash",2),1,game,might(cards)).
instruction(("Rainbow Dash",2),1,game,might(mana)).

card("Rainbow Efreet").
legal("Rainbow Efreet").
printed_size("Rainbow Efreet",3,1).
mana_value("Rainbow Efreet",4).
cost_symbol("Rainbow Efreet",1,u).
identity("Rainbow Efreet",u).
printed("Rainbow Efreet",type(creature)).
printed("Rainbow Efreet",subtype(creature,"Efreet")).
printed("Rainbow Efreet",color(u)).
printed("Rainbow Efreet",keyword("flying")).
printed("Rainbow Efreet",ability(("Rainbow Efreet",1))).
ability(("Rainbow Efreet",1),activated).
instruction(("Rainbow Efreet",1),1,self,might(presence)).
instruction(("Rainbow Efreet",1),1,game,might(cards)).

card("Rainbow Knights").
printed_size("Rainbow Knights",2,1).
mana_value("Rainbow Knights",2).
cost_symbol("Rainbow Knights",1,w).
cost_symbol("Rainbow Knights",2,w).
identity("Rainbow Knights",w).
printed("Rainbow Knights",color(w)).
printed("Rainbow Knights",ability(("Rainbow Knights",1))).
ability(("Rainbow Knights",1),triggered).
lasting(("Rainbow Knights",1)).
continuous(("Rainbow Knights",1),1,filter(target,anything),always).
change(("Rainbow Knights",1),1,add(keyword("protection from a random color permanently"))).
may_trigger(("Rainbow Knights",1),enters(filter(battlefield(everyone),anything))).
instruction(("Rainbow Knights",1),1,all,might(traits)).
printed("Rainbow Knights",ability(("Rainbow Knights",2))).
ability(("Rainbow Knights",2),activated).
instruction(("Rainbow Knights",2),1,future,might(anything)).
printed("Rainbow Knights",ability(("Rainbow Knights",3))).
ability(("Rainbow Knights",3),activated).
instruction(("Rainbow Knights",3),1,future,might(anything)).
shield(keyword("protection from a random color permanently"),protection,unknown).

card("Rainbow Vale").
legal("Rainbow Vale").
printed("Rainbow Vale",type(land)).
printed("Rainbow Vale",ability(("Rainbow Vale",1))).
ability(("Rainbow Vale",1),activated).
tap_cost(("Rainbow Vale",1)).
adds(("Rainbow Vale",1),mana(any_color,1)).
lasting(("Rainbow Vale",1)).
unmodelled(("Rainbow Vale",1),control,filter(battlefield(everyone),anything)).
instruction(("Rainbow Vale",1),1,game,might(mana)).
instruction(("Rainbow Vale",1),1,future,might(control)).

card("Rainveil Rejuvenator").
legal("Rainveil Rejuvenator").
printed_size("Rainveil Rejuvenator",2,4).
mana_value("Rainveil Rejuvenator",4).
cost_symbol("Rainveil Rejuvenator",1,g).
identity("Rainveil Rejuvenator",g).
printed("Rainveil Rejuvenator",type(creature)).
printed("Rainveil Rejuvenator",subtype(creature,"Elephant")).
printed("Rainveil Rejuvenator",subtype(creature,"Druid")).
printed("Rainveil Rejuvenator",color(g)).
printed("Rainveil Rejuvenator",ability(("Rainveil Rejuvenator",1))).
ability(("Rainveil Rejuvenator",1),triggered).
triggers(("Rainveil Rejuvenator",1),enters(filter(self,anything))).
instruction(("Rainveil Rejuvenator",1),1,game,might(cards)).
printed("Rainveil Rejuvenator",ability(("Rainveil Rejuvenator",2))).
ability(("Rainveil Rejuvenator",2),activated).
tap_cost(("Rainveil Rejuvenator",2)).
adds(("Rainveil Rejuvenator",2),mana(g,total(power,filter(self,anything)))).
instruction(("Rainveil Rejuvenator",2),1,game,might(mana)).

card("Raise Dead").
legal("Raise Dead").
mana_value("Raise Dead",1).
cost_symbol("Raise Dead",1,b).
identity("Raise Dead",b).
printed("Raise Dead",type(sorcery)).
printed("Raise Dead",color(b)).
printed("Raise Dead",ability(("Raise Dead",1))).
ability(("Raise Dead",1),spell).
targeted(("Raise Dead",1)).
target(("Raise Dead",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Raise Dead",1),1,slot(1),might(presence)).
instruction(("Raise Dead",1),1,game,might(cards)).

card("Raise Dead (Cheerful Osteomancer)").
true_name("Raise Dead (Cheerful Osteomancer)","Raise Dead").
mana_value("Raise Dead (Cheerful Osteomancer)",1).
cost_symbol("Raise Dead (Cheerful Osteomancer)",1,b).
identity("Raise Dead (Cheerful Osteomancer)",b).
printed("Raise Dead (Cheerful Osteomancer)",type(sorcery)).
printed("Raise Dead (Cheerful Osteomancer)",color(b)).
unreadable("Raise Dead (Cheerful Osteomancer)").
printed("Raise Dead (Cheerful Osteomancer)",ability(("Raise Dead (Cheerful Osteomancer)",1))).
ability(("Raise Dead (Cheerful Osteomancer)",1),static).
unmodelled(("Raise Dead (Cheerful Osteomancer)",1),mana,filter(self,anything)).
unmodelled(("Raise Dead (Cheerful Osteomancer)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Raise Dead (Cheerful Osteomancer)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Raise Dead (Cheerful Osteomancer)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Raise Dead (Cheerful Osteomancer)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Raise Dead (Cheerful Osteomancer)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Raise Dead (Cheerful Osteomancer)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Raise Dead (Cheerful Osteomancer)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Raise Dead (Cheerful Osteomancer)",1)).
face_of("Raise Dead (Cheerful Osteomancer)","Cheerful Osteomancer // Raise Dead",2).

card("Raise the Alarm").
legal("Raise the Alarm").
mana_value("Raise the Alarm",2).
cost_symbol("Raise the Alarm",1,w).
identity("Raise the Alarm",w).
printed("Raise the Alarm",type(instant)).
printed("Raise the Alarm",color(w)).
printed("Raise the Alarm",ability(("Raise the Alarm",1))).
ability(("Raise the Alarm",1),spell).
instruction(("Raise the Alarm",1),1,game,might(newcomers)).

card("Raise the Draugr").
legal("Raise the Draugr").
mana_value("Raise the Draugr",2).
cost_symbol("Raise the Draugr",1,b).
identity("Raise the Draugr",b).
printed("Raise the Draugr",type(instant)).
printed("Raise the Draugr",color(b)).
printed("Raise the Draugr",ability(("Raise the Draugr",1))).
ability(("Raise the Draugr",1),spell).
targeted(("Raise the Draugr",1)).
target(("Raise the Draugr",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target(("Raise the Draugr",1),1,0,many,roughly(card(unknown))).
target_limit(("Raise the Draugr",1),1,uncounted).
instruction(("Raise the Draugr",1),1,slot(1),might(presence)).
instruction(("Raise the Draugr",1),1,game,might(cards)).

card("Raise the Palisade").
legal("Raise the Palisade").
mana_value("Raise the Palisade",5).
cost_symbol("Raise the Palisade",1,u).
identity("Raise the Palisade",u).
printed("Raise the Palisade",type(sorcery)).
printed("Raise the Palisade",color(u)).
printed("Raise the Palisade",ability(("Raise the Palisade",1))).
ability(("Raise the Palisade",1),spell).
instruction(("Raise the Palisade",1),1,all,might(presence)).
instruction(("Raise the Palisade",1),1,game,might(cards)).

card("Raise the Past").
legal("Raise the Past").
mana_value("Raise the Past",4).
cost_symbol("Raise the Past",1,w).
cost_symbol("Raise the Past",2,w).
identity("Raise the Past",w).
printed("Raise the Past",type(sorcery)).
printed("Raise the Past",color(w)).
printed("Raise the Past",ability(("Raise the Past",1))).
ability(("Raise the Past",1),spell).
instruction(("Raise the Past",1),1,future,might(anything)).

card("Raised by Giants").
legal("Raised by Giants").
mana_value("Raised by Giants",6).
cost_symbol("Raised by Giants",1,g).
identity("Raised by Giants",g).
printed("Raised by Giants",supertype(legendary)).
printed("Raised by Giants",type(enchantment)).
printed("Raised by Giants",subtype(enchantment,"Background")).
printed("Raised by Giants",color(g)).
printed("Raised by Giants",ability(("Raised by Giants",1))).
ability(("Raised by Giants",1),static).
continuous(("Raised by Giants",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Raised by Giants",1),1,set_size(10,10)).
change(("Raised by Giants",1),1,add(subtype(creature,"Giant"))).
governs(("Raised by Giants",1),unread(shrinking),all,always).

card("Raised by Wolves").
legal("Raised by Wolves").
mana_value("Raised by Wolves",5).
cost_symbol("Raised by Wolves",1,g).
cost_symbol("Raised by Wolves",2,g).
identity("Raised by Wolves",g).
printed("Raised by Wolves",type(enchantment)).
printed("Raised by Wolves",subtype(enchantment,"Aura")).
printed("Raised by Wolves",color(g)).
printed("Raised by Wolves",keyword("enchant")).
printed("Raised by Wolves",ability(("Raised by Wolves",1))).
ability(("Raised by Wolves",1),static).
enchants(("Raised by Wolves",1)).
target(("Raised by Wolves",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Raised by Wolves",ability(("Raised by Wolves",2))).
ability(("Raised by Wolves",2),triggered).
triggers(("Raised by Wolves",2),enters(filter(self,anything))).
instruction(("Raised by Wolves",2),1,game,might(newcomers)).
printed("Raised by Wolves",ability(("Raised by Wolves",3))).
ability(("Raised by Wolves",3),static).
continuous(("Raised by Wolves",3),1,filter(attached,anything),always).
change(("Raised by Wolves",3),1,boost(count(filter(battlefield(you),subtype(creature,"Wolf"))),count(filter(battlefield(you),subtype(creature,"Wolf"))))).

card("Raiyuu, Storm's Edge").
legal("Raiyuu, Storm's Edge").
printed_size("Raiyuu, Storm's Edge",3,3).
mana_value("Raiyuu, Storm's Edge",4).
cost_symbol("Raiyuu, Storm's Edge",1,r).
cost_symbol("Raiyuu, Storm's Edge",2,w).
identity("Raiyuu, Storm's Edge",w).
identity("Raiyuu, Storm's Edge",r).
printed("Raiyuu, Storm's Edge",supertype(legendary)).
printed("Raiyuu, Storm's Edge",type(creature)).
printed("Raiyuu, Storm's Edge",subtype(creature,"Human")).
printed("Raiyuu, Storm's Edge",subtype(creature,"Samurai")).
printed("Raiyuu, Storm's Edge",color(w)).
printed("Raiyuu, Storm's Edge",color(r)).
printed("Raiyuu, Storm's Edge",keyword("first strike")).
printed("Raiyuu, Storm's Edge",ability(("Raiyuu, Storm's Edge",1))).
ability(("Raiyuu, Storm's Edge",1),triggered).

card("Raka Disciple").
legal("Raka Disciple").
printed_size("Raka Disciple",1,1).
mana_value("Raka Disciple",1).
cost_symbol("Raka Disciple",1,r).
identity("Raka Disciple",w).
identity("Raka Disciple",u).
identity("Raka Disciple",r).
printed("Raka Disciple",type(creature)).
printed("Raka Disciple",subtype(creature,"Minotaur")).
printed("Raka Disciple",subtype(creature,"Wizard")).
printed("Raka Disciple",color(r)).
printed("Raka Disciple",ability(("Raka Disciple",1))).
ability(("Raka Disciple",1),activated).
tap_cost(("Raka Disciple",1)).
targeted(("Raka Disciple",1)).
target(("Raka Disciple",1),1,1,1,any).
instruction(("Raka Disciple",1),1,future,might(shield)).
printed("Raka Disciple",ability(("Raka Disciple",2))).
ability(("Raka Disciple",2),activated).
tap_cost(("Raka Disciple",2)).
targeted(("Raka Disciple",2)).
lasting(("Raka Disciple",2)).
continuous(("Raka Disciple",2),1,filter(target,anything),always).
change(("Raka Disciple",2),1,add(keyword("flying"))).
target(("Raka Disciple",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Raka Disciple",2),1,slot(1),grant("flying")).

card("Raka Sanctuary").
legal("Raka Sanctuary").
mana_value("Raka Sanctuary",3).
cost_symbol("Raka Sanctuary",1,r).
identity("Raka Sanctuary",r).
printed("Raka Sanctuary",type(enchantment)).
printed("Raka Sanctuary",color(r)).
printed("Raka Sanctuary",ability(("Raka Sanctuary",1))).
ability(("Raka Sanctuary",1),triggered).
targeted(("Raka Sanctuary",1)).
may_trigger(("Raka Sanctuary",1),turn_begins(you)).
triggers_if(("Raka Sanctuary",1),either(exists(filter(battlefield(you),color(w))),exists(filter(battlefield(you),color(u))))).
target(("Raka Sanctuary",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Raka Sanctuary",1),1,slot(1),might(damage)).
instruction(("Raka Sanctuary",1),1,game,might(life)).
instruction(("Raka Sanctuary",1),1,self,might(damage)).

card("Rakalite").
legal("Rakalite").
mana_value("Rakalite",6).
printed("Rakalite",type(artifact)).
printed("Rakalite",ability(("Rakalite",1))).
ability(("Rakalite",1),activated).
targeted(("Rakalite",1)).
target(("Rakalite",1),1,1,1,any).
instruction(("Rakalite",1),1,future,might(shield)).
instruction(("Rakalite",1),1,future,might(presence)).
instruction(("Rakalite",1),1,game,might(cards)).

card("Rakavolver").
legal("Rakavolver").
printed_size("Rakavolver",2,2).
mana_value("Rakavolver",3).
cost_symbol("Rakavolver",1,r).
identity("Rakavolver",w).
identity("Rakavolver",u).
identity("Rakavolver",r).
printed("Rakavolver",type(creature)).
printed("Rakavolver",subtype(creature,"Volver")).
printed("Rakavolver",color(r)).
printed("Rakavolver",keyword("kicker")).
printed("Rakavolver",ability(("Rakavolver",1))).
ability(("Rakavolver",1),static).
unmodelled(("Rakavolver",1),nonmana_abilities,filter(self,anything)).
on_entering(("Rakavolver",1)).
instruction(("Rakavolver",1),1,self,might(counters)).
instruction(("Rakavolver",1),1,self,might(traits)).
guard(("Rakavolver",1),1,only_if(unknown)).
printed("Rakavolver",ability(("Rakavolver",2))).
ability(("Rakavolver",2),static).
unmodelled(("Rakavolver",2),keyword("flying"),filter(self,anything)).
on_entering(("Rakavolver",2)).
instruction(("Rakavolver",2),1,self,might(counters)).
instruction(("Rakavolver",2),1,self,might(traits)).
guard(("Rakavolver",2),1,only_if(unknown)).

card("Rakdos Augermage").
legal("Rakdos Augermage").
printed_size("Rakdos Augermage",3,2).
mana_value("Rakdos Augermage",3).
cost_symbol("Rakdos Augermage",1,b).
cost_symbol("Rakdos Augermage",2,b).
cost_symbol("Rakdos Augermage",3,r).
identity("Rakdos Augermage",b).
identity("Rakdos Augermage",r).
printed("Rakdos Augermage",type(creature)).
printed("Rakdos Augermage",subtype(creature,"Human")).
printed("Rakdos Augermage",subtype(creature,"Wizard")).
printed("Rakdos Augermage",color(b)).
printed("Rakdos Augermage",color(r)).
printed("Rakdos Augermage",keyword("first strike")).
printed("Rakdos Augermage",ability(("Rakdos Augermage",1))).
ability(("Rakdos Augermage",1),activated).
tap_cost(("Rakdos Augermage",1)).
targeted(("Rakdos Augermage",1)).
target(("Rakdos Augermage",1),1,1,1,player(opponents)).
instruction(("Rakdos Augermage",1),1,game,might(cards)).

card("Rakdos Cackler").
legal("Rakdos Cackler").
printed_size("Rakdos Cackler",1,1).
mana_value("Rakdos Cackler",1).
cost_symbol("Rakdos Cackler",1,b).
cost_symbol("Rakdos Cackler",1,r).
identity("Rakdos Cackler",b).
identity("Rakdos Cackler",r).
printed("Rakdos Cackler",type(creature)).
printed("Rakdos Cackler",subtype(creature,"Devil")).
printed("Rakdos Cackler",color(b)).
printed("Rakdos Cackler",color(r)).
printed("Rakdos Cackler",keyword("unleash")).
on_entering(keyword("unleash")).
instruction(keyword("unleash"),1,self,might(counters)).

card("Rakdos Carnarium").
legal("Rakdos Carnarium").
identity("Rakdos Carnarium",b).
identity("Rakdos Carnarium",r).
printed("Rakdos Carnarium",type(land)).
printed("Rakdos Carnarium",ability(("Rakdos Carnarium",1))).
ability(("Rakdos Carnarium",1),static).
on_entering(("Rakdos Carnarium",1)).
instruction(("Rakdos Carnarium",1),1,self,tap).
printed("Rakdos Carnarium",ability(("Rakdos Carnarium",2))).
ability(("Rakdos Carnarium",2),triggered).
triggers(("Rakdos Carnarium",2),enters(filter(self,anything))).
instruction(("Rakdos Carnarium",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Rakdos Carnarium",2),1,game,might(cards)).
printed("Rakdos Carnarium",ability(("Rakdos Carnarium",3))).
ability(("Rakdos Carnarium",3),activated).
tap_cost(("Rakdos Carnarium",3)).
adds(("Rakdos Carnarium",3),plus(mana(b,1),mana(r,1))).
instruction(("Rakdos Carnarium",3),1,game,might(mana)).

card("Rakdos Charm").
legal("Rakdos Charm").
mana_value("Rakdos Charm",2).
cost_symbol("Rakdos Charm",1,b).
cost_symbol("Rakdos Charm",2,r).
identity("Rakdos Charm",b).
identity("Rakdos Charm",r).
printed("Rakdos Charm",type(instant)).
printed("Rakdos Charm",color(b)).
printed("Rakdos Charm",color(r)).
printed("Rakdos Charm",ability(("Rakdos Charm",1))).
ability(("Rakdos Charm",1),spell).
targeted(("Rakdos Charm",1)).
mode_target(("Rakdos Charm",1),1,player(everyone)).
mode_target(("Rakdos Charm",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Rakdos Charm",1),1,0,1,player(everyone)).
target(("Rakdos Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Rakdos Charm",1),1,modal).
instruction(("Rakdos Charm",1),1,slot(1),might(presence)).
instruction(("Rakdos Charm",1),1,game,might(cards)).
instruction(("Rakdos Charm",1),1,all,might(damage)).
instruction(("Rakdos Charm",1),1,game,might(life)).

card("Rakdos Cluestone").
legal("Rakdos Cluestone").
mana_value("Rakdos Cluestone",3).
identity("Rakdos Cluestone",b).
identity("Rakdos Cluestone",r).
printed("Rakdos Cluestone",type(artifact)).
printed("Rakdos Cluestone",ability(("Rakdos Cluestone",1))).
ability(("Rakdos Cluestone",1),activated).
tap_cost(("Rakdos Cluestone",1)).
adds(("Rakdos Cluestone",1),mana(or(b,r),1)).
instruction(("Rakdos Cluestone",1),1,game,might(mana)).
printed("Rakdos Cluestone",ability(("Rakdos Cluestone",2))).
ability(("Rakdos Cluestone",2),activated).
tap_cost(("Rakdos Cluestone",2)).
cost(("Rakdos Cluestone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Rakdos Cluestone",2),1,game,draw).

card("Rakdos Drake").
legal("Rakdos Drake").
printed_size("Rakdos Drake",1,2).
mana_value("Rakdos Drake",3).
cost_symbol("Rakdos Drake",1,b).
identity("Rakdos Drake",b).
printed("Rakdos Drake",type(creature)).
printed("Rakdos Drake",subtype(creature,"Drake")).
printed("Rakdos Drake",color(b)).
printed("Rakdos Drake",keyword("flying")).
printed("Rakdos Drake",keyword("unleash")).
on_entering(keyword("unleash")).
instruction(keyword("unleash"),1,self,might(counters)).

card("Rakdos Firewheeler").
legal("Rakdos Firewheeler").
printed_size("Rakdos Firewheeler",4,3).
mana_value("Rakdos Firewheeler",4).
cost_symbol("Rakdos Firewheeler",1,b).
cost_symbol("Rakdos Firewheeler",2,b).
cost_symbol("Rakdos Firewheeler",3,r).
cost_symbol("Rakdos Firewheeler",4,r).
identity("Rakdos Firewheeler",b).
identity("Rakdos Firewheeler",r).
printed("Rakdos Firewheeler",type(creature)).
printed("Rakdos Firewheeler",subtype(creature,"Human")).
printed("Rakdos Firewheeler",subtype(creature,"Rogue")).
printed("Rakdos Firewheeler",color(b)).
printed("Rakdos Firewheeler",color(r)).
printed("Rakdos Firewheeler",ability(("Rakdos Firewheeler",1))).
ability(("Rakdos Firewheeler",1),triggered).
targeted(("Rakdos Firewheeler",1)).
triggers(("Rakdos Firewheeler",1),enters(filter(self,anything))).
target(("Rakdos Firewheeler",1),1,1,1,player(opponents)).
target(("Rakdos Firewheeler",1),2,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Rakdos Firewheeler",1),1,slot(1),damage(2)).
instruction(("Rakdos Firewheeler",1),2,slot(2),damage(2)).

card("Rakdos Guildgate").
legal("Rakdos Guildgate").
identity("Rakdos Guildgate",b).
identity("Rakdos Guildgate",r).
printed("Rakdos Guildgate",type(land)).
printed("Rakdos Guildgate",subtype(land,"Gate")).
printed("Rakdos Guildgate",ability(("Rakdos Guildgate",1))).
ability(("Rakdos Guildgate",1),static).
on_entering(("Rakdos Guildgate",1)).
instruction(("Rakdos Guildgate",1),1,self,tap).
printed("Rakdos Guildgate",ability(("Rakdos Guildgate",2))).
ability(("Rakdos Guildgate",2),activated).
tap_cost(("Rakdos Guildgate",2)).
adds(("Rakdos Guildgate",2),mana(or(b,r),1)).
instruction(("Rakdos Guildgate",2),1,game,might(mana)).

card("Rakdos Guildmage").
legal("Rakdos Guildmage").
printed_size("Rakdos Guildmage",2,2).
mana_value("Rakdos Guildmage",2).
cost_symbol("Rakdos Guildmage",1,b).
cost_symbol("Rakdos Guildmage",1,r).
cost_symbol("Rakdos Guildmage",2,b).
cost_symbol("Rakdos Guildmage",2,r).
identity("Rakdos Guildmage",b).
identity("Rakdos Guildmage",r).
printed("Rakdos Guildmage",type(creature)).
printed("Rakdos Guildmage",subtype(creature,"Zombie")).
printed("Rakdos Guildmage",subtype(creature,"Shaman")).
printed("Rakdos Guildmage",color(b)).
printed("Rakdos Guildmage",color(r)).
printed("Rakdos Guildmage",ability(("Rakdos Guildmage",1))).
ability(("Rakdos Guildmage",1),activated).
targeted(("Rakdos Guildmage",1)).
lasting(("Rakdos Guildmage",1)).
continuous(("Rakdos Guildmage",1),1,filter(target,anything),always).
change(("Rakdos Guildmage",1),1,boost(-2,-2)).
cost(("Rakdos Guildmage",1),give(discard,1,filter(hand(you),anything))).
target(("Rakdos Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rakdos Guildmage",1),1,slot(1),boost(-2,-2)).
printed("Rakdos Guildmage",ability(("Rakdos Guildmage",2))).
ability(("Rakdos Guildmage",2),activated).
instruction(("Rakdos Guildmage",2),1,game,might(newcomers)).
instruction(("Rakdos Guildmage",2),1,future,might(presence)).
instruction(("Rakdos Guildmage",2),1,game,might(cards)).

card("Rakdos Headliner").
legal("Rakdos Headliner").
printed_size("Rakdos Headliner",3,3).
mana_value("Rakdos Headliner",2).
cost_symbol("Rakdos Headliner",1,b).
cost_symbol("Rakdos Headliner",2,r).
identity("Rakdos Headliner",b).
identity("Rakdos Headliner",r).
printed("Rakdos Headliner",type(creature)).
printed("Rakdos Headliner",subtype(creature,"Devil")).
printed("Rakdos Headliner",color(b)).
printed("Rakdos Headliner",color(r)).
printed("Rakdos Headliner",keyword("haste")).
printed("Rakdos Headliner",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Rakdos Ickspitter").
legal("Rakdos Ickspitter").
printed_size("Rakdos Ickspitter",1,1).
mana_value("Rakdos Ickspitter",3).
cost_symbol("Rakdos Ickspitter",1,b).
cost_symbol("Rakdos Ickspitter",2,r).
identity("Rakdos Ickspitter",b).
identity("Rakdos Ickspitter",r).
printed("Rakdos Ickspitter",type(creature)).
printed("Rakdos Ickspitter",subtype(creature,"Thrull")).
printed("Rakdos Ickspitter",color(b)).
printed("Rakdos Ickspitter",color(r)).
printed("Rakdos Ickspitter",ability(("Rakdos Ickspitter",1))).
ability(("Rakdos Ickspitter",1),activated).
tap_cost(("Rakdos Ickspitter",1)).
targeted(("Rakdos Ickspitter",1)).
target(("Rakdos Ickspitter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rakdos Ickspitter",1),1,slot(1),might(damage)).
instruction(("Rakdos Ickspitter",1),1,game,might(life)).

card("Rakdos Joins Up").
legal("Rakdos Joins Up").
mana_value("Rakdos Joins Up",5).
cost_symbol("Rakdos Joins Up",1,b).
cost_symbol("Rakdos Joins Up",2,r).
identity("Rakdos Joins Up",b).
identity("Rakdos Joins Up",r).
printed("Rakdos Joins Up",supertype(legendary)).
printed("Rakdos Joins Up",type(enchantment)).
printed("Rakdos Joins Up",color(b)).
printed("Rakdos Joins Up",color(r)).
printed("Rakdos Joins Up",ability(("Rakdos Joins Up",1))).
ability(("Rakdos Joins Up",1),triggered).
targeted(("Rakdos Joins Up",1)).
triggers(("Rakdos Joins Up",1),enters(filter(self,anything))).
target(("Rakdos Joins Up",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Rakdos Joins Up",1),1,future,might(anything)).
printed("Rakdos Joins Up",ability(("Rakdos Joins Up",2))).
ability(("Rakdos Joins Up",2),triggered).
targeted(("Rakdos Joins Up",2)).
triggers(("Rakdos Joins Up",2),dies(filter(battlefield(you),both(supertype(legendary),type(creature))))).
target(("Rakdos Joins Up",2),1,1,1,player(opponents)).
instruction(("Rakdos Joins Up",2),1,slot(1),might(damage)).
instruction(("Rakdos Joins Up",2),1,game,might(life)).

card("Rakdos Keyrune").
legal("Rakdos Keyrune").
mana_value("Rakdos Keyrune",3).
identity("Rakdos Keyrune",b).
identity("Rakdos Keyrune",r).
printed("Rakdos Keyrune",type(artifact)).
printed("Rakdos Keyrune",ability(("Rakdos Keyrune",1))).
ability(("Rakdos Keyrune",1),activated).
tap_cost(("Rakdos Keyrune",1)).
adds(("Rakdos Keyrune",1),mana(or(b,r),1)).
instruction(("Rakdos Keyrune",1),1,game,might(mana)).
printed("Rakdos Keyrune",ability(("Rakdos Keyrune",2))).
ability(("Rakdos Keyrune",2),activated).
lasting(("Rakdos Keyrune",2)).
on_source(("Rakdos Keyrune",2)).
continuous(("Rakdos Keyrune",2),1,filter(target,anything),always).
change(("Rakdos Keyrune",2),1,clear(colors)).
change(("Rakdos Keyrune",2),1,clear(subtypes(creature))).
change(("Rakdos Keyrune",2),1,add(color(b))).
change(("Rakdos Keyrune",2),1,add(color(r))).
change(("Rakdos Keyrune",2),1,add(subtype(creature,"Devil"))).
change(("Rakdos Keyrune",2),1,add(type(artifact))).
change(("Rakdos Keyrune",2),1,add(type(creature))).
change(("Rakdos Keyrune",2),1,set_size(3,1)).
change(("Rakdos Keyrune",2),1,add(keyword("first strike"))).
instruction(("Rakdos Keyrune",2),1,self,begin(turn)).
instruction(("Rakdos Keyrune",2),1,self,otherwise(brief(traits))).
instruction(("Rakdos Keyrune",2),1,self,otherwise(brief(size))).
instruction(("Rakdos Keyrune",2),1,self,otherwise(presence)).
instruction(("Rakdos Keyrune",2),1,self,otherwise(counters)).

card("Rakdos Locket").
legal("Rakdos Locket").
mana_value("Rakdos Locket",3).
identity("Rakdos Locket",b).
identity("Rakdos Locket",r).
printed("Rakdos Locket",type(artifact)).
printed("Rakdos Locket",ability(("Rakdos Locket",1))).
ability(("Rakdos Locket",1),activated).
tap_cost(("Rakdos Locket",1)).
adds(("Rakdos Locket",1),mana(or(b,r),1)).
instruction(("Rakdos Locket",1),1,game,might(mana)).
printed("Rakdos Locket",ability(("Rakdos Locket",2))).
ability(("Rakdos Locket",2),activated).
tap_cost(("Rakdos Locket",2)).
cost(("Rakdos Locket",2),give(sacrifice,1,filter(self,anything))).
instruction(("Rakdos Locket",2),1,game,draw).

card("Rakdos, Lord of Riots").
legal("Rakdos, Lord of Riots").
printed_size("Rakdos, Lord of Riots",6,6).
mana_value("Rakdos, Lord of Riots",4).
cost_symbol("Rakdos, Lord of Riots",1,b).
cost_symbol("Rakdos, Lord of Riots",2,b).
cost_symbol("Rakdos, Lord of Riots",3,r).
cost_symbol("Rakdos, Lord of Riots",4,r).
identity("Rakdos, Lord of Riots",b).
identity("Rakdos, Lord of Riots",r).
printed("Rakdos, Lord of Riots",supertype(legendary)).
printed("Rakdos, Lord of Riots",type(creature)).
printed("Rakdos, Lord of Riots",subtype(creature,"Demon")).
printed("Rakdos, Lord of Riots",color(b)).
printed("Rakdos, Lord of Riots",color(r)).
printed("Rakdos, Lord of Riots",keyword("flying")).
printed("Rakdos, Lord of Riots",keyword("trample")).
printed("Rakdos, Lord of Riots",ability(("Rakdos, Lord of Riots",1))).
ability(("Rakdos, Lord of Riots",1),static).
on_casting(("Rakdos, Lord of Riots",1)).
restriction(("Rakdos, Lord of Riots",1),only_if(unknown)).
printed("Rakdos, Lord of Riots",ability(("Rakdos, Lord of Riots",2))).
ability(("Rakdos, Lord of Riots",2),static).

card("Rakdos, Patron of Chaos").
legal("Rakdos, Patron of Chaos").
printed_size("Rakdos, Patron of Chaos",6,6).
mana_value("Rakdos, Patron of Chaos",6).
cost_symbol("Rakdos, Patron of Chaos",1,b).
cost_symbol("Rakdos, Patron of Chaos",2,r).
identity("Rakdos, Patron of Chaos",b).
identity("Rakdos, Patron of Chaos",r).
printed("Rakdos, Patron of Chaos",supertype(legendary)).
printed("Rakdos, Patron of Chaos",type(creature)).
printed("Rakdos, Patron of Chaos",subtype(creature,"Demon")).
printed("Rakdos, Patron of Chaos",color(b)).
printed("Rakdos, Patron of Chaos",color(r)).
printed("Rakdos, Patron of Chaos",keyword("flying")).
printed("Rakdos, Patron of Chaos",keyword("trample")).
printed("Rakdos, Patron of Chaos",ability(("Rakdos, Patron of Chaos",1))).
ability(("Rakdos, Patron of Chaos",1),triggered).
targeted(("Rakdos, Patron of Chaos",1)).
may_trigger(("Rakdos, Patron of Chaos",1),turn_ends(you)).
target(("Rakdos, Patron of Chaos",1),1,1,1,player(opponents)).
instruction(("Rakdos, Patron of Chaos",1),1,all,might(presence)).
instruction(("Rakdos, Patron of Chaos",1),1,game,might(cards)).

card("Rakdos Pit Dragon").
legal("Rakdos Pit Dragon").
printed_size("Rakdos Pit Dragon",3,3).
mana_value("Rakdos Pit Dragon",4).
cost_symbol("Rakdos Pit Dragon",1,r).
cost_symbol("Rakdos Pit Dragon",2,r).
identity("Rakdos Pit Dragon",r).
printed("Rakdos Pit Dragon",type(creature)).
printed("Rakdos Pit Dragon",subtype(creature,"Dragon")).
printed("Rakdos Pit Dragon",color(r)).
printed("Rakdos Pit Dragon",ability(("Rakdos Pit Dragon",1))).
ability(("Rakdos Pit Dragon",1),activated).
lasting(("Rakdos Pit Dragon",1)).
on_source(("Rakdos Pit Dragon",1)).
continuous(("Rakdos Pit Dragon",1),1,filter(target,anything),always).
change(("Rakdos Pit Dragon",1),1,add(keyword("flying"))).
instruction(("Rakdos Pit Dragon",1),1,self,grant("flying")).
printed("Rakdos Pit Dragon",ability(("Rakdos Pit Dragon",2))).
ability(("Rakdos Pit Dragon",2),activated).
lasting(("Rakdos Pit Dragon",2)).
on_source(("Rakdos Pit Dragon",2)).
continuous(("Rakdos Pit Dragon",2),1,filter(target,anything),always).
change(("Rakdos Pit Dragon",2),1,boost(1,0)).
instruction(("Rakdos Pit Dragon",2),1,self,boost(1,0)).
printed("Rakdos Pit Dragon",ability(("Rakdos Pit Dragon",3))).
ability(("Rakdos Pit Dragon",3),static).
continuous(("Rakdos Pit Dragon",3),1,filter(self,anything),non(exists(filter(hand(you),anything)))).
change(("Rakdos Pit Dragon",3),1,add(keyword("double strike"))).

card("Rakdos Ragemutt").
legal("Rakdos Ragemutt").
printed_size("Rakdos Ragemutt",3,3).
mana_value("Rakdos Ragemutt",5).
cost_symbol("Rakdos Ragemutt",1,b).
cost_symbol("Rakdos Ragemutt",2,r).
identity("Rakdos Ragemutt",b).
identity("Rakdos Ragemutt",r).
printed("Rakdos Ragemutt",type(creature)).
printed("Rakdos Ragemutt",subtype(creature,"Elemental")).
printed("Rakdos Ragemutt",subtype(creature,"Dog")).
printed("Rakdos Ragemutt",color(b)).
printed("Rakdos Ragemutt",color(r)).
printed("Rakdos Ragemutt",keyword("lifelink")).
printed("Rakdos Ragemutt",keyword("haste")).

card("Rakdos Ringleader").
legal("Rakdos Ringleader").
printed_size("Rakdos Ringleader",3,1).
mana_value("Rakdos Ringleader",6).
cost_symbol("Rakdos Ringleader",1,b).
cost_symbol("Rakdos Ringleader",2,r).
identity("Rakdos Ringleader",b).
identity("Rakdos Ringleader",r).
printed("Rakdos Ringleader",type(creature)).
printed("Rakdos Ringleader",subtype(creature,"Skeleton")).
printed("Rakdos Ringleader",subtype(creature,"Warrior")).
printed("Rakdos Ringleader",color(b)).
printed("Rakdos Ringleader",color(r)).
printed("Rakdos Ringleader",keyword("first strike")).
printed("Rakdos Ringleader",ability(("Rakdos Ringleader",1))).
ability(("Rakdos Ringleader",1),triggered).
printed("Rakdos Ringleader",ability(("Rakdos Ringleader",2))).
ability(("Rakdos Ringleader",2),activated).
instruction(("Rakdos Ringleader",2),1,self,might(shield)).

card("Rakdos Riteknife").
legal("Rakdos Riteknife").
mana_value("Rakdos Riteknife",2).
identity("Rakdos Riteknife",b).
identity("Rakdos Riteknife",r).
printed("Rakdos Riteknife",type(artifact)).
printed("Rakdos Riteknife",subtype(artifact,"Equipment")).
printed("Rakdos Riteknife",keyword("equip")).
printed("Rakdos Riteknife",ability(("Rakdos Riteknife",1))).
ability(("Rakdos Riteknife",1),static).
ability(("Rakdos Riteknife",4),activated).
tap_cost(("Rakdos Riteknife",4)).
cost(("Rakdos Riteknife",4),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Rakdos Riteknife",4),1,all,might(counters)).
continuous(("Rakdos Riteknife",1),1,filter(attached,anything),always).
change(("Rakdos Riteknife",1),1,boost(total(counters("blood"),filter(self,anything)),0)).
change(("Rakdos Riteknife",1),1,add(ability(("Rakdos Riteknife",4)))).
printed("Rakdos Riteknife",ability(("Rakdos Riteknife",2))).
ability(("Rakdos Riteknife",2),activated).
targeted(("Rakdos Riteknife",2)).
cost(("Rakdos Riteknife",2),give(sacrifice,1,filter(self,anything))).
target(("Rakdos Riteknife",2),1,1,1,player(everyone)).
instruction(("Rakdos Riteknife",2),1,all,might(presence)).
instruction(("Rakdos Riteknife",2),1,game,might(cards)).
printed("Rakdos Riteknife",ability(("Rakdos Riteknife",3))).
ability(("Rakdos Riteknife",3),activated).
targeted(("Rakdos Riteknife",3)).
target(("Rakdos Riteknife",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rakdos Riteknife",3),1,slot(1),attach).

card("Rakdos Roustabout").
legal("Rakdos Roustabout").
printed_size("Rakdos Roustabout",3,2).
mana_value("Rakdos Roustabout",3).
cost_symbol("Rakdos Roustabout",1,b).
cost_symbol("Rakdos Roustabout",2,r).
identity("Rakdos Roustabout",b).
identity("Rakdos Roustabout",r).
printed("Rakdos Roustabout",type(creature)).
printed("Rakdos Roustabout",subtype(creature,"Ogre")).
printed("Rakdos Roustabout",subtype(creature,"Warrior")).
printed("Rakdos Roustabout",color(b)).
printed("Rakdos Roustabout",color(r)).
printed("Rakdos Roustabout",ability(("Rakdos Roustabout",1))).
ability(("Rakdos Roustabout",1),triggered).

card("Rakdos Shred-Freak").
legal("Rakdos Shred-Freak").
printed_size("Rakdos Shred-Freak",2,1).
mana_value("Rakdos Shred-Freak",2).
cost_symbol("Rakdos Shred-Freak",1,b).
cost_symbol("Rakdos Shred-Freak",1,r).
cost_symbol("Rakdos Shred-Freak",2,b).
cost_symbol("Rakdos Shred-Freak",2,r).
identity("Rakdos Shred-Freak",b).
identity("Rakdos Shred-Freak",r).
printed("Rakdos Shred-Freak",type(creature)).
printed("Rakdos Shred-Freak",subtype(creature,"Human")).
printed("Rakdos Shred-Freak",subtype(creature,"Berserker")).
printed("Rakdos Shred-Freak",color(b)).
printed("Rakdos Shred-Freak",color(r)).
printed("Rakdos Shred-Freak",keyword("haste")).

card("Rakdos Signet").
legal("Rakdos Signet").
mana_value("Rakdos Signet",2).
identity("Rakdos Signet",b).
identity("Rakdos Signet",r).
printed("Rakdos Signet",type(artifact)).
printed("Rakdos Signet",ability(("Rakdos Signet",1))).
ability(("Rakdos Signet",1),activated).
tap_cost(("Rakdos Signet",1)).
adds(("Rakdos Signet",1),plus(mana(b,1),mana(r,1))).
instruction(("Rakdos Signet",1),1,game,might(mana)).

card("Rakdos the Defiler").
legal("Rakdos the Defiler").
printed_size("Rakdos the Defiler",7,6).
mana_value("Rakdos the Defiler",6).
cost_symbol("Rakdos the Defiler",1,b).
cost_symbol("Rakdos the Defiler",2,b).
cost_symbol("Rakdos the Defiler",3,r).
cost_symbol("Rakdos the Defiler",4,r).
identity("Rakdos the Defiler",b).
identity("Rakdos the Defiler",r).
printed("Rakdos the Defiler",supertype(legendary)).
printed("Rakdos the Defiler",type(creature)).
printed("Rakdos the Defiler",subtype(creature,"Demon")).
printed("Rakdos the Defiler",color(b)).
printed("Rakdos the Defiler",color(r)).
printed("Rakdos the Defiler",keyword("flying")).
printed("Rakdos the Defiler",keyword("trample")).
printed("Rakdos the Defiler",ability(("Rakdos the Defiler",1))).
ability(("Rakdos the Defiler",1),triggered).
printed("Rakdos the Defiler",ability(("Rakdos the Defiler",2))).
ability(("Rakdos the Defiler",2),triggered).

card("Rakdos, the Muscle").
legal("Rakdos, the Muscle").
printed_size("Rakdos, the Muscle",6,5).
mana_value("Rakdos, the Muscle",5).
cost_symbol("Rakdos, the Muscle",1,b).
cost_symbol("Rakdos, the Muscle",2,b).
cost_symbol("Rakdos, the Muscle",3,r).
identity("Rakdos, the Muscle",b).
identity("Rakdos, the Muscle",r).
printed("Rakdos, the Muscle",supertype(legendary)).
printed("Rakdos, the Muscle",type(creature)).
printed("Rakdos, the Muscle",subtype(creature,"Demon")).
printed("Rakdos, the Muscle",subtype(creature,"Mercenary")).
printed("Rakdos, the Muscle",color(b)).
printed("Rakdos, the Muscle",color(r)).
printed("Rakdos, the Muscle",keyword("flying")).
printed("Rakdos, the Muscle",keyword("trample")).
printed("Rakdos, the Muscle",ability(("Rakdos, the Muscle",1))).
ability(("Rakdos, the Muscle",1),triggered).
targeted(("Rakdos, the Muscle",1)).
may_trigger(("Rakdos, the Muscle",1),leaves(filter(battlefield(everyone),anything))).
target(("Rakdos, the Muscle",1),1,1,1,player(everyone)).
instruction(("Rakdos, the Muscle",1),1,slot(1),might(presence)).
instruction(("Rakdos, the Muscle",1),1,game,might(cards)).
printed("Rakdos, the Muscle",ability(("Rakdos, the Muscle",2))).
ability(("Rakdos, the Muscle",2),activated).
lasting(("Rakdos, the Muscle",2)).
on_source(("Rakdos, the Muscle",2)).
continuous(("Rakdos, the Muscle",2),1,filter(target,anything),always).
change(("Rakdos, the Muscle",2),1,add(keyword("indestructible"))).
cost(("Rakdos, the Muscle",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
restriction(("Rakdos, the Muscle",2),each_turn(1)).
instruction(("Rakdos, the Muscle",2),1,self,grant("indestructible")).
instruction(("Rakdos, the Muscle",2),2,all,might(tapped)).
instruction(("Rakdos, the Muscle",2),2,self,might(tapped)).

card("Rakdos, the Showstopper").
legal("Rakdos, the Showstopper").
printed_size("Rakdos, the Showstopper",6,6).
mana_value("Rakdos, the Showstopper",6).
cost_symbol("Rakdos, the Showstopper",1,b).
cost_symbol("Rakdos, the Showstopper",2,r).
identity("Rakdos, the Showstopper",b).
identity("Rakdos, the Showstopper",r).
printed("Rakdos, the Showstopper",supertype(legendary)).
printed("Rakdos, the Showstopper",type(creature)).
printed("Rakdos, the Showstopper",subtype(creature,"Demon")).
printed("Rakdos, the Showstopper",color(b)).
printed("Rakdos, the Showstopper",color(r)).
printed("Rakdos, the Showstopper",keyword("flying")).
printed("Rakdos, the Showstopper",keyword("trample")).
printed("Rakdos, the Showstopper",ability(("Rakdos, the Showstopper",1))).
ability(("Rakdos, the Showstopper",1),triggered).
triggers(("Rakdos, the Showstopper",1),enters(filter(self,anything))).
instruction(("Rakdos, the Showstopper",1),1,all,might(presence)).
instruction(("Rakdos, the Showstopper",1),1,game,might(cards)).

card("Rakdos Trumpeter").
legal("Rakdos Trumpeter").
printed_size("Rakdos Trumpeter",1,3).
mana_value("Rakdos Trumpeter",2).
cost_symbol("Rakdos Trumpeter",1,b).
identity("Rakdos Trumpeter",b).
identity("Rakdos Trumpeter",r).
printed("Rakdos Trumpeter",type(creature)).
printed("Rakdos Trumpeter",subtype(creature,"Human")).
printed("Rakdos Trumpeter",subtype(creature,"Shaman")).
printed("Rakdos Trumpeter",color(b)).
printed("Rakdos Trumpeter",keyword("menace")).
printed("Rakdos Trumpeter",ability(("Rakdos Trumpeter",1))).
ability(("Rakdos Trumpeter",1),activated).
lasting(("Rakdos Trumpeter",1)).
on_source(("Rakdos Trumpeter",1)).
continuous(("Rakdos Trumpeter",1),1,filter(target,anything),always).
change(("Rakdos Trumpeter",1),1,boost(2,0)).
instruction(("Rakdos Trumpeter",1),1,self,boost(2,0)).

card("Rakdos's Return").
legal("Rakdos's Return").
mana_value("Rakdos's Return",2).
cost_symbol("Rakdos's Return",1,b).
cost_symbol("Rakdos's Return",2,r).
identity("Rakdos's Return",b).
identity("Rakdos's Return",r).
printed("Rakdos's Return",type(sorcery)).
printed("Rakdos's Return",color(b)).
printed("Rakdos's Return",color(r)).
printed("Rakdos's Return",ability(("Rakdos's Return",1))).
ability(("Rakdos's Return",1),spell).
targeted(("Rakdos's Return",1)).
target(("Rakdos's Return",1),1,1,1,player(opponents)).
target(("Rakdos's Return",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Rakdos's Return",1),1,slot(1),damage(x)).
instruction(("Rakdos's Return",1),2,game,might(cards)).
x_symbols("Rakdos's Return",1).

card("Rakeclaw Gargantuan").
legal("Rakeclaw Gargantuan").
printed_size("Rakeclaw Gargantuan",5,3).
mana_value("Rakeclaw Gargantuan",5).
cost_symbol("Rakeclaw Gargantuan",1,r).
cost_symbol("Rakeclaw Gargantuan",2,g).
cost_symbol("Rakeclaw Gargantuan",3,w).
identity("Rakeclaw Gargantuan",w).
identity("Rakeclaw Gargantuan",r).
identity("Rakeclaw Gargantuan",g).
printed("Rakeclaw Gargantuan",type(creature)).
printed("Rakeclaw Gargantuan",subtype(creature,"Beast")).
printed("Rakeclaw Gargantuan",color(w)).
printed("Rakeclaw Gargantuan",color(r)).
printed("Rakeclaw Gargantuan",color(g)).
printed("Rakeclaw Gargantuan",ability(("Rakeclaw Gargantuan",1))).
ability(("Rakeclaw Gargantuan",1),activated).
targeted(("Rakeclaw Gargantuan",1)).
lasting(("Rakeclaw Gargantuan",1)).
continuous(("Rakeclaw Gargantuan",1),1,filter(target,anything),always).
change(("Rakeclaw Gargantuan",1),1,add(keyword("first strike"))).
target(("Rakeclaw Gargantuan",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,5))))).
instruction(("Rakeclaw Gargantuan",1),1,slot(1),grant("first strike")).

card("Raking Canopy").
legal("Raking Canopy").
mana_value("Raking Canopy",3).
cost_symbol("Raking Canopy",1,g).
cost_symbol("Raking Canopy",2,g).
identity("Raking Canopy",g).
printed("Raking Canopy",type(enchantment)).
printed("Raking Canopy",color(g)).
printed("Raking Canopy",ability(("Raking Canopy",1))).
ability(("Raking Canopy",1),triggered).

card("Raking Claws").
legal("Raking Claws").
mana_value("Raking Claws",2).
cost_symbol("Raking Claws",1,r).
identity("Raking Claws",r).
printed("Raking Claws",type(instant)).
printed("Raking Claws",color(r)).
printed("Raking Claws",keyword("cycling")).
printed("Raking Claws",ability(("Raking Claws",1))).
ability(("Raking Claws",1),spell).
targeted(("Raking Claws",1)).
lasting(("Raking Claws",1)).
continuous(("Raking Claws",1),1,filter(target,anything),always).
change(("Raking Claws",1),1,add(keyword("double strike"))).
target(("Raking Claws",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Raking Claws",1),1,slot(1),grant("double strike")).
printed("Raking Claws",ability(("Raking Claws",2))).
ability(("Raking Claws",2),activated).
cost(("Raking Claws",2),give(discard,1,filter(self,anything))).
restriction(("Raking Claws",2),elsewhere).

card("Rakish Crew").
legal("Rakish Crew").
mana_value("Rakish Crew",3).
cost_symbol("Rakish Crew",1,b).
identity("Rakish Crew",b).
printed("Rakish Crew",type(enchantment)).
printed("Rakish Crew",color(b)).
printed("Rakish Crew",ability(("Rakish Crew",1))).
ability(("Rakish Crew",1),triggered).
triggers(("Rakish Crew",1),enters(filter(self,anything))).
instruction(("Rakish Crew",1),1,game,might(newcomers)).
printed("Rakish Crew",ability(("Rakish Crew",2))).
ability(("Rakish Crew",2),triggered).
triggers(("Rakish Crew",2),dies(filter(battlefield(you),either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock")))))))).
instruction(("Rakish Crew",2),1,players(opponents),lose_life(1)).
instruction(("Rakish Crew",2),2,players(you),gain_life(1)).

card("Rakish Heir").
legal("Rakish Heir").
printed_size("Rakish Heir",2,2).
mana_value("Rakish Heir",3).
cost_symbol("Rakish Heir",1,r).
identity("Rakish Heir",r).
printed("Rakish Heir",type(creature)).
printed("Rakish Heir",subtype(creature,"Vampire")).
printed("Rakish Heir",color(r)).
printed("Rakish Heir",ability(("Rakish Heir",1))).
ability(("Rakish Heir",1),triggered).

card("Rakish Revelers").
legal("Rakish Revelers").
printed_size("Rakish Revelers",5,3).
mana_value("Rakish Revelers",5).
cost_symbol("Rakish Revelers",1,r).
cost_symbol("Rakish Revelers",2,g).
cost_symbol("Rakish Revelers",3,w).
identity("Rakish Revelers",w).
identity("Rakish Revelers",r).
identity("Rakish Revelers",g).
printed("Rakish Revelers",type(creature)).
printed("Rakish Revelers",subtype(creature,"Elf")).
printed("Rakish Revelers",subtype(creature,"Druid")).
printed("Rakish Revelers",subtype(creature,"Rogue")).
printed("Rakish Revelers",color(w)).
printed("Rakish Revelers",color(r)).
printed("Rakish Revelers",color(g)).
printed("Rakish Revelers",ability(("Rakish Revelers",1))).
ability(("Rakish Revelers",1),triggered).
triggers(("Rakish Revelers",1),enters(filter(self,anything))).
instruction(("Rakish Revelers",1),1,game,might(newcomers)).
printed("Rakish Revelers",ability(("Rakish Revelers",2))).
ability(("Rakish Revelers",2),activated).
targeted(("Rakish Revelers",2)).
lasting(("Rakish Revelers",2)).
ability(("Rakish Revelers",3),activated).
tap_cost(("Rakish Revelers",3)).
adds(("Rakish Revelers",3),mana(or(or(r,g),w),1)).
instruction(("Rakish Revelers",3),1,game,might(mana)).
continuous(("Rakish Revelers",2),1,filter(target,anything),always).
change(("Rakish Revelers",2),1,add(ability(("Rakish Revelers",3)))).
cost(("Rakish Revelers",2),give(exile,1,filter(self,anything))).
restriction(("Rakish Revelers",2),elsewhere).

card("Rakish Scoundrel").
legal("Rakish Scoundrel").
printed_size("Rakish Scoundrel",3,3).
mana_value("Rakish Scoundrel",4).
cost_symbol("Rakish Scoundrel",1,b).
cost_symbol("Rakish Scoundrel",2,g).
identity("Rakish Scoundrel",b).
identity("Rakish Scoundrel",g).
printed("Rakish Scoundrel",type(creature)).
printed("Rakish Scoundrel",subtype(creature,"Elf")).
printed("Rakish Scoundrel",subtype(creature,"Rogue")).
printed("Rakish Scoundrel",color(b)).
printed("Rakish Scoundrel",color(g)).
printed("Rakish Scoundrel",keyword("deathtouch")).
printed("Rakish Scoundrel",keyword("disguise")).
printed("Rakish Scoundrel",ability(("Rakish Scoundrel",1))).
ability(("Rakish Scoundrel",1),triggered).
targeted(("Rakish Scoundrel",1)).
lasting(("Rakish Scoundrel",1)).
continuous(("Rakish Scoundrel",1),1,filter(target,anything),always).
change(("Rakish Scoundrel",1),1,add(keyword("indestructible"))).
triggers(("Rakish Scoundrel",1),enters(filter(self,anything))).
target(("Rakish Scoundrel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rakish Scoundrel",1),1,slot(1),grant("indestructible")).

card("Rakka Mar").
legal("Rakka Mar").
printed_size("Rakka Mar",2,2).
mana_value("Rakka Mar",4).
cost_symbol("Rakka Mar",1,r).
cost_symbol("Rakka Mar",2,r).
identity("Rakka Mar",r).
printed("Rakka Mar",supertype(legendary)).
printed("Rakka Mar",type(creature)).
printed("Rakka Mar",subtype(creature,"Human")).
printed("Rakka Mar",subtype(creature,"Shaman")).
printed("Rakka Mar",color(r)).
printed("Rakka Mar",keyword("haste")).
printed("Rakka Mar",ability(("Rakka Mar",1))).
ability(("Rakka Mar",1),activated).
tap_cost(("Rakka Mar",1)).
instruction(("Rakka Mar",1),1,game,might(newcomers)).

card("Raksha Golden Cub").
legal("Raksha Golden Cub").
printed_size("Raksha Golden Cub",3,4).
mana_value("Raksha Golden Cub",7).
cost_symbol("Raksha Golden Cub",1,w).
cost_symbol("Raksha Golden Cub",2,w).
identity("Raksha Golden Cub",w).
printed("Raksha Golden Cub",supertype(legendary)).
printed("Raksha Golden Cub",type(creature)).
printed("Raksha Golden Cub",subtype(creature,"Cat")).
printed("Raksha Golden Cub",subtype(creature,"Soldier")).
printed("Raksha Golden Cub",color(w)).
printed("Raksha Golden Cub",keyword("vigilance")).
printed("Raksha Golden Cub",ability(("Raksha Golden Cub",1))).
ability(("Raksha Golden Cub",1),static).
continuous(("Raksha Golden Cub",1),1,filter(battlefield(you),both(subtype(creature,"Cat"),type(creature))),exists(filter(only(self,equipped),anything))).
change(("Raksha Golden Cub",1),1,boost(2,2)).
change(("Raksha Golden Cub",1),1,add(keyword("double strike"))).

card("Raksha Golden Cub Avatar").
printed("Raksha Golden Cub Avatar",type(vanguard)).
printed("Raksha Golden Cub Avatar",ability(("Raksha Golden Cub Avatar",1))).
ability(("Raksha Golden Cub Avatar",1),static).
continuous(("Raksha Golden Cub Avatar",1),1,filter(battlefield(you),type(creature)),always).
change(("Raksha Golden Cub Avatar",1),1,boost(0,1)).
printed("Raksha Golden Cub Avatar",ability(("Raksha Golden Cub Avatar",2))).
ability(("Raksha Golden Cub Avatar",2),static).
continuous(("Raksha Golden Cub Avatar",2),1,filter(only(battlefield(you),equipped),type(creature)),always).
change(("Raksha Golden Cub Avatar",2),1,boost(1,0)).
change(("Raksha Golden Cub Avatar",2),1,add(keyword("first strike"))).

card("Rakshasa Deathdealer").
legal("Rakshasa Deathdealer").
printed_size("Rakshasa Deathdealer",2,2).
mana_value("Rakshasa Deathdealer",2).
cost_symbol("Rakshasa Deathdealer",1,b).
cost_symbol("Rakshasa Deathdealer",2,g).
identity("Rakshasa Deathdealer",b).
identity("Rakshasa Deathdealer",g).
printed("Rakshasa Deathdealer",type(creature)).
printed("Rakshasa Deathdealer",subtype(creature,"Demon")).
printed("Rakshasa Deathdealer",color(b)).
printed("Rakshasa Deathdealer",color(g)).
printed("Rakshasa Deathdealer",ability(("Rakshasa Deathdealer",1))).
ability(("Rakshasa Deathdealer",1),activated).
lasting(("Rakshasa Deathdealer",1)).
on_source(("Rakshasa Deathdealer",1)).
continuous(("Rakshasa Deathdealer",1),1,filter(target,anything),always).
change(("Rakshasa Deathdealer",1),1,boost(2,2)).
instruction(("Rakshasa Deathdealer",1),1,self,boost(2,2)).
printed("Rakshasa Deathdealer",ability(("Rakshasa Deathdealer",2))).
ability(("Rakshasa Deathdealer",2),activated).
instruction(("Rakshasa Deathdealer",2),1,self,might(shield)).

card("Rakshasa Debaser").
legal("Rakshasa Debaser").
printed_size("Rakshasa Debaser",6,6).
mana_value("Rakshasa Debaser",6).
cost_symbol("Rakshasa Debaser",1,b).
cost_symbol("Rakshasa Debaser",2,b).
identity("Rakshasa Debaser",b).
printed("Rakshasa Debaser",type(creature)).
printed("Rakshasa Debaser",subtype(creature,"Demon")).
printed("Rakshasa Debaser",color(b)).
printed("Rakshasa Debaser",keyword("encore")).
printed("Rakshasa Debaser",ability(("Rakshasa Debaser",1))).
ability(("Rakshasa Debaser",1),triggered).
targeted(("Rakshasa Debaser",1)).

card("Rakshasa Gravecaller").
legal("Rakshasa Gravecaller").
printed_size("Rakshasa Gravecaller",3,6).
mana_value("Rakshasa Gravecaller",5).
cost_symbol("Rakshasa Gravecaller",1,b).
identity("Rakshasa Gravecaller",b).
printed("Rakshasa Gravecaller",type(creature)).
printed("Rakshasa Gravecaller",subtype(creature,"Demon")).
printed("Rakshasa Gravecaller",color(b)).
printed("Rakshasa Gravecaller",keyword("exploit")).
printed("Rakshasa Gravecaller",ability(("Rakshasa Gravecaller",1))).
ability(("Rakshasa Gravecaller",1),triggered).
may_trigger(("Rakshasa Gravecaller",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Rakshasa Gravecaller",1),1,game,might(newcomers)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Rakshasa Vizier").
legal("Rakshasa Vizier").
printed_size("Rakshasa Vizier",4,4).
mana_value("Rakshasa Vizier",5).
cost_symbol("Rakshasa Vizier",1,b).
cost_symbol("Rakshasa Vizier",2,g).
cost_symbol("Rakshasa Vizier",3,u).
identity("Rakshasa Vizier",u).
identity("Rakshasa Vizier",b).
identity("Rakshasa Vizier",g).
printed("Rakshasa Vizier",type(creature)).
printed("Rakshasa Vizier",subtype(creature,"Demon")).
printed("Rakshasa Vizier",color(u)).
printed("Rakshasa Vizier",color(b)).
printed("Rakshasa Vizier",color(g)).
printed("Rakshasa Vizier",ability(("Rakshasa Vizier",1))).
ability(("Rakshasa Vizier",1),triggered).
may_trigger(("Rakshasa Vizier",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Rakshasa Vizier",1),cards).
instruction(("Rakshasa Vizier",1),1,self,might(counters)).
instruction(("Rakshasa Vizier",1),1,all,might(counters)).

card("Rakshasa's Bargain").
legal("Rakshasa's Bargain").
mana_value("Rakshasa's Bargain",6).
cost_symbol("Rakshasa's Bargain",1,b).
cost_symbol("Rakshasa's Bargain",1,generic(2)).
cost_symbol("Rakshasa's Bargain",2,g).
cost_symbol("Rakshasa's Bargain",2,generic(2)).
cost_symbol("Rakshasa's Bargain",3,u).
cost_symbol("Rakshasa's Bargain",3,generic(2)).
identity("Rakshasa's Bargain",u).
identity("Rakshasa's Bargain",b).
identity("Rakshasa's Bargain",g).
printed("Rakshasa's Bargain",type(instant)).
printed("Rakshasa's Bargain",color(u)).
printed("Rakshasa's Bargain",color(b)).
printed("Rakshasa's Bargain",color(g)).
printed("Rakshasa's Bargain",ability(("Rakshasa's Bargain",1))).
ability(("Rakshasa's Bargain",1),spell).
instruction(("Rakshasa's Bargain",1),1,game,might(cards)).

card("Rakshasa's Disdain").
legal("Rakshasa's Disdain").
mana_value("Rakshasa's Disdain",3).
cost_symbol("Rakshasa's Disdain",1,u).
identity("Rakshasa's Disdain",u).
printed("Rakshasa's Disdain",type(instant)).
printed("Rakshasa's Disdain",color(u)).
printed("Rakshasa's Disdain",ability(("Rakshasa's Disdain",1))).
ability(("Rakshasa's Disdain",1),spell).
targeted(("Rakshasa's Disdain",1)).
target(("Rakshasa's Disdain",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Rakshasa's Disdain",1),1,slot(1),might(stack)).

card("Rakshasa's Secret").
legal("Rakshasa's Secret").
mana_value("Rakshasa's Secret",3).
cost_symbol("Rakshasa's Secret",1,b).
identity("Rakshasa's Secret",b).
printed("Rakshasa's Secret",type(sorcery)).
printed("Rakshasa's Secret",color(b)).
printed("Rakshasa's Secret",ability(("Rakshasa's Secret",1))).
ability(("Rakshasa's Secret",1),spell).
targeted(("Rakshasa's Secret",1)).
target(("Rakshasa's Secret",1),1,1,1,player(opponents)).
instruction(("Rakshasa's Secret",1),1,game,might(cards)).

card("Ral and the Implicit Maze").
legal("Ral and the Implicit Maze").
mana_value("Ral and the Implicit Maze",5).
cost_symbol("Ral and the Implicit Maze",1,r).
cost_symbol("Ral and the Implicit Maze",2,r).
identity("Ral and the Implicit Maze",r).
printed("Ral and the Implicit Maze",type(enchantment)).
printed("Ral and the Implicit Maze",subtype(enchantment,"Saga")).
printed("Ral and the Implicit Maze",color(r)).
printed("Ral and the Implicit Maze",ability(("Ral and the Implicit Maze",1))).
ability(("Ral and the Implicit Maze",1),triggered).
triggers(("Ral and the Implicit Maze",1),enters(filter(self,anything))).
instruction(("Ral and the Implicit Maze",1),1,each(filter(battlefield(opponents),either(type(creature),type(planeswalker)))),damage(2)).
printed("Ral and the Implicit Maze",ability(("Ral and the Implicit Maze",2))).
ability(("Ral and the Implicit Maze",2),triggered).
may_trigger(("Ral and the Implicit Maze",2),turn_begins(you)).
may_trigger(("Ral and the Implicit Maze",2),more_lore).
instruction(("Ral and the Implicit Maze",2),1,game,might(cards)).
printed("Ral and the Implicit Maze",ability(("Ral and the Implicit Maze",3))).
ability(("Ral and the Implicit Maze",3),triggered).
may_trigger(("Ral and the Implicit Maze",3),turn_begins(you)).
may_trigger(("Ral and the Implicit Maze",3),more_lore).
instruction(("Ral and the Implicit Maze",3),1,game,might(newcomers)).
starts_with("Ral and the Implicit Maze","lore",1).

card("Ral, Caller of Storms").
legal("Ral, Caller of Storms").
mana_value("Ral, Caller of Storms",6).
cost_symbol("Ral, Caller of Storms",1,u).
cost_symbol("Ral, Caller of Storms",2,r).
identity("Ral, Caller of Storms",u).
identity("Ral, Caller of Storms",r).
printed("Ral, Caller of Storms",supertype(legendary)).
printed("Ral, Caller of Storms",type(planeswalker)).
printed("Ral, Caller of Storms",subtype(planeswalker,"Ral")).
printed("Ral, Caller of Storms",color(u)).
printed("Ral, Caller of Storms",color(r)).
printed("Ral, Caller of Storms",ability(("Ral, Caller of Storms",1))).
ability(("Ral, Caller of Storms",1),loyalty).
cost(("Ral, Caller of Storms",1),put("loyalty",1)).
instruction(("Ral, Caller of Storms",1),1,game,draw).
printed("Ral, Caller of Storms",ability(("Ral, Caller of Storms",2))).
ability(("Ral, Caller of Storms",2),loyalty).
targeted(("Ral, Caller of Storms",2)).
cost(("Ral, Caller of Storms",2),remove("loyalty",2)).
target(("Ral, Caller of Storms",2),1,1,3,any).
instruction(("Ral, Caller of Storms",2),1,slot(1),might(damage)).
instruction(("Ral, Caller of Storms",2),1,game,might(life)).
printed("Ral, Caller of Storms",ability(("Ral, Caller of Storms",3))).
ability(("Ral, Caller of Storms",3),loyalty).
cost(("Ral, Caller of Storms",3),remove("loyalty",7)).
instruction(("Ral, Caller of Storms",3),1,game,draw).
instruction(("Ral, Caller of Storms",3),2,each(filter(battlefield(opponents),type(creature))),damage(7)).
starts_with("Ral, Caller of Storms","loyalty",4).

card("Ral, Crackling Wit").
legal("Ral, Crackling Wit").
mana_value("Ral, Crackling Wit",4).
cost_symbol("Ral, Crackling Wit",1,u).
cost_symbol("Ral, Crackling Wit",2,r).
identity("Ral, Crackling Wit",u).
identity("Ral, Crackling Wit",r).
printed("Ral, Crackling Wit",supertype(legendary)).
printed("Ral, Crackling Wit",type(planeswalker)).
printed("Ral, Crackling Wit",subtype(planeswalker,"Ral")).
printed("Ral, Crackling Wit",color(u)).
printed("Ral, Crackling Wit",color(r)).
printed("Ral, Crackling Wit",ability(("Ral, Crackling Wit",1))).
ability(("Ral, Crackling Wit",1),triggered).
triggers(("Ral, Crackling Wit",1),cast(you,filter(self,non(type(creature))))).
instruction(("Ral, Crackling Wit",1),1,self,put("loyalty",1)).
printed("Ral, Crackling Wit",ability(("Ral, Crackling Wit",2))).
ability(("Ral, Crackling Wit",2),loyalty).
cost(("Ral, Crackling Wit",2),put("loyalty",1)).
instruction(("Ral, Crackling Wit",2),1,game,might(newcomers)).
printed("Ral, Crackling Wit",ability(("Ral, Crackling Wit",3))).
ability(("Ral, Crackling Wit",3),loyalty).
cost(("Ral, Crackling Wit",3),remove("loyalty",3)).
instruction(("Ral, Crackling Wit",3),1,game,draw).
instruction(("Ral, Crackling Wit",3),2,game,might(cards)).
printed("Ral, Crackling Wit",ability(("Ral, Crackling Wit",4))).
ability(("Ral, Crackling Wit",4),loyalty).
cost(("Ral, Crackling Wit",4),remove("loyalty",10)).
instruction(("Ral, Crackling Wit",4),1,game,draw).
instruction(("Ral, Crackling Wit",4),2,future,might(anything)).
starts_with("Ral, Crackling Wit","loyalty",4).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Ral, Crackling Wit Emblem").
token_card("Ral, Crackling Wit Emblem").
printed("Ral, Crackling Wit Emblem",ability(("Ral, Crackling Wit Emblem",1))).
ability(("Ral, Crackling Wit Emblem",1),static).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Ral, Izzet Viceroy").
legal("Ral, Izzet Viceroy").
mana_value("Ral, Izzet Viceroy",5).
cost_symbol("Ral, Izzet Viceroy",1,u).
cost_symbol("Ral, Izzet Viceroy",2,r).
identity("Ral, Izzet Viceroy",u).
identity("Ral, Izzet Viceroy",r).
printed("Ral, Izzet Viceroy",supertype(legendary)).
printed("Ral, Izzet Viceroy",type(planeswalker)).
printed("Ral, Izzet Viceroy",subtype(planeswalker,"Ral")).
printed("Ral, Izzet Viceroy",color(u)).
printed("Ral, Izzet Viceroy",color(r)).
printed("Ral, Izzet Viceroy",ability(("Ral, Izzet Viceroy",1))).
ability(("Ral, Izzet Viceroy",1),loyalty).
cost(("Ral, Izzet Viceroy",1),put("loyalty",1)).
instruction(("Ral, Izzet Viceroy",1),1,game,might(cards)).
printed("Ral, Izzet Viceroy",ability(("Ral, Izzet Viceroy",2))).
ability(("Ral, Izzet Viceroy",2),loyalty).
targeted(("Ral, Izzet Viceroy",2)).
cost(("Ral, Izzet Viceroy",2),remove("loyalty",3)).
target(("Ral, Izzet Viceroy",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ral, Izzet Viceroy",2),1,slot(1),might(presence)).
instruction(("Ral, Izzet Viceroy",2),1,game,might(cards)).
instruction(("Ral, Izzet Viceroy",2),1,slot(1),might(damage)).
instruction(("Ral, Izzet Viceroy",2),1,game,might(life)).
printed("Ral, Izzet Viceroy",ability(("Ral, Izzet Viceroy",3))).
ability(("Ral, Izzet Viceroy",3),loyalty).
cost(("Ral, Izzet Viceroy",3),remove("loyalty",8)).
instruction(("Ral, Izzet Viceroy",3),1,future,might(anything)).
starts_with("Ral, Izzet Viceroy","loyalty",5).

card("Ral, Izzet Viceroy Emblem").
token_card("Ral, Izzet Viceroy Emblem").
printed("Ral, Izzet Viceroy Emblem",ability(("Ral, Izzet Viceroy Emblem",1))).
ability(("Ral, Izzet Viceroy Emblem",1),triggered).

card("Ral, Leyline Prodigy").
legal("Ral, Leyline Prodigy").
mana_value("Ral, Leyline Prodigy",2).
costless("Ral, Leyline Prodigy").
identity("Ral, Leyline Prodigy",u).
identity("Ral, Leyline Prodigy",r).
printed("Ral, Leyline Prodigy",supertype(legendary)).
printed("Ral, Leyline Prodigy",type(planeswalker)).
printed("Ral, Leyline Prodigy",subtype(planeswalker,"Ral")).
printed("Ral, Leyline Prodigy",color(u)).
printed("Ral, Leyline Prodigy",color(r)).
printed("Ral, Leyline Prodigy",ability(("Ral, Leyline Prodigy",1))).
ability(("Ral, Leyline Prodigy",1),static).
on_entering(("Ral, Leyline Prodigy",1)).
instruction(("Ral, Leyline Prodigy",1),1,self,might(counters)).
printed("Ral, Leyline Prodigy",ability(("Ral, Leyline Prodigy",2))).
ability(("Ral, Leyline Prodigy",2),loyalty).
cost(("Ral, Leyline Prodigy",2),put("loyalty",1)).
printed("Ral, Leyline Prodigy",ability(("Ral, Leyline Prodigy",3))).
ability(("Ral, Leyline Prodigy",3),loyalty).
targeted(("Ral, Leyline Prodigy",3)).
cost(("Ral, Leyline Prodigy",3),remove("loyalty",2)).
target(("Ral, Leyline Prodigy",3),1,1,2,any).
instruction(("Ral, Leyline Prodigy",3),1,slot(1),might(damage)).
instruction(("Ral, Leyline Prodigy",3),1,game,might(life)).
instruction(("Ral, Leyline Prodigy",3),1,game,might(cards)).
printed("Ral, Leyline Prodigy",ability(("Ral, Leyline Prodigy",4))).
ability(("Ral, Leyline Prodigy",4),loyalty).
cost(("Ral, Leyline Prodigy",4),remove("loyalty",8)).
instruction(("Ral, Leyline Prodigy",4),1,game,might(cards)).
starts_with("Ral, Leyline Prodigy","loyalty",2).
face_of("Ral, Leyline Prodigy","Ral, Monsoon Mage // Ral, Leyline Prodigy",2).

card("Ral, Monsoon Mage").
legal("Ral, Monsoon Mage").
printed_size("Ral, Monsoon Mage",1,3).
mana_value("Ral, Monsoon Mage",2).
cost_symbol("Ral, Monsoon Mage",1,r).
identity("Ral, Monsoon Mage",u).
identity("Ral, Monsoon Mage",r).
printed("Ral, Monsoon Mage",supertype(legendary)).
printed("Ral, Monsoon Mage",type(creature)).
printed("Ral, Monsoon Mage",subtype(creature,"Human")).
printed("Ral, Monsoon Mage",subtype(creature,"Wizard")).
printed("Ral, Monsoon Mage",color(r)).
printed("Ral, Monsoon Mage",ability(("Ral, Monsoon Mage",1))).
ability(("Ral, Monsoon Mage",1),static).
printed("Ral, Monsoon Mage",ability(("Ral, Monsoon Mage",2))).
ability(("Ral, Monsoon Mage",2),triggered).
may_trigger(("Ral, Monsoon Mage",2),cast(you,filter(self,anything))).
instruction(("Ral, Monsoon Mage",2),1,future,might(anything)).
face_of("Ral, Monsoon Mage","Ral, Monsoon Mage // Ral, Leyline Prodigy",1).

card("Ral, Storm Conduit").
legal("Ral, Storm Conduit").
mana_value("Ral, Storm Conduit",4).
cost_symbol("Ral, Storm Conduit",1,u).
cost_symbol("Ral, Storm Conduit",2,r).
identity("Ral, Storm Conduit",u).
identity("Ral, Storm Conduit",r).
printed("Ral, Storm Conduit",supertype(legendary)).
printed("Ral, Storm Conduit",type(planeswalker)).
printed("Ral, Storm Conduit",subtype(planeswalker,"Ral")).
printed("Ral, Storm Conduit",color(u)).
printed("Ral, Storm Conduit",color(r)).
printed("Ral, Storm Conduit",ability(("Ral, Storm Conduit",1))).
ability(("Ral, Storm Conduit",1),triggered).
targeted(("Ral, Storm Conduit",1)).
triggers(("Ral, Storm Conduit",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Ral, Storm Conduit",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
target(("Ral, Storm Conduit",1),1,1,1,player(opponents)).
target(("Ral, Storm Conduit",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Ral, Storm Conduit",1),1,slot(1),damage(1)).
printed("Ral, Storm Conduit",ability(("Ral, Storm Conduit",2))).
ability(("Ral, Storm Conduit",2),loyalty).
cost(("Ral, Storm Conduit",2),put("loyalty",2)).
printed("Ral, Storm Conduit",ability(("Ral, Storm Conduit",3))).
ability(("Ral, Storm Conduit",3),loyalty).
cost(("Ral, Storm Conduit",3),remove("loyalty",2)).
instruction(("Ral, Storm Conduit",3),1,future,might(anything)).
starts_with("Ral, Storm Conduit","loyalty",4).

card("Ral Zarek").
legal("Ral Zarek").
mana_value("Ral Zarek",4).
cost_symbol("Ral Zarek",1,u).
cost_symbol("Ral Zarek",2,r).
identity("Ral Zarek",u).
identity("Ral Zarek",r).
printed("Ral Zarek",supertype(legendary)).
printed("Ral Zarek",type(planeswalker)).
printed("Ral Zarek",subtype(planeswalker,"Ral")).
printed("Ral Zarek",color(u)).
printed("Ral Zarek",color(r)).
printed("Ral Zarek",ability(("Ral Zarek",1))).
ability(("Ral Zarek",1),loyalty).
targeted(("Ral Zarek",1)).
cost(("Ral Zarek",1),put("loyalty",1)).
target(("Ral Zarek",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Ral Zarek",1),2,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Ral Zarek",1),2,distinct).
instruction(("Ral Zarek",1),1,slot(1),tap).
instruction(("Ral Zarek",1),2,slot(2),untap).
printed("Ral Zarek",ability(("Ral Zarek",2))).
ability(("Ral Zarek",2),loyalty).
targeted(("Ral Zarek",2)).
cost(("Ral Zarek",2),remove("loyalty",2)).
target(("Ral Zarek",2),1,1,1,any).
instruction(("Ral Zarek",2),1,slot(1),damage(3)).
printed("Ral Zarek",ability(("Ral Zarek",3))).
ability(("Ral Zarek",3),loyalty).
cost(("Ral Zarek",3),remove("loyalty",7)).
starts_with("Ral Zarek","loyalty",4).

card("Ral Zarek, Guest Lecturer").
mana_value("Ral Zarek, Guest Lecturer",3).
cost_symbol("Ral Zarek, Guest Lecturer",1,b).
cost_symbol("Ral Zarek, Guest Lecturer",2,b).
identity("Ral Zarek, Guest Lecturer",b).
printed("Ral Zarek, Guest Lecturer",supertype(legendary)).
printed("Ral Zarek, Guest Lecturer",type(planeswalker)).
printed("Ral Zarek, Guest Lecturer",subtype(planeswalker,"Ral")).
printed("Ral Zarek, Guest Lecturer",color(b)).
printed("Ral Zarek, Guest Lecturer",ability(("Ral Zarek, Guest Lecturer",1))).
ability(("Ral Zarek, Guest Lecturer",1),loyalty).
cost(("Ral Zarek, Guest Lecturer",1),put("loyalty",1)).
instruction(("Ral Zarek, Guest Lecturer",1),1,game,might(cards)).
printed("Ral Zarek, Guest Lecturer",ability(("Ral Zarek, Guest Lecturer",2))).
ability(("Ral Zarek, Guest Lecturer",2),loyalty).
targeted(("Ral Zarek, Guest Lecturer",2)).
cost(("Ral Zarek, Guest Lecturer",2),remove("loyalty",1)).
target(("Ral Zarek, Guest Lecturer",2),1,0,many,player(everyone)).
instruction(("Ral Zarek, Guest Lecturer",2),1,game,might(cards)).
printed("Ral Zarek, Guest Lecturer",ability(("Ral Zarek, Guest Lecturer",3))).
ability(("Ral Zarek, Guest Lecturer",3),loyalty).
targeted(("Ral Zarek, Guest Lecturer",3)).
cost(("Ral Zarek, Guest Lecturer",3),remove("loyalty",2)).
target(("Ral Zarek, Guest Lecturer",3),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Ral Zarek, Guest Lecturer",3),1,future,might(anything)).
printed("Ral Zarek, Guest Lecturer",ability(("Ral Zarek, Guest Lecturer",4))).
ability(("Ral Zarek, Guest Lecturer",4),loyalty).
targeted(("Ral Zarek, Guest Lecturer",4)).
cost(("Ral Zarek, Guest Lecturer",4),remove("loyalty",7)).
target(("Ral Zarek, Guest Lecturer",4),1,1,1,player(opponents)).
instruction(("Ral Zarek, Guest Lecturer",4),1,future,might(untapping)).
starts_with("Ral Zarek, Guest Lecturer","loyalty",3).

card("Rally").
legal("Rally").
mana_value("Rally",2).
cost_symbol("Rally",1,w).
cost_symbol("Rally",2,w).
identity("Rally",w).
printed("Rally",type(instant)).
printed("Rally",color(w)).
printed("Rally",ability(("Rally",1))).
ability(("Rally",1),spell).
lasting(("Rally",1)).
continuous(("Rally",1),1,filter(only(battlefield(everyone),mark("blocking")),type(creature)),always).
change(("Rally",1),1,boost(1,1)).
instruction(("Rally",1),1,each(filter(only(battlefield(everyone),mark("blocking")),type(creature))),boost(1,1)).

card("Rally at the Hornburg").
legal("Rally at the Hornburg").
mana_value("Rally at the Hornburg",2).
cost_symbol("Rally at the Hornburg",1,r).
identity("Rally at the Hornburg",r).
printed("Rally at the Hornburg",type(sorcery)).
printed("Rally at the Hornburg",color(r)).
printed("Rally at the Hornburg",ability(("Rally at the Hornburg",1))).
ability(("Rally at the Hornburg",1),spell).
lasting(("Rally at the Hornburg",1)).
continuous(("Rally at the Hornburg",1),1,filter(battlefield(you),subtype(creature,"Human")),always).
change(("Rally at the Hornburg",1),1,add(keyword("haste"))).
instruction(("Rally at the Hornburg",1),1,game,might(newcomers)).
instruction(("Rally at the Hornburg",1),2,each(filter(battlefield(you),subtype(creature,"Human"))),grant("haste")).

card("Rally for the Throne").
legal("Rally for the Throne").
mana_value("Rally for the Throne",3).
cost_symbol("Rally for the Throne",1,w).
identity("Rally for the Throne",w).
printed("Rally for the Throne",type(instant)).
printed("Rally for the Throne",color(w)).
printed("Rally for the Throne",ability(("Rally for the Throne",1))).
ability(("Rally for the Throne",1),spell).
instruction(("Rally for the Throne",1),1,game,might(newcomers)).
instruction(("Rally for the Throne",1),1,game,might(life)).

card("Rally Maneuver").
legal("Rally Maneuver").
mana_value("Rally Maneuver",3).
cost_symbol("Rally Maneuver",1,w).
identity("Rally Maneuver",w).
printed("Rally Maneuver",type(instant)).
printed("Rally Maneuver",color(w)).
printed("Rally Maneuver",ability(("Rally Maneuver",1))).
ability(("Rally Maneuver",1),spell).
targeted(("Rally Maneuver",1)).
lasting(("Rally Maneuver",1)).
unmodelled(("Rally Maneuver",1),size,filter(target,anything)).
unmodelled(("Rally Maneuver",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Rally Maneuver",1),keyword("lifelink"),filter(target,anything)).
target(("Rally Maneuver",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Rally Maneuver",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Rally Maneuver",1),2,distinct).
instruction(("Rally Maneuver",1),1,slot(1),boost(2,0)).
instruction(("Rally Maneuver",1),1,slot(1),grant("first strike")).
instruction(("Rally Maneuver",1),2,slot(2),boost(0,2)).
instruction(("Rally Maneuver",1),2,slot(2),grant("lifelink")).

card("Rally of Wings").
legal("Rally of Wings").
mana_value("Rally of Wings",2).
cost_symbol("Rally of Wings",1,w).
identity("Rally of Wings",w).
printed("Rally of Wings",type(instant)).
printed("Rally of Wings",color(w)).
printed("Rally of Wings",ability(("Rally of Wings",1))).
ability(("Rally of Wings",1),spell).
lasting(("Rally of Wings",1)).
continuous(("Rally of Wings",1),1,filter(battlefield(you),both(type(creature),keyword("flying"))),always).
change(("Rally of Wings",1),1,boost(2,2)).
instruction(("Rally of Wings",1),1,each(filter(battlefield(you),type(creature))),untap).
instruction(("Rally of Wings",1),2,each(filter(battlefield(you),both(type(creature),keyword("flying")))),boost(2,2)).

card("Rally the Ancestors").
legal("Rally the Ancestors").
mana_value("Rally the Ancestors",2).
cost_symbol("Rally the Ancestors",1,w).
cost_symbol("Rally the Ancestors",2,w).
identity("Rally the Ancestors",w).
printed("Rally the Ancestors",type(instant)).
printed("Rally the Ancestors",color(w)).
printed("Rally the Ancestors",ability(("Rally the Ancestors",1))).
ability(("Rally the Ancestors",1),spell).
instruction(("Rally the Ancestors",1),1,future,might(anything)).
instruction(("Rally the Ancestors",1),2,self,move(exile)).
x_symbols("Rally the Ancestors",1).

card("Rally the Forces").
legal("Rally the Forces").
mana_value("Rally the Forces",3).
cost_symbol("Rally the Forces",1,r).
identity("Rally the Forces",r).
printed("Rally the Forces",type(instant)).
printed("Rally the Forces",color(r)).
printed("Rally the Forces",ability(("Rally the Forces",1))).
ability(("Rally the Forces",1),spell).
lasting(("Rally the Forces",1)).
continuous(("Rally the Forces",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Rally the Forces",1),1,boost(1,0)).
change(("Rally the Forces",1),1,add(keyword("first strike"))).
instruction(("Rally the Forces",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(1,0)).
instruction(("Rally the Forces",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),grant("first strike")).

card("Rally the Galadhrim").
legal("Rally the Galadhrim").
mana_value("Rally the Galadhrim",4).
cost_symbol("Rally the Galadhrim",1,g).
cost_symbol("Rally the Galadhrim",2,u).
identity("Rally the Galadhrim",u).
identity("Rally the Galadhrim",g).
printed("Rally the Galadhrim",type(sorcery)).
printed("Rally the Galadhrim",color(u)).
printed("Rally the Galadhrim",color(g)).
printed("Rally the Galadhrim",keyword("conspire")).
printed("Rally the Galadhrim",ability(("Rally the Galadhrim",1))).
ability(("Rally the Galadhrim",1),spell).
targeted(("Rally the Galadhrim",1)).
target(("Rally the Galadhrim",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rally the Galadhrim",1),1,future,might(anything)).

card("Rally the Horde").
legal("Rally the Horde").
mana_value("Rally the Horde",6).
cost_symbol("Rally the Horde",1,r).
identity("Rally the Horde",r).
printed("Rally the Horde",type(sorcery)).
printed("Rally the Horde",color(r)).
printed("Rally the Horde",ability(("Rally the Horde",1))).
ability(("Rally the Horde",1),spell).
instruction(("Rally the Horde",1),1,future,might(anything)).

card("Rally the Monastery").
legal("Rally the Monastery").
mana_value("Rally the Monastery",4).
cost_symbol("Rally the Monastery",1,w).
identity("Rally the Monastery",w).
printed("Rally the Monastery",type(instant)).
printed("Rally the Monastery",color(w)).
printed("Rally the Monastery",ability(("Rally the Monastery",1))).
ability(("Rally the Monastery",1),spell).
targeted(("Rally the Monastery",1)).
lasting(("Rally the Monastery",1)).
continuous(("Rally the Monastery",1),1,filter(target,anything),always).
change(("Rally the Monastery",1),1,boost(2,2)).
target(("Rally the Monastery",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Rally the Monastery",1),1,0,many,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target_limit(("Rally the Monastery",1),1,uncounted).
instruction(("Rally the Monastery",1),1,game,might(newcomers)).
instruction(("Rally the Monastery",1),1,slot(1),might(brief(size))).
instruction(("Rally the Monastery",1),1,slot(1),might(presence)).
instruction(("Rally the Monastery",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Rally the Peasants").
legal("Rally the Peasants").
mana_value("Rally the Peasants",3).
cost_symbol("Rally the Peasants",1,w).
identity("Rally the Peasants",w).
identity("Rally the Peasants",r).
printed("Rally the Peasants",type(instant)).
printed("Rally the Peasants",color(w)).
printed("Rally the Peasants",keyword("flashback")).
printed("Rally the Peasants",ability(("Rally the Peasants",1))).
ability(("Rally the Peasants",1),spell).
lasting(("Rally the Peasants",1)).
continuous(("Rally the Peasants",1),1,filter(battlefield(you),type(creature)),always).
change(("Rally the Peasants",1),1,boost(2,0)).
instruction(("Rally the Peasants",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).

card("Rally the Ranks").
legal("Rally the Ranks").
mana_value("Rally the Ranks",2).
cost_symbol("Rally the Ranks",1,w).
identity("Rally the Ranks",w).
printed("Rally the Ranks",type(enchantment)).
printed("Rally the Ranks",color(w)).
choice("Rally the Ranks",type,creature_types).
printed("Rally the Ranks",ability(("Rally the Ranks",1))).
ability(("Rally the Ranks",1),static).
printed("Rally the Ranks",ability(("Rally the Ranks",2))).
ability(("Rally the Ranks",2),static).
continuous(("Rally the Ranks",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Rally the Ranks",2),1,boost(1,1)).

card("Rally the Righteous").
legal("Rally the Righteous").
mana_value("Rally the Righteous",3).
cost_symbol("Rally the Righteous",1,r).
cost_symbol("Rally the Righteous",2,w).
identity("Rally the Righteous",w).
identity("Rally the Righteous",r).
printed("Rally the Righteous",type(instant)).
printed("Rally the Righteous",color(w)).
printed("Rally the Righteous",color(r)).
printed("Rally the Righteous",ability(("Rally the Righteous",1))).
ability(("Rally the Righteous",1),spell).
targeted(("Rally the Righteous",1)).
lasting(("Rally the Righteous",1)).
continuous(("Rally the Righteous",1),1,filter(target,anything),always).
change(("Rally the Righteous",1),1,boost(2,0)).
target(("Rally the Righteous",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rally the Righteous",1),1,all,might(tapped)).
instruction(("Rally the Righteous",1),1,all,might(brief(size))).

card("Rally the Troops").
legal("Rally the Troops").
mana_value("Rally the Troops",1).
cost_symbol("Rally the Troops",1,w).
identity("Rally the Troops",w).
printed("Rally the Troops",type(instant)).
printed("Rally the Troops",color(w)).
printed("Rally the Troops",ability(("Rally the Troops",1))).
ability(("Rally the Troops",1),spell).
on_casting(("Rally the Troops",1)).
restriction(("Rally the Troops",1),only_if(unknown)).
instruction(("Rally the Troops",1),1,each(filter(battlefield(you),type(creature))),untap).

card("Rally to Battle").
legal("Rally to Battle").
mana_value("Rally to Battle",4).
cost_symbol("Rally to Battle",1,w).
identity("Rally to Battle",w).
printed("Rally to Battle",type(instant)).
printed("Rally to Battle",color(w)).
printed("Rally to Battle",ability(("Rally to Battle",1))).
ability(("Rally to Battle",1),spell).
lasting(("Rally to Battle",1)).
continuous(("Rally to Battle",1),1,filter(battlefield(you),type(creature)),always).
change(("Rally to Battle",1),1,boost(1,3)).
instruction(("Rally to Battle",1),1,each(filter(battlefield(you),type(creature))),boost(1,3)).
instruction(("Rally to Battle",1),2,all,might(tapped)).

card("Rallying Roar").
legal("Rallying Roar").
mana_value("Rallying Roar",3).
cost_symbol("Rallying Roar",1,w).
identity("Rallying Roar",w).
printed("Rallying Roar",type(instant)).
printed("Rallying Roar",color(w)).
printed("Rallying Roar",ability(("Rallying Roar",1))).
ability(("Rallying Roar",1),spell).
lasting(("Rallying Roar",1)).
continuous(("Rallying Roar",1),1,filter(battlefield(you),type(creature)),always).
change(("Rallying Roar",1),1,boost(1,1)).
instruction(("Rallying Roar",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Rallying Roar",1),2,all,might(tapped)).

card("Ral's Dispersal").
legal("Ral's Dispersal").
mana_value("Ral's Dispersal",5).
cost_symbol("Ral's Dispersal",1,u).
cost_symbol("Ral's Dispersal",2,u).
identity("Ral's Dispersal",u).
printed("Ral's Dispersal",type(instant)).
printed("Ral's Dispersal",color(u)).
printed("Ral's Dispersal",ability(("Ral's Dispersal",1))).
ability(("Ral's Dispersal",1),spell).
targeted(("Ral's Dispersal",1)).
target(("Ral's Dispersal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ral's Dispersal",1),1,slot(1),move(bounce)).
instruction(("Ral's Dispersal",1),2,game,might(cards)).

card("Ral's Outburst").
legal("Ral's Outburst").
mana_value("Ral's Outburst",4).
cost_symbol("Ral's Outburst",1,u).
cost_symbol("Ral's Outburst",2,r).
identity("Ral's Outburst",u).
identity("Ral's Outburst",r).
printed("Ral's Outburst",type(instant)).
printed("Ral's Outburst",color(u)).
printed("Ral's Outburst",color(r)).
printed("Ral's Outburst",ability(("Ral's Outburst",1))).
ability(("Ral's Outburst",1),spell).
targeted(("Ral's Outburst",1)).
target(("Ral's Outburst",1),1,1,1,any).
instruction(("Ral's Outburst",1),1,slot(1),damage(3)).
instruction(("Ral's Outburst",1),2,game,might(cards)).

card("Ral's Reinforcements").
legal("Ral's Reinforcements").
mana_value("Ral's Reinforcements",2).
cost_symbol("Ral's Reinforcements",1,r).
identity("Ral's Reinforcements",r).
printed("Ral's Reinforcements",type(sorcery)).
printed("Ral's Reinforcements",color(r)).
printed("Ral's Reinforcements",ability(("Ral's Reinforcements",1))).
ability(("Ral's Reinforcements",1),spell).
instruction(("Ral's Reinforcements",1),1,game,might(newcomers)).

card("Ral's Staticaster").
legal("Ral's Staticaster").
printed_size("Ral's Staticaster",3,3).
mana_value("Ral's Staticaster",4).
cost_symbol("Ral's Staticaster",1,u).
cost_symbol("Ral's Staticaster",2,r).
identity("Ral's Staticaster",u).
identity("Ral's Staticaster",r).
printed("Ral's Staticaster",type(creature)).
printed("Ral's Staticaster",subtype(creature,"Lizard")).
printed("Ral's Staticaster",subtype(creature,"Wizard")).
printed("Ral's Staticaster",color(u)).
printed("Ral's Staticaster",color(r)).
printed("Ral's Staticaster",keyword("trample")).
printed("Ral's Staticaster",ability(("Ral's Staticaster",1))).
ability(("Ral's Staticaster",1),triggered).
lasting(("Ral's Staticaster",1)).
on_source(("Ral's Staticaster",1)).
unmodelled(("Ral's Staticaster",1),size,filter(target,anything)).

card("Ral's Vanguard").
printed("Ral's Vanguard",type(vanguard)).
printed("Ral's Vanguard",ability(("Ral's Vanguard",1))).
ability(("Ral's Vanguard",1),static).
printed("Ral's Vanguard",ability(("Ral's Vanguard",2))).
ability(("Ral's Vanguard",2),static).
printed("Ral's Vanguard",ability(("Ral's Vanguard",3))).
ability(("Ral's Vanguard",3),static).
governs(("Ral's Vanguard",3),unread(damage),all,always).

card("Ram Through").
legal("Ram Through").
mana_value("Ram Through",2).
cost_symbol("Ram Through",1,g).
identity("Ram Through",g).
printed("Ram Through",type(instant)).
printed("Ram Through",color(g)).
printed("Ram Through",ability(("Ram Through",1))).
ability(("Ram Through",1),spell).
targeted(("Ram Through",1)).
target(("Ram Through",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Ram Through",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ram Through",1),1,future,might(anything)).

card("Rambling Possum").
legal("Rambling Possum").
printed_size("Rambling Possum",3,3).
mana_value("Rambling Possum",3).
cost_symbol("Rambling Possum",1,g).
identity("Rambling Possum",g).
printed("Rambling Possum",type(creature)).
printed("Rambling Possum",subtype(creature,"Possum")).
printed("Rambling Possum",subtype(creature,"Mount")).
printed("Rambling Possum",color(g)).
printed("Rambling Possum",keyword("saddle")).
printed("Rambling Possum",ability(("Rambling Possum",1))).
ability(("Rambling Possum",1),triggered).
lasting(("Rambling Possum",1)).
continuous(("Rambling Possum",1),1,filter(target,anything),always).
change(("Rambling Possum",1),1,boost(1,2)).
printed("Rambling Possum",ability(("Rambling Possum",2))).
ability(("Rambling Possum",2),activated).
cost(("Rambling Possum",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Rambling Possum",2),1,self,might(brief(traits))).
instruction(("Rambling Possum",2),1,self,might(brief(size))).
instruction(("Rambling Possum",2),1,self,might(presence)).
instruction(("Rambling Possum",2),1,self,might(counters)).

card("Rambunctious Mutt").
legal("Rambunctious Mutt").
printed_size("Rambunctious Mutt",3,4).
mana_value("Rambunctious Mutt",5).
cost_symbol("Rambunctious Mutt",1,w).
cost_symbol("Rambunctious Mutt",2,w).
identity("Rambunctious Mutt",w).
printed("Rambunctious Mutt",type(creature)).
printed("Rambunctious Mutt",subtype(creature,"Dog")).
printed("Rambunctious Mutt",color(w)).
printed("Rambunctious Mutt",ability(("Rambunctious Mutt",1))).
ability(("Rambunctious Mutt",1),triggered).
targeted(("Rambunctious Mutt",1)).
triggers(("Rambunctious Mutt",1),enters(filter(self,anything))).
target(("Rambunctious Mutt",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(enchantment))))).
instruction(("Rambunctious Mutt",1),1,slot(1),move(destroy)).

card("Ramirez DePietro").
legal("Ramirez DePietro").
printed_size("Ramirez DePietro",4,3).
mana_value("Ramirez DePietro",6).
cost_symbol("Ramirez DePietro",1,u).
cost_symbol("Ramirez DePietro",2,b).
cost_symbol("Ramirez DePietro",3,b).
identity("Ramirez DePietro",u).
identity("Ramirez DePietro",b).
printed("Ramirez DePietro",supertype(legendary)).
printed("Ramirez DePietro",type(creature)).
printed("Ramirez DePietro",subtype(creature,"Human")).
printed("Ramirez DePietro",subtype(creature,"Pirate")).
printed("Ramirez DePietro",color(u)).
printed("Ramirez DePietro",color(b)).
printed("Ramirez DePietro",keyword("first strike")).

card("Ramirez DePietro, Pillager").
legal("Ramirez DePietro, Pillager").
printed_size("Ramirez DePietro, Pillager",4,3).
mana_value("Ramirez DePietro, Pillager",4).
cost_symbol("Ramirez DePietro, Pillager",1,u).
cost_symbol("Ramirez DePietro, Pillager",2,b).
identity("Ramirez DePietro, Pillager",u).
identity("Ramirez DePietro, Pillager",b).
printed("Ramirez DePietro, Pillager",supertype(legendary)).
printed("Ramirez DePietro, Pillager",type(creature)).
printed("Ramirez DePietro, Pillager",subtype(creature,"Human")).
printed("Ramirez DePietro, Pillager",subtype(creature,"Pirate")).
printed("Ramirez DePietro, Pillager",color(u)).
printed("Ramirez DePietro, Pillager",color(b)).
printed("Ramirez DePietro, Pillager",ability(("Ramirez DePietro, Pillager",1))).
ability(("Ramirez DePietro, Pillager",1),triggered).
triggers(("Ramirez DePietro, Pillager",1),enters(filter(self,anything))).
instruction(("Ramirez DePietro, Pillager",1),1,players(you),lose_life(2)).
instruction(("Ramirez DePietro, Pillager",1),2,game,might(newcomers)).
printed("Ramirez DePietro, Pillager",ability(("Ramirez DePietro, Pillager",2))).
ability(("Ramirez DePietro, Pillager",2),triggered).

card("Rammas Echor, Ancient Shield").
legal("Rammas Echor, Ancient Shield").
mana_value("Rammas Echor, Ancient Shield",4).
cost_symbol("Rammas Echor, Ancient Shield",1,w).
identity("Rammas Echor, Ancient Shield",w).
printed("Rammas Echor, Ancient Shield",supertype(legendary)).
printed("Rammas Echor, Ancient Shield",type(artifact)).
printed("Rammas Echor, Ancient Shield",color(w)).
printed("Rammas Echor, Ancient Shield",ability(("Rammas Echor, Ancient Shield",1))).
ability(("Rammas Echor, Ancient Shield",1),triggered).
may_trigger(("Rammas Echor, Ancient Shield",1),cast(you,filter(self,anything))).
instruction(("Rammas Echor, Ancient Shield",1),1,game,draw).
instruction(("Rammas Echor, Ancient Shield",1),2,game,might(newcomers)).
printed("Rammas Echor, Ancient Shield",ability(("Rammas Echor, Ancient Shield",2))).
ability(("Rammas Echor, Ancient Shield",2),triggered).
lasting(("Rammas Echor, Ancient Shield",2)).
continuous(("Rammas Echor, Ancient Shield",2),1,filter(battlefield(you),both(type(creature),keyword("defender"))),always).
change(("Rammas Echor, Ancient Shield",2),1,add(keyword("exalted"))).
may_trigger(("Rammas Echor, Ancient Shield",2),turn_ends(you)).
instruction(("Rammas Echor, Ancient Shield",2),1,each(filter(battlefield(you),both(type(creature),keyword("defender")))),grant("exalted")).

card("Ramos, Dragon Engine").
legal("Ramos, Dragon Engine").
printed_size("Ramos, Dragon Engine",4,4).
mana_value("Ramos, Dragon Engine",6).
identity("Ramos, Dragon Engine",w).
identity("Ramos, Dragon Engine",u).
identity("Ramos, Dragon Engine",b).
identity("Ramos, Dragon Engine",r).
identity("Ramos, Dragon Engine",g).
printed("Ramos, Dragon Engine",supertype(legendary)).
printed("Ramos, Dragon Engine",type(artifact)).
printed("Ramos, Dragon Engine",type(creature)).
printed("Ramos, Dragon Engine",subtype(creature,"Dragon")).
printed("Ramos, Dragon Engine",keyword("flying")).
printed("Ramos, Dragon Engine",ability(("Ramos, Dragon Engine",1))).
ability(("Ramos, Dragon Engine",1),triggered).
triggers(("Ramos, Dragon Engine",1),cast(you,filter(self,anything))).
instruction(("Ramos, Dragon Engine",1),1,self,might(counters)).
printed("Ramos, Dragon Engine",ability(("Ramos, Dragon Engine",2))).
ability(("Ramos, Dragon Engine",2),activated).
adds(("Ramos, Dragon Engine",2),plus(plus(plus(plus(mana(w,2),mana(u,2)),mana(b,2)),mana(r,2)),mana(g,2))).
cost(("Ramos, Dragon Engine",2),remove("+1/+1",5)).
restriction(("Ramos, Dragon Engine",2),each_turn(1)).
instruction(("Ramos, Dragon Engine",2),1,game,might(mana)).

card("Ramosian Captain").
legal("Ramosian Captain").
printed_size("Ramosian Captain",2,2).
mana_value("Ramosian Captain",3).
cost_symbol("Ramosian Captain",1,w).
cost_symbol("Ramosian Captain",2,w).
identity("Ramosian Captain",w).
printed("Ramosian Captain",type(creature)).
printed("Ramosian Captain",subtype(creature,"Human")).
printed("Ramosian Captain",subtype(creature,"Rebel")).
printed("Ramosian Captain",color(w)).
printed("Ramosian Captain",keyword("first strike")).
printed("Ramosian Captain",ability(("Ramosian Captain",1))).
ability(("Ramosian Captain",1),activated).
tap_cost(("Ramosian Captain",1)).
instruction(("Ramosian Captain",1),1,future,might(anything)).

card("Ramosian Commander").
legal("Ramosian Commander").
printed_size("Ramosian Commander",2,4).
mana_value("Ramosian Commander",4).
cost_symbol("Ramosian Commander",1,w).
cost_symbol("Ramosian Commander",2,w).
identity("Ramosian Commander",w).
printed("Ramosian Commander",type(creature)).
printed("Ramosian Commander",subtype(creature,"Human")).
printed("Ramosian Commander",subtype(creature,"Rebel")).
printed("Ramosian Commander",color(w)).
printed("Ramosian Commander",ability(("Ramosian Commander",1))).
ability(("Ramosian Commander",1),activated).
tap_cost(("Ramosian Commander",1)).
instruction(("Ramosian Commander",1),1,future,might(anything)).

card("Ramosian Greatsword").
legal("Ramosian Greatsword").
mana_value("Ramosian Greatsword",5).
cost_symbol("Ramosian Greatsword",1,r).
identity("Ramosian Greatsword",r).
printed("Ramosian Greatsword",type(artifact)).
printed("Ramosian Greatsword",subtype(artifact,"Equipment")).
printed("Ramosian Greatsword",color(r)).
printed("Ramosian Greatsword",keyword("convoke")).
printed("Ramosian Greatsword",keyword("equip")).
printed("Ramosian Greatsword",ability(("Ramosian Greatsword",1))).
ability(("Ramosian Greatsword",1),static).
continuous(("Ramosian Greatsword",1),1,filter(attached,anything),always).
change(("Ramosian Greatsword",1),1,boost(3,1)).
change(("Ramosian Greatsword",1),1,add(keyword("trample"))).
printed("Ramosian Greatsword",ability(("Ramosian Greatsword",2))).
ability(("Ramosian Greatsword",2),activated).
targeted(("Ramosian Greatsword",2)).
target(("Ramosian Greatsword",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ramosian Greatsword",2),1,slot(1),attach).

card("Ramosian Lieutenant").
legal("Ramosian Lieutenant").
printed_size("Ramosian Lieutenant",1,2).
mana_value("Ramosian Lieutenant",2).
cost_symbol("Ramosian Lieutenant",1,w).
identity("Ramosian Lieutenant",w).
printed("Ramosian Lieutenant",type(creature)).
printed("Ramosian Lieutenant",subtype(creature,"Human")).
printed("Ramosian Lieutenant",subtype(creature,"Rebel")).
printed("Ramosian Lieutenant",color(w)).
printed("Ramosian Lieutenant",ability(("Ramosian Lieutenant",1))).
ability(("Ramosian Lieutenant",1),activated).
tap_cost(("Ramosian Lieutenant",1)).
instruction(("Ramosian Lieutenant",1),1,future,might(anything)).

card("Ramosian Rally").
legal("Ramosian Rally").
mana_value("Ramosian Rally",4).
cost_symbol("Ramosian Rally",1,w).
identity("Ramosian Rally",w).
printed("Ramosian Rally",type(instant)).
printed("Ramosian Rally",color(w)).
printed("Ramosian Rally",ability(("Ramosian Rally",1))).
ability(("Ramosian Rally",1),spell).
lasting(("Ramosian Rally",1)).
continuous(("Ramosian Rally",1),1,filter(battlefield(you),type(creature)),always).
change(("Ramosian Rally",1),1,boost(1,1)).
instruction(("Ramosian Rally",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Ramosian Revivalist").
legal("Ramosian Revivalist").
printed_size("Ramosian Revivalist",2,2).
mana_value("Ramosian Revivalist",4).
cost_symbol("Ramosian Revivalist",1,w).
identity("Ramosian Revivalist",w).
printed("Ramosian Revivalist",type(creature)).
printed("Ramosian Revivalist",subtype(creature,"Human")).
printed("Ramosian Revivalist",subtype(creature,"Rebel")).
printed("Ramosian Revivalist",subtype(creature,"Cleric")).
printed("Ramosian Revivalist",color(w)).
printed("Ramosian Revivalist",ability(("Ramosian Revivalist",1))).
ability(("Ramosian Revivalist",1),activated).
tap_cost(("Ramosian Revivalist",1)).
targeted(("Ramosian Revivalist",1)).
target(("Ramosian Revivalist",1),1,1,1,card(filter(graveyard(you),both(both(subtype(creature,"Rebel"),non(at_least(mana_value,6))),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Ramosian Revivalist",1),1,future,might(anything)).

card("Ramosian Sergeant").
legal("Ramosian Sergeant").
printed_size("Ramosian Sergeant",1,1).
mana_value("Ramosian Sergeant",1).
cost_symbol("Ramosian Sergeant",1,w).
identity("Ramosian Sergeant",w).
printed("Ramosian Sergeant",type(creature)).
printed("Ramosian Sergeant",subtype(creature,"Human")).
printed("Ramosian Sergeant",subtype(creature,"Rebel")).
printed("Ramosian Sergeant",color(w)).
printed("Ramosian Sergeant",ability(("Ramosian Sergeant",1))).
ability(("Ramosian Sergeant",1),activated).
tap_cost(("Ramosian Sergeant",1)).
instruction(("Ramosian Sergeant",1),1,future,might(anything)).

card("Ramosian Sky Marshal").
legal("Ramosian Sky Marshal").
printed_size("Ramosian Sky Marshal",3,3).
mana_value("Ramosian Sky Marshal",5).
cost_symbol("Ramosian Sky Marshal",1,w).
cost_symbol("Ramosian Sky Marshal",2,w).
identity("Ramosian Sky Marshal",w).
printed("Ramosian Sky Marshal",type(creature)).
printed("Ramosian Sky Marshal",subtype(creature,"Human")).
printed("Ramosian Sky Marshal",subtype(creature,"Rebel")).
printed("Ramosian Sky Marshal",color(w)).
printed("Ramosian Sky Marshal",keyword("flying")).
printed("Ramosian Sky Marshal",ability(("Ramosian Sky Marshal",1))).
ability(("Ramosian Sky Marshal",1),activated).
tap_cost(("Ramosian Sky Marshal",1)).
instruction(("Ramosian Sky Marshal",1),1,future,might(anything)).

card("Rampage of the Clans").
legal("Rampage of the Clans").
mana_value("Rampage of the Clans",4).
cost_symbol("Rampage of the Clans",1,g).
identity("Rampage of the Clans",g).
printed("Rampage of the Clans",type(instant)).
printed("Rampage of the Clans",color(g)).
printed("Rampage of the Clans",ability(("Rampage of the Clans",1))).
ability(("Rampage of the Clans",1),spell).
instruction(("Rampage of the Clans",1),1,each(filter(battlefield(everyone),either(type(artifact),type(enchantment)))),move(destroy)).
instruction(("Rampage of the Clans",1),2,game,might(newcomers)).

card("Rampage of the Valkyries").
legal("Rampage of the Valkyries").
mana_value("Rampage of the Valkyries",5).
cost_symbol("Rampage of the Valkyries",1,w).
cost_symbol("Rampage of the Valkyries",2,b).
identity("Rampage of the Valkyries",w).
identity("Rampage of the Valkyries",b).
printed("Rampage of the Valkyries",type(enchantment)).
printed("Rampage of the Valkyries",color(w)).
printed("Rampage of the Valkyries",color(b)).
printed("Rampage of the Valkyries",ability(("Rampage of the Valkyries",1))).
ability(("Rampage of the Valkyries",1),triggered).
triggers(("Rampage of the Valkyries",1),enters(filter(self,anything))).
instruction(("Rampage of the Valkyries",1),1,game,might(newcomers)).
printed("Rampage of the Valkyries",ability(("Rampage of the Valkyries",2))).
ability(("Rampage of the Valkyries",2),triggered).
triggers(("Rampage of the Valkyries",2),dies(filter(battlefield(you),subtype(creature,"Angel")))).
instruction(("Rampage of the Valkyries",2),1,all,might(presence)).
instruction(("Rampage of the Valkyries",2),1,game,might(cards)).

card("Rampaging Aetherhood").
legal("Rampaging Aetherhood").
printed_size("Rampaging Aetherhood",4,4).
mana_value("Rampaging Aetherhood",5).
cost_symbol("Rampaging Aetherhood",1,g).
identity("Rampaging Aetherhood",g).
printed("Rampaging Aetherhood",type(creature)).
printed("Rampaging Aetherhood",subtype(creature,"Snake")).
printed("Rampaging Aetherhood",subtype(creature,"Hydra")).
printed("Rampaging Aetherhood",color(g)).
printed("Rampaging Aetherhood",keyword("trample")).
printed("Rampaging Aetherhood",keyword("ward")).
printed("Rampaging Aetherhood",ability(("Rampaging Aetherhood",1))).
ability(("Rampaging Aetherhood",1),triggered).
may_trigger(("Rampaging Aetherhood",1),turn_begins(you)).
instruction(("Rampaging Aetherhood",1),1,game,might(life)).
instruction(("Rampaging Aetherhood",1),1,self,might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Rampaging Baloths").
legal("Rampaging Baloths").
printed_size("Rampaging Baloths",6,6).
mana_value("Rampaging Baloths",6).
cost_symbol("Rampaging Baloths",1,g).
cost_symbol("Rampaging Baloths",2,g).
identity("Rampaging Baloths",g).
printed("Rampaging Baloths",type(creature)).
printed("Rampaging Baloths",subtype(creature,"Beast")).
printed("Rampaging Baloths",color(g)).
printed("Rampaging Baloths",keyword("trample")).
printed("Rampaging Baloths",ability(("Rampaging Baloths",1))).
ability(("Rampaging Baloths",1),triggered).
triggers(("Rampaging Baloths",1),enters(filter(battlefield(you),type(land)))).
instruction(("Rampaging Baloths",1),1,game,might(newcomers)).

card("Rampaging Brontodon").
legal("Rampaging Brontodon").
printed_size("Rampaging Brontodon",7,7).
mana_value("Rampaging Brontodon",7).
cost_symbol("Rampaging Brontodon",1,g).
cost_symbol("Rampaging Brontodon",2,g).
identity("Rampaging Brontodon",g).
printed("Rampaging Brontodon",type(creature)).
printed("Rampaging Brontodon",subtype(creature,"Dinosaur")).
printed("Rampaging Brontodon",color(g)).
printed("Rampaging Brontodon",keyword("trample")).
printed("Rampaging Brontodon",ability(("Rampaging Brontodon",1))).
ability(("Rampaging Brontodon",1),triggered).
lasting(("Rampaging Brontodon",1)).
on_source(("Rampaging Brontodon",1)).
unmodelled(("Rampaging Brontodon",1),size,filter(target,anything)).

card("Rampaging Ceratops").
legal("Rampaging Ceratops").
printed_size("Rampaging Ceratops",5,4).
mana_value("Rampaging Ceratops",5).
cost_symbol("Rampaging Ceratops",1,r).
identity("Rampaging Ceratops",r).
printed("Rampaging Ceratops",type(creature)).
printed("Rampaging Ceratops",subtype(creature,"Dinosaur")).
printed("Rampaging Ceratops",color(r)).
printed("Rampaging Ceratops",ability(("Rampaging Ceratops",1))).
ability(("Rampaging Ceratops",1),static).

card("Rampaging Classmate").
legal("Rampaging Classmate").
printed_size("Rampaging Classmate",3,2).
mana_value("Rampaging Classmate",3).
cost_symbol("Rampaging Classmate",1,r).
identity("Rampaging Classmate",r).
printed("Rampaging Classmate",type(creature)).
printed("Rampaging Classmate",subtype(creature,"Lizard")).
printed("Rampaging Classmate",subtype(creature,"Berserker")).
printed("Rampaging Classmate",color(r)).
printed("Rampaging Classmate",ability(("Rampaging Classmate",1))).
ability(("Rampaging Classmate",1),triggered).
lasting(("Rampaging Classmate",1)).
on_source(("Rampaging Classmate",1)).
unmodelled(("Rampaging Classmate",1),size,filter(target,anything)).

card("Rampaging Cyclops").
legal("Rampaging Cyclops").
printed_size("Rampaging Cyclops",4,4).
mana_value("Rampaging Cyclops",4).
cost_symbol("Rampaging Cyclops",1,r).
identity("Rampaging Cyclops",r).
printed("Rampaging Cyclops",type(creature)).
printed("Rampaging Cyclops",subtype(creature,"Cyclops")).
printed("Rampaging Cyclops",color(r)).
printed("Rampaging Cyclops",ability(("Rampaging Cyclops",1))).
ability(("Rampaging Cyclops",1),static).
unmodelled(("Rampaging Cyclops",1),size,filter(self,anything)).
governs(("Rampaging Cyclops",1),unread(shrinking),all,always).

card("Rampaging Ferocidon").
legal("Rampaging Ferocidon").
printed_size("Rampaging Ferocidon",3,3).
mana_value("Rampaging Ferocidon",3).
cost_symbol("Rampaging Ferocidon",1,r).
identity("Rampaging Ferocidon",r).
printed("Rampaging Ferocidon",type(creature)).
printed("Rampaging Ferocidon",subtype(creature,"Dinosaur")).
printed("Rampaging Ferocidon",color(r)).
printed("Rampaging Ferocidon",keyword("menace")).
printed("Rampaging Ferocidon",ability(("Rampaging Ferocidon",1))).
ability(("Rampaging Ferocidon",1),static).
governs(("Rampaging Ferocidon",1),unread(life),all,always).
printed("Rampaging Ferocidon",ability(("Rampaging Ferocidon",2))).
ability(("Rampaging Ferocidon",2),triggered).
triggers(("Rampaging Ferocidon",2),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Rampaging Ferocidon",2),1,subject,might(damage)).
instruction(("Rampaging Ferocidon",2),1,game,might(life)).

card("Rampaging Geoderm").
legal("Rampaging Geoderm").
printed_size("Rampaging Geoderm",3,3).
mana_value("Rampaging Geoderm",4).
cost_symbol("Rampaging Geoderm",1,r).
cost_symbol("Rampaging Geoderm",2,g).
identity("Rampaging Geoderm",r).
identity("Rampaging Geoderm",g).
printed("Rampaging Geoderm",type(creature)).
printed("Rampaging Geoderm",subtype(creature,"Dinosaur")).
printed("Rampaging Geoderm",subtype(creature,"Beast")).
printed("Rampaging Geoderm",color(r)).
printed("Rampaging Geoderm",color(g)).
printed("Rampaging Geoderm",keyword("trample")).
printed("Rampaging Geoderm",keyword("haste")).
printed("Rampaging Geoderm",ability(("Rampaging Geoderm",1))).
ability(("Rampaging Geoderm",1),triggered).
targeted(("Rampaging Geoderm",1)).
lasting(("Rampaging Geoderm",1)).
continuous(("Rampaging Geoderm",1),1,filter(target,anything),always).
change(("Rampaging Geoderm",1),1,boost(1,1)).

card("Rampaging Growth").
mana_value("Rampaging Growth",4).
cost_symbol("Rampaging Growth",1,g).
identity("Rampaging Growth",g).
printed("Rampaging Growth",type(instant)).
printed("Rampaging Growth",color(g)).
printed("Rampaging Growth",ability(("Rampaging Growth",1))).
ability(("Rampaging Growth",1),spell).
lasting(("Rampaging Growth",1)).
continuous(("Rampaging Growth",1),1,filter(target,anything),always).
change(("Rampaging Growth",1),1,add(subtype(creature,"Insect"))).
change(("Rampaging Growth",1),1,add(type(creature))).
change(("Rampaging Growth",1),1,set_size(4,3)).
change(("Rampaging Growth",1),1,add(keyword("reach"))).
change(("Rampaging Growth",1),1,add(keyword("haste"))).
instruction(("Rampaging Growth",1),1,game,might(newcomers)).
instruction(("Rampaging Growth",1),1,game,might(cards)).
instruction(("Rampaging Growth",1),1,all,might(brief(traits))).
instruction(("Rampaging Growth",1),1,all,might(brief(size))).
instruction(("Rampaging Growth",1),1,all,might(presence)).
instruction(("Rampaging Growth",1),1,all,might(counters)).
instruction(("Rampaging Growth",1),1,all,might(traits)).
instruction(("Rampaging Growth",1),1,all,might(size)).

card("Rampaging Hippo").
legal("Rampaging Hippo").
printed_size("Rampaging Hippo",5,6).
mana_value("Rampaging Hippo",6).
cost_symbol("Rampaging Hippo",1,g).
cost_symbol("Rampaging Hippo",2,g).
identity("Rampaging Hippo",g).
printed("Rampaging Hippo",type(creature)).
printed("Rampaging Hippo",subtype(creature,"Hippo")).
printed("Rampaging Hippo",color(g)).
printed("Rampaging Hippo",keyword("trample")).
printed("Rampaging Hippo",keyword("cycling")).
printed("Rampaging Hippo",ability(("Rampaging Hippo",1))).
ability(("Rampaging Hippo",1),activated).
cost(("Rampaging Hippo",1),give(discard,1,filter(self,anything))).
restriction(("Rampaging Hippo",1),elsewhere).

card("Rampaging Monument").
legal("Rampaging Monument").
printed_size("Rampaging Monument",0,0).
mana_value("Rampaging Monument",4).
printed("Rampaging Monument",type(artifact)).
printed("Rampaging Monument",type(creature)).
printed("Rampaging Monument",subtype(creature,"Cleric")).
printed("Rampaging Monument",keyword("trample")).
printed("Rampaging Monument",ability(("Rampaging Monument",1))).
ability(("Rampaging Monument",1),static).
on_entering(("Rampaging Monument",1)).
instruction(("Rampaging Monument",1),1,self,put("+1/+1",3)).
printed("Rampaging Monument",ability(("Rampaging Monument",2))).
ability(("Rampaging Monument",2),triggered).
triggers(("Rampaging Monument",2),cast(you,filter(self,at_least(color_count,2)))).
instruction(("Rampaging Monument",2),1,self,put("+1/+1",1)).
frail("Rampaging Monument").

card("Rampaging Raptor").
legal("Rampaging Raptor").
printed_size("Rampaging Raptor",4,4).
mana_value("Rampaging Raptor",4).
cost_symbol("Rampaging Raptor",1,r).
cost_symbol("Rampaging Raptor",2,r).
identity("Rampaging Raptor",r).
printed("Rampaging Raptor",type(creature)).
printed("Rampaging Raptor",subtype(creature,"Dinosaur")).
printed("Rampaging Raptor",color(r)).
printed("Rampaging Raptor",keyword("trample")).
printed("Rampaging Raptor",keyword("haste")).
printed("Rampaging Raptor",ability(("Rampaging Raptor",1))).
ability(("Rampaging Raptor",1),activated).
lasting(("Rampaging Raptor",1)).
on_source(("Rampaging Raptor",1)).
continuous(("Rampaging Raptor",1),1,filter(target,anything),always).
change(("Rampaging Raptor",1),1,boost(2,0)).
instruction(("Rampaging Raptor",1),1,self,boost(2,0)).
printed("Rampaging Raptor",ability(("Rampaging Raptor",2))).
ability(("Rampaging Raptor",2),triggered).
targeted(("Rampaging Raptor",2)).

card("Rampaging Rendhorn").
legal("Rampaging Rendhorn").
printed_size("Rampaging Rendhorn",4,4).
mana_value("Rampaging Rendhorn",5).
cost_symbol("Rampaging Rendhorn",1,g).
identity("Rampaging Rendhorn",g).
printed("Rampaging Rendhorn",type(creature)).
printed("Rampaging Rendhorn",subtype(creature,"Beast")).
printed("Rampaging Rendhorn",color(g)).
printed("Rampaging Rendhorn",keyword("riot")).
printed("Rampaging Rendhorn",ability(("Rampaging Rendhorn",1))).
ability(("Rampaging Rendhorn",1),static).
unmodelled(("Rampaging Rendhorn",1),keyword("haste"),filter(self,anything)).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Rampaging Soulrager").
legal("Rampaging Soulrager").
printed_size("Rampaging Soulrager",1,4).
mana_value("Rampaging Soulrager",3).
cost_symbol("Rampaging Soulrager",1,r).
identity("Rampaging Soulrager",r).
printed("Rampaging Soulrager",type(creature)).
printed("Rampaging Soulrager",subtype(creature,"Spirit")).
printed("Rampaging Soulrager",color(r)).
printed("Rampaging Soulrager",ability(("Rampaging Soulrager",1))).
ability(("Rampaging Soulrager",1),static).
unmodelled(("Rampaging Soulrager",1),size,filter(self,anything)).

card("Rampaging Spiketail").
legal("Rampaging Spiketail").
printed_size("Rampaging Spiketail",5,6).
mana_value("Rampaging Spiketail",6).
cost_symbol("Rampaging Spiketail",1,b).
cost_symbol("Rampaging Spiketail",2,b).
identity("Rampaging Spiketail",b).
printed("Rampaging Spiketail",type(creature)).
printed("Rampaging Spiketail",subtype(creature,"Dinosaur")).
printed("Rampaging Spiketail",color(b)).
printed("Rampaging Spiketail",keyword("swampcycling")).
printed("Rampaging Spiketail",ability(("Rampaging Spiketail",1))).
ability(("Rampaging Spiketail",1),triggered).
targeted(("Rampaging Spiketail",1)).
lasting(("Rampaging Spiketail",1)).
continuous(("Rampaging Spiketail",1),1,filter(target,anything),always).
change(("Rampaging Spiketail",1),1,boost(2,0)).
change(("Rampaging Spiketail",1),1,add(keyword("indestructible"))).
triggers(("Rampaging Spiketail",1),enters(filter(self,anything))).
target(("Rampaging Spiketail",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rampaging Spiketail",1),1,slot(1),boost(2,0)).
instruction(("Rampaging Spiketail",1),1,slot(1),grant("indestructible")).
printed("Rampaging Spiketail",ability(("Rampaging Spiketail",2))).
ability(("Rampaging Spiketail",2),activated).
cost(("Rampaging Spiketail",2),give(discard,1,filter(self,anything))).
restriction(("Rampaging Spiketail",2),elsewhere).

card("Rampaging Ursaguana").
printed_size("Rampaging Ursaguana",4,4).
mana_value("Rampaging Ursaguana",6).
cost_symbol("Rampaging Ursaguana",1,g).
cost_symbol("Rampaging Ursaguana",2,g).
identity("Rampaging Ursaguana",g).
printed("Rampaging Ursaguana",type(creature)).
printed("Rampaging Ursaguana",subtype(creature,"Bear")).
printed("Rampaging Ursaguana",subtype(creature,"Lizard")).
printed("Rampaging Ursaguana",subtype(creature,"Mutant")).
printed("Rampaging Ursaguana",color(g)).
printed("Rampaging Ursaguana",keyword("trample")).
printed("Rampaging Ursaguana",keyword("ward")).
printed("Rampaging Ursaguana",keyword("haste")).
printed("Rampaging Ursaguana",keyword("disguise")).
printed("Rampaging Ursaguana",ability(("Rampaging Ursaguana",1))).
ability(("Rampaging Ursaguana",1),static).
unmodelled(("Rampaging Ursaguana",1),size,filter(self,anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Rampaging War Mammoth").
legal("Rampaging War Mammoth").
printed_size("Rampaging War Mammoth",9,7).
mana_value("Rampaging War Mammoth",7).
cost_symbol("Rampaging War Mammoth",1,r).
cost_symbol("Rampaging War Mammoth",2,r).
identity("Rampaging War Mammoth",r).
printed("Rampaging War Mammoth",type(creature)).
printed("Rampaging War Mammoth",subtype(creature,"Elephant")).
printed("Rampaging War Mammoth",color(r)).
printed("Rampaging War Mammoth",keyword("trample")).
printed("Rampaging War Mammoth",keyword("cycling")).
printed("Rampaging War Mammoth",ability(("Rampaging War Mammoth",1))).
ability(("Rampaging War Mammoth",1),activated).
cost(("Rampaging War Mammoth",1),x).
cost(("Rampaging War Mammoth",1),give(discard,1,filter(self,anything))).
restriction(("Rampaging War Mammoth",1),elsewhere).
printed("Rampaging War Mammoth",ability(("Rampaging War Mammoth",2))).
ability(("Rampaging War Mammoth",2),triggered).
targeted(("Rampaging War Mammoth",2)).

card("Rampaging Werewolf").
legal("Rampaging Werewolf").
printed_size("Rampaging Werewolf",6,4).
mana_value("Rampaging Werewolf",4).
costless("Rampaging Werewolf").
identity("Rampaging Werewolf",r).
printed("Rampaging Werewolf",type(creature)).
printed("Rampaging Werewolf",subtype(creature,"Werewolf")).
printed("Rampaging Werewolf",color(r)).
printed("Rampaging Werewolf",ability(("Rampaging Werewolf",1))).
ability(("Rampaging Werewolf",1),triggered).
may_trigger(("Rampaging Werewolf",1),turn_begins(everyone)).
triggers_if(("Rampaging Werewolf",1),unknown).
instruction(("Rampaging Werewolf",1),1,self,might(traits)).
instruction(("Rampaging Werewolf",1),1,self,might(size)).
instruction(("Rampaging Werewolf",1),1,self,might(presence)).
instruction(("Rampaging Werewolf",1),1,self,might(counters)).
face_of("Rampaging Werewolf","Tormented Pariah // Rampaging Werewolf",2).

card("Rampaging Yao Guai").
legal("Rampaging Yao Guai").
printed_size("Rampaging Yao Guai",2,2).
mana_value("Rampaging Yao Guai",3).
cost_symbol("Rampaging Yao Guai",1,g).
cost_symbol("Rampaging Yao Guai",2,g).
cost_symbol("Rampaging Yao Guai",3,g).
identity("Rampaging Yao Guai",g).
printed("Rampaging Yao Guai",type(creature)).
printed("Rampaging Yao Guai",subtype(creature,"Bear")).
printed("Rampaging Yao Guai",subtype(creature,"Mutant")).
printed("Rampaging Yao Guai",color(g)).
printed("Rampaging Yao Guai",keyword("vigilance")).
printed("Rampaging Yao Guai",keyword("trample")).
printed("Rampaging Yao Guai",ability(("Rampaging Yao Guai",1))).
ability(("Rampaging Yao Guai",1),static).
on_entering(("Rampaging Yao Guai",1)).
instruction(("Rampaging Yao Guai",1),1,self,put("+1/+1",x)).
printed("Rampaging Yao Guai",ability(("Rampaging Yao Guai",2))).
ability(("Rampaging Yao Guai",2),triggered).
targeted(("Rampaging Yao Guai",2)).
triggers(("Rampaging Yao Guai",2),enters(filter(self,anything))).
target(("Rampaging Yao Guai",2),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Rampaging Yao Guai",2),1,all,might(presence)).
instruction(("Rampaging Yao Guai",2),1,game,might(cards)).
x_symbols("Rampaging Yao Guai",1).

card("Rampant Elephant").
legal("Rampant Elephant").
printed_size("Rampant Elephant",2,2).
mana_value("Rampant Elephant",4).
cost_symbol("Rampant Elephant",1,w).
identity("Rampant Elephant",w).
identity("Rampant Elephant",g).
printed("Rampant Elephant",type(creature)).
printed("Rampant Elephant",subtype(creature,"Elephant")).
printed("Rampant Elephant",color(w)).
printed("Rampant Elephant",ability(("Rampant Elephant",1))).
ability(("Rampant Elephant",1),activated).
targeted(("Rampant Elephant",1)).
target(("Rampant Elephant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Rampant Frogantua").
legal("Rampant Frogantua").
printed_size("Rampant Frogantua",3,3).
mana_value("Rampant Frogantua",3).
cost_symbol("Rampant Frogantua",1,g).
identity("Rampant Frogantua",g).
printed("Rampant Frogantua",type(creature)).
printed("Rampant Frogantua",subtype(creature,"Frog")).
printed("Rampant Frogantua",color(g)).
printed("Rampant Frogantua",keyword("trample")).
printed("Rampant Frogantua",ability(("Rampant Frogantua",1))).
ability(("Rampant Frogantua",1),static).
unmodelled(("Rampant Frogantua",1),size,filter(self,anything)).
printed("Rampant Frogantua",ability(("Rampant Frogantua",2))).
ability(("Rampant Frogantua",2),triggered).

card("Rampant Growth").
legal("Rampant Growth").
mana_value("Rampant Growth",2).
cost_symbol("Rampant Growth",1,g).
identity("Rampant Growth",g).
printed("Rampant Growth",type(sorcery)).
printed("Rampant Growth",color(g)).
printed("Rampant Growth",ability(("Rampant Growth",1))).
ability(("Rampant Growth",1),spell).
instruction(("Rampant Growth",1),1,game,might(newcomers)).
instruction(("Rampant Growth",1),1,game,might(cards)).

card("Rampant, Growth").
mana_value("Rampant, Growth",2).
cost_symbol("Rampant, Growth",1,g).
identity("Rampant, Growth",g).
printed("Rampant, Growth",type(sorcery)).
printed("Rampant, Growth",color(g)).
printed("Rampant, Growth",ability(("Rampant, Growth",1))).
ability(("Rampant, Growth",1),spell).
instruction(("Rampant, Growth",1),1,future,might(anything)).

card("Rampant Growth (Studious First-Year)").
true_name("Rampant Growth (Studious First-Year)","Rampant Growth").
mana_value("Rampant Growth (Studious First-Year)",2).
cost_symbol("Rampant Growth (Studious First-Year)",1,g).
identity("Rampant Growth (Studious First-Year)",g).
printed("Rampant Growth (Studious First-Year)",type(sorcery)).
printed("Rampant Growth (Studious First-Year)",color(g)).
unreadable("Rampant Growth (Studious First-Year)").
printed("Rampant Growth (Studious First-Year)",ability(("Rampant Growth (Studious First-Year)",1))).
ability(("Rampant Growth (Studious First-Year)",1),static).
unmodelled(("Rampant Growth (Studious First-Year)",1),mana,filter(self,anything)).
unmodelled(("Rampant Growth (Studious First-Year)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Rampant Growth (Studious First-Year)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Rampant Growth (Studious First-Year)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Rampant Growth (Studious First-Year)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Rampant Growth (Studious First-Year)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Rampant Growth (Studious First-Year)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Rampant Growth (Studious First-Year)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Rampant Growth (Studious First-Year)",1)).
face_of("Rampant Growth (Studious First-Year)","Studious First-Year // Rampant Growth",2).

card("Rampant Rejuvenator").
legal("Rampant Rejuvenator").
printed_size("Rampant Rejuvenator",0,0).
mana_value("Rampant Rejuvenator",4).
cost_symbol("Rampant Rejuvenator",1,g).
identity("Rampant Rejuvenator",g).
printed("Rampant Rejuvenator",type(creature)).
printed("Rampant Rejuvenator",subtype(creature,"Plant")).
printed("Rampant Rejuvenator",subtype(creature,"Hydra")).
printed("Rampant Rejuvenator",color(g)).
printed("Rampant Rejuvenator",ability(("Rampant Rejuvenator",1))).
ability(("Rampant Rejuvenator",1),static).
on_entering(("Rampant Rejuvenator",1)).
instruction(("Rampant Rejuvenator",1),1,self,put("+1/+1",2)).
printed("Rampant Rejuvenator",ability(("Rampant Rejuvenator",2))).
ability(("Rampant Rejuvenator",2),triggered).
triggers(("Rampant Rejuvenator",2),dies(filter(self,anything))).
instruction(("Rampant Rejuvenator",2),1,game,might(newcomers)).
instruction(("Rampant Rejuvenator",2),1,game,might(cards)).
frail("Rampant Rejuvenator").

card("Rampart Architect").
legal("Rampart Architect").
printed_size("Rampart Architect",3,4).
mana_value("Rampart Architect",4).
cost_symbol("Rampart Architect",1,g).
identity("Rampart Architect",g).
printed("Rampart Architect",type(creature)).
printed("Rampart Architect",subtype(creature,"Elephant")).
printed("Rampart Architect",subtype(creature,"Advisor")).
printed("Rampart Architect",color(g)).
printed("Rampart Architect",ability(("Rampart Architect",1))).
ability(("Rampart Architect",1),triggered).
triggers(("Rampart Architect",1),enters(filter(self,anything))).
instruction(("Rampart Architect",1),1,game,might(newcomers)).
printed("Rampart Architect",ability(("Rampart Architect",2))).
ability(("Rampart Architect",2),triggered).
triggers(("Rampart Architect",2),dies(filter(battlefield(you),both(type(creature),keyword("defender"))))).
instruction(("Rampart Architect",2),1,game,might(newcomers)).
instruction(("Rampart Architect",2),1,game,might(cards)).

card("Rampart Crawler").
legal("Rampart Crawler").
printed_size("Rampart Crawler",1,1).
mana_value("Rampart Crawler",1).
cost_symbol("Rampart Crawler",1,b).
identity("Rampart Crawler",b).
printed("Rampart Crawler",type(creature)).
printed("Rampart Crawler",subtype(creature,"Lizard")).
printed("Rampart Crawler",subtype(creature,"Mercenary")).
printed("Rampart Crawler",color(b)).
printed("Rampart Crawler",ability(("Rampart Crawler",1))).
ability(("Rampart Crawler",1),static).

card("Rampart Smasher").
legal("Rampart Smasher").
printed_size("Rampart Smasher",5,5).
mana_value("Rampart Smasher",4).
cost_symbol("Rampart Smasher",1,r).
cost_symbol("Rampart Smasher",1,g).
cost_symbol("Rampart Smasher",2,r).
cost_symbol("Rampart Smasher",2,g).
cost_symbol("Rampart Smasher",3,r).
cost_symbol("Rampart Smasher",3,g).
cost_symbol("Rampart Smasher",4,r).
cost_symbol("Rampart Smasher",4,g).
identity("Rampart Smasher",r).
identity("Rampart Smasher",g).
printed("Rampart Smasher",type(creature)).
printed("Rampart Smasher",subtype(creature,"Giant")).
printed("Rampart Smasher",color(r)).
printed("Rampart Smasher",color(g)).
printed("Rampart Smasher",ability(("Rampart Smasher",1))).
ability(("Rampart Smasher",1),static).

card("Ramroller").
legal("Ramroller").
printed_size("Ramroller",2,3).
mana_value("Ramroller",3).
printed("Ramroller",type(artifact)).
printed("Ramroller",type(creature)).
printed("Ramroller",subtype(creature,"Juggernaut")).
printed("Ramroller",ability(("Ramroller",1))).
ability(("Ramroller",1),static).
printed("Ramroller",ability(("Ramroller",2))).
ability(("Ramroller",2),static).
continuous(("Ramroller",2),1,filter(self,anything),exists(filter(except(battlefield(you),self),type(artifact)))).
change(("Ramroller",2),1,boost(2,0)).

card("Ramses, Assassin Lord").
legal("Ramses, Assassin Lord").
printed_size("Ramses, Assassin Lord",4,4).
mana_value("Ramses, Assassin Lord",4).
cost_symbol("Ramses, Assassin Lord",1,u).
cost_symbol("Ramses, Assassin Lord",2,b).
identity("Ramses, Assassin Lord",u).
identity("Ramses, Assassin Lord",b).
printed("Ramses, Assassin Lord",supertype(legendary)).
printed("Ramses, Assassin Lord",type(creature)).
printed("Ramses, Assassin Lord",subtype(creature,"Human")).
printed("Ramses, Assassin Lord",subtype(creature,"Assassin")).
printed("Ramses, Assassin Lord",color(u)).
printed("Ramses, Assassin Lord",color(b)).
printed("Ramses, Assassin Lord",keyword("deathtouch")).
printed("Ramses, Assassin Lord",ability(("Ramses, Assassin Lord",1))).
ability(("Ramses, Assassin Lord",1),static).
continuous(("Ramses, Assassin Lord",1),1,filter(except(battlefield(you),self),subtype(creature,"Assassin")),always).
change(("Ramses, Assassin Lord",1),1,boost(1,1)).
printed("Ramses, Assassin Lord",ability(("Ramses, Assassin Lord",2))).
ability(("Ramses, Assassin Lord",2),triggered).
may_trigger(("Ramses, Assassin Lord",2),state(unknown)).
triggers_if(("Ramses, Assassin Lord",2),unknown).
instruction(("Ramses, Assassin Lord",2),1,game,might(rules)).

card("Ramses Overdark").
legal("Ramses Overdark").
printed_size("Ramses Overdark",4,3).
mana_value("Ramses Overdark",6).
cost_symbol("Ramses Overdark",1,u).
cost_symbol("Ramses Overdark",2,u).
cost_symbol("Ramses Overdark",3,b).
cost_symbol("Ramses Overdark",4,b).
identity("Ramses Overdark",u).
identity("Ramses Overdark",b).
printed("Ramses Overdark",supertype(legendary)).
printed("Ramses Overdark",type(creature)).
printed("Ramses Overdark",subtype(creature,"Human")).
printed("Ramses Overdark",subtype(creature,"Assassin")).
printed("Ramses Overdark",color(u)).
printed("Ramses Overdark",color(b)).
printed("Ramses Overdark",ability(("Ramses Overdark",1))).
ability(("Ramses Overdark",1),activated).
tap_cost(("Ramses Overdark",1)).
targeted(("Ramses Overdark",1)).
target(("Ramses Overdark",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Ramses Overdark",1),1,slot(1),move(destroy)).

card("Ramunap Excavator").
legal("Ramunap Excavator").
printed_size("Ramunap Excavator",2,3).
mana_value("Ramunap Excavator",3).
cost_symbol("Ramunap Excavator",1,g).
identity("Ramunap Excavator",g).
printed("Ramunap Excavator",type(creature)).
printed("Ramunap Excavator",subtype(creature,"Snake")).
printed("Ramunap Excavator",subtype(creature,"Cleric")).
printed("Ramunap Excavator",color(g)).
printed("Ramunap Excavator",ability(("Ramunap Excavator",1))).
ability(("Ramunap Excavator",1),static).

card("Ramunap Hydra").
legal("Ramunap Hydra").
printed_size("Ramunap Hydra",3,3).
mana_value("Ramunap Hydra",4).
cost_symbol("Ramunap Hydra",1,g).
identity("Ramunap Hydra",g).
printed("Ramunap Hydra",type(creature)).
printed("Ramunap Hydra",subtype(creature,"Snake")).
printed("Ramunap Hydra",subtype(creature,"Hydra")).
printed("Ramunap Hydra",color(g)).
printed("Ramunap Hydra",keyword("vigilance")).
printed("Ramunap Hydra",keyword("reach")).
printed("Ramunap Hydra",keyword("trample")).
printed("Ramunap Hydra",ability(("Ramunap Hydra",1))).
ability(("Ramunap Hydra",1),static).
continuous(("Ramunap Hydra",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Desert")))).
change(("Ramunap Hydra",1),1,boost(1,1)).
printed("Ramunap Hydra",ability(("Ramunap Hydra",2))).
ability(("Ramunap Hydra",2),static).
continuous(("Ramunap Hydra",2),1,filter(self,anything),exists(filter(graveyard(you),subtype(land,"Desert")))).
change(("Ramunap Hydra",2),1,boost(1,1)).

card("Ramunap Ruins").
legal("Ramunap Ruins").
identity("Ramunap Ruins",r).
printed("Ramunap Ruins",type(land)).
printed("Ramunap Ruins",subtype(land,"Desert")).
printed("Ramunap Ruins",ability(("Ramunap Ruins",1))).
ability(("Ramunap Ruins",1),activated).
tap_cost(("Ramunap Ruins",1)).
adds(("Ramunap Ruins",1),mana(c,1)).
instruction(("Ramunap Ruins",1),1,game,might(mana)).
printed("Ramunap Ruins",ability(("Ramunap Ruins",2))).
ability(("Ramunap Ruins",2),activated).
tap_cost(("Ramunap Ruins",2)).
adds(("Ramunap Ruins",2),mana(r,1)).
cost(("Ramunap Ruins",2),pay("life",1)).
instruction(("Ramunap Ruins",2),1,game,might(mana)).
printed("Ramunap Ruins",ability(("Ramunap Ruins",3))).
ability(("Ramunap Ruins",3),activated).
tap_cost(("Ramunap Ruins",3)).
cost(("Ramunap Ruins",3),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Desert")))).
instruction(("Ramunap Ruins",3),1,players(opponents),damage(2)).

card("Ran and Shaw").
printed_size("Ran and Shaw",4,4).
mana_value("Ran and Shaw",5).
cost_symbol("Ran and Shaw",1,r).
cost_symbol("Ran and Shaw",2,r).
identity("Ran and Shaw",r).
printed("Ran and Shaw",supertype(legendary)).
printed("Ran and Shaw",type(creature)).
printed("Ran and Shaw",subtype(creature,"Dragon")).
printed("Ran and Shaw",color(r)).
printed("Ran and Shaw",keyword("flying")).
printed("Ran and Shaw",keyword("firebending")).
printed("Ran and Shaw",ability(("Ran and Shaw",1))).
ability(("Ran and Shaw",1),triggered).
adds(("Ran and Shaw",1),mana(r,2)).
printed("Ran and Shaw",ability(("Ran and Shaw",2))).
ability(("Ran and Shaw",2),triggered).
may_trigger(("Ran and Shaw",2),enters(filter(self,anything))).
triggers_if(("Ran and Shaw",2),unknown).
instruction(("Ran and Shaw",2),1,future,might(anything)).
printed("Ran and Shaw",ability(("Ran and Shaw",3))).
ability(("Ran and Shaw",3),activated).
lasting(("Ran and Shaw",3)).
continuous(("Ran and Shaw",3),1,filter(battlefield(you),subtype(creature,"Dragon")),always).
change(("Ran and Shaw",3),1,boost(2,0)).
instruction(("Ran and Shaw",3),1,each(filter(battlefield(you),subtype(creature,"Dragon"))),boost(2,0)).

card("Ranar the Ever-Watchful").
legal("Ranar the Ever-Watchful").
printed_size("Ranar the Ever-Watchful",2,3).
mana_value("Ranar the Ever-Watchful",4).
cost_symbol("Ranar the Ever-Watchful",1,w).
cost_symbol("Ranar the Ever-Watchful",2,u).
identity("Ranar the Ever-Watchful",w).
identity("Ranar the Ever-Watchful",u).
printed("Ranar the Ever-Watchful",supertype(legendary)).
printed("Ranar the Ever-Watchful",type(creature)).
printed("Ranar the Ever-Watchful",subtype(creature,"Spirit")).
printed("Ranar the Ever-Watchful",subtype(creature,"Warrior")).
printed("Ranar the Ever-Watchful",color(w)).
printed("Ranar the Ever-Watchful",color(u)).
printed("Ranar the Ever-Watchful",keyword("flying")).
printed("Ranar the Ever-Watchful",keyword("vigilance")).
printed("Ranar the Ever-Watchful",ability(("Ranar the Ever-Watchful",1))).
ability(("Ranar the Ever-Watchful",1),static).
printed("Ranar the Ever-Watchful",ability(("Ranar the Ever-Watchful",2))).
ability(("Ranar the Ever-Watchful",2),triggered).
may_trigger(("Ranar the Ever-Watchful",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Ranar the Ever-Watchful",2),1,game,might(newcomers)).

card("Rancid Earth").
legal("Rancid Earth").
mana_value("Rancid Earth",3).
cost_symbol("Rancid Earth",1,b).
cost_symbol("Rancid Earth",2,b).
identity("Rancid Earth",b).
printed("Rancid Earth",type(sorcery)).
printed("Rancid Earth",color(b)).
printed("Rancid Earth",ability(("Rancid Earth",1))).
ability(("Rancid Earth",1),spell).
targeted(("Rancid Earth",1)).
target(("Rancid Earth",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Rancid Earth",1),1,slot(1),might(presence)).
instruction(("Rancid Earth",1),1,game,might(cards)).
instruction(("Rancid Earth",1),1,all,might(presence)).
instruction(("Rancid Earth",1),1,all,might(damage)).
instruction(("Rancid Earth",1),1,game,might(life)).

card("Rancid Rats").
legal("Rancid Rats").
printed_size("Rancid Rats",1,1).
mana_value("Rancid Rats",2).
cost_symbol("Rancid Rats",1,b).
identity("Rancid Rats",b).
printed("Rancid Rats",type(creature)).
printed("Rancid Rats",subtype(creature,"Zombie")).
printed("Rancid Rats",subtype(creature,"Rat")).
printed("Rancid Rats",color(b)).
printed("Rancid Rats",keyword("skulk")).
printed("Rancid Rats",keyword("deathtouch")).

card("Rancor").
legal("Rancor").
mana_value("Rancor",1).
cost_symbol("Rancor",1,g).
identity("Rancor",g).
printed("Rancor",type(enchantment)).
printed("Rancor",subtype(enchantment,"Aura")).
printed("Rancor",color(g)).
printed("Rancor",keyword("enchant")).
printed("Rancor",ability(("Rancor",1))).
ability(("Rancor",1),static).
enchants(("Rancor",1)).
target(("Rancor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Rancor",ability(("Rancor",2))).
ability(("Rancor",2),static).
continuous(("Rancor",2),1,filter(attached,anything),always).
change(("Rancor",2),1,boost(2,0)).
change(("Rancor",2),1,add(keyword("trample"))).
printed("Rancor",ability(("Rancor",3))).
ability(("Rancor",3),triggered).
triggers(("Rancor",3),dies(filter(self,anything))).
instruction(("Rancor",3),1,self,move(bounce)).

card("Rancorous Archaic").
printed_size("Rancorous Archaic",2,2).
mana_value("Rancorous Archaic",5).
printed("Rancorous Archaic",type(creature)).
printed("Rancorous Archaic",subtype(creature,"Avatar")).
printed("Rancorous Archaic",keyword("trample")).
printed("Rancorous Archaic",keyword("reach")).
printed("Rancorous Archaic",ability(("Rancorous Archaic",1))).
ability(("Rancorous Archaic",1),static).
on_entering(("Rancorous Archaic",1)).
instruction(("Rancorous Archaic",1),1,self,might(counters)).

card("Random Encounter").
legal("Random Encounter").
mana_value("Random Encounter",6).
cost_symbol("Random Encounter",1,r).
cost_symbol("Random Encounter",2,r).
identity("Random Encounter",r).
printed("Random Encounter",type(sorcery)).
printed("Random Encounter",color(r)).
printed("Random Encounter",keyword("flashback")).
printed("Random Encounter",ability(("Random Encounter",1))).
ability(("Random Encounter",1),spell).
lasting(("Random Encounter",1)).
continuous(("Random Encounter",1),1,filter(target,anything),always).
change(("Random Encounter",1),1,add(keyword("haste"))).
instruction(("Random Encounter",1),1,future,might(anything)).

card("Ranger-Captain of Eos").
legal("Ranger-Captain of Eos").
printed_size("Ranger-Captain of Eos",3,3).
mana_value("Ranger-Captain of Eos",3).
cost_symbol("Ranger-Captain of Eos",1,w).
cost_symbol("Ranger-Captain of Eos",2,w).
identity("Ranger-Captain of Eos",w).
printed("Ranger-Captain of Eos",type(creature)).
printed("Ranger-Captain of Eos",subtype(creature,"Human")).
printed("Ranger-Captain of Eos",subtype(creature,"Soldier")).
printed("Ranger-Captain of Eos",subtype(creature,"Ranger")).
printed("Ranger-Captain of Eos",color(w)).
printed("Ranger-Captain of Eos",ability(("Ranger-Captain of Eos",1))).
ability(("Ranger-Captain of Eos",1),triggered).
triggers(("Ranger-Captain of Eos",1),enters(filter(self,anything))).
instruction(("Ranger-Captain of Eos",1),1,game,might(cards)).
printed("Ranger-Captain of Eos",ability(("Ranger-Captain of Eos",2))).
ability(("Ranger-Captain of Eos",2),activated).
cost(("Ranger-Captain of Eos",2),give(sacrifice,1,filter(self,anything))).
instruction(("Ranger-Captain of Eos",2),1,game,might(brief(casting))).

card("Ranger Class").
legal("Ranger Class").
mana_value("Ranger Class",2).
cost_symbol("Ranger Class",1,g).
identity("Ranger Class",g).
printed("Ranger Class",type(enchantment)).
printed("Ranger Class",subtype(enchantment,"Class")).
printed("Ranger Class",color(g)).
printed("Ranger Class",ability(("Ranger Class",1))).
ability(("Ranger Class",1),triggered).
triggers(("Ranger Class",1),enters(filter(self,anything))).
instruction(("Ranger Class",1),1,game,might(newcomers)).
printed("Ranger Class",ability(("Ranger Class",2))).
ability(("Ranger Class",2),activated).
instruction(("Ranger Class",2),1,future,might(anything)).
printed("Ranger Class",ability(("Ranger Class",3))).
ability(("Ranger Class",3),static).
ability(("Ranger Class",7),triggered).
targeted(("Ranger Class",7)).
continuous(("Ranger Class",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Ranger Class",3),1,add(ability(("Ranger Class",7)))).
printed("Ranger Class",ability(("Ranger Class",4))).
ability(("Ranger Class",4),activated).
instruction(("Ranger Class",4),1,future,might(anything)).
printed("Ranger Class",ability(("Ranger Class",5))).
ability(("Ranger Class",5),static).
printed("Ranger Class",ability(("Ranger Class",6))).
ability(("Ranger Class",6),static).

card("Ranger en-Vec").
legal("Ranger en-Vec").
printed_size("Ranger en-Vec",2,2).
mana_value("Ranger en-Vec",3).
cost_symbol("Ranger en-Vec",1,g).
cost_symbol("Ranger en-Vec",2,w).
identity("Ranger en-Vec",w).
identity("Ranger en-Vec",g).
printed("Ranger en-Vec",type(creature)).
printed("Ranger en-Vec",subtype(creature,"Human")).
printed("Ranger en-Vec",subtype(creature,"Soldier")).
printed("Ranger en-Vec",subtype(creature,"Archer")).
printed("Ranger en-Vec",subtype(creature,"Ranger")).
printed("Ranger en-Vec",color(w)).
printed("Ranger en-Vec",color(g)).
printed("Ranger en-Vec",keyword("first strike")).
printed("Ranger en-Vec",ability(("Ranger en-Vec",1))).
ability(("Ranger en-Vec",1),activated).
instruction(("Ranger en-Vec",1),1,self,might(shield)).

card("Ranger of Eos").
legal("Ranger of Eos").
printed_size("Ranger of Eos",3,2).
mana_value("Ranger of Eos",4).
cost_symbol("Ranger of Eos",1,w).
identity("Ranger of Eos",w).
printed("Ranger of Eos",type(creature)).
printed("Ranger of Eos",subtype(creature,"Human")).
printed("Ranger of Eos",subtype(creature,"Soldier")).
printed("Ranger of Eos",subtype(creature,"Ranger")).
printed("Ranger of Eos",color(w)).
printed("Ranger of Eos",ability(("Ranger of Eos",1))).
ability(("Ranger of Eos",1),triggered).
triggers(("Ranger of Eos",1),enters(filter(self,anything))).
instruction(("Ranger of Eos",1),1,game,might(cards)).

card("Ranger Squadron").
printed_size("Ranger Squadron",3,4).
mana_value("Ranger Squadron",6).
cost_symbol("Ranger Squadron",1,w).
cost_symbol("Ranger Squadron",2,w).
identity("Ranger Squadron",w).
printed("Ranger Squadron",type(creature)).
printed("Ranger Squadron",subtype(creature,"Cat")).
printed("Ranger Squadron",subtype(creature,"Ranger")).
printed("Ranger Squadron",color(w)).
printed("Ranger Squadron",keyword("flying")).
printed("Ranger Squadron",keyword("double team")).

card("Rangers' Aetherhive").
legal("Rangers' Aetherhive").
printed_size("Rangers' Aetherhive",3,5).
mana_value("Rangers' Aetherhive",3).
cost_symbol("Rangers' Aetherhive",1,g).
cost_symbol("Rangers' Aetherhive",2,u).
identity("Rangers' Aetherhive",u).
identity("Rangers' Aetherhive",g).
printed("Rangers' Aetherhive",type(artifact)).
printed("Rangers' Aetherhive",subtype(artifact,"Vehicle")).
printed("Rangers' Aetherhive",color(u)).
printed("Rangers' Aetherhive",color(g)).
printed("Rangers' Aetherhive",keyword("vigilance")).
printed("Rangers' Aetherhive",keyword("crew")).
printed("Rangers' Aetherhive",ability(("Rangers' Aetherhive",1))).
ability(("Rangers' Aetherhive",1),triggered).
may_trigger(("Rangers' Aetherhive",1),activated).
instruction(("Rangers' Aetherhive",1),1,game,might(newcomers)).
printed("Rangers' Aetherhive",ability(("Rangers' Aetherhive",2))).
ability(("Rangers' Aetherhive",2),activated).
lasting(("Rangers' Aetherhive",2)).
on_source(("Rangers' Aetherhive",2)).
continuous(("Rangers' Aetherhive",2),1,filter(target,anything),always).
change(("Rangers' Aetherhive",2),1,add(type(artifact))).
change(("Rangers' Aetherhive",2),1,add(type(creature))).
cost(("Rangers' Aetherhive",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Rangers' Aetherhive",2),1,self,begin(turn)).
instruction(("Rangers' Aetherhive",2),1,self,otherwise(brief(traits))).
instruction(("Rangers' Aetherhive",2),1,self,otherwise(brief(size))).
instruction(("Rangers' Aetherhive",2),1,self,otherwise(presence)).
instruction(("Rangers' Aetherhive",2),1,self,otherwise(counters)).

card("Ranger's Firebrand").
legal("Ranger's Firebrand").
mana_value("Ranger's Firebrand",1).
cost_symbol("Ranger's Firebrand",1,r).
identity("Ranger's Firebrand",r).
printed("Ranger's Firebrand",type(sorcery)).
printed("Ranger's Firebrand",color(r)).
printed("Ranger's Firebrand",ability(("Ranger's Firebrand",1))).
ability(("Ranger's Firebrand",1),spell).
targeted(("Ranger's Firebrand",1)).
lasting(("Ranger's Firebrand",1)).
continuous(("Ranger's Firebrand",1),1,filter(target,anything),always).
change(("Ranger's Firebrand",1),1,add(supertype(legendary))).
target(("Ranger's Firebrand",1),1,1,1,any).
instruction(("Ranger's Firebrand",1),1,slot(1),damage(2)).
instruction(("Ranger's Firebrand",1),2,future,might(anything)).

card("Ranger's Guile").
legal("Ranger's Guile").
mana_value("Ranger's Guile",1).
cost_symbol("Ranger's Guile",1,g).
identity("Ranger's Guile",g).
printed("Ranger's Guile",type(instant)).
printed("Ranger's Guile",color(g)).
printed("Ranger's Guile",ability(("Ranger's Guile",1))).
ability(("Ranger's Guile",1),spell).
targeted(("Ranger's Guile",1)).
lasting(("Ranger's Guile",1)).
continuous(("Ranger's Guile",1),1,filter(target,anything),always).
change(("Ranger's Guile",1),1,boost(1,1)).
change(("Ranger's Guile",1),1,add(keyword("hexproof"))).
target(("Ranger's Guile",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ranger's Guile",1),1,slot(1),boost(1,1)).
instruction(("Ranger's Guile",1),1,slot(1),grant("hexproof")).

card("Ranger's Hawk").
legal("Ranger's Hawk").
printed_size("Ranger's Hawk",1,1).
mana_value("Ranger's Hawk",1).
cost_symbol("Ranger's Hawk",1,w).
identity("Ranger's Hawk",w).
printed("Ranger's Hawk",type(creature)).
printed("Ranger's Hawk",subtype(creature,"Bird")).
printed("Ranger's Hawk",color(w)).
printed("Ranger's Hawk",keyword("flying")).
printed("Ranger's Hawk",ability(("Ranger's Hawk",1))).
ability(("Ranger's Hawk",1),activated).
tap_cost(("Ranger's Hawk",1)).
cost(("Ranger's Hawk",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Ranger's Hawk",1),1,future,might(anything)).

card("Ranger's Longbow").
legal("Ranger's Longbow").
mana_value("Ranger's Longbow",2).
cost_symbol("Ranger's Longbow",1,g).
identity("Ranger's Longbow",g).
printed("Ranger's Longbow",type(artifact)).
printed("Ranger's Longbow",subtype(artifact,"Equipment")).
printed("Ranger's Longbow",color(g)).
printed("Ranger's Longbow",keyword("equip")).
printed("Ranger's Longbow",ability(("Ranger's Longbow",1))).
ability(("Ranger's Longbow",1),static).
continuous(("Ranger's Longbow",1),1,filter(attached,anything),always).
change(("Ranger's Longbow",1),1,boost(2,1)).
change(("Ranger's Longbow",1),1,add(keyword("reach"))).
printed("Ranger's Longbow",ability(("Ranger's Longbow",2))).
ability(("Ranger's Longbow",2),activated).
targeted(("Ranger's Longbow",2)).
target(("Ranger's Longbow",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ranger's Longbow",2),1,slot(1),attach).

card("Ranger's Merit").
identity("Ranger's Merit",g).
unreadable("Ranger's Merit").
printed("Ranger's Merit",ability(("Ranger's Merit",1))).
ability(("Ranger's Merit",1),static).
unmodelled(("Ranger's Merit",1),colors,filter(self,anything)).
unmodelled(("Ranger's Merit",1),types,filter(self,anything)).
printed("Ranger's Merit",ability(("Ranger's Merit",2))).
ability(("Ranger's Merit",2),static).
unmodelled(("Ranger's Merit",2),mana,filter(self,anything)).
unmodelled(("Ranger's Merit",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Ranger's Merit",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Ranger's Merit",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Ranger's Merit",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Ranger's Merit",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Ranger's Merit",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Ranger's Merit",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Ranger's Merit","Ursine Guide // Ranger's Merit",2).

card("Rangers of Ithilien").
legal("Rangers of Ithilien").
printed_size("Rangers of Ithilien",3,3).
mana_value("Rangers of Ithilien",4).
cost_symbol("Rangers of Ithilien",1,u).
cost_symbol("Rangers of Ithilien",2,u).
identity("Rangers of Ithilien",u).
printed("Rangers of Ithilien",type(creature)).
printed("Rangers of Ithilien",subtype(creature,"Human")).
printed("Rangers of Ithilien",subtype(creature,"Ranger")).
printed("Rangers of Ithilien",color(u)).
printed("Rangers of Ithilien",keyword("vigilance")).
printed("Rangers of Ithilien",ability(("Rangers of Ithilien",1))).
ability(("Rangers of Ithilien",1),triggered).
targeted(("Rangers of Ithilien",1)).
lasting(("Rangers of Ithilien",1)).
continuous(("Rangers of Ithilien",1),1,filter(target,anything),always).
change(("Rangers of Ithilien",1),1,take_control).
unmodelled(("Rangers of Ithilien",1),supertype(legendary),filter(battlefield(everyone),anything)).
triggers(("Rangers of Ithilien",1),enters(filter(self,anything))).
target(("Rangers of Ithilien",1),1,0,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Rangers of Ithilien",1),1,future,might(anything)).

card("Ranger's Path").
legal("Ranger's Path").
mana_value("Ranger's Path",4).
cost_symbol("Ranger's Path",1,g).
identity("Ranger's Path",g).
printed("Ranger's Path",type(sorcery)).
printed("Ranger's Path",color(g)).
printed("Ranger's Path",ability(("Ranger's Path",1))).
ability(("Ranger's Path",1),spell).
instruction(("Ranger's Path",1),1,game,might(newcomers)).
instruction(("Ranger's Path",1),1,game,might(cards)).
instruction(("Ranger's Path",1),1,game,might(life)).

card("Rangers' Refueler").
legal("Rangers' Refueler").
printed_size("Rangers' Refueler",3,3).
mana_value("Rangers' Refueler",2).
cost_symbol("Rangers' Refueler",1,u).
identity("Rangers' Refueler",u).
printed("Rangers' Refueler",type(artifact)).
printed("Rangers' Refueler",subtype(artifact,"Vehicle")).
printed("Rangers' Refueler",color(u)).
printed("Rangers' Refueler",keyword("crew")).
printed("Rangers' Refueler",ability(("Rangers' Refueler",1))).
ability(("Rangers' Refueler",1),triggered).
may_trigger(("Rangers' Refueler",1),activated).
instruction(("Rangers' Refueler",1),1,game,draw).
printed("Rangers' Refueler",ability(("Rangers' Refueler",2))).
ability(("Rangers' Refueler",2),activated).
lasting(("Rangers' Refueler",2)).
on_source(("Rangers' Refueler",2)).
continuous(("Rangers' Refueler",2),1,filter(target,anything),always).
change(("Rangers' Refueler",2),1,add(type(artifact))).
change(("Rangers' Refueler",2),1,add(type(creature))).
restriction(("Rangers' Refueler",2),once).
instruction(("Rangers' Refueler",2),1,self,might(traits)).
instruction(("Rangers' Refueler",2),1,self,might(size)).
instruction(("Rangers' Refueler",2),1,self,might(presence)).
instruction(("Rangers' Refueler",2),1,self,might(counters)).
instruction(("Rangers' Refueler",2),2,self,put("+1/+1",1)).
printed("Rangers' Refueler",ability(("Rangers' Refueler",3))).
ability(("Rangers' Refueler",3),activated).
lasting(("Rangers' Refueler",3)).
on_source(("Rangers' Refueler",3)).
continuous(("Rangers' Refueler",3),1,filter(target,anything),always).
change(("Rangers' Refueler",3),1,add(type(artifact))).
change(("Rangers' Refueler",3),1,add(type(creature))).
cost(("Rangers' Refueler",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Rangers' Refueler",3),1,self,begin(turn)).
instruction(("Rangers' Refueler",3),1,self,otherwise(brief(traits))).
instruction(("Rangers' Refueler",3),1,self,otherwise(brief(size))).
instruction(("Rangers' Refueler",3),1,self,otherwise(presence)).
instruction(("Rangers' Refueler",3),1,self,otherwise(counters)).

card("Ranging Raptors").
legal("Ranging Raptors").
printed_size("Ranging Raptors",2,3).
mana_value("Ranging Raptors",3).
cost_symbol("Ranging Raptors",1,g).
identity("Ranging Raptors",g).
printed("Ranging Raptors",type(creature)).
printed("Ranging Raptors",subtype(creature,"Dinosaur")).
printed("Ranging Raptors",color(g)).
printed("Ranging Raptors",ability(("Ranging Raptors",1))).
ability(("Ranging Raptors",1),triggered).
may_trigger(("Ranging Raptors",1),damage).
instruction(("Ranging Raptors",1),1,game,might(newcomers)).
instruction(("Ranging Raptors",1),1,game,might(cards)).

card("Rank and File").
legal("Rank and File").
printed_size("Rank and File",3,3).
mana_value("Rank and File",4).
cost_symbol("Rank and File",1,b).
cost_symbol("Rank and File",2,b).
identity("Rank and File",b).
printed("Rank and File",type(creature)).
printed("Rank and File",subtype(creature,"Zombie")).
printed("Rank and File",color(b)).
printed("Rank and File",ability(("Rank and File",1))).
ability(("Rank and File",1),triggered).
lasting(("Rank and File",1)).
continuous(("Rank and File",1),1,filter(battlefield(everyone),both(color(g),type(creature))),always).
change(("Rank and File",1),1,boost(-1,-1)).
triggers(("Rank and File",1),enters(filter(self,anything))).
instruction(("Rank and File",1),1,each(filter(battlefield(everyone),both(color(g),type(creature)))),boost(-1,-1)).

card("Rank Officer").
legal("Rank Officer").
printed_size("Rank Officer",3,1).
mana_value("Rank Officer",4).
cost_symbol("Rank Officer",1,b).
identity("Rank Officer",b).
printed("Rank Officer",type(creature)).
printed("Rank Officer",subtype(creature,"Zombie")).
printed("Rank Officer",subtype(creature,"Soldier")).
printed("Rank Officer",color(b)).
printed("Rank Officer",ability(("Rank Officer",1))).
ability(("Rank Officer",1),triggered).
triggers(("Rank Officer",1),enters(filter(self,anything))).
instruction(("Rank Officer",1),1,game,might(cards)).
instruction(("Rank Officer",1),1,game,might(newcomers)).
printed("Rank Officer",ability(("Rank Officer",2))).
ability(("Rank Officer",2),activated).
tap_cost(("Rank Officer",2)).
cost(("Rank Officer",2),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Rank Officer",2),1,players(opponents),lose_life(2)).

card("Rankle and Torbran").
legal("Rankle and Torbran").
printed_size("Rankle and Torbran",3,4).
mana_value("Rankle and Torbran",5).
cost_symbol("Rankle and Torbran",1,b).
cost_symbol("Rankle and Torbran",2,b).
cost_symbol("Rankle and Torbran",3,r).
cost_symbol("Rankle and Torbran",4,r).
identity("Rankle and Torbran",b).
identity("Rankle and Torbran",r).
printed("Rankle and Torbran",supertype(legendary)).
printed("Rankle and Torbran",type(creature)).
printed("Rankle and Torbran",subtype(creature,"Faerie")).
printed("Rankle and Torbran",subtype(creature,"Dwarf")).
printed("Rankle and Torbran",color(b)).
printed("Rankle and Torbran",color(r)).
printed("Rankle and Torbran",keyword("flying")).
printed("Rankle and Torbran",keyword("first strike")).
printed("Rankle and Torbran",keyword("haste")).
printed("Rankle and Torbran",ability(("Rankle and Torbran",1))).
ability(("Rankle and Torbran",1),triggered).

card("Rankle, Master of Pranks").
legal("Rankle, Master of Pranks").
printed_size("Rankle, Master of Pranks",3,3).
mana_value("Rankle, Master of Pranks",4).
cost_symbol("Rankle, Master of Pranks",1,b).
cost_symbol("Rankle, Master of Pranks",2,b).
identity("Rankle, Master of Pranks",b).
printed("Rankle, Master of Pranks",supertype(legendary)).
printed("Rankle, Master of Pranks",type(creature)).
printed("Rankle, Master of Pranks",subtype(creature,"Faerie")).
printed("Rankle, Master of Pranks",subtype(creature,"Rogue")).
printed("Rankle, Master of Pranks",color(b)).
printed("Rankle, Master of Pranks",keyword("flying")).
printed("Rankle, Master of Pranks",keyword("haste")).
printed("Rankle, Master of Pranks",ability(("Rankle, Master of Pranks",1))).
ability(("Rankle, Master of Pranks",1),triggered).

card("Rankle, Master of Pranksters").
printed_size("Rankle, Master of Pranksters",3,3).
mana_value("Rankle, Master of Pranksters",4).
cost_symbol("Rankle, Master of Pranksters",1,b).
cost_symbol("Rankle, Master of Pranksters",2,b).
identity("Rankle, Master of Pranksters",b).
printed("Rankle, Master of Pranksters",supertype(legendary)).
printed("Rankle, Master of Pranksters",type(creature)).
printed("Rankle, Master of Pranksters",subtype(creature,"Faerie")).
printed("Rankle, Master of Pranksters",subtype(creature,"Rogue")).
printed("Rankle, Master of Pranksters",color(b)).
printed("Rankle, Master of Pranksters",keyword("flying")).
printed("Rankle, Master of Pranksters",keyword("haste")).
printed("Rankle, Master of Pranksters",ability(("Rankle, Master of Pranksters",1))).
ability(("Rankle, Master of Pranksters",1),triggered).

card("Rankle, Pitiless Trickster").
printed_size("Rankle, Pitiless Trickster",1,3).
mana_value("Rankle, Pitiless Trickster",3).
cost_symbol("Rankle, Pitiless Trickster",1,b).
cost_symbol("Rankle, Pitiless Trickster",2,b).
identity("Rankle, Pitiless Trickster",b).
printed("Rankle, Pitiless Trickster",supertype(legendary)).
printed("Rankle, Pitiless Trickster",type(creature)).
printed("Rankle, Pitiless Trickster",subtype(creature,"Faerie")).
printed("Rankle, Pitiless Trickster",subtype(creature,"Rogue")).
printed("Rankle, Pitiless Trickster",color(b)).
printed("Rankle, Pitiless Trickster",keyword("flying")).
printed("Rankle, Pitiless Trickster",ability(("Rankle, Pitiless Trickster",1))).
ability(("Rankle, Pitiless Trickster",1),static).
unmodelled(("Rankle, Pitiless Trickster",1),keyword("lifelink"),filter(self,anything)).
unmodelled(("Rankle, Pitiless Trickster",1),keyword("haste"),filter(self,anything)).
printed("Rankle, Pitiless Trickster",ability(("Rankle, Pitiless Trickster",2))).
ability(("Rankle, Pitiless Trickster",2),triggered).
triggers(("Rankle, Pitiless Trickster",2),enters(filter(self,anything))).
instruction(("Rankle, Pitiless Trickster",2),1,game,might(life)).
instruction(("Rankle, Pitiless Trickster",2),1,all,might(presence)).
instruction(("Rankle, Pitiless Trickster",2),1,game,might(cards)).
printed("Rankle, Pitiless Trickster",ability(("Rankle, Pitiless Trickster",3))).
ability(("Rankle, Pitiless Trickster",3),triggered).
lasting(("Rankle, Pitiless Trickster",3)).
unmodelled(("Rankle, Pitiless Trickster",3),size,filter(target,anything)).
may_trigger(("Rankle, Pitiless Trickster",3),cards).
instruction(("Rankle, Pitiless Trickster",3),1,self,might(size)).

card("Rankle's Prank").
legal("Rankle's Prank").
mana_value("Rankle's Prank",4).
cost_symbol("Rankle's Prank",1,b).
cost_symbol("Rankle's Prank",2,b).
identity("Rankle's Prank",b).
printed("Rankle's Prank",type(sorcery)).
printed("Rankle's Prank",color(b)).
printed("Rankle's Prank",ability(("Rankle's Prank",1))).
ability(("Rankle's Prank",1),spell).
instruction(("Rankle's Prank",1),1,game,might(cards)).
instruction(("Rankle's Prank",1),1,game,might(life)).
instruction(("Rankle's Prank",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).

card("Ransack").
legal("Ransack").
mana_value("Ransack",4).
cost_symbol("Ransack",1,u).
identity("Ransack",u).
printed("Ransack",type(sorcery)).
printed("Ransack",color(u)).
printed("Ransack",ability(("Ransack",1))).
ability(("Ransack",1),spell).
targeted(("Ransack",1)).
target(("Ransack",1),1,1,1,player(everyone)).
instruction(("Ransack",1),1,game,might(cards)).

card("Ransack the Lab").
legal("Ransack the Lab").
mana_value("Ransack the Lab",2).
cost_symbol("Ransack the Lab",1,b).
identity("Ransack the Lab",b).
printed("Ransack the Lab",type(sorcery)).
printed("Ransack the Lab",color(b)).
printed("Ransack the Lab",ability(("Ransack the Lab",1))).
ability(("Ransack the Lab",1),spell).
instruction(("Ransack the Lab",1),1,game,might(cards)).

card("Ransack, the Lab").
mana_value("Ransack, the Lab",2).
cost_symbol("Ransack, the Lab",1,b).
identity("Ransack, the Lab",b).
printed("Ransack, the Lab",type(sorcery)).
printed("Ransack, the Lab",color(b)).
printed("Ransack, the Lab",ability(("Ransack, the Lab",1))).
ability(("Ransack, the Lab",1),spell).
instruction(("Ransack, the Lab",1),1,future,might(anything)).

card("Ransom Note").
legal("Ransom Note").
mana_value("Ransom Note",1).
printed("Ransom Note",type(artifact)).
printed("Ransom Note",subtype(artifact,"Clue")).
printed("Ransom Note",ability(("Ransom Note",1))).
ability(("Ransom Note",1),triggered).
triggers(("Ransom Note",1),enters(filter(self,anything))).
instruction(("Ransom Note",1),1,game,might(cards)).
printed("Ransom Note",ability(("Ransom Note",2))).
ability(("Ransom Note",2),activated).
targeted(("Ransom Note",2)).
cost(("Ransom Note",2),give(sacrifice,1,filter(self,anything))).
mode_target(("Ransom Note",2),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Ransom Note",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Ransom Note",2),1,modal).
instruction(("Ransom Note",2),1,game,might(newcomers)).
instruction(("Ransom Note",2),1,game,might(cards)).

card("Rapacious Dragon").
legal("Rapacious Dragon").
printed_size("Rapacious Dragon",3,3).
mana_value("Rapacious Dragon",5).
cost_symbol("Rapacious Dragon",1,r).
identity("Rapacious Dragon",r).
printed("Rapacious Dragon",type(creature)).
printed("Rapacious Dragon",subtype(creature,"Dragon")).
printed("Rapacious Dragon",color(r)).
printed("Rapacious Dragon",keyword("flying")).
printed("Rapacious Dragon",ability(("Rapacious Dragon",1))).
ability(("Rapacious Dragon",1),triggered).
triggers(("Rapacious Dragon",1),enters(filter(self,anything))).
instruction(("Rapacious Dragon",1),1,game,might(newcomers)).

card("Rapacious Guest").
legal("Rapacious Guest").
printed_size("Rapacious Guest",2,2).
mana_value("Rapacious Guest",3).
cost_symbol("Rapacious Guest",1,b).
identity("Rapacious Guest",b).
printed("Rapacious Guest",type(creature)).
printed("Rapacious Guest",subtype(creature,"Halfling")).
printed("Rapacious Guest",subtype(creature,"Citizen")).
printed("Rapacious Guest",color(b)).
printed("Rapacious Guest",keyword("menace")).
printed("Rapacious Guest",ability(("Rapacious Guest",1))).
ability(("Rapacious Guest",1),triggered).
printed("Rapacious Guest",ability(("Rapacious Guest",2))).
ability(("Rapacious Guest",2),triggered).
may_trigger(("Rapacious Guest",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Rapacious Guest",2),1,self,put("+1/+1",1)).
printed("Rapacious Guest",ability(("Rapacious Guest",3))).
ability(("Rapacious Guest",3),triggered).
targeted(("Rapacious Guest",3)).
triggers(("Rapacious Guest",3),leaves(filter(self,anything))).
target(("Rapacious Guest",3),1,1,1,player(opponents)).
instruction(("Rapacious Guest",3),1,game,might(life)).

card("Rapacious One").
legal("Rapacious One").
printed_size("Rapacious One",5,4).
mana_value("Rapacious One",6).
cost_symbol("Rapacious One",1,r).
identity("Rapacious One",r).
printed("Rapacious One",type(creature)).
printed("Rapacious One",subtype(creature,"Eldrazi")).
printed("Rapacious One",subtype(creature,"Drone")).
printed("Rapacious One",color(r)).
printed("Rapacious One",keyword("trample")).
printed("Rapacious One",ability(("Rapacious One",1))).
ability(("Rapacious One",1),triggered).

card("Raph & Leo, Sibling Rivals").
printed_size("Raph & Leo, Sibling Rivals",2,4).
mana_value("Raph & Leo, Sibling Rivals",3).
cost_symbol("Raph & Leo, Sibling Rivals",1,r).
cost_symbol("Raph & Leo, Sibling Rivals",1,w).
cost_symbol("Raph & Leo, Sibling Rivals",2,r).
cost_symbol("Raph & Leo, Sibling Rivals",2,w).
identity("Raph & Leo, Sibling Rivals",w).
identity("Raph & Leo, Sibling Rivals",r).
printed("Raph & Leo, Sibling Rivals",supertype(legendary)).
printed("Raph & Leo, Sibling Rivals",type(creature)).
printed("Raph & Leo, Sibling Rivals",subtype(creature,"Mutant")).
printed("Raph & Leo, Sibling Rivals",subtype(creature,"Ninja")).
printed("Raph & Leo, Sibling Rivals",subtype(creature,"Turtle")).
printed("Raph & Leo, Sibling Rivals",color(w)).
printed("Raph & Leo, Sibling Rivals",color(r)).
printed("Raph & Leo, Sibling Rivals",ability(("Raph & Leo, Sibling Rivals",1))).
ability(("Raph & Leo, Sibling Rivals",1),triggered).
targeted(("Raph & Leo, Sibling Rivals",1)).

card("Raph & Mikey, Troublemakers").
printed_size("Raph & Mikey, Troublemakers",7,7).
mana_value("Raph & Mikey, Troublemakers",7).
cost_symbol("Raph & Mikey, Troublemakers",1,r).
cost_symbol("Raph & Mikey, Troublemakers",1,g).
cost_symbol("Raph & Mikey, Troublemakers",2,r).
cost_symbol("Raph & Mikey, Troublemakers",2,g).
identity("Raph & Mikey, Troublemakers",r).
identity("Raph & Mikey, Troublemakers",g).
printed("Raph & Mikey, Troublemakers",supertype(legendary)).
printed("Raph & Mikey, Troublemakers",type(creature)).
printed("Raph & Mikey, Troublemakers",subtype(creature,"Mutant")).
printed("Raph & Mikey, Troublemakers",subtype(creature,"Ninja")).
printed("Raph & Mikey, Troublemakers",subtype(creature,"Turtle")).
printed("Raph & Mikey, Troublemakers",color(r)).
printed("Raph & Mikey, Troublemakers",color(g)).
printed("Raph & Mikey, Troublemakers",keyword("trample")).
printed("Raph & Mikey, Troublemakers",keyword("haste")).
printed("Raph & Mikey, Troublemakers",ability(("Raph & Mikey, Troublemakers",1))).
ability(("Raph & Mikey, Troublemakers",1),triggered).

card("Raphael, Fiendish Savior").
legal("Raphael, Fiendish Savior").
printed_size("Raphael, Fiendish Savior",4,4).
mana_value("Raphael, Fiendish Savior",5).
cost_symbol("Raphael, Fiendish Savior",1,b).
cost_symbol("Raphael, Fiendish Savior",2,r).
identity("Raphael, Fiendish Savior",b).
identity("Raphael, Fiendish Savior",r).
printed("Raphael, Fiendish Savior",supertype(legendary)).
printed("Raphael, Fiendish Savior",type(creature)).
printed("Raphael, Fiendish Savior",subtype(creature,"Devil")).
printed("Raphael, Fiendish Savior",subtype(creature,"Noble")).
printed("Raphael, Fiendish Savior",color(b)).
printed("Raphael, Fiendish Savior",color(r)).
printed("Raphael, Fiendish Savior",keyword("flying")).
printed("Raphael, Fiendish Savior",ability(("Raphael, Fiendish Savior",1))).
ability(("Raphael, Fiendish Savior",1),static).
continuous(("Raphael, Fiendish Savior",1),1,filter(except(battlefield(you),self),either(either(either(subtype(creature,"Demon"),subtype(creature,"Devil")),subtype(creature,"Imp")),subtype(creature,"Tiefling"))),always).
change(("Raphael, Fiendish Savior",1),1,boost(1,1)).
change(("Raphael, Fiendish Savior",1),1,add(keyword("lifelink"))).
printed("Raphael, Fiendish Savior",ability(("Raphael, Fiendish Savior",2))).
ability(("Raphael, Fiendish Savior",2),triggered).
may_trigger(("Raphael, Fiendish Savior",2),turn_ends(everyone)).
triggers_if(("Raphael, Fiendish Savior",2),unknown).
instruction(("Raphael, Fiendish Savior",2),1,future,might(anything)).

card("Raphael, Most Attitude").
printed_size("Raphael, Most Attitude",4,3).
mana_value("Raphael, Most Attitude",4).
cost_symbol("Raphael, Most Attitude",1,r).
identity("Raphael, Most Attitude",r).
printed("Raphael, Most Attitude",supertype(legendary)).
printed("Raphael, Most Attitude",type(creature)).
printed("Raphael, Most Attitude",subtype(creature,"Mutant")).
printed("Raphael, Most Attitude",subtype(creature,"Ninja")).
printed("Raphael, Most Attitude",subtype(creature,"Turtle")).
printed("Raphael, Most Attitude",color(r)).
printed("Raphael, Most Attitude",keyword("menace")).
printed("Raphael, Most Attitude",ability(("Raphael, Most Attitude",1))).
ability(("Raphael, Most Attitude",1),triggered).
triggers(("Raphael, Most Attitude",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Raphael, Most Attitude",1),1,game,might(cards)).
printed("Raphael, Most Attitude",ability(("Raphael, Most Attitude",2))).
ability(("Raphael, Most Attitude",2),triggered).

card("Raphael, Ninja Destroyer").
printed_size("Raphael, Ninja Destroyer",4,4).
mana_value("Raphael, Ninja Destroyer",4).
cost_symbol("Raphael, Ninja Destroyer",1,r).
cost_symbol("Raphael, Ninja Destroyer",2,r).
identity("Raphael, Ninja Destroyer",r).
printed("Raphael, Ninja Destroyer",supertype(legendary)).
printed("Raphael, Ninja Destroyer",type(creature)).
printed("Raphael, Ninja Destroyer",subtype(creature,"Mutant")).
printed("Raphael, Ninja Destroyer",subtype(creature,"Ninja")).
printed("Raphael, Ninja Destroyer",subtype(creature,"Turtle")).
printed("Raphael, Ninja Destroyer",color(r)).
printed("Raphael, Ninja Destroyer",ability(("Raphael, Ninja Destroyer",1))).
ability(("Raphael, Ninja Destroyer",1),static).
printed("Raphael, Ninja Destroyer",ability(("Raphael, Ninja Destroyer",2))).
ability(("Raphael, Ninja Destroyer",2),triggered).
adds(("Raphael, Ninja Destroyer",2),mana(r,event_amount)).
may_trigger(("Raphael, Ninja Destroyer",2),damage).
instruction(("Raphael, Ninja Destroyer",2),1,game,might(mana)).
instruction(("Raphael, Ninja Destroyer",2),1,self,might(brief(traits))).

card("Raphael, Tag Team Tough").
printed_size("Raphael, Tag Team Tough",5,6).
mana_value("Raphael, Tag Team Tough",6).
cost_symbol("Raphael, Tag Team Tough",1,r).
cost_symbol("Raphael, Tag Team Tough",2,r).
identity("Raphael, Tag Team Tough",r).
printed("Raphael, Tag Team Tough",supertype(legendary)).
printed("Raphael, Tag Team Tough",type(creature)).
printed("Raphael, Tag Team Tough",subtype(creature,"Mutant")).
printed("Raphael, Tag Team Tough",subtype(creature,"Ninja")).
printed("Raphael, Tag Team Tough",subtype(creature,"Turtle")).
printed("Raphael, Tag Team Tough",color(r)).
printed("Raphael, Tag Team Tough",keyword("menace")).
printed("Raphael, Tag Team Tough",ability(("Raphael, Tag Team Tough",1))).
ability(("Raphael, Tag Team Tough",1),triggered).

card("Raphael, the Muscle").
printed_size("Raphael, the Muscle",4,4).
mana_value("Raphael, the Muscle",5).
cost_symbol("Raphael, the Muscle",1,r).
identity("Raphael, the Muscle",r).
printed("Raphael, the Muscle",supertype(legendary)).
printed("Raphael, the Muscle",type(creature)).
printed("Raphael, the Muscle",subtype(creature,"Mutant")).
printed("Raphael, the Muscle",subtype(creature,"Ninja")).
printed("Raphael, the Muscle",subtype(creature,"Turtle")).
printed("Raphael, the Muscle",color(r)).
printed("Raphael, the Muscle",keyword("partner")).
printed("Raphael, the Muscle",ability(("Raphael, the Muscle",1))).
ability(("Raphael, the Muscle",1),static).
printed("Raphael, the Muscle",ability(("Raphael, the Muscle",2))).
ability(("Raphael, the Muscle",2),triggered).
triggers(("Raphael, the Muscle",2),enters(filter(self,anything))).
instruction(("Raphael, the Muscle",2),1,game,might(newcomers)).

card("Raphael, the Nightwatcher").
printed_size("Raphael, the Nightwatcher",2,3).
mana_value("Raphael, the Nightwatcher",4).
cost_symbol("Raphael, the Nightwatcher",1,r).
cost_symbol("Raphael, the Nightwatcher",2,r).
identity("Raphael, the Nightwatcher",r).
printed("Raphael, the Nightwatcher",supertype(legendary)).
printed("Raphael, the Nightwatcher",type(creature)).
printed("Raphael, the Nightwatcher",subtype(creature,"Mutant")).
printed("Raphael, the Nightwatcher",subtype(creature,"Ninja")).
printed("Raphael, the Nightwatcher",subtype(creature,"Turtle")).
printed("Raphael, the Nightwatcher",color(r)).
printed("Raphael, the Nightwatcher",keyword("sneak")).
printed("Raphael, the Nightwatcher",ability(("Raphael, the Nightwatcher",1))).
ability(("Raphael, the Nightwatcher",1),static).
continuous(("Raphael, the Nightwatcher",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Raphael, the Nightwatcher",1),1,add(keyword("double strike"))).

card("Raphael, Tough Turtle").
printed_size("Raphael, Tough Turtle",1,3).
mana_value("Raphael, Tough Turtle",2).
cost_symbol("Raphael, Tough Turtle",1,r).
identity("Raphael, Tough Turtle",r).
printed("Raphael, Tough Turtle",supertype(legendary)).
printed("Raphael, Tough Turtle",type(creature)).
printed("Raphael, Tough Turtle",subtype(creature,"Mutant")).
printed("Raphael, Tough Turtle",subtype(creature,"Ninja")).
printed("Raphael, Tough Turtle",subtype(creature,"Turtle")).
printed("Raphael, Tough Turtle",color(r)).
printed("Raphael, Tough Turtle",ability(("Raphael, Tough Turtle",1))).
ability(("Raphael, Tough Turtle",1),triggered).
targeted(("Raphael, Tough Turtle",1)).
triggers(("Raphael, Tough Turtle",1),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Raphael, Tough Turtle",1),1,1,1,player(opponents)).
instruction(("Raphael, Tough Turtle",1),1,slot(1),damage(1)).

card("Raphael's Technique").
mana_value("Raphael's Technique",6).
cost_symbol("Raphael's Technique",1,r).
cost_symbol("Raphael's Technique",2,r).
identity("Raphael's Technique",r).
printed("Raphael's Technique",type(instant)).
printed("Raphael's Technique",color(r)).
printed("Raphael's Technique",keyword("sneak")).
printed("Raphael's Technique",ability(("Raphael's Technique",1))).
ability(("Raphael's Technique",1),spell).
instruction(("Raphael's Technique",1),1,game,might(cards)).

card("Raph's Bravado").
mana_value("Raph's Bravado",2).
cost_symbol("Raph's Bravado",1,r).
identity("Raph's Bravado",r).
printed("Raph's Bravado",type(enchantment)).
printed("Raph's Bravado",color(r)).
printed("Raph's Bravado",ability(("Raph's Bravado",1))).
ability(("Raph's Bravado",1),static).
continuous(("Raph's Bravado",1),1,filter(only(battlefield(everyone),attacking),type(creature)),your_turn).
change(("Raph's Bravado",1),1,boost(1,0)).

card("Rapid Augmenter").
legal("Rapid Augmenter").
printed_size("Rapid Augmenter",1,3).
mana_value("Rapid Augmenter",3).
cost_symbol("Rapid Augmenter",1,u).
cost_symbol("Rapid Augmenter",2,r).
identity("Rapid Augmenter",u).
identity("Rapid Augmenter",r).
printed("Rapid Augmenter",type(creature)).
printed("Rapid Augmenter",subtype(creature,"Otter")).
printed("Rapid Augmenter",subtype(creature,"Artificer")).
printed("Rapid Augmenter",color(u)).
printed("Rapid Augmenter",color(r)).
printed("Rapid Augmenter",keyword("haste")).
printed("Rapid Augmenter",ability(("Rapid Augmenter",1))).
ability(("Rapid Augmenter",1),triggered).
lasting(("Rapid Augmenter",1)).
continuous(("Rapid Augmenter",1),1,filter(target,anything),always).
change(("Rapid Augmenter",1),1,add(keyword("haste"))).
may_trigger(("Rapid Augmenter",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Rapid Augmenter",1),1,subject,grant("haste")).
printed("Rapid Augmenter",ability(("Rapid Augmenter",2))).
ability(("Rapid Augmenter",2),triggered).
triggers(("Rapid Augmenter",2),enters(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Rapid Augmenter",2),unknown).
instruction(("Rapid Augmenter",2),1,self,might(counters)).

card("Rapid Decay").
legal("Rapid Decay").
mana_value("Rapid Decay",2).
cost_symbol("Rapid Decay",1,b).
identity("Rapid Decay",b).
printed("Rapid Decay",type(instant)).
printed("Rapid Decay",color(b)).
printed("Rapid Decay",keyword("cycling")).
printed("Rapid Decay",ability(("Rapid Decay",1))).
ability(("Rapid Decay",1),spell).
targeted(("Rapid Decay",1)).
target(("Rapid Decay",1),1,0,3,roughly(card(unknown))).
instruction(("Rapid Decay",1),1,slot(1),move(exile)).
printed("Rapid Decay",ability(("Rapid Decay",2))).
ability(("Rapid Decay",2),activated).
cost(("Rapid Decay",2),give(discard,1,filter(self,anything))).
restriction(("Rapid Decay",2),elsewhere).

card("Rapid Fire").
legal("Rapid Fire").
mana_value("Rapid Fire",4).
cost_symbol("Rapid Fire",1,w).
identity("Rapid Fire",w).
printed("Rapid Fire",type(instant)).
printed("Rapid Fire",color(w)).
printed("Rapid Fire",ability(("Rapid Fire",1))).
ability(("Rapid Fire",1),spell).
targeted(("Rapid Fire",1)).
lasting(("Rapid Fire",1)).
unmodelled(("Rapid Fire",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Rapid Fire",1),keyword("rampage"),filter(target,anything)).
target(("Rapid Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rapid Fire",1),1,slot(1),grant("first strike")).
instruction(("Rapid Fire",1),2,slot(1),might(brief(traits))).

card("Rapid Hybridization").
legal("Rapid Hybridization").
mana_value("Rapid Hybridization",1).
cost_symbol("Rapid Hybridization",1,u).
identity("Rapid Hybridization",u).
printed("Rapid Hybridization",type(instant)).
printed("Rapid Hybridization",color(u)).
printed("Rapid Hybridization",ability(("Rapid Hybridization",1))).
ability(("Rapid Hybridization",1),spell).
targeted(("Rapid Hybridization",1)).
target(("Rapid Hybridization",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rapid Hybridization",1),1,slot(1),move(destroy)).
instruction(("Rapid Hybridization",1),2,game,might(newcomers)).

card("Rapid Prototyper").
printed("Rapid Prototyper",type(artifact)).
printed("Rapid Prototyper",subtype(artifact,"Contraption")).
printed("Rapid Prototyper",ability(("Rapid Prototyper",1))).
ability(("Rapid Prototyper",1),triggered).

card("Rapid Rescue").
mana_value("Rapid Rescue",1).
cost_symbol("Rapid Rescue",1,g).
identity("Rapid Rescue",g).
printed("Rapid Rescue",type(instant)).
printed("Rapid Rescue",color(g)).
printed("Rapid Rescue",ability(("Rapid Rescue",1))).
ability(("Rapid Rescue",1),spell).
instruction(("Rapid Rescue",1),1,game,might(cards)).
instruction(("Rapid Rescue",1),2,players(you),gain_life(2)).

card("Rapier Wit").
mana_value("Rapier Wit",2).
cost_symbol("Rapier Wit",1,w).
identity("Rapier Wit",w).
printed("Rapier Wit",type(instant)).
printed("Rapier Wit",color(w)).
printed("Rapier Wit",ability(("Rapier Wit",1))).
ability(("Rapier Wit",1),spell).
targeted(("Rapier Wit",1)).
target(("Rapier Wit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rapier Wit",1),1,slot(1),tap).
instruction(("Rapier Wit",1),2,slot(1),might(untapping)).
instruction(("Rapier Wit",1),2,slot(1),might(counters)).
instruction(("Rapier Wit",1),3,game,draw).

card("Rappelling Scouts").
legal("Rappelling Scouts").
printed_size("Rappelling Scouts",1,4).
mana_value("Rappelling Scouts",4).
cost_symbol("Rappelling Scouts",1,w).
cost_symbol("Rappelling Scouts",2,w).
identity("Rappelling Scouts",w).
printed("Rappelling Scouts",type(creature)).
printed("Rappelling Scouts",subtype(creature,"Human")).
printed("Rappelling Scouts",subtype(creature,"Rebel")).
printed("Rappelling Scouts",subtype(creature,"Scout")).
printed("Rappelling Scouts",color(w)).
printed("Rappelling Scouts",keyword("flying")).
printed("Rappelling Scouts",ability(("Rappelling Scouts",1))).
ability(("Rappelling Scouts",1),activated).
lasting(("Rappelling Scouts",1)).
on_source(("Rappelling Scouts",1)).
continuous(("Rappelling Scouts",1),1,filter(target,anything),always).
change(("Rappelling Scouts",1),1,add(keyword("protection from the color of your choice"))).
instruction(("Rappelling Scouts",1),1,self,might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Raptor Companion").
legal("Raptor Companion").
printed_size("Raptor Companion",3,1).
mana_value("Raptor Companion",2).
cost_symbol("Raptor Companion",1,w).
identity("Raptor Companion",w).
printed("Raptor Companion",type(creature)).
printed("Raptor Companion",subtype(creature,"Dinosaur")).
printed("Raptor Companion",color(w)).

card("Raptor Hatchling").
legal("Raptor Hatchling").
printed_size("Raptor Hatchling",1,1).
mana_value("Raptor Hatchling",2).
cost_symbol("Raptor Hatchling",1,r).
identity("Raptor Hatchling",r).
printed("Raptor Hatchling",type(creature)).
printed("Raptor Hatchling",subtype(creature,"Dinosaur")).
printed("Raptor Hatchling",color(r)).
printed("Raptor Hatchling",ability(("Raptor Hatchling",1))).
ability(("Raptor Hatchling",1),triggered).
may_trigger(("Raptor Hatchling",1),damage).
instruction(("Raptor Hatchling",1),1,game,might(newcomers)).

card("Rapturous Moment").
mana_value("Rapturous Moment",6).
cost_symbol("Rapturous Moment",1,u).
cost_symbol("Rapturous Moment",2,r).
identity("Rapturous Moment",u).
identity("Rapturous Moment",r).
printed("Rapturous Moment",type(sorcery)).
printed("Rapturous Moment",color(u)).
printed("Rapturous Moment",color(r)).
printed("Rapturous Moment",ability(("Rapturous Moment",1))).
ability(("Rapturous Moment",1),spell).
moves_library(("Rapturous Moment",1)).
adds(("Rapturous Moment",1),plus(mana(u,2),mana(r,3))).
instruction(("Rapturous Moment",1),1,game,draw).
instruction(("Rapturous Moment",1),2,game,might(cards)).
instruction(("Rapturous Moment",1),2,game,might(mana)).

card("Rare-B-Gone").
mana_value("Rare-B-Gone",4).
cost_symbol("Rare-B-Gone",1,b).
cost_symbol("Rare-B-Gone",2,r).
identity("Rare-B-Gone",b).
identity("Rare-B-Gone",r).
printed("Rare-B-Gone",type(sorcery)).
printed("Rare-B-Gone",color(b)).
printed("Rare-B-Gone",color(r)).
printed("Rare-B-Gone",ability(("Rare-B-Gone",1))).
ability(("Rare-B-Gone",1),spell).
instruction(("Rare-B-Gone",1),1,all,might(presence)).
instruction(("Rare-B-Gone",1),1,game,might(cards)).

card("Rarity").
printed_size("Rarity",2,2).
mana_value("Rarity",3).
cost_symbol("Rarity",1,w).
cost_symbol("Rarity",2,u).
identity("Rarity",w).
identity("Rarity",u).
printed("Rarity",supertype(legendary)).
printed("Rarity",type(creature)).
printed("Rarity",subtype(creature,"Unicorn")).
printed("Rarity",color(w)).
printed("Rarity",color(u)).
printed("Rarity",ability(("Rarity",1))).
ability(("Rarity",1),static).
printed("Rarity",ability(("Rarity",2))).
ability(("Rarity",2),activated).
tap_cost(("Rarity",2)).
targeted(("Rarity",2)).
lasting(("Rarity",2)).
unmodelled(("Rarity",2),keywords,filter(target,anything)).
cost(("Rarity",2),unknown).
target(("Rarity",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Rarity",2),1,not_source).
instruction(("Rarity",2),1,slot(1),might(brief(traits))).
shield(keyword("protection from each color in that toy's coat"),protection,unknown).

card("Rasaad, Dragon Monk").
printed_size("Rasaad, Dragon Monk",4,4).
mana_value("Rasaad, Dragon Monk",4).
cost_symbol("Rasaad, Dragon Monk",1,w).
cost_symbol("Rasaad, Dragon Monk",2,u).
identity("Rasaad, Dragon Monk",w).
identity("Rasaad, Dragon Monk",u).
printed("Rasaad, Dragon Monk",supertype(legendary)).
printed("Rasaad, Dragon Monk",type(creature)).
printed("Rasaad, Dragon Monk",subtype(creature,"Human")).
printed("Rasaad, Dragon Monk",subtype(creature,"Monk")).
printed("Rasaad, Dragon Monk",color(w)).
printed("Rasaad, Dragon Monk",color(u)).
printed("Rasaad, Dragon Monk",ability(("Rasaad, Dragon Monk",1))).
ability(("Rasaad, Dragon Monk",1),triggered).
triggers(("Rasaad, Dragon Monk",1),dies(filter(self,anything))).
instruction(("Rasaad, Dragon Monk",1),1,game,might(newcomers)).

card("Rasaad, Monk of Selûne").
printed_size("Rasaad, Monk of Selûne",2,2).
mana_value("Rasaad, Monk of Selûne",3).
cost_symbol("Rasaad, Monk of Selûne",1,w).
identity("Rasaad, Monk of Selûne",w).
printed("Rasaad, Monk of Selûne",supertype(legendary)).
printed("Rasaad, Monk of Selûne",type(creature)).
printed("Rasaad, Monk of Selûne",subtype(creature,"Human")).
printed("Rasaad, Monk of Selûne",subtype(creature,"Monk")).
printed("Rasaad, Monk of Selûne",color(w)).
printed("Rasaad, Monk of Selûne",keyword("specialize")).
printed("Rasaad, Monk of Selûne",ability(("Rasaad, Monk of Selûne",1))).
ability(("Rasaad, Monk of Selûne",1),triggered).
targeted(("Rasaad, Monk of Selûne",1)).
triggers(("Rasaad, Monk of Selûne",1),enters(filter(self,anything))).
target(("Rasaad, Monk of Selûne",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Rasaad, Monk of Selûne",1),1,slot(1),might(presence)).
instruction(("Rasaad, Monk of Selûne",1),1,game,might(cards)).
returns_exiled("Rasaad, Monk of Selûne").

card("Rasaad, Radiant Monk").
printed_size("Rasaad, Radiant Monk",4,4).
mana_value("Rasaad, Radiant Monk",4).
cost_symbol("Rasaad, Radiant Monk",1,w).
cost_symbol("Rasaad, Radiant Monk",2,w).
identity("Rasaad, Radiant Monk",w).
printed("Rasaad, Radiant Monk",supertype(legendary)).
printed("Rasaad, Radiant Monk",type(creature)).
printed("Rasaad, Radiant Monk",subtype(creature,"Human")).
printed("Rasaad, Radiant Monk",subtype(creature,"Monk")).
printed("Rasaad, Radiant Monk",color(w)).
printed("Rasaad, Radiant Monk",ability(("Rasaad, Radiant Monk",1))).
ability(("Rasaad, Radiant Monk",1),triggered).
targeted(("Rasaad, Radiant Monk",1)).
lasting(("Rasaad, Radiant Monk",1)).
continuous(("Rasaad, Radiant Monk",1),1,filter(target,anything),always).
change(("Rasaad, Radiant Monk",1),1,clear(abilities)).
change(("Rasaad, Radiant Monk",1),1,set_size(1,1)).

card("Rasaad, Shadow Monk").
printed_size("Rasaad, Shadow Monk",4,4).
mana_value("Rasaad, Shadow Monk",4).
cost_symbol("Rasaad, Shadow Monk",1,w).
cost_symbol("Rasaad, Shadow Monk",2,b).
identity("Rasaad, Shadow Monk",w).
identity("Rasaad, Shadow Monk",b).
printed("Rasaad, Shadow Monk",supertype(legendary)).
printed("Rasaad, Shadow Monk",type(creature)).
printed("Rasaad, Shadow Monk",subtype(creature,"Human")).
printed("Rasaad, Shadow Monk",subtype(creature,"Monk")).
printed("Rasaad, Shadow Monk",color(w)).
printed("Rasaad, Shadow Monk",color(b)).
printed("Rasaad, Shadow Monk",ability(("Rasaad, Shadow Monk",1))).
ability(("Rasaad, Shadow Monk",1),triggered).
triggers(("Rasaad, Shadow Monk",1),dies(filter(self,anything))).
instruction(("Rasaad, Shadow Monk",1),1,game,might(newcomers)).

card("Rasaad, Sylvan Monk").
printed_size("Rasaad, Sylvan Monk",4,4).
mana_value("Rasaad, Sylvan Monk",4).
cost_symbol("Rasaad, Sylvan Monk",1,g).
cost_symbol("Rasaad, Sylvan Monk",2,w).
identity("Rasaad, Sylvan Monk",w).
identity("Rasaad, Sylvan Monk",g).
printed("Rasaad, Sylvan Monk",supertype(legendary)).
printed("Rasaad, Sylvan Monk",type(creature)).
printed("Rasaad, Sylvan Monk",subtype(creature,"Human")).
printed("Rasaad, Sylvan Monk",subtype(creature,"Monk")).
printed("Rasaad, Sylvan Monk",color(w)).
printed("Rasaad, Sylvan Monk",color(g)).
printed("Rasaad, Sylvan Monk",ability(("Rasaad, Sylvan Monk",1))).
ability(("Rasaad, Sylvan Monk",1),triggered).
triggers(("Rasaad, Sylvan Monk",1),dies(filter(self,anything))).
instruction(("Rasaad, Sylvan Monk",1),1,game,might(newcomers)).

card("Rasaad, Warrior Monk").
printed_size("Rasaad, Warrior Monk",4,4).
mana_value("Rasaad, Warrior Monk",4).
cost_symbol("Rasaad, Warrior Monk",1,r).
cost_symbol("Rasaad, Warrior Monk",2,w).
identity("Rasaad, Warrior Monk",w).
identity("Rasaad, Warrior Monk",r).
printed("Rasaad, Warrior Monk",supertype(legendary)).
printed("Rasaad, Warrior Monk",type(creature)).
printed("Rasaad, Warrior Monk",subtype(creature,"Human")).
printed("Rasaad, Warrior Monk",subtype(creature,"Monk")).
printed("Rasaad, Warrior Monk",color(w)).
printed("Rasaad, Warrior Monk",color(r)).
printed("Rasaad, Warrior Monk",ability(("Rasaad, Warrior Monk",1))).
ability(("Rasaad, Warrior Monk",1),triggered).
triggers(("Rasaad, Warrior Monk",1),dies(filter(self,anything))).
instruction(("Rasaad, Warrior Monk",1),1,game,might(newcomers)).

card("Rasaad yn Bashir").
legal("Rasaad yn Bashir").
printed_size("Rasaad yn Bashir",0,3).
mana_value("Rasaad yn Bashir",3).
cost_symbol("Rasaad yn Bashir",1,w).
identity("Rasaad yn Bashir",w).
printed("Rasaad yn Bashir",supertype(legendary)).
printed("Rasaad yn Bashir",type(creature)).
printed("Rasaad yn Bashir",subtype(creature,"Human")).
printed("Rasaad yn Bashir",subtype(creature,"Monk")).
printed("Rasaad yn Bashir",color(w)).
printed("Rasaad yn Bashir",keyword("choose a background")).
printed("Rasaad yn Bashir",ability(("Rasaad yn Bashir",1))).
ability(("Rasaad yn Bashir",1),static).
printed("Rasaad yn Bashir",ability(("Rasaad yn Bashir",2))).
ability(("Rasaad yn Bashir",2),triggered).
lasting(("Rasaad yn Bashir",2)).
unmodelled(("Rasaad yn Bashir",2),size,filter(battlefield(everyone),anything)).

card("Rashel, Fist of Torm").
legal("Rashel, Fist of Torm").
printed_size("Rashel, Fist of Torm",2,4).
mana_value("Rashel, Fist of Torm",4).
cost_symbol("Rashel, Fist of Torm",1,w).
cost_symbol("Rashel, Fist of Torm",2,w).
identity("Rashel, Fist of Torm",w).
printed("Rashel, Fist of Torm",supertype(legendary)).
printed("Rashel, Fist of Torm",type(creature)).
printed("Rashel, Fist of Torm",subtype(creature,"Human")).
printed("Rashel, Fist of Torm",subtype(creature,"Knight")).
printed("Rashel, Fist of Torm",color(w)).
printed("Rashel, Fist of Torm",keyword("double strike")).
printed("Rashel, Fist of Torm",ability(("Rashel, Fist of Torm",1))).
ability(("Rashel, Fist of Torm",1),static).
continuous(("Rashel, Fist of Torm",1),1,filter(battlefield(you),subtype(enchantment,"Aura")),always).
change(("Rashel, Fist of Torm",1),1,add(keyword("exalted"))).

card("Rashida Scalebane").
legal("Rashida Scalebane").
printed_size("Rashida Scalebane",3,4).
mana_value("Rashida Scalebane",5).
cost_symbol("Rashida Scalebane",1,w).
cost_symbol("Rashida Scalebane",2,w).
identity("Rashida Scalebane",w).
printed("Rashida Scalebane",supertype(legendary)).
printed("Rashida Scalebane",type(creature)).
printed("Rashida Scalebane",subtype(creature,"Human")).
printed("Rashida Scalebane",subtype(creature,"Soldier")).
printed("Rashida Scalebane",color(w)).
printed("Rashida Scalebane",ability(("Rashida Scalebane",1))).
ability(("Rashida Scalebane",1),activated).
tap_cost(("Rashida Scalebane",1)).
targeted(("Rashida Scalebane",1)).
target(("Rashida Scalebane",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),subtype(creature,"Dragon")))).
instruction(("Rashida Scalebane",1),1,slot(1),move(destroy)).
instruction(("Rashida Scalebane",1),2,game,might(life)).

card("Rashka the Slayer").
legal("Rashka the Slayer").
printed_size("Rashka the Slayer",3,3).
mana_value("Rashka the Slayer",5).
cost_symbol("Rashka the Slayer",1,w).
cost_symbol("Rashka the Slayer",2,w).
identity("Rashka the Slayer",w).
printed("Rashka the Slayer",supertype(legendary)).
printed("Rashka the Slayer",type(creature)).
printed("Rashka the Slayer",subtype(creature,"Human")).
printed("Rashka the Slayer",subtype(creature,"Archer")).
printed("Rashka the Slayer",color(w)).
printed("Rashka the Slayer",keyword("reach")).
printed("Rashka the Slayer",ability(("Rashka the Slayer",1))).
ability(("Rashka the Slayer",1),triggered).
lasting(("Rashka the Slayer",1)).
on_source(("Rashka the Slayer",1)).
continuous(("Rashka the Slayer",1),1,filter(target,anything),always).
change(("Rashka the Slayer",1),1,boost(1,2)).

card("Rashmi and Ragavan").
legal("Rashmi and Ragavan").
printed_size("Rashmi and Ragavan",2,4).
mana_value("Rashmi and Ragavan",4).
cost_symbol("Rashmi and Ragavan",1,g).
cost_symbol("Rashmi and Ragavan",2,u).
cost_symbol("Rashmi and Ragavan",3,r).
identity("Rashmi and Ragavan",u).
identity("Rashmi and Ragavan",r).
identity("Rashmi and Ragavan",g).
printed("Rashmi and Ragavan",supertype(legendary)).
printed("Rashmi and Ragavan",type(creature)).
printed("Rashmi and Ragavan",subtype(creature,"Elf")).
printed("Rashmi and Ragavan",subtype(creature,"Monkey")).
printed("Rashmi and Ragavan",color(u)).
printed("Rashmi and Ragavan",color(r)).
printed("Rashmi and Ragavan",color(g)).
printed("Rashmi and Ragavan",ability(("Rashmi and Ragavan",1))).
ability(("Rashmi and Ragavan",1),triggered).
targeted(("Rashmi and Ragavan",1)).
may_trigger(("Rashmi and Ragavan",1),cast(you,filter(self,anything))).
target(("Rashmi and Ragavan",1),1,1,1,player(opponents)).
instruction(("Rashmi and Ragavan",1),1,future,might(anything)).

card("Rashmi, Eternities Crafter").
legal("Rashmi, Eternities Crafter").
printed_size("Rashmi, Eternities Crafter",2,3).
mana_value("Rashmi, Eternities Crafter",4).
cost_symbol("Rashmi, Eternities Crafter",1,g).
cost_symbol("Rashmi, Eternities Crafter",2,u).
identity("Rashmi, Eternities Crafter",u).
identity("Rashmi, Eternities Crafter",g).
printed("Rashmi, Eternities Crafter",supertype(legendary)).
printed("Rashmi, Eternities Crafter",type(creature)).
printed("Rashmi, Eternities Crafter",subtype(creature,"Elf")).
printed("Rashmi, Eternities Crafter",subtype(creature,"Druid")).
printed("Rashmi, Eternities Crafter",color(u)).
printed("Rashmi, Eternities Crafter",color(g)).
printed("Rashmi, Eternities Crafter",ability(("Rashmi, Eternities Crafter",1))).
ability(("Rashmi, Eternities Crafter",1),triggered).
may_trigger(("Rashmi, Eternities Crafter",1),cast(you,filter(self,anything))).
instruction(("Rashmi, Eternities Crafter",1),1,future,might(anything)).

card("Rasputin Dreamweaver").
legal("Rasputin Dreamweaver").
printed_size("Rasputin Dreamweaver",4,1).
mana_value("Rasputin Dreamweaver",6).
cost_symbol("Rasputin Dreamweaver",1,w).
cost_symbol("Rasputin Dreamweaver",2,u).
identity("Rasputin Dreamweaver",w).
identity("Rasputin Dreamweaver",u).
printed("Rasputin Dreamweaver",supertype(legendary)).
printed("Rasputin Dreamweaver",type(creature)).
printed("Rasputin Dreamweaver",subtype(creature,"Human")).
printed("Rasputin Dreamweaver",subtype(creature,"Wizard")).
printed("Rasputin Dreamweaver",color(w)).
printed("Rasputin Dreamweaver",color(u)).
printed("Rasputin Dreamweaver",ability(("Rasputin Dreamweaver",1))).
ability(("Rasputin Dreamweaver",1),static).
on_entering(("Rasputin Dreamweaver",1)).
instruction(("Rasputin Dreamweaver",1),1,self,put("dream",7)).
printed("Rasputin Dreamweaver",ability(("Rasputin Dreamweaver",2))).
ability(("Rasputin Dreamweaver",2),activated).
adds(("Rasputin Dreamweaver",2),mana(c,1)).
cost(("Rasputin Dreamweaver",2),remove("dream",1)).
instruction(("Rasputin Dreamweaver",2),1,game,might(mana)).
printed("Rasputin Dreamweaver",ability(("Rasputin Dreamweaver",3))).
ability(("Rasputin Dreamweaver",3),activated).
cost(("Rasputin Dreamweaver",3),remove("dream",1)).
instruction(("Rasputin Dreamweaver",3),1,future,might(shield)).
printed("Rasputin Dreamweaver",ability(("Rasputin Dreamweaver",4))).
ability(("Rasputin Dreamweaver",4),triggered).
may_trigger(("Rasputin Dreamweaver",4),turn_begins(you)).
triggers_if(("Rasputin Dreamweaver",4),unknown).
instruction(("Rasputin Dreamweaver",4),1,self,put("dream",1)).
printed("Rasputin Dreamweaver",ability(("Rasputin Dreamweaver",5))).
ability(("Rasputin Dreamweaver",5),static).
governs(("Rasputin Dreamweaver",5),unread(counters),filter(self,anything),always).

card("Rasputin, the Oneiromancer").
legal("Rasputin, the Oneiromancer").
printed_size("Rasputin, the Oneiromancer",4,1).
mana_value("Rasputin, the Oneiromancer",3).
cost_symbol("Rasputin, the Oneiromancer",1,w).
cost_symbol("Rasputin, the Oneiromancer",2,u).
identity("Rasputin, the Oneiromancer",w).
identity("Rasputin, the Oneiromancer",u).
printed("Rasputin, the Oneiromancer",supertype(legendary)).
printed("Rasputin, the Oneiromancer",type(creature)).
printed("Rasputin, the Oneiromancer",subtype(creature,"Human")).
printed("Rasputin, the Oneiromancer",subtype(creature,"Wizard")).
printed("Rasputin, the Oneiromancer",color(w)).
printed("Rasputin, the Oneiromancer",color(u)).
printed("Rasputin, the Oneiromancer",ability(("Rasputin, the Oneiromancer",1))).
ability(("Rasputin, the Oneiromancer",1),triggered).
triggers(("Rasputin, the Oneiromancer",1),enters(filter(self,anything))).
instruction(("Rasputin, the Oneiromancer",1),1,self,might(counters)).
instruction(("Rasputin, the Oneiromancer",1),1,game,might(newcomers)).
printed("Rasputin, the Oneiromancer",ability(("Rasputin, the Oneiromancer",2))).
ability(("Rasputin, the Oneiromancer",2),activated).
tap_cost(("Rasputin, the Oneiromancer",2)).
adds(("Rasputin, the Oneiromancer",2),mana(c,paid(up_to(total(counters("dream"),filter(self,anything)))))).
cost(("Rasputin, the Oneiromancer",2),x).
cost(("Rasputin, the Oneiromancer",2),positive_x).
cost(("Rasputin, the Oneiromancer",2),remove("dream",x)).
instruction(("Rasputin, the Oneiromancer",2),1,game,might(mana)).
printed("Rasputin, the Oneiromancer",ability(("Rasputin, the Oneiromancer",3))).
ability(("Rasputin, the Oneiromancer",3),activated).
tap_cost(("Rasputin, the Oneiromancer",3)).
cost(("Rasputin, the Oneiromancer",3),remove("dream",1)).
instruction(("Rasputin, the Oneiromancer",3),1,game,might(newcomers)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Rassilon, the War President").
legal("Rassilon, the War President").
printed_size("Rassilon, the War President",3,4).
mana_value("Rassilon, the War President",5).
cost_symbol("Rassilon, the War President",1,u).
cost_symbol("Rassilon, the War President",2,b).
identity("Rassilon, the War President",u).
identity("Rassilon, the War President",b).
printed("Rassilon, the War President",supertype(legendary)).
printed("Rassilon, the War President",type(creature)).
printed("Rassilon, the War President",subtype(creature,"Time Lord")).
printed("Rassilon, the War President",subtype(creature,"Noble")).
printed("Rassilon, the War President",color(u)).
printed("Rassilon, the War President",color(b)).
printed("Rassilon, the War President",ability(("Rassilon, the War President",1))).
ability(("Rassilon, the War President",1),triggered).
may_trigger(("Rassilon, the War President",1),turn_begins(you)).
instruction(("Rassilon, the War President",1),1,game,might(cards)).
instruction(("Rassilon, the War President",1),1,game,might(life)).
printed("Rassilon, the War President",ability(("Rassilon, the War President",2))).
ability(("Rassilon, the War President",2),static).

card("Rat").
token_card("Rat").
printed_size("Rat",1,1).
printed("Rat",type(creature)).
printed("Rat",subtype(creature,"Rat")).
printed("Rat",color(b)).
variant("Rat","Rat (1/1 black)").
variant("Rat","Rat (1/1 black lifelink)").
variant("Rat","Rat (1/1 black deathtouch)").
variant("Rat","Rat (1/1 black) (2)").
variant("Rat","Rat (1/1 black) (3)").
printed("Rat",ability(("Rat",0))).
ability(("Rat",0),static).
unmodelled(("Rat",0),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Rat",0),keyword("lifelink"),filter(self,anything)).
unmodelled(("Rat",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Rat",0),size,filter(self,anything)).

card("Rat (1/1 black)").
true_name("Rat (1/1 black)","Rat").
token_card("Rat (1/1 black)").
printed_size("Rat (1/1 black)",1,1).
printed("Rat (1/1 black)",type(creature)).
printed("Rat (1/1 black)",subtype(creature,"Rat")).
printed("Rat (1/1 black)",color(b)).

card("Rat (1/1 black) (2)").
true_name("Rat (1/1 black) (2)","Rat").
token_card("Rat (1/1 black) (2)").
printed_size("Rat (1/1 black) (2)",1,1).
printed("Rat (1/1 black) (2)",type(creature)).
printed("Rat (1/1 black) (2)",subtype(creature,"Rat")).
printed("Rat (1/1 black) (2)",color(b)).
printed("Rat (1/1 black) (2)",ability(("Rat (1/1 black) (2)",1))).
ability(("Rat (1/1 black) (2)",1),static).

card("Rat (1/1 black) (3)").
true_name("Rat (1/1 black) (3)","Rat").
token_card("Rat (1/1 black) (3)").
printed_size("Rat (1/1 black) (3)",1,1).
printed("Rat (1/1 black) (3)",type(creature)).
printed("Rat (1/1 black) (3)",subtype(creature,"Rat")).
printed("Rat (1/1 black) (3)",color(b)).
printed("Rat (1/1 black) (3)",ability(("Rat (1/1 black) (3)",1))).
ability(("Rat (1/1 black) (3)",1),static).
continuous(("Rat (1/1 black) (3)",1),1,filter(self,anything),always).
change(("Rat (1/1 black) (3)",1),1,boost(count(filter(except(battlefield(you),self),subtype(creature,"Rat"))),count(filter(except(battlefield(you),self),subtype(creature,"Rat"))))).

card("Rat (1/1 black deathtouch)").
true_name("Rat (1/1 black deathtouch)","Rat").
token_card("Rat (1/1 black deathtouch)").
printed_size("Rat (1/1 black deathtouch)",1,1).
printed("Rat (1/1 black deathtouch)",type(creature)).
printed("Rat (1/1 black deathtouch)",subtype(creature,"Rat")).
printed("Rat (1/1 black deathtouch)",color(b)).
printed("Rat (1/1 black deathtouch)",keyword("deathtouch")).

card("Rat (1/1 black lifelink)").
true_name("Rat (1/1 black lifelink)","Rat").
token_card("Rat (1/1 black lifelink)").
printed_size("Rat (1/1 black lifelink)",1,1).
printed("Rat (1/1 black lifelink)",type(creature)).
printed("Rat (1/1 black lifelink)",subtype(creature,"Rat")).
printed("Rat (1/1 black lifelink)",color(b)).
printed("Rat (1/1 black lifelink)",keyword("lifelink")).

card("Rat Colony").
legal("Rat Colony").
printed_size("Rat Colony",2,1).
mana_value("Rat Colony",2).
cost_symbol("Rat Colony",1,b).
identity("Rat Colony",b).
printed("Rat Colony",type(creature)).
printed("Rat Colony",subtype(creature,"Rat")).
printed("Rat Colony",color(b)).
printed("Rat Colony",ability(("Rat Colony",1))).
ability(("Rat Colony",1),static).
continuous(("Rat Colony",1),1,filter(self,anything),always).
change(("Rat Colony",1),1,boost(count(filter(except(battlefield(you),self),subtype(creature,"Rat"))),0)).
printed("Rat Colony",ability(("Rat Colony",2))).
ability(("Rat Colony",2),static).

card("Rat in the Hat").
printed_size("Rat in the Hat",1,2).
mana_value("Rat in the Hat",1).
cost_symbol("Rat in the Hat",1,b).
identity("Rat in the Hat",b).
printed("Rat in the Hat",type(creature)).
printed("Rat in the Hat",subtype(creature,"Rat")).
printed("Rat in the Hat",subtype(creature,"Rogue")).
printed("Rat in the Hat",color(b)).
printed("Rat in the Hat",ability(("Rat in the Hat",1))).
ability(("Rat in the Hat",1),activated).
tap_cost(("Rat in the Hat",1)).
targeted(("Rat in the Hat",1)).
cost(("Rat in the Hat",1),give(sacrifice,1,filter(self,anything))).
target(("Rat in the Hat",1),1,1,1,roughly(card(unknown))).
instruction(("Rat in the Hat",1),1,slot(1),might(brief(traits))).

card("Rat King, Pale Piper").
printed_size("Rat King, Pale Piper",3,3).
mana_value("Rat King, Pale Piper",4).
cost_symbol("Rat King, Pale Piper",1,b).
identity("Rat King, Pale Piper",b).
printed("Rat King, Pale Piper",supertype(legendary)).
printed("Rat King, Pale Piper",type(creature)).
printed("Rat King, Pale Piper",subtype(creature,"Rat")).
printed("Rat King, Pale Piper",subtype(creature,"Avatar")).
printed("Rat King, Pale Piper",color(b)).
printed("Rat King, Pale Piper",keyword("menace")).
printed("Rat King, Pale Piper",ability(("Rat King, Pale Piper",1))).
ability(("Rat King, Pale Piper",1),triggered).
triggers(("Rat King, Pale Piper",1),leaves(filter(self,anything))).
triggers(("Rat King, Pale Piper",1),leaves(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Rat King, Pale Piper",1),1,game,might(newcomers)).
printed("Rat King, Pale Piper",ability(("Rat King, Pale Piper",2))).
ability(("Rat King, Pale Piper",2),activated).
cost(("Rat King, Pale Piper",2),give(sacrifice,1,filter(only(battlefield(everyone),token),anything))).
instruction(("Rat King, Pale Piper",2),1,game,draw).

card("Rat King, Verminister").
printed_size("Rat King, Verminister",1,1).
mana_value("Rat King, Verminister",2).
cost_symbol("Rat King, Verminister",1,b).
identity("Rat King, Verminister",b).
printed("Rat King, Verminister",supertype(legendary)).
printed("Rat King, Verminister",type(creature)).
printed("Rat King, Verminister",subtype(creature,"Rat")).
printed("Rat King, Verminister",subtype(creature,"Avatar")).
printed("Rat King, Verminister",color(b)).
printed("Rat King, Verminister",ability(("Rat King, Verminister",1))).
ability(("Rat King, Verminister",1),triggered).
may_trigger(("Rat King, Verminister",1),turn_ends(you)).
triggers_if(("Rat King, Verminister",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Rat King, Verminister",1),1,game,might(newcomers)).
instruction(("Rat King, Verminister",1),2,self,put("+1/+1",1)).
printed("Rat King, Verminister",ability(("Rat King, Verminister",2))).
ability(("Rat King, Verminister",2),activated).
tap_cost(("Rat King, Verminister",2)).
targeted(("Rat King, Verminister",2)).
cost(("Rat King, Verminister",2),give(sacrifice,3,filter(battlefield(everyone),subtype(creature,"Rat")))).
target(("Rat King, Verminister",2),1,1,1,roughly(card(unknown))).
instruction(("Rat King, Verminister",2),1,future,might(anything)).

card("Rat of God").
mana_value("Rat of God",5).
cost_symbol("Rat of God",1,b).
cost_symbol("Rat of God",2,b).
identity("Rat of God",b).
printed("Rat of God",type(kindred)).
printed("Rat of God",type(sorcery)).
printed("Rat of God",subtype(creature,"Rat")).
printed("Rat of God",color(b)).
printed("Rat of God",ability(("Rat of God",1))).
ability(("Rat of God",1),spell).
instruction(("Rat of God",1),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Rat")),type(creature)))),move(destroy)).
instruction(("Rat of God",1),2,all,might(counters)).
instruction(("Rat of God",1),2,game,might(newcomers)).

card("Rat Out").
legal("Rat Out").
mana_value("Rat Out",1).
cost_symbol("Rat Out",1,b).
identity("Rat Out",b).
printed("Rat Out",type(instant)).
printed("Rat Out",color(b)).
printed("Rat Out",ability(("Rat Out",1))).
ability(("Rat Out",1),spell).
targeted(("Rat Out",1)).
lasting(("Rat Out",1)).
continuous(("Rat Out",1),1,filter(target,anything),always).
change(("Rat Out",1),1,boost(-1,-1)).
target(("Rat Out",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rat Out",1),1,slot(1),boost(-1,-1)).
instruction(("Rat Out",1),2,game,might(newcomers)).

card("Rat Rogue").
token_card("Rat Rogue").
printed_size("Rat Rogue",1,1).
printed("Rat Rogue",type(creature)).
printed("Rat Rogue",subtype(creature,"Rat")).
printed("Rat Rogue",subtype(creature,"Rogue")).
printed("Rat Rogue",color(b)).

card("Ratadrabik of Urborg").
legal("Ratadrabik of Urborg").
printed_size("Ratadrabik of Urborg",3,3).
mana_value("Ratadrabik of Urborg",4).
cost_symbol("Ratadrabik of Urborg",1,w).
cost_symbol("Ratadrabik of Urborg",2,b).
identity("Ratadrabik of Urborg",w).
identity("Ratadrabik of Urborg",b).
printed("Ratadrabik of Urborg",supertype(legendary)).
printed("Ratadrabik of Urborg",type(creature)).
printed("Ratadrabik of Urborg",subtype(creature,"Zombie")).
printed("Ratadrabik of Urborg",subtype(creature,"Wizard")).
printed("Ratadrabik of Urborg",color(w)).
printed("Ratadrabik of Urborg",color(b)).
printed("Ratadrabik of Urborg",keyword("vigilance")).
printed("Ratadrabik of Urborg",keyword("ward")).
printed("Ratadrabik of Urborg",ability(("Ratadrabik of Urborg",1))).
ability(("Ratadrabik of Urborg",1),static).
continuous(("Ratadrabik of Urborg",1),1,filter(except(battlefield(you),self),subtype(creature,"Zombie")),always).
change(("Ratadrabik of Urborg",1),1,add(keyword("vigilance"))).
printed("Ratadrabik of Urborg",ability(("Ratadrabik of Urborg",2))).
ability(("Ratadrabik of Urborg",2),triggered).
triggers(("Ratadrabik of Urborg",2),dies(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))).
instruction(("Ratadrabik of Urborg",2),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Ratatwotwo").
printed_size("Ratatwotwo",2,2).
mana_value("Ratatwotwo",4).
cost_symbol("Ratatwotwo",1,w).
identity("Ratatwotwo",w).
printed("Ratatwotwo",supertype(legendary)).
printed("Ratatwotwo",type(creature)).
printed("Ratatwotwo",subtype(creature,"Rat")).
printed("Ratatwotwo",color(w)).
printed("Ratatwotwo",ability(("Ratatwotwo",1))).
ability(("Ratatwotwo",1),triggered).
targeted(("Ratatwotwo",1)).
may_trigger(("Ratatwotwo",1),enters(filter(self,anything))).
target(("Ratatwotwo",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Ratatwotwo",1),1,not_source).
instruction(("Ratatwotwo",1),1,future,might(anything)).
printed("Ratatwotwo",ability(("Ratatwotwo",2))).
ability(("Ratatwotwo",2),triggered).
lasting(("Ratatwotwo",2)).
unmodelled(("Ratatwotwo",2),size,filter(target,anything)).

card("Ratcatcher").
legal("Ratcatcher").
printed_size("Ratcatcher",4,4).
mana_value("Ratcatcher",6).
cost_symbol("Ratcatcher",1,b).
cost_symbol("Ratcatcher",2,b).
identity("Ratcatcher",b).
printed("Ratcatcher",type(creature)).
printed("Ratcatcher",subtype(creature,"Ogre")).
printed("Ratcatcher",subtype(creature,"Rogue")).
printed("Ratcatcher",color(b)).
printed("Ratcatcher",keyword("fear")).
printed("Ratcatcher",ability(("Ratcatcher",1))).
ability(("Ratcatcher",1),triggered).
may_trigger(("Ratcatcher",1),turn_begins(you)).
instruction(("Ratcatcher",1),1,game,might(cards)).

card("Ratcatcher Trainee").
legal("Ratcatcher Trainee").
printed_size("Ratcatcher Trainee",2,1).
mana_value("Ratcatcher Trainee",2).
cost_symbol("Ratcatcher Trainee",1,r).
identity("Ratcatcher Trainee",r).
printed("Ratcatcher Trainee",type(creature)).
printed("Ratcatcher Trainee",subtype(creature,"Human")).
printed("Ratcatcher Trainee",subtype(creature,"Peasant")).
printed("Ratcatcher Trainee",color(r)).
printed("Ratcatcher Trainee",ability(("Ratcatcher Trainee",1))).
ability(("Ratcatcher Trainee",1),static).
continuous(("Ratcatcher Trainee",1),1,filter(self,anything),your_turn).
change(("Ratcatcher Trainee",1),1,add(keyword("first strike"))).
face_of("Ratcatcher Trainee","Ratcatcher Trainee // Pest Problem",1).

card("Ratchet Bomb").
legal("Ratchet Bomb").
mana_value("Ratchet Bomb",2).
printed("Ratchet Bomb",type(artifact)).
printed("Ratchet Bomb",ability(("Ratchet Bomb",1))).
ability(("Ratchet Bomb",1),activated).
tap_cost(("Ratchet Bomb",1)).
instruction(("Ratchet Bomb",1),1,self,put("charge",1)).
printed("Ratchet Bomb",ability(("Ratchet Bomb",2))).
ability(("Ratchet Bomb",2),activated).
tap_cost(("Ratchet Bomb",2)).
cost(("Ratchet Bomb",2),give(sacrifice,1,filter(self,anything))).
instruction(("Ratchet Bomb",2),1,all,might(presence)).
instruction(("Ratchet Bomb",2),1,game,might(cards)).

card("Ratchet, Field Medic").
legal("Ratchet, Field Medic").
printed_size("Ratchet, Field Medic",2,4).
mana_value("Ratchet, Field Medic",3).
cost_symbol("Ratchet, Field Medic",1,w).
identity("Ratchet, Field Medic",w).
printed("Ratchet, Field Medic",supertype(legendary)).
printed("Ratchet, Field Medic",type(artifact)).
printed("Ratchet, Field Medic",type(creature)).
printed("Ratchet, Field Medic",subtype(creature,"Robot")).
printed("Ratchet, Field Medic",color(w)).
printed("Ratchet, Field Medic",keyword("more than meets the eye")).
printed("Ratchet, Field Medic",keyword("lifelink")).
printed("Ratchet, Field Medic",ability(("Ratchet, Field Medic",1))).
ability(("Ratchet, Field Medic",1),triggered).
may_trigger(("Ratchet, Field Medic",1),life).
instruction(("Ratchet, Field Medic",1),1,future,might(anything)).
face_of("Ratchet, Field Medic","Ratchet, Field Medic // Ratchet, Rescue Racer",1).

card("Ratchet, Rescue Racer").
legal("Ratchet, Rescue Racer").
printed_size("Ratchet, Rescue Racer",1,4).
mana_value("Ratchet, Rescue Racer",3).
costless("Ratchet, Rescue Racer").
identity("Ratchet, Rescue Racer",w).
printed("Ratchet, Rescue Racer",supertype(legendary)).
printed("Ratchet, Rescue Racer",type(artifact)).
printed("Ratchet, Rescue Racer",subtype(artifact,"Vehicle")).
printed("Ratchet, Rescue Racer",color(w)).
printed("Ratchet, Rescue Racer",keyword("living metal")).
printed("Ratchet, Rescue Racer",keyword("lifelink")).
printed("Ratchet, Rescue Racer",ability(("Ratchet, Rescue Racer",1))).
ability(("Ratchet, Rescue Racer",1),static).
continuous(("Ratchet, Rescue Racer",1),1,filter(self,anything),your_turn).
change(("Ratchet, Rescue Racer",1),1,add(type(artifact))).
change(("Ratchet, Rescue Racer",1),1,add(type(creature))).
printed("Ratchet, Rescue Racer",ability(("Ratchet, Rescue Racer",2))).
ability(("Ratchet, Rescue Racer",2),triggered).
may_trigger(("Ratchet, Rescue Racer",2),leaves(filter(except(battlefield(you),token),type(artifact)))).
may_trigger(("Ratchet, Rescue Racer",2),cards).
instruction(("Ratchet, Rescue Racer",2),1,self,might(traits)).
instruction(("Ratchet, Rescue Racer",2),1,self,might(size)).
instruction(("Ratchet, Rescue Racer",2),1,self,might(presence)).
instruction(("Ratchet, Rescue Racer",2),1,self,might(counters)).
face_of("Ratchet, Rescue Racer","Ratchet, Field Medic // Ratchet, Rescue Racer",2).

card("Rathi Assassin").
legal("Rathi Assassin").
printed_size("Rathi Assassin",2,2).
mana_value("Rathi Assassin",4).
cost_symbol("Rathi Assassin",1,b).
cost_symbol("Rathi Assassin",2,b).
identity("Rathi Assassin",b).
printed("Rathi Assassin",type(creature)).
printed("Rathi Assassin",subtype(creature,"Phyrexian")).
printed("Rathi Assassin",subtype(creature,"Zombie")).
printed("Rathi Assassin",subtype(creature,"Mercenary")).
printed("Rathi Assassin",subtype(creature,"Assassin")).
printed("Rathi Assassin",color(b)).
printed("Rathi Assassin",ability(("Rathi Assassin",1))).
ability(("Rathi Assassin",1),activated).
tap_cost(("Rathi Assassin",1)).
targeted(("Rathi Assassin",1)).
target(("Rathi Assassin",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),both(non(color(b)),type(creature))))).
instruction(("Rathi Assassin",1),1,slot(1),move(destroy)).
printed("Rathi Assassin",ability(("Rathi Assassin",2))).
ability(("Rathi Assassin",2),activated).
tap_cost(("Rathi Assassin",2)).
instruction(("Rathi Assassin",2),1,future,might(anything)).

card("Rathi Dragon").
legal("Rathi Dragon").
printed_size("Rathi Dragon",5,5).
mana_value("Rathi Dragon",4).
cost_symbol("Rathi Dragon",1,r).
cost_symbol("Rathi Dragon",2,r).
identity("Rathi Dragon",r).
printed("Rathi Dragon",type(creature)).
printed("Rathi Dragon",subtype(creature,"Dragon")).
printed("Rathi Dragon",color(r)).
printed("Rathi Dragon",keyword("flying")).
printed("Rathi Dragon",ability(("Rathi Dragon",1))).
ability(("Rathi Dragon",1),triggered).
triggers(("Rathi Dragon",1),enters(filter(self,anything))).
instruction(("Rathi Dragon",1),1,all,might(presence)).
instruction(("Rathi Dragon",1),1,game,might(cards)).

card("Rathi Fiend").
legal("Rathi Fiend").
printed_size("Rathi Fiend",2,2).
mana_value("Rathi Fiend",4).
cost_symbol("Rathi Fiend",1,b).
identity("Rathi Fiend",b).
printed("Rathi Fiend",type(creature)).
printed("Rathi Fiend",subtype(creature,"Phyrexian")).
printed("Rathi Fiend",subtype(creature,"Horror")).
printed("Rathi Fiend",subtype(creature,"Mercenary")).
printed("Rathi Fiend",color(b)).
printed("Rathi Fiend",ability(("Rathi Fiend",1))).
ability(("Rathi Fiend",1),triggered).
triggers(("Rathi Fiend",1),enters(filter(self,anything))).
instruction(("Rathi Fiend",1),1,players(everyone),lose_life(3)).
printed("Rathi Fiend",ability(("Rathi Fiend",2))).
ability(("Rathi Fiend",2),activated).
tap_cost(("Rathi Fiend",2)).
instruction(("Rathi Fiend",2),1,future,might(anything)).

card("Rathi Intimidator").
legal("Rathi Intimidator").
printed_size("Rathi Intimidator",2,1).
mana_value("Rathi Intimidator",3).
cost_symbol("Rathi Intimidator",1,b).
cost_symbol("Rathi Intimidator",2,b).
identity("Rathi Intimidator",b).
printed("Rathi Intimidator",type(creature)).
printed("Rathi Intimidator",subtype(creature,"Phyrexian")).
printed("Rathi Intimidator",subtype(creature,"Horror")).
printed("Rathi Intimidator",subtype(creature,"Mercenary")).
printed("Rathi Intimidator",color(b)).
printed("Rathi Intimidator",keyword("fear")).
printed("Rathi Intimidator",ability(("Rathi Intimidator",1))).
ability(("Rathi Intimidator",1),activated).
tap_cost(("Rathi Intimidator",1)).
instruction(("Rathi Intimidator",1),1,future,might(anything)).

card("Rathi Trapper").
legal("Rathi Trapper").
printed_size("Rathi Trapper",1,2).
mana_value("Rathi Trapper",2).
cost_symbol("Rathi Trapper",1,b).
identity("Rathi Trapper",b).
printed("Rathi Trapper",type(creature)).
printed("Rathi Trapper",subtype(creature,"Human")).
printed("Rathi Trapper",subtype(creature,"Rebel")).
printed("Rathi Trapper",subtype(creature,"Rogue")).
printed("Rathi Trapper",color(b)).
printed("Rathi Trapper",ability(("Rathi Trapper",1))).
ability(("Rathi Trapper",1),activated).
tap_cost(("Rathi Trapper",1)).
targeted(("Rathi Trapper",1)).
target(("Rathi Trapper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rathi Trapper",1),1,slot(1),tap).

card("Rath's Edge").
legal("Rath's Edge").
printed("Rath's Edge",supertype(legendary)).
printed("Rath's Edge",type(land)).
printed("Rath's Edge",ability(("Rath's Edge",1))).
ability(("Rath's Edge",1),activated).
tap_cost(("Rath's Edge",1)).
adds(("Rath's Edge",1),mana(c,1)).
instruction(("Rath's Edge",1),1,game,might(mana)).
printed("Rath's Edge",ability(("Rath's Edge",2))).
ability(("Rath's Edge",2),activated).
tap_cost(("Rath's Edge",2)).
targeted(("Rath's Edge",2)).
cost(("Rath's Edge",2),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Rath's Edge",2),1,1,1,any).
instruction(("Rath's Edge",2),1,slot(1),damage(1)).

card("Ratonhnhaké꞉ton").
legal("Ratonhnhaké꞉ton").
printed_size("Ratonhnhaké꞉ton",3,3).
mana_value("Ratonhnhaké꞉ton",3).
cost_symbol("Ratonhnhaké꞉ton",1,w).
cost_symbol("Ratonhnhaké꞉ton",2,u).
cost_symbol("Ratonhnhaké꞉ton",3,b).
identity("Ratonhnhaké꞉ton",w).
identity("Ratonhnhaké꞉ton",u).
identity("Ratonhnhaké꞉ton",b).
printed("Ratonhnhaké꞉ton",supertype(legendary)).
printed("Ratonhnhaké꞉ton",type(creature)).
printed("Ratonhnhaké꞉ton",subtype(creature,"Human")).
printed("Ratonhnhaké꞉ton",subtype(creature,"Assassin")).
printed("Ratonhnhaké꞉ton",color(w)).
printed("Ratonhnhaké꞉ton",color(u)).
printed("Ratonhnhaké꞉ton",color(b)).
printed("Ratonhnhaké꞉ton",ability(("Ratonhnhaké꞉ton",1))).
ability(("Ratonhnhaké꞉ton",1),static).
unmodelled(("Ratonhnhaké꞉ton",1),keyword("hexproof"),filter(self,anything)).
printed("Ratonhnhaké꞉ton",ability(("Ratonhnhaké꞉ton",2))).
ability(("Ratonhnhaké꞉ton",2),triggered).

card("Rats' Feast").
legal("Rats' Feast").
mana_value("Rats' Feast",1).
cost_symbol("Rats' Feast",1,b).
identity("Rats' Feast",b).
printed("Rats' Feast",type(sorcery)).
printed("Rats' Feast",color(b)).
printed("Rats' Feast",ability(("Rats' Feast",1))).
ability(("Rats' Feast",1),spell).
targeted(("Rats' Feast",1)).
target(("Rats' Feast",1),1,x,x,roughly(card(unknown))).
instruction(("Rats' Feast",1),1,slot(1),move(exile)).
x_symbols("Rats' Feast",1).

card("Rats of Rath").
legal("Rats of Rath").
printed_size("Rats of Rath",2,1).
mana_value("Rats of Rath",2).
cost_symbol("Rats of Rath",1,b).
identity("Rats of Rath",b).
printed("Rats of Rath",type(creature)).
printed("Rats of Rath",subtype(creature,"Rat")).
printed("Rats of Rath",color(b)).
printed("Rats of Rath",ability(("Rats of Rath",1))).
ability(("Rats of Rath",1),activated).
targeted(("Rats of Rath",1)).
target(("Rats of Rath",1),1,1,1,permanent(filter(battlefield(you),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Rats of Rath",1),1,slot(1),move(destroy)).

card("Rattleback Apothecary").
legal("Rattleback Apothecary").
printed_size("Rattleback Apothecary",3,2).
mana_value("Rattleback Apothecary",3).
cost_symbol("Rattleback Apothecary",1,b).
identity("Rattleback Apothecary",b).
printed("Rattleback Apothecary",type(creature)).
printed("Rattleback Apothecary",subtype(creature,"Gorgon")).
printed("Rattleback Apothecary",subtype(creature,"Warlock")).
printed("Rattleback Apothecary",color(b)).
printed("Rattleback Apothecary",keyword("deathtouch")).
printed("Rattleback Apothecary",ability(("Rattleback Apothecary",1))).
ability(("Rattleback Apothecary",1),triggered).
targeted(("Rattleback Apothecary",1)).
lasting(("Rattleback Apothecary",1)).
unmodelled(("Rattleback Apothecary",1),keyword("menace"),filter(target,anything)).
unmodelled(("Rattleback Apothecary",1),keyword("lifelink"),filter(target,anything)).
may_trigger(("Rattleback Apothecary",1),targeted).
target(("Rattleback Apothecary",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rattleback Apothecary",1),1,slot(1),might(brief(traits))).

card("Rattleblaze Scarecrow").
legal("Rattleblaze Scarecrow").
printed_size("Rattleblaze Scarecrow",5,3).
mana_value("Rattleblaze Scarecrow",6).
printed("Rattleblaze Scarecrow",type(artifact)).
printed("Rattleblaze Scarecrow",type(creature)).
printed("Rattleblaze Scarecrow",subtype(creature,"Scarecrow")).
printed("Rattleblaze Scarecrow",ability(("Rattleblaze Scarecrow",1))).
ability(("Rattleblaze Scarecrow",1),static).
continuous(("Rattleblaze Scarecrow",1),1,filter(self,anything),exists(filter(battlefield(you),both(color(b),type(creature))))).
change(("Rattleblaze Scarecrow",1),1,add(keyword("persist"))).
printed("Rattleblaze Scarecrow",ability(("Rattleblaze Scarecrow",2))).
ability(("Rattleblaze Scarecrow",2),static).
continuous(("Rattleblaze Scarecrow",2),1,filter(self,anything),exists(filter(battlefield(you),both(color(r),type(creature))))).
change(("Rattleblaze Scarecrow",2),1,add(keyword("haste"))).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Rattlechains").
legal("Rattlechains").
printed_size("Rattlechains",2,1).
mana_value("Rattlechains",2).
cost_symbol("Rattlechains",1,u).
identity("Rattlechains",u).
printed("Rattlechains",type(creature)).
printed("Rattlechains",subtype(creature,"Spirit")).
printed("Rattlechains",color(u)).
printed("Rattlechains",keyword("flash")).
printed("Rattlechains",keyword("flying")).
printed("Rattlechains",ability(("Rattlechains",1))).
ability(("Rattlechains",1),triggered).
targeted(("Rattlechains",1)).
lasting(("Rattlechains",1)).
continuous(("Rattlechains",1),1,filter(target,anything),always).
change(("Rattlechains",1),1,add(keyword("hexproof"))).
triggers(("Rattlechains",1),enters(filter(self,anything))).
target(("Rattlechains",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Spirit")))).
instruction(("Rattlechains",1),1,slot(1),grant("hexproof")).
printed("Rattlechains",ability(("Rattlechains",2))).
ability(("Rattlechains",2),static).

card("Rattleclaw Mystic").
legal("Rattleclaw Mystic").
printed_size("Rattleclaw Mystic",2,1).
mana_value("Rattleclaw Mystic",2).
cost_symbol("Rattleclaw Mystic",1,g).
identity("Rattleclaw Mystic",u).
identity("Rattleclaw Mystic",r).
identity("Rattleclaw Mystic",g).
printed("Rattleclaw Mystic",type(creature)).
printed("Rattleclaw Mystic",subtype(creature,"Human")).
printed("Rattleclaw Mystic",subtype(creature,"Shaman")).
printed("Rattleclaw Mystic",color(g)).
printed("Rattleclaw Mystic",keyword("morph")).
printed("Rattleclaw Mystic",ability(("Rattleclaw Mystic",1))).
ability(("Rattleclaw Mystic",1),activated).
tap_cost(("Rattleclaw Mystic",1)).
adds(("Rattleclaw Mystic",1),mana(or(or(g,u),r),1)).
instruction(("Rattleclaw Mystic",1),1,game,might(mana)).
printed("Rattleclaw Mystic",ability(("Rattleclaw Mystic",2))).
ability(("Rattleclaw Mystic",2),triggered).
adds(("Rattleclaw Mystic",2),plus(plus(mana(g,1),mana(u,1)),mana(r,1))).

card("Raubahn, Bull of Ala Mhigo").
legal("Raubahn, Bull of Ala Mhigo").
printed_size("Raubahn, Bull of Ala Mhigo",2,2).
mana_value("Raubahn, Bull of Ala Mhigo",2).
cost_symbol("Raubahn, Bull of Ala Mhigo",1,r).
identity("Raubahn, Bull of Ala Mhigo",r).
printed("Raubahn, Bull of Ala Mhigo",supertype(legendary)).
printed("Raubahn, Bull of Ala Mhigo",type(creature)).
printed("Raubahn, Bull of Ala Mhigo",subtype(creature,"Human")).
printed("Raubahn, Bull of Ala Mhigo",subtype(creature,"Warrior")).
printed("Raubahn, Bull of Ala Mhigo",color(r)).
printed("Raubahn, Bull of Ala Mhigo",keyword("ward")).
printed("Raubahn, Bull of Ala Mhigo",ability(("Raubahn, Bull of Ala Mhigo",1))).
ability(("Raubahn, Bull of Ala Mhigo",1),triggered).
targeted(("Raubahn, Bull of Ala Mhigo",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Raucous Audience").
printed_size("Raucous Audience",2,1).
mana_value("Raucous Audience",2).
cost_symbol("Raucous Audience",1,g).
identity("Raucous Audience",g).
printed("Raucous Audience",type(creature)).
printed("Raucous Audience",subtype(creature,"Human")).
printed("Raucous Audience",subtype(creature,"Citizen")).
printed("Raucous Audience",color(g)).
printed("Raucous Audience",ability(("Raucous Audience",1))).
ability(("Raucous Audience",1),activated).
tap_cost(("Raucous Audience",1)).
adds(("Raucous Audience",1),if(exists(filter(battlefield(you),both(type(creature),at_least(power,4)))),mana(g,2),mana(g,1))).
instruction(("Raucous Audience",1),1,game,might(mana)).

card("Raucous Carnival").
legal("Raucous Carnival").
identity("Raucous Carnival",w).
identity("Raucous Carnival",r).
printed("Raucous Carnival",type(land)).
printed("Raucous Carnival",ability(("Raucous Carnival",1))).
ability(("Raucous Carnival",1),static).
on_entering(("Raucous Carnival",1)).
instruction(("Raucous Carnival",1),1,self,tap).
guard(("Raucous Carnival",1),1,only_if(unknown)).
printed("Raucous Carnival",ability(("Raucous Carnival",2))).
ability(("Raucous Carnival",2),activated).
tap_cost(("Raucous Carnival",2)).
adds(("Raucous Carnival",2),mana(or(r,w),1)).
instruction(("Raucous Carnival",2),1,game,might(mana)).

card("Raucous Entertainer").
legal("Raucous Entertainer").
printed_size("Raucous Entertainer",2,2).
mana_value("Raucous Entertainer",2).
cost_symbol("Raucous Entertainer",1,g).
identity("Raucous Entertainer",g).
printed("Raucous Entertainer",type(creature)).
printed("Raucous Entertainer",subtype(creature,"Plant")).
printed("Raucous Entertainer",subtype(creature,"Bard")).
printed("Raucous Entertainer",color(g)).
printed("Raucous Entertainer",ability(("Raucous Entertainer",1))).
ability(("Raucous Entertainer",1),activated).
tap_cost(("Raucous Entertainer",1)).
instruction(("Raucous Entertainer",1),1,each(filter(only(battlefield(you),mark("entered_this_turn")),type(creature))),put("+1/+1",1)).

card("Raucous Theater").
legal("Raucous Theater").
identity("Raucous Theater",b).
identity("Raucous Theater",r).
printed("Raucous Theater",type(land)).
printed("Raucous Theater",subtype(land,"Swamp")).
printed("Raucous Theater",subtype(land,"Mountain")).
printed("Raucous Theater",ability(("Raucous Theater",1))).
ability(("Raucous Theater",1),static).
on_entering(("Raucous Theater",1)).
instruction(("Raucous Theater",1),1,self,tap).
printed("Raucous Theater",ability(("Raucous Theater",2))).
ability(("Raucous Theater",2),triggered).
triggers(("Raucous Theater",2),enters(filter(self,anything))).
instruction(("Raucous Theater",2),1,game,might(cards)).

card("Raugrin Crystal").
legal("Raugrin Crystal").
mana_value("Raugrin Crystal",3).
identity("Raugrin Crystal",w).
identity("Raugrin Crystal",u).
identity("Raugrin Crystal",r).
printed("Raugrin Crystal",type(artifact)).
printed("Raugrin Crystal",keyword("cycling")).
printed("Raugrin Crystal",ability(("Raugrin Crystal",1))).
ability(("Raugrin Crystal",1),activated).
tap_cost(("Raugrin Crystal",1)).
adds(("Raugrin Crystal",1),mana(or(or(u,r),w),1)).
instruction(("Raugrin Crystal",1),1,game,might(mana)).
printed("Raugrin Crystal",ability(("Raugrin Crystal",2))).
ability(("Raugrin Crystal",2),activated).
cost(("Raugrin Crystal",2),give(discard,1,filter(self,anything))).
restriction(("Raugrin Crystal",2),elsewhere).

card("Raugrin Triome").
legal("Raugrin Triome").
identity("Raugrin Triome",w).
identity("Raugrin Triome",u).
identity("Raugrin Triome",r).
printed("Raugrin Triome",type(land)).
printed("Raugrin Triome",subtype(land,"Island")).
printed("Raugrin Triome",subtype(land,"Mountain")).
printed("Raugrin Triome",subtype(land,"Plains")).
printed("Raugrin Triome",keyword("cycling")).
printed("Raugrin Triome",ability(("Raugrin Triome",1))).
ability(("Raugrin Triome",1),static).
on_entering(("Raugrin Triome",1)).
instruction(("Raugrin Triome",1),1,self,tap).
printed("Raugrin Triome",ability(("Raugrin Triome",2))).
ability(("Raugrin Triome",2),activated).
cost(("Raugrin Triome",2),give(discard,1,filter(self,anything))).
restriction(("Raugrin Triome",2),elsewhere).

card("Raul, Trouble Shooter").
legal("Raul, Trouble Shooter").
printed_size("Raul, Trouble Shooter",1,4).
mana_value("Raul, Trouble Shooter",3).
cost_symbol("Raul, Trouble Shooter",1,u).
cost_symbol("Raul, Trouble Shooter",2,b).
identity("Raul, Trouble Shooter",u).
identity("Raul, Trouble Shooter",b).
printed("Raul, Trouble Shooter",supertype(legendary)).
printed("Raul, Trouble Shooter",type(creature)).
printed("Raul, Trouble Shooter",subtype(creature,"Zombie")).
printed("Raul, Trouble Shooter",subtype(creature,"Mutant")).
printed("Raul, Trouble Shooter",subtype(creature,"Rogue")).
printed("Raul, Trouble Shooter",color(u)).
printed("Raul, Trouble Shooter",color(b)).
printed("Raul, Trouble Shooter",ability(("Raul, Trouble Shooter",1))).
ability(("Raul, Trouble Shooter",1),static).
printed("Raul, Trouble Shooter",ability(("Raul, Trouble Shooter",2))).
ability(("Raul, Trouble Shooter",2),activated).
tap_cost(("Raul, Trouble Shooter",2)).
instruction(("Raul, Trouble Shooter",2),1,game,might(cards)).

card("Ravage").
token_card("Ravage").
printed_size("Ravage",3,3).
printed("Ravage",supertype(legendary)).
printed("Ravage",type(artifact)).
printed("Ravage",type(creature)).
printed("Ravage",subtype(creature,"Robot")).
printed("Ravage",color(b)).
printed("Ravage",keyword("menace")).
printed("Ravage",keyword("deathtouch")).

card("Ravaged Highlands").
legal("Ravaged Highlands").
identity("Ravaged Highlands",r).
printed("Ravaged Highlands",type(land)).
printed("Ravaged Highlands",ability(("Ravaged Highlands",1))).
ability(("Ravaged Highlands",1),static).
on_entering(("Ravaged Highlands",1)).
instruction(("Ravaged Highlands",1),1,self,tap).
printed("Ravaged Highlands",ability(("Ravaged Highlands",2))).
ability(("Ravaged Highlands",2),activated).
tap_cost(("Ravaged Highlands",2)).
adds(("Ravaged Highlands",2),mana(r,1)).
instruction(("Ravaged Highlands",2),1,game,might(mana)).
printed("Ravaged Highlands",ability(("Ravaged Highlands",3))).
ability(("Ravaged Highlands",3),activated).
tap_cost(("Ravaged Highlands",3)).
adds(("Ravaged Highlands",3),mana(any_color,1)).
sacrifices_source(("Ravaged Highlands",3)).
cost(("Ravaged Highlands",3),give(sacrifice,1,filter(self,anything))).
instruction(("Ravaged Highlands",3),1,game,might(mana)).

card("Ravager of the Fells").
legal("Ravager of the Fells").
printed_size("Ravager of the Fells",4,4).
mana_value("Ravager of the Fells",4).
costless("Ravager of the Fells").
identity("Ravager of the Fells",r).
identity("Ravager of the Fells",g).
printed("Ravager of the Fells",type(creature)).
printed("Ravager of the Fells",subtype(creature,"Werewolf")).
printed("Ravager of the Fells",color(r)).
printed("Ravager of the Fells",color(g)).
printed("Ravager of the Fells",keyword("trample")).
printed("Ravager of the Fells",ability(("Ravager of the Fells",1))).
ability(("Ravager of the Fells",1),triggered).
targeted(("Ravager of the Fells",1)).
printed("Ravager of the Fells",ability(("Ravager of the Fells",2))).
ability(("Ravager of the Fells",2),triggered).
may_trigger(("Ravager of the Fells",2),turn_begins(everyone)).
triggers_if(("Ravager of the Fells",2),unknown).
instruction(("Ravager of the Fells",2),1,self,might(traits)).
instruction(("Ravager of the Fells",2),1,self,might(size)).
instruction(("Ravager of the Fells",2),1,self,might(presence)).
instruction(("Ravager of the Fells",2),1,self,might(counters)).
face_of("Ravager of the Fells","Huntmaster of the Fells // Ravager of the Fells",2).

card("Ravager Wurm").
legal("Ravager Wurm").
printed_size("Ravager Wurm",4,5).
mana_value("Ravager Wurm",6).
cost_symbol("Ravager Wurm",1,r).
cost_symbol("Ravager Wurm",2,g).
cost_symbol("Ravager Wurm",3,g).
identity("Ravager Wurm",r).
identity("Ravager Wurm",g).
printed("Ravager Wurm",type(creature)).
printed("Ravager Wurm",subtype(creature,"Wurm")).
printed("Ravager Wurm",color(r)).
printed("Ravager Wurm",color(g)).
printed("Ravager Wurm",keyword("riot")).
printed("Ravager Wurm",ability(("Ravager Wurm",1))).
ability(("Ravager Wurm",1),static).
unmodelled(("Ravager Wurm",1),keyword("haste"),filter(self,anything)).
printed("Ravager Wurm",ability(("Ravager Wurm",2))).
ability(("Ravager Wurm",2),triggered).
targeted(("Ravager Wurm",2)).
triggers(("Ravager Wurm",2),enters(filter(self,anything))).
mode_target(("Ravager Wurm",2),1,permanent(filter(battlefield(opponents),type(creature)))).
mode_target(("Ravager Wurm",2),2,permanent(filter(battlefield(everyone),type(land)))).
target(("Ravager Wurm",2),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Ravager Wurm",2),1,0,1,roughly(permanent(filter(battlefield(everyone),type(land))))).
target_limit(("Ravager Wurm",2),1,modal).
instruction(("Ravager Wurm",2),1,slot(1),might(presence)).
instruction(("Ravager Wurm",2),1,self,might(presence)).
instruction(("Ravager Wurm",2),1,game,might(cards)).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Ravager's Mace").
legal("Ravager's Mace").
mana_value("Ravager's Mace",3).
cost_symbol("Ravager's Mace",1,b).
cost_symbol("Ravager's Mace",2,r).
identity("Ravager's Mace",b).
identity("Ravager's Mace",r).
printed("Ravager's Mace",type(artifact)).
printed("Ravager's Mace",subtype(artifact,"Equipment")).
printed("Ravager's Mace",color(b)).
printed("Ravager's Mace",color(r)).
printed("Ravager's Mace",keyword("equip")).
printed("Ravager's Mace",ability(("Ravager's Mace",1))).
ability(("Ravager's Mace",1),triggered).
targeted(("Ravager's Mace",1)).
triggers(("Ravager's Mace",1),enters(filter(self,anything))).
target(("Ravager's Mace",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ravager's Mace",1),1,all,might(traits)).
instruction(("Ravager's Mace",1),1,all,might(size)).
instruction(("Ravager's Mace",1),1,all,might(presence)).
printed("Ravager's Mace",ability(("Ravager's Mace",2))).
ability(("Ravager's Mace",2),static).
continuous(("Ravager's Mace",2),1,filter(attached,anything),always).
change(("Ravager's Mace",2),1,add(keyword("menace"))).
unmodelled(("Ravager's Mace",2),size,filter(attached,anything)).
printed("Ravager's Mace",ability(("Ravager's Mace",3))).
ability(("Ravager's Mace",3),activated).
targeted(("Ravager's Mace",3)).
target(("Ravager's Mace",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ravager's Mace",3),1,slot(1),attach).

card("Ravages of War").
legal("Ravages of War").
mana_value("Ravages of War",4).
cost_symbol("Ravages of War",1,w).
identity("Ravages of War",w).
printed("Ravages of War",type(sorcery)).
printed("Ravages of War",color(w)).
printed("Ravages of War",ability(("Ravages of War",1))).
ability(("Ravages of War",1),spell).
instruction(("Ravages of War",1),1,each(filter(battlefield(everyone),type(land))),move(destroy)).

card("Ravaging Blaze").
legal("Ravaging Blaze").
mana_value("Ravaging Blaze",2).
cost_symbol("Ravaging Blaze",1,r).
cost_symbol("Ravaging Blaze",2,r).
identity("Ravaging Blaze",r).
printed("Ravaging Blaze",type(instant)).
printed("Ravaging Blaze",color(r)).
printed("Ravaging Blaze",ability(("Ravaging Blaze",1))).
ability(("Ravaging Blaze",1),spell).
targeted(("Ravaging Blaze",1)).
target(("Ravaging Blaze",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ravaging Blaze",1),1,slot(1),damage(x)).
instruction(("Ravaging Blaze",1),2,self,might(damage)).
instruction(("Ravaging Blaze",1),2,slot(1),might(damage)).
instruction(("Ravaging Blaze",1),2,game,might(life)).
guard(("Ravaging Blaze",1),2,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).
x_symbols("Ravaging Blaze",1).

card("Ravaging Horde").
legal("Ravaging Horde").
printed_size("Ravaging Horde",3,3).
mana_value("Ravaging Horde",5).
cost_symbol("Ravaging Horde",1,r).
cost_symbol("Ravaging Horde",2,r).
identity("Ravaging Horde",r).
printed("Ravaging Horde",type(creature)).
printed("Ravaging Horde",subtype(creature,"Human")).
printed("Ravaging Horde",subtype(creature,"Soldier")).
printed("Ravaging Horde",color(r)).
printed("Ravaging Horde",ability(("Ravaging Horde",1))).
ability(("Ravaging Horde",1),triggered).
targeted(("Ravaging Horde",1)).
triggers(("Ravaging Horde",1),enters(filter(self,anything))).
target(("Ravaging Horde",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Ravaging Horde",1),1,slot(1),move(destroy)).

card("Ravaging Riftwurm").
legal("Ravaging Riftwurm").
printed_size("Ravaging Riftwurm",6,6).
mana_value("Ravaging Riftwurm",3).
cost_symbol("Ravaging Riftwurm",1,g).
cost_symbol("Ravaging Riftwurm",2,g).
identity("Ravaging Riftwurm",g).
printed("Ravaging Riftwurm",type(creature)).
printed("Ravaging Riftwurm",subtype(creature,"Wurm")).
printed("Ravaging Riftwurm",color(g)).
printed("Ravaging Riftwurm",keyword("kicker")).
printed("Ravaging Riftwurm",keyword("vanishing")).
printed("Ravaging Riftwurm",ability(("Ravaging Riftwurm",1))).
ability(("Ravaging Riftwurm",1),static).
on_entering(("Ravaging Riftwurm",1)).
instruction(("Ravaging Riftwurm",1),1,self,put("time",3)).
guard(("Ravaging Riftwurm",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Ravaging Riftwurm","time",2).

card("Raven Clan War-Axe").
legal("Raven Clan War-Axe").
mana_value("Raven Clan War-Axe",3).
cost_symbol("Raven Clan War-Axe",1,r).
cost_symbol("Raven Clan War-Axe",2,w).
identity("Raven Clan War-Axe",w).
identity("Raven Clan War-Axe",r).
printed("Raven Clan War-Axe",type(artifact)).
printed("Raven Clan War-Axe",subtype(artifact,"Equipment")).
printed("Raven Clan War-Axe",color(w)).
printed("Raven Clan War-Axe",color(r)).
printed("Raven Clan War-Axe",keyword("equip")).
printed("Raven Clan War-Axe",ability(("Raven Clan War-Axe",1))).
ability(("Raven Clan War-Axe",1),triggered).
triggers(("Raven Clan War-Axe",1),enters(filter(self,anything))).
instruction(("Raven Clan War-Axe",1),1,game,might(cards)).
printed("Raven Clan War-Axe",ability(("Raven Clan War-Axe",2))).
ability(("Raven Clan War-Axe",2),static).
continuous(("Raven Clan War-Axe",2),1,filter(attached,anything),always).
change(("Raven Clan War-Axe",2),1,boost(2,0)).
change(("Raven Clan War-Axe",2),1,add(keyword("trample"))).
printed("Raven Clan War-Axe",ability(("Raven Clan War-Axe",3))).
ability(("Raven Clan War-Axe",3),activated).
targeted(("Raven Clan War-Axe",3)).
target(("Raven Clan War-Axe",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Raven Clan War-Axe",3),1,slot(1),attach).

card("Raven Eagle").
printed_size("Raven Eagle",2,3).
mana_value("Raven Eagle",3).
cost_symbol("Raven Eagle",1,b).
identity("Raven Eagle",b).
printed("Raven Eagle",type(creature)).
printed("Raven Eagle",subtype(creature,"Bird")).
printed("Raven Eagle",subtype(creature,"Assassin")).
printed("Raven Eagle",color(b)).
printed("Raven Eagle",keyword("flying")).
printed("Raven Eagle",ability(("Raven Eagle",1))).
ability(("Raven Eagle",1),triggered).
targeted(("Raven Eagle",1)).
triggers(("Raven Eagle",1),enters(filter(self,anything))).
target(("Raven Eagle",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Raven Eagle",1),1,slot(1),move(exile)).
instruction(("Raven Eagle",1),2,game,might(newcomers)).
printed("Raven Eagle",ability(("Raven Eagle",2))).
ability(("Raven Eagle",2),triggered).
may_trigger(("Raven Eagle",2),drawing).
instruction(("Raven Eagle",2),1,players(opponents),lose_life(1)).
instruction(("Raven Eagle",2),2,players(you),gain_life(1)).

card("Raven Familiar").
legal("Raven Familiar").
printed_size("Raven Familiar",1,2).
mana_value("Raven Familiar",3).
cost_symbol("Raven Familiar",1,u).
identity("Raven Familiar",u).
printed("Raven Familiar",type(creature)).
printed("Raven Familiar",subtype(creature,"Bird")).
printed("Raven Familiar",color(u)).
printed("Raven Familiar",keyword("flying")).
printed("Raven Familiar",keyword("echo")).
printed("Raven Familiar",ability(("Raven Familiar",1))).
ability(("Raven Familiar",1),triggered).
triggers(("Raven Familiar",1),enters(filter(self,anything))).
instruction(("Raven Familiar",1),1,game,might(cards)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Raven Guild Initiate").
legal("Raven Guild Initiate").
printed_size("Raven Guild Initiate",1,4).
mana_value("Raven Guild Initiate",3).
cost_symbol("Raven Guild Initiate",1,u).
identity("Raven Guild Initiate",u).
printed("Raven Guild Initiate",type(creature)).
printed("Raven Guild Initiate",subtype(creature,"Human")).
printed("Raven Guild Initiate",subtype(creature,"Wizard")).
printed("Raven Guild Initiate",color(u)).
printed("Raven Guild Initiate",keyword("morph")).

card("Raven Guild Master").
legal("Raven Guild Master").
printed_size("Raven Guild Master",1,1).
mana_value("Raven Guild Master",3).
cost_symbol("Raven Guild Master",1,u).
cost_symbol("Raven Guild Master",2,u).
identity("Raven Guild Master",u).
printed("Raven Guild Master",type(creature)).
printed("Raven Guild Master",subtype(creature,"Human")).
printed("Raven Guild Master",subtype(creature,"Wizard")).
printed("Raven Guild Master",subtype(creature,"Mutant")).
printed("Raven Guild Master",color(u)).
printed("Raven Guild Master",keyword("morph")).
printed("Raven Guild Master",ability(("Raven Guild Master",1))).
ability(("Raven Guild Master",1),triggered).

card("Raven of Fell Omens").
legal("Raven of Fell Omens").
printed_size("Raven of Fell Omens",1,2).
mana_value("Raven of Fell Omens",2).
cost_symbol("Raven of Fell Omens",1,b).
identity("Raven of Fell Omens",b).
printed("Raven of Fell Omens",type(creature)).
printed("Raven of Fell Omens",subtype(creature,"Bird")).
printed("Raven of Fell Omens",color(b)).
printed("Raven of Fell Omens",keyword("flying")).
printed("Raven of Fell Omens",ability(("Raven of Fell Omens",1))).
ability(("Raven of Fell Omens",1),triggered).
may_trigger(("Raven of Fell Omens",1),targeted).
instruction(("Raven of Fell Omens",1),1,players(opponents),lose_life(1)).
instruction(("Raven of Fell Omens",1),2,players(you),gain_life(1)).

card("Raven Wings").
legal("Raven Wings").
mana_value("Raven Wings",2).
printed("Raven Wings",type(artifact)).
printed("Raven Wings",subtype(artifact,"Equipment")).
printed("Raven Wings",keyword("equip")).
printed("Raven Wings",ability(("Raven Wings",1))).
ability(("Raven Wings",1),static).
continuous(("Raven Wings",1),1,filter(attached,anything),always).
change(("Raven Wings",1),1,boost(1,0)).
change(("Raven Wings",1),1,add(keyword("flying"))).
change(("Raven Wings",1),1,add(subtype(creature,"Bird"))).
printed("Raven Wings",ability(("Raven Wings",2))).
ability(("Raven Wings",2),activated).
targeted(("Raven Wings",2)).
target(("Raven Wings",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Raven Wings",2),1,slot(1),attach).

card("Ravener").
legal("Ravener").
printed_size("Ravener",0,0).
mana_value("Ravener",2).
cost_symbol("Ravener",1,g).
cost_symbol("Ravener",2,u).
identity("Ravener",u).
identity("Ravener",g).
printed("Ravener",type(creature)).
printed("Ravener",subtype(creature,"Tyranid")).
printed("Ravener",color(u)).
printed("Ravener",color(g)).
printed("Ravener",keyword("flash")).
printed("Ravener",keyword("ravenous")).
printed("Ravener",ability(("Ravener",1))).
ability(("Ravener",1),triggered).
targeted(("Ravener",1)).
triggers(("Ravener",1),enters(filter(self,anything))).
target(("Ravener",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Ravener",1),2,1,1,player(opponents)).
x_symbols("Ravener",1).
frail("Ravener").
starts_with("Ravener","+1/+1",x).
triggers(keyword("ravenous"),enters(filter(self,anything))).
triggers_if(keyword("ravenous"),at_least(x,5)).
instruction(keyword("ravenous"),1,game,might(cards)).

card("Ravenform").
legal("Ravenform").
mana_value("Ravenform",3).
cost_symbol("Ravenform",1,u).
identity("Ravenform",u).
printed("Ravenform",type(sorcery)).
printed("Ravenform",color(u)).
printed("Ravenform",keyword("foretell")).
printed("Ravenform",ability(("Ravenform",1))).
ability(("Ravenform",1),spell).
targeted(("Ravenform",1)).
target(("Ravenform",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Ravenform",1),1,slot(1),move(exile)).
instruction(("Ravenform",1),2,game,might(newcomers)).

card("Ravenloft Adventurer").
legal("Ravenloft Adventurer").
printed_size("Ravenloft Adventurer",3,4).
mana_value("Ravenloft Adventurer",4).
cost_symbol("Ravenloft Adventurer",1,b).
identity("Ravenloft Adventurer",b).
printed("Ravenloft Adventurer",type(creature)).
printed("Ravenloft Adventurer",subtype(creature,"Human")).
printed("Ravenloft Adventurer",subtype(creature,"Rogue")).
printed("Ravenloft Adventurer",subtype(creature,"Assassin")).
printed("Ravenloft Adventurer",color(b)).
printed("Ravenloft Adventurer",ability(("Ravenloft Adventurer",1))).
ability(("Ravenloft Adventurer",1),triggered).
triggers(("Ravenloft Adventurer",1),enters(filter(self,anything))).
instruction(("Ravenloft Adventurer",1),1,future,might(anything)).
printed("Ravenloft Adventurer",ability(("Ravenloft Adventurer",2))).
ability(("Ravenloft Adventurer",2),static).
governs(("Ravenloft Adventurer",2),unread(leaving),filter(battlefield(opponents),type(creature)),always).
printed("Ravenloft Adventurer",ability(("Ravenloft Adventurer",3))).
ability(("Ravenloft Adventurer",3),triggered).

card("Ravenous Amulet").
legal("Ravenous Amulet").
mana_value("Ravenous Amulet",2).
printed("Ravenous Amulet",type(artifact)).
printed("Ravenous Amulet",ability(("Ravenous Amulet",1))).
ability(("Ravenous Amulet",1),activated).
tap_cost(("Ravenous Amulet",1)).
cost(("Ravenous Amulet",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Ravenous Amulet",1),1,game,draw).
instruction(("Ravenous Amulet",1),2,self,put("soul",1)).
printed("Ravenous Amulet",ability(("Ravenous Amulet",2))).
ability(("Ravenous Amulet",2),activated).
tap_cost(("Ravenous Amulet",2)).
cost(("Ravenous Amulet",2),give(sacrifice,1,filter(self,anything))).
instruction(("Ravenous Amulet",2),1,game,might(life)).

card("Ravenous Baboons").
legal("Ravenous Baboons").
printed_size("Ravenous Baboons",2,2).
mana_value("Ravenous Baboons",4).
cost_symbol("Ravenous Baboons",1,r).
identity("Ravenous Baboons",r).
printed("Ravenous Baboons",type(creature)).
printed("Ravenous Baboons",subtype(creature,"Monkey")).
printed("Ravenous Baboons",color(r)).
printed("Ravenous Baboons",ability(("Ravenous Baboons",1))).
ability(("Ravenous Baboons",1),triggered).
targeted(("Ravenous Baboons",1)).
triggers(("Ravenous Baboons",1),enters(filter(self,anything))).
target(("Ravenous Baboons",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Ravenous Baboons",1),1,slot(1),move(destroy)).

card("Ravenous Baloth").
legal("Ravenous Baloth").
printed_size("Ravenous Baloth",4,4).
mana_value("Ravenous Baloth",4).
cost_symbol("Ravenous Baloth",1,g).
cost_symbol("Ravenous Baloth",2,g).
identity("Ravenous Baloth",g).
printed("Ravenous Baloth",type(creature)).
printed("Ravenous Baloth",subtype(creature,"Beast")).
printed("Ravenous Baloth",color(g)).
printed("Ravenous Baloth",ability(("Ravenous Baloth",1))).
ability(("Ravenous Baloth",1),activated).
cost(("Ravenous Baloth",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Beast")))).
instruction(("Ravenous Baloth",1),1,players(you),gain_life(4)).

card("Ravenous Bloodseeker").
legal("Ravenous Bloodseeker").
printed_size("Ravenous Bloodseeker",1,3).
mana_value("Ravenous Bloodseeker",2).
cost_symbol("Ravenous Bloodseeker",1,r).
identity("Ravenous Bloodseeker",r).
printed("Ravenous Bloodseeker",type(creature)).
printed("Ravenous Bloodseeker",subtype(creature,"Vampire")).
printed("Ravenous Bloodseeker",subtype(creature,"Berserker")).
printed("Ravenous Bloodseeker",color(r)).
printed("Ravenous Bloodseeker",ability(("Ravenous Bloodseeker",1))).
ability(("Ravenous Bloodseeker",1),activated).
lasting(("Ravenous Bloodseeker",1)).
on_source(("Ravenous Bloodseeker",1)).
continuous(("Ravenous Bloodseeker",1),1,filter(target,anything),always).
change(("Ravenous Bloodseeker",1),1,boost(2,-2)).
cost(("Ravenous Bloodseeker",1),give(discard,1,filter(hand(you),anything))).
instruction(("Ravenous Bloodseeker",1),1,self,boost(2,-2)).

card("Ravenous Brute Head").
token_card("Ravenous Brute Head").
printed_size("Ravenous Brute Head",0,6).
printed("Ravenous Brute Head",type(creature)).
printed("Ravenous Brute Head",subtype(creature,"Head")).
printed("Ravenous Brute Head",ability(("Ravenous Brute Head",1))).
ability(("Ravenous Brute Head",1),triggered).
triggers(("Ravenous Brute Head",1),leaves(filter(self,anything))).
instruction(("Ravenous Brute Head",1),1,players(everyone),gain_life(2)).
instruction(("Ravenous Brute Head",1),2,game,might(cards)).

card("Ravenous Chupacabra").
legal("Ravenous Chupacabra").
printed_size("Ravenous Chupacabra",2,2).
mana_value("Ravenous Chupacabra",4).
cost_symbol("Ravenous Chupacabra",1,b).
cost_symbol("Ravenous Chupacabra",2,b).
identity("Ravenous Chupacabra",b).
printed("Ravenous Chupacabra",type(creature)).
printed("Ravenous Chupacabra",subtype(creature,"Beast")).
printed("Ravenous Chupacabra",subtype(creature,"Horror")).
printed("Ravenous Chupacabra",color(b)).
printed("Ravenous Chupacabra",ability(("Ravenous Chupacabra",1))).
ability(("Ravenous Chupacabra",1),triggered).
targeted(("Ravenous Chupacabra",1)).
triggers(("Ravenous Chupacabra",1),enters(filter(self,anything))).
target(("Ravenous Chupacabra",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ravenous Chupacabra",1),1,slot(1),move(destroy)).

card("Ravenous Daggertooth").
legal("Ravenous Daggertooth").
printed_size("Ravenous Daggertooth",3,2).
mana_value("Ravenous Daggertooth",3).
cost_symbol("Ravenous Daggertooth",1,g).
identity("Ravenous Daggertooth",g).
printed("Ravenous Daggertooth",type(creature)).
printed("Ravenous Daggertooth",subtype(creature,"Dinosaur")).
printed("Ravenous Daggertooth",color(g)).
printed("Ravenous Daggertooth",ability(("Ravenous Daggertooth",1))).
ability(("Ravenous Daggertooth",1),triggered).
may_trigger(("Ravenous Daggertooth",1),damage).
instruction(("Ravenous Daggertooth",1),1,players(you),gain_life(2)).

card("Ravenous Demon").
legal("Ravenous Demon").
printed_size("Ravenous Demon",4,4).
mana_value("Ravenous Demon",5).
cost_symbol("Ravenous Demon",1,b).
cost_symbol("Ravenous Demon",2,b).
identity("Ravenous Demon",b).
printed("Ravenous Demon",type(creature)).
printed("Ravenous Demon",subtype(creature,"Demon")).
printed("Ravenous Demon",color(b)).
printed("Ravenous Demon",ability(("Ravenous Demon",1))).
ability(("Ravenous Demon",1),activated).
cost(("Ravenous Demon",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Human")))).
instruction(("Ravenous Demon",1),1,self,might(traits)).
instruction(("Ravenous Demon",1),1,self,might(size)).
instruction(("Ravenous Demon",1),1,self,might(presence)).
instruction(("Ravenous Demon",1),1,self,might(counters)).
face_of("Ravenous Demon","Ravenous Demon // Archdemon of Greed",1).

card("Ravenous Giant").
legal("Ravenous Giant").
printed_size("Ravenous Giant",5,5).
mana_value("Ravenous Giant",4).
cost_symbol("Ravenous Giant",1,r).
cost_symbol("Ravenous Giant",2,r).
identity("Ravenous Giant",r).
printed("Ravenous Giant",type(creature)).
printed("Ravenous Giant",subtype(creature,"Giant")).
printed("Ravenous Giant",color(r)).
printed("Ravenous Giant",ability(("Ravenous Giant",1))).
ability(("Ravenous Giant",1),triggered).
may_trigger(("Ravenous Giant",1),turn_begins(you)).
instruction(("Ravenous Giant",1),1,players(you),damage(1)).

card("Ravenous Gigamole").
legal("Ravenous Gigamole").
printed_size("Ravenous Gigamole",2,3).
mana_value("Ravenous Gigamole",4).
cost_symbol("Ravenous Gigamole",1,b).
identity("Ravenous Gigamole",b).
printed("Ravenous Gigamole",type(creature)).
printed("Ravenous Gigamole",subtype(creature,"Mole")).
printed("Ravenous Gigamole",subtype(creature,"Horror")).
printed("Ravenous Gigamole",color(b)).
printed("Ravenous Gigamole",ability(("Ravenous Gigamole",1))).
ability(("Ravenous Gigamole",1),triggered).
triggers(("Ravenous Gigamole",1),enters(filter(self,anything))).
instruction(("Ravenous Gigamole",1),1,game,might(cards)).
instruction(("Ravenous Gigamole",1),1,self,might(counters)).

card("Ravenous Gigantotherium").
legal("Ravenous Gigantotherium").
printed_size("Ravenous Gigantotherium",3,3).
mana_value("Ravenous Gigantotherium",7).
cost_symbol("Ravenous Gigantotherium",1,g).
cost_symbol("Ravenous Gigantotherium",2,g).
identity("Ravenous Gigantotherium",g).
printed("Ravenous Gigantotherium",type(creature)).
printed("Ravenous Gigantotherium",subtype(creature,"Beast")).
printed("Ravenous Gigantotherium",color(g)).
printed("Ravenous Gigantotherium",keyword("devour")).
printed("Ravenous Gigantotherium",ability(("Ravenous Gigantotherium",1))).
ability(("Ravenous Gigantotherium",1),triggered).
targeted(("Ravenous Gigantotherium",1)).
triggers(("Ravenous Gigantotherium",1),enters(filter(self,anything))).
target(("Ravenous Gigantotherium",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Ravenous Gigantotherium",1),1,uncounted).
instruction(("Ravenous Gigantotherium",1),1,slot(1),might(damage)).
instruction(("Ravenous Gigantotherium",1),1,game,might(life)).
instruction(("Ravenous Gigantotherium",1),1,self,might(damage)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Ravenous Harpy").
legal("Ravenous Harpy").
printed_size("Ravenous Harpy",1,2).
mana_value("Ravenous Harpy",3).
cost_symbol("Ravenous Harpy",1,b).
identity("Ravenous Harpy",b).
printed("Ravenous Harpy",type(creature)).
printed("Ravenous Harpy",subtype(creature,"Harpy")).
printed("Ravenous Harpy",color(b)).
printed("Ravenous Harpy",keyword("flying")).
printed("Ravenous Harpy",ability(("Ravenous Harpy",1))).
ability(("Ravenous Harpy",1),activated).
cost(("Ravenous Harpy",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Ravenous Harpy",1),1,self,put("+1/+1",1)).

card("Ravenous Intruder").
legal("Ravenous Intruder").
printed_size("Ravenous Intruder",1,2).
mana_value("Ravenous Intruder",2).
cost_symbol("Ravenous Intruder",1,r).
identity("Ravenous Intruder",r).
printed("Ravenous Intruder",type(creature)).
printed("Ravenous Intruder",subtype(creature,"Gremlin")).
printed("Ravenous Intruder",color(r)).
printed("Ravenous Intruder",ability(("Ravenous Intruder",1))).
ability(("Ravenous Intruder",1),activated).
lasting(("Ravenous Intruder",1)).
on_source(("Ravenous Intruder",1)).
continuous(("Ravenous Intruder",1),1,filter(target,anything),always).
change(("Ravenous Intruder",1),1,boost(2,2)).
cost(("Ravenous Intruder",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Ravenous Intruder",1),1,self,boost(2,2)).

card("Ravenous Leucrocota").
legal("Ravenous Leucrocota").
printed_size("Ravenous Leucrocota",2,4).
mana_value("Ravenous Leucrocota",4).
cost_symbol("Ravenous Leucrocota",1,g).
identity("Ravenous Leucrocota",g).
printed("Ravenous Leucrocota",type(creature)).
printed("Ravenous Leucrocota",subtype(creature,"Beast")).
printed("Ravenous Leucrocota",color(g)).
printed("Ravenous Leucrocota",keyword("vigilance")).
printed("Ravenous Leucrocota",ability(("Ravenous Leucrocota",1))).
ability(("Ravenous Leucrocota",1),activated).
instruction(("Ravenous Leucrocota",1),1,self,might(traits)).
instruction(("Ravenous Leucrocota",1),1,self,might(size)).
instruction(("Ravenous Leucrocota",1),1,self,might(presence)).
instruction(("Ravenous Leucrocota",1),1,self,might(counters)).

card("Ravenous Lindwurm").
legal("Ravenous Lindwurm").
printed_size("Ravenous Lindwurm",6,6).
mana_value("Ravenous Lindwurm",6).
cost_symbol("Ravenous Lindwurm",1,g).
cost_symbol("Ravenous Lindwurm",2,g).
identity("Ravenous Lindwurm",g).
printed("Ravenous Lindwurm",type(creature)).
printed("Ravenous Lindwurm",subtype(creature,"Wurm")).
printed("Ravenous Lindwurm",color(g)).
printed("Ravenous Lindwurm",ability(("Ravenous Lindwurm",1))).
ability(("Ravenous Lindwurm",1),triggered).
triggers(("Ravenous Lindwurm",1),enters(filter(self,anything))).
instruction(("Ravenous Lindwurm",1),1,players(you),gain_life(4)).

card("Ravenous Necrotitan").
legal("Ravenous Necrotitan").
printed_size("Ravenous Necrotitan",6,6).
mana_value("Ravenous Necrotitan",4).
cost_symbol("Ravenous Necrotitan",1,b).
cost_symbol("Ravenous Necrotitan",2,b).
identity("Ravenous Necrotitan",b).
printed("Ravenous Necrotitan",type(creature)).
printed("Ravenous Necrotitan",subtype(creature,"Phyrexian")).
printed("Ravenous Necrotitan",subtype(creature,"Horror")).
printed("Ravenous Necrotitan",color(b)).
printed("Ravenous Necrotitan",ability(("Ravenous Necrotitan",1))).
ability(("Ravenous Necrotitan",1),triggered).
triggers(("Ravenous Necrotitan",1),enters(filter(self,anything))).
instruction(("Ravenous Necrotitan",1),1,all,might(counters)).
instruction(("Ravenous Necrotitan",1),1,all,might(presence)).
instruction(("Ravenous Necrotitan",1),1,game,might(cards)).
instruction(("Ravenous Necrotitan",1),1,all,might(traits)).
instruction(("Ravenous Necrotitan",1),1,game,might(life)).

card("Ravenous Pursuit").
mana_value("Ravenous Pursuit",2).
cost_symbol("Ravenous Pursuit",1,g).
identity("Ravenous Pursuit",g).
printed("Ravenous Pursuit",type(sorcery)).
printed("Ravenous Pursuit",color(g)).
printed("Ravenous Pursuit",ability(("Ravenous Pursuit",1))).
ability(("Ravenous Pursuit",1),spell).
targeted(("Ravenous Pursuit",1)).
lasting(("Ravenous Pursuit",1)).
unmodelled(("Ravenous Pursuit",1),size,filter(target,anything)).
target(("Ravenous Pursuit",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Ravenous Pursuit",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ravenous Pursuit",1),1,slot(1),might(damage)).
instruction(("Ravenous Pursuit",1),1,slot(2),might(damage)).
instruction(("Ravenous Pursuit",1),1,game,might(life)).
instruction(("Ravenous Pursuit",1),1,slot(1),might(size)).
instruction(("Ravenous Pursuit",1),1,slot(2),might(size)).

card("Ravenous Rats").
legal("Ravenous Rats").
printed_size("Ravenous Rats",1,1).
mana_value("Ravenous Rats",2).
cost_symbol("Ravenous Rats",1,b).
identity("Ravenous Rats",b).
printed("Ravenous Rats",type(creature)).
printed("Ravenous Rats",subtype(creature,"Rat")).
printed("Ravenous Rats",color(b)).
printed("Ravenous Rats",ability(("Ravenous Rats",1))).
ability(("Ravenous Rats",1),triggered).
targeted(("Ravenous Rats",1)).
triggers(("Ravenous Rats",1),enters(filter(self,anything))).
target(("Ravenous Rats",1),1,1,1,player(opponents)).
instruction(("Ravenous Rats",1),1,game,might(cards)).

card("Ravenous Robots").
printed_size("Ravenous Robots",2,1).
mana_value("Ravenous Robots",2).
cost_symbol("Ravenous Robots",1,r).
identity("Ravenous Robots",r).
printed("Ravenous Robots",type(artifact)).
printed("Ravenous Robots",type(creature)).
printed("Ravenous Robots",subtype(creature,"Robot")).
printed("Ravenous Robots",color(r)).
printed("Ravenous Robots",ability(("Ravenous Robots",1))).
ability(("Ravenous Robots",1),triggered).
triggers(("Ravenous Robots",1),cast(you,filter(self,type(artifact)))).
instruction(("Ravenous Robots",1),1,game,might(newcomers)).
printed("Ravenous Robots",ability(("Ravenous Robots",2))).
ability(("Ravenous Robots",2),activated).
tap_cost(("Ravenous Robots",2)).
lasting(("Ravenous Robots",2)).
continuous(("Ravenous Robots",2),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Ravenous Robots",2),1,add(keyword("haste"))).
instruction(("Ravenous Robots",2),1,each(filter(only(battlefield(you),token),type(creature))),grant("haste")).

card("Ravenous Rotbelly").
legal("Ravenous Rotbelly").
printed_size("Ravenous Rotbelly",4,5).
mana_value("Ravenous Rotbelly",5).
cost_symbol("Ravenous Rotbelly",1,b).
identity("Ravenous Rotbelly",b).
printed("Ravenous Rotbelly",type(creature)).
printed("Ravenous Rotbelly",subtype(creature,"Zombie")).
printed("Ravenous Rotbelly",subtype(creature,"Horror")).
printed("Ravenous Rotbelly",color(b)).
printed("Ravenous Rotbelly",ability(("Ravenous Rotbelly",1))).
ability(("Ravenous Rotbelly",1),triggered).
triggers(("Ravenous Rotbelly",1),enters(filter(self,anything))).
instruction(("Ravenous Rotbelly",1),1,all,might(presence)).
instruction(("Ravenous Rotbelly",1),1,game,might(cards)).
instruction(("Ravenous Rotbelly",1),1,future,might(presence)).

card("Ravenous Sailback").
legal("Ravenous Sailback").
printed_size("Ravenous Sailback",3,4).
mana_value("Ravenous Sailback",5).
cost_symbol("Ravenous Sailback",1,g).
identity("Ravenous Sailback",g).
printed("Ravenous Sailback",type(creature)).
printed("Ravenous Sailback",subtype(creature,"Dinosaur")).
printed("Ravenous Sailback",color(g)).
printed("Ravenous Sailback",ability(("Ravenous Sailback",1))).
ability(("Ravenous Sailback",1),triggered).
targeted(("Ravenous Sailback",1)).
lasting(("Ravenous Sailback",1)).
on_source(("Ravenous Sailback",1)).
continuous(("Ravenous Sailback",1),1,filter(target,anything),always).
change(("Ravenous Sailback",1),1,add(keyword("haste"))).
triggers(("Ravenous Sailback",1),enters(filter(self,anything))).
mode_target(("Ravenous Sailback",1),1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Ravenous Sailback",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Ravenous Sailback",1),1,modal).
instruction(("Ravenous Sailback",1),1,self,might(brief(traits))).
instruction(("Ravenous Sailback",1),1,slot(1),might(presence)).
instruction(("Ravenous Sailback",1),1,game,might(cards)).

card("Ravenous Skirge").
legal("Ravenous Skirge").
printed_size("Ravenous Skirge",1,1).
mana_value("Ravenous Skirge",3).
cost_symbol("Ravenous Skirge",1,b).
identity("Ravenous Skirge",b).
printed("Ravenous Skirge",type(creature)).
printed("Ravenous Skirge",subtype(creature,"Phyrexian")).
printed("Ravenous Skirge",subtype(creature,"Imp")).
printed("Ravenous Skirge",color(b)).
printed("Ravenous Skirge",keyword("flying")).
printed("Ravenous Skirge",ability(("Ravenous Skirge",1))).
ability(("Ravenous Skirge",1),triggered).
lasting(("Ravenous Skirge",1)).
on_source(("Ravenous Skirge",1)).
continuous(("Ravenous Skirge",1),1,filter(target,anything),always).
change(("Ravenous Skirge",1),1,boost(2,0)).

card("Ravenous Slime").
legal("Ravenous Slime").
printed_size("Ravenous Slime",1,1).
mana_value("Ravenous Slime",3).
cost_symbol("Ravenous Slime",1,g).
identity("Ravenous Slime",g).
printed("Ravenous Slime",type(creature)).
printed("Ravenous Slime",subtype(creature,"Ooze")).
printed("Ravenous Slime",color(g)).
printed("Ravenous Slime",ability(("Ravenous Slime",1))).
ability(("Ravenous Slime",1),static).
printed("Ravenous Slime",ability(("Ravenous Slime",2))).
ability(("Ravenous Slime",2),static).
governs(("Ravenous Slime",2),unread(leaving),filter(battlefield(opponents),type(creature)),always).

card("Ravenous Squirrel").
legal("Ravenous Squirrel").
printed_size("Ravenous Squirrel",1,1).
mana_value("Ravenous Squirrel",1).
cost_symbol("Ravenous Squirrel",1,b).
cost_symbol("Ravenous Squirrel",1,g).
identity("Ravenous Squirrel",b).
identity("Ravenous Squirrel",g).
printed("Ravenous Squirrel",type(creature)).
printed("Ravenous Squirrel",subtype(creature,"Squirrel")).
printed("Ravenous Squirrel",color(b)).
printed("Ravenous Squirrel",color(g)).
printed("Ravenous Squirrel",ability(("Ravenous Squirrel",1))).
ability(("Ravenous Squirrel",1),triggered).
may_trigger(("Ravenous Squirrel",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Ravenous Squirrel",1),1,self,put("+1/+1",1)).
printed("Ravenous Squirrel",ability(("Ravenous Squirrel",2))).
ability(("Ravenous Squirrel",2),activated).
cost(("Ravenous Squirrel",2),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Ravenous Squirrel",2),1,players(you),gain_life(1)).
instruction(("Ravenous Squirrel",2),2,game,draw).

card("Ravenous Trap").
legal("Ravenous Trap").
mana_value("Ravenous Trap",4).
cost_symbol("Ravenous Trap",1,b).
cost_symbol("Ravenous Trap",2,b).
identity("Ravenous Trap",b).
printed("Ravenous Trap",type(instant)).
printed("Ravenous Trap",subtype(instant,"Trap")).
printed("Ravenous Trap",color(b)).
printed("Ravenous Trap",ability(("Ravenous Trap",1))).
ability(("Ravenous Trap",1),spell).
targeted(("Ravenous Trap",1)).
target(("Ravenous Trap",1),1,1,1,player(everyone)).
instruction(("Ravenous Trap",1),1,slot(1),might(presence)).
instruction(("Ravenous Trap",1),1,game,might(cards)).

card("Ravenous Tyrannosaurus").
legal("Ravenous Tyrannosaurus").
printed_size("Ravenous Tyrannosaurus",6,6).
mana_value("Ravenous Tyrannosaurus",6).
cost_symbol("Ravenous Tyrannosaurus",1,r).
cost_symbol("Ravenous Tyrannosaurus",2,g).
identity("Ravenous Tyrannosaurus",r).
identity("Ravenous Tyrannosaurus",g).
printed("Ravenous Tyrannosaurus",type(creature)).
printed("Ravenous Tyrannosaurus",subtype(creature,"Dinosaur")).
printed("Ravenous Tyrannosaurus",color(r)).
printed("Ravenous Tyrannosaurus",color(g)).
printed("Ravenous Tyrannosaurus",keyword("devour")).
printed("Ravenous Tyrannosaurus",ability(("Ravenous Tyrannosaurus",1))).
ability(("Ravenous Tyrannosaurus",1),triggered).
targeted(("Ravenous Tyrannosaurus",1)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Ravenous Vampire").
legal("Ravenous Vampire").
printed_size("Ravenous Vampire",3,3).
mana_value("Ravenous Vampire",5).
cost_symbol("Ravenous Vampire",1,b).
cost_symbol("Ravenous Vampire",2,b).
identity("Ravenous Vampire",b).
printed("Ravenous Vampire",type(creature)).
printed("Ravenous Vampire",subtype(creature,"Vampire")).
printed("Ravenous Vampire",color(b)).
printed("Ravenous Vampire",keyword("flying")).
printed("Ravenous Vampire",ability(("Ravenous Vampire",1))).
ability(("Ravenous Vampire",1),triggered).
may_trigger(("Ravenous Vampire",1),turn_begins(you)).
instruction(("Ravenous Vampire",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Ravenous Vampire",1),1,game,might(cards)).
instruction(("Ravenous Vampire",1),1,self,might(counters)).
instruction(("Ravenous Vampire",1),1,self,might(tapped)).

card("Raven's Crime").
legal("Raven's Crime").
mana_value("Raven's Crime",1).
cost_symbol("Raven's Crime",1,b).
identity("Raven's Crime",b).
printed("Raven's Crime",type(sorcery)).
printed("Raven's Crime",color(b)).
printed("Raven's Crime",keyword("retrace")).
printed("Raven's Crime",ability(("Raven's Crime",1))).
ability(("Raven's Crime",1),spell).
targeted(("Raven's Crime",1)).
target(("Raven's Crime",1),1,1,1,player(everyone)).
instruction(("Raven's Crime",1),1,game,might(cards)).

card("Raven's Run").
printed("Raven's Run",type(plane)).
printed("Raven's Run",subtype(plane,"Shadowmoor")).
printed("Raven's Run",ability(("Raven's Run",1))).
ability(("Raven's Run",1),static).
continuous(("Raven's Run",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Raven's Run",1),1,add(keyword("wither"))).
printed("Raven's Run",ability(("Raven's Run",2))).
ability(("Raven's Run",2),triggered).
targeted(("Raven's Run",2)).

card("Raven's Run Dragoon").
legal("Raven's Run Dragoon").
printed_size("Raven's Run Dragoon",3,3).
mana_value("Raven's Run Dragoon",4).
cost_symbol("Raven's Run Dragoon",1,g).
cost_symbol("Raven's Run Dragoon",1,w).
cost_symbol("Raven's Run Dragoon",2,g).
cost_symbol("Raven's Run Dragoon",2,w).
identity("Raven's Run Dragoon",w).
identity("Raven's Run Dragoon",g).
printed("Raven's Run Dragoon",type(creature)).
printed("Raven's Run Dragoon",subtype(creature,"Elf")).
printed("Raven's Run Dragoon",subtype(creature,"Knight")).
printed("Raven's Run Dragoon",color(w)).
printed("Raven's Run Dragoon",color(g)).
printed("Raven's Run Dragoon",ability(("Raven's Run Dragoon",1))).
ability(("Raven's Run Dragoon",1),static).

card("Ravine Raider").
legal("Ravine Raider").
printed_size("Ravine Raider",1,1).
mana_value("Ravine Raider",1).
cost_symbol("Ravine Raider",1,b).
identity("Ravine Raider",b).
printed("Ravine Raider",type(creature)).
printed("Ravine Raider",subtype(creature,"Lizard")).
printed("Ravine Raider",subtype(creature,"Rogue")).
printed("Ravine Raider",color(b)).
printed("Ravine Raider",keyword("menace")).
printed("Ravine Raider",ability(("Ravine Raider",1))).
ability(("Ravine Raider",1),activated).
lasting(("Ravine Raider",1)).
on_source(("Ravine Raider",1)).
continuous(("Ravine Raider",1),1,filter(target,anything),always).
change(("Ravine Raider",1),1,boost(1,1)).
instruction(("Ravine Raider",1),1,self,boost(1,1)).

card("Raving Dead").
legal("Raving Dead").
printed_size("Raving Dead",2,6).
mana_value("Raving Dead",5).
cost_symbol("Raving Dead",1,b).
identity("Raving Dead",b).
printed("Raving Dead",type(creature)).
printed("Raving Dead",subtype(creature,"Zombie")).
printed("Raving Dead",color(b)).
printed("Raving Dead",keyword("deathtouch")).
printed("Raving Dead",ability(("Raving Dead",1))).
ability(("Raving Dead",1),triggered).
may_trigger(("Raving Dead",1),turn_ends(you)).
printed("Raving Dead",ability(("Raving Dead",2))).
ability(("Raving Dead",2),triggered).

card("Raving Oni-Slave").
legal("Raving Oni-Slave").
printed_size("Raving Oni-Slave",3,3).
mana_value("Raving Oni-Slave",2).
cost_symbol("Raving Oni-Slave",1,b).
identity("Raving Oni-Slave",b).
printed("Raving Oni-Slave",type(creature)).
printed("Raving Oni-Slave",subtype(creature,"Ogre")).
printed("Raving Oni-Slave",subtype(creature,"Warrior")).
printed("Raving Oni-Slave",color(b)).
printed("Raving Oni-Slave",ability(("Raving Oni-Slave",1))).
ability(("Raving Oni-Slave",1),triggered).
triggers(("Raving Oni-Slave",1),enters(filter(self,anything))).
triggers(("Raving Oni-Slave",1),leaves(filter(self,anything))).
instruction(("Raving Oni-Slave",1),1,game,might(life)).

card("Raving Visionary").
legal("Raving Visionary").
printed_size("Raving Visionary",1,1).
mana_value("Raving Visionary",2).
cost_symbol("Raving Visionary",1,u).
identity("Raving Visionary",u).
printed("Raving Visionary",type(creature)).
printed("Raving Visionary",subtype(creature,"Merfolk")).
printed("Raving Visionary",subtype(creature,"Wizard")).
printed("Raving Visionary",color(u)).
printed("Raving Visionary",ability(("Raving Visionary",1))).
ability(("Raving Visionary",1),activated).
tap_cost(("Raving Visionary",1)).
instruction(("Raving Visionary",1),1,game,draw).
instruction(("Raving Visionary",1),2,game,might(cards)).
printed("Raving Visionary",ability(("Raving Visionary",2))).
ability(("Raving Visionary",2),activated).
tap_cost(("Raving Visionary",2)).
restriction(("Raving Visionary",2),only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).
instruction(("Raving Visionary",2),1,game,draw).

card("Ravnica at War").
legal("Ravnica at War").
mana_value("Ravnica at War",4).
cost_symbol("Ravnica at War",1,w).
identity("Ravnica at War",w).
printed("Ravnica at War",type(sorcery)).
printed("Ravnica at War",color(w)).
printed("Ravnica at War",ability(("Ravnica at War",1))).
ability(("Ravnica at War",1),spell).
instruction(("Ravnica at War",1),1,each(filter(battlefield(everyone),at_least(color_count,2))),move(exile)).

card("Ravos, Soultender").
legal("Ravos, Soultender").
printed_size("Ravos, Soultender",2,2).
mana_value("Ravos, Soultender",5).
cost_symbol("Ravos, Soultender",1,w).
cost_symbol("Ravos, Soultender",2,b).
identity("Ravos, Soultender",w).
identity("Ravos, Soultender",b).
printed("Ravos, Soultender",supertype(legendary)).
printed("Ravos, Soultender",type(creature)).
printed("Ravos, Soultender",subtype(creature,"Human")).
printed("Ravos, Soultender",subtype(creature,"Cleric")).
printed("Ravos, Soultender",color(w)).
printed("Ravos, Soultender",color(b)).
printed("Ravos, Soultender",keyword("flying")).
printed("Ravos, Soultender",keyword("partner")).
printed("Ravos, Soultender",ability(("Ravos, Soultender",1))).
ability(("Ravos, Soultender",1),static).
continuous(("Ravos, Soultender",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Ravos, Soultender",1),1,boost(1,1)).
printed("Ravos, Soultender",ability(("Ravos, Soultender",2))).
ability(("Ravos, Soultender",2),triggered).
targeted(("Ravos, Soultender",2)).
may_trigger(("Ravos, Soultender",2),turn_begins(you)).
target(("Ravos, Soultender",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Ravos, Soultender",2),1,slot(1),might(presence)).
instruction(("Ravos, Soultender",2),1,game,might(cards)).

card("Ray Fillet, Man Ray").
printed_size("Ray Fillet, Man Ray",3,3).
mana_value("Ray Fillet, Man Ray",4).
cost_symbol("Ray Fillet, Man Ray",1,u).
identity("Ray Fillet, Man Ray",u).
printed("Ray Fillet, Man Ray",supertype(legendary)).
printed("Ray Fillet, Man Ray",type(creature)).
printed("Ray Fillet, Man Ray",subtype(creature,"Fish")).
printed("Ray Fillet, Man Ray",subtype(creature,"Mutant")).
printed("Ray Fillet, Man Ray",color(u)).
printed("Ray Fillet, Man Ray",keyword("flying")).
printed("Ray Fillet, Man Ray",ability(("Ray Fillet, Man Ray",1))).
ability(("Ray Fillet, Man Ray",1),triggered).
triggers(("Ray Fillet, Man Ray",1),enters(filter(self,anything))).
instruction(("Ray Fillet, Man Ray",1),1,game,might(newcomers)).
printed("Ray Fillet, Man Ray",ability(("Ray Fillet, Man Ray",2))).
ability(("Ray Fillet, Man Ray",2),activated).
cost(("Ray Fillet, Man Ray",2),unknown).
instruction(("Ray Fillet, Man Ray",2),1,game,draw).

card("Ray Fillet, Wave Warrior").
printed_size("Ray Fillet, Wave Warrior",0,2).
mana_value("Ray Fillet, Wave Warrior",3).
cost_symbol("Ray Fillet, Wave Warrior",1,u).
identity("Ray Fillet, Wave Warrior",u).
printed("Ray Fillet, Wave Warrior",supertype(legendary)).
printed("Ray Fillet, Wave Warrior",type(creature)).
printed("Ray Fillet, Wave Warrior",subtype(creature,"Fish")).
printed("Ray Fillet, Wave Warrior",subtype(creature,"Mutant")).
printed("Ray Fillet, Wave Warrior",color(u)).
printed("Ray Fillet, Wave Warrior",keyword("flying")).
printed("Ray Fillet, Wave Warrior",keyword("evolve")).
printed("Ray Fillet, Wave Warrior",ability(("Ray Fillet, Wave Warrior",1))).
ability(("Ray Fillet, Wave Warrior",1),triggered).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Ray of Command").
legal("Ray of Command").
mana_value("Ray of Command",4).
cost_symbol("Ray of Command",1,u).
identity("Ray of Command",u).
printed("Ray of Command",type(instant)).
printed("Ray of Command",color(u)).
printed("Ray of Command",ability(("Ray of Command",1))).
ability(("Ray of Command",1),spell).
targeted(("Ray of Command",1)).
lasting(("Ray of Command",1)).
continuous(("Ray of Command",1),1,filter(target,anything),always).
change(("Ray of Command",1),1,take_control).
change(("Ray of Command",1),1,add(keyword("haste"))).
target(("Ray of Command",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ray of Command",1),1,slot(1),untap).
instruction(("Ray of Command",1),2,slot(1),seize(turn)).
instruction(("Ray of Command",1),3,slot(1),grant("haste")).
instruction(("Ray of Command",1),4,future,might(tapped)).

card("Ray of Dissolution").
legal("Ray of Dissolution").
mana_value("Ray of Dissolution",3).
cost_symbol("Ray of Dissolution",1,w).
identity("Ray of Dissolution",w).
printed("Ray of Dissolution",type(instant)).
printed("Ray of Dissolution",color(w)).
printed("Ray of Dissolution",ability(("Ray of Dissolution",1))).
ability(("Ray of Dissolution",1),spell).
targeted(("Ray of Dissolution",1)).
target(("Ray of Dissolution",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Ray of Dissolution",1),1,slot(1),move(destroy)).
instruction(("Ray of Dissolution",1),2,players(you),gain_life(3)).

card("Ray of Distortion").
legal("Ray of Distortion").
mana_value("Ray of Distortion",4).
cost_symbol("Ray of Distortion",1,w).
identity("Ray of Distortion",w).
printed("Ray of Distortion",type(instant)).
printed("Ray of Distortion",color(w)).
printed("Ray of Distortion",keyword("flashback")).
printed("Ray of Distortion",ability(("Ray of Distortion",1))).
ability(("Ray of Distortion",1),spell).
targeted(("Ray of Distortion",1)).
target(("Ray of Distortion",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Ray of Distortion",1),1,slot(1),move(destroy)).

card("Ray of Enfeeblement").
legal("Ray of Enfeeblement").
mana_value("Ray of Enfeeblement",1).
cost_symbol("Ray of Enfeeblement",1,b).
identity("Ray of Enfeeblement",b).
printed("Ray of Enfeeblement",type(instant)).
printed("Ray of Enfeeblement",color(b)).
printed("Ray of Enfeeblement",ability(("Ray of Enfeeblement",1))).
ability(("Ray of Enfeeblement",1),spell).
targeted(("Ray of Enfeeblement",1)).
lasting(("Ray of Enfeeblement",1)).
unmodelled(("Ray of Enfeeblement",1),size,filter(target,anything)).
target(("Ray of Enfeeblement",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ray of Enfeeblement",1),1,slot(1),might(brief(size))).
instruction(("Ray of Enfeeblement",1),1,slot(1),might(presence)).

card("Ray of Erasure").
legal("Ray of Erasure").
mana_value("Ray of Erasure",1).
cost_symbol("Ray of Erasure",1,u).
identity("Ray of Erasure",u).
printed("Ray of Erasure",type(instant)).
printed("Ray of Erasure",color(u)).
printed("Ray of Erasure",ability(("Ray of Erasure",1))).
ability(("Ray of Erasure",1),spell).
targeted(("Ray of Erasure",1)).
target(("Ray of Erasure",1),1,1,1,player(everyone)).
instruction(("Ray of Erasure",1),1,game,might(cards)).

card("Ray of Frost").
legal("Ray of Frost").
mana_value("Ray of Frost",2).
cost_symbol("Ray of Frost",1,u).
identity("Ray of Frost",u).
printed("Ray of Frost",type(enchantment)).
printed("Ray of Frost",subtype(enchantment,"Aura")).
printed("Ray of Frost",color(u)).
printed("Ray of Frost",keyword("flash")).
printed("Ray of Frost",keyword("enchant")).
printed("Ray of Frost",ability(("Ray of Frost",1))).
ability(("Ray of Frost",1),static).
enchants(("Ray of Frost",1)).
target(("Ray of Frost",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ray of Frost",ability(("Ray of Frost",2))).
ability(("Ray of Frost",2),triggered).
triggers(("Ray of Frost",2),enters(filter(self,anything))).
triggers_if(("Ray of Frost",2),exists(filter(attached,color(r)))).
instruction(("Ray of Frost",2),1,self,tap).
printed("Ray of Frost",ability(("Ray of Frost",3))).
ability(("Ray of Frost",3),static).
continuous(("Ray of Frost",3),1,filter(attached,anything),exists(filter(attached,color(r)))).
change(("Ray of Frost",3),1,clear(abilities)).
printed("Ray of Frost",ability(("Ray of Frost",4))).
ability(("Ray of Frost",4),static).
governs(("Ray of Frost",4),stays_tapped,filter(attached,anything),always).

card("Ray of Revelation").
legal("Ray of Revelation").
mana_value("Ray of Revelation",2).
cost_symbol("Ray of Revelation",1,w).
identity("Ray of Revelation",w).
identity("Ray of Revelation",g).
printed("Ray of Revelation",type(instant)).
printed("Ray of Revelation",color(w)).
printed("Ray of Revelation",keyword("flashback")).
printed("Ray of Revelation",ability(("Ray of Revelation",1))).
ability(("Ray of Revelation",1),spell).
targeted(("Ray of Revelation",1)).
target(("Ray of Revelation",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Ray of Revelation",1),1,slot(1),move(destroy)).

card("Ray of Ruin").
legal("Ray of Ruin").
mana_value("Ray of Ruin",5).
cost_symbol("Ray of Ruin",1,b).
identity("Ray of Ruin",b).
printed("Ray of Ruin",type(sorcery)).
printed("Ray of Ruin",color(b)).
printed("Ray of Ruin",ability(("Ray of Ruin",1))).
ability(("Ray of Ruin",1),spell).
targeted(("Ray of Ruin",1)).
target(("Ray of Ruin",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(creature),subtype(artifact,"Vehicle")),both(non(supertype(basic)),type(land)))))).
instruction(("Ray of Ruin",1),1,slot(1),move(exile)).

card("Rayami, First of the Fallen").
legal("Rayami, First of the Fallen").
printed_size("Rayami, First of the Fallen",5,4).
mana_value("Rayami, First of the Fallen",4).
cost_symbol("Rayami, First of the Fallen",1,b).
cost_symbol("Rayami, First of the Fallen",2,g).
cost_symbol("Rayami, First of the Fallen",3,u).
identity("Rayami, First of the Fallen",u).
identity("Rayami, First of the Fallen",b).
identity("Rayami, First of the Fallen",g).
printed("Rayami, First of the Fallen",supertype(legendary)).
printed("Rayami, First of the Fallen",type(creature)).
printed("Rayami, First of the Fallen",subtype(creature,"Vampire")).
printed("Rayami, First of the Fallen",color(u)).
printed("Rayami, First of the Fallen",color(b)).
printed("Rayami, First of the Fallen",color(g)).
printed("Rayami, First of the Fallen",ability(("Rayami, First of the Fallen",1))).
ability(("Rayami, First of the Fallen",1),static).
governs(("Rayami, First of the Fallen",1),unread(leaving),filter(except(battlefield(everyone),token),type(creature)),always).
printed("Rayami, First of the Fallen",ability(("Rayami, First of the Fallen",2))).
ability(("Rayami, First of the Fallen",2),static).
unmodelled(("Rayami, First of the Fallen",2),keyword("flying"),filter(self,anything)).
unmodelled(("Rayami, First of the Fallen",2),keywords,filter(self,anything)).

card("Rayblade Trooper").
legal("Rayblade Trooper").
printed_size("Rayblade Trooper",2,2).
mana_value("Rayblade Trooper",3).
cost_symbol("Rayblade Trooper",1,w).
identity("Rayblade Trooper",w).
printed("Rayblade Trooper",type(creature)).
printed("Rayblade Trooper",subtype(creature,"Human")).
printed("Rayblade Trooper",subtype(creature,"Soldier")).
printed("Rayblade Trooper",color(w)).
printed("Rayblade Trooper",keyword("warp")).
printed("Rayblade Trooper",ability(("Rayblade Trooper",1))).
ability(("Rayblade Trooper",1),triggered).
targeted(("Rayblade Trooper",1)).
triggers(("Rayblade Trooper",1),enters(filter(self,anything))).
target(("Rayblade Trooper",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rayblade Trooper",1),1,slot(1),put("+1/+1",1)).
printed("Rayblade Trooper",ability(("Rayblade Trooper",2))).
ability(("Rayblade Trooper",2),triggered).
triggers(("Rayblade Trooper",2),dies(filter(only(except(battlefield(you),token),counter("+1/+1")),type(creature)))).
instruction(("Rayblade Trooper",2),1,game,might(newcomers)).

card("Rayne, Academy Chancellor").
legal("Rayne, Academy Chancellor").
printed_size("Rayne, Academy Chancellor",1,1).
mana_value("Rayne, Academy Chancellor",3).
cost_symbol("Rayne, Academy Chancellor",1,u).
identity("Rayne, Academy Chancellor",u).
printed("Rayne, Academy Chancellor",supertype(legendary)).
printed("Rayne, Academy Chancellor",type(creature)).
printed("Rayne, Academy Chancellor",subtype(creature,"Human")).
printed("Rayne, Academy Chancellor",subtype(creature,"Wizard")).
printed("Rayne, Academy Chancellor",color(u)).
printed("Rayne, Academy Chancellor",ability(("Rayne, Academy Chancellor",1))).
ability(("Rayne, Academy Chancellor",1),triggered).
may_trigger(("Rayne, Academy Chancellor",1),targeted).
instruction(("Rayne, Academy Chancellor",1),1,game,might(cards)).

card("Razaketh, the Foulblooded").
legal("Razaketh, the Foulblooded").
printed_size("Razaketh, the Foulblooded",8,8).
mana_value("Razaketh, the Foulblooded",8).
cost_symbol("Razaketh, the Foulblooded",1,b).
cost_symbol("Razaketh, the Foulblooded",2,b).
cost_symbol("Razaketh, the Foulblooded",3,b).
identity("Razaketh, the Foulblooded",b).
printed("Razaketh, the Foulblooded",supertype(legendary)).
printed("Razaketh, the Foulblooded",type(creature)).
printed("Razaketh, the Foulblooded",subtype(creature,"Demon")).
printed("Razaketh, the Foulblooded",color(b)).
printed("Razaketh, the Foulblooded",keyword("flying")).
printed("Razaketh, the Foulblooded",keyword("trample")).
printed("Razaketh, the Foulblooded",ability(("Razaketh, the Foulblooded",1))).
ability(("Razaketh, the Foulblooded",1),activated).
cost(("Razaketh, the Foulblooded",1),pay("life",2)).
cost(("Razaketh, the Foulblooded",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Razaketh, the Foulblooded",1),1,game,might(cards)).

card("Razaketh's Rite").
legal("Razaketh's Rite").
mana_value("Razaketh's Rite",5).
cost_symbol("Razaketh's Rite",1,b).
cost_symbol("Razaketh's Rite",2,b).
identity("Razaketh's Rite",b).
printed("Razaketh's Rite",type(sorcery)).
printed("Razaketh's Rite",color(b)).
printed("Razaketh's Rite",keyword("cycling")).
printed("Razaketh's Rite",ability(("Razaketh's Rite",1))).
ability(("Razaketh's Rite",1),spell).
instruction(("Razaketh's Rite",1),1,game,might(cards)).
printed("Razaketh's Rite",ability(("Razaketh's Rite",2))).
ability(("Razaketh's Rite",2),activated).
cost(("Razaketh's Rite",2),give(discard,1,filter(self,anything))).
restriction(("Razaketh's Rite",2),elsewhere).

card("Raze").
legal("Raze").
mana_value("Raze",1).
cost_symbol("Raze",1,r).
identity("Raze",r).
printed("Raze",type(sorcery)).
printed("Raze",color(r)).
printed("Raze",ability(("Raze",1))).
ability(("Raze",1),spell).
targeted(("Raze",1)).
on_casting(("Raze",1)).
cost(("Raze",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Raze",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Raze",1),1,slot(1),move(destroy)).

card("Raze the Effigy").
legal("Raze the Effigy").
mana_value("Raze the Effigy",1).
cost_symbol("Raze the Effigy",1,r).
identity("Raze the Effigy",r).
printed("Raze the Effigy",type(instant)).
printed("Raze the Effigy",color(r)).
printed("Raze the Effigy",ability(("Raze the Effigy",1))).
ability(("Raze the Effigy",1),spell).
targeted(("Raze the Effigy",1)).
lasting(("Raze the Effigy",1)).
continuous(("Raze the Effigy",1),1,filter(target,anything),always).
change(("Raze the Effigy",1),1,boost(2,2)).
mode_target(("Raze the Effigy",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Raze the Effigy",1),2,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
target(("Raze the Effigy",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Raze the Effigy",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
target_limit(("Raze the Effigy",1),1,modal).
instruction(("Raze the Effigy",1),1,slot(1),might(presence)).
instruction(("Raze the Effigy",1),1,game,might(cards)).
instruction(("Raze the Effigy",1),1,slot(1),might(brief(size))).

card("Raze to the Ground").
legal("Raze to the Ground").
mana_value("Raze to the Ground",3).
cost_symbol("Raze to the Ground",1,r).
identity("Raze to the Ground",r).
printed("Raze to the Ground",type(sorcery)).
printed("Raze to the Ground",color(r)).
printed("Raze to the Ground",ability(("Raze to the Ground",1))).
ability(("Raze to the Ground",1),spell).
targeted(("Raze to the Ground",1)).
governs(("Raze to the Ground",1),unread(countering),filter(self,anything),always).
target(("Raze to the Ground",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Raze to the Ground",1),1,slot(1),move(destroy)).
instruction(("Raze to the Ground",1),2,game,might(cards)).

card("Razia, Boros Archangel").
legal("Razia, Boros Archangel").
printed_size("Razia, Boros Archangel",6,3).
mana_value("Razia, Boros Archangel",8).
cost_symbol("Razia, Boros Archangel",1,r).
cost_symbol("Razia, Boros Archangel",2,r).
cost_symbol("Razia, Boros Archangel",3,w).
cost_symbol("Razia, Boros Archangel",4,w).
identity("Razia, Boros Archangel",w).
identity("Razia, Boros Archangel",r).
printed("Razia, Boros Archangel",supertype(legendary)).
printed("Razia, Boros Archangel",type(creature)).
printed("Razia, Boros Archangel",subtype(creature,"Angel")).
printed("Razia, Boros Archangel",color(w)).
printed("Razia, Boros Archangel",color(r)).
printed("Razia, Boros Archangel",keyword("flying")).
printed("Razia, Boros Archangel",keyword("vigilance")).
printed("Razia, Boros Archangel",keyword("haste")).
printed("Razia, Boros Archangel",ability(("Razia, Boros Archangel",1))).
ability(("Razia, Boros Archangel",1),activated).
tap_cost(("Razia, Boros Archangel",1)).
targeted(("Razia, Boros Archangel",1)).
target(("Razia, Boros Archangel",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Razia, Boros Archangel",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Razia, Boros Archangel",1),2,distinct).
instruction(("Razia, Boros Archangel",1),1,future,might(shield)).
instruction(("Razia, Boros Archangel",1),1,slot(2),might(redirecting)).

card("Razia's Purification").
legal("Razia's Purification").
mana_value("Razia's Purification",6).
cost_symbol("Razia's Purification",1,r).
cost_symbol("Razia's Purification",2,w).
identity("Razia's Purification",w).
identity("Razia's Purification",r).
printed("Razia's Purification",type(sorcery)).
printed("Razia's Purification",color(w)).
printed("Razia's Purification",color(r)).
printed("Razia's Purification",ability(("Razia's Purification",1))).
ability(("Razia's Purification",1),spell).
instruction(("Razia's Purification",1),1,all,might(presence)).
instruction(("Razia's Purification",1),1,game,might(cards)).

card("Razing Snidd").
legal("Razing Snidd").
printed_size("Razing Snidd",3,3).
mana_value("Razing Snidd",6).
cost_symbol("Razing Snidd",1,b).
cost_symbol("Razing Snidd",2,r).
identity("Razing Snidd",b).
identity("Razing Snidd",r).
printed("Razing Snidd",type(creature)).
printed("Razing Snidd",subtype(creature,"Beast")).
printed("Razing Snidd",color(b)).
printed("Razing Snidd",color(r)).
printed("Razing Snidd",ability(("Razing Snidd",1))).
ability(("Razing Snidd",1),triggered).
triggers(("Razing Snidd",1),enters(filter(self,anything))).
instruction(("Razing Snidd",1),1,all,might(presence)).
instruction(("Razing Snidd",1),1,game,might(cards)).
printed("Razing Snidd",ability(("Razing Snidd",2))).
ability(("Razing Snidd",2),triggered).
triggers(("Razing Snidd",2),enters(filter(self,anything))).
instruction(("Razing Snidd",2),1,each(filter(battlefield(everyone),type(land))),might(presence)).
instruction(("Razing Snidd",2),1,game,might(cards)).

card("Razor Barrier").
legal("Razor Barrier").
mana_value("Razor Barrier",2).
cost_symbol("Razor Barrier",1,w).
identity("Razor Barrier",w).
printed("Razor Barrier",type(instant)).
printed("Razor Barrier",color(w)).
printed("Razor Barrier",ability(("Razor Barrier",1))).
ability(("Razor Barrier",1),spell).
targeted(("Razor Barrier",1)).
lasting(("Razor Barrier",1)).
continuous(("Razor Barrier",1),1,filter(target,anything),always).
change(("Razor Barrier",1),1,add(keyword("protection from artifacts or"))).
change(("Razor Barrier",1),1,add(keyword("protection from the color of your choice"))).
target(("Razor Barrier",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Razor Barrier",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from artifacts or"),protection,filter(self,either(type(artifact),anything))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Razor Boomerang").
legal("Razor Boomerang").
mana_value("Razor Boomerang",3).
printed("Razor Boomerang",type(artifact)).
printed("Razor Boomerang",subtype(artifact,"Equipment")).
printed("Razor Boomerang",keyword("equip")).
printed("Razor Boomerang",ability(("Razor Boomerang",1))).
ability(("Razor Boomerang",1),static).
ability(("Razor Boomerang",3),activated).
tap_cost(("Razor Boomerang",3)).
targeted(("Razor Boomerang",3)).
cost(("Razor Boomerang",3),unknown).
target(("Razor Boomerang",3),1,1,1,any).
instruction(("Razor Boomerang",3),1,slot(1),might(damage)).
instruction(("Razor Boomerang",3),1,game,might(life)).
instruction(("Razor Boomerang",3),1,all,might(presence)).
instruction(("Razor Boomerang",3),1,game,might(cards)).
continuous(("Razor Boomerang",1),1,filter(attached,anything),always).
change(("Razor Boomerang",1),1,add(ability(("Razor Boomerang",3)))).
printed("Razor Boomerang",ability(("Razor Boomerang",2))).
ability(("Razor Boomerang",2),activated).
targeted(("Razor Boomerang",2)).
target(("Razor Boomerang",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Razor Boomerang",2),1,slot(1),attach).

card("Razor Demon").
printed_size("Razor Demon",7,7).
mana_value("Razor Demon",3).
cost_symbol("Razor Demon",1,b).
cost_symbol("Razor Demon",2,b).
identity("Razor Demon",b).
printed("Razor Demon",type(creature)).
printed("Razor Demon",subtype(creature,"Demon")).
printed("Razor Demon",color(b)).
printed("Razor Demon",keyword("flying")).
printed("Razor Demon",keyword("ward")).
printed("Razor Demon",ability(("Razor Demon",1))).
ability(("Razor Demon",1),triggered).
targeted(("Razor Demon",1)).
triggers(("Razor Demon",1),cast_itself).
target(("Razor Demon",1),1,1,1,roughly(card(unknown))).
instruction(("Razor Demon",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Razor Golem").
legal("Razor Golem").
printed_size("Razor Golem",3,4).
mana_value("Razor Golem",6).
printed("Razor Golem",type(artifact)).
printed("Razor Golem",type(creature)).
printed("Razor Golem",subtype(creature,"Golem")).
printed("Razor Golem",keyword("affinity")).
printed("Razor Golem",keyword("vigilance")).

card("Razor Hippogriff").
legal("Razor Hippogriff").
printed_size("Razor Hippogriff",3,3).
mana_value("Razor Hippogriff",5).
cost_symbol("Razor Hippogriff",1,w).
cost_symbol("Razor Hippogriff",2,w).
identity("Razor Hippogriff",w).
printed("Razor Hippogriff",type(creature)).
printed("Razor Hippogriff",subtype(creature,"Hippogriff")).
printed("Razor Hippogriff",color(w)).
printed("Razor Hippogriff",keyword("flying")).
printed("Razor Hippogriff",ability(("Razor Hippogriff",1))).
ability(("Razor Hippogriff",1),triggered).
targeted(("Razor Hippogriff",1)).
triggers(("Razor Hippogriff",1),enters(filter(self,anything))).
target(("Razor Hippogriff",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Razor Hippogriff",1),1,slot(1),might(presence)).
instruction(("Razor Hippogriff",1),1,game,might(cards)).
instruction(("Razor Hippogriff",1),1,game,might(life)).

card("Razor Pendulum").
legal("Razor Pendulum").
mana_value("Razor Pendulum",4).
printed("Razor Pendulum",type(artifact)).
printed("Razor Pendulum",ability(("Razor Pendulum",1))).
ability(("Razor Pendulum",1),triggered).
may_trigger(("Razor Pendulum",1),turn_ends(everyone)).
triggers_if(("Razor Pendulum",1),unknown).
instruction(("Razor Pendulum",1),1,self,might(damage)).
instruction(("Razor Pendulum",1),1,game,might(life)).

card("Razor Rings").
mana_value("Razor Rings",2).
cost_symbol("Razor Rings",1,w).
identity("Razor Rings",w).
printed("Razor Rings",type(instant)).
printed("Razor Rings",color(w)).
printed("Razor Rings",ability(("Razor Rings",1))).
ability(("Razor Rings",1),spell).
targeted(("Razor Rings",1)).
target(("Razor Rings",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Razor Rings",1),1,slot(1),damage(4)).
instruction(("Razor Rings",1),2,game,might(life)).

card("Razor Swine").
legal("Razor Swine").
printed_size("Razor Swine",2,1).
mana_value("Razor Swine",3).
cost_symbol("Razor Swine",1,r).
identity("Razor Swine",r).
printed("Razor Swine",type(creature)).
printed("Razor Swine",subtype(creature,"Phyrexian")).
printed("Razor Swine",subtype(creature,"Boar")).
printed("Razor Swine",color(r)).
printed("Razor Swine",keyword("first strike")).
printed("Razor Swine",keyword("infect")).

card("Razorclaw Bear").
legal("Razorclaw Bear").
printed_size("Razorclaw Bear",3,3).
mana_value("Razorclaw Bear",4).
cost_symbol("Razorclaw Bear",1,g).
cost_symbol("Razorclaw Bear",2,g).
identity("Razorclaw Bear",g).
printed("Razorclaw Bear",type(creature)).
printed("Razorclaw Bear",subtype(creature,"Bear")).
printed("Razorclaw Bear",color(g)).
printed("Razorclaw Bear",ability(("Razorclaw Bear",1))).
ability(("Razorclaw Bear",1),triggered).
lasting(("Razorclaw Bear",1)).
on_source(("Razorclaw Bear",1)).
continuous(("Razorclaw Bear",1),1,filter(target,anything),always).
change(("Razorclaw Bear",1),1,boost(2,2)).

card("Razorfield Rhino").
legal("Razorfield Rhino").
printed_size("Razorfield Rhino",4,4).
mana_value("Razorfield Rhino",6).
printed("Razorfield Rhino",type(artifact)).
printed("Razorfield Rhino",type(creature)).
printed("Razorfield Rhino",subtype(creature,"Rhino")).
printed("Razorfield Rhino",ability(("Razorfield Rhino",1))).
ability(("Razorfield Rhino",1),static).
continuous(("Razorfield Rhino",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Razorfield Rhino",1),1,boost(2,2)).

card("Razorfield Ripper").
legal("Razorfield Ripper").
printed_size("Razorfield Ripper",3,3).
mana_value("Razorfield Ripper",3).
cost_symbol("Razorfield Ripper",1,w).
identity("Razorfield Ripper",w).
printed("Razorfield Ripper",type(artifact)).
printed("Razorfield Ripper",type(creature)).
printed("Razorfield Ripper",subtype(artifact,"Equipment")).
printed("Razorfield Ripper",subtype(creature,"Rhino")).
printed("Razorfield Ripper",color(w)).
printed("Razorfield Ripper",keyword("reconfigure")).
printed("Razorfield Ripper",ability(("Razorfield Ripper",1))).
ability(("Razorfield Ripper",1),triggered).
lasting(("Razorfield Ripper",1)).
unmodelled(("Razorfield Ripper",1),size,filter(target,anything)).
printed("Razorfield Ripper",ability(("Razorfield Ripper",2))).
ability(("Razorfield Ripper",2),activated).
targeted(("Razorfield Ripper",2)).
cost(("Razorfield Ripper",2),unknown).
target(("Razorfield Ripper",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Razorfield Ripper",2),1,not_source).
instruction(("Razorfield Ripper",2),1,slot(1),attach).
printed("Razorfield Ripper",ability(("Razorfield Ripper",3))).
ability(("Razorfield Ripper",3),activated).
cost(("Razorfield Ripper",3),unknown).
restriction(("Razorfield Ripper",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Razorfield Ripper",3),1,all,might(traits)).
instruction(("Razorfield Ripper",3),1,all,might(size)).
instruction(("Razorfield Ripper",3),1,all,might(presence)).
printed("Razorfield Ripper",ability(("Razorfield Ripper",4))).
ability(("Razorfield Ripper",4),static).
continuous(("Razorfield Ripper",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Razorfield Ripper",4),1,remove(type(creature))).

card("Razorfield Thresher").
legal("Razorfield Thresher").
printed_size("Razorfield Thresher",6,4).
mana_value("Razorfield Thresher",7).
printed("Razorfield Thresher",type(artifact)).
printed("Razorfield Thresher",type(creature)).
printed("Razorfield Thresher",subtype(creature,"Construct")).

card("Razorfin Abolisher").
legal("Razorfin Abolisher").
printed_size("Razorfin Abolisher",2,2).
mana_value("Razorfin Abolisher",3).
cost_symbol("Razorfin Abolisher",1,u).
identity("Razorfin Abolisher",u).
printed("Razorfin Abolisher",type(creature)).
printed("Razorfin Abolisher",subtype(creature,"Merfolk")).
printed("Razorfin Abolisher",subtype(creature,"Wizard")).
printed("Razorfin Abolisher",color(u)).
printed("Razorfin Abolisher",ability(("Razorfin Abolisher",1))).
ability(("Razorfin Abolisher",1),activated).
tap_cost(("Razorfin Abolisher",1)).
targeted(("Razorfin Abolisher",1)).
target(("Razorfin Abolisher",1),1,1,1,permanent(filter(only(battlefield(everyone),counter(any)),type(creature)))).
instruction(("Razorfin Abolisher",1),1,slot(1),move(bounce)).

card("Razorfin Hunter").
legal("Razorfin Hunter").
printed_size("Razorfin Hunter",1,1).
mana_value("Razorfin Hunter",2).
cost_symbol("Razorfin Hunter",1,u).
cost_symbol("Razorfin Hunter",2,r).
identity("Razorfin Hunter",u).
identity("Razorfin Hunter",r).
printed("Razorfin Hunter",type(creature)).
printed("Razorfin Hunter",subtype(creature,"Merfolk")).
printed("Razorfin Hunter",subtype(creature,"Goblin")).
printed("Razorfin Hunter",color(u)).
printed("Razorfin Hunter",color(r)).
printed("Razorfin Hunter",ability(("Razorfin Hunter",1))).
ability(("Razorfin Hunter",1),activated).
tap_cost(("Razorfin Hunter",1)).
targeted(("Razorfin Hunter",1)).
target(("Razorfin Hunter",1),1,1,1,any).
instruction(("Razorfin Hunter",1),1,slot(1),damage(1)).

card("Razorfoot Griffin").
legal("Razorfoot Griffin").
printed_size("Razorfoot Griffin",2,2).
mana_value("Razorfoot Griffin",4).
cost_symbol("Razorfoot Griffin",1,w).
identity("Razorfoot Griffin",w).
printed("Razorfoot Griffin",type(creature)).
printed("Razorfoot Griffin",subtype(creature,"Griffin")).
printed("Razorfoot Griffin",color(w)).
printed("Razorfoot Griffin",keyword("flying")).
printed("Razorfoot Griffin",keyword("first strike")).

card("Razorgrass Ambush").
legal("Razorgrass Ambush").
mana_value("Razorgrass Ambush",2).
cost_symbol("Razorgrass Ambush",1,w).
identity("Razorgrass Ambush",w).
printed("Razorgrass Ambush",type(instant)).
printed("Razorgrass Ambush",color(w)).
printed("Razorgrass Ambush",ability(("Razorgrass Ambush",1))).
ability(("Razorgrass Ambush",1),spell).
targeted(("Razorgrass Ambush",1)).
target(("Razorgrass Ambush",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Razorgrass Ambush",1),1,slot(1),damage(3)).
face_of("Razorgrass Ambush","Razorgrass Ambush // Razorgrass Field",1).

card("Razorgrass Field").
legal("Razorgrass Field").
identity("Razorgrass Field",w).
printed("Razorgrass Field",type(land)).
printed("Razorgrass Field",ability(("Razorgrass Field",1))).
ability(("Razorgrass Field",1),static).
on_entering(("Razorgrass Field",1)).
instruction(("Razorgrass Field",1),1,game,might(life)).
instruction(("Razorgrass Field",1),2,self,tap).
guard(("Razorgrass Field",1),2,only_if(unknown)).
printed("Razorgrass Field",ability(("Razorgrass Field",2))).
ability(("Razorgrass Field",2),activated).
tap_cost(("Razorgrass Field",2)).
adds(("Razorgrass Field",2),mana(w,1)).
instruction(("Razorgrass Field",2),1,game,might(mana)).
face_of("Razorgrass Field","Razorgrass Ambush // Razorgrass Field",2).

card("Razorgrass Invoker").
legal("Razorgrass Invoker").
printed_size("Razorgrass Invoker",4,3).
mana_value("Razorgrass Invoker",4).
cost_symbol("Razorgrass Invoker",1,g).
identity("Razorgrass Invoker",g).
printed("Razorgrass Invoker",type(creature)).
printed("Razorgrass Invoker",subtype(creature,"Elf")).
printed("Razorgrass Invoker",subtype(creature,"Scout")).
printed("Razorgrass Invoker",color(g)).
printed("Razorgrass Invoker",keyword("vigilance")).
printed("Razorgrass Invoker",ability(("Razorgrass Invoker",1))).
ability(("Razorgrass Invoker",1),activated).
targeted(("Razorgrass Invoker",1)).
lasting(("Razorgrass Invoker",1)).
unmodelled(("Razorgrass Invoker",1),size,filter(battlefield(everyone),anything)).
target(("Razorgrass Invoker",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Razorgrass Invoker",1),1,not_source).
instruction(("Razorgrass Invoker",1),1,self,boost(3,3)).
instruction(("Razorgrass Invoker",1),1,slot(1),boost(3,3)).

card("Razorgrass Screen").
legal("Razorgrass Screen").
printed_size("Razorgrass Screen",2,1).
mana_value("Razorgrass Screen",1).
printed("Razorgrass Screen",type(artifact)).
printed("Razorgrass Screen",type(creature)).
printed("Razorgrass Screen",subtype(creature,"Wall")).
printed("Razorgrass Screen",keyword("defender")).
printed("Razorgrass Screen",ability(("Razorgrass Screen",1))).
ability(("Razorgrass Screen",1),static).

card("Razorjaw Oni").
legal("Razorjaw Oni").
printed_size("Razorjaw Oni",4,5).
mana_value("Razorjaw Oni",4).
cost_symbol("Razorjaw Oni",1,b).
identity("Razorjaw Oni",b).
printed("Razorjaw Oni",type(creature)).
printed("Razorjaw Oni",subtype(creature,"Demon")).
printed("Razorjaw Oni",subtype(creature,"Spirit")).
printed("Razorjaw Oni",color(b)).
printed("Razorjaw Oni",ability(("Razorjaw Oni",1))).
ability(("Razorjaw Oni",1),static).

card("Razorkin Hordecaller").
legal("Razorkin Hordecaller").
printed_size("Razorkin Hordecaller",4,4).
mana_value("Razorkin Hordecaller",5).
cost_symbol("Razorkin Hordecaller",1,r).
identity("Razorkin Hordecaller",r).
printed("Razorkin Hordecaller",type(creature)).
printed("Razorkin Hordecaller",subtype(creature,"Human")).
printed("Razorkin Hordecaller",subtype(creature,"Clown")).
printed("Razorkin Hordecaller",subtype(creature,"Berserker")).
printed("Razorkin Hordecaller",color(r)).
printed("Razorkin Hordecaller",keyword("haste")).
printed("Razorkin Hordecaller",ability(("Razorkin Hordecaller",1))).
ability(("Razorkin Hordecaller",1),triggered).

card("Razorkin Needlehead").
legal("Razorkin Needlehead").
printed_size("Razorkin Needlehead",2,2).
mana_value("Razorkin Needlehead",2).
cost_symbol("Razorkin Needlehead",1,r).
cost_symbol("Razorkin Needlehead",2,r).
identity("Razorkin Needlehead",r).
printed("Razorkin Needlehead",type(creature)).
printed("Razorkin Needlehead",subtype(creature,"Human")).
printed("Razorkin Needlehead",subtype(creature,"Assassin")).
printed("Razorkin Needlehead",color(r)).
printed("Razorkin Needlehead",ability(("Razorkin Needlehead",1))).
ability(("Razorkin Needlehead",1),static).
continuous(("Razorkin Needlehead",1),1,filter(self,anything),your_turn).
change(("Razorkin Needlehead",1),1,add(keyword("first strike"))).
printed("Razorkin Needlehead",ability(("Razorkin Needlehead",2))).
ability(("Razorkin Needlehead",2),triggered).
may_trigger(("Razorkin Needlehead",2),drawing).
may_trigger(("Razorkin Needlehead",2),turn_begins(opponents)).
instruction(("Razorkin Needlehead",2),1,all,might(damage)).
instruction(("Razorkin Needlehead",2),1,game,might(life)).

card("Razorlash Transmogrant").
legal("Razorlash Transmogrant").
printed_size("Razorlash Transmogrant",3,1).
mana_value("Razorlash Transmogrant",2).
identity("Razorlash Transmogrant",b).
printed("Razorlash Transmogrant",type(artifact)).
printed("Razorlash Transmogrant",type(creature)).
printed("Razorlash Transmogrant",subtype(creature,"Zombie")).
printed("Razorlash Transmogrant",ability(("Razorlash Transmogrant",1))).
ability(("Razorlash Transmogrant",1),static).
printed("Razorlash Transmogrant",ability(("Razorlash Transmogrant",2))).
ability(("Razorlash Transmogrant",2),activated).
restriction(("Razorlash Transmogrant",2),elsewhere).

card("Razormane Masticore").
legal("Razormane Masticore").
printed_size("Razormane Masticore",5,5).
mana_value("Razormane Masticore",5).
printed("Razormane Masticore",type(artifact)).
printed("Razormane Masticore",type(creature)).
printed("Razormane Masticore",subtype(creature,"Masticore")).
printed("Razormane Masticore",keyword("first strike")).
printed("Razormane Masticore",ability(("Razormane Masticore",1))).
ability(("Razormane Masticore",1),triggered).
may_trigger(("Razormane Masticore",1),turn_begins(you)).
instruction(("Razormane Masticore",1),1,self,might(presence)).
instruction(("Razormane Masticore",1),1,game,might(cards)).
printed("Razormane Masticore",ability(("Razormane Masticore",2))).
ability(("Razormane Masticore",2),triggered).
targeted(("Razormane Masticore",2)).
may_trigger(("Razormane Masticore",2),turn_begins(you)).
target(("Razormane Masticore",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Razormane Masticore",2),1,slot(1),might(damage)).
instruction(("Razormane Masticore",2),1,self,might(damage)).
instruction(("Razormane Masticore",2),1,game,might(life)).

card("Razortide Bridge").
legal("Razortide Bridge").
identity("Razortide Bridge",w).
identity("Razortide Bridge",u).
printed("Razortide Bridge",type(artifact)).
printed("Razortide Bridge",type(land)).
printed("Razortide Bridge",keyword("indestructible")).
printed("Razortide Bridge",ability(("Razortide Bridge",1))).
ability(("Razortide Bridge",1),static).
on_entering(("Razortide Bridge",1)).
instruction(("Razortide Bridge",1),1,self,tap).
printed("Razortide Bridge",ability(("Razortide Bridge",2))).
ability(("Razortide Bridge",2),activated).
tap_cost(("Razortide Bridge",2)).
adds(("Razortide Bridge",2),mana(or(w,u),1)).
instruction(("Razortide Bridge",2),1,game,might(mana)).

card("Razortip Whip").
legal("Razortip Whip").
mana_value("Razortip Whip",2).
printed("Razortip Whip",type(artifact)).
printed("Razortip Whip",ability(("Razortip Whip",1))).
ability(("Razortip Whip",1),activated).
tap_cost(("Razortip Whip",1)).
targeted(("Razortip Whip",1)).
target(("Razortip Whip",1),1,1,1,player(opponents)).
target(("Razortip Whip",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Razortip Whip",1),1,slot(1),damage(1)).

card("Razortooth Rats").
legal("Razortooth Rats").
printed_size("Razortooth Rats",2,1).
mana_value("Razortooth Rats",3).
cost_symbol("Razortooth Rats",1,b).
identity("Razortooth Rats",b).
printed("Razortooth Rats",type(creature)).
printed("Razortooth Rats",subtype(creature,"Rat")).
printed("Razortooth Rats",color(b)).
printed("Razortooth Rats",keyword("fear")).

card("Razortrap Gorge").
legal("Razortrap Gorge").
identity("Razortrap Gorge",b).
identity("Razortrap Gorge",r).
printed("Razortrap Gorge",type(land)).
printed("Razortrap Gorge",ability(("Razortrap Gorge",1))).
ability(("Razortrap Gorge",1),static).
on_entering(("Razortrap Gorge",1)).
instruction(("Razortrap Gorge",1),1,self,tap).
guard(("Razortrap Gorge",1),1,only_if(unknown)).
printed("Razortrap Gorge",ability(("Razortrap Gorge",2))).
ability(("Razortrap Gorge",2),activated).
tap_cost(("Razortrap Gorge",2)).
adds(("Razortrap Gorge",2),mana(or(b,r),1)).
instruction(("Razortrap Gorge",2),1,game,might(mana)).

card("Razorverge Thicket").
legal("Razorverge Thicket").
identity("Razorverge Thicket",w).
identity("Razorverge Thicket",g).
printed("Razorverge Thicket",type(land)).
printed("Razorverge Thicket",ability(("Razorverge Thicket",1))).
ability(("Razorverge Thicket",1),static).
on_entering(("Razorverge Thicket",1)).
instruction(("Razorverge Thicket",1),1,self,tap).
guard(("Razorverge Thicket",1),1,only_if(non(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),3))))).
printed("Razorverge Thicket",ability(("Razorverge Thicket",2))).
ability(("Razorverge Thicket",2),activated).
tap_cost(("Razorverge Thicket",2)).
adds(("Razorverge Thicket",2),mana(or(g,w),1)).
instruction(("Razorverge Thicket",2),1,game,might(mana)).

card("Razzle-Dazzler").
legal("Razzle-Dazzler").
printed_size("Razzle-Dazzler",1,2).
mana_value("Razzle-Dazzler",2).
cost_symbol("Razzle-Dazzler",1,u).
identity("Razzle-Dazzler",u).
printed("Razzle-Dazzler",type(creature)).
printed("Razzle-Dazzler",subtype(creature,"Human")).
printed("Razzle-Dazzler",subtype(creature,"Wizard")).
printed("Razzle-Dazzler",color(u)).
printed("Razzle-Dazzler",ability(("Razzle-Dazzler",1))).
ability(("Razzle-Dazzler",1),triggered).
may_trigger(("Razzle-Dazzler",1),cast(you,filter(self,anything))).
instruction(("Razzle-Dazzler",1),1,self,put("+1/+1",1)).

