% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Boa Constrictor").
legal("Boa Constrictor").
printed_size("Boa Constrictor",3,3).
mana_value("Boa Constrictor",5).
cost_symbol("Boa Constrictor",1,g).
identity("Boa Constrictor",g).
printed("Boa Constrictor",type(creature)).
printed("Boa Constrictor",subtype(creature,"Snake")).
printed("Boa Constrictor",color(g)).
printed("Boa Constrictor",ability(("Boa Constrictor",1))).
ability(("Boa Constrictor",1),activated).
tap_cost(("Boa Constrictor",1)).
lasting(("Boa Constrictor",1)).
on_source(("Boa Constrictor",1)).
continuous(("Boa Constrictor",1),1,filter(target,anything),always).
change(("Boa Constrictor",1),1,boost(3,3)).
instruction(("Boa Constrictor",1),1,self,boost(3,3)).

card("Boar").
token_card("Boar").
printed("Boar",type(creature)).
printed("Boar",subtype(creature,"Boar")).
printed("Boar",color(g)).
variant("Boar","Boar (2/2 green)").
variant("Boar","Boar (3/1 green)").
variant("Boar","Boar (3/3 green)").
variant("Boar","Boar (1/1 green)").
printed("Boar",ability(("Boar",0))).
ability(("Boar",0),static).
unmodelled(("Boar",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Boar",0),size,filter(self,anything)).

card("Boar (1/1 green)").
true_name("Boar (1/1 green)","Boar").
token_card("Boar (1/1 green)").
printed_size("Boar (1/1 green)",1,1).
printed("Boar (1/1 green)",type(creature)).
printed("Boar (1/1 green)",subtype(creature,"Boar")).
printed("Boar (1/1 green)",color(g)).
printed("Boar (1/1 green)",ability(("Boar (1/1 green)",1))).
ability(("Boar (1/1 green)",1),triggered).
triggers(("Boar (1/1 green)",1),dies(filter(self,anything))).
instruction(("Boar (1/1 green)",1),1,game,might(newcomers)).

card("Boar (2/2 green)").
true_name("Boar (2/2 green)","Boar").
token_card("Boar (2/2 green)").
printed_size("Boar (2/2 green)",2,2).
printed("Boar (2/2 green)",type(creature)).
printed("Boar (2/2 green)",subtype(creature,"Boar")).
printed("Boar (2/2 green)",color(g)).

card("Boar (3/1 green)").
true_name("Boar (3/1 green)","Boar").
token_card("Boar (3/1 green)").
printed_size("Boar (3/1 green)",3,1).
printed("Boar (3/1 green)",type(creature)).
printed("Boar (3/1 green)",subtype(creature,"Boar")).
printed("Boar (3/1 green)",color(g)).

card("Boar (3/3 green)").
true_name("Boar (3/3 green)","Boar").
token_card("Boar (3/3 green)").
printed_size("Boar (3/3 green)",3,3).
printed("Boar (3/3 green)",type(creature)).
printed("Boar (3/3 green)",subtype(creature,"Boar")).
printed("Boar (3/3 green)",color(g)).

card("Boar-q-pine").
printed_size("Boar-q-pine",2,2).
mana_value("Boar-q-pine",3).
cost_symbol("Boar-q-pine",1,r).
identity("Boar-q-pine",r).
printed("Boar-q-pine",type(creature)).
printed("Boar-q-pine",subtype(creature,"Boar")).
printed("Boar-q-pine",subtype(creature,"Porcupine")).
printed("Boar-q-pine",color(r)).
printed("Boar-q-pine",ability(("Boar-q-pine",1))).
ability(("Boar-q-pine",1),triggered).
triggers(("Boar-q-pine",1),cast(you,filter(self,non(type(creature))))).
instruction(("Boar-q-pine",1),1,self,put("+1/+1",1)).

card("Boar Umbra").
legal("Boar Umbra").
mana_value("Boar Umbra",3).
cost_symbol("Boar Umbra",1,g).
identity("Boar Umbra",g).
printed("Boar Umbra",type(enchantment)).
printed("Boar Umbra",subtype(enchantment,"Aura")).
printed("Boar Umbra",color(g)).
printed("Boar Umbra",keyword("enchant")).
printed("Boar Umbra",keyword("umbra armor")).
printed("Boar Umbra",ability(("Boar Umbra",1))).
ability(("Boar Umbra",1),static).
enchants(("Boar Umbra",1)).
target(("Boar Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Boar Umbra",ability(("Boar Umbra",2))).
ability(("Boar Umbra",2),static).
continuous(("Boar Umbra",2),1,filter(attached,anything),always).
change(("Boar Umbra",2),1,boost(3,3)).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Board the Weatherlight").
legal("Board the Weatherlight").
mana_value("Board the Weatherlight",2).
cost_symbol("Board the Weatherlight",1,w).
identity("Board the Weatherlight",w).
printed("Board the Weatherlight",type(sorcery)).
printed("Board the Weatherlight",color(w)).
printed("Board the Weatherlight",ability(("Board the Weatherlight",1))).
ability(("Board the Weatherlight",1),spell).
instruction(("Board the Weatherlight",1),1,game,might(cards)).

card("Boarded Window").
legal("Boarded Window").
mana_value("Boarded Window",3).
printed("Boarded Window",type(artifact)).
printed("Boarded Window",ability(("Boarded Window",1))).
ability(("Boarded Window",1),static).
unmodelled(("Boarded Window",1),size,filter(battlefield(everyone),anything)).
governs(("Boarded Window",1),unread(shrinking),all,always).
printed("Boarded Window",ability(("Boarded Window",2))).
ability(("Boarded Window",2),triggered).
may_trigger(("Boarded Window",2),turn_ends(everyone)).
triggers_if(("Boarded Window",2),unknown).
instruction(("Boarded Window",2),1,self,move(exile)).

card("Boarding Party").
legal("Boarding Party").
printed_size("Boarding Party",6,3).
mana_value("Boarding Party",6).
cost_symbol("Boarding Party",1,r).
identity("Boarding Party",r).
printed("Boarding Party",type(creature)).
printed("Boarding Party",subtype(creature,"Human")).
printed("Boarding Party",subtype(creature,"Pirate")).
printed("Boarding Party",color(r)).
printed("Boarding Party",keyword("haste")).
printed("Boarding Party",keyword("cascade")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Boareskyr Tollkeeper").
printed_size("Boareskyr Tollkeeper",3,1).
mana_value("Boareskyr Tollkeeper",2).
cost_symbol("Boareskyr Tollkeeper",1,w).
identity("Boareskyr Tollkeeper",w).
printed("Boareskyr Tollkeeper",type(creature)).
printed("Boareskyr Tollkeeper",subtype(creature,"Orc")).
printed("Boareskyr Tollkeeper",subtype(creature,"Knight")).
printed("Boareskyr Tollkeeper",color(w)).
printed("Boareskyr Tollkeeper",ability(("Boareskyr Tollkeeper",1))).
ability(("Boareskyr Tollkeeper",1),triggered).
targeted(("Boareskyr Tollkeeper",1)).
lasting(("Boareskyr Tollkeeper",1)).
unmodelled(("Boareskyr Tollkeeper",1),nonmana_abilities,filter(target,anything)).
triggers(("Boareskyr Tollkeeper",1),enters(filter(self,anything))).
target(("Boareskyr Tollkeeper",1),1,1,1,player(opponents)).

card("Boartusk Liege").
legal("Boartusk Liege").
printed_size("Boartusk Liege",3,4).
mana_value("Boartusk Liege",4).
cost_symbol("Boartusk Liege",1,r).
cost_symbol("Boartusk Liege",1,g).
cost_symbol("Boartusk Liege",2,r).
cost_symbol("Boartusk Liege",2,g).
cost_symbol("Boartusk Liege",3,r).
cost_symbol("Boartusk Liege",3,g).
identity("Boartusk Liege",r).
identity("Boartusk Liege",g).
printed("Boartusk Liege",type(creature)).
printed("Boartusk Liege",subtype(creature,"Goblin")).
printed("Boartusk Liege",subtype(creature,"Knight")).
printed("Boartusk Liege",color(r)).
printed("Boartusk Liege",color(g)).
printed("Boartusk Liege",keyword("trample")).
printed("Boartusk Liege",ability(("Boartusk Liege",1))).
ability(("Boartusk Liege",1),static).
continuous(("Boartusk Liege",1),1,filter(except(battlefield(you),self),both(color(r),type(creature))),always).
change(("Boartusk Liege",1),1,boost(1,1)).
printed("Boartusk Liege",ability(("Boartusk Liege",2))).
ability(("Boartusk Liege",2),static).
continuous(("Boartusk Liege",2),1,filter(except(battlefield(you),self),both(color(g),type(creature))),always).
change(("Boartusk Liege",2),1,boost(1,1)).

card("Bob, Reluctant HYDRA Agent").
printed_size("Bob, Reluctant HYDRA Agent",2,2).
mana_value("Bob, Reluctant HYDRA Agent",2).
cost_symbol("Bob, Reluctant HYDRA Agent",1,b).
identity("Bob, Reluctant HYDRA Agent",b).
printed("Bob, Reluctant HYDRA Agent",supertype(legendary)).
printed("Bob, Reluctant HYDRA Agent",type(creature)).
printed("Bob, Reluctant HYDRA Agent",subtype(creature,"Human")).
printed("Bob, Reluctant HYDRA Agent",subtype(creature,"Coward")).
printed("Bob, Reluctant HYDRA Agent",subtype(creature,"Villain")).
printed("Bob, Reluctant HYDRA Agent",color(b)).
printed("Bob, Reluctant HYDRA Agent",ability(("Bob, Reluctant HYDRA Agent",1))).
ability(("Bob, Reluctant HYDRA Agent",1),triggered).

card("Bob the Claymore").
mana_value("Bob the Claymore",3).
printed("Bob the Claymore",supertype(legendary)).
printed("Bob the Claymore",type(artifact)).
printed("Bob the Claymore",subtype(artifact,"Equipment")).
printed("Bob the Claymore",keyword("equip")).
printed("Bob the Claymore",ability(("Bob the Claymore",1))).
ability(("Bob the Claymore",1),triggered).
lasting(("Bob the Claymore",1)).
continuous(("Bob the Claymore",1),1,filter(target,anything),always).
change(("Bob the Claymore",1),1,boost(-5,-5)).
printed("Bob the Claymore",ability(("Bob the Claymore",2))).
ability(("Bob the Claymore",2),triggered).
printed("Bob the Claymore",ability(("Bob the Claymore",3))).
ability(("Bob the Claymore",3),activated).
targeted(("Bob the Claymore",3)).
target(("Bob the Claymore",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bob the Claymore",3),1,slot(1),attach).

card("Body Count").
legal("Body Count").
mana_value("Body Count",3).
cost_symbol("Body Count",1,b).
identity("Body Count",b).
printed("Body Count",type(instant)).
printed("Body Count",color(b)).
printed("Body Count",keyword("spectacle")).
printed("Body Count",ability(("Body Count",1))).
ability(("Body Count",1),spell).
instruction(("Body Count",1),1,game,might(cards)).

card("Body Double").
legal("Body Double").
printed_size("Body Double",0,0).
mana_value("Body Double",5).
cost_symbol("Body Double",1,u).
identity("Body Double",u).
printed("Body Double",type(creature)).
printed("Body Double",subtype(creature,"Shapeshifter")).
printed("Body Double",color(u)).
printed("Body Double",ability(("Body Double",1))).
ability(("Body Double",1),static).
on_entering(("Body Double",1)).
enters_as_copy(("Body Double",1),unknown).
frail("Body Double").

card("Body Dropper").
legal("Body Dropper").
printed_size("Body Dropper",2,2).
mana_value("Body Dropper",2).
cost_symbol("Body Dropper",1,b).
cost_symbol("Body Dropper",2,r).
identity("Body Dropper",b).
identity("Body Dropper",r).
printed("Body Dropper",type(creature)).
printed("Body Dropper",subtype(creature,"Devil")).
printed("Body Dropper",subtype(creature,"Warrior")).
printed("Body Dropper",color(b)).
printed("Body Dropper",color(r)).
printed("Body Dropper",ability(("Body Dropper",1))).
ability(("Body Dropper",1),triggered).
may_trigger(("Body Dropper",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Body Dropper",1),1,self,put("+1/+1",1)).
printed("Body Dropper",ability(("Body Dropper",2))).
ability(("Body Dropper",2),activated).
lasting(("Body Dropper",2)).
on_source(("Body Dropper",2)).
continuous(("Body Dropper",2),1,filter(target,anything),always).
change(("Body Dropper",2),1,add(keyword("menace"))).
cost(("Body Dropper",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Body Dropper",2),1,self,grant("menace")).

card("Body Launderer").
legal("Body Launderer").
printed_size("Body Launderer",3,3).
mana_value("Body Launderer",4).
cost_symbol("Body Launderer",1,b).
cost_symbol("Body Launderer",2,b).
identity("Body Launderer",b).
printed("Body Launderer",type(creature)).
printed("Body Launderer",subtype(creature,"Ogre")).
printed("Body Launderer",subtype(creature,"Rogue")).
printed("Body Launderer",color(b)).
printed("Body Launderer",keyword("deathtouch")).
printed("Body Launderer",ability(("Body Launderer",1))).
ability(("Body Launderer",1),triggered).
triggers(("Body Launderer",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Body Launderer",1),1,game,might(cards)).
instruction(("Body Launderer",1),1,self,might(counters)).
printed("Body Launderer",ability(("Body Launderer",2))).
ability(("Body Launderer",2),triggered).
targeted(("Body Launderer",2)).
triggers(("Body Launderer",2),dies(filter(self,anything))).
target(("Body Launderer",2),1,1,1,roughly(card(unknown))).
target_limit(("Body Launderer",2),1,not_source).
instruction(("Body Launderer",2),1,future,might(anything)).

card("Body of Jukai").
legal("Body of Jukai").
printed_size("Body of Jukai",8,5).
mana_value("Body of Jukai",9).
cost_symbol("Body of Jukai",1,g).
cost_symbol("Body of Jukai",2,g).
identity("Body of Jukai",g).
printed("Body of Jukai",type(creature)).
printed("Body of Jukai",subtype(creature,"Spirit")).
printed("Body of Jukai",color(g)).
printed("Body of Jukai",keyword("trample")).
printed("Body of Jukai",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Body of Knowledge").
legal("Body of Knowledge").
printed_size("Body of Knowledge",0,0).
mana_value("Body of Knowledge",5).
cost_symbol("Body of Knowledge",1,u).
cost_symbol("Body of Knowledge",2,u).
identity("Body of Knowledge",u).
printed("Body of Knowledge",type(creature)).
printed("Body of Knowledge",subtype(creature,"Avatar")).
printed("Body of Knowledge",color(u)).
printed("Body of Knowledge",ability(("Body of Knowledge",1))).
ability(("Body of Knowledge",1),static).
continuous(("Body of Knowledge",1),1,filter(self,anything),always).
change(("Body of Knowledge",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Body of Knowledge",ability(("Body of Knowledge",2))).
ability(("Body of Knowledge",2),static).
printed("Body of Knowledge",ability(("Body of Knowledge",3))).
ability(("Body of Knowledge",3),triggered).
may_trigger(("Body of Knowledge",3),damage).
instruction(("Body of Knowledge",3),1,game,might(cards)).
frail("Body of Knowledge").

card("Body of Research").
legal("Body of Research").
mana_value("Body of Research",6).
cost_symbol("Body of Research",1,g).
cost_symbol("Body of Research",2,g).
cost_symbol("Body of Research",3,g).
cost_symbol("Body of Research",4,u).
cost_symbol("Body of Research",5,u).
cost_symbol("Body of Research",6,u).
identity("Body of Research",u).
identity("Body of Research",g).
printed("Body of Research",type(sorcery)).
printed("Body of Research",color(u)).
printed("Body of Research",color(g)).
printed("Body of Research",ability(("Body of Research",1))).
ability(("Body of Research",1),spell).
instruction(("Body of Research",1),1,game,might(newcomers)).
instruction(("Body of Research",1),1,self,might(counters)).

card("Body Snatcher").
legal("Body Snatcher").
printed_size("Body Snatcher",2,2).
mana_value("Body Snatcher",4).
cost_symbol("Body Snatcher",1,b).
cost_symbol("Body Snatcher",2,b).
identity("Body Snatcher",b).
printed("Body Snatcher",type(creature)).
printed("Body Snatcher",subtype(creature,"Phyrexian")).
printed("Body Snatcher",subtype(creature,"Minion")).
printed("Body Snatcher",color(b)).
printed("Body Snatcher",ability(("Body Snatcher",1))).
ability(("Body Snatcher",1),triggered).
triggers(("Body Snatcher",1),enters(filter(self,anything))).
instruction(("Body Snatcher",1),1,game,might(cards)).
printed("Body Snatcher",ability(("Body Snatcher",2))).
ability(("Body Snatcher",2),triggered).
targeted(("Body Snatcher",2)).
triggers(("Body Snatcher",2),dies(filter(self,anything))).
target(("Body Snatcher",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Body Snatcher",2),1,future,might(anything)).

card("Bog Badger").
legal("Bog Badger").
printed_size("Bog Badger",3,3).
mana_value("Bog Badger",3).
cost_symbol("Bog Badger",1,g).
identity("Bog Badger",b).
identity("Bog Badger",g).
printed("Bog Badger",type(creature)).
printed("Bog Badger",subtype(creature,"Badger")).
printed("Bog Badger",color(g)).
printed("Bog Badger",keyword("kicker")).
printed("Bog Badger",ability(("Bog Badger",1))).
ability(("Bog Badger",1),triggered).
lasting(("Bog Badger",1)).
continuous(("Bog Badger",1),1,filter(battlefield(you),type(creature)),always).
change(("Bog Badger",1),1,add(keyword("menace"))).
triggers(("Bog Badger",1),enters(filter(self,anything))).
triggers_if(("Bog Badger",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Bog Badger",1),1,each(filter(battlefield(you),type(creature))),grant("menace")).

card("Bog Down").
legal("Bog Down").
mana_value("Bog Down",3).
cost_symbol("Bog Down",1,b).
identity("Bog Down",b).
printed("Bog Down",type(sorcery)).
printed("Bog Down",color(b)).
printed("Bog Down",keyword("kicker")).
printed("Bog Down",ability(("Bog Down",1))).
ability(("Bog Down",1),spell).
targeted(("Bog Down",1)).
target(("Bog Down",1),1,1,1,player(everyone)).
instruction(("Bog Down",1),1,game,might(cards)).

card("Bog Elemental").
legal("Bog Elemental").
printed_size("Bog Elemental",5,4).
mana_value("Bog Elemental",5).
cost_symbol("Bog Elemental",1,b).
cost_symbol("Bog Elemental",2,b).
identity("Bog Elemental",b).
printed("Bog Elemental",type(creature)).
printed("Bog Elemental",subtype(creature,"Elemental")).
printed("Bog Elemental",color(b)).
printed("Bog Elemental",keyword("protection from white")).
printed("Bog Elemental",ability(("Bog Elemental",1))).
ability(("Bog Elemental",1),triggered).
may_trigger(("Bog Elemental",1),turn_begins(you)).
instruction(("Bog Elemental",1),1,all,might(presence)).
instruction(("Bog Elemental",1),1,game,might(cards)).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Bog Glider").
legal("Bog Glider").
printed_size("Bog Glider",1,1).
mana_value("Bog Glider",3).
cost_symbol("Bog Glider",1,b).
identity("Bog Glider",b).
printed("Bog Glider",type(creature)).
printed("Bog Glider",subtype(creature,"Human")).
printed("Bog Glider",subtype(creature,"Mercenary")).
printed("Bog Glider",color(b)).
printed("Bog Glider",keyword("flying")).
printed("Bog Glider",ability(("Bog Glider",1))).
ability(("Bog Glider",1),activated).
tap_cost(("Bog Glider",1)).
cost(("Bog Glider",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Bog Glider",1),1,future,might(anything)).

card("Bog Gnarr").
legal("Bog Gnarr").
printed_size("Bog Gnarr",2,2).
mana_value("Bog Gnarr",5).
cost_symbol("Bog Gnarr",1,g).
identity("Bog Gnarr",g).
printed("Bog Gnarr",type(creature)).
printed("Bog Gnarr",subtype(creature,"Beast")).
printed("Bog Gnarr",color(g)).
printed("Bog Gnarr",ability(("Bog Gnarr",1))).
ability(("Bog Gnarr",1),triggered).
lasting(("Bog Gnarr",1)).
on_source(("Bog Gnarr",1)).
continuous(("Bog Gnarr",1),1,filter(target,anything),always).
change(("Bog Gnarr",1),1,boost(2,2)).
triggers(("Bog Gnarr",1),cast(everyone,filter(self,color(b)))).
instruction(("Bog Gnarr",1),1,self,boost(2,2)).

card("Bog Hoodlums").
legal("Bog Hoodlums").
printed_size("Bog Hoodlums",4,1).
mana_value("Bog Hoodlums",6).
cost_symbol("Bog Hoodlums",1,b).
identity("Bog Hoodlums",b).
printed("Bog Hoodlums",type(creature)).
printed("Bog Hoodlums",subtype(creature,"Goblin")).
printed("Bog Hoodlums",subtype(creature,"Warrior")).
printed("Bog Hoodlums",color(b)).
printed("Bog Hoodlums",ability(("Bog Hoodlums",1))).
ability(("Bog Hoodlums",1),static).
printed("Bog Hoodlums",ability(("Bog Hoodlums",2))).
ability(("Bog Hoodlums",2),triggered).
triggers(("Bog Hoodlums",2),enters(filter(self,anything))).
instruction(("Bog Hoodlums",2),1,self,might(counters)).

card("Bog Humbugs").
printed_size("Bog Humbugs",1,1).
mana_value("Bog Humbugs",2).
cost_symbol("Bog Humbugs",1,b).
identity("Bog Humbugs",b).
printed("Bog Humbugs",type(creature)).
printed("Bog Humbugs",subtype(creature,"Insect")).
printed("Bog Humbugs",color(b)).
printed("Bog Humbugs",keyword("flying")).
printed("Bog Humbugs",ability(("Bog Humbugs",1))).
ability(("Bog Humbugs",1),triggered).

card("Bog Imp").
legal("Bog Imp").
printed_size("Bog Imp",1,1).
mana_value("Bog Imp",2).
cost_symbol("Bog Imp",1,b).
identity("Bog Imp",b).
printed("Bog Imp",type(creature)).
printed("Bog Imp",subtype(creature,"Imp")).
printed("Bog Imp",color(b)).
printed("Bog Imp",keyword("flying")).

card("Bog Initiate").
legal("Bog Initiate").
printed_size("Bog Initiate",1,1).
mana_value("Bog Initiate",2).
cost_symbol("Bog Initiate",1,b).
identity("Bog Initiate",b).
printed("Bog Initiate",type(creature)).
printed("Bog Initiate",subtype(creature,"Human")).
printed("Bog Initiate",subtype(creature,"Wizard")).
printed("Bog Initiate",color(b)).
printed("Bog Initiate",ability(("Bog Initiate",1))).
ability(("Bog Initiate",1),activated).
adds(("Bog Initiate",1),mana(b,1)).
instruction(("Bog Initiate",1),1,game,might(mana)).

card("Bog Naughty").
legal("Bog Naughty").
printed_size("Bog Naughty",3,3).
mana_value("Bog Naughty",5).
cost_symbol("Bog Naughty",1,b).
cost_symbol("Bog Naughty",2,b).
identity("Bog Naughty",b).
printed("Bog Naughty",type(creature)).
printed("Bog Naughty",subtype(creature,"Faerie")).
printed("Bog Naughty",color(b)).
printed("Bog Naughty",keyword("flying")).
printed("Bog Naughty",ability(("Bog Naughty",1))).
ability(("Bog Naughty",1),activated).
targeted(("Bog Naughty",1)).
lasting(("Bog Naughty",1)).
continuous(("Bog Naughty",1),1,filter(target,anything),always).
change(("Bog Naughty",1),1,boost(-3,-3)).
cost(("Bog Naughty",1),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
target(("Bog Naughty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bog Naughty",1),1,slot(1),boost(-3,-3)).

card("Bog Raiders").
legal("Bog Raiders").
printed_size("Bog Raiders",2,2).
mana_value("Bog Raiders",3).
cost_symbol("Bog Raiders",1,b).
identity("Bog Raiders",b).
printed("Bog Raiders",type(creature)).
printed("Bog Raiders",subtype(creature,"Zombie")).
printed("Bog Raiders",color(b)).
printed("Bog Raiders",keyword("swampwalk")).

card("Bog Rats").
legal("Bog Rats").
printed_size("Bog Rats",1,1).
mana_value("Bog Rats",1).
cost_symbol("Bog Rats",1,b).
identity("Bog Rats",b).
printed("Bog Rats",type(creature)).
printed("Bog Rats",subtype(creature,"Rat")).
printed("Bog Rats",color(b)).
printed("Bog Rats",ability(("Bog Rats",1))).
ability(("Bog Rats",1),static).

card("Bog Serpent").
legal("Bog Serpent").
printed_size("Bog Serpent",5,5).
mana_value("Bog Serpent",6).
cost_symbol("Bog Serpent",1,b).
identity("Bog Serpent",b).
printed("Bog Serpent",type(creature)).
printed("Bog Serpent",subtype(creature,"Serpent")).
printed("Bog Serpent",color(b)).
printed("Bog Serpent",ability(("Bog Serpent",1))).
ability(("Bog Serpent",1),static).
printed("Bog Serpent",ability(("Bog Serpent",2))).
ability(("Bog Serpent",2),triggered).
may_trigger(("Bog Serpent",2),state(non(exists(filter(battlefield(you),subtype(land,"Swamp")))))).
instruction(("Bog Serpent",2),1,self,move(sacrifice)).

card("Bog Smugglers").
legal("Bog Smugglers").
printed_size("Bog Smugglers",2,2).
mana_value("Bog Smugglers",3).
cost_symbol("Bog Smugglers",1,b).
cost_symbol("Bog Smugglers",2,b).
identity("Bog Smugglers",b).
printed("Bog Smugglers",type(creature)).
printed("Bog Smugglers",subtype(creature,"Human")).
printed("Bog Smugglers",subtype(creature,"Mercenary")).
printed("Bog Smugglers",color(b)).
printed("Bog Smugglers",keyword("swampwalk")).

card("Bog-Strider Ash").
legal("Bog-Strider Ash").
printed_size("Bog-Strider Ash",2,4).
mana_value("Bog-Strider Ash",4).
cost_symbol("Bog-Strider Ash",1,g).
identity("Bog-Strider Ash",g).
printed("Bog-Strider Ash",type(creature)).
printed("Bog-Strider Ash",subtype(creature,"Treefolk")).
printed("Bog-Strider Ash",subtype(creature,"Shaman")).
printed("Bog-Strider Ash",color(g)).
printed("Bog-Strider Ash",keyword("swampwalk")).
printed("Bog-Strider Ash",ability(("Bog-Strider Ash",1))).
ability(("Bog-Strider Ash",1),triggered).
triggers(("Bog-Strider Ash",1),cast(everyone,filter(self,subtype(creature,"Goblin")))).
instruction(("Bog-Strider Ash",1),1,game,might(life)).

card("Bog Tatters").
legal("Bog Tatters").
printed_size("Bog Tatters",4,2).
mana_value("Bog Tatters",5).
cost_symbol("Bog Tatters",1,b).
identity("Bog Tatters",b).
printed("Bog Tatters",type(creature)).
printed("Bog Tatters",subtype(creature,"Wraith")).
printed("Bog Tatters",color(b)).
printed("Bog Tatters",keyword("swampwalk")).

card("Bog Witch").
legal("Bog Witch").
printed_size("Bog Witch",1,1).
mana_value("Bog Witch",3).
cost_symbol("Bog Witch",1,b).
identity("Bog Witch",b).
printed("Bog Witch",type(creature)).
printed("Bog Witch",subtype(creature,"Human")).
printed("Bog Witch",subtype(creature,"Spellshaper")).
printed("Bog Witch",color(b)).
printed("Bog Witch",ability(("Bog Witch",1))).
ability(("Bog Witch",1),activated).
tap_cost(("Bog Witch",1)).
adds(("Bog Witch",1),mana(b,3)).
cost(("Bog Witch",1),give(discard,1,filter(hand(you),anything))).
instruction(("Bog Witch",1),1,game,might(mana)).

card("Bog Wraith").
legal("Bog Wraith").
printed_size("Bog Wraith",3,3).
mana_value("Bog Wraith",4).
cost_symbol("Bog Wraith",1,b).
identity("Bog Wraith",b).
printed("Bog Wraith",type(creature)).
printed("Bog Wraith",subtype(creature,"Wraith")).
printed("Bog Wraith",color(b)).
printed("Bog Wraith",keyword("swampwalk")).

card("Bog Wreckage").
legal("Bog Wreckage").
identity("Bog Wreckage",b).
printed("Bog Wreckage",type(land)).
printed("Bog Wreckage",ability(("Bog Wreckage",1))).
ability(("Bog Wreckage",1),static).
on_entering(("Bog Wreckage",1)).
instruction(("Bog Wreckage",1),1,self,tap).
printed("Bog Wreckage",ability(("Bog Wreckage",2))).
ability(("Bog Wreckage",2),activated).
tap_cost(("Bog Wreckage",2)).
adds(("Bog Wreckage",2),mana(b,1)).
instruction(("Bog Wreckage",2),1,game,might(mana)).
printed("Bog Wreckage",ability(("Bog Wreckage",3))).
ability(("Bog Wreckage",3),activated).
tap_cost(("Bog Wreckage",3)).
adds(("Bog Wreckage",3),mana(any_color,1)).
sacrifices_source(("Bog Wreckage",3)).
cost(("Bog Wreckage",3),give(sacrifice,1,filter(self,anything))).
instruction(("Bog Wreckage",3),1,game,might(mana)).

card("Bogardan Dragonheart").
legal("Bogardan Dragonheart").
printed_size("Bogardan Dragonheart",2,2).
mana_value("Bogardan Dragonheart",3).
cost_symbol("Bogardan Dragonheart",1,r).
identity("Bogardan Dragonheart",r).
printed("Bogardan Dragonheart",type(creature)).
printed("Bogardan Dragonheart",subtype(creature,"Human")).
printed("Bogardan Dragonheart",subtype(creature,"Shaman")).
printed("Bogardan Dragonheart",color(r)).
printed("Bogardan Dragonheart",ability(("Bogardan Dragonheart",1))).
ability(("Bogardan Dragonheart",1),activated).
lasting(("Bogardan Dragonheart",1)).
on_source(("Bogardan Dragonheart",1)).
continuous(("Bogardan Dragonheart",1),1,filter(target,anything),always).
change(("Bogardan Dragonheart",1),1,clear(subtypes(creature))).
change(("Bogardan Dragonheart",1),1,add(subtype(creature,"Dragon"))).
change(("Bogardan Dragonheart",1),1,set_size(4,4)).
change(("Bogardan Dragonheart",1),1,add(keyword("flying"))).
change(("Bogardan Dragonheart",1),1,add(keyword("haste"))).
cost(("Bogardan Dragonheart",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Bogardan Dragonheart",1),1,self,begin(turn)).
instruction(("Bogardan Dragonheart",1),1,self,otherwise(brief(size))).
instruction(("Bogardan Dragonheart",1),1,self,otherwise(presence)).
instruction(("Bogardan Dragonheart",1),1,self,otherwise(brief(traits))).
instruction(("Bogardan Dragonheart",1),1,self,otherwise(counters)).

card("Bogardan Firefiend").
legal("Bogardan Firefiend").
printed_size("Bogardan Firefiend",2,1).
mana_value("Bogardan Firefiend",3).
cost_symbol("Bogardan Firefiend",1,r).
identity("Bogardan Firefiend",r).
printed("Bogardan Firefiend",type(creature)).
printed("Bogardan Firefiend",subtype(creature,"Elemental")).
printed("Bogardan Firefiend",subtype(creature,"Spirit")).
printed("Bogardan Firefiend",color(r)).
printed("Bogardan Firefiend",ability(("Bogardan Firefiend",1))).
ability(("Bogardan Firefiend",1),triggered).
targeted(("Bogardan Firefiend",1)).
triggers(("Bogardan Firefiend",1),dies(filter(self,anything))).
target(("Bogardan Firefiend",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bogardan Firefiend",1),1,slot(1),damage(2)).

card("Bogardan Hellkite").
legal("Bogardan Hellkite").
printed_size("Bogardan Hellkite",5,5).
mana_value("Bogardan Hellkite",8).
cost_symbol("Bogardan Hellkite",1,r).
cost_symbol("Bogardan Hellkite",2,r).
identity("Bogardan Hellkite",r).
printed("Bogardan Hellkite",type(creature)).
printed("Bogardan Hellkite",subtype(creature,"Dragon")).
printed("Bogardan Hellkite",color(r)).
printed("Bogardan Hellkite",keyword("flash")).
printed("Bogardan Hellkite",keyword("flying")).
printed("Bogardan Hellkite",ability(("Bogardan Hellkite",1))).
ability(("Bogardan Hellkite",1),triggered).
targeted(("Bogardan Hellkite",1)).
triggers(("Bogardan Hellkite",1),enters(filter(self,anything))).
target(("Bogardan Hellkite",1),1,0,many,any).
instruction(("Bogardan Hellkite",1),1,slot(1),might(damage)).
instruction(("Bogardan Hellkite",1),1,game,might(life)).

card("Bogardan Lancer").
legal("Bogardan Lancer").
printed_size("Bogardan Lancer",1,1).
mana_value("Bogardan Lancer",2).
cost_symbol("Bogardan Lancer",1,r).
identity("Bogardan Lancer",r).
printed("Bogardan Lancer",type(creature)).
printed("Bogardan Lancer",subtype(creature,"Human")).
printed("Bogardan Lancer",subtype(creature,"Knight")).
printed("Bogardan Lancer",color(r)).
printed("Bogardan Lancer",keyword("bloodthirst")).
printed("Bogardan Lancer",keyword("flanking")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Bogardan Phoenix").
legal("Bogardan Phoenix").
printed_size("Bogardan Phoenix",3,3).
mana_value("Bogardan Phoenix",5).
cost_symbol("Bogardan Phoenix",1,r).
cost_symbol("Bogardan Phoenix",2,r).
cost_symbol("Bogardan Phoenix",3,r).
identity("Bogardan Phoenix",r).
printed("Bogardan Phoenix",type(creature)).
printed("Bogardan Phoenix",subtype(creature,"Phoenix")).
printed("Bogardan Phoenix",color(r)).
printed("Bogardan Phoenix",keyword("flying")).
printed("Bogardan Phoenix",ability(("Bogardan Phoenix",1))).
ability(("Bogardan Phoenix",1),triggered).
triggers(("Bogardan Phoenix",1),dies(filter(self,anything))).
instruction(("Bogardan Phoenix",1),1,future,might(anything)).

card("Bogardan Rager").
legal("Bogardan Rager").
printed_size("Bogardan Rager",3,4).
mana_value("Bogardan Rager",6).
cost_symbol("Bogardan Rager",1,r).
identity("Bogardan Rager",r).
printed("Bogardan Rager",type(creature)).
printed("Bogardan Rager",subtype(creature,"Elemental")).
printed("Bogardan Rager",color(r)).
printed("Bogardan Rager",keyword("flash")).
printed("Bogardan Rager",ability(("Bogardan Rager",1))).
ability(("Bogardan Rager",1),triggered).
targeted(("Bogardan Rager",1)).
lasting(("Bogardan Rager",1)).
continuous(("Bogardan Rager",1),1,filter(target,anything),always).
change(("Bogardan Rager",1),1,boost(4,0)).
triggers(("Bogardan Rager",1),enters(filter(self,anything))).
target(("Bogardan Rager",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bogardan Rager",1),1,slot(1),boost(4,0)).

card("Bogbrew Witch").
legal("Bogbrew Witch").
printed_size("Bogbrew Witch",1,3).
mana_value("Bogbrew Witch",4).
cost_symbol("Bogbrew Witch",1,b).
identity("Bogbrew Witch",b).
printed("Bogbrew Witch",type(creature)).
printed("Bogbrew Witch",subtype(creature,"Human")).
printed("Bogbrew Witch",subtype(creature,"Wizard")).
printed("Bogbrew Witch",color(b)).
printed("Bogbrew Witch",ability(("Bogbrew Witch",1))).
ability(("Bogbrew Witch",1),activated).
tap_cost(("Bogbrew Witch",1)).
instruction(("Bogbrew Witch",1),1,future,might(anything)).

card("Boggart Arsonists").
legal("Boggart Arsonists").
printed_size("Boggart Arsonists",2,1).
mana_value("Boggart Arsonists",3).
cost_symbol("Boggart Arsonists",1,r).
identity("Boggart Arsonists",r).
printed("Boggart Arsonists",type(creature)).
printed("Boggart Arsonists",subtype(creature,"Goblin")).
printed("Boggart Arsonists",subtype(creature,"Rogue")).
printed("Boggart Arsonists",color(r)).
printed("Boggart Arsonists",keyword("plainswalk")).
printed("Boggart Arsonists",ability(("Boggart Arsonists",1))).
ability(("Boggart Arsonists",1),activated).
targeted(("Boggart Arsonists",1)).
cost(("Boggart Arsonists",1),give(sacrifice,1,filter(self,anything))).
target(("Boggart Arsonists",1),1,1,1,permanent(filter(battlefield(everyone),either(subtype(creature,"Scarecrow"),subtype(land,"Plains"))))).
instruction(("Boggart Arsonists",1),1,slot(1),move(destroy)).

card("Boggart Birth Rite").
legal("Boggart Birth Rite").
mana_value("Boggart Birth Rite",1).
cost_symbol("Boggart Birth Rite",1,b).
identity("Boggart Birth Rite",b).
printed("Boggart Birth Rite",type(kindred)).
printed("Boggart Birth Rite",type(sorcery)).
printed("Boggart Birth Rite",subtype(creature,"Goblin")).
printed("Boggart Birth Rite",color(b)).
printed("Boggart Birth Rite",ability(("Boggart Birth Rite",1))).
ability(("Boggart Birth Rite",1),spell).
targeted(("Boggart Birth Rite",1)).
target(("Boggart Birth Rite",1),1,1,1,card(filter(graveyard(you),subtype(creature,"Goblin")))).
instruction(("Boggart Birth Rite",1),1,slot(1),might(presence)).
instruction(("Boggart Birth Rite",1),1,game,might(cards)).

card("Boggart Bog").
legal("Boggart Bog").
identity("Boggart Bog",b).
printed("Boggart Bog",type(land)).
printed("Boggart Bog",ability(("Boggart Bog",1))).
ability(("Boggart Bog",1),static).
on_entering(("Boggart Bog",1)).
instruction(("Boggart Bog",1),1,game,might(life)).
instruction(("Boggart Bog",1),2,self,tap).
guard(("Boggart Bog",1),2,only_if(unknown)).
printed("Boggart Bog",ability(("Boggart Bog",2))).
ability(("Boggart Bog",2),activated).
tap_cost(("Boggart Bog",2)).
adds(("Boggart Bog",2),mana(b,1)).
instruction(("Boggart Bog",2),1,game,might(mana)).
face_of("Boggart Bog","Boggart Trawler // Boggart Bog",2).

card("Boggart Brute").
legal("Boggart Brute").
printed_size("Boggart Brute",3,2).
mana_value("Boggart Brute",3).
cost_symbol("Boggart Brute",1,r).
identity("Boggart Brute",r).
printed("Boggart Brute",type(creature)).
printed("Boggart Brute",subtype(creature,"Goblin")).
printed("Boggart Brute",subtype(creature,"Warrior")).
printed("Boggart Brute",color(r)).
printed("Boggart Brute",keyword("menace")).

card("Boggart Cursecrafter").
printed_size("Boggart Cursecrafter",2,3).
mana_value("Boggart Cursecrafter",2).
cost_symbol("Boggart Cursecrafter",1,b).
cost_symbol("Boggart Cursecrafter",2,r).
identity("Boggart Cursecrafter",b).
identity("Boggart Cursecrafter",r).
printed("Boggart Cursecrafter",type(creature)).
printed("Boggart Cursecrafter",subtype(creature,"Goblin")).
printed("Boggart Cursecrafter",subtype(creature,"Warlock")).
printed("Boggart Cursecrafter",color(b)).
printed("Boggart Cursecrafter",color(r)).
printed("Boggart Cursecrafter",keyword("deathtouch")).
printed("Boggart Cursecrafter",ability(("Boggart Cursecrafter",1))).
ability(("Boggart Cursecrafter",1),triggered).
triggers(("Boggart Cursecrafter",1),dies(filter(except(battlefield(you),self),subtype(creature,"Goblin")))).
instruction(("Boggart Cursecrafter",1),1,players(opponents),damage(1)).

card("Boggart Forager").
legal("Boggart Forager").
printed_size("Boggart Forager",1,1).
mana_value("Boggart Forager",1).
cost_symbol("Boggart Forager",1,r).
identity("Boggart Forager",r).
printed("Boggart Forager",type(creature)).
printed("Boggart Forager",subtype(creature,"Goblin")).
printed("Boggart Forager",subtype(creature,"Rogue")).
printed("Boggart Forager",color(r)).
printed("Boggart Forager",ability(("Boggart Forager",1))).
ability(("Boggart Forager",1),activated).
targeted(("Boggart Forager",1)).
cost(("Boggart Forager",1),give(sacrifice,1,filter(self,anything))).
target(("Boggart Forager",1),1,1,1,player(everyone)).
instruction(("Boggart Forager",1),1,slot(1),might(presence)).
instruction(("Boggart Forager",1),1,game,might(cards)).

card("Boggart Harbinger").
legal("Boggart Harbinger").
printed_size("Boggart Harbinger",2,1).
mana_value("Boggart Harbinger",3).
cost_symbol("Boggart Harbinger",1,b).
identity("Boggart Harbinger",b).
printed("Boggart Harbinger",type(creature)).
printed("Boggart Harbinger",subtype(creature,"Goblin")).
printed("Boggart Harbinger",subtype(creature,"Shaman")).
printed("Boggart Harbinger",color(b)).
printed("Boggart Harbinger",ability(("Boggart Harbinger",1))).
ability(("Boggart Harbinger",1),triggered).
triggers(("Boggart Harbinger",1),enters(filter(self,anything))).
instruction(("Boggart Harbinger",1),1,game,might(cards)).

card("Boggart Loggers").
legal("Boggart Loggers").
printed_size("Boggart Loggers",2,1).
mana_value("Boggart Loggers",3).
cost_symbol("Boggart Loggers",1,b).
identity("Boggart Loggers",b).
printed("Boggart Loggers",type(creature)).
printed("Boggart Loggers",subtype(creature,"Goblin")).
printed("Boggart Loggers",subtype(creature,"Rogue")).
printed("Boggart Loggers",color(b)).
printed("Boggart Loggers",keyword("forestwalk")).
printed("Boggart Loggers",ability(("Boggart Loggers",1))).
ability(("Boggart Loggers",1),activated).
targeted(("Boggart Loggers",1)).
cost(("Boggart Loggers",1),give(sacrifice,1,filter(self,anything))).
target(("Boggart Loggers",1),1,1,1,permanent(filter(battlefield(everyone),either(subtype(creature,"Treefolk"),subtype(land,"Forest"))))).
instruction(("Boggart Loggers",1),1,slot(1),move(destroy)).

card("Boggart Mischief").
mana_value("Boggart Mischief",3).
cost_symbol("Boggart Mischief",1,b).
identity("Boggart Mischief",b).
printed("Boggart Mischief",type(kindred)).
printed("Boggart Mischief",type(enchantment)).
printed("Boggart Mischief",subtype(creature,"Goblin")).
printed("Boggart Mischief",color(b)).
printed("Boggart Mischief",ability(("Boggart Mischief",1))).
ability(("Boggart Mischief",1),triggered).
triggers(("Boggart Mischief",1),enters(filter(self,anything))).
instruction(("Boggart Mischief",1),1,all,might(counters)).
instruction(("Boggart Mischief",1),1,all,might(presence)).
instruction(("Boggart Mischief",1),1,game,might(life)).
instruction(("Boggart Mischief",1),1,game,might(newcomers)).
printed("Boggart Mischief",ability(("Boggart Mischief",2))).
ability(("Boggart Mischief",2),triggered).
triggers(("Boggart Mischief",2),dies(filter(battlefield(you),both(subtype(creature,"Goblin"),type(creature))))).
instruction(("Boggart Mischief",2),1,players(opponents),lose_life(1)).
instruction(("Boggart Mischief",2),2,players(you),gain_life(1)).

card("Boggart Mob").
legal("Boggart Mob").
printed_size("Boggart Mob",5,5).
mana_value("Boggart Mob",4).
cost_symbol("Boggart Mob",1,b).
identity("Boggart Mob",b).
printed("Boggart Mob",type(creature)).
printed("Boggart Mob",subtype(creature,"Goblin")).
printed("Boggart Mob",subtype(creature,"Warrior")).
printed("Boggart Mob",color(b)).
printed("Boggart Mob",keyword("champion")).
printed("Boggart Mob",ability(("Boggart Mob",1))).
ability(("Boggart Mob",1),triggered).
returns_exiled("Boggart Mob").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Boggart Prankster").
printed_size("Boggart Prankster",1,3).
mana_value("Boggart Prankster",2).
cost_symbol("Boggart Prankster",1,b).
identity("Boggart Prankster",b).
printed("Boggart Prankster",type(creature)).
printed("Boggart Prankster",subtype(creature,"Goblin")).
printed("Boggart Prankster",subtype(creature,"Warrior")).
printed("Boggart Prankster",color(b)).
printed("Boggart Prankster",ability(("Boggart Prankster",1))).
ability(("Boggart Prankster",1),triggered).
targeted(("Boggart Prankster",1)).
lasting(("Boggart Prankster",1)).
continuous(("Boggart Prankster",1),1,filter(target,anything),always).
change(("Boggart Prankster",1),1,boost(1,0)).

card("Boggart Ram-Gang").
legal("Boggart Ram-Gang").
printed_size("Boggart Ram-Gang",3,3).
mana_value("Boggart Ram-Gang",3).
cost_symbol("Boggart Ram-Gang",1,r).
cost_symbol("Boggart Ram-Gang",1,g).
cost_symbol("Boggart Ram-Gang",2,r).
cost_symbol("Boggart Ram-Gang",2,g).
cost_symbol("Boggart Ram-Gang",3,r).
cost_symbol("Boggart Ram-Gang",3,g).
identity("Boggart Ram-Gang",r).
identity("Boggart Ram-Gang",g).
printed("Boggart Ram-Gang",type(creature)).
printed("Boggart Ram-Gang",subtype(creature,"Goblin")).
printed("Boggart Ram-Gang",subtype(creature,"Warrior")).
printed("Boggart Ram-Gang",color(r)).
printed("Boggart Ram-Gang",color(g)).
printed("Boggart Ram-Gang",keyword("haste")).
printed("Boggart Ram-Gang",keyword("wither")).

card("Boggart Shenanigans").
legal("Boggart Shenanigans").
mana_value("Boggart Shenanigans",3).
cost_symbol("Boggart Shenanigans",1,r).
identity("Boggart Shenanigans",r).
printed("Boggart Shenanigans",type(kindred)).
printed("Boggart Shenanigans",type(enchantment)).
printed("Boggart Shenanigans",subtype(creature,"Goblin")).
printed("Boggart Shenanigans",color(r)).
printed("Boggart Shenanigans",ability(("Boggart Shenanigans",1))).
ability(("Boggart Shenanigans",1),triggered).
targeted(("Boggart Shenanigans",1)).
triggers(("Boggart Shenanigans",1),dies(filter(except(battlefield(you),self),subtype(creature,"Goblin")))).
target(("Boggart Shenanigans",1),1,1,1,player(everyone)).
target(("Boggart Shenanigans",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Boggart Shenanigans",1),1,slot(1),might(damage)).
instruction(("Boggart Shenanigans",1),1,self,might(damage)).
instruction(("Boggart Shenanigans",1),1,game,might(life)).

card("Boggart Sprite-Chaser").
legal("Boggart Sprite-Chaser").
printed_size("Boggart Sprite-Chaser",1,2).
mana_value("Boggart Sprite-Chaser",2).
cost_symbol("Boggart Sprite-Chaser",1,r).
identity("Boggart Sprite-Chaser",r).
printed("Boggart Sprite-Chaser",type(creature)).
printed("Boggart Sprite-Chaser",subtype(creature,"Goblin")).
printed("Boggart Sprite-Chaser",subtype(creature,"Warrior")).
printed("Boggart Sprite-Chaser",color(r)).
printed("Boggart Sprite-Chaser",ability(("Boggart Sprite-Chaser",1))).
ability(("Boggart Sprite-Chaser",1),static).
continuous(("Boggart Sprite-Chaser",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Faerie")))).
change(("Boggart Sprite-Chaser",1),1,boost(1,1)).
change(("Boggart Sprite-Chaser",1),1,add(keyword("flying"))).

card("Boggart Trawler").
legal("Boggart Trawler").
printed_size("Boggart Trawler",3,1).
mana_value("Boggart Trawler",3).
cost_symbol("Boggart Trawler",1,b).
identity("Boggart Trawler",b).
printed("Boggart Trawler",type(creature)).
printed("Boggart Trawler",subtype(creature,"Goblin")).
printed("Boggart Trawler",color(b)).
printed("Boggart Trawler",ability(("Boggart Trawler",1))).
ability(("Boggart Trawler",1),triggered).
targeted(("Boggart Trawler",1)).
triggers(("Boggart Trawler",1),enters(filter(self,anything))).
target(("Boggart Trawler",1),1,1,1,player(everyone)).
instruction(("Boggart Trawler",1),1,slot(1),might(presence)).
instruction(("Boggart Trawler",1),1,game,might(cards)).
face_of("Boggart Trawler","Boggart Trawler // Boggart Bog",1).

card("Bogslither's Embrace").
mana_value("Bogslither's Embrace",2).
cost_symbol("Bogslither's Embrace",1,b).
identity("Bogslither's Embrace",b).
printed("Bogslither's Embrace",type(sorcery)).
printed("Bogslither's Embrace",color(b)).
printed("Bogslither's Embrace",ability(("Bogslither's Embrace",1))).
ability(("Bogslither's Embrace",1),spell).
targeted(("Bogslither's Embrace",1)).
on_casting(("Bogslither's Embrace",1)).
cost(("Bogslither's Embrace",1),unknown).
target(("Bogslither's Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bogslither's Embrace",1),1,slot(1),move(exile)).

card("Bogstomper").
legal("Bogstomper").
printed_size("Bogstomper",6,5).
mana_value("Bogstomper",6).
cost_symbol("Bogstomper",1,b).
cost_symbol("Bogstomper",2,b).
identity("Bogstomper",b).
printed("Bogstomper",type(creature)).
printed("Bogstomper",subtype(creature,"Beast")).
printed("Bogstomper",color(b)).

card("Bogwater Lumaret").
printed_size("Bogwater Lumaret",2,2).
mana_value("Bogwater Lumaret",2).
cost_symbol("Bogwater Lumaret",1,b).
cost_symbol("Bogwater Lumaret",2,g).
identity("Bogwater Lumaret",b).
identity("Bogwater Lumaret",g).
printed("Bogwater Lumaret",type(creature)).
printed("Bogwater Lumaret",subtype(creature,"Spirit")).
printed("Bogwater Lumaret",subtype(creature,"Frog")).
printed("Bogwater Lumaret",color(b)).
printed("Bogwater Lumaret",color(g)).
printed("Bogwater Lumaret",ability(("Bogwater Lumaret",1))).
ability(("Bogwater Lumaret",1),triggered).
triggers(("Bogwater Lumaret",1),enters(filter(self,anything))).
triggers(("Bogwater Lumaret",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Bogwater Lumaret",1),1,players(you),gain_life(1)).

card("Bohn, Beguiling Balladeer").
legal("Bohn, Beguiling Balladeer").
printed_size("Bohn, Beguiling Balladeer",3,3).
mana_value("Bohn, Beguiling Balladeer",3).
cost_symbol("Bohn, Beguiling Balladeer",1,u).
cost_symbol("Bohn, Beguiling Balladeer",2,r).
identity("Bohn, Beguiling Balladeer",u).
identity("Bohn, Beguiling Balladeer",r).
printed("Bohn, Beguiling Balladeer",supertype(legendary)).
printed("Bohn, Beguiling Balladeer",type(creature)).
printed("Bohn, Beguiling Balladeer",subtype(creature,"Human")).
printed("Bohn, Beguiling Balladeer",subtype(creature,"Bard")).
printed("Bohn, Beguiling Balladeer",color(u)).
printed("Bohn, Beguiling Balladeer",color(r)).
printed("Bohn, Beguiling Balladeer",ability(("Bohn, Beguiling Balladeer",1))).
ability(("Bohn, Beguiling Balladeer",1),static).
continuous(("Bohn, Beguiling Balladeer",1),1,filter(hand(you),both(non(type(land)),non(keyword("foretell")))),always).
change(("Bohn, Beguiling Balladeer",1),1,add(keyword("foretell"))).
printed("Bohn, Beguiling Balladeer",ability(("Bohn, Beguiling Balladeer",2))).
ability(("Bohn, Beguiling Balladeer",2),triggered).
targeted(("Bohn, Beguiling Balladeer",2)).
may_trigger(("Bohn, Beguiling Balladeer",2),cast(you,filter(self,anything))).
target(("Bohn, Beguiling Balladeer",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).

card("Boil").
legal("Boil").
mana_value("Boil",4).
cost_symbol("Boil",1,r).
identity("Boil",r).
printed("Boil",type(instant)).
printed("Boil",color(r)).
printed("Boil",ability(("Boil",1))).
ability(("Boil",1),spell).
instruction(("Boil",1),1,each(filter(battlefield(everyone),subtype(land,"Island"))),move(destroy)).

card("Boilerbilges Ripper").
legal("Boilerbilges Ripper").
printed_size("Boilerbilges Ripper",4,4).
mana_value("Boilerbilges Ripper",5).
cost_symbol("Boilerbilges Ripper",1,r).
identity("Boilerbilges Ripper",r).
printed("Boilerbilges Ripper",type(creature)).
printed("Boilerbilges Ripper",subtype(creature,"Human")).
printed("Boilerbilges Ripper",subtype(creature,"Assassin")).
printed("Boilerbilges Ripper",color(r)).
printed("Boilerbilges Ripper",ability(("Boilerbilges Ripper",1))).
ability(("Boilerbilges Ripper",1),triggered).
triggers(("Boilerbilges Ripper",1),enters(filter(self,anything))).
instruction(("Boilerbilges Ripper",1),1,all,might(presence)).
instruction(("Boilerbilges Ripper",1),1,game,might(cards)).
instruction(("Boilerbilges Ripper",1),1,all,might(damage)).
instruction(("Boilerbilges Ripper",1),1,game,might(life)).

card("Boiling Blood").
legal("Boiling Blood").
mana_value("Boiling Blood",3).
cost_symbol("Boiling Blood",1,r).
identity("Boiling Blood",r).
printed("Boiling Blood",type(instant)).
printed("Boiling Blood",color(r)).
printed("Boiling Blood",ability(("Boiling Blood",1))).
ability(("Boiling Blood",1),spell).
targeted(("Boiling Blood",1)).
target(("Boiling Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boiling Blood",1),1,game,draw).

card("Boiling Earth").
legal("Boiling Earth").
mana_value("Boiling Earth",2).
cost_symbol("Boiling Earth",1,r).
identity("Boiling Earth",r).
printed("Boiling Earth",type(sorcery)).
printed("Boiling Earth",color(r)).
printed("Boiling Earth",keyword("awaken")).
printed("Boiling Earth",ability(("Boiling Earth",1))).
ability(("Boiling Earth",1),spell).
targeted(("Boiling Earth",1)).
lasting(("Boiling Earth",1)).
unmodelled(("Boiling Earth",1),subtypes(creature),filter(target,anything)).
unmodelled(("Boiling Earth",1),type(creature),filter(target,anything)).
unmodelled(("Boiling Earth",1),size,filter(target,anything)).
unmodelled(("Boiling Earth",1),keyword("haste"),filter(target,anything)).
instruction(("Boiling Earth",1),1,each(filter(battlefield(opponents),type(creature))),damage(1)).

card("Boiling Rock Prison").
identity("Boiling Rock Prison",b).
identity("Boiling Rock Prison",r).
printed("Boiling Rock Prison",type(land)).
printed("Boiling Rock Prison",ability(("Boiling Rock Prison",1))).
ability(("Boiling Rock Prison",1),static).
on_entering(("Boiling Rock Prison",1)).
instruction(("Boiling Rock Prison",1),1,self,tap).
printed("Boiling Rock Prison",ability(("Boiling Rock Prison",2))).
ability(("Boiling Rock Prison",2),activated).
tap_cost(("Boiling Rock Prison",2)).
adds(("Boiling Rock Prison",2),mana(or(b,r),1)).
instruction(("Boiling Rock Prison",2),1,game,might(mana)).
printed("Boiling Rock Prison",ability(("Boiling Rock Prison",3))).
ability(("Boiling Rock Prison",3),activated).
tap_cost(("Boiling Rock Prison",3)).
cost(("Boiling Rock Prison",3),give(sacrifice,1,filter(self,anything))).
instruction(("Boiling Rock Prison",3),1,game,draw).

card("Boiling Rock Rioter").
printed_size("Boiling Rock Rioter",3,3).
mana_value("Boiling Rock Rioter",3).
cost_symbol("Boiling Rock Rioter",1,b).
identity("Boiling Rock Rioter",b).
printed("Boiling Rock Rioter",type(creature)).
printed("Boiling Rock Rioter",subtype(creature,"Human")).
printed("Boiling Rock Rioter",subtype(creature,"Rogue")).
printed("Boiling Rock Rioter",subtype(creature,"Ally")).
printed("Boiling Rock Rioter",color(b)).
printed("Boiling Rock Rioter",keyword("firebending")).
printed("Boiling Rock Rioter",ability(("Boiling Rock Rioter",1))).
ability(("Boiling Rock Rioter",1),triggered).
adds(("Boiling Rock Rioter",1),mana(r,1)).
printed("Boiling Rock Rioter",ability(("Boiling Rock Rioter",2))).
ability(("Boiling Rock Rioter",2),activated).
targeted(("Boiling Rock Rioter",2)).
cost(("Boiling Rock Rioter",2),give(tap,1,filter(battlefield(you),subtype(creature,"Ally")))).
target(("Boiling Rock Rioter",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Boiling Rock Rioter",2),1,slot(1),move(exile)).
printed("Boiling Rock Rioter",ability(("Boiling Rock Rioter",3))).
ability(("Boiling Rock Rioter",3),triggered).

card("Boiling Seas").
legal("Boiling Seas").
mana_value("Boiling Seas",4).
cost_symbol("Boiling Seas",1,r).
identity("Boiling Seas",r).
printed("Boiling Seas",type(sorcery)).
printed("Boiling Seas",color(r)).
printed("Boiling Seas",ability(("Boiling Seas",1))).
ability(("Boiling Seas",1),spell).
instruction(("Boiling Seas",1),1,each(filter(battlefield(everyone),subtype(land,"Island"))),move(destroy)).

card("Boing!").
legal("Boing!").
mana_value("Boing!",2).
cost_symbol("Boing!",1,u).
identity("Boing!",u).
printed("Boing!",type(instant)).
printed("Boing!",color(u)).
printed("Boing!",ability(("Boing!",1))).
ability(("Boing!",1),spell).
targeted(("Boing!",1)).
target(("Boing!",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boing!",1),1,slot(1),might(presence)).
instruction(("Boing!",1),1,game,might(cards)).

card("Bojuka Bog").
legal("Bojuka Bog").
identity("Bojuka Bog",b).
printed("Bojuka Bog",type(land)).
printed("Bojuka Bog",ability(("Bojuka Bog",1))).
ability(("Bojuka Bog",1),static).
on_entering(("Bojuka Bog",1)).
instruction(("Bojuka Bog",1),1,self,tap).
printed("Bojuka Bog",ability(("Bojuka Bog",2))).
ability(("Bojuka Bog",2),triggered).
targeted(("Bojuka Bog",2)).
triggers(("Bojuka Bog",2),enters(filter(self,anything))).
target(("Bojuka Bog",2),1,1,1,player(everyone)).
instruction(("Bojuka Bog",2),1,slot(1),might(presence)).
instruction(("Bojuka Bog",2),1,game,might(cards)).
printed("Bojuka Bog",ability(("Bojuka Bog",3))).
ability(("Bojuka Bog",3),activated).
tap_cost(("Bojuka Bog",3)).
adds(("Bojuka Bog",3),mana(b,1)).
instruction(("Bojuka Bog",3),1,game,might(mana)).

card("Bojuka Brigand").
legal("Bojuka Brigand").
printed_size("Bojuka Brigand",1,1).
mana_value("Bojuka Brigand",2).
cost_symbol("Bojuka Brigand",1,b).
identity("Bojuka Brigand",b).
printed("Bojuka Brigand",type(creature)).
printed("Bojuka Brigand",subtype(creature,"Human")).
printed("Bojuka Brigand",subtype(creature,"Warrior")).
printed("Bojuka Brigand",subtype(creature,"Ally")).
printed("Bojuka Brigand",color(b)).
printed("Bojuka Brigand",ability(("Bojuka Brigand",1))).
ability(("Bojuka Brigand",1),static).
printed("Bojuka Brigand",ability(("Bojuka Brigand",2))).
ability(("Bojuka Brigand",2),triggered).
triggers(("Bojuka Brigand",2),enters(filter(self,anything))).
triggers(("Bojuka Brigand",2),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Bojuka Brigand",2),1,self,might(counters)).

card("Bola Slinger").
legal("Bola Slinger").
printed_size("Bola Slinger",2,2).
mana_value("Bola Slinger",4).
cost_symbol("Bola Slinger",1,w).
identity("Bola Slinger",w).
printed("Bola Slinger",type(creature)).
printed("Bola Slinger",subtype(creature,"Cat")).
printed("Bola Slinger",subtype(creature,"Soldier")).
printed("Bola Slinger",color(w)).
printed("Bola Slinger",keyword("backup")).
printed("Bola Slinger",ability(("Bola Slinger",1))).
ability(("Bola Slinger",1),triggered).
targeted(("Bola Slinger",1)).
lasting(("Bola Slinger",1)).
unmodelled(("Bola Slinger",1),abilities,filter(target,anything)).
triggers(("Bola Slinger",1),enters(filter(self,anything))).
target(("Bola Slinger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bola Slinger",1),1,all,might(counters)).
instruction(("Bola Slinger",1),1,game,might(newcomers)).
instruction(("Bola Slinger",1),1,all,might(traits)).
printed("Bola Slinger",ability(("Bola Slinger",2))).
ability(("Bola Slinger",2),triggered).
targeted(("Bola Slinger",2)).

card("Bola Warrior").
legal("Bola Warrior").
printed_size("Bola Warrior",1,1).
mana_value("Bola Warrior",2).
cost_symbol("Bola Warrior",1,r).
identity("Bola Warrior",r).
printed("Bola Warrior",type(creature)).
printed("Bola Warrior",subtype(creature,"Human")).
printed("Bola Warrior",subtype(creature,"Spellshaper")).
printed("Bola Warrior",subtype(creature,"Warrior")).
printed("Bola Warrior",color(r)).
printed("Bola Warrior",ability(("Bola Warrior",1))).
ability(("Bola Warrior",1),activated).
tap_cost(("Bola Warrior",1)).
targeted(("Bola Warrior",1)).
cost(("Bola Warrior",1),give(discard,1,filter(hand(you),anything))).
target(("Bola Warrior",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Bolas's Citadel").
legal("Bolas's Citadel").
mana_value("Bolas's Citadel",6).
cost_symbol("Bolas's Citadel",1,b).
cost_symbol("Bolas's Citadel",2,b).
cost_symbol("Bolas's Citadel",3,b).
identity("Bolas's Citadel",b).
printed("Bolas's Citadel",supertype(legendary)).
printed("Bolas's Citadel",type(artifact)).
printed("Bolas's Citadel",color(b)).
printed("Bolas's Citadel",ability(("Bolas's Citadel",1))).
ability(("Bolas's Citadel",1),static).
printed("Bolas's Citadel",ability(("Bolas's Citadel",2))).
ability(("Bolas's Citadel",2),static).
printed("Bolas's Citadel",ability(("Bolas's Citadel",3))).
ability(("Bolas's Citadel",3),activated).
tap_cost(("Bolas's Citadel",3)).
cost(("Bolas's Citadel",3),give(sacrifice,10,filter(battlefield(everyone),non(type(land))))).
instruction(("Bolas's Citadel",3),1,players(opponents),lose_life(10)).

card("Bold Biochemist").
printed_size("Bold Biochemist",1,3).
mana_value("Bold Biochemist",2).
cost_symbol("Bold Biochemist",1,u).
identity("Bold Biochemist",u).
printed("Bold Biochemist",type(creature)).
printed("Bold Biochemist",subtype(creature,"Human")).
printed("Bold Biochemist",subtype(creature,"Scientist")).
printed("Bold Biochemist",color(u)).
printed("Bold Biochemist",ability(("Bold Biochemist",1))).
ability(("Bold Biochemist",1),activated).
restriction(("Bold Biochemist",1),once).
instruction(("Bold Biochemist",1),1,self,put("+1/+1",1)).
instruction(("Bold Biochemist",1),2,game,draw).

card("Bold Defense").
legal("Bold Defense").
mana_value("Bold Defense",3).
cost_symbol("Bold Defense",1,w).
identity("Bold Defense",w).
printed("Bold Defense",type(instant)).
printed("Bold Defense",color(w)).
printed("Bold Defense",keyword("kicker")).
printed("Bold Defense",ability(("Bold Defense",1))).
ability(("Bold Defense",1),spell).
lasting(("Bold Defense",1)).
unmodelled(("Bold Defense",1),size,filter(battlefield(you),type(creature))).
unmodelled(("Bold Defense",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Bold Defense",1),keyword("first strike"),filter(battlefield(everyone),anything)).
instruction(("Bold Defense",1),1,all,might(brief(size))).
instruction(("Bold Defense",1),1,all,might(brief(traits))).

card("Bold Impaler").
legal("Bold Impaler").
printed_size("Bold Impaler",1,2).
mana_value("Bold Impaler",1).
cost_symbol("Bold Impaler",1,r).
identity("Bold Impaler",r).
printed("Bold Impaler",type(creature)).
printed("Bold Impaler",subtype(creature,"Vampire")).
printed("Bold Impaler",subtype(creature,"Knight")).
printed("Bold Impaler",color(r)).
printed("Bold Impaler",ability(("Bold Impaler",1))).
ability(("Bold Impaler",1),activated).
lasting(("Bold Impaler",1)).
on_source(("Bold Impaler",1)).
continuous(("Bold Impaler",1),1,filter(target,anything),always).
change(("Bold Impaler",1),1,boost(2,0)).
instruction(("Bold Impaler",1),1,self,boost(2,0)).

card("Bold Plagiarist").
legal("Bold Plagiarist").
printed_size("Bold Plagiarist",2,2).
mana_value("Bold Plagiarist",4).
cost_symbol("Bold Plagiarist",1,b).
identity("Bold Plagiarist",b).
printed("Bold Plagiarist",type(creature)).
printed("Bold Plagiarist",subtype(creature,"Vampire")).
printed("Bold Plagiarist",subtype(creature,"Rogue")).
printed("Bold Plagiarist",color(b)).
printed("Bold Plagiarist",keyword("flash")).
printed("Bold Plagiarist",ability(("Bold Plagiarist",1))).
ability(("Bold Plagiarist",1),triggered).
may_trigger(("Bold Plagiarist",1),counters).
instruction(("Bold Plagiarist",1),1,self,might(counters)).
instruction(("Bold Plagiarist",1),1,all,might(counters)).

card("Boldwyr Aggressor").
printed_size("Boldwyr Aggressor",2,5).
mana_value("Boldwyr Aggressor",5).
cost_symbol("Boldwyr Aggressor",1,r).
cost_symbol("Boldwyr Aggressor",2,r).
identity("Boldwyr Aggressor",r).
printed("Boldwyr Aggressor",type(creature)).
printed("Boldwyr Aggressor",subtype(creature,"Giant")).
printed("Boldwyr Aggressor",subtype(creature,"Warrior")).
printed("Boldwyr Aggressor",color(r)).
printed("Boldwyr Aggressor",keyword("double strike")).
printed("Boldwyr Aggressor",ability(("Boldwyr Aggressor",1))).
ability(("Boldwyr Aggressor",1),static).
continuous(("Boldwyr Aggressor",1),1,filter(except(battlefield(you),self),subtype(creature,"Giant")),always).
change(("Boldwyr Aggressor",1),1,add(keyword("double strike"))).

card("Boldwyr Heavyweights").
legal("Boldwyr Heavyweights").
printed_size("Boldwyr Heavyweights",8,8).
mana_value("Boldwyr Heavyweights",4).
cost_symbol("Boldwyr Heavyweights",1,r).
cost_symbol("Boldwyr Heavyweights",2,r).
identity("Boldwyr Heavyweights",r).
printed("Boldwyr Heavyweights",type(creature)).
printed("Boldwyr Heavyweights",subtype(creature,"Giant")).
printed("Boldwyr Heavyweights",subtype(creature,"Warrior")).
printed("Boldwyr Heavyweights",color(r)).
printed("Boldwyr Heavyweights",keyword("trample")).
printed("Boldwyr Heavyweights",ability(("Boldwyr Heavyweights",1))).
ability(("Boldwyr Heavyweights",1),triggered).
triggers(("Boldwyr Heavyweights",1),enters(filter(self,anything))).
instruction(("Boldwyr Heavyweights",1),1,future,might(anything)).

card("Boldwyr Intimidator").
legal("Boldwyr Intimidator").
printed_size("Boldwyr Intimidator",5,5).
mana_value("Boldwyr Intimidator",7).
cost_symbol("Boldwyr Intimidator",1,r).
cost_symbol("Boldwyr Intimidator",2,r).
identity("Boldwyr Intimidator",r).
printed("Boldwyr Intimidator",type(creature)).
printed("Boldwyr Intimidator",subtype(creature,"Giant")).
printed("Boldwyr Intimidator",subtype(creature,"Warrior")).
printed("Boldwyr Intimidator",color(r)).
printed("Boldwyr Intimidator",ability(("Boldwyr Intimidator",1))).
ability(("Boldwyr Intimidator",1),static).
printed("Boldwyr Intimidator",ability(("Boldwyr Intimidator",2))).
ability(("Boldwyr Intimidator",2),activated).
targeted(("Boldwyr Intimidator",2)).
lasting(("Boldwyr Intimidator",2)).
continuous(("Boldwyr Intimidator",2),1,filter(target,anything),always).
change(("Boldwyr Intimidator",2),1,clear(subtypes(creature))).
change(("Boldwyr Intimidator",2),1,add(subtype(creature,"Coward"))).
target(("Boldwyr Intimidator",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boldwyr Intimidator",2),1,slot(1),begin(turn)).
instruction(("Boldwyr Intimidator",2),1,slot(1),otherwise(brief(traits))).
instruction(("Boldwyr Intimidator",2),1,slot(1),otherwise(brief(size))).
instruction(("Boldwyr Intimidator",2),1,slot(1),otherwise(presence)).
instruction(("Boldwyr Intimidator",2),1,slot(1),otherwise(counters)).
printed("Boldwyr Intimidator",ability(("Boldwyr Intimidator",3))).
ability(("Boldwyr Intimidator",3),activated).
targeted(("Boldwyr Intimidator",3)).
lasting(("Boldwyr Intimidator",3)).
continuous(("Boldwyr Intimidator",3),1,filter(target,anything),always).
change(("Boldwyr Intimidator",3),1,clear(subtypes(creature))).
change(("Boldwyr Intimidator",3),1,add(subtype(creature,"Warrior"))).
target(("Boldwyr Intimidator",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boldwyr Intimidator",3),1,slot(1),begin(turn)).
instruction(("Boldwyr Intimidator",3),1,slot(1),otherwise(brief(traits))).
instruction(("Boldwyr Intimidator",3),1,slot(1),otherwise(brief(size))).
instruction(("Boldwyr Intimidator",3),1,slot(1),otherwise(presence)).
instruction(("Boldwyr Intimidator",3),1,slot(1),otherwise(counters)).

card("Bolrac-Clan Basher").
legal("Bolrac-Clan Basher").
printed_size("Bolrac-Clan Basher",3,2).
mana_value("Bolrac-Clan Basher",6).
cost_symbol("Bolrac-Clan Basher",1,r).
cost_symbol("Bolrac-Clan Basher",2,r).
identity("Bolrac-Clan Basher",r).
printed("Bolrac-Clan Basher",type(creature)).
printed("Bolrac-Clan Basher",subtype(creature,"Cyclops")).
printed("Bolrac-Clan Basher",subtype(creature,"Warrior")).
printed("Bolrac-Clan Basher",color(r)).
printed("Bolrac-Clan Basher",keyword("double strike")).
printed("Bolrac-Clan Basher",keyword("trample")).
printed("Bolrac-Clan Basher",keyword("disguise")).

card("Bolrac-Clan Crusher").
legal("Bolrac-Clan Crusher").
printed_size("Bolrac-Clan Crusher",4,4).
mana_value("Bolrac-Clan Crusher",5).
cost_symbol("Bolrac-Clan Crusher",1,r).
cost_symbol("Bolrac-Clan Crusher",2,g).
identity("Bolrac-Clan Crusher",r).
identity("Bolrac-Clan Crusher",g).
printed("Bolrac-Clan Crusher",type(creature)).
printed("Bolrac-Clan Crusher",subtype(creature,"Ogre")).
printed("Bolrac-Clan Crusher",subtype(creature,"Warrior")).
printed("Bolrac-Clan Crusher",color(r)).
printed("Bolrac-Clan Crusher",color(g)).
printed("Bolrac-Clan Crusher",ability(("Bolrac-Clan Crusher",1))).
ability(("Bolrac-Clan Crusher",1),activated).
tap_cost(("Bolrac-Clan Crusher",1)).
targeted(("Bolrac-Clan Crusher",1)).
cost(("Bolrac-Clan Crusher",1),unknown).
target(("Bolrac-Clan Crusher",1),1,1,1,any).
instruction(("Bolrac-Clan Crusher",1),1,slot(1),damage(2)).

card("Bolshack Dragon").
printed_size("Bolshack Dragon",6,6).
mana_value("Bolshack Dragon",6).
cost_symbol("Bolshack Dragon",1,r).
identity("Bolshack Dragon",r).
printed("Bolshack Dragon",type(creature)).
printed("Bolshack Dragon",subtype(creature,"Armored")).
printed("Bolshack Dragon",subtype(creature,"Dragon")).
printed("Bolshack Dragon",color(r)).
printed("Bolshack Dragon",ability(("Bolshack Dragon",1))).
ability(("Bolshack Dragon",1),static).
printed("Bolshack Dragon",ability(("Bolshack Dragon",2))).
ability(("Bolshack Dragon",2),static).
unmodelled(("Bolshack Dragon",2),size,filter(self,anything)).

card("Bolt Bend").
legal("Bolt Bend").
mana_value("Bolt Bend",4).
cost_symbol("Bolt Bend",1,r).
identity("Bolt Bend",r).
printed("Bolt Bend",type(instant)).
printed("Bolt Bend",color(r)).
printed("Bolt Bend",ability(("Bolt Bend",1))).
ability(("Bolt Bend",1),spell).
targeted(("Bolt Bend",1)).
target(("Bolt Bend",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
target(("Bolt Bend",1),1,1,1,roughly(ability(everyone,activated))).
target(("Bolt Bend",1),1,1,1,roughly(ability(everyone,triggered))).
instruction(("Bolt Bend",1),1,all,might(stack)).

card("Bolt Hound").
legal("Bolt Hound").
printed_size("Bolt Hound",2,2).
mana_value("Bolt Hound",3).
cost_symbol("Bolt Hound",1,r).
identity("Bolt Hound",r).
printed("Bolt Hound",type(creature)).
printed("Bolt Hound",subtype(creature,"Elemental")).
printed("Bolt Hound",subtype(creature,"Dog")).
printed("Bolt Hound",color(r)).
printed("Bolt Hound",keyword("haste")).
printed("Bolt Hound",ability(("Bolt Hound",1))).
ability(("Bolt Hound",1),triggered).
lasting(("Bolt Hound",1)).
unmodelled(("Bolt Hound",1),size,filter(except(battlefield(you),self),type(creature))).

card("Bolt of Keranos").
legal("Bolt of Keranos").
mana_value("Bolt of Keranos",3).
cost_symbol("Bolt of Keranos",1,r).
cost_symbol("Bolt of Keranos",2,r).
identity("Bolt of Keranos",r).
printed("Bolt of Keranos",type(sorcery)).
printed("Bolt of Keranos",color(r)).
printed("Bolt of Keranos",ability(("Bolt of Keranos",1))).
ability(("Bolt of Keranos",1),spell).
targeted(("Bolt of Keranos",1)).
target(("Bolt of Keranos",1),1,1,1,any).
instruction(("Bolt of Keranos",1),1,slot(1),damage(3)).

card("Boltbender").
legal("Boltbender").
printed_size("Boltbender",4,2).
mana_value("Boltbender",4).
cost_symbol("Boltbender",1,r).
identity("Boltbender",r).
printed("Boltbender",type(creature)).
printed("Boltbender",subtype(creature,"Goblin")).
printed("Boltbender",subtype(creature,"Wizard")).
printed("Boltbender",color(r)).
printed("Boltbender",keyword("disguise")).
printed("Boltbender",ability(("Boltbender",1))).
ability(("Boltbender",1),triggered).

card("Boltfire").
mana_value("Boltfire",1).
cost_symbol("Boltfire",1,r).
identity("Boltfire",r).
printed("Boltfire",type(sorcery)).
printed("Boltfire",color(r)).
printed("Boltfire",ability(("Boltfire",1))).
ability(("Boltfire",1),spell).
targeted(("Boltfire",1)).
target(("Boltfire",1),1,1,1,any).
instruction(("Boltfire",1),1,slot(1),damage(2)).

card("Boltwave").
legal("Boltwave").
mana_value("Boltwave",1).
cost_symbol("Boltwave",1,r).
identity("Boltwave",r).
printed("Boltwave",type(sorcery)).
printed("Boltwave",color(r)).
printed("Boltwave",ability(("Boltwave",1))).
ability(("Boltwave",1),spell).
instruction(("Boltwave",1),1,players(opponents),damage(3)).

card("Boltwave (Crescendo Conductor)").
true_name("Boltwave (Crescendo Conductor)","Boltwave").
identity("Boltwave (Crescendo Conductor)",r).
unreadable("Boltwave (Crescendo Conductor)").
printed("Boltwave (Crescendo Conductor)",ability(("Boltwave (Crescendo Conductor)",1))).
ability(("Boltwave (Crescendo Conductor)",1),static).
unmodelled(("Boltwave (Crescendo Conductor)",1),colors,filter(self,anything)).
unmodelled(("Boltwave (Crescendo Conductor)",1),types,filter(self,anything)).
printed("Boltwave (Crescendo Conductor)",ability(("Boltwave (Crescendo Conductor)",2))).
ability(("Boltwave (Crescendo Conductor)",2),static).
unmodelled(("Boltwave (Crescendo Conductor)",2),mana,filter(self,anything)).
unmodelled(("Boltwave (Crescendo Conductor)",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Boltwave (Crescendo Conductor)",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Boltwave (Crescendo Conductor)",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Boltwave (Crescendo Conductor)",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Boltwave (Crescendo Conductor)",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Boltwave (Crescendo Conductor)",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Boltwave (Crescendo Conductor)",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Boltwave (Crescendo Conductor)","Crescendo Conductor // Boltwave",2).

card("Boltwing Marauder").
legal("Boltwing Marauder").
printed_size("Boltwing Marauder",5,4).
mana_value("Boltwing Marauder",5).
cost_symbol("Boltwing Marauder",1,b).
cost_symbol("Boltwing Marauder",2,r).
identity("Boltwing Marauder",b).
identity("Boltwing Marauder",r).
printed("Boltwing Marauder",type(creature)).
printed("Boltwing Marauder",subtype(creature,"Dragon")).
printed("Boltwing Marauder",color(b)).
printed("Boltwing Marauder",color(r)).
printed("Boltwing Marauder",keyword("flying")).
printed("Boltwing Marauder",ability(("Boltwing Marauder",1))).
ability(("Boltwing Marauder",1),triggered).
targeted(("Boltwing Marauder",1)).
lasting(("Boltwing Marauder",1)).
continuous(("Boltwing Marauder",1),1,filter(target,anything),always).
change(("Boltwing Marauder",1),1,boost(2,0)).
triggers(("Boltwing Marauder",1),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Boltwing Marauder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boltwing Marauder",1),1,slot(1),boost(2,0)).

card("Bomat Bazaar Barge").
legal("Bomat Bazaar Barge").
printed_size("Bomat Bazaar Barge",5,5).
mana_value("Bomat Bazaar Barge",4).
printed("Bomat Bazaar Barge",type(artifact)).
printed("Bomat Bazaar Barge",subtype(artifact,"Vehicle")).
printed("Bomat Bazaar Barge",keyword("crew")).
printed("Bomat Bazaar Barge",ability(("Bomat Bazaar Barge",1))).
ability(("Bomat Bazaar Barge",1),triggered).
triggers(("Bomat Bazaar Barge",1),enters(filter(self,anything))).
instruction(("Bomat Bazaar Barge",1),1,game,draw).
printed("Bomat Bazaar Barge",ability(("Bomat Bazaar Barge",2))).
ability(("Bomat Bazaar Barge",2),activated).
lasting(("Bomat Bazaar Barge",2)).
on_source(("Bomat Bazaar Barge",2)).
continuous(("Bomat Bazaar Barge",2),1,filter(target,anything),always).
change(("Bomat Bazaar Barge",2),1,add(type(artifact))).
change(("Bomat Bazaar Barge",2),1,add(type(creature))).
cost(("Bomat Bazaar Barge",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Bomat Bazaar Barge",2),1,self,begin(turn)).
instruction(("Bomat Bazaar Barge",2),1,self,otherwise(brief(traits))).
instruction(("Bomat Bazaar Barge",2),1,self,otherwise(brief(size))).
instruction(("Bomat Bazaar Barge",2),1,self,otherwise(presence)).
instruction(("Bomat Bazaar Barge",2),1,self,otherwise(counters)).

card("Bomat Courier").
legal("Bomat Courier").
printed_size("Bomat Courier",1,1).
mana_value("Bomat Courier",1).
identity("Bomat Courier",r).
printed("Bomat Courier",type(artifact)).
printed("Bomat Courier",type(creature)).
printed("Bomat Courier",subtype(creature,"Construct")).
printed("Bomat Courier",keyword("haste")).
printed("Bomat Courier",ability(("Bomat Courier",1))).
ability(("Bomat Courier",1),triggered).
printed("Bomat Courier",ability(("Bomat Courier",2))).
ability(("Bomat Courier",2),activated).
cost(("Bomat Courier",2),discard_hand).
cost(("Bomat Courier",2),give(sacrifice,1,filter(self,anything))).
instruction(("Bomat Courier",2),1,self,might(presence)).
instruction(("Bomat Courier",2),1,game,might(cards)).

card("Bomb Squad").
legal("Bomb Squad").
printed_size("Bomb Squad",1,1).
mana_value("Bomb Squad",4).
cost_symbol("Bomb Squad",1,r).
identity("Bomb Squad",r).
printed("Bomb Squad",type(creature)).
printed("Bomb Squad",subtype(creature,"Dwarf")).
printed("Bomb Squad",color(r)).
printed("Bomb Squad",ability(("Bomb Squad",1))).
ability(("Bomb Squad",1),activated).
tap_cost(("Bomb Squad",1)).
targeted(("Bomb Squad",1)).
target(("Bomb Squad",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bomb Squad",1),1,slot(1),put("fuse",1)).
printed("Bomb Squad",ability(("Bomb Squad",2))).
ability(("Bomb Squad",2),triggered).
may_trigger(("Bomb Squad",2),turn_begins(you)).
instruction(("Bomb Squad",2),1,each(filter(only(battlefield(everyone),counter("fuse")),type(creature))),put("fuse",1)).
printed("Bomb Squad",ability(("Bomb Squad",3))).
ability(("Bomb Squad",3),triggered).
may_trigger(("Bomb Squad",3),counters).
instruction(("Bomb Squad",3),1,all,might(counters)).
instruction(("Bomb Squad",3),1,all,might(presence)).
instruction(("Bomb Squad",3),1,game,might(cards)).
instruction(("Bomb Squad",3),1,all,might(damage)).
instruction(("Bomb Squad",3),1,game,might(life)).

card("Bombadil's Song").
legal("Bombadil's Song").
mana_value("Bombadil's Song",2).
cost_symbol("Bombadil's Song",1,g).
identity("Bombadil's Song",g).
printed("Bombadil's Song",type(instant)).
printed("Bombadil's Song",color(g)).
printed("Bombadil's Song",ability(("Bombadil's Song",1))).
ability(("Bombadil's Song",1),spell).
targeted(("Bombadil's Song",1)).
lasting(("Bombadil's Song",1)).
unmodelled(("Bombadil's Song",1),size,filter(target,anything)).
unmodelled(("Bombadil's Song",1),keyword("hexproof"),filter(target,anything)).
unmodelled(("Bombadil's Song",1),supertype(legendary),filter(target,anything)).
target(("Bombadil's Song",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bombadil's Song",1),1,slot(1),boost(1,1)).
instruction(("Bombadil's Song",1),1,slot(1),grant("hexproof")).
instruction(("Bombadil's Song",1),2,future,might(anything)).

card("Bombard").
legal("Bombard").
mana_value("Bombard",3).
cost_symbol("Bombard",1,r).
identity("Bombard",r).
printed("Bombard",type(instant)).
printed("Bombard",color(r)).
printed("Bombard",ability(("Bombard",1))).
ability(("Bombard",1),spell).
targeted(("Bombard",1)).
target(("Bombard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bombard",1),1,slot(1),damage(4)).

card("Bombardment").
mana_value("Bombardment",1).
cost_symbol("Bombardment",1,r).
identity("Bombardment",r).
printed("Bombardment",type(sorcery)).
printed("Bombardment",color(r)).
printed("Bombardment",ability(("Bombardment",1))).
ability(("Bombardment",1),spell).
lasting(("Bombardment",1)).
unmodelled(("Bombardment",1),types,filter(elsewhere(you),anything)).
unmodelled(("Bombardment",1),colors,filter(elsewhere(you),anything)).
unmodelled(("Bombardment",1),nonmana_abilities,filter(elsewhere(you),anything)).
unmodelled(("Bombardment",1),name,filter(elsewhere(you),anything)).
instruction(("Bombardment",1),1,all,might(brief(traits))).
instruction(("Bombardment",1),1,all,might(brief(size))).
instruction(("Bombardment",1),1,all,might(presence)).
instruction(("Bombardment",1),1,all,might(counters)).

card("Bomber Corps").
legal("Bomber Corps").
printed_size("Bomber Corps",1,2).
mana_value("Bomber Corps",2).
cost_symbol("Bomber Corps",1,r).
identity("Bomber Corps",r).
printed("Bomber Corps",type(creature)).
printed("Bomber Corps",subtype(creature,"Human")).
printed("Bomber Corps",subtype(creature,"Soldier")).
printed("Bomber Corps",color(r)).
printed("Bomber Corps",ability(("Bomber Corps",1))).
ability(("Bomber Corps",1),triggered).
targeted(("Bomber Corps",1)).

card("Bond Beetle").
legal("Bond Beetle").
printed_size("Bond Beetle",0,1).
mana_value("Bond Beetle",1).
cost_symbol("Bond Beetle",1,g).
identity("Bond Beetle",g).
printed("Bond Beetle",type(creature)).
printed("Bond Beetle",subtype(creature,"Insect")).
printed("Bond Beetle",color(g)).
printed("Bond Beetle",ability(("Bond Beetle",1))).
ability(("Bond Beetle",1),triggered).
targeted(("Bond Beetle",1)).
triggers(("Bond Beetle",1),enters(filter(self,anything))).
target(("Bond Beetle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bond Beetle",1),1,slot(1),put("+1/+1",1)).

card("Bond of Agony").
legal("Bond of Agony").
mana_value("Bond of Agony",1).
cost_symbol("Bond of Agony",1,b).
identity("Bond of Agony",b).
printed("Bond of Agony",type(sorcery)).
printed("Bond of Agony",color(b)).
printed("Bond of Agony",ability(("Bond of Agony",1))).
ability(("Bond of Agony",1),spell).
on_casting(("Bond of Agony",1)).
cost(("Bond of Agony",1),x).
cost(("Bond of Agony",1),pay("life",x)).
instruction(("Bond of Agony",1),1,game,might(life)).
x_symbols("Bond of Agony",1).

card("Bond of Discipline").
legal("Bond of Discipline").
mana_value("Bond of Discipline",5).
cost_symbol("Bond of Discipline",1,w).
identity("Bond of Discipline",w).
printed("Bond of Discipline",type(sorcery)).
printed("Bond of Discipline",color(w)).
printed("Bond of Discipline",ability(("Bond of Discipline",1))).
ability(("Bond of Discipline",1),spell).
lasting(("Bond of Discipline",1)).
continuous(("Bond of Discipline",1),1,filter(battlefield(you),type(creature)),always).
change(("Bond of Discipline",1),1,add(keyword("lifelink"))).
instruction(("Bond of Discipline",1),1,each(filter(battlefield(opponents),type(creature))),tap).
instruction(("Bond of Discipline",1),2,each(filter(battlefield(you),type(creature))),grant("lifelink")).

card("Bond of Flourishing").
legal("Bond of Flourishing").
mana_value("Bond of Flourishing",2).
cost_symbol("Bond of Flourishing",1,g).
identity("Bond of Flourishing",g).
printed("Bond of Flourishing",type(sorcery)).
printed("Bond of Flourishing",color(g)).
printed("Bond of Flourishing",ability(("Bond of Flourishing",1))).
ability(("Bond of Flourishing",1),spell).
instruction(("Bond of Flourishing",1),1,game,might(cards)).
instruction(("Bond of Flourishing",1),2,players(you),gain_life(3)).

card("Bond of Insight").
legal("Bond of Insight").
mana_value("Bond of Insight",4).
cost_symbol("Bond of Insight",1,u).
identity("Bond of Insight",u).
printed("Bond of Insight",type(sorcery)).
printed("Bond of Insight",color(u)).
printed("Bond of Insight",ability(("Bond of Insight",1))).
ability(("Bond of Insight",1),spell).
instruction(("Bond of Insight",1),1,game,might(cards)).
instruction(("Bond of Insight",1),2,self,move(exile)).

card("Bond of Passion").
legal("Bond of Passion").
mana_value("Bond of Passion",6).
cost_symbol("Bond of Passion",1,r).
cost_symbol("Bond of Passion",2,r).
identity("Bond of Passion",r).
printed("Bond of Passion",type(sorcery)).
printed("Bond of Passion",color(r)).
printed("Bond of Passion",ability(("Bond of Passion",1))).
ability(("Bond of Passion",1),spell).
targeted(("Bond of Passion",1)).
lasting(("Bond of Passion",1)).
continuous(("Bond of Passion",1),1,filter(target,anything),always).
change(("Bond of Passion",1),1,take_control).
change(("Bond of Passion",1),1,add(keyword("haste"))).
target(("Bond of Passion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Bond of Passion",1),2,1,1,any).
target_limit(("Bond of Passion",1),2,distinct).
instruction(("Bond of Passion",1),1,slot(1),seize(turn)).
instruction(("Bond of Passion",1),2,slot(1),untap).
instruction(("Bond of Passion",1),3,slot(1),grant("haste")).
instruction(("Bond of Passion",1),4,slot(2),damage(2)).

card("Bond of Revival").
legal("Bond of Revival").
mana_value("Bond of Revival",5).
cost_symbol("Bond of Revival",1,b).
identity("Bond of Revival",b).
printed("Bond of Revival",type(sorcery)).
printed("Bond of Revival",color(b)).
printed("Bond of Revival",ability(("Bond of Revival",1))).
ability(("Bond of Revival",1),spell).
targeted(("Bond of Revival",1)).
lasting(("Bond of Revival",1)).
continuous(("Bond of Revival",1),1,filter(target,anything),always).
change(("Bond of Revival",1),1,add(keyword("haste"))).
target(("Bond of Revival",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Bond of Revival",1),1,future,might(anything)).

card("Bonded Construct").
legal("Bonded Construct").
printed_size("Bonded Construct",2,1).
mana_value("Bonded Construct",1).
printed("Bonded Construct",type(artifact)).
printed("Bonded Construct",type(creature)).
printed("Bonded Construct",subtype(creature,"Construct")).
printed("Bonded Construct",ability(("Bonded Construct",1))).
ability(("Bonded Construct",1),static).

card("Bonded Fetch").
legal("Bonded Fetch").
printed_size("Bonded Fetch",0,2).
mana_value("Bonded Fetch",3).
cost_symbol("Bonded Fetch",1,u).
identity("Bonded Fetch",u).
printed("Bonded Fetch",type(creature)).
printed("Bonded Fetch",subtype(creature,"Homunculus")).
printed("Bonded Fetch",color(u)).
printed("Bonded Fetch",keyword("defender")).
printed("Bonded Fetch",keyword("haste")).
printed("Bonded Fetch",ability(("Bonded Fetch",1))).
ability(("Bonded Fetch",1),activated).
tap_cost(("Bonded Fetch",1)).
instruction(("Bonded Fetch",1),1,game,draw).
instruction(("Bonded Fetch",1),2,game,might(cards)).

card("Bonded Herdbeast").
legal("Bonded Herdbeast").
printed_size("Bonded Herdbeast",4,5).
mana_value("Bonded Herdbeast",5).
cost_symbol("Bonded Herdbeast",1,g).
identity("Bonded Herdbeast",r).
identity("Bonded Herdbeast",g).
printed("Bonded Herdbeast",type(creature)).
printed("Bonded Herdbeast",subtype(creature,"Beast")).
printed("Bonded Herdbeast",color(g)).
printed("Bonded Herdbeast",ability(("Bonded Herdbeast",1))).
ability(("Bonded Herdbeast",1),activated).
instruction(("Bonded Herdbeast",1),1,self,might(traits)).
instruction(("Bonded Herdbeast",1),1,self,might(size)).
instruction(("Bonded Herdbeast",1),1,self,might(presence)).
instruction(("Bonded Herdbeast",1),1,self,might(counters)).
face_of("Bonded Herdbeast","Bonded Herdbeast // Plated Kilnbeast",1).

card("Bonded Horncrest").
legal("Bonded Horncrest").
printed_size("Bonded Horncrest",5,5).
mana_value("Bonded Horncrest",4).
cost_symbol("Bonded Horncrest",1,r).
identity("Bonded Horncrest",r).
printed("Bonded Horncrest",type(creature)).
printed("Bonded Horncrest",subtype(creature,"Dinosaur")).
printed("Bonded Horncrest",color(r)).
printed("Bonded Horncrest",ability(("Bonded Horncrest",1))).
ability(("Bonded Horncrest",1),static).

card("Bonders' Enclave").
legal("Bonders' Enclave").
printed("Bonders' Enclave",type(land)).
printed("Bonders' Enclave",ability(("Bonders' Enclave",1))).
ability(("Bonders' Enclave",1),activated).
tap_cost(("Bonders' Enclave",1)).
adds(("Bonders' Enclave",1),mana(c,1)).
instruction(("Bonders' Enclave",1),1,game,might(mana)).
printed("Bonders' Enclave",ability(("Bonders' Enclave",2))).
ability(("Bonders' Enclave",2),activated).
tap_cost(("Bonders' Enclave",2)).
restriction(("Bonders' Enclave",2),only_if(exists(filter(battlefield(you),both(type(creature),at_least(power,4)))))).
instruction(("Bonders' Enclave",2),1,game,draw).

card("Bonder's Ornament").
legal("Bonder's Ornament").
mana_value("Bonder's Ornament",3).
printed("Bonder's Ornament",type(artifact)).
printed("Bonder's Ornament",ability(("Bonder's Ornament",1))).
ability(("Bonder's Ornament",1),activated).
tap_cost(("Bonder's Ornament",1)).
adds(("Bonder's Ornament",1),mana(any_color,1)).
instruction(("Bonder's Ornament",1),1,game,might(mana)).
printed("Bonder's Ornament",ability(("Bonder's Ornament",2))).
ability(("Bonder's Ornament",2),activated).
tap_cost(("Bonder's Ornament",2)).
instruction(("Bonder's Ornament",2),1,game,might(cards)).

card("Bonds of Faith").
legal("Bonds of Faith").
mana_value("Bonds of Faith",2).
cost_symbol("Bonds of Faith",1,w).
identity("Bonds of Faith",w).
printed("Bonds of Faith",type(enchantment)).
printed("Bonds of Faith",subtype(enchantment,"Aura")).
printed("Bonds of Faith",color(w)).
printed("Bonds of Faith",keyword("enchant")).
printed("Bonds of Faith",ability(("Bonds of Faith",1))).
ability(("Bonds of Faith",1),static).
enchants(("Bonds of Faith",1)).
target(("Bonds of Faith",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bonds of Faith",ability(("Bonds of Faith",2))).
ability(("Bonds of Faith",2),static).
continuous(("Bonds of Faith",2),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Human")))).
change(("Bonds of Faith",2),1,boost(2,2)).

card("Bonds of Mortality").
legal("Bonds of Mortality").
mana_value("Bonds of Mortality",2).
cost_symbol("Bonds of Mortality",1,g).
identity("Bonds of Mortality",g).
printed("Bonds of Mortality",type(enchantment)).
printed("Bonds of Mortality",color(g)).
printed("Bonds of Mortality",ability(("Bonds of Mortality",1))).
ability(("Bonds of Mortality",1),triggered).
triggers(("Bonds of Mortality",1),enters(filter(self,anything))).
instruction(("Bonds of Mortality",1),1,game,draw).
printed("Bonds of Mortality",ability(("Bonds of Mortality",2))).
ability(("Bonds of Mortality",2),activated).
lasting(("Bonds of Mortality",2)).
continuous(("Bonds of Mortality",2),1,filter(battlefield(opponents),type(creature)),always).
change(("Bonds of Mortality",2),1,remove(keyword("hexproof"))).
change(("Bonds of Mortality",2),1,remove(keyword("indestructible"))).
instruction(("Bonds of Mortality",2),1,all,might(brief(traits))).

card("Bonds of Quicksilver").
legal("Bonds of Quicksilver").
mana_value("Bonds of Quicksilver",4).
cost_symbol("Bonds of Quicksilver",1,u).
identity("Bonds of Quicksilver",u).
printed("Bonds of Quicksilver",type(enchantment)).
printed("Bonds of Quicksilver",subtype(enchantment,"Aura")).
printed("Bonds of Quicksilver",color(u)).
printed("Bonds of Quicksilver",keyword("flash")).
printed("Bonds of Quicksilver",keyword("enchant")).
printed("Bonds of Quicksilver",ability(("Bonds of Quicksilver",1))).
ability(("Bonds of Quicksilver",1),static).
enchants(("Bonds of Quicksilver",1)).
target(("Bonds of Quicksilver",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bonds of Quicksilver",ability(("Bonds of Quicksilver",2))).
ability(("Bonds of Quicksilver",2),static).
governs(("Bonds of Quicksilver",2),stays_tapped,filter(attached,anything),always).

card("Bone-Cairn Butcher").
legal("Bone-Cairn Butcher").
printed_size("Bone-Cairn Butcher",4,4).
mana_value("Bone-Cairn Butcher",4).
cost_symbol("Bone-Cairn Butcher",1,r).
cost_symbol("Bone-Cairn Butcher",2,w).
cost_symbol("Bone-Cairn Butcher",3,b).
identity("Bone-Cairn Butcher",w).
identity("Bone-Cairn Butcher",b).
identity("Bone-Cairn Butcher",r).
printed("Bone-Cairn Butcher",type(creature)).
printed("Bone-Cairn Butcher",subtype(creature,"Demon")).
printed("Bone-Cairn Butcher",color(w)).
printed("Bone-Cairn Butcher",color(b)).
printed("Bone-Cairn Butcher",color(r)).
printed("Bone-Cairn Butcher",keyword("mobilize")).
printed("Bone-Cairn Butcher",ability(("Bone-Cairn Butcher",1))).
ability(("Bone-Cairn Butcher",1),static).
continuous(("Bone-Cairn Butcher",1),1,filter(only(only(battlefield(you),attacking),token),anything),always).
change(("Bone-Cairn Butcher",1),1,add(keyword("deathtouch"))).

card("Bone Dancer").
legal("Bone Dancer").
printed_size("Bone Dancer",2,2).
mana_value("Bone Dancer",3).
cost_symbol("Bone Dancer",1,b).
cost_symbol("Bone Dancer",2,b).
identity("Bone Dancer",b).
printed("Bone Dancer",type(creature)).
printed("Bone Dancer",subtype(creature,"Zombie")).
printed("Bone Dancer",color(b)).
printed("Bone Dancer",ability(("Bone Dancer",1))).
ability(("Bone Dancer",1),triggered).

card("Bone Devourer").
legal("Bone Devourer").
printed_size("Bone Devourer",2,2).
mana_value("Bone Devourer",4).
cost_symbol("Bone Devourer",1,b).
identity("Bone Devourer",b).
printed("Bone Devourer",type(creature)).
printed("Bone Devourer",subtype(creature,"Dragon")).
printed("Bone Devourer",color(b)).
printed("Bone Devourer",keyword("flash")).
printed("Bone Devourer",keyword("flying")).
printed("Bone Devourer",ability(("Bone Devourer",1))).
ability(("Bone Devourer",1),static).
on_entering(("Bone Devourer",1)).
instruction(("Bone Devourer",1),1,self,might(counters)).
printed("Bone Devourer",ability(("Bone Devourer",2))).
ability(("Bone Devourer",2),triggered).
triggers(("Bone Devourer",2),dies(filter(self,anything))).
instruction(("Bone Devourer",2),1,game,might(life)).
instruction(("Bone Devourer",2),1,game,might(cards)).

card("Bone Dragon").
legal("Bone Dragon").
printed_size("Bone Dragon",5,4).
mana_value("Bone Dragon",5).
cost_symbol("Bone Dragon",1,b).
cost_symbol("Bone Dragon",2,b).
identity("Bone Dragon",b).
printed("Bone Dragon",type(creature)).
printed("Bone Dragon",subtype(creature,"Dragon")).
printed("Bone Dragon",subtype(creature,"Skeleton")).
printed("Bone Dragon",color(b)).
printed("Bone Dragon",keyword("flying")).
printed("Bone Dragon",ability(("Bone Dragon",1))).
ability(("Bone Dragon",1),activated).
cost(("Bone Dragon",1),give(exile,7,filter(except(graveyard(you),self),anything))).
restriction(("Bone Dragon",1),elsewhere).

card("Bone Flute").
legal("Bone Flute").
mana_value("Bone Flute",3).
printed("Bone Flute",type(artifact)).
printed("Bone Flute",ability(("Bone Flute",1))).
ability(("Bone Flute",1),activated).
tap_cost(("Bone Flute",1)).
lasting(("Bone Flute",1)).
continuous(("Bone Flute",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Bone Flute",1),1,boost(-1,0)).
instruction(("Bone Flute",1),1,each(filter(battlefield(everyone),type(creature))),boost(-1,0)).

card("Bone Harvest").
legal("Bone Harvest").
mana_value("Bone Harvest",3).
cost_symbol("Bone Harvest",1,b).
identity("Bone Harvest",b).
printed("Bone Harvest",type(instant)).
printed("Bone Harvest",color(b)).
printed("Bone Harvest",ability(("Bone Harvest",1))).
ability(("Bone Harvest",1),spell).
targeted(("Bone Harvest",1)).
target(("Bone Harvest",1),1,0,many,card(filter(graveyard(you),type(creature)))).
instruction(("Bone Harvest",1),1,slot(1),might(presence)).
instruction(("Bone Harvest",1),1,game,might(cards)).

card("Bone Mask").
legal("Bone Mask").
mana_value("Bone Mask",4).
printed("Bone Mask",type(artifact)).
printed("Bone Mask",ability(("Bone Mask",1))).
ability(("Bone Mask",1),activated).
tap_cost(("Bone Mask",1)).
instruction(("Bone Mask",1),1,future,might(damage)).
instruction(("Bone Mask",1),1,game,might(life)).
instruction(("Bone Mask",1),1,future,might(shield)).
instruction(("Bone Mask",1),1,game,might(cards)).

card("Bone Miser").
legal("Bone Miser").
printed_size("Bone Miser",4,4).
mana_value("Bone Miser",5).
cost_symbol("Bone Miser",1,b).
identity("Bone Miser",b).
printed("Bone Miser",type(creature)).
printed("Bone Miser",subtype(creature,"Zombie")).
printed("Bone Miser",subtype(creature,"Wizard")).
printed("Bone Miser",color(b)).
printed("Bone Miser",ability(("Bone Miser",1))).
ability(("Bone Miser",1),triggered).
may_trigger(("Bone Miser",1),cards).
instruction(("Bone Miser",1),1,game,might(newcomers)).
printed("Bone Miser",ability(("Bone Miser",2))).
ability(("Bone Miser",2),triggered).
adds(("Bone Miser",2),mana(b,2)).
may_trigger(("Bone Miser",2),cards).
instruction(("Bone Miser",2),1,game,might(mana)).
printed("Bone Miser",ability(("Bone Miser",3))).
ability(("Bone Miser",3),triggered).
may_trigger(("Bone Miser",3),cards).
instruction(("Bone Miser",3),1,game,draw).

card("Bone Offering").
legal("Bone Offering").
mana_value("Bone Offering",3).
cost_symbol("Bone Offering",1,b).
identity("Bone Offering",b).
printed("Bone Offering",type(sorcery)).
printed("Bone Offering",subtype(instant,"Adventure")).
printed("Bone Offering",color(b)).
printed("Bone Offering",ability(("Bone Offering",1))).
ability(("Bone Offering",1),spell).
instruction(("Bone Offering",1),1,game,might(newcomers)).
face_of("Bone Offering","Altar of Bhaal // Bone Offering",2).

card("Bone Picker").
legal("Bone Picker").
printed_size("Bone Picker",3,2).
mana_value("Bone Picker",4).
cost_symbol("Bone Picker",1,b).
identity("Bone Picker",b).
printed("Bone Picker",type(creature)).
printed("Bone Picker",subtype(creature,"Bird")).
printed("Bone Picker",color(b)).
printed("Bone Picker",keyword("flying")).
printed("Bone Picker",keyword("deathtouch")).
printed("Bone Picker",ability(("Bone Picker",1))).
ability(("Bone Picker",1),static).

card("Bone Pit Brute").
legal("Bone Pit Brute").
printed_size("Bone Pit Brute",4,5).
mana_value("Bone Pit Brute",6).
cost_symbol("Bone Pit Brute",1,r).
cost_symbol("Bone Pit Brute",2,r).
identity("Bone Pit Brute",r).
printed("Bone Pit Brute",type(creature)).
printed("Bone Pit Brute",subtype(creature,"Cyclops")).
printed("Bone Pit Brute",color(r)).
printed("Bone Pit Brute",keyword("menace")).
printed("Bone Pit Brute",ability(("Bone Pit Brute",1))).
ability(("Bone Pit Brute",1),triggered).
targeted(("Bone Pit Brute",1)).
lasting(("Bone Pit Brute",1)).
continuous(("Bone Pit Brute",1),1,filter(target,anything),always).
change(("Bone Pit Brute",1),1,boost(4,0)).
triggers(("Bone Pit Brute",1),enters(filter(self,anything))).
target(("Bone Pit Brute",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bone Pit Brute",1),1,slot(1),boost(4,0)).

card("Bone Rattler").
printed_size("Bone Rattler",4,4).
mana_value("Bone Rattler",5).
cost_symbol("Bone Rattler",1,b).
cost_symbol("Bone Rattler",2,b).
identity("Bone Rattler",b).
printed("Bone Rattler",type(creature)).
printed("Bone Rattler",subtype(creature,"Skeleton")).
printed("Bone Rattler",color(b)).
printed("Bone Rattler",ability(("Bone Rattler",1))).
ability(("Bone Rattler",1),triggered).
may_trigger(("Bone Rattler",1),leaves(filter(self,anything))).
may_trigger(("Bone Rattler",1),cards).
instruction(("Bone Rattler",1),1,all,might(presence)).
instruction(("Bone Rattler",1),1,game,might(cards)).
instruction(("Bone Rattler",1),1,game,might(newcomers)).

card("Bone Sabres").
legal("Bone Sabres").
mana_value("Bone Sabres",3).
cost_symbol("Bone Sabres",1,g).
identity("Bone Sabres",g).
printed("Bone Sabres",type(artifact)).
printed("Bone Sabres",subtype(artifact,"Equipment")).
printed("Bone Sabres",color(g)).
printed("Bone Sabres",keyword("equip")).
printed("Bone Sabres",ability(("Bone Sabres",1))).
ability(("Bone Sabres",1),triggered).
printed("Bone Sabres",ability(("Bone Sabres",2))).
ability(("Bone Sabres",2),activated).
targeted(("Bone Sabres",2)).
target(("Bone Sabres",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bone Sabres",2),1,slot(1),attach).

card("Bone Saw").
legal("Bone Saw").
printed("Bone Saw",type(artifact)).
printed("Bone Saw",subtype(artifact,"Equipment")).
printed("Bone Saw",keyword("equip")).
printed("Bone Saw",ability(("Bone Saw",1))).
ability(("Bone Saw",1),static).
continuous(("Bone Saw",1),1,filter(attached,anything),always).
change(("Bone Saw",1),1,boost(1,0)).
printed("Bone Saw",ability(("Bone Saw",2))).
ability(("Bone Saw",2),activated).
targeted(("Bone Saw",2)).
target(("Bone Saw",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bone Saw",2),1,slot(1),attach).

card("Bone Shaman").
legal("Bone Shaman").
printed_size("Bone Shaman",3,3).
mana_value("Bone Shaman",4).
cost_symbol("Bone Shaman",1,r).
cost_symbol("Bone Shaman",2,r).
identity("Bone Shaman",b).
identity("Bone Shaman",r).
printed("Bone Shaman",type(creature)).
printed("Bone Shaman",subtype(creature,"Giant")).
printed("Bone Shaman",subtype(creature,"Shaman")).
printed("Bone Shaman",color(r)).
printed("Bone Shaman",ability(("Bone Shaman",1))).
ability(("Bone Shaman",1),activated).
lasting(("Bone Shaman",1)).
on_source(("Bone Shaman",1)).
ability(("Bone Shaman",2),static).
continuous(("Bone Shaman",1),1,filter(target,anything),always).
change(("Bone Shaman",1),1,add(ability(("Bone Shaman",2)))).
instruction(("Bone Shaman",1),1,self,begin(turn)).
instruction(("Bone Shaman",1),1,self,otherwise(brief(traits))).

card("Bone Shards").
legal("Bone Shards").
mana_value("Bone Shards",1).
cost_symbol("Bone Shards",1,b).
identity("Bone Shards",b).
printed("Bone Shards",type(sorcery)).
printed("Bone Shards",color(b)).
printed("Bone Shards",ability(("Bone Shards",1))).
ability(("Bone Shards",1),spell).
targeted(("Bone Shards",1)).
on_casting(("Bone Shards",1)).
cost(("Bone Shards",1),unknown).
target(("Bone Shards",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Bone Shards",1),1,slot(1),move(destroy)).

card("Bone Shredder").
legal("Bone Shredder").
printed_size("Bone Shredder",1,1).
mana_value("Bone Shredder",3).
cost_symbol("Bone Shredder",1,b).
identity("Bone Shredder",b).
printed("Bone Shredder",type(creature)).
printed("Bone Shredder",subtype(creature,"Phyrexian")).
printed("Bone Shredder",subtype(creature,"Minion")).
printed("Bone Shredder",color(b)).
printed("Bone Shredder",keyword("flying")).
printed("Bone Shredder",keyword("echo")).
printed("Bone Shredder",ability(("Bone Shredder",1))).
ability(("Bone Shredder",1),triggered).
targeted(("Bone Shredder",1)).
triggers(("Bone Shredder",1),enters(filter(self,anything))).
target(("Bone Shredder",1),1,1,1,permanent(filter(battlefield(everyone),both(both(non(type(artifact)),non(color(b))),type(creature))))).
instruction(("Bone Shredder",1),1,slot(1),move(destroy)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Bone Splinters").
legal("Bone Splinters").
mana_value("Bone Splinters",1).
cost_symbol("Bone Splinters",1,b).
identity("Bone Splinters",b).
printed("Bone Splinters",type(sorcery)).
printed("Bone Splinters",color(b)).
printed("Bone Splinters",ability(("Bone Splinters",1))).
ability(("Bone Splinters",1),spell).
targeted(("Bone Splinters",1)).
on_casting(("Bone Splinters",1)).
cost(("Bone Splinters",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Bone Splinters",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bone Splinters",1),1,slot(1),move(destroy)).

card("Bone to Ash").
legal("Bone to Ash").
mana_value("Bone to Ash",4).
cost_symbol("Bone to Ash",1,u).
cost_symbol("Bone to Ash",2,u).
identity("Bone to Ash",u).
printed("Bone to Ash",type(instant)).
printed("Bone to Ash",color(u)).
printed("Bone to Ash",ability(("Bone to Ash",1))).
ability(("Bone to Ash",1),spell).
targeted(("Bone to Ash",1)).
target(("Bone to Ash",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Bone to Ash",1),1,slot(1),cancel).
instruction(("Bone to Ash",1),2,game,draw).

card("Bonebind Orator").
legal("Bonebind Orator").
printed_size("Bonebind Orator",2,2).
mana_value("Bonebind Orator",2).
cost_symbol("Bonebind Orator",1,b).
identity("Bonebind Orator",b).
printed("Bonebind Orator",type(creature)).
printed("Bonebind Orator",subtype(creature,"Squirrel")).
printed("Bonebind Orator",subtype(creature,"Warlock")).
printed("Bonebind Orator",subtype(creature,"Bard")).
printed("Bonebind Orator",color(b)).
printed("Bonebind Orator",ability(("Bonebind Orator",1))).
ability(("Bonebind Orator",1),activated).
targeted(("Bonebind Orator",1)).
cost(("Bonebind Orator",1),give(exile,1,filter(self,anything))).
restriction(("Bonebind Orator",1),elsewhere).

card("Bonebreaker Giant").
legal("Bonebreaker Giant").
printed_size("Bonebreaker Giant",4,4).
mana_value("Bonebreaker Giant",5).
cost_symbol("Bonebreaker Giant",1,r).
identity("Bonebreaker Giant",r).
printed("Bonebreaker Giant",type(creature)).
printed("Bonebreaker Giant",subtype(creature,"Giant")).
printed("Bonebreaker Giant",color(r)).

card("Bonecache Overseer").
legal("Bonecache Overseer").
printed_size("Bonecache Overseer",1,1).
mana_value("Bonecache Overseer",1).
cost_symbol("Bonecache Overseer",1,b).
identity("Bonecache Overseer",b).
printed("Bonecache Overseer",type(creature)).
printed("Bonecache Overseer",subtype(creature,"Squirrel")).
printed("Bonecache Overseer",subtype(creature,"Warlock")).
printed("Bonecache Overseer",color(b)).
printed("Bonecache Overseer",ability(("Bonecache Overseer",1))).
ability(("Bonecache Overseer",1),activated).
tap_cost(("Bonecache Overseer",1)).
cost(("Bonecache Overseer",1),pay("life",1)).
restriction(("Bonecache Overseer",1),only_if(unknown)).
instruction(("Bonecache Overseer",1),1,game,draw).

card("Bonecaller Cleric").
legal("Bonecaller Cleric").
printed_size("Bonecaller Cleric",2,1).
mana_value("Bonecaller Cleric",2).
cost_symbol("Bonecaller Cleric",1,b).
identity("Bonecaller Cleric",b).
printed("Bonecaller Cleric",type(creature)).
printed("Bonecaller Cleric",subtype(creature,"Human")).
printed("Bonecaller Cleric",subtype(creature,"Cleric")).
printed("Bonecaller Cleric",color(b)).
printed("Bonecaller Cleric",ability(("Bonecaller Cleric",1))).
ability(("Bonecaller Cleric",1),activated).
targeted(("Bonecaller Cleric",1)).
cost(("Bonecaller Cleric",1),give(sacrifice,1,filter(self,anything))).
target(("Bonecaller Cleric",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Bonecaller Cleric",1),1,future,might(anything)).

card("Boneclad Necromancer").
legal("Boneclad Necromancer").
printed_size("Boneclad Necromancer",3,3).
mana_value("Boneclad Necromancer",5).
cost_symbol("Boneclad Necromancer",1,b).
cost_symbol("Boneclad Necromancer",2,b).
identity("Boneclad Necromancer",b).
printed("Boneclad Necromancer",type(creature)).
printed("Boneclad Necromancer",subtype(creature,"Human")).
printed("Boneclad Necromancer",subtype(creature,"Wizard")).
printed("Boneclad Necromancer",color(b)).
printed("Boneclad Necromancer",ability(("Boneclad Necromancer",1))).
ability(("Boneclad Necromancer",1),triggered).
targeted(("Boneclad Necromancer",1)).
triggers(("Boneclad Necromancer",1),enters(filter(self,anything))).
target(("Boneclad Necromancer",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Boneclad Necromancer",1),1,slot(1),might(presence)).
instruction(("Boneclad Necromancer",1),1,game,might(cards)).
instruction(("Boneclad Necromancer",1),1,game,might(newcomers)).

card("Boneclub Berserker").
printed_size("Boneclub Berserker",2,4).
mana_value("Boneclub Berserker",4).
cost_symbol("Boneclub Berserker",1,r).
identity("Boneclub Berserker",r).
printed("Boneclub Berserker",type(creature)).
printed("Boneclub Berserker",subtype(creature,"Goblin")).
printed("Boneclub Berserker",subtype(creature,"Berserker")).
printed("Boneclub Berserker",color(r)).
printed("Boneclub Berserker",ability(("Boneclub Berserker",1))).
ability(("Boneclub Berserker",1),static).
continuous(("Boneclub Berserker",1),1,filter(self,anything),always).
change(("Boneclub Berserker",1),1,boost(product(2,count(filter(except(battlefield(you),self),subtype(creature,"Goblin")))),0)).

card("Bonecrusher Giant").
legal("Bonecrusher Giant").
printed_size("Bonecrusher Giant",4,3).
mana_value("Bonecrusher Giant",3).
cost_symbol("Bonecrusher Giant",1,r).
identity("Bonecrusher Giant",r).
printed("Bonecrusher Giant",type(creature)).
printed("Bonecrusher Giant",subtype(creature,"Giant")).
printed("Bonecrusher Giant",color(r)).
printed("Bonecrusher Giant",ability(("Bonecrusher Giant",1))).
ability(("Bonecrusher Giant",1),triggered).
may_trigger(("Bonecrusher Giant",1),targeted(filter(self,anything),everyone)).
instruction(("Bonecrusher Giant",1),1,self,might(damage)).
instruction(("Bonecrusher Giant",1),1,game,might(life)).
face_of("Bonecrusher Giant","Bonecrusher Giant // Stomp",1).

card("Bonehoard").
legal("Bonehoard").
mana_value("Bonehoard",4).
printed("Bonehoard",type(artifact)).
printed("Bonehoard",subtype(artifact,"Equipment")).
printed("Bonehoard",keyword("living weapon")).
printed("Bonehoard",keyword("equip")).
printed("Bonehoard",ability(("Bonehoard",1))).
ability(("Bonehoard",1),static).
continuous(("Bonehoard",1),1,filter(attached,anything),always).
change(("Bonehoard",1),1,boost(count(filter(graveyard(everyone),type(creature))),count(filter(graveyard(everyone),type(creature))))).
printed("Bonehoard",ability(("Bonehoard",2))).
ability(("Bonehoard",2),activated).
targeted(("Bonehoard",2)).
target(("Bonehoard",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bonehoard",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Bonehoard Dracosaur").
legal("Bonehoard Dracosaur").
printed_size("Bonehoard Dracosaur",5,5).
mana_value("Bonehoard Dracosaur",5).
cost_symbol("Bonehoard Dracosaur",1,r).
cost_symbol("Bonehoard Dracosaur",2,r).
identity("Bonehoard Dracosaur",r).
printed("Bonehoard Dracosaur",type(creature)).
printed("Bonehoard Dracosaur",subtype(creature,"Dinosaur")).
printed("Bonehoard Dracosaur",subtype(creature,"Dragon")).
printed("Bonehoard Dracosaur",color(r)).
printed("Bonehoard Dracosaur",keyword("flying")).
printed("Bonehoard Dracosaur",keyword("first strike")).
printed("Bonehoard Dracosaur",ability(("Bonehoard Dracosaur",1))).
ability(("Bonehoard Dracosaur",1),triggered).
may_trigger(("Bonehoard Dracosaur",1),turn_begins(you)).
instruction(("Bonehoard Dracosaur",1),1,game,might(cards)).
instruction(("Bonehoard Dracosaur",1),1,game,might(newcomers)).

card("Boneknitter").
legal("Boneknitter").
printed_size("Boneknitter",1,1).
mana_value("Boneknitter",2).
cost_symbol("Boneknitter",1,b).
identity("Boneknitter",b).
printed("Boneknitter",type(creature)).
printed("Boneknitter",subtype(creature,"Zombie")).
printed("Boneknitter",subtype(creature,"Cleric")).
printed("Boneknitter",color(b)).
printed("Boneknitter",keyword("morph")).
printed("Boneknitter",ability(("Boneknitter",1))).
ability(("Boneknitter",1),activated).
targeted(("Boneknitter",1)).
target(("Boneknitter",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Zombie")))).
instruction(("Boneknitter",1),1,slot(1),might(shield)).

card("Bonepicker Skirge").
legal("Bonepicker Skirge").
printed_size("Bonepicker Skirge",2,2).
mana_value("Bonepicker Skirge",3).
cost_symbol("Bonepicker Skirge",1,b).
identity("Bonepicker Skirge",b).
printed("Bonepicker Skirge",type(creature)).
printed("Bonepicker Skirge",subtype(creature,"Phyrexian")).
printed("Bonepicker Skirge",subtype(creature,"Imp")).
printed("Bonepicker Skirge",color(b)).
printed("Bonepicker Skirge",keyword("flying")).
printed("Bonepicker Skirge",ability(("Bonepicker Skirge",1))).
ability(("Bonepicker Skirge",1),static).
unmodelled(("Bonepicker Skirge",1),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Bonepicker Skirge",1),keyword("lifelink"),filter(self,anything)).

card("Bonescythe Sliver").
legal("Bonescythe Sliver").
printed_size("Bonescythe Sliver",2,2).
mana_value("Bonescythe Sliver",4).
cost_symbol("Bonescythe Sliver",1,w).
identity("Bonescythe Sliver",w).
printed("Bonescythe Sliver",type(creature)).
printed("Bonescythe Sliver",subtype(creature,"Sliver")).
printed("Bonescythe Sliver",color(w)).
printed("Bonescythe Sliver",ability(("Bonescythe Sliver",1))).
ability(("Bonescythe Sliver",1),static).
continuous(("Bonescythe Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Bonescythe Sliver",1),1,add(keyword("double strike"))).

card("Boneshard Slasher").
legal("Boneshard Slasher").
printed_size("Boneshard Slasher",1,1).
mana_value("Boneshard Slasher",2).
cost_symbol("Boneshard Slasher",1,b).
identity("Boneshard Slasher",b).
printed("Boneshard Slasher",type(creature)).
printed("Boneshard Slasher",subtype(creature,"Horror")).
printed("Boneshard Slasher",color(b)).
printed("Boneshard Slasher",keyword("flying")).
printed("Boneshard Slasher",ability(("Boneshard Slasher",1))).
ability(("Boneshard Slasher",1),static).
ability(("Boneshard Slasher",2),triggered).
triggers(("Boneshard Slasher",2),targeted(filter(self,anything),everyone)).
instruction(("Boneshard Slasher",2),1,self,move(sacrifice)).
continuous(("Boneshard Slasher",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Boneshard Slasher",1),1,boost(2,2)).
change(("Boneshard Slasher",1),1,add(ability(("Boneshard Slasher",2)))).

card("Bonesplitter").
legal("Bonesplitter").
mana_value("Bonesplitter",1).
printed("Bonesplitter",type(artifact)).
printed("Bonesplitter",subtype(artifact,"Equipment")).
printed("Bonesplitter",keyword("equip")).
printed("Bonesplitter",ability(("Bonesplitter",1))).
ability(("Bonesplitter",1),static).
continuous(("Bonesplitter",1),1,filter(attached,anything),always).
change(("Bonesplitter",1),1,boost(2,0)).
printed("Bonesplitter",ability(("Bonesplitter",2))).
ability(("Bonesplitter",2),activated).
targeted(("Bonesplitter",2)).
target(("Bonesplitter",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bonesplitter",2),1,slot(1),attach).

card("Bonesplitter Sliver").
legal("Bonesplitter Sliver").
printed_size("Bonesplitter Sliver",2,2).
mana_value("Bonesplitter Sliver",4).
cost_symbol("Bonesplitter Sliver",1,r).
identity("Bonesplitter Sliver",r).
printed("Bonesplitter Sliver",type(creature)).
printed("Bonesplitter Sliver",subtype(creature,"Sliver")).
printed("Bonesplitter Sliver",color(r)).
printed("Bonesplitter Sliver",ability(("Bonesplitter Sliver",1))).
ability(("Bonesplitter Sliver",1),static).
continuous(("Bonesplitter Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Bonesplitter Sliver",1),1,boost(2,0)).

card("Bonethorn Valesk").
legal("Bonethorn Valesk").
printed_size("Bonethorn Valesk",4,2).
mana_value("Bonethorn Valesk",5).
cost_symbol("Bonethorn Valesk",1,r).
identity("Bonethorn Valesk",r).
printed("Bonethorn Valesk",type(creature)).
printed("Bonethorn Valesk",subtype(creature,"Beast")).
printed("Bonethorn Valesk",color(r)).
printed("Bonethorn Valesk",ability(("Bonethorn Valesk",1))).
ability(("Bonethorn Valesk",1),triggered).
targeted(("Bonethorn Valesk",1)).

card("Boneyard Aberration").
printed_size("Boneyard Aberration",3,3).
mana_value("Boneyard Aberration",5).
cost_symbol("Boneyard Aberration",1,b).
identity("Boneyard Aberration",b).
printed("Boneyard Aberration",type(creature)).
printed("Boneyard Aberration",subtype(creature,"Skeleton")).
printed("Boneyard Aberration",subtype(creature,"Dog")).
printed("Boneyard Aberration",color(b)).
printed("Boneyard Aberration",ability(("Boneyard Aberration",1))).
ability(("Boneyard Aberration",1),triggered).
triggers(("Boneyard Aberration",1),dies(filter(self,anything))).
instruction(("Boneyard Aberration",1),1,self,move(exile)).
instruction(("Boneyard Aberration",1),2,game,might(cards)).

card("Boneyard Desecrator").
legal("Boneyard Desecrator").
printed_size("Boneyard Desecrator",3,4).
mana_value("Boneyard Desecrator",4).
cost_symbol("Boneyard Desecrator",1,b).
identity("Boneyard Desecrator",b).
printed("Boneyard Desecrator",type(creature)).
printed("Boneyard Desecrator",subtype(creature,"Zombie")).
printed("Boneyard Desecrator",subtype(creature,"Mercenary")).
printed("Boneyard Desecrator",color(b)).
printed("Boneyard Desecrator",keyword("menace")).
printed("Boneyard Desecrator",ability(("Boneyard Desecrator",1))).
ability(("Boneyard Desecrator",1),activated).
cost(("Boneyard Desecrator",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Boneyard Desecrator",1),1,self,put("+1/+1",1)).
instruction(("Boneyard Desecrator",1),2,game,might(newcomers)).

card("Boneyard Lurker").
legal("Boneyard Lurker").
printed_size("Boneyard Lurker",4,4).
mana_value("Boneyard Lurker",4).
cost_symbol("Boneyard Lurker",1,b).
cost_symbol("Boneyard Lurker",2,g).
identity("Boneyard Lurker",b).
identity("Boneyard Lurker",g).
printed("Boneyard Lurker",type(creature)).
printed("Boneyard Lurker",subtype(creature,"Nightmare")).
printed("Boneyard Lurker",subtype(creature,"Beast")).
printed("Boneyard Lurker",color(b)).
printed("Boneyard Lurker",color(g)).
printed("Boneyard Lurker",keyword("mutate")).
printed("Boneyard Lurker",ability(("Boneyard Lurker",1))).
ability(("Boneyard Lurker",1),triggered).
targeted(("Boneyard Lurker",1)).

card("Boneyard Mycodrax").
legal("Boneyard Mycodrax").
printed_size("Boneyard Mycodrax",0,0).
mana_value("Boneyard Mycodrax",3).
cost_symbol("Boneyard Mycodrax",1,b).
identity("Boneyard Mycodrax",b).
printed("Boneyard Mycodrax",type(creature)).
printed("Boneyard Mycodrax",subtype(creature,"Fungus")).
printed("Boneyard Mycodrax",color(b)).
printed("Boneyard Mycodrax",keyword("scavenge")).
printed("Boneyard Mycodrax",ability(("Boneyard Mycodrax",1))).
ability(("Boneyard Mycodrax",1),static).
continuous(("Boneyard Mycodrax",1),1,filter(self,anything),always).
change(("Boneyard Mycodrax",1),1,define_size(count(filter(except(graveyard(you),self),type(creature))),count(filter(except(graveyard(you),self),type(creature))))).
frail("Boneyard Mycodrax").

card("Boneyard Parley").
legal("Boneyard Parley").
mana_value("Boneyard Parley",7).
cost_symbol("Boneyard Parley",1,b).
cost_symbol("Boneyard Parley",2,b).
identity("Boneyard Parley",b).
printed("Boneyard Parley",type(sorcery)).
printed("Boneyard Parley",color(b)).
printed("Boneyard Parley",ability(("Boneyard Parley",1))).
ability(("Boneyard Parley",1),spell).
targeted(("Boneyard Parley",1)).
target(("Boneyard Parley",1),1,0,5,card(filter(graveyard(everyone),type(creature)))).
instruction(("Boneyard Parley",1),1,slot(1),move(exile)).
instruction(("Boneyard Parley",1),2,future,might(anything)).

card("Boneyard Scourge").
legal("Boneyard Scourge").
printed_size("Boneyard Scourge",4,3).
mana_value("Boneyard Scourge",4).
cost_symbol("Boneyard Scourge",1,b).
cost_symbol("Boneyard Scourge",2,b).
identity("Boneyard Scourge",b).
printed("Boneyard Scourge",type(creature)).
printed("Boneyard Scourge",subtype(creature,"Zombie")).
printed("Boneyard Scourge",subtype(creature,"Dragon")).
printed("Boneyard Scourge",color(b)).
printed("Boneyard Scourge",keyword("flying")).
printed("Boneyard Scourge",ability(("Boneyard Scourge",1))).
ability(("Boneyard Scourge",1),triggered).
may_trigger(("Boneyard Scourge",1),leaves(filter(battlefield(you),subtype(creature,"Dragon")))).
may_trigger(("Boneyard Scourge",1),cards).
instruction(("Boneyard Scourge",1),1,future,might(anything)).

card("Boneyard Wurm").
legal("Boneyard Wurm").
printed_size("Boneyard Wurm",0,0).
mana_value("Boneyard Wurm",2).
cost_symbol("Boneyard Wurm",1,g).
identity("Boneyard Wurm",g).
printed("Boneyard Wurm",type(creature)).
printed("Boneyard Wurm",subtype(creature,"Wurm")).
printed("Boneyard Wurm",color(g)).
printed("Boneyard Wurm",ability(("Boneyard Wurm",1))).
ability(("Boneyard Wurm",1),static).
continuous(("Boneyard Wurm",1),1,filter(self,anything),always).
change(("Boneyard Wurm",1),1,define_size(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).
frail("Boneyard Wurm").

card("Bonfire of the Damned").
legal("Bonfire of the Damned").
mana_value("Bonfire of the Damned",1).
cost_symbol("Bonfire of the Damned",1,r).
identity("Bonfire of the Damned",r).
printed("Bonfire of the Damned",type(sorcery)).
printed("Bonfire of the Damned",color(r)).
printed("Bonfire of the Damned",keyword("miracle")).
printed("Bonfire of the Damned",ability(("Bonfire of the Damned",1))).
ability(("Bonfire of the Damned",1),spell).
targeted(("Bonfire of the Damned",1)).
target(("Bonfire of the Damned",1),1,1,1,player(everyone)).
target(("Bonfire of the Damned",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Bonfire of the Damned",1),1,all,might(damage)).
instruction(("Bonfire of the Damned",1),1,game,might(life)).
x_symbols("Bonfire of the Damned",2).

card("Bonny Pall, Clearcutter").
legal("Bonny Pall, Clearcutter").
printed_size("Bonny Pall, Clearcutter",6,5).
mana_value("Bonny Pall, Clearcutter",6).
cost_symbol("Bonny Pall, Clearcutter",1,g).
cost_symbol("Bonny Pall, Clearcutter",2,u).
cost_symbol("Bonny Pall, Clearcutter",3,u).
identity("Bonny Pall, Clearcutter",u).
identity("Bonny Pall, Clearcutter",g).
printed("Bonny Pall, Clearcutter",supertype(legendary)).
printed("Bonny Pall, Clearcutter",type(creature)).
printed("Bonny Pall, Clearcutter",subtype(creature,"Giant")).
printed("Bonny Pall, Clearcutter",subtype(creature,"Scout")).
printed("Bonny Pall, Clearcutter",color(u)).
printed("Bonny Pall, Clearcutter",color(g)).
printed("Bonny Pall, Clearcutter",keyword("reach")).
printed("Bonny Pall, Clearcutter",ability(("Bonny Pall, Clearcutter",1))).
ability(("Bonny Pall, Clearcutter",1),triggered).
triggers(("Bonny Pall, Clearcutter",1),enters(filter(self,anything))).
instruction(("Bonny Pall, Clearcutter",1),1,game,might(newcomers)).
printed("Bonny Pall, Clearcutter",ability(("Bonny Pall, Clearcutter",2))).
ability(("Bonny Pall, Clearcutter",2),triggered).

card("Bontu the Glorified").
legal("Bontu the Glorified").
printed_size("Bontu the Glorified",4,6).
mana_value("Bontu the Glorified",3).
cost_symbol("Bontu the Glorified",1,b).
identity("Bontu the Glorified",b).
printed("Bontu the Glorified",supertype(legendary)).
printed("Bontu the Glorified",type(creature)).
printed("Bontu the Glorified",subtype(creature,"God")).
printed("Bontu the Glorified",color(b)).
printed("Bontu the Glorified",keyword("menace")).
printed("Bontu the Glorified",keyword("indestructible")).
printed("Bontu the Glorified",ability(("Bontu the Glorified",1))).
ability(("Bontu the Glorified",1),static).
printed("Bontu the Glorified",ability(("Bontu the Glorified",2))).
ability(("Bontu the Glorified",2),activated).
cost(("Bontu the Glorified",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Bontu the Glorified",2),1,players(opponents),lose_life(1)).
instruction(("Bontu the Glorified",2),2,players(you),gain_life(1)).

card("Bontu's Last Reckoning").
legal("Bontu's Last Reckoning").
mana_value("Bontu's Last Reckoning",3).
cost_symbol("Bontu's Last Reckoning",1,b).
cost_symbol("Bontu's Last Reckoning",2,b).
identity("Bontu's Last Reckoning",b).
printed("Bontu's Last Reckoning",type(sorcery)).
printed("Bontu's Last Reckoning",color(b)).
printed("Bontu's Last Reckoning",ability(("Bontu's Last Reckoning",1))).
ability(("Bontu's Last Reckoning",1),spell).
instruction(("Bontu's Last Reckoning",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).
instruction(("Bontu's Last Reckoning",1),2,all,might(tapped)).
instruction(("Bontu's Last Reckoning",1),2,all,might(untapping)).

card("Bontu's Monument").
legal("Bontu's Monument").
mana_value("Bontu's Monument",3).
printed("Bontu's Monument",supertype(legendary)).
printed("Bontu's Monument",type(artifact)).
printed("Bontu's Monument",ability(("Bontu's Monument",1))).
ability(("Bontu's Monument",1),static).
printed("Bontu's Monument",ability(("Bontu's Monument",2))).
ability(("Bontu's Monument",2),triggered).
triggers(("Bontu's Monument",2),cast(you,filter(self,type(creature)))).
instruction(("Bontu's Monument",2),1,players(opponents),lose_life(1)).
instruction(("Bontu's Monument",2),2,players(you),gain_life(1)).

card("Bonus Round").
legal("Bonus Round").
mana_value("Bonus Round",3).
cost_symbol("Bonus Round",1,r).
cost_symbol("Bonus Round",2,r).
identity("Bonus Round",r).
printed("Bonus Round",type(sorcery)).
printed("Bonus Round",color(r)).
printed("Bonus Round",ability(("Bonus Round",1))).
ability(("Bonus Round",1),spell).
instruction(("Bonus Round",1),1,future,might(anything)).

card("Boo").
token_card("Boo").
printed_size("Boo",1,1).
printed("Boo",supertype(legendary)).
printed("Boo",type(creature)).
printed("Boo",subtype(creature,"Hamster")).
printed("Boo",color(r)).
printed("Boo",keyword("trample")).
printed("Boo",keyword("haste")).

card("Booby Trap").
legal("Booby Trap").
mana_value("Booby Trap",6).
printed("Booby Trap",type(artifact)).
choice("Booby Trap",player,opponents).
choice("Booby Trap",name,names).
printed("Booby Trap",ability(("Booby Trap",1))).
ability(("Booby Trap",1),static).
printed("Booby Trap",ability(("Booby Trap",2))).
ability(("Booby Trap",2),static).
printed("Booby Trap",ability(("Booby Trap",3))).
ability(("Booby Trap",3),triggered).
may_trigger(("Booby Trap",3),drawing).
may_trigger(("Booby Trap",3),turn_begins(everyone)).
instruction(("Booby Trap",3),1,self,move(sacrifice)).
instruction(("Booby Trap",3),2,self,might(damage)).
instruction(("Booby Trap",3),2,game,might(life)).

card("Book Burning").
legal("Book Burning").
mana_value("Book Burning",2).
cost_symbol("Book Burning",1,r).
identity("Book Burning",r).
printed("Book Burning",type(sorcery)).
printed("Book Burning",color(r)).
printed("Book Burning",ability(("Book Burning",1))).
ability(("Book Burning",1),spell).
targeted(("Book Burning",1)).
target(("Book Burning",1),1,1,1,player(everyone)).
instruction(("Book Burning",1),1,self,might(damage)).
instruction(("Book Burning",1),1,game,might(life)).
instruction(("Book Burning",1),1,game,might(cards)).

card("Book Devourer").
legal("Book Devourer").
printed_size("Book Devourer",4,5).
mana_value("Book Devourer",6).
cost_symbol("Book Devourer",1,r).
identity("Book Devourer",r).
printed("Book Devourer",type(creature)).
printed("Book Devourer",subtype(creature,"Beast")).
printed("Book Devourer",color(r)).
printed("Book Devourer",keyword("trample")).
printed("Book Devourer",ability(("Book Devourer",1))).
ability(("Book Devourer",1),triggered).

card("Book of Mazarbul").
legal("Book of Mazarbul").
mana_value("Book of Mazarbul",3).
cost_symbol("Book of Mazarbul",1,r).
identity("Book of Mazarbul",r).
printed("Book of Mazarbul",type(enchantment)).
printed("Book of Mazarbul",subtype(enchantment,"Saga")).
printed("Book of Mazarbul",color(r)).
printed("Book of Mazarbul",ability(("Book of Mazarbul",1))).
ability(("Book of Mazarbul",1),triggered).
lasting(("Book of Mazarbul",1)).
continuous(("Book of Mazarbul",1),1,filter(target,anything),always).
change(("Book of Mazarbul",1),1,add(subtype(creature,"Orc"))).
triggers(("Book of Mazarbul",1),enters(filter(self,anything))).
instruction(("Book of Mazarbul",1),1,all,might(counters)).
instruction(("Book of Mazarbul",1),1,game,might(newcomers)).
printed("Book of Mazarbul",ability(("Book of Mazarbul",2))).
ability(("Book of Mazarbul",2),triggered).
lasting(("Book of Mazarbul",2)).
continuous(("Book of Mazarbul",2),1,filter(target,anything),always).
change(("Book of Mazarbul",2),1,add(subtype(creature,"Orc"))).
may_trigger(("Book of Mazarbul",2),turn_begins(you)).
may_trigger(("Book of Mazarbul",2),more_lore).
instruction(("Book of Mazarbul",2),1,all,might(counters)).
instruction(("Book of Mazarbul",2),1,game,might(newcomers)).
printed("Book of Mazarbul",ability(("Book of Mazarbul",3))).
ability(("Book of Mazarbul",3),triggered).
lasting(("Book of Mazarbul",3)).
continuous(("Book of Mazarbul",3),1,filter(battlefield(you),type(creature)),always).
change(("Book of Mazarbul",3),1,boost(1,0)).
change(("Book of Mazarbul",3),1,add(keyword("menace"))).
may_trigger(("Book of Mazarbul",3),turn_begins(you)).
may_trigger(("Book of Mazarbul",3),more_lore).
instruction(("Book of Mazarbul",3),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Book of Mazarbul",3),1,each(filter(battlefield(you),type(creature))),grant("menace")).
starts_with("Book of Mazarbul","lore",1).

card("Book of Rass").
legal("Book of Rass").
mana_value("Book of Rass",6).
printed("Book of Rass",type(artifact)).
printed("Book of Rass",subtype(artifact,"Book")).
printed("Book of Rass",ability(("Book of Rass",1))).
ability(("Book of Rass",1),activated).
cost(("Book of Rass",1),pay("life",2)).
instruction(("Book of Rass",1),1,game,draw).

card("Bookwurm").
legal("Bookwurm").
printed_size("Bookwurm",7,7).
mana_value("Bookwurm",8).
cost_symbol("Bookwurm",1,g).
identity("Bookwurm",g).
printed("Bookwurm",type(creature)).
printed("Bookwurm",subtype(creature,"Wurm")).
printed("Bookwurm",color(g)).
printed("Bookwurm",keyword("trample")).
printed("Bookwurm",ability(("Bookwurm",1))).
ability(("Bookwurm",1),triggered).
triggers(("Bookwurm",1),enters(filter(self,anything))).
instruction(("Bookwurm",1),1,players(you),gain_life(3)).
instruction(("Bookwurm",1),2,game,draw).
printed("Bookwurm",ability(("Bookwurm",2))).
ability(("Bookwurm",2),activated).
restriction(("Bookwurm",2),elsewhere).

card("Boom").
legal("Boom").
mana_value("Boom",2).
cost_symbol("Boom",1,r).
identity("Boom",r).
printed("Boom",type(sorcery)).
printed("Boom",color(r)).
printed("Boom",ability(("Boom",1))).
ability(("Boom",1),spell).
targeted(("Boom",1)).
target(("Boom",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
target(("Boom",1),2,1,1,permanent(filter(battlefield(opponents),type(land)))).
instruction(("Boom",1),1,slot(1),move(destroy)).
instruction(("Boom",1),1,slot(2),move(destroy)).
face_of("Boom","Boom // Bust",1).

card("Boom Box").
legal("Boom Box").
mana_value("Boom Box",2).
printed("Boom Box",type(artifact)).
printed("Boom Box",ability(("Boom Box",1))).
ability(("Boom Box",1),activated).
tap_cost(("Boom Box",1)).
targeted(("Boom Box",1)).
cost(("Boom Box",1),give(sacrifice,1,filter(self,anything))).
target(("Boom Box",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Boom Box",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Boom Box",1),1,0,many,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Boom Box",1),1,uncounted).
instruction(("Boom Box",1),1,slot(1),might(presence)).
instruction(("Boom Box",1),1,game,might(cards)).

card("Boom // Bust").
legal("Boom // Bust").
mana_value("Boom // Bust",8).
cost_symbol("Boom // Bust",1,r).
cost_symbol("Boom // Bust",2,r).
identity("Boom // Bust",r).
printed("Boom // Bust",type(sorcery)).
printed("Boom // Bust",color(r)).

card("Boom Scholar").
legal("Boom Scholar").
printed_size("Boom Scholar",3,3).
mana_value("Boom Scholar",3).
cost_symbol("Boom Scholar",1,r).
cost_symbol("Boom Scholar",2,g).
identity("Boom Scholar",r).
identity("Boom Scholar",g).
printed("Boom Scholar",type(creature)).
printed("Boom Scholar",subtype(creature,"Goblin")).
printed("Boom Scholar",subtype(creature,"Advisor")).
printed("Boom Scholar",color(r)).
printed("Boom Scholar",color(g)).
printed("Boom Scholar",ability(("Boom Scholar",1))).
ability(("Boom Scholar",1),static).
printed("Boom Scholar",ability(("Boom Scholar",2))).
ability(("Boom Scholar",2),activated).
lasting(("Boom Scholar",2)).
continuous(("Boom Scholar",2),1,filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))),always).
change(("Boom Scholar",2),1,add(keyword("trample"))).
restriction(("Boom Scholar",2),once).
instruction(("Boom Scholar",2),1,each(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle")))),grant("trample")).
instruction(("Boom Scholar",2),2,self,put("+1/+1",2)).

card("Boomer Scrapper").
legal("Boomer Scrapper").
printed_size("Boomer Scrapper",1,1).
mana_value("Boomer Scrapper",3).
cost_symbol("Boomer Scrapper",1,b).
cost_symbol("Boomer Scrapper",2,r).
identity("Boomer Scrapper",b).
identity("Boomer Scrapper",r).
printed("Boomer Scrapper",type(creature)).
printed("Boomer Scrapper",subtype(creature,"Human")).
printed("Boomer Scrapper",subtype(creature,"Soldier")).
printed("Boomer Scrapper",color(b)).
printed("Boomer Scrapper",color(r)).
printed("Boomer Scrapper",ability(("Boomer Scrapper",1))).
ability(("Boomer Scrapper",1),triggered).
triggers(("Boomer Scrapper",1),enters(filter(self,anything))).
instruction(("Boomer Scrapper",1),1,players(you),lose_life(1)).
instruction(("Boomer Scrapper",1),2,game,might(newcomers)).
printed("Boomer Scrapper",ability(("Boomer Scrapper",2))).
ability(("Boomer Scrapper",2),triggered).
triggers(("Boomer Scrapper",2),leaves(filter(only(battlefield(you),token),anything))).
instruction(("Boomer Scrapper",2),1,self,put("+1/+1",1)).

card("Boomerang").
legal("Boomerang").
mana_value("Boomerang",2).
cost_symbol("Boomerang",1,u).
cost_symbol("Boomerang",2,u).
identity("Boomerang",u).
printed("Boomerang",type(instant)).
printed("Boomerang",color(u)).
printed("Boomerang",ability(("Boomerang",1))).
ability(("Boomerang",1),spell).
targeted(("Boomerang",1)).
target(("Boomerang",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Boomerang",1),1,slot(1),move(bounce)).

card("Boomerang Basics").
mana_value("Boomerang Basics",1).
cost_symbol("Boomerang Basics",1,u).
identity("Boomerang Basics",u).
printed("Boomerang Basics",type(sorcery)).
printed("Boomerang Basics",subtype(instant,"Lesson")).
printed("Boomerang Basics",color(u)).
printed("Boomerang Basics",ability(("Boomerang Basics",1))).
ability(("Boomerang Basics",1),spell).
targeted(("Boomerang Basics",1)).
target(("Boomerang Basics",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Boomerang Basics",1),1,slot(1),move(bounce)).
instruction(("Boomerang Basics",1),2,game,might(cards)).

card("Boomerang, Blade Flinger").
printed_size("Boomerang, Blade Flinger",1,3).
mana_value("Boomerang, Blade Flinger",2).
cost_symbol("Boomerang, Blade Flinger",1,b).
identity("Boomerang, Blade Flinger",b).
printed("Boomerang, Blade Flinger",supertype(legendary)).
printed("Boomerang, Blade Flinger",type(creature)).
printed("Boomerang, Blade Flinger",subtype(creature,"Human")).
printed("Boomerang, Blade Flinger",subtype(creature,"Villain")).
printed("Boomerang, Blade Flinger",color(b)).
printed("Boomerang, Blade Flinger",ability(("Boomerang, Blade Flinger",1))).
ability(("Boomerang, Blade Flinger",1),triggered).

card("Boomflinger").
printed("Boomflinger",type(artifact)).
printed("Boomflinger",subtype(artifact,"Contraption")).
printed("Boomflinger",ability(("Boomflinger",1))).
ability(("Boomflinger",1),triggered).
targeted(("Boomflinger",1)).

card("Boommobile").
legal("Boommobile").
printed_size("Boommobile",5,5).
mana_value("Boommobile",4).
cost_symbol("Boommobile",1,r).
cost_symbol("Boommobile",2,r).
identity("Boommobile",r).
printed("Boommobile",type(artifact)).
printed("Boommobile",subtype(artifact,"Vehicle")).
printed("Boommobile",color(r)).
printed("Boommobile",keyword("crew")).
printed("Boommobile",ability(("Boommobile",1))).
ability(("Boommobile",1),triggered).
adds(("Boommobile",1),mana(any_color,4)).
spending(("Boommobile",1),only_to(activate(anything))).
triggers(("Boommobile",1),enters(filter(self,anything))).
instruction(("Boommobile",1),1,game,might(mana)).
printed("Boommobile",ability(("Boommobile",2))).
ability(("Boommobile",2),activated).
targeted(("Boommobile",2)).
cost(("Boommobile",2),x).
restriction(("Boommobile",2),once).
target(("Boommobile",2),1,1,1,any).
instruction(("Boommobile",2),1,slot(1),damage(x)).
instruction(("Boommobile",2),2,self,put("+1/+1",1)).
printed("Boommobile",ability(("Boommobile",3))).
ability(("Boommobile",3),activated).
lasting(("Boommobile",3)).
on_source(("Boommobile",3)).
continuous(("Boommobile",3),1,filter(target,anything),always).
change(("Boommobile",3),1,add(type(artifact))).
change(("Boommobile",3),1,add(type(creature))).
cost(("Boommobile",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Boommobile",3),1,self,begin(turn)).
instruction(("Boommobile",3),1,self,otherwise(brief(traits))).
instruction(("Boommobile",3),1,self,otherwise(brief(size))).
instruction(("Boommobile",3),1,self,otherwise(presence)).
instruction(("Boommobile",3),1,self,otherwise(counters)).

card("Boompile").
legal("Boompile").
mana_value("Boompile",4).
printed("Boompile",type(artifact)).
printed("Boompile",ability(("Boompile",1))).
ability(("Boompile",1),activated).
tap_cost(("Boompile",1)).
instruction(("Boompile",1),1,all,might(presence)).
instruction(("Boompile",1),1,game,might(cards)).

card("Boomstacker").
printed_size("Boomstacker",0,0).
mana_value("Boomstacker",3).
cost_symbol("Boomstacker",1,r).
identity("Boomstacker",r).
printed("Boomstacker",type(creature)).
printed("Boomstacker",subtype(creature,"Goblin")).
printed("Boomstacker",subtype(creature,"Artificer")).
printed("Boomstacker",color(r)).
printed("Boomstacker",ability(("Boomstacker",1))).
ability(("Boomstacker",1),static).
printed("Boomstacker",ability(("Boomstacker",2))).
ability(("Boomstacker",2),static).
unmodelled(("Boomstacker",2),size,filter(self,anything)).
printed("Boomstacker",ability(("Boomstacker",3))).
ability(("Boomstacker",3),static).
printed("Boomstacker",ability(("Boomstacker",4))).
ability(("Boomstacker",4),triggered).
may_trigger(("Boomstacker",4),state(unknown)).
instruction(("Boomstacker",4),1,self,move(sacrifice)).
frail("Boomstacker").

card("Boon-Bringer Valkyrie").
legal("Boon-Bringer Valkyrie").
printed_size("Boon-Bringer Valkyrie",4,4).
mana_value("Boon-Bringer Valkyrie",5).
cost_symbol("Boon-Bringer Valkyrie",1,w).
cost_symbol("Boon-Bringer Valkyrie",2,w).
identity("Boon-Bringer Valkyrie",w).
printed("Boon-Bringer Valkyrie",type(creature)).
printed("Boon-Bringer Valkyrie",subtype(creature,"Angel")).
printed("Boon-Bringer Valkyrie",subtype(creature,"Warrior")).
printed("Boon-Bringer Valkyrie",color(w)).
printed("Boon-Bringer Valkyrie",keyword("backup")).
printed("Boon-Bringer Valkyrie",keyword("flying")).
printed("Boon-Bringer Valkyrie",keyword("first strike")).
printed("Boon-Bringer Valkyrie",keyword("lifelink")).
printed("Boon-Bringer Valkyrie",ability(("Boon-Bringer Valkyrie",1))).
ability(("Boon-Bringer Valkyrie",1),triggered).
targeted(("Boon-Bringer Valkyrie",1)).
lasting(("Boon-Bringer Valkyrie",1)).
unmodelled(("Boon-Bringer Valkyrie",1),abilities,filter(target,anything)).
triggers(("Boon-Bringer Valkyrie",1),enters(filter(self,anything))).
target(("Boon-Bringer Valkyrie",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boon-Bringer Valkyrie",1),1,all,might(counters)).
instruction(("Boon-Bringer Valkyrie",1),1,game,might(newcomers)).
instruction(("Boon-Bringer Valkyrie",1),1,all,might(traits)).

card("Boon of Boseiju").
legal("Boon of Boseiju").
mana_value("Boon of Boseiju",2).
cost_symbol("Boon of Boseiju",1,g).
identity("Boon of Boseiju",g).
printed("Boon of Boseiju",type(instant)).
printed("Boon of Boseiju",color(g)).
printed("Boon of Boseiju",ability(("Boon of Boseiju",1))).
ability(("Boon of Boseiju",1),spell).
targeted(("Boon of Boseiju",1)).
lasting(("Boon of Boseiju",1)).
unmodelled(("Boon of Boseiju",1),size,filter(target,anything)).
target(("Boon of Boseiju",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boon of Boseiju",1),1,slot(1),might(brief(size))).
instruction(("Boon of Boseiju",1),2,slot(1),untap).

card("Boon of Emrakul").
legal("Boon of Emrakul").
mana_value("Boon of Emrakul",3).
cost_symbol("Boon of Emrakul",1,b).
identity("Boon of Emrakul",b).
printed("Boon of Emrakul",type(enchantment)).
printed("Boon of Emrakul",subtype(enchantment,"Aura")).
printed("Boon of Emrakul",color(b)).
printed("Boon of Emrakul",keyword("enchant")).
printed("Boon of Emrakul",ability(("Boon of Emrakul",1))).
ability(("Boon of Emrakul",1),static).
enchants(("Boon of Emrakul",1)).
target(("Boon of Emrakul",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Boon of Emrakul",ability(("Boon of Emrakul",2))).
ability(("Boon of Emrakul",2),static).
continuous(("Boon of Emrakul",2),1,filter(attached,anything),always).
change(("Boon of Emrakul",2),1,boost(3,-3)).
governs(("Boon of Emrakul",2),unread(shrinking),filter(attached,anything),always).

card("Boon of Erebos").
legal("Boon of Erebos").
mana_value("Boon of Erebos",1).
cost_symbol("Boon of Erebos",1,b).
identity("Boon of Erebos",b).
printed("Boon of Erebos",type(instant)).
printed("Boon of Erebos",color(b)).
printed("Boon of Erebos",ability(("Boon of Erebos",1))).
ability(("Boon of Erebos",1),spell).
targeted(("Boon of Erebos",1)).
lasting(("Boon of Erebos",1)).
continuous(("Boon of Erebos",1),1,filter(target,anything),always).
change(("Boon of Erebos",1),1,boost(2,0)).
target(("Boon of Erebos",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boon of Erebos",1),1,slot(1),boost(2,0)).
instruction(("Boon of Erebos",1),2,slot(1),might(shield)).
instruction(("Boon of Erebos",1),3,players(you),lose_life(2)).

card("Boon of Safety").
legal("Boon of Safety").
mana_value("Boon of Safety",1).
cost_symbol("Boon of Safety",1,w).
identity("Boon of Safety",w).
printed("Boon of Safety",type(instant)).
printed("Boon of Safety",color(w)).
printed("Boon of Safety",ability(("Boon of Safety",1))).
ability(("Boon of Safety",1),spell).
targeted(("Boon of Safety",1)).
target(("Boon of Safety",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boon of Safety",1),1,slot(1),put("shield",1)).

card("Boon of the Spirit Realm").
legal("Boon of the Spirit Realm").
mana_value("Boon of the Spirit Realm",5).
cost_symbol("Boon of the Spirit Realm",1,w).
cost_symbol("Boon of the Spirit Realm",2,w).
identity("Boon of the Spirit Realm",w).
printed("Boon of the Spirit Realm",type(enchantment)).
printed("Boon of the Spirit Realm",color(w)).
printed("Boon of the Spirit Realm",ability(("Boon of the Spirit Realm",1))).
ability(("Boon of the Spirit Realm",1),triggered).
triggers(("Boon of the Spirit Realm",1),enters(filter(self,anything))).
triggers(("Boon of the Spirit Realm",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
instruction(("Boon of the Spirit Realm",1),1,self,put("blessing",1)).
printed("Boon of the Spirit Realm",ability(("Boon of the Spirit Realm",2))).
ability(("Boon of the Spirit Realm",2),static).
continuous(("Boon of the Spirit Realm",2),1,filter(battlefield(you),type(creature)),always).
change(("Boon of the Spirit Realm",2),1,boost(total(counters("blessing"),filter(self,anything)),total(counters("blessing"),filter(self,anything)))).

card("Boon of the Wish-Giver").
legal("Boon of the Wish-Giver").
mana_value("Boon of the Wish-Giver",6).
cost_symbol("Boon of the Wish-Giver",1,u).
cost_symbol("Boon of the Wish-Giver",2,u).
identity("Boon of the Wish-Giver",u).
printed("Boon of the Wish-Giver",type(sorcery)).
printed("Boon of the Wish-Giver",color(u)).
printed("Boon of the Wish-Giver",keyword("cycling")).
printed("Boon of the Wish-Giver",ability(("Boon of the Wish-Giver",1))).
ability(("Boon of the Wish-Giver",1),spell).
instruction(("Boon of the Wish-Giver",1),1,game,draw).
printed("Boon of the Wish-Giver",ability(("Boon of the Wish-Giver",2))).
ability(("Boon of the Wish-Giver",2),activated).
cost(("Boon of the Wish-Giver",2),give(discard,1,filter(self,anything))).
restriction(("Boon of the Wish-Giver",2),elsewhere).

card("Boon Reflection").
legal("Boon Reflection").
mana_value("Boon Reflection",5).
cost_symbol("Boon Reflection",1,w).
identity("Boon Reflection",w).
printed("Boon Reflection",type(enchantment)).
printed("Boon Reflection",color(w)).
printed("Boon Reflection",ability(("Boon Reflection",1))).
ability(("Boon Reflection",1),static).
governs(("Boon Reflection",1),unread(life),all,always).

card("Boon Satyr").
legal("Boon Satyr").
printed_size("Boon Satyr",4,2).
mana_value("Boon Satyr",3).
cost_symbol("Boon Satyr",1,g).
cost_symbol("Boon Satyr",2,g).
identity("Boon Satyr",g).
printed("Boon Satyr",type(enchantment)).
printed("Boon Satyr",type(creature)).
printed("Boon Satyr",subtype(creature,"Satyr")).
printed("Boon Satyr",color(g)).
printed("Boon Satyr",keyword("flash")).
printed("Boon Satyr",keyword("bestow")).
printed("Boon Satyr",ability(("Boon Satyr",1))).
ability(("Boon Satyr",1),static).
continuous(("Boon Satyr",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Boon Satyr",1),1,clear(types)).
change(("Boon Satyr",1),1,clear(subtypes(enchantment))).
change(("Boon Satyr",1),1,add(subtype(enchantment,"Aura"))).
change(("Boon Satyr",1),1,add(type(enchantment))).
printed("Boon Satyr",ability(("Boon Satyr",2))).
ability(("Boon Satyr",2),static).
continuous(("Boon Satyr",2),1,filter(attached,anything),always).
change(("Boon Satyr",2),1,boost(4,2)).

card("Boonweaver Giant").
legal("Boonweaver Giant").
printed_size("Boonweaver Giant",4,4).
mana_value("Boonweaver Giant",7).
cost_symbol("Boonweaver Giant",1,w).
identity("Boonweaver Giant",w).
printed("Boonweaver Giant",type(creature)).
printed("Boonweaver Giant",subtype(creature,"Giant")).
printed("Boonweaver Giant",subtype(creature,"Monk")).
printed("Boonweaver Giant",color(w)).
printed("Boonweaver Giant",ability(("Boonweaver Giant",1))).
ability(("Boonweaver Giant",1),triggered).
triggers(("Boonweaver Giant",1),enters(filter(self,anything))).
instruction(("Boonweaver Giant",1),1,future,might(anything)).

card("Boosted Sloop").
legal("Boosted Sloop").
printed_size("Boosted Sloop",3,3).
mana_value("Boosted Sloop",3).
cost_symbol("Boosted Sloop",1,u).
cost_symbol("Boosted Sloop",2,r).
identity("Boosted Sloop",u).
identity("Boosted Sloop",r).
printed("Boosted Sloop",type(artifact)).
printed("Boosted Sloop",subtype(artifact,"Vehicle")).
printed("Boosted Sloop",color(u)).
printed("Boosted Sloop",color(r)).
printed("Boosted Sloop",keyword("menace")).
printed("Boosted Sloop",keyword("crew")).
printed("Boosted Sloop",ability(("Boosted Sloop",1))).
ability(("Boosted Sloop",1),triggered).
printed("Boosted Sloop",ability(("Boosted Sloop",2))).
ability(("Boosted Sloop",2),activated).
lasting(("Boosted Sloop",2)).
on_source(("Boosted Sloop",2)).
continuous(("Boosted Sloop",2),1,filter(target,anything),always).
change(("Boosted Sloop",2),1,add(type(artifact))).
change(("Boosted Sloop",2),1,add(type(creature))).
cost(("Boosted Sloop",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Boosted Sloop",2),1,self,begin(turn)).
instruction(("Boosted Sloop",2),1,self,otherwise(brief(traits))).
instruction(("Boosted Sloop",2),1,self,otherwise(brief(size))).
instruction(("Boosted Sloop",2),1,self,otherwise(presence)).
instruction(("Boosted Sloop",2),1,self,otherwise(counters)).

card("Booster Tutor").
mana_value("Booster Tutor",1).
cost_symbol("Booster Tutor",1,b).
identity("Booster Tutor",b).
printed("Booster Tutor",type(instant)).
printed("Booster Tutor",color(b)).
printed("Booster Tutor",ability(("Booster Tutor",1))).
ability(("Booster Tutor",1),spell).
instruction(("Booster Tutor",1),1,game,might(cards)).

card("Boot Nipper").
legal("Boot Nipper").
printed_size("Boot Nipper",2,1).
mana_value("Boot Nipper",2).
cost_symbol("Boot Nipper",1,b).
identity("Boot Nipper",b).
printed("Boot Nipper",type(creature)).
printed("Boot Nipper",subtype(creature,"Beast")).
printed("Boot Nipper",color(b)).
printed("Boot Nipper",ability(("Boot Nipper",1))).
ability(("Boot Nipper",1),static).
on_entering(("Boot Nipper",1)).
instruction(("Boot Nipper",1),1,self,might(counters)).
instruction(("Boot Nipper",1),1,self,might(traits)).

card("Bootleggers' Stash").
legal("Bootleggers' Stash").
mana_value("Bootleggers' Stash",6).
cost_symbol("Bootleggers' Stash",1,g).
identity("Bootleggers' Stash",g).
printed("Bootleggers' Stash",type(artifact)).
printed("Bootleggers' Stash",color(g)).
printed("Bootleggers' Stash",ability(("Bootleggers' Stash",1))).
ability(("Bootleggers' Stash",1),static).
ability(("Bootleggers' Stash",2),activated).
tap_cost(("Bootleggers' Stash",2)).
instruction(("Bootleggers' Stash",2),1,game,might(newcomers)).
continuous(("Bootleggers' Stash",1),1,filter(battlefield(you),type(land)),always).
change(("Bootleggers' Stash",1),1,add(ability(("Bootleggers' Stash",2)))).

card("Boots of Speed").
legal("Boots of Speed").
mana_value("Boots of Speed",1).
cost_symbol("Boots of Speed",1,r).
identity("Boots of Speed",r).
printed("Boots of Speed",type(artifact)).
printed("Boots of Speed",subtype(artifact,"Equipment")).
printed("Boots of Speed",color(r)).
printed("Boots of Speed",keyword("equip")).
printed("Boots of Speed",ability(("Boots of Speed",1))).
ability(("Boots of Speed",1),static).
continuous(("Boots of Speed",1),1,filter(attached,anything),always).
change(("Boots of Speed",1),1,boost(1,0)).
change(("Boots of Speed",1),1,add(keyword("haste"))).
printed("Boots of Speed",ability(("Boots of Speed",2))).
ability(("Boots of Speed",2),activated).
targeted(("Boots of Speed",2)).
target(("Boots of Speed",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Boots of Speed",2),1,slot(1),attach).

card("Borborygmos").
legal("Borborygmos").
printed_size("Borborygmos",6,7).
mana_value("Borborygmos",7).
cost_symbol("Borborygmos",1,r).
cost_symbol("Borborygmos",2,r).
cost_symbol("Borborygmos",3,g).
cost_symbol("Borborygmos",4,g).
identity("Borborygmos",r).
identity("Borborygmos",g).
printed("Borborygmos",supertype(legendary)).
printed("Borborygmos",type(creature)).
printed("Borborygmos",subtype(creature,"Cyclops")).
printed("Borborygmos",color(r)).
printed("Borborygmos",color(g)).
printed("Borborygmos",keyword("trample")).
printed("Borborygmos",ability(("Borborygmos",1))).
ability(("Borborygmos",1),triggered).

card("Borborygmos and Fblthp").
legal("Borborygmos and Fblthp").
printed_size("Borborygmos and Fblthp",6,5).
mana_value("Borborygmos and Fblthp",5).
cost_symbol("Borborygmos and Fblthp",1,g).
cost_symbol("Borborygmos and Fblthp",2,u).
cost_symbol("Borborygmos and Fblthp",3,r).
identity("Borborygmos and Fblthp",u).
identity("Borborygmos and Fblthp",r).
identity("Borborygmos and Fblthp",g).
printed("Borborygmos and Fblthp",supertype(legendary)).
printed("Borborygmos and Fblthp",type(creature)).
printed("Borborygmos and Fblthp",subtype(creature,"Cyclops")).
printed("Borborygmos and Fblthp",subtype(creature,"Homunculus")).
printed("Borborygmos and Fblthp",color(u)).
printed("Borborygmos and Fblthp",color(r)).
printed("Borborygmos and Fblthp",color(g)).
printed("Borborygmos and Fblthp",ability(("Borborygmos and Fblthp",1))).
ability(("Borborygmos and Fblthp",1),triggered).
triggers(("Borborygmos and Fblthp",1),enters(filter(self,anything))).
instruction(("Borborygmos and Fblthp",1),1,game,might(cards)).
instruction(("Borborygmos and Fblthp",1),1,future,might(damage)).
instruction(("Borborygmos and Fblthp",1),1,game,might(life)).
printed("Borborygmos and Fblthp",ability(("Borborygmos and Fblthp",2))).
ability(("Borborygmos and Fblthp",2),activated).
instruction(("Borborygmos and Fblthp",2),1,self,might(presence)).
instruction(("Borborygmos and Fblthp",2),1,game,might(cards)).

card("Borborygmos Enraged").
legal("Borborygmos Enraged").
printed_size("Borborygmos Enraged",7,6).
mana_value("Borborygmos Enraged",8).
cost_symbol("Borborygmos Enraged",1,r).
cost_symbol("Borborygmos Enraged",2,r).
cost_symbol("Borborygmos Enraged",3,g).
cost_symbol("Borborygmos Enraged",4,g).
identity("Borborygmos Enraged",r).
identity("Borborygmos Enraged",g).
printed("Borborygmos Enraged",supertype(legendary)).
printed("Borborygmos Enraged",type(creature)).
printed("Borborygmos Enraged",subtype(creature,"Cyclops")).
printed("Borborygmos Enraged",color(r)).
printed("Borborygmos Enraged",color(g)).
printed("Borborygmos Enraged",keyword("trample")).
printed("Borborygmos Enraged",ability(("Borborygmos Enraged",1))).
ability(("Borborygmos Enraged",1),triggered).
printed("Borborygmos Enraged",ability(("Borborygmos Enraged",2))).
ability(("Borborygmos Enraged",2),activated).
targeted(("Borborygmos Enraged",2)).
cost(("Borborygmos Enraged",2),give(discard,1,filter(hand(you),type(land)))).
target(("Borborygmos Enraged",2),1,1,1,any).
instruction(("Borborygmos Enraged",2),1,slot(1),damage(3)).

card("Border Guard").
legal("Border Guard").
printed_size("Border Guard",1,4).
mana_value("Border Guard",3).
cost_symbol("Border Guard",1,w).
identity("Border Guard",w).
printed("Border Guard",type(creature)).
printed("Border Guard",subtype(creature,"Human")).
printed("Border Guard",subtype(creature,"Soldier")).
printed("Border Guard",color(w)).

card("Border Guardian").
printed_size("Border Guardian",1,1).
mana_value("Border Guardian",4).
printed("Border Guardian",type(artifact)).
printed("Border Guardian",type(creature)).
printed("Border Guardian",subtype(creature,"Knight")).
printed("Border Guardian",ability(("Border Guardian",1))).
ability(("Border Guardian",1),triggered).
may_trigger(("Border Guardian",1),cast(you,filter(self,anything))).
instruction(("Border Guardian",1),1,self,put("+1/+1",1)).
printed("Border Guardian",ability(("Border Guardian",2))).
ability(("Border Guardian",2),triggered).
may_trigger(("Border Guardian",2),cast(you,filter(self,anything))).
printed("Border Guardian",ability(("Border Guardian",3))).
ability(("Border Guardian",3),triggered).
lasting(("Border Guardian",3)).
on_source(("Border Guardian",3)).
continuous(("Border Guardian",3),1,filter(target,anything),always).
change(("Border Guardian",3),1,add(keyword("double strike"))).
may_trigger(("Border Guardian",3),cast(you,filter(self,anything))).
instruction(("Border Guardian",3),1,self,grant("double strike")).

card("Border Patrol").
legal("Border Patrol").
printed_size("Border Patrol",1,6).
mana_value("Border Patrol",5).
cost_symbol("Border Patrol",1,w).
identity("Border Patrol",w).
printed("Border Patrol",type(creature)).
printed("Border Patrol",subtype(creature,"Human")).
printed("Border Patrol",subtype(creature,"Nomad")).
printed("Border Patrol",color(w)).
printed("Border Patrol",keyword("vigilance")).

card("Borderland Behemoth").
legal("Borderland Behemoth").
printed_size("Borderland Behemoth",4,4).
mana_value("Borderland Behemoth",7).
cost_symbol("Borderland Behemoth",1,r).
cost_symbol("Borderland Behemoth",2,r).
identity("Borderland Behemoth",r).
printed("Borderland Behemoth",type(creature)).
printed("Borderland Behemoth",subtype(creature,"Giant")).
printed("Borderland Behemoth",subtype(creature,"Warrior")).
printed("Borderland Behemoth",color(r)).
printed("Borderland Behemoth",keyword("trample")).
printed("Borderland Behemoth",ability(("Borderland Behemoth",1))).
ability(("Borderland Behemoth",1),static).
continuous(("Borderland Behemoth",1),1,filter(self,anything),always).
change(("Borderland Behemoth",1),1,boost(product(4,count(filter(except(battlefield(you),self),subtype(creature,"Giant")))),product(4,count(filter(except(battlefield(you),self),subtype(creature,"Giant")))))).

card("Borderland Explorer").
legal("Borderland Explorer").
printed_size("Borderland Explorer",3,1).
mana_value("Borderland Explorer",2).
cost_symbol("Borderland Explorer",1,g).
identity("Borderland Explorer",g).
printed("Borderland Explorer",type(creature)).
printed("Borderland Explorer",subtype(creature,"Elf")).
printed("Borderland Explorer",subtype(creature,"Scout")).
printed("Borderland Explorer",color(g)).
printed("Borderland Explorer",ability(("Borderland Explorer",1))).
ability(("Borderland Explorer",1),triggered).
triggers(("Borderland Explorer",1),enters(filter(self,anything))).
instruction(("Borderland Explorer",1),1,game,might(cards)).

card("Borderland Marauder").
legal("Borderland Marauder").
printed_size("Borderland Marauder",1,2).
mana_value("Borderland Marauder",2).
cost_symbol("Borderland Marauder",1,r).
identity("Borderland Marauder",r).
printed("Borderland Marauder",type(creature)).
printed("Borderland Marauder",subtype(creature,"Human")).
printed("Borderland Marauder",subtype(creature,"Warrior")).
printed("Borderland Marauder",color(r)).
printed("Borderland Marauder",ability(("Borderland Marauder",1))).
ability(("Borderland Marauder",1),triggered).
lasting(("Borderland Marauder",1)).
on_source(("Borderland Marauder",1)).
continuous(("Borderland Marauder",1),1,filter(target,anything),always).
change(("Borderland Marauder",1),1,boost(2,0)).

card("Borderland Minotaur").
legal("Borderland Minotaur").
printed_size("Borderland Minotaur",4,3).
mana_value("Borderland Minotaur",4).
cost_symbol("Borderland Minotaur",1,r).
cost_symbol("Borderland Minotaur",2,r).
identity("Borderland Minotaur",r).
printed("Borderland Minotaur",type(creature)).
printed("Borderland Minotaur",subtype(creature,"Minotaur")).
printed("Borderland Minotaur",subtype(creature,"Warrior")).
printed("Borderland Minotaur",color(r)).

card("Borderland Ranger").
legal("Borderland Ranger").
printed_size("Borderland Ranger",2,2).
mana_value("Borderland Ranger",3).
cost_symbol("Borderland Ranger",1,g).
identity("Borderland Ranger",g).
printed("Borderland Ranger",type(creature)).
printed("Borderland Ranger",subtype(creature,"Human")).
printed("Borderland Ranger",subtype(creature,"Scout")).
printed("Borderland Ranger",subtype(creature,"Ranger")).
printed("Borderland Ranger",color(g)).
printed("Borderland Ranger",ability(("Borderland Ranger",1))).
ability(("Borderland Ranger",1),triggered).
triggers(("Borderland Ranger",1),enters(filter(self,anything))).
instruction(("Borderland Ranger",1),1,game,might(cards)).

card("Boreal Centaur").
legal("Boreal Centaur").
printed_size("Boreal Centaur",2,2).
mana_value("Boreal Centaur",2).
cost_symbol("Boreal Centaur",1,g).
identity("Boreal Centaur",g).
printed("Boreal Centaur",supertype(snow)).
printed("Boreal Centaur",type(creature)).
printed("Boreal Centaur",subtype(creature,"Centaur")).
printed("Boreal Centaur",subtype(creature,"Warrior")).
printed("Boreal Centaur",color(g)).
printed("Boreal Centaur",ability(("Boreal Centaur",1))).
ability(("Boreal Centaur",1),activated).
lasting(("Boreal Centaur",1)).
on_source(("Boreal Centaur",1)).
continuous(("Boreal Centaur",1),1,filter(target,anything),always).
change(("Boreal Centaur",1),1,boost(1,1)).
restriction(("Boreal Centaur",1),each_turn(1)).
instruction(("Boreal Centaur",1),1,self,boost(1,1)).

card("Boreal Druid").
legal("Boreal Druid").
printed_size("Boreal Druid",1,1).
mana_value("Boreal Druid",1).
cost_symbol("Boreal Druid",1,g).
identity("Boreal Druid",g).
printed("Boreal Druid",supertype(snow)).
printed("Boreal Druid",type(creature)).
printed("Boreal Druid",subtype(creature,"Elf")).
printed("Boreal Druid",subtype(creature,"Druid")).
printed("Boreal Druid",color(g)).
printed("Boreal Druid",ability(("Boreal Druid",1))).
ability(("Boreal Druid",1),activated).
tap_cost(("Boreal Druid",1)).
adds(("Boreal Druid",1),mana(c,1)).
instruction(("Boreal Druid",1),1,game,might(mana)).

card("Boreal Elemental").
legal("Boreal Elemental").
printed_size("Boreal Elemental",3,4).
mana_value("Boreal Elemental",5).
cost_symbol("Boreal Elemental",1,u).
identity("Boreal Elemental",u).
printed("Boreal Elemental",type(creature)).
printed("Boreal Elemental",subtype(creature,"Elemental")).
printed("Boreal Elemental",color(u)).
printed("Boreal Elemental",keyword("flying")).
printed("Boreal Elemental",ability(("Boreal Elemental",1))).
ability(("Boreal Elemental",1),static).

card("Boreal Griffin").
legal("Boreal Griffin").
printed_size("Boreal Griffin",3,2).
mana_value("Boreal Griffin",5).
cost_symbol("Boreal Griffin",1,w).
cost_symbol("Boreal Griffin",2,w).
identity("Boreal Griffin",w).
printed("Boreal Griffin",supertype(snow)).
printed("Boreal Griffin",type(creature)).
printed("Boreal Griffin",subtype(creature,"Griffin")).
printed("Boreal Griffin",color(w)).
printed("Boreal Griffin",keyword("flying")).
printed("Boreal Griffin",ability(("Boreal Griffin",1))).
ability(("Boreal Griffin",1),activated).
lasting(("Boreal Griffin",1)).
on_source(("Boreal Griffin",1)).
continuous(("Boreal Griffin",1),1,filter(target,anything),always).
change(("Boreal Griffin",1),1,add(keyword("first strike"))).
instruction(("Boreal Griffin",1),1,self,grant("first strike")).

card("Boreal Outrider").
legal("Boreal Outrider").
printed_size("Boreal Outrider",3,2).
mana_value("Boreal Outrider",3).
cost_symbol("Boreal Outrider",1,g).
identity("Boreal Outrider",g).
printed("Boreal Outrider",supertype(snow)).
printed("Boreal Outrider",type(creature)).
printed("Boreal Outrider",subtype(creature,"Elf")).
printed("Boreal Outrider",subtype(creature,"Warrior")).
printed("Boreal Outrider",color(g)).
printed("Boreal Outrider",ability(("Boreal Outrider",1))).
ability(("Boreal Outrider",1),triggered).
triggers(("Boreal Outrider",1),cast(you,filter(self,type(creature)))).
triggers_if(("Boreal Outrider",1),unknown).
instruction(("Boreal Outrider",1),1,future,might(counters)).

card("Boreal Shelf").
legal("Boreal Shelf").
identity("Boreal Shelf",w).
identity("Boreal Shelf",u).
printed("Boreal Shelf",supertype(snow)).
printed("Boreal Shelf",type(land)).
printed("Boreal Shelf",ability(("Boreal Shelf",1))).
ability(("Boreal Shelf",1),static).
on_entering(("Boreal Shelf",1)).
instruction(("Boreal Shelf",1),1,self,tap).
printed("Boreal Shelf",ability(("Boreal Shelf",2))).
ability(("Boreal Shelf",2),activated).
tap_cost(("Boreal Shelf",2)).
adds(("Boreal Shelf",2),mana(or(w,u),1)).
instruction(("Boreal Shelf",2),1,game,might(mana)).

card("Boreas Charger").
legal("Boreas Charger").
printed_size("Boreas Charger",2,1).
mana_value("Boreas Charger",3).
cost_symbol("Boreas Charger",1,w).
identity("Boreas Charger",w).
printed("Boreas Charger",type(creature)).
printed("Boreas Charger",subtype(creature,"Pegasus")).
printed("Boreas Charger",color(w)).
printed("Boreas Charger",keyword("flying")).
printed("Boreas Charger",ability(("Boreas Charger",1))).
ability(("Boreas Charger",1),triggered).
triggers(("Boreas Charger",1),leaves(filter(self,anything))).
instruction(("Boreas Charger",1),1,future,might(anything)).

card("Boris Devilboon").
legal("Boris Devilboon").
printed_size("Boris Devilboon",2,2).
mana_value("Boris Devilboon",5).
cost_symbol("Boris Devilboon",1,b).
cost_symbol("Boris Devilboon",2,r).
identity("Boris Devilboon",b).
identity("Boris Devilboon",r).
printed("Boris Devilboon",supertype(legendary)).
printed("Boris Devilboon",type(creature)).
printed("Boris Devilboon",subtype(creature,"Zombie")).
printed("Boris Devilboon",subtype(creature,"Wizard")).
printed("Boris Devilboon",color(b)).
printed("Boris Devilboon",color(r)).
printed("Boris Devilboon",ability(("Boris Devilboon",1))).
ability(("Boris Devilboon",1),activated).
tap_cost(("Boris Devilboon",1)).
instruction(("Boris Devilboon",1),1,game,might(newcomers)).

card("Born to Drive").
legal("Born to Drive").
mana_value("Born to Drive",3).
cost_symbol("Born to Drive",1,w).
identity("Born to Drive",w).
printed("Born to Drive",type(enchantment)).
printed("Born to Drive",subtype(enchantment,"Aura")).
printed("Born to Drive",color(w)).
printed("Born to Drive",keyword("enchant")).
printed("Born to Drive",ability(("Born to Drive",1))).
ability(("Born to Drive",1),static).
enchants(("Born to Drive",1)).
target(("Born to Drive",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Born to Drive",ability(("Born to Drive",2))).
ability(("Born to Drive",2),static).
continuous(("Born to Drive",2),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Born to Drive",2),1,boost(count(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle")))),count(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle")))))).
printed("Born to Drive",ability(("Born to Drive",3))).
ability(("Born to Drive",3),activated).
cost(("Born to Drive",3),give(discard,1,filter(self,anything))).
restriction(("Born to Drive",3),elsewhere).

card("Borne Upon a Wind").
legal("Borne Upon a Wind").
mana_value("Borne Upon a Wind",2).
cost_symbol("Borne Upon a Wind",1,u).
identity("Borne Upon a Wind",u).
printed("Borne Upon a Wind",type(instant)).
printed("Borne Upon a Wind",color(u)).
printed("Borne Upon a Wind",ability(("Borne Upon a Wind",1))).
ability(("Borne Upon a Wind",1),spell).
instruction(("Borne Upon a Wind",1),1,game,draw).

card("Boromir, Gondor's Hope").
legal("Boromir, Gondor's Hope").
printed_size("Boromir, Gondor's Hope",3,4).
mana_value("Boromir, Gondor's Hope",4).
cost_symbol("Boromir, Gondor's Hope",1,w).
cost_symbol("Boromir, Gondor's Hope",2,u).
identity("Boromir, Gondor's Hope",w).
identity("Boromir, Gondor's Hope",u).
printed("Boromir, Gondor's Hope",supertype(legendary)).
printed("Boromir, Gondor's Hope",type(creature)).
printed("Boromir, Gondor's Hope",subtype(creature,"Human")).
printed("Boromir, Gondor's Hope",subtype(creature,"Warrior")).
printed("Boromir, Gondor's Hope",color(w)).
printed("Boromir, Gondor's Hope",color(u)).
printed("Boromir, Gondor's Hope",ability(("Boromir, Gondor's Hope",1))).
ability(("Boromir, Gondor's Hope",1),triggered).
triggers(("Boromir, Gondor's Hope",1),enters(filter(self,anything))).
instruction(("Boromir, Gondor's Hope",1),1,game,might(cards)).

card("Boromir, Warden of the Tower").
legal("Boromir, Warden of the Tower").
printed_size("Boromir, Warden of the Tower",3,3).
mana_value("Boromir, Warden of the Tower",3).
cost_symbol("Boromir, Warden of the Tower",1,w).
identity("Boromir, Warden of the Tower",w).
printed("Boromir, Warden of the Tower",supertype(legendary)).
printed("Boromir, Warden of the Tower",type(creature)).
printed("Boromir, Warden of the Tower",subtype(creature,"Human")).
printed("Boromir, Warden of the Tower",subtype(creature,"Soldier")).
printed("Boromir, Warden of the Tower",color(w)).
printed("Boromir, Warden of the Tower",keyword("vigilance")).
printed("Boromir, Warden of the Tower",ability(("Boromir, Warden of the Tower",1))).
ability(("Boromir, Warden of the Tower",1),triggered).
triggers(("Boromir, Warden of the Tower",1),cast(opponents,filter(self,anything))).
triggers_if(("Boromir, Warden of the Tower",1),unknown).
instruction(("Boromir, Warden of the Tower",1),1,all,might(stack)).
printed("Boromir, Warden of the Tower",ability(("Boromir, Warden of the Tower",2))).
ability(("Boromir, Warden of the Tower",2),activated).
lasting(("Boromir, Warden of the Tower",2)).
continuous(("Boromir, Warden of the Tower",2),1,filter(battlefield(you),type(creature)),always).
change(("Boromir, Warden of the Tower",2),1,add(keyword("indestructible"))).
continuous(("Boromir, Warden of the Tower",2),2,filter(target,anything),always).
change(("Boromir, Warden of the Tower",2),2,add(supertype(legendary))).
cost(("Boromir, Warden of the Tower",2),give(sacrifice,1,filter(self,anything))).
instruction(("Boromir, Warden of the Tower",2),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).
instruction(("Boromir, Warden of the Tower",2),2,future,might(anything)).

card("Boros Battleshaper").
legal("Boros Battleshaper").
printed_size("Boros Battleshaper",5,5).
mana_value("Boros Battleshaper",7).
cost_symbol("Boros Battleshaper",1,r).
cost_symbol("Boros Battleshaper",2,w).
identity("Boros Battleshaper",w).
identity("Boros Battleshaper",r).
printed("Boros Battleshaper",type(creature)).
printed("Boros Battleshaper",subtype(creature,"Minotaur")).
printed("Boros Battleshaper",subtype(creature,"Soldier")).
printed("Boros Battleshaper",color(w)).
printed("Boros Battleshaper",color(r)).
printed("Boros Battleshaper",ability(("Boros Battleshaper",1))).
ability(("Boros Battleshaper",1),triggered).
targeted(("Boros Battleshaper",1)).
may_trigger(("Boros Battleshaper",1),turn_ends(everyone)).
target(("Boros Battleshaper",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Boros Battleshaper",1),1,uncounted).

card("Boros Challenger").
legal("Boros Challenger").
printed_size("Boros Challenger",2,3).
mana_value("Boros Challenger",2).
cost_symbol("Boros Challenger",1,r).
cost_symbol("Boros Challenger",2,w).
identity("Boros Challenger",w).
identity("Boros Challenger",r).
printed("Boros Challenger",type(creature)).
printed("Boros Challenger",subtype(creature,"Human")).
printed("Boros Challenger",subtype(creature,"Soldier")).
printed("Boros Challenger",color(w)).
printed("Boros Challenger",color(r)).
printed("Boros Challenger",keyword("mentor")).
printed("Boros Challenger",ability(("Boros Challenger",1))).
ability(("Boros Challenger",1),activated).
lasting(("Boros Challenger",1)).
on_source(("Boros Challenger",1)).
continuous(("Boros Challenger",1),1,filter(target,anything),always).
change(("Boros Challenger",1),1,boost(1,1)).
instruction(("Boros Challenger",1),1,self,boost(1,1)).

card("Boros Charm").
legal("Boros Charm").
mana_value("Boros Charm",2).
cost_symbol("Boros Charm",1,r).
cost_symbol("Boros Charm",2,w).
identity("Boros Charm",w).
identity("Boros Charm",r).
printed("Boros Charm",type(instant)).
printed("Boros Charm",color(w)).
printed("Boros Charm",color(r)).
printed("Boros Charm",ability(("Boros Charm",1))).
ability(("Boros Charm",1),spell).
targeted(("Boros Charm",1)).
ability(("Boros Charm",2),spell).
lasting(("Boros Charm",2)).
continuous(("Boros Charm",2),1,filter(battlefield(you),anything),always).
change(("Boros Charm",2),1,add(keyword("indestructible"))).
ability(("Boros Charm",3),spell).
lasting(("Boros Charm",3)).
continuous(("Boros Charm",3),1,filter(target,anything),always).
change(("Boros Charm",3),1,add(keyword("double strike"))).
mode_target(("Boros Charm",1),1,player(everyone)).
mode_target(("Boros Charm",1),1,permanent(filter(battlefield(everyone),type(planeswalker)))).
mode_target(("Boros Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Boros Charm",1),1,0,1,player(everyone)).
target(("Boros Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Boros Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Boros Charm",1),1,modal).
instruction(("Boros Charm",1),1,slot(1),might(damage)).
instruction(("Boros Charm",1),1,game,might(life)).
instruction(("Boros Charm",1),1,all,might(brief(traits))).
instruction(("Boros Charm",1),1,slot(1),might(brief(traits))).

card("Boros Cluestone").
legal("Boros Cluestone").
mana_value("Boros Cluestone",3).
identity("Boros Cluestone",w).
identity("Boros Cluestone",r).
printed("Boros Cluestone",type(artifact)).
printed("Boros Cluestone",ability(("Boros Cluestone",1))).
ability(("Boros Cluestone",1),activated).
tap_cost(("Boros Cluestone",1)).
adds(("Boros Cluestone",1),mana(or(r,w),1)).
instruction(("Boros Cluestone",1),1,game,might(mana)).
printed("Boros Cluestone",ability(("Boros Cluestone",2))).
ability(("Boros Cluestone",2),activated).
tap_cost(("Boros Cluestone",2)).
cost(("Boros Cluestone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Boros Cluestone",2),1,game,draw).

card("Boros Elite").
legal("Boros Elite").
printed_size("Boros Elite",1,1).
mana_value("Boros Elite",1).
cost_symbol("Boros Elite",1,w).
identity("Boros Elite",w).
printed("Boros Elite",type(creature)).
printed("Boros Elite",subtype(creature,"Human")).
printed("Boros Elite",subtype(creature,"Soldier")).
printed("Boros Elite",color(w)).
printed("Boros Elite",ability(("Boros Elite",1))).
ability(("Boros Elite",1),triggered).
lasting(("Boros Elite",1)).
on_source(("Boros Elite",1)).
continuous(("Boros Elite",1),1,filter(target,anything),always).
change(("Boros Elite",1),1,boost(2,2)).

card("Boros Fury-Shield").
legal("Boros Fury-Shield").
mana_value("Boros Fury-Shield",3).
cost_symbol("Boros Fury-Shield",1,w).
identity("Boros Fury-Shield",w).
identity("Boros Fury-Shield",r).
printed("Boros Fury-Shield",type(instant)).
printed("Boros Fury-Shield",color(w)).
printed("Boros Fury-Shield",ability(("Boros Fury-Shield",1))).
ability(("Boros Fury-Shield",1),spell).
targeted(("Boros Fury-Shield",1)).
target(("Boros Fury-Shield",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Boros Fury-Shield",1),1,future,might(shield)).
instruction(("Boros Fury-Shield",1),1,slot(1),might(damage)).
instruction(("Boros Fury-Shield",1),1,game,might(life)).

card("Boros Garrison").
legal("Boros Garrison").
identity("Boros Garrison",w).
identity("Boros Garrison",r).
printed("Boros Garrison",type(land)).
printed("Boros Garrison",ability(("Boros Garrison",1))).
ability(("Boros Garrison",1),static).
on_entering(("Boros Garrison",1)).
instruction(("Boros Garrison",1),1,self,tap).
printed("Boros Garrison",ability(("Boros Garrison",2))).
ability(("Boros Garrison",2),triggered).
triggers(("Boros Garrison",2),enters(filter(self,anything))).
instruction(("Boros Garrison",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Boros Garrison",2),1,game,might(cards)).
printed("Boros Garrison",ability(("Boros Garrison",3))).
ability(("Boros Garrison",3),activated).
tap_cost(("Boros Garrison",3)).
adds(("Boros Garrison",3),plus(mana(r,1),mana(w,1))).
instruction(("Boros Garrison",3),1,game,might(mana)).

card("Boros Guildgate").
legal("Boros Guildgate").
identity("Boros Guildgate",w).
identity("Boros Guildgate",r).
printed("Boros Guildgate",type(land)).
printed("Boros Guildgate",subtype(land,"Gate")).
printed("Boros Guildgate",ability(("Boros Guildgate",1))).
ability(("Boros Guildgate",1),static).
on_entering(("Boros Guildgate",1)).
instruction(("Boros Guildgate",1),1,self,tap).
printed("Boros Guildgate",ability(("Boros Guildgate",2))).
ability(("Boros Guildgate",2),activated).
tap_cost(("Boros Guildgate",2)).
adds(("Boros Guildgate",2),mana(or(r,w),1)).
instruction(("Boros Guildgate",2),1,game,might(mana)).

card("Boros Guildmage").
legal("Boros Guildmage").
printed_size("Boros Guildmage",2,2).
mana_value("Boros Guildmage",2).
cost_symbol("Boros Guildmage",1,r).
cost_symbol("Boros Guildmage",1,w).
cost_symbol("Boros Guildmage",2,r).
cost_symbol("Boros Guildmage",2,w).
identity("Boros Guildmage",w).
identity("Boros Guildmage",r).
printed("Boros Guildmage",type(creature)).
printed("Boros Guildmage",subtype(creature,"Human")).
printed("Boros Guildmage",subtype(creature,"Wizard")).
printed("Boros Guildmage",color(w)).
printed("Boros Guildmage",color(r)).
printed("Boros Guildmage",ability(("Boros Guildmage",1))).
ability(("Boros Guildmage",1),activated).
targeted(("Boros Guildmage",1)).
lasting(("Boros Guildmage",1)).
continuous(("Boros Guildmage",1),1,filter(target,anything),always).
change(("Boros Guildmage",1),1,add(keyword("haste"))).
target(("Boros Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boros Guildmage",1),1,slot(1),grant("haste")).
printed("Boros Guildmage",ability(("Boros Guildmage",2))).
ability(("Boros Guildmage",2),activated).
targeted(("Boros Guildmage",2)).
lasting(("Boros Guildmage",2)).
continuous(("Boros Guildmage",2),1,filter(target,anything),always).
change(("Boros Guildmage",2),1,add(keyword("first strike"))).
target(("Boros Guildmage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boros Guildmage",2),1,slot(1),grant("first strike")).

card("Boros Keyrune").
legal("Boros Keyrune").
mana_value("Boros Keyrune",3).
identity("Boros Keyrune",w).
identity("Boros Keyrune",r).
printed("Boros Keyrune",type(artifact)).
printed("Boros Keyrune",ability(("Boros Keyrune",1))).
ability(("Boros Keyrune",1),activated).
tap_cost(("Boros Keyrune",1)).
adds(("Boros Keyrune",1),mana(or(r,w),1)).
instruction(("Boros Keyrune",1),1,game,might(mana)).
printed("Boros Keyrune",ability(("Boros Keyrune",2))).
ability(("Boros Keyrune",2),activated).
lasting(("Boros Keyrune",2)).
on_source(("Boros Keyrune",2)).
continuous(("Boros Keyrune",2),1,filter(target,anything),always).
change(("Boros Keyrune",2),1,clear(colors)).
change(("Boros Keyrune",2),1,clear(subtypes(creature))).
change(("Boros Keyrune",2),1,add(color(r))).
change(("Boros Keyrune",2),1,add(color(w))).
change(("Boros Keyrune",2),1,add(subtype(creature,"Soldier"))).
change(("Boros Keyrune",2),1,add(type(artifact))).
change(("Boros Keyrune",2),1,add(type(creature))).
change(("Boros Keyrune",2),1,set_size(1,1)).
change(("Boros Keyrune",2),1,add(keyword("double strike"))).
instruction(("Boros Keyrune",2),1,self,begin(turn)).
instruction(("Boros Keyrune",2),1,self,otherwise(brief(traits))).
instruction(("Boros Keyrune",2),1,self,otherwise(brief(size))).
instruction(("Boros Keyrune",2),1,self,otherwise(presence)).
instruction(("Boros Keyrune",2),1,self,otherwise(counters)).

card("Boros Locket").
legal("Boros Locket").
mana_value("Boros Locket",3).
identity("Boros Locket",w).
identity("Boros Locket",r).
printed("Boros Locket",type(artifact)).
printed("Boros Locket",ability(("Boros Locket",1))).
ability(("Boros Locket",1),activated).
tap_cost(("Boros Locket",1)).
adds(("Boros Locket",1),mana(or(r,w),1)).
instruction(("Boros Locket",1),1,game,might(mana)).
printed("Boros Locket",ability(("Boros Locket",2))).
ability(("Boros Locket",2),activated).
tap_cost(("Boros Locket",2)).
cost(("Boros Locket",2),give(sacrifice,1,filter(self,anything))).
instruction(("Boros Locket",2),1,game,draw).

card("Boros Mastiff").
legal("Boros Mastiff").
printed_size("Boros Mastiff",2,2).
mana_value("Boros Mastiff",2).
cost_symbol("Boros Mastiff",1,w).
identity("Boros Mastiff",w).
printed("Boros Mastiff",type(creature)).
printed("Boros Mastiff",subtype(creature,"Dog")).
printed("Boros Mastiff",color(w)).
printed("Boros Mastiff",ability(("Boros Mastiff",1))).
ability(("Boros Mastiff",1),triggered).
lasting(("Boros Mastiff",1)).
on_source(("Boros Mastiff",1)).
continuous(("Boros Mastiff",1),1,filter(target,anything),always).
change(("Boros Mastiff",1),1,add(keyword("lifelink"))).

card("Boros Reckoner").
legal("Boros Reckoner").
printed_size("Boros Reckoner",3,3).
mana_value("Boros Reckoner",3).
cost_symbol("Boros Reckoner",1,r).
cost_symbol("Boros Reckoner",1,w).
cost_symbol("Boros Reckoner",2,r).
cost_symbol("Boros Reckoner",2,w).
cost_symbol("Boros Reckoner",3,r).
cost_symbol("Boros Reckoner",3,w).
identity("Boros Reckoner",w).
identity("Boros Reckoner",r).
printed("Boros Reckoner",type(creature)).
printed("Boros Reckoner",subtype(creature,"Minotaur")).
printed("Boros Reckoner",subtype(creature,"Wizard")).
printed("Boros Reckoner",color(w)).
printed("Boros Reckoner",color(r)).
printed("Boros Reckoner",ability(("Boros Reckoner",1))).
ability(("Boros Reckoner",1),triggered).
targeted(("Boros Reckoner",1)).
may_trigger(("Boros Reckoner",1),damage).
target(("Boros Reckoner",1),1,1,1,any).
instruction(("Boros Reckoner",1),1,slot(1),might(damage)).
instruction(("Boros Reckoner",1),1,all,might(damage)).
instruction(("Boros Reckoner",1),1,game,might(life)).
printed("Boros Reckoner",ability(("Boros Reckoner",2))).
ability(("Boros Reckoner",2),activated).
lasting(("Boros Reckoner",2)).
on_source(("Boros Reckoner",2)).
continuous(("Boros Reckoner",2),1,filter(target,anything),always).
change(("Boros Reckoner",2),1,add(keyword("first strike"))).
instruction(("Boros Reckoner",2),1,self,grant("first strike")).

card("Boros Recruit").
legal("Boros Recruit").
printed_size("Boros Recruit",1,1).
mana_value("Boros Recruit",1).
cost_symbol("Boros Recruit",1,r).
cost_symbol("Boros Recruit",1,w).
identity("Boros Recruit",w).
identity("Boros Recruit",r).
printed("Boros Recruit",type(creature)).
printed("Boros Recruit",subtype(creature,"Goblin")).
printed("Boros Recruit",subtype(creature,"Soldier")).
printed("Boros Recruit",color(w)).
printed("Boros Recruit",color(r)).
printed("Boros Recruit",keyword("first strike")).

card("Boros Signet").
legal("Boros Signet").
mana_value("Boros Signet",2).
identity("Boros Signet",w).
identity("Boros Signet",r).
printed("Boros Signet",type(artifact)).
printed("Boros Signet",ability(("Boros Signet",1))).
ability(("Boros Signet",1),activated).
tap_cost(("Boros Signet",1)).
adds(("Boros Signet",1),plus(mana(r,1),mana(w,1))).
instruction(("Boros Signet",1),1,game,might(mana)).

card("Boros Strike-Captain").
legal("Boros Strike-Captain").
printed_size("Boros Strike-Captain",3,3).
mana_value("Boros Strike-Captain",3).
cost_symbol("Boros Strike-Captain",1,r).
cost_symbol("Boros Strike-Captain",1,w).
cost_symbol("Boros Strike-Captain",2,r).
cost_symbol("Boros Strike-Captain",2,w).
identity("Boros Strike-Captain",w).
identity("Boros Strike-Captain",r).
printed("Boros Strike-Captain",type(creature)).
printed("Boros Strike-Captain",subtype(creature,"Minotaur")).
printed("Boros Strike-Captain",subtype(creature,"Soldier")).
printed("Boros Strike-Captain",color(w)).
printed("Boros Strike-Captain",color(r)).
printed("Boros Strike-Captain",ability(("Boros Strike-Captain",1))).
ability(("Boros Strike-Captain",1),triggered).

card("Boros Swiftblade").
legal("Boros Swiftblade").
printed_size("Boros Swiftblade",1,2).
mana_value("Boros Swiftblade",2).
cost_symbol("Boros Swiftblade",1,r).
cost_symbol("Boros Swiftblade",2,w).
identity("Boros Swiftblade",w).
identity("Boros Swiftblade",r).
printed("Boros Swiftblade",type(creature)).
printed("Boros Swiftblade",subtype(creature,"Human")).
printed("Boros Swiftblade",subtype(creature,"Soldier")).
printed("Boros Swiftblade",color(w)).
printed("Boros Swiftblade",color(r)).
printed("Boros Swiftblade",keyword("double strike")).

card("Borough Backup").
mana_value("Borough Backup",5).
cost_symbol("Borough Backup",1,w).
identity("Borough Backup",w).
printed("Borough Backup",type(sorcery)).
printed("Borough Backup",color(w)).
printed("Borough Backup",keyword("basic landcycling")).
printed("Borough Backup",ability(("Borough Backup",1))).
ability(("Borough Backup",1),spell).
instruction(("Borough Backup",1),1,game,might(newcomers)).
printed("Borough Backup",ability(("Borough Backup",2))).
ability(("Borough Backup",2),activated).
cost(("Borough Backup",2),give(discard,1,filter(self,anything))).
restriction(("Borough Backup",2),elsewhere).

card("Borrowed Grace").
legal("Borrowed Grace").
mana_value("Borrowed Grace",3).
cost_symbol("Borrowed Grace",1,w).
identity("Borrowed Grace",w).
printed("Borrowed Grace",type(instant)).
printed("Borrowed Grace",color(w)).
printed("Borrowed Grace",keyword("escalate")).
printed("Borrowed Grace",ability(("Borrowed Grace",1))).
ability(("Borrowed Grace",1),spell).
ability(("Borrowed Grace",2),spell).
lasting(("Borrowed Grace",2)).
continuous(("Borrowed Grace",2),1,filter(battlefield(you),type(creature)),always).
change(("Borrowed Grace",2),1,boost(2,0)).
ability(("Borrowed Grace",3),spell).
lasting(("Borrowed Grace",3)).
continuous(("Borrowed Grace",3),1,filter(battlefield(you),type(creature)),always).
change(("Borrowed Grace",3),1,boost(0,2)).
instruction(("Borrowed Grace",1),1,all,might(brief(size))).

card("Borrowed Hostility").
legal("Borrowed Hostility").
mana_value("Borrowed Hostility",1).
cost_symbol("Borrowed Hostility",1,r).
identity("Borrowed Hostility",r).
printed("Borrowed Hostility",type(instant)).
printed("Borrowed Hostility",color(r)).
printed("Borrowed Hostility",keyword("escalate")).
printed("Borrowed Hostility",ability(("Borrowed Hostility",1))).
ability(("Borrowed Hostility",1),spell).
ability(("Borrowed Hostility",2),spell).
lasting(("Borrowed Hostility",2)).
continuous(("Borrowed Hostility",2),1,filter(target,anything),always).
change(("Borrowed Hostility",2),1,boost(3,0)).
ability(("Borrowed Hostility",3),spell).
lasting(("Borrowed Hostility",3)).
continuous(("Borrowed Hostility",3),1,filter(target,anything),always).
change(("Borrowed Hostility",3),1,add(keyword("first strike"))).
mode_target(("Borrowed Hostility",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Borrowed Hostility",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Borrowed Hostility",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Borrowed Hostility",1),1,modal).
instruction(("Borrowed Hostility",1),1,slot(1),might(brief(size))).
instruction(("Borrowed Hostility",1),1,slot(1),might(brief(traits))).

card("Borrowed Knowledge").
mana_value("Borrowed Knowledge",4).
cost_symbol("Borrowed Knowledge",1,r).
cost_symbol("Borrowed Knowledge",2,w).
identity("Borrowed Knowledge",w).
identity("Borrowed Knowledge",r).
printed("Borrowed Knowledge",type(sorcery)).
printed("Borrowed Knowledge",color(w)).
printed("Borrowed Knowledge",color(r)).
printed("Borrowed Knowledge",ability(("Borrowed Knowledge",1))).
ability(("Borrowed Knowledge",1),spell).
targeted(("Borrowed Knowledge",1)).
mode_target(("Borrowed Knowledge",1),1,player(opponents)).
target(("Borrowed Knowledge",1),1,0,1,player(opponents)).
target_limit(("Borrowed Knowledge",1),1,modal).
instruction(("Borrowed Knowledge",1),1,game,might(cards)).

card("Borrowed Malevolence").
legal("Borrowed Malevolence").
mana_value("Borrowed Malevolence",1).
cost_symbol("Borrowed Malevolence",1,b).
identity("Borrowed Malevolence",b).
printed("Borrowed Malevolence",type(instant)).
printed("Borrowed Malevolence",color(b)).
printed("Borrowed Malevolence",keyword("escalate")).
printed("Borrowed Malevolence",ability(("Borrowed Malevolence",1))).
ability(("Borrowed Malevolence",1),spell).
ability(("Borrowed Malevolence",2),spell).
lasting(("Borrowed Malevolence",2)).
continuous(("Borrowed Malevolence",2),1,filter(target,anything),always).
change(("Borrowed Malevolence",2),1,boost(1,1)).
ability(("Borrowed Malevolence",3),spell).
lasting(("Borrowed Malevolence",3)).
continuous(("Borrowed Malevolence",3),1,filter(target,anything),always).
change(("Borrowed Malevolence",3),1,boost(-1,-1)).
mode_target(("Borrowed Malevolence",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Borrowed Malevolence",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Borrowed Malevolence",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Borrowed Malevolence",1),1,modal).
instruction(("Borrowed Malevolence",1),1,slot(1),might(brief(size))).
instruction(("Borrowed Malevolence",1),1,slot(1),might(presence)).

card("Borrowed Time").
legal("Borrowed Time").
mana_value("Borrowed Time",3).
cost_symbol("Borrowed Time",1,w).
identity("Borrowed Time",w).
printed("Borrowed Time",type(enchantment)).
printed("Borrowed Time",color(w)).
printed("Borrowed Time",ability(("Borrowed Time",1))).
ability(("Borrowed Time",1),triggered).
targeted(("Borrowed Time",1)).
triggers(("Borrowed Time",1),enters(filter(self,anything))).
target(("Borrowed Time",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Borrowed Time",1),1,slot(1),might(presence)).
instruction(("Borrowed Time",1),1,game,might(cards)).
returns_exiled("Borrowed Time").

card("Borrowing 100,000 Arrows").
legal("Borrowing 100,000 Arrows").
mana_value("Borrowing 100,000 Arrows",3).
cost_symbol("Borrowing 100,000 Arrows",1,u).
identity("Borrowing 100,000 Arrows",u).
printed("Borrowing 100,000 Arrows",type(sorcery)).
printed("Borrowing 100,000 Arrows",color(u)).
printed("Borrowing 100,000 Arrows",ability(("Borrowing 100,000 Arrows",1))).
ability(("Borrowing 100,000 Arrows",1),spell).
targeted(("Borrowing 100,000 Arrows",1)).
target(("Borrowing 100,000 Arrows",1),1,1,1,unknown).
instruction(("Borrowing 100,000 Arrows",1),1,game,might(cards)).

card("Borrowing the East Wind").
legal("Borrowing the East Wind").
mana_value("Borrowing the East Wind",2).
cost_symbol("Borrowing the East Wind",1,g).
cost_symbol("Borrowing the East Wind",2,g).
identity("Borrowing the East Wind",g).
printed("Borrowing the East Wind",type(sorcery)).
printed("Borrowing the East Wind",color(g)).
printed("Borrowing the East Wind",ability(("Borrowing the East Wind",1))).
ability(("Borrowing the East Wind",1),spell).
instruction(("Borrowing the East Wind",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("horsemanship")))),damage(x)).
instruction(("Borrowing the East Wind",1),1,players(everyone),damage(x)).
x_symbols("Borrowing the East Wind",1).

card("Bortuk Bonerattle").
legal("Bortuk Bonerattle").
printed_size("Bortuk Bonerattle",4,4).
mana_value("Bortuk Bonerattle",6).
cost_symbol("Bortuk Bonerattle",1,b).
cost_symbol("Bortuk Bonerattle",2,g).
identity("Bortuk Bonerattle",b).
identity("Bortuk Bonerattle",g).
printed("Bortuk Bonerattle",supertype(legendary)).
printed("Bortuk Bonerattle",type(creature)).
printed("Bortuk Bonerattle",subtype(creature,"Troll")).
printed("Bortuk Bonerattle",subtype(creature,"Shaman")).
printed("Bortuk Bonerattle",color(b)).
printed("Bortuk Bonerattle",color(g)).
printed("Bortuk Bonerattle",ability(("Bortuk Bonerattle",1))).
ability(("Bortuk Bonerattle",1),triggered).
targeted(("Bortuk Bonerattle",1)).
triggers(("Bortuk Bonerattle",1),enters(filter(self,anything))).
triggers_if(("Bortuk Bonerattle",1),exists(filter(only(self,mark("cast")),anything))).
target(("Bortuk Bonerattle",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Bortuk Bonerattle",1),1,future,might(anything)).

card("Bosco, Just a Bear").
printed_size("Bosco, Just a Bear",4,4).
mana_value("Bosco, Just a Bear",5).
cost_symbol("Bosco, Just a Bear",1,g).
identity("Bosco, Just a Bear",g).
printed("Bosco, Just a Bear",supertype(legendary)).
printed("Bosco, Just a Bear",type(creature)).
printed("Bosco, Just a Bear",subtype(creature,"Bear")).
printed("Bosco, Just a Bear",color(g)).
printed("Bosco, Just a Bear",ability(("Bosco, Just a Bear",1))).
ability(("Bosco, Just a Bear",1),triggered).
triggers(("Bosco, Just a Bear",1),enters(filter(self,anything))).
instruction(("Bosco, Just a Bear",1),1,game,might(newcomers)).
printed("Bosco, Just a Bear",ability(("Bosco, Just a Bear",2))).
ability(("Bosco, Just a Bear",2),activated).
lasting(("Bosco, Just a Bear",2)).
continuous(("Bosco, Just a Bear",2),1,filter(target,anything),always).
change(("Bosco, Just a Bear",2),1,add(keyword("trample"))).
cost(("Bosco, Just a Bear",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Bosco, Just a Bear",2),1,self,put("+1/+1",2)).
instruction(("Bosco, Just a Bear",2),2,self,grant("trample")).

card("Boseiju Pathlighter").
printed_size("Boseiju Pathlighter",3,2).
mana_value("Boseiju Pathlighter",3).
cost_symbol("Boseiju Pathlighter",1,g).
identity("Boseiju Pathlighter",g).
printed("Boseiju Pathlighter",type(creature)).
printed("Boseiju Pathlighter",subtype(creature,"Human")).
printed("Boseiju Pathlighter",subtype(creature,"Rogue")).
printed("Boseiju Pathlighter",color(g)).
printed("Boseiju Pathlighter",ability(("Boseiju Pathlighter",1))).
ability(("Boseiju Pathlighter",1),triggered).
triggers(("Boseiju Pathlighter",1),enters(filter(self,anything))).
instruction(("Boseiju Pathlighter",1),1,future,might(anything)).

card("Boseiju Reaches Skyward").
legal("Boseiju Reaches Skyward").
mana_value("Boseiju Reaches Skyward",4).
cost_symbol("Boseiju Reaches Skyward",1,g).
identity("Boseiju Reaches Skyward",g).
printed("Boseiju Reaches Skyward",type(enchantment)).
printed("Boseiju Reaches Skyward",subtype(enchantment,"Saga")).
printed("Boseiju Reaches Skyward",color(g)).
printed("Boseiju Reaches Skyward",ability(("Boseiju Reaches Skyward",1))).
ability(("Boseiju Reaches Skyward",1),triggered).
triggers(("Boseiju Reaches Skyward",1),enters(filter(self,anything))).
instruction(("Boseiju Reaches Skyward",1),1,game,might(cards)).
printed("Boseiju Reaches Skyward",ability(("Boseiju Reaches Skyward",2))).
ability(("Boseiju Reaches Skyward",2),triggered).
targeted(("Boseiju Reaches Skyward",2)).
may_trigger(("Boseiju Reaches Skyward",2),turn_begins(you)).
may_trigger(("Boseiju Reaches Skyward",2),more_lore).
target(("Boseiju Reaches Skyward",2),1,0,1,card(filter(graveyard(you),type(land)))).
instruction(("Boseiju Reaches Skyward",2),1,slot(1),might(presence)).
instruction(("Boseiju Reaches Skyward",2),1,game,might(cards)).
printed("Boseiju Reaches Skyward",ability(("Boseiju Reaches Skyward",3))).
ability(("Boseiju Reaches Skyward",3),triggered).
may_trigger(("Boseiju Reaches Skyward",3),turn_begins(you)).
may_trigger(("Boseiju Reaches Skyward",3),more_lore).
instruction(("Boseiju Reaches Skyward",3),1,future,might(anything)).
starts_with("Boseiju Reaches Skyward","lore",1).
face_of("Boseiju Reaches Skyward","Boseiju Reaches Skyward // Branch of Boseiju",1).

card("Boseiju, Who Endures").
legal("Boseiju, Who Endures").
identity("Boseiju, Who Endures",g).
printed("Boseiju, Who Endures",supertype(legendary)).
printed("Boseiju, Who Endures",type(land)).
printed("Boseiju, Who Endures",ability(("Boseiju, Who Endures",1))).
ability(("Boseiju, Who Endures",1),activated).
tap_cost(("Boseiju, Who Endures",1)).
adds(("Boseiju, Who Endures",1),mana(g,1)).
instruction(("Boseiju, Who Endures",1),1,game,might(mana)).
printed("Boseiju, Who Endures",ability(("Boseiju, Who Endures",2))).
ability(("Boseiju, Who Endures",2),activated).
targeted(("Boseiju, Who Endures",2)).
cost(("Boseiju, Who Endures",2),give(discard,1,filter(self,anything))).
restriction(("Boseiju, Who Endures",2),elsewhere).

card("Boseiju, Who Shelters All").
legal("Boseiju, Who Shelters All").
printed("Boseiju, Who Shelters All",supertype(legendary)).
printed("Boseiju, Who Shelters All",type(land)).
printed("Boseiju, Who Shelters All",ability(("Boseiju, Who Shelters All",1))).
ability(("Boseiju, Who Shelters All",1),static).
on_entering(("Boseiju, Who Shelters All",1)).
instruction(("Boseiju, Who Shelters All",1),1,self,tap).
printed("Boseiju, Who Shelters All",ability(("Boseiju, Who Shelters All",2))).
ability(("Boseiju, Who Shelters All",2),activated).
tap_cost(("Boseiju, Who Shelters All",2)).
adds(("Boseiju, Who Shelters All",2),mana(c,1)).
cost(("Boseiju, Who Shelters All",2),pay("life",2)).
instruction(("Boseiju, Who Shelters All",2),1,game,might(mana)).
instruction(("Boseiju, Who Shelters All",2),1,self,might(stack)).

card("Bosh, Iron Golem").
legal("Bosh, Iron Golem").
printed_size("Bosh, Iron Golem",6,7).
mana_value("Bosh, Iron Golem",8).
identity("Bosh, Iron Golem",r).
printed("Bosh, Iron Golem",supertype(legendary)).
printed("Bosh, Iron Golem",type(artifact)).
printed("Bosh, Iron Golem",type(creature)).
printed("Bosh, Iron Golem",subtype(creature,"Golem")).
printed("Bosh, Iron Golem",keyword("trample")).
printed("Bosh, Iron Golem",ability(("Bosh, Iron Golem",1))).
ability(("Bosh, Iron Golem",1),activated).
targeted(("Bosh, Iron Golem",1)).
cost(("Bosh, Iron Golem",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Bosh, Iron Golem",1),1,1,1,any).
instruction(("Bosh, Iron Golem",1),1,slot(1),might(damage)).
instruction(("Bosh, Iron Golem",1),1,game,might(life)).

card("Bosh, Iron Golem Avatar").
printed("Bosh, Iron Golem Avatar",type(vanguard)).
printed("Bosh, Iron Golem Avatar",ability(("Bosh, Iron Golem Avatar",1))).
ability(("Bosh, Iron Golem Avatar",1),activated).
targeted(("Bosh, Iron Golem Avatar",1)).
cost(("Bosh, Iron Golem Avatar",1),x).
cost(("Bosh, Iron Golem Avatar",1),unknown).
target(("Bosh, Iron Golem Avatar",1),1,1,1,any).
instruction(("Bosh, Iron Golem Avatar",1),1,slot(1),damage(x)).

card("Bösium Strip").
legal("Bösium Strip").
mana_value("Bösium Strip",3).
printed("Bösium Strip",type(artifact)).
printed("Bösium Strip",ability(("Bösium Strip",1))).
ability(("Bösium Strip",1),activated).
tap_cost(("Bösium Strip",1)).
instruction(("Bösium Strip",1),1,future,might(anything)).

card("Bosk Banneret").
legal("Bosk Banneret").
printed_size("Bosk Banneret",1,3).
mana_value("Bosk Banneret",2).
cost_symbol("Bosk Banneret",1,g).
identity("Bosk Banneret",g).
printed("Bosk Banneret",type(creature)).
printed("Bosk Banneret",subtype(creature,"Treefolk")).
printed("Bosk Banneret",subtype(creature,"Shaman")).
printed("Bosk Banneret",color(g)).
printed("Bosk Banneret",ability(("Bosk Banneret",1))).
ability(("Bosk Banneret",1),static).

card("Bosom Buddy").
printed_size("Bosom Buddy",1,4).
mana_value("Bosom Buddy",4).
cost_symbol("Bosom Buddy",1,w).
identity("Bosom Buddy",w).
printed("Bosom Buddy",type(creature)).
printed("Bosom Buddy",subtype(creature,"Elephant")).
printed("Bosom Buddy",subtype(creature,"Townsfolk")).
printed("Bosom Buddy",color(w)).
printed("Bosom Buddy",ability(("Bosom Buddy",1))).
ability(("Bosom Buddy",1),triggered).
triggers(("Bosom Buddy",1),cast(you,filter(self,anything))).
instruction(("Bosom Buddy",1),1,game,might(life)).

card("Boss's Chauffeur").
legal("Boss's Chauffeur").
printed_size("Boss's Chauffeur",0,0).
mana_value("Boss's Chauffeur",5).
cost_symbol("Boss's Chauffeur",1,w).
identity("Boss's Chauffeur",w).
printed("Boss's Chauffeur",type(creature)).
printed("Boss's Chauffeur",subtype(creature,"Elf")).
printed("Boss's Chauffeur",subtype(creature,"Citizen")).
printed("Boss's Chauffeur",color(w)).
printed("Boss's Chauffeur",ability(("Boss's Chauffeur",1))).
ability(("Boss's Chauffeur",1),static).
on_entering(("Boss's Chauffeur",1)).
instruction(("Boss's Chauffeur",1),1,self,put("+1/+1",sum(1,count(filter(except(except(battlefield(you),self),self),type(creature)))))).
printed("Boss's Chauffeur",ability(("Boss's Chauffeur",2))).
ability(("Boss's Chauffeur",2),triggered).
triggers(("Boss's Chauffeur",2),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Boss's Chauffeur",2),1,self,put("+1/+1",1)).
printed("Boss's Chauffeur",ability(("Boss's Chauffeur",3))).
ability(("Boss's Chauffeur",3),triggered).
triggers(("Boss's Chauffeur",3),dies(filter(self,anything))).
instruction(("Boss's Chauffeur",3),1,game,might(newcomers)).
frail("Boss's Chauffeur").

card("Bot Bashing Time").
mana_value("Bot Bashing Time",4).
cost_symbol("Bot Bashing Time",1,r).
identity("Bot Bashing Time",r).
printed("Bot Bashing Time",type(sorcery)).
printed("Bot Bashing Time",color(r)).
printed("Bot Bashing Time",ability(("Bot Bashing Time",1))).
ability(("Bot Bashing Time",1),spell).
targeted(("Bot Bashing Time",1)).
target(("Bot Bashing Time",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bot Bashing Time",1),1,slot(1),might(damage)).
instruction(("Bot Bashing Time",1),1,game,might(life)).
instruction(("Bot Bashing Time",1),1,slot(1),might(presence)).
instruction(("Bot Bashing Time",1),1,self,might(presence)).
instruction(("Bot Bashing Time",1),1,game,might(cards)).

card("Botanical Brawler").
legal("Botanical Brawler").
printed_size("Botanical Brawler",0,0).
mana_value("Botanical Brawler",2).
cost_symbol("Botanical Brawler",1,g).
cost_symbol("Botanical Brawler",2,w).
identity("Botanical Brawler",w).
identity("Botanical Brawler",g).
printed("Botanical Brawler",type(creature)).
printed("Botanical Brawler",subtype(creature,"Elemental")).
printed("Botanical Brawler",subtype(creature,"Warrior")).
printed("Botanical Brawler",color(w)).
printed("Botanical Brawler",color(g)).
printed("Botanical Brawler",keyword("trample")).
printed("Botanical Brawler",ability(("Botanical Brawler",1))).
ability(("Botanical Brawler",1),static).
on_entering(("Botanical Brawler",1)).
instruction(("Botanical Brawler",1),1,self,put("+1/+1",2)).
printed("Botanical Brawler",ability(("Botanical Brawler",2))).
ability(("Botanical Brawler",2),triggered).
may_trigger(("Botanical Brawler",2),gets_counters(filter(except(battlefield(you),self),anything))).
triggers_if(("Botanical Brawler",2),unknown).
instruction(("Botanical Brawler",2),1,self,put("+1/+1",1)).
frail("Botanical Brawler").

card("Botanical Plaza").
legal("Botanical Plaza").
identity("Botanical Plaza",w).
identity("Botanical Plaza",g).
printed("Botanical Plaza",type(land)).
printed("Botanical Plaza",ability(("Botanical Plaza",1))).
ability(("Botanical Plaza",1),static).
on_entering(("Botanical Plaza",1)).
instruction(("Botanical Plaza",1),1,self,tap).
printed("Botanical Plaza",ability(("Botanical Plaza",2))).
ability(("Botanical Plaza",2),activated).
tap_cost(("Botanical Plaza",2)).
adds(("Botanical Plaza",2),mana(or(g,w),1)).
instruction(("Botanical Plaza",2),1,game,might(mana)).
printed("Botanical Plaza",ability(("Botanical Plaza",3))).
ability(("Botanical Plaza",3),activated).
tap_cost(("Botanical Plaza",3)).
cost(("Botanical Plaza",3),give(sacrifice,1,filter(self,anything))).
instruction(("Botanical Plaza",3),1,game,draw).

card("Botanical Sanctum").
legal("Botanical Sanctum").
identity("Botanical Sanctum",u).
identity("Botanical Sanctum",g).
printed("Botanical Sanctum",type(land)).
printed("Botanical Sanctum",ability(("Botanical Sanctum",1))).
ability(("Botanical Sanctum",1),static).
on_entering(("Botanical Sanctum",1)).
instruction(("Botanical Sanctum",1),1,self,tap).
guard(("Botanical Sanctum",1),1,only_if(non(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),3))))).
printed("Botanical Sanctum",ability(("Botanical Sanctum",2))).
ability(("Botanical Sanctum",2),activated).
tap_cost(("Botanical Sanctum",2)).
adds(("Botanical Sanctum",2),mana(or(g,u),1)).
instruction(("Botanical Sanctum",2),1,game,might(mana)).

card("Bother").
legal("Bother").
mana_value("Bother",6).
cost_symbol("Bother",1,w).
cost_symbol("Bother",1,u).
cost_symbol("Bother",2,w).
cost_symbol("Bother",2,u).
identity("Bother",w).
identity("Bother",u).
identity("Bother",r).
printed("Bother",type(sorcery)).
printed("Bother",color(w)).
printed("Bother",color(u)).
printed("Bother",ability(("Bother",1))).
ability(("Bother",1),spell).
instruction(("Bother",1),1,game,might(newcomers)).
instruction(("Bother",1),1,game,might(cards)).
face_of("Bother","Fuss // Bother",2).

card("Bothersome Quasit").
legal("Bothersome Quasit").
printed_size("Bothersome Quasit",3,2).
mana_value("Bothersome Quasit",3).
cost_symbol("Bothersome Quasit",1,r).
identity("Bothersome Quasit",r).
printed("Bothersome Quasit",type(creature)).
printed("Bothersome Quasit",subtype(creature,"Demon")).
printed("Bothersome Quasit",color(r)).
printed("Bothersome Quasit",keyword("menace")).
printed("Bothersome Quasit",ability(("Bothersome Quasit",1))).
ability(("Bothersome Quasit",1),static).
printed("Bothersome Quasit",ability(("Bothersome Quasit",2))).
ability(("Bothersome Quasit",2),triggered).
targeted(("Bothersome Quasit",2)).
triggers(("Bothersome Quasit",2),cast(you,filter(self,non(type(creature))))).
target(("Bothersome Quasit",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).

card("Bottle-Cap Blast").
legal("Bottle-Cap Blast").
mana_value("Bottle-Cap Blast",5).
cost_symbol("Bottle-Cap Blast",1,r).
identity("Bottle-Cap Blast",r).
printed("Bottle-Cap Blast",type(instant)).
printed("Bottle-Cap Blast",color(r)).
printed("Bottle-Cap Blast",keyword("improvise")).
printed("Bottle-Cap Blast",ability(("Bottle-Cap Blast",1))).
ability(("Bottle-Cap Blast",1),spell).
targeted(("Bottle-Cap Blast",1)).
target(("Bottle-Cap Blast",1),1,1,1,any).
instruction(("Bottle-Cap Blast",1),1,slot(1),damage(5)).
instruction(("Bottle-Cap Blast",1),2,game,might(newcomers)).

card("Bottle Gnomes").
legal("Bottle Gnomes").
printed_size("Bottle Gnomes",1,3).
mana_value("Bottle Gnomes",3).
printed("Bottle Gnomes",type(artifact)).
printed("Bottle Gnomes",type(creature)).
printed("Bottle Gnomes",subtype(creature,"Gnome")).
printed("Bottle Gnomes",ability(("Bottle Gnomes",1))).
ability(("Bottle Gnomes",1),activated).
cost(("Bottle Gnomes",1),give(sacrifice,1,filter(self,anything))).
instruction(("Bottle Gnomes",1),1,players(you),gain_life(3)).

card("Bottle Golems").
legal("Bottle Golems").
printed_size("Bottle Golems",3,3).
mana_value("Bottle Golems",4).
printed("Bottle Golems",type(artifact)).
printed("Bottle Golems",type(creature)).
printed("Bottle Golems",subtype(creature,"Golem")).
printed("Bottle Golems",keyword("trample")).
printed("Bottle Golems",ability(("Bottle Golems",1))).
ability(("Bottle Golems",1),triggered).
triggers(("Bottle Golems",1),dies(filter(self,anything))).
instruction(("Bottle Golems",1),1,game,might(life)).

card("Bottle of Suleiman").
legal("Bottle of Suleiman").
mana_value("Bottle of Suleiman",4).
printed("Bottle of Suleiman",type(artifact)).
printed("Bottle of Suleiman",ability(("Bottle of Suleiman",1))).
ability(("Bottle of Suleiman",1),activated).
cost(("Bottle of Suleiman",1),give(sacrifice,1,filter(self,anything))).
instruction(("Bottle of Suleiman",1),1,game,might(newcomers)).
instruction(("Bottle of Suleiman",1),1,self,might(damage)).
instruction(("Bottle of Suleiman",1),1,game,might(life)).

card("Bottled Cloister").
legal("Bottled Cloister").
mana_value("Bottled Cloister",4).
printed("Bottled Cloister",type(artifact)).
printed("Bottled Cloister",ability(("Bottled Cloister",1))).
ability(("Bottled Cloister",1),triggered).
may_trigger(("Bottled Cloister",1),turn_begins(opponents)).
instruction(("Bottled Cloister",1),1,game,might(cards)).
printed("Bottled Cloister",ability(("Bottled Cloister",2))).
ability(("Bottled Cloister",2),triggered).
may_trigger(("Bottled Cloister",2),turn_begins(you)).
instruction(("Bottled Cloister",2),1,self,might(presence)).
instruction(("Bottled Cloister",2),1,game,might(cards)).
instruction(("Bottled Cloister",2),2,game,draw).

card("Bottomless Pit").
legal("Bottomless Pit").
mana_value("Bottomless Pit",3).
cost_symbol("Bottomless Pit",1,b).
cost_symbol("Bottomless Pit",2,b).
identity("Bottomless Pit",b).
printed("Bottomless Pit",type(enchantment)).
printed("Bottomless Pit",color(b)).
printed("Bottomless Pit",ability(("Bottomless Pit",1))).
ability(("Bottomless Pit",1),triggered).
may_trigger(("Bottomless Pit",1),turn_begins(everyone)).
instruction(("Bottomless Pit",1),1,game,might(cards)).

card("Bottomless Pool").
legal("Bottomless Pool").
mana_value("Bottomless Pool",1).
cost_symbol("Bottomless Pool",1,u).
identity("Bottomless Pool",u).
printed("Bottomless Pool",type(enchantment)).
printed("Bottomless Pool",subtype(enchantment,"Room")).
printed("Bottomless Pool",color(u)).
printed("Bottomless Pool",ability(("Bottomless Pool",1))).
ability(("Bottomless Pool",1),triggered).
targeted(("Bottomless Pool",1)).
triggers(("Bottomless Pool",1),enters(filter(self,anything))).
target(("Bottomless Pool",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bottomless Pool",1),1,slot(1),move(bounce)).
face_of("Bottomless Pool","Bottomless Pool // Locker Room",1).

card("Bottomless Pool // Locker Room").
legal("Bottomless Pool // Locker Room").
mana_value("Bottomless Pool // Locker Room",6).
cost_symbol("Bottomless Pool // Locker Room",1,u).
cost_symbol("Bottomless Pool // Locker Room",2,u).
identity("Bottomless Pool // Locker Room",u).
printed("Bottomless Pool // Locker Room",type(enchantment)).
printed("Bottomless Pool // Locker Room",subtype(enchantment,"Room")).
printed("Bottomless Pool // Locker Room",color(u)).
printed("Bottomless Pool // Locker Room",ability(("Bottomless Pool // Locker Room",1))).
ability(("Bottomless Pool // Locker Room",1),triggered).
targeted(("Bottomless Pool // Locker Room",1)).
triggers(("Bottomless Pool // Locker Room",1),enters(filter(self,anything))).
target(("Bottomless Pool // Locker Room",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bottomless Pool // Locker Room",1),1,slot(1),move(bounce)).
printed("Bottomless Pool // Locker Room",ability(("Bottomless Pool // Locker Room",2))).
ability(("Bottomless Pool // Locker Room",2),triggered).

card("Bottomless Vault").
legal("Bottomless Vault").
identity("Bottomless Vault",b).
printed("Bottomless Vault",type(land)).
printed("Bottomless Vault",ability(("Bottomless Vault",1))).
ability(("Bottomless Vault",1),static).
on_entering(("Bottomless Vault",1)).
instruction(("Bottomless Vault",1),1,self,tap).
printed("Bottomless Vault",ability(("Bottomless Vault",2))).
ability(("Bottomless Vault",2),static).
governs(("Bottomless Vault",2),unread(untapping),filter(self,anything),always).
printed("Bottomless Vault",ability(("Bottomless Vault",3))).
ability(("Bottomless Vault",3),triggered).
may_trigger(("Bottomless Vault",3),turn_begins(you)).
triggers_if(("Bottomless Vault",3),exists(filter(only(self,tapped),anything))).
instruction(("Bottomless Vault",3),1,self,put("storage",1)).
printed("Bottomless Vault",ability(("Bottomless Vault",4))).
ability(("Bottomless Vault",4),activated).
tap_cost(("Bottomless Vault",4)).
adds(("Bottomless Vault",4),mana(b,paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Bottomless Vault",4),x).
cost(("Bottomless Vault",4),remove("storage",x)).
instruction(("Bottomless Vault",4),1,game,might(mana)).

card("Boulder Dash").
mana_value("Boulder Dash",2).
cost_symbol("Boulder Dash",1,r).
identity("Boulder Dash",r).
printed("Boulder Dash",type(sorcery)).
printed("Boulder Dash",color(r)).
printed("Boulder Dash",ability(("Boulder Dash",1))).
ability(("Boulder Dash",1),spell).
targeted(("Boulder Dash",1)).
target(("Boulder Dash",1),1,1,1,any).
target(("Boulder Dash",1),2,1,1,any).
target_limit(("Boulder Dash",1),2,distinct).
instruction(("Boulder Dash",1),1,slot(1),damage(2)).
instruction(("Boulder Dash",1),2,slot(2),damage(1)).

card("Boulder Jockey").
printed_size("Boulder Jockey",4,4).
mana_value("Boulder Jockey",4).
cost_symbol("Boulder Jockey",1,r).
identity("Boulder Jockey",r).
printed("Boulder Jockey",type(creature)).
printed("Boulder Jockey",subtype(creature,"Goblin")).
printed("Boulder Jockey",color(r)).
printed("Boulder Jockey",ability(("Boulder Jockey",1))).
ability(("Boulder Jockey",1),triggered).

card("Boulder Rush").
legal("Boulder Rush").
mana_value("Boulder Rush",1).
cost_symbol("Boulder Rush",1,r).
identity("Boulder Rush",r).
printed("Boulder Rush",type(instant)).
printed("Boulder Rush",subtype(instant,"Adventure")).
printed("Boulder Rush",color(r)).
printed("Boulder Rush",ability(("Boulder Rush",1))).
ability(("Boulder Rush",1),spell).
targeted(("Boulder Rush",1)).
lasting(("Boulder Rush",1)).
continuous(("Boulder Rush",1),1,filter(target,anything),always).
change(("Boulder Rush",1),1,boost(2,0)).
target(("Boulder Rush",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boulder Rush",1),1,slot(1),boost(2,0)).
face_of("Boulder Rush","Rimrock Knight // Boulder Rush",2).

card("Boulder Salvo").
legal("Boulder Salvo").
mana_value("Boulder Salvo",5).
cost_symbol("Boulder Salvo",1,r).
identity("Boulder Salvo",r).
printed("Boulder Salvo",type(sorcery)).
printed("Boulder Salvo",color(r)).
printed("Boulder Salvo",keyword("surge")).
printed("Boulder Salvo",ability(("Boulder Salvo",1))).
ability(("Boulder Salvo",1),spell).
targeted(("Boulder Salvo",1)).
target(("Boulder Salvo",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Boulder Salvo",1),1,slot(1),damage(4)).

card("Boulderborn Dragon").
legal("Boulderborn Dragon").
printed_size("Boulderborn Dragon",3,3).
mana_value("Boulderborn Dragon",5).
printed("Boulderborn Dragon",type(artifact)).
printed("Boulderborn Dragon",type(creature)).
printed("Boulderborn Dragon",subtype(creature,"Dragon")).
printed("Boulderborn Dragon",keyword("flying")).
printed("Boulderborn Dragon",keyword("vigilance")).
printed("Boulderborn Dragon",ability(("Boulderborn Dragon",1))).
ability(("Boulderborn Dragon",1),triggered).

card("Boulderbranch Golem").
legal("Boulderbranch Golem").
printed_size("Boulderbranch Golem",6,5).
mana_value("Boulderbranch Golem",7).
identity("Boulderbranch Golem",g).
printed("Boulderbranch Golem",type(artifact)).
printed("Boulderbranch Golem",type(creature)).
printed("Boulderbranch Golem",subtype(creature,"Golem")).
printed("Boulderbranch Golem",keyword("prototype")).
printed("Boulderbranch Golem",ability(("Boulderbranch Golem",1))).
ability(("Boulderbranch Golem",1),triggered).
triggers(("Boulderbranch Golem",1),enters(filter(self,anything))).
instruction(("Boulderbranch Golem",1),1,game,might(life)).

card("Boulderfall").
legal("Boulderfall").
mana_value("Boulderfall",8).
cost_symbol("Boulderfall",1,r).
cost_symbol("Boulderfall",2,r).
identity("Boulderfall",r).
printed("Boulderfall",type(instant)).
printed("Boulderfall",color(r)).
printed("Boulderfall",ability(("Boulderfall",1))).
ability(("Boulderfall",1),spell).
targeted(("Boulderfall",1)).
target(("Boulderfall",1),1,0,many,any).
instruction(("Boulderfall",1),1,slot(1),might(damage)).
instruction(("Boulderfall",1),1,game,might(life)).

card("Boulderloft Pathway").
legal("Boulderloft Pathway").
identity("Boulderloft Pathway",w).
identity("Boulderloft Pathway",g).
printed("Boulderloft Pathway",type(land)).
printed("Boulderloft Pathway",ability(("Boulderloft Pathway",1))).
ability(("Boulderloft Pathway",1),activated).
tap_cost(("Boulderloft Pathway",1)).
adds(("Boulderloft Pathway",1),mana(w,1)).
instruction(("Boulderloft Pathway",1),1,game,might(mana)).
face_of("Boulderloft Pathway","Branchloft Pathway // Boulderloft Pathway",2).

card("Bounce Chamber").
printed("Bounce Chamber",type(artifact)).
printed("Bounce Chamber",subtype(artifact,"Attraction")).
printed("Bounce Chamber",ability(("Bounce Chamber",1))).
ability(("Bounce Chamber",1),static).

card("Bounce Off").
legal("Bounce Off").
mana_value("Bounce Off",1).
cost_symbol("Bounce Off",1,u).
identity("Bounce Off",u).
printed("Bounce Off",type(instant)).
printed("Bounce Off",color(u)).
printed("Bounce Off",ability(("Bounce Off",1))).
ability(("Bounce Off",1),spell).
targeted(("Bounce Off",1)).
target(("Bounce Off",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Bounce Off",1),1,slot(1),move(bounce)).

card("Bouncer's Beatdown").
legal("Bouncer's Beatdown").
mana_value("Bouncer's Beatdown",3).
cost_symbol("Bouncer's Beatdown",1,g).
identity("Bouncer's Beatdown",g).
printed("Bouncer's Beatdown",type(instant)).
printed("Bouncer's Beatdown",color(g)).
printed("Bouncer's Beatdown",ability(("Bouncer's Beatdown",1))).
ability(("Bouncer's Beatdown",1),spell).
targeted(("Bouncer's Beatdown",1)).
target(("Bouncer's Beatdown",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Bouncer's Beatdown",1),1,slot(1),might(damage)).
instruction(("Bouncer's Beatdown",1),1,game,might(life)).
instruction(("Bouncer's Beatdown",1),1,slot(1),might(presence)).
instruction(("Bouncer's Beatdown",1),1,self,might(presence)).
instruction(("Bouncer's Beatdown",1),1,game,might(cards)).

card("Bouncing Beebles").
legal("Bouncing Beebles").
printed_size("Bouncing Beebles",2,2).
mana_value("Bouncing Beebles",3).
cost_symbol("Bouncing Beebles",1,u).
identity("Bouncing Beebles",u).
printed("Bouncing Beebles",type(creature)).
printed("Bouncing Beebles",subtype(creature,"Beeble")).
printed("Bouncing Beebles",color(u)).
printed("Bouncing Beebles",ability(("Bouncing Beebles",1))).
ability(("Bouncing Beebles",1),static).

card("Bound").
legal("Bound").
mana_value("Bound",5).
cost_symbol("Bound",1,b).
cost_symbol("Bound",2,g).
identity("Bound",u).
identity("Bound",b).
identity("Bound",g).
printed("Bound",type(instant)).
printed("Bound",color(b)).
printed("Bound",color(g)).
printed("Bound",ability(("Bound",1))).
ability(("Bound",1),spell).
instruction(("Bound",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Bound",1),1,game,might(cards)).
instruction(("Bound",1),2,self,move(exile)).
face_of("Bound","Bound // Determined",1).

card("Bound by Moonsilver").
legal("Bound by Moonsilver").
mana_value("Bound by Moonsilver",3).
cost_symbol("Bound by Moonsilver",1,w).
identity("Bound by Moonsilver",w).
printed("Bound by Moonsilver",type(enchantment)).
printed("Bound by Moonsilver",subtype(enchantment,"Aura")).
printed("Bound by Moonsilver",color(w)).
printed("Bound by Moonsilver",keyword("enchant")).
printed("Bound by Moonsilver",ability(("Bound by Moonsilver",1))).
ability(("Bound by Moonsilver",1),static).
enchants(("Bound by Moonsilver",1)).
target(("Bound by Moonsilver",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bound by Moonsilver",ability(("Bound by Moonsilver",2))).
ability(("Bound by Moonsilver",2),static).
printed("Bound by Moonsilver",ability(("Bound by Moonsilver",3))).
ability(("Bound by Moonsilver",3),activated).
targeted(("Bound by Moonsilver",3)).
cost(("Bound by Moonsilver",3),give(sacrifice,1,filter(except(battlefield(everyone),self),anything))).
restriction(("Bound by Moonsilver",3),each_turn(1)).
target(("Bound by Moonsilver",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bound by Moonsilver",3),1,slot(1),attach).

card("Bound // Determined").
legal("Bound // Determined").
mana_value("Bound // Determined",7).
cost_symbol("Bound // Determined",1,b).
cost_symbol("Bound // Determined",2,g).
cost_symbol("Bound // Determined",3,g).
cost_symbol("Bound // Determined",4,u).
identity("Bound // Determined",u).
identity("Bound // Determined",b).
identity("Bound // Determined",g).
printed("Bound // Determined",type(instant)).
printed("Bound // Determined",color(u)).
printed("Bound // Determined",color(b)).
printed("Bound // Determined",color(g)).

card("Bound in Gold").
legal("Bound in Gold").
mana_value("Bound in Gold",3).
cost_symbol("Bound in Gold",1,w).
identity("Bound in Gold",w).
printed("Bound in Gold",type(enchantment)).
printed("Bound in Gold",subtype(enchantment,"Aura")).
printed("Bound in Gold",color(w)).
printed("Bound in Gold",keyword("enchant")).
printed("Bound in Gold",ability(("Bound in Gold",1))).
ability(("Bound in Gold",1),static).
enchants(("Bound in Gold",1)).
target(("Bound in Gold",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Bound in Gold",ability(("Bound in Gold",2))).
ability(("Bound in Gold",2),static).
governs(("Bound in Gold",2),forbid(nonmana),filter(attached,anything),always).
governs(("Bound in Gold",2),unread(tapping),filter(attached,anything),always).

card("Bound in Silence").
legal("Bound in Silence").
mana_value("Bound in Silence",3).
cost_symbol("Bound in Silence",1,w).
identity("Bound in Silence",w).
printed("Bound in Silence",type(kindred)).
printed("Bound in Silence",type(enchantment)).
printed("Bound in Silence",subtype(creature,"Rebel")).
printed("Bound in Silence",subtype(enchantment,"Aura")).
printed("Bound in Silence",color(w)).
printed("Bound in Silence",keyword("enchant")).
printed("Bound in Silence",ability(("Bound in Silence",1))).
ability(("Bound in Silence",1),static).
enchants(("Bound in Silence",1)).
target(("Bound in Silence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bound in Silence",ability(("Bound in Silence",2))).
ability(("Bound in Silence",2),static).

card("Boundary Lands Ranger").
legal("Boundary Lands Ranger").
printed_size("Boundary Lands Ranger",2,2).
mana_value("Boundary Lands Ranger",2).
cost_symbol("Boundary Lands Ranger",1,r).
identity("Boundary Lands Ranger",r).
printed("Boundary Lands Ranger",type(creature)).
printed("Boundary Lands Ranger",subtype(creature,"Human")).
printed("Boundary Lands Ranger",subtype(creature,"Ranger")).
printed("Boundary Lands Ranger",color(r)).
printed("Boundary Lands Ranger",ability(("Boundary Lands Ranger",1))).
ability(("Boundary Lands Ranger",1),triggered).
may_trigger(("Boundary Lands Ranger",1),turn_ends(you)).
triggers_if(("Boundary Lands Ranger",1),exists(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Boundary Lands Ranger",1),1,game,might(cards)).

card("Bounding Felidar").
legal("Bounding Felidar").
printed_size("Bounding Felidar",4,7).
mana_value("Bounding Felidar",6).
cost_symbol("Bounding Felidar",1,w).
identity("Bounding Felidar",w).
printed("Bounding Felidar",type(creature)).
printed("Bounding Felidar",subtype(creature,"Cat")).
printed("Bounding Felidar",subtype(creature,"Beast")).
printed("Bounding Felidar",subtype(creature,"Mount")).
printed("Bounding Felidar",color(w)).
printed("Bounding Felidar",keyword("saddle")).
printed("Bounding Felidar",ability(("Bounding Felidar",1))).
ability(("Bounding Felidar",1),triggered).
printed("Bounding Felidar",ability(("Bounding Felidar",2))).
ability(("Bounding Felidar",2),activated).
cost(("Bounding Felidar",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Bounding Felidar",2),1,self,might(brief(traits))).
instruction(("Bounding Felidar",2),1,self,might(brief(size))).
instruction(("Bounding Felidar",2),1,self,might(presence)).
instruction(("Bounding Felidar",2),1,self,might(counters)).

card("Bounding Krasis").
legal("Bounding Krasis").
printed_size("Bounding Krasis",3,3).
mana_value("Bounding Krasis",3).
cost_symbol("Bounding Krasis",1,g).
cost_symbol("Bounding Krasis",2,u).
identity("Bounding Krasis",u).
identity("Bounding Krasis",g).
printed("Bounding Krasis",type(creature)).
printed("Bounding Krasis",subtype(creature,"Fish")).
printed("Bounding Krasis",subtype(creature,"Lizard")).
printed("Bounding Krasis",color(u)).
printed("Bounding Krasis",color(g)).
printed("Bounding Krasis",keyword("flash")).
printed("Bounding Krasis",ability(("Bounding Krasis",1))).
ability(("Bounding Krasis",1),triggered).
targeted(("Bounding Krasis",1)).
triggers(("Bounding Krasis",1),enters(filter(self,anything))).
target(("Bounding Krasis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bounding Krasis",1),1,slot(1),might(tapped)).

card("Bounding Wolf").
legal("Bounding Wolf").
printed_size("Bounding Wolf",3,2).
mana_value("Bounding Wolf",3).
cost_symbol("Bounding Wolf",1,g).
identity("Bounding Wolf",g).
printed("Bounding Wolf",type(creature)).
printed("Bounding Wolf",subtype(creature,"Wolf")).
printed("Bounding Wolf",color(g)).
printed("Bounding Wolf",keyword("flash")).
printed("Bounding Wolf",keyword("reach")).

card("Boundless Realms").
legal("Boundless Realms").
mana_value("Boundless Realms",7).
cost_symbol("Boundless Realms",1,g).
identity("Boundless Realms",g).
printed("Boundless Realms",type(sorcery)).
printed("Boundless Realms",color(g)).
printed("Boundless Realms",ability(("Boundless Realms",1))).
ability(("Boundless Realms",1),spell).
instruction(("Boundless Realms",1),1,game,might(newcomers)).
instruction(("Boundless Realms",1),1,game,might(cards)).

card("Bounteous Kirin").
legal("Bounteous Kirin").
printed_size("Bounteous Kirin",4,4).
mana_value("Bounteous Kirin",7).
cost_symbol("Bounteous Kirin",1,g).
cost_symbol("Bounteous Kirin",2,g).
identity("Bounteous Kirin",g).
printed("Bounteous Kirin",supertype(legendary)).
printed("Bounteous Kirin",type(creature)).
printed("Bounteous Kirin",subtype(creature,"Kirin")).
printed("Bounteous Kirin",subtype(creature,"Spirit")).
printed("Bounteous Kirin",color(g)).
printed("Bounteous Kirin",keyword("flying")).
printed("Bounteous Kirin",ability(("Bounteous Kirin",1))).
ability(("Bounteous Kirin",1),triggered).
triggers(("Bounteous Kirin",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Bounteous Kirin",1),1,game,might(life)).

card("Bountiful Harvest").
legal("Bountiful Harvest").
mana_value("Bountiful Harvest",5).
cost_symbol("Bountiful Harvest",1,g).
identity("Bountiful Harvest",g).
printed("Bountiful Harvest",type(sorcery)).
printed("Bountiful Harvest",color(g)).
printed("Bountiful Harvest",ability(("Bountiful Harvest",1))).
ability(("Bountiful Harvest",1),spell).
instruction(("Bountiful Harvest",1),1,game,might(life)).

card("Bountiful Landscape").
legal("Bountiful Landscape").
identity("Bountiful Landscape",u).
identity("Bountiful Landscape",r).
identity("Bountiful Landscape",g).
printed("Bountiful Landscape",type(land)).
printed("Bountiful Landscape",keyword("cycling")).
printed("Bountiful Landscape",ability(("Bountiful Landscape",1))).
ability(("Bountiful Landscape",1),activated).
tap_cost(("Bountiful Landscape",1)).
adds(("Bountiful Landscape",1),mana(c,1)).
instruction(("Bountiful Landscape",1),1,game,might(mana)).
printed("Bountiful Landscape",ability(("Bountiful Landscape",2))).
ability(("Bountiful Landscape",2),activated).
tap_cost(("Bountiful Landscape",2)).
cost(("Bountiful Landscape",2),give(sacrifice,1,filter(self,anything))).
instruction(("Bountiful Landscape",2),1,future,might(anything)).
printed("Bountiful Landscape",ability(("Bountiful Landscape",3))).
ability(("Bountiful Landscape",3),activated).
cost(("Bountiful Landscape",3),give(discard,1,filter(self,anything))).
restriction(("Bountiful Landscape",3),elsewhere).

card("Bountiful Promenade").
legal("Bountiful Promenade").
identity("Bountiful Promenade",w).
identity("Bountiful Promenade",g).
printed("Bountiful Promenade",type(land)).
printed("Bountiful Promenade",ability(("Bountiful Promenade",1))).
ability(("Bountiful Promenade",1),static).
on_entering(("Bountiful Promenade",1)).
instruction(("Bountiful Promenade",1),1,self,tap).
guard(("Bountiful Promenade",1),1,only_if(non(at_least(players(opponents),2)))).
printed("Bountiful Promenade",ability(("Bountiful Promenade",2))).
ability(("Bountiful Promenade",2),activated).
tap_cost(("Bountiful Promenade",2)).
adds(("Bountiful Promenade",2),mana(or(g,w),1)).
instruction(("Bountiful Promenade",2),1,game,might(mana)).

card("Bounty Agent").
legal("Bounty Agent").
printed_size("Bounty Agent",2,2).
mana_value("Bounty Agent",2).
cost_symbol("Bounty Agent",1,w).
identity("Bounty Agent",w).
printed("Bounty Agent",type(creature)).
printed("Bounty Agent",subtype(creature,"Human")).
printed("Bounty Agent",subtype(creature,"Soldier")).
printed("Bounty Agent",color(w)).
printed("Bounty Agent",keyword("vigilance")).
printed("Bounty Agent",ability(("Bounty Agent",1))).
ability(("Bounty Agent",1),activated).
tap_cost(("Bounty Agent",1)).
targeted(("Bounty Agent",1)).
cost(("Bounty Agent",1),give(sacrifice,1,filter(self,anything))).
target(("Bounty Agent",1),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),either(either(type(artifact),type(creature)),type(enchantment)))))).
instruction(("Bounty Agent",1),1,slot(1),move(destroy)).

card("Bounty Board").
legal("Bounty Board").
mana_value("Bounty Board",3).
printed("Bounty Board",type(artifact)).
printed("Bounty Board",ability(("Bounty Board",1))).
ability(("Bounty Board",1),activated).
tap_cost(("Bounty Board",1)).
adds(("Bounty Board",1),mana(any_color,1)).
instruction(("Bounty Board",1),1,game,might(mana)).
printed("Bounty Board",ability(("Bounty Board",2))).
ability(("Bounty Board",2),activated).
tap_cost(("Bounty Board",2)).
targeted(("Bounty Board",2)).
target(("Bounty Board",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bounty Board",2),1,slot(1),put("bounty",1)).
printed("Bounty Board",ability(("Bounty Board",3))).
ability(("Bounty Board",3),triggered).
triggers(("Bounty Board",3),dies(filter(only(battlefield(everyone),counter("bounty")),type(creature)))).
instruction(("Bounty Board",3),1,game,might(life)).
instruction(("Bounty Board",3),1,game,might(cards)).

card("Bounty Hunter").
legal("Bounty Hunter").
printed_size("Bounty Hunter",2,2).
mana_value("Bounty Hunter",4).
cost_symbol("Bounty Hunter",1,b).
cost_symbol("Bounty Hunter",2,b).
identity("Bounty Hunter",b).
printed("Bounty Hunter",type(creature)).
printed("Bounty Hunter",subtype(creature,"Human")).
printed("Bounty Hunter",subtype(creature,"Archer")).
printed("Bounty Hunter",subtype(creature,"Minion")).
printed("Bounty Hunter",color(b)).
printed("Bounty Hunter",ability(("Bounty Hunter",1))).
ability(("Bounty Hunter",1),activated).
tap_cost(("Bounty Hunter",1)).
targeted(("Bounty Hunter",1)).
target(("Bounty Hunter",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Bounty Hunter",1),1,slot(1),put("bounty",1)).
printed("Bounty Hunter",ability(("Bounty Hunter",2))).
ability(("Bounty Hunter",2),activated).
tap_cost(("Bounty Hunter",2)).
targeted(("Bounty Hunter",2)).
target(("Bounty Hunter",2),1,1,1,permanent(filter(only(battlefield(everyone),counter("bounty")),type(creature)))).
instruction(("Bounty Hunter",2),1,slot(1),move(destroy)).

card("Bounty of Might").
legal("Bounty of Might").
mana_value("Bounty of Might",6).
cost_symbol("Bounty of Might",1,g).
cost_symbol("Bounty of Might",2,g).
identity("Bounty of Might",g).
printed("Bounty of Might",type(instant)).
printed("Bounty of Might",color(g)).
printed("Bounty of Might",ability(("Bounty of Might",1))).
ability(("Bounty of Might",1),spell).
targeted(("Bounty of Might",1)).
lasting(("Bounty of Might",1)).
unmodelled(("Bounty of Might",1),size,filter(target,anything)).
target(("Bounty of Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Bounty of Might",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Bounty of Might",1),3,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bounty of Might",1),1,slot(1),boost(3,3)).
instruction(("Bounty of Might",1),2,slot(2),boost(3,3)).
instruction(("Bounty of Might",1),3,slot(3),boost(3,3)).

card("Bounty of Skemfar").
legal("Bounty of Skemfar").
mana_value("Bounty of Skemfar",3).
cost_symbol("Bounty of Skemfar",1,g).
identity("Bounty of Skemfar",g).
printed("Bounty of Skemfar",type(sorcery)).
printed("Bounty of Skemfar",color(g)).
printed("Bounty of Skemfar",ability(("Bounty of Skemfar",1))).
ability(("Bounty of Skemfar",1),spell).
instruction(("Bounty of Skemfar",1),1,future,might(anything)).

card("Bounty of the Deep").
mana_value("Bounty of the Deep",3).
cost_symbol("Bounty of the Deep",1,u).
identity("Bounty of the Deep",u).
printed("Bounty of the Deep",type(sorcery)).
printed("Bounty of the Deep",color(u)).
printed("Bounty of the Deep",ability(("Bounty of the Deep",1))).
ability(("Bounty of the Deep",1),spell).
instruction(("Bounty of the Deep",1),1,game,might(cards)).

card("Bounty of the Hunt").
legal("Bounty of the Hunt").
mana_value("Bounty of the Hunt",5).
cost_symbol("Bounty of the Hunt",1,g).
cost_symbol("Bounty of the Hunt",2,g).
identity("Bounty of the Hunt",g).
printed("Bounty of the Hunt",type(instant)).
printed("Bounty of the Hunt",color(g)).
printed("Bounty of the Hunt",ability(("Bounty of the Hunt",1))).
ability(("Bounty of the Hunt",1),spell).
targeted(("Bounty of the Hunt",1)).
target(("Bounty of the Hunt",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bounty of the Hunt",1),1,slot(1),might(counters)).
instruction(("Bounty of the Hunt",1),1,future,might(counters)).
instruction(("Bounty of the Hunt",1),1,future,might(presence)).

card("Bounty of the Luxa").
legal("Bounty of the Luxa").
mana_value("Bounty of the Luxa",4).
cost_symbol("Bounty of the Luxa",1,g).
cost_symbol("Bounty of the Luxa",2,u).
identity("Bounty of the Luxa",u).
identity("Bounty of the Luxa",g).
printed("Bounty of the Luxa",type(enchantment)).
printed("Bounty of the Luxa",color(u)).
printed("Bounty of the Luxa",color(g)).
printed("Bounty of the Luxa",ability(("Bounty of the Luxa",1))).
ability(("Bounty of the Luxa",1),triggered).
moves_library(("Bounty of the Luxa",1)).
adds(("Bounty of the Luxa",1),if(at_least(total(counters("flood"),filter(self,anything)),1),plus(plus(mana(c,1),mana(g,1)),mana(u,1)),nothing)).
may_trigger(("Bounty of the Luxa",1),turn_begins(you)).
instruction(("Bounty of the Luxa",1),1,self,might(counters)).
instruction(("Bounty of the Luxa",1),1,self,might(presence)).
instruction(("Bounty of the Luxa",1),1,game,might(cards)).
instruction(("Bounty of the Luxa",1),1,game,might(mana)).

card("Bovine Intervention").
legal("Bovine Intervention").
mana_value("Bovine Intervention",2).
cost_symbol("Bovine Intervention",1,w).
identity("Bovine Intervention",w).
printed("Bovine Intervention",type(instant)).
printed("Bovine Intervention",color(w)).
printed("Bovine Intervention",ability(("Bovine Intervention",1))).
ability(("Bovine Intervention",1),spell).
targeted(("Bovine Intervention",1)).
target(("Bovine Intervention",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Bovine Intervention",1),1,slot(1),move(destroy)).
instruction(("Bovine Intervention",1),2,game,might(newcomers)).

card("Bow of Nylea").
legal("Bow of Nylea").
mana_value("Bow of Nylea",3).
cost_symbol("Bow of Nylea",1,g).
cost_symbol("Bow of Nylea",2,g).
identity("Bow of Nylea",g).
printed("Bow of Nylea",supertype(legendary)).
printed("Bow of Nylea",type(enchantment)).
printed("Bow of Nylea",type(artifact)).
printed("Bow of Nylea",color(g)).
printed("Bow of Nylea",ability(("Bow of Nylea",1))).
ability(("Bow of Nylea",1),static).
continuous(("Bow of Nylea",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Bow of Nylea",1),1,add(keyword("deathtouch"))).
printed("Bow of Nylea",ability(("Bow of Nylea",2))).
ability(("Bow of Nylea",2),activated).
tap_cost(("Bow of Nylea",2)).
targeted(("Bow of Nylea",2)).
target(("Bow of Nylea",2),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Bow of Nylea",2),1,0,many,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Bow of Nylea",2),1,0,many,card(filter(graveyard(you),anything))).
target_limit(("Bow of Nylea",2),1,uncounted).
instruction(("Bow of Nylea",2),1,slot(1),might(counters)).
instruction(("Bow of Nylea",2),1,slot(1),might(damage)).
instruction(("Bow of Nylea",2),1,game,might(life)).
instruction(("Bow of Nylea",2),1,slot(1),might(presence)).
instruction(("Bow of Nylea",2),1,game,might(cards)).

card("Bow of the Hunter").
printed("Bow of the Hunter",type(artifact)).
printed("Bow of the Hunter",subtype(artifact,"Equipment")).
printed("Bow of the Hunter",keyword("equip")).
printed("Bow of the Hunter",ability(("Bow of the Hunter",1))).
ability(("Bow of the Hunter",1),static).
ability(("Bow of the Hunter",3),activated).
tap_cost(("Bow of the Hunter",3)).
targeted(("Bow of the Hunter",3)).
target(("Bow of the Hunter",3),1,1,1,any).
instruction(("Bow of the Hunter",3),1,slot(1),damage(2)).
continuous(("Bow of the Hunter",1),1,filter(attached,anything),always).
change(("Bow of the Hunter",1),1,add(ability(("Bow of the Hunter",3)))).
printed("Bow of the Hunter",ability(("Bow of the Hunter",2))).
ability(("Bow of the Hunter",2),activated).
targeted(("Bow of the Hunter",2)).
target(("Bow of the Hunter",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bow of the Hunter",2),1,slot(1),attach).

card("Bow to My Command").
printed("Bow to My Command",supertype(ongoing)).
printed("Bow to My Command",type(scheme)).
printed("Bow to My Command",ability(("Bow to My Command",1))).
ability(("Bow to My Command",1),static).
printed("Bow to My Command",ability(("Bow to My Command",2))).
ability(("Bow to My Command",2),static).
printed("Bow to My Command",ability(("Bow to My Command",3))).
ability(("Bow to My Command",3),triggered).
may_trigger(("Bow to My Command",3),turn_ends(opponents)).
instruction(("Bow to My Command",3),1,future,might(anything)).

card("Bower Passage").
legal("Bower Passage").
mana_value("Bower Passage",2).
cost_symbol("Bower Passage",1,g).
identity("Bower Passage",g).
printed("Bower Passage",type(enchantment)).
printed("Bower Passage",color(g)).
printed("Bower Passage",ability(("Bower Passage",1))).
ability(("Bower Passage",1),static).

card("Bowie Base One").
printed("Bowie Base One",type(plane)).
printed("Bowie Base One",subtype(plane,"Mars")).
printed("Bowie Base One",ability(("Bowie Base One",1))).
ability(("Bowie Base One",1),triggered).
targeted(("Bowie Base One",1)).
may_trigger(("Bowie Base One",1),turn_ends(you)).
target(("Bowie Base One",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
printed("Bowie Base One",ability(("Bowie Base One",2))).
ability(("Bowie Base One",2),triggered).
targeted(("Bowie Base One",2)).
lasting(("Bowie Base One",2)).
continuous(("Bowie Base One",2),1,filter(target,anything),always).
change(("Bowie Base One",2),1,add(keyword("islandwalk"))).

card("Box of Free-Range Goblins").
mana_value("Box of Free-Range Goblins",6).
cost_symbol("Box of Free-Range Goblins",1,r).
cost_symbol("Box of Free-Range Goblins",2,r).
identity("Box of Free-Range Goblins",r).
printed("Box of Free-Range Goblins",type(sorcery)).
printed("Box of Free-Range Goblins",color(r)).
printed("Box of Free-Range Goblins",ability(("Box of Free-Range Goblins",1))).
ability(("Box of Free-Range Goblins",1),spell).
instruction(("Box of Free-Range Goblins",1),1,game,might(newcomers)).

card("Boxing Ring").
legal("Boxing Ring").
mana_value("Boxing Ring",2).
cost_symbol("Boxing Ring",1,g).
identity("Boxing Ring",g).
printed("Boxing Ring",type(artifact)).
printed("Boxing Ring",color(g)).
printed("Boxing Ring",ability(("Boxing Ring",1))).
ability(("Boxing Ring",1),triggered).
targeted(("Boxing Ring",1)).
triggers(("Boxing Ring",1),enters(filter(battlefield(you),type(creature)))).
target(("Boxing Ring",1),1,0,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Boxing Ring",1),1,slot(1),might(presence)).
instruction(("Boxing Ring",1),1,subject,might(presence)).
instruction(("Boxing Ring",1),1,game,might(cards)).
printed("Boxing Ring",ability(("Boxing Ring",2))).
ability(("Boxing Ring",2),activated).
tap_cost(("Boxing Ring",2)).
restriction(("Boxing Ring",2),only_if(unknown)).
instruction(("Boxing Ring",2),1,game,might(newcomers)).

card("Brace for Impact").
legal("Brace for Impact").
mana_value("Brace for Impact",5).
cost_symbol("Brace for Impact",1,w).
identity("Brace for Impact",w).
printed("Brace for Impact",type(instant)).
printed("Brace for Impact",color(w)).
printed("Brace for Impact",ability(("Brace for Impact",1))).
ability(("Brace for Impact",1),spell).
targeted(("Brace for Impact",1)).
target(("Brace for Impact",1),1,1,1,permanent(filter(battlefield(everyone),both(at_least(color_count,2),type(creature))))).
instruction(("Brace for Impact",1),1,future,might(shield)).
instruction(("Brace for Impact",1),1,slot(1),might(counters)).
instruction(("Brace for Impact",1),1,slot(1),might(shield)).

card("Brackish Blunder").
legal("Brackish Blunder").
mana_value("Brackish Blunder",2).
cost_symbol("Brackish Blunder",1,u).
identity("Brackish Blunder",u).
printed("Brackish Blunder",type(instant)).
printed("Brackish Blunder",color(u)).
printed("Brackish Blunder",ability(("Brackish Blunder",1))).
ability(("Brackish Blunder",1),spell).
targeted(("Brackish Blunder",1)).
target(("Brackish Blunder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Brackish Blunder",1),1,slot(1),move(bounce)).
instruction(("Brackish Blunder",1),2,game,might(newcomers)).

card("Brackish Trudge").
legal("Brackish Trudge").
printed_size("Brackish Trudge",4,2).
mana_value("Brackish Trudge",3).
cost_symbol("Brackish Trudge",1,b).
identity("Brackish Trudge",b).
printed("Brackish Trudge",type(creature)).
printed("Brackish Trudge",subtype(creature,"Fungus")).
printed("Brackish Trudge",subtype(creature,"Beast")).
printed("Brackish Trudge",color(b)).
printed("Brackish Trudge",ability(("Brackish Trudge",1))).
ability(("Brackish Trudge",1),static).
on_entering(("Brackish Trudge",1)).
instruction(("Brackish Trudge",1),1,self,tap).
printed("Brackish Trudge",ability(("Brackish Trudge",2))).
ability(("Brackish Trudge",2),activated).
restriction(("Brackish Trudge",2),elsewhere).
restriction(("Brackish Trudge",2),only_if(at_least(stat(you,"life_gained"),1))).

card("Brackwater Elemental").
legal("Brackwater Elemental").
printed_size("Brackwater Elemental",4,4).
mana_value("Brackwater Elemental",3).
cost_symbol("Brackwater Elemental",1,u).
identity("Brackwater Elemental",u).
printed("Brackwater Elemental",type(creature)).
printed("Brackwater Elemental",subtype(creature,"Elemental")).
printed("Brackwater Elemental",color(u)).
printed("Brackwater Elemental",keyword("unearth")).
printed("Brackwater Elemental",ability(("Brackwater Elemental",1))).
ability(("Brackwater Elemental",1),triggered).

card("Brago, King Eternal").
legal("Brago, King Eternal").
printed_size("Brago, King Eternal",2,4).
mana_value("Brago, King Eternal",4).
cost_symbol("Brago, King Eternal",1,w).
cost_symbol("Brago, King Eternal",2,u).
identity("Brago, King Eternal",w).
identity("Brago, King Eternal",u).
printed("Brago, King Eternal",supertype(legendary)).
printed("Brago, King Eternal",type(creature)).
printed("Brago, King Eternal",subtype(creature,"Spirit")).
printed("Brago, King Eternal",subtype(creature,"Noble")).
printed("Brago, King Eternal",color(w)).
printed("Brago, King Eternal",color(u)).
printed("Brago, King Eternal",keyword("flying")).
printed("Brago, King Eternal",ability(("Brago, King Eternal",1))).
ability(("Brago, King Eternal",1),triggered).
targeted(("Brago, King Eternal",1)).

card("Brago's Favor").
legal("Brago's Favor").
printed("Brago's Favor",type(conspiracy)).
printed("Brago's Favor",keyword("hidden agenda")).
printed("Brago's Favor",ability(("Brago's Favor",1))).
ability(("Brago's Favor",1),static).

card("Brago's Representative").
legal("Brago's Representative").
printed_size("Brago's Representative",1,4).
mana_value("Brago's Representative",3).
cost_symbol("Brago's Representative",1,w).
identity("Brago's Representative",w).
printed("Brago's Representative",type(creature)).
printed("Brago's Representative",subtype(creature,"Human")).
printed("Brago's Representative",subtype(creature,"Advisor")).
printed("Brago's Representative",color(w)).
printed("Brago's Representative",ability(("Brago's Representative",1))).
ability(("Brago's Representative",1),static).

card("Braid of Fire").
legal("Braid of Fire").
mana_value("Braid of Fire",2).
cost_symbol("Braid of Fire",1,r).
identity("Braid of Fire",r).
printed("Braid of Fire",type(enchantment)).
printed("Braid of Fire",color(r)).
printed("Braid of Fire",keyword("cumulative upkeep")).
printed("Braid of Fire",ability(("Braid of Fire",1))).
ability(("Braid of Fire",1),triggered).
adds(("Braid of Fire",1),choose(mana(r,sum(total(counters("age"),filter(self,anything)),1)),nothing)).
may_trigger(("Braid of Fire",1),turn_begins(you)).
instruction(("Braid of Fire",1),1,self,put("age",1)).
instruction(("Braid of Fire",1),2,game,might(mana)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Braided Net").
legal("Braided Net").
mana_value("Braided Net",3).
cost_symbol("Braided Net",1,u).
identity("Braided Net",u).
printed("Braided Net",type(artifact)).
printed("Braided Net",color(u)).
printed("Braided Net",keyword("craft")).
printed("Braided Net",ability(("Braided Net",1))).
ability(("Braided Net",1),static).
on_entering(("Braided Net",1)).
instruction(("Braided Net",1),1,self,put("net",3)).
printed("Braided Net",ability(("Braided Net",2))).
ability(("Braided Net",2),activated).
tap_cost(("Braided Net",2)).
targeted(("Braided Net",2)).
lasting(("Braided Net",2)).
governs(("Braided Net",2),forbid(all),filter(target,anything),always).
cost(("Braided Net",2),remove("net",1)).
target(("Braided Net",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Braided Net",2),1,not_source).
instruction(("Braided Net",2),1,slot(1),tap).
instruction(("Braided Net",2),2,future,might(traits)).
face_of("Braided Net","Braided Net // Braided Quipu",1).

card("Braided Quipu").
legal("Braided Quipu").
mana_value("Braided Quipu",3).
costless("Braided Quipu").
identity("Braided Quipu",u).
printed("Braided Quipu",type(artifact)).
printed("Braided Quipu",color(u)).
printed("Braided Quipu",ability(("Braided Quipu",1))).
ability(("Braided Quipu",1),activated).
tap_cost(("Braided Quipu",1)).
instruction(("Braided Quipu",1),1,self,might(presence)).
instruction(("Braided Quipu",1),1,game,might(cards)).
face_of("Braided Quipu","Braided Net // Braided Quipu",2).

card("Braids, Arisen Nightmare").
legal("Braids, Arisen Nightmare").
printed_size("Braids, Arisen Nightmare",3,3).
mana_value("Braids, Arisen Nightmare",3).
cost_symbol("Braids, Arisen Nightmare",1,b).
cost_symbol("Braids, Arisen Nightmare",2,b).
identity("Braids, Arisen Nightmare",b).
printed("Braids, Arisen Nightmare",supertype(legendary)).
printed("Braids, Arisen Nightmare",type(creature)).
printed("Braids, Arisen Nightmare",subtype(creature,"Nightmare")).
printed("Braids, Arisen Nightmare",color(b)).
printed("Braids, Arisen Nightmare",ability(("Braids, Arisen Nightmare",1))).
ability(("Braids, Arisen Nightmare",1),triggered).
may_trigger(("Braids, Arisen Nightmare",1),turn_ends(you)).
instruction(("Braids, Arisen Nightmare",1),1,all,might(presence)).
instruction(("Braids, Arisen Nightmare",1),1,game,might(cards)).
instruction(("Braids, Arisen Nightmare",1),1,game,might(life)).

card("Braids, Cabal Minion").
legal("Braids, Cabal Minion").
printed_size("Braids, Cabal Minion",2,2).
mana_value("Braids, Cabal Minion",4).
cost_symbol("Braids, Cabal Minion",1,b).
cost_symbol("Braids, Cabal Minion",2,b).
identity("Braids, Cabal Minion",b).
printed("Braids, Cabal Minion",supertype(legendary)).
printed("Braids, Cabal Minion",type(creature)).
printed("Braids, Cabal Minion",subtype(creature,"Human")).
printed("Braids, Cabal Minion",subtype(creature,"Minion")).
printed("Braids, Cabal Minion",color(b)).
printed("Braids, Cabal Minion",ability(("Braids, Cabal Minion",1))).
ability(("Braids, Cabal Minion",1),triggered).
may_trigger(("Braids, Cabal Minion",1),turn_begins(everyone)).
instruction(("Braids, Cabal Minion",1),1,all,might(presence)).
instruction(("Braids, Cabal Minion",1),1,game,might(cards)).

card("Braids, Conjurer Adept").
legal("Braids, Conjurer Adept").
printed_size("Braids, Conjurer Adept",2,2).
mana_value("Braids, Conjurer Adept",4).
cost_symbol("Braids, Conjurer Adept",1,u).
cost_symbol("Braids, Conjurer Adept",2,u).
identity("Braids, Conjurer Adept",u).
printed("Braids, Conjurer Adept",supertype(legendary)).
printed("Braids, Conjurer Adept",type(creature)).
printed("Braids, Conjurer Adept",subtype(creature,"Human")).
printed("Braids, Conjurer Adept",subtype(creature,"Wizard")).
printed("Braids, Conjurer Adept",color(u)).
printed("Braids, Conjurer Adept",ability(("Braids, Conjurer Adept",1))).
ability(("Braids, Conjurer Adept",1),triggered).
may_trigger(("Braids, Conjurer Adept",1),turn_begins(everyone)).
instruction(("Braids, Conjurer Adept",1),1,future,might(anything)).

card("Braids, Conjurer Adept Avatar").
printed("Braids, Conjurer Adept Avatar",type(vanguard)).
printed("Braids, Conjurer Adept Avatar",ability(("Braids, Conjurer Adept Avatar",1))).
ability(("Braids, Conjurer Adept Avatar",1),activated).
instruction(("Braids, Conjurer Adept Avatar",1),1,future,might(anything)).
printed("Braids, Conjurer Adept Avatar",ability(("Braids, Conjurer Adept Avatar",2))).
ability(("Braids, Conjurer Adept Avatar",2),activated).
instruction(("Braids, Conjurer Adept Avatar",2),1,future,might(anything)).
printed("Braids, Conjurer Adept Avatar",ability(("Braids, Conjurer Adept Avatar",3))).
ability(("Braids, Conjurer Adept Avatar",3),activated).
instruction(("Braids, Conjurer Adept Avatar",3),1,future,might(anything)).

card("Braids's Frightful Return").
legal("Braids's Frightful Return").
mana_value("Braids's Frightful Return",3).
cost_symbol("Braids's Frightful Return",1,b).
identity("Braids's Frightful Return",b).
printed("Braids's Frightful Return",type(enchantment)).
printed("Braids's Frightful Return",subtype(enchantment,"Saga")).
printed("Braids's Frightful Return",color(b)).
printed("Braids's Frightful Return",keyword("read ahead")).
printed("Braids's Frightful Return",ability(("Braids's Frightful Return",1))).
ability(("Braids's Frightful Return",1),triggered).
triggers(("Braids's Frightful Return",1),enters(filter(self,anything))).
instruction(("Braids's Frightful Return",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Braids's Frightful Return",1),1,game,might(cards)).
printed("Braids's Frightful Return",ability(("Braids's Frightful Return",2))).
ability(("Braids's Frightful Return",2),triggered).
targeted(("Braids's Frightful Return",2)).
may_trigger(("Braids's Frightful Return",2),turn_begins(you)).
may_trigger(("Braids's Frightful Return",2),more_lore).
target(("Braids's Frightful Return",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Braids's Frightful Return",2),1,slot(1),might(presence)).
instruction(("Braids's Frightful Return",2),1,game,might(cards)).
printed("Braids's Frightful Return",ability(("Braids's Frightful Return",3))).
ability(("Braids's Frightful Return",3),triggered).
targeted(("Braids's Frightful Return",3)).
may_trigger(("Braids's Frightful Return",3),turn_begins(you)).
may_trigger(("Braids's Frightful Return",3),more_lore).
target(("Braids's Frightful Return",3),1,1,1,player(opponents)).
instruction(("Braids's Frightful Return",3),1,all,might(presence)).
instruction(("Braids's Frightful Return",3),1,game,might(cards)).
instruction(("Braids's Frightful Return",3),1,game,might(life)).
starts_with("Braids's Frightful Return","lore",1).
on_entering(keyword("read ahead")).
instruction(keyword("read ahead"),1,self,might(counters)).

card("Braidwood Cup").
legal("Braidwood Cup").
mana_value("Braidwood Cup",3).
printed("Braidwood Cup",type(artifact)).
printed("Braidwood Cup",ability(("Braidwood Cup",1))).
ability(("Braidwood Cup",1),activated).
tap_cost(("Braidwood Cup",1)).
instruction(("Braidwood Cup",1),1,players(you),gain_life(1)).

card("Braidwood Sextant").
legal("Braidwood Sextant").
mana_value("Braidwood Sextant",1).
printed("Braidwood Sextant",type(artifact)).
printed("Braidwood Sextant",ability(("Braidwood Sextant",1))).
ability(("Braidwood Sextant",1),activated).
tap_cost(("Braidwood Sextant",1)).
cost(("Braidwood Sextant",1),give(sacrifice,1,filter(self,anything))).
instruction(("Braidwood Sextant",1),1,game,might(cards)).

card("Brain Freeze").
legal("Brain Freeze").
mana_value("Brain Freeze",2).
cost_symbol("Brain Freeze",1,u).
identity("Brain Freeze",u).
printed("Brain Freeze",type(instant)).
printed("Brain Freeze",color(u)).
printed("Brain Freeze",keyword("storm")).
printed("Brain Freeze",ability(("Brain Freeze",1))).
ability(("Brain Freeze",1),spell).
targeted(("Brain Freeze",1)).
target(("Brain Freeze",1),1,1,1,player(everyone)).
instruction(("Brain Freeze",1),1,game,might(cards)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Brain Gorgers").
legal("Brain Gorgers").
printed_size("Brain Gorgers",4,2).
mana_value("Brain Gorgers",4).
cost_symbol("Brain Gorgers",1,b).
identity("Brain Gorgers",b).
printed("Brain Gorgers",type(creature)).
printed("Brain Gorgers",subtype(creature,"Zombie")).
printed("Brain Gorgers",color(b)).
printed("Brain Gorgers",keyword("madness")).
printed("Brain Gorgers",ability(("Brain Gorgers",1))).
ability(("Brain Gorgers",1),triggered).
triggers(("Brain Gorgers",1),cast_itself).
instruction(("Brain Gorgers",1),1,all,might(presence)).
instruction(("Brain Gorgers",1),1,game,might(cards)).
instruction(("Brain Gorgers",1),1,self,might(stack)).

card("Brain in a Jar").
legal("Brain in a Jar").
mana_value("Brain in a Jar",2).
printed("Brain in a Jar",type(artifact)).
printed("Brain in a Jar",ability(("Brain in a Jar",1))).
ability(("Brain in a Jar",1),activated).
tap_cost(("Brain in a Jar",1)).
instruction(("Brain in a Jar",1),1,future,might(anything)).
printed("Brain in a Jar",ability(("Brain in a Jar",2))).
ability(("Brain in a Jar",2),activated).
tap_cost(("Brain in a Jar",2)).
cost(("Brain in a Jar",2),x).
cost(("Brain in a Jar",2),remove("charge",x)).

card("Brain Maggot").
legal("Brain Maggot").
printed_size("Brain Maggot",1,1).
mana_value("Brain Maggot",2).
cost_symbol("Brain Maggot",1,b).
identity("Brain Maggot",b).
printed("Brain Maggot",type(enchantment)).
printed("Brain Maggot",type(creature)).
printed("Brain Maggot",subtype(creature,"Insect")).
printed("Brain Maggot",color(b)).
printed("Brain Maggot",ability(("Brain Maggot",1))).
ability(("Brain Maggot",1),triggered).
targeted(("Brain Maggot",1)).
triggers(("Brain Maggot",1),enters(filter(self,anything))).
target(("Brain Maggot",1),1,1,1,player(opponents)).
instruction(("Brain Maggot",1),1,self,might(presence)).
instruction(("Brain Maggot",1),1,game,might(cards)).
returns_exiled("Brain Maggot").

card("Brain Pry").
legal("Brain Pry").
mana_value("Brain Pry",2).
cost_symbol("Brain Pry",1,b).
identity("Brain Pry",b).
printed("Brain Pry",type(sorcery)).
printed("Brain Pry",color(b)).
printed("Brain Pry",ability(("Brain Pry",1))).
ability(("Brain Pry",1),spell).
targeted(("Brain Pry",1)).
target(("Brain Pry",1),1,1,1,player(everyone)).
instruction(("Brain Pry",1),1,game,might(cards)).

card("Brain Weevil").
legal("Brain Weevil").
printed_size("Brain Weevil",1,1).
mana_value("Brain Weevil",4).
cost_symbol("Brain Weevil",1,b).
identity("Brain Weevil",b).
printed("Brain Weevil",type(creature)).
printed("Brain Weevil",subtype(creature,"Insect")).
printed("Brain Weevil",color(b)).
printed("Brain Weevil",keyword("intimidate")).
printed("Brain Weevil",ability(("Brain Weevil",1))).
ability(("Brain Weevil",1),activated).
targeted(("Brain Weevil",1)).
cost(("Brain Weevil",1),give(sacrifice,1,filter(self,anything))).
target(("Brain Weevil",1),1,1,1,player(everyone)).
instruction(("Brain Weevil",1),1,game,might(cards)).

card("Brainbite").
legal("Brainbite").
mana_value("Brainbite",4).
cost_symbol("Brainbite",1,u).
cost_symbol("Brainbite",2,b).
identity("Brainbite",u).
identity("Brainbite",b).
printed("Brainbite",type(sorcery)).
printed("Brainbite",color(u)).
printed("Brainbite",color(b)).
printed("Brainbite",ability(("Brainbite",1))).
ability(("Brainbite",1),spell).
targeted(("Brainbite",1)).
target(("Brainbite",1),1,1,1,player(opponents)).
instruction(("Brainbite",1),1,game,might(cards)).
instruction(("Brainbite",1),2,game,draw).

card("Braingeyser").
legal("Braingeyser").
mana_value("Braingeyser",2).
cost_symbol("Braingeyser",1,u).
cost_symbol("Braingeyser",2,u).
identity("Braingeyser",u).
printed("Braingeyser",type(sorcery)).
printed("Braingeyser",color(u)).
printed("Braingeyser",ability(("Braingeyser",1))).
ability(("Braingeyser",1),spell).
targeted(("Braingeyser",1)).
target(("Braingeyser",1),1,1,1,player(everyone)).
instruction(("Braingeyser",1),1,game,might(cards)).
x_symbols("Braingeyser",1).

card("Braingeyser (Dirgur Focusmage)").
true_name("Braingeyser (Dirgur Focusmage)","Braingeyser").
mana_value("Braingeyser (Dirgur Focusmage)",2).
cost_symbol("Braingeyser (Dirgur Focusmage)",1,u).
cost_symbol("Braingeyser (Dirgur Focusmage)",2,u).
identity("Braingeyser (Dirgur Focusmage)",u).
printed("Braingeyser (Dirgur Focusmage)",type(sorcery)).
printed("Braingeyser (Dirgur Focusmage)",color(u)).
unreadable("Braingeyser (Dirgur Focusmage)").
x_symbols("Braingeyser (Dirgur Focusmage)",1).
printed("Braingeyser (Dirgur Focusmage)",ability(("Braingeyser (Dirgur Focusmage)",1))).
ability(("Braingeyser (Dirgur Focusmage)",1),static).
unmodelled(("Braingeyser (Dirgur Focusmage)",1),mana,filter(self,anything)).
unmodelled(("Braingeyser (Dirgur Focusmage)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Braingeyser (Dirgur Focusmage)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Braingeyser (Dirgur Focusmage)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Braingeyser (Dirgur Focusmage)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Braingeyser (Dirgur Focusmage)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Braingeyser (Dirgur Focusmage)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Braingeyser (Dirgur Focusmage)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Braingeyser (Dirgur Focusmage)",1)).
face_of("Braingeyser (Dirgur Focusmage)","Dirgur Focusmage // Braingeyser",2).

card("Brainiac").
token_card("Brainiac").
printed_size("Brainiac",1,1).
printed("Brainiac",type(creature)).
printed("Brainiac",subtype(creature,"Brainiac")).
printed("Brainiac",color(r)).

card("Brainspoil").
legal("Brainspoil").
mana_value("Brainspoil",5).
cost_symbol("Brainspoil",1,b).
cost_symbol("Brainspoil",2,b).
identity("Brainspoil",b).
printed("Brainspoil",type(sorcery)).
printed("Brainspoil",color(b)).
printed("Brainspoil",keyword("transmute")).
printed("Brainspoil",ability(("Brainspoil",1))).
ability(("Brainspoil",1),spell).
targeted(("Brainspoil",1)).
target(("Brainspoil",1),1,1,1,permanent(filter(except(battlefield(everyone),enchanted),type(creature)))).
instruction(("Brainspoil",1),1,slot(1),move(destroy)).

card("Brainstealer Dragon").
legal("Brainstealer Dragon").
printed_size("Brainstealer Dragon",6,6).
mana_value("Brainstealer Dragon",7).
cost_symbol("Brainstealer Dragon",1,b).
cost_symbol("Brainstealer Dragon",2,b).
identity("Brainstealer Dragon",b).
printed("Brainstealer Dragon",type(creature)).
printed("Brainstealer Dragon",subtype(creature,"Dragon")).
printed("Brainstealer Dragon",subtype(creature,"Horror")).
printed("Brainstealer Dragon",color(b)).
printed("Brainstealer Dragon",keyword("flying")).
printed("Brainstealer Dragon",ability(("Brainstealer Dragon",1))).
ability(("Brainstealer Dragon",1),triggered).
may_trigger(("Brainstealer Dragon",1),turn_ends(you)).
instruction(("Brainstealer Dragon",1),1,game,might(cards)).
printed("Brainstealer Dragon",ability(("Brainstealer Dragon",2))).
ability(("Brainstealer Dragon",2),triggered).
may_trigger(("Brainstealer Dragon",2),enters(filter(battlefield(everyone),anything))).
instruction(("Brainstealer Dragon",2),1,game,might(life)).

card("Brainstone").
legal("Brainstone").
mana_value("Brainstone",1).
printed("Brainstone",type(artifact)).
printed("Brainstone",ability(("Brainstone",1))).
ability(("Brainstone",1),activated).
tap_cost(("Brainstone",1)).
cost(("Brainstone",1),give(sacrifice,1,filter(self,anything))).
instruction(("Brainstone",1),1,game,draw).
instruction(("Brainstone",1),2,game,might(cards)).

card("Brainstorm").
legal("Brainstorm").
mana_value("Brainstorm",1).
cost_symbol("Brainstorm",1,u).
identity("Brainstorm",u).
printed("Brainstorm",type(instant)).
printed("Brainstorm",color(u)).
printed("Brainstorm",ability(("Brainstorm",1))).
ability(("Brainstorm",1),spell).
instruction(("Brainstorm",1),1,game,draw).
instruction(("Brainstorm",1),2,game,might(cards)).

card("Brainstorm (Harmonized Trio)").
true_name("Brainstorm (Harmonized Trio)","Brainstorm").
mana_value("Brainstorm (Harmonized Trio)",1).
cost_symbol("Brainstorm (Harmonized Trio)",1,u).
identity("Brainstorm (Harmonized Trio)",u).
printed("Brainstorm (Harmonized Trio)",type(instant)).
printed("Brainstorm (Harmonized Trio)",color(u)).
unreadable("Brainstorm (Harmonized Trio)").
printed("Brainstorm (Harmonized Trio)",ability(("Brainstorm (Harmonized Trio)",1))).
ability(("Brainstorm (Harmonized Trio)",1),static).
unmodelled(("Brainstorm (Harmonized Trio)",1),mana,filter(self,anything)).
unmodelled(("Brainstorm (Harmonized Trio)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Brainstorm (Harmonized Trio)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Brainstorm (Harmonized Trio)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Brainstorm (Harmonized Trio)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Brainstorm (Harmonized Trio)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Brainstorm (Harmonized Trio)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Brainstorm (Harmonized Trio)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Brainstorm (Harmonized Trio)",1)).
face_of("Brainstorm (Harmonized Trio)","Harmonized Trio // Brainstorm",2).

card("Brainsurge").
legal("Brainsurge").
mana_value("Brainsurge",3).
cost_symbol("Brainsurge",1,u).
identity("Brainsurge",u).
printed("Brainsurge",type(instant)).
printed("Brainsurge",color(u)).
printed("Brainsurge",ability(("Brainsurge",1))).
ability(("Brainsurge",1),spell).
instruction(("Brainsurge",1),1,game,draw).
instruction(("Brainsurge",1),2,game,might(cards)).

card("Brainwash").
legal("Brainwash").
mana_value("Brainwash",1).
cost_symbol("Brainwash",1,w).
identity("Brainwash",w).
printed("Brainwash",type(enchantment)).
printed("Brainwash",subtype(enchantment,"Aura")).
printed("Brainwash",color(w)).
printed("Brainwash",keyword("enchant")).
printed("Brainwash",ability(("Brainwash",1))).
ability(("Brainwash",1),static).
enchants(("Brainwash",1)).
target(("Brainwash",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Brainwash",ability(("Brainwash",2))).
ability(("Brainwash",2),static).

card("Brallin, Skyshark Rider").
legal("Brallin, Skyshark Rider").
printed_size("Brallin, Skyshark Rider",3,3).
mana_value("Brallin, Skyshark Rider",4).
cost_symbol("Brallin, Skyshark Rider",1,r).
identity("Brallin, Skyshark Rider",r).
printed("Brallin, Skyshark Rider",supertype(legendary)).
printed("Brallin, Skyshark Rider",type(creature)).
printed("Brallin, Skyshark Rider",subtype(creature,"Human")).
printed("Brallin, Skyshark Rider",subtype(creature,"Shaman")).
printed("Brallin, Skyshark Rider",color(r)).
printed("Brallin, Skyshark Rider",keyword("partner")).
printed("Brallin, Skyshark Rider",ability(("Brallin, Skyshark Rider",1))).
ability(("Brallin, Skyshark Rider",1),triggered).
may_trigger(("Brallin, Skyshark Rider",1),cards).
instruction(("Brallin, Skyshark Rider",1),1,self,might(counters)).
instruction(("Brallin, Skyshark Rider",1),1,all,might(counters)).
instruction(("Brallin, Skyshark Rider",1),1,self,might(damage)).
instruction(("Brallin, Skyshark Rider",1),1,all,might(damage)).
instruction(("Brallin, Skyshark Rider",1),1,game,might(life)).
printed("Brallin, Skyshark Rider",ability(("Brallin, Skyshark Rider",2))).
ability(("Brallin, Skyshark Rider",2),activated).
targeted(("Brallin, Skyshark Rider",2)).
lasting(("Brallin, Skyshark Rider",2)).
continuous(("Brallin, Skyshark Rider",2),1,filter(target,anything),always).
change(("Brallin, Skyshark Rider",2),1,add(keyword("trample"))).
target(("Brallin, Skyshark Rider",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Shark")))).
instruction(("Brallin, Skyshark Rider",2),1,slot(1),grant("trample")).

card("Bram, Baguette Brawler").
printed_size("Bram, Baguette Brawler",2,2).
mana_value("Bram, Baguette Brawler",2).
cost_symbol("Bram, Baguette Brawler",1,w).
identity("Bram, Baguette Brawler",w).
printed("Bram, Baguette Brawler",supertype(legendary)).
printed("Bram, Baguette Brawler",type(creature)).
printed("Bram, Baguette Brawler",subtype(creature,"Human")).
printed("Bram, Baguette Brawler",subtype(creature,"Peasant")).
printed("Bram, Baguette Brawler",color(w)).
printed("Bram, Baguette Brawler",ability(("Bram, Baguette Brawler",1))).
ability(("Bram, Baguette Brawler",1),triggered).
may_trigger(("Bram, Baguette Brawler",1),enters(filter(self,anything))).
instruction(("Bram, Baguette Brawler",1),1,game,might(newcomers)).
printed("Bram, Baguette Brawler",ability(("Bram, Baguette Brawler",2))).
ability(("Bram, Baguette Brawler",2),static).
ability(("Bram, Baguette Brawler",3),activated).
targeted(("Bram, Baguette Brawler",3)).
target(("Bram, Baguette Brawler",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bram, Baguette Brawler",3),1,slot(1),attach).
ability(("Bram, Baguette Brawler",4),static).
continuous(("Bram, Baguette Brawler",2),1,filter(battlefield(you),both(non(type(creature)),subtype(artifact,"Food"))),always).
change(("Bram, Baguette Brawler",2),1,clear(subtypes(artifact))).
change(("Bram, Baguette Brawler",2),1,add(subtype(artifact,"Equipment"))).
change(("Bram, Baguette Brawler",2),1,add(keyword("equip"))).
change(("Bram, Baguette Brawler",2),1,add(ability(("Bram, Baguette Brawler",3)))).
change(("Bram, Baguette Brawler",2),1,add(ability(("Bram, Baguette Brawler",4)))).
unmodelled(("Bram, Baguette Brawler",2),size,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).

card("Bramble Armor").
legal("Bramble Armor").
mana_value("Bramble Armor",2).
cost_symbol("Bramble Armor",1,g).
identity("Bramble Armor",g).
printed("Bramble Armor",type(artifact)).
printed("Bramble Armor",subtype(artifact,"Equipment")).
printed("Bramble Armor",color(g)).
printed("Bramble Armor",keyword("equip")).
printed("Bramble Armor",ability(("Bramble Armor",1))).
ability(("Bramble Armor",1),triggered).
targeted(("Bramble Armor",1)).
triggers(("Bramble Armor",1),enters(filter(self,anything))).
target(("Bramble Armor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bramble Armor",1),1,all,might(traits)).
instruction(("Bramble Armor",1),1,all,might(size)).
instruction(("Bramble Armor",1),1,all,might(presence)).
printed("Bramble Armor",ability(("Bramble Armor",2))).
ability(("Bramble Armor",2),static).
continuous(("Bramble Armor",2),1,filter(attached,anything),always).
change(("Bramble Armor",2),1,boost(2,1)).
printed("Bramble Armor",ability(("Bramble Armor",3))).
ability(("Bramble Armor",3),activated).
targeted(("Bramble Armor",3)).
target(("Bramble Armor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bramble Armor",3),1,slot(1),attach).

card("Bramble Creeper").
legal("Bramble Creeper").
printed_size("Bramble Creeper",0,3).
mana_value("Bramble Creeper",5).
cost_symbol("Bramble Creeper",1,g).
identity("Bramble Creeper",g).
printed("Bramble Creeper",type(creature)).
printed("Bramble Creeper",subtype(creature,"Elemental")).
printed("Bramble Creeper",color(g)).
printed("Bramble Creeper",ability(("Bramble Creeper",1))).
ability(("Bramble Creeper",1),triggered).
lasting(("Bramble Creeper",1)).
on_source(("Bramble Creeper",1)).
continuous(("Bramble Creeper",1),1,filter(target,anything),always).
change(("Bramble Creeper",1),1,boost(5,0)).

card("Bramble Elemental").
legal("Bramble Elemental").
printed_size("Bramble Elemental",4,4).
mana_value("Bramble Elemental",5).
cost_symbol("Bramble Elemental",1,g).
cost_symbol("Bramble Elemental",2,g).
identity("Bramble Elemental",g).
printed("Bramble Elemental",type(creature)).
printed("Bramble Elemental",subtype(creature,"Elemental")).
printed("Bramble Elemental",color(g)).
printed("Bramble Elemental",ability(("Bramble Elemental",1))).
ability(("Bramble Elemental",1),triggered).
may_trigger(("Bramble Elemental",1),effect).
instruction(("Bramble Elemental",1),1,game,might(newcomers)).

card("Bramble Familiar").
legal("Bramble Familiar").
printed_size("Bramble Familiar",2,2).
mana_value("Bramble Familiar",2).
cost_symbol("Bramble Familiar",1,g).
identity("Bramble Familiar",g).
printed("Bramble Familiar",type(creature)).
printed("Bramble Familiar",subtype(creature,"Elemental")).
printed("Bramble Familiar",subtype(creature,"Raccoon")).
printed("Bramble Familiar",color(g)).
printed("Bramble Familiar",ability(("Bramble Familiar",1))).
ability(("Bramble Familiar",1),activated).
tap_cost(("Bramble Familiar",1)).
adds(("Bramble Familiar",1),mana(g,1)).
instruction(("Bramble Familiar",1),1,game,might(mana)).
printed("Bramble Familiar",ability(("Bramble Familiar",2))).
ability(("Bramble Familiar",2),activated).
tap_cost(("Bramble Familiar",2)).
cost(("Bramble Familiar",2),give(discard,1,filter(hand(you),anything))).
instruction(("Bramble Familiar",2),1,self,move(bounce)).
face_of("Bramble Familiar","Bramble Familiar // Fetch Quest",1).

card("Bramble Sovereign").
legal("Bramble Sovereign").
printed_size("Bramble Sovereign",4,4).
mana_value("Bramble Sovereign",4).
cost_symbol("Bramble Sovereign",1,g).
cost_symbol("Bramble Sovereign",2,g).
identity("Bramble Sovereign",g).
printed("Bramble Sovereign",type(creature)).
printed("Bramble Sovereign",subtype(creature,"Dryad")).
printed("Bramble Sovereign",color(g)).
printed("Bramble Sovereign",ability(("Bramble Sovereign",1))).
ability(("Bramble Sovereign",1),triggered).
triggers(("Bramble Sovereign",1),enters(filter(except(except(battlefield(everyone),self),token),type(creature)))).
instruction(("Bramble Sovereign",1),1,future,might(anything)).

card("Bramble Wurm").
legal("Bramble Wurm").
printed_size("Bramble Wurm",7,6).
mana_value("Bramble Wurm",7).
cost_symbol("Bramble Wurm",1,g).
identity("Bramble Wurm",g).
printed("Bramble Wurm",type(creature)).
printed("Bramble Wurm",subtype(creature,"Wurm")).
printed("Bramble Wurm",color(g)).
printed("Bramble Wurm",keyword("reach")).
printed("Bramble Wurm",keyword("trample")).
printed("Bramble Wurm",ability(("Bramble Wurm",1))).
ability(("Bramble Wurm",1),triggered).
triggers(("Bramble Wurm",1),enters(filter(self,anything))).
instruction(("Bramble Wurm",1),1,players(you),gain_life(5)).
printed("Bramble Wurm",ability(("Bramble Wurm",2))).
ability(("Bramble Wurm",2),activated).
cost(("Bramble Wurm",2),give(exile,1,filter(self,anything))).
restriction(("Bramble Wurm",2),elsewhere).

card("Bramblearmor Brawler").
printed_size("Bramblearmor Brawler",5,5).
mana_value("Bramblearmor Brawler",4).
cost_symbol("Bramblearmor Brawler",1,g).
cost_symbol("Bramblearmor Brawler",2,g).
identity("Bramblearmor Brawler",g).
printed("Bramblearmor Brawler",type(creature)).
printed("Bramblearmor Brawler",subtype(creature,"Raccoon")).
printed("Bramblearmor Brawler",subtype(creature,"Warrior")).
printed("Bramblearmor Brawler",color(g)).
printed("Bramblearmor Brawler",keyword("trample")).
printed("Bramblearmor Brawler",ability(("Bramblearmor Brawler",1))).
ability(("Bramblearmor Brawler",1),static).
governs(("Bramblearmor Brawler",1),unread(countering),filter(self,anything),always).
printed("Bramblearmor Brawler",ability(("Bramblearmor Brawler",2))).
ability(("Bramblearmor Brawler",2),triggered).
lasting(("Bramblearmor Brawler",2)).
unmodelled(("Bramblearmor Brawler",2),size,filter(elsewhere(everyone),type(creature))).
triggers(("Bramblearmor Brawler",2),cast(opponents,filter(self,non(type(creature))))).

card("Brambleback Brute").
printed_size("Brambleback Brute",4,5).
mana_value("Brambleback Brute",3).
cost_symbol("Brambleback Brute",1,r).
identity("Brambleback Brute",r).
printed("Brambleback Brute",type(creature)).
printed("Brambleback Brute",subtype(creature,"Giant")).
printed("Brambleback Brute",subtype(creature,"Warrior")).
printed("Brambleback Brute",color(r)).
printed("Brambleback Brute",ability(("Brambleback Brute",1))).
ability(("Brambleback Brute",1),static).
on_entering(("Brambleback Brute",1)).
instruction(("Brambleback Brute",1),1,self,put("-1/-1",2)).
printed("Brambleback Brute",ability(("Brambleback Brute",2))).
ability(("Brambleback Brute",2),activated).
targeted(("Brambleback Brute",2)).
cost(("Brambleback Brute",2),unknown).
target(("Brambleback Brute",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Bramblecrush").
legal("Bramblecrush").
mana_value("Bramblecrush",4).
cost_symbol("Bramblecrush",1,g).
cost_symbol("Bramblecrush",2,g).
identity("Bramblecrush",g).
printed("Bramblecrush",type(sorcery)).
printed("Bramblecrush",color(g)).
printed("Bramblecrush",ability(("Bramblecrush",1))).
ability(("Bramblecrush",1),spell).
targeted(("Bramblecrush",1)).
target(("Bramblecrush",1),1,1,1,permanent(filter(battlefield(everyone),non(type(creature))))).
instruction(("Bramblecrush",1),1,slot(1),move(destroy)).

card("Bramblefort Fink").
legal("Bramblefort Fink").
printed_size("Bramblefort Fink",2,2).
mana_value("Bramblefort Fink",2).
cost_symbol("Bramblefort Fink",1,g).
identity("Bramblefort Fink",g).
printed("Bramblefort Fink",type(creature)).
printed("Bramblefort Fink",subtype(creature,"Ouphe")).
printed("Bramblefort Fink",color(g)).
printed("Bramblefort Fink",ability(("Bramblefort Fink",1))).
ability(("Bramblefort Fink",1),activated).
lasting(("Bramblefort Fink",1)).
on_source(("Bramblefort Fink",1)).
continuous(("Bramblefort Fink",1),1,filter(target,anything),always).
change(("Bramblefort Fink",1),1,set_size(10,10)).
restriction(("Bramblefort Fink",1),only_if(exists(filter(battlefield(you),both(subtype(planeswalker,"Oko"),type(planeswalker)))))).
instruction(("Bramblefort Fink",1),1,self,might(brief(size))).
instruction(("Bramblefort Fink",1),1,self,might(presence)).
instruction(("Bramblefort Fink",1),1,self,might(brief(traits))).

card("Brambleguard Captain").
legal("Brambleguard Captain").
printed_size("Brambleguard Captain",2,3).
mana_value("Brambleguard Captain",4).
cost_symbol("Brambleguard Captain",1,r).
identity("Brambleguard Captain",r).
printed("Brambleguard Captain",type(creature)).
printed("Brambleguard Captain",subtype(creature,"Mouse")).
printed("Brambleguard Captain",subtype(creature,"Soldier")).
printed("Brambleguard Captain",color(r)).
printed("Brambleguard Captain",ability(("Brambleguard Captain",1))).
ability(("Brambleguard Captain",1),triggered).
targeted(("Brambleguard Captain",1)).
lasting(("Brambleguard Captain",1)).
unmodelled(("Brambleguard Captain",1),size,filter(target,anything)).
may_trigger(("Brambleguard Captain",1),turn_ends(you)).
target(("Brambleguard Captain",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Brambleguard Captain",1),1,slot(1),might(brief(size))).

card("Brambleguard Veteran").
legal("Brambleguard Veteran").
printed_size("Brambleguard Veteran",3,4).
mana_value("Brambleguard Veteran",3).
cost_symbol("Brambleguard Veteran",1,g).
cost_symbol("Brambleguard Veteran",2,g).
identity("Brambleguard Veteran",g).
printed("Brambleguard Veteran",type(creature)).
printed("Brambleguard Veteran",subtype(creature,"Raccoon")).
printed("Brambleguard Veteran",subtype(creature,"Warrior")).
printed("Brambleguard Veteran",color(g)).
printed("Brambleguard Veteran",ability(("Brambleguard Veteran",1))).
ability(("Brambleguard Veteran",1),triggered).
lasting(("Brambleguard Veteran",1)).
continuous(("Brambleguard Veteran",1),1,filter(battlefield(you),subtype(creature,"Raccoon")),always).
change(("Brambleguard Veteran",1),1,boost(1,1)).
change(("Brambleguard Veteran",1),1,add(keyword("vigilance"))).
may_trigger(("Brambleguard Veteran",1),cast(everyone,filter(self,anything))).
instruction(("Brambleguard Veteran",1),1,each(filter(battlefield(you),subtype(creature,"Raccoon"))),boost(1,1)).
instruction(("Brambleguard Veteran",1),1,each(filter(battlefield(you),subtype(creature,"Raccoon"))),grant("vigilance")).

card("Bramblesnap").
legal("Bramblesnap").
printed_size("Bramblesnap",1,1).
mana_value("Bramblesnap",2).
cost_symbol("Bramblesnap",1,g).
identity("Bramblesnap",g).
printed("Bramblesnap",type(creature)).
printed("Bramblesnap",subtype(creature,"Elemental")).
printed("Bramblesnap",color(g)).
printed("Bramblesnap",keyword("trample")).
printed("Bramblesnap",ability(("Bramblesnap",1))).
ability(("Bramblesnap",1),activated).
lasting(("Bramblesnap",1)).
on_source(("Bramblesnap",1)).
continuous(("Bramblesnap",1),1,filter(target,anything),always).
change(("Bramblesnap",1),1,boost(1,1)).
cost(("Bramblesnap",1),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Bramblesnap",1),1,self,boost(1,1)).

card("Brambleweft Behemoth").
legal("Brambleweft Behemoth").
printed_size("Brambleweft Behemoth",6,6).
mana_value("Brambleweft Behemoth",6).
cost_symbol("Brambleweft Behemoth",1,g).
cost_symbol("Brambleweft Behemoth",2,g).
identity("Brambleweft Behemoth",g).
printed("Brambleweft Behemoth",type(creature)).
printed("Brambleweft Behemoth",subtype(creature,"Elemental")).
printed("Brambleweft Behemoth",color(g)).
printed("Brambleweft Behemoth",keyword("trample")).

card("Bramblewood Paragon").
legal("Bramblewood Paragon").
printed_size("Bramblewood Paragon",2,2).
mana_value("Bramblewood Paragon",2).
cost_symbol("Bramblewood Paragon",1,g).
identity("Bramblewood Paragon",g).
printed("Bramblewood Paragon",type(creature)).
printed("Bramblewood Paragon",subtype(creature,"Elf")).
printed("Bramblewood Paragon",subtype(creature,"Warrior")).
printed("Bramblewood Paragon",color(g)).
printed("Bramblewood Paragon",ability(("Bramblewood Paragon",1))).
ability(("Bramblewood Paragon",1),static).
governs(("Bramblewood Paragon",1),enters_with("+1/+1"),filter(except(battlefield(you),self),both(subtype(creature,"Warrior"),type(creature))),always).
printed("Bramblewood Paragon",ability(("Bramblewood Paragon",2))).
ability(("Bramblewood Paragon",2),static).
continuous(("Bramblewood Paragon",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Bramblewood Paragon",2),1,add(keyword("trample"))).

card("Branch of Boseiju").
legal("Branch of Boseiju").
printed_size("Branch of Boseiju",0,0).
mana_value("Branch of Boseiju",4).
costless("Branch of Boseiju").
identity("Branch of Boseiju",g).
printed("Branch of Boseiju",type(enchantment)).
printed("Branch of Boseiju",type(creature)).
printed("Branch of Boseiju",subtype(creature,"Plant")).
printed("Branch of Boseiju",color(g)).
printed("Branch of Boseiju",keyword("reach")).
printed("Branch of Boseiju",ability(("Branch of Boseiju",1))).
ability(("Branch of Boseiju",1),static).
continuous(("Branch of Boseiju",1),1,filter(self,anything),always).
change(("Branch of Boseiju",1),1,boost(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
frail("Branch of Boseiju").
face_of("Branch of Boseiju","Boseiju Reaches Skyward // Branch of Boseiju",2).

card("Branch of Vitu-Ghazi").
legal("Branch of Vitu-Ghazi").
printed("Branch of Vitu-Ghazi",type(land)).
printed("Branch of Vitu-Ghazi",keyword("disguise")).
printed("Branch of Vitu-Ghazi",ability(("Branch of Vitu-Ghazi",1))).
ability(("Branch of Vitu-Ghazi",1),activated).
tap_cost(("Branch of Vitu-Ghazi",1)).
adds(("Branch of Vitu-Ghazi",1),mana(c,1)).
instruction(("Branch of Vitu-Ghazi",1),1,game,might(mana)).
printed("Branch of Vitu-Ghazi",ability(("Branch of Vitu-Ghazi",2))).
ability(("Branch of Vitu-Ghazi",2),triggered).
adds(("Branch of Vitu-Ghazi",2),mana(any_color,2)).

card("Branchblight Stalker").
legal("Branchblight Stalker").
printed_size("Branchblight Stalker",3,1).
mana_value("Branchblight Stalker",2).
cost_symbol("Branchblight Stalker",1,g).
identity("Branchblight Stalker",g).
printed("Branchblight Stalker",type(creature)).
printed("Branchblight Stalker",subtype(creature,"Phyrexian")).
printed("Branchblight Stalker",subtype(creature,"Elf")).
printed("Branchblight Stalker",subtype(creature,"Scout")).
printed("Branchblight Stalker",color(g)).
printed("Branchblight Stalker",keyword("toxic")).

card("Branching Bolt").
legal("Branching Bolt").
mana_value("Branching Bolt",3).
cost_symbol("Branching Bolt",1,r).
cost_symbol("Branching Bolt",2,g).
identity("Branching Bolt",r).
identity("Branching Bolt",g).
printed("Branching Bolt",type(instant)).
printed("Branching Bolt",color(r)).
printed("Branching Bolt",color(g)).
printed("Branching Bolt",ability(("Branching Bolt",1))).
ability(("Branching Bolt",1),spell).
targeted(("Branching Bolt",1)).
mode_target(("Branching Bolt",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
mode_target(("Branching Bolt",1),2,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
target(("Branching Bolt",1),1,1,2,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Branching Bolt",1),1,1,2,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
target_limit(("Branching Bolt",1),1,modal).
instruction(("Branching Bolt",1),1,slot(1),might(damage)).
instruction(("Branching Bolt",1),1,game,might(life)).

card("Branching Evolution").
legal("Branching Evolution").
mana_value("Branching Evolution",3).
cost_symbol("Branching Evolution",1,g).
identity("Branching Evolution",g).
printed("Branching Evolution",type(enchantment)).
printed("Branching Evolution",color(g)).
printed("Branching Evolution",ability(("Branching Evolution",1))).
ability(("Branching Evolution",1),static).
governs(("Branching Evolution",1),more_counters("+1/+1",double),filter(battlefield(you),type(creature)),always).

card("Branchloft Pathway").
legal("Branchloft Pathway").
identity("Branchloft Pathway",w).
identity("Branchloft Pathway",g).
printed("Branchloft Pathway",type(land)).
printed("Branchloft Pathway",ability(("Branchloft Pathway",1))).
ability(("Branchloft Pathway",1),activated).
tap_cost(("Branchloft Pathway",1)).
adds(("Branchloft Pathway",1),mana(g,1)).
instruction(("Branchloft Pathway",1),1,game,might(mana)).
face_of("Branchloft Pathway","Branchloft Pathway // Boulderloft Pathway",1).

card("Branchsnap Lorian").
legal("Branchsnap Lorian").
printed_size("Branchsnap Lorian",4,1).
mana_value("Branchsnap Lorian",3).
cost_symbol("Branchsnap Lorian",1,g).
cost_symbol("Branchsnap Lorian",2,g).
identity("Branchsnap Lorian",g).
printed("Branchsnap Lorian",type(creature)).
printed("Branchsnap Lorian",subtype(creature,"Beast")).
printed("Branchsnap Lorian",color(g)).
printed("Branchsnap Lorian",keyword("trample")).
printed("Branchsnap Lorian",keyword("morph")).

card("Brand").
legal("Brand").
mana_value("Brand",1).
cost_symbol("Brand",1,r).
identity("Brand",r).
printed("Brand",type(instant)).
printed("Brand",color(r)).
printed("Brand",keyword("cycling")).
printed("Brand",ability(("Brand",1))).
ability(("Brand",1),spell).
lasting(("Brand",1)).
continuous(("Brand",1),1,filter(only(battlefield(everyone),owned),anything),always).
change(("Brand",1),1,take_control).
instruction(("Brand",1),1,each(filter(only(battlefield(everyone),owned),anything)),seize(game)).
printed("Brand",ability(("Brand",2))).
ability(("Brand",2),activated).
cost(("Brand",2),give(discard,1,filter(self,anything))).
restriction(("Brand",2),elsewhere).

card("Brand of Ill Omen").
legal("Brand of Ill Omen").
mana_value("Brand of Ill Omen",4).
cost_symbol("Brand of Ill Omen",1,r).
identity("Brand of Ill Omen",r).
printed("Brand of Ill Omen",type(enchantment)).
printed("Brand of Ill Omen",subtype(enchantment,"Aura")).
printed("Brand of Ill Omen",color(r)).
printed("Brand of Ill Omen",keyword("enchant")).
printed("Brand of Ill Omen",keyword("cumulative upkeep")).
printed("Brand of Ill Omen",ability(("Brand of Ill Omen",1))).
ability(("Brand of Ill Omen",1),static).
enchants(("Brand of Ill Omen",1)).
target(("Brand of Ill Omen",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Brand of Ill Omen",ability(("Brand of Ill Omen",2))).
ability(("Brand of Ill Omen",2),static).
governs(("Brand of Ill Omen",2),unread(casting),all,always).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Branded Brawlers").
legal("Branded Brawlers").
printed_size("Branded Brawlers",2,2).
mana_value("Branded Brawlers",1).
cost_symbol("Branded Brawlers",1,r).
identity("Branded Brawlers",r).
printed("Branded Brawlers",type(creature)).
printed("Branded Brawlers",subtype(creature,"Human")).
printed("Branded Brawlers",subtype(creature,"Soldier")).
printed("Branded Brawlers",color(r)).
printed("Branded Brawlers",ability(("Branded Brawlers",1))).
ability(("Branded Brawlers",1),static).
printed("Branded Brawlers",ability(("Branded Brawlers",2))).
ability(("Branded Brawlers",2),static).

card("Branded Howler").
legal("Branded Howler").
printed_size("Branded Howler",4,4).
mana_value("Branded Howler",3).
costless("Branded Howler").
identity("Branded Howler",r).
printed("Branded Howler",type(creature)).
printed("Branded Howler",subtype(creature,"Werewolf")).
printed("Branded Howler",color(r)).
printed("Branded Howler",ability(("Branded Howler",1))).
ability(("Branded Howler",1),triggered).
may_trigger(("Branded Howler",1),turn_begins(everyone)).
triggers_if(("Branded Howler",1),unknown).
instruction(("Branded Howler",1),1,self,might(traits)).
instruction(("Branded Howler",1),1,self,might(size)).
instruction(("Branded Howler",1),1,self,might(presence)).
instruction(("Branded Howler",1),1,self,might(counters)).
face_of("Branded Howler","Convicted Killer // Branded Howler",2).

card("Brandywine Farmer").
legal("Brandywine Farmer").
printed_size("Brandywine Farmer",1,1).
mana_value("Brandywine Farmer",3).
cost_symbol("Brandywine Farmer",1,g).
identity("Brandywine Farmer",g).
printed("Brandywine Farmer",type(creature)).
printed("Brandywine Farmer",subtype(creature,"Halfling")).
printed("Brandywine Farmer",subtype(creature,"Peasant")).
printed("Brandywine Farmer",color(g)).
printed("Brandywine Farmer",ability(("Brandywine Farmer",1))).
ability(("Brandywine Farmer",1),triggered).
triggers(("Brandywine Farmer",1),enters(filter(self,anything))).
triggers(("Brandywine Farmer",1),leaves(filter(self,anything))).
instruction(("Brandywine Farmer",1),1,game,might(newcomers)).

card("Brash Taunter").
legal("Brash Taunter").
printed_size("Brash Taunter",1,1).
mana_value("Brash Taunter",5).
cost_symbol("Brash Taunter",1,r).
identity("Brash Taunter",r).
printed("Brash Taunter",type(creature)).
printed("Brash Taunter",subtype(creature,"Goblin")).
printed("Brash Taunter",color(r)).
printed("Brash Taunter",keyword("indestructible")).
printed("Brash Taunter",ability(("Brash Taunter",1))).
ability(("Brash Taunter",1),triggered).
targeted(("Brash Taunter",1)).
may_trigger(("Brash Taunter",1),damage).
target(("Brash Taunter",1),1,1,1,player(opponents)).
instruction(("Brash Taunter",1),1,slot(1),might(damage)).
instruction(("Brash Taunter",1),1,all,might(damage)).
instruction(("Brash Taunter",1),1,game,might(life)).
printed("Brash Taunter",ability(("Brash Taunter",2))).
ability(("Brash Taunter",2),activated).
tap_cost(("Brash Taunter",2)).
targeted(("Brash Taunter",2)).
target(("Brash Taunter",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Brash Taunter",2),1,not_source).
instruction(("Brash Taunter",2),1,slot(1),might(presence)).
instruction(("Brash Taunter",2),1,self,might(presence)).
instruction(("Brash Taunter",2),1,game,might(cards)).

card("Braska's Final Aeon").
legal("Braska's Final Aeon").
printed_size("Braska's Final Aeon",7,7).
mana_value("Braska's Final Aeon",4).
costless("Braska's Final Aeon").
identity("Braska's Final Aeon",b).
printed("Braska's Final Aeon",supertype(legendary)).
printed("Braska's Final Aeon",type(enchantment)).
printed("Braska's Final Aeon",type(creature)).
printed("Braska's Final Aeon",subtype(enchantment,"Saga")).
printed("Braska's Final Aeon",subtype(creature,"Nightmare")).
printed("Braska's Final Aeon",color(b)).
printed("Braska's Final Aeon",keyword("menace")).
printed("Braska's Final Aeon",ability(("Braska's Final Aeon",1))).
ability(("Braska's Final Aeon",1),triggered).
triggers(("Braska's Final Aeon",1),enters(filter(self,anything))).
may_trigger(("Braska's Final Aeon",1),turn_begins(you)).
may_trigger(("Braska's Final Aeon",1),more_lore).
instruction(("Braska's Final Aeon",1),1,game,might(cards)).
instruction(("Braska's Final Aeon",1),2,game,draw).
printed("Braska's Final Aeon",ability(("Braska's Final Aeon",2))).
ability(("Braska's Final Aeon",2),triggered).
may_trigger(("Braska's Final Aeon",2),turn_begins(you)).
may_trigger(("Braska's Final Aeon",2),more_lore).
instruction(("Braska's Final Aeon",2),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Braska's Final Aeon",2),1,game,might(cards)).
starts_with("Braska's Final Aeon","lore",1).
face_of("Braska's Final Aeon","Jecht, Reluctant Guardian // Braska's Final Aeon",2).

card("Brass Gnat").
legal("Brass Gnat").
printed_size("Brass Gnat",1,1).
mana_value("Brass Gnat",1).
printed("Brass Gnat",type(artifact)).
printed("Brass Gnat",type(creature)).
printed("Brass Gnat",subtype(creature,"Insect")).
printed("Brass Gnat",keyword("flying")).
printed("Brass Gnat",ability(("Brass Gnat",1))).
ability(("Brass Gnat",1),static).
governs(("Brass Gnat",1),stays_tapped,filter(self,anything),always).
printed("Brass Gnat",ability(("Brass Gnat",2))).
ability(("Brass Gnat",2),triggered).
may_trigger(("Brass Gnat",2),turn_begins(you)).
instruction(("Brass Gnat",2),1,self,might(tapped)).

card("Brass Herald").
legal("Brass Herald").
printed_size("Brass Herald",2,2).
mana_value("Brass Herald",6).
printed("Brass Herald",type(artifact)).
printed("Brass Herald",type(creature)).
printed("Brass Herald",subtype(creature,"Golem")).
choice("Brass Herald",type,creature_types).
printed("Brass Herald",ability(("Brass Herald",1))).
ability(("Brass Herald",1),static).
printed("Brass Herald",ability(("Brass Herald",2))).
ability(("Brass Herald",2),triggered).
triggers(("Brass Herald",2),enters(filter(self,anything))).
instruction(("Brass Herald",2),1,game,might(cards)).
printed("Brass Herald",ability(("Brass Herald",3))).
ability(("Brass Herald",3),static).
continuous(("Brass Herald",3),1,of_chosen(type,subtypes(creature),battlefield(everyone),type(creature)),always).
change(("Brass Herald",3),1,boost(1,1)).

card("Brass Infiniscope").
mana_value("Brass Infiniscope",4).
printed("Brass Infiniscope",type(artifact)).
printed("Brass Infiniscope",ability(("Brass Infiniscope",1))).
ability(("Brass Infiniscope",1),activated).
tap_cost(("Brass Infiniscope",1)).
adds(("Brass Infiniscope",1),mana(c,2)).
instruction(("Brass Infiniscope",1),1,game,might(mana)).
instruction(("Brass Infiniscope",1),1,game,might(life)).
instruction(("Brass Infiniscope",1),1,game,might(cards)).

card("Brass Knuckles").
legal("Brass Knuckles").
mana_value("Brass Knuckles",4).
printed("Brass Knuckles",type(artifact)).
printed("Brass Knuckles",subtype(artifact,"Equipment")).
printed("Brass Knuckles",keyword("equip")).
printed("Brass Knuckles",ability(("Brass Knuckles",1))).
ability(("Brass Knuckles",1),triggered).
triggers(("Brass Knuckles",1),cast_itself).
instruction(("Brass Knuckles",1),1,future,might(anything)).
printed("Brass Knuckles",ability(("Brass Knuckles",2))).
ability(("Brass Knuckles",2),static).
unmodelled(("Brass Knuckles",2),keyword("double strike"),filter(attached,anything)).
printed("Brass Knuckles",ability(("Brass Knuckles",3))).
ability(("Brass Knuckles",3),activated).
targeted(("Brass Knuckles",3)).
target(("Brass Knuckles",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Brass Knuckles",3),1,slot(1),attach).

card("Brass Man").
legal("Brass Man").
printed_size("Brass Man",1,3).
mana_value("Brass Man",1).
printed("Brass Man",type(artifact)).
printed("Brass Man",type(creature)).
printed("Brass Man",subtype(creature,"Construct")).
printed("Brass Man",ability(("Brass Man",1))).
ability(("Brass Man",1),static).
governs(("Brass Man",1),stays_tapped,filter(self,anything),always).
printed("Brass Man",ability(("Brass Man",2))).
ability(("Brass Man",2),triggered).
may_trigger(("Brass Man",2),turn_begins(you)).
instruction(("Brass Man",2),1,self,might(tapped)).

card("Brass Secretary").
legal("Brass Secretary").
printed_size("Brass Secretary",2,1).
mana_value("Brass Secretary",3).
printed("Brass Secretary",type(artifact)).
printed("Brass Secretary",type(creature)).
printed("Brass Secretary",subtype(creature,"Construct")).
printed("Brass Secretary",ability(("Brass Secretary",1))).
ability(("Brass Secretary",1),activated).
cost(("Brass Secretary",1),give(sacrifice,1,filter(self,anything))).
instruction(("Brass Secretary",1),1,game,draw).

card("Brass Squire").
legal("Brass Squire").
printed_size("Brass Squire",1,3).
mana_value("Brass Squire",3).
printed("Brass Squire",type(artifact)).
printed("Brass Squire",type(creature)).
printed("Brass Squire",subtype(creature,"Myr")).
printed("Brass Squire",ability(("Brass Squire",1))).
ability(("Brass Squire",1),activated).
tap_cost(("Brass Squire",1)).
targeted(("Brass Squire",1)).
target(("Brass Squire",1),1,1,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
target(("Brass Squire",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Brass Squire",1),1,all,might(traits)).
instruction(("Brass Squire",1),1,all,might(size)).
instruction(("Brass Squire",1),1,all,might(presence)).

card("Brass-Talon Chimera").
legal("Brass-Talon Chimera").
printed_size("Brass-Talon Chimera",2,2).
mana_value("Brass-Talon Chimera",4).
printed("Brass-Talon Chimera",type(artifact)).
printed("Brass-Talon Chimera",type(creature)).
printed("Brass-Talon Chimera",subtype(creature,"Chimera")).
printed("Brass-Talon Chimera",keyword("first strike")).
printed("Brass-Talon Chimera",ability(("Brass-Talon Chimera",1))).
ability(("Brass-Talon Chimera",1),activated).
targeted(("Brass-Talon Chimera",1)).
lasting(("Brass-Talon Chimera",1)).
continuous(("Brass-Talon Chimera",1),1,filter(target,anything),always).
change(("Brass-Talon Chimera",1),1,add(keyword("first strike"))).
cost(("Brass-Talon Chimera",1),give(sacrifice,1,filter(self,anything))).
target(("Brass-Talon Chimera",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Chimera"),type(creature))))).
instruction(("Brass-Talon Chimera",1),1,slot(1),put("+2/+2",1)).
instruction(("Brass-Talon Chimera",1),2,self,might(traits)).
instruction(("Brass-Talon Chimera",1),2,slot(1),might(traits)).

card("Brassclaw Orcs").
legal("Brassclaw Orcs").
printed_size("Brassclaw Orcs",3,2).
mana_value("Brassclaw Orcs",3).
cost_symbol("Brassclaw Orcs",1,r).
identity("Brassclaw Orcs",r).
printed("Brassclaw Orcs",type(creature)).
printed("Brassclaw Orcs",subtype(creature,"Orc")).
printed("Brassclaw Orcs",color(r)).
printed("Brassclaw Orcs",ability(("Brassclaw Orcs",1))).
ability(("Brassclaw Orcs",1),static).

card("Brass's Bounty").
legal("Brass's Bounty").
mana_value("Brass's Bounty",7).
cost_symbol("Brass's Bounty",1,r).
identity("Brass's Bounty",r).
printed("Brass's Bounty",type(sorcery)).
printed("Brass's Bounty",color(r)).
printed("Brass's Bounty",ability(("Brass's Bounty",1))).
ability(("Brass's Bounty",1),spell).
instruction(("Brass's Bounty",1),1,game,might(newcomers)).

card("Brass's Tunnel-Grinder").
legal("Brass's Tunnel-Grinder").
mana_value("Brass's Tunnel-Grinder",3).
cost_symbol("Brass's Tunnel-Grinder",1,r).
identity("Brass's Tunnel-Grinder",r).
printed("Brass's Tunnel-Grinder",supertype(legendary)).
printed("Brass's Tunnel-Grinder",type(artifact)).
printed("Brass's Tunnel-Grinder",color(r)).
printed("Brass's Tunnel-Grinder",ability(("Brass's Tunnel-Grinder",1))).
ability(("Brass's Tunnel-Grinder",1),triggered).
triggers(("Brass's Tunnel-Grinder",1),enters(filter(self,anything))).
instruction(("Brass's Tunnel-Grinder",1),1,game,might(cards)).
printed("Brass's Tunnel-Grinder",ability(("Brass's Tunnel-Grinder",2))).
ability(("Brass's Tunnel-Grinder",2),triggered).
may_trigger(("Brass's Tunnel-Grinder",2),turn_ends(you)).
triggers_if(("Brass's Tunnel-Grinder",2),unknown).
instruction(("Brass's Tunnel-Grinder",2),1,self,put("bore",1)).
instruction(("Brass's Tunnel-Grinder",2),2,all,might(counters)).
instruction(("Brass's Tunnel-Grinder",2),2,self,might(counters)).
instruction(("Brass's Tunnel-Grinder",2),2,all,might(presence)).
instruction(("Brass's Tunnel-Grinder",2),2,self,might(presence)).
instruction(("Brass's Tunnel-Grinder",2),2,all,might(traits)).
instruction(("Brass's Tunnel-Grinder",2),2,self,might(traits)).
instruction(("Brass's Tunnel-Grinder",2),2,all,might(size)).
instruction(("Brass's Tunnel-Grinder",2),2,self,might(size)).
face_of("Brass's Tunnel-Grinder","Brass's Tunnel-Grinder // Tecutlan, the Searing Rift",1).

card("Braulios of Pheres Band").
legal("Braulios of Pheres Band").
printed_size("Braulios of Pheres Band",0,0).
mana_value("Braulios of Pheres Band",5).
cost_symbol("Braulios of Pheres Band",1,g).
cost_symbol("Braulios of Pheres Band",2,g).
identity("Braulios of Pheres Band",g).
printed("Braulios of Pheres Band",supertype(legendary)).
printed("Braulios of Pheres Band",type(creature)).
printed("Braulios of Pheres Band",subtype(creature,"Centaur")).
printed("Braulios of Pheres Band",subtype(creature,"Scout")).
printed("Braulios of Pheres Band",color(g)).
printed("Braulios of Pheres Band",ability(("Braulios of Pheres Band",1))).
ability(("Braulios of Pheres Band",1),static).
continuous(("Braulios of Pheres Band",1),1,filter(self,anything),always).
change(("Braulios of Pheres Band",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Braulios of Pheres Band",ability(("Braulios of Pheres Band",2))).
ability(("Braulios of Pheres Band",2),triggered).
frail("Braulios of Pheres Band").

card("Bravado").
legal("Bravado").
mana_value("Bravado",2).
cost_symbol("Bravado",1,r).
identity("Bravado",r).
printed("Bravado",type(enchantment)).
printed("Bravado",subtype(enchantment,"Aura")).
printed("Bravado",color(r)).
printed("Bravado",keyword("enchant")).
printed("Bravado",ability(("Bravado",1))).
ability(("Bravado",1),static).
enchants(("Bravado",1)).
target(("Bravado",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bravado",ability(("Bravado",2))).
ability(("Bravado",2),static).
unmodelled(("Bravado",2),size,filter(attached,anything)).

card("Brave Brawler").
printed_size("Brave Brawler",2,1).
mana_value("Brave Brawler",2).
cost_symbol("Brave Brawler",1,w).
identity("Brave Brawler",w).
printed("Brave Brawler",type(creature)).
printed("Brave Brawler",subtype(creature,"Human")).
printed("Brave Brawler",subtype(creature,"Warrior")).
printed("Brave Brawler",subtype(creature,"Hero")).
printed("Brave Brawler",color(w)).
printed("Brave Brawler",keyword("lifelink")).
printed("Brave Brawler",ability(("Brave Brawler",1))).
ability(("Brave Brawler",1),activated).
restriction(("Brave Brawler",1),once).
instruction(("Brave Brawler",1),1,self,put("+1/+1",2)).

card("Brave Falconhawk").
printed_size("Brave Falconhawk",3,3).
mana_value("Brave Falconhawk",4).
cost_symbol("Brave Falconhawk",1,w).
identity("Brave Falconhawk",w).
printed("Brave Falconhawk",type(creature)).
printed("Brave Falconhawk",subtype(creature,"Bird")).
printed("Brave Falconhawk",color(w)).
printed("Brave Falconhawk",keyword("flying")).
printed("Brave Falconhawk",ability(("Brave Falconhawk",1))).
ability(("Brave Falconhawk",1),triggered).
triggers(("Brave Falconhawk",1),enters(filter(self,anything))).
instruction(("Brave Falconhawk",1),1,game,might(newcomers)).
printed("Brave Falconhawk",ability(("Brave Falconhawk",2))).
ability(("Brave Falconhawk",2),triggered).

card("Brave-Kin Duo").
legal("Brave-Kin Duo").
printed_size("Brave-Kin Duo",1,1).
mana_value("Brave-Kin Duo",1).
cost_symbol("Brave-Kin Duo",1,w).
identity("Brave-Kin Duo",w).
printed("Brave-Kin Duo",type(creature)).
printed("Brave-Kin Duo",subtype(creature,"Rabbit")).
printed("Brave-Kin Duo",subtype(creature,"Mouse")).
printed("Brave-Kin Duo",color(w)).
printed("Brave-Kin Duo",ability(("Brave-Kin Duo",1))).
ability(("Brave-Kin Duo",1),activated).
tap_cost(("Brave-Kin Duo",1)).
targeted(("Brave-Kin Duo",1)).
lasting(("Brave-Kin Duo",1)).
continuous(("Brave-Kin Duo",1),1,filter(target,anything),always).
change(("Brave-Kin Duo",1),1,boost(1,1)).
target(("Brave-Kin Duo",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Brave-Kin Duo",1),1,slot(1),boost(1,1)).

card("Brave Meadowguard").
printed_size("Brave Meadowguard",1,1).
mana_value("Brave Meadowguard",2).
cost_symbol("Brave Meadowguard",1,r).
identity("Brave Meadowguard",r).
printed("Brave Meadowguard",type(creature)).
printed("Brave Meadowguard",subtype(creature,"Mouse")).
printed("Brave Meadowguard",subtype(creature,"Soldier")).
printed("Brave Meadowguard",color(r)).
printed("Brave Meadowguard",ability(("Brave Meadowguard",1))).
ability(("Brave Meadowguard",1),triggered).
triggers(("Brave Meadowguard",1),enters(filter(self,anything))).
instruction(("Brave Meadowguard",1),1,game,might(cards)).
printed("Brave Meadowguard",ability(("Brave Meadowguard",2))).
ability(("Brave Meadowguard",2),triggered).
may_trigger(("Brave Meadowguard",2),targeted(filter(self,anything),everyone)).
instruction(("Brave Meadowguard",2),1,self,put("+1/+1",1)).

card("Brave the Elements").
legal("Brave the Elements").
mana_value("Brave the Elements",1).
cost_symbol("Brave the Elements",1,w).
identity("Brave the Elements",w).
printed("Brave the Elements",type(instant)).
printed("Brave the Elements",color(w)).
printed("Brave the Elements",ability(("Brave the Elements",1))).
ability(("Brave the Elements",1),spell).
lasting(("Brave the Elements",1)).
choice("Brave the Elements",color,colors).
continuous(("Brave the Elements",1),1,filter(battlefield(you),both(color(w),type(creature))),always).
change(("Brave the Elements",1),1,add(keyword("protection from the chosen color"))).
instruction(("Brave the Elements",1),1,all,might(brief(traits))).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Brave the Sands").
legal("Brave the Sands").
mana_value("Brave the Sands",2).
cost_symbol("Brave the Sands",1,w).
identity("Brave the Sands",w).
printed("Brave the Sands",type(enchantment)).
printed("Brave the Sands",color(w)).
printed("Brave the Sands",ability(("Brave the Sands",1))).
ability(("Brave the Sands",1),static).
continuous(("Brave the Sands",1),1,filter(battlefield(you),type(creature)),always).
change(("Brave the Sands",1),1,add(keyword("vigilance"))).
printed("Brave the Sands",ability(("Brave the Sands",2))).
ability(("Brave the Sands",2),static).

card("Brave the Wilds").
legal("Brave the Wilds").
mana_value("Brave the Wilds",1).
cost_symbol("Brave the Wilds",1,g).
identity("Brave the Wilds",g).
printed("Brave the Wilds",type(sorcery)).
printed("Brave the Wilds",color(g)).
printed("Brave the Wilds",keyword("bargain")).
printed("Brave the Wilds",ability(("Brave the Wilds",1))).
ability(("Brave the Wilds",1),spell).
targeted(("Brave the Wilds",1)).
lasting(("Brave the Wilds",1)).
continuous(("Brave the Wilds",1),1,filter(target,anything),always).
change(("Brave the Wilds",1),1,add(subtype(creature,"Elemental"))).
change(("Brave the Wilds",1),1,add(type(creature))).
change(("Brave the Wilds",1),1,set_size(3,3)).
change(("Brave the Wilds",1),1,add(keyword("haste"))).
target(("Brave the Wilds",1),1,0,many,permanent(filter(battlefield(you),type(land)))).
target_limit(("Brave the Wilds",1),1,uncounted).
instruction(("Brave the Wilds",1),1,slot(1),might(traits)).
instruction(("Brave the Wilds",1),1,slot(1),might(size)).
instruction(("Brave the Wilds",1),1,slot(1),might(presence)).
instruction(("Brave the Wilds",1),1,slot(1),might(counters)).
instruction(("Brave the Wilds",1),1,game,might(cards)).

card("Brawl").
legal("Brawl").
mana_value("Brawl",5).
cost_symbol("Brawl",1,r).
cost_symbol("Brawl",2,r).
identity("Brawl",r).
printed("Brawl",type(instant)).
printed("Brawl",color(r)).
printed("Brawl",ability(("Brawl",1))).
ability(("Brawl",1),spell).
lasting(("Brawl",1)).
ability(("Brawl",2),activated).
tap_cost(("Brawl",2)).
targeted(("Brawl",2)).
target(("Brawl",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Brawl",2),1,slot(1),damage(total(power,filter(self,anything)))).
continuous(("Brawl",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Brawl",1),1,add(ability(("Brawl",2)))).
instruction(("Brawl",1),1,game,begin(turn)).
instruction(("Brawl",1),1,all,otherwise(brief(traits))).

card("Brawl-Bash Ogre").
legal("Brawl-Bash Ogre").
printed_size("Brawl-Bash Ogre",3,3).
mana_value("Brawl-Bash Ogre",4).
cost_symbol("Brawl-Bash Ogre",1,b).
cost_symbol("Brawl-Bash Ogre",2,r).
identity("Brawl-Bash Ogre",b).
identity("Brawl-Bash Ogre",r).
printed("Brawl-Bash Ogre",type(creature)).
printed("Brawl-Bash Ogre",subtype(creature,"Ogre")).
printed("Brawl-Bash Ogre",subtype(creature,"Warrior")).
printed("Brawl-Bash Ogre",color(b)).
printed("Brawl-Bash Ogre",color(r)).
printed("Brawl-Bash Ogre",keyword("menace")).
printed("Brawl-Bash Ogre",ability(("Brawl-Bash Ogre",1))).
ability(("Brawl-Bash Ogre",1),triggered).
lasting(("Brawl-Bash Ogre",1)).
on_source(("Brawl-Bash Ogre",1)).
continuous(("Brawl-Bash Ogre",1),1,filter(target,anything),always).
change(("Brawl-Bash Ogre",1),1,boost(2,2)).

card("Brawler's Plate").
legal("Brawler's Plate").
mana_value("Brawler's Plate",3).
printed("Brawler's Plate",type(artifact)).
printed("Brawler's Plate",subtype(artifact,"Equipment")).
printed("Brawler's Plate",keyword("equip")).
printed("Brawler's Plate",ability(("Brawler's Plate",1))).
ability(("Brawler's Plate",1),static).
continuous(("Brawler's Plate",1),1,filter(attached,anything),always).
change(("Brawler's Plate",1),1,boost(2,2)).
change(("Brawler's Plate",1),1,add(keyword("trample"))).
printed("Brawler's Plate",ability(("Brawler's Plate",2))).
ability(("Brawler's Plate",2),activated).
targeted(("Brawler's Plate",2)).
target(("Brawler's Plate",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Brawler's Plate",2),1,slot(1),attach).

card("Brawn").
legal("Brawn").
printed_size("Brawn",3,3).
mana_value("Brawn",4).
cost_symbol("Brawn",1,g).
identity("Brawn",g).
printed("Brawn",type(creature)).
printed("Brawn",subtype(creature,"Incarnation")).
printed("Brawn",color(g)).
printed("Brawn",keyword("trample")).
printed("Brawn",ability(("Brawn",1))).
ability(("Brawn",1),static).
works_from(("Brawn",1),graveyard).
continuous(("Brawn",1),1,filter(battlefield(you),type(creature)),exists(filter(battlefield(you),subtype(land,"Forest")))).
change(("Brawn",1),1,add(keyword("trample"))).

card("Brawn, Amadeus Cho").
printed_size("Brawn, Amadeus Cho",1,1).
mana_value("Brawn, Amadeus Cho",2).
cost_symbol("Brawn, Amadeus Cho",1,g).
cost_symbol("Brawn, Amadeus Cho",1,u).
identity("Brawn, Amadeus Cho",u).
identity("Brawn, Amadeus Cho",g).
printed("Brawn, Amadeus Cho",supertype(legendary)).
printed("Brawn, Amadeus Cho",type(creature)).
printed("Brawn, Amadeus Cho",subtype(creature,"Gamma")).
printed("Brawn, Amadeus Cho",subtype(creature,"Scientist")).
printed("Brawn, Amadeus Cho",subtype(creature,"Hero")).
printed("Brawn, Amadeus Cho",color(u)).
printed("Brawn, Amadeus Cho",color(g)).
printed("Brawn, Amadeus Cho",ability(("Brawn, Amadeus Cho",1))).
ability(("Brawn, Amadeus Cho",1),triggered).
triggers(("Brawn, Amadeus Cho",1),enters(filter(self,anything))).
instruction(("Brawn, Amadeus Cho",1),1,game,draw).
printed("Brawn, Amadeus Cho",ability(("Brawn, Amadeus Cho",2))).
ability(("Brawn, Amadeus Cho",2),activated).
restriction(("Brawn, Amadeus Cho",2),once).
instruction(("Brawn, Amadeus Cho",2),1,self,might(counters)).

card("Brazen Blademaster").
legal("Brazen Blademaster").
printed_size("Brazen Blademaster",2,3).
mana_value("Brazen Blademaster",3).
cost_symbol("Brazen Blademaster",1,r).
identity("Brazen Blademaster",r).
printed("Brazen Blademaster",type(creature)).
printed("Brazen Blademaster",subtype(creature,"Orc")).
printed("Brazen Blademaster",subtype(creature,"Pirate")).
printed("Brazen Blademaster",color(r)).
printed("Brazen Blademaster",ability(("Brazen Blademaster",1))).
ability(("Brazen Blademaster",1),triggered).
lasting(("Brazen Blademaster",1)).
continuous(("Brazen Blademaster",1),1,filter(target,anything),always).
change(("Brazen Blademaster",1),1,boost(2,1)).

card("Brazen Boarding").
mana_value("Brazen Boarding",4).
cost_symbol("Brazen Boarding",1,u).
cost_symbol("Brazen Boarding",2,r).
identity("Brazen Boarding",u).
identity("Brazen Boarding",r).
printed("Brazen Boarding",type(sorcery)).
printed("Brazen Boarding",color(u)).
printed("Brazen Boarding",color(r)).
printed("Brazen Boarding",ability(("Brazen Boarding",1))).
ability(("Brazen Boarding",1),spell).
targeted(("Brazen Boarding",1)).
target(("Brazen Boarding",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Brazen Boarding",1),1,future,might(anything)).

card("Brazen Borrower").
legal("Brazen Borrower").
printed_size("Brazen Borrower",3,1).
mana_value("Brazen Borrower",3).
cost_symbol("Brazen Borrower",1,u).
cost_symbol("Brazen Borrower",2,u).
identity("Brazen Borrower",u).
printed("Brazen Borrower",type(creature)).
printed("Brazen Borrower",subtype(creature,"Faerie")).
printed("Brazen Borrower",subtype(creature,"Rogue")).
printed("Brazen Borrower",color(u)).
printed("Brazen Borrower",keyword("flash")).
printed("Brazen Borrower",keyword("flying")).
printed("Brazen Borrower",ability(("Brazen Borrower",1))).
ability(("Brazen Borrower",1),static).
face_of("Brazen Borrower","Brazen Borrower // Petty Theft",1).

card("Brazen Buccaneers").
legal("Brazen Buccaneers").
printed_size("Brazen Buccaneers",2,2).
mana_value("Brazen Buccaneers",4).
cost_symbol("Brazen Buccaneers",1,r).
identity("Brazen Buccaneers",r).
printed("Brazen Buccaneers",type(creature)).
printed("Brazen Buccaneers",subtype(creature,"Human")).
printed("Brazen Buccaneers",subtype(creature,"Pirate")).
printed("Brazen Buccaneers",color(r)).
printed("Brazen Buccaneers",keyword("haste")).
printed("Brazen Buccaneers",ability(("Brazen Buccaneers",1))).
ability(("Brazen Buccaneers",1),triggered).
triggers(("Brazen Buccaneers",1),enters(filter(self,anything))).
instruction(("Brazen Buccaneers",1),1,game,might(cards)).
instruction(("Brazen Buccaneers",1),1,self,might(counters)).

card("Brazen Cannonade").
mana_value("Brazen Cannonade",4).
cost_symbol("Brazen Cannonade",1,r).
identity("Brazen Cannonade",r).
printed("Brazen Cannonade",type(enchantment)).
printed("Brazen Cannonade",color(r)).
printed("Brazen Cannonade",ability(("Brazen Cannonade",1))).
ability(("Brazen Cannonade",1),triggered).
triggers(("Brazen Cannonade",1),dies(filter(only(battlefield(you),attacking),type(creature)))).
instruction(("Brazen Cannonade",1),1,players(opponents),damage(2)).
printed("Brazen Cannonade",ability(("Brazen Cannonade",2))).
ability(("Brazen Cannonade",2),triggered).
may_trigger(("Brazen Cannonade",2),turn_begins(you)).
triggers_if(("Brazen Cannonade",2),at_least(stat(you,"attackers"),1)).
instruction(("Brazen Cannonade",2),1,game,might(cards)).

card("Brazen Collector").
legal("Brazen Collector").
printed_size("Brazen Collector",2,1).
mana_value("Brazen Collector",2).
cost_symbol("Brazen Collector",1,r).
identity("Brazen Collector",r).
printed("Brazen Collector",type(creature)).
printed("Brazen Collector",subtype(creature,"Raccoon")).
printed("Brazen Collector",subtype(creature,"Rogue")).
printed("Brazen Collector",color(r)).
printed("Brazen Collector",keyword("first strike")).
printed("Brazen Collector",ability(("Brazen Collector",1))).
ability(("Brazen Collector",1),triggered).
adds(("Brazen Collector",1),mana(r,1)).

card("Brazen Dwarf").
legal("Brazen Dwarf").
printed_size("Brazen Dwarf",1,3).
mana_value("Brazen Dwarf",2).
cost_symbol("Brazen Dwarf",1,r).
identity("Brazen Dwarf",r).
printed("Brazen Dwarf",type(creature)).
printed("Brazen Dwarf",subtype(creature,"Dwarf")).
printed("Brazen Dwarf",subtype(creature,"Shaman")).
printed("Brazen Dwarf",color(r)).
printed("Brazen Dwarf",ability(("Brazen Dwarf",1))).
ability(("Brazen Dwarf",1),triggered).
may_trigger(("Brazen Dwarf",1),effect).
instruction(("Brazen Dwarf",1),1,players(opponents),damage(1)).

card("Brazen Freebooter").
legal("Brazen Freebooter").
printed_size("Brazen Freebooter",3,3).
mana_value("Brazen Freebooter",4).
cost_symbol("Brazen Freebooter",1,r).
identity("Brazen Freebooter",r).
printed("Brazen Freebooter",type(creature)).
printed("Brazen Freebooter",subtype(creature,"Human")).
printed("Brazen Freebooter",subtype(creature,"Pirate")).
printed("Brazen Freebooter",color(r)).
printed("Brazen Freebooter",ability(("Brazen Freebooter",1))).
ability(("Brazen Freebooter",1),triggered).
triggers(("Brazen Freebooter",1),enters(filter(self,anything))).
instruction(("Brazen Freebooter",1),1,game,might(newcomers)).

card("Brazen Scourge").
legal("Brazen Scourge").
printed_size("Brazen Scourge",3,3).
mana_value("Brazen Scourge",3).
cost_symbol("Brazen Scourge",1,r).
cost_symbol("Brazen Scourge",2,r).
identity("Brazen Scourge",r).
printed("Brazen Scourge",type(creature)).
printed("Brazen Scourge",subtype(creature,"Gremlin")).
printed("Brazen Scourge",color(r)).
printed("Brazen Scourge",keyword("haste")).

card("Brazen Upstart").
legal("Brazen Upstart").
printed_size("Brazen Upstart",4,2).
mana_value("Brazen Upstart",3).
cost_symbol("Brazen Upstart",1,r).
cost_symbol("Brazen Upstart",2,g).
cost_symbol("Brazen Upstart",3,w).
identity("Brazen Upstart",w).
identity("Brazen Upstart",r).
identity("Brazen Upstart",g).
printed("Brazen Upstart",type(creature)).
printed("Brazen Upstart",subtype(creature,"Elf")).
printed("Brazen Upstart",subtype(creature,"Shaman")).
printed("Brazen Upstart",color(w)).
printed("Brazen Upstart",color(r)).
printed("Brazen Upstart",color(g)).
printed("Brazen Upstart",keyword("vigilance")).
printed("Brazen Upstart",ability(("Brazen Upstart",1))).
ability(("Brazen Upstart",1),triggered).
triggers(("Brazen Upstart",1),dies(filter(self,anything))).
instruction(("Brazen Upstart",1),1,game,might(cards)).

card("Brazen Wolves").
legal("Brazen Wolves").
printed_size("Brazen Wolves",2,3).
mana_value("Brazen Wolves",3).
cost_symbol("Brazen Wolves",1,r).
identity("Brazen Wolves",r).
printed("Brazen Wolves",type(creature)).
printed("Brazen Wolves",subtype(creature,"Wolf")).
printed("Brazen Wolves",color(r)).
printed("Brazen Wolves",ability(("Brazen Wolves",1))).
ability(("Brazen Wolves",1),triggered).
lasting(("Brazen Wolves",1)).
on_source(("Brazen Wolves",1)).
continuous(("Brazen Wolves",1),1,filter(target,anything),always).
change(("Brazen Wolves",1),1,boost(2,0)).

card("Bre of Clan Stoutarm").
printed_size("Bre of Clan Stoutarm",4,4).
mana_value("Bre of Clan Stoutarm",4).
cost_symbol("Bre of Clan Stoutarm",1,r).
cost_symbol("Bre of Clan Stoutarm",2,w).
identity("Bre of Clan Stoutarm",w).
identity("Bre of Clan Stoutarm",r).
printed("Bre of Clan Stoutarm",supertype(legendary)).
printed("Bre of Clan Stoutarm",type(creature)).
printed("Bre of Clan Stoutarm",subtype(creature,"Giant")).
printed("Bre of Clan Stoutarm",subtype(creature,"Warrior")).
printed("Bre of Clan Stoutarm",color(w)).
printed("Bre of Clan Stoutarm",color(r)).
printed("Bre of Clan Stoutarm",ability(("Bre of Clan Stoutarm",1))).
ability(("Bre of Clan Stoutarm",1),activated).
tap_cost(("Bre of Clan Stoutarm",1)).
targeted(("Bre of Clan Stoutarm",1)).
lasting(("Bre of Clan Stoutarm",1)).
continuous(("Bre of Clan Stoutarm",1),1,filter(target,anything),always).
change(("Bre of Clan Stoutarm",1),1,add(keyword("flying"))).
change(("Bre of Clan Stoutarm",1),1,add(keyword("lifelink"))).
target(("Bre of Clan Stoutarm",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Bre of Clan Stoutarm",1),1,not_source).
instruction(("Bre of Clan Stoutarm",1),1,slot(1),grant("flying")).
instruction(("Bre of Clan Stoutarm",1),1,slot(1),grant("lifelink")).
printed("Bre of Clan Stoutarm",ability(("Bre of Clan Stoutarm",2))).
ability(("Bre of Clan Stoutarm",2),triggered).
may_trigger(("Bre of Clan Stoutarm",2),turn_ends(you)).
triggers_if(("Bre of Clan Stoutarm",2),at_least(stat(you,"life_gained"),1)).
instruction(("Bre of Clan Stoutarm",2),1,future,might(anything)).

card("Breach").
legal("Breach").
mana_value("Breach",3).
cost_symbol("Breach",1,b).
identity("Breach",b).
printed("Breach",type(instant)).
printed("Breach",color(b)).
printed("Breach",ability(("Breach",1))).
ability(("Breach",1),spell).
targeted(("Breach",1)).
lasting(("Breach",1)).
continuous(("Breach",1),1,filter(target,anything),always).
change(("Breach",1),1,boost(2,0)).
change(("Breach",1),1,add(keyword("fear"))).
target(("Breach",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Breach",1),1,slot(1),boost(2,0)).
instruction(("Breach",1),1,slot(1),grant("fear")).

card("Breach the Multiverse").
legal("Breach the Multiverse").
mana_value("Breach the Multiverse",7).
cost_symbol("Breach the Multiverse",1,b).
cost_symbol("Breach the Multiverse",2,b).
identity("Breach the Multiverse",b).
printed("Breach the Multiverse",type(sorcery)).
printed("Breach the Multiverse",color(b)).
printed("Breach the Multiverse",ability(("Breach the Multiverse",1))).
ability(("Breach the Multiverse",1),spell).
lasting(("Breach the Multiverse",1)).
unmodelled(("Breach the Multiverse",1),subtypes(creature),filter(battlefield(everyone),anything)).
instruction(("Breach the Multiverse",1),1,future,might(anything)).

card("Breaching Dragonstorm").
legal("Breaching Dragonstorm").
mana_value("Breaching Dragonstorm",5).
cost_symbol("Breaching Dragonstorm",1,r).
identity("Breaching Dragonstorm",r).
printed("Breaching Dragonstorm",type(enchantment)).
printed("Breaching Dragonstorm",color(r)).
printed("Breaching Dragonstorm",ability(("Breaching Dragonstorm",1))).
ability(("Breaching Dragonstorm",1),triggered).
triggers(("Breaching Dragonstorm",1),enters(filter(self,anything))).
instruction(("Breaching Dragonstorm",1),1,future,might(anything)).
printed("Breaching Dragonstorm",ability(("Breaching Dragonstorm",2))).
ability(("Breaching Dragonstorm",2),triggered).
triggers(("Breaching Dragonstorm",2),enters(filter(battlefield(you),subtype(creature,"Dragon")))).
instruction(("Breaching Dragonstorm",2),1,self,move(bounce)).

card("Breaching Hippocamp").
legal("Breaching Hippocamp").
printed_size("Breaching Hippocamp",3,2).
mana_value("Breaching Hippocamp",4).
cost_symbol("Breaching Hippocamp",1,u).
identity("Breaching Hippocamp",u).
printed("Breaching Hippocamp",type(creature)).
printed("Breaching Hippocamp",subtype(creature,"Horse")).
printed("Breaching Hippocamp",subtype(creature,"Fish")).
printed("Breaching Hippocamp",color(u)).
printed("Breaching Hippocamp",keyword("flash")).
printed("Breaching Hippocamp",ability(("Breaching Hippocamp",1))).
ability(("Breaching Hippocamp",1),triggered).
targeted(("Breaching Hippocamp",1)).
triggers(("Breaching Hippocamp",1),enters(filter(self,anything))).
target(("Breaching Hippocamp",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Breaching Hippocamp",1),1,not_source).
instruction(("Breaching Hippocamp",1),1,slot(1),untap).

card("Breaching Leviathan").
legal("Breaching Leviathan").
printed_size("Breaching Leviathan",9,9).
mana_value("Breaching Leviathan",9).
cost_symbol("Breaching Leviathan",1,u).
cost_symbol("Breaching Leviathan",2,u).
identity("Breaching Leviathan",u).
printed("Breaching Leviathan",type(creature)).
printed("Breaching Leviathan",subtype(creature,"Leviathan")).
printed("Breaching Leviathan",color(u)).
printed("Breaching Leviathan",ability(("Breaching Leviathan",1))).
ability(("Breaching Leviathan",1),triggered).
triggers(("Breaching Leviathan",1),enters(filter(self,anything))).
triggers_if(("Breaching Leviathan",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
instruction(("Breaching Leviathan",1),1,each(filter(battlefield(everyone),both(non(color(u)),type(creature)))),tap).
instruction(("Breaching Leviathan",1),2,all,might(tapped)).
instruction(("Breaching Leviathan",1),2,all,might(untapping)).

card("Break Asunder").
legal("Break Asunder").
mana_value("Break Asunder",4).
cost_symbol("Break Asunder",1,g).
cost_symbol("Break Asunder",2,g).
identity("Break Asunder",g).
printed("Break Asunder",type(sorcery)).
printed("Break Asunder",color(g)).
printed("Break Asunder",keyword("cycling")).
printed("Break Asunder",ability(("Break Asunder",1))).
ability(("Break Asunder",1),spell).
targeted(("Break Asunder",1)).
target(("Break Asunder",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Break Asunder",1),1,slot(1),move(destroy)).
printed("Break Asunder",ability(("Break Asunder",2))).
ability(("Break Asunder",2),activated).
cost(("Break Asunder",2),give(discard,1,filter(self,anything))).
restriction(("Break Asunder",2),elsewhere).

card("Break Down").
legal("Break Down").
mana_value("Break Down",3).
cost_symbol("Break Down",1,g).
identity("Break Down",g).
printed("Break Down",type(instant)).
printed("Break Down",color(g)).
printed("Break Down",ability(("Break Down",1))).
ability(("Break Down",1),spell).
targeted(("Break Down",1)).
target(("Break Down",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Break Down",1),1,slot(1),move(destroy)).
instruction(("Break Down",1),2,game,might(newcomers)).

card("Break Down the Door").
legal("Break Down the Door").
mana_value("Break Down the Door",3).
cost_symbol("Break Down the Door",1,g).
identity("Break Down the Door",g).
printed("Break Down the Door",type(instant)).
printed("Break Down the Door",color(g)).
printed("Break Down the Door",ability(("Break Down the Door",1))).
ability(("Break Down the Door",1),spell).
targeted(("Break Down the Door",1)).
mode_target(("Break Down the Door",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Break Down the Door",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Break Down the Door",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Break Down the Door",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Break Down the Door",1),1,modal).
instruction(("Break Down the Door",1),1,slot(1),might(presence)).
instruction(("Break Down the Door",1),1,game,might(cards)).
instruction(("Break Down the Door",1),1,game,might(newcomers)).

card("Break Expectations").
mana_value("Break Expectations",1).
cost_symbol("Break Expectations",1,b).
identity("Break Expectations",b).
printed("Break Expectations",type(sorcery)).
printed("Break Expectations",color(b)).
printed("Break Expectations",ability(("Break Expectations",1))).
ability(("Break Expectations",1),spell).
targeted(("Break Expectations",1)).
target(("Break Expectations",1),1,1,1,player(everyone)).
instruction(("Break Expectations",1),1,game,might(cards)).

card("Break of Day").
legal("Break of Day").
mana_value("Break of Day",2).
cost_symbol("Break of Day",1,w).
identity("Break of Day",w).
printed("Break of Day",type(instant)).
printed("Break of Day",color(w)).
printed("Break of Day",ability(("Break of Day",1))).
ability(("Break of Day",1),spell).
lasting(("Break of Day",1)).
unmodelled(("Break of Day",1),size,filter(battlefield(you),type(creature))).
unmodelled(("Break of Day",1),keyword("indestructible"),filter(battlefield(you),type(creature))).
instruction(("Break of Day",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Break of Day",1),2,all,might(brief(traits))).
guard(("Break of Day",1),2,only_if(non(at_least(stat(you,"life"),6)))).

card("Break Open").
legal("Break Open").
mana_value("Break Open",2).
cost_symbol("Break Open",1,r).
identity("Break Open",r).
printed("Break Open",type(instant)).
printed("Break Open",color(r)).
printed("Break Open",ability(("Break Open",1))).
ability(("Break Open",1),spell).
targeted(("Break Open",1)).
target(("Break Open",1),1,1,1,unknown).
instruction(("Break Open",1),1,future,might(anything)).

card("Break Out").
legal("Break Out").
mana_value("Break Out",2).
cost_symbol("Break Out",1,r).
cost_symbol("Break Out",2,g).
identity("Break Out",r).
identity("Break Out",g).
printed("Break Out",type(sorcery)).
printed("Break Out",color(r)).
printed("Break Out",color(g)).
printed("Break Out",ability(("Break Out",1))).
ability(("Break Out",1),spell).
lasting(("Break Out",1)).
continuous(("Break Out",1),1,filter(target,anything),always).
change(("Break Out",1),1,add(keyword("haste"))).
instruction(("Break Out",1),1,future,might(anything)).

card("Break the Ice").
legal("Break the Ice").
mana_value("Break the Ice",2).
cost_symbol("Break the Ice",1,b).
cost_symbol("Break the Ice",2,b).
identity("Break the Ice",b).
printed("Break the Ice",type(sorcery)).
printed("Break the Ice",color(b)).
printed("Break the Ice",keyword("overload")).
printed("Break the Ice",ability(("Break the Ice",1))).
ability(("Break the Ice",1),spell).
targeted(("Break the Ice",1)).
target(("Break the Ice",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(land))))).
instruction(("Break the Ice",1),1,slot(1),might(presence)).
instruction(("Break the Ice",1),1,game,might(cards)).

card("Break the Spell").
legal("Break the Spell").
mana_value("Break the Spell",1).
cost_symbol("Break the Spell",1,w).
identity("Break the Spell",w).
printed("Break the Spell",type(instant)).
printed("Break the Spell",color(w)).
printed("Break the Spell",ability(("Break the Spell",1))).
ability(("Break the Spell",1),spell).
targeted(("Break the Spell",1)).
target(("Break the Spell",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Break the Spell",1),1,slot(1),move(destroy)).
instruction(("Break the Spell",1),2,game,might(cards)).

card("Break Through the Line").
legal("Break Through the Line").
mana_value("Break Through the Line",2).
cost_symbol("Break Through the Line",1,r).
identity("Break Through the Line",r).
printed("Break Through the Line",type(enchantment)).
printed("Break Through the Line",color(r)).
printed("Break Through the Line",ability(("Break Through the Line",1))).
ability(("Break Through the Line",1),activated).
targeted(("Break Through the Line",1)).
lasting(("Break Through the Line",1)).
continuous(("Break Through the Line",1),1,filter(target,anything),always).
change(("Break Through the Line",1),1,add(keyword("haste"))).
target(("Break Through the Line",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
instruction(("Break Through the Line",1),1,slot(1),might(brief(traits))).

card("Break Ties").
legal("Break Ties").
mana_value("Break Ties",3).
cost_symbol("Break Ties",1,w).
identity("Break Ties",w).
printed("Break Ties",type(instant)).
printed("Break Ties",color(w)).
printed("Break Ties",keyword("reinforce")).
printed("Break Ties",ability(("Break Ties",1))).
ability(("Break Ties",1),spell).
targeted(("Break Ties",1)).
mode_target(("Break Ties",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Break Ties",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Break Ties",1),3,card(filter(graveyard(everyone),anything))).
target(("Break Ties",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Break Ties",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Break Ties",1),1,1,1,card(filter(graveyard(everyone),anything))).
target_limit(("Break Ties",1),1,modal).
instruction(("Break Ties",1),1,slot(1),might(presence)).
instruction(("Break Ties",1),1,game,might(cards)).

card("Breaker of Armies").
legal("Breaker of Armies").
printed_size("Breaker of Armies",10,8).
mana_value("Breaker of Armies",8).
printed("Breaker of Armies",type(creature)).
printed("Breaker of Armies",subtype(creature,"Eldrazi")).
printed("Breaker of Armies",ability(("Breaker of Armies",1))).
ability(("Breaker of Armies",1),static).

card("Breaker of Creation").
legal("Breaker of Creation").
printed_size("Breaker of Creation",8,4).
mana_value("Breaker of Creation",8).
cost_symbol("Breaker of Creation",1,c).
cost_symbol("Breaker of Creation",2,c).
printed("Breaker of Creation",type(creature)).
printed("Breaker of Creation",subtype(creature,"Eldrazi")).
printed("Breaker of Creation",keyword("hexproof from white")).
printed("Breaker of Creation",keyword("hexproof from blue")).
printed("Breaker of Creation",keyword("hexproof from black")).
printed("Breaker of Creation",keyword("hexproof from red")).
printed("Breaker of Creation",keyword("hexproof from green")).
printed("Breaker of Creation",keyword("annihilator")).
printed("Breaker of Creation",ability(("Breaker of Creation",1))).
ability(("Breaker of Creation",1),triggered).
triggers(("Breaker of Creation",1),cast_itself).
instruction(("Breaker of Creation",1),1,game,might(life)).
shield(keyword("hexproof from white"),hexproof,filter(self,color(w))).
shield(keyword("hexproof from blue"),hexproof,filter(self,color(u))).
shield(keyword("hexproof from black"),hexproof,filter(self,color(b))).
shield(keyword("hexproof from red"),hexproof,filter(self,color(r))).
shield(keyword("hexproof from green"),hexproof,filter(self,color(g))).

card("Breaking").
legal("Breaking").
mana_value("Breaking",2).
cost_symbol("Breaking",1,u).
cost_symbol("Breaking",2,b).
identity("Breaking",u).
identity("Breaking",b).
identity("Breaking",r).
printed("Breaking",type(sorcery)).
printed("Breaking",color(u)).
printed("Breaking",color(b)).
printed("Breaking",keyword("fuse")).
printed("Breaking",ability(("Breaking",1))).
ability(("Breaking",1),spell).
targeted(("Breaking",1)).
target(("Breaking",1),1,1,1,player(everyone)).
instruction(("Breaking",1),1,game,might(cards)).
face_of("Breaking","Breaking // Entering",1).

card("Breaking // Entering").
legal("Breaking // Entering").
mana_value("Breaking // Entering",8).
cost_symbol("Breaking // Entering",1,u).
cost_symbol("Breaking // Entering",2,b).
cost_symbol("Breaking // Entering",3,b).
cost_symbol("Breaking // Entering",4,r).
identity("Breaking // Entering",u).
identity("Breaking // Entering",b).
identity("Breaking // Entering",r).
printed("Breaking // Entering",type(sorcery)).
printed("Breaking // Entering",color(u)).
printed("Breaking // Entering",color(b)).
printed("Breaking // Entering",color(r)).

card("Breaking of the Fellowship").
legal("Breaking of the Fellowship").
mana_value("Breaking of the Fellowship",2).
cost_symbol("Breaking of the Fellowship",1,r).
identity("Breaking of the Fellowship",r).
printed("Breaking of the Fellowship",type(sorcery)).
printed("Breaking of the Fellowship",color(r)).
printed("Breaking of the Fellowship",ability(("Breaking of the Fellowship",1))).
ability(("Breaking of the Fellowship",1),spell).
targeted(("Breaking of the Fellowship",1)).
lasting(("Breaking of the Fellowship",1)).
continuous(("Breaking of the Fellowship",1),1,filter(target,anything),always).
change(("Breaking of the Fellowship",1),1,add(supertype(legendary))).
target(("Breaking of the Fellowship",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Breaking of the Fellowship",1),2,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Breaking of the Fellowship",1),2,distinct).
instruction(("Breaking of the Fellowship",1),1,future,might(anything)).

card("Breaking Point").
legal("Breaking Point").
mana_value("Breaking Point",3).
cost_symbol("Breaking Point",1,r).
cost_symbol("Breaking Point",2,r).
identity("Breaking Point",r).
printed("Breaking Point",type(sorcery)).
printed("Breaking Point",color(r)).
printed("Breaking Point",ability(("Breaking Point",1))).
ability(("Breaking Point",1),spell).
instruction(("Breaking Point",1),1,self,might(damage)).
instruction(("Breaking Point",1),1,game,might(life)).
instruction(("Breaking Point",1),1,all,might(presence)).
instruction(("Breaking Point",1),1,game,might(cards)).

card("Breaking Wave").
legal("Breaking Wave").
mana_value("Breaking Wave",4).
cost_symbol("Breaking Wave",1,u).
cost_symbol("Breaking Wave",2,u).
identity("Breaking Wave",u).
printed("Breaking Wave",type(sorcery)).
printed("Breaking Wave",color(u)).
printed("Breaking Wave",ability(("Breaking Wave",1))).
ability(("Breaking Wave",1),spell).
instruction(("Breaking Wave",1),1,all,might(tapped)).
instruction(("Breaking Wave",1),2,each(filter(except(battlefield(everyone),tapped),type(creature))),tap).

card("Breakneck Berserker").
legal("Breakneck Berserker").
printed_size("Breakneck Berserker",3,2).
mana_value("Breakneck Berserker",3).
cost_symbol("Breakneck Berserker",1,r).
identity("Breakneck Berserker",r).
printed("Breakneck Berserker",type(creature)).
printed("Breakneck Berserker",subtype(creature,"Dwarf")).
printed("Breakneck Berserker",subtype(creature,"Berserker")).
printed("Breakneck Berserker",color(r)).
printed("Breakneck Berserker",keyword("haste")).

card("Breakneck Rider").
legal("Breakneck Rider").
printed_size("Breakneck Rider",3,3).
mana_value("Breakneck Rider",3).
cost_symbol("Breakneck Rider",1,r).
cost_symbol("Breakneck Rider",2,r).
identity("Breakneck Rider",r).
printed("Breakneck Rider",type(creature)).
printed("Breakneck Rider",subtype(creature,"Human")).
printed("Breakneck Rider",subtype(creature,"Scout")).
printed("Breakneck Rider",subtype(creature,"Werewolf")).
printed("Breakneck Rider",color(r)).
printed("Breakneck Rider",ability(("Breakneck Rider",1))).
ability(("Breakneck Rider",1),triggered).
may_trigger(("Breakneck Rider",1),turn_begins(everyone)).
triggers_if(("Breakneck Rider",1),unknown).
instruction(("Breakneck Rider",1),1,self,might(traits)).
instruction(("Breakneck Rider",1),1,self,might(size)).
instruction(("Breakneck Rider",1),1,self,might(presence)).
instruction(("Breakneck Rider",1),1,self,might(counters)).
face_of("Breakneck Rider","Breakneck Rider // Neck Breaker",1).

card("Breakthrough").
legal("Breakthrough").
mana_value("Breakthrough",1).
cost_symbol("Breakthrough",1,u).
identity("Breakthrough",u).
printed("Breakthrough",type(sorcery)).
printed("Breakthrough",color(u)).
printed("Breakthrough",ability(("Breakthrough",1))).
ability(("Breakthrough",1),spell).
instruction(("Breakthrough",1),1,game,might(cards)).
x_symbols("Breakthrough",1).

card("Breath of Darigaaz").
legal("Breath of Darigaaz").
mana_value("Breath of Darigaaz",2).
cost_symbol("Breath of Darigaaz",1,r).
identity("Breath of Darigaaz",r).
printed("Breath of Darigaaz",type(sorcery)).
printed("Breath of Darigaaz",color(r)).
printed("Breath of Darigaaz",keyword("kicker")).
printed("Breath of Darigaaz",ability(("Breath of Darigaaz",1))).
ability(("Breath of Darigaaz",1),spell).
instruction(("Breath of Darigaaz",1),1,all,might(damage)).
instruction(("Breath of Darigaaz",1),1,game,might(life)).
instruction(("Breath of Darigaaz",1),1,self,might(damage)).

card("Breath of Dreams").
legal("Breath of Dreams").
mana_value("Breath of Dreams",4).
cost_symbol("Breath of Dreams",1,u).
cost_symbol("Breath of Dreams",2,u).
identity("Breath of Dreams",u).
printed("Breath of Dreams",type(enchantment)).
printed("Breath of Dreams",color(u)).
printed("Breath of Dreams",keyword("cumulative upkeep")).
printed("Breath of Dreams",ability(("Breath of Dreams",1))).
ability(("Breath of Dreams",1),static).
continuous(("Breath of Dreams",1),1,filter(battlefield(everyone),both(color(g),type(creature))),always).
change(("Breath of Dreams",1),1,add(keyword("cumulative upkeep"))).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Breath of Fire").
legal("Breath of Fire").
mana_value("Breath of Fire",2).
cost_symbol("Breath of Fire",1,r).
identity("Breath of Fire",r).
printed("Breath of Fire",type(instant)).
printed("Breath of Fire",color(r)).
printed("Breath of Fire",ability(("Breath of Fire",1))).
ability(("Breath of Fire",1),spell).
targeted(("Breath of Fire",1)).
target(("Breath of Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Breath of Fire",1),1,slot(1),damage(2)).

card("Breath of Fury").
legal("Breath of Fury").
mana_value("Breath of Fury",4).
cost_symbol("Breath of Fury",1,r).
cost_symbol("Breath of Fury",2,r).
identity("Breath of Fury",r).
printed("Breath of Fury",type(enchantment)).
printed("Breath of Fury",subtype(enchantment,"Aura")).
printed("Breath of Fury",color(r)).
printed("Breath of Fury",keyword("enchant")).
printed("Breath of Fury",ability(("Breath of Fury",1))).
ability(("Breath of Fury",1),static).
enchants(("Breath of Fury",1)).
target(("Breath of Fury",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Breath of Fury",ability(("Breath of Fury",2))).
ability(("Breath of Fury",2),triggered).

card("Breath of Life").
legal("Breath of Life").
mana_value("Breath of Life",4).
cost_symbol("Breath of Life",1,w).
identity("Breath of Life",w).
printed("Breath of Life",type(sorcery)).
printed("Breath of Life",color(w)).
printed("Breath of Life",ability(("Breath of Life",1))).
ability(("Breath of Life",1),spell).
targeted(("Breath of Life",1)).
target(("Breath of Life",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Breath of Life",1),1,future,might(anything)).

card("Breath of Malfegor").
legal("Breath of Malfegor").
mana_value("Breath of Malfegor",5).
cost_symbol("Breath of Malfegor",1,b).
cost_symbol("Breath of Malfegor",2,r).
identity("Breath of Malfegor",b).
identity("Breath of Malfegor",r).
printed("Breath of Malfegor",type(instant)).
printed("Breath of Malfegor",color(b)).
printed("Breath of Malfegor",color(r)).
printed("Breath of Malfegor",ability(("Breath of Malfegor",1))).
ability(("Breath of Malfegor",1),spell).
instruction(("Breath of Malfegor",1),1,players(opponents),damage(5)).

card("Breath of the Sleepless").
legal("Breath of the Sleepless").
mana_value("Breath of the Sleepless",4).
cost_symbol("Breath of the Sleepless",1,u).
identity("Breath of the Sleepless",u).
printed("Breath of the Sleepless",type(enchantment)).
printed("Breath of the Sleepless",color(u)).
printed("Breath of the Sleepless",ability(("Breath of the Sleepless",1))).
ability(("Breath of the Sleepless",1),static).
printed("Breath of the Sleepless",ability(("Breath of the Sleepless",2))).
ability(("Breath of the Sleepless",2),triggered).
targeted(("Breath of the Sleepless",2)).
may_trigger(("Breath of the Sleepless",2),cast(you,filter(self,anything))).
target(("Breath of the Sleepless",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Breath of the Sleepless",2),1,slot(1),tap).

card("Breath Weapon").
legal("Breath Weapon").
mana_value("Breath Weapon",3).
cost_symbol("Breath Weapon",1,r).
identity("Breath Weapon",r).
printed("Breath Weapon",type(instant)).
printed("Breath Weapon",color(r)).
printed("Breath Weapon",ability(("Breath Weapon",1))).
ability(("Breath Weapon",1),spell).
instruction(("Breath Weapon",1),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Dragon")),type(creature)))),damage(2)).

card("Breathe Your Last").
legal("Breathe Your Last").
mana_value("Breathe Your Last",3).
cost_symbol("Breathe Your Last",1,b).
cost_symbol("Breathe Your Last",2,b).
identity("Breathe Your Last",b).
printed("Breathe Your Last",type(instant)).
printed("Breathe Your Last",color(b)).
printed("Breathe Your Last",ability(("Breathe Your Last",1))).
ability(("Breathe Your Last",1),spell).
targeted(("Breathe Your Last",1)).
target(("Breathe Your Last",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Breathe Your Last",1),1,slot(1),move(destroy)).
instruction(("Breathe Your Last",1),2,game,might(life)).

card("Breathkeeper Seraph").
legal("Breathkeeper Seraph").
printed_size("Breathkeeper Seraph",4,4).
mana_value("Breathkeeper Seraph",6).
cost_symbol("Breathkeeper Seraph",1,w).
cost_symbol("Breathkeeper Seraph",2,w).
identity("Breathkeeper Seraph",w).
printed("Breathkeeper Seraph",type(creature)).
printed("Breathkeeper Seraph",subtype(creature,"Angel")).
printed("Breathkeeper Seraph",color(w)).
printed("Breathkeeper Seraph",keyword("flying")).
printed("Breathkeeper Seraph",keyword("soulbond")).
printed("Breathkeeper Seraph",ability(("Breathkeeper Seraph",1))).
ability(("Breathkeeper Seraph",1),static).
unmodelled(("Breathkeeper Seraph",1),nonmana_abilities,filter(only(battlefield(you),mark("paired")),type(creature))).

card("Breathless Knight").
legal("Breathless Knight").
printed_size("Breathless Knight",2,2).
mana_value("Breathless Knight",3).
cost_symbol("Breathless Knight",1,w).
cost_symbol("Breathless Knight",2,b).
identity("Breathless Knight",w).
identity("Breathless Knight",b).
printed("Breathless Knight",type(creature)).
printed("Breathless Knight",subtype(creature,"Spirit")).
printed("Breathless Knight",subtype(creature,"Knight")).
printed("Breathless Knight",color(w)).
printed("Breathless Knight",color(b)).
printed("Breathless Knight",keyword("flying")).
printed("Breathless Knight",keyword("lifelink")).
printed("Breathless Knight",ability(("Breathless Knight",1))).
ability(("Breathless Knight",1),triggered).
triggers(("Breathless Knight",1),enters(filter(self,anything))).
triggers(("Breathless Knight",1),enters(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Breathless Knight",1),unknown).
instruction(("Breathless Knight",1),1,self,put("+1/+1",1)).

card("Breathstealer").
legal("Breathstealer").
printed_size("Breathstealer",2,2).
mana_value("Breathstealer",3).
cost_symbol("Breathstealer",1,b).
identity("Breathstealer",b).
printed("Breathstealer",type(creature)).
printed("Breathstealer",subtype(creature,"Nightstalker")).
printed("Breathstealer",color(b)).
printed("Breathstealer",ability(("Breathstealer",1))).
ability(("Breathstealer",1),activated).
lasting(("Breathstealer",1)).
on_source(("Breathstealer",1)).
continuous(("Breathstealer",1),1,filter(target,anything),always).
change(("Breathstealer",1),1,boost(1,-1)).
instruction(("Breathstealer",1),1,self,boost(1,-1)).

card("Breathstealer's Crypt").
legal("Breathstealer's Crypt").
mana_value("Breathstealer's Crypt",4).
cost_symbol("Breathstealer's Crypt",1,u).
cost_symbol("Breathstealer's Crypt",2,b).
identity("Breathstealer's Crypt",u).
identity("Breathstealer's Crypt",b).
printed("Breathstealer's Crypt",type(enchantment)).
printed("Breathstealer's Crypt",color(u)).
printed("Breathstealer's Crypt",color(b)).
printed("Breathstealer's Crypt",ability(("Breathstealer's Crypt",1))).
ability(("Breathstealer's Crypt",1),static).

card("Bred for the Hunt").
legal("Bred for the Hunt").
mana_value("Bred for the Hunt",3).
cost_symbol("Bred for the Hunt",1,g).
cost_symbol("Bred for the Hunt",2,u).
identity("Bred for the Hunt",u).
identity("Bred for the Hunt",g).
printed("Bred for the Hunt",type(enchantment)).
printed("Bred for the Hunt",color(u)).
printed("Bred for the Hunt",color(g)).
printed("Bred for the Hunt",ability(("Bred for the Hunt",1))).
ability(("Bred for the Hunt",1),triggered).

card("Breeches, Brazen Plunderer").
legal("Breeches, Brazen Plunderer").
printed_size("Breeches, Brazen Plunderer",3,3).
mana_value("Breeches, Brazen Plunderer",4).
cost_symbol("Breeches, Brazen Plunderer",1,r).
identity("Breeches, Brazen Plunderer",r).
printed("Breeches, Brazen Plunderer",supertype(legendary)).
printed("Breeches, Brazen Plunderer",type(creature)).
printed("Breeches, Brazen Plunderer",subtype(creature,"Goblin")).
printed("Breeches, Brazen Plunderer",subtype(creature,"Pirate")).
printed("Breeches, Brazen Plunderer",color(r)).
printed("Breeches, Brazen Plunderer",keyword("menace")).
printed("Breeches, Brazen Plunderer",keyword("partner")).
printed("Breeches, Brazen Plunderer",ability(("Breeches, Brazen Plunderer",1))).
ability(("Breeches, Brazen Plunderer",1),triggered).
may_trigger(("Breeches, Brazen Plunderer",1),damage).
instruction(("Breeches, Brazen Plunderer",1),1,game,might(cards)).

card("Breeches, Eager Pillager").
legal("Breeches, Eager Pillager").
printed_size("Breeches, Eager Pillager",3,3).
mana_value("Breeches, Eager Pillager",3).
cost_symbol("Breeches, Eager Pillager",1,r).
identity("Breeches, Eager Pillager",r).
printed("Breeches, Eager Pillager",supertype(legendary)).
printed("Breeches, Eager Pillager",type(creature)).
printed("Breeches, Eager Pillager",subtype(creature,"Goblin")).
printed("Breeches, Eager Pillager",subtype(creature,"Pirate")).
printed("Breeches, Eager Pillager",color(r)).
printed("Breeches, Eager Pillager",keyword("first strike")).
printed("Breeches, Eager Pillager",ability(("Breeches, Eager Pillager",1))).
ability(("Breeches, Eager Pillager",1),triggered).

card("Breeches, the Blastmaker").
legal("Breeches, the Blastmaker").
printed_size("Breeches, the Blastmaker",3,3).
mana_value("Breeches, the Blastmaker",3).
cost_symbol("Breeches, the Blastmaker",1,u).
cost_symbol("Breeches, the Blastmaker",2,r).
identity("Breeches, the Blastmaker",u).
identity("Breeches, the Blastmaker",r).
printed("Breeches, the Blastmaker",supertype(legendary)).
printed("Breeches, the Blastmaker",type(creature)).
printed("Breeches, the Blastmaker",subtype(creature,"Goblin")).
printed("Breeches, the Blastmaker",subtype(creature,"Pirate")).
printed("Breeches, the Blastmaker",color(u)).
printed("Breeches, the Blastmaker",color(r)).
printed("Breeches, the Blastmaker",keyword("menace")).
printed("Breeches, the Blastmaker",ability(("Breeches, the Blastmaker",1))).
ability(("Breeches, the Blastmaker",1),triggered).
may_trigger(("Breeches, the Blastmaker",1),cast(you,filter(self,anything))).
instruction(("Breeches, the Blastmaker",1),1,future,might(anything)).

card("Breeding Pit").
legal("Breeding Pit").
mana_value("Breeding Pit",4).
cost_symbol("Breeding Pit",1,b).
identity("Breeding Pit",b).
printed("Breeding Pit",type(enchantment)).
printed("Breeding Pit",color(b)).
printed("Breeding Pit",ability(("Breeding Pit",1))).
ability(("Breeding Pit",1),triggered).
may_trigger(("Breeding Pit",1),turn_begins(you)).
instruction(("Breeding Pit",1),1,self,might(presence)).
instruction(("Breeding Pit",1),1,game,might(cards)).
printed("Breeding Pit",ability(("Breeding Pit",2))).
ability(("Breeding Pit",2),triggered).
may_trigger(("Breeding Pit",2),turn_ends(you)).
instruction(("Breeding Pit",2),1,game,might(newcomers)).

card("Breeding Pool").
legal("Breeding Pool").
identity("Breeding Pool",u).
identity("Breeding Pool",g).
printed("Breeding Pool",type(land)).
printed("Breeding Pool",subtype(land,"Forest")).
printed("Breeding Pool",subtype(land,"Island")).
printed("Breeding Pool",ability(("Breeding Pool",1))).
ability(("Breeding Pool",1),static).
on_entering(("Breeding Pool",1)).
instruction(("Breeding Pool",1),1,game,might(life)).
instruction(("Breeding Pool",1),2,self,tap).
guard(("Breeding Pool",1),2,only_if(unknown)).

card("Breena, the Demagogue").
legal("Breena, the Demagogue").
printed_size("Breena, the Demagogue",1,3).
mana_value("Breena, the Demagogue",3).
cost_symbol("Breena, the Demagogue",1,w).
cost_symbol("Breena, the Demagogue",2,b).
identity("Breena, the Demagogue",w).
identity("Breena, the Demagogue",b).
printed("Breena, the Demagogue",supertype(legendary)).
printed("Breena, the Demagogue",type(creature)).
printed("Breena, the Demagogue",subtype(creature,"Bird")).
printed("Breena, the Demagogue",subtype(creature,"Warlock")).
printed("Breena, the Demagogue",color(w)).
printed("Breena, the Demagogue",color(b)).
printed("Breena, the Demagogue",keyword("flying")).
printed("Breena, the Demagogue",ability(("Breena, the Demagogue",1))).
ability(("Breena, the Demagogue",1),triggered).

card("Breezekeeper").
legal("Breezekeeper").
printed_size("Breezekeeper",4,4).
mana_value("Breezekeeper",4).
cost_symbol("Breezekeeper",1,u).
identity("Breezekeeper",u).
printed("Breezekeeper",type(creature)).
printed("Breezekeeper",subtype(creature,"Djinn")).
printed("Breezekeeper",color(u)).
printed("Breezekeeper",keyword("flying")).
printed("Breezekeeper",keyword("phasing")).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Brenard, Ginger Sculptor").
legal("Brenard, Ginger Sculptor").
printed_size("Brenard, Ginger Sculptor",3,3).
mana_value("Brenard, Ginger Sculptor",4).
cost_symbol("Brenard, Ginger Sculptor",1,g).
cost_symbol("Brenard, Ginger Sculptor",2,w).
cost_symbol("Brenard, Ginger Sculptor",3,u).
identity("Brenard, Ginger Sculptor",w).
identity("Brenard, Ginger Sculptor",u).
identity("Brenard, Ginger Sculptor",g).
printed("Brenard, Ginger Sculptor",supertype(legendary)).
printed("Brenard, Ginger Sculptor",type(creature)).
printed("Brenard, Ginger Sculptor",subtype(creature,"Human")).
printed("Brenard, Ginger Sculptor",subtype(creature,"Artificer")).
printed("Brenard, Ginger Sculptor",color(w)).
printed("Brenard, Ginger Sculptor",color(u)).
printed("Brenard, Ginger Sculptor",color(g)).
printed("Brenard, Ginger Sculptor",ability(("Brenard, Ginger Sculptor",1))).
ability(("Brenard, Ginger Sculptor",1),static).
continuous(("Brenard, Ginger Sculptor",1),1,filter(battlefield(you),both(type(creature),either(subtype(artifact,"Food"),subtype(creature,"Golem")))),always).
change(("Brenard, Ginger Sculptor",1),1,boost(2,2)).
change(("Brenard, Ginger Sculptor",1),1,add(keyword("trample"))).
printed("Brenard, Ginger Sculptor",ability(("Brenard, Ginger Sculptor",2))).
ability(("Brenard, Ginger Sculptor",2),triggered).
triggers(("Brenard, Ginger Sculptor",2),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Brenard, Ginger Sculptor",2),1,future,might(anything)).

card("Bretagard Stronghold").
legal("Bretagard Stronghold").
identity("Bretagard Stronghold",w).
identity("Bretagard Stronghold",g).
printed("Bretagard Stronghold",type(land)).
printed("Bretagard Stronghold",ability(("Bretagard Stronghold",1))).
ability(("Bretagard Stronghold",1),static).
on_entering(("Bretagard Stronghold",1)).
instruction(("Bretagard Stronghold",1),1,self,tap).
printed("Bretagard Stronghold",ability(("Bretagard Stronghold",2))).
ability(("Bretagard Stronghold",2),activated).
tap_cost(("Bretagard Stronghold",2)).
adds(("Bretagard Stronghold",2),mana(g,1)).
instruction(("Bretagard Stronghold",2),1,game,might(mana)).
printed("Bretagard Stronghold",ability(("Bretagard Stronghold",3))).
ability(("Bretagard Stronghold",3),activated).
tap_cost(("Bretagard Stronghold",3)).
targeted(("Bretagard Stronghold",3)).
lasting(("Bretagard Stronghold",3)).
continuous(("Bretagard Stronghold",3),1,filter(target,anything),always).
change(("Bretagard Stronghold",3),1,add(keyword("vigilance"))).
change(("Bretagard Stronghold",3),1,add(keyword("lifelink"))).
cost(("Bretagard Stronghold",3),give(sacrifice,1,filter(self,anything))).
target(("Bretagard Stronghold",3),1,0,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bretagard Stronghold",3),1,slot(1),put("+1/+1",1)).
instruction(("Bretagard Stronghold",3),2,future,might(anything)).

card("Breya, Etherium Shaper").
legal("Breya, Etherium Shaper").
printed_size("Breya, Etherium Shaper",4,4).
mana_value("Breya, Etherium Shaper",4).
cost_symbol("Breya, Etherium Shaper",1,w).
cost_symbol("Breya, Etherium Shaper",2,u).
cost_symbol("Breya, Etherium Shaper",3,b).
cost_symbol("Breya, Etherium Shaper",4,r).
identity("Breya, Etherium Shaper",w).
identity("Breya, Etherium Shaper",u).
identity("Breya, Etherium Shaper",b).
identity("Breya, Etherium Shaper",r).
printed("Breya, Etherium Shaper",supertype(legendary)).
printed("Breya, Etherium Shaper",type(artifact)).
printed("Breya, Etherium Shaper",type(creature)).
printed("Breya, Etherium Shaper",subtype(creature,"Human")).
printed("Breya, Etherium Shaper",color(w)).
printed("Breya, Etherium Shaper",color(u)).
printed("Breya, Etherium Shaper",color(b)).
printed("Breya, Etherium Shaper",color(r)).
printed("Breya, Etherium Shaper",ability(("Breya, Etherium Shaper",1))).
ability(("Breya, Etherium Shaper",1),triggered).
triggers(("Breya, Etherium Shaper",1),enters(filter(self,anything))).
instruction(("Breya, Etherium Shaper",1),1,game,might(newcomers)).
printed("Breya, Etherium Shaper",ability(("Breya, Etherium Shaper",2))).
ability(("Breya, Etherium Shaper",2),activated).
targeted(("Breya, Etherium Shaper",2)).
lasting(("Breya, Etherium Shaper",2)).
continuous(("Breya, Etherium Shaper",2),1,filter(target,anything),always).
change(("Breya, Etherium Shaper",2),1,boost(-4,-4)).
cost(("Breya, Etherium Shaper",2),give(sacrifice,2,filter(battlefield(everyone),type(artifact)))).
mode_target(("Breya, Etherium Shaper",2),1,player(everyone)).
mode_target(("Breya, Etherium Shaper",2),1,permanent(filter(battlefield(everyone),type(planeswalker)))).
mode_target(("Breya, Etherium Shaper",2),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Breya, Etherium Shaper",2),1,0,1,player(everyone)).
target(("Breya, Etherium Shaper",2),1,0,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Breya, Etherium Shaper",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Breya, Etherium Shaper",2),1,modal).
instruction(("Breya, Etherium Shaper",2),1,slot(1),might(damage)).
instruction(("Breya, Etherium Shaper",2),1,game,might(life)).
instruction(("Breya, Etherium Shaper",2),1,slot(1),might(brief(size))).
instruction(("Breya, Etherium Shaper",2),1,slot(1),might(presence)).

card("Breya's Apprentice").
legal("Breya's Apprentice").
printed_size("Breya's Apprentice",2,3).
mana_value("Breya's Apprentice",3).
cost_symbol("Breya's Apprentice",1,r).
identity("Breya's Apprentice",r).
printed("Breya's Apprentice",type(artifact)).
printed("Breya's Apprentice",type(creature)).
printed("Breya's Apprentice",subtype(creature,"Human")).
printed("Breya's Apprentice",subtype(creature,"Artificer")).
printed("Breya's Apprentice",color(r)).
printed("Breya's Apprentice",ability(("Breya's Apprentice",1))).
ability(("Breya's Apprentice",1),triggered).
triggers(("Breya's Apprentice",1),enters(filter(self,anything))).
instruction(("Breya's Apprentice",1),1,game,might(newcomers)).
printed("Breya's Apprentice",ability(("Breya's Apprentice",2))).
ability(("Breya's Apprentice",2),activated).
tap_cost(("Breya's Apprentice",2)).
lasting(("Breya's Apprentice",2)).
continuous(("Breya's Apprentice",2),1,filter(target,anything),always).
change(("Breya's Apprentice",2),1,boost(2,0)).
cost(("Breya's Apprentice",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
mode_target(("Breya's Apprentice",2),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Breya's Apprentice",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Breya's Apprentice",2),1,modal).
instruction(("Breya's Apprentice",2),1,game,might(cards)).
instruction(("Breya's Apprentice",2),1,slot(1),might(brief(size))).

card("Bria, Riptide Rogue").
legal("Bria, Riptide Rogue").
printed_size("Bria, Riptide Rogue",3,3).
mana_value("Bria, Riptide Rogue",4).
cost_symbol("Bria, Riptide Rogue",1,u).
cost_symbol("Bria, Riptide Rogue",2,r).
identity("Bria, Riptide Rogue",u).
identity("Bria, Riptide Rogue",r).
printed("Bria, Riptide Rogue",supertype(legendary)).
printed("Bria, Riptide Rogue",type(creature)).
printed("Bria, Riptide Rogue",subtype(creature,"Otter")).
printed("Bria, Riptide Rogue",subtype(creature,"Rogue")).
printed("Bria, Riptide Rogue",color(u)).
printed("Bria, Riptide Rogue",color(r)).
printed("Bria, Riptide Rogue",keyword("prowess")).
printed("Bria, Riptide Rogue",ability(("Bria, Riptide Rogue",1))).
ability(("Bria, Riptide Rogue",1),static).
continuous(("Bria, Riptide Rogue",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Bria, Riptide Rogue",1),1,add(keyword("prowess"))).
printed("Bria, Riptide Rogue",ability(("Bria, Riptide Rogue",2))).
ability(("Bria, Riptide Rogue",2),triggered).
targeted(("Bria, Riptide Rogue",2)).
triggers(("Bria, Riptide Rogue",2),cast(you,filter(self,non(type(creature))))).
target(("Bria, Riptide Rogue",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Briar Hydra").
legal("Briar Hydra").
printed_size("Briar Hydra",6,6).
mana_value("Briar Hydra",6).
cost_symbol("Briar Hydra",1,g).
identity("Briar Hydra",g).
printed("Briar Hydra",type(creature)).
printed("Briar Hydra",subtype(creature,"Plant")).
printed("Briar Hydra",subtype(creature,"Hydra")).
printed("Briar Hydra",color(g)).
printed("Briar Hydra",keyword("trample")).
printed("Briar Hydra",ability(("Briar Hydra",1))).
ability(("Briar Hydra",1),triggered).
targeted(("Briar Hydra",1)).

card("Briar Patch").
legal("Briar Patch").
mana_value("Briar Patch",3).
cost_symbol("Briar Patch",1,g).
cost_symbol("Briar Patch",2,g).
identity("Briar Patch",g).
printed("Briar Patch",type(enchantment)).
printed("Briar Patch",color(g)).
printed("Briar Patch",ability(("Briar Patch",1))).
ability(("Briar Patch",1),triggered).
lasting(("Briar Patch",1)).
continuous(("Briar Patch",1),1,filter(target,anything),always).
change(("Briar Patch",1),1,boost(-1,0)).

card("Briar Shield").
legal("Briar Shield").
mana_value("Briar Shield",1).
cost_symbol("Briar Shield",1,g).
identity("Briar Shield",g).
printed("Briar Shield",type(enchantment)).
printed("Briar Shield",subtype(enchantment,"Aura")).
printed("Briar Shield",color(g)).
printed("Briar Shield",keyword("enchant")).
printed("Briar Shield",ability(("Briar Shield",1))).
ability(("Briar Shield",1),static).
enchants(("Briar Shield",1)).
target(("Briar Shield",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Briar Shield",ability(("Briar Shield",2))).
ability(("Briar Shield",2),static).
continuous(("Briar Shield",2),1,filter(attached,anything),always).
change(("Briar Shield",2),1,boost(1,1)).
printed("Briar Shield",ability(("Briar Shield",3))).
ability(("Briar Shield",3),activated).
lasting(("Briar Shield",3)).
continuous(("Briar Shield",3),1,filter(target,anything),always).
change(("Briar Shield",3),1,boost(3,3)).
cost(("Briar Shield",3),give(sacrifice,1,filter(self,anything))).
instruction(("Briar Shield",3),1,each(filter(attached,anything)),boost(3,3)).

card("Briarberry Cohort").
legal("Briarberry Cohort").
printed_size("Briarberry Cohort",1,1).
mana_value("Briarberry Cohort",2).
cost_symbol("Briarberry Cohort",1,u).
identity("Briarberry Cohort",u).
printed("Briarberry Cohort",type(creature)).
printed("Briarberry Cohort",subtype(creature,"Faerie")).
printed("Briarberry Cohort",subtype(creature,"Soldier")).
printed("Briarberry Cohort",color(u)).
printed("Briarberry Cohort",keyword("flying")).
printed("Briarberry Cohort",ability(("Briarberry Cohort",1))).
ability(("Briarberry Cohort",1),static).
continuous(("Briarberry Cohort",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),both(color(u),type(creature))))).
change(("Briarberry Cohort",1),1,boost(1,1)).

card("Briarblade Adept").
legal("Briarblade Adept").
printed_size("Briarblade Adept",3,4).
mana_value("Briarblade Adept",5).
cost_symbol("Briarblade Adept",1,b).
identity("Briarblade Adept",b).
printed("Briarblade Adept",type(creature)).
printed("Briarblade Adept",subtype(creature,"Elf")).
printed("Briarblade Adept",subtype(creature,"Assassin")).
printed("Briarblade Adept",color(b)).
printed("Briarblade Adept",keyword("encore")).
printed("Briarblade Adept",ability(("Briarblade Adept",1))).
ability(("Briarblade Adept",1),triggered).
targeted(("Briarblade Adept",1)).
lasting(("Briarblade Adept",1)).
continuous(("Briarblade Adept",1),1,filter(target,anything),always).
change(("Briarblade Adept",1),1,boost(-1,-1)).

card("Briarbridge Patrol").
legal("Briarbridge Patrol").
printed_size("Briarbridge Patrol",3,3).
mana_value("Briarbridge Patrol",4).
cost_symbol("Briarbridge Patrol",1,g).
identity("Briarbridge Patrol",g).
printed("Briarbridge Patrol",type(creature)).
printed("Briarbridge Patrol",subtype(creature,"Human")).
printed("Briarbridge Patrol",subtype(creature,"Warrior")).
printed("Briarbridge Patrol",color(g)).
printed("Briarbridge Patrol",ability(("Briarbridge Patrol",1))).
ability(("Briarbridge Patrol",1),triggered).
may_trigger(("Briarbridge Patrol",1),damage).
instruction(("Briarbridge Patrol",1),1,game,might(newcomers)).
printed("Briarbridge Patrol",ability(("Briarbridge Patrol",2))).
ability(("Briarbridge Patrol",2),triggered).
may_trigger(("Briarbridge Patrol",2),turn_ends(everyone)).
triggers_if(("Briarbridge Patrol",2),unknown).
instruction(("Briarbridge Patrol",2),1,future,might(anything)).

card("Briarbridge Tracker").
legal("Briarbridge Tracker").
printed_size("Briarbridge Tracker",2,3).
mana_value("Briarbridge Tracker",3).
cost_symbol("Briarbridge Tracker",1,g).
identity("Briarbridge Tracker",g).
printed("Briarbridge Tracker",type(creature)).
printed("Briarbridge Tracker",subtype(creature,"Human")).
printed("Briarbridge Tracker",subtype(creature,"Scout")).
printed("Briarbridge Tracker",color(g)).
printed("Briarbridge Tracker",keyword("vigilance")).
printed("Briarbridge Tracker",ability(("Briarbridge Tracker",1))).
ability(("Briarbridge Tracker",1),triggered).
triggers(("Briarbridge Tracker",1),enters(filter(self,anything))).
instruction(("Briarbridge Tracker",1),1,game,might(newcomers)).
printed("Briarbridge Tracker",ability(("Briarbridge Tracker",2))).
ability(("Briarbridge Tracker",2),static).
continuous(("Briarbridge Tracker",2),1,filter(self,anything),exists(filter(only(battlefield(you),token),anything))).
change(("Briarbridge Tracker",2),1,boost(2,0)).

card("Briarhorn").
legal("Briarhorn").
printed_size("Briarhorn",3,3).
mana_value("Briarhorn",4).
cost_symbol("Briarhorn",1,g).
identity("Briarhorn",g).
printed("Briarhorn",type(creature)).
printed("Briarhorn",subtype(creature,"Elemental")).
printed("Briarhorn",color(g)).
printed("Briarhorn",keyword("flash")).
printed("Briarhorn",keyword("evoke")).
printed("Briarhorn",ability(("Briarhorn",1))).
ability(("Briarhorn",1),triggered).
targeted(("Briarhorn",1)).
lasting(("Briarhorn",1)).
continuous(("Briarhorn",1),1,filter(target,anything),always).
change(("Briarhorn",1),1,boost(3,3)).
triggers(("Briarhorn",1),enters(filter(self,anything))).
target(("Briarhorn",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Briarhorn",1),1,slot(1),boost(3,3)).

card("Briarknit Kami").
legal("Briarknit Kami").
printed_size("Briarknit Kami",3,3).
mana_value("Briarknit Kami",5).
cost_symbol("Briarknit Kami",1,g).
cost_symbol("Briarknit Kami",2,g).
identity("Briarknit Kami",g).
printed("Briarknit Kami",type(creature)).
printed("Briarknit Kami",subtype(creature,"Spirit")).
printed("Briarknit Kami",color(g)).
printed("Briarknit Kami",ability(("Briarknit Kami",1))).
ability(("Briarknit Kami",1),triggered).
targeted(("Briarknit Kami",1)).
triggers(("Briarknit Kami",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
target(("Briarknit Kami",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Briarknit Kami",1),1,slot(1),put("+1/+1",1)).

card("Briarpack Alpha").
legal("Briarpack Alpha").
printed_size("Briarpack Alpha",3,3).
mana_value("Briarpack Alpha",4).
cost_symbol("Briarpack Alpha",1,g).
identity("Briarpack Alpha",g).
printed("Briarpack Alpha",type(creature)).
printed("Briarpack Alpha",subtype(creature,"Wolf")).
printed("Briarpack Alpha",color(g)).
printed("Briarpack Alpha",keyword("flash")).
printed("Briarpack Alpha",ability(("Briarpack Alpha",1))).
ability(("Briarpack Alpha",1),triggered).
targeted(("Briarpack Alpha",1)).
lasting(("Briarpack Alpha",1)).
continuous(("Briarpack Alpha",1),1,filter(target,anything),always).
change(("Briarpack Alpha",1),1,boost(2,2)).
triggers(("Briarpack Alpha",1),enters(filter(self,anything))).
target(("Briarpack Alpha",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Briarpack Alpha",1),1,slot(1),boost(2,2)).

card("Bribe Taker").
legal("Bribe Taker").
printed_size("Bribe Taker",6,6).
mana_value("Bribe Taker",6).
cost_symbol("Bribe Taker",1,g).
identity("Bribe Taker",g).
printed("Bribe Taker",type(creature)).
printed("Bribe Taker",subtype(creature,"Rhino")).
printed("Bribe Taker",subtype(creature,"Warrior")).
printed("Bribe Taker",color(g)).
printed("Bribe Taker",keyword("trample")).
printed("Bribe Taker",ability(("Bribe Taker",1))).
ability(("Bribe Taker",1),triggered).
triggers(("Bribe Taker",1),enters(filter(self,anything))).
instruction(("Bribe Taker",1),1,all,might(counters)).

card("Briber's Purse").
legal("Briber's Purse").
printed("Briber's Purse",type(artifact)).
printed("Briber's Purse",ability(("Briber's Purse",1))).
ability(("Briber's Purse",1),static).
on_entering(("Briber's Purse",1)).
instruction(("Briber's Purse",1),1,self,put("gem",x)).
printed("Briber's Purse",ability(("Briber's Purse",2))).
ability(("Briber's Purse",2),activated).
tap_cost(("Briber's Purse",2)).
targeted(("Briber's Purse",2)).
cost(("Briber's Purse",2),remove("gem",1)).
target(("Briber's Purse",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
x_symbols("Briber's Purse",1).

card("Bribery").
legal("Bribery").
mana_value("Bribery",5).
cost_symbol("Bribery",1,u).
cost_symbol("Bribery",2,u).
identity("Bribery",u).
printed("Bribery",type(sorcery)).
printed("Bribery",color(u)).
printed("Bribery",ability(("Bribery",1))).
ability(("Bribery",1),spell).
targeted(("Bribery",1)).
target(("Bribery",1),1,1,1,player(opponents)).
instruction(("Bribery",1),1,future,might(anything)).

card("Bride's Gown").
legal("Bride's Gown").
mana_value("Bride's Gown",2).
cost_symbol("Bride's Gown",1,w).
identity("Bride's Gown",w).
printed("Bride's Gown",type(artifact)).
printed("Bride's Gown",subtype(artifact,"Equipment")).
printed("Bride's Gown",color(w)).
printed("Bride's Gown",keyword("equip")).
printed("Bride's Gown",ability(("Bride's Gown",1))).
ability(("Bride's Gown",1),static).
continuous(("Bride's Gown",1),1,filter(attached,anything),always).
change(("Bride's Gown",1),1,boost(2,0)).
unmodelled(("Bride's Gown",1),size,filter(attached,anything)).
unmodelled(("Bride's Gown",1),keyword("first strike"),filter(attached,anything)).
printed("Bride's Gown",ability(("Bride's Gown",2))).
ability(("Bride's Gown",2),activated).
targeted(("Bride's Gown",2)).
target(("Bride's Gown",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bride's Gown",2),1,slot(1),attach).

card("Bridge from Below").
legal("Bridge from Below").
mana_value("Bridge from Below",3).
cost_symbol("Bridge from Below",1,b).
cost_symbol("Bridge from Below",2,b).
cost_symbol("Bridge from Below",3,b).
identity("Bridge from Below",b).
printed("Bridge from Below",type(enchantment)).
printed("Bridge from Below",color(b)).
printed("Bridge from Below",ability(("Bridge from Below",1))).
ability(("Bridge from Below",1),triggered).
may_trigger(("Bridge from Below",1),leaves(filter(except(battlefield(everyone),token),type(creature)))).
may_trigger(("Bridge from Below",1),cards).
works_elsewhere(("Bridge from Below",1)).
triggers_if(("Bridge from Below",1),unknown).
instruction(("Bridge from Below",1),1,game,might(newcomers)).
printed("Bridge from Below",ability(("Bridge from Below",2))).
ability(("Bridge from Below",2),triggered).
may_trigger(("Bridge from Below",2),leaves(filter(battlefield(everyone),type(creature)))).
may_trigger(("Bridge from Below",2),cards).
works_elsewhere(("Bridge from Below",2)).
triggers_if(("Bridge from Below",2),unknown).
instruction(("Bridge from Below",2),1,self,move(exile)).

card("Bridgeworks Battle").
legal("Bridgeworks Battle").
mana_value("Bridgeworks Battle",3).
cost_symbol("Bridgeworks Battle",1,g).
identity("Bridgeworks Battle",g).
printed("Bridgeworks Battle",type(sorcery)).
printed("Bridgeworks Battle",color(g)).
printed("Bridgeworks Battle",ability(("Bridgeworks Battle",1))).
ability(("Bridgeworks Battle",1),spell).
targeted(("Bridgeworks Battle",1)).
lasting(("Bridgeworks Battle",1)).
continuous(("Bridgeworks Battle",1),1,filter(target,anything),always).
change(("Bridgeworks Battle",1),1,boost(2,2)).
target(("Bridgeworks Battle",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Bridgeworks Battle",1),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Bridgeworks Battle",1),1,slot(1),boost(2,2)).
instruction(("Bridgeworks Battle",1),2,slot(2),might(presence)).
instruction(("Bridgeworks Battle",1),2,slot(1),might(presence)).
instruction(("Bridgeworks Battle",1),2,game,might(cards)).
face_of("Bridgeworks Battle","Bridgeworks Battle // Tanglespan Bridgeworks",1).

card("Bridled Bighorn").
legal("Bridled Bighorn").
printed_size("Bridled Bighorn",3,4).
mana_value("Bridled Bighorn",4).
cost_symbol("Bridled Bighorn",1,w).
identity("Bridled Bighorn",w).
printed("Bridled Bighorn",type(creature)).
printed("Bridled Bighorn",subtype(creature,"Sheep")).
printed("Bridled Bighorn",subtype(creature,"Mount")).
printed("Bridled Bighorn",color(w)).
printed("Bridled Bighorn",keyword("vigilance")).
printed("Bridled Bighorn",keyword("saddle")).
printed("Bridled Bighorn",ability(("Bridled Bighorn",1))).
ability(("Bridled Bighorn",1),triggered).
printed("Bridled Bighorn",ability(("Bridled Bighorn",2))).
ability(("Bridled Bighorn",2),activated).
cost(("Bridled Bighorn",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Bridled Bighorn",2),1,self,might(brief(traits))).
instruction(("Bridled Bighorn",2),1,self,might(brief(size))).
instruction(("Bridled Bighorn",2),1,self,might(presence)).
instruction(("Bridled Bighorn",2),1,self,might(counters)).

card("Bright-Palm, Soul Awakener").
legal("Bright-Palm, Soul Awakener").
printed_size("Bright-Palm, Soul Awakener",4,3).
mana_value("Bright-Palm, Soul Awakener",4).
cost_symbol("Bright-Palm, Soul Awakener",1,r).
cost_symbol("Bright-Palm, Soul Awakener",2,g).
cost_symbol("Bright-Palm, Soul Awakener",3,w).
identity("Bright-Palm, Soul Awakener",w).
identity("Bright-Palm, Soul Awakener",r).
identity("Bright-Palm, Soul Awakener",g).
printed("Bright-Palm, Soul Awakener",supertype(legendary)).
printed("Bright-Palm, Soul Awakener",type(creature)).
printed("Bright-Palm, Soul Awakener",subtype(creature,"Fox")).
printed("Bright-Palm, Soul Awakener",subtype(creature,"Shaman")).
printed("Bright-Palm, Soul Awakener",color(w)).
printed("Bright-Palm, Soul Awakener",color(r)).
printed("Bright-Palm, Soul Awakener",color(g)).
printed("Bright-Palm, Soul Awakener",keyword("backup")).
printed("Bright-Palm, Soul Awakener",ability(("Bright-Palm, Soul Awakener",1))).
ability(("Bright-Palm, Soul Awakener",1),triggered).
targeted(("Bright-Palm, Soul Awakener",1)).
lasting(("Bright-Palm, Soul Awakener",1)).
unmodelled(("Bright-Palm, Soul Awakener",1),abilities,filter(target,anything)).
triggers(("Bright-Palm, Soul Awakener",1),enters(filter(self,anything))).
target(("Bright-Palm, Soul Awakener",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bright-Palm, Soul Awakener",1),1,all,might(counters)).
instruction(("Bright-Palm, Soul Awakener",1),1,game,might(newcomers)).
instruction(("Bright-Palm, Soul Awakener",1),1,all,might(traits)).
printed("Bright-Palm, Soul Awakener",ability(("Bright-Palm, Soul Awakener",2))).
ability(("Bright-Palm, Soul Awakener",2),triggered).
targeted(("Bright-Palm, Soul Awakener",2)).

card("Bright Reprisal").
legal("Bright Reprisal").
mana_value("Bright Reprisal",5).
cost_symbol("Bright Reprisal",1,w).
identity("Bright Reprisal",w).
printed("Bright Reprisal",type(instant)).
printed("Bright Reprisal",color(w)).
printed("Bright Reprisal",ability(("Bright Reprisal",1))).
ability(("Bright Reprisal",1),spell).
targeted(("Bright Reprisal",1)).
target(("Bright Reprisal",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Bright Reprisal",1),1,slot(1),move(destroy)).
instruction(("Bright Reprisal",1),2,game,draw).

card("Brightblade Stoat").
legal("Brightblade Stoat").
printed_size("Brightblade Stoat",2,2).
mana_value("Brightblade Stoat",2).
cost_symbol("Brightblade Stoat",1,w).
identity("Brightblade Stoat",w).
printed("Brightblade Stoat",type(creature)).
printed("Brightblade Stoat",subtype(creature,"Weasel")).
printed("Brightblade Stoat",subtype(creature,"Soldier")).
printed("Brightblade Stoat",color(w)).
printed("Brightblade Stoat",keyword("first strike")).
printed("Brightblade Stoat",keyword("lifelink")).

card("Brightcap Badger").
legal("Brightcap Badger").
printed_size("Brightcap Badger",3,4).
mana_value("Brightcap Badger",4).
cost_symbol("Brightcap Badger",1,g).
identity("Brightcap Badger",g).
printed("Brightcap Badger",type(creature)).
printed("Brightcap Badger",subtype(creature,"Badger")).
printed("Brightcap Badger",subtype(creature,"Druid")).
printed("Brightcap Badger",color(g)).
printed("Brightcap Badger",ability(("Brightcap Badger",1))).
ability(("Brightcap Badger",1),static).
ability(("Brightcap Badger",3),activated).
tap_cost(("Brightcap Badger",3)).
adds(("Brightcap Badger",3),mana(g,1)).
instruction(("Brightcap Badger",3),1,game,might(mana)).
continuous(("Brightcap Badger",1),1,filter(battlefield(you),either(subtype(creature,"Fungus"),subtype(creature,"Saproling"))),always).
change(("Brightcap Badger",1),1,add(ability(("Brightcap Badger",3)))).
printed("Brightcap Badger",ability(("Brightcap Badger",2))).
ability(("Brightcap Badger",2),triggered).
may_trigger(("Brightcap Badger",2),turn_ends(you)).
instruction(("Brightcap Badger",2),1,game,might(newcomers)).
face_of("Brightcap Badger","Brightcap Badger // Fungus Frolic",1).

card("Brightclimb Pathway").
legal("Brightclimb Pathway").
identity("Brightclimb Pathway",w).
identity("Brightclimb Pathway",b).
printed("Brightclimb Pathway",type(land)).
printed("Brightclimb Pathway",ability(("Brightclimb Pathway",1))).
ability(("Brightclimb Pathway",1),activated).
tap_cost(("Brightclimb Pathway",1)).
adds(("Brightclimb Pathway",1),mana(w,1)).
instruction(("Brightclimb Pathway",1),1,game,might(mana)).
face_of("Brightclimb Pathway","Brightclimb Pathway // Grimclimb Pathway",1).

card("Brightfield Glider").
legal("Brightfield Glider").
printed_size("Brightfield Glider",1,1).
mana_value("Brightfield Glider",1).
cost_symbol("Brightfield Glider",1,w).
identity("Brightfield Glider",w).
printed("Brightfield Glider",type(creature)).
printed("Brightfield Glider",subtype(creature,"Possum")).
printed("Brightfield Glider",subtype(creature,"Mount")).
printed("Brightfield Glider",color(w)).
printed("Brightfield Glider",keyword("vigilance")).
printed("Brightfield Glider",keyword("saddle")).
printed("Brightfield Glider",ability(("Brightfield Glider",1))).
ability(("Brightfield Glider",1),triggered).
lasting(("Brightfield Glider",1)).
continuous(("Brightfield Glider",1),1,filter(target,anything),always).
change(("Brightfield Glider",1),1,boost(1,2)).
change(("Brightfield Glider",1),1,add(keyword("flying"))).
printed("Brightfield Glider",ability(("Brightfield Glider",2))).
ability(("Brightfield Glider",2),activated).
cost(("Brightfield Glider",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Brightfield Glider",2),1,self,might(brief(traits))).
instruction(("Brightfield Glider",2),1,self,might(brief(size))).
instruction(("Brightfield Glider",2),1,self,might(presence)).
instruction(("Brightfield Glider",2),1,self,might(counters)).

card("Brightfield Mustang").
legal("Brightfield Mustang").
printed_size("Brightfield Mustang",3,3).
mana_value("Brightfield Mustang",4).
cost_symbol("Brightfield Mustang",1,w).
identity("Brightfield Mustang",w).
printed("Brightfield Mustang",type(creature)).
printed("Brightfield Mustang",subtype(creature,"Horse")).
printed("Brightfield Mustang",subtype(creature,"Mount")).
printed("Brightfield Mustang",color(w)).
printed("Brightfield Mustang",keyword("saddle")).
printed("Brightfield Mustang",ability(("Brightfield Mustang",1))).
ability(("Brightfield Mustang",1),triggered).
printed("Brightfield Mustang",ability(("Brightfield Mustang",2))).
ability(("Brightfield Mustang",2),activated).
cost(("Brightfield Mustang",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Brightfield Mustang",2),1,self,might(brief(traits))).
instruction(("Brightfield Mustang",2),1,self,might(brief(size))).
instruction(("Brightfield Mustang",2),1,self,might(presence)).
instruction(("Brightfield Mustang",2),1,self,might(counters)).

card("Brightflame").
legal("Brightflame").
mana_value("Brightflame",4).
cost_symbol("Brightflame",1,r).
cost_symbol("Brightflame",2,r).
cost_symbol("Brightflame",3,w).
cost_symbol("Brightflame",4,w).
identity("Brightflame",w).
identity("Brightflame",r).
printed("Brightflame",type(sorcery)).
printed("Brightflame",color(w)).
printed("Brightflame",color(r)).
printed("Brightflame",ability(("Brightflame",1))).
ability(("Brightflame",1),spell).
targeted(("Brightflame",1)).
target(("Brightflame",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Brightflame",1),1,all,might(damage)).
instruction(("Brightflame",1),1,game,might(life)).
x_symbols("Brightflame",1).

card("Brightglass Gearhulk").
legal("Brightglass Gearhulk").
printed_size("Brightglass Gearhulk",4,4).
mana_value("Brightglass Gearhulk",4).
cost_symbol("Brightglass Gearhulk",1,g).
cost_symbol("Brightglass Gearhulk",2,g).
cost_symbol("Brightglass Gearhulk",3,w).
cost_symbol("Brightglass Gearhulk",4,w).
identity("Brightglass Gearhulk",w).
identity("Brightglass Gearhulk",g).
printed("Brightglass Gearhulk",type(artifact)).
printed("Brightglass Gearhulk",type(creature)).
printed("Brightglass Gearhulk",subtype(creature,"Construct")).
printed("Brightglass Gearhulk",color(w)).
printed("Brightglass Gearhulk",color(g)).
printed("Brightglass Gearhulk",keyword("first strike")).
printed("Brightglass Gearhulk",keyword("trample")).
printed("Brightglass Gearhulk",ability(("Brightglass Gearhulk",1))).
ability(("Brightglass Gearhulk",1),triggered).
triggers(("Brightglass Gearhulk",1),enters(filter(self,anything))).
instruction(("Brightglass Gearhulk",1),1,game,might(cards)).

card("Brighthearth Banneret").
legal("Brighthearth Banneret").
printed_size("Brighthearth Banneret",1,1).
mana_value("Brighthearth Banneret",2).
cost_symbol("Brighthearth Banneret",1,r).
identity("Brighthearth Banneret",r).
printed("Brighthearth Banneret",type(creature)).
printed("Brighthearth Banneret",subtype(creature,"Elemental")).
printed("Brighthearth Banneret",subtype(creature,"Warrior")).
printed("Brighthearth Banneret",color(r)).
printed("Brighthearth Banneret",keyword("reinforce")).
printed("Brighthearth Banneret",ability(("Brighthearth Banneret",1))).
ability(("Brighthearth Banneret",1),static).

card("Brightling").
legal("Brightling").
printed_size("Brightling",3,3).
mana_value("Brightling",3).
cost_symbol("Brightling",1,w).
cost_symbol("Brightling",2,w).
identity("Brightling",w).
printed("Brightling",type(creature)).
printed("Brightling",subtype(creature,"Shapeshifter")).
printed("Brightling",color(w)).
printed("Brightling",ability(("Brightling",1))).
ability(("Brightling",1),activated).
lasting(("Brightling",1)).
on_source(("Brightling",1)).
continuous(("Brightling",1),1,filter(target,anything),always).
change(("Brightling",1),1,add(keyword("vigilance"))).
instruction(("Brightling",1),1,self,grant("vigilance")).
printed("Brightling",ability(("Brightling",2))).
ability(("Brightling",2),activated).
lasting(("Brightling",2)).
on_source(("Brightling",2)).
continuous(("Brightling",2),1,filter(target,anything),always).
change(("Brightling",2),1,add(keyword("lifelink"))).
instruction(("Brightling",2),1,self,grant("lifelink")).
printed("Brightling",ability(("Brightling",3))).
ability(("Brightling",3),activated).
instruction(("Brightling",3),1,self,move(bounce)).
printed("Brightling",ability(("Brightling",4))).
ability(("Brightling",4),activated).
lasting(("Brightling",4)).
on_source(("Brightling",4)).
unmodelled(("Brightling",4),size,filter(target,anything)).
instruction(("Brightling",4),1,self,might(brief(size))).
instruction(("Brightling",4),1,self,might(presence)).

card("Brightmare").
legal("Brightmare").
printed_size("Brightmare",2,3).
mana_value("Brightmare",3).
cost_symbol("Brightmare",1,w).
identity("Brightmare",w).
printed("Brightmare",type(creature)).
printed("Brightmare",subtype(creature,"Unicorn")).
printed("Brightmare",color(w)).
printed("Brightmare",ability(("Brightmare",1))).
ability(("Brightmare",1),triggered).
targeted(("Brightmare",1)).
triggers(("Brightmare",1),enters(filter(self,anything))).
target(("Brightmare",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Brightmare",1),1,slot(1),tap).
instruction(("Brightmare",1),2,game,might(life)).

card("Brightspear Zealot").
legal("Brightspear Zealot").
printed_size("Brightspear Zealot",2,4).
mana_value("Brightspear Zealot",3).
cost_symbol("Brightspear Zealot",1,w).
identity("Brightspear Zealot",w).
printed("Brightspear Zealot",type(creature)).
printed("Brightspear Zealot",subtype(creature,"Human")).
printed("Brightspear Zealot",subtype(creature,"Soldier")).
printed("Brightspear Zealot",color(w)).
printed("Brightspear Zealot",keyword("vigilance")).
printed("Brightspear Zealot",ability(("Brightspear Zealot",1))).
ability(("Brightspear Zealot",1),static).
continuous(("Brightspear Zealot",1),1,filter(self,anything),at_least(stat(you,"spells_cast"),2)).
change(("Brightspear Zealot",1),1,boost(2,0)).

card("Brightstone Ritual").
legal("Brightstone Ritual").
mana_value("Brightstone Ritual",1).
cost_symbol("Brightstone Ritual",1,r).
identity("Brightstone Ritual",r).
printed("Brightstone Ritual",type(instant)).
printed("Brightstone Ritual",color(r)).
printed("Brightstone Ritual",ability(("Brightstone Ritual",1))).
ability(("Brightstone Ritual",1),spell).
adds(("Brightstone Ritual",1),mana(r,count(filter(battlefield(everyone),subtype(creature,"Goblin"))))).
instruction(("Brightstone Ritual",1),1,game,might(mana)).

card("Brightwood Tracker").
legal("Brightwood Tracker").
printed_size("Brightwood Tracker",2,4).
mana_value("Brightwood Tracker",4).
cost_symbol("Brightwood Tracker",1,g).
identity("Brightwood Tracker",g).
printed("Brightwood Tracker",type(creature)).
printed("Brightwood Tracker",subtype(creature,"Elf")).
printed("Brightwood Tracker",subtype(creature,"Scout")).
printed("Brightwood Tracker",color(g)).
printed("Brightwood Tracker",ability(("Brightwood Tracker",1))).
ability(("Brightwood Tracker",1),activated).
tap_cost(("Brightwood Tracker",1)).
instruction(("Brightwood Tracker",1),1,game,might(cards)).

card("Brigid, Clachan's Heart").
printed_size("Brigid, Clachan's Heart",3,2).
mana_value("Brigid, Clachan's Heart",3).
cost_symbol("Brigid, Clachan's Heart",1,w).
identity("Brigid, Clachan's Heart",w).
identity("Brigid, Clachan's Heart",g).
printed("Brigid, Clachan's Heart",supertype(legendary)).
printed("Brigid, Clachan's Heart",type(creature)).
printed("Brigid, Clachan's Heart",subtype(creature,"Kithkin")).
printed("Brigid, Clachan's Heart",subtype(creature,"Warrior")).
printed("Brigid, Clachan's Heart",color(w)).
printed("Brigid, Clachan's Heart",ability(("Brigid, Clachan's Heart",1))).
ability(("Brigid, Clachan's Heart",1),triggered).
triggers(("Brigid, Clachan's Heart",1),enters(filter(self,anything))).
may_trigger(("Brigid, Clachan's Heart",1),effect).
instruction(("Brigid, Clachan's Heart",1),1,game,might(newcomers)).
printed("Brigid, Clachan's Heart",ability(("Brigid, Clachan's Heart",2))).
ability(("Brigid, Clachan's Heart",2),triggered).
may_trigger(("Brigid, Clachan's Heart",2),turn_begins(you)).
instruction(("Brigid, Clachan's Heart",2),1,self,might(traits)).
instruction(("Brigid, Clachan's Heart",2),1,self,might(size)).
instruction(("Brigid, Clachan's Heart",2),1,self,might(presence)).
instruction(("Brigid, Clachan's Heart",2),1,self,might(counters)).
face_of("Brigid, Clachan's Heart","Brigid, Clachan's Heart // Brigid, Doun's Mind",1).

card("Brigid, Doun's Mind").
printed_size("Brigid, Doun's Mind",3,2).
mana_value("Brigid, Doun's Mind",3).
costless("Brigid, Doun's Mind").
identity("Brigid, Doun's Mind",w).
identity("Brigid, Doun's Mind",g).
printed("Brigid, Doun's Mind",supertype(legendary)).
printed("Brigid, Doun's Mind",type(creature)).
printed("Brigid, Doun's Mind",subtype(creature,"Kithkin")).
printed("Brigid, Doun's Mind",subtype(creature,"Soldier")).
printed("Brigid, Doun's Mind",ability(("Brigid, Doun's Mind",1))).
ability(("Brigid, Doun's Mind",1),activated).
tap_cost(("Brigid, Doun's Mind",1)).
adds(("Brigid, Doun's Mind",1),mana(or(g,w),count(filter(except(battlefield(you),self),type(creature))))).
instruction(("Brigid, Doun's Mind",1),1,game,might(mana)).
printed("Brigid, Doun's Mind",ability(("Brigid, Doun's Mind",2))).
ability(("Brigid, Doun's Mind",2),triggered).
may_trigger(("Brigid, Doun's Mind",2),turn_begins(you)).
instruction(("Brigid, Doun's Mind",2),1,self,might(traits)).
instruction(("Brigid, Doun's Mind",2),1,self,might(size)).
instruction(("Brigid, Doun's Mind",2),1,self,might(presence)).
instruction(("Brigid, Doun's Mind",2),1,self,might(counters)).
printed("Brigid, Doun's Mind",ability(("Brigid, Doun's Mind",3))).
ability(("Brigid, Doun's Mind",3),static).
unmodelled(("Brigid, Doun's Mind",3),colors,filter(self,anything)).
face_of("Brigid, Doun's Mind","Brigid, Clachan's Heart // Brigid, Doun's Mind",2).

card("Brigid, Hero of Kinsbaile").
legal("Brigid, Hero of Kinsbaile").
printed_size("Brigid, Hero of Kinsbaile",2,3).
mana_value("Brigid, Hero of Kinsbaile",4).
cost_symbol("Brigid, Hero of Kinsbaile",1,w).
cost_symbol("Brigid, Hero of Kinsbaile",2,w).
identity("Brigid, Hero of Kinsbaile",w).
printed("Brigid, Hero of Kinsbaile",supertype(legendary)).
printed("Brigid, Hero of Kinsbaile",type(creature)).
printed("Brigid, Hero of Kinsbaile",subtype(creature,"Kithkin")).
printed("Brigid, Hero of Kinsbaile",subtype(creature,"Archer")).
printed("Brigid, Hero of Kinsbaile",color(w)).
printed("Brigid, Hero of Kinsbaile",keyword("first strike")).
printed("Brigid, Hero of Kinsbaile",ability(("Brigid, Hero of Kinsbaile",1))).
ability(("Brigid, Hero of Kinsbaile",1),activated).
tap_cost(("Brigid, Hero of Kinsbaile",1)).
targeted(("Brigid, Hero of Kinsbaile",1)).
target(("Brigid, Hero of Kinsbaile",1),1,1,1,unknown).
instruction(("Brigid, Hero of Kinsbaile",1),1,all,might(damage)).
instruction(("Brigid, Hero of Kinsbaile",1),1,game,might(life)).

card("Brigid, Who's Seen Some Stuff").
printed_size("Brigid, Who's Seen Some Stuff",3,3).
mana_value("Brigid, Who's Seen Some Stuff",4).
cost_symbol("Brigid, Who's Seen Some Stuff",1,w).
cost_symbol("Brigid, Who's Seen Some Stuff",2,w).
identity("Brigid, Who's Seen Some Stuff",w).
printed("Brigid, Who's Seen Some Stuff",supertype(legendary)).
printed("Brigid, Who's Seen Some Stuff",type(creature)).
printed("Brigid, Who's Seen Some Stuff",subtype(creature,"Kithkin")).
printed("Brigid, Who's Seen Some Stuff",subtype(creature,"Archer")).
printed("Brigid, Who's Seen Some Stuff",color(w)).
printed("Brigid, Who's Seen Some Stuff",keyword("vigilance")).
printed("Brigid, Who's Seen Some Stuff",ability(("Brigid, Who's Seen Some Stuff",1))).
ability(("Brigid, Who's Seen Some Stuff",1),static).
printed("Brigid, Who's Seen Some Stuff",ability(("Brigid, Who's Seen Some Stuff",2))).
ability(("Brigid, Who's Seen Some Stuff",2),static).
unmodelled(("Brigid, Who's Seen Some Stuff",2),abilities,filter(battlefield(you),subtype(creature,"Kithkin"))).
unmodelled(("Brigid, Who's Seen Some Stuff",2),size,filter(battlefield(you),subtype(creature,"Kithkin"))).

card("Brigid's Command").
mana_value("Brigid's Command",3).
cost_symbol("Brigid's Command",1,g).
cost_symbol("Brigid's Command",2,w).
identity("Brigid's Command",w).
identity("Brigid's Command",g).
printed("Brigid's Command",type(kindred)).
printed("Brigid's Command",type(sorcery)).
printed("Brigid's Command",subtype(creature,"Kithkin")).
printed("Brigid's Command",color(w)).
printed("Brigid's Command",color(g)).
printed("Brigid's Command",ability(("Brigid's Command",1))).
ability(("Brigid's Command",1),spell).
targeted(("Brigid's Command",1)).
lasting(("Brigid's Command",1)).
continuous(("Brigid's Command",1),1,filter(target,anything),always).
change(("Brigid's Command",1),1,boost(3,3)).
target(("Brigid's Command",1),1,0,many,permanent(filter(battlefield(you),subtype(creature,"Kithkin")))).
target(("Brigid's Command",1),1,0,many,player(everyone)).
target(("Brigid's Command",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Brigid's Command",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Brigid's Command",1),1,uncounted).
instruction(("Brigid's Command",1),1,future,might(anything)).

card("Brigone, Soldier of Meletis").
legal("Brigone, Soldier of Meletis").
printed_size("Brigone, Soldier of Meletis",2,2).
mana_value("Brigone, Soldier of Meletis",2).
cost_symbol("Brigone, Soldier of Meletis",1,w).
identity("Brigone, Soldier of Meletis",w).
printed("Brigone, Soldier of Meletis",supertype(legendary)).
printed("Brigone, Soldier of Meletis",type(creature)).
printed("Brigone, Soldier of Meletis",subtype(creature,"Human")).
printed("Brigone, Soldier of Meletis",subtype(creature,"Soldier")).
printed("Brigone, Soldier of Meletis",color(w)).
printed("Brigone, Soldier of Meletis",keyword("vigilance")).
printed("Brigone, Soldier of Meletis",ability(("Brigone, Soldier of Meletis",1))).
ability(("Brigone, Soldier of Meletis",1),triggered).
may_trigger(("Brigone, Soldier of Meletis",1),cast(you,filter(self,anything))).
instruction(("Brigone, Soldier of Meletis",1),1,self,put("+1/+1",1)).
printed("Brigone, Soldier of Meletis",ability(("Brigone, Soldier of Meletis",2))).
ability(("Brigone, Soldier of Meletis",2),activated).
tap_cost(("Brigone, Soldier of Meletis",2)).
cost(("Brigone, Soldier of Meletis",2),remove("+1/+1",1)).
instruction(("Brigone, Soldier of Meletis",2),1,game,draw).

card("Brilliance Unleashed").
mana_value("Brilliance Unleashed",6).
cost_symbol("Brilliance Unleashed",1,u).
cost_symbol("Brilliance Unleashed",2,r).
identity("Brilliance Unleashed",u).
identity("Brilliance Unleashed",r).
printed("Brilliance Unleashed",type(sorcery)).
printed("Brilliance Unleashed",color(u)).
printed("Brilliance Unleashed",color(r)).
printed("Brilliance Unleashed",ability(("Brilliance Unleashed",1))).
ability(("Brilliance Unleashed",1),spell).
targeted(("Brilliance Unleashed",1)).
lasting(("Brilliance Unleashed",1)).
continuous(("Brilliance Unleashed",1),1,filter(target,anything),always).
change(("Brilliance Unleashed",1),1,clear(subtypes(creature))).
change(("Brilliance Unleashed",1),1,add(subtype(creature,"Robot"))).
change(("Brilliance Unleashed",1),1,add(type(artifact))).
change(("Brilliance Unleashed",1),1,add(type(creature))).
change(("Brilliance Unleashed",1),1,set_size(3,3)).
change(("Brilliance Unleashed",1),1,add(keyword("flying"))).
mode_target(("Brilliance Unleashed",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Brilliance Unleashed",1),2,card(filter(graveyard(you),type(artifact)))).
target(("Brilliance Unleashed",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Brilliance Unleashed",1),1,1,2,card(filter(graveyard(you),type(artifact)))).
target_limit(("Brilliance Unleashed",1),1,modal).
instruction(("Brilliance Unleashed",1),1,future,might(anything)).

card("Brilliant Halo").
legal("Brilliant Halo").
mana_value("Brilliant Halo",2).
cost_symbol("Brilliant Halo",1,w).
identity("Brilliant Halo",w).
printed("Brilliant Halo",type(enchantment)).
printed("Brilliant Halo",subtype(enchantment,"Aura")).
printed("Brilliant Halo",color(w)).
printed("Brilliant Halo",keyword("enchant")).
printed("Brilliant Halo",ability(("Brilliant Halo",1))).
ability(("Brilliant Halo",1),static).
enchants(("Brilliant Halo",1)).
target(("Brilliant Halo",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Brilliant Halo",ability(("Brilliant Halo",2))).
ability(("Brilliant Halo",2),static).
continuous(("Brilliant Halo",2),1,filter(attached,anything),always).
change(("Brilliant Halo",2),1,boost(1,2)).
printed("Brilliant Halo",ability(("Brilliant Halo",3))).
ability(("Brilliant Halo",3),triggered).
triggers(("Brilliant Halo",3),dies(filter(self,anything))).
instruction(("Brilliant Halo",3),1,self,move(bounce)).

card("Brilliant Plan").
legal("Brilliant Plan").
mana_value("Brilliant Plan",5).
cost_symbol("Brilliant Plan",1,u).
identity("Brilliant Plan",u).
printed("Brilliant Plan",type(sorcery)).
printed("Brilliant Plan",color(u)).
printed("Brilliant Plan",ability(("Brilliant Plan",1))).
ability(("Brilliant Plan",1),spell).
instruction(("Brilliant Plan",1),1,game,draw).

card("Brilliant Restoration").
legal("Brilliant Restoration").
mana_value("Brilliant Restoration",7).
cost_symbol("Brilliant Restoration",1,w).
cost_symbol("Brilliant Restoration",2,w).
cost_symbol("Brilliant Restoration",3,w).
cost_symbol("Brilliant Restoration",4,w).
identity("Brilliant Restoration",w).
printed("Brilliant Restoration",type(sorcery)).
printed("Brilliant Restoration",color(w)).
printed("Brilliant Restoration",ability(("Brilliant Restoration",1))).
ability(("Brilliant Restoration",1),spell).
instruction(("Brilliant Restoration",1),1,future,might(anything)).

card("Brilliant Spectrum").
legal("Brilliant Spectrum").
mana_value("Brilliant Spectrum",4).
cost_symbol("Brilliant Spectrum",1,u).
identity("Brilliant Spectrum",u).
printed("Brilliant Spectrum",type(sorcery)).
printed("Brilliant Spectrum",color(u)).
printed("Brilliant Spectrum",ability(("Brilliant Spectrum",1))).
ability(("Brilliant Spectrum",1),spell).
instruction(("Brilliant Spectrum",1),1,game,might(cards)).

card("Brilliant Ultimatum").
legal("Brilliant Ultimatum").
mana_value("Brilliant Ultimatum",7).
cost_symbol("Brilliant Ultimatum",1,w).
cost_symbol("Brilliant Ultimatum",2,w).
cost_symbol("Brilliant Ultimatum",3,u).
cost_symbol("Brilliant Ultimatum",4,u).
cost_symbol("Brilliant Ultimatum",5,u).
cost_symbol("Brilliant Ultimatum",6,b).
cost_symbol("Brilliant Ultimatum",7,b).
identity("Brilliant Ultimatum",w).
identity("Brilliant Ultimatum",u).
identity("Brilliant Ultimatum",b).
printed("Brilliant Ultimatum",type(sorcery)).
printed("Brilliant Ultimatum",color(w)).
printed("Brilliant Ultimatum",color(u)).
printed("Brilliant Ultimatum",color(b)).
printed("Brilliant Ultimatum",ability(("Brilliant Ultimatum",1))).
ability(("Brilliant Ultimatum",1),spell).
instruction(("Brilliant Ultimatum",1),1,future,might(anything)).

card("Brilliant Wings").
mana_value("Brilliant Wings",2).
cost_symbol("Brilliant Wings",1,w).
identity("Brilliant Wings",w).
printed("Brilliant Wings",type(enchantment)).
printed("Brilliant Wings",subtype(enchantment,"Aura")).
printed("Brilliant Wings",color(w)).
printed("Brilliant Wings",keyword("flash")).
printed("Brilliant Wings",keyword("enchant")).
printed("Brilliant Wings",ability(("Brilliant Wings",1))).
ability(("Brilliant Wings",1),static).
enchants(("Brilliant Wings",1)).
target(("Brilliant Wings",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Brilliant Wings",ability(("Brilliant Wings",2))).
ability(("Brilliant Wings",2),static).
continuous(("Brilliant Wings",2),1,filter(attached,anything),always).
change(("Brilliant Wings",2),1,add(keyword("flying"))).
change(("Brilliant Wings",2),1,add(keyword("hexproof"))).
printed("Brilliant Wings",ability(("Brilliant Wings",3))).
ability(("Brilliant Wings",3),triggered).
triggers(("Brilliant Wings",3),enters(filter(battlefield(you),type(creature)))).
instruction(("Brilliant Wings",3),1,all,might(traits)).
instruction(("Brilliant Wings",3),1,all,might(size)).
instruction(("Brilliant Wings",3),1,all,might(presence)).

card("Brimaz, Blight of Oreskos").
legal("Brimaz, Blight of Oreskos").
printed_size("Brimaz, Blight of Oreskos",3,4).
mana_value("Brimaz, Blight of Oreskos",4).
cost_symbol("Brimaz, Blight of Oreskos",1,w).
cost_symbol("Brimaz, Blight of Oreskos",2,b).
identity("Brimaz, Blight of Oreskos",w).
identity("Brimaz, Blight of Oreskos",b).
printed("Brimaz, Blight of Oreskos",supertype(legendary)).
printed("Brimaz, Blight of Oreskos",type(creature)).
printed("Brimaz, Blight of Oreskos",subtype(creature,"Phyrexian")).
printed("Brimaz, Blight of Oreskos",subtype(creature,"Cat")).
printed("Brimaz, Blight of Oreskos",color(w)).
printed("Brimaz, Blight of Oreskos",color(b)).
printed("Brimaz, Blight of Oreskos",ability(("Brimaz, Blight of Oreskos",1))).
ability(("Brimaz, Blight of Oreskos",1),triggered).
triggers(("Brimaz, Blight of Oreskos",1),cast(you,filter(self,either(both(subtype(creature,"Phyrexian"),type(creature)),both(type(artifact),type(creature)))))).
instruction(("Brimaz, Blight of Oreskos",1),1,game,might(newcomers)).
printed("Brimaz, Blight of Oreskos",ability(("Brimaz, Blight of Oreskos",2))).
ability(("Brimaz, Blight of Oreskos",2),triggered).
may_trigger(("Brimaz, Blight of Oreskos",2),turn_ends(everyone)).
triggers_if(("Brimaz, Blight of Oreskos",2),unknown).
instruction(("Brimaz, Blight of Oreskos",2),1,all,might(counters)).
instruction(("Brimaz, Blight of Oreskos",2),1,all,might(presence)).
instruction(("Brimaz, Blight of Oreskos",2),1,game,might(life)).

card("Brimaz, King of Oreskos").
legal("Brimaz, King of Oreskos").
printed_size("Brimaz, King of Oreskos",3,4).
mana_value("Brimaz, King of Oreskos",3).
cost_symbol("Brimaz, King of Oreskos",1,w).
cost_symbol("Brimaz, King of Oreskos",2,w).
identity("Brimaz, King of Oreskos",w).
printed("Brimaz, King of Oreskos",supertype(legendary)).
printed("Brimaz, King of Oreskos",type(creature)).
printed("Brimaz, King of Oreskos",subtype(creature,"Cat")).
printed("Brimaz, King of Oreskos",subtype(creature,"Soldier")).
printed("Brimaz, King of Oreskos",color(w)).
printed("Brimaz, King of Oreskos",keyword("vigilance")).
printed("Brimaz, King of Oreskos",ability(("Brimaz, King of Oreskos",1))).
ability(("Brimaz, King of Oreskos",1),triggered).
printed("Brimaz, King of Oreskos",ability(("Brimaz, King of Oreskos",2))).
ability(("Brimaz, King of Oreskos",2),triggered).

card("\"Brims\" Barone, Midway Mobster").
printed_size("\"Brims\" Barone, Midway Mobster",5,4).
mana_value("\"Brims\" Barone, Midway Mobster",5).
cost_symbol("\"Brims\" Barone, Midway Mobster",1,w).
cost_symbol("\"Brims\" Barone, Midway Mobster",2,b).
identity("\"Brims\" Barone, Midway Mobster",w).
identity("\"Brims\" Barone, Midway Mobster",b).
printed("\"Brims\" Barone, Midway Mobster",supertype(legendary)).
printed("\"Brims\" Barone, Midway Mobster",type(creature)).
printed("\"Brims\" Barone, Midway Mobster",subtype(creature,"Human")).
printed("\"Brims\" Barone, Midway Mobster",subtype(creature,"Rogue")).
printed("\"Brims\" Barone, Midway Mobster",color(w)).
printed("\"Brims\" Barone, Midway Mobster",color(b)).
printed("\"Brims\" Barone, Midway Mobster",ability(("\"Brims\" Barone, Midway Mobster",1))).
ability(("\"Brims\" Barone, Midway Mobster",1),triggered).
triggers(("\"Brims\" Barone, Midway Mobster",1),enters(filter(self,anything))).
instruction(("\"Brims\" Barone, Midway Mobster",1),1,all,might(counters)).
instruction(("\"Brims\" Barone, Midway Mobster",1),1,all,might(traits)).
printed("\"Brims\" Barone, Midway Mobster",ability(("\"Brims\" Barone, Midway Mobster",2))).
ability(("\"Brims\" Barone, Midway Mobster",2),static).
unmodelled(("\"Brims\" Barone, Midway Mobster",2),keyword("menace"),filter(self,anything)).

card("Brimstone Dragon").
legal("Brimstone Dragon").
printed_size("Brimstone Dragon",6,6).
mana_value("Brimstone Dragon",8).
cost_symbol("Brimstone Dragon",1,r).
cost_symbol("Brimstone Dragon",2,r).
identity("Brimstone Dragon",r).
printed("Brimstone Dragon",type(creature)).
printed("Brimstone Dragon",subtype(creature,"Dragon")).
printed("Brimstone Dragon",color(r)).
printed("Brimstone Dragon",keyword("flying")).
printed("Brimstone Dragon",keyword("haste")).

card("Brimstone Mage").
legal("Brimstone Mage").
printed_size("Brimstone Mage",2,2).
mana_value("Brimstone Mage",3).
cost_symbol("Brimstone Mage",1,r).
identity("Brimstone Mage",r).
printed("Brimstone Mage",type(creature)).
printed("Brimstone Mage",subtype(creature,"Human")).
printed("Brimstone Mage",subtype(creature,"Shaman")).
printed("Brimstone Mage",color(r)).
printed("Brimstone Mage",keyword("level up")).
printed("Brimstone Mage",ability(("Brimstone Mage",1))).
ability(("Brimstone Mage",1),activated).
instruction(("Brimstone Mage",1),1,self,put("level",1)).
printed("Brimstone Mage",ability(("Brimstone Mage",2))).
ability(("Brimstone Mage",2),static).
continuous(("Brimstone Mage",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),3)))).
change(("Brimstone Mage",2),1,set_size(2,3)).
governs(("Brimstone Mage",2),unread(shrinking),filter(self,anything),always).
printed("Brimstone Mage",ability(("Brimstone Mage",3))).
ability(("Brimstone Mage",3),static).
ability(("Brimstone Mage",6),activated).
tap_cost(("Brimstone Mage",6)).
targeted(("Brimstone Mage",6)).
target(("Brimstone Mage",6),1,1,1,any).
instruction(("Brimstone Mage",6),1,slot(1),damage(1)).
continuous(("Brimstone Mage",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),3)))).
change(("Brimstone Mage",3),1,add(ability(("Brimstone Mage",6)))).
printed("Brimstone Mage",ability(("Brimstone Mage",4))).
ability(("Brimstone Mage",4),static).
continuous(("Brimstone Mage",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Brimstone Mage",4),1,set_size(2,4)).
governs(("Brimstone Mage",4),unread(shrinking),filter(self,anything),always).
printed("Brimstone Mage",ability(("Brimstone Mage",5))).
ability(("Brimstone Mage",5),static).
ability(("Brimstone Mage",7),activated).
tap_cost(("Brimstone Mage",7)).
targeted(("Brimstone Mage",7)).
target(("Brimstone Mage",7),1,1,1,any).
instruction(("Brimstone Mage",7),1,slot(1),damage(3)).
continuous(("Brimstone Mage",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Brimstone Mage",5),1,add(ability(("Brimstone Mage",7)))).

card("Brimstone Roundup").
legal("Brimstone Roundup").
mana_value("Brimstone Roundup",2).
cost_symbol("Brimstone Roundup",1,r).
identity("Brimstone Roundup",r).
printed("Brimstone Roundup",type(enchantment)).
printed("Brimstone Roundup",color(r)).
printed("Brimstone Roundup",keyword("plot")).
printed("Brimstone Roundup",ability(("Brimstone Roundup",1))).
ability(("Brimstone Roundup",1),triggered).
may_trigger(("Brimstone Roundup",1),cast(you,filter(self,anything))).
instruction(("Brimstone Roundup",1),1,game,might(newcomers)).

card("Brimstone Trebuchet").
legal("Brimstone Trebuchet").
printed_size("Brimstone Trebuchet",1,3).
mana_value("Brimstone Trebuchet",3).
cost_symbol("Brimstone Trebuchet",1,r).
identity("Brimstone Trebuchet",r).
printed("Brimstone Trebuchet",type(artifact)).
printed("Brimstone Trebuchet",type(creature)).
printed("Brimstone Trebuchet",subtype(creature,"Wall")).
printed("Brimstone Trebuchet",color(r)).
printed("Brimstone Trebuchet",keyword("defender")).
printed("Brimstone Trebuchet",keyword("reach")).
printed("Brimstone Trebuchet",ability(("Brimstone Trebuchet",1))).
ability(("Brimstone Trebuchet",1),activated).
tap_cost(("Brimstone Trebuchet",1)).
instruction(("Brimstone Trebuchet",1),1,players(opponents),damage(1)).
printed("Brimstone Trebuchet",ability(("Brimstone Trebuchet",2))).
ability(("Brimstone Trebuchet",2),triggered).
triggers(("Brimstone Trebuchet",2),enters(filter(battlefield(you),subtype(creature,"Knight")))).
instruction(("Brimstone Trebuchet",2),1,self,untap).

card("Brimstone Vandal").
legal("Brimstone Vandal").
printed_size("Brimstone Vandal",2,3).
mana_value("Brimstone Vandal",3).
cost_symbol("Brimstone Vandal",1,r).
identity("Brimstone Vandal",r).
printed("Brimstone Vandal",type(creature)).
printed("Brimstone Vandal",subtype(creature,"Devil")).
printed("Brimstone Vandal",color(r)).
printed("Brimstone Vandal",keyword("menace")).
printed("Brimstone Vandal",ability(("Brimstone Vandal",1))).
ability(("Brimstone Vandal",1),static).
on_entering(("Brimstone Vandal",1)).
instruction(("Brimstone Vandal",1),1,self,might(traits)).
instruction(("Brimstone Vandal",1),1,self,might(size)).
guard(("Brimstone Vandal",1),1,only_if(unknown)).
printed("Brimstone Vandal",ability(("Brimstone Vandal",2))).
ability(("Brimstone Vandal",2),triggered).
may_trigger(("Brimstone Vandal",2),effect).
instruction(("Brimstone Vandal",2),1,players(opponents),damage(1)).

card("Brimstone Volley").
legal("Brimstone Volley").
mana_value("Brimstone Volley",3).
cost_symbol("Brimstone Volley",1,r).
identity("Brimstone Volley",r).
printed("Brimstone Volley",type(instant)).
printed("Brimstone Volley",color(r)).
printed("Brimstone Volley",ability(("Brimstone Volley",1))).
ability(("Brimstone Volley",1),spell).
targeted(("Brimstone Volley",1)).
target(("Brimstone Volley",1),1,1,1,any).
instruction(("Brimstone Volley",1),1,slot(1),might(damage)).
instruction(("Brimstone Volley",1),1,game,might(life)).
instruction(("Brimstone Volley",1),1,all,might(damage)).

card("Brindle Boar").
legal("Brindle Boar").
printed_size("Brindle Boar",2,2).
mana_value("Brindle Boar",3).
cost_symbol("Brindle Boar",1,g).
identity("Brindle Boar",g).
printed("Brindle Boar",type(creature)).
printed("Brindle Boar",subtype(creature,"Boar")).
printed("Brindle Boar",color(g)).
printed("Brindle Boar",ability(("Brindle Boar",1))).
ability(("Brindle Boar",1),activated).
cost(("Brindle Boar",1),give(sacrifice,1,filter(self,anything))).
instruction(("Brindle Boar",1),1,players(you),gain_life(4)).

card("Brindle Shoat").
legal("Brindle Shoat").
printed_size("Brindle Shoat",1,1).
mana_value("Brindle Shoat",2).
cost_symbol("Brindle Shoat",1,g).
identity("Brindle Shoat",g).
printed("Brindle Shoat",type(creature)).
printed("Brindle Shoat",subtype(creature,"Boar")).
printed("Brindle Shoat",color(g)).
printed("Brindle Shoat",ability(("Brindle Shoat",1))).
ability(("Brindle Shoat",1),triggered).
triggers(("Brindle Shoat",1),dies(filter(self,anything))).
instruction(("Brindle Shoat",1),1,game,might(newcomers)).

card("Brine Comber").
legal("Brine Comber").
printed_size("Brine Comber",1,1).
mana_value("Brine Comber",3).
cost_symbol("Brine Comber",1,w).
cost_symbol("Brine Comber",2,u).
identity("Brine Comber",w).
identity("Brine Comber",u).
printed("Brine Comber",type(creature)).
printed("Brine Comber",subtype(creature,"Spirit")).
printed("Brine Comber",color(w)).
printed("Brine Comber",color(u)).
printed("Brine Comber",keyword("disturb")).
printed("Brine Comber",ability(("Brine Comber",1))).
ability(("Brine Comber",1),triggered).
may_trigger(("Brine Comber",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Brine Comber",1),targeted).
instruction(("Brine Comber",1),1,game,might(newcomers)).
face_of("Brine Comber","Brine Comber // Brinebound Gift",1).

card("Brine Elemental").
legal("Brine Elemental").
printed_size("Brine Elemental",5,4).
mana_value("Brine Elemental",6).
cost_symbol("Brine Elemental",1,u).
cost_symbol("Brine Elemental",2,u).
identity("Brine Elemental",u).
printed("Brine Elemental",type(creature)).
printed("Brine Elemental",subtype(creature,"Elemental")).
printed("Brine Elemental",color(u)).
printed("Brine Elemental",keyword("morph")).
printed("Brine Elemental",ability(("Brine Elemental",1))).
ability(("Brine Elemental",1),triggered).

card("Brine Giant").
legal("Brine Giant").
printed_size("Brine Giant",5,6).
mana_value("Brine Giant",7).
cost_symbol("Brine Giant",1,u).
identity("Brine Giant",u).
printed("Brine Giant",type(creature)).
printed("Brine Giant",subtype(creature,"Giant")).
printed("Brine Giant",color(u)).
printed("Brine Giant",keyword("affinity")).

card("Brine Hag").
legal("Brine Hag").
printed_size("Brine Hag",2,2).
mana_value("Brine Hag",4).
cost_symbol("Brine Hag",1,u).
cost_symbol("Brine Hag",2,u).
identity("Brine Hag",u).
printed("Brine Hag",type(creature)).
printed("Brine Hag",subtype(creature,"Hag")).
printed("Brine Hag",color(u)).
printed("Brine Hag",ability(("Brine Hag",1))).
ability(("Brine Hag",1),triggered).
lasting(("Brine Hag",1)).
unmodelled(("Brine Hag",1),size,filter(battlefield(everyone),anything)).
triggers(("Brine Hag",1),dies(filter(self,anything))).
instruction(("Brine Hag",1),1,all,might(brief(size))).
instruction(("Brine Hag",1),1,all,might(presence)).

card("Brine Seer").
legal("Brine Seer").
printed_size("Brine Seer",1,1).
mana_value("Brine Seer",4).
cost_symbol("Brine Seer",1,u).
identity("Brine Seer",u).
printed("Brine Seer",type(creature)).
printed("Brine Seer",subtype(creature,"Human")).
printed("Brine Seer",subtype(creature,"Wizard")).
printed("Brine Seer",color(u)).
printed("Brine Seer",ability(("Brine Seer",1))).
ability(("Brine Seer",1),activated).
tap_cost(("Brine Seer",1)).
targeted(("Brine Seer",1)).
target(("Brine Seer",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Brine Seer",1),1,slot(1),might(stack)).

card("Brine Shaman").
legal("Brine Shaman").
printed_size("Brine Shaman",1,1).
mana_value("Brine Shaman",2).
cost_symbol("Brine Shaman",1,b).
identity("Brine Shaman",u).
identity("Brine Shaman",b).
printed("Brine Shaman",type(creature)).
printed("Brine Shaman",subtype(creature,"Human")).
printed("Brine Shaman",subtype(creature,"Cleric")).
printed("Brine Shaman",subtype(creature,"Shaman")).
printed("Brine Shaman",color(b)).
printed("Brine Shaman",ability(("Brine Shaman",1))).
ability(("Brine Shaman",1),activated).
tap_cost(("Brine Shaman",1)).
targeted(("Brine Shaman",1)).
lasting(("Brine Shaman",1)).
continuous(("Brine Shaman",1),1,filter(target,anything),always).
change(("Brine Shaman",1),1,boost(2,2)).
cost(("Brine Shaman",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Brine Shaman",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Brine Shaman",1),1,slot(1),boost(2,2)).
printed("Brine Shaman",ability(("Brine Shaman",2))).
ability(("Brine Shaman",2),activated).
targeted(("Brine Shaman",2)).
cost(("Brine Shaman",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Brine Shaman",2),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Brine Shaman",2),1,slot(1),cancel).

card("Brinebarrow Intruder").
legal("Brinebarrow Intruder").
printed_size("Brinebarrow Intruder",1,2).
mana_value("Brinebarrow Intruder",1).
cost_symbol("Brinebarrow Intruder",1,u).
identity("Brinebarrow Intruder",u).
printed("Brinebarrow Intruder",type(creature)).
printed("Brinebarrow Intruder",subtype(creature,"Human")).
printed("Brinebarrow Intruder",subtype(creature,"Rogue")).
printed("Brinebarrow Intruder",color(u)).
printed("Brinebarrow Intruder",keyword("flash")).
printed("Brinebarrow Intruder",ability(("Brinebarrow Intruder",1))).
ability(("Brinebarrow Intruder",1),triggered).
targeted(("Brinebarrow Intruder",1)).
lasting(("Brinebarrow Intruder",1)).
continuous(("Brinebarrow Intruder",1),1,filter(target,anything),always).
change(("Brinebarrow Intruder",1),1,boost(-2,0)).
triggers(("Brinebarrow Intruder",1),enters(filter(self,anything))).
target(("Brinebarrow Intruder",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Brinebarrow Intruder",1),1,slot(1),boost(-2,0)).

card("Brineborn Cutthroat").
legal("Brineborn Cutthroat").
printed_size("Brineborn Cutthroat",2,1).
mana_value("Brineborn Cutthroat",2).
cost_symbol("Brineborn Cutthroat",1,u).
identity("Brineborn Cutthroat",u).
printed("Brineborn Cutthroat",type(creature)).
printed("Brineborn Cutthroat",subtype(creature,"Merfolk")).
printed("Brineborn Cutthroat",subtype(creature,"Pirate")).
printed("Brineborn Cutthroat",color(u)).
printed("Brineborn Cutthroat",keyword("flash")).
printed("Brineborn Cutthroat",ability(("Brineborn Cutthroat",1))).
ability(("Brineborn Cutthroat",1),triggered).
may_trigger(("Brineborn Cutthroat",1),cast(you,filter(self,anything))).
instruction(("Brineborn Cutthroat",1),1,self,put("+1/+1",1)).

card("Brinebound Gift").
legal("Brinebound Gift").
mana_value("Brinebound Gift",3).
costless("Brinebound Gift").
identity("Brinebound Gift",w).
identity("Brinebound Gift",u).
printed("Brinebound Gift",type(enchantment)).
printed("Brinebound Gift",subtype(enchantment,"Aura")).
printed("Brinebound Gift",color(w)).
printed("Brinebound Gift",color(u)).
printed("Brinebound Gift",keyword("enchant")).
printed("Brinebound Gift",ability(("Brinebound Gift",1))).
ability(("Brinebound Gift",1),static).
enchants(("Brinebound Gift",1)).
target(("Brinebound Gift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Brinebound Gift",ability(("Brinebound Gift",2))).
ability(("Brinebound Gift",2),triggered).
triggers(("Brinebound Gift",2),enters(filter(self,anything))).
may_trigger(("Brinebound Gift",2),targeted(filter(attached,anything),everyone)).
instruction(("Brinebound Gift",2),1,game,might(newcomers)).
printed("Brinebound Gift",ability(("Brinebound Gift",3))).
ability(("Brinebound Gift",3),static).
governs(("Brinebound Gift",3),unread(leaving),filter(self,anything),always).
face_of("Brinebound Gift","Brine Comber // Brinebound Gift",2).

card("Brinelin, the Moon Kraken").
legal("Brinelin, the Moon Kraken").
printed_size("Brinelin, the Moon Kraken",6,8).
mana_value("Brinelin, the Moon Kraken",8).
cost_symbol("Brinelin, the Moon Kraken",1,u).
cost_symbol("Brinelin, the Moon Kraken",2,u).
identity("Brinelin, the Moon Kraken",u).
printed("Brinelin, the Moon Kraken",supertype(legendary)).
printed("Brinelin, the Moon Kraken",type(creature)).
printed("Brinelin, the Moon Kraken",subtype(creature,"Kraken")).
printed("Brinelin, the Moon Kraken",color(u)).
printed("Brinelin, the Moon Kraken",keyword("partner")).
printed("Brinelin, the Moon Kraken",ability(("Brinelin, the Moon Kraken",1))).
ability(("Brinelin, the Moon Kraken",1),triggered).
targeted(("Brinelin, the Moon Kraken",1)).
triggers(("Brinelin, the Moon Kraken",1),enters(filter(self,anything))).
may_trigger(("Brinelin, the Moon Kraken",1),cast(you,filter(self,anything))).
target(("Brinelin, the Moon Kraken",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Brinelin, the Moon Kraken",1),1,slot(1),might(presence)).
instruction(("Brinelin, the Moon Kraken",1),1,game,might(cards)).

card("Bring Back").
legal("Bring Back").
mana_value("Bring Back",4).
cost_symbol("Bring Back",1,g).
cost_symbol("Bring Back",1,w).
cost_symbol("Bring Back",2,g).
cost_symbol("Bring Back",2,w).
cost_symbol("Bring Back",3,g).
cost_symbol("Bring Back",3,w).
cost_symbol("Bring Back",4,g).
cost_symbol("Bring Back",4,w).
identity("Bring Back",w).
identity("Bring Back",g).
printed("Bring Back",type(sorcery)).
printed("Bring Back",subtype(instant,"Adventure")).
printed("Bring Back",color(w)).
printed("Bring Back",color(g)).
printed("Bring Back",ability(("Bring Back",1))).
ability(("Bring Back",1),spell).
instruction(("Bring Back",1),1,game,might(newcomers)).
face_of("Bring Back","Oakhame Ranger // Bring Back",2).

card("Bring Down").
legal("Bring Down").
mana_value("Bring Down",4).
cost_symbol("Bring Down",1,w).
identity("Bring Down",w).
printed("Bring Down",type(sorcery)).
printed("Bring Down",color(w)).
printed("Bring Down",keyword("assist")).
printed("Bring Down",ability(("Bring Down",1))).
ability(("Bring Down",1),spell).
targeted(("Bring Down",1)).
target(("Bring Down",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Bring Down",1),1,slot(1),move(destroy)).

card("Bring Low").
legal("Bring Low").
mana_value("Bring Low",4).
cost_symbol("Bring Low",1,r).
identity("Bring Low",r).
printed("Bring Low",type(instant)).
printed("Bring Low",color(r)).
printed("Bring Low",ability(("Bring Low",1))).
ability(("Bring Low",1),spell).
targeted(("Bring Low",1)).
target(("Bring Low",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bring Low",1),1,slot(1),might(damage)).
instruction(("Bring Low",1),1,game,might(life)).
instruction(("Bring Low",1),1,self,might(damage)).

card("Bring the Ending").
legal("Bring the Ending").
mana_value("Bring the Ending",2).
cost_symbol("Bring the Ending",1,u).
identity("Bring the Ending",u).
printed("Bring the Ending",type(instant)).
printed("Bring the Ending",color(u)).
printed("Bring the Ending",ability(("Bring the Ending",1))).
ability(("Bring the Ending",1),spell).
targeted(("Bring the Ending",1)).
target(("Bring the Ending",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Bring the Ending",1),1,slot(1),might(stack)).
instruction(("Bring the Ending",1),1,slot(1),might(counters)).
instruction(("Bring the Ending",1),1,slot(1),might(traits)).
instruction(("Bring the Ending",1),1,game,might(life)).

card("Bring to Life").
legal("Bring to Life").
mana_value("Bring to Life",3).
cost_symbol("Bring to Life",1,u).
identity("Bring to Life",u).
printed("Bring to Life",type(sorcery)).
printed("Bring to Life",subtype(instant,"Adventure")).
printed("Bring to Life",color(u)).
printed("Bring to Life",ability(("Bring to Life",1))).
ability(("Bring to Life",1),spell).
targeted(("Bring to Life",1)).
lasting(("Bring to Life",1)).
continuous(("Bring to Life",1),1,filter(target,anything),always).
change(("Bring to Life",1),1,add(type(artifact))).
change(("Bring to Life",1),1,add(type(creature))).
change(("Bring to Life",1),1,set_size(0,0)).
target(("Bring to Life",1),1,1,1,permanent(filter(battlefield(you),both(non(type(creature)),type(artifact))))).
instruction(("Bring to Life",1),1,slot(1),might(traits)).
instruction(("Bring to Life",1),1,slot(1),might(size)).
instruction(("Bring to Life",1),1,slot(1),might(presence)).
instruction(("Bring to Life",1),1,slot(1),might(counters)).
instruction(("Bring to Life",1),2,slot(1),put("+1/+1",4)).
face_of("Bring to Life","Animating Faerie // Bring to Life",2).

card("Bring to Light").
legal("Bring to Light").
mana_value("Bring to Light",5).
cost_symbol("Bring to Light",1,g).
cost_symbol("Bring to Light",2,u).
identity("Bring to Light",u).
identity("Bring to Light",g).
printed("Bring to Light",type(sorcery)).
printed("Bring to Light",color(u)).
printed("Bring to Light",color(g)).
printed("Bring to Light",ability(("Bring to Light",1))).
ability(("Bring to Light",1),spell).
instruction(("Bring to Light",1),1,future,might(anything)).

card("Bring to Trial").
legal("Bring to Trial").
mana_value("Bring to Trial",3).
cost_symbol("Bring to Trial",1,w).
identity("Bring to Trial",w).
printed("Bring to Trial",type(sorcery)).
printed("Bring to Trial",color(w)).
printed("Bring to Trial",ability(("Bring to Trial",1))).
ability(("Bring to Trial",1),spell).
targeted(("Bring to Trial",1)).
target(("Bring to Trial",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Bring to Trial",1),1,slot(1),move(exile)).

card("Bringer of Green Zenith's Twilight").
printed_size("Bringer of Green Zenith's Twilight",2,2).
mana_value("Bringer of Green Zenith's Twilight",2).
cost_symbol("Bringer of Green Zenith's Twilight",1,g).
cost_symbol("Bringer of Green Zenith's Twilight",2,g).
identity("Bringer of Green Zenith's Twilight",w).
identity("Bringer of Green Zenith's Twilight",u).
identity("Bringer of Green Zenith's Twilight",b).
identity("Bringer of Green Zenith's Twilight",r).
identity("Bringer of Green Zenith's Twilight",g).
printed("Bringer of Green Zenith's Twilight",type(creature)).
printed("Bringer of Green Zenith's Twilight",subtype(creature,"Phyrexian")).
printed("Bringer of Green Zenith's Twilight",subtype(creature,"Bringer")).
printed("Bringer of Green Zenith's Twilight",color(g)).
printed("Bringer of Green Zenith's Twilight",ability(("Bringer of Green Zenith's Twilight",1))).
ability(("Bringer of Green Zenith's Twilight",1),static).
printed("Bringer of Green Zenith's Twilight",ability(("Bringer of Green Zenith's Twilight",2))).
ability(("Bringer of Green Zenith's Twilight",2),static).
on_entering(("Bringer of Green Zenith's Twilight",2)).
instruction(("Bringer of Green Zenith's Twilight",2),1,self,might(counters)).
instruction(("Bringer of Green Zenith's Twilight",2),2,self,might(counters)).
instruction(("Bringer of Green Zenith's Twilight",2),2,self,might(presence)).
guard(("Bringer of Green Zenith's Twilight",2),2,only_if(at_least(x,5))).
printed("Bringer of Green Zenith's Twilight",ability(("Bringer of Green Zenith's Twilight",3))).
ability(("Bringer of Green Zenith's Twilight",3),triggered).
triggers(("Bringer of Green Zenith's Twilight",3),dies(filter(self,anything))).
instruction(("Bringer of Green Zenith's Twilight",3),1,game,might(cards)).
x_symbols("Bringer of Green Zenith's Twilight",1).

card("Bringer of the Black Dawn").
legal("Bringer of the Black Dawn").
printed_size("Bringer of the Black Dawn",5,5).
mana_value("Bringer of the Black Dawn",9).
cost_symbol("Bringer of the Black Dawn",1,b).
cost_symbol("Bringer of the Black Dawn",2,b).
identity("Bringer of the Black Dawn",w).
identity("Bringer of the Black Dawn",u).
identity("Bringer of the Black Dawn",b).
identity("Bringer of the Black Dawn",r).
identity("Bringer of the Black Dawn",g).
printed("Bringer of the Black Dawn",type(creature)).
printed("Bringer of the Black Dawn",subtype(creature,"Bringer")).
printed("Bringer of the Black Dawn",color(b)).
printed("Bringer of the Black Dawn",keyword("trample")).
printed("Bringer of the Black Dawn",ability(("Bringer of the Black Dawn",1))).
ability(("Bringer of the Black Dawn",1),static).
printed("Bringer of the Black Dawn",ability(("Bringer of the Black Dawn",2))).
ability(("Bringer of the Black Dawn",2),triggered).
may_trigger(("Bringer of the Black Dawn",2),turn_begins(you)).
instruction(("Bringer of the Black Dawn",2),1,game,might(life)).
instruction(("Bringer of the Black Dawn",2),1,game,might(cards)).

card("Bringer of the Blue Dawn").
legal("Bringer of the Blue Dawn").
printed_size("Bringer of the Blue Dawn",5,5).
mana_value("Bringer of the Blue Dawn",9).
cost_symbol("Bringer of the Blue Dawn",1,u).
cost_symbol("Bringer of the Blue Dawn",2,u).
identity("Bringer of the Blue Dawn",w).
identity("Bringer of the Blue Dawn",u).
identity("Bringer of the Blue Dawn",b).
identity("Bringer of the Blue Dawn",r).
identity("Bringer of the Blue Dawn",g).
printed("Bringer of the Blue Dawn",type(creature)).
printed("Bringer of the Blue Dawn",subtype(creature,"Bringer")).
printed("Bringer of the Blue Dawn",color(u)).
printed("Bringer of the Blue Dawn",keyword("trample")).
printed("Bringer of the Blue Dawn",ability(("Bringer of the Blue Dawn",1))).
ability(("Bringer of the Blue Dawn",1),static).
printed("Bringer of the Blue Dawn",ability(("Bringer of the Blue Dawn",2))).
ability(("Bringer of the Blue Dawn",2),triggered).
may_trigger(("Bringer of the Blue Dawn",2),turn_begins(you)).
instruction(("Bringer of the Blue Dawn",2),1,game,might(cards)).

card("Bringer of the Green Dawn").
legal("Bringer of the Green Dawn").
printed_size("Bringer of the Green Dawn",5,5).
mana_value("Bringer of the Green Dawn",9).
cost_symbol("Bringer of the Green Dawn",1,g).
cost_symbol("Bringer of the Green Dawn",2,g).
identity("Bringer of the Green Dawn",w).
identity("Bringer of the Green Dawn",u).
identity("Bringer of the Green Dawn",b).
identity("Bringer of the Green Dawn",r).
identity("Bringer of the Green Dawn",g).
printed("Bringer of the Green Dawn",type(creature)).
printed("Bringer of the Green Dawn",subtype(creature,"Bringer")).
printed("Bringer of the Green Dawn",color(g)).
printed("Bringer of the Green Dawn",keyword("trample")).
printed("Bringer of the Green Dawn",ability(("Bringer of the Green Dawn",1))).
ability(("Bringer of the Green Dawn",1),static).
printed("Bringer of the Green Dawn",ability(("Bringer of the Green Dawn",2))).
ability(("Bringer of the Green Dawn",2),triggered).
may_trigger(("Bringer of the Green Dawn",2),turn_begins(you)).
instruction(("Bringer of the Green Dawn",2),1,game,might(newcomers)).

card("Bringer of the Last Gift").
legal("Bringer of the Last Gift").
printed_size("Bringer of the Last Gift",6,6).
mana_value("Bringer of the Last Gift",8).
cost_symbol("Bringer of the Last Gift",1,b).
cost_symbol("Bringer of the Last Gift",2,b).
identity("Bringer of the Last Gift",b).
printed("Bringer of the Last Gift",type(creature)).
printed("Bringer of the Last Gift",subtype(creature,"Vampire")).
printed("Bringer of the Last Gift",subtype(creature,"Demon")).
printed("Bringer of the Last Gift",color(b)).
printed("Bringer of the Last Gift",keyword("flying")).
printed("Bringer of the Last Gift",ability(("Bringer of the Last Gift",1))).
ability(("Bringer of the Last Gift",1),triggered).
triggers(("Bringer of the Last Gift",1),enters(filter(self,anything))).
triggers_if(("Bringer of the Last Gift",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Bringer of the Last Gift",1),1,future,might(anything)).

card("Bringer of the Red Dawn").
legal("Bringer of the Red Dawn").
printed_size("Bringer of the Red Dawn",5,5).
mana_value("Bringer of the Red Dawn",9).
cost_symbol("Bringer of the Red Dawn",1,r).
cost_symbol("Bringer of the Red Dawn",2,r).
identity("Bringer of the Red Dawn",w).
identity("Bringer of the Red Dawn",u).
identity("Bringer of the Red Dawn",b).
identity("Bringer of the Red Dawn",r).
identity("Bringer of the Red Dawn",g).
printed("Bringer of the Red Dawn",type(creature)).
printed("Bringer of the Red Dawn",subtype(creature,"Bringer")).
printed("Bringer of the Red Dawn",color(r)).
printed("Bringer of the Red Dawn",keyword("trample")).
printed("Bringer of the Red Dawn",ability(("Bringer of the Red Dawn",1))).
ability(("Bringer of the Red Dawn",1),static).
printed("Bringer of the Red Dawn",ability(("Bringer of the Red Dawn",2))).
ability(("Bringer of the Red Dawn",2),triggered).
targeted(("Bringer of the Red Dawn",2)).
lasting(("Bringer of the Red Dawn",2)).
continuous(("Bringer of the Red Dawn",2),1,filter(target,anything),always).
change(("Bringer of the Red Dawn",2),1,take_control).
change(("Bringer of the Red Dawn",2),1,add(keyword("haste"))).
may_trigger(("Bringer of the Red Dawn",2),turn_begins(you)).
target(("Bringer of the Red Dawn",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bringer of the Red Dawn",2),1,slot(1),might(tapped)).
instruction(("Bringer of the Red Dawn",2),1,slot(1),might(control)).
instruction(("Bringer of the Red Dawn",2),2,slot(1),grant("haste")).

card("Bringer of the White Dawn").
legal("Bringer of the White Dawn").
printed_size("Bringer of the White Dawn",5,5).
mana_value("Bringer of the White Dawn",9).
cost_symbol("Bringer of the White Dawn",1,w).
cost_symbol("Bringer of the White Dawn",2,w).
identity("Bringer of the White Dawn",w).
identity("Bringer of the White Dawn",u).
identity("Bringer of the White Dawn",b).
identity("Bringer of the White Dawn",r).
identity("Bringer of the White Dawn",g).
printed("Bringer of the White Dawn",type(creature)).
printed("Bringer of the White Dawn",subtype(creature,"Bringer")).
printed("Bringer of the White Dawn",color(w)).
printed("Bringer of the White Dawn",keyword("trample")).
printed("Bringer of the White Dawn",ability(("Bringer of the White Dawn",1))).
ability(("Bringer of the White Dawn",1),static).
printed("Bringer of the White Dawn",ability(("Bringer of the White Dawn",2))).
ability(("Bringer of the White Dawn",2),triggered).
targeted(("Bringer of the White Dawn",2)).
may_trigger(("Bringer of the White Dawn",2),turn_begins(you)).
target(("Bringer of the White Dawn",2),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Bringer of the White Dawn",2),1,future,might(anything)).

card("Brink of Disaster").
legal("Brink of Disaster").
mana_value("Brink of Disaster",4).
cost_symbol("Brink of Disaster",1,b).
cost_symbol("Brink of Disaster",2,b).
identity("Brink of Disaster",b).
printed("Brink of Disaster",type(enchantment)).
printed("Brink of Disaster",subtype(enchantment,"Aura")).
printed("Brink of Disaster",color(b)).
printed("Brink of Disaster",keyword("enchant")).
printed("Brink of Disaster",ability(("Brink of Disaster",1))).
ability(("Brink of Disaster",1),static).
enchants(("Brink of Disaster",1)).
target(("Brink of Disaster",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(land))))).
printed("Brink of Disaster",ability(("Brink of Disaster",2))).
ability(("Brink of Disaster",2),triggered).
triggers(("Brink of Disaster",2),taps(filter(attached,anything))).
instruction(("Brink of Disaster",2),1,subject,move(destroy)).
other_trigger(("Brink of Disaster",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Brink of Disaster",2),1,other).

card("Brink of Madness").
legal("Brink of Madness").
mana_value("Brink of Madness",4).
cost_symbol("Brink of Madness",1,b).
cost_symbol("Brink of Madness",2,b).
identity("Brink of Madness",b).
printed("Brink of Madness",type(enchantment)).
printed("Brink of Madness",color(b)).
printed("Brink of Madness",ability(("Brink of Madness",1))).
ability(("Brink of Madness",1),triggered).
targeted(("Brink of Madness",1)).
may_trigger(("Brink of Madness",1),turn_begins(you)).
triggers_if(("Brink of Madness",1),non(exists(filter(hand(you),anything)))).
target(("Brink of Madness",1),1,1,1,player(opponents)).
instruction(("Brink of Madness",1),1,self,move(sacrifice)).
instruction(("Brink of Madness",1),2,game,might(cards)).

card("Brion Stoutarm").
legal("Brion Stoutarm").
printed_size("Brion Stoutarm",4,4).
mana_value("Brion Stoutarm",4).
cost_symbol("Brion Stoutarm",1,r).
cost_symbol("Brion Stoutarm",2,w).
identity("Brion Stoutarm",w).
identity("Brion Stoutarm",r).
printed("Brion Stoutarm",supertype(legendary)).
printed("Brion Stoutarm",type(creature)).
printed("Brion Stoutarm",subtype(creature,"Giant")).
printed("Brion Stoutarm",subtype(creature,"Warrior")).
printed("Brion Stoutarm",color(w)).
printed("Brion Stoutarm",color(r)).
printed("Brion Stoutarm",keyword("lifelink")).
printed("Brion Stoutarm",ability(("Brion Stoutarm",1))).
ability(("Brion Stoutarm",1),activated).
tap_cost(("Brion Stoutarm",1)).
targeted(("Brion Stoutarm",1)).
cost(("Brion Stoutarm",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Brion Stoutarm",1),1,1,1,player(everyone)).
target(("Brion Stoutarm",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Brion Stoutarm",1),1,slot(1),might(damage)).
instruction(("Brion Stoutarm",1),1,game,might(life)).

card("Brisela, Voice of Nightmares").
legal("Brisela, Voice of Nightmares").
printed_size("Brisela, Voice of Nightmares",9,10).
mana_value("Brisela, Voice of Nightmares",11).
costless("Brisela, Voice of Nightmares").
identity("Brisela, Voice of Nightmares",w).
printed("Brisela, Voice of Nightmares",supertype(legendary)).
printed("Brisela, Voice of Nightmares",type(creature)).
printed("Brisela, Voice of Nightmares",subtype(creature,"Eldrazi")).
printed("Brisela, Voice of Nightmares",subtype(creature,"Angel")).
printed("Brisela, Voice of Nightmares",keyword("flying")).
printed("Brisela, Voice of Nightmares",keyword("first strike")).
printed("Brisela, Voice of Nightmares",keyword("vigilance")).
printed("Brisela, Voice of Nightmares",keyword("lifelink")).
printed("Brisela, Voice of Nightmares",ability(("Brisela, Voice of Nightmares",1))).
ability(("Brisela, Voice of Nightmares",1),static).
governs(("Brisela, Voice of Nightmares",1),unread(casting),all,always).

card("Bristlebane Battler").
printed_size("Bristlebane Battler",6,6).
mana_value("Bristlebane Battler",2).
cost_symbol("Bristlebane Battler",1,g).
identity("Bristlebane Battler",g).
printed("Bristlebane Battler",type(creature)).
printed("Bristlebane Battler",subtype(creature,"Kithkin")).
printed("Bristlebane Battler",subtype(creature,"Soldier")).
printed("Bristlebane Battler",color(g)).
printed("Bristlebane Battler",keyword("trample")).
printed("Bristlebane Battler",keyword("ward")).
printed("Bristlebane Battler",ability(("Bristlebane Battler",1))).
ability(("Bristlebane Battler",1),static).
on_entering(("Bristlebane Battler",1)).
instruction(("Bristlebane Battler",1),1,self,put("-1/-1",5)).
printed("Bristlebane Battler",ability(("Bristlebane Battler",2))).
ability(("Bristlebane Battler",2),triggered).
may_trigger(("Bristlebane Battler",2),enters(filter(except(battlefield(you),self),type(creature)))).
may_trigger(("Bristlebane Battler",2),counters).
instruction(("Bristlebane Battler",2),1,self,might(counters)).
instruction(("Bristlebane Battler",2),1,self,might(presence)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Bristlebane Outrider").
printed_size("Bristlebane Outrider",3,5).
mana_value("Bristlebane Outrider",4).
cost_symbol("Bristlebane Outrider",1,g).
identity("Bristlebane Outrider",g).
printed("Bristlebane Outrider",type(creature)).
printed("Bristlebane Outrider",subtype(creature,"Kithkin")).
printed("Bristlebane Outrider",subtype(creature,"Knight")).
printed("Bristlebane Outrider",color(g)).
printed("Bristlebane Outrider",ability(("Bristlebane Outrider",1))).
ability(("Bristlebane Outrider",1),static).
printed("Bristlebane Outrider",ability(("Bristlebane Outrider",2))).
ability(("Bristlebane Outrider",2),static).
unmodelled(("Bristlebane Outrider",2),size,filter(self,anything)).

card("Bristlebud Farmer").
legal("Bristlebud Farmer").
printed_size("Bristlebud Farmer",5,5).
mana_value("Bristlebud Farmer",4).
cost_symbol("Bristlebud Farmer",1,g).
cost_symbol("Bristlebud Farmer",2,g).
identity("Bristlebud Farmer",g).
printed("Bristlebud Farmer",type(creature)).
printed("Bristlebud Farmer",subtype(creature,"Plant")).
printed("Bristlebud Farmer",subtype(creature,"Druid")).
printed("Bristlebud Farmer",color(g)).
printed("Bristlebud Farmer",keyword("trample")).
printed("Bristlebud Farmer",ability(("Bristlebud Farmer",1))).
ability(("Bristlebud Farmer",1),triggered).
triggers(("Bristlebud Farmer",1),enters(filter(self,anything))).
instruction(("Bristlebud Farmer",1),1,game,might(newcomers)).
printed("Bristlebud Farmer",ability(("Bristlebud Farmer",2))).
ability(("Bristlebud Farmer",2),triggered).

card("Bristlepack Sentry").
legal("Bristlepack Sentry").
printed_size("Bristlepack Sentry",3,3).
mana_value("Bristlepack Sentry",2).
cost_symbol("Bristlepack Sentry",1,g).
identity("Bristlepack Sentry",g).
printed("Bristlepack Sentry",type(creature)).
printed("Bristlepack Sentry",subtype(creature,"Plant")).
printed("Bristlepack Sentry",subtype(creature,"Wolf")).
printed("Bristlepack Sentry",color(g)).
printed("Bristlepack Sentry",keyword("defender")).
printed("Bristlepack Sentry",ability(("Bristlepack Sentry",1))).
ability(("Bristlepack Sentry",1),static).

card("Bristling Backwoods").
legal("Bristling Backwoods").
identity("Bristling Backwoods",r).
identity("Bristling Backwoods",g).
printed("Bristling Backwoods",type(land)).
printed("Bristling Backwoods",subtype(land,"Desert")).
printed("Bristling Backwoods",ability(("Bristling Backwoods",1))).
ability(("Bristling Backwoods",1),static).
on_entering(("Bristling Backwoods",1)).
instruction(("Bristling Backwoods",1),1,self,tap).
printed("Bristling Backwoods",ability(("Bristling Backwoods",2))).
ability(("Bristling Backwoods",2),triggered).
targeted(("Bristling Backwoods",2)).
triggers(("Bristling Backwoods",2),enters(filter(self,anything))).
target(("Bristling Backwoods",2),1,1,1,player(opponents)).
instruction(("Bristling Backwoods",2),1,slot(1),damage(1)).
printed("Bristling Backwoods",ability(("Bristling Backwoods",3))).
ability(("Bristling Backwoods",3),activated).
tap_cost(("Bristling Backwoods",3)).
adds(("Bristling Backwoods",3),mana(or(r,g),1)).
instruction(("Bristling Backwoods",3),1,game,might(mana)).

card("Bristling Boar").
legal("Bristling Boar").
printed_size("Bristling Boar",4,3).
mana_value("Bristling Boar",4).
cost_symbol("Bristling Boar",1,g).
identity("Bristling Boar",g).
printed("Bristling Boar",type(creature)).
printed("Bristling Boar",subtype(creature,"Boar")).
printed("Bristling Boar",color(g)).
printed("Bristling Boar",ability(("Bristling Boar",1))).
ability(("Bristling Boar",1),static).

card("Bristling Hydra").
legal("Bristling Hydra").
printed_size("Bristling Hydra",4,3).
mana_value("Bristling Hydra",4).
cost_symbol("Bristling Hydra",1,g).
cost_symbol("Bristling Hydra",2,g).
identity("Bristling Hydra",g).
printed("Bristling Hydra",type(creature)).
printed("Bristling Hydra",subtype(creature,"Hydra")).
printed("Bristling Hydra",color(g)).
printed("Bristling Hydra",ability(("Bristling Hydra",1))).
ability(("Bristling Hydra",1),triggered).
triggers(("Bristling Hydra",1),enters(filter(self,anything))).
instruction(("Bristling Hydra",1),1,game,might(life)).
printed("Bristling Hydra",ability(("Bristling Hydra",2))).
ability(("Bristling Hydra",2),activated).
lasting(("Bristling Hydra",2)).
continuous(("Bristling Hydra",2),1,filter(target,anything),always).
change(("Bristling Hydra",2),1,add(keyword("hexproof"))).
cost(("Bristling Hydra",2),pay("energy",3)).
instruction(("Bristling Hydra",2),1,self,put("+1/+1",1)).
instruction(("Bristling Hydra",2),2,self,grant("hexproof")).

card("Bristly Bill, Spine Sower").
legal("Bristly Bill, Spine Sower").
printed_size("Bristly Bill, Spine Sower",2,2).
mana_value("Bristly Bill, Spine Sower",2).
cost_symbol("Bristly Bill, Spine Sower",1,g).
identity("Bristly Bill, Spine Sower",g).
printed("Bristly Bill, Spine Sower",supertype(legendary)).
printed("Bristly Bill, Spine Sower",type(creature)).
printed("Bristly Bill, Spine Sower",subtype(creature,"Plant")).
printed("Bristly Bill, Spine Sower",subtype(creature,"Druid")).
printed("Bristly Bill, Spine Sower",color(g)).
printed("Bristly Bill, Spine Sower",ability(("Bristly Bill, Spine Sower",1))).
ability(("Bristly Bill, Spine Sower",1),triggered).
targeted(("Bristly Bill, Spine Sower",1)).
triggers(("Bristly Bill, Spine Sower",1),enters(filter(battlefield(you),type(land)))).
target(("Bristly Bill, Spine Sower",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bristly Bill, Spine Sower",1),1,slot(1),put("+1/+1",1)).
printed("Bristly Bill, Spine Sower",ability(("Bristly Bill, Spine Sower",2))).
ability(("Bristly Bill, Spine Sower",2),activated).
instruction(("Bristly Bill, Spine Sower",2),1,all,might(counters)).

card("Brittle Blast").
mana_value("Brittle Blast",3).
cost_symbol("Brittle Blast",1,r).
identity("Brittle Blast",r).
printed("Brittle Blast",type(instant)).
printed("Brittle Blast",color(r)).
printed("Brittle Blast",ability(("Brittle Blast",1))).
ability(("Brittle Blast",1),spell).
targeted(("Brittle Blast",1)).
lasting(("Brittle Blast",1)).
unmodelled(("Brittle Blast",1),nonmana_abilities,filter(battlefield(everyone),anything)).
target(("Brittle Blast",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Brittle Blast",1),1,all,might(traits)).
instruction(("Brittle Blast",1),2,slot(1),damage(5)).

card("Brittle Effigy").
legal("Brittle Effigy").
mana_value("Brittle Effigy",1).
printed("Brittle Effigy",type(artifact)).
printed("Brittle Effigy",ability(("Brittle Effigy",1))).
ability(("Brittle Effigy",1),activated).
tap_cost(("Brittle Effigy",1)).
targeted(("Brittle Effigy",1)).
cost(("Brittle Effigy",1),give(exile,1,filter(self,anything))).
target(("Brittle Effigy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Brittle Effigy",1),1,slot(1),move(exile)).

card("Broadcast Rambler").
legal("Broadcast Rambler").
printed_size("Broadcast Rambler",5,4).
mana_value("Broadcast Rambler",5).
cost_symbol("Broadcast Rambler",1,w).
identity("Broadcast Rambler",w).
printed("Broadcast Rambler",type(artifact)).
printed("Broadcast Rambler",subtype(artifact,"Vehicle")).
printed("Broadcast Rambler",color(w)).
printed("Broadcast Rambler",keyword("crew")).
printed("Broadcast Rambler",ability(("Broadcast Rambler",1))).
ability(("Broadcast Rambler",1),triggered).
triggers(("Broadcast Rambler",1),enters(filter(self,anything))).
instruction(("Broadcast Rambler",1),1,game,might(newcomers)).
printed("Broadcast Rambler",ability(("Broadcast Rambler",2))).
ability(("Broadcast Rambler",2),activated).
lasting(("Broadcast Rambler",2)).
on_source(("Broadcast Rambler",2)).
continuous(("Broadcast Rambler",2),1,filter(target,anything),always).
change(("Broadcast Rambler",2),1,add(type(artifact))).
change(("Broadcast Rambler",2),1,add(type(creature))).
cost(("Broadcast Rambler",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Broadcast Rambler",2),1,self,begin(turn)).
instruction(("Broadcast Rambler",2),1,self,otherwise(brief(traits))).
instruction(("Broadcast Rambler",2),1,self,otherwise(brief(size))).
instruction(("Broadcast Rambler",2),1,self,otherwise(presence)).
instruction(("Broadcast Rambler",2),1,self,otherwise(counters)).

card("Broadcast Takeover").
mana_value("Broadcast Takeover",5).
cost_symbol("Broadcast Takeover",1,r).
cost_symbol("Broadcast Takeover",2,r).
cost_symbol("Broadcast Takeover",3,r).
identity("Broadcast Takeover",r).
printed("Broadcast Takeover",type(sorcery)).
printed("Broadcast Takeover",color(r)).
printed("Broadcast Takeover",ability(("Broadcast Takeover",1))).
ability(("Broadcast Takeover",1),spell).
lasting(("Broadcast Takeover",1)).
continuous(("Broadcast Takeover",1),1,filter(battlefield(opponents),type(artifact)),always).
change(("Broadcast Takeover",1),1,take_control).
change(("Broadcast Takeover",1),1,add(keyword("haste"))).
instruction(("Broadcast Takeover",1),1,each(filter(battlefield(opponents),type(artifact))),seize(turn)).
instruction(("Broadcast Takeover",1),2,all,might(tapped)).
instruction(("Broadcast Takeover",1),2,all,might(brief(traits))).

card("Broadside Barrage").
legal("Broadside Barrage").
mana_value("Broadside Barrage",3).
cost_symbol("Broadside Barrage",1,u).
cost_symbol("Broadside Barrage",2,r).
identity("Broadside Barrage",u).
identity("Broadside Barrage",r).
printed("Broadside Barrage",type(instant)).
printed("Broadside Barrage",color(u)).
printed("Broadside Barrage",color(r)).
printed("Broadside Barrage",ability(("Broadside Barrage",1))).
ability(("Broadside Barrage",1),spell).
targeted(("Broadside Barrage",1)).
target(("Broadside Barrage",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Broadside Barrage",1),1,slot(1),damage(5)).
instruction(("Broadside Barrage",1),2,game,draw).
instruction(("Broadside Barrage",1),3,game,might(cards)).

card("Broadside Bombardiers").
legal("Broadside Bombardiers").
printed_size("Broadside Bombardiers",2,2).
mana_value("Broadside Bombardiers",3).
cost_symbol("Broadside Bombardiers",1,r).
identity("Broadside Bombardiers",r).
printed("Broadside Bombardiers",type(creature)).
printed("Broadside Bombardiers",subtype(creature,"Goblin")).
printed("Broadside Bombardiers",subtype(creature,"Pirate")).
printed("Broadside Bombardiers",color(r)).
printed("Broadside Bombardiers",keyword("menace")).
printed("Broadside Bombardiers",keyword("haste")).
printed("Broadside Bombardiers",ability(("Broadside Bombardiers",1))).
ability(("Broadside Bombardiers",1),activated).
targeted(("Broadside Bombardiers",1)).
cost(("Broadside Bombardiers",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
restriction(("Broadside Bombardiers",1),each_turn(1)).
restriction(("Broadside Bombardiers",1),only_if(exists(filter(only(self,attacking),anything)))).
target(("Broadside Bombardiers",1),1,1,1,any).
instruction(("Broadside Bombardiers",1),1,slot(1),might(damage)).
instruction(("Broadside Bombardiers",1),1,game,might(life)).

card("Broken Ambitions").
legal("Broken Ambitions").
mana_value("Broken Ambitions",1).
cost_symbol("Broken Ambitions",1,u).
identity("Broken Ambitions",u).
printed("Broken Ambitions",type(instant)).
printed("Broken Ambitions",color(u)).
printed("Broken Ambitions",ability(("Broken Ambitions",1))).
ability(("Broken Ambitions",1),spell).
targeted(("Broken Ambitions",1)).
target(("Broken Ambitions",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Broken Ambitions",1),1,slot(1),might(stack)).
instruction(("Broken Ambitions",1),1,game,might(cards)).
x_symbols("Broken Ambitions",1).

card("Broken Bond").
legal("Broken Bond").
mana_value("Broken Bond",2).
cost_symbol("Broken Bond",1,g).
identity("Broken Bond",g).
printed("Broken Bond",type(sorcery)).
printed("Broken Bond",color(g)).
printed("Broken Bond",ability(("Broken Bond",1))).
ability(("Broken Bond",1),spell).
targeted(("Broken Bond",1)).
target(("Broken Bond",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Broken Bond",1),1,slot(1),move(destroy)).
instruction(("Broken Bond",1),2,future,might(anything)).

card("Broken Concentration").
legal("Broken Concentration").
mana_value("Broken Concentration",3).
cost_symbol("Broken Concentration",1,u).
cost_symbol("Broken Concentration",2,u).
identity("Broken Concentration",u).
printed("Broken Concentration",type(instant)).
printed("Broken Concentration",color(u)).
printed("Broken Concentration",keyword("madness")).
printed("Broken Concentration",ability(("Broken Concentration",1))).
ability(("Broken Concentration",1),spell).
targeted(("Broken Concentration",1)).
target(("Broken Concentration",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Broken Concentration",1),1,slot(1),cancel).

card("Broken Dam").
legal("Broken Dam").
mana_value("Broken Dam",1).
cost_symbol("Broken Dam",1,u).
identity("Broken Dam",u).
printed("Broken Dam",type(sorcery)).
printed("Broken Dam",color(u)).
printed("Broken Dam",ability(("Broken Dam",1))).
ability(("Broken Dam",1),spell).
targeted(("Broken Dam",1)).
target(("Broken Dam",1),1,1,2,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("horsemanship")))))).
instruction(("Broken Dam",1),1,slot(1),tap).

card("Broken Fall").
legal("Broken Fall").
mana_value("Broken Fall",3).
cost_symbol("Broken Fall",1,g).
identity("Broken Fall",g).
printed("Broken Fall",type(enchantment)).
printed("Broken Fall",color(g)).
printed("Broken Fall",ability(("Broken Fall",1))).
ability(("Broken Fall",1),activated).
targeted(("Broken Fall",1)).
cost(("Broken Fall",1),give(bounce,1,filter(self,anything))).
target(("Broken Fall",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Broken Fall",1),1,slot(1),might(shield)).

card("Broken Visage").
legal("Broken Visage").
mana_value("Broken Visage",5).
cost_symbol("Broken Visage",1,b).
identity("Broken Visage",b).
printed("Broken Visage",type(instant)).
printed("Broken Visage",color(b)).
printed("Broken Visage",ability(("Broken Visage",1))).
ability(("Broken Visage",1),spell).
targeted(("Broken Visage",1)).
lasting(("Broken Visage",1)).
unmodelled(("Broken Visage",1),size,filter(target,anything)).
target(("Broken Visage",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(non(type(artifact)),type(creature))))).
instruction(("Broken Visage",1),1,slot(1),move(destroy)).
instruction(("Broken Visage",1),2,future,might(anything)).

card("Broken Wings").
legal("Broken Wings").
mana_value("Broken Wings",3).
cost_symbol("Broken Wings",1,g).
identity("Broken Wings",g).
printed("Broken Wings",type(instant)).
printed("Broken Wings",color(g)).
printed("Broken Wings",ability(("Broken Wings",1))).
ability(("Broken Wings",1),spell).
targeted(("Broken Wings",1)).
target(("Broken Wings",1),1,1,1,permanent(filter(battlefield(everyone),either(either(both(type(artifact),keyword("flying")),both(type(enchantment),keyword("flying"))),both(type(creature),keyword("flying")))))).
instruction(("Broken Wings",1),1,slot(1),move(destroy)).

card("Brokers Ascendancy").
legal("Brokers Ascendancy").
mana_value("Brokers Ascendancy",3).
cost_symbol("Brokers Ascendancy",1,g).
cost_symbol("Brokers Ascendancy",2,w).
cost_symbol("Brokers Ascendancy",3,u).
identity("Brokers Ascendancy",w).
identity("Brokers Ascendancy",u).
identity("Brokers Ascendancy",g).
printed("Brokers Ascendancy",type(enchantment)).
printed("Brokers Ascendancy",color(w)).
printed("Brokers Ascendancy",color(u)).
printed("Brokers Ascendancy",color(g)).
printed("Brokers Ascendancy",ability(("Brokers Ascendancy",1))).
ability(("Brokers Ascendancy",1),triggered).
may_trigger(("Brokers Ascendancy",1),turn_ends(you)).
instruction(("Brokers Ascendancy",1),1,all,might(counters)).

card("Brokers Charm").
legal("Brokers Charm").
mana_value("Brokers Charm",3).
cost_symbol("Brokers Charm",1,g).
cost_symbol("Brokers Charm",2,w).
cost_symbol("Brokers Charm",3,u).
identity("Brokers Charm",w).
identity("Brokers Charm",u).
identity("Brokers Charm",g).
printed("Brokers Charm",type(instant)).
printed("Brokers Charm",color(w)).
printed("Brokers Charm",color(u)).
printed("Brokers Charm",color(g)).
printed("Brokers Charm",ability(("Brokers Charm",1))).
ability(("Brokers Charm",1),spell).
targeted(("Brokers Charm",1)).
lasting(("Brokers Charm",1)).
continuous(("Brokers Charm",1),1,filter(target,anything),always).
change(("Brokers Charm",1),1,boost(1,0)).
target(("Brokers Charm",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Brokers Charm",1),1,0,many,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
target(("Brokers Charm",1),1,0,many,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Brokers Charm",1),1,uncounted).
instruction(("Brokers Charm",1),1,slot(1),might(brief(size))).
instruction(("Brokers Charm",1),1,slot(1),might(damage)).
instruction(("Brokers Charm",1),1,game,might(life)).
instruction(("Brokers Charm",1),1,slot(1),might(presence)).
instruction(("Brokers Charm",1),1,game,might(cards)).

card("Brokers Confluence").
legal("Brokers Confluence").
mana_value("Brokers Confluence",5).
cost_symbol("Brokers Confluence",1,g).
cost_symbol("Brokers Confluence",2,w).
cost_symbol("Brokers Confluence",3,u).
identity("Brokers Confluence",w).
identity("Brokers Confluence",u).
identity("Brokers Confluence",g).
printed("Brokers Confluence",type(instant)).
printed("Brokers Confluence",color(w)).
printed("Brokers Confluence",color(u)).
printed("Brokers Confluence",color(g)).
printed("Brokers Confluence",ability(("Brokers Confluence",1))).
ability(("Brokers Confluence",1),spell).
targeted(("Brokers Confluence",1)).
target(("Brokers Confluence",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Brokers Confluence",1),1,0,many,ability(everyone,activated)).
target(("Brokers Confluence",1),1,0,many,ability(everyone,triggered)).
target_limit(("Brokers Confluence",1),1,uncounted).
instruction(("Brokers Confluence",1),1,all,might(counters)).
instruction(("Brokers Confluence",1),1,all,might(presence)).
instruction(("Brokers Confluence",1),1,game,might(life)).
instruction(("Brokers Confluence",1),1,slot(1),might(presence)).
instruction(("Brokers Confluence",1),1,game,might(cards)).
instruction(("Brokers Confluence",1),1,slot(1),might(stack)).

card("Brokers Hideout").
legal("Brokers Hideout").
printed("Brokers Hideout",type(land)).
printed("Brokers Hideout",ability(("Brokers Hideout",1))).
ability(("Brokers Hideout",1),triggered).
triggers(("Brokers Hideout",1),enters(filter(self,anything))).
instruction(("Brokers Hideout",1),1,self,move(sacrifice)).
instruction(("Brokers Hideout",1),2,future,might(anything)).

card("Brokers Initiate").
legal("Brokers Initiate").
printed_size("Brokers Initiate",0,4).
mana_value("Brokers Initiate",1).
cost_symbol("Brokers Initiate",1,w).
identity("Brokers Initiate",w).
identity("Brokers Initiate",u).
identity("Brokers Initiate",g).
printed("Brokers Initiate",type(creature)).
printed("Brokers Initiate",subtype(creature,"Cat")).
printed("Brokers Initiate",subtype(creature,"Citizen")).
printed("Brokers Initiate",color(w)).
printed("Brokers Initiate",ability(("Brokers Initiate",1))).
ability(("Brokers Initiate",1),activated).
lasting(("Brokers Initiate",1)).
on_source(("Brokers Initiate",1)).
continuous(("Brokers Initiate",1),1,filter(target,anything),always).
change(("Brokers Initiate",1),1,set_size(5,5)).
instruction(("Brokers Initiate",1),1,self,might(brief(size))).
instruction(("Brokers Initiate",1),1,self,might(presence)).
instruction(("Brokers Initiate",1),1,self,might(brief(traits))).

card("Brokers' Safeguard").
mana_value("Brokers' Safeguard",2).
cost_symbol("Brokers' Safeguard",1,w).
cost_symbol("Brokers' Safeguard",2,u).
identity("Brokers' Safeguard",w).
identity("Brokers' Safeguard",u).
printed("Brokers' Safeguard",type(instant)).
printed("Brokers' Safeguard",color(w)).
printed("Brokers' Safeguard",color(u)).
printed("Brokers' Safeguard",ability(("Brokers' Safeguard",1))).
ability(("Brokers' Safeguard",1),spell).
targeted(("Brokers' Safeguard",1)).
lasting(("Brokers' Safeguard",1)).
unmodelled(("Brokers' Safeguard",1),nonmana_abilities,filter(target,anything)).
target(("Brokers' Safeguard",1),1,1,1,permanent(filter(battlefield(you),both(non(type(artifact)),type(creature))))).
instruction(("Brokers' Safeguard",1),1,slot(1),move(exile)).
instruction(("Brokers' Safeguard",1),2,future,might(anything)).

card("Brokers Veteran").
legal("Brokers Veteran").
printed_size("Brokers Veteran",2,1).
mana_value("Brokers Veteran",2).
cost_symbol("Brokers Veteran",1,u).
identity("Brokers Veteran",u).
printed("Brokers Veteran",type(creature)).
printed("Brokers Veteran",subtype(creature,"Human")).
printed("Brokers Veteran",subtype(creature,"Soldier")).
printed("Brokers Veteran",color(u)).
printed("Brokers Veteran",ability(("Brokers Veteran",1))).
ability(("Brokers Veteran",1),triggered).
targeted(("Brokers Veteran",1)).
triggers(("Brokers Veteran",1),dies(filter(self,anything))).
target(("Brokers Veteran",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Brokers Veteran",1),1,slot(1),put("shield",1)).

card("Brokkos, Apex of Forever").
legal("Brokkos, Apex of Forever").
printed_size("Brokkos, Apex of Forever",6,6).
mana_value("Brokkos, Apex of Forever",5).
cost_symbol("Brokkos, Apex of Forever",1,b).
cost_symbol("Brokkos, Apex of Forever",2,g).
cost_symbol("Brokkos, Apex of Forever",3,u).
identity("Brokkos, Apex of Forever",u).
identity("Brokkos, Apex of Forever",b).
identity("Brokkos, Apex of Forever",g).
printed("Brokkos, Apex of Forever",supertype(legendary)).
printed("Brokkos, Apex of Forever",type(creature)).
printed("Brokkos, Apex of Forever",subtype(creature,"Nightmare")).
printed("Brokkos, Apex of Forever",subtype(creature,"Beast")).
printed("Brokkos, Apex of Forever",subtype(creature,"Elemental")).
printed("Brokkos, Apex of Forever",color(u)).
printed("Brokkos, Apex of Forever",color(b)).
printed("Brokkos, Apex of Forever",color(g)).
printed("Brokkos, Apex of Forever",keyword("mutate")).
printed("Brokkos, Apex of Forever",keyword("trample")).
printed("Brokkos, Apex of Forever",ability(("Brokkos, Apex of Forever",1))).
ability(("Brokkos, Apex of Forever",1),static).

card("Brontotherium").
legal("Brontotherium").
printed_size("Brontotherium",5,3).
mana_value("Brontotherium",6).
cost_symbol("Brontotherium",1,g).
cost_symbol("Brontotherium",2,g).
identity("Brontotherium",g).
printed("Brontotherium",type(creature)).
printed("Brontotherium",subtype(creature,"Beast")).
printed("Brontotherium",color(g)).
printed("Brontotherium",keyword("trample")).
printed("Brontotherium",keyword("provoke")).

card("Bronze Bombshell").
legal("Bronze Bombshell").
printed_size("Bronze Bombshell",4,1).
mana_value("Bronze Bombshell",4).
printed("Bronze Bombshell",type(artifact)).
printed("Bronze Bombshell",type(creature)).
printed("Bronze Bombshell",subtype(creature,"Construct")).
printed("Bronze Bombshell",ability(("Bronze Bombshell",1))).
ability(("Bronze Bombshell",1),triggered).
may_trigger(("Bronze Bombshell",1),state(unknown)).
instruction(("Bronze Bombshell",1),1,all,might(presence)).
instruction(("Bronze Bombshell",1),1,game,might(cards)).
instruction(("Bronze Bombshell",1),1,self,might(damage)).
instruction(("Bronze Bombshell",1),1,game,might(life)).

card("Bronze Calendar").
mana_value("Bronze Calendar",4).
printed("Bronze Calendar",type(artifact)).
printed("Bronze Calendar",ability(("Bronze Calendar",1))).
ability(("Bronze Calendar",1),static).
printed("Bronze Calendar",ability(("Bronze Calendar",2))).
ability(("Bronze Calendar",2),static).
printed("Bronze Calendar",ability(("Bronze Calendar",3))).
ability(("Bronze Calendar",3),triggered).
may_trigger(("Bronze Calendar",3),state(unknown)).
instruction(("Bronze Calendar",3),1,self,move(sacrifice)).

card("Bronze Cudgels").
legal("Bronze Cudgels").
mana_value("Bronze Cudgels",1).
printed("Bronze Cudgels",type(artifact)).
printed("Bronze Cudgels",subtype(artifact,"Equipment")).
printed("Bronze Cudgels",keyword("equip")).
printed("Bronze Cudgels",ability(("Bronze Cudgels",1))).
ability(("Bronze Cudgels",1),activated).
lasting(("Bronze Cudgels",1)).
unmodelled(("Bronze Cudgels",1),size,filter(target,anything)).
instruction(("Bronze Cudgels",1),1,all,might(brief(size))).
printed("Bronze Cudgels",ability(("Bronze Cudgels",2))).
ability(("Bronze Cudgels",2),activated).
targeted(("Bronze Cudgels",2)).
target(("Bronze Cudgels",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bronze Cudgels",2),1,slot(1),attach).

card("Bronze Guardian").
legal("Bronze Guardian").
printed_size("Bronze Guardian",0,5).
mana_value("Bronze Guardian",5).
cost_symbol("Bronze Guardian",1,w).
identity("Bronze Guardian",w).
printed("Bronze Guardian",type(artifact)).
printed("Bronze Guardian",type(creature)).
printed("Bronze Guardian",subtype(creature,"Golem")).
printed("Bronze Guardian",color(w)).
printed("Bronze Guardian",keyword("double strike")).
printed("Bronze Guardian",keyword("ward")).
printed("Bronze Guardian",ability(("Bronze Guardian",1))).
ability(("Bronze Guardian",1),static).
continuous(("Bronze Guardian",1),1,filter(except(battlefield(you),self),type(artifact)),always).
change(("Bronze Guardian",1),1,add(keyword("ward"))).
printed("Bronze Guardian",ability(("Bronze Guardian",2))).
ability(("Bronze Guardian",2),static).
continuous(("Bronze Guardian",2),1,filter(self,anything),always).
change(("Bronze Guardian",2),1,define_size(count(filter(battlefield(you),type(artifact))),same)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Bronze Horse").
legal("Bronze Horse").
printed_size("Bronze Horse",4,4).
mana_value("Bronze Horse",7).
printed("Bronze Horse",type(artifact)).
printed("Bronze Horse",type(creature)).
printed("Bronze Horse",subtype(creature,"Horse")).
printed("Bronze Horse",keyword("trample")).
printed("Bronze Horse",ability(("Bronze Horse",1))).
ability(("Bronze Horse",1),static).
governs(("Bronze Horse",1),unread(damage),all,always).

card("Bronze Sable").
legal("Bronze Sable").
printed_size("Bronze Sable",2,1).
mana_value("Bronze Sable",2).
printed("Bronze Sable",type(artifact)).
printed("Bronze Sable",type(creature)).
printed("Bronze Sable",subtype(creature,"Sable")).

card("Bronze Sword").
legal("Bronze Sword").
mana_value("Bronze Sword",1).
printed("Bronze Sword",type(artifact)).
printed("Bronze Sword",subtype(artifact,"Equipment")).
printed("Bronze Sword",keyword("equip")).
printed("Bronze Sword",ability(("Bronze Sword",1))).
ability(("Bronze Sword",1),static).
continuous(("Bronze Sword",1),1,filter(attached,anything),always).
change(("Bronze Sword",1),1,boost(2,0)).
printed("Bronze Sword",ability(("Bronze Sword",2))).
ability(("Bronze Sword",2),activated).
targeted(("Bronze Sword",2)).
target(("Bronze Sword",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bronze Sword",2),1,slot(1),attach).

card("Bronze Tablet").
legal("Bronze Tablet").
mana_value("Bronze Tablet",6).
printed("Bronze Tablet",type(artifact)).
printed("Bronze Tablet",ability(("Bronze Tablet",1))).
ability(("Bronze Tablet",1),static).
printed("Bronze Tablet",ability(("Bronze Tablet",2))).
ability(("Bronze Tablet",2),static).
on_entering(("Bronze Tablet",2)).
instruction(("Bronze Tablet",2),1,self,tap).
printed("Bronze Tablet",ability(("Bronze Tablet",3))).
ability(("Bronze Tablet",3),activated).
tap_cost(("Bronze Tablet",3)).
targeted(("Bronze Tablet",3)).
target(("Bronze Tablet",3),1,1,1,unknown).
instruction(("Bronze Tablet",3),1,future,might(anything)).

card("Bronze Walrus").
legal("Bronze Walrus").
printed_size("Bronze Walrus",2,2).
mana_value("Bronze Walrus",3).
printed("Bronze Walrus",type(artifact)).
printed("Bronze Walrus",type(creature)).
printed("Bronze Walrus",subtype(creature,"Walrus")).
printed("Bronze Walrus",ability(("Bronze Walrus",1))).
ability(("Bronze Walrus",1),triggered).
triggers(("Bronze Walrus",1),enters(filter(self,anything))).
printed("Bronze Walrus",ability(("Bronze Walrus",2))).
ability(("Bronze Walrus",2),activated).
tap_cost(("Bronze Walrus",2)).
adds(("Bronze Walrus",2),mana(any_color,1)).
instruction(("Bronze Walrus",2),1,game,might(mana)).

card("Bronzebeak Foragers").
legal("Bronzebeak Foragers").
printed_size("Bronzebeak Foragers",3,4).
mana_value("Bronzebeak Foragers",4).
cost_symbol("Bronzebeak Foragers",1,w).
identity("Bronzebeak Foragers",w).
printed("Bronzebeak Foragers",type(creature)).
printed("Bronzebeak Foragers",subtype(creature,"Dinosaur")).
printed("Bronzebeak Foragers",color(w)).
printed("Bronzebeak Foragers",ability(("Bronzebeak Foragers",1))).
ability(("Bronzebeak Foragers",1),triggered).
targeted(("Bronzebeak Foragers",1)).
triggers(("Bronzebeak Foragers",1),enters(filter(self,anything))).
target(("Bronzebeak Foragers",1),1,0,many,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
target_limit(("Bronzebeak Foragers",1),1,uncounted).
instruction(("Bronzebeak Foragers",1),1,slot(1),might(presence)).
instruction(("Bronzebeak Foragers",1),1,game,might(cards)).
printed("Bronzebeak Foragers",ability(("Bronzebeak Foragers",2))).
ability(("Bronzebeak Foragers",2),activated).
targeted(("Bronzebeak Foragers",2)).
cost(("Bronzebeak Foragers",2),x).
target(("Bronzebeak Foragers",2),1,1,1,roughly(card(unknown))).
instruction(("Bronzebeak Foragers",2),1,slot(1),might(presence)).
instruction(("Bronzebeak Foragers",2),1,game,might(cards)).
instruction(("Bronzebeak Foragers",2),2,players(you),gain_life(x)).
returns_exiled("Bronzebeak Foragers").

card("Bronzebeak Moa").
legal("Bronzebeak Moa").
printed_size("Bronzebeak Moa",2,2).
mana_value("Bronzebeak Moa",4).
cost_symbol("Bronzebeak Moa",1,g).
cost_symbol("Bronzebeak Moa",2,w).
identity("Bronzebeak Moa",w).
identity("Bronzebeak Moa",g).
printed("Bronzebeak Moa",type(creature)).
printed("Bronzebeak Moa",subtype(creature,"Bird")).
printed("Bronzebeak Moa",color(w)).
printed("Bronzebeak Moa",color(g)).
printed("Bronzebeak Moa",ability(("Bronzebeak Moa",1))).
ability(("Bronzebeak Moa",1),triggered).
lasting(("Bronzebeak Moa",1)).
on_source(("Bronzebeak Moa",1)).
continuous(("Bronzebeak Moa",1),1,filter(target,anything),always).
change(("Bronzebeak Moa",1),1,boost(3,3)).
triggers(("Bronzebeak Moa",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Bronzebeak Moa",1),1,self,boost(3,3)).

card("Bronzehide Lion").
legal("Bronzehide Lion").
printed_size("Bronzehide Lion",3,3).
mana_value("Bronzehide Lion",2).
cost_symbol("Bronzehide Lion",1,g).
cost_symbol("Bronzehide Lion",2,w).
identity("Bronzehide Lion",w).
identity("Bronzehide Lion",g).
printed("Bronzehide Lion",type(creature)).
printed("Bronzehide Lion",subtype(creature,"Cat")).
printed("Bronzehide Lion",color(w)).
printed("Bronzehide Lion",color(g)).
printed("Bronzehide Lion",ability(("Bronzehide Lion",1))).
ability(("Bronzehide Lion",1),activated).
lasting(("Bronzehide Lion",1)).
on_source(("Bronzehide Lion",1)).
continuous(("Bronzehide Lion",1),1,filter(target,anything),always).
change(("Bronzehide Lion",1),1,add(keyword("indestructible"))).
instruction(("Bronzehide Lion",1),1,self,grant("indestructible")).
printed("Bronzehide Lion",ability(("Bronzehide Lion",2))).
ability(("Bronzehide Lion",2),triggered).
lasting(("Bronzehide Lion",2)).
continuous(("Bronzehide Lion",2),1,filter(target,anything),always).
change(("Bronzehide Lion",2),1,clear(abilities)).
unmodelled(("Bronzehide Lion",2),subtypes(enchantment),filter(target,anything)).
unmodelled(("Bronzehide Lion",2),types,filter(target,anything)).
unmodelled(("Bronzehide Lion",2),nonmana_abilities,filter(target,anything)).
unmodelled(("Bronzehide Lion",2),keyword("enchant"),filter(target,anything)).
triggers(("Bronzehide Lion",2),dies(filter(self,anything))).
instruction(("Bronzehide Lion",2),1,future,might(anything)).

card("Bronzeplate Boar").
legal("Bronzeplate Boar").
printed_size("Bronzeplate Boar",3,2).
mana_value("Bronzeplate Boar",3).
cost_symbol("Bronzeplate Boar",1,r).
identity("Bronzeplate Boar",r).
printed("Bronzeplate Boar",type(artifact)).
printed("Bronzeplate Boar",type(creature)).
printed("Bronzeplate Boar",subtype(artifact,"Equipment")).
printed("Bronzeplate Boar",subtype(creature,"Boar")).
printed("Bronzeplate Boar",color(r)).
printed("Bronzeplate Boar",keyword("trample")).
printed("Bronzeplate Boar",keyword("reconfigure")).
printed("Bronzeplate Boar",ability(("Bronzeplate Boar",1))).
ability(("Bronzeplate Boar",1),static).
continuous(("Bronzeplate Boar",1),1,filter(attached,anything),always).
change(("Bronzeplate Boar",1),1,boost(3,2)).
change(("Bronzeplate Boar",1),1,add(keyword("trample"))).
printed("Bronzeplate Boar",ability(("Bronzeplate Boar",2))).
ability(("Bronzeplate Boar",2),activated).
targeted(("Bronzeplate Boar",2)).
target(("Bronzeplate Boar",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Bronzeplate Boar",2),1,not_source).
instruction(("Bronzeplate Boar",2),1,slot(1),attach).
printed("Bronzeplate Boar",ability(("Bronzeplate Boar",3))).
ability(("Bronzeplate Boar",3),activated).
restriction(("Bronzeplate Boar",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Bronzeplate Boar",3),1,all,might(traits)).
instruction(("Bronzeplate Boar",3),1,all,might(size)).
instruction(("Bronzeplate Boar",3),1,all,might(presence)).
printed("Bronzeplate Boar",ability(("Bronzeplate Boar",4))).
ability(("Bronzeplate Boar",4),static).
continuous(("Bronzeplate Boar",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Bronzeplate Boar",4),1,remove(type(creature))).

card("Brood Astronomer").
printed_size("Brood Astronomer",2,2).
mana_value("Brood Astronomer",2).
cost_symbol("Brood Astronomer",1,g).
identity("Brood Astronomer",g).
printed("Brood Astronomer",type(creature)).
printed("Brood Astronomer",subtype(creature,"Insect")).
printed("Brood Astronomer",subtype(creature,"Scientist")).
printed("Brood Astronomer",color(g)).
printed("Brood Astronomer",ability(("Brood Astronomer",1))).
ability(("Brood Astronomer",1),triggered).
triggers(("Brood Astronomer",1),enters(filter(self,anything))).
instruction(("Brood Astronomer",1),1,future,might(anything)).
printed("Brood Astronomer",ability(("Brood Astronomer",2))).
ability(("Brood Astronomer",2),activated).
tap_cost(("Brood Astronomer",2)).
unmodelled(("Brood Astronomer",2),mana,filter(self,anything)).
instruction(("Brood Astronomer",2),1,game,might(mana)).

card("Brood Birthing").
legal("Brood Birthing").
mana_value("Brood Birthing",2).
cost_symbol("Brood Birthing",1,r).
identity("Brood Birthing",r).
printed("Brood Birthing",type(sorcery)).
printed("Brood Birthing",color(r)).
printed("Brood Birthing",ability(("Brood Birthing",1))).
ability(("Brood Birthing",1),spell).
instruction(("Brood Birthing",1),1,game,might(newcomers)).

card("Brood Butcher").
legal("Brood Butcher").
printed_size("Brood Butcher",3,3).
mana_value("Brood Butcher",5).
cost_symbol("Brood Butcher",1,b).
cost_symbol("Brood Butcher",2,g).
identity("Brood Butcher",b).
identity("Brood Butcher",g).
printed("Brood Butcher",type(creature)).
printed("Brood Butcher",subtype(creature,"Eldrazi")).
printed("Brood Butcher",subtype(creature,"Drone")).
printed("Brood Butcher",keyword("devoid")).
printed("Brood Butcher",ability(("Brood Butcher",1))).
ability(("Brood Butcher",1),triggered).
triggers(("Brood Butcher",1),enters(filter(self,anything))).
instruction(("Brood Butcher",1),1,game,might(newcomers)).
printed("Brood Butcher",ability(("Brood Butcher",2))).
ability(("Brood Butcher",2),activated).
targeted(("Brood Butcher",2)).
lasting(("Brood Butcher",2)).
continuous(("Brood Butcher",2),1,filter(target,anything),always).
change(("Brood Butcher",2),1,boost(-2,-2)).
cost(("Brood Butcher",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Brood Butcher",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Brood Butcher",2),1,slot(1),boost(-2,-2)).

card("Brood Keeper").
legal("Brood Keeper").
printed_size("Brood Keeper",2,3).
mana_value("Brood Keeper",4).
cost_symbol("Brood Keeper",1,r).
identity("Brood Keeper",r).
printed("Brood Keeper",type(creature)).
printed("Brood Keeper",subtype(creature,"Human")).
printed("Brood Keeper",subtype(creature,"Shaman")).
printed("Brood Keeper",color(r)).
printed("Brood Keeper",ability(("Brood Keeper",1))).
ability(("Brood Keeper",1),triggered).
lasting(("Brood Keeper",1)).
ability(("Brood Keeper",2),activated).
lasting(("Brood Keeper",2)).
on_source(("Brood Keeper",2)).
continuous(("Brood Keeper",2),1,filter(target,anything),always).
change(("Brood Keeper",2),1,boost(1,0)).
instruction(("Brood Keeper",2),1,self,boost(1,0)).
continuous(("Brood Keeper",1),1,filter(target,anything),always).
change(("Brood Keeper",1),1,add(ability(("Brood Keeper",2)))).
may_trigger(("Brood Keeper",1),effect).
instruction(("Brood Keeper",1),1,game,might(newcomers)).

card("Brood Monitor").
legal("Brood Monitor").
printed_size("Brood Monitor",3,3).
mana_value("Brood Monitor",6).
cost_symbol("Brood Monitor",1,g).
cost_symbol("Brood Monitor",2,g).
identity("Brood Monitor",g).
printed("Brood Monitor",type(creature)).
printed("Brood Monitor",subtype(creature,"Eldrazi")).
printed("Brood Monitor",subtype(creature,"Drone")).
printed("Brood Monitor",keyword("devoid")).
printed("Brood Monitor",ability(("Brood Monitor",1))).
ability(("Brood Monitor",1),triggered).
triggers(("Brood Monitor",1),enters(filter(self,anything))).
instruction(("Brood Monitor",1),1,game,might(newcomers)).

card("Brood of Cockroaches").
legal("Brood of Cockroaches").
printed_size("Brood of Cockroaches",1,1).
mana_value("Brood of Cockroaches",2).
cost_symbol("Brood of Cockroaches",1,b).
identity("Brood of Cockroaches",b).
printed("Brood of Cockroaches",type(creature)).
printed("Brood of Cockroaches",subtype(creature,"Insect")).
printed("Brood of Cockroaches",color(b)).
printed("Brood of Cockroaches",ability(("Brood of Cockroaches",1))).
ability(("Brood of Cockroaches",1),triggered).
may_trigger(("Brood of Cockroaches",1),leaves(filter(self,anything))).
may_trigger(("Brood of Cockroaches",1),cards).
instruction(("Brood of Cockroaches",1),1,future,might(presence)).
instruction(("Brood of Cockroaches",1),1,game,might(cards)).
instruction(("Brood of Cockroaches",1),1,game,might(life)).

card("Brood Sliver").
legal("Brood Sliver").
printed_size("Brood Sliver",3,3).
mana_value("Brood Sliver",5).
cost_symbol("Brood Sliver",1,g).
identity("Brood Sliver",g).
printed("Brood Sliver",type(creature)).
printed("Brood Sliver",subtype(creature,"Sliver")).
printed("Brood Sliver",color(g)).
printed("Brood Sliver",ability(("Brood Sliver",1))).
ability(("Brood Sliver",1),triggered).

card("Brood Weaver").
legal("Brood Weaver").
printed_size("Brood Weaver",2,4).
mana_value("Brood Weaver",4).
cost_symbol("Brood Weaver",1,g).
identity("Brood Weaver",g).
printed("Brood Weaver",type(creature)).
printed("Brood Weaver",subtype(creature,"Spider")).
printed("Brood Weaver",color(g)).
printed("Brood Weaver",keyword("reach")).
printed("Brood Weaver",ability(("Brood Weaver",1))).
ability(("Brood Weaver",1),triggered).
triggers(("Brood Weaver",1),dies(filter(self,anything))).
instruction(("Brood Weaver",1),1,game,might(newcomers)).

card("Broodbirth Viper").
legal("Broodbirth Viper").
printed_size("Broodbirth Viper",3,3).
mana_value("Broodbirth Viper",5).
cost_symbol("Broodbirth Viper",1,u).
identity("Broodbirth Viper",u).
printed("Broodbirth Viper",type(creature)).
printed("Broodbirth Viper",subtype(creature,"Snake")).
printed("Broodbirth Viper",color(u)).
printed("Broodbirth Viper",keyword("myriad")).
printed("Broodbirth Viper",ability(("Broodbirth Viper",1))).
ability(("Broodbirth Viper",1),triggered).

card("Broodcaller Scourge").
legal("Broodcaller Scourge").
printed_size("Broodcaller Scourge",5,7).
mana_value("Broodcaller Scourge",7).
cost_symbol("Broodcaller Scourge",1,g).
cost_symbol("Broodcaller Scourge",2,g).
identity("Broodcaller Scourge",g).
printed("Broodcaller Scourge",type(creature)).
printed("Broodcaller Scourge",subtype(creature,"Dragon")).
printed("Broodcaller Scourge",color(g)).
printed("Broodcaller Scourge",keyword("flying")).
printed("Broodcaller Scourge",ability(("Broodcaller Scourge",1))).
ability(("Broodcaller Scourge",1),triggered).

card("Broodguard Elite").
legal("Broodguard Elite").
printed_size("Broodguard Elite",0,0).
mana_value("Broodguard Elite",2).
cost_symbol("Broodguard Elite",1,g).
cost_symbol("Broodguard Elite",2,g).
identity("Broodguard Elite",g).
printed("Broodguard Elite",type(creature)).
printed("Broodguard Elite",subtype(creature,"Insect")).
printed("Broodguard Elite",subtype(creature,"Knight")).
printed("Broodguard Elite",color(g)).
printed("Broodguard Elite",keyword("warp")).
printed("Broodguard Elite",ability(("Broodguard Elite",1))).
ability(("Broodguard Elite",1),static).
on_entering(("Broodguard Elite",1)).
instruction(("Broodguard Elite",1),1,self,put("+1/+1",x)).
printed("Broodguard Elite",ability(("Broodguard Elite",2))).
ability(("Broodguard Elite",2),triggered).
targeted(("Broodguard Elite",2)).
triggers(("Broodguard Elite",2),leaves(filter(self,anything))).
target(("Broodguard Elite",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Broodguard Elite",2),1,slot(1),might(counters)).
instruction(("Broodguard Elite",2),1,self,might(counters)).
x_symbols("Broodguard Elite",1).
frail("Broodguard Elite").

card("Broodhatch Nantuko").
legal("Broodhatch Nantuko").
printed_size("Broodhatch Nantuko",1,1).
mana_value("Broodhatch Nantuko",2).
cost_symbol("Broodhatch Nantuko",1,g).
identity("Broodhatch Nantuko",g).
printed("Broodhatch Nantuko",type(creature)).
printed("Broodhatch Nantuko",subtype(creature,"Insect")).
printed("Broodhatch Nantuko",subtype(creature,"Druid")).
printed("Broodhatch Nantuko",color(g)).
printed("Broodhatch Nantuko",keyword("morph")).
printed("Broodhatch Nantuko",ability(("Broodhatch Nantuko",1))).
ability(("Broodhatch Nantuko",1),triggered).
may_trigger(("Broodhatch Nantuko",1),damage).
instruction(("Broodhatch Nantuko",1),1,game,might(newcomers)).

card("Broodheart Engine").
legal("Broodheart Engine").
mana_value("Broodheart Engine",2).
cost_symbol("Broodheart Engine",1,b).
cost_symbol("Broodheart Engine",2,g).
identity("Broodheart Engine",b).
identity("Broodheart Engine",g).
printed("Broodheart Engine",type(artifact)).
printed("Broodheart Engine",color(b)).
printed("Broodheart Engine",color(g)).
printed("Broodheart Engine",ability(("Broodheart Engine",1))).
ability(("Broodheart Engine",1),triggered).
may_trigger(("Broodheart Engine",1),turn_begins(you)).
instruction(("Broodheart Engine",1),1,game,might(cards)).
printed("Broodheart Engine",ability(("Broodheart Engine",2))).
ability(("Broodheart Engine",2),activated).
tap_cost(("Broodheart Engine",2)).
targeted(("Broodheart Engine",2)).
cost(("Broodheart Engine",2),give(sacrifice,1,filter(self,anything))).
target(("Broodheart Engine",2),1,1,1,card(filter(graveyard(you),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Broodheart Engine",2),1,future,might(anything)).

card("Broodhunter Wurm").
legal("Broodhunter Wurm").
printed_size("Broodhunter Wurm",4,3).
mana_value("Broodhunter Wurm",4).
cost_symbol("Broodhunter Wurm",1,g).
identity("Broodhunter Wurm",g).
printed("Broodhunter Wurm",type(creature)).
printed("Broodhunter Wurm",subtype(creature,"Wurm")).
printed("Broodhunter Wurm",color(g)).

card("Brooding Saurian").
legal("Brooding Saurian").
printed_size("Brooding Saurian",4,4).
mana_value("Brooding Saurian",4).
cost_symbol("Brooding Saurian",1,g).
cost_symbol("Brooding Saurian",2,g).
identity("Brooding Saurian",g).
printed("Brooding Saurian",type(creature)).
printed("Brooding Saurian",subtype(creature,"Lizard")).
printed("Brooding Saurian",color(g)).
printed("Brooding Saurian",ability(("Brooding Saurian",1))).
ability(("Brooding Saurian",1),triggered).
lasting(("Brooding Saurian",1)).
unmodelled(("Brooding Saurian",1),control,filter(battlefield(everyone),anything)).
may_trigger(("Brooding Saurian",1),turn_ends(everyone)).
instruction(("Brooding Saurian",1),1,all,might(control)).

card("Broodlord").
legal("Broodlord").
printed_size("Broodlord",3,3).
mana_value("Broodlord",4).
cost_symbol("Broodlord",1,g).
identity("Broodlord",g).
printed("Broodlord",type(creature)).
printed("Broodlord",subtype(creature,"Tyranid")).
printed("Broodlord",color(g)).
printed("Broodlord",keyword("ravenous")).
printed("Broodlord",ability(("Broodlord",1))).
ability(("Broodlord",1),triggered).
targeted(("Broodlord",1)).
triggers(("Broodlord",1),enters(filter(self,anything))).
target(("Broodlord",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Broodlord",1),1,not_source).
instruction(("Broodlord",1),1,slot(1),might(counters)).
x_symbols("Broodlord",1).
starts_with("Broodlord","+1/+1",x).
triggers(keyword("ravenous"),enters(filter(self,anything))).
triggers_if(keyword("ravenous"),at_least(x,5)).
instruction(keyword("ravenous"),1,game,might(cards)).

card("Broodmate Dragon").
legal("Broodmate Dragon").
printed_size("Broodmate Dragon",4,4).
mana_value("Broodmate Dragon",6).
cost_symbol("Broodmate Dragon",1,b).
cost_symbol("Broodmate Dragon",2,r).
cost_symbol("Broodmate Dragon",3,g).
identity("Broodmate Dragon",b).
identity("Broodmate Dragon",r).
identity("Broodmate Dragon",g).
printed("Broodmate Dragon",type(creature)).
printed("Broodmate Dragon",subtype(creature,"Dragon")).
printed("Broodmate Dragon",color(b)).
printed("Broodmate Dragon",color(r)).
printed("Broodmate Dragon",color(g)).
printed("Broodmate Dragon",keyword("flying")).
printed("Broodmate Dragon",ability(("Broodmate Dragon",1))).
ability(("Broodmate Dragon",1),triggered).
triggers(("Broodmate Dragon",1),enters(filter(self,anything))).
instruction(("Broodmate Dragon",1),1,game,might(newcomers)).

card("Broodmate Tyrant").
legal("Broodmate Tyrant").
printed_size("Broodmate Tyrant",5,5).
mana_value("Broodmate Tyrant",7).
cost_symbol("Broodmate Tyrant",1,b).
cost_symbol("Broodmate Tyrant",2,r).
cost_symbol("Broodmate Tyrant",3,g).
identity("Broodmate Tyrant",b).
identity("Broodmate Tyrant",r).
identity("Broodmate Tyrant",g).
printed("Broodmate Tyrant",type(creature)).
printed("Broodmate Tyrant",subtype(creature,"Dragon")).
printed("Broodmate Tyrant",color(b)).
printed("Broodmate Tyrant",color(r)).
printed("Broodmate Tyrant",color(g)).
printed("Broodmate Tyrant",keyword("flying")).
printed("Broodmate Tyrant",keyword("encore")).
printed("Broodmate Tyrant",ability(("Broodmate Tyrant",1))).
ability(("Broodmate Tyrant",1),triggered).
triggers(("Broodmate Tyrant",1),enters(filter(self,anything))).
instruction(("Broodmate Tyrant",1),1,game,might(newcomers)).

card("Broodrage Mycoid").
legal("Broodrage Mycoid").
printed_size("Broodrage Mycoid",4,3).
mana_value("Broodrage Mycoid",4).
cost_symbol("Broodrage Mycoid",1,b).
identity("Broodrage Mycoid",b).
printed("Broodrage Mycoid",type(creature)).
printed("Broodrage Mycoid",subtype(creature,"Fungus")).
printed("Broodrage Mycoid",color(b)).
printed("Broodrage Mycoid",ability(("Broodrage Mycoid",1))).
ability(("Broodrage Mycoid",1),triggered).
may_trigger(("Broodrage Mycoid",1),turn_ends(you)).
triggers_if(("Broodrage Mycoid",1),unknown).
instruction(("Broodrage Mycoid",1),1,game,might(newcomers)).

card("Broodspinner").
legal("Broodspinner").
printed_size("Broodspinner",2,3).
mana_value("Broodspinner",2).
cost_symbol("Broodspinner",1,b).
cost_symbol("Broodspinner",2,g).
identity("Broodspinner",b).
identity("Broodspinner",g).
printed("Broodspinner",type(creature)).
printed("Broodspinner",subtype(creature,"Spider")).
printed("Broodspinner",color(b)).
printed("Broodspinner",color(g)).
printed("Broodspinner",keyword("reach")).
printed("Broodspinner",ability(("Broodspinner",1))).
ability(("Broodspinner",1),triggered).
triggers(("Broodspinner",1),enters(filter(self,anything))).
instruction(("Broodspinner",1),1,game,might(cards)).
printed("Broodspinner",ability(("Broodspinner",2))).
ability(("Broodspinner",2),activated).
tap_cost(("Broodspinner",2)).
cost(("Broodspinner",2),give(sacrifice,1,filter(self,anything))).
instruction(("Broodspinner",2),1,game,might(newcomers)).

card("Broodstar").
legal("Broodstar").
printed_size("Broodstar",0,0).
mana_value("Broodstar",10).
cost_symbol("Broodstar",1,u).
cost_symbol("Broodstar",2,u).
identity("Broodstar",u).
printed("Broodstar",type(creature)).
printed("Broodstar",subtype(creature,"Beast")).
printed("Broodstar",color(u)).
printed("Broodstar",keyword("affinity")).
printed("Broodstar",keyword("flying")).
printed("Broodstar",ability(("Broodstar",1))).
ability(("Broodstar",1),static).
continuous(("Broodstar",1),1,filter(self,anything),always).
change(("Broodstar",1),1,define_size(count(filter(battlefield(you),type(artifact))),count(filter(battlefield(you),type(artifact))))).
frail("Broodstar").

card("Broodwarden").
legal("Broodwarden").
printed_size("Broodwarden",4,4).
mana_value("Broodwarden",5).
cost_symbol("Broodwarden",1,g).
cost_symbol("Broodwarden",2,g).
identity("Broodwarden",g).
printed("Broodwarden",type(creature)).
printed("Broodwarden",subtype(creature,"Eldrazi")).
printed("Broodwarden",subtype(creature,"Drone")).
printed("Broodwarden",color(g)).
printed("Broodwarden",ability(("Broodwarden",1))).
ability(("Broodwarden",1),static).
continuous(("Broodwarden",1),1,filter(battlefield(you),both(both(subtype(creature,"Eldrazi"),subtype(creature,"Spawn")),type(creature))),always).
change(("Broodwarden",1),1,boost(2,1)).

card("Brotherhood Ambushers").
legal("Brotherhood Ambushers").
printed_size("Brotherhood Ambushers",6,3).
mana_value("Brotherhood Ambushers",5).
cost_symbol("Brotherhood Ambushers",1,b).
identity("Brotherhood Ambushers",b).
printed("Brotherhood Ambushers",type(creature)).
printed("Brotherhood Ambushers",subtype(creature,"Human")).
printed("Brotherhood Ambushers",subtype(creature,"Assassin")).
printed("Brotherhood Ambushers",color(b)).
printed("Brotherhood Ambushers",keyword("freerunning")).

card("Brotherhood Headquarters").
legal("Brotherhood Headquarters").
printed("Brotherhood Headquarters",type(land)).
printed("Brotherhood Headquarters",ability(("Brotherhood Headquarters",1))).
ability(("Brotherhood Headquarters",1),activated).
tap_cost(("Brotherhood Headquarters",1)).
adds(("Brotherhood Headquarters",1),mana(c,1)).
instruction(("Brotherhood Headquarters",1),1,game,might(mana)).
printed("Brotherhood Headquarters",ability(("Brotherhood Headquarters",2))).
ability(("Brotherhood Headquarters",2),activated).
tap_cost(("Brotherhood Headquarters",2)).
adds(("Brotherhood Headquarters",2),mana(any_color,1)).
spending(("Brotherhood Headquarters",2),only_to(either(other,activate(subtype(creature,"Assassin"))))).
instruction(("Brotherhood Headquarters",2),1,game,might(mana)).

card("Brotherhood Outcast").
legal("Brotherhood Outcast").
printed_size("Brotherhood Outcast",3,2).
mana_value("Brotherhood Outcast",3).
cost_symbol("Brotherhood Outcast",1,w).
identity("Brotherhood Outcast",w).
printed("Brotherhood Outcast",type(creature)).
printed("Brotherhood Outcast",subtype(creature,"Human")).
printed("Brotherhood Outcast",subtype(creature,"Soldier")).
printed("Brotherhood Outcast",color(w)).
printed("Brotherhood Outcast",ability(("Brotherhood Outcast",1))).
ability(("Brotherhood Outcast",1),triggered).
targeted(("Brotherhood Outcast",1)).
triggers(("Brotherhood Outcast",1),enters(filter(self,anything))).
mode_target(("Brotherhood Outcast",1),1,card(filter(graveyard(you),either(both(subtype(enchantment,"Aura"),non(at_least(mana_value,4))),both(subtype(artifact,"Equipment"),non(at_least(mana_value,4))))))).
mode_target(("Brotherhood Outcast",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Brotherhood Outcast",1),1,1,1,card(filter(graveyard(you),either(both(subtype(enchantment,"Aura"),non(at_least(mana_value,4))),both(subtype(artifact,"Equipment"),non(at_least(mana_value,4))))))).
target(("Brotherhood Outcast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Brotherhood Outcast",1),1,modal).
instruction(("Brotherhood Outcast",1),1,future,might(anything)).

card("Brotherhood Patriarch").
legal("Brotherhood Patriarch").
printed_size("Brotherhood Patriarch",4,1).
mana_value("Brotherhood Patriarch",4).
cost_symbol("Brotherhood Patriarch",1,b).
identity("Brotherhood Patriarch",b).
printed("Brotherhood Patriarch",type(creature)).
printed("Brotherhood Patriarch",subtype(creature,"Human")).
printed("Brotherhood Patriarch",subtype(creature,"Assassin")).
printed("Brotherhood Patriarch",color(b)).
printed("Brotherhood Patriarch",ability(("Brotherhood Patriarch",1))).
ability(("Brotherhood Patriarch",1),triggered).
triggers(("Brotherhood Patriarch",1),dies(filter(self,anything))).
instruction(("Brotherhood Patriarch",1),1,players(opponents),lose_life(2)).
instruction(("Brotherhood Patriarch",1),2,players(you),gain_life(2)).

card("Brotherhood Regalia").
legal("Brotherhood Regalia").
mana_value("Brotherhood Regalia",2).
printed("Brotherhood Regalia",type(artifact)).
printed("Brotherhood Regalia",subtype(artifact,"Equipment")).
printed("Brotherhood Regalia",keyword("equip")).
printed("Brotherhood Regalia",ability(("Brotherhood Regalia",1))).
ability(("Brotherhood Regalia",1),static).
continuous(("Brotherhood Regalia",1),1,filter(attached,anything),always).
change(("Brotherhood Regalia",1),1,add(keyword("ward"))).
change(("Brotherhood Regalia",1),1,add(subtype(creature,"Assassin"))).
printed("Brotherhood Regalia",ability(("Brotherhood Regalia",2))).
ability(("Brotherhood Regalia",2),activated).
targeted(("Brotherhood Regalia",2)).
target(("Brotherhood Regalia",2),1,1,1,permanent(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Brotherhood Regalia",2),1,slot(1),attach).
printed("Brotherhood Regalia",ability(("Brotherhood Regalia",3))).
ability(("Brotherhood Regalia",3),activated).
targeted(("Brotherhood Regalia",3)).
target(("Brotherhood Regalia",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Brotherhood Regalia",3),1,slot(1),attach).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Brotherhood Scribe").
legal("Brotherhood Scribe").
printed_size("Brotherhood Scribe",1,3).
mana_value("Brotherhood Scribe",2).
cost_symbol("Brotherhood Scribe",1,w).
identity("Brotherhood Scribe",w).
printed("Brotherhood Scribe",type(creature)).
printed("Brotherhood Scribe",subtype(creature,"Human")).
printed("Brotherhood Scribe",subtype(creature,"Artificer")).
printed("Brotherhood Scribe",color(w)).
printed("Brotherhood Scribe",ability(("Brotherhood Scribe",1))).
ability(("Brotherhood Scribe",1),activated).
tap_cost(("Brotherhood Scribe",1)).
restriction(("Brotherhood Scribe",1),only_if(at_least(count(filter(battlefield(you),type(artifact))),3))).
instruction(("Brotherhood Scribe",1),1,game,might(life)).
printed("Brotherhood Scribe",ability(("Brotherhood Scribe",2))).
ability(("Brotherhood Scribe",2),triggered).
lasting(("Brotherhood Scribe",2)).
continuous(("Brotherhood Scribe",2),1,filter(battlefield(you),type(creature)),always).
change(("Brotherhood Scribe",2),1,boost(1,1)).
may_trigger(("Brotherhood Scribe",2),life).
instruction(("Brotherhood Scribe",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Brotherhood Spy").
legal("Brotherhood Spy").
printed_size("Brotherhood Spy",1,3).
mana_value("Brotherhood Spy",2).
cost_symbol("Brotherhood Spy",1,u).
identity("Brotherhood Spy",u).
printed("Brotherhood Spy",type(creature)).
printed("Brotherhood Spy",subtype(creature,"Human")).
printed("Brotherhood Spy",subtype(creature,"Assassin")).
printed("Brotherhood Spy",color(u)).
printed("Brotherhood Spy",ability(("Brotherhood Spy",1))).
ability(("Brotherhood Spy",1),triggered).
lasting(("Brotherhood Spy",1)).
on_source(("Brotherhood Spy",1)).
continuous(("Brotherhood Spy",1),1,filter(target,anything),always).
change(("Brotherhood Spy",1),1,boost(1,0)).
may_trigger(("Brotherhood Spy",1),turn_ends(you)).
triggers_if(("Brotherhood Spy",1),exists(filter(battlefield(you),both(supertype(legendary),subtype(creature,"Assassin"))))).
instruction(("Brotherhood Spy",1),1,self,might(brief(size))).

card("Brotherhood Vertibird").
legal("Brotherhood Vertibird").
printed_size("Brotherhood Vertibird",0,4).
mana_value("Brotherhood Vertibird",3).
printed("Brotherhood Vertibird",type(artifact)).
printed("Brotherhood Vertibird",subtype(artifact,"Vehicle")).
printed("Brotherhood Vertibird",keyword("flying")).
printed("Brotherhood Vertibird",keyword("crew")).
printed("Brotherhood Vertibird",ability(("Brotherhood Vertibird",1))).
ability(("Brotherhood Vertibird",1),static).
continuous(("Brotherhood Vertibird",1),1,filter(self,anything),always).
change(("Brotherhood Vertibird",1),1,define_size(count(filter(battlefield(you),type(artifact))),same)).
printed("Brotherhood Vertibird",ability(("Brotherhood Vertibird",2))).
ability(("Brotherhood Vertibird",2),activated).
lasting(("Brotherhood Vertibird",2)).
on_source(("Brotherhood Vertibird",2)).
continuous(("Brotherhood Vertibird",2),1,filter(target,anything),always).
change(("Brotherhood Vertibird",2),1,add(type(artifact))).
change(("Brotherhood Vertibird",2),1,add(type(creature))).
cost(("Brotherhood Vertibird",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Brotherhood Vertibird",2),1,self,begin(turn)).
instruction(("Brotherhood Vertibird",2),1,self,otherwise(brief(traits))).
instruction(("Brotherhood Vertibird",2),1,self,otherwise(brief(size))).
instruction(("Brotherhood Vertibird",2),1,self,otherwise(presence)).
instruction(("Brotherhood Vertibird",2),1,self,otherwise(counters)).

card("Brotherhood's End").
legal("Brotherhood's End").
mana_value("Brotherhood's End",3).
cost_symbol("Brotherhood's End",1,r).
cost_symbol("Brotherhood's End",2,r).
identity("Brotherhood's End",r).
printed("Brotherhood's End",type(sorcery)).
printed("Brotherhood's End",color(r)).
printed("Brotherhood's End",ability(("Brotherhood's End",1))).
ability(("Brotherhood's End",1),spell).
instruction(("Brotherhood's End",1),1,all,might(damage)).
instruction(("Brotherhood's End",1),1,game,might(life)).
instruction(("Brotherhood's End",1),1,all,might(presence)).
instruction(("Brotherhood's End",1),1,game,might(cards)).

card("Brothers of Fire").
legal("Brothers of Fire").
printed_size("Brothers of Fire",2,2).
mana_value("Brothers of Fire",3).
cost_symbol("Brothers of Fire",1,r).
cost_symbol("Brothers of Fire",2,r).
identity("Brothers of Fire",r).
printed("Brothers of Fire",type(creature)).
printed("Brothers of Fire",subtype(creature,"Human")).
printed("Brothers of Fire",subtype(creature,"Shaman")).
printed("Brothers of Fire",color(r)).
printed("Brothers of Fire",ability(("Brothers of Fire",1))).
ability(("Brothers of Fire",1),activated).
targeted(("Brothers of Fire",1)).
target(("Brothers of Fire",1),1,1,1,any).
instruction(("Brothers of Fire",1),1,slot(1),damage(1)).
instruction(("Brothers of Fire",1),2,players(you),damage(1)).

card("Brothers Yamazaki").
legal("Brothers Yamazaki").
printed_size("Brothers Yamazaki",2,1).
mana_value("Brothers Yamazaki",3).
cost_symbol("Brothers Yamazaki",1,r).
identity("Brothers Yamazaki",r).
printed("Brothers Yamazaki",supertype(legendary)).
printed("Brothers Yamazaki",type(creature)).
printed("Brothers Yamazaki",subtype(creature,"Human")).
printed("Brothers Yamazaki",subtype(creature,"Samurai")).
printed("Brothers Yamazaki",color(r)).
printed("Brothers Yamazaki",keyword("bushido")).
printed("Brothers Yamazaki",ability(("Brothers Yamazaki",1))).
ability(("Brothers Yamazaki",1),static).
printed("Brothers Yamazaki",ability(("Brothers Yamazaki",2))).
ability(("Brothers Yamazaki",2),static).
continuous(("Brothers Yamazaki",2),1,filter(only(except(battlefield(everyone),self),named("Brothers Yamazaki")),type(creature)),always).
change(("Brothers Yamazaki",2),1,boost(2,2)).
change(("Brothers Yamazaki",2),1,add(keyword("haste"))).

card("Brought Back").
legal("Brought Back").
mana_value("Brought Back",2).
cost_symbol("Brought Back",1,w).
cost_symbol("Brought Back",2,w).
identity("Brought Back",w).
printed("Brought Back",type(instant)).
printed("Brought Back",color(w)).
printed("Brought Back",ability(("Brought Back",1))).
ability(("Brought Back",1),spell).
targeted(("Brought Back",1)).
target(("Brought Back",1),1,0,2,roughly(card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Brought Back",1),1,future,might(anything)).

card("Browbeat").
legal("Browbeat").
mana_value("Browbeat",3).
cost_symbol("Browbeat",1,r).
identity("Browbeat",r).
printed("Browbeat",type(sorcery)).
printed("Browbeat",color(r)).
printed("Browbeat",ability(("Browbeat",1))).
ability(("Browbeat",1),spell).
targeted(("Browbeat",1)).
target(("Browbeat",1),1,1,1,player(everyone)).
instruction(("Browbeat",1),1,self,might(damage)).
instruction(("Browbeat",1),1,game,might(life)).
instruction(("Browbeat",1),1,game,might(cards)).

card("Brown Ouphe").
legal("Brown Ouphe").
printed_size("Brown Ouphe",1,1).
mana_value("Brown Ouphe",1).
cost_symbol("Brown Ouphe",1,g).
identity("Brown Ouphe",g).
printed("Brown Ouphe",type(creature)).
printed("Brown Ouphe",subtype(creature,"Ouphe")).
printed("Brown Ouphe",color(g)).
printed("Brown Ouphe",ability(("Brown Ouphe",1))).
ability(("Brown Ouphe",1),activated).
tap_cost(("Brown Ouphe",1)).
targeted(("Brown Ouphe",1)).
target(("Brown Ouphe",1),1,1,1,roughly(ability(everyone,activated))).
instruction(("Brown Ouphe",1),1,slot(1),cancel).

card("Browse").
legal("Browse").
mana_value("Browse",4).
cost_symbol("Browse",1,u).
cost_symbol("Browse",2,u).
identity("Browse",u).
printed("Browse",type(enchantment)).
printed("Browse",color(u)).
printed("Browse",ability(("Browse",1))).
ability(("Browse",1),activated).
instruction(("Browse",1),1,game,might(cards)).

card("Bruce Banner").
printed_size("Bruce Banner",1,1).
mana_value("Bruce Banner",1).
cost_symbol("Bruce Banner",1,u).
identity("Bruce Banner",u).
identity("Bruce Banner",r).
identity("Bruce Banner",g).
printed("Bruce Banner",supertype(legendary)).
printed("Bruce Banner",type(creature)).
printed("Bruce Banner",subtype(creature,"Human")).
printed("Bruce Banner",subtype(creature,"Scientist")).
printed("Bruce Banner",subtype(creature,"Hero")).
printed("Bruce Banner",color(u)).
printed("Bruce Banner",ability(("Bruce Banner",1))).
ability(("Bruce Banner",1),activated).
tap_cost(("Bruce Banner",1)).
cost(("Bruce Banner",1),x).
instruction(("Bruce Banner",1),1,game,draw).
printed("Bruce Banner",ability(("Bruce Banner",2))).
ability(("Bruce Banner",2),activated).
instruction(("Bruce Banner",2),1,self,might(traits)).
instruction(("Bruce Banner",2),1,self,might(size)).
instruction(("Bruce Banner",2),1,self,might(presence)).
instruction(("Bruce Banner",2),1,self,might(counters)).
face_of("Bruce Banner","Bruce Banner // The Incredible Hulk",1).

card("Brudiclad, Telchor Engineer").
legal("Brudiclad, Telchor Engineer").
printed_size("Brudiclad, Telchor Engineer",4,4).
mana_value("Brudiclad, Telchor Engineer",6).
cost_symbol("Brudiclad, Telchor Engineer",1,u).
cost_symbol("Brudiclad, Telchor Engineer",2,r).
identity("Brudiclad, Telchor Engineer",u).
identity("Brudiclad, Telchor Engineer",r).
printed("Brudiclad, Telchor Engineer",supertype(legendary)).
printed("Brudiclad, Telchor Engineer",type(artifact)).
printed("Brudiclad, Telchor Engineer",type(creature)).
printed("Brudiclad, Telchor Engineer",subtype(creature,"Phyrexian")).
printed("Brudiclad, Telchor Engineer",subtype(creature,"Artificer")).
printed("Brudiclad, Telchor Engineer",color(u)).
printed("Brudiclad, Telchor Engineer",color(r)).
printed("Brudiclad, Telchor Engineer",ability(("Brudiclad, Telchor Engineer",1))).
ability(("Brudiclad, Telchor Engineer",1),static).
continuous(("Brudiclad, Telchor Engineer",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Brudiclad, Telchor Engineer",1),1,add(keyword("haste"))).
printed("Brudiclad, Telchor Engineer",ability(("Brudiclad, Telchor Engineer",2))).
ability(("Brudiclad, Telchor Engineer",2),triggered).
lasting(("Brudiclad, Telchor Engineer",2)).
unmodelled(("Brudiclad, Telchor Engineer",2),types,filter(only(except(battlefield(you),self),token),anything)).
unmodelled(("Brudiclad, Telchor Engineer",2),colors,filter(only(except(battlefield(you),self),token),anything)).
unmodelled(("Brudiclad, Telchor Engineer",2),abilities,filter(only(except(battlefield(you),self),token),anything)).
unmodelled(("Brudiclad, Telchor Engineer",2),size,filter(only(except(battlefield(you),self),token),anything)).
unmodelled(("Brudiclad, Telchor Engineer",2),name,filter(only(except(battlefield(you),self),token),anything)).
may_trigger(("Brudiclad, Telchor Engineer",2),turn_ends(you)).
instruction(("Brudiclad, Telchor Engineer",2),1,future,might(anything)).

card("Bruenor Battlehammer").
legal("Bruenor Battlehammer").
printed_size("Bruenor Battlehammer",5,3).
mana_value("Bruenor Battlehammer",4).
cost_symbol("Bruenor Battlehammer",1,r).
cost_symbol("Bruenor Battlehammer",2,w).
identity("Bruenor Battlehammer",w).
identity("Bruenor Battlehammer",r).
printed("Bruenor Battlehammer",supertype(legendary)).
printed("Bruenor Battlehammer",type(creature)).
printed("Bruenor Battlehammer",subtype(creature,"Dwarf")).
printed("Bruenor Battlehammer",subtype(creature,"Warrior")).
printed("Bruenor Battlehammer",color(w)).
printed("Bruenor Battlehammer",color(r)).
printed("Bruenor Battlehammer",ability(("Bruenor Battlehammer",1))).
ability(("Bruenor Battlehammer",1),static).
unmodelled(("Bruenor Battlehammer",1),size,filter(battlefield(you),type(creature))).
printed("Bruenor Battlehammer",ability(("Bruenor Battlehammer",2))).
ability(("Bruenor Battlehammer",2),static).

card("Bruna, Light of Alabaster").
legal("Bruna, Light of Alabaster").
printed_size("Bruna, Light of Alabaster",5,5).
mana_value("Bruna, Light of Alabaster",6).
cost_symbol("Bruna, Light of Alabaster",1,w).
cost_symbol("Bruna, Light of Alabaster",2,w).
cost_symbol("Bruna, Light of Alabaster",3,u).
identity("Bruna, Light of Alabaster",w).
identity("Bruna, Light of Alabaster",u).
printed("Bruna, Light of Alabaster",supertype(legendary)).
printed("Bruna, Light of Alabaster",type(creature)).
printed("Bruna, Light of Alabaster",subtype(creature,"Angel")).
printed("Bruna, Light of Alabaster",color(w)).
printed("Bruna, Light of Alabaster",color(u)).
printed("Bruna, Light of Alabaster",keyword("flying")).
printed("Bruna, Light of Alabaster",keyword("vigilance")).
printed("Bruna, Light of Alabaster",ability(("Bruna, Light of Alabaster",1))).
ability(("Bruna, Light of Alabaster",1),triggered).

card("Bruna, the Fading Light").
legal("Bruna, the Fading Light").
printed_size("Bruna, the Fading Light",5,7).
mana_value("Bruna, the Fading Light",7).
cost_symbol("Bruna, the Fading Light",1,w).
cost_symbol("Bruna, the Fading Light",2,w).
identity("Bruna, the Fading Light",w).
printed("Bruna, the Fading Light",supertype(legendary)).
printed("Bruna, the Fading Light",type(creature)).
printed("Bruna, the Fading Light",subtype(creature,"Angel")).
printed("Bruna, the Fading Light",subtype(creature,"Horror")).
printed("Bruna, the Fading Light",color(w)).
printed("Bruna, the Fading Light",keyword("flying")).
printed("Bruna, the Fading Light",keyword("vigilance")).
printed("Bruna, the Fading Light",ability(("Bruna, the Fading Light",1))).
ability(("Bruna, the Fading Light",1),triggered).
targeted(("Bruna, the Fading Light",1)).
triggers(("Bruna, the Fading Light",1),cast_itself).
target(("Bruna, the Fading Light",1),1,1,1,card(filter(graveyard(you),either(both(subtype(creature,"Angel"),type(creature)),both(subtype(creature,"Human"),type(creature)))))).
instruction(("Bruna, the Fading Light",1),1,future,might(anything)).

card("Bruse Tarl, Boorish Herder").
legal("Bruse Tarl, Boorish Herder").
printed_size("Bruse Tarl, Boorish Herder",3,3).
mana_value("Bruse Tarl, Boorish Herder",4).
cost_symbol("Bruse Tarl, Boorish Herder",1,r).
cost_symbol("Bruse Tarl, Boorish Herder",2,w).
identity("Bruse Tarl, Boorish Herder",w).
identity("Bruse Tarl, Boorish Herder",r).
printed("Bruse Tarl, Boorish Herder",supertype(legendary)).
printed("Bruse Tarl, Boorish Herder",type(creature)).
printed("Bruse Tarl, Boorish Herder",subtype(creature,"Human")).
printed("Bruse Tarl, Boorish Herder",subtype(creature,"Ally")).
printed("Bruse Tarl, Boorish Herder",color(w)).
printed("Bruse Tarl, Boorish Herder",color(r)).
printed("Bruse Tarl, Boorish Herder",keyword("partner")).
printed("Bruse Tarl, Boorish Herder",ability(("Bruse Tarl, Boorish Herder",1))).
ability(("Bruse Tarl, Boorish Herder",1),triggered).
targeted(("Bruse Tarl, Boorish Herder",1)).
lasting(("Bruse Tarl, Boorish Herder",1)).
continuous(("Bruse Tarl, Boorish Herder",1),1,filter(target,anything),always).
change(("Bruse Tarl, Boorish Herder",1),1,add(keyword("double strike"))).
change(("Bruse Tarl, Boorish Herder",1),1,add(keyword("lifelink"))).
triggers(("Bruse Tarl, Boorish Herder",1),enters(filter(self,anything))).
target(("Bruse Tarl, Boorish Herder",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bruse Tarl, Boorish Herder",1),1,slot(1),grant("double strike")).
instruction(("Bruse Tarl, Boorish Herder",1),1,slot(1),grant("lifelink")).

card("Bruse Tarl, Roving Rancher").
legal("Bruse Tarl, Roving Rancher").
printed_size("Bruse Tarl, Roving Rancher",4,3).
mana_value("Bruse Tarl, Roving Rancher",4).
cost_symbol("Bruse Tarl, Roving Rancher",1,r).
cost_symbol("Bruse Tarl, Roving Rancher",2,w).
identity("Bruse Tarl, Roving Rancher",w).
identity("Bruse Tarl, Roving Rancher",r).
printed("Bruse Tarl, Roving Rancher",supertype(legendary)).
printed("Bruse Tarl, Roving Rancher",type(creature)).
printed("Bruse Tarl, Roving Rancher",subtype(creature,"Human")).
printed("Bruse Tarl, Roving Rancher",subtype(creature,"Warrior")).
printed("Bruse Tarl, Roving Rancher",color(w)).
printed("Bruse Tarl, Roving Rancher",color(r)).
printed("Bruse Tarl, Roving Rancher",ability(("Bruse Tarl, Roving Rancher",1))).
ability(("Bruse Tarl, Roving Rancher",1),static).
continuous(("Bruse Tarl, Roving Rancher",1),1,filter(battlefield(you),subtype(creature,"Ox")),always).
change(("Bruse Tarl, Roving Rancher",1),1,add(keyword("double strike"))).
printed("Bruse Tarl, Roving Rancher",ability(("Bruse Tarl, Roving Rancher",2))).
ability(("Bruse Tarl, Roving Rancher",2),triggered).
triggers(("Bruse Tarl, Roving Rancher",2),enters(filter(self,anything))).
instruction(("Bruse Tarl, Roving Rancher",2),1,future,might(anything)).

card("Brush Off").
mana_value("Brush Off",4).
cost_symbol("Brush Off",1,u).
cost_symbol("Brush Off",2,u).
identity("Brush Off",u).
printed("Brush Off",type(instant)).
printed("Brush Off",color(u)).
printed("Brush Off",ability(("Brush Off",1))).
ability(("Brush Off",1),spell).
targeted(("Brush Off",1)).
target(("Brush Off",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Brush Off",1),1,slot(1),cancel).

card("Brush with Death").
legal("Brush with Death").
mana_value("Brush with Death",3).
cost_symbol("Brush with Death",1,b).
identity("Brush with Death",b).
printed("Brush with Death",type(sorcery)).
printed("Brush with Death",color(b)).
printed("Brush with Death",keyword("buyback")).
printed("Brush with Death",ability(("Brush with Death",1))).
ability(("Brush with Death",1),spell).
targeted(("Brush with Death",1)).
target(("Brush with Death",1),1,1,1,player(opponents)).
instruction(("Brush with Death",1),1,slot(1),lose_life(2)).
instruction(("Brush with Death",1),2,players(you),gain_life(2)).

card("Brushfire Elemental").
legal("Brushfire Elemental").
printed_size("Brushfire Elemental",1,1).
mana_value("Brushfire Elemental",2).
cost_symbol("Brushfire Elemental",1,r).
cost_symbol("Brushfire Elemental",2,g).
identity("Brushfire Elemental",r).
identity("Brushfire Elemental",g).
printed("Brushfire Elemental",type(creature)).
printed("Brushfire Elemental",subtype(creature,"Elemental")).
printed("Brushfire Elemental",color(r)).
printed("Brushfire Elemental",color(g)).
printed("Brushfire Elemental",keyword("haste")).
printed("Brushfire Elemental",ability(("Brushfire Elemental",1))).
ability(("Brushfire Elemental",1),static).
printed("Brushfire Elemental",ability(("Brushfire Elemental",2))).
ability(("Brushfire Elemental",2),triggered).
lasting(("Brushfire Elemental",2)).
on_source(("Brushfire Elemental",2)).
continuous(("Brushfire Elemental",2),1,filter(target,anything),always).
change(("Brushfire Elemental",2),1,boost(2,2)).
triggers(("Brushfire Elemental",2),enters(filter(battlefield(you),type(land)))).
instruction(("Brushfire Elemental",2),1,self,boost(2,2)).

card("Brushland").
legal("Brushland").
identity("Brushland",w).
identity("Brushland",g).
printed("Brushland",type(land)).
printed("Brushland",ability(("Brushland",1))).
ability(("Brushland",1),activated).
tap_cost(("Brushland",1)).
adds(("Brushland",1),mana(c,1)).
instruction(("Brushland",1),1,game,might(mana)).
printed("Brushland",ability(("Brushland",2))).
ability(("Brushland",2),activated).
tap_cost(("Brushland",2)).
adds(("Brushland",2),mana(or(g,w),1)).
instruction(("Brushland",2),1,game,might(mana)).
instruction(("Brushland",2),2,players(you),damage(1)).

card("Brushstrider").
legal("Brushstrider").
printed_size("Brushstrider",3,1).
mana_value("Brushstrider",2).
cost_symbol("Brushstrider",1,g).
identity("Brushstrider",g).
printed("Brushstrider",type(creature)).
printed("Brushstrider",subtype(creature,"Beast")).
printed("Brushstrider",color(g)).
printed("Brushstrider",keyword("vigilance")).

card("Brushstroke Paintermage").
printed_size("Brushstroke Paintermage",2,3).
mana_value("Brushstroke Paintermage",4).
cost_symbol("Brushstroke Paintermage",1,u).
identity("Brushstroke Paintermage",u).
printed("Brushstroke Paintermage",type(creature)).
printed("Brushstroke Paintermage",subtype(creature,"Human")).
printed("Brushstroke Paintermage",subtype(creature,"Wizard")).
printed("Brushstroke Paintermage",color(u)).
printed("Brushstroke Paintermage",ability(("Brushstroke Paintermage",1))).
ability(("Brushstroke Paintermage",1),activated).
tap_cost(("Brushstroke Paintermage",1)).
targeted(("Brushstroke Paintermage",1)).
target(("Brushstroke Paintermage",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Brushstroke Paintermage",1),1,slot(1),might(brief(traits))).
instruction(("Brushstroke Paintermage",1),1,slot(1),might(brief(size))).
instruction(("Brushstroke Paintermage",1),1,slot(1),might(presence)).
instruction(("Brushstroke Paintermage",1),1,slot(1),might(counters)).

card("Brushwagg").
legal("Brushwagg").
printed_size("Brushwagg",3,2).
mana_value("Brushwagg",3).
cost_symbol("Brushwagg",1,g).
cost_symbol("Brushwagg",2,g).
identity("Brushwagg",g).
printed("Brushwagg",type(creature)).
printed("Brushwagg",subtype(creature,"Brushwagg")).
printed("Brushwagg",color(g)).
printed("Brushwagg",ability(("Brushwagg",1))).
ability(("Brushwagg",1),triggered).
lasting(("Brushwagg",1)).
continuous(("Brushwagg",1),1,filter(target,anything),always).
change(("Brushwagg",1),1,boost(-2,2)).

card("Brutal Cathar").
legal("Brutal Cathar").
printed_size("Brutal Cathar",2,2).
mana_value("Brutal Cathar",3).
cost_symbol("Brutal Cathar",1,w).
identity("Brutal Cathar",w).
identity("Brutal Cathar",r).
printed("Brutal Cathar",type(creature)).
printed("Brutal Cathar",subtype(creature,"Human")).
printed("Brutal Cathar",subtype(creature,"Soldier")).
printed("Brutal Cathar",subtype(creature,"Werewolf")).
printed("Brutal Cathar",color(w)).
printed("Brutal Cathar",keyword("daybound")).
printed("Brutal Cathar",ability(("Brutal Cathar",1))).
ability(("Brutal Cathar",1),triggered).
targeted(("Brutal Cathar",1)).
triggers(("Brutal Cathar",1),enters(filter(self,anything))).
may_trigger(("Brutal Cathar",1),effect).
target(("Brutal Cathar",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Brutal Cathar",1),1,slot(1),might(presence)).
instruction(("Brutal Cathar",1),1,game,might(cards)).
returns_exiled("Brutal Cathar").
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Brutal Cathar","Brutal Cathar // Moonrage Brute",1).

card("Brutal Command").
mana_value("Brutal Command",4).
cost_symbol("Brutal Command",1,r).
cost_symbol("Brutal Command",2,r).
identity("Brutal Command",r).
printed("Brutal Command",type(instant)).
printed("Brutal Command",color(r)).
printed("Brutal Command",ability(("Brutal Command",1))).
ability(("Brutal Command",1),spell).
instruction(("Brutal Command",1),1,future,might(anything)).

card("Brutal Deceiver").
legal("Brutal Deceiver").
printed_size("Brutal Deceiver",2,2).
mana_value("Brutal Deceiver",3).
cost_symbol("Brutal Deceiver",1,r).
identity("Brutal Deceiver",r).
printed("Brutal Deceiver",type(creature)).
printed("Brutal Deceiver",subtype(creature,"Spirit")).
printed("Brutal Deceiver",color(r)).
printed("Brutal Deceiver",ability(("Brutal Deceiver",1))).
ability(("Brutal Deceiver",1),activated).
printed("Brutal Deceiver",ability(("Brutal Deceiver",2))).
ability(("Brutal Deceiver",2),activated).
lasting(("Brutal Deceiver",2)).
on_source(("Brutal Deceiver",2)).
continuous(("Brutal Deceiver",2),1,filter(target,anything),always).
change(("Brutal Deceiver",2),1,boost(1,0)).
change(("Brutal Deceiver",2),1,add(keyword("first strike"))).
restriction(("Brutal Deceiver",2),each_turn(1)).
instruction(("Brutal Deceiver",2),1,self,might(brief(size))).
instruction(("Brutal Deceiver",2),1,self,might(brief(traits))).

card("Brutal Expulsion").
legal("Brutal Expulsion").
mana_value("Brutal Expulsion",4).
cost_symbol("Brutal Expulsion",1,u).
cost_symbol("Brutal Expulsion",2,r).
identity("Brutal Expulsion",u).
identity("Brutal Expulsion",r).
printed("Brutal Expulsion",type(instant)).
printed("Brutal Expulsion",keyword("devoid")).
printed("Brutal Expulsion",ability(("Brutal Expulsion",1))).
ability(("Brutal Expulsion",1),spell).
targeted(("Brutal Expulsion",1)).
mode_target(("Brutal Expulsion",1),1,spell(everyone,filter(self,anything))).
mode_target(("Brutal Expulsion",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Brutal Expulsion",1),2,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Brutal Expulsion",1),1,1,2,spell(everyone,filter(self,anything))).
target(("Brutal Expulsion",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Brutal Expulsion",1),1,1,2,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Brutal Expulsion",1),1,modal).
instruction(("Brutal Expulsion",1),1,slot(1),might(presence)).
instruction(("Brutal Expulsion",1),1,game,might(cards)).
instruction(("Brutal Expulsion",1),1,slot(1),might(damage)).
instruction(("Brutal Expulsion",1),1,game,might(life)).
instruction(("Brutal Expulsion",1),1,self,might(presence)).

card("Brutal Hordechief").
legal("Brutal Hordechief").
printed_size("Brutal Hordechief",3,3).
mana_value("Brutal Hordechief",4).
cost_symbol("Brutal Hordechief",1,b).
identity("Brutal Hordechief",w).
identity("Brutal Hordechief",b).
identity("Brutal Hordechief",r).
printed("Brutal Hordechief",type(creature)).
printed("Brutal Hordechief",subtype(creature,"Orc")).
printed("Brutal Hordechief",subtype(creature,"Warrior")).
printed("Brutal Hordechief",color(b)).
printed("Brutal Hordechief",ability(("Brutal Hordechief",1))).
ability(("Brutal Hordechief",1),triggered).
printed("Brutal Hordechief",ability(("Brutal Hordechief",2))).
ability(("Brutal Hordechief",2),activated).

card("Brutal Nightstalker").
legal("Brutal Nightstalker").
printed_size("Brutal Nightstalker",3,2).
mana_value("Brutal Nightstalker",5).
cost_symbol("Brutal Nightstalker",1,b).
cost_symbol("Brutal Nightstalker",2,b).
identity("Brutal Nightstalker",b).
printed("Brutal Nightstalker",type(creature)).
printed("Brutal Nightstalker",subtype(creature,"Nightstalker")).
printed("Brutal Nightstalker",color(b)).
printed("Brutal Nightstalker",ability(("Brutal Nightstalker",1))).
ability(("Brutal Nightstalker",1),triggered).
targeted(("Brutal Nightstalker",1)).
triggers(("Brutal Nightstalker",1),enters(filter(self,anything))).
target(("Brutal Nightstalker",1),1,1,1,player(opponents)).
instruction(("Brutal Nightstalker",1),1,game,might(cards)).

card("Brutal Suppression").
legal("Brutal Suppression").
mana_value("Brutal Suppression",1).
cost_symbol("Brutal Suppression",1,r).
identity("Brutal Suppression",r).
printed("Brutal Suppression",type(enchantment)).
printed("Brutal Suppression",color(r)).
printed("Brutal Suppression",ability(("Brutal Suppression",1))).
ability(("Brutal Suppression",1),static).
governs(("Brutal Suppression",1),unread(activating),all,always).

card("Brutalizer Exarch").
legal("Brutalizer Exarch").
printed_size("Brutalizer Exarch",3,3).
mana_value("Brutalizer Exarch",6).
cost_symbol("Brutalizer Exarch",1,g).
identity("Brutalizer Exarch",g).
printed("Brutalizer Exarch",type(creature)).
printed("Brutalizer Exarch",subtype(creature,"Phyrexian")).
printed("Brutalizer Exarch",subtype(creature,"Cleric")).
printed("Brutalizer Exarch",color(g)).
printed("Brutalizer Exarch",ability(("Brutalizer Exarch",1))).
ability(("Brutalizer Exarch",1),triggered).
targeted(("Brutalizer Exarch",1)).
triggers(("Brutalizer Exarch",1),enters(filter(self,anything))).
mode_target(("Brutalizer Exarch",1),1,permanent(filter(battlefield(everyone),non(type(creature))))).
target(("Brutalizer Exarch",1),1,0,1,permanent(filter(battlefield(everyone),non(type(creature))))).
target_limit(("Brutalizer Exarch",1),1,modal).
instruction(("Brutalizer Exarch",1),1,game,might(cards)).
instruction(("Brutalizer Exarch",1),1,slot(1),might(presence)).
instruction(("Brutalizer Exarch",1),1,self,might(presence)).

card("Brute Force").
legal("Brute Force").
mana_value("Brute Force",1).
cost_symbol("Brute Force",1,r).
identity("Brute Force",r).
printed("Brute Force",type(instant)).
printed("Brute Force",color(r)).
printed("Brute Force",ability(("Brute Force",1))).
ability(("Brute Force",1),spell).
targeted(("Brute Force",1)).
lasting(("Brute Force",1)).
continuous(("Brute Force",1),1,filter(target,anything),always).
change(("Brute Force",1),1,boost(3,3)).
target(("Brute Force",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Brute Force",1),1,slot(1),boost(3,3)).

card("Brute Strength").
legal("Brute Strength").
mana_value("Brute Strength",2).
cost_symbol("Brute Strength",1,r).
identity("Brute Strength",r).
printed("Brute Strength",type(instant)).
printed("Brute Strength",color(r)).
printed("Brute Strength",ability(("Brute Strength",1))).
ability(("Brute Strength",1),spell).
targeted(("Brute Strength",1)).
lasting(("Brute Strength",1)).
continuous(("Brute Strength",1),1,filter(target,anything),always).
change(("Brute Strength",1),1,boost(3,1)).
change(("Brute Strength",1),1,add(keyword("trample"))).
target(("Brute Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Brute Strength",1),1,slot(1),boost(3,1)).
instruction(("Brute Strength",1),1,slot(1),grant("trample")).

card("Brute Suit").
legal("Brute Suit").
printed_size("Brute Suit",4,3).
mana_value("Brute Suit",3).
printed("Brute Suit",type(artifact)).
printed("Brute Suit",subtype(artifact,"Vehicle")).
printed("Brute Suit",keyword("vigilance")).
printed("Brute Suit",keyword("crew")).
printed("Brute Suit",ability(("Brute Suit",1))).
ability(("Brute Suit",1),activated).
lasting(("Brute Suit",1)).
on_source(("Brute Suit",1)).
continuous(("Brute Suit",1),1,filter(target,anything),always).
change(("Brute Suit",1),1,add(type(artifact))).
change(("Brute Suit",1),1,add(type(creature))).
cost(("Brute Suit",1),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Brute Suit",1),1,self,begin(turn)).
instruction(("Brute Suit",1),1,self,otherwise(brief(traits))).
instruction(("Brute Suit",1),1,self,otherwise(brief(size))).
instruction(("Brute Suit",1),1,self,otherwise(presence)).
instruction(("Brute Suit",1),1,self,otherwise(counters)).

card("Bruvac the Grandiloquent").
legal("Bruvac the Grandiloquent").
printed_size("Bruvac the Grandiloquent",1,4).
mana_value("Bruvac the Grandiloquent",3).
cost_symbol("Bruvac the Grandiloquent",1,u).
identity("Bruvac the Grandiloquent",u).
printed("Bruvac the Grandiloquent",supertype(legendary)).
printed("Bruvac the Grandiloquent",type(creature)).
printed("Bruvac the Grandiloquent",subtype(creature,"Human")).
printed("Bruvac the Grandiloquent",subtype(creature,"Advisor")).
printed("Bruvac the Grandiloquent",color(u)).
printed("Bruvac the Grandiloquent",ability(("Bruvac the Grandiloquent",1))).
ability(("Bruvac the Grandiloquent",1),static).

