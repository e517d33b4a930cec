% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("No-Dachi").
legal("No-Dachi").
mana_value("No-Dachi",2).
printed("No-Dachi",type(artifact)).
printed("No-Dachi",subtype(artifact,"Equipment")).
printed("No-Dachi",keyword("equip")).
printed("No-Dachi",ability(("No-Dachi",1))).
ability(("No-Dachi",1),static).
continuous(("No-Dachi",1),1,filter(attached,anything),always).
change(("No-Dachi",1),1,boost(2,0)).
change(("No-Dachi",1),1,add(keyword("first strike"))).
printed("No-Dachi",ability(("No-Dachi",2))).
ability(("No-Dachi",2),activated).
targeted(("No-Dachi",2)).
target(("No-Dachi",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("No-Dachi",2),1,slot(1),attach).

card("No Escape").
legal("No Escape").
mana_value("No Escape",3).
cost_symbol("No Escape",1,u).
identity("No Escape",u).
printed("No Escape",type(instant)).
printed("No Escape",color(u)).
printed("No Escape",ability(("No Escape",1))).
ability(("No Escape",1),spell).
targeted(("No Escape",1)).
target(("No Escape",1),1,1,1,spell(everyone,filter(self,either(type(creature),type(planeswalker))))).
instruction(("No Escape",1),1,slot(1),might(stack)).
instruction(("No Escape",1),1,game,might(cards)).

card("No Mercy").
legal("No Mercy").
mana_value("No Mercy",4).
cost_symbol("No Mercy",1,b).
cost_symbol("No Mercy",2,b).
identity("No Mercy",b).
printed("No Mercy",type(enchantment)).
printed("No Mercy",color(b)).
printed("No Mercy",ability(("No Mercy",1))).
ability(("No Mercy",1),triggered).
may_trigger(("No Mercy",1),damage).
instruction(("No Mercy",1),1,all,might(presence)).
instruction(("No Mercy",1),1,game,might(cards)).

card("No More").
legal("No More").
mana_value("No More",3).
cost_symbol("No More",1,w).
identity("No More",w).
identity("No More",r).
printed("No More",type(instant)).
printed("No More",color(w)).
printed("No More",keyword("fuse")).
printed("No More",ability(("No More",1))).
ability(("No More",1),spell).
targeted(("No More",1)).
target(("No More",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
instruction(("No More",1),1,slot(1),might(presence)).
instruction(("No More",1),1,game,might(cards)).
face_of("No More","Gallifrey Falls // No More",2).

card("No More Lies").
legal("No More Lies").
mana_value("No More Lies",2).
cost_symbol("No More Lies",1,w).
cost_symbol("No More Lies",2,u).
identity("No More Lies",w).
identity("No More Lies",u).
printed("No More Lies",type(instant)).
printed("No More Lies",color(w)).
printed("No More Lies",color(u)).
printed("No More Lies",ability(("No More Lies",1))).
ability(("No More Lies",1),spell).
targeted(("No More Lies",1)).
target(("No More Lies",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("No More Lies",1),1,slot(1),might(stack)).
instruction(("No More Lies",1),1,game,might(cards)).

card("No One Left Behind").
legal("No One Left Behind").
mana_value("No One Left Behind",5).
cost_symbol("No One Left Behind",1,b).
identity("No One Left Behind",b).
printed("No One Left Behind",type(sorcery)).
printed("No One Left Behind",color(b)).
printed("No One Left Behind",ability(("No One Left Behind",1))).
ability(("No One Left Behind",1),spell).
targeted(("No One Left Behind",1)).
target(("No One Left Behind",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("No One Left Behind",1),1,future,might(anything)).

card("No One Will Hear Your Cries").
printed("No One Will Hear Your Cries",type(scheme)).
printed("No One Will Hear Your Cries",ability(("No One Will Hear Your Cries",1))).
ability(("No One Will Hear Your Cries",1),triggered).

card("No Quarter").
legal("No Quarter").
mana_value("No Quarter",4).
cost_symbol("No Quarter",1,r).
identity("No Quarter",r).
printed("No Quarter",type(enchantment)).
printed("No Quarter",color(r)).
printed("No Quarter",ability(("No Quarter",1))).
ability(("No Quarter",1),triggered).
printed("No Quarter",ability(("No Quarter",2))).
ability(("No Quarter",2),triggered).

card("No-Regrets Egret").
printed_size("No-Regrets Egret",2,2).
mana_value("No-Regrets Egret",2).
cost_symbol("No-Regrets Egret",1,u).
identity("No-Regrets Egret",u).
printed("No-Regrets Egret",type(creature)).
printed("No-Regrets Egret",subtype(creature,"Bird")).
printed("No-Regrets Egret",subtype(creature,"Scout")).
printed("No-Regrets Egret",color(u)).
printed("No-Regrets Egret",keyword("flying")).
printed("No-Regrets Egret",ability(("No-Regrets Egret",1))).
ability(("No-Regrets Egret",1),static).

card("No Rest for the Wicked").
legal("No Rest for the Wicked").
mana_value("No Rest for the Wicked",2).
cost_symbol("No Rest for the Wicked",1,b).
identity("No Rest for the Wicked",b).
printed("No Rest for the Wicked",type(enchantment)).
printed("No Rest for the Wicked",color(b)).
printed("No Rest for the Wicked",ability(("No Rest for the Wicked",1))).
ability(("No Rest for the Wicked",1),activated).
cost(("No Rest for the Wicked",1),give(sacrifice,1,filter(self,anything))).
instruction(("No Rest for the Wicked",1),1,all,might(presence)).
instruction(("No Rest for the Wicked",1),1,game,might(cards)).

card("No Secret Is Hidden from Me").
printed("No Secret Is Hidden from Me",type(scheme)).
printed("No Secret Is Hidden from Me",ability(("No Secret Is Hidden from Me",1))).
ability(("No Secret Is Hidden from Me",1),triggered).

card("No Way Out").
legal("No Way Out").
mana_value("No Way Out",3).
cost_symbol("No Way Out",1,b).
identity("No Way Out",b).
printed("No Way Out",type(sorcery)).
printed("No Way Out",color(b)).
printed("No Way Out",ability(("No Way Out",1))).
ability(("No Way Out",1),spell).
targeted(("No Way Out",1)).
target(("No Way Out",1),1,1,1,player(opponents)).
instruction(("No Way Out",1),1,game,might(cards)).
instruction(("No Way Out",1),1,game,might(newcomers)).

card("No Way Out (Playtest)").
printed("No Way Out (Playtest)",type(plane)).
printed("No Way Out (Playtest)",subtype(plane,"Duskmourn")).
printed("No Way Out (Playtest)",ability(("No Way Out (Playtest)",1))).
ability(("No Way Out (Playtest)",1),static).
governs(("No Way Out (Playtest)",1),unread(entering_counters),all,always).
printed("No Way Out (Playtest)",ability(("No Way Out (Playtest)",2))).
ability(("No Way Out (Playtest)",2),static).
printed("No Way Out (Playtest)",ability(("No Way Out (Playtest)",3))).
ability(("No Way Out (Playtest)",3),triggered).
may_trigger(("No Way Out (Playtest)",3),leaves(filter(battlefield(everyone),anything))).
may_trigger(("No Way Out (Playtest)",3),effect).
instruction(("No Way Out (Playtest)",3),1,game,might(newcomers)).
instruction(("No Way Out (Playtest)",3),1,game,might(cards)).
printed("No Way Out (Playtest)",ability(("No Way Out (Playtest)",4))).
ability(("No Way Out (Playtest)",4),triggered).
may_trigger(("No Way Out (Playtest)",4),counters).

card("No Witnesses").
legal("No Witnesses").
mana_value("No Witnesses",4).
cost_symbol("No Witnesses",1,w).
cost_symbol("No Witnesses",2,w).
identity("No Witnesses",w).
printed("No Witnesses",type(sorcery)).
printed("No Witnesses",color(w)).
printed("No Witnesses",ability(("No Witnesses",1))).
ability(("No Witnesses",1),spell).
instruction(("No Witnesses",1),1,game,might(newcomers)).
instruction(("No Witnesses",1),2,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Nobilis of War").
legal("Nobilis of War").
printed_size("Nobilis of War",3,4).
mana_value("Nobilis of War",5).
cost_symbol("Nobilis of War",1,r).
cost_symbol("Nobilis of War",1,w).
cost_symbol("Nobilis of War",2,r).
cost_symbol("Nobilis of War",2,w).
cost_symbol("Nobilis of War",3,r).
cost_symbol("Nobilis of War",3,w).
cost_symbol("Nobilis of War",4,r).
cost_symbol("Nobilis of War",4,w).
cost_symbol("Nobilis of War",5,r).
cost_symbol("Nobilis of War",5,w).
identity("Nobilis of War",w).
identity("Nobilis of War",r).
printed("Nobilis of War",type(creature)).
printed("Nobilis of War",subtype(creature,"Spirit")).
printed("Nobilis of War",subtype(creature,"Avatar")).
printed("Nobilis of War",color(w)).
printed("Nobilis of War",color(r)).
printed("Nobilis of War",keyword("flying")).
printed("Nobilis of War",ability(("Nobilis of War",1))).
ability(("Nobilis of War",1),static).
continuous(("Nobilis of War",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Nobilis of War",1),1,boost(2,0)).

card("Noble Banneret").
legal("Noble Banneret").
printed_size("Noble Banneret",3,3).
mana_value("Noble Banneret",4).
cost_symbol("Noble Banneret",1,w).
cost_symbol("Noble Banneret",2,w).
identity("Noble Banneret",w).
printed("Noble Banneret",type(creature)).
printed("Noble Banneret",subtype(creature,"Human")).
printed("Noble Banneret",subtype(creature,"Knight")).
printed("Noble Banneret",color(w)).
printed("Noble Banneret",ability(("Noble Banneret",1))).
ability(("Noble Banneret",1),static).
printed("Noble Banneret",ability(("Noble Banneret",2))).
ability(("Noble Banneret",2),static).
printed("Noble Banneret",ability(("Noble Banneret",3))).
ability(("Noble Banneret",3),static).
unmodelled(("Noble Banneret",3),size,filter(battlefield(everyone),anything)).
unmodelled(("Noble Banneret",3),keyword("lifelink"),filter(battlefield(everyone),anything)).

card("Noble Benefactor").
legal("Noble Benefactor").
printed_size("Noble Benefactor",2,2).
mana_value("Noble Benefactor",3).
cost_symbol("Noble Benefactor",1,u).
identity("Noble Benefactor",u).
printed("Noble Benefactor",type(creature)).
printed("Noble Benefactor",subtype(creature,"Human")).
printed("Noble Benefactor",subtype(creature,"Cleric")).
printed("Noble Benefactor",color(u)).
printed("Noble Benefactor",ability(("Noble Benefactor",1))).
ability(("Noble Benefactor",1),triggered).
triggers(("Noble Benefactor",1),dies(filter(self,anything))).
instruction(("Noble Benefactor",1),1,game,might(cards)).

card("Noble Elephant").
legal("Noble Elephant").
printed_size("Noble Elephant",2,2).
mana_value("Noble Elephant",4).
cost_symbol("Noble Elephant",1,w).
identity("Noble Elephant",w).
printed("Noble Elephant",type(creature)).
printed("Noble Elephant",subtype(creature,"Elephant")).
printed("Noble Elephant",color(w)).
printed("Noble Elephant",keyword("trample")).
printed("Noble Elephant",keyword("banding")).

card("Noble Heritage").
legal("Noble Heritage").
mana_value("Noble Heritage",2).
cost_symbol("Noble Heritage",1,w).
identity("Noble Heritage",w).
printed("Noble Heritage",supertype(legendary)).
printed("Noble Heritage",type(enchantment)).
printed("Noble Heritage",subtype(enchantment,"Background")).
printed("Noble Heritage",color(w)).
printed("Noble Heritage",ability(("Noble Heritage",1))).
ability(("Noble Heritage",1),static).
ability(("Noble Heritage",2),triggered).
triggers(("Noble Heritage",2),enters(filter(self,anything))).
may_trigger(("Noble Heritage",2),turn_begins(you)).
instruction(("Noble Heritage",2),1,all,might(counters)).
instruction(("Noble Heritage",2),1,self,might(traits)).
instruction(("Noble Heritage",2),1,players(you),might(traits)).
continuous(("Noble Heritage",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Noble Heritage",1),1,add(ability(("Noble Heritage",2)))).
shield(keyword("protection from that player"),protection,unknown).

card("Noble Hierarch").
legal("Noble Hierarch").
printed_size("Noble Hierarch",0,1).
mana_value("Noble Hierarch",1).
cost_symbol("Noble Hierarch",1,g).
identity("Noble Hierarch",w).
identity("Noble Hierarch",u).
identity("Noble Hierarch",g).
printed("Noble Hierarch",type(creature)).
printed("Noble Hierarch",subtype(creature,"Human")).
printed("Noble Hierarch",subtype(creature,"Druid")).
printed("Noble Hierarch",color(g)).
printed("Noble Hierarch",keyword("exalted")).
printed("Noble Hierarch",ability(("Noble Hierarch",1))).
ability(("Noble Hierarch",1),activated).
tap_cost(("Noble Hierarch",1)).
adds(("Noble Hierarch",1),mana(or(or(g,w),u),1)).
instruction(("Noble Hierarch",1),1,game,might(mana)).

card("Noble Ox").
printed_size("Noble Ox",2,4).
mana_value("Noble Ox",4).
cost_symbol("Noble Ox",1,w).
identity("Noble Ox",w).
printed("Noble Ox",type(creature)).
printed("Noble Ox",subtype(creature,"Noble")).
printed("Noble Ox",subtype(creature,"Ox")).
printed("Noble Ox",color(w)).
printed("Noble Ox",keyword("flash")).
printed("Noble Ox",ability(("Noble Ox",1))).
ability(("Noble Ox",1),triggered).
may_trigger(("Noble Ox",1),enters(filter(self,anything))).
instruction(("Noble Ox",1),1,future,might(anything)).
printed("Noble Ox",ability(("Noble Ox",2))).
ability(("Noble Ox",2),static).

card("Noble Panther").
legal("Noble Panther").
printed_size("Noble Panther",3,3).
mana_value("Noble Panther",3).
cost_symbol("Noble Panther",1,g).
cost_symbol("Noble Panther",2,w).
identity("Noble Panther",w).
identity("Noble Panther",g).
printed("Noble Panther",type(creature)).
printed("Noble Panther",subtype(creature,"Cat")).
printed("Noble Panther",color(w)).
printed("Noble Panther",color(g)).
printed("Noble Panther",ability(("Noble Panther",1))).
ability(("Noble Panther",1),activated).
lasting(("Noble Panther",1)).
on_source(("Noble Panther",1)).
continuous(("Noble Panther",1),1,filter(target,anything),always).
change(("Noble Panther",1),1,add(keyword("first strike"))).
instruction(("Noble Panther",1),1,self,grant("first strike")).

card("Noble Purpose").
legal("Noble Purpose").
mana_value("Noble Purpose",5).
cost_symbol("Noble Purpose",1,w).
cost_symbol("Noble Purpose",2,w).
identity("Noble Purpose",w).
printed("Noble Purpose",type(enchantment)).
printed("Noble Purpose",color(w)).
printed("Noble Purpose",ability(("Noble Purpose",1))).
ability(("Noble Purpose",1),triggered).

card("Noble Quarry").
legal("Noble Quarry").
printed_size("Noble Quarry",1,1).
mana_value("Noble Quarry",3).
cost_symbol("Noble Quarry",1,g).
identity("Noble Quarry",g).
printed("Noble Quarry",type(enchantment)).
printed("Noble Quarry",type(creature)).
printed("Noble Quarry",subtype(creature,"Unicorn")).
printed("Noble Quarry",color(g)).
printed("Noble Quarry",keyword("bestow")).
printed("Noble Quarry",ability(("Noble Quarry",1))).
ability(("Noble Quarry",1),static).
continuous(("Noble Quarry",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Noble Quarry",1),1,clear(types)).
change(("Noble Quarry",1),1,clear(subtypes(enchantment))).
change(("Noble Quarry",1),1,add(subtype(enchantment,"Aura"))).
change(("Noble Quarry",1),1,add(type(enchantment))).
printed("Noble Quarry",ability(("Noble Quarry",2))).
ability(("Noble Quarry",2),static).
printed("Noble Quarry",ability(("Noble Quarry",3))).
ability(("Noble Quarry",3),static).
continuous(("Noble Quarry",3),1,filter(attached,anything),always).
change(("Noble Quarry",3),1,boost(1,1)).

card("Noble Stand").
legal("Noble Stand").
mana_value("Noble Stand",5).
cost_symbol("Noble Stand",1,w).
identity("Noble Stand",w).
printed("Noble Stand",type(enchantment)).
printed("Noble Stand",color(w)).
printed("Noble Stand",ability(("Noble Stand",1))).
ability(("Noble Stand",1),triggered).

card("Noble Steeds").
legal("Noble Steeds").
mana_value("Noble Steeds",3).
cost_symbol("Noble Steeds",1,w).
identity("Noble Steeds",w).
printed("Noble Steeds",type(enchantment)).
printed("Noble Steeds",color(w)).
printed("Noble Steeds",ability(("Noble Steeds",1))).
ability(("Noble Steeds",1),activated).
targeted(("Noble Steeds",1)).
lasting(("Noble Steeds",1)).
continuous(("Noble Steeds",1),1,filter(target,anything),always).
change(("Noble Steeds",1),1,add(keyword("first strike"))).
target(("Noble Steeds",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Noble Steeds",1),1,slot(1),grant("first strike")).

card("Noble Templar").
legal("Noble Templar").
printed_size("Noble Templar",3,6).
mana_value("Noble Templar",6).
cost_symbol("Noble Templar",1,w).
identity("Noble Templar",w).
printed("Noble Templar",type(creature)).
printed("Noble Templar",subtype(creature,"Human")).
printed("Noble Templar",subtype(creature,"Cleric")).
printed("Noble Templar",subtype(creature,"Soldier")).
printed("Noble Templar",color(w)).
printed("Noble Templar",keyword("vigilance")).
printed("Noble Templar",keyword("plainscycling")).
printed("Noble Templar",ability(("Noble Templar",1))).
ability(("Noble Templar",1),activated).
cost(("Noble Templar",1),give(discard,1,filter(self,anything))).
restriction(("Noble Templar",1),elsewhere).

card("Noble Vestige").
legal("Noble Vestige").
printed_size("Noble Vestige",1,2).
mana_value("Noble Vestige",3).
cost_symbol("Noble Vestige",1,w).
identity("Noble Vestige",w).
printed("Noble Vestige",type(creature)).
printed("Noble Vestige",subtype(creature,"Spirit")).
printed("Noble Vestige",color(w)).
printed("Noble Vestige",keyword("flying")).
printed("Noble Vestige",ability(("Noble Vestige",1))).
ability(("Noble Vestige",1),activated).
tap_cost(("Noble Vestige",1)).
targeted(("Noble Vestige",1)).
target(("Noble Vestige",1),1,1,1,player(everyone)).
target(("Noble Vestige",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Noble Vestige",1),1,future,might(shield)).

card("Noble's Purse").
legal("Noble's Purse").
mana_value("Noble's Purse",2).
printed("Noble's Purse",type(artifact)).
printed("Noble's Purse",ability(("Noble's Purse",1))).
ability(("Noble's Purse",1),static).
on_entering(("Noble's Purse",1)).
instruction(("Noble's Purse",1),1,self,put("coin",3)).
instruction(("Noble's Purse",1),1,self,tap).
printed("Noble's Purse",ability(("Noble's Purse",2))).
ability(("Noble's Purse",2),activated).
tap_cost(("Noble's Purse",2)).
cost(("Noble's Purse",2),remove("coin",1)).
instruction(("Noble's Purse",2),1,game,might(newcomers)).

card("Nobody").
printed_size("Nobody",3,2).
mana_value("Nobody",3).
cost_symbol("Nobody",1,u).
cost_symbol("Nobody",1,r).
cost_symbol("Nobody",2,u).
cost_symbol("Nobody",2,r).
identity("Nobody",u).
identity("Nobody",r).
printed("Nobody",type(artifact)).
printed("Nobody",type(creature)).
printed("Nobody",subtype(creature,"Human")).
printed("Nobody",subtype(creature,"Hero")).
printed("Nobody",color(u)).
printed("Nobody",color(r)).
printed("Nobody",ability(("Nobody",1))).
ability(("Nobody",1),triggered).
targeted(("Nobody",1)).
triggers(("Nobody",1),enters(filter(self,anything))).
target(("Nobody",1),1,0,1,permanent(filter(battlefield(you),type(artifact)))).
target_limit(("Nobody",1),1,not_source).
instruction(("Nobody",1),1,slot(1),move(bounce)).

card("Noctis, Heir Apparent").
printed_size("Noctis, Heir Apparent",2,3).
mana_value("Noctis, Heir Apparent",3).
cost_symbol("Noctis, Heir Apparent",1,w).
cost_symbol("Noctis, Heir Apparent",2,u).
cost_symbol("Noctis, Heir Apparent",3,b).
identity("Noctis, Heir Apparent",w).
identity("Noctis, Heir Apparent",u).
identity("Noctis, Heir Apparent",b).
printed("Noctis, Heir Apparent",supertype(legendary)).
printed("Noctis, Heir Apparent",type(creature)).
printed("Noctis, Heir Apparent",subtype(creature,"Human")).
printed("Noctis, Heir Apparent",subtype(creature,"Noble")).
printed("Noctis, Heir Apparent",color(w)).
printed("Noctis, Heir Apparent",color(u)).
printed("Noctis, Heir Apparent",color(b)).
printed("Noctis, Heir Apparent",ability(("Noctis, Heir Apparent",1))).
ability(("Noctis, Heir Apparent",1),triggered).
targeted(("Noctis, Heir Apparent",1)).
may_trigger(("Noctis, Heir Apparent",1),enters(filter(battlefield(you),type(creature)))).
target(("Noctis, Heir Apparent",1),1,1,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
target(("Noctis, Heir Apparent",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Noctis, Heir Apparent",1),1,all,might(traits)).
instruction(("Noctis, Heir Apparent",1),1,all,might(size)).
instruction(("Noctis, Heir Apparent",1),1,all,might(presence)).
printed("Noctis, Heir Apparent",ability(("Noctis, Heir Apparent",2))).
ability(("Noctis, Heir Apparent",2),activated).
instruction(("Noctis, Heir Apparent",2),1,self,move(exile)).
instruction(("Noctis, Heir Apparent",2),2,future,might(anything)).

card("Noctis, Prince of Lucis").
legal("Noctis, Prince of Lucis").
printed_size("Noctis, Prince of Lucis",4,3).
mana_value("Noctis, Prince of Lucis",4).
cost_symbol("Noctis, Prince of Lucis",1,w).
cost_symbol("Noctis, Prince of Lucis",2,u).
cost_symbol("Noctis, Prince of Lucis",3,b).
identity("Noctis, Prince of Lucis",w).
identity("Noctis, Prince of Lucis",u).
identity("Noctis, Prince of Lucis",b).
printed("Noctis, Prince of Lucis",supertype(legendary)).
printed("Noctis, Prince of Lucis",type(creature)).
printed("Noctis, Prince of Lucis",subtype(creature,"Human")).
printed("Noctis, Prince of Lucis",subtype(creature,"Noble")).
printed("Noctis, Prince of Lucis",color(w)).
printed("Noctis, Prince of Lucis",color(u)).
printed("Noctis, Prince of Lucis",color(b)).
printed("Noctis, Prince of Lucis",keyword("lifelink")).
printed("Noctis, Prince of Lucis",ability(("Noctis, Prince of Lucis",1))).
ability(("Noctis, Prince of Lucis",1),static).
governs(("Noctis, Prince of Lucis",1),unread(entering_counters),all,always).

card("Nocturnal Feeder").
legal("Nocturnal Feeder").
printed_size("Nocturnal Feeder",2,1).
mana_value("Nocturnal Feeder",3).
cost_symbol("Nocturnal Feeder",1,b).
identity("Nocturnal Feeder",b).
printed("Nocturnal Feeder",type(creature)).
printed("Nocturnal Feeder",subtype(creature,"Vampire")).
printed("Nocturnal Feeder",subtype(creature,"Rogue")).
printed("Nocturnal Feeder",color(b)).
printed("Nocturnal Feeder",keyword("flying")).
printed("Nocturnal Feeder",ability(("Nocturnal Feeder",1))).
ability(("Nocturnal Feeder",1),triggered).
triggers(("Nocturnal Feeder",1),dies(filter(self,anything))).
instruction(("Nocturnal Feeder",1),1,players(opponents),lose_life(2)).
instruction(("Nocturnal Feeder",1),2,players(you),gain_life(2)).

card("Nocturnal Hunger").
legal("Nocturnal Hunger").
mana_value("Nocturnal Hunger",3).
cost_symbol("Nocturnal Hunger",1,b).
identity("Nocturnal Hunger",b).
printed("Nocturnal Hunger",type(instant)).
printed("Nocturnal Hunger",color(b)).
printed("Nocturnal Hunger",keyword("gift")).
printed("Nocturnal Hunger",ability(("Nocturnal Hunger",1))).
ability(("Nocturnal Hunger",1),spell).
targeted(("Nocturnal Hunger",1)).
target(("Nocturnal Hunger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nocturnal Hunger",1),1,slot(1),move(destroy)).
instruction(("Nocturnal Hunger",1),2,game,might(life)).

card("Nocturnal Raid").
legal("Nocturnal Raid").
mana_value("Nocturnal Raid",4).
cost_symbol("Nocturnal Raid",1,b).
cost_symbol("Nocturnal Raid",2,b).
identity("Nocturnal Raid",b).
printed("Nocturnal Raid",type(instant)).
printed("Nocturnal Raid",color(b)).
printed("Nocturnal Raid",ability(("Nocturnal Raid",1))).
ability(("Nocturnal Raid",1),spell).
lasting(("Nocturnal Raid",1)).
continuous(("Nocturnal Raid",1),1,filter(battlefield(everyone),both(color(b),type(creature))),always).
change(("Nocturnal Raid",1),1,boost(2,0)).
instruction(("Nocturnal Raid",1),1,each(filter(battlefield(everyone),both(color(b),type(creature)))),boost(2,0)).

card("Nocturno of Myra's Marvels").
printed_size("Nocturno of Myra's Marvels",2,2).
mana_value("Nocturno of Myra's Marvels",4).
cost_symbol("Nocturno of Myra's Marvels",1,b).
cost_symbol("Nocturno of Myra's Marvels",2,b).
identity("Nocturno of Myra's Marvels",b).
printed("Nocturno of Myra's Marvels",supertype(legendary)).
printed("Nocturno of Myra's Marvels",type(creature)).
printed("Nocturno of Myra's Marvels",subtype(creature,"Vampire")).
printed("Nocturno of Myra's Marvels",subtype(creature,"Performer")).
printed("Nocturno of Myra's Marvels",color(b)).
printed("Nocturno of Myra's Marvels",keyword("partner")).
printed("Nocturno of Myra's Marvels",ability(("Nocturno of Myra's Marvels",1))).
ability(("Nocturno of Myra's Marvels",1),static).
printed("Nocturno of Myra's Marvels",ability(("Nocturno of Myra's Marvels",2))).
ability(("Nocturno of Myra's Marvels",2),triggered).
may_trigger(("Nocturno of Myra's Marvels",2),cast(you,filter(self,anything))).
instruction(("Nocturno of Myra's Marvels",2),1,game,draw).
instruction(("Nocturno of Myra's Marvels",2),2,players(you),lose_life(2)).

card("Noetic Scales").
legal("Noetic Scales").
mana_value("Noetic Scales",4).
printed("Noetic Scales",type(artifact)).
printed("Noetic Scales",ability(("Noetic Scales",1))).
ability(("Noetic Scales",1),triggered).
may_trigger(("Noetic Scales",1),turn_begins(everyone)).
instruction(("Noetic Scales",1),1,all,might(presence)).
instruction(("Noetic Scales",1),1,game,might(cards)).

card("Noggin Whack").
legal("Noggin Whack").
mana_value("Noggin Whack",4).
cost_symbol("Noggin Whack",1,b).
cost_symbol("Noggin Whack",2,b).
identity("Noggin Whack",b).
printed("Noggin Whack",type(kindred)).
printed("Noggin Whack",type(sorcery)).
printed("Noggin Whack",subtype(creature,"Rogue")).
printed("Noggin Whack",color(b)).
printed("Noggin Whack",keyword("prowl")).
printed("Noggin Whack",ability(("Noggin Whack",1))).
ability(("Noggin Whack",1),spell).
targeted(("Noggin Whack",1)).
target(("Noggin Whack",1),1,1,1,player(everyone)).
instruction(("Noggin Whack",1),1,game,might(cards)).

card("Noggle Bandit").
legal("Noggle Bandit").
printed_size("Noggle Bandit",2,2).
mana_value("Noggle Bandit",3).
cost_symbol("Noggle Bandit",1,u).
cost_symbol("Noggle Bandit",1,r).
cost_symbol("Noggle Bandit",2,u).
cost_symbol("Noggle Bandit",2,r).
identity("Noggle Bandit",u).
identity("Noggle Bandit",r).
printed("Noggle Bandit",type(creature)).
printed("Noggle Bandit",subtype(creature,"Noggle")).
printed("Noggle Bandit",subtype(creature,"Rogue")).
printed("Noggle Bandit",color(u)).
printed("Noggle Bandit",color(r)).
printed("Noggle Bandit",ability(("Noggle Bandit",1))).
ability(("Noggle Bandit",1),static).

card("Noggle Bridgebreaker").
legal("Noggle Bridgebreaker").
printed_size("Noggle Bridgebreaker",4,3).
mana_value("Noggle Bridgebreaker",4).
cost_symbol("Noggle Bridgebreaker",1,u).
cost_symbol("Noggle Bridgebreaker",1,r).
cost_symbol("Noggle Bridgebreaker",2,u).
cost_symbol("Noggle Bridgebreaker",2,r).
identity("Noggle Bridgebreaker",u).
identity("Noggle Bridgebreaker",r).
printed("Noggle Bridgebreaker",type(creature)).
printed("Noggle Bridgebreaker",subtype(creature,"Noggle")).
printed("Noggle Bridgebreaker",subtype(creature,"Rogue")).
printed("Noggle Bridgebreaker",color(u)).
printed("Noggle Bridgebreaker",color(r)).
printed("Noggle Bridgebreaker",ability(("Noggle Bridgebreaker",1))).
ability(("Noggle Bridgebreaker",1),triggered).
triggers(("Noggle Bridgebreaker",1),enters(filter(self,anything))).
instruction(("Noggle Bridgebreaker",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Noggle Bridgebreaker",1),1,game,might(cards)).

card("Noggle Hedge-Mage").
legal("Noggle Hedge-Mage").
printed_size("Noggle Hedge-Mage",2,2).
mana_value("Noggle Hedge-Mage",3).
cost_symbol("Noggle Hedge-Mage",1,u).
cost_symbol("Noggle Hedge-Mage",1,r).
identity("Noggle Hedge-Mage",u).
identity("Noggle Hedge-Mage",r).
printed("Noggle Hedge-Mage",type(creature)).
printed("Noggle Hedge-Mage",subtype(creature,"Noggle")).
printed("Noggle Hedge-Mage",subtype(creature,"Wizard")).
printed("Noggle Hedge-Mage",color(u)).
printed("Noggle Hedge-Mage",color(r)).
printed("Noggle Hedge-Mage",ability(("Noggle Hedge-Mage",1))).
ability(("Noggle Hedge-Mage",1),triggered).
targeted(("Noggle Hedge-Mage",1)).
triggers(("Noggle Hedge-Mage",1),enters(filter(self,anything))).
triggers_if(("Noggle Hedge-Mage",1),at_least(count(filter(battlefield(you),subtype(land,"Island"))),2)).
target(("Noggle Hedge-Mage",1),1,2,2,permanent(filter(battlefield(everyone),anything))).
instruction(("Noggle Hedge-Mage",1),1,slot(1),might(tapped)).
printed("Noggle Hedge-Mage",ability(("Noggle Hedge-Mage",2))).
ability(("Noggle Hedge-Mage",2),triggered).
targeted(("Noggle Hedge-Mage",2)).
triggers(("Noggle Hedge-Mage",2),enters(filter(self,anything))).
triggers_if(("Noggle Hedge-Mage",2),at_least(count(filter(battlefield(you),subtype(land,"Mountain"))),2)).
target(("Noggle Hedge-Mage",2),1,1,1,player(everyone)).
target(("Noggle Hedge-Mage",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Noggle Hedge-Mage",2),1,slot(1),might(damage)).
instruction(("Noggle Hedge-Mage",2),1,self,might(damage)).
instruction(("Noggle Hedge-Mage",2),1,game,might(life)).

card("Noggle Ransacker").
legal("Noggle Ransacker").
printed_size("Noggle Ransacker",2,1).
mana_value("Noggle Ransacker",3).
cost_symbol("Noggle Ransacker",1,u).
cost_symbol("Noggle Ransacker",1,r).
identity("Noggle Ransacker",u).
identity("Noggle Ransacker",r).
printed("Noggle Ransacker",type(creature)).
printed("Noggle Ransacker",subtype(creature,"Noggle")).
printed("Noggle Ransacker",subtype(creature,"Rogue")).
printed("Noggle Ransacker",color(u)).
printed("Noggle Ransacker",color(r)).
printed("Noggle Ransacker",ability(("Noggle Ransacker",1))).
ability(("Noggle Ransacker",1),triggered).
triggers(("Noggle Ransacker",1),enters(filter(self,anything))).
instruction(("Noggle Ransacker",1),1,game,might(cards)).

card("Noggle Robber").
printed_size("Noggle Robber",3,3).
mana_value("Noggle Robber",3).
cost_symbol("Noggle Robber",1,r).
cost_symbol("Noggle Robber",1,g).
cost_symbol("Noggle Robber",2,r).
cost_symbol("Noggle Robber",2,g).
identity("Noggle Robber",r).
identity("Noggle Robber",g).
printed("Noggle Robber",type(creature)).
printed("Noggle Robber",subtype(creature,"Noggle")).
printed("Noggle Robber",subtype(creature,"Rogue")).
printed("Noggle Robber",color(r)).
printed("Noggle Robber",color(g)).
printed("Noggle Robber",ability(("Noggle Robber",1))).
ability(("Noggle Robber",1),triggered).
triggers(("Noggle Robber",1),enters(filter(self,anything))).
triggers(("Noggle Robber",1),dies(filter(self,anything))).
instruction(("Noggle Robber",1),1,game,might(newcomers)).

card("Noggle the Mind").
mana_value("Noggle the Mind",2).
cost_symbol("Noggle the Mind",1,u).
identity("Noggle the Mind",u).
printed("Noggle the Mind",type(enchantment)).
printed("Noggle the Mind",subtype(enchantment,"Aura")).
printed("Noggle the Mind",color(u)).
printed("Noggle the Mind",keyword("flash")).
printed("Noggle the Mind",keyword("enchant")).
printed("Noggle the Mind",ability(("Noggle the Mind",1))).
ability(("Noggle the Mind",1),static).
enchants(("Noggle the Mind",1)).
target(("Noggle the Mind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Noggle the Mind",ability(("Noggle the Mind",2))).
ability(("Noggle the Mind",2),static).
continuous(("Noggle the Mind",2),1,filter(attached,anything),always).
change(("Noggle the Mind",2),1,clear(abilities)).
change(("Noggle the Mind",2),1,clear(colors)).
change(("Noggle the Mind",2),1,clear(subtypes(creature))).
change(("Noggle the Mind",2),1,add(subtype(creature,"Noggle"))).
change(("Noggle the Mind",2),1,set_size(1,1)).
governs(("Noggle the Mind",2),unread(shrinking),filter(attached,anything),always).

card("Nogi, Draco-Zealot").
legal("Nogi, Draco-Zealot").
printed_size("Nogi, Draco-Zealot",3,3).
mana_value("Nogi, Draco-Zealot",3).
cost_symbol("Nogi, Draco-Zealot",1,r).
cost_symbol("Nogi, Draco-Zealot",2,r).
identity("Nogi, Draco-Zealot",r).
printed("Nogi, Draco-Zealot",supertype(legendary)).
printed("Nogi, Draco-Zealot",type(creature)).
printed("Nogi, Draco-Zealot",subtype(creature,"Kobold")).
printed("Nogi, Draco-Zealot",subtype(creature,"Shaman")).
printed("Nogi, Draco-Zealot",color(r)).
printed("Nogi, Draco-Zealot",ability(("Nogi, Draco-Zealot",1))).
ability(("Nogi, Draco-Zealot",1),static).
printed("Nogi, Draco-Zealot",ability(("Nogi, Draco-Zealot",2))).
ability(("Nogi, Draco-Zealot",2),triggered).
lasting(("Nogi, Draco-Zealot",2)).
on_source(("Nogi, Draco-Zealot",2)).
continuous(("Nogi, Draco-Zealot",2),1,filter(target,anything),always).
change(("Nogi, Draco-Zealot",2),1,clear(subtypes(creature))).
change(("Nogi, Draco-Zealot",2),1,add(subtype(creature,"Dragon"))).
change(("Nogi, Draco-Zealot",2),1,set_size(5,5)).
change(("Nogi, Draco-Zealot",2),1,add(keyword("flying"))).

card("Noise Marine").
legal("Noise Marine").
printed_size("Noise Marine",3,2).
mana_value("Noise Marine",5).
cost_symbol("Noise Marine",1,r).
identity("Noise Marine",r).
printed("Noise Marine",type(creature)).
printed("Noise Marine",subtype(creature,"Astartes")).
printed("Noise Marine",subtype(creature,"Warrior")).
printed("Noise Marine",color(r)).
printed("Noise Marine",keyword("cascade")).
printed("Noise Marine",ability(("Noise Marine",1))).
ability(("Noise Marine",1),triggered).
targeted(("Noise Marine",1)).
triggers(("Noise Marine",1),enters(filter(self,anything))).
target(("Noise Marine",1),1,1,1,any).
instruction(("Noise Marine",1),1,slot(1),might(damage)).
instruction(("Noise Marine",1),1,game,might(life)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Nomad Decoy").
legal("Nomad Decoy").
printed_size("Nomad Decoy",1,2).
mana_value("Nomad Decoy",3).
cost_symbol("Nomad Decoy",1,w).
identity("Nomad Decoy",w).
printed("Nomad Decoy",type(creature)).
printed("Nomad Decoy",subtype(creature,"Human")).
printed("Nomad Decoy",subtype(creature,"Nomad")).
printed("Nomad Decoy",color(w)).
printed("Nomad Decoy",ability(("Nomad Decoy",1))).
ability(("Nomad Decoy",1),activated).
tap_cost(("Nomad Decoy",1)).
targeted(("Nomad Decoy",1)).
target(("Nomad Decoy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nomad Decoy",1),1,slot(1),tap).
printed("Nomad Decoy",ability(("Nomad Decoy",2))).
ability(("Nomad Decoy",2),activated).
tap_cost(("Nomad Decoy",2)).
targeted(("Nomad Decoy",2)).
restriction(("Nomad Decoy",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
target(("Nomad Decoy",2),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nomad Decoy",2),1,slot(1),tap).

card("Nomad Mythmaker").
legal("Nomad Mythmaker").
printed_size("Nomad Mythmaker",2,2).
mana_value("Nomad Mythmaker",3).
cost_symbol("Nomad Mythmaker",1,w).
identity("Nomad Mythmaker",w).
printed("Nomad Mythmaker",type(creature)).
printed("Nomad Mythmaker",subtype(creature,"Human")).
printed("Nomad Mythmaker",subtype(creature,"Nomad")).
printed("Nomad Mythmaker",subtype(creature,"Cleric")).
printed("Nomad Mythmaker",color(w)).
printed("Nomad Mythmaker",ability(("Nomad Mythmaker",1))).
ability(("Nomad Mythmaker",1),activated).
tap_cost(("Nomad Mythmaker",1)).
targeted(("Nomad Mythmaker",1)).
target(("Nomad Mythmaker",1),1,1,1,card(filter(graveyard(everyone),subtype(enchantment,"Aura")))).
instruction(("Nomad Mythmaker",1),1,future,might(anything)).

card("Nomad Outpost").
legal("Nomad Outpost").
identity("Nomad Outpost",w).
identity("Nomad Outpost",b).
identity("Nomad Outpost",r).
printed("Nomad Outpost",type(land)).
printed("Nomad Outpost",ability(("Nomad Outpost",1))).
ability(("Nomad Outpost",1),static).
on_entering(("Nomad Outpost",1)).
instruction(("Nomad Outpost",1),1,self,tap).
printed("Nomad Outpost",ability(("Nomad Outpost",2))).
ability(("Nomad Outpost",2),activated).
tap_cost(("Nomad Outpost",2)).
adds(("Nomad Outpost",2),mana(or(or(r,w),b),1)).
instruction(("Nomad Outpost",2),1,game,might(mana)).

card("Nomad Stadium").
legal("Nomad Stadium").
identity("Nomad Stadium",w).
printed("Nomad Stadium",type(land)).
printed("Nomad Stadium",ability(("Nomad Stadium",1))).
ability(("Nomad Stadium",1),activated).
tap_cost(("Nomad Stadium",1)).
adds(("Nomad Stadium",1),mana(w,1)).
instruction(("Nomad Stadium",1),1,game,might(mana)).
instruction(("Nomad Stadium",1),2,players(you),damage(1)).
printed("Nomad Stadium",ability(("Nomad Stadium",2))).
ability(("Nomad Stadium",2),activated).
tap_cost(("Nomad Stadium",2)).
cost(("Nomad Stadium",2),give(sacrifice,1,filter(self,anything))).
restriction(("Nomad Stadium",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
instruction(("Nomad Stadium",2),1,players(you),gain_life(4)).

card("Nomadic Elf").
legal("Nomadic Elf").
printed_size("Nomadic Elf",2,2).
mana_value("Nomadic Elf",2).
cost_symbol("Nomadic Elf",1,g).
identity("Nomadic Elf",g).
printed("Nomadic Elf",type(creature)).
printed("Nomadic Elf",subtype(creature,"Elf")).
printed("Nomadic Elf",subtype(creature,"Nomad")).
printed("Nomadic Elf",color(g)).
printed("Nomadic Elf",ability(("Nomadic Elf",1))).
ability(("Nomadic Elf",1),activated).
adds(("Nomadic Elf",1),mana(any_color,1)).
instruction(("Nomadic Elf",1),1,game,might(mana)).

card("Nomads' Assembly").
legal("Nomads' Assembly").
mana_value("Nomads' Assembly",6).
cost_symbol("Nomads' Assembly",1,w).
cost_symbol("Nomads' Assembly",2,w).
identity("Nomads' Assembly",w).
printed("Nomads' Assembly",type(sorcery)).
printed("Nomads' Assembly",color(w)).
printed("Nomads' Assembly",keyword("rebound")).
printed("Nomads' Assembly",ability(("Nomads' Assembly",1))).
ability(("Nomads' Assembly",1),spell).
instruction(("Nomads' Assembly",1),1,game,might(newcomers)).

card("Nomads en-Kor").
legal("Nomads en-Kor").
printed_size("Nomads en-Kor",1,1).
mana_value("Nomads en-Kor",1).
cost_symbol("Nomads en-Kor",1,w).
identity("Nomads en-Kor",w).
printed("Nomads en-Kor",type(creature)).
printed("Nomads en-Kor",subtype(creature,"Kor")).
printed("Nomads en-Kor",subtype(creature,"Nomad")).
printed("Nomads en-Kor",subtype(creature,"Soldier")).
printed("Nomads en-Kor",color(w)).
printed("Nomads en-Kor",ability(("Nomads en-Kor",1))).
ability(("Nomads en-Kor",1),activated).
targeted(("Nomads en-Kor",1)).
target(("Nomads en-Kor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nomads en-Kor",1),1,future,might(shield)).
instruction(("Nomads en-Kor",1),1,slot(1),might(redirecting)).

card("Non-Human Cannonball").
legal("Non-Human Cannonball").
printed_size("Non-Human Cannonball",4,3).
mana_value("Non-Human Cannonball",3).
cost_symbol("Non-Human Cannonball",1,r).
identity("Non-Human Cannonball",r).
printed("Non-Human Cannonball",type(artifact)).
printed("Non-Human Cannonball",type(creature)).
printed("Non-Human Cannonball",subtype(creature,"Clown")).
printed("Non-Human Cannonball",subtype(creature,"Robot")).
printed("Non-Human Cannonball",color(r)).
printed("Non-Human Cannonball",ability(("Non-Human Cannonball",1))).
ability(("Non-Human Cannonball",1),triggered).
triggers(("Non-Human Cannonball",1),dies(filter(self,anything))).
instruction(("Non-Human Cannonball",1),1,self,might(damage)).
instruction(("Non-Human Cannonball",1),1,game,might(life)).

card("Noose Constrictor").
legal("Noose Constrictor").
printed_size("Noose Constrictor",2,2).
mana_value("Noose Constrictor",2).
cost_symbol("Noose Constrictor",1,g).
identity("Noose Constrictor",g).
printed("Noose Constrictor",type(creature)).
printed("Noose Constrictor",subtype(creature,"Snake")).
printed("Noose Constrictor",color(g)).
printed("Noose Constrictor",keyword("reach")).
printed("Noose Constrictor",ability(("Noose Constrictor",1))).
ability(("Noose Constrictor",1),activated).
lasting(("Noose Constrictor",1)).
on_source(("Noose Constrictor",1)).
continuous(("Noose Constrictor",1),1,filter(target,anything),always).
change(("Noose Constrictor",1),1,boost(1,1)).
cost(("Noose Constrictor",1),give(discard,1,filter(hand(you),anything))).
instruction(("Noose Constrictor",1),1,self,boost(1,1)).

card("Noosegraf Mob").
legal("Noosegraf Mob").
printed_size("Noosegraf Mob",0,0).
mana_value("Noosegraf Mob",6).
cost_symbol("Noosegraf Mob",1,b).
cost_symbol("Noosegraf Mob",2,b).
identity("Noosegraf Mob",b).
printed("Noosegraf Mob",type(creature)).
printed("Noosegraf Mob",subtype(creature,"Zombie")).
printed("Noosegraf Mob",color(b)).
printed("Noosegraf Mob",ability(("Noosegraf Mob",1))).
ability(("Noosegraf Mob",1),static).
on_entering(("Noosegraf Mob",1)).
instruction(("Noosegraf Mob",1),1,self,put("+1/+1",5)).
printed("Noosegraf Mob",ability(("Noosegraf Mob",2))).
ability(("Noosegraf Mob",2),triggered).
triggers(("Noosegraf Mob",2),cast(everyone,filter(self,anything))).
instruction(("Noosegraf Mob",2),1,self,might(counters)).
instruction(("Noosegraf Mob",2),1,self,might(presence)).
instruction(("Noosegraf Mob",2),1,game,might(newcomers)).
frail("Noosegraf Mob").

card("Norika Yamazaki, the Poet").
legal("Norika Yamazaki, the Poet").
printed_size("Norika Yamazaki, the Poet",3,2).
mana_value("Norika Yamazaki, the Poet",3).
cost_symbol("Norika Yamazaki, the Poet",1,w).
identity("Norika Yamazaki, the Poet",w).
printed("Norika Yamazaki, the Poet",supertype(legendary)).
printed("Norika Yamazaki, the Poet",type(creature)).
printed("Norika Yamazaki, the Poet",subtype(creature,"Human")).
printed("Norika Yamazaki, the Poet",subtype(creature,"Samurai")).
printed("Norika Yamazaki, the Poet",color(w)).
printed("Norika Yamazaki, the Poet",keyword("vigilance")).
printed("Norika Yamazaki, the Poet",ability(("Norika Yamazaki, the Poet",1))).
ability(("Norika Yamazaki, the Poet",1),triggered).
targeted(("Norika Yamazaki, the Poet",1)).

card("Norin and Feldon").
printed_size("Norin and Feldon",2,2).
mana_value("Norin and Feldon",2).
cost_symbol("Norin and Feldon",1,r).
identity("Norin and Feldon",r).
printed("Norin and Feldon",supertype(legendary)).
printed("Norin and Feldon",type(creature)).
printed("Norin and Feldon",subtype(creature,"Human")).
printed("Norin and Feldon",subtype(creature,"Warrior")).
printed("Norin and Feldon",subtype(creature,"Artificer")).
printed("Norin and Feldon",color(r)).
printed("Norin and Feldon",ability(("Norin and Feldon",1))).
ability(("Norin and Feldon",1),activated).
tap_cost(("Norin and Feldon",1)).
targeted(("Norin and Feldon",1)).
target(("Norin and Feldon",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Norin and Feldon",1),1,future,might(anything)).

card("Norin, Swift Survivalist").
legal("Norin, Swift Survivalist").
printed_size("Norin, Swift Survivalist",2,1).
mana_value("Norin, Swift Survivalist",1).
cost_symbol("Norin, Swift Survivalist",1,r).
identity("Norin, Swift Survivalist",r).
printed("Norin, Swift Survivalist",supertype(legendary)).
printed("Norin, Swift Survivalist",type(creature)).
printed("Norin, Swift Survivalist",subtype(creature,"Human")).
printed("Norin, Swift Survivalist",subtype(creature,"Coward")).
printed("Norin, Swift Survivalist",color(r)).
printed("Norin, Swift Survivalist",ability(("Norin, Swift Survivalist",1))).
ability(("Norin, Swift Survivalist",1),static).
printed("Norin, Swift Survivalist",ability(("Norin, Swift Survivalist",2))).
ability(("Norin, Swift Survivalist",2),triggered).

card("Norin the Wary").
legal("Norin the Wary").
printed_size("Norin the Wary",2,1).
mana_value("Norin the Wary",1).
cost_symbol("Norin the Wary",1,r).
identity("Norin the Wary",r).
printed("Norin the Wary",supertype(legendary)).
printed("Norin the Wary",type(creature)).
printed("Norin the Wary",subtype(creature,"Human")).
printed("Norin the Wary",subtype(creature,"Warrior")).
printed("Norin the Wary",color(r)).
printed("Norin the Wary",ability(("Norin the Wary",1))).
ability(("Norin the Wary",1),triggered).
may_trigger(("Norin the Wary",1),cast(everyone,filter(self,anything))).
instruction(("Norin the Wary",1),1,self,move(exile)).
instruction(("Norin the Wary",1),2,future,might(anything)).

card("Norman Osborn").
legal("Norman Osborn").
printed_size("Norman Osborn",1,1).
mana_value("Norman Osborn",2).
cost_symbol("Norman Osborn",1,u).
identity("Norman Osborn",u).
identity("Norman Osborn",b).
identity("Norman Osborn",r).
printed("Norman Osborn",supertype(legendary)).
printed("Norman Osborn",type(creature)).
printed("Norman Osborn",subtype(creature,"Human")).
printed("Norman Osborn",subtype(creature,"Scientist")).
printed("Norman Osborn",subtype(creature,"Villain")).
printed("Norman Osborn",color(u)).
printed("Norman Osborn",ability(("Norman Osborn",1))).
ability(("Norman Osborn",1),static).
printed("Norman Osborn",ability(("Norman Osborn",2))).
ability(("Norman Osborn",2),triggered).
printed("Norman Osborn",ability(("Norman Osborn",3))).
ability(("Norman Osborn",3),activated).
instruction(("Norman Osborn",3),1,self,might(traits)).
instruction(("Norman Osborn",3),1,self,might(size)).
instruction(("Norman Osborn",3),1,self,might(presence)).
instruction(("Norman Osborn",3),1,self,might(counters)).
face_of("Norman Osborn","Norman Osborn // Green Goblin",1).

card("Norn's Annex").
legal("Norn's Annex").
mana_value("Norn's Annex",5).
cost_symbol("Norn's Annex",1,w).
cost_symbol("Norn's Annex",2,w).
identity("Norn's Annex",w).
printed("Norn's Annex",type(artifact)).
printed("Norn's Annex",color(w)).
printed("Norn's Annex",ability(("Norn's Annex",1))).
ability(("Norn's Annex",1),static).

card("Norn's Choirmaster").
legal("Norn's Choirmaster").
printed_size("Norn's Choirmaster",5,4).
mana_value("Norn's Choirmaster",5).
cost_symbol("Norn's Choirmaster",1,w).
cost_symbol("Norn's Choirmaster",2,w).
identity("Norn's Choirmaster",w).
printed("Norn's Choirmaster",type(creature)).
printed("Norn's Choirmaster",subtype(creature,"Phyrexian")).
printed("Norn's Choirmaster",subtype(creature,"Angel")).
printed("Norn's Choirmaster",color(w)).
printed("Norn's Choirmaster",keyword("flying")).
printed("Norn's Choirmaster",keyword("first strike")).
printed("Norn's Choirmaster",ability(("Norn's Choirmaster",1))).
ability(("Norn's Choirmaster",1),triggered).
triggers(("Norn's Choirmaster",1),enters(filter(only(battlefield(you),commander),anything))).
instruction(("Norn's Choirmaster",1),1,all,might(counters)).
instruction(("Norn's Choirmaster",1),1,all,might(presence)).
instruction(("Norn's Choirmaster",1),1,game,might(life)).

card("Norn's Decree").
legal("Norn's Decree").
mana_value("Norn's Decree",3).
cost_symbol("Norn's Decree",1,w).
identity("Norn's Decree",w).
printed("Norn's Decree",type(enchantment)).
printed("Norn's Decree",color(w)).
printed("Norn's Decree",ability(("Norn's Decree",1))).
ability(("Norn's Decree",1),triggered).
printed("Norn's Decree",ability(("Norn's Decree",2))).
ability(("Norn's Decree",2),triggered).

card("Norn's Disassembly").
mana_value("Norn's Disassembly",1).
cost_symbol("Norn's Disassembly",1,w).
identity("Norn's Disassembly",w).
printed("Norn's Disassembly",type(enchantment)).
printed("Norn's Disassembly",color(w)).
printed("Norn's Disassembly",ability(("Norn's Disassembly",1))).
ability(("Norn's Disassembly",1),activated).
cost(("Norn's Disassembly",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Norn's Disassembly",1),1,game,might(cards)).

card("Norn's Dominion").
printed("Norn's Dominion",type(plane)).
printed("Norn's Dominion",subtype(plane,"New")).
printed("Norn's Dominion",subtype(plane,"Phyrexia")).
printed("Norn's Dominion",ability(("Norn's Dominion",1))).
ability(("Norn's Dominion",1),triggered).
printed("Norn's Dominion",ability(("Norn's Dominion",2))).
ability(("Norn's Dominion",2),triggered).
targeted(("Norn's Dominion",2)).

card("Norn's Fetchling").
printed_size("Norn's Fetchling",1,1).
mana_value("Norn's Fetchling",2).
cost_symbol("Norn's Fetchling",1,w).
identity("Norn's Fetchling",w).
printed("Norn's Fetchling",type(creature)).
printed("Norn's Fetchling",subtype(creature,"Phyrexian")).
printed("Norn's Fetchling",subtype(creature,"Insect")).
printed("Norn's Fetchling",color(w)).
printed("Norn's Fetchling",keyword("toxic")).
printed("Norn's Fetchling",ability(("Norn's Fetchling",1))).
ability(("Norn's Fetchling",1),triggered).
triggers(("Norn's Fetchling",1),enters(filter(self,anything))).
instruction(("Norn's Fetchling",1),1,game,might(cards)).

card("Norn's Inquisitor").
legal("Norn's Inquisitor").
printed_size("Norn's Inquisitor",1,1).
mana_value("Norn's Inquisitor",2).
cost_symbol("Norn's Inquisitor",1,w).
identity("Norn's Inquisitor",w).
printed("Norn's Inquisitor",type(creature)).
printed("Norn's Inquisitor",subtype(creature,"Phyrexian")).
printed("Norn's Inquisitor",subtype(creature,"Knight")).
printed("Norn's Inquisitor",color(w)).
printed("Norn's Inquisitor",ability(("Norn's Inquisitor",1))).
ability(("Norn's Inquisitor",1),triggered).
triggers(("Norn's Inquisitor",1),enters(filter(self,anything))).
instruction(("Norn's Inquisitor",1),1,game,might(newcomers)).
printed("Norn's Inquisitor",ability(("Norn's Inquisitor",2))).
ability(("Norn's Inquisitor",2),triggered).

card("Norn's Seedcore").
printed("Norn's Seedcore",type(plane)).
printed("Norn's Seedcore",subtype(plane,"New")).
printed("Norn's Seedcore",subtype(plane,"Phyrexia")).
printed("Norn's Seedcore",ability(("Norn's Seedcore",1))).
ability(("Norn's Seedcore",1),triggered).
printed("Norn's Seedcore",ability(("Norn's Seedcore",2))).
ability(("Norn's Seedcore",2),triggered).

card("Norn's Wellspring").
legal("Norn's Wellspring").
mana_value("Norn's Wellspring",2).
cost_symbol("Norn's Wellspring",1,w).
identity("Norn's Wellspring",w).
printed("Norn's Wellspring",type(artifact)).
printed("Norn's Wellspring",color(w)).
printed("Norn's Wellspring",ability(("Norn's Wellspring",1))).
ability(("Norn's Wellspring",1),triggered).
triggers(("Norn's Wellspring",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Norn's Wellspring",1),1,self,put("oil",1)).
printed("Norn's Wellspring",ability(("Norn's Wellspring",2))).
ability(("Norn's Wellspring",2),activated).
tap_cost(("Norn's Wellspring",2)).
cost(("Norn's Wellspring",2),remove("oil",2)).
instruction(("Norn's Wellspring",2),1,game,draw).

card("Norritt").
legal("Norritt").
printed_size("Norritt",1,1).
mana_value("Norritt",4).
cost_symbol("Norritt",1,b).
identity("Norritt",b).
printed("Norritt",type(creature)).
printed("Norritt",subtype(creature,"Imp")).
printed("Norritt",color(b)).
printed("Norritt",ability(("Norritt",1))).
ability(("Norritt",1),activated).
tap_cost(("Norritt",1)).
targeted(("Norritt",1)).
target(("Norritt",1),1,1,1,permanent(filter(battlefield(everyone),both(color(u),type(creature))))).
instruction(("Norritt",1),1,slot(1),untap).
printed("Norritt",ability(("Norritt",2))).
ability(("Norritt",2),activated).
tap_cost(("Norritt",2)).
targeted(("Norritt",2)).
target(("Norritt",2),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(subtype(creature,"Wall")),type(creature)))))).
instruction(("Norritt",2),1,future,might(presence)).
instruction(("Norritt",2),1,game,might(cards)).

card("North Pole Gates").
identity("North Pole Gates",w).
identity("North Pole Gates",u).
printed("North Pole Gates",type(land)).
printed("North Pole Gates",ability(("North Pole Gates",1))).
ability(("North Pole Gates",1),static).
on_entering(("North Pole Gates",1)).
instruction(("North Pole Gates",1),1,self,tap).
printed("North Pole Gates",ability(("North Pole Gates",2))).
ability(("North Pole Gates",2),activated).
tap_cost(("North Pole Gates",2)).
adds(("North Pole Gates",2),mana(or(w,u),1)).
instruction(("North Pole Gates",2),1,game,might(mana)).
printed("North Pole Gates",ability(("North Pole Gates",3))).
ability(("North Pole Gates",3),activated).
tap_cost(("North Pole Gates",3)).
cost(("North Pole Gates",3),give(sacrifice,1,filter(self,anything))).
instruction(("North Pole Gates",3),1,game,draw).

card("North Pole Patrol").
printed_size("North Pole Patrol",2,3).
mana_value("North Pole Patrol",3).
cost_symbol("North Pole Patrol",1,u).
identity("North Pole Patrol",u).
printed("North Pole Patrol",type(creature)).
printed("North Pole Patrol",subtype(creature,"Human")).
printed("North Pole Patrol",subtype(creature,"Soldier")).
printed("North Pole Patrol",subtype(creature,"Ally")).
printed("North Pole Patrol",color(u)).
printed("North Pole Patrol",ability(("North Pole Patrol",1))).
ability(("North Pole Patrol",1),activated).
tap_cost(("North Pole Patrol",1)).
targeted(("North Pole Patrol",1)).
target(("North Pole Patrol",1),1,1,1,permanent(filter(battlefield(you),anything))).
target_limit(("North Pole Patrol",1),1,not_source).
instruction(("North Pole Patrol",1),1,slot(1),untap).
printed("North Pole Patrol",ability(("North Pole Patrol",2))).
ability(("North Pole Patrol",2),activated).
tap_cost(("North Pole Patrol",2)).
targeted(("North Pole Patrol",2)).
target(("North Pole Patrol",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("North Pole Patrol",2),1,slot(1),tap).

card("North Pole Research Base").
printed("North Pole Research Base",type(plane)).
printed("North Pole Research Base",subtype(plane,"Earth")).
printed("North Pole Research Base",ability(("North Pole Research Base",1))).
ability(("North Pole Research Base",1),triggered).
targeted(("North Pole Research Base",1)).
may_trigger(("North Pole Research Base",1),turn_begins(you)).
target(("North Pole Research Base",1),1,1,1,player(opponents)).
instruction(("North Pole Research Base",1),1,game,might(cards)).
instruction(("North Pole Research Base",1),1,game,might(newcomers)).
printed("North Pole Research Base",ability(("North Pole Research Base",2))).
ability(("North Pole Research Base",2),triggered).

card("North Star").
legal("North Star").
mana_value("North Star",4).
printed("North Star",type(artifact)).
printed("North Star",ability(("North Star",1))).
ability(("North Star",1),activated).
tap_cost(("North Star",1)).

card("North Wind Avatar").
printed_size("North Wind Avatar",5,5).
mana_value("North Wind Avatar",5).
cost_symbol("North Wind Avatar",1,u).
cost_symbol("North Wind Avatar",2,u).
cost_symbol("North Wind Avatar",3,r).
identity("North Wind Avatar",u).
identity("North Wind Avatar",r).
printed("North Wind Avatar",type(creature)).
printed("North Wind Avatar",subtype(creature,"Dragon")).
printed("North Wind Avatar",subtype(creature,"Spirit")).
printed("North Wind Avatar",subtype(creature,"Avatar")).
printed("North Wind Avatar",color(u)).
printed("North Wind Avatar",color(r)).
printed("North Wind Avatar",keyword("flying")).
printed("North Wind Avatar",ability(("North Wind Avatar",1))).
ability(("North Wind Avatar",1),triggered).
triggers(("North Wind Avatar",1),enters(filter(self,anything))).
triggers_if(("North Wind Avatar",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("North Wind Avatar",1),1,game,might(cards)).

card("Northampton Farm").
printed("Northampton Farm",type(land)).
printed("Northampton Farm",ability(("Northampton Farm",1))).
ability(("Northampton Farm",1),activated).
tap_cost(("Northampton Farm",1)).
adds(("Northampton Farm",1),mana(c,1)).
instruction(("Northampton Farm",1),1,game,might(mana)).
printed("Northampton Farm",ability(("Northampton Farm",2))).
ability(("Northampton Farm",2),activated).
tap_cost(("Northampton Farm",2)).
targeted(("Northampton Farm",2)).
target(("Northampton Farm",2),1,1,1,permanent(filter(only(battlefield(everyone),owned),type(creature)))).
instruction(("Northampton Farm",2),1,slot(1),move(exile)).
printed("Northampton Farm",ability(("Northampton Farm",3))).
ability(("Northampton Farm",3),activated).
tap_cost(("Northampton Farm",3)).
cost(("Northampton Farm",3),give(sacrifice,1,filter(self,anything))).
instruction(("Northampton Farm",3),1,future,might(anything)).

card("Northern Air Temple").
mana_value("Northern Air Temple",1).
cost_symbol("Northern Air Temple",1,b).
identity("Northern Air Temple",b).
printed("Northern Air Temple",supertype(legendary)).
printed("Northern Air Temple",type(enchantment)).
printed("Northern Air Temple",subtype(enchantment,"Shrine")).
printed("Northern Air Temple",color(b)).
printed("Northern Air Temple",ability(("Northern Air Temple",1))).
ability(("Northern Air Temple",1),triggered).
triggers(("Northern Air Temple",1),enters(filter(self,anything))).
instruction(("Northern Air Temple",1),1,game,might(life)).
printed("Northern Air Temple",ability(("Northern Air Temple",2))).
ability(("Northern Air Temple",2),triggered).
triggers(("Northern Air Temple",2),enters(filter(except(battlefield(you),self),subtype(enchantment,"Shrine")))).
instruction(("Northern Air Temple",2),1,players(opponents),lose_life(1)).
instruction(("Northern Air Temple",2),2,players(you),gain_life(1)).

card("Northern Paladin").
legal("Northern Paladin").
printed_size("Northern Paladin",3,3).
mana_value("Northern Paladin",4).
cost_symbol("Northern Paladin",1,w).
cost_symbol("Northern Paladin",2,w).
identity("Northern Paladin",w).
printed("Northern Paladin",type(creature)).
printed("Northern Paladin",subtype(creature,"Human")).
printed("Northern Paladin",subtype(creature,"Knight")).
printed("Northern Paladin",color(w)).
printed("Northern Paladin",ability(("Northern Paladin",1))).
ability(("Northern Paladin",1),activated).
tap_cost(("Northern Paladin",1)).
targeted(("Northern Paladin",1)).
target(("Northern Paladin",1),1,1,1,permanent(filter(battlefield(everyone),color(b)))).
instruction(("Northern Paladin",1),1,slot(1),move(destroy)).

card("Norwood Archers").
legal("Norwood Archers").
printed_size("Norwood Archers",3,3).
mana_value("Norwood Archers",4).
cost_symbol("Norwood Archers",1,g).
identity("Norwood Archers",g).
printed("Norwood Archers",type(creature)).
printed("Norwood Archers",subtype(creature,"Elf")).
printed("Norwood Archers",subtype(creature,"Archer")).
printed("Norwood Archers",color(g)).
printed("Norwood Archers",keyword("reach")).

card("Norwood Priestess").
legal("Norwood Priestess").
printed_size("Norwood Priestess",1,1).
mana_value("Norwood Priestess",4).
cost_symbol("Norwood Priestess",1,g).
cost_symbol("Norwood Priestess",2,g).
identity("Norwood Priestess",g).
printed("Norwood Priestess",type(creature)).
printed("Norwood Priestess",subtype(creature,"Elf")).
printed("Norwood Priestess",subtype(creature,"Druid")).
printed("Norwood Priestess",color(g)).
printed("Norwood Priestess",ability(("Norwood Priestess",1))).
ability(("Norwood Priestess",1),activated).
tap_cost(("Norwood Priestess",1)).
restriction(("Norwood Priestess",1),only_if(your_turn)).
instruction(("Norwood Priestess",1),1,future,might(anything)).

card("Norwood Ranger").
legal("Norwood Ranger").
printed_size("Norwood Ranger",1,2).
mana_value("Norwood Ranger",1).
cost_symbol("Norwood Ranger",1,g).
identity("Norwood Ranger",g).
printed("Norwood Ranger",type(creature)).
printed("Norwood Ranger",subtype(creature,"Elf")).
printed("Norwood Ranger",subtype(creature,"Scout")).
printed("Norwood Ranger",subtype(creature,"Ranger")).
printed("Norwood Ranger",color(g)).

card("Norwood Riders").
legal("Norwood Riders").
printed_size("Norwood Riders",3,3).
mana_value("Norwood Riders",4).
cost_symbol("Norwood Riders",1,g).
identity("Norwood Riders",g).
printed("Norwood Riders",type(creature)).
printed("Norwood Riders",subtype(creature,"Elf")).
printed("Norwood Riders",color(g)).
printed("Norwood Riders",ability(("Norwood Riders",1))).
ability(("Norwood Riders",1),static).

card("Norwood Warrior").
legal("Norwood Warrior").
printed_size("Norwood Warrior",2,2).
mana_value("Norwood Warrior",3).
cost_symbol("Norwood Warrior",1,g).
identity("Norwood Warrior",g).
printed("Norwood Warrior",type(creature)).
printed("Norwood Warrior",subtype(creature,"Elf")).
printed("Norwood Warrior",subtype(creature,"Warrior")).
printed("Norwood Warrior",color(g)).
printed("Norwood Warrior",ability(("Norwood Warrior",1))).
ability(("Norwood Warrior",1),triggered).
lasting(("Norwood Warrior",1)).
on_source(("Norwood Warrior",1)).
continuous(("Norwood Warrior",1),1,filter(target,anything),always).
change(("Norwood Warrior",1),1,boost(1,1)).

card("Nostalgic Dreams").
legal("Nostalgic Dreams").
mana_value("Nostalgic Dreams",2).
cost_symbol("Nostalgic Dreams",1,g).
cost_symbol("Nostalgic Dreams",2,g).
identity("Nostalgic Dreams",g).
printed("Nostalgic Dreams",type(sorcery)).
printed("Nostalgic Dreams",color(g)).
printed("Nostalgic Dreams",ability(("Nostalgic Dreams",1))).
ability(("Nostalgic Dreams",1),spell).
targeted(("Nostalgic Dreams",1)).
on_casting(("Nostalgic Dreams",1)).
cost(("Nostalgic Dreams",1),x).
cost(("Nostalgic Dreams",1),give(discard,x,filter(hand(you),anything))).
target(("Nostalgic Dreams",1),1,x,x,card(filter(graveyard(you),anything))).
instruction(("Nostalgic Dreams",1),1,slot(1),might(presence)).
instruction(("Nostalgic Dreams",1),1,game,might(cards)).
instruction(("Nostalgic Dreams",1),2,self,move(exile)).

card("Nosy Goblin").
legal("Nosy Goblin").
printed_size("Nosy Goblin",2,1).
mana_value("Nosy Goblin",3).
cost_symbol("Nosy Goblin",1,r).
identity("Nosy Goblin",r).
printed("Nosy Goblin",type(creature)).
printed("Nosy Goblin",subtype(creature,"Goblin")).
printed("Nosy Goblin",color(r)).
printed("Nosy Goblin",ability(("Nosy Goblin",1))).
ability(("Nosy Goblin",1),activated).
tap_cost(("Nosy Goblin",1)).
targeted(("Nosy Goblin",1)).
cost(("Nosy Goblin",1),give(sacrifice,1,filter(self,anything))).
target(("Nosy Goblin",1),1,1,1,permanent(filter(only(battlefield(everyone),face_down),type(creature)))).
instruction(("Nosy Goblin",1),1,slot(1),move(destroy)).

card("Not Dead After All").
legal("Not Dead After All").
mana_value("Not Dead After All",1).
cost_symbol("Not Dead After All",1,b).
identity("Not Dead After All",b).
printed("Not Dead After All",type(instant)).
printed("Not Dead After All",color(b)).
printed("Not Dead After All",ability(("Not Dead After All",1))).
ability(("Not Dead After All",1),spell).
targeted(("Not Dead After All",1)).
lasting(("Not Dead After All",1)).
ability(("Not Dead After All",2),triggered).
triggers(("Not Dead After All",2),dies(filter(self,anything))).
instruction(("Not Dead After All",2),1,future,might(anything)).
continuous(("Not Dead After All",1),1,filter(target,anything),always).
change(("Not Dead After All",1),1,add(ability(("Not Dead After All",2)))).
target(("Not Dead After All",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Not Dead After All",1),1,slot(1),begin(turn)).
instruction(("Not Dead After All",1),1,slot(1),otherwise(brief(traits))).

card("Not Forgotten").
legal("Not Forgotten").
mana_value("Not Forgotten",2).
cost_symbol("Not Forgotten",1,w).
identity("Not Forgotten",w).
printed("Not Forgotten",type(sorcery)).
printed("Not Forgotten",color(w)).
printed("Not Forgotten",ability(("Not Forgotten",1))).
ability(("Not Forgotten",1),spell).
targeted(("Not Forgotten",1)).
target(("Not Forgotten",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Not Forgotten",1),1,slot(1),might(presence)).
instruction(("Not Forgotten",1),1,game,might(cards)).
instruction(("Not Forgotten",1),1,game,might(newcomers)).

card("Not of This World").
legal("Not of This World").
mana_value("Not of This World",7).
printed("Not of This World",type(kindred)).
printed("Not of This World",type(instant)).
printed("Not of This World",subtype(creature,"Eldrazi")).
printed("Not of This World",ability(("Not of This World",1))).
ability(("Not of This World",1),spell).
targeted(("Not of This World",1)).
target(("Not of This World",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
target(("Not of This World",1),1,1,1,roughly(ability(everyone,activated))).
target(("Not of This World",1),1,1,1,roughly(ability(everyone,triggered))).
instruction(("Not of This World",1),1,slot(1),cancel).

card("Not on My Watch").
legal("Not on My Watch").
mana_value("Not on My Watch",2).
cost_symbol("Not on My Watch",1,w).
identity("Not on My Watch",w).
printed("Not on My Watch",type(instant)).
printed("Not on My Watch",color(w)).
printed("Not on My Watch",ability(("Not on My Watch",1))).
ability(("Not on My Watch",1),spell).
targeted(("Not on My Watch",1)).
target(("Not on My Watch",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Not on My Watch",1),1,slot(1),move(exile)).

card("Nothic").
legal("Nothic").
printed_size("Nothic",4,3).
mana_value("Nothic",5).
cost_symbol("Nothic",1,b).
identity("Nothic",b).
printed("Nothic",type(creature)).
printed("Nothic",subtype(creature,"Horror")).
printed("Nothic",color(b)).
printed("Nothic",ability(("Nothic",1))).
ability(("Nothic",1),triggered).
triggers(("Nothic",1),dies(filter(self,anything))).
instruction(("Nothic",1),1,game,might(life)).
instruction(("Nothic",1),1,game,might(cards)).

card("Nothing Can Stop Me Now").
printed("Nothing Can Stop Me Now",supertype(ongoing)).
printed("Nothing Can Stop Me Now",type(scheme)).
printed("Nothing Can Stop Me Now",ability(("Nothing Can Stop Me Now",1))).
ability(("Nothing Can Stop Me Now",1),static).
governs(("Nothing Can Stop Me Now",1),unread(damage),all,always).
printed("Nothing Can Stop Me Now",ability(("Nothing Can Stop Me Now",2))).
ability(("Nothing Can Stop Me Now",2),triggered).
may_trigger(("Nothing Can Stop Me Now",2),turn_ends(everyone)).
triggers_if(("Nothing Can Stop Me Now",2),unknown).
instruction(("Nothing Can Stop Me Now",2),1,future,might(anything)).

card("Notion Rain").
legal("Notion Rain").
mana_value("Notion Rain",3).
cost_symbol("Notion Rain",1,u).
cost_symbol("Notion Rain",2,b).
identity("Notion Rain",u).
identity("Notion Rain",b).
printed("Notion Rain",type(sorcery)).
printed("Notion Rain",color(u)).
printed("Notion Rain",color(b)).
printed("Notion Rain",ability(("Notion Rain",1))).
ability(("Notion Rain",1),spell).
instruction(("Notion Rain",1),1,game,might(cards)).
instruction(("Notion Rain",1),2,game,draw).
instruction(("Notion Rain",1),3,players(you),damage(2)).

card("Notion Thief").
legal("Notion Thief").
printed_size("Notion Thief",3,1).
mana_value("Notion Thief",4).
cost_symbol("Notion Thief",1,u).
cost_symbol("Notion Thief",2,b).
identity("Notion Thief",u).
identity("Notion Thief",b).
printed("Notion Thief",type(creature)).
printed("Notion Thief",subtype(creature,"Human")).
printed("Notion Thief",subtype(creature,"Rogue")).
printed("Notion Thief",color(u)).
printed("Notion Thief",color(b)).
printed("Notion Thief",keyword("flash")).
printed("Notion Thief",ability(("Notion Thief",1))).
ability(("Notion Thief",1),static).

card("Notorious Assassin").
legal("Notorious Assassin").
printed_size("Notorious Assassin",2,2).
mana_value("Notorious Assassin",4).
cost_symbol("Notorious Assassin",1,b).
identity("Notorious Assassin",b).
printed("Notorious Assassin",type(creature)).
printed("Notorious Assassin",subtype(creature,"Human")).
printed("Notorious Assassin",subtype(creature,"Spellshaper")).
printed("Notorious Assassin",subtype(creature,"Assassin")).
printed("Notorious Assassin",color(b)).
printed("Notorious Assassin",ability(("Notorious Assassin",1))).
ability(("Notorious Assassin",1),activated).
tap_cost(("Notorious Assassin",1)).
targeted(("Notorious Assassin",1)).
cost(("Notorious Assassin",1),give(discard,1,filter(hand(you),anything))).
target(("Notorious Assassin",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Notorious Assassin",1),1,slot(1),move(destroy)).

card("Notorious Sliver War").
printed("Notorious Sliver War",keyword("protection from creatures with two or more creature types")).
printed("Notorious Sliver War",ability(("Notorious Sliver War",1))).
ability(("Notorious Sliver War",1),activated).
lasting(("Notorious Sliver War",1)).
continuous(("Notorious Sliver War",1),1,filter(battlefield(you),type(creature)),always).
change(("Notorious Sliver War",1),1,boost(1,1)).
instruction(("Notorious Sliver War",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
printed("Notorious Sliver War",ability(("Notorious Sliver War",2))).
ability(("Notorious Sliver War",2),static).
unmodelled(("Notorious Sliver War",2),size,filter(battlefield(everyone),anything)).
printed("Notorious Sliver War",ability(("Notorious Sliver War",3))).
ability(("Notorious Sliver War",3),static).
unmodelled(("Notorious Sliver War",3),size,filter(battlefield(everyone),anything)).
shield(keyword("protection from creatures with two or more creature types"),protection,unknown).

card("Notorious Throng").
legal("Notorious Throng").
mana_value("Notorious Throng",4).
cost_symbol("Notorious Throng",1,u).
identity("Notorious Throng",u).
printed("Notorious Throng",type(kindred)).
printed("Notorious Throng",type(sorcery)).
printed("Notorious Throng",subtype(creature,"Rogue")).
printed("Notorious Throng",color(u)).
printed("Notorious Throng",keyword("prowl")).
printed("Notorious Throng",ability(("Notorious Throng",1))).
ability(("Notorious Throng",1),spell).
instruction(("Notorious Throng",1),1,game,might(newcomers)).

card("Nourish").
legal("Nourish").
mana_value("Nourish",2).
cost_symbol("Nourish",1,g).
cost_symbol("Nourish",2,g).
identity("Nourish",g).
printed("Nourish",type(instant)).
printed("Nourish",color(g)).
printed("Nourish",ability(("Nourish",1))).
ability(("Nourish",1),spell).
instruction(("Nourish",1),1,players(you),gain_life(6)).

card("Nourishing Shoal").
legal("Nourishing Shoal").
mana_value("Nourishing Shoal",2).
cost_symbol("Nourishing Shoal",1,g).
cost_symbol("Nourishing Shoal",2,g).
identity("Nourishing Shoal",g).
printed("Nourishing Shoal",type(instant)).
printed("Nourishing Shoal",subtype(instant,"Arcane")).
printed("Nourishing Shoal",color(g)).
printed("Nourishing Shoal",ability(("Nourishing Shoal",1))).
ability(("Nourishing Shoal",1),spell).
instruction(("Nourishing Shoal",1),1,players(you),gain_life(x)).
x_symbols("Nourishing Shoal",1).

card("Nova Chaser").
legal("Nova Chaser").
printed_size("Nova Chaser",10,2).
mana_value("Nova Chaser",4).
cost_symbol("Nova Chaser",1,r).
identity("Nova Chaser",r).
printed("Nova Chaser",type(creature)).
printed("Nova Chaser",subtype(creature,"Elemental")).
printed("Nova Chaser",subtype(creature,"Warrior")).
printed("Nova Chaser",color(r)).
printed("Nova Chaser",keyword("trample")).
printed("Nova Chaser",keyword("champion")).
returns_exiled("Nova Chaser").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Nova Cleric").
legal("Nova Cleric").
printed_size("Nova Cleric",1,2).
mana_value("Nova Cleric",1).
cost_symbol("Nova Cleric",1,w).
identity("Nova Cleric",w).
printed("Nova Cleric",type(creature)).
printed("Nova Cleric",subtype(creature,"Human")).
printed("Nova Cleric",subtype(creature,"Cleric")).
printed("Nova Cleric",color(w)).
printed("Nova Cleric",ability(("Nova Cleric",1))).
ability(("Nova Cleric",1),activated).
tap_cost(("Nova Cleric",1)).
cost(("Nova Cleric",1),give(sacrifice,1,filter(self,anything))).
instruction(("Nova Cleric",1),1,each(filter(battlefield(everyone),type(enchantment))),move(destroy)).

card("Nova Flame").
mana_value("Nova Flame",4).
cost_symbol("Nova Flame",1,r).
cost_symbol("Nova Flame",2,r).
identity("Nova Flame",r).
printed("Nova Flame",type(sorcery)).
printed("Nova Flame",color(r)).
printed("Nova Flame",ability(("Nova Flame",1))).
ability(("Nova Flame",1),spell).
targeted(("Nova Flame",1)).
target(("Nova Flame",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nova Flame",1),1,slot(1),put("+1/+1",x)).
instruction(("Nova Flame",1),2,all,might(damage)).
instruction(("Nova Flame",1),2,game,might(life)).
x_symbols("Nova Flame",1).

card("Nova Hellkite").
legal("Nova Hellkite").
printed_size("Nova Hellkite",4,5).
mana_value("Nova Hellkite",5).
cost_symbol("Nova Hellkite",1,r).
cost_symbol("Nova Hellkite",2,r).
identity("Nova Hellkite",r).
printed("Nova Hellkite",type(creature)).
printed("Nova Hellkite",subtype(creature,"Dragon")).
printed("Nova Hellkite",color(r)).
printed("Nova Hellkite",keyword("flying")).
printed("Nova Hellkite",keyword("haste")).
printed("Nova Hellkite",keyword("warp")).
printed("Nova Hellkite",ability(("Nova Hellkite",1))).
ability(("Nova Hellkite",1),triggered).
targeted(("Nova Hellkite",1)).
triggers(("Nova Hellkite",1),enters(filter(self,anything))).
target(("Nova Hellkite",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Nova Hellkite",1),1,slot(1),damage(1)).

card("Nova Pentacle").
legal("Nova Pentacle").
mana_value("Nova Pentacle",4).
printed("Nova Pentacle",type(artifact)).
printed("Nova Pentacle",ability(("Nova Pentacle",1))).
ability(("Nova Pentacle",1),activated).
tap_cost(("Nova Pentacle",1)).
targeted(("Nova Pentacle",1)).
target(("Nova Pentacle",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Nova Pentacle",1),1,future,might(damage)).
instruction(("Nova Pentacle",1),1,game,might(life)).
instruction(("Nova Pentacle",1),1,future,might(shield)).
instruction(("Nova Pentacle",1),1,slot(1),might(redirecting)).

card("Novablast Wurm").
legal("Novablast Wurm").
printed_size("Novablast Wurm",7,7).
mana_value("Novablast Wurm",7).
cost_symbol("Novablast Wurm",1,g).
cost_symbol("Novablast Wurm",2,g).
cost_symbol("Novablast Wurm",3,w).
cost_symbol("Novablast Wurm",4,w).
identity("Novablast Wurm",w).
identity("Novablast Wurm",g).
printed("Novablast Wurm",type(creature)).
printed("Novablast Wurm",subtype(creature,"Wurm")).
printed("Novablast Wurm",color(w)).
printed("Novablast Wurm",color(g)).
printed("Novablast Wurm",ability(("Novablast Wurm",1))).
ability(("Novablast Wurm",1),triggered).

card("Novel Nunchaku").
mana_value("Novel Nunchaku",3).
cost_symbol("Novel Nunchaku",1,g).
identity("Novel Nunchaku",g).
printed("Novel Nunchaku",type(artifact)).
printed("Novel Nunchaku",subtype(artifact,"Equipment")).
printed("Novel Nunchaku",color(g)).
printed("Novel Nunchaku",keyword("equip")).
printed("Novel Nunchaku",ability(("Novel Nunchaku",1))).
ability(("Novel Nunchaku",1),triggered).
targeted(("Novel Nunchaku",1)).
triggers(("Novel Nunchaku",1),enters(filter(self,anything))).
target(("Novel Nunchaku",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Novel Nunchaku",1),1,all,might(traits)).
instruction(("Novel Nunchaku",1),1,all,might(size)).
instruction(("Novel Nunchaku",1),1,all,might(presence)).
instruction(("Novel Nunchaku",1),1,game,might(cards)).
printed("Novel Nunchaku",ability(("Novel Nunchaku",2))).
ability(("Novel Nunchaku",2),static).
continuous(("Novel Nunchaku",2),1,filter(attached,anything),always).
change(("Novel Nunchaku",2),1,boost(1,1)).
change(("Novel Nunchaku",2),1,add(keyword("trample"))).
printed("Novel Nunchaku",ability(("Novel Nunchaku",3))).
ability(("Novel Nunchaku",3),activated).
targeted(("Novel Nunchaku",3)).
target(("Novel Nunchaku",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Novel Nunchaku",3),1,slot(1),attach).

card("Novellamental").
printed_size("Novellamental",2,1).
mana_value("Novellamental",2).
cost_symbol("Novellamental",1,u).
identity("Novellamental",u).
printed("Novellamental",type(creature)).
printed("Novellamental",subtype(creature,"Elemental")).
printed("Novellamental",color(u)).
printed("Novellamental",keyword("flying")).
printed("Novellamental",ability(("Novellamental",1))).
ability(("Novellamental",1),static).

card("Novice Dissector").
legal("Novice Dissector").
printed_size("Novice Dissector",3,3).
mana_value("Novice Dissector",4).
cost_symbol("Novice Dissector",1,b).
identity("Novice Dissector",b).
printed("Novice Dissector",type(creature)).
printed("Novice Dissector",subtype(creature,"Troll")).
printed("Novice Dissector",subtype(creature,"Warlock")).
printed("Novice Dissector",color(b)).
printed("Novice Dissector",ability(("Novice Dissector",1))).
ability(("Novice Dissector",1),activated).
targeted(("Novice Dissector",1)).
cost(("Novice Dissector",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Novice Dissector",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Novice Dissector",1),1,slot(1),put("+1/+1",1)).

card("Novice Inspector").
legal("Novice Inspector").
printed_size("Novice Inspector",1,2).
mana_value("Novice Inspector",1).
cost_symbol("Novice Inspector",1,w).
identity("Novice Inspector",w).
printed("Novice Inspector",type(creature)).
printed("Novice Inspector",subtype(creature,"Human")).
printed("Novice Inspector",subtype(creature,"Detective")).
printed("Novice Inspector",color(w)).
printed("Novice Inspector",ability(("Novice Inspector",1))).
ability(("Novice Inspector",1),triggered).
triggers(("Novice Inspector",1),enters(filter(self,anything))).
instruction(("Novice Inspector",1),1,game,might(newcomers)).

card("Novice Knight").
legal("Novice Knight").
printed_size("Novice Knight",2,3).
mana_value("Novice Knight",1).
cost_symbol("Novice Knight",1,w).
identity("Novice Knight",w).
printed("Novice Knight",type(creature)).
printed("Novice Knight",subtype(creature,"Human")).
printed("Novice Knight",subtype(creature,"Knight")).
printed("Novice Knight",color(w)).
printed("Novice Knight",keyword("defender")).
printed("Novice Knight",ability(("Novice Knight",1))).
ability(("Novice Knight",1),static).

card("Novice Occultist").
legal("Novice Occultist").
printed_size("Novice Occultist",1,2).
mana_value("Novice Occultist",2).
cost_symbol("Novice Occultist",1,b).
identity("Novice Occultist",b).
printed("Novice Occultist",type(creature)).
printed("Novice Occultist",subtype(creature,"Human")).
printed("Novice Occultist",subtype(creature,"Wizard")).
printed("Novice Occultist",color(b)).
printed("Novice Occultist",ability(("Novice Occultist",1))).
ability(("Novice Occultist",1),triggered).
triggers(("Novice Occultist",1),dies(filter(self,anything))).
instruction(("Novice Occultist",1),1,game,draw).
instruction(("Novice Occultist",1),2,players(you),lose_life(1)).

card("Novijen, Heart of Progress").
legal("Novijen, Heart of Progress").
identity("Novijen, Heart of Progress",u).
identity("Novijen, Heart of Progress",g).
printed("Novijen, Heart of Progress",type(land)).
printed("Novijen, Heart of Progress",ability(("Novijen, Heart of Progress",1))).
ability(("Novijen, Heart of Progress",1),activated).
tap_cost(("Novijen, Heart of Progress",1)).
adds(("Novijen, Heart of Progress",1),mana(c,1)).
instruction(("Novijen, Heart of Progress",1),1,game,might(mana)).
printed("Novijen, Heart of Progress",ability(("Novijen, Heart of Progress",2))).
ability(("Novijen, Heart of Progress",2),activated).
tap_cost(("Novijen, Heart of Progress",2)).
instruction(("Novijen, Heart of Progress",2),1,each(filter(only(battlefield(everyone),mark("entered_this_turn")),type(creature))),put("+1/+1",1)).

card("Novijen Sages").
legal("Novijen Sages").
printed_size("Novijen Sages",0,0).
mana_value("Novijen Sages",6).
cost_symbol("Novijen Sages",1,u).
cost_symbol("Novijen Sages",2,u).
identity("Novijen Sages",u).
printed("Novijen Sages",type(creature)).
printed("Novijen Sages",subtype(creature,"Human")).
printed("Novijen Sages",subtype(creature,"Advisor")).
printed("Novijen Sages",subtype(creature,"Mutant")).
printed("Novijen Sages",color(u)).
printed("Novijen Sages",keyword("graft")).
printed("Novijen Sages",ability(("Novijen Sages",1))).
ability(("Novijen Sages",1),activated).
cost(("Novijen Sages",1),unknown).
instruction(("Novijen Sages",1),1,game,draw).
frail("Novijen Sages").
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Novijen Sages","+1/+1",4).

card("Now for Wrath, Now for Ruin!").
legal("Now for Wrath, Now for Ruin!").
mana_value("Now for Wrath, Now for Ruin!",4).
cost_symbol("Now for Wrath, Now for Ruin!",1,w).
identity("Now for Wrath, Now for Ruin!",w).
printed("Now for Wrath, Now for Ruin!",type(sorcery)).
printed("Now for Wrath, Now for Ruin!",color(w)).
printed("Now for Wrath, Now for Ruin!",ability(("Now for Wrath, Now for Ruin!",1))).
ability(("Now for Wrath, Now for Ruin!",1),spell).
lasting(("Now for Wrath, Now for Ruin!",1)).
unmodelled(("Now for Wrath, Now for Ruin!",1),keyword("vigilance"),filter(target,anything)).
unmodelled(("Now for Wrath, Now for Ruin!",1),supertype(legendary),filter(target,anything)).
instruction(("Now for Wrath, Now for Ruin!",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
instruction(("Now for Wrath, Now for Ruin!",1),2,future,might(anything)).

card("Now I Know My ABC's").
mana_value("Now I Know My ABC's",3).
cost_symbol("Now I Know My ABC's",1,u).
cost_symbol("Now I Know My ABC's",2,u).
identity("Now I Know My ABC's",u).
printed("Now I Know My ABC's",type(enchantment)).
printed("Now I Know My ABC's",color(u)).
printed("Now I Know My ABC's",ability(("Now I Know My ABC's",1))).
ability(("Now I Know My ABC's",1),triggered).
may_trigger(("Now I Know My ABC's",1),turn_begins(you)).
triggers_if(("Now I Know My ABC's",1),unknown).
instruction(("Now I Know My ABC's",1),1,game,might(rules)).

card("Now THIS Is Aether Racing").
mana_value("Now THIS Is Aether Racing",2).
cost_symbol("Now THIS Is Aether Racing",1,r).
identity("Now THIS Is Aether Racing",r).
printed("Now THIS Is Aether Racing",type(instant)).
printed("Now THIS Is Aether Racing",color(r)).
printed("Now THIS Is Aether Racing",ability(("Now THIS Is Aether Racing",1))).
ability(("Now THIS Is Aether Racing",1),spell).
targeted(("Now THIS Is Aether Racing",1)).
target(("Now THIS Is Aether Racing",1),1,1,1,any).
instruction(("Now THIS Is Aether Racing",1),1,slot(1),damage(3)).
instruction(("Now THIS Is Aether Racing",1),2,game,might(cards)).

card("Now You See Me . . .").
mana_value("Now You See Me . . .",1).
cost_symbol("Now You See Me . . .",1,w).
identity("Now You See Me . . .",w).
printed("Now You See Me . . .",type(instant)).
printed("Now You See Me . . .",color(w)).
printed("Now You See Me . . .",ability(("Now You See Me . . .",1))).
ability(("Now You See Me . . .",1),spell).
targeted(("Now You See Me . . .",1)).
target(("Now You See Me . . .",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Now You See Me . . .",1),1,future,might(anything)).

card("Nowhere to Run").
legal("Nowhere to Run").
mana_value("Nowhere to Run",2).
cost_symbol("Nowhere to Run",1,b).
identity("Nowhere to Run",b).
printed("Nowhere to Run",type(enchantment)).
printed("Nowhere to Run",color(b)).
printed("Nowhere to Run",keyword("flash")).
printed("Nowhere to Run",ability(("Nowhere to Run",1))).
ability(("Nowhere to Run",1),triggered).
targeted(("Nowhere to Run",1)).
lasting(("Nowhere to Run",1)).
continuous(("Nowhere to Run",1),1,filter(target,anything),always).
change(("Nowhere to Run",1),1,boost(-3,-3)).
triggers(("Nowhere to Run",1),enters(filter(self,anything))).
target(("Nowhere to Run",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Nowhere to Run",1),1,slot(1),boost(-3,-3)).
printed("Nowhere to Run",ability(("Nowhere to Run",2))).
ability(("Nowhere to Run",2),static).
governs(("Nowhere to Run",2),unread(targeting),all,always).
governs(("Nowhere to Run",2),unread(triggering),all,always).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Noxious Assault").
legal("Noxious Assault").
mana_value("Noxious Assault",5).
cost_symbol("Noxious Assault",1,g).
cost_symbol("Noxious Assault",2,g).
identity("Noxious Assault",g).
printed("Noxious Assault",type(sorcery)).
printed("Noxious Assault",color(g)).
printed("Noxious Assault",ability(("Noxious Assault",1))).
ability(("Noxious Assault",1),spell).
lasting(("Noxious Assault",1)).
continuous(("Noxious Assault",1),1,filter(battlefield(you),type(creature)),always).
change(("Noxious Assault",1),1,boost(2,2)).
instruction(("Noxious Assault",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("Noxious Assault",1),2,future,might(counters)).
instruction(("Noxious Assault",1),2,game,might(life)).

card("Noxious Bayou").
identity("Noxious Bayou",b).
identity("Noxious Bayou",g).
printed("Noxious Bayou",type(land)).
printed("Noxious Bayou",ability(("Noxious Bayou",1))).
ability(("Noxious Bayou",1),activated).
tap_cost(("Noxious Bayou",1)).
adds(("Noxious Bayou",1),mana(or(b,g),1)).
instruction(("Noxious Bayou",1),1,game,might(mana)).
instruction(("Noxious Bayou",1),1,self,might(counters)).
instruction(("Noxious Bayou",1),1,game,might(life)).

card("Noxious Dragon").
legal("Noxious Dragon").
printed_size("Noxious Dragon",4,4).
mana_value("Noxious Dragon",6).
cost_symbol("Noxious Dragon",1,b).
cost_symbol("Noxious Dragon",2,b).
identity("Noxious Dragon",b).
printed("Noxious Dragon",type(creature)).
printed("Noxious Dragon",subtype(creature,"Dragon")).
printed("Noxious Dragon",color(b)).
printed("Noxious Dragon",keyword("flying")).
printed("Noxious Dragon",ability(("Noxious Dragon",1))).
ability(("Noxious Dragon",1),triggered).
targeted(("Noxious Dragon",1)).
triggers(("Noxious Dragon",1),dies(filter(self,anything))).
target(("Noxious Dragon",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Noxious Dragon",1),1,slot(1),might(presence)).
instruction(("Noxious Dragon",1),1,game,might(cards)).

card("Noxious Field").
legal("Noxious Field").
mana_value("Noxious Field",3).
cost_symbol("Noxious Field",1,b).
cost_symbol("Noxious Field",2,b).
identity("Noxious Field",b).
printed("Noxious Field",type(enchantment)).
printed("Noxious Field",subtype(enchantment,"Aura")).
printed("Noxious Field",color(b)).
printed("Noxious Field",keyword("enchant")).
printed("Noxious Field",ability(("Noxious Field",1))).
ability(("Noxious Field",1),static).
enchants(("Noxious Field",1)).
target(("Noxious Field",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Noxious Field",ability(("Noxious Field",2))).
ability(("Noxious Field",2),static).
ability(("Noxious Field",3),activated).
tap_cost(("Noxious Field",3)).
instruction(("Noxious Field",3),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Noxious Field",3),1,players(everyone),damage(1)).
continuous(("Noxious Field",2),1,filter(attached,anything),always).
change(("Noxious Field",2),1,add(ability(("Noxious Field",3)))).

card("Noxious Gearhulk").
legal("Noxious Gearhulk").
printed_size("Noxious Gearhulk",5,4).
mana_value("Noxious Gearhulk",6).
cost_symbol("Noxious Gearhulk",1,b).
cost_symbol("Noxious Gearhulk",2,b).
identity("Noxious Gearhulk",b).
printed("Noxious Gearhulk",type(artifact)).
printed("Noxious Gearhulk",type(creature)).
printed("Noxious Gearhulk",subtype(creature,"Construct")).
printed("Noxious Gearhulk",color(b)).
printed("Noxious Gearhulk",keyword("menace")).
printed("Noxious Gearhulk",ability(("Noxious Gearhulk",1))).
ability(("Noxious Gearhulk",1),triggered).
targeted(("Noxious Gearhulk",1)).
triggers(("Noxious Gearhulk",1),enters(filter(self,anything))).
target(("Noxious Gearhulk",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Noxious Gearhulk",1),1,not_source).
instruction(("Noxious Gearhulk",1),1,slot(1),might(presence)).
instruction(("Noxious Gearhulk",1),1,game,might(cards)).
instruction(("Noxious Gearhulk",1),1,game,might(life)).

card("Noxious Ghoul").
legal("Noxious Ghoul").
printed_size("Noxious Ghoul",3,3).
mana_value("Noxious Ghoul",5).
cost_symbol("Noxious Ghoul",1,b).
cost_symbol("Noxious Ghoul",2,b).
identity("Noxious Ghoul",b).
printed("Noxious Ghoul",type(creature)).
printed("Noxious Ghoul",subtype(creature,"Zombie")).
printed("Noxious Ghoul",color(b)).
printed("Noxious Ghoul",ability(("Noxious Ghoul",1))).
ability(("Noxious Ghoul",1),triggered).
lasting(("Noxious Ghoul",1)).
continuous(("Noxious Ghoul",1),1,filter(battlefield(everyone),both(non(subtype(creature,"Zombie")),type(creature))),always).
change(("Noxious Ghoul",1),1,boost(-1,-1)).
triggers(("Noxious Ghoul",1),enters(filter(self,anything))).
triggers(("Noxious Ghoul",1),enters(filter(except(battlefield(everyone),self),subtype(creature,"Zombie")))).
instruction(("Noxious Ghoul",1),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Zombie")),type(creature)))),boost(-1,-1)).

card("Noxious Grasp").
legal("Noxious Grasp").
mana_value("Noxious Grasp",2).
cost_symbol("Noxious Grasp",1,b).
identity("Noxious Grasp",b).
printed("Noxious Grasp",type(instant)).
printed("Noxious Grasp",color(b)).
printed("Noxious Grasp",ability(("Noxious Grasp",1))).
ability(("Noxious Grasp",1),spell).
targeted(("Noxious Grasp",1)).
target(("Noxious Grasp",1),1,1,1,permanent(filter(battlefield(everyone),either(both(type(creature),either(color(g),color(w))),both(type(planeswalker),either(color(g),color(w))))))).
instruction(("Noxious Grasp",1),1,slot(1),move(destroy)).
instruction(("Noxious Grasp",1),2,players(you),gain_life(1)).

card("Noxious Groodion").
legal("Noxious Groodion").
printed_size("Noxious Groodion",2,2).
mana_value("Noxious Groodion",3).
cost_symbol("Noxious Groodion",1,b).
identity("Noxious Groodion",b).
printed("Noxious Groodion",type(creature)).
printed("Noxious Groodion",subtype(creature,"Beast")).
printed("Noxious Groodion",color(b)).
printed("Noxious Groodion",keyword("deathtouch")).

card("Noxious Hatchling").
legal("Noxious Hatchling").
printed_size("Noxious Hatchling",6,6).
mana_value("Noxious Hatchling",4).
cost_symbol("Noxious Hatchling",1,b).
cost_symbol("Noxious Hatchling",1,g).
identity("Noxious Hatchling",b).
identity("Noxious Hatchling",g).
printed("Noxious Hatchling",type(creature)).
printed("Noxious Hatchling",subtype(creature,"Elemental")).
printed("Noxious Hatchling",color(b)).
printed("Noxious Hatchling",color(g)).
printed("Noxious Hatchling",keyword("wither")).
printed("Noxious Hatchling",ability(("Noxious Hatchling",1))).
ability(("Noxious Hatchling",1),static).
on_entering(("Noxious Hatchling",1)).
instruction(("Noxious Hatchling",1),1,self,put("-1/-1",4)).
printed("Noxious Hatchling",ability(("Noxious Hatchling",2))).
ability(("Noxious Hatchling",2),triggered).
triggers(("Noxious Hatchling",2),cast(you,filter(self,color(b)))).
instruction(("Noxious Hatchling",2),1,self,might(counters)).
instruction(("Noxious Hatchling",2),1,self,might(presence)).
printed("Noxious Hatchling",ability(("Noxious Hatchling",3))).
ability(("Noxious Hatchling",3),triggered).
triggers(("Noxious Hatchling",3),cast(you,filter(self,color(g)))).
instruction(("Noxious Hatchling",3),1,self,might(counters)).
instruction(("Noxious Hatchling",3),1,self,might(presence)).

card("Noxious Hydra Breath").
printed("Noxious Hydra Breath",type(sorcery)).
printed("Noxious Hydra Breath",ability(("Noxious Hydra Breath",1))).
ability(("Noxious Hydra Breath",1),spell).
instruction(("Noxious Hydra Breath",1),1,all,might(presence)).
instruction(("Noxious Hydra Breath",1),1,game,might(cards)).
instruction(("Noxious Hydra Breath",1),1,all,might(damage)).
instruction(("Noxious Hydra Breath",1),1,game,might(life)).

card("Noxious Newt").
printed_size("Noxious Newt",1,2).
mana_value("Noxious Newt",2).
cost_symbol("Noxious Newt",1,g).
identity("Noxious Newt",g).
printed("Noxious Newt",type(creature)).
printed("Noxious Newt",subtype(creature,"Salamander")).
printed("Noxious Newt",color(g)).
printed("Noxious Newt",keyword("deathtouch")).
printed("Noxious Newt",ability(("Noxious Newt",1))).
ability(("Noxious Newt",1),activated).
tap_cost(("Noxious Newt",1)).
adds(("Noxious Newt",1),mana(g,1)).
instruction(("Noxious Newt",1),1,game,might(mana)).

card("Noxious Revival").
legal("Noxious Revival").
mana_value("Noxious Revival",1).
cost_symbol("Noxious Revival",1,g).
identity("Noxious Revival",g).
printed("Noxious Revival",type(instant)).
printed("Noxious Revival",color(g)).
printed("Noxious Revival",ability(("Noxious Revival",1))).
ability(("Noxious Revival",1),spell).
targeted(("Noxious Revival",1)).
target(("Noxious Revival",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Noxious Revival",1),1,slot(1),might(presence)).
instruction(("Noxious Revival",1),1,game,might(cards)).

card("Noxious Toad").
legal("Noxious Toad").
printed_size("Noxious Toad",1,1).
mana_value("Noxious Toad",3).
cost_symbol("Noxious Toad",1,b).
identity("Noxious Toad",b).
printed("Noxious Toad",type(creature)).
printed("Noxious Toad",subtype(creature,"Frog")).
printed("Noxious Toad",color(b)).
printed("Noxious Toad",ability(("Noxious Toad",1))).
ability(("Noxious Toad",1),triggered).
triggers(("Noxious Toad",1),dies(filter(self,anything))).
instruction(("Noxious Toad",1),1,game,might(cards)).

card("Noxious Vapors").
legal("Noxious Vapors").
mana_value("Noxious Vapors",3).
cost_symbol("Noxious Vapors",1,b).
cost_symbol("Noxious Vapors",2,b).
identity("Noxious Vapors",b).
printed("Noxious Vapors",type(sorcery)).
printed("Noxious Vapors",color(b)).
printed("Noxious Vapors",ability(("Noxious Vapors",1))).
ability(("Noxious Vapors",1),spell).
instruction(("Noxious Vapors",1),1,game,might(cards)).

card("Noyan Dar, Roil Shaper").
legal("Noyan Dar, Roil Shaper").
printed_size("Noyan Dar, Roil Shaper",4,4).
mana_value("Noyan Dar, Roil Shaper",5).
cost_symbol("Noyan Dar, Roil Shaper",1,w).
cost_symbol("Noyan Dar, Roil Shaper",2,u).
identity("Noyan Dar, Roil Shaper",w).
identity("Noyan Dar, Roil Shaper",u).
printed("Noyan Dar, Roil Shaper",supertype(legendary)).
printed("Noyan Dar, Roil Shaper",type(creature)).
printed("Noyan Dar, Roil Shaper",subtype(creature,"Merfolk")).
printed("Noyan Dar, Roil Shaper",subtype(creature,"Ally")).
printed("Noyan Dar, Roil Shaper",color(w)).
printed("Noyan Dar, Roil Shaper",color(u)).
printed("Noyan Dar, Roil Shaper",ability(("Noyan Dar, Roil Shaper",1))).
ability(("Noyan Dar, Roil Shaper",1),triggered).
targeted(("Noyan Dar, Roil Shaper",1)).
lasting(("Noyan Dar, Roil Shaper",1)).
continuous(("Noyan Dar, Roil Shaper",1),1,filter(target,anything),always).
change(("Noyan Dar, Roil Shaper",1),1,add(subtype(creature,"Elemental"))).
change(("Noyan Dar, Roil Shaper",1),1,add(type(creature))).
change(("Noyan Dar, Roil Shaper",1),1,set_size(0,0)).
change(("Noyan Dar, Roil Shaper",1),1,add(keyword("haste"))).
triggers(("Noyan Dar, Roil Shaper",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Noyan Dar, Roil Shaper",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Noyan Dar, Roil Shaper",1),1,slot(1),might(counters)).
instruction(("Noyan Dar, Roil Shaper",1),1,all,might(traits)).
instruction(("Noyan Dar, Roil Shaper",1),1,slot(1),might(traits)).
instruction(("Noyan Dar, Roil Shaper",1),1,all,might(size)).
instruction(("Noyan Dar, Roil Shaper",1),1,slot(1),might(size)).
instruction(("Noyan Dar, Roil Shaper",1),1,all,might(presence)).
instruction(("Noyan Dar, Roil Shaper",1),1,slot(1),might(presence)).
instruction(("Noyan Dar, Roil Shaper",1),1,all,might(counters)).

card("Noyd, Keeper of the Void").
printed_size("Noyd, Keeper of the Void",2,2).
mana_value("Noyd, Keeper of the Void",1).
cost_symbol("Noyd, Keeper of the Void",1,b).
identity("Noyd, Keeper of the Void",b).
printed("Noyd, Keeper of the Void",supertype(legendary)).
printed("Noyd, Keeper of the Void",type(creature)).
printed("Noyd, Keeper of the Void",subtype(creature,"Alien")).
printed("Noyd, Keeper of the Void",subtype(creature,"Rabbit")).
printed("Noyd, Keeper of the Void",color(b)).
printed("Noyd, Keeper of the Void",ability(("Noyd, Keeper of the Void",1))).
ability(("Noyd, Keeper of the Void",1),triggered).
triggers(("Noyd, Keeper of the Void",1),enters(filter(self,anything))).
triggers_if(("Noyd, Keeper of the Void",1),unknown).
instruction(("Noyd, Keeper of the Void",1),1,future,might(anything)).
printed("Noyd, Keeper of the Void",ability(("Noyd, Keeper of the Void",2))).
ability(("Noyd, Keeper of the Void",2),static).

