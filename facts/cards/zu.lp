% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Zuberi, Golden Feather").
legal("Zuberi, Golden Feather").
printed_size("Zuberi, Golden Feather",3,3).
mana_value("Zuberi, Golden Feather",5).
cost_symbol("Zuberi, Golden Feather",1,w).
identity("Zuberi, Golden Feather",w).
printed("Zuberi, Golden Feather",supertype(legendary)).
printed("Zuberi, Golden Feather",type(creature)).
printed("Zuberi, Golden Feather",subtype(creature,"Griffin")).
printed("Zuberi, Golden Feather",color(w)).
printed("Zuberi, Golden Feather",keyword("flying")).
printed("Zuberi, Golden Feather",ability(("Zuberi, Golden Feather",1))).
ability(("Zuberi, Golden Feather",1),static).
continuous(("Zuberi, Golden Feather",1),1,filter(except(battlefield(everyone),self),both(subtype(creature,"Griffin"),type(creature))),always).
change(("Zuberi, Golden Feather",1),1,boost(1,1)).

card("Zuko, Avatar Hunter").
printed_size("Zuko, Avatar Hunter",4,5).
mana_value("Zuko, Avatar Hunter",5).
cost_symbol("Zuko, Avatar Hunter",1,r).
cost_symbol("Zuko, Avatar Hunter",2,r).
identity("Zuko, Avatar Hunter",r).
printed("Zuko, Avatar Hunter",supertype(legendary)).
printed("Zuko, Avatar Hunter",type(creature)).
printed("Zuko, Avatar Hunter",subtype(creature,"Human")).
printed("Zuko, Avatar Hunter",subtype(creature,"Noble")).
printed("Zuko, Avatar Hunter",color(r)).
printed("Zuko, Avatar Hunter",keyword("reach")).
printed("Zuko, Avatar Hunter",ability(("Zuko, Avatar Hunter",1))).
ability(("Zuko, Avatar Hunter",1),triggered).
triggers(("Zuko, Avatar Hunter",1),cast(you,filter(self,color(r)))).
instruction(("Zuko, Avatar Hunter",1),1,game,might(newcomers)).

card("Zuko, Conflicted").
printed_size("Zuko, Conflicted",2,3).
mana_value("Zuko, Conflicted",2).
cost_symbol("Zuko, Conflicted",1,b).
cost_symbol("Zuko, Conflicted",2,r).
identity("Zuko, Conflicted",b).
identity("Zuko, Conflicted",r).
printed("Zuko, Conflicted",supertype(legendary)).
printed("Zuko, Conflicted",type(creature)).
printed("Zuko, Conflicted",subtype(creature,"Human")).
printed("Zuko, Conflicted",subtype(creature,"Rogue")).
printed("Zuko, Conflicted",color(b)).
printed("Zuko, Conflicted",color(r)).
printed("Zuko, Conflicted",ability(("Zuko, Conflicted",1))).
ability(("Zuko, Conflicted",1),triggered).
moves_library(("Zuko, Conflicted",1)).
adds(("Zuko, Conflicted",1),choose(nothing,mana(r,1))).
may_trigger(("Zuko, Conflicted",1),turn_begins(you)).
instruction(("Zuko, Conflicted",1),1,future,might(anything)).

card("Zuko, Exiled Prince").
printed_size("Zuko, Exiled Prince",4,3).
mana_value("Zuko, Exiled Prince",4).
cost_symbol("Zuko, Exiled Prince",1,r).
identity("Zuko, Exiled Prince",r).
printed("Zuko, Exiled Prince",supertype(legendary)).
printed("Zuko, Exiled Prince",type(creature)).
printed("Zuko, Exiled Prince",subtype(creature,"Human")).
printed("Zuko, Exiled Prince",subtype(creature,"Noble")).
printed("Zuko, Exiled Prince",color(r)).
printed("Zuko, Exiled Prince",keyword("firebending")).
printed("Zuko, Exiled Prince",ability(("Zuko, Exiled Prince",1))).
ability(("Zuko, Exiled Prince",1),triggered).
adds(("Zuko, Exiled Prince",1),mana(r,3)).
printed("Zuko, Exiled Prince",ability(("Zuko, Exiled Prince",2))).
ability(("Zuko, Exiled Prince",2),activated).
instruction(("Zuko, Exiled Prince",2),1,game,might(cards)).

card("Zuko, Firebending Master").
printed_size("Zuko, Firebending Master",2,2).
mana_value("Zuko, Firebending Master",2).
cost_symbol("Zuko, Firebending Master",1,r).
identity("Zuko, Firebending Master",r).
printed("Zuko, Firebending Master",supertype(legendary)).
printed("Zuko, Firebending Master",type(creature)).
printed("Zuko, Firebending Master",subtype(creature,"Human")).
printed("Zuko, Firebending Master",subtype(creature,"Noble")).
printed("Zuko, Firebending Master",subtype(creature,"Ally")).
printed("Zuko, Firebending Master",color(r)).
printed("Zuko, Firebending Master",keyword("first strike")).
printed("Zuko, Firebending Master",keyword("firebending")).
printed("Zuko, Firebending Master",ability(("Zuko, Firebending Master",1))).
ability(("Zuko, Firebending Master",1),triggered).
adds(("Zuko, Firebending Master",1),mana(r,stat(you,"experience"))).
printed("Zuko, Firebending Master",ability(("Zuko, Firebending Master",2))).
ability(("Zuko, Firebending Master",2),triggered).
may_trigger(("Zuko, Firebending Master",2),cast(you,filter(self,anything))).
instruction(("Zuko, Firebending Master",2),1,self,might(counters)).
instruction(("Zuko, Firebending Master",2),1,game,might(life)).

card("Zuko, Seeking Honor").
printed_size("Zuko, Seeking Honor",2,2).
mana_value("Zuko, Seeking Honor",3).
cost_symbol("Zuko, Seeking Honor",1,b).
cost_symbol("Zuko, Seeking Honor",1,r).
identity("Zuko, Seeking Honor",b).
identity("Zuko, Seeking Honor",r).
printed("Zuko, Seeking Honor",supertype(legendary)).
printed("Zuko, Seeking Honor",type(creature)).
printed("Zuko, Seeking Honor",subtype(creature,"Human")).
printed("Zuko, Seeking Honor",subtype(creature,"Noble")).
printed("Zuko, Seeking Honor",color(b)).
printed("Zuko, Seeking Honor",color(r)).
printed("Zuko, Seeking Honor",keyword("firebending")).
printed("Zuko, Seeking Honor",ability(("Zuko, Seeking Honor",1))).
ability(("Zuko, Seeking Honor",1),triggered).
adds(("Zuko, Seeking Honor",1),mana(r,1)).
printed("Zuko, Seeking Honor",ability(("Zuko, Seeking Honor",2))).
ability(("Zuko, Seeking Honor",2),triggered).
lasting(("Zuko, Seeking Honor",2)).
on_source(("Zuko, Seeking Honor",2)).
continuous(("Zuko, Seeking Honor",2),1,filter(target,anything),always).
change(("Zuko, Seeking Honor",2),1,add(keyword("first strike"))).
triggers(("Zuko, Seeking Honor",2),cast(you,filter(self,non(type(creature))))).
instruction(("Zuko, Seeking Honor",2),1,self,grant("first strike")).
printed("Zuko, Seeking Honor",ability(("Zuko, Seeking Honor",3))).
ability(("Zuko, Seeking Honor",3),triggered).

card("Zuko's Conviction").
mana_value("Zuko's Conviction",1).
cost_symbol("Zuko's Conviction",1,b).
identity("Zuko's Conviction",b).
printed("Zuko's Conviction",type(instant)).
printed("Zuko's Conviction",color(b)).
printed("Zuko's Conviction",keyword("kicker")).
printed("Zuko's Conviction",ability(("Zuko's Conviction",1))).
ability(("Zuko's Conviction",1),spell).
targeted(("Zuko's Conviction",1)).
target(("Zuko's Conviction",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Zuko's Conviction",1),1,future,might(anything)).

card("Zuko's Exile").
mana_value("Zuko's Exile",5).
printed("Zuko's Exile",type(instant)).
printed("Zuko's Exile",subtype(instant,"Lesson")).
printed("Zuko's Exile",ability(("Zuko's Exile",1))).
ability(("Zuko's Exile",1),spell).
targeted(("Zuko's Exile",1)).
target(("Zuko's Exile",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment))))).
instruction(("Zuko's Exile",1),1,slot(1),move(exile)).
instruction(("Zuko's Exile",1),2,game,might(newcomers)).

card("Zuko's Offense").
mana_value("Zuko's Offense",1).
cost_symbol("Zuko's Offense",1,r).
identity("Zuko's Offense",r).
printed("Zuko's Offense",type(sorcery)).
printed("Zuko's Offense",color(r)).
printed("Zuko's Offense",ability(("Zuko's Offense",1))).
ability(("Zuko's Offense",1),spell).
targeted(("Zuko's Offense",1)).
target(("Zuko's Offense",1),1,1,1,any).
instruction(("Zuko's Offense",1),1,slot(1),damage(2)).

card("Zul Ashur, Lich Lord").
legal("Zul Ashur, Lich Lord").
printed_size("Zul Ashur, Lich Lord",2,2).
mana_value("Zul Ashur, Lich Lord",2).
cost_symbol("Zul Ashur, Lich Lord",1,b).
identity("Zul Ashur, Lich Lord",b).
printed("Zul Ashur, Lich Lord",supertype(legendary)).
printed("Zul Ashur, Lich Lord",type(creature)).
printed("Zul Ashur, Lich Lord",subtype(creature,"Zombie")).
printed("Zul Ashur, Lich Lord",subtype(creature,"Warlock")).
printed("Zul Ashur, Lich Lord",color(b)).
printed("Zul Ashur, Lich Lord",keyword("ward")).
printed("Zul Ashur, Lich Lord",ability(("Zul Ashur, Lich Lord",1))).
ability(("Zul Ashur, Lich Lord",1),activated).
tap_cost(("Zul Ashur, Lich Lord",1)).
targeted(("Zul Ashur, Lich Lord",1)).
target(("Zul Ashur, Lich Lord",1),1,1,1,card(filter(graveyard(you),both(subtype(creature,"Zombie"),type(creature))))).
instruction(("Zul Ashur, Lich Lord",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Zulaport Chainmage").
legal("Zulaport Chainmage").
printed_size("Zulaport Chainmage",4,2).
mana_value("Zulaport Chainmage",4).
cost_symbol("Zulaport Chainmage",1,b).
identity("Zulaport Chainmage",b).
printed("Zulaport Chainmage",type(creature)).
printed("Zulaport Chainmage",subtype(creature,"Human")).
printed("Zulaport Chainmage",subtype(creature,"Shaman")).
printed("Zulaport Chainmage",subtype(creature,"Ally")).
printed("Zulaport Chainmage",color(b)).
printed("Zulaport Chainmage",ability(("Zulaport Chainmage",1))).
ability(("Zulaport Chainmage",1),activated).
tap_cost(("Zulaport Chainmage",1)).
targeted(("Zulaport Chainmage",1)).
cost(("Zulaport Chainmage",1),give(tap,1,filter(battlefield(you),subtype(creature,"Ally")))).
target(("Zulaport Chainmage",1),1,1,1,player(opponents)).
instruction(("Zulaport Chainmage",1),1,slot(1),lose_life(2)).

card("Zulaport Cutthroat").
legal("Zulaport Cutthroat").
printed_size("Zulaport Cutthroat",1,1).
mana_value("Zulaport Cutthroat",2).
cost_symbol("Zulaport Cutthroat",1,b).
identity("Zulaport Cutthroat",b).
printed("Zulaport Cutthroat",type(creature)).
printed("Zulaport Cutthroat",subtype(creature,"Human")).
printed("Zulaport Cutthroat",subtype(creature,"Rogue")).
printed("Zulaport Cutthroat",subtype(creature,"Ally")).
printed("Zulaport Cutthroat",color(b)).
printed("Zulaport Cutthroat",ability(("Zulaport Cutthroat",1))).
ability(("Zulaport Cutthroat",1),triggered).
triggers(("Zulaport Cutthroat",1),dies(filter(self,anything))).
triggers(("Zulaport Cutthroat",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Zulaport Cutthroat",1),1,players(opponents),lose_life(1)).
instruction(("Zulaport Cutthroat",1),2,players(you),gain_life(1)).

card("Zulaport Duelist").
legal("Zulaport Duelist").
printed_size("Zulaport Duelist",1,1).
mana_value("Zulaport Duelist",1).
cost_symbol("Zulaport Duelist",1,u).
identity("Zulaport Duelist",u).
printed("Zulaport Duelist",type(creature)).
printed("Zulaport Duelist",subtype(creature,"Human")).
printed("Zulaport Duelist",subtype(creature,"Rogue")).
printed("Zulaport Duelist",color(u)).
printed("Zulaport Duelist",keyword("flash")).
printed("Zulaport Duelist",ability(("Zulaport Duelist",1))).
ability(("Zulaport Duelist",1),triggered).
targeted(("Zulaport Duelist",1)).
lasting(("Zulaport Duelist",1)).
continuous(("Zulaport Duelist",1),1,filter(target,anything),always).
change(("Zulaport Duelist",1),1,boost(-2,0)).
triggers(("Zulaport Duelist",1),enters(filter(self,anything))).
target(("Zulaport Duelist",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Zulaport Duelist",1),1,slot(1),boost(-2,0)).
instruction(("Zulaport Duelist",1),2,game,might(cards)).

card("Zulaport Enforcer").
legal("Zulaport Enforcer").
printed_size("Zulaport Enforcer",1,1).
mana_value("Zulaport Enforcer",1).
cost_symbol("Zulaport Enforcer",1,b).
identity("Zulaport Enforcer",b).
printed("Zulaport Enforcer",type(creature)).
printed("Zulaport Enforcer",subtype(creature,"Human")).
printed("Zulaport Enforcer",subtype(creature,"Warrior")).
printed("Zulaport Enforcer",color(b)).
printed("Zulaport Enforcer",keyword("level up")).
printed("Zulaport Enforcer",ability(("Zulaport Enforcer",1))).
ability(("Zulaport Enforcer",1),activated).
instruction(("Zulaport Enforcer",1),1,self,put("level",1)).
printed("Zulaport Enforcer",ability(("Zulaport Enforcer",2))).
ability(("Zulaport Enforcer",2),static).
continuous(("Zulaport Enforcer",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),3)))).
change(("Zulaport Enforcer",2),1,set_size(3,3)).
governs(("Zulaport Enforcer",2),unread(shrinking),filter(self,anything),always).
printed("Zulaport Enforcer",ability(("Zulaport Enforcer",3))).
ability(("Zulaport Enforcer",3),static).
continuous(("Zulaport Enforcer",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Zulaport Enforcer",3),1,set_size(5,5)).
governs(("Zulaport Enforcer",3),unread(shrinking),filter(self,anything),always).
printed("Zulaport Enforcer",ability(("Zulaport Enforcer",4))).
ability(("Zulaport Enforcer",4),static).

card("Zuo Ci, the Mocking Sage").
legal("Zuo Ci, the Mocking Sage").
printed_size("Zuo Ci, the Mocking Sage",1,2).
mana_value("Zuo Ci, the Mocking Sage",3).
cost_symbol("Zuo Ci, the Mocking Sage",1,g).
cost_symbol("Zuo Ci, the Mocking Sage",2,g).
identity("Zuo Ci, the Mocking Sage",g).
printed("Zuo Ci, the Mocking Sage",supertype(legendary)).
printed("Zuo Ci, the Mocking Sage",type(creature)).
printed("Zuo Ci, the Mocking Sage",subtype(creature,"Human")).
printed("Zuo Ci, the Mocking Sage",subtype(creature,"Advisor")).
printed("Zuo Ci, the Mocking Sage",color(g)).
printed("Zuo Ci, the Mocking Sage",keyword("hexproof")).
printed("Zuo Ci, the Mocking Sage",ability(("Zuo Ci, the Mocking Sage",1))).
ability(("Zuo Ci, the Mocking Sage",1),static).

card("Zur, Eternal Schemer").
legal("Zur, Eternal Schemer").
printed_size("Zur, Eternal Schemer",1,4).
mana_value("Zur, Eternal Schemer",3).
cost_symbol("Zur, Eternal Schemer",1,w).
cost_symbol("Zur, Eternal Schemer",2,u).
cost_symbol("Zur, Eternal Schemer",3,b).
identity("Zur, Eternal Schemer",w).
identity("Zur, Eternal Schemer",u).
identity("Zur, Eternal Schemer",b).
printed("Zur, Eternal Schemer",supertype(legendary)).
printed("Zur, Eternal Schemer",type(creature)).
printed("Zur, Eternal Schemer",subtype(creature,"Human")).
printed("Zur, Eternal Schemer",subtype(creature,"Wizard")).
printed("Zur, Eternal Schemer",color(w)).
printed("Zur, Eternal Schemer",color(u)).
printed("Zur, Eternal Schemer",color(b)).
printed("Zur, Eternal Schemer",keyword("flying")).
printed("Zur, Eternal Schemer",ability(("Zur, Eternal Schemer",1))).
ability(("Zur, Eternal Schemer",1),static).
continuous(("Zur, Eternal Schemer",1),1,filter(battlefield(you),both(type(enchantment),type(creature))),always).
change(("Zur, Eternal Schemer",1),1,add(keyword("deathtouch"))).
change(("Zur, Eternal Schemer",1),1,add(keyword("lifelink"))).
change(("Zur, Eternal Schemer",1),1,add(keyword("hexproof"))).
printed("Zur, Eternal Schemer",ability(("Zur, Eternal Schemer",2))).
ability(("Zur, Eternal Schemer",2),activated).
targeted(("Zur, Eternal Schemer",2)).
lasting(("Zur, Eternal Schemer",2)).
continuous(("Zur, Eternal Schemer",2),1,filter(target,anything),always).
change(("Zur, Eternal Schemer",2),1,add(type(creature))).
change(("Zur, Eternal Schemer",2),1,set_size(own_mana_value,own_mana_value)).
target(("Zur, Eternal Schemer",2),1,1,1,permanent(filter(battlefield(you),both(non(subtype(enchantment,"Aura")),type(enchantment))))).
instruction(("Zur, Eternal Schemer",2),1,slot(1),might(size)).
instruction(("Zur, Eternal Schemer",2),1,slot(1),might(presence)).
instruction(("Zur, Eternal Schemer",2),1,slot(1),might(traits)).
instruction(("Zur, Eternal Schemer",2),1,slot(1),might(counters)).

card("Zur the Enchanter").
legal("Zur the Enchanter").
printed_size("Zur the Enchanter",1,4).
mana_value("Zur the Enchanter",4).
cost_symbol("Zur the Enchanter",1,w).
cost_symbol("Zur the Enchanter",2,u).
cost_symbol("Zur the Enchanter",3,b).
identity("Zur the Enchanter",w).
identity("Zur the Enchanter",u).
identity("Zur the Enchanter",b).
printed("Zur the Enchanter",supertype(legendary)).
printed("Zur the Enchanter",type(creature)).
printed("Zur the Enchanter",subtype(creature,"Human")).
printed("Zur the Enchanter",subtype(creature,"Wizard")).
printed("Zur the Enchanter",color(w)).
printed("Zur the Enchanter",color(u)).
printed("Zur the Enchanter",color(b)).
printed("Zur the Enchanter",keyword("flying")).
printed("Zur the Enchanter",ability(("Zur the Enchanter",1))).
ability(("Zur the Enchanter",1),triggered).

card("Zuran Enchanter").
legal("Zuran Enchanter").
printed_size("Zuran Enchanter",1,1).
mana_value("Zuran Enchanter",2).
cost_symbol("Zuran Enchanter",1,u).
identity("Zuran Enchanter",u).
identity("Zuran Enchanter",b).
printed("Zuran Enchanter",type(creature)).
printed("Zuran Enchanter",subtype(creature,"Human")).
printed("Zuran Enchanter",subtype(creature,"Wizard")).
printed("Zuran Enchanter",color(u)).
printed("Zuran Enchanter",ability(("Zuran Enchanter",1))).
ability(("Zuran Enchanter",1),activated).
tap_cost(("Zuran Enchanter",1)).
targeted(("Zuran Enchanter",1)).
restriction(("Zuran Enchanter",1),only_if(your_turn)).
target(("Zuran Enchanter",1),1,1,1,player(everyone)).
instruction(("Zuran Enchanter",1),1,game,might(cards)).

card("Zuran Orb").
legal("Zuran Orb").
printed("Zuran Orb",type(artifact)).
printed("Zuran Orb",ability(("Zuran Orb",1))).
ability(("Zuran Orb",1),activated).
cost(("Zuran Orb",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Zuran Orb",1),1,players(you),gain_life(2)).

card("Zuran Spellcaster").
legal("Zuran Spellcaster").
printed_size("Zuran Spellcaster",1,1).
mana_value("Zuran Spellcaster",3).
cost_symbol("Zuran Spellcaster",1,u).
identity("Zuran Spellcaster",u).
printed("Zuran Spellcaster",type(creature)).
printed("Zuran Spellcaster",subtype(creature,"Human")).
printed("Zuran Spellcaster",subtype(creature,"Wizard")).
printed("Zuran Spellcaster",color(u)).
printed("Zuran Spellcaster",ability(("Zuran Spellcaster",1))).
ability(("Zuran Spellcaster",1),activated).
tap_cost(("Zuran Spellcaster",1)).
targeted(("Zuran Spellcaster",1)).
target(("Zuran Spellcaster",1),1,1,1,any).
instruction(("Zuran Spellcaster",1),1,slot(1),damage(1)).

card("Zurgo and Ojutai").
legal("Zurgo and Ojutai").
printed_size("Zurgo and Ojutai",4,4).
mana_value("Zurgo and Ojutai",5).
cost_symbol("Zurgo and Ojutai",1,u).
cost_symbol("Zurgo and Ojutai",2,r).
cost_symbol("Zurgo and Ojutai",3,w).
identity("Zurgo and Ojutai",w).
identity("Zurgo and Ojutai",u).
identity("Zurgo and Ojutai",r).
printed("Zurgo and Ojutai",supertype(legendary)).
printed("Zurgo and Ojutai",type(creature)).
printed("Zurgo and Ojutai",subtype(creature,"Orc")).
printed("Zurgo and Ojutai",subtype(creature,"Dragon")).
printed("Zurgo and Ojutai",color(w)).
printed("Zurgo and Ojutai",color(u)).
printed("Zurgo and Ojutai",color(r)).
printed("Zurgo and Ojutai",keyword("flying")).
printed("Zurgo and Ojutai",keyword("haste")).
printed("Zurgo and Ojutai",ability(("Zurgo and Ojutai",1))).
ability(("Zurgo and Ojutai",1),static).
continuous(("Zurgo and Ojutai",1),1,filter(self,anything),exists(filter(only(self,mark("entered_this_turn")),anything))).
change(("Zurgo and Ojutai",1),1,add(keyword("hexproof"))).
printed("Zurgo and Ojutai",ability(("Zurgo and Ojutai",2))).
ability(("Zurgo and Ojutai",2),triggered).

card("Zurgo Bellstriker").
legal("Zurgo Bellstriker").
printed_size("Zurgo Bellstriker",2,2).
mana_value("Zurgo Bellstriker",1).
cost_symbol("Zurgo Bellstriker",1,r).
identity("Zurgo Bellstriker",r).
printed("Zurgo Bellstriker",supertype(legendary)).
printed("Zurgo Bellstriker",type(creature)).
printed("Zurgo Bellstriker",subtype(creature,"Orc")).
printed("Zurgo Bellstriker",subtype(creature,"Warrior")).
printed("Zurgo Bellstriker",color(r)).
printed("Zurgo Bellstriker",keyword("dash")).
printed("Zurgo Bellstriker",ability(("Zurgo Bellstriker",1))).
ability(("Zurgo Bellstriker",1),static).

card("Zurgo Helmsmasher").
legal("Zurgo Helmsmasher").
printed_size("Zurgo Helmsmasher",7,2).
mana_value("Zurgo Helmsmasher",5).
cost_symbol("Zurgo Helmsmasher",1,r).
cost_symbol("Zurgo Helmsmasher",2,w).
cost_symbol("Zurgo Helmsmasher",3,b).
identity("Zurgo Helmsmasher",w).
identity("Zurgo Helmsmasher",b).
identity("Zurgo Helmsmasher",r).
printed("Zurgo Helmsmasher",supertype(legendary)).
printed("Zurgo Helmsmasher",type(creature)).
printed("Zurgo Helmsmasher",subtype(creature,"Orc")).
printed("Zurgo Helmsmasher",subtype(creature,"Warrior")).
printed("Zurgo Helmsmasher",color(w)).
printed("Zurgo Helmsmasher",color(b)).
printed("Zurgo Helmsmasher",color(r)).
printed("Zurgo Helmsmasher",keyword("haste")).
printed("Zurgo Helmsmasher",ability(("Zurgo Helmsmasher",1))).
ability(("Zurgo Helmsmasher",1),static).
printed("Zurgo Helmsmasher",ability(("Zurgo Helmsmasher",2))).
ability(("Zurgo Helmsmasher",2),static).
continuous(("Zurgo Helmsmasher",2),1,filter(self,anything),your_turn).
change(("Zurgo Helmsmasher",2),1,add(keyword("indestructible"))).
printed("Zurgo Helmsmasher",ability(("Zurgo Helmsmasher",3))).
ability(("Zurgo Helmsmasher",3),triggered).
may_trigger(("Zurgo Helmsmasher",3),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Zurgo Helmsmasher",3),damage).
instruction(("Zurgo Helmsmasher",3),1,self,put("+1/+1",1)).

card("Zurgo Stormrender").
legal("Zurgo Stormrender").
printed_size("Zurgo Stormrender",3,3).
mana_value("Zurgo Stormrender",3).
cost_symbol("Zurgo Stormrender",1,r).
cost_symbol("Zurgo Stormrender",2,w).
cost_symbol("Zurgo Stormrender",3,b).
identity("Zurgo Stormrender",w).
identity("Zurgo Stormrender",b).
identity("Zurgo Stormrender",r).
printed("Zurgo Stormrender",supertype(legendary)).
printed("Zurgo Stormrender",type(creature)).
printed("Zurgo Stormrender",subtype(creature,"Orc")).
printed("Zurgo Stormrender",subtype(creature,"Warrior")).
printed("Zurgo Stormrender",color(w)).
printed("Zurgo Stormrender",color(b)).
printed("Zurgo Stormrender",color(r)).
printed("Zurgo Stormrender",keyword("mobilize")).
printed("Zurgo Stormrender",ability(("Zurgo Stormrender",1))).
ability(("Zurgo Stormrender",1),triggered).
triggers(("Zurgo Stormrender",1),leaves(filter(only(battlefield(you),token),type(creature)))).
instruction(("Zurgo Stormrender",1),1,game,might(cards)).
instruction(("Zurgo Stormrender",1),1,game,might(life)).

card("Zurgo, Thunder's Decree").
legal("Zurgo, Thunder's Decree").
printed_size("Zurgo, Thunder's Decree",2,4).
mana_value("Zurgo, Thunder's Decree",3).
cost_symbol("Zurgo, Thunder's Decree",1,r).
cost_symbol("Zurgo, Thunder's Decree",2,w).
cost_symbol("Zurgo, Thunder's Decree",3,b).
identity("Zurgo, Thunder's Decree",w).
identity("Zurgo, Thunder's Decree",b).
identity("Zurgo, Thunder's Decree",r).
printed("Zurgo, Thunder's Decree",supertype(legendary)).
printed("Zurgo, Thunder's Decree",type(creature)).
printed("Zurgo, Thunder's Decree",subtype(creature,"Orc")).
printed("Zurgo, Thunder's Decree",subtype(creature,"Warrior")).
printed("Zurgo, Thunder's Decree",color(w)).
printed("Zurgo, Thunder's Decree",color(b)).
printed("Zurgo, Thunder's Decree",color(r)).
printed("Zurgo, Thunder's Decree",keyword("mobilize")).
printed("Zurgo, Thunder's Decree",ability(("Zurgo, Thunder's Decree",1))).
ability(("Zurgo, Thunder's Decree",1),static).
unmodelled(("Zurgo, Thunder's Decree",1),nonmana_abilities,filter(only(battlefield(you),token),subtype(creature,"Warrior"))).

card("Zurgo's Vanguard").
legal("Zurgo's Vanguard").
printed_size("Zurgo's Vanguard",0,3).
mana_value("Zurgo's Vanguard",3).
cost_symbol("Zurgo's Vanguard",1,r).
identity("Zurgo's Vanguard",r).
printed("Zurgo's Vanguard",type(creature)).
printed("Zurgo's Vanguard",subtype(creature,"Dog")).
printed("Zurgo's Vanguard",subtype(creature,"Soldier")).
printed("Zurgo's Vanguard",color(r)).
printed("Zurgo's Vanguard",keyword("mobilize")).
printed("Zurgo's Vanguard",ability(("Zurgo's Vanguard",1))).
ability(("Zurgo's Vanguard",1),static).
continuous(("Zurgo's Vanguard",1),1,filter(self,anything),always).
change(("Zurgo's Vanguard",1),1,define_size(count(filter(battlefield(you),type(creature))),same)).

card("Zuri, Warrior of Wakanda").
printed_size("Zuri, Warrior of Wakanda",2,2).
mana_value("Zuri, Warrior of Wakanda",2).
cost_symbol("Zuri, Warrior of Wakanda",1,g).
identity("Zuri, Warrior of Wakanda",g).
printed("Zuri, Warrior of Wakanda",supertype(legendary)).
printed("Zuri, Warrior of Wakanda",type(creature)).
printed("Zuri, Warrior of Wakanda",subtype(creature,"Human")).
printed("Zuri, Warrior of Wakanda",subtype(creature,"Warrior")).
printed("Zuri, Warrior of Wakanda",subtype(creature,"Hero")).
printed("Zuri, Warrior of Wakanda",color(g)).
printed("Zuri, Warrior of Wakanda",keyword("trample")).
printed("Zuri, Warrior of Wakanda",ability(("Zuri, Warrior of Wakanda",1))).
ability(("Zuri, Warrior of Wakanda",1),triggered).
may_trigger(("Zuri, Warrior of Wakanda",1),cast(you,filter(self,anything))).
instruction(("Zuri, Warrior of Wakanda",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Zur's Weirding").
legal("Zur's Weirding").
mana_value("Zur's Weirding",4).
cost_symbol("Zur's Weirding",1,u).
identity("Zur's Weirding",u).
printed("Zur's Weirding",type(enchantment)).
printed("Zur's Weirding",color(u)).
printed("Zur's Weirding",ability(("Zur's Weirding",1))).
ability(("Zur's Weirding",1),static).
printed("Zur's Weirding",ability(("Zur's Weirding",2))).
ability(("Zur's Weirding",2),static).

card("Zurzoth, Chaos Rider").
legal("Zurzoth, Chaos Rider").
printed_size("Zurzoth, Chaos Rider",2,3).
mana_value("Zurzoth, Chaos Rider",3).
cost_symbol("Zurzoth, Chaos Rider",1,r).
identity("Zurzoth, Chaos Rider",r).
printed("Zurzoth, Chaos Rider",supertype(legendary)).
printed("Zurzoth, Chaos Rider",type(creature)).
printed("Zurzoth, Chaos Rider",subtype(creature,"Devil")).
printed("Zurzoth, Chaos Rider",color(r)).
printed("Zurzoth, Chaos Rider",ability(("Zurzoth, Chaos Rider",1))).
ability(("Zurzoth, Chaos Rider",1),triggered).
may_trigger(("Zurzoth, Chaos Rider",1),drawing).
may_trigger(("Zurzoth, Chaos Rider",1),turn_begins(opponents)).
triggers_if(("Zurzoth, Chaos Rider",1),unknown).
instruction(("Zurzoth, Chaos Rider",1),1,future,might(anything)).
printed("Zurzoth, Chaos Rider",ability(("Zurzoth, Chaos Rider",2))).
ability(("Zurzoth, Chaos Rider",2),triggered).

card("Zygon Infiltrator").
legal("Zygon Infiltrator").
printed_size("Zygon Infiltrator",3,2).
mana_value("Zygon Infiltrator",3).
cost_symbol("Zygon Infiltrator",1,u).
identity("Zygon Infiltrator",u).
printed("Zygon Infiltrator",type(creature)).
printed("Zygon Infiltrator",subtype(creature,"Alien")).
printed("Zygon Infiltrator",subtype(creature,"Shapeshifter")).
printed("Zygon Infiltrator",subtype(creature,"Soldier")).
printed("Zygon Infiltrator",color(u)).
printed("Zygon Infiltrator",ability(("Zygon Infiltrator",1))).
ability(("Zygon Infiltrator",1),activated).
targeted(("Zygon Infiltrator",1)).
lasting(("Zygon Infiltrator",1)).
on_source(("Zygon Infiltrator",1)).
unmodelled(("Zygon Infiltrator",1),types,filter(target,anything)).
unmodelled(("Zygon Infiltrator",1),colors,filter(target,anything)).
unmodelled(("Zygon Infiltrator",1),abilities,filter(target,anything)).
unmodelled(("Zygon Infiltrator",1),size,filter(target,anything)).
unmodelled(("Zygon Infiltrator",1),name,filter(target,anything)).
target(("Zygon Infiltrator",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Zygon Infiltrator",1),1,not_source).
instruction(("Zygon Infiltrator",1),1,slot(1),tap).
instruction(("Zygon Infiltrator",1),2,slot(1),put("stun",1)).
instruction(("Zygon Infiltrator",1),3,future,might(anything)).

card("Zyym, Mesmeric Lord").
printed_size("Zyym, Mesmeric Lord",3,4).
mana_value("Zyym, Mesmeric Lord",4).
cost_symbol("Zyym, Mesmeric Lord",1,u).
cost_symbol("Zyym, Mesmeric Lord",2,b).
cost_symbol("Zyym, Mesmeric Lord",3,b).
identity("Zyym, Mesmeric Lord",u).
identity("Zyym, Mesmeric Lord",b).
printed("Zyym, Mesmeric Lord",supertype(legendary)).
printed("Zyym, Mesmeric Lord",type(creature)).
printed("Zyym, Mesmeric Lord",subtype(creature,"Vampire")).
printed("Zyym, Mesmeric Lord",subtype(creature,"Wizard")).
printed("Zyym, Mesmeric Lord",color(u)).
printed("Zyym, Mesmeric Lord",color(b)).
printed("Zyym, Mesmeric Lord",keyword("flying")).
printed("Zyym, Mesmeric Lord",keyword("deathtouch")).
printed("Zyym, Mesmeric Lord",ability(("Zyym, Mesmeric Lord",1))).
ability(("Zyym, Mesmeric Lord",1),triggered).
targeted(("Zyym, Mesmeric Lord",1)).
may_trigger(("Zyym, Mesmeric Lord",1),enters(filter(self,anything))).
target(("Zyym, Mesmeric Lord",1),1,1,1,player(opponents)).
instruction(("Zyym, Mesmeric Lord",1),1,future,might(anything)).

card("Zzzyxas's Abyss").
mana_value("Zzzyxas's Abyss",3).
cost_symbol("Zzzyxas's Abyss",1,b).
cost_symbol("Zzzyxas's Abyss",2,b).
identity("Zzzyxas's Abyss",b).
printed("Zzzyxas's Abyss",type(enchantment)).
printed("Zzzyxas's Abyss",color(b)).
printed("Zzzyxas's Abyss",ability(("Zzzyxas's Abyss",1))).
ability(("Zzzyxas's Abyss",1),triggered).
may_trigger(("Zzzyxas's Abyss",1),turn_begins(you)).
instruction(("Zzzyxas's Abyss",1),1,all,might(presence)).
instruction(("Zzzyxas's Abyss",1),1,game,might(cards)).

