% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("D00-DL, Caricaturist").
printed_size("D00-DL, Caricaturist",1,1).
mana_value("D00-DL, Caricaturist",6).
printed("D00-DL, Caricaturist",supertype(legendary)).
printed("D00-DL, Caricaturist",type(artifact)).
printed("D00-DL, Caricaturist",type(creature)).
printed("D00-DL, Caricaturist",subtype(creature,"Robot")).
printed("D00-DL, Caricaturist",ability(("D00-DL, Caricaturist",1))).
ability(("D00-DL, Caricaturist",1),triggered).
lasting(("D00-DL, Caricaturist",1)).
unmodelled(("D00-DL, Caricaturist",1),keyword("flying"),filter(target,anything)).
unmodelled(("D00-DL, Caricaturist",1),keyword("flying"),filter(battlefield(everyone),anything)).
triggers(("D00-DL, Caricaturist",1),enters(filter(self,anything))).
instruction(("D00-DL, Caricaturist",1),1,future,might(anything)).

card("Dack Fayden").
legal("Dack Fayden").
mana_value("Dack Fayden",3).
cost_symbol("Dack Fayden",1,u).
cost_symbol("Dack Fayden",2,r).
identity("Dack Fayden",u).
identity("Dack Fayden",r).
printed("Dack Fayden",supertype(legendary)).
printed("Dack Fayden",type(planeswalker)).
printed("Dack Fayden",subtype(planeswalker,"Dack")).
printed("Dack Fayden",color(u)).
printed("Dack Fayden",color(r)).
printed("Dack Fayden",ability(("Dack Fayden",1))).
ability(("Dack Fayden",1),loyalty).
targeted(("Dack Fayden",1)).
cost(("Dack Fayden",1),put("loyalty",1)).
target(("Dack Fayden",1),1,1,1,player(everyone)).
instruction(("Dack Fayden",1),1,game,might(cards)).
printed("Dack Fayden",ability(("Dack Fayden",2))).
ability(("Dack Fayden",2),loyalty).
targeted(("Dack Fayden",2)).
lasting(("Dack Fayden",2)).
continuous(("Dack Fayden",2),1,filter(target,anything),always).
change(("Dack Fayden",2),1,take_control).
cost(("Dack Fayden",2),remove("loyalty",2)).
target(("Dack Fayden",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Dack Fayden",2),1,slot(1),seize(game)).
printed("Dack Fayden",ability(("Dack Fayden",3))).
ability(("Dack Fayden",3),loyalty).
cost(("Dack Fayden",3),remove("loyalty",6)).
instruction(("Dack Fayden",3),1,future,might(anything)).
starts_with("Dack Fayden","loyalty",3).

card("Dack Fayden Emblem").
token_card("Dack Fayden Emblem").
printed("Dack Fayden Emblem",ability(("Dack Fayden Emblem",1))).
ability(("Dack Fayden Emblem",1),triggered).

card("Dack's Duplicate").
legal("Dack's Duplicate").
printed_size("Dack's Duplicate",0,0).
mana_value("Dack's Duplicate",4).
cost_symbol("Dack's Duplicate",1,u).
cost_symbol("Dack's Duplicate",2,r).
identity("Dack's Duplicate",u).
identity("Dack's Duplicate",r).
printed("Dack's Duplicate",type(creature)).
printed("Dack's Duplicate",subtype(creature,"Shapeshifter")).
printed("Dack's Duplicate",color(u)).
printed("Dack's Duplicate",color(r)).
printed("Dack's Duplicate",ability(("Dack's Duplicate",1))).
ability(("Dack's Duplicate",1),static).
on_entering(("Dack's Duplicate",1)).
enters_as_copy(("Dack's Duplicate",1),filter(battlefield(everyone),type(creature))).
copy_exception("Dack's Duplicate",add(keyword("haste"))).
copy_exception("Dack's Duplicate",add(keyword("dethrone"))).
frail("Dack's Duplicate").

card("Daemogoth Titan").
legal("Daemogoth Titan").
printed_size("Daemogoth Titan",11,10).
mana_value("Daemogoth Titan",4).
cost_symbol("Daemogoth Titan",1,b).
cost_symbol("Daemogoth Titan",1,g).
cost_symbol("Daemogoth Titan",2,b).
cost_symbol("Daemogoth Titan",2,g).
cost_symbol("Daemogoth Titan",3,b).
cost_symbol("Daemogoth Titan",3,g).
cost_symbol("Daemogoth Titan",4,b).
cost_symbol("Daemogoth Titan",4,g).
identity("Daemogoth Titan",b).
identity("Daemogoth Titan",g).
printed("Daemogoth Titan",type(creature)).
printed("Daemogoth Titan",subtype(creature,"Demon")).
printed("Daemogoth Titan",color(b)).
printed("Daemogoth Titan",color(g)).
printed("Daemogoth Titan",ability(("Daemogoth Titan",1))).
ability(("Daemogoth Titan",1),triggered).

card("Daemogoth Woe-Eater").
legal("Daemogoth Woe-Eater").
printed_size("Daemogoth Woe-Eater",7,6).
mana_value("Daemogoth Woe-Eater",4).
cost_symbol("Daemogoth Woe-Eater",1,b).
cost_symbol("Daemogoth Woe-Eater",2,b).
cost_symbol("Daemogoth Woe-Eater",2,g).
cost_symbol("Daemogoth Woe-Eater",3,g).
identity("Daemogoth Woe-Eater",b).
identity("Daemogoth Woe-Eater",g).
printed("Daemogoth Woe-Eater",type(creature)).
printed("Daemogoth Woe-Eater",subtype(creature,"Demon")).
printed("Daemogoth Woe-Eater",color(b)).
printed("Daemogoth Woe-Eater",color(g)).
printed("Daemogoth Woe-Eater",ability(("Daemogoth Woe-Eater",1))).
ability(("Daemogoth Woe-Eater",1),triggered).
may_trigger(("Daemogoth Woe-Eater",1),turn_begins(you)).
instruction(("Daemogoth Woe-Eater",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Daemogoth Woe-Eater",1),1,game,might(cards)).
printed("Daemogoth Woe-Eater",ability(("Daemogoth Woe-Eater",2))).
ability(("Daemogoth Woe-Eater",2),triggered).
may_trigger(("Daemogoth Woe-Eater",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Daemogoth Woe-Eater",2),1,game,might(cards)).
instruction(("Daemogoth Woe-Eater",2),2,players(you),gain_life(2)).

card("Dagger Caster").
legal("Dagger Caster").
printed_size("Dagger Caster",2,3).
mana_value("Dagger Caster",4).
cost_symbol("Dagger Caster",1,r).
identity("Dagger Caster",r).
printed("Dagger Caster",type(creature)).
printed("Dagger Caster",subtype(creature,"Lizard")).
printed("Dagger Caster",subtype(creature,"Rogue")).
printed("Dagger Caster",color(r)).
printed("Dagger Caster",ability(("Dagger Caster",1))).
ability(("Dagger Caster",1),triggered).
triggers(("Dagger Caster",1),enters(filter(self,anything))).
instruction(("Dagger Caster",1),1,players(opponents),damage(1)).
instruction(("Dagger Caster",1),2,each(filter(battlefield(opponents),type(creature))),damage(1)).

card("Dagger of the Worthy").
legal("Dagger of the Worthy").
mana_value("Dagger of the Worthy",2).
printed("Dagger of the Worthy",type(artifact)).
printed("Dagger of the Worthy",subtype(artifact,"Equipment")).
printed("Dagger of the Worthy",keyword("equip")).
printed("Dagger of the Worthy",ability(("Dagger of the Worthy",1))).
ability(("Dagger of the Worthy",1),static).
continuous(("Dagger of the Worthy",1),1,filter(attached,anything),always).
change(("Dagger of the Worthy",1),1,boost(2,0)).
change(("Dagger of the Worthy",1),1,add(keyword("afflict"))).
printed("Dagger of the Worthy",ability(("Dagger of the Worthy",2))).
ability(("Dagger of the Worthy",2),activated).
targeted(("Dagger of the Worthy",2)).
target(("Dagger of the Worthy",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dagger of the Worthy",2),1,slot(1),attach).

card("Daggerback Basilisk").
legal("Daggerback Basilisk").
printed_size("Daggerback Basilisk",2,2).
mana_value("Daggerback Basilisk",3).
cost_symbol("Daggerback Basilisk",1,g).
identity("Daggerback Basilisk",g).
printed("Daggerback Basilisk",type(creature)).
printed("Daggerback Basilisk",subtype(creature,"Basilisk")).
printed("Daggerback Basilisk",color(g)).
printed("Daggerback Basilisk",keyword("deathtouch")).

card("Daggerclaw Imp").
legal("Daggerclaw Imp").
printed_size("Daggerclaw Imp",3,1).
mana_value("Daggerclaw Imp",3).
cost_symbol("Daggerclaw Imp",1,b).
identity("Daggerclaw Imp",b).
printed("Daggerclaw Imp",type(creature)).
printed("Daggerclaw Imp",subtype(creature,"Imp")).
printed("Daggerclaw Imp",color(b)).
printed("Daggerclaw Imp",keyword("flying")).
printed("Daggerclaw Imp",ability(("Daggerclaw Imp",1))).
ability(("Daggerclaw Imp",1),static).

card("Daggerdrome Imp").
legal("Daggerdrome Imp").
printed_size("Daggerdrome Imp",1,1).
mana_value("Daggerdrome Imp",2).
cost_symbol("Daggerdrome Imp",1,b).
identity("Daggerdrome Imp",b).
printed("Daggerdrome Imp",type(creature)).
printed("Daggerdrome Imp",subtype(creature,"Imp")).
printed("Daggerdrome Imp",color(b)).
printed("Daggerdrome Imp",keyword("flying")).
printed("Daggerdrome Imp",keyword("lifelink")).

card("Daggerfang Duo").
legal("Daggerfang Duo").
printed_size("Daggerfang Duo",3,2).
mana_value("Daggerfang Duo",3).
cost_symbol("Daggerfang Duo",1,b).
identity("Daggerfang Duo",b).
printed("Daggerfang Duo",type(creature)).
printed("Daggerfang Duo",subtype(creature,"Rat")).
printed("Daggerfang Duo",subtype(creature,"Squirrel")).
printed("Daggerfang Duo",color(b)).
printed("Daggerfang Duo",keyword("deathtouch")).
printed("Daggerfang Duo",ability(("Daggerfang Duo",1))).
ability(("Daggerfang Duo",1),triggered).
triggers(("Daggerfang Duo",1),enters(filter(self,anything))).
instruction(("Daggerfang Duo",1),1,game,might(cards)).

card("Daggermaw Megalodon").
legal("Daggermaw Megalodon").
printed_size("Daggermaw Megalodon",5,7).
mana_value("Daggermaw Megalodon",6).
cost_symbol("Daggermaw Megalodon",1,u).
cost_symbol("Daggermaw Megalodon",2,u).
identity("Daggermaw Megalodon",u).
printed("Daggermaw Megalodon",type(creature)).
printed("Daggermaw Megalodon",subtype(creature,"Shark")).
printed("Daggermaw Megalodon",color(u)).
printed("Daggermaw Megalodon",keyword("vigilance")).
printed("Daggermaw Megalodon",keyword("islandcycling")).
printed("Daggermaw Megalodon",ability(("Daggermaw Megalodon",1))).
ability(("Daggermaw Megalodon",1),activated).
cost(("Daggermaw Megalodon",1),give(discard,1,filter(self,anything))).
restriction(("Daggermaw Megalodon",1),elsewhere).

card("Daggersail Aeronaut").
legal("Daggersail Aeronaut").
printed_size("Daggersail Aeronaut",3,2).
mana_value("Daggersail Aeronaut",4).
cost_symbol("Daggersail Aeronaut",1,r).
identity("Daggersail Aeronaut",r).
printed("Daggersail Aeronaut",type(creature)).
printed("Daggersail Aeronaut",subtype(creature,"Goblin")).
printed("Daggersail Aeronaut",color(r)).
printed("Daggersail Aeronaut",ability(("Daggersail Aeronaut",1))).
ability(("Daggersail Aeronaut",1),static).
continuous(("Daggersail Aeronaut",1),1,filter(self,anything),your_turn).
change(("Daggersail Aeronaut",1),1,add(keyword("flying"))).

card("Daghatar the Adamant").
legal("Daghatar the Adamant").
printed_size("Daghatar the Adamant",0,0).
mana_value("Daghatar the Adamant",4).
cost_symbol("Daghatar the Adamant",1,w).
identity("Daghatar the Adamant",w).
identity("Daghatar the Adamant",b).
identity("Daghatar the Adamant",g).
printed("Daghatar the Adamant",supertype(legendary)).
printed("Daghatar the Adamant",type(creature)).
printed("Daghatar the Adamant",subtype(creature,"Human")).
printed("Daghatar the Adamant",subtype(creature,"Warrior")).
printed("Daghatar the Adamant",color(w)).
printed("Daghatar the Adamant",keyword("vigilance")).
printed("Daghatar the Adamant",ability(("Daghatar the Adamant",1))).
ability(("Daghatar the Adamant",1),static).
on_entering(("Daghatar the Adamant",1)).
instruction(("Daghatar the Adamant",1),1,self,put("+1/+1",4)).
printed("Daghatar the Adamant",ability(("Daghatar the Adamant",2))).
ability(("Daghatar the Adamant",2),activated).
targeted(("Daghatar the Adamant",2)).
target(("Daghatar the Adamant",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Daghatar the Adamant",2),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Daghatar the Adamant",2),2,distinct).
instruction(("Daghatar the Adamant",2),1,slot(1),might(counters)).
instruction(("Daghatar the Adamant",2),1,slot(2),might(counters)).
instruction(("Daghatar the Adamant",2),1,slot(1),might(presence)).
instruction(("Daghatar the Adamant",2),1,slot(2),might(presence)).
frail("Daghatar the Adamant").

card("Dai Li Agents").
printed_size("Dai Li Agents",3,4).
mana_value("Dai Li Agents",5).
cost_symbol("Dai Li Agents",1,b).
cost_symbol("Dai Li Agents",2,g).
identity("Dai Li Agents",b).
identity("Dai Li Agents",g).
printed("Dai Li Agents",type(creature)).
printed("Dai Li Agents",subtype(creature,"Human")).
printed("Dai Li Agents",subtype(creature,"Soldier")).
printed("Dai Li Agents",color(b)).
printed("Dai Li Agents",color(g)).
printed("Dai Li Agents",ability(("Dai Li Agents",1))).
ability(("Dai Li Agents",1),triggered).
lasting(("Dai Li Agents",1)).
unmodelled(("Dai Li Agents",1),type(creature),filter(target,anything)).
unmodelled(("Dai Li Agents",1),size,filter(target,anything)).
unmodelled(("Dai Li Agents",1),keyword("haste"),filter(target,anything)).
triggers(("Dai Li Agents",1),enters(filter(self,anything))).
instruction(("Dai Li Agents",1),1,self,might(traits)).
instruction(("Dai Li Agents",1),1,self,might(size)).
instruction(("Dai Li Agents",1),1,self,might(presence)).
instruction(("Dai Li Agents",1),1,self,might(counters)).
printed("Dai Li Agents",ability(("Dai Li Agents",2))).
ability(("Dai Li Agents",2),triggered).

card("Dai Li Censor").
printed_size("Dai Li Censor",2,1).
mana_value("Dai Li Censor",2).
cost_symbol("Dai Li Censor",1,b).
identity("Dai Li Censor",b).
printed("Dai Li Censor",type(creature)).
printed("Dai Li Censor",subtype(creature,"Human")).
printed("Dai Li Censor",subtype(creature,"Soldier")).
printed("Dai Li Censor",subtype(creature,"Advisor")).
printed("Dai Li Censor",color(b)).
printed("Dai Li Censor",ability(("Dai Li Censor",1))).
ability(("Dai Li Censor",1),activated).
lasting(("Dai Li Censor",1)).
on_source(("Dai Li Censor",1)).
continuous(("Dai Li Censor",1),1,filter(target,anything),always).
change(("Dai Li Censor",1),1,boost(2,2)).
cost(("Dai Li Censor",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
restriction(("Dai Li Censor",1),each_turn(1)).
instruction(("Dai Li Censor",1),1,self,boost(2,2)).

card("Dai Li Indoctrination").
mana_value("Dai Li Indoctrination",2).
cost_symbol("Dai Li Indoctrination",1,b).
identity("Dai Li Indoctrination",b).
printed("Dai Li Indoctrination",type(sorcery)).
printed("Dai Li Indoctrination",subtype(instant,"Lesson")).
printed("Dai Li Indoctrination",color(b)).
printed("Dai Li Indoctrination",ability(("Dai Li Indoctrination",1))).
ability(("Dai Li Indoctrination",1),spell).
lasting(("Dai Li Indoctrination",1)).
continuous(("Dai Li Indoctrination",1),1,filter(target,anything),always).
change(("Dai Li Indoctrination",1),1,add(type(creature))).
change(("Dai Li Indoctrination",1),1,set_size(0,0)).
change(("Dai Li Indoctrination",1),1,add(keyword("haste"))).
mode_target(("Dai Li Indoctrination",1),1,player(opponents)).
target(("Dai Li Indoctrination",1),1,0,1,player(opponents)).
target_limit(("Dai Li Indoctrination",1),1,modal).
instruction(("Dai Li Indoctrination",1),1,game,might(cards)).
instruction(("Dai Li Indoctrination",1),1,self,might(traits)).
instruction(("Dai Li Indoctrination",1),1,self,might(size)).
instruction(("Dai Li Indoctrination",1),1,self,might(presence)).
instruction(("Dai Li Indoctrination",1),1,self,might(counters)).

card("Daily Bugle Building").
legal("Daily Bugle Building").
printed("Daily Bugle Building",type(land)).
printed("Daily Bugle Building",ability(("Daily Bugle Building",1))).
ability(("Daily Bugle Building",1),activated).
tap_cost(("Daily Bugle Building",1)).
adds(("Daily Bugle Building",1),mana(c,1)).
instruction(("Daily Bugle Building",1),1,game,might(mana)).
printed("Daily Bugle Building",ability(("Daily Bugle Building",2))).
ability(("Daily Bugle Building",2),activated).
tap_cost(("Daily Bugle Building",2)).
adds(("Daily Bugle Building",2),mana(any_color,1)).
instruction(("Daily Bugle Building",2),1,game,might(mana)).
printed("Daily Bugle Building",ability(("Daily Bugle Building",3))).
ability(("Daily Bugle Building",3),activated).
tap_cost(("Daily Bugle Building",3)).
targeted(("Daily Bugle Building",3)).
lasting(("Daily Bugle Building",3)).
continuous(("Daily Bugle Building",3),1,filter(target,anything),always).
change(("Daily Bugle Building",3),1,add(keyword("menace"))).
target(("Daily Bugle Building",3),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Daily Bugle Building",3),1,slot(1),grant("menace")).

card("Daily Bugle Newspaper").
mana_value("Daily Bugle Newspaper",2).
printed("Daily Bugle Newspaper",type(artifact)).
printed("Daily Bugle Newspaper",ability(("Daily Bugle Newspaper",1))).
ability(("Daily Bugle Newspaper",1),activated).
tap_cost(("Daily Bugle Newspaper",1)).
instruction(("Daily Bugle Newspaper",1),1,game,draw).
instruction(("Daily Bugle Newspaper",1),2,game,might(cards)).
instruction(("Daily Bugle Newspaper",1),2,game,might(newcomers)).

card("Daily Bugle Reporters").
legal("Daily Bugle Reporters").
printed_size("Daily Bugle Reporters",2,3).
mana_value("Daily Bugle Reporters",4).
cost_symbol("Daily Bugle Reporters",1,w).
identity("Daily Bugle Reporters",w).
printed("Daily Bugle Reporters",type(creature)).
printed("Daily Bugle Reporters",subtype(creature,"Human")).
printed("Daily Bugle Reporters",subtype(creature,"Citizen")).
printed("Daily Bugle Reporters",color(w)).
printed("Daily Bugle Reporters",ability(("Daily Bugle Reporters",1))).
ability(("Daily Bugle Reporters",1),triggered).
targeted(("Daily Bugle Reporters",1)).
triggers(("Daily Bugle Reporters",1),enters(filter(self,anything))).
target(("Daily Bugle Reporters",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Daily Bugle Reporters",1),1,0,many,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
target_limit(("Daily Bugle Reporters",1),1,uncounted).
instruction(("Daily Bugle Reporters",1),1,slot(1),might(counters)).
instruction(("Daily Bugle Reporters",1),1,slot(1),might(presence)).
instruction(("Daily Bugle Reporters",1),1,game,might(cards)).

card("Daily Regimen").
legal("Daily Regimen").
mana_value("Daily Regimen",1).
cost_symbol("Daily Regimen",1,w).
identity("Daily Regimen",w).
printed("Daily Regimen",type(enchantment)).
printed("Daily Regimen",subtype(enchantment,"Aura")).
printed("Daily Regimen",color(w)).
printed("Daily Regimen",keyword("enchant")).
printed("Daily Regimen",ability(("Daily Regimen",1))).
ability(("Daily Regimen",1),static).
enchants(("Daily Regimen",1)).
target(("Daily Regimen",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Daily Regimen",ability(("Daily Regimen",2))).
ability(("Daily Regimen",2),activated).
instruction(("Daily Regimen",2),1,each(filter(attached,anything)),put("+1/+1",1)).

card("Dairy Cow").
printed_size("Dairy Cow",2,1).
mana_value("Dairy Cow",1).
cost_symbol("Dairy Cow",1,g).
identity("Dairy Cow",g).
printed("Dairy Cow",type(creature)).
printed("Dairy Cow",subtype(creature,"Cow")).
printed("Dairy Cow",color(g)).
printed("Dairy Cow",ability(("Dairy Cow",1))).
ability(("Dairy Cow",1),static).
on_entering(("Dairy Cow",1)).
instruction(("Dairy Cow",1),1,self,put("milk",product(5,count(filter(except(battlefield(you),self),either(subtype(land,"Forest"),subtype(creature,"Plant"))))))).

card("Dakkon Blackblade").
legal("Dakkon Blackblade").
printed_size("Dakkon Blackblade",0,0).
mana_value("Dakkon Blackblade",6).
cost_symbol("Dakkon Blackblade",1,w).
cost_symbol("Dakkon Blackblade",2,u).
cost_symbol("Dakkon Blackblade",3,u).
cost_symbol("Dakkon Blackblade",4,b).
identity("Dakkon Blackblade",w).
identity("Dakkon Blackblade",u).
identity("Dakkon Blackblade",b).
printed("Dakkon Blackblade",supertype(legendary)).
printed("Dakkon Blackblade",type(creature)).
printed("Dakkon Blackblade",subtype(creature,"Human")).
printed("Dakkon Blackblade",subtype(creature,"Warrior")).
printed("Dakkon Blackblade",color(w)).
printed("Dakkon Blackblade",color(u)).
printed("Dakkon Blackblade",color(b)).
printed("Dakkon Blackblade",ability(("Dakkon Blackblade",1))).
ability(("Dakkon Blackblade",1),static).
continuous(("Dakkon Blackblade",1),1,filter(self,anything),always).
change(("Dakkon Blackblade",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
frail("Dakkon Blackblade").

card("Dakkon Blackblade Avatar").
printed("Dakkon Blackblade Avatar",type(vanguard)).
printed("Dakkon Blackblade Avatar",ability(("Dakkon Blackblade Avatar",1))).
ability(("Dakkon Blackblade Avatar",1),static).
unmodelled(("Dakkon Blackblade Avatar",1),mana_of_others,filter(battlefield(everyone),anything)).
unmodelled(("Dakkon Blackblade Avatar",1),mana,filter(battlefield(everyone),anything)).

card("Dakkon, Shadow Slayer").
legal("Dakkon, Shadow Slayer").
mana_value("Dakkon, Shadow Slayer",3).
cost_symbol("Dakkon, Shadow Slayer",1,w).
cost_symbol("Dakkon, Shadow Slayer",2,u).
cost_symbol("Dakkon, Shadow Slayer",3,b).
identity("Dakkon, Shadow Slayer",w).
identity("Dakkon, Shadow Slayer",u).
identity("Dakkon, Shadow Slayer",b).
printed("Dakkon, Shadow Slayer",supertype(legendary)).
printed("Dakkon, Shadow Slayer",type(planeswalker)).
printed("Dakkon, Shadow Slayer",subtype(planeswalker,"Dakkon")).
printed("Dakkon, Shadow Slayer",color(w)).
printed("Dakkon, Shadow Slayer",color(u)).
printed("Dakkon, Shadow Slayer",color(b)).
printed("Dakkon, Shadow Slayer",ability(("Dakkon, Shadow Slayer",1))).
ability(("Dakkon, Shadow Slayer",1),static).
on_entering(("Dakkon, Shadow Slayer",1)).
instruction(("Dakkon, Shadow Slayer",1),1,self,put("loyalty",count(filter(except(battlefield(you),self),type(land))))).
printed("Dakkon, Shadow Slayer",ability(("Dakkon, Shadow Slayer",2))).
ability(("Dakkon, Shadow Slayer",2),loyalty).
cost(("Dakkon, Shadow Slayer",2),put("loyalty",1)).
instruction(("Dakkon, Shadow Slayer",2),1,game,might(cards)).
printed("Dakkon, Shadow Slayer",ability(("Dakkon, Shadow Slayer",3))).
ability(("Dakkon, Shadow Slayer",3),loyalty).
targeted(("Dakkon, Shadow Slayer",3)).
cost(("Dakkon, Shadow Slayer",3),remove("loyalty",3)).
target(("Dakkon, Shadow Slayer",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dakkon, Shadow Slayer",3),1,slot(1),move(exile)).
printed("Dakkon, Shadow Slayer",ability(("Dakkon, Shadow Slayer",4))).
ability(("Dakkon, Shadow Slayer",4),loyalty).
cost(("Dakkon, Shadow Slayer",4),remove("loyalty",6)).
instruction(("Dakkon, Shadow Slayer",4),1,future,might(anything)).
starts_with("Dakkon, Shadow Slayer","loyalty",0).

card("Dakmor Bat").
legal("Dakmor Bat").
printed_size("Dakmor Bat",1,1).
mana_value("Dakmor Bat",2).
cost_symbol("Dakmor Bat",1,b).
identity("Dakmor Bat",b).
printed("Dakmor Bat",type(creature)).
printed("Dakmor Bat",subtype(creature,"Bat")).
printed("Dakmor Bat",color(b)).
printed("Dakmor Bat",keyword("flying")).

card("Dakmor Ghoul").
legal("Dakmor Ghoul").
printed_size("Dakmor Ghoul",2,2).
mana_value("Dakmor Ghoul",4).
cost_symbol("Dakmor Ghoul",1,b).
cost_symbol("Dakmor Ghoul",2,b).
identity("Dakmor Ghoul",b).
printed("Dakmor Ghoul",type(creature)).
printed("Dakmor Ghoul",subtype(creature,"Zombie")).
printed("Dakmor Ghoul",color(b)).
printed("Dakmor Ghoul",ability(("Dakmor Ghoul",1))).
ability(("Dakmor Ghoul",1),triggered).
targeted(("Dakmor Ghoul",1)).
triggers(("Dakmor Ghoul",1),enters(filter(self,anything))).
target(("Dakmor Ghoul",1),1,1,1,player(opponents)).
instruction(("Dakmor Ghoul",1),1,slot(1),lose_life(2)).
instruction(("Dakmor Ghoul",1),2,players(you),gain_life(2)).

card("Dakmor Lancer").
legal("Dakmor Lancer").
printed_size("Dakmor Lancer",3,3).
mana_value("Dakmor Lancer",6).
cost_symbol("Dakmor Lancer",1,b).
cost_symbol("Dakmor Lancer",2,b).
identity("Dakmor Lancer",b).
printed("Dakmor Lancer",type(creature)).
printed("Dakmor Lancer",subtype(creature,"Human")).
printed("Dakmor Lancer",subtype(creature,"Knight")).
printed("Dakmor Lancer",color(b)).
printed("Dakmor Lancer",ability(("Dakmor Lancer",1))).
ability(("Dakmor Lancer",1),triggered).
targeted(("Dakmor Lancer",1)).
triggers(("Dakmor Lancer",1),enters(filter(self,anything))).
target(("Dakmor Lancer",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Dakmor Lancer",1),1,slot(1),move(destroy)).

card("Dakmor Plague").
legal("Dakmor Plague").
mana_value("Dakmor Plague",5).
cost_symbol("Dakmor Plague",1,b).
cost_symbol("Dakmor Plague",2,b).
identity("Dakmor Plague",b).
printed("Dakmor Plague",type(sorcery)).
printed("Dakmor Plague",color(b)).
printed("Dakmor Plague",ability(("Dakmor Plague",1))).
ability(("Dakmor Plague",1),spell).
instruction(("Dakmor Plague",1),1,each(filter(battlefield(everyone),type(creature))),damage(3)).
instruction(("Dakmor Plague",1),1,players(everyone),damage(3)).

card("Dakmor Salvage").
legal("Dakmor Salvage").
identity("Dakmor Salvage",b).
printed("Dakmor Salvage",type(land)).
printed("Dakmor Salvage",keyword("dredge")).
printed("Dakmor Salvage",ability(("Dakmor Salvage",1))).
ability(("Dakmor Salvage",1),static).
on_entering(("Dakmor Salvage",1)).
instruction(("Dakmor Salvage",1),1,self,tap).
printed("Dakmor Salvage",ability(("Dakmor Salvage",2))).
ability(("Dakmor Salvage",2),activated).
tap_cost(("Dakmor Salvage",2)).
adds(("Dakmor Salvage",2),mana(b,1)).
instruction(("Dakmor Salvage",2),1,game,might(mana)).

card("Dakmor Scorpion").
legal("Dakmor Scorpion").
printed_size("Dakmor Scorpion",2,1).
mana_value("Dakmor Scorpion",2).
cost_symbol("Dakmor Scorpion",1,b).
identity("Dakmor Scorpion",b).
printed("Dakmor Scorpion",type(creature)).
printed("Dakmor Scorpion",subtype(creature,"Scorpion")).
printed("Dakmor Scorpion",color(b)).

card("Dakmor Sorceress").
legal("Dakmor Sorceress").
printed_size("Dakmor Sorceress",0,4).
mana_value("Dakmor Sorceress",6).
cost_symbol("Dakmor Sorceress",1,b).
identity("Dakmor Sorceress",b).
printed("Dakmor Sorceress",type(creature)).
printed("Dakmor Sorceress",subtype(creature,"Human")).
printed("Dakmor Sorceress",subtype(creature,"Wizard")).
printed("Dakmor Sorceress",subtype(creature,"Sorcerer")).
printed("Dakmor Sorceress",color(b)).
printed("Dakmor Sorceress",ability(("Dakmor Sorceress",1))).
ability(("Dakmor Sorceress",1),static).
continuous(("Dakmor Sorceress",1),1,filter(self,anything),always).
change(("Dakmor Sorceress",1),1,define_size(count(filter(battlefield(you),subtype(land,"Swamp"))),same)).

card("Dakra Mystic").
legal("Dakra Mystic").
printed_size("Dakra Mystic",1,1).
mana_value("Dakra Mystic",1).
cost_symbol("Dakra Mystic",1,u).
identity("Dakra Mystic",u).
printed("Dakra Mystic",type(creature)).
printed("Dakra Mystic",subtype(creature,"Merfolk")).
printed("Dakra Mystic",subtype(creature,"Wizard")).
printed("Dakra Mystic",color(u)).
printed("Dakra Mystic",ability(("Dakra Mystic",1))).
ability(("Dakra Mystic",1),activated).
tap_cost(("Dakra Mystic",1)).
instruction(("Dakra Mystic",1),1,game,might(cards)).

card("Dalakos, Crafter of Wonders").
legal("Dalakos, Crafter of Wonders").
printed_size("Dalakos, Crafter of Wonders",2,4).
mana_value("Dalakos, Crafter of Wonders",3).
cost_symbol("Dalakos, Crafter of Wonders",1,u).
cost_symbol("Dalakos, Crafter of Wonders",2,r).
identity("Dalakos, Crafter of Wonders",u).
identity("Dalakos, Crafter of Wonders",r).
printed("Dalakos, Crafter of Wonders",supertype(legendary)).
printed("Dalakos, Crafter of Wonders",type(creature)).
printed("Dalakos, Crafter of Wonders",subtype(creature,"Merfolk")).
printed("Dalakos, Crafter of Wonders",subtype(creature,"Artificer")).
printed("Dalakos, Crafter of Wonders",color(u)).
printed("Dalakos, Crafter of Wonders",color(r)).
printed("Dalakos, Crafter of Wonders",ability(("Dalakos, Crafter of Wonders",1))).
ability(("Dalakos, Crafter of Wonders",1),activated).
tap_cost(("Dalakos, Crafter of Wonders",1)).
adds(("Dalakos, Crafter of Wonders",1),mana(c,2)).
spending(("Dalakos, Crafter of Wonders",1),only_to(either(cast(type(artifact)),activate(type(artifact))))).
instruction(("Dalakos, Crafter of Wonders",1),1,game,might(mana)).
printed("Dalakos, Crafter of Wonders",ability(("Dalakos, Crafter of Wonders",2))).
ability(("Dalakos, Crafter of Wonders",2),static).
continuous(("Dalakos, Crafter of Wonders",2),1,filter(only(battlefield(you),equipped),type(creature)),always).
change(("Dalakos, Crafter of Wonders",2),1,add(keyword("flying"))).
change(("Dalakos, Crafter of Wonders",2),1,add(keyword("haste"))).

card("Dalek").
token_card("Dalek").
printed_size("Dalek",3,3).
printed("Dalek",type(artifact)).
printed("Dalek",type(creature)).
printed("Dalek",subtype(creature,"Dalek")).
printed("Dalek",color(b)).
printed("Dalek",keyword("menace")).

card("Dalek Drone").
legal("Dalek Drone").
printed_size("Dalek Drone",3,3).
mana_value("Dalek Drone",5).
cost_symbol("Dalek Drone",1,b).
cost_symbol("Dalek Drone",2,b).
identity("Dalek Drone",b).
printed("Dalek Drone",type(artifact)).
printed("Dalek Drone",type(creature)).
printed("Dalek Drone",subtype(creature,"Dalek")).
printed("Dalek Drone",color(b)).
printed("Dalek Drone",keyword("flying")).
printed("Dalek Drone",keyword("menace")).
printed("Dalek Drone",ability(("Dalek Drone",1))).
ability(("Dalek Drone",1),triggered).
targeted(("Dalek Drone",1)).
triggers(("Dalek Drone",1),enters(filter(self,anything))).
target(("Dalek Drone",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Dalek Drone",1),1,slot(1),move(destroy)).
instruction(("Dalek Drone",1),2,game,might(life)).

card("Dalek Intensive Care").
printed("Dalek Intensive Care",type(plane)).
printed("Dalek Intensive Care",subtype(plane,"The")).
printed("Dalek Intensive Care",subtype(plane,"Dalek")).
printed("Dalek Intensive Care",subtype(plane,"Asylum")).
printed("Dalek Intensive Care",ability(("Dalek Intensive Care",1))).
ability(("Dalek Intensive Care",1),triggered).
lasting(("Dalek Intensive Care",1)).
continuous(("Dalek Intensive Care",1),1,filter(target,anything),always).
change(("Dalek Intensive Care",1),1,add(keyword("haste"))).
may_trigger(("Dalek Intensive Care",1),turn_begins(you)).
instruction(("Dalek Intensive Care",1),1,all,might(presence)).
instruction(("Dalek Intensive Care",1),1,game,might(cards)).
instruction(("Dalek Intensive Care",1),1,game,might(newcomers)).
instruction(("Dalek Intensive Care",1),1,all,might(brief(traits))).
printed("Dalek Intensive Care",ability(("Dalek Intensive Care",2))).
ability(("Dalek Intensive Care",2),triggered).
targeted(("Dalek Intensive Care",2)).

card("Dalek Squadron").
legal("Dalek Squadron").
printed_size("Dalek Squadron",3,3).
mana_value("Dalek Squadron",3).
cost_symbol("Dalek Squadron",1,b).
identity("Dalek Squadron",b).
printed("Dalek Squadron",type(artifact)).
printed("Dalek Squadron",type(creature)).
printed("Dalek Squadron",subtype(creature,"Dalek")).
printed("Dalek Squadron",color(b)).
printed("Dalek Squadron",keyword("menace")).
printed("Dalek Squadron",keyword("myriad")).

card("Dalkovan Encampment").
legal("Dalkovan Encampment").
identity("Dalkovan Encampment",w).
printed("Dalkovan Encampment",type(land)).
printed("Dalkovan Encampment",ability(("Dalkovan Encampment",1))).
ability(("Dalkovan Encampment",1),static).
on_entering(("Dalkovan Encampment",1)).
instruction(("Dalkovan Encampment",1),1,self,tap).
guard(("Dalkovan Encampment",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Swamp"))),exists(filter(except(battlefield(you),self),subtype(land,"Mountain"))))))).
printed("Dalkovan Encampment",ability(("Dalkovan Encampment",2))).
ability(("Dalkovan Encampment",2),activated).
tap_cost(("Dalkovan Encampment",2)).
adds(("Dalkovan Encampment",2),mana(w,1)).
instruction(("Dalkovan Encampment",2),1,game,might(mana)).
printed("Dalkovan Encampment",ability(("Dalkovan Encampment",3))).
ability(("Dalkovan Encampment",3),activated).
tap_cost(("Dalkovan Encampment",3)).
instruction(("Dalkovan Encampment",3),1,game,might(newcomers)).
instruction(("Dalkovan Encampment",3),1,future,might(presence)).
instruction(("Dalkovan Encampment",3),1,game,might(cards)).

card("Dalkovan Outrider").
printed_size("Dalkovan Outrider",3,4).
mana_value("Dalkovan Outrider",3).
cost_symbol("Dalkovan Outrider",1,b).
cost_symbol("Dalkovan Outrider",2,r).
identity("Dalkovan Outrider",b).
identity("Dalkovan Outrider",r).
printed("Dalkovan Outrider",type(creature)).
printed("Dalkovan Outrider",subtype(creature,"Orc")).
printed("Dalkovan Outrider",subtype(creature,"Warrior")).
printed("Dalkovan Outrider",color(b)).
printed("Dalkovan Outrider",color(r)).
printed("Dalkovan Outrider",keyword("mobilize")).
printed("Dalkovan Outrider",ability(("Dalkovan Outrider",1))).
ability(("Dalkovan Outrider",1),triggered).
lasting(("Dalkovan Outrider",1)).
unmodelled(("Dalkovan Outrider",1),size,filter(target,anything)).
may_trigger(("Dalkovan Outrider",1),leaves(filter(battlefield(everyone),anything))).

card("Dalkovan Packbeasts").
legal("Dalkovan Packbeasts").
printed_size("Dalkovan Packbeasts",0,4).
mana_value("Dalkovan Packbeasts",3).
cost_symbol("Dalkovan Packbeasts",1,w).
identity("Dalkovan Packbeasts",w).
printed("Dalkovan Packbeasts",type(creature)).
printed("Dalkovan Packbeasts",subtype(creature,"Ox")).
printed("Dalkovan Packbeasts",color(w)).
printed("Dalkovan Packbeasts",keyword("vigilance")).
printed("Dalkovan Packbeasts",keyword("mobilize")).

card("Damage Control Crew").
legal("Damage Control Crew").
printed_size("Damage Control Crew",3,3).
mana_value("Damage Control Crew",4).
cost_symbol("Damage Control Crew",1,g).
identity("Damage Control Crew",g).
printed("Damage Control Crew",type(creature)).
printed("Damage Control Crew",subtype(creature,"Human")).
printed("Damage Control Crew",subtype(creature,"Citizen")).
printed("Damage Control Crew",color(g)).
printed("Damage Control Crew",ability(("Damage Control Crew",1))).
ability(("Damage Control Crew",1),triggered).
targeted(("Damage Control Crew",1)).
triggers(("Damage Control Crew",1),enters(filter(self,anything))).
mode_target(("Damage Control Crew",1),1,card(filter(graveyard(you),at_least(mana_value,4)))).
mode_target(("Damage Control Crew",1),2,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Damage Control Crew",1),1,1,1,card(filter(graveyard(you),at_least(mana_value,4)))).
target(("Damage Control Crew",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Damage Control Crew",1),1,modal).
instruction(("Damage Control Crew",1),1,slot(1),might(presence)).
instruction(("Damage Control Crew",1),1,game,might(cards)).

card("Damia, Sage of Stone").
legal("Damia, Sage of Stone").
printed_size("Damia, Sage of Stone",4,4).
mana_value("Damia, Sage of Stone",7).
cost_symbol("Damia, Sage of Stone",1,b).
cost_symbol("Damia, Sage of Stone",2,g).
cost_symbol("Damia, Sage of Stone",3,u).
identity("Damia, Sage of Stone",u).
identity("Damia, Sage of Stone",b).
identity("Damia, Sage of Stone",g).
printed("Damia, Sage of Stone",supertype(legendary)).
printed("Damia, Sage of Stone",type(creature)).
printed("Damia, Sage of Stone",subtype(creature,"Gorgon")).
printed("Damia, Sage of Stone",subtype(creature,"Wizard")).
printed("Damia, Sage of Stone",color(u)).
printed("Damia, Sage of Stone",color(b)).
printed("Damia, Sage of Stone",color(g)).
printed("Damia, Sage of Stone",keyword("deathtouch")).
printed("Damia, Sage of Stone",ability(("Damia, Sage of Stone",1))).
ability(("Damia, Sage of Stone",1),static).
printed("Damia, Sage of Stone",ability(("Damia, Sage of Stone",2))).
ability(("Damia, Sage of Stone",2),triggered).
may_trigger(("Damia, Sage of Stone",2),turn_begins(you)).
triggers_if(("Damia, Sage of Stone",2),non(at_least(count(filter(hand(you),anything)),7))).
instruction(("Damia, Sage of Stone",2),1,game,might(cards)).

card("Damn").
legal("Damn").
mana_value("Damn",2).
cost_symbol("Damn",1,b).
cost_symbol("Damn",2,b).
identity("Damn",w).
identity("Damn",b).
printed("Damn",type(sorcery)).
printed("Damn",color(b)).
printed("Damn",keyword("overload")).
printed("Damn",ability(("Damn",1))).
ability(("Damn",1),spell).
targeted(("Damn",1)).
target(("Damn",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Damn",1),1,slot(1),move(destroy)).

card("Damnable Pact").
legal("Damnable Pact").
mana_value("Damnable Pact",2).
cost_symbol("Damnable Pact",1,b).
cost_symbol("Damnable Pact",2,b).
identity("Damnable Pact",b).
printed("Damnable Pact",type(sorcery)).
printed("Damnable Pact",color(b)).
printed("Damnable Pact",ability(("Damnable Pact",1))).
ability(("Damnable Pact",1),spell).
targeted(("Damnable Pact",1)).
target(("Damnable Pact",1),1,1,1,player(everyone)).
instruction(("Damnable Pact",1),1,game,might(life)).
instruction(("Damnable Pact",1),1,game,might(cards)).
x_symbols("Damnable Pact",1).

card("Damnation").
legal("Damnation").
mana_value("Damnation",4).
cost_symbol("Damnation",1,b).
cost_symbol("Damnation",2,b).
identity("Damnation",b).
printed("Damnation",type(sorcery)).
printed("Damnation",color(b)).
printed("Damnation",ability(("Damnation",1))).
ability(("Damnation",1),spell).
instruction(("Damnation",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Damning Verdict").
legal("Damning Verdict").
mana_value("Damning Verdict",5).
cost_symbol("Damning Verdict",1,w).
cost_symbol("Damning Verdict",2,w).
identity("Damning Verdict",w).
printed("Damning Verdict",type(sorcery)).
printed("Damning Verdict",color(w)).
printed("Damning Verdict",ability(("Damning Verdict",1))).
ability(("Damning Verdict",1),spell).
instruction(("Damning Verdict",1),1,each(filter(except(battlefield(everyone),counter(any)),type(creature))),move(destroy)).

card("Damocles Base, Sword of Kang").
printed_size("Damocles Base, Sword of Kang",5,5).
mana_value("Damocles Base, Sword of Kang",5).
cost_symbol("Damocles Base, Sword of Kang",1,b).
identity("Damocles Base, Sword of Kang",b).
printed("Damocles Base, Sword of Kang",supertype(legendary)).
printed("Damocles Base, Sword of Kang",type(artifact)).
printed("Damocles Base, Sword of Kang",subtype(artifact,"Vehicle")).
printed("Damocles Base, Sword of Kang",color(b)).
printed("Damocles Base, Sword of Kang",keyword("flying")).
printed("Damocles Base, Sword of Kang",keyword("deathtouch")).
printed("Damocles Base, Sword of Kang",keyword("crew")).
printed("Damocles Base, Sword of Kang",ability(("Damocles Base, Sword of Kang",1))).
ability(("Damocles Base, Sword of Kang",1),triggered).
printed("Damocles Base, Sword of Kang",ability(("Damocles Base, Sword of Kang",2))).
ability(("Damocles Base, Sword of Kang",2),activated).
lasting(("Damocles Base, Sword of Kang",2)).
on_source(("Damocles Base, Sword of Kang",2)).
continuous(("Damocles Base, Sword of Kang",2),1,filter(target,anything),always).
change(("Damocles Base, Sword of Kang",2),1,add(type(artifact))).
change(("Damocles Base, Sword of Kang",2),1,add(type(creature))).
cost(("Damocles Base, Sword of Kang",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Damocles Base, Sword of Kang",2),1,self,begin(turn)).
instruction(("Damocles Base, Sword of Kang",2),1,self,otherwise(brief(traits))).
instruction(("Damocles Base, Sword of Kang",2),1,self,otherwise(brief(size))).
instruction(("Damocles Base, Sword of Kang",2),1,self,otherwise(presence)).
instruction(("Damocles Base, Sword of Kang",2),1,self,otherwise(counters)).

card("Dampen Thought").
legal("Dampen Thought").
mana_value("Dampen Thought",2).
cost_symbol("Dampen Thought",1,u).
identity("Dampen Thought",u).
printed("Dampen Thought",type(instant)).
printed("Dampen Thought",subtype(instant,"Arcane")).
printed("Dampen Thought",color(u)).
printed("Dampen Thought",keyword("splice")).
printed("Dampen Thought",ability(("Dampen Thought",1))).
ability(("Dampen Thought",1),spell).
targeted(("Dampen Thought",1)).
target(("Dampen Thought",1),1,1,1,player(everyone)).
instruction(("Dampen Thought",1),1,game,might(cards)).

card("Dampening Pulse").
legal("Dampening Pulse").
mana_value("Dampening Pulse",4).
cost_symbol("Dampening Pulse",1,u).
identity("Dampening Pulse",u).
printed("Dampening Pulse",type(enchantment)).
printed("Dampening Pulse",color(u)).
printed("Dampening Pulse",ability(("Dampening Pulse",1))).
ability(("Dampening Pulse",1),static).
continuous(("Dampening Pulse",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Dampening Pulse",1),1,boost(-1,0)).
governs(("Dampening Pulse",1),unread(shrinking),all,always).

card("Damping Engine").
legal("Damping Engine").
mana_value("Damping Engine",4).
printed("Damping Engine",type(artifact)).
printed("Damping Engine",ability(("Damping Engine",1))).
ability(("Damping Engine",1),static).
governs(("Damping Engine",1),unread(casting),all,always).

card("Damping Field").
legal("Damping Field").
mana_value("Damping Field",3).
cost_symbol("Damping Field",1,w).
identity("Damping Field",w).
printed("Damping Field",type(enchantment)).
printed("Damping Field",color(w)).
printed("Damping Field",ability(("Damping Field",1))).
ability(("Damping Field",1),static).
governs(("Damping Field",1),unread(untapping),filter(battlefield(everyone),type(artifact)),always).

card("Damping Matrix").
legal("Damping Matrix").
mana_value("Damping Matrix",3).
printed("Damping Matrix",type(artifact)).
printed("Damping Matrix",ability(("Damping Matrix",1))).
ability(("Damping Matrix",1),static).
governs(("Damping Matrix",1),forbid(nonmana),filter(battlefield(everyone),either(type(artifact),type(creature))),always).

card("Damping Sphere").
legal("Damping Sphere").
mana_value("Damping Sphere",2).
printed("Damping Sphere",type(artifact)).
printed("Damping Sphere",ability(("Damping Sphere",1))).
ability(("Damping Sphere",1),static).
replaces(("Damping Sphere",1),filter(battlefield(everyone),type(land)),always,tapped_for(2),become(c,1)).
printed("Damping Sphere",ability(("Damping Sphere",2))).
ability(("Damping Sphere",2),static).

card("Dan Lewis").
legal("Dan Lewis").
printed_size("Dan Lewis",2,2).
mana_value("Dan Lewis",2).
cost_symbol("Dan Lewis",1,r).
identity("Dan Lewis",r).
printed("Dan Lewis",supertype(legendary)).
printed("Dan Lewis",type(creature)).
printed("Dan Lewis",subtype(creature,"Human")).
printed("Dan Lewis",color(r)).
printed("Dan Lewis",keyword("doctor's companion")).
printed("Dan Lewis",ability(("Dan Lewis",1))).
ability(("Dan Lewis",1),static).
ability(("Dan Lewis",2),static).
ability(("Dan Lewis",3),activated).
targeted(("Dan Lewis",3)).
target(("Dan Lewis",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dan Lewis",3),1,slot(1),attach).
continuous(("Dan Lewis",1),1,filter(battlefield(you),both(both(non(type(creature)),non(subtype(artifact,"Equipment"))),type(artifact))),always).
change(("Dan Lewis",1),1,add(subtype(artifact,"Equipment"))).
change(("Dan Lewis",1),1,add(ability(("Dan Lewis",2)))).
change(("Dan Lewis",1),1,add(keyword("equip"))).
change(("Dan Lewis",1),1,add(ability(("Dan Lewis",3)))).
unmodelled(("Dan Lewis",1),size,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).

card("Dan, Shrewd Trader").
printed_size("Dan, Shrewd Trader",3,4).
mana_value("Dan, Shrewd Trader",4).
cost_symbol("Dan, Shrewd Trader",1,b).
identity("Dan, Shrewd Trader",b).
printed("Dan, Shrewd Trader",supertype(legendary)).
printed("Dan, Shrewd Trader",type(creature)).
printed("Dan, Shrewd Trader",subtype(creature,"Human")).
printed("Dan, Shrewd Trader",subtype(creature,"Gamer")).
printed("Dan, Shrewd Trader",color(b)).
printed("Dan, Shrewd Trader",ability(("Dan, Shrewd Trader",1))).
ability(("Dan, Shrewd Trader",1),static).
printed("Dan, Shrewd Trader",ability(("Dan, Shrewd Trader",2))).
ability(("Dan, Shrewd Trader",2),triggered).
triggers(("Dan, Shrewd Trader",2),cast(you,filter(self,anything))).
triggers_if(("Dan, Shrewd Trader",2),unknown).
instruction(("Dan, Shrewd Trader",2),1,future,might(anything)).

card("Dance of Flame").
printed("Dance of Flame",type(enchantment)).
printed("Dance of Flame",ability(("Dance of Flame",1))).
ability(("Dance of Flame",1),triggered).

card("Dance of Many").
legal("Dance of Many").
mana_value("Dance of Many",2).
cost_symbol("Dance of Many",1,u).
cost_symbol("Dance of Many",2,u).
identity("Dance of Many",u).
printed("Dance of Many",type(enchantment)).
printed("Dance of Many",color(u)).
printed("Dance of Many",ability(("Dance of Many",1))).
ability(("Dance of Many",1),triggered).
targeted(("Dance of Many",1)).
triggers(("Dance of Many",1),enters(filter(self,anything))).
target(("Dance of Many",1),1,1,1,permanent(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Dance of Many",1),1,future,might(anything)).
printed("Dance of Many",ability(("Dance of Many",2))).
ability(("Dance of Many",2),triggered).
triggers(("Dance of Many",2),leaves(filter(self,anything))).
instruction(("Dance of Many",2),1,all,might(presence)).
instruction(("Dance of Many",2),1,game,might(cards)).
printed("Dance of Many",ability(("Dance of Many",3))).
ability(("Dance of Many",3),triggered).
may_trigger(("Dance of Many",3),leaves(filter(battlefield(everyone),anything))).
instruction(("Dance of Many",3),1,self,move(sacrifice)).
printed("Dance of Many",ability(("Dance of Many",4))).
ability(("Dance of Many",4),triggered).
may_trigger(("Dance of Many",4),turn_begins(you)).
instruction(("Dance of Many",4),1,self,might(presence)).
instruction(("Dance of Many",4),1,game,might(cards)).

card("Dance of Panic").
printed("Dance of Panic",type(enchantment)).
printed("Dance of Panic",ability(("Dance of Panic",1))).
ability(("Dance of Panic",1),static).
unmodelled(("Dance of Panic",1),keyword("haste"),filter(battlefield(everyone),anything)).

card("Dance of Shadows").
legal("Dance of Shadows").
mana_value("Dance of Shadows",5).
cost_symbol("Dance of Shadows",1,b).
cost_symbol("Dance of Shadows",2,b).
identity("Dance of Shadows",b).
printed("Dance of Shadows",type(sorcery)).
printed("Dance of Shadows",subtype(instant,"Arcane")).
printed("Dance of Shadows",color(b)).
printed("Dance of Shadows",ability(("Dance of Shadows",1))).
ability(("Dance of Shadows",1),spell).
lasting(("Dance of Shadows",1)).
continuous(("Dance of Shadows",1),1,filter(battlefield(you),type(creature)),always).
change(("Dance of Shadows",1),1,boost(1,0)).
change(("Dance of Shadows",1),1,add(keyword("fear"))).
instruction(("Dance of Shadows",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Dance of Shadows",1),1,each(filter(battlefield(you),type(creature))),grant("fear")).

card("Dance of the Dead").
legal("Dance of the Dead").
mana_value("Dance of the Dead",2).
cost_symbol("Dance of the Dead",1,b).
identity("Dance of the Dead",b).
printed("Dance of the Dead",type(enchantment)).
printed("Dance of the Dead",subtype(enchantment,"Aura")).
printed("Dance of the Dead",color(b)).
printed("Dance of the Dead",keyword("enchant")).
printed("Dance of the Dead",ability(("Dance of the Dead",1))).
ability(("Dance of the Dead",1),static).
enchants(("Dance of the Dead",1)).
target(("Dance of the Dead",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
printed("Dance of the Dead",ability(("Dance of the Dead",2))).
ability(("Dance of the Dead",2),triggered).
lasting(("Dance of the Dead",2)).
on_source(("Dance of the Dead",2)).
ability(("Dance of the Dead",5),static).
continuous(("Dance of the Dead",2),1,filter(target,anything),always).
change(("Dance of the Dead",2),1,add(ability(("Dance of the Dead",5)))).
unmodelled(("Dance of the Dead",2),abilities,filter(target,anything)).
triggers(("Dance of the Dead",2),enters(filter(self,anything))).
triggers_if(("Dance of the Dead",2),unknown).
instruction(("Dance of the Dead",2),1,future,might(anything)).
printed("Dance of the Dead",ability(("Dance of the Dead",3))).
ability(("Dance of the Dead",3),static).
continuous(("Dance of the Dead",3),1,filter(attached,anything),always).
change(("Dance of the Dead",3),1,boost(1,1)).
governs(("Dance of the Dead",3),stays_tapped,filter(attached,anything),always).
printed("Dance of the Dead",ability(("Dance of the Dead",4))).
ability(("Dance of the Dead",4),triggered).
may_trigger(("Dance of the Dead",4),turn_begins(everyone)).
instruction(("Dance of the Dead",4),1,self,might(tapped)).

card("Dance of the Manse").
legal("Dance of the Manse").
mana_value("Dance of the Manse",2).
cost_symbol("Dance of the Manse",1,w).
cost_symbol("Dance of the Manse",2,u).
identity("Dance of the Manse",w).
identity("Dance of the Manse",u).
printed("Dance of the Manse",type(sorcery)).
printed("Dance of the Manse",color(w)).
printed("Dance of the Manse",color(u)).
printed("Dance of the Manse",ability(("Dance of the Manse",1))).
ability(("Dance of the Manse",1),spell).
targeted(("Dance of the Manse",1)).
lasting(("Dance of the Manse",1)).
continuous(("Dance of the Manse",1),1,filter(target,anything),always).
change(("Dance of the Manse",1),1,add(type(creature))).
change(("Dance of the Manse",1),1,set_size(4,4)).
target(("Dance of the Manse",1),1,0,x,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Dance of the Manse",1),1,future,might(anything)).
instruction(("Dance of the Manse",1),2,future,might(anything)).
guard(("Dance of the Manse",1),2,only_if(at_least(x,6))).
x_symbols("Dance of the Manse",1).

card("Dance of the Skywise").
legal("Dance of the Skywise").
mana_value("Dance of the Skywise",2).
cost_symbol("Dance of the Skywise",1,u).
identity("Dance of the Skywise",u).
printed("Dance of the Skywise",type(instant)).
printed("Dance of the Skywise",color(u)).
printed("Dance of the Skywise",ability(("Dance of the Skywise",1))).
ability(("Dance of the Skywise",1),spell).
targeted(("Dance of the Skywise",1)).
lasting(("Dance of the Skywise",1)).
continuous(("Dance of the Skywise",1),1,filter(target,anything),always).
change(("Dance of the Skywise",1),1,clear(colors)).
change(("Dance of the Skywise",1),1,clear(subtypes(creature))).
change(("Dance of the Skywise",1),1,add(color(u))).
change(("Dance of the Skywise",1),1,add(subtype(creature,"Dragon"))).
change(("Dance of the Skywise",1),1,add(subtype(creature,"Illusion"))).
change(("Dance of the Skywise",1),1,set_size(4,4)).
change(("Dance of the Skywise",1),1,clear(abilities)).
change(("Dance of the Skywise",1),1,add(keyword("flying"))).
target(("Dance of the Skywise",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dance of the Skywise",1),1,slot(1),might(brief(size))).
instruction(("Dance of the Skywise",1),1,slot(1),might(presence)).
instruction(("Dance of the Skywise",1),1,slot(1),might(brief(traits))).
instruction(("Dance of the Skywise",1),1,slot(1),might(counters)).

card("Dance of the Tumbleweeds").
legal("Dance of the Tumbleweeds").
mana_value("Dance of the Tumbleweeds",2).
cost_symbol("Dance of the Tumbleweeds",1,g).
identity("Dance of the Tumbleweeds",g).
printed("Dance of the Tumbleweeds",type(sorcery)).
printed("Dance of the Tumbleweeds",color(g)).
printed("Dance of the Tumbleweeds",keyword("spree")).
printed("Dance of the Tumbleweeds",ability(("Dance of the Tumbleweeds",1))).
ability(("Dance of the Tumbleweeds",1),spell).
instruction(("Dance of the Tumbleweeds",1),1,game,might(newcomers)).
instruction(("Dance of the Tumbleweeds",1),1,game,might(cards)).

card("Dance, Pathetic Marionette").
printed("Dance, Pathetic Marionette",type(scheme)).
printed("Dance, Pathetic Marionette",ability(("Dance, Pathetic Marionette",1))).
ability(("Dance, Pathetic Marionette",1),triggered).

card("Dance with Calamity").
legal("Dance with Calamity").
mana_value("Dance with Calamity",8).
cost_symbol("Dance with Calamity",1,r).
identity("Dance with Calamity",r).
printed("Dance with Calamity",type(sorcery)).
printed("Dance with Calamity",color(r)).
printed("Dance with Calamity",ability(("Dance with Calamity",1))).
ability(("Dance with Calamity",1),spell).
instruction(("Dance with Calamity",1),1,future,might(anything)).

card("Dance with Devils").
legal("Dance with Devils").
mana_value("Dance with Devils",4).
cost_symbol("Dance with Devils",1,r).
identity("Dance with Devils",r).
printed("Dance with Devils",type(instant)).
printed("Dance with Devils",color(r)).
printed("Dance with Devils",ability(("Dance with Devils",1))).
ability(("Dance with Devils",1),spell).
instruction(("Dance with Devils",1),1,future,might(anything)).

card("Dancer's Chakrams").
legal("Dancer's Chakrams").
mana_value("Dancer's Chakrams",4).
cost_symbol("Dancer's Chakrams",1,w).
identity("Dancer's Chakrams",w).
printed("Dancer's Chakrams",type(artifact)).
printed("Dancer's Chakrams",subtype(artifact,"Equipment")).
printed("Dancer's Chakrams",color(w)).
printed("Dancer's Chakrams",keyword("job select")).
printed("Dancer's Chakrams",keyword("equip")).
printed("Dancer's Chakrams",ability(("Dancer's Chakrams",1))).
ability(("Dancer's Chakrams",1),static).
ability(("Dancer's Chakrams",3),static).
continuous(("Dancer's Chakrams",1),1,filter(attached,anything),always).
change(("Dancer's Chakrams",1),1,boost(2,2)).
change(("Dancer's Chakrams",1),1,add(keyword("lifelink"))).
change(("Dancer's Chakrams",1),1,add(ability(("Dancer's Chakrams",3)))).
change(("Dancer's Chakrams",1),1,add(subtype(creature,"Performer"))).
unmodelled(("Dancer's Chakrams",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Dancer's Chakrams",1),keyword("lifelink"),filter(battlefield(everyone),anything)).
printed("Dancer's Chakrams",ability(("Dancer's Chakrams",2))).
ability(("Dancer's Chakrams",2),activated).
targeted(("Dancer's Chakrams",2)).
target(("Dancer's Chakrams",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dancer's Chakrams",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Dancing Scimitar").
legal("Dancing Scimitar").
printed_size("Dancing Scimitar",1,5).
mana_value("Dancing Scimitar",4).
printed("Dancing Scimitar",type(artifact)).
printed("Dancing Scimitar",type(creature)).
printed("Dancing Scimitar",subtype(creature,"Spirit")).
printed("Dancing Scimitar",keyword("flying")).

card("Dancing Sword").
legal("Dancing Sword").
mana_value("Dancing Sword",2).
cost_symbol("Dancing Sword",1,w).
identity("Dancing Sword",w).
printed("Dancing Sword",type(artifact)).
printed("Dancing Sword",subtype(artifact,"Equipment")).
printed("Dancing Sword",color(w)).
printed("Dancing Sword",keyword("equip")).
printed("Dancing Sword",ability(("Dancing Sword",1))).
ability(("Dancing Sword",1),static).
continuous(("Dancing Sword",1),1,filter(attached,anything),always).
change(("Dancing Sword",1),1,boost(2,1)).
printed("Dancing Sword",ability(("Dancing Sword",2))).
ability(("Dancing Sword",2),triggered).
lasting(("Dancing Sword",2)).
on_source(("Dancing Sword",2)).
continuous(("Dancing Sword",2),1,filter(target,anything),always).
change(("Dancing Sword",2),1,clear(subtypes(creature))).
change(("Dancing Sword",2),1,add(subtype(creature,"Construct"))).
change(("Dancing Sword",2),1,add(type(artifact))).
change(("Dancing Sword",2),1,add(type(creature))).
change(("Dancing Sword",2),1,set_size(2,1)).
change(("Dancing Sword",2),1,add(keyword("flying"))).
change(("Dancing Sword",2),1,add(keyword("ward"))).
change(("Dancing Sword",2),1,remove(subtype(artifact,"Equipment"))).
triggers(("Dancing Sword",2),dies(filter(attached,anything))).
instruction(("Dancing Sword",2),1,future,might(anything)).
printed("Dancing Sword",ability(("Dancing Sword",3))).
ability(("Dancing Sword",3),activated).
targeted(("Dancing Sword",3)).
target(("Dancing Sword",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dancing Sword",3),1,slot(1),attach).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Dandân").
legal("Dandân").
printed_size("Dandân",4,1).
mana_value("Dandân",2).
cost_symbol("Dandân",1,u).
cost_symbol("Dandân",2,u).
identity("Dandân",u).
printed("Dandân",type(creature)).
printed("Dandân",subtype(creature,"Fish")).
printed("Dandân",color(u)).
printed("Dandân",ability(("Dandân",1))).
ability(("Dandân",1),static).
printed("Dandân",ability(("Dandân",2))).
ability(("Dandân",2),triggered).
may_trigger(("Dandân",2),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Dandân",2),1,self,move(sacrifice)).

card("Dangerous").
legal("Dangerous").
mana_value("Dangerous",4).
cost_symbol("Dangerous",1,g).
identity("Dangerous",r).
identity("Dangerous",g).
printed("Dangerous",type(sorcery)).
printed("Dangerous",color(g)).
printed("Dangerous",keyword("fuse")).
printed("Dangerous",ability(("Dangerous",1))).
ability(("Dangerous",1),spell).
targeted(("Dangerous",1)).
target(("Dangerous",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dangerous",1),1,future,might(anything)).
face_of("Dangerous","Armed // Dangerous",2).

card("Dangerous Wager").
legal("Dangerous Wager").
mana_value("Dangerous Wager",2).
cost_symbol("Dangerous Wager",1,r).
identity("Dangerous Wager",r).
printed("Dangerous Wager",type(instant)).
printed("Dangerous Wager",color(r)).
printed("Dangerous Wager",ability(("Dangerous Wager",1))).
ability(("Dangerous Wager",1),spell).
instruction(("Dangerous Wager",1),1,game,might(cards)).
instruction(("Dangerous Wager",1),2,game,draw).

card("Danitha, Benalia's Hope").
legal("Danitha, Benalia's Hope").
printed_size("Danitha, Benalia's Hope",4,4).
mana_value("Danitha, Benalia's Hope",5).
cost_symbol("Danitha, Benalia's Hope",1,w).
identity("Danitha, Benalia's Hope",w).
printed("Danitha, Benalia's Hope",supertype(legendary)).
printed("Danitha, Benalia's Hope",type(creature)).
printed("Danitha, Benalia's Hope",subtype(creature,"Human")).
printed("Danitha, Benalia's Hope",subtype(creature,"Knight")).
printed("Danitha, Benalia's Hope",color(w)).
printed("Danitha, Benalia's Hope",keyword("first strike")).
printed("Danitha, Benalia's Hope",keyword("vigilance")).
printed("Danitha, Benalia's Hope",keyword("lifelink")).
printed("Danitha, Benalia's Hope",ability(("Danitha, Benalia's Hope",1))).
ability(("Danitha, Benalia's Hope",1),triggered).
triggers(("Danitha, Benalia's Hope",1),enters(filter(self,anything))).
instruction(("Danitha, Benalia's Hope",1),1,future,might(anything)).

card("Danitha Capashen, Paragon").
legal("Danitha Capashen, Paragon").
printed_size("Danitha Capashen, Paragon",2,2).
mana_value("Danitha Capashen, Paragon",3).
cost_symbol("Danitha Capashen, Paragon",1,w).
identity("Danitha Capashen, Paragon",w).
printed("Danitha Capashen, Paragon",supertype(legendary)).
printed("Danitha Capashen, Paragon",type(creature)).
printed("Danitha Capashen, Paragon",subtype(creature,"Human")).
printed("Danitha Capashen, Paragon",subtype(creature,"Knight")).
printed("Danitha Capashen, Paragon",color(w)).
printed("Danitha Capashen, Paragon",keyword("first strike")).
printed("Danitha Capashen, Paragon",keyword("vigilance")).
printed("Danitha Capashen, Paragon",keyword("lifelink")).
printed("Danitha Capashen, Paragon",ability(("Danitha Capashen, Paragon",1))).
ability(("Danitha Capashen, Paragon",1),static).

card("Danitha, New Benalia's Light").
legal("Danitha, New Benalia's Light").
printed_size("Danitha, New Benalia's Light",2,2).
mana_value("Danitha, New Benalia's Light",3).
cost_symbol("Danitha, New Benalia's Light",1,g).
cost_symbol("Danitha, New Benalia's Light",2,w).
identity("Danitha, New Benalia's Light",w).
identity("Danitha, New Benalia's Light",g).
printed("Danitha, New Benalia's Light",supertype(legendary)).
printed("Danitha, New Benalia's Light",type(creature)).
printed("Danitha, New Benalia's Light",subtype(creature,"Human")).
printed("Danitha, New Benalia's Light",subtype(creature,"Knight")).
printed("Danitha, New Benalia's Light",color(w)).
printed("Danitha, New Benalia's Light",color(g)).
printed("Danitha, New Benalia's Light",keyword("vigilance")).
printed("Danitha, New Benalia's Light",keyword("trample")).
printed("Danitha, New Benalia's Light",keyword("lifelink")).
printed("Danitha, New Benalia's Light",ability(("Danitha, New Benalia's Light",1))).
ability(("Danitha, New Benalia's Light",1),static).

card("Danny Pink").
legal("Danny Pink").
printed_size("Danny Pink",4,3).
mana_value("Danny Pink",4).
cost_symbol("Danny Pink",1,u).
identity("Danny Pink",u).
printed("Danny Pink",supertype(legendary)).
printed("Danny Pink",type(creature)).
printed("Danny Pink",subtype(creature,"Human")).
printed("Danny Pink",subtype(creature,"Soldier")).
printed("Danny Pink",subtype(creature,"Advisor")).
printed("Danny Pink",color(u)).
printed("Danny Pink",keyword("mentor")).
printed("Danny Pink",ability(("Danny Pink",1))).
ability(("Danny Pink",1),static).
ability(("Danny Pink",2),triggered).
may_trigger(("Danny Pink",2),counters).
instruction(("Danny Pink",2),1,game,draw).
continuous(("Danny Pink",1),1,filter(battlefield(you),type(creature)),always).
change(("Danny Pink",1),1,add(ability(("Danny Pink",2)))).

card("Danse Macabre").
legal("Danse Macabre").
mana_value("Danse Macabre",5).
cost_symbol("Danse Macabre",1,b).
cost_symbol("Danse Macabre",2,b).
identity("Danse Macabre",b).
printed("Danse Macabre",type(sorcery)).
printed("Danse Macabre",color(b)).
printed("Danse Macabre",ability(("Danse Macabre",1))).
ability(("Danse Macabre",1),spell).
unmodelled(("Danse Macabre",1),mana,filter(self,anything)).
instruction(("Danse Macabre",1),1,future,might(anything)).

card("Dapper Shieldmate").
legal("Dapper Shieldmate").
printed_size("Dapper Shieldmate",2,2).
mana_value("Dapper Shieldmate",4).
cost_symbol("Dapper Shieldmate",1,w).
identity("Dapper Shieldmate",w).
printed("Dapper Shieldmate",type(creature)).
printed("Dapper Shieldmate",subtype(creature,"Human")).
printed("Dapper Shieldmate",subtype(creature,"Soldier")).
printed("Dapper Shieldmate",color(w)).
printed("Dapper Shieldmate",ability(("Dapper Shieldmate",1))).
ability(("Dapper Shieldmate",1),static).
on_entering(("Dapper Shieldmate",1)).
instruction(("Dapper Shieldmate",1),1,self,put("shield",1)).
printed("Dapper Shieldmate",ability(("Dapper Shieldmate",2))).
ability(("Dapper Shieldmate",2),static).
continuous(("Dapper Shieldmate",2),1,filter(self,anything),your_turn).
change(("Dapper Shieldmate",2),1,boost(2,0)).

card("Daraja Griffin").
legal("Daraja Griffin").
printed_size("Daraja Griffin",2,2).
mana_value("Daraja Griffin",4).
cost_symbol("Daraja Griffin",1,w).
identity("Daraja Griffin",w).
printed("Daraja Griffin",type(creature)).
printed("Daraja Griffin",subtype(creature,"Griffin")).
printed("Daraja Griffin",color(w)).
printed("Daraja Griffin",keyword("flying")).
printed("Daraja Griffin",ability(("Daraja Griffin",1))).
ability(("Daraja Griffin",1),activated).
targeted(("Daraja Griffin",1)).
cost(("Daraja Griffin",1),give(sacrifice,1,filter(self,anything))).
target(("Daraja Griffin",1),1,1,1,permanent(filter(battlefield(everyone),both(color(b),type(creature))))).
instruction(("Daraja Griffin",1),1,slot(1),move(destroy)).

card("Darba").
legal("Darba").
printed_size("Darba",5,4).
mana_value("Darba",4).
cost_symbol("Darba",1,g).
identity("Darba",g).
printed("Darba",type(creature)).
printed("Darba",subtype(creature,"Bird")).
printed("Darba",subtype(creature,"Beast")).
printed("Darba",color(g)).
printed("Darba",ability(("Darba",1))).
ability(("Darba",1),triggered).
may_trigger(("Darba",1),turn_begins(you)).
instruction(("Darba",1),1,self,might(presence)).
instruction(("Darba",1),1,game,might(cards)).

card("Daredevil Dragster").
legal("Daredevil Dragster").
printed_size("Daredevil Dragster",4,4).
mana_value("Daredevil Dragster",3).
printed("Daredevil Dragster",type(artifact)).
printed("Daredevil Dragster",subtype(artifact,"Vehicle")).
printed("Daredevil Dragster",keyword("crew")).
printed("Daredevil Dragster",ability(("Daredevil Dragster",1))).
ability(("Daredevil Dragster",1),triggered).
printed("Daredevil Dragster",ability(("Daredevil Dragster",2))).
ability(("Daredevil Dragster",2),activated).
lasting(("Daredevil Dragster",2)).
on_source(("Daredevil Dragster",2)).
continuous(("Daredevil Dragster",2),1,filter(target,anything),always).
change(("Daredevil Dragster",2),1,add(type(artifact))).
change(("Daredevil Dragster",2),1,add(type(creature))).
cost(("Daredevil Dragster",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Daredevil Dragster",2),1,self,begin(turn)).
instruction(("Daredevil Dragster",2),1,self,otherwise(brief(traits))).
instruction(("Daredevil Dragster",2),1,self,otherwise(brief(size))).
instruction(("Daredevil Dragster",2),1,self,otherwise(presence)).
instruction(("Daredevil Dragster",2),1,self,otherwise(counters)).

card("Daredevil, Fearless Fighter").
printed_size("Daredevil, Fearless Fighter",3,3).
mana_value("Daredevil, Fearless Fighter",3).
cost_symbol("Daredevil, Fearless Fighter",1,r).
identity("Daredevil, Fearless Fighter",r).
printed("Daredevil, Fearless Fighter",supertype(legendary)).
printed("Daredevil, Fearless Fighter",type(creature)).
printed("Daredevil, Fearless Fighter",subtype(creature,"Human")).
printed("Daredevil, Fearless Fighter",subtype(creature,"Hero")).
printed("Daredevil, Fearless Fighter",color(r)).
printed("Daredevil, Fearless Fighter",ability(("Daredevil, Fearless Fighter",1))).
ability(("Daredevil, Fearless Fighter",1),triggered).
targeted(("Daredevil, Fearless Fighter",1)).
may_trigger(("Daredevil, Fearless Fighter",1),damage).
target(("Daredevil, Fearless Fighter",1),1,1,1,player(opponents)).
instruction(("Daredevil, Fearless Fighter",1),1,slot(1),might(damage)).
instruction(("Daredevil, Fearless Fighter",1),1,all,might(damage)).
instruction(("Daredevil, Fearless Fighter",1),1,game,might(life)).
printed("Daredevil, Fearless Fighter",ability(("Daredevil, Fearless Fighter",2))).
ability(("Daredevil, Fearless Fighter",2),triggered).

card("Daredevil, Man Without Fear").
printed_size("Daredevil, Man Without Fear",3,4).
mana_value("Daredevil, Man Without Fear",4).
cost_symbol("Daredevil, Man Without Fear",1,r).
cost_symbol("Daredevil, Man Without Fear",2,w).
identity("Daredevil, Man Without Fear",w).
identity("Daredevil, Man Without Fear",r).
printed("Daredevil, Man Without Fear",supertype(legendary)).
printed("Daredevil, Man Without Fear",type(creature)).
printed("Daredevil, Man Without Fear",subtype(creature,"Human")).
printed("Daredevil, Man Without Fear",subtype(creature,"Hero")).
printed("Daredevil, Man Without Fear",color(w)).
printed("Daredevil, Man Without Fear",color(r)).
printed("Daredevil, Man Without Fear",keyword("vigilance")).
printed("Daredevil, Man Without Fear",keyword("haste")).
printed("Daredevil, Man Without Fear",ability(("Daredevil, Man Without Fear",1))).
ability(("Daredevil, Man Without Fear",1),static).
printed("Daredevil, Man Without Fear",ability(("Daredevil, Man Without Fear",2))).
ability(("Daredevil, Man Without Fear",2),triggered).
lasting(("Daredevil, Man Without Fear",2)).
on_source(("Daredevil, Man Without Fear",2)).
continuous(("Daredevil, Man Without Fear",2),1,filter(target,anything),always).
change(("Daredevil, Man Without Fear",2),1,boost(2,1)).

card("Daredevil's Billy Club").
mana_value("Daredevil's Billy Club",2).
cost_symbol("Daredevil's Billy Club",1,r).
identity("Daredevil's Billy Club",r).
printed("Daredevil's Billy Club",type(artifact)).
printed("Daredevil's Billy Club",subtype(artifact,"Equipment")).
printed("Daredevil's Billy Club",color(r)).
printed("Daredevil's Billy Club",keyword("equip")).
printed("Daredevil's Billy Club",ability(("Daredevil's Billy Club",1))).
ability(("Daredevil's Billy Club",1),triggered).
targeted(("Daredevil's Billy Club",1)).
triggers(("Daredevil's Billy Club",1),enters(filter(self,anything))).
target(("Daredevil's Billy Club",1),1,1,1,any).
instruction(("Daredevil's Billy Club",1),1,slot(1),damage(2)).
instruction(("Daredevil's Billy Club",1),2,players(you),damage(1)).
printed("Daredevil's Billy Club",ability(("Daredevil's Billy Club",2))).
ability(("Daredevil's Billy Club",2),static).
continuous(("Daredevil's Billy Club",2),1,filter(attached,anything),always).
change(("Daredevil's Billy Club",2),1,boost(1,0)).
change(("Daredevil's Billy Club",2),1,add(keyword("menace"))).
printed("Daredevil's Billy Club",ability(("Daredevil's Billy Club",3))).
ability(("Daredevil's Billy Club",3),activated).
targeted(("Daredevil's Billy Club",3)).
target(("Daredevil's Billy Club",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Daredevil's Billy Club",3),1,slot(1),attach).

card("Daretti, Ingenious Iconoclast").
legal("Daretti, Ingenious Iconoclast").
mana_value("Daretti, Ingenious Iconoclast",3).
cost_symbol("Daretti, Ingenious Iconoclast",1,b).
cost_symbol("Daretti, Ingenious Iconoclast",2,r).
identity("Daretti, Ingenious Iconoclast",b).
identity("Daretti, Ingenious Iconoclast",r).
printed("Daretti, Ingenious Iconoclast",supertype(legendary)).
printed("Daretti, Ingenious Iconoclast",type(planeswalker)).
printed("Daretti, Ingenious Iconoclast",subtype(planeswalker,"Daretti")).
printed("Daretti, Ingenious Iconoclast",color(b)).
printed("Daretti, Ingenious Iconoclast",color(r)).
printed("Daretti, Ingenious Iconoclast",ability(("Daretti, Ingenious Iconoclast",1))).
ability(("Daretti, Ingenious Iconoclast",1),loyalty).
cost(("Daretti, Ingenious Iconoclast",1),put("loyalty",1)).
instruction(("Daretti, Ingenious Iconoclast",1),1,game,might(newcomers)).
printed("Daretti, Ingenious Iconoclast",ability(("Daretti, Ingenious Iconoclast",2))).
ability(("Daretti, Ingenious Iconoclast",2),loyalty).
targeted(("Daretti, Ingenious Iconoclast",2)).
cost(("Daretti, Ingenious Iconoclast",2),remove("loyalty",1)).
target(("Daretti, Ingenious Iconoclast",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Daretti, Ingenious Iconoclast",2),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Daretti, Ingenious Iconoclast",2),1,game,might(cards)).
instruction(("Daretti, Ingenious Iconoclast",2),1,slot(1),might(presence)).
printed("Daretti, Ingenious Iconoclast",ability(("Daretti, Ingenious Iconoclast",3))).
ability(("Daretti, Ingenious Iconoclast",3),loyalty).
targeted(("Daretti, Ingenious Iconoclast",3)).
cost(("Daretti, Ingenious Iconoclast",3),remove("loyalty",6)).
target(("Daretti, Ingenious Iconoclast",3),1,1,1,card(filter(union(graveyard(everyone),battlefield(everyone)),type(artifact)))).
instruction(("Daretti, Ingenious Iconoclast",3),1,future,might(anything)).
starts_with("Daretti, Ingenious Iconoclast","loyalty",3).

card("Daretti, Rocketeer Engineer").
legal("Daretti, Rocketeer Engineer").
printed_size("Daretti, Rocketeer Engineer",0,5).
mana_value("Daretti, Rocketeer Engineer",5).
cost_symbol("Daretti, Rocketeer Engineer",1,r).
identity("Daretti, Rocketeer Engineer",r).
printed("Daretti, Rocketeer Engineer",supertype(legendary)).
printed("Daretti, Rocketeer Engineer",type(creature)).
printed("Daretti, Rocketeer Engineer",subtype(creature,"Goblin")).
printed("Daretti, Rocketeer Engineer",subtype(creature,"Artificer")).
printed("Daretti, Rocketeer Engineer",color(r)).
printed("Daretti, Rocketeer Engineer",ability(("Daretti, Rocketeer Engineer",1))).
ability(("Daretti, Rocketeer Engineer",1),static).
continuous(("Daretti, Rocketeer Engineer",1),1,filter(self,anything),always).
change(("Daretti, Rocketeer Engineer",1),1,define_size(greatest(mana_value,filter(battlefield(you),type(artifact))),same)).
printed("Daretti, Rocketeer Engineer",ability(("Daretti, Rocketeer Engineer",2))).
ability(("Daretti, Rocketeer Engineer",2),triggered).
targeted(("Daretti, Rocketeer Engineer",2)).
triggers(("Daretti, Rocketeer Engineer",2),enters(filter(self,anything))).
target(("Daretti, Rocketeer Engineer",2),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Daretti, Rocketeer Engineer",2),1,future,might(anything)).

card("Daretti, Scrap Savant").
legal("Daretti, Scrap Savant").
mana_value("Daretti, Scrap Savant",4).
cost_symbol("Daretti, Scrap Savant",1,r).
identity("Daretti, Scrap Savant",r).
printed("Daretti, Scrap Savant",supertype(legendary)).
printed("Daretti, Scrap Savant",type(planeswalker)).
printed("Daretti, Scrap Savant",subtype(planeswalker,"Daretti")).
printed("Daretti, Scrap Savant",color(r)).
printed("Daretti, Scrap Savant",ability(("Daretti, Scrap Savant",1))).
ability(("Daretti, Scrap Savant",1),loyalty).
cost(("Daretti, Scrap Savant",1),put("loyalty",2)).
instruction(("Daretti, Scrap Savant",1),1,game,might(cards)).
printed("Daretti, Scrap Savant",ability(("Daretti, Scrap Savant",2))).
ability(("Daretti, Scrap Savant",2),loyalty).
targeted(("Daretti, Scrap Savant",2)).
cost(("Daretti, Scrap Savant",2),remove("loyalty",2)).
target(("Daretti, Scrap Savant",2),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Daretti, Scrap Savant",2),1,future,might(anything)).
printed("Daretti, Scrap Savant",ability(("Daretti, Scrap Savant",3))).
ability(("Daretti, Scrap Savant",3),loyalty).
cost(("Daretti, Scrap Savant",3),remove("loyalty",10)).
instruction(("Daretti, Scrap Savant",3),1,future,might(anything)).
printed("Daretti, Scrap Savant",ability(("Daretti, Scrap Savant",4))).
ability(("Daretti, Scrap Savant",4),static).
starts_with("Daretti, Scrap Savant","loyalty",3).

card("Daretti, Scrap Savant Emblem").
token_card("Daretti, Scrap Savant Emblem").
printed("Daretti, Scrap Savant Emblem",ability(("Daretti, Scrap Savant Emblem",1))).
ability(("Daretti, Scrap Savant Emblem",1),triggered).

card("Dargo, the Shipwrecker").
legal("Dargo, the Shipwrecker").
printed_size("Dargo, the Shipwrecker",7,5).
mana_value("Dargo, the Shipwrecker",7).
cost_symbol("Dargo, the Shipwrecker",1,r).
identity("Dargo, the Shipwrecker",r).
printed("Dargo, the Shipwrecker",supertype(legendary)).
printed("Dargo, the Shipwrecker",type(creature)).
printed("Dargo, the Shipwrecker",subtype(creature,"Giant")).
printed("Dargo, the Shipwrecker",subtype(creature,"Pirate")).
printed("Dargo, the Shipwrecker",color(r)).
printed("Dargo, the Shipwrecker",keyword("trample")).
printed("Dargo, the Shipwrecker",keyword("partner")).
printed("Dargo, the Shipwrecker",ability(("Dargo, the Shipwrecker",1))).
ability(("Dargo, the Shipwrecker",1),static).

card("Darien, King of Kjeldor").
legal("Darien, King of Kjeldor").
printed_size("Darien, King of Kjeldor",3,3).
mana_value("Darien, King of Kjeldor",6).
cost_symbol("Darien, King of Kjeldor",1,w).
cost_symbol("Darien, King of Kjeldor",2,w).
identity("Darien, King of Kjeldor",w).
printed("Darien, King of Kjeldor",supertype(legendary)).
printed("Darien, King of Kjeldor",type(creature)).
printed("Darien, King of Kjeldor",subtype(creature,"Human")).
printed("Darien, King of Kjeldor",subtype(creature,"Soldier")).
printed("Darien, King of Kjeldor",color(w)).
printed("Darien, King of Kjeldor",ability(("Darien, King of Kjeldor",1))).
ability(("Darien, King of Kjeldor",1),triggered).
may_trigger(("Darien, King of Kjeldor",1),damage).
instruction(("Darien, King of Kjeldor",1),1,game,might(newcomers)).

card("Darigaaz Reincarnated").
legal("Darigaaz Reincarnated").
printed_size("Darigaaz Reincarnated",7,7).
mana_value("Darigaaz Reincarnated",7).
cost_symbol("Darigaaz Reincarnated",1,b).
cost_symbol("Darigaaz Reincarnated",2,r).
cost_symbol("Darigaaz Reincarnated",3,g).
identity("Darigaaz Reincarnated",b).
identity("Darigaaz Reincarnated",r).
identity("Darigaaz Reincarnated",g).
printed("Darigaaz Reincarnated",supertype(legendary)).
printed("Darigaaz Reincarnated",type(creature)).
printed("Darigaaz Reincarnated",subtype(creature,"Dragon")).
printed("Darigaaz Reincarnated",color(b)).
printed("Darigaaz Reincarnated",color(r)).
printed("Darigaaz Reincarnated",color(g)).
printed("Darigaaz Reincarnated",keyword("flying")).
printed("Darigaaz Reincarnated",keyword("trample")).
printed("Darigaaz Reincarnated",keyword("haste")).
printed("Darigaaz Reincarnated",ability(("Darigaaz Reincarnated",1))).
ability(("Darigaaz Reincarnated",1),static).
governs(("Darigaaz Reincarnated",1),unread(leaving),filter(self,anything),always).
printed("Darigaaz Reincarnated",ability(("Darigaaz Reincarnated",2))).
ability(("Darigaaz Reincarnated",2),triggered).
may_trigger(("Darigaaz Reincarnated",2),turn_begins(you)).
works_elsewhere(("Darigaaz Reincarnated",2)).
triggers_if(("Darigaaz Reincarnated",2),unknown).
instruction(("Darigaaz Reincarnated",2),1,future,might(anything)).

card("Darigaaz, Shivan Champion").
printed_size("Darigaaz, Shivan Champion",5,5).
mana_value("Darigaaz, Shivan Champion",5).
cost_symbol("Darigaaz, Shivan Champion",1,b).
cost_symbol("Darigaaz, Shivan Champion",2,r).
cost_symbol("Darigaaz, Shivan Champion",3,g).
identity("Darigaaz, Shivan Champion",b).
identity("Darigaaz, Shivan Champion",r).
identity("Darigaaz, Shivan Champion",g).
printed("Darigaaz, Shivan Champion",supertype(legendary)).
printed("Darigaaz, Shivan Champion",type(creature)).
printed("Darigaaz, Shivan Champion",subtype(creature,"Dragon")).
printed("Darigaaz, Shivan Champion",color(b)).
printed("Darigaaz, Shivan Champion",color(r)).
printed("Darigaaz, Shivan Champion",color(g)).
printed("Darigaaz, Shivan Champion",keyword("flying")).
printed("Darigaaz, Shivan Champion",ability(("Darigaaz, Shivan Champion",1))).
ability(("Darigaaz, Shivan Champion",1),triggered).
lasting(("Darigaaz, Shivan Champion",1)).
ability(("Darigaaz, Shivan Champion",2),triggered).
may_trigger(("Darigaaz, Shivan Champion",2),turn_begins(you)).
works_elsewhere(("Darigaaz, Shivan Champion",2)).
triggers_if(("Darigaaz, Shivan Champion",2),unknown).
instruction(("Darigaaz, Shivan Champion",2),1,future,might(anything)).
continuous(("Darigaaz, Shivan Champion",1),1,filter(target,anything),always).
change(("Darigaaz, Shivan Champion",1),1,add(ability(("Darigaaz, Shivan Champion",2)))).
may_trigger(("Darigaaz, Shivan Champion",1),turn_ends(you)).
instruction(("Darigaaz, Shivan Champion",1),1,all,might(counters)).
instruction(("Darigaaz, Shivan Champion",1),1,all,might(presence)).
instruction(("Darigaaz, Shivan Champion",1),1,game,might(cards)).
instruction(("Darigaaz, Shivan Champion",1),1,all,might(traits)).

card("Darigaaz, the Igniter").
legal("Darigaaz, the Igniter").
printed_size("Darigaaz, the Igniter",6,6).
mana_value("Darigaaz, the Igniter",6).
cost_symbol("Darigaaz, the Igniter",1,b).
cost_symbol("Darigaaz, the Igniter",2,r).
cost_symbol("Darigaaz, the Igniter",3,g).
identity("Darigaaz, the Igniter",b).
identity("Darigaaz, the Igniter",r).
identity("Darigaaz, the Igniter",g).
printed("Darigaaz, the Igniter",supertype(legendary)).
printed("Darigaaz, the Igniter",type(creature)).
printed("Darigaaz, the Igniter",subtype(creature,"Dragon")).
printed("Darigaaz, the Igniter",color(b)).
printed("Darigaaz, the Igniter",color(r)).
printed("Darigaaz, the Igniter",color(g)).
printed("Darigaaz, the Igniter",keyword("flying")).
printed("Darigaaz, the Igniter",ability(("Darigaaz, the Igniter",1))).
ability(("Darigaaz, the Igniter",1),triggered).

card("Darigaaz's Attendant").
legal("Darigaaz's Attendant").
printed_size("Darigaaz's Attendant",3,3).
mana_value("Darigaaz's Attendant",5).
identity("Darigaaz's Attendant",b).
identity("Darigaaz's Attendant",r).
identity("Darigaaz's Attendant",g).
printed("Darigaaz's Attendant",type(artifact)).
printed("Darigaaz's Attendant",type(creature)).
printed("Darigaaz's Attendant",subtype(creature,"Golem")).
printed("Darigaaz's Attendant",ability(("Darigaaz's Attendant",1))).
ability(("Darigaaz's Attendant",1),activated).
adds(("Darigaaz's Attendant",1),plus(plus(mana(b,1),mana(r,1)),mana(g,1))).
sacrifices_source(("Darigaaz's Attendant",1)).
cost(("Darigaaz's Attendant",1),give(sacrifice,1,filter(self,anything))).
instruction(("Darigaaz's Attendant",1),1,game,might(mana)).

card("Darigaaz's Caldera").
legal("Darigaaz's Caldera").
identity("Darigaaz's Caldera",b).
identity("Darigaaz's Caldera",r).
identity("Darigaaz's Caldera",g).
printed("Darigaaz's Caldera",type(land)).
printed("Darigaaz's Caldera",subtype(land,"Lair")).
printed("Darigaaz's Caldera",ability(("Darigaaz's Caldera",1))).
ability(("Darigaaz's Caldera",1),triggered).
triggers(("Darigaaz's Caldera",1),enters(filter(self,anything))).
instruction(("Darigaaz's Caldera",1),1,all,might(presence)).
instruction(("Darigaaz's Caldera",1),1,game,might(cards)).
printed("Darigaaz's Caldera",ability(("Darigaaz's Caldera",2))).
ability(("Darigaaz's Caldera",2),activated).
tap_cost(("Darigaaz's Caldera",2)).
adds(("Darigaaz's Caldera",2),mana(or(or(b,r),g),1)).
instruction(("Darigaaz's Caldera",2),1,game,might(mana)).

card("Darigaaz's Charm").
legal("Darigaaz's Charm").
mana_value("Darigaaz's Charm",3).
cost_symbol("Darigaaz's Charm",1,b).
cost_symbol("Darigaaz's Charm",2,r).
cost_symbol("Darigaaz's Charm",3,g).
identity("Darigaaz's Charm",b).
identity("Darigaaz's Charm",r).
identity("Darigaaz's Charm",g).
printed("Darigaaz's Charm",type(instant)).
printed("Darigaaz's Charm",color(b)).
printed("Darigaaz's Charm",color(r)).
printed("Darigaaz's Charm",color(g)).
printed("Darigaaz's Charm",ability(("Darigaaz's Charm",1))).
ability(("Darigaaz's Charm",1),spell).
targeted(("Darigaaz's Charm",1)).
lasting(("Darigaaz's Charm",1)).
continuous(("Darigaaz's Charm",1),1,filter(target,anything),always).
change(("Darigaaz's Charm",1),1,boost(3,3)).
mode_target(("Darigaaz's Charm",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Darigaaz's Charm",1),2,any).
mode_target(("Darigaaz's Charm",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Darigaaz's Charm",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target(("Darigaaz's Charm",1),1,1,1,any).
target(("Darigaaz's Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Darigaaz's Charm",1),1,modal).
instruction(("Darigaaz's Charm",1),1,slot(1),might(presence)).
instruction(("Darigaaz's Charm",1),1,game,might(cards)).
instruction(("Darigaaz's Charm",1),1,slot(1),might(damage)).
instruction(("Darigaaz's Charm",1),1,game,might(life)).
instruction(("Darigaaz's Charm",1),1,slot(1),might(brief(size))).

card("Darigaaz's Whelp").
printed_size("Darigaaz's Whelp",2,1).
mana_value("Darigaaz's Whelp",2).
cost_symbol("Darigaaz's Whelp",1,b).
identity("Darigaaz's Whelp",b).
identity("Darigaaz's Whelp",r).
printed("Darigaaz's Whelp",type(creature)).
printed("Darigaaz's Whelp",subtype(creature,"Dragon")).
printed("Darigaaz's Whelp",color(b)).
printed("Darigaaz's Whelp",keyword("kicker")).
printed("Darigaaz's Whelp",keyword("flying")).
printed("Darigaaz's Whelp",ability(("Darigaaz's Whelp",1))).
ability(("Darigaaz's Whelp",1),triggered).
lasting(("Darigaaz's Whelp",1)).
unmodelled(("Darigaaz's Whelp",1),size,filter(target,anything)).
may_trigger(("Darigaaz's Whelp",1),drawing).
may_trigger(("Darigaaz's Whelp",1),turn_begins(you)).
instruction(("Darigaaz's Whelp",1),1,all,might(size)).
printed("Darigaaz's Whelp",ability(("Darigaaz's Whelp",2))).
ability(("Darigaaz's Whelp",2),triggered).
lasting(("Darigaaz's Whelp",2)).
unmodelled(("Darigaaz's Whelp",2),size,filter(battlefield(everyone),anything)).
triggers(("Darigaaz's Whelp",2),enters(filter(self,anything))).
triggers_if(("Darigaaz's Whelp",2),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Darigaaz's Whelp",2),1,game,might(cards)).
instruction(("Darigaaz's Whelp",2),1,self,might(size)).

card("Daring Apprentice").
legal("Daring Apprentice").
printed_size("Daring Apprentice",1,1).
mana_value("Daring Apprentice",3).
cost_symbol("Daring Apprentice",1,u).
cost_symbol("Daring Apprentice",2,u).
identity("Daring Apprentice",u).
printed("Daring Apprentice",type(creature)).
printed("Daring Apprentice",subtype(creature,"Human")).
printed("Daring Apprentice",subtype(creature,"Wizard")).
printed("Daring Apprentice",color(u)).
printed("Daring Apprentice",ability(("Daring Apprentice",1))).
ability(("Daring Apprentice",1),activated).
tap_cost(("Daring Apprentice",1)).
targeted(("Daring Apprentice",1)).
cost(("Daring Apprentice",1),give(sacrifice,1,filter(self,anything))).
target(("Daring Apprentice",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Daring Apprentice",1),1,slot(1),cancel).

card("Daring Archaeologist").
legal("Daring Archaeologist").
printed_size("Daring Archaeologist",3,3).
mana_value("Daring Archaeologist",4).
cost_symbol("Daring Archaeologist",1,w).
identity("Daring Archaeologist",w).
printed("Daring Archaeologist",type(creature)).
printed("Daring Archaeologist",subtype(creature,"Human")).
printed("Daring Archaeologist",subtype(creature,"Artificer")).
printed("Daring Archaeologist",color(w)).
printed("Daring Archaeologist",ability(("Daring Archaeologist",1))).
ability(("Daring Archaeologist",1),triggered).
targeted(("Daring Archaeologist",1)).
triggers(("Daring Archaeologist",1),enters(filter(self,anything))).
target(("Daring Archaeologist",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Daring Archaeologist",1),1,slot(1),might(presence)).
instruction(("Daring Archaeologist",1),1,game,might(cards)).
printed("Daring Archaeologist",ability(("Daring Archaeologist",2))).
ability(("Daring Archaeologist",2),triggered).
triggers(("Daring Archaeologist",2),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Daring Archaeologist",2),1,self,put("+1/+1",1)).

card("Daring Buccaneer").
legal("Daring Buccaneer").
printed_size("Daring Buccaneer",2,2).
mana_value("Daring Buccaneer",1).
cost_symbol("Daring Buccaneer",1,r).
identity("Daring Buccaneer",r).
printed("Daring Buccaneer",type(creature)).
printed("Daring Buccaneer",subtype(creature,"Human")).
printed("Daring Buccaneer",subtype(creature,"Pirate")).
printed("Daring Buccaneer",color(r)).
printed("Daring Buccaneer",ability(("Daring Buccaneer",1))).
ability(("Daring Buccaneer",1),static).
on_casting(("Daring Buccaneer",1)).
cost(("Daring Buccaneer",1),unknown).

card("Daring Demolition").
legal("Daring Demolition").
mana_value("Daring Demolition",4).
cost_symbol("Daring Demolition",1,b).
cost_symbol("Daring Demolition",2,b).
identity("Daring Demolition",b).
printed("Daring Demolition",type(sorcery)).
printed("Daring Demolition",color(b)).
printed("Daring Demolition",ability(("Daring Demolition",1))).
ability(("Daring Demolition",1),spell).
targeted(("Daring Demolition",1)).
target(("Daring Demolition",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Daring Demolition",1),1,slot(1),move(destroy)).

card("Daring Discovery").
legal("Daring Discovery").
mana_value("Daring Discovery",5).
cost_symbol("Daring Discovery",1,r).
identity("Daring Discovery",r).
printed("Daring Discovery",type(sorcery)).
printed("Daring Discovery",color(r)).
printed("Daring Discovery",ability(("Daring Discovery",1))).
ability(("Daring Discovery",1),spell).
targeted(("Daring Discovery",1)).
target(("Daring Discovery",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Daring Discovery",1),1,future,might(anything)).

card("Daring Escape").
legal("Daring Escape").
mana_value("Daring Escape",1).
cost_symbol("Daring Escape",1,r).
identity("Daring Escape",r).
printed("Daring Escape",type(instant)).
printed("Daring Escape",color(r)).
printed("Daring Escape",ability(("Daring Escape",1))).
ability(("Daring Escape",1),spell).
targeted(("Daring Escape",1)).
lasting(("Daring Escape",1)).
continuous(("Daring Escape",1),1,filter(target,anything),always).
change(("Daring Escape",1),1,boost(1,0)).
change(("Daring Escape",1),1,add(keyword("first strike"))).
target(("Daring Escape",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Daring Escape",1),1,slot(1),boost(1,0)).
instruction(("Daring Escape",1),1,slot(1),grant("first strike")).

card("Daring Fiendbonder").
legal("Daring Fiendbonder").
printed_size("Daring Fiendbonder",5,1).
mana_value("Daring Fiendbonder",4).
cost_symbol("Daring Fiendbonder",1,b).
identity("Daring Fiendbonder",b).
printed("Daring Fiendbonder",type(creature)).
printed("Daring Fiendbonder",subtype(creature,"Human")).
printed("Daring Fiendbonder",subtype(creature,"Warlock")).
printed("Daring Fiendbonder",color(b)).
printed("Daring Fiendbonder",keyword("haste")).
printed("Daring Fiendbonder",ability(("Daring Fiendbonder",1))).
ability(("Daring Fiendbonder",1),static).
printed("Daring Fiendbonder",ability(("Daring Fiendbonder",2))).
ability(("Daring Fiendbonder",2),activated).
targeted(("Daring Fiendbonder",2)).
cost(("Daring Fiendbonder",2),give(exile,1,filter(self,anything))).
restriction(("Daring Fiendbonder",2),elsewhere).

card("Daring Leap").
legal("Daring Leap").
mana_value("Daring Leap",3).
cost_symbol("Daring Leap",1,w).
cost_symbol("Daring Leap",2,u).
identity("Daring Leap",w).
identity("Daring Leap",u).
printed("Daring Leap",type(instant)).
printed("Daring Leap",color(w)).
printed("Daring Leap",color(u)).
printed("Daring Leap",ability(("Daring Leap",1))).
ability(("Daring Leap",1),spell).
targeted(("Daring Leap",1)).
lasting(("Daring Leap",1)).
continuous(("Daring Leap",1),1,filter(target,anything),always).
change(("Daring Leap",1),1,boost(1,1)).
change(("Daring Leap",1),1,add(keyword("flying"))).
change(("Daring Leap",1),1,add(keyword("first strike"))).
target(("Daring Leap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Daring Leap",1),1,slot(1),boost(1,1)).
instruction(("Daring Leap",1),1,slot(1),grant("flying")).
instruction(("Daring Leap",1),1,slot(1),grant("first strike")).

card("Daring Mechanic").
legal("Daring Mechanic").
printed_size("Daring Mechanic",3,3).
mana_value("Daring Mechanic",3).
cost_symbol("Daring Mechanic",1,w).
identity("Daring Mechanic",w).
printed("Daring Mechanic",type(creature)).
printed("Daring Mechanic",subtype(creature,"Human")).
printed("Daring Mechanic",subtype(creature,"Artificer")).
printed("Daring Mechanic",color(w)).
printed("Daring Mechanic",ability(("Daring Mechanic",1))).
ability(("Daring Mechanic",1),activated).
targeted(("Daring Mechanic",1)).
target(("Daring Mechanic",1),1,1,1,permanent(filter(battlefield(everyone),either(subtype(creature,"Mount"),subtype(artifact,"Vehicle"))))).
instruction(("Daring Mechanic",1),1,slot(1),put("+1/+1",1)).

card("Daring Piracy").
mana_value("Daring Piracy",3).
cost_symbol("Daring Piracy",1,r).
identity("Daring Piracy",r).
printed("Daring Piracy",type(enchantment)).
printed("Daring Piracy",color(r)).
printed("Daring Piracy",ability(("Daring Piracy",1))).
ability(("Daring Piracy",1),triggered).
may_trigger(("Daring Piracy",1),turn_ends(you)).
instruction(("Daring Piracy",1),1,game,might(newcomers)).
instruction(("Daring Piracy",1),1,future,might(presence)).
instruction(("Daring Piracy",1),1,game,might(cards)).

card("Daring Saboteur").
legal("Daring Saboteur").
printed_size("Daring Saboteur",2,1).
mana_value("Daring Saboteur",2).
cost_symbol("Daring Saboteur",1,u).
identity("Daring Saboteur",u).
printed("Daring Saboteur",type(creature)).
printed("Daring Saboteur",subtype(creature,"Human")).
printed("Daring Saboteur",subtype(creature,"Pirate")).
printed("Daring Saboteur",color(u)).
printed("Daring Saboteur",ability(("Daring Saboteur",1))).
ability(("Daring Saboteur",1),activated).
printed("Daring Saboteur",ability(("Daring Saboteur",2))).
ability(("Daring Saboteur",2),triggered).

card("Daring Skyjek").
legal("Daring Skyjek").
printed_size("Daring Skyjek",3,1).
mana_value("Daring Skyjek",2).
cost_symbol("Daring Skyjek",1,w).
identity("Daring Skyjek",w).
printed("Daring Skyjek",type(creature)).
printed("Daring Skyjek",subtype(creature,"Human")).
printed("Daring Skyjek",subtype(creature,"Knight")).
printed("Daring Skyjek",color(w)).
printed("Daring Skyjek",ability(("Daring Skyjek",1))).
ability(("Daring Skyjek",1),triggered).
lasting(("Daring Skyjek",1)).
on_source(("Daring Skyjek",1)).
continuous(("Daring Skyjek",1),1,filter(target,anything),always).
change(("Daring Skyjek",1),1,add(keyword("flying"))).

card("Daring Sleuth").
legal("Daring Sleuth").
printed_size("Daring Sleuth",2,1).
mana_value("Daring Sleuth",2).
cost_symbol("Daring Sleuth",1,u).
identity("Daring Sleuth",u).
printed("Daring Sleuth",type(creature)).
printed("Daring Sleuth",subtype(creature,"Human")).
printed("Daring Sleuth",subtype(creature,"Rogue")).
printed("Daring Sleuth",color(u)).
printed("Daring Sleuth",ability(("Daring Sleuth",1))).
ability(("Daring Sleuth",1),triggered).
may_trigger(("Daring Sleuth",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Daring Sleuth",1),1,self,might(traits)).
instruction(("Daring Sleuth",1),1,self,might(size)).
instruction(("Daring Sleuth",1),1,self,might(presence)).
instruction(("Daring Sleuth",1),1,self,might(counters)).
face_of("Daring Sleuth","Daring Sleuth // Bearer of Overwhelming Truths",1).

card("Daring Thief").
legal("Daring Thief").
printed_size("Daring Thief",2,3).
mana_value("Daring Thief",3).
cost_symbol("Daring Thief",1,u).
identity("Daring Thief",u).
printed("Daring Thief",type(creature)).
printed("Daring Thief",subtype(creature,"Human")).
printed("Daring Thief",subtype(creature,"Rogue")).
printed("Daring Thief",color(u)).
printed("Daring Thief",ability(("Daring Thief",1))).
ability(("Daring Thief",1),triggered).
targeted(("Daring Thief",1)).
lasting(("Daring Thief",1)).
unmodelled(("Daring Thief",1),control,filter(battlefield(everyone),anything)).
triggers(("Daring Thief",1),untaps(filter(self,anything))).
target(("Daring Thief",1),1,1,1,permanent(filter(battlefield(you),non(type(land))))).
target(("Daring Thief",1),2,1,1,roughly(permanent(filter(battlefield(opponents),anything)))).
instruction(("Daring Thief",1),1,slot(1),might(control)).
instruction(("Daring Thief",1),1,slot(2),might(control)).

card("Daring Thunder-Thief").
legal("Daring Thunder-Thief").
printed_size("Daring Thunder-Thief",4,4).
mana_value("Daring Thunder-Thief",4).
cost_symbol("Daring Thunder-Thief",1,u).
identity("Daring Thunder-Thief",u).
printed("Daring Thunder-Thief",type(creature)).
printed("Daring Thunder-Thief",subtype(creature,"Turtle")).
printed("Daring Thunder-Thief",subtype(creature,"Rogue")).
printed("Daring Thunder-Thief",color(u)).
printed("Daring Thunder-Thief",keyword("flash")).
printed("Daring Thunder-Thief",ability(("Daring Thunder-Thief",1))).
ability(("Daring Thunder-Thief",1),static).
on_entering(("Daring Thunder-Thief",1)).
instruction(("Daring Thunder-Thief",1),1,self,tap).

card("Daring Waverider").
legal("Daring Waverider").
printed_size("Daring Waverider",4,4).
mana_value("Daring Waverider",6).
cost_symbol("Daring Waverider",1,u).
cost_symbol("Daring Waverider",2,u).
identity("Daring Waverider",u).
printed("Daring Waverider",type(creature)).
printed("Daring Waverider",subtype(creature,"Otter")).
printed("Daring Waverider",subtype(creature,"Wizard")).
printed("Daring Waverider",color(u)).
printed("Daring Waverider",ability(("Daring Waverider",1))).
ability(("Daring Waverider",1),triggered).
targeted(("Daring Waverider",1)).
triggers(("Daring Waverider",1),enters(filter(self,anything))).
target(("Daring Waverider",1),1,1,1,roughly(card(filter(graveyard(you),either(both(type(instant),non(at_least(mana_value,5))),both(type(sorcery),non(at_least(mana_value,5)))))))).
instruction(("Daring Waverider",1),1,future,might(anything)).

card("Dark Apostle").
legal("Dark Apostle").
printed_size("Dark Apostle",3,3).
mana_value("Dark Apostle",4).
cost_symbol("Dark Apostle",1,r).
identity("Dark Apostle",r).
printed("Dark Apostle",type(creature)).
printed("Dark Apostle",subtype(creature,"Astartes")).
printed("Dark Apostle",subtype(creature,"Warlock")).
printed("Dark Apostle",color(r)).
printed("Dark Apostle",ability(("Dark Apostle",1))).
ability(("Dark Apostle",1),activated).
tap_cost(("Dark Apostle",1)).
lasting(("Dark Apostle",1)).
unmodelled(("Dark Apostle",1),keyword("cascade"),filter(target,anything)).
instruction(("Dark Apostle",1),1,future,might(anything)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Dark Banishing").
legal("Dark Banishing").
mana_value("Dark Banishing",3).
cost_symbol("Dark Banishing",1,b).
identity("Dark Banishing",b).
printed("Dark Banishing",type(instant)).
printed("Dark Banishing",color(b)).
printed("Dark Banishing",ability(("Dark Banishing",1))).
ability(("Dark Banishing",1),spell).
targeted(("Dark Banishing",1)).
target(("Dark Banishing",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Dark Banishing",1),1,slot(1),move(destroy)).

card("Dark Bargain").
legal("Dark Bargain").
mana_value("Dark Bargain",4).
cost_symbol("Dark Bargain",1,b).
identity("Dark Bargain",b).
printed("Dark Bargain",type(instant)).
printed("Dark Bargain",color(b)).
printed("Dark Bargain",ability(("Dark Bargain",1))).
ability(("Dark Bargain",1),spell).
instruction(("Dark Bargain",1),1,game,might(cards)).
instruction(("Dark Bargain",1),2,players(you),damage(2)).

card("Dark Betrayal").
legal("Dark Betrayal").
mana_value("Dark Betrayal",1).
cost_symbol("Dark Betrayal",1,b).
identity("Dark Betrayal",b).
printed("Dark Betrayal",type(instant)).
printed("Dark Betrayal",color(b)).
printed("Dark Betrayal",ability(("Dark Betrayal",1))).
ability(("Dark Betrayal",1),spell).
targeted(("Dark Betrayal",1)).
target(("Dark Betrayal",1),1,1,1,permanent(filter(battlefield(everyone),both(color(b),type(creature))))).
instruction(("Dark Betrayal",1),1,slot(1),move(destroy)).

card("Dark Confidant").
legal("Dark Confidant").
printed_size("Dark Confidant",2,1).
mana_value("Dark Confidant",2).
cost_symbol("Dark Confidant",1,b).
identity("Dark Confidant",b).
printed("Dark Confidant",type(creature)).
printed("Dark Confidant",subtype(creature,"Human")).
printed("Dark Confidant",subtype(creature,"Wizard")).
printed("Dark Confidant",color(b)).
printed("Dark Confidant",ability(("Dark Confidant",1))).
ability(("Dark Confidant",1),triggered).
may_trigger(("Dark Confidant",1),turn_begins(you)).
instruction(("Dark Confidant",1),1,game,might(cards)).
instruction(("Dark Confidant",1),1,game,might(life)).

card("Dark Dabbling").
legal("Dark Dabbling").
mana_value("Dark Dabbling",3).
cost_symbol("Dark Dabbling",1,b).
identity("Dark Dabbling",b).
printed("Dark Dabbling",type(instant)).
printed("Dark Dabbling",color(b)).
printed("Dark Dabbling",ability(("Dark Dabbling",1))).
ability(("Dark Dabbling",1),spell).
targeted(("Dark Dabbling",1)).
target(("Dark Dabbling",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dark Dabbling",1),1,slot(1),might(shield)).
instruction(("Dark Dabbling",1),2,game,draw).
instruction(("Dark Dabbling",1),3,all,might(shield)).
guard(("Dark Dabbling",1),3,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).

card("Dark Deal").
legal("Dark Deal").
mana_value("Dark Deal",3).
cost_symbol("Dark Deal",1,b).
identity("Dark Deal",b).
printed("Dark Deal",type(sorcery)).
printed("Dark Deal",color(b)).
printed("Dark Deal",ability(("Dark Deal",1))).
ability(("Dark Deal",1),spell).
instruction(("Dark Deal",1),1,game,might(cards)).

card("Dark Deed").
mana_value("Dark Deed",2).
cost_symbol("Dark Deed",1,b).
identity("Dark Deed",b).
printed("Dark Deed",type(instant)).
printed("Dark Deed",color(b)).
printed("Dark Deed",ability(("Dark Deed",1))).
ability(("Dark Deed",1),spell).
targeted(("Dark Deed",1)).
lasting(("Dark Deed",1)).
continuous(("Dark Deed",1),1,filter(target,anything),always).
change(("Dark Deed",1),1,boost(-4,-4)).
target(("Dark Deed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dark Deed",1),1,slot(1),boost(-4,-4)).

card("Dark Depths").
legal("Dark Depths").
printed("Dark Depths",supertype(legendary)).
printed("Dark Depths",supertype(snow)).
printed("Dark Depths",type(land)).
printed("Dark Depths",ability(("Dark Depths",1))).
ability(("Dark Depths",1),static).
on_entering(("Dark Depths",1)).
instruction(("Dark Depths",1),1,self,put("ice",10)).
printed("Dark Depths",ability(("Dark Depths",2))).
ability(("Dark Depths",2),activated).
instruction(("Dark Depths",2),1,self,might(counters)).
instruction(("Dark Depths",2),1,self,might(presence)).
printed("Dark Depths",ability(("Dark Depths",3))).
ability(("Dark Depths",3),triggered).
may_trigger(("Dark Depths",3),counters).
instruction(("Dark Depths",3),1,all,might(presence)).
instruction(("Dark Depths",3),1,game,might(cards)).
instruction(("Dark Depths",3),1,game,might(newcomers)).

card("Dark-Dweller Oracle").
legal("Dark-Dweller Oracle").
printed_size("Dark-Dweller Oracle",2,2).
mana_value("Dark-Dweller Oracle",2).
cost_symbol("Dark-Dweller Oracle",1,r).
identity("Dark-Dweller Oracle",r).
printed("Dark-Dweller Oracle",type(creature)).
printed("Dark-Dweller Oracle",subtype(creature,"Goblin")).
printed("Dark-Dweller Oracle",subtype(creature,"Shaman")).
printed("Dark-Dweller Oracle",color(r)).
printed("Dark-Dweller Oracle",ability(("Dark-Dweller Oracle",1))).
ability(("Dark-Dweller Oracle",1),activated).
cost(("Dark-Dweller Oracle",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Dark-Dweller Oracle",1),1,game,might(cards)).

card("Dark Endurance").
legal("Dark Endurance").
mana_value("Dark Endurance",2).
cost_symbol("Dark Endurance",1,b).
identity("Dark Endurance",b).
printed("Dark Endurance",type(instant)).
printed("Dark Endurance",color(b)).
printed("Dark Endurance",ability(("Dark Endurance",1))).
ability(("Dark Endurance",1),spell).
targeted(("Dark Endurance",1)).
lasting(("Dark Endurance",1)).
unmodelled(("Dark Endurance",1),size,filter(target,anything)).
unmodelled(("Dark Endurance",1),keyword("indestructible"),filter(target,anything)).
target(("Dark Endurance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dark Endurance",1),1,slot(1),boost(2,0)).
instruction(("Dark Endurance",1),1,slot(1),grant("indestructible")).

card("Dark Favor").
legal("Dark Favor").
mana_value("Dark Favor",2).
cost_symbol("Dark Favor",1,b).
identity("Dark Favor",b).
printed("Dark Favor",type(enchantment)).
printed("Dark Favor",subtype(enchantment,"Aura")).
printed("Dark Favor",color(b)).
printed("Dark Favor",keyword("enchant")).
printed("Dark Favor",ability(("Dark Favor",1))).
ability(("Dark Favor",1),static).
enchants(("Dark Favor",1)).
target(("Dark Favor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dark Favor",ability(("Dark Favor",2))).
ability(("Dark Favor",2),triggered).
triggers(("Dark Favor",2),enters(filter(self,anything))).
instruction(("Dark Favor",2),1,players(you),lose_life(1)).
printed("Dark Favor",ability(("Dark Favor",3))).
ability(("Dark Favor",3),static).
continuous(("Dark Favor",3),1,filter(attached,anything),always).
change(("Dark Favor",3),1,boost(3,1)).

card("Dark Fortress").
identity("Dark Fortress",b).
identity("Dark Fortress",r).
printed("Dark Fortress",type(land)).
printed("Dark Fortress",ability(("Dark Fortress",1))).
ability(("Dark Fortress",1),activated).
tap_cost(("Dark Fortress",1)).
adds(("Dark Fortress",1),mana(c,1)).
instruction(("Dark Fortress",1),1,game,might(mana)).
printed("Dark Fortress",ability(("Dark Fortress",2))).
ability(("Dark Fortress",2),activated).
tap_cost(("Dark Fortress",2)).
adds(("Dark Fortress",2),mana(or(b,r),1)).
restriction(("Dark Fortress",2),only_if(either(exists(filter(only(self,mark("entered_this_turn")),anything)),exists(filter(battlefield(you),both(supertype(basic),type(land))))))).
instruction(("Dark Fortress",2),1,game,might(mana)).

card("Dark Hatchling").
legal("Dark Hatchling").
printed_size("Dark Hatchling",3,3).
mana_value("Dark Hatchling",6).
cost_symbol("Dark Hatchling",1,b).
cost_symbol("Dark Hatchling",2,b).
identity("Dark Hatchling",b).
printed("Dark Hatchling",type(creature)).
printed("Dark Hatchling",subtype(creature,"Horror")).
printed("Dark Hatchling",color(b)).
printed("Dark Hatchling",keyword("flying")).
printed("Dark Hatchling",ability(("Dark Hatchling",1))).
ability(("Dark Hatchling",1),triggered).
targeted(("Dark Hatchling",1)).
triggers(("Dark Hatchling",1),enters(filter(self,anything))).
target(("Dark Hatchling",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Dark Hatchling",1),1,slot(1),move(destroy)).

card("Dark Heart of the Wood").
legal("Dark Heart of the Wood").
mana_value("Dark Heart of the Wood",2).
cost_symbol("Dark Heart of the Wood",1,b).
cost_symbol("Dark Heart of the Wood",2,g).
identity("Dark Heart of the Wood",b).
identity("Dark Heart of the Wood",g).
printed("Dark Heart of the Wood",type(enchantment)).
printed("Dark Heart of the Wood",color(b)).
printed("Dark Heart of the Wood",color(g)).
printed("Dark Heart of the Wood",ability(("Dark Heart of the Wood",1))).
ability(("Dark Heart of the Wood",1),activated).
cost(("Dark Heart of the Wood",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Dark Heart of the Wood",1),1,players(you),gain_life(3)).

card("Dark Impostor").
legal("Dark Impostor").
printed_size("Dark Impostor",2,2).
mana_value("Dark Impostor",3).
cost_symbol("Dark Impostor",1,b).
identity("Dark Impostor",b).
printed("Dark Impostor",type(creature)).
printed("Dark Impostor",subtype(creature,"Vampire")).
printed("Dark Impostor",subtype(creature,"Assassin")).
printed("Dark Impostor",color(b)).
printed("Dark Impostor",ability(("Dark Impostor",1))).
ability(("Dark Impostor",1),activated).
targeted(("Dark Impostor",1)).
target(("Dark Impostor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dark Impostor",1),1,slot(1),move(exile)).
instruction(("Dark Impostor",1),2,self,put("+1/+1",1)).
printed("Dark Impostor",ability(("Dark Impostor",2))).
ability(("Dark Impostor",2),static).
continuous(("Dark Impostor",2),1,filter(self,anything),always).
change(("Dark Impostor",2),1,borrow(filter(exiled_with,type(creature)),activated)).

card("Dark Inquiry").
legal("Dark Inquiry").
mana_value("Dark Inquiry",3).
cost_symbol("Dark Inquiry",1,b).
identity("Dark Inquiry",b).
printed("Dark Inquiry",type(sorcery)).
printed("Dark Inquiry",color(b)).
printed("Dark Inquiry",ability(("Dark Inquiry",1))).
ability(("Dark Inquiry",1),spell).
targeted(("Dark Inquiry",1)).
target(("Dark Inquiry",1),1,1,1,player(opponents)).
instruction(("Dark Inquiry",1),1,game,might(cards)).

card("Dark Intimations").
legal("Dark Intimations").
mana_value("Dark Intimations",5).
cost_symbol("Dark Intimations",1,u).
cost_symbol("Dark Intimations",2,b).
cost_symbol("Dark Intimations",3,r).
identity("Dark Intimations",u).
identity("Dark Intimations",b).
identity("Dark Intimations",r).
printed("Dark Intimations",type(sorcery)).
printed("Dark Intimations",color(u)).
printed("Dark Intimations",color(b)).
printed("Dark Intimations",color(r)).
printed("Dark Intimations",ability(("Dark Intimations",1))).
ability(("Dark Intimations",1),spell).
instruction(("Dark Intimations",1),1,all,might(presence)).
instruction(("Dark Intimations",1),1,game,might(cards)).
instruction(("Dark Intimations",1),2,game,draw).
instruction(("Dark Intimations",1),3,future,might(presence)).
instruction(("Dark Intimations",1),3,all,might(counters)).

card("Dark Knight's Greatsword").
legal("Dark Knight's Greatsword").
mana_value("Dark Knight's Greatsword",3).
cost_symbol("Dark Knight's Greatsword",1,b).
identity("Dark Knight's Greatsword",b).
printed("Dark Knight's Greatsword",type(artifact)).
printed("Dark Knight's Greatsword",subtype(artifact,"Equipment")).
printed("Dark Knight's Greatsword",color(b)).
printed("Dark Knight's Greatsword",keyword("job select")).
printed("Dark Knight's Greatsword",keyword("equip")).
printed("Dark Knight's Greatsword",ability(("Dark Knight's Greatsword",1))).
ability(("Dark Knight's Greatsword",1),static).
continuous(("Dark Knight's Greatsword",1),1,filter(attached,anything),always).
change(("Dark Knight's Greatsword",1),1,boost(3,0)).
change(("Dark Knight's Greatsword",1),1,add(subtype(creature,"Knight"))).
printed("Dark Knight's Greatsword",ability(("Dark Knight's Greatsword",2))).
ability(("Dark Knight's Greatsword",2),activated).
targeted(("Dark Knight's Greatsword",2)).
cost(("Dark Knight's Greatsword",2),pay("life",3)).
restriction(("Dark Knight's Greatsword",2),each_turn(1)).
target(("Dark Knight's Greatsword",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dark Knight's Greatsword",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Dark Leo & Shredder").
printed_size("Dark Leo & Shredder",1,3).
mana_value("Dark Leo & Shredder",2).
cost_symbol("Dark Leo & Shredder",1,w).
cost_symbol("Dark Leo & Shredder",2,b).
identity("Dark Leo & Shredder",w).
identity("Dark Leo & Shredder",b).
printed("Dark Leo & Shredder",supertype(legendary)).
printed("Dark Leo & Shredder",type(creature)).
printed("Dark Leo & Shredder",subtype(creature,"Mutant")).
printed("Dark Leo & Shredder",subtype(creature,"Ninja")).
printed("Dark Leo & Shredder",subtype(creature,"Turtle")).
printed("Dark Leo & Shredder",subtype(creature,"Human")).
printed("Dark Leo & Shredder",color(w)).
printed("Dark Leo & Shredder",color(b)).
printed("Dark Leo & Shredder",keyword("sneak")).
printed("Dark Leo & Shredder",ability(("Dark Leo & Shredder",1))).
ability(("Dark Leo & Shredder",1),static).
continuous(("Dark Leo & Shredder",1),1,filter(only(battlefield(you),attacking),subtype(creature,"Ninja")),always).
change(("Dark Leo & Shredder",1),1,add(keyword("deathtouch"))).
printed("Dark Leo & Shredder",ability(("Dark Leo & Shredder",2))).
ability(("Dark Leo & Shredder",2),triggered).

card("Dark Maze").
legal("Dark Maze").
printed_size("Dark Maze",4,5).
mana_value("Dark Maze",5).
cost_symbol("Dark Maze",1,u).
identity("Dark Maze",u).
printed("Dark Maze",type(creature)).
printed("Dark Maze",subtype(creature,"Wall")).
printed("Dark Maze",color(u)).
printed("Dark Maze",keyword("defender")).
printed("Dark Maze",ability(("Dark Maze",1))).
ability(("Dark Maze",1),activated).
instruction(("Dark Maze",1),1,self,might(brief(traits))).
instruction(("Dark Maze",1),1,future,might(presence)).
instruction(("Dark Maze",1),1,game,might(cards)).

card("Dark Nourishment").
legal("Dark Nourishment").
mana_value("Dark Nourishment",5).
cost_symbol("Dark Nourishment",1,b).
identity("Dark Nourishment",b).
printed("Dark Nourishment",type(instant)).
printed("Dark Nourishment",color(b)).
printed("Dark Nourishment",ability(("Dark Nourishment",1))).
ability(("Dark Nourishment",1),spell).
targeted(("Dark Nourishment",1)).
target(("Dark Nourishment",1),1,1,1,any).
instruction(("Dark Nourishment",1),1,slot(1),damage(3)).
instruction(("Dark Nourishment",1),2,players(you),gain_life(3)).

card("Dark Offering").
legal("Dark Offering").
mana_value("Dark Offering",6).
cost_symbol("Dark Offering",1,b).
cost_symbol("Dark Offering",2,b).
identity("Dark Offering",b).
printed("Dark Offering",type(sorcery)).
printed("Dark Offering",color(b)).
printed("Dark Offering",ability(("Dark Offering",1))).
ability(("Dark Offering",1),spell).
targeted(("Dark Offering",1)).
target(("Dark Offering",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Dark Offering",1),1,slot(1),move(destroy)).
instruction(("Dark Offering",1),2,players(you),gain_life(3)).

card("Dark Petition").
legal("Dark Petition").
mana_value("Dark Petition",5).
cost_symbol("Dark Petition",1,b).
cost_symbol("Dark Petition",2,b).
identity("Dark Petition",b).
printed("Dark Petition",type(sorcery)).
printed("Dark Petition",color(b)).
printed("Dark Petition",ability(("Dark Petition",1))).
ability(("Dark Petition",1),spell).
moves_library(("Dark Petition",1)).
unmodelled(("Dark Petition",1),mana,filter(self,anything)).
instruction(("Dark Petition",1),1,game,might(cards)).
instruction(("Dark Petition",1),2,game,might(mana)).
guard(("Dark Petition",1),2,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).

card("Dark Privilege").
legal("Dark Privilege").
mana_value("Dark Privilege",2).
cost_symbol("Dark Privilege",1,b).
identity("Dark Privilege",b).
printed("Dark Privilege",type(enchantment)).
printed("Dark Privilege",subtype(enchantment,"Aura")).
printed("Dark Privilege",color(b)).
printed("Dark Privilege",keyword("enchant")).
printed("Dark Privilege",ability(("Dark Privilege",1))).
ability(("Dark Privilege",1),static).
enchants(("Dark Privilege",1)).
target(("Dark Privilege",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Dark Privilege",ability(("Dark Privilege",2))).
ability(("Dark Privilege",2),static).
continuous(("Dark Privilege",2),1,filter(attached,anything),always).
change(("Dark Privilege",2),1,boost(1,1)).
printed("Dark Privilege",ability(("Dark Privilege",3))).
ability(("Dark Privilege",3),activated).
cost(("Dark Privilege",3),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Dark Privilege",3),1,all,might(shield)).

card("Dark Prophecy").
legal("Dark Prophecy").
mana_value("Dark Prophecy",3).
cost_symbol("Dark Prophecy",1,b).
cost_symbol("Dark Prophecy",2,b).
cost_symbol("Dark Prophecy",3,b).
identity("Dark Prophecy",b).
printed("Dark Prophecy",type(enchantment)).
printed("Dark Prophecy",color(b)).
printed("Dark Prophecy",ability(("Dark Prophecy",1))).
ability(("Dark Prophecy",1),triggered).
triggers(("Dark Prophecy",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Dark Prophecy",1),1,game,draw).
instruction(("Dark Prophecy",1),2,players(you),lose_life(1)).

card("Dark Remedy").
legal("Dark Remedy").
mana_value("Dark Remedy",2).
cost_symbol("Dark Remedy",1,b).
identity("Dark Remedy",b).
printed("Dark Remedy",type(instant)).
printed("Dark Remedy",color(b)).
printed("Dark Remedy",ability(("Dark Remedy",1))).
ability(("Dark Remedy",1),spell).
targeted(("Dark Remedy",1)).
lasting(("Dark Remedy",1)).
continuous(("Dark Remedy",1),1,filter(target,anything),always).
change(("Dark Remedy",1),1,boost(1,3)).
target(("Dark Remedy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dark Remedy",1),1,slot(1),boost(1,3)).

card("Dark Revenant").
legal("Dark Revenant").
printed_size("Dark Revenant",2,2).
mana_value("Dark Revenant",4).
cost_symbol("Dark Revenant",1,b).
identity("Dark Revenant",b).
printed("Dark Revenant",type(creature)).
printed("Dark Revenant",subtype(creature,"Spirit")).
printed("Dark Revenant",color(b)).
printed("Dark Revenant",keyword("flying")).
printed("Dark Revenant",ability(("Dark Revenant",1))).
ability(("Dark Revenant",1),triggered).
triggers(("Dark Revenant",1),dies(filter(self,anything))).
instruction(("Dark Revenant",1),1,self,might(presence)).
instruction(("Dark Revenant",1),1,game,might(cards)).

card("Dark Ritual").
legal("Dark Ritual").
mana_value("Dark Ritual",1).
cost_symbol("Dark Ritual",1,b).
identity("Dark Ritual",b).
printed("Dark Ritual",type(instant)).
printed("Dark Ritual",color(b)).
printed("Dark Ritual",ability(("Dark Ritual",1))).
ability(("Dark Ritual",1),spell).
adds(("Dark Ritual",1),mana(b,3)).
instruction(("Dark Ritual",1),1,players(you),add(b,3)).

card("Dark Salvation").
legal("Dark Salvation").
mana_value("Dark Salvation",1).
cost_symbol("Dark Salvation",1,b).
identity("Dark Salvation",b).
printed("Dark Salvation",type(sorcery)).
printed("Dark Salvation",color(b)).
printed("Dark Salvation",ability(("Dark Salvation",1))).
ability(("Dark Salvation",1),spell).
targeted(("Dark Salvation",1)).
target(("Dark Salvation",1),1,1,1,player(everyone)).
target(("Dark Salvation",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dark Salvation",1),1,slot(1),might(brief(size))).
instruction(("Dark Salvation",1),1,slot(2),might(brief(size))).
instruction(("Dark Salvation",1),1,slot(1),might(presence)).
instruction(("Dark Salvation",1),1,slot(2),might(presence)).
instruction(("Dark Salvation",1),1,game,might(newcomers)).
x_symbols("Dark Salvation",2).

card("Dark Sphere").
legal("Dark Sphere").
printed("Dark Sphere",type(artifact)).
printed("Dark Sphere",ability(("Dark Sphere",1))).
ability(("Dark Sphere",1),activated).
tap_cost(("Dark Sphere",1)).
cost(("Dark Sphere",1),give(sacrifice,1,filter(self,anything))).
instruction(("Dark Sphere",1),1,future,might(damage)).
instruction(("Dark Sphere",1),1,game,might(life)).
instruction(("Dark Sphere",1),1,future,might(shield)).

card("Dark Supplicant").
legal("Dark Supplicant").
printed_size("Dark Supplicant",1,1).
mana_value("Dark Supplicant",1).
cost_symbol("Dark Supplicant",1,b).
identity("Dark Supplicant",b).
printed("Dark Supplicant",type(creature)).
printed("Dark Supplicant",subtype(creature,"Human")).
printed("Dark Supplicant",subtype(creature,"Cleric")).
printed("Dark Supplicant",color(b)).
printed("Dark Supplicant",ability(("Dark Supplicant",1))).
ability(("Dark Supplicant",1),activated).
tap_cost(("Dark Supplicant",1)).
cost(("Dark Supplicant",1),give(sacrifice,3,filter(battlefield(everyone),subtype(creature,"Cleric")))).
instruction(("Dark Supplicant",1),1,future,might(anything)).

card("Dark Suspicions").
legal("Dark Suspicions").
mana_value("Dark Suspicions",4).
cost_symbol("Dark Suspicions",1,b).
cost_symbol("Dark Suspicions",2,b).
identity("Dark Suspicions",b).
printed("Dark Suspicions",type(enchantment)).
printed("Dark Suspicions",color(b)).
printed("Dark Suspicions",ability(("Dark Suspicions",1))).
ability(("Dark Suspicions",1),triggered).
may_trigger(("Dark Suspicions",1),turn_begins(opponents)).
instruction(("Dark Suspicions",1),1,game,might(life)).

card("Dark Temper").
legal("Dark Temper").
mana_value("Dark Temper",3).
cost_symbol("Dark Temper",1,r).
identity("Dark Temper",r).
printed("Dark Temper",type(instant)).
printed("Dark Temper",color(r)).
printed("Dark Temper",ability(("Dark Temper",1))).
ability(("Dark Temper",1),spell).
targeted(("Dark Temper",1)).
target(("Dark Temper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dark Temper",1),1,slot(1),might(damage)).
instruction(("Dark Temper",1),1,game,might(life)).
instruction(("Dark Temper",1),1,all,might(presence)).
instruction(("Dark Temper",1),1,game,might(cards)).

card("Dark Triumph").
legal("Dark Triumph").
mana_value("Dark Triumph",5).
cost_symbol("Dark Triumph",1,b).
identity("Dark Triumph",b).
printed("Dark Triumph",type(instant)).
printed("Dark Triumph",color(b)).
printed("Dark Triumph",ability(("Dark Triumph",1))).
ability(("Dark Triumph",1),spell).
lasting(("Dark Triumph",1)).
continuous(("Dark Triumph",1),1,filter(battlefield(you),type(creature)),always).
change(("Dark Triumph",1),1,boost(2,0)).
instruction(("Dark Triumph",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).

card("Dark Tutelage").
legal("Dark Tutelage").
mana_value("Dark Tutelage",3).
cost_symbol("Dark Tutelage",1,b).
identity("Dark Tutelage",b).
printed("Dark Tutelage",type(enchantment)).
printed("Dark Tutelage",color(b)).
printed("Dark Tutelage",ability(("Dark Tutelage",1))).
ability(("Dark Tutelage",1),triggered).
may_trigger(("Dark Tutelage",1),turn_begins(you)).
instruction(("Dark Tutelage",1),1,game,might(cards)).
instruction(("Dark Tutelage",1),1,game,might(life)).

card("Dark Wings Bring Your Downfall").
printed("Dark Wings Bring Your Downfall",supertype(ongoing)).
printed("Dark Wings Bring Your Downfall",type(scheme)).
printed("Dark Wings Bring Your Downfall",ability(("Dark Wings Bring Your Downfall",1))).
ability(("Dark Wings Bring Your Downfall",1),triggered).
printed("Dark Wings Bring Your Downfall",ability(("Dark Wings Bring Your Downfall",2))).
ability(("Dark Wings Bring Your Downfall",2),triggered).
may_trigger(("Dark Wings Bring Your Downfall",2),turn_ends(everyone)).
triggers_if(("Dark Wings Bring Your Downfall",2),unknown).
instruction(("Dark Wings Bring Your Downfall",2),1,future,might(anything)).

card("Dark Withering").
legal("Dark Withering").
mana_value("Dark Withering",6).
cost_symbol("Dark Withering",1,b).
cost_symbol("Dark Withering",2,b).
identity("Dark Withering",b).
printed("Dark Withering",type(instant)).
printed("Dark Withering",color(b)).
printed("Dark Withering",keyword("madness")).
printed("Dark Withering",ability(("Dark Withering",1))).
ability(("Dark Withering",1),spell).
targeted(("Dark Withering",1)).
target(("Dark Withering",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Dark Withering",1),1,slot(1),move(destroy)).

card("Darkblade Agent").
legal("Darkblade Agent").
printed_size("Darkblade Agent",2,3).
mana_value("Darkblade Agent",3).
cost_symbol("Darkblade Agent",1,u).
cost_symbol("Darkblade Agent",2,b).
identity("Darkblade Agent",u).
identity("Darkblade Agent",b).
printed("Darkblade Agent",type(creature)).
printed("Darkblade Agent",subtype(creature,"Human")).
printed("Darkblade Agent",subtype(creature,"Assassin")).
printed("Darkblade Agent",color(u)).
printed("Darkblade Agent",color(b)).
printed("Darkblade Agent",ability(("Darkblade Agent",1))).
ability(("Darkblade Agent",1),static).
unmodelled(("Darkblade Agent",1),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Darkblade Agent",1),nonmana_abilities,filter(self,anything)).

card("Darkblast").
legal("Darkblast").
mana_value("Darkblast",1).
cost_symbol("Darkblast",1,b).
identity("Darkblast",b).
printed("Darkblast",type(instant)).
printed("Darkblast",color(b)).
printed("Darkblast",keyword("dredge")).
printed("Darkblast",ability(("Darkblast",1))).
ability(("Darkblast",1),spell).
targeted(("Darkblast",1)).
lasting(("Darkblast",1)).
continuous(("Darkblast",1),1,filter(target,anything),always).
change(("Darkblast",1),1,boost(-1,-1)).
target(("Darkblast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Darkblast",1),1,slot(1),boost(-1,-1)).

card("Darkbore Pathway").
legal("Darkbore Pathway").
identity("Darkbore Pathway",b).
identity("Darkbore Pathway",g).
printed("Darkbore Pathway",type(land)).
printed("Darkbore Pathway",ability(("Darkbore Pathway",1))).
ability(("Darkbore Pathway",1),activated).
tap_cost(("Darkbore Pathway",1)).
adds(("Darkbore Pathway",1),mana(b,1)).
instruction(("Darkbore Pathway",1),1,game,might(mana)).
face_of("Darkbore Pathway","Darkbore Pathway // Slitherbore Pathway",1).

card("Darkest Hour").
legal("Darkest Hour").
mana_value("Darkest Hour",1).
cost_symbol("Darkest Hour",1,b).
identity("Darkest Hour",b).
printed("Darkest Hour",type(enchantment)).
printed("Darkest Hour",color(b)).
printed("Darkest Hour",ability(("Darkest Hour",1))).
ability(("Darkest Hour",1),static).
continuous(("Darkest Hour",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Darkest Hour",1),1,clear(colors)).
change(("Darkest Hour",1),1,add(color(b))).

card("Darkheart Sliver").
legal("Darkheart Sliver").
printed_size("Darkheart Sliver",2,2).
mana_value("Darkheart Sliver",2).
cost_symbol("Darkheart Sliver",1,b).
cost_symbol("Darkheart Sliver",2,g).
identity("Darkheart Sliver",b).
identity("Darkheart Sliver",g).
printed("Darkheart Sliver",type(creature)).
printed("Darkheart Sliver",subtype(creature,"Sliver")).
printed("Darkheart Sliver",color(b)).
printed("Darkheart Sliver",color(g)).
printed("Darkheart Sliver",ability(("Darkheart Sliver",1))).
ability(("Darkheart Sliver",1),static).
ability(("Darkheart Sliver",2),activated).
cost(("Darkheart Sliver",2),give(sacrifice,1,filter(self,anything))).
instruction(("Darkheart Sliver",2),1,players(you),gain_life(3)).
continuous(("Darkheart Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Darkheart Sliver",1),1,add(ability(("Darkheart Sliver",2)))).

card("Darkling Stalker").
legal("Darkling Stalker").
printed_size("Darkling Stalker",1,1).
mana_value("Darkling Stalker",4).
cost_symbol("Darkling Stalker",1,b).
identity("Darkling Stalker",b).
printed("Darkling Stalker",type(creature)).
printed("Darkling Stalker",subtype(creature,"Shade")).
printed("Darkling Stalker",subtype(creature,"Spirit")).
printed("Darkling Stalker",color(b)).
printed("Darkling Stalker",ability(("Darkling Stalker",1))).
ability(("Darkling Stalker",1),activated).
instruction(("Darkling Stalker",1),1,self,might(shield)).
printed("Darkling Stalker",ability(("Darkling Stalker",2))).
ability(("Darkling Stalker",2),activated).
lasting(("Darkling Stalker",2)).
on_source(("Darkling Stalker",2)).
continuous(("Darkling Stalker",2),1,filter(target,anything),always).
change(("Darkling Stalker",2),1,boost(1,1)).
instruction(("Darkling Stalker",2),1,self,boost(1,1)).

card("Darklit Gargoyle").
legal("Darklit Gargoyle").
printed_size("Darklit Gargoyle",1,2).
mana_value("Darklit Gargoyle",2).
cost_symbol("Darklit Gargoyle",1,w).
identity("Darklit Gargoyle",w).
identity("Darklit Gargoyle",b).
printed("Darklit Gargoyle",type(artifact)).
printed("Darklit Gargoyle",type(creature)).
printed("Darklit Gargoyle",subtype(creature,"Gargoyle")).
printed("Darklit Gargoyle",color(w)).
printed("Darklit Gargoyle",keyword("flying")).
printed("Darklit Gargoyle",ability(("Darklit Gargoyle",1))).
ability(("Darklit Gargoyle",1),activated).
lasting(("Darklit Gargoyle",1)).
on_source(("Darklit Gargoyle",1)).
continuous(("Darklit Gargoyle",1),1,filter(target,anything),always).
change(("Darklit Gargoyle",1),1,boost(2,-1)).
instruction(("Darklit Gargoyle",1),1,self,boost(2,-1)).

card("Darkmoss Bridge").
legal("Darkmoss Bridge").
identity("Darkmoss Bridge",b).
identity("Darkmoss Bridge",g).
printed("Darkmoss Bridge",type(artifact)).
printed("Darkmoss Bridge",type(land)).
printed("Darkmoss Bridge",keyword("indestructible")).
printed("Darkmoss Bridge",ability(("Darkmoss Bridge",1))).
ability(("Darkmoss Bridge",1),static).
on_entering(("Darkmoss Bridge",1)).
instruction(("Darkmoss Bridge",1),1,self,tap).
printed("Darkmoss Bridge",ability(("Darkmoss Bridge",2))).
ability(("Darkmoss Bridge",2),activated).
tap_cost(("Darkmoss Bridge",2)).
adds(("Darkmoss Bridge",2),mana(or(b,g),1)).
instruction(("Darkmoss Bridge",2),1,game,might(mana)).

card("Darkness").
legal("Darkness").
mana_value("Darkness",1).
cost_symbol("Darkness",1,b).
identity("Darkness",b).
printed("Darkness",type(instant)).
printed("Darkness",color(b)).
printed("Darkness",ability(("Darkness",1))).
ability(("Darkness",1),spell).
instruction(("Darkness",1),1,future,might(shield)).

card("Darkness Descends").
mana_value("Darkness Descends",4).
cost_symbol("Darkness Descends",1,b).
cost_symbol("Darkness Descends",2,b).
identity("Darkness Descends",b).
printed("Darkness Descends",type(sorcery)).
printed("Darkness Descends",color(b)).
printed("Darkness Descends",ability(("Darkness Descends",1))).
ability(("Darkness Descends",1),spell).
instruction(("Darkness Descends",1),1,each(filter(battlefield(everyone),type(creature))),put("-1/-1",2)).

card("Darkpact").
legal("Darkpact").
mana_value("Darkpact",3).
cost_symbol("Darkpact",1,b).
cost_symbol("Darkpact",2,b).
cost_symbol("Darkpact",3,b).
identity("Darkpact",b).
printed("Darkpact",type(sorcery)).
printed("Darkpact",color(b)).
printed("Darkpact",ability(("Darkpact",1))).
ability(("Darkpact",1),spell).
targeted(("Darkpact",1)).
target(("Darkpact",1),1,1,1,roughly(card(unknown))).
instruction(("Darkpact",1),1,future,might(anything)).

card("Darkslick Drake").
legal("Darkslick Drake").
printed_size("Darkslick Drake",2,4).
mana_value("Darkslick Drake",4).
cost_symbol("Darkslick Drake",1,u).
cost_symbol("Darkslick Drake",2,u).
identity("Darkslick Drake",u).
printed("Darkslick Drake",type(creature)).
printed("Darkslick Drake",subtype(creature,"Phyrexian")).
printed("Darkslick Drake",subtype(creature,"Drake")).
printed("Darkslick Drake",color(u)).
printed("Darkslick Drake",keyword("flying")).
printed("Darkslick Drake",ability(("Darkslick Drake",1))).
ability(("Darkslick Drake",1),triggered).
triggers(("Darkslick Drake",1),dies(filter(self,anything))).
instruction(("Darkslick Drake",1),1,game,draw).

card("Darkslick Shores").
legal("Darkslick Shores").
identity("Darkslick Shores",u).
identity("Darkslick Shores",b).
printed("Darkslick Shores",type(land)).
printed("Darkslick Shores",ability(("Darkslick Shores",1))).
ability(("Darkslick Shores",1),static).
on_entering(("Darkslick Shores",1)).
instruction(("Darkslick Shores",1),1,self,tap).
guard(("Darkslick Shores",1),1,only_if(non(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),3))))).
printed("Darkslick Shores",ability(("Darkslick Shores",2))).
ability(("Darkslick Shores",2),activated).
tap_cost(("Darkslick Shores",2)).
adds(("Darkslick Shores",2),mana(or(u,b),1)).
instruction(("Darkslick Shores",2),1,game,might(mana)).

card("Darkstar").
token_card("Darkstar").
printed_size("Darkstar",2,2).
printed("Darkstar",supertype(legendary)).
printed("Darkstar",type(creature)).
printed("Darkstar",subtype(creature,"Dog")).
printed("Darkstar",color(w)).
printed("Darkstar",color(b)).

card("Darkstar Augur").
legal("Darkstar Augur").
printed_size("Darkstar Augur",2,3).
mana_value("Darkstar Augur",3).
cost_symbol("Darkstar Augur",1,b).
identity("Darkstar Augur",b).
printed("Darkstar Augur",type(creature)).
printed("Darkstar Augur",subtype(creature,"Bat")).
printed("Darkstar Augur",subtype(creature,"Warlock")).
printed("Darkstar Augur",color(b)).
printed("Darkstar Augur",keyword("offspring")).
printed("Darkstar Augur",keyword("flying")).
printed("Darkstar Augur",ability(("Darkstar Augur",1))).
ability(("Darkstar Augur",1),triggered).
may_trigger(("Darkstar Augur",1),turn_begins(you)).
instruction(("Darkstar Augur",1),1,game,might(cards)).
instruction(("Darkstar Augur",1),1,game,might(life)).

card("Darkstar Augur Token").
true_name("Darkstar Augur Token","Darkstar Augur").
token_card("Darkstar Augur Token").
printed_size("Darkstar Augur Token",1,1).
mana_value("Darkstar Augur Token",3).
cost_symbol("Darkstar Augur Token",1,b).
printed("Darkstar Augur Token",type(creature)).
printed("Darkstar Augur Token",subtype(creature,"Bat")).
printed("Darkstar Augur Token",subtype(creature,"Warlock")).
printed("Darkstar Augur Token",color(b)).
printed("Darkstar Augur Token",keyword("flying")).
printed("Darkstar Augur Token",ability(("Darkstar Augur Token",1))).
ability(("Darkstar Augur Token",1),triggered).
may_trigger(("Darkstar Augur Token",1),turn_begins(you)).
instruction(("Darkstar Augur Token",1),1,game,might(cards)).
instruction(("Darkstar Augur Token",1),1,game,might(life)).

card("Darkstar Banisher").
printed_size("Darkstar Banisher",2,2).
mana_value("Darkstar Banisher",3).
cost_symbol("Darkstar Banisher",1,w).
cost_symbol("Darkstar Banisher",2,b).
identity("Darkstar Banisher",w).
identity("Darkstar Banisher",b).
printed("Darkstar Banisher",type(creature)).
printed("Darkstar Banisher",subtype(creature,"Bat")).
printed("Darkstar Banisher",subtype(creature,"Cleric")).
printed("Darkstar Banisher",color(w)).
printed("Darkstar Banisher",color(b)).
printed("Darkstar Banisher",keyword("flying")).
printed("Darkstar Banisher",ability(("Darkstar Banisher",1))).
ability(("Darkstar Banisher",1),triggered).
targeted(("Darkstar Banisher",1)).
triggers(("Darkstar Banisher",1),enters(filter(self,anything))).
target(("Darkstar Banisher",1),1,1,1,permanent(filter(battlefield(opponents),both(non(type(land)),non(at_least(mana_value,5)))))).
instruction(("Darkstar Banisher",1),1,slot(1),move(exile)).
printed("Darkstar Banisher",ability(("Darkstar Banisher",2))).
ability(("Darkstar Banisher",2),triggered).
triggers(("Darkstar Banisher",2),leaves(filter(self,anything))).
instruction(("Darkstar Banisher",2),1,game,might(cards)).

card("Darksteel Axe").
legal("Darksteel Axe").
mana_value("Darksteel Axe",1).
printed("Darksteel Axe",type(artifact)).
printed("Darksteel Axe",subtype(artifact,"Equipment")).
printed("Darksteel Axe",keyword("indestructible")).
printed("Darksteel Axe",keyword("equip")).
printed("Darksteel Axe",ability(("Darksteel Axe",1))).
ability(("Darksteel Axe",1),static).
continuous(("Darksteel Axe",1),1,filter(attached,anything),always).
change(("Darksteel Axe",1),1,boost(2,0)).
printed("Darksteel Axe",ability(("Darksteel Axe",2))).
ability(("Darksteel Axe",2),activated).
targeted(("Darksteel Axe",2)).
target(("Darksteel Axe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Darksteel Axe",2),1,slot(1),attach).

card("Darksteel Brute").
legal("Darksteel Brute").
mana_value("Darksteel Brute",2).
printed("Darksteel Brute",type(artifact)).
printed("Darksteel Brute",keyword("indestructible")).
printed("Darksteel Brute",ability(("Darksteel Brute",1))).
ability(("Darksteel Brute",1),activated).
lasting(("Darksteel Brute",1)).
on_source(("Darksteel Brute",1)).
continuous(("Darksteel Brute",1),1,filter(target,anything),always).
change(("Darksteel Brute",1),1,clear(subtypes(creature))).
change(("Darksteel Brute",1),1,add(subtype(creature,"Beast"))).
change(("Darksteel Brute",1),1,add(type(artifact))).
change(("Darksteel Brute",1),1,add(type(creature))).
change(("Darksteel Brute",1),1,set_size(2,2)).
instruction(("Darksteel Brute",1),1,self,begin(turn)).
instruction(("Darksteel Brute",1),1,self,otherwise(brief(traits))).
instruction(("Darksteel Brute",1),1,self,otherwise(brief(size))).
instruction(("Darksteel Brute",1),1,self,otherwise(presence)).
instruction(("Darksteel Brute",1),1,self,otherwise(counters)).

card("Darksteel Citadel").
legal("Darksteel Citadel").
printed("Darksteel Citadel",type(artifact)).
printed("Darksteel Citadel",type(land)).
printed("Darksteel Citadel",keyword("indestructible")).
printed("Darksteel Citadel",ability(("Darksteel Citadel",1))).
ability(("Darksteel Citadel",1),activated).
tap_cost(("Darksteel Citadel",1)).
adds(("Darksteel Citadel",1),mana(c,1)).
instruction(("Darksteel Citadel",1),1,game,might(mana)).

card("Darksteel Colossus").
legal("Darksteel Colossus").
printed_size("Darksteel Colossus",11,11).
mana_value("Darksteel Colossus",11).
printed("Darksteel Colossus",type(artifact)).
printed("Darksteel Colossus",type(creature)).
printed("Darksteel Colossus",subtype(creature,"Golem")).
printed("Darksteel Colossus",keyword("trample")).
printed("Darksteel Colossus",keyword("indestructible")).
printed("Darksteel Colossus",ability(("Darksteel Colossus",1))).
ability(("Darksteel Colossus",1),static).
governs(("Darksteel Colossus",1),unread(leaving),filter(self,anything),always).

card("Darksteel Forge").
legal("Darksteel Forge").
mana_value("Darksteel Forge",9).
printed("Darksteel Forge",type(artifact)).
printed("Darksteel Forge",ability(("Darksteel Forge",1))).
ability(("Darksteel Forge",1),static).
continuous(("Darksteel Forge",1),1,filter(battlefield(you),type(artifact)),always).
change(("Darksteel Forge",1),1,add(keyword("indestructible"))).

card("Darksteel Gargoyle").
legal("Darksteel Gargoyle").
printed_size("Darksteel Gargoyle",3,3).
mana_value("Darksteel Gargoyle",7).
printed("Darksteel Gargoyle",type(artifact)).
printed("Darksteel Gargoyle",type(creature)).
printed("Darksteel Gargoyle",subtype(creature,"Gargoyle")).
printed("Darksteel Gargoyle",keyword("flying")).
printed("Darksteel Gargoyle",keyword("indestructible")).

card("Darksteel Garrison").
legal("Darksteel Garrison").
mana_value("Darksteel Garrison",2).
printed("Darksteel Garrison",type(artifact)).
printed("Darksteel Garrison",subtype(artifact,"Fortification")).
printed("Darksteel Garrison",keyword("fortify")).
printed("Darksteel Garrison",ability(("Darksteel Garrison",1))).
ability(("Darksteel Garrison",1),static).
continuous(("Darksteel Garrison",1),1,filter(attached,anything),always).
change(("Darksteel Garrison",1),1,add(keyword("indestructible"))).
printed("Darksteel Garrison",ability(("Darksteel Garrison",2))).
ability(("Darksteel Garrison",2),triggered).
targeted(("Darksteel Garrison",2)).
lasting(("Darksteel Garrison",2)).
continuous(("Darksteel Garrison",2),1,filter(target,anything),always).
change(("Darksteel Garrison",2),1,boost(1,1)).
triggers(("Darksteel Garrison",2),taps(filter(attached,anything))).
target(("Darksteel Garrison",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Darksteel Garrison",2),1,slot(1),boost(1,1)).
other_trigger(("Darksteel Garrison",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Darksteel Garrison",2),1,other).
printed("Darksteel Garrison",ability(("Darksteel Garrison",3))).
ability(("Darksteel Garrison",3),activated).
targeted(("Darksteel Garrison",3)).
target(("Darksteel Garrison",3),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Darksteel Garrison",3),1,slot(1),attach).

card("Darksteel Hydra").
printed_size("Darksteel Hydra",0,0).
mana_value("Darksteel Hydra",3).
cost_symbol("Darksteel Hydra",1,w).
cost_symbol("Darksteel Hydra",2,b).
cost_symbol("Darksteel Hydra",3,g).
identity("Darksteel Hydra",w).
identity("Darksteel Hydra",b).
identity("Darksteel Hydra",g).
printed("Darksteel Hydra",type(artifact)).
printed("Darksteel Hydra",type(creature)).
printed("Darksteel Hydra",subtype(creature,"Phyrexian")).
printed("Darksteel Hydra",subtype(creature,"Hydra")).
printed("Darksteel Hydra",color(w)).
printed("Darksteel Hydra",color(b)).
printed("Darksteel Hydra",color(g)).
printed("Darksteel Hydra",keyword("indestructible")).
printed("Darksteel Hydra",ability(("Darksteel Hydra",1))).
ability(("Darksteel Hydra",1),static).
on_entering(("Darksteel Hydra",1)).
instruction(("Darksteel Hydra",1),1,self,put("oil",x)).
printed("Darksteel Hydra",ability(("Darksteel Hydra",2))).
ability(("Darksteel Hydra",2),static).
continuous(("Darksteel Hydra",2),1,filter(self,anything),always).
change(("Darksteel Hydra",2),1,define_size(product(2,total(counters("oil"),filter(self,anything))),product(2,total(counters("oil"),filter(self,anything))))).
printed("Darksteel Hydra",ability(("Darksteel Hydra",3))).
ability(("Darksteel Hydra",3),triggered).
triggers(("Darksteel Hydra",3),enters(filter(self,anything))).
instruction(("Darksteel Hydra",3),1,game,might(cards)).
x_symbols("Darksteel Hydra",1).
frail("Darksteel Hydra").

card("Darksteel Ingot").
legal("Darksteel Ingot").
mana_value("Darksteel Ingot",3).
printed("Darksteel Ingot",type(artifact)).
printed("Darksteel Ingot",keyword("indestructible")).
printed("Darksteel Ingot",ability(("Darksteel Ingot",1))).
ability(("Darksteel Ingot",1),activated).
tap_cost(("Darksteel Ingot",1)).
adds(("Darksteel Ingot",1),mana(any_color,1)).
instruction(("Darksteel Ingot",1),1,game,might(mana)).

card("Darksteel Juggernaut").
legal("Darksteel Juggernaut").
printed_size("Darksteel Juggernaut",0,0).
mana_value("Darksteel Juggernaut",5).
printed("Darksteel Juggernaut",type(artifact)).
printed("Darksteel Juggernaut",type(creature)).
printed("Darksteel Juggernaut",subtype(creature,"Juggernaut")).
printed("Darksteel Juggernaut",keyword("indestructible")).
printed("Darksteel Juggernaut",ability(("Darksteel Juggernaut",1))).
ability(("Darksteel Juggernaut",1),static).
continuous(("Darksteel Juggernaut",1),1,filter(self,anything),always).
change(("Darksteel Juggernaut",1),1,define_size(count(filter(battlefield(you),type(artifact))),count(filter(battlefield(you),type(artifact))))).
printed("Darksteel Juggernaut",ability(("Darksteel Juggernaut",2))).
ability(("Darksteel Juggernaut",2),static).
frail("Darksteel Juggernaut").

card("Darksteel Monolith").
legal("Darksteel Monolith").
mana_value("Darksteel Monolith",8).
printed("Darksteel Monolith",type(artifact)).
printed("Darksteel Monolith",keyword("indestructible")).
printed("Darksteel Monolith",ability(("Darksteel Monolith",1))).
ability(("Darksteel Monolith",1),static).

card("Darksteel Mutation").
legal("Darksteel Mutation").
mana_value("Darksteel Mutation",2).
cost_symbol("Darksteel Mutation",1,w).
identity("Darksteel Mutation",w).
printed("Darksteel Mutation",type(enchantment)).
printed("Darksteel Mutation",subtype(enchantment,"Aura")).
printed("Darksteel Mutation",color(w)).
printed("Darksteel Mutation",keyword("enchant")).
printed("Darksteel Mutation",ability(("Darksteel Mutation",1))).
ability(("Darksteel Mutation",1),static).
enchants(("Darksteel Mutation",1)).
target(("Darksteel Mutation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Darksteel Mutation",ability(("Darksteel Mutation",2))).
ability(("Darksteel Mutation",2),static).
continuous(("Darksteel Mutation",2),1,filter(attached,anything),always).
change(("Darksteel Mutation",2),1,clear(subtypes(creature))).
change(("Darksteel Mutation",2),1,add(subtype(creature,"Insect"))).
change(("Darksteel Mutation",2),1,add(type(artifact))).
change(("Darksteel Mutation",2),1,add(type(creature))).
change(("Darksteel Mutation",2),1,set_size(0,1)).
change(("Darksteel Mutation",2),1,add(keyword("indestructible"))).
change(("Darksteel Mutation",2),1,clear(abilities)).
change(("Darksteel Mutation",2),1,clear(types)).
governs(("Darksteel Mutation",2),unread(shrinking),filter(attached,anything),always).

card("Darksteel Myr").
legal("Darksteel Myr").
printed_size("Darksteel Myr",0,1).
mana_value("Darksteel Myr",3).
printed("Darksteel Myr",type(artifact)).
printed("Darksteel Myr",type(creature)).
printed("Darksteel Myr",subtype(creature,"Myr")).
printed("Darksteel Myr",keyword("indestructible")).

card("Darksteel Pendant").
legal("Darksteel Pendant").
mana_value("Darksteel Pendant",2).
printed("Darksteel Pendant",type(artifact)).
printed("Darksteel Pendant",keyword("indestructible")).
printed("Darksteel Pendant",ability(("Darksteel Pendant",1))).
ability(("Darksteel Pendant",1),activated).
tap_cost(("Darksteel Pendant",1)).

card("Darksteel Plate").
legal("Darksteel Plate").
mana_value("Darksteel Plate",3).
printed("Darksteel Plate",type(artifact)).
printed("Darksteel Plate",subtype(artifact,"Equipment")).
printed("Darksteel Plate",keyword("indestructible")).
printed("Darksteel Plate",keyword("equip")).
printed("Darksteel Plate",ability(("Darksteel Plate",1))).
ability(("Darksteel Plate",1),static).
continuous(("Darksteel Plate",1),1,filter(attached,anything),always).
change(("Darksteel Plate",1),1,add(keyword("indestructible"))).
printed("Darksteel Plate",ability(("Darksteel Plate",2))).
ability(("Darksteel Plate",2),activated).
targeted(("Darksteel Plate",2)).
target(("Darksteel Plate",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Darksteel Plate",2),1,slot(1),attach).

card("Darksteel Reactor").
legal("Darksteel Reactor").
mana_value("Darksteel Reactor",4).
printed("Darksteel Reactor",type(artifact)).
printed("Darksteel Reactor",keyword("indestructible")).
printed("Darksteel Reactor",ability(("Darksteel Reactor",1))).
ability(("Darksteel Reactor",1),triggered).
may_trigger(("Darksteel Reactor",1),turn_begins(you)).
instruction(("Darksteel Reactor",1),1,self,might(counters)).
printed("Darksteel Reactor",ability(("Darksteel Reactor",2))).
ability(("Darksteel Reactor",2),triggered).
may_trigger(("Darksteel Reactor",2),counters).
instruction(("Darksteel Reactor",2),1,game,might(rules)).

card("Darksteel Relic").
legal("Darksteel Relic").
printed("Darksteel Relic",type(artifact)).
printed("Darksteel Relic",keyword("indestructible")).

card("Darksteel Sentinel").
legal("Darksteel Sentinel").
printed_size("Darksteel Sentinel",3,3).
mana_value("Darksteel Sentinel",6).
printed("Darksteel Sentinel",type(artifact)).
printed("Darksteel Sentinel",type(creature)).
printed("Darksteel Sentinel",subtype(creature,"Golem")).
printed("Darksteel Sentinel",keyword("flash")).
printed("Darksteel Sentinel",keyword("vigilance")).
printed("Darksteel Sentinel",keyword("indestructible")).

card("Darksteel Splicer").
legal("Darksteel Splicer").
printed_size("Darksteel Splicer",1,1).
mana_value("Darksteel Splicer",7).
cost_symbol("Darksteel Splicer",1,w).
identity("Darksteel Splicer",w).
printed("Darksteel Splicer",type(creature)).
printed("Darksteel Splicer",subtype(creature,"Phyrexian")).
printed("Darksteel Splicer",subtype(creature,"Artificer")).
printed("Darksteel Splicer",color(w)).
printed("Darksteel Splicer",ability(("Darksteel Splicer",1))).
ability(("Darksteel Splicer",1),triggered).
triggers(("Darksteel Splicer",1),enters(filter(self,anything))).
triggers(("Darksteel Splicer",1),enters(filter(except(except(battlefield(you),self),token),subtype(creature,"Phyrexian")))).
instruction(("Darksteel Splicer",1),1,game,might(newcomers)).
printed("Darksteel Splicer",ability(("Darksteel Splicer",2))).
ability(("Darksteel Splicer",2),static).
continuous(("Darksteel Splicer",2),1,filter(battlefield(you),subtype(creature,"Golem")),always).
change(("Darksteel Splicer",2),1,add(keyword("indestructible"))).

card("Darkthicket Wolf").
legal("Darkthicket Wolf").
printed_size("Darkthicket Wolf",2,2).
mana_value("Darkthicket Wolf",2).
cost_symbol("Darkthicket Wolf",1,g).
identity("Darkthicket Wolf",g).
printed("Darkthicket Wolf",type(creature)).
printed("Darkthicket Wolf",subtype(creature,"Wolf")).
printed("Darkthicket Wolf",color(g)).
printed("Darkthicket Wolf",ability(("Darkthicket Wolf",1))).
ability(("Darkthicket Wolf",1),activated).
lasting(("Darkthicket Wolf",1)).
on_source(("Darkthicket Wolf",1)).
continuous(("Darkthicket Wolf",1),1,filter(target,anything),always).
change(("Darkthicket Wolf",1),1,boost(2,2)).
restriction(("Darkthicket Wolf",1),each_turn(1)).
instruction(("Darkthicket Wolf",1),1,self,boost(2,2)).

card("Darkwatch Elves").
legal("Darkwatch Elves").
printed_size("Darkwatch Elves",2,2).
mana_value("Darkwatch Elves",3).
cost_symbol("Darkwatch Elves",1,g).
identity("Darkwatch Elves",g).
printed("Darkwatch Elves",type(creature)).
printed("Darkwatch Elves",subtype(creature,"Elf")).
printed("Darkwatch Elves",color(g)).
printed("Darkwatch Elves",keyword("protection from black")).
printed("Darkwatch Elves",keyword("cycling")).
printed("Darkwatch Elves",ability(("Darkwatch Elves",1))).
ability(("Darkwatch Elves",1),activated).
cost(("Darkwatch Elves",1),give(discard,1,filter(self,anything))).
restriction(("Darkwatch Elves",1),elsewhere).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Darkwater Catacombs").
legal("Darkwater Catacombs").
identity("Darkwater Catacombs",u).
identity("Darkwater Catacombs",b).
printed("Darkwater Catacombs",type(land)).
printed("Darkwater Catacombs",ability(("Darkwater Catacombs",1))).
ability(("Darkwater Catacombs",1),activated).
tap_cost(("Darkwater Catacombs",1)).
adds(("Darkwater Catacombs",1),plus(mana(u,1),mana(b,1))).
instruction(("Darkwater Catacombs",1),1,game,might(mana)).

card("Darkwater Egg").
legal("Darkwater Egg").
mana_value("Darkwater Egg",1).
identity("Darkwater Egg",u).
identity("Darkwater Egg",b).
printed("Darkwater Egg",type(artifact)).
printed("Darkwater Egg",ability(("Darkwater Egg",1))).
ability(("Darkwater Egg",1),activated).
tap_cost(("Darkwater Egg",1)).
moves_library(("Darkwater Egg",1)).
adds(("Darkwater Egg",1),plus(mana(u,1),mana(b,1))).
sacrifices_source(("Darkwater Egg",1)).
cost(("Darkwater Egg",1),give(sacrifice,1,filter(self,anything))).
instruction(("Darkwater Egg",1),1,game,might(mana)).
instruction(("Darkwater Egg",1),2,game,draw).

card("Darling of the Masses").
legal("Darling of the Masses").
printed_size("Darling of the Masses",2,4).
mana_value("Darling of the Masses",4).
cost_symbol("Darling of the Masses",1,g).
cost_symbol("Darling of the Masses",2,w).
identity("Darling of the Masses",w).
identity("Darling of the Masses",g).
printed("Darling of the Masses",type(creature)).
printed("Darling of the Masses",subtype(creature,"Elf")).
printed("Darling of the Masses",subtype(creature,"Citizen")).
printed("Darling of the Masses",color(w)).
printed("Darling of the Masses",color(g)).
printed("Darling of the Masses",ability(("Darling of the Masses",1))).
ability(("Darling of the Masses",1),static).
continuous(("Darling of the Masses",1),1,filter(except(battlefield(you),self),subtype(creature,"Citizen")),always).
change(("Darling of the Masses",1),1,boost(1,0)).
printed("Darling of the Masses",ability(("Darling of the Masses",2))).
ability(("Darling of the Masses",2),triggered).

card("Dart Throw").
printed("Dart Throw",type(artifact)).
printed("Dart Throw",subtype(artifact,"Attraction")).
printed("Dart Throw",ability(("Dart Throw",1))).
ability(("Dart Throw",1),static).
printed("Dart Throw",ability(("Dart Throw",2))).
ability(("Dart Throw",2),static).

card("Darting Merfolk").
legal("Darting Merfolk").
printed_size("Darting Merfolk",1,1).
mana_value("Darting Merfolk",2).
cost_symbol("Darting Merfolk",1,u).
identity("Darting Merfolk",u).
printed("Darting Merfolk",type(creature)).
printed("Darting Merfolk",subtype(creature,"Merfolk")).
printed("Darting Merfolk",color(u)).
printed("Darting Merfolk",ability(("Darting Merfolk",1))).
ability(("Darting Merfolk",1),activated).
instruction(("Darting Merfolk",1),1,self,move(bounce)).

card("Daru Cavalier").
legal("Daru Cavalier").
printed_size("Daru Cavalier",2,2).
mana_value("Daru Cavalier",4).
cost_symbol("Daru Cavalier",1,w).
identity("Daru Cavalier",w).
printed("Daru Cavalier",type(creature)).
printed("Daru Cavalier",subtype(creature,"Human")).
printed("Daru Cavalier",subtype(creature,"Soldier")).
printed("Daru Cavalier",color(w)).
printed("Daru Cavalier",keyword("first strike")).
printed("Daru Cavalier",ability(("Daru Cavalier",1))).
ability(("Daru Cavalier",1),triggered).
triggers(("Daru Cavalier",1),enters(filter(self,anything))).
instruction(("Daru Cavalier",1),1,self,might(presence)).
instruction(("Daru Cavalier",1),1,game,might(cards)).

card("Daru Encampment").
legal("Daru Encampment").
identity("Daru Encampment",w).
printed("Daru Encampment",type(land)).
printed("Daru Encampment",ability(("Daru Encampment",1))).
ability(("Daru Encampment",1),activated).
tap_cost(("Daru Encampment",1)).
adds(("Daru Encampment",1),mana(c,1)).
instruction(("Daru Encampment",1),1,game,might(mana)).
printed("Daru Encampment",ability(("Daru Encampment",2))).
ability(("Daru Encampment",2),activated).
tap_cost(("Daru Encampment",2)).
targeted(("Daru Encampment",2)).
lasting(("Daru Encampment",2)).
continuous(("Daru Encampment",2),1,filter(target,anything),always).
change(("Daru Encampment",2),1,boost(1,1)).
target(("Daru Encampment",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Soldier"),type(creature))))).
instruction(("Daru Encampment",2),1,slot(1),boost(1,1)).

card("Daru Healer").
legal("Daru Healer").
printed_size("Daru Healer",1,2).
mana_value("Daru Healer",3).
cost_symbol("Daru Healer",1,w).
identity("Daru Healer",w).
printed("Daru Healer",type(creature)).
printed("Daru Healer",subtype(creature,"Human")).
printed("Daru Healer",subtype(creature,"Cleric")).
printed("Daru Healer",color(w)).
printed("Daru Healer",keyword("morph")).
printed("Daru Healer",ability(("Daru Healer",1))).
ability(("Daru Healer",1),activated).
tap_cost(("Daru Healer",1)).
targeted(("Daru Healer",1)).
target(("Daru Healer",1),1,1,1,any).
instruction(("Daru Healer",1),1,future,might(shield)).

card("Daru Lancer").
legal("Daru Lancer").
printed_size("Daru Lancer",3,4).
mana_value("Daru Lancer",6).
cost_symbol("Daru Lancer",1,w).
cost_symbol("Daru Lancer",2,w).
identity("Daru Lancer",w).
printed("Daru Lancer",type(creature)).
printed("Daru Lancer",subtype(creature,"Human")).
printed("Daru Lancer",subtype(creature,"Soldier")).
printed("Daru Lancer",color(w)).
printed("Daru Lancer",keyword("first strike")).
printed("Daru Lancer",keyword("morph")).

card("Daru Mender").
legal("Daru Mender").
printed_size("Daru Mender",1,1).
mana_value("Daru Mender",1).
cost_symbol("Daru Mender",1,w).
identity("Daru Mender",w).
printed("Daru Mender",type(creature)).
printed("Daru Mender",subtype(creature,"Human")).
printed("Daru Mender",subtype(creature,"Cleric")).
printed("Daru Mender",color(w)).
printed("Daru Mender",keyword("morph")).
printed("Daru Mender",ability(("Daru Mender",1))).
ability(("Daru Mender",1),triggered).
targeted(("Daru Mender",1)).

card("Daru Sanctifier").
legal("Daru Sanctifier").
printed_size("Daru Sanctifier",1,4).
mana_value("Daru Sanctifier",4).
cost_symbol("Daru Sanctifier",1,w).
identity("Daru Sanctifier",w).
printed("Daru Sanctifier",type(creature)).
printed("Daru Sanctifier",subtype(creature,"Human")).
printed("Daru Sanctifier",subtype(creature,"Cleric")).
printed("Daru Sanctifier",color(w)).
printed("Daru Sanctifier",keyword("morph")).
printed("Daru Sanctifier",ability(("Daru Sanctifier",1))).
ability(("Daru Sanctifier",1),triggered).
targeted(("Daru Sanctifier",1)).

card("Daru Spiritualist").
legal("Daru Spiritualist").
printed_size("Daru Spiritualist",1,1).
mana_value("Daru Spiritualist",2).
cost_symbol("Daru Spiritualist",1,w).
identity("Daru Spiritualist",w).
printed("Daru Spiritualist",type(creature)).
printed("Daru Spiritualist",subtype(creature,"Human")).
printed("Daru Spiritualist",subtype(creature,"Cleric")).
printed("Daru Spiritualist",color(w)).
printed("Daru Spiritualist",ability(("Daru Spiritualist",1))).
ability(("Daru Spiritualist",1),triggered).
lasting(("Daru Spiritualist",1)).
continuous(("Daru Spiritualist",1),1,filter(target,anything),always).
change(("Daru Spiritualist",1),1,boost(0,2)).
triggers(("Daru Spiritualist",1),targeted(filter(battlefield(you),both(subtype(creature,"Cleric"),type(creature))),everyone)).
instruction(("Daru Spiritualist",1),1,all,might(brief(size))).

card("Daru Stinger").
legal("Daru Stinger").
printed_size("Daru Stinger",1,1).
mana_value("Daru Stinger",4).
cost_symbol("Daru Stinger",1,w).
identity("Daru Stinger",w).
printed("Daru Stinger",type(creature)).
printed("Daru Stinger",subtype(creature,"Soldier")).
printed("Daru Stinger",color(w)).
printed("Daru Stinger",keyword("amplify")).
printed("Daru Stinger",ability(("Daru Stinger",1))).
ability(("Daru Stinger",1),activated).
tap_cost(("Daru Stinger",1)).
targeted(("Daru Stinger",1)).
target(("Daru Stinger",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Daru Stinger",1),1,slot(1),might(damage)).
instruction(("Daru Stinger",1),1,game,might(life)).
on_entering(keyword("amplify")).
instruction(keyword("amplify"),1,self,might(counters)).

card("Daru Warchief").
legal("Daru Warchief").
printed_size("Daru Warchief",1,1).
mana_value("Daru Warchief",4).
cost_symbol("Daru Warchief",1,w).
cost_symbol("Daru Warchief",2,w).
identity("Daru Warchief",w).
printed("Daru Warchief",type(creature)).
printed("Daru Warchief",subtype(creature,"Human")).
printed("Daru Warchief",subtype(creature,"Soldier")).
printed("Daru Warchief",color(w)).
printed("Daru Warchief",ability(("Daru Warchief",1))).
ability(("Daru Warchief",1),static).
printed("Daru Warchief",ability(("Daru Warchief",2))).
ability(("Daru Warchief",2),static).
continuous(("Daru Warchief",2),1,filter(battlefield(you),both(subtype(creature,"Soldier"),type(creature))),always).
change(("Daru Warchief",2),1,boost(1,2)).

card("Darwin, Adaptive Mutant").
printed_size("Darwin, Adaptive Mutant",2,1).
mana_value("Darwin, Adaptive Mutant",2).
cost_symbol("Darwin, Adaptive Mutant",1,g).
identity("Darwin, Adaptive Mutant",g).
printed("Darwin, Adaptive Mutant",supertype(legendary)).
printed("Darwin, Adaptive Mutant",type(creature)).
printed("Darwin, Adaptive Mutant",subtype(creature,"Mutant")).
printed("Darwin, Adaptive Mutant",subtype(creature,"Hero")).
printed("Darwin, Adaptive Mutant",color(g)).
printed("Darwin, Adaptive Mutant",keyword("evolve")).
printed("Darwin, Adaptive Mutant",ability(("Darwin, Adaptive Mutant",1))).
ability(("Darwin, Adaptive Mutant",1),activated).
lasting(("Darwin, Adaptive Mutant",1)).
continuous(("Darwin, Adaptive Mutant",1),1,filter(target,anything),always).
change(("Darwin, Adaptive Mutant",1),1,add(keyword("indestructible"))).
cost(("Darwin, Adaptive Mutant",1),remove("+1/+1",2)).
instruction(("Darwin, Adaptive Mutant",1),1,self,grant("indestructible")).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Dash Hopes").
legal("Dash Hopes").
mana_value("Dash Hopes",2).
cost_symbol("Dash Hopes",1,b).
cost_symbol("Dash Hopes",2,b).
identity("Dash Hopes",b).
printed("Dash Hopes",type(instant)).
printed("Dash Hopes",color(b)).
printed("Dash Hopes",ability(("Dash Hopes",1))).
ability(("Dash Hopes",1),triggered).
triggers(("Dash Hopes",1),cast_itself).
instruction(("Dash Hopes",1),1,game,might(life)).
instruction(("Dash Hopes",1),1,self,might(stack)).
printed("Dash Hopes",ability(("Dash Hopes",2))).
ability(("Dash Hopes",2),spell).
targeted(("Dash Hopes",2)).
target(("Dash Hopes",2),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Dash Hopes",2),1,slot(1),cancel).

card("Dashing Bloodsucker").
legal("Dashing Bloodsucker").
printed_size("Dashing Bloodsucker",2,5).
mana_value("Dashing Bloodsucker",4).
cost_symbol("Dashing Bloodsucker",1,b).
identity("Dashing Bloodsucker",b).
printed("Dashing Bloodsucker",type(creature)).
printed("Dashing Bloodsucker",subtype(creature,"Vampire")).
printed("Dashing Bloodsucker",subtype(creature,"Warrior")).
printed("Dashing Bloodsucker",color(b)).
printed("Dashing Bloodsucker",ability(("Dashing Bloodsucker",1))).
ability(("Dashing Bloodsucker",1),triggered).
lasting(("Dashing Bloodsucker",1)).
on_source(("Dashing Bloodsucker",1)).
continuous(("Dashing Bloodsucker",1),1,filter(target,anything),always).
change(("Dashing Bloodsucker",1),1,boost(2,0)).
change(("Dashing Bloodsucker",1),1,add(keyword("lifelink"))).
triggers(("Dashing Bloodsucker",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Dashing Bloodsucker",1),1,self,boost(2,0)).
instruction(("Dashing Bloodsucker",1),1,self,grant("lifelink")).

card("Daughter of Autumn").
legal("Daughter of Autumn").
printed_size("Daughter of Autumn",2,4).
mana_value("Daughter of Autumn",4).
cost_symbol("Daughter of Autumn",1,g).
cost_symbol("Daughter of Autumn",2,g).
identity("Daughter of Autumn",w).
identity("Daughter of Autumn",g).
printed("Daughter of Autumn",supertype(legendary)).
printed("Daughter of Autumn",type(creature)).
printed("Daughter of Autumn",subtype(creature,"Avatar")).
printed("Daughter of Autumn",color(g)).
printed("Daughter of Autumn",ability(("Daughter of Autumn",1))).
ability(("Daughter of Autumn",1),activated).
targeted(("Daughter of Autumn",1)).
target(("Daughter of Autumn",1),1,1,1,permanent(filter(battlefield(everyone),both(color(w),type(creature))))).
instruction(("Daughter of Autumn",1),1,future,might(shield)).
instruction(("Daughter of Autumn",1),1,self,might(redirecting)).

card("Daughter of the Deep").
printed_size("Daughter of the Deep",2,1).
mana_value("Daughter of the Deep",2).
cost_symbol("Daughter of the Deep",1,u).
identity("Daughter of the Deep",u).
printed("Daughter of the Deep",type(creature)).
printed("Daughter of the Deep",subtype(creature,"Merfolk")).
printed("Daughter of the Deep",subtype(creature,"Noble")).
printed("Daughter of the Deep",color(u)).
printed("Daughter of the Deep",ability(("Daughter of the Deep",1))).
ability(("Daughter of the Deep",1),triggered).
may_trigger(("Daughter of the Deep",1),drawing).
instruction(("Daughter of the Deep",1),1,game,might(newcomers)).
printed("Daughter of the Deep",ability(("Daughter of the Deep",2))).
ability(("Daughter of the Deep",2),activated).
tap_cost(("Daughter of the Deep",2)).
targeted(("Daughter of the Deep",2)).
target(("Daughter of the Deep",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Merfolk")))).

card("Daunting Defender").
legal("Daunting Defender").
printed_size("Daunting Defender",3,3).
mana_value("Daunting Defender",5).
cost_symbol("Daunting Defender",1,w).
identity("Daunting Defender",w).
printed("Daunting Defender",type(creature)).
printed("Daunting Defender",subtype(creature,"Human")).
printed("Daunting Defender",subtype(creature,"Cleric")).
printed("Daunting Defender",color(w)).
printed("Daunting Defender",ability(("Daunting Defender",1))).
ability(("Daunting Defender",1),static).
governs(("Daunting Defender",1),unread(damage),all,always).

card("Dauntless Aven").
legal("Dauntless Aven").
printed_size("Dauntless Aven",2,1).
mana_value("Dauntless Aven",3).
cost_symbol("Dauntless Aven",1,w).
identity("Dauntless Aven",w).
printed("Dauntless Aven",type(creature)).
printed("Dauntless Aven",subtype(creature,"Bird")).
printed("Dauntless Aven",subtype(creature,"Warrior")).
printed("Dauntless Aven",color(w)).
printed("Dauntless Aven",keyword("flying")).
printed("Dauntless Aven",ability(("Dauntless Aven",1))).
ability(("Dauntless Aven",1),triggered).
targeted(("Dauntless Aven",1)).

card("Dauntless Avenger").
legal("Dauntless Avenger").
printed_size("Dauntless Avenger",3,2).
mana_value("Dauntless Avenger",3).
costless("Dauntless Avenger").
identity("Dauntless Avenger",w).
printed("Dauntless Avenger",type(creature)).
printed("Dauntless Avenger",subtype(creature,"Human")).
printed("Dauntless Avenger",subtype(creature,"Soldier")).
printed("Dauntless Avenger",color(w)).
printed("Dauntless Avenger",ability(("Dauntless Avenger",1))).
ability(("Dauntless Avenger",1),triggered).
targeted(("Dauntless Avenger",1)).
face_of("Dauntless Avenger","Bereaved Survivor // Dauntless Avenger",2).

card("Dauntless Bodyguard").
legal("Dauntless Bodyguard").
printed_size("Dauntless Bodyguard",2,1).
mana_value("Dauntless Bodyguard",1).
cost_symbol("Dauntless Bodyguard",1,w).
identity("Dauntless Bodyguard",w).
printed("Dauntless Bodyguard",type(creature)).
printed("Dauntless Bodyguard",subtype(creature,"Human")).
printed("Dauntless Bodyguard",subtype(creature,"Knight")).
printed("Dauntless Bodyguard",color(w)).
printed("Dauntless Bodyguard",ability(("Dauntless Bodyguard",1))).
ability(("Dauntless Bodyguard",1),static).
printed("Dauntless Bodyguard",ability(("Dauntless Bodyguard",2))).
ability(("Dauntless Bodyguard",2),activated).
lasting(("Dauntless Bodyguard",2)).
unmodelled(("Dauntless Bodyguard",2),keyword("indestructible"),filter(target,anything)).
cost(("Dauntless Bodyguard",2),give(sacrifice,1,filter(self,anything))).
instruction(("Dauntless Bodyguard",2),1,all,might(brief(traits))).

card("Dauntless Cathar").
legal("Dauntless Cathar").
printed_size("Dauntless Cathar",3,2).
mana_value("Dauntless Cathar",3).
cost_symbol("Dauntless Cathar",1,w).
identity("Dauntless Cathar",w).
printed("Dauntless Cathar",type(creature)).
printed("Dauntless Cathar",subtype(creature,"Human")).
printed("Dauntless Cathar",subtype(creature,"Soldier")).
printed("Dauntless Cathar",color(w)).
printed("Dauntless Cathar",ability(("Dauntless Cathar",1))).
ability(("Dauntless Cathar",1),activated).
cost(("Dauntless Cathar",1),give(exile,1,filter(self,anything))).
restriction(("Dauntless Cathar",1),elsewhere).

card("Dauntless Dismantler").
legal("Dauntless Dismantler").
printed_size("Dauntless Dismantler",1,4).
mana_value("Dauntless Dismantler",2).
cost_symbol("Dauntless Dismantler",1,w).
identity("Dauntless Dismantler",w).
printed("Dauntless Dismantler",type(creature)).
printed("Dauntless Dismantler",subtype(creature,"Human")).
printed("Dauntless Dismantler",subtype(creature,"Artificer")).
printed("Dauntless Dismantler",color(w)).
printed("Dauntless Dismantler",ability(("Dauntless Dismantler",1))).
ability(("Dauntless Dismantler",1),static).
governs(("Dauntless Dismantler",1),enters_tapped,filter(battlefield(opponents),type(artifact)),always).
printed("Dauntless Dismantler",ability(("Dauntless Dismantler",2))).
ability(("Dauntless Dismantler",2),activated).
cost(("Dauntless Dismantler",2),x).
cost(("Dauntless Dismantler",2),give(sacrifice,1,filter(self,anything))).
instruction(("Dauntless Dismantler",2),1,all,might(presence)).
instruction(("Dauntless Dismantler",2),1,game,might(cards)).

card("Dauntless Dourbark").
legal("Dauntless Dourbark").
printed_size("Dauntless Dourbark",0,0).
mana_value("Dauntless Dourbark",4).
cost_symbol("Dauntless Dourbark",1,g).
identity("Dauntless Dourbark",g).
printed("Dauntless Dourbark",type(creature)).
printed("Dauntless Dourbark",subtype(creature,"Treefolk")).
printed("Dauntless Dourbark",subtype(creature,"Warrior")).
printed("Dauntless Dourbark",color(g)).
printed("Dauntless Dourbark",ability(("Dauntless Dourbark",1))).
ability(("Dauntless Dourbark",1),static).
continuous(("Dauntless Dourbark",1),1,filter(self,anything),always).
change(("Dauntless Dourbark",1),1,define_size(sum(count(filter(battlefield(you),subtype(land,"Forest"))),count(filter(battlefield(you),subtype(creature,"Treefolk")))),sum(count(filter(battlefield(you),subtype(land,"Forest"))),count(filter(battlefield(you),subtype(creature,"Treefolk")))))).
printed("Dauntless Dourbark",ability(("Dauntless Dourbark",2))).
ability(("Dauntless Dourbark",2),static).
continuous(("Dauntless Dourbark",2),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Treefolk")))).
change(("Dauntless Dourbark",2),1,add(keyword("trample"))).
frail("Dauntless Dourbark").

card("Dauntless Escort").
legal("Dauntless Escort").
printed_size("Dauntless Escort",3,3).
mana_value("Dauntless Escort",3).
cost_symbol("Dauntless Escort",1,g).
cost_symbol("Dauntless Escort",2,w).
identity("Dauntless Escort",w).
identity("Dauntless Escort",g).
printed("Dauntless Escort",type(creature)).
printed("Dauntless Escort",subtype(creature,"Rhino")).
printed("Dauntless Escort",subtype(creature,"Soldier")).
printed("Dauntless Escort",color(w)).
printed("Dauntless Escort",color(g)).
printed("Dauntless Escort",ability(("Dauntless Escort",1))).
ability(("Dauntless Escort",1),activated).
lasting(("Dauntless Escort",1)).
continuous(("Dauntless Escort",1),1,filter(battlefield(you),type(creature)),always).
change(("Dauntless Escort",1),1,add(keyword("indestructible"))).
cost(("Dauntless Escort",1),give(sacrifice,1,filter(self,anything))).
instruction(("Dauntless Escort",1),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).

card("Dauntless Escort Avatar").
printed("Dauntless Escort Avatar",type(vanguard)).
printed("Dauntless Escort Avatar",ability(("Dauntless Escort Avatar",1))).
ability(("Dauntless Escort Avatar",1),static).
continuous(("Dauntless Escort Avatar",1),1,filter(battlefield(you),type(creature)),always).
change(("Dauntless Escort Avatar",1),1,add(keyword("exalted"))).

card("Dauntless Onslaught").
legal("Dauntless Onslaught").
mana_value("Dauntless Onslaught",3).
cost_symbol("Dauntless Onslaught",1,w).
identity("Dauntless Onslaught",w).
printed("Dauntless Onslaught",type(instant)).
printed("Dauntless Onslaught",color(w)).
printed("Dauntless Onslaught",ability(("Dauntless Onslaught",1))).
ability(("Dauntless Onslaught",1),spell).
targeted(("Dauntless Onslaught",1)).
lasting(("Dauntless Onslaught",1)).
continuous(("Dauntless Onslaught",1),1,filter(target,anything),always).
change(("Dauntless Onslaught",1),1,boost(2,2)).
target(("Dauntless Onslaught",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dauntless Onslaught",1),1,slot(1),boost(2,2)).

card("Dauntless River Marshal").
legal("Dauntless River Marshal").
printed_size("Dauntless River Marshal",2,1).
mana_value("Dauntless River Marshal",2).
cost_symbol("Dauntless River Marshal",1,w).
identity("Dauntless River Marshal",w).
identity("Dauntless River Marshal",u).
printed("Dauntless River Marshal",type(creature)).
printed("Dauntless River Marshal",subtype(creature,"Human")).
printed("Dauntless River Marshal",subtype(creature,"Soldier")).
printed("Dauntless River Marshal",color(w)).
printed("Dauntless River Marshal",ability(("Dauntless River Marshal",1))).
ability(("Dauntless River Marshal",1),static).
continuous(("Dauntless River Marshal",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Island")))).
change(("Dauntless River Marshal",1),1,boost(1,1)).
printed("Dauntless River Marshal",ability(("Dauntless River Marshal",2))).
ability(("Dauntless River Marshal",2),activated).
targeted(("Dauntless River Marshal",2)).
target(("Dauntless River Marshal",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dauntless River Marshal",2),1,slot(1),tap).

card("Dauntless Scrapbot").
legal("Dauntless Scrapbot").
printed_size("Dauntless Scrapbot",3,1).
mana_value("Dauntless Scrapbot",3).
printed("Dauntless Scrapbot",type(artifact)).
printed("Dauntless Scrapbot",type(creature)).
printed("Dauntless Scrapbot",subtype(creature,"Robot")).
printed("Dauntless Scrapbot",ability(("Dauntless Scrapbot",1))).
ability(("Dauntless Scrapbot",1),triggered).
triggers(("Dauntless Scrapbot",1),enters(filter(self,anything))).
instruction(("Dauntless Scrapbot",1),1,game,might(cards)).
instruction(("Dauntless Scrapbot",1),1,game,might(newcomers)).

card("Dauntless Survivor").
legal("Dauntless Survivor").
printed_size("Dauntless Survivor",1,1).
mana_value("Dauntless Survivor",2).
cost_symbol("Dauntless Survivor",1,g).
identity("Dauntless Survivor",g).
printed("Dauntless Survivor",type(creature)).
printed("Dauntless Survivor",subtype(creature,"Human")).
printed("Dauntless Survivor",subtype(creature,"Warrior")).
printed("Dauntless Survivor",color(g)).
printed("Dauntless Survivor",ability(("Dauntless Survivor",1))).
ability(("Dauntless Survivor",1),triggered).
targeted(("Dauntless Survivor",1)).
triggers(("Dauntless Survivor",1),enters(filter(self,anything))).
target(("Dauntless Survivor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dauntless Survivor",1),1,slot(1),put("+1/+1",1)).

card("Dauntless Unity").
legal("Dauntless Unity").
mana_value("Dauntless Unity",2).
cost_symbol("Dauntless Unity",1,w).
identity("Dauntless Unity",w).
printed("Dauntless Unity",type(instant)).
printed("Dauntless Unity",color(w)).
printed("Dauntless Unity",keyword("kicker")).
printed("Dauntless Unity",ability(("Dauntless Unity",1))).
ability(("Dauntless Unity",1),spell).
lasting(("Dauntless Unity",1)).
unmodelled(("Dauntless Unity",1),size,filter(battlefield(you),type(creature))).
instruction(("Dauntless Unity",1),1,all,might(brief(size))).
instruction(("Dauntless Unity",1),1,self,might(brief(size))).

card("Dauntless Veteran").
legal("Dauntless Veteran").
printed_size("Dauntless Veteran",2,2).
mana_value("Dauntless Veteran",3).
cost_symbol("Dauntless Veteran",1,w).
cost_symbol("Dauntless Veteran",2,w).
identity("Dauntless Veteran",w).
printed("Dauntless Veteran",type(creature)).
printed("Dauntless Veteran",subtype(creature,"Human")).
printed("Dauntless Veteran",subtype(creature,"Soldier")).
printed("Dauntless Veteran",color(w)).
printed("Dauntless Veteran",ability(("Dauntless Veteran",1))).
ability(("Dauntless Veteran",1),triggered).
lasting(("Dauntless Veteran",1)).
continuous(("Dauntless Veteran",1),1,filter(battlefield(you),type(creature)),always).
change(("Dauntless Veteran",1),1,boost(1,1)).

card("Dauthi Cutthroat").
legal("Dauthi Cutthroat").
printed_size("Dauthi Cutthroat",1,1).
mana_value("Dauthi Cutthroat",2).
cost_symbol("Dauthi Cutthroat",1,b).
identity("Dauthi Cutthroat",b).
printed("Dauthi Cutthroat",type(creature)).
printed("Dauthi Cutthroat",subtype(creature,"Dauthi")).
printed("Dauthi Cutthroat",subtype(creature,"Minion")).
printed("Dauthi Cutthroat",color(b)).
printed("Dauthi Cutthroat",keyword("shadow")).
printed("Dauthi Cutthroat",ability(("Dauthi Cutthroat",1))).
ability(("Dauthi Cutthroat",1),activated).
tap_cost(("Dauthi Cutthroat",1)).
targeted(("Dauthi Cutthroat",1)).
target(("Dauthi Cutthroat",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("shadow"))))).
instruction(("Dauthi Cutthroat",1),1,slot(1),move(destroy)).

card("Dauthi Embrace").
legal("Dauthi Embrace").
mana_value("Dauthi Embrace",3).
cost_symbol("Dauthi Embrace",1,b).
identity("Dauthi Embrace",b).
printed("Dauthi Embrace",type(enchantment)).
printed("Dauthi Embrace",color(b)).
printed("Dauthi Embrace",ability(("Dauthi Embrace",1))).
ability(("Dauthi Embrace",1),activated).
targeted(("Dauthi Embrace",1)).
lasting(("Dauthi Embrace",1)).
continuous(("Dauthi Embrace",1),1,filter(target,anything),always).
change(("Dauthi Embrace",1),1,add(keyword("shadow"))).
target(("Dauthi Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dauthi Embrace",1),1,slot(1),grant("shadow")).

card("Dauthi Ghoul").
legal("Dauthi Ghoul").
printed_size("Dauthi Ghoul",1,1).
mana_value("Dauthi Ghoul",2).
cost_symbol("Dauthi Ghoul",1,b).
identity("Dauthi Ghoul",b).
printed("Dauthi Ghoul",type(creature)).
printed("Dauthi Ghoul",subtype(creature,"Dauthi")).
printed("Dauthi Ghoul",subtype(creature,"Zombie")).
printed("Dauthi Ghoul",color(b)).
printed("Dauthi Ghoul",keyword("shadow")).
printed("Dauthi Ghoul",ability(("Dauthi Ghoul",1))).
ability(("Dauthi Ghoul",1),triggered).
triggers(("Dauthi Ghoul",1),dies(filter(battlefield(everyone),both(type(creature),keyword("shadow"))))).
instruction(("Dauthi Ghoul",1),1,self,put("+1/+1",1)).

card("Dauthi Horror").
legal("Dauthi Horror").
printed_size("Dauthi Horror",2,1).
mana_value("Dauthi Horror",2).
cost_symbol("Dauthi Horror",1,b).
identity("Dauthi Horror",b).
printed("Dauthi Horror",type(creature)).
printed("Dauthi Horror",subtype(creature,"Dauthi")).
printed("Dauthi Horror",subtype(creature,"Horror")).
printed("Dauthi Horror",color(b)).
printed("Dauthi Horror",keyword("shadow")).
printed("Dauthi Horror",ability(("Dauthi Horror",1))).
ability(("Dauthi Horror",1),static).

card("Dauthi Jackal").
legal("Dauthi Jackal").
printed_size("Dauthi Jackal",2,1).
mana_value("Dauthi Jackal",3).
cost_symbol("Dauthi Jackal",1,b).
identity("Dauthi Jackal",b).
printed("Dauthi Jackal",type(creature)).
printed("Dauthi Jackal",subtype(creature,"Dauthi")).
printed("Dauthi Jackal",subtype(creature,"Jackal")).
printed("Dauthi Jackal",color(b)).
printed("Dauthi Jackal",keyword("shadow")).
printed("Dauthi Jackal",ability(("Dauthi Jackal",1))).
ability(("Dauthi Jackal",1),activated).
targeted(("Dauthi Jackal",1)).
cost(("Dauthi Jackal",1),give(sacrifice,1,filter(self,anything))).
target(("Dauthi Jackal",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Dauthi Jackal",1),1,slot(1),move(destroy)).

card("Dauthi Marauder").
legal("Dauthi Marauder").
printed_size("Dauthi Marauder",3,1).
mana_value("Dauthi Marauder",3).
cost_symbol("Dauthi Marauder",1,b).
identity("Dauthi Marauder",b).
printed("Dauthi Marauder",type(creature)).
printed("Dauthi Marauder",subtype(creature,"Dauthi")).
printed("Dauthi Marauder",subtype(creature,"Minion")).
printed("Dauthi Marauder",color(b)).
printed("Dauthi Marauder",keyword("shadow")).

card("Dauthi Mercenary").
legal("Dauthi Mercenary").
printed_size("Dauthi Mercenary",2,1).
mana_value("Dauthi Mercenary",3).
cost_symbol("Dauthi Mercenary",1,b).
identity("Dauthi Mercenary",b).
printed("Dauthi Mercenary",type(creature)).
printed("Dauthi Mercenary",subtype(creature,"Dauthi")).
printed("Dauthi Mercenary",subtype(creature,"Knight")).
printed("Dauthi Mercenary",subtype(creature,"Mercenary")).
printed("Dauthi Mercenary",color(b)).
printed("Dauthi Mercenary",keyword("shadow")).
printed("Dauthi Mercenary",ability(("Dauthi Mercenary",1))).
ability(("Dauthi Mercenary",1),activated).
lasting(("Dauthi Mercenary",1)).
on_source(("Dauthi Mercenary",1)).
continuous(("Dauthi Mercenary",1),1,filter(target,anything),always).
change(("Dauthi Mercenary",1),1,boost(1,0)).
instruction(("Dauthi Mercenary",1),1,self,boost(1,0)).

card("Dauthi Mindripper").
legal("Dauthi Mindripper").
printed_size("Dauthi Mindripper",2,1).
mana_value("Dauthi Mindripper",4).
cost_symbol("Dauthi Mindripper",1,b).
identity("Dauthi Mindripper",b).
printed("Dauthi Mindripper",type(creature)).
printed("Dauthi Mindripper",subtype(creature,"Dauthi")).
printed("Dauthi Mindripper",subtype(creature,"Minion")).
printed("Dauthi Mindripper",color(b)).
printed("Dauthi Mindripper",keyword("shadow")).
printed("Dauthi Mindripper",ability(("Dauthi Mindripper",1))).
ability(("Dauthi Mindripper",1),triggered).

card("Dauthi Slayer").
legal("Dauthi Slayer").
printed_size("Dauthi Slayer",2,2).
mana_value("Dauthi Slayer",2).
cost_symbol("Dauthi Slayer",1,b).
cost_symbol("Dauthi Slayer",2,b).
identity("Dauthi Slayer",b).
printed("Dauthi Slayer",type(creature)).
printed("Dauthi Slayer",subtype(creature,"Dauthi")).
printed("Dauthi Slayer",subtype(creature,"Soldier")).
printed("Dauthi Slayer",color(b)).
printed("Dauthi Slayer",keyword("shadow")).
printed("Dauthi Slayer",ability(("Dauthi Slayer",1))).
ability(("Dauthi Slayer",1),static).

card("Dauthi Trapper").
legal("Dauthi Trapper").
printed_size("Dauthi Trapper",1,1).
mana_value("Dauthi Trapper",3).
cost_symbol("Dauthi Trapper",1,b).
identity("Dauthi Trapper",b).
printed("Dauthi Trapper",type(creature)).
printed("Dauthi Trapper",subtype(creature,"Dauthi")).
printed("Dauthi Trapper",subtype(creature,"Minion")).
printed("Dauthi Trapper",color(b)).
printed("Dauthi Trapper",ability(("Dauthi Trapper",1))).
ability(("Dauthi Trapper",1),activated).
tap_cost(("Dauthi Trapper",1)).
targeted(("Dauthi Trapper",1)).
lasting(("Dauthi Trapper",1)).
continuous(("Dauthi Trapper",1),1,filter(target,anything),always).
change(("Dauthi Trapper",1),1,add(keyword("shadow"))).
target(("Dauthi Trapper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dauthi Trapper",1),1,slot(1),grant("shadow")).

card("Dauthi Voidwalker").
legal("Dauthi Voidwalker").
printed_size("Dauthi Voidwalker",3,2).
mana_value("Dauthi Voidwalker",2).
cost_symbol("Dauthi Voidwalker",1,b).
cost_symbol("Dauthi Voidwalker",2,b).
identity("Dauthi Voidwalker",b).
printed("Dauthi Voidwalker",type(creature)).
printed("Dauthi Voidwalker",subtype(creature,"Dauthi")).
printed("Dauthi Voidwalker",subtype(creature,"Rogue")).
printed("Dauthi Voidwalker",color(b)).
printed("Dauthi Voidwalker",keyword("shadow")).
printed("Dauthi Voidwalker",ability(("Dauthi Voidwalker",1))).
ability(("Dauthi Voidwalker",1),static).
governs(("Dauthi Voidwalker",1),unread(leaving),all,always).
printed("Dauthi Voidwalker",ability(("Dauthi Voidwalker",2))).
ability(("Dauthi Voidwalker",2),activated).
tap_cost(("Dauthi Voidwalker",2)).
cost(("Dauthi Voidwalker",2),give(sacrifice,1,filter(self,anything))).
instruction(("Dauthi Voidwalker",2),1,self,might(counters)).

card("Dauthi Warlord").
legal("Dauthi Warlord").
printed_size("Dauthi Warlord",0,1).
mana_value("Dauthi Warlord",2).
cost_symbol("Dauthi Warlord",1,b).
identity("Dauthi Warlord",b).
printed("Dauthi Warlord",type(creature)).
printed("Dauthi Warlord",subtype(creature,"Dauthi")).
printed("Dauthi Warlord",subtype(creature,"Soldier")).
printed("Dauthi Warlord",color(b)).
printed("Dauthi Warlord",keyword("shadow")).
printed("Dauthi Warlord",ability(("Dauthi Warlord",1))).
ability(("Dauthi Warlord",1),static).
continuous(("Dauthi Warlord",1),1,filter(self,anything),always).
change(("Dauthi Warlord",1),1,define_size(count(filter(battlefield(everyone),both(type(creature),keyword("shadow")))),same)).

card("D'Avenant Archer").
legal("D'Avenant Archer").
printed_size("D'Avenant Archer",1,2).
mana_value("D'Avenant Archer",3).
cost_symbol("D'Avenant Archer",1,w).
identity("D'Avenant Archer",w).
printed("D'Avenant Archer",type(creature)).
printed("D'Avenant Archer",subtype(creature,"Human")).
printed("D'Avenant Archer",subtype(creature,"Soldier")).
printed("D'Avenant Archer",subtype(creature,"Archer")).
printed("D'Avenant Archer",color(w)).
printed("D'Avenant Archer",ability(("D'Avenant Archer",1))).
ability(("D'Avenant Archer",1),activated).
tap_cost(("D'Avenant Archer",1)).
targeted(("D'Avenant Archer",1)).
target(("D'Avenant Archer",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("D'Avenant Archer",1),1,slot(1),damage(1)).

card("D'Avenant Healer").
legal("D'Avenant Healer").
printed_size("D'Avenant Healer",1,2).
mana_value("D'Avenant Healer",3).
cost_symbol("D'Avenant Healer",1,w).
cost_symbol("D'Avenant Healer",2,w).
identity("D'Avenant Healer",w).
printed("D'Avenant Healer",type(creature)).
printed("D'Avenant Healer",subtype(creature,"Human")).
printed("D'Avenant Healer",subtype(creature,"Cleric")).
printed("D'Avenant Healer",subtype(creature,"Archer")).
printed("D'Avenant Healer",color(w)).
printed("D'Avenant Healer",ability(("D'Avenant Healer",1))).
ability(("D'Avenant Healer",1),activated).
tap_cost(("D'Avenant Healer",1)).
targeted(("D'Avenant Healer",1)).
target(("D'Avenant Healer",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("D'Avenant Healer",1),1,slot(1),damage(1)).
printed("D'Avenant Healer",ability(("D'Avenant Healer",2))).
ability(("D'Avenant Healer",2),activated).
tap_cost(("D'Avenant Healer",2)).
targeted(("D'Avenant Healer",2)).
target(("D'Avenant Healer",2),1,1,1,any).
instruction(("D'Avenant Healer",2),1,future,might(shield)).

card("D'Avenant Trapper").
legal("D'Avenant Trapper").
printed_size("D'Avenant Trapper",3,2).
mana_value("D'Avenant Trapper",3).
cost_symbol("D'Avenant Trapper",1,w).
identity("D'Avenant Trapper",w).
printed("D'Avenant Trapper",type(creature)).
printed("D'Avenant Trapper",subtype(creature,"Human")).
printed("D'Avenant Trapper",subtype(creature,"Archer")).
printed("D'Avenant Trapper",color(w)).
printed("D'Avenant Trapper",ability(("D'Avenant Trapper",1))).
ability(("D'Avenant Trapper",1),triggered).
targeted(("D'Avenant Trapper",1)).
triggers(("D'Avenant Trapper",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
target(("D'Avenant Trapper",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("D'Avenant Trapper",1),1,slot(1),tap).

card("Davriel, Rogue Shadowmage").
legal("Davriel, Rogue Shadowmage").
mana_value("Davriel, Rogue Shadowmage",3).
cost_symbol("Davriel, Rogue Shadowmage",1,b).
identity("Davriel, Rogue Shadowmage",b).
printed("Davriel, Rogue Shadowmage",supertype(legendary)).
printed("Davriel, Rogue Shadowmage",type(planeswalker)).
printed("Davriel, Rogue Shadowmage",subtype(planeswalker,"Davriel")).
printed("Davriel, Rogue Shadowmage",color(b)).
printed("Davriel, Rogue Shadowmage",ability(("Davriel, Rogue Shadowmage",1))).
ability(("Davriel, Rogue Shadowmage",1),triggered).
may_trigger(("Davriel, Rogue Shadowmage",1),turn_begins(opponents)).
triggers_if(("Davriel, Rogue Shadowmage",1),unknown).
instruction(("Davriel, Rogue Shadowmage",1),1,all,might(damage)).
instruction(("Davriel, Rogue Shadowmage",1),1,game,might(life)).
printed("Davriel, Rogue Shadowmage",ability(("Davriel, Rogue Shadowmage",2))).
ability(("Davriel, Rogue Shadowmage",2),loyalty).
targeted(("Davriel, Rogue Shadowmage",2)).
cost(("Davriel, Rogue Shadowmage",2),remove("loyalty",1)).
target(("Davriel, Rogue Shadowmage",2),1,1,1,player(everyone)).
instruction(("Davriel, Rogue Shadowmage",2),1,game,might(cards)).
starts_with("Davriel, Rogue Shadowmage","loyalty",3).

card("Davriel, Soul Broker").
mana_value("Davriel, Soul Broker",4).
cost_symbol("Davriel, Soul Broker",1,b).
cost_symbol("Davriel, Soul Broker",2,b).
identity("Davriel, Soul Broker",b).
printed("Davriel, Soul Broker",supertype(legendary)).
printed("Davriel, Soul Broker",type(planeswalker)).
printed("Davriel, Soul Broker",subtype(planeswalker,"Davriel")).
printed("Davriel, Soul Broker",color(b)).
printed("Davriel, Soul Broker",ability(("Davriel, Soul Broker",1))).
ability(("Davriel, Soul Broker",1),loyalty).
cost(("Davriel, Soul Broker",1),put("loyalty",1)).
instruction(("Davriel, Soul Broker",1),1,game,might(cards)).
instruction(("Davriel, Soul Broker",1),1,all,might(presence)).
printed("Davriel, Soul Broker",ability(("Davriel, Soul Broker",2))).
ability(("Davriel, Soul Broker",2),loyalty).
cost(("Davriel, Soul Broker",2),remove("loyalty",2)).
instruction(("Davriel, Soul Broker",2),1,future,might(anything)).
printed("Davriel, Soul Broker",ability(("Davriel, Soul Broker",3))).
ability(("Davriel, Soul Broker",3),loyalty).
targeted(("Davriel, Soul Broker",3)).
lasting(("Davriel, Soul Broker",3)).
continuous(("Davriel, Soul Broker",3),1,filter(target,anything),always).
change(("Davriel, Soul Broker",3),1,boost(-3,-3)).
cost(("Davriel, Soul Broker",3),remove("loyalty",3)).
target(("Davriel, Soul Broker",3),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Davriel, Soul Broker",3),1,slot(1),might(size)).
instruction(("Davriel, Soul Broker",3),1,slot(1),might(presence)).
starts_with("Davriel, Soul Broker","loyalty",4).

card("Davriel's Shadowfugue").
legal("Davriel's Shadowfugue").
mana_value("Davriel's Shadowfugue",4).
cost_symbol("Davriel's Shadowfugue",1,b).
identity("Davriel's Shadowfugue",b).
printed("Davriel's Shadowfugue",type(sorcery)).
printed("Davriel's Shadowfugue",color(b)).
printed("Davriel's Shadowfugue",ability(("Davriel's Shadowfugue",1))).
ability(("Davriel's Shadowfugue",1),spell).
targeted(("Davriel's Shadowfugue",1)).
target(("Davriel's Shadowfugue",1),1,1,1,player(everyone)).
instruction(("Davriel's Shadowfugue",1),1,game,might(life)).
instruction(("Davriel's Shadowfugue",1),1,game,might(cards)).

card("Davriel's Withering").
mana_value("Davriel's Withering",1).
cost_symbol("Davriel's Withering",1,b).
identity("Davriel's Withering",b).
printed("Davriel's Withering",type(instant)).
printed("Davriel's Withering",color(b)).
printed("Davriel's Withering",ability(("Davriel's Withering",1))).
ability(("Davriel's Withering",1),spell).
targeted(("Davriel's Withering",1)).
lasting(("Davriel's Withering",1)).
continuous(("Davriel's Withering",1),1,filter(target,anything),always).
change(("Davriel's Withering",1),1,boost(-1,-2)).
target(("Davriel's Withering",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Davriel's Withering",1),1,slot(1),might(size)).
instruction(("Davriel's Withering",1),1,slot(1),might(presence)).

card("Davros, Dalek Creator").
legal("Davros, Dalek Creator").
printed_size("Davros, Dalek Creator",3,4).
mana_value("Davros, Dalek Creator",4).
cost_symbol("Davros, Dalek Creator",1,u).
cost_symbol("Davros, Dalek Creator",2,b).
cost_symbol("Davros, Dalek Creator",3,r).
identity("Davros, Dalek Creator",u).
identity("Davros, Dalek Creator",b).
identity("Davros, Dalek Creator",r).
printed("Davros, Dalek Creator",supertype(legendary)).
printed("Davros, Dalek Creator",type(artifact)).
printed("Davros, Dalek Creator",type(creature)).
printed("Davros, Dalek Creator",subtype(creature,"Alien")).
printed("Davros, Dalek Creator",subtype(creature,"Scientist")).
printed("Davros, Dalek Creator",color(u)).
printed("Davros, Dalek Creator",color(b)).
printed("Davros, Dalek Creator",color(r)).
printed("Davros, Dalek Creator",keyword("menace")).
printed("Davros, Dalek Creator",ability(("Davros, Dalek Creator",1))).
ability(("Davros, Dalek Creator",1),triggered).
may_trigger(("Davros, Dalek Creator",1),turn_ends(you)).
instruction(("Davros, Dalek Creator",1),1,future,might(anything)).

card("Davvol's Birthdaymobile").
printed_size("Davvol's Birthdaymobile",4,4).
mana_value("Davvol's Birthdaymobile",3).
cost_symbol("Davvol's Birthdaymobile",1,b).
identity("Davvol's Birthdaymobile",b).
printed("Davvol's Birthdaymobile",type(artifact)).
printed("Davvol's Birthdaymobile",subtype(artifact,"Vehicle")).
printed("Davvol's Birthdaymobile",color(b)).
printed("Davvol's Birthdaymobile",keyword("crew")).
printed("Davvol's Birthdaymobile",ability(("Davvol's Birthdaymobile",1))).
ability(("Davvol's Birthdaymobile",1),static).
printed("Davvol's Birthdaymobile",ability(("Davvol's Birthdaymobile",2))).
ability(("Davvol's Birthdaymobile",2),triggered).
targeted(("Davvol's Birthdaymobile",2)).
triggers(("Davvol's Birthdaymobile",2),enters(filter(self,anything))).
target(("Davvol's Birthdaymobile",2),1,1,1,player(opponents)).
instruction(("Davvol's Birthdaymobile",2),1,game,might(newcomers)).
printed("Davvol's Birthdaymobile",ability(("Davvol's Birthdaymobile",3))).
ability(("Davvol's Birthdaymobile",3),activated).
lasting(("Davvol's Birthdaymobile",3)).
on_source(("Davvol's Birthdaymobile",3)).
continuous(("Davvol's Birthdaymobile",3),1,filter(target,anything),always).
change(("Davvol's Birthdaymobile",3),1,add(type(artifact))).
change(("Davvol's Birthdaymobile",3),1,add(type(creature))).
cost(("Davvol's Birthdaymobile",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Davvol's Birthdaymobile",3),1,self,begin(turn)).
instruction(("Davvol's Birthdaymobile",3),1,self,otherwise(brief(traits))).
instruction(("Davvol's Birthdaymobile",3),1,self,otherwise(brief(size))).
instruction(("Davvol's Birthdaymobile",3),1,self,otherwise(presence)).
instruction(("Davvol's Birthdaymobile",3),1,self,otherwise(counters)).

card("Dawn").
legal("Dawn").
mana_value("Dawn",5).
cost_symbol("Dawn",1,w).
cost_symbol("Dawn",2,w).
identity("Dawn",w).
printed("Dawn",type(sorcery)).
printed("Dawn",color(w)).
printed("Dawn",keyword("aftermath")).
printed("Dawn",ability(("Dawn",1))).
ability(("Dawn",1),spell).
instruction(("Dawn",1),1,game,might(cards)).
face_of("Dawn","Dusk // Dawn",2).

card("Dawn-Blessed Pennant").
mana_value("Dawn-Blessed Pennant",1).
printed("Dawn-Blessed Pennant",type(artifact)).
choice("Dawn-Blessed Pennant",type,value("Elemental")).
choice("Dawn-Blessed Pennant",type,value("Elf")).
choice("Dawn-Blessed Pennant",type,value("Faerie")).
choice("Dawn-Blessed Pennant",type,value("Giant")).
choice("Dawn-Blessed Pennant",type,value("Goblin")).
choice("Dawn-Blessed Pennant",type,value("Kithkin")).
choice("Dawn-Blessed Pennant",type,value("Merfolk")).
choice("Dawn-Blessed Pennant",type,value("Treefolk")).
printed("Dawn-Blessed Pennant",ability(("Dawn-Blessed Pennant",1))).
ability(("Dawn-Blessed Pennant",1),static).
printed("Dawn-Blessed Pennant",ability(("Dawn-Blessed Pennant",2))).
ability(("Dawn-Blessed Pennant",2),triggered).
may_trigger(("Dawn-Blessed Pennant",2),enters(filter(battlefield(everyone),anything))).
instruction(("Dawn-Blessed Pennant",2),1,players(you),gain_life(1)).
printed("Dawn-Blessed Pennant",ability(("Dawn-Blessed Pennant",3))).
ability(("Dawn-Blessed Pennant",3),activated).
tap_cost(("Dawn-Blessed Pennant",3)).
targeted(("Dawn-Blessed Pennant",3)).
cost(("Dawn-Blessed Pennant",3),give(sacrifice,1,filter(self,anything))).
target(("Dawn-Blessed Pennant",3),1,1,1,roughly(card(unknown))).
instruction(("Dawn-Blessed Pennant",3),1,slot(1),might(presence)).
instruction(("Dawn-Blessed Pennant",3),1,game,might(cards)).

card("Dawn Charm").
legal("Dawn Charm").
mana_value("Dawn Charm",2).
cost_symbol("Dawn Charm",1,w).
identity("Dawn Charm",w).
printed("Dawn Charm",type(instant)).
printed("Dawn Charm",color(w)).
printed("Dawn Charm",ability(("Dawn Charm",1))).
ability(("Dawn Charm",1),spell).
targeted(("Dawn Charm",1)).
mode_target(("Dawn Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Dawn Charm",1),2,spell(everyone,filter(self,anything))).
target(("Dawn Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Dawn Charm",1),1,0,1,roughly(spell(everyone,filter(self,anything)))).
target_limit(("Dawn Charm",1),1,modal).
instruction(("Dawn Charm",1),1,future,might(shield)).
instruction(("Dawn Charm",1),1,slot(1),might(shield)).
instruction(("Dawn Charm",1),1,slot(1),might(stack)).

card("Dawn Elemental").
legal("Dawn Elemental").
printed_size("Dawn Elemental",3,3).
mana_value("Dawn Elemental",4).
cost_symbol("Dawn Elemental",1,w).
cost_symbol("Dawn Elemental",2,w).
cost_symbol("Dawn Elemental",3,w).
cost_symbol("Dawn Elemental",4,w).
identity("Dawn Elemental",w).
printed("Dawn Elemental",type(creature)).
printed("Dawn Elemental",subtype(creature,"Elemental")).
printed("Dawn Elemental",color(w)).
printed("Dawn Elemental",keyword("flying")).
printed("Dawn Elemental",ability(("Dawn Elemental",1))).
ability(("Dawn Elemental",1),static).
governs(("Dawn Elemental",1),unread(damage),filter(self,anything),always).

card("Dawn Evangel").
legal("Dawn Evangel").
printed_size("Dawn Evangel",2,3).
mana_value("Dawn Evangel",3).
cost_symbol("Dawn Evangel",1,w).
identity("Dawn Evangel",w).
printed("Dawn Evangel",type(enchantment)).
printed("Dawn Evangel",type(creature)).
printed("Dawn Evangel",subtype(creature,"Human")).
printed("Dawn Evangel",subtype(creature,"Cleric")).
printed("Dawn Evangel",color(w)).
printed("Dawn Evangel",ability(("Dawn Evangel",1))).
ability(("Dawn Evangel",1),triggered).
targeted(("Dawn Evangel",1)).
triggers(("Dawn Evangel",1),dies(filter(battlefield(everyone),type(creature)))).
triggers_if(("Dawn Evangel",1),unknown).
target(("Dawn Evangel",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
instruction(("Dawn Evangel",1),1,slot(1),might(presence)).
instruction(("Dawn Evangel",1),1,game,might(cards)).

card("Dawn Gryff").
legal("Dawn Gryff").
printed_size("Dawn Gryff",2,2).
mana_value("Dawn Gryff",3).
cost_symbol("Dawn Gryff",1,w).
identity("Dawn Gryff",w).
printed("Dawn Gryff",type(creature)).
printed("Dawn Gryff",subtype(creature,"Hippogriff")).
printed("Dawn Gryff",color(w)).
printed("Dawn Gryff",keyword("flying")).

card("Dawn of a New Age").
legal("Dawn of a New Age").
mana_value("Dawn of a New Age",2).
cost_symbol("Dawn of a New Age",1,w).
identity("Dawn of a New Age",w).
printed("Dawn of a New Age",type(enchantment)).
printed("Dawn of a New Age",color(w)).
printed("Dawn of a New Age",ability(("Dawn of a New Age",1))).
ability(("Dawn of a New Age",1),static).
on_entering(("Dawn of a New Age",1)).
instruction(("Dawn of a New Age",1),1,self,put("hope",count(filter(except(battlefield(you),self),type(creature))))).
printed("Dawn of a New Age",ability(("Dawn of a New Age",2))).
ability(("Dawn of a New Age",2),triggered).
may_trigger(("Dawn of a New Age",2),turn_ends(you)).
instruction(("Dawn of a New Age",2),1,self,might(counters)).
instruction(("Dawn of a New Age",2),1,self,might(presence)).
instruction(("Dawn of a New Age",2),1,game,might(cards)).
instruction(("Dawn of a New Age",2),2,self,might(presence)).
instruction(("Dawn of a New Age",2),2,game,might(cards)).
instruction(("Dawn of a New Age",2),2,game,might(life)).
guard(("Dawn of a New Age",2),2,only_if(non(at_least(total(counters("hope"),filter(self,anything)),1)))).

card("Dawn of Hope").
legal("Dawn of Hope").
mana_value("Dawn of Hope",2).
cost_symbol("Dawn of Hope",1,w).
identity("Dawn of Hope",w).
printed("Dawn of Hope",type(enchantment)).
printed("Dawn of Hope",color(w)).
printed("Dawn of Hope",ability(("Dawn of Hope",1))).
ability(("Dawn of Hope",1),triggered).
may_trigger(("Dawn of Hope",1),life).
instruction(("Dawn of Hope",1),1,game,might(cards)).
printed("Dawn of Hope",ability(("Dawn of Hope",2))).
ability(("Dawn of Hope",2),activated).
instruction(("Dawn of Hope",2),1,game,might(newcomers)).

card("Dawn of the Dead").
legal("Dawn of the Dead").
mana_value("Dawn of the Dead",5).
cost_symbol("Dawn of the Dead",1,b).
cost_symbol("Dawn of the Dead",2,b).
cost_symbol("Dawn of the Dead",3,b).
identity("Dawn of the Dead",b).
printed("Dawn of the Dead",type(enchantment)).
printed("Dawn of the Dead",color(b)).
printed("Dawn of the Dead",ability(("Dawn of the Dead",1))).
ability(("Dawn of the Dead",1),triggered).
may_trigger(("Dawn of the Dead",1),turn_begins(you)).
instruction(("Dawn of the Dead",1),1,players(you),lose_life(1)).
printed("Dawn of the Dead",ability(("Dawn of the Dead",2))).
ability(("Dawn of the Dead",2),triggered).
targeted(("Dawn of the Dead",2)).
lasting(("Dawn of the Dead",2)).
continuous(("Dawn of the Dead",2),1,filter(target,anything),always).
change(("Dawn of the Dead",2),1,add(keyword("haste"))).
may_trigger(("Dawn of the Dead",2),turn_begins(you)).
target(("Dawn of the Dead",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Dawn of the Dead",2),1,future,might(anything)).

card("Dawn to Dusk").
legal("Dawn to Dusk").
mana_value("Dawn to Dusk",4).
cost_symbol("Dawn to Dusk",1,w).
cost_symbol("Dawn to Dusk",2,w).
identity("Dawn to Dusk",w).
printed("Dawn to Dusk",type(sorcery)).
printed("Dawn to Dusk",color(w)).
printed("Dawn to Dusk",ability(("Dawn to Dusk",1))).
ability(("Dawn to Dusk",1),spell).
targeted(("Dawn to Dusk",1)).
mode_target(("Dawn to Dusk",1),1,card(filter(graveyard(you),type(enchantment)))).
mode_target(("Dawn to Dusk",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Dawn to Dusk",1),1,1,2,card(filter(graveyard(you),type(enchantment)))).
target(("Dawn to Dusk",1),1,1,2,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Dawn to Dusk",1),1,modal).
instruction(("Dawn to Dusk",1),1,slot(1),might(presence)).
instruction(("Dawn to Dusk",1),1,game,might(cards)).

card("Dawnbreak Reclaimer").
legal("Dawnbreak Reclaimer").
printed_size("Dawnbreak Reclaimer",5,5).
mana_value("Dawnbreak Reclaimer",6).
cost_symbol("Dawnbreak Reclaimer",1,w).
cost_symbol("Dawnbreak Reclaimer",2,w).
identity("Dawnbreak Reclaimer",w).
printed("Dawnbreak Reclaimer",type(creature)).
printed("Dawnbreak Reclaimer",subtype(creature,"Angel")).
printed("Dawnbreak Reclaimer",color(w)).
printed("Dawnbreak Reclaimer",keyword("flying")).
printed("Dawnbreak Reclaimer",ability(("Dawnbreak Reclaimer",1))).
ability(("Dawnbreak Reclaimer",1),triggered).
may_trigger(("Dawnbreak Reclaimer",1),turn_ends(you)).
instruction(("Dawnbreak Reclaimer",1),1,future,might(anything)).

card("Dawnbringer Charioteers").
legal("Dawnbringer Charioteers").
printed_size("Dawnbringer Charioteers",2,4).
mana_value("Dawnbringer Charioteers",4).
cost_symbol("Dawnbringer Charioteers",1,w).
cost_symbol("Dawnbringer Charioteers",2,w).
identity("Dawnbringer Charioteers",w).
printed("Dawnbringer Charioteers",type(creature)).
printed("Dawnbringer Charioteers",subtype(creature,"Human")).
printed("Dawnbringer Charioteers",subtype(creature,"Soldier")).
printed("Dawnbringer Charioteers",color(w)).
printed("Dawnbringer Charioteers",keyword("flying")).
printed("Dawnbringer Charioteers",keyword("lifelink")).
printed("Dawnbringer Charioteers",ability(("Dawnbringer Charioteers",1))).
ability(("Dawnbringer Charioteers",1),triggered).
may_trigger(("Dawnbringer Charioteers",1),cast(you,filter(self,anything))).
instruction(("Dawnbringer Charioteers",1),1,self,put("+1/+1",1)).

card("Dawnbringer Cleric").
legal("Dawnbringer Cleric").
printed_size("Dawnbringer Cleric",1,3).
mana_value("Dawnbringer Cleric",2).
cost_symbol("Dawnbringer Cleric",1,w).
identity("Dawnbringer Cleric",w).
printed("Dawnbringer Cleric",type(creature)).
printed("Dawnbringer Cleric",subtype(creature,"Human")).
printed("Dawnbringer Cleric",subtype(creature,"Cleric")).
printed("Dawnbringer Cleric",color(w)).
printed("Dawnbringer Cleric",ability(("Dawnbringer Cleric",1))).
ability(("Dawnbringer Cleric",1),triggered).
targeted(("Dawnbringer Cleric",1)).
triggers(("Dawnbringer Cleric",1),enters(filter(self,anything))).
mode_target(("Dawnbringer Cleric",1),1,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Dawnbringer Cleric",1),2,card(filter(graveyard(everyone),anything))).
target(("Dawnbringer Cleric",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Dawnbringer Cleric",1),1,0,1,card(filter(graveyard(everyone),anything))).
target_limit(("Dawnbringer Cleric",1),1,modal).
instruction(("Dawnbringer Cleric",1),1,game,might(life)).
instruction(("Dawnbringer Cleric",1),1,slot(1),might(presence)).
instruction(("Dawnbringer Cleric",1),1,game,might(cards)).

card("Dawnfeather Eagle").
legal("Dawnfeather Eagle").
printed_size("Dawnfeather Eagle",3,3).
mana_value("Dawnfeather Eagle",5).
cost_symbol("Dawnfeather Eagle",1,w).
identity("Dawnfeather Eagle",w).
printed("Dawnfeather Eagle",type(creature)).
printed("Dawnfeather Eagle",subtype(creature,"Bird")).
printed("Dawnfeather Eagle",color(w)).
printed("Dawnfeather Eagle",keyword("flying")).
printed("Dawnfeather Eagle",ability(("Dawnfeather Eagle",1))).
ability(("Dawnfeather Eagle",1),triggered).
lasting(("Dawnfeather Eagle",1)).
continuous(("Dawnfeather Eagle",1),1,filter(battlefield(you),type(creature)),always).
change(("Dawnfeather Eagle",1),1,boost(1,1)).
change(("Dawnfeather Eagle",1),1,add(keyword("vigilance"))).
triggers(("Dawnfeather Eagle",1),enters(filter(self,anything))).
instruction(("Dawnfeather Eagle",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Dawnfeather Eagle",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Dawnfluke").
legal("Dawnfluke").
printed_size("Dawnfluke",0,3).
mana_value("Dawnfluke",4).
cost_symbol("Dawnfluke",1,w).
identity("Dawnfluke",w).
printed("Dawnfluke",type(creature)).
printed("Dawnfluke",subtype(creature,"Elemental")).
printed("Dawnfluke",color(w)).
printed("Dawnfluke",keyword("flash")).
printed("Dawnfluke",keyword("evoke")).
printed("Dawnfluke",ability(("Dawnfluke",1))).
ability(("Dawnfluke",1),triggered).
targeted(("Dawnfluke",1)).
triggers(("Dawnfluke",1),enters(filter(self,anything))).
target(("Dawnfluke",1),1,1,1,any).
instruction(("Dawnfluke",1),1,future,might(shield)).

card("Dawnglade Regent").
legal("Dawnglade Regent").
printed_size("Dawnglade Regent",8,8).
mana_value("Dawnglade Regent",7).
cost_symbol("Dawnglade Regent",1,g).
cost_symbol("Dawnglade Regent",2,g).
identity("Dawnglade Regent",g).
printed("Dawnglade Regent",type(creature)).
printed("Dawnglade Regent",subtype(creature,"Elk")).
printed("Dawnglade Regent",color(g)).
printed("Dawnglade Regent",ability(("Dawnglade Regent",1))).
ability(("Dawnglade Regent",1),triggered).
triggers(("Dawnglade Regent",1),enters(filter(self,anything))).
instruction(("Dawnglade Regent",1),1,game,might(life)).
printed("Dawnglade Regent",ability(("Dawnglade Regent",2))).
ability(("Dawnglade Regent",2),static).
continuous(("Dawnglade Regent",2),1,filter(battlefield(you),anything),at_least(stat(you,"monarch"),1)).
change(("Dawnglade Regent",2),1,add(keyword("hexproof"))).

card("Dawnglare Invoker").
legal("Dawnglare Invoker").
printed_size("Dawnglare Invoker",2,1).
mana_value("Dawnglare Invoker",3).
cost_symbol("Dawnglare Invoker",1,w).
identity("Dawnglare Invoker",w).
printed("Dawnglare Invoker",type(creature)).
printed("Dawnglare Invoker",subtype(creature,"Kor")).
printed("Dawnglare Invoker",subtype(creature,"Wizard")).
printed("Dawnglare Invoker",color(w)).
printed("Dawnglare Invoker",keyword("flying")).
printed("Dawnglare Invoker",ability(("Dawnglare Invoker",1))).
ability(("Dawnglare Invoker",1),activated).
targeted(("Dawnglare Invoker",1)).
target(("Dawnglare Invoker",1),1,1,1,unknown).
instruction(("Dawnglare Invoker",1),1,all,might(tapped)).

card("Dawnglow Infusion").
legal("Dawnglow Infusion").
mana_value("Dawnglow Infusion",1).
cost_symbol("Dawnglow Infusion",1,g).
cost_symbol("Dawnglow Infusion",1,w).
identity("Dawnglow Infusion",w).
identity("Dawnglow Infusion",g).
printed("Dawnglow Infusion",type(sorcery)).
printed("Dawnglow Infusion",color(w)).
printed("Dawnglow Infusion",color(g)).
printed("Dawnglow Infusion",ability(("Dawnglow Infusion",1))).
ability(("Dawnglow Infusion",1),spell).
instruction(("Dawnglow Infusion",1),1,game,might(life)).
x_symbols("Dawnglow Infusion",1).

card("Dawnhand Dissident").
printed_size("Dawnhand Dissident",1,2).
mana_value("Dawnhand Dissident",1).
cost_symbol("Dawnhand Dissident",1,b).
identity("Dawnhand Dissident",b).
printed("Dawnhand Dissident",type(creature)).
printed("Dawnhand Dissident",subtype(creature,"Elf")).
printed("Dawnhand Dissident",subtype(creature,"Warlock")).
printed("Dawnhand Dissident",color(b)).
printed("Dawnhand Dissident",ability(("Dawnhand Dissident",1))).
ability(("Dawnhand Dissident",1),activated).
tap_cost(("Dawnhand Dissident",1)).
cost(("Dawnhand Dissident",1),unknown).
instruction(("Dawnhand Dissident",1),1,game,might(cards)).
printed("Dawnhand Dissident",ability(("Dawnhand Dissident",2))).
ability(("Dawnhand Dissident",2),activated).
tap_cost(("Dawnhand Dissident",2)).
targeted(("Dawnhand Dissident",2)).
cost(("Dawnhand Dissident",2),unknown).
target(("Dawnhand Dissident",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Dawnhand Dissident",2),1,slot(1),move(exile)).
printed("Dawnhand Dissident",ability(("Dawnhand Dissident",3))).
ability(("Dawnhand Dissident",3),static).

card("Dawnhand Eulogist").
printed_size("Dawnhand Eulogist",3,3).
mana_value("Dawnhand Eulogist",4).
cost_symbol("Dawnhand Eulogist",1,b).
identity("Dawnhand Eulogist",b).
printed("Dawnhand Eulogist",type(creature)).
printed("Dawnhand Eulogist",subtype(creature,"Elf")).
printed("Dawnhand Eulogist",subtype(creature,"Warlock")).
printed("Dawnhand Eulogist",color(b)).
printed("Dawnhand Eulogist",keyword("menace")).
printed("Dawnhand Eulogist",ability(("Dawnhand Eulogist",1))).
ability(("Dawnhand Eulogist",1),triggered).
triggers(("Dawnhand Eulogist",1),enters(filter(self,anything))).
instruction(("Dawnhand Eulogist",1),1,game,might(cards)).
instruction(("Dawnhand Eulogist",1),2,game,might(life)).
guard(("Dawnhand Eulogist",1),2,only_if(exists(filter(graveyard(you),subtype(creature,"Elf"))))).

card("Dawnhart Disciple").
legal("Dawnhart Disciple").
printed_size("Dawnhart Disciple",2,2).
mana_value("Dawnhart Disciple",2).
cost_symbol("Dawnhart Disciple",1,g).
identity("Dawnhart Disciple",g).
printed("Dawnhart Disciple",type(creature)).
printed("Dawnhart Disciple",subtype(creature,"Human")).
printed("Dawnhart Disciple",subtype(creature,"Warlock")).
printed("Dawnhart Disciple",color(g)).
printed("Dawnhart Disciple",ability(("Dawnhart Disciple",1))).
ability(("Dawnhart Disciple",1),triggered).
lasting(("Dawnhart Disciple",1)).
on_source(("Dawnhart Disciple",1)).
continuous(("Dawnhart Disciple",1),1,filter(target,anything),always).
change(("Dawnhart Disciple",1),1,boost(1,1)).
triggers(("Dawnhart Disciple",1),enters(filter(except(battlefield(you),self),subtype(creature,"Human")))).
instruction(("Dawnhart Disciple",1),1,self,boost(1,1)).

card("Dawnhart Geist").
legal("Dawnhart Geist").
printed_size("Dawnhart Geist",1,3).
mana_value("Dawnhart Geist",2).
cost_symbol("Dawnhart Geist",1,w).
identity("Dawnhart Geist",w).
printed("Dawnhart Geist",type(creature)).
printed("Dawnhart Geist",subtype(creature,"Spirit")).
printed("Dawnhart Geist",subtype(creature,"Warlock")).
printed("Dawnhart Geist",color(w)).
printed("Dawnhart Geist",ability(("Dawnhart Geist",1))).
ability(("Dawnhart Geist",1),triggered).
triggers(("Dawnhart Geist",1),cast(you,filter(self,type(enchantment)))).
instruction(("Dawnhart Geist",1),1,players(you),gain_life(2)).

card("Dawnhart Mentor").
legal("Dawnhart Mentor").
printed_size("Dawnhart Mentor",0,4).
mana_value("Dawnhart Mentor",3).
cost_symbol("Dawnhart Mentor",1,g).
identity("Dawnhart Mentor",g).
printed("Dawnhart Mentor",type(creature)).
printed("Dawnhart Mentor",subtype(creature,"Human")).
printed("Dawnhart Mentor",subtype(creature,"Warlock")).
printed("Dawnhart Mentor",color(g)).
printed("Dawnhart Mentor",ability(("Dawnhart Mentor",1))).
ability(("Dawnhart Mentor",1),triggered).
triggers(("Dawnhart Mentor",1),enters(filter(self,anything))).
instruction(("Dawnhart Mentor",1),1,game,might(newcomers)).
printed("Dawnhart Mentor",ability(("Dawnhart Mentor",2))).
ability(("Dawnhart Mentor",2),activated).
targeted(("Dawnhart Mentor",2)).
lasting(("Dawnhart Mentor",2)).
continuous(("Dawnhart Mentor",2),1,filter(target,anything),always).
change(("Dawnhart Mentor",2),1,boost(3,3)).
change(("Dawnhart Mentor",2),1,add(keyword("trample"))).
restriction(("Dawnhart Mentor",2),only_if(unknown)).
target(("Dawnhart Mentor",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Dawnhart Mentor",2),1,slot(1),boost(3,3)).
instruction(("Dawnhart Mentor",2),1,slot(1),grant("trample")).

card("Dawnhart Rejuvenator").
legal("Dawnhart Rejuvenator").
printed_size("Dawnhart Rejuvenator",2,4).
mana_value("Dawnhart Rejuvenator",4).
cost_symbol("Dawnhart Rejuvenator",1,g).
identity("Dawnhart Rejuvenator",g).
printed("Dawnhart Rejuvenator",type(creature)).
printed("Dawnhart Rejuvenator",subtype(creature,"Human")).
printed("Dawnhart Rejuvenator",subtype(creature,"Warlock")).
printed("Dawnhart Rejuvenator",color(g)).
printed("Dawnhart Rejuvenator",ability(("Dawnhart Rejuvenator",1))).
ability(("Dawnhart Rejuvenator",1),triggered).
triggers(("Dawnhart Rejuvenator",1),enters(filter(self,anything))).
instruction(("Dawnhart Rejuvenator",1),1,players(you),gain_life(3)).
printed("Dawnhart Rejuvenator",ability(("Dawnhart Rejuvenator",2))).
ability(("Dawnhart Rejuvenator",2),activated).
tap_cost(("Dawnhart Rejuvenator",2)).
adds(("Dawnhart Rejuvenator",2),mana(any_color,1)).
instruction(("Dawnhart Rejuvenator",2),1,game,might(mana)).

card("Dawnhart Wardens").
legal("Dawnhart Wardens").
printed_size("Dawnhart Wardens",3,3).
mana_value("Dawnhart Wardens",3).
cost_symbol("Dawnhart Wardens",1,g).
cost_symbol("Dawnhart Wardens",2,w).
identity("Dawnhart Wardens",w).
identity("Dawnhart Wardens",g).
printed("Dawnhart Wardens",type(creature)).
printed("Dawnhart Wardens",subtype(creature,"Human")).
printed("Dawnhart Wardens",subtype(creature,"Warlock")).
printed("Dawnhart Wardens",color(w)).
printed("Dawnhart Wardens",color(g)).
printed("Dawnhart Wardens",keyword("vigilance")).
printed("Dawnhart Wardens",ability(("Dawnhart Wardens",1))).
ability(("Dawnhart Wardens",1),triggered).
lasting(("Dawnhart Wardens",1)).
continuous(("Dawnhart Wardens",1),1,filter(battlefield(you),type(creature)),always).
change(("Dawnhart Wardens",1),1,boost(1,0)).
may_trigger(("Dawnhart Wardens",1),turn_ends(you)).
triggers_if(("Dawnhart Wardens",1),unknown).
instruction(("Dawnhart Wardens",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Dawning Angel").
legal("Dawning Angel").
printed_size("Dawning Angel",3,2).
mana_value("Dawning Angel",5).
cost_symbol("Dawning Angel",1,w).
identity("Dawning Angel",w).
printed("Dawning Angel",type(creature)).
printed("Dawning Angel",subtype(creature,"Angel")).
printed("Dawning Angel",color(w)).
printed("Dawning Angel",keyword("flying")).
printed("Dawning Angel",ability(("Dawning Angel",1))).
ability(("Dawning Angel",1),triggered).
triggers(("Dawning Angel",1),enters(filter(self,anything))).
instruction(("Dawning Angel",1),1,players(you),gain_life(4)).

card("Dawning Purist").
legal("Dawning Purist").
printed_size("Dawning Purist",2,2).
mana_value("Dawning Purist",3).
cost_symbol("Dawning Purist",1,w).
identity("Dawning Purist",w).
printed("Dawning Purist",type(creature)).
printed("Dawning Purist",subtype(creature,"Human")).
printed("Dawning Purist",subtype(creature,"Cleric")).
printed("Dawning Purist",color(w)).
printed("Dawning Purist",keyword("morph")).
printed("Dawning Purist",ability(("Dawning Purist",1))).
ability(("Dawning Purist",1),triggered).
targeted(("Dawning Purist",1)).

card("Dawnray Archer").
legal("Dawnray Archer").
printed_size("Dawnray Archer",1,1).
mana_value("Dawnray Archer",3).
cost_symbol("Dawnray Archer",1,u).
identity("Dawnray Archer",w).
identity("Dawnray Archer",u).
printed("Dawnray Archer",type(creature)).
printed("Dawnray Archer",subtype(creature,"Human")).
printed("Dawnray Archer",subtype(creature,"Archer")).
printed("Dawnray Archer",color(u)).
printed("Dawnray Archer",keyword("exalted")).
printed("Dawnray Archer",ability(("Dawnray Archer",1))).
ability(("Dawnray Archer",1),activated).
tap_cost(("Dawnray Archer",1)).
targeted(("Dawnray Archer",1)).
target(("Dawnray Archer",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Dawnray Archer",1),1,slot(1),damage(1)).

card("Dawn's Light Archer").
printed_size("Dawn's Light Archer",4,2).
mana_value("Dawn's Light Archer",3).
cost_symbol("Dawn's Light Archer",1,g).
identity("Dawn's Light Archer",g).
printed("Dawn's Light Archer",type(creature)).
printed("Dawn's Light Archer",subtype(creature,"Elf")).
printed("Dawn's Light Archer",subtype(creature,"Archer")).
printed("Dawn's Light Archer",color(g)).
printed("Dawn's Light Archer",keyword("flash")).
printed("Dawn's Light Archer",keyword("reach")).

card("Dawn's Reflection").
legal("Dawn's Reflection").
mana_value("Dawn's Reflection",4).
cost_symbol("Dawn's Reflection",1,g).
identity("Dawn's Reflection",g).
printed("Dawn's Reflection",type(enchantment)).
printed("Dawn's Reflection",subtype(enchantment,"Aura")).
printed("Dawn's Reflection",color(g)).
printed("Dawn's Reflection",keyword("enchant")).
printed("Dawn's Reflection",ability(("Dawn's Reflection",1))).
ability(("Dawn's Reflection",1),static).
enchants(("Dawn's Reflection",1)).
target(("Dawn's Reflection",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Dawn's Reflection",ability(("Dawn's Reflection",2))).
ability(("Dawn's Reflection",2),triggered).
adds(("Dawn's Reflection",2),combination(any_color,2)).
tap_trigger(("Dawn's Reflection",2),filter(attached,anything),always,tapped).
may_trigger(("Dawn's Reflection",2),mana).
instruction(("Dawn's Reflection",2),1,game,might(mana)).
receiver(("Dawn's Reflection",2),tapper).
unread_trigger(("Dawn's Reflection",2),filter(battlefield(everyone),anything),mana).

card("Dawn's Truce").
legal("Dawn's Truce").
mana_value("Dawn's Truce",2).
cost_symbol("Dawn's Truce",1,w).
identity("Dawn's Truce",w).
printed("Dawn's Truce",type(instant)).
printed("Dawn's Truce",color(w)).
printed("Dawn's Truce",keyword("gift")).
printed("Dawn's Truce",ability(("Dawn's Truce",1))).
ability(("Dawn's Truce",1),spell).
lasting(("Dawn's Truce",1)).
unmodelled(("Dawn's Truce",1),keyword("hexproof"),filter(battlefield(you),anything)).
unmodelled(("Dawn's Truce",1),keyword("indestructible"),filter(battlefield(you),anything)).
instruction(("Dawn's Truce",1),1,players(you),grant("hexproof")).
instruction(("Dawn's Truce",1),1,each(filter(battlefield(you),anything)),grant("hexproof")).
instruction(("Dawn's Truce",1),2,all,might(brief(traits))).

card("Dawnsire, Sunstar Dreadnought").
legal("Dawnsire, Sunstar Dreadnought").
printed_size("Dawnsire, Sunstar Dreadnought",20,20).
mana_value("Dawnsire, Sunstar Dreadnought",5).
printed("Dawnsire, Sunstar Dreadnought",supertype(legendary)).
printed("Dawnsire, Sunstar Dreadnought",type(artifact)).
printed("Dawnsire, Sunstar Dreadnought",subtype(artifact,"Spacecraft")).
printed("Dawnsire, Sunstar Dreadnought",keyword("station")).
printed("Dawnsire, Sunstar Dreadnought",ability(("Dawnsire, Sunstar Dreadnought",1))).
ability(("Dawnsire, Sunstar Dreadnought",1),activated).
cost(("Dawnsire, Sunstar Dreadnought",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Dawnsire, Sunstar Dreadnought",1),1,self,might(counters)).
printed("Dawnsire, Sunstar Dreadnought",ability(("Dawnsire, Sunstar Dreadnought",2))).
ability(("Dawnsire, Sunstar Dreadnought",2),static).
ability(("Dawnsire, Sunstar Dreadnought",5),triggered).
targeted(("Dawnsire, Sunstar Dreadnought",5)).
continuous(("Dawnsire, Sunstar Dreadnought",2),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),10)).
change(("Dawnsire, Sunstar Dreadnought",2),1,add(ability(("Dawnsire, Sunstar Dreadnought",5)))).
printed("Dawnsire, Sunstar Dreadnought",ability(("Dawnsire, Sunstar Dreadnought",3))).
ability(("Dawnsire, Sunstar Dreadnought",3),static).
continuous(("Dawnsire, Sunstar Dreadnought",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),20)).
change(("Dawnsire, Sunstar Dreadnought",3),1,add(type(creature))).
printed("Dawnsire, Sunstar Dreadnought",ability(("Dawnsire, Sunstar Dreadnought",4))).
ability(("Dawnsire, Sunstar Dreadnought",4),static).
continuous(("Dawnsire, Sunstar Dreadnought",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),20)).
change(("Dawnsire, Sunstar Dreadnought",4),1,add(keyword("flying"))).

card("Dawnstrider").
legal("Dawnstrider").
printed_size("Dawnstrider",1,1).
mana_value("Dawnstrider",2).
cost_symbol("Dawnstrider",1,g).
identity("Dawnstrider",g).
printed("Dawnstrider",type(creature)).
printed("Dawnstrider",subtype(creature,"Dryad")).
printed("Dawnstrider",subtype(creature,"Spellshaper")).
printed("Dawnstrider",color(g)).
printed("Dawnstrider",ability(("Dawnstrider",1))).
ability(("Dawnstrider",1),activated).
tap_cost(("Dawnstrider",1)).
cost(("Dawnstrider",1),give(discard,1,filter(hand(you),anything))).
instruction(("Dawnstrider",1),1,future,might(shield)).

card("Dawnstrike Paladin").
legal("Dawnstrike Paladin").
printed_size("Dawnstrike Paladin",2,4).
mana_value("Dawnstrike Paladin",5).
cost_symbol("Dawnstrike Paladin",1,w).
cost_symbol("Dawnstrike Paladin",2,w).
identity("Dawnstrike Paladin",w).
printed("Dawnstrike Paladin",type(creature)).
printed("Dawnstrike Paladin",subtype(creature,"Human")).
printed("Dawnstrike Paladin",subtype(creature,"Knight")).
printed("Dawnstrike Paladin",color(w)).
printed("Dawnstrike Paladin",keyword("vigilance")).
printed("Dawnstrike Paladin",keyword("lifelink")).

card("Dawnstrike Vanguard").
legal("Dawnstrike Vanguard").
printed_size("Dawnstrike Vanguard",4,5).
mana_value("Dawnstrike Vanguard",6).
cost_symbol("Dawnstrike Vanguard",1,w).
identity("Dawnstrike Vanguard",w).
printed("Dawnstrike Vanguard",type(creature)).
printed("Dawnstrike Vanguard",subtype(creature,"Human")).
printed("Dawnstrike Vanguard",subtype(creature,"Knight")).
printed("Dawnstrike Vanguard",color(w)).
printed("Dawnstrike Vanguard",keyword("lifelink")).
printed("Dawnstrike Vanguard",ability(("Dawnstrike Vanguard",1))).
ability(("Dawnstrike Vanguard",1),triggered).
may_trigger(("Dawnstrike Vanguard",1),turn_ends(you)).
triggers_if(("Dawnstrike Vanguard",1),at_least(count(filter(only(battlefield(you),tapped),type(creature))),2)).
instruction(("Dawnstrike Vanguard",1),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).

card("Dawntreader Elk").
legal("Dawntreader Elk").
printed_size("Dawntreader Elk",2,2).
mana_value("Dawntreader Elk",2).
cost_symbol("Dawntreader Elk",1,g).
identity("Dawntreader Elk",g).
printed("Dawntreader Elk",type(creature)).
printed("Dawntreader Elk",subtype(creature,"Elk")).
printed("Dawntreader Elk",color(g)).
printed("Dawntreader Elk",ability(("Dawntreader Elk",1))).
ability(("Dawntreader Elk",1),activated).
cost(("Dawntreader Elk",1),give(sacrifice,1,filter(self,anything))).
instruction(("Dawntreader Elk",1),1,game,might(newcomers)).
instruction(("Dawntreader Elk",1),1,game,might(cards)).

card("Dawnwing Marshal").
legal("Dawnwing Marshal").
printed_size("Dawnwing Marshal",2,2).
mana_value("Dawnwing Marshal",2).
cost_symbol("Dawnwing Marshal",1,w).
identity("Dawnwing Marshal",w).
printed("Dawnwing Marshal",type(creature)).
printed("Dawnwing Marshal",subtype(creature,"Cat")).
printed("Dawnwing Marshal",subtype(creature,"Soldier")).
printed("Dawnwing Marshal",color(w)).
printed("Dawnwing Marshal",keyword("flying")).
printed("Dawnwing Marshal",ability(("Dawnwing Marshal",1))).
ability(("Dawnwing Marshal",1),activated).
lasting(("Dawnwing Marshal",1)).
continuous(("Dawnwing Marshal",1),1,filter(battlefield(you),type(creature)),always).
change(("Dawnwing Marshal",1),1,boost(1,1)).
instruction(("Dawnwing Marshal",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Daxiver, Izzet Electromancer").
printed_size("Daxiver, Izzet Electromancer",2,4).
mana_value("Daxiver, Izzet Electromancer",3).
cost_symbol("Daxiver, Izzet Electromancer",1,u).
cost_symbol("Daxiver, Izzet Electromancer",2,r).
identity("Daxiver, Izzet Electromancer",u).
identity("Daxiver, Izzet Electromancer",r).
printed("Daxiver, Izzet Electromancer",supertype(legendary)).
printed("Daxiver, Izzet Electromancer",type(creature)).
printed("Daxiver, Izzet Electromancer",subtype(creature,"Goblin")).
printed("Daxiver, Izzet Electromancer",subtype(creature,"Wizard")).
printed("Daxiver, Izzet Electromancer",color(u)).
printed("Daxiver, Izzet Electromancer",color(r)).
printed("Daxiver, Izzet Electromancer",ability(("Daxiver, Izzet Electromancer",1))).
ability(("Daxiver, Izzet Electromancer",1),static).
printed("Daxiver, Izzet Electromancer",ability(("Daxiver, Izzet Electromancer",2))).
ability(("Daxiver, Izzet Electromancer",2),activated).
tap_cost(("Daxiver, Izzet Electromancer",2)).
adds(("Daxiver, Izzet Electromancer",2),mana(any_color,1)).
spending(("Daxiver, Izzet Electromancer",2),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Daxiver, Izzet Electromancer",2),1,game,might(mana)).

card("Daxos, Blessed by the Sun").
legal("Daxos, Blessed by the Sun").
printed_size("Daxos, Blessed by the Sun",2,0).
mana_value("Daxos, Blessed by the Sun",2).
cost_symbol("Daxos, Blessed by the Sun",1,w).
cost_symbol("Daxos, Blessed by the Sun",2,w).
identity("Daxos, Blessed by the Sun",w).
printed("Daxos, Blessed by the Sun",supertype(legendary)).
printed("Daxos, Blessed by the Sun",type(enchantment)).
printed("Daxos, Blessed by the Sun",type(creature)).
printed("Daxos, Blessed by the Sun",subtype(creature,"Demigod")).
printed("Daxos, Blessed by the Sun",color(w)).
printed("Daxos, Blessed by the Sun",ability(("Daxos, Blessed by the Sun",1))).
ability(("Daxos, Blessed by the Sun",1),static).
continuous(("Daxos, Blessed by the Sun",1),1,filter(self,anything),always).
change(("Daxos, Blessed by the Sun",1),1,define_size(same,sum(total(symbols(w),filter(battlefield(you),anything)),devotion_bonus))).
printed("Daxos, Blessed by the Sun",ability(("Daxos, Blessed by the Sun",2))).
ability(("Daxos, Blessed by the Sun",2),triggered).
triggers(("Daxos, Blessed by the Sun",2),enters(filter(except(battlefield(you),self),type(creature)))).
triggers(("Daxos, Blessed by the Sun",2),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Daxos, Blessed by the Sun",2),1,players(you),gain_life(1)).
frail("Daxos, Blessed by the Sun").

card("Daxos of Meletis").
legal("Daxos of Meletis").
printed_size("Daxos of Meletis",2,2).
mana_value("Daxos of Meletis",3).
cost_symbol("Daxos of Meletis",1,w).
cost_symbol("Daxos of Meletis",2,u).
identity("Daxos of Meletis",w).
identity("Daxos of Meletis",u).
printed("Daxos of Meletis",supertype(legendary)).
printed("Daxos of Meletis",type(creature)).
printed("Daxos of Meletis",subtype(creature,"Human")).
printed("Daxos of Meletis",subtype(creature,"Soldier")).
printed("Daxos of Meletis",color(w)).
printed("Daxos of Meletis",color(u)).
printed("Daxos of Meletis",ability(("Daxos of Meletis",1))).
ability(("Daxos of Meletis",1),static).
printed("Daxos of Meletis",ability(("Daxos of Meletis",2))).
ability(("Daxos of Meletis",2),triggered).

card("Daxos the Returned").
legal("Daxos the Returned").
printed_size("Daxos the Returned",2,2).
mana_value("Daxos the Returned",3).
cost_symbol("Daxos the Returned",1,w).
cost_symbol("Daxos the Returned",2,b).
identity("Daxos the Returned",w).
identity("Daxos the Returned",b).
printed("Daxos the Returned",supertype(legendary)).
printed("Daxos the Returned",type(creature)).
printed("Daxos the Returned",subtype(creature,"Zombie")).
printed("Daxos the Returned",subtype(creature,"Soldier")).
printed("Daxos the Returned",color(w)).
printed("Daxos the Returned",color(b)).
printed("Daxos the Returned",ability(("Daxos the Returned",1))).
ability(("Daxos the Returned",1),triggered).
triggers(("Daxos the Returned",1),cast(you,filter(self,type(enchantment)))).
instruction(("Daxos the Returned",1),1,self,might(counters)).
instruction(("Daxos the Returned",1),1,game,might(life)).
printed("Daxos the Returned",ability(("Daxos the Returned",2))).
ability(("Daxos the Returned",2),activated).
instruction(("Daxos the Returned",2),1,game,might(newcomers)).

card("Daxos's Torment").
legal("Daxos's Torment").
mana_value("Daxos's Torment",4).
cost_symbol("Daxos's Torment",1,b).
identity("Daxos's Torment",b).
printed("Daxos's Torment",type(enchantment)).
printed("Daxos's Torment",color(b)).
printed("Daxos's Torment",ability(("Daxos's Torment",1))).
ability(("Daxos's Torment",1),triggered).
lasting(("Daxos's Torment",1)).
on_source(("Daxos's Torment",1)).
continuous(("Daxos's Torment",1),1,filter(target,anything),always).
change(("Daxos's Torment",1),1,add(subtype(creature,"Demon"))).
change(("Daxos's Torment",1),1,add(type(creature))).
change(("Daxos's Torment",1),1,set_size(5,5)).
change(("Daxos's Torment",1),1,add(keyword("flying"))).
change(("Daxos's Torment",1),1,add(keyword("haste"))).
triggers(("Daxos's Torment",1),enters(filter(self,anything))).
triggers(("Daxos's Torment",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
instruction(("Daxos's Torment",1),1,self,begin(turn)).
instruction(("Daxos's Torment",1),1,self,otherwise(brief(traits))).
instruction(("Daxos's Torment",1),1,subject,otherwise(brief(traits))).
instruction(("Daxos's Torment",1),1,self,otherwise(brief(size))).
instruction(("Daxos's Torment",1),1,subject,otherwise(brief(size))).
instruction(("Daxos's Torment",1),1,self,otherwise(presence)).
instruction(("Daxos's Torment",1),1,subject,otherwise(presence)).
instruction(("Daxos's Torment",1),1,self,otherwise(counters)).
instruction(("Daxos's Torment",1),1,subject,otherwise(counters)).

card("Day").
legal("Day").
mana_value("Day",3).
cost_symbol("Day",1,w).
identity("Day",w).
identity("Day",b).
printed("Day",type(instant)).
printed("Day",color(w)).
printed("Day",ability(("Day",1))).
ability(("Day",1),spell).
targeted(("Day",1)).
lasting(("Day",1)).
continuous(("Day",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Day",1),1,boost(1,1)).
target(("Day",1),1,1,1,unknown).
instruction(("Day",1),1,all,might(brief(size))).
face_of("Day","Night // Day",2).

card("Day of Black Sun").
mana_value("Day of Black Sun",2).
cost_symbol("Day of Black Sun",1,b).
cost_symbol("Day of Black Sun",2,b).
identity("Day of Black Sun",b).
printed("Day of Black Sun",type(sorcery)).
printed("Day of Black Sun",color(b)).
printed("Day of Black Sun",ability(("Day of Black Sun",1))).
ability(("Day of Black Sun",1),spell).
lasting(("Day of Black Sun",1)).
unmodelled(("Day of Black Sun",1),abilities,filter(battlefield(everyone),type(creature))).
instruction(("Day of Black Sun",1),1,all,might(brief(traits))).
instruction(("Day of Black Sun",1),1,all,might(presence)).
instruction(("Day of Black Sun",1),1,game,might(cards)).
x_symbols("Day of Black Sun",1).

card("Day of Destiny").
legal("Day of Destiny").
mana_value("Day of Destiny",4).
cost_symbol("Day of Destiny",1,w).
identity("Day of Destiny",w).
printed("Day of Destiny",supertype(legendary)).
printed("Day of Destiny",type(enchantment)).
printed("Day of Destiny",color(w)).
printed("Day of Destiny",ability(("Day of Destiny",1))).
ability(("Day of Destiny",1),static).
continuous(("Day of Destiny",1),1,filter(battlefield(you),both(supertype(legendary),type(creature))),always).
change(("Day of Destiny",1),1,boost(2,2)).

card("Day of Judgment").
legal("Day of Judgment").
mana_value("Day of Judgment",4).
cost_symbol("Day of Judgment",1,w).
cost_symbol("Day of Judgment",2,w).
identity("Day of Judgment",w).
printed("Day of Judgment",type(sorcery)).
printed("Day of Judgment",color(w)).
printed("Day of Judgment",ability(("Day of Judgment",1))).
ability(("Day of Judgment",1),spell).
instruction(("Day of Judgment",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Day of the Dragons").
legal("Day of the Dragons").
mana_value("Day of the Dragons",7).
cost_symbol("Day of the Dragons",1,u).
cost_symbol("Day of the Dragons",2,u).
cost_symbol("Day of the Dragons",3,u).
identity("Day of the Dragons",u).
printed("Day of the Dragons",type(enchantment)).
printed("Day of the Dragons",color(u)).
printed("Day of the Dragons",ability(("Day of the Dragons",1))).
ability(("Day of the Dragons",1),triggered).
triggers(("Day of the Dragons",1),enters(filter(self,anything))).
instruction(("Day of the Dragons",1),1,each(filter(battlefield(you),type(creature))),move(exile)).
instruction(("Day of the Dragons",1),2,game,might(newcomers)).
printed("Day of the Dragons",ability(("Day of the Dragons",2))).
ability(("Day of the Dragons",2),triggered).
triggers(("Day of the Dragons",2),leaves(filter(self,anything))).
instruction(("Day of the Dragons",2),1,each(filter(battlefield(you),subtype(creature,"Dragon"))),move(sacrifice)).
instruction(("Day of the Dragons",2),2,future,might(anything)).

card("Day of the Moon").
legal("Day of the Moon").
mana_value("Day of the Moon",3).
cost_symbol("Day of the Moon",1,r).
identity("Day of the Moon",r).
printed("Day of the Moon",type(enchantment)).
printed("Day of the Moon",subtype(enchantment,"Saga")).
printed("Day of the Moon",color(r)).
printed("Day of the Moon",ability(("Day of the Moon",1))).
ability(("Day of the Moon",1),triggered).
triggers(("Day of the Moon",1),enters(filter(self,anything))).
may_trigger(("Day of the Moon",1),turn_begins(you)).
may_trigger(("Day of the Moon",1),more_lore).
starts_with("Day of the Moon","lore",1).

card("Daybreak Chaplain").
legal("Daybreak Chaplain").
printed_size("Daybreak Chaplain",1,3).
mana_value("Daybreak Chaplain",2).
cost_symbol("Daybreak Chaplain",1,w).
identity("Daybreak Chaplain",w).
printed("Daybreak Chaplain",type(creature)).
printed("Daybreak Chaplain",subtype(creature,"Human")).
printed("Daybreak Chaplain",subtype(creature,"Cleric")).
printed("Daybreak Chaplain",color(w)).
printed("Daybreak Chaplain",keyword("lifelink")).

card("Daybreak Charger").
legal("Daybreak Charger").
printed_size("Daybreak Charger",3,1).
mana_value("Daybreak Charger",2).
cost_symbol("Daybreak Charger",1,w).
identity("Daybreak Charger",w).
printed("Daybreak Charger",type(creature)).
printed("Daybreak Charger",subtype(creature,"Unicorn")).
printed("Daybreak Charger",color(w)).
printed("Daybreak Charger",ability(("Daybreak Charger",1))).
ability(("Daybreak Charger",1),triggered).
targeted(("Daybreak Charger",1)).
lasting(("Daybreak Charger",1)).
continuous(("Daybreak Charger",1),1,filter(target,anything),always).
change(("Daybreak Charger",1),1,boost(2,0)).
triggers(("Daybreak Charger",1),enters(filter(self,anything))).
target(("Daybreak Charger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Daybreak Charger",1),1,slot(1),boost(2,0)).

card("Daybreak Chimera").
legal("Daybreak Chimera").
printed_size("Daybreak Chimera",3,3).
mana_value("Daybreak Chimera",5).
cost_symbol("Daybreak Chimera",1,w).
cost_symbol("Daybreak Chimera",2,w).
identity("Daybreak Chimera",w).
printed("Daybreak Chimera",type(creature)).
printed("Daybreak Chimera",subtype(creature,"Chimera")).
printed("Daybreak Chimera",color(w)).
printed("Daybreak Chimera",keyword("flying")).
printed("Daybreak Chimera",ability(("Daybreak Chimera",1))).
ability(("Daybreak Chimera",1),static).

card("Daybreak Combatants").
legal("Daybreak Combatants").
printed_size("Daybreak Combatants",2,2).
mana_value("Daybreak Combatants",3).
cost_symbol("Daybreak Combatants",1,r).
identity("Daybreak Combatants",r).
printed("Daybreak Combatants",type(creature)).
printed("Daybreak Combatants",subtype(creature,"Human")).
printed("Daybreak Combatants",subtype(creature,"Warrior")).
printed("Daybreak Combatants",color(r)).
printed("Daybreak Combatants",keyword("haste")).
printed("Daybreak Combatants",ability(("Daybreak Combatants",1))).
ability(("Daybreak Combatants",1),triggered).
targeted(("Daybreak Combatants",1)).
lasting(("Daybreak Combatants",1)).
continuous(("Daybreak Combatants",1),1,filter(target,anything),always).
change(("Daybreak Combatants",1),1,boost(2,0)).
triggers(("Daybreak Combatants",1),enters(filter(self,anything))).
target(("Daybreak Combatants",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Daybreak Combatants",1),1,slot(1),boost(2,0)).

card("Daybreak Coronet").
legal("Daybreak Coronet").
mana_value("Daybreak Coronet",2).
cost_symbol("Daybreak Coronet",1,w).
cost_symbol("Daybreak Coronet",2,w).
identity("Daybreak Coronet",w).
printed("Daybreak Coronet",type(enchantment)).
printed("Daybreak Coronet",subtype(enchantment,"Aura")).
printed("Daybreak Coronet",color(w)).
printed("Daybreak Coronet",keyword("enchant")).
printed("Daybreak Coronet",ability(("Daybreak Coronet",1))).
ability(("Daybreak Coronet",1),static).
enchants(("Daybreak Coronet",1)).
target(("Daybreak Coronet",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
printed("Daybreak Coronet",ability(("Daybreak Coronet",2))).
ability(("Daybreak Coronet",2),static).
continuous(("Daybreak Coronet",2),1,filter(attached,anything),always).
change(("Daybreak Coronet",2),1,boost(3,3)).
change(("Daybreak Coronet",2),1,add(keyword("first strike"))).
change(("Daybreak Coronet",2),1,add(keyword("vigilance"))).
change(("Daybreak Coronet",2),1,add(keyword("lifelink"))).

card("Daybreak Ranger").
legal("Daybreak Ranger").
printed_size("Daybreak Ranger",2,2).
mana_value("Daybreak Ranger",3).
cost_symbol("Daybreak Ranger",1,g).
identity("Daybreak Ranger",r).
identity("Daybreak Ranger",g).
printed("Daybreak Ranger",type(creature)).
printed("Daybreak Ranger",subtype(creature,"Human")).
printed("Daybreak Ranger",subtype(creature,"Archer")).
printed("Daybreak Ranger",subtype(creature,"Ranger")).
printed("Daybreak Ranger",subtype(creature,"Werewolf")).
printed("Daybreak Ranger",color(g)).
printed("Daybreak Ranger",ability(("Daybreak Ranger",1))).
ability(("Daybreak Ranger",1),activated).
tap_cost(("Daybreak Ranger",1)).
targeted(("Daybreak Ranger",1)).
target(("Daybreak Ranger",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Daybreak Ranger",1),1,slot(1),damage(2)).
printed("Daybreak Ranger",ability(("Daybreak Ranger",2))).
ability(("Daybreak Ranger",2),triggered).
may_trigger(("Daybreak Ranger",2),turn_begins(everyone)).
triggers_if(("Daybreak Ranger",2),unknown).
instruction(("Daybreak Ranger",2),1,self,might(traits)).
instruction(("Daybreak Ranger",2),1,self,might(size)).
instruction(("Daybreak Ranger",2),1,self,might(presence)).
instruction(("Daybreak Ranger",2),1,self,might(counters)).
face_of("Daybreak Ranger","Daybreak Ranger // Nightfall Predator",1).

card("Daydream").
mana_value("Daydream",1).
cost_symbol("Daydream",1,w).
identity("Daydream",w).
printed("Daydream",type(sorcery)).
printed("Daydream",color(w)).
printed("Daydream",keyword("flashback")).
printed("Daydream",ability(("Daydream",1))).
ability(("Daydream",1),spell).
targeted(("Daydream",1)).
target(("Daydream",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Daydream",1),1,future,might(anything)).

card("Day's Undoing").
legal("Day's Undoing").
mana_value("Day's Undoing",3).
cost_symbol("Day's Undoing",1,u).
identity("Day's Undoing",u).
printed("Day's Undoing",type(sorcery)).
printed("Day's Undoing",color(u)).
printed("Day's Undoing",ability(("Day's Undoing",1))).
ability(("Day's Undoing",1),spell).
instruction(("Day's Undoing",1),1,future,might(anything)).

card("Daysquad Marshal").
legal("Daysquad Marshal").
printed_size("Daysquad Marshal",3,3).
mana_value("Daysquad Marshal",4).
cost_symbol("Daysquad Marshal",1,w).
identity("Daysquad Marshal",w).
printed("Daysquad Marshal",type(creature)).
printed("Daysquad Marshal",subtype(creature,"Human")).
printed("Daysquad Marshal",subtype(creature,"Soldier")).
printed("Daysquad Marshal",color(w)).
printed("Daysquad Marshal",ability(("Daysquad Marshal",1))).
ability(("Daysquad Marshal",1),triggered).
triggers(("Daysquad Marshal",1),enters(filter(self,anything))).
instruction(("Daysquad Marshal",1),1,game,might(newcomers)).

card("Daze").
legal("Daze").
mana_value("Daze",2).
cost_symbol("Daze",1,u).
identity("Daze",u).
printed("Daze",type(instant)).
printed("Daze",color(u)).
printed("Daze",ability(("Daze",1))).
ability(("Daze",1),spell).
targeted(("Daze",1)).
target(("Daze",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Daze",1),1,slot(1),might(stack)).

card("Dazzling Angel").
legal("Dazzling Angel").
printed_size("Dazzling Angel",2,3).
mana_value("Dazzling Angel",3).
cost_symbol("Dazzling Angel",1,w).
identity("Dazzling Angel",w).
printed("Dazzling Angel",type(creature)).
printed("Dazzling Angel",subtype(creature,"Angel")).
printed("Dazzling Angel",color(w)).
printed("Dazzling Angel",keyword("flying")).
printed("Dazzling Angel",ability(("Dazzling Angel",1))).
ability(("Dazzling Angel",1),triggered).
triggers(("Dazzling Angel",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Dazzling Angel",1),1,players(you),gain_life(1)).

card("Dazzling Beauty").
legal("Dazzling Beauty").
mana_value("Dazzling Beauty",3).
cost_symbol("Dazzling Beauty",1,w).
identity("Dazzling Beauty",w).
printed("Dazzling Beauty",type(instant)).
printed("Dazzling Beauty",color(w)).
printed("Dazzling Beauty",ability(("Dazzling Beauty",1))).
ability(("Dazzling Beauty",1),spell).
targeted(("Dazzling Beauty",1)).
target(("Dazzling Beauty",1),1,1,1,unknown).
instruction(("Dazzling Beauty",1),1,future,might(anything)).

card("Dazzling Denial").
legal("Dazzling Denial").
mana_value("Dazzling Denial",2).
cost_symbol("Dazzling Denial",1,u).
identity("Dazzling Denial",u).
printed("Dazzling Denial",type(instant)).
printed("Dazzling Denial",color(u)).
printed("Dazzling Denial",ability(("Dazzling Denial",1))).
ability(("Dazzling Denial",1),spell).
targeted(("Dazzling Denial",1)).
target(("Dazzling Denial",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Dazzling Denial",1),1,slot(1),might(stack)).

card("Dazzling Flameweaver").
printed_size("Dazzling Flameweaver",3,3).
mana_value("Dazzling Flameweaver",3).
cost_symbol("Dazzling Flameweaver",1,b).
cost_symbol("Dazzling Flameweaver",2,r).
identity("Dazzling Flameweaver",b).
identity("Dazzling Flameweaver",r).
printed("Dazzling Flameweaver",type(creature)).
printed("Dazzling Flameweaver",subtype(creature,"Lizard")).
printed("Dazzling Flameweaver",subtype(creature,"Warlock")).
printed("Dazzling Flameweaver",color(b)).
printed("Dazzling Flameweaver",color(r)).
printed("Dazzling Flameweaver",keyword("menace")).
printed("Dazzling Flameweaver",keyword("ward")).
printed("Dazzling Flameweaver",ability(("Dazzling Flameweaver",1))).
ability(("Dazzling Flameweaver",1),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Dazzling Lights").
legal("Dazzling Lights").
mana_value("Dazzling Lights",1).
cost_symbol("Dazzling Lights",1,u).
identity("Dazzling Lights",u).
printed("Dazzling Lights",type(instant)).
printed("Dazzling Lights",color(u)).
printed("Dazzling Lights",ability(("Dazzling Lights",1))).
ability(("Dazzling Lights",1),spell).
targeted(("Dazzling Lights",1)).
lasting(("Dazzling Lights",1)).
continuous(("Dazzling Lights",1),1,filter(target,anything),always).
change(("Dazzling Lights",1),1,boost(-3,0)).
target(("Dazzling Lights",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dazzling Lights",1),1,slot(1),boost(-3,0)).
instruction(("Dazzling Lights",1),2,game,might(cards)).

card("Dazzling Ramparts").
legal("Dazzling Ramparts").
printed_size("Dazzling Ramparts",0,7).
mana_value("Dazzling Ramparts",5).
cost_symbol("Dazzling Ramparts",1,w).
identity("Dazzling Ramparts",w).
printed("Dazzling Ramparts",type(creature)).
printed("Dazzling Ramparts",subtype(creature,"Wall")).
printed("Dazzling Ramparts",color(w)).
printed("Dazzling Ramparts",keyword("defender")).
printed("Dazzling Ramparts",ability(("Dazzling Ramparts",1))).
ability(("Dazzling Ramparts",1),activated).
tap_cost(("Dazzling Ramparts",1)).
targeted(("Dazzling Ramparts",1)).
target(("Dazzling Ramparts",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dazzling Ramparts",1),1,slot(1),tap).

card("Dazzling Reflection").
legal("Dazzling Reflection").
mana_value("Dazzling Reflection",2).
cost_symbol("Dazzling Reflection",1,w).
identity("Dazzling Reflection",w).
printed("Dazzling Reflection",type(instant)).
printed("Dazzling Reflection",color(w)).
printed("Dazzling Reflection",ability(("Dazzling Reflection",1))).
ability(("Dazzling Reflection",1),spell).
targeted(("Dazzling Reflection",1)).
target(("Dazzling Reflection",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Dazzling Reflection",1),1,game,might(life)).
instruction(("Dazzling Reflection",1),1,future,might(damage)).
instruction(("Dazzling Reflection",1),1,future,might(shield)).

card("Dazzling Sphinx").
legal("Dazzling Sphinx").
printed_size("Dazzling Sphinx",4,5).
mana_value("Dazzling Sphinx",5).
cost_symbol("Dazzling Sphinx",1,u).
cost_symbol("Dazzling Sphinx",2,u).
identity("Dazzling Sphinx",u).
printed("Dazzling Sphinx",type(creature)).
printed("Dazzling Sphinx",subtype(creature,"Sphinx")).
printed("Dazzling Sphinx",color(u)).
printed("Dazzling Sphinx",keyword("flying")).
printed("Dazzling Sphinx",ability(("Dazzling Sphinx",1))).
ability(("Dazzling Sphinx",1),triggered).

card("Dazzling Theater").
legal("Dazzling Theater").
mana_value("Dazzling Theater",4).
cost_symbol("Dazzling Theater",1,w).
identity("Dazzling Theater",w).
printed("Dazzling Theater",type(enchantment)).
printed("Dazzling Theater",subtype(enchantment,"Room")).
printed("Dazzling Theater",color(w)).
printed("Dazzling Theater",ability(("Dazzling Theater",1))).
ability(("Dazzling Theater",1),static).
face_of("Dazzling Theater","Dazzling Theater // Prop Room",1).

card("Dazzling Theater // Prop Room").
legal("Dazzling Theater // Prop Room").
mana_value("Dazzling Theater // Prop Room",7).
cost_symbol("Dazzling Theater // Prop Room",1,w).
cost_symbol("Dazzling Theater // Prop Room",2,w).
identity("Dazzling Theater // Prop Room",w).
printed("Dazzling Theater // Prop Room",type(enchantment)).
printed("Dazzling Theater // Prop Room",subtype(enchantment,"Room")).
printed("Dazzling Theater // Prop Room",color(w)).
printed("Dazzling Theater // Prop Room",ability(("Dazzling Theater // Prop Room",1))).
ability(("Dazzling Theater // Prop Room",1),static).
printed("Dazzling Theater // Prop Room",ability(("Dazzling Theater // Prop Room",2))).
ability(("Dazzling Theater // Prop Room",2),static).
governs(("Dazzling Theater // Prop Room",2),untaps_each_turn,filter(battlefield(you),type(creature)),always).

