% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Cease").
legal("Cease").
mana_value("Cease",2).
cost_symbol("Cease",1,b).
cost_symbol("Cease",1,g).
identity("Cease",w).
identity("Cease",b).
identity("Cease",g).
printed("Cease",type(instant)).
printed("Cease",color(b)).
printed("Cease",color(g)).
printed("Cease",ability(("Cease",1))).
ability(("Cease",1),spell).
targeted(("Cease",1)).
target(("Cease",1),1,0,2,roughly(card(unknown))).
target(("Cease",1),2,1,1,player(everyone)).
instruction(("Cease",1),1,slot(1),move(exile)).
instruction(("Cease",1),2,slot(2),gain_life(2)).
instruction(("Cease",1),3,game,might(cards)).
face_of("Cease","Cease // Desist",1).

card("Cease // Desist").
legal("Cease // Desist").
mana_value("Cease // Desist",8).
cost_symbol("Cease // Desist",1,b).
cost_symbol("Cease // Desist",1,g).
cost_symbol("Cease // Desist",2,g).
cost_symbol("Cease // Desist",2,w).
cost_symbol("Cease // Desist",3,g).
cost_symbol("Cease // Desist",3,w).
identity("Cease // Desist",w).
identity("Cease // Desist",b).
identity("Cease // Desist",g).
printed("Cease // Desist",type(instant)).
printed("Cease // Desist",type(sorcery)).
printed("Cease // Desist",color(w)).
printed("Cease // Desist",color(b)).
printed("Cease // Desist",color(g)).

card("Cease-Fire").
legal("Cease-Fire").
mana_value("Cease-Fire",3).
cost_symbol("Cease-Fire",1,w).
identity("Cease-Fire",w).
printed("Cease-Fire",type(instant)).
printed("Cease-Fire",color(w)).
printed("Cease-Fire",ability(("Cease-Fire",1))).
ability(("Cease-Fire",1),spell).
targeted(("Cease-Fire",1)).
target(("Cease-Fire",1),1,1,1,player(everyone)).
instruction(("Cease-Fire",1),1,game,might(brief(casting))).
instruction(("Cease-Fire",1),2,game,draw).

card("Ceaseless Conflict").
mana_value("Ceaseless Conflict",5).
cost_symbol("Ceaseless Conflict",1,w).
cost_symbol("Ceaseless Conflict",2,w).
identity("Ceaseless Conflict",w).
printed("Ceaseless Conflict",type(sorcery)).
printed("Ceaseless Conflict",color(w)).
printed("Ceaseless Conflict",ability(("Ceaseless Conflict",1))).
ability(("Ceaseless Conflict",1),spell).
instruction(("Ceaseless Conflict",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).
instruction(("Ceaseless Conflict",1),2,game,might(newcomers)).

card("Ceaseless Searblades").
legal("Ceaseless Searblades").
printed_size("Ceaseless Searblades",2,4).
mana_value("Ceaseless Searblades",4).
cost_symbol("Ceaseless Searblades",1,r).
identity("Ceaseless Searblades",r).
printed("Ceaseless Searblades",type(creature)).
printed("Ceaseless Searblades",subtype(creature,"Elemental")).
printed("Ceaseless Searblades",subtype(creature,"Warrior")).
printed("Ceaseless Searblades",color(r)).
printed("Ceaseless Searblades",ability(("Ceaseless Searblades",1))).
ability(("Ceaseless Searblades",1),triggered).
lasting(("Ceaseless Searblades",1)).
on_source(("Ceaseless Searblades",1)).
continuous(("Ceaseless Searblades",1),1,filter(target,anything),always).
change(("Ceaseless Searblades",1),1,boost(1,0)).
may_trigger(("Ceaseless Searblades",1),activated).
instruction(("Ceaseless Searblades",1),1,self,boost(1,0)).

card("Cecil, Dark Knight").
legal("Cecil, Dark Knight").
printed_size("Cecil, Dark Knight",2,3).
mana_value("Cecil, Dark Knight",1).
cost_symbol("Cecil, Dark Knight",1,b).
identity("Cecil, Dark Knight",w).
identity("Cecil, Dark Knight",b).
printed("Cecil, Dark Knight",supertype(legendary)).
printed("Cecil, Dark Knight",type(creature)).
printed("Cecil, Dark Knight",subtype(creature,"Human")).
printed("Cecil, Dark Knight",subtype(creature,"Knight")).
printed("Cecil, Dark Knight",color(b)).
printed("Cecil, Dark Knight",keyword("deathtouch")).
printed("Cecil, Dark Knight",ability(("Cecil, Dark Knight",1))).
ability(("Cecil, Dark Knight",1),triggered).
may_trigger(("Cecil, Dark Knight",1),damage).
instruction(("Cecil, Dark Knight",1),1,game,might(life)).
instruction(("Cecil, Dark Knight",1),1,self,might(tapped)).
instruction(("Cecil, Dark Knight",1),1,all,might(tapped)).
instruction(("Cecil, Dark Knight",1),1,self,might(traits)).
instruction(("Cecil, Dark Knight",1),1,all,might(traits)).
instruction(("Cecil, Dark Knight",1),1,self,might(size)).
instruction(("Cecil, Dark Knight",1),1,all,might(size)).
instruction(("Cecil, Dark Knight",1),1,self,might(presence)).
instruction(("Cecil, Dark Knight",1),1,all,might(presence)).
instruction(("Cecil, Dark Knight",1),1,self,might(counters)).
instruction(("Cecil, Dark Knight",1),1,all,might(counters)).
face_of("Cecil, Dark Knight","Cecil, Dark Knight // Cecil, Redeemed Paladin",1).

card("Cecil, Redeemed Paladin").
legal("Cecil, Redeemed Paladin").
printed_size("Cecil, Redeemed Paladin",4,4).
mana_value("Cecil, Redeemed Paladin",1).
costless("Cecil, Redeemed Paladin").
identity("Cecil, Redeemed Paladin",w).
identity("Cecil, Redeemed Paladin",b).
printed("Cecil, Redeemed Paladin",supertype(legendary)).
printed("Cecil, Redeemed Paladin",type(creature)).
printed("Cecil, Redeemed Paladin",subtype(creature,"Human")).
printed("Cecil, Redeemed Paladin",subtype(creature,"Knight")).
printed("Cecil, Redeemed Paladin",color(w)).
printed("Cecil, Redeemed Paladin",keyword("lifelink")).
printed("Cecil, Redeemed Paladin",ability(("Cecil, Redeemed Paladin",1))).
ability(("Cecil, Redeemed Paladin",1),triggered).
lasting(("Cecil, Redeemed Paladin",1)).
unmodelled(("Cecil, Redeemed Paladin",1),keyword("indestructible"),filter(only(except(battlefield(everyone),self),attacking),type(creature))).
face_of("Cecil, Redeemed Paladin","Cecil, Dark Knight // Cecil, Redeemed Paladin",2).

card("Cecily, Haunted Mage").
legal("Cecily, Haunted Mage").
printed_size("Cecily, Haunted Mage",3,5).
mana_value("Cecily, Haunted Mage",4).
cost_symbol("Cecily, Haunted Mage",1,u).
cost_symbol("Cecily, Haunted Mage",2,b).
cost_symbol("Cecily, Haunted Mage",3,r).
identity("Cecily, Haunted Mage",u).
identity("Cecily, Haunted Mage",b).
identity("Cecily, Haunted Mage",r).
printed("Cecily, Haunted Mage",supertype(legendary)).
printed("Cecily, Haunted Mage",type(creature)).
printed("Cecily, Haunted Mage",subtype(creature,"Human")).
printed("Cecily, Haunted Mage",subtype(creature,"Wizard")).
printed("Cecily, Haunted Mage",color(u)).
printed("Cecily, Haunted Mage",color(b)).
printed("Cecily, Haunted Mage",color(r)).
printed("Cecily, Haunted Mage",keyword("partner")).
printed("Cecily, Haunted Mage",ability(("Cecily, Haunted Mage",1))).
ability(("Cecily, Haunted Mage",1),static).
printed("Cecily, Haunted Mage",ability(("Cecily, Haunted Mage",2))).
ability(("Cecily, Haunted Mage",2),triggered).

card("Celeborn the Wise").
legal("Celeborn the Wise").
printed_size("Celeborn the Wise",3,3).
mana_value("Celeborn the Wise",4).
cost_symbol("Celeborn the Wise",1,g).
identity("Celeborn the Wise",g).
printed("Celeborn the Wise",supertype(legendary)).
printed("Celeborn the Wise",type(creature)).
printed("Celeborn the Wise",subtype(creature,"Elf")).
printed("Celeborn the Wise",subtype(creature,"Noble")).
printed("Celeborn the Wise",color(g)).
printed("Celeborn the Wise",ability(("Celeborn the Wise",1))).
ability(("Celeborn the Wise",1),triggered).
printed("Celeborn the Wise",ability(("Celeborn the Wise",2))).
ability(("Celeborn the Wise",2),triggered).
lasting(("Celeborn the Wise",2)).
on_source(("Celeborn the Wise",2)).
unmodelled(("Celeborn the Wise",2),size,filter(target,anything)).
may_trigger(("Celeborn the Wise",2),effect).
instruction(("Celeborn the Wise",2),1,self,might(brief(size))).

card("Celebr-8000").
legal("Celebr-8000").
printed_size("Celebr-8000",3,3).
mana_value("Celebr-8000",5).
printed("Celebr-8000",type(artifact)).
printed("Celebr-8000",type(creature)).
printed("Celebr-8000",subtype(creature,"Clown")).
printed("Celebr-8000",subtype(creature,"Robot")).
printed("Celebr-8000",ability(("Celebr-8000",1))).
ability(("Celebr-8000",1),triggered).
lasting(("Celebr-8000",1)).
on_source(("Celebr-8000",1)).
unmodelled(("Celebr-8000",1),size,filter(target,anything)).
unmodelled(("Celebr-8000",1),keywords,filter(target,anything)).
unmodelled(("Celebr-8000",1),keyword("double strike"),filter(target,anything)).
may_trigger(("Celebr-8000",1),turn_ends(you)).
instruction(("Celebr-8000",1),1,future,might(anything)).

card("Celebrate the Harvest").
legal("Celebrate the Harvest").
mana_value("Celebrate the Harvest",4).
cost_symbol("Celebrate the Harvest",1,g).
identity("Celebrate the Harvest",g).
printed("Celebrate the Harvest",type(sorcery)).
printed("Celebrate the Harvest",color(g)).
printed("Celebrate the Harvest",ability(("Celebrate the Harvest",1))).
ability(("Celebrate the Harvest",1),spell).
instruction(("Celebrate the Harvest",1),1,future,might(anything)).

card("Celebrity Fencer").
legal("Celebrity Fencer").
printed_size("Celebrity Fencer",3,2).
mana_value("Celebrity Fencer",4).
cost_symbol("Celebrity Fencer",1,w).
identity("Celebrity Fencer",w).
printed("Celebrity Fencer",type(creature)).
printed("Celebrity Fencer",subtype(creature,"Elf")).
printed("Celebrity Fencer",subtype(creature,"Druid")).
printed("Celebrity Fencer",color(w)).
printed("Celebrity Fencer",ability(("Celebrity Fencer",1))).
ability(("Celebrity Fencer",1),triggered).
triggers(("Celebrity Fencer",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Celebrity Fencer",1),1,self,put("+1/+1",1)).

card("Celes, Rune Knight").
legal("Celes, Rune Knight").
printed_size("Celes, Rune Knight",4,4).
mana_value("Celes, Rune Knight",4).
cost_symbol("Celes, Rune Knight",1,r).
cost_symbol("Celes, Rune Knight",2,w).
cost_symbol("Celes, Rune Knight",3,b).
identity("Celes, Rune Knight",w).
identity("Celes, Rune Knight",b).
identity("Celes, Rune Knight",r).
printed("Celes, Rune Knight",supertype(legendary)).
printed("Celes, Rune Knight",type(creature)).
printed("Celes, Rune Knight",subtype(creature,"Human")).
printed("Celes, Rune Knight",subtype(creature,"Wizard")).
printed("Celes, Rune Knight",subtype(creature,"Knight")).
printed("Celes, Rune Knight",color(w)).
printed("Celes, Rune Knight",color(b)).
printed("Celes, Rune Knight",color(r)).
printed("Celes, Rune Knight",ability(("Celes, Rune Knight",1))).
ability(("Celes, Rune Knight",1),triggered).
triggers(("Celes, Rune Knight",1),enters(filter(self,anything))).
instruction(("Celes, Rune Knight",1),1,game,might(cards)).
printed("Celes, Rune Knight",ability(("Celes, Rune Knight",2))).
ability(("Celes, Rune Knight",2),triggered).
may_trigger(("Celes, Rune Knight",2),enters(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Celes, Rune Knight",2),unknown).
instruction(("Celes, Rune Knight",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Celestial Ancient").
legal("Celestial Ancient").
printed_size("Celestial Ancient",3,3).
mana_value("Celestial Ancient",5).
cost_symbol("Celestial Ancient",1,w).
cost_symbol("Celestial Ancient",2,w).
identity("Celestial Ancient",w).
printed("Celestial Ancient",type(creature)).
printed("Celestial Ancient",subtype(creature,"Elemental")).
printed("Celestial Ancient",color(w)).
printed("Celestial Ancient",keyword("flying")).
printed("Celestial Ancient",ability(("Celestial Ancient",1))).
ability(("Celestial Ancient",1),triggered).
triggers(("Celestial Ancient",1),cast(you,filter(self,type(enchantment)))).
instruction(("Celestial Ancient",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Celestial Archon").
legal("Celestial Archon").
printed_size("Celestial Archon",4,4).
mana_value("Celestial Archon",5).
cost_symbol("Celestial Archon",1,w).
cost_symbol("Celestial Archon",2,w).
identity("Celestial Archon",w).
printed("Celestial Archon",type(enchantment)).
printed("Celestial Archon",type(creature)).
printed("Celestial Archon",subtype(creature,"Archon")).
printed("Celestial Archon",color(w)).
printed("Celestial Archon",keyword("bestow")).
printed("Celestial Archon",keyword("flying")).
printed("Celestial Archon",keyword("first strike")).
printed("Celestial Archon",ability(("Celestial Archon",1))).
ability(("Celestial Archon",1),static).
continuous(("Celestial Archon",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Celestial Archon",1),1,clear(types)).
change(("Celestial Archon",1),1,clear(subtypes(enchantment))).
change(("Celestial Archon",1),1,add(subtype(enchantment,"Aura"))).
change(("Celestial Archon",1),1,add(type(enchantment))).
printed("Celestial Archon",ability(("Celestial Archon",2))).
ability(("Celestial Archon",2),static).
continuous(("Celestial Archon",2),1,filter(attached,anything),always).
change(("Celestial Archon",2),1,boost(4,4)).
change(("Celestial Archon",2),1,add(keyword("flying"))).
change(("Celestial Archon",2),1,add(keyword("first strike"))).

card("Celestial Armor").
legal("Celestial Armor").
mana_value("Celestial Armor",3).
cost_symbol("Celestial Armor",1,w).
identity("Celestial Armor",w).
printed("Celestial Armor",type(artifact)).
printed("Celestial Armor",subtype(artifact,"Equipment")).
printed("Celestial Armor",color(w)).
printed("Celestial Armor",keyword("flash")).
printed("Celestial Armor",keyword("equip")).
printed("Celestial Armor",ability(("Celestial Armor",1))).
ability(("Celestial Armor",1),triggered).
targeted(("Celestial Armor",1)).
lasting(("Celestial Armor",1)).
continuous(("Celestial Armor",1),1,filter(target,anything),always).
change(("Celestial Armor",1),1,add(keyword("hexproof"))).
change(("Celestial Armor",1),1,add(keyword("indestructible"))).
triggers(("Celestial Armor",1),enters(filter(self,anything))).
target(("Celestial Armor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Celestial Armor",1),1,all,might(traits)).
instruction(("Celestial Armor",1),1,all,might(size)).
instruction(("Celestial Armor",1),1,all,might(presence)).
instruction(("Celestial Armor",1),2,slot(1),grant("hexproof")).
instruction(("Celestial Armor",1),2,slot(1),grant("indestructible")).
printed("Celestial Armor",ability(("Celestial Armor",2))).
ability(("Celestial Armor",2),static).
continuous(("Celestial Armor",2),1,filter(attached,anything),always).
change(("Celestial Armor",2),1,boost(2,0)).
change(("Celestial Armor",2),1,add(keyword("flying"))).
printed("Celestial Armor",ability(("Celestial Armor",3))).
ability(("Celestial Armor",3),activated).
targeted(("Celestial Armor",3)).
target(("Celestial Armor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Celestial Armor",3),1,slot(1),attach).

card("Celestial Colonnade").
legal("Celestial Colonnade").
identity("Celestial Colonnade",w).
identity("Celestial Colonnade",u).
printed("Celestial Colonnade",type(land)).
printed("Celestial Colonnade",ability(("Celestial Colonnade",1))).
ability(("Celestial Colonnade",1),static).
on_entering(("Celestial Colonnade",1)).
instruction(("Celestial Colonnade",1),1,self,tap).
printed("Celestial Colonnade",ability(("Celestial Colonnade",2))).
ability(("Celestial Colonnade",2),activated).
tap_cost(("Celestial Colonnade",2)).
adds(("Celestial Colonnade",2),mana(or(w,u),1)).
instruction(("Celestial Colonnade",2),1,game,might(mana)).
printed("Celestial Colonnade",ability(("Celestial Colonnade",3))).
ability(("Celestial Colonnade",3),activated).
lasting(("Celestial Colonnade",3)).
on_source(("Celestial Colonnade",3)).
continuous(("Celestial Colonnade",3),1,filter(target,anything),always).
change(("Celestial Colonnade",3),1,clear(colors)).
change(("Celestial Colonnade",3),1,add(color(w))).
change(("Celestial Colonnade",3),1,add(color(u))).
change(("Celestial Colonnade",3),1,add(subtype(creature,"Elemental"))).
change(("Celestial Colonnade",3),1,add(type(creature))).
change(("Celestial Colonnade",3),1,set_size(4,4)).
change(("Celestial Colonnade",3),1,add(keyword("flying"))).
change(("Celestial Colonnade",3),1,add(keyword("vigilance"))).
instruction(("Celestial Colonnade",3),1,self,begin(turn)).
instruction(("Celestial Colonnade",3),1,self,otherwise(brief(traits))).
instruction(("Celestial Colonnade",3),1,self,otherwise(brief(size))).
instruction(("Celestial Colonnade",3),1,self,otherwise(presence)).
instruction(("Celestial Colonnade",3),1,self,otherwise(counters)).

card("Celestial Convergence").
legal("Celestial Convergence").
mana_value("Celestial Convergence",4).
cost_symbol("Celestial Convergence",1,w).
cost_symbol("Celestial Convergence",2,w).
identity("Celestial Convergence",w).
printed("Celestial Convergence",type(enchantment)).
printed("Celestial Convergence",color(w)).
printed("Celestial Convergence",ability(("Celestial Convergence",1))).
ability(("Celestial Convergence",1),static).
on_entering(("Celestial Convergence",1)).
instruction(("Celestial Convergence",1),1,self,put("omen",7)).
printed("Celestial Convergence",ability(("Celestial Convergence",2))).
ability(("Celestial Convergence",2),triggered).
may_trigger(("Celestial Convergence",2),turn_begins(you)).
instruction(("Celestial Convergence",2),1,self,might(counters)).
instruction(("Celestial Convergence",2),1,self,might(presence)).
instruction(("Celestial Convergence",2),2,game,might(life)).
instruction(("Celestial Convergence",2),2,game,might(rules)).
instruction(("Celestial Convergence",2),3,self,might(traits)).
instruction(("Celestial Convergence",2),3,self,might(size)).
instruction(("Celestial Convergence",2),3,game,might(cards)).
guard(("Celestial Convergence",2),2,only_if(non(at_least(total(counters("omen"),filter(self,anything)),1)))).

card("Celestial Crusader").
legal("Celestial Crusader").
printed_size("Celestial Crusader",2,2).
mana_value("Celestial Crusader",4).
cost_symbol("Celestial Crusader",1,w).
cost_symbol("Celestial Crusader",2,w).
identity("Celestial Crusader",w).
printed("Celestial Crusader",type(creature)).
printed("Celestial Crusader",subtype(creature,"Spirit")).
printed("Celestial Crusader",color(w)).
printed("Celestial Crusader",keyword("flash")).
printed("Celestial Crusader",keyword("split second")).
printed("Celestial Crusader",keyword("flying")).
printed("Celestial Crusader",ability(("Celestial Crusader",1))).
ability(("Celestial Crusader",1),static).
continuous(("Celestial Crusader",1),1,filter(except(battlefield(everyone),self),both(color(w),type(creature))),always).
change(("Celestial Crusader",1),1,boost(1,1)).

card("Celestial Dawn").
legal("Celestial Dawn").
mana_value("Celestial Dawn",3).
cost_symbol("Celestial Dawn",1,w).
cost_symbol("Celestial Dawn",2,w).
identity("Celestial Dawn",w).
printed("Celestial Dawn",type(enchantment)).
printed("Celestial Dawn",color(w)).
printed("Celestial Dawn",ability(("Celestial Dawn",1))).
ability(("Celestial Dawn",1),static).
continuous(("Celestial Dawn",1),1,filter(battlefield(you),type(land)),always).
change(("Celestial Dawn",1),1,clear(subtypes(land))).
change(("Celestial Dawn",1),1,add(subtype(land,"Plains"))).
printed("Celestial Dawn",ability(("Celestial Dawn",2))).
ability(("Celestial Dawn",2),static).
continuous(("Celestial Dawn",2),1,filter(battlefield(you),non(type(land))),always).
change(("Celestial Dawn",2),1,clear(colors)).
change(("Celestial Dawn",2),1,add(color(w))).
continuous(("Celestial Dawn",2),2,filter(elsewhere(you),non(type(land))),always).
change(("Celestial Dawn",2),2,clear(colors)).
change(("Celestial Dawn",2),2,add(color(w))).
printed("Celestial Dawn",ability(("Celestial Dawn",3))).
ability(("Celestial Dawn",3),static).

card("Celestial Enforcer").
legal("Celestial Enforcer").
printed_size("Celestial Enforcer",2,3).
mana_value("Celestial Enforcer",3).
cost_symbol("Celestial Enforcer",1,w).
identity("Celestial Enforcer",w).
printed("Celestial Enforcer",type(creature)).
printed("Celestial Enforcer",subtype(creature,"Human")).
printed("Celestial Enforcer",subtype(creature,"Cleric")).
printed("Celestial Enforcer",color(w)).
printed("Celestial Enforcer",ability(("Celestial Enforcer",1))).
ability(("Celestial Enforcer",1),activated).
tap_cost(("Celestial Enforcer",1)).
targeted(("Celestial Enforcer",1)).
restriction(("Celestial Enforcer",1),only_if(exists(filter(battlefield(you),both(type(creature),keyword("flying")))))).
target(("Celestial Enforcer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Celestial Enforcer",1),1,slot(1),tap).

card("Celestial Flare").
legal("Celestial Flare").
mana_value("Celestial Flare",2).
cost_symbol("Celestial Flare",1,w).
cost_symbol("Celestial Flare",2,w).
identity("Celestial Flare",w).
printed("Celestial Flare",type(instant)).
printed("Celestial Flare",color(w)).
printed("Celestial Flare",ability(("Celestial Flare",1))).
ability(("Celestial Flare",1),spell).
targeted(("Celestial Flare",1)).
target(("Celestial Flare",1),1,1,1,player(everyone)).
instruction(("Celestial Flare",1),1,all,might(presence)).
instruction(("Celestial Flare",1),1,game,might(cards)).

card("Celestial Force").
legal("Celestial Force").
printed_size("Celestial Force",7,7).
mana_value("Celestial Force",8).
cost_symbol("Celestial Force",1,w).
cost_symbol("Celestial Force",2,w).
cost_symbol("Celestial Force",3,w).
identity("Celestial Force",w).
printed("Celestial Force",type(creature)).
printed("Celestial Force",subtype(creature,"Elemental")).
printed("Celestial Force",color(w)).
printed("Celestial Force",ability(("Celestial Force",1))).
ability(("Celestial Force",1),triggered).
may_trigger(("Celestial Force",1),turn_begins(everyone)).
instruction(("Celestial Force",1),1,players(you),gain_life(3)).

card("Celestial Gatekeeper").
legal("Celestial Gatekeeper").
printed_size("Celestial Gatekeeper",2,2).
mana_value("Celestial Gatekeeper",5).
cost_symbol("Celestial Gatekeeper",1,w).
cost_symbol("Celestial Gatekeeper",2,w).
identity("Celestial Gatekeeper",w).
printed("Celestial Gatekeeper",type(creature)).
printed("Celestial Gatekeeper",subtype(creature,"Bird")).
printed("Celestial Gatekeeper",subtype(creature,"Cleric")).
printed("Celestial Gatekeeper",color(w)).
printed("Celestial Gatekeeper",keyword("flying")).
printed("Celestial Gatekeeper",ability(("Celestial Gatekeeper",1))).
ability(("Celestial Gatekeeper",1),triggered).
targeted(("Celestial Gatekeeper",1)).
triggers(("Celestial Gatekeeper",1),dies(filter(self,anything))).
target(("Celestial Gatekeeper",1),1,0,2,permanent(filter(battlefield(everyone),subtype(creature,"Bird")))).
instruction(("Celestial Gatekeeper",1),1,future,might(anything)).

card("Celestial Judgment").
legal("Celestial Judgment").
mana_value("Celestial Judgment",6).
cost_symbol("Celestial Judgment",1,w).
cost_symbol("Celestial Judgment",2,w).
identity("Celestial Judgment",w).
printed("Celestial Judgment",type(sorcery)).
printed("Celestial Judgment",color(w)).
printed("Celestial Judgment",ability(("Celestial Judgment",1))).
ability(("Celestial Judgment",1),spell).
instruction(("Celestial Judgment",1),1,all,might(presence)).
instruction(("Celestial Judgment",1),1,game,might(cards)).

card("Celestial Kirin").
legal("Celestial Kirin").
printed_size("Celestial Kirin",3,3).
mana_value("Celestial Kirin",4).
cost_symbol("Celestial Kirin",1,w).
cost_symbol("Celestial Kirin",2,w).
identity("Celestial Kirin",w).
printed("Celestial Kirin",supertype(legendary)).
printed("Celestial Kirin",type(creature)).
printed("Celestial Kirin",subtype(creature,"Kirin")).
printed("Celestial Kirin",subtype(creature,"Spirit")).
printed("Celestial Kirin",color(w)).
printed("Celestial Kirin",keyword("flying")).
printed("Celestial Kirin",ability(("Celestial Kirin",1))).
ability(("Celestial Kirin",1),triggered).
triggers(("Celestial Kirin",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Celestial Kirin",1),1,all,might(presence)).
instruction(("Celestial Kirin",1),1,game,might(cards)).

card("Celestial Mantle").
legal("Celestial Mantle").
mana_value("Celestial Mantle",6).
cost_symbol("Celestial Mantle",1,w).
cost_symbol("Celestial Mantle",2,w).
cost_symbol("Celestial Mantle",3,w).
identity("Celestial Mantle",w).
printed("Celestial Mantle",type(enchantment)).
printed("Celestial Mantle",subtype(enchantment,"Aura")).
printed("Celestial Mantle",color(w)).
printed("Celestial Mantle",keyword("enchant")).
printed("Celestial Mantle",ability(("Celestial Mantle",1))).
ability(("Celestial Mantle",1),static).
enchants(("Celestial Mantle",1)).
target(("Celestial Mantle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Celestial Mantle",ability(("Celestial Mantle",2))).
ability(("Celestial Mantle",2),static).
continuous(("Celestial Mantle",2),1,filter(attached,anything),always).
change(("Celestial Mantle",2),1,boost(3,3)).
printed("Celestial Mantle",ability(("Celestial Mantle",3))).
ability(("Celestial Mantle",3),triggered).

card("Celestial Messenger").
legal("Celestial Messenger").
printed_size("Celestial Messenger",3,2).
mana_value("Celestial Messenger",4).
cost_symbol("Celestial Messenger",1,u).
cost_symbol("Celestial Messenger",2,u).
identity("Celestial Messenger",u).
printed("Celestial Messenger",type(creature)).
printed("Celestial Messenger",subtype(creature,"Bird")).
printed("Celestial Messenger",subtype(creature,"Spirit")).
printed("Celestial Messenger",color(u)).
printed("Celestial Messenger",keyword("flash")).
printed("Celestial Messenger",keyword("flying")).
printed("Celestial Messenger",ability(("Celestial Messenger",1))).
ability(("Celestial Messenger",1),static).
continuous(("Celestial Messenger",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Yanling"),type(planeswalker))))).
change(("Celestial Messenger",1),1,boost(1,1)).

card("Celestial Prism").
legal("Celestial Prism").
mana_value("Celestial Prism",3).
printed("Celestial Prism",type(artifact)).
printed("Celestial Prism",ability(("Celestial Prism",1))).
ability(("Celestial Prism",1),activated).
tap_cost(("Celestial Prism",1)).
adds(("Celestial Prism",1),mana(any_color,1)).
instruction(("Celestial Prism",1),1,game,might(mana)).

card("Celestial Purge").
legal("Celestial Purge").
mana_value("Celestial Purge",2).
cost_symbol("Celestial Purge",1,w).
identity("Celestial Purge",w).
printed("Celestial Purge",type(instant)).
printed("Celestial Purge",color(w)).
printed("Celestial Purge",ability(("Celestial Purge",1))).
ability(("Celestial Purge",1),spell).
targeted(("Celestial Purge",1)).
target(("Celestial Purge",1),1,1,1,permanent(filter(battlefield(everyone),either(color(b),color(r))))).
instruction(("Celestial Purge",1),1,slot(1),move(exile)).

card("Celestial Regulator").
legal("Celestial Regulator").
printed_size("Celestial Regulator",2,3).
mana_value("Celestial Regulator",3).
cost_symbol("Celestial Regulator",1,w).
cost_symbol("Celestial Regulator",2,u).
identity("Celestial Regulator",w).
identity("Celestial Regulator",u).
printed("Celestial Regulator",type(creature)).
printed("Celestial Regulator",subtype(creature,"Angel")).
printed("Celestial Regulator",subtype(creature,"Advisor")).
printed("Celestial Regulator",color(w)).
printed("Celestial Regulator",color(u)).
printed("Celestial Regulator",keyword("flying")).
printed("Celestial Regulator",ability(("Celestial Regulator",1))).
ability(("Celestial Regulator",1),triggered).
targeted(("Celestial Regulator",1)).
triggers(("Celestial Regulator",1),enters(filter(self,anything))).
target(("Celestial Regulator",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Celestial Regulator",1),1,self,might(tapped)).
instruction(("Celestial Regulator",1),1,slot(1),might(tapped)).
instruction(("Celestial Regulator",1),1,all,might(tapped)).
instruction(("Celestial Regulator",1),1,all,might(untapping)).

card("Celestial Reunion").
mana_value("Celestial Reunion",1).
cost_symbol("Celestial Reunion",1,g).
identity("Celestial Reunion",g).
printed("Celestial Reunion",type(sorcery)).
printed("Celestial Reunion",color(g)).
printed("Celestial Reunion",ability(("Celestial Reunion",1))).
ability(("Celestial Reunion",1),spell).
instruction(("Celestial Reunion",1),1,future,might(anything)).
x_symbols("Celestial Reunion",1).

card("Celestial Sword").
legal("Celestial Sword").
mana_value("Celestial Sword",6).
printed("Celestial Sword",type(artifact)).
printed("Celestial Sword",ability(("Celestial Sword",1))).
ability(("Celestial Sword",1),activated).
tap_cost(("Celestial Sword",1)).
targeted(("Celestial Sword",1)).
lasting(("Celestial Sword",1)).
continuous(("Celestial Sword",1),1,filter(target,anything),always).
change(("Celestial Sword",1),1,boost(3,3)).
target(("Celestial Sword",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Celestial Sword",1),1,slot(1),boost(3,3)).
instruction(("Celestial Sword",1),2,future,might(presence)).
instruction(("Celestial Sword",1),2,game,might(cards)).

card("Celestial Unicorn").
legal("Celestial Unicorn").
printed_size("Celestial Unicorn",3,2).
mana_value("Celestial Unicorn",3).
cost_symbol("Celestial Unicorn",1,w).
identity("Celestial Unicorn",w).
printed("Celestial Unicorn",type(creature)).
printed("Celestial Unicorn",subtype(creature,"Unicorn")).
printed("Celestial Unicorn",color(w)).
printed("Celestial Unicorn",ability(("Celestial Unicorn",1))).
ability(("Celestial Unicorn",1),triggered).
may_trigger(("Celestial Unicorn",1),life).
instruction(("Celestial Unicorn",1),1,self,put("+1/+1",1)).

card("Celestial Vault").
mana_value("Celestial Vault",2).
cost_symbol("Celestial Vault",1,w).
identity("Celestial Vault",w).
printed("Celestial Vault",type(artifact)).
printed("Celestial Vault",color(w)).
printed("Celestial Vault",ability(("Celestial Vault",1))).
ability(("Celestial Vault",1),activated).
tap_cost(("Celestial Vault",1)).
instruction(("Celestial Vault",1),1,all,might(presence)).
instruction(("Celestial Vault",1),1,game,might(cards)).
printed("Celestial Vault",ability(("Celestial Vault",2))).
ability(("Celestial Vault",2),activated).
cost(("Celestial Vault",2),give(sacrifice,1,filter(self,anything))).
instruction(("Celestial Vault",2),1,self,might(presence)).
instruction(("Celestial Vault",2),1,game,might(cards)).

card("Celestine Cave Witch").
printed_size("Celestine Cave Witch",2,3).
mana_value("Celestine Cave Witch",4).
cost_symbol("Celestine Cave Witch",1,b).
identity("Celestine Cave Witch",b).
printed("Celestine Cave Witch",type(creature)).
printed("Celestine Cave Witch",subtype(creature,"Human")).
printed("Celestine Cave Witch",subtype(creature,"Warlock")).
printed("Celestine Cave Witch",color(b)).
printed("Celestine Cave Witch",ability(("Celestine Cave Witch",1))).
ability(("Celestine Cave Witch",1),triggered).
triggers(("Celestine Cave Witch",1),enters(filter(self,anything))).
instruction(("Celestine Cave Witch",1),1,game,might(newcomers)).
printed("Celestine Cave Witch",ability(("Celestine Cave Witch",2))).
ability(("Celestine Cave Witch",2),triggered).

card("Celestine Reef").
printed("Celestine Reef",type(plane)).
printed("Celestine Reef",subtype(plane,"Luvion")).
printed("Celestine Reef",ability(("Celestine Reef",1))).
ability(("Celestine Reef",1),static).
printed("Celestine Reef",ability(("Celestine Reef",2))).
ability(("Celestine Reef",2),triggered).

card("Celestine, the Living Saint").
legal("Celestine, the Living Saint").
printed_size("Celestine, the Living Saint",3,4).
mana_value("Celestine, the Living Saint",5).
cost_symbol("Celestine, the Living Saint",1,w).
identity("Celestine, the Living Saint",w).
printed("Celestine, the Living Saint",supertype(legendary)).
printed("Celestine, the Living Saint",type(creature)).
printed("Celestine, the Living Saint",subtype(creature,"Human")).
printed("Celestine, the Living Saint",subtype(creature,"Warrior")).
printed("Celestine, the Living Saint",color(w)).
printed("Celestine, the Living Saint",keyword("flying")).
printed("Celestine, the Living Saint",keyword("lifelink")).
printed("Celestine, the Living Saint",ability(("Celestine, the Living Saint",1))).
ability(("Celestine, the Living Saint",1),triggered).
targeted(("Celestine, the Living Saint",1)).
may_trigger(("Celestine, the Living Saint",1),turn_ends(you)).
target(("Celestine, the Living Saint",1),1,1,1,roughly(card(filter(graveyard(you),type(creature))))).
instruction(("Celestine, the Living Saint",1),1,future,might(anything)).

card("Celestus Sanctifier").
legal("Celestus Sanctifier").
printed_size("Celestus Sanctifier",3,2).
mana_value("Celestus Sanctifier",3).
cost_symbol("Celestus Sanctifier",1,w).
identity("Celestus Sanctifier",w).
printed("Celestus Sanctifier",type(creature)).
printed("Celestus Sanctifier",subtype(creature,"Human")).
printed("Celestus Sanctifier",subtype(creature,"Cleric")).
printed("Celestus Sanctifier",color(w)).
printed("Celestus Sanctifier",ability(("Celestus Sanctifier",1))).
ability(("Celestus Sanctifier",1),static).
on_entering(("Celestus Sanctifier",1)).
instruction(("Celestus Sanctifier",1),1,self,might(traits)).
instruction(("Celestus Sanctifier",1),1,self,might(size)).
guard(("Celestus Sanctifier",1),1,only_if(unknown)).
printed("Celestus Sanctifier",ability(("Celestus Sanctifier",2))).
ability(("Celestus Sanctifier",2),triggered).
may_trigger(("Celestus Sanctifier",2),effect).
instruction(("Celestus Sanctifier",2),1,game,might(cards)).

card("Cellar Door").
legal("Cellar Door").
mana_value("Cellar Door",2).
printed("Cellar Door",type(artifact)).
printed("Cellar Door",ability(("Cellar Door",1))).
ability(("Cellar Door",1),activated).
tap_cost(("Cellar Door",1)).
targeted(("Cellar Door",1)).
target(("Cellar Door",1),1,1,1,player(everyone)).
instruction(("Cellar Door",1),1,slot(1),might(presence)).
instruction(("Cellar Door",1),1,game,might(cards)).
instruction(("Cellar Door",1),1,game,might(newcomers)).

card("Cement Shoes").
legal("Cement Shoes").
mana_value("Cement Shoes",1).
printed("Cement Shoes",type(artifact)).
printed("Cement Shoes",subtype(artifact,"Equipment")).
printed("Cement Shoes",keyword("equip")).
printed("Cement Shoes",ability(("Cement Shoes",1))).
ability(("Cement Shoes",1),static).
ability(("Cement Shoes",4),triggered).
may_trigger(("Cement Shoes",4),turn_ends(you)).
instruction(("Cement Shoes",4),1,self,tap).
continuous(("Cement Shoes",1),1,filter(attached,anything),always).
change(("Cement Shoes",1),1,boost(3,3)).
change(("Cement Shoes",1),1,add(ability(("Cement Shoes",4)))).
printed("Cement Shoes",ability(("Cement Shoes",2))).
ability(("Cement Shoes",2),static).
governs(("Cement Shoes",2),stays_tapped,filter(attached,anything),always).
printed("Cement Shoes",ability(("Cement Shoes",3))).
ability(("Cement Shoes",3),activated).
targeted(("Cement Shoes",3)).
target(("Cement Shoes",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cement Shoes",3),1,slot(1),attach).

card("Cemetery Desecrator").
legal("Cemetery Desecrator").
printed_size("Cemetery Desecrator",4,4).
mana_value("Cemetery Desecrator",6).
cost_symbol("Cemetery Desecrator",1,b).
cost_symbol("Cemetery Desecrator",2,b).
identity("Cemetery Desecrator",b).
printed("Cemetery Desecrator",type(creature)).
printed("Cemetery Desecrator",subtype(creature,"Zombie")).
printed("Cemetery Desecrator",color(b)).
printed("Cemetery Desecrator",keyword("menace")).
printed("Cemetery Desecrator",ability(("Cemetery Desecrator",1))).
ability(("Cemetery Desecrator",1),triggered).
lasting(("Cemetery Desecrator",1)).
unmodelled(("Cemetery Desecrator",1),size,filter(target,anything)).
triggers(("Cemetery Desecrator",1),enters(filter(self,anything))).
triggers(("Cemetery Desecrator",1),dies(filter(self,anything))).
target(("Cemetery Desecrator",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Cemetery Desecrator",1),1,uncounted).
instruction(("Cemetery Desecrator",1),1,game,might(cards)).
instruction(("Cemetery Desecrator",1),1,all,might(counters)).
instruction(("Cemetery Desecrator",1),1,all,might(presence)).
instruction(("Cemetery Desecrator",1),1,slot(1),might(brief(size))).
instruction(("Cemetery Desecrator",1),1,slot(1),might(presence)).

card("Cemetery Gate").
legal("Cemetery Gate").
printed_size("Cemetery Gate",0,5).
mana_value("Cemetery Gate",3).
cost_symbol("Cemetery Gate",1,b).
identity("Cemetery Gate",b).
printed("Cemetery Gate",type(creature)).
printed("Cemetery Gate",subtype(creature,"Wall")).
printed("Cemetery Gate",color(b)).
printed("Cemetery Gate",keyword("defender")).
printed("Cemetery Gate",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Cemetery Gatekeeper").
legal("Cemetery Gatekeeper").
printed_size("Cemetery Gatekeeper",2,1).
mana_value("Cemetery Gatekeeper",2).
cost_symbol("Cemetery Gatekeeper",1,r).
identity("Cemetery Gatekeeper",r).
printed("Cemetery Gatekeeper",type(creature)).
printed("Cemetery Gatekeeper",subtype(creature,"Vampire")).
printed("Cemetery Gatekeeper",color(r)).
printed("Cemetery Gatekeeper",keyword("first strike")).
printed("Cemetery Gatekeeper",ability(("Cemetery Gatekeeper",1))).
ability(("Cemetery Gatekeeper",1),triggered).
triggers(("Cemetery Gatekeeper",1),enters(filter(self,anything))).
instruction(("Cemetery Gatekeeper",1),1,game,might(cards)).
printed("Cemetery Gatekeeper",ability(("Cemetery Gatekeeper",2))).
ability(("Cemetery Gatekeeper",2),triggered).
may_trigger(("Cemetery Gatekeeper",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Cemetery Gatekeeper",2),cast(everyone,filter(self,anything))).
triggers_if(("Cemetery Gatekeeper",2),unknown).
instruction(("Cemetery Gatekeeper",2),1,self,might(damage)).
instruction(("Cemetery Gatekeeper",2),1,game,might(life)).

card("Cemetery Illuminator").
legal("Cemetery Illuminator").
printed_size("Cemetery Illuminator",2,3).
mana_value("Cemetery Illuminator",3).
cost_symbol("Cemetery Illuminator",1,u).
cost_symbol("Cemetery Illuminator",2,u).
identity("Cemetery Illuminator",u).
printed("Cemetery Illuminator",type(creature)).
printed("Cemetery Illuminator",subtype(creature,"Spirit")).
printed("Cemetery Illuminator",color(u)).
printed("Cemetery Illuminator",keyword("flying")).
printed("Cemetery Illuminator",ability(("Cemetery Illuminator",1))).
ability(("Cemetery Illuminator",1),triggered).
triggers(("Cemetery Illuminator",1),enters(filter(self,anything))).
instruction(("Cemetery Illuminator",1),1,game,might(cards)).
printed("Cemetery Illuminator",ability(("Cemetery Illuminator",2))).
ability(("Cemetery Illuminator",2),static).
printed("Cemetery Illuminator",ability(("Cemetery Illuminator",3))).
ability(("Cemetery Illuminator",3),static).

card("Cemetery Protector").
legal("Cemetery Protector").
printed_size("Cemetery Protector",3,4).
mana_value("Cemetery Protector",4).
cost_symbol("Cemetery Protector",1,w).
cost_symbol("Cemetery Protector",2,w).
identity("Cemetery Protector",w).
printed("Cemetery Protector",type(creature)).
printed("Cemetery Protector",subtype(creature,"Human")).
printed("Cemetery Protector",subtype(creature,"Soldier")).
printed("Cemetery Protector",color(w)).
printed("Cemetery Protector",keyword("flash")).
printed("Cemetery Protector",ability(("Cemetery Protector",1))).
ability(("Cemetery Protector",1),triggered).
triggers(("Cemetery Protector",1),enters(filter(self,anything))).
instruction(("Cemetery Protector",1),1,game,might(cards)).
printed("Cemetery Protector",ability(("Cemetery Protector",2))).
ability(("Cemetery Protector",2),triggered).
may_trigger(("Cemetery Protector",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Cemetery Protector",2),cast(everyone,filter(self,anything))).
triggers_if(("Cemetery Protector",2),unknown).
instruction(("Cemetery Protector",2),1,game,might(newcomers)).

card("Cemetery Prowler").
legal("Cemetery Prowler").
printed_size("Cemetery Prowler",3,4).
mana_value("Cemetery Prowler",3).
cost_symbol("Cemetery Prowler",1,g).
cost_symbol("Cemetery Prowler",2,g).
identity("Cemetery Prowler",g).
printed("Cemetery Prowler",type(creature)).
printed("Cemetery Prowler",subtype(creature,"Wolf")).
printed("Cemetery Prowler",color(g)).
printed("Cemetery Prowler",keyword("vigilance")).
printed("Cemetery Prowler",ability(("Cemetery Prowler",1))).
ability(("Cemetery Prowler",1),triggered).
triggers(("Cemetery Prowler",1),enters(filter(self,anything))).
instruction(("Cemetery Prowler",1),1,game,might(cards)).
printed("Cemetery Prowler",ability(("Cemetery Prowler",2))).
ability(("Cemetery Prowler",2),static).

card("Cemetery Puca").
legal("Cemetery Puca").
printed_size("Cemetery Puca",1,2).
mana_value("Cemetery Puca",3).
cost_symbol("Cemetery Puca",1,u).
cost_symbol("Cemetery Puca",1,b).
cost_symbol("Cemetery Puca",2,u).
cost_symbol("Cemetery Puca",2,b).
identity("Cemetery Puca",u).
identity("Cemetery Puca",b).
printed("Cemetery Puca",type(creature)).
printed("Cemetery Puca",subtype(creature,"Shapeshifter")).
printed("Cemetery Puca",color(u)).
printed("Cemetery Puca",color(b)).
printed("Cemetery Puca",ability(("Cemetery Puca",1))).
ability(("Cemetery Puca",1),triggered).
lasting(("Cemetery Puca",1)).
on_source(("Cemetery Puca",1)).
unmodelled(("Cemetery Puca",1),types,filter(target,anything)).
unmodelled(("Cemetery Puca",1),colors,filter(target,anything)).
unmodelled(("Cemetery Puca",1),abilities,filter(target,anything)).
unmodelled(("Cemetery Puca",1),size,filter(target,anything)).
unmodelled(("Cemetery Puca",1),name,filter(target,anything)).
triggers(("Cemetery Puca",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Cemetery Puca",1),1,future,might(anything)).
copy_exception("Cemetery Puca",add(ability(("Cemetery Puca",1)))).

card("Cemetery Reaper").
legal("Cemetery Reaper").
printed_size("Cemetery Reaper",2,2).
mana_value("Cemetery Reaper",3).
cost_symbol("Cemetery Reaper",1,b).
cost_symbol("Cemetery Reaper",2,b).
identity("Cemetery Reaper",b).
printed("Cemetery Reaper",type(creature)).
printed("Cemetery Reaper",subtype(creature,"Zombie")).
printed("Cemetery Reaper",color(b)).
printed("Cemetery Reaper",ability(("Cemetery Reaper",1))).
ability(("Cemetery Reaper",1),static).
continuous(("Cemetery Reaper",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Zombie"),type(creature))),always).
change(("Cemetery Reaper",1),1,boost(1,1)).
printed("Cemetery Reaper",ability(("Cemetery Reaper",2))).
ability(("Cemetery Reaper",2),activated).
tap_cost(("Cemetery Reaper",2)).
targeted(("Cemetery Reaper",2)).
target(("Cemetery Reaper",2),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Cemetery Reaper",2),1,slot(1),move(exile)).
instruction(("Cemetery Reaper",2),2,game,might(newcomers)).

card("Cemetery Recruitment").
legal("Cemetery Recruitment").
mana_value("Cemetery Recruitment",2).
cost_symbol("Cemetery Recruitment",1,b).
identity("Cemetery Recruitment",b).
printed("Cemetery Recruitment",type(sorcery)).
printed("Cemetery Recruitment",color(b)).
printed("Cemetery Recruitment",ability(("Cemetery Recruitment",1))).
ability(("Cemetery Recruitment",1),spell).
targeted(("Cemetery Recruitment",1)).
target(("Cemetery Recruitment",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Cemetery Recruitment",1),1,slot(1),might(presence)).
instruction(("Cemetery Recruitment",1),1,game,might(cards)).

card("Cemetery Tampering").
legal("Cemetery Tampering").
mana_value("Cemetery Tampering",3).
cost_symbol("Cemetery Tampering",1,b).
identity("Cemetery Tampering",b).
printed("Cemetery Tampering",type(enchantment)).
printed("Cemetery Tampering",color(b)).
printed("Cemetery Tampering",keyword("hideaway")).
printed("Cemetery Tampering",ability(("Cemetery Tampering",1))).
ability(("Cemetery Tampering",1),triggered).
may_trigger(("Cemetery Tampering",1),turn_begins(you)).
instruction(("Cemetery Tampering",1),1,game,might(cards)).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Cenn's Enlistment").
legal("Cenn's Enlistment").
mana_value("Cenn's Enlistment",4).
cost_symbol("Cenn's Enlistment",1,w).
identity("Cenn's Enlistment",w).
printed("Cenn's Enlistment",type(sorcery)).
printed("Cenn's Enlistment",color(w)).
printed("Cenn's Enlistment",keyword("retrace")).
printed("Cenn's Enlistment",ability(("Cenn's Enlistment",1))).
ability(("Cenn's Enlistment",1),spell).
instruction(("Cenn's Enlistment",1),1,game,might(newcomers)).

card("Cenn's Heir").
legal("Cenn's Heir").
printed_size("Cenn's Heir",1,1).
mana_value("Cenn's Heir",2).
cost_symbol("Cenn's Heir",1,w).
identity("Cenn's Heir",w).
printed("Cenn's Heir",type(creature)).
printed("Cenn's Heir",subtype(creature,"Kithkin")).
printed("Cenn's Heir",subtype(creature,"Soldier")).
printed("Cenn's Heir",color(w)).
printed("Cenn's Heir",ability(("Cenn's Heir",1))).
ability(("Cenn's Heir",1),triggered).
lasting(("Cenn's Heir",1)).
on_source(("Cenn's Heir",1)).
unmodelled(("Cenn's Heir",1),size,filter(target,anything)).

card("Cenn's Tactician").
legal("Cenn's Tactician").
printed_size("Cenn's Tactician",1,1).
mana_value("Cenn's Tactician",1).
cost_symbol("Cenn's Tactician",1,w).
identity("Cenn's Tactician",w).
printed("Cenn's Tactician",type(creature)).
printed("Cenn's Tactician",subtype(creature,"Kithkin")).
printed("Cenn's Tactician",subtype(creature,"Soldier")).
printed("Cenn's Tactician",color(w)).
printed("Cenn's Tactician",ability(("Cenn's Tactician",1))).
ability(("Cenn's Tactician",1),activated).
tap_cost(("Cenn's Tactician",1)).
targeted(("Cenn's Tactician",1)).
target(("Cenn's Tactician",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Soldier"),type(creature))))).
instruction(("Cenn's Tactician",1),1,slot(1),put("+1/+1",1)).
printed("Cenn's Tactician",ability(("Cenn's Tactician",2))).
ability(("Cenn's Tactician",2),static).

card("Cenote Scout").
legal("Cenote Scout").
printed_size("Cenote Scout",1,1).
mana_value("Cenote Scout",1).
cost_symbol("Cenote Scout",1,g).
identity("Cenote Scout",g).
printed("Cenote Scout",type(creature)).
printed("Cenote Scout",subtype(creature,"Merfolk")).
printed("Cenote Scout",subtype(creature,"Scout")).
printed("Cenote Scout",color(g)).
printed("Cenote Scout",ability(("Cenote Scout",1))).
ability(("Cenote Scout",1),triggered).
triggers(("Cenote Scout",1),enters(filter(self,anything))).
instruction(("Cenote Scout",1),1,game,might(cards)).
instruction(("Cenote Scout",1),1,self,might(counters)).

card("Censor").
legal("Censor").
mana_value("Censor",2).
cost_symbol("Censor",1,u).
identity("Censor",u).
printed("Censor",type(instant)).
printed("Censor",color(u)).
printed("Censor",keyword("cycling")).
printed("Censor",ability(("Censor",1))).
ability(("Censor",1),spell).
targeted(("Censor",1)).
target(("Censor",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Censor",1),1,slot(1),might(stack)).
printed("Censor",ability(("Censor",2))).
ability(("Censor",2),activated).
cost(("Censor",2),give(discard,1,filter(self,anything))).
restriction(("Censor",2),elsewhere).

card("Censorship").
mana_value("Censorship",1).
cost_symbol("Censorship",1,u).
identity("Censorship",u).
printed("Censorship",type(enchantment)).
printed("Censorship",color(u)).
printed("Censorship",ability(("Censorship",1))).
ability(("Censorship",1),static).
printed("Censorship",ability(("Censorship",2))).
ability(("Censorship",2),triggered).
may_trigger(("Censorship",2),state(unknown)).
instruction(("Censorship",2),1,self,might(damage)).
instruction(("Censorship",2),1,game,might(life)).

card("Centaur").
token_card("Centaur").
printed_size("Centaur",3,3).
printed("Centaur",type(creature)).
printed("Centaur",subtype(creature,"Centaur")).
printed("Centaur",color(g)).
variant("Centaur","Centaur (3/3 green)").
variant("Centaur","Centaur (3/3 green enchantment)").
variant("Centaur","Centaur (3/3 green protection from black)").
printed("Centaur",ability(("Centaur",0))).
ability(("Centaur",0),static).
unmodelled(("Centaur",0),keyword("protection from black"),filter(self,anything)).
unmodelled(("Centaur",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Centaur",0),type(enchantment),filter(self,anything)).

card("Centaur (3/3 green)").
true_name("Centaur (3/3 green)","Centaur").
token_card("Centaur (3/3 green)").
printed_size("Centaur (3/3 green)",3,3).
printed("Centaur (3/3 green)",type(creature)).
printed("Centaur (3/3 green)",subtype(creature,"Centaur")).
printed("Centaur (3/3 green)",color(g)).

card("Centaur (3/3 green enchantment)").
true_name("Centaur (3/3 green enchantment)","Centaur").
token_card("Centaur (3/3 green enchantment)").
printed_size("Centaur (3/3 green enchantment)",3,3).
printed("Centaur (3/3 green enchantment)",type(enchantment)).
printed("Centaur (3/3 green enchantment)",type(creature)).
printed("Centaur (3/3 green enchantment)",subtype(creature,"Centaur")).
printed("Centaur (3/3 green enchantment)",color(g)).

card("Centaur (3/3 green protection from black)").
true_name("Centaur (3/3 green protection from black)","Centaur").
token_card("Centaur (3/3 green protection from black)").
printed_size("Centaur (3/3 green protection from black)",3,3).
printed("Centaur (3/3 green protection from black)",type(creature)).
printed("Centaur (3/3 green protection from black)",subtype(creature,"Centaur")).
printed("Centaur (3/3 green protection from black)",color(g)).
printed("Centaur (3/3 green protection from black)",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Centaur Archer").
legal("Centaur Archer").
printed_size("Centaur Archer",3,2).
mana_value("Centaur Archer",3).
cost_symbol("Centaur Archer",1,r).
cost_symbol("Centaur Archer",2,g).
identity("Centaur Archer",r).
identity("Centaur Archer",g).
printed("Centaur Archer",type(creature)).
printed("Centaur Archer",subtype(creature,"Centaur")).
printed("Centaur Archer",subtype(creature,"Archer")).
printed("Centaur Archer",color(r)).
printed("Centaur Archer",color(g)).
printed("Centaur Archer",ability(("Centaur Archer",1))).
ability(("Centaur Archer",1),activated).
tap_cost(("Centaur Archer",1)).
targeted(("Centaur Archer",1)).
target(("Centaur Archer",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Centaur Archer",1),1,slot(1),damage(1)).

card("Centaur Battlemaster").
legal("Centaur Battlemaster").
printed_size("Centaur Battlemaster",3,3).
mana_value("Centaur Battlemaster",5).
cost_symbol("Centaur Battlemaster",1,g).
cost_symbol("Centaur Battlemaster",2,g).
identity("Centaur Battlemaster",g).
printed("Centaur Battlemaster",type(creature)).
printed("Centaur Battlemaster",subtype(creature,"Centaur")).
printed("Centaur Battlemaster",subtype(creature,"Warrior")).
printed("Centaur Battlemaster",color(g)).
printed("Centaur Battlemaster",ability(("Centaur Battlemaster",1))).
ability(("Centaur Battlemaster",1),triggered).
may_trigger(("Centaur Battlemaster",1),cast(you,filter(self,anything))).
instruction(("Centaur Battlemaster",1),1,self,put("+1/+1",3)).

card("Centaur Chieftain").
legal("Centaur Chieftain").
printed_size("Centaur Chieftain",3,3).
mana_value("Centaur Chieftain",4).
cost_symbol("Centaur Chieftain",1,g).
identity("Centaur Chieftain",g).
printed("Centaur Chieftain",type(creature)).
printed("Centaur Chieftain",subtype(creature,"Centaur")).
printed("Centaur Chieftain",color(g)).
printed("Centaur Chieftain",keyword("haste")).
printed("Centaur Chieftain",ability(("Centaur Chieftain",1))).
ability(("Centaur Chieftain",1),static).
ability(("Centaur Chieftain",2),triggered).
lasting(("Centaur Chieftain",2)).
continuous(("Centaur Chieftain",2),1,filter(battlefield(you),type(creature)),always).
change(("Centaur Chieftain",2),1,boost(1,1)).
change(("Centaur Chieftain",2),1,add(keyword("trample"))).
triggers(("Centaur Chieftain",2),enters(filter(self,anything))).
instruction(("Centaur Chieftain",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Centaur Chieftain",2),1,each(filter(battlefield(you),type(creature))),grant("trample")).
continuous(("Centaur Chieftain",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Centaur Chieftain",1),1,add(ability(("Centaur Chieftain",2)))).

card("Centaur Courser").
legal("Centaur Courser").
printed_size("Centaur Courser",3,3).
mana_value("Centaur Courser",3).
cost_symbol("Centaur Courser",1,g).
identity("Centaur Courser",g).
printed("Centaur Courser",type(creature)).
printed("Centaur Courser",subtype(creature,"Centaur")).
printed("Centaur Courser",subtype(creature,"Warrior")).
printed("Centaur Courser",color(g)).

card("Centaur Garden").
legal("Centaur Garden").
identity("Centaur Garden",g).
printed("Centaur Garden",type(land)).
printed("Centaur Garden",ability(("Centaur Garden",1))).
ability(("Centaur Garden",1),activated).
tap_cost(("Centaur Garden",1)).
adds(("Centaur Garden",1),mana(g,1)).
instruction(("Centaur Garden",1),1,game,might(mana)).
instruction(("Centaur Garden",1),2,players(you),damage(1)).
printed("Centaur Garden",ability(("Centaur Garden",2))).
ability(("Centaur Garden",2),activated).
tap_cost(("Centaur Garden",2)).
targeted(("Centaur Garden",2)).
lasting(("Centaur Garden",2)).
continuous(("Centaur Garden",2),1,filter(target,anything),always).
change(("Centaur Garden",2),1,boost(3,3)).
cost(("Centaur Garden",2),give(sacrifice,1,filter(self,anything))).
restriction(("Centaur Garden",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
target(("Centaur Garden",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Centaur Garden",2),1,slot(1),boost(3,3)).

card("Centaur Glade").
legal("Centaur Glade").
mana_value("Centaur Glade",5).
cost_symbol("Centaur Glade",1,g).
cost_symbol("Centaur Glade",2,g).
identity("Centaur Glade",g).
printed("Centaur Glade",type(enchantment)).
printed("Centaur Glade",color(g)).
printed("Centaur Glade",ability(("Centaur Glade",1))).
ability(("Centaur Glade",1),activated).
instruction(("Centaur Glade",1),1,game,might(newcomers)).

card("Centaur Healer").
legal("Centaur Healer").
printed_size("Centaur Healer",3,3).
mana_value("Centaur Healer",3).
cost_symbol("Centaur Healer",1,g).
cost_symbol("Centaur Healer",2,w).
identity("Centaur Healer",w).
identity("Centaur Healer",g).
printed("Centaur Healer",type(creature)).
printed("Centaur Healer",subtype(creature,"Centaur")).
printed("Centaur Healer",subtype(creature,"Cleric")).
printed("Centaur Healer",color(w)).
printed("Centaur Healer",color(g)).
printed("Centaur Healer",ability(("Centaur Healer",1))).
ability(("Centaur Healer",1),triggered).
triggers(("Centaur Healer",1),enters(filter(self,anything))).
instruction(("Centaur Healer",1),1,players(you),gain_life(3)).

card("Centaur Nurturer").
legal("Centaur Nurturer").
printed_size("Centaur Nurturer",2,4).
mana_value("Centaur Nurturer",4).
cost_symbol("Centaur Nurturer",1,g).
identity("Centaur Nurturer",g).
printed("Centaur Nurturer",type(creature)).
printed("Centaur Nurturer",subtype(creature,"Centaur")).
printed("Centaur Nurturer",subtype(creature,"Druid")).
printed("Centaur Nurturer",color(g)).
printed("Centaur Nurturer",ability(("Centaur Nurturer",1))).
ability(("Centaur Nurturer",1),triggered).
triggers(("Centaur Nurturer",1),enters(filter(self,anything))).
instruction(("Centaur Nurturer",1),1,players(you),gain_life(3)).
printed("Centaur Nurturer",ability(("Centaur Nurturer",2))).
ability(("Centaur Nurturer",2),activated).
tap_cost(("Centaur Nurturer",2)).
adds(("Centaur Nurturer",2),mana(any_color,1)).
instruction(("Centaur Nurturer",2),1,game,might(mana)).

card("Centaur of Attention").
legal("Centaur of Attention").
printed_size("Centaur of Attention",3,3).
mana_value("Centaur of Attention",5).
cost_symbol("Centaur of Attention",1,g).
cost_symbol("Centaur of Attention",2,g).
identity("Centaur of Attention",g).
printed("Centaur of Attention",type(creature)).
printed("Centaur of Attention",subtype(creature,"Centaur")).
printed("Centaur of Attention",subtype(creature,"Performer")).
printed("Centaur of Attention",color(g)).
printed("Centaur of Attention",ability(("Centaur of Attention",1))).
ability(("Centaur of Attention",1),triggered).
triggers(("Centaur of Attention",1),enters(filter(self,anything))).
printed("Centaur of Attention",ability(("Centaur of Attention",2))).
ability(("Centaur of Attention",2),triggered).
may_trigger(("Centaur of Attention",2),turn_ends(you)).
instruction(("Centaur of Attention",2),1,future,might(anything)).
printed("Centaur of Attention",ability(("Centaur of Attention",3))).
ability(("Centaur of Attention",3),static).
unmodelled(("Centaur of Attention",3),size,filter(self,anything)).

card("Centaur Omenreader").
legal("Centaur Omenreader").
printed_size("Centaur Omenreader",3,3).
mana_value("Centaur Omenreader",4).
cost_symbol("Centaur Omenreader",1,g).
identity("Centaur Omenreader",g).
printed("Centaur Omenreader",supertype(snow)).
printed("Centaur Omenreader",type(creature)).
printed("Centaur Omenreader",subtype(creature,"Centaur")).
printed("Centaur Omenreader",subtype(creature,"Shaman")).
printed("Centaur Omenreader",color(g)).
printed("Centaur Omenreader",ability(("Centaur Omenreader",1))).
ability(("Centaur Omenreader",1),static).

card("Centaur Peacemaker").
legal("Centaur Peacemaker").
printed_size("Centaur Peacemaker",3,3).
mana_value("Centaur Peacemaker",3).
cost_symbol("Centaur Peacemaker",1,g).
cost_symbol("Centaur Peacemaker",2,w).
identity("Centaur Peacemaker",w).
identity("Centaur Peacemaker",g).
printed("Centaur Peacemaker",type(creature)).
printed("Centaur Peacemaker",subtype(creature,"Centaur")).
printed("Centaur Peacemaker",subtype(creature,"Cleric")).
printed("Centaur Peacemaker",color(w)).
printed("Centaur Peacemaker",color(g)).
printed("Centaur Peacemaker",ability(("Centaur Peacemaker",1))).
ability(("Centaur Peacemaker",1),triggered).
triggers(("Centaur Peacemaker",1),enters(filter(self,anything))).
instruction(("Centaur Peacemaker",1),1,players(everyone),gain_life(4)).

card("Centaur Rootcaster").
legal("Centaur Rootcaster").
printed_size("Centaur Rootcaster",2,2).
mana_value("Centaur Rootcaster",4).
cost_symbol("Centaur Rootcaster",1,g).
identity("Centaur Rootcaster",g).
printed("Centaur Rootcaster",type(creature)).
printed("Centaur Rootcaster",subtype(creature,"Centaur")).
printed("Centaur Rootcaster",subtype(creature,"Druid")).
printed("Centaur Rootcaster",color(g)).
printed("Centaur Rootcaster",ability(("Centaur Rootcaster",1))).
ability(("Centaur Rootcaster",1),triggered).

card("Centaur Safeguard").
legal("Centaur Safeguard").
printed_size("Centaur Safeguard",3,1).
mana_value("Centaur Safeguard",3).
cost_symbol("Centaur Safeguard",1,g).
cost_symbol("Centaur Safeguard",1,w).
identity("Centaur Safeguard",w).
identity("Centaur Safeguard",g).
printed("Centaur Safeguard",type(creature)).
printed("Centaur Safeguard",subtype(creature,"Centaur")).
printed("Centaur Safeguard",subtype(creature,"Warrior")).
printed("Centaur Safeguard",color(w)).
printed("Centaur Safeguard",color(g)).
printed("Centaur Safeguard",ability(("Centaur Safeguard",1))).
ability(("Centaur Safeguard",1),triggered).
triggers(("Centaur Safeguard",1),dies(filter(self,anything))).
instruction(("Centaur Safeguard",1),1,game,might(life)).

card("Centaur Veteran").
legal("Centaur Veteran").
printed_size("Centaur Veteran",3,3).
mana_value("Centaur Veteran",6).
cost_symbol("Centaur Veteran",1,g).
identity("Centaur Veteran",g).
printed("Centaur Veteran",type(creature)).
printed("Centaur Veteran",subtype(creature,"Centaur")).
printed("Centaur Veteran",color(g)).
printed("Centaur Veteran",keyword("trample")).
printed("Centaur Veteran",ability(("Centaur Veteran",1))).
ability(("Centaur Veteran",1),activated).
cost(("Centaur Veteran",1),give(discard,1,filter(hand(you),anything))).
instruction(("Centaur Veteran",1),1,self,might(shield)).

card("Centaur Vinecrasher").
legal("Centaur Vinecrasher").
printed_size("Centaur Vinecrasher",1,1).
mana_value("Centaur Vinecrasher",4).
cost_symbol("Centaur Vinecrasher",1,g).
identity("Centaur Vinecrasher",g).
printed("Centaur Vinecrasher",type(creature)).
printed("Centaur Vinecrasher",subtype(creature,"Plant")).
printed("Centaur Vinecrasher",subtype(creature,"Centaur")).
printed("Centaur Vinecrasher",color(g)).
printed("Centaur Vinecrasher",keyword("trample")).
printed("Centaur Vinecrasher",ability(("Centaur Vinecrasher",1))).
ability(("Centaur Vinecrasher",1),static).
on_entering(("Centaur Vinecrasher",1)).
instruction(("Centaur Vinecrasher",1),1,self,put("+1/+1",count(filter(graveyard(everyone),type(land))))).
printed("Centaur Vinecrasher",ability(("Centaur Vinecrasher",2))).
ability(("Centaur Vinecrasher",2),triggered).
may_trigger(("Centaur Vinecrasher",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Centaur Vinecrasher",2),cards).
instruction(("Centaur Vinecrasher",2),1,self,might(presence)).
instruction(("Centaur Vinecrasher",2),1,game,might(cards)).

card("Centaur's Herald").
legal("Centaur's Herald").
printed_size("Centaur's Herald",0,1).
mana_value("Centaur's Herald",1).
cost_symbol("Centaur's Herald",1,g).
identity("Centaur's Herald",g).
printed("Centaur's Herald",type(creature)).
printed("Centaur's Herald",subtype(creature,"Elf")).
printed("Centaur's Herald",subtype(creature,"Scout")).
printed("Centaur's Herald",color(g)).
printed("Centaur's Herald",ability(("Centaur's Herald",1))).
ability(("Centaur's Herald",1),activated).
cost(("Centaur's Herald",1),give(sacrifice,1,filter(self,anything))).
instruction(("Centaur's Herald",1),1,game,might(newcomers)).

card("Center Soul").
legal("Center Soul").
mana_value("Center Soul",2).
cost_symbol("Center Soul",1,w).
identity("Center Soul",w).
printed("Center Soul",type(instant)).
printed("Center Soul",color(w)).
printed("Center Soul",keyword("rebound")).
printed("Center Soul",ability(("Center Soul",1))).
ability(("Center Soul",1),spell).
targeted(("Center Soul",1)).
lasting(("Center Soul",1)).
continuous(("Center Soul",1),1,filter(target,anything),always).
change(("Center Soul",1),1,add(keyword("protection from the color of your choice"))).
target(("Center Soul",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Center Soul",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Central Elevator").
legal("Central Elevator").
mana_value("Central Elevator",4).
cost_symbol("Central Elevator",1,u).
identity("Central Elevator",u).
printed("Central Elevator",type(enchantment)).
printed("Central Elevator",subtype(enchantment,"Room")).
printed("Central Elevator",color(u)).
printed("Central Elevator",ability(("Central Elevator",1))).
ability(("Central Elevator",1),triggered).
triggers(("Central Elevator",1),enters(filter(self,anything))).
instruction(("Central Elevator",1),1,game,might(cards)).
face_of("Central Elevator","Central Elevator // Promising Stairs",1).

card("Central Elevator // Promising Stairs").
legal("Central Elevator // Promising Stairs").
mana_value("Central Elevator // Promising Stairs",7).
cost_symbol("Central Elevator // Promising Stairs",1,u).
cost_symbol("Central Elevator // Promising Stairs",2,u).
identity("Central Elevator // Promising Stairs",u).
printed("Central Elevator // Promising Stairs",type(enchantment)).
printed("Central Elevator // Promising Stairs",subtype(enchantment,"Room")).
printed("Central Elevator // Promising Stairs",color(u)).
printed("Central Elevator // Promising Stairs",ability(("Central Elevator // Promising Stairs",1))).
ability(("Central Elevator // Promising Stairs",1),triggered).
triggers(("Central Elevator // Promising Stairs",1),enters(filter(self,anything))).
instruction(("Central Elevator // Promising Stairs",1),1,game,might(cards)).
printed("Central Elevator // Promising Stairs",ability(("Central Elevator // Promising Stairs",2))).
ability(("Central Elevator // Promising Stairs",2),triggered).
may_trigger(("Central Elevator // Promising Stairs",2),turn_begins(you)).
instruction(("Central Elevator // Promising Stairs",2),1,future,might(anything)).

card("Centrifuge").
printed("Centrifuge",type(artifact)).
printed("Centrifuge",subtype(artifact,"Attraction")).
printed("Centrifuge",ability(("Centrifuge",1))).
ability(("Centrifuge",1),static).

card("Cephalid Aristocrat").
legal("Cephalid Aristocrat").
printed_size("Cephalid Aristocrat",3,3).
mana_value("Cephalid Aristocrat",5).
cost_symbol("Cephalid Aristocrat",1,u).
identity("Cephalid Aristocrat",u).
printed("Cephalid Aristocrat",type(creature)).
printed("Cephalid Aristocrat",subtype(creature,"Octopus")).
printed("Cephalid Aristocrat",subtype(creature,"Noble")).
printed("Cephalid Aristocrat",color(u)).
printed("Cephalid Aristocrat",ability(("Cephalid Aristocrat",1))).
ability(("Cephalid Aristocrat",1),triggered).
triggers(("Cephalid Aristocrat",1),targeted(filter(self,anything),everyone)).
instruction(("Cephalid Aristocrat",1),1,game,might(cards)).

card("Cephalid Broker").
legal("Cephalid Broker").
printed_size("Cephalid Broker",2,2).
mana_value("Cephalid Broker",4).
cost_symbol("Cephalid Broker",1,u).
identity("Cephalid Broker",u).
printed("Cephalid Broker",type(creature)).
printed("Cephalid Broker",subtype(creature,"Octopus")).
printed("Cephalid Broker",color(u)).
printed("Cephalid Broker",ability(("Cephalid Broker",1))).
ability(("Cephalid Broker",1),activated).
tap_cost(("Cephalid Broker",1)).
targeted(("Cephalid Broker",1)).
target(("Cephalid Broker",1),1,1,1,player(everyone)).
instruction(("Cephalid Broker",1),1,game,might(cards)).

card("Cephalid Coliseum").
legal("Cephalid Coliseum").
identity("Cephalid Coliseum",u).
printed("Cephalid Coliseum",type(land)).
printed("Cephalid Coliseum",ability(("Cephalid Coliseum",1))).
ability(("Cephalid Coliseum",1),activated).
tap_cost(("Cephalid Coliseum",1)).
adds(("Cephalid Coliseum",1),mana(u,1)).
instruction(("Cephalid Coliseum",1),1,game,might(mana)).
instruction(("Cephalid Coliseum",1),2,players(you),damage(1)).
printed("Cephalid Coliseum",ability(("Cephalid Coliseum",2))).
ability(("Cephalid Coliseum",2),activated).
tap_cost(("Cephalid Coliseum",2)).
targeted(("Cephalid Coliseum",2)).
cost(("Cephalid Coliseum",2),give(sacrifice,1,filter(self,anything))).
restriction(("Cephalid Coliseum",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
target(("Cephalid Coliseum",2),1,1,1,player(everyone)).
instruction(("Cephalid Coliseum",2),1,game,might(cards)).

card("Cephalid Constable").
legal("Cephalid Constable").
printed_size("Cephalid Constable",1,1).
mana_value("Cephalid Constable",3).
cost_symbol("Cephalid Constable",1,u).
cost_symbol("Cephalid Constable",2,u).
identity("Cephalid Constable",u).
printed("Cephalid Constable",type(creature)).
printed("Cephalid Constable",subtype(creature,"Octopus")).
printed("Cephalid Constable",subtype(creature,"Wizard")).
printed("Cephalid Constable",color(u)).
printed("Cephalid Constable",ability(("Cephalid Constable",1))).
ability(("Cephalid Constable",1),triggered).
targeted(("Cephalid Constable",1)).

card("Cephalid Facetaker").
legal("Cephalid Facetaker").
printed_size("Cephalid Facetaker",1,4).
mana_value("Cephalid Facetaker",3).
cost_symbol("Cephalid Facetaker",1,u).
identity("Cephalid Facetaker",u).
printed("Cephalid Facetaker",type(creature)).
printed("Cephalid Facetaker",subtype(creature,"Octopus")).
printed("Cephalid Facetaker",subtype(creature,"Rogue")).
printed("Cephalid Facetaker",color(u)).
printed("Cephalid Facetaker",ability(("Cephalid Facetaker",1))).
ability(("Cephalid Facetaker",1),static).
printed("Cephalid Facetaker",ability(("Cephalid Facetaker",2))).
ability(("Cephalid Facetaker",2),triggered).
targeted(("Cephalid Facetaker",2)).
lasting(("Cephalid Facetaker",2)).
on_source(("Cephalid Facetaker",2)).
unmodelled(("Cephalid Facetaker",2),types,filter(target,anything)).
unmodelled(("Cephalid Facetaker",2),colors,filter(target,anything)).
unmodelled(("Cephalid Facetaker",2),abilities,filter(target,anything)).
unmodelled(("Cephalid Facetaker",2),size,filter(target,anything)).
unmodelled(("Cephalid Facetaker",2),name,filter(target,anything)).
may_trigger(("Cephalid Facetaker",2),turn_ends(you)).
target(("Cephalid Facetaker",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Cephalid Facetaker",2),1,not_source).
instruction(("Cephalid Facetaker",2),1,future,might(anything)).
copy_exception("Cephalid Facetaker",set_size(1,4)).
ability(("Cephalid Facetaker",3),static).
copy_exception("Cephalid Facetaker",add(ability(("Cephalid Facetaker",3)))).

card("Cephalid Illusionist").
legal("Cephalid Illusionist").
printed_size("Cephalid Illusionist",1,1).
mana_value("Cephalid Illusionist",2).
cost_symbol("Cephalid Illusionist",1,u).
identity("Cephalid Illusionist",u).
printed("Cephalid Illusionist",type(creature)).
printed("Cephalid Illusionist",subtype(creature,"Octopus")).
printed("Cephalid Illusionist",subtype(creature,"Wizard")).
printed("Cephalid Illusionist",color(u)).
printed("Cephalid Illusionist",ability(("Cephalid Illusionist",1))).
ability(("Cephalid Illusionist",1),triggered).
triggers(("Cephalid Illusionist",1),targeted(filter(self,anything),everyone)).
instruction(("Cephalid Illusionist",1),1,game,might(cards)).
printed("Cephalid Illusionist",ability(("Cephalid Illusionist",2))).
ability(("Cephalid Illusionist",2),activated).
tap_cost(("Cephalid Illusionist",2)).
targeted(("Cephalid Illusionist",2)).
target(("Cephalid Illusionist",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cephalid Illusionist",2),1,future,might(shield)).

card("Cephalid Inkmage").
legal("Cephalid Inkmage").
printed_size("Cephalid Inkmage",2,2).
mana_value("Cephalid Inkmage",3).
cost_symbol("Cephalid Inkmage",1,u).
identity("Cephalid Inkmage",u).
printed("Cephalid Inkmage",type(creature)).
printed("Cephalid Inkmage",subtype(creature,"Octopus")).
printed("Cephalid Inkmage",subtype(creature,"Wizard")).
printed("Cephalid Inkmage",color(u)).
printed("Cephalid Inkmage",ability(("Cephalid Inkmage",1))).
ability(("Cephalid Inkmage",1),triggered).
triggers(("Cephalid Inkmage",1),enters(filter(self,anything))).
instruction(("Cephalid Inkmage",1),1,game,might(cards)).
printed("Cephalid Inkmage",ability(("Cephalid Inkmage",2))).
ability(("Cephalid Inkmage",2),static).

card("Cephalid Inkshrouder").
legal("Cephalid Inkshrouder").
printed_size("Cephalid Inkshrouder",2,1).
mana_value("Cephalid Inkshrouder",3).
cost_symbol("Cephalid Inkshrouder",1,u).
identity("Cephalid Inkshrouder",u).
printed("Cephalid Inkshrouder",type(creature)).
printed("Cephalid Inkshrouder",subtype(creature,"Octopus")).
printed("Cephalid Inkshrouder",color(u)).
printed("Cephalid Inkshrouder",ability(("Cephalid Inkshrouder",1))).
ability(("Cephalid Inkshrouder",1),activated).
lasting(("Cephalid Inkshrouder",1)).
on_source(("Cephalid Inkshrouder",1)).
continuous(("Cephalid Inkshrouder",1),1,filter(target,anything),always).
change(("Cephalid Inkshrouder",1),1,add(keyword("shroud"))).
cost(("Cephalid Inkshrouder",1),give(discard,1,filter(hand(you),anything))).
instruction(("Cephalid Inkshrouder",1),1,self,might(brief(traits))).

card("Cephalid Looter").
legal("Cephalid Looter").
printed_size("Cephalid Looter",2,1).
mana_value("Cephalid Looter",3).
cost_symbol("Cephalid Looter",1,u).
identity("Cephalid Looter",u).
printed("Cephalid Looter",type(creature)).
printed("Cephalid Looter",subtype(creature,"Octopus")).
printed("Cephalid Looter",subtype(creature,"Rogue")).
printed("Cephalid Looter",color(u)).
printed("Cephalid Looter",ability(("Cephalid Looter",1))).
ability(("Cephalid Looter",1),activated).
tap_cost(("Cephalid Looter",1)).
targeted(("Cephalid Looter",1)).
target(("Cephalid Looter",1),1,1,1,player(everyone)).
instruction(("Cephalid Looter",1),1,game,might(cards)).

card("Cephalid Pathmage").
legal("Cephalid Pathmage").
printed_size("Cephalid Pathmage",1,2).
mana_value("Cephalid Pathmage",3).
cost_symbol("Cephalid Pathmage",1,u).
identity("Cephalid Pathmage",u).
printed("Cephalid Pathmage",type(creature)).
printed("Cephalid Pathmage",subtype(creature,"Octopus")).
printed("Cephalid Pathmage",subtype(creature,"Wizard")).
printed("Cephalid Pathmage",color(u)).
printed("Cephalid Pathmage",ability(("Cephalid Pathmage",1))).
ability(("Cephalid Pathmage",1),static).
printed("Cephalid Pathmage",ability(("Cephalid Pathmage",2))).
ability(("Cephalid Pathmage",2),activated).
tap_cost(("Cephalid Pathmage",2)).
targeted(("Cephalid Pathmage",2)).
cost(("Cephalid Pathmage",2),give(sacrifice,1,filter(self,anything))).
target(("Cephalid Pathmage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Cephalid Retainer").
legal("Cephalid Retainer").
printed_size("Cephalid Retainer",2,3).
mana_value("Cephalid Retainer",4).
cost_symbol("Cephalid Retainer",1,u).
cost_symbol("Cephalid Retainer",2,u).
identity("Cephalid Retainer",u).
printed("Cephalid Retainer",type(creature)).
printed("Cephalid Retainer",subtype(creature,"Octopus")).
printed("Cephalid Retainer",color(u)).
printed("Cephalid Retainer",ability(("Cephalid Retainer",1))).
ability(("Cephalid Retainer",1),activated).
targeted(("Cephalid Retainer",1)).
target(("Cephalid Retainer",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("Cephalid Retainer",1),1,slot(1),tap).

card("Cephalid Sage").
legal("Cephalid Sage").
printed_size("Cephalid Sage",2,3).
mana_value("Cephalid Sage",4).
cost_symbol("Cephalid Sage",1,u).
identity("Cephalid Sage",u).
printed("Cephalid Sage",type(creature)).
printed("Cephalid Sage",subtype(creature,"Octopus")).
printed("Cephalid Sage",color(u)).
printed("Cephalid Sage",ability(("Cephalid Sage",1))).
ability(("Cephalid Sage",1),static).
ability(("Cephalid Sage",2),triggered).
triggers(("Cephalid Sage",2),enters(filter(self,anything))).
instruction(("Cephalid Sage",2),1,game,draw).
instruction(("Cephalid Sage",2),2,game,might(cards)).
continuous(("Cephalid Sage",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Cephalid Sage",1),1,add(ability(("Cephalid Sage",2)))).

card("Cephalid Scout").
legal("Cephalid Scout").
printed_size("Cephalid Scout",1,1).
mana_value("Cephalid Scout",2).
cost_symbol("Cephalid Scout",1,u).
identity("Cephalid Scout",u).
printed("Cephalid Scout",type(creature)).
printed("Cephalid Scout",subtype(creature,"Octopus")).
printed("Cephalid Scout",subtype(creature,"Wizard")).
printed("Cephalid Scout",subtype(creature,"Scout")).
printed("Cephalid Scout",color(u)).
printed("Cephalid Scout",keyword("flying")).
printed("Cephalid Scout",ability(("Cephalid Scout",1))).
ability(("Cephalid Scout",1),activated).
cost(("Cephalid Scout",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Cephalid Scout",1),1,game,draw).

card("Cephalid Shrine").
legal("Cephalid Shrine").
mana_value("Cephalid Shrine",3).
cost_symbol("Cephalid Shrine",1,u).
cost_symbol("Cephalid Shrine",2,u).
identity("Cephalid Shrine",u).
printed("Cephalid Shrine",type(enchantment)).
printed("Cephalid Shrine",color(u)).
printed("Cephalid Shrine",ability(("Cephalid Shrine",1))).
ability(("Cephalid Shrine",1),triggered).
triggers(("Cephalid Shrine",1),cast(everyone,filter(self,anything))).
instruction(("Cephalid Shrine",1),1,all,might(stack)).

card("Cephalid Snitch").
legal("Cephalid Snitch").
printed_size("Cephalid Snitch",1,1).
mana_value("Cephalid Snitch",2).
cost_symbol("Cephalid Snitch",1,u).
identity("Cephalid Snitch",u).
printed("Cephalid Snitch",type(creature)).
printed("Cephalid Snitch",subtype(creature,"Octopus")).
printed("Cephalid Snitch",subtype(creature,"Wizard")).
printed("Cephalid Snitch",color(u)).
printed("Cephalid Snitch",ability(("Cephalid Snitch",1))).
ability(("Cephalid Snitch",1),activated).
targeted(("Cephalid Snitch",1)).
lasting(("Cephalid Snitch",1)).
unmodelled(("Cephalid Snitch",1),keywords,filter(target,anything)).
cost(("Cephalid Snitch",1),give(sacrifice,1,filter(self,anything))).
target(("Cephalid Snitch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cephalid Snitch",1),1,slot(1),begin(turn)).
instruction(("Cephalid Snitch",1),1,slot(1),otherwise(brief(traits))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Cephalid Vandal").
legal("Cephalid Vandal").
printed_size("Cephalid Vandal",1,1).
mana_value("Cephalid Vandal",2).
cost_symbol("Cephalid Vandal",1,u).
identity("Cephalid Vandal",u).
printed("Cephalid Vandal",type(creature)).
printed("Cephalid Vandal",subtype(creature,"Octopus")).
printed("Cephalid Vandal",subtype(creature,"Rogue")).
printed("Cephalid Vandal",color(u)).
printed("Cephalid Vandal",ability(("Cephalid Vandal",1))).
ability(("Cephalid Vandal",1),triggered).
may_trigger(("Cephalid Vandal",1),turn_begins(you)).
instruction(("Cephalid Vandal",1),1,self,put("shred",1)).
instruction(("Cephalid Vandal",1),2,game,might(cards)).

card("Cephalopod Sentry").
legal("Cephalopod Sentry").
printed_size("Cephalopod Sentry",0,5).
mana_value("Cephalopod Sentry",4).
cost_symbol("Cephalopod Sentry",1,w).
cost_symbol("Cephalopod Sentry",2,u).
identity("Cephalopod Sentry",w).
identity("Cephalopod Sentry",u).
printed("Cephalopod Sentry",type(artifact)).
printed("Cephalopod Sentry",type(creature)).
printed("Cephalopod Sentry",subtype(creature,"Phyrexian")).
printed("Cephalopod Sentry",subtype(creature,"Squid")).
printed("Cephalopod Sentry",color(w)).
printed("Cephalopod Sentry",color(u)).
printed("Cephalopod Sentry",keyword("flying")).
printed("Cephalopod Sentry",ability(("Cephalopod Sentry",1))).
ability(("Cephalopod Sentry",1),static).
continuous(("Cephalopod Sentry",1),1,filter(self,anything),always).
change(("Cephalopod Sentry",1),1,define_size(count(filter(battlefield(you),type(artifact))),same)).

card("Cerebral Confiscation").
legal("Cerebral Confiscation").
mana_value("Cerebral Confiscation",3).
cost_symbol("Cerebral Confiscation",1,b).
identity("Cerebral Confiscation",b).
printed("Cerebral Confiscation",type(sorcery)).
printed("Cerebral Confiscation",color(b)).
printed("Cerebral Confiscation",ability(("Cerebral Confiscation",1))).
ability(("Cerebral Confiscation",1),spell).
mode_target(("Cerebral Confiscation",1),1,player(opponents)).
mode_target(("Cerebral Confiscation",1),2,player(opponents)).
target(("Cerebral Confiscation",1),1,1,1,player(opponents)).
target_limit(("Cerebral Confiscation",1),1,modal).
instruction(("Cerebral Confiscation",1),1,game,might(cards)).

card("Cerebral Download").
legal("Cerebral Download").
mana_value("Cerebral Download",5).
cost_symbol("Cerebral Download",1,u).
identity("Cerebral Download",u).
printed("Cerebral Download",type(instant)).
printed("Cerebral Download",color(u)).
printed("Cerebral Download",ability(("Cerebral Download",1))).
ability(("Cerebral Download",1),spell).
instruction(("Cerebral Download",1),1,game,might(cards)).
instruction(("Cerebral Download",1),2,game,draw).

card("Cerebral Eruption").
legal("Cerebral Eruption").
mana_value("Cerebral Eruption",4).
cost_symbol("Cerebral Eruption",1,r).
cost_symbol("Cerebral Eruption",2,r).
identity("Cerebral Eruption",r).
printed("Cerebral Eruption",type(sorcery)).
printed("Cerebral Eruption",color(r)).
printed("Cerebral Eruption",ability(("Cerebral Eruption",1))).
ability(("Cerebral Eruption",1),spell).
targeted(("Cerebral Eruption",1)).
target(("Cerebral Eruption",1),1,1,1,player(opponents)).
instruction(("Cerebral Eruption",1),1,all,might(damage)).
instruction(("Cerebral Eruption",1),1,game,might(life)).
instruction(("Cerebral Eruption",1),1,self,might(presence)).
instruction(("Cerebral Eruption",1),1,game,might(cards)).

card("Cerebral Vortex").
legal("Cerebral Vortex").
mana_value("Cerebral Vortex",3).
cost_symbol("Cerebral Vortex",1,u).
cost_symbol("Cerebral Vortex",2,r).
identity("Cerebral Vortex",u).
identity("Cerebral Vortex",r).
printed("Cerebral Vortex",type(instant)).
printed("Cerebral Vortex",color(u)).
printed("Cerebral Vortex",color(r)).
printed("Cerebral Vortex",ability(("Cerebral Vortex",1))).
ability(("Cerebral Vortex",1),spell).
targeted(("Cerebral Vortex",1)).
target(("Cerebral Vortex",1),1,1,1,player(everyone)).
instruction(("Cerebral Vortex",1),1,slot(1),might(damage)).
instruction(("Cerebral Vortex",1),1,self,might(damage)).
instruction(("Cerebral Vortex",1),1,game,might(life)).
instruction(("Cerebral Vortex",1),1,game,might(cards)).

card("Ceremonial Groundbreaker").
legal("Ceremonial Groundbreaker").
mana_value("Ceremonial Groundbreaker",3).
cost_symbol("Ceremonial Groundbreaker",1,g).
cost_symbol("Ceremonial Groundbreaker",2,w).
identity("Ceremonial Groundbreaker",w).
identity("Ceremonial Groundbreaker",g).
printed("Ceremonial Groundbreaker",type(artifact)).
printed("Ceremonial Groundbreaker",subtype(artifact,"Equipment")).
printed("Ceremonial Groundbreaker",color(w)).
printed("Ceremonial Groundbreaker",color(g)).
printed("Ceremonial Groundbreaker",keyword("equip")).
printed("Ceremonial Groundbreaker",ability(("Ceremonial Groundbreaker",1))).
ability(("Ceremonial Groundbreaker",1),static).
continuous(("Ceremonial Groundbreaker",1),1,filter(attached,anything),always).
change(("Ceremonial Groundbreaker",1),1,boost(2,1)).
change(("Ceremonial Groundbreaker",1),1,add(keyword("trample"))).
printed("Ceremonial Groundbreaker",ability(("Ceremonial Groundbreaker",2))).
ability(("Ceremonial Groundbreaker",2),activated).
targeted(("Ceremonial Groundbreaker",2)).
target(("Ceremonial Groundbreaker",2),1,1,1,permanent(filter(battlefield(you),both(subtype(creature,"Citizen"),type(creature))))).
instruction(("Ceremonial Groundbreaker",2),1,slot(1),attach).
printed("Ceremonial Groundbreaker",ability(("Ceremonial Groundbreaker",3))).
ability(("Ceremonial Groundbreaker",3),activated).
targeted(("Ceremonial Groundbreaker",3)).
target(("Ceremonial Groundbreaker",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ceremonial Groundbreaker",3),1,slot(1),attach).

card("Ceremonial Guard").
legal("Ceremonial Guard").
printed_size("Ceremonial Guard",3,4).
mana_value("Ceremonial Guard",3).
cost_symbol("Ceremonial Guard",1,r).
identity("Ceremonial Guard",r).
printed("Ceremonial Guard",type(creature)).
printed("Ceremonial Guard",subtype(creature,"Human")).
printed("Ceremonial Guard",subtype(creature,"Soldier")).
printed("Ceremonial Guard",color(r)).
printed("Ceremonial Guard",ability(("Ceremonial Guard",1))).
ability(("Ceremonial Guard",1),triggered).

card("Ceremonial Knife").
legal("Ceremonial Knife").
mana_value("Ceremonial Knife",1).
printed("Ceremonial Knife",type(artifact)).
printed("Ceremonial Knife",subtype(artifact,"Equipment")).
printed("Ceremonial Knife",keyword("equip")).
printed("Ceremonial Knife",ability(("Ceremonial Knife",1))).
ability(("Ceremonial Knife",1),static).
ability(("Ceremonial Knife",3),triggered).
continuous(("Ceremonial Knife",1),1,filter(attached,anything),always).
change(("Ceremonial Knife",1),1,boost(1,0)).
change(("Ceremonial Knife",1),1,add(ability(("Ceremonial Knife",3)))).
printed("Ceremonial Knife",ability(("Ceremonial Knife",2))).
ability(("Ceremonial Knife",2),activated).
targeted(("Ceremonial Knife",2)).
target(("Ceremonial Knife",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ceremonial Knife",2),1,slot(1),attach).

card("Ceremonious Rejection").
legal("Ceremonious Rejection").
mana_value("Ceremonious Rejection",1).
cost_symbol("Ceremonious Rejection",1,u).
identity("Ceremonious Rejection",u).
printed("Ceremonious Rejection",type(instant)).
printed("Ceremonious Rejection",color(u)).
printed("Ceremonious Rejection",ability(("Ceremonious Rejection",1))).
ability(("Ceremonious Rejection",1),spell).
targeted(("Ceremonious Rejection",1)).
target(("Ceremonious Rejection",1),1,1,1,spell(everyone,filter(self,non(at_least(color_count,1))))).
instruction(("Ceremonious Rejection",1),1,slot(1),cancel).

card("Cerise, Slayer of Fear").
printed_size("Cerise, Slayer of Fear",5,5).
mana_value("Cerise, Slayer of Fear",5).
cost_symbol("Cerise, Slayer of Fear",1,w).
cost_symbol("Cerise, Slayer of Fear",2,w).
identity("Cerise, Slayer of Fear",w).
printed("Cerise, Slayer of Fear",supertype(legendary)).
printed("Cerise, Slayer of Fear",type(creature)).
printed("Cerise, Slayer of Fear",subtype(creature,"Human")).
printed("Cerise, Slayer of Fear",subtype(creature,"Cleric")).
printed("Cerise, Slayer of Fear",subtype(creature,"Knight")).
printed("Cerise, Slayer of Fear",color(w)).
printed("Cerise, Slayer of Fear",keyword("first strike")).
printed("Cerise, Slayer of Fear",keyword("lifelink")).
printed("Cerise, Slayer of Fear",ability(("Cerise, Slayer of Fear",1))).
ability(("Cerise, Slayer of Fear",1),triggered).
may_trigger(("Cerise, Slayer of Fear",1),turn_ends(you)).
triggers_if(("Cerise, Slayer of Fear",1),at_least(stat(you,"life_gained"),1)).
instruction(("Cerise, Slayer of Fear",1),1,game,might(cards)).

card("Cerodon Yearling").
legal("Cerodon Yearling").
printed_size("Cerodon Yearling",2,2).
mana_value("Cerodon Yearling",2).
cost_symbol("Cerodon Yearling",1,r).
cost_symbol("Cerodon Yearling",2,w).
identity("Cerodon Yearling",w).
identity("Cerodon Yearling",r).
printed("Cerodon Yearling",type(creature)).
printed("Cerodon Yearling",subtype(creature,"Beast")).
printed("Cerodon Yearling",color(w)).
printed("Cerodon Yearling",color(r)).
printed("Cerodon Yearling",keyword("vigilance")).
printed("Cerodon Yearling",keyword("haste")).

card("Certain Death").
legal("Certain Death").
mana_value("Certain Death",6).
cost_symbol("Certain Death",1,b).
identity("Certain Death",b).
printed("Certain Death",type(sorcery)).
printed("Certain Death",color(b)).
printed("Certain Death",ability(("Certain Death",1))).
ability(("Certain Death",1),spell).
targeted(("Certain Death",1)).
target(("Certain Death",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Certain Death",1),1,slot(1),move(destroy)).
instruction(("Certain Death",1),2,game,might(life)).
instruction(("Certain Death",1),3,players(you),gain_life(2)).

card("Cerulean Drake").
legal("Cerulean Drake").
printed_size("Cerulean Drake",1,1).
mana_value("Cerulean Drake",2).
cost_symbol("Cerulean Drake",1,u).
identity("Cerulean Drake",u).
printed("Cerulean Drake",type(creature)).
printed("Cerulean Drake",subtype(creature,"Drake")).
printed("Cerulean Drake",color(u)).
printed("Cerulean Drake",keyword("flying")).
printed("Cerulean Drake",keyword("protection from red")).
printed("Cerulean Drake",ability(("Cerulean Drake",1))).
ability(("Cerulean Drake",1),activated).
targeted(("Cerulean Drake",1)).
cost(("Cerulean Drake",1),give(sacrifice,1,filter(self,anything))).
target(("Cerulean Drake",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Cerulean Drake",1),1,slot(1),cancel).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Cerulean Sphinx").
legal("Cerulean Sphinx").
printed_size("Cerulean Sphinx",5,5).
mana_value("Cerulean Sphinx",6).
cost_symbol("Cerulean Sphinx",1,u).
cost_symbol("Cerulean Sphinx",2,u).
identity("Cerulean Sphinx",u).
printed("Cerulean Sphinx",type(creature)).
printed("Cerulean Sphinx",subtype(creature,"Sphinx")).
printed("Cerulean Sphinx",color(u)).
printed("Cerulean Sphinx",keyword("flying")).
printed("Cerulean Sphinx",ability(("Cerulean Sphinx",1))).
ability(("Cerulean Sphinx",1),activated).
instruction(("Cerulean Sphinx",1),1,self,might(presence)).
instruction(("Cerulean Sphinx",1),1,game,might(cards)).

card("Cerulean Wisps").
legal("Cerulean Wisps").
mana_value("Cerulean Wisps",1).
cost_symbol("Cerulean Wisps",1,u).
identity("Cerulean Wisps",u).
printed("Cerulean Wisps",type(instant)).
printed("Cerulean Wisps",color(u)).
printed("Cerulean Wisps",ability(("Cerulean Wisps",1))).
ability(("Cerulean Wisps",1),spell).
targeted(("Cerulean Wisps",1)).
lasting(("Cerulean Wisps",1)).
continuous(("Cerulean Wisps",1),1,filter(target,anything),always).
change(("Cerulean Wisps",1),1,clear(colors)).
change(("Cerulean Wisps",1),1,add(color(u))).
target(("Cerulean Wisps",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cerulean Wisps",1),1,slot(1),might(brief(traits))).
instruction(("Cerulean Wisps",1),1,slot(1),might(brief(size))).
instruction(("Cerulean Wisps",1),1,slot(1),might(presence)).
instruction(("Cerulean Wisps",1),1,slot(1),might(counters)).
instruction(("Cerulean Wisps",1),2,slot(1),untap).
instruction(("Cerulean Wisps",1),3,game,draw).

card("Cerulean Wyvern").
legal("Cerulean Wyvern").
printed_size("Cerulean Wyvern",3,3).
mana_value("Cerulean Wyvern",5).
cost_symbol("Cerulean Wyvern",1,u).
identity("Cerulean Wyvern",u).
printed("Cerulean Wyvern",type(creature)).
printed("Cerulean Wyvern",subtype(creature,"Drake")).
printed("Cerulean Wyvern",color(u)).
printed("Cerulean Wyvern",keyword("flying")).
printed("Cerulean Wyvern",keyword("protection from green")).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Cessation").
legal("Cessation").
mana_value("Cessation",3).
cost_symbol("Cessation",1,w).
identity("Cessation",w).
printed("Cessation",type(enchantment)).
printed("Cessation",subtype(enchantment,"Aura")).
printed("Cessation",color(w)).
printed("Cessation",keyword("enchant")).
printed("Cessation",ability(("Cessation",1))).
ability(("Cessation",1),static).
enchants(("Cessation",1)).
target(("Cessation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cessation",ability(("Cessation",2))).
ability(("Cessation",2),static).
printed("Cessation",ability(("Cessation",3))).
ability(("Cessation",3),triggered).
triggers(("Cessation",3),dies(filter(self,anything))).
instruction(("Cessation",3),1,self,move(bounce)).

card("Ceta Disciple").
legal("Ceta Disciple").
printed_size("Ceta Disciple",1,1).
mana_value("Ceta Disciple",1).
cost_symbol("Ceta Disciple",1,u).
identity("Ceta Disciple",u).
identity("Ceta Disciple",r).
identity("Ceta Disciple",g).
printed("Ceta Disciple",type(creature)).
printed("Ceta Disciple",subtype(creature,"Merfolk")).
printed("Ceta Disciple",subtype(creature,"Wizard")).
printed("Ceta Disciple",color(u)).
printed("Ceta Disciple",ability(("Ceta Disciple",1))).
ability(("Ceta Disciple",1),activated).
tap_cost(("Ceta Disciple",1)).
targeted(("Ceta Disciple",1)).
lasting(("Ceta Disciple",1)).
continuous(("Ceta Disciple",1),1,filter(target,anything),always).
change(("Ceta Disciple",1),1,boost(2,0)).
target(("Ceta Disciple",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ceta Disciple",1),1,slot(1),boost(2,0)).
printed("Ceta Disciple",ability(("Ceta Disciple",2))).
ability(("Ceta Disciple",2),activated).
tap_cost(("Ceta Disciple",2)).
adds(("Ceta Disciple",2),mana(any_color,1)).
instruction(("Ceta Disciple",2),1,game,might(mana)).

card("Ceta Sanctuary").
legal("Ceta Sanctuary").
mana_value("Ceta Sanctuary",3).
cost_symbol("Ceta Sanctuary",1,u).
identity("Ceta Sanctuary",u).
printed("Ceta Sanctuary",type(enchantment)).
printed("Ceta Sanctuary",color(u)).
printed("Ceta Sanctuary",ability(("Ceta Sanctuary",1))).
ability(("Ceta Sanctuary",1),triggered).
may_trigger(("Ceta Sanctuary",1),turn_begins(you)).
triggers_if(("Ceta Sanctuary",1),either(exists(filter(battlefield(you),color(r))),exists(filter(battlefield(you),color(g))))).
instruction(("Ceta Sanctuary",1),1,game,might(cards)).

card("Cetavolver").
legal("Cetavolver").
printed_size("Cetavolver",1,1).
mana_value("Cetavolver",2).
cost_symbol("Cetavolver",1,u).
identity("Cetavolver",u).
identity("Cetavolver",r).
identity("Cetavolver",g).
printed("Cetavolver",type(creature)).
printed("Cetavolver",subtype(creature,"Volver")).
printed("Cetavolver",color(u)).
printed("Cetavolver",keyword("kicker")).
printed("Cetavolver",ability(("Cetavolver",1))).
ability(("Cetavolver",1),static).
unmodelled(("Cetavolver",1),keyword("first strike"),filter(self,anything)).
on_entering(("Cetavolver",1)).
instruction(("Cetavolver",1),1,self,might(counters)).
instruction(("Cetavolver",1),1,self,might(traits)).
guard(("Cetavolver",1),1,only_if(unknown)).
printed("Cetavolver",ability(("Cetavolver",2))).
ability(("Cetavolver",2),static).
unmodelled(("Cetavolver",2),keyword("trample"),filter(self,anything)).
on_entering(("Cetavolver",2)).
instruction(("Cetavolver",2),1,self,might(counters)).
instruction(("Cetavolver",2),1,self,might(traits)).
guard(("Cetavolver",2),1,only_if(unknown)).

card("Chain Assassination").
legal("Chain Assassination").
mana_value("Chain Assassination",4).
cost_symbol("Chain Assassination",1,b).
cost_symbol("Chain Assassination",2,b).
identity("Chain Assassination",b).
printed("Chain Assassination",type(instant)).
printed("Chain Assassination",color(b)).
printed("Chain Assassination",keyword("freerunning")).
printed("Chain Assassination",ability(("Chain Assassination",1))).
ability(("Chain Assassination",1),spell).
targeted(("Chain Assassination",1)).
target(("Chain Assassination",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chain Assassination",1),1,slot(1),move(destroy)).
instruction(("Chain Assassination",1),2,game,might(cards)).

card("Chain Devil").
legal("Chain Devil").
printed_size("Chain Devil",4,2).
mana_value("Chain Devil",4).
cost_symbol("Chain Devil",1,b).
identity("Chain Devil",b).
printed("Chain Devil",type(creature)).
printed("Chain Devil",subtype(creature,"Devil")).
printed("Chain Devil",color(b)).
printed("Chain Devil",ability(("Chain Devil",1))).
ability(("Chain Devil",1),triggered).
triggers(("Chain Devil",1),enters(filter(self,anything))).
instruction(("Chain Devil",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Chain Devil",1),1,game,might(cards)).

card("Chain Lightning").
legal("Chain Lightning").
mana_value("Chain Lightning",1).
cost_symbol("Chain Lightning",1,r).
identity("Chain Lightning",r).
printed("Chain Lightning",type(sorcery)).
printed("Chain Lightning",color(r)).
printed("Chain Lightning",ability(("Chain Lightning",1))).
ability(("Chain Lightning",1),spell).
targeted(("Chain Lightning",1)).
target(("Chain Lightning",1),1,1,1,any).
instruction(("Chain Lightning",1),1,slot(1),damage(3)).
instruction(("Chain Lightning",1),2,future,might(anything)).

card("Chain of Acid").
legal("Chain of Acid").
mana_value("Chain of Acid",4).
cost_symbol("Chain of Acid",1,g).
identity("Chain of Acid",g).
printed("Chain of Acid",type(sorcery)).
printed("Chain of Acid",color(g)).
printed("Chain of Acid",ability(("Chain of Acid",1))).
ability(("Chain of Acid",1),spell).
targeted(("Chain of Acid",1)).
target(("Chain of Acid",1),1,1,1,permanent(filter(battlefield(everyone),non(type(creature))))).
instruction(("Chain of Acid",1),1,slot(1),move(destroy)).
instruction(("Chain of Acid",1),2,future,might(anything)).

card("Chain of Plasma").
legal("Chain of Plasma").
mana_value("Chain of Plasma",2).
cost_symbol("Chain of Plasma",1,r).
identity("Chain of Plasma",r).
printed("Chain of Plasma",type(instant)).
printed("Chain of Plasma",color(r)).
printed("Chain of Plasma",ability(("Chain of Plasma",1))).
ability(("Chain of Plasma",1),spell).
targeted(("Chain of Plasma",1)).
target(("Chain of Plasma",1),1,1,1,any).
instruction(("Chain of Plasma",1),1,slot(1),damage(3)).
instruction(("Chain of Plasma",1),2,future,might(anything)).

card("Chain of Silence").
legal("Chain of Silence").
mana_value("Chain of Silence",2).
cost_symbol("Chain of Silence",1,w).
identity("Chain of Silence",w).
printed("Chain of Silence",type(instant)).
printed("Chain of Silence",color(w)).
printed("Chain of Silence",ability(("Chain of Silence",1))).
ability(("Chain of Silence",1),spell).
targeted(("Chain of Silence",1)).
target(("Chain of Silence",1),1,1,1,unknown).
instruction(("Chain of Silence",1),1,future,might(anything)).

card("Chain of Smog").
legal("Chain of Smog").
mana_value("Chain of Smog",2).
cost_symbol("Chain of Smog",1,b).
identity("Chain of Smog",b).
printed("Chain of Smog",type(sorcery)).
printed("Chain of Smog",color(b)).
printed("Chain of Smog",ability(("Chain of Smog",1))).
ability(("Chain of Smog",1),spell).
targeted(("Chain of Smog",1)).
target(("Chain of Smog",1),1,1,1,player(everyone)).
instruction(("Chain of Smog",1),1,future,might(anything)).

card("Chain of Vapor").
legal("Chain of Vapor").
mana_value("Chain of Vapor",1).
cost_symbol("Chain of Vapor",1,u).
identity("Chain of Vapor",u).
printed("Chain of Vapor",type(instant)).
printed("Chain of Vapor",color(u)).
printed("Chain of Vapor",ability(("Chain of Vapor",1))).
ability(("Chain of Vapor",1),spell).
targeted(("Chain of Vapor",1)).
target(("Chain of Vapor",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Chain of Vapor",1),1,slot(1),move(bounce)).
instruction(("Chain of Vapor",1),2,future,might(anything)).

card("Chain Reaction").
legal("Chain Reaction").
mana_value("Chain Reaction",4).
cost_symbol("Chain Reaction",1,r).
cost_symbol("Chain Reaction",2,r).
identity("Chain Reaction",r).
printed("Chain Reaction",type(sorcery)).
printed("Chain Reaction",color(r)).
printed("Chain Reaction",ability(("Chain Reaction",1))).
ability(("Chain Reaction",1),spell).
instruction(("Chain Reaction",1),1,all,might(damage)).
instruction(("Chain Reaction",1),1,game,might(life)).

card("Chain Stasis").
legal("Chain Stasis").
mana_value("Chain Stasis",1).
cost_symbol("Chain Stasis",1,u).
identity("Chain Stasis",u).
printed("Chain Stasis",type(instant)).
printed("Chain Stasis",color(u)).
printed("Chain Stasis",ability(("Chain Stasis",1))).
ability(("Chain Stasis",1),spell).
targeted(("Chain Stasis",1)).
target(("Chain Stasis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chain Stasis",1),1,future,might(anything)).

card("Chain to Memory").
legal("Chain to Memory").
mana_value("Chain to Memory",1).
cost_symbol("Chain to Memory",1,u).
identity("Chain to Memory",u).
printed("Chain to Memory",type(instant)).
printed("Chain to Memory",color(u)).
printed("Chain to Memory",ability(("Chain to Memory",1))).
ability(("Chain to Memory",1),spell).
targeted(("Chain to Memory",1)).
lasting(("Chain to Memory",1)).
continuous(("Chain to Memory",1),1,filter(target,anything),always).
change(("Chain to Memory",1),1,boost(-4,0)).
target(("Chain to Memory",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chain to Memory",1),1,slot(1),boost(-4,0)).

card("Chainbreaker").
legal("Chainbreaker").
printed_size("Chainbreaker",3,3).
mana_value("Chainbreaker",2).
printed("Chainbreaker",type(artifact)).
printed("Chainbreaker",type(creature)).
printed("Chainbreaker",subtype(creature,"Scarecrow")).
printed("Chainbreaker",ability(("Chainbreaker",1))).
ability(("Chainbreaker",1),static).
on_entering(("Chainbreaker",1)).
instruction(("Chainbreaker",1),1,self,put("-1/-1",2)).
printed("Chainbreaker",ability(("Chainbreaker",2))).
ability(("Chainbreaker",2),activated).
tap_cost(("Chainbreaker",2)).
targeted(("Chainbreaker",2)).
target(("Chainbreaker",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chainbreaker",2),1,slot(1),might(counters)).
instruction(("Chainbreaker",2),1,slot(1),might(presence)).

card("Chained Brute").
legal("Chained Brute").
printed_size("Chained Brute",4,3).
mana_value("Chained Brute",2).
cost_symbol("Chained Brute",1,r).
identity("Chained Brute",r).
printed("Chained Brute",type(creature)).
printed("Chained Brute",subtype(creature,"Devil")).
printed("Chained Brute",color(r)).
printed("Chained Brute",ability(("Chained Brute",1))).
ability(("Chained Brute",1),static).
governs(("Chained Brute",1),stays_tapped,filter(self,anything),always).
printed("Chained Brute",ability(("Chained Brute",2))).
ability(("Chained Brute",2),activated).
cost(("Chained Brute",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
restriction(("Chained Brute",2),only_if(your_turn)).
instruction(("Chained Brute",2),1,self,untap).

card("Chained Throatseeker").
legal("Chained Throatseeker").
printed_size("Chained Throatseeker",5,5).
mana_value("Chained Throatseeker",6).
cost_symbol("Chained Throatseeker",1,u).
identity("Chained Throatseeker",u).
printed("Chained Throatseeker",type(creature)).
printed("Chained Throatseeker",subtype(creature,"Phyrexian")).
printed("Chained Throatseeker",subtype(creature,"Horror")).
printed("Chained Throatseeker",color(u)).
printed("Chained Throatseeker",keyword("infect")).
printed("Chained Throatseeker",ability(("Chained Throatseeker",1))).
ability(("Chained Throatseeker",1),static).

card("Chained to the Rocks").
legal("Chained to the Rocks").
mana_value("Chained to the Rocks",1).
cost_symbol("Chained to the Rocks",1,w).
identity("Chained to the Rocks",w).
printed("Chained to the Rocks",type(enchantment)).
printed("Chained to the Rocks",subtype(enchantment,"Aura")).
printed("Chained to the Rocks",color(w)).
printed("Chained to the Rocks",keyword("enchant")).
printed("Chained to the Rocks",ability(("Chained to the Rocks",1))).
ability(("Chained to the Rocks",1),static).
enchants(("Chained to the Rocks",1)).
target(("Chained to the Rocks",1),1,1,1,permanent(filter(battlefield(you),subtype(land,"Mountain")))).
printed("Chained to the Rocks",ability(("Chained to the Rocks",2))).
ability(("Chained to the Rocks",2),triggered).
targeted(("Chained to the Rocks",2)).
triggers(("Chained to the Rocks",2),enters(filter(self,anything))).
target(("Chained to the Rocks",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Chained to the Rocks",2),1,slot(1),might(presence)).
instruction(("Chained to the Rocks",2),1,game,might(cards)).
returns_exiled("Chained to the Rocks").

card("Chainer, Dementia Master").
legal("Chainer, Dementia Master").
printed_size("Chainer, Dementia Master",3,3).
mana_value("Chainer, Dementia Master",5).
cost_symbol("Chainer, Dementia Master",1,b).
cost_symbol("Chainer, Dementia Master",2,b).
identity("Chainer, Dementia Master",b).
printed("Chainer, Dementia Master",supertype(legendary)).
printed("Chainer, Dementia Master",type(creature)).
printed("Chainer, Dementia Master",subtype(creature,"Human")).
printed("Chainer, Dementia Master",subtype(creature,"Minion")).
printed("Chainer, Dementia Master",color(b)).
printed("Chainer, Dementia Master",ability(("Chainer, Dementia Master",1))).
ability(("Chainer, Dementia Master",1),static).
continuous(("Chainer, Dementia Master",1),1,filter(battlefield(everyone),subtype(creature,"Nightmare")),always).
change(("Chainer, Dementia Master",1),1,boost(1,1)).
printed("Chainer, Dementia Master",ability(("Chainer, Dementia Master",2))).
ability(("Chainer, Dementia Master",2),activated).
targeted(("Chainer, Dementia Master",2)).
lasting(("Chainer, Dementia Master",2)).
continuous(("Chainer, Dementia Master",2),1,filter(target,anything),always).
change(("Chainer, Dementia Master",2),1,clear(colors)).
change(("Chainer, Dementia Master",2),1,add(color(b))).
change(("Chainer, Dementia Master",2),1,add(subtype(creature,"Nightmare"))).
cost(("Chainer, Dementia Master",2),pay("life",3)).
target(("Chainer, Dementia Master",2),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Chainer, Dementia Master",2),1,future,might(anything)).
printed("Chainer, Dementia Master",ability(("Chainer, Dementia Master",3))).
ability(("Chainer, Dementia Master",3),triggered).
triggers(("Chainer, Dementia Master",3),leaves(filter(self,anything))).
instruction(("Chainer, Dementia Master",3),1,each(filter(battlefield(everyone),subtype(creature,"Nightmare"))),move(exile)).

card("Chainer, Nightmare Adept").
legal("Chainer, Nightmare Adept").
printed_size("Chainer, Nightmare Adept",3,2).
mana_value("Chainer, Nightmare Adept",4).
cost_symbol("Chainer, Nightmare Adept",1,b).
cost_symbol("Chainer, Nightmare Adept",2,r).
identity("Chainer, Nightmare Adept",b).
identity("Chainer, Nightmare Adept",r).
printed("Chainer, Nightmare Adept",supertype(legendary)).
printed("Chainer, Nightmare Adept",type(creature)).
printed("Chainer, Nightmare Adept",subtype(creature,"Human")).
printed("Chainer, Nightmare Adept",subtype(creature,"Minion")).
printed("Chainer, Nightmare Adept",color(b)).
printed("Chainer, Nightmare Adept",color(r)).
printed("Chainer, Nightmare Adept",ability(("Chainer, Nightmare Adept",1))).
ability(("Chainer, Nightmare Adept",1),activated).
cost(("Chainer, Nightmare Adept",1),give(discard,1,filter(hand(you),anything))).
restriction(("Chainer, Nightmare Adept",1),each_turn(1)).
instruction(("Chainer, Nightmare Adept",1),1,future,might(anything)).
printed("Chainer, Nightmare Adept",ability(("Chainer, Nightmare Adept",2))).
ability(("Chainer, Nightmare Adept",2),triggered).
lasting(("Chainer, Nightmare Adept",2)).
continuous(("Chainer, Nightmare Adept",2),1,filter(target,anything),always).
change(("Chainer, Nightmare Adept",2),1,add(keyword("haste"))).
triggers(("Chainer, Nightmare Adept",2),enters(filter(except(battlefield(you),token),type(creature)))).
triggers_if(("Chainer, Nightmare Adept",2),unknown).
instruction(("Chainer, Nightmare Adept",2),1,subject,might(traits)).

card("Chainer's Edict").
legal("Chainer's Edict").
mana_value("Chainer's Edict",2).
cost_symbol("Chainer's Edict",1,b).
identity("Chainer's Edict",b).
printed("Chainer's Edict",type(sorcery)).
printed("Chainer's Edict",color(b)).
printed("Chainer's Edict",keyword("flashback")).
printed("Chainer's Edict",ability(("Chainer's Edict",1))).
ability(("Chainer's Edict",1),spell).
targeted(("Chainer's Edict",1)).
target(("Chainer's Edict",1),1,1,1,player(everyone)).
instruction(("Chainer's Edict",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Chainer's Edict",1),1,game,might(cards)).

card("Chainer's Torment").
legal("Chainer's Torment").
mana_value("Chainer's Torment",4).
cost_symbol("Chainer's Torment",1,b).
identity("Chainer's Torment",b).
printed("Chainer's Torment",type(enchantment)).
printed("Chainer's Torment",subtype(enchantment,"Saga")).
printed("Chainer's Torment",color(b)).
printed("Chainer's Torment",ability(("Chainer's Torment",1))).
ability(("Chainer's Torment",1),triggered).
triggers(("Chainer's Torment",1),enters(filter(self,anything))).
may_trigger(("Chainer's Torment",1),turn_begins(you)).
may_trigger(("Chainer's Torment",1),more_lore).
instruction(("Chainer's Torment",1),1,players(opponents),damage(2)).
instruction(("Chainer's Torment",1),2,players(you),gain_life(2)).
printed("Chainer's Torment",ability(("Chainer's Torment",2))).
ability(("Chainer's Torment",2),triggered).
may_trigger(("Chainer's Torment",2),turn_begins(you)).
may_trigger(("Chainer's Torment",2),more_lore).
instruction(("Chainer's Torment",2),1,game,might(newcomers)).
instruction(("Chainer's Torment",2),1,self,might(damage)).
instruction(("Chainer's Torment",2),1,game,might(life)).
starts_with("Chainer's Torment","lore",1).

card("Chainflail Centipede").
legal("Chainflail Centipede").
printed_size("Chainflail Centipede",2,2).
mana_value("Chainflail Centipede",3).
cost_symbol("Chainflail Centipede",1,b).
identity("Chainflail Centipede",b).
printed("Chainflail Centipede",type(artifact)).
printed("Chainflail Centipede",type(creature)).
printed("Chainflail Centipede",subtype(artifact,"Equipment")).
printed("Chainflail Centipede",subtype(creature,"Insect")).
printed("Chainflail Centipede",color(b)).
printed("Chainflail Centipede",keyword("reconfigure")).
printed("Chainflail Centipede",ability(("Chainflail Centipede",1))).
ability(("Chainflail Centipede",1),triggered).
lasting(("Chainflail Centipede",1)).
continuous(("Chainflail Centipede",1),1,filter(target,anything),always).
change(("Chainflail Centipede",1),1,boost(2,0)).
printed("Chainflail Centipede",ability(("Chainflail Centipede",2))).
ability(("Chainflail Centipede",2),activated).
targeted(("Chainflail Centipede",2)).
target(("Chainflail Centipede",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Chainflail Centipede",2),1,not_source).
instruction(("Chainflail Centipede",2),1,slot(1),attach).
printed("Chainflail Centipede",ability(("Chainflail Centipede",3))).
ability(("Chainflail Centipede",3),activated).
restriction(("Chainflail Centipede",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Chainflail Centipede",3),1,all,might(traits)).
instruction(("Chainflail Centipede",3),1,all,might(size)).
instruction(("Chainflail Centipede",3),1,all,might(presence)).
printed("Chainflail Centipede",ability(("Chainflail Centipede",4))).
ability(("Chainflail Centipede",4),static).
continuous(("Chainflail Centipede",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Chainflail Centipede",4),1,remove(type(creature))).

card("Chainflinger").
legal("Chainflinger").
printed_size("Chainflinger",2,2).
mana_value("Chainflinger",4).
cost_symbol("Chainflinger",1,r).
identity("Chainflinger",r).
printed("Chainflinger",type(creature)).
printed("Chainflinger",subtype(creature,"Beast")).
printed("Chainflinger",color(r)).
printed("Chainflinger",ability(("Chainflinger",1))).
ability(("Chainflinger",1),activated).
tap_cost(("Chainflinger",1)).
targeted(("Chainflinger",1)).
target(("Chainflinger",1),1,1,1,any).
instruction(("Chainflinger",1),1,slot(1),damage(1)).
printed("Chainflinger",ability(("Chainflinger",2))).
ability(("Chainflinger",2),activated).
tap_cost(("Chainflinger",2)).
targeted(("Chainflinger",2)).
restriction(("Chainflinger",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
target(("Chainflinger",2),1,1,1,any).
instruction(("Chainflinger",2),1,slot(1),damage(2)).

card("Chains of Custody").
legal("Chains of Custody").
mana_value("Chains of Custody",3).
cost_symbol("Chains of Custody",1,w).
identity("Chains of Custody",w).
printed("Chains of Custody",type(enchantment)).
printed("Chains of Custody",subtype(enchantment,"Aura")).
printed("Chains of Custody",color(w)).
printed("Chains of Custody",keyword("enchant")).
printed("Chains of Custody",ability(("Chains of Custody",1))).
ability(("Chains of Custody",1),static).
enchants(("Chains of Custody",1)).
target(("Chains of Custody",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Chains of Custody",ability(("Chains of Custody",2))).
ability(("Chains of Custody",2),triggered).
targeted(("Chains of Custody",2)).
triggers(("Chains of Custody",2),enters(filter(self,anything))).
target(("Chains of Custody",2),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Chains of Custody",2),1,slot(1),might(presence)).
instruction(("Chains of Custody",2),1,game,might(cards)).
printed("Chains of Custody",ability(("Chains of Custody",3))).
ability(("Chains of Custody",3),static).
continuous(("Chains of Custody",3),1,filter(attached,anything),always).
change(("Chains of Custody",3),1,add(keyword("ward"))).
returns_exiled("Chains of Custody").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Chains of Mephistopheles").
legal("Chains of Mephistopheles").
mana_value("Chains of Mephistopheles",2).
cost_symbol("Chains of Mephistopheles",1,b).
identity("Chains of Mephistopheles",b).
printed("Chains of Mephistopheles",type(enchantment)).
printed("Chains of Mephistopheles",color(b)).
printed("Chains of Mephistopheles",ability(("Chains of Mephistopheles",1))).
ability(("Chains of Mephistopheles",1),static).

card("Chainsaw").
legal("Chainsaw").
mana_value("Chainsaw",2).
cost_symbol("Chainsaw",1,r).
identity("Chainsaw",r).
printed("Chainsaw",type(artifact)).
printed("Chainsaw",subtype(artifact,"Equipment")).
printed("Chainsaw",color(r)).
printed("Chainsaw",keyword("equip")).
printed("Chainsaw",ability(("Chainsaw",1))).
ability(("Chainsaw",1),triggered).
targeted(("Chainsaw",1)).
triggers(("Chainsaw",1),enters(filter(self,anything))).
target(("Chainsaw",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chainsaw",1),1,slot(1),damage(3)).
printed("Chainsaw",ability(("Chainsaw",2))).
ability(("Chainsaw",2),triggered).
may_trigger(("Chainsaw",2),leaves(filter(battlefield(everyone),type(creature)))).
instruction(("Chainsaw",2),1,self,put("rev",1)).
printed("Chainsaw",ability(("Chainsaw",3))).
ability(("Chainsaw",3),static).
continuous(("Chainsaw",3),1,filter(attached,anything),always).
change(("Chainsaw",3),1,boost(total(counters("rev"),filter(self,anything)),0)).
printed("Chainsaw",ability(("Chainsaw",4))).
ability(("Chainsaw",4),activated).
targeted(("Chainsaw",4)).
target(("Chainsaw",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Chainsaw",4),1,slot(1),attach).

card("Chainweb Aracnir").
legal("Chainweb Aracnir").
printed_size("Chainweb Aracnir",1,2).
mana_value("Chainweb Aracnir",1).
cost_symbol("Chainweb Aracnir",1,g).
identity("Chainweb Aracnir",g).
printed("Chainweb Aracnir",type(creature)).
printed("Chainweb Aracnir",subtype(creature,"Spider")).
printed("Chainweb Aracnir",color(g)).
printed("Chainweb Aracnir",keyword("reach")).
printed("Chainweb Aracnir",keyword("escape")).
printed("Chainweb Aracnir",ability(("Chainweb Aracnir",1))).
ability(("Chainweb Aracnir",1),triggered).
targeted(("Chainweb Aracnir",1)).
triggers(("Chainweb Aracnir",1),enters(filter(self,anything))).
target(("Chainweb Aracnir",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),keyword("flying"))))).
instruction(("Chainweb Aracnir",1),1,slot(1),might(damage)).
instruction(("Chainweb Aracnir",1),1,game,might(life)).
printed("Chainweb Aracnir",ability(("Chainweb Aracnir",2))).
ability(("Chainweb Aracnir",2),static).

card("Chainwhip Cyclops").
legal("Chainwhip Cyclops").
printed_size("Chainwhip Cyclops",4,4).
mana_value("Chainwhip Cyclops",5).
cost_symbol("Chainwhip Cyclops",1,r).
identity("Chainwhip Cyclops",r).
printed("Chainwhip Cyclops",type(creature)).
printed("Chainwhip Cyclops",subtype(creature,"Cyclops")).
printed("Chainwhip Cyclops",subtype(creature,"Warrior")).
printed("Chainwhip Cyclops",color(r)).
printed("Chainwhip Cyclops",ability(("Chainwhip Cyclops",1))).
ability(("Chainwhip Cyclops",1),activated).
targeted(("Chainwhip Cyclops",1)).
target(("Chainwhip Cyclops",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Chakra Meditation").
mana_value("Chakra Meditation",3).
cost_symbol("Chakra Meditation",1,u).
identity("Chakra Meditation",u).
printed("Chakra Meditation",type(enchantment)).
printed("Chakra Meditation",color(u)).
printed("Chakra Meditation",ability(("Chakra Meditation",1))).
ability(("Chakra Meditation",1),triggered).
targeted(("Chakra Meditation",1)).
triggers(("Chakra Meditation",1),enters(filter(self,anything))).
target(("Chakra Meditation",1),1,0,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Chakra Meditation",1),1,slot(1),might(presence)).
instruction(("Chakra Meditation",1),1,game,might(cards)).
printed("Chakra Meditation",ability(("Chakra Meditation",2))).
ability(("Chakra Meditation",2),triggered).
triggers(("Chakra Meditation",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Chakra Meditation",2),1,game,draw).
instruction(("Chakra Meditation",2),2,game,might(cards)).

card("Chakram Retriever").
legal("Chakram Retriever").
printed_size("Chakram Retriever",2,4).
mana_value("Chakram Retriever",5).
cost_symbol("Chakram Retriever",1,u).
identity("Chakram Retriever",u).
printed("Chakram Retriever",type(creature)).
printed("Chakram Retriever",subtype(creature,"Elemental")).
printed("Chakram Retriever",subtype(creature,"Dog")).
printed("Chakram Retriever",color(u)).
printed("Chakram Retriever",keyword("partner")).
printed("Chakram Retriever",ability(("Chakram Retriever",1))).
ability(("Chakram Retriever",1),triggered).
targeted(("Chakram Retriever",1)).
may_trigger(("Chakram Retriever",1),cast(you,filter(self,anything))).
target(("Chakram Retriever",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chakram Retriever",1),1,slot(1),untap).

card("Chakram Slinger").
legal("Chakram Slinger").
printed_size("Chakram Slinger",2,4).
mana_value("Chakram Slinger",5).
cost_symbol("Chakram Slinger",1,r).
identity("Chakram Slinger",r).
printed("Chakram Slinger",type(creature)).
printed("Chakram Slinger",subtype(creature,"Human")).
printed("Chakram Slinger",subtype(creature,"Warrior")).
printed("Chakram Slinger",color(r)).
printed("Chakram Slinger",keyword("partner")).
printed("Chakram Slinger",ability(("Chakram Slinger",1))).
ability(("Chakram Slinger",1),activated).
tap_cost(("Chakram Slinger",1)).
targeted(("Chakram Slinger",1)).
target(("Chakram Slinger",1),1,1,1,player(everyone)).
target(("Chakram Slinger",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Chakram Slinger",1),1,slot(1),damage(2)).

card("Chalice of Death").
legal("Chalice of Death").
mana_value("Chalice of Death",3).
costless("Chalice of Death").
printed("Chalice of Death",type(artifact)).
printed("Chalice of Death",ability(("Chalice of Death",1))).
ability(("Chalice of Death",1),activated).
tap_cost(("Chalice of Death",1)).
targeted(("Chalice of Death",1)).
target(("Chalice of Death",1),1,1,1,player(everyone)).
instruction(("Chalice of Death",1),1,slot(1),lose_life(5)).
face_of("Chalice of Death","Chalice of Life // Chalice of Death",2).

card("Chalice of Life").
legal("Chalice of Life").
mana_value("Chalice of Life",3).
printed("Chalice of Life",type(artifact)).
printed("Chalice of Life",ability(("Chalice of Life",1))).
ability(("Chalice of Life",1),activated).
tap_cost(("Chalice of Life",1)).
instruction(("Chalice of Life",1),1,players(you),gain_life(1)).
instruction(("Chalice of Life",1),2,self,might(traits)).
instruction(("Chalice of Life",1),2,self,might(size)).
instruction(("Chalice of Life",1),2,self,might(presence)).
instruction(("Chalice of Life",1),2,self,might(counters)).
face_of("Chalice of Life","Chalice of Life // Chalice of Death",1).

card("Chalice of the Void").
legal("Chalice of the Void").
printed("Chalice of the Void",type(artifact)).
printed("Chalice of the Void",ability(("Chalice of the Void",1))).
ability(("Chalice of the Void",1),static).
on_entering(("Chalice of the Void",1)).
instruction(("Chalice of the Void",1),1,self,put("charge",x)).
printed("Chalice of the Void",ability(("Chalice of the Void",2))).
ability(("Chalice of the Void",2),triggered).
may_trigger(("Chalice of the Void",2),cast(everyone,filter(self,anything))).
instruction(("Chalice of the Void",2),1,all,might(stack)).
x_symbols("Chalice of the Void",2).

card("Chalk Outline").
legal("Chalk Outline").
mana_value("Chalk Outline",4).
cost_symbol("Chalk Outline",1,g).
identity("Chalk Outline",g).
printed("Chalk Outline",type(enchantment)).
printed("Chalk Outline",color(g)).
printed("Chalk Outline",ability(("Chalk Outline",1))).
ability(("Chalk Outline",1),triggered).
may_trigger(("Chalk Outline",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Chalk Outline",1),cards).
instruction(("Chalk Outline",1),1,game,might(newcomers)).

card("Challenger Troll").
legal("Challenger Troll").
printed_size("Challenger Troll",6,5).
mana_value("Challenger Troll",5).
cost_symbol("Challenger Troll",1,g).
identity("Challenger Troll",g).
printed("Challenger Troll",type(creature)).
printed("Challenger Troll",subtype(creature,"Troll")).
printed("Challenger Troll",color(g)).
printed("Challenger Troll",ability(("Challenger Troll",1))).
ability(("Challenger Troll",1),static).

card("Chamber of Manipulation").
legal("Chamber of Manipulation").
mana_value("Chamber of Manipulation",4).
cost_symbol("Chamber of Manipulation",1,u).
cost_symbol("Chamber of Manipulation",2,u).
identity("Chamber of Manipulation",u).
printed("Chamber of Manipulation",type(enchantment)).
printed("Chamber of Manipulation",subtype(enchantment,"Aura")).
printed("Chamber of Manipulation",color(u)).
printed("Chamber of Manipulation",keyword("enchant")).
printed("Chamber of Manipulation",ability(("Chamber of Manipulation",1))).
ability(("Chamber of Manipulation",1),static).
enchants(("Chamber of Manipulation",1)).
target(("Chamber of Manipulation",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Chamber of Manipulation",ability(("Chamber of Manipulation",2))).
ability(("Chamber of Manipulation",2),static).
ability(("Chamber of Manipulation",3),activated).
tap_cost(("Chamber of Manipulation",3)).
targeted(("Chamber of Manipulation",3)).
lasting(("Chamber of Manipulation",3)).
continuous(("Chamber of Manipulation",3),1,filter(target,anything),always).
change(("Chamber of Manipulation",3),1,take_control).
cost(("Chamber of Manipulation",3),give(discard,1,filter(hand(you),anything))).
target(("Chamber of Manipulation",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chamber of Manipulation",3),1,slot(1),seize(turn)).
continuous(("Chamber of Manipulation",2),1,filter(attached,anything),always).
change(("Chamber of Manipulation",2),1,add(ability(("Chamber of Manipulation",3)))).

card("Chamber Sentry").
legal("Chamber Sentry").
printed_size("Chamber Sentry",0,0).
identity("Chamber Sentry",w).
identity("Chamber Sentry",u).
identity("Chamber Sentry",b).
identity("Chamber Sentry",r).
identity("Chamber Sentry",g).
printed("Chamber Sentry",type(artifact)).
printed("Chamber Sentry",type(creature)).
printed("Chamber Sentry",subtype(creature,"Construct")).
printed("Chamber Sentry",ability(("Chamber Sentry",1))).
ability(("Chamber Sentry",1),static).
on_entering(("Chamber Sentry",1)).
instruction(("Chamber Sentry",1),1,self,might(counters)).
printed("Chamber Sentry",ability(("Chamber Sentry",2))).
ability(("Chamber Sentry",2),activated).
tap_cost(("Chamber Sentry",2)).
targeted(("Chamber Sentry",2)).
cost(("Chamber Sentry",2),x).
cost(("Chamber Sentry",2),remove("+1/+1",x)).
target(("Chamber Sentry",2),1,1,1,any).
instruction(("Chamber Sentry",2),1,slot(1),damage(x)).
printed("Chamber Sentry",ability(("Chamber Sentry",3))).
ability(("Chamber Sentry",3),activated).
restriction(("Chamber Sentry",3),elsewhere).
x_symbols("Chamber Sentry",1).
frail("Chamber Sentry").

card("Chambered Nautilus").
legal("Chambered Nautilus").
printed_size("Chambered Nautilus",2,2).
mana_value("Chambered Nautilus",3).
cost_symbol("Chambered Nautilus",1,u).
identity("Chambered Nautilus",u).
printed("Chambered Nautilus",type(creature)).
printed("Chambered Nautilus",subtype(creature,"Nautilus")).
printed("Chambered Nautilus",subtype(creature,"Beast")).
printed("Chambered Nautilus",color(u)).
printed("Chambered Nautilus",ability(("Chambered Nautilus",1))).
ability(("Chambered Nautilus",1),triggered).

card("Chameleon Blur").
legal("Chameleon Blur").
mana_value("Chameleon Blur",4).
cost_symbol("Chameleon Blur",1,g).
identity("Chameleon Blur",g).
printed("Chameleon Blur",type(instant)).
printed("Chameleon Blur",color(g)).
printed("Chameleon Blur",ability(("Chameleon Blur",1))).
ability(("Chameleon Blur",1),spell).
instruction(("Chameleon Blur",1),1,future,might(shield)).

card("Chameleon Colossus").
legal("Chameleon Colossus").
printed_size("Chameleon Colossus",4,4).
mana_value("Chameleon Colossus",4).
cost_symbol("Chameleon Colossus",1,g).
cost_symbol("Chameleon Colossus",2,g).
identity("Chameleon Colossus",g).
printed("Chameleon Colossus",type(creature)).
printed("Chameleon Colossus",subtype(creature,"Shapeshifter")).
printed("Chameleon Colossus",color(g)).
printed("Chameleon Colossus",keyword("changeling")).
printed("Chameleon Colossus",every(creature)).
printed("Chameleon Colossus",keyword("protection from black")).
printed("Chameleon Colossus",ability(("Chameleon Colossus",1))).
ability(("Chameleon Colossus",1),activated).
lasting(("Chameleon Colossus",1)).
on_source(("Chameleon Colossus",1)).
unmodelled(("Chameleon Colossus",1),size,filter(target,anything)).
instruction(("Chameleon Colossus",1),1,self,might(brief(size))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Chameleon, Master of Disguise").
legal("Chameleon, Master of Disguise").
printed_size("Chameleon, Master of Disguise",2,3).
mana_value("Chameleon, Master of Disguise",4).
cost_symbol("Chameleon, Master of Disguise",1,u).
identity("Chameleon, Master of Disguise",u).
printed("Chameleon, Master of Disguise",supertype(legendary)).
printed("Chameleon, Master of Disguise",type(creature)).
printed("Chameleon, Master of Disguise",subtype(creature,"Human")).
printed("Chameleon, Master of Disguise",subtype(creature,"Shapeshifter")).
printed("Chameleon, Master of Disguise",subtype(creature,"Villain")).
printed("Chameleon, Master of Disguise",color(u)).
printed("Chameleon, Master of Disguise",keyword("mayhem")).
printed("Chameleon, Master of Disguise",ability(("Chameleon, Master of Disguise",1))).
ability(("Chameleon, Master of Disguise",1),static).
on_entering(("Chameleon, Master of Disguise",1)).
enters_as_copy(("Chameleon, Master of Disguise",1),filter(battlefield(you),type(creature))).
copy_exception("Chameleon, Master of Disguise",keep_name).

card("Chameleon Spirit").
legal("Chameleon Spirit").
printed_size("Chameleon Spirit",0,0).
mana_value("Chameleon Spirit",4).
cost_symbol("Chameleon Spirit",1,u).
identity("Chameleon Spirit",u).
printed("Chameleon Spirit",type(creature)).
printed("Chameleon Spirit",subtype(creature,"Illusion")).
printed("Chameleon Spirit",subtype(creature,"Spirit")).
printed("Chameleon Spirit",color(u)).
choice("Chameleon Spirit",color,colors).
printed("Chameleon Spirit",ability(("Chameleon Spirit",1))).
ability(("Chameleon Spirit",1),static).
printed("Chameleon Spirit",ability(("Chameleon Spirit",2))).
ability(("Chameleon Spirit",2),static).
continuous(("Chameleon Spirit",2),1,filter(self,anything),always).
change(("Chameleon Spirit",2),1,define_size(count(of_chosen(color,colors,battlefield(opponents),anything)),count(of_chosen(color,colors,battlefield(opponents),anything)))).
frail("Chameleon Spirit").

card("Champion Lancer").
legal("Champion Lancer").
printed_size("Champion Lancer",3,3).
mana_value("Champion Lancer",6).
cost_symbol("Champion Lancer",1,w).
cost_symbol("Champion Lancer",2,w).
identity("Champion Lancer",w).
printed("Champion Lancer",type(creature)).
printed("Champion Lancer",subtype(creature,"Human")).
printed("Champion Lancer",subtype(creature,"Knight")).
printed("Champion Lancer",color(w)).
printed("Champion Lancer",ability(("Champion Lancer",1))).
ability(("Champion Lancer",1),static).
governs(("Champion Lancer",1),unread(damage),all,always).

card("Champion of Arashin").
legal("Champion of Arashin").
printed_size("Champion of Arashin",3,2).
mana_value("Champion of Arashin",4).
cost_symbol("Champion of Arashin",1,w).
identity("Champion of Arashin",w).
printed("Champion of Arashin",type(creature)).
printed("Champion of Arashin",subtype(creature,"Dog")).
printed("Champion of Arashin",subtype(creature,"Warrior")).
printed("Champion of Arashin",color(w)).
printed("Champion of Arashin",keyword("lifelink")).

card("Champion of Dusan").
legal("Champion of Dusan").
printed_size("Champion of Dusan",4,2).
mana_value("Champion of Dusan",3).
cost_symbol("Champion of Dusan",1,g).
identity("Champion of Dusan",g).
printed("Champion of Dusan",type(creature)).
printed("Champion of Dusan",subtype(creature,"Human")).
printed("Champion of Dusan",subtype(creature,"Warrior")).
printed("Champion of Dusan",color(g)).
printed("Champion of Dusan",keyword("trample")).
printed("Champion of Dusan",ability(("Champion of Dusan",1))).
ability(("Champion of Dusan",1),activated).
targeted(("Champion of Dusan",1)).
cost(("Champion of Dusan",1),give(exile,1,filter(self,anything))).
restriction(("Champion of Dusan",1),elsewhere).

card("Champion of Dusk").
legal("Champion of Dusk").
printed_size("Champion of Dusk",4,4).
mana_value("Champion of Dusk",5).
cost_symbol("Champion of Dusk",1,b).
cost_symbol("Champion of Dusk",2,b).
identity("Champion of Dusk",b).
printed("Champion of Dusk",type(creature)).
printed("Champion of Dusk",subtype(creature,"Vampire")).
printed("Champion of Dusk",subtype(creature,"Knight")).
printed("Champion of Dusk",color(b)).
printed("Champion of Dusk",ability(("Champion of Dusk",1))).
ability(("Champion of Dusk",1),triggered).
triggers(("Champion of Dusk",1),enters(filter(self,anything))).
instruction(("Champion of Dusk",1),1,game,might(life)).
instruction(("Champion of Dusk",1),1,game,might(cards)).

card("Champion of Lambholt").
legal("Champion of Lambholt").
printed_size("Champion of Lambholt",1,1).
mana_value("Champion of Lambholt",3).
cost_symbol("Champion of Lambholt",1,g).
cost_symbol("Champion of Lambholt",2,g).
identity("Champion of Lambholt",g).
printed("Champion of Lambholt",type(creature)).
printed("Champion of Lambholt",subtype(creature,"Human")).
printed("Champion of Lambholt",subtype(creature,"Warrior")).
printed("Champion of Lambholt",color(g)).
printed("Champion of Lambholt",ability(("Champion of Lambholt",1))).
ability(("Champion of Lambholt",1),static).
printed("Champion of Lambholt",ability(("Champion of Lambholt",2))).
ability(("Champion of Lambholt",2),triggered).
triggers(("Champion of Lambholt",2),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Champion of Lambholt",2),1,self,put("+1/+1",1)).

card("Champion of Rhonas").
legal("Champion of Rhonas").
printed_size("Champion of Rhonas",3,3).
mana_value("Champion of Rhonas",4).
cost_symbol("Champion of Rhonas",1,g).
identity("Champion of Rhonas",g).
printed("Champion of Rhonas",type(creature)).
printed("Champion of Rhonas",subtype(creature,"Jackal")).
printed("Champion of Rhonas",subtype(creature,"Warrior")).
printed("Champion of Rhonas",color(g)).
printed("Champion of Rhonas",ability(("Champion of Rhonas",1))).
ability(("Champion of Rhonas",1),static).

card("Champion of Stray Souls").
legal("Champion of Stray Souls").
printed_size("Champion of Stray Souls",4,4).
mana_value("Champion of Stray Souls",6).
cost_symbol("Champion of Stray Souls",1,b).
cost_symbol("Champion of Stray Souls",2,b).
identity("Champion of Stray Souls",b).
printed("Champion of Stray Souls",type(creature)).
printed("Champion of Stray Souls",subtype(creature,"Skeleton")).
printed("Champion of Stray Souls",subtype(creature,"Warrior")).
printed("Champion of Stray Souls",color(b)).
printed("Champion of Stray Souls",ability(("Champion of Stray Souls",1))).
ability(("Champion of Stray Souls",1),activated).
tap_cost(("Champion of Stray Souls",1)).
targeted(("Champion of Stray Souls",1)).
cost(("Champion of Stray Souls",1),x).
cost(("Champion of Stray Souls",1),give(sacrifice,x,filter(except(battlefield(everyone),self),type(creature)))).
target(("Champion of Stray Souls",1),1,x,x,card(filter(graveyard(you),type(creature)))).
instruction(("Champion of Stray Souls",1),1,future,might(anything)).
printed("Champion of Stray Souls",ability(("Champion of Stray Souls",2))).
ability(("Champion of Stray Souls",2),activated).
restriction(("Champion of Stray Souls",2),elsewhere).

card("Champion of the Clachan").
printed_size("Champion of the Clachan",4,5).
mana_value("Champion of the Clachan",4).
cost_symbol("Champion of the Clachan",1,w).
identity("Champion of the Clachan",w).
printed("Champion of the Clachan",type(creature)).
printed("Champion of the Clachan",subtype(creature,"Kithkin")).
printed("Champion of the Clachan",subtype(creature,"Knight")).
printed("Champion of the Clachan",color(w)).
printed("Champion of the Clachan",keyword("flash")).
printed("Champion of the Clachan",ability(("Champion of the Clachan",1))).
ability(("Champion of the Clachan",1),static).
on_casting(("Champion of the Clachan",1)).
cost(("Champion of the Clachan",1),unknown).
printed("Champion of the Clachan",ability(("Champion of the Clachan",2))).
ability(("Champion of the Clachan",2),static).
continuous(("Champion of the Clachan",2),1,filter(except(battlefield(you),self),subtype(creature,"Kithkin")),always).
change(("Champion of the Clachan",2),1,boost(1,1)).
printed("Champion of the Clachan",ability(("Champion of the Clachan",3))).
ability(("Champion of the Clachan",3),triggered).
triggers(("Champion of the Clachan",3),leaves(filter(self,anything))).
instruction(("Champion of the Clachan",3),1,game,might(cards)).

card("Champion of the Flame").
legal("Champion of the Flame").
printed_size("Champion of the Flame",1,1).
mana_value("Champion of the Flame",2).
cost_symbol("Champion of the Flame",1,r).
identity("Champion of the Flame",r).
printed("Champion of the Flame",type(creature)).
printed("Champion of the Flame",subtype(creature,"Human")).
printed("Champion of the Flame",subtype(creature,"Warrior")).
printed("Champion of the Flame",color(r)).
printed("Champion of the Flame",keyword("trample")).
printed("Champion of the Flame",ability(("Champion of the Flame",1))).
ability(("Champion of the Flame",1),static).
continuous(("Champion of the Flame",1),1,filter(self,anything),always).
change(("Champion of the Flame",1),1,boost(product(2,count(filter(attachments,either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))),product(2,count(filter(attachments,either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))))).

card("Champion of the Hareish").
printed_size("Champion of the Hareish",1,1).
mana_value("Champion of the Hareish",1).
cost_symbol("Champion of the Hareish",1,w).
identity("Champion of the Hareish",w).
printed("Champion of the Hareish",type(creature)).
printed("Champion of the Hareish",subtype(creature,"Rabbit")).
printed("Champion of the Hareish",subtype(creature,"Soldier")).
printed("Champion of the Hareish",color(w)).
printed("Champion of the Hareish",ability(("Champion of the Hareish",1))).
ability(("Champion of the Hareish",1),static).
printed("Champion of the Hareish",ability(("Champion of the Hareish",2))).
ability(("Champion of the Hareish",2),triggered).
may_trigger(("Champion of the Hareish",2),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Champion of the Hareish",2),1,future,might(anything)).

card("Champion of the Parish").
legal("Champion of the Parish").
printed_size("Champion of the Parish",1,1).
mana_value("Champion of the Parish",1).
cost_symbol("Champion of the Parish",1,w).
identity("Champion of the Parish",w).
printed("Champion of the Parish",type(creature)).
printed("Champion of the Parish",subtype(creature,"Human")).
printed("Champion of the Parish",subtype(creature,"Soldier")).
printed("Champion of the Parish",color(w)).
printed("Champion of the Parish",ability(("Champion of the Parish",1))).
ability(("Champion of the Parish",1),triggered).
triggers(("Champion of the Parish",1),enters(filter(except(battlefield(you),self),subtype(creature,"Human")))).
instruction(("Champion of the Parish",1),1,self,put("+1/+1",1)).

card("Champion of the Path").
printed_size("Champion of the Path",7,3).
mana_value("Champion of the Path",4).
cost_symbol("Champion of the Path",1,r).
identity("Champion of the Path",r).
printed("Champion of the Path",type(creature)).
printed("Champion of the Path",subtype(creature,"Elemental")).
printed("Champion of the Path",subtype(creature,"Sorcerer")).
printed("Champion of the Path",color(r)).
printed("Champion of the Path",ability(("Champion of the Path",1))).
ability(("Champion of the Path",1),static).
on_casting(("Champion of the Path",1)).
cost(("Champion of the Path",1),unknown).
printed("Champion of the Path",ability(("Champion of the Path",2))).
ability(("Champion of the Path",2),triggered).
triggers(("Champion of the Path",2),enters(filter(except(battlefield(you),self),subtype(creature,"Elemental")))).
instruction(("Champion of the Path",2),1,self,might(damage)).
instruction(("Champion of the Path",2),1,game,might(life)).
printed("Champion of the Path",ability(("Champion of the Path",3))).
ability(("Champion of the Path",3),triggered).
triggers(("Champion of the Path",3),leaves(filter(self,anything))).
instruction(("Champion of the Path",3),1,game,might(cards)).

card("Champion of the Perished").
legal("Champion of the Perished").
printed_size("Champion of the Perished",1,1).
mana_value("Champion of the Perished",1).
cost_symbol("Champion of the Perished",1,b).
identity("Champion of the Perished",b).
printed("Champion of the Perished",type(creature)).
printed("Champion of the Perished",subtype(creature,"Zombie")).
printed("Champion of the Perished",color(b)).
printed("Champion of the Perished",ability(("Champion of the Perished",1))).
ability(("Champion of the Perished",1),triggered).
triggers(("Champion of the Perished",1),enters(filter(except(battlefield(you),self),subtype(creature,"Zombie")))).
instruction(("Champion of the Perished",1),1,self,put("+1/+1",1)).

card("Champion of the Weird").
printed_size("Champion of the Weird",5,5).
mana_value("Champion of the Weird",4).
cost_symbol("Champion of the Weird",1,b).
identity("Champion of the Weird",b).
printed("Champion of the Weird",type(creature)).
printed("Champion of the Weird",subtype(creature,"Goblin")).
printed("Champion of the Weird",subtype(creature,"Berserker")).
printed("Champion of the Weird",color(b)).
printed("Champion of the Weird",ability(("Champion of the Weird",1))).
ability(("Champion of the Weird",1),static).
on_casting(("Champion of the Weird",1)).
cost(("Champion of the Weird",1),unknown).
printed("Champion of the Weird",ability(("Champion of the Weird",2))).
ability(("Champion of the Weird",2),activated).
targeted(("Champion of the Weird",2)).
cost(("Champion of the Weird",2),pay("life",1)).
cost(("Champion of the Weird",2),unknown).
target(("Champion of the Weird",2),1,1,1,unknown).
instruction(("Champion of the Weird",2),1,future,might(anything)).
printed("Champion of the Weird",ability(("Champion of the Weird",3))).
ability(("Champion of the Weird",3),triggered).
triggers(("Champion of the Weird",3),leaves(filter(self,anything))).
instruction(("Champion of the Weird",3),1,game,might(cards)).

card("Champion of Wits").
legal("Champion of Wits").
printed_size("Champion of Wits",2,1).
mana_value("Champion of Wits",3).
cost_symbol("Champion of Wits",1,u).
identity("Champion of Wits",u).
printed("Champion of Wits",type(creature)).
printed("Champion of Wits",subtype(creature,"Snake")).
printed("Champion of Wits",subtype(creature,"Wizard")).
printed("Champion of Wits",color(u)).
printed("Champion of Wits",keyword("eternalize")).
printed("Champion of Wits",ability(("Champion of Wits",1))).
ability(("Champion of Wits",1),triggered).
triggers(("Champion of Wits",1),enters(filter(self,anything))).
instruction(("Champion of Wits",1),1,game,might(cards)).

card("Champion of Wits (4/4 black)").
true_name("Champion of Wits (4/4 black)","Champion of Wits").
token_card("Champion of Wits (4/4 black)").
printed_size("Champion of Wits (4/4 black)",4,4).
printed("Champion of Wits (4/4 black)",type(creature)).
printed("Champion of Wits (4/4 black)",subtype(creature,"Zombie")).
printed("Champion of Wits (4/4 black)",subtype(creature,"Snake")).
printed("Champion of Wits (4/4 black)",subtype(creature,"Wizard")).
printed("Champion of Wits (4/4 black)",color(b)).
printed("Champion of Wits (4/4 black)",ability(("Champion of Wits (4/4 black)",1))).
ability(("Champion of Wits (4/4 black)",1),triggered).
triggers(("Champion of Wits (4/4 black)",1),enters(filter(self,anything))).
instruction(("Champion of Wits (4/4 black)",1),1,game,might(cards)).

card("Champion of Wits (4/4 black) (2)").
true_name("Champion of Wits (4/4 black) (2)","Champion of Wits").
token_card("Champion of Wits (4/4 black) (2)").
printed_size("Champion of Wits (4/4 black) (2)",4,4).
printed("Champion of Wits (4/4 black) (2)",type(creature)).
printed("Champion of Wits (4/4 black) (2)",subtype(creature,"Zombie")).
printed("Champion of Wits (4/4 black) (2)",subtype(creature,"Naga")).
printed("Champion of Wits (4/4 black) (2)",subtype(creature,"Wizard")).
printed("Champion of Wits (4/4 black) (2)",color(b)).
printed("Champion of Wits (4/4 black) (2)",ability(("Champion of Wits (4/4 black) (2)",1))).
ability(("Champion of Wits (4/4 black) (2)",1),triggered).
may_trigger(("Champion of Wits (4/4 black) (2)",1),enters(filter(self,anything))).
instruction(("Champion of Wits (4/4 black) (2)",1),1,game,might(cards)).

card("Champion of Wits Token").
true_name("Champion of Wits Token","Champion of Wits").
token_card("Champion of Wits Token").
printed_size("Champion of Wits Token",4,4).
printed("Champion of Wits Token",type(creature)).
printed("Champion of Wits Token",subtype(creature,"Zombie")).
printed("Champion of Wits Token",subtype(creature,"Wizard")).
printed("Champion of Wits Token",color(b)).
variant("Champion of Wits Token","Champion of Wits (4/4 black)").
variant("Champion of Wits Token","Champion of Wits (4/4 black) (2)").
printed("Champion of Wits Token",ability(("Champion of Wits Token",0))).
ability(("Champion of Wits Token",0),static).
unmodelled(("Champion of Wits Token",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Champion of Wits Token",0),subtypes(creature),filter(self,anything)).

card("Champion's Drake").
legal("Champion's Drake").
printed_size("Champion's Drake",1,1).
mana_value("Champion's Drake",2).
cost_symbol("Champion's Drake",1,u).
identity("Champion's Drake",u).
printed("Champion's Drake",type(creature)).
printed("Champion's Drake",subtype(creature,"Drake")).
printed("Champion's Drake",color(u)).
printed("Champion's Drake",keyword("flying")).
printed("Champion's Drake",ability(("Champion's Drake",1))).
ability(("Champion's Drake",1),static).
unmodelled(("Champion's Drake",1),size,filter(self,anything)).

card("Champions from Beyond").
legal("Champions from Beyond").
mana_value("Champions from Beyond",2).
cost_symbol("Champions from Beyond",1,w).
cost_symbol("Champions from Beyond",2,w).
identity("Champions from Beyond",w).
printed("Champions from Beyond",type(enchantment)).
printed("Champions from Beyond",color(w)).
printed("Champions from Beyond",ability(("Champions from Beyond",1))).
ability(("Champions from Beyond",1),triggered).
triggers(("Champions from Beyond",1),enters(filter(self,anything))).
instruction(("Champions from Beyond",1),1,game,might(newcomers)).
printed("Champions from Beyond",ability(("Champions from Beyond",2))).
ability(("Champions from Beyond",2),triggered).
printed("Champions from Beyond",ability(("Champions from Beyond",3))).
ability(("Champions from Beyond",3),triggered).
lasting(("Champions from Beyond",3)).
continuous(("Champions from Beyond",3),1,filter(target,anything),always).
change(("Champions from Beyond",3),1,boost(4,4)).
x_symbols("Champions from Beyond",1).

card("Champion's Helm").
legal("Champion's Helm").
mana_value("Champion's Helm",3).
printed("Champion's Helm",type(artifact)).
printed("Champion's Helm",subtype(artifact,"Equipment")).
printed("Champion's Helm",keyword("equip")).
printed("Champion's Helm",ability(("Champion's Helm",1))).
ability(("Champion's Helm",1),static).
continuous(("Champion's Helm",1),1,filter(attached,anything),always).
change(("Champion's Helm",1),1,boost(2,2)).
printed("Champion's Helm",ability(("Champion's Helm",2))).
ability(("Champion's Helm",2),static).
continuous(("Champion's Helm",2),1,filter(attached,anything),exists(filter(attached,supertype(legendary)))).
change(("Champion's Helm",2),1,add(keyword("hexproof"))).
printed("Champion's Helm",ability(("Champion's Helm",3))).
ability(("Champion's Helm",3),activated).
targeted(("Champion's Helm",3)).
target(("Champion's Helm",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Champion's Helm",3),1,slot(1),attach).

card("Champions of Archery").
printed_size("Champions of Archery",1,4).
mana_value("Champions of Archery",4).
cost_symbol("Champions of Archery",1,r).
identity("Champions of Archery",r).
printed("Champions of Archery",supertype(legendary)).
printed("Champions of Archery",type(creature)).
printed("Champions of Archery",subtype(creature,"Human")).
printed("Champions of Archery",subtype(creature,"Archer")).
printed("Champions of Archery",color(r)).
printed("Champions of Archery",keyword("reach")).
printed("Champions of Archery",ability(("Champions of Archery",1))).
ability(("Champions of Archery",1),static).
continuous(("Champions of Archery",1),1,filter(only(battlefield(you),commander),anything),always).
change(("Champions of Archery",1),1,boost(count(filter(only(battlefield(you),commander),anything)),0)).
face_of("Champions of Archery","Champions of Archery // Join the Group",1).

card("Champions of Minas Tirith").
legal("Champions of Minas Tirith").
printed_size("Champions of Minas Tirith",4,6).
mana_value("Champions of Minas Tirith",6).
cost_symbol("Champions of Minas Tirith",1,w).
identity("Champions of Minas Tirith",w).
printed("Champions of Minas Tirith",type(creature)).
printed("Champions of Minas Tirith",subtype(creature,"Human")).
printed("Champions of Minas Tirith",subtype(creature,"Soldier")).
printed("Champions of Minas Tirith",color(w)).
printed("Champions of Minas Tirith",ability(("Champions of Minas Tirith",1))).
ability(("Champions of Minas Tirith",1),triggered).
triggers(("Champions of Minas Tirith",1),enters(filter(self,anything))).
instruction(("Champions of Minas Tirith",1),1,game,might(life)).
printed("Champions of Minas Tirith",ability(("Champions of Minas Tirith",2))).
ability(("Champions of Minas Tirith",2),triggered).
may_trigger(("Champions of Minas Tirith",2),turn_ends(opponents)).
triggers_if(("Champions of Minas Tirith",2),at_least(stat(you,"monarch"),1)).

card("Champions of the Perfect").
printed_size("Champions of the Perfect",6,6).
mana_value("Champions of the Perfect",4).
cost_symbol("Champions of the Perfect",1,g).
identity("Champions of the Perfect",g).
printed("Champions of the Perfect",type(creature)).
printed("Champions of the Perfect",subtype(creature,"Elf")).
printed("Champions of the Perfect",subtype(creature,"Warrior")).
printed("Champions of the Perfect",color(g)).
printed("Champions of the Perfect",ability(("Champions of the Perfect",1))).
ability(("Champions of the Perfect",1),static).
on_casting(("Champions of the Perfect",1)).
cost(("Champions of the Perfect",1),unknown).
printed("Champions of the Perfect",ability(("Champions of the Perfect",2))).
ability(("Champions of the Perfect",2),triggered).
triggers(("Champions of the Perfect",2),cast(you,filter(self,type(creature)))).
instruction(("Champions of the Perfect",2),1,game,draw).
printed("Champions of the Perfect",ability(("Champions of the Perfect",3))).
ability(("Champions of the Perfect",3),triggered).
triggers(("Champions of the Perfect",3),leaves(filter(self,anything))).
instruction(("Champions of the Perfect",3),1,game,might(cards)).

card("Champions of the Shoal").
printed_size("Champions of the Shoal",4,6).
mana_value("Champions of the Shoal",4).
cost_symbol("Champions of the Shoal",1,u).
identity("Champions of the Shoal",u).
printed("Champions of the Shoal",type(creature)).
printed("Champions of the Shoal",subtype(creature,"Merfolk")).
printed("Champions of the Shoal",subtype(creature,"Soldier")).
printed("Champions of the Shoal",color(u)).
printed("Champions of the Shoal",ability(("Champions of the Shoal",1))).
ability(("Champions of the Shoal",1),static).
on_casting(("Champions of the Shoal",1)).
cost(("Champions of the Shoal",1),unknown).
printed("Champions of the Shoal",ability(("Champions of the Shoal",2))).
ability(("Champions of the Shoal",2),triggered).
targeted(("Champions of the Shoal",2)).
triggers(("Champions of the Shoal",2),enters(filter(self,anything))).
triggers(("Champions of the Shoal",2),taps(filter(self,anything))).
target(("Champions of the Shoal",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Champions of the Shoal",2),1,slot(1),tap).
instruction(("Champions of the Shoal",2),2,slot(1),put("stun",1)).
other_trigger(("Champions of the Shoal",2),filter(self,anything),always,becomes_tapped).
trigger_effect(("Champions of the Shoal",2),1,other).
printed("Champions of the Shoal",ability(("Champions of the Shoal",3))).
ability(("Champions of the Shoal",3),triggered).
triggers(("Champions of the Shoal",3),leaves(filter(self,anything))).
instruction(("Champions of the Shoal",3),1,game,might(cards)).

card("Champions of Tyr").
printed_size("Champions of Tyr",4,3).
mana_value("Champions of Tyr",4).
cost_symbol("Champions of Tyr",1,w).
cost_symbol("Champions of Tyr",2,w).
identity("Champions of Tyr",w).
printed("Champions of Tyr",type(creature)).
printed("Champions of Tyr",subtype(creature,"Angel")).
printed("Champions of Tyr",subtype(creature,"Knight")).
printed("Champions of Tyr",color(w)).
printed("Champions of Tyr",keyword("flying")).
printed("Champions of Tyr",keyword("double team")).
printed("Champions of Tyr",ability(("Champions of Tyr",1))).
ability(("Champions of Tyr",1),triggered).
triggers(("Champions of Tyr",1),enters(filter(self,anything))).
instruction(("Champions of Tyr",1),1,future,might(anything)).

card("Champion's Victory").
legal("Champion's Victory").
mana_value("Champion's Victory",1).
cost_symbol("Champion's Victory",1,u).
identity("Champion's Victory",u).
printed("Champion's Victory",type(instant)).
printed("Champion's Victory",color(u)).
printed("Champion's Victory",ability(("Champion's Victory",1))).
ability(("Champion's Victory",1),spell).
targeted(("Champion's Victory",1)).
on_casting(("Champion's Victory",1)).
restriction(("Champion's Victory",1),only_if(unknown)).
target(("Champion's Victory",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Champion's Victory",1),1,slot(1),move(bounce)).

card("Chance").
legal("Chance").
mana_value("Chance",4).
cost_symbol("Chance",1,r).
identity("Chance",w).
identity("Chance",r).
printed("Chance",type(sorcery)).
printed("Chance",color(r)).
printed("Chance",keyword("aftermath")).
printed("Chance",ability(("Chance",1))).
ability(("Chance",1),spell).
instruction(("Chance",1),1,game,might(cards)).
face_of("Chance","Leave // Chance",2).

card("Chance Encounter").
legal("Chance Encounter").
mana_value("Chance Encounter",4).
cost_symbol("Chance Encounter",1,r).
cost_symbol("Chance Encounter",2,r).
identity("Chance Encounter",r).
printed("Chance Encounter",type(enchantment)).
printed("Chance Encounter",color(r)).
printed("Chance Encounter",ability(("Chance Encounter",1))).
ability(("Chance Encounter",1),triggered).
may_trigger(("Chance Encounter",1),effect).
instruction(("Chance Encounter",1),1,self,put("luck",1)).
printed("Chance Encounter",ability(("Chance Encounter",2))).
ability(("Chance Encounter",2),triggered).
may_trigger(("Chance Encounter",2),turn_begins(you)).
triggers_if(("Chance Encounter",2),unknown).
instruction(("Chance Encounter",2),1,game,might(rules)).

card("Chance for Glory").
legal("Chance for Glory").
mana_value("Chance for Glory",3).
cost_symbol("Chance for Glory",1,r).
cost_symbol("Chance for Glory",2,w).
identity("Chance for Glory",w).
identity("Chance for Glory",r).
printed("Chance for Glory",type(instant)).
printed("Chance for Glory",color(w)).
printed("Chance for Glory",color(r)).
printed("Chance for Glory",ability(("Chance for Glory",1))).
ability(("Chance for Glory",1),spell).
lasting(("Chance for Glory",1)).
continuous(("Chance for Glory",1),1,filter(battlefield(you),type(creature)),always).
change(("Chance for Glory",1),1,add(keyword("indestructible"))).
instruction(("Chance for Glory",1),1,all,might(traits)).
instruction(("Chance for Glory",1),1,game,might(rules)).

card("Chance-Met Elves").
legal("Chance-Met Elves").
printed_size("Chance-Met Elves",3,2).
mana_value("Chance-Met Elves",3).
cost_symbol("Chance-Met Elves",1,g).
identity("Chance-Met Elves",g).
printed("Chance-Met Elves",type(creature)).
printed("Chance-Met Elves",subtype(creature,"Elf")).
printed("Chance-Met Elves",subtype(creature,"Warrior")).
printed("Chance-Met Elves",color(g)).
printed("Chance-Met Elves",ability(("Chance-Met Elves",1))).
ability(("Chance-Met Elves",1),triggered).
may_trigger(("Chance-Met Elves",1),effect).
instruction(("Chance-Met Elves",1),1,self,put("+1/+1",1)).

card("Chancellor of Tales").
legal("Chancellor of Tales").
printed_size("Chancellor of Tales",2,3).
mana_value("Chancellor of Tales",4).
cost_symbol("Chancellor of Tales",1,u).
identity("Chancellor of Tales",u).
printed("Chancellor of Tales",type(creature)).
printed("Chancellor of Tales",subtype(creature,"Faerie")).
printed("Chancellor of Tales",subtype(creature,"Advisor")).
printed("Chancellor of Tales",color(u)).
printed("Chancellor of Tales",keyword("flying")).
printed("Chancellor of Tales",ability(("Chancellor of Tales",1))).
ability(("Chancellor of Tales",1),triggered).
triggers(("Chancellor of Tales",1),cast(you,filter(self,subtype(instant,"Adventure")))).
instruction(("Chancellor of Tales",1),1,future,might(anything)).

card("Chancellor of the Annex").
legal("Chancellor of the Annex").
printed_size("Chancellor of the Annex",5,6).
mana_value("Chancellor of the Annex",7).
cost_symbol("Chancellor of the Annex",1,w).
cost_symbol("Chancellor of the Annex",2,w).
cost_symbol("Chancellor of the Annex",3,w).
identity("Chancellor of the Annex",w).
printed("Chancellor of the Annex",type(creature)).
printed("Chancellor of the Annex",subtype(creature,"Phyrexian")).
printed("Chancellor of the Annex",subtype(creature,"Angel")).
printed("Chancellor of the Annex",color(w)).
printed("Chancellor of the Annex",keyword("flying")).
printed("Chancellor of the Annex",ability(("Chancellor of the Annex",1))).
ability(("Chancellor of the Annex",1),static).
printed("Chancellor of the Annex",ability(("Chancellor of the Annex",2))).
ability(("Chancellor of the Annex",2),triggered).
triggers(("Chancellor of the Annex",2),cast(opponents,filter(self,anything))).
instruction(("Chancellor of the Annex",2),1,all,might(stack)).

card("Chancellor of the Dross").
legal("Chancellor of the Dross").
printed_size("Chancellor of the Dross",6,6).
mana_value("Chancellor of the Dross",7).
cost_symbol("Chancellor of the Dross",1,b).
cost_symbol("Chancellor of the Dross",2,b).
cost_symbol("Chancellor of the Dross",3,b).
identity("Chancellor of the Dross",b).
printed("Chancellor of the Dross",type(creature)).
printed("Chancellor of the Dross",subtype(creature,"Phyrexian")).
printed("Chancellor of the Dross",subtype(creature,"Vampire")).
printed("Chancellor of the Dross",color(b)).
printed("Chancellor of the Dross",keyword("flying")).
printed("Chancellor of the Dross",keyword("lifelink")).
printed("Chancellor of the Dross",ability(("Chancellor of the Dross",1))).
ability(("Chancellor of the Dross",1),static).

card("Chancellor of the Forge").
legal("Chancellor of the Forge").
printed_size("Chancellor of the Forge",5,5).
mana_value("Chancellor of the Forge",7).
cost_symbol("Chancellor of the Forge",1,r).
cost_symbol("Chancellor of the Forge",2,r).
cost_symbol("Chancellor of the Forge",3,r).
identity("Chancellor of the Forge",r).
printed("Chancellor of the Forge",type(creature)).
printed("Chancellor of the Forge",subtype(creature,"Phyrexian")).
printed("Chancellor of the Forge",subtype(creature,"Giant")).
printed("Chancellor of the Forge",color(r)).
printed("Chancellor of the Forge",ability(("Chancellor of the Forge",1))).
ability(("Chancellor of the Forge",1),static).
printed("Chancellor of the Forge",ability(("Chancellor of the Forge",2))).
ability(("Chancellor of the Forge",2),triggered).
triggers(("Chancellor of the Forge",2),enters(filter(self,anything))).
instruction(("Chancellor of the Forge",2),1,game,might(newcomers)).

card("Chancellor of the Mulligan").
printed_size("Chancellor of the Mulligan",7,7).
mana_value("Chancellor of the Mulligan",7).
printed("Chancellor of the Mulligan",type(artifact)).
printed("Chancellor of the Mulligan",type(creature)).
printed("Chancellor of the Mulligan",subtype(creature,"Phyrexian")).
printed("Chancellor of the Mulligan",subtype(creature,"Construct")).
printed("Chancellor of the Mulligan",keyword("menace")).
printed("Chancellor of the Mulligan",ability(("Chancellor of the Mulligan",1))).
ability(("Chancellor of the Mulligan",1),static).
printed("Chancellor of the Mulligan",ability(("Chancellor of the Mulligan",2))).
ability(("Chancellor of the Mulligan",2),triggered).
may_trigger(("Chancellor of the Mulligan",2),enters(filter(self,anything))).
instruction(("Chancellor of the Mulligan",2),1,game,draw).
instruction(("Chancellor of the Mulligan",2),2,future,might(anything)).

card("Chancellor of the Spires").
legal("Chancellor of the Spires").
printed_size("Chancellor of the Spires",5,7).
mana_value("Chancellor of the Spires",7).
cost_symbol("Chancellor of the Spires",1,u).
cost_symbol("Chancellor of the Spires",2,u).
cost_symbol("Chancellor of the Spires",3,u).
identity("Chancellor of the Spires",u).
printed("Chancellor of the Spires",type(creature)).
printed("Chancellor of the Spires",subtype(creature,"Phyrexian")).
printed("Chancellor of the Spires",subtype(creature,"Sphinx")).
printed("Chancellor of the Spires",color(u)).
printed("Chancellor of the Spires",keyword("flying")).
printed("Chancellor of the Spires",ability(("Chancellor of the Spires",1))).
ability(("Chancellor of the Spires",1),static).
printed("Chancellor of the Spires",ability(("Chancellor of the Spires",2))).
ability(("Chancellor of the Spires",2),triggered).
targeted(("Chancellor of the Spires",2)).
triggers(("Chancellor of the Spires",2),enters(filter(self,anything))).
target(("Chancellor of the Spires",2),1,1,1,roughly(card(unknown))).
instruction(("Chancellor of the Spires",2),1,future,might(anything)).

card("Chancellor of the Tangle").
legal("Chancellor of the Tangle").
printed_size("Chancellor of the Tangle",6,7).
mana_value("Chancellor of the Tangle",7).
cost_symbol("Chancellor of the Tangle",1,g).
cost_symbol("Chancellor of the Tangle",2,g).
cost_symbol("Chancellor of the Tangle",3,g).
identity("Chancellor of the Tangle",g).
printed("Chancellor of the Tangle",type(creature)).
printed("Chancellor of the Tangle",subtype(creature,"Phyrexian")).
printed("Chancellor of the Tangle",subtype(creature,"Beast")).
printed("Chancellor of the Tangle",color(g)).
printed("Chancellor of the Tangle",keyword("vigilance")).
printed("Chancellor of the Tangle",keyword("reach")).
printed("Chancellor of the Tangle",ability(("Chancellor of the Tangle",1))).
ability(("Chancellor of the Tangle",1),static).

card("Chandler").
legal("Chandler").
printed_size("Chandler",3,3).
mana_value("Chandler",5).
cost_symbol("Chandler",1,r).
identity("Chandler",r).
printed("Chandler",supertype(legendary)).
printed("Chandler",type(creature)).
printed("Chandler",subtype(creature,"Human")).
printed("Chandler",subtype(creature,"Rogue")).
printed("Chandler",color(r)).
printed("Chandler",ability(("Chandler",1))).
ability(("Chandler",1),activated).
tap_cost(("Chandler",1)).
targeted(("Chandler",1)).
target(("Chandler",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Chandler",1),1,slot(1),move(destroy)).

card("Chandra Ablaze").
legal("Chandra Ablaze").
mana_value("Chandra Ablaze",6).
cost_symbol("Chandra Ablaze",1,r).
cost_symbol("Chandra Ablaze",2,r).
identity("Chandra Ablaze",r).
printed("Chandra Ablaze",supertype(legendary)).
printed("Chandra Ablaze",type(planeswalker)).
printed("Chandra Ablaze",subtype(planeswalker,"Chandra")).
printed("Chandra Ablaze",color(r)).
printed("Chandra Ablaze",ability(("Chandra Ablaze",1))).
ability(("Chandra Ablaze",1),loyalty).
targeted(("Chandra Ablaze",1)).
cost(("Chandra Ablaze",1),put("loyalty",1)).
target(("Chandra Ablaze",1),1,1,1,any).
instruction(("Chandra Ablaze",1),1,game,might(cards)).
instruction(("Chandra Ablaze",1),1,slot(1),might(damage)).
instruction(("Chandra Ablaze",1),1,game,might(life)).
printed("Chandra Ablaze",ability(("Chandra Ablaze",2))).
ability(("Chandra Ablaze",2),loyalty).
cost(("Chandra Ablaze",2),remove("loyalty",2)).
instruction(("Chandra Ablaze",2),1,game,might(cards)).
printed("Chandra Ablaze",ability(("Chandra Ablaze",3))).
ability(("Chandra Ablaze",3),loyalty).
cost(("Chandra Ablaze",3),remove("loyalty",7)).
instruction(("Chandra Ablaze",3),1,future,might(anything)).
starts_with("Chandra Ablaze","loyalty",5).

card("Chandra, Acolyte of Flame").
legal("Chandra, Acolyte of Flame").
mana_value("Chandra, Acolyte of Flame",3).
cost_symbol("Chandra, Acolyte of Flame",1,r).
cost_symbol("Chandra, Acolyte of Flame",2,r).
identity("Chandra, Acolyte of Flame",r).
printed("Chandra, Acolyte of Flame",supertype(legendary)).
printed("Chandra, Acolyte of Flame",type(planeswalker)).
printed("Chandra, Acolyte of Flame",subtype(planeswalker,"Chandra")).
printed("Chandra, Acolyte of Flame",color(r)).
printed("Chandra, Acolyte of Flame",ability(("Chandra, Acolyte of Flame",1))).
ability(("Chandra, Acolyte of Flame",1),loyalty).
instruction(("Chandra, Acolyte of Flame",1),1,each(filter(battlefield(you),both(color(r),type(planeswalker)))),put("loyalty",1)).
printed("Chandra, Acolyte of Flame",ability(("Chandra, Acolyte of Flame",2))).
ability(("Chandra, Acolyte of Flame",2),loyalty).
lasting(("Chandra, Acolyte of Flame",2)).
continuous(("Chandra, Acolyte of Flame",2),1,filter(target,anything),always).
change(("Chandra, Acolyte of Flame",2),1,add(keyword("haste"))).
instruction(("Chandra, Acolyte of Flame",2),1,game,might(newcomers)).
instruction(("Chandra, Acolyte of Flame",2),1,self,might(traits)).
instruction(("Chandra, Acolyte of Flame",2),1,future,might(presence)).
instruction(("Chandra, Acolyte of Flame",2),1,game,might(cards)).
printed("Chandra, Acolyte of Flame",ability(("Chandra, Acolyte of Flame",3))).
ability(("Chandra, Acolyte of Flame",3),loyalty).
targeted(("Chandra, Acolyte of Flame",3)).
cost(("Chandra, Acolyte of Flame",3),remove("loyalty",2)).
target(("Chandra, Acolyte of Flame",3),1,1,1,card(filter(graveyard(you),either(both(type(instant),non(at_least(mana_value,4))),both(type(sorcery),non(at_least(mana_value,4))))))).
instruction(("Chandra, Acolyte of Flame",3),1,future,might(anything)).
starts_with("Chandra, Acolyte of Flame","loyalty",4).

card("Chandra, Awakened Inferno").
legal("Chandra, Awakened Inferno").
mana_value("Chandra, Awakened Inferno",6).
cost_symbol("Chandra, Awakened Inferno",1,r).
cost_symbol("Chandra, Awakened Inferno",2,r).
identity("Chandra, Awakened Inferno",r).
printed("Chandra, Awakened Inferno",supertype(legendary)).
printed("Chandra, Awakened Inferno",type(planeswalker)).
printed("Chandra, Awakened Inferno",subtype(planeswalker,"Chandra")).
printed("Chandra, Awakened Inferno",color(r)).
printed("Chandra, Awakened Inferno",ability(("Chandra, Awakened Inferno",1))).
ability(("Chandra, Awakened Inferno",1),static).
governs(("Chandra, Awakened Inferno",1),unread(countering),filter(self,anything),always).
printed("Chandra, Awakened Inferno",ability(("Chandra, Awakened Inferno",2))).
ability(("Chandra, Awakened Inferno",2),loyalty).
cost(("Chandra, Awakened Inferno",2),put("loyalty",2)).
instruction(("Chandra, Awakened Inferno",2),1,future,might(anything)).
printed("Chandra, Awakened Inferno",ability(("Chandra, Awakened Inferno",3))).
ability(("Chandra, Awakened Inferno",3),loyalty).
cost(("Chandra, Awakened Inferno",3),remove("loyalty",3)).
instruction(("Chandra, Awakened Inferno",3),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Elemental")),type(creature)))),damage(3)).
printed("Chandra, Awakened Inferno",ability(("Chandra, Awakened Inferno",4))).
ability(("Chandra, Awakened Inferno",4),loyalty).
targeted(("Chandra, Awakened Inferno",4)).
cost(("Chandra, Awakened Inferno",4),x).
cost(("Chandra, Awakened Inferno",4),remove("loyalty",x)).
target(("Chandra, Awakened Inferno",4),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Chandra, Awakened Inferno",4),1,slot(1),might(damage)).
instruction(("Chandra, Awakened Inferno",4),1,game,might(life)).
instruction(("Chandra, Awakened Inferno",4),1,slot(1),might(presence)).
instruction(("Chandra, Awakened Inferno",4),1,self,might(presence)).
instruction(("Chandra, Awakened Inferno",4),1,game,might(cards)).
starts_with("Chandra, Awakened Inferno","loyalty",6).

card("Chandra, Awakened Inferno Emblem").
token_card("Chandra, Awakened Inferno Emblem").
printed("Chandra, Awakened Inferno Emblem",ability(("Chandra, Awakened Inferno Emblem",1))).
ability(("Chandra, Awakened Inferno Emblem",1),triggered).

card("Chandra, Bold Pyromancer").
legal("Chandra, Bold Pyromancer").
mana_value("Chandra, Bold Pyromancer",6).
cost_symbol("Chandra, Bold Pyromancer",1,r).
cost_symbol("Chandra, Bold Pyromancer",2,r).
identity("Chandra, Bold Pyromancer",r).
printed("Chandra, Bold Pyromancer",supertype(legendary)).
printed("Chandra, Bold Pyromancer",type(planeswalker)).
printed("Chandra, Bold Pyromancer",subtype(planeswalker,"Chandra")).
printed("Chandra, Bold Pyromancer",color(r)).
printed("Chandra, Bold Pyromancer",ability(("Chandra, Bold Pyromancer",1))).
ability(("Chandra, Bold Pyromancer",1),loyalty).
targeted(("Chandra, Bold Pyromancer",1)).
adds(("Chandra, Bold Pyromancer",1),mana(r,2)).
cost(("Chandra, Bold Pyromancer",1),put("loyalty",1)).
target(("Chandra, Bold Pyromancer",1),1,1,1,player(everyone)).
instruction(("Chandra, Bold Pyromancer",1),1,game,might(mana)).
instruction(("Chandra, Bold Pyromancer",1),2,slot(1),damage(2)).
printed("Chandra, Bold Pyromancer",ability(("Chandra, Bold Pyromancer",2))).
ability(("Chandra, Bold Pyromancer",2),loyalty).
targeted(("Chandra, Bold Pyromancer",2)).
cost(("Chandra, Bold Pyromancer",2),remove("loyalty",3)).
target(("Chandra, Bold Pyromancer",2),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Chandra, Bold Pyromancer",2),1,slot(1),damage(3)).
printed("Chandra, Bold Pyromancer",ability(("Chandra, Bold Pyromancer",3))).
ability(("Chandra, Bold Pyromancer",3),loyalty).
targeted(("Chandra, Bold Pyromancer",3)).
cost(("Chandra, Bold Pyromancer",3),remove("loyalty",7)).
target(("Chandra, Bold Pyromancer",3),1,1,1,player(everyone)).
instruction(("Chandra, Bold Pyromancer",3),1,all,might(damage)).
instruction(("Chandra, Bold Pyromancer",3),1,game,might(life)).
starts_with("Chandra, Bold Pyromancer","loyalty",5).

card("Chandra, Chill of Compliance").
mana_value("Chandra, Chill of Compliance",3).
cost_symbol("Chandra, Chill of Compliance",1,u).
cost_symbol("Chandra, Chill of Compliance",2,u).
identity("Chandra, Chill of Compliance",u).
printed("Chandra, Chill of Compliance",supertype(legendary)).
printed("Chandra, Chill of Compliance",type(planeswalker)).
printed("Chandra, Chill of Compliance",subtype(planeswalker,"Chandra")).
printed("Chandra, Chill of Compliance",color(u)).
printed("Chandra, Chill of Compliance",ability(("Chandra, Chill of Compliance",1))).
ability(("Chandra, Chill of Compliance",1),loyalty).
cost(("Chandra, Chill of Compliance",1),put("loyalty",1)).
instruction(("Chandra, Chill of Compliance",1),1,game,might(cards)).
printed("Chandra, Chill of Compliance",ability(("Chandra, Chill of Compliance",2))).
ability(("Chandra, Chill of Compliance",2),loyalty).
adds(("Chandra, Chill of Compliance",2),mana(u,1)).
spending(("Chandra, Chill of Compliance",2),only_to(cast(non(type(creature))))).
cost(("Chandra, Chill of Compliance",2),put("loyalty",1)).
instruction(("Chandra, Chill of Compliance",2),1,game,might(mana)).
printed("Chandra, Chill of Compliance",ability(("Chandra, Chill of Compliance",3))).
ability(("Chandra, Chill of Compliance",3),loyalty).
targeted(("Chandra, Chill of Compliance",3)).
cost(("Chandra, Chill of Compliance",3),x).
cost(("Chandra, Chill of Compliance",3),remove("loyalty",x)).
target(("Chandra, Chill of Compliance",3),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Chandra, Chill of Compliance",3),1,slot(1),tap).
instruction(("Chandra, Chill of Compliance",3),2,slot(1),put("stun",x)).
printed("Chandra, Chill of Compliance",ability(("Chandra, Chill of Compliance",4))).
ability(("Chandra, Chill of Compliance",4),loyalty).
cost(("Chandra, Chill of Compliance",4),remove("loyalty",6)).
instruction(("Chandra, Chill of Compliance",4),1,future,might(anything)).
starts_with("Chandra, Chill of Compliance","loyalty",3).

card("Chandra, Dressed to Kill").
legal("Chandra, Dressed to Kill").
mana_value("Chandra, Dressed to Kill",3).
cost_symbol("Chandra, Dressed to Kill",1,r).
cost_symbol("Chandra, Dressed to Kill",2,r).
identity("Chandra, Dressed to Kill",r).
printed("Chandra, Dressed to Kill",supertype(legendary)).
printed("Chandra, Dressed to Kill",type(planeswalker)).
printed("Chandra, Dressed to Kill",subtype(planeswalker,"Chandra")).
printed("Chandra, Dressed to Kill",color(r)).
printed("Chandra, Dressed to Kill",ability(("Chandra, Dressed to Kill",1))).
ability(("Chandra, Dressed to Kill",1),loyalty).
targeted(("Chandra, Dressed to Kill",1)).
adds(("Chandra, Dressed to Kill",1),mana(r,1)).
cost(("Chandra, Dressed to Kill",1),put("loyalty",1)).
target(("Chandra, Dressed to Kill",1),1,0,1,player(everyone)).
target(("Chandra, Dressed to Kill",1),1,0,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Chandra, Dressed to Kill",1),1,game,might(mana)).
instruction(("Chandra, Dressed to Kill",1),2,slot(1),damage(1)).
printed("Chandra, Dressed to Kill",ability(("Chandra, Dressed to Kill",2))).
ability(("Chandra, Dressed to Kill",2),loyalty).
cost(("Chandra, Dressed to Kill",2),put("loyalty",1)).
instruction(("Chandra, Dressed to Kill",2),1,future,might(anything)).
printed("Chandra, Dressed to Kill",ability(("Chandra, Dressed to Kill",3))).
ability(("Chandra, Dressed to Kill",3),loyalty).
cost(("Chandra, Dressed to Kill",3),remove("loyalty",7)).
instruction(("Chandra, Dressed to Kill",3),1,future,might(anything)).
starts_with("Chandra, Dressed to Kill","loyalty",3).

card("Chandra, Dressed to Kill Emblem").
token_card("Chandra, Dressed to Kill Emblem").
printed("Chandra, Dressed to Kill Emblem",ability(("Chandra, Dressed to Kill Emblem",1))).
ability(("Chandra, Dressed to Kill Emblem",1),triggered).

card("Chandra, Fire Artisan").
legal("Chandra, Fire Artisan").
mana_value("Chandra, Fire Artisan",4).
cost_symbol("Chandra, Fire Artisan",1,r).
cost_symbol("Chandra, Fire Artisan",2,r).
identity("Chandra, Fire Artisan",r).
printed("Chandra, Fire Artisan",supertype(legendary)).
printed("Chandra, Fire Artisan",type(planeswalker)).
printed("Chandra, Fire Artisan",subtype(planeswalker,"Chandra")).
printed("Chandra, Fire Artisan",color(r)).
printed("Chandra, Fire Artisan",ability(("Chandra, Fire Artisan",1))).
ability(("Chandra, Fire Artisan",1),triggered).
targeted(("Chandra, Fire Artisan",1)).
may_trigger(("Chandra, Fire Artisan",1),loses_counters(filter(self,anything))).
target(("Chandra, Fire Artisan",1),1,1,1,player(opponents)).
target(("Chandra, Fire Artisan",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Chandra, Fire Artisan",1),1,slot(1),might(damage)).
instruction(("Chandra, Fire Artisan",1),1,self,might(damage)).
instruction(("Chandra, Fire Artisan",1),1,game,might(life)).
printed("Chandra, Fire Artisan",ability(("Chandra, Fire Artisan",2))).
ability(("Chandra, Fire Artisan",2),loyalty).
cost(("Chandra, Fire Artisan",2),put("loyalty",1)).
instruction(("Chandra, Fire Artisan",2),1,game,might(cards)).
printed("Chandra, Fire Artisan",ability(("Chandra, Fire Artisan",3))).
ability(("Chandra, Fire Artisan",3),loyalty).
cost(("Chandra, Fire Artisan",3),remove("loyalty",7)).
instruction(("Chandra, Fire Artisan",3),1,game,might(cards)).
starts_with("Chandra, Fire Artisan","loyalty",4).

card("Chandra, Fire of Kaladesh").
legal("Chandra, Fire of Kaladesh").
printed_size("Chandra, Fire of Kaladesh",2,2).
mana_value("Chandra, Fire of Kaladesh",3).
cost_symbol("Chandra, Fire of Kaladesh",1,r).
cost_symbol("Chandra, Fire of Kaladesh",2,r).
identity("Chandra, Fire of Kaladesh",r).
printed("Chandra, Fire of Kaladesh",supertype(legendary)).
printed("Chandra, Fire of Kaladesh",type(creature)).
printed("Chandra, Fire of Kaladesh",subtype(creature,"Human")).
printed("Chandra, Fire of Kaladesh",subtype(creature,"Shaman")).
printed("Chandra, Fire of Kaladesh",color(r)).
printed("Chandra, Fire of Kaladesh",ability(("Chandra, Fire of Kaladesh",1))).
ability(("Chandra, Fire of Kaladesh",1),triggered).
triggers(("Chandra, Fire of Kaladesh",1),cast(you,filter(self,color(r)))).
instruction(("Chandra, Fire of Kaladesh",1),1,self,untap).
printed("Chandra, Fire of Kaladesh",ability(("Chandra, Fire of Kaladesh",2))).
ability(("Chandra, Fire of Kaladesh",2),activated).
tap_cost(("Chandra, Fire of Kaladesh",2)).
targeted(("Chandra, Fire of Kaladesh",2)).
target(("Chandra, Fire of Kaladesh",2),1,1,1,player(everyone)).
target(("Chandra, Fire of Kaladesh",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Chandra, Fire of Kaladesh",2),1,slot(1),damage(1)).
instruction(("Chandra, Fire of Kaladesh",2),2,future,might(anything)).
face_of("Chandra, Fire of Kaladesh","Chandra, Fire of Kaladesh // Chandra, Roaring Flame",1).

card("Chandra, Flamecaller").
legal("Chandra, Flamecaller").
mana_value("Chandra, Flamecaller",6).
cost_symbol("Chandra, Flamecaller",1,r).
cost_symbol("Chandra, Flamecaller",2,r).
identity("Chandra, Flamecaller",r).
printed("Chandra, Flamecaller",supertype(legendary)).
printed("Chandra, Flamecaller",type(planeswalker)).
printed("Chandra, Flamecaller",subtype(planeswalker,"Chandra")).
printed("Chandra, Flamecaller",color(r)).
printed("Chandra, Flamecaller",ability(("Chandra, Flamecaller",1))).
ability(("Chandra, Flamecaller",1),loyalty).
cost(("Chandra, Flamecaller",1),put("loyalty",1)).
instruction(("Chandra, Flamecaller",1),1,game,might(newcomers)).
instruction(("Chandra, Flamecaller",1),1,future,might(presence)).
instruction(("Chandra, Flamecaller",1),1,game,might(cards)).
printed("Chandra, Flamecaller",ability(("Chandra, Flamecaller",2))).
ability(("Chandra, Flamecaller",2),loyalty).
instruction(("Chandra, Flamecaller",2),1,game,might(cards)).
printed("Chandra, Flamecaller",ability(("Chandra, Flamecaller",3))).
ability(("Chandra, Flamecaller",3),loyalty).
cost(("Chandra, Flamecaller",3),x).
cost(("Chandra, Flamecaller",3),remove("loyalty",x)).
instruction(("Chandra, Flamecaller",3),1,each(filter(battlefield(everyone),type(creature))),damage(x)).
starts_with("Chandra, Flamecaller","loyalty",4).

card("Chandra, Flame's Catalyst").
legal("Chandra, Flame's Catalyst").
mana_value("Chandra, Flame's Catalyst",6).
cost_symbol("Chandra, Flame's Catalyst",1,r).
cost_symbol("Chandra, Flame's Catalyst",2,r).
identity("Chandra, Flame's Catalyst",r).
printed("Chandra, Flame's Catalyst",supertype(legendary)).
printed("Chandra, Flame's Catalyst",type(planeswalker)).
printed("Chandra, Flame's Catalyst",subtype(planeswalker,"Chandra")).
printed("Chandra, Flame's Catalyst",color(r)).
printed("Chandra, Flame's Catalyst",ability(("Chandra, Flame's Catalyst",1))).
ability(("Chandra, Flame's Catalyst",1),loyalty).
cost(("Chandra, Flame's Catalyst",1),put("loyalty",1)).
instruction(("Chandra, Flame's Catalyst",1),1,players(opponents),damage(3)).
printed("Chandra, Flame's Catalyst",ability(("Chandra, Flame's Catalyst",2))).
ability(("Chandra, Flame's Catalyst",2),loyalty).
targeted(("Chandra, Flame's Catalyst",2)).
cost(("Chandra, Flame's Catalyst",2),remove("loyalty",2)).
target(("Chandra, Flame's Catalyst",2),1,1,1,card(filter(graveyard(you),either(both(color(r),type(instant)),both(color(r),type(sorcery)))))).
instruction(("Chandra, Flame's Catalyst",2),1,future,might(anything)).
printed("Chandra, Flame's Catalyst",ability(("Chandra, Flame's Catalyst",3))).
ability(("Chandra, Flame's Catalyst",3),loyalty).
cost(("Chandra, Flame's Catalyst",3),remove("loyalty",8)).
instruction(("Chandra, Flame's Catalyst",3),1,game,might(cards)).
instruction(("Chandra, Flame's Catalyst",3),2,game,draw).
starts_with("Chandra, Flame's Catalyst","loyalty",5).

card("Chandra, Flame's Fury").
legal("Chandra, Flame's Fury").
mana_value("Chandra, Flame's Fury",6).
cost_symbol("Chandra, Flame's Fury",1,r).
cost_symbol("Chandra, Flame's Fury",2,r).
identity("Chandra, Flame's Fury",r).
printed("Chandra, Flame's Fury",supertype(legendary)).
printed("Chandra, Flame's Fury",type(planeswalker)).
printed("Chandra, Flame's Fury",subtype(planeswalker,"Chandra")).
printed("Chandra, Flame's Fury",color(r)).
printed("Chandra, Flame's Fury",ability(("Chandra, Flame's Fury",1))).
ability(("Chandra, Flame's Fury",1),loyalty).
targeted(("Chandra, Flame's Fury",1)).
cost(("Chandra, Flame's Fury",1),put("loyalty",1)).
target(("Chandra, Flame's Fury",1),1,1,1,any).
instruction(("Chandra, Flame's Fury",1),1,slot(1),damage(2)).
printed("Chandra, Flame's Fury",ability(("Chandra, Flame's Fury",2))).
ability(("Chandra, Flame's Fury",2),loyalty).
targeted(("Chandra, Flame's Fury",2)).
cost(("Chandra, Flame's Fury",2),remove("loyalty",2)).
target(("Chandra, Flame's Fury",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chandra, Flame's Fury",2),1,slot(1),damage(4)).
instruction(("Chandra, Flame's Fury",2),2,slot(1),might(damage)).
instruction(("Chandra, Flame's Fury",2),2,game,might(life)).
printed("Chandra, Flame's Fury",ability(("Chandra, Flame's Fury",3))).
ability(("Chandra, Flame's Fury",3),loyalty).
targeted(("Chandra, Flame's Fury",3)).
cost(("Chandra, Flame's Fury",3),remove("loyalty",8)).
target(("Chandra, Flame's Fury",3),1,1,1,player(everyone)).
instruction(("Chandra, Flame's Fury",3),1,all,might(damage)).
instruction(("Chandra, Flame's Fury",3),1,game,might(life)).
starts_with("Chandra, Flame's Fury","loyalty",4).

card("Chandra, Flameshaper").
legal("Chandra, Flameshaper").
mana_value("Chandra, Flameshaper",7).
cost_symbol("Chandra, Flameshaper",1,r).
cost_symbol("Chandra, Flameshaper",2,r).
identity("Chandra, Flameshaper",r).
printed("Chandra, Flameshaper",supertype(legendary)).
printed("Chandra, Flameshaper",type(planeswalker)).
printed("Chandra, Flameshaper",subtype(planeswalker,"Chandra")).
printed("Chandra, Flameshaper",color(r)).
printed("Chandra, Flameshaper",ability(("Chandra, Flameshaper",1))).
ability(("Chandra, Flameshaper",1),loyalty).
moves_library(("Chandra, Flameshaper",1)).
adds(("Chandra, Flameshaper",1),mana(r,3)).
cost(("Chandra, Flameshaper",1),put("loyalty",2)).
instruction(("Chandra, Flameshaper",1),1,game,might(mana)).
instruction(("Chandra, Flameshaper",1),1,game,might(cards)).
printed("Chandra, Flameshaper",ability(("Chandra, Flameshaper",2))).
ability(("Chandra, Flameshaper",2),loyalty).
targeted(("Chandra, Flameshaper",2)).
cost(("Chandra, Flameshaper",2),put("loyalty",1)).
target(("Chandra, Flameshaper",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Chandra, Flameshaper",2),1,future,might(anything)).
printed("Chandra, Flameshaper",ability(("Chandra, Flameshaper",3))).
ability(("Chandra, Flameshaper",3),loyalty).
targeted(("Chandra, Flameshaper",3)).
cost(("Chandra, Flameshaper",3),remove("loyalty",4)).
target(("Chandra, Flameshaper",3),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chandra, Flameshaper",3),1,all,might(damage)).
instruction(("Chandra, Flameshaper",3),1,game,might(life)).
starts_with("Chandra, Flameshaper","loyalty",6).

card("Chandra, Gremlin Wrangler").
mana_value("Chandra, Gremlin Wrangler",4).
cost_symbol("Chandra, Gremlin Wrangler",1,r).
cost_symbol("Chandra, Gremlin Wrangler",2,r).
identity("Chandra, Gremlin Wrangler",r).
printed("Chandra, Gremlin Wrangler",supertype(legendary)).
printed("Chandra, Gremlin Wrangler",type(planeswalker)).
printed("Chandra, Gremlin Wrangler",subtype(planeswalker,"Chandra")).
printed("Chandra, Gremlin Wrangler",color(r)).
printed("Chandra, Gremlin Wrangler",ability(("Chandra, Gremlin Wrangler",1))).
ability(("Chandra, Gremlin Wrangler",1),loyalty).
cost(("Chandra, Gremlin Wrangler",1),put("loyalty",1)).
instruction(("Chandra, Gremlin Wrangler",1),1,game,might(newcomers)).
printed("Chandra, Gremlin Wrangler",ability(("Chandra, Gremlin Wrangler",2))).
ability(("Chandra, Gremlin Wrangler",2),loyalty).
targeted(("Chandra, Gremlin Wrangler",2)).
cost(("Chandra, Gremlin Wrangler",2),remove("loyalty",2)).
target(("Chandra, Gremlin Wrangler",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Chandra, Gremlin Wrangler",2),1,1,1,player(everyone)).
instruction(("Chandra, Gremlin Wrangler",2),1,slot(1),might(damage)).
instruction(("Chandra, Gremlin Wrangler",2),1,game,might(life)).
starts_with("Chandra, Gremlin Wrangler","loyalty",3).

card("Chandra, Heart of Fire").
legal("Chandra, Heart of Fire").
mana_value("Chandra, Heart of Fire",5).
cost_symbol("Chandra, Heart of Fire",1,r).
cost_symbol("Chandra, Heart of Fire",2,r).
identity("Chandra, Heart of Fire",r).
printed("Chandra, Heart of Fire",supertype(legendary)).
printed("Chandra, Heart of Fire",type(planeswalker)).
printed("Chandra, Heart of Fire",subtype(planeswalker,"Chandra")).
printed("Chandra, Heart of Fire",color(r)).
printed("Chandra, Heart of Fire",ability(("Chandra, Heart of Fire",1))).
ability(("Chandra, Heart of Fire",1),loyalty).
cost(("Chandra, Heart of Fire",1),put("loyalty",1)).
instruction(("Chandra, Heart of Fire",1),1,game,might(cards)).
printed("Chandra, Heart of Fire",ability(("Chandra, Heart of Fire",2))).
ability(("Chandra, Heart of Fire",2),loyalty).
targeted(("Chandra, Heart of Fire",2)).
cost(("Chandra, Heart of Fire",2),put("loyalty",1)).
target(("Chandra, Heart of Fire",2),1,1,1,any).
instruction(("Chandra, Heart of Fire",2),1,slot(1),damage(2)).
printed("Chandra, Heart of Fire",ability(("Chandra, Heart of Fire",3))).
ability(("Chandra, Heart of Fire",3),loyalty).
moves_library(("Chandra, Heart of Fire",3)).
adds(("Chandra, Heart of Fire",3),mana(r,6)).
cost(("Chandra, Heart of Fire",3),remove("loyalty",9)).
instruction(("Chandra, Heart of Fire",3),1,future,might(anything)).
starts_with("Chandra, Heart of Fire","loyalty",5).

card("Chandra, Hope's Beacon").
legal("Chandra, Hope's Beacon").
mana_value("Chandra, Hope's Beacon",6).
cost_symbol("Chandra, Hope's Beacon",1,r).
cost_symbol("Chandra, Hope's Beacon",2,r).
identity("Chandra, Hope's Beacon",r).
printed("Chandra, Hope's Beacon",supertype(legendary)).
printed("Chandra, Hope's Beacon",type(planeswalker)).
printed("Chandra, Hope's Beacon",subtype(planeswalker,"Chandra")).
printed("Chandra, Hope's Beacon",color(r)).
printed("Chandra, Hope's Beacon",ability(("Chandra, Hope's Beacon",1))).
ability(("Chandra, Hope's Beacon",1),triggered).
may_trigger(("Chandra, Hope's Beacon",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Chandra, Hope's Beacon",1),1,future,might(anything)).
printed("Chandra, Hope's Beacon",ability(("Chandra, Hope's Beacon",2))).
ability(("Chandra, Hope's Beacon",2),loyalty).
adds(("Chandra, Hope's Beacon",2),combination(any_color,2)).
cost(("Chandra, Hope's Beacon",2),put("loyalty",2)).
instruction(("Chandra, Hope's Beacon",2),1,game,might(mana)).
printed("Chandra, Hope's Beacon",ability(("Chandra, Hope's Beacon",3))).
ability(("Chandra, Hope's Beacon",3),loyalty).
cost(("Chandra, Hope's Beacon",3),put("loyalty",1)).
instruction(("Chandra, Hope's Beacon",3),1,future,might(anything)).
printed("Chandra, Hope's Beacon",ability(("Chandra, Hope's Beacon",4))).
ability(("Chandra, Hope's Beacon",4),loyalty).
targeted(("Chandra, Hope's Beacon",4)).
cost(("Chandra, Hope's Beacon",4),x).
cost(("Chandra, Hope's Beacon",4),remove("loyalty",x)).
target(("Chandra, Hope's Beacon",4),1,0,2,any).
instruction(("Chandra, Hope's Beacon",4),1,slot(1),damage(x)).
starts_with("Chandra, Hope's Beacon","loyalty",5).

card("Chandra, Legacy of Fire").
legal("Chandra, Legacy of Fire").
mana_value("Chandra, Legacy of Fire",5).
cost_symbol("Chandra, Legacy of Fire",1,r).
identity("Chandra, Legacy of Fire",r).
printed("Chandra, Legacy of Fire",supertype(legendary)).
printed("Chandra, Legacy of Fire",type(planeswalker)).
printed("Chandra, Legacy of Fire",subtype(planeswalker,"Chandra")).
printed("Chandra, Legacy of Fire",color(r)).
printed("Chandra, Legacy of Fire",ability(("Chandra, Legacy of Fire",1))).
ability(("Chandra, Legacy of Fire",1),triggered).
may_trigger(("Chandra, Legacy of Fire",1),turn_ends(you)).
instruction(("Chandra, Legacy of Fire",1),1,self,might(damage)).
instruction(("Chandra, Legacy of Fire",1),1,game,might(life)).
printed("Chandra, Legacy of Fire",ability(("Chandra, Legacy of Fire",2))).
ability(("Chandra, Legacy of Fire",2),loyalty).
adds(("Chandra, Legacy of Fire",2),mana(r,count(filter(battlefield(you),type(planeswalker))))).
cost(("Chandra, Legacy of Fire",2),put("loyalty",1)).
instruction(("Chandra, Legacy of Fire",2),1,game,might(mana)).
printed("Chandra, Legacy of Fire",ability(("Chandra, Legacy of Fire",3))).
ability(("Chandra, Legacy of Fire",3),loyalty).
instruction(("Chandra, Legacy of Fire",3),1,all,might(counters)).
instruction(("Chandra, Legacy of Fire",3),1,all,might(presence)).
instruction(("Chandra, Legacy of Fire",3),1,game,might(cards)).
starts_with("Chandra, Legacy of Fire","loyalty",3).

card("Chandra Nalaar").
legal("Chandra Nalaar").
mana_value("Chandra Nalaar",5).
cost_symbol("Chandra Nalaar",1,r).
cost_symbol("Chandra Nalaar",2,r).
identity("Chandra Nalaar",r).
printed("Chandra Nalaar",supertype(legendary)).
printed("Chandra Nalaar",type(planeswalker)).
printed("Chandra Nalaar",subtype(planeswalker,"Chandra")).
printed("Chandra Nalaar",color(r)).
printed("Chandra Nalaar",ability(("Chandra Nalaar",1))).
ability(("Chandra Nalaar",1),loyalty).
targeted(("Chandra Nalaar",1)).
cost(("Chandra Nalaar",1),put("loyalty",1)).
target(("Chandra Nalaar",1),1,1,1,player(everyone)).
target(("Chandra Nalaar",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Chandra Nalaar",1),1,slot(1),damage(1)).
printed("Chandra Nalaar",ability(("Chandra Nalaar",2))).
ability(("Chandra Nalaar",2),loyalty).
targeted(("Chandra Nalaar",2)).
cost(("Chandra Nalaar",2),x).
cost(("Chandra Nalaar",2),remove("loyalty",x)).
target(("Chandra Nalaar",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chandra Nalaar",2),1,slot(1),damage(x)).
printed("Chandra Nalaar",ability(("Chandra Nalaar",3))).
ability(("Chandra Nalaar",3),loyalty).
targeted(("Chandra Nalaar",3)).
cost(("Chandra Nalaar",3),remove("loyalty",8)).
target(("Chandra Nalaar",3),1,1,1,player(everyone)).
target(("Chandra Nalaar",3),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Chandra Nalaar",3),1,all,might(damage)).
instruction(("Chandra Nalaar",3),1,game,might(life)).
starts_with("Chandra Nalaar","loyalty",6).

card("Chandra, Novice Pyromancer").
legal("Chandra, Novice Pyromancer").
mana_value("Chandra, Novice Pyromancer",4).
cost_symbol("Chandra, Novice Pyromancer",1,r).
identity("Chandra, Novice Pyromancer",r).
printed("Chandra, Novice Pyromancer",supertype(legendary)).
printed("Chandra, Novice Pyromancer",type(planeswalker)).
printed("Chandra, Novice Pyromancer",subtype(planeswalker,"Chandra")).
printed("Chandra, Novice Pyromancer",color(r)).
printed("Chandra, Novice Pyromancer",ability(("Chandra, Novice Pyromancer",1))).
ability(("Chandra, Novice Pyromancer",1),loyalty).
lasting(("Chandra, Novice Pyromancer",1)).
continuous(("Chandra, Novice Pyromancer",1),1,filter(battlefield(you),subtype(creature,"Elemental")),always).
change(("Chandra, Novice Pyromancer",1),1,boost(2,0)).
cost(("Chandra, Novice Pyromancer",1),put("loyalty",1)).
instruction(("Chandra, Novice Pyromancer",1),1,each(filter(battlefield(you),subtype(creature,"Elemental"))),boost(2,0)).
printed("Chandra, Novice Pyromancer",ability(("Chandra, Novice Pyromancer",2))).
ability(("Chandra, Novice Pyromancer",2),loyalty).
adds(("Chandra, Novice Pyromancer",2),mana(r,2)).
cost(("Chandra, Novice Pyromancer",2),remove("loyalty",1)).
instruction(("Chandra, Novice Pyromancer",2),1,game,might(mana)).
printed("Chandra, Novice Pyromancer",ability(("Chandra, Novice Pyromancer",3))).
ability(("Chandra, Novice Pyromancer",3),loyalty).
targeted(("Chandra, Novice Pyromancer",3)).
cost(("Chandra, Novice Pyromancer",3),remove("loyalty",2)).
target(("Chandra, Novice Pyromancer",3),1,1,1,any).
instruction(("Chandra, Novice Pyromancer",3),1,slot(1),damage(2)).
starts_with("Chandra, Novice Pyromancer","loyalty",5).

card("Chandra, Pyrogenius").
legal("Chandra, Pyrogenius").
mana_value("Chandra, Pyrogenius",6).
cost_symbol("Chandra, Pyrogenius",1,r).
cost_symbol("Chandra, Pyrogenius",2,r).
identity("Chandra, Pyrogenius",r).
printed("Chandra, Pyrogenius",supertype(legendary)).
printed("Chandra, Pyrogenius",type(planeswalker)).
printed("Chandra, Pyrogenius",subtype(planeswalker,"Chandra")).
printed("Chandra, Pyrogenius",color(r)).
printed("Chandra, Pyrogenius",ability(("Chandra, Pyrogenius",1))).
ability(("Chandra, Pyrogenius",1),loyalty).
cost(("Chandra, Pyrogenius",1),put("loyalty",2)).
instruction(("Chandra, Pyrogenius",1),1,players(opponents),damage(2)).
printed("Chandra, Pyrogenius",ability(("Chandra, Pyrogenius",2))).
ability(("Chandra, Pyrogenius",2),loyalty).
targeted(("Chandra, Pyrogenius",2)).
cost(("Chandra, Pyrogenius",2),remove("loyalty",3)).
target(("Chandra, Pyrogenius",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chandra, Pyrogenius",2),1,slot(1),damage(4)).
printed("Chandra, Pyrogenius",ability(("Chandra, Pyrogenius",3))).
ability(("Chandra, Pyrogenius",3),loyalty).
targeted(("Chandra, Pyrogenius",3)).
cost(("Chandra, Pyrogenius",3),remove("loyalty",10)).
target(("Chandra, Pyrogenius",3),1,1,1,player(everyone)).
target(("Chandra, Pyrogenius",3),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Chandra, Pyrogenius",3),1,all,might(damage)).
instruction(("Chandra, Pyrogenius",3),1,game,might(life)).
starts_with("Chandra, Pyrogenius","loyalty",5).

card("Chandra, Pyromaster").
legal("Chandra, Pyromaster").
mana_value("Chandra, Pyromaster",4).
cost_symbol("Chandra, Pyromaster",1,r).
cost_symbol("Chandra, Pyromaster",2,r).
identity("Chandra, Pyromaster",r).
printed("Chandra, Pyromaster",supertype(legendary)).
printed("Chandra, Pyromaster",type(planeswalker)).
printed("Chandra, Pyromaster",subtype(planeswalker,"Chandra")).
printed("Chandra, Pyromaster",color(r)).
printed("Chandra, Pyromaster",ability(("Chandra, Pyromaster",1))).
ability(("Chandra, Pyromaster",1),loyalty).
targeted(("Chandra, Pyromaster",1)).
cost(("Chandra, Pyromaster",1),put("loyalty",1)).
target(("Chandra, Pyromaster",1),1,1,1,player(everyone)).
target(("Chandra, Pyromaster",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Chandra, Pyromaster",1),2,0,1,unknown).
instruction(("Chandra, Pyromaster",1),1,slot(1),damage(1)).
instruction(("Chandra, Pyromaster",1),2,slot(2),might(damage)).
instruction(("Chandra, Pyromaster",1),2,game,might(life)).
printed("Chandra, Pyromaster",ability(("Chandra, Pyromaster",2))).
ability(("Chandra, Pyromaster",2),loyalty).
instruction(("Chandra, Pyromaster",2),1,game,might(cards)).
printed("Chandra, Pyromaster",ability(("Chandra, Pyromaster",3))).
ability(("Chandra, Pyromaster",3),loyalty).
cost(("Chandra, Pyromaster",3),remove("loyalty",7)).
instruction(("Chandra, Pyromaster",3),1,future,might(anything)).
starts_with("Chandra, Pyromaster","loyalty",4).

card("Chandra, Roaring Flame").
legal("Chandra, Roaring Flame").
mana_value("Chandra, Roaring Flame",3).
costless("Chandra, Roaring Flame").
identity("Chandra, Roaring Flame",r).
printed("Chandra, Roaring Flame",supertype(legendary)).
printed("Chandra, Roaring Flame",type(planeswalker)).
printed("Chandra, Roaring Flame",subtype(planeswalker,"Chandra")).
printed("Chandra, Roaring Flame",color(r)).
printed("Chandra, Roaring Flame",ability(("Chandra, Roaring Flame",1))).
ability(("Chandra, Roaring Flame",1),loyalty).
targeted(("Chandra, Roaring Flame",1)).
cost(("Chandra, Roaring Flame",1),put("loyalty",1)).
target(("Chandra, Roaring Flame",1),1,1,1,player(everyone)).
target(("Chandra, Roaring Flame",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Chandra, Roaring Flame",1),1,slot(1),damage(2)).
printed("Chandra, Roaring Flame",ability(("Chandra, Roaring Flame",2))).
ability(("Chandra, Roaring Flame",2),loyalty).
targeted(("Chandra, Roaring Flame",2)).
cost(("Chandra, Roaring Flame",2),remove("loyalty",2)).
target(("Chandra, Roaring Flame",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chandra, Roaring Flame",2),1,slot(1),damage(2)).
printed("Chandra, Roaring Flame",ability(("Chandra, Roaring Flame",3))).
ability(("Chandra, Roaring Flame",3),loyalty).
cost(("Chandra, Roaring Flame",3),remove("loyalty",7)).
instruction(("Chandra, Roaring Flame",3),1,players(opponents),damage(6)).
instruction(("Chandra, Roaring Flame",3),2,future,might(anything)).
starts_with("Chandra, Roaring Flame","loyalty",4).
face_of("Chandra, Roaring Flame","Chandra, Fire of Kaladesh // Chandra, Roaring Flame",2).

card("Chandra, Roaring Flame Emblem").
token_card("Chandra, Roaring Flame Emblem").
printed("Chandra, Roaring Flame Emblem",ability(("Chandra, Roaring Flame Emblem",1))).
ability(("Chandra, Roaring Flame Emblem",1),triggered).

card("Chandra, Spark Hunter").
legal("Chandra, Spark Hunter").
mana_value("Chandra, Spark Hunter",4).
cost_symbol("Chandra, Spark Hunter",1,r).
identity("Chandra, Spark Hunter",r).
printed("Chandra, Spark Hunter",supertype(legendary)).
printed("Chandra, Spark Hunter",type(planeswalker)).
printed("Chandra, Spark Hunter",subtype(planeswalker,"Chandra")).
printed("Chandra, Spark Hunter",color(r)).
printed("Chandra, Spark Hunter",ability(("Chandra, Spark Hunter",1))).
ability(("Chandra, Spark Hunter",1),triggered).
targeted(("Chandra, Spark Hunter",1)).
lasting(("Chandra, Spark Hunter",1)).
continuous(("Chandra, Spark Hunter",1),1,filter(target,anything),always).
change(("Chandra, Spark Hunter",1),1,add(type(artifact))).
change(("Chandra, Spark Hunter",1),1,add(type(creature))).
change(("Chandra, Spark Hunter",1),1,add(keyword("haste"))).
may_trigger(("Chandra, Spark Hunter",1),turn_ends(you)).
target(("Chandra, Spark Hunter",1),1,0,1,permanent(filter(battlefield(you),subtype(artifact,"Vehicle")))).
instruction(("Chandra, Spark Hunter",1),1,slot(1),might(brief(traits))).
instruction(("Chandra, Spark Hunter",1),1,slot(1),might(brief(size))).
instruction(("Chandra, Spark Hunter",1),1,slot(1),might(presence)).
instruction(("Chandra, Spark Hunter",1),1,slot(1),might(counters)).
printed("Chandra, Spark Hunter",ability(("Chandra, Spark Hunter",2))).
ability(("Chandra, Spark Hunter",2),loyalty).
cost(("Chandra, Spark Hunter",2),put("loyalty",2)).
instruction(("Chandra, Spark Hunter",2),1,game,might(cards)).
printed("Chandra, Spark Hunter",ability(("Chandra, Spark Hunter",3))).
ability(("Chandra, Spark Hunter",3),loyalty).
instruction(("Chandra, Spark Hunter",3),1,game,might(newcomers)).
printed("Chandra, Spark Hunter",ability(("Chandra, Spark Hunter",4))).
ability(("Chandra, Spark Hunter",4),loyalty).
cost(("Chandra, Spark Hunter",4),remove("loyalty",7)).
instruction(("Chandra, Spark Hunter",4),1,future,might(anything)).
starts_with("Chandra, Spark Hunter","loyalty",4).

card("Chandra, Spark Hunter Emblem").
token_card("Chandra, Spark Hunter Emblem").
printed("Chandra, Spark Hunter Emblem",ability(("Chandra, Spark Hunter Emblem",1))).
ability(("Chandra, Spark Hunter Emblem",1),triggered).

card("Chandra, the Firebrand").
legal("Chandra, the Firebrand").
mana_value("Chandra, the Firebrand",4).
cost_symbol("Chandra, the Firebrand",1,r).
identity("Chandra, the Firebrand",r).
printed("Chandra, the Firebrand",supertype(legendary)).
printed("Chandra, the Firebrand",type(planeswalker)).
printed("Chandra, the Firebrand",subtype(planeswalker,"Chandra")).
printed("Chandra, the Firebrand",color(r)).
printed("Chandra, the Firebrand",ability(("Chandra, the Firebrand",1))).
ability(("Chandra, the Firebrand",1),loyalty).
targeted(("Chandra, the Firebrand",1)).
cost(("Chandra, the Firebrand",1),put("loyalty",1)).
target(("Chandra, the Firebrand",1),1,1,1,any).
instruction(("Chandra, the Firebrand",1),1,slot(1),damage(1)).
printed("Chandra, the Firebrand",ability(("Chandra, the Firebrand",2))).
ability(("Chandra, the Firebrand",2),loyalty).
cost(("Chandra, the Firebrand",2),remove("loyalty",2)).
instruction(("Chandra, the Firebrand",2),1,future,might(anything)).
printed("Chandra, the Firebrand",ability(("Chandra, the Firebrand",3))).
ability(("Chandra, the Firebrand",3),loyalty).
cost(("Chandra, the Firebrand",3),remove("loyalty",6)).
target(("Chandra, the Firebrand",3),1,0,6,any).
instruction(("Chandra, the Firebrand",3),1,slot(1),damage(6)).
starts_with("Chandra, the Firebrand","loyalty",3).

card("Chandra, Torch of Defiance").
legal("Chandra, Torch of Defiance").
mana_value("Chandra, Torch of Defiance",4).
cost_symbol("Chandra, Torch of Defiance",1,r).
cost_symbol("Chandra, Torch of Defiance",2,r).
identity("Chandra, Torch of Defiance",r).
printed("Chandra, Torch of Defiance",supertype(legendary)).
printed("Chandra, Torch of Defiance",type(planeswalker)).
printed("Chandra, Torch of Defiance",subtype(planeswalker,"Chandra")).
printed("Chandra, Torch of Defiance",color(r)).
printed("Chandra, Torch of Defiance",ability(("Chandra, Torch of Defiance",1))).
ability(("Chandra, Torch of Defiance",1),loyalty).
cost(("Chandra, Torch of Defiance",1),put("loyalty",1)).
instruction(("Chandra, Torch of Defiance",1),1,future,might(anything)).
printed("Chandra, Torch of Defiance",ability(("Chandra, Torch of Defiance",2))).
ability(("Chandra, Torch of Defiance",2),loyalty).
adds(("Chandra, Torch of Defiance",2),mana(r,2)).
cost(("Chandra, Torch of Defiance",2),put("loyalty",1)).
instruction(("Chandra, Torch of Defiance",2),1,game,might(mana)).
printed("Chandra, Torch of Defiance",ability(("Chandra, Torch of Defiance",3))).
ability(("Chandra, Torch of Defiance",3),loyalty).
targeted(("Chandra, Torch of Defiance",3)).
cost(("Chandra, Torch of Defiance",3),remove("loyalty",3)).
target(("Chandra, Torch of Defiance",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chandra, Torch of Defiance",3),1,slot(1),damage(4)).
printed("Chandra, Torch of Defiance",ability(("Chandra, Torch of Defiance",4))).
ability(("Chandra, Torch of Defiance",4),loyalty).
cost(("Chandra, Torch of Defiance",4),remove("loyalty",7)).
instruction(("Chandra, Torch of Defiance",4),1,future,might(anything)).
starts_with("Chandra, Torch of Defiance","loyalty",4).

card("Chandra, Torch of Defiance Emblem").
token_card("Chandra, Torch of Defiance Emblem").
printed("Chandra, Torch of Defiance Emblem",ability(("Chandra, Torch of Defiance Emblem",1))).
ability(("Chandra, Torch of Defiance Emblem",1),triggered).

card("Chandra's Defeat").
legal("Chandra's Defeat").
mana_value("Chandra's Defeat",1).
cost_symbol("Chandra's Defeat",1,r).
identity("Chandra's Defeat",r).
printed("Chandra's Defeat",type(instant)).
printed("Chandra's Defeat",color(r)).
printed("Chandra's Defeat",ability(("Chandra's Defeat",1))).
ability(("Chandra's Defeat",1),spell).
targeted(("Chandra's Defeat",1)).
target(("Chandra's Defeat",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(r),type(creature)),both(color(r),type(planeswalker)))))).
instruction(("Chandra's Defeat",1),1,slot(1),damage(5)).
instruction(("Chandra's Defeat",1),2,game,might(cards)).

card("Chandra's Dragonmech").
printed_size("Chandra's Dragonmech",4,4).
mana_value("Chandra's Dragonmech",5).
printed("Chandra's Dragonmech",type(artifact)).
printed("Chandra's Dragonmech",type(creature)).
printed("Chandra's Dragonmech",subtype(creature,"Dragon")).
printed("Chandra's Dragonmech",keyword("flying")).
printed("Chandra's Dragonmech",ability(("Chandra's Dragonmech",1))).
ability(("Chandra's Dragonmech",1),static).
printed("Chandra's Dragonmech",ability(("Chandra's Dragonmech",2))).
ability(("Chandra's Dragonmech",2),triggered).

card("Chandra's Embercat").
legal("Chandra's Embercat").
printed_size("Chandra's Embercat",2,2).
mana_value("Chandra's Embercat",2).
cost_symbol("Chandra's Embercat",1,r).
identity("Chandra's Embercat",r).
printed("Chandra's Embercat",type(creature)).
printed("Chandra's Embercat",subtype(creature,"Elemental")).
printed("Chandra's Embercat",subtype(creature,"Cat")).
printed("Chandra's Embercat",color(r)).
printed("Chandra's Embercat",ability(("Chandra's Embercat",1))).
ability(("Chandra's Embercat",1),activated).
tap_cost(("Chandra's Embercat",1)).
adds(("Chandra's Embercat",1),mana(r,1)).
spending(("Chandra's Embercat",1),only_to(cast(either(subtype(creature,"Elemental"),both(subtype(planeswalker,"Chandra"),type(planeswalker)))))).
instruction(("Chandra's Embercat",1),1,game,might(mana)).

card("Chandra's Firemaw").
legal("Chandra's Firemaw").
printed_size("Chandra's Firemaw",4,2).
mana_value("Chandra's Firemaw",5).
cost_symbol("Chandra's Firemaw",1,r).
cost_symbol("Chandra's Firemaw",2,r).
identity("Chandra's Firemaw",r).
printed("Chandra's Firemaw",type(creature)).
printed("Chandra's Firemaw",subtype(creature,"Hellion")).
printed("Chandra's Firemaw",color(r)).
printed("Chandra's Firemaw",keyword("haste")).
printed("Chandra's Firemaw",ability(("Chandra's Firemaw",1))).
ability(("Chandra's Firemaw",1),triggered).
triggers(("Chandra's Firemaw",1),enters(filter(self,anything))).
instruction(("Chandra's Firemaw",1),1,game,might(cards)).

card("Chandra's Flame Wave").
legal("Chandra's Flame Wave").
mana_value("Chandra's Flame Wave",5).
cost_symbol("Chandra's Flame Wave",1,r).
cost_symbol("Chandra's Flame Wave",2,r).
identity("Chandra's Flame Wave",r).
printed("Chandra's Flame Wave",type(sorcery)).
printed("Chandra's Flame Wave",color(r)).
printed("Chandra's Flame Wave",ability(("Chandra's Flame Wave",1))).
ability(("Chandra's Flame Wave",1),spell).
targeted(("Chandra's Flame Wave",1)).
target(("Chandra's Flame Wave",1),1,1,1,player(everyone)).
instruction(("Chandra's Flame Wave",1),1,all,might(damage)).
instruction(("Chandra's Flame Wave",1),1,game,might(life)).
instruction(("Chandra's Flame Wave",1),1,game,might(cards)).

card("Chandra's Fury").
legal("Chandra's Fury").
mana_value("Chandra's Fury",5).
cost_symbol("Chandra's Fury",1,r).
identity("Chandra's Fury",r).
printed("Chandra's Fury",type(instant)).
printed("Chandra's Fury",color(r)).
printed("Chandra's Fury",ability(("Chandra's Fury",1))).
ability(("Chandra's Fury",1),spell).
targeted(("Chandra's Fury",1)).
target(("Chandra's Fury",1),1,1,1,player(everyone)).
target(("Chandra's Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Chandra's Fury",1),1,slot(1),damage(4)).
instruction(("Chandra's Fury",1),2,all,might(damage)).
instruction(("Chandra's Fury",1),2,game,might(life)).

card("Chandra's Ignition").
legal("Chandra's Ignition").
mana_value("Chandra's Ignition",5).
cost_symbol("Chandra's Ignition",1,r).
cost_symbol("Chandra's Ignition",2,r).
identity("Chandra's Ignition",r).
printed("Chandra's Ignition",type(sorcery)).
printed("Chandra's Ignition",color(r)).
printed("Chandra's Ignition",ability(("Chandra's Ignition",1))).
ability(("Chandra's Ignition",1),spell).
targeted(("Chandra's Ignition",1)).
target(("Chandra's Ignition",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Chandra's Ignition",1),1,all,might(damage)).
instruction(("Chandra's Ignition",1),1,game,might(life)).

card("Chandra's Incinerator").
legal("Chandra's Incinerator").
printed_size("Chandra's Incinerator",6,6).
mana_value("Chandra's Incinerator",6).
cost_symbol("Chandra's Incinerator",1,r).
identity("Chandra's Incinerator",r).
printed("Chandra's Incinerator",type(creature)).
printed("Chandra's Incinerator",subtype(creature,"Elemental")).
printed("Chandra's Incinerator",color(r)).
printed("Chandra's Incinerator",keyword("trample")).
printed("Chandra's Incinerator",ability(("Chandra's Incinerator",1))).
ability(("Chandra's Incinerator",1),static).
printed("Chandra's Incinerator",ability(("Chandra's Incinerator",2))).
ability(("Chandra's Incinerator",2),triggered).
targeted(("Chandra's Incinerator",2)).

card("Chandra's Magmutt").
legal("Chandra's Magmutt").
printed_size("Chandra's Magmutt",2,2).
mana_value("Chandra's Magmutt",2).
cost_symbol("Chandra's Magmutt",1,r).
identity("Chandra's Magmutt",r).
printed("Chandra's Magmutt",type(creature)).
printed("Chandra's Magmutt",subtype(creature,"Elemental")).
printed("Chandra's Magmutt",subtype(creature,"Dog")).
printed("Chandra's Magmutt",color(r)).
printed("Chandra's Magmutt",ability(("Chandra's Magmutt",1))).
ability(("Chandra's Magmutt",1),activated).
tap_cost(("Chandra's Magmutt",1)).
targeted(("Chandra's Magmutt",1)).
target(("Chandra's Magmutt",1),1,1,1,player(everyone)).
target(("Chandra's Magmutt",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Chandra's Magmutt",1),1,slot(1),damage(1)).

card("Chandra's Outburst").
legal("Chandra's Outburst").
mana_value("Chandra's Outburst",5).
cost_symbol("Chandra's Outburst",1,r).
cost_symbol("Chandra's Outburst",2,r).
identity("Chandra's Outburst",r).
printed("Chandra's Outburst",type(sorcery)).
printed("Chandra's Outburst",color(r)).
printed("Chandra's Outburst",ability(("Chandra's Outburst",1))).
ability(("Chandra's Outburst",1),spell).
targeted(("Chandra's Outburst",1)).
target(("Chandra's Outburst",1),1,1,1,player(everyone)).
target(("Chandra's Outburst",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Chandra's Outburst",1),1,slot(1),damage(4)).
instruction(("Chandra's Outburst",1),2,game,might(cards)).

card("Chandra's Outrage").
legal("Chandra's Outrage").
mana_value("Chandra's Outrage",4).
cost_symbol("Chandra's Outrage",1,r).
cost_symbol("Chandra's Outrage",2,r).
identity("Chandra's Outrage",r).
printed("Chandra's Outrage",type(instant)).
printed("Chandra's Outrage",color(r)).
printed("Chandra's Outrage",ability(("Chandra's Outrage",1))).
ability(("Chandra's Outrage",1),spell).
targeted(("Chandra's Outrage",1)).
target(("Chandra's Outrage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chandra's Outrage",1),1,slot(1),damage(4)).
instruction(("Chandra's Outrage",1),2,slot(1),might(damage)).
instruction(("Chandra's Outrage",1),2,game,might(life)).

card("Chandra's Phoenix").
legal("Chandra's Phoenix").
printed_size("Chandra's Phoenix",2,2).
mana_value("Chandra's Phoenix",3).
cost_symbol("Chandra's Phoenix",1,r).
cost_symbol("Chandra's Phoenix",2,r).
identity("Chandra's Phoenix",r).
printed("Chandra's Phoenix",type(creature)).
printed("Chandra's Phoenix",subtype(creature,"Phoenix")).
printed("Chandra's Phoenix",color(r)).
printed("Chandra's Phoenix",keyword("flying")).
printed("Chandra's Phoenix",keyword("haste")).
printed("Chandra's Phoenix",ability(("Chandra's Phoenix",1))).
ability(("Chandra's Phoenix",1),triggered).
may_trigger(("Chandra's Phoenix",1),damage).
works_elsewhere(("Chandra's Phoenix",1)).
instruction(("Chandra's Phoenix",1),1,self,might(presence)).
instruction(("Chandra's Phoenix",1),1,game,might(cards)).

card("Chandra's Pyreling").
legal("Chandra's Pyreling").
printed_size("Chandra's Pyreling",1,3).
mana_value("Chandra's Pyreling",2).
cost_symbol("Chandra's Pyreling",1,r).
identity("Chandra's Pyreling",r).
printed("Chandra's Pyreling",type(creature)).
printed("Chandra's Pyreling",subtype(creature,"Elemental")).
printed("Chandra's Pyreling",subtype(creature,"Lizard")).
printed("Chandra's Pyreling",color(r)).
printed("Chandra's Pyreling",ability(("Chandra's Pyreling",1))).
ability(("Chandra's Pyreling",1),triggered).
lasting(("Chandra's Pyreling",1)).
on_source(("Chandra's Pyreling",1)).
continuous(("Chandra's Pyreling",1),1,filter(target,anything),always).
change(("Chandra's Pyreling",1),1,boost(1,0)).
change(("Chandra's Pyreling",1),1,add(keyword("double strike"))).

card("Chandra's Pyrohelix").
legal("Chandra's Pyrohelix").
mana_value("Chandra's Pyrohelix",2).
cost_symbol("Chandra's Pyrohelix",1,r).
identity("Chandra's Pyrohelix",r).
printed("Chandra's Pyrohelix",type(instant)).
printed("Chandra's Pyrohelix",color(r)).
printed("Chandra's Pyrohelix",ability(("Chandra's Pyrohelix",1))).
ability(("Chandra's Pyrohelix",1),spell).
targeted(("Chandra's Pyrohelix",1)).
target(("Chandra's Pyrohelix",1),1,1,2,any).
instruction(("Chandra's Pyrohelix",1),1,slot(1),might(damage)).
instruction(("Chandra's Pyrohelix",1),1,game,might(life)).

card("Chandra's Regulator").
legal("Chandra's Regulator").
mana_value("Chandra's Regulator",2).
cost_symbol("Chandra's Regulator",1,r).
identity("Chandra's Regulator",r).
printed("Chandra's Regulator",supertype(legendary)).
printed("Chandra's Regulator",type(artifact)).
printed("Chandra's Regulator",color(r)).
printed("Chandra's Regulator",ability(("Chandra's Regulator",1))).
ability(("Chandra's Regulator",1),triggered).
may_trigger(("Chandra's Regulator",1),activated).
instruction(("Chandra's Regulator",1),1,future,might(anything)).
printed("Chandra's Regulator",ability(("Chandra's Regulator",2))).
ability(("Chandra's Regulator",2),activated).
tap_cost(("Chandra's Regulator",2)).
cost(("Chandra's Regulator",2),give(discard,1,filter(hand(you),either(subtype(land,"Mountain"),color(r))))).
instruction(("Chandra's Regulator",2),1,game,draw).

card("Chandra's Revolution").
legal("Chandra's Revolution").
mana_value("Chandra's Revolution",4).
cost_symbol("Chandra's Revolution",1,r).
identity("Chandra's Revolution",r).
printed("Chandra's Revolution",type(sorcery)).
printed("Chandra's Revolution",color(r)).
printed("Chandra's Revolution",ability(("Chandra's Revolution",1))).
ability(("Chandra's Revolution",1),spell).
targeted(("Chandra's Revolution",1)).
target(("Chandra's Revolution",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Chandra's Revolution",1),2,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Chandra's Revolution",1),1,slot(1),damage(4)).
instruction(("Chandra's Revolution",1),2,slot(2),tap).
instruction(("Chandra's Revolution",1),3,slot(1),might(tapped)).
instruction(("Chandra's Revolution",1),3,self,might(tapped)).
instruction(("Chandra's Revolution",1),3,slot(2),might(tapped)).
instruction(("Chandra's Revolution",1),3,slot(1),might(untapping)).
instruction(("Chandra's Revolution",1),3,self,might(untapping)).
instruction(("Chandra's Revolution",1),3,slot(2),might(untapping)).

card("Chandra's Spitfire").
legal("Chandra's Spitfire").
printed_size("Chandra's Spitfire",1,3).
mana_value("Chandra's Spitfire",3).
cost_symbol("Chandra's Spitfire",1,r).
identity("Chandra's Spitfire",r).
printed("Chandra's Spitfire",type(creature)).
printed("Chandra's Spitfire",subtype(creature,"Elemental")).
printed("Chandra's Spitfire",color(r)).
printed("Chandra's Spitfire",keyword("flying")).
printed("Chandra's Spitfire",ability(("Chandra's Spitfire",1))).
ability(("Chandra's Spitfire",1),triggered).
lasting(("Chandra's Spitfire",1)).
on_source(("Chandra's Spitfire",1)).
continuous(("Chandra's Spitfire",1),1,filter(target,anything),always).
change(("Chandra's Spitfire",1),1,boost(3,0)).

card("Chandra's Triumph").
legal("Chandra's Triumph").
mana_value("Chandra's Triumph",2).
cost_symbol("Chandra's Triumph",1,r).
identity("Chandra's Triumph",r).
printed("Chandra's Triumph",type(instant)).
printed("Chandra's Triumph",color(r)).
printed("Chandra's Triumph",ability(("Chandra's Triumph",1))).
ability(("Chandra's Triumph",1),spell).
targeted(("Chandra's Triumph",1)).
target(("Chandra's Triumph",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Chandra's Triumph",1),1,slot(1),might(damage)).
instruction(("Chandra's Triumph",1),1,game,might(life)).
instruction(("Chandra's Triumph",1),1,all,might(damage)).

card("Change of Fortune").
legal("Change of Fortune").
mana_value("Change of Fortune",4).
cost_symbol("Change of Fortune",1,r).
identity("Change of Fortune",r).
printed("Change of Fortune",type(sorcery)).
printed("Change of Fortune",color(r)).
printed("Change of Fortune",ability(("Change of Fortune",1))).
ability(("Change of Fortune",1),spell).
instruction(("Change of Fortune",1),1,game,might(cards)).

card("Change of Heart").
legal("Change of Heart").
mana_value("Change of Heart",1).
cost_symbol("Change of Heart",1,w).
identity("Change of Heart",w).
printed("Change of Heart",type(instant)).
printed("Change of Heart",color(w)).
printed("Change of Heart",keyword("buyback")).
printed("Change of Heart",ability(("Change of Heart",1))).
ability(("Change of Heart",1),spell).
targeted(("Change of Heart",1)).
target(("Change of Heart",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Change of Plans").
legal("Change of Plans").
mana_value("Change of Plans",2).
cost_symbol("Change of Plans",1,u).
identity("Change of Plans",u).
printed("Change of Plans",type(instant)).
printed("Change of Plans",color(u)).
printed("Change of Plans",ability(("Change of Plans",1))).
ability(("Change of Plans",1),spell).
targeted(("Change of Plans",1)).
target(("Change of Plans",1),1,x,x,unknown).
instruction(("Change of Plans",1),1,future,might(anything)).
x_symbols("Change of Plans",1).

card("Change the Equation").
legal("Change the Equation").
mana_value("Change the Equation",2).
cost_symbol("Change the Equation",1,u).
identity("Change the Equation",u).
printed("Change the Equation",type(instant)).
printed("Change the Equation",color(u)).
printed("Change the Equation",ability(("Change the Equation",1))).
ability(("Change the Equation",1),spell).
targeted(("Change the Equation",1)).
target(("Change the Equation",1),1,0,many,roughly(spell(everyone,filter(self,anything)))).
target(("Change the Equation",1),1,0,many,roughly(spell(everyone,filter(self,either(color(r),color(g)))))).
target_limit(("Change the Equation",1),1,uncounted).
instruction(("Change the Equation",1),1,slot(1),might(stack)).

card("Changeling Berserker").
legal("Changeling Berserker").
printed_size("Changeling Berserker",5,3).
mana_value("Changeling Berserker",4).
cost_symbol("Changeling Berserker",1,r).
identity("Changeling Berserker",r).
printed("Changeling Berserker",type(creature)).
printed("Changeling Berserker",subtype(creature,"Shapeshifter")).
printed("Changeling Berserker",color(r)).
printed("Changeling Berserker",keyword("changeling")).
printed("Changeling Berserker",every(creature)).
printed("Changeling Berserker",keyword("haste")).
printed("Changeling Berserker",keyword("champion")).
returns_exiled("Changeling Berserker").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Changeling Hero").
legal("Changeling Hero").
printed_size("Changeling Hero",4,4).
mana_value("Changeling Hero",5).
cost_symbol("Changeling Hero",1,w).
identity("Changeling Hero",w).
printed("Changeling Hero",type(creature)).
printed("Changeling Hero",subtype(creature,"Shapeshifter")).
printed("Changeling Hero",color(w)).
printed("Changeling Hero",keyword("changeling")).
printed("Changeling Hero",every(creature)).
printed("Changeling Hero",keyword("champion")).
printed("Changeling Hero",keyword("lifelink")).
returns_exiled("Changeling Hero").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Changeling Outcast").
legal("Changeling Outcast").
printed_size("Changeling Outcast",1,1).
mana_value("Changeling Outcast",1).
cost_symbol("Changeling Outcast",1,b).
identity("Changeling Outcast",b).
printed("Changeling Outcast",type(creature)).
printed("Changeling Outcast",subtype(creature,"Shapeshifter")).
printed("Changeling Outcast",color(b)).
printed("Changeling Outcast",keyword("changeling")).
printed("Changeling Outcast",every(creature)).
printed("Changeling Outcast",ability(("Changeling Outcast",1))).
ability(("Changeling Outcast",1),static).

card("Changeling Sentinel").
legal("Changeling Sentinel").
printed_size("Changeling Sentinel",3,2).
mana_value("Changeling Sentinel",4).
cost_symbol("Changeling Sentinel",1,w).
identity("Changeling Sentinel",w).
printed("Changeling Sentinel",type(creature)).
printed("Changeling Sentinel",subtype(creature,"Shapeshifter")).
printed("Changeling Sentinel",color(w)).
printed("Changeling Sentinel",keyword("changeling")).
printed("Changeling Sentinel",every(creature)).
printed("Changeling Sentinel",keyword("vigilance")).

card("Changeling Titan").
legal("Changeling Titan").
printed_size("Changeling Titan",7,7).
mana_value("Changeling Titan",5).
cost_symbol("Changeling Titan",1,g).
identity("Changeling Titan",g).
printed("Changeling Titan",type(creature)).
printed("Changeling Titan",subtype(creature,"Shapeshifter")).
printed("Changeling Titan",color(g)).
printed("Changeling Titan",keyword("changeling")).
printed("Changeling Titan",every(creature)).
printed("Changeling Titan",keyword("champion")).
returns_exiled("Changeling Titan").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Changeling Wayfinder").
printed_size("Changeling Wayfinder",1,2).
mana_value("Changeling Wayfinder",3).
printed("Changeling Wayfinder",type(creature)).
printed("Changeling Wayfinder",subtype(creature,"Shapeshifter")).
printed("Changeling Wayfinder",keyword("changeling")).
printed("Changeling Wayfinder",every(creature)).
printed("Changeling Wayfinder",ability(("Changeling Wayfinder",1))).
ability(("Changeling Wayfinder",1),triggered).
triggers(("Changeling Wayfinder",1),enters(filter(self,anything))).
instruction(("Changeling Wayfinder",1),1,game,might(cards)).

card("Changing Loyalty").
mana_value("Changing Loyalty",2).
cost_symbol("Changing Loyalty",1,b).
identity("Changing Loyalty",b).
printed("Changing Loyalty",type(enchantment)).
printed("Changing Loyalty",subtype(enchantment,"Aura")).
printed("Changing Loyalty",color(b)).
printed("Changing Loyalty",keyword("flash")).
printed("Changing Loyalty",keyword("replicate")).
printed("Changing Loyalty",keyword("enchant")).
printed("Changing Loyalty",ability(("Changing Loyalty",1))).
ability(("Changing Loyalty",1),static).
enchants(("Changing Loyalty",1)).
target(("Changing Loyalty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Changing Loyalty",ability(("Changing Loyalty",2))).
ability(("Changing Loyalty",2),triggered).
triggers(("Changing Loyalty",2),dies(filter(attached,anything))).
instruction(("Changing Loyalty",2),1,future,might(anything)).

card("Channel").
legal("Channel").
mana_value("Channel",2).
cost_symbol("Channel",1,g).
cost_symbol("Channel",2,g).
identity("Channel",g).
printed("Channel",type(sorcery)).
printed("Channel",color(g)).
printed("Channel",ability(("Channel",1))).
ability(("Channel",1),spell).
adds(("Channel",1),choose(mana(c,1),nothing)).
instruction(("Channel",1),1,game,might(life)).
instruction(("Channel",1),1,game,might(mana)).

card("Channel Harm").
legal("Channel Harm").
mana_value("Channel Harm",6).
cost_symbol("Channel Harm",1,w).
identity("Channel Harm",w).
printed("Channel Harm",type(instant)).
printed("Channel Harm",color(w)).
printed("Channel Harm",ability(("Channel Harm",1))).
ability(("Channel Harm",1),spell).
targeted(("Channel Harm",1)).
target(("Channel Harm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Channel Harm",1),1,future,might(shield)).
instruction(("Channel Harm",1),1,slot(1),might(damage)).
instruction(("Channel Harm",1),1,self,might(damage)).
instruction(("Channel Harm",1),1,all,might(damage)).
instruction(("Channel Harm",1),1,game,might(life)).

card("Channel the Suns").
legal("Channel the Suns").
mana_value("Channel the Suns",4).
cost_symbol("Channel the Suns",1,g).
identity("Channel the Suns",w).
identity("Channel the Suns",u).
identity("Channel the Suns",b).
identity("Channel the Suns",r).
identity("Channel the Suns",g).
printed("Channel the Suns",type(sorcery)).
printed("Channel the Suns",color(g)).
printed("Channel the Suns",ability(("Channel the Suns",1))).
ability(("Channel the Suns",1),spell).
adds(("Channel the Suns",1),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1))).
instruction(("Channel the Suns",1),1,players(you),add(w,1)).
instruction(("Channel the Suns",1),1,players(you),add(u,1)).
instruction(("Channel the Suns",1),1,players(you),add(b,1)).
instruction(("Channel the Suns",1),1,players(you),add(r,1)).
instruction(("Channel the Suns",1),1,players(you),add(g,1)).

card("Channel (Yavimaya Bloomsage)").
true_name("Channel (Yavimaya Bloomsage)","Channel").
mana_value("Channel (Yavimaya Bloomsage)",2).
cost_symbol("Channel (Yavimaya Bloomsage)",1,g).
cost_symbol("Channel (Yavimaya Bloomsage)",2,g).
identity("Channel (Yavimaya Bloomsage)",g).
printed("Channel (Yavimaya Bloomsage)",type(sorcery)).
printed("Channel (Yavimaya Bloomsage)",color(g)).
unreadable("Channel (Yavimaya Bloomsage)").
printed("Channel (Yavimaya Bloomsage)",ability(("Channel (Yavimaya Bloomsage)",1))).
ability(("Channel (Yavimaya Bloomsage)",1),static).
unmodelled(("Channel (Yavimaya Bloomsage)",1),mana,filter(self,anything)).
unmodelled(("Channel (Yavimaya Bloomsage)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Channel (Yavimaya Bloomsage)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Channel (Yavimaya Bloomsage)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Channel (Yavimaya Bloomsage)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Channel (Yavimaya Bloomsage)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Channel (Yavimaya Bloomsage)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Channel (Yavimaya Bloomsage)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Channel (Yavimaya Bloomsage)",1)).
face_of("Channel (Yavimaya Bloomsage)","Yavimaya Bloomsage // Channel",2).

card("Channeled Dragonfire").
legal("Channeled Dragonfire").
mana_value("Channeled Dragonfire",1).
cost_symbol("Channeled Dragonfire",1,r).
identity("Channeled Dragonfire",r).
printed("Channeled Dragonfire",type(sorcery)).
printed("Channeled Dragonfire",color(r)).
printed("Channeled Dragonfire",keyword("harmonize")).
printed("Channeled Dragonfire",ability(("Channeled Dragonfire",1))).
ability(("Channeled Dragonfire",1),spell).
targeted(("Channeled Dragonfire",1)).
target(("Channeled Dragonfire",1),1,1,1,any).
instruction(("Channeled Dragonfire",1),1,slot(1),damage(2)).

card("Channeled Force").
legal("Channeled Force").
mana_value("Channeled Force",4).
cost_symbol("Channeled Force",1,u).
cost_symbol("Channeled Force",2,r).
identity("Channeled Force",u).
identity("Channeled Force",r).
printed("Channeled Force",type(instant)).
printed("Channeled Force",color(u)).
printed("Channeled Force",color(r)).
printed("Channeled Force",ability(("Channeled Force",1))).
ability(("Channeled Force",1),spell).
targeted(("Channeled Force",1)).
on_casting(("Channeled Force",1)).
cost(("Channeled Force",1),x).
cost(("Channeled Force",1),give(discard,x,filter(hand(you),anything))).
target(("Channeled Force",1),1,1,1,player(everyone)).
target(("Channeled Force",1),2,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Channeled Force",1),1,game,might(cards)).
instruction(("Channeled Force",1),2,slot(2),damage(x)).

card("Channeler Initiate").
legal("Channeler Initiate").
printed_size("Channeler Initiate",3,4).
mana_value("Channeler Initiate",2).
cost_symbol("Channeler Initiate",1,g).
identity("Channeler Initiate",g).
printed("Channeler Initiate",type(creature)).
printed("Channeler Initiate",subtype(creature,"Human")).
printed("Channeler Initiate",subtype(creature,"Druid")).
printed("Channeler Initiate",color(g)).
printed("Channeler Initiate",ability(("Channeler Initiate",1))).
ability(("Channeler Initiate",1),triggered).
targeted(("Channeler Initiate",1)).
triggers(("Channeler Initiate",1),enters(filter(self,anything))).
target(("Channeler Initiate",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Channeler Initiate",1),1,slot(1),put("-1/-1",3)).
printed("Channeler Initiate",ability(("Channeler Initiate",2))).
ability(("Channeler Initiate",2),activated).
tap_cost(("Channeler Initiate",2)).
adds(("Channeler Initiate",2),mana(any_color,1)).
cost(("Channeler Initiate",2),remove("-1/-1",1)).
instruction(("Channeler Initiate",2),1,game,might(mana)).

card("Chant of the Skifsang").
legal("Chant of the Skifsang").
mana_value("Chant of the Skifsang",3).
cost_symbol("Chant of the Skifsang",1,u).
identity("Chant of the Skifsang",u).
printed("Chant of the Skifsang",type(enchantment)).
printed("Chant of the Skifsang",subtype(enchantment,"Aura")).
printed("Chant of the Skifsang",color(u)).
printed("Chant of the Skifsang",keyword("enchant")).
printed("Chant of the Skifsang",ability(("Chant of the Skifsang",1))).
ability(("Chant of the Skifsang",1),static).
enchants(("Chant of the Skifsang",1)).
target(("Chant of the Skifsang",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Chant of the Skifsang",ability(("Chant of the Skifsang",2))).
ability(("Chant of the Skifsang",2),static).
continuous(("Chant of the Skifsang",2),1,filter(attached,anything),always).
change(("Chant of the Skifsang",2),1,boost(-13,0)).
governs(("Chant of the Skifsang",2),unread(shrinking),filter(attached,anything),always).

card("Chant of Vitu-Ghazi").
legal("Chant of Vitu-Ghazi").
mana_value("Chant of Vitu-Ghazi",8).
cost_symbol("Chant of Vitu-Ghazi",1,w).
cost_symbol("Chant of Vitu-Ghazi",2,w).
identity("Chant of Vitu-Ghazi",w).
printed("Chant of Vitu-Ghazi",type(instant)).
printed("Chant of Vitu-Ghazi",color(w)).
printed("Chant of Vitu-Ghazi",keyword("convoke")).
printed("Chant of Vitu-Ghazi",ability(("Chant of Vitu-Ghazi",1))).
ability(("Chant of Vitu-Ghazi",1),spell).
instruction(("Chant of Vitu-Ghazi",1),1,future,might(shield)).
instruction(("Chant of Vitu-Ghazi",1),1,game,might(life)).

card("Chaos").
legal("Chaos").
mana_value("Chaos",3).
cost_symbol("Chaos",1,r).
identity("Chaos",w).
identity("Chaos",r).
printed("Chaos",type(instant)).
printed("Chaos",color(r)).
printed("Chaos",ability(("Chaos",1))).
ability(("Chaos",1),spell).
face_of("Chaos","Order // Chaos",2).

card("Chaos Balor").
printed_size("Chaos Balor",4,5).
mana_value("Chaos Balor",5).
cost_symbol("Chaos Balor",1,r).
cost_symbol("Chaos Balor",2,r).
identity("Chaos Balor",r).
printed("Chaos Balor",type(creature)).
printed("Chaos Balor",subtype(creature,"Demon")).
printed("Chaos Balor",color(r)).
printed("Chaos Balor",keyword("flying")).
printed("Chaos Balor",ability(("Chaos Balor",1))).
ability(("Chaos Balor",1),triggered).
targeted(("Chaos Balor",1)).
lasting(("Chaos Balor",1)).
unmodelled(("Chaos Balor",1),size,filter(target,anything)).
triggers(("Chaos Balor",1),dies(filter(self,anything))).
target(("Chaos Balor",1),1,0,many,player(everyone)).
target(("Chaos Balor",1),1,0,many,unknown).
target_limit(("Chaos Balor",1),1,uncounted).
instruction(("Chaos Balor",1),1,future,might(anything)).

card("Chaos Channeler").
legal("Chaos Channeler").
printed_size("Chaos Channeler",4,3).
mana_value("Chaos Channeler",4).
cost_symbol("Chaos Channeler",1,r).
cost_symbol("Chaos Channeler",2,r).
identity("Chaos Channeler",r).
printed("Chaos Channeler",type(creature)).
printed("Chaos Channeler",subtype(creature,"Human")).
printed("Chaos Channeler",subtype(creature,"Shaman")).
printed("Chaos Channeler",color(r)).
printed("Chaos Channeler",ability(("Chaos Channeler",1))).
ability(("Chaos Channeler",1),triggered).

card("Chaos Charm").
legal("Chaos Charm").
mana_value("Chaos Charm",1).
cost_symbol("Chaos Charm",1,r).
identity("Chaos Charm",r).
printed("Chaos Charm",type(instant)).
printed("Chaos Charm",color(r)).
printed("Chaos Charm",ability(("Chaos Charm",1))).
ability(("Chaos Charm",1),spell).
targeted(("Chaos Charm",1)).
lasting(("Chaos Charm",1)).
continuous(("Chaos Charm",1),1,filter(target,anything),always).
change(("Chaos Charm",1),1,add(keyword("haste"))).
mode_target(("Chaos Charm",1),1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
mode_target(("Chaos Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Chaos Charm",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Chaos Charm",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
target(("Chaos Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Chaos Charm",1),1,modal).
instruction(("Chaos Charm",1),1,slot(1),might(presence)).
instruction(("Chaos Charm",1),1,game,might(cards)).
instruction(("Chaos Charm",1),1,slot(1),might(damage)).
instruction(("Chaos Charm",1),1,game,might(life)).
instruction(("Chaos Charm",1),1,slot(1),might(brief(traits))).

card("Chaos Confetti").
mana_value("Chaos Confetti",4).
printed("Chaos Confetti",type(artifact)).
printed("Chaos Confetti",ability(("Chaos Confetti",1))).
ability(("Chaos Confetti",1),activated).
tap_cost(("Chaos Confetti",1)).
instruction(("Chaos Confetti",1),1,future,might(anything)).

card("Chaos Defiler").
legal("Chaos Defiler").
printed_size("Chaos Defiler",5,4).
mana_value("Chaos Defiler",5).
cost_symbol("Chaos Defiler",1,b).
cost_symbol("Chaos Defiler",2,r).
identity("Chaos Defiler",b).
identity("Chaos Defiler",r).
printed("Chaos Defiler",type(artifact)).
printed("Chaos Defiler",type(creature)).
printed("Chaos Defiler",subtype(creature,"Demon")).
printed("Chaos Defiler",subtype(creature,"Construct")).
printed("Chaos Defiler",color(b)).
printed("Chaos Defiler",color(r)).
printed("Chaos Defiler",keyword("trample")).
printed("Chaos Defiler",ability(("Chaos Defiler",1))).
ability(("Chaos Defiler",1),triggered).
triggers(("Chaos Defiler",1),enters(filter(self,anything))).
triggers(("Chaos Defiler",1),dies(filter(self,anything))).
instruction(("Chaos Defiler",1),1,self,might(presence)).
instruction(("Chaos Defiler",1),1,all,might(presence)).
instruction(("Chaos Defiler",1),1,game,might(cards)).

card("Chaos Dragon").
legal("Chaos Dragon").
printed_size("Chaos Dragon",4,4).
mana_value("Chaos Dragon",3).
cost_symbol("Chaos Dragon",1,r).
cost_symbol("Chaos Dragon",2,r).
identity("Chaos Dragon",r).
printed("Chaos Dragon",type(creature)).
printed("Chaos Dragon",subtype(creature,"Dragon")).
printed("Chaos Dragon",color(r)).
printed("Chaos Dragon",keyword("flying")).
printed("Chaos Dragon",keyword("haste")).
printed("Chaos Dragon",ability(("Chaos Dragon",1))).
ability(("Chaos Dragon",1),static).
printed("Chaos Dragon",ability(("Chaos Dragon",2))).
ability(("Chaos Dragon",2),triggered).
may_trigger(("Chaos Dragon",2),turn_ends(you)).

card("Chaos Harlequin").
legal("Chaos Harlequin").
printed_size("Chaos Harlequin",2,4).
mana_value("Chaos Harlequin",4).
cost_symbol("Chaos Harlequin",1,r).
cost_symbol("Chaos Harlequin",2,r).
identity("Chaos Harlequin",r).
printed("Chaos Harlequin",type(creature)).
printed("Chaos Harlequin",subtype(creature,"Human")).
printed("Chaos Harlequin",color(r)).
printed("Chaos Harlequin",ability(("Chaos Harlequin",1))).
ability(("Chaos Harlequin",1),activated).
lasting(("Chaos Harlequin",1)).
on_source(("Chaos Harlequin",1)).
unmodelled(("Chaos Harlequin",1),size,filter(target,anything)).
instruction(("Chaos Harlequin",1),1,game,might(cards)).
instruction(("Chaos Harlequin",1),1,self,might(brief(size))).
instruction(("Chaos Harlequin",1),1,self,might(presence)).

card("Chaos Imps").
legal("Chaos Imps").
printed_size("Chaos Imps",6,5).
mana_value("Chaos Imps",6).
cost_symbol("Chaos Imps",1,r).
cost_symbol("Chaos Imps",2,r).
identity("Chaos Imps",r).
printed("Chaos Imps",type(creature)).
printed("Chaos Imps",subtype(creature,"Imp")).
printed("Chaos Imps",color(r)).
printed("Chaos Imps",keyword("flying")).
printed("Chaos Imps",keyword("unleash")).
printed("Chaos Imps",ability(("Chaos Imps",1))).
ability(("Chaos Imps",1),static).
continuous(("Chaos Imps",1),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),1)).
change(("Chaos Imps",1),1,add(keyword("trample"))).
on_entering(keyword("unleash")).
instruction(keyword("unleash"),1,self,might(counters)).

card("Chaos Is My Plaything").
printed("Chaos Is My Plaything",type(scheme)).
printed("Chaos Is My Plaything",ability(("Chaos Is My Plaything",1))).
ability(("Chaos Is My Plaything",1),triggered).
targeted(("Chaos Is My Plaything",1)).

card("Chaos Lord").
legal("Chaos Lord").
printed_size("Chaos Lord",7,7).
mana_value("Chaos Lord",7).
cost_symbol("Chaos Lord",1,r).
cost_symbol("Chaos Lord",2,r).
cost_symbol("Chaos Lord",3,r).
identity("Chaos Lord",r).
printed("Chaos Lord",type(creature)).
printed("Chaos Lord",subtype(creature,"Human")).
printed("Chaos Lord",color(r)).
printed("Chaos Lord",keyword("first strike")).
printed("Chaos Lord",ability(("Chaos Lord",1))).
ability(("Chaos Lord",1),triggered).
targeted(("Chaos Lord",1)).
lasting(("Chaos Lord",1)).
unmodelled(("Chaos Lord",1),control,filter(battlefield(everyone),anything)).
may_trigger(("Chaos Lord",1),turn_begins(you)).
target(("Chaos Lord",1),1,1,1,player(opponents)).
instruction(("Chaos Lord",1),1,all,might(control)).
printed("Chaos Lord",ability(("Chaos Lord",2))).
ability(("Chaos Lord",2),static).

card("Chaos Maw").
legal("Chaos Maw").
printed_size("Chaos Maw",6,6).
mana_value("Chaos Maw",7).
cost_symbol("Chaos Maw",1,r).
cost_symbol("Chaos Maw",2,r).
identity("Chaos Maw",r).
printed("Chaos Maw",type(creature)).
printed("Chaos Maw",subtype(creature,"Hellion")).
printed("Chaos Maw",color(r)).
printed("Chaos Maw",ability(("Chaos Maw",1))).
ability(("Chaos Maw",1),triggered).
triggers(("Chaos Maw",1),enters(filter(self,anything))).
instruction(("Chaos Maw",1),1,each(filter(except(battlefield(everyone),self),type(creature))),damage(3)).

card("Chaos Moon").
legal("Chaos Moon").
mana_value("Chaos Moon",4).
cost_symbol("Chaos Moon",1,r).
identity("Chaos Moon",r).
printed("Chaos Moon",type(enchantment)).
printed("Chaos Moon",color(r)).
printed("Chaos Moon",ability(("Chaos Moon",1))).
ability(("Chaos Moon",1),triggered).
lasting(("Chaos Moon",1)).
choice("Chaos Moon",mode,value("odd")).
choice("Chaos Moon",mode,value("even")).
every_turn(("Chaos Moon",1)).
continuous(("Chaos Moon",1),1,filter(battlefield(everyone),both(color(r),type(creature))),chose(mode,"odd")).
change(("Chaos Moon",1),1,boost(1,1)).
continuous(("Chaos Moon",1),2,filter(battlefield(everyone),both(color(r),type(creature))),chose(mode,"even")).
change(("Chaos Moon",1),2,boost(-1,-1)).
replaces(("Chaos Moon",1),filter(battlefield(everyone),subtype(land,"Mountain")),chose(mode,"even"),tapped,become(c,same)).
tap_trigger(("Chaos Moon",1),filter(battlefield(everyone),subtype(land,"Mountain")),chose(mode,"odd"),tapped).
adds(("Chaos Moon",1),mana(r,1)).
may_trigger(("Chaos Moon",1),turn_begins(everyone)).
instruction(("Chaos Moon",1),1,future,might(anything)).
receiver(("Chaos Moon",1),tapper).

card("Chaos Mutation").
legal("Chaos Mutation").
mana_value("Chaos Mutation",5).
cost_symbol("Chaos Mutation",1,u).
cost_symbol("Chaos Mutation",2,r).
identity("Chaos Mutation",u).
identity("Chaos Mutation",r).
printed("Chaos Mutation",type(instant)).
printed("Chaos Mutation",color(u)).
printed("Chaos Mutation",color(r)).
printed("Chaos Mutation",ability(("Chaos Mutation",1))).
ability(("Chaos Mutation",1),spell).
targeted(("Chaos Mutation",1)).
target(("Chaos Mutation",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Chaos Mutation",1),1,slot(1),move(exile)).
instruction(("Chaos Mutation",1),2,future,might(anything)).

card("Chaos Orb").
legal("Chaos Orb").
mana_value("Chaos Orb",2).
printed("Chaos Orb",type(artifact)).
printed("Chaos Orb",ability(("Chaos Orb",1))).
ability(("Chaos Orb",1),activated).
tap_cost(("Chaos Orb",1)).
instruction(("Chaos Orb",1),1,future,might(anything)).
instruction(("Chaos Orb",1),2,all,might(presence)).
instruction(("Chaos Orb",1),2,self,might(presence)).
instruction(("Chaos Orb",1),2,game,might(cards)).
instruction(("Chaos Orb",1),3,self,move(destroy)).
guard(("Chaos Orb",1),1,only_if(always)).

card("Chaos Shrine's Black Crystal").
mana_value("Chaos Shrine's Black Crystal",4).
cost_symbol("Chaos Shrine's Black Crystal",1,b).
identity("Chaos Shrine's Black Crystal",b).
printed("Chaos Shrine's Black Crystal",supertype(legendary)).
printed("Chaos Shrine's Black Crystal",type(artifact)).
printed("Chaos Shrine's Black Crystal",color(b)).
printed("Chaos Shrine's Black Crystal",ability(("Chaos Shrine's Black Crystal",1))).
ability(("Chaos Shrine's Black Crystal",1),triggered).
triggers(("Chaos Shrine's Black Crystal",1),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Chaos Shrine's Black Crystal",1),1,all,might(presence)).
instruction(("Chaos Shrine's Black Crystal",1),1,game,might(cards)).
printed("Chaos Shrine's Black Crystal",ability(("Chaos Shrine's Black Crystal",2))).
ability(("Chaos Shrine's Black Crystal",2),triggered).
may_trigger(("Chaos Shrine's Black Crystal",2),turn_begins(you)).
instruction(("Chaos Shrine's Black Crystal",2),1,future,might(anything)).

card("Chaos Spewer").
printed_size("Chaos Spewer",5,4).
mana_value("Chaos Spewer",3).
cost_symbol("Chaos Spewer",1,b).
cost_symbol("Chaos Spewer",1,r).
identity("Chaos Spewer",b).
identity("Chaos Spewer",r).
printed("Chaos Spewer",type(creature)).
printed("Chaos Spewer",subtype(creature,"Goblin")).
printed("Chaos Spewer",subtype(creature,"Warlock")).
printed("Chaos Spewer",color(b)).
printed("Chaos Spewer",color(r)).
printed("Chaos Spewer",ability(("Chaos Spewer",1))).
ability(("Chaos Spewer",1),triggered).
triggers(("Chaos Spewer",1),enters(filter(self,anything))).
instruction(("Chaos Spewer",1),1,all,might(counters)).
instruction(("Chaos Spewer",1),1,all,might(presence)).
instruction(("Chaos Spewer",1),1,game,might(life)).

card("Chaos Terminator Lord").
legal("Chaos Terminator Lord").
printed_size("Chaos Terminator Lord",3,3).
mana_value("Chaos Terminator Lord",4).
cost_symbol("Chaos Terminator Lord",1,r).
identity("Chaos Terminator Lord",r).
printed("Chaos Terminator Lord",type(creature)).
printed("Chaos Terminator Lord",subtype(creature,"Astartes")).
printed("Chaos Terminator Lord",subtype(creature,"Warrior")).
printed("Chaos Terminator Lord",color(r)).
printed("Chaos Terminator Lord",ability(("Chaos Terminator Lord",1))).
ability(("Chaos Terminator Lord",1),triggered).
targeted(("Chaos Terminator Lord",1)).
lasting(("Chaos Terminator Lord",1)).
continuous(("Chaos Terminator Lord",1),1,filter(target,anything),always).
change(("Chaos Terminator Lord",1),1,add(keyword("double strike"))).
may_trigger(("Chaos Terminator Lord",1),turn_ends(you)).
target(("Chaos Terminator Lord",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Chaos Terminator Lord",1),1,not_source).
instruction(("Chaos Terminator Lord",1),1,slot(1),grant("double strike")).

card("Chaos, the Endless").
legal("Chaos, the Endless").
printed_size("Chaos, the Endless",5,5).
mana_value("Chaos, the Endless",2).
costless("Chaos, the Endless").
identity("Chaos, the Endless",b).
identity("Chaos, the Endless",r).
printed("Chaos, the Endless",supertype(legendary)).
printed("Chaos, the Endless",type(creature)).
printed("Chaos, the Endless",subtype(creature,"Demon")).
printed("Chaos, the Endless",color(b)).
printed("Chaos, the Endless",color(r)).
printed("Chaos, the Endless",keyword("flying")).
printed("Chaos, the Endless",ability(("Chaos, the Endless",1))).
ability(("Chaos, the Endless",1),triggered).
triggers(("Chaos, the Endless",1),dies(filter(self,anything))).
instruction(("Chaos, the Endless",1),1,self,might(presence)).
instruction(("Chaos, the Endless",1),1,game,might(cards)).
face_of("Chaos, the Endless","Garland, Knight of Cornelia // Chaos, the Endless",2).

card("Chaos Wand").
legal("Chaos Wand").
mana_value("Chaos Wand",3).
printed("Chaos Wand",type(artifact)).
printed("Chaos Wand",ability(("Chaos Wand",1))).
ability(("Chaos Wand",1),activated).
tap_cost(("Chaos Wand",1)).
targeted(("Chaos Wand",1)).
target(("Chaos Wand",1),1,1,1,player(opponents)).
instruction(("Chaos Wand",1),1,future,might(anything)).

card("Chaos Warp").
legal("Chaos Warp").
mana_value("Chaos Warp",3).
cost_symbol("Chaos Warp",1,r).
identity("Chaos Warp",r).
printed("Chaos Warp",type(instant)).
printed("Chaos Warp",color(r)).
printed("Chaos Warp",ability(("Chaos Warp",1))).
ability(("Chaos Warp",1),spell).
targeted(("Chaos Warp",1)).
target(("Chaos Warp",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Chaos Warp",1),1,future,might(anything)).

card("Chaos Wrap").
mana_value("Chaos Wrap",3).
cost_symbol("Chaos Wrap",1,r).
identity("Chaos Wrap",r).
printed("Chaos Wrap",type(instant)).
printed("Chaos Wrap",color(r)).
printed("Chaos Wrap",ability(("Chaos Wrap",1))).
ability(("Chaos Wrap",1),spell).
targeted(("Chaos Wrap",1)).
target(("Chaos Wrap",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Chaos Wrap",1),1,future,might(anything)).

card("Chaoslace").
legal("Chaoslace").
mana_value("Chaoslace",1).
cost_symbol("Chaoslace",1,r).
identity("Chaoslace",r).
printed("Chaoslace",type(instant)).
printed("Chaoslace",color(r)).
printed("Chaoslace",ability(("Chaoslace",1))).
ability(("Chaoslace",1),spell).
targeted(("Chaoslace",1)).
lasting(("Chaoslace",1)).
continuous(("Chaoslace",1),1,filter(target,anything),always).
change(("Chaoslace",1),1,clear(colors)).
change(("Chaoslace",1),1,add(color(r))).
target(("Chaoslace",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Chaoslace",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Chaoslace",1),1,slot(1),begin(game)).
instruction(("Chaoslace",1),1,slot(1),otherwise(traits)).
instruction(("Chaoslace",1),1,slot(1),otherwise(size)).
instruction(("Chaoslace",1),1,slot(1),otherwise(presence)).
instruction(("Chaoslace",1),1,slot(1),otherwise(counters)).

card("Chaosphere").
legal("Chaosphere").
mana_value("Chaosphere",3).
cost_symbol("Chaosphere",1,r).
identity("Chaosphere",r).
printed("Chaosphere",supertype(world)).
printed("Chaosphere",type(enchantment)).
printed("Chaosphere",color(r)).
printed("Chaosphere",ability(("Chaosphere",1))).
ability(("Chaosphere",1),static).
printed("Chaosphere",ability(("Chaosphere",2))).
ability(("Chaosphere",2),static).
continuous(("Chaosphere",2),1,filter(battlefield(everyone),both(type(creature),non(keyword("flying")))),always).
change(("Chaosphere",2),1,add(keyword("reach"))).

card("Chaotic Aether").
printed("Chaotic Aether",type(phenomenon)).
printed("Chaotic Aether",ability(("Chaotic Aether",1))).
ability(("Chaotic Aether",1),triggered).

card("Chaotic Backlash").
legal("Chaotic Backlash").
mana_value("Chaotic Backlash",5).
cost_symbol("Chaotic Backlash",1,r).
identity("Chaotic Backlash",r).
printed("Chaotic Backlash",type(instant)).
printed("Chaotic Backlash",color(r)).
printed("Chaotic Backlash",ability(("Chaotic Backlash",1))).
ability(("Chaotic Backlash",1),spell).
targeted(("Chaotic Backlash",1)).
target(("Chaotic Backlash",1),1,1,1,player(everyone)).
instruction(("Chaotic Backlash",1),1,slot(1),might(damage)).
instruction(("Chaotic Backlash",1),1,game,might(life)).

card("Chaotic Goo").
legal("Chaotic Goo").
printed_size("Chaotic Goo",0,0).
mana_value("Chaotic Goo",4).
cost_symbol("Chaotic Goo",1,r).
cost_symbol("Chaotic Goo",2,r).
identity("Chaotic Goo",r).
printed("Chaotic Goo",type(creature)).
printed("Chaotic Goo",subtype(creature,"Ooze")).
printed("Chaotic Goo",color(r)).
printed("Chaotic Goo",ability(("Chaotic Goo",1))).
ability(("Chaotic Goo",1),static).
on_entering(("Chaotic Goo",1)).
instruction(("Chaotic Goo",1),1,self,put("+1/+1",3)).
printed("Chaotic Goo",ability(("Chaotic Goo",2))).
ability(("Chaotic Goo",2),triggered).
may_trigger(("Chaotic Goo",2),turn_begins(you)).
instruction(("Chaotic Goo",2),1,self,might(counters)).
instruction(("Chaotic Goo",2),1,self,might(presence)).
frail("Chaotic Goo").

card("Chaotic Strike").
legal("Chaotic Strike").
mana_value("Chaotic Strike",2).
cost_symbol("Chaotic Strike",1,r).
identity("Chaotic Strike",r).
printed("Chaotic Strike",type(instant)).
printed("Chaotic Strike",color(r)).
printed("Chaotic Strike",ability(("Chaotic Strike",1))).
ability(("Chaotic Strike",1),spell).
targeted(("Chaotic Strike",1)).
lasting(("Chaotic Strike",1)).
continuous(("Chaotic Strike",1),1,filter(target,anything),always).
change(("Chaotic Strike",1),1,boost(1,1)).
target(("Chaotic Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chaotic Strike",1),1,slot(1),might(brief(size))).
instruction(("Chaotic Strike",1),2,game,draw).

card("Chaotic Transformation").
legal("Chaotic Transformation").
mana_value("Chaotic Transformation",6).
cost_symbol("Chaotic Transformation",1,r).
identity("Chaotic Transformation",r).
printed("Chaotic Transformation",type(sorcery)).
printed("Chaotic Transformation",color(r)).
printed("Chaotic Transformation",ability(("Chaotic Transformation",1))).
ability(("Chaotic Transformation",1),spell).
targeted(("Chaotic Transformation",1)).
target(("Chaotic Transformation",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Chaotic Transformation",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Chaotic Transformation",1),1,0,many,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Chaotic Transformation",1),1,0,many,unknown).
target(("Chaotic Transformation",1),1,0,many,permanent(filter(battlefield(everyone),type(land)))).
target_limit(("Chaotic Transformation",1),1,uncounted).
instruction(("Chaotic Transformation",1),1,future,might(anything)).

card("Chapel Geist").
legal("Chapel Geist").
printed_size("Chapel Geist",2,3).
mana_value("Chapel Geist",3).
cost_symbol("Chapel Geist",1,w).
cost_symbol("Chapel Geist",2,w).
identity("Chapel Geist",w).
printed("Chapel Geist",type(creature)).
printed("Chapel Geist",subtype(creature,"Spirit")).
printed("Chapel Geist",color(w)).
printed("Chapel Geist",keyword("flying")).

card("Chapel Shieldgeist").
legal("Chapel Shieldgeist").
printed_size("Chapel Shieldgeist",2,1).
mana_value("Chapel Shieldgeist",1).
costless("Chapel Shieldgeist").
identity("Chapel Shieldgeist",w).
printed("Chapel Shieldgeist",type(creature)).
printed("Chapel Shieldgeist",subtype(creature,"Spirit")).
printed("Chapel Shieldgeist",subtype(creature,"Cleric")).
printed("Chapel Shieldgeist",color(w)).
printed("Chapel Shieldgeist",keyword("flying")).
printed("Chapel Shieldgeist",keyword("first strike")).
printed("Chapel Shieldgeist",ability(("Chapel Shieldgeist",1))).
ability(("Chapel Shieldgeist",1),static).
continuous(("Chapel Shieldgeist",1),1,filter(battlefield(you),type(creature)),always).
change(("Chapel Shieldgeist",1),1,add(keyword("ward"))).
printed("Chapel Shieldgeist",ability(("Chapel Shieldgeist",2))).
ability(("Chapel Shieldgeist",2),static).
governs(("Chapel Shieldgeist",2),unread(leaving),filter(self,anything),always).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Chapel Shieldgeist","Chaplain of Alms // Chapel Shieldgeist",2).

card("Chaplain of Alms").
legal("Chaplain of Alms").
printed_size("Chaplain of Alms",1,1).
mana_value("Chaplain of Alms",1).
cost_symbol("Chaplain of Alms",1,w).
identity("Chaplain of Alms",w).
printed("Chaplain of Alms",type(creature)).
printed("Chaplain of Alms",subtype(creature,"Human")).
printed("Chaplain of Alms",subtype(creature,"Cleric")).
printed("Chaplain of Alms",color(w)).
printed("Chaplain of Alms",keyword("first strike")).
printed("Chaplain of Alms",keyword("ward")).
printed("Chaplain of Alms",keyword("disturb")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Chaplain of Alms","Chaplain of Alms // Chapel Shieldgeist",1).

card("Chaplain's Blessing").
legal("Chaplain's Blessing").
mana_value("Chaplain's Blessing",1).
cost_symbol("Chaplain's Blessing",1,w).
identity("Chaplain's Blessing",w).
printed("Chaplain's Blessing",type(sorcery)).
printed("Chaplain's Blessing",color(w)).
printed("Chaplain's Blessing",ability(("Chaplain's Blessing",1))).
ability(("Chaplain's Blessing",1),spell).
instruction(("Chaplain's Blessing",1),1,players(you),gain_life(5)).

card("Char").
legal("Char").
mana_value("Char",3).
cost_symbol("Char",1,r).
identity("Char",r).
printed("Char",type(instant)).
printed("Char",color(r)).
printed("Char",ability(("Char",1))).
ability(("Char",1),spell).
targeted(("Char",1)).
target(("Char",1),1,1,1,any).
instruction(("Char",1),1,slot(1),damage(4)).
instruction(("Char",1),2,players(you),damage(2)).

card("Char-Dog").
printed_size("Char-Dog",1,1).
mana_value("Char-Dog",3).
cost_symbol("Char-Dog",1,r).
identity("Char-Dog",r).
printed("Char-Dog",type(artifact)).
printed("Char-Dog",type(creature)).
printed("Char-Dog",subtype(creature,"Dog")).
printed("Char-Dog",subtype(artifact,"Food")).
printed("Char-Dog",color(r)).
printed("Char-Dog",keyword("protection from red")).
printed("Char-Dog",ability(("Char-Dog",1))).
ability(("Char-Dog",1),triggered).
targeted(("Char-Dog",1)).
triggers(("Char-Dog",1),enters(filter(self,anything))).
target(("Char-Dog",1),1,1,1,any).
instruction(("Char-Dog",1),1,slot(1),damage(4)).
instruction(("Char-Dog",1),2,players(you),damage(2)).
printed("Char-Dog",ability(("Char-Dog",2))).
ability(("Char-Dog",2),activated).
tap_cost(("Char-Dog",2)).
cost(("Char-Dog",2),give(sacrifice,1,filter(self,anything))).
instruction(("Char-Dog",2),1,players(you),gain_life(3)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Char-Rumbler").
legal("Char-Rumbler").
printed_size("Char-Rumbler",-1,3).
mana_value("Char-Rumbler",4).
cost_symbol("Char-Rumbler",1,r).
cost_symbol("Char-Rumbler",2,r).
identity("Char-Rumbler",r).
printed("Char-Rumbler",type(creature)).
printed("Char-Rumbler",subtype(creature,"Elemental")).
printed("Char-Rumbler",color(r)).
printed("Char-Rumbler",keyword("double strike")).
printed("Char-Rumbler",ability(("Char-Rumbler",1))).
ability(("Char-Rumbler",1),activated).
lasting(("Char-Rumbler",1)).
on_source(("Char-Rumbler",1)).
continuous(("Char-Rumbler",1),1,filter(target,anything),always).
change(("Char-Rumbler",1),1,boost(1,0)).
instruction(("Char-Rumbler",1),1,self,boost(1,0)).

card("Charcoal Diamond").
legal("Charcoal Diamond").
mana_value("Charcoal Diamond",2).
identity("Charcoal Diamond",b).
printed("Charcoal Diamond",type(artifact)).
printed("Charcoal Diamond",ability(("Charcoal Diamond",1))).
ability(("Charcoal Diamond",1),static).
on_entering(("Charcoal Diamond",1)).
instruction(("Charcoal Diamond",1),1,self,tap).
printed("Charcoal Diamond",ability(("Charcoal Diamond",2))).
ability(("Charcoal Diamond",2),activated).
tap_cost(("Charcoal Diamond",2)).
adds(("Charcoal Diamond",2),mana(b,1)).
instruction(("Charcoal Diamond",2),1,game,might(mana)).

card("Chardalyn Dragon").
legal("Chardalyn Dragon").
printed_size("Chardalyn Dragon",4,4).
mana_value("Chardalyn Dragon",6).
printed("Chardalyn Dragon",type(artifact)).
printed("Chardalyn Dragon",type(creature)).
printed("Chardalyn Dragon",subtype(creature,"Dragon")).
printed("Chardalyn Dragon",keyword("flying")).

card("Charforger").
legal("Charforger").
printed_size("Charforger",2,3).
mana_value("Charforger",3).
cost_symbol("Charforger",1,b).
cost_symbol("Charforger",2,r).
identity("Charforger",b).
identity("Charforger",r).
printed("Charforger",type(creature)).
printed("Charforger",subtype(creature,"Phyrexian")).
printed("Charforger",subtype(creature,"Beast")).
printed("Charforger",color(b)).
printed("Charforger",color(r)).
printed("Charforger",ability(("Charforger",1))).
ability(("Charforger",1),triggered).
triggers(("Charforger",1),enters(filter(self,anything))).
instruction(("Charforger",1),1,game,might(newcomers)).
printed("Charforger",ability(("Charforger",2))).
ability(("Charforger",2),triggered).
triggers(("Charforger",2),dies(filter(except(battlefield(you),self),either(type(creature),type(artifact))))).
instruction(("Charforger",2),1,self,put("oil",1)).
printed("Charforger",ability(("Charforger",3))).
ability(("Charforger",3),activated).
cost(("Charforger",3),remove("oil",3)).
instruction(("Charforger",3),1,game,might(cards)).

card("Charge").
legal("Charge").
mana_value("Charge",1).
cost_symbol("Charge",1,w).
identity("Charge",w).
printed("Charge",type(instant)).
printed("Charge",color(w)).
printed("Charge",ability(("Charge",1))).
ability(("Charge",1),spell).
lasting(("Charge",1)).
continuous(("Charge",1),1,filter(battlefield(you),type(creature)),always).
change(("Charge",1),1,boost(1,1)).
instruction(("Charge",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Charge Across the Araba").
legal("Charge Across the Araba").
mana_value("Charge Across the Araba",5).
cost_symbol("Charge Across the Araba",1,w).
identity("Charge Across the Araba",w).
printed("Charge Across the Araba",type(instant)).
printed("Charge Across the Araba",subtype(instant,"Arcane")).
printed("Charge Across the Araba",color(w)).
printed("Charge Across the Araba",ability(("Charge Across the Araba",1))).
ability(("Charge Across the Araba",1),spell).
lasting(("Charge Across the Araba",1)).
unmodelled(("Charge Across the Araba",1),size,filter(battlefield(you),type(creature))).
instruction(("Charge Across the Araba",1),1,all,might(presence)).
instruction(("Charge Across the Araba",1),1,game,might(cards)).
instruction(("Charge Across the Araba",1),1,all,might(brief(size))).

card("Charge of the Forever-Beast").
legal("Charge of the Forever-Beast").
mana_value("Charge of the Forever-Beast",3).
cost_symbol("Charge of the Forever-Beast",1,g).
identity("Charge of the Forever-Beast",g).
printed("Charge of the Forever-Beast",type(sorcery)).
printed("Charge of the Forever-Beast",color(g)).
printed("Charge of the Forever-Beast",ability(("Charge of the Forever-Beast",1))).
ability(("Charge of the Forever-Beast",1),spell).
targeted(("Charge of the Forever-Beast",1)).
on_casting(("Charge of the Forever-Beast",1)).
cost(("Charge of the Forever-Beast",1),give(reveal,1,filter(hand(you),type(creature)))).
target(("Charge of the Forever-Beast",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Charge of the Forever-Beast",1),1,slot(1),might(damage)).
instruction(("Charge of the Forever-Beast",1),1,game,might(life)).

card("Charge of the Mites").
legal("Charge of the Mites").
mana_value("Charge of the Mites",3).
cost_symbol("Charge of the Mites",1,w).
identity("Charge of the Mites",w).
printed("Charge of the Mites",type(instant)).
printed("Charge of the Mites",color(w)).
printed("Charge of the Mites",ability(("Charge of the Mites",1))).
ability(("Charge of the Mites",1),spell).
targeted(("Charge of the Mites",1)).
mode_target(("Charge of the Mites",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Charge of the Mites",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Charge of the Mites",1),1,modal).
instruction(("Charge of the Mites",1),1,slot(1),might(damage)).
instruction(("Charge of the Mites",1),1,game,might(life)).
instruction(("Charge of the Mites",1),1,game,might(newcomers)).

card("Charge Through").
legal("Charge Through").
mana_value("Charge Through",1).
cost_symbol("Charge Through",1,g).
identity("Charge Through",g).
printed("Charge Through",type(instant)).
printed("Charge Through",color(g)).
printed("Charge Through",ability(("Charge Through",1))).
ability(("Charge Through",1),spell).
targeted(("Charge Through",1)).
lasting(("Charge Through",1)).
continuous(("Charge Through",1),1,filter(target,anything),always).
change(("Charge Through",1),1,add(keyword("trample"))).
target(("Charge Through",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Charge Through",1),1,slot(1),grant("trample")).
instruction(("Charge Through",1),2,game,draw).

card("Charged Conjuration").
mana_value("Charged Conjuration",3).
cost_symbol("Charged Conjuration",1,r).
identity("Charged Conjuration",r).
printed("Charged Conjuration",type(enchantment)).
printed("Charged Conjuration",color(r)).
printed("Charged Conjuration",ability(("Charged Conjuration",1))).
ability(("Charged Conjuration",1),triggered).
lasting(("Charged Conjuration",1)).
unmodelled(("Charged Conjuration",1),nonmana_abilities,filter(elsewhere(everyone),either(type(instant),type(sorcery)))).
may_trigger(("Charged Conjuration",1),turn_begins(you)).
printed("Charged Conjuration",ability(("Charged Conjuration",2))).
ability(("Charged Conjuration",2),activated).
cost(("Charged Conjuration",2),give(sacrifice,1,filter(self,anything))).
instruction(("Charged Conjuration",2),1,game,might(cards)).

card("Charging Badger").
legal("Charging Badger").
printed_size("Charging Badger",1,1).
mana_value("Charging Badger",1).
cost_symbol("Charging Badger",1,g).
identity("Charging Badger",g).
printed("Charging Badger",type(creature)).
printed("Charging Badger",subtype(creature,"Badger")).
printed("Charging Badger",color(g)).
printed("Charging Badger",keyword("trample")).

card("Charging Bandits").
legal("Charging Bandits").
printed_size("Charging Bandits",3,3).
mana_value("Charging Bandits",5).
cost_symbol("Charging Bandits",1,b).
identity("Charging Bandits",b).
printed("Charging Bandits",type(creature)).
printed("Charging Bandits",subtype(creature,"Human")).
printed("Charging Bandits",subtype(creature,"Rogue")).
printed("Charging Bandits",color(b)).
printed("Charging Bandits",ability(("Charging Bandits",1))).
ability(("Charging Bandits",1),triggered).
lasting(("Charging Bandits",1)).
on_source(("Charging Bandits",1)).
continuous(("Charging Bandits",1),1,filter(target,anything),always).
change(("Charging Bandits",1),1,boost(2,0)).

card("Charging Binox").
legal("Charging Binox").
printed_size("Charging Binox",7,5).
mana_value("Charging Binox",8).
cost_symbol("Charging Binox",1,g).
identity("Charging Binox",g).
printed("Charging Binox",type(creature)).
printed("Charging Binox",subtype(creature,"Beast")).
printed("Charging Binox",color(g)).
printed("Charging Binox",keyword("assist")).
printed("Charging Binox",keyword("trample")).

card("Charging Cinderhorn").
legal("Charging Cinderhorn").
printed_size("Charging Cinderhorn",4,2).
mana_value("Charging Cinderhorn",4).
cost_symbol("Charging Cinderhorn",1,r).
identity("Charging Cinderhorn",r).
printed("Charging Cinderhorn",type(creature)).
printed("Charging Cinderhorn",subtype(creature,"Elemental")).
printed("Charging Cinderhorn",subtype(creature,"Ox")).
printed("Charging Cinderhorn",color(r)).
printed("Charging Cinderhorn",keyword("haste")).
printed("Charging Cinderhorn",ability(("Charging Cinderhorn",1))).
ability(("Charging Cinderhorn",1),triggered).
may_trigger(("Charging Cinderhorn",1),turn_ends(everyone)).
triggers_if(("Charging Cinderhorn",1),unknown).
instruction(("Charging Cinderhorn",1),1,self,put("fury",1)).
instruction(("Charging Cinderhorn",1),2,all,might(damage)).
instruction(("Charging Cinderhorn",1),2,self,might(damage)).
instruction(("Charging Cinderhorn",1),2,game,might(life)).

card("Charging Griffin").
legal("Charging Griffin").
printed_size("Charging Griffin",2,2).
mana_value("Charging Griffin",4).
cost_symbol("Charging Griffin",1,w).
identity("Charging Griffin",w).
printed("Charging Griffin",type(creature)).
printed("Charging Griffin",subtype(creature,"Griffin")).
printed("Charging Griffin",color(w)).
printed("Charging Griffin",keyword("flying")).
printed("Charging Griffin",ability(("Charging Griffin",1))).
ability(("Charging Griffin",1),triggered).
lasting(("Charging Griffin",1)).
on_source(("Charging Griffin",1)).
continuous(("Charging Griffin",1),1,filter(target,anything),always).
change(("Charging Griffin",1),1,boost(1,1)).

card("Charging Hooligan").
legal("Charging Hooligan").
printed_size("Charging Hooligan",3,3).
mana_value("Charging Hooligan",4).
cost_symbol("Charging Hooligan",1,r).
identity("Charging Hooligan",r).
printed("Charging Hooligan",type(creature)).
printed("Charging Hooligan",subtype(creature,"Human")).
printed("Charging Hooligan",subtype(creature,"Peasant")).
printed("Charging Hooligan",color(r)).
printed("Charging Hooligan",ability(("Charging Hooligan",1))).
ability(("Charging Hooligan",1),triggered).
lasting(("Charging Hooligan",1)).
on_source(("Charging Hooligan",1)).
unmodelled(("Charging Hooligan",1),size,filter(target,anything)).
unmodelled(("Charging Hooligan",1),keyword("trample"),filter(target,anything)).

card("Charging Monstrosaur").
legal("Charging Monstrosaur").
printed_size("Charging Monstrosaur",5,5).
mana_value("Charging Monstrosaur",5).
cost_symbol("Charging Monstrosaur",1,r).
identity("Charging Monstrosaur",r).
printed("Charging Monstrosaur",type(creature)).
printed("Charging Monstrosaur",subtype(creature,"Dinosaur")).
printed("Charging Monstrosaur",color(r)).
printed("Charging Monstrosaur",keyword("trample")).
printed("Charging Monstrosaur",keyword("haste")).

card("Charging Paladin").
legal("Charging Paladin").
printed_size("Charging Paladin",2,2).
mana_value("Charging Paladin",3).
cost_symbol("Charging Paladin",1,w).
identity("Charging Paladin",w).
printed("Charging Paladin",type(creature)).
printed("Charging Paladin",subtype(creature,"Human")).
printed("Charging Paladin",subtype(creature,"Knight")).
printed("Charging Paladin",color(w)).
printed("Charging Paladin",ability(("Charging Paladin",1))).
ability(("Charging Paladin",1),triggered).
lasting(("Charging Paladin",1)).
on_source(("Charging Paladin",1)).
continuous(("Charging Paladin",1),1,filter(target,anything),always).
change(("Charging Paladin",1),1,boost(0,3)).

card("Charging Rhino").
legal("Charging Rhino").
printed_size("Charging Rhino",4,4).
mana_value("Charging Rhino",5).
cost_symbol("Charging Rhino",1,g).
cost_symbol("Charging Rhino",2,g).
identity("Charging Rhino",g).
printed("Charging Rhino",type(creature)).
printed("Charging Rhino",subtype(creature,"Rhino")).
printed("Charging Rhino",color(g)).
printed("Charging Rhino",ability(("Charging Rhino",1))).
ability(("Charging Rhino",1),static).

card("Charging Slateback").
legal("Charging Slateback").
printed_size("Charging Slateback",4,3).
mana_value("Charging Slateback",5).
cost_symbol("Charging Slateback",1,r).
identity("Charging Slateback",r).
printed("Charging Slateback",type(creature)).
printed("Charging Slateback",subtype(creature,"Beast")).
printed("Charging Slateback",color(r)).
printed("Charging Slateback",keyword("morph")).
printed("Charging Slateback",ability(("Charging Slateback",1))).
ability(("Charging Slateback",1),static).

card("Charging Strifeknight").
printed_size("Charging Strifeknight",3,3).
mana_value("Charging Strifeknight",3).
cost_symbol("Charging Strifeknight",1,r).
identity("Charging Strifeknight",r).
printed("Charging Strifeknight",type(creature)).
printed("Charging Strifeknight",subtype(creature,"Spirit")).
printed("Charging Strifeknight",subtype(creature,"Knight")).
printed("Charging Strifeknight",color(r)).
printed("Charging Strifeknight",keyword("haste")).
printed("Charging Strifeknight",ability(("Charging Strifeknight",1))).
ability(("Charging Strifeknight",1),activated).
tap_cost(("Charging Strifeknight",1)).
cost(("Charging Strifeknight",1),give(discard,1,filter(hand(you),anything))).
instruction(("Charging Strifeknight",1),1,game,draw).

card("Charging Troll").
legal("Charging Troll").
printed_size("Charging Troll",3,3).
mana_value("Charging Troll",4).
cost_symbol("Charging Troll",1,g).
cost_symbol("Charging Troll",2,w).
identity("Charging Troll",w).
identity("Charging Troll",g).
printed("Charging Troll",type(creature)).
printed("Charging Troll",subtype(creature,"Troll")).
printed("Charging Troll",color(w)).
printed("Charging Troll",color(g)).
printed("Charging Troll",keyword("vigilance")).
printed("Charging Troll",ability(("Charging Troll",1))).
ability(("Charging Troll",1),activated).
instruction(("Charging Troll",1),1,self,might(shield)).

card("Charging Tuskodon").
legal("Charging Tuskodon").
printed_size("Charging Tuskodon",4,4).
mana_value("Charging Tuskodon",5).
cost_symbol("Charging Tuskodon",1,r).
cost_symbol("Charging Tuskodon",2,r).
identity("Charging Tuskodon",r).
printed("Charging Tuskodon",type(creature)).
printed("Charging Tuskodon",subtype(creature,"Dinosaur")).
printed("Charging Tuskodon",color(r)).
printed("Charging Tuskodon",keyword("trample")).
printed("Charging Tuskodon",ability(("Charging Tuskodon",1))).
ability(("Charging Tuskodon",1),static).

card("Charging War Boar").
legal("Charging War Boar").
printed_size("Charging War Boar",3,1).
mana_value("Charging War Boar",3).
cost_symbol("Charging War Boar",1,r).
cost_symbol("Charging War Boar",2,g).
identity("Charging War Boar",r).
identity("Charging War Boar",g).
printed("Charging War Boar",type(creature)).
printed("Charging War Boar",subtype(creature,"Boar")).
printed("Charging War Boar",color(r)).
printed("Charging War Boar",color(g)).
printed("Charging War Boar",keyword("haste")).
printed("Charging War Boar",ability(("Charging War Boar",1))).
ability(("Charging War Boar",1),static).
continuous(("Charging War Boar",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Domri"),type(planeswalker))))).
change(("Charging War Boar",1),1,boost(1,1)).
change(("Charging War Boar",1),1,add(keyword("trample"))).

card("Chariot of the Sun").
legal("Chariot of the Sun").
mana_value("Chariot of the Sun",3).
printed("Chariot of the Sun",type(artifact)).
printed("Chariot of the Sun",ability(("Chariot of the Sun",1))).
ability(("Chariot of the Sun",1),activated).
tap_cost(("Chariot of the Sun",1)).
targeted(("Chariot of the Sun",1)).
lasting(("Chariot of the Sun",1)).
continuous(("Chariot of the Sun",1),1,filter(target,anything),always).
change(("Chariot of the Sun",1),1,add(keyword("flying"))).
change(("Chariot of the Sun",1),1,set_size(same,1)).
target(("Chariot of the Sun",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Chariot of the Sun",1),1,slot(1),might(brief(size))).
instruction(("Chariot of the Sun",1),1,slot(1),might(presence)).
instruction(("Chariot of the Sun",1),1,slot(1),might(brief(traits))).

card("Chariot of Victory").
legal("Chariot of Victory").
mana_value("Chariot of Victory",3).
printed("Chariot of Victory",type(artifact)).
printed("Chariot of Victory",subtype(artifact,"Equipment")).
printed("Chariot of Victory",keyword("equip")).
printed("Chariot of Victory",ability(("Chariot of Victory",1))).
ability(("Chariot of Victory",1),static).
continuous(("Chariot of Victory",1),1,filter(attached,anything),always).
change(("Chariot of Victory",1),1,add(keyword("first strike"))).
change(("Chariot of Victory",1),1,add(keyword("trample"))).
change(("Chariot of Victory",1),1,add(keyword("haste"))).
printed("Chariot of Victory",ability(("Chariot of Victory",2))).
ability(("Chariot of Victory",2),activated).
targeted(("Chariot of Victory",2)).
target(("Chariot of Victory",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Chariot of Victory",2),1,slot(1),attach).

card("Charisma").
legal("Charisma").
mana_value("Charisma",3).
cost_symbol("Charisma",1,u).
cost_symbol("Charisma",2,u).
cost_symbol("Charisma",3,u).
identity("Charisma",u).
printed("Charisma",type(enchantment)).
printed("Charisma",subtype(enchantment,"Aura")).
printed("Charisma",color(u)).
printed("Charisma",keyword("enchant")).
printed("Charisma",ability(("Charisma",1))).
ability(("Charisma",1),static).
enchants(("Charisma",1)).
target(("Charisma",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Charisma",ability(("Charisma",2))).
ability(("Charisma",2),triggered).
lasting(("Charisma",2)).
unmodelled(("Charisma",2),control,filter(target,anything)).
may_trigger(("Charisma",2),damage).
instruction(("Charisma",2),1,all,might(control)).

card("Charisma Bobblehead").
legal("Charisma Bobblehead").
mana_value("Charisma Bobblehead",3).
printed("Charisma Bobblehead",type(artifact)).
printed("Charisma Bobblehead",subtype(artifact,"Bobblehead")).
printed("Charisma Bobblehead",ability(("Charisma Bobblehead",1))).
ability(("Charisma Bobblehead",1),activated).
tap_cost(("Charisma Bobblehead",1)).
adds(("Charisma Bobblehead",1),mana(any_color,1)).
instruction(("Charisma Bobblehead",1),1,game,might(mana)).
printed("Charisma Bobblehead",ability(("Charisma Bobblehead",2))).
ability(("Charisma Bobblehead",2),activated).
tap_cost(("Charisma Bobblehead",2)).
instruction(("Charisma Bobblehead",2),1,game,might(newcomers)).

card("Charismatic Conqueror").
legal("Charismatic Conqueror").
printed_size("Charismatic Conqueror",2,2).
mana_value("Charismatic Conqueror",2).
cost_symbol("Charismatic Conqueror",1,w).
identity("Charismatic Conqueror",w).
printed("Charismatic Conqueror",type(creature)).
printed("Charismatic Conqueror",subtype(creature,"Vampire")).
printed("Charismatic Conqueror",subtype(creature,"Soldier")).
printed("Charismatic Conqueror",color(w)).
printed("Charismatic Conqueror",keyword("vigilance")).
printed("Charismatic Conqueror",ability(("Charismatic Conqueror",1))).
ability(("Charismatic Conqueror",1),triggered).
may_trigger(("Charismatic Conqueror",1),enters(filter(battlefield(opponents),either(type(artifact),type(creature))))).
may_trigger(("Charismatic Conqueror",1),tapping).
instruction(("Charismatic Conqueror",1),1,all,might(tapped)).
instruction(("Charismatic Conqueror",1),1,game,might(newcomers)).

card("Charismatic Vanguard").
legal("Charismatic Vanguard").
printed_size("Charismatic Vanguard",3,2).
mana_value("Charismatic Vanguard",3).
cost_symbol("Charismatic Vanguard",1,w).
identity("Charismatic Vanguard",w).
printed("Charismatic Vanguard",type(creature)).
printed("Charismatic Vanguard",subtype(creature,"Dwarf")).
printed("Charismatic Vanguard",subtype(creature,"Soldier")).
printed("Charismatic Vanguard",color(w)).
printed("Charismatic Vanguard",ability(("Charismatic Vanguard",1))).
ability(("Charismatic Vanguard",1),activated).
lasting(("Charismatic Vanguard",1)).
continuous(("Charismatic Vanguard",1),1,filter(battlefield(you),type(creature)),always).
change(("Charismatic Vanguard",1),1,boost(1,1)).
instruction(("Charismatic Vanguard",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Charitable Levy").
legal("Charitable Levy").
mana_value("Charitable Levy",2).
cost_symbol("Charitable Levy",1,w).
identity("Charitable Levy",w).
printed("Charitable Levy",type(enchantment)).
printed("Charitable Levy",color(w)).
printed("Charitable Levy",ability(("Charitable Levy",1))).
ability(("Charitable Levy",1),static).
printed("Charitable Levy",ability(("Charitable Levy",2))).
ability(("Charitable Levy",2),triggered).
triggers(("Charitable Levy",2),cast(everyone,filter(self,non(type(creature))))).
instruction(("Charitable Levy",2),1,self,put("collection",1)).
instruction(("Charitable Levy",2),2,future,might(anything)).

card("Charity Extractor").
legal("Charity Extractor").
printed_size("Charity Extractor",1,5).
mana_value("Charity Extractor",4).
cost_symbol("Charity Extractor",1,b).
identity("Charity Extractor",b).
printed("Charity Extractor",type(creature)).
printed("Charity Extractor",subtype(creature,"Human")).
printed("Charity Extractor",subtype(creature,"Knight")).
printed("Charity Extractor",color(b)).
printed("Charity Extractor",keyword("lifelink")).

card("Charix, the Raging Isle").
legal("Charix, the Raging Isle").
printed_size("Charix, the Raging Isle",0,17).
mana_value("Charix, the Raging Isle",4).
cost_symbol("Charix, the Raging Isle",1,u).
cost_symbol("Charix, the Raging Isle",2,u).
identity("Charix, the Raging Isle",u).
printed("Charix, the Raging Isle",supertype(legendary)).
printed("Charix, the Raging Isle",type(creature)).
printed("Charix, the Raging Isle",subtype(creature,"Leviathan")).
printed("Charix, the Raging Isle",subtype(creature,"Crab")).
printed("Charix, the Raging Isle",color(u)).
printed("Charix, the Raging Isle",ability(("Charix, the Raging Isle",1))).
ability(("Charix, the Raging Isle",1),static).
printed("Charix, the Raging Isle",ability(("Charix, the Raging Isle",2))).
ability(("Charix, the Raging Isle",2),activated).
lasting(("Charix, the Raging Isle",2)).
on_source(("Charix, the Raging Isle",2)).
unmodelled(("Charix, the Raging Isle",2),size,filter(target,anything)).
instruction(("Charix, the Raging Isle",2),1,self,might(brief(size))).
instruction(("Charix, the Raging Isle",2),1,self,might(presence)).

card("Charm Peddler").
legal("Charm Peddler").
printed_size("Charm Peddler",1,1).
mana_value("Charm Peddler",1).
cost_symbol("Charm Peddler",1,w).
identity("Charm Peddler",w).
printed("Charm Peddler",type(creature)).
printed("Charm Peddler",subtype(creature,"Human")).
printed("Charm Peddler",subtype(creature,"Spellshaper")).
printed("Charm Peddler",color(w)).
printed("Charm Peddler",ability(("Charm Peddler",1))).
ability(("Charm Peddler",1),activated).
tap_cost(("Charm Peddler",1)).
targeted(("Charm Peddler",1)).
cost(("Charm Peddler",1),give(discard,1,filter(hand(you),anything))).
target(("Charm Peddler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Charm Peddler",1),1,future,might(damage)).
instruction(("Charm Peddler",1),1,game,might(life)).
instruction(("Charm Peddler",1),1,future,might(shield)).

card("Charm School").
mana_value("Charm School",3).
cost_symbol("Charm School",1,w).
identity("Charm School",w).
printed("Charm School",type(enchantment)).
printed("Charm School",color(w)).
printed("Charm School",ability(("Charm School",1))).
ability(("Charm School",1),static).
printed("Charm School",ability(("Charm School",2))).
ability(("Charm School",2),static).
governs(("Charm School",2),unread(damage),all,always).
printed("Charm School",ability(("Charm School",3))).
ability(("Charm School",3),triggered).
may_trigger(("Charm School",3),state(unknown)).
instruction(("Charm School",3),1,self,move(sacrifice)).

card("Charmbreaker Devils").
legal("Charmbreaker Devils").
printed_size("Charmbreaker Devils",4,4).
mana_value("Charmbreaker Devils",6).
cost_symbol("Charmbreaker Devils",1,r).
identity("Charmbreaker Devils",r).
printed("Charmbreaker Devils",type(creature)).
printed("Charmbreaker Devils",subtype(creature,"Devil")).
printed("Charmbreaker Devils",color(r)).
printed("Charmbreaker Devils",ability(("Charmbreaker Devils",1))).
ability(("Charmbreaker Devils",1),triggered).
may_trigger(("Charmbreaker Devils",1),turn_begins(you)).
instruction(("Charmbreaker Devils",1),1,game,might(cards)).
printed("Charmbreaker Devils",ability(("Charmbreaker Devils",2))).
ability(("Charmbreaker Devils",2),triggered).
lasting(("Charmbreaker Devils",2)).
on_source(("Charmbreaker Devils",2)).
continuous(("Charmbreaker Devils",2),1,filter(target,anything),always).
change(("Charmbreaker Devils",2),1,boost(4,0)).
triggers(("Charmbreaker Devils",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Charmbreaker Devils",2),1,self,boost(4,0)).

card("Charmed Clothier").
legal("Charmed Clothier").
printed_size("Charmed Clothier",3,3).
mana_value("Charmed Clothier",5).
cost_symbol("Charmed Clothier",1,w).
identity("Charmed Clothier",w).
printed("Charmed Clothier",type(creature)).
printed("Charmed Clothier",subtype(creature,"Faerie")).
printed("Charmed Clothier",subtype(creature,"Advisor")).
printed("Charmed Clothier",color(w)).
printed("Charmed Clothier",keyword("flying")).
printed("Charmed Clothier",ability(("Charmed Clothier",1))).
ability(("Charmed Clothier",1),triggered).
targeted(("Charmed Clothier",1)).
triggers(("Charmed Clothier",1),enters(filter(self,anything))).
target(("Charmed Clothier",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Charmed Clothier",1),1,not_source).
instruction(("Charmed Clothier",1),1,future,might(anything)).

card("Charmed Griffin").
legal("Charmed Griffin").
printed_size("Charmed Griffin",3,3).
mana_value("Charmed Griffin",4).
cost_symbol("Charmed Griffin",1,w).
identity("Charmed Griffin",w).
printed("Charmed Griffin",type(creature)).
printed("Charmed Griffin",subtype(creature,"Griffin")).
printed("Charmed Griffin",color(w)).
printed("Charmed Griffin",keyword("flying")).
printed("Charmed Griffin",ability(("Charmed Griffin",1))).
ability(("Charmed Griffin",1),triggered).
triggers(("Charmed Griffin",1),enters(filter(self,anything))).
instruction(("Charmed Griffin",1),1,future,might(anything)).

card("Charmed Pendant").
legal("Charmed Pendant").
mana_value("Charmed Pendant",4).
printed("Charmed Pendant",type(artifact)).
printed("Charmed Pendant",ability(("Charmed Pendant",1))).
ability(("Charmed Pendant",1),activated).
tap_cost(("Charmed Pendant",1)).
moves_library(("Charmed Pendant",1)).
unmodelled(("Charmed Pendant",1),mana,filter(self,anything)).
cost(("Charmed Pendant",1),mill).
instruction(("Charmed Pendant",1),1,game,might(mana)).

card("Charmed Sleep").
legal("Charmed Sleep").
mana_value("Charmed Sleep",3).
cost_symbol("Charmed Sleep",1,u).
cost_symbol("Charmed Sleep",2,u).
identity("Charmed Sleep",u).
printed("Charmed Sleep",type(enchantment)).
printed("Charmed Sleep",subtype(enchantment,"Aura")).
printed("Charmed Sleep",color(u)).
printed("Charmed Sleep",keyword("enchant")).
printed("Charmed Sleep",ability(("Charmed Sleep",1))).
ability(("Charmed Sleep",1),static).
enchants(("Charmed Sleep",1)).
target(("Charmed Sleep",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Charmed Sleep",ability(("Charmed Sleep",2))).
ability(("Charmed Sleep",2),triggered).
triggers(("Charmed Sleep",2),enters(filter(self,anything))).
instruction(("Charmed Sleep",2),1,each(filter(attached,anything)),tap).
printed("Charmed Sleep",ability(("Charmed Sleep",3))).
ability(("Charmed Sleep",3),static).
governs(("Charmed Sleep",3),stays_tapped,filter(attached,anything),always).

card("Charmed Stray").
legal("Charmed Stray").
printed_size("Charmed Stray",1,1).
mana_value("Charmed Stray",1).
cost_symbol("Charmed Stray",1,w).
identity("Charmed Stray",w).
printed("Charmed Stray",type(creature)).
printed("Charmed Stray",subtype(creature,"Cat")).
printed("Charmed Stray",color(w)).
printed("Charmed Stray",keyword("lifelink")).
printed("Charmed Stray",ability(("Charmed Stray",1))).
ability(("Charmed Stray",1),triggered).
triggers(("Charmed Stray",1),enters(filter(self,anything))).
instruction(("Charmed Stray",1),1,all,might(counters)).

card("Charming Prince").
legal("Charming Prince").
printed_size("Charming Prince",2,2).
mana_value("Charming Prince",2).
cost_symbol("Charming Prince",1,w).
identity("Charming Prince",w).
printed("Charming Prince",type(creature)).
printed("Charming Prince",subtype(creature,"Human")).
printed("Charming Prince",subtype(creature,"Noble")).
printed("Charming Prince",color(w)).
printed("Charming Prince",ability(("Charming Prince",1))).
ability(("Charming Prince",1),triggered).
targeted(("Charming Prince",1)).
triggers(("Charming Prince",1),enters(filter(self,anything))).
target(("Charming Prince",1),1,0,many,permanent(filter(only(battlefield(everyone),owned),type(creature)))).
target_limit(("Charming Prince",1),1,not_source).
target_limit(("Charming Prince",1),1,uncounted).
instruction(("Charming Prince",1),1,future,might(anything)).

card("Charming Scoundrel").
legal("Charming Scoundrel").
printed_size("Charming Scoundrel",1,1).
mana_value("Charming Scoundrel",2).
cost_symbol("Charming Scoundrel",1,r).
identity("Charming Scoundrel",r).
printed("Charming Scoundrel",type(creature)).
printed("Charming Scoundrel",subtype(creature,"Human")).
printed("Charming Scoundrel",subtype(creature,"Rogue")).
printed("Charming Scoundrel",color(r)).
printed("Charming Scoundrel",keyword("haste")).
printed("Charming Scoundrel",ability(("Charming Scoundrel",1))).
ability(("Charming Scoundrel",1),triggered).
targeted(("Charming Scoundrel",1)).
triggers(("Charming Scoundrel",1),enters(filter(self,anything))).
mode_target(("Charming Scoundrel",1),1,permanent(filter(battlefield(you),type(creature)))).
target(("Charming Scoundrel",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Charming Scoundrel",1),1,modal).
instruction(("Charming Scoundrel",1),1,future,might(anything)).

card("Charnel Serenade").
legal("Charnel Serenade").
mana_value("Charnel Serenade",6).
cost_symbol("Charnel Serenade",1,b).
cost_symbol("Charnel Serenade",2,b).
identity("Charnel Serenade",b).
printed("Charnel Serenade",type(sorcery)).
printed("Charnel Serenade",color(b)).
printed("Charnel Serenade",keyword("suspend")).
printed("Charnel Serenade",ability(("Charnel Serenade",1))).
ability(("Charnel Serenade",1),spell).
instruction(("Charnel Serenade",1),1,future,might(anything)).

card("Charnel Troll").
legal("Charnel Troll").
printed_size("Charnel Troll",4,4).
mana_value("Charnel Troll",3).
cost_symbol("Charnel Troll",1,b).
cost_symbol("Charnel Troll",2,g).
identity("Charnel Troll",b).
identity("Charnel Troll",g).
printed("Charnel Troll",type(creature)).
printed("Charnel Troll",subtype(creature,"Troll")).
printed("Charnel Troll",color(b)).
printed("Charnel Troll",color(g)).
printed("Charnel Troll",keyword("trample")).
printed("Charnel Troll",ability(("Charnel Troll",1))).
ability(("Charnel Troll",1),triggered).
may_trigger(("Charnel Troll",1),turn_begins(you)).
instruction(("Charnel Troll",1),1,game,might(cards)).
instruction(("Charnel Troll",1),1,self,might(counters)).
instruction(("Charnel Troll",1),1,self,might(presence)).
printed("Charnel Troll",ability(("Charnel Troll",2))).
ability(("Charnel Troll",2),activated).
cost(("Charnel Troll",2),give(discard,1,filter(hand(you),type(creature)))).
instruction(("Charnel Troll",2),1,self,put("+1/+1",1)).

card("Charnelhoard Wurm").
legal("Charnelhoard Wurm").
printed_size("Charnelhoard Wurm",6,6).
mana_value("Charnelhoard Wurm",7).
cost_symbol("Charnelhoard Wurm",1,b).
cost_symbol("Charnelhoard Wurm",2,r).
cost_symbol("Charnelhoard Wurm",3,g).
identity("Charnelhoard Wurm",b).
identity("Charnelhoard Wurm",r).
identity("Charnelhoard Wurm",g).
printed("Charnelhoard Wurm",type(creature)).
printed("Charnelhoard Wurm",subtype(creature,"Wurm")).
printed("Charnelhoard Wurm",color(b)).
printed("Charnelhoard Wurm",color(r)).
printed("Charnelhoard Wurm",color(g)).
printed("Charnelhoard Wurm",keyword("trample")).
printed("Charnelhoard Wurm",ability(("Charnelhoard Wurm",1))).
ability(("Charnelhoard Wurm",1),triggered).
targeted(("Charnelhoard Wurm",1)).
may_trigger(("Charnelhoard Wurm",1),damage).
target(("Charnelhoard Wurm",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Charnelhoard Wurm",1),1,slot(1),might(presence)).
instruction(("Charnelhoard Wurm",1),1,game,might(cards)).

card("Charred Foyer").
legal("Charred Foyer").
mana_value("Charred Foyer",4).
cost_symbol("Charred Foyer",1,r).
identity("Charred Foyer",r).
printed("Charred Foyer",type(enchantment)).
printed("Charred Foyer",subtype(enchantment,"Room")).
printed("Charred Foyer",color(r)).
printed("Charred Foyer",ability(("Charred Foyer",1))).
ability(("Charred Foyer",1),triggered).
may_trigger(("Charred Foyer",1),turn_begins(you)).
instruction(("Charred Foyer",1),1,game,might(cards)).
face_of("Charred Foyer","Charred Foyer // Warped Space",1).

card("Charred Foyer // Warped Space").
legal("Charred Foyer // Warped Space").
mana_value("Charred Foyer // Warped Space",10).
cost_symbol("Charred Foyer // Warped Space",1,r).
cost_symbol("Charred Foyer // Warped Space",2,r).
cost_symbol("Charred Foyer // Warped Space",3,r).
identity("Charred Foyer // Warped Space",r).
printed("Charred Foyer // Warped Space",type(enchantment)).
printed("Charred Foyer // Warped Space",subtype(enchantment,"Room")).
printed("Charred Foyer // Warped Space",color(r)).
printed("Charred Foyer // Warped Space",ability(("Charred Foyer // Warped Space",1))).
ability(("Charred Foyer // Warped Space",1),triggered).
may_trigger(("Charred Foyer // Warped Space",1),turn_begins(you)).
instruction(("Charred Foyer // Warped Space",1),1,game,might(cards)).
printed("Charred Foyer // Warped Space",ability(("Charred Foyer // Warped Space",2))).
ability(("Charred Foyer // Warped Space",2),static).

card("Charred Graverobber").
legal("Charred Graverobber").
printed_size("Charred Graverobber",3,1).
mana_value("Charred Graverobber",3).
cost_symbol("Charred Graverobber",1,b).
identity("Charred Graverobber",b).
printed("Charred Graverobber",type(creature)).
printed("Charred Graverobber",subtype(creature,"Skeleton")).
printed("Charred Graverobber",subtype(creature,"Mercenary")).
printed("Charred Graverobber",color(b)).
printed("Charred Graverobber",keyword("escape")).
printed("Charred Graverobber",ability(("Charred Graverobber",1))).
ability(("Charred Graverobber",1),triggered).
targeted(("Charred Graverobber",1)).
triggers(("Charred Graverobber",1),enters(filter(self,anything))).
target(("Charred Graverobber",1),1,1,1,card(filter(graveyard(you),either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock")))))))).
instruction(("Charred Graverobber",1),1,slot(1),might(presence)).
instruction(("Charred Graverobber",1),1,game,might(cards)).
printed("Charred Graverobber",ability(("Charred Graverobber",2))).
ability(("Charred Graverobber",2),static).

card("Charring Bite").
legal("Charring Bite").
mana_value("Charring Bite",2).
cost_symbol("Charring Bite",1,r).
identity("Charring Bite",w).
identity("Charring Bite",r).
printed("Charring Bite",type(sorcery)).
printed("Charring Bite",subtype(instant,"Omen")).
printed("Charring Bite",color(r)).
printed("Charring Bite",ability(("Charring Bite",1))).
ability(("Charring Bite",1),spell).
targeted(("Charring Bite",1)).
target(("Charring Bite",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("Charring Bite",1),1,slot(1),damage(5)).
face_of("Charring Bite","Twinmaw Stormbrood // Charring Bite",2).

card("Chart a Course").
legal("Chart a Course").
mana_value("Chart a Course",2).
cost_symbol("Chart a Course",1,u).
identity("Chart a Course",u).
printed("Chart a Course",type(sorcery)).
printed("Chart a Course",color(u)).
printed("Chart a Course",ability(("Chart a Course",1))).
ability(("Chart a Course",1),spell).
instruction(("Chart a Course",1),1,game,draw).
instruction(("Chart a Course",1),2,game,might(cards)).

card("Chartooth Cougar").
legal("Chartooth Cougar").
printed_size("Chartooth Cougar",4,4).
mana_value("Chartooth Cougar",6).
cost_symbol("Chartooth Cougar",1,r).
identity("Chartooth Cougar",r).
printed("Chartooth Cougar",type(creature)).
printed("Chartooth Cougar",subtype(creature,"Cat")).
printed("Chartooth Cougar",subtype(creature,"Beast")).
printed("Chartooth Cougar",color(r)).
printed("Chartooth Cougar",keyword("mountaincycling")).
printed("Chartooth Cougar",ability(("Chartooth Cougar",1))).
ability(("Chartooth Cougar",1),activated).
lasting(("Chartooth Cougar",1)).
on_source(("Chartooth Cougar",1)).
continuous(("Chartooth Cougar",1),1,filter(target,anything),always).
change(("Chartooth Cougar",1),1,boost(1,0)).
instruction(("Chartooth Cougar",1),1,self,boost(1,0)).
printed("Chartooth Cougar",ability(("Chartooth Cougar",2))).
ability(("Chartooth Cougar",2),activated).
cost(("Chartooth Cougar",2),give(discard,1,filter(self,anything))).
restriction(("Chartooth Cougar",2),elsewhere).

card("Chase Inspiration").
mana_value("Chase Inspiration",1).
cost_symbol("Chase Inspiration",1,u).
identity("Chase Inspiration",u).
printed("Chase Inspiration",type(instant)).
printed("Chase Inspiration",color(u)).
printed("Chase Inspiration",ability(("Chase Inspiration",1))).
ability(("Chase Inspiration",1),spell).
targeted(("Chase Inspiration",1)).
lasting(("Chase Inspiration",1)).
continuous(("Chase Inspiration",1),1,filter(target,anything),always).
change(("Chase Inspiration",1),1,boost(0,3)).
change(("Chase Inspiration",1),1,add(keyword("hexproof"))).
target(("Chase Inspiration",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Chase Inspiration",1),1,slot(1),boost(0,3)).
instruction(("Chase Inspiration",1),1,slot(1),grant("hexproof")).

card("Chase Stein, Runaway").
printed_size("Chase Stein, Runaway",2,2).
mana_value("Chase Stein, Runaway",2).
cost_symbol("Chase Stein, Runaway",1,r).
identity("Chase Stein, Runaway",r).
printed("Chase Stein, Runaway",supertype(legendary)).
printed("Chase Stein, Runaway",type(creature)).
printed("Chase Stein, Runaway",subtype(creature,"Human")).
printed("Chase Stein, Runaway",subtype(creature,"Hero")).
printed("Chase Stein, Runaway",color(r)).
printed("Chase Stein, Runaway",ability(("Chase Stein, Runaway",1))).
ability(("Chase Stein, Runaway",1),activated).
tap_cost(("Chase Stein, Runaway",1)).
cost(("Chase Stein, Runaway",1),give(discard,1,filter(hand(you),anything))).
instruction(("Chase Stein, Runaway",1),1,game,might(cards)).

card("Chasm Drake").
legal("Chasm Drake").
printed_size("Chasm Drake",3,3).
mana_value("Chasm Drake",5).
cost_symbol("Chasm Drake",1,u).
identity("Chasm Drake",u).
printed("Chasm Drake",type(creature)).
printed("Chasm Drake",subtype(creature,"Drake")).
printed("Chasm Drake",color(u)).
printed("Chasm Drake",keyword("flying")).
printed("Chasm Drake",ability(("Chasm Drake",1))).
ability(("Chasm Drake",1),triggered).
targeted(("Chasm Drake",1)).
lasting(("Chasm Drake",1)).
continuous(("Chasm Drake",1),1,filter(target,anything),always).
change(("Chasm Drake",1),1,add(keyword("flying"))).

card("Chasm Guide").
legal("Chasm Guide").
printed_size("Chasm Guide",3,2).
mana_value("Chasm Guide",4).
cost_symbol("Chasm Guide",1,r).
identity("Chasm Guide",r).
printed("Chasm Guide",type(creature)).
printed("Chasm Guide",subtype(creature,"Goblin")).
printed("Chasm Guide",subtype(creature,"Scout")).
printed("Chasm Guide",subtype(creature,"Ally")).
printed("Chasm Guide",color(r)).
printed("Chasm Guide",ability(("Chasm Guide",1))).
ability(("Chasm Guide",1),triggered).
lasting(("Chasm Guide",1)).
continuous(("Chasm Guide",1),1,filter(battlefield(you),type(creature)),always).
change(("Chasm Guide",1),1,add(keyword("haste"))).
triggers(("Chasm Guide",1),enters(filter(self,anything))).
triggers(("Chasm Guide",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Chasm Guide",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Chasm Skulker").
legal("Chasm Skulker").
printed_size("Chasm Skulker",1,1).
mana_value("Chasm Skulker",3).
cost_symbol("Chasm Skulker",1,u).
identity("Chasm Skulker",u).
printed("Chasm Skulker",type(creature)).
printed("Chasm Skulker",subtype(creature,"Squid")).
printed("Chasm Skulker",subtype(creature,"Horror")).
printed("Chasm Skulker",color(u)).
printed("Chasm Skulker",ability(("Chasm Skulker",1))).
ability(("Chasm Skulker",1),triggered).
may_trigger(("Chasm Skulker",1),drawing).
may_trigger(("Chasm Skulker",1),turn_begins(you)).
instruction(("Chasm Skulker",1),1,self,put("+1/+1",1)).
printed("Chasm Skulker",ability(("Chasm Skulker",2))).
ability(("Chasm Skulker",2),triggered).
triggers(("Chasm Skulker",2),dies(filter(self,anything))).
instruction(("Chasm Skulker",2),1,game,might(newcomers)).

card("Chastise").
legal("Chastise").
mana_value("Chastise",4).
cost_symbol("Chastise",1,w).
identity("Chastise",w).
printed("Chastise",type(instant)).
printed("Chastise",color(w)).
printed("Chastise",ability(("Chastise",1))).
ability(("Chastise",1),spell).
targeted(("Chastise",1)).
target(("Chastise",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Chastise",1),1,slot(1),move(destroy)).
instruction(("Chastise",1),2,game,might(life)).

card("Chatter of the Squirrel").
legal("Chatter of the Squirrel").
mana_value("Chatter of the Squirrel",1).
cost_symbol("Chatter of the Squirrel",1,g).
identity("Chatter of the Squirrel",g).
printed("Chatter of the Squirrel",type(sorcery)).
printed("Chatter of the Squirrel",color(g)).
printed("Chatter of the Squirrel",keyword("flashback")).
printed("Chatter of the Squirrel",ability(("Chatter of the Squirrel",1))).
ability(("Chatter of the Squirrel",1),spell).
instruction(("Chatter of the Squirrel",1),1,game,might(newcomers)).

card("Chatterfang, Squirrel General").
legal("Chatterfang, Squirrel General").
printed_size("Chatterfang, Squirrel General",3,3).
mana_value("Chatterfang, Squirrel General",3).
cost_symbol("Chatterfang, Squirrel General",1,g).
identity("Chatterfang, Squirrel General",b).
identity("Chatterfang, Squirrel General",g).
printed("Chatterfang, Squirrel General",supertype(legendary)).
printed("Chatterfang, Squirrel General",type(creature)).
printed("Chatterfang, Squirrel General",subtype(creature,"Squirrel")).
printed("Chatterfang, Squirrel General",subtype(creature,"Warrior")).
printed("Chatterfang, Squirrel General",color(g)).
printed("Chatterfang, Squirrel General",keyword("forestwalk")).
printed("Chatterfang, Squirrel General",ability(("Chatterfang, Squirrel General",1))).
ability(("Chatterfang, Squirrel General",1),static).
printed("Chatterfang, Squirrel General",ability(("Chatterfang, Squirrel General",2))).
ability(("Chatterfang, Squirrel General",2),activated).
targeted(("Chatterfang, Squirrel General",2)).
lasting(("Chatterfang, Squirrel General",2)).
unmodelled(("Chatterfang, Squirrel General",2),size,filter(target,anything)).
cost(("Chatterfang, Squirrel General",2),x).
cost(("Chatterfang, Squirrel General",2),give(sacrifice,x,filter(battlefield(everyone),subtype(creature,"Squirrel")))).
target(("Chatterfang, Squirrel General",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chatterfang, Squirrel General",2),1,slot(1),boost(x,difference(0,x))).

card("Chatterstorm").
legal("Chatterstorm").
mana_value("Chatterstorm",2).
cost_symbol("Chatterstorm",1,g).
identity("Chatterstorm",g).
printed("Chatterstorm",type(sorcery)).
printed("Chatterstorm",color(g)).
printed("Chatterstorm",keyword("storm")).
printed("Chatterstorm",ability(("Chatterstorm",1))).
ability(("Chatterstorm",1),spell).
instruction(("Chatterstorm",1),1,game,might(newcomers)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Chatterstorm and Awaken the Woods").
mana_value("Chatterstorm and Awaken the Woods",2).
cost_symbol("Chatterstorm and Awaken the Woods",1,g).
identity("Chatterstorm and Awaken the Woods",g).
printed("Chatterstorm and Awaken the Woods",type(sorcery)).
printed("Chatterstorm and Awaken the Woods",color(g)).
printed("Chatterstorm and Awaken the Woods",keyword("storm")).
printed("Chatterstorm and Awaken the Woods",ability(("Chatterstorm and Awaken the Woods",1))).
ability(("Chatterstorm and Awaken the Woods",1),spell).
instruction(("Chatterstorm and Awaken the Woods",1),1,game,might(newcomers)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Chatzuk, Mighty Guitarist").
printed_size("Chatzuk, Mighty Guitarist",2,2).
mana_value("Chatzuk, Mighty Guitarist",3).
cost_symbol("Chatzuk, Mighty Guitarist",1,g).
cost_symbol("Chatzuk, Mighty Guitarist",2,w).
identity("Chatzuk, Mighty Guitarist",w).
identity("Chatzuk, Mighty Guitarist",g).
printed("Chatzuk, Mighty Guitarist",supertype(legendary)).
printed("Chatzuk, Mighty Guitarist",type(creature)).
printed("Chatzuk, Mighty Guitarist",subtype(creature,"Human")).
printed("Chatzuk, Mighty Guitarist",subtype(creature,"Bard")).
printed("Chatzuk, Mighty Guitarist",color(w)).
printed("Chatzuk, Mighty Guitarist",color(g)).
printed("Chatzuk, Mighty Guitarist",keyword("banding")).
printed("Chatzuk, Mighty Guitarist",ability(("Chatzuk, Mighty Guitarist",1))).
ability(("Chatzuk, Mighty Guitarist",1),static).
printed("Chatzuk, Mighty Guitarist",ability(("Chatzuk, Mighty Guitarist",2))).
ability(("Chatzuk, Mighty Guitarist",2),triggered).
lasting(("Chatzuk, Mighty Guitarist",2)).
unmodelled(("Chatzuk, Mighty Guitarist",2),size,filter(battlefield(everyone),type(creature))).

card("Chea, Friend to Maybe Too Many").
printed_size("Chea, Friend to Maybe Too Many",2,4).
mana_value("Chea, Friend to Maybe Too Many",4).
cost_symbol("Chea, Friend to Maybe Too Many",1,w).
cost_symbol("Chea, Friend to Maybe Too Many",2,b).
cost_symbol("Chea, Friend to Maybe Too Many",3,g).
identity("Chea, Friend to Maybe Too Many",w).
identity("Chea, Friend to Maybe Too Many",b).
identity("Chea, Friend to Maybe Too Many",g).
printed("Chea, Friend to Maybe Too Many",supertype(legendary)).
printed("Chea, Friend to Maybe Too Many",type(creature)).
printed("Chea, Friend to Maybe Too Many",subtype(creature,"Human")).
printed("Chea, Friend to Maybe Too Many",subtype(creature,"Wizard")).
printed("Chea, Friend to Maybe Too Many",color(w)).
printed("Chea, Friend to Maybe Too Many",color(b)).
printed("Chea, Friend to Maybe Too Many",color(g)).
printed("Chea, Friend to Maybe Too Many",ability(("Chea, Friend to Maybe Too Many",1))).
ability(("Chea, Friend to Maybe Too Many",1),static).
unmodelled(("Chea, Friend to Maybe Too Many",1),keyword("flash"),filter(battlefield(everyone),anything)).
printed("Chea, Friend to Maybe Too Many",ability(("Chea, Friend to Maybe Too Many",2))).
ability(("Chea, Friend to Maybe Too Many",2),activated).
tap_cost(("Chea, Friend to Maybe Too Many",2)).
unmodelled(("Chea, Friend to Maybe Too Many",2),mana,filter(self,anything)).
instruction(("Chea, Friend to Maybe Too Many",2),1,game,might(life)).
instruction(("Chea, Friend to Maybe Too Many",2),1,game,might(mana)).

card("Cheap Ass").
printed_size("Cheap Ass",1,3).
mana_value("Cheap Ass",2).
cost_symbol("Cheap Ass",1,w).
identity("Cheap Ass",w).
printed("Cheap Ass",type(creature)).
printed("Cheap Ass",subtype(creature,"Donkey")).
printed("Cheap Ass",subtype(creature,"Townsfolk")).
printed("Cheap Ass",color(w)).
printed("Cheap Ass",ability(("Cheap Ass",1))).
ability(("Cheap Ass",1),static).
frail("Cheap Ass").

card("Cheatyface").
printed_size("Cheatyface",2,2).
mana_value("Cheatyface",3).
cost_symbol("Cheatyface",1,u).
cost_symbol("Cheatyface",2,u).
cost_symbol("Cheatyface",3,u).
identity("Cheatyface",u).
printed("Cheatyface",type(creature)).
printed("Cheatyface",subtype(creature,"Efreet")).
printed("Cheatyface",color(u)).
printed("Cheatyface",keyword("flying")).
printed("Cheatyface",ability(("Cheatyface",1))).
ability(("Cheatyface",1),static).

card("Check for Traps").
legal("Check for Traps").
mana_value("Check for Traps",2).
cost_symbol("Check for Traps",1,b).
identity("Check for Traps",b).
printed("Check for Traps",type(sorcery)).
printed("Check for Traps",color(b)).
printed("Check for Traps",ability(("Check for Traps",1))).
ability(("Check for Traps",1),spell).
targeted(("Check for Traps",1)).
target(("Check for Traps",1),1,1,1,player(opponents)).
instruction(("Check for Traps",1),1,game,might(cards)).
instruction(("Check for Traps",1),1,game,might(life)).

card("Checkpoint Officer").
legal("Checkpoint Officer").
printed_size("Checkpoint Officer",1,2).
mana_value("Checkpoint Officer",2).
cost_symbol("Checkpoint Officer",1,w).
identity("Checkpoint Officer",w).
printed("Checkpoint Officer",type(creature)).
printed("Checkpoint Officer",subtype(creature,"Human")).
printed("Checkpoint Officer",subtype(creature,"Soldier")).
printed("Checkpoint Officer",color(w)).
printed("Checkpoint Officer",ability(("Checkpoint Officer",1))).
ability(("Checkpoint Officer",1),activated).
tap_cost(("Checkpoint Officer",1)).
targeted(("Checkpoint Officer",1)).
target(("Checkpoint Officer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Checkpoint Officer",1),1,slot(1),tap).

card("Checks and Balances").
mana_value("Checks and Balances",3).
cost_symbol("Checks and Balances",1,u).
identity("Checks and Balances",u).
printed("Checks and Balances",type(enchantment)).
printed("Checks and Balances",color(u)).
printed("Checks and Balances",ability(("Checks and Balances",1))).
ability(("Checks and Balances",1),static).
on_casting(("Checks and Balances",1)).
restriction(("Checks and Balances",1),only_if(unknown)).
printed("Checks and Balances",ability(("Checks and Balances",2))).
ability(("Checks and Balances",2),triggered).
triggers(("Checks and Balances",2),cast(everyone,filter(self,anything))).
instruction(("Checks and Balances",2),1,game,might(cards)).
instruction(("Checks and Balances",2),1,all,might(stack)).

card("Cheeky House-Mouse").
legal("Cheeky House-Mouse").
printed_size("Cheeky House-Mouse",2,1).
mana_value("Cheeky House-Mouse",1).
cost_symbol("Cheeky House-Mouse",1,w).
identity("Cheeky House-Mouse",w).
printed("Cheeky House-Mouse",type(creature)).
printed("Cheeky House-Mouse",subtype(creature,"Mouse")).
printed("Cheeky House-Mouse",color(w)).
face_of("Cheeky House-Mouse","Cheeky House-Mouse // Squeak By",1).

card("Cheer").
printed_size("Cheer",4,4).
mana_value("Cheer",5).
cost_symbol("Cheer",1,r).
cost_symbol("Cheer",2,w).
identity("Cheer",w).
identity("Cheer",r).
printed("Cheer",type(creature)).
printed("Cheer",subtype(creature,"Elemental")).
printed("Cheer",subtype(creature,"Incarnation")).
printed("Cheer",color(w)).
printed("Cheer",color(r)).
printed("Cheer",keyword("lifelink")).
printed("Cheer",keyword("haste")).
printed("Cheer",keyword("evoke")).
printed("Cheer",ability(("Cheer",1))).
ability(("Cheer",1),triggered).
targeted(("Cheer",1)).
triggers(("Cheer",1),enters(filter(self,anything))).
target(("Cheer",1),1,1,1,permanent(filter(only(battlefield(everyone),token),anything))).
instruction(("Cheer",1),1,future,might(anything)).

card("Cheerful Osteomancer").
printed_size("Cheerful Osteomancer",4,2).
mana_value("Cheerful Osteomancer",4).
cost_symbol("Cheerful Osteomancer",1,b).
identity("Cheerful Osteomancer",b).
printed("Cheerful Osteomancer",type(creature)).
printed("Cheerful Osteomancer",subtype(creature,"Orc")).
printed("Cheerful Osteomancer",subtype(creature,"Warlock")).
printed("Cheerful Osteomancer",color(b)).
printed("Cheerful Osteomancer",ability(("Cheerful Osteomancer",1))).
ability(("Cheerful Osteomancer",1),static).
face_of("Cheerful Osteomancer","Cheerful Osteomancer // Raise Dead",1).

card("Cheering Crowd").
legal("Cheering Crowd").
printed_size("Cheering Crowd",2,2).
mana_value("Cheering Crowd",2).
cost_symbol("Cheering Crowd",1,r).
cost_symbol("Cheering Crowd",1,g).
identity("Cheering Crowd",r).
identity("Cheering Crowd",g).
printed("Cheering Crowd",type(creature)).
printed("Cheering Crowd",subtype(creature,"Human")).
printed("Cheering Crowd",subtype(creature,"Citizen")).
printed("Cheering Crowd",color(r)).
printed("Cheering Crowd",color(g)).
printed("Cheering Crowd",ability(("Cheering Crowd",1))).
ability(("Cheering Crowd",1),triggered).
may_trigger(("Cheering Crowd",1),turn_begins(everyone)).
instruction(("Cheering Crowd",1),1,self,might(counters)).
instruction(("Cheering Crowd",1),1,game,might(mana)).
adds(("Cheering Crowd",1),choose(mana(c,sum(total(counters(any),filter(self,anything)),1)),nothing)).

card("Cheering Fanatic").
legal("Cheering Fanatic").
printed_size("Cheering Fanatic",2,2).
mana_value("Cheering Fanatic",2).
cost_symbol("Cheering Fanatic",1,r).
identity("Cheering Fanatic",r).
printed("Cheering Fanatic",type(creature)).
printed("Cheering Fanatic",subtype(creature,"Goblin")).
printed("Cheering Fanatic",color(r)).
printed("Cheering Fanatic",ability(("Cheering Fanatic",1))).
ability(("Cheering Fanatic",1),triggered).

card("Chef's Kiss").
legal("Chef's Kiss").
mana_value("Chef's Kiss",3).
cost_symbol("Chef's Kiss",1,r).
cost_symbol("Chef's Kiss",2,r).
identity("Chef's Kiss",r).
printed("Chef's Kiss",type(instant)).
printed("Chef's Kiss",color(r)).
printed("Chef's Kiss",ability(("Chef's Kiss",1))).
ability(("Chef's Kiss",1),spell).
targeted(("Chef's Kiss",1)).
lasting(("Chef's Kiss",1)).
continuous(("Chef's Kiss",1),1,filter(target,anything),always).
change(("Chef's Kiss",1),1,take_control).
target(("Chef's Kiss",1),1,1,1,unknown).
instruction(("Chef's Kiss",1),1,slot(1),seize(game)).
instruction(("Chef's Kiss",1),2,future,might(anything)).

card("Chelonian Tackle").
mana_value("Chelonian Tackle",3).
cost_symbol("Chelonian Tackle",1,g).
identity("Chelonian Tackle",g).
printed("Chelonian Tackle",type(sorcery)).
printed("Chelonian Tackle",color(g)).
printed("Chelonian Tackle",ability(("Chelonian Tackle",1))).
ability(("Chelonian Tackle",1),spell).
targeted(("Chelonian Tackle",1)).
lasting(("Chelonian Tackle",1)).
continuous(("Chelonian Tackle",1),1,filter(target,anything),always).
change(("Chelonian Tackle",1),1,boost(0,10)).
target(("Chelonian Tackle",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Chelonian Tackle",1),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Chelonian Tackle",1),1,slot(1),boost(0,10)).
instruction(("Chelonian Tackle",1),2,slot(2),might(presence)).
instruction(("Chelonian Tackle",1),2,slot(1),might(presence)).
instruction(("Chelonian Tackle",1),2,game,might(cards)).

card("Chemister's Insight").
legal("Chemister's Insight").
mana_value("Chemister's Insight",4).
cost_symbol("Chemister's Insight",1,u).
identity("Chemister's Insight",u).
printed("Chemister's Insight",type(instant)).
printed("Chemister's Insight",color(u)).
printed("Chemister's Insight",keyword("jump-start")).
printed("Chemister's Insight",ability(("Chemister's Insight",1))).
ability(("Chemister's Insight",1),spell).
instruction(("Chemister's Insight",1),1,game,draw).

card("Chemister's Trick").
legal("Chemister's Trick").
mana_value("Chemister's Trick",2).
cost_symbol("Chemister's Trick",1,u).
cost_symbol("Chemister's Trick",2,r).
identity("Chemister's Trick",u).
identity("Chemister's Trick",r).
printed("Chemister's Trick",type(instant)).
printed("Chemister's Trick",color(u)).
printed("Chemister's Trick",color(r)).
printed("Chemister's Trick",keyword("overload")).
printed("Chemister's Trick",ability(("Chemister's Trick",1))).
ability(("Chemister's Trick",1),spell).
targeted(("Chemister's Trick",1)).
lasting(("Chemister's Trick",1)).
continuous(("Chemister's Trick",1),1,filter(target,anything),always).
change(("Chemister's Trick",1),1,boost(-2,0)).
target(("Chemister's Trick",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Chemister's Trick",1),1,slot(1),might(brief(size))).
instruction(("Chemister's Trick",1),1,slot(1),might(presence)).

card("Cherished Hatchling").
legal("Cherished Hatchling").
printed_size("Cherished Hatchling",2,1).
mana_value("Cherished Hatchling",2).
cost_symbol("Cherished Hatchling",1,g).
identity("Cherished Hatchling",g).
printed("Cherished Hatchling",type(creature)).
printed("Cherished Hatchling",subtype(creature,"Dinosaur")).
printed("Cherished Hatchling",color(g)).
printed("Cherished Hatchling",ability(("Cherished Hatchling",1))).
ability(("Cherished Hatchling",1),triggered).
lasting(("Cherished Hatchling",1)).
ability(("Cherished Hatchling",2),triggered).
targeted(("Cherished Hatchling",2)).
triggers(("Cherished Hatchling",2),enters(filter(self,anything))).
target(("Cherished Hatchling",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Cherished Hatchling",2),1,not_source).
instruction(("Cherished Hatchling",2),1,slot(1),might(presence)).
instruction(("Cherished Hatchling",2),1,self,might(presence)).
instruction(("Cherished Hatchling",2),1,game,might(cards)).
continuous(("Cherished Hatchling",1),1,filter(target,anything),always).
change(("Cherished Hatchling",1),1,add(ability(("Cherished Hatchling",2)))).
triggers(("Cherished Hatchling",1),dies(filter(self,anything))).
instruction(("Cherished Hatchling",1),1,future,might(traits)).

card("Cherubael").
token_card("Cherubael").
printed_size("Cherubael",4,4).
printed("Cherubael",supertype(legendary)).
printed("Cherubael",type(creature)).
printed("Cherubael",subtype(creature,"Demon")).
printed("Cherubael",color(b)).
printed("Cherubael",keyword("flying")).

card("Chevill, Bane of Monsters").
legal("Chevill, Bane of Monsters").
printed_size("Chevill, Bane of Monsters",1,3).
mana_value("Chevill, Bane of Monsters",2).
cost_symbol("Chevill, Bane of Monsters",1,b).
cost_symbol("Chevill, Bane of Monsters",2,g).
identity("Chevill, Bane of Monsters",b).
identity("Chevill, Bane of Monsters",g).
printed("Chevill, Bane of Monsters",supertype(legendary)).
printed("Chevill, Bane of Monsters",type(creature)).
printed("Chevill, Bane of Monsters",subtype(creature,"Human")).
printed("Chevill, Bane of Monsters",subtype(creature,"Rogue")).
printed("Chevill, Bane of Monsters",color(b)).
printed("Chevill, Bane of Monsters",color(g)).
printed("Chevill, Bane of Monsters",keyword("deathtouch")).
printed("Chevill, Bane of Monsters",ability(("Chevill, Bane of Monsters",1))).
ability(("Chevill, Bane of Monsters",1),triggered).
targeted(("Chevill, Bane of Monsters",1)).
may_trigger(("Chevill, Bane of Monsters",1),turn_begins(you)).
triggers_if(("Chevill, Bane of Monsters",1),non(exists(filter(only(battlefield(opponents),counter("bounty")),anything)))).
target(("Chevill, Bane of Monsters",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Chevill, Bane of Monsters",1),1,slot(1),put("bounty",1)).
printed("Chevill, Bane of Monsters",ability(("Chevill, Bane of Monsters",2))).
ability(("Chevill, Bane of Monsters",2),triggered).
triggers(("Chevill, Bane of Monsters",2),dies(filter(only(battlefield(opponents),counter("bounty")),anything))).
instruction(("Chevill, Bane of Monsters",2),1,players(you),gain_life(3)).
instruction(("Chevill, Bane of Monsters",2),2,game,draw).

card("Chic").
mana_value("Chic",2).
cost_symbol("Chic",1,u).
identity("Chic",u).
printed("Chic",type(instant)).
printed("Chic",color(u)).
printed("Chic",keyword("fuse")).
printed("Chic",ability(("Chic",1))).
ability(("Chic",1),spell).
targeted(("Chic",1)).
lasting(("Chic",1)).
continuous(("Chic",1),1,filter(target,anything),always).
change(("Chic",1),1,add(keyword("hexproof"))).
target(("Chic",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chic",1),1,slot(1),put("+1/+1",1)).
instruction(("Chic",1),2,slot(1),grant("hexproof")).
instruction(("Chic",1),3,game,might(cards)).
face_of("Chic","Chic // Ago",1).

card("Chic // Ago").
mana_value("Chic // Ago",6).
cost_symbol("Chic // Ago",1,u).
cost_symbol("Chic // Ago",2,u).
identity("Chic // Ago",u).
printed("Chic // Ago",type(instant)).
printed("Chic // Ago",color(u)).

card("Chicago Loop").
printed("Chicago Loop",supertype(legendary)).
printed("Chicago Loop",supertype(snow)).
printed("Chicago Loop",type(land)).
printed("Chicago Loop",keyword("start your engines")).
printed("Chicago Loop",ability(("Chicago Loop",1))).
ability(("Chicago Loop",1),activated).
tap_cost(("Chicago Loop",1)).
adds(("Chicago Loop",1),mana(c,1)).
instruction(("Chicago Loop",1),1,game,might(mana)).
printed("Chicago Loop",ability(("Chicago Loop",2))).
ability(("Chicago Loop",2),activated).
unmodelled(("Chicago Loop",2),mana,filter(self,anything)).
cost(("Chicago Loop",2),x).
cost(("Chicago Loop",2),unknown).
instruction(("Chicago Loop",2),1,game,might(mana)).
printed("Chicago Loop",ability(("Chicago Loop",3))).
ability(("Chicago Loop",3),activated).
tap_cost(("Chicago Loop",3)).
instruction(("Chicago Loop",3),1,game,might(newcomers)).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Chicken à la King").
printed_size("Chicken à la King",2,2).
mana_value("Chicken à la King",3).
cost_symbol("Chicken à la King",1,u).
cost_symbol("Chicken à la King",2,u).
identity("Chicken à la King",u).
printed("Chicken à la King",type(creature)).
printed("Chicken à la King",subtype(creature,"Bird")).
printed("Chicken à la King",subtype(creature,"Noble")).
printed("Chicken à la King",color(u)).
printed("Chicken à la King",ability(("Chicken à la King",1))).
ability(("Chicken à la King",1),triggered).
may_trigger(("Chicken à la King",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Chicken à la King",1),effect).
instruction(("Chicken à la King",1),1,each(filter(battlefield(everyone),subtype(creature,"Bird"))),put("+1/+1",1)).
printed("Chicken à la King",ability(("Chicken à la King",2))).
ability(("Chicken à la King",2),activated).
cost(("Chicken à la King",2),give(tap,1,filter(battlefield(you),subtype(creature,"Bird")))).

card("Chicken Egg").
printed_size("Chicken Egg",0,1).
mana_value("Chicken Egg",2).
cost_symbol("Chicken Egg",1,r).
identity("Chicken Egg",r).
printed("Chicken Egg",type(creature)).
printed("Chicken Egg",subtype(creature,"Egg")).
printed("Chicken Egg",color(r)).
printed("Chicken Egg",ability(("Chicken Egg",1))).
ability(("Chicken Egg",1),triggered).
may_trigger(("Chicken Egg",1),turn_begins(you)).
instruction(("Chicken Egg",1),1,self,might(presence)).
instruction(("Chicken Egg",1),1,game,might(cards)).
instruction(("Chicken Egg",1),1,game,might(newcomers)).

card("Chicken Troupe").
legal("Chicken Troupe").
printed_size("Chicken Troupe",2,2).
mana_value("Chicken Troupe",2).
cost_symbol("Chicken Troupe",1,g).
identity("Chicken Troupe",g).
printed("Chicken Troupe",type(creature)).
printed("Chicken Troupe",subtype(creature,"Bird")).
printed("Chicken Troupe",subtype(creature,"Performer")).
printed("Chicken Troupe",color(g)).
printed("Chicken Troupe",keyword("ward")).
printed("Chicken Troupe",ability(("Chicken Troupe",1))).
ability(("Chicken Troupe",1),triggered).
triggers(("Chicken Troupe",1),enters(filter(self,anything))).
instruction(("Chicken Troupe",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Chief Engineer").
legal("Chief Engineer").
printed_size("Chief Engineer",1,3).
mana_value("Chief Engineer",2).
cost_symbol("Chief Engineer",1,u).
identity("Chief Engineer",u).
printed("Chief Engineer",type(creature)).
printed("Chief Engineer",subtype(creature,"Vedalken")).
printed("Chief Engineer",subtype(creature,"Artificer")).
printed("Chief Engineer",color(u)).
printed("Chief Engineer",ability(("Chief Engineer",1))).
ability(("Chief Engineer",1),static).

card("Chief of the Edge").
legal("Chief of the Edge").
printed_size("Chief of the Edge",3,2).
mana_value("Chief of the Edge",2).
cost_symbol("Chief of the Edge",1,w).
cost_symbol("Chief of the Edge",2,b).
identity("Chief of the Edge",w).
identity("Chief of the Edge",b).
printed("Chief of the Edge",type(creature)).
printed("Chief of the Edge",subtype(creature,"Human")).
printed("Chief of the Edge",subtype(creature,"Warrior")).
printed("Chief of the Edge",color(w)).
printed("Chief of the Edge",color(b)).
printed("Chief of the Edge",ability(("Chief of the Edge",1))).
ability(("Chief of the Edge",1),static).
continuous(("Chief of the Edge",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Warrior"),type(creature))),always).
change(("Chief of the Edge",1),1,boost(1,0)).

card("Chief of the Foundry").
legal("Chief of the Foundry").
printed_size("Chief of the Foundry",2,3).
mana_value("Chief of the Foundry",3).
printed("Chief of the Foundry",type(artifact)).
printed("Chief of the Foundry",type(creature)).
printed("Chief of the Foundry",subtype(creature,"Construct")).
printed("Chief of the Foundry",ability(("Chief of the Foundry",1))).
ability(("Chief of the Foundry",1),static).
continuous(("Chief of the Foundry",1),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("Chief of the Foundry",1),1,boost(1,1)).

card("Chief of the Scale").
legal("Chief of the Scale").
printed_size("Chief of the Scale",2,3).
mana_value("Chief of the Scale",2).
cost_symbol("Chief of the Scale",1,w).
cost_symbol("Chief of the Scale",2,b).
identity("Chief of the Scale",w).
identity("Chief of the Scale",b).
printed("Chief of the Scale",type(creature)).
printed("Chief of the Scale",subtype(creature,"Human")).
printed("Chief of the Scale",subtype(creature,"Warrior")).
printed("Chief of the Scale",color(w)).
printed("Chief of the Scale",color(b)).
printed("Chief of the Scale",ability(("Chief of the Scale",1))).
ability(("Chief of the Scale",1),static).
continuous(("Chief of the Scale",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Warrior"),type(creature))),always).
change(("Chief of the Scale",1),1,boost(0,1)).

card("Chieftain en-Dal").
legal("Chieftain en-Dal").
printed_size("Chieftain en-Dal",2,2).
mana_value("Chieftain en-Dal",3).
cost_symbol("Chieftain en-Dal",1,w).
cost_symbol("Chieftain en-Dal",2,w).
identity("Chieftain en-Dal",w).
printed("Chieftain en-Dal",type(creature)).
printed("Chieftain en-Dal",subtype(creature,"Human")).
printed("Chieftain en-Dal",subtype(creature,"Knight")).
printed("Chieftain en-Dal",color(w)).
printed("Chieftain en-Dal",ability(("Chieftain en-Dal",1))).
ability(("Chieftain en-Dal",1),triggered).
lasting(("Chieftain en-Dal",1)).
continuous(("Chieftain en-Dal",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Chieftain en-Dal",1),1,add(keyword("first strike"))).

card("Child of Alara").
legal("Child of Alara").
printed_size("Child of Alara",6,6).
mana_value("Child of Alara",5).
cost_symbol("Child of Alara",1,w).
cost_symbol("Child of Alara",2,u).
cost_symbol("Child of Alara",3,b).
cost_symbol("Child of Alara",4,r).
cost_symbol("Child of Alara",5,g).
identity("Child of Alara",w).
identity("Child of Alara",u).
identity("Child of Alara",b).
identity("Child of Alara",r).
identity("Child of Alara",g).
printed("Child of Alara",supertype(legendary)).
printed("Child of Alara",type(creature)).
printed("Child of Alara",subtype(creature,"Avatar")).
printed("Child of Alara",color(w)).
printed("Child of Alara",color(u)).
printed("Child of Alara",color(b)).
printed("Child of Alara",color(r)).
printed("Child of Alara",color(g)).
printed("Child of Alara",keyword("trample")).
printed("Child of Alara",ability(("Child of Alara",1))).
ability(("Child of Alara",1),triggered).
triggers(("Child of Alara",1),dies(filter(self,anything))).
instruction(("Child of Alara",1),1,each(filter(battlefield(everyone),non(type(land)))),move(destroy)).

card("Child of Gaea").
legal("Child of Gaea").
printed_size("Child of Gaea",7,7).
mana_value("Child of Gaea",6).
cost_symbol("Child of Gaea",1,g).
cost_symbol("Child of Gaea",2,g).
cost_symbol("Child of Gaea",3,g).
identity("Child of Gaea",g).
printed("Child of Gaea",type(creature)).
printed("Child of Gaea",subtype(creature,"Elemental")).
printed("Child of Gaea",color(g)).
printed("Child of Gaea",keyword("trample")).
printed("Child of Gaea",ability(("Child of Gaea",1))).
ability(("Child of Gaea",1),triggered).
may_trigger(("Child of Gaea",1),turn_begins(you)).
instruction(("Child of Gaea",1),1,self,might(presence)).
instruction(("Child of Gaea",1),1,game,might(cards)).
printed("Child of Gaea",ability(("Child of Gaea",2))).
ability(("Child of Gaea",2),activated).
instruction(("Child of Gaea",2),1,self,might(shield)).

card("Child of Night").
legal("Child of Night").
printed_size("Child of Night",2,1).
mana_value("Child of Night",2).
cost_symbol("Child of Night",1,b).
identity("Child of Night",b).
printed("Child of Night",type(creature)).
printed("Child of Night",subtype(creature,"Vampire")).
printed("Child of Night",color(b)).
printed("Child of Night",keyword("lifelink")).

card("Child of the Pack").
legal("Child of the Pack").
printed_size("Child of the Pack",2,5).
mana_value("Child of the Pack",4).
cost_symbol("Child of the Pack",1,r).
cost_symbol("Child of the Pack",2,g).
identity("Child of the Pack",r).
identity("Child of the Pack",g).
printed("Child of the Pack",type(creature)).
printed("Child of the Pack",subtype(creature,"Human")).
printed("Child of the Pack",subtype(creature,"Werewolf")).
printed("Child of the Pack",color(r)).
printed("Child of the Pack",color(g)).
printed("Child of the Pack",keyword("daybound")).
printed("Child of the Pack",ability(("Child of the Pack",1))).
ability(("Child of the Pack",1),activated).
instruction(("Child of the Pack",1),1,game,might(newcomers)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Child of the Pack","Child of the Pack // Savage Packmate",1).

card("Child of the Volcano").
legal("Child of the Volcano").
printed_size("Child of the Volcano",3,3).
mana_value("Child of the Volcano",4).
cost_symbol("Child of the Volcano",1,r).
identity("Child of the Volcano",r).
printed("Child of the Volcano",type(creature)).
printed("Child of the Volcano",subtype(creature,"Elemental")).
printed("Child of the Volcano",color(r)).
printed("Child of the Volcano",keyword("trample")).
printed("Child of the Volcano",ability(("Child of the Volcano",1))).
ability(("Child of the Volcano",1),triggered).
may_trigger(("Child of the Volcano",1),turn_ends(you)).
triggers_if(("Child of the Volcano",1),unknown).
instruction(("Child of the Volcano",1),1,self,put("+1/+1",1)).

card("Child of Thorns").
legal("Child of Thorns").
printed_size("Child of Thorns",1,1).
mana_value("Child of Thorns",1).
cost_symbol("Child of Thorns",1,g).
identity("Child of Thorns",g).
printed("Child of Thorns",type(creature)).
printed("Child of Thorns",subtype(creature,"Spirit")).
printed("Child of Thorns",color(g)).
printed("Child of Thorns",ability(("Child of Thorns",1))).
ability(("Child of Thorns",1),activated).
targeted(("Child of Thorns",1)).
lasting(("Child of Thorns",1)).
continuous(("Child of Thorns",1),1,filter(target,anything),always).
change(("Child of Thorns",1),1,boost(1,1)).
cost(("Child of Thorns",1),give(sacrifice,1,filter(self,anything))).
target(("Child of Thorns",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Child of Thorns",1),1,slot(1),boost(1,1)).

card("Childhood Horror").
legal("Childhood Horror").
printed_size("Childhood Horror",2,2).
mana_value("Childhood Horror",4).
cost_symbol("Childhood Horror",1,b).
identity("Childhood Horror",b).
printed("Childhood Horror",type(creature)).
printed("Childhood Horror",subtype(creature,"Horror")).
printed("Childhood Horror",color(b)).
printed("Childhood Horror",keyword("flying")).
printed("Childhood Horror",ability(("Childhood Horror",1))).
ability(("Childhood Horror",1),static).
continuous(("Childhood Horror",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Childhood Horror",1),1,boost(2,2)).

card("Children of Korlis").
legal("Children of Korlis").
printed_size("Children of Korlis",1,1).
mana_value("Children of Korlis",1).
cost_symbol("Children of Korlis",1,w).
identity("Children of Korlis",w).
printed("Children of Korlis",type(creature)).
printed("Children of Korlis",subtype(creature,"Human")).
printed("Children of Korlis",subtype(creature,"Rebel")).
printed("Children of Korlis",subtype(creature,"Cleric")).
printed("Children of Korlis",color(w)).
printed("Children of Korlis",ability(("Children of Korlis",1))).
ability(("Children of Korlis",1),activated).
cost(("Children of Korlis",1),give(sacrifice,1,filter(self,anything))).
instruction(("Children of Korlis",1),1,game,might(life)).

card("Chill").
legal("Chill").
mana_value("Chill",2).
cost_symbol("Chill",1,u).
identity("Chill",u).
printed("Chill",type(enchantment)).
printed("Chill",color(u)).
printed("Chill",ability(("Chill",1))).
ability(("Chill",1),static).

card("Chill Haunting").
legal("Chill Haunting").
mana_value("Chill Haunting",2).
cost_symbol("Chill Haunting",1,b).
identity("Chill Haunting",b).
printed("Chill Haunting",type(instant)).
printed("Chill Haunting",color(b)).
printed("Chill Haunting",ability(("Chill Haunting",1))).
ability(("Chill Haunting",1),spell).
targeted(("Chill Haunting",1)).
lasting(("Chill Haunting",1)).
unmodelled(("Chill Haunting",1),size,filter(target,anything)).
on_casting(("Chill Haunting",1)).
cost(("Chill Haunting",1),x).
cost(("Chill Haunting",1),give(exile,x,filter(graveyard(you),type(creature)))).
target(("Chill Haunting",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chill Haunting",1),1,slot(1),boost(difference(0,x),difference(0,x))).

card("Chill of Foreboding").
legal("Chill of Foreboding").
mana_value("Chill of Foreboding",3).
cost_symbol("Chill of Foreboding",1,u).
identity("Chill of Foreboding",u).
printed("Chill of Foreboding",type(sorcery)).
printed("Chill of Foreboding",color(u)).
printed("Chill of Foreboding",keyword("flashback")).
printed("Chill of Foreboding",ability(("Chill of Foreboding",1))).
ability(("Chill of Foreboding",1),spell).
instruction(("Chill of Foreboding",1),1,game,might(cards)).

card("Chill of the Grave").
legal("Chill of the Grave").
mana_value("Chill of the Grave",3).
cost_symbol("Chill of the Grave",1,u).
identity("Chill of the Grave",u).
printed("Chill of the Grave",type(instant)).
printed("Chill of the Grave",color(u)).
printed("Chill of the Grave",ability(("Chill of the Grave",1))).
ability(("Chill of the Grave",1),spell).
targeted(("Chill of the Grave",1)).
target(("Chill of the Grave",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chill of the Grave",1),1,slot(1),tap).
instruction(("Chill of the Grave",1),2,slot(1),hold).
instruction(("Chill of the Grave",1),3,game,draw).

card("Chill to the Bone").
legal("Chill to the Bone").
mana_value("Chill to the Bone",4).
cost_symbol("Chill to the Bone",1,b).
identity("Chill to the Bone",b).
printed("Chill to the Bone",type(instant)).
printed("Chill to the Bone",color(b)).
printed("Chill to the Bone",ability(("Chill to the Bone",1))).
ability(("Chill to the Bone",1),spell).
targeted(("Chill to the Bone",1)).
target(("Chill to the Bone",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(snow)),type(creature))))).
instruction(("Chill to the Bone",1),1,slot(1),move(destroy)).

card("Chillbringer").
legal("Chillbringer").
printed_size("Chillbringer",3,3).
mana_value("Chillbringer",5).
cost_symbol("Chillbringer",1,u).
identity("Chillbringer",u).
printed("Chillbringer",type(creature)).
printed("Chillbringer",subtype(creature,"Elemental")).
printed("Chillbringer",color(u)).
printed("Chillbringer",keyword("flying")).
printed("Chillbringer",ability(("Chillbringer",1))).
ability(("Chillbringer",1),triggered).
targeted(("Chillbringer",1)).
triggers(("Chillbringer",1),enters(filter(self,anything))).
target(("Chillbringer",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Chillbringer",1),1,slot(1),tap).
instruction(("Chillbringer",1),2,self,might(tapped)).
instruction(("Chillbringer",1),2,slot(1),might(tapped)).
instruction(("Chillbringer",1),2,self,might(untapping)).
instruction(("Chillbringer",1),2,slot(1),might(untapping)).

card("Chillerpillar").
legal("Chillerpillar").
printed_size("Chillerpillar",3,3).
mana_value("Chillerpillar",4).
cost_symbol("Chillerpillar",1,u).
identity("Chillerpillar",u).
printed("Chillerpillar",supertype(snow)).
printed("Chillerpillar",type(creature)).
printed("Chillerpillar",subtype(creature,"Insect")).
printed("Chillerpillar",color(u)).
printed("Chillerpillar",ability(("Chillerpillar",1))).
ability(("Chillerpillar",1),activated).
instruction(("Chillerpillar",1),1,self,might(traits)).
instruction(("Chillerpillar",1),1,self,might(size)).
instruction(("Chillerpillar",1),1,self,might(presence)).
instruction(("Chillerpillar",1),1,self,might(counters)).
printed("Chillerpillar",ability(("Chillerpillar",2))).
ability(("Chillerpillar",2),static).
continuous(("Chillerpillar",2),1,filter(self,anything),exists(filter(only(self,mark("monstrous")),anything))).
change(("Chillerpillar",2),1,add(keyword("flying"))).

card("Chilling Apparition").
legal("Chilling Apparition").
printed_size("Chilling Apparition",1,1).
mana_value("Chilling Apparition",3).
cost_symbol("Chilling Apparition",1,b).
identity("Chilling Apparition",b).
printed("Chilling Apparition",type(creature)).
printed("Chilling Apparition",subtype(creature,"Spirit")).
printed("Chilling Apparition",color(b)).
printed("Chilling Apparition",ability(("Chilling Apparition",1))).
ability(("Chilling Apparition",1),activated).
instruction(("Chilling Apparition",1),1,self,might(shield)).
printed("Chilling Apparition",ability(("Chilling Apparition",2))).
ability(("Chilling Apparition",2),triggered).

card("Chilling Chronicle").
legal("Chilling Chronicle").
mana_value("Chilling Chronicle",3).
costless("Chilling Chronicle").
identity("Chilling Chronicle",u).
printed("Chilling Chronicle",type(artifact)).
printed("Chilling Chronicle",subtype(artifact,"Book")).
printed("Chilling Chronicle",color(u)).
printed("Chilling Chronicle",ability(("Chilling Chronicle",1))).
ability(("Chilling Chronicle",1),activated).
tap_cost(("Chilling Chronicle",1)).
targeted(("Chilling Chronicle",1)).
target(("Chilling Chronicle",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Chilling Chronicle",1),1,slot(1),tap).
instruction(("Chilling Chronicle",1),2,self,might(traits)).
instruction(("Chilling Chronicle",1),2,self,might(size)).
instruction(("Chilling Chronicle",1),2,self,might(presence)).
instruction(("Chilling Chronicle",1),2,self,might(counters)).
face_of("Chilling Chronicle","Mysterious Tome // Chilling Chronicle",2).

card("Chilling Grasp").
legal("Chilling Grasp").
mana_value("Chilling Grasp",3).
cost_symbol("Chilling Grasp",1,u).
identity("Chilling Grasp",u).
printed("Chilling Grasp",type(instant)).
printed("Chilling Grasp",color(u)).
printed("Chilling Grasp",keyword("madness")).
printed("Chilling Grasp",ability(("Chilling Grasp",1))).
ability(("Chilling Grasp",1),spell).
targeted(("Chilling Grasp",1)).
target(("Chilling Grasp",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chilling Grasp",1),1,slot(1),tap).
instruction(("Chilling Grasp",1),2,slot(1),hold).

card("Chilling Screech").
legal("Chilling Screech").
mana_value("Chilling Screech",2).
cost_symbol("Chilling Screech",1,u).
identity("Chilling Screech",u).
identity("Chilling Screech",r).
printed("Chilling Screech",type(instant)).
printed("Chilling Screech",subtype(instant,"Omen")).
printed("Chilling Screech",color(u)).
printed("Chilling Screech",ability(("Chilling Screech",1))).
ability(("Chilling Screech",1),spell).
targeted(("Chilling Screech",1)).
target(("Chilling Screech",1),1,1,1,spell(everyone,filter(self,anything))).
target_limit(("Chilling Screech",1),1,mana_value(0,2)).
instruction(("Chilling Screech",1),1,slot(1),cancel).
face_of("Chilling Screech","Runescale Stormbrood // Chilling Screech",2).

card("Chilling Shade").
legal("Chilling Shade").
printed_size("Chilling Shade",1,1).
mana_value("Chilling Shade",3).
cost_symbol("Chilling Shade",1,b).
identity("Chilling Shade",b).
printed("Chilling Shade",supertype(snow)).
printed("Chilling Shade",type(creature)).
printed("Chilling Shade",subtype(creature,"Shade")).
printed("Chilling Shade",color(b)).
printed("Chilling Shade",keyword("flying")).
printed("Chilling Shade",ability(("Chilling Shade",1))).
ability(("Chilling Shade",1),activated).
lasting(("Chilling Shade",1)).
on_source(("Chilling Shade",1)).
continuous(("Chilling Shade",1),1,filter(target,anything),always).
change(("Chilling Shade",1),1,boost(1,1)).
instruction(("Chilling Shade",1),1,self,boost(1,1)).

card("Chilling Trap").
legal("Chilling Trap").
mana_value("Chilling Trap",1).
cost_symbol("Chilling Trap",1,u).
identity("Chilling Trap",u).
printed("Chilling Trap",type(instant)).
printed("Chilling Trap",color(u)).
printed("Chilling Trap",ability(("Chilling Trap",1))).
ability(("Chilling Trap",1),spell).
targeted(("Chilling Trap",1)).
lasting(("Chilling Trap",1)).
continuous(("Chilling Trap",1),1,filter(target,anything),always).
change(("Chilling Trap",1),1,boost(-4,0)).
target(("Chilling Trap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chilling Trap",1),1,slot(1),boost(-4,0)).
instruction(("Chilling Trap",1),2,game,draw).
guard(("Chilling Trap",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Wizard"))))).

card("Chime of Night").
legal("Chime of Night").
mana_value("Chime of Night",2).
cost_symbol("Chime of Night",1,b).
identity("Chime of Night",b).
printed("Chime of Night",type(enchantment)).
printed("Chime of Night",subtype(enchantment,"Aura")).
printed("Chime of Night",color(b)).
printed("Chime of Night",keyword("enchant")).
printed("Chime of Night",ability(("Chime of Night",1))).
ability(("Chime of Night",1),static).
enchants(("Chime of Night",1)).
target(("Chime of Night",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Chime of Night",ability(("Chime of Night",2))).
ability(("Chime of Night",2),triggered).
targeted(("Chime of Night",2)).
triggers(("Chime of Night",2),dies(filter(self,anything))).
target(("Chime of Night",2),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Chime of Night",2),1,slot(1),move(destroy)).

card("Chimeric Coils").
legal("Chimeric Coils").
mana_value("Chimeric Coils",1).
printed("Chimeric Coils",type(artifact)).
printed("Chimeric Coils",ability(("Chimeric Coils",1))).
ability(("Chimeric Coils",1),activated).
lasting(("Chimeric Coils",1)).
on_source(("Chimeric Coils",1)).
continuous(("Chimeric Coils",1),1,filter(target,anything),always).
change(("Chimeric Coils",1),1,clear(subtypes(creature))).
change(("Chimeric Coils",1),1,add(subtype(creature,"Construct"))).
change(("Chimeric Coils",1),1,add(type(artifact))).
change(("Chimeric Coils",1),1,add(type(creature))).
unmodelled(("Chimeric Coils",1),size,filter(target,anything)).
cost(("Chimeric Coils",1),x).
instruction(("Chimeric Coils",1),1,self,might(traits)).
instruction(("Chimeric Coils",1),1,self,might(size)).
instruction(("Chimeric Coils",1),1,self,might(presence)).
instruction(("Chimeric Coils",1),1,self,might(counters)).
instruction(("Chimeric Coils",1),1,future,might(presence)).
instruction(("Chimeric Coils",1),1,game,might(cards)).

card("Chimeric Egg").
legal("Chimeric Egg").
mana_value("Chimeric Egg",3).
printed("Chimeric Egg",type(artifact)).
printed("Chimeric Egg",ability(("Chimeric Egg",1))).
ability(("Chimeric Egg",1),triggered).
triggers(("Chimeric Egg",1),cast(opponents,filter(self,non(type(artifact))))).
instruction(("Chimeric Egg",1),1,self,put("charge",1)).
printed("Chimeric Egg",ability(("Chimeric Egg",2))).
ability(("Chimeric Egg",2),activated).
lasting(("Chimeric Egg",2)).
on_source(("Chimeric Egg",2)).
continuous(("Chimeric Egg",2),1,filter(target,anything),always).
change(("Chimeric Egg",2),1,clear(subtypes(creature))).
change(("Chimeric Egg",2),1,add(subtype(creature,"Construct"))).
change(("Chimeric Egg",2),1,add(type(artifact))).
change(("Chimeric Egg",2),1,add(type(creature))).
change(("Chimeric Egg",2),1,set_size(6,6)).
change(("Chimeric Egg",2),1,add(keyword("trample"))).
cost(("Chimeric Egg",2),remove("charge",3)).
instruction(("Chimeric Egg",2),1,self,begin(turn)).
instruction(("Chimeric Egg",2),1,self,otherwise(brief(traits))).
instruction(("Chimeric Egg",2),1,self,otherwise(brief(size))).
instruction(("Chimeric Egg",2),1,self,otherwise(presence)).
instruction(("Chimeric Egg",2),1,self,otherwise(counters)).

card("Chimeric Idol").
legal("Chimeric Idol").
mana_value("Chimeric Idol",3).
printed("Chimeric Idol",type(artifact)).
printed("Chimeric Idol",ability(("Chimeric Idol",1))).
ability(("Chimeric Idol",1),activated).
lasting(("Chimeric Idol",1)).
on_source(("Chimeric Idol",1)).
continuous(("Chimeric Idol",1),1,filter(target,anything),always).
change(("Chimeric Idol",1),1,clear(subtypes(creature))).
change(("Chimeric Idol",1),1,add(subtype(creature,"Turtle"))).
change(("Chimeric Idol",1),1,add(type(artifact))).
change(("Chimeric Idol",1),1,add(type(creature))).
change(("Chimeric Idol",1),1,set_size(3,3)).
instruction(("Chimeric Idol",1),1,each(filter(battlefield(you),type(land))),tap).
instruction(("Chimeric Idol",1),2,self,might(brief(traits))).
instruction(("Chimeric Idol",1),2,self,might(brief(size))).
instruction(("Chimeric Idol",1),2,self,might(presence)).
instruction(("Chimeric Idol",1),2,self,might(counters)).

card("Chimeric Mass").
legal("Chimeric Mass").
printed("Chimeric Mass",type(artifact)).
printed("Chimeric Mass",ability(("Chimeric Mass",1))).
ability(("Chimeric Mass",1),static).
on_entering(("Chimeric Mass",1)).
instruction(("Chimeric Mass",1),1,self,put("charge",x)).
printed("Chimeric Mass",ability(("Chimeric Mass",2))).
ability(("Chimeric Mass",2),activated).
lasting(("Chimeric Mass",2)).
on_source(("Chimeric Mass",2)).
ability(("Chimeric Mass",3),static).
continuous(("Chimeric Mass",2),1,filter(target,anything),always).
change(("Chimeric Mass",2),1,clear(subtypes(creature))).
change(("Chimeric Mass",2),1,add(subtype(creature,"Construct"))).
change(("Chimeric Mass",2),1,add(type(artifact))).
change(("Chimeric Mass",2),1,add(type(creature))).
change(("Chimeric Mass",2),1,add(ability(("Chimeric Mass",3)))).
unmodelled(("Chimeric Mass",2),size,filter(target,anything)).
instruction(("Chimeric Mass",2),1,self,begin(turn)).
instruction(("Chimeric Mass",2),1,self,otherwise(brief(traits))).
instruction(("Chimeric Mass",2),1,self,otherwise(brief(size))).
instruction(("Chimeric Mass",2),1,self,otherwise(presence)).
instruction(("Chimeric Mass",2),1,self,otherwise(counters)).
x_symbols("Chimeric Mass",1).

card("Chimeric Sphere").
legal("Chimeric Sphere").
mana_value("Chimeric Sphere",3).
printed("Chimeric Sphere",type(artifact)).
printed("Chimeric Sphere",ability(("Chimeric Sphere",1))).
ability(("Chimeric Sphere",1),activated).
lasting(("Chimeric Sphere",1)).
on_source(("Chimeric Sphere",1)).
continuous(("Chimeric Sphere",1),1,filter(target,anything),always).
change(("Chimeric Sphere",1),1,clear(subtypes(creature))).
change(("Chimeric Sphere",1),1,add(subtype(creature,"Construct"))).
change(("Chimeric Sphere",1),1,add(type(artifact))).
change(("Chimeric Sphere",1),1,add(type(creature))).
change(("Chimeric Sphere",1),1,set_size(2,1)).
change(("Chimeric Sphere",1),1,add(keyword("flying"))).
instruction(("Chimeric Sphere",1),1,self,begin(turn)).
instruction(("Chimeric Sphere",1),1,self,otherwise(brief(traits))).
instruction(("Chimeric Sphere",1),1,self,otherwise(brief(size))).
instruction(("Chimeric Sphere",1),1,self,otherwise(presence)).
instruction(("Chimeric Sphere",1),1,self,otherwise(counters)).
printed("Chimeric Sphere",ability(("Chimeric Sphere",2))).
ability(("Chimeric Sphere",2),activated).
lasting(("Chimeric Sphere",2)).
on_source(("Chimeric Sphere",2)).
continuous(("Chimeric Sphere",2),1,filter(target,anything),always).
change(("Chimeric Sphere",2),1,clear(subtypes(creature))).
change(("Chimeric Sphere",2),1,add(subtype(creature,"Construct"))).
change(("Chimeric Sphere",2),1,add(type(artifact))).
change(("Chimeric Sphere",2),1,add(type(creature))).
change(("Chimeric Sphere",2),1,set_size(3,2)).
change(("Chimeric Sphere",2),1,remove(keyword("flying"))).
instruction(("Chimeric Sphere",2),1,self,begin(turn)).
instruction(("Chimeric Sphere",2),1,self,otherwise(brief(traits))).
instruction(("Chimeric Sphere",2),1,self,otherwise(brief(size))).
instruction(("Chimeric Sphere",2),1,self,otherwise(presence)).
instruction(("Chimeric Sphere",2),1,self,otherwise(counters)).

card("Chimeric Staff").
legal("Chimeric Staff").
mana_value("Chimeric Staff",4).
printed("Chimeric Staff",type(artifact)).
printed("Chimeric Staff",ability(("Chimeric Staff",1))).
ability(("Chimeric Staff",1),activated).
lasting(("Chimeric Staff",1)).
on_source(("Chimeric Staff",1)).
continuous(("Chimeric Staff",1),1,filter(target,anything),always).
change(("Chimeric Staff",1),1,clear(subtypes(creature))).
change(("Chimeric Staff",1),1,add(subtype(creature,"Construct"))).
change(("Chimeric Staff",1),1,add(type(artifact))).
change(("Chimeric Staff",1),1,add(type(creature))).
unmodelled(("Chimeric Staff",1),size,filter(target,anything)).
cost(("Chimeric Staff",1),x).
instruction(("Chimeric Staff",1),1,self,might(brief(traits))).
instruction(("Chimeric Staff",1),1,self,might(brief(size))).
instruction(("Chimeric Staff",1),1,self,might(presence)).
instruction(("Chimeric Staff",1),1,self,might(counters)).

card("Chimil, the Inner Sun").
legal("Chimil, the Inner Sun").
mana_value("Chimil, the Inner Sun",6).
printed("Chimil, the Inner Sun",supertype(legendary)).
printed("Chimil, the Inner Sun",type(artifact)).
printed("Chimil, the Inner Sun",ability(("Chimil, the Inner Sun",1))).
ability(("Chimil, the Inner Sun",1),static).
governs(("Chimil, the Inner Sun",1),unread(countering),all,always).
printed("Chimil, the Inner Sun",ability(("Chimil, the Inner Sun",2))).
ability(("Chimil, the Inner Sun",2),triggered).
may_trigger(("Chimil, the Inner Sun",2),turn_ends(you)).
instruction(("Chimil, the Inner Sun",2),1,future,might(anything)).

card("Chimney Goyf").
printed_size("Chimney Goyf",0,0).
mana_value("Chimney Goyf",5).
cost_symbol("Chimney Goyf",1,b).
identity("Chimney Goyf",b).
printed("Chimney Goyf",type(creature)).
printed("Chimney Goyf",subtype(creature,"Lhurgoyf")).
printed("Chimney Goyf",subtype(creature,"Imp")).
printed("Chimney Goyf",color(b)).
printed("Chimney Goyf",keyword("flying")).
printed("Chimney Goyf",ability(("Chimney Goyf",1))).
ability(("Chimney Goyf",1),static).
continuous(("Chimney Goyf",1),1,filter(self,anything),always).
change(("Chimney Goyf",1),1,define_size(variety(card_types,filter(graveyard(everyone),anything)),sum(variety(card_types,filter(graveyard(everyone),anything)),1))).
printed("Chimney Goyf",ability(("Chimney Goyf",2))).
ability(("Chimney Goyf",2),triggered).
targeted(("Chimney Goyf",2)).
triggers(("Chimney Goyf",2),dies(filter(self,anything))).
target(("Chimney Goyf",2),1,1,1,player(opponents)).
instruction(("Chimney Goyf",2),1,slot(1),might(presence)).
instruction(("Chimney Goyf",2),1,game,might(cards)).
frail("Chimney Goyf").

card("Chimney Imp").
legal("Chimney Imp").
printed_size("Chimney Imp",1,2).
mana_value("Chimney Imp",5).
cost_symbol("Chimney Imp",1,b).
identity("Chimney Imp",b).
printed("Chimney Imp",type(creature)).
printed("Chimney Imp",subtype(creature,"Imp")).
printed("Chimney Imp",color(b)).
printed("Chimney Imp",keyword("flying")).
printed("Chimney Imp",ability(("Chimney Imp",1))).
ability(("Chimney Imp",1),triggered).
targeted(("Chimney Imp",1)).
triggers(("Chimney Imp",1),dies(filter(self,anything))).
target(("Chimney Imp",1),1,1,1,player(opponents)).
instruction(("Chimney Imp",1),1,slot(1),might(presence)).
instruction(("Chimney Imp",1),1,game,might(cards)).

card("Chimney Rabble").
legal("Chimney Rabble").
printed_size("Chimney Rabble",3,3).
mana_value("Chimney Rabble",4).
cost_symbol("Chimney Rabble",1,r).
identity("Chimney Rabble",r).
printed("Chimney Rabble",type(creature)).
printed("Chimney Rabble",subtype(creature,"Phyrexian")).
printed("Chimney Rabble",subtype(creature,"Goblin")).
printed("Chimney Rabble",subtype(creature,"Warrior")).
printed("Chimney Rabble",color(r)).
printed("Chimney Rabble",keyword("haste")).
printed("Chimney Rabble",ability(("Chimney Rabble",1))).
ability(("Chimney Rabble",1),triggered).
triggers(("Chimney Rabble",1),enters(filter(self,anything))).
instruction(("Chimney Rabble",1),1,game,might(newcomers)).

card("Chipper Chopper").
printed_size("Chipper Chopper",1,1).
mana_value("Chipper Chopper",4).
cost_symbol("Chipper Chopper",1,u).
identity("Chipper Chopper",u).
printed("Chipper Chopper",type(artifact)).
printed("Chipper Chopper",type(creature)).
printed("Chipper Chopper",subtype(creature,"Cyborg")).
printed("Chipper Chopper",subtype(creature,"Rigger")).
printed("Chipper Chopper",color(u)).
printed("Chipper Chopper",keyword("flying")).
printed("Chipper Chopper",ability(("Chipper Chopper",1))).
ability(("Chipper Chopper",1),triggered).
triggers(("Chipper Chopper",1),enters(filter(self,anything))).
instruction(("Chipper Chopper",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Chipper Chopper",1),1,game,might(cards)).
instruction(("Chipper Chopper",1),1,all,might(counters)).

card("Chisei, Heart of Oceans").
legal("Chisei, Heart of Oceans").
printed_size("Chisei, Heart of Oceans",4,4).
mana_value("Chisei, Heart of Oceans",4).
cost_symbol("Chisei, Heart of Oceans",1,u).
cost_symbol("Chisei, Heart of Oceans",2,u).
identity("Chisei, Heart of Oceans",u).
printed("Chisei, Heart of Oceans",supertype(legendary)).
printed("Chisei, Heart of Oceans",type(creature)).
printed("Chisei, Heart of Oceans",subtype(creature,"Spirit")).
printed("Chisei, Heart of Oceans",color(u)).
printed("Chisei, Heart of Oceans",keyword("flying")).
printed("Chisei, Heart of Oceans",ability(("Chisei, Heart of Oceans",1))).
ability(("Chisei, Heart of Oceans",1),triggered).
may_trigger(("Chisei, Heart of Oceans",1),turn_begins(you)).
instruction(("Chisei, Heart of Oceans",1),1,all,might(counters)).
instruction(("Chisei, Heart of Oceans",1),1,all,might(presence)).
instruction(("Chisei, Heart of Oceans",1),1,game,might(cards)).

card("Chishiro, the Shattered Blade").
legal("Chishiro, the Shattered Blade").
printed_size("Chishiro, the Shattered Blade",4,4).
mana_value("Chishiro, the Shattered Blade",4).
cost_symbol("Chishiro, the Shattered Blade",1,r).
cost_symbol("Chishiro, the Shattered Blade",2,g).
identity("Chishiro, the Shattered Blade",r).
identity("Chishiro, the Shattered Blade",g).
printed("Chishiro, the Shattered Blade",supertype(legendary)).
printed("Chishiro, the Shattered Blade",type(creature)).
printed("Chishiro, the Shattered Blade",subtype(creature,"Snake")).
printed("Chishiro, the Shattered Blade",subtype(creature,"Samurai")).
printed("Chishiro, the Shattered Blade",color(r)).
printed("Chishiro, the Shattered Blade",color(g)).
printed("Chishiro, the Shattered Blade",ability(("Chishiro, the Shattered Blade",1))).
ability(("Chishiro, the Shattered Blade",1),triggered).
triggers(("Chishiro, the Shattered Blade",1),enters(filter(battlefield(you),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))).
instruction(("Chishiro, the Shattered Blade",1),1,game,might(newcomers)).
printed("Chishiro, the Shattered Blade",ability(("Chishiro, the Shattered Blade",2))).
ability(("Chishiro, the Shattered Blade",2),triggered).
may_trigger(("Chishiro, the Shattered Blade",2),turn_ends(you)).
instruction(("Chishiro, the Shattered Blade",2),1,each(filter(only(battlefield(you),modified),type(creature))),put("+1/+1",1)).

card("Chiss-Goria, Forge Tyrant").
legal("Chiss-Goria, Forge Tyrant").
printed_size("Chiss-Goria, Forge Tyrant",5,4).
mana_value("Chiss-Goria, Forge Tyrant",9).
cost_symbol("Chiss-Goria, Forge Tyrant",1,r).
cost_symbol("Chiss-Goria, Forge Tyrant",2,r).
cost_symbol("Chiss-Goria, Forge Tyrant",3,r).
identity("Chiss-Goria, Forge Tyrant",r).
printed("Chiss-Goria, Forge Tyrant",supertype(legendary)).
printed("Chiss-Goria, Forge Tyrant",type(creature)).
printed("Chiss-Goria, Forge Tyrant",subtype(creature,"Dragon")).
printed("Chiss-Goria, Forge Tyrant",color(r)).
printed("Chiss-Goria, Forge Tyrant",keyword("affinity")).
printed("Chiss-Goria, Forge Tyrant",keyword("flying")).
printed("Chiss-Goria, Forge Tyrant",keyword("haste")).
printed("Chiss-Goria, Forge Tyrant",ability(("Chiss-Goria, Forge Tyrant",1))).
ability(("Chiss-Goria, Forge Tyrant",1),triggered).
lasting(("Chiss-Goria, Forge Tyrant",1)).
unmodelled(("Chiss-Goria, Forge Tyrant",1),keyword("affinity"),filter(target,anything)).

card("Chitin Gravestalker").
legal("Chitin Gravestalker").
printed_size("Chitin Gravestalker",5,4).
mana_value("Chitin Gravestalker",6).
cost_symbol("Chitin Gravestalker",1,b).
identity("Chitin Gravestalker",b).
printed("Chitin Gravestalker",type(creature)).
printed("Chitin Gravestalker",subtype(creature,"Insect")).
printed("Chitin Gravestalker",subtype(creature,"Warrior")).
printed("Chitin Gravestalker",color(b)).
printed("Chitin Gravestalker",keyword("cycling")).
printed("Chitin Gravestalker",ability(("Chitin Gravestalker",1))).
ability(("Chitin Gravestalker",1),static).
printed("Chitin Gravestalker",ability(("Chitin Gravestalker",2))).
ability(("Chitin Gravestalker",2),activated).
cost(("Chitin Gravestalker",2),give(discard,1,filter(self,anything))).
restriction(("Chitin Gravestalker",2),elsewhere).

card("Chitinous Cloak").
legal("Chitinous Cloak").
mana_value("Chitinous Cloak",3).
printed("Chitinous Cloak",type(artifact)).
printed("Chitinous Cloak",subtype(artifact,"Equipment")).
printed("Chitinous Cloak",keyword("equip")).
printed("Chitinous Cloak",ability(("Chitinous Cloak",1))).
ability(("Chitinous Cloak",1),static).
continuous(("Chitinous Cloak",1),1,filter(attached,anything),always).
change(("Chitinous Cloak",1),1,boost(2,2)).
change(("Chitinous Cloak",1),1,add(keyword("menace"))).
printed("Chitinous Cloak",ability(("Chitinous Cloak",2))).
ability(("Chitinous Cloak",2),activated).
targeted(("Chitinous Cloak",2)).
target(("Chitinous Cloak",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Chitinous Cloak",2),1,slot(1),attach).

card("Chitinous Crawler").
printed_size("Chitinous Crawler",4,4).
mana_value("Chitinous Crawler",4).
cost_symbol("Chitinous Crawler",1,b).
cost_symbol("Chitinous Crawler",2,b).
identity("Chitinous Crawler",b).
printed("Chitinous Crawler",type(creature)).
printed("Chitinous Crawler",subtype(creature,"Insect")).
printed("Chitinous Crawler",subtype(creature,"Horror")).
printed("Chitinous Crawler",color(b)).
printed("Chitinous Crawler",ability(("Chitinous Crawler",1))).
ability(("Chitinous Crawler",1),triggered).
targeted(("Chitinous Crawler",1)).
may_trigger(("Chitinous Crawler",1),turn_ends(you)).
target(("Chitinous Crawler",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Chitinous Crawler",1),1,game,might(cards)).
printed("Chitinous Crawler",ability(("Chitinous Crawler",2))).
ability(("Chitinous Crawler",2),activated).
cost(("Chitinous Crawler",2),give(exile,1,filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
restriction(("Chitinous Crawler",2),only_if(at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),8))).

card("Chitinous Graspling").
printed_size("Chitinous Graspling",3,4).
mana_value("Chitinous Graspling",4).
cost_symbol("Chitinous Graspling",1,g).
cost_symbol("Chitinous Graspling",1,u).
identity("Chitinous Graspling",u).
identity("Chitinous Graspling",g).
printed("Chitinous Graspling",type(creature)).
printed("Chitinous Graspling",subtype(creature,"Shapeshifter")).
printed("Chitinous Graspling",color(u)).
printed("Chitinous Graspling",color(g)).
printed("Chitinous Graspling",keyword("changeling")).
printed("Chitinous Graspling",every(creature)).
printed("Chitinous Graspling",keyword("reach")).

card("Chittering Dispatcher").
legal("Chittering Dispatcher").
printed_size("Chittering Dispatcher",2,3).
mana_value("Chittering Dispatcher",3).
cost_symbol("Chittering Dispatcher",1,g).
identity("Chittering Dispatcher",g).
printed("Chittering Dispatcher",type(creature)).
printed("Chittering Dispatcher",subtype(creature,"Eldrazi")).
printed("Chittering Dispatcher",subtype(creature,"Drone")).
printed("Chittering Dispatcher",keyword("devoid")).
printed("Chittering Dispatcher",keyword("myriad")).
printed("Chittering Dispatcher",ability(("Chittering Dispatcher",1))).
ability(("Chittering Dispatcher",1),triggered).
triggers(("Chittering Dispatcher",1),leaves(filter(self,anything))).
instruction(("Chittering Dispatcher",1),1,game,might(newcomers)).

card("Chittering Doom").
mana_value("Chittering Doom",4).
cost_symbol("Chittering Doom",1,g).
identity("Chittering Doom",g).
printed("Chittering Doom",type(enchantment)).
printed("Chittering Doom",color(g)).
printed("Chittering Doom",ability(("Chittering Doom",1))).
ability(("Chittering Doom",1),triggered).
may_trigger(("Chittering Doom",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Chittering Doom",1),effect).
instruction(("Chittering Doom",1),1,game,might(newcomers)).

card("Chittering Harvester").
legal("Chittering Harvester").
printed_size("Chittering Harvester",4,6).
mana_value("Chittering Harvester",6).
cost_symbol("Chittering Harvester",1,b).
identity("Chittering Harvester",b).
printed("Chittering Harvester",type(creature)).
printed("Chittering Harvester",subtype(creature,"Nightmare")).
printed("Chittering Harvester",color(b)).
printed("Chittering Harvester",keyword("mutate")).
printed("Chittering Harvester",ability(("Chittering Harvester",1))).
ability(("Chittering Harvester",1),triggered).

card("Chittering Host").
legal("Chittering Host").
printed_size("Chittering Host",5,6).
mana_value("Chittering Host",7).
costless("Chittering Host").
identity("Chittering Host",b).
printed("Chittering Host",type(creature)).
printed("Chittering Host",subtype(creature,"Eldrazi")).
printed("Chittering Host",subtype(creature,"Horror")).
printed("Chittering Host",keyword("haste")).
printed("Chittering Host",keyword("menace")).
printed("Chittering Host",ability(("Chittering Host",1))).
ability(("Chittering Host",1),triggered).
lasting(("Chittering Host",1)).
unmodelled(("Chittering Host",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Chittering Host",1),keyword("menace"),filter(except(battlefield(you),self),type(creature))).
triggers(("Chittering Host",1),enters(filter(self,anything))).
instruction(("Chittering Host",1),1,each(filter(except(battlefield(you),self),type(creature))),boost(1,0)).
instruction(("Chittering Host",1),1,each(filter(except(battlefield(you),self),type(creature))),grant("menace")).

card("Chittering Illuminator").
printed_size("Chittering Illuminator",2,2).
mana_value("Chittering Illuminator",2).
cost_symbol("Chittering Illuminator",1,g).
cost_symbol("Chittering Illuminator",2,g).
identity("Chittering Illuminator",g).
printed("Chittering Illuminator",type(enchantment)).
printed("Chittering Illuminator",type(creature)).
printed("Chittering Illuminator",subtype(creature,"Squirrel")).
printed("Chittering Illuminator",subtype(creature,"Glimmer")).
printed("Chittering Illuminator",color(g)).
printed("Chittering Illuminator",ability(("Chittering Illuminator",1))).
ability(("Chittering Illuminator",1),static).
printed("Chittering Illuminator",ability(("Chittering Illuminator",2))).
ability(("Chittering Illuminator",2),static).

card("Chittering Rats").
legal("Chittering Rats").
printed_size("Chittering Rats",2,2).
mana_value("Chittering Rats",3).
cost_symbol("Chittering Rats",1,b).
cost_symbol("Chittering Rats",2,b).
identity("Chittering Rats",b).
printed("Chittering Rats",type(creature)).
printed("Chittering Rats",subtype(creature,"Rat")).
printed("Chittering Rats",color(b)).
printed("Chittering Rats",ability(("Chittering Rats",1))).
ability(("Chittering Rats",1),triggered).
targeted(("Chittering Rats",1)).
triggers(("Chittering Rats",1),enters(filter(self,anything))).
target(("Chittering Rats",1),1,1,1,player(opponents)).
instruction(("Chittering Rats",1),1,slot(1),might(presence)).
instruction(("Chittering Rats",1),1,game,might(cards)).

card("Chittering Skitterling").
legal("Chittering Skitterling").
printed_size("Chittering Skitterling",1,4).
mana_value("Chittering Skitterling",3).
cost_symbol("Chittering Skitterling",1,b).
identity("Chittering Skitterling",b).
printed("Chittering Skitterling",type(creature)).
printed("Chittering Skitterling",subtype(creature,"Phyrexian")).
printed("Chittering Skitterling",subtype(creature,"Rat")).
printed("Chittering Skitterling",color(b)).
printed("Chittering Skitterling",ability(("Chittering Skitterling",1))).
ability(("Chittering Skitterling",1),activated).
cost(("Chittering Skitterling",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
restriction(("Chittering Skitterling",1),only_if(unknown)).
restriction(("Chittering Skitterling",1),each_turn(1)).
instruction(("Chittering Skitterling",1),1,game,draw).

card("Chittering Skullspeaker").
printed_size("Chittering Skullspeaker",1,1).
mana_value("Chittering Skullspeaker",2).
cost_symbol("Chittering Skullspeaker",1,b).
identity("Chittering Skullspeaker",b).
printed("Chittering Skullspeaker",type(creature)).
printed("Chittering Skullspeaker",subtype(creature,"Squirrel")).
printed("Chittering Skullspeaker",subtype(creature,"Warlock")).
printed("Chittering Skullspeaker",color(b)).
printed("Chittering Skullspeaker",keyword("starting intensity")).
printed("Chittering Skullspeaker",ability(("Chittering Skullspeaker",1))).
ability(("Chittering Skullspeaker",1),triggered).
triggers(("Chittering Skullspeaker",1),enters(filter(self,anything))).
instruction(("Chittering Skullspeaker",1),1,future,might(anything)).

card("Chittering Witch").
legal("Chittering Witch").
printed_size("Chittering Witch",2,2).
mana_value("Chittering Witch",4).
cost_symbol("Chittering Witch",1,b).
identity("Chittering Witch",b).
printed("Chittering Witch",type(creature)).
printed("Chittering Witch",subtype(creature,"Human")).
printed("Chittering Witch",subtype(creature,"Warlock")).
printed("Chittering Witch",color(b)).
printed("Chittering Witch",ability(("Chittering Witch",1))).
ability(("Chittering Witch",1),triggered).
triggers(("Chittering Witch",1),enters(filter(self,anything))).
instruction(("Chittering Witch",1),1,game,might(newcomers)).
printed("Chittering Witch",ability(("Chittering Witch",2))).
ability(("Chittering Witch",2),activated).
targeted(("Chittering Witch",2)).
lasting(("Chittering Witch",2)).
continuous(("Chittering Witch",2),1,filter(target,anything),always).
change(("Chittering Witch",2),1,boost(-2,-2)).
cost(("Chittering Witch",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Chittering Witch",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chittering Witch",2),1,slot(1),boost(-2,-2)).

card("Chitterspitter").
legal("Chitterspitter").
mana_value("Chitterspitter",3).
cost_symbol("Chitterspitter",1,g).
identity("Chitterspitter",g).
printed("Chitterspitter",type(artifact)).
printed("Chitterspitter",color(g)).
printed("Chitterspitter",ability(("Chitterspitter",1))).
ability(("Chitterspitter",1),triggered).
may_trigger(("Chitterspitter",1),turn_begins(you)).
instruction(("Chitterspitter",1),1,all,might(presence)).
instruction(("Chitterspitter",1),1,game,might(cards)).
instruction(("Chitterspitter",1),1,self,might(counters)).
printed("Chitterspitter",ability(("Chitterspitter",2))).
ability(("Chitterspitter",2),static).
continuous(("Chitterspitter",2),1,filter(battlefield(you),subtype(creature,"Squirrel")),always).
change(("Chitterspitter",2),1,boost(total(counters("acorn"),filter(self,anything)),total(counters("acorn"),filter(self,anything)))).
printed("Chitterspitter",ability(("Chitterspitter",3))).
ability(("Chitterspitter",3),activated).
tap_cost(("Chitterspitter",3)).
instruction(("Chitterspitter",3),1,game,might(newcomers)).

card("Chivalric Alliance").
legal("Chivalric Alliance").
mana_value("Chivalric Alliance",2).
cost_symbol("Chivalric Alliance",1,w).
identity("Chivalric Alliance",w).
printed("Chivalric Alliance",type(enchantment)).
printed("Chivalric Alliance",color(w)).
printed("Chivalric Alliance",ability(("Chivalric Alliance",1))).
ability(("Chivalric Alliance",1),triggered).
printed("Chivalric Alliance",ability(("Chivalric Alliance",2))).
ability(("Chivalric Alliance",2),activated).
cost(("Chivalric Alliance",2),give(discard,1,filter(hand(you),anything))).
instruction(("Chivalric Alliance",2),1,game,might(newcomers)).

card("Chivalrous Chevalier").
printed_size("Chivalrous Chevalier",3,3).
mana_value("Chivalrous Chevalier",5).
cost_symbol("Chivalrous Chevalier",1,w).
identity("Chivalrous Chevalier",w).
printed("Chivalrous Chevalier",type(artifact)).
printed("Chivalrous Chevalier",type(creature)).
printed("Chivalrous Chevalier",subtype(creature,"Cyborg")).
printed("Chivalrous Chevalier",subtype(creature,"Knight")).
printed("Chivalrous Chevalier",color(w)).
printed("Chivalrous Chevalier",keyword("flying")).
printed("Chivalrous Chevalier",ability(("Chivalrous Chevalier",1))).
ability(("Chivalrous Chevalier",1),triggered).
triggers(("Chivalrous Chevalier",1),enters(filter(self,anything))).
instruction(("Chivalrous Chevalier",1),1,all,might(presence)).
instruction(("Chivalrous Chevalier",1),1,game,might(cards)).

card("Chlorophant").
legal("Chlorophant").
printed_size("Chlorophant",1,1).
mana_value("Chlorophant",3).
cost_symbol("Chlorophant",1,g).
cost_symbol("Chlorophant",2,g).
cost_symbol("Chlorophant",3,g).
identity("Chlorophant",g).
printed("Chlorophant",type(creature)).
printed("Chlorophant",subtype(creature,"Elemental")).
printed("Chlorophant",color(g)).
printed("Chlorophant",ability(("Chlorophant",1))).
ability(("Chlorophant",1),triggered).
may_trigger(("Chlorophant",1),turn_begins(you)).
instruction(("Chlorophant",1),1,self,might(counters)).
printed("Chlorophant",ability(("Chlorophant",2))).
ability(("Chlorophant",2),static).
ability(("Chlorophant",3),triggered).
may_trigger(("Chlorophant",3),turn_begins(you)).
instruction(("Chlorophant",3),1,self,might(counters)).
continuous(("Chlorophant",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Chlorophant",2),1,add(ability(("Chlorophant",3)))).

card("Cho-Arrim Alchemist").
legal("Cho-Arrim Alchemist").
printed_size("Cho-Arrim Alchemist",1,1).
mana_value("Cho-Arrim Alchemist",1).
cost_symbol("Cho-Arrim Alchemist",1,w).
identity("Cho-Arrim Alchemist",w).
printed("Cho-Arrim Alchemist",type(creature)).
printed("Cho-Arrim Alchemist",subtype(creature,"Human")).
printed("Cho-Arrim Alchemist",subtype(creature,"Spellshaper")).
printed("Cho-Arrim Alchemist",color(w)).
printed("Cho-Arrim Alchemist",ability(("Cho-Arrim Alchemist",1))).
ability(("Cho-Arrim Alchemist",1),activated).
tap_cost(("Cho-Arrim Alchemist",1)).
cost(("Cho-Arrim Alchemist",1),give(discard,1,filter(hand(you),anything))).
instruction(("Cho-Arrim Alchemist",1),1,future,might(damage)).
instruction(("Cho-Arrim Alchemist",1),1,game,might(life)).
instruction(("Cho-Arrim Alchemist",1),1,future,might(shield)).

card("Cho-Arrim Bruiser").
legal("Cho-Arrim Bruiser").
printed_size("Cho-Arrim Bruiser",3,4).
mana_value("Cho-Arrim Bruiser",6).
cost_symbol("Cho-Arrim Bruiser",1,w).
identity("Cho-Arrim Bruiser",w).
printed("Cho-Arrim Bruiser",type(creature)).
printed("Cho-Arrim Bruiser",subtype(creature,"Ogre")).
printed("Cho-Arrim Bruiser",subtype(creature,"Rebel")).
printed("Cho-Arrim Bruiser",color(w)).
printed("Cho-Arrim Bruiser",ability(("Cho-Arrim Bruiser",1))).
ability(("Cho-Arrim Bruiser",1),triggered).
targeted(("Cho-Arrim Bruiser",1)).

card("Cho-Arrim Legate").
legal("Cho-Arrim Legate").
printed_size("Cho-Arrim Legate",1,2).
mana_value("Cho-Arrim Legate",3).
cost_symbol("Cho-Arrim Legate",1,w).
identity("Cho-Arrim Legate",w).
printed("Cho-Arrim Legate",type(creature)).
printed("Cho-Arrim Legate",subtype(creature,"Human")).
printed("Cho-Arrim Legate",subtype(creature,"Soldier")).
printed("Cho-Arrim Legate",color(w)).
printed("Cho-Arrim Legate",keyword("protection from black")).
printed("Cho-Arrim Legate",ability(("Cho-Arrim Legate",1))).
ability(("Cho-Arrim Legate",1),static).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Cho-Manno, Revolutionary").
legal("Cho-Manno, Revolutionary").
printed_size("Cho-Manno, Revolutionary",2,2).
mana_value("Cho-Manno, Revolutionary",4).
cost_symbol("Cho-Manno, Revolutionary",1,w).
cost_symbol("Cho-Manno, Revolutionary",2,w).
identity("Cho-Manno, Revolutionary",w).
printed("Cho-Manno, Revolutionary",supertype(legendary)).
printed("Cho-Manno, Revolutionary",type(creature)).
printed("Cho-Manno, Revolutionary",subtype(creature,"Human")).
printed("Cho-Manno, Revolutionary",subtype(creature,"Rebel")).
printed("Cho-Manno, Revolutionary",color(w)).
printed("Cho-Manno, Revolutionary",ability(("Cho-Manno, Revolutionary",1))).
ability(("Cho-Manno, Revolutionary",1),static).
governs(("Cho-Manno, Revolutionary",1),unread(damage),filter(self,anything),always).

card("Cho-Manno's Blessing").
legal("Cho-Manno's Blessing").
mana_value("Cho-Manno's Blessing",2).
cost_symbol("Cho-Manno's Blessing",1,w).
cost_symbol("Cho-Manno's Blessing",2,w).
identity("Cho-Manno's Blessing",w).
printed("Cho-Manno's Blessing",type(enchantment)).
printed("Cho-Manno's Blessing",subtype(enchantment,"Aura")).
printed("Cho-Manno's Blessing",color(w)).
printed("Cho-Manno's Blessing",keyword("flash")).
printed("Cho-Manno's Blessing",keyword("enchant")).
choice("Cho-Manno's Blessing",color,colors).
printed("Cho-Manno's Blessing",ability(("Cho-Manno's Blessing",1))).
ability(("Cho-Manno's Blessing",1),static).
enchants(("Cho-Manno's Blessing",1)).
target(("Cho-Manno's Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cho-Manno's Blessing",ability(("Cho-Manno's Blessing",2))).
ability(("Cho-Manno's Blessing",2),static).
printed("Cho-Manno's Blessing",ability(("Cho-Manno's Blessing",3))).
ability(("Cho-Manno's Blessing",3),static).
continuous(("Cho-Manno's Blessing",3),1,filter(attached,anything),always).
change(("Cho-Manno's Blessing",3),1,add(keyword("protection from the chosen color"))).
governs(("Cho-Manno's Blessing",3),unread(detaching),filter(self,anything),always).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Choco-Comet").
legal("Choco-Comet").
mana_value("Choco-Comet",2).
cost_symbol("Choco-Comet",1,r).
cost_symbol("Choco-Comet",2,r).
identity("Choco-Comet",r).
printed("Choco-Comet",type(sorcery)).
printed("Choco-Comet",color(r)).
printed("Choco-Comet",ability(("Choco-Comet",1))).
ability(("Choco-Comet",1),spell).
targeted(("Choco-Comet",1)).
target(("Choco-Comet",1),1,1,1,any).
instruction(("Choco-Comet",1),1,slot(1),damage(x)).
instruction(("Choco-Comet",1),2,game,might(newcomers)).
x_symbols("Choco-Comet",1).

card("Choco, Seeker of Paradise").
legal("Choco, Seeker of Paradise").
printed_size("Choco, Seeker of Paradise",3,5).
mana_value("Choco, Seeker of Paradise",4).
cost_symbol("Choco, Seeker of Paradise",1,g).
cost_symbol("Choco, Seeker of Paradise",2,w).
cost_symbol("Choco, Seeker of Paradise",3,u).
identity("Choco, Seeker of Paradise",w).
identity("Choco, Seeker of Paradise",u).
identity("Choco, Seeker of Paradise",g).
printed("Choco, Seeker of Paradise",supertype(legendary)).
printed("Choco, Seeker of Paradise",type(creature)).
printed("Choco, Seeker of Paradise",subtype(creature,"Bird")).
printed("Choco, Seeker of Paradise",color(w)).
printed("Choco, Seeker of Paradise",color(u)).
printed("Choco, Seeker of Paradise",color(g)).
printed("Choco, Seeker of Paradise",ability(("Choco, Seeker of Paradise",1))).
ability(("Choco, Seeker of Paradise",1),triggered).
printed("Choco, Seeker of Paradise",ability(("Choco, Seeker of Paradise",2))).
ability(("Choco, Seeker of Paradise",2),triggered).
lasting(("Choco, Seeker of Paradise",2)).
on_source(("Choco, Seeker of Paradise",2)).
continuous(("Choco, Seeker of Paradise",2),1,filter(target,anything),always).
change(("Choco, Seeker of Paradise",2),1,boost(1,0)).
triggers(("Choco, Seeker of Paradise",2),enters(filter(battlefield(you),type(land)))).
instruction(("Choco, Seeker of Paradise",2),1,self,boost(1,0)).

card("Chocobo Camp").
identity("Chocobo Camp",g).
printed("Chocobo Camp",type(land)).
printed("Chocobo Camp",ability(("Chocobo Camp",1))).
ability(("Chocobo Camp",1),static).
on_entering(("Chocobo Camp",1)).
instruction(("Chocobo Camp",1),1,self,tap).
guard(("Chocobo Camp",1),1,only_if(non(exists(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))))).
printed("Chocobo Camp",ability(("Chocobo Camp",2))).
ability(("Chocobo Camp",2),activated).
tap_cost(("Chocobo Camp",2)).
adds(("Chocobo Camp",2),mana(g,1)).
instruction(("Chocobo Camp",2),1,game,might(mana)).
instruction(("Chocobo Camp",2),1,future,might(counters)).
printed("Chocobo Camp",ability(("Chocobo Camp",3))).
ability(("Chocobo Camp",3),activated).
tap_cost(("Chocobo Camp",3)).
instruction(("Chocobo Camp",3),1,game,might(newcomers)).

card("Chocobo Kick").
legal("Chocobo Kick").
mana_value("Chocobo Kick",2).
cost_symbol("Chocobo Kick",1,g).
identity("Chocobo Kick",g).
printed("Chocobo Kick",type(sorcery)).
printed("Chocobo Kick",color(g)).
printed("Chocobo Kick",keyword("kicker")).
printed("Chocobo Kick",ability(("Chocobo Kick",1))).
ability(("Chocobo Kick",1),spell).
targeted(("Chocobo Kick",1)).
target(("Chocobo Kick",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Chocobo Kick",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Chocobo Kick",1),1,slot(1),might(damage)).
instruction(("Chocobo Kick",1),1,slot(2),might(damage)).
instruction(("Chocobo Kick",1),1,game,might(life)).
instruction(("Chocobo Kick",1),1,all,might(damage)).
instruction(("Chocobo Kick",1),1,self,might(damage)).

card("Chocobo Knights").
legal("Chocobo Knights").
printed_size("Chocobo Knights",3,3).
mana_value("Chocobo Knights",4).
cost_symbol("Chocobo Knights",1,w).
identity("Chocobo Knights",w).
printed("Chocobo Knights",type(creature)).
printed("Chocobo Knights",subtype(creature,"Human")).
printed("Chocobo Knights",subtype(creature,"Knight")).
printed("Chocobo Knights",color(w)).
printed("Chocobo Knights",ability(("Chocobo Knights",1))).
ability(("Chocobo Knights",1),triggered).
lasting(("Chocobo Knights",1)).
continuous(("Chocobo Knights",1),1,filter(only(battlefield(you),counter(any)),type(creature)),always).
change(("Chocobo Knights",1),1,add(keyword("double strike"))).

card("Chocobo Racetrack").
legal("Chocobo Racetrack").
mana_value("Chocobo Racetrack",5).
cost_symbol("Chocobo Racetrack",1,g).
cost_symbol("Chocobo Racetrack",2,g).
identity("Chocobo Racetrack",g).
printed("Chocobo Racetrack",type(artifact)).
printed("Chocobo Racetrack",color(g)).
printed("Chocobo Racetrack",ability(("Chocobo Racetrack",1))).
ability(("Chocobo Racetrack",1),triggered).
triggers(("Chocobo Racetrack",1),enters(filter(battlefield(you),type(land)))).
instruction(("Chocobo Racetrack",1),1,game,might(newcomers)).

card("Choice of Damnations").
legal("Choice of Damnations").
mana_value("Choice of Damnations",6).
cost_symbol("Choice of Damnations",1,b).
identity("Choice of Damnations",b).
printed("Choice of Damnations",type(sorcery)).
printed("Choice of Damnations",subtype(instant,"Arcane")).
printed("Choice of Damnations",color(b)).
printed("Choice of Damnations",ability(("Choice of Damnations",1))).
ability(("Choice of Damnations",1),spell).
targeted(("Choice of Damnations",1)).
target(("Choice of Damnations",1),1,1,1,player(opponents)).
instruction(("Choice of Damnations",1),1,slot(1),might(traits)).
instruction(("Choice of Damnations",1),1,game,might(life)).
instruction(("Choice of Damnations",1),1,all,might(presence)).
instruction(("Choice of Damnations",1),1,game,might(cards)).

card("Choice of Fortunes").
mana_value("Choice of Fortunes",3).
cost_symbol("Choice of Fortunes",1,u).
identity("Choice of Fortunes",u).
printed("Choice of Fortunes",type(sorcery)).
printed("Choice of Fortunes",color(u)).
printed("Choice of Fortunes",ability(("Choice of Fortunes",1))).
ability(("Choice of Fortunes",1),spell).
instruction(("Choice of Fortunes",1),1,future,might(anything)).

card("Choke").
legal("Choke").
mana_value("Choke",3).
cost_symbol("Choke",1,g).
identity("Choke",g).
printed("Choke",type(enchantment)).
printed("Choke",color(g)).
printed("Choke",ability(("Choke",1))).
ability(("Choke",1),static).
governs(("Choke",1),stays_tapped,filter(battlefield(everyone),subtype(land,"Island")),always).

card("Choked Estuary").
legal("Choked Estuary").
identity("Choked Estuary",u).
identity("Choked Estuary",b).
printed("Choked Estuary",type(land)).
printed("Choked Estuary",ability(("Choked Estuary",1))).
ability(("Choked Estuary",1),static).
on_entering(("Choked Estuary",1)).
instruction(("Choked Estuary",1),2,self,tap).
guard(("Choked Estuary",1),2,only_if(unknown)).
printed("Choked Estuary",ability(("Choked Estuary",2))).
ability(("Choked Estuary",2),activated).
tap_cost(("Choked Estuary",2)).
adds(("Choked Estuary",2),mana(or(u,b),1)).
instruction(("Choked Estuary",2),1,game,might(mana)).

card("Choking Fumes").
legal("Choking Fumes").
mana_value("Choking Fumes",3).
cost_symbol("Choking Fumes",1,w).
identity("Choking Fumes",w).
printed("Choking Fumes",type(instant)).
printed("Choking Fumes",color(w)).
printed("Choking Fumes",ability(("Choking Fumes",1))).
ability(("Choking Fumes",1),spell).
instruction(("Choking Fumes",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),put("-1/-1",1)).

card("Choking Miasma").
legal("Choking Miasma").
mana_value("Choking Miasma",3).
cost_symbol("Choking Miasma",1,b).
cost_symbol("Choking Miasma",2,b).
identity("Choking Miasma",b).
identity("Choking Miasma",g).
printed("Choking Miasma",type(sorcery)).
printed("Choking Miasma",color(b)).
printed("Choking Miasma",keyword("kicker")).
printed("Choking Miasma",ability(("Choking Miasma",1))).
ability(("Choking Miasma",1),spell).
lasting(("Choking Miasma",1)).
continuous(("Choking Miasma",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Choking Miasma",1),1,boost(-2,-2)).
instruction(("Choking Miasma",1),1,all,might(counters)).
instruction(("Choking Miasma",1),2,each(filter(battlefield(everyone),type(creature))),boost(-2,-2)).
guard(("Choking Miasma",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Choking Restraints").
legal("Choking Restraints").
mana_value("Choking Restraints",3).
cost_symbol("Choking Restraints",1,w).
identity("Choking Restraints",w).
printed("Choking Restraints",type(enchantment)).
printed("Choking Restraints",subtype(enchantment,"Aura")).
printed("Choking Restraints",color(w)).
printed("Choking Restraints",keyword("enchant")).
printed("Choking Restraints",ability(("Choking Restraints",1))).
ability(("Choking Restraints",1),static).
enchants(("Choking Restraints",1)).
target(("Choking Restraints",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Choking Restraints",ability(("Choking Restraints",2))).
ability(("Choking Restraints",2),static).
printed("Choking Restraints",ability(("Choking Restraints",3))).
ability(("Choking Restraints",3),activated).
cost(("Choking Restraints",3),give(sacrifice,1,filter(self,anything))).
instruction(("Choking Restraints",3),1,each(filter(attached,anything)),move(exile)).

card("Choking Sands").
legal("Choking Sands").
mana_value("Choking Sands",3).
cost_symbol("Choking Sands",1,b).
cost_symbol("Choking Sands",2,b).
identity("Choking Sands",b).
printed("Choking Sands",type(sorcery)).
printed("Choking Sands",color(b)).
printed("Choking Sands",ability(("Choking Sands",1))).
ability(("Choking Sands",1),spell).
targeted(("Choking Sands",1)).
target(("Choking Sands",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(land,"Swamp")),type(land))))).
instruction(("Choking Sands",1),1,slot(1),move(destroy)).
instruction(("Choking Sands",1),2,all,might(damage)).
instruction(("Choking Sands",1),2,game,might(life)).

card("Choking Tethers").
legal("Choking Tethers").
mana_value("Choking Tethers",4).
cost_symbol("Choking Tethers",1,u).
identity("Choking Tethers",u).
printed("Choking Tethers",type(instant)).
printed("Choking Tethers",color(u)).
printed("Choking Tethers",keyword("cycling")).
printed("Choking Tethers",ability(("Choking Tethers",1))).
ability(("Choking Tethers",1),spell).
targeted(("Choking Tethers",1)).
target(("Choking Tethers",1),1,0,4,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Choking Tethers",1),1,slot(1),tap).
printed("Choking Tethers",ability(("Choking Tethers",2))).
ability(("Choking Tethers",2),activated).
cost(("Choking Tethers",2),give(discard,1,filter(self,anything))).
restriction(("Choking Tethers",2),elsewhere).
printed("Choking Tethers",ability(("Choking Tethers",3))).
ability(("Choking Tethers",3),triggered).
targeted(("Choking Tethers",3)).

card("Choking Vines").
legal("Choking Vines").
mana_value("Choking Vines",1).
cost_symbol("Choking Vines",1,g).
identity("Choking Vines",g).
printed("Choking Vines",type(instant)).
printed("Choking Vines",color(g)).
printed("Choking Vines",ability(("Choking Vines",1))).
ability(("Choking Vines",1),spell).
targeted(("Choking Vines",1)).
target(("Choking Vines",1),1,x,x,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Choking Vines",1),1,future,might(anything)).
instruction(("Choking Vines",1),2,slot(1),damage(1)).
x_symbols("Choking Vines",1).

card("Chomping Changeling").
printed_size("Chomping Changeling",1,2).
mana_value("Chomping Changeling",3).
cost_symbol("Chomping Changeling",1,g).
identity("Chomping Changeling",g).
printed("Chomping Changeling",type(creature)).
printed("Chomping Changeling",subtype(creature,"Shapeshifter")).
printed("Chomping Changeling",color(g)).
printed("Chomping Changeling",keyword("changeling")).
printed("Chomping Changeling",every(creature)).
printed("Chomping Changeling",ability(("Chomping Changeling",1))).
ability(("Chomping Changeling",1),triggered).
targeted(("Chomping Changeling",1)).
triggers(("Chomping Changeling",1),enters(filter(self,anything))).
target(("Chomping Changeling",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Chomping Changeling",1),1,slot(1),move(destroy)).

card("Chomping Kavu").
legal("Chomping Kavu").
printed_size("Chomping Kavu",3,3).
mana_value("Chomping Kavu",4).
cost_symbol("Chomping Kavu",1,g).
identity("Chomping Kavu",g).
printed("Chomping Kavu",type(creature)).
printed("Chomping Kavu",subtype(creature,"Kavu")).
printed("Chomping Kavu",color(g)).
printed("Chomping Kavu",keyword("backup")).
printed("Chomping Kavu",ability(("Chomping Kavu",1))).
ability(("Chomping Kavu",1),triggered).
targeted(("Chomping Kavu",1)).
lasting(("Chomping Kavu",1)).
unmodelled(("Chomping Kavu",1),abilities,filter(target,anything)).
triggers(("Chomping Kavu",1),enters(filter(self,anything))).
target(("Chomping Kavu",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chomping Kavu",1),1,all,might(counters)).
instruction(("Chomping Kavu",1),1,game,might(newcomers)).
instruction(("Chomping Kavu",1),1,all,might(traits)).
printed("Chomping Kavu",ability(("Chomping Kavu",2))).
ability(("Chomping Kavu",2),static).

card("Chomping Mastasaur").
printed_size("Chomping Mastasaur",6,6).
mana_value("Chomping Mastasaur",6).
cost_symbol("Chomping Mastasaur",1,r).
cost_symbol("Chomping Mastasaur",2,r).
identity("Chomping Mastasaur",r).
printed("Chomping Mastasaur",type(creature)).
printed("Chomping Mastasaur",subtype(creature,"Dinosaur")).
printed("Chomping Mastasaur",color(r)).
printed("Chomping Mastasaur",ability(("Chomping Mastasaur",1))).
ability(("Chomping Mastasaur",1),triggered).
triggers(("Chomping Mastasaur",1),enters(filter(self,anything))).
instruction(("Chomping Mastasaur",1),1,game,might(cards)).
instruction(("Chomping Mastasaur",1),1,future,might(damage)).
instruction(("Chomping Mastasaur",1),1,game,might(life)).

card("Chong and Lily, Nomads").
printed_size("Chong and Lily, Nomads",3,3).
mana_value("Chong and Lily, Nomads",4).
cost_symbol("Chong and Lily, Nomads",1,r).
identity("Chong and Lily, Nomads",r).
printed("Chong and Lily, Nomads",supertype(legendary)).
printed("Chong and Lily, Nomads",type(creature)).
printed("Chong and Lily, Nomads",subtype(creature,"Human")).
printed("Chong and Lily, Nomads",subtype(creature,"Bard")).
printed("Chong and Lily, Nomads",subtype(creature,"Ally")).
printed("Chong and Lily, Nomads",color(r)).
printed("Chong and Lily, Nomads",ability(("Chong and Lily, Nomads",1))).
ability(("Chong and Lily, Nomads",1),triggered).
targeted(("Chong and Lily, Nomads",1)).
lasting(("Chong and Lily, Nomads",1)).
unmodelled(("Chong and Lily, Nomads",1),size,filter(battlefield(you),type(creature))).

card("Choose Your Champion").
printed("Choose Your Champion",type(scheme)).
printed("Choose Your Champion",ability(("Choose Your Champion",1))).
ability(("Choose Your Champion",1),triggered).
targeted(("Choose Your Champion",1)).

card("Choose Your Demise").
printed("Choose Your Demise",type(scheme)).
printed("Choose Your Demise",ability(("Choose Your Demise",1))).
ability(("Choose Your Demise",1),triggered).

card("Choose Your Weapon").
legal("Choose Your Weapon").
mana_value("Choose Your Weapon",3).
cost_symbol("Choose Your Weapon",1,g).
identity("Choose Your Weapon",g).
printed("Choose Your Weapon",type(instant)).
printed("Choose Your Weapon",color(g)).
printed("Choose Your Weapon",ability(("Choose Your Weapon",1))).
ability(("Choose Your Weapon",1),spell).
targeted(("Choose Your Weapon",1)).
lasting(("Choose Your Weapon",1)).
unmodelled(("Choose Your Weapon",1),size,filter(target,anything)).
mode_target(("Choose Your Weapon",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Choose Your Weapon",1),2,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Choose Your Weapon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Choose Your Weapon",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target_limit(("Choose Your Weapon",1),1,modal).
instruction(("Choose Your Weapon",1),1,slot(1),might(brief(size))).
instruction(("Choose Your Weapon",1),1,slot(1),might(presence)).
instruction(("Choose Your Weapon",1),1,slot(1),might(damage)).
instruction(("Choose Your Weapon",1),1,game,might(life)).

card("Chop Down").
legal("Chop Down").
mana_value("Chop Down",3).
cost_symbol("Chop Down",1,w).
identity("Chop Down",w).
printed("Chop Down",type(instant)).
printed("Chop Down",subtype(instant,"Adventure")).
printed("Chop Down",color(w)).
printed("Chop Down",ability(("Chop Down",1))).
ability(("Chop Down",1),spell).
targeted(("Chop Down",1)).
target(("Chop Down",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Chop Down",1),1,slot(1),move(destroy)).
face_of("Chop Down","Giant Killer // Chop Down",2).

card("Chorale of the Void").
legal("Chorale of the Void").
mana_value("Chorale of the Void",4).
cost_symbol("Chorale of the Void",1,b).
identity("Chorale of the Void",b).
printed("Chorale of the Void",type(enchantment)).
printed("Chorale of the Void",subtype(enchantment,"Aura")).
printed("Chorale of the Void",color(b)).
printed("Chorale of the Void",keyword("enchant")).
printed("Chorale of the Void",ability(("Chorale of the Void",1))).
ability(("Chorale of the Void",1),static).
enchants(("Chorale of the Void",1)).
target(("Chorale of the Void",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Chorale of the Void",ability(("Chorale of the Void",2))).
ability(("Chorale of the Void",2),triggered).
targeted(("Chorale of the Void",2)).
printed("Chorale of the Void",ability(("Chorale of the Void",3))).
ability(("Chorale of the Void",3),triggered).
may_trigger(("Chorale of the Void",3),turn_ends(you)).
instruction(("Chorale of the Void",3),1,all,might(presence)).
instruction(("Chorale of the Void",3),1,game,might(cards)).

card("Chord of Calling").
legal("Chord of Calling").
mana_value("Chord of Calling",3).
cost_symbol("Chord of Calling",1,g).
cost_symbol("Chord of Calling",2,g).
cost_symbol("Chord of Calling",3,g).
identity("Chord of Calling",g).
printed("Chord of Calling",type(instant)).
printed("Chord of Calling",color(g)).
printed("Chord of Calling",keyword("convoke")).
printed("Chord of Calling",ability(("Chord of Calling",1))).
ability(("Chord of Calling",1),spell).
instruction(("Chord of Calling",1),1,future,might(anything)).
x_symbols("Chord of Calling",1).

card("Choreographed Sparks").
mana_value("Choreographed Sparks",2).
cost_symbol("Choreographed Sparks",1,r).
cost_symbol("Choreographed Sparks",2,r).
identity("Choreographed Sparks",r).
printed("Choreographed Sparks",type(instant)).
printed("Choreographed Sparks",color(r)).
printed("Choreographed Sparks",ability(("Choreographed Sparks",1))).
ability(("Choreographed Sparks",1),spell).
targeted(("Choreographed Sparks",1)).
lasting(("Choreographed Sparks",1)).
unmodelled(("Choreographed Sparks",1),keyword("haste"),filter(target,anything)).
unmodelled(("Choreographed Sparks",1),nonmana_abilities,filter(target,anything)).
mode_target(("Choreographed Sparks",1),1,spell(you,filter(self,either(type(instant),type(sorcery))))).
mode_target(("Choreographed Sparks",1),2,spell(you,filter(self,type(creature)))).
target(("Choreographed Sparks",1),1,1,2,spell(you,filter(self,either(type(instant),type(sorcery))))).
target(("Choreographed Sparks",1),1,1,2,spell(you,filter(self,type(creature)))).
target_limit(("Choreographed Sparks",1),1,modal).
instruction(("Choreographed Sparks",1),1,future,might(anything)).

card("Chorus of Might").
legal("Chorus of Might").
mana_value("Chorus of Might",4).
cost_symbol("Chorus of Might",1,g).
identity("Chorus of Might",g).
printed("Chorus of Might",type(instant)).
printed("Chorus of Might",color(g)).
printed("Chorus of Might",ability(("Chorus of Might",1))).
ability(("Chorus of Might",1),spell).
targeted(("Chorus of Might",1)).
lasting(("Chorus of Might",1)).
continuous(("Chorus of Might",1),1,filter(target,anything),always).
change(("Chorus of Might",1),1,add(keyword("trample"))).
unmodelled(("Chorus of Might",1),size,filter(target,anything)).
target(("Chorus of Might",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chorus of Might",1),1,slot(1),might(brief(size))).
instruction(("Chorus of Might",1),1,slot(1),might(brief(traits))).

card("Chorus of the Conclave").
legal("Chorus of the Conclave").
printed_size("Chorus of the Conclave",3,8).
mana_value("Chorus of the Conclave",8).
cost_symbol("Chorus of the Conclave",1,g).
cost_symbol("Chorus of the Conclave",2,g).
cost_symbol("Chorus of the Conclave",3,w).
cost_symbol("Chorus of the Conclave",4,w).
identity("Chorus of the Conclave",w).
identity("Chorus of the Conclave",g).
printed("Chorus of the Conclave",supertype(legendary)).
printed("Chorus of the Conclave",type(creature)).
printed("Chorus of the Conclave",subtype(creature,"Dryad")).
printed("Chorus of the Conclave",color(w)).
printed("Chorus of the Conclave",color(g)).
printed("Chorus of the Conclave",keyword("forestwalk")).
printed("Chorus of the Conclave",ability(("Chorus of the Conclave",1))).
ability(("Chorus of the Conclave",1),static).
governs(("Chorus of the Conclave",1),unread(entering_counters),all,always).

card("Chorus of the Tides").
legal("Chorus of the Tides").
printed_size("Chorus of the Tides",3,2).
mana_value("Chorus of the Tides",4).
cost_symbol("Chorus of the Tides",1,u).
identity("Chorus of the Tides",u).
printed("Chorus of the Tides",type(creature)).
printed("Chorus of the Tides",subtype(creature,"Siren")).
printed("Chorus of the Tides",color(u)).
printed("Chorus of the Tides",keyword("flying")).
printed("Chorus of the Tides",ability(("Chorus of the Tides",1))).
ability(("Chorus of the Tides",1),triggered).
may_trigger(("Chorus of the Tides",1),cast(you,filter(self,anything))).

card("Chorus of Woe").
legal("Chorus of Woe").
mana_value("Chorus of Woe",1).
cost_symbol("Chorus of Woe",1,b).
identity("Chorus of Woe",b).
printed("Chorus of Woe",type(sorcery)).
printed("Chorus of Woe",color(b)).
printed("Chorus of Woe",ability(("Chorus of Woe",1))).
ability(("Chorus of Woe",1),spell).
lasting(("Chorus of Woe",1)).
continuous(("Chorus of Woe",1),1,filter(battlefield(you),type(creature)),always).
change(("Chorus of Woe",1),1,boost(1,0)).
instruction(("Chorus of Woe",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Chosen by Heliod").
legal("Chosen by Heliod").
mana_value("Chosen by Heliod",2).
cost_symbol("Chosen by Heliod",1,w).
identity("Chosen by Heliod",w).
printed("Chosen by Heliod",type(enchantment)).
printed("Chosen by Heliod",subtype(enchantment,"Aura")).
printed("Chosen by Heliod",color(w)).
printed("Chosen by Heliod",keyword("enchant")).
printed("Chosen by Heliod",ability(("Chosen by Heliod",1))).
ability(("Chosen by Heliod",1),static).
enchants(("Chosen by Heliod",1)).
target(("Chosen by Heliod",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Chosen by Heliod",ability(("Chosen by Heliod",2))).
ability(("Chosen by Heliod",2),triggered).
triggers(("Chosen by Heliod",2),enters(filter(self,anything))).
instruction(("Chosen by Heliod",2),1,game,draw).
printed("Chosen by Heliod",ability(("Chosen by Heliod",3))).
ability(("Chosen by Heliod",3),static).
continuous(("Chosen by Heliod",3),1,filter(attached,anything),always).
change(("Chosen by Heliod",3),1,boost(0,2)).

card("Chosen of Markov").
legal("Chosen of Markov").
printed_size("Chosen of Markov",2,2).
mana_value("Chosen of Markov",3).
cost_symbol("Chosen of Markov",1,b).
identity("Chosen of Markov",b).
printed("Chosen of Markov",type(creature)).
printed("Chosen of Markov",subtype(creature,"Human")).
printed("Chosen of Markov",color(b)).
printed("Chosen of Markov",ability(("Chosen of Markov",1))).
ability(("Chosen of Markov",1),activated).
tap_cost(("Chosen of Markov",1)).
cost(("Chosen of Markov",1),give(tap,1,filter(battlefield(you),subtype(creature,"Vampire")))).
instruction(("Chosen of Markov",1),1,self,might(traits)).
instruction(("Chosen of Markov",1),1,self,might(size)).
instruction(("Chosen of Markov",1),1,self,might(presence)).
instruction(("Chosen of Markov",1),1,self,might(counters)).
face_of("Chosen of Markov","Chosen of Markov // Markov's Servant",1).

card("Chromanticore").
legal("Chromanticore").
printed_size("Chromanticore",4,4).
mana_value("Chromanticore",5).
cost_symbol("Chromanticore",1,w).
cost_symbol("Chromanticore",2,u).
cost_symbol("Chromanticore",3,b).
cost_symbol("Chromanticore",4,r).
cost_symbol("Chromanticore",5,g).
identity("Chromanticore",w).
identity("Chromanticore",u).
identity("Chromanticore",b).
identity("Chromanticore",r).
identity("Chromanticore",g).
printed("Chromanticore",type(enchantment)).
printed("Chromanticore",type(creature)).
printed("Chromanticore",subtype(creature,"Manticore")).
printed("Chromanticore",color(w)).
printed("Chromanticore",color(u)).
printed("Chromanticore",color(b)).
printed("Chromanticore",color(r)).
printed("Chromanticore",color(g)).
printed("Chromanticore",keyword("bestow")).
printed("Chromanticore",keyword("flying")).
printed("Chromanticore",keyword("first strike")).
printed("Chromanticore",keyword("vigilance")).
printed("Chromanticore",keyword("trample")).
printed("Chromanticore",keyword("lifelink")).
printed("Chromanticore",ability(("Chromanticore",1))).
ability(("Chromanticore",1),static).
continuous(("Chromanticore",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Chromanticore",1),1,clear(types)).
change(("Chromanticore",1),1,clear(subtypes(enchantment))).
change(("Chromanticore",1),1,add(subtype(enchantment,"Aura"))).
change(("Chromanticore",1),1,add(type(enchantment))).
printed("Chromanticore",ability(("Chromanticore",2))).
ability(("Chromanticore",2),static).
continuous(("Chromanticore",2),1,filter(attached,anything),always).
change(("Chromanticore",2),1,boost(4,4)).
change(("Chromanticore",2),1,add(keyword("flying"))).
change(("Chromanticore",2),1,add(keyword("first strike"))).
change(("Chromanticore",2),1,add(keyword("vigilance"))).
change(("Chromanticore",2),1,add(keyword("trample"))).
change(("Chromanticore",2),1,add(keyword("lifelink"))).

card("Chromatic Armor").
legal("Chromatic Armor").
mana_value("Chromatic Armor",3).
cost_symbol("Chromatic Armor",1,w).
cost_symbol("Chromatic Armor",2,u).
identity("Chromatic Armor",w).
identity("Chromatic Armor",u).
printed("Chromatic Armor",type(enchantment)).
printed("Chromatic Armor",subtype(enchantment,"Aura")).
printed("Chromatic Armor",color(w)).
printed("Chromatic Armor",color(u)).
printed("Chromatic Armor",keyword("enchant")).
choice("Chromatic Armor",color,colors).
printed("Chromatic Armor",ability(("Chromatic Armor",1))).
ability(("Chromatic Armor",1),static).
enchants(("Chromatic Armor",1)).
target(("Chromatic Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Chromatic Armor",ability(("Chromatic Armor",2))).
ability(("Chromatic Armor",2),static).
printed("Chromatic Armor",ability(("Chromatic Armor",3))).
ability(("Chromatic Armor",3),static).
on_entering(("Chromatic Armor",3)).
instruction(("Chromatic Armor",3),1,self,put("sleight",1)).
printed("Chromatic Armor",ability(("Chromatic Armor",4))).
ability(("Chromatic Armor",4),static).
governs(("Chromatic Armor",4),unread(damage),all,always).
printed("Chromatic Armor",ability(("Chromatic Armor",5))).
ability(("Chromatic Armor",5),activated).
instruction(("Chromatic Armor",5),1,self,might(counters)).

card("Chromatic Lantern").
legal("Chromatic Lantern").
mana_value("Chromatic Lantern",3).
printed("Chromatic Lantern",type(artifact)).
printed("Chromatic Lantern",ability(("Chromatic Lantern",1))).
ability(("Chromatic Lantern",1),static).
ability(("Chromatic Lantern",3),activated).
tap_cost(("Chromatic Lantern",3)).
adds(("Chromatic Lantern",3),mana(any_color,1)).
instruction(("Chromatic Lantern",3),1,game,might(mana)).
continuous(("Chromatic Lantern",1),1,filter(battlefield(you),type(land)),always).
change(("Chromatic Lantern",1),1,add(ability(("Chromatic Lantern",3)))).
printed("Chromatic Lantern",ability(("Chromatic Lantern",2))).
ability(("Chromatic Lantern",2),activated).
tap_cost(("Chromatic Lantern",2)).
adds(("Chromatic Lantern",2),mana(any_color,1)).
instruction(("Chromatic Lantern",2),1,game,might(mana)).

card("Chromatic Orrery").
legal("Chromatic Orrery").
mana_value("Chromatic Orrery",7).
printed("Chromatic Orrery",supertype(legendary)).
printed("Chromatic Orrery",type(artifact)).
printed("Chromatic Orrery",ability(("Chromatic Orrery",1))).
ability(("Chromatic Orrery",1),static).
printed("Chromatic Orrery",ability(("Chromatic Orrery",2))).
ability(("Chromatic Orrery",2),activated).
tap_cost(("Chromatic Orrery",2)).
adds(("Chromatic Orrery",2),mana(c,5)).
instruction(("Chromatic Orrery",2),1,game,might(mana)).
printed("Chromatic Orrery",ability(("Chromatic Orrery",3))).
ability(("Chromatic Orrery",3),activated).
tap_cost(("Chromatic Orrery",3)).
instruction(("Chromatic Orrery",3),1,game,might(cards)).

card("Chromatic Sphere").
legal("Chromatic Sphere").
mana_value("Chromatic Sphere",1).
printed("Chromatic Sphere",type(artifact)).
printed("Chromatic Sphere",ability(("Chromatic Sphere",1))).
ability(("Chromatic Sphere",1),activated).
tap_cost(("Chromatic Sphere",1)).
moves_library(("Chromatic Sphere",1)).
adds(("Chromatic Sphere",1),mana(any_color,1)).
sacrifices_source(("Chromatic Sphere",1)).
cost(("Chromatic Sphere",1),give(sacrifice,1,filter(self,anything))).
instruction(("Chromatic Sphere",1),1,game,might(mana)).
instruction(("Chromatic Sphere",1),2,game,draw).

card("Chromatic Star").
legal("Chromatic Star").
mana_value("Chromatic Star",1).
printed("Chromatic Star",type(artifact)).
printed("Chromatic Star",ability(("Chromatic Star",1))).
ability(("Chromatic Star",1),activated).
tap_cost(("Chromatic Star",1)).
adds(("Chromatic Star",1),mana(any_color,1)).
sacrifices_source(("Chromatic Star",1)).
cost(("Chromatic Star",1),give(sacrifice,1,filter(self,anything))).
instruction(("Chromatic Star",1),1,game,might(mana)).
printed("Chromatic Star",ability(("Chromatic Star",2))).
ability(("Chromatic Star",2),triggered).
triggers(("Chromatic Star",2),dies(filter(self,anything))).
instruction(("Chromatic Star",2),1,game,draw).

card("Chrome Cat").
legal("Chrome Cat").
printed_size("Chrome Cat",3,2).
mana_value("Chrome Cat",3).
printed("Chrome Cat",type(artifact)).
printed("Chrome Cat",type(creature)).
printed("Chrome Cat",subtype(creature,"Cat")).
printed("Chrome Cat",ability(("Chrome Cat",1))).
ability(("Chrome Cat",1),triggered).
triggers(("Chrome Cat",1),enters(filter(self,anything))).

card("Chrome Companion").
legal("Chrome Companion").
printed_size("Chrome Companion",2,1).
mana_value("Chrome Companion",2).
printed("Chrome Companion",type(artifact)).
printed("Chrome Companion",type(creature)).
printed("Chrome Companion",subtype(creature,"Dog")).
printed("Chrome Companion",ability(("Chrome Companion",1))).
ability(("Chrome Companion",1),triggered).
triggers(("Chrome Companion",1),taps(filter(self,anything))).
instruction(("Chrome Companion",1),1,players(you),gain_life(1)).
other_trigger(("Chrome Companion",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Chrome Companion",1),1,other).
printed("Chrome Companion",ability(("Chrome Companion",2))).
ability(("Chrome Companion",2),activated).
tap_cost(("Chrome Companion",2)).
targeted(("Chrome Companion",2)).
target(("Chrome Companion",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Chrome Companion",2),1,slot(1),might(presence)).
instruction(("Chrome Companion",2),1,game,might(cards)).

card("Chrome Courier").
legal("Chrome Courier").
printed_size("Chrome Courier",1,1).
mana_value("Chrome Courier",3).
cost_symbol("Chrome Courier",1,w).
cost_symbol("Chrome Courier",2,u).
identity("Chrome Courier",w).
identity("Chrome Courier",u).
printed("Chrome Courier",type(artifact)).
printed("Chrome Courier",type(creature)).
printed("Chrome Courier",subtype(creature,"Thopter")).
printed("Chrome Courier",color(w)).
printed("Chrome Courier",color(u)).
printed("Chrome Courier",keyword("flying")).
printed("Chrome Courier",ability(("Chrome Courier",1))).
ability(("Chrome Courier",1),triggered).
triggers(("Chrome Courier",1),enters(filter(self,anything))).
instruction(("Chrome Courier",1),1,game,might(cards)).
instruction(("Chrome Courier",1),1,game,might(life)).

card("Chrome Dome").
printed_size("Chrome Dome",1,3).
mana_value("Chrome Dome",2).
printed("Chrome Dome",type(artifact)).
printed("Chrome Dome",type(creature)).
printed("Chrome Dome",subtype(creature,"Robot")).
printed("Chrome Dome",subtype(creature,"Ninja")).
printed("Chrome Dome",ability(("Chrome Dome",1))).
ability(("Chrome Dome",1),static).
continuous(("Chrome Dome",1),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("Chrome Dome",1),1,boost(1,0)).
printed("Chrome Dome",ability(("Chrome Dome",2))).
ability(("Chrome Dome",2),activated).
targeted(("Chrome Dome",2)).
lasting(("Chrome Dome",2)).
continuous(("Chrome Dome",2),1,filter(target,anything),always).
change(("Chrome Dome",2),1,add(keyword("haste"))).
target(("Chrome Dome",2),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
target_limit(("Chrome Dome",2),1,not_source).
instruction(("Chrome Dome",2),1,future,might(anything)).

card("Chrome Host Hulk").
legal("Chrome Host Hulk").
printed_size("Chrome Host Hulk",5,5).
mana_value("Chrome Host Hulk",4).
costless("Chrome Host Hulk").
identity("Chrome Host Hulk",u).
identity("Chrome Host Hulk",g).
printed("Chrome Host Hulk",type(creature)).
printed("Chrome Host Hulk",subtype(creature,"Phyrexian")).
printed("Chrome Host Hulk",subtype(creature,"Troll")).
printed("Chrome Host Hulk",color(u)).
printed("Chrome Host Hulk",color(g)).
printed("Chrome Host Hulk",ability(("Chrome Host Hulk",1))).
ability(("Chrome Host Hulk",1),triggered).
targeted(("Chrome Host Hulk",1)).
lasting(("Chrome Host Hulk",1)).
continuous(("Chrome Host Hulk",1),1,filter(target,anything),always).
change(("Chrome Host Hulk",1),1,set_size(5,5)).
face_of("Chrome Host Hulk","Gnottvold Hermit // Chrome Host Hulk",2).

card("Chrome Host Seedshark").
legal("Chrome Host Seedshark").
printed_size("Chrome Host Seedshark",2,4).
mana_value("Chrome Host Seedshark",3).
cost_symbol("Chrome Host Seedshark",1,u).
identity("Chrome Host Seedshark",u).
printed("Chrome Host Seedshark",type(creature)).
printed("Chrome Host Seedshark",subtype(creature,"Phyrexian")).
printed("Chrome Host Seedshark",subtype(creature,"Shark")).
printed("Chrome Host Seedshark",color(u)).
printed("Chrome Host Seedshark",keyword("flying")).
printed("Chrome Host Seedshark",ability(("Chrome Host Seedshark",1))).
ability(("Chrome Host Seedshark",1),triggered).
triggers(("Chrome Host Seedshark",1),cast(you,filter(self,non(type(creature))))).
instruction(("Chrome Host Seedshark",1),1,game,might(newcomers)).

card("Chrome Mox").
legal("Chrome Mox").
printed("Chrome Mox",type(artifact)).
printed("Chrome Mox",ability(("Chrome Mox",1))).
ability(("Chrome Mox",1),triggered).
triggers(("Chrome Mox",1),enters(filter(self,anything))).
instruction(("Chrome Mox",1),1,game,might(cards)).
printed("Chrome Mox",ability(("Chrome Mox",2))).
ability(("Chrome Mox",2),activated).
tap_cost(("Chrome Mox",2)).
adds(("Chrome Mox",2),mana(colors_among(filter(exiled_with,anything)),1)).
instruction(("Chrome Mox",2),1,game,might(mana)).

card("Chrome Prowler").
legal("Chrome Prowler").
printed_size("Chrome Prowler",3,2).
mana_value("Chrome Prowler",3).
cost_symbol("Chrome Prowler",1,u).
identity("Chrome Prowler",u).
printed("Chrome Prowler",type(artifact)).
printed("Chrome Prowler",type(creature)).
printed("Chrome Prowler",subtype(creature,"Phyrexian")).
printed("Chrome Prowler",subtype(creature,"Cat")).
printed("Chrome Prowler",color(u)).
printed("Chrome Prowler",keyword("flash")).
printed("Chrome Prowler",ability(("Chrome Prowler",1))).
ability(("Chrome Prowler",1),triggered).
targeted(("Chrome Prowler",1)).
triggers(("Chrome Prowler",1),enters(filter(self,anything))).
target(("Chrome Prowler",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Chrome Prowler",1),1,slot(1),tap).

card("Chrome Replicator").
legal("Chrome Replicator").
printed_size("Chrome Replicator",4,4).
mana_value("Chrome Replicator",5).
printed("Chrome Replicator",type(artifact)).
printed("Chrome Replicator",type(creature)).
printed("Chrome Replicator",subtype(creature,"Construct")).
printed("Chrome Replicator",ability(("Chrome Replicator",1))).
ability(("Chrome Replicator",1),triggered).
triggers(("Chrome Replicator",1),enters(filter(self,anything))).
triggers_if(("Chrome Replicator",1),at_least(count(filter(battlefield(you),non(type(land)))),2)).
instruction(("Chrome Replicator",1),1,game,might(newcomers)).

card("Chrome Steed").
legal("Chrome Steed").
printed_size("Chrome Steed",2,2).
mana_value("Chrome Steed",4).
printed("Chrome Steed",type(artifact)).
printed("Chrome Steed",type(creature)).
printed("Chrome Steed",subtype(creature,"Horse")).
printed("Chrome Steed",ability(("Chrome Steed",1))).
ability(("Chrome Steed",1),static).
continuous(("Chrome Steed",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Chrome Steed",1),1,boost(2,2)).

card("Chromescale Drake").
legal("Chromescale Drake").
printed_size("Chromescale Drake",3,4).
mana_value("Chromescale Drake",9).
cost_symbol("Chromescale Drake",1,u).
cost_symbol("Chromescale Drake",2,u).
cost_symbol("Chromescale Drake",3,u).
identity("Chromescale Drake",u).
printed("Chromescale Drake",type(creature)).
printed("Chromescale Drake",subtype(creature,"Drake")).
printed("Chromescale Drake",color(u)).
printed("Chromescale Drake",keyword("affinity")).
printed("Chromescale Drake",keyword("flying")).
printed("Chromescale Drake",ability(("Chromescale Drake",1))).
ability(("Chromescale Drake",1),triggered).
triggers(("Chromescale Drake",1),enters(filter(self,anything))).
instruction(("Chromescale Drake",1),1,game,might(cards)).

card("Chromeshell Crab").
legal("Chromeshell Crab").
printed_size("Chromeshell Crab",3,3).
mana_value("Chromeshell Crab",5).
cost_symbol("Chromeshell Crab",1,u).
identity("Chromeshell Crab",u).
printed("Chromeshell Crab",type(creature)).
printed("Chromeshell Crab",subtype(creature,"Crab")).
printed("Chromeshell Crab",subtype(creature,"Beast")).
printed("Chromeshell Crab",color(u)).
printed("Chromeshell Crab",keyword("morph")).
printed("Chromeshell Crab",ability(("Chromeshell Crab",1))).
ability(("Chromeshell Crab",1),triggered).
targeted(("Chromeshell Crab",1)).
lasting(("Chromeshell Crab",1)).
unmodelled(("Chromeshell Crab",1),control,filter(battlefield(everyone),anything)).

card("Chromium").
legal("Chromium").
printed_size("Chromium",7,7).
mana_value("Chromium",8).
cost_symbol("Chromium",1,w).
cost_symbol("Chromium",2,w).
cost_symbol("Chromium",3,u).
cost_symbol("Chromium",4,u).
cost_symbol("Chromium",5,b).
cost_symbol("Chromium",6,b).
identity("Chromium",w).
identity("Chromium",u).
identity("Chromium",b).
printed("Chromium",supertype(legendary)).
printed("Chromium",type(creature)).
printed("Chromium",subtype(creature,"Elder")).
printed("Chromium",subtype(creature,"Dragon")).
printed("Chromium",color(w)).
printed("Chromium",color(u)).
printed("Chromium",color(b)).
printed("Chromium",keyword("flying")).
printed("Chromium",keyword("rampage")).
printed("Chromium",ability(("Chromium",1))).
ability(("Chromium",1),triggered).
may_trigger(("Chromium",1),turn_begins(you)).
instruction(("Chromium",1),1,self,might(presence)).
instruction(("Chromium",1),1,game,might(cards)).

card("Chromium, the Mutable").
legal("Chromium, the Mutable").
printed_size("Chromium, the Mutable",7,7).
mana_value("Chromium, the Mutable",7).
cost_symbol("Chromium, the Mutable",1,w).
cost_symbol("Chromium, the Mutable",2,u).
cost_symbol("Chromium, the Mutable",3,b).
identity("Chromium, the Mutable",w).
identity("Chromium, the Mutable",u).
identity("Chromium, the Mutable",b).
printed("Chromium, the Mutable",supertype(legendary)).
printed("Chromium, the Mutable",type(creature)).
printed("Chromium, the Mutable",subtype(creature,"Elder")).
printed("Chromium, the Mutable",subtype(creature,"Dragon")).
printed("Chromium, the Mutable",color(w)).
printed("Chromium, the Mutable",color(u)).
printed("Chromium, the Mutable",color(b)).
printed("Chromium, the Mutable",keyword("flash")).
printed("Chromium, the Mutable",keyword("flying")).
printed("Chromium, the Mutable",ability(("Chromium, the Mutable",1))).
ability(("Chromium, the Mutable",1),static).
governs(("Chromium, the Mutable",1),unread(countering),filter(self,anything),always).
printed("Chromium, the Mutable",ability(("Chromium, the Mutable",2))).
ability(("Chromium, the Mutable",2),activated).
lasting(("Chromium, the Mutable",2)).
on_source(("Chromium, the Mutable",2)).
continuous(("Chromium, the Mutable",2),1,filter(target,anything),always).
change(("Chromium, the Mutable",2),1,clear(subtypes(creature))).
change(("Chromium, the Mutable",2),1,add(subtype(creature,"Human"))).
change(("Chromium, the Mutable",2),1,set_size(1,1)).
change(("Chromium, the Mutable",2),1,clear(abilities)).
change(("Chromium, the Mutable",2),1,add(keyword("hexproof"))).
cost(("Chromium, the Mutable",2),give(discard,1,filter(hand(you),anything))).
instruction(("Chromium, the Mutable",2),1,self,might(brief(size))).
instruction(("Chromium, the Mutable",2),1,self,might(presence)).
instruction(("Chromium, the Mutable",2),1,self,might(brief(traits))).
instruction(("Chromium, the Mutable",2),1,self,might(counters)).

card("Chronatog").
legal("Chronatog").
printed_size("Chronatog",1,2).
mana_value("Chronatog",2).
cost_symbol("Chronatog",1,u).
identity("Chronatog",u).
printed("Chronatog",type(creature)).
printed("Chronatog",subtype(creature,"Atog")).
printed("Chronatog",color(u)).
printed("Chronatog",ability(("Chronatog",1))).
ability(("Chronatog",1),activated).
lasting(("Chronatog",1)).
on_source(("Chronatog",1)).
continuous(("Chronatog",1),1,filter(target,anything),always).
change(("Chronatog",1),1,boost(3,3)).
restriction(("Chronatog",1),each_turn(1)).
instruction(("Chronatog",1),1,self,boost(3,3)).
instruction(("Chronatog",1),2,future,might(untapping)).

card("Chronatog Avatar").
printed("Chronatog Avatar",type(vanguard)).
printed("Chronatog Avatar",ability(("Chronatog Avatar",1))).
ability(("Chronatog Avatar",1),static).
printed("Chronatog Avatar",ability(("Chronatog Avatar",2))).
ability(("Chronatog Avatar",2),activated).
restriction(("Chronatog Avatar",2),each_turn(1)).
instruction(("Chronatog Avatar",2),1,game,draw).
instruction(("Chronatog Avatar",2),2,future,might(untapping)).

card("Chronatog Totem").
legal("Chronatog Totem").
mana_value("Chronatog Totem",3).
identity("Chronatog Totem",u).
printed("Chronatog Totem",type(artifact)).
printed("Chronatog Totem",ability(("Chronatog Totem",1))).
ability(("Chronatog Totem",1),activated).
tap_cost(("Chronatog Totem",1)).
adds(("Chronatog Totem",1),mana(u,1)).
instruction(("Chronatog Totem",1),1,game,might(mana)).
printed("Chronatog Totem",ability(("Chronatog Totem",2))).
ability(("Chronatog Totem",2),activated).
lasting(("Chronatog Totem",2)).
on_source(("Chronatog Totem",2)).
continuous(("Chronatog Totem",2),1,filter(target,anything),always).
change(("Chronatog Totem",2),1,clear(colors)).
change(("Chronatog Totem",2),1,clear(subtypes(creature))).
change(("Chronatog Totem",2),1,add(color(u))).
change(("Chronatog Totem",2),1,add(subtype(creature,"Atog"))).
change(("Chronatog Totem",2),1,add(type(artifact))).
change(("Chronatog Totem",2),1,add(type(creature))).
change(("Chronatog Totem",2),1,set_size(1,2)).
instruction(("Chronatog Totem",2),1,self,begin(turn)).
instruction(("Chronatog Totem",2),1,self,otherwise(brief(traits))).
instruction(("Chronatog Totem",2),1,self,otherwise(brief(size))).
instruction(("Chronatog Totem",2),1,self,otherwise(presence)).
instruction(("Chronatog Totem",2),1,self,otherwise(counters)).
printed("Chronatog Totem",ability(("Chronatog Totem",3))).
ability(("Chronatog Totem",3),activated).
lasting(("Chronatog Totem",3)).
on_source(("Chronatog Totem",3)).
continuous(("Chronatog Totem",3),1,filter(target,anything),always).
change(("Chronatog Totem",3),1,boost(3,3)).
restriction(("Chronatog Totem",3),each_turn(1)).
restriction(("Chronatog Totem",3),only_if(exists(filter(self,type(creature))))).
instruction(("Chronatog Totem",3),1,self,boost(3,3)).
instruction(("Chronatog Totem",3),2,future,might(untapping)).

card("Chronic Flooding").
legal("Chronic Flooding").
mana_value("Chronic Flooding",2).
cost_symbol("Chronic Flooding",1,u).
identity("Chronic Flooding",u).
printed("Chronic Flooding",type(enchantment)).
printed("Chronic Flooding",subtype(enchantment,"Aura")).
printed("Chronic Flooding",color(u)).
printed("Chronic Flooding",keyword("enchant")).
printed("Chronic Flooding",ability(("Chronic Flooding",1))).
ability(("Chronic Flooding",1),static).
enchants(("Chronic Flooding",1)).
target(("Chronic Flooding",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Chronic Flooding",ability(("Chronic Flooding",2))).
ability(("Chronic Flooding",2),triggered).
triggers(("Chronic Flooding",2),taps(filter(attached,anything))).
instruction(("Chronic Flooding",2),1,game,might(cards)).
other_trigger(("Chronic Flooding",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Chronic Flooding",2),1,other).

card("Chronicle of Victory").
mana_value("Chronicle of Victory",6).
printed("Chronicle of Victory",supertype(legendary)).
printed("Chronicle of Victory",type(artifact)).
choice("Chronicle of Victory",type,creature_types).
printed("Chronicle of Victory",ability(("Chronicle of Victory",1))).
ability(("Chronicle of Victory",1),static).
printed("Chronicle of Victory",ability(("Chronicle of Victory",2))).
ability(("Chronicle of Victory",2),static).
continuous(("Chronicle of Victory",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Chronicle of Victory",2),1,boost(2,2)).
change(("Chronicle of Victory",2),1,add(keyword("first strike"))).
change(("Chronicle of Victory",2),1,add(keyword("trample"))).
printed("Chronicle of Victory",ability(("Chronicle of Victory",3))).
ability(("Chronicle of Victory",3),triggered).
may_trigger(("Chronicle of Victory",3),cast(you,filter(self,anything))).
instruction(("Chronicle of Victory",3),1,game,draw).

card("Chronicler of Heroes").
legal("Chronicler of Heroes").
printed_size("Chronicler of Heroes",3,3).
mana_value("Chronicler of Heroes",3).
cost_symbol("Chronicler of Heroes",1,g).
cost_symbol("Chronicler of Heroes",2,w).
identity("Chronicler of Heroes",w).
identity("Chronicler of Heroes",g).
printed("Chronicler of Heroes",type(creature)).
printed("Chronicler of Heroes",subtype(creature,"Centaur")).
printed("Chronicler of Heroes",subtype(creature,"Wizard")).
printed("Chronicler of Heroes",color(w)).
printed("Chronicler of Heroes",color(g)).
printed("Chronicler of Heroes",ability(("Chronicler of Heroes",1))).
ability(("Chronicler of Heroes",1),triggered).
triggers(("Chronicler of Heroes",1),enters(filter(self,anything))).
instruction(("Chronicler of Heroes",1),1,all,might(counters)).
instruction(("Chronicler of Heroes",1),1,game,might(cards)).

card("Chronicler of Worship").
printed_size("Chronicler of Worship",1,1).
mana_value("Chronicler of Worship",2).
cost_symbol("Chronicler of Worship",1,g).
identity("Chronicler of Worship",g).
printed("Chronicler of Worship",type(creature)).
printed("Chronicler of Worship",subtype(creature,"Human")).
printed("Chronicler of Worship",subtype(creature,"Monk")).
printed("Chronicler of Worship",color(g)).
printed("Chronicler of Worship",ability(("Chronicler of Worship",1))).
ability(("Chronicler of Worship",1),triggered).
lasting(("Chronicler of Worship",1)).
unmodelled(("Chronicler of Worship",1),nonmana_abilities,filter(target,anything)).
may_trigger(("Chronicler of Worship",1),enters(filter(self,anything))).
instruction(("Chronicler of Worship",1),1,game,might(cards)).
instruction(("Chronicler of Worship",1),1,self,might(traits)).
printed("Chronicler of Worship",ability(("Chronicler of Worship",2))).
ability(("Chronicler of Worship",2),activated).
tap_cost(("Chronicler of Worship",2)).
adds(("Chronicler of Worship",2),mana(any_color,1)).
instruction(("Chronicler of Worship",2),1,game,might(mana)).

card("Chronobot").
printed_size("Chronobot",2,2).
mana_value("Chronobot",2).
printed("Chronobot",type(artifact)).
printed("Chronobot",type(creature)).
printed("Chronobot",subtype(creature,"Construct")).
printed("Chronobot",ability(("Chronobot",1))).
ability(("Chronobot",1),triggered).
targeted(("Chronobot",1)).
triggers(("Chronobot",1),enters(filter(self,anything))).
target(("Chronobot",1),1,1,1,player(opponents)).
instruction(("Chronobot",1),1,all,might(size)).
instruction(("Chronobot",1),1,all,might(presence)).

card("Chronomancer").
legal("Chronomancer").
printed_size("Chronomancer",1,1).
mana_value("Chronomancer",2).
cost_symbol("Chronomancer",1,b).
identity("Chronomancer",b).
printed("Chronomancer",type(artifact)).
printed("Chronomancer",type(creature)).
printed("Chronomancer",subtype(creature,"Necron")).
printed("Chronomancer",subtype(creature,"Wizard")).
printed("Chronomancer",color(b)).
printed("Chronomancer",keyword("flying")).
printed("Chronomancer",keyword("unearth")).
printed("Chronomancer",ability(("Chronomancer",1))).
ability(("Chronomancer",1),activated).
tap_cost(("Chronomancer",1)).
cost(("Chronomancer",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Chronomancer",1),1,game,draw).

card("Chronomantic Escape").
legal("Chronomantic Escape").
mana_value("Chronomantic Escape",6).
cost_symbol("Chronomantic Escape",1,w).
cost_symbol("Chronomantic Escape",2,w).
identity("Chronomantic Escape",w).
printed("Chronomantic Escape",type(sorcery)).
printed("Chronomantic Escape",color(w)).
printed("Chronomantic Escape",keyword("suspend")).
printed("Chronomantic Escape",ability(("Chronomantic Escape",1))).
ability(("Chronomantic Escape",1),spell).
instruction(("Chronomantic Escape",1),1,self,might(counters)).
instruction(("Chronomantic Escape",1),1,all,might(counters)).
instruction(("Chronomantic Escape",1),1,self,might(presence)).
instruction(("Chronomantic Escape",1),1,all,might(presence)).
instruction(("Chronomantic Escape",1),1,game,might(cards)).

card("Chronomaton").
legal("Chronomaton").
printed_size("Chronomaton",1,1).
mana_value("Chronomaton",1).
printed("Chronomaton",type(artifact)).
printed("Chronomaton",type(creature)).
printed("Chronomaton",subtype(creature,"Golem")).
printed("Chronomaton",ability(("Chronomaton",1))).
ability(("Chronomaton",1),activated).
tap_cost(("Chronomaton",1)).
instruction(("Chronomaton",1),1,self,put("+1/+1",1)).

card("Chronosavant").
legal("Chronosavant").
printed_size("Chronosavant",5,5).
mana_value("Chronosavant",6).
cost_symbol("Chronosavant",1,w).
identity("Chronosavant",w).
printed("Chronosavant",type(creature)).
printed("Chronosavant",subtype(creature,"Giant")).
printed("Chronosavant",color(w)).
printed("Chronosavant",ability(("Chronosavant",1))).
ability(("Chronosavant",1),activated).
restriction(("Chronosavant",1),elsewhere).

card("Chronostutter").
legal("Chronostutter").
mana_value("Chronostutter",6).
cost_symbol("Chronostutter",1,u).
identity("Chronostutter",u).
printed("Chronostutter",type(instant)).
printed("Chronostutter",color(u)).
printed("Chronostutter",ability(("Chronostutter",1))).
ability(("Chronostutter",1),spell).
targeted(("Chronostutter",1)).
target(("Chronostutter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Chronostutter",1),1,slot(1),might(presence)).
instruction(("Chronostutter",1),1,game,might(cards)).

card("Chronozoa").
legal("Chronozoa").
printed_size("Chronozoa",3,3).
mana_value("Chronozoa",4).
cost_symbol("Chronozoa",1,u).
identity("Chronozoa",u).
printed("Chronozoa",type(creature)).
printed("Chronozoa",subtype(creature,"Illusion")).
printed("Chronozoa",color(u)).
printed("Chronozoa",keyword("flying")).
printed("Chronozoa",keyword("vanishing")).
printed("Chronozoa",ability(("Chronozoa",1))).
ability(("Chronozoa",1),triggered).
triggers(("Chronozoa",1),dies(filter(self,anything))).
triggers_if(("Chronozoa",1),unknown).
instruction(("Chronozoa",1),1,future,might(anything)).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Chronozoa","time",3).

card("Chthonian Nightmare").
legal("Chthonian Nightmare").
mana_value("Chthonian Nightmare",2).
cost_symbol("Chthonian Nightmare",1,b).
identity("Chthonian Nightmare",b).
printed("Chthonian Nightmare",type(enchantment)).
printed("Chthonian Nightmare",color(b)).
printed("Chthonian Nightmare",ability(("Chthonian Nightmare",1))).
ability(("Chthonian Nightmare",1),triggered).
triggers(("Chthonian Nightmare",1),enters(filter(self,anything))).
instruction(("Chthonian Nightmare",1),1,game,might(life)).
printed("Chthonian Nightmare",ability(("Chthonian Nightmare",2))).
ability(("Chthonian Nightmare",2),activated).
targeted(("Chthonian Nightmare",2)).
cost(("Chthonian Nightmare",2),x).
cost(("Chthonian Nightmare",2),pay("energy",x)).
cost(("Chthonian Nightmare",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
cost(("Chthonian Nightmare",2),give(bounce,1,filter(self,anything))).
target(("Chthonian Nightmare",2),1,1,1,roughly(card(unknown))).
instruction(("Chthonian Nightmare",2),1,future,might(anything)).

card("Chub Toad").
legal("Chub Toad").
printed_size("Chub Toad",1,1).
mana_value("Chub Toad",3).
cost_symbol("Chub Toad",1,g).
identity("Chub Toad",g).
printed("Chub Toad",type(creature)).
printed("Chub Toad",subtype(creature,"Frog")).
printed("Chub Toad",color(g)).
printed("Chub Toad",ability(("Chub Toad",1))).
ability(("Chub Toad",1),triggered).
lasting(("Chub Toad",1)).
continuous(("Chub Toad",1),1,filter(target,anything),always).
change(("Chub Toad",1),1,boost(2,2)).

card("Chulane, Teller of Tales").
legal("Chulane, Teller of Tales").
printed_size("Chulane, Teller of Tales",2,4).
mana_value("Chulane, Teller of Tales",5).
cost_symbol("Chulane, Teller of Tales",1,g).
cost_symbol("Chulane, Teller of Tales",2,w).
cost_symbol("Chulane, Teller of Tales",3,u).
identity("Chulane, Teller of Tales",w).
identity("Chulane, Teller of Tales",u).
identity("Chulane, Teller of Tales",g).
printed("Chulane, Teller of Tales",supertype(legendary)).
printed("Chulane, Teller of Tales",type(creature)).
printed("Chulane, Teller of Tales",subtype(creature,"Human")).
printed("Chulane, Teller of Tales",subtype(creature,"Druid")).
printed("Chulane, Teller of Tales",color(w)).
printed("Chulane, Teller of Tales",color(u)).
printed("Chulane, Teller of Tales",color(g)).
printed("Chulane, Teller of Tales",keyword("vigilance")).
printed("Chulane, Teller of Tales",ability(("Chulane, Teller of Tales",1))).
ability(("Chulane, Teller of Tales",1),triggered).
triggers(("Chulane, Teller of Tales",1),cast(you,filter(self,type(creature)))).
instruction(("Chulane, Teller of Tales",1),1,future,might(anything)).
printed("Chulane, Teller of Tales",ability(("Chulane, Teller of Tales",2))).
ability(("Chulane, Teller of Tales",2),activated).
tap_cost(("Chulane, Teller of Tales",2)).
targeted(("Chulane, Teller of Tales",2)).
target(("Chulane, Teller of Tales",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Chulane, Teller of Tales",2),1,slot(1),move(bounce)).

card("Chupacabra Echo").
legal("Chupacabra Echo").
printed_size("Chupacabra Echo",3,2).
mana_value("Chupacabra Echo",4).
cost_symbol("Chupacabra Echo",1,b).
cost_symbol("Chupacabra Echo",2,b).
identity("Chupacabra Echo",b).
printed("Chupacabra Echo",type(creature)).
printed("Chupacabra Echo",subtype(creature,"Beast")).
printed("Chupacabra Echo",subtype(creature,"Horror")).
printed("Chupacabra Echo",subtype(creature,"Spirit")).
printed("Chupacabra Echo",color(b)).
printed("Chupacabra Echo",ability(("Chupacabra Echo",1))).
ability(("Chupacabra Echo",1),triggered).
targeted(("Chupacabra Echo",1)).
lasting(("Chupacabra Echo",1)).
unmodelled(("Chupacabra Echo",1),size,filter(target,anything)).
triggers(("Chupacabra Echo",1),enters(filter(self,anything))).
target(("Chupacabra Echo",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Chupacabra Echo",1),1,slot(1),might(brief(size))).
instruction(("Chupacabra Echo",1),1,slot(1),might(presence)).

card("Churning Eddy").
legal("Churning Eddy").
mana_value("Churning Eddy",4).
cost_symbol("Churning Eddy",1,u).
identity("Churning Eddy",u).
printed("Churning Eddy",type(sorcery)).
printed("Churning Eddy",color(u)).
printed("Churning Eddy",ability(("Churning Eddy",1))).
ability(("Churning Eddy",1),spell).
targeted(("Churning Eddy",1)).
target(("Churning Eddy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Churning Eddy",1),2,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Churning Eddy",1),1,slot(1),move(bounce)).
instruction(("Churning Eddy",1),1,slot(2),move(bounce)).

card("Churning Reservoir").
legal("Churning Reservoir").
mana_value("Churning Reservoir",1).
cost_symbol("Churning Reservoir",1,r).
identity("Churning Reservoir",r).
printed("Churning Reservoir",type(artifact)).
printed("Churning Reservoir",color(r)).
printed("Churning Reservoir",ability(("Churning Reservoir",1))).
ability(("Churning Reservoir",1),triggered).
targeted(("Churning Reservoir",1)).
may_trigger(("Churning Reservoir",1),turn_begins(you)).
target(("Churning Reservoir",1),1,1,1,permanent(filter(except(battlefield(you),token),either(type(artifact),type(creature))))).
target_limit(("Churning Reservoir",1),1,not_source).
instruction(("Churning Reservoir",1),1,slot(1),put("oil",1)).
printed("Churning Reservoir",ability(("Churning Reservoir",2))).
ability(("Churning Reservoir",2),activated).
tap_cost(("Churning Reservoir",2)).
restriction(("Churning Reservoir",2),only_if(unknown)).
instruction(("Churning Reservoir",2),1,game,might(newcomers)).

