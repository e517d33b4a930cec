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

card("No Way Out (Playtest)").
printed("No Way Out (Playtest)",type(plane)).
printed("No Way Out (Playtest)",subtype(plane,"Duskmourn")).
printed("No Way Out (Playtest)",ability(("No Way Out (Playtest)",1))).
ability(("No Way Out (Playtest)",1),static).
printed("No Way Out (Playtest)",ability(("No Way Out (Playtest)",2))).
ability(("No Way Out (Playtest)",2),static).
printed("No Way Out (Playtest)",ability(("No Way Out (Playtest)",3))).
ability(("No Way Out (Playtest)",3),triggered).
printed("No Way Out (Playtest)",ability(("No Way Out (Playtest)",4))).
ability(("No Way Out (Playtest)",4),triggered).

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
lasting(("Noble Heritage",2)).
unmodelled(("Noble Heritage",2),keywords,filter(target,anything)).
continuous(("Noble Heritage",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Noble Heritage",1),1,add(ability(("Noble Heritage",2)))).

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

card("Noble's Purse").
legal("Noble's Purse").
mana_value("Noble's Purse",2).
printed("Noble's Purse",type(artifact)).
printed("Noble's Purse",ability(("Noble's Purse",1))).
ability(("Noble's Purse",1),static).
printed("Noble's Purse",ability(("Noble's Purse",2))).
ability(("Noble's Purse",2),activated).
tap_cost(("Noble's Purse",2)).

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
printed("Noctis, Heir Apparent",ability(("Noctis, Heir Apparent",2))).
ability(("Noctis, Heir Apparent",2),activated).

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

card("Noetic Scales").
legal("Noetic Scales").
mana_value("Noetic Scales",4).
printed("Noetic Scales",type(artifact)).
printed("Noetic Scales",ability(("Noetic Scales",1))).
ability(("Noetic Scales",1),triggered).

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
printed("Noggle Hedge-Mage",ability(("Noggle Hedge-Mage",2))).
ability(("Noggle Hedge-Mage",2),triggered).
targeted(("Noggle Hedge-Mage",2)).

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
printed("Noggle the Mind",ability(("Noggle the Mind",2))).
ability(("Noggle the Mind",2),static).
continuous(("Noggle the Mind",2),1,filter(attached,anything),always).
change(("Noggle the Mind",2),1,clear(abilities)).
change(("Noggle the Mind",2),1,clear(colors)).
change(("Noggle the Mind",2),1,clear(subtypes(creature))).
change(("Noggle the Mind",2),1,add(subtype(creature,"Noggle"))).
change(("Noggle the Mind",2),1,set_size(1,1)).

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
printed("Nomad Decoy",ability(("Nomad Decoy",2))).
ability(("Nomad Decoy",2),activated).
tap_cost(("Nomad Decoy",2)).
targeted(("Nomad Decoy",2)).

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

card("Nomad Outpost").
legal("Nomad Outpost").
identity("Nomad Outpost",w).
identity("Nomad Outpost",b).
identity("Nomad Outpost",r).
printed("Nomad Outpost",type(land)).
printed("Nomad Outpost",ability(("Nomad Outpost",1))).
ability(("Nomad Outpost",1),static).
printed("Nomad Outpost",ability(("Nomad Outpost",2))).
ability(("Nomad Outpost",2),activated).
tap_cost(("Nomad Outpost",2)).
adds(("Nomad Outpost",2),mana(or(or(r,w),b),1)).

card("Nomad Stadium").
legal("Nomad Stadium").
identity("Nomad Stadium",w).
printed("Nomad Stadium",type(land)).
printed("Nomad Stadium",ability(("Nomad Stadium",1))).
ability(("Nomad Stadium",1),activated).
tap_cost(("Nomad Stadium",1)).
adds(("Nomad Stadium",1),mana(w,1)).
printed("Nomad Stadium",ability(("Nomad Stadium",2))).
ability(("Nomad Stadium",2),activated).
tap_cost(("Nomad Stadium",2)).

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
printed("Noosegraf Mob",ability(("Noosegraf Mob",2))).
ability(("Noosegraf Mob",2),triggered).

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
lasting(("Norin and Feldon",1)).
unmodelled(("Norin and Feldon",1),type(artifact),filter(battlefield(everyone),anything)).
unmodelled(("Norin and Feldon",1),keyword("haste"),filter(battlefield(everyone),anything)).
unmodelled(("Norin and Feldon",1),nonmana_abilities,filter(battlefield(everyone),anything)).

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
printed("Norn's Wellspring",ability(("Norn's Wellspring",2))).
ability(("Norn's Wellspring",2),activated).
tap_cost(("Norn's Wellspring",2)).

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
printed("Norritt",ability(("Norritt",2))).
ability(("Norritt",2),activated).
tap_cost(("Norritt",2)).
targeted(("Norritt",2)).

card("North Pole Gates").
identity("North Pole Gates",w).
identity("North Pole Gates",u).
printed("North Pole Gates",type(land)).
printed("North Pole Gates",ability(("North Pole Gates",1))).
ability(("North Pole Gates",1),static).
printed("North Pole Gates",ability(("North Pole Gates",2))).
ability(("North Pole Gates",2),activated).
tap_cost(("North Pole Gates",2)).
adds(("North Pole Gates",2),mana(or(w,u),1)).
printed("North Pole Gates",ability(("North Pole Gates",3))).
ability(("North Pole Gates",3),activated).
tap_cost(("North Pole Gates",3)).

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
printed("North Pole Patrol",ability(("North Pole Patrol",2))).
ability(("North Pole Patrol",2),activated).
tap_cost(("North Pole Patrol",2)).
targeted(("North Pole Patrol",2)).

card("North Pole Research Base").
printed("North Pole Research Base",type(plane)).
printed("North Pole Research Base",subtype(plane,"Earth")).
printed("North Pole Research Base",ability(("North Pole Research Base",1))).
ability(("North Pole Research Base",1),triggered).
targeted(("North Pole Research Base",1)).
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

card("Northampton Farm").
printed("Northampton Farm",type(land)).
printed("Northampton Farm",ability(("Northampton Farm",1))).
ability(("Northampton Farm",1),activated).
tap_cost(("Northampton Farm",1)).
adds(("Northampton Farm",1),mana(c,1)).
printed("Northampton Farm",ability(("Northampton Farm",2))).
ability(("Northampton Farm",2),activated).
tap_cost(("Northampton Farm",2)).
targeted(("Northampton Farm",2)).
printed("Northampton Farm",ability(("Northampton Farm",3))).
ability(("Northampton Farm",3),activated).
tap_cost(("Northampton Farm",3)).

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
printed("Northern Air Temple",ability(("Northern Air Temple",2))).
ability(("Northern Air Temple",2),triggered).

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
continuous(("Not Dead After All",1),1,filter(target,anything),always).
change(("Not Dead After All",1),1,add(ability(("Not Dead After All",2)))).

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

card("Not of This World").
legal("Not of This World").
mana_value("Not of This World",7).
printed("Not of This World",type(kindred)).
printed("Not of This World",type(instant)).
printed("Not of This World",subtype(creature,"Eldrazi")).
printed("Not of This World",ability(("Not of This World",1))).
ability(("Not of This World",1),spell).
targeted(("Not of This World",1)).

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

card("Nothing Can Stop Me Now").
printed("Nothing Can Stop Me Now",supertype(ongoing)).
printed("Nothing Can Stop Me Now",type(scheme)).
printed("Nothing Can Stop Me Now",ability(("Nothing Can Stop Me Now",1))).
ability(("Nothing Can Stop Me Now",1),static).
printed("Nothing Can Stop Me Now",ability(("Nothing Can Stop Me Now",2))).
ability(("Nothing Can Stop Me Now",2),triggered).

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

card("Notorious Sliver War").
printed("Notorious Sliver War",keyword("protection from creatures with two or more creature types")).
printed("Notorious Sliver War",ability(("Notorious Sliver War",1))).
ability(("Notorious Sliver War",1),activated).
lasting(("Notorious Sliver War",1)).
continuous(("Notorious Sliver War",1),1,filter(battlefield(you),type(creature)),always).
change(("Notorious Sliver War",1),1,boost(1,1)).
printed("Notorious Sliver War",ability(("Notorious Sliver War",2))).
ability(("Notorious Sliver War",2),static).
unmodelled(("Notorious Sliver War",2),size,filter(battlefield(everyone),anything)).
printed("Notorious Sliver War",ability(("Notorious Sliver War",3))).
ability(("Notorious Sliver War",3),static).
unmodelled(("Notorious Sliver War",3),size,filter(battlefield(everyone),anything)).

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

card("Nova Pentacle").
legal("Nova Pentacle").
mana_value("Nova Pentacle",4).
printed("Nova Pentacle",type(artifact)).
printed("Nova Pentacle",ability(("Nova Pentacle",1))).
ability(("Nova Pentacle",1),activated).
tap_cost(("Nova Pentacle",1)).
targeted(("Nova Pentacle",1)).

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
printed("Novel Nunchaku",ability(("Novel Nunchaku",2))).
ability(("Novel Nunchaku",2),static).
continuous(("Novel Nunchaku",2),1,filter(attached,anything),always).
change(("Novel Nunchaku",2),1,boost(1,1)).
change(("Novel Nunchaku",2),1,add(keyword("trample"))).
printed("Novel Nunchaku",ability(("Novel Nunchaku",3))).
ability(("Novel Nunchaku",3),activated).
targeted(("Novel Nunchaku",3)).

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

card("Novijen, Heart of Progress").
legal("Novijen, Heart of Progress").
identity("Novijen, Heart of Progress",u).
identity("Novijen, Heart of Progress",g).
printed("Novijen, Heart of Progress",type(land)).
printed("Novijen, Heart of Progress",ability(("Novijen, Heart of Progress",1))).
ability(("Novijen, Heart of Progress",1),activated).
tap_cost(("Novijen, Heart of Progress",1)).
adds(("Novijen, Heart of Progress",1),mana(c,1)).
printed("Novijen, Heart of Progress",ability(("Novijen, Heart of Progress",2))).
ability(("Novijen, Heart of Progress",2),activated).
tap_cost(("Novijen, Heart of Progress",2)).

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
continuous(("Now for Wrath, Now for Ruin!",1),1,filter(target,anything),always).
change(("Now for Wrath, Now for Ruin!",1),1,add(keyword("vigilance"))).
change(("Now for Wrath, Now for Ruin!",1),1,add(supertype(legendary))).

card("Now I Know My ABC's").
mana_value("Now I Know My ABC's",3).
cost_symbol("Now I Know My ABC's",1,u).
cost_symbol("Now I Know My ABC's",2,u).
identity("Now I Know My ABC's",u).
printed("Now I Know My ABC's",type(enchantment)).
printed("Now I Know My ABC's",color(u)).
printed("Now I Know My ABC's",ability(("Now I Know My ABC's",1))).
ability(("Now I Know My ABC's",1),triggered).

card("Now THIS Is Aether Racing").
mana_value("Now THIS Is Aether Racing",2).
cost_symbol("Now THIS Is Aether Racing",1,r).
identity("Now THIS Is Aether Racing",r).
printed("Now THIS Is Aether Racing",type(instant)).
printed("Now THIS Is Aether Racing",color(r)).
printed("Now THIS Is Aether Racing",ability(("Now THIS Is Aether Racing",1))).
ability(("Now THIS Is Aether Racing",1),spell).
targeted(("Now THIS Is Aether Racing",1)).

card("Now You See Me . . .").
mana_value("Now You See Me . . .",1).
cost_symbol("Now You See Me . . .",1,w).
identity("Now You See Me . . .",w).
printed("Now You See Me . . .",type(instant)).
printed("Now You See Me . . .",color(w)).
printed("Now You See Me . . .",ability(("Now You See Me . . .",1))).
ability(("Now You See Me . . .",1),spell).
targeted(("Now You See Me . . .",1)).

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
printed("Nowhere to Run",ability(("Nowhere to Run",2))).
ability(("Nowhere to Run",2),static).
unmodelled(("Nowhere to Run",2),keyword("hexproof"),filter(battlefield(everyone),anything)).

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

card("Noxious Bayou").
identity("Noxious Bayou",b).
identity("Noxious Bayou",g).
printed("Noxious Bayou",type(land)).
printed("Noxious Bayou",ability(("Noxious Bayou",1))).
ability(("Noxious Bayou",1),activated).
tap_cost(("Noxious Bayou",1)).
adds(("Noxious Bayou",1),mana(or(b,g),1)).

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
printed("Noxious Field",ability(("Noxious Field",2))).
ability(("Noxious Field",2),static).
ability(("Noxious Field",3),activated).
tap_cost(("Noxious Field",3)).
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
printed("Noxious Hatchling",ability(("Noxious Hatchling",2))).
ability(("Noxious Hatchling",2),triggered).
printed("Noxious Hatchling",ability(("Noxious Hatchling",3))).
ability(("Noxious Hatchling",3),triggered).

card("Noxious Hydra Breath").
printed("Noxious Hydra Breath",type(sorcery)).
printed("Noxious Hydra Breath",ability(("Noxious Hydra Breath",1))).
ability(("Noxious Hydra Breath",1),spell).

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
printed("Noyd, Keeper of the Void",ability(("Noyd, Keeper of the Void",2))).
ability(("Noyd, Keeper of the Void",2),static).

