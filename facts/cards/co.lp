% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Coal Golem").
legal("Coal Golem").
printed_size("Coal Golem",3,3).
mana_value("Coal Golem",5).
identity("Coal Golem",r).
printed("Coal Golem",type(artifact)).
printed("Coal Golem",type(creature)).
printed("Coal Golem",subtype(creature,"Golem")).
printed("Coal Golem",ability(("Coal Golem",1))).
ability(("Coal Golem",1),activated).
adds(("Coal Golem",1),mana(r,3)).
sacrifices_source(("Coal Golem",1)).
cost(("Coal Golem",1),give(sacrifice,1,filter(self,anything))).
instruction(("Coal Golem",1),1,game,might(mana)).

card("Coal Hill School").
printed("Coal Hill School",type(plane)).
printed("Coal Hill School",subtype(plane,"Earth")).
printed("Coal Hill School",ability(("Coal Hill School",1))).
ability(("Coal Hill School",1),triggered).
triggers(("Coal Hill School",1),cast(everyone,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Coal Hill School",1),1,game,might(cards)).
printed("Coal Hill School",ability(("Coal Hill School",2))).
ability(("Coal Hill School",2),triggered).
targeted(("Coal Hill School",2)).

card("Coal Stoker").
legal("Coal Stoker").
printed_size("Coal Stoker",3,3).
mana_value("Coal Stoker",4).
cost_symbol("Coal Stoker",1,r).
identity("Coal Stoker",r).
printed("Coal Stoker",type(creature)).
printed("Coal Stoker",subtype(creature,"Elemental")).
printed("Coal Stoker",color(r)).
printed("Coal Stoker",ability(("Coal Stoker",1))).
ability(("Coal Stoker",1),triggered).
adds(("Coal Stoker",1),if(exists(filter(only(self,mark("cast_from_hand")),anything)),mana(r,3),nothing)).
triggers(("Coal Stoker",1),enters(filter(self,anything))).
triggers_if(("Coal Stoker",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
instruction(("Coal Stoker",1),1,game,might(mana)).

card("Coalborn Entity").
printed_size("Coalborn Entity",4,4).
mana_value("Coalborn Entity",5).
cost_symbol("Coalborn Entity",1,r).
identity("Coalborn Entity",r).
printed("Coalborn Entity",type(creature)).
printed("Coalborn Entity",subtype(creature,"Elemental")).
printed("Coalborn Entity",color(r)).
printed("Coalborn Entity",ability(("Coalborn Entity",1))).
ability(("Coalborn Entity",1),activated).
targeted(("Coalborn Entity",1)).
target(("Coalborn Entity",1),1,1,1,permanent(filter(only(battlefield(everyone),token),type(creature)))).
target(("Coalborn Entity",1),1,1,1,player(everyone)).
target(("Coalborn Entity",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Coalborn Entity",1),1,slot(1),damage(1)).

card("Coalhauler Swine").
legal("Coalhauler Swine").
printed_size("Coalhauler Swine",4,4).
mana_value("Coalhauler Swine",6).
cost_symbol("Coalhauler Swine",1,r).
cost_symbol("Coalhauler Swine",2,r).
identity("Coalhauler Swine",r).
printed("Coalhauler Swine",type(creature)).
printed("Coalhauler Swine",subtype(creature,"Boar")).
printed("Coalhauler Swine",subtype(creature,"Beast")).
printed("Coalhauler Swine",color(r)).
printed("Coalhauler Swine",ability(("Coalhauler Swine",1))).
ability(("Coalhauler Swine",1),triggered).
may_trigger(("Coalhauler Swine",1),damage).
instruction(("Coalhauler Swine",1),1,all,might(damage)).
instruction(("Coalhauler Swine",1),1,game,might(life)).

card("Coalition Construct").
printed_size("Coalition Construct",2,2).
mana_value("Coalition Construct",3).
printed("Coalition Construct",type(artifact)).
printed("Coalition Construct",type(creature)).
printed("Coalition Construct",subtype(creature,"Construct")).
choice("Coalition Construct",type,creature_types).
printed("Coalition Construct",ability(("Coalition Construct",1))).
ability(("Coalition Construct",1),static).
printed("Coalition Construct",ability(("Coalition Construct",2))).
ability(("Coalition Construct",2),static).
continuous(("Coalition Construct",2),1,filter(self,anything),always).
change(("Coalition Construct",2),1,add_chosen(type,subtypes(creature))).
printed("Coalition Construct",ability(("Coalition Construct",3))).
ability(("Coalition Construct",3),triggered).
lasting(("Coalition Construct",3)).
unmodelled(("Coalition Construct",3),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Coalition Construct",3),size,filter(elsewhere(everyone),type(creature))).
triggers(("Coalition Construct",3),enters(filter(self,anything))).
instruction(("Coalition Construct",3),1,all,might(size)).

card("Coalition Flag").
legal("Coalition Flag").
mana_value("Coalition Flag",1).
cost_symbol("Coalition Flag",1,w).
identity("Coalition Flag",w).
printed("Coalition Flag",type(enchantment)).
printed("Coalition Flag",subtype(enchantment,"Aura")).
printed("Coalition Flag",color(w)).
printed("Coalition Flag",keyword("enchant")).
printed("Coalition Flag",ability(("Coalition Flag",1))).
ability(("Coalition Flag",1),static).
enchants(("Coalition Flag",1)).
target(("Coalition Flag",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Coalition Flag",ability(("Coalition Flag",2))).
ability(("Coalition Flag",2),static).
continuous(("Coalition Flag",2),1,filter(attached,anything),always).
change(("Coalition Flag",2),1,clear(subtypes(creature))).
change(("Coalition Flag",2),1,add(subtype(creature,"Flagbearer"))).
governs(("Coalition Flag",2),unread(targeting),filter(attached,anything),always).
printed("Coalition Flag",ability(("Coalition Flag",3))).
ability(("Coalition Flag",3),static).
governs(("Coalition Flag",3),unread(targeting),all,always).

card("Coalition Honor Guard").
legal("Coalition Honor Guard").
printed_size("Coalition Honor Guard",2,4).
mana_value("Coalition Honor Guard",4).
cost_symbol("Coalition Honor Guard",1,w).
identity("Coalition Honor Guard",w).
printed("Coalition Honor Guard",type(creature)).
printed("Coalition Honor Guard",subtype(creature,"Human")).
printed("Coalition Honor Guard",subtype(creature,"Flagbearer")).
printed("Coalition Honor Guard",color(w)).
printed("Coalition Honor Guard",ability(("Coalition Honor Guard",1))).
ability(("Coalition Honor Guard",1),static).
governs(("Coalition Honor Guard",1),unread(targeting),all,always).

card("Coalition Relic").
legal("Coalition Relic").
mana_value("Coalition Relic",3).
printed("Coalition Relic",type(artifact)).
printed("Coalition Relic",ability(("Coalition Relic",1))).
ability(("Coalition Relic",1),activated).
tap_cost(("Coalition Relic",1)).
adds(("Coalition Relic",1),mana(any_color,1)).
instruction(("Coalition Relic",1),1,game,might(mana)).
printed("Coalition Relic",ability(("Coalition Relic",2))).
ability(("Coalition Relic",2),activated).
tap_cost(("Coalition Relic",2)).
instruction(("Coalition Relic",2),1,self,put("charge",1)).
printed("Coalition Relic",ability(("Coalition Relic",3))).
ability(("Coalition Relic",3),triggered).
adds(("Coalition Relic",3),combination(any_color,total(counters("charge"),filter(self,anything)))).
may_trigger(("Coalition Relic",3),turn_begins(you)).
instruction(("Coalition Relic",3),1,self,might(counters)).
instruction(("Coalition Relic",3),1,self,might(presence)).
instruction(("Coalition Relic",3),1,game,might(mana)).

card("Coalition Skyknight").
legal("Coalition Skyknight").
printed_size("Coalition Skyknight",2,2).
mana_value("Coalition Skyknight",4).
cost_symbol("Coalition Skyknight",1,w).
identity("Coalition Skyknight",w).
printed("Coalition Skyknight",type(creature)).
printed("Coalition Skyknight",subtype(creature,"Human")).
printed("Coalition Skyknight",subtype(creature,"Knight")).
printed("Coalition Skyknight",color(w)).
printed("Coalition Skyknight",keyword("flying")).
printed("Coalition Skyknight",keyword("enlist")).

card("Coalition Victory").
legal("Coalition Victory").
mana_value("Coalition Victory",8).
cost_symbol("Coalition Victory",1,w).
cost_symbol("Coalition Victory",2,u).
cost_symbol("Coalition Victory",3,b).
cost_symbol("Coalition Victory",4,r).
cost_symbol("Coalition Victory",5,g).
identity("Coalition Victory",w).
identity("Coalition Victory",u).
identity("Coalition Victory",b).
identity("Coalition Victory",r).
identity("Coalition Victory",g).
printed("Coalition Victory",type(sorcery)).
printed("Coalition Victory",color(w)).
printed("Coalition Victory",color(u)).
printed("Coalition Victory",color(b)).
printed("Coalition Victory",color(r)).
printed("Coalition Victory",color(g)).
printed("Coalition Victory",ability(("Coalition Victory",1))).
ability(("Coalition Victory",1),spell).
instruction(("Coalition Victory",1),1,game,might(rules)).

card("Coalition Warbrute").
legal("Coalition Warbrute").
printed_size("Coalition Warbrute",3,4).
mana_value("Coalition Warbrute",4).
cost_symbol("Coalition Warbrute",1,r).
identity("Coalition Warbrute",r).
printed("Coalition Warbrute",type(creature)).
printed("Coalition Warbrute",subtype(creature,"Minotaur")).
printed("Coalition Warbrute",subtype(creature,"Berserker")).
printed("Coalition Warbrute",color(r)).
printed("Coalition Warbrute",keyword("enlist")).
printed("Coalition Warbrute",keyword("trample")).

card("Coalstoke Gearhulk").
legal("Coalstoke Gearhulk").
printed_size("Coalstoke Gearhulk",5,4).
mana_value("Coalstoke Gearhulk",5).
cost_symbol("Coalstoke Gearhulk",1,b).
cost_symbol("Coalstoke Gearhulk",2,b).
cost_symbol("Coalstoke Gearhulk",3,r).
cost_symbol("Coalstoke Gearhulk",4,r).
identity("Coalstoke Gearhulk",b).
identity("Coalstoke Gearhulk",r).
printed("Coalstoke Gearhulk",type(artifact)).
printed("Coalstoke Gearhulk",type(creature)).
printed("Coalstoke Gearhulk",subtype(creature,"Construct")).
printed("Coalstoke Gearhulk",color(b)).
printed("Coalstoke Gearhulk",color(r)).
printed("Coalstoke Gearhulk",keyword("menace")).
printed("Coalstoke Gearhulk",keyword("deathtouch")).
printed("Coalstoke Gearhulk",ability(("Coalstoke Gearhulk",1))).
ability(("Coalstoke Gearhulk",1),triggered).
targeted(("Coalstoke Gearhulk",1)).
lasting(("Coalstoke Gearhulk",1)).
continuous(("Coalstoke Gearhulk",1),1,filter(target,anything),always).
change(("Coalstoke Gearhulk",1),1,add(keyword("menace"))).
change(("Coalstoke Gearhulk",1),1,add(keyword("deathtouch"))).
change(("Coalstoke Gearhulk",1),1,add(keyword("haste"))).
triggers(("Coalstoke Gearhulk",1),enters(filter(self,anything))).
target(("Coalstoke Gearhulk",1),1,1,1,card(filter(graveyard(everyone),both(type(creature),non(at_least(mana_value,5)))))).
instruction(("Coalstoke Gearhulk",1),1,future,might(anything)).

card("Coast Watcher").
legal("Coast Watcher").
printed_size("Coast Watcher",1,1).
mana_value("Coast Watcher",2).
cost_symbol("Coast Watcher",1,u).
identity("Coast Watcher",u).
printed("Coast Watcher",type(creature)).
printed("Coast Watcher",subtype(creature,"Bird")).
printed("Coast Watcher",subtype(creature,"Soldier")).
printed("Coast Watcher",color(u)).
printed("Coast Watcher",keyword("flying")).
printed("Coast Watcher",keyword("protection from green")).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Coastal Breach").
legal("Coastal Breach").
mana_value("Coastal Breach",7).
cost_symbol("Coastal Breach",1,u).
identity("Coastal Breach",u).
printed("Coastal Breach",type(sorcery)).
printed("Coastal Breach",color(u)).
printed("Coastal Breach",keyword("undaunted")).
printed("Coastal Breach",ability(("Coastal Breach",1))).
ability(("Coastal Breach",1),spell).
instruction(("Coastal Breach",1),1,each(filter(battlefield(everyone),non(type(land)))),move(bounce)).

card("Coastal Bulwark").
legal("Coastal Bulwark").
printed_size("Coastal Bulwark",1,3).
mana_value("Coastal Bulwark",2).
printed("Coastal Bulwark",type(artifact)).
printed("Coastal Bulwark",type(creature)).
printed("Coastal Bulwark",subtype(creature,"Wall")).
printed("Coastal Bulwark",keyword("defender")).
printed("Coastal Bulwark",ability(("Coastal Bulwark",1))).
ability(("Coastal Bulwark",1),static).
continuous(("Coastal Bulwark",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Island")))).
change(("Coastal Bulwark",1),1,boost(2,0)).
printed("Coastal Bulwark",ability(("Coastal Bulwark",2))).
ability(("Coastal Bulwark",2),activated).
tap_cost(("Coastal Bulwark",2)).
instruction(("Coastal Bulwark",2),1,game,might(cards)).

card("Coastal Discovery").
legal("Coastal Discovery").
mana_value("Coastal Discovery",4).
cost_symbol("Coastal Discovery",1,u).
identity("Coastal Discovery",u).
printed("Coastal Discovery",type(sorcery)).
printed("Coastal Discovery",color(u)).
printed("Coastal Discovery",keyword("awaken")).
printed("Coastal Discovery",ability(("Coastal Discovery",1))).
ability(("Coastal Discovery",1),spell).
targeted(("Coastal Discovery",1)).
lasting(("Coastal Discovery",1)).
continuous(("Coastal Discovery",1),1,filter(target,anything),always).
change(("Coastal Discovery",1),1,add(subtype(creature,"Elemental"))).
change(("Coastal Discovery",1),1,add(type(creature))).
change(("Coastal Discovery",1),1,set_size(0,0)).
change(("Coastal Discovery",1),1,add(keyword("haste"))).
instruction(("Coastal Discovery",1),1,game,draw).

card("Coastal Drake").
legal("Coastal Drake").
printed_size("Coastal Drake",2,1).
mana_value("Coastal Drake",3).
cost_symbol("Coastal Drake",1,u).
identity("Coastal Drake",u).
printed("Coastal Drake",type(creature)).
printed("Coastal Drake",subtype(creature,"Drake")).
printed("Coastal Drake",color(u)).
printed("Coastal Drake",keyword("flying")).
printed("Coastal Drake",ability(("Coastal Drake",1))).
ability(("Coastal Drake",1),activated).
tap_cost(("Coastal Drake",1)).
targeted(("Coastal Drake",1)).
target(("Coastal Drake",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Kavu")))).
instruction(("Coastal Drake",1),1,slot(1),move(bounce)).

card("Coastal Hornclaw").
legal("Coastal Hornclaw").
printed_size("Coastal Hornclaw",3,3).
mana_value("Coastal Hornclaw",5).
cost_symbol("Coastal Hornclaw",1,u).
identity("Coastal Hornclaw",u).
printed("Coastal Hornclaw",type(creature)).
printed("Coastal Hornclaw",subtype(creature,"Bird")).
printed("Coastal Hornclaw",color(u)).
printed("Coastal Hornclaw",ability(("Coastal Hornclaw",1))).
ability(("Coastal Hornclaw",1),activated).
lasting(("Coastal Hornclaw",1)).
on_source(("Coastal Hornclaw",1)).
continuous(("Coastal Hornclaw",1),1,filter(target,anything),always).
change(("Coastal Hornclaw",1),1,add(keyword("flying"))).
cost(("Coastal Hornclaw",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Coastal Hornclaw",1),1,self,grant("flying")).

card("Coastal Peak").
identity("Coastal Peak",u).
identity("Coastal Peak",r).
printed("Coastal Peak",type(land)).
printed("Coastal Peak",subtype(land,"Island")).
printed("Coastal Peak",subtype(land,"Mountain")).
printed("Coastal Peak",keyword("cycling")).
printed("Coastal Peak",ability(("Coastal Peak",1))).
ability(("Coastal Peak",1),static).
on_entering(("Coastal Peak",1)).
instruction(("Coastal Peak",1),1,self,tap).
printed("Coastal Peak",ability(("Coastal Peak",2))).
ability(("Coastal Peak",2),activated).
cost(("Coastal Peak",2),give(discard,1,filter(self,anything))).
restriction(("Coastal Peak",2),elsewhere).

card("Coastal Piracy").
legal("Coastal Piracy").
mana_value("Coastal Piracy",4).
cost_symbol("Coastal Piracy",1,u).
cost_symbol("Coastal Piracy",2,u).
identity("Coastal Piracy",u).
printed("Coastal Piracy",type(enchantment)).
printed("Coastal Piracy",color(u)).
printed("Coastal Piracy",ability(("Coastal Piracy",1))).
ability(("Coastal Piracy",1),triggered).

card("Coastal Tower").
legal("Coastal Tower").
identity("Coastal Tower",w).
identity("Coastal Tower",u).
printed("Coastal Tower",type(land)).
printed("Coastal Tower",ability(("Coastal Tower",1))).
ability(("Coastal Tower",1),static).
on_entering(("Coastal Tower",1)).
instruction(("Coastal Tower",1),1,self,tap).
printed("Coastal Tower",ability(("Coastal Tower",2))).
ability(("Coastal Tower",2),activated).
tap_cost(("Coastal Tower",2)).
adds(("Coastal Tower",2),mana(or(w,u),1)).
instruction(("Coastal Tower",2),1,game,might(mana)).

card("Coastal Wizard").
legal("Coastal Wizard").
printed_size("Coastal Wizard",1,1).
mana_value("Coastal Wizard",4).
cost_symbol("Coastal Wizard",1,u).
cost_symbol("Coastal Wizard",2,u).
identity("Coastal Wizard",u).
printed("Coastal Wizard",type(creature)).
printed("Coastal Wizard",subtype(creature,"Human")).
printed("Coastal Wizard",subtype(creature,"Wizard")).
printed("Coastal Wizard",color(u)).
printed("Coastal Wizard",ability(("Coastal Wizard",1))).
ability(("Coastal Wizard",1),activated).
tap_cost(("Coastal Wizard",1)).
targeted(("Coastal Wizard",1)).
restriction(("Coastal Wizard",1),only_if(your_turn)).
target(("Coastal Wizard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Coastal Wizard",1),1,not_source).
instruction(("Coastal Wizard",1),1,self,move(bounce)).
instruction(("Coastal Wizard",1),1,slot(1),move(bounce)).

card("Coastline Chimera").
legal("Coastline Chimera").
printed_size("Coastline Chimera",1,5).
mana_value("Coastline Chimera",4).
cost_symbol("Coastline Chimera",1,u).
identity("Coastline Chimera",w).
identity("Coastline Chimera",u).
printed("Coastline Chimera",type(creature)).
printed("Coastline Chimera",subtype(creature,"Chimera")).
printed("Coastline Chimera",color(u)).
printed("Coastline Chimera",keyword("flying")).
printed("Coastline Chimera",ability(("Coastline Chimera",1))).
ability(("Coastline Chimera",1),activated).

card("Coastline Marauders").
legal("Coastline Marauders").
printed_size("Coastline Marauders",0,3).
mana_value("Coastline Marauders",3).
cost_symbol("Coastline Marauders",1,r).
identity("Coastline Marauders",r).
printed("Coastline Marauders",type(creature)).
printed("Coastline Marauders",subtype(creature,"Human")).
printed("Coastline Marauders",subtype(creature,"Pirate")).
printed("Coastline Marauders",color(r)).
printed("Coastline Marauders",keyword("trample")).
printed("Coastline Marauders",keyword("encore")).
printed("Coastline Marauders",ability(("Coastline Marauders",1))).
ability(("Coastline Marauders",1),triggered).
lasting(("Coastline Marauders",1)).
on_source(("Coastline Marauders",1)).
unmodelled(("Coastline Marauders",1),size,filter(target,anything)).

card("Coat of Arms").
legal("Coat of Arms").
mana_value("Coat of Arms",5).
printed("Coat of Arms",type(artifact)).
printed("Coat of Arms",ability(("Coat of Arms",1))).
ability(("Coat of Arms",1),static).
unmodelled(("Coat of Arms",1),size,filter(battlefield(everyone),type(creature))).

card("Coat with Venom").
legal("Coat with Venom").
mana_value("Coat with Venom",1).
cost_symbol("Coat with Venom",1,b).
identity("Coat with Venom",b).
printed("Coat with Venom",type(instant)).
printed("Coat with Venom",color(b)).
printed("Coat with Venom",ability(("Coat with Venom",1))).
ability(("Coat with Venom",1),spell).
targeted(("Coat with Venom",1)).
lasting(("Coat with Venom",1)).
continuous(("Coat with Venom",1),1,filter(target,anything),always).
change(("Coat with Venom",1),1,boost(1,2)).
change(("Coat with Venom",1),1,add(keyword("deathtouch"))).
target(("Coat with Venom",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Coat with Venom",1),1,slot(1),boost(1,2)).
instruction(("Coat with Venom",1),1,slot(1),grant("deathtouch")).

card("Coati Scavenger").
legal("Coati Scavenger").
printed_size("Coati Scavenger",3,2).
mana_value("Coati Scavenger",3).
cost_symbol("Coati Scavenger",1,g).
identity("Coati Scavenger",g).
printed("Coati Scavenger",type(creature)).
printed("Coati Scavenger",subtype(creature,"Raccoon")).
printed("Coati Scavenger",color(g)).
printed("Coati Scavenger",ability(("Coati Scavenger",1))).
ability(("Coati Scavenger",1),triggered).
targeted(("Coati Scavenger",1)).
triggers(("Coati Scavenger",1),enters(filter(self,anything))).
triggers_if(("Coati Scavenger",1),at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),4)).
target(("Coati Scavenger",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Coati Scavenger",1),1,slot(1),might(presence)).
instruction(("Coati Scavenger",1),1,game,might(cards)).

card("Coax from the Blind Eternities").
legal("Coax from the Blind Eternities").
mana_value("Coax from the Blind Eternities",3).
cost_symbol("Coax from the Blind Eternities",1,u).
identity("Coax from the Blind Eternities",u).
printed("Coax from the Blind Eternities",type(sorcery)).
printed("Coax from the Blind Eternities",color(u)).
printed("Coax from the Blind Eternities",ability(("Coax from the Blind Eternities",1))).
ability(("Coax from the Blind Eternities",1),spell).
instruction(("Coax from the Blind Eternities",1),1,game,might(cards)).

card("Cobalt Golem").
legal("Cobalt Golem").
printed_size("Cobalt Golem",2,3).
mana_value("Cobalt Golem",4).
identity("Cobalt Golem",u).
printed("Cobalt Golem",type(artifact)).
printed("Cobalt Golem",type(creature)).
printed("Cobalt Golem",subtype(creature,"Golem")).
printed("Cobalt Golem",ability(("Cobalt Golem",1))).
ability(("Cobalt Golem",1),activated).
lasting(("Cobalt Golem",1)).
on_source(("Cobalt Golem",1)).
continuous(("Cobalt Golem",1),1,filter(target,anything),always).
change(("Cobalt Golem",1),1,add(keyword("flying"))).
instruction(("Cobalt Golem",1),1,self,grant("flying")).

card("Cobblebrute").
legal("Cobblebrute").
printed_size("Cobblebrute",5,2).
mana_value("Cobblebrute",4).
cost_symbol("Cobblebrute",1,r).
identity("Cobblebrute",r).
printed("Cobblebrute",type(creature)).
printed("Cobblebrute",subtype(creature,"Elemental")).
printed("Cobblebrute",color(r)).

card("Cobbled Lancer").
legal("Cobbled Lancer").
printed_size("Cobbled Lancer",3,3).
mana_value("Cobbled Lancer",1).
cost_symbol("Cobbled Lancer",1,u).
identity("Cobbled Lancer",u).
printed("Cobbled Lancer",type(creature)).
printed("Cobbled Lancer",subtype(creature,"Zombie")).
printed("Cobbled Lancer",subtype(creature,"Horse")).
printed("Cobbled Lancer",color(u)).
printed("Cobbled Lancer",ability(("Cobbled Lancer",1))).
ability(("Cobbled Lancer",1),static).
on_casting(("Cobbled Lancer",1)).
cost(("Cobbled Lancer",1),give(exile,1,filter(graveyard(you),type(creature)))).
printed("Cobbled Lancer",ability(("Cobbled Lancer",2))).
ability(("Cobbled Lancer",2),activated).
cost(("Cobbled Lancer",2),give(exile,1,filter(self,anything))).
restriction(("Cobbled Lancer",2),elsewhere).

card("Cobbled Wings").
legal("Cobbled Wings").
mana_value("Cobbled Wings",2).
printed("Cobbled Wings",type(artifact)).
printed("Cobbled Wings",subtype(artifact,"Equipment")).
printed("Cobbled Wings",keyword("equip")).
printed("Cobbled Wings",ability(("Cobbled Wings",1))).
ability(("Cobbled Wings",1),static).
continuous(("Cobbled Wings",1),1,filter(attached,anything),always).
change(("Cobbled Wings",1),1,add(keyword("flying"))).
printed("Cobbled Wings",ability(("Cobbled Wings",2))).
ability(("Cobbled Wings",2),activated).
targeted(("Cobbled Wings",2)).
target(("Cobbled Wings",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cobbled Wings",2),1,slot(1),attach).

card("Cobra Trap").
legal("Cobra Trap").
mana_value("Cobra Trap",6).
cost_symbol("Cobra Trap",1,g).
cost_symbol("Cobra Trap",2,g).
identity("Cobra Trap",g).
printed("Cobra Trap",type(instant)).
printed("Cobra Trap",subtype(instant,"Trap")).
printed("Cobra Trap",color(g)).
printed("Cobra Trap",ability(("Cobra Trap",1))).
ability(("Cobra Trap",1),spell).
instruction(("Cobra Trap",1),1,game,might(newcomers)).

card("Cockatrice").
legal("Cockatrice").
printed_size("Cockatrice",2,4).
mana_value("Cockatrice",5).
cost_symbol("Cockatrice",1,g).
cost_symbol("Cockatrice",2,g).
identity("Cockatrice",g).
printed("Cockatrice",type(creature)).
printed("Cockatrice",subtype(creature,"Cockatrice")).
printed("Cockatrice",color(g)).
printed("Cockatrice",keyword("flying")).
printed("Cockatrice",ability(("Cockatrice",1))).
ability(("Cockatrice",1),triggered).

card("Cocoon").
legal("Cocoon").
mana_value("Cocoon",1).
cost_symbol("Cocoon",1,g).
identity("Cocoon",g).
printed("Cocoon",type(enchantment)).
printed("Cocoon",subtype(enchantment,"Aura")).
printed("Cocoon",color(g)).
printed("Cocoon",keyword("enchant")).
printed("Cocoon",ability(("Cocoon",1))).
ability(("Cocoon",1),static).
enchants(("Cocoon",1)).
target(("Cocoon",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Cocoon",ability(("Cocoon",2))).
ability(("Cocoon",2),triggered).
triggers(("Cocoon",2),enters(filter(self,anything))).
instruction(("Cocoon",2),1,each(filter(attached,anything)),tap).
instruction(("Cocoon",2),2,self,put("pupa",3)).
printed("Cocoon",ability(("Cocoon",3))).
ability(("Cocoon",3),static).
governs(("Cocoon",3),stays_tapped,filter(attached,anything),unknown).
printed("Cocoon",ability(("Cocoon",4))).
ability(("Cocoon",4),triggered).
lasting(("Cocoon",4)).
continuous(("Cocoon",4),1,filter(target,anything),always).
change(("Cocoon",4),1,add(keyword("flying"))).
may_trigger(("Cocoon",4),turn_begins(you)).
instruction(("Cocoon",4),1,self,might(counters)).
instruction(("Cocoon",4),1,self,might(presence)).
instruction(("Cocoon",4),1,all,might(counters)).
instruction(("Cocoon",4),1,all,might(presence)).
instruction(("Cocoon",4),1,game,might(cards)).
instruction(("Cocoon",4),1,all,might(traits)).

card("Code of Constraint").
legal("Code of Constraint").
mana_value("Code of Constraint",3).
cost_symbol("Code of Constraint",1,u).
identity("Code of Constraint",u).
printed("Code of Constraint",type(instant)).
printed("Code of Constraint",color(u)).
printed("Code of Constraint",ability(("Code of Constraint",1))).
ability(("Code of Constraint",1),spell).
targeted(("Code of Constraint",1)).
lasting(("Code of Constraint",1)).
continuous(("Code of Constraint",1),1,filter(target,anything),always).
change(("Code of Constraint",1),1,boost(-4,0)).
target(("Code of Constraint",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Code of Constraint",1),1,slot(1),boost(-4,0)).
instruction(("Code of Constraint",1),2,game,draw).
instruction(("Code of Constraint",1),3,slot(1),might(tapped)).
instruction(("Code of Constraint",1),3,self,might(tapped)).
instruction(("Code of Constraint",1),3,slot(1),might(untapping)).
instruction(("Code of Constraint",1),3,self,might(untapping)).

card("Codecracker Hound").
legal("Codecracker Hound").
printed_size("Codecracker Hound",2,1).
mana_value("Codecracker Hound",3).
cost_symbol("Codecracker Hound",1,u).
identity("Codecracker Hound",u).
printed("Codecracker Hound",type(creature)).
printed("Codecracker Hound",subtype(creature,"Dog")).
printed("Codecracker Hound",color(u)).
printed("Codecracker Hound",keyword("warp")).
printed("Codecracker Hound",ability(("Codecracker Hound",1))).
ability(("Codecracker Hound",1),triggered).
triggers(("Codecracker Hound",1),enters(filter(self,anything))).
instruction(("Codecracker Hound",1),1,game,might(cards)).

card("Codespell Cleric").
legal("Codespell Cleric").
printed_size("Codespell Cleric",1,1).
mana_value("Codespell Cleric",1).
cost_symbol("Codespell Cleric",1,w).
identity("Codespell Cleric",w).
printed("Codespell Cleric",type(creature)).
printed("Codespell Cleric",subtype(creature,"Human")).
printed("Codespell Cleric",subtype(creature,"Cleric")).
printed("Codespell Cleric",color(w)).
printed("Codespell Cleric",keyword("vigilance")).
printed("Codespell Cleric",ability(("Codespell Cleric",1))).
ability(("Codespell Cleric",1),triggered).
targeted(("Codespell Cleric",1)).
triggers(("Codespell Cleric",1),enters(filter(self,anything))).
triggers_if(("Codespell Cleric",1),unknown).
target(("Codespell Cleric",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Codespell Cleric",1),1,slot(1),put("+1/+1",1)).

card("Codex Shredder").
legal("Codex Shredder").
mana_value("Codex Shredder",1).
printed("Codex Shredder",type(artifact)).
printed("Codex Shredder",ability(("Codex Shredder",1))).
ability(("Codex Shredder",1),activated).
tap_cost(("Codex Shredder",1)).
targeted(("Codex Shredder",1)).
target(("Codex Shredder",1),1,1,1,player(everyone)).
instruction(("Codex Shredder",1),1,game,might(cards)).
printed("Codex Shredder",ability(("Codex Shredder",2))).
ability(("Codex Shredder",2),activated).
tap_cost(("Codex Shredder",2)).
targeted(("Codex Shredder",2)).
cost(("Codex Shredder",2),give(sacrifice,1,filter(self,anything))).
target(("Codex Shredder",2),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Codex Shredder",2),1,slot(1),might(presence)).
instruction(("Codex Shredder",2),1,game,might(cards)).

card("Codie, Vociferous Codex").
legal("Codie, Vociferous Codex").
printed_size("Codie, Vociferous Codex",1,4).
mana_value("Codie, Vociferous Codex",3).
identity("Codie, Vociferous Codex",w).
identity("Codie, Vociferous Codex",u).
identity("Codie, Vociferous Codex",b).
identity("Codie, Vociferous Codex",r).
identity("Codie, Vociferous Codex",g).
printed("Codie, Vociferous Codex",supertype(legendary)).
printed("Codie, Vociferous Codex",type(artifact)).
printed("Codie, Vociferous Codex",type(creature)).
printed("Codie, Vociferous Codex",subtype(artifact,"Book")).
printed("Codie, Vociferous Codex",subtype(creature,"Construct")).
printed("Codie, Vociferous Codex",ability(("Codie, Vociferous Codex",1))).
ability(("Codie, Vociferous Codex",1),static).
governs(("Codie, Vociferous Codex",1),no_casting(filter(self,either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),players(you),always).
printed("Codie, Vociferous Codex",ability(("Codie, Vociferous Codex",2))).
ability(("Codie, Vociferous Codex",2),activated).
tap_cost(("Codie, Vociferous Codex",2)).
adds(("Codie, Vociferous Codex",2),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1))).
instruction(("Codie, Vociferous Codex",2),1,future,might(anything)).

card("Codsworth, Handy Helper").
legal("Codsworth, Handy Helper").
printed_size("Codsworth, Handy Helper",2,3).
mana_value("Codsworth, Handy Helper",3).
cost_symbol("Codsworth, Handy Helper",1,w).
identity("Codsworth, Handy Helper",w).
printed("Codsworth, Handy Helper",supertype(legendary)).
printed("Codsworth, Handy Helper",type(artifact)).
printed("Codsworth, Handy Helper",type(creature)).
printed("Codsworth, Handy Helper",subtype(creature,"Robot")).
printed("Codsworth, Handy Helper",color(w)).
printed("Codsworth, Handy Helper",ability(("Codsworth, Handy Helper",1))).
ability(("Codsworth, Handy Helper",1),static).
continuous(("Codsworth, Handy Helper",1),1,filter(only(battlefield(you),commander),anything),always).
change(("Codsworth, Handy Helper",1),1,add(keyword("ward"))).
printed("Codsworth, Handy Helper",ability(("Codsworth, Handy Helper",2))).
ability(("Codsworth, Handy Helper",2),activated).
tap_cost(("Codsworth, Handy Helper",2)).
adds(("Codsworth, Handy Helper",2),mana(w,2)).
spending(("Codsworth, Handy Helper",2),only_to(cast(either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))).
instruction(("Codsworth, Handy Helper",2),1,game,might(mana)).
printed("Codsworth, Handy Helper",ability(("Codsworth, Handy Helper",3))).
ability(("Codsworth, Handy Helper",3),activated).
tap_cost(("Codsworth, Handy Helper",3)).
targeted(("Codsworth, Handy Helper",3)).
target(("Codsworth, Handy Helper",3),1,1,1,permanent(filter(battlefield(you),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))).
target(("Codsworth, Handy Helper",3),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Codsworth, Handy Helper",3),1,all,might(traits)).
instruction(("Codsworth, Handy Helper",3),1,all,might(size)).
instruction(("Codsworth, Handy Helper",3),1,all,might(presence)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Coerced Confession").
legal("Coerced Confession").
mana_value("Coerced Confession",5).
cost_symbol("Coerced Confession",1,u).
cost_symbol("Coerced Confession",1,b).
identity("Coerced Confession",u).
identity("Coerced Confession",b).
printed("Coerced Confession",type(sorcery)).
printed("Coerced Confession",color(u)).
printed("Coerced Confession",color(b)).
printed("Coerced Confession",ability(("Coerced Confession",1))).
ability(("Coerced Confession",1),spell).
targeted(("Coerced Confession",1)).
target(("Coerced Confession",1),1,1,1,player(everyone)).
instruction(("Coerced Confession",1),1,game,might(cards)).

card("Coerced to Kill").
legal("Coerced to Kill").
mana_value("Coerced to Kill",5).
cost_symbol("Coerced to Kill",1,u).
cost_symbol("Coerced to Kill",2,b).
identity("Coerced to Kill",u).
identity("Coerced to Kill",b).
printed("Coerced to Kill",type(enchantment)).
printed("Coerced to Kill",subtype(enchantment,"Aura")).
printed("Coerced to Kill",color(u)).
printed("Coerced to Kill",color(b)).
printed("Coerced to Kill",keyword("enchant")).
printed("Coerced to Kill",ability(("Coerced to Kill",1))).
ability(("Coerced to Kill",1),static).
enchants(("Coerced to Kill",1)).
target(("Coerced to Kill",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Coerced to Kill",ability(("Coerced to Kill",2))).
ability(("Coerced to Kill",2),static).
continuous(("Coerced to Kill",2),1,filter(attached,anything),always).
change(("Coerced to Kill",2),1,take_control).
printed("Coerced to Kill",ability(("Coerced to Kill",3))).
ability(("Coerced to Kill",3),static).
continuous(("Coerced to Kill",3),1,filter(attached,anything),always).
change(("Coerced to Kill",3),1,set_size(1,1)).
change(("Coerced to Kill",3),1,add(keyword("deathtouch"))).
change(("Coerced to Kill",3),1,add(subtype(creature,"Assassin"))).
governs(("Coerced to Kill",3),unread(shrinking),filter(attached,anything),always).

card("Coercion").
legal("Coercion").
mana_value("Coercion",3).
cost_symbol("Coercion",1,b).
identity("Coercion",b).
printed("Coercion",type(sorcery)).
printed("Coercion",color(b)).
printed("Coercion",ability(("Coercion",1))).
ability(("Coercion",1),spell).
targeted(("Coercion",1)).
target(("Coercion",1),1,1,1,player(opponents)).
instruction(("Coercion",1),1,game,might(cards)).

card("Coercive Impetus").
mana_value("Coercive Impetus",3).
cost_symbol("Coercive Impetus",1,b).
identity("Coercive Impetus",b).
printed("Coercive Impetus",type(enchantment)).
printed("Coercive Impetus",subtype(enchantment,"Aura")).
printed("Coercive Impetus",color(b)).
printed("Coercive Impetus",keyword("enchant")).
printed("Coercive Impetus",ability(("Coercive Impetus",1))).
ability(("Coercive Impetus",1),static).
enchants(("Coercive Impetus",1)).
target(("Coercive Impetus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Coercive Impetus",ability(("Coercive Impetus",2))).
ability(("Coercive Impetus",2),static).
continuous(("Coercive Impetus",2),1,filter(attached,anything),always).
change(("Coercive Impetus",2),1,boost(1,1)).
printed("Coercive Impetus",ability(("Coercive Impetus",3))).
ability(("Coercive Impetus",3),triggered).

card("Coercive Portal").
legal("Coercive Portal").
mana_value("Coercive Portal",4).
printed("Coercive Portal",type(artifact)).
printed("Coercive Portal",ability(("Coercive Portal",1))).
ability(("Coercive Portal",1),triggered).
may_trigger(("Coercive Portal",1),turn_begins(you)).
instruction(("Coercive Portal",1),1,all,might(presence)).
instruction(("Coercive Portal",1),1,game,might(cards)).

card("Coercive Recruiter").
legal("Coercive Recruiter").
printed_size("Coercive Recruiter",4,3).
mana_value("Coercive Recruiter",5).
cost_symbol("Coercive Recruiter",1,r).
identity("Coercive Recruiter",r).
printed("Coercive Recruiter",type(creature)).
printed("Coercive Recruiter",subtype(creature,"Orc")).
printed("Coercive Recruiter",subtype(creature,"Pirate")).
printed("Coercive Recruiter",color(r)).
printed("Coercive Recruiter",ability(("Coercive Recruiter",1))).
ability(("Coercive Recruiter",1),triggered).
targeted(("Coercive Recruiter",1)).
lasting(("Coercive Recruiter",1)).
continuous(("Coercive Recruiter",1),1,filter(target,anything),always).
change(("Coercive Recruiter",1),1,take_control).
change(("Coercive Recruiter",1),1,add(keyword("haste"))).
change(("Coercive Recruiter",1),1,add(subtype(creature,"Pirate"))).
triggers(("Coercive Recruiter",1),enters(filter(self,anything))).
triggers(("Coercive Recruiter",1),enters(filter(except(battlefield(you),self),subtype(creature,"Pirate")))).
target(("Coercive Recruiter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Coercive Recruiter",1),1,slot(1),seize(turn)).
instruction(("Coercive Recruiter",1),2,subject,might(tapped)).
instruction(("Coercive Recruiter",1),2,slot(1),might(tapped)).
instruction(("Coercive Recruiter",1),2,subject,might(brief(traits))).
instruction(("Coercive Recruiter",1),2,slot(1),might(brief(traits))).
instruction(("Coercive Recruiter",1),2,subject,might(brief(size))).
instruction(("Coercive Recruiter",1),2,slot(1),might(brief(size))).
instruction(("Coercive Recruiter",1),2,subject,might(presence)).
instruction(("Coercive Recruiter",1),2,slot(1),might(presence)).
instruction(("Coercive Recruiter",1),2,subject,might(counters)).
instruction(("Coercive Recruiter",1),2,slot(1),might(counters)).

card("Coeurl").
legal("Coeurl").
printed_size("Coeurl",2,2).
mana_value("Coeurl",2).
cost_symbol("Coeurl",1,w).
identity("Coeurl",w).
printed("Coeurl",type(creature)).
printed("Coeurl",subtype(creature,"Cat")).
printed("Coeurl",subtype(creature,"Beast")).
printed("Coeurl",color(w)).
printed("Coeurl",ability(("Coeurl",1))).
ability(("Coeurl",1),activated).
tap_cost(("Coeurl",1)).
targeted(("Coeurl",1)).
target(("Coeurl",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(enchantment)),type(creature))))).
instruction(("Coeurl",1),1,slot(1),tap).

card("Coffin Puppets").
legal("Coffin Puppets").
printed_size("Coffin Puppets",3,3).
mana_value("Coffin Puppets",5).
cost_symbol("Coffin Puppets",1,b).
cost_symbol("Coffin Puppets",2,b).
identity("Coffin Puppets",b).
printed("Coffin Puppets",type(creature)).
printed("Coffin Puppets",subtype(creature,"Zombie")).
printed("Coffin Puppets",color(b)).
printed("Coffin Puppets",ability(("Coffin Puppets",1))).
ability(("Coffin Puppets",1),activated).
cost(("Coffin Puppets",1),give(sacrifice,2,filter(battlefield(everyone),type(land)))).
restriction(("Coffin Puppets",1),elsewhere).
restriction(("Coffin Puppets",1),only_if(your_turn)).
restriction(("Coffin Puppets",1),only_if(exists(filter(battlefield(you),subtype(land,"Swamp"))))).

card("Coffin Purge").
legal("Coffin Purge").
mana_value("Coffin Purge",1).
cost_symbol("Coffin Purge",1,b).
identity("Coffin Purge",b).
printed("Coffin Purge",type(instant)).
printed("Coffin Purge",color(b)).
printed("Coffin Purge",keyword("flashback")).
printed("Coffin Purge",ability(("Coffin Purge",1))).
ability(("Coffin Purge",1),spell).
targeted(("Coffin Purge",1)).
target(("Coffin Purge",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Coffin Purge",1),1,slot(1),move(exile)).

card("Coffin Queen").
legal("Coffin Queen").
printed_size("Coffin Queen",1,1).
mana_value("Coffin Queen",3).
cost_symbol("Coffin Queen",1,b).
identity("Coffin Queen",b).
printed("Coffin Queen",type(creature)).
printed("Coffin Queen",subtype(creature,"Zombie")).
printed("Coffin Queen",subtype(creature,"Wizard")).
printed("Coffin Queen",color(b)).
printed("Coffin Queen",ability(("Coffin Queen",1))).
ability(("Coffin Queen",1),static).
governs(("Coffin Queen",1),unread(untapping),filter(self,anything),always).
printed("Coffin Queen",ability(("Coffin Queen",2))).
ability(("Coffin Queen",2),activated).
tap_cost(("Coffin Queen",2)).
targeted(("Coffin Queen",2)).
target(("Coffin Queen",2),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Coffin Queen",2),1,future,might(anything)).

card("Cogmentor").
printed_size("Cogmentor",1,1).
mana_value("Cogmentor",1).
printed("Cogmentor",type(artifact)).
printed("Cogmentor",type(creature)).
printed("Cogmentor",subtype(creature,"Gnome")).
printed("Cogmentor",subtype(creature,"Rigger")).
printed("Cogmentor",keyword("flying")).
printed("Cogmentor",ability(("Cogmentor",1))).
ability(("Cogmentor",1),activated).
targeted(("Cogmentor",1)).
target(("Cogmentor",1),1,1,1,permanent(filter(battlefield(you),subtype(artifact,"Contraption")))).
instruction(("Cogmentor",1),1,future,might(anything)).

card("Cognivore").
legal("Cognivore").
printed_size("Cognivore",0,0).
mana_value("Cognivore",8).
cost_symbol("Cognivore",1,u).
cost_symbol("Cognivore",2,u).
identity("Cognivore",u).
printed("Cognivore",type(creature)).
printed("Cognivore",subtype(creature,"Lhurgoyf")).
printed("Cognivore",color(u)).
printed("Cognivore",keyword("flying")).
printed("Cognivore",ability(("Cognivore",1))).
ability(("Cognivore",1),static).
continuous(("Cognivore",1),1,filter(self,anything),always).
change(("Cognivore",1),1,define_size(count(filter(graveyard(everyone),type(instant))),count(filter(graveyard(everyone),type(instant))))).
frail("Cognivore").

card("Cogwork Archivist").
legal("Cogwork Archivist").
printed_size("Cogwork Archivist",4,5).
mana_value("Cogwork Archivist",6).
printed("Cogwork Archivist",type(artifact)).
printed("Cogwork Archivist",type(creature)).
printed("Cogwork Archivist",subtype(creature,"Construct")).
printed("Cogwork Archivist",keyword("reach")).
printed("Cogwork Archivist",ability(("Cogwork Archivist",1))).
ability(("Cogwork Archivist",1),activated).
tap_cost(("Cogwork Archivist",1)).
targeted(("Cogwork Archivist",1)).
target(("Cogwork Archivist",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Cogwork Archivist",1),1,slot(1),might(presence)).
instruction(("Cogwork Archivist",1),1,game,might(cards)).

card("Cogwork Assembler").
legal("Cogwork Assembler").
printed_size("Cogwork Assembler",2,3).
mana_value("Cogwork Assembler",3).
printed("Cogwork Assembler",type(artifact)).
printed("Cogwork Assembler",type(creature)).
printed("Cogwork Assembler",subtype(creature,"Assembly-Worker")).
printed("Cogwork Assembler",ability(("Cogwork Assembler",1))).
ability(("Cogwork Assembler",1),activated).
targeted(("Cogwork Assembler",1)).
lasting(("Cogwork Assembler",1)).
continuous(("Cogwork Assembler",1),1,filter(target,anything),always).
change(("Cogwork Assembler",1),1,add(keyword("haste"))).
target(("Cogwork Assembler",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Cogwork Assembler",1),1,future,might(anything)).

card("Cogwork Grinder").
legal("Cogwork Grinder").
printed_size("Cogwork Grinder",0,0).
mana_value("Cogwork Grinder",6).
printed("Cogwork Grinder",type(artifact)).
printed("Cogwork Grinder",type(creature)).
printed("Cogwork Grinder",subtype(creature,"Construct")).
printed("Cogwork Grinder",ability(("Cogwork Grinder",1))).
ability(("Cogwork Grinder",1),static).
printed("Cogwork Grinder",ability(("Cogwork Grinder",2))).
ability(("Cogwork Grinder",2),static).
printed("Cogwork Grinder",ability(("Cogwork Grinder",3))).
ability(("Cogwork Grinder",3),static).
on_entering(("Cogwork Grinder",3)).
instruction(("Cogwork Grinder",3),1,self,might(counters)).
frail("Cogwork Grinder").

card("Cogwork Librarian").
legal("Cogwork Librarian").
printed_size("Cogwork Librarian",3,3).
mana_value("Cogwork Librarian",4).
printed("Cogwork Librarian",type(artifact)).
printed("Cogwork Librarian",type(creature)).
printed("Cogwork Librarian",subtype(creature,"Construct")).
printed("Cogwork Librarian",ability(("Cogwork Librarian",1))).
ability(("Cogwork Librarian",1),static).
printed("Cogwork Librarian",ability(("Cogwork Librarian",2))).
ability(("Cogwork Librarian",2),static).

card("Cogwork Progenitor").
printed_size("Cogwork Progenitor",2,2).
mana_value("Cogwork Progenitor",2).
cost_symbol("Cogwork Progenitor",1,w).
identity("Cogwork Progenitor",w).
printed("Cogwork Progenitor",type(artifact)).
printed("Cogwork Progenitor",type(creature)).
printed("Cogwork Progenitor",subtype(creature,"Gnome")).
printed("Cogwork Progenitor",color(w)).
printed("Cogwork Progenitor",ability(("Cogwork Progenitor",1))).
ability(("Cogwork Progenitor",1),triggered).
lasting(("Cogwork Progenitor",1)).
unmodelled(("Cogwork Progenitor",1),size,filter(target,anything)).
unmodelled(("Cogwork Progenitor",1),subtypes(creature),filter(target,anything)).
unmodelled(("Cogwork Progenitor",1),type(creature),filter(target,anything)).
may_trigger(("Cogwork Progenitor",1),turn_ends(you)).
instruction(("Cogwork Progenitor",1),1,all,might(presence)).
instruction(("Cogwork Progenitor",1),1,game,might(cards)).

card("Cogwork Spy").
legal("Cogwork Spy").
printed_size("Cogwork Spy",2,1).
mana_value("Cogwork Spy",3).
printed("Cogwork Spy",type(artifact)).
printed("Cogwork Spy",type(creature)).
printed("Cogwork Spy",subtype(creature,"Bird")).
printed("Cogwork Spy",subtype(creature,"Construct")).
printed("Cogwork Spy",keyword("flying")).
printed("Cogwork Spy",ability(("Cogwork Spy",1))).
ability(("Cogwork Spy",1),static).

card("Cogwork Tracker").
legal("Cogwork Tracker").
printed_size("Cogwork Tracker",4,4).
mana_value("Cogwork Tracker",4).
printed("Cogwork Tracker",type(artifact)).
printed("Cogwork Tracker",type(creature)).
printed("Cogwork Tracker",subtype(creature,"Dog")).
printed("Cogwork Tracker",subtype(creature,"Construct")).
printed("Cogwork Tracker",ability(("Cogwork Tracker",1))).
ability(("Cogwork Tracker",1),static).
printed("Cogwork Tracker",ability(("Cogwork Tracker",2))).
ability(("Cogwork Tracker",2),static).
printed("Cogwork Tracker",ability(("Cogwork Tracker",3))).
ability(("Cogwork Tracker",3),static).

card("Cogwork Wrestler").
legal("Cogwork Wrestler").
printed_size("Cogwork Wrestler",1,2).
mana_value("Cogwork Wrestler",1).
cost_symbol("Cogwork Wrestler",1,u).
identity("Cogwork Wrestler",u).
printed("Cogwork Wrestler",type(artifact)).
printed("Cogwork Wrestler",type(creature)).
printed("Cogwork Wrestler",subtype(creature,"Gnome")).
printed("Cogwork Wrestler",color(u)).
printed("Cogwork Wrestler",keyword("flash")).
printed("Cogwork Wrestler",ability(("Cogwork Wrestler",1))).
ability(("Cogwork Wrestler",1),triggered).
targeted(("Cogwork Wrestler",1)).
lasting(("Cogwork Wrestler",1)).
continuous(("Cogwork Wrestler",1),1,filter(target,anything),always).
change(("Cogwork Wrestler",1),1,boost(-2,0)).
triggers(("Cogwork Wrestler",1),enters(filter(self,anything))).
target(("Cogwork Wrestler",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Cogwork Wrestler",1),1,slot(1),boost(-2,0)).

card("Cogworker's Puzzleknot").
legal("Cogworker's Puzzleknot").
mana_value("Cogworker's Puzzleknot",2).
identity("Cogworker's Puzzleknot",w).
printed("Cogworker's Puzzleknot",type(artifact)).
printed("Cogworker's Puzzleknot",ability(("Cogworker's Puzzleknot",1))).
ability(("Cogworker's Puzzleknot",1),triggered).
triggers(("Cogworker's Puzzleknot",1),enters(filter(self,anything))).
instruction(("Cogworker's Puzzleknot",1),1,game,might(newcomers)).
printed("Cogworker's Puzzleknot",ability(("Cogworker's Puzzleknot",2))).
ability(("Cogworker's Puzzleknot",2),activated).
cost(("Cogworker's Puzzleknot",2),give(sacrifice,1,filter(self,anything))).
instruction(("Cogworker's Puzzleknot",2),1,game,might(newcomers)).

card("Coil and Catch").
legal("Coil and Catch").
mana_value("Coil and Catch",4).
cost_symbol("Coil and Catch",1,u).
identity("Coil and Catch",u).
printed("Coil and Catch",type(instant)).
printed("Coil and Catch",subtype(instant,"Omen")).
printed("Coil and Catch",color(u)).
printed("Coil and Catch",ability(("Coil and Catch",1))).
ability(("Coil and Catch",1),spell).
instruction(("Coil and Catch",1),1,game,draw).
instruction(("Coil and Catch",1),2,game,might(cards)).
face_of("Coil and Catch","Marang River Regent // Coil and Catch",2).

card("Coiled Tinviper").
legal("Coiled Tinviper").
printed_size("Coiled Tinviper",2,1).
mana_value("Coiled Tinviper",3).
printed("Coiled Tinviper",type(artifact)).
printed("Coiled Tinviper",type(creature)).
printed("Coiled Tinviper",subtype(creature,"Snake")).
printed("Coiled Tinviper",keyword("first strike")).

card("Coiling Oracle").
legal("Coiling Oracle").
printed_size("Coiling Oracle",1,1).
mana_value("Coiling Oracle",2).
cost_symbol("Coiling Oracle",1,g).
cost_symbol("Coiling Oracle",2,u).
identity("Coiling Oracle",u).
identity("Coiling Oracle",g).
printed("Coiling Oracle",type(creature)).
printed("Coiling Oracle",subtype(creature,"Snake")).
printed("Coiling Oracle",subtype(creature,"Elf")).
printed("Coiling Oracle",subtype(creature,"Druid")).
printed("Coiling Oracle",color(u)).
printed("Coiling Oracle",color(g)).
printed("Coiling Oracle",ability(("Coiling Oracle",1))).
ability(("Coiling Oracle",1),triggered).
triggers(("Coiling Oracle",1),enters(filter(self,anything))).
instruction(("Coiling Oracle",1),1,future,might(anything)).

card("Coiling Rebirth").
legal("Coiling Rebirth").
mana_value("Coiling Rebirth",5).
cost_symbol("Coiling Rebirth",1,b).
cost_symbol("Coiling Rebirth",2,b).
identity("Coiling Rebirth",b).
printed("Coiling Rebirth",type(sorcery)).
printed("Coiling Rebirth",color(b)).
printed("Coiling Rebirth",keyword("gift")).
printed("Coiling Rebirth",ability(("Coiling Rebirth",1))).
ability(("Coiling Rebirth",1),spell).
targeted(("Coiling Rebirth",1)).
target(("Coiling Rebirth",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Coiling Rebirth",1),1,future,might(anything)).

card("Coiling Stalker").
legal("Coiling Stalker").
printed_size("Coiling Stalker",2,1).
mana_value("Coiling Stalker",2).
cost_symbol("Coiling Stalker",1,g).
identity("Coiling Stalker",g).
printed("Coiling Stalker",type(creature)).
printed("Coiling Stalker",subtype(creature,"Snake")).
printed("Coiling Stalker",subtype(creature,"Ninja")).
printed("Coiling Stalker",color(g)).
printed("Coiling Stalker",keyword("ninjutsu")).
printed("Coiling Stalker",ability(("Coiling Stalker",1))).
ability(("Coiling Stalker",1),triggered).
targeted(("Coiling Stalker",1)).

card("Coiling Woodworm").
legal("Coiling Woodworm").
printed_size("Coiling Woodworm",0,1).
mana_value("Coiling Woodworm",3).
cost_symbol("Coiling Woodworm",1,g).
identity("Coiling Woodworm",g).
printed("Coiling Woodworm",type(creature)).
printed("Coiling Woodworm",subtype(creature,"Insect")).
printed("Coiling Woodworm",subtype(creature,"Worm")).
printed("Coiling Woodworm",color(g)).
printed("Coiling Woodworm",ability(("Coiling Woodworm",1))).
ability(("Coiling Woodworm",1),static).
continuous(("Coiling Woodworm",1),1,filter(self,anything),always).
change(("Coiling Woodworm",1),1,define_size(count(filter(battlefield(everyone),subtype(land,"Forest"))),same)).

card("Coils of the Medusa").
legal("Coils of the Medusa").
mana_value("Coils of the Medusa",2).
cost_symbol("Coils of the Medusa",1,b).
identity("Coils of the Medusa",b).
printed("Coils of the Medusa",type(enchantment)).
printed("Coils of the Medusa",subtype(enchantment,"Aura")).
printed("Coils of the Medusa",color(b)).
printed("Coils of the Medusa",keyword("enchant")).
printed("Coils of the Medusa",ability(("Coils of the Medusa",1))).
ability(("Coils of the Medusa",1),static).
enchants(("Coils of the Medusa",1)).
target(("Coils of the Medusa",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Coils of the Medusa",ability(("Coils of the Medusa",2))).
ability(("Coils of the Medusa",2),static).
continuous(("Coils of the Medusa",2),1,filter(attached,anything),always).
change(("Coils of the Medusa",2),1,boost(1,-1)).
governs(("Coils of the Medusa",2),unread(shrinking),filter(attached,anything),always).
printed("Coils of the Medusa",ability(("Coils of the Medusa",3))).
ability(("Coils of the Medusa",3),activated).
cost(("Coils of the Medusa",3),give(sacrifice,1,filter(self,anything))).
instruction(("Coils of the Medusa",3),1,each(filter(only(only(battlefield(everyone),mark("blocking")),enchanted),both(non(subtype(creature,"Wall")),type(creature)))),move(destroy)).

card("Coin of Fate").
legal("Coin of Fate").
mana_value("Coin of Fate",2).
cost_symbol("Coin of Fate",1,w).
identity("Coin of Fate",w).
printed("Coin of Fate",type(artifact)).
printed("Coin of Fate",color(w)).
printed("Coin of Fate",ability(("Coin of Fate",1))).
ability(("Coin of Fate",1),triggered).
triggers(("Coin of Fate",1),enters(filter(self,anything))).
instruction(("Coin of Fate",1),1,game,might(cards)).
printed("Coin of Fate",ability(("Coin of Fate",2))).
ability(("Coin of Fate",2),activated).
tap_cost(("Coin of Fate",2)).
cost(("Coin of Fate",2),give(exile,2,filter(graveyard(you),type(creature)))).
cost(("Coin of Fate",2),give(sacrifice,1,filter(self,anything))).
instruction(("Coin of Fate",2),1,future,might(anything)).

card("Coin of Mastery").
mana_value("Coin of Mastery",4).
printed("Coin of Mastery",type(artifact)).
printed("Coin of Mastery",ability(("Coin of Mastery",1))).
ability(("Coin of Mastery",1),static).
governs(("Coin of Mastery",1),unread(entering_counters),filter(battlefield(you),type(creature)),always).
printed("Coin of Mastery",ability(("Coin of Mastery",2))).
ability(("Coin of Mastery",2),activated).
tap_cost(("Coin of Mastery",2)).
instruction(("Coin of Mastery",2),1,game,might(newcomers)).

card("Cold Case Cracker").
legal("Cold Case Cracker").
printed_size("Cold Case Cracker",3,3).
mana_value("Cold Case Cracker",4).
cost_symbol("Cold Case Cracker",1,u).
identity("Cold Case Cracker",u).
printed("Cold Case Cracker",type(creature)).
printed("Cold Case Cracker",subtype(creature,"Spirit")).
printed("Cold Case Cracker",subtype(creature,"Detective")).
printed("Cold Case Cracker",color(u)).
printed("Cold Case Cracker",keyword("flying")).
printed("Cold Case Cracker",ability(("Cold Case Cracker",1))).
ability(("Cold Case Cracker",1),triggered).
triggers(("Cold Case Cracker",1),dies(filter(self,anything))).
instruction(("Cold Case Cracker",1),1,game,might(newcomers)).

card("Cold-Eyed Selkie").
legal("Cold-Eyed Selkie").
printed_size("Cold-Eyed Selkie",1,1).
mana_value("Cold-Eyed Selkie",3).
cost_symbol("Cold-Eyed Selkie",1,g).
cost_symbol("Cold-Eyed Selkie",1,u).
cost_symbol("Cold-Eyed Selkie",2,g).
cost_symbol("Cold-Eyed Selkie",2,u).
identity("Cold-Eyed Selkie",u).
identity("Cold-Eyed Selkie",g).
printed("Cold-Eyed Selkie",type(creature)).
printed("Cold-Eyed Selkie",subtype(creature,"Merfolk")).
printed("Cold-Eyed Selkie",subtype(creature,"Rogue")).
printed("Cold-Eyed Selkie",color(u)).
printed("Cold-Eyed Selkie",color(g)).
printed("Cold-Eyed Selkie",keyword("islandwalk")).
printed("Cold-Eyed Selkie",ability(("Cold-Eyed Selkie",1))).
ability(("Cold-Eyed Selkie",1),triggered).

card("Cold Snap").
legal("Cold Snap").
mana_value("Cold Snap",3).
cost_symbol("Cold Snap",1,w).
identity("Cold Snap",w).
printed("Cold Snap",type(enchantment)).
printed("Cold Snap",color(w)).
printed("Cold Snap",keyword("cumulative upkeep")).
printed("Cold Snap",ability(("Cold Snap",1))).
ability(("Cold Snap",1),triggered).
may_trigger(("Cold Snap",1),turn_begins(everyone)).
instruction(("Cold Snap",1),1,self,might(damage)).
instruction(("Cold Snap",1),1,game,might(life)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Cold Storage").
legal("Cold Storage").
mana_value("Cold Storage",4).
printed("Cold Storage",type(artifact)).
printed("Cold Storage",ability(("Cold Storage",1))).
ability(("Cold Storage",1),activated).
targeted(("Cold Storage",1)).
target(("Cold Storage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cold Storage",1),1,slot(1),move(exile)).
printed("Cold Storage",ability(("Cold Storage",2))).
ability(("Cold Storage",2),activated).
cost(("Cold Storage",2),give(sacrifice,1,filter(self,anything))).
instruction(("Cold Storage",2),1,future,might(anything)).

card("Cold-Water Snapper").
legal("Cold-Water Snapper").
printed_size("Cold-Water Snapper",4,5).
mana_value("Cold-Water Snapper",6).
cost_symbol("Cold-Water Snapper",1,u).
identity("Cold-Water Snapper",u).
printed("Cold-Water Snapper",type(creature)).
printed("Cold-Water Snapper",subtype(creature,"Turtle")).
printed("Cold-Water Snapper",color(u)).
printed("Cold-Water Snapper",keyword("hexproof")).

card("Coldsteel Heart").
legal("Coldsteel Heart").
mana_value("Coldsteel Heart",2).
printed("Coldsteel Heart",supertype(snow)).
printed("Coldsteel Heart",type(artifact)).
choice("Coldsteel Heart",color,colors).
printed("Coldsteel Heart",ability(("Coldsteel Heart",1))).
ability(("Coldsteel Heart",1),static).
on_entering(("Coldsteel Heart",1)).
instruction(("Coldsteel Heart",1),1,self,tap).
printed("Coldsteel Heart",ability(("Coldsteel Heart",2))).
ability(("Coldsteel Heart",2),static).
printed("Coldsteel Heart",ability(("Coldsteel Heart",3))).
ability(("Coldsteel Heart",3),activated).
tap_cost(("Coldsteel Heart",3)).
adds(("Coldsteel Heart",3),mana(chosen(color),1)).
instruction(("Coldsteel Heart",3),1,game,might(mana)).

card("Colfenor, the Last Yew").
legal("Colfenor, the Last Yew").
printed_size("Colfenor, the Last Yew",3,7).
mana_value("Colfenor, the Last Yew",6).
cost_symbol("Colfenor, the Last Yew",1,w).
cost_symbol("Colfenor, the Last Yew",2,b).
cost_symbol("Colfenor, the Last Yew",3,g).
identity("Colfenor, the Last Yew",w).
identity("Colfenor, the Last Yew",b).
identity("Colfenor, the Last Yew",g).
printed("Colfenor, the Last Yew",supertype(legendary)).
printed("Colfenor, the Last Yew",type(creature)).
printed("Colfenor, the Last Yew",subtype(creature,"Treefolk")).
printed("Colfenor, the Last Yew",subtype(creature,"Shaman")).
printed("Colfenor, the Last Yew",color(w)).
printed("Colfenor, the Last Yew",color(b)).
printed("Colfenor, the Last Yew",color(g)).
printed("Colfenor, the Last Yew",keyword("vigilance")).
printed("Colfenor, the Last Yew",keyword("reach")).
printed("Colfenor, the Last Yew",ability(("Colfenor, the Last Yew",1))).
ability(("Colfenor, the Last Yew",1),triggered).
targeted(("Colfenor, the Last Yew",1)).
triggers(("Colfenor, the Last Yew",1),dies(filter(self,anything))).
triggers(("Colfenor, the Last Yew",1),dies(filter(except(battlefield(you),self),type(creature)))).
target(("Colfenor, the Last Yew",1),1,0,1,roughly(card(unknown))).
target_limit(("Colfenor, the Last Yew",1),1,not_source).
instruction(("Colfenor, the Last Yew",1),1,slot(1),might(presence)).
instruction(("Colfenor, the Last Yew",1),1,game,might(cards)).

card("Colfenor's Plans").
legal("Colfenor's Plans").
mana_value("Colfenor's Plans",4).
cost_symbol("Colfenor's Plans",1,b).
cost_symbol("Colfenor's Plans",2,b).
identity("Colfenor's Plans",b).
printed("Colfenor's Plans",type(enchantment)).
printed("Colfenor's Plans",color(b)).
printed("Colfenor's Plans",ability(("Colfenor's Plans",1))).
ability(("Colfenor's Plans",1),triggered).
triggers(("Colfenor's Plans",1),enters(filter(self,anything))).
instruction(("Colfenor's Plans",1),1,game,might(cards)).
printed("Colfenor's Plans",ability(("Colfenor's Plans",2))).
ability(("Colfenor's Plans",2),static).
printed("Colfenor's Plans",ability(("Colfenor's Plans",3))).
ability(("Colfenor's Plans",3),static).
printed("Colfenor's Plans",ability(("Colfenor's Plans",4))).
ability(("Colfenor's Plans",4),static).
governs(("Colfenor's Plans",4),unread(casting),all,always).

card("Colfenor's Urn").
legal("Colfenor's Urn").
mana_value("Colfenor's Urn",3).
printed("Colfenor's Urn",type(artifact)).
printed("Colfenor's Urn",ability(("Colfenor's Urn",1))).
ability(("Colfenor's Urn",1),triggered).
may_trigger(("Colfenor's Urn",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Colfenor's Urn",1),cards).
instruction(("Colfenor's Urn",1),1,all,might(presence)).
instruction(("Colfenor's Urn",1),1,game,might(cards)).
printed("Colfenor's Urn",ability(("Colfenor's Urn",2))).
ability(("Colfenor's Urn",2),triggered).
may_trigger(("Colfenor's Urn",2),turn_ends(everyone)).
triggers_if(("Colfenor's Urn",2),unknown).
instruction(("Colfenor's Urn",2),1,self,move(sacrifice)).
instruction(("Colfenor's Urn",2),2,future,might(anything)).

card("Coliseum Behemoth").
legal("Coliseum Behemoth").
printed_size("Coliseum Behemoth",7,7).
mana_value("Coliseum Behemoth",7).
cost_symbol("Coliseum Behemoth",1,g).
cost_symbol("Coliseum Behemoth",2,g).
identity("Coliseum Behemoth",g).
printed("Coliseum Behemoth",type(creature)).
printed("Coliseum Behemoth",subtype(creature,"Beast")).
printed("Coliseum Behemoth",color(g)).
printed("Coliseum Behemoth",keyword("trample")).
printed("Coliseum Behemoth",ability(("Coliseum Behemoth",1))).
ability(("Coliseum Behemoth",1),triggered).
targeted(("Coliseum Behemoth",1)).
triggers(("Coliseum Behemoth",1),enters(filter(self,anything))).
mode_target(("Coliseum Behemoth",1),1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Coliseum Behemoth",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Coliseum Behemoth",1),1,modal).
instruction(("Coliseum Behemoth",1),1,slot(1),might(presence)).
instruction(("Coliseum Behemoth",1),1,game,might(cards)).

card("Collapsing Borders").
legal("Collapsing Borders").
mana_value("Collapsing Borders",4).
cost_symbol("Collapsing Borders",1,r).
identity("Collapsing Borders",r).
printed("Collapsing Borders",type(enchantment)).
printed("Collapsing Borders",color(r)).
printed("Collapsing Borders",ability(("Collapsing Borders",1))).
ability(("Collapsing Borders",1),triggered).
may_trigger(("Collapsing Borders",1),turn_begins(everyone)).
instruction(("Collapsing Borders",1),1,game,might(life)).
instruction(("Collapsing Borders",1),1,self,might(damage)).

card("Collar the Culprit").
legal("Collar the Culprit").
mana_value("Collar the Culprit",4).
cost_symbol("Collar the Culprit",1,w).
identity("Collar the Culprit",w).
printed("Collar the Culprit",type(instant)).
printed("Collar the Culprit",color(w)).
printed("Collar the Culprit",ability(("Collar the Culprit",1))).
ability(("Collar the Culprit",1),spell).
targeted(("Collar the Culprit",1)).
target(("Collar the Culprit",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(toughness,4))))).
instruction(("Collar the Culprit",1),1,slot(1),move(destroy)).

card("Collateral Damage").
legal("Collateral Damage").
mana_value("Collateral Damage",1).
cost_symbol("Collateral Damage",1,r).
identity("Collateral Damage",r).
printed("Collateral Damage",type(instant)).
printed("Collateral Damage",color(r)).
printed("Collateral Damage",ability(("Collateral Damage",1))).
ability(("Collateral Damage",1),spell).
targeted(("Collateral Damage",1)).
on_casting(("Collateral Damage",1)).
cost(("Collateral Damage",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Collateral Damage",1),1,1,1,any).
instruction(("Collateral Damage",1),1,slot(1),damage(3)).

card("Collected Company").
legal("Collected Company").
mana_value("Collected Company",4).
cost_symbol("Collected Company",1,g).
identity("Collected Company",g).
printed("Collected Company",type(instant)).
printed("Collected Company",color(g)).
printed("Collected Company",ability(("Collected Company",1))).
ability(("Collected Company",1),spell).
instruction(("Collected Company",1),1,future,might(anything)).

card("Collected Conjuring").
legal("Collected Conjuring").
mana_value("Collected Conjuring",4).
cost_symbol("Collected Conjuring",1,u).
cost_symbol("Collected Conjuring",2,r).
identity("Collected Conjuring",u).
identity("Collected Conjuring",r).
printed("Collected Conjuring",type(sorcery)).
printed("Collected Conjuring",color(u)).
printed("Collected Conjuring",color(r)).
printed("Collected Conjuring",ability(("Collected Conjuring",1))).
ability(("Collected Conjuring",1),spell).
instruction(("Collected Conjuring",1),1,future,might(anything)).

card("Collectigull").
printed_size("Collectigull",1,1).
mana_value("Collectigull",3).
cost_symbol("Collectigull",1,w).
identity("Collectigull",w).
printed("Collectigull",type(creature)).
printed("Collectigull",subtype(creature,"Bird")).
printed("Collectigull",color(w)).
printed("Collectigull",keyword("flying")).
printed("Collectigull",keyword("protection from common")).
printed("Collectigull",ability(("Collectigull",1))).
ability(("Collectigull",1),triggered).
shield(keyword("protection from common"),protection,unknown).
face_of("Collectigull","Collectigull // Only the Best",1).

card("Collective Blessing").
legal("Collective Blessing").
mana_value("Collective Blessing",6).
cost_symbol("Collective Blessing",1,g).
cost_symbol("Collective Blessing",2,g).
cost_symbol("Collective Blessing",3,w).
identity("Collective Blessing",w).
identity("Collective Blessing",g).
printed("Collective Blessing",type(enchantment)).
printed("Collective Blessing",color(w)).
printed("Collective Blessing",color(g)).
printed("Collective Blessing",ability(("Collective Blessing",1))).
ability(("Collective Blessing",1),static).
continuous(("Collective Blessing",1),1,filter(battlefield(you),type(creature)),always).
change(("Collective Blessing",1),1,boost(3,3)).

card("Collective Brutality").
legal("Collective Brutality").
mana_value("Collective Brutality",2).
cost_symbol("Collective Brutality",1,b).
identity("Collective Brutality",b).
printed("Collective Brutality",type(sorcery)).
printed("Collective Brutality",color(b)).
printed("Collective Brutality",keyword("escalate")).
printed("Collective Brutality",ability(("Collective Brutality",1))).
ability(("Collective Brutality",1),spell).
lasting(("Collective Brutality",1)).
continuous(("Collective Brutality",1),1,filter(target,anything),always).
change(("Collective Brutality",1),1,boost(-2,-2)).
mode_target(("Collective Brutality",1),1,player(opponents)).
mode_target(("Collective Brutality",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Collective Brutality",1),3,player(opponents)).
target(("Collective Brutality",1),1,1,3,player(opponents)).
target(("Collective Brutality",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Collective Brutality",1),1,modal).
instruction(("Collective Brutality",1),1,game,might(cards)).
instruction(("Collective Brutality",1),1,slot(1),might(brief(size))).
instruction(("Collective Brutality",1),1,slot(1),might(presence)).
instruction(("Collective Brutality",1),1,game,might(life)).

card("Collective Defiance").
legal("Collective Defiance").
mana_value("Collective Defiance",3).
cost_symbol("Collective Defiance",1,r).
cost_symbol("Collective Defiance",2,r).
identity("Collective Defiance",r).
printed("Collective Defiance",type(sorcery)).
printed("Collective Defiance",color(r)).
printed("Collective Defiance",keyword("escalate")).
printed("Collective Defiance",ability(("Collective Defiance",1))).
ability(("Collective Defiance",1),spell).
targeted(("Collective Defiance",1)).
mode_target(("Collective Defiance",1),1,player(everyone)).
mode_target(("Collective Defiance",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Collective Defiance",1),3,player(opponents)).
mode_target(("Collective Defiance",1),3,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Collective Defiance",1),1,1,3,player(everyone)).
target(("Collective Defiance",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Collective Defiance",1),1,1,3,player(opponents)).
target(("Collective Defiance",1),1,1,3,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Collective Defiance",1),1,modal).
instruction(("Collective Defiance",1),1,game,might(cards)).
instruction(("Collective Defiance",1),1,slot(1),might(damage)).
instruction(("Collective Defiance",1),1,game,might(life)).

card("Collective Effort").
legal("Collective Effort").
mana_value("Collective Effort",3).
cost_symbol("Collective Effort",1,w).
cost_symbol("Collective Effort",2,w).
identity("Collective Effort",w).
printed("Collective Effort",type(sorcery)).
printed("Collective Effort",color(w)).
printed("Collective Effort",keyword("escalate")).
printed("Collective Effort",ability(("Collective Effort",1))).
ability(("Collective Effort",1),spell).
targeted(("Collective Effort",1)).
mode_target(("Collective Effort",1),1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
mode_target(("Collective Effort",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Collective Effort",1),3,unknown).
target(("Collective Effort",1),1,1,3,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target(("Collective Effort",1),1,1,3,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Collective Effort",1),1,1,3,unknown).
target_limit(("Collective Effort",1),1,modal).
instruction(("Collective Effort",1),1,slot(1),might(presence)).
instruction(("Collective Effort",1),1,game,might(cards)).
instruction(("Collective Effort",1),1,all,might(counters)).

card("Collective Inferno").
mana_value("Collective Inferno",5).
cost_symbol("Collective Inferno",1,r).
cost_symbol("Collective Inferno",2,r).
identity("Collective Inferno",r).
printed("Collective Inferno",type(enchantment)).
printed("Collective Inferno",color(r)).
printed("Collective Inferno",keyword("convoke")).
choice("Collective Inferno",type,creature_types).
printed("Collective Inferno",ability(("Collective Inferno",1))).
ability(("Collective Inferno",1),static).
printed("Collective Inferno",ability(("Collective Inferno",2))).
ability(("Collective Inferno",2),static).
governs(("Collective Inferno",2),unread(damage),all,always).

card("Collective Nightmare").
legal("Collective Nightmare").
mana_value("Collective Nightmare",3).
cost_symbol("Collective Nightmare",1,b).
identity("Collective Nightmare",b).
printed("Collective Nightmare",type(instant)).
printed("Collective Nightmare",color(b)).
printed("Collective Nightmare",keyword("convoke")).
printed("Collective Nightmare",ability(("Collective Nightmare",1))).
ability(("Collective Nightmare",1),spell).
targeted(("Collective Nightmare",1)).
lasting(("Collective Nightmare",1)).
continuous(("Collective Nightmare",1),1,filter(target,anything),always).
change(("Collective Nightmare",1),1,boost(-3,-3)).
target(("Collective Nightmare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Collective Nightmare",1),1,slot(1),boost(-3,-3)).

card("Collective Resistance").
legal("Collective Resistance").
mana_value("Collective Resistance",2).
cost_symbol("Collective Resistance",1,g).
identity("Collective Resistance",g).
printed("Collective Resistance",type(instant)).
printed("Collective Resistance",color(g)).
printed("Collective Resistance",keyword("escalate")).
printed("Collective Resistance",ability(("Collective Resistance",1))).
ability(("Collective Resistance",1),spell).
targeted(("Collective Resistance",1)).
lasting(("Collective Resistance",1)).
continuous(("Collective Resistance",1),1,filter(target,anything),always).
change(("Collective Resistance",1),1,add(keyword("hexproof"))).
change(("Collective Resistance",1),1,add(keyword("indestructible"))).
mode_target(("Collective Resistance",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Collective Resistance",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Collective Resistance",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Collective Resistance",1),1,1,3,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Collective Resistance",1),1,1,3,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Collective Resistance",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Collective Resistance",1),1,modal).
instruction(("Collective Resistance",1),1,slot(1),might(presence)).
instruction(("Collective Resistance",1),1,game,might(cards)).
instruction(("Collective Resistance",1),1,slot(1),might(brief(traits))).

card("Collective Restraint").
legal("Collective Restraint").
mana_value("Collective Restraint",4).
cost_symbol("Collective Restraint",1,u).
identity("Collective Restraint",u).
printed("Collective Restraint",type(enchantment)).
printed("Collective Restraint",color(u)).
printed("Collective Restraint",ability(("Collective Restraint",1))).
ability(("Collective Restraint",1),static).

card("Collective Unconscious").
legal("Collective Unconscious").
mana_value("Collective Unconscious",6).
cost_symbol("Collective Unconscious",1,g).
cost_symbol("Collective Unconscious",2,g).
identity("Collective Unconscious",g).
printed("Collective Unconscious",type(sorcery)).
printed("Collective Unconscious",color(g)).
printed("Collective Unconscious",ability(("Collective Unconscious",1))).
ability(("Collective Unconscious",1),spell).
instruction(("Collective Unconscious",1),1,game,might(cards)).

card("Collective Voyage").
legal("Collective Voyage").
mana_value("Collective Voyage",1).
cost_symbol("Collective Voyage",1,g).
identity("Collective Voyage",g).
printed("Collective Voyage",type(sorcery)).
printed("Collective Voyage",color(g)).
printed("Collective Voyage",ability(("Collective Voyage",1))).
ability(("Collective Voyage",1),spell).
instruction(("Collective Voyage",1),1,game,might(newcomers)).
instruction(("Collective Voyage",1),1,game,might(cards)).

card("Collector Ouphe").
legal("Collector Ouphe").
printed_size("Collector Ouphe",2,2).
mana_value("Collector Ouphe",2).
cost_symbol("Collector Ouphe",1,g).
identity("Collector Ouphe",g).
printed("Collector Ouphe",type(creature)).
printed("Collector Ouphe",subtype(creature,"Ouphe")).
printed("Collector Ouphe",color(g)).
printed("Collector Ouphe",ability(("Collector Ouphe",1))).
ability(("Collector Ouphe",1),static).
governs(("Collector Ouphe",1),forbid(all),filter(battlefield(everyone),type(artifact)),always).

card("Collector Protector").
printed_size("Collector Protector",2,5).
mana_value("Collector Protector",5).
cost_symbol("Collector Protector",1,w).
cost_symbol("Collector Protector",2,w).
identity("Collector Protector",w).
printed("Collector Protector",type(creature)).
printed("Collector Protector",subtype(creature,"Human")).
printed("Collector Protector",subtype(creature,"Gamer")).
printed("Collector Protector",color(w)).
printed("Collector Protector",ability(("Collector Protector",1))).
ability(("Collector Protector",1),activated).
cost(("Collector Protector",1),unknown).
instruction(("Collector Protector",1),1,future,might(shield)).

card("Collector's Cage").
legal("Collector's Cage").
mana_value("Collector's Cage",2).
cost_symbol("Collector's Cage",1,w).
identity("Collector's Cage",w).
printed("Collector's Cage",type(artifact)).
printed("Collector's Cage",color(w)).
printed("Collector's Cage",keyword("hideaway")).
printed("Collector's Cage",ability(("Collector's Cage",1))).
ability(("Collector's Cage",1),activated).
tap_cost(("Collector's Cage",1)).
targeted(("Collector's Cage",1)).
target(("Collector's Cage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Collector's Cage",1),1,slot(1),put("+1/+1",1)).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Collector's Case").
mana_value("Collector's Case",2).
cost_symbol("Collector's Case",1,u).
identity("Collector's Case",u).
printed("Collector's Case",type(artifact)).
printed("Collector's Case",color(u)).
printed("Collector's Case",ability(("Collector's Case",1))).
ability(("Collector's Case",1),triggered).
targeted(("Collector's Case",1)).
triggers(("Collector's Case",1),enters(filter(self,anything))).
target(("Collector's Case",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Collector's Case",1),1,slot(1),tap).
instruction(("Collector's Case",1),2,slot(1),put("stun",2)).
printed("Collector's Case",ability(("Collector's Case",2))).
ability(("Collector's Case",2),activated).
tap_cost(("Collector's Case",2)).
targeted(("Collector's Case",2)).
target(("Collector's Case",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Collector's Case",2),1,slot(1),tap).

card("Collector's Vault").
legal("Collector's Vault").
mana_value("Collector's Vault",2).
printed("Collector's Vault",type(artifact)).
printed("Collector's Vault",ability(("Collector's Vault",1))).
ability(("Collector's Vault",1),activated).
tap_cost(("Collector's Vault",1)).
instruction(("Collector's Vault",1),1,game,draw).
instruction(("Collector's Vault",1),2,game,might(cards)).
instruction(("Collector's Vault",1),2,game,might(newcomers)).

card("Colleen Wing, Street Samurai").
printed_size("Colleen Wing, Street Samurai",2,2).
mana_value("Colleen Wing, Street Samurai",2).
cost_symbol("Colleen Wing, Street Samurai",1,w).
identity("Colleen Wing, Street Samurai",w).
printed("Colleen Wing, Street Samurai",supertype(legendary)).
printed("Colleen Wing, Street Samurai",type(creature)).
printed("Colleen Wing, Street Samurai",subtype(creature,"Human")).
printed("Colleen Wing, Street Samurai",subtype(creature,"Samurai")).
printed("Colleen Wing, Street Samurai",subtype(creature,"Hero")).
printed("Colleen Wing, Street Samurai",color(w)).
printed("Colleen Wing, Street Samurai",ability(("Colleen Wing, Street Samurai",1))).
ability(("Colleen Wing, Street Samurai",1),triggered).
may_trigger(("Colleen Wing, Street Samurai",1),cast(you,filter(self,anything))).
instruction(("Colleen Wing, Street Samurai",1),1,self,put("+1/+1",1)).

card("Collision").
legal("Collision").
mana_value("Collision",2).
cost_symbol("Collision",1,r).
cost_symbol("Collision",1,g).
identity("Collision",r).
identity("Collision",g).
printed("Collision",type(instant)).
printed("Collision",color(r)).
printed("Collision",color(g)).
printed("Collision",ability(("Collision",1))).
ability(("Collision",1),spell).
targeted(("Collision",1)).
target(("Collision",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Collision",1),1,slot(1),damage(6)).
face_of("Collision","Collision // Colossus",1).

card("Collision // Colossus").
legal("Collision // Colossus").
mana_value("Collision // Colossus",4).
cost_symbol("Collision // Colossus",1,r).
cost_symbol("Collision // Colossus",1,g).
cost_symbol("Collision // Colossus",2,r).
cost_symbol("Collision // Colossus",3,g).
identity("Collision // Colossus",r).
identity("Collision // Colossus",g).
printed("Collision // Colossus",type(instant)).
printed("Collision // Colossus",color(r)).
printed("Collision // Colossus",color(g)).

card("Collision Course").
legal("Collision Course").
mana_value("Collision Course",2).
cost_symbol("Collision Course",1,w).
identity("Collision Course",w).
printed("Collision Course",type(sorcery)).
printed("Collision Course",color(w)).
printed("Collision Course",ability(("Collision Course",1))).
ability(("Collision Course",1),spell).
targeted(("Collision Course",1)).
mode_target(("Collision Course",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Collision Course",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Collision Course",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Collision Course",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Collision Course",1),1,modal).
instruction(("Collision Course",1),1,slot(1),might(damage)).
instruction(("Collision Course",1),1,game,might(life)).
instruction(("Collision Course",1),1,slot(1),might(presence)).
instruction(("Collision Course",1),1,game,might(cards)).

card("Collision of Realms").
legal("Collision of Realms").
mana_value("Collision of Realms",7).
cost_symbol("Collision of Realms",1,r).
identity("Collision of Realms",r).
printed("Collision of Realms",type(sorcery)).
printed("Collision of Realms",color(r)).
printed("Collision of Realms",ability(("Collision of Realms",1))).
ability(("Collision of Realms",1),spell).
instruction(("Collision of Realms",1),1,future,might(anything)).

card("Colonel Autumn").
legal("Colonel Autumn").
printed_size("Colonel Autumn",2,3).
mana_value("Colonel Autumn",3).
cost_symbol("Colonel Autumn",1,w).
cost_symbol("Colonel Autumn",2,b).
identity("Colonel Autumn",w).
identity("Colonel Autumn",b).
printed("Colonel Autumn",supertype(legendary)).
printed("Colonel Autumn",type(creature)).
printed("Colonel Autumn",subtype(creature,"Human")).
printed("Colonel Autumn",subtype(creature,"Soldier")).
printed("Colonel Autumn",color(w)).
printed("Colonel Autumn",color(b)).
printed("Colonel Autumn",keyword("lifelink")).
printed("Colonel Autumn",keyword("exploit")).
printed("Colonel Autumn",ability(("Colonel Autumn",1))).
ability(("Colonel Autumn",1),static).
continuous(("Colonel Autumn",1),1,filter(except(battlefield(you),self),both(supertype(legendary),type(creature))),always).
change(("Colonel Autumn",1),1,add(keyword("exploit"))).
printed("Colonel Autumn",ability(("Colonel Autumn",2))).
ability(("Colonel Autumn",2),triggered).
may_trigger(("Colonel Autumn",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Colonel Autumn",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Color Pie").
mana_value("Color Pie",1).
printed("Color Pie",type(artifact)).
printed("Color Pie",subtype(artifact,"Food")).
printed("Color Pie",ability(("Color Pie",1))).
ability(("Color Pie",1),activated).
tap_cost(("Color Pie",1)).
targeted(("Color Pie",1)).
moves_library(("Color Pie",1)).
adds(("Color Pie",1),mana(any_color,1)).
sacrifices_source(("Color Pie",1)).
cost(("Color Pie",1),give(sacrifice,1,filter(self,anything))).
target(("Color Pie",1),1,0,1,card(filter(graveyard(everyone),anything))).
target(("Color Pie",1),2,1,1,player(everyone)).
instruction(("Color Pie",1),1,players(you),gain_life(3)).
instruction(("Color Pie",1),2,game,draw).
instruction(("Color Pie",1),3,slot(1),move(exile)).
instruction(("Color Pie",1),4,players(opponents),damage(1)).
instruction(("Color Pie",1),5,game,might(mana)).
receiver(("Color Pie",1),any_player).

card("Colorful Feiyi Sparrow").
legal("Colorful Feiyi Sparrow").
printed_size("Colorful Feiyi Sparrow",1,3).
mana_value("Colorful Feiyi Sparrow",2).
cost_symbol("Colorful Feiyi Sparrow",1,w).
identity("Colorful Feiyi Sparrow",w).
printed("Colorful Feiyi Sparrow",type(creature)).
printed("Colorful Feiyi Sparrow",subtype(creature,"Bird")).
printed("Colorful Feiyi Sparrow",color(w)).
printed("Colorful Feiyi Sparrow",keyword("flying")).

card("Colorless Ultimatum").
mana_value("Colorless Ultimatum",7).
cost_symbol("Colorless Ultimatum",1,c).
cost_symbol("Colorless Ultimatum",2,c).
cost_symbol("Colorless Ultimatum",3,c).
printed("Colorless Ultimatum",type(sorcery)).
printed("Colorless Ultimatum",ability(("Colorless Ultimatum",1))).
ability(("Colorless Ultimatum",1),spell).
lasting(("Colorless Ultimatum",1)).
continuous(("Colorless Ultimatum",1),1,filter(battlefield(you),type(creature)),always).
change(("Colorless Ultimatum",1),1,add(keyword("annihilator"))).
instruction(("Colorless Ultimatum",1),1,game,might(cards)).
instruction(("Colorless Ultimatum",1),1,all,might(brief(traits))).

card("Colorstorm Stallion").
printed_size("Colorstorm Stallion",3,3).
mana_value("Colorstorm Stallion",3).
cost_symbol("Colorstorm Stallion",1,u).
cost_symbol("Colorstorm Stallion",2,r).
identity("Colorstorm Stallion",u).
identity("Colorstorm Stallion",r).
printed("Colorstorm Stallion",type(creature)).
printed("Colorstorm Stallion",subtype(creature,"Elemental")).
printed("Colorstorm Stallion",subtype(creature,"Horse")).
printed("Colorstorm Stallion",color(u)).
printed("Colorstorm Stallion",color(r)).
printed("Colorstorm Stallion",keyword("ward")).
printed("Colorstorm Stallion",keyword("haste")).
printed("Colorstorm Stallion",ability(("Colorstorm Stallion",1))).
ability(("Colorstorm Stallion",1),triggered).
lasting(("Colorstorm Stallion",1)).
on_source(("Colorstorm Stallion",1)).
continuous(("Colorstorm Stallion",1),1,filter(target,anything),always).
change(("Colorstorm Stallion",1),1,boost(1,1)).
triggers(("Colorstorm Stallion",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Colorstorm Stallion",1),1,self,boost(1,1)).
instruction(("Colorstorm Stallion",1),2,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Colos Yearling").
legal("Colos Yearling").
printed_size("Colos Yearling",1,1).
mana_value("Colos Yearling",3).
cost_symbol("Colos Yearling",1,r).
identity("Colos Yearling",r).
printed("Colos Yearling",type(creature)).
printed("Colos Yearling",subtype(creature,"Goat")).
printed("Colos Yearling",subtype(creature,"Beast")).
printed("Colos Yearling",color(r)).
printed("Colos Yearling",keyword("mountainwalk")).
printed("Colos Yearling",ability(("Colos Yearling",1))).
ability(("Colos Yearling",1),activated).
lasting(("Colos Yearling",1)).
on_source(("Colos Yearling",1)).
continuous(("Colos Yearling",1),1,filter(target,anything),always).
change(("Colos Yearling",1),1,boost(1,0)).
instruction(("Colos Yearling",1),1,self,boost(1,0)).

card("Colossadactyl").
legal("Colossadactyl").
printed_size("Colossadactyl",4,5).
mana_value("Colossadactyl",4).
cost_symbol("Colossadactyl",1,g).
cost_symbol("Colossadactyl",2,g).
identity("Colossadactyl",g).
printed("Colossadactyl",type(creature)).
printed("Colossadactyl",subtype(creature,"Dinosaur")).
printed("Colossadactyl",color(g)).
printed("Colossadactyl",keyword("reach")).
printed("Colossadactyl",keyword("trample")).

card("Colossal Badger").
legal("Colossal Badger").
printed_size("Colossal Badger",6,5).
mana_value("Colossal Badger",6).
cost_symbol("Colossal Badger",1,g).
identity("Colossal Badger",g).
printed("Colossal Badger",type(creature)).
printed("Colossal Badger",subtype(creature,"Badger")).
printed("Colossal Badger",color(g)).
printed("Colossal Badger",ability(("Colossal Badger",1))).
ability(("Colossal Badger",1),triggered).
triggers(("Colossal Badger",1),enters(filter(self,anything))).
instruction(("Colossal Badger",1),1,players(you),gain_life(3)).
face_of("Colossal Badger","Colossal Badger // Dig Deep",1).

card("Colossal Chorus").
mana_value("Colossal Chorus",8).
cost_symbol("Colossal Chorus",1,g).
cost_symbol("Colossal Chorus",2,g).
identity("Colossal Chorus",g).
printed("Colossal Chorus",type(sorcery)).
printed("Colossal Chorus",subtype(instant,"Chorus")).
printed("Colossal Chorus",color(g)).
printed("Colossal Chorus",keyword("starting intensity")).
printed("Colossal Chorus",ability(("Colossal Chorus",1))).
ability(("Colossal Chorus",1),spell).
instruction(("Colossal Chorus",1),1,future,might(anything)).

card("Colossal Collision").
mana_value("Colossal Collision",4).
cost_symbol("Colossal Collision",1,g).
identity("Colossal Collision",g).
printed("Colossal Collision",type(sorcery)).
printed("Colossal Collision",color(g)).
printed("Colossal Collision",keyword("basic landcycling")).
printed("Colossal Collision",ability(("Colossal Collision",1))).
ability(("Colossal Collision",1),spell).
targeted(("Colossal Collision",1)).
target(("Colossal Collision",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Colossal Collision",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Colossal Collision",1),1,slot(1),put("+1/+1",1)).
instruction(("Colossal Collision",1),2,slot(2),might(damage)).
instruction(("Colossal Collision",1),2,slot(1),might(damage)).
instruction(("Colossal Collision",1),2,game,might(life)).
printed("Colossal Collision",ability(("Colossal Collision",2))).
ability(("Colossal Collision",2),activated).
cost(("Colossal Collision",2),give(discard,1,filter(self,anything))).
restriction(("Colossal Collision",2),elsewhere).

card("Colossal Dreadmask").
legal("Colossal Dreadmask").
mana_value("Colossal Dreadmask",6).
cost_symbol("Colossal Dreadmask",1,g).
cost_symbol("Colossal Dreadmask",2,g).
identity("Colossal Dreadmask",g).
printed("Colossal Dreadmask",type(artifact)).
printed("Colossal Dreadmask",subtype(artifact,"Equipment")).
printed("Colossal Dreadmask",color(g)).
printed("Colossal Dreadmask",keyword("living weapon")).
printed("Colossal Dreadmask",keyword("equip")).
printed("Colossal Dreadmask",ability(("Colossal Dreadmask",1))).
ability(("Colossal Dreadmask",1),static).
continuous(("Colossal Dreadmask",1),1,filter(attached,anything),always).
change(("Colossal Dreadmask",1),1,boost(6,6)).
change(("Colossal Dreadmask",1),1,add(keyword("trample"))).
printed("Colossal Dreadmask",ability(("Colossal Dreadmask",2))).
ability(("Colossal Dreadmask",2),activated).
targeted(("Colossal Dreadmask",2)).
target(("Colossal Dreadmask",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Colossal Dreadmask",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Colossal Dreadmaw").
legal("Colossal Dreadmaw").
printed_size("Colossal Dreadmaw",6,6).
mana_value("Colossal Dreadmaw",6).
cost_symbol("Colossal Dreadmaw",1,g).
cost_symbol("Colossal Dreadmaw",2,g).
identity("Colossal Dreadmaw",g).
printed("Colossal Dreadmaw",type(creature)).
printed("Colossal Dreadmaw",subtype(creature,"Dinosaur")).
printed("Colossal Dreadmaw",color(g)).
printed("Colossal Dreadmaw",keyword("trample")).

card("Colossal Dreadmaw and Storm Crow").
printed_size("Colossal Dreadmaw and Storm Crow",7,8).
mana_value("Colossal Dreadmaw and Storm Crow",7).
cost_symbol("Colossal Dreadmaw and Storm Crow",1,u).
cost_symbol("Colossal Dreadmaw and Storm Crow",2,g).
identity("Colossal Dreadmaw and Storm Crow",u).
identity("Colossal Dreadmaw and Storm Crow",g).
printed("Colossal Dreadmaw and Storm Crow",supertype(legendary)).
printed("Colossal Dreadmaw and Storm Crow",type(creature)).
printed("Colossal Dreadmaw and Storm Crow",subtype(creature,"Dinosaur")).
printed("Colossal Dreadmaw and Storm Crow",subtype(creature,"Bird")).
printed("Colossal Dreadmaw and Storm Crow",color(u)).
printed("Colossal Dreadmaw and Storm Crow",color(g)).
printed("Colossal Dreadmaw and Storm Crow",keyword("flying")).
printed("Colossal Dreadmaw and Storm Crow",keyword("trample")).

card("Colossal Grave-Reaver").
legal("Colossal Grave-Reaver").
printed_size("Colossal Grave-Reaver",7,6).
mana_value("Colossal Grave-Reaver",8).
cost_symbol("Colossal Grave-Reaver",1,b).
cost_symbol("Colossal Grave-Reaver",2,g).
identity("Colossal Grave-Reaver",b).
identity("Colossal Grave-Reaver",g).
printed("Colossal Grave-Reaver",type(creature)).
printed("Colossal Grave-Reaver",subtype(creature,"Dragon")).
printed("Colossal Grave-Reaver",color(b)).
printed("Colossal Grave-Reaver",color(g)).
printed("Colossal Grave-Reaver",keyword("flying")).
printed("Colossal Grave-Reaver",ability(("Colossal Grave-Reaver",1))).
ability(("Colossal Grave-Reaver",1),triggered).
triggers(("Colossal Grave-Reaver",1),enters(filter(self,anything))).
instruction(("Colossal Grave-Reaver",1),1,game,might(cards)).
printed("Colossal Grave-Reaver",ability(("Colossal Grave-Reaver",2))).
ability(("Colossal Grave-Reaver",2),triggered).
may_trigger(("Colossal Grave-Reaver",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Colossal Grave-Reaver",2),cards).
may_trigger(("Colossal Grave-Reaver",2),effect).
instruction(("Colossal Grave-Reaver",2),1,future,might(anything)).

card("Colossal Growth").
legal("Colossal Growth").
mana_value("Colossal Growth",2).
cost_symbol("Colossal Growth",1,g).
identity("Colossal Growth",r).
identity("Colossal Growth",g).
printed("Colossal Growth",type(instant)).
printed("Colossal Growth",color(g)).
printed("Colossal Growth",keyword("kicker")).
printed("Colossal Growth",ability(("Colossal Growth",1))).
ability(("Colossal Growth",1),spell).
targeted(("Colossal Growth",1)).
lasting(("Colossal Growth",1)).
unmodelled(("Colossal Growth",1),size,filter(target,anything)).
unmodelled(("Colossal Growth",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Colossal Growth",1),keyword("trample"),filter(battlefield(everyone),anything)).
unmodelled(("Colossal Growth",1),keyword("haste"),filter(battlefield(everyone),anything)).
target(("Colossal Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Colossal Growth",1),1,slot(1),might(brief(size))).
instruction(("Colossal Growth",1),1,self,might(brief(size))).
instruction(("Colossal Growth",1),1,slot(1),might(brief(traits))).
instruction(("Colossal Growth",1),1,self,might(brief(traits))).

card("Colossal Heroics").
legal("Colossal Heroics").
mana_value("Colossal Heroics",3).
cost_symbol("Colossal Heroics",1,g).
identity("Colossal Heroics",g).
printed("Colossal Heroics",type(instant)).
printed("Colossal Heroics",color(g)).
printed("Colossal Heroics",ability(("Colossal Heroics",1))).
ability(("Colossal Heroics",1),spell).
targeted(("Colossal Heroics",1)).
lasting(("Colossal Heroics",1)).
unmodelled(("Colossal Heroics",1),size,filter(target,anything)).
target(("Colossal Heroics",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Colossal Heroics",1),1,slot(1),boost(2,2)).
instruction(("Colossal Heroics",1),2,slot(1),untap).

card("Colossal Majesty").
legal("Colossal Majesty").
mana_value("Colossal Majesty",3).
cost_symbol("Colossal Majesty",1,g).
identity("Colossal Majesty",g).
printed("Colossal Majesty",type(enchantment)).
printed("Colossal Majesty",color(g)).
printed("Colossal Majesty",ability(("Colossal Majesty",1))).
ability(("Colossal Majesty",1),triggered).
may_trigger(("Colossal Majesty",1),turn_begins(you)).
triggers_if(("Colossal Majesty",1),exists(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Colossal Majesty",1),1,game,draw).

card("Colossal Might").
legal("Colossal Might").
mana_value("Colossal Might",2).
cost_symbol("Colossal Might",1,r).
cost_symbol("Colossal Might",2,g).
identity("Colossal Might",r).
identity("Colossal Might",g).
printed("Colossal Might",type(instant)).
printed("Colossal Might",color(r)).
printed("Colossal Might",color(g)).
printed("Colossal Might",ability(("Colossal Might",1))).
ability(("Colossal Might",1),spell).
targeted(("Colossal Might",1)).
lasting(("Colossal Might",1)).
continuous(("Colossal Might",1),1,filter(target,anything),always).
change(("Colossal Might",1),1,boost(4,2)).
change(("Colossal Might",1),1,add(keyword("trample"))).
target(("Colossal Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Colossal Might",1),1,slot(1),boost(4,2)).
instruction(("Colossal Might",1),1,slot(1),grant("trample")).

card("Colossal Plow").
legal("Colossal Plow").
printed_size("Colossal Plow",6,3).
mana_value("Colossal Plow",2).
identity("Colossal Plow",w).
printed("Colossal Plow",type(artifact)).
printed("Colossal Plow",subtype(artifact,"Vehicle")).
printed("Colossal Plow",keyword("crew")).
printed("Colossal Plow",ability(("Colossal Plow",1))).
ability(("Colossal Plow",1),triggered).
adds(("Colossal Plow",1),mana(w,3)).
printed("Colossal Plow",ability(("Colossal Plow",2))).
ability(("Colossal Plow",2),activated).
lasting(("Colossal Plow",2)).
on_source(("Colossal Plow",2)).
continuous(("Colossal Plow",2),1,filter(target,anything),always).
change(("Colossal Plow",2),1,add(type(artifact))).
change(("Colossal Plow",2),1,add(type(creature))).
cost(("Colossal Plow",2),crew(6,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Colossal Plow",2),1,self,begin(turn)).
instruction(("Colossal Plow",2),1,self,otherwise(brief(traits))).
instruction(("Colossal Plow",2),1,self,otherwise(brief(size))).
instruction(("Colossal Plow",2),1,self,otherwise(presence)).
instruction(("Colossal Plow",2),1,self,otherwise(counters)).

card("Colossal Rattlewurm").
legal("Colossal Rattlewurm").
printed_size("Colossal Rattlewurm",6,5).
mana_value("Colossal Rattlewurm",4).
cost_symbol("Colossal Rattlewurm",1,g).
cost_symbol("Colossal Rattlewurm",2,g).
identity("Colossal Rattlewurm",g).
printed("Colossal Rattlewurm",type(creature)).
printed("Colossal Rattlewurm",subtype(creature,"Wurm")).
printed("Colossal Rattlewurm",color(g)).
printed("Colossal Rattlewurm",keyword("trample")).
printed("Colossal Rattlewurm",ability(("Colossal Rattlewurm",1))).
ability(("Colossal Rattlewurm",1),static).
continuous(("Colossal Rattlewurm",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Desert")))).
change(("Colossal Rattlewurm",1),1,add(keyword("flash"))).
printed("Colossal Rattlewurm",ability(("Colossal Rattlewurm",2))).
ability(("Colossal Rattlewurm",2),activated).
cost(("Colossal Rattlewurm",2),give(exile,1,filter(self,anything))).
restriction(("Colossal Rattlewurm",2),elsewhere).

card("Colossal Skyturtle").
legal("Colossal Skyturtle").
printed_size("Colossal Skyturtle",6,5).
mana_value("Colossal Skyturtle",7).
cost_symbol("Colossal Skyturtle",1,g).
cost_symbol("Colossal Skyturtle",2,g).
cost_symbol("Colossal Skyturtle",3,u).
identity("Colossal Skyturtle",u).
identity("Colossal Skyturtle",g).
printed("Colossal Skyturtle",type(enchantment)).
printed("Colossal Skyturtle",type(creature)).
printed("Colossal Skyturtle",subtype(creature,"Turtle")).
printed("Colossal Skyturtle",color(u)).
printed("Colossal Skyturtle",color(g)).
printed("Colossal Skyturtle",keyword("flying")).
printed("Colossal Skyturtle",keyword("ward")).
printed("Colossal Skyturtle",ability(("Colossal Skyturtle",1))).
ability(("Colossal Skyturtle",1),activated).
targeted(("Colossal Skyturtle",1)).
cost(("Colossal Skyturtle",1),give(discard,1,filter(self,anything))).
restriction(("Colossal Skyturtle",1),elsewhere).
printed("Colossal Skyturtle",ability(("Colossal Skyturtle",2))).
ability(("Colossal Skyturtle",2),activated).
targeted(("Colossal Skyturtle",2)).
cost(("Colossal Skyturtle",2),give(discard,1,filter(self,anything))).
restriction(("Colossal Skyturtle",2),elsewhere).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Colossal Whale").
legal("Colossal Whale").
printed_size("Colossal Whale",5,5).
mana_value("Colossal Whale",7).
cost_symbol("Colossal Whale",1,u).
cost_symbol("Colossal Whale",2,u).
identity("Colossal Whale",u).
printed("Colossal Whale",type(creature)).
printed("Colossal Whale",subtype(creature,"Whale")).
printed("Colossal Whale",color(u)).
printed("Colossal Whale",keyword("islandwalk")).
printed("Colossal Whale",ability(("Colossal Whale",1))).
ability(("Colossal Whale",1),triggered).
targeted(("Colossal Whale",1)).
returns_exiled("Colossal Whale").

card("Colossapede").
legal("Colossapede").
printed_size("Colossapede",5,5).
mana_value("Colossapede",5).
cost_symbol("Colossapede",1,g).
identity("Colossapede",g).
printed("Colossapede",type(creature)).
printed("Colossapede",subtype(creature,"Insect")).
printed("Colossapede",color(g)).

card("Colossification").
legal("Colossification").
mana_value("Colossification",7).
cost_symbol("Colossification",1,g).
cost_symbol("Colossification",2,g).
identity("Colossification",g).
printed("Colossification",type(enchantment)).
printed("Colossification",subtype(enchantment,"Aura")).
printed("Colossification",color(g)).
printed("Colossification",keyword("enchant")).
printed("Colossification",ability(("Colossification",1))).
ability(("Colossification",1),static).
enchants(("Colossification",1)).
target(("Colossification",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Colossification",ability(("Colossification",2))).
ability(("Colossification",2),triggered).
triggers(("Colossification",2),enters(filter(self,anything))).
instruction(("Colossification",2),1,each(filter(attached,anything)),tap).
printed("Colossification",ability(("Colossification",3))).
ability(("Colossification",3),static).
continuous(("Colossification",3),1,filter(attached,anything),always).
change(("Colossification",3),1,boost(20,20)).

card("Colossodon Yearling").
legal("Colossodon Yearling").
printed_size("Colossodon Yearling",2,4).
mana_value("Colossodon Yearling",3).
cost_symbol("Colossodon Yearling",1,g).
identity("Colossodon Yearling",g).
printed("Colossodon Yearling",type(creature)).
printed("Colossodon Yearling",subtype(creature,"Beast")).
printed("Colossodon Yearling",color(g)).

card("Colossus").
legal("Colossus").
mana_value("Colossus",2).
cost_symbol("Colossus",1,r).
cost_symbol("Colossus",2,g).
identity("Colossus",r).
identity("Colossus",g).
printed("Colossus",type(instant)).
printed("Colossus",color(r)).
printed("Colossus",color(g)).
printed("Colossus",ability(("Colossus",1))).
ability(("Colossus",1),spell).
targeted(("Colossus",1)).
lasting(("Colossus",1)).
continuous(("Colossus",1),1,filter(target,anything),always).
change(("Colossus",1),1,boost(4,2)).
change(("Colossus",1),1,add(keyword("trample"))).
target(("Colossus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Colossus",1),1,slot(1),boost(4,2)).
instruction(("Colossus",1),1,slot(1),grant("trample")).
face_of("Colossus","Collision // Colossus",2).

card("Colossus Hammer").
legal("Colossus Hammer").
mana_value("Colossus Hammer",1).
printed("Colossus Hammer",type(artifact)).
printed("Colossus Hammer",subtype(artifact,"Equipment")).
printed("Colossus Hammer",keyword("equip")).
printed("Colossus Hammer",ability(("Colossus Hammer",1))).
ability(("Colossus Hammer",1),static).
continuous(("Colossus Hammer",1),1,filter(attached,anything),always).
change(("Colossus Hammer",1),1,boost(10,10)).
change(("Colossus Hammer",1),1,remove(keyword("flying"))).
printed("Colossus Hammer",ability(("Colossus Hammer",2))).
ability(("Colossus Hammer",2),activated).
targeted(("Colossus Hammer",2)).
target(("Colossus Hammer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Colossus Hammer",2),1,slot(1),attach).

card("Colossus of Akros").
legal("Colossus of Akros").
printed_size("Colossus of Akros",10,10).
mana_value("Colossus of Akros",8).
printed("Colossus of Akros",type(artifact)).
printed("Colossus of Akros",type(creature)).
printed("Colossus of Akros",subtype(creature,"Golem")).
printed("Colossus of Akros",keyword("defender")).
printed("Colossus of Akros",keyword("indestructible")).
printed("Colossus of Akros",ability(("Colossus of Akros",1))).
ability(("Colossus of Akros",1),activated).
instruction(("Colossus of Akros",1),1,self,might(traits)).
instruction(("Colossus of Akros",1),1,self,might(size)).
instruction(("Colossus of Akros",1),1,self,might(presence)).
instruction(("Colossus of Akros",1),1,self,might(counters)).
printed("Colossus of Akros",ability(("Colossus of Akros",2))).
ability(("Colossus of Akros",2),static).
continuous(("Colossus of Akros",2),1,filter(self,anything),exists(filter(only(self,mark("monstrous")),anything))).
change(("Colossus of Akros",2),1,add(keyword("trample"))).

card("Colossus of Sardia").
legal("Colossus of Sardia").
printed_size("Colossus of Sardia",9,9).
mana_value("Colossus of Sardia",9).
printed("Colossus of Sardia",type(artifact)).
printed("Colossus of Sardia",type(creature)).
printed("Colossus of Sardia",subtype(creature,"Golem")).
printed("Colossus of Sardia",keyword("trample")).
printed("Colossus of Sardia",ability(("Colossus of Sardia",1))).
ability(("Colossus of Sardia",1),static).
governs(("Colossus of Sardia",1),stays_tapped,filter(self,anything),always).
printed("Colossus of Sardia",ability(("Colossus of Sardia",2))).
ability(("Colossus of Sardia",2),activated).
restriction(("Colossus of Sardia",2),only_if(your_turn)).
instruction(("Colossus of Sardia",2),1,self,untap).

card("Colossus of the Blood Age").
printed_size("Colossus of the Blood Age",6,6).
mana_value("Colossus of the Blood Age",6).
cost_symbol("Colossus of the Blood Age",1,r).
cost_symbol("Colossus of the Blood Age",2,w).
identity("Colossus of the Blood Age",w).
identity("Colossus of the Blood Age",r).
printed("Colossus of the Blood Age",type(artifact)).
printed("Colossus of the Blood Age",type(creature)).
printed("Colossus of the Blood Age",subtype(creature,"Construct")).
printed("Colossus of the Blood Age",color(w)).
printed("Colossus of the Blood Age",color(r)).
printed("Colossus of the Blood Age",ability(("Colossus of the Blood Age",1))).
ability(("Colossus of the Blood Age",1),triggered).
triggers(("Colossus of the Blood Age",1),enters(filter(self,anything))).
instruction(("Colossus of the Blood Age",1),1,players(opponents),damage(3)).
instruction(("Colossus of the Blood Age",1),2,players(you),gain_life(3)).
printed("Colossus of the Blood Age",ability(("Colossus of the Blood Age",2))).
ability(("Colossus of the Blood Age",2),triggered).
triggers(("Colossus of the Blood Age",2),dies(filter(self,anything))).
instruction(("Colossus of the Blood Age",2),1,game,might(cards)).

card("Colossus, Steel Stalwart").
printed_size("Colossus, Steel Stalwart",4,5).
mana_value("Colossus, Steel Stalwart",5).
cost_symbol("Colossus, Steel Stalwart",1,g).
identity("Colossus, Steel Stalwart",g).
printed("Colossus, Steel Stalwart",supertype(legendary)).
printed("Colossus, Steel Stalwart",type(creature)).
printed("Colossus, Steel Stalwart",subtype(creature,"Mutant")).
printed("Colossus, Steel Stalwart",subtype(creature,"Hero")).
printed("Colossus, Steel Stalwart",color(g)).
printed("Colossus, Steel Stalwart",ability(("Colossus, Steel Stalwart",1))).
ability(("Colossus, Steel Stalwart",1),static).
continuous(("Colossus, Steel Stalwart",1),1,filter(self,anything),your_turn).
change(("Colossus, Steel Stalwart",1),1,add(keyword("indestructible"))).
printed("Colossus, Steel Stalwart",ability(("Colossus, Steel Stalwart",2))).
ability(("Colossus, Steel Stalwart",2),static).
continuous(("Colossus, Steel Stalwart",2),1,filter(except(battlefield(you),self),subtype(creature,"Mutant")),always).
change(("Colossus, Steel Stalwart",2),1,boost(1,1)).

card("Coma Veil").
legal("Coma Veil").
mana_value("Coma Veil",5).
cost_symbol("Coma Veil",1,u).
identity("Coma Veil",u).
printed("Coma Veil",type(enchantment)).
printed("Coma Veil",subtype(enchantment,"Aura")).
printed("Coma Veil",color(u)).
printed("Coma Veil",keyword("enchant")).
printed("Coma Veil",ability(("Coma Veil",1))).
ability(("Coma Veil",1),static).
enchants(("Coma Veil",1)).
target(("Coma Veil",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Coma Veil",ability(("Coma Veil",2))).
ability(("Coma Veil",2),static).
governs(("Coma Veil",2),stays_tapped,filter(attached,anything),always).

card("Combat Calligrapher").
legal("Combat Calligrapher").
printed_size("Combat Calligrapher",3,3).
mana_value("Combat Calligrapher",4).
cost_symbol("Combat Calligrapher",1,w).
identity("Combat Calligrapher",w).
printed("Combat Calligrapher",type(creature)).
printed("Combat Calligrapher",subtype(creature,"Bird")).
printed("Combat Calligrapher",subtype(creature,"Cleric")).
printed("Combat Calligrapher",color(w)).
printed("Combat Calligrapher",keyword("flying")).
printed("Combat Calligrapher",ability(("Combat Calligrapher",1))).
ability(("Combat Calligrapher",1),static).
printed("Combat Calligrapher",ability(("Combat Calligrapher",2))).
ability(("Combat Calligrapher",2),triggered).

card("Combat Celebrant").
legal("Combat Celebrant").
printed_size("Combat Celebrant",4,1).
mana_value("Combat Celebrant",3).
cost_symbol("Combat Celebrant",1,r).
identity("Combat Celebrant",r).
printed("Combat Celebrant",type(creature)).
printed("Combat Celebrant",subtype(creature,"Human")).
printed("Combat Celebrant",subtype(creature,"Warrior")).
printed("Combat Celebrant",color(r)).
printed("Combat Celebrant",ability(("Combat Celebrant",1))).
ability(("Combat Celebrant",1),static).

card("Combat Courier").
legal("Combat Courier").
printed_size("Combat Courier",1,1).
mana_value("Combat Courier",1).
identity("Combat Courier",u).
printed("Combat Courier",type(artifact)).
printed("Combat Courier",type(creature)).
printed("Combat Courier",subtype(creature,"Construct")).
printed("Combat Courier",keyword("unearth")).
printed("Combat Courier",ability(("Combat Courier",1))).
ability(("Combat Courier",1),activated).
cost(("Combat Courier",1),give(sacrifice,1,filter(self,anything))).
instruction(("Combat Courier",1),1,game,draw).

card("Combat Medic").
legal("Combat Medic").
printed_size("Combat Medic",0,2).
mana_value("Combat Medic",3).
cost_symbol("Combat Medic",1,w).
identity("Combat Medic",w).
printed("Combat Medic",type(creature)).
printed("Combat Medic",subtype(creature,"Human")).
printed("Combat Medic",subtype(creature,"Cleric")).
printed("Combat Medic",subtype(creature,"Soldier")).
printed("Combat Medic",color(w)).
printed("Combat Medic",ability(("Combat Medic",1))).
ability(("Combat Medic",1),activated).
targeted(("Combat Medic",1)).
target(("Combat Medic",1),1,1,1,any).
instruction(("Combat Medic",1),1,future,might(shield)).

card("Combat Professor").
legal("Combat Professor").
printed_size("Combat Professor",2,3).
mana_value("Combat Professor",4).
cost_symbol("Combat Professor",1,w).
identity("Combat Professor",w).
printed("Combat Professor",type(creature)).
printed("Combat Professor",subtype(creature,"Bird")).
printed("Combat Professor",subtype(creature,"Cleric")).
printed("Combat Professor",color(w)).
printed("Combat Professor",keyword("flying")).
printed("Combat Professor",ability(("Combat Professor",1))).
ability(("Combat Professor",1),triggered).
targeted(("Combat Professor",1)).
lasting(("Combat Professor",1)).
continuous(("Combat Professor",1),1,filter(target,anything),always).
change(("Combat Professor",1),1,boost(1,0)).
change(("Combat Professor",1),1,add(keyword("vigilance"))).
may_trigger(("Combat Professor",1),turn_ends(you)).
target(("Combat Professor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Combat Professor",1),1,slot(1),boost(1,0)).
instruction(("Combat Professor",1),1,slot(1),grant("vigilance")).

card("Combat Research").
legal("Combat Research").
mana_value("Combat Research",1).
cost_symbol("Combat Research",1,u).
identity("Combat Research",u).
printed("Combat Research",type(enchantment)).
printed("Combat Research",subtype(enchantment,"Aura")).
printed("Combat Research",color(u)).
printed("Combat Research",keyword("enchant")).
printed("Combat Research",ability(("Combat Research",1))).
ability(("Combat Research",1),static).
enchants(("Combat Research",1)).
target(("Combat Research",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Combat Research",ability(("Combat Research",2))).
ability(("Combat Research",2),static).
ability(("Combat Research",4),triggered).
continuous(("Combat Research",2),1,filter(attached,anything),always).
change(("Combat Research",2),1,add(ability(("Combat Research",4)))).
printed("Combat Research",ability(("Combat Research",3))).
ability(("Combat Research",3),static).
continuous(("Combat Research",3),1,filter(attached,anything),exists(filter(attached,supertype(legendary)))).
change(("Combat Research",3),1,boost(1,1)).
change(("Combat Research",3),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Combat Thresher").
legal("Combat Thresher").
printed_size("Combat Thresher",3,3).
mana_value("Combat Thresher",7).
identity("Combat Thresher",w).
printed("Combat Thresher",type(artifact)).
printed("Combat Thresher",type(creature)).
printed("Combat Thresher",subtype(creature,"Construct")).
printed("Combat Thresher",keyword("prototype")).
printed("Combat Thresher",keyword("double strike")).
printed("Combat Thresher",ability(("Combat Thresher",1))).
ability(("Combat Thresher",1),triggered).
triggers(("Combat Thresher",1),enters(filter(self,anything))).
instruction(("Combat Thresher",1),1,game,draw).

card("Combat Tutorial").
legal("Combat Tutorial").
mana_value("Combat Tutorial",3).
cost_symbol("Combat Tutorial",1,u).
identity("Combat Tutorial",u).
printed("Combat Tutorial",type(sorcery)).
printed("Combat Tutorial",color(u)).
printed("Combat Tutorial",ability(("Combat Tutorial",1))).
ability(("Combat Tutorial",1),spell).
targeted(("Combat Tutorial",1)).
target(("Combat Tutorial",1),1,1,1,player(everyone)).
target(("Combat Tutorial",1),2,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Combat Tutorial",1),1,game,might(cards)).
instruction(("Combat Tutorial",1),2,slot(2),put("+1/+1",1)).

card("Combine Chrysalis").
legal("Combine Chrysalis").
mana_value("Combine Chrysalis",2).
cost_symbol("Combine Chrysalis",1,g).
cost_symbol("Combine Chrysalis",2,u).
identity("Combine Chrysalis",u).
identity("Combine Chrysalis",g).
printed("Combine Chrysalis",type(artifact)).
printed("Combine Chrysalis",color(u)).
printed("Combine Chrysalis",color(g)).
printed("Combine Chrysalis",ability(("Combine Chrysalis",1))).
ability(("Combine Chrysalis",1),static).
continuous(("Combine Chrysalis",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Combine Chrysalis",1),1,add(keyword("flying"))).
printed("Combine Chrysalis",ability(("Combine Chrysalis",2))).
ability(("Combine Chrysalis",2),activated).
tap_cost(("Combine Chrysalis",2)).
cost(("Combine Chrysalis",2),give(sacrifice,1,filter(only(battlefield(everyone),token),anything))).
instruction(("Combine Chrysalis",2),1,game,might(newcomers)).

card("Combine Guildmage").
legal("Combine Guildmage").
printed_size("Combine Guildmage",2,2).
mana_value("Combine Guildmage",2).
cost_symbol("Combine Guildmage",1,g).
cost_symbol("Combine Guildmage",2,u).
identity("Combine Guildmage",u).
identity("Combine Guildmage",g).
printed("Combine Guildmage",type(creature)).
printed("Combine Guildmage",subtype(creature,"Merfolk")).
printed("Combine Guildmage",subtype(creature,"Wizard")).
printed("Combine Guildmage",color(u)).
printed("Combine Guildmage",color(g)).
printed("Combine Guildmage",ability(("Combine Guildmage",1))).
ability(("Combine Guildmage",1),activated).
tap_cost(("Combine Guildmage",1)).
instruction(("Combine Guildmage",1),1,all,might(counters)).
printed("Combine Guildmage",ability(("Combine Guildmage",2))).
ability(("Combine Guildmage",2),activated).
tap_cost(("Combine Guildmage",2)).
targeted(("Combine Guildmage",2)).
target(("Combine Guildmage",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Combine Guildmage",2),2,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Combine Guildmage",2),2,distinct).
instruction(("Combine Guildmage",2),1,slot(1),might(counters)).
instruction(("Combine Guildmage",2),1,slot(2),might(counters)).
instruction(("Combine Guildmage",2),1,slot(1),might(presence)).
instruction(("Combine Guildmage",2),1,slot(2),might(presence)).

card("Combo Attack").
legal("Combo Attack").
mana_value("Combo Attack",3).
cost_symbol("Combo Attack",1,g).
identity("Combo Attack",g).
printed("Combo Attack",type(sorcery)).
printed("Combo Attack",color(g)).
printed("Combo Attack",ability(("Combo Attack",1))).
ability(("Combo Attack",1),spell).
targeted(("Combo Attack",1)).
target(("Combo Attack",1),1,2,2,unknown).
target(("Combo Attack",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Combo Attack",1),1,slot(1),might(damage)).
instruction(("Combo Attack",1),1,slot(2),might(damage)).
instruction(("Combo Attack",1),1,game,might(life)).

card("Combust").
legal("Combust").
mana_value("Combust",2).
cost_symbol("Combust",1,r).
identity("Combust",r).
printed("Combust",type(instant)).
printed("Combust",color(r)).
printed("Combust",ability(("Combust",1))).
ability(("Combust",1),spell).
targeted(("Combust",1)).
governs(("Combust",1),unread(countering),filter(self,anything),always).
target(("Combust",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(w),type(creature)),both(color(u),type(creature)))))).
instruction(("Combust",1),1,slot(1),damage(5)).
instruction(("Combust",1),2,self,might(shield)).

card("Combustible Gearhulk").
legal("Combustible Gearhulk").
printed_size("Combustible Gearhulk",6,6).
mana_value("Combustible Gearhulk",6).
cost_symbol("Combustible Gearhulk",1,r).
cost_symbol("Combustible Gearhulk",2,r).
identity("Combustible Gearhulk",r).
printed("Combustible Gearhulk",type(artifact)).
printed("Combustible Gearhulk",type(creature)).
printed("Combustible Gearhulk",subtype(creature,"Construct")).
printed("Combustible Gearhulk",color(r)).
printed("Combustible Gearhulk",keyword("first strike")).
printed("Combustible Gearhulk",ability(("Combustible Gearhulk",1))).
ability(("Combustible Gearhulk",1),triggered).
targeted(("Combustible Gearhulk",1)).
triggers(("Combustible Gearhulk",1),enters(filter(self,anything))).
target(("Combustible Gearhulk",1),1,1,1,player(opponents)).
instruction(("Combustible Gearhulk",1),1,slot(1),might(traits)).
instruction(("Combustible Gearhulk",1),1,game,might(cards)).
instruction(("Combustible Gearhulk",1),1,self,might(damage)).
instruction(("Combustible Gearhulk",1),1,game,might(life)).

card("Combustion Man").
printed_size("Combustion Man",4,6).
mana_value("Combustion Man",5).
cost_symbol("Combustion Man",1,r).
cost_symbol("Combustion Man",2,r).
identity("Combustion Man",r).
printed("Combustion Man",supertype(legendary)).
printed("Combustion Man",type(creature)).
printed("Combustion Man",subtype(creature,"Human")).
printed("Combustion Man",subtype(creature,"Assassin")).
printed("Combustion Man",color(r)).
printed("Combustion Man",ability(("Combustion Man",1))).
ability(("Combustion Man",1),triggered).
targeted(("Combustion Man",1)).

card("Combustion Technique").
mana_value("Combustion Technique",2).
cost_symbol("Combustion Technique",1,r).
identity("Combustion Technique",r).
printed("Combustion Technique",type(instant)).
printed("Combustion Technique",subtype(instant,"Lesson")).
printed("Combustion Technique",color(r)).
printed("Combustion Technique",ability(("Combustion Technique",1))).
ability(("Combustion Technique",1),spell).
targeted(("Combustion Technique",1)).
target(("Combustion Technique",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Combustion Technique",1),1,slot(1),might(damage)).
instruction(("Combustion Technique",1),1,game,might(life)).
instruction(("Combustion Technique",1),1,slot(1),might(presence)).
instruction(("Combustion Technique",1),1,self,might(presence)).
instruction(("Combustion Technique",1),1,game,might(cards)).

card("Come Back Wrong").
legal("Come Back Wrong").
mana_value("Come Back Wrong",3).
cost_symbol("Come Back Wrong",1,b).
identity("Come Back Wrong",b).
printed("Come Back Wrong",type(sorcery)).
printed("Come Back Wrong",color(b)).
printed("Come Back Wrong",ability(("Come Back Wrong",1))).
ability(("Come Back Wrong",1),spell).
targeted(("Come Back Wrong",1)).
target(("Come Back Wrong",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Come Back Wrong",1),1,slot(1),move(destroy)).
instruction(("Come Back Wrong",1),2,future,might(anything)).

card("Comet Crawler").
legal("Comet Crawler").
printed_size("Comet Crawler",2,3).
mana_value("Comet Crawler",3).
cost_symbol("Comet Crawler",1,b).
identity("Comet Crawler",b).
printed("Comet Crawler",type(creature)).
printed("Comet Crawler",subtype(creature,"Insect")).
printed("Comet Crawler",subtype(creature,"Horror")).
printed("Comet Crawler",color(b)).
printed("Comet Crawler",keyword("lifelink")).
printed("Comet Crawler",ability(("Comet Crawler",1))).
ability(("Comet Crawler",1),triggered).
lasting(("Comet Crawler",1)).
on_source(("Comet Crawler",1)).
continuous(("Comet Crawler",1),1,filter(target,anything),always).
change(("Comet Crawler",1),1,boost(2,0)).

card("Comet, Stellar Pup").
legal("Comet, Stellar Pup").
mana_value("Comet, Stellar Pup",4).
cost_symbol("Comet, Stellar Pup",1,r).
cost_symbol("Comet, Stellar Pup",2,w).
identity("Comet, Stellar Pup",w).
identity("Comet, Stellar Pup",r).
printed("Comet, Stellar Pup",supertype(legendary)).
printed("Comet, Stellar Pup",type(planeswalker)).
printed("Comet, Stellar Pup",subtype(planeswalker,"Comet")).
printed("Comet, Stellar Pup",color(w)).
printed("Comet, Stellar Pup",color(r)).
printed("Comet, Stellar Pup",ability(("Comet, Stellar Pup",1))).
ability(("Comet, Stellar Pup",1),loyalty).
printed("Comet, Stellar Pup",ability(("Comet, Stellar Pup",2))).
ability(("Comet, Stellar Pup",2),static).
ability(("Comet, Stellar Pup",4),static).
lasting(("Comet, Stellar Pup",4)).
continuous(("Comet, Stellar Pup",4),1,filter(target,anything),always).
change(("Comet, Stellar Pup",4),1,add(keyword("haste"))).
printed("Comet, Stellar Pup",ability(("Comet, Stellar Pup",3))).
ability(("Comet, Stellar Pup",3),static).
governs(("Comet, Stellar Pup",3),unread(permitting),all,always).
starts_with("Comet, Stellar Pup","loyalty",5).

card("Comet Storm").
legal("Comet Storm").
mana_value("Comet Storm",2).
cost_symbol("Comet Storm",1,r).
cost_symbol("Comet Storm",2,r).
identity("Comet Storm",r).
printed("Comet Storm",type(instant)).
printed("Comet Storm",color(r)).
printed("Comet Storm",keyword("multikicker")).
printed("Comet Storm",ability(("Comet Storm",1))).
ability(("Comet Storm",1),spell).
targeted(("Comet Storm",1)).
target(("Comet Storm",1),1,1,1,any).
target(("Comet Storm",1),2,1,1,any).
target_limit(("Comet Storm",1),2,distinct).
instruction(("Comet Storm",1),1,slot(1),might(damage)).
instruction(("Comet Storm",1),1,slot(2),might(damage)).
instruction(("Comet Storm",1),1,self,might(damage)).
instruction(("Comet Storm",1),1,game,might(life)).
x_symbols("Comet Storm",1).

card("Comeuppance").
legal("Comeuppance").
mana_value("Comeuppance",4).
cost_symbol("Comeuppance",1,w).
identity("Comeuppance",w).
printed("Comeuppance",type(instant)).
printed("Comeuppance",color(w)).
printed("Comeuppance",ability(("Comeuppance",1))).
ability(("Comeuppance",1),spell).
instruction(("Comeuppance",1),1,future,might(shield)).
instruction(("Comeuppance",1),1,all,might(damage)).
instruction(("Comeuppance",1),1,game,might(life)).

card("Comforting Counsel").
mana_value("Comforting Counsel",2).
cost_symbol("Comforting Counsel",1,g).
identity("Comforting Counsel",g).
printed("Comforting Counsel",type(enchantment)).
printed("Comforting Counsel",color(g)).
printed("Comforting Counsel",ability(("Comforting Counsel",1))).
ability(("Comforting Counsel",1),triggered).
may_trigger(("Comforting Counsel",1),life).
instruction(("Comforting Counsel",1),1,self,put("growth",1)).
printed("Comforting Counsel",ability(("Comforting Counsel",2))).
ability(("Comforting Counsel",2),static).
continuous(("Comforting Counsel",2),1,filter(battlefield(you),type(creature)),at_least(total(counters("growth"),filter(self,anything)),5)).
change(("Comforting Counsel",2),1,boost(3,3)).

card("Coming Attraction").
legal("Coming Attraction").
mana_value("Coming Attraction",3).
cost_symbol("Coming Attraction",1,g).
identity("Coming Attraction",g).
printed("Coming Attraction",type(sorcery)).
printed("Coming Attraction",color(g)).
printed("Coming Attraction",ability(("Coming Attraction",1))).
ability(("Coming Attraction",1),spell).
instruction(("Coming Attraction",1),1,future,might(anything)).

card("Coming In Hot").
legal("Coming In Hot").
mana_value("Coming In Hot",1).
cost_symbol("Coming In Hot",1,r).
identity("Coming In Hot",r).
printed("Coming In Hot",type(instant)).
printed("Coming In Hot",color(r)).
printed("Coming In Hot",ability(("Coming In Hot",1))).
ability(("Coming In Hot",1),spell).
targeted(("Coming In Hot",1)).
lasting(("Coming In Hot",1)).
continuous(("Coming In Hot",1),1,filter(target,anything),always).
change(("Coming In Hot",1),1,boost(1,0)).
change(("Coming In Hot",1),1,add(keyword("first strike"))).
target(("Coming In Hot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Coming In Hot",1),1,slot(1),boost(1,0)).
instruction(("Coming In Hot",1),1,slot(1),grant("first strike")).

card("Command Beacon").
legal("Command Beacon").
printed("Command Beacon",type(land)).
printed("Command Beacon",ability(("Command Beacon",1))).
ability(("Command Beacon",1),activated).
tap_cost(("Command Beacon",1)).
adds(("Command Beacon",1),mana(c,1)).
instruction(("Command Beacon",1),1,game,might(mana)).
printed("Command Beacon",ability(("Command Beacon",2))).
ability(("Command Beacon",2),activated).
tap_cost(("Command Beacon",2)).
cost(("Command Beacon",2),give(sacrifice,1,filter(self,anything))).
instruction(("Command Beacon",2),1,all,might(presence)).
instruction(("Command Beacon",2),1,game,might(cards)).

card("Command Bridge").
legal("Command Bridge").
printed("Command Bridge",type(land)).
printed("Command Bridge",ability(("Command Bridge",1))).
ability(("Command Bridge",1),static).
on_entering(("Command Bridge",1)).
instruction(("Command Bridge",1),1,self,tap).
printed("Command Bridge",ability(("Command Bridge",2))).
ability(("Command Bridge",2),triggered).
triggers(("Command Bridge",2),enters(filter(self,anything))).
instruction(("Command Bridge",2),1,all,might(tapped)).
instruction(("Command Bridge",2),1,all,might(presence)).
instruction(("Command Bridge",2),1,game,might(cards)).
printed("Command Bridge",ability(("Command Bridge",3))).
ability(("Command Bridge",3),activated).
tap_cost(("Command Bridge",3)).
adds(("Command Bridge",3),mana(any_color,1)).
instruction(("Command Bridge",3),1,game,might(mana)).

card("Command From the Shadows").
printed("Command From the Shadows",type(conspiracy)).
printed("Command From the Shadows",ability(("Command From the Shadows",1))).
ability(("Command From the Shadows",1),static).

card("Command Mine").
printed("Command Mine",type(land)).
printed("Command Mine",ability(("Command Mine",1))).
ability(("Command Mine",1),activated).
tap_cost(("Command Mine",1)).
unmodelled(("Command Mine",1),mana,filter(self,anything)).
instruction(("Command Mine",1),1,game,might(mana)).

card("Command of Unsummoning").
legal("Command of Unsummoning").
mana_value("Command of Unsummoning",3).
cost_symbol("Command of Unsummoning",1,u).
identity("Command of Unsummoning",u).
printed("Command of Unsummoning",type(instant)).
printed("Command of Unsummoning",color(u)).
printed("Command of Unsummoning",ability(("Command of Unsummoning",1))).
ability(("Command of Unsummoning",1),spell).
targeted(("Command of Unsummoning",1)).
on_casting(("Command of Unsummoning",1)).
restriction(("Command of Unsummoning",1),only_if(unknown)).
target(("Command of Unsummoning",1),1,1,2,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Command of Unsummoning",1),1,slot(1),move(bounce)).

card("Command Performance").
legal("Command Performance").
mana_value("Command Performance",2).
cost_symbol("Command Performance",1,u).
identity("Command Performance",u).
printed("Command Performance",type(sorcery)).
printed("Command Performance",color(u)).
printed("Command Performance",ability(("Command Performance",1))).
ability(("Command Performance",1),spell).
instruction(("Command Performance",1),1,future,might(anything)).

card("Command Power Plant").
printed("Command Power Plant",type(land)).
printed("Command Power Plant",ability(("Command Power Plant",1))).
ability(("Command Power Plant",1),activated).
tap_cost(("Command Power Plant",1)).
unmodelled(("Command Power Plant",1),mana,filter(self,anything)).
instruction(("Command Power Plant",1),1,game,might(mana)).
printed("Command Power Plant",ability(("Command Power Plant",2))).
ability(("Command Power Plant",2),static).
unmodelled(("Command Power Plant",2),abilities,filter(battlefield(everyone),anything)).

card("Command the Chaff").
mana_value("Command the Chaff",6).
cost_symbol("Command the Chaff",1,u).
cost_symbol("Command the Chaff",2,u).
identity("Command the Chaff",u).
printed("Command the Chaff",type(instant)).
printed("Command the Chaff",color(u)).
printed("Command the Chaff",ability(("Command the Chaff",1))).
ability(("Command the Chaff",1),spell).
targeted(("Command the Chaff",1)).
target(("Command the Chaff",1),1,1,1,player(opponents)).
instruction(("Command the Chaff",1),1,future,might(anything)).
instruction(("Command the Chaff",1),2,self,move(exile)).

card("Command the Dreadhorde").
legal("Command the Dreadhorde").
mana_value("Command the Dreadhorde",6).
cost_symbol("Command the Dreadhorde",1,b).
cost_symbol("Command the Dreadhorde",2,b).
identity("Command the Dreadhorde",b).
printed("Command the Dreadhorde",type(sorcery)).
printed("Command the Dreadhorde",color(b)).
printed("Command the Dreadhorde",ability(("Command the Dreadhorde",1))).
ability(("Command the Dreadhorde",1),spell).
targeted(("Command the Dreadhorde",1)).
target(("Command the Dreadhorde",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Command the Dreadhorde",1),1,future,might(anything)).

card("Command the Storm").
legal("Command the Storm").
mana_value("Command the Storm",5).
cost_symbol("Command the Storm",1,r).
identity("Command the Storm",r).
printed("Command the Storm",type(instant)).
printed("Command the Storm",color(r)).
printed("Command the Storm",ability(("Command the Storm",1))).
ability(("Command the Storm",1),spell).
targeted(("Command the Storm",1)).
target(("Command the Storm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Command the Storm",1),1,slot(1),damage(5)).

card("Command Tower").
legal("Command Tower").
printed("Command Tower",type(land)).
printed("Command Tower",ability(("Command Tower",1))).
ability(("Command Tower",1),activated).
tap_cost(("Command Tower",1)).
adds(("Command Tower",1),mana(commander_identity,1)).
instruction(("Command Tower",1),1,game,might(mana)).

card("Commandeer").
legal("Commandeer").
mana_value("Commandeer",7).
cost_symbol("Commandeer",1,u).
cost_symbol("Commandeer",2,u).
identity("Commandeer",u).
printed("Commandeer",type(instant)).
printed("Commandeer",color(u)).
printed("Commandeer",ability(("Commandeer",1))).
ability(("Commandeer",1),spell).
targeted(("Commandeer",1)).
target(("Commandeer",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Commandeer",1),1,slot(1),seize(game)).
instruction(("Commandeer",1),2,all,might(stack)).

card("Commander Eesha").
legal("Commander Eesha").
printed_size("Commander Eesha",2,4).
mana_value("Commander Eesha",4).
cost_symbol("Commander Eesha",1,w).
cost_symbol("Commander Eesha",2,w).
identity("Commander Eesha",w).
printed("Commander Eesha",supertype(legendary)).
printed("Commander Eesha",type(creature)).
printed("Commander Eesha",subtype(creature,"Bird")).
printed("Commander Eesha",subtype(creature,"Soldier")).
printed("Commander Eesha",color(w)).
printed("Commander Eesha",keyword("flying")).
printed("Commander Eesha",keyword("protection from creatures")).
shield(keyword("protection from creatures"),protection,filter(self,type(creature))).

card("Commander Greven il-Vec").
legal("Commander Greven il-Vec").
printed_size("Commander Greven il-Vec",7,5).
mana_value("Commander Greven il-Vec",6).
cost_symbol("Commander Greven il-Vec",1,b).
cost_symbol("Commander Greven il-Vec",2,b).
cost_symbol("Commander Greven il-Vec",3,b).
identity("Commander Greven il-Vec",b).
printed("Commander Greven il-Vec",supertype(legendary)).
printed("Commander Greven il-Vec",type(creature)).
printed("Commander Greven il-Vec",subtype(creature,"Phyrexian")).
printed("Commander Greven il-Vec",subtype(creature,"Human")).
printed("Commander Greven il-Vec",subtype(creature,"Warrior")).
printed("Commander Greven il-Vec",color(b)).
printed("Commander Greven il-Vec",keyword("fear")).
printed("Commander Greven il-Vec",ability(("Commander Greven il-Vec",1))).
ability(("Commander Greven il-Vec",1),triggered).
triggers(("Commander Greven il-Vec",1),enters(filter(self,anything))).
instruction(("Commander Greven il-Vec",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Commander Greven il-Vec",1),1,game,might(cards)).

card("Commander Liara Portyr").
legal("Commander Liara Portyr").
printed_size("Commander Liara Portyr",5,3).
mana_value("Commander Liara Portyr",5).
cost_symbol("Commander Liara Portyr",1,r).
cost_symbol("Commander Liara Portyr",2,w).
identity("Commander Liara Portyr",w).
identity("Commander Liara Portyr",r).
printed("Commander Liara Portyr",supertype(legendary)).
printed("Commander Liara Portyr",type(creature)).
printed("Commander Liara Portyr",subtype(creature,"Human")).
printed("Commander Liara Portyr",subtype(creature,"Soldier")).
printed("Commander Liara Portyr",color(w)).
printed("Commander Liara Portyr",color(r)).
printed("Commander Liara Portyr",ability(("Commander Liara Portyr",1))).
ability(("Commander Liara Portyr",1),triggered).

card("Commander Mustard").
legal("Commander Mustard").
printed_size("Commander Mustard",5,5).
mana_value("Commander Mustard",5).
cost_symbol("Commander Mustard",1,r).
cost_symbol("Commander Mustard",2,w).
identity("Commander Mustard",w).
identity("Commander Mustard",r).
printed("Commander Mustard",supertype(legendary)).
printed("Commander Mustard",type(creature)).
printed("Commander Mustard",subtype(creature,"Human")).
printed("Commander Mustard",subtype(creature,"Soldier")).
printed("Commander Mustard",color(w)).
printed("Commander Mustard",color(r)).
printed("Commander Mustard",keyword("vigilance")).
printed("Commander Mustard",ability(("Commander Mustard",1))).
ability(("Commander Mustard",1),static).
continuous(("Commander Mustard",1),1,filter(except(battlefield(you),self),subtype(creature,"Soldier")),always).
change(("Commander Mustard",1),1,add(keyword("vigilance"))).
change(("Commander Mustard",1),1,add(keyword("trample"))).
change(("Commander Mustard",1),1,add(keyword("haste"))).
printed("Commander Mustard",ability(("Commander Mustard",2))).
ability(("Commander Mustard",2),activated).
lasting(("Commander Mustard",2)).
ability(("Commander Mustard",3),triggered).
continuous(("Commander Mustard",2),1,filter(battlefield(you),subtype(creature,"Soldier")),always).
change(("Commander Mustard",2),1,add(ability(("Commander Mustard",3)))).
instruction(("Commander Mustard",2),1,game,begin(turn)).
instruction(("Commander Mustard",2),1,all,otherwise(brief(traits))).

card("Commander Sofia Daguerre").
legal("Commander Sofia Daguerre").
printed_size("Commander Sofia Daguerre",1,3).
mana_value("Commander Sofia Daguerre",4).
cost_symbol("Commander Sofia Daguerre",1,w).
identity("Commander Sofia Daguerre",w).
printed("Commander Sofia Daguerre",supertype(legendary)).
printed("Commander Sofia Daguerre",type(creature)).
printed("Commander Sofia Daguerre",subtype(creature,"Human")).
printed("Commander Sofia Daguerre",subtype(creature,"Pilot")).
printed("Commander Sofia Daguerre",color(w)).
printed("Commander Sofia Daguerre",keyword("flash")).
printed("Commander Sofia Daguerre",ability(("Commander Sofia Daguerre",1))).
ability(("Commander Sofia Daguerre",1),triggered).
targeted(("Commander Sofia Daguerre",1)).
triggers(("Commander Sofia Daguerre",1),enters(filter(self,anything))).
target(("Commander Sofia Daguerre",1),1,0,1,permanent(filter(battlefield(everyone),supertype(legendary)))).
instruction(("Commander Sofia Daguerre",1),1,slot(1),move(destroy)).
instruction(("Commander Sofia Daguerre",1),2,game,might(newcomers)).

card("Commander's Authority").
legal("Commander's Authority").
mana_value("Commander's Authority",5).
cost_symbol("Commander's Authority",1,w).
identity("Commander's Authority",w).
printed("Commander's Authority",type(enchantment)).
printed("Commander's Authority",subtype(enchantment,"Aura")).
printed("Commander's Authority",color(w)).
printed("Commander's Authority",keyword("enchant")).
printed("Commander's Authority",ability(("Commander's Authority",1))).
ability(("Commander's Authority",1),static).
enchants(("Commander's Authority",1)).
target(("Commander's Authority",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Commander's Authority",ability(("Commander's Authority",2))).
ability(("Commander's Authority",2),static).
ability(("Commander's Authority",3),triggered).
may_trigger(("Commander's Authority",3),turn_begins(you)).
instruction(("Commander's Authority",3),1,game,might(newcomers)).
continuous(("Commander's Authority",2),1,filter(attached,anything),always).
change(("Commander's Authority",2),1,add(ability(("Commander's Authority",3)))).

card("Commander's Insight").
legal("Commander's Insight").
mana_value("Commander's Insight",3).
cost_symbol("Commander's Insight",1,u).
cost_symbol("Commander's Insight",2,u).
cost_symbol("Commander's Insight",3,u).
identity("Commander's Insight",u).
printed("Commander's Insight",type(instant)).
printed("Commander's Insight",color(u)).
printed("Commander's Insight",ability(("Commander's Insight",1))).
ability(("Commander's Insight",1),spell).
targeted(("Commander's Insight",1)).
target(("Commander's Insight",1),1,1,1,player(everyone)).
instruction(("Commander's Insight",1),1,game,might(cards)).
x_symbols("Commander's Insight",1).

card("Commander's Insignia").
legal("Commander's Insignia").
mana_value("Commander's Insignia",4).
cost_symbol("Commander's Insignia",1,w).
cost_symbol("Commander's Insignia",2,w).
identity("Commander's Insignia",w).
printed("Commander's Insignia",type(enchantment)).
printed("Commander's Insignia",color(w)).
printed("Commander's Insignia",ability(("Commander's Insignia",1))).
ability(("Commander's Insignia",1),static).
unmodelled(("Commander's Insignia",1),size,filter(battlefield(you),type(creature))).

card("Commander's Plate").
legal("Commander's Plate").
mana_value("Commander's Plate",1).
printed("Commander's Plate",type(artifact)).
printed("Commander's Plate",subtype(artifact,"Equipment")).
printed("Commander's Plate",keyword("equip")).
printed("Commander's Plate",ability(("Commander's Plate",1))).
ability(("Commander's Plate",1),static).
continuous(("Commander's Plate",1),1,filter(attached,anything),always).
change(("Commander's Plate",1),1,boost(3,3)).
unmodelled(("Commander's Plate",1),keywords,filter(attached,anything)).
printed("Commander's Plate",ability(("Commander's Plate",2))).
ability(("Commander's Plate",2),activated).
targeted(("Commander's Plate",2)).
target(("Commander's Plate",2),1,1,1,permanent(filter(only(battlefield(you),commander),type(creature)))).
instruction(("Commander's Plate",2),1,slot(1),attach).
printed("Commander's Plate",ability(("Commander's Plate",3))).
ability(("Commander's Plate",3),activated).
targeted(("Commander's Plate",3)).
target(("Commander's Plate",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Commander's Plate",3),1,slot(1),attach).
shield(keyword("protection from each color that's not in your commander's color identity"),protection,unknown).

card("Commander's Sphere").
legal("Commander's Sphere").
mana_value("Commander's Sphere",3).
printed("Commander's Sphere",type(artifact)).
printed("Commander's Sphere",ability(("Commander's Sphere",1))).
ability(("Commander's Sphere",1),activated).
tap_cost(("Commander's Sphere",1)).
adds(("Commander's Sphere",1),mana(commander_identity,1)).
instruction(("Commander's Sphere",1),1,game,might(mana)).
printed("Commander's Sphere",ability(("Commander's Sphere",2))).
ability(("Commander's Sphere",2),activated).
cost(("Commander's Sphere",2),give(sacrifice,1,filter(self,anything))).
instruction(("Commander's Sphere",2),1,game,draw).

card("Commanding Presence").
legal("Commanding Presence").
mana_value("Commanding Presence",4).
cost_symbol("Commanding Presence",1,w).
identity("Commanding Presence",w).
printed("Commanding Presence",type(enchantment)).
printed("Commanding Presence",subtype(enchantment,"Aura")).
printed("Commanding Presence",color(w)).
printed("Commanding Presence",keyword("enchant")).
printed("Commanding Presence",ability(("Commanding Presence",1))).
ability(("Commanding Presence",1),static).
enchants(("Commanding Presence",1)).
target(("Commanding Presence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Commanding Presence",ability(("Commanding Presence",2))).
ability(("Commanding Presence",2),static).
ability(("Commanding Presence",3),triggered).
continuous(("Commanding Presence",2),1,filter(attached,anything),always).
change(("Commanding Presence",2),1,boost(2,2)).
change(("Commanding Presence",2),1,add(keyword("first strike"))).
change(("Commanding Presence",2),1,add(ability(("Commanding Presence",3)))).

card("Commando Raid").
legal("Commando Raid").
mana_value("Commando Raid",3).
cost_symbol("Commando Raid",1,r).
identity("Commando Raid",r).
printed("Commando Raid",type(instant)).
printed("Commando Raid",color(r)).
printed("Commando Raid",ability(("Commando Raid",1))).
ability(("Commando Raid",1),spell).
targeted(("Commando Raid",1)).
lasting(("Commando Raid",1)).
ability(("Commando Raid",2),triggered).
targeted(("Commando Raid",2)).
continuous(("Commando Raid",1),1,filter(target,anything),always).
change(("Commando Raid",1),1,add(ability(("Commando Raid",2)))).
target(("Commando Raid",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Commando Raid",1),1,slot(1),begin(turn)).
instruction(("Commando Raid",1),1,slot(1),otherwise(brief(traits))).

card("Commence the Endgame").
legal("Commence the Endgame").
mana_value("Commence the Endgame",6).
cost_symbol("Commence the Endgame",1,u).
cost_symbol("Commence the Endgame",2,u).
identity("Commence the Endgame",u).
printed("Commence the Endgame",type(instant)).
printed("Commence the Endgame",color(u)).
printed("Commence the Endgame",ability(("Commence the Endgame",1))).
ability(("Commence the Endgame",1),spell).
lasting(("Commence the Endgame",1)).
unmodelled(("Commence the Endgame",1),subtypes(creature),filter(target,anything)).
governs(("Commence the Endgame",1),unread(countering),filter(self,anything),always).
instruction(("Commence the Endgame",1),1,game,might(cards)).
instruction(("Commence the Endgame",1),1,all,might(counters)).
instruction(("Commence the Endgame",1),1,game,might(newcomers)).

card("Commencement of Festivities").
legal("Commencement of Festivities").
mana_value("Commencement of Festivities",2).
cost_symbol("Commencement of Festivities",1,g).
identity("Commencement of Festivities",g).
printed("Commencement of Festivities",type(instant)).
printed("Commencement of Festivities",color(g)).
printed("Commencement of Festivities",ability(("Commencement of Festivities",1))).
ability(("Commencement of Festivities",1),spell).
instruction(("Commencement of Festivities",1),1,future,might(shield)).

card("Commercial District").
legal("Commercial District").
identity("Commercial District",r).
identity("Commercial District",g).
printed("Commercial District",type(land)).
printed("Commercial District",subtype(land,"Mountain")).
printed("Commercial District",subtype(land,"Forest")).
printed("Commercial District",ability(("Commercial District",1))).
ability(("Commercial District",1),static).
on_entering(("Commercial District",1)).
instruction(("Commercial District",1),1,self,tap).
printed("Commercial District",ability(("Commercial District",2))).
ability(("Commercial District",2),triggered).
triggers(("Commercial District",2),enters(filter(self,anything))).
instruction(("Commercial District",2),1,game,might(cards)).

card("Commissar Severina Raine").
legal("Commissar Severina Raine").
printed_size("Commissar Severina Raine",2,2).
mana_value("Commissar Severina Raine",3).
cost_symbol("Commissar Severina Raine",1,w).
cost_symbol("Commissar Severina Raine",2,b).
identity("Commissar Severina Raine",w).
identity("Commissar Severina Raine",b).
printed("Commissar Severina Raine",supertype(legendary)).
printed("Commissar Severina Raine",type(creature)).
printed("Commissar Severina Raine",subtype(creature,"Human")).
printed("Commissar Severina Raine",subtype(creature,"Soldier")).
printed("Commissar Severina Raine",color(w)).
printed("Commissar Severina Raine",color(b)).
printed("Commissar Severina Raine",ability(("Commissar Severina Raine",1))).
ability(("Commissar Severina Raine",1),triggered).
printed("Commissar Severina Raine",ability(("Commissar Severina Raine",2))).
ability(("Commissar Severina Raine",2),activated).
cost(("Commissar Severina Raine",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Commissar Severina Raine",2),1,players(you),gain_life(2)).
instruction(("Commissar Severina Raine",2),2,game,draw).

card("Commit").
legal("Commit").
mana_value("Commit",4).
cost_symbol("Commit",1,u).
identity("Commit",u).
printed("Commit",type(instant)).
printed("Commit",color(u)).
printed("Commit",ability(("Commit",1))).
ability(("Commit",1),spell).
targeted(("Commit",1)).
target(("Commit",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Commit",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Commit",1),1,slot(1),might(presence)).
instruction(("Commit",1),1,game,might(cards)).
face_of("Commit","Commit // Memory",1).

card("Commit // Memory").
legal("Commit // Memory").
mana_value("Commit // Memory",10).
cost_symbol("Commit // Memory",1,u).
cost_symbol("Commit // Memory",2,u).
cost_symbol("Commit // Memory",3,u).
identity("Commit // Memory",u).
printed("Commit // Memory",type(instant)).
printed("Commit // Memory",type(sorcery)).
printed("Commit // Memory",color(u)).

card("Commodore Guff").
legal("Commodore Guff").
mana_value("Commodore Guff",4).
cost_symbol("Commodore Guff",1,u).
cost_symbol("Commodore Guff",2,r).
cost_symbol("Commodore Guff",3,w).
identity("Commodore Guff",w).
identity("Commodore Guff",u).
identity("Commodore Guff",r).
printed("Commodore Guff",supertype(legendary)).
printed("Commodore Guff",type(planeswalker)).
printed("Commodore Guff",subtype(planeswalker,"Guff")).
printed("Commodore Guff",color(w)).
printed("Commodore Guff",color(u)).
printed("Commodore Guff",color(r)).
printed("Commodore Guff",ability(("Commodore Guff",1))).
ability(("Commodore Guff",1),triggered).
targeted(("Commodore Guff",1)).
may_trigger(("Commodore Guff",1),turn_ends(you)).
target(("Commodore Guff",1),1,1,1,permanent(filter(battlefield(you),type(planeswalker)))).
target_limit(("Commodore Guff",1),1,not_source).
instruction(("Commodore Guff",1),1,slot(1),put("loyalty",1)).
printed("Commodore Guff",ability(("Commodore Guff",2))).
ability(("Commodore Guff",2),loyalty).
cost(("Commodore Guff",2),put("loyalty",1)).
instruction(("Commodore Guff",2),1,game,might(newcomers)).
printed("Commodore Guff",ability(("Commodore Guff",3))).
ability(("Commodore Guff",3),loyalty).
cost(("Commodore Guff",3),remove("loyalty",3)).
instruction(("Commodore Guff",3),1,self,might(damage)).
instruction(("Commodore Guff",3),1,game,might(life)).
instruction(("Commodore Guff",3),1,game,might(cards)).
printed("Commodore Guff",ability(("Commodore Guff",4))).
ability(("Commodore Guff",4),static).
starts_with("Commodore Guff","loyalty",5).

card("Common Black Removal").
mana_value("Common Black Removal",4).
cost_symbol("Common Black Removal",1,b).
cost_symbol("Common Black Removal",2,b).
identity("Common Black Removal",b).
printed("Common Black Removal",type(instant)).
printed("Common Black Removal",color(b)).
printed("Common Black Removal",ability(("Common Black Removal",1))).
ability(("Common Black Removal",1),spell).
targeted(("Common Black Removal",1)).
target(("Common Black Removal",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Common Black Removal",1),1,uncounted).
instruction(("Common Black Removal",1),1,slot(1),might(presence)).
instruction(("Common Black Removal",1),1,game,might(cards)).
instruction(("Common Black Removal",1),1,game,might(newcomers)).
instruction(("Common Black Removal",1),1,all,might(counters)).

card("Common Bond").
legal("Common Bond").
mana_value("Common Bond",3).
cost_symbol("Common Bond",1,g).
cost_symbol("Common Bond",2,w).
identity("Common Bond",w).
identity("Common Bond",g).
printed("Common Bond",type(instant)).
printed("Common Bond",color(w)).
printed("Common Bond",color(g)).
printed("Common Bond",ability(("Common Bond",1))).
ability(("Common Bond",1),spell).
targeted(("Common Bond",1)).
target(("Common Bond",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Common Bond",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Common Bond",1),1,slot(1),put("+1/+1",1)).
instruction(("Common Bond",1),2,slot(2),put("+1/+1",1)).

card("Common Cause").
legal("Common Cause").
mana_value("Common Cause",3).
cost_symbol("Common Cause",1,w).
identity("Common Cause",w).
printed("Common Cause",type(enchantment)).
printed("Common Cause",color(w)).
printed("Common Cause",ability(("Common Cause",1))).
ability(("Common Cause",1),static).
unmodelled(("Common Cause",1),size,filter(battlefield(everyone),both(non(type(artifact)),type(creature)))).

card("Common Courtesy").
mana_value("Common Courtesy",4).
cost_symbol("Common Courtesy",1,u).
cost_symbol("Common Courtesy",2,u).
identity("Common Courtesy",u).
printed("Common Courtesy",type(enchantment)).
printed("Common Courtesy",color(u)).
printed("Common Courtesy",ability(("Common Courtesy",1))).
ability(("Common Courtesy",1),triggered).
may_trigger(("Common Courtesy",1),cast(everyone,filter(self,anything))).
instruction(("Common Courtesy",1),1,all,might(stack)).
printed("Common Courtesy",ability(("Common Courtesy",2))).
ability(("Common Courtesy",2),triggered).
may_trigger(("Common Courtesy",2),cast(everyone,filter(self,anything))).
instruction(("Common Courtesy",2),1,self,might(presence)).
instruction(("Common Courtesy",2),1,all,might(presence)).
instruction(("Common Courtesy",2),1,game,might(cards)).
instruction(("Common Courtesy",2),1,self,might(stack)).
instruction(("Common Courtesy",2),1,all,might(stack)).

card("Common Crook").
legal("Common Crook").
printed_size("Common Crook",2,2).
mana_value("Common Crook",2).
cost_symbol("Common Crook",1,b).
identity("Common Crook",b).
printed("Common Crook",type(creature)).
printed("Common Crook",subtype(creature,"Human")).
printed("Common Crook",subtype(creature,"Rogue")).
printed("Common Crook",subtype(creature,"Villain")).
printed("Common Crook",color(b)).
printed("Common Crook",ability(("Common Crook",1))).
ability(("Common Crook",1),triggered).
triggers(("Common Crook",1),dies(filter(self,anything))).
instruction(("Common Crook",1),1,game,might(newcomers)).

card("Common Curve Filler").
printed_size("Common Curve Filler",0,0).
printed("Common Curve Filler",type(creature)).
printed("Common Curve Filler",subtype(creature,"Shapeshifter")).
printed("Common Curve Filler",ability(("Common Curve Filler",1))).
ability(("Common Curve Filler",1),static).
frail("Common Curve Filler").
printed("Common Curve Filler",ability(("Common Curve Filler",2))).
ability(("Common Curve Filler",2),static).
unmodelled(("Common Curve Filler",2),size,filter(self,anything)).

card("Common Iguana").
printed_size("Common Iguana",1,3).
mana_value("Common Iguana",2).
cost_symbol("Common Iguana",1,r).
identity("Common Iguana",r).
printed("Common Iguana",type(creature)).
printed("Common Iguana",subtype(creature,"Lizard")).
printed("Common Iguana",color(r)).
printed("Common Iguana",ability(("Common Iguana",1))).
ability(("Common Iguana",1),triggered).
triggers(("Common Iguana",1),enters(filter(self,anything))).
instruction(("Common Iguana",1),1,game,might(cards)).

card("Communal Brewing").
legal("Communal Brewing").
mana_value("Communal Brewing",3).
cost_symbol("Communal Brewing",1,g).
identity("Communal Brewing",g).
printed("Communal Brewing",type(enchantment)).
printed("Communal Brewing",color(g)).
printed("Communal Brewing",ability(("Communal Brewing",1))).
ability(("Communal Brewing",1),triggered).
targeted(("Communal Brewing",1)).
triggers(("Communal Brewing",1),enters(filter(self,anything))).
target(("Communal Brewing",1),1,0,many,player(opponents)).
instruction(("Communal Brewing",1),1,game,might(cards)).
instruction(("Communal Brewing",1),1,self,might(counters)).
instruction(("Communal Brewing",1),1,slot(1),might(counters)).
printed("Communal Brewing",ability(("Communal Brewing",2))).
ability(("Communal Brewing",2),triggered).
triggers(("Communal Brewing",2),cast(you,filter(self,type(creature)))).
instruction(("Communal Brewing",2),1,future,might(counters)).

card("Commune with Beavers").
legal("Commune with Beavers").
mana_value("Commune with Beavers",1).
cost_symbol("Commune with Beavers",1,g).
identity("Commune with Beavers",g).
printed("Commune with Beavers",type(sorcery)).
printed("Commune with Beavers",color(g)).
printed("Commune with Beavers",ability(("Commune with Beavers",1))).
ability(("Commune with Beavers",1),spell).
instruction(("Commune with Beavers",1),1,game,might(cards)).

card("Commune with Dinosaurs").
legal("Commune with Dinosaurs").
mana_value("Commune with Dinosaurs",1).
cost_symbol("Commune with Dinosaurs",1,g).
identity("Commune with Dinosaurs",g).
printed("Commune with Dinosaurs",type(sorcery)).
printed("Commune with Dinosaurs",color(g)).
printed("Commune with Dinosaurs",ability(("Commune with Dinosaurs",1))).
ability(("Commune with Dinosaurs",1),spell).
instruction(("Commune with Dinosaurs",1),1,game,might(cards)).

card("Commune with Evil").
legal("Commune with Evil").
mana_value("Commune with Evil",3).
cost_symbol("Commune with Evil",1,b).
identity("Commune with Evil",b).
printed("Commune with Evil",type(sorcery)).
printed("Commune with Evil",color(b)).
printed("Commune with Evil",ability(("Commune with Evil",1))).
ability(("Commune with Evil",1),spell).
instruction(("Commune with Evil",1),1,game,might(cards)).
instruction(("Commune with Evil",1),2,players(you),gain_life(3)).

card("Commune with Lava").
legal("Commune with Lava").
mana_value("Commune with Lava",2).
cost_symbol("Commune with Lava",1,r).
cost_symbol("Commune with Lava",2,r).
identity("Commune with Lava",r).
printed("Commune with Lava",type(instant)).
printed("Commune with Lava",color(r)).
printed("Commune with Lava",ability(("Commune with Lava",1))).
ability(("Commune with Lava",1),spell).
instruction(("Commune with Lava",1),1,game,might(cards)).
x_symbols("Commune with Lava",1).

card("Commune with Nature").
legal("Commune with Nature").
mana_value("Commune with Nature",1).
cost_symbol("Commune with Nature",1,g).
identity("Commune with Nature",g).
printed("Commune with Nature",type(sorcery)).
printed("Commune with Nature",color(g)).
printed("Commune with Nature",ability(("Commune with Nature",1))).
ability(("Commune with Nature",1),spell).
instruction(("Commune with Nature",1),1,game,might(cards)).

card("Commune with Spirits").
legal("Commune with Spirits").
mana_value("Commune with Spirits",1).
cost_symbol("Commune with Spirits",1,g).
identity("Commune with Spirits",g).
printed("Commune with Spirits",type(sorcery)).
printed("Commune with Spirits",color(g)).
printed("Commune with Spirits",ability(("Commune with Spirits",1))).
ability(("Commune with Spirits",1),spell).
instruction(("Commune with Spirits",1),1,game,might(cards)).

card("Commune with the Gods").
legal("Commune with the Gods").
mana_value("Commune with the Gods",2).
cost_symbol("Commune with the Gods",1,g).
identity("Commune with the Gods",g).
printed("Commune with the Gods",type(sorcery)).
printed("Commune with the Gods",color(g)).
printed("Commune with the Gods",ability(("Commune with the Gods",1))).
ability(("Commune with the Gods",1),spell).
instruction(("Commune with the Gods",1),1,game,might(cards)).

card("Companion of the Trials").
legal("Companion of the Trials").
printed_size("Companion of the Trials",2,2).
mana_value("Companion of the Trials",3).
cost_symbol("Companion of the Trials",1,w).
identity("Companion of the Trials",w).
printed("Companion of the Trials",type(creature)).
printed("Companion of the Trials",subtype(creature,"Bird")).
printed("Companion of the Trials",subtype(creature,"Soldier")).
printed("Companion of the Trials",color(w)).
printed("Companion of the Trials",keyword("flying")).
printed("Companion of the Trials",ability(("Companion of the Trials",1))).
ability(("Companion of the Trials",1),activated).
targeted(("Companion of the Trials",1)).
restriction(("Companion of the Trials",1),only_if(exists(filter(battlefield(you),both(subtype(planeswalker,"Gideon"),type(planeswalker)))))).
target(("Companion of the Trials",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Companion of the Trials",1),1,slot(1),untap).

card("Company Commander").
legal("Company Commander").
printed_size("Company Commander",2,4).
mana_value("Company Commander",4).
cost_symbol("Company Commander",1,w).
cost_symbol("Company Commander",2,b).
identity("Company Commander",w).
identity("Company Commander",b).
printed("Company Commander",type(creature)).
printed("Company Commander",subtype(creature,"Human")).
printed("Company Commander",subtype(creature,"Soldier")).
printed("Company Commander",color(w)).
printed("Company Commander",color(b)).
printed("Company Commander",ability(("Company Commander",1))).
ability(("Company Commander",1),triggered).
triggers(("Company Commander",1),enters(filter(self,anything))).
instruction(("Company Commander",1),1,game,might(newcomers)).
printed("Company Commander",ability(("Company Commander",2))).
ability(("Company Commander",2),triggered).
lasting(("Company Commander",2)).
continuous(("Company Commander",2),1,filter(battlefield(you),type(creature)),always).
change(("Company Commander",2),1,add(keyword("deathtouch"))).

card("Comparative Analysis").
legal("Comparative Analysis").
mana_value("Comparative Analysis",4).
cost_symbol("Comparative Analysis",1,u).
identity("Comparative Analysis",u).
printed("Comparative Analysis",type(instant)).
printed("Comparative Analysis",color(u)).
printed("Comparative Analysis",keyword("surge")).
printed("Comparative Analysis",ability(("Comparative Analysis",1))).
ability(("Comparative Analysis",1),spell).
targeted(("Comparative Analysis",1)).
target(("Comparative Analysis",1),1,1,1,player(everyone)).
instruction(("Comparative Analysis",1),1,game,might(cards)).

card("Compass Gnome").
legal("Compass Gnome").
printed_size("Compass Gnome",2,1).
mana_value("Compass Gnome",2).
printed("Compass Gnome",type(artifact)).
printed("Compass Gnome",type(creature)).
printed("Compass Gnome",subtype(creature,"Gnome")).
printed("Compass Gnome",ability(("Compass Gnome",1))).
ability(("Compass Gnome",1),triggered).
triggers(("Compass Gnome",1),enters(filter(self,anything))).
instruction(("Compass Gnome",1),1,game,might(cards)).

card("Compassionate Healer").
printed_size("Compassionate Healer",2,2).
mana_value("Compassionate Healer",2).
cost_symbol("Compassionate Healer",1,w).
identity("Compassionate Healer",w).
printed("Compassionate Healer",type(creature)).
printed("Compassionate Healer",subtype(creature,"Human")).
printed("Compassionate Healer",subtype(creature,"Cleric")).
printed("Compassionate Healer",subtype(creature,"Ally")).
printed("Compassionate Healer",color(w)).
printed("Compassionate Healer",ability(("Compassionate Healer",1))).
ability(("Compassionate Healer",1),triggered).
triggers(("Compassionate Healer",1),taps(filter(self,anything))).
instruction(("Compassionate Healer",1),1,players(you),gain_life(1)).
other_trigger(("Compassionate Healer",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Compassionate Healer",1),1,other).

card("Compelled Duel").
legal("Compelled Duel").
mana_value("Compelled Duel",2).
cost_symbol("Compelled Duel",1,g).
identity("Compelled Duel",g).
printed("Compelled Duel",type(sorcery)).
printed("Compelled Duel",color(g)).
printed("Compelled Duel",ability(("Compelled Duel",1))).
ability(("Compelled Duel",1),spell).
targeted(("Compelled Duel",1)).
lasting(("Compelled Duel",1)).
continuous(("Compelled Duel",1),1,filter(target,anything),always).
change(("Compelled Duel",1),1,boost(3,3)).
target(("Compelled Duel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Compelled Duel",1),1,slot(1),might(brief(size))).

card("Compelling Argument").
legal("Compelling Argument").
mana_value("Compelling Argument",2).
cost_symbol("Compelling Argument",1,u).
identity("Compelling Argument",u).
printed("Compelling Argument",type(sorcery)).
printed("Compelling Argument",color(u)).
printed("Compelling Argument",keyword("cycling")).
printed("Compelling Argument",ability(("Compelling Argument",1))).
ability(("Compelling Argument",1),spell).
targeted(("Compelling Argument",1)).
target(("Compelling Argument",1),1,1,1,player(everyone)).
instruction(("Compelling Argument",1),1,game,might(cards)).
printed("Compelling Argument",ability(("Compelling Argument",2))).
ability(("Compelling Argument",2),activated).
cost(("Compelling Argument",2),give(discard,1,filter(self,anything))).
restriction(("Compelling Argument",2),elsewhere).

card("Compelling Deterrence").
legal("Compelling Deterrence").
mana_value("Compelling Deterrence",2).
cost_symbol("Compelling Deterrence",1,u).
identity("Compelling Deterrence",u).
printed("Compelling Deterrence",type(instant)).
printed("Compelling Deterrence",color(u)).
printed("Compelling Deterrence",ability(("Compelling Deterrence",1))).
ability(("Compelling Deterrence",1),spell).
targeted(("Compelling Deterrence",1)).
target(("Compelling Deterrence",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Compelling Deterrence",1),1,slot(1),move(bounce)).
instruction(("Compelling Deterrence",1),2,game,might(cards)).

card("Complaints Clerk").
legal("Complaints Clerk").
printed_size("Complaints Clerk",3,3).
mana_value("Complaints Clerk",4).
cost_symbol("Complaints Clerk",1,w).
identity("Complaints Clerk",w).
printed("Complaints Clerk",type(creature)).
printed("Complaints Clerk",subtype(creature,"Sloth")).
printed("Complaints Clerk",subtype(creature,"Beast")).
printed("Complaints Clerk",subtype(creature,"Employee")).
printed("Complaints Clerk",color(w)).
printed("Complaints Clerk",ability(("Complaints Clerk",1))).
ability(("Complaints Clerk",1),triggered).
triggers(("Complaints Clerk",1),enters(filter(self,anything))).
instruction(("Complaints Clerk",1),1,future,might(anything)).
printed("Complaints Clerk",ability(("Complaints Clerk",2))).
ability(("Complaints Clerk",2),triggered).
may_trigger(("Complaints Clerk",2),effect).
instruction(("Complaints Clerk",2),1,game,might(newcomers)).

card("Compleat Devotion").
legal("Compleat Devotion").
mana_value("Compleat Devotion",2).
cost_symbol("Compleat Devotion",1,w).
identity("Compleat Devotion",w).
printed("Compleat Devotion",type(instant)).
printed("Compleat Devotion",color(w)).
printed("Compleat Devotion",ability(("Compleat Devotion",1))).
ability(("Compleat Devotion",1),spell).
targeted(("Compleat Devotion",1)).
lasting(("Compleat Devotion",1)).
continuous(("Compleat Devotion",1),1,filter(target,anything),always).
change(("Compleat Devotion",1),1,boost(2,2)).
target(("Compleat Devotion",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Compleat Devotion",1),1,slot(1),boost(2,2)).
instruction(("Compleat Devotion",1),2,game,might(cards)).

card("Compleated Clone Shell").
printed_size("Compleated Clone Shell",3,3).
mana_value("Compleated Clone Shell",5).
printed("Compleated Clone Shell",type(artifact)).
printed("Compleated Clone Shell",type(creature)).
printed("Compleated Clone Shell",subtype(creature,"Phyrexian")).
printed("Compleated Clone Shell",subtype(creature,"Shapeshifter")).
printed("Compleated Clone Shell",ability(("Compleated Clone Shell",1))).
ability(("Compleated Clone Shell",1),triggered).
may_trigger(("Compleated Clone Shell",1),enters(filter(self,anything))).
instruction(("Compleated Clone Shell",1),1,game,might(cards)).
printed("Compleated Clone Shell",ability(("Compleated Clone Shell",2))).
ability(("Compleated Clone Shell",2),triggered).
triggers(("Compleated Clone Shell",2),dies(filter(self,anything))).
instruction(("Compleated Clone Shell",2),1,future,might(anything)).

card("Compleated Conjurer").
legal("Compleated Conjurer").
printed_size("Compleated Conjurer",3,3).
mana_value("Compleated Conjurer",1).
costless("Compleated Conjurer").
identity("Compleated Conjurer",u).
identity("Compleated Conjurer",r).
printed("Compleated Conjurer",type(creature)).
printed("Compleated Conjurer",subtype(creature,"Phyrexian")).
printed("Compleated Conjurer",subtype(creature,"Weird")).
printed("Compleated Conjurer",color(u)).
printed("Compleated Conjurer",color(r)).
printed("Compleated Conjurer",ability(("Compleated Conjurer",1))).
ability(("Compleated Conjurer",1),triggered).
face_of("Compleated Conjurer","Captive Weird // Compleated Conjurer",2).

card("Compleated Huntmaster").
legal("Compleated Huntmaster").
printed_size("Compleated Huntmaster",2,3).
mana_value("Compleated Huntmaster",3).
cost_symbol("Compleated Huntmaster",1,b).
identity("Compleated Huntmaster",b).
printed("Compleated Huntmaster",type(creature)).
printed("Compleated Huntmaster",subtype(creature,"Phyrexian")).
printed("Compleated Huntmaster",subtype(creature,"Elf")).
printed("Compleated Huntmaster",subtype(creature,"Warrior")).
printed("Compleated Huntmaster",color(b)).
printed("Compleated Huntmaster",ability(("Compleated Huntmaster",1))).
ability(("Compleated Huntmaster",1),activated).
tap_cost(("Compleated Huntmaster",1)).
cost(("Compleated Huntmaster",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Compleated Huntmaster",1),1,game,might(newcomers)).

card("Complete Disregard").
legal("Complete Disregard").
mana_value("Complete Disregard",3).
cost_symbol("Complete Disregard",1,b).
identity("Complete Disregard",b).
printed("Complete Disregard",type(instant)).
printed("Complete Disregard",keyword("devoid")).
printed("Complete Disregard",ability(("Complete Disregard",1))).
ability(("Complete Disregard",1),spell).
targeted(("Complete Disregard",1)).
target(("Complete Disregard",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).
instruction(("Complete Disregard",1),1,slot(1),move(exile)).

card("Complete the Circuit").
legal("Complete the Circuit").
mana_value("Complete the Circuit",6).
cost_symbol("Complete the Circuit",1,u).
identity("Complete the Circuit",u).
printed("Complete the Circuit",type(instant)).
printed("Complete the Circuit",color(u)).
printed("Complete the Circuit",keyword("convoke")).
printed("Complete the Circuit",ability(("Complete the Circuit",1))).
ability(("Complete the Circuit",1),spell).
instruction(("Complete the Circuit",1),1,future,might(anything)).

card("Complex Automaton").
legal("Complex Automaton").
printed_size("Complex Automaton",4,4).
mana_value("Complex Automaton",4).
printed("Complex Automaton",type(artifact)).
printed("Complex Automaton",type(creature)).
printed("Complex Automaton",subtype(creature,"Golem")).
printed("Complex Automaton",ability(("Complex Automaton",1))).
ability(("Complex Automaton",1),triggered).
may_trigger(("Complex Automaton",1),turn_begins(you)).
triggers_if(("Complex Automaton",1),at_least(count(filter(battlefield(you),anything)),7)).
instruction(("Complex Automaton",1),1,self,move(bounce)).

card("Complicate").
legal("Complicate").
mana_value("Complicate",3).
cost_symbol("Complicate",1,u).
identity("Complicate",u).
printed("Complicate",type(instant)).
printed("Complicate",color(u)).
printed("Complicate",keyword("cycling")).
printed("Complicate",ability(("Complicate",1))).
ability(("Complicate",1),spell).
targeted(("Complicate",1)).
target(("Complicate",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Complicate",1),1,slot(1),might(stack)).
printed("Complicate",ability(("Complicate",2))).
ability(("Complicate",2),activated).
cost(("Complicate",2),give(discard,1,filter(self,anything))).
restriction(("Complicate",2),elsewhere).
printed("Complicate",ability(("Complicate",3))).
ability(("Complicate",3),triggered).
targeted(("Complicate",3)).

card("Comply").
legal("Comply").
mana_value("Comply",1).
cost_symbol("Comply",1,w).
identity("Comply",w).
identity("Comply",u).
printed("Comply",type(sorcery)).
printed("Comply",color(w)).
printed("Comply",keyword("aftermath")).
printed("Comply",ability(("Comply",1))).
ability(("Comply",1),spell).
instruction(("Comply",1),1,game,might(casting)).
face_of("Comply","Failure // Comply",2).

card("Component Collector").
legal("Component Collector").
printed_size("Component Collector",1,4).
mana_value("Component Collector",3).
cost_symbol("Component Collector",1,u).
identity("Component Collector",u).
printed("Component Collector",type(creature)).
printed("Component Collector",subtype(creature,"Homunculus")).
printed("Component Collector",color(u)).
printed("Component Collector",ability(("Component Collector",1))).
ability(("Component Collector",1),static).
on_entering(("Component Collector",1)).
instruction(("Component Collector",1),1,self,might(traits)).
instruction(("Component Collector",1),1,self,might(size)).
guard(("Component Collector",1),1,only_if(unknown)).
printed("Component Collector",ability(("Component Collector",2))).
ability(("Component Collector",2),triggered).
targeted(("Component Collector",2)).
may_trigger(("Component Collector",2),effect).
target(("Component Collector",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Component Collector",2),1,slot(1),might(tapped)).

card("Component Pouch").
legal("Component Pouch").
mana_value("Component Pouch",3).
printed("Component Pouch",type(artifact)).
printed("Component Pouch",ability(("Component Pouch",1))).
ability(("Component Pouch",1),activated).
tap_cost(("Component Pouch",1)).
adds(("Component Pouch",1),different(any_color,2)).
cost(("Component Pouch",1),remove("component",1)).
instruction(("Component Pouch",1),1,game,might(mana)).
printed("Component Pouch",ability(("Component Pouch",2))).
ability(("Component Pouch",2),activated).
tap_cost(("Component Pouch",2)).
instruction(("Component Pouch",2),1,self,might(counters)).

card("Composer of Spring").
legal("Composer of Spring").
printed_size("Composer of Spring",1,3).
mana_value("Composer of Spring",2).
cost_symbol("Composer of Spring",1,g).
identity("Composer of Spring",g).
printed("Composer of Spring",type(creature)).
printed("Composer of Spring",subtype(creature,"Satyr")).
printed("Composer of Spring",subtype(creature,"Bard")).
printed("Composer of Spring",color(g)).
printed("Composer of Spring",ability(("Composer of Spring",1))).
ability(("Composer of Spring",1),triggered).
triggers(("Composer of Spring",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Composer of Spring",1),1,future,might(anything)).

card("Composite Golem").
legal("Composite Golem").
printed_size("Composite Golem",4,4).
mana_value("Composite Golem",6).
identity("Composite Golem",w).
identity("Composite Golem",u).
identity("Composite Golem",b).
identity("Composite Golem",r).
identity("Composite Golem",g).
printed("Composite Golem",type(artifact)).
printed("Composite Golem",type(creature)).
printed("Composite Golem",subtype(creature,"Golem")).
printed("Composite Golem",ability(("Composite Golem",1))).
ability(("Composite Golem",1),activated).
adds(("Composite Golem",1),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1))).
sacrifices_source(("Composite Golem",1)).
cost(("Composite Golem",1),give(sacrifice,1,filter(self,anything))).
instruction(("Composite Golem",1),1,game,might(mana)).

card("Compost").
legal("Compost").
mana_value("Compost",2).
cost_symbol("Compost",1,g).
identity("Compost",g).
printed("Compost",type(enchantment)).
printed("Compost",color(g)).
printed("Compost",ability(("Compost",1))).
ability(("Compost",1),triggered).
may_trigger(("Compost",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Compost",1),cards).
instruction(("Compost",1),1,game,might(cards)).

card("Compound Fracture").
mana_value("Compound Fracture",1).
cost_symbol("Compound Fracture",1,b).
identity("Compound Fracture",b).
printed("Compound Fracture",type(instant)).
printed("Compound Fracture",color(b)).
printed("Compound Fracture",ability(("Compound Fracture",1))).
ability(("Compound Fracture",1),spell).
targeted(("Compound Fracture",1)).
lasting(("Compound Fracture",1)).
continuous(("Compound Fracture",1),1,filter(target,anything),always).
change(("Compound Fracture",1),1,boost(-1,-1)).
unmodelled(("Compound Fracture",1),size,filter(target,anything)).
target(("Compound Fracture",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Compound Fracture",1),1,slot(1),boost(-1,-1)).
instruction(("Compound Fracture",1),2,future,might(anything)).

card("Compulsion").
legal("Compulsion").
mana_value("Compulsion",2).
cost_symbol("Compulsion",1,u).
identity("Compulsion",u).
printed("Compulsion",type(enchantment)).
printed("Compulsion",color(u)).
printed("Compulsion",ability(("Compulsion",1))).
ability(("Compulsion",1),activated).
cost(("Compulsion",1),give(discard,1,filter(hand(you),anything))).
instruction(("Compulsion",1),1,game,draw).
printed("Compulsion",ability(("Compulsion",2))).
ability(("Compulsion",2),activated).
cost(("Compulsion",2),give(sacrifice,1,filter(self,anything))).
instruction(("Compulsion",2),1,game,draw).

card("Compulsive Research").
legal("Compulsive Research").
mana_value("Compulsive Research",3).
cost_symbol("Compulsive Research",1,u).
identity("Compulsive Research",u).
printed("Compulsive Research",type(sorcery)).
printed("Compulsive Research",color(u)).
printed("Compulsive Research",ability(("Compulsive Research",1))).
ability(("Compulsive Research",1),spell).
targeted(("Compulsive Research",1)).
target(("Compulsive Research",1),1,1,1,player(everyone)).
instruction(("Compulsive Research",1),1,game,might(cards)).

card("Compulsory Rest").
legal("Compulsory Rest").
mana_value("Compulsory Rest",2).
cost_symbol("Compulsory Rest",1,w).
identity("Compulsory Rest",w).
printed("Compulsory Rest",type(enchantment)).
printed("Compulsory Rest",subtype(enchantment,"Aura")).
printed("Compulsory Rest",color(w)).
printed("Compulsory Rest",keyword("enchant")).
printed("Compulsory Rest",ability(("Compulsory Rest",1))).
ability(("Compulsory Rest",1),static).
enchants(("Compulsory Rest",1)).
target(("Compulsory Rest",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Compulsory Rest",ability(("Compulsory Rest",2))).
ability(("Compulsory Rest",2),static).
printed("Compulsory Rest",ability(("Compulsory Rest",3))).
ability(("Compulsory Rest",3),static).
ability(("Compulsory Rest",4),activated).
cost(("Compulsory Rest",4),give(sacrifice,1,filter(self,anything))).
instruction(("Compulsory Rest",4),1,players(you),gain_life(2)).
continuous(("Compulsory Rest",3),1,filter(attached,anything),always).
change(("Compulsory Rest",3),1,add(ability(("Compulsory Rest",4)))).

card("Compy Swarm").
legal("Compy Swarm").
printed_size("Compy Swarm",2,2).
mana_value("Compy Swarm",3).
cost_symbol("Compy Swarm",1,b).
cost_symbol("Compy Swarm",2,g).
identity("Compy Swarm",b).
identity("Compy Swarm",g).
printed("Compy Swarm",type(creature)).
printed("Compy Swarm",subtype(creature,"Dinosaur")).
printed("Compy Swarm",color(b)).
printed("Compy Swarm",color(g)).
printed("Compy Swarm",ability(("Compy Swarm",1))).
ability(("Compy Swarm",1),triggered).
may_trigger(("Compy Swarm",1),turn_ends(you)).
triggers_if(("Compy Swarm",1),unknown).
instruction(("Compy Swarm",1),1,future,might(anything)).

card("Concealed Courtyard").
legal("Concealed Courtyard").
identity("Concealed Courtyard",w).
identity("Concealed Courtyard",b).
printed("Concealed Courtyard",type(land)).
printed("Concealed Courtyard",ability(("Concealed Courtyard",1))).
ability(("Concealed Courtyard",1),static).
on_entering(("Concealed Courtyard",1)).
instruction(("Concealed Courtyard",1),1,self,tap).
guard(("Concealed Courtyard",1),1,only_if(non(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),3))))).
printed("Concealed Courtyard",ability(("Concealed Courtyard",2))).
ability(("Concealed Courtyard",2),activated).
tap_cost(("Concealed Courtyard",2)).
adds(("Concealed Courtyard",2),mana(or(w,b),1)).
instruction(("Concealed Courtyard",2),1,game,might(mana)).

card("Concealed Weapon").
legal("Concealed Weapon").
mana_value("Concealed Weapon",2).
cost_symbol("Concealed Weapon",1,r).
identity("Concealed Weapon",r).
printed("Concealed Weapon",type(artifact)).
printed("Concealed Weapon",subtype(artifact,"Equipment")).
printed("Concealed Weapon",color(r)).
printed("Concealed Weapon",keyword("disguise")).
printed("Concealed Weapon",keyword("equip")).
printed("Concealed Weapon",ability(("Concealed Weapon",1))).
ability(("Concealed Weapon",1),static).
continuous(("Concealed Weapon",1),1,filter(attached,anything),always).
change(("Concealed Weapon",1),1,boost(3,0)).
printed("Concealed Weapon",ability(("Concealed Weapon",2))).
ability(("Concealed Weapon",2),triggered).
targeted(("Concealed Weapon",2)).
printed("Concealed Weapon",ability(("Concealed Weapon",3))).
ability(("Concealed Weapon",3),activated).
targeted(("Concealed Weapon",3)).
target(("Concealed Weapon",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Concealed Weapon",3),1,slot(1),attach).

card("Concealing Curtains").
legal("Concealing Curtains").
printed_size("Concealing Curtains",0,4).
mana_value("Concealing Curtains",1).
cost_symbol("Concealing Curtains",1,b).
identity("Concealing Curtains",b).
printed("Concealing Curtains",type(creature)).
printed("Concealing Curtains",subtype(creature,"Wall")).
printed("Concealing Curtains",color(b)).
printed("Concealing Curtains",keyword("defender")).
printed("Concealing Curtains",ability(("Concealing Curtains",1))).
ability(("Concealing Curtains",1),activated).
instruction(("Concealing Curtains",1),1,self,might(traits)).
instruction(("Concealing Curtains",1),1,self,might(size)).
instruction(("Concealing Curtains",1),1,self,might(presence)).
instruction(("Concealing Curtains",1),1,self,might(counters)).
face_of("Concealing Curtains","Concealing Curtains // Revealing Eye",1).

card("Conceited Witch").
legal("Conceited Witch").
printed_size("Conceited Witch",2,3).
mana_value("Conceited Witch",3).
cost_symbol("Conceited Witch",1,b).
identity("Conceited Witch",b).
printed("Conceited Witch",type(creature)).
printed("Conceited Witch",subtype(creature,"Human")).
printed("Conceited Witch",subtype(creature,"Warlock")).
printed("Conceited Witch",color(b)).
printed("Conceited Witch",keyword("menace")).
face_of("Conceited Witch","Conceited Witch // Price of Beauty",1).

card("Concentrate").
legal("Concentrate").
mana_value("Concentrate",4).
cost_symbol("Concentrate",1,u).
cost_symbol("Concentrate",2,u).
identity("Concentrate",u).
printed("Concentrate",type(sorcery)).
printed("Concentrate",color(u)).
printed("Concentrate",ability(("Concentrate",1))).
ability(("Concentrate",1),spell).
instruction(("Concentrate",1),1,game,draw).

card("Concentrated Fire").
mana_value("Concentrated Fire",4).
cost_symbol("Concentrated Fire",1,r).
identity("Concentrated Fire",r).
printed("Concentrated Fire",type(instant)).
printed("Concentrated Fire",color(r)).
printed("Concentrated Fire",ability(("Concentrated Fire",1))).
ability(("Concentrated Fire",1),spell).
targeted(("Concentrated Fire",1)).
target(("Concentrated Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Concentrated Fire",1),1,slot(1),damage(5)).

card("Concert Kaboomist").
printed_size("Concert Kaboomist",4,2).
mana_value("Concert Kaboomist",3).
cost_symbol("Concert Kaboomist",1,r).
cost_symbol("Concert Kaboomist",2,r).
identity("Concert Kaboomist",r).
printed("Concert Kaboomist",type(creature)).
printed("Concert Kaboomist",subtype(creature,"Goblin")).
printed("Concert Kaboomist",subtype(creature,"Artificer")).
printed("Concert Kaboomist",color(r)).
printed("Concert Kaboomist",keyword("trample")).
printed("Concert Kaboomist",keyword("disguise")).
printed("Concert Kaboomist",ability(("Concert Kaboomist",1))).
ability(("Concert Kaboomist",1),triggered).
targeted(("Concert Kaboomist",1)).
triggers(("Concert Kaboomist",1),enters(filter(self,anything))).
target(("Concert Kaboomist",1),1,1,1,player(opponents)).
instruction(("Concert Kaboomist",1),1,slot(1),might(damage)).
instruction(("Concert Kaboomist",1),1,game,might(life)).

card("Concerted Defense").
legal("Concerted Defense").
mana_value("Concerted Defense",1).
cost_symbol("Concerted Defense",1,u).
identity("Concerted Defense",u).
printed("Concerted Defense",type(instant)).
printed("Concerted Defense",color(u)).
printed("Concerted Defense",ability(("Concerted Defense",1))).
ability(("Concerted Defense",1),spell).
targeted(("Concerted Defense",1)).
target(("Concerted Defense",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Concerted Defense",1),1,slot(1),might(stack)).

card("Concerted Effort").
legal("Concerted Effort").
mana_value("Concerted Effort",4).
cost_symbol("Concerted Effort",1,w).
cost_symbol("Concerted Effort",2,w).
identity("Concerted Effort",w).
printed("Concerted Effort",type(enchantment)).
printed("Concerted Effort",color(w)).
printed("Concerted Effort",ability(("Concerted Effort",1))).
ability(("Concerted Effort",1),triggered).
lasting(("Concerted Effort",1)).
continuous(("Concerted Effort",1),1,filter(battlefield(you),type(creature)),always).
change(("Concerted Effort",1),1,add(keyword("flying"))).
unmodelled(("Concerted Effort",1),keywords,filter(battlefield(you),type(creature))).
may_trigger(("Concerted Effort",1),turn_begins(everyone)).
instruction(("Concerted Effort",1),1,future,might(anything)).

card("Concession Stand").
printed("Concession Stand",type(artifact)).
printed("Concession Stand",subtype(artifact,"Attraction")).
printed("Concession Stand",ability(("Concession Stand",1))).
ability(("Concession Stand",1),static).

card("Conch Horn").
legal("Conch Horn").
mana_value("Conch Horn",2).
printed("Conch Horn",type(artifact)).
printed("Conch Horn",ability(("Conch Horn",1))).
ability(("Conch Horn",1),activated).
tap_cost(("Conch Horn",1)).
cost(("Conch Horn",1),give(sacrifice,1,filter(self,anything))).
instruction(("Conch Horn",1),1,game,draw).
instruction(("Conch Horn",1),2,game,might(cards)).

card("Conciliator's Duelist").
printed_size("Conciliator's Duelist",4,3).
mana_value("Conciliator's Duelist",4).
cost_symbol("Conciliator's Duelist",1,w).
cost_symbol("Conciliator's Duelist",2,w).
cost_symbol("Conciliator's Duelist",3,b).
cost_symbol("Conciliator's Duelist",4,b).
identity("Conciliator's Duelist",w).
identity("Conciliator's Duelist",b).
printed("Conciliator's Duelist",type(creature)).
printed("Conciliator's Duelist",subtype(creature,"Kor")).
printed("Conciliator's Duelist",subtype(creature,"Warlock")).
printed("Conciliator's Duelist",color(w)).
printed("Conciliator's Duelist",color(b)).
printed("Conciliator's Duelist",ability(("Conciliator's Duelist",1))).
ability(("Conciliator's Duelist",1),triggered).
triggers(("Conciliator's Duelist",1),enters(filter(self,anything))).
instruction(("Conciliator's Duelist",1),1,game,draw).
instruction(("Conciliator's Duelist",1),2,players(everyone),lose_life(1)).
printed("Conciliator's Duelist",ability(("Conciliator's Duelist",2))).
ability(("Conciliator's Duelist",2),triggered).
targeted(("Conciliator's Duelist",2)).
may_trigger(("Conciliator's Duelist",2),cast(you,filter(self,anything))).
target(("Conciliator's Duelist",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Conciliator's Duelist",2),1,slot(1),move(exile)).
instruction(("Conciliator's Duelist",2),2,future,might(anything)).

card("Conclave Cavalier").
legal("Conclave Cavalier").
printed_size("Conclave Cavalier",4,4).
mana_value("Conclave Cavalier",4).
cost_symbol("Conclave Cavalier",1,g).
cost_symbol("Conclave Cavalier",2,g).
cost_symbol("Conclave Cavalier",3,w).
cost_symbol("Conclave Cavalier",4,w).
identity("Conclave Cavalier",w).
identity("Conclave Cavalier",g).
printed("Conclave Cavalier",type(creature)).
printed("Conclave Cavalier",subtype(creature,"Centaur")).
printed("Conclave Cavalier",subtype(creature,"Knight")).
printed("Conclave Cavalier",color(w)).
printed("Conclave Cavalier",color(g)).
printed("Conclave Cavalier",keyword("vigilance")).
printed("Conclave Cavalier",ability(("Conclave Cavalier",1))).
ability(("Conclave Cavalier",1),triggered).
triggers(("Conclave Cavalier",1),dies(filter(self,anything))).
instruction(("Conclave Cavalier",1),1,game,might(newcomers)).

card("Conclave Equenaut").
legal("Conclave Equenaut").
printed_size("Conclave Equenaut",3,3).
mana_value("Conclave Equenaut",6).
cost_symbol("Conclave Equenaut",1,w).
cost_symbol("Conclave Equenaut",2,w).
identity("Conclave Equenaut",w).
printed("Conclave Equenaut",type(creature)).
printed("Conclave Equenaut",subtype(creature,"Human")).
printed("Conclave Equenaut",subtype(creature,"Soldier")).
printed("Conclave Equenaut",color(w)).
printed("Conclave Equenaut",keyword("convoke")).
printed("Conclave Equenaut",keyword("flying")).

card("Conclave Evangelist").
legal("Conclave Evangelist").
printed_size("Conclave Evangelist",4,4).
mana_value("Conclave Evangelist",5).
cost_symbol("Conclave Evangelist",1,g).
cost_symbol("Conclave Evangelist",1,w).
cost_symbol("Conclave Evangelist",2,g).
cost_symbol("Conclave Evangelist",2,w).
identity("Conclave Evangelist",w).
identity("Conclave Evangelist",g).
printed("Conclave Evangelist",type(creature)).
printed("Conclave Evangelist",subtype(creature,"Elephant")).
printed("Conclave Evangelist",subtype(creature,"Cleric")).
printed("Conclave Evangelist",color(w)).
printed("Conclave Evangelist",color(g)).
printed("Conclave Evangelist",keyword("myriad")).
printed("Conclave Evangelist",ability(("Conclave Evangelist",1))).
ability(("Conclave Evangelist",1),triggered).

card("Conclave Guildmage").
legal("Conclave Guildmage").
printed_size("Conclave Guildmage",2,2).
mana_value("Conclave Guildmage",2).
cost_symbol("Conclave Guildmage",1,g).
cost_symbol("Conclave Guildmage",2,w).
identity("Conclave Guildmage",w).
identity("Conclave Guildmage",g).
printed("Conclave Guildmage",type(creature)).
printed("Conclave Guildmage",subtype(creature,"Elf")).
printed("Conclave Guildmage",subtype(creature,"Cleric")).
printed("Conclave Guildmage",color(w)).
printed("Conclave Guildmage",color(g)).
printed("Conclave Guildmage",ability(("Conclave Guildmage",1))).
ability(("Conclave Guildmage",1),activated).
tap_cost(("Conclave Guildmage",1)).
lasting(("Conclave Guildmage",1)).
continuous(("Conclave Guildmage",1),1,filter(battlefield(you),type(creature)),always).
change(("Conclave Guildmage",1),1,add(keyword("trample"))).
instruction(("Conclave Guildmage",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).
printed("Conclave Guildmage",ability(("Conclave Guildmage",2))).
ability(("Conclave Guildmage",2),activated).
tap_cost(("Conclave Guildmage",2)).
instruction(("Conclave Guildmage",2),1,game,might(newcomers)).

card("Conclave Mentor").
legal("Conclave Mentor").
printed_size("Conclave Mentor",2,2).
mana_value("Conclave Mentor",2).
cost_symbol("Conclave Mentor",1,g).
cost_symbol("Conclave Mentor",2,w).
identity("Conclave Mentor",w).
identity("Conclave Mentor",g).
printed("Conclave Mentor",type(creature)).
printed("Conclave Mentor",subtype(creature,"Centaur")).
printed("Conclave Mentor",subtype(creature,"Cleric")).
printed("Conclave Mentor",color(w)).
printed("Conclave Mentor",color(g)).
printed("Conclave Mentor",ability(("Conclave Mentor",1))).
ability(("Conclave Mentor",1),static).
governs(("Conclave Mentor",1),more_counters("+1/+1",plus_one),filter(battlefield(you),type(creature)),always).
printed("Conclave Mentor",ability(("Conclave Mentor",2))).
ability(("Conclave Mentor",2),triggered).
triggers(("Conclave Mentor",2),dies(filter(self,anything))).
instruction(("Conclave Mentor",2),1,game,might(life)).

card("Conclave Naturalists").
legal("Conclave Naturalists").
printed_size("Conclave Naturalists",4,4).
mana_value("Conclave Naturalists",5).
cost_symbol("Conclave Naturalists",1,g).
identity("Conclave Naturalists",g).
printed("Conclave Naturalists",type(creature)).
printed("Conclave Naturalists",subtype(creature,"Dryad")).
printed("Conclave Naturalists",color(g)).
printed("Conclave Naturalists",ability(("Conclave Naturalists",1))).
ability(("Conclave Naturalists",1),triggered).
targeted(("Conclave Naturalists",1)).
triggers(("Conclave Naturalists",1),enters(filter(self,anything))).
target(("Conclave Naturalists",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Conclave Naturalists",1),1,slot(1),might(presence)).
instruction(("Conclave Naturalists",1),1,game,might(cards)).

card("Conclave Phalanx").
legal("Conclave Phalanx").
printed_size("Conclave Phalanx",2,4).
mana_value("Conclave Phalanx",5).
cost_symbol("Conclave Phalanx",1,w).
identity("Conclave Phalanx",w).
printed("Conclave Phalanx",type(creature)).
printed("Conclave Phalanx",subtype(creature,"Human")).
printed("Conclave Phalanx",subtype(creature,"Soldier")).
printed("Conclave Phalanx",color(w)).
printed("Conclave Phalanx",keyword("convoke")).
printed("Conclave Phalanx",ability(("Conclave Phalanx",1))).
ability(("Conclave Phalanx",1),triggered).
triggers(("Conclave Phalanx",1),enters(filter(self,anything))).
instruction(("Conclave Phalanx",1),1,game,might(life)).

card("Conclave Sledge-Captain").
legal("Conclave Sledge-Captain").
printed_size("Conclave Sledge-Captain",4,4).
mana_value("Conclave Sledge-Captain",6).
cost_symbol("Conclave Sledge-Captain",1,g).
identity("Conclave Sledge-Captain",g).
printed("Conclave Sledge-Captain",type(creature)).
printed("Conclave Sledge-Captain",subtype(creature,"Elephant")).
printed("Conclave Sledge-Captain",subtype(creature,"Soldier")).
printed("Conclave Sledge-Captain",color(g)).
printed("Conclave Sledge-Captain",keyword("backup")).
printed("Conclave Sledge-Captain",keyword("trample")).
printed("Conclave Sledge-Captain",ability(("Conclave Sledge-Captain",1))).
ability(("Conclave Sledge-Captain",1),triggered).
targeted(("Conclave Sledge-Captain",1)).
lasting(("Conclave Sledge-Captain",1)).
unmodelled(("Conclave Sledge-Captain",1),abilities,filter(target,anything)).
triggers(("Conclave Sledge-Captain",1),enters(filter(self,anything))).
target(("Conclave Sledge-Captain",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Conclave Sledge-Captain",1),1,all,might(counters)).
instruction(("Conclave Sledge-Captain",1),1,game,might(newcomers)).
instruction(("Conclave Sledge-Captain",1),1,all,might(traits)).
printed("Conclave Sledge-Captain",ability(("Conclave Sledge-Captain",2))).
ability(("Conclave Sledge-Captain",2),triggered).
targeted(("Conclave Sledge-Captain",2)).
lasting(("Conclave Sledge-Captain",2)).
unmodelled(("Conclave Sledge-Captain",2),abilities,filter(target,anything)).
triggers(("Conclave Sledge-Captain",2),enters(filter(self,anything))).
target(("Conclave Sledge-Captain",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Conclave Sledge-Captain",2),1,all,might(counters)).
instruction(("Conclave Sledge-Captain",2),1,game,might(newcomers)).
instruction(("Conclave Sledge-Captain",2),1,all,might(traits)).
printed("Conclave Sledge-Captain",ability(("Conclave Sledge-Captain",3))).
ability(("Conclave Sledge-Captain",3),triggered).
targeted(("Conclave Sledge-Captain",3)).
lasting(("Conclave Sledge-Captain",3)).
unmodelled(("Conclave Sledge-Captain",3),abilities,filter(target,anything)).
triggers(("Conclave Sledge-Captain",3),enters(filter(self,anything))).
target(("Conclave Sledge-Captain",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Conclave Sledge-Captain",3),1,all,might(counters)).
instruction(("Conclave Sledge-Captain",3),1,game,might(newcomers)).
instruction(("Conclave Sledge-Captain",3),1,all,might(traits)).
printed("Conclave Sledge-Captain",ability(("Conclave Sledge-Captain",4))).
ability(("Conclave Sledge-Captain",4),triggered).

card("Conclave Tribunal").
legal("Conclave Tribunal").
mana_value("Conclave Tribunal",4).
cost_symbol("Conclave Tribunal",1,w).
identity("Conclave Tribunal",w).
printed("Conclave Tribunal",type(enchantment)).
printed("Conclave Tribunal",color(w)).
printed("Conclave Tribunal",keyword("convoke")).
printed("Conclave Tribunal",ability(("Conclave Tribunal",1))).
ability(("Conclave Tribunal",1),triggered).
targeted(("Conclave Tribunal",1)).
triggers(("Conclave Tribunal",1),enters(filter(self,anything))).
target(("Conclave Tribunal",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Conclave Tribunal",1),1,slot(1),might(presence)).
instruction(("Conclave Tribunal",1),1,game,might(cards)).
returns_exiled("Conclave Tribunal").

card("Conclave's Blessing").
legal("Conclave's Blessing").
mana_value("Conclave's Blessing",4).
cost_symbol("Conclave's Blessing",1,w).
identity("Conclave's Blessing",w).
printed("Conclave's Blessing",type(enchantment)).
printed("Conclave's Blessing",subtype(enchantment,"Aura")).
printed("Conclave's Blessing",color(w)).
printed("Conclave's Blessing",keyword("convoke")).
printed("Conclave's Blessing",keyword("enchant")).
printed("Conclave's Blessing",ability(("Conclave's Blessing",1))).
ability(("Conclave's Blessing",1),static).
enchants(("Conclave's Blessing",1)).
target(("Conclave's Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Conclave's Blessing",ability(("Conclave's Blessing",2))).
ability(("Conclave's Blessing",2),static).
unmodelled(("Conclave's Blessing",2),size,filter(attached,anything)).

card("Concoct").
legal("Concoct").
mana_value("Concoct",5).
cost_symbol("Concoct",1,u).
cost_symbol("Concoct",2,b).
identity("Concoct",u).
identity("Concoct",b).
printed("Concoct",type(sorcery)).
printed("Concoct",color(u)).
printed("Concoct",color(b)).
printed("Concoct",ability(("Concoct",1))).
ability(("Concoct",1),spell).
instruction(("Concoct",1),1,future,might(anything)).
face_of("Concoct","Connive // Concoct",2).

card("Concord with the Kami").
legal("Concord with the Kami").
mana_value("Concord with the Kami",4).
cost_symbol("Concord with the Kami",1,g).
identity("Concord with the Kami",g).
printed("Concord with the Kami",type(enchantment)).
printed("Concord with the Kami",color(g)).
printed("Concord with the Kami",ability(("Concord with the Kami",1))).
ability(("Concord with the Kami",1),triggered).
targeted(("Concord with the Kami",1)).
may_trigger(("Concord with the Kami",1),turn_ends(you)).
mode_target(("Concord with the Kami",1),1,permanent(filter(only(battlefield(everyone),counter(any)),type(creature)))).
target(("Concord with the Kami",1),1,0,1,permanent(filter(only(battlefield(everyone),counter(any)),type(creature)))).
target_limit(("Concord with the Kami",1),1,modal).
instruction(("Concord with the Kami",1),1,slot(1),might(counters)).
instruction(("Concord with the Kami",1),1,game,might(cards)).
instruction(("Concord with the Kami",1),1,game,might(newcomers)).

card("Concordant Crossroads").
legal("Concordant Crossroads").
mana_value("Concordant Crossroads",1).
cost_symbol("Concordant Crossroads",1,g).
identity("Concordant Crossroads",g).
printed("Concordant Crossroads",supertype(world)).
printed("Concordant Crossroads",type(enchantment)).
printed("Concordant Crossroads",color(g)).
printed("Concordant Crossroads",ability(("Concordant Crossroads",1))).
ability(("Concordant Crossroads",1),static).
continuous(("Concordant Crossroads",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Concordant Crossroads",1),1,add(keyword("haste"))).

card("Concordia Pegasus").
legal("Concordia Pegasus").
printed_size("Concordia Pegasus",1,3).
mana_value("Concordia Pegasus",2).
cost_symbol("Concordia Pegasus",1,w).
identity("Concordia Pegasus",w).
printed("Concordia Pegasus",type(creature)).
printed("Concordia Pegasus",subtype(creature,"Pegasus")).
printed("Concordia Pegasus",color(w)).
printed("Concordia Pegasus",keyword("flying")).

card("Concussive Bolt").
legal("Concussive Bolt").
mana_value("Concussive Bolt",5).
cost_symbol("Concussive Bolt",1,r).
cost_symbol("Concussive Bolt",2,r).
identity("Concussive Bolt",r).
printed("Concussive Bolt",type(sorcery)).
printed("Concussive Bolt",color(r)).
printed("Concussive Bolt",ability(("Concussive Bolt",1))).
ability(("Concussive Bolt",1),spell).
targeted(("Concussive Bolt",1)).
target(("Concussive Bolt",1),1,1,1,player(everyone)).
target(("Concussive Bolt",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Concussive Bolt",1),1,slot(1),damage(4)).

card("Condemn").
legal("Condemn").
mana_value("Condemn",1).
cost_symbol("Condemn",1,w).
identity("Condemn",w).
printed("Condemn",type(instant)).
printed("Condemn",color(w)).
printed("Condemn",ability(("Condemn",1))).
ability(("Condemn",1),spell).
targeted(("Condemn",1)).
target(("Condemn",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Condemn",1),1,slot(1),might(presence)).
instruction(("Condemn",1),1,game,might(cards)).
instruction(("Condemn",1),1,game,might(life)).

card("Condescend").
legal("Condescend").
mana_value("Condescend",1).
cost_symbol("Condescend",1,u).
identity("Condescend",u).
printed("Condescend",type(instant)).
printed("Condescend",color(u)).
printed("Condescend",ability(("Condescend",1))).
ability(("Condescend",1),spell).
targeted(("Condescend",1)).
target(("Condescend",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Condescend",1),1,slot(1),might(stack)).
x_symbols("Condescend",1).

card("Conduct Electricity").
legal("Conduct Electricity").
mana_value("Conduct Electricity",5).
cost_symbol("Conduct Electricity",1,r).
identity("Conduct Electricity",r).
printed("Conduct Electricity",type(instant)).
printed("Conduct Electricity",color(r)).
printed("Conduct Electricity",ability(("Conduct Electricity",1))).
ability(("Conduct Electricity",1),spell).
targeted(("Conduct Electricity",1)).
target(("Conduct Electricity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Conduct Electricity",1),2,0,1,permanent(filter(only(battlefield(everyone),token),type(creature)))).
instruction(("Conduct Electricity",1),1,slot(1),damage(6)).
instruction(("Conduct Electricity",1),2,slot(2),damage(2)).

card("Conductive Current").
mana_value("Conductive Current",3).
cost_symbol("Conductive Current",1,r).
cost_symbol("Conductive Current",2,r).
cost_symbol("Conductive Current",3,r).
identity("Conductive Current",r).
printed("Conductive Current",type(sorcery)).
printed("Conductive Current",color(r)).
printed("Conductive Current",ability(("Conductive Current",1))).
ability(("Conductive Current",1),spell).
lasting(("Conductive Current",1)).
unmodelled(("Conductive Current",1),nonmana_abilities,filter(target,anything)).
instruction(("Conductive Current",1),1,each(filter(battlefield(everyone),type(creature))),damage(3)).
instruction(("Conductive Current",1),2,all,might(traits)).

card("Conductive Machete").
legal("Conductive Machete").
mana_value("Conductive Machete",4).
printed("Conductive Machete",type(artifact)).
printed("Conductive Machete",subtype(artifact,"Equipment")).
printed("Conductive Machete",keyword("equip")).
printed("Conductive Machete",ability(("Conductive Machete",1))).
ability(("Conductive Machete",1),triggered).
triggers(("Conductive Machete",1),enters(filter(self,anything))).
instruction(("Conductive Machete",1),1,game,might(newcomers)).
instruction(("Conductive Machete",1),1,game,might(cards)).
instruction(("Conductive Machete",1),1,all,might(traits)).
instruction(("Conductive Machete",1),1,all,might(size)).
instruction(("Conductive Machete",1),1,all,might(presence)).
printed("Conductive Machete",ability(("Conductive Machete",2))).
ability(("Conductive Machete",2),static).
continuous(("Conductive Machete",2),1,filter(attached,anything),always).
change(("Conductive Machete",2),1,boost(2,1)).
printed("Conductive Machete",ability(("Conductive Machete",3))).
ability(("Conductive Machete",3),activated).
targeted(("Conductive Machete",3)).
target(("Conductive Machete",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Conductive Machete",3),1,slot(1),attach).

card("Conductor of Cacophony").
printed_size("Conductor of Cacophony",2,1).
mana_value("Conductor of Cacophony",4).
cost_symbol("Conductor of Cacophony",1,b).
identity("Conductor of Cacophony",b).
printed("Conductor of Cacophony",type(creature)).
printed("Conductor of Cacophony",subtype(creature,"Demon")).
printed("Conductor of Cacophony",color(b)).
printed("Conductor of Cacophony",ability(("Conductor of Cacophony",1))).
ability(("Conductor of Cacophony",1),static).
on_entering(("Conductor of Cacophony",1)).
instruction(("Conductor of Cacophony",1),1,self,put("+1/+1",2)).
printed("Conductor of Cacophony",ability(("Conductor of Cacophony",2))).
ability(("Conductor of Cacophony",2),activated).
cost(("Conductor of Cacophony",2),remove("+1/+1",1)).
instruction(("Conductor of Cacophony",2),1,each(filter(except(battlefield(everyone),self),type(creature))),damage(1)).
instruction(("Conductor of Cacophony",2),1,players(everyone),damage(1)).

card("Conduit Goblin").
legal("Conduit Goblin").
printed_size("Conduit Goblin",2,2).
mana_value("Conduit Goblin",2).
cost_symbol("Conduit Goblin",1,r).
cost_symbol("Conduit Goblin",2,w).
identity("Conduit Goblin",w).
identity("Conduit Goblin",r).
printed("Conduit Goblin",type(creature)).
printed("Conduit Goblin",subtype(creature,"Goblin")).
printed("Conduit Goblin",subtype(creature,"Warrior")).
printed("Conduit Goblin",color(w)).
printed("Conduit Goblin",color(r)).
printed("Conduit Goblin",ability(("Conduit Goblin",1))).
ability(("Conduit Goblin",1),triggered).
triggers(("Conduit Goblin",1),enters(filter(self,anything))).
instruction(("Conduit Goblin",1),1,game,might(life)).
printed("Conduit Goblin",ability(("Conduit Goblin",2))).
ability(("Conduit Goblin",2),triggered).
targeted(("Conduit Goblin",2)).
lasting(("Conduit Goblin",2)).
continuous(("Conduit Goblin",2),1,filter(target,anything),always).
change(("Conduit Goblin",2),1,boost(1,0)).
change(("Conduit Goblin",2),1,add(keyword("haste"))).
may_trigger(("Conduit Goblin",2),turn_ends(you)).
target(("Conduit Goblin",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Conduit Goblin",2),1,not_source).
instruction(("Conduit Goblin",2),1,game,might(life)).
instruction(("Conduit Goblin",2),1,slot(1),might(brief(size))).
instruction(("Conduit Goblin",2),1,slot(1),might(brief(traits))).

card("Conduit of Emrakul").
legal("Conduit of Emrakul").
printed_size("Conduit of Emrakul",5,4).
mana_value("Conduit of Emrakul",3).
costless("Conduit of Emrakul").
identity("Conduit of Emrakul",r).
printed("Conduit of Emrakul",type(creature)).
printed("Conduit of Emrakul",subtype(creature,"Eldrazi")).
printed("Conduit of Emrakul",subtype(creature,"Werewolf")).
printed("Conduit of Emrakul",ability(("Conduit of Emrakul",1))).
ability(("Conduit of Emrakul",1),triggered).
face_of("Conduit of Emrakul","Conduit of Storms // Conduit of Emrakul",2).

card("Conduit of Ruin").
legal("Conduit of Ruin").
printed_size("Conduit of Ruin",5,5).
mana_value("Conduit of Ruin",6).
printed("Conduit of Ruin",type(creature)).
printed("Conduit of Ruin",subtype(creature,"Eldrazi")).
printed("Conduit of Ruin",ability(("Conduit of Ruin",1))).
ability(("Conduit of Ruin",1),triggered).
triggers(("Conduit of Ruin",1),cast_itself).
instruction(("Conduit of Ruin",1),1,game,might(cards)).
printed("Conduit of Ruin",ability(("Conduit of Ruin",2))).
ability(("Conduit of Ruin",2),static).

card("Conduit of Storms").
legal("Conduit of Storms").
printed_size("Conduit of Storms",2,3).
mana_value("Conduit of Storms",3).
cost_symbol("Conduit of Storms",1,r).
identity("Conduit of Storms",r).
printed("Conduit of Storms",type(creature)).
printed("Conduit of Storms",subtype(creature,"Werewolf")).
printed("Conduit of Storms",subtype(creature,"Horror")).
printed("Conduit of Storms",color(r)).
printed("Conduit of Storms",ability(("Conduit of Storms",1))).
ability(("Conduit of Storms",1),triggered).
printed("Conduit of Storms",ability(("Conduit of Storms",2))).
ability(("Conduit of Storms",2),activated).
instruction(("Conduit of Storms",2),1,self,might(traits)).
instruction(("Conduit of Storms",2),1,self,might(size)).
instruction(("Conduit of Storms",2),1,self,might(presence)).
instruction(("Conduit of Storms",2),1,self,might(counters)).
face_of("Conduit of Storms","Conduit of Storms // Conduit of Emrakul",1).

card("Conduit of Worlds").
legal("Conduit of Worlds").
mana_value("Conduit of Worlds",4).
cost_symbol("Conduit of Worlds",1,g).
cost_symbol("Conduit of Worlds",2,g).
identity("Conduit of Worlds",g).
printed("Conduit of Worlds",type(artifact)).
printed("Conduit of Worlds",color(g)).
printed("Conduit of Worlds",ability(("Conduit of Worlds",1))).
ability(("Conduit of Worlds",1),static).
printed("Conduit of Worlds",ability(("Conduit of Worlds",2))).
ability(("Conduit of Worlds",2),activated).
tap_cost(("Conduit of Worlds",2)).
targeted(("Conduit of Worlds",2)).
target(("Conduit of Worlds",2),1,1,1,card(filter(graveyard(you),both(non(type(land)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Conduit of Worlds",2),1,future,might(anything)).

card("Conduit Pylons").
legal("Conduit Pylons").
printed("Conduit Pylons",type(land)).
printed("Conduit Pylons",subtype(land,"Desert")).
printed("Conduit Pylons",ability(("Conduit Pylons",1))).
ability(("Conduit Pylons",1),triggered).
triggers(("Conduit Pylons",1),enters(filter(self,anything))).
instruction(("Conduit Pylons",1),1,game,might(cards)).
printed("Conduit Pylons",ability(("Conduit Pylons",2))).
ability(("Conduit Pylons",2),activated).
tap_cost(("Conduit Pylons",2)).
adds(("Conduit Pylons",2),mana(c,1)).
instruction(("Conduit Pylons",2),1,game,might(mana)).
printed("Conduit Pylons",ability(("Conduit Pylons",3))).
ability(("Conduit Pylons",3),activated).
tap_cost(("Conduit Pylons",3)).
adds(("Conduit Pylons",3),mana(any_color,1)).
instruction(("Conduit Pylons",3),1,game,might(mana)).

card("Cone of Cold").
legal("Cone of Cold").
mana_value("Cone of Cold",4).
cost_symbol("Cone of Cold",1,u).
identity("Cone of Cold",u).
printed("Cone of Cold",type(sorcery)).
printed("Cone of Cold",color(u)).
printed("Cone of Cold",ability(("Cone of Cold",1))).
ability(("Cone of Cold",1),spell).
instruction(("Cone of Cold",1),1,future,might(anything)).

card("Cone of Flame").
legal("Cone of Flame").
mana_value("Cone of Flame",5).
cost_symbol("Cone of Flame",1,r).
cost_symbol("Cone of Flame",2,r).
identity("Cone of Flame",r).
printed("Cone of Flame",type(sorcery)).
printed("Cone of Flame",color(r)).
printed("Cone of Flame",ability(("Cone of Flame",1))).
ability(("Cone of Flame",1),spell).
targeted(("Cone of Flame",1)).
target(("Cone of Flame",1),1,1,1,any).
target(("Cone of Flame",1),2,1,1,any).
target_limit(("Cone of Flame",1),2,distinct).
target(("Cone of Flame",1),3,1,1,any).
target_limit(("Cone of Flame",1),3,distinct).
instruction(("Cone of Flame",1),1,slot(1),might(damage)).
instruction(("Cone of Flame",1),1,slot(2),might(damage)).
instruction(("Cone of Flame",1),1,game,might(life)).
instruction(("Cone of Flame",1),2,slot(3),damage(3)).

card("Confession Dial").
legal("Confession Dial").
mana_value("Confession Dial",3).
printed("Confession Dial",type(artifact)).
printed("Confession Dial",ability(("Confession Dial",1))).
ability(("Confession Dial",1),triggered).
triggers(("Confession Dial",1),enters(filter(self,anything))).
instruction(("Confession Dial",1),1,game,might(cards)).
printed("Confession Dial",ability(("Confession Dial",2))).
ability(("Confession Dial",2),activated).
tap_cost(("Confession Dial",2)).
targeted(("Confession Dial",2)).
lasting(("Confession Dial",2)).
continuous(("Confession Dial",2),1,filter(target,anything),always).
change(("Confession Dial",2),1,add(keyword("escape"))).
target(("Confession Dial",2),1,1,1,card(filter(graveyard(you),both(supertype(legendary),type(creature))))).
instruction(("Confession Dial",2),1,slot(1),grant("escape")).
instruction(("Confession Dial",2),2,future,might(anything)).

card("Confessor").
legal("Confessor").
printed_size("Confessor",1,1).
mana_value("Confessor",1).
cost_symbol("Confessor",1,w).
identity("Confessor",w).
printed("Confessor",type(creature)).
printed("Confessor",subtype(creature,"Human")).
printed("Confessor",subtype(creature,"Cleric")).
printed("Confessor",color(w)).
printed("Confessor",ability(("Confessor",1))).
ability(("Confessor",1),triggered).
may_trigger(("Confessor",1),cards).
instruction(("Confessor",1),1,game,might(life)).

card("Confidence from Strength").
legal("Confidence from Strength").
mana_value("Confidence from Strength",3).
cost_symbol("Confidence from Strength",1,g).
identity("Confidence from Strength",g).
printed("Confidence from Strength",type(sorcery)).
printed("Confidence from Strength",color(g)).
printed("Confidence from Strength",ability(("Confidence from Strength",1))).
ability(("Confidence from Strength",1),spell).
targeted(("Confidence from Strength",1)).
lasting(("Confidence from Strength",1)).
continuous(("Confidence from Strength",1),1,filter(target,anything),always).
change(("Confidence from Strength",1),1,boost(4,4)).
change(("Confidence from Strength",1),1,add(keyword("trample"))).
target(("Confidence from Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Confidence from Strength",1),1,slot(1),boost(4,4)).
instruction(("Confidence from Strength",1),1,slot(1),grant("trample")).

card("Confirm Suspicions").
legal("Confirm Suspicions").
mana_value("Confirm Suspicions",5).
cost_symbol("Confirm Suspicions",1,u).
cost_symbol("Confirm Suspicions",2,u).
identity("Confirm Suspicions",u).
printed("Confirm Suspicions",type(instant)).
printed("Confirm Suspicions",color(u)).
printed("Confirm Suspicions",ability(("Confirm Suspicions",1))).
ability(("Confirm Suspicions",1),spell).
targeted(("Confirm Suspicions",1)).
target(("Confirm Suspicions",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Confirm Suspicions",1),1,slot(1),cancel).
instruction(("Confirm Suspicions",1),2,game,might(newcomers)).

card("Confiscate").
legal("Confiscate").
mana_value("Confiscate",6).
cost_symbol("Confiscate",1,u).
cost_symbol("Confiscate",2,u).
identity("Confiscate",u).
printed("Confiscate",type(enchantment)).
printed("Confiscate",subtype(enchantment,"Aura")).
printed("Confiscate",color(u)).
printed("Confiscate",keyword("enchant")).
printed("Confiscate",ability(("Confiscate",1))).
ability(("Confiscate",1),static).
enchants(("Confiscate",1)).
target(("Confiscate",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Confiscate",ability(("Confiscate",2))).
ability(("Confiscate",2),static).
continuous(("Confiscate",2),1,filter(attached,anything),always).
change(("Confiscate",2),1,take_control).

card("Confiscation Coup").
legal("Confiscation Coup").
mana_value("Confiscation Coup",5).
cost_symbol("Confiscation Coup",1,u).
cost_symbol("Confiscation Coup",2,u).
identity("Confiscation Coup",u).
printed("Confiscation Coup",type(sorcery)).
printed("Confiscation Coup",color(u)).
printed("Confiscation Coup",ability(("Confiscation Coup",1))).
ability(("Confiscation Coup",1),spell).
targeted(("Confiscation Coup",1)).
lasting(("Confiscation Coup",1)).
unmodelled(("Confiscation Coup",1),control,filter(target,anything)).
target(("Confiscation Coup",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Confiscation Coup",1),1,game,might(life)).
instruction(("Confiscation Coup",1),1,slot(1),might(control)).

card("Conflagrate").
legal("Conflagrate").
mana_value("Conflagrate",1).
cost_symbol("Conflagrate",1,r).
identity("Conflagrate",r).
printed("Conflagrate",type(sorcery)).
printed("Conflagrate",color(r)).
printed("Conflagrate",keyword("flashback")).
printed("Conflagrate",ability(("Conflagrate",1))).
ability(("Conflagrate",1),spell).
targeted(("Conflagrate",1)).
target(("Conflagrate",1),1,0,many,any).
instruction(("Conflagrate",1),1,slot(1),might(damage)).
instruction(("Conflagrate",1),1,game,might(life)).
x_symbols("Conflagrate",2).

card("Conflux").
legal("Conflux").
mana_value("Conflux",8).
cost_symbol("Conflux",1,w).
cost_symbol("Conflux",2,u).
cost_symbol("Conflux",3,b).
cost_symbol("Conflux",4,r).
cost_symbol("Conflux",5,g).
identity("Conflux",w).
identity("Conflux",u).
identity("Conflux",b).
identity("Conflux",r).
identity("Conflux",g).
printed("Conflux",type(sorcery)).
printed("Conflux",color(w)).
printed("Conflux",color(u)).
printed("Conflux",color(b)).
printed("Conflux",color(r)).
printed("Conflux",color(g)).
printed("Conflux",ability(("Conflux",1))).
ability(("Conflux",1),spell).
instruction(("Conflux",1),1,game,might(cards)).

card("Conformer Shuriken").
legal("Conformer Shuriken").
mana_value("Conformer Shuriken",2).
printed("Conformer Shuriken",supertype(legendary)).
printed("Conformer Shuriken",type(artifact)).
printed("Conformer Shuriken",subtype(artifact,"Equipment")).
printed("Conformer Shuriken",keyword("equip")).
printed("Conformer Shuriken",ability(("Conformer Shuriken",1))).
ability(("Conformer Shuriken",1),static).
ability(("Conformer Shuriken",3),triggered).
targeted(("Conformer Shuriken",3)).
continuous(("Conformer Shuriken",1),1,filter(attached,anything),always).
change(("Conformer Shuriken",1),1,add(ability(("Conformer Shuriken",3)))).
printed("Conformer Shuriken",ability(("Conformer Shuriken",2))).
ability(("Conformer Shuriken",2),activated).
targeted(("Conformer Shuriken",2)).
target(("Conformer Shuriken",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Conformer Shuriken",2),1,slot(1),attach).

card("Confound").
legal("Confound").
mana_value("Confound",2).
cost_symbol("Confound",1,u).
identity("Confound",u).
printed("Confound",type(instant)).
printed("Confound",color(u)).
printed("Confound",ability(("Confound",1))).
ability(("Confound",1),spell).
targeted(("Confound",1)).
target(("Confound",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Confound",1),1,slot(1),cancel).
instruction(("Confound",1),2,game,draw).

card("Confounding Conundrum").
legal("Confounding Conundrum").
mana_value("Confounding Conundrum",2).
cost_symbol("Confounding Conundrum",1,u).
identity("Confounding Conundrum",u).
printed("Confounding Conundrum",type(enchantment)).
printed("Confounding Conundrum",color(u)).
printed("Confounding Conundrum",ability(("Confounding Conundrum",1))).
ability(("Confounding Conundrum",1),triggered).
triggers(("Confounding Conundrum",1),enters(filter(self,anything))).
instruction(("Confounding Conundrum",1),1,game,draw).
printed("Confounding Conundrum",ability(("Confounding Conundrum",2))).
ability(("Confounding Conundrum",2),triggered).
triggers(("Confounding Conundrum",2),enters(filter(battlefield(opponents),type(land)))).
triggers_if(("Confounding Conundrum",2),unknown).
instruction(("Confounding Conundrum",2),1,all,might(presence)).
instruction(("Confounding Conundrum",2),1,game,might(cards)).

card("Confounding Riddle").
legal("Confounding Riddle").
mana_value("Confounding Riddle",3).
cost_symbol("Confounding Riddle",1,u).
identity("Confounding Riddle",u).
printed("Confounding Riddle",type(instant)).
printed("Confounding Riddle",color(u)).
printed("Confounding Riddle",ability(("Confounding Riddle",1))).
ability(("Confounding Riddle",1),spell).
targeted(("Confounding Riddle",1)).
mode_target(("Confounding Riddle",1),1,spell(everyone,filter(self,anything))).
target(("Confounding Riddle",1),1,0,1,spell(everyone,filter(self,anything))).
target_limit(("Confounding Riddle",1),1,modal).
instruction(("Confounding Riddle",1),1,game,might(cards)).
instruction(("Confounding Riddle",1),1,slot(1),might(stack)).

card("Confront the Assault").
mana_value("Confront the Assault",5).
cost_symbol("Confront the Assault",1,w).
identity("Confront the Assault",w).
printed("Confront the Assault",type(instant)).
printed("Confront the Assault",color(w)).
printed("Confront the Assault",ability(("Confront the Assault",1))).
ability(("Confront the Assault",1),spell).
on_casting(("Confront the Assault",1)).
restriction(("Confront the Assault",1),only_if(unknown)).
instruction(("Confront the Assault",1),1,game,might(newcomers)).

card("Confront the Past").
legal("Confront the Past").
mana_value("Confront the Past",1).
cost_symbol("Confront the Past",1,b).
identity("Confront the Past",b).
printed("Confront the Past",type(sorcery)).
printed("Confront the Past",subtype(instant,"Lesson")).
printed("Confront the Past",color(b)).
printed("Confront the Past",ability(("Confront the Past",1))).
ability(("Confront the Past",1),spell).
targeted(("Confront the Past",1)).
target(("Confront the Past",1),1,0,many,roughly(card(filter(graveyard(you),type(planeswalker))))).
target(("Confront the Past",1),1,0,many,permanent(filter(battlefield(opponents),type(planeswalker)))).
target_limit(("Confront the Past",1),1,uncounted).
instruction(("Confront the Past",1),1,future,might(anything)).
x_symbols("Confront the Past",1).

card("Confront the Unknown").
legal("Confront the Unknown").
mana_value("Confront the Unknown",1).
cost_symbol("Confront the Unknown",1,g).
identity("Confront the Unknown",g).
printed("Confront the Unknown",type(instant)).
printed("Confront the Unknown",color(g)).
printed("Confront the Unknown",ability(("Confront the Unknown",1))).
ability(("Confront the Unknown",1),spell).
targeted(("Confront the Unknown",1)).
lasting(("Confront the Unknown",1)).
unmodelled(("Confront the Unknown",1),size,filter(target,anything)).
target(("Confront the Unknown",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Confront the Unknown",1),1,slot(1),might(brief(size))).
instruction(("Confront the Unknown",1),1,game,might(newcomers)).

card("Confusion in the Ranks").
legal("Confusion in the Ranks").
mana_value("Confusion in the Ranks",5).
cost_symbol("Confusion in the Ranks",1,r).
cost_symbol("Confusion in the Ranks",2,r).
identity("Confusion in the Ranks",r).
printed("Confusion in the Ranks",type(enchantment)).
printed("Confusion in the Ranks",color(r)).
printed("Confusion in the Ranks",ability(("Confusion in the Ranks",1))).
ability(("Confusion in the Ranks",1),triggered).
targeted(("Confusion in the Ranks",1)).
lasting(("Confusion in the Ranks",1)).
unmodelled(("Confusion in the Ranks",1),control,filter(target,anything)).
triggers(("Confusion in the Ranks",1),enters(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment))))).
target(("Confusion in the Ranks",1),1,1,1,roughly(card(unknown))).
instruction(("Confusion in the Ranks",1),1,subject,might(control)).
instruction(("Confusion in the Ranks",1),1,slot(1),might(control)).

card("Congregate").
legal("Congregate").
mana_value("Congregate",4).
cost_symbol("Congregate",1,w).
identity("Congregate",w).
printed("Congregate",type(instant)).
printed("Congregate",color(w)).
printed("Congregate",ability(("Congregate",1))).
ability(("Congregate",1),spell).
targeted(("Congregate",1)).
target(("Congregate",1),1,1,1,player(everyone)).
instruction(("Congregate",1),1,game,might(life)).

card("Congregation at Dawn").
legal("Congregation at Dawn").
mana_value("Congregation at Dawn",3).
cost_symbol("Congregation at Dawn",1,g).
cost_symbol("Congregation at Dawn",2,g).
cost_symbol("Congregation at Dawn",3,w).
identity("Congregation at Dawn",w).
identity("Congregation at Dawn",g).
printed("Congregation at Dawn",type(instant)).
printed("Congregation at Dawn",color(w)).
printed("Congregation at Dawn",color(g)).
printed("Congregation at Dawn",ability(("Congregation at Dawn",1))).
ability(("Congregation at Dawn",1),spell).
instruction(("Congregation at Dawn",1),1,game,might(cards)).

card("Congregation Gryff").
legal("Congregation Gryff").
printed_size("Congregation Gryff",1,4).
mana_value("Congregation Gryff",3).
cost_symbol("Congregation Gryff",1,g).
cost_symbol("Congregation Gryff",2,w).
identity("Congregation Gryff",w).
identity("Congregation Gryff",g).
printed("Congregation Gryff",type(creature)).
printed("Congregation Gryff",subtype(creature,"Hippogriff")).
printed("Congregation Gryff",subtype(creature,"Mount")).
printed("Congregation Gryff",color(w)).
printed("Congregation Gryff",color(g)).
printed("Congregation Gryff",keyword("flying")).
printed("Congregation Gryff",keyword("lifelink")).
printed("Congregation Gryff",keyword("saddle")).
printed("Congregation Gryff",ability(("Congregation Gryff",1))).
ability(("Congregation Gryff",1),triggered).
lasting(("Congregation Gryff",1)).
unmodelled(("Congregation Gryff",1),size,filter(target,anything)).
printed("Congregation Gryff",ability(("Congregation Gryff",2))).
ability(("Congregation Gryff",2),activated).
cost(("Congregation Gryff",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Congregation Gryff",2),1,self,might(brief(traits))).
instruction(("Congregation Gryff",2),1,self,might(brief(size))).
instruction(("Congregation Gryff",2),1,self,might(presence)).
instruction(("Congregation Gryff",2),1,self,might(counters)).

card("Conifer Strider").
legal("Conifer Strider").
printed_size("Conifer Strider",5,1).
mana_value("Conifer Strider",4).
cost_symbol("Conifer Strider",1,g).
identity("Conifer Strider",g).
printed("Conifer Strider",type(creature)).
printed("Conifer Strider",subtype(creature,"Elemental")).
printed("Conifer Strider",color(g)).
printed("Conifer Strider",keyword("hexproof")).

card("Conifer Wurm").
legal("Conifer Wurm").
printed_size("Conifer Wurm",4,4).
mana_value("Conifer Wurm",5).
cost_symbol("Conifer Wurm",1,g).
identity("Conifer Wurm",g).
printed("Conifer Wurm",supertype(snow)).
printed("Conifer Wurm",type(creature)).
printed("Conifer Wurm",subtype(creature,"Wurm")).
printed("Conifer Wurm",color(g)).
printed("Conifer Wurm",keyword("trample")).
printed("Conifer Wurm",ability(("Conifer Wurm",1))).
ability(("Conifer Wurm",1),activated).
lasting(("Conifer Wurm",1)).
on_source(("Conifer Wurm",1)).
unmodelled(("Conifer Wurm",1),size,filter(target,anything)).
instruction(("Conifer Wurm",1),1,self,might(brief(size))).

card("Conjured Currency").
legal("Conjured Currency").
mana_value("Conjured Currency",6).
cost_symbol("Conjured Currency",1,u).
identity("Conjured Currency",u).
printed("Conjured Currency",type(enchantment)).
printed("Conjured Currency",color(u)).
printed("Conjured Currency",ability(("Conjured Currency",1))).
ability(("Conjured Currency",1),triggered).
targeted(("Conjured Currency",1)).
lasting(("Conjured Currency",1)).
unmodelled(("Conjured Currency",1),control,filter(battlefield(everyone),anything)).
may_trigger(("Conjured Currency",1),turn_begins(you)).
target(("Conjured Currency",1),1,1,1,unknown).
instruction(("Conjured Currency",1),1,slot(1),might(control)).
instruction(("Conjured Currency",1),1,self,might(control)).

card("Conjurer's Ban").
legal("Conjurer's Ban").
mana_value("Conjurer's Ban",2).
cost_symbol("Conjurer's Ban",1,w).
cost_symbol("Conjurer's Ban",2,b).
identity("Conjurer's Ban",w).
identity("Conjurer's Ban",b).
printed("Conjurer's Ban",type(sorcery)).
printed("Conjurer's Ban",color(w)).
printed("Conjurer's Ban",color(b)).
printed("Conjurer's Ban",ability(("Conjurer's Ban",1))).
ability(("Conjurer's Ban",1),spell).
instruction(("Conjurer's Ban",1),1,future,might(anything)).
instruction(("Conjurer's Ban",1),2,game,draw).

card("Conjurer's Bauble").
legal("Conjurer's Bauble").
mana_value("Conjurer's Bauble",1).
printed("Conjurer's Bauble",type(artifact)).
printed("Conjurer's Bauble",ability(("Conjurer's Bauble",1))).
ability(("Conjurer's Bauble",1),activated).
tap_cost(("Conjurer's Bauble",1)).
targeted(("Conjurer's Bauble",1)).
cost(("Conjurer's Bauble",1),give(sacrifice,1,filter(self,anything))).
target(("Conjurer's Bauble",1),1,0,1,card(filter(graveyard(you),anything))).
instruction(("Conjurer's Bauble",1),1,slot(1),might(presence)).
instruction(("Conjurer's Bauble",1),1,game,might(cards)).
instruction(("Conjurer's Bauble",1),2,game,draw).

card("Conjurer's Closet").
legal("Conjurer's Closet").
mana_value("Conjurer's Closet",5).
printed("Conjurer's Closet",type(artifact)).
printed("Conjurer's Closet",ability(("Conjurer's Closet",1))).
ability(("Conjurer's Closet",1),triggered).
targeted(("Conjurer's Closet",1)).
may_trigger(("Conjurer's Closet",1),turn_ends(you)).
target(("Conjurer's Closet",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Conjurer's Closet",1),1,future,might(anything)).

card("Conjurer's Mantle").
legal("Conjurer's Mantle").
mana_value("Conjurer's Mantle",2).
cost_symbol("Conjurer's Mantle",1,w).
identity("Conjurer's Mantle",w).
printed("Conjurer's Mantle",type(artifact)).
printed("Conjurer's Mantle",subtype(artifact,"Equipment")).
printed("Conjurer's Mantle",color(w)).
printed("Conjurer's Mantle",keyword("equip")).
printed("Conjurer's Mantle",ability(("Conjurer's Mantle",1))).
ability(("Conjurer's Mantle",1),static).
continuous(("Conjurer's Mantle",1),1,filter(attached,anything),always).
change(("Conjurer's Mantle",1),1,boost(1,1)).
change(("Conjurer's Mantle",1),1,add(keyword("vigilance"))).
printed("Conjurer's Mantle",ability(("Conjurer's Mantle",2))).
ability(("Conjurer's Mantle",2),triggered).
printed("Conjurer's Mantle",ability(("Conjurer's Mantle",3))).
ability(("Conjurer's Mantle",3),activated).
targeted(("Conjurer's Mantle",3)).
target(("Conjurer's Mantle",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Conjurer's Mantle",3),1,slot(1),attach).

card("Connecting the Dots").
legal("Connecting the Dots").
mana_value("Connecting the Dots",2).
cost_symbol("Connecting the Dots",1,r).
identity("Connecting the Dots",r).
printed("Connecting the Dots",type(enchantment)).
printed("Connecting the Dots",color(r)).
printed("Connecting the Dots",ability(("Connecting the Dots",1))).
ability(("Connecting the Dots",1),triggered).
printed("Connecting the Dots",ability(("Connecting the Dots",2))).
ability(("Connecting the Dots",2),activated).
cost(("Connecting the Dots",2),discard_hand).
cost(("Connecting the Dots",2),give(sacrifice,1,filter(self,anything))).
instruction(("Connecting the Dots",2),1,self,might(presence)).
instruction(("Connecting the Dots",2),1,game,might(cards)).

card("Connive").
legal("Connive").
mana_value("Connive",4).
cost_symbol("Connive",1,u).
cost_symbol("Connive",1,b).
cost_symbol("Connive",2,u).
cost_symbol("Connive",2,b).
identity("Connive",u).
identity("Connive",b).
printed("Connive",type(sorcery)).
printed("Connive",color(u)).
printed("Connive",color(b)).
printed("Connive",ability(("Connive",1))).
ability(("Connive",1),spell).
targeted(("Connive",1)).
lasting(("Connive",1)).
continuous(("Connive",1),1,filter(target,anything),always).
change(("Connive",1),1,take_control).
target(("Connive",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
instruction(("Connive",1),1,slot(1),seize(game)).
face_of("Connive","Connive // Concoct",1).

card("Connive // Concoct").
legal("Connive // Concoct").
mana_value("Connive // Concoct",9).
cost_symbol("Connive // Concoct",1,u).
cost_symbol("Connive // Concoct",1,b).
cost_symbol("Connive // Concoct",2,u).
cost_symbol("Connive // Concoct",2,b).
cost_symbol("Connive // Concoct",3,u).
cost_symbol("Connive // Concoct",4,b).
identity("Connive // Concoct",u).
identity("Connive // Concoct",b).
printed("Connive // Concoct",type(sorcery)).
printed("Connive // Concoct",color(u)).
printed("Connive // Concoct",color(b)).

card("Conquer").
legal("Conquer").
mana_value("Conquer",5).
cost_symbol("Conquer",1,r).
cost_symbol("Conquer",2,r).
identity("Conquer",r).
printed("Conquer",type(enchantment)).
printed("Conquer",subtype(enchantment,"Aura")).
printed("Conquer",color(r)).
printed("Conquer",keyword("enchant")).
printed("Conquer",ability(("Conquer",1))).
ability(("Conquer",1),static).
enchants(("Conquer",1)).
target(("Conquer",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Conquer",ability(("Conquer",2))).
ability(("Conquer",2),static).
continuous(("Conquer",2),1,filter(attached,anything),always).
change(("Conquer",2),1,take_control).

card("Conquering Manticore").
legal("Conquering Manticore").
printed_size("Conquering Manticore",5,5).
mana_value("Conquering Manticore",6).
cost_symbol("Conquering Manticore",1,r).
cost_symbol("Conquering Manticore",2,r).
identity("Conquering Manticore",r).
printed("Conquering Manticore",type(creature)).
printed("Conquering Manticore",subtype(creature,"Manticore")).
printed("Conquering Manticore",color(r)).
printed("Conquering Manticore",keyword("flying")).
printed("Conquering Manticore",ability(("Conquering Manticore",1))).
ability(("Conquering Manticore",1),triggered).
targeted(("Conquering Manticore",1)).
lasting(("Conquering Manticore",1)).
continuous(("Conquering Manticore",1),1,filter(target,anything),always).
change(("Conquering Manticore",1),1,take_control).
change(("Conquering Manticore",1),1,add(keyword("haste"))).
triggers(("Conquering Manticore",1),enters(filter(self,anything))).
target(("Conquering Manticore",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Conquering Manticore",1),1,slot(1),seize(turn)).
instruction(("Conquering Manticore",1),2,slot(1),untap).
instruction(("Conquering Manticore",1),3,self,might(brief(traits))).
instruction(("Conquering Manticore",1),3,slot(1),might(brief(traits))).

card("Conqueror's Flail").
legal("Conqueror's Flail").
mana_value("Conqueror's Flail",2).
printed("Conqueror's Flail",type(artifact)).
printed("Conqueror's Flail",subtype(artifact,"Equipment")).
printed("Conqueror's Flail",keyword("equip")).
printed("Conqueror's Flail",ability(("Conqueror's Flail",1))).
ability(("Conqueror's Flail",1),static).
continuous(("Conqueror's Flail",1),1,filter(attached,anything),always).
change(("Conqueror's Flail",1),1,boost(variety(colors,filter(battlefield(you),anything)),variety(colors,filter(battlefield(you),anything)))).
printed("Conqueror's Flail",ability(("Conqueror's Flail",2))).
ability(("Conqueror's Flail",2),static).
governs(("Conqueror's Flail",2),unread(casting),all,always).
printed("Conqueror's Flail",ability(("Conqueror's Flail",3))).
ability(("Conqueror's Flail",3),activated).
targeted(("Conqueror's Flail",3)).
target(("Conqueror's Flail",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Conqueror's Flail",3),1,slot(1),attach).

card("Conqueror's Foothold").
legal("Conqueror's Foothold").
mana_value("Conqueror's Foothold",4).
costless("Conqueror's Foothold").
printed("Conqueror's Foothold",type(land)).
printed("Conqueror's Foothold",ability(("Conqueror's Foothold",1))).
ability(("Conqueror's Foothold",1),activated).
tap_cost(("Conqueror's Foothold",1)).
adds(("Conqueror's Foothold",1),mana(c,1)).
instruction(("Conqueror's Foothold",1),1,game,might(mana)).
printed("Conqueror's Foothold",ability(("Conqueror's Foothold",2))).
ability(("Conqueror's Foothold",2),activated).
tap_cost(("Conqueror's Foothold",2)).
instruction(("Conqueror's Foothold",2),1,game,draw).
instruction(("Conqueror's Foothold",2),2,game,might(cards)).
printed("Conqueror's Foothold",ability(("Conqueror's Foothold",3))).
ability(("Conqueror's Foothold",3),activated).
tap_cost(("Conqueror's Foothold",3)).
instruction(("Conqueror's Foothold",3),1,game,draw).
printed("Conqueror's Foothold",ability(("Conqueror's Foothold",4))).
ability(("Conqueror's Foothold",4),activated).
tap_cost(("Conqueror's Foothold",4)).
targeted(("Conqueror's Foothold",4)).
target(("Conqueror's Foothold",4),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Conqueror's Foothold",4),1,slot(1),might(presence)).
instruction(("Conqueror's Foothold",4),1,game,might(cards)).
face_of("Conqueror's Foothold","Conqueror's Galleon // Conqueror's Foothold",2).

card("Conqueror's Galleon").
legal("Conqueror's Galleon").
printed_size("Conqueror's Galleon",2,10).
mana_value("Conqueror's Galleon",4).
printed("Conqueror's Galleon",type(artifact)).
printed("Conqueror's Galleon",subtype(artifact,"Vehicle")).
printed("Conqueror's Galleon",keyword("crew")).
printed("Conqueror's Galleon",ability(("Conqueror's Galleon",1))).
ability(("Conqueror's Galleon",1),triggered).
printed("Conqueror's Galleon",ability(("Conqueror's Galleon",2))).
ability(("Conqueror's Galleon",2),activated).
lasting(("Conqueror's Galleon",2)).
on_source(("Conqueror's Galleon",2)).
continuous(("Conqueror's Galleon",2),1,filter(target,anything),always).
change(("Conqueror's Galleon",2),1,add(type(artifact))).
change(("Conqueror's Galleon",2),1,add(type(creature))).
cost(("Conqueror's Galleon",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Conqueror's Galleon",2),1,self,begin(turn)).
instruction(("Conqueror's Galleon",2),1,self,otherwise(brief(traits))).
instruction(("Conqueror's Galleon",2),1,self,otherwise(brief(size))).
instruction(("Conqueror's Galleon",2),1,self,otherwise(presence)).
instruction(("Conqueror's Galleon",2),1,self,otherwise(counters)).
face_of("Conqueror's Galleon","Conqueror's Galleon // Conqueror's Foothold",1).

card("Conqueror's Pledge").
legal("Conqueror's Pledge").
mana_value("Conqueror's Pledge",5).
cost_symbol("Conqueror's Pledge",1,w).
cost_symbol("Conqueror's Pledge",2,w).
cost_symbol("Conqueror's Pledge",3,w).
identity("Conqueror's Pledge",w).
printed("Conqueror's Pledge",type(sorcery)).
printed("Conqueror's Pledge",color(w)).
printed("Conqueror's Pledge",keyword("kicker")).
printed("Conqueror's Pledge",ability(("Conqueror's Pledge",1))).
ability(("Conqueror's Pledge",1),spell).
instruction(("Conqueror's Pledge",1),1,game,might(newcomers)).

card("Conscripted Infantry").
legal("Conscripted Infantry").
printed_size("Conscripted Infantry",3,1).
mana_value("Conscripted Infantry",3).
cost_symbol("Conscripted Infantry",1,r).
identity("Conscripted Infantry",r).
printed("Conscripted Infantry",type(creature)).
printed("Conscripted Infantry",subtype(creature,"Human")).
printed("Conscripted Infantry",subtype(creature,"Soldier")).
printed("Conscripted Infantry",color(r)).
printed("Conscripted Infantry",ability(("Conscripted Infantry",1))).
ability(("Conscripted Infantry",1),triggered).
triggers(("Conscripted Infantry",1),dies(filter(self,anything))).
instruction(("Conscripted Infantry",1),1,game,might(newcomers)).

card("Consecrate").
legal("Consecrate").
mana_value("Consecrate",2).
cost_symbol("Consecrate",1,w).
cost_symbol("Consecrate",1,b).
identity("Consecrate",w).
identity("Consecrate",b).
printed("Consecrate",type(instant)).
printed("Consecrate",color(w)).
printed("Consecrate",color(b)).
printed("Consecrate",ability(("Consecrate",1))).
ability(("Consecrate",1),spell).
targeted(("Consecrate",1)).
target(("Consecrate",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Consecrate",1),1,slot(1),move(exile)).
instruction(("Consecrate",1),2,game,draw).
face_of("Consecrate","Consecrate // Consume",1).

card("Consecrate // Consume").
legal("Consecrate // Consume").
mana_value("Consecrate // Consume",6).
cost_symbol("Consecrate // Consume",1,w).
cost_symbol("Consecrate // Consume",1,b).
cost_symbol("Consecrate // Consume",2,w).
cost_symbol("Consecrate // Consume",3,b).
identity("Consecrate // Consume",w).
identity("Consecrate // Consume",b).
printed("Consecrate // Consume",type(instant)).
printed("Consecrate // Consume",type(sorcery)).
printed("Consecrate // Consume",color(w)).
printed("Consecrate // Consume",color(b)).

card("Consecrate Land").
legal("Consecrate Land").
mana_value("Consecrate Land",1).
cost_symbol("Consecrate Land",1,w).
identity("Consecrate Land",w).
printed("Consecrate Land",type(enchantment)).
printed("Consecrate Land",subtype(enchantment,"Aura")).
printed("Consecrate Land",color(w)).
printed("Consecrate Land",keyword("enchant")).
printed("Consecrate Land",ability(("Consecrate Land",1))).
ability(("Consecrate Land",1),static).
enchants(("Consecrate Land",1)).
target(("Consecrate Land",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Consecrate Land",ability(("Consecrate Land",2))).
ability(("Consecrate Land",2),static).
continuous(("Consecrate Land",2),1,filter(attached,anything),always).
change(("Consecrate Land",2),1,add(keyword("indestructible"))).
governs(("Consecrate Land",2),unread(targeting),filter(attached,anything),always).

card("Consecrated by Blood").
legal("Consecrated by Blood").
mana_value("Consecrated by Blood",4).
cost_symbol("Consecrated by Blood",1,b).
cost_symbol("Consecrated by Blood",2,b).
identity("Consecrated by Blood",b).
printed("Consecrated by Blood",type(enchantment)).
printed("Consecrated by Blood",subtype(enchantment,"Aura")).
printed("Consecrated by Blood",color(b)).
printed("Consecrated by Blood",keyword("enchant")).
printed("Consecrated by Blood",ability(("Consecrated by Blood",1))).
ability(("Consecrated by Blood",1),static).
enchants(("Consecrated by Blood",1)).
target(("Consecrated by Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Consecrated by Blood",ability(("Consecrated by Blood",2))).
ability(("Consecrated by Blood",2),static).
ability(("Consecrated by Blood",3),activated).
cost(("Consecrated by Blood",3),give(sacrifice,2,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Consecrated by Blood",3),1,self,might(shield)).
continuous(("Consecrated by Blood",2),1,filter(attached,anything),always).
change(("Consecrated by Blood",2),1,boost(2,2)).
change(("Consecrated by Blood",2),1,add(keyword("flying"))).
change(("Consecrated by Blood",2),1,add(ability(("Consecrated by Blood",3)))).

card("Consecrated Sphinx").
legal("Consecrated Sphinx").
printed_size("Consecrated Sphinx",4,6).
mana_value("Consecrated Sphinx",6).
cost_symbol("Consecrated Sphinx",1,u).
cost_symbol("Consecrated Sphinx",2,u).
identity("Consecrated Sphinx",u).
printed("Consecrated Sphinx",type(creature)).
printed("Consecrated Sphinx",subtype(creature,"Sphinx")).
printed("Consecrated Sphinx",color(u)).
printed("Consecrated Sphinx",keyword("flying")).
printed("Consecrated Sphinx",ability(("Consecrated Sphinx",1))).
ability(("Consecrated Sphinx",1),triggered).
may_trigger(("Consecrated Sphinx",1),drawing).
may_trigger(("Consecrated Sphinx",1),turn_begins(opponents)).
instruction(("Consecrated Sphinx",1),1,game,might(cards)).

card("Conservator").
legal("Conservator").
mana_value("Conservator",4).
printed("Conservator",type(artifact)).
printed("Conservator",ability(("Conservator",1))).
ability(("Conservator",1),activated).
tap_cost(("Conservator",1)).
instruction(("Conservator",1),1,future,might(shield)).

card("Conservatory").
legal("Conservatory").
identity("Conservatory",w).
identity("Conservatory",g).
printed("Conservatory",type(land)).
printed("Conservatory",ability(("Conservatory",1))).
ability(("Conservatory",1),static).
on_entering(("Conservatory",1)).
instruction(("Conservatory",1),1,self,tap).
printed("Conservatory",ability(("Conservatory",2))).
ability(("Conservatory",2),activated).
tap_cost(("Conservatory",2)).
adds(("Conservatory",2),mana(or(g,w),1)).
instruction(("Conservatory",2),1,game,might(mana)).
printed("Conservatory",ability(("Conservatory",3))).
ability(("Conservatory",3),activated).
tap_cost(("Conservatory",3)).
instruction(("Conservatory",3),1,game,might(newcomers)).

card("Consider").
legal("Consider").
mana_value("Consider",1).
cost_symbol("Consider",1,u).
identity("Consider",u).
printed("Consider",type(instant)).
printed("Consider",color(u)).
printed("Consider",ability(("Consider",1))).
ability(("Consider",1),spell).
instruction(("Consider",1),1,game,might(cards)).
instruction(("Consider",1),2,game,draw).

card("Consign").
legal("Consign").
mana_value("Consign",2).
cost_symbol("Consign",1,u).
identity("Consign",u).
identity("Consign",b).
printed("Consign",type(instant)).
printed("Consign",color(u)).
printed("Consign",ability(("Consign",1))).
ability(("Consign",1),spell).
targeted(("Consign",1)).
target(("Consign",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Consign",1),1,slot(1),move(bounce)).
face_of("Consign","Consign // Oblivion",1).

card("Consign // Oblivion").
legal("Consign // Oblivion").
mana_value("Consign // Oblivion",7).
cost_symbol("Consign // Oblivion",1,u).
cost_symbol("Consign // Oblivion",2,b).
identity("Consign // Oblivion",u).
identity("Consign // Oblivion",b).
printed("Consign // Oblivion",type(instant)).
printed("Consign // Oblivion",type(sorcery)).
printed("Consign // Oblivion",color(u)).
printed("Consign // Oblivion",color(b)).

card("Consign to Dream").
legal("Consign to Dream").
mana_value("Consign to Dream",3).
cost_symbol("Consign to Dream",1,u).
identity("Consign to Dream",u).
printed("Consign to Dream",type(instant)).
printed("Consign to Dream",color(u)).
printed("Consign to Dream",ability(("Consign to Dream",1))).
ability(("Consign to Dream",1),spell).
targeted(("Consign to Dream",1)).
target(("Consign to Dream",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Consign to Dream",1),1,slot(1),might(presence)).
instruction(("Consign to Dream",1),1,game,might(cards)).

card("Consign to Dust").
legal("Consign to Dust").
mana_value("Consign to Dust",3).
cost_symbol("Consign to Dust",1,g).
identity("Consign to Dust",g).
printed("Consign to Dust",type(instant)).
printed("Consign to Dust",color(g)).
printed("Consign to Dust",ability(("Consign to Dust",1))).
ability(("Consign to Dust",1),spell).
targeted(("Consign to Dust",1)).
target(("Consign to Dust",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Consign to Dust",1),1,all,might(presence)).
instruction(("Consign to Dust",1),1,game,might(cards)).

card("Consign to Memory").
legal("Consign to Memory").
mana_value("Consign to Memory",1).
cost_symbol("Consign to Memory",1,u).
identity("Consign to Memory",u).
printed("Consign to Memory",type(instant)).
printed("Consign to Memory",color(u)).
printed("Consign to Memory",keyword("replicate")).
printed("Consign to Memory",ability(("Consign to Memory",1))).
ability(("Consign to Memory",1),spell).
targeted(("Consign to Memory",1)).
target(("Consign to Memory",1),1,1,1,ability(everyone,triggered)).
target(("Consign to Memory",1),1,1,1,spell(everyone,filter(self,non(at_least(color_count,1))))).
instruction(("Consign to Memory",1),1,slot(1),cancel).

card("Consign to the Pit").
legal("Consign to the Pit").
mana_value("Consign to the Pit",6).
cost_symbol("Consign to the Pit",1,b).
identity("Consign to the Pit",b).
printed("Consign to the Pit",type(sorcery)).
printed("Consign to the Pit",color(b)).
printed("Consign to the Pit",ability(("Consign to the Pit",1))).
ability(("Consign to the Pit",1),spell).
targeted(("Consign to the Pit",1)).
target(("Consign to the Pit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Consign to the Pit",1),1,slot(1),move(destroy)).
instruction(("Consign to the Pit",1),2,slot(1),might(damage)).
instruction(("Consign to the Pit",1),2,game,might(life)).

card("Conspicuous Snoop").
legal("Conspicuous Snoop").
printed_size("Conspicuous Snoop",2,2).
mana_value("Conspicuous Snoop",2).
cost_symbol("Conspicuous Snoop",1,r).
cost_symbol("Conspicuous Snoop",2,r).
identity("Conspicuous Snoop",r).
printed("Conspicuous Snoop",type(creature)).
printed("Conspicuous Snoop",subtype(creature,"Goblin")).
printed("Conspicuous Snoop",subtype(creature,"Rogue")).
printed("Conspicuous Snoop",color(r)).
printed("Conspicuous Snoop",ability(("Conspicuous Snoop",1))).
ability(("Conspicuous Snoop",1),static).
printed("Conspicuous Snoop",ability(("Conspicuous Snoop",2))).
ability(("Conspicuous Snoop",2),static).
printed("Conspicuous Snoop",ability(("Conspicuous Snoop",3))).
ability(("Conspicuous Snoop",3),static).
unmodelled(("Conspicuous Snoop",3),abilities,filter(self,anything)).

card("Conspiracy").
legal("Conspiracy").
mana_value("Conspiracy",5).
cost_symbol("Conspiracy",1,b).
cost_symbol("Conspiracy",2,b).
identity("Conspiracy",b).
printed("Conspiracy",type(enchantment)).
printed("Conspiracy",color(b)).
choice("Conspiracy",type,creature_types).
printed("Conspiracy",ability(("Conspiracy",1))).
ability(("Conspiracy",1),static).
printed("Conspiracy",ability(("Conspiracy",2))).
ability(("Conspiracy",2),static).
continuous(("Conspiracy",2),1,filter(battlefield(you),type(creature)),always).
change(("Conspiracy",2),1,clear(subtypes(creature))).
change(("Conspiracy",2),1,add_chosen(type,subtypes(creature))).
continuous(("Conspiracy",2),2,filter(elsewhere(you),type(creature)),always).
change(("Conspiracy",2),2,clear(subtypes(creature))).
change(("Conspiracy",2),2,add_chosen(type,subtypes(creature))).

card("Conspiracy Theorist").
legal("Conspiracy Theorist").
printed_size("Conspiracy Theorist",2,2).
mana_value("Conspiracy Theorist",2).
cost_symbol("Conspiracy Theorist",1,r).
identity("Conspiracy Theorist",r).
printed("Conspiracy Theorist",type(creature)).
printed("Conspiracy Theorist",subtype(creature,"Human")).
printed("Conspiracy Theorist",subtype(creature,"Shaman")).
printed("Conspiracy Theorist",color(r)).
printed("Conspiracy Theorist",ability(("Conspiracy Theorist",1))).
ability(("Conspiracy Theorist",1),triggered).
printed("Conspiracy Theorist",ability(("Conspiracy Theorist",2))).
ability(("Conspiracy Theorist",2),triggered).
may_trigger(("Conspiracy Theorist",2),cards).
instruction(("Conspiracy Theorist",2),1,future,might(anything)).

card("Conspiracy Unraveler").
legal("Conspiracy Unraveler").
printed_size("Conspiracy Unraveler",6,6).
mana_value("Conspiracy Unraveler",7).
cost_symbol("Conspiracy Unraveler",1,u).
cost_symbol("Conspiracy Unraveler",2,u).
identity("Conspiracy Unraveler",u).
printed("Conspiracy Unraveler",type(creature)).
printed("Conspiracy Unraveler",subtype(creature,"Sphinx")).
printed("Conspiracy Unraveler",subtype(creature,"Detective")).
printed("Conspiracy Unraveler",color(u)).
printed("Conspiracy Unraveler",keyword("flying")).
printed("Conspiracy Unraveler",ability(("Conspiracy Unraveler",1))).
ability(("Conspiracy Unraveler",1),static).

card("Constable of the Realm").
legal("Constable of the Realm").
printed_size("Constable of the Realm",3,3).
mana_value("Constable of the Realm",5).
cost_symbol("Constable of the Realm",1,w).
identity("Constable of the Realm",w).
printed("Constable of the Realm",type(creature)).
printed("Constable of the Realm",subtype(creature,"Giant")).
printed("Constable of the Realm",subtype(creature,"Soldier")).
printed("Constable of the Realm",color(w)).
printed("Constable of the Realm",keyword("renown")).
printed("Constable of the Realm",ability(("Constable of the Realm",1))).
ability(("Constable of the Realm",1),triggered).
targeted(("Constable of the Realm",1)).
may_trigger(("Constable of the Realm",1),gets_counters(filter(self,anything))).
target(("Constable of the Realm",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Constable of the Realm",1),1,not_source).
instruction(("Constable of the Realm",1),1,slot(1),might(presence)).
instruction(("Constable of the Realm",1),1,game,might(cards)).
returns_exiled("Constable of the Realm").

card("Constant Mists").
legal("Constant Mists").
mana_value("Constant Mists",2).
cost_symbol("Constant Mists",1,g).
identity("Constant Mists",g).
printed("Constant Mists",type(instant)).
printed("Constant Mists",color(g)).
printed("Constant Mists",keyword("buyback")).
printed("Constant Mists",ability(("Constant Mists",1))).
ability(("Constant Mists",1),spell).
instruction(("Constant Mists",1),1,future,might(shield)).

card("Constricting Sliver").
legal("Constricting Sliver").
printed_size("Constricting Sliver",3,3).
mana_value("Constricting Sliver",6).
cost_symbol("Constricting Sliver",1,w).
identity("Constricting Sliver",w).
printed("Constricting Sliver",type(creature)).
printed("Constricting Sliver",subtype(creature,"Sliver")).
printed("Constricting Sliver",color(w)).
printed("Constricting Sliver",ability(("Constricting Sliver",1))).
ability(("Constricting Sliver",1),static).
ability(("Constricting Sliver",2),triggered).
targeted(("Constricting Sliver",2)).
triggers(("Constricting Sliver",2),enters(filter(self,anything))).
target(("Constricting Sliver",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Constricting Sliver",2),1,slot(1),might(presence)).
instruction(("Constricting Sliver",2),1,game,might(cards)).
continuous(("Constricting Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Constricting Sliver",1),1,add(ability(("Constricting Sliver",2)))).
returns_exiled("Constricting Sliver").

card("Constricting Tendrils").
legal("Constricting Tendrils").
mana_value("Constricting Tendrils",1).
cost_symbol("Constricting Tendrils",1,u).
identity("Constricting Tendrils",u).
printed("Constricting Tendrils",type(instant)).
printed("Constricting Tendrils",color(u)).
printed("Constricting Tendrils",keyword("cycling")).
printed("Constricting Tendrils",ability(("Constricting Tendrils",1))).
ability(("Constricting Tendrils",1),spell).
targeted(("Constricting Tendrils",1)).
lasting(("Constricting Tendrils",1)).
continuous(("Constricting Tendrils",1),1,filter(target,anything),always).
change(("Constricting Tendrils",1),1,boost(-3,0)).
target(("Constricting Tendrils",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Constricting Tendrils",1),1,slot(1),boost(-3,0)).
printed("Constricting Tendrils",ability(("Constricting Tendrils",2))).
ability(("Constricting Tendrils",2),activated).
cost(("Constricting Tendrils",2),give(discard,1,filter(self,anything))).
restriction(("Constricting Tendrils",2),elsewhere).

card("Constrictor Sage").
legal("Constrictor Sage").
printed_size("Constrictor Sage",4,4).
mana_value("Constrictor Sage",5).
cost_symbol("Constrictor Sage",1,u).
identity("Constrictor Sage",u).
printed("Constrictor Sage",type(creature)).
printed("Constrictor Sage",subtype(creature,"Snake")).
printed("Constrictor Sage",subtype(creature,"Wizard")).
printed("Constrictor Sage",color(u)).
printed("Constrictor Sage",ability(("Constrictor Sage",1))).
ability(("Constrictor Sage",1),triggered).
targeted(("Constrictor Sage",1)).
triggers(("Constrictor Sage",1),enters(filter(self,anything))).
target(("Constrictor Sage",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Constrictor Sage",1),1,slot(1),tap).
instruction(("Constrictor Sage",1),2,slot(1),put("stun",1)).
printed("Constrictor Sage",ability(("Constrictor Sage",2))).
ability(("Constrictor Sage",2),activated).
targeted(("Constrictor Sage",2)).
cost(("Constrictor Sage",2),give(exile,1,filter(self,anything))).
restriction(("Constrictor Sage",2),elsewhere).

card("Construct").
token_card("Construct").
printed("Construct",type(artifact)).
printed("Construct",type(creature)).
printed("Construct",subtype(creature,"Construct")).
variant("Construct","Construct (1/1 colorless)").
variant("Construct","Construct (2/2 colorless)").
variant("Construct","Construct (4/4 colorless)").
variant("Construct","Construct (1/1 colorless defender)").
variant("Construct","Construct (6/12 colorless)").
variant("Construct","Construct (3/1 red)").
variant("Construct","Construct (0/0 colorless artifact)").
variant("Construct","Construct (0/0 colorless artifact) (2)").
printed("Construct",ability(("Construct",0))).
ability(("Construct",0),static).
unmodelled(("Construct",0),colors,filter(self,anything)).
unmodelled(("Construct",0),keyword("defender"),filter(self,anything)).
unmodelled(("Construct",0),keyword("haste"),filter(self,anything)).
unmodelled(("Construct",0),keyword("trample"),filter(self,anything)).
unmodelled(("Construct",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Construct",0),size,filter(self,anything)).

card("Construct (0/0 colorless artifact)").
true_name("Construct (0/0 colorless artifact)","Construct").
token_card("Construct (0/0 colorless artifact)").
printed_size("Construct (0/0 colorless artifact)",0,0).
printed("Construct (0/0 colorless artifact)",type(artifact)).
printed("Construct (0/0 colorless artifact)",type(creature)).
printed("Construct (0/0 colorless artifact)",subtype(creature,"Construct")).
frail("Construct (0/0 colorless artifact)").
printed("Construct (0/0 colorless artifact)",ability(("Construct (0/0 colorless artifact)",1))).
ability(("Construct (0/0 colorless artifact)",1),static).
unmodelled(("Construct (0/0 colorless artifact)",1),size,filter(self,anything)).

card("Construct (0/0 colorless artifact) (2)").
true_name("Construct (0/0 colorless artifact) (2)","Construct").
token_card("Construct (0/0 colorless artifact) (2)").
printed_size("Construct (0/0 colorless artifact) (2)",0,0).
printed("Construct (0/0 colorless artifact) (2)",type(artifact)).
printed("Construct (0/0 colorless artifact) (2)",type(creature)).
printed("Construct (0/0 colorless artifact) (2)",subtype(creature,"Construct")).
printed("Construct (0/0 colorless artifact) (2)",ability(("Construct (0/0 colorless artifact) (2)",1))).
ability(("Construct (0/0 colorless artifact) (2)",1),static).
continuous(("Construct (0/0 colorless artifact) (2)",1),1,filter(self,anything),always).
change(("Construct (0/0 colorless artifact) (2)",1),1,boost(count(filter(battlefield(you),type(artifact))),count(filter(battlefield(you),type(artifact))))).
frail("Construct (0/0 colorless artifact) (2)").

card("Construct (1/1 colorless)").
true_name("Construct (1/1 colorless)","Construct").
token_card("Construct (1/1 colorless)").
printed_size("Construct (1/1 colorless)",1,1).
printed("Construct (1/1 colorless)",type(artifact)).
printed("Construct (1/1 colorless)",type(creature)).
printed("Construct (1/1 colorless)",subtype(creature,"Construct")).

card("Construct (1/1 colorless defender)").
true_name("Construct (1/1 colorless defender)","Construct").
token_card("Construct (1/1 colorless defender)").
printed_size("Construct (1/1 colorless defender)",1,1).
printed("Construct (1/1 colorless defender)",type(artifact)).
printed("Construct (1/1 colorless defender)",type(creature)).
printed("Construct (1/1 colorless defender)",subtype(creature,"Construct")).
printed("Construct (1/1 colorless defender)",keyword("defender")).

card("Construct (2/2 colorless)").
true_name("Construct (2/2 colorless)","Construct").
token_card("Construct (2/2 colorless)").
printed_size("Construct (2/2 colorless)",2,2).
printed("Construct (2/2 colorless)",type(artifact)).
printed("Construct (2/2 colorless)",type(creature)).
printed("Construct (2/2 colorless)",subtype(creature,"Construct")).

card("Construct (3/1 red)").
true_name("Construct (3/1 red)","Construct").
token_card("Construct (3/1 red)").
printed_size("Construct (3/1 red)",3,1).
printed("Construct (3/1 red)",type(artifact)).
printed("Construct (3/1 red)",type(creature)).
printed("Construct (3/1 red)",subtype(creature,"Construct")).
printed("Construct (3/1 red)",color(r)).
printed("Construct (3/1 red)",keyword("haste")).

card("Construct (4/4 colorless)").
true_name("Construct (4/4 colorless)","Construct").
token_card("Construct (4/4 colorless)").
printed_size("Construct (4/4 colorless)",4,4).
printed("Construct (4/4 colorless)",type(artifact)).
printed("Construct (4/4 colorless)",type(creature)).
printed("Construct (4/4 colorless)",subtype(creature,"Construct")).

card("Construct (6/12 colorless)").
true_name("Construct (6/12 colorless)","Construct").
token_card("Construct (6/12 colorless)").
printed_size("Construct (6/12 colorless)",6,12).
printed("Construct (6/12 colorless)",type(artifact)).
printed("Construct (6/12 colorless)",type(creature)).
printed("Construct (6/12 colorless)",subtype(creature,"Construct")).
printed("Construct (6/12 colorless)",keyword("trample")).

card("Construct a Cosmic Cube").
mana_value("Construct a Cosmic Cube",3).
cost_symbol("Construct a Cosmic Cube",1,b).
identity("Construct a Cosmic Cube",b).
printed("Construct a Cosmic Cube",type(enchantment)).
printed("Construct a Cosmic Cube",subtype(enchantment,"Plan")).
printed("Construct a Cosmic Cube",color(b)).
printed("Construct a Cosmic Cube",ability(("Construct a Cosmic Cube",1))).
ability(("Construct a Cosmic Cube",1),triggered).
may_trigger(("Construct a Cosmic Cube",1),drawing).
instruction(("Construct a Cosmic Cube",1),1,game,might(newcomers)).
instruction(("Construct a Cosmic Cube",1),2,self,put("plan",1)).
printed("Construct a Cosmic Cube",ability(("Construct a Cosmic Cube",2))).
ability(("Construct a Cosmic Cube",2),triggered).
may_trigger(("Construct a Cosmic Cube",2),gets_counters(filter(self,anything))).
instruction(("Construct a Cosmic Cube",2),1,self,move(sacrifice)).
instruction(("Construct a Cosmic Cube",2),2,future,might(anything)).

card("Construction Arsonist").
printed_size("Construction Arsonist",2,2).
mana_value("Construction Arsonist",2).
cost_symbol("Construction Arsonist",1,r).
identity("Construction Arsonist",r).
printed("Construction Arsonist",type(creature)).
printed("Construction Arsonist",subtype(creature,"Goblin")).
printed("Construction Arsonist",subtype(creature,"Rogue")).
printed("Construction Arsonist",subtype(creature,"Wizard")).
printed("Construction Arsonist",color(r)).
printed("Construction Arsonist",ability(("Construction Arsonist",1))).
ability(("Construction Arsonist",1),triggered).
lasting(("Construction Arsonist",1)).
unmodelled(("Construction Arsonist",1),nonmana_abilities,filter(target,anything)).
triggers(("Construction Arsonist",1),enters(filter(self,anything))).
printed("Construction Arsonist",ability(("Construction Arsonist",2))).
ability(("Construction Arsonist",2),triggered).
lasting(("Construction Arsonist",2)).
on_source(("Construction Arsonist",2)).
unmodelled(("Construction Arsonist",2),size,filter(target,anything)).
triggers(("Construction Arsonist",2),cast(you,filter(self,at_least(color_count,2)))).
instruction(("Construction Arsonist",2),1,self,might(brief(size))).

card("Consulate Crackdown").
legal("Consulate Crackdown").
mana_value("Consulate Crackdown",5).
cost_symbol("Consulate Crackdown",1,w).
cost_symbol("Consulate Crackdown",2,w).
identity("Consulate Crackdown",w).
printed("Consulate Crackdown",type(enchantment)).
printed("Consulate Crackdown",color(w)).
printed("Consulate Crackdown",ability(("Consulate Crackdown",1))).
ability(("Consulate Crackdown",1),triggered).
triggers(("Consulate Crackdown",1),enters(filter(self,anything))).
instruction(("Consulate Crackdown",1),1,all,might(presence)).
instruction(("Consulate Crackdown",1),1,game,might(cards)).
returns_exiled("Consulate Crackdown").

card("Consulate Dreadnought").
legal("Consulate Dreadnought").
printed_size("Consulate Dreadnought",7,11).
mana_value("Consulate Dreadnought",1).
printed("Consulate Dreadnought",type(artifact)).
printed("Consulate Dreadnought",subtype(artifact,"Vehicle")).
printed("Consulate Dreadnought",keyword("crew")).
printed("Consulate Dreadnought",ability(("Consulate Dreadnought",1))).
ability(("Consulate Dreadnought",1),activated).
lasting(("Consulate Dreadnought",1)).
on_source(("Consulate Dreadnought",1)).
continuous(("Consulate Dreadnought",1),1,filter(target,anything),always).
change(("Consulate Dreadnought",1),1,add(type(artifact))).
change(("Consulate Dreadnought",1),1,add(type(creature))).
cost(("Consulate Dreadnought",1),crew(6,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Consulate Dreadnought",1),1,self,begin(turn)).
instruction(("Consulate Dreadnought",1),1,self,otherwise(brief(traits))).
instruction(("Consulate Dreadnought",1),1,self,otherwise(brief(size))).
instruction(("Consulate Dreadnought",1),1,self,otherwise(presence)).
instruction(("Consulate Dreadnought",1),1,self,otherwise(counters)).

card("Consulate Skygate").
legal("Consulate Skygate").
printed_size("Consulate Skygate",0,4).
mana_value("Consulate Skygate",2).
printed("Consulate Skygate",type(artifact)).
printed("Consulate Skygate",type(creature)).
printed("Consulate Skygate",subtype(creature,"Wall")).
printed("Consulate Skygate",keyword("defender")).
printed("Consulate Skygate",keyword("reach")).

card("Consulate Surveillance").
legal("Consulate Surveillance").
mana_value("Consulate Surveillance",4).
cost_symbol("Consulate Surveillance",1,w).
identity("Consulate Surveillance",w).
printed("Consulate Surveillance",type(enchantment)).
printed("Consulate Surveillance",color(w)).
printed("Consulate Surveillance",ability(("Consulate Surveillance",1))).
ability(("Consulate Surveillance",1),triggered).
triggers(("Consulate Surveillance",1),enters(filter(self,anything))).
instruction(("Consulate Surveillance",1),1,game,might(life)).
printed("Consulate Surveillance",ability(("Consulate Surveillance",2))).
ability(("Consulate Surveillance",2),activated).
cost(("Consulate Surveillance",2),pay("energy",2)).
instruction(("Consulate Surveillance",2),1,future,might(shield)).

card("Consulate Turret").
legal("Consulate Turret").
mana_value("Consulate Turret",3).
printed("Consulate Turret",type(artifact)).
printed("Consulate Turret",ability(("Consulate Turret",1))).
ability(("Consulate Turret",1),activated).
tap_cost(("Consulate Turret",1)).
instruction(("Consulate Turret",1),1,game,might(life)).
printed("Consulate Turret",ability(("Consulate Turret",2))).
ability(("Consulate Turret",2),activated).
tap_cost(("Consulate Turret",2)).
targeted(("Consulate Turret",2)).
cost(("Consulate Turret",2),pay("energy",3)).
target(("Consulate Turret",2),1,1,1,player(everyone)).
target(("Consulate Turret",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Consulate Turret",2),1,slot(1),damage(2)).

card("Consul's Lieutenant").
legal("Consul's Lieutenant").
printed_size("Consul's Lieutenant",2,1).
mana_value("Consul's Lieutenant",2).
cost_symbol("Consul's Lieutenant",1,w).
cost_symbol("Consul's Lieutenant",2,w).
identity("Consul's Lieutenant",w).
printed("Consul's Lieutenant",type(creature)).
printed("Consul's Lieutenant",subtype(creature,"Human")).
printed("Consul's Lieutenant",subtype(creature,"Soldier")).
printed("Consul's Lieutenant",color(w)).
printed("Consul's Lieutenant",keyword("first strike")).
printed("Consul's Lieutenant",keyword("renown")).
printed("Consul's Lieutenant",ability(("Consul's Lieutenant",1))).
ability(("Consul's Lieutenant",1),triggered).
lasting(("Consul's Lieutenant",1)).
unmodelled(("Consul's Lieutenant",1),size,filter(only(except(battlefield(you),self),attacking),type(creature))).

card("Consul's Shieldguard").
legal("Consul's Shieldguard").
printed_size("Consul's Shieldguard",3,4).
mana_value("Consul's Shieldguard",4).
cost_symbol("Consul's Shieldguard",1,w).
identity("Consul's Shieldguard",w).
printed("Consul's Shieldguard",type(creature)).
printed("Consul's Shieldguard",subtype(creature,"Dwarf")).
printed("Consul's Shieldguard",subtype(creature,"Soldier")).
printed("Consul's Shieldguard",color(w)).
printed("Consul's Shieldguard",ability(("Consul's Shieldguard",1))).
ability(("Consul's Shieldguard",1),triggered).
triggers(("Consul's Shieldguard",1),enters(filter(self,anything))).
instruction(("Consul's Shieldguard",1),1,game,might(life)).
printed("Consul's Shieldguard",ability(("Consul's Shieldguard",2))).
ability(("Consul's Shieldguard",2),triggered).
targeted(("Consul's Shieldguard",2)).
lasting(("Consul's Shieldguard",2)).
continuous(("Consul's Shieldguard",2),1,filter(target,anything),always).
change(("Consul's Shieldguard",2),1,add(keyword("indestructible"))).

card("Consult the Necrosages").
legal("Consult the Necrosages").
mana_value("Consult the Necrosages",3).
cost_symbol("Consult the Necrosages",1,u).
cost_symbol("Consult the Necrosages",2,b).
identity("Consult the Necrosages",u).
identity("Consult the Necrosages",b).
printed("Consult the Necrosages",type(sorcery)).
printed("Consult the Necrosages",color(u)).
printed("Consult the Necrosages",color(b)).
printed("Consult the Necrosages",ability(("Consult the Necrosages",1))).
ability(("Consult the Necrosages",1),spell).
mode_target(("Consult the Necrosages",1),1,player(everyone)).
mode_target(("Consult the Necrosages",1),2,player(everyone)).
target(("Consult the Necrosages",1),1,1,1,player(everyone)).
target_limit(("Consult the Necrosages",1),1,modal).
instruction(("Consult the Necrosages",1),1,game,might(cards)).

card("Consult the Star Charts").
legal("Consult the Star Charts").
mana_value("Consult the Star Charts",2).
cost_symbol("Consult the Star Charts",1,u).
identity("Consult the Star Charts",u).
printed("Consult the Star Charts",type(instant)).
printed("Consult the Star Charts",color(u)).
printed("Consult the Star Charts",keyword("kicker")).
printed("Consult the Star Charts",ability(("Consult the Star Charts",1))).
ability(("Consult the Star Charts",1),spell).
instruction(("Consult the Star Charts",1),1,game,might(cards)).
instruction(("Consult the Star Charts",1),1,self,might(presence)).

card("Consume").
legal("Consume").
mana_value("Consume",4).
cost_symbol("Consume",1,w).
cost_symbol("Consume",2,b).
identity("Consume",w).
identity("Consume",b).
printed("Consume",type(sorcery)).
printed("Consume",color(w)).
printed("Consume",color(b)).
printed("Consume",ability(("Consume",1))).
ability(("Consume",1),spell).
targeted(("Consume",1)).
target(("Consume",1),1,1,1,player(everyone)).
instruction(("Consume",1),1,all,might(presence)).
instruction(("Consume",1),1,game,might(cards)).
instruction(("Consume",1),1,game,might(life)).
face_of("Consume","Consecrate // Consume",2).

card("Consume Spirit").
legal("Consume Spirit").
mana_value("Consume Spirit",2).
cost_symbol("Consume Spirit",1,b).
identity("Consume Spirit",b).
printed("Consume Spirit",type(sorcery)).
printed("Consume Spirit",color(b)).
printed("Consume Spirit",ability(("Consume Spirit",1))).
ability(("Consume Spirit",1),spell).
targeted(("Consume Spirit",1)).
target(("Consume Spirit",1),1,1,1,any).
instruction(("Consume Spirit",1),1,slot(1),damage(x)).
instruction(("Consume Spirit",1),2,players(you),gain_life(x)).
x_symbols("Consume Spirit",1).

card("Consume Strength").
legal("Consume Strength").
mana_value("Consume Strength",3).
cost_symbol("Consume Strength",1,b).
cost_symbol("Consume Strength",2,g).
identity("Consume Strength",b).
identity("Consume Strength",g).
printed("Consume Strength",type(instant)).
printed("Consume Strength",color(b)).
printed("Consume Strength",color(g)).
printed("Consume Strength",ability(("Consume Strength",1))).
ability(("Consume Strength",1),spell).
targeted(("Consume Strength",1)).
lasting(("Consume Strength",1)).
unmodelled(("Consume Strength",1),size,filter(target,anything)).
target(("Consume Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Consume Strength",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Consume Strength",1),2,distinct).
instruction(("Consume Strength",1),1,slot(1),boost(2,2)).
instruction(("Consume Strength",1),2,slot(2),boost(-2,-2)).

card("Consume the Meek").
legal("Consume the Meek").
mana_value("Consume the Meek",5).
cost_symbol("Consume the Meek",1,b).
cost_symbol("Consume the Meek",2,b).
identity("Consume the Meek",b).
printed("Consume the Meek",type(instant)).
printed("Consume the Meek",color(b)).
printed("Consume the Meek",ability(("Consume the Meek",1))).
ability(("Consume the Meek",1),spell).
instruction(("Consume the Meek",1),1,each(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4))))),move(destroy)).

card("Consumed by Greed").
legal("Consumed by Greed").
mana_value("Consumed by Greed",3).
cost_symbol("Consumed by Greed",1,b).
cost_symbol("Consumed by Greed",2,b).
identity("Consumed by Greed",b).
printed("Consumed by Greed",type(instant)).
printed("Consumed by Greed",color(b)).
printed("Consumed by Greed",keyword("gift")).
printed("Consumed by Greed",ability(("Consumed by Greed",1))).
ability(("Consumed by Greed",1),spell).
targeted(("Consumed by Greed",1)).
target(("Consumed by Greed",1),1,0,many,player(opponents)).
target(("Consumed by Greed",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target_limit(("Consumed by Greed",1),1,uncounted).
instruction(("Consumed by Greed",1),1,all,might(presence)).
instruction(("Consumed by Greed",1),1,game,might(cards)).
instruction(("Consumed by Greed",1),1,slot(1),might(presence)).

card("Consumed by History").
mana_value("Consumed by History",2).
cost_symbol("Consumed by History",1,r).
identity("Consumed by History",r).
printed("Consumed by History",type(sorcery)).
printed("Consumed by History",color(r)).
printed("Consumed by History",ability(("Consumed by History",1))).
ability(("Consumed by History",1),spell).
lasting(("Consumed by History",1)).
unmodelled(("Consumed by History",1),keyword("unearth"),filter(target,anything)).
instruction(("Consumed by History",1),1,future,might(traits)).
instruction(("Consumed by History",1),2,each(filter(battlefield(everyone),type(creature))),damage(3)).

card("Consuming Aberration").
legal("Consuming Aberration").
printed_size("Consuming Aberration",0,0).
mana_value("Consuming Aberration",5).
cost_symbol("Consuming Aberration",1,u).
cost_symbol("Consuming Aberration",2,b).
identity("Consuming Aberration",u).
identity("Consuming Aberration",b).
printed("Consuming Aberration",type(creature)).
printed("Consuming Aberration",subtype(creature,"Horror")).
printed("Consuming Aberration",color(u)).
printed("Consuming Aberration",color(b)).
printed("Consuming Aberration",ability(("Consuming Aberration",1))).
ability(("Consuming Aberration",1),static).
continuous(("Consuming Aberration",1),1,filter(self,anything),always).
change(("Consuming Aberration",1),1,define_size(count(filter(graveyard(opponents),anything)),count(filter(graveyard(opponents),anything)))).
printed("Consuming Aberration",ability(("Consuming Aberration",2))).
ability(("Consuming Aberration",2),triggered).
triggers(("Consuming Aberration",2),cast(you,filter(self,anything))).
instruction(("Consuming Aberration",2),1,game,might(cards)).
frail("Consuming Aberration").

card("Consuming Aetherborn").
legal("Consuming Aetherborn").
printed_size("Consuming Aetherborn",2,2).
mana_value("Consuming Aetherborn",4).
cost_symbol("Consuming Aetherborn",1,b).
identity("Consuming Aetherborn",b).
printed("Consuming Aetherborn",type(creature)).
printed("Consuming Aetherborn",subtype(creature,"Aetherborn")).
printed("Consuming Aetherborn",subtype(creature,"Vampire")).
printed("Consuming Aetherborn",color(b)).
printed("Consuming Aetherborn",keyword("backup")).
printed("Consuming Aetherborn",keyword("lifelink")).
printed("Consuming Aetherborn",ability(("Consuming Aetherborn",1))).
ability(("Consuming Aetherborn",1),triggered).
targeted(("Consuming Aetherborn",1)).
lasting(("Consuming Aetherborn",1)).
unmodelled(("Consuming Aetherborn",1),abilities,filter(target,anything)).
triggers(("Consuming Aetherborn",1),enters(filter(self,anything))).
target(("Consuming Aetherborn",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Consuming Aetherborn",1),1,all,might(counters)).
instruction(("Consuming Aetherborn",1),1,game,might(newcomers)).
instruction(("Consuming Aetherborn",1),1,all,might(traits)).

card("Consuming Ashes").
legal("Consuming Ashes").
mana_value("Consuming Ashes",4).
cost_symbol("Consuming Ashes",1,b).
cost_symbol("Consuming Ashes",2,b).
identity("Consuming Ashes",b).
printed("Consuming Ashes",type(instant)).
printed("Consuming Ashes",color(b)).
printed("Consuming Ashes",ability(("Consuming Ashes",1))).
ability(("Consuming Ashes",1),spell).
targeted(("Consuming Ashes",1)).
target(("Consuming Ashes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Consuming Ashes",1),1,slot(1),move(exile)).
instruction(("Consuming Ashes",1),2,game,might(cards)).

card("Consuming Blob").
legal("Consuming Blob").
printed_size("Consuming Blob",0,0).
mana_value("Consuming Blob",5).
cost_symbol("Consuming Blob",1,g).
cost_symbol("Consuming Blob",2,g).
identity("Consuming Blob",g).
printed("Consuming Blob",type(creature)).
printed("Consuming Blob",subtype(creature,"Ooze")).
printed("Consuming Blob",color(g)).
printed("Consuming Blob",ability(("Consuming Blob",1))).
ability(("Consuming Blob",1),static).
continuous(("Consuming Blob",1),1,filter(self,anything),always).
change(("Consuming Blob",1),1,define_size(variety(card_types,filter(graveyard(you),anything)),sum(variety(card_types,filter(graveyard(you),anything)),1))).
printed("Consuming Blob",ability(("Consuming Blob",2))).
ability(("Consuming Blob",2),triggered).
may_trigger(("Consuming Blob",2),turn_ends(you)).
instruction(("Consuming Blob",2),1,future,might(anything)).
frail("Consuming Blob").

card("Consuming Bonfire").
legal("Consuming Bonfire").
mana_value("Consuming Bonfire",5).
cost_symbol("Consuming Bonfire",1,r).
cost_symbol("Consuming Bonfire",2,r).
identity("Consuming Bonfire",r).
printed("Consuming Bonfire",type(kindred)).
printed("Consuming Bonfire",type(sorcery)).
printed("Consuming Bonfire",subtype(creature,"Elemental")).
printed("Consuming Bonfire",color(r)).
printed("Consuming Bonfire",ability(("Consuming Bonfire",1))).
ability(("Consuming Bonfire",1),spell).
targeted(("Consuming Bonfire",1)).
mode_target(("Consuming Bonfire",1),1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Elemental")),type(creature))))).
mode_target(("Consuming Bonfire",1),2,permanent(filter(battlefield(everyone),both(subtype(creature,"Treefolk"),type(creature))))).
target(("Consuming Bonfire",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Elemental")),type(creature))))).
target(("Consuming Bonfire",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Treefolk"),type(creature))))).
target_limit(("Consuming Bonfire",1),1,modal).
instruction(("Consuming Bonfire",1),1,slot(1),might(damage)).
instruction(("Consuming Bonfire",1),1,game,might(life)).

card("Consuming Corruption").
legal("Consuming Corruption").
mana_value("Consuming Corruption",2).
cost_symbol("Consuming Corruption",1,b).
cost_symbol("Consuming Corruption",2,b).
identity("Consuming Corruption",b).
printed("Consuming Corruption",type(instant)).
printed("Consuming Corruption",color(b)).
printed("Consuming Corruption",ability(("Consuming Corruption",1))).
ability(("Consuming Corruption",1),spell).
targeted(("Consuming Corruption",1)).
target(("Consuming Corruption",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Consuming Corruption",1),1,slot(1),might(damage)).
instruction(("Consuming Corruption",1),1,game,might(life)).

card("Consuming Ferocity").
legal("Consuming Ferocity").
mana_value("Consuming Ferocity",2).
cost_symbol("Consuming Ferocity",1,r).
identity("Consuming Ferocity",r).
printed("Consuming Ferocity",type(enchantment)).
printed("Consuming Ferocity",subtype(enchantment,"Aura")).
printed("Consuming Ferocity",color(r)).
printed("Consuming Ferocity",keyword("enchant")).
printed("Consuming Ferocity",ability(("Consuming Ferocity",1))).
ability(("Consuming Ferocity",1),static).
enchants(("Consuming Ferocity",1)).
target(("Consuming Ferocity",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Wall")),type(creature))))).
printed("Consuming Ferocity",ability(("Consuming Ferocity",2))).
ability(("Consuming Ferocity",2),static).
continuous(("Consuming Ferocity",2),1,filter(attached,anything),always).
change(("Consuming Ferocity",2),1,boost(1,0)).
printed("Consuming Ferocity",ability(("Consuming Ferocity",3))).
ability(("Consuming Ferocity",3),triggered).
may_trigger(("Consuming Ferocity",3),turn_begins(you)).
instruction(("Consuming Ferocity",3),1,each(filter(attached,anything)),put("+1/+0",1)).
instruction(("Consuming Ferocity",3),2,all,might(presence)).
instruction(("Consuming Ferocity",3),2,game,might(cards)).
instruction(("Consuming Ferocity",3),2,all,might(damage)).
instruction(("Consuming Ferocity",3),2,game,might(life)).

card("Consuming Fervor").
legal("Consuming Fervor").
mana_value("Consuming Fervor",1).
cost_symbol("Consuming Fervor",1,r).
identity("Consuming Fervor",r).
printed("Consuming Fervor",type(enchantment)).
printed("Consuming Fervor",subtype(enchantment,"Aura")).
printed("Consuming Fervor",color(r)).
printed("Consuming Fervor",keyword("enchant")).
printed("Consuming Fervor",ability(("Consuming Fervor",1))).
ability(("Consuming Fervor",1),static).
enchants(("Consuming Fervor",1)).
target(("Consuming Fervor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Consuming Fervor",ability(("Consuming Fervor",2))).
ability(("Consuming Fervor",2),static).
ability(("Consuming Fervor",3),triggered).
may_trigger(("Consuming Fervor",3),turn_begins(you)).
instruction(("Consuming Fervor",3),1,self,put("-1/-1",1)).
continuous(("Consuming Fervor",2),1,filter(attached,anything),always).
change(("Consuming Fervor",2),1,boost(3,3)).
change(("Consuming Fervor",2),1,add(ability(("Consuming Fervor",3)))).

card("Consuming Oni").
printed_size("Consuming Oni",6,6).
mana_value("Consuming Oni",4).
cost_symbol("Consuming Oni",1,b).
cost_symbol("Consuming Oni",2,b).
identity("Consuming Oni",b).
printed("Consuming Oni",type(creature)).
printed("Consuming Oni",subtype(creature,"Ogre")).
printed("Consuming Oni",subtype(creature,"Demon")).
printed("Consuming Oni",color(b)).
printed("Consuming Oni",keyword("flying")).
printed("Consuming Oni",keyword("menace")).
printed("Consuming Oni",ability(("Consuming Oni",1))).
ability(("Consuming Oni",1),triggered).
lasting(("Consuming Oni",1)).
unmodelled(("Consuming Oni",1),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("Consuming Oni",1),nonmana_abilities,filter(elsewhere(everyone),anything)).
may_trigger(("Consuming Oni",1),turn_ends(you)).

card("Consuming Rage").
printed("Consuming Rage",type(sorcery)).
printed("Consuming Rage",ability(("Consuming Rage",1))).
ability(("Consuming Rage",1),spell).
lasting(("Consuming Rage",1)).
unmodelled(("Consuming Rage",1),size,filter(target,anything)).
instruction(("Consuming Rage",1),1,future,might(size)).
instruction(("Consuming Rage",1),1,all,might(presence)).
instruction(("Consuming Rage",1),1,game,might(cards)).

card("Consuming Sepulcher").
legal("Consuming Sepulcher").
mana_value("Consuming Sepulcher",2).
costless("Consuming Sepulcher").
identity("Consuming Sepulcher",b).
printed("Consuming Sepulcher",type(artifact)).
printed("Consuming Sepulcher",color(b)).
printed("Consuming Sepulcher",ability(("Consuming Sepulcher",1))).
ability(("Consuming Sepulcher",1),triggered).
may_trigger(("Consuming Sepulcher",1),turn_begins(you)).
instruction(("Consuming Sepulcher",1),1,players(opponents),lose_life(1)).
instruction(("Consuming Sepulcher",1),2,players(you),gain_life(1)).
face_of("Consuming Sepulcher","Tithing Blade // Consuming Sepulcher",2).

card("Consuming Sinkhole").
legal("Consuming Sinkhole").
mana_value("Consuming Sinkhole",4).
cost_symbol("Consuming Sinkhole",1,r).
identity("Consuming Sinkhole",r).
printed("Consuming Sinkhole",type(instant)).
printed("Consuming Sinkhole",keyword("devoid")).
printed("Consuming Sinkhole",ability(("Consuming Sinkhole",1))).
ability(("Consuming Sinkhole",1),spell).
targeted(("Consuming Sinkhole",1)).
mode_target(("Consuming Sinkhole",1),1,permanent(filter(battlefield(everyone),both(type(land),type(creature))))).
mode_target(("Consuming Sinkhole",1),2,player(everyone)).
mode_target(("Consuming Sinkhole",1),2,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Consuming Sinkhole",1),1,1,1,permanent(filter(battlefield(everyone),both(type(land),type(creature))))).
target(("Consuming Sinkhole",1),1,1,1,player(everyone)).
target(("Consuming Sinkhole",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Consuming Sinkhole",1),1,modal).
instruction(("Consuming Sinkhole",1),1,slot(1),might(presence)).
instruction(("Consuming Sinkhole",1),1,game,might(cards)).
instruction(("Consuming Sinkhole",1),1,slot(1),might(damage)).
instruction(("Consuming Sinkhole",1),1,game,might(life)).

card("Consuming Tide").
legal("Consuming Tide").
mana_value("Consuming Tide",4).
cost_symbol("Consuming Tide",1,u).
cost_symbol("Consuming Tide",2,u).
identity("Consuming Tide",u).
printed("Consuming Tide",type(sorcery)).
printed("Consuming Tide",color(u)).
printed("Consuming Tide",ability(("Consuming Tide",1))).
ability(("Consuming Tide",1),spell).
instruction(("Consuming Tide",1),1,all,might(presence)).
instruction(("Consuming Tide",1),1,game,might(cards)).

card("Consuming Vapors").
legal("Consuming Vapors").
mana_value("Consuming Vapors",4).
cost_symbol("Consuming Vapors",1,b).
identity("Consuming Vapors",b).
printed("Consuming Vapors",type(sorcery)).
printed("Consuming Vapors",color(b)).
printed("Consuming Vapors",keyword("rebound")).
printed("Consuming Vapors",ability(("Consuming Vapors",1))).
ability(("Consuming Vapors",1),spell).
targeted(("Consuming Vapors",1)).
target(("Consuming Vapors",1),1,1,1,player(everyone)).
instruction(("Consuming Vapors",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Consuming Vapors",1),1,game,might(cards)).
instruction(("Consuming Vapors",1),1,game,might(life)).

card("Consuming Vortex").
legal("Consuming Vortex").
mana_value("Consuming Vortex",2).
cost_symbol("Consuming Vortex",1,u).
identity("Consuming Vortex",u).
printed("Consuming Vortex",type(instant)).
printed("Consuming Vortex",subtype(instant,"Arcane")).
printed("Consuming Vortex",color(u)).
printed("Consuming Vortex",keyword("splice")).
printed("Consuming Vortex",ability(("Consuming Vortex",1))).
ability(("Consuming Vortex",1),spell).
targeted(("Consuming Vortex",1)).
target(("Consuming Vortex",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Consuming Vortex",1),1,slot(1),move(bounce)).

card("Consumptive Goo").
legal("Consumptive Goo").
printed_size("Consumptive Goo",1,1).
mana_value("Consumptive Goo",2).
cost_symbol("Consumptive Goo",1,b).
cost_symbol("Consumptive Goo",2,b).
identity("Consumptive Goo",b).
printed("Consumptive Goo",type(creature)).
printed("Consumptive Goo",subtype(creature,"Ooze")).
printed("Consumptive Goo",color(b)).
printed("Consumptive Goo",ability(("Consumptive Goo",1))).
ability(("Consumptive Goo",1),activated).
targeted(("Consumptive Goo",1)).
lasting(("Consumptive Goo",1)).
continuous(("Consumptive Goo",1),1,filter(target,anything),always).
change(("Consumptive Goo",1),1,boost(-1,-1)).
target(("Consumptive Goo",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Consumptive Goo",1),1,slot(1),boost(-1,-1)).
instruction(("Consumptive Goo",1),2,self,put("+1/+1",1)).

card("Contact Other Plane").
legal("Contact Other Plane").
mana_value("Contact Other Plane",4).
cost_symbol("Contact Other Plane",1,u).
identity("Contact Other Plane",u).
printed("Contact Other Plane",type(instant)).
printed("Contact Other Plane",color(u)).
printed("Contact Other Plane",ability(("Contact Other Plane",1))).
ability(("Contact Other Plane",1),spell).
instruction(("Contact Other Plane",1),1,game,might(cards)).

card("Contagion").
legal("Contagion").
mana_value("Contagion",5).
cost_symbol("Contagion",1,b).
cost_symbol("Contagion",2,b).
identity("Contagion",b).
printed("Contagion",type(instant)).
printed("Contagion",color(b)).
printed("Contagion",ability(("Contagion",1))).
ability(("Contagion",1),spell).
targeted(("Contagion",1)).
target(("Contagion",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Contagion",1),1,slot(1),might(counters)).

card("Contagion Clasp").
legal("Contagion Clasp").
mana_value("Contagion Clasp",2).
printed("Contagion Clasp",type(artifact)).
printed("Contagion Clasp",ability(("Contagion Clasp",1))).
ability(("Contagion Clasp",1),triggered).
targeted(("Contagion Clasp",1)).
triggers(("Contagion Clasp",1),enters(filter(self,anything))).
target(("Contagion Clasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Contagion Clasp",1),1,slot(1),put("-1/-1",1)).
printed("Contagion Clasp",ability(("Contagion Clasp",2))).
ability(("Contagion Clasp",2),activated).
tap_cost(("Contagion Clasp",2)).
instruction(("Contagion Clasp",2),1,all,might(counters)).
instruction(("Contagion Clasp",2),1,all,might(presence)).
instruction(("Contagion Clasp",2),1,game,might(life)).

card("Contagion Dispenser").
mana_value("Contagion Dispenser",4).
cost_symbol("Contagion Dispenser",1,g).
cost_symbol("Contagion Dispenser",2,u).
identity("Contagion Dispenser",u).
identity("Contagion Dispenser",g).
printed("Contagion Dispenser",type(artifact)).
printed("Contagion Dispenser",color(u)).
printed("Contagion Dispenser",color(g)).
printed("Contagion Dispenser",ability(("Contagion Dispenser",1))).
ability(("Contagion Dispenser",1),triggered).
triggers(("Contagion Dispenser",1),enters(filter(self,anything))).
instruction(("Contagion Dispenser",1),1,all,might(counters)).
instruction(("Contagion Dispenser",1),1,all,might(presence)).
instruction(("Contagion Dispenser",1),1,game,might(life)).
printed("Contagion Dispenser",ability(("Contagion Dispenser",2))).
ability(("Contagion Dispenser",2),triggered).
may_trigger(("Contagion Dispenser",2),counters).
instruction(("Contagion Dispenser",2),1,future,might(anything)).

card("Contagion Engine").
legal("Contagion Engine").
mana_value("Contagion Engine",6).
printed("Contagion Engine",type(artifact)).
printed("Contagion Engine",ability(("Contagion Engine",1))).
ability(("Contagion Engine",1),triggered).
targeted(("Contagion Engine",1)).
triggers(("Contagion Engine",1),enters(filter(self,anything))).
target(("Contagion Engine",1),1,1,1,unknown).
instruction(("Contagion Engine",1),1,all,might(counters)).
printed("Contagion Engine",ability(("Contagion Engine",2))).
ability(("Contagion Engine",2),activated).
tap_cost(("Contagion Engine",2)).
instruction(("Contagion Engine",2),1,all,might(counters)).
instruction(("Contagion Engine",2),1,all,might(presence)).
instruction(("Contagion Engine",2),1,game,might(life)).

card("Contagious Nim").
legal("Contagious Nim").
printed_size("Contagious Nim",2,2).
mana_value("Contagious Nim",3).
cost_symbol("Contagious Nim",1,b).
identity("Contagious Nim",b).
printed("Contagious Nim",type(creature)).
printed("Contagious Nim",subtype(creature,"Phyrexian")).
printed("Contagious Nim",subtype(creature,"Zombie")).
printed("Contagious Nim",color(b)).
printed("Contagious Nim",keyword("infect")).

card("Contagious Vorrac").
legal("Contagious Vorrac").
printed_size("Contagious Vorrac",3,3).
mana_value("Contagious Vorrac",3).
cost_symbol("Contagious Vorrac",1,g).
identity("Contagious Vorrac",g).
printed("Contagious Vorrac",type(creature)).
printed("Contagious Vorrac",subtype(creature,"Phyrexian")).
printed("Contagious Vorrac",subtype(creature,"Boar")).
printed("Contagious Vorrac",subtype(creature,"Beast")).
printed("Contagious Vorrac",color(g)).
printed("Contagious Vorrac",ability(("Contagious Vorrac",1))).
ability(("Contagious Vorrac",1),triggered).
triggers(("Contagious Vorrac",1),enters(filter(self,anything))).
instruction(("Contagious Vorrac",1),1,game,might(cards)).
instruction(("Contagious Vorrac",1),1,all,might(counters)).
instruction(("Contagious Vorrac",1),1,all,might(presence)).
instruction(("Contagious Vorrac",1),1,game,might(life)).

card("Containment Breach").
legal("Containment Breach").
mana_value("Containment Breach",3).
cost_symbol("Containment Breach",1,g).
identity("Containment Breach",g).
printed("Containment Breach",type(sorcery)).
printed("Containment Breach",subtype(instant,"Lesson")).
printed("Containment Breach",color(g)).
printed("Containment Breach",ability(("Containment Breach",1))).
ability(("Containment Breach",1),spell).
targeted(("Containment Breach",1)).
target(("Containment Breach",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Containment Breach",1),1,future,might(anything)).

card("Containment Construct").
legal("Containment Construct").
printed_size("Containment Construct",2,1).
mana_value("Containment Construct",2).
printed("Containment Construct",type(artifact)).
printed("Containment Construct",type(creature)).
printed("Containment Construct",subtype(creature,"Construct")).
printed("Containment Construct",ability(("Containment Construct",1))).
ability(("Containment Construct",1),triggered).
may_trigger(("Containment Construct",1),cards).
instruction(("Containment Construct",1),1,game,might(cards)).

card("Containment Membrane").
legal("Containment Membrane").
mana_value("Containment Membrane",3).
cost_symbol("Containment Membrane",1,u).
identity("Containment Membrane",u).
printed("Containment Membrane",type(enchantment)).
printed("Containment Membrane",subtype(enchantment,"Aura")).
printed("Containment Membrane",color(u)).
printed("Containment Membrane",keyword("surge")).
printed("Containment Membrane",keyword("enchant")).
printed("Containment Membrane",ability(("Containment Membrane",1))).
ability(("Containment Membrane",1),static).
enchants(("Containment Membrane",1)).
target(("Containment Membrane",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Containment Membrane",ability(("Containment Membrane",2))).
ability(("Containment Membrane",2),static).
governs(("Containment Membrane",2),stays_tapped,filter(attached,anything),always).

card("Containment Priest").
legal("Containment Priest").
printed_size("Containment Priest",2,2).
mana_value("Containment Priest",2).
cost_symbol("Containment Priest",1,w).
identity("Containment Priest",w).
printed("Containment Priest",type(creature)).
printed("Containment Priest",subtype(creature,"Human")).
printed("Containment Priest",subtype(creature,"Cleric")).
printed("Containment Priest",color(w)).
printed("Containment Priest",keyword("flash")).
printed("Containment Priest",ability(("Containment Priest",1))).
ability(("Containment Priest",1),static).
governs(("Containment Priest",1),unread(entering),filter(except(battlefield(everyone),token),type(creature)),always).

card("Containment Protocol").
mana_value("Containment Protocol",3).
cost_symbol("Containment Protocol",1,u).
identity("Containment Protocol",u).
printed("Containment Protocol",type(enchantment)).
printed("Containment Protocol",subtype(enchantment,"Aura")).
printed("Containment Protocol",color(u)).
printed("Containment Protocol",keyword("enchant")).
printed("Containment Protocol",ability(("Containment Protocol",1))).
ability(("Containment Protocol",1),static).
enchants(("Containment Protocol",1)).
target(("Containment Protocol",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Containment Protocol",ability(("Containment Protocol",2))).
ability(("Containment Protocol",2),triggered).
triggers(("Containment Protocol",2),enters(filter(self,anything))).
instruction(("Containment Protocol",2),1,each(filter(attached,anything)),tap).
printed("Containment Protocol",ability(("Containment Protocol",3))).
ability(("Containment Protocol",3),static).
governs(("Containment Protocol",3),stays_tapped,filter(attached,anything),always).

card("Contaminant Grafter").
legal("Contaminant Grafter").
printed_size("Contaminant Grafter",5,5).
mana_value("Contaminant Grafter",5).
cost_symbol("Contaminant Grafter",1,g).
identity("Contaminant Grafter",g).
printed("Contaminant Grafter",type(creature)).
printed("Contaminant Grafter",subtype(creature,"Phyrexian")).
printed("Contaminant Grafter",subtype(creature,"Druid")).
printed("Contaminant Grafter",color(g)).
printed("Contaminant Grafter",keyword("trample")).
printed("Contaminant Grafter",keyword("toxic")).
printed("Contaminant Grafter",ability(("Contaminant Grafter",1))).
ability(("Contaminant Grafter",1),triggered).
printed("Contaminant Grafter",ability(("Contaminant Grafter",2))).
ability(("Contaminant Grafter",2),triggered).
may_trigger(("Contaminant Grafter",2),turn_ends(you)).
triggers_if(("Contaminant Grafter",2),unknown).
instruction(("Contaminant Grafter",2),1,future,might(anything)).

card("Contaminated Aquifer").
legal("Contaminated Aquifer").
identity("Contaminated Aquifer",u).
identity("Contaminated Aquifer",b).
printed("Contaminated Aquifer",type(land)).
printed("Contaminated Aquifer",subtype(land,"Island")).
printed("Contaminated Aquifer",subtype(land,"Swamp")).
printed("Contaminated Aquifer",ability(("Contaminated Aquifer",1))).
ability(("Contaminated Aquifer",1),static).
on_entering(("Contaminated Aquifer",1)).
instruction(("Contaminated Aquifer",1),1,self,tap).

card("Contaminated Bond").
legal("Contaminated Bond").
mana_value("Contaminated Bond",2).
cost_symbol("Contaminated Bond",1,b).
identity("Contaminated Bond",b).
printed("Contaminated Bond",type(enchantment)).
printed("Contaminated Bond",subtype(enchantment,"Aura")).
printed("Contaminated Bond",color(b)).
printed("Contaminated Bond",keyword("enchant")).
printed("Contaminated Bond",ability(("Contaminated Bond",1))).
ability(("Contaminated Bond",1),static).
enchants(("Contaminated Bond",1)).
target(("Contaminated Bond",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Contaminated Bond",ability(("Contaminated Bond",2))).
ability(("Contaminated Bond",2),triggered).

card("Contaminated Drink").
legal("Contaminated Drink").
mana_value("Contaminated Drink",2).
cost_symbol("Contaminated Drink",1,u).
cost_symbol("Contaminated Drink",2,b).
identity("Contaminated Drink",u).
identity("Contaminated Drink",b).
printed("Contaminated Drink",type(instant)).
printed("Contaminated Drink",color(u)).
printed("Contaminated Drink",color(b)).
printed("Contaminated Drink",ability(("Contaminated Drink",1))).
ability(("Contaminated Drink",1),spell).
instruction(("Contaminated Drink",1),1,game,might(life)).
instruction(("Contaminated Drink",1),1,game,might(cards)).
x_symbols("Contaminated Drink",1).

card("Contaminated Ground").
legal("Contaminated Ground").
mana_value("Contaminated Ground",2).
cost_symbol("Contaminated Ground",1,b).
identity("Contaminated Ground",b).
printed("Contaminated Ground",type(enchantment)).
printed("Contaminated Ground",subtype(enchantment,"Aura")).
printed("Contaminated Ground",color(b)).
printed("Contaminated Ground",keyword("enchant")).
printed("Contaminated Ground",ability(("Contaminated Ground",1))).
ability(("Contaminated Ground",1),static).
enchants(("Contaminated Ground",1)).
target(("Contaminated Ground",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Contaminated Ground",ability(("Contaminated Ground",2))).
ability(("Contaminated Ground",2),static).
continuous(("Contaminated Ground",2),1,filter(attached,anything),always).
change(("Contaminated Ground",2),1,clear(subtypes(land))).
change(("Contaminated Ground",2),1,add(subtype(land,"Swamp"))).
printed("Contaminated Ground",ability(("Contaminated Ground",3))).
ability(("Contaminated Ground",3),triggered).
triggers(("Contaminated Ground",3),taps(filter(attached,anything))).
instruction(("Contaminated Ground",3),1,game,might(life)).
other_trigger(("Contaminated Ground",3),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Contaminated Ground",3),1,other).

card("Contaminated Landscape").
legal("Contaminated Landscape").
identity("Contaminated Landscape",w).
identity("Contaminated Landscape",u).
identity("Contaminated Landscape",b).
printed("Contaminated Landscape",type(land)).
printed("Contaminated Landscape",keyword("cycling")).
printed("Contaminated Landscape",ability(("Contaminated Landscape",1))).
ability(("Contaminated Landscape",1),activated).
tap_cost(("Contaminated Landscape",1)).
adds(("Contaminated Landscape",1),mana(c,1)).
instruction(("Contaminated Landscape",1),1,game,might(mana)).
printed("Contaminated Landscape",ability(("Contaminated Landscape",2))).
ability(("Contaminated Landscape",2),activated).
tap_cost(("Contaminated Landscape",2)).
cost(("Contaminated Landscape",2),give(sacrifice,1,filter(self,anything))).
instruction(("Contaminated Landscape",2),1,future,might(anything)).
printed("Contaminated Landscape",ability(("Contaminated Landscape",3))).
ability(("Contaminated Landscape",3),activated).
cost(("Contaminated Landscape",3),give(discard,1,filter(self,anything))).
restriction(("Contaminated Landscape",3),elsewhere).

card("Contamination").
legal("Contamination").
mana_value("Contamination",3).
cost_symbol("Contamination",1,b).
identity("Contamination",b).
printed("Contamination",type(enchantment)).
printed("Contamination",color(b)).
printed("Contamination",ability(("Contamination",1))).
ability(("Contamination",1),triggered).
may_trigger(("Contamination",1),turn_begins(you)).
instruction(("Contamination",1),1,all,might(presence)).
instruction(("Contamination",1),1,game,might(cards)).
printed("Contamination",ability(("Contamination",2))).
ability(("Contamination",2),static).
replaces(("Contamination",2),filter(battlefield(everyone),type(land)),always,tapped,become(b,1)).

card("Contemplation").
legal("Contemplation").
mana_value("Contemplation",3).
cost_symbol("Contemplation",1,w).
cost_symbol("Contemplation",2,w).
identity("Contemplation",w).
printed("Contemplation",type(enchantment)).
printed("Contemplation",color(w)).
printed("Contemplation",ability(("Contemplation",1))).
ability(("Contemplation",1),triggered).
triggers(("Contemplation",1),cast(you,filter(self,anything))).
instruction(("Contemplation",1),1,players(you),gain_life(1)).

card("Contempt").
legal("Contempt").
mana_value("Contempt",2).
cost_symbol("Contempt",1,u).
identity("Contempt",u).
printed("Contempt",type(enchantment)).
printed("Contempt",subtype(enchantment,"Aura")).
printed("Contempt",color(u)).
printed("Contempt",keyword("enchant")).
printed("Contempt",ability(("Contempt",1))).
ability(("Contempt",1),static).
enchants(("Contempt",1)).
target(("Contempt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Contempt",ability(("Contempt",2))).
ability(("Contempt",2),triggered).

card("Contentious Plan").
legal("Contentious Plan").
mana_value("Contentious Plan",2).
cost_symbol("Contentious Plan",1,u).
identity("Contentious Plan",u).
printed("Contentious Plan",type(sorcery)).
printed("Contentious Plan",color(u)).
printed("Contentious Plan",ability(("Contentious Plan",1))).
ability(("Contentious Plan",1),spell).
instruction(("Contentious Plan",1),1,all,might(counters)).
instruction(("Contentious Plan",1),1,all,might(presence)).
instruction(("Contentious Plan",1),1,game,might(life)).
instruction(("Contentious Plan",1),2,game,draw).

card("Contest of Claws").
legal("Contest of Claws").
mana_value("Contest of Claws",2).
cost_symbol("Contest of Claws",1,g).
identity("Contest of Claws",g).
printed("Contest of Claws",type(sorcery)).
printed("Contest of Claws",color(g)).
printed("Contest of Claws",ability(("Contest of Claws",1))).
ability(("Contest of Claws",1),spell).
targeted(("Contest of Claws",1)).
target(("Contest of Claws",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Contest of Claws",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Contest of Claws",1),2,distinct).
instruction(("Contest of Claws",1),1,future,might(anything)).

card("Contested Cliffs").
legal("Contested Cliffs").
identity("Contested Cliffs",r).
identity("Contested Cliffs",g).
printed("Contested Cliffs",type(land)).
printed("Contested Cliffs",ability(("Contested Cliffs",1))).
ability(("Contested Cliffs",1),activated).
tap_cost(("Contested Cliffs",1)).
adds(("Contested Cliffs",1),mana(c,1)).
instruction(("Contested Cliffs",1),1,game,might(mana)).
printed("Contested Cliffs",ability(("Contested Cliffs",2))).
ability(("Contested Cliffs",2),activated).
tap_cost(("Contested Cliffs",2)).
targeted(("Contested Cliffs",2)).
target(("Contested Cliffs",2),1,1,1,permanent(filter(battlefield(you),both(subtype(creature,"Beast"),type(creature))))).
target(("Contested Cliffs",2),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Contested Cliffs",2),1,slot(1),might(presence)).
instruction(("Contested Cliffs",2),1,slot(2),might(presence)).
instruction(("Contested Cliffs",2),1,game,might(cards)).

card("Contested Game Ball").
legal("Contested Game Ball").
mana_value("Contested Game Ball",2).
printed("Contested Game Ball",type(artifact)).
printed("Contested Game Ball",ability(("Contested Game Ball",1))).
ability(("Contested Game Ball",1),triggered).
lasting(("Contested Game Ball",1)).
unmodelled(("Contested Game Ball",1),control,filter(target,anything)).
printed("Contested Game Ball",ability(("Contested Game Ball",2))).
ability(("Contested Game Ball",2),activated).
tap_cost(("Contested Game Ball",2)).
instruction(("Contested Game Ball",2),1,game,draw).
instruction(("Contested Game Ball",2),2,self,put("point",1)).
instruction(("Contested Game Ball",2),3,self,might(presence)).
instruction(("Contested Game Ball",2),3,game,might(cards)).
instruction(("Contested Game Ball",2),3,game,might(newcomers)).

card("Contested War Zone").
legal("Contested War Zone").
printed("Contested War Zone",type(land)).
printed("Contested War Zone",ability(("Contested War Zone",1))).
ability(("Contested War Zone",1),triggered).
lasting(("Contested War Zone",1)).
unmodelled(("Contested War Zone",1),control,filter(target,anything)).
printed("Contested War Zone",ability(("Contested War Zone",2))).
ability(("Contested War Zone",2),activated).
tap_cost(("Contested War Zone",2)).
adds(("Contested War Zone",2),mana(c,1)).
instruction(("Contested War Zone",2),1,game,might(mana)).
printed("Contested War Zone",ability(("Contested War Zone",3))).
ability(("Contested War Zone",3),activated).
tap_cost(("Contested War Zone",3)).
lasting(("Contested War Zone",3)).
continuous(("Contested War Zone",3),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Contested War Zone",3),1,boost(1,0)).
instruction(("Contested War Zone",3),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(1,0)).

card("Contingency Plan").
legal("Contingency Plan").
mana_value("Contingency Plan",2).
cost_symbol("Contingency Plan",1,u).
identity("Contingency Plan",u).
printed("Contingency Plan",type(sorcery)).
printed("Contingency Plan",color(u)).
printed("Contingency Plan",ability(("Contingency Plan",1))).
ability(("Contingency Plan",1),spell).
instruction(("Contingency Plan",1),1,game,might(cards)).

card("Continue?").
mana_value("Continue?",2).
cost_symbol("Continue?",1,w).
identity("Continue?",w).
printed("Continue?",type(instant)).
printed("Continue?",color(w)).
printed("Continue?",ability(("Continue?",1))).
ability(("Continue?",1),spell).
targeted(("Continue?",1)).
target(("Continue?",1),1,0,4,roughly(card(filter(graveyard(you),type(creature))))).
instruction(("Continue?",1),1,future,might(anything)).

card("Contortionist").
token_card("Contortionist").
printed("Contortionist",type(creature)).
printed("Contortionist",subtype(creature,"Octopus")).
printed("Contortionist",subtype(creature,"Performer")).
printed("Contortionist",color(u)).
printed("Contortionist",ability(("Contortionist",1))).
ability(("Contortionist",1),triggered).
may_trigger(("Contortionist",1),turn_begins(you)).
instruction(("Contortionist",1),1,future,might(anything)).
variant("Contortionist","Contortionist (2/2 blue)").
variant("Contortionist","Contortionist (4/4 blue)").
printed("Contortionist",ability(("Contortionist",0))).
ability(("Contortionist",0),static).
unmodelled(("Contortionist",0),size,filter(self,anything)).

card("Contortionist (2/2 blue)").
true_name("Contortionist (2/2 blue)","Contortionist").
token_card("Contortionist (2/2 blue)").
printed_size("Contortionist (2/2 blue)",2,2).
printed("Contortionist (2/2 blue)",type(creature)).
printed("Contortionist (2/2 blue)",subtype(creature,"Octopus")).
printed("Contortionist (2/2 blue)",subtype(creature,"Performer")).
printed("Contortionist (2/2 blue)",color(u)).
printed("Contortionist (2/2 blue)",ability(("Contortionist (2/2 blue)",1))).
ability(("Contortionist (2/2 blue)",1),triggered).
may_trigger(("Contortionist (2/2 blue)",1),turn_begins(you)).
instruction(("Contortionist (2/2 blue)",1),1,future,might(anything)).

card("Contortionist (4/4 blue)").
true_name("Contortionist (4/4 blue)","Contortionist").
token_card("Contortionist (4/4 blue)").
printed_size("Contortionist (4/4 blue)",4,4).
printed("Contortionist (4/4 blue)",type(creature)).
printed("Contortionist (4/4 blue)",subtype(creature,"Octopus")).
printed("Contortionist (4/4 blue)",subtype(creature,"Performer")).
printed("Contortionist (4/4 blue)",color(u)).
printed("Contortionist (4/4 blue)",ability(("Contortionist (4/4 blue)",1))).
ability(("Contortionist (4/4 blue)",1),triggered).
may_trigger(("Contortionist (4/4 blue)",1),turn_begins(you)).
instruction(("Contortionist (4/4 blue)",1),1,future,might(anything)).

card("Contortionist Otter Storm").
printed("Contortionist Otter Storm",keyword("deathtouch")).
printed("Contortionist Otter Storm",keyword("lifelink")).
printed("Contortionist Otter Storm",ability(("Contortionist Otter Storm",1))).
ability(("Contortionist Otter Storm",1),activated).
tap_cost(("Contortionist Otter Storm",1)).
targeted(("Contortionist Otter Storm",1)).
lasting(("Contortionist Otter Storm",1)).
continuous(("Contortionist Otter Storm",1),1,filter(target,anything),always).
change(("Contortionist Otter Storm",1),1,add(keyword("haste"))).
target(("Contortionist Otter Storm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Contortionist Otter Storm",1),1,slot(1),grant("haste")).
printed("Contortionist Otter Storm",ability(("Contortionist Otter Storm",2))).
ability(("Contortionist Otter Storm",2),static).
unmodelled(("Contortionist Otter Storm",2),size,filter(battlefield(everyone),anything)).
printed("Contortionist Otter Storm",ability(("Contortionist Otter Storm",3))).
ability(("Contortionist Otter Storm",3),static).
unmodelled(("Contortionist Otter Storm",3),size,filter(battlefield(everyone),anything)).

card("Contortionist Troupe").
legal("Contortionist Troupe").
printed_size("Contortionist Troupe",0,0).
mana_value("Contortionist Troupe",1).
cost_symbol("Contortionist Troupe",1,g).
identity("Contortionist Troupe",g).
printed("Contortionist Troupe",type(creature)).
printed("Contortionist Troupe",subtype(creature,"Human")).
printed("Contortionist Troupe",color(g)).
printed("Contortionist Troupe",ability(("Contortionist Troupe",1))).
ability(("Contortionist Troupe",1),static).
on_entering(("Contortionist Troupe",1)).
instruction(("Contortionist Troupe",1),1,self,put("+1/+1",x)).
printed("Contortionist Troupe",ability(("Contortionist Troupe",2))).
ability(("Contortionist Troupe",2),triggered).
targeted(("Contortionist Troupe",2)).
may_trigger(("Contortionist Troupe",2),turn_ends(you)).
triggers_if(("Contortionist Troupe",2),unknown).
target(("Contortionist Troupe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Contortionist Troupe",2),1,slot(1),put("+1/+1",1)).
x_symbols("Contortionist Troupe",1).
frail("Contortionist Troupe").

card("Contraband Kingpin").
legal("Contraband Kingpin").
printed_size("Contraband Kingpin",1,4).
mana_value("Contraband Kingpin",2).
cost_symbol("Contraband Kingpin",1,u).
cost_symbol("Contraband Kingpin",2,b).
identity("Contraband Kingpin",u).
identity("Contraband Kingpin",b).
printed("Contraband Kingpin",type(creature)).
printed("Contraband Kingpin",subtype(creature,"Aetherborn")).
printed("Contraband Kingpin",subtype(creature,"Rogue")).
printed("Contraband Kingpin",color(u)).
printed("Contraband Kingpin",color(b)).
printed("Contraband Kingpin",keyword("lifelink")).
printed("Contraband Kingpin",ability(("Contraband Kingpin",1))).
ability(("Contraband Kingpin",1),triggered).
triggers(("Contraband Kingpin",1),enters(filter(battlefield(you),type(artifact)))).

card("Contraband Livestock").
legal("Contraband Livestock").
mana_value("Contraband Livestock",2).
cost_symbol("Contraband Livestock",1,w).
identity("Contraband Livestock",w).
printed("Contraband Livestock",type(instant)).
printed("Contraband Livestock",color(w)).
printed("Contraband Livestock",ability(("Contraband Livestock",1))).
ability(("Contraband Livestock",1),spell).
targeted(("Contraband Livestock",1)).
target(("Contraband Livestock",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Contraband Livestock",1),1,uncounted).
instruction(("Contraband Livestock",1),1,slot(1),might(presence)).
instruction(("Contraband Livestock",1),1,game,might(cards)).
instruction(("Contraband Livestock",1),1,game,might(newcomers)).

card("Contract from Below").
legal("Contract from Below").
mana_value("Contract from Below",1).
cost_symbol("Contract from Below",1,b).
identity("Contract from Below",b).
printed("Contract from Below",type(sorcery)).
printed("Contract from Below",color(b)).
printed("Contract from Below",ability(("Contract from Below",1))).
ability(("Contract from Below",1),spell).
instruction(("Contract from Below",1),1,future,might(anything)).
instruction(("Contract from Below",1),2,game,draw).

card("Contract Hero").
printed_size("Contract Hero",2,3).
mana_value("Contract Hero",3).
cost_symbol("Contract Hero",1,r).
identity("Contract Hero",r).
printed("Contract Hero",type(creature)).
printed("Contract Hero",subtype(creature,"Human")).
printed("Contract Hero",subtype(creature,"Mercenary")).
printed("Contract Hero",subtype(creature,"Hero")).
printed("Contract Hero",color(r)).
printed("Contract Hero",ability(("Contract Hero",1))).
ability(("Contract Hero",1),triggered).
triggers(("Contract Hero",1),enters(filter(self,anything))).
instruction(("Contract Hero",1),1,game,might(newcomers)).
printed("Contract Hero",ability(("Contract Hero",2))).
ability(("Contract Hero",2),triggered).
lasting(("Contract Hero",2)).
on_source(("Contract Hero",2)).
continuous(("Contract Hero",2),1,filter(target,anything),always).
change(("Contract Hero",2),1,boost(2,0)).

card("Contract Killing").
legal("Contract Killing").
mana_value("Contract Killing",5).
cost_symbol("Contract Killing",1,b).
cost_symbol("Contract Killing",2,b).
identity("Contract Killing",b).
printed("Contract Killing",type(sorcery)).
printed("Contract Killing",color(b)).
printed("Contract Killing",ability(("Contract Killing",1))).
ability(("Contract Killing",1),spell).
targeted(("Contract Killing",1)).
target(("Contract Killing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Contract Killing",1),1,slot(1),move(destroy)).
instruction(("Contract Killing",1),2,game,might(newcomers)).

card("Contractual Safeguard").
legal("Contractual Safeguard").
mana_value("Contractual Safeguard",3).
cost_symbol("Contractual Safeguard",1,w).
identity("Contractual Safeguard",w).
printed("Contractual Safeguard",type(instant)).
printed("Contractual Safeguard",color(w)).
printed("Contractual Safeguard",ability(("Contractual Safeguard",1))).
ability(("Contractual Safeguard",1),spell).
instruction(("Contractual Safeguard",1),1,all,might(counters)).

card("Contradict").
legal("Contradict").
mana_value("Contradict",5).
cost_symbol("Contradict",1,u).
cost_symbol("Contradict",2,u).
identity("Contradict",u).
printed("Contradict",type(instant)).
printed("Contradict",color(u)).
printed("Contradict",ability(("Contradict",1))).
ability(("Contradict",1),spell).
targeted(("Contradict",1)).
target(("Contradict",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Contradict",1),1,slot(1),cancel).
instruction(("Contradict",1),2,game,draw).

card("Contraption Cannon").
mana_value("Contraption Cannon",4).
printed("Contraption Cannon",type(artifact)).
printed("Contraption Cannon",ability(("Contraption Cannon",1))).
ability(("Contraption Cannon",1),activated).
targeted(("Contraption Cannon",1)).
cost(("Contraption Cannon",1),give(sacrifice,1,filter(self,anything))).
target(("Contraption Cannon",1),1,1,1,any).
instruction(("Contraption Cannon",1),1,slot(1),might(damage)).
instruction(("Contraption Cannon",1),1,game,might(life)).

card("Control Magic").
legal("Control Magic").
mana_value("Control Magic",4).
cost_symbol("Control Magic",1,u).
cost_symbol("Control Magic",2,u).
identity("Control Magic",u).
printed("Control Magic",type(enchantment)).
printed("Control Magic",subtype(enchantment,"Aura")).
printed("Control Magic",color(u)).
printed("Control Magic",keyword("enchant")).
printed("Control Magic",ability(("Control Magic",1))).
ability(("Control Magic",1),static).
enchants(("Control Magic",1)).
target(("Control Magic",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Control Magic",ability(("Control Magic",2))).
ability(("Control Magic",2),static).
continuous(("Control Magic",2),1,filter(attached,anything),always).
change(("Control Magic",2),1,take_control).

card("Control of the Court").
legal("Control of the Court").
mana_value("Control of the Court",2).
cost_symbol("Control of the Court",1,r).
identity("Control of the Court",r).
printed("Control of the Court",type(sorcery)).
printed("Control of the Court",color(r)).
printed("Control of the Court",ability(("Control of the Court",1))).
ability(("Control of the Court",1),spell).
instruction(("Control of the Court",1),1,game,draw).
instruction(("Control of the Court",1),2,game,might(cards)).

card("Control Win Condition").
printed_size("Control Win Condition",0,0).
mana_value("Control Win Condition",6).
cost_symbol("Control Win Condition",1,u).
cost_symbol("Control Win Condition",2,u).
identity("Control Win Condition",u).
printed("Control Win Condition",type(creature)).
printed("Control Win Condition",subtype(creature,"Whale")).
printed("Control Win Condition",color(u)).
printed("Control Win Condition",keyword("shroud")).
printed("Control Win Condition",ability(("Control Win Condition",1))).
ability(("Control Win Condition",1),static).
governs(("Control Win Condition",1),unread(countering),filter(self,anything),always).
printed("Control Win Condition",ability(("Control Win Condition",2))).
ability(("Control Win Condition",2),static).
unmodelled(("Control Win Condition",2),size,filter(self,anything)).
frail("Control Win Condition").

card("Controlled Instincts").
legal("Controlled Instincts").
mana_value("Controlled Instincts",1).
cost_symbol("Controlled Instincts",1,u).
identity("Controlled Instincts",u).
printed("Controlled Instincts",type(enchantment)).
printed("Controlled Instincts",subtype(enchantment,"Aura")).
printed("Controlled Instincts",color(u)).
printed("Controlled Instincts",keyword("enchant")).
printed("Controlled Instincts",ability(("Controlled Instincts",1))).
ability(("Controlled Instincts",1),static).
enchants(("Controlled Instincts",1)).
target(("Controlled Instincts",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(r),type(creature)),both(color(g),type(creature)))))).
printed("Controlled Instincts",ability(("Controlled Instincts",2))).
ability(("Controlled Instincts",2),static).
governs(("Controlled Instincts",2),stays_tapped,filter(attached,anything),always).

card("Controvert").
legal("Controvert").
mana_value("Controvert",4).
cost_symbol("Controvert",1,u).
cost_symbol("Controvert",2,u).
identity("Controvert",u).
printed("Controvert",type(instant)).
printed("Controvert",color(u)).
printed("Controvert",keyword("recover")).
printed("Controvert",ability(("Controvert",1))).
ability(("Controvert",1),spell).
targeted(("Controvert",1)).
target(("Controvert",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Controvert",1),1,slot(1),cancel).

card("Conundrum Sphinx").
legal("Conundrum Sphinx").
printed_size("Conundrum Sphinx",4,4).
mana_value("Conundrum Sphinx",4).
cost_symbol("Conundrum Sphinx",1,u).
cost_symbol("Conundrum Sphinx",2,u).
identity("Conundrum Sphinx",u).
printed("Conundrum Sphinx",type(creature)).
printed("Conundrum Sphinx",subtype(creature,"Sphinx")).
printed("Conundrum Sphinx",color(u)).
printed("Conundrum Sphinx",keyword("flying")).
printed("Conundrum Sphinx",ability(("Conundrum Sphinx",1))).
ability(("Conundrum Sphinx",1),triggered).

card("Convalescence").
legal("Convalescence").
mana_value("Convalescence",2).
cost_symbol("Convalescence",1,w).
identity("Convalescence",w).
printed("Convalescence",type(enchantment)).
printed("Convalescence",color(w)).
printed("Convalescence",ability(("Convalescence",1))).
ability(("Convalescence",1),triggered).
may_trigger(("Convalescence",1),turn_begins(you)).
triggers_if(("Convalescence",1),non(at_least(stat(you,"life"),11))).
instruction(("Convalescence",1),1,players(you),gain_life(1)).

card("Convalescent Care").
legal("Convalescent Care").
mana_value("Convalescent Care",3).
cost_symbol("Convalescent Care",1,w).
cost_symbol("Convalescent Care",2,w).
identity("Convalescent Care",w).
printed("Convalescent Care",type(enchantment)).
printed("Convalescent Care",color(w)).
printed("Convalescent Care",ability(("Convalescent Care",1))).
ability(("Convalescent Care",1),triggered).
may_trigger(("Convalescent Care",1),turn_begins(you)).
triggers_if(("Convalescent Care",1),non(at_least(stat(you,"life"),6))).
instruction(("Convalescent Care",1),1,players(you),gain_life(3)).
instruction(("Convalescent Care",1),2,game,draw).

card("Convenient Target").
legal("Convenient Target").
mana_value("Convenient Target",1).
cost_symbol("Convenient Target",1,r).
identity("Convenient Target",r).
printed("Convenient Target",type(enchantment)).
printed("Convenient Target",subtype(enchantment,"Aura")).
printed("Convenient Target",color(r)).
printed("Convenient Target",keyword("enchant")).
printed("Convenient Target",ability(("Convenient Target",1))).
ability(("Convenient Target",1),static).
enchants(("Convenient Target",1)).
target(("Convenient Target",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Convenient Target",ability(("Convenient Target",2))).
ability(("Convenient Target",2),triggered).
triggers(("Convenient Target",2),enters(filter(self,anything))).
instruction(("Convenient Target",2),1,all,might(traits)).
printed("Convenient Target",ability(("Convenient Target",3))).
ability(("Convenient Target",3),static).
continuous(("Convenient Target",3),1,filter(attached,anything),always).
change(("Convenient Target",3),1,boost(1,1)).
printed("Convenient Target",ability(("Convenient Target",4))).
ability(("Convenient Target",4),activated).
restriction(("Convenient Target",4),elsewhere).

card("Convention Maro").
printed_size("Convention Maro",3,3).
mana_value("Convention Maro",6).
cost_symbol("Convention Maro",1,g).
cost_symbol("Convention Maro",2,u).
cost_symbol("Convention Maro",2,generic(2)).
cost_symbol("Convention Maro",3,r).
cost_symbol("Convention Maro",3,generic(2)).
identity("Convention Maro",u).
identity("Convention Maro",r).
identity("Convention Maro",g).
printed("Convention Maro",supertype(legendary)).
printed("Convention Maro",type(creature)).
printed("Convention Maro",subtype(creature,"Elemental")).
printed("Convention Maro",subtype(creature,"Gamer")).
printed("Convention Maro",color(u)).
printed("Convention Maro",color(r)).
printed("Convention Maro",color(g)).
printed("Convention Maro",ability(("Convention Maro",1))).
ability(("Convention Maro",1),triggered).
may_trigger(("Convention Maro",1),cast(you,filter(self,anything))).
instruction(("Convention Maro",1),1,game,might(newcomers)).
printed("Convention Maro",ability(("Convention Maro",2))).
ability(("Convention Maro",2),static).
unmodelled(("Convention Maro",2),abilities,filter(battlefield(everyone),anything)).

card("Convergence of Dominion").
legal("Convergence of Dominion").
mana_value("Convergence of Dominion",3).
printed("Convergence of Dominion",type(artifact)).
printed("Convergence of Dominion",ability(("Convergence of Dominion",1))).
ability(("Convergence of Dominion",1),static).
printed("Convergence of Dominion",ability(("Convergence of Dominion",2))).
ability(("Convergence of Dominion",2),activated).
tap_cost(("Convergence of Dominion",2)).
instruction(("Convergence of Dominion",2),1,game,might(cards)).

card("Conversion").
legal("Conversion").
mana_value("Conversion",4).
cost_symbol("Conversion",1,w).
cost_symbol("Conversion",2,w).
identity("Conversion",w).
printed("Conversion",type(enchantment)).
printed("Conversion",color(w)).
printed("Conversion",ability(("Conversion",1))).
ability(("Conversion",1),triggered).
may_trigger(("Conversion",1),turn_begins(you)).
instruction(("Conversion",1),1,self,might(presence)).
instruction(("Conversion",1),1,game,might(cards)).
printed("Conversion",ability(("Conversion",2))).
ability(("Conversion",2),static).
continuous(("Conversion",2),1,filter(battlefield(everyone),subtype(land,"Mountain")),always).
change(("Conversion",2),1,clear(subtypes(land))).
change(("Conversion",2),1,add(subtype(land,"Plains"))).

card("Conversion Apparatus").
legal("Conversion Apparatus").
mana_value("Conversion Apparatus",3).
printed("Conversion Apparatus",type(artifact)).
printed("Conversion Apparatus",ability(("Conversion Apparatus",1))).
ability(("Conversion Apparatus",1),activated).
tap_cost(("Conversion Apparatus",1)).
adds(("Conversion Apparatus",1),mana(c,1)).
instruction(("Conversion Apparatus",1),1,game,might(mana)).
printed("Conversion Apparatus",ability(("Conversion Apparatus",2))).
ability(("Conversion Apparatus",2),activated).
tap_cost(("Conversion Apparatus",2)).
instruction(("Conversion Apparatus",2),1,game,might(life)).
printed("Conversion Apparatus",ability(("Conversion Apparatus",3))).
ability(("Conversion Apparatus",3),activated).
tap_cost(("Conversion Apparatus",3)).
adds(("Conversion Apparatus",3),combination(any_color,3)).
cost(("Conversion Apparatus",3),pay("energy",3)).
instruction(("Conversion Apparatus",3),1,game,might(mana)).

card("Conversion Chamber").
legal("Conversion Chamber").
mana_value("Conversion Chamber",3).
printed("Conversion Chamber",type(artifact)).
printed("Conversion Chamber",ability(("Conversion Chamber",1))).
ability(("Conversion Chamber",1),activated).
tap_cost(("Conversion Chamber",1)).
targeted(("Conversion Chamber",1)).
target(("Conversion Chamber",1),1,1,1,card(filter(graveyard(everyone),type(artifact)))).
instruction(("Conversion Chamber",1),1,slot(1),move(exile)).
instruction(("Conversion Chamber",1),2,self,put("charge",1)).
printed("Conversion Chamber",ability(("Conversion Chamber",2))).
ability(("Conversion Chamber",2),activated).
tap_cost(("Conversion Chamber",2)).
cost(("Conversion Chamber",2),remove("charge",1)).
instruction(("Conversion Chamber",2),1,game,might(newcomers)).

card("Convert to Slime").
legal("Convert to Slime").
mana_value("Convert to Slime",5).
cost_symbol("Convert to Slime",1,b).
cost_symbol("Convert to Slime",2,g).
identity("Convert to Slime",b).
identity("Convert to Slime",g).
printed("Convert to Slime",type(sorcery)).
printed("Convert to Slime",color(b)).
printed("Convert to Slime",color(g)).
printed("Convert to Slime",ability(("Convert to Slime",1))).
ability(("Convert to Slime",1),spell).
targeted(("Convert to Slime",1)).
target(("Convert to Slime",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Convert to Slime",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Convert to Slime",1),1,0,many,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Convert to Slime",1),1,uncounted).
instruction(("Convert to Slime",1),1,slot(1),might(presence)).
instruction(("Convert to Slime",1),1,game,might(cards)).
instruction(("Convert to Slime",1),1,game,might(newcomers)).

card("Converter Beast").
legal("Converter Beast").
printed_size("Converter Beast",0,1).
mana_value("Converter Beast",4).
cost_symbol("Converter Beast",1,g).
identity("Converter Beast",g).
printed("Converter Beast",type(creature)).
printed("Converter Beast",subtype(creature,"Phyrexian")).
printed("Converter Beast",subtype(creature,"Beast")).
printed("Converter Beast",color(g)).
printed("Converter Beast",ability(("Converter Beast",1))).
ability(("Converter Beast",1),triggered).
triggers(("Converter Beast",1),enters(filter(self,anything))).
instruction(("Converter Beast",1),1,game,might(newcomers)).

card("Convicted Killer").
legal("Convicted Killer").
printed_size("Convicted Killer",2,2).
mana_value("Convicted Killer",3).
cost_symbol("Convicted Killer",1,r).
identity("Convicted Killer",r).
printed("Convicted Killer",type(creature)).
printed("Convicted Killer",subtype(creature,"Human")).
printed("Convicted Killer",subtype(creature,"Werewolf")).
printed("Convicted Killer",color(r)).
printed("Convicted Killer",ability(("Convicted Killer",1))).
ability(("Convicted Killer",1),triggered).
may_trigger(("Convicted Killer",1),turn_begins(everyone)).
triggers_if(("Convicted Killer",1),unknown).
instruction(("Convicted Killer",1),1,self,might(traits)).
instruction(("Convicted Killer",1),1,self,might(size)).
instruction(("Convicted Killer",1),1,self,might(presence)).
instruction(("Convicted Killer",1),1,self,might(counters)).
face_of("Convicted Killer","Convicted Killer // Branded Howler",1).

card("Conviction").
legal("Conviction").
mana_value("Conviction",2).
cost_symbol("Conviction",1,w).
identity("Conviction",w).
printed("Conviction",type(enchantment)).
printed("Conviction",subtype(enchantment,"Aura")).
printed("Conviction",color(w)).
printed("Conviction",keyword("enchant")).
printed("Conviction",ability(("Conviction",1))).
ability(("Conviction",1),static).
enchants(("Conviction",1)).
target(("Conviction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Conviction",ability(("Conviction",2))).
ability(("Conviction",2),static).
continuous(("Conviction",2),1,filter(attached,anything),always).
change(("Conviction",2),1,boost(1,3)).
printed("Conviction",ability(("Conviction",3))).
ability(("Conviction",3),activated).
instruction(("Conviction",3),1,self,move(bounce)).

card("Convincing Mirage").
legal("Convincing Mirage").
mana_value("Convincing Mirage",2).
cost_symbol("Convincing Mirage",1,u).
identity("Convincing Mirage",u).
printed("Convincing Mirage",type(enchantment)).
printed("Convincing Mirage",subtype(enchantment,"Aura")).
printed("Convincing Mirage",color(u)).
printed("Convincing Mirage",keyword("enchant")).
choice("Convincing Mirage",type,basic_land_types).
printed("Convincing Mirage",ability(("Convincing Mirage",1))).
ability(("Convincing Mirage",1),static).
enchants(("Convincing Mirage",1)).
target(("Convincing Mirage",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Convincing Mirage",ability(("Convincing Mirage",2))).
ability(("Convincing Mirage",2),static).
printed("Convincing Mirage",ability(("Convincing Mirage",3))).
ability(("Convincing Mirage",3),static).
continuous(("Convincing Mirage",3),1,filter(attached,anything),always).
change(("Convincing Mirage",3),1,clear(subtypes(land))).
change(("Convincing Mirage",3),1,add_chosen(type,subtypes(land))).

card("Convolute").
legal("Convolute").
mana_value("Convolute",3).
cost_symbol("Convolute",1,u).
identity("Convolute",u).
printed("Convolute",type(instant)).
printed("Convolute",color(u)).
printed("Convolute",ability(("Convolute",1))).
ability(("Convolute",1),spell).
targeted(("Convolute",1)).
target(("Convolute",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Convolute",1),1,slot(1),might(stack)).

card("Convulsing Licid").
legal("Convulsing Licid").
printed_size("Convulsing Licid",2,2).
mana_value("Convulsing Licid",3).
cost_symbol("Convulsing Licid",1,r).
identity("Convulsing Licid",r).
printed("Convulsing Licid",type(creature)).
printed("Convulsing Licid",subtype(creature,"Licid")).
printed("Convulsing Licid",color(r)).
printed("Convulsing Licid",ability(("Convulsing Licid",1))).
ability(("Convulsing Licid",1),activated).
tap_cost(("Convulsing Licid",1)).
targeted(("Convulsing Licid",1)).
lasting(("Convulsing Licid",1)).
on_source(("Convulsing Licid",1)).
unmodelled(("Convulsing Licid",1),abilities,filter(target,anything)).
unmodelled(("Convulsing Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Convulsing Licid",1),types,filter(target,anything)).
unmodelled(("Convulsing Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Convulsing Licid",1),keyword("enchant"),filter(target,anything)).
target(("Convulsing Licid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Convulsing Licid",1),1,all,might(traits)).
instruction(("Convulsing Licid",1),1,all,might(size)).
instruction(("Convulsing Licid",1),1,all,might(presence)).
instruction(("Convulsing Licid",1),1,all,might(counters)).
printed("Convulsing Licid",ability(("Convulsing Licid",2))).
ability(("Convulsing Licid",2),static).

card("Cooking Campsite").
legal("Cooking Campsite").
mana_value("Cooking Campsite",3).
costless("Cooking Campsite").
identity("Cooking Campsite",w).
printed("Cooking Campsite",type(land)).
printed("Cooking Campsite",ability(("Cooking Campsite",1))).
ability(("Cooking Campsite",1),activated).
tap_cost(("Cooking Campsite",1)).
adds(("Cooking Campsite",1),mana(w,1)).
instruction(("Cooking Campsite",1),1,game,might(mana)).
printed("Cooking Campsite",ability(("Cooking Campsite",2))).
ability(("Cooking Campsite",2),activated).
tap_cost(("Cooking Campsite",2)).
cost(("Cooking Campsite",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Cooking Campsite",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
face_of("Cooking Campsite","Sidequest: Catch a Fish // Cooking Campsite",2).

card("Cool but Rude").
mana_value("Cool but Rude",2).
cost_symbol("Cool but Rude",1,r).
identity("Cool but Rude",r).
printed("Cool but Rude",type(enchantment)).
printed("Cool but Rude",subtype(enchantment,"Class")).
printed("Cool but Rude",color(r)).
printed("Cool but Rude",ability(("Cool but Rude",1))).
ability(("Cool but Rude",1),triggered).
printed("Cool but Rude",ability(("Cool but Rude",2))).
ability(("Cool but Rude",2),activated).
instruction(("Cool but Rude",2),1,future,might(anything)).
printed("Cool but Rude",ability(("Cool but Rude",3))).
ability(("Cool but Rude",3),static).
ability(("Cool but Rude",6),triggered).
may_trigger(("Cool but Rude",6),cards).
instruction(("Cool but Rude",6),1,players(opponents),damage(2)).
continuous(("Cool but Rude",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Cool but Rude",3),1,add(ability(("Cool but Rude",6)))).
printed("Cool but Rude",ability(("Cool but Rude",4))).
ability(("Cool but Rude",4),activated).
instruction(("Cool but Rude",4),1,future,might(anything)).
printed("Cool but Rude",ability(("Cool but Rude",5))).
ability(("Cool but Rude",5),static).
ability(("Cool but Rude",7),triggered).
may_trigger(("Cool but Rude",7),effect).
instruction(("Cool but Rude",7),1,game,might(cards)).
continuous(("Cool but Rude",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Cool but Rude",5),1,add(ability(("Cool but Rude",7)))).

card("Cool Fluffy Loxodon").
printed("Cool Fluffy Loxodon",ability(("Cool Fluffy Loxodon",1))).
ability(("Cool Fluffy Loxodon",1),triggered).
triggers(("Cool Fluffy Loxodon",1),leaves(filter(self,anything))).
instruction(("Cool Fluffy Loxodon",1),1,game,draw).
printed("Cool Fluffy Loxodon",ability(("Cool Fluffy Loxodon",2))).
ability(("Cool Fluffy Loxodon",2),triggered).
lasting(("Cool Fluffy Loxodon",2)).
on_source(("Cool Fluffy Loxodon",2)).
continuous(("Cool Fluffy Loxodon",2),1,filter(target,anything),always).
change(("Cool Fluffy Loxodon",2),1,add(subtype(creature,"Eldrazi"))).
change(("Cool Fluffy Loxodon",2),1,add(type(creature))).
change(("Cool Fluffy Loxodon",2),1,set_size(13,13)).
may_trigger(("Cool Fluffy Loxodon",2),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Cool Fluffy Loxodon",2),1,self,begin(turn)).
instruction(("Cool Fluffy Loxodon",2),1,self,otherwise(brief(traits))).
instruction(("Cool Fluffy Loxodon",2),1,subject,otherwise(brief(traits))).
instruction(("Cool Fluffy Loxodon",2),1,self,otherwise(brief(size))).
instruction(("Cool Fluffy Loxodon",2),1,subject,otherwise(brief(size))).
instruction(("Cool Fluffy Loxodon",2),1,self,otherwise(presence)).
instruction(("Cool Fluffy Loxodon",2),1,subject,otherwise(presence)).
instruction(("Cool Fluffy Loxodon",2),1,self,otherwise(counters)).
instruction(("Cool Fluffy Loxodon",2),1,subject,otherwise(counters)).
printed("Cool Fluffy Loxodon",ability(("Cool Fluffy Loxodon",3))).
ability(("Cool Fluffy Loxodon",3),static).
unmodelled(("Cool Fluffy Loxodon",3),size,filter(battlefield(everyone),anything)).
printed("Cool Fluffy Loxodon",ability(("Cool Fluffy Loxodon",4))).
ability(("Cool Fluffy Loxodon",4),static).
unmodelled(("Cool Fluffy Loxodon",4),size,filter(battlefield(everyone),anything)).

card("Cooped Up").
legal("Cooped Up").
mana_value("Cooped Up",2).
cost_symbol("Cooped Up",1,w).
identity("Cooped Up",w).
printed("Cooped Up",type(enchantment)).
printed("Cooped Up",subtype(enchantment,"Aura")).
printed("Cooped Up",color(w)).
printed("Cooped Up",keyword("enchant")).
printed("Cooped Up",ability(("Cooped Up",1))).
ability(("Cooped Up",1),static).
enchants(("Cooped Up",1)).
target(("Cooped Up",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cooped Up",ability(("Cooped Up",2))).
ability(("Cooped Up",2),static).
printed("Cooped Up",ability(("Cooped Up",3))).
ability(("Cooped Up",3),activated).
instruction(("Cooped Up",3),1,each(filter(attached,anything)),move(exile)).

card("Cooperate").
legal("Cooperate").
mana_value("Cooperate",3).
cost_symbol("Cooperate",1,u).
identity("Cooperate",u).
identity("Cooperate",r).
printed("Cooperate",type(instant)).
printed("Cooperate",color(u)).
printed("Cooperate",keyword("aftermath")).
printed("Cooperate",ability(("Cooperate",1))).
ability(("Cooperate",1),spell).
targeted(("Cooperate",1)).
target(("Cooperate",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Cooperate",1),1,future,might(anything)).
face_of("Cooperate","Refuse // Cooperate",2).

card("Cooperation").
legal("Cooperation").
mana_value("Cooperation",3).
cost_symbol("Cooperation",1,w).
identity("Cooperation",w).
printed("Cooperation",type(enchantment)).
printed("Cooperation",subtype(enchantment,"Aura")).
printed("Cooperation",color(w)).
printed("Cooperation",keyword("enchant")).
printed("Cooperation",ability(("Cooperation",1))).
ability(("Cooperation",1),static).
enchants(("Cooperation",1)).
target(("Cooperation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cooperation",ability(("Cooperation",2))).
ability(("Cooperation",2),static).
continuous(("Cooperation",2),1,filter(attached,anything),always).
change(("Cooperation",2),1,add(keyword("banding"))).

card("Coordinated Assault").
legal("Coordinated Assault").
mana_value("Coordinated Assault",1).
cost_symbol("Coordinated Assault",1,r).
identity("Coordinated Assault",r).
printed("Coordinated Assault",type(instant)).
printed("Coordinated Assault",color(r)).
printed("Coordinated Assault",ability(("Coordinated Assault",1))).
ability(("Coordinated Assault",1),spell).
targeted(("Coordinated Assault",1)).
lasting(("Coordinated Assault",1)).
continuous(("Coordinated Assault",1),1,filter(target,anything),always).
change(("Coordinated Assault",1),1,boost(1,0)).
change(("Coordinated Assault",1),1,add(keyword("first strike"))).
target(("Coordinated Assault",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Coordinated Assault",1),1,slot(1),boost(1,0)).
instruction(("Coordinated Assault",1),1,slot(1),grant("first strike")).

card("Coordinated Barrage").
legal("Coordinated Barrage").
mana_value("Coordinated Barrage",1).
cost_symbol("Coordinated Barrage",1,w).
identity("Coordinated Barrage",w).
printed("Coordinated Barrage",type(instant)).
printed("Coordinated Barrage",color(w)).
printed("Coordinated Barrage",ability(("Coordinated Barrage",1))).
ability(("Coordinated Barrage",1),spell).
targeted(("Coordinated Barrage",1)).
target(("Coordinated Barrage",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Coordinated Barrage",1),1,slot(1),might(damage)).
instruction(("Coordinated Barrage",1),1,game,might(life)).

card("Coordinated Charge").
legal("Coordinated Charge").
mana_value("Coordinated Charge",5).
cost_symbol("Coordinated Charge",1,w).
identity("Coordinated Charge",w).
printed("Coordinated Charge",type(instant)).
printed("Coordinated Charge",color(w)).
printed("Coordinated Charge",keyword("cycling")).
printed("Coordinated Charge",ability(("Coordinated Charge",1))).
ability(("Coordinated Charge",1),spell).
lasting(("Coordinated Charge",1)).
continuous(("Coordinated Charge",1),1,filter(battlefield(you),type(creature)),always).
change(("Coordinated Charge",1),1,boost(2,1)).
instruction(("Coordinated Charge",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).
printed("Coordinated Charge",ability(("Coordinated Charge",2))).
ability(("Coordinated Charge",2),activated).
cost(("Coordinated Charge",2),give(discard,1,filter(self,anything))).
restriction(("Coordinated Charge",2),elsewhere).

card("Coordinated Clobbering").
legal("Coordinated Clobbering").
mana_value("Coordinated Clobbering",1).
cost_symbol("Coordinated Clobbering",1,g).
identity("Coordinated Clobbering",g).
printed("Coordinated Clobbering",type(sorcery)).
printed("Coordinated Clobbering",color(g)).
printed("Coordinated Clobbering",ability(("Coordinated Clobbering",1))).
ability(("Coordinated Clobbering",1),spell).
targeted(("Coordinated Clobbering",1)).
target(("Coordinated Clobbering",1),1,1,2,permanent(filter(except(battlefield(you),tapped),type(creature)))).
target(("Coordinated Clobbering",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Coordinated Clobbering",1),1,slot(1),tap).
instruction(("Coordinated Clobbering",1),2,slot(2),might(damage)).
instruction(("Coordinated Clobbering",1),2,slot(1),might(damage)).
instruction(("Coordinated Clobbering",1),2,game,might(life)).

card("Coordinated Maneuver").
legal("Coordinated Maneuver").
mana_value("Coordinated Maneuver",2).
cost_symbol("Coordinated Maneuver",1,w).
identity("Coordinated Maneuver",w).
printed("Coordinated Maneuver",type(instant)).
printed("Coordinated Maneuver",color(w)).
printed("Coordinated Maneuver",ability(("Coordinated Maneuver",1))).
ability(("Coordinated Maneuver",1),spell).
targeted(("Coordinated Maneuver",1)).
mode_target(("Coordinated Maneuver",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
mode_target(("Coordinated Maneuver",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Coordinated Maneuver",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Coordinated Maneuver",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Coordinated Maneuver",1),1,modal).
instruction(("Coordinated Maneuver",1),1,slot(1),might(damage)).
instruction(("Coordinated Maneuver",1),1,game,might(life)).
instruction(("Coordinated Maneuver",1),1,slot(1),might(presence)).
instruction(("Coordinated Maneuver",1),1,game,might(cards)).

card("Copper Carapace").
legal("Copper Carapace").
mana_value("Copper Carapace",1).
printed("Copper Carapace",type(artifact)).
printed("Copper Carapace",subtype(artifact,"Equipment")).
printed("Copper Carapace",keyword("equip")).
printed("Copper Carapace",ability(("Copper Carapace",1))).
ability(("Copper Carapace",1),static).
continuous(("Copper Carapace",1),1,filter(attached,anything),always).
change(("Copper Carapace",1),1,boost(2,2)).
printed("Copper Carapace",ability(("Copper Carapace",2))).
ability(("Copper Carapace",2),activated).
targeted(("Copper Carapace",2)).
target(("Copper Carapace",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Copper Carapace",2),1,slot(1),attach).

card("Copper Gnomes").
legal("Copper Gnomes").
printed_size("Copper Gnomes",1,1).
mana_value("Copper Gnomes",2).
printed("Copper Gnomes",type(artifact)).
printed("Copper Gnomes",type(creature)).
printed("Copper Gnomes",subtype(creature,"Gnome")).
printed("Copper Gnomes",ability(("Copper Gnomes",1))).
ability(("Copper Gnomes",1),activated).
cost(("Copper Gnomes",1),give(sacrifice,1,filter(self,anything))).
instruction(("Copper Gnomes",1),1,future,might(anything)).

card("Copper Host Crusher").
legal("Copper Host Crusher").
printed_size("Copper Host Crusher",8,8).
mana_value("Copper Host Crusher",8).
cost_symbol("Copper Host Crusher",1,g).
cost_symbol("Copper Host Crusher",2,g).
identity("Copper Host Crusher",g).
printed("Copper Host Crusher",type(creature)).
printed("Copper Host Crusher",subtype(creature,"Phyrexian")).
printed("Copper Host Crusher",subtype(creature,"Bear")).
printed("Copper Host Crusher",subtype(creature,"Rhino")).
printed("Copper Host Crusher",color(g)).
printed("Copper Host Crusher",keyword("trample")).
printed("Copper Host Crusher",keyword("hexproof")).

card("Copper-Leaf Angel").
legal("Copper-Leaf Angel").
printed_size("Copper-Leaf Angel",2,2).
mana_value("Copper-Leaf Angel",5).
printed("Copper-Leaf Angel",type(artifact)).
printed("Copper-Leaf Angel",type(creature)).
printed("Copper-Leaf Angel",subtype(creature,"Angel")).
printed("Copper-Leaf Angel",keyword("flying")).
printed("Copper-Leaf Angel",ability(("Copper-Leaf Angel",1))).
ability(("Copper-Leaf Angel",1),activated).
tap_cost(("Copper-Leaf Angel",1)).
cost(("Copper-Leaf Angel",1),x).
cost(("Copper-Leaf Angel",1),give(sacrifice,x,filter(battlefield(everyone),type(land)))).
instruction(("Copper-Leaf Angel",1),1,self,put("+1/+1",x)).

card("Copper Longlegs").
legal("Copper Longlegs").
printed_size("Copper Longlegs",1,3).
mana_value("Copper Longlegs",2).
cost_symbol("Copper Longlegs",1,g).
identity("Copper Longlegs",g).
printed("Copper Longlegs",type(creature)).
printed("Copper Longlegs",subtype(creature,"Phyrexian")).
printed("Copper Longlegs",subtype(creature,"Spider")).
printed("Copper Longlegs",color(g)).
printed("Copper Longlegs",keyword("reach")).
printed("Copper Longlegs",ability(("Copper Longlegs",1))).
ability(("Copper Longlegs",1),activated).
cost(("Copper Longlegs",1),give(sacrifice,1,filter(self,anything))).
instruction(("Copper Longlegs",1),1,all,might(counters)).
instruction(("Copper Longlegs",1),1,all,might(presence)).
instruction(("Copper Longlegs",1),1,game,might(life)).

card("Copper Myr").
legal("Copper Myr").
printed_size("Copper Myr",1,1).
mana_value("Copper Myr",2).
identity("Copper Myr",g).
printed("Copper Myr",type(artifact)).
printed("Copper Myr",type(creature)).
printed("Copper Myr",subtype(creature,"Myr")).
printed("Copper Myr",ability(("Copper Myr",1))).
ability(("Copper Myr",1),activated).
tap_cost(("Copper Myr",1)).
adds(("Copper Myr",1),mana(g,1)).
instruction(("Copper Myr",1),1,game,might(mana)).

card("Copper Tablet").
legal("Copper Tablet").
mana_value("Copper Tablet",2).
printed("Copper Tablet",type(artifact)).
printed("Copper Tablet",ability(("Copper Tablet",1))).
ability(("Copper Tablet",1),triggered).
may_trigger(("Copper Tablet",1),turn_begins(everyone)).
instruction(("Copper Tablet",1),1,self,might(damage)).
instruction(("Copper Tablet",1),1,game,might(life)).

card("Coppercoat Vanguard").
legal("Coppercoat Vanguard").
printed_size("Coppercoat Vanguard",2,2).
mana_value("Coppercoat Vanguard",2).
cost_symbol("Coppercoat Vanguard",1,w).
identity("Coppercoat Vanguard",w).
printed("Coppercoat Vanguard",type(creature)).
printed("Coppercoat Vanguard",subtype(creature,"Human")).
printed("Coppercoat Vanguard",subtype(creature,"Soldier")).
printed("Coppercoat Vanguard",color(w)).
printed("Coppercoat Vanguard",ability(("Coppercoat Vanguard",1))).
ability(("Coppercoat Vanguard",1),static).
continuous(("Coppercoat Vanguard",1),1,filter(except(battlefield(you),self),subtype(creature,"Human")),always).
change(("Coppercoat Vanguard",1),1,boost(1,0)).
change(("Coppercoat Vanguard",1),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Copperhoof Vorrac").
legal("Copperhoof Vorrac").
printed_size("Copperhoof Vorrac",2,2).
mana_value("Copperhoof Vorrac",5).
cost_symbol("Copperhoof Vorrac",1,g).
cost_symbol("Copperhoof Vorrac",2,g).
identity("Copperhoof Vorrac",g).
printed("Copperhoof Vorrac",type(creature)).
printed("Copperhoof Vorrac",subtype(creature,"Boar")).
printed("Copperhoof Vorrac",subtype(creature,"Beast")).
printed("Copperhoof Vorrac",color(g)).
printed("Copperhoof Vorrac",ability(("Copperhoof Vorrac",1))).
ability(("Copperhoof Vorrac",1),static).
continuous(("Copperhoof Vorrac",1),1,filter(self,anything),always).
change(("Copperhoof Vorrac",1),1,boost(count(filter(except(battlefield(opponents),tapped),anything)),count(filter(except(battlefield(opponents),tapped),anything)))).

card("Copperhorn Scout").
legal("Copperhorn Scout").
printed_size("Copperhorn Scout",1,1).
mana_value("Copperhorn Scout",1).
cost_symbol("Copperhorn Scout",1,g).
identity("Copperhorn Scout",g).
printed("Copperhorn Scout",type(creature)).
printed("Copperhorn Scout",subtype(creature,"Elf")).
printed("Copperhorn Scout",subtype(creature,"Scout")).
printed("Copperhorn Scout",color(g)).
printed("Copperhorn Scout",ability(("Copperhorn Scout",1))).
ability(("Copperhorn Scout",1),triggered).

card("Copperline Gorge").
legal("Copperline Gorge").
identity("Copperline Gorge",r).
identity("Copperline Gorge",g).
printed("Copperline Gorge",type(land)).
printed("Copperline Gorge",ability(("Copperline Gorge",1))).
ability(("Copperline Gorge",1),static).
on_entering(("Copperline Gorge",1)).
instruction(("Copperline Gorge",1),1,self,tap).
guard(("Copperline Gorge",1),1,only_if(non(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),3))))).
printed("Copperline Gorge",ability(("Copperline Gorge",2))).
ability(("Copperline Gorge",2),activated).
tap_cost(("Copperline Gorge",2)).
adds(("Copperline Gorge",2),mana(or(r,g),1)).
instruction(("Copperline Gorge",2),1,game,might(mana)).

card("Copy Artifact").
legal("Copy Artifact").
mana_value("Copy Artifact",2).
cost_symbol("Copy Artifact",1,u).
identity("Copy Artifact",u).
printed("Copy Artifact",type(enchantment)).
printed("Copy Artifact",color(u)).
printed("Copy Artifact",ability(("Copy Artifact",1))).
ability(("Copy Artifact",1),static).
on_entering(("Copy Artifact",1)).
enters_as_copy(("Copy Artifact",1),filter(battlefield(everyone),type(artifact))).
copy_exception("Copy Artifact",add(type(enchantment))).

card("Copy Catchers").
legal("Copy Catchers").
printed_size("Copy Catchers",2,1).
mana_value("Copy Catchers",2).
cost_symbol("Copy Catchers",1,u).
identity("Copy Catchers",u).
printed("Copy Catchers",type(creature)).
printed("Copy Catchers",subtype(creature,"Faerie")).
printed("Copy Catchers",color(u)).
printed("Copy Catchers",keyword("flying")).
printed("Copy Catchers",ability(("Copy Catchers",1))).
ability(("Copy Catchers",1),triggered).
may_trigger(("Copy Catchers",1),cards).
instruction(("Copy Catchers",1),1,future,might(anything)).

card("Copy Enchantment").
legal("Copy Enchantment").
mana_value("Copy Enchantment",3).
cost_symbol("Copy Enchantment",1,u).
identity("Copy Enchantment",u).
printed("Copy Enchantment",type(enchantment)).
printed("Copy Enchantment",color(u)).
printed("Copy Enchantment",ability(("Copy Enchantment",1))).
ability(("Copy Enchantment",1),static).
on_entering(("Copy Enchantment",1)).
enters_as_copy(("Copy Enchantment",1),filter(battlefield(everyone),type(enchantment))).

card("Copy Land").
legal("Copy Land").
mana_value("Copy Land",3).
cost_symbol("Copy Land",1,u).
identity("Copy Land",u).
printed("Copy Land",type(enchantment)).
printed("Copy Land",color(u)).
printed("Copy Land",ability(("Copy Land",1))).
ability(("Copy Land",1),static).
on_entering(("Copy Land",1)).
enters_as_copy(("Copy Land",1),filter(battlefield(everyone),type(land))).
copy_exception("Copy Land",add(type(enchantment))).

card("Copycrook").
legal("Copycrook").
printed_size("Copycrook",0,0).
mana_value("Copycrook",4).
cost_symbol("Copycrook",1,u).
cost_symbol("Copycrook",2,u).
identity("Copycrook",u).
printed("Copycrook",type(creature)).
printed("Copycrook",subtype(creature,"Shapeshifter")).
printed("Copycrook",subtype(creature,"Rogue")).
printed("Copycrook",color(u)).
printed("Copycrook",ability(("Copycrook",1))).
ability(("Copycrook",1),static).
on_entering(("Copycrook",1)).
enters_as_copy(("Copycrook",1),filter(battlefield(everyone),type(creature))).
ability(("Copycrook",2),triggered).
copy_exception("Copycrook",add(ability(("Copycrook",2)))).
frail("Copycrook").

card("Coral Atoll").
legal("Coral Atoll").
identity("Coral Atoll",u).
printed("Coral Atoll",type(land)).
printed("Coral Atoll",ability(("Coral Atoll",1))).
ability(("Coral Atoll",1),static).
on_entering(("Coral Atoll",1)).
instruction(("Coral Atoll",1),1,self,tap).
printed("Coral Atoll",ability(("Coral Atoll",2))).
ability(("Coral Atoll",2),triggered).
triggers(("Coral Atoll",2),enters(filter(self,anything))).
instruction(("Coral Atoll",2),1,all,might(presence)).
instruction(("Coral Atoll",2),1,game,might(cards)).
printed("Coral Atoll",ability(("Coral Atoll",3))).
ability(("Coral Atoll",3),activated).
tap_cost(("Coral Atoll",3)).
adds(("Coral Atoll",3),plus(mana(c,1),mana(u,1))).
instruction(("Coral Atoll",3),1,game,might(mana)).

card("Coral Barrier").
legal("Coral Barrier").
printed_size("Coral Barrier",1,3).
mana_value("Coral Barrier",3).
cost_symbol("Coral Barrier",1,u).
identity("Coral Barrier",u).
printed("Coral Barrier",type(creature)).
printed("Coral Barrier",subtype(creature,"Wall")).
printed("Coral Barrier",color(u)).
printed("Coral Barrier",keyword("defender")).
printed("Coral Barrier",ability(("Coral Barrier",1))).
ability(("Coral Barrier",1),triggered).
triggers(("Coral Barrier",1),enters(filter(self,anything))).
instruction(("Coral Barrier",1),1,game,might(newcomers)).

card("Coral Colony").
legal("Coral Colony").
printed_size("Coral Colony",1,4).
mana_value("Coral Colony",2).
cost_symbol("Coral Colony",1,u).
identity("Coral Colony",u).
printed("Coral Colony",type(creature)).
printed("Coral Colony",subtype(creature,"Wall")).
printed("Coral Colony",color(u)).
printed("Coral Colony",keyword("defender")).
printed("Coral Colony",ability(("Coral Colony",1))).
ability(("Coral Colony",1),activated).
tap_cost(("Coral Colony",1)).
targeted(("Coral Colony",1)).
target(("Coral Colony",1),1,1,1,player(everyone)).
instruction(("Coral Colony",1),1,game,might(cards)).

card("Coral Commando").
legal("Coral Commando").
printed_size("Coral Commando",3,2).
mana_value("Coral Commando",3).
cost_symbol("Coral Commando",1,u).
identity("Coral Commando",u).
printed("Coral Commando",type(creature)).
printed("Coral Commando",subtype(creature,"Merfolk")).
printed("Coral Commando",subtype(creature,"Warrior")).
printed("Coral Commando",color(u)).

card("Coral Eel").
legal("Coral Eel").
printed_size("Coral Eel",2,1).
mana_value("Coral Eel",2).
cost_symbol("Coral Eel",1,u).
identity("Coral Eel",u).
printed("Coral Eel",type(creature)).
printed("Coral Eel",subtype(creature,"Fish")).
printed("Coral Eel",color(u)).

card("Coral Fighters").
legal("Coral Fighters").
printed_size("Coral Fighters",1,1).
mana_value("Coral Fighters",2).
cost_symbol("Coral Fighters",1,u).
identity("Coral Fighters",u).
printed("Coral Fighters",type(creature)).
printed("Coral Fighters",subtype(creature,"Merfolk")).
printed("Coral Fighters",subtype(creature,"Soldier")).
printed("Coral Fighters",color(u)).
printed("Coral Fighters",ability(("Coral Fighters",1))).
ability(("Coral Fighters",1),triggered).

card("Coral Helm").
legal("Coral Helm").
mana_value("Coral Helm",3).
printed("Coral Helm",type(artifact)).
printed("Coral Helm",ability(("Coral Helm",1))).
ability(("Coral Helm",1),activated).
targeted(("Coral Helm",1)).
lasting(("Coral Helm",1)).
continuous(("Coral Helm",1),1,filter(target,anything),always).
change(("Coral Helm",1),1,boost(2,2)).
cost(("Coral Helm",1),give(discard,1,filter(hand(you),anything))).
target(("Coral Helm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Coral Helm",1),1,slot(1),boost(2,2)).

card("Coral Merfolk").
legal("Coral Merfolk").
printed_size("Coral Merfolk",2,1).
mana_value("Coral Merfolk",2).
cost_symbol("Coral Merfolk",1,u).
identity("Coral Merfolk",u).
printed("Coral Merfolk",type(creature)).
printed("Coral Merfolk",subtype(creature,"Merfolk")).
printed("Coral Merfolk",color(u)).

card("Coral Net").
legal("Coral Net").
mana_value("Coral Net",1).
cost_symbol("Coral Net",1,u).
identity("Coral Net",u).
printed("Coral Net",type(enchantment)).
printed("Coral Net",subtype(enchantment,"Aura")).
printed("Coral Net",color(u)).
printed("Coral Net",keyword("enchant")).
printed("Coral Net",ability(("Coral Net",1))).
ability(("Coral Net",1),static).
enchants(("Coral Net",1)).
target(("Coral Net",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(g),type(creature)),both(color(w),type(creature)))))).
printed("Coral Net",ability(("Coral Net",2))).
ability(("Coral Net",2),static).
ability(("Coral Net",3),triggered).
may_trigger(("Coral Net",3),turn_begins(you)).
instruction(("Coral Net",3),1,self,might(presence)).
instruction(("Coral Net",3),1,game,might(cards)).
continuous(("Coral Net",2),1,filter(attached,anything),always).
change(("Coral Net",2),1,add(ability(("Coral Net",3)))).

card("Coral Reef").
legal("Coral Reef").
mana_value("Coral Reef",2).
cost_symbol("Coral Reef",1,u).
cost_symbol("Coral Reef",2,u).
identity("Coral Reef",u).
printed("Coral Reef",type(enchantment)).
printed("Coral Reef",color(u)).
printed("Coral Reef",ability(("Coral Reef",1))).
ability(("Coral Reef",1),static).
on_entering(("Coral Reef",1)).
instruction(("Coral Reef",1),1,self,put("polyp",4)).
printed("Coral Reef",ability(("Coral Reef",2))).
ability(("Coral Reef",2),activated).
cost(("Coral Reef",2),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Island")))).
instruction(("Coral Reef",2),1,self,put("polyp",2)).
printed("Coral Reef",ability(("Coral Reef",3))).
ability(("Coral Reef",3),activated).
targeted(("Coral Reef",3)).
cost(("Coral Reef",3),give(tap,1,filter(battlefield(you),both(color(u),type(creature))))).
cost(("Coral Reef",3),remove("polyp",1)).
target(("Coral Reef",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Coral Reef",3),1,slot(1),put("+0/+1",1)).

card("Coral Sword").
legal("Coral Sword").
mana_value("Coral Sword",1).
cost_symbol("Coral Sword",1,r).
identity("Coral Sword",r).
printed("Coral Sword",type(artifact)).
printed("Coral Sword",subtype(artifact,"Equipment")).
printed("Coral Sword",color(r)).
printed("Coral Sword",keyword("flash")).
printed("Coral Sword",keyword("equip")).
printed("Coral Sword",ability(("Coral Sword",1))).
ability(("Coral Sword",1),triggered).
targeted(("Coral Sword",1)).
lasting(("Coral Sword",1)).
continuous(("Coral Sword",1),1,filter(target,anything),always).
change(("Coral Sword",1),1,add(keyword("first strike"))).
triggers(("Coral Sword",1),enters(filter(self,anything))).
target(("Coral Sword",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Coral Sword",1),1,all,might(traits)).
instruction(("Coral Sword",1),1,all,might(size)).
instruction(("Coral Sword",1),1,all,might(presence)).
instruction(("Coral Sword",1),2,slot(1),grant("first strike")).
printed("Coral Sword",ability(("Coral Sword",2))).
ability(("Coral Sword",2),static).
continuous(("Coral Sword",2),1,filter(attached,anything),always).
change(("Coral Sword",2),1,boost(1,0)).
printed("Coral Sword",ability(("Coral Sword",3))).
ability(("Coral Sword",3),activated).
targeted(("Coral Sword",3)).
target(("Coral Sword",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Coral Sword",3),1,slot(1),attach).

card("Coral Trickster").
legal("Coral Trickster").
printed_size("Coral Trickster",2,1).
mana_value("Coral Trickster",2).
cost_symbol("Coral Trickster",1,u).
identity("Coral Trickster",u).
printed("Coral Trickster",type(creature)).
printed("Coral Trickster",subtype(creature,"Merfolk")).
printed("Coral Trickster",subtype(creature,"Rogue")).
printed("Coral Trickster",color(u)).
printed("Coral Trickster",keyword("morph")).
printed("Coral Trickster",ability(("Coral Trickster",1))).
ability(("Coral Trickster",1),triggered).
targeted(("Coral Trickster",1)).

card("Coralhelm Chronicler").
legal("Coralhelm Chronicler").
printed_size("Coralhelm Chronicler",2,2).
mana_value("Coralhelm Chronicler",3).
cost_symbol("Coralhelm Chronicler",1,u).
identity("Coralhelm Chronicler",u).
printed("Coralhelm Chronicler",type(creature)).
printed("Coralhelm Chronicler",subtype(creature,"Merfolk")).
printed("Coralhelm Chronicler",subtype(creature,"Wizard")).
printed("Coralhelm Chronicler",color(u)).
printed("Coralhelm Chronicler",ability(("Coralhelm Chronicler",1))).
ability(("Coralhelm Chronicler",1),triggered).
may_trigger(("Coralhelm Chronicler",1),cast(you,filter(self,anything))).
instruction(("Coralhelm Chronicler",1),1,game,draw).
instruction(("Coralhelm Chronicler",1),2,game,might(cards)).
printed("Coralhelm Chronicler",ability(("Coralhelm Chronicler",2))).
ability(("Coralhelm Chronicler",2),triggered).
triggers(("Coralhelm Chronicler",2),enters(filter(self,anything))).
instruction(("Coralhelm Chronicler",2),1,all,might(presence)).
instruction(("Coralhelm Chronicler",2),1,game,might(cards)).

card("Coralhelm Commander").
legal("Coralhelm Commander").
printed_size("Coralhelm Commander",2,2).
mana_value("Coralhelm Commander",2).
cost_symbol("Coralhelm Commander",1,u).
cost_symbol("Coralhelm Commander",2,u).
identity("Coralhelm Commander",u).
printed("Coralhelm Commander",type(creature)).
printed("Coralhelm Commander",subtype(creature,"Merfolk")).
printed("Coralhelm Commander",subtype(creature,"Soldier")).
printed("Coralhelm Commander",color(u)).
printed("Coralhelm Commander",keyword("level up")).
printed("Coralhelm Commander",ability(("Coralhelm Commander",1))).
ability(("Coralhelm Commander",1),activated).
instruction(("Coralhelm Commander",1),1,self,put("level",1)).
printed("Coralhelm Commander",ability(("Coralhelm Commander",2))).
ability(("Coralhelm Commander",2),static).
continuous(("Coralhelm Commander",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Coralhelm Commander",2),1,set_size(3,3)).
governs(("Coralhelm Commander",2),unread(shrinking),filter(self,anything),always).
printed("Coralhelm Commander",ability(("Coralhelm Commander",3))).
ability(("Coralhelm Commander",3),static).
continuous(("Coralhelm Commander",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Coralhelm Commander",3),1,add(keyword("flying"))).
printed("Coralhelm Commander",ability(("Coralhelm Commander",4))).
ability(("Coralhelm Commander",4),static).
continuous(("Coralhelm Commander",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Coralhelm Commander",4),1,set_size(4,4)).
governs(("Coralhelm Commander",4),unread(shrinking),filter(self,anything),always).
printed("Coralhelm Commander",ability(("Coralhelm Commander",5))).
ability(("Coralhelm Commander",5),static).
continuous(("Coralhelm Commander",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Coralhelm Commander",5),1,add(keyword("flying"))).
printed("Coralhelm Commander",ability(("Coralhelm Commander",6))).
ability(("Coralhelm Commander",6),static).
continuous(("Coralhelm Commander",6),1,filter(except(battlefield(you),self),both(subtype(creature,"Merfolk"),type(creature))),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Coralhelm Commander",6),1,boost(1,1)).

card("Coralhelm Guide").
legal("Coralhelm Guide").
printed_size("Coralhelm Guide",2,1).
mana_value("Coralhelm Guide",2).
cost_symbol("Coralhelm Guide",1,u).
identity("Coralhelm Guide",u).
printed("Coralhelm Guide",type(creature)).
printed("Coralhelm Guide",subtype(creature,"Merfolk")).
printed("Coralhelm Guide",subtype(creature,"Scout")).
printed("Coralhelm Guide",subtype(creature,"Ally")).
printed("Coralhelm Guide",color(u)).
printed("Coralhelm Guide",ability(("Coralhelm Guide",1))).
ability(("Coralhelm Guide",1),activated).
targeted(("Coralhelm Guide",1)).
target(("Coralhelm Guide",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Coram, the Undertaker").
legal("Coram, the Undertaker").
printed_size("Coram, the Undertaker",0,5).
mana_value("Coram, the Undertaker",4).
cost_symbol("Coram, the Undertaker",1,b).
cost_symbol("Coram, the Undertaker",2,r).
cost_symbol("Coram, the Undertaker",3,g).
identity("Coram, the Undertaker",b).
identity("Coram, the Undertaker",r).
identity("Coram, the Undertaker",g).
printed("Coram, the Undertaker",supertype(legendary)).
printed("Coram, the Undertaker",type(creature)).
printed("Coram, the Undertaker",subtype(creature,"Human")).
printed("Coram, the Undertaker",subtype(creature,"Warrior")).
printed("Coram, the Undertaker",color(b)).
printed("Coram, the Undertaker",color(r)).
printed("Coram, the Undertaker",color(g)).
printed("Coram, the Undertaker",ability(("Coram, the Undertaker",1))).
ability(("Coram, the Undertaker",1),static).
unmodelled(("Coram, the Undertaker",1),size,filter(self,anything)).
printed("Coram, the Undertaker",ability(("Coram, the Undertaker",2))).
ability(("Coram, the Undertaker",2),triggered).
printed("Coram, the Undertaker",ability(("Coram, the Undertaker",3))).
ability(("Coram, the Undertaker",3),static).

card("Cordial Vampire").
legal("Cordial Vampire").
printed_size("Cordial Vampire",1,1).
mana_value("Cordial Vampire",2).
cost_symbol("Cordial Vampire",1,b).
cost_symbol("Cordial Vampire",2,b).
identity("Cordial Vampire",b).
printed("Cordial Vampire",type(creature)).
printed("Cordial Vampire",subtype(creature,"Vampire")).
printed("Cordial Vampire",color(b)).
printed("Cordial Vampire",ability(("Cordial Vampire",1))).
ability(("Cordial Vampire",1),triggered).
triggers(("Cordial Vampire",1),dies(filter(self,anything))).
triggers(("Cordial Vampire",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Cordial Vampire",1),1,each(filter(battlefield(you),subtype(creature,"Vampire"))),put("+1/+1",1)).

card("Core Prowler").
legal("Core Prowler").
printed_size("Core Prowler",2,2).
mana_value("Core Prowler",4).
printed("Core Prowler",type(artifact)).
printed("Core Prowler",type(creature)).
printed("Core Prowler",subtype(creature,"Phyrexian")).
printed("Core Prowler",subtype(creature,"Horror")).
printed("Core Prowler",keyword("infect")).
printed("Core Prowler",ability(("Core Prowler",1))).
ability(("Core Prowler",1),triggered).
triggers(("Core Prowler",1),dies(filter(self,anything))).
instruction(("Core Prowler",1),1,all,might(counters)).
instruction(("Core Prowler",1),1,all,might(presence)).
instruction(("Core Prowler",1),1,game,might(life)).

card("Coretapper").
legal("Coretapper").
printed_size("Coretapper",1,1).
mana_value("Coretapper",2).
printed("Coretapper",type(artifact)).
printed("Coretapper",type(creature)).
printed("Coretapper",subtype(creature,"Myr")).
printed("Coretapper",ability(("Coretapper",1))).
ability(("Coretapper",1),activated).
tap_cost(("Coretapper",1)).
targeted(("Coretapper",1)).
target(("Coretapper",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Coretapper",1),1,slot(1),put("charge",1)).
printed("Coretapper",ability(("Coretapper",2))).
ability(("Coretapper",2),activated).
targeted(("Coretapper",2)).
cost(("Coretapper",2),give(sacrifice,1,filter(self,anything))).
target(("Coretapper",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Coretapper",2),1,slot(1),put("charge",2)).

card("Cori Mountain Monastery").
legal("Cori Mountain Monastery").
identity("Cori Mountain Monastery",r).
printed("Cori Mountain Monastery",type(land)).
printed("Cori Mountain Monastery",ability(("Cori Mountain Monastery",1))).
ability(("Cori Mountain Monastery",1),static).
on_entering(("Cori Mountain Monastery",1)).
instruction(("Cori Mountain Monastery",1),1,self,tap).
guard(("Cori Mountain Monastery",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Plains"))),exists(filter(except(battlefield(you),self),subtype(land,"Island"))))))).
printed("Cori Mountain Monastery",ability(("Cori Mountain Monastery",2))).
ability(("Cori Mountain Monastery",2),activated).
tap_cost(("Cori Mountain Monastery",2)).
adds(("Cori Mountain Monastery",2),mana(r,1)).
instruction(("Cori Mountain Monastery",2),1,game,might(mana)).
printed("Cori Mountain Monastery",ability(("Cori Mountain Monastery",3))).
ability(("Cori Mountain Monastery",3),activated).
tap_cost(("Cori Mountain Monastery",3)).
instruction(("Cori Mountain Monastery",3),1,game,might(cards)).

card("Cori Mountain Stalwart").
legal("Cori Mountain Stalwart").
printed_size("Cori Mountain Stalwart",3,3).
mana_value("Cori Mountain Stalwart",3).
cost_symbol("Cori Mountain Stalwart",1,r).
cost_symbol("Cori Mountain Stalwart",2,w).
identity("Cori Mountain Stalwart",w).
identity("Cori Mountain Stalwart",r).
printed("Cori Mountain Stalwart",type(creature)).
printed("Cori Mountain Stalwart",subtype(creature,"Human")).
printed("Cori Mountain Stalwart",subtype(creature,"Monk")).
printed("Cori Mountain Stalwart",color(w)).
printed("Cori Mountain Stalwart",color(r)).
printed("Cori Mountain Stalwart",ability(("Cori Mountain Stalwart",1))).
ability(("Cori Mountain Stalwart",1),triggered).
may_trigger(("Cori Mountain Stalwart",1),cast(you,filter(self,anything))).
instruction(("Cori Mountain Stalwart",1),1,players(opponents),damage(2)).
instruction(("Cori Mountain Stalwart",1),2,players(you),gain_life(2)).

card("Cori-Steel Cutter").
legal("Cori-Steel Cutter").
mana_value("Cori-Steel Cutter",2).
cost_symbol("Cori-Steel Cutter",1,r).
identity("Cori-Steel Cutter",r).
printed("Cori-Steel Cutter",type(artifact)).
printed("Cori-Steel Cutter",subtype(artifact,"Equipment")).
printed("Cori-Steel Cutter",color(r)).
printed("Cori-Steel Cutter",keyword("equip")).
printed("Cori-Steel Cutter",ability(("Cori-Steel Cutter",1))).
ability(("Cori-Steel Cutter",1),static).
continuous(("Cori-Steel Cutter",1),1,filter(attached,anything),always).
change(("Cori-Steel Cutter",1),1,boost(1,1)).
change(("Cori-Steel Cutter",1),1,add(keyword("trample"))).
change(("Cori-Steel Cutter",1),1,add(keyword("haste"))).
printed("Cori-Steel Cutter",ability(("Cori-Steel Cutter",2))).
ability(("Cori-Steel Cutter",2),triggered).
may_trigger(("Cori-Steel Cutter",2),cast(you,filter(self,anything))).
instruction(("Cori-Steel Cutter",2),1,game,might(newcomers)).
instruction(("Cori-Steel Cutter",2),1,all,might(traits)).
instruction(("Cori-Steel Cutter",2),1,all,might(size)).
instruction(("Cori-Steel Cutter",2),1,all,might(presence)).
printed("Cori-Steel Cutter",ability(("Cori-Steel Cutter",3))).
ability(("Cori-Steel Cutter",3),activated).
targeted(("Cori-Steel Cutter",3)).
target(("Cori-Steel Cutter",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cori-Steel Cutter",3),1,slot(1),attach).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Cormela, Glamour Thief").
legal("Cormela, Glamour Thief").
printed_size("Cormela, Glamour Thief",2,4).
mana_value("Cormela, Glamour Thief",4).
cost_symbol("Cormela, Glamour Thief",1,u).
cost_symbol("Cormela, Glamour Thief",2,b).
cost_symbol("Cormela, Glamour Thief",3,r).
identity("Cormela, Glamour Thief",u).
identity("Cormela, Glamour Thief",b).
identity("Cormela, Glamour Thief",r).
printed("Cormela, Glamour Thief",supertype(legendary)).
printed("Cormela, Glamour Thief",type(creature)).
printed("Cormela, Glamour Thief",subtype(creature,"Vampire")).
printed("Cormela, Glamour Thief",subtype(creature,"Rogue")).
printed("Cormela, Glamour Thief",color(u)).
printed("Cormela, Glamour Thief",color(b)).
printed("Cormela, Glamour Thief",color(r)).
printed("Cormela, Glamour Thief",keyword("haste")).
printed("Cormela, Glamour Thief",ability(("Cormela, Glamour Thief",1))).
ability(("Cormela, Glamour Thief",1),activated).
tap_cost(("Cormela, Glamour Thief",1)).
adds(("Cormela, Glamour Thief",1),plus(plus(mana(u,1),mana(b,1)),mana(r,1))).
spending(("Cormela, Glamour Thief",1),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Cormela, Glamour Thief",1),1,game,might(mana)).
printed("Cormela, Glamour Thief",ability(("Cormela, Glamour Thief",2))).
ability(("Cormela, Glamour Thief",2),triggered).
targeted(("Cormela, Glamour Thief",2)).
triggers(("Cormela, Glamour Thief",2),dies(filter(self,anything))).
target(("Cormela, Glamour Thief",2),1,0,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Cormela, Glamour Thief",2),1,slot(1),might(presence)).
instruction(("Cormela, Glamour Thief",2),1,game,might(cards)).

card("Cornered by Black Mages").
legal("Cornered by Black Mages").
mana_value("Cornered by Black Mages",3).
cost_symbol("Cornered by Black Mages",1,b).
cost_symbol("Cornered by Black Mages",2,b).
identity("Cornered by Black Mages",b).
printed("Cornered by Black Mages",type(sorcery)).
printed("Cornered by Black Mages",color(b)).
printed("Cornered by Black Mages",ability(("Cornered by Black Mages",1))).
ability(("Cornered by Black Mages",1),spell).
targeted(("Cornered by Black Mages",1)).
target(("Cornered by Black Mages",1),1,1,1,player(opponents)).
instruction(("Cornered by Black Mages",1),1,future,might(anything)).

card("Cornered Crook").
legal("Cornered Crook").
printed_size("Cornered Crook",5,4).
mana_value("Cornered Crook",5).
cost_symbol("Cornered Crook",1,r).
identity("Cornered Crook",r).
printed("Cornered Crook",type(creature)).
printed("Cornered Crook",subtype(creature,"Lizard")).
printed("Cornered Crook",subtype(creature,"Warrior")).
printed("Cornered Crook",color(r)).
printed("Cornered Crook",ability(("Cornered Crook",1))).
ability(("Cornered Crook",1),triggered).
triggers(("Cornered Crook",1),enters(filter(self,anything))).
instruction(("Cornered Crook",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Cornered Crook",1),1,game,might(cards)).
instruction(("Cornered Crook",1),1,all,might(damage)).
instruction(("Cornered Crook",1),1,game,might(life)).

card("Cornered Market").
legal("Cornered Market").
mana_value("Cornered Market",3).
cost_symbol("Cornered Market",1,w).
identity("Cornered Market",w).
printed("Cornered Market",type(enchantment)).
printed("Cornered Market",color(w)).
printed("Cornered Market",ability(("Cornered Market",1))).
ability(("Cornered Market",1),static).
governs(("Cornered Market",1),unread(casting),all,always).
printed("Cornered Market",ability(("Cornered Market",2))).
ability(("Cornered Market",2),static).

card("Coronation of Chaos").
legal("Coronation of Chaos").
mana_value("Coronation of Chaos",3).
cost_symbol("Coronation of Chaos",1,r).
identity("Coronation of Chaos",r).
printed("Coronation of Chaos",type(sorcery)).
printed("Coronation of Chaos",color(r)).
printed("Coronation of Chaos",ability(("Coronation of Chaos",1))).
ability(("Coronation of Chaos",1),spell).
targeted(("Coronation of Chaos",1)).
target(("Coronation of Chaos",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).

card("Coronation of the Wilds").
mana_value("Coronation of the Wilds",3).
cost_symbol("Coronation of the Wilds",1,g).
identity("Coronation of the Wilds",g).
printed("Coronation of the Wilds",type(sorcery)).
printed("Coronation of the Wilds",subtype(instant,"Adventure")).
printed("Coronation of the Wilds",color(g)).
printed("Coronation of the Wilds",ability(("Coronation of the Wilds",1))).
ability(("Coronation of the Wilds",1),spell).
targeted(("Coronation of the Wilds",1)).
lasting(("Coronation of the Wilds",1)).
ability(("Coronation of the Wilds",2),activated).
tap_cost(("Coronation of the Wilds",2)).
adds(("Coronation of the Wilds",2),mana(any_color,1)).
instruction(("Coronation of the Wilds",2),1,game,might(mana)).
continuous(("Coronation of the Wilds",1),1,filter(target,anything),always).
change(("Coronation of the Wilds",1),1,add(supertype(legendary))).
change(("Coronation of the Wilds",1),1,add(subtype(creature,"Noble"))).
change(("Coronation of the Wilds",1),1,add(ability(("Coronation of the Wilds",2)))).
target(("Coronation of the Wilds",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Coronation of the Wilds",1),1,slot(1),might(traits)).
instruction(("Coronation of the Wilds",1),1,slot(1),might(size)).
instruction(("Coronation of the Wilds",1),1,slot(1),might(presence)).
instruction(("Coronation of the Wilds",1),1,slot(1),might(counters)).
instruction(("Coronation of the Wilds",1),2,game,draw).
face_of("Coronation of the Wilds","Keeper of the Crown // Coronation of the Wilds",2).

card("Corporeal Projection").
legal("Corporeal Projection").
mana_value("Corporeal Projection",2).
cost_symbol("Corporeal Projection",1,u).
cost_symbol("Corporeal Projection",2,r).
identity("Corporeal Projection",u).
identity("Corporeal Projection",r).
printed("Corporeal Projection",type(sorcery)).
printed("Corporeal Projection",color(u)).
printed("Corporeal Projection",color(r)).
printed("Corporeal Projection",keyword("overload")).
printed("Corporeal Projection",ability(("Corporeal Projection",1))).
ability(("Corporeal Projection",1),spell).
targeted(("Corporeal Projection",1)).
lasting(("Corporeal Projection",1)).
continuous(("Corporeal Projection",1),1,filter(target,anything),always).
change(("Corporeal Projection",1),1,add(keyword("myriad"))).
target(("Corporeal Projection",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Corporeal Projection",1),1,slot(1),grant("myriad")).

card("Corpse Appraiser").
legal("Corpse Appraiser").
printed_size("Corpse Appraiser",3,3).
mana_value("Corpse Appraiser",3).
cost_symbol("Corpse Appraiser",1,u).
cost_symbol("Corpse Appraiser",2,b).
cost_symbol("Corpse Appraiser",3,r).
identity("Corpse Appraiser",u).
identity("Corpse Appraiser",b).
identity("Corpse Appraiser",r).
printed("Corpse Appraiser",type(creature)).
printed("Corpse Appraiser",subtype(creature,"Vampire")).
printed("Corpse Appraiser",subtype(creature,"Rogue")).
printed("Corpse Appraiser",color(u)).
printed("Corpse Appraiser",color(b)).
printed("Corpse Appraiser",color(r)).
printed("Corpse Appraiser",ability(("Corpse Appraiser",1))).
ability(("Corpse Appraiser",1),triggered).
targeted(("Corpse Appraiser",1)).
triggers(("Corpse Appraiser",1),enters(filter(self,anything))).
target(("Corpse Appraiser",1),1,0,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Corpse Appraiser",1),1,slot(1),move(exile)).
instruction(("Corpse Appraiser",1),2,game,might(cards)).

card("Corpse Augur").
legal("Corpse Augur").
printed_size("Corpse Augur",4,2).
mana_value("Corpse Augur",4).
cost_symbol("Corpse Augur",1,b).
identity("Corpse Augur",b).
printed("Corpse Augur",type(creature)).
printed("Corpse Augur",subtype(creature,"Zombie")).
printed("Corpse Augur",subtype(creature,"Wizard")).
printed("Corpse Augur",color(b)).
printed("Corpse Augur",ability(("Corpse Augur",1))).
ability(("Corpse Augur",1),triggered).
targeted(("Corpse Augur",1)).
triggers(("Corpse Augur",1),dies(filter(self,anything))).
target(("Corpse Augur",1),1,1,1,player(everyone)).
instruction(("Corpse Augur",1),1,game,might(life)).
instruction(("Corpse Augur",1),1,game,might(cards)).

card("Corpse Blockade").
legal("Corpse Blockade").
printed_size("Corpse Blockade",1,4).
mana_value("Corpse Blockade",3).
cost_symbol("Corpse Blockade",1,b).
identity("Corpse Blockade",b).
printed("Corpse Blockade",type(creature)).
printed("Corpse Blockade",subtype(creature,"Zombie")).
printed("Corpse Blockade",color(b)).
printed("Corpse Blockade",keyword("defender")).
printed("Corpse Blockade",ability(("Corpse Blockade",1))).
ability(("Corpse Blockade",1),activated).
lasting(("Corpse Blockade",1)).
on_source(("Corpse Blockade",1)).
continuous(("Corpse Blockade",1),1,filter(target,anything),always).
change(("Corpse Blockade",1),1,add(keyword("deathtouch"))).
cost(("Corpse Blockade",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Corpse Blockade",1),1,self,grant("deathtouch")).

card("Corpse Churn").
legal("Corpse Churn").
mana_value("Corpse Churn",2).
cost_symbol("Corpse Churn",1,b).
identity("Corpse Churn",b).
printed("Corpse Churn",type(instant)).
printed("Corpse Churn",color(b)).
printed("Corpse Churn",ability(("Corpse Churn",1))).
ability(("Corpse Churn",1),spell).
instruction(("Corpse Churn",1),1,game,might(cards)).

card("Corpse Cobble").
legal("Corpse Cobble").
mana_value("Corpse Cobble",2).
cost_symbol("Corpse Cobble",1,u).
cost_symbol("Corpse Cobble",2,b).
identity("Corpse Cobble",u).
identity("Corpse Cobble",b).
printed("Corpse Cobble",type(instant)).
printed("Corpse Cobble",color(u)).
printed("Corpse Cobble",color(b)).
printed("Corpse Cobble",keyword("flashback")).
printed("Corpse Cobble",ability(("Corpse Cobble",1))).
ability(("Corpse Cobble",1),spell).
on_casting(("Corpse Cobble",1)).
cost(("Corpse Cobble",1),unknown).
instruction(("Corpse Cobble",1),1,game,might(newcomers)).

card("Corpse Connoisseur").
legal("Corpse Connoisseur").
printed_size("Corpse Connoisseur",3,3).
mana_value("Corpse Connoisseur",5).
cost_symbol("Corpse Connoisseur",1,b).
identity("Corpse Connoisseur",b).
printed("Corpse Connoisseur",type(creature)).
printed("Corpse Connoisseur",subtype(creature,"Zombie")).
printed("Corpse Connoisseur",subtype(creature,"Wizard")).
printed("Corpse Connoisseur",color(b)).
printed("Corpse Connoisseur",keyword("unearth")).
printed("Corpse Connoisseur",ability(("Corpse Connoisseur",1))).
ability(("Corpse Connoisseur",1),triggered).
triggers(("Corpse Connoisseur",1),enters(filter(self,anything))).
instruction(("Corpse Connoisseur",1),1,game,might(cards)).

card("Corpse Cur").
legal("Corpse Cur").
printed_size("Corpse Cur",2,2).
mana_value("Corpse Cur",4).
printed("Corpse Cur",type(artifact)).
printed("Corpse Cur",type(creature)).
printed("Corpse Cur",subtype(creature,"Phyrexian")).
printed("Corpse Cur",subtype(creature,"Dog")).
printed("Corpse Cur",keyword("infect")).
printed("Corpse Cur",ability(("Corpse Cur",1))).
ability(("Corpse Cur",1),triggered).
targeted(("Corpse Cur",1)).
triggers(("Corpse Cur",1),enters(filter(self,anything))).
target(("Corpse Cur",1),1,1,1,card(filter(graveyard(you),both(type(creature),keyword("infect"))))).
instruction(("Corpse Cur",1),1,slot(1),might(presence)).
instruction(("Corpse Cur",1),1,game,might(cards)).

card("Corpse Dance").
legal("Corpse Dance").
mana_value("Corpse Dance",3).
cost_symbol("Corpse Dance",1,b).
identity("Corpse Dance",b).
printed("Corpse Dance",type(instant)).
printed("Corpse Dance",color(b)).
printed("Corpse Dance",keyword("buyback")).
printed("Corpse Dance",ability(("Corpse Dance",1))).
ability(("Corpse Dance",1),spell).
lasting(("Corpse Dance",1)).
continuous(("Corpse Dance",1),1,filter(target,anything),always).
change(("Corpse Dance",1),1,add(keyword("haste"))).
instruction(("Corpse Dance",1),1,future,might(anything)).

card("Corpse Explosion").
legal("Corpse Explosion").
mana_value("Corpse Explosion",3).
cost_symbol("Corpse Explosion",1,b).
cost_symbol("Corpse Explosion",2,r).
identity("Corpse Explosion",b).
identity("Corpse Explosion",r).
printed("Corpse Explosion",type(sorcery)).
printed("Corpse Explosion",color(b)).
printed("Corpse Explosion",color(r)).
printed("Corpse Explosion",ability(("Corpse Explosion",1))).
ability(("Corpse Explosion",1),spell).
on_casting(("Corpse Explosion",1)).
cost(("Corpse Explosion",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Corpse Explosion",1),1,all,might(damage)).
instruction(("Corpse Explosion",1),1,game,might(life)).

card("Corpse Harvester").
legal("Corpse Harvester").
printed_size("Corpse Harvester",3,3).
mana_value("Corpse Harvester",5).
cost_symbol("Corpse Harvester",1,b).
cost_symbol("Corpse Harvester",2,b).
identity("Corpse Harvester",b).
printed("Corpse Harvester",type(creature)).
printed("Corpse Harvester",subtype(creature,"Zombie")).
printed("Corpse Harvester",subtype(creature,"Wizard")).
printed("Corpse Harvester",color(b)).
printed("Corpse Harvester",ability(("Corpse Harvester",1))).
ability(("Corpse Harvester",1),activated).
tap_cost(("Corpse Harvester",1)).
cost(("Corpse Harvester",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Corpse Harvester",1),1,game,might(cards)).

card("Corpse Hauler").
legal("Corpse Hauler").
printed_size("Corpse Hauler",2,1).
mana_value("Corpse Hauler",2).
cost_symbol("Corpse Hauler",1,b).
identity("Corpse Hauler",b).
printed("Corpse Hauler",type(creature)).
printed("Corpse Hauler",subtype(creature,"Human")).
printed("Corpse Hauler",subtype(creature,"Rogue")).
printed("Corpse Hauler",color(b)).
printed("Corpse Hauler",ability(("Corpse Hauler",1))).
ability(("Corpse Hauler",1),activated).
targeted(("Corpse Hauler",1)).
cost(("Corpse Hauler",1),give(sacrifice,1,filter(self,anything))).
target(("Corpse Hauler",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target_limit(("Corpse Hauler",1),1,not_source).
instruction(("Corpse Hauler",1),1,slot(1),might(presence)).
instruction(("Corpse Hauler",1),1,game,might(cards)).

card("Corpse Knight").
legal("Corpse Knight").
printed_size("Corpse Knight",2,2).
mana_value("Corpse Knight",2).
cost_symbol("Corpse Knight",1,w).
cost_symbol("Corpse Knight",2,b).
identity("Corpse Knight",w).
identity("Corpse Knight",b).
printed("Corpse Knight",type(creature)).
printed("Corpse Knight",subtype(creature,"Zombie")).
printed("Corpse Knight",subtype(creature,"Knight")).
printed("Corpse Knight",color(w)).
printed("Corpse Knight",color(b)).
printed("Corpse Knight",ability(("Corpse Knight",1))).
ability(("Corpse Knight",1),triggered).
triggers(("Corpse Knight",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Corpse Knight",1),1,players(opponents),lose_life(1)).

card("Corpse Lunge").
legal("Corpse Lunge").
mana_value("Corpse Lunge",3).
cost_symbol("Corpse Lunge",1,b).
identity("Corpse Lunge",b).
printed("Corpse Lunge",type(instant)).
printed("Corpse Lunge",color(b)).
printed("Corpse Lunge",ability(("Corpse Lunge",1))).
ability(("Corpse Lunge",1),spell).
targeted(("Corpse Lunge",1)).
on_casting(("Corpse Lunge",1)).
cost(("Corpse Lunge",1),give(exile,1,filter(graveyard(you),type(creature)))).
target(("Corpse Lunge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Corpse Lunge",1),1,slot(1),might(damage)).
instruction(("Corpse Lunge",1),1,game,might(life)).

card("Corpse Traders").
legal("Corpse Traders").
printed_size("Corpse Traders",3,3).
mana_value("Corpse Traders",4).
cost_symbol("Corpse Traders",1,b).
identity("Corpse Traders",b).
printed("Corpse Traders",type(creature)).
printed("Corpse Traders",subtype(creature,"Human")).
printed("Corpse Traders",subtype(creature,"Rogue")).
printed("Corpse Traders",color(b)).
printed("Corpse Traders",ability(("Corpse Traders",1))).
ability(("Corpse Traders",1),activated).
targeted(("Corpse Traders",1)).
cost(("Corpse Traders",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Corpse Traders",1),1,1,1,player(opponents)).
instruction(("Corpse Traders",1),1,game,might(cards)).

card("Corpseberry Cultivator").
legal("Corpseberry Cultivator").
printed_size("Corpseberry Cultivator",2,3).
mana_value("Corpseberry Cultivator",3).
cost_symbol("Corpseberry Cultivator",1,b).
cost_symbol("Corpseberry Cultivator",1,g).
cost_symbol("Corpseberry Cultivator",2,b).
cost_symbol("Corpseberry Cultivator",2,g).
identity("Corpseberry Cultivator",b).
identity("Corpseberry Cultivator",g).
printed("Corpseberry Cultivator",type(creature)).
printed("Corpseberry Cultivator",subtype(creature,"Squirrel")).
printed("Corpseberry Cultivator",subtype(creature,"Warlock")).
printed("Corpseberry Cultivator",color(b)).
printed("Corpseberry Cultivator",color(g)).
printed("Corpseberry Cultivator",ability(("Corpseberry Cultivator",1))).
ability(("Corpseberry Cultivator",1),triggered).
may_trigger(("Corpseberry Cultivator",1),turn_ends(you)).
instruction(("Corpseberry Cultivator",1),1,all,might(presence)).
instruction(("Corpseberry Cultivator",1),1,game,might(cards)).
printed("Corpseberry Cultivator",ability(("Corpseberry Cultivator",2))).
ability(("Corpseberry Cultivator",2),triggered).
may_trigger(("Corpseberry Cultivator",2),effect).
instruction(("Corpseberry Cultivator",2),1,self,put("+1/+1",1)).

card("Corpsehatch").
legal("Corpsehatch").
mana_value("Corpsehatch",5).
cost_symbol("Corpsehatch",1,b).
cost_symbol("Corpsehatch",2,b).
identity("Corpsehatch",b).
printed("Corpsehatch",type(sorcery)).
printed("Corpsehatch",color(b)).
printed("Corpsehatch",ability(("Corpsehatch",1))).
ability(("Corpsehatch",1),spell).
targeted(("Corpsehatch",1)).
target(("Corpsehatch",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Corpsehatch",1),1,slot(1),move(destroy)).
instruction(("Corpsehatch",1),2,game,might(newcomers)).

card("Corpsejack Menace").
legal("Corpsejack Menace").
printed_size("Corpsejack Menace",4,4).
mana_value("Corpsejack Menace",4).
cost_symbol("Corpsejack Menace",1,b).
cost_symbol("Corpsejack Menace",2,g).
identity("Corpsejack Menace",b).
identity("Corpsejack Menace",g).
printed("Corpsejack Menace",type(creature)).
printed("Corpsejack Menace",subtype(creature,"Fungus")).
printed("Corpsejack Menace",color(b)).
printed("Corpsejack Menace",color(g)).
printed("Corpsejack Menace",ability(("Corpsejack Menace",1))).
ability(("Corpsejack Menace",1),static).
governs(("Corpsejack Menace",1),more_counters("+1/+1",double),filter(battlefield(you),type(creature)),always).

card("Corpses of the Lost").
legal("Corpses of the Lost").
mana_value("Corpses of the Lost",3).
cost_symbol("Corpses of the Lost",1,b).
identity("Corpses of the Lost",b).
printed("Corpses of the Lost",type(enchantment)).
printed("Corpses of the Lost",color(b)).
printed("Corpses of the Lost",ability(("Corpses of the Lost",1))).
ability(("Corpses of the Lost",1),static).
continuous(("Corpses of the Lost",1),1,filter(battlefield(you),subtype(creature,"Skeleton")),always).
change(("Corpses of the Lost",1),1,boost(1,0)).
change(("Corpses of the Lost",1),1,add(keyword("haste"))).
printed("Corpses of the Lost",ability(("Corpses of the Lost",2))).
ability(("Corpses of the Lost",2),triggered).
triggers(("Corpses of the Lost",2),enters(filter(self,anything))).
instruction(("Corpses of the Lost",2),1,game,might(newcomers)).
printed("Corpses of the Lost",ability(("Corpses of the Lost",3))).
ability(("Corpses of the Lost",3),triggered).
may_trigger(("Corpses of the Lost",3),turn_ends(you)).
triggers_if(("Corpses of the Lost",3),unknown).
instruction(("Corpses of the Lost",3),1,game,might(life)).
instruction(("Corpses of the Lost",3),1,self,might(presence)).
instruction(("Corpses of the Lost",3),1,game,might(cards)).

card("Corpseweaver Prodigy").
printed_size("Corpseweaver Prodigy",2,4).
mana_value("Corpseweaver Prodigy",3).
cost_symbol("Corpseweaver Prodigy",1,b).
identity("Corpseweaver Prodigy",b).
printed("Corpseweaver Prodigy",type(creature)).
printed("Corpseweaver Prodigy",subtype(creature,"Treefolk")).
printed("Corpseweaver Prodigy",subtype(creature,"Warlock")).
printed("Corpseweaver Prodigy",color(b)).
printed("Corpseweaver Prodigy",keyword("deathtouch")).
printed("Corpseweaver Prodigy",ability(("Corpseweaver Prodigy",1))).
ability(("Corpseweaver Prodigy",1),static).
governs(("Corpseweaver Prodigy",1),unread(leaving),filter(battlefield(opponents),type(creature)),always).
printed("Corpseweaver Prodigy",ability(("Corpseweaver Prodigy",2))).
ability(("Corpseweaver Prodigy",2),triggered).
may_trigger(("Corpseweaver Prodigy",2),turn_ends(you)).
triggers_if(("Corpseweaver Prodigy",2),at_least(stat(you,"life_gained"),1)).
instruction(("Corpseweaver Prodigy",2),1,game,might(cards)).

card("Corpseweft").
legal("Corpseweft").
mana_value("Corpseweft",3).
cost_symbol("Corpseweft",1,b).
identity("Corpseweft",b).
printed("Corpseweft",type(enchantment)).
printed("Corpseweft",color(b)).
printed("Corpseweft",ability(("Corpseweft",1))).
ability(("Corpseweft",1),activated).
cost(("Corpseweft",1),unknown).
instruction(("Corpseweft",1),1,game,might(newcomers)).

card("Corpulent Corpse").
legal("Corpulent Corpse").
printed_size("Corpulent Corpse",3,3).
mana_value("Corpulent Corpse",6).
cost_symbol("Corpulent Corpse",1,b).
identity("Corpulent Corpse",b).
printed("Corpulent Corpse",type(creature)).
printed("Corpulent Corpse",subtype(creature,"Zombie")).
printed("Corpulent Corpse",color(b)).
printed("Corpulent Corpse",keyword("fear")).
printed("Corpulent Corpse",keyword("suspend")).

card("Corridor Monitor").
legal("Corridor Monitor").
printed_size("Corridor Monitor",1,4).
mana_value("Corridor Monitor",2).
cost_symbol("Corridor Monitor",1,u).
identity("Corridor Monitor",u).
printed("Corridor Monitor",type(artifact)).
printed("Corridor Monitor",type(creature)).
printed("Corridor Monitor",subtype(creature,"Construct")).
printed("Corridor Monitor",color(u)).
printed("Corridor Monitor",ability(("Corridor Monitor",1))).
ability(("Corridor Monitor",1),triggered).
targeted(("Corridor Monitor",1)).
triggers(("Corridor Monitor",1),enters(filter(self,anything))).
target(("Corridor Monitor",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Corridor Monitor",1),1,slot(1),untap).

card("Corroding Dragonstorm").
legal("Corroding Dragonstorm").
mana_value("Corroding Dragonstorm",2).
cost_symbol("Corroding Dragonstorm",1,b).
identity("Corroding Dragonstorm",b).
printed("Corroding Dragonstorm",type(enchantment)).
printed("Corroding Dragonstorm",color(b)).
printed("Corroding Dragonstorm",ability(("Corroding Dragonstorm",1))).
ability(("Corroding Dragonstorm",1),triggered).
triggers(("Corroding Dragonstorm",1),enters(filter(self,anything))).
instruction(("Corroding Dragonstorm",1),1,players(opponents),lose_life(2)).
instruction(("Corroding Dragonstorm",1),2,players(you),gain_life(2)).
instruction(("Corroding Dragonstorm",1),3,game,might(cards)).
printed("Corroding Dragonstorm",ability(("Corroding Dragonstorm",2))).
ability(("Corroding Dragonstorm",2),triggered).
triggers(("Corroding Dragonstorm",2),enters(filter(battlefield(you),subtype(creature,"Dragon")))).
instruction(("Corroding Dragonstorm",2),1,self,move(bounce)).

card("Corrosion").
legal("Corrosion").
mana_value("Corrosion",3).
cost_symbol("Corrosion",1,b).
cost_symbol("Corrosion",2,r).
identity("Corrosion",b).
identity("Corrosion",r).
printed("Corrosion",type(enchantment)).
printed("Corrosion",color(b)).
printed("Corrosion",color(r)).
printed("Corrosion",keyword("cumulative upkeep")).
printed("Corrosion",ability(("Corrosion",1))).
ability(("Corrosion",1),triggered).
targeted(("Corrosion",1)).
may_trigger(("Corrosion",1),turn_begins(you)).
target(("Corrosion",1),1,1,1,unknown).
instruction(("Corrosion",1),1,all,might(counters)).
instruction(("Corrosion",1),1,all,might(presence)).
instruction(("Corrosion",1),1,game,might(cards)).
printed("Corrosion",ability(("Corrosion",2))).
ability(("Corrosion",2),triggered).
triggers(("Corrosion",2),leaves(filter(self,anything))).
instruction(("Corrosion",2),1,all,might(counters)).
instruction(("Corrosion",2),1,all,might(presence)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Corrosive Gale").
legal("Corrosive Gale").
mana_value("Corrosive Gale",1).
cost_symbol("Corrosive Gale",1,g).
identity("Corrosive Gale",g).
printed("Corrosive Gale",type(sorcery)).
printed("Corrosive Gale",color(g)).
printed("Corrosive Gale",ability(("Corrosive Gale",1))).
ability(("Corrosive Gale",1),spell).
instruction(("Corrosive Gale",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(x)).
x_symbols("Corrosive Gale",1).

card("Corrosive Mentor").
legal("Corrosive Mentor").
printed_size("Corrosive Mentor",1,3).
mana_value("Corrosive Mentor",3).
cost_symbol("Corrosive Mentor",1,b).
identity("Corrosive Mentor",b).
printed("Corrosive Mentor",type(creature)).
printed("Corrosive Mentor",subtype(creature,"Elemental")).
printed("Corrosive Mentor",subtype(creature,"Rogue")).
printed("Corrosive Mentor",color(b)).
printed("Corrosive Mentor",ability(("Corrosive Mentor",1))).
ability(("Corrosive Mentor",1),static).
continuous(("Corrosive Mentor",1),1,filter(battlefield(you),both(color(b),type(creature))),always).
change(("Corrosive Mentor",1),1,add(keyword("wither"))).

card("Corrosive Ooze").
legal("Corrosive Ooze").
printed_size("Corrosive Ooze",2,2).
mana_value("Corrosive Ooze",2).
cost_symbol("Corrosive Ooze",1,g).
identity("Corrosive Ooze",g).
printed("Corrosive Ooze",type(creature)).
printed("Corrosive Ooze",subtype(creature,"Ooze")).
printed("Corrosive Ooze",color(g)).
printed("Corrosive Ooze",ability(("Corrosive Ooze",1))).
ability(("Corrosive Ooze",1),triggered).

card("Corrupt").
legal("Corrupt").
mana_value("Corrupt",6).
cost_symbol("Corrupt",1,b).
identity("Corrupt",b).
printed("Corrupt",type(sorcery)).
printed("Corrupt",color(b)).
printed("Corrupt",ability(("Corrupt",1))).
ability(("Corrupt",1),spell).
targeted(("Corrupt",1)).
target(("Corrupt",1),1,1,1,any).
instruction(("Corrupt",1),1,slot(1),might(damage)).
instruction(("Corrupt",1),1,game,might(life)).

card("Corrupt Court Official").
legal("Corrupt Court Official").
printed_size("Corrupt Court Official",1,1).
mana_value("Corrupt Court Official",2).
cost_symbol("Corrupt Court Official",1,b).
identity("Corrupt Court Official",b).
printed("Corrupt Court Official",type(creature)).
printed("Corrupt Court Official",subtype(creature,"Human")).
printed("Corrupt Court Official",subtype(creature,"Advisor")).
printed("Corrupt Court Official",color(b)).
printed("Corrupt Court Official",ability(("Corrupt Court Official",1))).
ability(("Corrupt Court Official",1),triggered).
targeted(("Corrupt Court Official",1)).
triggers(("Corrupt Court Official",1),enters(filter(self,anything))).
target(("Corrupt Court Official",1),1,1,1,player(opponents)).
instruction(("Corrupt Court Official",1),1,game,might(cards)).

card("Corrupt Eunuchs").
legal("Corrupt Eunuchs").
printed_size("Corrupt Eunuchs",2,2).
mana_value("Corrupt Eunuchs",4).
cost_symbol("Corrupt Eunuchs",1,r).
identity("Corrupt Eunuchs",r).
printed("Corrupt Eunuchs",type(creature)).
printed("Corrupt Eunuchs",subtype(creature,"Human")).
printed("Corrupt Eunuchs",subtype(creature,"Advisor")).
printed("Corrupt Eunuchs",color(r)).
printed("Corrupt Eunuchs",ability(("Corrupt Eunuchs",1))).
ability(("Corrupt Eunuchs",1),triggered).
targeted(("Corrupt Eunuchs",1)).
triggers(("Corrupt Eunuchs",1),enters(filter(self,anything))).
target(("Corrupt Eunuchs",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Corrupt Eunuchs",1),1,slot(1),damage(2)).

card("Corrupt Official").
legal("Corrupt Official").
printed_size("Corrupt Official",3,1).
mana_value("Corrupt Official",5).
cost_symbol("Corrupt Official",1,b).
identity("Corrupt Official",b).
printed("Corrupt Official",type(creature)).
printed("Corrupt Official",subtype(creature,"Human")).
printed("Corrupt Official",subtype(creature,"Minion")).
printed("Corrupt Official",color(b)).
printed("Corrupt Official",ability(("Corrupt Official",1))).
ability(("Corrupt Official",1),activated).
instruction(("Corrupt Official",1),1,self,might(shield)).
printed("Corrupt Official",ability(("Corrupt Official",2))).
ability(("Corrupt Official",2),triggered).

card("Corrupted Conscience").
legal("Corrupted Conscience").
mana_value("Corrupted Conscience",5).
cost_symbol("Corrupted Conscience",1,u).
cost_symbol("Corrupted Conscience",2,u).
identity("Corrupted Conscience",u).
printed("Corrupted Conscience",type(enchantment)).
printed("Corrupted Conscience",subtype(enchantment,"Aura")).
printed("Corrupted Conscience",color(u)).
printed("Corrupted Conscience",keyword("enchant")).
printed("Corrupted Conscience",ability(("Corrupted Conscience",1))).
ability(("Corrupted Conscience",1),static).
enchants(("Corrupted Conscience",1)).
target(("Corrupted Conscience",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Corrupted Conscience",ability(("Corrupted Conscience",2))).
ability(("Corrupted Conscience",2),static).
continuous(("Corrupted Conscience",2),1,filter(attached,anything),always).
change(("Corrupted Conscience",2),1,take_control).
printed("Corrupted Conscience",ability(("Corrupted Conscience",3))).
ability(("Corrupted Conscience",3),static).
continuous(("Corrupted Conscience",3),1,filter(attached,anything),always).
change(("Corrupted Conscience",3),1,add(keyword("infect"))).

card("Corrupted Conviction").
legal("Corrupted Conviction").
mana_value("Corrupted Conviction",1).
cost_symbol("Corrupted Conviction",1,b).
identity("Corrupted Conviction",b).
printed("Corrupted Conviction",type(instant)).
printed("Corrupted Conviction",color(b)).
printed("Corrupted Conviction",ability(("Corrupted Conviction",1))).
ability(("Corrupted Conviction",1),spell).
on_casting(("Corrupted Conviction",1)).
cost(("Corrupted Conviction",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Corrupted Conviction",1),1,game,draw).

card("Corrupted Crossroads").
legal("Corrupted Crossroads").
printed("Corrupted Crossroads",type(land)).
printed("Corrupted Crossroads",ability(("Corrupted Crossroads",1))).
ability(("Corrupted Crossroads",1),activated).
tap_cost(("Corrupted Crossroads",1)).
adds(("Corrupted Crossroads",1),mana(c,1)).
instruction(("Corrupted Crossroads",1),1,game,might(mana)).
printed("Corrupted Crossroads",ability(("Corrupted Crossroads",2))).
ability(("Corrupted Crossroads",2),activated).
tap_cost(("Corrupted Crossroads",2)).
adds(("Corrupted Crossroads",2),mana(any_color,1)).
spending(("Corrupted Crossroads",2),only_to(cast(keyword("devoid")))).
cost(("Corrupted Crossroads",2),pay("life",1)).
instruction(("Corrupted Crossroads",2),1,game,might(mana)).

card("Corrupted Grafstone").
legal("Corrupted Grafstone").
mana_value("Corrupted Grafstone",2).
printed("Corrupted Grafstone",type(artifact)).
printed("Corrupted Grafstone",ability(("Corrupted Grafstone",1))).
ability(("Corrupted Grafstone",1),static).
on_entering(("Corrupted Grafstone",1)).
instruction(("Corrupted Grafstone",1),1,self,tap).
printed("Corrupted Grafstone",ability(("Corrupted Grafstone",2))).
ability(("Corrupted Grafstone",2),activated).
tap_cost(("Corrupted Grafstone",2)).
adds(("Corrupted Grafstone",2),mana(colors_among(filter(graveyard(you),anything)),1)).
instruction(("Corrupted Grafstone",2),1,game,might(mana)).

card("Corrupted Harvester").
legal("Corrupted Harvester").
printed_size("Corrupted Harvester",6,3).
mana_value("Corrupted Harvester",6).
cost_symbol("Corrupted Harvester",1,b).
cost_symbol("Corrupted Harvester",2,b).
identity("Corrupted Harvester",b).
printed("Corrupted Harvester",type(creature)).
printed("Corrupted Harvester",subtype(creature,"Phyrexian")).
printed("Corrupted Harvester",subtype(creature,"Horror")).
printed("Corrupted Harvester",color(b)).
printed("Corrupted Harvester",ability(("Corrupted Harvester",1))).
ability(("Corrupted Harvester",1),activated).
cost(("Corrupted Harvester",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Corrupted Harvester",1),1,self,might(shield)).

card("Corrupted Key").
mana_value("Corrupted Key",1).
cost_symbol("Corrupted Key",1,b).
identity("Corrupted Key",b).
printed("Corrupted Key",type(artifact)).
printed("Corrupted Key",subtype(artifact,"Key")).
printed("Corrupted Key",color(b)).
printed("Corrupted Key",ability(("Corrupted Key",1))).
ability(("Corrupted Key",1),static).
continuous(("Corrupted Key",1),1,filter(battlefield(you),type(creature)),exists(filter(only(self,tapped),anything))).
change(("Corrupted Key",1),1,add(keyword("menace"))).
change(("Corrupted Key",1),1,add(keyword("deathtouch"))).

card("Corrupted Resolve").
legal("Corrupted Resolve").
mana_value("Corrupted Resolve",2).
cost_symbol("Corrupted Resolve",1,u).
identity("Corrupted Resolve",u).
printed("Corrupted Resolve",type(instant)).
printed("Corrupted Resolve",color(u)).
printed("Corrupted Resolve",ability(("Corrupted Resolve",1))).
ability(("Corrupted Resolve",1),spell).
targeted(("Corrupted Resolve",1)).
target(("Corrupted Resolve",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Corrupted Resolve",1),1,slot(1),might(stack)).
instruction(("Corrupted Resolve",1),1,game,might(life)).

card("Corrupted Roots").
legal("Corrupted Roots").
mana_value("Corrupted Roots",1).
cost_symbol("Corrupted Roots",1,b).
identity("Corrupted Roots",b).
printed("Corrupted Roots",type(enchantment)).
printed("Corrupted Roots",subtype(enchantment,"Aura")).
printed("Corrupted Roots",color(b)).
printed("Corrupted Roots",keyword("enchant")).
printed("Corrupted Roots",ability(("Corrupted Roots",1))).
ability(("Corrupted Roots",1),static).
enchants(("Corrupted Roots",1)).
target(("Corrupted Roots",1),1,1,1,permanent(filter(battlefield(everyone),either(subtype(land,"Forest"),subtype(land,"Plains"))))).
printed("Corrupted Roots",ability(("Corrupted Roots",2))).
ability(("Corrupted Roots",2),triggered).
triggers(("Corrupted Roots",2),taps(filter(attached,anything))).
instruction(("Corrupted Roots",2),1,game,might(life)).
other_trigger(("Corrupted Roots",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Corrupted Roots",2),1,other).

card("Corrupted Shapeshifter").
legal("Corrupted Shapeshifter").
printed_size("Corrupted Shapeshifter",0,0).
mana_value("Corrupted Shapeshifter",4).
cost_symbol("Corrupted Shapeshifter",1,u).
identity("Corrupted Shapeshifter",u).
printed("Corrupted Shapeshifter",type(creature)).
printed("Corrupted Shapeshifter",subtype(creature,"Eldrazi")).
printed("Corrupted Shapeshifter",subtype(creature,"Shapeshifter")).
printed("Corrupted Shapeshifter",keyword("devoid")).
printed("Corrupted Shapeshifter",ability(("Corrupted Shapeshifter",1))).
ability(("Corrupted Shapeshifter",1),static).
unmodelled(("Corrupted Shapeshifter",1),size,filter(self,anything)).
unmodelled(("Corrupted Shapeshifter",1),types,filter(self,anything)).
unmodelled(("Corrupted Shapeshifter",1),keyword("flying"),filter(self,anything)).
unmodelled(("Corrupted Shapeshifter",1),keyword("vigilance"),filter(self,anything)).
unmodelled(("Corrupted Shapeshifter",1),keyword("defender"),filter(self,anything)).
on_entering(("Corrupted Shapeshifter",1)).
instruction(("Corrupted Shapeshifter",1),1,self,might(traits)).
instruction(("Corrupted Shapeshifter",1),1,self,might(size)).
frail("Corrupted Shapeshifter").

card("Corrupted Zendikon").
legal("Corrupted Zendikon").
mana_value("Corrupted Zendikon",2).
cost_symbol("Corrupted Zendikon",1,b).
identity("Corrupted Zendikon",b).
printed("Corrupted Zendikon",type(enchantment)).
printed("Corrupted Zendikon",subtype(enchantment,"Aura")).
printed("Corrupted Zendikon",color(b)).
printed("Corrupted Zendikon",keyword("enchant")).
printed("Corrupted Zendikon",ability(("Corrupted Zendikon",1))).
ability(("Corrupted Zendikon",1),static).
enchants(("Corrupted Zendikon",1)).
target(("Corrupted Zendikon",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Corrupted Zendikon",ability(("Corrupted Zendikon",2))).
ability(("Corrupted Zendikon",2),static).
continuous(("Corrupted Zendikon",2),1,filter(attached,anything),always).
change(("Corrupted Zendikon",2),1,clear(colors)).
change(("Corrupted Zendikon",2),1,add(color(b))).
change(("Corrupted Zendikon",2),1,add(subtype(creature,"Ooze"))).
change(("Corrupted Zendikon",2),1,add(type(creature))).
change(("Corrupted Zendikon",2),1,set_size(3,3)).
printed("Corrupted Zendikon",ability(("Corrupted Zendikon",3))).
ability(("Corrupted Zendikon",3),triggered).
triggers(("Corrupted Zendikon",3),dies(filter(attached,anything))).
instruction(("Corrupted Zendikon",3),1,game,might(cards)).

card("Corrupting Licid").
legal("Corrupting Licid").
printed_size("Corrupting Licid",2,2).
mana_value("Corrupting Licid",3).
cost_symbol("Corrupting Licid",1,b).
identity("Corrupting Licid",b).
printed("Corrupting Licid",type(creature)).
printed("Corrupting Licid",subtype(creature,"Licid")).
printed("Corrupting Licid",color(b)).
printed("Corrupting Licid",ability(("Corrupting Licid",1))).
ability(("Corrupting Licid",1),activated).
tap_cost(("Corrupting Licid",1)).
targeted(("Corrupting Licid",1)).
lasting(("Corrupting Licid",1)).
on_source(("Corrupting Licid",1)).
unmodelled(("Corrupting Licid",1),abilities,filter(target,anything)).
unmodelled(("Corrupting Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Corrupting Licid",1),types,filter(target,anything)).
unmodelled(("Corrupting Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Corrupting Licid",1),keyword("enchant"),filter(target,anything)).
target(("Corrupting Licid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Corrupting Licid",1),1,all,might(traits)).
instruction(("Corrupting Licid",1),1,all,might(size)).
instruction(("Corrupting Licid",1),1,all,might(presence)).
instruction(("Corrupting Licid",1),1,all,might(counters)).
printed("Corrupting Licid",ability(("Corrupting Licid",2))).
ability(("Corrupting Licid",2),static).
continuous(("Corrupting Licid",2),1,filter(attached,anything),always).
change(("Corrupting Licid",2),1,add(keyword("fear"))).

card("Corruption of Towashi").
legal("Corruption of Towashi").
mana_value("Corruption of Towashi",5).
cost_symbol("Corruption of Towashi",1,u).
identity("Corruption of Towashi",u).
printed("Corruption of Towashi",type(enchantment)).
printed("Corruption of Towashi",color(u)).
printed("Corruption of Towashi",ability(("Corruption of Towashi",1))).
ability(("Corruption of Towashi",1),triggered).
triggers(("Corruption of Towashi",1),enters(filter(self,anything))).
instruction(("Corruption of Towashi",1),1,game,might(newcomers)).
printed("Corruption of Towashi",ability(("Corruption of Towashi",2))).
ability(("Corruption of Towashi",2),triggered).

card("Corsair Captain").
legal("Corsair Captain").
printed_size("Corsair Captain",2,2).
mana_value("Corsair Captain",3).
cost_symbol("Corsair Captain",1,u).
identity("Corsair Captain",u).
printed("Corsair Captain",type(creature)).
printed("Corsair Captain",subtype(creature,"Human")).
printed("Corsair Captain",subtype(creature,"Pirate")).
printed("Corsair Captain",color(u)).
printed("Corsair Captain",ability(("Corsair Captain",1))).
ability(("Corsair Captain",1),triggered).
triggers(("Corsair Captain",1),enters(filter(self,anything))).
instruction(("Corsair Captain",1),1,game,might(newcomers)).
printed("Corsair Captain",ability(("Corsair Captain",2))).
ability(("Corsair Captain",2),static).
continuous(("Corsair Captain",2),1,filter(except(battlefield(you),self),subtype(creature,"Pirate")),always).
change(("Corsair Captain",2),1,boost(1,1)).

card("Corsairs of Umbar").
legal("Corsairs of Umbar").
printed_size("Corsairs of Umbar",3,3).
mana_value("Corsairs of Umbar",4).
cost_symbol("Corsairs of Umbar",1,u).
identity("Corsairs of Umbar",u).
printed("Corsairs of Umbar",type(creature)).
printed("Corsairs of Umbar",subtype(creature,"Human")).
printed("Corsairs of Umbar",subtype(creature,"Pirate")).
printed("Corsairs of Umbar",color(u)).
printed("Corsairs of Umbar",ability(("Corsairs of Umbar",1))).
ability(("Corsairs of Umbar",1),activated).
targeted(("Corsairs of Umbar",1)).
target(("Corsairs of Umbar",1),1,1,1,permanent(filter(battlefield(everyone),either(either(subtype(creature,"Goblin"),subtype(creature,"Orc")),subtype(creature,"Pirate"))))).
printed("Corsairs of Umbar",ability(("Corsairs of Umbar",2))).
ability(("Corsairs of Umbar",2),triggered).
lasting(("Corsairs of Umbar",2)).
continuous(("Corsairs of Umbar",2),1,filter(target,anything),always).
change(("Corsairs of Umbar",2),1,add(subtype(creature,"Orc"))).

card("Coruscation Mage").
legal("Coruscation Mage").
printed_size("Coruscation Mage",2,2).
mana_value("Coruscation Mage",2).
cost_symbol("Coruscation Mage",1,r).
identity("Coruscation Mage",r).
printed("Coruscation Mage",type(creature)).
printed("Coruscation Mage",subtype(creature,"Otter")).
printed("Coruscation Mage",subtype(creature,"Wizard")).
printed("Coruscation Mage",color(r)).
printed("Coruscation Mage",keyword("offspring")).
printed("Coruscation Mage",ability(("Coruscation Mage",1))).
ability(("Coruscation Mage",1),triggered).
triggers(("Coruscation Mage",1),cast(you,filter(self,non(type(creature))))).
instruction(("Coruscation Mage",1),1,players(opponents),damage(1)).

card("Coruscation Mage Token").
true_name("Coruscation Mage Token","Coruscation Mage").
token_card("Coruscation Mage Token").
printed_size("Coruscation Mage Token",1,1).
mana_value("Coruscation Mage Token",2).
cost_symbol("Coruscation Mage Token",1,r).
printed("Coruscation Mage Token",type(creature)).
printed("Coruscation Mage Token",subtype(creature,"Otter")).
printed("Coruscation Mage Token",subtype(creature,"Wizard")).
printed("Coruscation Mage Token",color(r)).
printed("Coruscation Mage Token",ability(("Coruscation Mage Token",1))).
ability(("Coruscation Mage Token",1),triggered).
triggers(("Coruscation Mage Token",1),cast(you,filter(self,non(type(creature))))).
instruction(("Coruscation Mage Token",1),1,players(opponents),damage(1)).

card("Corvid Squall").
identity("Corvid Squall",u).
unreadable("Corvid Squall").
printed("Corvid Squall",ability(("Corvid Squall",1))).
ability(("Corvid Squall",1),static).
unmodelled(("Corvid Squall",1),colors,filter(self,anything)).
unmodelled(("Corvid Squall",1),types,filter(self,anything)).
printed("Corvid Squall",ability(("Corvid Squall",2))).
ability(("Corvid Squall",2),static).
unmodelled(("Corvid Squall",2),mana,filter(self,anything)).
unmodelled(("Corvid Squall",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Corvid Squall",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Corvid Squall",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Corvid Squall",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Corvid Squall",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Corvid Squall",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Corvid Squall",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Corvid Squall","Galathul Galecaller // Corvid Squall",2).

card("Cosima, God of the Voyage").
legal("Cosima, God of the Voyage").
printed_size("Cosima, God of the Voyage",2,4).
mana_value("Cosima, God of the Voyage",3).
cost_symbol("Cosima, God of the Voyage",1,u).
identity("Cosima, God of the Voyage",u).
printed("Cosima, God of the Voyage",supertype(legendary)).
printed("Cosima, God of the Voyage",type(creature)).
printed("Cosima, God of the Voyage",subtype(creature,"God")).
printed("Cosima, God of the Voyage",color(u)).
printed("Cosima, God of the Voyage",ability(("Cosima, God of the Voyage",1))).
ability(("Cosima, God of the Voyage",1),triggered).
lasting(("Cosima, God of the Voyage",1)).
ability(("Cosima, God of the Voyage",2),triggered).
triggers(("Cosima, God of the Voyage",2),enters(filter(battlefield(you),type(land)))).
triggers_if(("Cosima, God of the Voyage",2),unknown).
instruction(("Cosima, God of the Voyage",2),1,future,might(anything)).
continuous(("Cosima, God of the Voyage",1),1,filter(target,anything),always).
change(("Cosima, God of the Voyage",1),1,add(ability(("Cosima, God of the Voyage",2)))).
may_trigger(("Cosima, God of the Voyage",1),turn_begins(you)).
instruction(("Cosima, God of the Voyage",1),1,self,might(presence)).
instruction(("Cosima, God of the Voyage",1),1,game,might(cards)).
instruction(("Cosima, God of the Voyage",1),1,self,might(traits)).
face_of("Cosima, God of the Voyage","Cosima, God of the Voyage // The Omenkeel",1).

card("Cosi's Ravager").
legal("Cosi's Ravager").
printed_size("Cosi's Ravager",2,2).
mana_value("Cosi's Ravager",4).
cost_symbol("Cosi's Ravager",1,r).
identity("Cosi's Ravager",r).
printed("Cosi's Ravager",type(creature)).
printed("Cosi's Ravager",subtype(creature,"Elemental")).
printed("Cosi's Ravager",color(r)).
printed("Cosi's Ravager",ability(("Cosi's Ravager",1))).
ability(("Cosi's Ravager",1),triggered).
targeted(("Cosi's Ravager",1)).
triggers(("Cosi's Ravager",1),enters(filter(battlefield(you),type(land)))).
target(("Cosi's Ravager",1),1,1,1,player(everyone)).
target(("Cosi's Ravager",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Cosi's Ravager",1),1,slot(1),might(damage)).
instruction(("Cosi's Ravager",1),1,self,might(damage)).
instruction(("Cosi's Ravager",1),1,game,might(life)).

card("Cosi's Trickster").
legal("Cosi's Trickster").
printed_size("Cosi's Trickster",1,1).
mana_value("Cosi's Trickster",1).
cost_symbol("Cosi's Trickster",1,u).
identity("Cosi's Trickster",u).
printed("Cosi's Trickster",type(creature)).
printed("Cosi's Trickster",subtype(creature,"Merfolk")).
printed("Cosi's Trickster",subtype(creature,"Wizard")).
printed("Cosi's Trickster",color(u)).
printed("Cosi's Trickster",ability(("Cosi's Trickster",1))).
ability(("Cosi's Trickster",1),triggered).
may_trigger(("Cosi's Trickster",1),effect).
instruction(("Cosi's Trickster",1),1,self,might(counters)).

card("Cosmic Crucible").
mana_value("Cosmic Crucible",6).
cost_symbol("Cosmic Crucible",1,g).
cost_symbol("Cosmic Crucible",2,u).
identity("Cosmic Crucible",u).
identity("Cosmic Crucible",g).
printed("Cosmic Crucible",type(enchantment)).
printed("Cosmic Crucible",color(u)).
printed("Cosmic Crucible",color(g)).
printed("Cosmic Crucible",ability(("Cosmic Crucible",1))).
ability(("Cosmic Crucible",1),triggered).
adds(("Cosmic Crucible",1),combination(any_color,4)).
may_trigger(("Cosmic Crucible",1),turn_begins(you)).
instruction(("Cosmic Crucible",1),1,game,might(mana)).
printed("Cosmic Crucible",ability(("Cosmic Crucible",2))).
ability(("Cosmic Crucible",2),triggered).
may_trigger(("Cosmic Crucible",2),cast(you,filter(self,non(type(creature))))).
instruction(("Cosmic Crucible",2),1,future,might(anything)).

card("Cosmic Cube").
mana_value("Cosmic Cube",5).
printed("Cosmic Cube",type(artifact)).
printed("Cosmic Cube",keyword("ward")).
printed("Cosmic Cube",ability(("Cosmic Cube",1))).
ability(("Cosmic Cube",1),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Cosmic Epiphany").
legal("Cosmic Epiphany").
mana_value("Cosmic Epiphany",6).
cost_symbol("Cosmic Epiphany",1,u).
cost_symbol("Cosmic Epiphany",2,u).
identity("Cosmic Epiphany",u).
printed("Cosmic Epiphany",type(sorcery)).
printed("Cosmic Epiphany",color(u)).
printed("Cosmic Epiphany",ability(("Cosmic Epiphany",1))).
ability(("Cosmic Epiphany",1),spell).
instruction(("Cosmic Epiphany",1),1,game,might(cards)).

card("Cosmic Horror").
legal("Cosmic Horror").
printed_size("Cosmic Horror",7,7).
mana_value("Cosmic Horror",6).
cost_symbol("Cosmic Horror",1,b).
cost_symbol("Cosmic Horror",2,b).
cost_symbol("Cosmic Horror",3,b).
identity("Cosmic Horror",b).
printed("Cosmic Horror",type(creature)).
printed("Cosmic Horror",subtype(creature,"Horror")).
printed("Cosmic Horror",color(b)).
printed("Cosmic Horror",keyword("first strike")).
printed("Cosmic Horror",ability(("Cosmic Horror",1))).
ability(("Cosmic Horror",1),triggered).
may_trigger(("Cosmic Horror",1),turn_begins(you)).
instruction(("Cosmic Horror",1),1,self,might(presence)).
instruction(("Cosmic Horror",1),1,game,might(cards)).
instruction(("Cosmic Horror",1),1,self,might(damage)).
instruction(("Cosmic Horror",1),1,game,might(life)).

card("Cosmic Hunger").
legal("Cosmic Hunger").
mana_value("Cosmic Hunger",2).
cost_symbol("Cosmic Hunger",1,g).
identity("Cosmic Hunger",g).
printed("Cosmic Hunger",type(instant)).
printed("Cosmic Hunger",color(g)).
printed("Cosmic Hunger",ability(("Cosmic Hunger",1))).
ability(("Cosmic Hunger",1),spell).
targeted(("Cosmic Hunger",1)).
target(("Cosmic Hunger",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Cosmic Hunger",1),2,1,1,permanent(filter(battlefield(everyone),either(either(type(creature),type(planeswalker)),type(battle))))).
target_limit(("Cosmic Hunger",1),2,distinct).
instruction(("Cosmic Hunger",1),1,slot(1),might(damage)).
instruction(("Cosmic Hunger",1),1,slot(2),might(damage)).
instruction(("Cosmic Hunger",1),1,game,might(life)).

card("Cosmic Intervention").
legal("Cosmic Intervention").
mana_value("Cosmic Intervention",4).
cost_symbol("Cosmic Intervention",1,w).
identity("Cosmic Intervention",w).
printed("Cosmic Intervention",type(instant)).
printed("Cosmic Intervention",color(w)).
printed("Cosmic Intervention",keyword("foretell")).
printed("Cosmic Intervention",ability(("Cosmic Intervention",1))).
ability(("Cosmic Intervention",1),spell).
instruction(("Cosmic Intervention",1),1,future,might(anything)).

card("Cosmic Larva").
legal("Cosmic Larva").
printed_size("Cosmic Larva",7,6).
mana_value("Cosmic Larva",3).
cost_symbol("Cosmic Larva",1,r).
cost_symbol("Cosmic Larva",2,r).
identity("Cosmic Larva",r).
printed("Cosmic Larva",type(creature)).
printed("Cosmic Larva",subtype(creature,"Beast")).
printed("Cosmic Larva",color(r)).
printed("Cosmic Larva",keyword("trample")).
printed("Cosmic Larva",ability(("Cosmic Larva",1))).
ability(("Cosmic Larva",1),triggered).
may_trigger(("Cosmic Larva",1),turn_begins(you)).
instruction(("Cosmic Larva",1),1,all,might(presence)).
instruction(("Cosmic Larva",1),1,game,might(cards)).

card("Cosmic Rebirth").
legal("Cosmic Rebirth").
mana_value("Cosmic Rebirth",3).
cost_symbol("Cosmic Rebirth",1,g).
cost_symbol("Cosmic Rebirth",2,w).
identity("Cosmic Rebirth",w).
identity("Cosmic Rebirth",g).
printed("Cosmic Rebirth",type(instant)).
printed("Cosmic Rebirth",color(w)).
printed("Cosmic Rebirth",color(g)).
printed("Cosmic Rebirth",ability(("Cosmic Rebirth",1))).
ability(("Cosmic Rebirth",1),spell).
targeted(("Cosmic Rebirth",1)).
target(("Cosmic Rebirth",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Cosmic Rebirth",1),1,future,might(anything)).
instruction(("Cosmic Rebirth",1),2,players(you),gain_life(3)).

card("Cosmic Sovereign").
printed_size("Cosmic Sovereign",3,4).
mana_value("Cosmic Sovereign",5).
cost_symbol("Cosmic Sovereign",1,r).
cost_symbol("Cosmic Sovereign",2,r).
identity("Cosmic Sovereign",r).
printed("Cosmic Sovereign",type(creature)).
printed("Cosmic Sovereign",subtype(creature,"Dragon")).
printed("Cosmic Sovereign",color(r)).
printed("Cosmic Sovereign",keyword("flying")).
printed("Cosmic Sovereign",keyword("haste")).
printed("Cosmic Sovereign",ability(("Cosmic Sovereign",1))).
ability(("Cosmic Sovereign",1),activated).
lasting(("Cosmic Sovereign",1)).
on_source(("Cosmic Sovereign",1)).
continuous(("Cosmic Sovereign",1),1,filter(target,anything),always).
change(("Cosmic Sovereign",1),1,boost(1,0)).
instruction(("Cosmic Sovereign",1),1,self,boost(1,0)).
printed("Cosmic Sovereign",ability(("Cosmic Sovereign",2))).
ability(("Cosmic Sovereign",2),triggered).
lasting(("Cosmic Sovereign",2)).
continuous(("Cosmic Sovereign",2),1,filter(target,anything),always).
change(("Cosmic Sovereign",2),1,add(keyword("haste"))).
may_trigger(("Cosmic Sovereign",2),turn_ends(you)).
instruction(("Cosmic Sovereign",2),1,future,might(anything)).

card("Cosmic Spider-Man").
legal("Cosmic Spider-Man").
printed_size("Cosmic Spider-Man",5,5).
mana_value("Cosmic Spider-Man",5).
cost_symbol("Cosmic Spider-Man",1,w).
cost_symbol("Cosmic Spider-Man",2,u).
cost_symbol("Cosmic Spider-Man",3,b).
cost_symbol("Cosmic Spider-Man",4,r).
cost_symbol("Cosmic Spider-Man",5,g).
identity("Cosmic Spider-Man",w).
identity("Cosmic Spider-Man",u).
identity("Cosmic Spider-Man",b).
identity("Cosmic Spider-Man",r).
identity("Cosmic Spider-Man",g).
printed("Cosmic Spider-Man",supertype(legendary)).
printed("Cosmic Spider-Man",type(creature)).
printed("Cosmic Spider-Man",subtype(creature,"Spider")).
printed("Cosmic Spider-Man",subtype(creature,"Human")).
printed("Cosmic Spider-Man",subtype(creature,"Hero")).
printed("Cosmic Spider-Man",color(w)).
printed("Cosmic Spider-Man",color(u)).
printed("Cosmic Spider-Man",color(b)).
printed("Cosmic Spider-Man",color(r)).
printed("Cosmic Spider-Man",color(g)).
printed("Cosmic Spider-Man",keyword("flying")).
printed("Cosmic Spider-Man",keyword("first strike")).
printed("Cosmic Spider-Man",keyword("trample")).
printed("Cosmic Spider-Man",keyword("lifelink")).
printed("Cosmic Spider-Man",keyword("haste")).
printed("Cosmic Spider-Man",ability(("Cosmic Spider-Man",1))).
ability(("Cosmic Spider-Man",1),triggered).
lasting(("Cosmic Spider-Man",1)).
unmodelled(("Cosmic Spider-Man",1),keyword("flying"),filter(except(battlefield(you),self),subtype(creature,"Spider"))).
unmodelled(("Cosmic Spider-Man",1),keyword("first strike"),filter(except(battlefield(you),self),subtype(creature,"Spider"))).
unmodelled(("Cosmic Spider-Man",1),keyword("trample"),filter(except(battlefield(you),self),subtype(creature,"Spider"))).
unmodelled(("Cosmic Spider-Man",1),keyword("lifelink"),filter(except(battlefield(you),self),subtype(creature,"Spider"))).
unmodelled(("Cosmic Spider-Man",1),keyword("haste"),filter(except(battlefield(you),self),subtype(creature,"Spider"))).
may_trigger(("Cosmic Spider-Man",1),turn_ends(you)).
instruction(("Cosmic Spider-Man",1),1,each(filter(except(battlefield(you),self),subtype(creature,"Spider"))),grant("flying")).
instruction(("Cosmic Spider-Man",1),1,each(filter(except(battlefield(you),self),subtype(creature,"Spider"))),grant("first strike")).
instruction(("Cosmic Spider-Man",1),1,each(filter(except(battlefield(you),self),subtype(creature,"Spider"))),grant("trample")).
instruction(("Cosmic Spider-Man",1),1,each(filter(except(battlefield(you),self),subtype(creature,"Spider"))),grant("lifelink")).
instruction(("Cosmic Spider-Man",1),1,each(filter(except(battlefield(you),self),subtype(creature,"Spider"))),grant("haste")).

card("Cosmium Blast").
legal("Cosmium Blast").
mana_value("Cosmium Blast",2).
cost_symbol("Cosmium Blast",1,w).
identity("Cosmium Blast",w).
printed("Cosmium Blast",type(instant)).
printed("Cosmium Blast",color(w)).
printed("Cosmium Blast",ability(("Cosmium Blast",1))).
ability(("Cosmium Blast",1),spell).
targeted(("Cosmium Blast",1)).
target(("Cosmium Blast",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Cosmium Blast",1),1,slot(1),damage(4)).

card("Cosmium Catalyst").
legal("Cosmium Catalyst").
mana_value("Cosmium Catalyst",2).
costless("Cosmium Catalyst").
identity("Cosmium Catalyst",r).
printed("Cosmium Catalyst",type(artifact)).
printed("Cosmium Catalyst",color(r)).
printed("Cosmium Catalyst",ability(("Cosmium Catalyst",1))).
ability(("Cosmium Catalyst",1),activated).
tap_cost(("Cosmium Catalyst",1)).
instruction(("Cosmium Catalyst",1),1,future,might(anything)).
face_of("Cosmium Catalyst","Ore-Rich Stalactite // Cosmium Catalyst",2).

card("Cosmium Confluence").
legal("Cosmium Confluence").
mana_value("Cosmium Confluence",5).
cost_symbol("Cosmium Confluence",1,g).
identity("Cosmium Confluence",g).
printed("Cosmium Confluence",type(sorcery)).
printed("Cosmium Confluence",color(g)).
printed("Cosmium Confluence",ability(("Cosmium Confluence",1))).
ability(("Cosmium Confluence",1),spell).
targeted(("Cosmium Confluence",1)).
lasting(("Cosmium Confluence",1)).
continuous(("Cosmium Confluence",1),1,filter(target,anything),always).
change(("Cosmium Confluence",1),1,add(subtype(creature,"Elemental"))).
change(("Cosmium Confluence",1),1,add(type(creature))).
change(("Cosmium Confluence",1),1,set_size(0,0)).
change(("Cosmium Confluence",1),1,add(keyword("haste"))).
target(("Cosmium Confluence",1),1,0,many,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Cosmium Confluence",1),1,uncounted).
instruction(("Cosmium Confluence",1),1,future,might(anything)).

card("Cosmium Kiln").
legal("Cosmium Kiln").
mana_value("Cosmium Kiln",2).
costless("Cosmium Kiln").
identity("Cosmium Kiln",w).
printed("Cosmium Kiln",type(artifact)).
printed("Cosmium Kiln",color(w)).
printed("Cosmium Kiln",ability(("Cosmium Kiln",1))).
ability(("Cosmium Kiln",1),triggered).
triggers(("Cosmium Kiln",1),enters(filter(self,anything))).
instruction(("Cosmium Kiln",1),1,game,might(newcomers)).
printed("Cosmium Kiln",ability(("Cosmium Kiln",2))).
ability(("Cosmium Kiln",2),static).
continuous(("Cosmium Kiln",2),1,filter(battlefield(you),type(creature)),always).
change(("Cosmium Kiln",2),1,boost(1,1)).
face_of("Cosmium Kiln","Clay-Fired Bricks // Cosmium Kiln",2).

card("Cosmogoyf").
legal("Cosmogoyf").
printed_size("Cosmogoyf",0,1).
mana_value("Cosmogoyf",2).
cost_symbol("Cosmogoyf",1,b).
cost_symbol("Cosmogoyf",2,g).
identity("Cosmogoyf",b).
identity("Cosmogoyf",g).
printed("Cosmogoyf",type(creature)).
printed("Cosmogoyf",subtype(creature,"Elemental")).
printed("Cosmogoyf",subtype(creature,"Lhurgoyf")).
printed("Cosmogoyf",color(b)).
printed("Cosmogoyf",color(g)).
printed("Cosmogoyf",ability(("Cosmogoyf",1))).
ability(("Cosmogoyf",1),static).
continuous(("Cosmogoyf",1),1,filter(self,anything),always).
change(("Cosmogoyf",1),1,define_size(count(filter(exile(you),anything)),sum(count(filter(exile(you),anything)),1))).
frail("Cosmogoyf").

card("Cosmogrand Zenith").
legal("Cosmogrand Zenith").
printed_size("Cosmogrand Zenith",2,4).
mana_value("Cosmogrand Zenith",3).
cost_symbol("Cosmogrand Zenith",1,w).
identity("Cosmogrand Zenith",w).
printed("Cosmogrand Zenith",type(creature)).
printed("Cosmogrand Zenith",subtype(creature,"Human")).
printed("Cosmogrand Zenith",subtype(creature,"Soldier")).
printed("Cosmogrand Zenith",color(w)).
printed("Cosmogrand Zenith",ability(("Cosmogrand Zenith",1))).
ability(("Cosmogrand Zenith",1),triggered).
may_trigger(("Cosmogrand Zenith",1),cast(you,filter(self,anything))).
instruction(("Cosmogrand Zenith",1),1,game,might(newcomers)).
instruction(("Cosmogrand Zenith",1),1,all,might(counters)).

card("Cosmos Charger").
legal("Cosmos Charger").
printed_size("Cosmos Charger",3,3).
mana_value("Cosmos Charger",4).
cost_symbol("Cosmos Charger",1,u).
identity("Cosmos Charger",u).
printed("Cosmos Charger",type(creature)).
printed("Cosmos Charger",subtype(creature,"Horse")).
printed("Cosmos Charger",subtype(creature,"Spirit")).
printed("Cosmos Charger",color(u)).
printed("Cosmos Charger",keyword("flash")).
printed("Cosmos Charger",keyword("flying")).
printed("Cosmos Charger",keyword("foretell")).
printed("Cosmos Charger",ability(("Cosmos Charger",1))).
ability(("Cosmos Charger",1),static).

card("Cosmos Elixir").
legal("Cosmos Elixir").
mana_value("Cosmos Elixir",4).
printed("Cosmos Elixir",type(artifact)).
printed("Cosmos Elixir",ability(("Cosmos Elixir",1))).
ability(("Cosmos Elixir",1),triggered).
may_trigger(("Cosmos Elixir",1),turn_ends(you)).
instruction(("Cosmos Elixir",1),1,game,might(life)).
instruction(("Cosmos Elixir",1),1,game,might(cards)).

card("Cosmotronic Wave").
legal("Cosmotronic Wave").
mana_value("Cosmotronic Wave",4).
cost_symbol("Cosmotronic Wave",1,r).
identity("Cosmotronic Wave",r).
printed("Cosmotronic Wave",type(sorcery)).
printed("Cosmotronic Wave",color(r)).
printed("Cosmotronic Wave",ability(("Cosmotronic Wave",1))).
ability(("Cosmotronic Wave",1),spell).
instruction(("Cosmotronic Wave",1),1,each(filter(battlefield(opponents),type(creature))),damage(1)).

card("Cost of Brilliance").
mana_value("Cost of Brilliance",3).
cost_symbol("Cost of Brilliance",1,b).
identity("Cost of Brilliance",b).
printed("Cost of Brilliance",type(sorcery)).
printed("Cost of Brilliance",color(b)).
printed("Cost of Brilliance",ability(("Cost of Brilliance",1))).
ability(("Cost of Brilliance",1),spell).
targeted(("Cost of Brilliance",1)).
target(("Cost of Brilliance",1),1,1,1,player(everyone)).
target(("Cost of Brilliance",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cost of Brilliance",1),1,game,might(life)).
instruction(("Cost of Brilliance",1),1,game,might(cards)).
instruction(("Cost of Brilliance",1),2,slot(2),put("+1/+1",1)).

card("Costly Plunder").
legal("Costly Plunder").
mana_value("Costly Plunder",2).
cost_symbol("Costly Plunder",1,b).
identity("Costly Plunder",b).
printed("Costly Plunder",type(instant)).
printed("Costly Plunder",color(b)).
printed("Costly Plunder",ability(("Costly Plunder",1))).
ability(("Costly Plunder",1),spell).
on_casting(("Costly Plunder",1)).
cost(("Costly Plunder",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Costly Plunder",1),1,game,draw).

card("Costume Closet").
legal("Costume Closet").
mana_value("Costume Closet",2).
cost_symbol("Costume Closet",1,w).
identity("Costume Closet",w).
printed("Costume Closet",type(artifact)).
printed("Costume Closet",color(w)).
printed("Costume Closet",ability(("Costume Closet",1))).
ability(("Costume Closet",1),static).
on_entering(("Costume Closet",1)).
instruction(("Costume Closet",1),1,self,put("+1/+1",2)).
printed("Costume Closet",ability(("Costume Closet",2))).
ability(("Costume Closet",2),activated).
tap_cost(("Costume Closet",2)).
targeted(("Costume Closet",2)).
target(("Costume Closet",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Costume Closet",2),1,slot(1),might(counters)).
instruction(("Costume Closet",2),1,self,might(counters)).
instruction(("Costume Closet",2),1,slot(1),might(presence)).
instruction(("Costume Closet",2),1,self,might(presence)).
printed("Costume Closet",ability(("Costume Closet",3))).
ability(("Costume Closet",3),triggered).
triggers(("Costume Closet",3),leaves(filter(only(battlefield(you),modified),type(creature)))).
instruction(("Costume Closet",3),1,self,put("+1/+1",1)).

card("Costume Shop").
printed("Costume Shop",type(artifact)).
printed("Costume Shop",subtype(artifact,"Attraction")).
printed("Costume Shop",ability(("Costume Shop",1))).
ability(("Costume Shop",1),static).

card("Cottontail Caretaker").
printed_size("Cottontail Caretaker",2,2).
mana_value("Cottontail Caretaker",2).
cost_symbol("Cottontail Caretaker",1,w).
identity("Cottontail Caretaker",w).
printed("Cottontail Caretaker",type(creature)).
printed("Cottontail Caretaker",subtype(creature,"Rabbit")).
printed("Cottontail Caretaker",subtype(creature,"Citizen")).
printed("Cottontail Caretaker",color(w)).
printed("Cottontail Caretaker",ability(("Cottontail Caretaker",1))).
ability(("Cottontail Caretaker",1),triggered).
lasting(("Cottontail Caretaker",1)).
unmodelled(("Cottontail Caretaker",1),keyword("offspring"),filter(target,anything)).
triggers(("Cottontail Caretaker",1),enters(filter(self,anything))).

card("Council Guardian").
legal("Council Guardian").
printed_size("Council Guardian",5,5).
mana_value("Council Guardian",6).
cost_symbol("Council Guardian",1,w).
identity("Council Guardian",w).
printed("Council Guardian",type(creature)).
printed("Council Guardian",subtype(creature,"Giant")).
printed("Council Guardian",subtype(creature,"Soldier")).
printed("Council Guardian",color(w)).
printed("Council Guardian",ability(("Council Guardian",1))).
ability(("Council Guardian",1),triggered).
lasting(("Council Guardian",1)).
on_source(("Council Guardian",1)).
continuous(("Council Guardian",1),1,filter(target,anything),always).
change(("Council Guardian",1),1,add(keyword("protection from each color with the most votes or tied for most votes"))).
triggers(("Council Guardian",1),enters(filter(self,anything))).
instruction(("Council Guardian",1),1,self,might(traits)).
shield(keyword("protection from each color with the most votes or tied for most votes"),protection,unknown).

card("Council of Advisors").
legal("Council of Advisors").
printed_size("Council of Advisors",1,1).
mana_value("Council of Advisors",3).
cost_symbol("Council of Advisors",1,u).
identity("Council of Advisors",u).
printed("Council of Advisors",type(creature)).
printed("Council of Advisors",subtype(creature,"Human")).
printed("Council of Advisors",subtype(creature,"Advisor")).
printed("Council of Advisors",color(u)).
printed("Council of Advisors",ability(("Council of Advisors",1))).
ability(("Council of Advisors",1),triggered).
triggers(("Council of Advisors",1),enters(filter(self,anything))).
instruction(("Council of Advisors",1),1,game,draw).

card("Council of Echoes").
legal("Council of Echoes").
printed_size("Council of Echoes",4,4).
mana_value("Council of Echoes",6).
cost_symbol("Council of Echoes",1,u).
cost_symbol("Council of Echoes",2,u).
identity("Council of Echoes",u).
printed("Council of Echoes",type(creature)).
printed("Council of Echoes",subtype(creature,"Spirit")).
printed("Council of Echoes",subtype(creature,"Advisor")).
printed("Council of Echoes",color(u)).
printed("Council of Echoes",keyword("flying")).
printed("Council of Echoes",ability(("Council of Echoes",1))).
ability(("Council of Echoes",1),triggered).
targeted(("Council of Echoes",1)).
triggers(("Council of Echoes",1),enters(filter(self,anything))).
triggers_if(("Council of Echoes",1),at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),4)).
target(("Council of Echoes",1),1,0,1,permanent(filter(except(battlefield(everyone),self),non(type(land))))).
instruction(("Council of Echoes",1),1,slot(1),move(bounce)).

card("Council of Reeds").
printed_size("Council of Reeds",2,2).
mana_value("Council of Reeds",3).
cost_symbol("Council of Reeds",1,u).
identity("Council of Reeds",u).
printed("Council of Reeds",supertype(legendary)).
printed("Council of Reeds",type(creature)).
printed("Council of Reeds",subtype(creature,"Human")).
printed("Council of Reeds",subtype(creature,"Scientist")).
printed("Council of Reeds",subtype(creature,"Hero")).
printed("Council of Reeds",color(u)).
printed("Council of Reeds",ability(("Council of Reeds",1))).
ability(("Council of Reeds",1),static).
printed("Council of Reeds",ability(("Council of Reeds",2))).
ability(("Council of Reeds",2),triggered).
may_trigger(("Council of Reeds",2),turn_ends(you)).
triggers_if(("Council of Reeds",2),unknown).
instruction(("Council of Reeds",2),1,future,might(anything)).

card("Council of the Absolute").
legal("Council of the Absolute").
printed_size("Council of the Absolute",2,4).
mana_value("Council of the Absolute",4).
cost_symbol("Council of the Absolute",1,w).
cost_symbol("Council of the Absolute",2,u).
identity("Council of the Absolute",w).
identity("Council of the Absolute",u).
printed("Council of the Absolute",type(creature)).
printed("Council of the Absolute",subtype(creature,"Human")).
printed("Council of the Absolute",subtype(creature,"Advisor")).
printed("Council of the Absolute",color(w)).
printed("Council of the Absolute",color(u)).
choice("Council of the Absolute",name,names(non(type(creature)),non(type(land)))).
printed("Council of the Absolute",ability(("Council of the Absolute",1))).
ability(("Council of the Absolute",1),static).
printed("Council of the Absolute",ability(("Council of the Absolute",2))).
ability(("Council of the Absolute",2),static).
governs(("Council of the Absolute",2),unread(casting),all,always).
printed("Council of the Absolute",ability(("Council of the Absolute",3))).
ability(("Council of the Absolute",3),static).

card("Council's Deliberation").
legal("Council's Deliberation").
mana_value("Council's Deliberation",2).
cost_symbol("Council's Deliberation",1,u).
identity("Council's Deliberation",u).
printed("Council's Deliberation",type(instant)).
printed("Council's Deliberation",color(u)).
printed("Council's Deliberation",ability(("Council's Deliberation",1))).
ability(("Council's Deliberation",1),spell).
instruction(("Council's Deliberation",1),1,game,draw).
instruction(("Council's Deliberation",1),2,future,might(presence)).
instruction(("Council's Deliberation",1),2,game,might(cards)).

card("Council's Judgment").
legal("Council's Judgment").
mana_value("Council's Judgment",3).
cost_symbol("Council's Judgment",1,w).
cost_symbol("Council's Judgment",2,w).
identity("Council's Judgment",w).
printed("Council's Judgment",type(sorcery)).
printed("Council's Judgment",color(w)).
printed("Council's Judgment",ability(("Council's Judgment",1))).
ability(("Council's Judgment",1),spell).
instruction(("Council's Judgment",1),1,all,might(presence)).
instruction(("Council's Judgment",1),1,game,might(cards)).

card("Counsel of the Soratami").
legal("Counsel of the Soratami").
mana_value("Counsel of the Soratami",3).
cost_symbol("Counsel of the Soratami",1,u).
identity("Counsel of the Soratami",u).
printed("Counsel of the Soratami",type(sorcery)).
printed("Counsel of the Soratami",color(u)).
printed("Counsel of the Soratami",ability(("Counsel of the Soratami",1))).
ability(("Counsel of the Soratami",1),spell).
instruction(("Counsel of the Soratami",1),1,game,draw).

card("Count Nefaria").
printed_size("Count Nefaria",6,6).
mana_value("Count Nefaria",7).
cost_symbol("Count Nefaria",1,b).
identity("Count Nefaria",b).
printed("Count Nefaria",supertype(legendary)).
printed("Count Nefaria",type(creature)).
printed("Count Nefaria",subtype(creature,"Human")).
printed("Count Nefaria",subtype(creature,"Villain")).
printed("Count Nefaria",color(b)).
printed("Count Nefaria",keyword("flying")).
printed("Count Nefaria",ability(("Count Nefaria",1))).
ability(("Count Nefaria",1),static).

card("Count on Luck").
legal("Count on Luck").
mana_value("Count on Luck",3).
cost_symbol("Count on Luck",1,r).
cost_symbol("Count on Luck",2,r).
cost_symbol("Count on Luck",3,r).
identity("Count on Luck",r).
printed("Count on Luck",type(enchantment)).
printed("Count on Luck",color(r)).
printed("Count on Luck",ability(("Count on Luck",1))).
ability(("Count on Luck",1),triggered).
may_trigger(("Count on Luck",1),turn_begins(you)).
instruction(("Count on Luck",1),1,game,might(cards)).

card("Counterbalance").
legal("Counterbalance").
mana_value("Counterbalance",2).
cost_symbol("Counterbalance",1,u).
cost_symbol("Counterbalance",2,u).
identity("Counterbalance",u).
printed("Counterbalance",type(enchantment)).
printed("Counterbalance",color(u)).
printed("Counterbalance",ability(("Counterbalance",1))).
ability(("Counterbalance",1),triggered).
triggers(("Counterbalance",1),cast(opponents,filter(self,anything))).

card("Counterbore").
legal("Counterbore").
mana_value("Counterbore",5).
cost_symbol("Counterbore",1,u).
cost_symbol("Counterbore",2,u).
identity("Counterbore",u).
printed("Counterbore",type(instant)).
printed("Counterbore",color(u)).
printed("Counterbore",ability(("Counterbore",1))).
ability(("Counterbore",1),spell).
targeted(("Counterbore",1)).
target(("Counterbore",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Counterbore",1),1,slot(1),cancel).
instruction(("Counterbore",1),2,game,might(cards)).

card("Counterflux").
legal("Counterflux").
mana_value("Counterflux",3).
cost_symbol("Counterflux",1,u).
cost_symbol("Counterflux",2,u).
cost_symbol("Counterflux",3,r).
identity("Counterflux",u).
identity("Counterflux",r).
printed("Counterflux",type(instant)).
printed("Counterflux",color(u)).
printed("Counterflux",color(r)).
printed("Counterflux",keyword("overload")).
printed("Counterflux",ability(("Counterflux",1))).
ability(("Counterflux",1),spell).
targeted(("Counterflux",1)).
governs(("Counterflux",1),unread(countering),filter(self,anything),always).
target(("Counterflux",1),1,1,1,spell(opponents,filter(self,anything))).
instruction(("Counterflux",1),1,slot(1),cancel).

card("Counterintelligence").
legal("Counterintelligence").
mana_value("Counterintelligence",4).
cost_symbol("Counterintelligence",1,u).
cost_symbol("Counterintelligence",2,u).
identity("Counterintelligence",u).
printed("Counterintelligence",type(sorcery)).
printed("Counterintelligence",color(u)).
printed("Counterintelligence",ability(("Counterintelligence",1))).
ability(("Counterintelligence",1),spell).
targeted(("Counterintelligence",1)).
target(("Counterintelligence",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Counterintelligence",1),1,slot(1),move(bounce)).

card("Counterlash").
legal("Counterlash").
mana_value("Counterlash",6).
cost_symbol("Counterlash",1,u).
cost_symbol("Counterlash",2,u).
identity("Counterlash",u).
printed("Counterlash",type(instant)).
printed("Counterlash",color(u)).
printed("Counterlash",ability(("Counterlash",1))).
ability(("Counterlash",1),spell).
targeted(("Counterlash",1)).
target(("Counterlash",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Counterlash",1),1,slot(1),cancel).
instruction(("Counterlash",1),2,future,might(anything)).

card("Countermand").
legal("Countermand").
mana_value("Countermand",4).
cost_symbol("Countermand",1,u).
cost_symbol("Countermand",2,u).
identity("Countermand",u).
printed("Countermand",type(instant)).
printed("Countermand",color(u)).
printed("Countermand",ability(("Countermand",1))).
ability(("Countermand",1),spell).
targeted(("Countermand",1)).
target(("Countermand",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Countermand",1),1,slot(1),cancel).
instruction(("Countermand",1),2,game,might(cards)).

card("Counterpoint").
legal("Counterpoint").
mana_value("Counterpoint",5).
cost_symbol("Counterpoint",1,u).
cost_symbol("Counterpoint",2,b).
identity("Counterpoint",u).
identity("Counterpoint",b).
printed("Counterpoint",type(instant)).
printed("Counterpoint",color(u)).
printed("Counterpoint",color(b)).
printed("Counterpoint",ability(("Counterpoint",1))).
ability(("Counterpoint",1),spell).
targeted(("Counterpoint",1)).
target(("Counterpoint",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Counterpoint",1),1,slot(1),cancel).
instruction(("Counterpoint",1),2,future,might(anything)).

card("Counterspell").
legal("Counterspell").
mana_value("Counterspell",2).
cost_symbol("Counterspell",1,u).
cost_symbol("Counterspell",2,u).
identity("Counterspell",u).
printed("Counterspell",type(instant)).
printed("Counterspell",color(u)).
printed("Counterspell",ability(("Counterspell",1))).
ability(("Counterspell",1),spell).
targeted(("Counterspell",1)).
target(("Counterspell",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Counterspell",1),1,slot(1),cancel).

card("Countersquall").
legal("Countersquall").
mana_value("Countersquall",2).
cost_symbol("Countersquall",1,u).
cost_symbol("Countersquall",2,b).
identity("Countersquall",u).
identity("Countersquall",b).
printed("Countersquall",type(instant)).
printed("Countersquall",color(u)).
printed("Countersquall",color(b)).
printed("Countersquall",ability(("Countersquall",1))).
ability(("Countersquall",1),spell).
targeted(("Countersquall",1)).
target(("Countersquall",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Countersquall",1),1,slot(1),cancel).
instruction(("Countersquall",1),2,game,might(life)).

card("Countervailing Winds").
legal("Countervailing Winds").
mana_value("Countervailing Winds",3).
cost_symbol("Countervailing Winds",1,u).
identity("Countervailing Winds",u).
printed("Countervailing Winds",type(instant)).
printed("Countervailing Winds",color(u)).
printed("Countervailing Winds",keyword("cycling")).
printed("Countervailing Winds",ability(("Countervailing Winds",1))).
ability(("Countervailing Winds",1),spell).
targeted(("Countervailing Winds",1)).
target(("Countervailing Winds",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Countervailing Winds",1),1,slot(1),might(stack)).
printed("Countervailing Winds",ability(("Countervailing Winds",2))).
ability(("Countervailing Winds",2),activated).
cost(("Countervailing Winds",2),give(discard,1,filter(self,anything))).
restriction(("Countervailing Winds",2),elsewhere).

card("Countless Gears Renegade").
legal("Countless Gears Renegade").
printed_size("Countless Gears Renegade",2,2).
mana_value("Countless Gears Renegade",2).
cost_symbol("Countless Gears Renegade",1,w).
identity("Countless Gears Renegade",w).
printed("Countless Gears Renegade",type(creature)).
printed("Countless Gears Renegade",subtype(creature,"Dwarf")).
printed("Countless Gears Renegade",subtype(creature,"Artificer")).
printed("Countless Gears Renegade",color(w)).
printed("Countless Gears Renegade",ability(("Countless Gears Renegade",1))).
ability(("Countless Gears Renegade",1),triggered).
triggers(("Countless Gears Renegade",1),enters(filter(self,anything))).
triggers_if(("Countless Gears Renegade",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Countless Gears Renegade",1),1,game,might(newcomers)).

card("Country Roads").
legal("Country Roads").
identity("Country Roads",w).
printed("Country Roads",type(land)).
printed("Country Roads",ability(("Country Roads",1))).
ability(("Country Roads",1),static).
on_entering(("Country Roads",1)).
instruction(("Country Roads",1),1,self,tap).
guard(("Country Roads",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(creature,"Mount"))),exists(filter(except(battlefield(you),self),subtype(artifact,"Vehicle"))))))).
printed("Country Roads",ability(("Country Roads",2))).
ability(("Country Roads",2),activated).
tap_cost(("Country Roads",2)).
adds(("Country Roads",2),mana(w,1)).
instruction(("Country Roads",2),1,game,might(mana)).
printed("Country Roads",ability(("Country Roads",3))).
ability(("Country Roads",3),activated).
tap_cost(("Country Roads",3)).
cost(("Country Roads",3),give(sacrifice,1,filter(self,anything))).
instruction(("Country Roads",3),1,future,might(anything)).

card("Countryside Crusher").
legal("Countryside Crusher").
printed_size("Countryside Crusher",3,3).
mana_value("Countryside Crusher",3).
cost_symbol("Countryside Crusher",1,r).
cost_symbol("Countryside Crusher",2,r).
identity("Countryside Crusher",r).
printed("Countryside Crusher",type(creature)).
printed("Countryside Crusher",subtype(creature,"Giant")).
printed("Countryside Crusher",subtype(creature,"Warrior")).
printed("Countryside Crusher",color(r)).
printed("Countryside Crusher",ability(("Countryside Crusher",1))).
ability(("Countryside Crusher",1),triggered).
may_trigger(("Countryside Crusher",1),turn_begins(you)).
instruction(("Countryside Crusher",1),1,future,might(anything)).
printed("Countryside Crusher",ability(("Countryside Crusher",2))).
ability(("Countryside Crusher",2),triggered).
may_trigger(("Countryside Crusher",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Countryside Crusher",2),cards).
instruction(("Countryside Crusher",2),1,self,put("+1/+1",1)).

card("Courage in Crisis").
legal("Courage in Crisis").
mana_value("Courage in Crisis",3).
cost_symbol("Courage in Crisis",1,g).
identity("Courage in Crisis",g).
printed("Courage in Crisis",type(sorcery)).
printed("Courage in Crisis",color(g)).
printed("Courage in Crisis",ability(("Courage in Crisis",1))).
ability(("Courage in Crisis",1),spell).
targeted(("Courage in Crisis",1)).
target(("Courage in Crisis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Courage in Crisis",1),1,slot(1),might(counters)).
instruction(("Courage in Crisis",1),1,all,might(counters)).
instruction(("Courage in Crisis",1),1,all,might(presence)).
instruction(("Courage in Crisis",1),1,game,might(life)).

card("Courageous Goblin").
legal("Courageous Goblin").
printed_size("Courageous Goblin",2,2).
mana_value("Courageous Goblin",2).
cost_symbol("Courageous Goblin",1,r).
identity("Courageous Goblin",r).
printed("Courageous Goblin",type(creature)).
printed("Courageous Goblin",subtype(creature,"Goblin")).
printed("Courageous Goblin",color(r)).
printed("Courageous Goblin",ability(("Courageous Goblin",1))).
ability(("Courageous Goblin",1),triggered).
lasting(("Courageous Goblin",1)).
on_source(("Courageous Goblin",1)).
continuous(("Courageous Goblin",1),1,filter(target,anything),always).
change(("Courageous Goblin",1),1,boost(1,0)).
change(("Courageous Goblin",1),1,add(keyword("menace"))).

card("Courageous Outrider").
legal("Courageous Outrider").
printed_size("Courageous Outrider",3,4).
mana_value("Courageous Outrider",4).
cost_symbol("Courageous Outrider",1,w).
identity("Courageous Outrider",w).
printed("Courageous Outrider",type(creature)).
printed("Courageous Outrider",subtype(creature,"Human")).
printed("Courageous Outrider",subtype(creature,"Scout")).
printed("Courageous Outrider",color(w)).
printed("Courageous Outrider",ability(("Courageous Outrider",1))).
ability(("Courageous Outrider",1),triggered).
triggers(("Courageous Outrider",1),enters(filter(self,anything))).
instruction(("Courageous Outrider",1),1,game,might(cards)).

card("Courageous Resolve").
legal("Courageous Resolve").
mana_value("Courageous Resolve",3).
cost_symbol("Courageous Resolve",1,w).
identity("Courageous Resolve",w).
printed("Courageous Resolve",type(instant)).
printed("Courageous Resolve",color(w)).
printed("Courageous Resolve",ability(("Courageous Resolve",1))).
ability(("Courageous Resolve",1),spell).
targeted(("Courageous Resolve",1)).
lasting(("Courageous Resolve",1)).
continuous(("Courageous Resolve",1),1,filter(target,anything),always).
change(("Courageous Resolve",1),1,add(keyword("protection from each of your opponents"))).
governs(("Courageous Resolve",1),unread(paying),players(you),always).
target(("Courageous Resolve",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Courageous Resolve",1),1,slot(1),might(brief(traits))).
instruction(("Courageous Resolve",1),2,game,draw).
instruction(("Courageous Resolve",1),3,game,might(life)).
instruction(("Courageous Resolve",1),3,game,might(brief(rules))).
guard(("Courageous Resolve",1),3,only_if(non(at_least(stat(you,"life"),6)))).
shield(keyword("protection from each of your opponents"),protection,unknown).

card("Courier Bat").
legal("Courier Bat").
printed_size("Courier Bat",2,2).
mana_value("Courier Bat",3).
cost_symbol("Courier Bat",1,b).
identity("Courier Bat",b).
printed("Courier Bat",type(creature)).
printed("Courier Bat",subtype(creature,"Bat")).
printed("Courier Bat",color(b)).
printed("Courier Bat",keyword("flying")).
printed("Courier Bat",ability(("Courier Bat",1))).
ability(("Courier Bat",1),triggered).
targeted(("Courier Bat",1)).
triggers(("Courier Bat",1),enters(filter(self,anything))).
triggers_if(("Courier Bat",1),at_least(stat(you,"life_gained"),1)).
target(("Courier Bat",1),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Courier Bat",1),1,slot(1),might(presence)).
instruction(("Courier Bat",1),1,game,might(cards)).

card("Courier Griffin").
legal("Courier Griffin").
printed_size("Courier Griffin",2,3).
mana_value("Courier Griffin",4).
cost_symbol("Courier Griffin",1,w).
identity("Courier Griffin",w).
printed("Courier Griffin",type(creature)).
printed("Courier Griffin",subtype(creature,"Griffin")).
printed("Courier Griffin",color(w)).
printed("Courier Griffin",keyword("flying")).
printed("Courier Griffin",ability(("Courier Griffin",1))).
ability(("Courier Griffin",1),triggered).
triggers(("Courier Griffin",1),enters(filter(self,anything))).
instruction(("Courier Griffin",1),1,players(you),gain_life(2)).

card("Courier Hawk").
legal("Courier Hawk").
printed_size("Courier Hawk",1,2).
mana_value("Courier Hawk",2).
cost_symbol("Courier Hawk",1,w).
identity("Courier Hawk",w).
printed("Courier Hawk",type(creature)).
printed("Courier Hawk",subtype(creature,"Bird")).
printed("Courier Hawk",color(w)).
printed("Courier Hawk",keyword("flying")).
printed("Courier Hawk",keyword("vigilance")).

card("Courier of Comestibles").
printed_size("Courier of Comestibles",1,2).
mana_value("Courier of Comestibles",2).
cost_symbol("Courier of Comestibles",1,g).
identity("Courier of Comestibles",g).
printed("Courier of Comestibles",type(creature)).
printed("Courier of Comestibles",subtype(creature,"Human")).
printed("Courier of Comestibles",subtype(creature,"Citizen")).
printed("Courier of Comestibles",color(g)).
printed("Courier of Comestibles",ability(("Courier of Comestibles",1))).
ability(("Courier of Comestibles",1),triggered).
triggers(("Courier of Comestibles",1),enters(filter(self,anything))).
instruction(("Courier of Comestibles",1),1,game,might(cards)).
instruction(("Courier of Comestibles",1),1,game,might(newcomers)).

card("Courier's Briefcase").
legal("Courier's Briefcase").
mana_value("Courier's Briefcase",2).
cost_symbol("Courier's Briefcase",1,g).
identity("Courier's Briefcase",w).
identity("Courier's Briefcase",u).
identity("Courier's Briefcase",b).
identity("Courier's Briefcase",r).
identity("Courier's Briefcase",g).
printed("Courier's Briefcase",type(artifact)).
printed("Courier's Briefcase",subtype(artifact,"Treasure")).
printed("Courier's Briefcase",color(g)).
printed("Courier's Briefcase",ability(("Courier's Briefcase",1))).
ability(("Courier's Briefcase",1),triggered).
triggers(("Courier's Briefcase",1),enters(filter(self,anything))).
instruction(("Courier's Briefcase",1),1,game,might(newcomers)).
printed("Courier's Briefcase",ability(("Courier's Briefcase",2))).
ability(("Courier's Briefcase",2),activated).
tap_cost(("Courier's Briefcase",2)).
adds(("Courier's Briefcase",2),mana(any_color,1)).
sacrifices_source(("Courier's Briefcase",2)).
cost(("Courier's Briefcase",2),give(sacrifice,1,filter(self,anything))).
instruction(("Courier's Briefcase",2),1,game,might(mana)).
printed("Courier's Briefcase",ability(("Courier's Briefcase",3))).
ability(("Courier's Briefcase",3),activated).
tap_cost(("Courier's Briefcase",3)).
cost(("Courier's Briefcase",3),give(sacrifice,1,filter(self,anything))).
instruction(("Courier's Briefcase",3),1,game,draw).

card("Courier's Capsule").
legal("Courier's Capsule").
mana_value("Courier's Capsule",2).
cost_symbol("Courier's Capsule",1,u).
identity("Courier's Capsule",u).
printed("Courier's Capsule",type(artifact)).
printed("Courier's Capsule",color(u)).
printed("Courier's Capsule",ability(("Courier's Capsule",1))).
ability(("Courier's Capsule",1),activated).
tap_cost(("Courier's Capsule",1)).
cost(("Courier's Capsule",1),give(sacrifice,1,filter(self,anything))).
instruction(("Courier's Capsule",1),1,game,draw).

card("Courser of Kruphix").
legal("Courser of Kruphix").
printed_size("Courser of Kruphix",2,4).
mana_value("Courser of Kruphix",3).
cost_symbol("Courser of Kruphix",1,g).
cost_symbol("Courser of Kruphix",2,g).
identity("Courser of Kruphix",g).
printed("Courser of Kruphix",type(enchantment)).
printed("Courser of Kruphix",type(creature)).
printed("Courser of Kruphix",subtype(creature,"Centaur")).
printed("Courser of Kruphix",color(g)).
printed("Courser of Kruphix",ability(("Courser of Kruphix",1))).
ability(("Courser of Kruphix",1),static).
printed("Courser of Kruphix",ability(("Courser of Kruphix",2))).
ability(("Courser of Kruphix",2),static).
printed("Courser of Kruphix",ability(("Courser of Kruphix",3))).
ability(("Courser of Kruphix",3),triggered).
triggers(("Courser of Kruphix",3),enters(filter(battlefield(you),type(land)))).
instruction(("Courser of Kruphix",3),1,players(you),gain_life(1)).

card("Coursers' Accord").
legal("Coursers' Accord").
mana_value("Coursers' Accord",6).
cost_symbol("Coursers' Accord",1,g).
cost_symbol("Coursers' Accord",2,w).
identity("Coursers' Accord",w).
identity("Coursers' Accord",g).
printed("Coursers' Accord",type(sorcery)).
printed("Coursers' Accord",color(w)).
printed("Coursers' Accord",color(g)).
printed("Coursers' Accord",ability(("Coursers' Accord",1))).
ability(("Coursers' Accord",1),spell).
instruction(("Coursers' Accord",1),1,future,might(anything)).

card("Court Archers").
legal("Court Archers").
printed_size("Court Archers",1,3).
mana_value("Court Archers",3).
cost_symbol("Court Archers",1,g).
identity("Court Archers",g).
printed("Court Archers",type(creature)).
printed("Court Archers",subtype(creature,"Human")).
printed("Court Archers",subtype(creature,"Archer")).
printed("Court Archers",color(g)).
printed("Court Archers",keyword("reach")).
printed("Court Archers",keyword("exalted")).

card("Court Cleric").
legal("Court Cleric").
printed_size("Court Cleric",1,1).
mana_value("Court Cleric",1).
cost_symbol("Court Cleric",1,w).
identity("Court Cleric",w).
printed("Court Cleric",type(creature)).
printed("Court Cleric",subtype(creature,"Human")).
printed("Court Cleric",subtype(creature,"Cleric")).
printed("Court Cleric",color(w)).
printed("Court Cleric",keyword("lifelink")).
printed("Court Cleric",ability(("Court Cleric",1))).
ability(("Court Cleric",1),static).
continuous(("Court Cleric",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Ajani"),type(planeswalker))))).
change(("Court Cleric",1),1,boost(1,1)).

card("Court Homunculus").
legal("Court Homunculus").
printed_size("Court Homunculus",1,1).
mana_value("Court Homunculus",1).
cost_symbol("Court Homunculus",1,w).
identity("Court Homunculus",w).
printed("Court Homunculus",type(artifact)).
printed("Court Homunculus",type(creature)).
printed("Court Homunculus",subtype(creature,"Homunculus")).
printed("Court Homunculus",color(w)).
printed("Court Homunculus",ability(("Court Homunculus",1))).
ability(("Court Homunculus",1),static).
continuous(("Court Homunculus",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),type(artifact)))).
change(("Court Homunculus",1),1,boost(1,1)).

card("Court Hussar").
legal("Court Hussar").
printed_size("Court Hussar",1,3).
mana_value("Court Hussar",3).
cost_symbol("Court Hussar",1,u).
identity("Court Hussar",w).
identity("Court Hussar",u).
printed("Court Hussar",type(creature)).
printed("Court Hussar",subtype(creature,"Vedalken")).
printed("Court Hussar",subtype(creature,"Knight")).
printed("Court Hussar",color(u)).
printed("Court Hussar",keyword("vigilance")).
printed("Court Hussar",ability(("Court Hussar",1))).
ability(("Court Hussar",1),triggered).
triggers(("Court Hussar",1),enters(filter(self,anything))).
instruction(("Court Hussar",1),1,game,might(cards)).
printed("Court Hussar",ability(("Court Hussar",2))).
ability(("Court Hussar",2),triggered).
triggers(("Court Hussar",2),enters(filter(self,anything))).
instruction(("Court Hussar",2),1,self,might(presence)).
instruction(("Court Hussar",2),1,game,might(cards)).

card("Court of Ambition").
legal("Court of Ambition").
mana_value("Court of Ambition",4).
cost_symbol("Court of Ambition",1,b).
cost_symbol("Court of Ambition",2,b).
identity("Court of Ambition",b).
printed("Court of Ambition",type(enchantment)).
printed("Court of Ambition",color(b)).
printed("Court of Ambition",ability(("Court of Ambition",1))).
ability(("Court of Ambition",1),triggered).
triggers(("Court of Ambition",1),enters(filter(self,anything))).
instruction(("Court of Ambition",1),1,game,might(life)).
printed("Court of Ambition",ability(("Court of Ambition",2))).
ability(("Court of Ambition",2),triggered).
may_trigger(("Court of Ambition",2),turn_begins(you)).
instruction(("Court of Ambition",2),1,game,might(life)).
instruction(("Court of Ambition",2),1,game,might(cards)).

card("Court of Ardenvale").
legal("Court of Ardenvale").
mana_value("Court of Ardenvale",4).
cost_symbol("Court of Ardenvale",1,w).
cost_symbol("Court of Ardenvale",2,w).
identity("Court of Ardenvale",w).
printed("Court of Ardenvale",type(enchantment)).
printed("Court of Ardenvale",color(w)).
printed("Court of Ardenvale",ability(("Court of Ardenvale",1))).
ability(("Court of Ardenvale",1),triggered).
triggers(("Court of Ardenvale",1),enters(filter(self,anything))).
instruction(("Court of Ardenvale",1),1,game,might(life)).
printed("Court of Ardenvale",ability(("Court of Ardenvale",2))).
ability(("Court of Ardenvale",2),triggered).
targeted(("Court of Ardenvale",2)).
may_trigger(("Court of Ardenvale",2),turn_begins(you)).
target(("Court of Ardenvale",2),1,1,1,card(filter(graveyard(you),both(non(at_least(mana_value,4)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Court of Ardenvale",2),1,future,might(anything)).

card("Court of Bounty").
legal("Court of Bounty").
mana_value("Court of Bounty",4).
cost_symbol("Court of Bounty",1,g).
cost_symbol("Court of Bounty",2,g).
identity("Court of Bounty",g).
printed("Court of Bounty",type(enchantment)).
printed("Court of Bounty",color(g)).
printed("Court of Bounty",ability(("Court of Bounty",1))).
ability(("Court of Bounty",1),triggered).
triggers(("Court of Bounty",1),enters(filter(self,anything))).
instruction(("Court of Bounty",1),1,game,might(life)).
printed("Court of Bounty",ability(("Court of Bounty",2))).
ability(("Court of Bounty",2),triggered).
may_trigger(("Court of Bounty",2),turn_begins(you)).
instruction(("Court of Bounty",2),1,future,might(anything)).

card("Court of Cunning").
legal("Court of Cunning").
mana_value("Court of Cunning",3).
cost_symbol("Court of Cunning",1,u).
cost_symbol("Court of Cunning",2,u).
identity("Court of Cunning",u).
printed("Court of Cunning",type(enchantment)).
printed("Court of Cunning",color(u)).
printed("Court of Cunning",ability(("Court of Cunning",1))).
ability(("Court of Cunning",1),triggered).
triggers(("Court of Cunning",1),enters(filter(self,anything))).
instruction(("Court of Cunning",1),1,game,might(life)).
printed("Court of Cunning",ability(("Court of Cunning",2))).
ability(("Court of Cunning",2),triggered).
targeted(("Court of Cunning",2)).
may_trigger(("Court of Cunning",2),turn_begins(you)).
target(("Court of Cunning",2),1,0,many,player(everyone)).
instruction(("Court of Cunning",2),1,game,might(cards)).

card("Court of Embereth").
legal("Court of Embereth").
mana_value("Court of Embereth",4).
cost_symbol("Court of Embereth",1,r).
cost_symbol("Court of Embereth",2,r).
identity("Court of Embereth",r).
printed("Court of Embereth",type(enchantment)).
printed("Court of Embereth",color(r)).
printed("Court of Embereth",ability(("Court of Embereth",1))).
ability(("Court of Embereth",1),triggered).
triggers(("Court of Embereth",1),enters(filter(self,anything))).
instruction(("Court of Embereth",1),1,game,might(life)).
printed("Court of Embereth",ability(("Court of Embereth",2))).
ability(("Court of Embereth",2),triggered).
may_trigger(("Court of Embereth",2),turn_begins(you)).
instruction(("Court of Embereth",2),1,game,might(newcomers)).
instruction(("Court of Embereth",2),2,self,might(damage)).
instruction(("Court of Embereth",2),2,game,might(life)).
guard(("Court of Embereth",2),2,only_if(at_least(stat(you,"monarch"),1))).

card("Court of Garenbrig").
legal("Court of Garenbrig").
mana_value("Court of Garenbrig",3).
cost_symbol("Court of Garenbrig",1,g).
cost_symbol("Court of Garenbrig",2,g).
identity("Court of Garenbrig",g).
printed("Court of Garenbrig",type(enchantment)).
printed("Court of Garenbrig",color(g)).
printed("Court of Garenbrig",ability(("Court of Garenbrig",1))).
ability(("Court of Garenbrig",1),triggered).
triggers(("Court of Garenbrig",1),enters(filter(self,anything))).
instruction(("Court of Garenbrig",1),1,game,might(life)).
printed("Court of Garenbrig",ability(("Court of Garenbrig",2))).
ability(("Court of Garenbrig",2),triggered).
targeted(("Court of Garenbrig",2)).
may_trigger(("Court of Garenbrig",2),turn_begins(you)).
target(("Court of Garenbrig",2),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Court of Garenbrig",2),1,slot(1),might(counters)).
instruction(("Court of Garenbrig",2),2,all,might(counters)).
guard(("Court of Garenbrig",2),2,only_if(at_least(stat(you,"monarch"),1))).

card("Court of Grace").
legal("Court of Grace").
mana_value("Court of Grace",4).
cost_symbol("Court of Grace",1,w).
cost_symbol("Court of Grace",2,w).
identity("Court of Grace",w).
printed("Court of Grace",type(enchantment)).
printed("Court of Grace",color(w)).
printed("Court of Grace",ability(("Court of Grace",1))).
ability(("Court of Grace",1),triggered).
triggers(("Court of Grace",1),enters(filter(self,anything))).
instruction(("Court of Grace",1),1,game,might(life)).
printed("Court of Grace",ability(("Court of Grace",2))).
ability(("Court of Grace",2),triggered).
may_trigger(("Court of Grace",2),turn_begins(you)).
instruction(("Court of Grace",2),1,game,might(newcomers)).

card("Court of Ire").
legal("Court of Ire").
mana_value("Court of Ire",5).
cost_symbol("Court of Ire",1,r).
cost_symbol("Court of Ire",2,r).
identity("Court of Ire",r).
printed("Court of Ire",type(enchantment)).
printed("Court of Ire",color(r)).
printed("Court of Ire",ability(("Court of Ire",1))).
ability(("Court of Ire",1),triggered).
triggers(("Court of Ire",1),enters(filter(self,anything))).
instruction(("Court of Ire",1),1,game,might(life)).
printed("Court of Ire",ability(("Court of Ire",2))).
ability(("Court of Ire",2),triggered).
targeted(("Court of Ire",2)).
may_trigger(("Court of Ire",2),turn_begins(you)).
target(("Court of Ire",2),1,1,1,any).
instruction(("Court of Ire",2),1,slot(1),might(damage)).
instruction(("Court of Ire",2),1,game,might(life)).
instruction(("Court of Ire",2),1,self,might(damage)).

card("Court of Locthwain").
legal("Court of Locthwain").
mana_value("Court of Locthwain",4).
cost_symbol("Court of Locthwain",1,b).
cost_symbol("Court of Locthwain",2,b).
identity("Court of Locthwain",b).
printed("Court of Locthwain",type(enchantment)).
printed("Court of Locthwain",color(b)).
printed("Court of Locthwain",ability(("Court of Locthwain",1))).
ability(("Court of Locthwain",1),triggered).
triggers(("Court of Locthwain",1),enters(filter(self,anything))).
instruction(("Court of Locthwain",1),1,game,might(life)).
printed("Court of Locthwain",ability(("Court of Locthwain",2))).
ability(("Court of Locthwain",2),triggered).
targeted(("Court of Locthwain",2)).
may_trigger(("Court of Locthwain",2),turn_begins(you)).
target(("Court of Locthwain",2),1,1,1,player(opponents)).
instruction(("Court of Locthwain",2),1,slot(1),might(presence)).
instruction(("Court of Locthwain",2),1,game,might(cards)).
instruction(("Court of Locthwain",2),2,future,might(anything)).
guard(("Court of Locthwain",2),2,only_if(at_least(stat(you,"monarch"),1))).

card("Court of Vantress").
legal("Court of Vantress").
mana_value("Court of Vantress",4).
cost_symbol("Court of Vantress",1,u).
cost_symbol("Court of Vantress",2,u).
identity("Court of Vantress",u).
printed("Court of Vantress",type(enchantment)).
printed("Court of Vantress",color(u)).
printed("Court of Vantress",ability(("Court of Vantress",1))).
ability(("Court of Vantress",1),triggered).
triggers(("Court of Vantress",1),enters(filter(self,anything))).
instruction(("Court of Vantress",1),1,game,might(life)).
printed("Court of Vantress",ability(("Court of Vantress",2))).
ability(("Court of Vantress",2),triggered).
targeted(("Court of Vantress",2)).
lasting(("Court of Vantress",2)).
on_source(("Court of Vantress",2)).
unmodelled(("Court of Vantress",2),types,filter(target,anything)).
unmodelled(("Court of Vantress",2),colors,filter(target,anything)).
unmodelled(("Court of Vantress",2),abilities,filter(target,anything)).
unmodelled(("Court of Vantress",2),size,filter(target,anything)).
unmodelled(("Court of Vantress",2),name,filter(target,anything)).
may_trigger(("Court of Vantress",2),turn_begins(you)).
target(("Court of Vantress",2),1,0,1,permanent(filter(battlefield(everyone),either(type(enchantment),type(artifact))))).
target_limit(("Court of Vantress",2),1,not_source).
instruction(("Court of Vantress",2),1,future,might(anything)).
instruction(("Court of Vantress",2),2,future,might(anything)).
guard(("Court of Vantress",2),1,only_if(at_least(stat(you,"monarch"),1))).
copy_exception("Court of Vantress",add(ability(("Court of Vantress",2)))).

card("Court Street Denizen").
legal("Court Street Denizen").
printed_size("Court Street Denizen",2,2).
mana_value("Court Street Denizen",3).
cost_symbol("Court Street Denizen",1,w).
identity("Court Street Denizen",w).
printed("Court Street Denizen",type(creature)).
printed("Court Street Denizen",subtype(creature,"Human")).
printed("Court Street Denizen",subtype(creature,"Soldier")).
printed("Court Street Denizen",color(w)).
printed("Court Street Denizen",ability(("Court Street Denizen",1))).
ability(("Court Street Denizen",1),triggered).
targeted(("Court Street Denizen",1)).
triggers(("Court Street Denizen",1),enters(filter(except(battlefield(you),self),both(color(w),type(creature))))).
target(("Court Street Denizen",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Court Street Denizen",1),1,slot(1),tap).

card("Courtly Provocateur").
legal("Courtly Provocateur").
printed_size("Courtly Provocateur",1,1).
mana_value("Courtly Provocateur",3).
cost_symbol("Courtly Provocateur",1,u).
identity("Courtly Provocateur",u).
printed("Courtly Provocateur",type(creature)).
printed("Courtly Provocateur",subtype(creature,"Human")).
printed("Courtly Provocateur",subtype(creature,"Wizard")).
printed("Courtly Provocateur",color(u)).
printed("Courtly Provocateur",ability(("Courtly Provocateur",1))).
ability(("Courtly Provocateur",1),activated).
tap_cost(("Courtly Provocateur",1)).
targeted(("Courtly Provocateur",1)).
target(("Courtly Provocateur",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Courtly Provocateur",ability(("Courtly Provocateur",2))).
ability(("Courtly Provocateur",2),activated).
tap_cost(("Courtly Provocateur",2)).
targeted(("Courtly Provocateur",2)).
target(("Courtly Provocateur",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Covenant of Blood").
legal("Covenant of Blood").
mana_value("Covenant of Blood",7).
cost_symbol("Covenant of Blood",1,b).
identity("Covenant of Blood",b).
printed("Covenant of Blood",type(sorcery)).
printed("Covenant of Blood",color(b)).
printed("Covenant of Blood",keyword("convoke")).
printed("Covenant of Blood",ability(("Covenant of Blood",1))).
ability(("Covenant of Blood",1),spell).
targeted(("Covenant of Blood",1)).
target(("Covenant of Blood",1),1,1,1,any).
instruction(("Covenant of Blood",1),1,slot(1),damage(4)).
instruction(("Covenant of Blood",1),2,players(you),gain_life(4)).

card("Covenant of Minds").
legal("Covenant of Minds").
mana_value("Covenant of Minds",5).
cost_symbol("Covenant of Minds",1,u).
identity("Covenant of Minds",u).
printed("Covenant of Minds",type(sorcery)).
printed("Covenant of Minds",color(u)).
printed("Covenant of Minds",ability(("Covenant of Minds",1))).
ability(("Covenant of Minds",1),spell).
targeted(("Covenant of Minds",1)).
target(("Covenant of Minds",1),1,1,1,player(opponents)).
instruction(("Covenant of Minds",1),1,slot(1),might(presence)).
instruction(("Covenant of Minds",1),1,game,might(cards)).

card("Cover of Darkness").
legal("Cover of Darkness").
mana_value("Cover of Darkness",2).
cost_symbol("Cover of Darkness",1,b).
identity("Cover of Darkness",b).
printed("Cover of Darkness",type(enchantment)).
printed("Cover of Darkness",color(b)).
choice("Cover of Darkness",type,creature_types).
printed("Cover of Darkness",ability(("Cover of Darkness",1))).
ability(("Cover of Darkness",1),static).
printed("Cover of Darkness",ability(("Cover of Darkness",2))).
ability(("Cover of Darkness",2),static).
continuous(("Cover of Darkness",2),1,of_chosen(type,subtypes(creature),battlefield(everyone),type(creature)),always).
change(("Cover of Darkness",2),1,add(keyword("fear"))).

card("Cover of Winter").
legal("Cover of Winter").
mana_value("Cover of Winter",3).
cost_symbol("Cover of Winter",1,w).
identity("Cover of Winter",w).
printed("Cover of Winter",supertype(snow)).
printed("Cover of Winter",type(enchantment)).
printed("Cover of Winter",color(w)).
printed("Cover of Winter",keyword("cumulative upkeep")).
printed("Cover of Winter",ability(("Cover of Winter",1))).
ability(("Cover of Winter",1),static).
printed("Cover of Winter",ability(("Cover of Winter",2))).
ability(("Cover of Winter",2),activated).
instruction(("Cover of Winter",2),1,self,put("age",1)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Cover the Spot").
printed("Cover the Spot",type(artifact)).
printed("Cover the Spot",subtype(artifact,"Attraction")).
printed("Cover the Spot",ability(("Cover the Spot",1))).
ability(("Cover the Spot",1),static).
printed("Cover the Spot",ability(("Cover the Spot",2))).
ability(("Cover the Spot",2),static).

card("Covert Cutpurse").
legal("Covert Cutpurse").
printed_size("Covert Cutpurse",2,1).
mana_value("Covert Cutpurse",3).
cost_symbol("Covert Cutpurse",1,b).
identity("Covert Cutpurse",b).
printed("Covert Cutpurse",type(creature)).
printed("Covert Cutpurse",subtype(creature,"Human")).
printed("Covert Cutpurse",subtype(creature,"Rogue")).
printed("Covert Cutpurse",color(b)).
printed("Covert Cutpurse",keyword("disturb")).
printed("Covert Cutpurse",ability(("Covert Cutpurse",1))).
ability(("Covert Cutpurse",1),triggered).
targeted(("Covert Cutpurse",1)).
triggers(("Covert Cutpurse",1),enters(filter(self,anything))).
target(("Covert Cutpurse",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Covert Cutpurse",1),1,slot(1),might(presence)).
instruction(("Covert Cutpurse",1),1,game,might(cards)).
face_of("Covert Cutpurse","Covert Cutpurse // Covetous Geist",1).

card("Covert Operative").
legal("Covert Operative").
printed_size("Covert Operative",3,2).
mana_value("Covert Operative",5).
cost_symbol("Covert Operative",1,u).
identity("Covert Operative",u).
printed("Covert Operative",type(creature)).
printed("Covert Operative",subtype(creature,"Human")).
printed("Covert Operative",subtype(creature,"Wizard")).
printed("Covert Operative",color(u)).
printed("Covert Operative",ability(("Covert Operative",1))).
ability(("Covert Operative",1),static).

card("Covert Technician").
legal("Covert Technician").
printed_size("Covert Technician",2,4).
mana_value("Covert Technician",3).
cost_symbol("Covert Technician",1,u).
identity("Covert Technician",u).
printed("Covert Technician",type(artifact)).
printed("Covert Technician",type(creature)).
printed("Covert Technician",subtype(creature,"Human")).
printed("Covert Technician",subtype(creature,"Ninja")).
printed("Covert Technician",color(u)).
printed("Covert Technician",keyword("ninjutsu")).
printed("Covert Technician",ability(("Covert Technician",1))).
ability(("Covert Technician",1),triggered).

card("Coveted Falcon").
legal("Coveted Falcon").
printed_size("Coveted Falcon",1,4).
mana_value("Coveted Falcon",3).
cost_symbol("Coveted Falcon",1,u).
cost_symbol("Coveted Falcon",2,u).
identity("Coveted Falcon",u).
printed("Coveted Falcon",type(artifact)).
printed("Coveted Falcon",type(creature)).
printed("Coveted Falcon",subtype(creature,"Bird")).
printed("Coveted Falcon",color(u)).
printed("Coveted Falcon",keyword("flying")).
printed("Coveted Falcon",keyword("disguise")).
printed("Coveted Falcon",ability(("Coveted Falcon",1))).
ability(("Coveted Falcon",1),triggered).
targeted(("Coveted Falcon",1)).
lasting(("Coveted Falcon",1)).
continuous(("Coveted Falcon",1),1,filter(target,anything),always).
change(("Coveted Falcon",1),1,take_control).
printed("Coveted Falcon",ability(("Coveted Falcon",2))).
ability(("Coveted Falcon",2),triggered).
targeted(("Coveted Falcon",2)).
lasting(("Coveted Falcon",2)).
unmodelled(("Coveted Falcon",2),control,filter(battlefield(everyone),anything)).

card("Coveted Jewel").
legal("Coveted Jewel").
mana_value("Coveted Jewel",6).
printed("Coveted Jewel",type(artifact)).
printed("Coveted Jewel",ability(("Coveted Jewel",1))).
ability(("Coveted Jewel",1),triggered).
triggers(("Coveted Jewel",1),enters(filter(self,anything))).
instruction(("Coveted Jewel",1),1,game,draw).
printed("Coveted Jewel",ability(("Coveted Jewel",2))).
ability(("Coveted Jewel",2),activated).
tap_cost(("Coveted Jewel",2)).
adds(("Coveted Jewel",2),mana(any_color,3)).
instruction(("Coveted Jewel",2),1,game,might(mana)).
printed("Coveted Jewel",ability(("Coveted Jewel",3))).
ability(("Coveted Jewel",3),triggered).
lasting(("Coveted Jewel",3)).
unmodelled(("Coveted Jewel",3),control,filter(target,anything)).

card("Coveted Peacock").
legal("Coveted Peacock").
printed_size("Coveted Peacock",3,4).
mana_value("Coveted Peacock",5).
cost_symbol("Coveted Peacock",1,u).
cost_symbol("Coveted Peacock",2,u).
identity("Coveted Peacock",u).
printed("Coveted Peacock",type(creature)).
printed("Coveted Peacock",subtype(creature,"Bird")).
printed("Coveted Peacock",color(u)).
printed("Coveted Peacock",keyword("flying")).
printed("Coveted Peacock",ability(("Coveted Peacock",1))).
ability(("Coveted Peacock",1),triggered).
targeted(("Coveted Peacock",1)).

card("Coveted Prize").
legal("Coveted Prize").
mana_value("Coveted Prize",5).
cost_symbol("Coveted Prize",1,b).
identity("Coveted Prize",b).
printed("Coveted Prize",type(sorcery)).
printed("Coveted Prize",color(b)).
printed("Coveted Prize",ability(("Coveted Prize",1))).
ability(("Coveted Prize",1),spell).
instruction(("Coveted Prize",1),1,future,might(anything)).

card("Covetous Castaway").
legal("Covetous Castaway").
printed_size("Covetous Castaway",1,3).
mana_value("Covetous Castaway",2).
cost_symbol("Covetous Castaway",1,u).
identity("Covetous Castaway",u).
printed("Covetous Castaway",type(creature)).
printed("Covetous Castaway",subtype(creature,"Human")).
printed("Covetous Castaway",color(u)).
printed("Covetous Castaway",keyword("disturb")).
printed("Covetous Castaway",ability(("Covetous Castaway",1))).
ability(("Covetous Castaway",1),triggered).
triggers(("Covetous Castaway",1),dies(filter(self,anything))).
instruction(("Covetous Castaway",1),1,game,might(cards)).
face_of("Covetous Castaway","Covetous Castaway // Ghostly Castigator",1).

card("Covetous Dragon").
legal("Covetous Dragon").
printed_size("Covetous Dragon",6,5).
mana_value("Covetous Dragon",5).
cost_symbol("Covetous Dragon",1,r).
identity("Covetous Dragon",r).
printed("Covetous Dragon",type(creature)).
printed("Covetous Dragon",subtype(creature,"Dragon")).
printed("Covetous Dragon",color(r)).
printed("Covetous Dragon",keyword("flying")).
printed("Covetous Dragon",ability(("Covetous Dragon",1))).
ability(("Covetous Dragon",1),triggered).
may_trigger(("Covetous Dragon",1),state(non(exists(filter(battlefield(you),type(artifact)))))).
instruction(("Covetous Dragon",1),1,self,move(sacrifice)).

card("Covetous Elegy").
legal("Covetous Elegy").
mana_value("Covetous Elegy",6).
cost_symbol("Covetous Elegy",1,w).
cost_symbol("Covetous Elegy",2,b).
identity("Covetous Elegy",w).
identity("Covetous Elegy",b).
printed("Covetous Elegy",type(sorcery)).
printed("Covetous Elegy",color(w)).
printed("Covetous Elegy",color(b)).
printed("Covetous Elegy",ability(("Covetous Elegy",1))).
ability(("Covetous Elegy",1),spell).
instruction(("Covetous Elegy",1),1,all,might(presence)).
instruction(("Covetous Elegy",1),1,game,might(cards)).
instruction(("Covetous Elegy",1),1,game,might(newcomers)).

card("Covetous Geist").
legal("Covetous Geist").
printed_size("Covetous Geist",2,2).
mana_value("Covetous Geist",3).
costless("Covetous Geist").
identity("Covetous Geist",b).
printed("Covetous Geist",type(creature)).
printed("Covetous Geist",subtype(creature,"Spirit")).
printed("Covetous Geist",subtype(creature,"Rogue")).
printed("Covetous Geist",color(b)).
printed("Covetous Geist",keyword("flying")).
printed("Covetous Geist",keyword("deathtouch")).
printed("Covetous Geist",ability(("Covetous Geist",1))).
ability(("Covetous Geist",1),static).
governs(("Covetous Geist",1),unread(leaving),filter(self,anything),always).
face_of("Covetous Geist","Covert Cutpurse // Covetous Geist",2).

card("Covetous Urge").
legal("Covetous Urge").
mana_value("Covetous Urge",4).
cost_symbol("Covetous Urge",1,u).
cost_symbol("Covetous Urge",1,b).
cost_symbol("Covetous Urge",2,u).
cost_symbol("Covetous Urge",2,b).
cost_symbol("Covetous Urge",3,u).
cost_symbol("Covetous Urge",3,b).
cost_symbol("Covetous Urge",4,u).
cost_symbol("Covetous Urge",4,b).
identity("Covetous Urge",u).
identity("Covetous Urge",b).
printed("Covetous Urge",type(sorcery)).
printed("Covetous Urge",color(u)).
printed("Covetous Urge",color(b)).
printed("Covetous Urge",ability(("Covetous Urge",1))).
ability(("Covetous Urge",1),spell).
targeted(("Covetous Urge",1)).
target(("Covetous Urge",1),1,1,1,player(opponents)).
instruction(("Covetous Urge",1),1,game,might(cards)).

card("Cowabunga!").
mana_value("Cowabunga!",1).
cost_symbol("Cowabunga!",1,g).
identity("Cowabunga!",g).
printed("Cowabunga!",type(sorcery)).
printed("Cowabunga!",color(g)).
printed("Cowabunga!",ability(("Cowabunga!",1))).
ability(("Cowabunga!",1),spell).
instruction(("Cowabunga!",1),1,all,might(presence)).
instruction(("Cowabunga!",1),1,game,might(cards)).

card("Coward").
legal("Coward").
mana_value("Coward",2).
cost_symbol("Coward",1,r).
identity("Coward",r).
printed("Coward",type(sorcery)).
printed("Coward",color(r)).
printed("Coward",ability(("Coward",1))).
ability(("Coward",1),spell).
targeted(("Coward",1)).
lasting(("Coward",1)).
continuous(("Coward",1),1,filter(target,anything),always).
change(("Coward",1),1,add(subtype(creature,"Coward"))).
target(("Coward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Coward",1),1,slot(1),might(brief(traits))).
instruction(("Coward",1),1,slot(1),might(brief(size))).
instruction(("Coward",1),1,slot(1),might(presence)).
instruction(("Coward",1),1,slot(1),might(counters)).
instruction(("Coward",1),1,all,might(counters)).
instruction(("Coward",1),1,all,might(presence)).
instruction(("Coward",1),1,game,might(life)).
face_of("Coward","Coward // Killer",1).

card("Coward // Killer").
legal("Coward // Killer").
mana_value("Coward // Killer",6).
cost_symbol("Coward // Killer",1,r).
cost_symbol("Coward // Killer",2,r).
cost_symbol("Coward // Killer",3,r).
identity("Coward // Killer",r).
printed("Coward // Killer",type(sorcery)).
printed("Coward // Killer",color(r)).

card("Cowardice").
legal("Cowardice").
mana_value("Cowardice",5).
cost_symbol("Cowardice",1,u).
cost_symbol("Cowardice",2,u).
identity("Cowardice",u).
printed("Cowardice",type(enchantment)).
printed("Cowardice",color(u)).
printed("Cowardice",ability(("Cowardice",1))).
ability(("Cowardice",1),triggered).
triggers(("Cowardice",1),targeted(filter(battlefield(everyone),type(creature)),everyone)).
instruction(("Cowardice",1),1,game,might(cards)).

card("Cowed by Wisdom").
legal("Cowed by Wisdom").
mana_value("Cowed by Wisdom",1).
cost_symbol("Cowed by Wisdom",1,w).
identity("Cowed by Wisdom",w).
printed("Cowed by Wisdom",type(enchantment)).
printed("Cowed by Wisdom",subtype(enchantment,"Aura")).
printed("Cowed by Wisdom",color(w)).
printed("Cowed by Wisdom",keyword("enchant")).
printed("Cowed by Wisdom",ability(("Cowed by Wisdom",1))).
ability(("Cowed by Wisdom",1),static).
enchants(("Cowed by Wisdom",1)).
target(("Cowed by Wisdom",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cowed by Wisdom",ability(("Cowed by Wisdom",2))).
ability(("Cowed by Wisdom",2),static).

card("Cower in Fear").
legal("Cower in Fear").
mana_value("Cower in Fear",3).
cost_symbol("Cower in Fear",1,b).
cost_symbol("Cower in Fear",2,b).
identity("Cower in Fear",b).
printed("Cower in Fear",type(instant)).
printed("Cower in Fear",color(b)).
printed("Cower in Fear",ability(("Cower in Fear",1))).
ability(("Cower in Fear",1),spell).
lasting(("Cower in Fear",1)).
continuous(("Cower in Fear",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Cower in Fear",1),1,boost(-1,-1)).
instruction(("Cower in Fear",1),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).

card("Cowl Prowler").
legal("Cowl Prowler").
printed_size("Cowl Prowler",6,6).
mana_value("Cowl Prowler",6).
cost_symbol("Cowl Prowler",1,g).
cost_symbol("Cowl Prowler",2,g).
identity("Cowl Prowler",g).
printed("Cowl Prowler",type(creature)).
printed("Cowl Prowler",subtype(creature,"Wurm")).
printed("Cowl Prowler",color(g)).

card("Crab").
token_card("Crab").
printed_size("Crab",0,3).
printed("Crab",type(creature)).
printed("Crab",subtype(creature,"Crab")).
printed("Crab",color(u)).

card("Crab Umbra").
legal("Crab Umbra").
mana_value("Crab Umbra",1).
cost_symbol("Crab Umbra",1,u).
identity("Crab Umbra",u).
printed("Crab Umbra",type(enchantment)).
printed("Crab Umbra",subtype(enchantment,"Aura")).
printed("Crab Umbra",color(u)).
printed("Crab Umbra",keyword("enchant")).
printed("Crab Umbra",keyword("umbra armor")).
printed("Crab Umbra",ability(("Crab Umbra",1))).
ability(("Crab Umbra",1),static).
enchants(("Crab Umbra",1)).
target(("Crab Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crab Umbra",ability(("Crab Umbra",2))).
ability(("Crab Umbra",2),activated).
instruction(("Crab Umbra",2),1,each(filter(attached,anything)),untap).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Crabapple Cohort").
legal("Crabapple Cohort").
printed_size("Crabapple Cohort",4,4).
mana_value("Crabapple Cohort",5).
cost_symbol("Crabapple Cohort",1,g).
identity("Crabapple Cohort",g).
printed("Crabapple Cohort",type(creature)).
printed("Crabapple Cohort",subtype(creature,"Treefolk")).
printed("Crabapple Cohort",subtype(creature,"Warrior")).
printed("Crabapple Cohort",color(g)).
printed("Crabapple Cohort",ability(("Crabapple Cohort",1))).
ability(("Crabapple Cohort",1),static).
continuous(("Crabapple Cohort",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),both(color(g),type(creature))))).
change(("Crabapple Cohort",1),1,boost(1,1)).

card("Crabomination").
legal("Crabomination").
printed_size("Crabomination",5,5).
mana_value("Crabomination",6).
cost_symbol("Crabomination",1,b).
cost_symbol("Crabomination",2,b).
identity("Crabomination",b).
printed("Crabomination",type(creature)).
printed("Crabomination",subtype(creature,"Crab")).
printed("Crabomination",subtype(creature,"Demon")).
printed("Crabomination",color(b)).
printed("Crabomination",keyword("emerge")).
printed("Crabomination",ability(("Crabomination",1))).
ability(("Crabomination",1),triggered).
targeted(("Crabomination",1)).
triggers(("Crabomination",1),enters(filter(self,anything))).
target(("Crabomination",1),1,1,1,player(opponents)).
instruction(("Crabomination",1),1,future,might(anything)).

card("Crack in Time").
legal("Crack in Time").
mana_value("Crack in Time",4).
cost_symbol("Crack in Time",1,w).
identity("Crack in Time",w).
printed("Crack in Time",type(enchantment)).
printed("Crack in Time",color(w)).
printed("Crack in Time",keyword("vanishing")).
printed("Crack in Time",ability(("Crack in Time",1))).
ability(("Crack in Time",1),triggered).
targeted(("Crack in Time",1)).
triggers(("Crack in Time",1),enters(filter(self,anything))).
may_trigger(("Crack in Time",1),turn_begins(you)).
target(("Crack in Time",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Crack in Time",1),1,slot(1),might(presence)).
instruction(("Crack in Time",1),1,game,might(cards)).
returns_exiled("Crack in Time").
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Crack in Time","time",3).

card("Crack Open").
legal("Crack Open").
mana_value("Crack Open",3).
cost_symbol("Crack Open",1,g).
identity("Crack Open",g).
printed("Crack Open",type(sorcery)).
printed("Crack Open",color(g)).
printed("Crack Open",ability(("Crack Open",1))).
ability(("Crack Open",1),spell).
targeted(("Crack Open",1)).
target(("Crack Open",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Crack Open",1),1,slot(1),move(destroy)).
instruction(("Crack Open",1),2,game,might(newcomers)).

card("Crack the Earth").
legal("Crack the Earth").
mana_value("Crack the Earth",1).
cost_symbol("Crack the Earth",1,r).
identity("Crack the Earth",r).
printed("Crack the Earth",type(sorcery)).
printed("Crack the Earth",subtype(instant,"Arcane")).
printed("Crack the Earth",color(r)).
printed("Crack the Earth",ability(("Crack the Earth",1))).
ability(("Crack the Earth",1),spell).
instruction(("Crack the Earth",1),1,all,might(presence)).
instruction(("Crack the Earth",1),1,game,might(cards)).

card("Crackdown").
legal("Crackdown").
mana_value("Crackdown",3).
cost_symbol("Crackdown",1,w).
identity("Crackdown",w).
printed("Crackdown",type(enchantment)).
printed("Crackdown",color(w)).
printed("Crackdown",ability(("Crackdown",1))).
ability(("Crackdown",1),static).
governs(("Crackdown",1),stays_tapped,filter(battlefield(everyone),both(both(non(color(w)),type(creature)),at_least(power,3))),always).

card("Crackdown Construct").
legal("Crackdown Construct").
printed_size("Crackdown Construct",2,2).
mana_value("Crackdown Construct",4).
printed("Crackdown Construct",type(artifact)).
printed("Crackdown Construct",type(creature)).
printed("Crackdown Construct",subtype(creature,"Construct")).
printed("Crackdown Construct",ability(("Crackdown Construct",1))).
ability(("Crackdown Construct",1),triggered).
lasting(("Crackdown Construct",1)).
on_source(("Crackdown Construct",1)).
continuous(("Crackdown Construct",1),1,filter(target,anything),always).
change(("Crackdown Construct",1),1,boost(1,1)).
may_trigger(("Crackdown Construct",1),mana).
may_trigger(("Crackdown Construct",1),activated).
instruction(("Crackdown Construct",1),1,self,boost(1,1)).

card("Cracked Earth Technique").
mana_value("Cracked Earth Technique",5).
cost_symbol("Cracked Earth Technique",1,g).
identity("Cracked Earth Technique",g).
printed("Cracked Earth Technique",type(sorcery)).
printed("Cracked Earth Technique",subtype(instant,"Lesson")).
printed("Cracked Earth Technique",color(g)).
printed("Cracked Earth Technique",ability(("Cracked Earth Technique",1))).
ability(("Cracked Earth Technique",1),spell).
lasting(("Cracked Earth Technique",1)).
unmodelled(("Cracked Earth Technique",1),type(creature),filter(target,anything)).
unmodelled(("Cracked Earth Technique",1),size,filter(target,anything)).
unmodelled(("Cracked Earth Technique",1),keyword("haste"),filter(target,anything)).
instruction(("Cracked Earth Technique",1),1,self,might(traits)).
instruction(("Cracked Earth Technique",1),1,self,might(size)).
instruction(("Cracked Earth Technique",1),1,self,might(presence)).
instruction(("Cracked Earth Technique",1),1,self,might(counters)).
instruction(("Cracked Earth Technique",1),2,players(you),gain_life(3)).

card("Cracked Skull").
legal("Cracked Skull").
mana_value("Cracked Skull",3).
cost_symbol("Cracked Skull",1,b).
identity("Cracked Skull",b).
printed("Cracked Skull",type(enchantment)).
printed("Cracked Skull",subtype(enchantment,"Aura")).
printed("Cracked Skull",color(b)).
printed("Cracked Skull",keyword("enchant")).
printed("Cracked Skull",ability(("Cracked Skull",1))).
ability(("Cracked Skull",1),static).
enchants(("Cracked Skull",1)).
target(("Cracked Skull",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cracked Skull",ability(("Cracked Skull",2))).
ability(("Cracked Skull",2),triggered).
targeted(("Cracked Skull",2)).
triggers(("Cracked Skull",2),enters(filter(self,anything))).
target(("Cracked Skull",2),1,1,1,player(everyone)).
instruction(("Cracked Skull",2),1,game,might(cards)).
printed("Cracked Skull",ability(("Cracked Skull",3))).
ability(("Cracked Skull",3),triggered).
may_trigger(("Cracked Skull",3),damage).
instruction(("Cracked Skull",3),1,all,might(presence)).
instruction(("Cracked Skull",3),1,game,might(cards)).

card("Crackle with Power").
legal("Crackle with Power").
mana_value("Crackle with Power",2).
cost_symbol("Crackle with Power",1,r).
cost_symbol("Crackle with Power",2,r).
identity("Crackle with Power",r).
printed("Crackle with Power",type(sorcery)).
printed("Crackle with Power",color(r)).
printed("Crackle with Power",ability(("Crackle with Power",1))).
ability(("Crackle with Power",1),spell).
targeted(("Crackle with Power",1)).
target(("Crackle with Power",1),1,0,x,any).
instruction(("Crackle with Power",1),1,slot(1),might(damage)).
instruction(("Crackle with Power",1),1,game,might(life)).
x_symbols("Crackle with Power",3).

card("Crackleburr").
legal("Crackleburr").
printed_size("Crackleburr",2,2).
mana_value("Crackleburr",3).
cost_symbol("Crackleburr",1,u).
cost_symbol("Crackleburr",1,r).
cost_symbol("Crackleburr",2,u).
cost_symbol("Crackleburr",2,r).
identity("Crackleburr",u).
identity("Crackleburr",r).
printed("Crackleburr",type(creature)).
printed("Crackleburr",subtype(creature,"Elemental")).
printed("Crackleburr",color(u)).
printed("Crackleburr",color(r)).
printed("Crackleburr",ability(("Crackleburr",1))).
ability(("Crackleburr",1),activated).
tap_cost(("Crackleburr",1)).
targeted(("Crackleburr",1)).
cost(("Crackleburr",1),give(tap,2,filter(battlefield(you),both(color(r),type(creature))))).
target(("Crackleburr",1),1,1,1,any).
instruction(("Crackleburr",1),1,slot(1),damage(3)).
printed("Crackleburr",ability(("Crackleburr",2))).
ability(("Crackleburr",2),activated).
targeted(("Crackleburr",2)).
cost(("Crackleburr",2),untap).
cost(("Crackleburr",2),give(untap,2,filter(battlefield(you),both(color(u),type(creature))))).
target(("Crackleburr",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crackleburr",2),1,slot(1),move(bounce)).

card("Crackling Club").
legal("Crackling Club").
mana_value("Crackling Club",1).
cost_symbol("Crackling Club",1,r).
identity("Crackling Club",r).
printed("Crackling Club",type(enchantment)).
printed("Crackling Club",subtype(enchantment,"Aura")).
printed("Crackling Club",color(r)).
printed("Crackling Club",keyword("enchant")).
printed("Crackling Club",ability(("Crackling Club",1))).
ability(("Crackling Club",1),static).
enchants(("Crackling Club",1)).
target(("Crackling Club",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crackling Club",ability(("Crackling Club",2))).
ability(("Crackling Club",2),static).
continuous(("Crackling Club",2),1,filter(attached,anything),always).
change(("Crackling Club",2),1,boost(1,0)).
printed("Crackling Club",ability(("Crackling Club",3))).
ability(("Crackling Club",3),activated).
targeted(("Crackling Club",3)).
cost(("Crackling Club",3),give(sacrifice,1,filter(self,anything))).
target(("Crackling Club",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crackling Club",3),1,slot(1),damage(1)).

card("Crackling Cyclops").
legal("Crackling Cyclops").
printed_size("Crackling Cyclops",0,4).
mana_value("Crackling Cyclops",3).
cost_symbol("Crackling Cyclops",1,r).
identity("Crackling Cyclops",r).
printed("Crackling Cyclops",type(creature)).
printed("Crackling Cyclops",subtype(creature,"Cyclops")).
printed("Crackling Cyclops",subtype(creature,"Wizard")).
printed("Crackling Cyclops",color(r)).
printed("Crackling Cyclops",ability(("Crackling Cyclops",1))).
ability(("Crackling Cyclops",1),triggered).
lasting(("Crackling Cyclops",1)).
on_source(("Crackling Cyclops",1)).
continuous(("Crackling Cyclops",1),1,filter(target,anything),always).
change(("Crackling Cyclops",1),1,boost(3,0)).
triggers(("Crackling Cyclops",1),cast(you,filter(self,non(type(creature))))).
instruction(("Crackling Cyclops",1),1,self,boost(3,0)).

card("Crackling Doom").
legal("Crackling Doom").
mana_value("Crackling Doom",3).
cost_symbol("Crackling Doom",1,r).
cost_symbol("Crackling Doom",2,w).
cost_symbol("Crackling Doom",3,b).
identity("Crackling Doom",w).
identity("Crackling Doom",b).
identity("Crackling Doom",r).
printed("Crackling Doom",type(instant)).
printed("Crackling Doom",color(w)).
printed("Crackling Doom",color(b)).
printed("Crackling Doom",color(r)).
printed("Crackling Doom",ability(("Crackling Doom",1))).
ability(("Crackling Doom",1),spell).
instruction(("Crackling Doom",1),1,players(opponents),damage(2)).
instruction(("Crackling Doom",1),2,all,might(presence)).
instruction(("Crackling Doom",1),2,game,might(cards)).

card("Crackling Drake").
legal("Crackling Drake").
printed_size("Crackling Drake",0,4).
mana_value("Crackling Drake",4).
cost_symbol("Crackling Drake",1,u).
cost_symbol("Crackling Drake",2,u).
cost_symbol("Crackling Drake",3,r).
cost_symbol("Crackling Drake",4,r).
identity("Crackling Drake",u).
identity("Crackling Drake",r).
printed("Crackling Drake",type(creature)).
printed("Crackling Drake",subtype(creature,"Drake")).
printed("Crackling Drake",color(u)).
printed("Crackling Drake",color(r)).
printed("Crackling Drake",keyword("flying")).
printed("Crackling Drake",ability(("Crackling Drake",1))).
ability(("Crackling Drake",1),static).
unmodelled(("Crackling Drake",1),size,filter(self,anything)).
printed("Crackling Drake",ability(("Crackling Drake",2))).
ability(("Crackling Drake",2),triggered).
triggers(("Crackling Drake",2),enters(filter(self,anything))).
instruction(("Crackling Drake",2),1,game,draw).

card("Crackling Emergence").
legal("Crackling Emergence").
mana_value("Crackling Emergence",2).
cost_symbol("Crackling Emergence",1,r).
identity("Crackling Emergence",r).
printed("Crackling Emergence",type(enchantment)).
printed("Crackling Emergence",subtype(enchantment,"Aura")).
printed("Crackling Emergence",color(r)).
printed("Crackling Emergence",keyword("enchant")).
printed("Crackling Emergence",ability(("Crackling Emergence",1))).
ability(("Crackling Emergence",1),static).
enchants(("Crackling Emergence",1)).
target(("Crackling Emergence",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
printed("Crackling Emergence",ability(("Crackling Emergence",2))).
ability(("Crackling Emergence",2),static).
continuous(("Crackling Emergence",2),1,filter(attached,anything),always).
change(("Crackling Emergence",2),1,clear(colors)).
change(("Crackling Emergence",2),1,add(color(r))).
change(("Crackling Emergence",2),1,add(subtype(creature,"Spirit"))).
change(("Crackling Emergence",2),1,add(type(creature))).
change(("Crackling Emergence",2),1,set_size(3,3)).
change(("Crackling Emergence",2),1,add(keyword("haste"))).
printed("Crackling Emergence",ability(("Crackling Emergence",3))).
ability(("Crackling Emergence",3),static).
ability(("Crackling Emergence",4),static).
lasting(("Crackling Emergence",4)).
unmodelled(("Crackling Emergence",4),keyword("indestructible"),filter(battlefield(everyone),anything)).
governs(("Crackling Emergence",3),unread(destroying),filter(attached,anything),always).

card("Crackling Falls").
legal("Crackling Falls").
identity("Crackling Falls",u).
identity("Crackling Falls",r).
printed("Crackling Falls",type(land)).
printed("Crackling Falls",ability(("Crackling Falls",1))).
ability(("Crackling Falls",1),static).
on_entering(("Crackling Falls",1)).
instruction(("Crackling Falls",1),1,self,tap).
printed("Crackling Falls",ability(("Crackling Falls",2))).
ability(("Crackling Falls",2),activated).
tap_cost(("Crackling Falls",2)).
adds(("Crackling Falls",2),mana(or(u,r),1)).
instruction(("Crackling Falls",2),1,game,might(mana)).
face_of("Crackling Falls","Rush of Inspiration // Crackling Falls",2).

card("Crackling Perimeter").
legal("Crackling Perimeter").
mana_value("Crackling Perimeter",2).
cost_symbol("Crackling Perimeter",1,r).
identity("Crackling Perimeter",r).
printed("Crackling Perimeter",type(enchantment)).
printed("Crackling Perimeter",color(r)).
printed("Crackling Perimeter",ability(("Crackling Perimeter",1))).
ability(("Crackling Perimeter",1),activated).
cost(("Crackling Perimeter",1),give(tap,1,filter(battlefield(you),subtype(land,"Gate")))).
instruction(("Crackling Perimeter",1),1,players(opponents),damage(1)).

card("Crackling Spellslinger").
legal("Crackling Spellslinger").
printed_size("Crackling Spellslinger",2,2).
mana_value("Crackling Spellslinger",5).
cost_symbol("Crackling Spellslinger",1,r).
cost_symbol("Crackling Spellslinger",2,r).
identity("Crackling Spellslinger",r).
printed("Crackling Spellslinger",type(creature)).
printed("Crackling Spellslinger",subtype(creature,"Human")).
printed("Crackling Spellslinger",subtype(creature,"Wizard")).
printed("Crackling Spellslinger",color(r)).
printed("Crackling Spellslinger",keyword("flash")).
printed("Crackling Spellslinger",ability(("Crackling Spellslinger",1))).
ability(("Crackling Spellslinger",1),triggered).
lasting(("Crackling Spellslinger",1)).
unmodelled(("Crackling Spellslinger",1),keyword("storm"),filter(target,anything)).
triggers(("Crackling Spellslinger",1),enters(filter(self,anything))).
triggers_if(("Crackling Spellslinger",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Crackling Spellslinger",1),1,all,might(brief(traits))).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Crackling Triton").
legal("Crackling Triton").
printed_size("Crackling Triton",2,3).
mana_value("Crackling Triton",3).
cost_symbol("Crackling Triton",1,u).
identity("Crackling Triton",u).
identity("Crackling Triton",r).
printed("Crackling Triton",type(creature)).
printed("Crackling Triton",subtype(creature,"Merfolk")).
printed("Crackling Triton",subtype(creature,"Wizard")).
printed("Crackling Triton",color(u)).
printed("Crackling Triton",ability(("Crackling Triton",1))).
ability(("Crackling Triton",1),activated).
targeted(("Crackling Triton",1)).
cost(("Crackling Triton",1),give(sacrifice,1,filter(self,anything))).
target(("Crackling Triton",1),1,1,1,any).
instruction(("Crackling Triton",1),1,slot(1),damage(2)).

card("Cradle Clearcutter").
legal("Cradle Clearcutter").
printed_size("Cradle Clearcutter",3,6).
mana_value("Cradle Clearcutter",6).
identity("Cradle Clearcutter",g).
printed("Cradle Clearcutter",type(artifact)).
printed("Cradle Clearcutter",type(creature)).
printed("Cradle Clearcutter",subtype(creature,"Golem")).
printed("Cradle Clearcutter",keyword("prototype")).
printed("Cradle Clearcutter",ability(("Cradle Clearcutter",1))).
ability(("Cradle Clearcutter",1),activated).
tap_cost(("Cradle Clearcutter",1)).
adds(("Cradle Clearcutter",1),mana(g,total(power,filter(self,anything)))).
instruction(("Cradle Clearcutter",1),1,game,might(mana)).

card("Cradle Guard").
legal("Cradle Guard").
printed_size("Cradle Guard",4,4).
mana_value("Cradle Guard",3).
cost_symbol("Cradle Guard",1,g).
cost_symbol("Cradle Guard",2,g).
identity("Cradle Guard",g).
printed("Cradle Guard",type(creature)).
printed("Cradle Guard",subtype(creature,"Treefolk")).
printed("Cradle Guard",color(g)).
printed("Cradle Guard",keyword("trample")).
printed("Cradle Guard",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Cradle of Safety").
legal("Cradle of Safety").
mana_value("Cradle of Safety",2).
cost_symbol("Cradle of Safety",1,u).
identity("Cradle of Safety",u).
printed("Cradle of Safety",type(enchantment)).
printed("Cradle of Safety",subtype(enchantment,"Aura")).
printed("Cradle of Safety",color(u)).
printed("Cradle of Safety",keyword("flash")).
printed("Cradle of Safety",keyword("enchant")).
printed("Cradle of Safety",ability(("Cradle of Safety",1))).
ability(("Cradle of Safety",1),static).
enchants(("Cradle of Safety",1)).
target(("Cradle of Safety",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Cradle of Safety",ability(("Cradle of Safety",2))).
ability(("Cradle of Safety",2),triggered).
lasting(("Cradle of Safety",2)).
continuous(("Cradle of Safety",2),1,filter(target,anything),always).
change(("Cradle of Safety",2),1,add(keyword("hexproof"))).
triggers(("Cradle of Safety",2),enters(filter(self,anything))).
instruction(("Cradle of Safety",2),1,each(filter(attached,anything)),grant("hexproof")).
printed("Cradle of Safety",ability(("Cradle of Safety",3))).
ability(("Cradle of Safety",3),static).
continuous(("Cradle of Safety",3),1,filter(attached,anything),always).
change(("Cradle of Safety",3),1,boost(1,1)).

card("Cradle of the Accursed").
legal("Cradle of the Accursed").
printed("Cradle of the Accursed",type(land)).
printed("Cradle of the Accursed",subtype(land,"Desert")).
printed("Cradle of the Accursed",ability(("Cradle of the Accursed",1))).
ability(("Cradle of the Accursed",1),activated).
tap_cost(("Cradle of the Accursed",1)).
adds(("Cradle of the Accursed",1),mana(c,1)).
instruction(("Cradle of the Accursed",1),1,game,might(mana)).
printed("Cradle of the Accursed",ability(("Cradle of the Accursed",2))).
ability(("Cradle of the Accursed",2),activated).
tap_cost(("Cradle of the Accursed",2)).
cost(("Cradle of the Accursed",2),give(sacrifice,1,filter(self,anything))).
instruction(("Cradle of the Accursed",2),1,game,might(newcomers)).

card("Cradle of Vitality").
legal("Cradle of Vitality").
mana_value("Cradle of Vitality",4).
cost_symbol("Cradle of Vitality",1,w).
identity("Cradle of Vitality",w).
printed("Cradle of Vitality",type(enchantment)).
printed("Cradle of Vitality",color(w)).
printed("Cradle of Vitality",ability(("Cradle of Vitality",1))).
ability(("Cradle of Vitality",1),triggered).
targeted(("Cradle of Vitality",1)).
may_trigger(("Cradle of Vitality",1),life).
target(("Cradle of Vitality",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cradle of Vitality",1),1,slot(1),might(counters)).

card("Cradle to Grave").
legal("Cradle to Grave").
mana_value("Cradle to Grave",2).
cost_symbol("Cradle to Grave",1,b).
identity("Cradle to Grave",b).
printed("Cradle to Grave",type(instant)).
printed("Cradle to Grave",color(b)).
printed("Cradle to Grave",ability(("Cradle to Grave",1))).
ability(("Cradle to Grave",1),spell).
targeted(("Cradle to Grave",1)).
target(("Cradle to Grave",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(color(b)),type(creature)))))).
instruction(("Cradle to Grave",1),1,slot(1),might(presence)).
instruction(("Cradle to Grave",1),1,game,might(cards)).

card("Craft with Pride").
mana_value("Craft with Pride",1).
cost_symbol("Craft with Pride",1,r).
identity("Craft with Pride",r).
printed("Craft with Pride",type(sorcery)).
printed("Craft with Pride",color(r)).
unreadable("Craft with Pride").
printed("Craft with Pride",ability(("Craft with Pride",1))).
ability(("Craft with Pride",1),static).
unmodelled(("Craft with Pride",1),mana,filter(self,anything)).
unmodelled(("Craft with Pride",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Craft with Pride",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Craft with Pride",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Craft with Pride",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Craft with Pride",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Craft with Pride",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Craft with Pride",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Craft with Pride",1)).
face_of("Craft with Pride","Goblin Glasswright // Craft with Pride",2).

card("Crafty Cutpurse").
legal("Crafty Cutpurse").
printed_size("Crafty Cutpurse",2,2).
mana_value("Crafty Cutpurse",4).
cost_symbol("Crafty Cutpurse",1,u).
identity("Crafty Cutpurse",u).
printed("Crafty Cutpurse",type(creature)).
printed("Crafty Cutpurse",subtype(creature,"Human")).
printed("Crafty Cutpurse",subtype(creature,"Pirate")).
printed("Crafty Cutpurse",color(u)).
printed("Crafty Cutpurse",keyword("flash")).
printed("Crafty Cutpurse",ability(("Crafty Cutpurse",1))).
ability(("Crafty Cutpurse",1),triggered).
triggers(("Crafty Cutpurse",1),enters(filter(self,anything))).
instruction(("Crafty Cutpurse",1),1,future,might(anything)).

card("Crafty Octopus").
printed_size("Crafty Octopus",1,3).
mana_value("Crafty Octopus",3).
cost_symbol("Crafty Octopus",1,u).
identity("Crafty Octopus",u).
printed("Crafty Octopus",type(creature)).
printed("Crafty Octopus",subtype(creature,"Octopus")).
printed("Crafty Octopus",subtype(creature,"Rigger")).
printed("Crafty Octopus",color(u)).
printed("Crafty Octopus",ability(("Crafty Octopus",1))).
ability(("Crafty Octopus",1),triggered).
triggers(("Crafty Octopus",1),enters(filter(self,anything))).
instruction(("Crafty Octopus",1),1,future,might(anything)).

card("Crafty Pathmage").
legal("Crafty Pathmage").
printed_size("Crafty Pathmage",1,1).
mana_value("Crafty Pathmage",3).
cost_symbol("Crafty Pathmage",1,u).
identity("Crafty Pathmage",u).
printed("Crafty Pathmage",type(creature)).
printed("Crafty Pathmage",subtype(creature,"Human")).
printed("Crafty Pathmage",subtype(creature,"Wizard")).
printed("Crafty Pathmage",color(u)).
printed("Crafty Pathmage",ability(("Crafty Pathmage",1))).
ability(("Crafty Pathmage",1),activated).
tap_cost(("Crafty Pathmage",1)).
targeted(("Crafty Pathmage",1)).
target(("Crafty Pathmage",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).

card("Crag Puca").
legal("Crag Puca").
printed_size("Crag Puca",2,4).
mana_value("Crag Puca",3).
cost_symbol("Crag Puca",1,u).
cost_symbol("Crag Puca",1,r).
cost_symbol("Crag Puca",2,u).
cost_symbol("Crag Puca",2,r).
cost_symbol("Crag Puca",3,u).
cost_symbol("Crag Puca",3,r).
identity("Crag Puca",u).
identity("Crag Puca",r).
printed("Crag Puca",type(creature)).
printed("Crag Puca",subtype(creature,"Shapeshifter")).
printed("Crag Puca",color(u)).
printed("Crag Puca",color(r)).
printed("Crag Puca",ability(("Crag Puca",1))).
ability(("Crag Puca",1),activated).
lasting(("Crag Puca",1)).
on_source(("Crag Puca",1)).
continuous(("Crag Puca",1),1,filter(target,anything),always).
change(("Crag Puca",1),1,switch_size).
instruction(("Crag Puca",1),1,self,might(brief(size))).
instruction(("Crag Puca",1),1,self,might(presence)).

card("Crag Saurian").
legal("Crag Saurian").
printed_size("Crag Saurian",4,4).
mana_value("Crag Saurian",3).
cost_symbol("Crag Saurian",1,r).
cost_symbol("Crag Saurian",2,r).
cost_symbol("Crag Saurian",3,r).
identity("Crag Saurian",r).
printed("Crag Saurian",type(creature)).
printed("Crag Saurian",subtype(creature,"Lizard")).
printed("Crag Saurian",color(r)).
printed("Crag Saurian",ability(("Crag Saurian",1))).
ability(("Crag Saurian",1),triggered).
lasting(("Crag Saurian",1)).
unmodelled(("Crag Saurian",1),control,filter(target,anything)).
may_trigger(("Crag Saurian",1),damage).
instruction(("Crag Saurian",1),1,self,might(control)).
instruction(("Crag Saurian",1),1,all,might(control)).

card("Cragcrown Pathway").
legal("Cragcrown Pathway").
identity("Cragcrown Pathway",r).
identity("Cragcrown Pathway",g).
printed("Cragcrown Pathway",type(land)).
printed("Cragcrown Pathway",ability(("Cragcrown Pathway",1))).
ability(("Cragcrown Pathway",1),activated).
tap_cost(("Cragcrown Pathway",1)).
adds(("Cragcrown Pathway",1),mana(r,1)).
instruction(("Cragcrown Pathway",1),1,game,might(mana)).
face_of("Cragcrown Pathway","Cragcrown Pathway // Timbercrown Pathway",1).

card("Cragflame").
token_card("Cragflame").
printed("Cragflame",supertype(legendary)).
printed("Cragflame",type(artifact)).
printed("Cragflame",subtype(artifact,"Equipment")).
printed("Cragflame",keyword("equip")).
printed("Cragflame",ability(("Cragflame",1))).
ability(("Cragflame",1),static).
continuous(("Cragflame",1),1,filter(attached,anything),always).
change(("Cragflame",1),1,boost(1,1)).
change(("Cragflame",1),1,add(keyword("vigilance"))).
change(("Cragflame",1),1,add(keyword("trample"))).
change(("Cragflame",1),1,add(keyword("haste"))).
printed("Cragflame",ability(("Cragflame",2))).
ability(("Cragflame",2),activated).
targeted(("Cragflame",2)).
target(("Cragflame",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cragflame",2),1,slot(1),attach).

card("Cragganwick Cremator").
legal("Cragganwick Cremator").
printed_size("Cragganwick Cremator",5,4).
mana_value("Cragganwick Cremator",4).
cost_symbol("Cragganwick Cremator",1,r).
cost_symbol("Cragganwick Cremator",2,r).
identity("Cragganwick Cremator",r).
printed("Cragganwick Cremator",type(creature)).
printed("Cragganwick Cremator",subtype(creature,"Giant")).
printed("Cragganwick Cremator",subtype(creature,"Shaman")).
printed("Cragganwick Cremator",color(r)).
printed("Cragganwick Cremator",ability(("Cragganwick Cremator",1))).
ability(("Cragganwick Cremator",1),triggered).
targeted(("Cragganwick Cremator",1)).
triggers(("Cragganwick Cremator",1),enters(filter(self,anything))).
target(("Cragganwick Cremator",1),1,1,1,player(everyone)).
target(("Cragganwick Cremator",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Cragganwick Cremator",1),1,game,might(cards)).
instruction(("Cragganwick Cremator",1),1,slot(1),might(damage)).
instruction(("Cragganwick Cremator",1),1,game,might(life)).

card("Cragplate Baloth").
legal("Cragplate Baloth").
printed_size("Cragplate Baloth",6,6).
mana_value("Cragplate Baloth",7).
cost_symbol("Cragplate Baloth",1,g).
cost_symbol("Cragplate Baloth",2,g).
identity("Cragplate Baloth",g).
printed("Cragplate Baloth",type(creature)).
printed("Cragplate Baloth",subtype(creature,"Beast")).
printed("Cragplate Baloth",color(g)).
printed("Cragplate Baloth",keyword("kicker")).
printed("Cragplate Baloth",keyword("hexproof")).
printed("Cragplate Baloth",keyword("haste")).
printed("Cragplate Baloth",ability(("Cragplate Baloth",1))).
ability(("Cragplate Baloth",1),static).
governs(("Cragplate Baloth",1),unread(countering),filter(self,anything),always).
printed("Cragplate Baloth",ability(("Cragplate Baloth",2))).
ability(("Cragplate Baloth",2),static).
on_entering(("Cragplate Baloth",2)).
instruction(("Cragplate Baloth",2),1,self,put("+1/+1",4)).
guard(("Cragplate Baloth",2),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Cragsmasher Yeti").
legal("Cragsmasher Yeti").
printed_size("Cragsmasher Yeti",4,2).
mana_value("Cragsmasher Yeti",6).
cost_symbol("Cragsmasher Yeti",1,r).
cost_symbol("Cragsmasher Yeti",2,r).
identity("Cragsmasher Yeti",r).
printed("Cragsmasher Yeti",type(creature)).
printed("Cragsmasher Yeti",subtype(creature,"Yeti")).
printed("Cragsmasher Yeti",color(r)).
printed("Cragsmasher Yeti",keyword("mountaincycling")).
printed("Cragsmasher Yeti",keyword("backup")).
printed("Cragsmasher Yeti",keyword("trample")).
printed("Cragsmasher Yeti",ability(("Cragsmasher Yeti",1))).
ability(("Cragsmasher Yeti",1),activated).
cost(("Cragsmasher Yeti",1),give(discard,1,filter(self,anything))).
restriction(("Cragsmasher Yeti",1),elsewhere).
printed("Cragsmasher Yeti",ability(("Cragsmasher Yeti",2))).
ability(("Cragsmasher Yeti",2),triggered).
targeted(("Cragsmasher Yeti",2)).
lasting(("Cragsmasher Yeti",2)).
unmodelled(("Cragsmasher Yeti",2),abilities,filter(target,anything)).
triggers(("Cragsmasher Yeti",2),enters(filter(self,anything))).
target(("Cragsmasher Yeti",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cragsmasher Yeti",2),1,all,might(counters)).
instruction(("Cragsmasher Yeti",2),1,game,might(newcomers)).
instruction(("Cragsmasher Yeti",2),1,all,might(traits)).

card("Craig Boone, Novac Guard").
legal("Craig Boone, Novac Guard").
printed_size("Craig Boone, Novac Guard",3,3).
mana_value("Craig Boone, Novac Guard",3).
cost_symbol("Craig Boone, Novac Guard",1,r).
cost_symbol("Craig Boone, Novac Guard",2,w).
identity("Craig Boone, Novac Guard",w).
identity("Craig Boone, Novac Guard",r).
printed("Craig Boone, Novac Guard",supertype(legendary)).
printed("Craig Boone, Novac Guard",type(creature)).
printed("Craig Boone, Novac Guard",subtype(creature,"Human")).
printed("Craig Boone, Novac Guard",subtype(creature,"Soldier")).
printed("Craig Boone, Novac Guard",color(w)).
printed("Craig Boone, Novac Guard",color(r)).
printed("Craig Boone, Novac Guard",keyword("reach")).
printed("Craig Boone, Novac Guard",keyword("lifelink")).
printed("Craig Boone, Novac Guard",ability(("Craig Boone, Novac Guard",1))).
ability(("Craig Boone, Novac Guard",1),triggered).

card("Cram Session").
legal("Cram Session").
mana_value("Cram Session",2).
cost_symbol("Cram Session",1,b).
cost_symbol("Cram Session",1,g).
identity("Cram Session",b).
identity("Cram Session",g).
printed("Cram Session",type(sorcery)).
printed("Cram Session",color(b)).
printed("Cram Session",color(g)).
printed("Cram Session",ability(("Cram Session",1))).
ability(("Cram Session",1),spell).
instruction(("Cram Session",1),1,players(you),gain_life(4)).
instruction(("Cram Session",1),2,game,might(cards)).

card("Cramped Bunker").
mana_value("Cramped Bunker",6).
cost_symbol("Cramped Bunker",1,r).
cost_symbol("Cramped Bunker",2,g).
identity("Cramped Bunker",r).
identity("Cramped Bunker",g).
printed("Cramped Bunker",type(enchantment)).
printed("Cramped Bunker",color(r)).
printed("Cramped Bunker",color(g)).
printed("Cramped Bunker",ability(("Cramped Bunker",1))).
ability(("Cramped Bunker",1),triggered).
may_trigger(("Cramped Bunker",1),turn_begins(opponents)).
instruction(("Cramped Bunker",1),1,future,might(anything)).

card("Cramped Vents").
legal("Cramped Vents").
mana_value("Cramped Vents",4).
cost_symbol("Cramped Vents",1,b).
identity("Cramped Vents",b).
printed("Cramped Vents",type(enchantment)).
printed("Cramped Vents",subtype(enchantment,"Room")).
printed("Cramped Vents",color(b)).
printed("Cramped Vents",ability(("Cramped Vents",1))).
ability(("Cramped Vents",1),triggered).
targeted(("Cramped Vents",1)).
triggers(("Cramped Vents",1),enters(filter(self,anything))).
target(("Cramped Vents",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Cramped Vents",1),1,slot(1),damage(6)).
instruction(("Cramped Vents",1),2,game,might(life)).
face_of("Cramped Vents","Cramped Vents // Access Maze",1).

card("Cramped Vents // Access Maze").
legal("Cramped Vents // Access Maze").
mana_value("Cramped Vents // Access Maze",11).
cost_symbol("Cramped Vents // Access Maze",1,b).
cost_symbol("Cramped Vents // Access Maze",2,b).
cost_symbol("Cramped Vents // Access Maze",3,b).
identity("Cramped Vents // Access Maze",b).
printed("Cramped Vents // Access Maze",type(enchantment)).
printed("Cramped Vents // Access Maze",subtype(enchantment,"Room")).
printed("Cramped Vents // Access Maze",color(b)).
printed("Cramped Vents // Access Maze",ability(("Cramped Vents // Access Maze",1))).
ability(("Cramped Vents // Access Maze",1),triggered).
targeted(("Cramped Vents // Access Maze",1)).
triggers(("Cramped Vents // Access Maze",1),enters(filter(self,anything))).
target(("Cramped Vents // Access Maze",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Cramped Vents // Access Maze",1),1,slot(1),damage(6)).
instruction(("Cramped Vents // Access Maze",1),2,game,might(life)).
printed("Cramped Vents // Access Maze",ability(("Cramped Vents // Access Maze",2))).
ability(("Cramped Vents // Access Maze",2),static).

card("Cranial Archive").
legal("Cranial Archive").
mana_value("Cranial Archive",2).
printed("Cranial Archive",type(artifact)).
printed("Cranial Archive",ability(("Cranial Archive",1))).
ability(("Cranial Archive",1),activated).
targeted(("Cranial Archive",1)).
cost(("Cranial Archive",1),give(exile,1,filter(self,anything))).
target(("Cranial Archive",1),1,1,1,player(everyone)).
instruction(("Cranial Archive",1),1,slot(1),might(presence)).
instruction(("Cranial Archive",1),1,game,might(cards)).
instruction(("Cranial Archive",1),2,game,draw).

card("Cranial Extraction").
legal("Cranial Extraction").
mana_value("Cranial Extraction",4).
cost_symbol("Cranial Extraction",1,b).
identity("Cranial Extraction",b).
printed("Cranial Extraction",type(sorcery)).
printed("Cranial Extraction",subtype(instant,"Arcane")).
printed("Cranial Extraction",color(b)).
printed("Cranial Extraction",ability(("Cranial Extraction",1))).
ability(("Cranial Extraction",1),spell).
targeted(("Cranial Extraction",1)).
target(("Cranial Extraction",1),1,1,1,player(everyone)).
instruction(("Cranial Extraction",1),1,slot(1),might(presence)).
instruction(("Cranial Extraction",1),1,game,might(cards)).

card("Cranial Plating").
legal("Cranial Plating").
mana_value("Cranial Plating",2).
identity("Cranial Plating",b).
printed("Cranial Plating",type(artifact)).
printed("Cranial Plating",subtype(artifact,"Equipment")).
printed("Cranial Plating",keyword("equip")).
printed("Cranial Plating",ability(("Cranial Plating",1))).
ability(("Cranial Plating",1),static).
continuous(("Cranial Plating",1),1,filter(attached,anything),always).
change(("Cranial Plating",1),1,boost(count(filter(battlefield(you),type(artifact))),0)).
printed("Cranial Plating",ability(("Cranial Plating",2))).
ability(("Cranial Plating",2),activated).
targeted(("Cranial Plating",2)).
target(("Cranial Plating",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cranial Plating",2),1,slot(1),attach).
printed("Cranial Plating",ability(("Cranial Plating",3))).
ability(("Cranial Plating",3),activated).
targeted(("Cranial Plating",3)).
target(("Cranial Plating",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cranial Plating",3),1,slot(1),attach).

card("Cranial Ram").
legal("Cranial Ram").
mana_value("Cranial Ram",2).
cost_symbol("Cranial Ram",1,b).
cost_symbol("Cranial Ram",2,r).
identity("Cranial Ram",b).
identity("Cranial Ram",r).
printed("Cranial Ram",type(artifact)).
printed("Cranial Ram",subtype(artifact,"Equipment")).
printed("Cranial Ram",color(b)).
printed("Cranial Ram",color(r)).
printed("Cranial Ram",keyword("living weapon")).
printed("Cranial Ram",keyword("equip")).
printed("Cranial Ram",ability(("Cranial Ram",1))).
ability(("Cranial Ram",1),static).
continuous(("Cranial Ram",1),1,filter(attached,anything),always).
change(("Cranial Ram",1),1,boost(count(filter(battlefield(you),type(artifact))),1)).
printed("Cranial Ram",ability(("Cranial Ram",2))).
ability(("Cranial Ram",2),activated).
targeted(("Cranial Ram",2)).
target(("Cranial Ram",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cranial Ram",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Crash").
legal("Crash").
mana_value("Crash",3).
cost_symbol("Crash",1,r).
identity("Crash",r).
printed("Crash",type(instant)).
printed("Crash",color(r)).
printed("Crash",ability(("Crash",1))).
ability(("Crash",1),spell).
targeted(("Crash",1)).
target(("Crash",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Crash",1),1,slot(1),move(destroy)).

card("Crash and Burn").
legal("Crash and Burn").
mana_value("Crash and Burn",4).
cost_symbol("Crash and Burn",1,r).
identity("Crash and Burn",r).
printed("Crash and Burn",type(instant)).
printed("Crash and Burn",color(r)).
printed("Crash and Burn",ability(("Crash and Burn",1))).
ability(("Crash and Burn",1),spell).
targeted(("Crash and Burn",1)).
mode_target(("Crash and Burn",1),1,permanent(filter(battlefield(everyone),subtype(artifact,"Vehicle")))).
mode_target(("Crash and Burn",1),2,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Crash and Burn",1),1,1,1,permanent(filter(battlefield(everyone),subtype(artifact,"Vehicle")))).
target(("Crash and Burn",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Crash and Burn",1),1,modal).
instruction(("Crash and Burn",1),1,slot(1),might(presence)).
instruction(("Crash and Burn",1),1,game,might(cards)).
instruction(("Crash and Burn",1),1,slot(1),might(damage)).
instruction(("Crash and Burn",1),1,game,might(life)).

card("Crash Landing").
legal("Crash Landing").
mana_value("Crash Landing",3).
cost_symbol("Crash Landing",1,g).
identity("Crash Landing",g).
printed("Crash Landing",type(instant)).
printed("Crash Landing",color(g)).
printed("Crash Landing",ability(("Crash Landing",1))).
ability(("Crash Landing",1),spell).
targeted(("Crash Landing",1)).
lasting(("Crash Landing",1)).
unmodelled(("Crash Landing",1),keyword("flying"),filter(target,anything)).
target(("Crash Landing",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Crash Landing",1),1,slot(1),might(brief(traits))).
instruction(("Crash Landing",1),1,slot(1),might(damage)).
instruction(("Crash Landing",1),1,game,might(life)).

card("Crash of Rhino Beetles").
legal("Crash of Rhino Beetles").
printed_size("Crash of Rhino Beetles",5,5).
mana_value("Crash of Rhino Beetles",5).
cost_symbol("Crash of Rhino Beetles",1,g).
identity("Crash of Rhino Beetles",g).
printed("Crash of Rhino Beetles",type(creature)).
printed("Crash of Rhino Beetles",subtype(creature,"Insect")).
printed("Crash of Rhino Beetles",color(g)).
printed("Crash of Rhino Beetles",keyword("trample")).
printed("Crash of Rhino Beetles",ability(("Crash of Rhino Beetles",1))).
ability(("Crash of Rhino Beetles",1),static).
continuous(("Crash of Rhino Beetles",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(land))),10)).
change(("Crash of Rhino Beetles",1),1,boost(10,10)).

card("Crash of Rhinos").
legal("Crash of Rhinos").
printed_size("Crash of Rhinos",8,4).
mana_value("Crash of Rhinos",8).
cost_symbol("Crash of Rhinos",1,g).
cost_symbol("Crash of Rhinos",2,g).
identity("Crash of Rhinos",g).
printed("Crash of Rhinos",type(creature)).
printed("Crash of Rhinos",subtype(creature,"Rhino")).
printed("Crash of Rhinos",color(g)).
printed("Crash of Rhinos",keyword("trample")).

card("Crash the Party").
legal("Crash the Party").
mana_value("Crash the Party",6).
cost_symbol("Crash the Party",1,g).
identity("Crash the Party",g).
printed("Crash the Party",type(instant)).
printed("Crash the Party",color(g)).
printed("Crash the Party",ability(("Crash the Party",1))).
ability(("Crash the Party",1),spell).
instruction(("Crash the Party",1),1,game,might(newcomers)).

card("Crash the Ramparts").
legal("Crash the Ramparts").
mana_value("Crash the Ramparts",3).
cost_symbol("Crash the Ramparts",1,g).
identity("Crash the Ramparts",g).
printed("Crash the Ramparts",type(instant)).
printed("Crash the Ramparts",color(g)).
printed("Crash the Ramparts",ability(("Crash the Ramparts",1))).
ability(("Crash the Ramparts",1),spell).
targeted(("Crash the Ramparts",1)).
lasting(("Crash the Ramparts",1)).
continuous(("Crash the Ramparts",1),1,filter(target,anything),always).
change(("Crash the Ramparts",1),1,boost(3,3)).
change(("Crash the Ramparts",1),1,add(keyword("trample"))).
target(("Crash the Ramparts",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crash the Ramparts",1),1,slot(1),boost(3,3)).
instruction(("Crash the Ramparts",1),1,slot(1),grant("trample")).

card("Crash Through").
legal("Crash Through").
mana_value("Crash Through",1).
cost_symbol("Crash Through",1,r).
identity("Crash Through",r).
printed("Crash Through",type(sorcery)).
printed("Crash Through",color(r)).
printed("Crash Through",ability(("Crash Through",1))).
ability(("Crash Through",1),spell).
lasting(("Crash Through",1)).
continuous(("Crash Through",1),1,filter(battlefield(you),type(creature)),always).
change(("Crash Through",1),1,add(keyword("trample"))).
instruction(("Crash Through",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).
instruction(("Crash Through",1),2,game,draw).

card("Crashing Boars").
legal("Crashing Boars").
printed_size("Crashing Boars",4,4).
mana_value("Crashing Boars",5).
cost_symbol("Crashing Boars",1,g).
cost_symbol("Crashing Boars",2,g).
identity("Crashing Boars",g).
printed("Crashing Boars",type(creature)).
printed("Crashing Boars",subtype(creature,"Boar")).
printed("Crashing Boars",color(g)).
printed("Crashing Boars",ability(("Crashing Boars",1))).
ability(("Crashing Boars",1),triggered).

card("Crashing Centaur").
legal("Crashing Centaur").
printed_size("Crashing Centaur",3,4).
mana_value("Crashing Centaur",6).
cost_symbol("Crashing Centaur",1,g).
cost_symbol("Crashing Centaur",2,g).
identity("Crashing Centaur",g).
printed("Crashing Centaur",type(creature)).
printed("Crashing Centaur",subtype(creature,"Centaur")).
printed("Crashing Centaur",color(g)).
printed("Crashing Centaur",ability(("Crashing Centaur",1))).
ability(("Crashing Centaur",1),activated).
lasting(("Crashing Centaur",1)).
on_source(("Crashing Centaur",1)).
continuous(("Crashing Centaur",1),1,filter(target,anything),always).
change(("Crashing Centaur",1),1,add(keyword("trample"))).
cost(("Crashing Centaur",1),give(discard,1,filter(hand(you),anything))).
instruction(("Crashing Centaur",1),1,self,grant("trample")).
printed("Crashing Centaur",ability(("Crashing Centaur",2))).
ability(("Crashing Centaur",2),static).
continuous(("Crashing Centaur",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Crashing Centaur",2),1,boost(2,2)).
change(("Crashing Centaur",2),1,add(keyword("shroud"))).

card("Crashing Drawbridge").
legal("Crashing Drawbridge").
printed_size("Crashing Drawbridge",0,4).
mana_value("Crashing Drawbridge",2).
printed("Crashing Drawbridge",type(artifact)).
printed("Crashing Drawbridge",type(creature)).
printed("Crashing Drawbridge",subtype(creature,"Wall")).
printed("Crashing Drawbridge",keyword("defender")).
printed("Crashing Drawbridge",ability(("Crashing Drawbridge",1))).
ability(("Crashing Drawbridge",1),activated).
tap_cost(("Crashing Drawbridge",1)).
lasting(("Crashing Drawbridge",1)).
continuous(("Crashing Drawbridge",1),1,filter(battlefield(you),type(creature)),always).
change(("Crashing Drawbridge",1),1,add(keyword("haste"))).
instruction(("Crashing Drawbridge",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Crashing Footfalls").
legal("Crashing Footfalls").
identity("Crashing Footfalls",g).
printed("Crashing Footfalls",type(sorcery)).
printed("Crashing Footfalls",color(g)).
printed("Crashing Footfalls",keyword("suspend")).
printed("Crashing Footfalls",ability(("Crashing Footfalls",1))).
ability(("Crashing Footfalls",1),spell).
instruction(("Crashing Footfalls",1),1,game,might(newcomers)).

card("Crashing Tide").
legal("Crashing Tide").
mana_value("Crashing Tide",3).
cost_symbol("Crashing Tide",1,u).
identity("Crashing Tide",u).
printed("Crashing Tide",type(sorcery)).
printed("Crashing Tide",color(u)).
printed("Crashing Tide",ability(("Crashing Tide",1))).
ability(("Crashing Tide",1),spell).
targeted(("Crashing Tide",1)).
target(("Crashing Tide",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crashing Tide",1),1,all,might(traits)).
instruction(("Crashing Tide",1),2,slot(1),move(bounce)).
instruction(("Crashing Tide",1),3,game,draw).

card("Crashing Wave").
mana_value("Crashing Wave",2).
cost_symbol("Crashing Wave",1,u).
cost_symbol("Crashing Wave",2,u).
identity("Crashing Wave",u).
printed("Crashing Wave",type(sorcery)).
printed("Crashing Wave",color(u)).
printed("Crashing Wave",ability(("Crashing Wave",1))).
ability(("Crashing Wave",1),spell).
targeted(("Crashing Wave",1)).
on_casting(("Crashing Wave",1)).
cost(("Crashing Wave",1),x).
target(("Crashing Wave",1),1,0,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crashing Wave",1),1,all,might(tapped)).
instruction(("Crashing Wave",1),1,all,might(untapping)).
instruction(("Crashing Wave",1),1,all,might(counters)).

card("Crater Elemental").
legal("Crater Elemental").
printed_size("Crater Elemental",0,6).
mana_value("Crater Elemental",3).
cost_symbol("Crater Elemental",1,r).
identity("Crater Elemental",r).
printed("Crater Elemental",type(creature)).
printed("Crater Elemental",subtype(creature,"Elemental")).
printed("Crater Elemental",color(r)).
printed("Crater Elemental",ability(("Crater Elemental",1))).
ability(("Crater Elemental",1),activated).
tap_cost(("Crater Elemental",1)).
targeted(("Crater Elemental",1)).
cost(("Crater Elemental",1),give(sacrifice,1,filter(self,anything))).
target(("Crater Elemental",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crater Elemental",1),1,slot(1),damage(4)).
printed("Crater Elemental",ability(("Crater Elemental",2))).
ability(("Crater Elemental",2),activated).
lasting(("Crater Elemental",2)).
on_source(("Crater Elemental",2)).
continuous(("Crater Elemental",2),1,filter(target,anything),always).
change(("Crater Elemental",2),1,set_size(8,same)).
restriction(("Crater Elemental",2),only_if(unknown)).
instruction(("Crater Elemental",2),1,self,might(brief(size))).
instruction(("Crater Elemental",2),1,self,might(presence)).
instruction(("Crater Elemental",2),1,self,might(brief(traits))).

card("Crater Hellion").
legal("Crater Hellion").
printed_size("Crater Hellion",6,6).
mana_value("Crater Hellion",6).
cost_symbol("Crater Hellion",1,r).
cost_symbol("Crater Hellion",2,r).
identity("Crater Hellion",r).
printed("Crater Hellion",type(creature)).
printed("Crater Hellion",subtype(creature,"Hellion")).
printed("Crater Hellion",subtype(creature,"Beast")).
printed("Crater Hellion",color(r)).
printed("Crater Hellion",keyword("echo")).
printed("Crater Hellion",ability(("Crater Hellion",1))).
ability(("Crater Hellion",1),triggered).
triggers(("Crater Hellion",1),enters(filter(self,anything))).
instruction(("Crater Hellion",1),1,each(filter(except(battlefield(everyone),self),type(creature))),damage(4)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Craterhoof Behemoth").
legal("Craterhoof Behemoth").
printed_size("Craterhoof Behemoth",5,5).
mana_value("Craterhoof Behemoth",8).
cost_symbol("Craterhoof Behemoth",1,g).
cost_symbol("Craterhoof Behemoth",2,g).
cost_symbol("Craterhoof Behemoth",3,g).
identity("Craterhoof Behemoth",g).
printed("Craterhoof Behemoth",type(creature)).
printed("Craterhoof Behemoth",subtype(creature,"Beast")).
printed("Craterhoof Behemoth",color(g)).
printed("Craterhoof Behemoth",keyword("haste")).
printed("Craterhoof Behemoth",ability(("Craterhoof Behemoth",1))).
ability(("Craterhoof Behemoth",1),triggered).
lasting(("Craterhoof Behemoth",1)).
continuous(("Craterhoof Behemoth",1),1,filter(battlefield(you),type(creature)),always).
change(("Craterhoof Behemoth",1),1,add(keyword("trample"))).
unmodelled(("Craterhoof Behemoth",1),size,filter(battlefield(you),type(creature))).
triggers(("Craterhoof Behemoth",1),enters(filter(self,anything))).
instruction(("Craterhoof Behemoth",1),1,all,might(brief(size))).
instruction(("Craterhoof Behemoth",1),1,all,might(brief(traits))).

card("Craterize").
legal("Craterize").
mana_value("Craterize",4).
cost_symbol("Craterize",1,r).
identity("Craterize",r).
printed("Craterize",type(sorcery)).
printed("Craterize",color(r)).
printed("Craterize",ability(("Craterize",1))).
ability(("Craterize",1),spell).
targeted(("Craterize",1)).
target(("Craterize",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Craterize",1),1,slot(1),move(destroy)).

card("Craterous Stomp").
mana_value("Craterous Stomp",2).
cost_symbol("Craterous Stomp",1,r).
identity("Craterous Stomp",r).
printed("Craterous Stomp",type(kindred)).
printed("Craterous Stomp",type(instant)).
printed("Craterous Stomp",subtype(creature,"Giant")).
printed("Craterous Stomp",color(r)).
printed("Craterous Stomp",ability(("Craterous Stomp",1))).
ability(("Craterous Stomp",1),spell).
targeted(("Craterous Stomp",1)).
lasting(("Craterous Stomp",1)).
unmodelled(("Craterous Stomp",1),subtypes(creature),filter(battlefield(everyone),type(creature))).
unmodelled(("Craterous Stomp",1),nonmana_abilities,filter(battlefield(everyone),type(creature))).
target(("Craterous Stomp",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Craterous Stomp",1),1,slot(1),damage(3)).
instruction(("Craterous Stomp",1),2,all,might(traits)).
instruction(("Craterous Stomp",1),2,all,might(size)).
instruction(("Craterous Stomp",1),2,all,might(presence)).
instruction(("Craterous Stomp",1),2,all,might(counters)).

card("Crater's Claws").
legal("Crater's Claws").
mana_value("Crater's Claws",1).
cost_symbol("Crater's Claws",1,r).
identity("Crater's Claws",r).
printed("Crater's Claws",type(sorcery)).
printed("Crater's Claws",color(r)).
printed("Crater's Claws",ability(("Crater's Claws",1))).
ability(("Crater's Claws",1),spell).
targeted(("Crater's Claws",1)).
target(("Crater's Claws",1),1,1,1,any).
instruction(("Crater's Claws",1),1,slot(1),might(damage)).
instruction(("Crater's Claws",1),1,game,might(life)).
instruction(("Crater's Claws",1),1,all,might(damage)).
x_symbols("Crater's Claws",1).

card("Craven Giant").
legal("Craven Giant").
printed_size("Craven Giant",4,1).
mana_value("Craven Giant",3).
cost_symbol("Craven Giant",1,r).
identity("Craven Giant",r).
printed("Craven Giant",type(creature)).
printed("Craven Giant",subtype(creature,"Giant")).
printed("Craven Giant",color(r)).
printed("Craven Giant",ability(("Craven Giant",1))).
ability(("Craven Giant",1),static).

card("Craven Hulk").
legal("Craven Hulk").
printed_size("Craven Hulk",4,4).
mana_value("Craven Hulk",4).
cost_symbol("Craven Hulk",1,r).
identity("Craven Hulk",r).
printed("Craven Hulk",type(creature)).
printed("Craven Hulk",subtype(creature,"Giant")).
printed("Craven Hulk",subtype(creature,"Coward")).
printed("Craven Hulk",color(r)).
printed("Craven Hulk",ability(("Craven Hulk",1))).
ability(("Craven Hulk",1),static).

card("Craven Knight").
legal("Craven Knight").
printed_size("Craven Knight",2,2).
mana_value("Craven Knight",2).
cost_symbol("Craven Knight",1,b).
identity("Craven Knight",b).
printed("Craven Knight",type(creature)).
printed("Craven Knight",subtype(creature,"Human")).
printed("Craven Knight",subtype(creature,"Knight")).
printed("Craven Knight",color(b)).
printed("Craven Knight",ability(("Craven Knight",1))).
ability(("Craven Knight",1),static).

card("Craving of Yeenoghu").
mana_value("Craving of Yeenoghu",3).
cost_symbol("Craving of Yeenoghu",1,r).
identity("Craving of Yeenoghu",r).
printed("Craving of Yeenoghu",type(enchantment)).
printed("Craving of Yeenoghu",subtype(enchantment,"Aura")).
printed("Craving of Yeenoghu",color(r)).
printed("Craving of Yeenoghu",keyword("enchant")).
printed("Craving of Yeenoghu",ability(("Craving of Yeenoghu",1))).
ability(("Craving of Yeenoghu",1),static).
enchants(("Craving of Yeenoghu",1)).
target(("Craving of Yeenoghu",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Craving of Yeenoghu",ability(("Craving of Yeenoghu",2))).
ability(("Craving of Yeenoghu",2),static).
continuous(("Craving of Yeenoghu",2),1,filter(attached,anything),always).
change(("Craving of Yeenoghu",2),1,boost(3,2)).
change(("Craving of Yeenoghu",2),1,add(keyword("haste"))).
printed("Craving of Yeenoghu",ability(("Craving of Yeenoghu",3))).
ability(("Craving of Yeenoghu",3),activated).
targeted(("Craving of Yeenoghu",3)).
lasting(("Craving of Yeenoghu",3)).
unmodelled(("Craving of Yeenoghu",3),nonmana_abilities,filter(target,anything)).
unmodelled(("Craving of Yeenoghu",3),size,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).
restriction(("Craving of Yeenoghu",3),elsewhere).

card("Craw Giant").
legal("Craw Giant").
printed_size("Craw Giant",6,4).
mana_value("Craw Giant",7).
cost_symbol("Craw Giant",1,g).
cost_symbol("Craw Giant",2,g).
cost_symbol("Craw Giant",3,g).
cost_symbol("Craw Giant",4,g).
identity("Craw Giant",g).
printed("Craw Giant",type(creature)).
printed("Craw Giant",subtype(creature,"Giant")).
printed("Craw Giant",color(g)).
printed("Craw Giant",keyword("trample")).
printed("Craw Giant",keyword("rampage")).

card("Craw Wurm").
legal("Craw Wurm").
printed_size("Craw Wurm",6,4).
mana_value("Craw Wurm",6).
cost_symbol("Craw Wurm",1,g).
cost_symbol("Craw Wurm",2,g).
identity("Craw Wurm",g).
printed("Craw Wurm",type(creature)).
printed("Craw Wurm",subtype(creature,"Wurm")).
printed("Craw Wurm",color(g)).

card("Crawl from the Cellar").
legal("Crawl from the Cellar").
mana_value("Crawl from the Cellar",1).
cost_symbol("Crawl from the Cellar",1,b).
identity("Crawl from the Cellar",b).
printed("Crawl from the Cellar",type(sorcery)).
printed("Crawl from the Cellar",color(b)).
printed("Crawl from the Cellar",keyword("flashback")).
printed("Crawl from the Cellar",ability(("Crawl from the Cellar",1))).
ability(("Crawl from the Cellar",1),spell).
targeted(("Crawl from the Cellar",1)).
target(("Crawl from the Cellar",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target(("Crawl from the Cellar",1),2,0,1,permanent(filter(battlefield(you),subtype(creature,"Zombie")))).
instruction(("Crawl from the Cellar",1),1,slot(1),might(presence)).
instruction(("Crawl from the Cellar",1),1,game,might(cards)).
instruction(("Crawl from the Cellar",1),2,slot(2),put("+1/+1",1)).

card("Crawling Barrens").
legal("Crawling Barrens").
printed("Crawling Barrens",type(land)).
printed("Crawling Barrens",ability(("Crawling Barrens",1))).
ability(("Crawling Barrens",1),activated).
tap_cost(("Crawling Barrens",1)).
adds(("Crawling Barrens",1),mana(c,1)).
instruction(("Crawling Barrens",1),1,game,might(mana)).
printed("Crawling Barrens",ability(("Crawling Barrens",2))).
ability(("Crawling Barrens",2),activated).
lasting(("Crawling Barrens",2)).
unmodelled(("Crawling Barrens",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Crawling Barrens",2),subtypes(creature),filter(battlefield(everyone),anything)).
unmodelled(("Crawling Barrens",2),types,filter(battlefield(everyone),anything)).
instruction(("Crawling Barrens",2),1,self,put("+1/+1",2)).
instruction(("Crawling Barrens",2),2,self,might(brief(traits))).
instruction(("Crawling Barrens",2),2,self,might(brief(size))).
instruction(("Crawling Barrens",2),2,self,might(presence)).
instruction(("Crawling Barrens",2),2,self,might(counters)).
instruction(("Crawling Barrens",2),2,self,might(traits)).
instruction(("Crawling Barrens",2),2,self,might(size)).

card("Crawling Chorus").
legal("Crawling Chorus").
printed_size("Crawling Chorus",1,1).
mana_value("Crawling Chorus",1).
cost_symbol("Crawling Chorus",1,w).
identity("Crawling Chorus",w).
printed("Crawling Chorus",type(creature)).
printed("Crawling Chorus",subtype(creature,"Phyrexian")).
printed("Crawling Chorus",subtype(creature,"Horror")).
printed("Crawling Chorus",color(w)).
printed("Crawling Chorus",keyword("toxic")).
printed("Crawling Chorus",ability(("Crawling Chorus",1))).
ability(("Crawling Chorus",1),triggered).
triggers(("Crawling Chorus",1),dies(filter(self,anything))).
instruction(("Crawling Chorus",1),1,game,might(newcomers)).

card("Crawling Filth").
legal("Crawling Filth").
printed_size("Crawling Filth",2,2).
mana_value("Crawling Filth",6).
cost_symbol("Crawling Filth",1,b).
identity("Crawling Filth",b).
printed("Crawling Filth",type(creature)).
printed("Crawling Filth",subtype(creature,"Spirit")).
printed("Crawling Filth",color(b)).
printed("Crawling Filth",keyword("fear")).
printed("Crawling Filth",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Crawling Infestation").
legal("Crawling Infestation").
mana_value("Crawling Infestation",3).
cost_symbol("Crawling Infestation",1,g).
identity("Crawling Infestation",g).
printed("Crawling Infestation",type(enchantment)).
printed("Crawling Infestation",color(g)).
printed("Crawling Infestation",ability(("Crawling Infestation",1))).
ability(("Crawling Infestation",1),triggered).
may_trigger(("Crawling Infestation",1),turn_begins(you)).
instruction(("Crawling Infestation",1),1,game,might(cards)).
printed("Crawling Infestation",ability(("Crawling Infestation",2))).
ability(("Crawling Infestation",2),triggered).
may_trigger(("Crawling Infestation",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Crawling Infestation",2),cards).
instruction(("Crawling Infestation",2),1,game,might(newcomers)).

card("Crawling Sensation").
legal("Crawling Sensation").
mana_value("Crawling Sensation",3).
cost_symbol("Crawling Sensation",1,g).
identity("Crawling Sensation",g).
printed("Crawling Sensation",type(enchantment)).
printed("Crawling Sensation",color(g)).
printed("Crawling Sensation",ability(("Crawling Sensation",1))).
ability(("Crawling Sensation",1),triggered).
may_trigger(("Crawling Sensation",1),turn_begins(you)).
instruction(("Crawling Sensation",1),1,game,might(cards)).
printed("Crawling Sensation",ability(("Crawling Sensation",2))).
ability(("Crawling Sensation",2),triggered).
may_trigger(("Crawling Sensation",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Crawling Sensation",2),cards).
instruction(("Crawling Sensation",2),1,game,might(newcomers)).

card("Crawlspace").
legal("Crawlspace").
mana_value("Crawlspace",3).
printed("Crawlspace",type(artifact)).
printed("Crawlspace",ability(("Crawlspace",1))).
ability(("Crawlspace",1),static).

card("Crazed Armodon").
legal("Crazed Armodon").
printed_size("Crazed Armodon",3,3).
mana_value("Crazed Armodon",4).
cost_symbol("Crazed Armodon",1,g).
cost_symbol("Crazed Armodon",2,g).
identity("Crazed Armodon",g).
printed("Crazed Armodon",type(creature)).
printed("Crazed Armodon",subtype(creature,"Elephant")).
printed("Crazed Armodon",color(g)).
printed("Crazed Armodon",ability(("Crazed Armodon",1))).
ability(("Crazed Armodon",1),activated).
lasting(("Crazed Armodon",1)).
on_source(("Crazed Armodon",1)).
continuous(("Crazed Armodon",1),1,filter(target,anything),always).
change(("Crazed Armodon",1),1,boost(3,0)).
change(("Crazed Armodon",1),1,add(keyword("trample"))).
restriction(("Crazed Armodon",1),each_turn(1)).
instruction(("Crazed Armodon",1),1,self,boost(3,0)).
instruction(("Crazed Armodon",1),1,self,grant("trample")).
instruction(("Crazed Armodon",1),2,future,might(presence)).
instruction(("Crazed Armodon",1),2,game,might(cards)).

card("Crazed Firecat").
legal("Crazed Firecat").
printed_size("Crazed Firecat",4,4).
mana_value("Crazed Firecat",7).
cost_symbol("Crazed Firecat",1,r).
cost_symbol("Crazed Firecat",2,r).
identity("Crazed Firecat",r).
printed("Crazed Firecat",type(creature)).
printed("Crazed Firecat",subtype(creature,"Elemental")).
printed("Crazed Firecat",subtype(creature,"Cat")).
printed("Crazed Firecat",color(r)).
printed("Crazed Firecat",ability(("Crazed Firecat",1))).
ability(("Crazed Firecat",1),triggered).
triggers(("Crazed Firecat",1),enters(filter(self,anything))).
instruction(("Crazed Firecat",1),1,self,might(traits)).
instruction(("Crazed Firecat",1),1,self,might(counters)).

card("Crazed Goblin").
legal("Crazed Goblin").
printed_size("Crazed Goblin",1,1).
mana_value("Crazed Goblin",1).
cost_symbol("Crazed Goblin",1,r).
identity("Crazed Goblin",r).
printed("Crazed Goblin",type(creature)).
printed("Crazed Goblin",subtype(creature,"Goblin")).
printed("Crazed Goblin",subtype(creature,"Warrior")).
printed("Crazed Goblin",color(r)).
printed("Crazed Goblin",ability(("Crazed Goblin",1))).
ability(("Crazed Goblin",1),static).

card("Crazed Skirge").
legal("Crazed Skirge").
printed_size("Crazed Skirge",2,2).
mana_value("Crazed Skirge",4).
cost_symbol("Crazed Skirge",1,b).
identity("Crazed Skirge",b).
printed("Crazed Skirge",type(creature)).
printed("Crazed Skirge",subtype(creature,"Phyrexian")).
printed("Crazed Skirge",subtype(creature,"Imp")).
printed("Crazed Skirge",color(b)).
printed("Crazed Skirge",keyword("flying")).
printed("Crazed Skirge",keyword("haste")).

card("Creakwood Ghoul").
legal("Creakwood Ghoul").
printed_size("Creakwood Ghoul",3,3).
mana_value("Creakwood Ghoul",5).
cost_symbol("Creakwood Ghoul",1,b).
identity("Creakwood Ghoul",b).
identity("Creakwood Ghoul",g).
printed("Creakwood Ghoul",type(creature)).
printed("Creakwood Ghoul",subtype(creature,"Plant")).
printed("Creakwood Ghoul",subtype(creature,"Zombie")).
printed("Creakwood Ghoul",color(b)).
printed("Creakwood Ghoul",ability(("Creakwood Ghoul",1))).
ability(("Creakwood Ghoul",1),activated).
targeted(("Creakwood Ghoul",1)).
target(("Creakwood Ghoul",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Creakwood Ghoul",1),1,slot(1),move(exile)).
instruction(("Creakwood Ghoul",1),2,players(you),gain_life(1)).

card("Creakwood Liege").
legal("Creakwood Liege").
printed_size("Creakwood Liege",2,2).
mana_value("Creakwood Liege",4).
cost_symbol("Creakwood Liege",1,b).
cost_symbol("Creakwood Liege",1,g).
cost_symbol("Creakwood Liege",2,b).
cost_symbol("Creakwood Liege",2,g).
cost_symbol("Creakwood Liege",3,b).
cost_symbol("Creakwood Liege",3,g).
identity("Creakwood Liege",b).
identity("Creakwood Liege",g).
printed("Creakwood Liege",type(creature)).
printed("Creakwood Liege",subtype(creature,"Horror")).
printed("Creakwood Liege",color(b)).
printed("Creakwood Liege",color(g)).
printed("Creakwood Liege",ability(("Creakwood Liege",1))).
ability(("Creakwood Liege",1),static).
continuous(("Creakwood Liege",1),1,filter(except(battlefield(you),self),both(color(b),type(creature))),always).
change(("Creakwood Liege",1),1,boost(1,1)).
printed("Creakwood Liege",ability(("Creakwood Liege",2))).
ability(("Creakwood Liege",2),static).
continuous(("Creakwood Liege",2),1,filter(except(battlefield(you),self),both(color(g),type(creature))),always).
change(("Creakwood Liege",2),1,boost(1,1)).
printed("Creakwood Liege",ability(("Creakwood Liege",3))).
ability(("Creakwood Liege",3),triggered).
may_trigger(("Creakwood Liege",3),turn_begins(you)).
instruction(("Creakwood Liege",3),1,game,might(newcomers)).

card("Creakwood Safewright").
printed_size("Creakwood Safewright",5,5).
mana_value("Creakwood Safewright",2).
cost_symbol("Creakwood Safewright",1,b).
identity("Creakwood Safewright",b).
printed("Creakwood Safewright",type(creature)).
printed("Creakwood Safewright",subtype(creature,"Elf")).
printed("Creakwood Safewright",subtype(creature,"Warrior")).
printed("Creakwood Safewright",color(b)).
printed("Creakwood Safewright",ability(("Creakwood Safewright",1))).
ability(("Creakwood Safewright",1),static).
on_entering(("Creakwood Safewright",1)).
instruction(("Creakwood Safewright",1),1,self,put("-1/-1",3)).
printed("Creakwood Safewright",ability(("Creakwood Safewright",2))).
ability(("Creakwood Safewright",2),triggered).
may_trigger(("Creakwood Safewright",2),turn_ends(you)).
triggers_if(("Creakwood Safewright",2),unknown).
instruction(("Creakwood Safewright",2),1,self,might(counters)).
instruction(("Creakwood Safewright",2),1,self,might(presence)).

card("Cream of the Crop").
legal("Cream of the Crop").
mana_value("Cream of the Crop",2).
cost_symbol("Cream of the Crop",1,g).
identity("Cream of the Crop",g).
printed("Cream of the Crop",type(enchantment)).
printed("Cream of the Crop",color(g)).
printed("Cream of the Crop",ability(("Cream of the Crop",1))).
ability(("Cream of the Crop",1),triggered).
triggers(("Cream of the Crop",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Cream of the Crop",1),1,game,might(cards)).

card("Creative Outburst").
legal("Creative Outburst").
mana_value("Creative Outburst",7).
cost_symbol("Creative Outburst",1,u).
cost_symbol("Creative Outburst",2,u).
cost_symbol("Creative Outburst",3,r).
cost_symbol("Creative Outburst",4,r).
identity("Creative Outburst",u).
identity("Creative Outburst",r).
printed("Creative Outburst",type(instant)).
printed("Creative Outburst",color(u)).
printed("Creative Outburst",color(r)).
printed("Creative Outburst",ability(("Creative Outburst",1))).
ability(("Creative Outburst",1),spell).
targeted(("Creative Outburst",1)).
target(("Creative Outburst",1),1,1,1,any).
instruction(("Creative Outburst",1),1,slot(1),damage(5)).
instruction(("Creative Outburst",1),2,game,might(cards)).
printed("Creative Outburst",ability(("Creative Outburst",2))).
ability(("Creative Outburst",2),activated).
cost(("Creative Outburst",2),give(discard,1,filter(self,anything))).
restriction(("Creative Outburst",2),elsewhere).

card("Creative Technique").
legal("Creative Technique").
mana_value("Creative Technique",5).
cost_symbol("Creative Technique",1,r).
identity("Creative Technique",r).
printed("Creative Technique",type(sorcery)).
printed("Creative Technique",color(r)).
printed("Creative Technique",keyword("demonstrate")).
printed("Creative Technique",ability(("Creative Technique",1))).
ability(("Creative Technique",1),spell).
instruction(("Creative Technique",1),1,future,might(anything)).
may_trigger(keyword("demonstrate"),cast_itself).
instruction(keyword("demonstrate"),1,future,might(anything)).

card("Creature Bond").
legal("Creature Bond").
mana_value("Creature Bond",2).
cost_symbol("Creature Bond",1,u).
identity("Creature Bond",u).
printed("Creature Bond",type(enchantment)).
printed("Creature Bond",subtype(enchantment,"Aura")).
printed("Creature Bond",color(u)).
printed("Creature Bond",keyword("enchant")).
printed("Creature Bond",ability(("Creature Bond",1))).
ability(("Creature Bond",1),static).
enchants(("Creature Bond",1)).
target(("Creature Bond",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Creature Bond",ability(("Creature Bond",2))).
ability(("Creature Bond",2),triggered).
triggers(("Creature Bond",2),dies(filter(attached,anything))).
instruction(("Creature Bond",2),1,all,might(damage)).
instruction(("Creature Bond",2),1,game,might(life)).

card("Creature Guy").
printed_size("Creature Guy",3,3).
mana_value("Creature Guy",4).
cost_symbol("Creature Guy",1,g).
identity("Creature Guy",g).
printed("Creature Guy",type(creature)).
printed("Creature Guy",subtype(creature,"Beast")).
printed("Creature Guy",color(g)).
printed("Creature Guy",ability(("Creature Guy",1))).
ability(("Creature Guy",1),static).

card("Credit Voucher").
legal("Credit Voucher").
mana_value("Credit Voucher",2).
printed("Credit Voucher",type(artifact)).
printed("Credit Voucher",ability(("Credit Voucher",1))).
ability(("Credit Voucher",1),activated).
tap_cost(("Credit Voucher",1)).
cost(("Credit Voucher",1),give(sacrifice,1,filter(self,anything))).
instruction(("Credit Voucher",1),1,game,might(cards)).

card("Creeperhulk").
legal("Creeperhulk").
printed_size("Creeperhulk",5,5).
mana_value("Creeperhulk",5).
cost_symbol("Creeperhulk",1,g).
cost_symbol("Creeperhulk",2,g).
identity("Creeperhulk",g).
printed("Creeperhulk",type(creature)).
printed("Creeperhulk",subtype(creature,"Plant")).
printed("Creeperhulk",subtype(creature,"Elemental")).
printed("Creeperhulk",color(g)).
printed("Creeperhulk",keyword("trample")).
printed("Creeperhulk",ability(("Creeperhulk",1))).
ability(("Creeperhulk",1),activated).
targeted(("Creeperhulk",1)).
lasting(("Creeperhulk",1)).
continuous(("Creeperhulk",1),1,filter(target,anything),always).
change(("Creeperhulk",1),1,set_size(5,5)).
change(("Creeperhulk",1),1,add(keyword("trample"))).
target(("Creeperhulk",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Creeperhulk",1),1,slot(1),might(brief(size))).
instruction(("Creeperhulk",1),1,slot(1),might(presence)).
instruction(("Creeperhulk",1),1,slot(1),might(brief(traits))).

card("Creeping Bloodsucker").
legal("Creeping Bloodsucker").
printed_size("Creeping Bloodsucker",1,2).
mana_value("Creeping Bloodsucker",2).
cost_symbol("Creeping Bloodsucker",1,b).
identity("Creeping Bloodsucker",b).
printed("Creeping Bloodsucker",type(creature)).
printed("Creeping Bloodsucker",subtype(creature,"Vampire")).
printed("Creeping Bloodsucker",color(b)).
printed("Creeping Bloodsucker",ability(("Creeping Bloodsucker",1))).
ability(("Creeping Bloodsucker",1),triggered).
may_trigger(("Creeping Bloodsucker",1),turn_begins(you)).
instruction(("Creeping Bloodsucker",1),1,players(opponents),damage(1)).
instruction(("Creeping Bloodsucker",1),2,game,might(life)).

card("Creeping Chill").
legal("Creeping Chill").
mana_value("Creeping Chill",4).
cost_symbol("Creeping Chill",1,b).
identity("Creeping Chill",b).
printed("Creeping Chill",type(sorcery)).
printed("Creeping Chill",color(b)).
printed("Creeping Chill",ability(("Creeping Chill",1))).
ability(("Creeping Chill",1),spell).
instruction(("Creeping Chill",1),1,players(opponents),damage(3)).
instruction(("Creeping Chill",1),2,players(you),gain_life(3)).
printed("Creeping Chill",ability(("Creeping Chill",2))).
ability(("Creeping Chill",2),triggered).
may_trigger(("Creeping Chill",2),leaves(filter(self,anything))).
may_trigger(("Creeping Chill",2),cards).
may_trigger(("Creeping Chill",2),effect).
instruction(("Creeping Chill",2),1,all,might(presence)).
instruction(("Creeping Chill",2),1,game,might(cards)).
instruction(("Creeping Chill",2),1,self,might(damage)).
instruction(("Creeping Chill",2),1,game,might(life)).

card("Creeping Corrosion").
legal("Creeping Corrosion").
mana_value("Creeping Corrosion",4).
cost_symbol("Creeping Corrosion",1,g).
cost_symbol("Creeping Corrosion",2,g).
identity("Creeping Corrosion",g).
printed("Creeping Corrosion",type(sorcery)).
printed("Creeping Corrosion",color(g)).
printed("Creeping Corrosion",ability(("Creeping Corrosion",1))).
ability(("Creeping Corrosion",1),spell).
instruction(("Creeping Corrosion",1),1,each(filter(battlefield(everyone),type(artifact))),move(destroy)).

card("Creeping Crystal Coating").
mana_value("Creeping Crystal Coating",3).
cost_symbol("Creeping Crystal Coating",1,g).
identity("Creeping Crystal Coating",g).
printed("Creeping Crystal Coating",type(enchantment)).
printed("Creeping Crystal Coating",subtype(enchantment,"Aura")).
printed("Creeping Crystal Coating",color(g)).
printed("Creeping Crystal Coating",keyword("flash")).
printed("Creeping Crystal Coating",keyword("enchant")).
printed("Creeping Crystal Coating",ability(("Creeping Crystal Coating",1))).
ability(("Creeping Crystal Coating",1),static).
enchants(("Creeping Crystal Coating",1)).
target(("Creeping Crystal Coating",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Creeping Crystal Coating",ability(("Creeping Crystal Coating",2))).
ability(("Creeping Crystal Coating",2),static).
ability(("Creeping Crystal Coating",3),triggered).
continuous(("Creeping Crystal Coating",2),1,filter(attached,anything),always).
change(("Creeping Crystal Coating",2),1,boost(0,3)).
change(("Creeping Crystal Coating",2),1,add(ability(("Creeping Crystal Coating",3)))).

card("Creeping Dread").
legal("Creeping Dread").
mana_value("Creeping Dread",4).
cost_symbol("Creeping Dread",1,b).
identity("Creeping Dread",b).
printed("Creeping Dread",type(enchantment)).
printed("Creeping Dread",color(b)).
printed("Creeping Dread",ability(("Creeping Dread",1))).
ability(("Creeping Dread",1),triggered).
may_trigger(("Creeping Dread",1),turn_begins(you)).
instruction(("Creeping Dread",1),1,game,might(cards)).
instruction(("Creeping Dread",1),1,game,might(life)).

card("Creeping Inn").
legal("Creeping Inn").
printed_size("Creeping Inn",3,7).
identity("Creeping Inn",b).
printed("Creeping Inn",type(artifact)).
printed("Creeping Inn",type(creature)).
printed("Creeping Inn",subtype(creature,"Horror")).
printed("Creeping Inn",subtype(creature,"Construct")).
printed("Creeping Inn",color(b)).
printed("Creeping Inn",ability(("Creeping Inn",1))).
ability(("Creeping Inn",1),triggered).
printed("Creeping Inn",ability(("Creeping Inn",2))).
ability(("Creeping Inn",2),activated).
instruction(("Creeping Inn",2),1,self,might(presence)).
instruction(("Creeping Inn",2),1,game,might(cards)).
face_of("Creeping Inn","Hostile Hostel // Creeping Inn",2).

card("Creeping Mold").
legal("Creeping Mold").
mana_value("Creeping Mold",4).
cost_symbol("Creeping Mold",1,g).
cost_symbol("Creeping Mold",2,g).
identity("Creeping Mold",g).
printed("Creeping Mold",type(sorcery)).
printed("Creeping Mold",color(g)).
printed("Creeping Mold",ability(("Creeping Mold",1))).
ability(("Creeping Mold",1),spell).
targeted(("Creeping Mold",1)).
target(("Creeping Mold",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(enchantment)),type(land))))).
instruction(("Creeping Mold",1),1,slot(1),move(destroy)).

card("Creeping Peeper").
legal("Creeping Peeper").
printed_size("Creeping Peeper",2,1).
mana_value("Creeping Peeper",2).
cost_symbol("Creeping Peeper",1,u).
identity("Creeping Peeper",u).
printed("Creeping Peeper",type(creature)).
printed("Creeping Peeper",subtype(creature,"Eye")).
printed("Creeping Peeper",color(u)).
printed("Creeping Peeper",ability(("Creeping Peeper",1))).
ability(("Creeping Peeper",1),activated).
tap_cost(("Creeping Peeper",1)).
adds(("Creeping Peeper",1),mana(u,1)).
spending(("Creeping Peeper",1),only_to(other)).
instruction(("Creeping Peeper",1),1,game,might(mana)).

card("Creeping Renaissance").
legal("Creeping Renaissance").
mana_value("Creeping Renaissance",5).
cost_symbol("Creeping Renaissance",1,g).
cost_symbol("Creeping Renaissance",2,g).
identity("Creeping Renaissance",g).
printed("Creeping Renaissance",type(sorcery)).
printed("Creeping Renaissance",color(g)).
printed("Creeping Renaissance",keyword("flashback")).
printed("Creeping Renaissance",ability(("Creeping Renaissance",1))).
ability(("Creeping Renaissance",1),spell).
instruction(("Creeping Renaissance",1),1,game,might(cards)).

card("Creeping Tar Pit").
legal("Creeping Tar Pit").
identity("Creeping Tar Pit",u).
identity("Creeping Tar Pit",b).
printed("Creeping Tar Pit",type(land)).
printed("Creeping Tar Pit",ability(("Creeping Tar Pit",1))).
ability(("Creeping Tar Pit",1),static).
on_entering(("Creeping Tar Pit",1)).
instruction(("Creeping Tar Pit",1),1,self,tap).
printed("Creeping Tar Pit",ability(("Creeping Tar Pit",2))).
ability(("Creeping Tar Pit",2),activated).
tap_cost(("Creeping Tar Pit",2)).
adds(("Creeping Tar Pit",2),mana(or(u,b),1)).
instruction(("Creeping Tar Pit",2),1,game,might(mana)).
printed("Creeping Tar Pit",ability(("Creeping Tar Pit",3))).
ability(("Creeping Tar Pit",3),activated).
lasting(("Creeping Tar Pit",3)).
on_source(("Creeping Tar Pit",3)).
continuous(("Creeping Tar Pit",3),1,filter(target,anything),always).
change(("Creeping Tar Pit",3),1,clear(colors)).
change(("Creeping Tar Pit",3),1,add(color(u))).
change(("Creeping Tar Pit",3),1,add(color(b))).
change(("Creeping Tar Pit",3),1,add(subtype(creature,"Elemental"))).
change(("Creeping Tar Pit",3),1,add(type(creature))).
change(("Creeping Tar Pit",3),1,set_size(3,2)).
instruction(("Creeping Tar Pit",3),1,self,begin(turn)).
instruction(("Creeping Tar Pit",3),1,self,otherwise(brief(traits))).
instruction(("Creeping Tar Pit",3),1,self,otherwise(brief(size))).
instruction(("Creeping Tar Pit",3),1,self,otherwise(presence)).
instruction(("Creeping Tar Pit",3),1,self,otherwise(counters)).

card("Creeping Trailblazer").
legal("Creeping Trailblazer").
printed_size("Creeping Trailblazer",2,2).
mana_value("Creeping Trailblazer",2).
cost_symbol("Creeping Trailblazer",1,r).
cost_symbol("Creeping Trailblazer",2,g).
identity("Creeping Trailblazer",r).
identity("Creeping Trailblazer",g).
printed("Creeping Trailblazer",type(creature)).
printed("Creeping Trailblazer",subtype(creature,"Elemental")).
printed("Creeping Trailblazer",color(r)).
printed("Creeping Trailblazer",color(g)).
printed("Creeping Trailblazer",ability(("Creeping Trailblazer",1))).
ability(("Creeping Trailblazer",1),static).
continuous(("Creeping Trailblazer",1),1,filter(except(battlefield(you),self),subtype(creature,"Elemental")),always).
change(("Creeping Trailblazer",1),1,boost(1,0)).
printed("Creeping Trailblazer",ability(("Creeping Trailblazer",2))).
ability(("Creeping Trailblazer",2),activated).
lasting(("Creeping Trailblazer",2)).
on_source(("Creeping Trailblazer",2)).
unmodelled(("Creeping Trailblazer",2),size,filter(target,anything)).
instruction(("Creeping Trailblazer",2),1,self,might(brief(size))).

card("Creepy Crawler").
printed_size("Creepy Crawler",2,4).
mana_value("Creepy Crawler",4).
cost_symbol("Creepy Crawler",1,b).
identity("Creepy Crawler",b).
printed("Creepy Crawler",type(creature)).
printed("Creepy Crawler",subtype(creature,"Spider")).
printed("Creepy Crawler",color(b)).
printed("Creepy Crawler",keyword("menace")).
printed("Creepy Crawler",keyword("reach")).
printed("Creepy Crawler",ability(("Creepy Crawler",1))).
ability(("Creepy Crawler",1),triggered).

card("Creepy Doll").
legal("Creepy Doll").
printed_size("Creepy Doll",1,1).
mana_value("Creepy Doll",5).
printed("Creepy Doll",type(artifact)).
printed("Creepy Doll",type(creature)).
printed("Creepy Doll",subtype(creature,"Construct")).
printed("Creepy Doll",keyword("indestructible")).
printed("Creepy Doll",ability(("Creepy Doll",1))).
ability(("Creepy Doll",1),triggered).

card("Creepy Puppeteer").
legal("Creepy Puppeteer").
printed_size("Creepy Puppeteer",4,3).
mana_value("Creepy Puppeteer",4).
cost_symbol("Creepy Puppeteer",1,r).
identity("Creepy Puppeteer",r).
printed("Creepy Puppeteer",type(creature)).
printed("Creepy Puppeteer",subtype(creature,"Human")).
printed("Creepy Puppeteer",subtype(creature,"Rogue")).
printed("Creepy Puppeteer",color(r)).
printed("Creepy Puppeteer",keyword("haste")).
printed("Creepy Puppeteer",ability(("Creepy Puppeteer",1))).
ability(("Creepy Puppeteer",1),triggered).
lasting(("Creepy Puppeteer",1)).
unmodelled(("Creepy Puppeteer",1),size,filter(battlefield(everyone),anything)).

card("Cremate").
legal("Cremate").
mana_value("Cremate",1).
cost_symbol("Cremate",1,b).
identity("Cremate",b).
printed("Cremate",type(instant)).
printed("Cremate",color(b)).
printed("Cremate",ability(("Cremate",1))).
ability(("Cremate",1),spell).
targeted(("Cremate",1)).
target(("Cremate",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Cremate",1),1,slot(1),move(exile)).
instruction(("Cremate",1),2,game,draw).

card("Crenellated Wall").
legal("Crenellated Wall").
printed_size("Crenellated Wall",0,4).
mana_value("Crenellated Wall",4).
printed("Crenellated Wall",type(artifact)).
printed("Crenellated Wall",type(creature)).
printed("Crenellated Wall",subtype(creature,"Wall")).
printed("Crenellated Wall",keyword("defender")).
printed("Crenellated Wall",ability(("Crenellated Wall",1))).
ability(("Crenellated Wall",1),activated).
tap_cost(("Crenellated Wall",1)).
targeted(("Crenellated Wall",1)).
lasting(("Crenellated Wall",1)).
continuous(("Crenellated Wall",1),1,filter(target,anything),always).
change(("Crenellated Wall",1),1,boost(0,4)).
target(("Crenellated Wall",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crenellated Wall",1),1,slot(1),boost(0,4)).

card("Creosote Heath").
legal("Creosote Heath").
identity("Creosote Heath",w).
identity("Creosote Heath",g).
printed("Creosote Heath",type(land)).
printed("Creosote Heath",subtype(land,"Desert")).
printed("Creosote Heath",ability(("Creosote Heath",1))).
ability(("Creosote Heath",1),static).
on_entering(("Creosote Heath",1)).
instruction(("Creosote Heath",1),1,self,tap).
printed("Creosote Heath",ability(("Creosote Heath",2))).
ability(("Creosote Heath",2),triggered).
targeted(("Creosote Heath",2)).
triggers(("Creosote Heath",2),enters(filter(self,anything))).
target(("Creosote Heath",2),1,1,1,player(opponents)).
instruction(("Creosote Heath",2),1,slot(1),damage(1)).
printed("Creosote Heath",ability(("Creosote Heath",3))).
ability(("Creosote Heath",3),activated).
tap_cost(("Creosote Heath",3)).
adds(("Creosote Heath",3),mana(or(g,w),1)).
instruction(("Creosote Heath",3),1,game,might(mana)).

card("Crescendo Conductor").
printed_size("Crescendo Conductor",2,2).
mana_value("Crescendo Conductor",2).
cost_symbol("Crescendo Conductor",1,r).
identity("Crescendo Conductor",r).
printed("Crescendo Conductor",type(creature)).
printed("Crescendo Conductor",subtype(creature,"Orc")).
printed("Crescendo Conductor",subtype(creature,"Sorcerer")).
printed("Crescendo Conductor",color(r)).
printed("Crescendo Conductor",keyword("reach")).
printed("Crescendo Conductor",ability(("Crescendo Conductor",1))).
ability(("Crescendo Conductor",1),triggered).
may_trigger(("Crescendo Conductor",1),state(unknown)).
instruction(("Crescendo Conductor",1),1,self,begin(game)).
instruction(("Crescendo Conductor",1),1,self,otherwise(traits)).
instruction(("Crescendo Conductor",1),1,self,otherwise(size)).
instruction(("Crescendo Conductor",1),1,self,otherwise(presence)).
instruction(("Crescendo Conductor",1),1,self,otherwise(counters)).
face_of("Crescendo Conductor","Crescendo Conductor // Boltwave",1).

card("Crescendo of War").
legal("Crescendo of War").
mana_value("Crescendo of War",4).
cost_symbol("Crescendo of War",1,w).
identity("Crescendo of War",w).
printed("Crescendo of War",type(enchantment)).
printed("Crescendo of War",color(w)).
printed("Crescendo of War",ability(("Crescendo of War",1))).
ability(("Crescendo of War",1),triggered).
may_trigger(("Crescendo of War",1),turn_begins(everyone)).
instruction(("Crescendo of War",1),1,self,put("strife",1)).
printed("Crescendo of War",ability(("Crescendo of War",2))).
ability(("Crescendo of War",2),static).
continuous(("Crescendo of War",2),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Crescendo of War",2),1,boost(total(counters("strife"),filter(self,anything)),0)).
printed("Crescendo of War",ability(("Crescendo of War",3))).
ability(("Crescendo of War",3),static).
continuous(("Crescendo of War",3),1,filter(only(battlefield(you),mark("blocking")),type(creature)),always).
change(("Crescendo of War",3),1,boost(total(counters("strife"),filter(self,anything)),0)).

card("Crescent Island Temple").
mana_value("Crescent Island Temple",4).
cost_symbol("Crescent Island Temple",1,r).
identity("Crescent Island Temple",r).
printed("Crescent Island Temple",supertype(legendary)).
printed("Crescent Island Temple",type(enchantment)).
printed("Crescent Island Temple",subtype(enchantment,"Shrine")).
printed("Crescent Island Temple",color(r)).
printed("Crescent Island Temple",ability(("Crescent Island Temple",1))).
ability(("Crescent Island Temple",1),triggered).
triggers(("Crescent Island Temple",1),enters(filter(self,anything))).
instruction(("Crescent Island Temple",1),1,game,might(newcomers)).
printed("Crescent Island Temple",ability(("Crescent Island Temple",2))).
ability(("Crescent Island Temple",2),triggered).
triggers(("Crescent Island Temple",2),enters(filter(except(battlefield(you),self),subtype(enchantment,"Shrine")))).
instruction(("Crescent Island Temple",2),1,game,might(newcomers)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Crested Craghorn").
legal("Crested Craghorn").
printed_size("Crested Craghorn",4,1).
mana_value("Crested Craghorn",5).
cost_symbol("Crested Craghorn",1,r).
identity("Crested Craghorn",r).
printed("Crested Craghorn",type(creature)).
printed("Crested Craghorn",subtype(creature,"Goat")).
printed("Crested Craghorn",subtype(creature,"Beast")).
printed("Crested Craghorn",color(r)).
printed("Crested Craghorn",keyword("haste")).
printed("Crested Craghorn",keyword("provoke")).

card("Crested Herdcaller").
legal("Crested Herdcaller").
printed_size("Crested Herdcaller",3,3).
mana_value("Crested Herdcaller",5).
cost_symbol("Crested Herdcaller",1,g).
cost_symbol("Crested Herdcaller",2,g).
identity("Crested Herdcaller",g).
printed("Crested Herdcaller",type(creature)).
printed("Crested Herdcaller",subtype(creature,"Dinosaur")).
printed("Crested Herdcaller",color(g)).
printed("Crested Herdcaller",keyword("trample")).
printed("Crested Herdcaller",ability(("Crested Herdcaller",1))).
ability(("Crested Herdcaller",1),triggered).
triggers(("Crested Herdcaller",1),enters(filter(self,anything))).
instruction(("Crested Herdcaller",1),1,game,might(newcomers)).

card("Crested Sunmare").
legal("Crested Sunmare").
printed_size("Crested Sunmare",5,5).
mana_value("Crested Sunmare",5).
cost_symbol("Crested Sunmare",1,w).
cost_symbol("Crested Sunmare",2,w).
identity("Crested Sunmare",w).
printed("Crested Sunmare",type(creature)).
printed("Crested Sunmare",subtype(creature,"Horse")).
printed("Crested Sunmare",color(w)).
printed("Crested Sunmare",ability(("Crested Sunmare",1))).
ability(("Crested Sunmare",1),static).
continuous(("Crested Sunmare",1),1,filter(except(battlefield(you),self),subtype(creature,"Horse")),always).
change(("Crested Sunmare",1),1,add(keyword("indestructible"))).
printed("Crested Sunmare",ability(("Crested Sunmare",2))).
ability(("Crested Sunmare",2),triggered).
may_trigger(("Crested Sunmare",2),turn_ends(everyone)).
triggers_if(("Crested Sunmare",2),at_least(stat(you,"life_gained"),1)).
instruction(("Crested Sunmare",2),1,game,might(newcomers)).

card("Cresting Mosasaurus").
legal("Cresting Mosasaurus").
printed_size("Cresting Mosasaurus",4,8).
mana_value("Cresting Mosasaurus",8).
cost_symbol("Cresting Mosasaurus",1,u).
cost_symbol("Cresting Mosasaurus",2,u).
identity("Cresting Mosasaurus",u).
printed("Cresting Mosasaurus",type(creature)).
printed("Cresting Mosasaurus",subtype(creature,"Dinosaur")).
printed("Cresting Mosasaurus",color(u)).
printed("Cresting Mosasaurus",keyword("emerge")).
printed("Cresting Mosasaurus",ability(("Cresting Mosasaurus",1))).
ability(("Cresting Mosasaurus",1),triggered).
triggers(("Cresting Mosasaurus",1),enters(filter(self,anything))).
triggers_if(("Cresting Mosasaurus",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Cresting Mosasaurus",1),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Dinosaur")),type(creature)))),move(bounce)).

card("Crevasse").
legal("Crevasse").
mana_value("Crevasse",3).
cost_symbol("Crevasse",1,r).
identity("Crevasse",r).
printed("Crevasse",type(enchantment)).
printed("Crevasse",color(r)).
printed("Crevasse",ability(("Crevasse",1))).
ability(("Crevasse",1),static).

card("Crew Captain").
legal("Crew Captain").
printed_size("Crew Captain",4,2).
mana_value("Crew Captain",3).
cost_symbol("Crew Captain",1,b).
cost_symbol("Crew Captain",2,r).
cost_symbol("Crew Captain",3,g).
identity("Crew Captain",b).
identity("Crew Captain",r).
identity("Crew Captain",g).
printed("Crew Captain",type(creature)).
printed("Crew Captain",subtype(creature,"Human")).
printed("Crew Captain",subtype(creature,"Warrior")).
printed("Crew Captain",color(b)).
printed("Crew Captain",color(r)).
printed("Crew Captain",color(g)).
printed("Crew Captain",keyword("haste")).
printed("Crew Captain",ability(("Crew Captain",1))).
ability(("Crew Captain",1),static).
continuous(("Crew Captain",1),1,filter(self,anything),exists(filter(only(self,mark("entered_this_turn")),anything))).
change(("Crew Captain",1),1,add(keyword("indestructible"))).

card("Crib Swap").
legal("Crib Swap").
mana_value("Crib Swap",3).
cost_symbol("Crib Swap",1,w).
identity("Crib Swap",w).
printed("Crib Swap",type(kindred)).
printed("Crib Swap",type(instant)).
printed("Crib Swap",subtype(creature,"Shapeshifter")).
printed("Crib Swap",color(w)).
printed("Crib Swap",keyword("changeling")).
printed("Crib Swap",every(creature)).
printed("Crib Swap",ability(("Crib Swap",1))).
ability(("Crib Swap",1),spell).
targeted(("Crib Swap",1)).
target(("Crib Swap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crib Swap",1),1,slot(1),move(exile)).
instruction(("Crib Swap",1),2,game,might(newcomers)).

card("Crime").
legal("Crime").
mana_value("Crime",5).
cost_symbol("Crime",1,w).
cost_symbol("Crime",2,b).
identity("Crime",w).
identity("Crime",b).
identity("Crime",g).
printed("Crime",type(sorcery)).
printed("Crime",color(w)).
printed("Crime",color(b)).
printed("Crime",ability(("Crime",1))).
ability(("Crime",1),spell).
targeted(("Crime",1)).
target(("Crime",1),1,1,1,roughly(card(unknown))).
instruction(("Crime",1),1,future,might(anything)).
face_of("Crime","Crime // Punishment",1).

card("Crime Novelist").
legal("Crime Novelist").
printed_size("Crime Novelist",1,3).
mana_value("Crime Novelist",3).
cost_symbol("Crime Novelist",1,r).
identity("Crime Novelist",r).
printed("Crime Novelist",type(creature)).
printed("Crime Novelist",subtype(creature,"Goblin")).
printed("Crime Novelist",subtype(creature,"Bard")).
printed("Crime Novelist",color(r)).
printed("Crime Novelist",ability(("Crime Novelist",1))).
ability(("Crime Novelist",1),triggered).
adds(("Crime Novelist",1),mana(r,1)).
may_trigger(("Crime Novelist",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Crime Novelist",1),1,self,might(counters)).
instruction(("Crime Novelist",1),1,game,might(mana)).

card("Crime // Punishment").
legal("Crime // Punishment").
mana_value("Crime // Punishment",7).
cost_symbol("Crime // Punishment",1,w).
cost_symbol("Crime // Punishment",2,b).
cost_symbol("Crime // Punishment",3,b).
cost_symbol("Crime // Punishment",4,g).
identity("Crime // Punishment",w).
identity("Crime // Punishment",b).
identity("Crime // Punishment",g).
printed("Crime // Punishment",type(sorcery)).
printed("Crime // Punishment",color(w)).
printed("Crime // Punishment",color(b)).
printed("Crime // Punishment",color(g)).
x_symbols("Crime // Punishment",1).

card("Crimestopper Sprite").
legal("Crimestopper Sprite").
printed_size("Crimestopper Sprite",2,2).
mana_value("Crimestopper Sprite",3).
cost_symbol("Crimestopper Sprite",1,u).
identity("Crimestopper Sprite",u).
printed("Crimestopper Sprite",type(creature)).
printed("Crimestopper Sprite",subtype(creature,"Faerie")).
printed("Crimestopper Sprite",subtype(creature,"Detective")).
printed("Crimestopper Sprite",color(u)).
printed("Crimestopper Sprite",keyword("flying")).
printed("Crimestopper Sprite",ability(("Crimestopper Sprite",1))).
ability(("Crimestopper Sprite",1),static).
printed("Crimestopper Sprite",ability(("Crimestopper Sprite",2))).
ability(("Crimestopper Sprite",2),triggered).
targeted(("Crimestopper Sprite",2)).
triggers(("Crimestopper Sprite",2),enters(filter(self,anything))).
target(("Crimestopper Sprite",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crimestopper Sprite",2),1,slot(1),tap).
instruction(("Crimestopper Sprite",2),2,self,might(untapping)).
instruction(("Crimestopper Sprite",2),2,slot(1),might(untapping)).
instruction(("Crimestopper Sprite",2),2,self,might(counters)).
instruction(("Crimestopper Sprite",2),2,slot(1),might(counters)).

card("Criminal Enterprise").
mana_value("Criminal Enterprise",3).
cost_symbol("Criminal Enterprise",1,b).
identity("Criminal Enterprise",b).
printed("Criminal Enterprise",type(enchantment)).
printed("Criminal Enterprise",color(b)).
printed("Criminal Enterprise",ability(("Criminal Enterprise",1))).
ability(("Criminal Enterprise",1),triggered).
triggers(("Criminal Enterprise",1),enters(filter(self,anything))).
instruction(("Criminal Enterprise",1),1,game,might(newcomers)).
printed("Criminal Enterprise",ability(("Criminal Enterprise",2))).
ability(("Criminal Enterprise",2),triggered).
triggers(("Criminal Enterprise",2),dies(filter(battlefield(you),subtype(creature,"Villain")))).
instruction(("Criminal Enterprise",2),1,players(opponents),damage(1)).
instruction(("Criminal Enterprise",2),2,players(you),gain_life(1)).

card("Criminal Past").
legal("Criminal Past").
mana_value("Criminal Past",3).
cost_symbol("Criminal Past",1,b).
identity("Criminal Past",b).
printed("Criminal Past",supertype(legendary)).
printed("Criminal Past",type(enchantment)).
printed("Criminal Past",subtype(enchantment,"Background")).
printed("Criminal Past",color(b)).
printed("Criminal Past",ability(("Criminal Past",1))).
ability(("Criminal Past",1),static).
ability(("Criminal Past",2),static).
continuous(("Criminal Past",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Criminal Past",1),1,add(keyword("menace"))).
change(("Criminal Past",1),1,add(ability(("Criminal Past",2)))).
unmodelled(("Criminal Past",1),size,filter(only(only(battlefield(everyone),owned),commander),type(creature))).

card("Crimson Acolyte").
legal("Crimson Acolyte").
printed_size("Crimson Acolyte",1,1).
mana_value("Crimson Acolyte",2).
cost_symbol("Crimson Acolyte",1,w).
identity("Crimson Acolyte",w).
printed("Crimson Acolyte",type(creature)).
printed("Crimson Acolyte",subtype(creature,"Human")).
printed("Crimson Acolyte",subtype(creature,"Cleric")).
printed("Crimson Acolyte",color(w)).
printed("Crimson Acolyte",keyword("protection from red")).
printed("Crimson Acolyte",ability(("Crimson Acolyte",1))).
ability(("Crimson Acolyte",1),activated).
targeted(("Crimson Acolyte",1)).
lasting(("Crimson Acolyte",1)).
continuous(("Crimson Acolyte",1),1,filter(target,anything),always).
change(("Crimson Acolyte",1),1,add(keyword("protection from red"))).
target(("Crimson Acolyte",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crimson Acolyte",1),1,slot(1),grant("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Crimson Caravaneer").
legal("Crimson Caravaneer").
printed_size("Crimson Caravaneer",1,2).
mana_value("Crimson Caravaneer",3).
cost_symbol("Crimson Caravaneer",1,r).
identity("Crimson Caravaneer",r).
printed("Crimson Caravaneer",type(creature)).
printed("Crimson Caravaneer",subtype(creature,"Human")).
printed("Crimson Caravaneer",subtype(creature,"Scout")).
printed("Crimson Caravaneer",color(r)).
printed("Crimson Caravaneer",keyword("double strike")).
printed("Crimson Caravaneer",keyword("trample")).
printed("Crimson Caravaneer",ability(("Crimson Caravaneer",1))).
ability(("Crimson Caravaneer",1),triggered).

card("Crimson Cowl, Master of Evil").
printed_size("Crimson Cowl, Master of Evil",1,3).
mana_value("Crimson Cowl, Master of Evil",3).
cost_symbol("Crimson Cowl, Master of Evil",1,b).
identity("Crimson Cowl, Master of Evil",b).
printed("Crimson Cowl, Master of Evil",supertype(legendary)).
printed("Crimson Cowl, Master of Evil",type(creature)).
printed("Crimson Cowl, Master of Evil",subtype(creature,"Human")).
printed("Crimson Cowl, Master of Evil",subtype(creature,"Villain")).
printed("Crimson Cowl, Master of Evil",color(b)).
printed("Crimson Cowl, Master of Evil",ability(("Crimson Cowl, Master of Evil",1))).
ability(("Crimson Cowl, Master of Evil",1),triggered).

card("Crimson Fleet Commodore").
legal("Crimson Fleet Commodore").
printed_size("Crimson Fleet Commodore",5,2).
mana_value("Crimson Fleet Commodore",4).
cost_symbol("Crimson Fleet Commodore",1,r).
identity("Crimson Fleet Commodore",r).
printed("Crimson Fleet Commodore",type(creature)).
printed("Crimson Fleet Commodore",subtype(creature,"Ogre")).
printed("Crimson Fleet Commodore",subtype(creature,"Pirate")).
printed("Crimson Fleet Commodore",color(r)).
printed("Crimson Fleet Commodore",keyword("trample")).
printed("Crimson Fleet Commodore",ability(("Crimson Fleet Commodore",1))).
ability(("Crimson Fleet Commodore",1),triggered).
triggers(("Crimson Fleet Commodore",1),enters(filter(self,anything))).
instruction(("Crimson Fleet Commodore",1),1,game,might(life)).

card("Crimson Hellkite").
legal("Crimson Hellkite").
printed_size("Crimson Hellkite",6,6).
mana_value("Crimson Hellkite",9).
cost_symbol("Crimson Hellkite",1,r).
cost_symbol("Crimson Hellkite",2,r).
cost_symbol("Crimson Hellkite",3,r).
identity("Crimson Hellkite",r).
printed("Crimson Hellkite",type(creature)).
printed("Crimson Hellkite",subtype(creature,"Dragon")).
printed("Crimson Hellkite",color(r)).
printed("Crimson Hellkite",keyword("flying")).
printed("Crimson Hellkite",ability(("Crimson Hellkite",1))).
ability(("Crimson Hellkite",1),activated).
tap_cost(("Crimson Hellkite",1)).
targeted(("Crimson Hellkite",1)).
cost(("Crimson Hellkite",1),x).
target(("Crimson Hellkite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crimson Hellkite",1),1,slot(1),damage(x)).

card("Crimson Honor Guard").
legal("Crimson Honor Guard").
printed_size("Crimson Honor Guard",4,5).
mana_value("Crimson Honor Guard",5).
cost_symbol("Crimson Honor Guard",1,r).
cost_symbol("Crimson Honor Guard",2,r).
identity("Crimson Honor Guard",r).
printed("Crimson Honor Guard",type(creature)).
printed("Crimson Honor Guard",subtype(creature,"Vampire")).
printed("Crimson Honor Guard",subtype(creature,"Knight")).
printed("Crimson Honor Guard",color(r)).
printed("Crimson Honor Guard",keyword("trample")).
printed("Crimson Honor Guard",ability(("Crimson Honor Guard",1))).
ability(("Crimson Honor Guard",1),triggered).
may_trigger(("Crimson Honor Guard",1),turn_ends(everyone)).
instruction(("Crimson Honor Guard",1),1,all,might(damage)).
instruction(("Crimson Honor Guard",1),1,game,might(life)).

card("Crimson Kobolds").
legal("Crimson Kobolds").
printed_size("Crimson Kobolds",0,1).
identity("Crimson Kobolds",r).
printed("Crimson Kobolds",type(creature)).
printed("Crimson Kobolds",subtype(creature,"Kobold")).
printed("Crimson Kobolds",color(r)).

card("Crimson Mage").
legal("Crimson Mage").
printed_size("Crimson Mage",2,1).
mana_value("Crimson Mage",2).
cost_symbol("Crimson Mage",1,r).
identity("Crimson Mage",r).
printed("Crimson Mage",type(creature)).
printed("Crimson Mage",subtype(creature,"Human")).
printed("Crimson Mage",subtype(creature,"Shaman")).
printed("Crimson Mage",color(r)).
printed("Crimson Mage",ability(("Crimson Mage",1))).
ability(("Crimson Mage",1),activated).
targeted(("Crimson Mage",1)).
lasting(("Crimson Mage",1)).
continuous(("Crimson Mage",1),1,filter(target,anything),always).
change(("Crimson Mage",1),1,add(keyword("haste"))).
target(("Crimson Mage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Crimson Mage",1),1,slot(1),grant("haste")).

card("Crimson Manticore").
legal("Crimson Manticore").
printed_size("Crimson Manticore",2,2).
mana_value("Crimson Manticore",4).
cost_symbol("Crimson Manticore",1,r).
cost_symbol("Crimson Manticore",2,r).
identity("Crimson Manticore",r).
printed("Crimson Manticore",type(creature)).
printed("Crimson Manticore",subtype(creature,"Manticore")).
printed("Crimson Manticore",color(r)).
printed("Crimson Manticore",keyword("flying")).
printed("Crimson Manticore",ability(("Crimson Manticore",1))).
ability(("Crimson Manticore",1),activated).
tap_cost(("Crimson Manticore",1)).
targeted(("Crimson Manticore",1)).
target(("Crimson Manticore",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Crimson Manticore",1),1,slot(1),damage(1)).

card("Crimson Muckwader").
legal("Crimson Muckwader").
printed_size("Crimson Muckwader",2,1).
mana_value("Crimson Muckwader",2).
cost_symbol("Crimson Muckwader",1,r).
identity("Crimson Muckwader",b).
identity("Crimson Muckwader",r).
printed("Crimson Muckwader",type(creature)).
printed("Crimson Muckwader",subtype(creature,"Lizard")).
printed("Crimson Muckwader",color(r)).
printed("Crimson Muckwader",ability(("Crimson Muckwader",1))).
ability(("Crimson Muckwader",1),static).
continuous(("Crimson Muckwader",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Swamp")))).
change(("Crimson Muckwader",1),1,boost(1,1)).
printed("Crimson Muckwader",ability(("Crimson Muckwader",2))).
ability(("Crimson Muckwader",2),activated).
instruction(("Crimson Muckwader",2),1,self,might(shield)).

card("Crimson Operative").
printed_size("Crimson Operative",3,2).
mana_value("Crimson Operative",4).
cost_symbol("Crimson Operative",1,r).
identity("Crimson Operative",r).
printed("Crimson Operative",type(artifact)).
printed("Crimson Operative",type(creature)).
printed("Crimson Operative",subtype(creature,"Human")).
printed("Crimson Operative",subtype(creature,"Villain")).
printed("Crimson Operative",color(r)).
printed("Crimson Operative",keyword("prowess")).
printed("Crimson Operative",ability(("Crimson Operative",1))).
ability(("Crimson Operative",1),triggered).
triggers(("Crimson Operative",1),enters(filter(self,anything))).
instruction(("Crimson Operative",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Crimson Roc").
legal("Crimson Roc").
printed_size("Crimson Roc",2,2).
mana_value("Crimson Roc",5).
cost_symbol("Crimson Roc",1,r).
identity("Crimson Roc",r).
printed("Crimson Roc",type(creature)).
printed("Crimson Roc",subtype(creature,"Bird")).
printed("Crimson Roc",color(r)).
printed("Crimson Roc",keyword("flying")).
printed("Crimson Roc",ability(("Crimson Roc",1))).
ability(("Crimson Roc",1),triggered).
lasting(("Crimson Roc",1)).
on_source(("Crimson Roc",1)).
continuous(("Crimson Roc",1),1,filter(target,anything),always).
change(("Crimson Roc",1),1,boost(1,0)).
change(("Crimson Roc",1),1,add(keyword("first strike"))).

card("Crimson Wisps").
legal("Crimson Wisps").
mana_value("Crimson Wisps",1).
cost_symbol("Crimson Wisps",1,r).
identity("Crimson Wisps",r).
printed("Crimson Wisps",type(instant)).
printed("Crimson Wisps",color(r)).
printed("Crimson Wisps",ability(("Crimson Wisps",1))).
ability(("Crimson Wisps",1),spell).
targeted(("Crimson Wisps",1)).
lasting(("Crimson Wisps",1)).
continuous(("Crimson Wisps",1),1,filter(target,anything),always).
change(("Crimson Wisps",1),1,clear(colors)).
change(("Crimson Wisps",1),1,add(color(r))).
change(("Crimson Wisps",1),1,add(keyword("haste"))).
target(("Crimson Wisps",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crimson Wisps",1),1,slot(1),might(brief(traits))).
instruction(("Crimson Wisps",1),1,slot(1),might(brief(size))).
instruction(("Crimson Wisps",1),1,slot(1),might(presence)).
instruction(("Crimson Wisps",1),1,slot(1),might(counters)).
instruction(("Crimson Wisps",1),2,game,draw).

card("Crippling Blight").
legal("Crippling Blight").
mana_value("Crippling Blight",1).
cost_symbol("Crippling Blight",1,b).
identity("Crippling Blight",b).
printed("Crippling Blight",type(enchantment)).
printed("Crippling Blight",subtype(enchantment,"Aura")).
printed("Crippling Blight",color(b)).
printed("Crippling Blight",keyword("enchant")).
printed("Crippling Blight",ability(("Crippling Blight",1))).
ability(("Crippling Blight",1),static).
enchants(("Crippling Blight",1)).
target(("Crippling Blight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crippling Blight",ability(("Crippling Blight",2))).
ability(("Crippling Blight",2),static).
continuous(("Crippling Blight",2),1,filter(attached,anything),always).
change(("Crippling Blight",2),1,boost(-1,-1)).
governs(("Crippling Blight",2),unread(shrinking),filter(attached,anything),always).

card("Crippling Chill").
legal("Crippling Chill").
mana_value("Crippling Chill",3).
cost_symbol("Crippling Chill",1,u).
identity("Crippling Chill",u).
printed("Crippling Chill",type(instant)).
printed("Crippling Chill",color(u)).
printed("Crippling Chill",ability(("Crippling Chill",1))).
ability(("Crippling Chill",1),spell).
targeted(("Crippling Chill",1)).
target(("Crippling Chill",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crippling Chill",1),1,slot(1),tap).
instruction(("Crippling Chill",1),2,slot(1),hold).
instruction(("Crippling Chill",1),3,game,draw).

card("Crippling Fatigue").
legal("Crippling Fatigue").
mana_value("Crippling Fatigue",3).
cost_symbol("Crippling Fatigue",1,b).
cost_symbol("Crippling Fatigue",2,b).
identity("Crippling Fatigue",b).
printed("Crippling Fatigue",type(sorcery)).
printed("Crippling Fatigue",color(b)).
printed("Crippling Fatigue",keyword("flashback")).
printed("Crippling Fatigue",ability(("Crippling Fatigue",1))).
ability(("Crippling Fatigue",1),spell).
targeted(("Crippling Fatigue",1)).
lasting(("Crippling Fatigue",1)).
continuous(("Crippling Fatigue",1),1,filter(target,anything),always).
change(("Crippling Fatigue",1),1,boost(-2,-2)).
target(("Crippling Fatigue",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crippling Fatigue",1),1,slot(1),boost(-2,-2)).

card("Crippling Fear").
legal("Crippling Fear").
mana_value("Crippling Fear",4).
cost_symbol("Crippling Fear",1,b).
cost_symbol("Crippling Fear",2,b).
identity("Crippling Fear",b).
printed("Crippling Fear",type(sorcery)).
printed("Crippling Fear",color(b)).
printed("Crippling Fear",ability(("Crippling Fear",1))).
ability(("Crippling Fear",1),spell).
lasting(("Crippling Fear",1)).
choice("Crippling Fear",type,creature_types).
unmodelled(("Crippling Fear",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Crippling Fear",1),1,all,might(brief(size))).
instruction(("Crippling Fear",1),1,all,might(presence)).

card("Crisis of Conscience").
legal("Crisis of Conscience").
mana_value("Crisis of Conscience",6).
cost_symbol("Crisis of Conscience",1,w).
cost_symbol("Crisis of Conscience",2,w).
identity("Crisis of Conscience",w).
printed("Crisis of Conscience",type(sorcery)).
printed("Crisis of Conscience",color(w)).
printed("Crisis of Conscience",ability(("Crisis of Conscience",1))).
ability(("Crisis of Conscience",1),spell).
instruction(("Crisis of Conscience",1),1,all,might(presence)).
instruction(("Crisis of Conscience",1),1,game,might(cards)).

card("Critical Hit").
legal("Critical Hit").
mana_value("Critical Hit",2).
cost_symbol("Critical Hit",1,r).
identity("Critical Hit",r).
printed("Critical Hit",type(instant)).
printed("Critical Hit",color(r)).
printed("Critical Hit",ability(("Critical Hit",1))).
ability(("Critical Hit",1),spell).
targeted(("Critical Hit",1)).
lasting(("Critical Hit",1)).
continuous(("Critical Hit",1),1,filter(target,anything),always).
change(("Critical Hit",1),1,add(keyword("double strike"))).
target(("Critical Hit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Critical Hit",1),1,slot(1),grant("double strike")).
instruction(("Critical Hit",1),2,future,might(presence)).
instruction(("Critical Hit",1),2,game,might(cards)).

card("Croakid Amphibonaut").
legal("Croakid Amphibonaut").
printed_size("Croakid Amphibonaut",4,3).
mana_value("Croakid Amphibonaut",5).
cost_symbol("Croakid Amphibonaut",1,u).
identity("Croakid Amphibonaut",u).
printed("Croakid Amphibonaut",type(creature)).
printed("Croakid Amphibonaut",subtype(creature,"Frog")).
printed("Croakid Amphibonaut",subtype(creature,"Guest")).
printed("Croakid Amphibonaut",color(u)).
printed("Croakid Amphibonaut",ability(("Croakid Amphibonaut",1))).
ability(("Croakid Amphibonaut",1),static).
unmodelled(("Croakid Amphibonaut",1),keyword("flying"),filter(self,anything)).

card("Croaking Counterpart").
legal("Croaking Counterpart").
mana_value("Croaking Counterpart",3).
cost_symbol("Croaking Counterpart",1,g).
cost_symbol("Croaking Counterpart",2,u).
identity("Croaking Counterpart",u).
identity("Croaking Counterpart",g).
printed("Croaking Counterpart",type(sorcery)).
printed("Croaking Counterpart",color(u)).
printed("Croaking Counterpart",color(g)).
printed("Croaking Counterpart",keyword("flashback")).
printed("Croaking Counterpart",ability(("Croaking Counterpart",1))).
ability(("Croaking Counterpart",1),spell).
targeted(("Croaking Counterpart",1)).
target(("Croaking Counterpart",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Frog")),type(creature))))).
instruction(("Croaking Counterpart",1),1,future,might(anything)).

card("Croaking Curse").
legal("Croaking Curse").
mana_value("Croaking Curse",2).
cost_symbol("Croaking Curse",1,u).
identity("Croaking Curse",u).
printed("Croaking Curse",type(sorcery)).
printed("Croaking Curse",subtype(instant,"Adventure")).
printed("Croaking Curse",color(u)).
printed("Croaking Curse",ability(("Croaking Curse",1))).
ability(("Croaking Curse",1),spell).
targeted(("Croaking Curse",1)).
target(("Croaking Curse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Croaking Curse",1),1,slot(1),tap).
instruction(("Croaking Curse",1),2,future,might(anything)).
face_of("Croaking Curse","Vantress Transmuter // Croaking Curse",2).

card("Crocanura").
legal("Crocanura").
printed_size("Crocanura",1,3).
mana_value("Crocanura",3).
cost_symbol("Crocanura",1,g).
identity("Crocanura",g).
printed("Crocanura",type(creature)).
printed("Crocanura",subtype(creature,"Crocodile")).
printed("Crocanura",subtype(creature,"Frog")).
printed("Crocanura",color(g)).
printed("Crocanura",keyword("reach")).
printed("Crocanura",keyword("evolve")).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Crocodile of the Crossing").
legal("Crocodile of the Crossing").
printed_size("Crocodile of the Crossing",5,4).
mana_value("Crocodile of the Crossing",4).
cost_symbol("Crocodile of the Crossing",1,g).
identity("Crocodile of the Crossing",g).
printed("Crocodile of the Crossing",type(creature)).
printed("Crocodile of the Crossing",subtype(creature,"Crocodile")).
printed("Crocodile of the Crossing",color(g)).
printed("Crocodile of the Crossing",keyword("haste")).
printed("Crocodile of the Crossing",ability(("Crocodile of the Crossing",1))).
ability(("Crocodile of the Crossing",1),triggered).
targeted(("Crocodile of the Crossing",1)).
triggers(("Crocodile of the Crossing",1),enters(filter(self,anything))).
target(("Crocodile of the Crossing",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Crocodile of the Crossing",1),1,slot(1),put("-1/-1",1)).

card("Cromat").
legal("Cromat").
printed_size("Cromat",5,5).
mana_value("Cromat",5).
cost_symbol("Cromat",1,w).
cost_symbol("Cromat",2,u).
cost_symbol("Cromat",3,b).
cost_symbol("Cromat",4,r).
cost_symbol("Cromat",5,g).
identity("Cromat",w).
identity("Cromat",u).
identity("Cromat",b).
identity("Cromat",r).
identity("Cromat",g).
printed("Cromat",supertype(legendary)).
printed("Cromat",type(creature)).
printed("Cromat",subtype(creature,"Illusion")).
printed("Cromat",color(w)).
printed("Cromat",color(u)).
printed("Cromat",color(b)).
printed("Cromat",color(r)).
printed("Cromat",color(g)).
printed("Cromat",ability(("Cromat",1))).
ability(("Cromat",1),activated).
targeted(("Cromat",1)).
target(("Cromat",1),1,1,1,unknown).
instruction(("Cromat",1),1,slot(1),move(destroy)).
printed("Cromat",ability(("Cromat",2))).
ability(("Cromat",2),activated).
lasting(("Cromat",2)).
on_source(("Cromat",2)).
continuous(("Cromat",2),1,filter(target,anything),always).
change(("Cromat",2),1,add(keyword("flying"))).
instruction(("Cromat",2),1,self,grant("flying")).
printed("Cromat",ability(("Cromat",3))).
ability(("Cromat",3),activated).
instruction(("Cromat",3),1,self,might(shield)).
printed("Cromat",ability(("Cromat",4))).
ability(("Cromat",4),activated).
lasting(("Cromat",4)).
on_source(("Cromat",4)).
continuous(("Cromat",4),1,filter(target,anything),always).
change(("Cromat",4),1,boost(1,1)).
instruction(("Cromat",4),1,self,boost(1,1)).
printed("Cromat",ability(("Cromat",5))).
ability(("Cromat",5),activated).
instruction(("Cromat",5),1,self,might(presence)).
instruction(("Cromat",5),1,game,might(cards)).

card("Crook of Condemnation").
legal("Crook of Condemnation").
mana_value("Crook of Condemnation",2).
printed("Crook of Condemnation",type(artifact)).
printed("Crook of Condemnation",ability(("Crook of Condemnation",1))).
ability(("Crook of Condemnation",1),activated).
tap_cost(("Crook of Condemnation",1)).
targeted(("Crook of Condemnation",1)).
target(("Crook of Condemnation",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Crook of Condemnation",1),1,slot(1),move(exile)).
printed("Crook of Condemnation",ability(("Crook of Condemnation",2))).
ability(("Crook of Condemnation",2),activated).
cost(("Crook of Condemnation",2),give(exile,1,filter(self,anything))).
instruction(("Crook of Condemnation",2),1,game,might(cards)).

card("Crookclaw Elder").
legal("Crookclaw Elder").
printed_size("Crookclaw Elder",3,2).
mana_value("Crookclaw Elder",6).
cost_symbol("Crookclaw Elder",1,u).
identity("Crookclaw Elder",u).
printed("Crookclaw Elder",type(creature)).
printed("Crookclaw Elder",subtype(creature,"Bird")).
printed("Crookclaw Elder",subtype(creature,"Wizard")).
printed("Crookclaw Elder",color(u)).
printed("Crookclaw Elder",keyword("flying")).
printed("Crookclaw Elder",ability(("Crookclaw Elder",1))).
ability(("Crookclaw Elder",1),activated).
cost(("Crookclaw Elder",1),give(tap,2,filter(battlefield(you),subtype(creature,"Bird")))).
instruction(("Crookclaw Elder",1),1,game,draw).
printed("Crookclaw Elder",ability(("Crookclaw Elder",2))).
ability(("Crookclaw Elder",2),activated).
targeted(("Crookclaw Elder",2)).
lasting(("Crookclaw Elder",2)).
continuous(("Crookclaw Elder",2),1,filter(target,anything),always).
change(("Crookclaw Elder",2),1,add(keyword("flying"))).
cost(("Crookclaw Elder",2),give(tap,2,filter(battlefield(you),subtype(creature,"Wizard")))).
target(("Crookclaw Elder",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crookclaw Elder",2),1,slot(1),grant("flying")).

card("Crookclaw Transmuter").
legal("Crookclaw Transmuter").
printed_size("Crookclaw Transmuter",3,1).
mana_value("Crookclaw Transmuter",4).
cost_symbol("Crookclaw Transmuter",1,u).
identity("Crookclaw Transmuter",u).
printed("Crookclaw Transmuter",type(creature)).
printed("Crookclaw Transmuter",subtype(creature,"Bird")).
printed("Crookclaw Transmuter",subtype(creature,"Wizard")).
printed("Crookclaw Transmuter",color(u)).
printed("Crookclaw Transmuter",keyword("flash")).
printed("Crookclaw Transmuter",keyword("flying")).
printed("Crookclaw Transmuter",ability(("Crookclaw Transmuter",1))).
ability(("Crookclaw Transmuter",1),triggered).
targeted(("Crookclaw Transmuter",1)).
lasting(("Crookclaw Transmuter",1)).
continuous(("Crookclaw Transmuter",1),1,filter(target,anything),always).
change(("Crookclaw Transmuter",1),1,switch_size).
triggers(("Crookclaw Transmuter",1),enters(filter(self,anything))).
target(("Crookclaw Transmuter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crookclaw Transmuter",1),1,slot(1),might(brief(size))).
instruction(("Crookclaw Transmuter",1),1,slot(1),might(presence)).

card("Crooked Custodian").
legal("Crooked Custodian").
printed_size("Crooked Custodian",3,2).
mana_value("Crooked Custodian",2).
cost_symbol("Crooked Custodian",1,b).
identity("Crooked Custodian",b).
printed("Crooked Custodian",type(creature)).
printed("Crooked Custodian",subtype(creature,"Ogre")).
printed("Crooked Custodian",subtype(creature,"Rogue")).
printed("Crooked Custodian",color(b)).
printed("Crooked Custodian",ability(("Crooked Custodian",1))).
ability(("Crooked Custodian",1),static).
on_entering(("Crooked Custodian",1)).
instruction(("Crooked Custodian",1),1,self,tap).

card("Crooked Scales").
legal("Crooked Scales").
mana_value("Crooked Scales",4).
printed("Crooked Scales",type(artifact)).
printed("Crooked Scales",ability(("Crooked Scales",1))).
ability(("Crooked Scales",1),activated).
tap_cost(("Crooked Scales",1)).
targeted(("Crooked Scales",1)).
target(("Crooked Scales",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Crooked Scales",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Crooked Scales",1),1,future,might(anything)).

card("Crookshank Kobolds").
legal("Crookshank Kobolds").
printed_size("Crookshank Kobolds",0,1).
identity("Crookshank Kobolds",r).
printed("Crookshank Kobolds",type(creature)).
printed("Crookshank Kobolds",subtype(creature,"Kobold")).
printed("Crookshank Kobolds",color(r)).

card("Crop Rotation").
legal("Crop Rotation").
mana_value("Crop Rotation",1).
cost_symbol("Crop Rotation",1,g).
identity("Crop Rotation",g).
printed("Crop Rotation",type(instant)).
printed("Crop Rotation",color(g)).
printed("Crop Rotation",ability(("Crop Rotation",1))).
ability(("Crop Rotation",1),spell).
on_casting(("Crop Rotation",1)).
cost(("Crop Rotation",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Crop Rotation",1),1,future,might(anything)).

card("Crop Sigil").
legal("Crop Sigil").
mana_value("Crop Sigil",1).
cost_symbol("Crop Sigil",1,g).
identity("Crop Sigil",g).
printed("Crop Sigil",type(enchantment)).
printed("Crop Sigil",color(g)).
printed("Crop Sigil",ability(("Crop Sigil",1))).
ability(("Crop Sigil",1),triggered).
may_trigger(("Crop Sigil",1),turn_begins(you)).
instruction(("Crop Sigil",1),1,game,might(cards)).
printed("Crop Sigil",ability(("Crop Sigil",2))).
ability(("Crop Sigil",2),activated).
targeted(("Crop Sigil",2)).
cost(("Crop Sigil",2),give(sacrifice,1,filter(self,anything))).
restriction(("Crop Sigil",2),only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).
target(("Crop Sigil",2),1,0,many,roughly(card(unknown))).
target(("Crop Sigil",2),1,0,many,card(filter(graveyard(you),type(land)))).
target_limit(("Crop Sigil",2),1,uncounted).
instruction(("Crop Sigil",2),1,slot(1),might(presence)).
instruction(("Crop Sigil",2),1,game,might(cards)).

card("Crosis, the Purger").
legal("Crosis, the Purger").
printed_size("Crosis, the Purger",6,6).
mana_value("Crosis, the Purger",6).
cost_symbol("Crosis, the Purger",1,u).
cost_symbol("Crosis, the Purger",2,b).
cost_symbol("Crosis, the Purger",3,r).
identity("Crosis, the Purger",u).
identity("Crosis, the Purger",b).
identity("Crosis, the Purger",r).
printed("Crosis, the Purger",supertype(legendary)).
printed("Crosis, the Purger",type(creature)).
printed("Crosis, the Purger",subtype(creature,"Dragon")).
printed("Crosis, the Purger",color(u)).
printed("Crosis, the Purger",color(b)).
printed("Crosis, the Purger",color(r)).
printed("Crosis, the Purger",keyword("flying")).
printed("Crosis, the Purger",ability(("Crosis, the Purger",1))).
ability(("Crosis, the Purger",1),triggered).

card("Crosis's Attendant").
legal("Crosis's Attendant").
printed_size("Crosis's Attendant",3,3).
mana_value("Crosis's Attendant",5).
identity("Crosis's Attendant",u).
identity("Crosis's Attendant",b).
identity("Crosis's Attendant",r).
printed("Crosis's Attendant",type(artifact)).
printed("Crosis's Attendant",type(creature)).
printed("Crosis's Attendant",subtype(creature,"Golem")).
printed("Crosis's Attendant",ability(("Crosis's Attendant",1))).
ability(("Crosis's Attendant",1),activated).
adds(("Crosis's Attendant",1),plus(plus(mana(u,1),mana(b,1)),mana(r,1))).
sacrifices_source(("Crosis's Attendant",1)).
cost(("Crosis's Attendant",1),give(sacrifice,1,filter(self,anything))).
instruction(("Crosis's Attendant",1),1,game,might(mana)).

card("Crosis's Catacombs").
legal("Crosis's Catacombs").
identity("Crosis's Catacombs",u).
identity("Crosis's Catacombs",b).
identity("Crosis's Catacombs",r).
printed("Crosis's Catacombs",type(land)).
printed("Crosis's Catacombs",subtype(land,"Lair")).
printed("Crosis's Catacombs",ability(("Crosis's Catacombs",1))).
ability(("Crosis's Catacombs",1),triggered).
triggers(("Crosis's Catacombs",1),enters(filter(self,anything))).
instruction(("Crosis's Catacombs",1),1,all,might(presence)).
instruction(("Crosis's Catacombs",1),1,game,might(cards)).
printed("Crosis's Catacombs",ability(("Crosis's Catacombs",2))).
ability(("Crosis's Catacombs",2),activated).
tap_cost(("Crosis's Catacombs",2)).
adds(("Crosis's Catacombs",2),mana(or(or(u,b),r),1)).
instruction(("Crosis's Catacombs",2),1,game,might(mana)).

card("Crosis's Charm").
legal("Crosis's Charm").
mana_value("Crosis's Charm",3).
cost_symbol("Crosis's Charm",1,u).
cost_symbol("Crosis's Charm",2,b).
cost_symbol("Crosis's Charm",3,r).
identity("Crosis's Charm",u).
identity("Crosis's Charm",b).
identity("Crosis's Charm",r).
printed("Crosis's Charm",type(instant)).
printed("Crosis's Charm",color(u)).
printed("Crosis's Charm",color(b)).
printed("Crosis's Charm",color(r)).
printed("Crosis's Charm",ability(("Crosis's Charm",1))).
ability(("Crosis's Charm",1),spell).
targeted(("Crosis's Charm",1)).
mode_target(("Crosis's Charm",1),1,permanent(filter(battlefield(everyone),anything))).
mode_target(("Crosis's Charm",1),2,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
mode_target(("Crosis's Charm",1),3,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Crosis's Charm",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Crosis's Charm",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
target(("Crosis's Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Crosis's Charm",1),1,modal).
instruction(("Crosis's Charm",1),1,slot(1),might(presence)).
instruction(("Crosis's Charm",1),1,game,might(cards)).

card("Crossbones, Malicious Mercenary").
printed_size("Crossbones, Malicious Mercenary",3,3).
mana_value("Crossbones, Malicious Mercenary",4).
cost_symbol("Crossbones, Malicious Mercenary",1,b).
identity("Crossbones, Malicious Mercenary",b).
printed("Crossbones, Malicious Mercenary",supertype(legendary)).
printed("Crossbones, Malicious Mercenary",type(creature)).
printed("Crossbones, Malicious Mercenary",subtype(creature,"Human")).
printed("Crossbones, Malicious Mercenary",subtype(creature,"Mercenary")).
printed("Crossbones, Malicious Mercenary",subtype(creature,"Villain")).
printed("Crossbones, Malicious Mercenary",color(b)).
printed("Crossbones, Malicious Mercenary",keyword("deathtouch")).
printed("Crossbones, Malicious Mercenary",ability(("Crossbones, Malicious Mercenary",1))).
ability(("Crossbones, Malicious Mercenary",1),triggered).
may_trigger(("Crossbones, Malicious Mercenary",1),enters(filter(except(battlefield(you),self),subtype(creature,"Villain")))).
instruction(("Crossbones, Malicious Mercenary",1),1,self,put("+1/+1",1)).
instruction(("Crossbones, Malicious Mercenary",1),2,self,might(damage)).
instruction(("Crossbones, Malicious Mercenary",1),2,game,might(life)).

card("Crossbow Ambush").
legal("Crossbow Ambush").
mana_value("Crossbow Ambush",1).
cost_symbol("Crossbow Ambush",1,g).
identity("Crossbow Ambush",g).
printed("Crossbow Ambush",type(instant)).
printed("Crossbow Ambush",color(g)).
printed("Crossbow Ambush",ability(("Crossbow Ambush",1))).
ability(("Crossbow Ambush",1),spell).
lasting(("Crossbow Ambush",1)).
continuous(("Crossbow Ambush",1),1,filter(battlefield(you),type(creature)),always).
change(("Crossbow Ambush",1),1,add(keyword("reach"))).
instruction(("Crossbow Ambush",1),1,each(filter(battlefield(you),type(creature))),grant("reach")).

card("Crossbow Infantry").
legal("Crossbow Infantry").
printed_size("Crossbow Infantry",1,1).
mana_value("Crossbow Infantry",2).
cost_symbol("Crossbow Infantry",1,w).
identity("Crossbow Infantry",w).
printed("Crossbow Infantry",type(creature)).
printed("Crossbow Infantry",subtype(creature,"Human")).
printed("Crossbow Infantry",subtype(creature,"Soldier")).
printed("Crossbow Infantry",subtype(creature,"Archer")).
printed("Crossbow Infantry",color(w)).
printed("Crossbow Infantry",ability(("Crossbow Infantry",1))).
ability(("Crossbow Infantry",1),activated).
tap_cost(("Crossbow Infantry",1)).
targeted(("Crossbow Infantry",1)).
target(("Crossbow Infantry",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Crossbow Infantry",1),1,slot(1),damage(1)).

card("Crossover Collaboration").
mana_value("Crossover Collaboration",3).
cost_symbol("Crossover Collaboration",1,r).
identity("Crossover Collaboration",r).
printed("Crossover Collaboration",type(instant)).
printed("Crossover Collaboration",color(r)).
printed("Crossover Collaboration",keyword("teamwork")).
printed("Crossover Collaboration",ability(("Crossover Collaboration",1))).
ability(("Crossover Collaboration",1),spell).
instruction(("Crossover Collaboration",1),1,game,might(cards)).
instruction(("Crossover Collaboration",1),1,game,might(newcomers)).

card("Crossroads Candleguide").
legal("Crossroads Candleguide").
printed_size("Crossroads Candleguide",3,4).
mana_value("Crossroads Candleguide",4).
printed("Crossroads Candleguide",type(artifact)).
printed("Crossroads Candleguide",type(creature)).
printed("Crossroads Candleguide",subtype(creature,"Scarecrow")).
printed("Crossroads Candleguide",ability(("Crossroads Candleguide",1))).
ability(("Crossroads Candleguide",1),triggered).
targeted(("Crossroads Candleguide",1)).
triggers(("Crossroads Candleguide",1),enters(filter(self,anything))).
target(("Crossroads Candleguide",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Crossroads Candleguide",1),1,slot(1),move(exile)).
printed("Crossroads Candleguide",ability(("Crossroads Candleguide",2))).
ability(("Crossroads Candleguide",2),activated).
adds(("Crossroads Candleguide",2),mana(any_color,1)).
instruction(("Crossroads Candleguide",2),1,game,might(mana)).

card("Crossroads Consecrator").
legal("Crossroads Consecrator").
printed_size("Crossroads Consecrator",1,2).
mana_value("Crossroads Consecrator",1).
cost_symbol("Crossroads Consecrator",1,g).
identity("Crossroads Consecrator",g).
printed("Crossroads Consecrator",type(creature)).
printed("Crossroads Consecrator",subtype(creature,"Human")).
printed("Crossroads Consecrator",subtype(creature,"Cleric")).
printed("Crossroads Consecrator",color(g)).
printed("Crossroads Consecrator",ability(("Crossroads Consecrator",1))).
ability(("Crossroads Consecrator",1),activated).
tap_cost(("Crossroads Consecrator",1)).
targeted(("Crossroads Consecrator",1)).
lasting(("Crossroads Consecrator",1)).
continuous(("Crossroads Consecrator",1),1,filter(target,anything),always).
change(("Crossroads Consecrator",1),1,boost(1,1)).
target(("Crossroads Consecrator",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),subtype(creature,"Human")))).
instruction(("Crossroads Consecrator",1),1,slot(1),boost(1,1)).

card("Crossroads Village").
legal("Crossroads Village").
printed("Crossroads Village",type(land)).
printed("Crossroads Village",subtype(land,"Town")).
choice("Crossroads Village",color,colors).
printed("Crossroads Village",ability(("Crossroads Village",1))).
ability(("Crossroads Village",1),static).
on_entering(("Crossroads Village",1)).
instruction(("Crossroads Village",1),1,self,tap).
printed("Crossroads Village",ability(("Crossroads Village",2))).
ability(("Crossroads Village",2),activated).
tap_cost(("Crossroads Village",2)).
adds(("Crossroads Village",2),mana(chosen(color),1)).
instruction(("Crossroads Village",2),1,game,might(mana)).

card("Crossroads Watcher").
printed_size("Crossroads Watcher",3,3).
mana_value("Crossroads Watcher",3).
cost_symbol("Crossroads Watcher",1,g).
identity("Crossroads Watcher",g).
printed("Crossroads Watcher",type(creature)).
printed("Crossroads Watcher",subtype(creature,"Kithkin")).
printed("Crossroads Watcher",subtype(creature,"Ranger")).
printed("Crossroads Watcher",color(g)).
printed("Crossroads Watcher",keyword("trample")).
printed("Crossroads Watcher",ability(("Crossroads Watcher",1))).
ability(("Crossroads Watcher",1),triggered).
lasting(("Crossroads Watcher",1)).
on_source(("Crossroads Watcher",1)).
continuous(("Crossroads Watcher",1),1,filter(target,anything),always).
change(("Crossroads Watcher",1),1,boost(1,0)).
triggers(("Crossroads Watcher",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Crossroads Watcher",1),1,self,boost(1,0)).

card("Crosstown Courier").
legal("Crosstown Courier").
printed_size("Crosstown Courier",2,1).
mana_value("Crosstown Courier",2).
cost_symbol("Crosstown Courier",1,u).
identity("Crosstown Courier",u).
printed("Crosstown Courier",type(creature)).
printed("Crosstown Courier",subtype(creature,"Vedalken")).
printed("Crosstown Courier",color(u)).
printed("Crosstown Courier",ability(("Crosstown Courier",1))).
ability(("Crosstown Courier",1),triggered).

card("Crossway Troublemakers").
legal("Crossway Troublemakers").
printed_size("Crossway Troublemakers",5,5).
mana_value("Crossway Troublemakers",6).
cost_symbol("Crossway Troublemakers",1,b).
identity("Crossway Troublemakers",b).
printed("Crossway Troublemakers",type(creature)).
printed("Crossway Troublemakers",subtype(creature,"Vampire")).
printed("Crossway Troublemakers",color(b)).
printed("Crossway Troublemakers",ability(("Crossway Troublemakers",1))).
ability(("Crossway Troublemakers",1),static).
continuous(("Crossway Troublemakers",1),1,filter(only(battlefield(you),attacking),subtype(creature,"Vampire")),always).
change(("Crossway Troublemakers",1),1,add(keyword("deathtouch"))).
change(("Crossway Troublemakers",1),1,add(keyword("lifelink"))).
printed("Crossway Troublemakers",ability(("Crossway Troublemakers",2))).
ability(("Crossway Troublemakers",2),triggered).
triggers(("Crossway Troublemakers",2),dies(filter(battlefield(you),subtype(creature,"Vampire")))).
instruction(("Crossway Troublemakers",2),1,game,might(life)).
instruction(("Crossway Troublemakers",2),1,game,might(cards)).

card("Crossway Vampire").
legal("Crossway Vampire").
printed_size("Crossway Vampire",3,2).
mana_value("Crossway Vampire",3).
cost_symbol("Crossway Vampire",1,r).
cost_symbol("Crossway Vampire",2,r).
identity("Crossway Vampire",r).
printed("Crossway Vampire",type(creature)).
printed("Crossway Vampire",subtype(creature,"Vampire")).
printed("Crossway Vampire",color(r)).
printed("Crossway Vampire",ability(("Crossway Vampire",1))).
ability(("Crossway Vampire",1),triggered).
targeted(("Crossway Vampire",1)).
triggers(("Crossway Vampire",1),enters(filter(self,anything))).
target(("Crossway Vampire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Crosswinds").
legal("Crosswinds").
mana_value("Crosswinds",2).
cost_symbol("Crosswinds",1,g).
identity("Crosswinds",g).
printed("Crosswinds",type(enchantment)).
printed("Crosswinds",color(g)).
printed("Crosswinds",ability(("Crosswinds",1))).
ability(("Crosswinds",1),static).
continuous(("Crosswinds",1),1,filter(battlefield(everyone),both(type(creature),keyword("flying"))),always).
change(("Crosswinds",1),1,boost(-2,0)).
governs(("Crosswinds",1),unread(shrinking),all,always).

card("Crovax").
printed("Crovax",type(vanguard)).
printed("Crovax",ability(("Crovax",1))).
ability(("Crovax",1),triggered).
may_trigger(("Crovax",1),damage).
instruction(("Crovax",1),1,players(you),gain_life(1)).

card("Crovax, Ascendant Hero").
legal("Crovax, Ascendant Hero").
printed_size("Crovax, Ascendant Hero",4,4).
mana_value("Crovax, Ascendant Hero",6).
cost_symbol("Crovax, Ascendant Hero",1,w).
cost_symbol("Crovax, Ascendant Hero",2,w).
identity("Crovax, Ascendant Hero",w).
printed("Crovax, Ascendant Hero",supertype(legendary)).
printed("Crovax, Ascendant Hero",type(creature)).
printed("Crovax, Ascendant Hero",subtype(creature,"Human")).
printed("Crovax, Ascendant Hero",subtype(creature,"Noble")).
printed("Crovax, Ascendant Hero",color(w)).
printed("Crovax, Ascendant Hero",ability(("Crovax, Ascendant Hero",1))).
ability(("Crovax, Ascendant Hero",1),static).
continuous(("Crovax, Ascendant Hero",1),1,filter(except(battlefield(everyone),self),both(color(w),type(creature))),always).
change(("Crovax, Ascendant Hero",1),1,boost(1,1)).
printed("Crovax, Ascendant Hero",ability(("Crovax, Ascendant Hero",2))).
ability(("Crovax, Ascendant Hero",2),static).
continuous(("Crovax, Ascendant Hero",2),1,filter(battlefield(everyone),both(non(color(w)),type(creature))),always).
change(("Crovax, Ascendant Hero",2),1,boost(-1,-1)).
governs(("Crovax, Ascendant Hero",2),unread(shrinking),all,always).
printed("Crovax, Ascendant Hero",ability(("Crovax, Ascendant Hero",3))).
ability(("Crovax, Ascendant Hero",3),activated).
cost(("Crovax, Ascendant Hero",3),pay("life",2)).
instruction(("Crovax, Ascendant Hero",3),1,self,move(bounce)).

card("Crovax the Cursed").
legal("Crovax the Cursed").
printed_size("Crovax the Cursed",0,0).
mana_value("Crovax the Cursed",4).
cost_symbol("Crovax the Cursed",1,b).
cost_symbol("Crovax the Cursed",2,b).
identity("Crovax the Cursed",b).
printed("Crovax the Cursed",supertype(legendary)).
printed("Crovax the Cursed",type(creature)).
printed("Crovax the Cursed",subtype(creature,"Vampire")).
printed("Crovax the Cursed",subtype(creature,"Noble")).
printed("Crovax the Cursed",color(b)).
printed("Crovax the Cursed",ability(("Crovax the Cursed",1))).
ability(("Crovax the Cursed",1),static).
on_entering(("Crovax the Cursed",1)).
instruction(("Crovax the Cursed",1),1,self,put("+1/+1",4)).
printed("Crovax the Cursed",ability(("Crovax the Cursed",2))).
ability(("Crovax the Cursed",2),triggered).
may_trigger(("Crovax the Cursed",2),turn_begins(you)).
instruction(("Crovax the Cursed",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Crovax the Cursed",2),1,game,might(cards)).
instruction(("Crovax the Cursed",2),1,self,might(counters)).
instruction(("Crovax the Cursed",2),1,self,might(presence)).
printed("Crovax the Cursed",ability(("Crovax the Cursed",3))).
ability(("Crovax the Cursed",3),activated).
lasting(("Crovax the Cursed",3)).
on_source(("Crovax the Cursed",3)).
continuous(("Crovax the Cursed",3),1,filter(target,anything),always).
change(("Crovax the Cursed",3),1,add(keyword("flying"))).
instruction(("Crovax the Cursed",3),1,self,grant("flying")).
frail("Crovax the Cursed").

card("Crow of Dark Tidings").
legal("Crow of Dark Tidings").
printed_size("Crow of Dark Tidings",2,1).
mana_value("Crow of Dark Tidings",3).
cost_symbol("Crow of Dark Tidings",1,b).
identity("Crow of Dark Tidings",b).
printed("Crow of Dark Tidings",type(creature)).
printed("Crow of Dark Tidings",subtype(creature,"Zombie")).
printed("Crow of Dark Tidings",subtype(creature,"Bird")).
printed("Crow of Dark Tidings",color(b)).
printed("Crow of Dark Tidings",keyword("flying")).
printed("Crow of Dark Tidings",ability(("Crow of Dark Tidings",1))).
ability(("Crow of Dark Tidings",1),triggered).
triggers(("Crow of Dark Tidings",1),enters(filter(self,anything))).
triggers(("Crow of Dark Tidings",1),dies(filter(self,anything))).
instruction(("Crow of Dark Tidings",1),1,game,might(cards)).

card("Crow Scarer").
printed_size("Crow Scarer",2,4).
mana_value("Crow Scarer",4).
printed("Crow Scarer",type(creature)).
printed("Crow Scarer",subtype(creature,"Scarecrow")).
printed("Crow Scarer",ability(("Crow Scarer",1))).
ability(("Crow Scarer",1),triggered).
triggers(("Crow Scarer",1),enters(filter(self,anything))).
instruction(("Crow Scarer",1),1,game,might(newcomers)).
printed("Crow Scarer",ability(("Crow Scarer",2))).
ability(("Crow Scarer",2),static).
continuous(("Crow Scarer",2),1,filter(battlefield(everyone),subtype(creature,"Bird")),always).
change(("Crow Scarer",2),1,add(subtype(creature,"Coward"))).
printed("Crow Scarer",ability(("Crow Scarer",3))).
ability(("Crow Scarer",3),static).

card("Crow Storm").
mana_value("Crow Storm",3).
cost_symbol("Crow Storm",1,u).
identity("Crow Storm",u).
printed("Crow Storm",type(sorcery)).
printed("Crow Storm",color(u)).
printed("Crow Storm",keyword("storm")).
printed("Crow Storm",ability(("Crow Storm",1))).
ability(("Crow Storm",1),spell).
instruction(("Crow Storm",1),1,game,might(newcomers)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Crowd-Control Warden").
legal("Crowd-Control Warden").
printed_size("Crowd-Control Warden",4,4).
mana_value("Crowd-Control Warden",5).
cost_symbol("Crowd-Control Warden",1,g).
cost_symbol("Crowd-Control Warden",2,w).
identity("Crowd-Control Warden",w).
identity("Crowd-Control Warden",g).
printed("Crowd-Control Warden",type(creature)).
printed("Crowd-Control Warden",subtype(creature,"Centaur")).
printed("Crowd-Control Warden",subtype(creature,"Soldier")).
printed("Crowd-Control Warden",color(w)).
printed("Crowd-Control Warden",color(g)).
printed("Crowd-Control Warden",keyword("disguise")).
printed("Crowd-Control Warden",ability(("Crowd-Control Warden",1))).
ability(("Crowd-Control Warden",1),static).
on_entering(("Crowd-Control Warden",1)).
instruction(("Crowd-Control Warden",1),1,self,might(counters)).

card("Crowd Favorites").
legal("Crowd Favorites").
printed_size("Crowd Favorites",4,4).
mana_value("Crowd Favorites",7).
cost_symbol("Crowd Favorites",1,w).
identity("Crowd Favorites",w).
printed("Crowd Favorites",type(creature)).
printed("Crowd Favorites",subtype(creature,"Human")).
printed("Crowd Favorites",subtype(creature,"Soldier")).
printed("Crowd Favorites",color(w)).
printed("Crowd Favorites",ability(("Crowd Favorites",1))).
ability(("Crowd Favorites",1),activated).
targeted(("Crowd Favorites",1)).
target(("Crowd Favorites",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crowd Favorites",1),1,slot(1),tap).
printed("Crowd Favorites",ability(("Crowd Favorites",2))).
ability(("Crowd Favorites",2),activated).
lasting(("Crowd Favorites",2)).
on_source(("Crowd Favorites",2)).
continuous(("Crowd Favorites",2),1,filter(target,anything),always).
change(("Crowd Favorites",2),1,boost(0,5)).
instruction(("Crowd Favorites",2),1,self,boost(0,5)).

card("Crowd of Cinders").
legal("Crowd of Cinders").
printed_size("Crowd of Cinders",0,0).
mana_value("Crowd of Cinders",4).
cost_symbol("Crowd of Cinders",1,b).
identity("Crowd of Cinders",b).
printed("Crowd of Cinders",type(creature)).
printed("Crowd of Cinders",subtype(creature,"Elemental")).
printed("Crowd of Cinders",color(b)).
printed("Crowd of Cinders",keyword("fear")).
printed("Crowd of Cinders",ability(("Crowd of Cinders",1))).
ability(("Crowd of Cinders",1),static).
continuous(("Crowd of Cinders",1),1,filter(self,anything),always).
change(("Crowd of Cinders",1),1,define_size(count(filter(battlefield(you),color(b))),count(filter(battlefield(you),color(b))))).
frail("Crowd of Cinders").

card("Crowd of True Believers").
printed_size("Crowd of True Believers",1,2).
mana_value("Crowd of True Believers",1).
cost_symbol("Crowd of True Believers",1,w).
identity("Crowd of True Believers",w).
printed("Crowd of True Believers",type(creature)).
printed("Crowd of True Believers",subtype(creature,"Human")).
printed("Crowd of True Believers",subtype(creature,"Citizen")).
printed("Crowd of True Believers",color(w)).
printed("Crowd of True Believers",ability(("Crowd of True Believers",1))).
ability(("Crowd of True Believers",1),activated).
tap_cost(("Crowd of True Believers",1)).
targeted(("Crowd of True Believers",1)).
lasting(("Crowd of True Believers",1)).
continuous(("Crowd of True Believers",1),1,filter(target,anything),always).
change(("Crowd of True Believers",1),1,boost(1,0)).
target(("Crowd of True Believers",1),1,1,1,roughly(permanent(filter(battlefield(you),type(creature))))).
instruction(("Crowd of True Believers",1),1,slot(1),boost(1,0)).
instruction(("Crowd of True Believers",1),2,players(you),gain_life(1)).

card("Crowded Crypt").
legal("Crowded Crypt").
mana_value("Crowded Crypt",3).
cost_symbol("Crowded Crypt",1,b).
identity("Crowded Crypt",b).
printed("Crowded Crypt",type(artifact)).
printed("Crowded Crypt",color(b)).
printed("Crowded Crypt",ability(("Crowded Crypt",1))).
ability(("Crowded Crypt",1),activated).
tap_cost(("Crowded Crypt",1)).
adds(("Crowded Crypt",1),mana(b,1)).
instruction(("Crowded Crypt",1),1,game,might(mana)).
printed("Crowded Crypt",ability(("Crowded Crypt",2))).
ability(("Crowded Crypt",2),triggered).
triggers(("Crowded Crypt",2),dies(filter(battlefield(you),type(creature)))).
instruction(("Crowded Crypt",2),1,self,put("corpse",1)).
printed("Crowded Crypt",ability(("Crowded Crypt",3))).
ability(("Crowded Crypt",3),activated).
tap_cost(("Crowded Crypt",3)).
cost(("Crowded Crypt",3),give(sacrifice,1,filter(self,anything))).
instruction(("Crowded Crypt",3),1,game,might(newcomers)).

card("Crowd's Favor").
legal("Crowd's Favor").
mana_value("Crowd's Favor",1).
cost_symbol("Crowd's Favor",1,r).
identity("Crowd's Favor",r).
printed("Crowd's Favor",type(instant)).
printed("Crowd's Favor",color(r)).
printed("Crowd's Favor",keyword("convoke")).
printed("Crowd's Favor",ability(("Crowd's Favor",1))).
ability(("Crowd's Favor",1),spell).
targeted(("Crowd's Favor",1)).
lasting(("Crowd's Favor",1)).
continuous(("Crowd's Favor",1),1,filter(target,anything),always).
change(("Crowd's Favor",1),1,boost(1,0)).
change(("Crowd's Favor",1),1,add(keyword("first strike"))).
target(("Crowd's Favor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crowd's Favor",1),1,slot(1),boost(1,0)).
instruction(("Crowd's Favor",1),1,slot(1),grant("first strike")).

card("Crown-Hunter Hireling").
legal("Crown-Hunter Hireling").
printed_size("Crown-Hunter Hireling",4,4).
mana_value("Crown-Hunter Hireling",5).
cost_symbol("Crown-Hunter Hireling",1,r).
identity("Crown-Hunter Hireling",r).
printed("Crown-Hunter Hireling",type(creature)).
printed("Crown-Hunter Hireling",subtype(creature,"Ogre")).
printed("Crown-Hunter Hireling",subtype(creature,"Mercenary")).
printed("Crown-Hunter Hireling",color(r)).
printed("Crown-Hunter Hireling",ability(("Crown-Hunter Hireling",1))).
ability(("Crown-Hunter Hireling",1),triggered).
triggers(("Crown-Hunter Hireling",1),enters(filter(self,anything))).
instruction(("Crown-Hunter Hireling",1),1,game,might(life)).
printed("Crown-Hunter Hireling",ability(("Crown-Hunter Hireling",2))).
ability(("Crown-Hunter Hireling",2),static).

card("Crown of Ascension").
legal("Crown of Ascension").
mana_value("Crown of Ascension",2).
cost_symbol("Crown of Ascension",1,u).
identity("Crown of Ascension",u).
printed("Crown of Ascension",type(enchantment)).
printed("Crown of Ascension",subtype(enchantment,"Aura")).
printed("Crown of Ascension",color(u)).
printed("Crown of Ascension",keyword("enchant")).
printed("Crown of Ascension",ability(("Crown of Ascension",1))).
ability(("Crown of Ascension",1),static).
enchants(("Crown of Ascension",1)).
target(("Crown of Ascension",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crown of Ascension",ability(("Crown of Ascension",2))).
ability(("Crown of Ascension",2),static).
continuous(("Crown of Ascension",2),1,filter(attached,anything),always).
change(("Crown of Ascension",2),1,add(keyword("flying"))).
printed("Crown of Ascension",ability(("Crown of Ascension",3))).
ability(("Crown of Ascension",3),activated).
lasting(("Crown of Ascension",3)).
unmodelled(("Crown of Ascension",3),keyword("flying"),filter(battlefield(everyone),anything)).
cost(("Crown of Ascension",3),give(sacrifice,1,filter(self,anything))).
instruction(("Crown of Ascension",3),1,all,might(brief(traits))).

card("Crown of Awe").
legal("Crown of Awe").
mana_value("Crown of Awe",2).
cost_symbol("Crown of Awe",1,w).
identity("Crown of Awe",w).
printed("Crown of Awe",type(enchantment)).
printed("Crown of Awe",subtype(enchantment,"Aura")).
printed("Crown of Awe",color(w)).
printed("Crown of Awe",keyword("enchant")).
printed("Crown of Awe",ability(("Crown of Awe",1))).
ability(("Crown of Awe",1),static).
enchants(("Crown of Awe",1)).
target(("Crown of Awe",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crown of Awe",ability(("Crown of Awe",2))).
ability(("Crown of Awe",2),static).
continuous(("Crown of Awe",2),1,filter(attached,anything),always).
change(("Crown of Awe",2),1,add(keyword("protection from black"))).
change(("Crown of Awe",2),1,add(keyword("protection from red"))).
printed("Crown of Awe",ability(("Crown of Awe",3))).
ability(("Crown of Awe",3),activated).
lasting(("Crown of Awe",3)).
unmodelled(("Crown of Awe",3),keyword("protection from black"),filter(battlefield(everyone),anything)).
unmodelled(("Crown of Awe",3),keyword("protection from red"),filter(battlefield(everyone),anything)).
cost(("Crown of Awe",3),give(sacrifice,1,filter(self,anything))).
instruction(("Crown of Awe",3),1,all,might(brief(traits))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Crown of Convergence").
legal("Crown of Convergence").
mana_value("Crown of Convergence",2).
identity("Crown of Convergence",w).
identity("Crown of Convergence",g).
printed("Crown of Convergence",type(artifact)).
printed("Crown of Convergence",ability(("Crown of Convergence",1))).
ability(("Crown of Convergence",1),static).
printed("Crown of Convergence",ability(("Crown of Convergence",2))).
ability(("Crown of Convergence",2),static).
unmodelled(("Crown of Convergence",2),size,filter(battlefield(you),type(creature))).
printed("Crown of Convergence",ability(("Crown of Convergence",3))).
ability(("Crown of Convergence",3),activated).
instruction(("Crown of Convergence",3),1,game,might(cards)).

card("Crown of Doom").
legal("Crown of Doom").
mana_value("Crown of Doom",3).
printed("Crown of Doom",type(artifact)).
printed("Crown of Doom",ability(("Crown of Doom",1))).
ability(("Crown of Doom",1),triggered).
lasting(("Crown of Doom",1)).
continuous(("Crown of Doom",1),1,filter(target,anything),always).
change(("Crown of Doom",1),1,boost(2,0)).
printed("Crown of Doom",ability(("Crown of Doom",2))).
ability(("Crown of Doom",2),activated).
targeted(("Crown of Doom",2)).
lasting(("Crown of Doom",2)).
unmodelled(("Crown of Doom",2),control,filter(battlefield(everyone),anything)).
restriction(("Crown of Doom",2),only_if(your_turn)).
target(("Crown of Doom",2),1,1,1,roughly(player(everyone))).
instruction(("Crown of Doom",2),1,slot(1),might(control)).

card("Crown of Empires").
legal("Crown of Empires").
mana_value("Crown of Empires",2).
printed("Crown of Empires",type(artifact)).
printed("Crown of Empires",ability(("Crown of Empires",1))).
ability(("Crown of Empires",1),activated).
tap_cost(("Crown of Empires",1)).
targeted(("Crown of Empires",1)).
lasting(("Crown of Empires",1)).
unmodelled(("Crown of Empires",1),control,filter(target,anything)).
target(("Crown of Empires",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crown of Empires",1),1,slot(1),might(tapped)).
instruction(("Crown of Empires",1),1,all,might(control)).

card("Crown of Flames").
legal("Crown of Flames").
mana_value("Crown of Flames",1).
cost_symbol("Crown of Flames",1,r).
identity("Crown of Flames",r).
printed("Crown of Flames",type(enchantment)).
printed("Crown of Flames",subtype(enchantment,"Aura")).
printed("Crown of Flames",color(r)).
printed("Crown of Flames",keyword("enchant")).
printed("Crown of Flames",ability(("Crown of Flames",1))).
ability(("Crown of Flames",1),static).
enchants(("Crown of Flames",1)).
target(("Crown of Flames",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crown of Flames",ability(("Crown of Flames",2))).
ability(("Crown of Flames",2),activated).
lasting(("Crown of Flames",2)).
continuous(("Crown of Flames",2),1,filter(target,anything),always).
change(("Crown of Flames",2),1,boost(1,0)).
instruction(("Crown of Flames",2),1,each(filter(attached,anything)),boost(1,0)).
printed("Crown of Flames",ability(("Crown of Flames",3))).
ability(("Crown of Flames",3),activated).
instruction(("Crown of Flames",3),1,self,move(bounce)).

card("Crown of Fury").
legal("Crown of Fury").
mana_value("Crown of Fury",2).
cost_symbol("Crown of Fury",1,r).
identity("Crown of Fury",r).
printed("Crown of Fury",type(enchantment)).
printed("Crown of Fury",subtype(enchantment,"Aura")).
printed("Crown of Fury",color(r)).
printed("Crown of Fury",keyword("enchant")).
printed("Crown of Fury",ability(("Crown of Fury",1))).
ability(("Crown of Fury",1),static).
enchants(("Crown of Fury",1)).
target(("Crown of Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crown of Fury",ability(("Crown of Fury",2))).
ability(("Crown of Fury",2),static).
continuous(("Crown of Fury",2),1,filter(attached,anything),always).
change(("Crown of Fury",2),1,boost(1,0)).
change(("Crown of Fury",2),1,add(keyword("first strike"))).
printed("Crown of Fury",ability(("Crown of Fury",3))).
ability(("Crown of Fury",3),activated).
lasting(("Crown of Fury",3)).
unmodelled(("Crown of Fury",3),size,filter(battlefield(everyone),anything)).
unmodelled(("Crown of Fury",3),keyword("first strike"),filter(battlefield(everyone),anything)).
cost(("Crown of Fury",3),give(sacrifice,1,filter(self,anything))).
instruction(("Crown of Fury",3),1,all,might(brief(size))).
instruction(("Crown of Fury",3),1,all,might(brief(traits))).

card("Crown of Gondor").
legal("Crown of Gondor").
mana_value("Crown of Gondor",3).
printed("Crown of Gondor",supertype(legendary)).
printed("Crown of Gondor",type(artifact)).
printed("Crown of Gondor",subtype(artifact,"Equipment")).
printed("Crown of Gondor",keyword("equip")).
printed("Crown of Gondor",ability(("Crown of Gondor",1))).
ability(("Crown of Gondor",1),static).
continuous(("Crown of Gondor",1),1,filter(attached,anything),always).
change(("Crown of Gondor",1),1,boost(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Crown of Gondor",ability(("Crown of Gondor",2))).
ability(("Crown of Gondor",2),triggered).
triggers(("Crown of Gondor",2),enters(filter(battlefield(you),both(supertype(legendary),type(creature))))).
triggers_if(("Crown of Gondor",2),unknown).
instruction(("Crown of Gondor",2),1,game,might(life)).
printed("Crown of Gondor",ability(("Crown of Gondor",3))).
ability(("Crown of Gondor",3),activated).
targeted(("Crown of Gondor",3)).
target(("Crown of Gondor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Crown of Gondor",3),1,slot(1),attach).

card("Crown of Skemfar").
legal("Crown of Skemfar").
mana_value("Crown of Skemfar",4).
cost_symbol("Crown of Skemfar",1,g).
cost_symbol("Crown of Skemfar",2,g).
identity("Crown of Skemfar",g).
printed("Crown of Skemfar",type(enchantment)).
printed("Crown of Skemfar",subtype(enchantment,"Aura")).
printed("Crown of Skemfar",color(g)).
printed("Crown of Skemfar",keyword("enchant")).
printed("Crown of Skemfar",ability(("Crown of Skemfar",1))).
ability(("Crown of Skemfar",1),static).
enchants(("Crown of Skemfar",1)).
target(("Crown of Skemfar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crown of Skemfar",ability(("Crown of Skemfar",2))).
ability(("Crown of Skemfar",2),static).
continuous(("Crown of Skemfar",2),1,filter(attached,anything),always).
change(("Crown of Skemfar",2),1,boost(count(filter(battlefield(you),subtype(creature,"Elf"))),count(filter(battlefield(you),subtype(creature,"Elf"))))).
change(("Crown of Skemfar",2),1,add(keyword("reach"))).
printed("Crown of Skemfar",ability(("Crown of Skemfar",3))).
ability(("Crown of Skemfar",3),activated).
restriction(("Crown of Skemfar",3),elsewhere).

card("Crown of Suspicion").
legal("Crown of Suspicion").
mana_value("Crown of Suspicion",2).
cost_symbol("Crown of Suspicion",1,b).
identity("Crown of Suspicion",b).
printed("Crown of Suspicion",type(enchantment)).
printed("Crown of Suspicion",subtype(enchantment,"Aura")).
printed("Crown of Suspicion",color(b)).
printed("Crown of Suspicion",keyword("enchant")).
printed("Crown of Suspicion",ability(("Crown of Suspicion",1))).
ability(("Crown of Suspicion",1),static).
enchants(("Crown of Suspicion",1)).
target(("Crown of Suspicion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crown of Suspicion",ability(("Crown of Suspicion",2))).
ability(("Crown of Suspicion",2),static).
continuous(("Crown of Suspicion",2),1,filter(attached,anything),always).
change(("Crown of Suspicion",2),1,boost(2,-1)).
governs(("Crown of Suspicion",2),unread(shrinking),filter(attached,anything),always).
printed("Crown of Suspicion",ability(("Crown of Suspicion",3))).
ability(("Crown of Suspicion",3),activated).
lasting(("Crown of Suspicion",3)).
unmodelled(("Crown of Suspicion",3),size,filter(battlefield(everyone),anything)).
cost(("Crown of Suspicion",3),give(sacrifice,1,filter(self,anything))).
instruction(("Crown of Suspicion",3),1,all,might(brief(size))).
instruction(("Crown of Suspicion",3),1,all,might(presence)).

card("Crown of the Ages").
legal("Crown of the Ages").
mana_value("Crown of the Ages",2).
printed("Crown of the Ages",type(artifact)).
printed("Crown of the Ages",ability(("Crown of the Ages",1))).
ability(("Crown of the Ages",1),activated).
tap_cost(("Crown of the Ages",1)).
targeted(("Crown of the Ages",1)).
target(("Crown of the Ages",1),1,1,1,roughly(permanent(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).
instruction(("Crown of the Ages",1),1,all,might(traits)).
instruction(("Crown of the Ages",1),1,all,might(size)).
instruction(("Crown of the Ages",1),1,all,might(presence)).

card("Crown of Vigor").
legal("Crown of Vigor").
mana_value("Crown of Vigor",2).
cost_symbol("Crown of Vigor",1,g).
identity("Crown of Vigor",g).
printed("Crown of Vigor",type(enchantment)).
printed("Crown of Vigor",subtype(enchantment,"Aura")).
printed("Crown of Vigor",color(g)).
printed("Crown of Vigor",keyword("enchant")).
printed("Crown of Vigor",ability(("Crown of Vigor",1))).
ability(("Crown of Vigor",1),static).
enchants(("Crown of Vigor",1)).
target(("Crown of Vigor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crown of Vigor",ability(("Crown of Vigor",2))).
ability(("Crown of Vigor",2),static).
continuous(("Crown of Vigor",2),1,filter(attached,anything),always).
change(("Crown of Vigor",2),1,boost(1,1)).
printed("Crown of Vigor",ability(("Crown of Vigor",3))).
ability(("Crown of Vigor",3),activated).
lasting(("Crown of Vigor",3)).
unmodelled(("Crown of Vigor",3),size,filter(battlefield(everyone),anything)).
cost(("Crown of Vigor",3),give(sacrifice,1,filter(self,anything))).
instruction(("Crown of Vigor",3),1,all,might(brief(size))).

card("Crowned Ceratok").
legal("Crowned Ceratok").
printed_size("Crowned Ceratok",4,3).
mana_value("Crowned Ceratok",4).
cost_symbol("Crowned Ceratok",1,g).
identity("Crowned Ceratok",g).
printed("Crowned Ceratok",type(creature)).
printed("Crowned Ceratok",subtype(creature,"Rhino")).
printed("Crowned Ceratok",color(g)).
printed("Crowned Ceratok",keyword("trample")).
printed("Crowned Ceratok",ability(("Crowned Ceratok",1))).
ability(("Crowned Ceratok",1),static).
continuous(("Crowned Ceratok",1),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Crowned Ceratok",1),1,add(keyword("trample"))).

card("Crucias, Titan of the Waves").
printed_size("Crucias, Titan of the Waves",3,1).
mana_value("Crucias, Titan of the Waves",3).
cost_symbol("Crucias, Titan of the Waves",1,b).
cost_symbol("Crucias, Titan of the Waves",2,r).
identity("Crucias, Titan of the Waves",b).
identity("Crucias, Titan of the Waves",r).
printed("Crucias, Titan of the Waves",supertype(legendary)).
printed("Crucias, Titan of the Waves",type(creature)).
printed("Crucias, Titan of the Waves",subtype(creature,"Human")).
printed("Crucias, Titan of the Waves",subtype(creature,"Pirate")).
printed("Crucias, Titan of the Waves",color(b)).
printed("Crucias, Titan of the Waves",color(r)).
printed("Crucias, Titan of the Waves",ability(("Crucias, Titan of the Waves",1))).
ability(("Crucias, Titan of the Waves",1),triggered).
may_trigger(("Crucias, Titan of the Waves",1),turn_ends(you)).
instruction(("Crucias, Titan of the Waves",1),1,game,might(cards)).
instruction(("Crucias, Titan of the Waves",1),1,game,might(newcomers)).

card("Crucible of Fire").
legal("Crucible of Fire").
mana_value("Crucible of Fire",4).
cost_symbol("Crucible of Fire",1,r).
identity("Crucible of Fire",r).
printed("Crucible of Fire",type(enchantment)).
printed("Crucible of Fire",color(r)).
printed("Crucible of Fire",ability(("Crucible of Fire",1))).
ability(("Crucible of Fire",1),static).
continuous(("Crucible of Fire",1),1,filter(battlefield(you),both(subtype(creature,"Dragon"),type(creature))),always).
change(("Crucible of Fire",1),1,boost(3,3)).

card("Crucible of the Spirit Dragon").
legal("Crucible of the Spirit Dragon").
printed("Crucible of the Spirit Dragon",type(land)).
printed("Crucible of the Spirit Dragon",ability(("Crucible of the Spirit Dragon",1))).
ability(("Crucible of the Spirit Dragon",1),activated).
tap_cost(("Crucible of the Spirit Dragon",1)).
adds(("Crucible of the Spirit Dragon",1),mana(c,1)).
instruction(("Crucible of the Spirit Dragon",1),1,game,might(mana)).
printed("Crucible of the Spirit Dragon",ability(("Crucible of the Spirit Dragon",2))).
ability(("Crucible of the Spirit Dragon",2),activated).
tap_cost(("Crucible of the Spirit Dragon",2)).
instruction(("Crucible of the Spirit Dragon",2),1,self,put("storage",1)).
printed("Crucible of the Spirit Dragon",ability(("Crucible of the Spirit Dragon",3))).
ability(("Crucible of the Spirit Dragon",3),activated).
tap_cost(("Crucible of the Spirit Dragon",3)).
adds(("Crucible of the Spirit Dragon",3),combination(any_color,paid(up_to(total(counters("storage"),filter(self,anything)))))).
spending(("Crucible of the Spirit Dragon",3),only_to(either(cast(subtype(creature,"Dragon")),activate(subtype(creature,"Dragon"))))).
cost(("Crucible of the Spirit Dragon",3),x).
cost(("Crucible of the Spirit Dragon",3),remove("storage",x)).
instruction(("Crucible of the Spirit Dragon",3),1,game,might(mana)).

card("Crucible of Worlds").
legal("Crucible of Worlds").
mana_value("Crucible of Worlds",3).
printed("Crucible of Worlds",type(artifact)).
printed("Crucible of Worlds",ability(("Crucible of Worlds",1))).
ability(("Crucible of Worlds",1),static).

card("Crude Abattoir").
mana_value("Crude Abattoir",1).
cost_symbol("Crude Abattoir",1,r).
identity("Crude Abattoir",r).
printed("Crude Abattoir",type(enchantment)).
printed("Crude Abattoir",subtype(enchantment,"Room")).
printed("Crude Abattoir",color(r)).
printed("Crude Abattoir",ability(("Crude Abattoir",1))).
ability(("Crude Abattoir",1),triggered).
targeted(("Crude Abattoir",1)).
triggers(("Crude Abattoir",1),enters(filter(self,anything))).
target(("Crude Abattoir",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crude Abattoir",1),1,slot(1),damage(2)).
face_of("Crude Abattoir","Crude Abattoir // Unsavory Kitchen",1).

card("Crude Abattoir // Unsavory Kitchen").
mana_value("Crude Abattoir // Unsavory Kitchen",1).
cost_symbol("Crude Abattoir // Unsavory Kitchen",1,r).
identity("Crude Abattoir // Unsavory Kitchen",r).
printed("Crude Abattoir // Unsavory Kitchen",type(enchantment)).
printed("Crude Abattoir // Unsavory Kitchen",subtype(enchantment,"Room")).
unreadable("Crude Abattoir // Unsavory Kitchen").
printed("Crude Abattoir // Unsavory Kitchen",ability(("Crude Abattoir // Unsavory Kitchen",1))).
ability(("Crude Abattoir // Unsavory Kitchen",1),static).
unmodelled(("Crude Abattoir // Unsavory Kitchen",1),colors,filter(self,anything)).
printed("Crude Abattoir // Unsavory Kitchen",ability(("Crude Abattoir // Unsavory Kitchen",2))).
ability(("Crude Abattoir // Unsavory Kitchen",2),static).
unmodelled(("Crude Abattoir // Unsavory Kitchen",2),mana,filter(self,anything)).
unmodelled(("Crude Abattoir // Unsavory Kitchen",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Crude Abattoir // Unsavory Kitchen",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Crude Abattoir // Unsavory Kitchen",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Crude Abattoir // Unsavory Kitchen",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Crude Abattoir // Unsavory Kitchen",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Crude Abattoir // Unsavory Kitchen",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Crude Abattoir // Unsavory Kitchen",2),mana_of_others,filter(battlefield(everyone),anything)).

card("Crude Rampart").
legal("Crude Rampart").
printed_size("Crude Rampart",4,5).
mana_value("Crude Rampart",4).
cost_symbol("Crude Rampart",1,w).
identity("Crude Rampart",w).
printed("Crude Rampart",type(creature)).
printed("Crude Rampart",subtype(creature,"Wall")).
printed("Crude Rampart",color(w)).
printed("Crude Rampart",keyword("defender")).
printed("Crude Rampart",keyword("morph")).

card("Cruel Administrator").
printed_size("Cruel Administrator",5,4).
mana_value("Cruel Administrator",5).
cost_symbol("Cruel Administrator",1,b).
cost_symbol("Cruel Administrator",2,r).
identity("Cruel Administrator",b).
identity("Cruel Administrator",r).
printed("Cruel Administrator",type(creature)).
printed("Cruel Administrator",subtype(creature,"Human")).
printed("Cruel Administrator",subtype(creature,"Soldier")).
printed("Cruel Administrator",color(b)).
printed("Cruel Administrator",color(r)).
printed("Cruel Administrator",ability(("Cruel Administrator",1))).
ability(("Cruel Administrator",1),static).
on_entering(("Cruel Administrator",1)).
instruction(("Cruel Administrator",1),1,self,put("+1/+1",1)).
guard(("Cruel Administrator",1),1,only_if(at_least(stat(you,"attackers"),1))).
printed("Cruel Administrator",ability(("Cruel Administrator",2))).
ability(("Cruel Administrator",2),triggered).

card("Cruel Alliance").
mana_value("Cruel Alliance",3).
cost_symbol("Cruel Alliance",1,b).
identity("Cruel Alliance",b).
printed("Cruel Alliance",type(sorcery)).
printed("Cruel Alliance",color(b)).
printed("Cruel Alliance",keyword("teamwork")).
printed("Cruel Alliance",ability(("Cruel Alliance",1))).
ability(("Cruel Alliance",1),spell).
targeted(("Cruel Alliance",1)).
target(("Cruel Alliance",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4)))))).
target(("Cruel Alliance",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cruel Alliance",1),1,slot(1),might(presence)).
instruction(("Cruel Alliance",1),1,game,might(cards)).
instruction(("Cruel Alliance",1),1,slot(2),might(presence)).
instruction(("Cruel Alliance",1),1,game,might(life)).

card("Cruel Bargain").
legal("Cruel Bargain").
mana_value("Cruel Bargain",3).
cost_symbol("Cruel Bargain",1,b).
cost_symbol("Cruel Bargain",2,b).
cost_symbol("Cruel Bargain",3,b).
identity("Cruel Bargain",b).
printed("Cruel Bargain",type(sorcery)).
printed("Cruel Bargain",color(b)).
printed("Cruel Bargain",ability(("Cruel Bargain",1))).
ability(("Cruel Bargain",1),spell).
instruction(("Cruel Bargain",1),1,game,draw).
instruction(("Cruel Bargain",1),2,game,might(life)).

card("Cruel Celebrant").
legal("Cruel Celebrant").
printed_size("Cruel Celebrant",1,2).
mana_value("Cruel Celebrant",2).
cost_symbol("Cruel Celebrant",1,w).
cost_symbol("Cruel Celebrant",2,b).
identity("Cruel Celebrant",w).
identity("Cruel Celebrant",b).
printed("Cruel Celebrant",type(creature)).
printed("Cruel Celebrant",subtype(creature,"Vampire")).
printed("Cruel Celebrant",color(w)).
printed("Cruel Celebrant",color(b)).
printed("Cruel Celebrant",ability(("Cruel Celebrant",1))).
ability(("Cruel Celebrant",1),triggered).
triggers(("Cruel Celebrant",1),dies(filter(self,anything))).
triggers(("Cruel Celebrant",1),dies(filter(except(battlefield(you),self),either(type(creature),type(planeswalker))))).
instruction(("Cruel Celebrant",1),1,players(opponents),lose_life(1)).
instruction(("Cruel Celebrant",1),2,players(you),gain_life(1)).

card("Cruel Cut").
mana_value("Cruel Cut",2).
cost_symbol("Cruel Cut",1,b).
identity("Cruel Cut",b).
printed("Cruel Cut",type(instant)).
printed("Cruel Cut",color(b)).
printed("Cruel Cut",ability(("Cruel Cut",1))).
ability(("Cruel Cut",1),spell).
targeted(("Cruel Cut",1)).
target(("Cruel Cut",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
instruction(("Cruel Cut",1),1,slot(1),move(destroy)).

card("Cruel Deceiver").
legal("Cruel Deceiver").
printed_size("Cruel Deceiver",2,1).
mana_value("Cruel Deceiver",2).
cost_symbol("Cruel Deceiver",1,b).
identity("Cruel Deceiver",b).
printed("Cruel Deceiver",type(creature)).
printed("Cruel Deceiver",subtype(creature,"Spirit")).
printed("Cruel Deceiver",color(b)).
printed("Cruel Deceiver",ability(("Cruel Deceiver",1))).
ability(("Cruel Deceiver",1),activated).
printed("Cruel Deceiver",ability(("Cruel Deceiver",2))).
ability(("Cruel Deceiver",2),activated).
lasting(("Cruel Deceiver",2)).
on_source(("Cruel Deceiver",2)).
ability(("Cruel Deceiver",3),triggered).
may_trigger(("Cruel Deceiver",3),damage).
instruction(("Cruel Deceiver",3),1,all,might(presence)).
instruction(("Cruel Deceiver",3),1,game,might(cards)).
continuous(("Cruel Deceiver",2),1,filter(target,anything),always).
change(("Cruel Deceiver",2),1,add(ability(("Cruel Deceiver",3)))).
restriction(("Cruel Deceiver",2),each_turn(1)).
instruction(("Cruel Deceiver",2),1,self,might(brief(traits))).

card("Cruel Edict").
legal("Cruel Edict").
mana_value("Cruel Edict",2).
cost_symbol("Cruel Edict",1,b).
identity("Cruel Edict",b).
printed("Cruel Edict",type(sorcery)).
printed("Cruel Edict",color(b)).
printed("Cruel Edict",ability(("Cruel Edict",1))).
ability(("Cruel Edict",1),spell).
targeted(("Cruel Edict",1)).
target(("Cruel Edict",1),1,1,1,player(opponents)).
instruction(("Cruel Edict",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Cruel Edict",1),1,game,might(cards)).

card("Cruel Entertainment").
legal("Cruel Entertainment").
mana_value("Cruel Entertainment",7).
cost_symbol("Cruel Entertainment",1,b).
identity("Cruel Entertainment",b).
printed("Cruel Entertainment",type(sorcery)).
printed("Cruel Entertainment",color(b)).
printed("Cruel Entertainment",ability(("Cruel Entertainment",1))).
ability(("Cruel Entertainment",1),spell).
targeted(("Cruel Entertainment",1)).
target(("Cruel Entertainment",1),1,1,1,player(everyone)).
target(("Cruel Entertainment",1),2,1,1,player(everyone)).
target_limit(("Cruel Entertainment",1),2,distinct).
instruction(("Cruel Entertainment",1),1,future,might(anything)).

card("Cruel Fate").
legal("Cruel Fate").
mana_value("Cruel Fate",5).
cost_symbol("Cruel Fate",1,u).
identity("Cruel Fate",u).
printed("Cruel Fate",type(sorcery)).
printed("Cruel Fate",color(u)).
printed("Cruel Fate",ability(("Cruel Fate",1))).
ability(("Cruel Fate",1),spell).
targeted(("Cruel Fate",1)).
target(("Cruel Fate",1),1,1,1,player(opponents)).
instruction(("Cruel Fate",1),1,game,might(cards)).

card("Cruel Feeding").
legal("Cruel Feeding").
mana_value("Cruel Feeding",1).
cost_symbol("Cruel Feeding",1,b).
identity("Cruel Feeding",b).
printed("Cruel Feeding",type(instant)).
printed("Cruel Feeding",color(b)).
printed("Cruel Feeding",ability(("Cruel Feeding",1))).
ability(("Cruel Feeding",1),spell).
targeted(("Cruel Feeding",1)).
lasting(("Cruel Feeding",1)).
unmodelled(("Cruel Feeding",1),size,filter(target,anything)).
unmodelled(("Cruel Feeding",1),keyword("lifelink"),filter(target,anything)).
target(("Cruel Feeding",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cruel Feeding",1),1,slot(1),boost(1,0)).
instruction(("Cruel Feeding",1),1,slot(1),grant("lifelink")).

card("Cruel Finality").
legal("Cruel Finality").
mana_value("Cruel Finality",3).
cost_symbol("Cruel Finality",1,b).
identity("Cruel Finality",b).
printed("Cruel Finality",type(instant)).
printed("Cruel Finality",color(b)).
printed("Cruel Finality",ability(("Cruel Finality",1))).
ability(("Cruel Finality",1),spell).
targeted(("Cruel Finality",1)).
lasting(("Cruel Finality",1)).
continuous(("Cruel Finality",1),1,filter(target,anything),always).
change(("Cruel Finality",1),1,boost(-2,-2)).
target(("Cruel Finality",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cruel Finality",1),1,slot(1),boost(-2,-2)).

card("Cruel Grimnarch").
legal("Cruel Grimnarch").
printed_size("Cruel Grimnarch",5,5).
mana_value("Cruel Grimnarch",6).
cost_symbol("Cruel Grimnarch",1,b).
identity("Cruel Grimnarch",b).
printed("Cruel Grimnarch",type(creature)).
printed("Cruel Grimnarch",subtype(creature,"Phyrexian")).
printed("Cruel Grimnarch",subtype(creature,"Cleric")).
printed("Cruel Grimnarch",color(b)).
printed("Cruel Grimnarch",keyword("deathtouch")).
printed("Cruel Grimnarch",ability(("Cruel Grimnarch",1))).
ability(("Cruel Grimnarch",1),triggered).
triggers(("Cruel Grimnarch",1),enters(filter(self,anything))).
instruction(("Cruel Grimnarch",1),1,game,might(cards)).
instruction(("Cruel Grimnarch",1),1,game,might(life)).

card("Cruel Reality").
legal("Cruel Reality").
mana_value("Cruel Reality",7).
cost_symbol("Cruel Reality",1,b).
cost_symbol("Cruel Reality",2,b).
identity("Cruel Reality",b).
printed("Cruel Reality",type(enchantment)).
printed("Cruel Reality",subtype(enchantment,"Aura")).
printed("Cruel Reality",subtype(enchantment,"Curse")).
printed("Cruel Reality",color(b)).
printed("Cruel Reality",keyword("enchant")).
printed("Cruel Reality",ability(("Cruel Reality",1))).
ability(("Cruel Reality",1),static).
enchants(("Cruel Reality",1)).
target(("Cruel Reality",1),1,1,1,player(everyone)).
printed("Cruel Reality",ability(("Cruel Reality",2))).
ability(("Cruel Reality",2),triggered).
may_trigger(("Cruel Reality",2),turn_begins(everyone)).
instruction(("Cruel Reality",2),1,all,might(presence)).
instruction(("Cruel Reality",2),1,game,might(cards)).
instruction(("Cruel Reality",2),1,game,might(life)).

card("Cruel Revival").
legal("Cruel Revival").
mana_value("Cruel Revival",5).
cost_symbol("Cruel Revival",1,b).
identity("Cruel Revival",b).
printed("Cruel Revival",type(instant)).
printed("Cruel Revival",color(b)).
printed("Cruel Revival",ability(("Cruel Revival",1))).
ability(("Cruel Revival",1),spell).
targeted(("Cruel Revival",1)).
target(("Cruel Revival",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Zombie")),type(creature))))).
target(("Cruel Revival",1),2,0,1,card(filter(graveyard(you),subtype(creature,"Zombie")))).
instruction(("Cruel Revival",1),1,slot(1),move(destroy)).
instruction(("Cruel Revival",1),2,slot(2),might(presence)).
instruction(("Cruel Revival",1),2,game,might(cards)).

card("Cruel Sadist").
legal("Cruel Sadist").
printed_size("Cruel Sadist",1,1).
mana_value("Cruel Sadist",1).
cost_symbol("Cruel Sadist",1,b).
identity("Cruel Sadist",b).
printed("Cruel Sadist",type(creature)).
printed("Cruel Sadist",subtype(creature,"Human")).
printed("Cruel Sadist",subtype(creature,"Assassin")).
printed("Cruel Sadist",color(b)).
printed("Cruel Sadist",ability(("Cruel Sadist",1))).
ability(("Cruel Sadist",1),activated).
tap_cost(("Cruel Sadist",1)).
cost(("Cruel Sadist",1),pay("life",1)).
instruction(("Cruel Sadist",1),1,self,put("+1/+1",1)).
printed("Cruel Sadist",ability(("Cruel Sadist",2))).
ability(("Cruel Sadist",2),activated).
tap_cost(("Cruel Sadist",2)).
targeted(("Cruel Sadist",2)).
cost(("Cruel Sadist",2),x).
cost(("Cruel Sadist",2),remove("+1/+1",x)).
target(("Cruel Sadist",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cruel Sadist",2),1,slot(1),damage(x)).

card("Cruel Somnophage").
legal("Cruel Somnophage").
printed_size("Cruel Somnophage",0,0).
mana_value("Cruel Somnophage",2).
cost_symbol("Cruel Somnophage",1,b).
identity("Cruel Somnophage",u).
identity("Cruel Somnophage",b).
printed("Cruel Somnophage",type(creature)).
printed("Cruel Somnophage",subtype(creature,"Nightmare")).
printed("Cruel Somnophage",color(b)).
printed("Cruel Somnophage",ability(("Cruel Somnophage",1))).
ability(("Cruel Somnophage",1),static).
continuous(("Cruel Somnophage",1),1,filter(self,anything),always).
change(("Cruel Somnophage",1),1,define_size(count(filter(graveyard(everyone),type(creature))),count(filter(graveyard(everyone),type(creature))))).
frail("Cruel Somnophage").
face_of("Cruel Somnophage","Cruel Somnophage // Can't Wake Up",1).

card("Cruel Truths").
legal("Cruel Truths").
mana_value("Cruel Truths",4).
cost_symbol("Cruel Truths",1,b).
identity("Cruel Truths",b).
printed("Cruel Truths",type(instant)).
printed("Cruel Truths",color(b)).
printed("Cruel Truths",ability(("Cruel Truths",1))).
ability(("Cruel Truths",1),spell).
instruction(("Cruel Truths",1),1,game,might(cards)).
instruction(("Cruel Truths",1),2,game,draw).
instruction(("Cruel Truths",1),3,players(you),lose_life(2)).

card("Cruel Tutor").
legal("Cruel Tutor").
mana_value("Cruel Tutor",3).
cost_symbol("Cruel Tutor",1,b).
identity("Cruel Tutor",b).
printed("Cruel Tutor",type(sorcery)).
printed("Cruel Tutor",color(b)).
printed("Cruel Tutor",ability(("Cruel Tutor",1))).
ability(("Cruel Tutor",1),spell).
instruction(("Cruel Tutor",1),1,future,might(anything)).
instruction(("Cruel Tutor",1),2,players(you),lose_life(2)).

card("Cruel Ultimatum").
legal("Cruel Ultimatum").
mana_value("Cruel Ultimatum",7).
cost_symbol("Cruel Ultimatum",1,u).
cost_symbol("Cruel Ultimatum",2,u).
cost_symbol("Cruel Ultimatum",3,b).
cost_symbol("Cruel Ultimatum",4,b).
cost_symbol("Cruel Ultimatum",5,b).
cost_symbol("Cruel Ultimatum",6,r).
cost_symbol("Cruel Ultimatum",7,r).
identity("Cruel Ultimatum",u).
identity("Cruel Ultimatum",b).
identity("Cruel Ultimatum",r).
printed("Cruel Ultimatum",type(sorcery)).
printed("Cruel Ultimatum",color(u)).
printed("Cruel Ultimatum",color(b)).
printed("Cruel Ultimatum",color(r)).
printed("Cruel Ultimatum",ability(("Cruel Ultimatum",1))).
ability(("Cruel Ultimatum",1),spell).
targeted(("Cruel Ultimatum",1)).
target(("Cruel Ultimatum",1),1,1,1,player(opponents)).
instruction(("Cruel Ultimatum",1),1,all,might(presence)).
instruction(("Cruel Ultimatum",1),1,game,might(cards)).
instruction(("Cruel Ultimatum",1),1,game,might(life)).

card("Cruel Witness").
legal("Cruel Witness").
printed_size("Cruel Witness",3,3).
mana_value("Cruel Witness",4).
cost_symbol("Cruel Witness",1,u).
cost_symbol("Cruel Witness",2,u).
identity("Cruel Witness",u).
printed("Cruel Witness",type(creature)).
printed("Cruel Witness",subtype(creature,"Bird")).
printed("Cruel Witness",subtype(creature,"Horror")).
printed("Cruel Witness",color(u)).
printed("Cruel Witness",keyword("flying")).
printed("Cruel Witness",ability(("Cruel Witness",1))).
ability(("Cruel Witness",1),triggered).
triggers(("Cruel Witness",1),cast(you,filter(self,non(type(creature))))).
instruction(("Cruel Witness",1),1,game,might(cards)).

card("Cruelclaw's Heist").
legal("Cruelclaw's Heist").
mana_value("Cruelclaw's Heist",2).
cost_symbol("Cruelclaw's Heist",1,b).
cost_symbol("Cruelclaw's Heist",2,b).
identity("Cruelclaw's Heist",b).
printed("Cruelclaw's Heist",type(sorcery)).
printed("Cruelclaw's Heist",color(b)).
printed("Cruelclaw's Heist",keyword("gift")).
printed("Cruelclaw's Heist",ability(("Cruelclaw's Heist",1))).
ability(("Cruelclaw's Heist",1),spell).
targeted(("Cruelclaw's Heist",1)).
target(("Cruelclaw's Heist",1),1,1,1,player(opponents)).
instruction(("Cruelclaw's Heist",1),1,future,might(anything)).

card("Crumb and Get It").
legal("Crumb and Get It").
mana_value("Crumb and Get It",1).
cost_symbol("Crumb and Get It",1,w).
identity("Crumb and Get It",w).
printed("Crumb and Get It",type(instant)).
printed("Crumb and Get It",color(w)).
printed("Crumb and Get It",keyword("gift")).
printed("Crumb and Get It",ability(("Crumb and Get It",1))).
ability(("Crumb and Get It",1),spell).
targeted(("Crumb and Get It",1)).
lasting(("Crumb and Get It",1)).
unmodelled(("Crumb and Get It",1),size,filter(target,anything)).
unmodelled(("Crumb and Get It",1),keyword("indestructible"),filter(target,anything)).
target(("Crumb and Get It",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Crumb and Get It",1),1,slot(1),boost(2,2)).
instruction(("Crumb and Get It",1),2,slot(1),might(brief(traits))).

card("Crumble").
legal("Crumble").
mana_value("Crumble",1).
cost_symbol("Crumble",1,g).
identity("Crumble",g).
printed("Crumble",type(instant)).
printed("Crumble",color(g)).
printed("Crumble",ability(("Crumble",1))).
ability(("Crumble",1),spell).
targeted(("Crumble",1)).
target(("Crumble",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Crumble",1),1,slot(1),move(destroy)).
instruction(("Crumble",1),2,game,might(life)).

card("Crumble to Dust").
legal("Crumble to Dust").
mana_value("Crumble to Dust",4).
cost_symbol("Crumble to Dust",1,r).
identity("Crumble to Dust",r).
printed("Crumble to Dust",type(sorcery)).
printed("Crumble to Dust",keyword("devoid")).
printed("Crumble to Dust",ability(("Crumble to Dust",1))).
ability(("Crumble to Dust",1),spell).
targeted(("Crumble to Dust",1)).
target(("Crumble to Dust",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Crumble to Dust",1),1,slot(1),move(exile)).
instruction(("Crumble to Dust",1),2,game,might(cards)).

card("Crumbling Ashes").
legal("Crumbling Ashes").
mana_value("Crumbling Ashes",2).
cost_symbol("Crumbling Ashes",1,b).
identity("Crumbling Ashes",b).
printed("Crumbling Ashes",type(enchantment)).
printed("Crumbling Ashes",color(b)).
printed("Crumbling Ashes",ability(("Crumbling Ashes",1))).
ability(("Crumbling Ashes",1),triggered).
targeted(("Crumbling Ashes",1)).
may_trigger(("Crumbling Ashes",1),turn_begins(you)).
target(("Crumbling Ashes",1),1,1,1,permanent(filter(only(battlefield(everyone),counter("-1/-1")),type(creature)))).
instruction(("Crumbling Ashes",1),1,slot(1),move(destroy)).

card("Crumbling Colossus").
legal("Crumbling Colossus").
printed_size("Crumbling Colossus",7,4).
mana_value("Crumbling Colossus",5).
printed("Crumbling Colossus",type(artifact)).
printed("Crumbling Colossus",type(creature)).
printed("Crumbling Colossus",subtype(creature,"Golem")).
printed("Crumbling Colossus",keyword("trample")).
printed("Crumbling Colossus",ability(("Crumbling Colossus",1))).
ability(("Crumbling Colossus",1),triggered).

card("Crumbling Necropolis").
legal("Crumbling Necropolis").
identity("Crumbling Necropolis",u).
identity("Crumbling Necropolis",b).
identity("Crumbling Necropolis",r).
printed("Crumbling Necropolis",type(land)).
printed("Crumbling Necropolis",ability(("Crumbling Necropolis",1))).
ability(("Crumbling Necropolis",1),static).
on_entering(("Crumbling Necropolis",1)).
instruction(("Crumbling Necropolis",1),1,self,tap).
printed("Crumbling Necropolis",ability(("Crumbling Necropolis",2))).
ability(("Crumbling Necropolis",2),activated).
tap_cost(("Crumbling Necropolis",2)).
adds(("Crumbling Necropolis",2),mana(or(or(u,b),r),1)).
instruction(("Crumbling Necropolis",2),1,game,might(mana)).

card("Crumbling Sanctuary").
legal("Crumbling Sanctuary").
mana_value("Crumbling Sanctuary",5).
printed("Crumbling Sanctuary",type(artifact)).
printed("Crumbling Sanctuary",ability(("Crumbling Sanctuary",1))).
ability(("Crumbling Sanctuary",1),static).
governs(("Crumbling Sanctuary",1),unread(damage),all,always).

card("Crumbling Vestige").
legal("Crumbling Vestige").
printed("Crumbling Vestige",type(land)).
printed("Crumbling Vestige",ability(("Crumbling Vestige",1))).
ability(("Crumbling Vestige",1),static).
on_entering(("Crumbling Vestige",1)).
instruction(("Crumbling Vestige",1),1,self,tap).
printed("Crumbling Vestige",ability(("Crumbling Vestige",2))).
ability(("Crumbling Vestige",2),triggered).
adds(("Crumbling Vestige",2),mana(any_color,1)).
triggers(("Crumbling Vestige",2),enters(filter(self,anything))).
instruction(("Crumbling Vestige",2),1,game,might(mana)).
printed("Crumbling Vestige",ability(("Crumbling Vestige",3))).
ability(("Crumbling Vestige",3),activated).
tap_cost(("Crumbling Vestige",3)).
adds(("Crumbling Vestige",3),mana(c,1)).
instruction(("Crumbling Vestige",3),1,game,might(mana)).

card("Crusade").
legal("Crusade").
mana_value("Crusade",2).
cost_symbol("Crusade",1,w).
cost_symbol("Crusade",2,w).
identity("Crusade",w).
printed("Crusade",type(enchantment)).
printed("Crusade",color(w)).
printed("Crusade",ability(("Crusade",1))).
ability(("Crusade",1),static).
continuous(("Crusade",1),1,filter(battlefield(everyone),both(color(w),type(creature))),always).
change(("Crusade",1),1,boost(1,1)).

card("Crusader of Odric").
legal("Crusader of Odric").
printed_size("Crusader of Odric",0,0).
mana_value("Crusader of Odric",3).
cost_symbol("Crusader of Odric",1,w).
identity("Crusader of Odric",w).
printed("Crusader of Odric",type(creature)).
printed("Crusader of Odric",subtype(creature,"Human")).
printed("Crusader of Odric",subtype(creature,"Soldier")).
printed("Crusader of Odric",color(w)).
printed("Crusader of Odric",ability(("Crusader of Odric",1))).
ability(("Crusader of Odric",1),static).
continuous(("Crusader of Odric",1),1,filter(self,anything),always).
change(("Crusader of Odric",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
frail("Crusader of Odric").

card("Crusading Knight").
legal("Crusading Knight").
printed_size("Crusading Knight",2,2).
mana_value("Crusading Knight",4).
cost_symbol("Crusading Knight",1,w).
cost_symbol("Crusading Knight",2,w).
identity("Crusading Knight",w).
printed("Crusading Knight",type(creature)).
printed("Crusading Knight",subtype(creature,"Human")).
printed("Crusading Knight",subtype(creature,"Knight")).
printed("Crusading Knight",color(w)).
printed("Crusading Knight",keyword("protection from black")).
printed("Crusading Knight",ability(("Crusading Knight",1))).
ability(("Crusading Knight",1),static).
continuous(("Crusading Knight",1),1,filter(self,anything),always).
change(("Crusading Knight",1),1,boost(count(filter(battlefield(opponents),subtype(land,"Swamp"))),count(filter(battlefield(opponents),subtype(land,"Swamp"))))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Crush").
legal("Crush").
mana_value("Crush",1).
cost_symbol("Crush",1,r).
identity("Crush",r).
printed("Crush",type(instant)).
printed("Crush",color(r)).
printed("Crush",ability(("Crush",1))).
ability(("Crush",1),spell).
targeted(("Crush",1)).
target(("Crush",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Crush",1),1,slot(1),move(destroy)).

card("Crush Contraband").
legal("Crush Contraband").
mana_value("Crush Contraband",4).
cost_symbol("Crush Contraband",1,w).
identity("Crush Contraband",w).
printed("Crush Contraband",type(instant)).
printed("Crush Contraband",color(w)).
printed("Crush Contraband",ability(("Crush Contraband",1))).
ability(("Crush Contraband",1),spell).
targeted(("Crush Contraband",1)).
mode_target(("Crush Contraband",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Crush Contraband",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Crush Contraband",1),1,1,2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Crush Contraband",1),1,1,2,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Crush Contraband",1),1,modal).
instruction(("Crush Contraband",1),1,slot(1),might(presence)).
instruction(("Crush Contraband",1),1,game,might(cards)).

card("Crush Dissent").
legal("Crush Dissent").
mana_value("Crush Dissent",4).
cost_symbol("Crush Dissent",1,u).
identity("Crush Dissent",u).
printed("Crush Dissent",type(instant)).
printed("Crush Dissent",color(u)).
printed("Crush Dissent",ability(("Crush Dissent",1))).
ability(("Crush Dissent",1),spell).
targeted(("Crush Dissent",1)).
lasting(("Crush Dissent",1)).
continuous(("Crush Dissent",1),1,filter(target,anything),always).
change(("Crush Dissent",1),1,add(subtype(creature,"Zombie"))).
target(("Crush Dissent",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Crush Dissent",1),1,slot(1),might(stack)).
instruction(("Crush Dissent",1),1,all,might(counters)).
instruction(("Crush Dissent",1),1,game,might(newcomers)).

card("Crush of Tentacles").
legal("Crush of Tentacles").
mana_value("Crush of Tentacles",6).
cost_symbol("Crush of Tentacles",1,u).
cost_symbol("Crush of Tentacles",2,u).
identity("Crush of Tentacles",u).
printed("Crush of Tentacles",type(sorcery)).
printed("Crush of Tentacles",color(u)).
printed("Crush of Tentacles",keyword("surge")).
printed("Crush of Tentacles",ability(("Crush of Tentacles",1))).
ability(("Crush of Tentacles",1),spell).
instruction(("Crush of Tentacles",1),1,each(filter(battlefield(everyone),non(type(land)))),move(bounce)).
instruction(("Crush of Tentacles",1),2,game,might(newcomers)).

card("Crush of Wurms").
legal("Crush of Wurms").
mana_value("Crush of Wurms",9).
cost_symbol("Crush of Wurms",1,g).
cost_symbol("Crush of Wurms",2,g).
cost_symbol("Crush of Wurms",3,g).
identity("Crush of Wurms",g).
printed("Crush of Wurms",type(sorcery)).
printed("Crush of Wurms",color(g)).
printed("Crush of Wurms",keyword("flashback")).
printed("Crush of Wurms",ability(("Crush of Wurms",1))).
ability(("Crush of Wurms",1),spell).
instruction(("Crush of Wurms",1),1,game,might(newcomers)).

card("Crush the Weak").
legal("Crush the Weak").
mana_value("Crush the Weak",3).
cost_symbol("Crush the Weak",1,r).
identity("Crush the Weak",r).
printed("Crush the Weak",type(sorcery)).
printed("Crush the Weak",color(r)).
printed("Crush the Weak",keyword("foretell")).
printed("Crush the Weak",ability(("Crush the Weak",1))).
ability(("Crush the Weak",1),spell).
instruction(("Crush the Weak",1),1,all,might(damage)).
instruction(("Crush the Weak",1),1,game,might(life)).
instruction(("Crush the Weak",1),1,all,might(presence)).
instruction(("Crush the Weak",1),1,game,might(cards)).

card("Crush Underfoot").
legal("Crush Underfoot").
mana_value("Crush Underfoot",2).
cost_symbol("Crush Underfoot",1,r).
identity("Crush Underfoot",r).
printed("Crush Underfoot",type(kindred)).
printed("Crush Underfoot",type(instant)).
printed("Crush Underfoot",subtype(creature,"Giant")).
printed("Crush Underfoot",color(r)).
printed("Crush Underfoot",ability(("Crush Underfoot",1))).
ability(("Crush Underfoot",1),spell).
targeted(("Crush Underfoot",1)).
target(("Crush Underfoot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crush Underfoot",1),1,slot(1),might(damage)).
instruction(("Crush Underfoot",1),1,game,might(life)).

card("Crusher Zendikon").
legal("Crusher Zendikon").
mana_value("Crusher Zendikon",3).
cost_symbol("Crusher Zendikon",1,r).
identity("Crusher Zendikon",r).
printed("Crusher Zendikon",type(enchantment)).
printed("Crusher Zendikon",subtype(enchantment,"Aura")).
printed("Crusher Zendikon",color(r)).
printed("Crusher Zendikon",keyword("enchant")).
printed("Crusher Zendikon",ability(("Crusher Zendikon",1))).
ability(("Crusher Zendikon",1),static).
enchants(("Crusher Zendikon",1)).
target(("Crusher Zendikon",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Crusher Zendikon",ability(("Crusher Zendikon",2))).
ability(("Crusher Zendikon",2),static).
continuous(("Crusher Zendikon",2),1,filter(attached,anything),always).
change(("Crusher Zendikon",2),1,clear(colors)).
change(("Crusher Zendikon",2),1,add(color(r))).
change(("Crusher Zendikon",2),1,add(subtype(creature,"Beast"))).
change(("Crusher Zendikon",2),1,add(type(creature))).
change(("Crusher Zendikon",2),1,set_size(4,2)).
change(("Crusher Zendikon",2),1,add(keyword("trample"))).
printed("Crusher Zendikon",ability(("Crusher Zendikon",3))).
ability(("Crusher Zendikon",3),triggered).
triggers(("Crusher Zendikon",3),dies(filter(attached,anything))).
instruction(("Crusher Zendikon",3),1,game,might(cards)).

card("Crushing Canopy").
legal("Crushing Canopy").
mana_value("Crushing Canopy",3).
cost_symbol("Crushing Canopy",1,g).
identity("Crushing Canopy",g).
printed("Crushing Canopy",type(instant)).
printed("Crushing Canopy",color(g)).
printed("Crushing Canopy",ability(("Crushing Canopy",1))).
ability(("Crushing Canopy",1),spell).
targeted(("Crushing Canopy",1)).
mode_target(("Crushing Canopy",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
mode_target(("Crushing Canopy",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Crushing Canopy",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Crushing Canopy",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Crushing Canopy",1),1,modal).
instruction(("Crushing Canopy",1),1,slot(1),might(presence)).
instruction(("Crushing Canopy",1),1,game,might(cards)).

card("Crushing Disappointment").
legal("Crushing Disappointment").
mana_value("Crushing Disappointment",4).
cost_symbol("Crushing Disappointment",1,b).
identity("Crushing Disappointment",b).
printed("Crushing Disappointment",type(instant)).
printed("Crushing Disappointment",color(b)).
printed("Crushing Disappointment",ability(("Crushing Disappointment",1))).
ability(("Crushing Disappointment",1),spell).
instruction(("Crushing Disappointment",1),1,players(everyone),lose_life(2)).
instruction(("Crushing Disappointment",1),2,game,draw).

card("Crushing Pain").
legal("Crushing Pain").
mana_value("Crushing Pain",2).
cost_symbol("Crushing Pain",1,r).
identity("Crushing Pain",r).
printed("Crushing Pain",type(instant)).
printed("Crushing Pain",subtype(instant,"Arcane")).
printed("Crushing Pain",color(r)).
printed("Crushing Pain",ability(("Crushing Pain",1))).
ability(("Crushing Pain",1),spell).
targeted(("Crushing Pain",1)).
target(("Crushing Pain",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Crushing Pain",1),1,slot(1),might(damage)).
instruction(("Crushing Pain",1),1,game,might(life)).

card("Crushing Vines").
legal("Crushing Vines").
mana_value("Crushing Vines",3).
cost_symbol("Crushing Vines",1,g).
identity("Crushing Vines",g).
printed("Crushing Vines",type(instant)).
printed("Crushing Vines",color(g)).
printed("Crushing Vines",ability(("Crushing Vines",1))).
ability(("Crushing Vines",1),spell).
targeted(("Crushing Vines",1)).
mode_target(("Crushing Vines",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
mode_target(("Crushing Vines",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Crushing Vines",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Crushing Vines",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Crushing Vines",1),1,modal).
instruction(("Crushing Vines",1),1,slot(1),might(presence)).
instruction(("Crushing Vines",1),1,game,might(cards)).

card("Crustacean Commando").
printed_size("Crustacean Commando",0,3).
mana_value("Crustacean Commando",2).
cost_symbol("Crustacean Commando",1,u).
identity("Crustacean Commando",u).
printed("Crustacean Commando",type(creature)).
printed("Crustacean Commando",subtype(creature,"Crab")).
printed("Crustacean Commando",subtype(creature,"Mutant")).
printed("Crustacean Commando",subtype(creature,"Soldier")).
printed("Crustacean Commando",color(u)).
printed("Crustacean Commando",ability(("Crustacean Commando",1))).
ability(("Crustacean Commando",1),triggered).
triggers(("Crustacean Commando",1),enters(filter(self,anything))).
instruction(("Crustacean Commando",1),1,game,might(newcomers)).

card("Crux of Fate").
legal("Crux of Fate").
mana_value("Crux of Fate",5).
cost_symbol("Crux of Fate",1,b).
cost_symbol("Crux of Fate",2,b).
identity("Crux of Fate",b).
printed("Crux of Fate",type(sorcery)).
printed("Crux of Fate",color(b)).
printed("Crux of Fate",ability(("Crux of Fate",1))).
ability(("Crux of Fate",1),spell).
instruction(("Crux of Fate",1),1,all,might(presence)).
instruction(("Crux of Fate",1),1,game,might(cards)).

card("Crux of Mirrodin").
mana_value("Crux of Mirrodin",5).
cost_symbol("Crux of Mirrodin",1,w).
cost_symbol("Crux of Mirrodin",2,w).
identity("Crux of Mirrodin",w).
printed("Crux of Mirrodin",type(sorcery)).
printed("Crux of Mirrodin",color(w)).
printed("Crux of Mirrodin",ability(("Crux of Mirrodin",1))).
ability(("Crux of Mirrodin",1),spell).
instruction(("Crux of Mirrodin",1),1,all,might(presence)).
instruction(("Crux of Mirrodin",1),1,game,might(cards)).

card("Cry of Contrition").
legal("Cry of Contrition").
mana_value("Cry of Contrition",1).
cost_symbol("Cry of Contrition",1,b).
identity("Cry of Contrition",b).
printed("Cry of Contrition",type(sorcery)).
printed("Cry of Contrition",color(b)).
printed("Cry of Contrition",keyword("haunt")).
printed("Cry of Contrition",ability(("Cry of Contrition",1))).
ability(("Cry of Contrition",1),spell).
targeted(("Cry of Contrition",1)).
target(("Cry of Contrition",1),1,1,1,player(everyone)).
instruction(("Cry of Contrition",1),1,game,might(cards)).
printed("Cry of Contrition",ability(("Cry of Contrition",2))).
ability(("Cry of Contrition",2),triggered).
targeted(("Cry of Contrition",2)).
may_trigger(("Cry of Contrition",2),leaves(filter(battlefield(everyone),anything))).
target(("Cry of Contrition",2),1,1,1,player(everyone)).
instruction(("Cry of Contrition",2),1,game,might(cards)).
triggers(keyword("haunt"),dies(filter(self,anything))).
instruction(keyword("haunt"),1,game,might(cards)).

card("Cry of the Carnarium").
legal("Cry of the Carnarium").
mana_value("Cry of the Carnarium",3).
cost_symbol("Cry of the Carnarium",1,b).
cost_symbol("Cry of the Carnarium",2,b).
identity("Cry of the Carnarium",b).
printed("Cry of the Carnarium",type(sorcery)).
printed("Cry of the Carnarium",color(b)).
printed("Cry of the Carnarium",ability(("Cry of the Carnarium",1))).
ability(("Cry of the Carnarium",1),spell).
lasting(("Cry of the Carnarium",1)).
continuous(("Cry of the Carnarium",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Cry of the Carnarium",1),1,boost(-2,-2)).
instruction(("Cry of the Carnarium",1),1,all,might(brief(size))).
instruction(("Cry of the Carnarium",1),1,all,might(presence)).
instruction(("Cry of the Carnarium",1),1,game,might(cards)).

card("Cryoclasm").
legal("Cryoclasm").
mana_value("Cryoclasm",3).
cost_symbol("Cryoclasm",1,r).
identity("Cryoclasm",r).
printed("Cryoclasm",type(sorcery)).
printed("Cryoclasm",color(r)).
printed("Cryoclasm",ability(("Cryoclasm",1))).
ability(("Cryoclasm",1),spell).
targeted(("Cryoclasm",1)).
target(("Cryoclasm",1),1,1,1,permanent(filter(battlefield(everyone),either(subtype(land,"Plains"),subtype(land,"Island"))))).
instruction(("Cryoclasm",1),1,slot(1),move(destroy)).
instruction(("Cryoclasm",1),2,slot(1),might(damage)).
instruction(("Cryoclasm",1),2,game,might(life)).

card("Cryogen Relic").
legal("Cryogen Relic").
mana_value("Cryogen Relic",2).
cost_symbol("Cryogen Relic",1,u).
identity("Cryogen Relic",u).
printed("Cryogen Relic",type(artifact)).
printed("Cryogen Relic",color(u)).
printed("Cryogen Relic",ability(("Cryogen Relic",1))).
ability(("Cryogen Relic",1),triggered).
triggers(("Cryogen Relic",1),enters(filter(self,anything))).
triggers(("Cryogen Relic",1),leaves(filter(self,anything))).
instruction(("Cryogen Relic",1),1,game,draw).
printed("Cryogen Relic",ability(("Cryogen Relic",2))).
ability(("Cryogen Relic",2),activated).
targeted(("Cryogen Relic",2)).
cost(("Cryogen Relic",2),give(sacrifice,1,filter(self,anything))).
target(("Cryogen Relic",2),1,0,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Cryogen Relic",2),1,slot(1),put("stun",1)).

card("Cryoshatter").
legal("Cryoshatter").
mana_value("Cryoshatter",1).
cost_symbol("Cryoshatter",1,u).
identity("Cryoshatter",u).
printed("Cryoshatter",type(enchantment)).
printed("Cryoshatter",subtype(enchantment,"Aura")).
printed("Cryoshatter",color(u)).
printed("Cryoshatter",keyword("enchant")).
printed("Cryoshatter",ability(("Cryoshatter",1))).
ability(("Cryoshatter",1),static).
enchants(("Cryoshatter",1)).
target(("Cryoshatter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cryoshatter",ability(("Cryoshatter",2))).
ability(("Cryoshatter",2),static).
continuous(("Cryoshatter",2),1,filter(attached,anything),always).
change(("Cryoshatter",2),1,boost(-5,0)).
governs(("Cryoshatter",2),unread(shrinking),filter(attached,anything),always).
printed("Cryoshatter",ability(("Cryoshatter",3))).
ability(("Cryoshatter",3),triggered).
may_trigger(("Cryoshatter",3),tapping).
may_trigger(("Cryoshatter",3),damage).
instruction(("Cryoshatter",3),1,all,might(presence)).
instruction(("Cryoshatter",3),1,game,might(cards)).
other_trigger(("Cryoshatter",3),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Cryoshatter",3),1,other).

card("Crypsis").
legal("Crypsis").
mana_value("Crypsis",2).
cost_symbol("Crypsis",1,u).
identity("Crypsis",u).
printed("Crypsis",type(instant)).
printed("Crypsis",color(u)).
printed("Crypsis",ability(("Crypsis",1))).
ability(("Crypsis",1),spell).
targeted(("Crypsis",1)).
lasting(("Crypsis",1)).
continuous(("Crypsis",1),1,filter(target,anything),always).
change(("Crypsis",1),1,add(keyword("protection from creatures your opponents control"))).
target(("Crypsis",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Crypsis",1),1,slot(1),might(brief(traits))).
instruction(("Crypsis",1),2,slot(1),untap).
shield(keyword("protection from creatures your opponents control"),protection,unknown).

card("Crypt Angel").
legal("Crypt Angel").
printed_size("Crypt Angel",3,3).
mana_value("Crypt Angel",5).
cost_symbol("Crypt Angel",1,b).
identity("Crypt Angel",b).
printed("Crypt Angel",type(creature)).
printed("Crypt Angel",subtype(creature,"Angel")).
printed("Crypt Angel",color(b)).
printed("Crypt Angel",keyword("flying")).
printed("Crypt Angel",keyword("protection from white")).
printed("Crypt Angel",ability(("Crypt Angel",1))).
ability(("Crypt Angel",1),triggered).
targeted(("Crypt Angel",1)).
triggers(("Crypt Angel",1),enters(filter(self,anything))).
target(("Crypt Angel",1),1,1,1,card(filter(graveyard(you),either(both(color(u),type(creature)),both(color(r),type(creature)))))).
instruction(("Crypt Angel",1),1,slot(1),might(presence)).
instruction(("Crypt Angel",1),1,game,might(cards)).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Crypt Champion").
legal("Crypt Champion").
printed_size("Crypt Champion",2,2).
mana_value("Crypt Champion",4).
cost_symbol("Crypt Champion",1,b).
identity("Crypt Champion",b).
identity("Crypt Champion",r).
printed("Crypt Champion",type(creature)).
printed("Crypt Champion",subtype(creature,"Zombie")).
printed("Crypt Champion",color(b)).
printed("Crypt Champion",keyword("double strike")).
printed("Crypt Champion",ability(("Crypt Champion",1))).
ability(("Crypt Champion",1),triggered).
triggers(("Crypt Champion",1),enters(filter(self,anything))).
instruction(("Crypt Champion",1),1,future,might(anything)).
printed("Crypt Champion",ability(("Crypt Champion",2))).
ability(("Crypt Champion",2),triggered).
triggers(("Crypt Champion",2),enters(filter(self,anything))).
instruction(("Crypt Champion",2),1,self,might(presence)).
instruction(("Crypt Champion",2),1,game,might(cards)).

card("Crypt Cobra").
legal("Crypt Cobra").
printed_size("Crypt Cobra",3,3).
mana_value("Crypt Cobra",4).
cost_symbol("Crypt Cobra",1,b).
identity("Crypt Cobra",b).
printed("Crypt Cobra",type(creature)).
printed("Crypt Cobra",subtype(creature,"Snake")).
printed("Crypt Cobra",color(b)).
printed("Crypt Cobra",ability(("Crypt Cobra",1))).
ability(("Crypt Cobra",1),triggered).

card("Crypt Creeper").
legal("Crypt Creeper").
printed_size("Crypt Creeper",2,1).
mana_value("Crypt Creeper",2).
cost_symbol("Crypt Creeper",1,b).
identity("Crypt Creeper",b).
printed("Crypt Creeper",type(creature)).
printed("Crypt Creeper",subtype(creature,"Zombie")).
printed("Crypt Creeper",color(b)).
printed("Crypt Creeper",ability(("Crypt Creeper",1))).
ability(("Crypt Creeper",1),activated).
targeted(("Crypt Creeper",1)).
cost(("Crypt Creeper",1),give(sacrifice,1,filter(self,anything))).
target(("Crypt Creeper",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Crypt Creeper",1),1,slot(1),move(exile)).

card("Crypt Feaster").
legal("Crypt Feaster").
printed_size("Crypt Feaster",3,4).
mana_value("Crypt Feaster",4).
cost_symbol("Crypt Feaster",1,b).
identity("Crypt Feaster",b).
printed("Crypt Feaster",type(creature)).
printed("Crypt Feaster",subtype(creature,"Zombie")).
printed("Crypt Feaster",color(b)).
printed("Crypt Feaster",keyword("menace")).
printed("Crypt Feaster",ability(("Crypt Feaster",1))).
ability(("Crypt Feaster",1),triggered).
lasting(("Crypt Feaster",1)).
on_source(("Crypt Feaster",1)).
continuous(("Crypt Feaster",1),1,filter(target,anything),always).
change(("Crypt Feaster",1),1,boost(2,0)).

card("Crypt Ghast").
legal("Crypt Ghast").
printed_size("Crypt Ghast",2,2).
mana_value("Crypt Ghast",4).
cost_symbol("Crypt Ghast",1,b).
identity("Crypt Ghast",b).
printed("Crypt Ghast",type(creature)).
printed("Crypt Ghast",subtype(creature,"Spirit")).
printed("Crypt Ghast",color(b)).
printed("Crypt Ghast",keyword("extort")).
printed("Crypt Ghast",ability(("Crypt Ghast",1))).
ability(("Crypt Ghast",1),triggered).
adds(("Crypt Ghast",1),mana(b,1)).
tap_trigger(("Crypt Ghast",1),filter(battlefield(you),subtype(land,"Swamp")),always,tapped).
may_trigger(("Crypt Ghast",1),mana).
instruction(("Crypt Ghast",1),1,game,might(mana)).
unread_trigger(("Crypt Ghast",1),filter(battlefield(everyone),anything),mana).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Crypt Incursion").
legal("Crypt Incursion").
mana_value("Crypt Incursion",3).
cost_symbol("Crypt Incursion",1,b).
identity("Crypt Incursion",b).
printed("Crypt Incursion",type(instant)).
printed("Crypt Incursion",color(b)).
printed("Crypt Incursion",ability(("Crypt Incursion",1))).
ability(("Crypt Incursion",1),spell).
targeted(("Crypt Incursion",1)).
target(("Crypt Incursion",1),1,1,1,player(everyone)).
instruction(("Crypt Incursion",1),1,slot(1),might(presence)).
instruction(("Crypt Incursion",1),1,game,might(cards)).
instruction(("Crypt Incursion",1),1,game,might(life)).

card("Crypt Lurker").
legal("Crypt Lurker").
printed_size("Crypt Lurker",3,4).
mana_value("Crypt Lurker",4).
cost_symbol("Crypt Lurker",1,b).
identity("Crypt Lurker",b).
printed("Crypt Lurker",type(creature)).
printed("Crypt Lurker",subtype(creature,"Horror")).
printed("Crypt Lurker",color(b)).
printed("Crypt Lurker",ability(("Crypt Lurker",1))).
ability(("Crypt Lurker",1),triggered).
triggers(("Crypt Lurker",1),enters(filter(self,anything))).
instruction(("Crypt Lurker",1),1,all,might(presence)).
instruction(("Crypt Lurker",1),1,game,might(cards)).

card("Crypt of Agadeem").
legal("Crypt of Agadeem").
identity("Crypt of Agadeem",b).
printed("Crypt of Agadeem",type(land)).
printed("Crypt of Agadeem",ability(("Crypt of Agadeem",1))).
ability(("Crypt of Agadeem",1),static).
on_entering(("Crypt of Agadeem",1)).
instruction(("Crypt of Agadeem",1),1,self,tap).
printed("Crypt of Agadeem",ability(("Crypt of Agadeem",2))).
ability(("Crypt of Agadeem",2),activated).
tap_cost(("Crypt of Agadeem",2)).
adds(("Crypt of Agadeem",2),mana(b,1)).
instruction(("Crypt of Agadeem",2),1,game,might(mana)).
printed("Crypt of Agadeem",ability(("Crypt of Agadeem",3))).
ability(("Crypt of Agadeem",3),activated).
tap_cost(("Crypt of Agadeem",3)).
adds(("Crypt of Agadeem",3),mana(b,count(filter(graveyard(you),both(color(b),type(creature)))))).
instruction(("Crypt of Agadeem",3),1,game,might(mana)).

card("Crypt of the Eternals").
legal("Crypt of the Eternals").
identity("Crypt of the Eternals",u).
identity("Crypt of the Eternals",b).
identity("Crypt of the Eternals",r).
printed("Crypt of the Eternals",type(land)).
printed("Crypt of the Eternals",ability(("Crypt of the Eternals",1))).
ability(("Crypt of the Eternals",1),triggered).
triggers(("Crypt of the Eternals",1),enters(filter(self,anything))).
instruction(("Crypt of the Eternals",1),1,players(you),gain_life(1)).
printed("Crypt of the Eternals",ability(("Crypt of the Eternals",2))).
ability(("Crypt of the Eternals",2),activated).
tap_cost(("Crypt of the Eternals",2)).
adds(("Crypt of the Eternals",2),mana(c,1)).
instruction(("Crypt of the Eternals",2),1,game,might(mana)).
printed("Crypt of the Eternals",ability(("Crypt of the Eternals",3))).
ability(("Crypt of the Eternals",3),activated).
tap_cost(("Crypt of the Eternals",3)).
adds(("Crypt of the Eternals",3),mana(or(or(u,b),r),1)).
instruction(("Crypt of the Eternals",3),1,game,might(mana)).

card("Crypt Rats").
legal("Crypt Rats").
printed_size("Crypt Rats",1,1).
mana_value("Crypt Rats",3).
cost_symbol("Crypt Rats",1,b).
identity("Crypt Rats",b).
printed("Crypt Rats",type(creature)).
printed("Crypt Rats",subtype(creature,"Rat")).
printed("Crypt Rats",color(b)).
printed("Crypt Rats",ability(("Crypt Rats",1))).
ability(("Crypt Rats",1),activated).
cost(("Crypt Rats",1),x).
instruction(("Crypt Rats",1),1,each(filter(battlefield(everyone),type(creature))),damage(x)).
instruction(("Crypt Rats",1),1,players(everyone),damage(x)).

card("Crypt Ripper").
legal("Crypt Ripper").
printed_size("Crypt Ripper",2,2).
mana_value("Crypt Ripper",4).
cost_symbol("Crypt Ripper",1,b).
cost_symbol("Crypt Ripper",2,b).
identity("Crypt Ripper",b).
printed("Crypt Ripper",type(creature)).
printed("Crypt Ripper",subtype(creature,"Shade")).
printed("Crypt Ripper",color(b)).
printed("Crypt Ripper",keyword("haste")).
printed("Crypt Ripper",ability(("Crypt Ripper",1))).
ability(("Crypt Ripper",1),activated).
lasting(("Crypt Ripper",1)).
on_source(("Crypt Ripper",1)).
continuous(("Crypt Ripper",1),1,filter(target,anything),always).
change(("Crypt Ripper",1),1,boost(1,1)).
instruction(("Crypt Ripper",1),1,self,boost(1,1)).

card("Crypt Sliver").
legal("Crypt Sliver").
printed_size("Crypt Sliver",1,1).
mana_value("Crypt Sliver",2).
cost_symbol("Crypt Sliver",1,b).
identity("Crypt Sliver",b).
printed("Crypt Sliver",type(creature)).
printed("Crypt Sliver",subtype(creature,"Sliver")).
printed("Crypt Sliver",color(b)).
printed("Crypt Sliver",ability(("Crypt Sliver",1))).
ability(("Crypt Sliver",1),static).
ability(("Crypt Sliver",2),activated).
tap_cost(("Crypt Sliver",2)).
targeted(("Crypt Sliver",2)).
target(("Crypt Sliver",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Sliver")))).
instruction(("Crypt Sliver",2),1,slot(1),might(shield)).
continuous(("Crypt Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Crypt Sliver",1),1,add(ability(("Crypt Sliver",2)))).

card("Cryptborn Horror").
legal("Cryptborn Horror").
printed_size("Cryptborn Horror",0,0).
mana_value("Cryptborn Horror",3).
cost_symbol("Cryptborn Horror",1,b).
cost_symbol("Cryptborn Horror",1,r).
cost_symbol("Cryptborn Horror",2,b).
cost_symbol("Cryptborn Horror",2,r).
identity("Cryptborn Horror",b).
identity("Cryptborn Horror",r).
printed("Cryptborn Horror",type(creature)).
printed("Cryptborn Horror",subtype(creature,"Horror")).
printed("Cryptborn Horror",color(b)).
printed("Cryptborn Horror",color(r)).
printed("Cryptborn Horror",keyword("trample")).
printed("Cryptborn Horror",ability(("Cryptborn Horror",1))).
ability(("Cryptborn Horror",1),static).
on_entering(("Cryptborn Horror",1)).
instruction(("Cryptborn Horror",1),1,self,might(counters)).
frail("Cryptborn Horror").

card("Cryptbreaker").
legal("Cryptbreaker").
printed_size("Cryptbreaker",1,1).
mana_value("Cryptbreaker",1).
cost_symbol("Cryptbreaker",1,b).
identity("Cryptbreaker",b).
printed("Cryptbreaker",type(creature)).
printed("Cryptbreaker",subtype(creature,"Zombie")).
printed("Cryptbreaker",color(b)).
printed("Cryptbreaker",ability(("Cryptbreaker",1))).
ability(("Cryptbreaker",1),activated).
tap_cost(("Cryptbreaker",1)).
cost(("Cryptbreaker",1),give(discard,1,filter(hand(you),anything))).
instruction(("Cryptbreaker",1),1,game,might(newcomers)).
printed("Cryptbreaker",ability(("Cryptbreaker",2))).
ability(("Cryptbreaker",2),activated).
cost(("Cryptbreaker",2),give(tap,3,filter(battlefield(you),subtype(creature,"Zombie")))).
instruction(("Cryptbreaker",2),1,game,draw).
instruction(("Cryptbreaker",2),2,players(you),lose_life(1)).

card("Cryptcaller Chariot").
legal("Cryptcaller Chariot").
printed_size("Cryptcaller Chariot",5,5).
mana_value("Cryptcaller Chariot",4).
cost_symbol("Cryptcaller Chariot",1,b).
identity("Cryptcaller Chariot",b).
printed("Cryptcaller Chariot",type(artifact)).
printed("Cryptcaller Chariot",subtype(artifact,"Vehicle")).
printed("Cryptcaller Chariot",color(b)).
printed("Cryptcaller Chariot",keyword("menace")).
printed("Cryptcaller Chariot",keyword("crew")).
printed("Cryptcaller Chariot",ability(("Cryptcaller Chariot",1))).
ability(("Cryptcaller Chariot",1),triggered).
may_trigger(("Cryptcaller Chariot",1),cards).
instruction(("Cryptcaller Chariot",1),1,game,might(newcomers)).
printed("Cryptcaller Chariot",ability(("Cryptcaller Chariot",2))).
ability(("Cryptcaller Chariot",2),activated).
lasting(("Cryptcaller Chariot",2)).
on_source(("Cryptcaller Chariot",2)).
continuous(("Cryptcaller Chariot",2),1,filter(target,anything),always).
change(("Cryptcaller Chariot",2),1,add(type(artifact))).
change(("Cryptcaller Chariot",2),1,add(type(creature))).
cost(("Cryptcaller Chariot",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Cryptcaller Chariot",2),1,self,begin(turn)).
instruction(("Cryptcaller Chariot",2),1,self,otherwise(brief(traits))).
instruction(("Cryptcaller Chariot",2),1,self,otherwise(brief(size))).
instruction(("Cryptcaller Chariot",2),1,self,otherwise(presence)).
instruction(("Cryptcaller Chariot",2),1,self,otherwise(counters)).

card("Cryptek").
legal("Cryptek").
printed_size("Cryptek",3,3).
mana_value("Cryptek",4).
cost_symbol("Cryptek",1,b).
identity("Cryptek",b).
printed("Cryptek",type(artifact)).
printed("Cryptek",type(creature)).
printed("Cryptek",subtype(creature,"Necron")).
printed("Cryptek",subtype(creature,"Wizard")).
printed("Cryptek",color(b)).
printed("Cryptek",ability(("Cryptek",1))).
ability(("Cryptek",1),activated).
tap_cost(("Cryptek",1)).
targeted(("Cryptek",1)).
target(("Cryptek",1),1,1,1,permanent(filter(battlefield(you),both(type(artifact),type(creature))))).
target_limit(("Cryptek",1),1,not_source).
instruction(("Cryptek",1),1,future,might(anything)).

card("Cryptex").
legal("Cryptex").
mana_value("Cryptex",2).
printed("Cryptex",type(artifact)).
printed("Cryptex",ability(("Cryptex",1))).
ability(("Cryptex",1),activated).
tap_cost(("Cryptex",1)).
adds(("Cryptex",1),mana(any_color,1)).
cost(("Cryptex",1),unknown).
instruction(("Cryptex",1),1,game,might(mana)).
instruction(("Cryptex",1),2,self,put("unlock",1)).
printed("Cryptex",ability(("Cryptex",2))).
ability(("Cryptex",2),activated).
cost(("Cryptex",2),give(sacrifice,1,filter(self,anything))).
restriction(("Cryptex",2),only_if(at_least(total(counters("unlock"),filter(self,anything)),5))).
instruction(("Cryptex",2),1,game,might(cards)).
instruction(("Cryptex",2),2,game,draw).

card("Cryptic Annelid").
legal("Cryptic Annelid").
printed_size("Cryptic Annelid",1,4).
mana_value("Cryptic Annelid",4).
cost_symbol("Cryptic Annelid",1,u).
identity("Cryptic Annelid",u).
printed("Cryptic Annelid",type(creature)).
printed("Cryptic Annelid",subtype(creature,"Worm")).
printed("Cryptic Annelid",subtype(creature,"Beast")).
printed("Cryptic Annelid",color(u)).
printed("Cryptic Annelid",ability(("Cryptic Annelid",1))).
ability(("Cryptic Annelid",1),triggered).
triggers(("Cryptic Annelid",1),enters(filter(self,anything))).

card("Cryptic Caves").
legal("Cryptic Caves").
printed("Cryptic Caves",type(land)).
printed("Cryptic Caves",ability(("Cryptic Caves",1))).
ability(("Cryptic Caves",1),activated).
tap_cost(("Cryptic Caves",1)).
adds(("Cryptic Caves",1),mana(c,1)).
instruction(("Cryptic Caves",1),1,game,might(mana)).
printed("Cryptic Caves",ability(("Cryptic Caves",2))).
ability(("Cryptic Caves",2),activated).
tap_cost(("Cryptic Caves",2)).
cost(("Cryptic Caves",2),give(sacrifice,1,filter(self,anything))).
restriction(("Cryptic Caves",2),only_if(at_least(count(filter(battlefield(you),type(land))),5))).
instruction(("Cryptic Caves",2),1,game,draw).

card("Cryptic Coat").
legal("Cryptic Coat").
mana_value("Cryptic Coat",3).
cost_symbol("Cryptic Coat",1,u).
identity("Cryptic Coat",u).
printed("Cryptic Coat",type(artifact)).
printed("Cryptic Coat",subtype(artifact,"Equipment")).
printed("Cryptic Coat",color(u)).
printed("Cryptic Coat",ability(("Cryptic Coat",1))).
ability(("Cryptic Coat",1),triggered).
triggers(("Cryptic Coat",1),enters(filter(self,anything))).
instruction(("Cryptic Coat",1),1,game,might(newcomers)).
instruction(("Cryptic Coat",1),1,game,might(cards)).
instruction(("Cryptic Coat",1),1,all,might(traits)).
instruction(("Cryptic Coat",1),1,all,might(size)).
instruction(("Cryptic Coat",1),1,all,might(presence)).
printed("Cryptic Coat",ability(("Cryptic Coat",2))).
ability(("Cryptic Coat",2),static).
continuous(("Cryptic Coat",2),1,filter(attached,anything),always).
change(("Cryptic Coat",2),1,boost(1,0)).
printed("Cryptic Coat",ability(("Cryptic Coat",3))).
ability(("Cryptic Coat",3),activated).
instruction(("Cryptic Coat",3),1,self,move(bounce)).

card("Cryptic Command").
legal("Cryptic Command").
mana_value("Cryptic Command",4).
cost_symbol("Cryptic Command",1,u).
cost_symbol("Cryptic Command",2,u).
cost_symbol("Cryptic Command",3,u).
identity("Cryptic Command",u).
printed("Cryptic Command",type(instant)).
printed("Cryptic Command",color(u)).
printed("Cryptic Command",ability(("Cryptic Command",1))).
ability(("Cryptic Command",1),spell).
targeted(("Cryptic Command",1)).
mode_target(("Cryptic Command",1),1,spell(everyone,filter(self,anything))).
mode_target(("Cryptic Command",1),2,permanent(filter(battlefield(everyone),anything))).
target(("Cryptic Command",1),1,0,2,spell(everyone,filter(self,anything))).
target(("Cryptic Command",1),1,0,2,permanent(filter(battlefield(everyone),anything))).
target_limit(("Cryptic Command",1),1,modal).
instruction(("Cryptic Command",1),1,slot(1),might(stack)).
instruction(("Cryptic Command",1),1,slot(1),might(presence)).
instruction(("Cryptic Command",1),1,game,might(cards)).
instruction(("Cryptic Command",1),1,all,might(tapped)).

card("Cryptic Cruiser").
legal("Cryptic Cruiser").
printed_size("Cryptic Cruiser",3,3).
mana_value("Cryptic Cruiser",4).
cost_symbol("Cryptic Cruiser",1,u).
identity("Cryptic Cruiser",u).
printed("Cryptic Cruiser",type(creature)).
printed("Cryptic Cruiser",subtype(creature,"Eldrazi")).
printed("Cryptic Cruiser",subtype(creature,"Processor")).
printed("Cryptic Cruiser",keyword("devoid")).
printed("Cryptic Cruiser",ability(("Cryptic Cruiser",1))).
ability(("Cryptic Cruiser",1),activated).
targeted(("Cryptic Cruiser",1)).
cost(("Cryptic Cruiser",1),unknown).
target(("Cryptic Cruiser",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cryptic Cruiser",1),1,slot(1),tap).

card("Cryptic Gateway").
legal("Cryptic Gateway").
mana_value("Cryptic Gateway",5).
printed("Cryptic Gateway",type(artifact)).
printed("Cryptic Gateway",ability(("Cryptic Gateway",1))).
ability(("Cryptic Gateway",1),activated).
cost(("Cryptic Gateway",1),give(tap,2,filter(battlefield(you),type(creature)))).
instruction(("Cryptic Gateway",1),1,future,might(anything)).

card("Cryptic Pursuit").
legal("Cryptic Pursuit").
mana_value("Cryptic Pursuit",4).
cost_symbol("Cryptic Pursuit",1,u).
cost_symbol("Cryptic Pursuit",2,r).
identity("Cryptic Pursuit",u).
identity("Cryptic Pursuit",r).
printed("Cryptic Pursuit",type(enchantment)).
printed("Cryptic Pursuit",color(u)).
printed("Cryptic Pursuit",color(r)).
printed("Cryptic Pursuit",ability(("Cryptic Pursuit",1))).
ability(("Cryptic Pursuit",1),triggered).
may_trigger(("Cryptic Pursuit",1),cast(you,filter(self,anything))).
instruction(("Cryptic Pursuit",1),1,game,might(newcomers)).
instruction(("Cryptic Pursuit",1),1,game,might(cards)).
printed("Cryptic Pursuit",ability(("Cryptic Pursuit",2))).
ability(("Cryptic Pursuit",2),triggered).
triggers(("Cryptic Pursuit",2),dies(filter(only(battlefield(you),face_down),type(creature)))).
instruction(("Cryptic Pursuit",2),1,future,might(anything)).

card("Cryptic Serpent").
legal("Cryptic Serpent").
printed_size("Cryptic Serpent",6,5).
mana_value("Cryptic Serpent",7).
cost_symbol("Cryptic Serpent",1,u).
cost_symbol("Cryptic Serpent",2,u).
identity("Cryptic Serpent",u).
printed("Cryptic Serpent",type(creature)).
printed("Cryptic Serpent",subtype(creature,"Serpent")).
printed("Cryptic Serpent",color(u)).
printed("Cryptic Serpent",ability(("Cryptic Serpent",1))).
ability(("Cryptic Serpent",1),static).

card("Cryptic Spires").
legal("Cryptic Spires").
printed("Cryptic Spires",type(land)).
printed("Cryptic Spires",ability(("Cryptic Spires",1))).
ability(("Cryptic Spires",1),static).
printed("Cryptic Spires",ability(("Cryptic Spires",2))).
ability(("Cryptic Spires",2),static).
on_entering(("Cryptic Spires",2)).
instruction(("Cryptic Spires",2),1,self,tap).
printed("Cryptic Spires",ability(("Cryptic Spires",3))).
ability(("Cryptic Spires",3),activated).
tap_cost(("Cryptic Spires",3)).
instruction(("Cryptic Spires",3),1,game,might(mana)).
choice("Cryptic Spires",color,colors).
choice("Cryptic Spires",second_color,colors).
adds(("Cryptic Spires",3),mana(or(chosen(color),chosen(second_color)),1)).

card("Cryptic Trilobite").
legal("Cryptic Trilobite").
printed_size("Cryptic Trilobite",0,0).
printed("Cryptic Trilobite",type(creature)).
printed("Cryptic Trilobite",subtype(creature,"Trilobite")).
printed("Cryptic Trilobite",ability(("Cryptic Trilobite",1))).
ability(("Cryptic Trilobite",1),static).
on_entering(("Cryptic Trilobite",1)).
instruction(("Cryptic Trilobite",1),1,self,put("+1/+1",x)).
printed("Cryptic Trilobite",ability(("Cryptic Trilobite",2))).
ability(("Cryptic Trilobite",2),activated).
adds(("Cryptic Trilobite",2),mana(c,2)).
spending(("Cryptic Trilobite",2),only_to(activate(anything))).
cost(("Cryptic Trilobite",2),remove("+1/+1",1)).
instruction(("Cryptic Trilobite",2),1,game,might(mana)).
printed("Cryptic Trilobite",ability(("Cryptic Trilobite",3))).
ability(("Cryptic Trilobite",3),activated).
tap_cost(("Cryptic Trilobite",3)).
instruction(("Cryptic Trilobite",3),1,self,put("+1/+1",1)).
x_symbols("Cryptic Trilobite",2).
frail("Cryptic Trilobite").

card("Cryptid Inspector").
legal("Cryptid Inspector").
printed_size("Cryptid Inspector",2,3).
mana_value("Cryptid Inspector",3).
cost_symbol("Cryptid Inspector",1,g).
identity("Cryptid Inspector",g).
printed("Cryptid Inspector",type(creature)).
printed("Cryptid Inspector",subtype(creature,"Elf")).
printed("Cryptid Inspector",subtype(creature,"Warrior")).
printed("Cryptid Inspector",color(g)).
printed("Cryptid Inspector",keyword("vigilance")).
printed("Cryptid Inspector",ability(("Cryptid Inspector",1))).
ability(("Cryptid Inspector",1),triggered).
triggers(("Cryptid Inspector",1),enters(filter(only(battlefield(you),face_down),anything))).
instruction(("Cryptid Inspector",1),1,self,put("+1/+1",1)).

card("Cryptolith Fragment").
legal("Cryptolith Fragment").
mana_value("Cryptolith Fragment",3).
printed("Cryptolith Fragment",type(artifact)).
printed("Cryptolith Fragment",ability(("Cryptolith Fragment",1))).
ability(("Cryptolith Fragment",1),static).
on_entering(("Cryptolith Fragment",1)).
instruction(("Cryptolith Fragment",1),1,self,tap).
printed("Cryptolith Fragment",ability(("Cryptolith Fragment",2))).
ability(("Cryptolith Fragment",2),activated).
tap_cost(("Cryptolith Fragment",2)).
adds(("Cryptolith Fragment",2),mana(any_color,1)).
instruction(("Cryptolith Fragment",2),1,game,might(mana)).
instruction(("Cryptolith Fragment",2),2,players(everyone),lose_life(1)).
printed("Cryptolith Fragment",ability(("Cryptolith Fragment",3))).
ability(("Cryptolith Fragment",3),triggered).
may_trigger(("Cryptolith Fragment",3),turn_begins(you)).
triggers_if(("Cryptolith Fragment",3),unknown).
instruction(("Cryptolith Fragment",3),1,self,might(traits)).
instruction(("Cryptolith Fragment",3),1,self,might(size)).
instruction(("Cryptolith Fragment",3),1,self,might(presence)).
instruction(("Cryptolith Fragment",3),1,self,might(counters)).
face_of("Cryptolith Fragment","Cryptolith Fragment // Aurora of Emrakul",1).

card("Cryptolith Rite").
legal("Cryptolith Rite").
mana_value("Cryptolith Rite",2).
cost_symbol("Cryptolith Rite",1,g).
identity("Cryptolith Rite",g).
printed("Cryptolith Rite",type(enchantment)).
printed("Cryptolith Rite",color(g)).
printed("Cryptolith Rite",ability(("Cryptolith Rite",1))).
ability(("Cryptolith Rite",1),static).
ability(("Cryptolith Rite",2),activated).
tap_cost(("Cryptolith Rite",2)).
adds(("Cryptolith Rite",2),mana(any_color,1)).
instruction(("Cryptolith Rite",2),1,game,might(mana)).
continuous(("Cryptolith Rite",1),1,filter(battlefield(you),type(creature)),always).
change(("Cryptolith Rite",1),1,add(ability(("Cryptolith Rite",2)))).

card("Cryptoplasm").
legal("Cryptoplasm").
printed_size("Cryptoplasm",2,2).
mana_value("Cryptoplasm",3).
cost_symbol("Cryptoplasm",1,u).
cost_symbol("Cryptoplasm",2,u).
identity("Cryptoplasm",u).
printed("Cryptoplasm",type(creature)).
printed("Cryptoplasm",subtype(creature,"Shapeshifter")).
printed("Cryptoplasm",color(u)).
printed("Cryptoplasm",ability(("Cryptoplasm",1))).
ability(("Cryptoplasm",1),triggered).
targeted(("Cryptoplasm",1)).
lasting(("Cryptoplasm",1)).
on_source(("Cryptoplasm",1)).
unmodelled(("Cryptoplasm",1),types,filter(target,anything)).
unmodelled(("Cryptoplasm",1),colors,filter(target,anything)).
unmodelled(("Cryptoplasm",1),abilities,filter(target,anything)).
unmodelled(("Cryptoplasm",1),size,filter(target,anything)).
unmodelled(("Cryptoplasm",1),name,filter(target,anything)).
may_trigger(("Cryptoplasm",1),turn_begins(you)).
target(("Cryptoplasm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Cryptoplasm",1),1,not_source).
instruction(("Cryptoplasm",1),1,future,might(anything)).
copy_exception("Cryptoplasm",add(ability(("Cryptoplasm",1)))).

card("Cryptothrall").
legal("Cryptothrall").
printed_size("Cryptothrall",3,3).
mana_value("Cryptothrall",4).
printed("Cryptothrall",type(artifact)).
printed("Cryptothrall",type(creature)).
printed("Cryptothrall",subtype(creature,"Construct")).
printed("Cryptothrall",ability(("Cryptothrall",1))).
ability(("Cryptothrall",1),static).
continuous(("Cryptothrall",1),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("Cryptothrall",1),1,add(keyword("hexproof"))).

card("Cryptwailing").
legal("Cryptwailing").
mana_value("Cryptwailing",4).
cost_symbol("Cryptwailing",1,b).
identity("Cryptwailing",b).
printed("Cryptwailing",type(enchantment)).
printed("Cryptwailing",color(b)).
printed("Cryptwailing",ability(("Cryptwailing",1))).
ability(("Cryptwailing",1),activated).
targeted(("Cryptwailing",1)).
cost(("Cryptwailing",1),give(exile,2,filter(graveyard(you),type(creature)))).
target(("Cryptwailing",1),1,1,1,player(everyone)).
instruction(("Cryptwailing",1),1,game,might(cards)).

card("Crystacean").
legal("Crystacean").
printed_size("Crystacean",1,6).
mana_value("Crystacean",4).
cost_symbol("Crystacean",1,u).
identity("Crystacean",u).
printed("Crystacean",type(creature)).
printed("Crystacean",subtype(creature,"Crab")).
printed("Crystacean",color(u)).
printed("Crystacean",keyword("flash")).

card("Crystal Ball").
legal("Crystal Ball").
mana_value("Crystal Ball",3).
printed("Crystal Ball",type(artifact)).
printed("Crystal Ball",ability(("Crystal Ball",1))).
ability(("Crystal Ball",1),activated).
tap_cost(("Crystal Ball",1)).

card("Crystal Barricade").
legal("Crystal Barricade").
printed_size("Crystal Barricade",0,4).
mana_value("Crystal Barricade",2).
cost_symbol("Crystal Barricade",1,w).
identity("Crystal Barricade",w).
printed("Crystal Barricade",type(artifact)).
printed("Crystal Barricade",type(creature)).
printed("Crystal Barricade",subtype(creature,"Wall")).
printed("Crystal Barricade",color(w)).
printed("Crystal Barricade",keyword("defender")).
printed("Crystal Barricade",ability(("Crystal Barricade",1))).
ability(("Crystal Barricade",1),static).
governs(("Crystal Barricade",1),hexproof,players(you),always).
printed("Crystal Barricade",ability(("Crystal Barricade",2))).
ability(("Crystal Barricade",2),static).
governs(("Crystal Barricade",2),unread(damage),all,always).

card("Crystal Carapace").
legal("Crystal Carapace").
mana_value("Crystal Carapace",4).
cost_symbol("Crystal Carapace",1,g).
identity("Crystal Carapace",g).
printed("Crystal Carapace",type(enchantment)).
printed("Crystal Carapace",subtype(enchantment,"Aura")).
printed("Crystal Carapace",color(g)).
printed("Crystal Carapace",keyword("enchant")).
printed("Crystal Carapace",keyword("cycling")).
printed("Crystal Carapace",ability(("Crystal Carapace",1))).
ability(("Crystal Carapace",1),static).
enchants(("Crystal Carapace",1)).
target(("Crystal Carapace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crystal Carapace",ability(("Crystal Carapace",2))).
ability(("Crystal Carapace",2),static).
continuous(("Crystal Carapace",2),1,filter(attached,anything),always).
change(("Crystal Carapace",2),1,boost(3,3)).
change(("Crystal Carapace",2),1,add(keyword("ward"))).
printed("Crystal Carapace",ability(("Crystal Carapace",3))).
ability(("Crystal Carapace",3),activated).
cost(("Crystal Carapace",3),give(discard,1,filter(self,anything))).
restriction(("Crystal Carapace",3),elsewhere).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Crystal Chimes").
legal("Crystal Chimes").
mana_value("Crystal Chimes",3).
printed("Crystal Chimes",type(artifact)).
printed("Crystal Chimes",ability(("Crystal Chimes",1))).
ability(("Crystal Chimes",1),activated).
tap_cost(("Crystal Chimes",1)).
cost(("Crystal Chimes",1),give(sacrifice,1,filter(self,anything))).
instruction(("Crystal Chimes",1),1,game,might(cards)).

card("Crystal Dragon").
legal("Crystal Dragon").
printed_size("Crystal Dragon",4,4).
mana_value("Crystal Dragon",6).
cost_symbol("Crystal Dragon",1,w).
cost_symbol("Crystal Dragon",2,w).
identity("Crystal Dragon",w).
printed("Crystal Dragon",type(creature)).
printed("Crystal Dragon",subtype(creature,"Dragon")).
printed("Crystal Dragon",color(w)).
printed("Crystal Dragon",keyword("flying")).
printed("Crystal Dragon",keyword("vigilance")).
face_of("Crystal Dragon","Crystal Dragon // Rob the Hoard",1).

card("Crystal Fragments").
legal("Crystal Fragments").
mana_value("Crystal Fragments",1).
cost_symbol("Crystal Fragments",1,w).
identity("Crystal Fragments",w).
printed("Crystal Fragments",type(artifact)).
printed("Crystal Fragments",subtype(artifact,"Equipment")).
printed("Crystal Fragments",color(w)).
printed("Crystal Fragments",keyword("equip")).
printed("Crystal Fragments",ability(("Crystal Fragments",1))).
ability(("Crystal Fragments",1),static).
continuous(("Crystal Fragments",1),1,filter(attached,anything),always).
change(("Crystal Fragments",1),1,boost(1,1)).
printed("Crystal Fragments",ability(("Crystal Fragments",2))).
ability(("Crystal Fragments",2),activated).
instruction(("Crystal Fragments",2),1,future,might(anything)).
printed("Crystal Fragments",ability(("Crystal Fragments",3))).
ability(("Crystal Fragments",3),activated).
targeted(("Crystal Fragments",3)).
target(("Crystal Fragments",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Crystal Fragments",3),1,slot(1),attach).
face_of("Crystal Fragments","Crystal Fragments // Summon: Alexander",1).

card("Crystal Golem").
legal("Crystal Golem").
printed_size("Crystal Golem",3,3).
mana_value("Crystal Golem",4).
printed("Crystal Golem",type(artifact)).
printed("Crystal Golem",type(creature)).
printed("Crystal Golem",subtype(creature,"Golem")).
printed("Crystal Golem",ability(("Crystal Golem",1))).
ability(("Crystal Golem",1),triggered).
may_trigger(("Crystal Golem",1),turn_ends(you)).
instruction(("Crystal Golem",1),1,self,might(presence)).
instruction(("Crystal Golem",1),1,game,might(cards)).

card("Crystal Grotto").
legal("Crystal Grotto").
printed("Crystal Grotto",type(land)).
printed("Crystal Grotto",ability(("Crystal Grotto",1))).
ability(("Crystal Grotto",1),triggered).
triggers(("Crystal Grotto",1),enters(filter(self,anything))).
printed("Crystal Grotto",ability(("Crystal Grotto",2))).
ability(("Crystal Grotto",2),activated).
tap_cost(("Crystal Grotto",2)).
adds(("Crystal Grotto",2),mana(c,1)).
instruction(("Crystal Grotto",2),1,game,might(mana)).
printed("Crystal Grotto",ability(("Crystal Grotto",3))).
ability(("Crystal Grotto",3),activated).
tap_cost(("Crystal Grotto",3)).
adds(("Crystal Grotto",3),mana(any_color,1)).
instruction(("Crystal Grotto",3),1,game,might(mana)).

card("Crystal, Inhuman Princess").
printed_size("Crystal, Inhuman Princess",2,3).
mana_value("Crystal, Inhuman Princess",3).
cost_symbol("Crystal, Inhuman Princess",1,r).
cost_symbol("Crystal, Inhuman Princess",2,g).
identity("Crystal, Inhuman Princess",w).
identity("Crystal, Inhuman Princess",u).
identity("Crystal, Inhuman Princess",r).
identity("Crystal, Inhuman Princess",g).
printed("Crystal, Inhuman Princess",supertype(legendary)).
printed("Crystal, Inhuman Princess",type(creature)).
printed("Crystal, Inhuman Princess",subtype(creature,"Inhuman")).
printed("Crystal, Inhuman Princess",subtype(creature,"Noble")).
printed("Crystal, Inhuman Princess",subtype(creature,"Hero")).
printed("Crystal, Inhuman Princess",color(r)).
printed("Crystal, Inhuman Princess",color(g)).
printed("Crystal, Inhuman Princess",keyword("flying")).
printed("Crystal, Inhuman Princess",ability(("Crystal, Inhuman Princess",1))).
ability(("Crystal, Inhuman Princess",1),triggered).
triggers(("Crystal, Inhuman Princess",1),cast(you,filter(self,non(type(creature))))).
instruction(("Crystal, Inhuman Princess",1),1,self,might(damage)).
instruction(("Crystal, Inhuman Princess",1),1,game,might(life)).
printed("Crystal, Inhuman Princess",ability(("Crystal, Inhuman Princess",2))).
ability(("Crystal, Inhuman Princess",2),activated).
tap_cost(("Crystal, Inhuman Princess",2)).
adds(("Crystal, Inhuman Princess",2),mana(or(or(or(r,g),w),u),1)).
instruction(("Crystal, Inhuman Princess",2),1,game,might(mana)).

card("Crystal Quarry").
legal("Crystal Quarry").
identity("Crystal Quarry",w).
identity("Crystal Quarry",u).
identity("Crystal Quarry",b).
identity("Crystal Quarry",r).
identity("Crystal Quarry",g).
printed("Crystal Quarry",type(land)).
printed("Crystal Quarry",ability(("Crystal Quarry",1))).
ability(("Crystal Quarry",1),activated).
tap_cost(("Crystal Quarry",1)).
adds(("Crystal Quarry",1),mana(c,1)).
instruction(("Crystal Quarry",1),1,game,might(mana)).
printed("Crystal Quarry",ability(("Crystal Quarry",2))).
ability(("Crystal Quarry",2),activated).
tap_cost(("Crystal Quarry",2)).
adds(("Crystal Quarry",2),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1))).
instruction(("Crystal Quarry",2),1,game,might(mana)).

card("Crystal Rod").
legal("Crystal Rod").
mana_value("Crystal Rod",1).
printed("Crystal Rod",type(artifact)).
printed("Crystal Rod",ability(("Crystal Rod",1))).
ability(("Crystal Rod",1),triggered).
triggers(("Crystal Rod",1),cast(everyone,filter(self,color(u)))).
instruction(("Crystal Rod",1),1,game,might(life)).

card("Crystal Seer").
legal("Crystal Seer").
printed_size("Crystal Seer",2,2).
mana_value("Crystal Seer",5).
cost_symbol("Crystal Seer",1,u).
identity("Crystal Seer",u).
printed("Crystal Seer",type(creature)).
printed("Crystal Seer",subtype(creature,"Vedalken")).
printed("Crystal Seer",subtype(creature,"Wizard")).
printed("Crystal Seer",color(u)).
printed("Crystal Seer",ability(("Crystal Seer",1))).
ability(("Crystal Seer",1),triggered).
triggers(("Crystal Seer",1),enters(filter(self,anything))).
printed("Crystal Seer",ability(("Crystal Seer",2))).
ability(("Crystal Seer",2),activated).
instruction(("Crystal Seer",2),1,self,move(bounce)).

card("Crystal Shard").
legal("Crystal Shard").
mana_value("Crystal Shard",3).
identity("Crystal Shard",u).
printed("Crystal Shard",type(artifact)).
printed("Crystal Shard",ability(("Crystal Shard",1))).
ability(("Crystal Shard",1),activated).
tap_cost(("Crystal Shard",1)).
targeted(("Crystal Shard",1)).
cost(("Crystal Shard",1),unknown).
target(("Crystal Shard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Crystal Shard",1),1,slot(1),might(presence)).
instruction(("Crystal Shard",1),1,game,might(cards)).

card("Crystal Skull, Isu Spyglass").
legal("Crystal Skull, Isu Spyglass").
mana_value("Crystal Skull, Isu Spyglass",4).
cost_symbol("Crystal Skull, Isu Spyglass",1,u).
cost_symbol("Crystal Skull, Isu Spyglass",2,u).
identity("Crystal Skull, Isu Spyglass",u).
printed("Crystal Skull, Isu Spyglass",supertype(legendary)).
printed("Crystal Skull, Isu Spyglass",type(artifact)).
printed("Crystal Skull, Isu Spyglass",color(u)).
printed("Crystal Skull, Isu Spyglass",ability(("Crystal Skull, Isu Spyglass",1))).
ability(("Crystal Skull, Isu Spyglass",1),static).
printed("Crystal Skull, Isu Spyglass",ability(("Crystal Skull, Isu Spyglass",2))).
ability(("Crystal Skull, Isu Spyglass",2),static).
printed("Crystal Skull, Isu Spyglass",ability(("Crystal Skull, Isu Spyglass",3))).
ability(("Crystal Skull, Isu Spyglass",3),activated).
tap_cost(("Crystal Skull, Isu Spyglass",3)).
adds(("Crystal Skull, Isu Spyglass",3),mana(u,1)).
instruction(("Crystal Skull, Isu Spyglass",3),1,game,might(mana)).

card("Crystal Slipper").
legal("Crystal Slipper").
mana_value("Crystal Slipper",2).
cost_symbol("Crystal Slipper",1,r).
identity("Crystal Slipper",r).
printed("Crystal Slipper",type(artifact)).
printed("Crystal Slipper",subtype(artifact,"Equipment")).
printed("Crystal Slipper",color(r)).
printed("Crystal Slipper",keyword("equip")).
printed("Crystal Slipper",ability(("Crystal Slipper",1))).
ability(("Crystal Slipper",1),static).
continuous(("Crystal Slipper",1),1,filter(attached,anything),always).
change(("Crystal Slipper",1),1,boost(1,0)).
change(("Crystal Slipper",1),1,add(keyword("haste"))).
printed("Crystal Slipper",ability(("Crystal Slipper",2))).
ability(("Crystal Slipper",2),activated).
targeted(("Crystal Slipper",2)).
target(("Crystal Slipper",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Crystal Slipper",2),1,slot(1),attach).

card("Crystal Spray").
legal("Crystal Spray").
mana_value("Crystal Spray",3).
cost_symbol("Crystal Spray",1,u).
identity("Crystal Spray",u).
printed("Crystal Spray",type(instant)).
printed("Crystal Spray",color(u)).
printed("Crystal Spray",ability(("Crystal Spray",1))).
ability(("Crystal Spray",1),spell).
targeted(("Crystal Spray",1)).
lasting(("Crystal Spray",1)).
unmodelled(("Crystal Spray",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Crystal Spray",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Crystal Spray",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Crystal Spray",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Crystal Spray",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Crystal Spray",1),mana,filter(battlefield(everyone),anything)).
target(("Crystal Spray",1),1,1,1,unknown).
instruction(("Crystal Spray",1),1,future,might(anything)).
instruction(("Crystal Spray",1),2,game,draw).

card("Crystal Vein").
legal("Crystal Vein").
printed("Crystal Vein",type(land)).
printed("Crystal Vein",ability(("Crystal Vein",1))).
ability(("Crystal Vein",1),activated).
tap_cost(("Crystal Vein",1)).
adds(("Crystal Vein",1),mana(c,1)).
instruction(("Crystal Vein",1),1,game,might(mana)).
printed("Crystal Vein",ability(("Crystal Vein",2))).
ability(("Crystal Vein",2),activated).
tap_cost(("Crystal Vein",2)).
adds(("Crystal Vein",2),mana(c,2)).
sacrifices_source(("Crystal Vein",2)).
cost(("Crystal Vein",2),give(sacrifice,1,filter(self,anything))).
instruction(("Crystal Vein",2),1,game,might(mana)).

card("Crystalline Armor").
mana_value("Crystalline Armor",4).
cost_symbol("Crystalline Armor",1,g).
identity("Crystalline Armor",g).
printed("Crystalline Armor",type(enchantment)).
printed("Crystalline Armor",subtype(enchantment,"Aura")).
printed("Crystalline Armor",color(g)).
printed("Crystalline Armor",keyword("enchant")).
printed("Crystalline Armor",ability(("Crystalline Armor",1))).
ability(("Crystalline Armor",1),static).
enchants(("Crystalline Armor",1)).
target(("Crystalline Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crystalline Armor",ability(("Crystalline Armor",2))).
ability(("Crystalline Armor",2),static).
continuous(("Crystalline Armor",2),1,filter(attached,anything),always).
change(("Crystalline Armor",2),1,boost(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
change(("Crystalline Armor",2),1,add(keyword("trample"))).

card("Crystalline Crawler").
legal("Crystalline Crawler").
printed_size("Crystalline Crawler",1,1).
mana_value("Crystalline Crawler",4).
printed("Crystalline Crawler",type(artifact)).
printed("Crystalline Crawler",type(creature)).
printed("Crystalline Crawler",subtype(creature,"Construct")).
printed("Crystalline Crawler",ability(("Crystalline Crawler",1))).
ability(("Crystalline Crawler",1),static).
on_entering(("Crystalline Crawler",1)).
instruction(("Crystalline Crawler",1),1,self,might(counters)).
printed("Crystalline Crawler",ability(("Crystalline Crawler",2))).
ability(("Crystalline Crawler",2),activated).
adds(("Crystalline Crawler",2),mana(any_color,1)).
cost(("Crystalline Crawler",2),remove("+1/+1",1)).
instruction(("Crystalline Crawler",2),1,game,might(mana)).
printed("Crystalline Crawler",ability(("Crystalline Crawler",3))).
ability(("Crystalline Crawler",3),activated).
tap_cost(("Crystalline Crawler",3)).
instruction(("Crystalline Crawler",3),1,self,put("+1/+1",1)).

card("Crystalline Giant").
legal("Crystalline Giant").
printed_size("Crystalline Giant",3,3).
mana_value("Crystalline Giant",3).
printed("Crystalline Giant",type(artifact)).
printed("Crystalline Giant",type(creature)).
printed("Crystalline Giant",subtype(creature,"Giant")).
printed("Crystalline Giant",ability(("Crystalline Giant",1))).
ability(("Crystalline Giant",1),triggered).
lasting(("Crystalline Giant",1)).
unmodelled(("Crystalline Giant",1),keyword("flying"),filter(battlefield(everyone),anything)).
unmodelled(("Crystalline Giant",1),keyword("first strike"),filter(battlefield(everyone),anything)).
unmodelled(("Crystalline Giant",1),keyword("deathtouch"),filter(battlefield(everyone),anything)).
unmodelled(("Crystalline Giant",1),keywords,filter(battlefield(everyone),anything)).
unmodelled(("Crystalline Giant",1),keyword("lifelink"),filter(battlefield(everyone),anything)).
unmodelled(("Crystalline Giant",1),keyword("menace"),filter(battlefield(everyone),anything)).
unmodelled(("Crystalline Giant",1),keyword("reach"),filter(battlefield(everyone),anything)).
unmodelled(("Crystalline Giant",1),keyword("trample"),filter(battlefield(everyone),anything)).
unmodelled(("Crystalline Giant",1),keyword("vigilance"),filter(battlefield(everyone),anything)).
may_trigger(("Crystalline Giant",1),turn_ends(you)).
instruction(("Crystalline Giant",1),1,self,might(traits)).
instruction(("Crystalline Giant",1),1,self,might(counters)).

card("Crystalline Nautilus").
legal("Crystalline Nautilus").
printed_size("Crystalline Nautilus",4,4).
mana_value("Crystalline Nautilus",3).
cost_symbol("Crystalline Nautilus",1,u).
identity("Crystalline Nautilus",u).
printed("Crystalline Nautilus",type(enchantment)).
printed("Crystalline Nautilus",type(creature)).
printed("Crystalline Nautilus",subtype(creature,"Nautilus")).
printed("Crystalline Nautilus",color(u)).
printed("Crystalline Nautilus",keyword("bestow")).
printed("Crystalline Nautilus",ability(("Crystalline Nautilus",1))).
ability(("Crystalline Nautilus",1),static).
continuous(("Crystalline Nautilus",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Crystalline Nautilus",1),1,clear(types)).
change(("Crystalline Nautilus",1),1,clear(subtypes(enchantment))).
change(("Crystalline Nautilus",1),1,add(subtype(enchantment,"Aura"))).
change(("Crystalline Nautilus",1),1,add(type(enchantment))).
printed("Crystalline Nautilus",ability(("Crystalline Nautilus",2))).
ability(("Crystalline Nautilus",2),triggered).
triggers(("Crystalline Nautilus",2),targeted(filter(self,anything),everyone)).
instruction(("Crystalline Nautilus",2),1,self,move(sacrifice)).
printed("Crystalline Nautilus",ability(("Crystalline Nautilus",3))).
ability(("Crystalline Nautilus",3),static).
ability(("Crystalline Nautilus",4),triggered).
triggers(("Crystalline Nautilus",4),targeted(filter(self,anything),everyone)).
instruction(("Crystalline Nautilus",4),1,self,move(sacrifice)).
continuous(("Crystalline Nautilus",3),1,filter(attached,anything),always).
change(("Crystalline Nautilus",3),1,boost(4,4)).
change(("Crystalline Nautilus",3),1,add(ability(("Crystalline Nautilus",4)))).

card("Crystalline Resonance").
legal("Crystalline Resonance").
mana_value("Crystalline Resonance",3).
cost_symbol("Crystalline Resonance",1,u).
identity("Crystalline Resonance",u).
printed("Crystalline Resonance",type(enchantment)).
printed("Crystalline Resonance",color(u)).
printed("Crystalline Resonance",ability(("Crystalline Resonance",1))).
ability(("Crystalline Resonance",1),triggered).
targeted(("Crystalline Resonance",1)).
lasting(("Crystalline Resonance",1)).
on_source(("Crystalline Resonance",1)).
unmodelled(("Crystalline Resonance",1),types,filter(target,anything)).
unmodelled(("Crystalline Resonance",1),colors,filter(target,anything)).
unmodelled(("Crystalline Resonance",1),abilities,filter(target,anything)).
unmodelled(("Crystalline Resonance",1),size,filter(target,anything)).
unmodelled(("Crystalline Resonance",1),name,filter(target,anything)).
copy_exception("Crystalline Resonance",add(ability(("Crystalline Resonance",1)))).

card("Crystalline Sliver").
legal("Crystalline Sliver").
printed_size("Crystalline Sliver",2,2).
mana_value("Crystalline Sliver",2).
cost_symbol("Crystalline Sliver",1,w).
cost_symbol("Crystalline Sliver",2,u).
identity("Crystalline Sliver",w).
identity("Crystalline Sliver",u).
printed("Crystalline Sliver",type(creature)).
printed("Crystalline Sliver",subtype(creature,"Sliver")).
printed("Crystalline Sliver",color(w)).
printed("Crystalline Sliver",color(u)).
printed("Crystalline Sliver",ability(("Crystalline Sliver",1))).
ability(("Crystalline Sliver",1),static).
continuous(("Crystalline Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Crystalline Sliver",1),1,add(keyword("shroud"))).

card("Crystallization").
legal("Crystallization").
mana_value("Crystallization",2).
cost_symbol("Crystallization",1,g).
cost_symbol("Crystallization",1,u).
cost_symbol("Crystallization",2,w).
identity("Crystallization",w).
identity("Crystallization",u).
identity("Crystallization",g).
printed("Crystallization",type(enchantment)).
printed("Crystallization",subtype(enchantment,"Aura")).
printed("Crystallization",color(w)).
printed("Crystallization",color(u)).
printed("Crystallization",color(g)).
printed("Crystallization",keyword("enchant")).
printed("Crystallization",ability(("Crystallization",1))).
ability(("Crystallization",1),static).
enchants(("Crystallization",1)).
target(("Crystallization",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Crystallization",ability(("Crystallization",2))).
ability(("Crystallization",2),static).
printed("Crystallization",ability(("Crystallization",3))).
ability(("Crystallization",3),triggered).
triggers(("Crystallization",3),targeted(filter(attached,anything),everyone)).
instruction(("Crystallization",3),1,all,might(presence)).
instruction(("Crystallization",3),1,game,might(cards)).

card("Crystallized Serah").
legal("Crystallized Serah").
mana_value("Crystallized Serah",3).
costless("Crystallized Serah").
identity("Crystallized Serah",w).
identity("Crystallized Serah",g).
printed("Crystallized Serah",supertype(legendary)).
printed("Crystallized Serah",type(artifact)).
printed("Crystallized Serah",color(w)).
printed("Crystallized Serah",color(g)).
printed("Crystallized Serah",ability(("Crystallized Serah",1))).
ability(("Crystallized Serah",1),static).
printed("Crystallized Serah",ability(("Crystallized Serah",2))).
ability(("Crystallized Serah",2),static).
continuous(("Crystallized Serah",2),1,filter(battlefield(you),both(supertype(legendary),type(creature))),always).
change(("Crystallized Serah",2),1,boost(2,2)).
face_of("Crystallized Serah","Serah Farron // Crystallized Serah",2).

