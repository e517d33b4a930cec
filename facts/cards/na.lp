% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Naar Isle").
printed("Naar Isle",type(plane)).
printed("Naar Isle",subtype(plane,"Wildfire")).
printed("Naar Isle",ability(("Naar Isle",1))).
ability(("Naar Isle",1),triggered).
may_trigger(("Naar Isle",1),turn_begins(you)).
instruction(("Naar Isle",1),1,self,might(counters)).
instruction(("Naar Isle",1),1,self,might(damage)).
instruction(("Naar Isle",1),1,game,might(life)).
printed("Naar Isle",ability(("Naar Isle",2))).
ability(("Naar Isle",2),triggered).
targeted(("Naar Isle",2)).

card("Naban, Dean of Iteration").
legal("Naban, Dean of Iteration").
printed_size("Naban, Dean of Iteration",2,1).
mana_value("Naban, Dean of Iteration",2).
cost_symbol("Naban, Dean of Iteration",1,u).
identity("Naban, Dean of Iteration",u).
printed("Naban, Dean of Iteration",supertype(legendary)).
printed("Naban, Dean of Iteration",type(creature)).
printed("Naban, Dean of Iteration",subtype(creature,"Human")).
printed("Naban, Dean of Iteration",subtype(creature,"Wizard")).
printed("Naban, Dean of Iteration",color(u)).
printed("Naban, Dean of Iteration",ability(("Naban, Dean of Iteration",1))).
ability(("Naban, Dean of Iteration",1),static).
governs(("Naban, Dean of Iteration",1),unread(triggering),all,always).

card("Nacatl Hunt-Pride").
legal("Nacatl Hunt-Pride").
printed_size("Nacatl Hunt-Pride",5,4).
mana_value("Nacatl Hunt-Pride",6).
cost_symbol("Nacatl Hunt-Pride",1,w).
identity("Nacatl Hunt-Pride",w).
identity("Nacatl Hunt-Pride",r).
identity("Nacatl Hunt-Pride",g).
printed("Nacatl Hunt-Pride",type(creature)).
printed("Nacatl Hunt-Pride",subtype(creature,"Cat")).
printed("Nacatl Hunt-Pride",subtype(creature,"Warrior")).
printed("Nacatl Hunt-Pride",color(w)).
printed("Nacatl Hunt-Pride",keyword("vigilance")).
printed("Nacatl Hunt-Pride",ability(("Nacatl Hunt-Pride",1))).
ability(("Nacatl Hunt-Pride",1),activated).
tap_cost(("Nacatl Hunt-Pride",1)).
targeted(("Nacatl Hunt-Pride",1)).
target(("Nacatl Hunt-Pride",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Nacatl Hunt-Pride",ability(("Nacatl Hunt-Pride",2))).
ability(("Nacatl Hunt-Pride",2),activated).
tap_cost(("Nacatl Hunt-Pride",2)).
targeted(("Nacatl Hunt-Pride",2)).
target(("Nacatl Hunt-Pride",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Nacatl Outlander").
legal("Nacatl Outlander").
printed_size("Nacatl Outlander",2,2).
mana_value("Nacatl Outlander",2).
cost_symbol("Nacatl Outlander",1,r).
cost_symbol("Nacatl Outlander",2,g).
identity("Nacatl Outlander",r).
identity("Nacatl Outlander",g).
printed("Nacatl Outlander",type(creature)).
printed("Nacatl Outlander",subtype(creature,"Cat")).
printed("Nacatl Outlander",subtype(creature,"Scout")).
printed("Nacatl Outlander",color(r)).
printed("Nacatl Outlander",color(g)).
printed("Nacatl Outlander",keyword("protection from blue")).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Nacatl Savage").
legal("Nacatl Savage").
printed_size("Nacatl Savage",2,1).
mana_value("Nacatl Savage",2).
cost_symbol("Nacatl Savage",1,g).
identity("Nacatl Savage",g).
printed("Nacatl Savage",type(creature)).
printed("Nacatl Savage",subtype(creature,"Cat")).
printed("Nacatl Savage",subtype(creature,"Warrior")).
printed("Nacatl Savage",color(g)).
printed("Nacatl Savage",keyword("protection from artifacts")).
shield(keyword("protection from artifacts"),protection,filter(self,type(artifact))).

card("Nacatl War-Pride").
legal("Nacatl War-Pride").
printed_size("Nacatl War-Pride",3,3).
mana_value("Nacatl War-Pride",6).
cost_symbol("Nacatl War-Pride",1,g).
cost_symbol("Nacatl War-Pride",2,g).
cost_symbol("Nacatl War-Pride",3,g).
identity("Nacatl War-Pride",g).
printed("Nacatl War-Pride",type(creature)).
printed("Nacatl War-Pride",subtype(creature,"Cat")).
printed("Nacatl War-Pride",subtype(creature,"Warrior")).
printed("Nacatl War-Pride",color(g)).
printed("Nacatl War-Pride",ability(("Nacatl War-Pride",1))).
ability(("Nacatl War-Pride",1),static).
printed("Nacatl War-Pride",ability(("Nacatl War-Pride",2))).
ability(("Nacatl War-Pride",2),triggered).

card("Nacre Talisman").
legal("Nacre Talisman").
mana_value("Nacre Talisman",2).
printed("Nacre Talisman",type(artifact)).
printed("Nacre Talisman",ability(("Nacre Talisman",1))).
ability(("Nacre Talisman",1),triggered).
targeted(("Nacre Talisman",1)).
triggers(("Nacre Talisman",1),cast(everyone,filter(self,color(w)))).
target(("Nacre Talisman",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Nacre Talisman",1),1,slot(1),might(tapped)).

card("Nadaar, Selfless Paladin").
legal("Nadaar, Selfless Paladin").
printed_size("Nadaar, Selfless Paladin",3,3).
mana_value("Nadaar, Selfless Paladin",3).
cost_symbol("Nadaar, Selfless Paladin",1,w).
identity("Nadaar, Selfless Paladin",w).
printed("Nadaar, Selfless Paladin",supertype(legendary)).
printed("Nadaar, Selfless Paladin",type(creature)).
printed("Nadaar, Selfless Paladin",subtype(creature,"Dragon")).
printed("Nadaar, Selfless Paladin",subtype(creature,"Knight")).
printed("Nadaar, Selfless Paladin",color(w)).
printed("Nadaar, Selfless Paladin",keyword("vigilance")).
printed("Nadaar, Selfless Paladin",ability(("Nadaar, Selfless Paladin",1))).
ability(("Nadaar, Selfless Paladin",1),triggered).
triggers(("Nadaar, Selfless Paladin",1),enters(filter(self,anything))).
instruction(("Nadaar, Selfless Paladin",1),1,future,might(anything)).
printed("Nadaar, Selfless Paladin",ability(("Nadaar, Selfless Paladin",2))).
ability(("Nadaar, Selfless Paladin",2),static).
continuous(("Nadaar, Selfless Paladin",2),1,filter(except(battlefield(you),self),type(creature)),at_least(stat(you,"dungeons_completed"),1)).
change(("Nadaar, Selfless Paladin",2),1,boost(1,1)).

card("Nadier, Agent of the Duskenel").
legal("Nadier, Agent of the Duskenel").
printed_size("Nadier, Agent of the Duskenel",3,3).
mana_value("Nadier, Agent of the Duskenel",6).
cost_symbol("Nadier, Agent of the Duskenel",1,b).
identity("Nadier, Agent of the Duskenel",b).
printed("Nadier, Agent of the Duskenel",supertype(legendary)).
printed("Nadier, Agent of the Duskenel",type(creature)).
printed("Nadier, Agent of the Duskenel",subtype(creature,"Elf")).
printed("Nadier, Agent of the Duskenel",subtype(creature,"Warrior")).
printed("Nadier, Agent of the Duskenel",color(b)).
printed("Nadier, Agent of the Duskenel",keyword("partner")).
printed("Nadier, Agent of the Duskenel",ability(("Nadier, Agent of the Duskenel",1))).
ability(("Nadier, Agent of the Duskenel",1),triggered).
triggers(("Nadier, Agent of the Duskenel",1),leaves(filter(only(battlefield(you),token),anything))).
instruction(("Nadier, Agent of the Duskenel",1),1,self,put("+1/+1",1)).
printed("Nadier, Agent of the Duskenel",ability(("Nadier, Agent of the Duskenel",2))).
ability(("Nadier, Agent of the Duskenel",2),triggered).
triggers(("Nadier, Agent of the Duskenel",2),leaves(filter(self,anything))).
instruction(("Nadier, Agent of the Duskenel",2),1,game,might(newcomers)).

card("Nadier's Nightblade").
legal("Nadier's Nightblade").
printed_size("Nadier's Nightblade",1,3).
mana_value("Nadier's Nightblade",3).
cost_symbol("Nadier's Nightblade",1,b).
identity("Nadier's Nightblade",b).
printed("Nadier's Nightblade",type(creature)).
printed("Nadier's Nightblade",subtype(creature,"Elf")).
printed("Nadier's Nightblade",subtype(creature,"Warrior")).
printed("Nadier's Nightblade",color(b)).
printed("Nadier's Nightblade",ability(("Nadier's Nightblade",1))).
ability(("Nadier's Nightblade",1),triggered).
triggers(("Nadier's Nightblade",1),leaves(filter(only(battlefield(you),token),anything))).
instruction(("Nadier's Nightblade",1),1,players(opponents),lose_life(1)).
instruction(("Nadier's Nightblade",1),2,players(you),gain_life(1)).

card("Nadir Kraken").
legal("Nadir Kraken").
printed_size("Nadir Kraken",2,3).
mana_value("Nadir Kraken",3).
cost_symbol("Nadir Kraken",1,u).
cost_symbol("Nadir Kraken",2,u).
identity("Nadir Kraken",u).
printed("Nadir Kraken",type(creature)).
printed("Nadir Kraken",subtype(creature,"Kraken")).
printed("Nadir Kraken",color(u)).
printed("Nadir Kraken",ability(("Nadir Kraken",1))).
ability(("Nadir Kraken",1),triggered).
may_trigger(("Nadir Kraken",1),drawing).
may_trigger(("Nadir Kraken",1),turn_begins(you)).
instruction(("Nadir Kraken",1),1,self,might(counters)).
instruction(("Nadir Kraken",1),1,game,might(newcomers)).

card("Nadu, Winged Wisdom").
legal("Nadu, Winged Wisdom").
printed_size("Nadu, Winged Wisdom",3,4).
mana_value("Nadu, Winged Wisdom",3).
cost_symbol("Nadu, Winged Wisdom",1,g).
cost_symbol("Nadu, Winged Wisdom",2,u).
identity("Nadu, Winged Wisdom",u).
identity("Nadu, Winged Wisdom",g).
printed("Nadu, Winged Wisdom",supertype(legendary)).
printed("Nadu, Winged Wisdom",type(creature)).
printed("Nadu, Winged Wisdom",subtype(creature,"Bird")).
printed("Nadu, Winged Wisdom",subtype(creature,"Wizard")).
printed("Nadu, Winged Wisdom",color(u)).
printed("Nadu, Winged Wisdom",color(g)).
printed("Nadu, Winged Wisdom",keyword("flying")).
printed("Nadu, Winged Wisdom",ability(("Nadu, Winged Wisdom",1))).
ability(("Nadu, Winged Wisdom",1),static).
ability(("Nadu, Winged Wisdom",2),triggered).
may_trigger(("Nadu, Winged Wisdom",2),targeted(filter(self,anything),everyone)).
instruction(("Nadu, Winged Wisdom",2),1,future,might(anything)).
continuous(("Nadu, Winged Wisdom",1),1,filter(battlefield(you),type(creature)),always).
change(("Nadu, Winged Wisdom",1),1,add(ability(("Nadu, Winged Wisdom",2)))).

card("Nael, Avizoa Aeronaut").
legal("Nael, Avizoa Aeronaut").
printed_size("Nael, Avizoa Aeronaut",2,4).
mana_value("Nael, Avizoa Aeronaut",4).
cost_symbol("Nael, Avizoa Aeronaut",1,g).
cost_symbol("Nael, Avizoa Aeronaut",2,u).
identity("Nael, Avizoa Aeronaut",u).
identity("Nael, Avizoa Aeronaut",g).
printed("Nael, Avizoa Aeronaut",supertype(legendary)).
printed("Nael, Avizoa Aeronaut",type(creature)).
printed("Nael, Avizoa Aeronaut",subtype(creature,"Elf")).
printed("Nael, Avizoa Aeronaut",subtype(creature,"Scout")).
printed("Nael, Avizoa Aeronaut",color(u)).
printed("Nael, Avizoa Aeronaut",color(g)).
printed("Nael, Avizoa Aeronaut",keyword("flying")).
printed("Nael, Avizoa Aeronaut",ability(("Nael, Avizoa Aeronaut",1))).
ability(("Nael, Avizoa Aeronaut",1),triggered).

card("Nafs Asp").
legal("Nafs Asp").
printed_size("Nafs Asp",1,1).
mana_value("Nafs Asp",1).
cost_symbol("Nafs Asp",1,g).
identity("Nafs Asp",g).
printed("Nafs Asp",type(creature)).
printed("Nafs Asp",subtype(creature,"Snake")).
printed("Nafs Asp",color(g)).
printed("Nafs Asp",ability(("Nafs Asp",1))).
ability(("Nafs Asp",1),triggered).
may_trigger(("Nafs Asp",1),damage).
instruction(("Nafs Asp",1),1,game,might(life)).
instruction(("Nafs Asp",1),1,game,might(cards)).

card("Naga Eternal").
legal("Naga Eternal").
printed_size("Naga Eternal",3,2).
mana_value("Naga Eternal",3).
cost_symbol("Naga Eternal",1,u).
identity("Naga Eternal",u).
printed("Naga Eternal",type(creature)).
printed("Naga Eternal",subtype(creature,"Zombie")).
printed("Naga Eternal",subtype(creature,"Snake")).
printed("Naga Eternal",color(u)).

card("Naga Fleshcrafter").
legal("Naga Fleshcrafter").
printed_size("Naga Fleshcrafter",0,0).
mana_value("Naga Fleshcrafter",4).
cost_symbol("Naga Fleshcrafter",1,u).
identity("Naga Fleshcrafter",u).
printed("Naga Fleshcrafter",type(creature)).
printed("Naga Fleshcrafter",subtype(creature,"Snake")).
printed("Naga Fleshcrafter",subtype(creature,"Shapeshifter")).
printed("Naga Fleshcrafter",color(u)).
printed("Naga Fleshcrafter",ability(("Naga Fleshcrafter",1))).
ability(("Naga Fleshcrafter",1),static).
on_entering(("Naga Fleshcrafter",1)).
enters_as_copy(("Naga Fleshcrafter",1),filter(battlefield(everyone),type(creature))).
printed("Naga Fleshcrafter",ability(("Naga Fleshcrafter",2))).
ability(("Naga Fleshcrafter",2),activated).
targeted(("Naga Fleshcrafter",2)).
lasting(("Naga Fleshcrafter",2)).
unmodelled(("Naga Fleshcrafter",2),types,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Naga Fleshcrafter",2),colors,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Naga Fleshcrafter",2),abilities,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Naga Fleshcrafter",2),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Naga Fleshcrafter",2),name,filter(except(battlefield(you),self),type(creature))).
cost(("Naga Fleshcrafter",2),give(exile,1,filter(self,anything))).
restriction(("Naga Fleshcrafter",2),elsewhere).
frail("Naga Fleshcrafter").

card("Naga Oracle").
legal("Naga Oracle").
printed_size("Naga Oracle",2,4).
mana_value("Naga Oracle",4).
cost_symbol("Naga Oracle",1,u).
identity("Naga Oracle",u).
printed("Naga Oracle",type(creature)).
printed("Naga Oracle",subtype(creature,"Snake")).
printed("Naga Oracle",subtype(creature,"Cleric")).
printed("Naga Oracle",color(u)).
printed("Naga Oracle",ability(("Naga Oracle",1))).
ability(("Naga Oracle",1),triggered).
triggers(("Naga Oracle",1),enters(filter(self,anything))).
instruction(("Naga Oracle",1),1,game,might(cards)).

card("Naga Vitalist").
legal("Naga Vitalist").
printed_size("Naga Vitalist",1,2).
mana_value("Naga Vitalist",2).
cost_symbol("Naga Vitalist",1,g).
identity("Naga Vitalist",g).
printed("Naga Vitalist",type(creature)).
printed("Naga Vitalist",subtype(creature,"Snake")).
printed("Naga Vitalist",subtype(creature,"Druid")).
printed("Naga Vitalist",color(g)).
printed("Naga Vitalist",ability(("Naga Vitalist",1))).
ability(("Naga Vitalist",1),activated).
tap_cost(("Naga Vitalist",1)).
adds(("Naga Vitalist",1),mana(types_producible(filter(battlefield(you),type(land))),1)).
instruction(("Naga Vitalist",1),1,game,might(mana)).

card("Nagao, Bound by Honor").
legal("Nagao, Bound by Honor").
printed_size("Nagao, Bound by Honor",3,3).
mana_value("Nagao, Bound by Honor",4).
cost_symbol("Nagao, Bound by Honor",1,w).
identity("Nagao, Bound by Honor",w).
printed("Nagao, Bound by Honor",supertype(legendary)).
printed("Nagao, Bound by Honor",type(creature)).
printed("Nagao, Bound by Honor",subtype(creature,"Human")).
printed("Nagao, Bound by Honor",subtype(creature,"Samurai")).
printed("Nagao, Bound by Honor",color(w)).
printed("Nagao, Bound by Honor",keyword("bushido")).
printed("Nagao, Bound by Honor",ability(("Nagao, Bound by Honor",1))).
ability(("Nagao, Bound by Honor",1),triggered).
lasting(("Nagao, Bound by Honor",1)).
continuous(("Nagao, Bound by Honor",1),1,filter(battlefield(you),both(subtype(creature,"Samurai"),type(creature))),always).
change(("Nagao, Bound by Honor",1),1,boost(1,1)).

card("Nagging Thoughts").
legal("Nagging Thoughts").
mana_value("Nagging Thoughts",2).
cost_symbol("Nagging Thoughts",1,u).
identity("Nagging Thoughts",u).
printed("Nagging Thoughts",type(sorcery)).
printed("Nagging Thoughts",color(u)).
printed("Nagging Thoughts",keyword("madness")).
printed("Nagging Thoughts",ability(("Nagging Thoughts",1))).
ability(("Nagging Thoughts",1),spell).
instruction(("Nagging Thoughts",1),1,game,might(cards)).

card("Nah Yeah").
identity("Nah Yeah",u).
unreadable("Nah Yeah").
printed("Nah Yeah",ability(("Nah Yeah",1))).
ability(("Nah Yeah",1),static).
unmodelled(("Nah Yeah",1),colors,filter(self,anything)).
unmodelled(("Nah Yeah",1),types,filter(self,anything)).
printed("Nah Yeah",ability(("Nah Yeah",2))).
ability(("Nah Yeah",2),static).
unmodelled(("Nah Yeah",2),mana,filter(self,anything)).
unmodelled(("Nah Yeah",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Nah Yeah",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Nah Yeah",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Nah Yeah",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Nah Yeah",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Nah Yeah",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Nah Yeah",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Nah Yeah","Yeah Nah // Nah Yeah",2).

card("Nahiri, Forged in Fury").
legal("Nahiri, Forged in Fury").
printed_size("Nahiri, Forged in Fury",5,4).
mana_value("Nahiri, Forged in Fury",6).
cost_symbol("Nahiri, Forged in Fury",1,r).
cost_symbol("Nahiri, Forged in Fury",2,w).
identity("Nahiri, Forged in Fury",w).
identity("Nahiri, Forged in Fury",r).
printed("Nahiri, Forged in Fury",supertype(legendary)).
printed("Nahiri, Forged in Fury",type(creature)).
printed("Nahiri, Forged in Fury",subtype(creature,"Kor")).
printed("Nahiri, Forged in Fury",subtype(creature,"Artificer")).
printed("Nahiri, Forged in Fury",color(w)).
printed("Nahiri, Forged in Fury",color(r)).
printed("Nahiri, Forged in Fury",keyword("affinity")).
printed("Nahiri, Forged in Fury",ability(("Nahiri, Forged in Fury",1))).
ability(("Nahiri, Forged in Fury",1),triggered).

card("Nahiri, Heir of the Ancients").
legal("Nahiri, Heir of the Ancients").
mana_value("Nahiri, Heir of the Ancients",4).
cost_symbol("Nahiri, Heir of the Ancients",1,r).
cost_symbol("Nahiri, Heir of the Ancients",2,w).
identity("Nahiri, Heir of the Ancients",w).
identity("Nahiri, Heir of the Ancients",r).
printed("Nahiri, Heir of the Ancients",supertype(legendary)).
printed("Nahiri, Heir of the Ancients",type(planeswalker)).
printed("Nahiri, Heir of the Ancients",subtype(planeswalker,"Nahiri")).
printed("Nahiri, Heir of the Ancients",color(w)).
printed("Nahiri, Heir of the Ancients",color(r)).
printed("Nahiri, Heir of the Ancients",ability(("Nahiri, Heir of the Ancients",1))).
ability(("Nahiri, Heir of the Ancients",1),loyalty).
cost(("Nahiri, Heir of the Ancients",1),put("loyalty",1)).
instruction(("Nahiri, Heir of the Ancients",1),1,game,might(newcomers)).
instruction(("Nahiri, Heir of the Ancients",1),1,all,might(traits)).
instruction(("Nahiri, Heir of the Ancients",1),1,all,might(size)).
instruction(("Nahiri, Heir of the Ancients",1),1,all,might(presence)).
printed("Nahiri, Heir of the Ancients",ability(("Nahiri, Heir of the Ancients",2))).
ability(("Nahiri, Heir of the Ancients",2),loyalty).
cost(("Nahiri, Heir of the Ancients",2),remove("loyalty",2)).
instruction(("Nahiri, Heir of the Ancients",2),1,game,might(cards)).
printed("Nahiri, Heir of the Ancients",ability(("Nahiri, Heir of the Ancients",3))).
ability(("Nahiri, Heir of the Ancients",3),loyalty).
targeted(("Nahiri, Heir of the Ancients",3)).
cost(("Nahiri, Heir of the Ancients",3),remove("loyalty",3)).
target(("Nahiri, Heir of the Ancients",3),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Nahiri, Heir of the Ancients",3),1,slot(1),might(damage)).
instruction(("Nahiri, Heir of the Ancients",3),1,game,might(life)).
starts_with("Nahiri, Heir of the Ancients","loyalty",4).

card("Nahiri, Storm of Stone").
legal("Nahiri, Storm of Stone").
mana_value("Nahiri, Storm of Stone",4).
cost_symbol("Nahiri, Storm of Stone",1,r).
cost_symbol("Nahiri, Storm of Stone",1,w).
cost_symbol("Nahiri, Storm of Stone",2,r).
cost_symbol("Nahiri, Storm of Stone",2,w).
identity("Nahiri, Storm of Stone",w).
identity("Nahiri, Storm of Stone",r).
printed("Nahiri, Storm of Stone",supertype(legendary)).
printed("Nahiri, Storm of Stone",type(planeswalker)).
printed("Nahiri, Storm of Stone",subtype(planeswalker,"Nahiri")).
printed("Nahiri, Storm of Stone",color(w)).
printed("Nahiri, Storm of Stone",color(r)).
printed("Nahiri, Storm of Stone",ability(("Nahiri, Storm of Stone",1))).
ability(("Nahiri, Storm of Stone",1),static).
continuous(("Nahiri, Storm of Stone",1),1,filter(battlefield(you),type(creature)),your_turn).
change(("Nahiri, Storm of Stone",1),1,add(keyword("first strike"))).
printed("Nahiri, Storm of Stone",ability(("Nahiri, Storm of Stone",2))).
ability(("Nahiri, Storm of Stone",2),loyalty).
targeted(("Nahiri, Storm of Stone",2)).
cost(("Nahiri, Storm of Stone",2),x).
cost(("Nahiri, Storm of Stone",2),remove("loyalty",x)).
target(("Nahiri, Storm of Stone",2),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Nahiri, Storm of Stone",2),1,slot(1),damage(x)).
starts_with("Nahiri, Storm of Stone","loyalty",6).

card("Nahiri, the Harbinger").
legal("Nahiri, the Harbinger").
mana_value("Nahiri, the Harbinger",4).
cost_symbol("Nahiri, the Harbinger",1,r).
cost_symbol("Nahiri, the Harbinger",2,w).
identity("Nahiri, the Harbinger",w).
identity("Nahiri, the Harbinger",r).
printed("Nahiri, the Harbinger",supertype(legendary)).
printed("Nahiri, the Harbinger",type(planeswalker)).
printed("Nahiri, the Harbinger",subtype(planeswalker,"Nahiri")).
printed("Nahiri, the Harbinger",color(w)).
printed("Nahiri, the Harbinger",color(r)).
printed("Nahiri, the Harbinger",ability(("Nahiri, the Harbinger",1))).
ability(("Nahiri, the Harbinger",1),loyalty).
cost(("Nahiri, the Harbinger",1),put("loyalty",2)).
instruction(("Nahiri, the Harbinger",1),1,game,might(cards)).
printed("Nahiri, the Harbinger",ability(("Nahiri, the Harbinger",2))).
ability(("Nahiri, the Harbinger",2),loyalty).
targeted(("Nahiri, the Harbinger",2)).
cost(("Nahiri, the Harbinger",2),remove("loyalty",2)).
target(("Nahiri, the Harbinger",2),1,1,1,unknown).
instruction(("Nahiri, the Harbinger",2),1,slot(1),move(exile)).
printed("Nahiri, the Harbinger",ability(("Nahiri, the Harbinger",3))).
ability(("Nahiri, the Harbinger",3),loyalty).
lasting(("Nahiri, the Harbinger",3)).
continuous(("Nahiri, the Harbinger",3),1,filter(target,anything),always).
change(("Nahiri, the Harbinger",3),1,add(keyword("haste"))).
cost(("Nahiri, the Harbinger",3),remove("loyalty",8)).
instruction(("Nahiri, the Harbinger",3),1,future,might(anything)).
starts_with("Nahiri, the Harbinger","loyalty",4).

card("Nahiri, the Lithomancer").
legal("Nahiri, the Lithomancer").
mana_value("Nahiri, the Lithomancer",5).
cost_symbol("Nahiri, the Lithomancer",1,w).
cost_symbol("Nahiri, the Lithomancer",2,w).
identity("Nahiri, the Lithomancer",w).
printed("Nahiri, the Lithomancer",supertype(legendary)).
printed("Nahiri, the Lithomancer",type(planeswalker)).
printed("Nahiri, the Lithomancer",subtype(planeswalker,"Nahiri")).
printed("Nahiri, the Lithomancer",color(w)).
printed("Nahiri, the Lithomancer",ability(("Nahiri, the Lithomancer",1))).
ability(("Nahiri, the Lithomancer",1),loyalty).
cost(("Nahiri, the Lithomancer",1),put("loyalty",2)).
instruction(("Nahiri, the Lithomancer",1),1,game,might(newcomers)).
instruction(("Nahiri, the Lithomancer",1),1,all,might(traits)).
instruction(("Nahiri, the Lithomancer",1),1,all,might(size)).
instruction(("Nahiri, the Lithomancer",1),1,all,might(presence)).
printed("Nahiri, the Lithomancer",ability(("Nahiri, the Lithomancer",2))).
ability(("Nahiri, the Lithomancer",2),loyalty).
cost(("Nahiri, the Lithomancer",2),remove("loyalty",2)).
instruction(("Nahiri, the Lithomancer",2),1,future,might(anything)).
printed("Nahiri, the Lithomancer",ability(("Nahiri, the Lithomancer",3))).
ability(("Nahiri, the Lithomancer",3),loyalty).
lasting(("Nahiri, the Lithomancer",3)).
ability(("Nahiri, the Lithomancer",5),static).
ability(("Nahiri, the Lithomancer",6),activated).
targeted(("Nahiri, the Lithomancer",6)).
target(("Nahiri, the Lithomancer",6),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nahiri, the Lithomancer",6),1,slot(1),attach).
continuous(("Nahiri, the Lithomancer",3),1,filter(target,anything),always).
change(("Nahiri, the Lithomancer",3),1,add(keyword("indestructible"))).
change(("Nahiri, the Lithomancer",3),1,add(ability(("Nahiri, the Lithomancer",5)))).
change(("Nahiri, the Lithomancer",3),1,add(keyword("equip"))).
change(("Nahiri, the Lithomancer",3),1,add(ability(("Nahiri, the Lithomancer",6)))).
unmodelled(("Nahiri, the Lithomancer",3),size,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).
unmodelled(("Nahiri, the Lithomancer",3),keyword("double strike"),filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).
cost(("Nahiri, the Lithomancer",3),remove("loyalty",10)).
instruction(("Nahiri, the Lithomancer",3),1,future,might(anything)).
printed("Nahiri, the Lithomancer",ability(("Nahiri, the Lithomancer",4))).
ability(("Nahiri, the Lithomancer",4),static).
starts_with("Nahiri, the Lithomancer","loyalty",3).

card("Nahiri, the Unforgiving").
legal("Nahiri, the Unforgiving").
mana_value("Nahiri, the Unforgiving",4).
cost_symbol("Nahiri, the Unforgiving",1,r).
cost_symbol("Nahiri, the Unforgiving",2,r).
cost_symbol("Nahiri, the Unforgiving",2,w).
cost_symbol("Nahiri, the Unforgiving",3,w).
identity("Nahiri, the Unforgiving",w).
identity("Nahiri, the Unforgiving",r).
printed("Nahiri, the Unforgiving",supertype(legendary)).
printed("Nahiri, the Unforgiving",type(planeswalker)).
printed("Nahiri, the Unforgiving",subtype(planeswalker,"Nahiri")).
printed("Nahiri, the Unforgiving",color(w)).
printed("Nahiri, the Unforgiving",color(r)).
printed("Nahiri, the Unforgiving",keyword("compleated")).
printed("Nahiri, the Unforgiving",ability(("Nahiri, the Unforgiving",1))).
ability(("Nahiri, the Unforgiving",1),loyalty).
targeted(("Nahiri, the Unforgiving",1)).
cost(("Nahiri, the Unforgiving",1),put("loyalty",1)).
target(("Nahiri, the Unforgiving",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Nahiri, the Unforgiving",ability(("Nahiri, the Unforgiving",2))).
ability(("Nahiri, the Unforgiving",2),loyalty).
cost(("Nahiri, the Unforgiving",2),put("loyalty",1)).
instruction(("Nahiri, the Unforgiving",2),1,game,might(cards)).
instruction(("Nahiri, the Unforgiving",2),2,game,draw).
printed("Nahiri, the Unforgiving",ability(("Nahiri, the Unforgiving",3))).
ability(("Nahiri, the Unforgiving",3),loyalty).
targeted(("Nahiri, the Unforgiving",3)).
lasting(("Nahiri, the Unforgiving",3)).
continuous(("Nahiri, the Unforgiving",3),1,filter(target,anything),always).
change(("Nahiri, the Unforgiving",3),1,add(keyword("haste"))).
target(("Nahiri, the Unforgiving",3),1,1,1,roughly(card(unknown))).
instruction(("Nahiri, the Unforgiving",3),1,future,might(anything)).
starts_with("Nahiri, the Unforgiving","loyalty",5).

card("Nahiri's Binding").
legal("Nahiri's Binding").
mana_value("Nahiri's Binding",3).
cost_symbol("Nahiri's Binding",1,w).
cost_symbol("Nahiri's Binding",2,w).
identity("Nahiri's Binding",w).
printed("Nahiri's Binding",type(enchantment)).
printed("Nahiri's Binding",subtype(enchantment,"Aura")).
printed("Nahiri's Binding",color(w)).
printed("Nahiri's Binding",keyword("enchant")).
printed("Nahiri's Binding",ability(("Nahiri's Binding",1))).
ability(("Nahiri's Binding",1),static).
enchants(("Nahiri's Binding",1)).
target(("Nahiri's Binding",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
printed("Nahiri's Binding",ability(("Nahiri's Binding",2))).
ability(("Nahiri's Binding",2),static).
governs(("Nahiri's Binding",2),forbid(all),filter(attached,anything),always).

card("Nahiri's Lithoforming").
legal("Nahiri's Lithoforming").
mana_value("Nahiri's Lithoforming",2).
cost_symbol("Nahiri's Lithoforming",1,r).
cost_symbol("Nahiri's Lithoforming",2,r).
identity("Nahiri's Lithoforming",r).
printed("Nahiri's Lithoforming",type(sorcery)).
printed("Nahiri's Lithoforming",color(r)).
printed("Nahiri's Lithoforming",ability(("Nahiri's Lithoforming",1))).
ability(("Nahiri's Lithoforming",1),spell).
instruction(("Nahiri's Lithoforming",1),1,future,might(anything)).
x_symbols("Nahiri's Lithoforming",1).

card("Nahiri's Machinations").
legal("Nahiri's Machinations").
mana_value("Nahiri's Machinations",2).
cost_symbol("Nahiri's Machinations",1,w).
identity("Nahiri's Machinations",w).
identity("Nahiri's Machinations",r).
printed("Nahiri's Machinations",type(enchantment)).
printed("Nahiri's Machinations",color(w)).
printed("Nahiri's Machinations",ability(("Nahiri's Machinations",1))).
ability(("Nahiri's Machinations",1),triggered).
targeted(("Nahiri's Machinations",1)).
lasting(("Nahiri's Machinations",1)).
continuous(("Nahiri's Machinations",1),1,filter(target,anything),always).
change(("Nahiri's Machinations",1),1,add(keyword("indestructible"))).
may_trigger(("Nahiri's Machinations",1),turn_ends(you)).
target(("Nahiri's Machinations",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nahiri's Machinations",1),1,slot(1),grant("indestructible")).
printed("Nahiri's Machinations",ability(("Nahiri's Machinations",2))).
ability(("Nahiri's Machinations",2),activated).
targeted(("Nahiri's Machinations",2)).
target(("Nahiri's Machinations",2),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Nahiri's Machinations",2),1,slot(1),damage(1)).

card("Nahiri's Resolve").
legal("Nahiri's Resolve").
mana_value("Nahiri's Resolve",5).
cost_symbol("Nahiri's Resolve",1,r).
cost_symbol("Nahiri's Resolve",2,w).
identity("Nahiri's Resolve",w).
identity("Nahiri's Resolve",r).
printed("Nahiri's Resolve",type(enchantment)).
printed("Nahiri's Resolve",color(w)).
printed("Nahiri's Resolve",color(r)).
printed("Nahiri's Resolve",ability(("Nahiri's Resolve",1))).
ability(("Nahiri's Resolve",1),static).
continuous(("Nahiri's Resolve",1),1,filter(battlefield(you),type(creature)),always).
change(("Nahiri's Resolve",1),1,boost(1,0)).
change(("Nahiri's Resolve",1),1,add(keyword("haste"))).
printed("Nahiri's Resolve",ability(("Nahiri's Resolve",2))).
ability(("Nahiri's Resolve",2),triggered).
may_trigger(("Nahiri's Resolve",2),turn_ends(you)).
instruction(("Nahiri's Resolve",2),1,future,might(anything)).

card("Nahiri's Sacrifice").
legal("Nahiri's Sacrifice").
mana_value("Nahiri's Sacrifice",2).
cost_symbol("Nahiri's Sacrifice",1,r).
identity("Nahiri's Sacrifice",r).
printed("Nahiri's Sacrifice",type(sorcery)).
printed("Nahiri's Sacrifice",color(r)).
printed("Nahiri's Sacrifice",ability(("Nahiri's Sacrifice",1))).
ability(("Nahiri's Sacrifice",1),spell).
targeted(("Nahiri's Sacrifice",1)).
on_casting(("Nahiri's Sacrifice",1)).
cost(("Nahiri's Sacrifice",1),x).
cost(("Nahiri's Sacrifice",1),unknown).
target(("Nahiri's Sacrifice",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nahiri's Sacrifice",1),1,slot(1),might(damage)).
instruction(("Nahiri's Sacrifice",1),1,game,might(life)).

card("Nahiri's Stoneblades").
legal("Nahiri's Stoneblades").
mana_value("Nahiri's Stoneblades",2).
cost_symbol("Nahiri's Stoneblades",1,r).
identity("Nahiri's Stoneblades",r).
printed("Nahiri's Stoneblades",type(instant)).
printed("Nahiri's Stoneblades",color(r)).
printed("Nahiri's Stoneblades",ability(("Nahiri's Stoneblades",1))).
ability(("Nahiri's Stoneblades",1),spell).
targeted(("Nahiri's Stoneblades",1)).
lasting(("Nahiri's Stoneblades",1)).
continuous(("Nahiri's Stoneblades",1),1,filter(target,anything),always).
change(("Nahiri's Stoneblades",1),1,boost(2,0)).
target(("Nahiri's Stoneblades",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nahiri's Stoneblades",1),1,slot(1),boost(2,0)).

card("Nahiri's Warcrafting").
legal("Nahiri's Warcrafting").
mana_value("Nahiri's Warcrafting",3).
cost_symbol("Nahiri's Warcrafting",1,r).
cost_symbol("Nahiri's Warcrafting",2,r).
identity("Nahiri's Warcrafting",r).
printed("Nahiri's Warcrafting",type(sorcery)).
printed("Nahiri's Warcrafting",color(r)).
printed("Nahiri's Warcrafting",ability(("Nahiri's Warcrafting",1))).
ability(("Nahiri's Warcrafting",1),spell).
targeted(("Nahiri's Warcrafting",1)).
target(("Nahiri's Warcrafting",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(creature),type(planeswalker)),type(battle))))).
instruction(("Nahiri's Warcrafting",1),1,slot(1),damage(5)).
instruction(("Nahiri's Warcrafting",1),2,game,might(cards)).

card("Nahiri's Wrath").
legal("Nahiri's Wrath").
mana_value("Nahiri's Wrath",3).
cost_symbol("Nahiri's Wrath",1,r).
identity("Nahiri's Wrath",r).
printed("Nahiri's Wrath",type(sorcery)).
printed("Nahiri's Wrath",color(r)).
printed("Nahiri's Wrath",ability(("Nahiri's Wrath",1))).
ability(("Nahiri's Wrath",1),spell).
targeted(("Nahiri's Wrath",1)).
on_casting(("Nahiri's Wrath",1)).
cost(("Nahiri's Wrath",1),x).
cost(("Nahiri's Wrath",1),give(discard,x,filter(hand(you),anything))).
target(("Nahiri's Wrath",1),1,0,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nahiri's Wrath",1),1,all,might(damage)).
instruction(("Nahiri's Wrath",1),1,game,might(life)).

card("Naiad of Hidden Coves").
legal("Naiad of Hidden Coves").
printed_size("Naiad of Hidden Coves",2,3).
mana_value("Naiad of Hidden Coves",3).
cost_symbol("Naiad of Hidden Coves",1,u).
identity("Naiad of Hidden Coves",u).
printed("Naiad of Hidden Coves",type(enchantment)).
printed("Naiad of Hidden Coves",type(creature)).
printed("Naiad of Hidden Coves",subtype(creature,"Nymph")).
printed("Naiad of Hidden Coves",color(u)).
printed("Naiad of Hidden Coves",ability(("Naiad of Hidden Coves",1))).
ability(("Naiad of Hidden Coves",1),static).

card("Najal, the Storm Runner").
legal("Najal, the Storm Runner").
printed_size("Najal, the Storm Runner",5,4).
mana_value("Najal, the Storm Runner",5).
cost_symbol("Najal, the Storm Runner",1,u).
cost_symbol("Najal, the Storm Runner",2,u).
cost_symbol("Najal, the Storm Runner",3,r).
identity("Najal, the Storm Runner",u).
identity("Najal, the Storm Runner",r).
printed("Najal, the Storm Runner",supertype(legendary)).
printed("Najal, the Storm Runner",type(creature)).
printed("Najal, the Storm Runner",subtype(creature,"Efreet")).
printed("Najal, the Storm Runner",subtype(creature,"Wizard")).
printed("Najal, the Storm Runner",color(u)).
printed("Najal, the Storm Runner",color(r)).
printed("Najal, the Storm Runner",ability(("Najal, the Storm Runner",1))).
ability(("Najal, the Storm Runner",1),static).
printed("Najal, the Storm Runner",ability(("Najal, the Storm Runner",2))).
ability(("Najal, the Storm Runner",2),triggered).

card("Najeela, the Blade-Blossom").
legal("Najeela, the Blade-Blossom").
printed_size("Najeela, the Blade-Blossom",3,2).
mana_value("Najeela, the Blade-Blossom",3).
cost_symbol("Najeela, the Blade-Blossom",1,r).
identity("Najeela, the Blade-Blossom",w).
identity("Najeela, the Blade-Blossom",u).
identity("Najeela, the Blade-Blossom",b).
identity("Najeela, the Blade-Blossom",r).
identity("Najeela, the Blade-Blossom",g).
printed("Najeela, the Blade-Blossom",supertype(legendary)).
printed("Najeela, the Blade-Blossom",type(creature)).
printed("Najeela, the Blade-Blossom",subtype(creature,"Human")).
printed("Najeela, the Blade-Blossom",subtype(creature,"Warrior")).
printed("Najeela, the Blade-Blossom",color(r)).
printed("Najeela, the Blade-Blossom",ability(("Najeela, the Blade-Blossom",1))).
ability(("Najeela, the Blade-Blossom",1),triggered).
printed("Najeela, the Blade-Blossom",ability(("Najeela, the Blade-Blossom",2))).
ability(("Najeela, the Blade-Blossom",2),activated).
lasting(("Najeela, the Blade-Blossom",2)).
continuous(("Najeela, the Blade-Blossom",2),1,filter(target,anything),always).
change(("Najeela, the Blade-Blossom",2),1,add(keyword("trample"))).
change(("Najeela, the Blade-Blossom",2),1,add(keyword("lifelink"))).
change(("Najeela, the Blade-Blossom",2),1,add(keyword("haste"))).
instruction(("Najeela, the Blade-Blossom",2),1,each(filter(only(battlefield(everyone),attacking),type(creature))),untap).
instruction(("Najeela, the Blade-Blossom",2),2,all,might(brief(traits))).
instruction(("Najeela, the Blade-Blossom",2),2,self,might(traits)).
instruction(("Najeela, the Blade-Blossom",2),2,self,might(size)).
instruction(("Najeela, the Blade-Blossom",2),2,self,might(presence)).
instruction(("Najeela, the Blade-Blossom",2),2,self,might(counters)).

card("Nakaya Shade").
legal("Nakaya Shade").
printed_size("Nakaya Shade",1,1).
mana_value("Nakaya Shade",2).
cost_symbol("Nakaya Shade",1,b).
identity("Nakaya Shade",b).
printed("Nakaya Shade",type(creature)).
printed("Nakaya Shade",subtype(creature,"Shade")).
printed("Nakaya Shade",color(b)).
printed("Nakaya Shade",ability(("Nakaya Shade",1))).
ability(("Nakaya Shade",1),activated).
lasting(("Nakaya Shade",1)).
on_source(("Nakaya Shade",1)).
continuous(("Nakaya Shade",1),1,filter(target,anything),always).
change(("Nakaya Shade",1),1,boost(1,1)).
instruction(("Nakaya Shade",1),1,self,might(brief(size))).

card("Naked Singularity").
legal("Naked Singularity").
mana_value("Naked Singularity",5).
identity("Naked Singularity",w).
identity("Naked Singularity",u).
identity("Naked Singularity",b).
identity("Naked Singularity",r).
identity("Naked Singularity",g).
printed("Naked Singularity",type(artifact)).
printed("Naked Singularity",keyword("cumulative upkeep")).
printed("Naked Singularity",ability(("Naked Singularity",1))).
ability(("Naked Singularity",1),static).
replaces(("Naked Singularity",1),filter(battlefield(everyone),either(either(either(either(subtype(land,"Plains"),subtype(land,"Island")),subtype(land,"Swamp")),subtype(land,"Mountain")),subtype(land,"Forest"))),always,tapped,become(by_land_type,same)).
land_produces(("Naked Singularity",1),"Plains",r).
land_produces(("Naked Singularity",1),"Island",g).
land_produces(("Naked Singularity",1),"Swamp",w).
land_produces(("Naked Singularity",1),"Mountain",u).
land_produces(("Naked Singularity",1),"Forest",b).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Nakia, Wakandan Operative").
printed_size("Nakia, Wakandan Operative",3,3).
mana_value("Nakia, Wakandan Operative",3).
cost_symbol("Nakia, Wakandan Operative",1,g).
identity("Nakia, Wakandan Operative",g).
printed("Nakia, Wakandan Operative",supertype(legendary)).
printed("Nakia, Wakandan Operative",type(creature)).
printed("Nakia, Wakandan Operative",subtype(creature,"Human")).
printed("Nakia, Wakandan Operative",subtype(creature,"Warrior")).
printed("Nakia, Wakandan Operative",subtype(creature,"Hero")).
printed("Nakia, Wakandan Operative",color(g)).
printed("Nakia, Wakandan Operative",keyword("reach")).
printed("Nakia, Wakandan Operative",ability(("Nakia, Wakandan Operative",1))).
ability(("Nakia, Wakandan Operative",1),triggered).
triggers(("Nakia, Wakandan Operative",1),enters(filter(only(only(battlefield(everyone),commander),owned),anything))).
instruction(("Nakia, Wakandan Operative",1),1,game,might(life)).
printed("Nakia, Wakandan Operative",ability(("Nakia, Wakandan Operative",2))).
ability(("Nakia, Wakandan Operative",2),activated).
tap_cost(("Nakia, Wakandan Operative",2)).
targeted(("Nakia, Wakandan Operative",2)).
target(("Nakia, Wakandan Operative",2),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Nakia, Wakandan Operative",2),1,slot(1),put("+1/+1",2)).

card("Naktamun").
printed("Naktamun",type(plane)).
printed("Naktamun",subtype(plane,"Amonkhet")).
printed("Naktamun",ability(("Naktamun",1))).
ability(("Naktamun",1),static).
continuous(("Naktamun",1),1,filter(graveyard(you),type(creature)),always).
change(("Naktamun",1),1,add(keyword("embalm"))).
printed("Naktamun",ability(("Naktamun",2))).
ability(("Naktamun",2),triggered).

card("Naktamun Lorespinner").
printed_size("Naktamun Lorespinner",3,3).
mana_value("Naktamun Lorespinner",3).
cost_symbol("Naktamun Lorespinner",1,r).
identity("Naktamun Lorespinner",r).
printed("Naktamun Lorespinner",type(creature)).
printed("Naktamun Lorespinner",subtype(creature,"Jackal")).
printed("Naktamun Lorespinner",subtype(creature,"Wizard")).
printed("Naktamun Lorespinner",color(r)).
printed("Naktamun Lorespinner",ability(("Naktamun Lorespinner",1))).
ability(("Naktamun Lorespinner",1),triggered).
may_trigger(("Naktamun Lorespinner",1),turn_begins(you)).
triggers_if(("Naktamun Lorespinner",1),unknown).
instruction(("Naktamun Lorespinner",1),1,self,begin(game)).
instruction(("Naktamun Lorespinner",1),1,self,otherwise(traits)).
instruction(("Naktamun Lorespinner",1),1,self,otherwise(size)).
instruction(("Naktamun Lorespinner",1),1,self,otherwise(presence)).
instruction(("Naktamun Lorespinner",1),1,self,otherwise(counters)).
face_of("Naktamun Lorespinner","Naktamun Lorespinner // Wheel of Fortune",1).

card("Naktamun Shines Again").
mana_value("Naktamun Shines Again",3).
cost_symbol("Naktamun Shines Again",1,w).
identity("Naktamun Shines Again",w).
printed("Naktamun Shines Again",type(enchantment)).
printed("Naktamun Shines Again",subtype(enchantment,"Saga")).
printed("Naktamun Shines Again",color(w)).
printed("Naktamun Shines Again",ability(("Naktamun Shines Again",1))).
ability(("Naktamun Shines Again",1),triggered).
lasting(("Naktamun Shines Again",1)).
chapter(("Naktamun Shines Again",1),1).
unmodelled(("Naktamun Shines Again",1),size,filter(elsewhere(everyone),type(creature))).
triggers(("Naktamun Shines Again",1),enters(filter(self,anything))).
printed("Naktamun Shines Again",ability(("Naktamun Shines Again",2))).
ability(("Naktamun Shines Again",2),triggered).
may_trigger(("Naktamun Shines Again",2),turn_begins(you)).
may_trigger(("Naktamun Shines Again",2),more_lore).
instruction(("Naktamun Shines Again",2),1,future,might(anything)).
printed("Naktamun Shines Again",ability(("Naktamun Shines Again",3))).
ability(("Naktamun Shines Again",3),triggered).
lasting(("Naktamun Shines Again",3)).
continuous(("Naktamun Shines Again",3),1,filter(battlefield(you),both(type(creature),non(at_least(mana_value,3)))),always).
change(("Naktamun Shines Again",3),1,add(keyword("flying"))).
may_trigger(("Naktamun Shines Again",3),turn_begins(you)).
may_trigger(("Naktamun Shines Again",3),more_lore).
instruction(("Naktamun Shines Again",3),1,each(filter(battlefield(you),both(type(creature),non(at_least(mana_value,3))))),grant("flying")).
starts_with("Naktamun Shines Again","lore",1).

card("Nalaar Aetherjet").
token_card("Nalaar Aetherjet").
printed_size("Nalaar Aetherjet",0,0).
printed("Nalaar Aetherjet",type(artifact)).
printed("Nalaar Aetherjet",subtype(artifact,"Vehicle")).
printed("Nalaar Aetherjet",keyword("flying")).
printed("Nalaar Aetherjet",keyword("crew")).
printed("Nalaar Aetherjet",ability(("Nalaar Aetherjet",1))).
ability(("Nalaar Aetherjet",1),activated).
lasting(("Nalaar Aetherjet",1)).
on_source(("Nalaar Aetherjet",1)).
continuous(("Nalaar Aetherjet",1),1,filter(target,anything),always).
change(("Nalaar Aetherjet",1),1,add(type(artifact))).
change(("Nalaar Aetherjet",1),1,add(type(creature))).
cost(("Nalaar Aetherjet",1),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Nalaar Aetherjet",1),1,self,begin(turn)).
instruction(("Nalaar Aetherjet",1),1,self,otherwise(brief(traits))).
instruction(("Nalaar Aetherjet",1),1,self,otherwise(brief(size))).
instruction(("Nalaar Aetherjet",1),1,self,otherwise(presence)).
instruction(("Nalaar Aetherjet",1),1,self,otherwise(counters)).
frail("Nalaar Aetherjet").
printed("Nalaar Aetherjet",ability(("Nalaar Aetherjet",2))).
ability(("Nalaar Aetherjet",2),static).
unmodelled(("Nalaar Aetherjet",2),size,filter(self,anything)).

card("Nalathni Dragon").
legal("Nalathni Dragon").
printed_size("Nalathni Dragon",1,1).
mana_value("Nalathni Dragon",4).
cost_symbol("Nalathni Dragon",1,r).
cost_symbol("Nalathni Dragon",2,r).
identity("Nalathni Dragon",r).
printed("Nalathni Dragon",type(creature)).
printed("Nalathni Dragon",subtype(creature,"Dragon")).
printed("Nalathni Dragon",color(r)).
printed("Nalathni Dragon",keyword("flying")).
printed("Nalathni Dragon",keyword("banding")).
printed("Nalathni Dragon",ability(("Nalathni Dragon",1))).
ability(("Nalathni Dragon",1),activated).
lasting(("Nalathni Dragon",1)).
on_source(("Nalathni Dragon",1)).
continuous(("Nalathni Dragon",1),1,filter(target,anything),always).
change(("Nalathni Dragon",1),1,boost(1,0)).
instruction(("Nalathni Dragon",1),1,self,boost(1,0)).
instruction(("Nalathni Dragon",1),2,future,might(presence)).
instruction(("Nalathni Dragon",1),2,game,might(cards)).

card("Nalfeshnee").
legal("Nalfeshnee").
printed_size("Nalfeshnee",4,6).
mana_value("Nalfeshnee",6).
cost_symbol("Nalfeshnee",1,r).
identity("Nalfeshnee",r).
printed("Nalfeshnee",type(creature)).
printed("Nalfeshnee",subtype(creature,"Beast")).
printed("Nalfeshnee",subtype(creature,"Demon")).
printed("Nalfeshnee",color(r)).
printed("Nalfeshnee",keyword("flying")).
printed("Nalfeshnee",ability(("Nalfeshnee",1))).
ability(("Nalfeshnee",1),triggered).
lasting(("Nalfeshnee",1)).
unmodelled(("Nalfeshnee",1),keyword("haste"),filter(target,anything)).
unmodelled(("Nalfeshnee",1),nonmana_abilities,filter(target,anything)).
may_trigger(("Nalfeshnee",1),cast(you,filter(self,anything))).
instruction(("Nalfeshnee",1),1,future,might(anything)).

card("Nalia de'Arnise").
legal("Nalia de'Arnise").
printed_size("Nalia de'Arnise",3,3).
mana_value("Nalia de'Arnise",3).
cost_symbol("Nalia de'Arnise",1,w).
cost_symbol("Nalia de'Arnise",2,b).
identity("Nalia de'Arnise",w).
identity("Nalia de'Arnise",b).
printed("Nalia de'Arnise",supertype(legendary)).
printed("Nalia de'Arnise",type(creature)).
printed("Nalia de'Arnise",subtype(creature,"Human")).
printed("Nalia de'Arnise",subtype(creature,"Rogue")).
printed("Nalia de'Arnise",color(w)).
printed("Nalia de'Arnise",color(b)).
printed("Nalia de'Arnise",ability(("Nalia de'Arnise",1))).
ability(("Nalia de'Arnise",1),static).
printed("Nalia de'Arnise",ability(("Nalia de'Arnise",2))).
ability(("Nalia de'Arnise",2),static).
printed("Nalia de'Arnise",ability(("Nalia de'Arnise",3))).
ability(("Nalia de'Arnise",3),triggered).
lasting(("Nalia de'Arnise",3)).
continuous(("Nalia de'Arnise",3),1,filter(target,anything),always).
change(("Nalia de'Arnise",3),1,add(keyword("deathtouch"))).
may_trigger(("Nalia de'Arnise",3),turn_ends(you)).
triggers_if(("Nalia de'Arnise",3),unknown).
instruction(("Nalia de'Arnise",3),1,all,might(counters)).
instruction(("Nalia de'Arnise",3),1,all,might(brief(traits))).

card("Namazu Trader").
legal("Namazu Trader").
printed_size("Namazu Trader",3,4).
mana_value("Namazu Trader",4).
cost_symbol("Namazu Trader",1,b).
identity("Namazu Trader",b).
printed("Namazu Trader",type(creature)).
printed("Namazu Trader",subtype(creature,"Fish")).
printed("Namazu Trader",subtype(creature,"Citizen")).
printed("Namazu Trader",color(b)).
printed("Namazu Trader",ability(("Namazu Trader",1))).
ability(("Namazu Trader",1),triggered).
triggers(("Namazu Trader",1),enters(filter(self,anything))).
instruction(("Namazu Trader",1),1,players(you),lose_life(1)).
instruction(("Namazu Trader",1),2,game,might(newcomers)).
printed("Namazu Trader",ability(("Namazu Trader",2))).
ability(("Namazu Trader",2),triggered).

card("Name Dropping").
mana_value("Name Dropping",2).
cost_symbol("Name Dropping",1,g).
identity("Name Dropping",g).
printed("Name Dropping",type(enchantment)).
printed("Name Dropping",color(g)).
printed("Name Dropping",ability(("Name Dropping",1))).
ability(("Name Dropping",1),static).

card("\"Name Sticker\" Goblin").
legal("\"Name Sticker\" Goblin").
printed_size("\"Name Sticker\" Goblin",2,2).
mana_value("\"Name Sticker\" Goblin",3).
cost_symbol("\"Name Sticker\" Goblin",1,r).
identity("\"Name Sticker\" Goblin",r).
printed("\"Name Sticker\" Goblin",type(creature)).
printed("\"Name Sticker\" Goblin",subtype(creature,"Goblin")).
printed("\"Name Sticker\" Goblin",subtype(creature,"Guest")).
printed("\"Name Sticker\" Goblin",color(r)).
printed("\"Name Sticker\" Goblin",ability(("\"Name Sticker\" Goblin",1))).
ability(("\"Name Sticker\" Goblin",1),triggered).
may_trigger(("\"Name Sticker\" Goblin",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("\"Name Sticker\" Goblin",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("\"Name Sticker\" Goblin",1),cards).
triggers_if(("\"Name Sticker\" Goblin",1),unknown).
instruction(("\"Name Sticker\" Goblin",1),1,game,might(mana)).
adds(("\"Name Sticker\" Goblin",1),if(at_least(count(filter(only(battlefield(you),named("\"Name Sticker\" Goblin")),type(creature))),10),nothing,choose(choose(mana(r,4),mana(r,5)),mana(r,6)))).

card("Nameless Conqueror").
legal("Nameless Conqueror").
printed_size("Nameless Conqueror",3,3).
mana_value("Nameless Conqueror",5).
costless("Nameless Conqueror").
identity("Nameless Conqueror",r).
printed("Nameless Conqueror",type(enchantment)).
printed("Nameless Conqueror",type(creature)).
printed("Nameless Conqueror",subtype(creature,"Human")).
printed("Nameless Conqueror",subtype(creature,"Samurai")).
printed("Nameless Conqueror",color(r)).
printed("Nameless Conqueror",keyword("trample")).
printed("Nameless Conqueror",keyword("haste")).
face_of("Nameless Conqueror","The Shattered States Era // Nameless Conqueror",2).

card("Nameless Inversion").
legal("Nameless Inversion").
mana_value("Nameless Inversion",2).
cost_symbol("Nameless Inversion",1,b).
identity("Nameless Inversion",b).
printed("Nameless Inversion",type(kindred)).
printed("Nameless Inversion",type(instant)).
printed("Nameless Inversion",subtype(creature,"Shapeshifter")).
printed("Nameless Inversion",color(b)).
printed("Nameless Inversion",keyword("changeling")).
printed("Nameless Inversion",every(creature)).
printed("Nameless Inversion",ability(("Nameless Inversion",1))).
ability(("Nameless Inversion",1),spell).
targeted(("Nameless Inversion",1)).
lasting(("Nameless Inversion",1)).
continuous(("Nameless Inversion",1),1,filter(target,anything),always).
change(("Nameless Inversion",1),1,boost(3,-3)).
change(("Nameless Inversion",1),1,clear(subtypes(creature))).
target(("Nameless Inversion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nameless Inversion",1),1,all,might(brief(size))).
instruction(("Nameless Inversion",1),1,all,might(presence)).
instruction(("Nameless Inversion",1),1,all,might(brief(traits))).

card("Nameless One").
legal("Nameless One").
printed_size("Nameless One",0,0).
mana_value("Nameless One",4).
cost_symbol("Nameless One",1,u).
identity("Nameless One",u).
printed("Nameless One",type(creature)).
printed("Nameless One",subtype(creature,"Wizard")).
printed("Nameless One",subtype(creature,"Avatar")).
printed("Nameless One",color(u)).
printed("Nameless One",keyword("morph")).
printed("Nameless One",ability(("Nameless One",1))).
ability(("Nameless One",1),static).
continuous(("Nameless One",1),1,filter(self,anything),always).
change(("Nameless One",1),1,define_size(count(filter(battlefield(everyone),subtype(creature,"Wizard"))),count(filter(battlefield(everyone),subtype(creature,"Wizard"))))).
frail("Nameless One").

card("Nameless Race").
legal("Nameless Race").
printed_size("Nameless Race",0,0).
mana_value("Nameless Race",4).
cost_symbol("Nameless Race",1,b).
identity("Nameless Race",b).
printed("Nameless Race",type(creature)).
printed("Nameless Race",color(b)).
printed("Nameless Race",keyword("trample")).
printed("Nameless Race",ability(("Nameless Race",1))).
ability(("Nameless Race",1),static).
on_entering(("Nameless Race",1)).
instruction(("Nameless Race",1),1,game,might(life)).
instruction(("Nameless Race",1),2,self,might(presence)).
printed("Nameless Race",ability(("Nameless Race",2))).
ability(("Nameless Race",2),static).
unmodelled(("Nameless Race",2),size,filter(self,anything)).
frail("Nameless Race").

card("Naming Screen").
mana_value("Naming Screen",6).
cost_symbol("Naming Screen",1,w).
cost_symbol("Naming Screen",2,w).
identity("Naming Screen",w).
printed("Naming Screen",type(enchantment)).
printed("Naming Screen",color(w)).
printed("Naming Screen",ability(("Naming Screen",1))).
ability(("Naming Screen",1),static).
governs(("Naming Screen",1),unread(entering),all,always).
printed("Naming Screen",ability(("Naming Screen",2))).
ability(("Naming Screen",2),triggered).
triggers(("Naming Screen",2),enters(filter(self,anything))).
instruction(("Naming Screen",2),1,game,might(newcomers)).
printed("Naming Screen",ability(("Naming Screen",3))).
ability(("Naming Screen",3),static).
unmodelled(("Naming Screen",3),size,filter(battlefield(you),type(creature))).

card("Namor, Atlantean King").
printed_size("Namor, Atlantean King",2,2).
mana_value("Namor, Atlantean King",3).
cost_symbol("Namor, Atlantean King",1,w).
cost_symbol("Namor, Atlantean King",2,u).
identity("Namor, Atlantean King",w).
identity("Namor, Atlantean King",u).
printed("Namor, Atlantean King",supertype(legendary)).
printed("Namor, Atlantean King",type(creature)).
printed("Namor, Atlantean King",subtype(creature,"Mutant")).
printed("Namor, Atlantean King",subtype(creature,"Merfolk")).
printed("Namor, Atlantean King",subtype(creature,"Noble")).
printed("Namor, Atlantean King",color(w)).
printed("Namor, Atlantean King",color(u)).
printed("Namor, Atlantean King",keyword("flying")).
printed("Namor, Atlantean King",ability(("Namor, Atlantean King",1))).
ability(("Namor, Atlantean King",1),triggered).
triggers(("Namor, Atlantean King",1),cast(you,filter(self,non(type(creature))))).
instruction(("Namor, Atlantean King",1),1,game,might(newcomers)).
printed("Namor, Atlantean King",ability(("Namor, Atlantean King",2))).
ability(("Namor, Atlantean King",2),triggered).
lasting(("Namor, Atlantean King",2)).
unmodelled(("Namor, Atlantean King",2),size,filter(except(battlefield(you),self),type(creature))).

card("Namor, Scourge of the Seas").
printed_size("Namor, Scourge of the Seas",4,4).
mana_value("Namor, Scourge of the Seas",5).
cost_symbol("Namor, Scourge of the Seas",1,u).
cost_symbol("Namor, Scourge of the Seas",2,u).
identity("Namor, Scourge of the Seas",u).
printed("Namor, Scourge of the Seas",supertype(legendary)).
printed("Namor, Scourge of the Seas",type(creature)).
printed("Namor, Scourge of the Seas",subtype(creature,"Mutant")).
printed("Namor, Scourge of the Seas",subtype(creature,"Merfolk")).
printed("Namor, Scourge of the Seas",subtype(creature,"Villain")).
printed("Namor, Scourge of the Seas",color(u)).
printed("Namor, Scourge of the Seas",keyword("flying")).
printed("Namor, Scourge of the Seas",ability(("Namor, Scourge of the Seas",1))).
ability(("Namor, Scourge of the Seas",1),static).
continuous(("Namor, Scourge of the Seas",1),1,filter(only(except(battlefield(you),self),counter("+1/+1")),subtype(creature,"Merfolk")),always).
change(("Namor, Scourge of the Seas",1),1,add(keyword("flying"))).
printed("Namor, Scourge of the Seas",ability(("Namor, Scourge of the Seas",2))).
ability(("Namor, Scourge of the Seas",2),triggered).
targeted(("Namor, Scourge of the Seas",2)).
may_trigger(("Namor, Scourge of the Seas",2),turn_ends(you)).
target(("Namor, Scourge of the Seas",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Namor, Scourge of the Seas",2),1,game,might(cards)).
instruction(("Namor, Scourge of the Seas",2),1,slot(1),might(counters)).

card("Namor the Sub-Mariner").
printed_size("Namor the Sub-Mariner",0,4).
mana_value("Namor the Sub-Mariner",3).
cost_symbol("Namor the Sub-Mariner",1,u).
cost_symbol("Namor the Sub-Mariner",2,u).
identity("Namor the Sub-Mariner",u).
printed("Namor the Sub-Mariner",supertype(legendary)).
printed("Namor the Sub-Mariner",type(creature)).
printed("Namor the Sub-Mariner",subtype(creature,"Mutant")).
printed("Namor the Sub-Mariner",subtype(creature,"Merfolk")).
printed("Namor the Sub-Mariner",subtype(creature,"Villain")).
printed("Namor the Sub-Mariner",color(u)).
printed("Namor the Sub-Mariner",keyword("flying")).
printed("Namor the Sub-Mariner",ability(("Namor the Sub-Mariner",1))).
ability(("Namor the Sub-Mariner",1),static).
continuous(("Namor the Sub-Mariner",1),1,filter(self,anything),always).
change(("Namor the Sub-Mariner",1),1,define_size(count(filter(battlefield(you),subtype(creature,"Merfolk"))),same)).
printed("Namor the Sub-Mariner",ability(("Namor the Sub-Mariner",2))).
ability(("Namor the Sub-Mariner",2),triggered).
may_trigger(("Namor the Sub-Mariner",2),cast(you,filter(self,anything))).
instruction(("Namor the Sub-Mariner",2),1,game,might(newcomers)).

card("Namora, the Sea Queen").
printed_size("Namora, the Sea Queen",2,3).
mana_value("Namora, the Sea Queen",3).
cost_symbol("Namora, the Sea Queen",1,u).
identity("Namora, the Sea Queen",u).
printed("Namora, the Sea Queen",supertype(legendary)).
printed("Namora, the Sea Queen",type(creature)).
printed("Namora, the Sea Queen",subtype(creature,"Mutant")).
printed("Namora, the Sea Queen",subtype(creature,"Merfolk")).
printed("Namora, the Sea Queen",subtype(creature,"Hero")).
printed("Namora, the Sea Queen",color(u)).
printed("Namora, the Sea Queen",keyword("flying")).
printed("Namora, the Sea Queen",ability(("Namora, the Sea Queen",1))).
ability(("Namora, the Sea Queen",1),activated).
restriction(("Namora, the Sea Queen",1),once).
instruction(("Namora, the Sea Queen",1),1,self,put("+1/+1",1)).
instruction(("Namora, the Sea Queen",1),2,game,might(newcomers)).

card("Nanoform Sentinel").
legal("Nanoform Sentinel").
printed_size("Nanoform Sentinel",3,2).
mana_value("Nanoform Sentinel",3).
cost_symbol("Nanoform Sentinel",1,u).
identity("Nanoform Sentinel",u).
printed("Nanoform Sentinel",type(artifact)).
printed("Nanoform Sentinel",type(creature)).
printed("Nanoform Sentinel",subtype(creature,"Robot")).
printed("Nanoform Sentinel",color(u)).
printed("Nanoform Sentinel",ability(("Nanoform Sentinel",1))).
ability(("Nanoform Sentinel",1),triggered).
targeted(("Nanoform Sentinel",1)).
may_trigger(("Nanoform Sentinel",1),taps(filter(self,anything))).
target(("Nanoform Sentinel",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Nanoform Sentinel",1),1,not_source).
instruction(("Nanoform Sentinel",1),1,slot(1),untap).
other_trigger(("Nanoform Sentinel",1),filter(self,anything),always,becomes_tapped).
once_each_turn(("Nanoform Sentinel",1)).
trigger_effect(("Nanoform Sentinel",1),1,other).

card("Nanogene Conversion").
legal("Nanogene Conversion").
mana_value("Nanogene Conversion",4).
cost_symbol("Nanogene Conversion",1,u).
identity("Nanogene Conversion",u).
printed("Nanogene Conversion",type(sorcery)).
printed("Nanogene Conversion",color(u)).
printed("Nanogene Conversion",ability(("Nanogene Conversion",1))).
ability(("Nanogene Conversion",1),spell).
targeted(("Nanogene Conversion",1)).
lasting(("Nanogene Conversion",1)).
unmodelled(("Nanogene Conversion",1),types,filter(except(battlefield(everyone),self),type(creature))).
unmodelled(("Nanogene Conversion",1),colors,filter(except(battlefield(everyone),self),type(creature))).
unmodelled(("Nanogene Conversion",1),abilities,filter(except(battlefield(everyone),self),type(creature))).
unmodelled(("Nanogene Conversion",1),size,filter(except(battlefield(everyone),self),type(creature))).
unmodelled(("Nanogene Conversion",1),name,filter(except(battlefield(everyone),self),type(creature))).
target(("Nanogene Conversion",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nanogene Conversion",1),1,future,might(anything)).

card("Nantuko Blightcutter").
legal("Nantuko Blightcutter").
printed_size("Nantuko Blightcutter",2,2).
mana_value("Nantuko Blightcutter",3).
cost_symbol("Nantuko Blightcutter",1,g).
identity("Nantuko Blightcutter",g).
printed("Nantuko Blightcutter",type(creature)).
printed("Nantuko Blightcutter",subtype(creature,"Insect")).
printed("Nantuko Blightcutter",subtype(creature,"Druid")).
printed("Nantuko Blightcutter",color(g)).
printed("Nantuko Blightcutter",keyword("protection from black")).
printed("Nantuko Blightcutter",ability(("Nantuko Blightcutter",1))).
ability(("Nantuko Blightcutter",1),static).
continuous(("Nantuko Blightcutter",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Nantuko Blightcutter",1),1,boost(count(filter(battlefield(opponents),color(b))),count(filter(battlefield(opponents),color(b))))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Nantuko Calmer").
legal("Nantuko Calmer").
printed_size("Nantuko Calmer",2,3).
mana_value("Nantuko Calmer",4).
cost_symbol("Nantuko Calmer",1,g).
cost_symbol("Nantuko Calmer",2,g).
identity("Nantuko Calmer",g).
printed("Nantuko Calmer",type(creature)).
printed("Nantuko Calmer",subtype(creature,"Insect")).
printed("Nantuko Calmer",subtype(creature,"Druid")).
printed("Nantuko Calmer",color(g)).
printed("Nantuko Calmer",ability(("Nantuko Calmer",1))).
ability(("Nantuko Calmer",1),activated).
tap_cost(("Nantuko Calmer",1)).
targeted(("Nantuko Calmer",1)).
cost(("Nantuko Calmer",1),give(sacrifice,1,filter(self,anything))).
target(("Nantuko Calmer",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Nantuko Calmer",1),1,slot(1),move(destroy)).
printed("Nantuko Calmer",ability(("Nantuko Calmer",2))).
ability(("Nantuko Calmer",2),static).
continuous(("Nantuko Calmer",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Nantuko Calmer",2),1,boost(1,1)).

card("Nantuko Cultivator").
legal("Nantuko Cultivator").
printed_size("Nantuko Cultivator",2,2).
mana_value("Nantuko Cultivator",4).
cost_symbol("Nantuko Cultivator",1,g).
identity("Nantuko Cultivator",g).
printed("Nantuko Cultivator",type(creature)).
printed("Nantuko Cultivator",subtype(creature,"Insect")).
printed("Nantuko Cultivator",subtype(creature,"Druid")).
printed("Nantuko Cultivator",color(g)).
printed("Nantuko Cultivator",ability(("Nantuko Cultivator",1))).
ability(("Nantuko Cultivator",1),triggered).
triggers(("Nantuko Cultivator",1),enters(filter(self,anything))).
instruction(("Nantuko Cultivator",1),1,game,might(cards)).
instruction(("Nantuko Cultivator",1),1,self,might(counters)).

card("Nantuko Disciple").
legal("Nantuko Disciple").
printed_size("Nantuko Disciple",2,2).
mana_value("Nantuko Disciple",4).
cost_symbol("Nantuko Disciple",1,g).
identity("Nantuko Disciple",g).
printed("Nantuko Disciple",type(creature)).
printed("Nantuko Disciple",subtype(creature,"Insect")).
printed("Nantuko Disciple",subtype(creature,"Druid")).
printed("Nantuko Disciple",color(g)).
printed("Nantuko Disciple",ability(("Nantuko Disciple",1))).
ability(("Nantuko Disciple",1),activated).
tap_cost(("Nantuko Disciple",1)).
targeted(("Nantuko Disciple",1)).
lasting(("Nantuko Disciple",1)).
continuous(("Nantuko Disciple",1),1,filter(target,anything),always).
change(("Nantuko Disciple",1),1,boost(2,2)).
target(("Nantuko Disciple",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nantuko Disciple",1),1,slot(1),boost(2,2)).

card("Nantuko Elder").
legal("Nantuko Elder").
printed_size("Nantuko Elder",1,2).
mana_value("Nantuko Elder",3).
cost_symbol("Nantuko Elder",1,g).
identity("Nantuko Elder",g).
printed("Nantuko Elder",type(creature)).
printed("Nantuko Elder",subtype(creature,"Insect")).
printed("Nantuko Elder",subtype(creature,"Druid")).
printed("Nantuko Elder",color(g)).
printed("Nantuko Elder",ability(("Nantuko Elder",1))).
ability(("Nantuko Elder",1),activated).
tap_cost(("Nantuko Elder",1)).
adds(("Nantuko Elder",1),plus(mana(c,1),mana(g,1))).
instruction(("Nantuko Elder",1),1,game,might(mana)).

card("Nantuko Husk").
legal("Nantuko Husk").
printed_size("Nantuko Husk",2,2).
mana_value("Nantuko Husk",3).
cost_symbol("Nantuko Husk",1,b).
identity("Nantuko Husk",b).
printed("Nantuko Husk",type(creature)).
printed("Nantuko Husk",subtype(creature,"Zombie")).
printed("Nantuko Husk",subtype(creature,"Insect")).
printed("Nantuko Husk",color(b)).
printed("Nantuko Husk",ability(("Nantuko Husk",1))).
ability(("Nantuko Husk",1),activated).
lasting(("Nantuko Husk",1)).
on_source(("Nantuko Husk",1)).
continuous(("Nantuko Husk",1),1,filter(target,anything),always).
change(("Nantuko Husk",1),1,boost(2,2)).
cost(("Nantuko Husk",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Nantuko Husk",1),1,self,boost(2,2)).

card("Nantuko Mentor").
legal("Nantuko Mentor").
printed_size("Nantuko Mentor",1,1).
mana_value("Nantuko Mentor",3).
cost_symbol("Nantuko Mentor",1,g).
identity("Nantuko Mentor",g).
printed("Nantuko Mentor",type(creature)).
printed("Nantuko Mentor",subtype(creature,"Insect")).
printed("Nantuko Mentor",subtype(creature,"Druid")).
printed("Nantuko Mentor",color(g)).
printed("Nantuko Mentor",ability(("Nantuko Mentor",1))).
ability(("Nantuko Mentor",1),activated).
tap_cost(("Nantuko Mentor",1)).
targeted(("Nantuko Mentor",1)).
lasting(("Nantuko Mentor",1)).
unmodelled(("Nantuko Mentor",1),size,filter(target,anything)).
target(("Nantuko Mentor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nantuko Mentor",1),1,slot(1),might(brief(size))).

card("Nantuko Monastery").
legal("Nantuko Monastery").
identity("Nantuko Monastery",w).
identity("Nantuko Monastery",g).
printed("Nantuko Monastery",type(land)).
printed("Nantuko Monastery",ability(("Nantuko Monastery",1))).
ability(("Nantuko Monastery",1),activated).
tap_cost(("Nantuko Monastery",1)).
adds(("Nantuko Monastery",1),mana(c,1)).
instruction(("Nantuko Monastery",1),1,game,might(mana)).
printed("Nantuko Monastery",ability(("Nantuko Monastery",2))).
ability(("Nantuko Monastery",2),activated).
lasting(("Nantuko Monastery",2)).
on_source(("Nantuko Monastery",2)).
continuous(("Nantuko Monastery",2),1,filter(target,anything),always).
change(("Nantuko Monastery",2),1,clear(colors)).
change(("Nantuko Monastery",2),1,add(color(g))).
change(("Nantuko Monastery",2),1,add(color(w))).
change(("Nantuko Monastery",2),1,add(subtype(creature,"Insect"))).
change(("Nantuko Monastery",2),1,add(subtype(creature,"Monk"))).
change(("Nantuko Monastery",2),1,add(type(creature))).
change(("Nantuko Monastery",2),1,set_size(4,4)).
change(("Nantuko Monastery",2),1,add(keyword("first strike"))).
restriction(("Nantuko Monastery",2),only_if(at_least(count(filter(graveyard(you),anything)),7))).
instruction(("Nantuko Monastery",2),1,self,begin(turn)).
instruction(("Nantuko Monastery",2),1,self,otherwise(brief(traits))).
instruction(("Nantuko Monastery",2),1,self,otherwise(brief(size))).
instruction(("Nantuko Monastery",2),1,self,otherwise(presence)).
instruction(("Nantuko Monastery",2),1,self,otherwise(counters)).

card("Nantuko Shade").
legal("Nantuko Shade").
printed_size("Nantuko Shade",2,1).
mana_value("Nantuko Shade",2).
cost_symbol("Nantuko Shade",1,b).
cost_symbol("Nantuko Shade",2,b).
identity("Nantuko Shade",b).
printed("Nantuko Shade",type(creature)).
printed("Nantuko Shade",subtype(creature,"Insect")).
printed("Nantuko Shade",subtype(creature,"Shade")).
printed("Nantuko Shade",color(b)).
printed("Nantuko Shade",ability(("Nantuko Shade",1))).
ability(("Nantuko Shade",1),activated).
lasting(("Nantuko Shade",1)).
on_source(("Nantuko Shade",1)).
continuous(("Nantuko Shade",1),1,filter(target,anything),always).
change(("Nantuko Shade",1),1,boost(1,1)).
instruction(("Nantuko Shade",1),1,self,boost(1,1)).

card("Nantuko Shaman").
legal("Nantuko Shaman").
printed_size("Nantuko Shaman",3,2).
mana_value("Nantuko Shaman",3).
cost_symbol("Nantuko Shaman",1,g).
identity("Nantuko Shaman",g).
printed("Nantuko Shaman",type(creature)).
printed("Nantuko Shaman",subtype(creature,"Insect")).
printed("Nantuko Shaman",subtype(creature,"Shaman")).
printed("Nantuko Shaman",color(g)).
printed("Nantuko Shaman",keyword("suspend")).
printed("Nantuko Shaman",ability(("Nantuko Shaman",1))).
ability(("Nantuko Shaman",1),triggered).
triggers(("Nantuko Shaman",1),enters(filter(self,anything))).
triggers_if(("Nantuko Shaman",1),non(exists(filter(only(battlefield(you),tapped),type(land))))).
instruction(("Nantuko Shaman",1),1,game,draw).

card("Nantuko Shrine").
legal("Nantuko Shrine").
mana_value("Nantuko Shrine",3).
cost_symbol("Nantuko Shrine",1,g).
cost_symbol("Nantuko Shrine",2,g).
identity("Nantuko Shrine",g).
printed("Nantuko Shrine",type(enchantment)).
printed("Nantuko Shrine",color(g)).
printed("Nantuko Shrine",ability(("Nantuko Shrine",1))).
ability(("Nantuko Shrine",1),triggered).
triggers(("Nantuko Shrine",1),cast(everyone,filter(self,anything))).
instruction(("Nantuko Shrine",1),1,game,might(newcomers)).

card("Nantuko Slicer").
printed_size("Nantuko Slicer",3,2).
mana_value("Nantuko Slicer",4).
cost_symbol("Nantuko Slicer",1,g).
cost_symbol("Nantuko Slicer",2,g).
identity("Nantuko Slicer",b).
identity("Nantuko Slicer",g).
printed("Nantuko Slicer",type(creature)).
printed("Nantuko Slicer",subtype(creature,"Insect")).
printed("Nantuko Slicer",color(g)).
printed("Nantuko Slicer",keyword("kicker")).
printed("Nantuko Slicer",ability(("Nantuko Slicer",1))).
ability(("Nantuko Slicer",1),triggered).
targeted(("Nantuko Slicer",1)).
lasting(("Nantuko Slicer",1)).
unmodelled(("Nantuko Slicer",1),nonmana_abilities,filter(target,anything)).
triggers(("Nantuko Slicer",1),enters(filter(self,anything))).
target(("Nantuko Slicer",1),1,0,many,card(filter(graveyard(you),anything))).
target(("Nantuko Slicer",1),1,0,many,roughly(card(unknown))).
target_limit(("Nantuko Slicer",1),1,uncounted).
instruction(("Nantuko Slicer",1),1,slot(1),might(presence)).
instruction(("Nantuko Slicer",1),1,game,might(cards)).
instruction(("Nantuko Slicer",1),1,self,might(traits)).
instruction(("Nantuko Slicer",1),1,slot(1),might(traits)).

card("Nantuko Tracer").
legal("Nantuko Tracer").
printed_size("Nantuko Tracer",2,1).
mana_value("Nantuko Tracer",2).
cost_symbol("Nantuko Tracer",1,g).
identity("Nantuko Tracer",g).
printed("Nantuko Tracer",type(creature)).
printed("Nantuko Tracer",subtype(creature,"Insect")).
printed("Nantuko Tracer",subtype(creature,"Druid")).
printed("Nantuko Tracer",color(g)).
printed("Nantuko Tracer",ability(("Nantuko Tracer",1))).
ability(("Nantuko Tracer",1),triggered).
targeted(("Nantuko Tracer",1)).
triggers(("Nantuko Tracer",1),enters(filter(self,anything))).
target(("Nantuko Tracer",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Nantuko Tracer",1),1,slot(1),might(presence)).
instruction(("Nantuko Tracer",1),1,self,might(presence)).
instruction(("Nantuko Tracer",1),1,game,might(cards)).

card("Nantuko Vigilante").
legal("Nantuko Vigilante").
printed_size("Nantuko Vigilante",3,2).
mana_value("Nantuko Vigilante",4).
cost_symbol("Nantuko Vigilante",1,g).
identity("Nantuko Vigilante",g).
printed("Nantuko Vigilante",type(creature)).
printed("Nantuko Vigilante",subtype(creature,"Insect")).
printed("Nantuko Vigilante",subtype(creature,"Druid")).
printed("Nantuko Vigilante",subtype(creature,"Mutant")).
printed("Nantuko Vigilante",color(g)).
printed("Nantuko Vigilante",keyword("morph")).
printed("Nantuko Vigilante",ability(("Nantuko Vigilante",1))).
ability(("Nantuko Vigilante",1),triggered).
targeted(("Nantuko Vigilante",1)).

card("Naomi, Pillar of Order").
legal("Naomi, Pillar of Order").
printed_size("Naomi, Pillar of Order",4,4).
mana_value("Naomi, Pillar of Order",5).
cost_symbol("Naomi, Pillar of Order",1,w).
cost_symbol("Naomi, Pillar of Order",2,b).
identity("Naomi, Pillar of Order",w).
identity("Naomi, Pillar of Order",b).
printed("Naomi, Pillar of Order",supertype(legendary)).
printed("Naomi, Pillar of Order",type(creature)).
printed("Naomi, Pillar of Order",subtype(creature,"Human")).
printed("Naomi, Pillar of Order",subtype(creature,"Advisor")).
printed("Naomi, Pillar of Order",color(w)).
printed("Naomi, Pillar of Order",color(b)).
printed("Naomi, Pillar of Order",ability(("Naomi, Pillar of Order",1))).
ability(("Naomi, Pillar of Order",1),triggered).
triggers(("Naomi, Pillar of Order",1),enters(filter(self,anything))).
triggers_if(("Naomi, Pillar of Order",1),both(exists(filter(battlefield(you),type(artifact))),exists(filter(battlefield(you),type(enchantment))))).
instruction(("Naomi, Pillar of Order",1),1,game,might(newcomers)).

card("Narci, Fable Singer").
legal("Narci, Fable Singer").
printed_size("Narci, Fable Singer",3,3).
mana_value("Narci, Fable Singer",4).
cost_symbol("Narci, Fable Singer",1,w).
cost_symbol("Narci, Fable Singer",2,b).
cost_symbol("Narci, Fable Singer",3,g).
identity("Narci, Fable Singer",w).
identity("Narci, Fable Singer",b).
identity("Narci, Fable Singer",g).
printed("Narci, Fable Singer",supertype(legendary)).
printed("Narci, Fable Singer",type(creature)).
printed("Narci, Fable Singer",subtype(creature,"Human")).
printed("Narci, Fable Singer",subtype(creature,"Bard")).
printed("Narci, Fable Singer",color(w)).
printed("Narci, Fable Singer",color(b)).
printed("Narci, Fable Singer",color(g)).
printed("Narci, Fable Singer",keyword("lifelink")).
printed("Narci, Fable Singer",ability(("Narci, Fable Singer",1))).
ability(("Narci, Fable Singer",1),triggered).
may_trigger(("Narci, Fable Singer",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Narci, Fable Singer",1),1,game,draw).
printed("Narci, Fable Singer",ability(("Narci, Fable Singer",2))).
ability(("Narci, Fable Singer",2),triggered).
may_trigger(("Narci, Fable Singer",2),effect).
instruction(("Narci, Fable Singer",2),1,game,might(life)).

card("Narcissism").
legal("Narcissism").
mana_value("Narcissism",3).
cost_symbol("Narcissism",1,g).
identity("Narcissism",g).
printed("Narcissism",type(enchantment)).
printed("Narcissism",color(g)).
printed("Narcissism",ability(("Narcissism",1))).
ability(("Narcissism",1),activated).
targeted(("Narcissism",1)).
lasting(("Narcissism",1)).
continuous(("Narcissism",1),1,filter(target,anything),always).
change(("Narcissism",1),1,boost(2,2)).
cost(("Narcissism",1),give(discard,1,filter(hand(you),anything))).
target(("Narcissism",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Narcissism",1),1,slot(1),boost(2,2)).
printed("Narcissism",ability(("Narcissism",2))).
ability(("Narcissism",2),activated).
targeted(("Narcissism",2)).
lasting(("Narcissism",2)).
continuous(("Narcissism",2),1,filter(target,anything),always).
change(("Narcissism",2),1,boost(2,2)).
cost(("Narcissism",2),give(sacrifice,1,filter(self,anything))).
target(("Narcissism",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Narcissism",2),1,slot(1),boost(2,2)).

card("Narcolepsy").
legal("Narcolepsy").
mana_value("Narcolepsy",2).
cost_symbol("Narcolepsy",1,u).
identity("Narcolepsy",u).
printed("Narcolepsy",type(enchantment)).
printed("Narcolepsy",subtype(enchantment,"Aura")).
printed("Narcolepsy",color(u)).
printed("Narcolepsy",keyword("enchant")).
printed("Narcolepsy",ability(("Narcolepsy",1))).
ability(("Narcolepsy",1),static).
enchants(("Narcolepsy",1)).
target(("Narcolepsy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Narcolepsy",ability(("Narcolepsy",2))).
ability(("Narcolepsy",2),triggered).
may_trigger(("Narcolepsy",2),turn_begins(everyone)).
triggers_if(("Narcolepsy",2),unknown).
instruction(("Narcolepsy",2),1,all,might(tapped)).

card("Narcomoeba").
legal("Narcomoeba").
printed_size("Narcomoeba",1,1).
mana_value("Narcomoeba",2).
cost_symbol("Narcomoeba",1,u).
identity("Narcomoeba",u).
printed("Narcomoeba",type(creature)).
printed("Narcomoeba",subtype(creature,"Illusion")).
printed("Narcomoeba",color(u)).
printed("Narcomoeba",keyword("flying")).
printed("Narcomoeba",ability(("Narcomoeba",1))).
ability(("Narcomoeba",1),triggered).
may_trigger(("Narcomoeba",1),leaves(filter(self,anything))).
may_trigger(("Narcomoeba",1),cards).
may_trigger(("Narcomoeba",1),effect).
instruction(("Narcomoeba",1),1,future,might(anything)).

card("Nardole, Resourceful Cyborg").
legal("Nardole, Resourceful Cyborg").
printed_size("Nardole, Resourceful Cyborg",1,2).
mana_value("Nardole, Resourceful Cyborg",2).
cost_symbol("Nardole, Resourceful Cyborg",1,u).
identity("Nardole, Resourceful Cyborg",u).
printed("Nardole, Resourceful Cyborg",supertype(legendary)).
printed("Nardole, Resourceful Cyborg",type(artifact)).
printed("Nardole, Resourceful Cyborg",type(creature)).
printed("Nardole, Resourceful Cyborg",subtype(creature,"Scientist")).
printed("Nardole, Resourceful Cyborg",color(u)).
printed("Nardole, Resourceful Cyborg",keyword("undying")).
printed("Nardole, Resourceful Cyborg",keyword("doctor's companion")).
printed("Nardole, Resourceful Cyborg",ability(("Nardole, Resourceful Cyborg",1))).
ability(("Nardole, Resourceful Cyborg",1),activated).
tap_cost(("Nardole, Resourceful Cyborg",1)).
adds(("Nardole, Resourceful Cyborg",1),mana(u,total(counters(any),filter(self,anything)))).
spending(("Nardole, Resourceful Cyborg",1),only_to(cast(non(type(creature))))).
instruction(("Nardole, Resourceful Cyborg",1),1,game,might(mana)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Narfi, Betrayer King").
legal("Narfi, Betrayer King").
printed_size("Narfi, Betrayer King",4,3).
mana_value("Narfi, Betrayer King",5).
cost_symbol("Narfi, Betrayer King",1,u).
cost_symbol("Narfi, Betrayer King",2,b).
identity("Narfi, Betrayer King",u).
identity("Narfi, Betrayer King",b).
printed("Narfi, Betrayer King",supertype(legendary)).
printed("Narfi, Betrayer King",supertype(snow)).
printed("Narfi, Betrayer King",type(creature)).
printed("Narfi, Betrayer King",subtype(creature,"Zombie")).
printed("Narfi, Betrayer King",subtype(creature,"Wizard")).
printed("Narfi, Betrayer King",color(u)).
printed("Narfi, Betrayer King",color(b)).
printed("Narfi, Betrayer King",ability(("Narfi, Betrayer King",1))).
ability(("Narfi, Betrayer King",1),static).
unmodelled(("Narfi, Betrayer King",1),size,filter(except(battlefield(you),self),both(supertype(snow),type(creature)))).
unmodelled(("Narfi, Betrayer King",1),size,filter(battlefield(you),both(subtype(creature,"Zombie"),type(creature)))).
printed("Narfi, Betrayer King",ability(("Narfi, Betrayer King",2))).
ability(("Narfi, Betrayer King",2),activated).
restriction(("Narfi, Betrayer King",2),elsewhere).

card("Narnam Cobra").
legal("Narnam Cobra").
printed_size("Narnam Cobra",2,1).
mana_value("Narnam Cobra",2).
identity("Narnam Cobra",g).
printed("Narnam Cobra",type(artifact)).
printed("Narnam Cobra",type(creature)).
printed("Narnam Cobra",subtype(creature,"Snake")).
printed("Narnam Cobra",ability(("Narnam Cobra",1))).
ability(("Narnam Cobra",1),activated).
lasting(("Narnam Cobra",1)).
on_source(("Narnam Cobra",1)).
continuous(("Narnam Cobra",1),1,filter(target,anything),always).
change(("Narnam Cobra",1),1,add(keyword("deathtouch"))).
instruction(("Narnam Cobra",1),1,self,grant("deathtouch")).

card("Narnam Renegade").
legal("Narnam Renegade").
printed_size("Narnam Renegade",1,2).
mana_value("Narnam Renegade",1).
cost_symbol("Narnam Renegade",1,g).
identity("Narnam Renegade",g).
printed("Narnam Renegade",type(creature)).
printed("Narnam Renegade",subtype(creature,"Elf")).
printed("Narnam Renegade",subtype(creature,"Warrior")).
printed("Narnam Renegade",color(g)).
printed("Narnam Renegade",keyword("deathtouch")).
printed("Narnam Renegade",ability(("Narnam Renegade",1))).
ability(("Narnam Renegade",1),static).
on_entering(("Narnam Renegade",1)).
instruction(("Narnam Renegade",1),1,self,put("+1/+1",1)).
guard(("Narnam Renegade",1),1,only_if(at_least(stat(you,"permanents_left"),1))).

card("Narod, the Beige Flower").
printed_size("Narod, the Beige Flower",0,5).
mana_value("Narod, the Beige Flower",3).
cost_symbol("Narod, the Beige Flower",1,w).
cost_symbol("Narod, the Beige Flower",2,u).
cost_symbol("Narod, the Beige Flower",3,b).
identity("Narod, the Beige Flower",w).
identity("Narod, the Beige Flower",u).
identity("Narod, the Beige Flower",b).
printed("Narod, the Beige Flower",supertype(legendary)).
printed("Narod, the Beige Flower",type(creature)).
printed("Narod, the Beige Flower",subtype(creature,"Plant")).
printed("Narod, the Beige Flower",subtype(creature,"Rogue")).
printed("Narod, the Beige Flower",color(w)).
printed("Narod, the Beige Flower",color(u)).
printed("Narod, the Beige Flower",color(b)).
printed("Narod, the Beige Flower",ability(("Narod, the Beige Flower",1))).
ability(("Narod, the Beige Flower",1),static).

card("Narrow Escape").
legal("Narrow Escape").
mana_value("Narrow Escape",3).
cost_symbol("Narrow Escape",1,w).
identity("Narrow Escape",w).
printed("Narrow Escape",type(instant)).
printed("Narrow Escape",color(w)).
printed("Narrow Escape",ability(("Narrow Escape",1))).
ability(("Narrow Escape",1),spell).
targeted(("Narrow Escape",1)).
target(("Narrow Escape",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Narrow Escape",1),1,slot(1),move(bounce)).
instruction(("Narrow Escape",1),2,players(you),gain_life(4)).

card("Narrow-Minded Baloney Fireworks").
printed("Narrow-Minded Baloney Fireworks",keyword("vigilance")).
printed("Narrow-Minded Baloney Fireworks",keyword("reach")).
printed("Narrow-Minded Baloney Fireworks",ability(("Narrow-Minded Baloney Fireworks",1))).
ability(("Narrow-Minded Baloney Fireworks",1),triggered).
printed("Narrow-Minded Baloney Fireworks",ability(("Narrow-Minded Baloney Fireworks",2))).
ability(("Narrow-Minded Baloney Fireworks",2),static).
unmodelled(("Narrow-Minded Baloney Fireworks",2),size,filter(battlefield(everyone),anything)).
printed("Narrow-Minded Baloney Fireworks",ability(("Narrow-Minded Baloney Fireworks",3))).
ability(("Narrow-Minded Baloney Fireworks",3),static).
unmodelled(("Narrow-Minded Baloney Fireworks",3),size,filter(battlefield(everyone),anything)).

card("Narset, Enlightened Exile").
legal("Narset, Enlightened Exile").
printed_size("Narset, Enlightened Exile",3,4).
mana_value("Narset, Enlightened Exile",4).
cost_symbol("Narset, Enlightened Exile",1,u).
cost_symbol("Narset, Enlightened Exile",2,r).
cost_symbol("Narset, Enlightened Exile",3,w).
identity("Narset, Enlightened Exile",w).
identity("Narset, Enlightened Exile",u).
identity("Narset, Enlightened Exile",r).
printed("Narset, Enlightened Exile",supertype(legendary)).
printed("Narset, Enlightened Exile",type(creature)).
printed("Narset, Enlightened Exile",subtype(creature,"Human")).
printed("Narset, Enlightened Exile",subtype(creature,"Monk")).
printed("Narset, Enlightened Exile",color(w)).
printed("Narset, Enlightened Exile",color(u)).
printed("Narset, Enlightened Exile",color(r)).
printed("Narset, Enlightened Exile",ability(("Narset, Enlightened Exile",1))).
ability(("Narset, Enlightened Exile",1),static).
continuous(("Narset, Enlightened Exile",1),1,filter(battlefield(you),type(creature)),always).
change(("Narset, Enlightened Exile",1),1,add(keyword("prowess"))).
printed("Narset, Enlightened Exile",ability(("Narset, Enlightened Exile",2))).
ability(("Narset, Enlightened Exile",2),triggered).
targeted(("Narset, Enlightened Exile",2)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Narset, Enlightened Master").
legal("Narset, Enlightened Master").
printed_size("Narset, Enlightened Master",3,2).
mana_value("Narset, Enlightened Master",6).
cost_symbol("Narset, Enlightened Master",1,u).
cost_symbol("Narset, Enlightened Master",2,r).
cost_symbol("Narset, Enlightened Master",3,w).
identity("Narset, Enlightened Master",w).
identity("Narset, Enlightened Master",u).
identity("Narset, Enlightened Master",r).
printed("Narset, Enlightened Master",supertype(legendary)).
printed("Narset, Enlightened Master",type(creature)).
printed("Narset, Enlightened Master",subtype(creature,"Human")).
printed("Narset, Enlightened Master",subtype(creature,"Monk")).
printed("Narset, Enlightened Master",color(w)).
printed("Narset, Enlightened Master",color(u)).
printed("Narset, Enlightened Master",color(r)).
printed("Narset, Enlightened Master",keyword("first strike")).
printed("Narset, Enlightened Master",keyword("hexproof")).
printed("Narset, Enlightened Master",ability(("Narset, Enlightened Master",1))).
ability(("Narset, Enlightened Master",1),triggered).

card("Narset, Jeskai Waymaster").
legal("Narset, Jeskai Waymaster").
printed_size("Narset, Jeskai Waymaster",3,4).
mana_value("Narset, Jeskai Waymaster",3).
cost_symbol("Narset, Jeskai Waymaster",1,u).
cost_symbol("Narset, Jeskai Waymaster",2,r).
cost_symbol("Narset, Jeskai Waymaster",3,w).
identity("Narset, Jeskai Waymaster",w).
identity("Narset, Jeskai Waymaster",u).
identity("Narset, Jeskai Waymaster",r).
printed("Narset, Jeskai Waymaster",supertype(legendary)).
printed("Narset, Jeskai Waymaster",type(creature)).
printed("Narset, Jeskai Waymaster",subtype(creature,"Human")).
printed("Narset, Jeskai Waymaster",subtype(creature,"Monk")).
printed("Narset, Jeskai Waymaster",color(w)).
printed("Narset, Jeskai Waymaster",color(u)).
printed("Narset, Jeskai Waymaster",color(r)).
printed("Narset, Jeskai Waymaster",ability(("Narset, Jeskai Waymaster",1))).
ability(("Narset, Jeskai Waymaster",1),triggered).
may_trigger(("Narset, Jeskai Waymaster",1),turn_ends(you)).
instruction(("Narset, Jeskai Waymaster",1),1,game,might(cards)).

card("Narset of the Ancient Way").
legal("Narset of the Ancient Way").
mana_value("Narset of the Ancient Way",4).
cost_symbol("Narset of the Ancient Way",1,u).
cost_symbol("Narset of the Ancient Way",2,r).
cost_symbol("Narset of the Ancient Way",3,w).
identity("Narset of the Ancient Way",w).
identity("Narset of the Ancient Way",u).
identity("Narset of the Ancient Way",r).
printed("Narset of the Ancient Way",supertype(legendary)).
printed("Narset of the Ancient Way",type(planeswalker)).
printed("Narset of the Ancient Way",subtype(planeswalker,"Narset")).
printed("Narset of the Ancient Way",color(w)).
printed("Narset of the Ancient Way",color(u)).
printed("Narset of the Ancient Way",color(r)).
printed("Narset of the Ancient Way",ability(("Narset of the Ancient Way",1))).
ability(("Narset of the Ancient Way",1),loyalty).
adds(("Narset of the Ancient Way",1),mana(or(or(u,r),w),1)).
spending(("Narset of the Ancient Way",1),only_to(cast(non(type(creature))))).
cost(("Narset of the Ancient Way",1),put("loyalty",1)).
instruction(("Narset of the Ancient Way",1),1,players(you),gain_life(2)).
instruction(("Narset of the Ancient Way",1),2,game,might(mana)).
printed("Narset of the Ancient Way",ability(("Narset of the Ancient Way",2))).
ability(("Narset of the Ancient Way",2),loyalty).
cost(("Narset of the Ancient Way",2),remove("loyalty",2)).
instruction(("Narset of the Ancient Way",2),1,game,might(cards)).
instruction(("Narset of the Ancient Way",2),1,future,might(damage)).
instruction(("Narset of the Ancient Way",2),1,game,might(life)).
printed("Narset of the Ancient Way",ability(("Narset of the Ancient Way",3))).
ability(("Narset of the Ancient Way",3),loyalty).
cost(("Narset of the Ancient Way",3),remove("loyalty",6)).
instruction(("Narset of the Ancient Way",3),1,future,might(anything)).
starts_with("Narset of the Ancient Way","loyalty",4).

card("Narset of the Ancient Way Emblem").
token_card("Narset of the Ancient Way Emblem").
printed("Narset of the Ancient Way Emblem",ability(("Narset of the Ancient Way Emblem",1))).
ability(("Narset of the Ancient Way Emblem",1),triggered).

card("Narset, Parter of Veils").
legal("Narset, Parter of Veils").
mana_value("Narset, Parter of Veils",3).
cost_symbol("Narset, Parter of Veils",1,u).
cost_symbol("Narset, Parter of Veils",2,u).
identity("Narset, Parter of Veils",u).
printed("Narset, Parter of Veils",supertype(legendary)).
printed("Narset, Parter of Veils",type(planeswalker)).
printed("Narset, Parter of Veils",subtype(planeswalker,"Narset")).
printed("Narset, Parter of Veils",color(u)).
printed("Narset, Parter of Veils",ability(("Narset, Parter of Veils",1))).
ability(("Narset, Parter of Veils",1),static).
printed("Narset, Parter of Veils",ability(("Narset, Parter of Veils",2))).
ability(("Narset, Parter of Veils",2),loyalty).
cost(("Narset, Parter of Veils",2),remove("loyalty",2)).
instruction(("Narset, Parter of Veils",2),1,game,might(cards)).
starts_with("Narset, Parter of Veils","loyalty",5).

card("Narset Transcendent").
legal("Narset Transcendent").
mana_value("Narset Transcendent",4).
cost_symbol("Narset Transcendent",1,w).
cost_symbol("Narset Transcendent",2,u).
identity("Narset Transcendent",w).
identity("Narset Transcendent",u).
printed("Narset Transcendent",supertype(legendary)).
printed("Narset Transcendent",type(planeswalker)).
printed("Narset Transcendent",subtype(planeswalker,"Narset")).
printed("Narset Transcendent",color(w)).
printed("Narset Transcendent",color(u)).
printed("Narset Transcendent",ability(("Narset Transcendent",1))).
ability(("Narset Transcendent",1),loyalty).
cost(("Narset Transcendent",1),put("loyalty",1)).
instruction(("Narset Transcendent",1),1,game,might(cards)).
printed("Narset Transcendent",ability(("Narset Transcendent",2))).
ability(("Narset Transcendent",2),loyalty).
lasting(("Narset Transcendent",2)).
continuous(("Narset Transcendent",2),1,filter(target,anything),always).
change(("Narset Transcendent",2),1,add(keyword("rebound"))).
cost(("Narset Transcendent",2),remove("loyalty",2)).
instruction(("Narset Transcendent",2),1,future,might(traits)).
printed("Narset Transcendent",ability(("Narset Transcendent",3))).
ability(("Narset Transcendent",3),loyalty).
cost(("Narset Transcendent",3),remove("loyalty",9)).
instruction(("Narset Transcendent",3),1,future,might(anything)).
starts_with("Narset Transcendent","loyalty",6).

card("Narset Transcendent Emblem").
token_card("Narset Transcendent Emblem").
printed("Narset Transcendent Emblem",ability(("Narset Transcendent Emblem",1))).
ability(("Narset Transcendent Emblem",1),static).

card("Narset's Rebuke").
legal("Narset's Rebuke").
mana_value("Narset's Rebuke",5).
cost_symbol("Narset's Rebuke",1,r).
identity("Narset's Rebuke",w).
identity("Narset's Rebuke",u).
identity("Narset's Rebuke",r).
printed("Narset's Rebuke",type(instant)).
printed("Narset's Rebuke",color(r)).
printed("Narset's Rebuke",ability(("Narset's Rebuke",1))).
ability(("Narset's Rebuke",1),spell).
targeted(("Narset's Rebuke",1)).
unmodelled(("Narset's Rebuke",1),mana,filter(self,anything)).
target(("Narset's Rebuke",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Narset's Rebuke",1),1,slot(1),might(damage)).
instruction(("Narset's Rebuke",1),1,game,might(life)).
instruction(("Narset's Rebuke",1),1,game,might(mana)).
instruction(("Narset's Rebuke",1),1,slot(1),might(presence)).
instruction(("Narset's Rebuke",1),1,self,might(presence)).
instruction(("Narset's Rebuke",1),1,game,might(cards)).

card("Narset's Reversal").
legal("Narset's Reversal").
mana_value("Narset's Reversal",2).
cost_symbol("Narset's Reversal",1,u).
cost_symbol("Narset's Reversal",2,u).
identity("Narset's Reversal",u).
printed("Narset's Reversal",type(instant)).
printed("Narset's Reversal",color(u)).
printed("Narset's Reversal",ability(("Narset's Reversal",1))).
ability(("Narset's Reversal",1),spell).
targeted(("Narset's Reversal",1)).
target(("Narset's Reversal",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Narset's Reversal",1),1,future,might(anything)).

card("Narstad Scrapper").
legal("Narstad Scrapper").
printed_size("Narstad Scrapper",3,3).
mana_value("Narstad Scrapper",5).
printed("Narstad Scrapper",type(artifact)).
printed("Narstad Scrapper",type(creature)).
printed("Narstad Scrapper",subtype(creature,"Construct")).
printed("Narstad Scrapper",ability(("Narstad Scrapper",1))).
ability(("Narstad Scrapper",1),activated).
lasting(("Narstad Scrapper",1)).
on_source(("Narstad Scrapper",1)).
continuous(("Narstad Scrapper",1),1,filter(target,anything),always).
change(("Narstad Scrapper",1),1,boost(1,0)).
instruction(("Narstad Scrapper",1),1,self,boost(1,0)).

card("Naru Meha, Master Wizard").
legal("Naru Meha, Master Wizard").
printed_size("Naru Meha, Master Wizard",3,3).
mana_value("Naru Meha, Master Wizard",4).
cost_symbol("Naru Meha, Master Wizard",1,u).
cost_symbol("Naru Meha, Master Wizard",2,u).
identity("Naru Meha, Master Wizard",u).
printed("Naru Meha, Master Wizard",supertype(legendary)).
printed("Naru Meha, Master Wizard",type(creature)).
printed("Naru Meha, Master Wizard",subtype(creature,"Human")).
printed("Naru Meha, Master Wizard",subtype(creature,"Wizard")).
printed("Naru Meha, Master Wizard",color(u)).
printed("Naru Meha, Master Wizard",keyword("flash")).
printed("Naru Meha, Master Wizard",ability(("Naru Meha, Master Wizard",1))).
ability(("Naru Meha, Master Wizard",1),triggered).
targeted(("Naru Meha, Master Wizard",1)).
triggers(("Naru Meha, Master Wizard",1),enters(filter(self,anything))).
target(("Naru Meha, Master Wizard",1),1,1,1,spell(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Naru Meha, Master Wizard",1),1,future,might(anything)).
printed("Naru Meha, Master Wizard",ability(("Naru Meha, Master Wizard",2))).
ability(("Naru Meha, Master Wizard",2),static).
continuous(("Naru Meha, Master Wizard",2),1,filter(except(battlefield(you),self),subtype(creature,"Wizard")),always).
change(("Naru Meha, Master Wizard",2),1,boost(1,1)).

card("Narwhal").
legal("Narwhal").
printed_size("Narwhal",2,2).
mana_value("Narwhal",4).
cost_symbol("Narwhal",1,u).
cost_symbol("Narwhal",2,u).
identity("Narwhal",u).
printed("Narwhal",type(creature)).
printed("Narwhal",subtype(creature,"Whale")).
printed("Narwhal",color(u)).
printed("Narwhal",keyword("first strike")).
printed("Narwhal",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Nascent Metamorph").
legal("Nascent Metamorph").
printed_size("Nascent Metamorph",1,1).
mana_value("Nascent Metamorph",2).
cost_symbol("Nascent Metamorph",1,u).
identity("Nascent Metamorph",u).
printed("Nascent Metamorph",type(creature)).
printed("Nascent Metamorph",subtype(creature,"Shapeshifter")).
printed("Nascent Metamorph",color(u)).
printed("Nascent Metamorph",ability(("Nascent Metamorph",1))).
ability(("Nascent Metamorph",1),triggered).
targeted(("Nascent Metamorph",1)).
lasting(("Nascent Metamorph",1)).
on_source(("Nascent Metamorph",1)).
unmodelled(("Nascent Metamorph",1),types,filter(target,anything)).
unmodelled(("Nascent Metamorph",1),colors,filter(target,anything)).
unmodelled(("Nascent Metamorph",1),abilities,filter(target,anything)).
unmodelled(("Nascent Metamorph",1),size,filter(target,anything)).
unmodelled(("Nascent Metamorph",1),name,filter(target,anything)).

card("Nashi, Illusion Gadgeteer").
printed_size("Nashi, Illusion Gadgeteer",4,4).
mana_value("Nashi, Illusion Gadgeteer",4).
cost_symbol("Nashi, Illusion Gadgeteer",1,b).
cost_symbol("Nashi, Illusion Gadgeteer",2,g).
cost_symbol("Nashi, Illusion Gadgeteer",3,u).
identity("Nashi, Illusion Gadgeteer",u).
identity("Nashi, Illusion Gadgeteer",b).
identity("Nashi, Illusion Gadgeteer",g).
printed("Nashi, Illusion Gadgeteer",supertype(legendary)).
printed("Nashi, Illusion Gadgeteer",type(creature)).
printed("Nashi, Illusion Gadgeteer",subtype(creature,"Rat")).
printed("Nashi, Illusion Gadgeteer",subtype(creature,"Rogue")).
printed("Nashi, Illusion Gadgeteer",color(u)).
printed("Nashi, Illusion Gadgeteer",color(b)).
printed("Nashi, Illusion Gadgeteer",color(g)).
printed("Nashi, Illusion Gadgeteer",keyword("flash")).
printed("Nashi, Illusion Gadgeteer",keyword("menace")).
printed("Nashi, Illusion Gadgeteer",keyword("ward")).
printed("Nashi, Illusion Gadgeteer",ability(("Nashi, Illusion Gadgeteer",1))).
ability(("Nashi, Illusion Gadgeteer",1),triggered).
lasting(("Nashi, Illusion Gadgeteer",1)).
unmodelled(("Nashi, Illusion Gadgeteer",1),keyword("flash"),filter(target,anything)).
triggers(("Nashi, Illusion Gadgeteer",1),enters(filter(self,anything))).
instruction(("Nashi, Illusion Gadgeteer",1),1,game,might(cards)).
instruction(("Nashi, Illusion Gadgeteer",1),1,self,might(traits)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Nashi, Moon Sage's Scion").
legal("Nashi, Moon Sage's Scion").
printed_size("Nashi, Moon Sage's Scion",3,2).
mana_value("Nashi, Moon Sage's Scion",3).
cost_symbol("Nashi, Moon Sage's Scion",1,b).
cost_symbol("Nashi, Moon Sage's Scion",2,b).
identity("Nashi, Moon Sage's Scion",b).
printed("Nashi, Moon Sage's Scion",supertype(legendary)).
printed("Nashi, Moon Sage's Scion",type(creature)).
printed("Nashi, Moon Sage's Scion",subtype(creature,"Rat")).
printed("Nashi, Moon Sage's Scion",subtype(creature,"Ninja")).
printed("Nashi, Moon Sage's Scion",color(b)).
printed("Nashi, Moon Sage's Scion",keyword("ninjutsu")).
printed("Nashi, Moon Sage's Scion",ability(("Nashi, Moon Sage's Scion",1))).
ability(("Nashi, Moon Sage's Scion",1),triggered).

card("Nashi, Moon's Legacy").
legal("Nashi, Moon's Legacy").
printed_size("Nashi, Moon's Legacy",3,4).
mana_value("Nashi, Moon's Legacy",3).
cost_symbol("Nashi, Moon's Legacy",1,b).
cost_symbol("Nashi, Moon's Legacy",2,g).
cost_symbol("Nashi, Moon's Legacy",3,u).
identity("Nashi, Moon's Legacy",u).
identity("Nashi, Moon's Legacy",b).
identity("Nashi, Moon's Legacy",g).
printed("Nashi, Moon's Legacy",supertype(legendary)).
printed("Nashi, Moon's Legacy",type(creature)).
printed("Nashi, Moon's Legacy",subtype(creature,"Rat")).
printed("Nashi, Moon's Legacy",subtype(creature,"Shaman")).
printed("Nashi, Moon's Legacy",color(u)).
printed("Nashi, Moon's Legacy",color(b)).
printed("Nashi, Moon's Legacy",color(g)).
printed("Nashi, Moon's Legacy",keyword("menace")).
printed("Nashi, Moon's Legacy",keyword("ward")).
printed("Nashi, Moon's Legacy",ability(("Nashi, Moon's Legacy",1))).
ability(("Nashi, Moon's Legacy",1),triggered).
targeted(("Nashi, Moon's Legacy",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Nashi, Searcher in the Dark").
legal("Nashi, Searcher in the Dark").
printed_size("Nashi, Searcher in the Dark",2,2).
mana_value("Nashi, Searcher in the Dark",2).
cost_symbol("Nashi, Searcher in the Dark",1,u).
cost_symbol("Nashi, Searcher in the Dark",2,b).
identity("Nashi, Searcher in the Dark",u).
identity("Nashi, Searcher in the Dark",b).
printed("Nashi, Searcher in the Dark",supertype(legendary)).
printed("Nashi, Searcher in the Dark",type(creature)).
printed("Nashi, Searcher in the Dark",subtype(creature,"Rat")).
printed("Nashi, Searcher in the Dark",subtype(creature,"Ninja")).
printed("Nashi, Searcher in the Dark",subtype(creature,"Wizard")).
printed("Nashi, Searcher in the Dark",color(u)).
printed("Nashi, Searcher in the Dark",color(b)).
printed("Nashi, Searcher in the Dark",keyword("menace")).
printed("Nashi, Searcher in the Dark",ability(("Nashi, Searcher in the Dark",1))).
ability(("Nashi, Searcher in the Dark",1),triggered).

card("Nassari, Dean of Expression").
legal("Nassari, Dean of Expression").
printed_size("Nassari, Dean of Expression",4,4).
mana_value("Nassari, Dean of Expression",5).
cost_symbol("Nassari, Dean of Expression",1,r).
cost_symbol("Nassari, Dean of Expression",2,r).
identity("Nassari, Dean of Expression",u).
identity("Nassari, Dean of Expression",r).
printed("Nassari, Dean of Expression",supertype(legendary)).
printed("Nassari, Dean of Expression",type(creature)).
printed("Nassari, Dean of Expression",subtype(creature,"Efreet")).
printed("Nassari, Dean of Expression",subtype(creature,"Shaman")).
printed("Nassari, Dean of Expression",color(r)).
printed("Nassari, Dean of Expression",ability(("Nassari, Dean of Expression",1))).
ability(("Nassari, Dean of Expression",1),triggered).
may_trigger(("Nassari, Dean of Expression",1),turn_begins(you)).
instruction(("Nassari, Dean of Expression",1),1,game,might(cards)).
printed("Nassari, Dean of Expression",ability(("Nassari, Dean of Expression",2))).
ability(("Nassari, Dean of Expression",2),triggered).
may_trigger(("Nassari, Dean of Expression",2),cast(you,filter(self,anything))).
instruction(("Nassari, Dean of Expression",2),1,self,put("+1/+1",1)).
face_of("Nassari, Dean of Expression","Uvilda, Dean of Perfection // Nassari, Dean of Expression",2).

card("Nasty End").
legal("Nasty End").
mana_value("Nasty End",2).
cost_symbol("Nasty End",1,b).
identity("Nasty End",b).
printed("Nasty End",type(instant)).
printed("Nasty End",color(b)).
printed("Nasty End",ability(("Nasty End",1))).
ability(("Nasty End",1),spell).
on_casting(("Nasty End",1)).
cost(("Nasty End",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Nasty End",1),1,game,might(cards)).

card("Nath of the Gilt-Leaf").
legal("Nath of the Gilt-Leaf").
printed_size("Nath of the Gilt-Leaf",4,4).
mana_value("Nath of the Gilt-Leaf",5).
cost_symbol("Nath of the Gilt-Leaf",1,b).
cost_symbol("Nath of the Gilt-Leaf",2,g).
identity("Nath of the Gilt-Leaf",b).
identity("Nath of the Gilt-Leaf",g).
printed("Nath of the Gilt-Leaf",supertype(legendary)).
printed("Nath of the Gilt-Leaf",type(creature)).
printed("Nath of the Gilt-Leaf",subtype(creature,"Elf")).
printed("Nath of the Gilt-Leaf",subtype(creature,"Warrior")).
printed("Nath of the Gilt-Leaf",color(b)).
printed("Nath of the Gilt-Leaf",color(g)).
printed("Nath of the Gilt-Leaf",ability(("Nath of the Gilt-Leaf",1))).
ability(("Nath of the Gilt-Leaf",1),triggered).
targeted(("Nath of the Gilt-Leaf",1)).
may_trigger(("Nath of the Gilt-Leaf",1),turn_begins(you)).
target(("Nath of the Gilt-Leaf",1),1,1,1,player(opponents)).
instruction(("Nath of the Gilt-Leaf",1),1,game,might(cards)).
printed("Nath of the Gilt-Leaf",ability(("Nath of the Gilt-Leaf",2))).
ability(("Nath of the Gilt-Leaf",2),triggered).
may_trigger(("Nath of the Gilt-Leaf",2),cards).
instruction(("Nath of the Gilt-Leaf",2),1,game,might(newcomers)).

card("Nathan Drake, Treasure Hunter").
printed_size("Nathan Drake, Treasure Hunter",3,2).
mana_value("Nathan Drake, Treasure Hunter",3).
cost_symbol("Nathan Drake, Treasure Hunter",1,u).
cost_symbol("Nathan Drake, Treasure Hunter",2,b).
cost_symbol("Nathan Drake, Treasure Hunter",3,r).
identity("Nathan Drake, Treasure Hunter",u).
identity("Nathan Drake, Treasure Hunter",b).
identity("Nathan Drake, Treasure Hunter",r).
printed("Nathan Drake, Treasure Hunter",supertype(legendary)).
printed("Nathan Drake, Treasure Hunter",type(creature)).
printed("Nathan Drake, Treasure Hunter",subtype(creature,"Human")).
printed("Nathan Drake, Treasure Hunter",subtype(creature,"Rogue")).
printed("Nathan Drake, Treasure Hunter",color(u)).
printed("Nathan Drake, Treasure Hunter",color(b)).
printed("Nathan Drake, Treasure Hunter",color(r)).
printed("Nathan Drake, Treasure Hunter",keyword("first strike")).
printed("Nathan Drake, Treasure Hunter",ability(("Nathan Drake, Treasure Hunter",1))).
ability(("Nathan Drake, Treasure Hunter",1),static).
printed("Nathan Drake, Treasure Hunter",ability(("Nathan Drake, Treasure Hunter",2))).
ability(("Nathan Drake, Treasure Hunter",2),triggered).

card("Nath's Buffoon").
legal("Nath's Buffoon").
printed_size("Nath's Buffoon",1,1).
mana_value("Nath's Buffoon",2).
cost_symbol("Nath's Buffoon",1,b).
identity("Nath's Buffoon",b).
printed("Nath's Buffoon",type(creature)).
printed("Nath's Buffoon",subtype(creature,"Goblin")).
printed("Nath's Buffoon",subtype(creature,"Rogue")).
printed("Nath's Buffoon",color(b)).
printed("Nath's Buffoon",keyword("protection from elves")).
shield(keyword("protection from elves"),protection,filter(self,subtype(creature,"Elf"))).

card("Nath's Elite").
legal("Nath's Elite").
printed_size("Nath's Elite",4,2).
mana_value("Nath's Elite",5).
cost_symbol("Nath's Elite",1,g).
identity("Nath's Elite",g).
printed("Nath's Elite",type(creature)).
printed("Nath's Elite",subtype(creature,"Elf")).
printed("Nath's Elite",subtype(creature,"Warrior")).
printed("Nath's Elite",color(g)).
printed("Nath's Elite",ability(("Nath's Elite",1))).
ability(("Nath's Elite",1),static).
printed("Nath's Elite",ability(("Nath's Elite",2))).
ability(("Nath's Elite",2),triggered).
triggers(("Nath's Elite",2),enters(filter(self,anything))).
instruction(("Nath's Elite",2),1,self,might(counters)).

card("Natural Affinity").
legal("Natural Affinity").
mana_value("Natural Affinity",3).
cost_symbol("Natural Affinity",1,g).
identity("Natural Affinity",g).
printed("Natural Affinity",type(instant)).
printed("Natural Affinity",color(g)).
printed("Natural Affinity",ability(("Natural Affinity",1))).
ability(("Natural Affinity",1),spell).
lasting(("Natural Affinity",1)).
continuous(("Natural Affinity",1),1,filter(battlefield(everyone),type(land)),always).
change(("Natural Affinity",1),1,add(type(creature))).
change(("Natural Affinity",1),1,set_size(2,2)).
instruction(("Natural Affinity",1),1,game,begin(turn)).
instruction(("Natural Affinity",1),1,all,otherwise(brief(traits))).
instruction(("Natural Affinity",1),1,all,otherwise(brief(size))).
instruction(("Natural Affinity",1),1,all,otherwise(presence)).
instruction(("Natural Affinity",1),1,all,otherwise(counters)).

card("Natural Balance").
legal("Natural Balance").
mana_value("Natural Balance",4).
cost_symbol("Natural Balance",1,g).
cost_symbol("Natural Balance",2,g).
identity("Natural Balance",g).
printed("Natural Balance",type(sorcery)).
printed("Natural Balance",color(g)).
printed("Natural Balance",ability(("Natural Balance",1))).
ability(("Natural Balance",1),spell).
instruction(("Natural Balance",1),1,all,might(presence)).
instruction(("Natural Balance",1),1,game,might(cards)).
instruction(("Natural Balance",1),1,game,might(newcomers)).

card("Natural Connection").
legal("Natural Connection").
mana_value("Natural Connection",3).
cost_symbol("Natural Connection",1,g).
identity("Natural Connection",g).
printed("Natural Connection",type(instant)).
printed("Natural Connection",color(g)).
printed("Natural Connection",ability(("Natural Connection",1))).
ability(("Natural Connection",1),spell).
instruction(("Natural Connection",1),1,game,might(newcomers)).
instruction(("Natural Connection",1),1,game,might(cards)).

card("Natural Emergence").
legal("Natural Emergence").
mana_value("Natural Emergence",4).
cost_symbol("Natural Emergence",1,r).
cost_symbol("Natural Emergence",2,g).
identity("Natural Emergence",r).
identity("Natural Emergence",g).
printed("Natural Emergence",type(enchantment)).
printed("Natural Emergence",color(r)).
printed("Natural Emergence",color(g)).
printed("Natural Emergence",ability(("Natural Emergence",1))).
ability(("Natural Emergence",1),triggered).
triggers(("Natural Emergence",1),enters(filter(self,anything))).
instruction(("Natural Emergence",1),1,all,might(presence)).
instruction(("Natural Emergence",1),1,game,might(cards)).
printed("Natural Emergence",ability(("Natural Emergence",2))).
ability(("Natural Emergence",2),static).
continuous(("Natural Emergence",2),1,filter(battlefield(you),type(land)),always).
change(("Natural Emergence",2),1,add(type(creature))).
change(("Natural Emergence",2),1,set_size(2,2)).
change(("Natural Emergence",2),1,add(keyword("first strike"))).

card("Natural End").
legal("Natural End").
mana_value("Natural End",3).
cost_symbol("Natural End",1,g).
identity("Natural End",g).
printed("Natural End",type(instant)).
printed("Natural End",color(g)).
printed("Natural End",ability(("Natural End",1))).
ability(("Natural End",1),spell).
targeted(("Natural End",1)).
target(("Natural End",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Natural End",1),1,slot(1),move(destroy)).
instruction(("Natural End",1),2,players(you),gain_life(3)).

card("Natural Obsolescence").
legal("Natural Obsolescence").
mana_value("Natural Obsolescence",2).
cost_symbol("Natural Obsolescence",1,g).
identity("Natural Obsolescence",g).
printed("Natural Obsolescence",type(instant)).
printed("Natural Obsolescence",color(g)).
printed("Natural Obsolescence",ability(("Natural Obsolescence",1))).
ability(("Natural Obsolescence",1),spell).
targeted(("Natural Obsolescence",1)).
target(("Natural Obsolescence",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Natural Obsolescence",1),1,slot(1),might(presence)).
instruction(("Natural Obsolescence",1),1,game,might(cards)).

card("Natural Order").
legal("Natural Order").
mana_value("Natural Order",4).
cost_symbol("Natural Order",1,g).
cost_symbol("Natural Order",2,g).
identity("Natural Order",g).
printed("Natural Order",type(sorcery)).
printed("Natural Order",color(g)).
printed("Natural Order",ability(("Natural Order",1))).
ability(("Natural Order",1),spell).
on_casting(("Natural Order",1)).
cost(("Natural Order",1),give(sacrifice,1,filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("Natural Order",1),1,future,might(anything)).

card("Natural Reclamation").
legal("Natural Reclamation").
mana_value("Natural Reclamation",5).
cost_symbol("Natural Reclamation",1,g).
identity("Natural Reclamation",g).
printed("Natural Reclamation",type(instant)).
printed("Natural Reclamation",color(g)).
printed("Natural Reclamation",keyword("cascade")).
printed("Natural Reclamation",ability(("Natural Reclamation",1))).
ability(("Natural Reclamation",1),spell).
targeted(("Natural Reclamation",1)).
target(("Natural Reclamation",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Natural Reclamation",1),1,slot(1),move(destroy)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Natural Selection").
legal("Natural Selection").
mana_value("Natural Selection",1).
cost_symbol("Natural Selection",1,g).
identity("Natural Selection",g).
printed("Natural Selection",type(instant)).
printed("Natural Selection",color(g)).
printed("Natural Selection",ability(("Natural Selection",1))).
ability(("Natural Selection",1),spell).
targeted(("Natural Selection",1)).
target(("Natural Selection",1),1,1,1,player(everyone)).
instruction(("Natural Selection",1),1,self,might(traits)).

card("Natural Spring").
legal("Natural Spring").
mana_value("Natural Spring",5).
cost_symbol("Natural Spring",1,g).
cost_symbol("Natural Spring",2,g).
identity("Natural Spring",g).
printed("Natural Spring",type(sorcery)).
printed("Natural Spring",color(g)).
printed("Natural Spring",ability(("Natural Spring",1))).
ability(("Natural Spring",1),spell).
targeted(("Natural Spring",1)).
target(("Natural Spring",1),1,1,1,player(everyone)).
instruction(("Natural Spring",1),1,slot(1),gain_life(8)).

card("Natural State").
legal("Natural State").
mana_value("Natural State",1).
cost_symbol("Natural State",1,g).
identity("Natural State",g).
printed("Natural State",type(instant)).
printed("Natural State",color(g)).
printed("Natural State",ability(("Natural State",1))).
ability(("Natural State",1),spell).
targeted(("Natural State",1)).
target(("Natural State",1),1,1,1,permanent(filter(battlefield(everyone),either(both(type(artifact),non(at_least(mana_value,4))),both(type(enchantment),non(at_least(mana_value,4))))))).
instruction(("Natural State",1),1,slot(1),move(destroy)).

card("Natural Unity").
legal("Natural Unity").
identity("Natural Unity",g).
printed("Natural Unity",type(conspiracy)).
printed("Natural Unity",keyword("hidden agenda")).
printed("Natural Unity",ability(("Natural Unity",1))).
ability(("Natural Unity",1),static).
unmodelled(("Natural Unity",1),nonmana_abilities,filter(battlefield(you),type(creature))).

card("Naturalize").
legal("Naturalize").
mana_value("Naturalize",2).
cost_symbol("Naturalize",1,g).
identity("Naturalize",g).
printed("Naturalize",type(instant)).
printed("Naturalize",color(g)).
printed("Naturalize",ability(("Naturalize",1))).
ability(("Naturalize",1),spell).
targeted(("Naturalize",1)).
target(("Naturalize",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Naturalize",1),1,slot(1),move(destroy)).

card("Naturalize 2").
mana_value("Naturalize 2",2).
cost_symbol("Naturalize 2",1,g).
identity("Naturalize 2",g).
printed("Naturalize 2",type(instant)).
printed("Naturalize 2",color(g)).
printed("Naturalize 2",ability(("Naturalize 2",1))).
ability(("Naturalize 2",1),spell).
targeted(("Naturalize 2",1)).
target(("Naturalize 2",1),1,1,1,unknown).
instruction(("Naturalize 2",1),1,slot(1),move(destroy)).

card("Naturalize the Phyresis").
mana_value("Naturalize the Phyresis",2).
cost_symbol("Naturalize the Phyresis",1,g).
identity("Naturalize the Phyresis",g).
printed("Naturalize the Phyresis",type(enchantment)).
printed("Naturalize the Phyresis",color(g)).
printed("Naturalize the Phyresis",ability(("Naturalize the Phyresis",1))).
ability(("Naturalize the Phyresis",1),static).
printed("Naturalize the Phyresis",ability(("Naturalize the Phyresis",2))).
ability(("Naturalize the Phyresis",2),triggered).
targeted(("Naturalize the Phyresis",2)).
may_trigger(("Naturalize the Phyresis",2),enters(filter(self,anything))).
target(("Naturalize the Phyresis",2),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(enchantment))))).
instruction(("Naturalize the Phyresis",2),1,slot(1),move(destroy)).

card("Nature Demands an Offering").
printed("Nature Demands an Offering",type(scheme)).
printed("Nature Demands an Offering",ability(("Nature Demands an Offering",1))).
ability(("Nature Demands an Offering",1),triggered).
targeted(("Nature Demands an Offering",1)).

card("Nature Shields Its Own").
printed("Nature Shields Its Own",supertype(ongoing)).
printed("Nature Shields Its Own",type(scheme)).
printed("Nature Shields Its Own",ability(("Nature Shields Its Own",1))).
ability(("Nature Shields Its Own",1),triggered).
printed("Nature Shields Its Own",ability(("Nature Shields Its Own",2))).
ability(("Nature Shields Its Own",2),triggered).

card("Nature's Blessing").
legal("Nature's Blessing").
mana_value("Nature's Blessing",4).
cost_symbol("Nature's Blessing",1,g).
cost_symbol("Nature's Blessing",2,w).
identity("Nature's Blessing",w).
identity("Nature's Blessing",g).
printed("Nature's Blessing",type(enchantment)).
printed("Nature's Blessing",color(w)).
printed("Nature's Blessing",color(g)).
printed("Nature's Blessing",ability(("Nature's Blessing",1))).
ability(("Nature's Blessing",1),activated).
targeted(("Nature's Blessing",1)).
lasting(("Nature's Blessing",1)).
unmodelled(("Nature's Blessing",1),keyword("banding"),filter(target,anything)).
unmodelled(("Nature's Blessing",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Nature's Blessing",1),keyword("trample"),filter(target,anything)).
cost(("Nature's Blessing",1),give(discard,1,filter(hand(you),anything))).
target(("Nature's Blessing",1),1,1,1,unknown).
instruction(("Nature's Blessing",1),1,slot(1),might(counters)).
instruction(("Nature's Blessing",1),1,slot(1),might(traits)).

card("Nature's Chant").
legal("Nature's Chant").
mana_value("Nature's Chant",2).
cost_symbol("Nature's Chant",1,g).
cost_symbol("Nature's Chant",1,w).
identity("Nature's Chant",w).
identity("Nature's Chant",g).
printed("Nature's Chant",type(instant)).
printed("Nature's Chant",color(w)).
printed("Nature's Chant",color(g)).
printed("Nature's Chant",ability(("Nature's Chant",1))).
ability(("Nature's Chant",1),spell).
targeted(("Nature's Chant",1)).
target(("Nature's Chant",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Nature's Chant",1),1,slot(1),move(destroy)).

card("Nature's Chosen").
legal("Nature's Chosen").
mana_value("Nature's Chosen",1).
cost_symbol("Nature's Chosen",1,g).
identity("Nature's Chosen",g).
printed("Nature's Chosen",type(enchantment)).
printed("Nature's Chosen",subtype(enchantment,"Aura")).
printed("Nature's Chosen",color(g)).
printed("Nature's Chosen",keyword("enchant")).
printed("Nature's Chosen",ability(("Nature's Chosen",1))).
ability(("Nature's Chosen",1),static).
enchants(("Nature's Chosen",1)).
target(("Nature's Chosen",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Nature's Chosen",ability(("Nature's Chosen",2))).
ability(("Nature's Chosen",2),activated).
restriction(("Nature's Chosen",2),only_if(your_turn)).
restriction(("Nature's Chosen",2),each_turn(1)).
instruction(("Nature's Chosen",2),1,each(filter(attached,anything)),untap).
printed("Nature's Chosen",ability(("Nature's Chosen",3))).
ability(("Nature's Chosen",3),activated).
targeted(("Nature's Chosen",3)).
cost(("Nature's Chosen",3),give(tap,1,filter(attached,anything))).
restriction(("Nature's Chosen",3),only_if(exists(filter(except(attached,tapped),color(w))))).
restriction(("Nature's Chosen",3),each_turn(1)).
target(("Nature's Chosen",3),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Nature's Chosen",3),1,slot(1),untap).

card("Nature's Claim").
legal("Nature's Claim").
mana_value("Nature's Claim",1).
cost_symbol("Nature's Claim",1,g).
identity("Nature's Claim",g).
printed("Nature's Claim",type(instant)).
printed("Nature's Claim",color(g)).
printed("Nature's Claim",ability(("Nature's Claim",1))).
ability(("Nature's Claim",1),spell).
targeted(("Nature's Claim",1)).
target(("Nature's Claim",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Nature's Claim",1),1,slot(1),move(destroy)).
instruction(("Nature's Claim",1),2,game,might(life)).

card("Nature's Cloak").
legal("Nature's Cloak").
mana_value("Nature's Cloak",3).
cost_symbol("Nature's Cloak",1,g).
identity("Nature's Cloak",g).
printed("Nature's Cloak",type(sorcery)).
printed("Nature's Cloak",color(g)).
printed("Nature's Cloak",ability(("Nature's Cloak",1))).
ability(("Nature's Cloak",1),spell).
lasting(("Nature's Cloak",1)).
continuous(("Nature's Cloak",1),1,filter(battlefield(you),both(color(g),type(creature))),always).
change(("Nature's Cloak",1),1,add(keyword("forestwalk"))).
instruction(("Nature's Cloak",1),1,all,might(brief(traits))).

card("Nature's Embrace").
legal("Nature's Embrace").
mana_value("Nature's Embrace",3).
cost_symbol("Nature's Embrace",1,g).
identity("Nature's Embrace",g).
printed("Nature's Embrace",type(enchantment)).
printed("Nature's Embrace",subtype(enchantment,"Aura")).
printed("Nature's Embrace",color(g)).
printed("Nature's Embrace",keyword("enchant")).
printed("Nature's Embrace",ability(("Nature's Embrace",1))).
ability(("Nature's Embrace",1),static).
enchants(("Nature's Embrace",1)).
target(("Nature's Embrace",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(land))))).
printed("Nature's Embrace",ability(("Nature's Embrace",2))).
ability(("Nature's Embrace",2),static).
continuous(("Nature's Embrace",2),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Nature's Embrace",2),1,boost(2,2)).
printed("Nature's Embrace",ability(("Nature's Embrace",3))).
ability(("Nature's Embrace",3),static).
ability(("Nature's Embrace",4),activated).
tap_cost(("Nature's Embrace",4)).
adds(("Nature's Embrace",4),mana(any_color,2)).
instruction(("Nature's Embrace",4),1,game,might(mana)).
continuous(("Nature's Embrace",3),1,filter(attached,anything),exists(filter(attached,type(land)))).
change(("Nature's Embrace",3),1,add(ability(("Nature's Embrace",4)))).

card("Nature's Kiss").
legal("Nature's Kiss").
mana_value("Nature's Kiss",2).
cost_symbol("Nature's Kiss",1,g).
identity("Nature's Kiss",g).
printed("Nature's Kiss",type(enchantment)).
printed("Nature's Kiss",subtype(enchantment,"Aura")).
printed("Nature's Kiss",color(g)).
printed("Nature's Kiss",keyword("enchant")).
printed("Nature's Kiss",ability(("Nature's Kiss",1))).
ability(("Nature's Kiss",1),static).
enchants(("Nature's Kiss",1)).
target(("Nature's Kiss",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Nature's Kiss",ability(("Nature's Kiss",2))).
ability(("Nature's Kiss",2),activated).
lasting(("Nature's Kiss",2)).
continuous(("Nature's Kiss",2),1,filter(target,anything),always).
change(("Nature's Kiss",2),1,boost(1,1)).
cost(("Nature's Kiss",2),unknown).
instruction(("Nature's Kiss",2),1,each(filter(attached,anything)),boost(1,1)).

card("Nature's Lore").
legal("Nature's Lore").
mana_value("Nature's Lore",2).
cost_symbol("Nature's Lore",1,g).
identity("Nature's Lore",g).
printed("Nature's Lore",type(sorcery)).
printed("Nature's Lore",color(g)).
printed("Nature's Lore",ability(("Nature's Lore",1))).
ability(("Nature's Lore",1),spell).
instruction(("Nature's Lore",1),1,game,might(newcomers)).
instruction(("Nature's Lore",1),1,game,might(cards)).
instruction(("Nature's Lore",1),1,game,might(life)).

card("Nature's Panoply").
legal("Nature's Panoply").
mana_value("Nature's Panoply",1).
cost_symbol("Nature's Panoply",1,g).
identity("Nature's Panoply",g).
printed("Nature's Panoply",type(instant)).
printed("Nature's Panoply",color(g)).
printed("Nature's Panoply",ability(("Nature's Panoply",1))).
ability(("Nature's Panoply",1),spell).
targeted(("Nature's Panoply",1)).
target(("Nature's Panoply",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nature's Panoply",1),1,slot(1),put("+1/+1",1)).

card("Nature's Resurgence").
legal("Nature's Resurgence").
mana_value("Nature's Resurgence",4).
cost_symbol("Nature's Resurgence",1,g).
cost_symbol("Nature's Resurgence",2,g).
identity("Nature's Resurgence",g).
printed("Nature's Resurgence",type(sorcery)).
printed("Nature's Resurgence",color(g)).
printed("Nature's Resurgence",ability(("Nature's Resurgence",1))).
ability(("Nature's Resurgence",1),spell).
instruction(("Nature's Resurgence",1),1,game,might(cards)).

card("Nature's Revolt").
legal("Nature's Revolt").
mana_value("Nature's Revolt",5).
cost_symbol("Nature's Revolt",1,g).
cost_symbol("Nature's Revolt",2,g).
identity("Nature's Revolt",g).
printed("Nature's Revolt",type(enchantment)).
printed("Nature's Revolt",color(g)).
printed("Nature's Revolt",ability(("Nature's Revolt",1))).
ability(("Nature's Revolt",1),static).
continuous(("Nature's Revolt",1),1,filter(battlefield(everyone),type(land)),always).
change(("Nature's Revolt",1),1,add(type(creature))).
change(("Nature's Revolt",1),1,set_size(2,2)).

card("Nature's Rhythm").
legal("Nature's Rhythm").
mana_value("Nature's Rhythm",2).
cost_symbol("Nature's Rhythm",1,g).
cost_symbol("Nature's Rhythm",2,g).
identity("Nature's Rhythm",g).
printed("Nature's Rhythm",type(sorcery)).
printed("Nature's Rhythm",color(g)).
printed("Nature's Rhythm",keyword("harmonize")).
printed("Nature's Rhythm",ability(("Nature's Rhythm",1))).
ability(("Nature's Rhythm",1),spell).
instruction(("Nature's Rhythm",1),1,future,might(anything)).
x_symbols("Nature's Rhythm",1).

card("Nature's Ruin").
legal("Nature's Ruin").
mana_value("Nature's Ruin",3).
cost_symbol("Nature's Ruin",1,b).
identity("Nature's Ruin",b).
printed("Nature's Ruin",type(sorcery)).
printed("Nature's Ruin",color(b)).
printed("Nature's Ruin",ability(("Nature's Ruin",1))).
ability(("Nature's Ruin",1),spell).
instruction(("Nature's Ruin",1),1,each(filter(battlefield(everyone),both(color(g),type(creature)))),move(destroy)).

card("Nature's Spiral").
legal("Nature's Spiral").
mana_value("Nature's Spiral",2).
cost_symbol("Nature's Spiral",1,g).
identity("Nature's Spiral",g).
printed("Nature's Spiral",type(sorcery)).
printed("Nature's Spiral",color(g)).
printed("Nature's Spiral",ability(("Nature's Spiral",1))).
ability(("Nature's Spiral",1),spell).
targeted(("Nature's Spiral",1)).
target(("Nature's Spiral",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Nature's Spiral",1),1,slot(1),might(presence)).
instruction(("Nature's Spiral",1),1,game,might(cards)).

card("Nature's Way").
legal("Nature's Way").
mana_value("Nature's Way",2).
cost_symbol("Nature's Way",1,g).
identity("Nature's Way",g).
printed("Nature's Way",type(sorcery)).
printed("Nature's Way",color(g)).
printed("Nature's Way",ability(("Nature's Way",1))).
ability(("Nature's Way",1),spell).
targeted(("Nature's Way",1)).
lasting(("Nature's Way",1)).
continuous(("Nature's Way",1),1,filter(target,anything),always).
change(("Nature's Way",1),1,add(keyword("vigilance"))).
change(("Nature's Way",1),1,add(keyword("trample"))).
target(("Nature's Way",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Nature's Way",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Nature's Way",1),1,slot(1),grant("vigilance")).
instruction(("Nature's Way",1),1,slot(1),grant("trample")).
instruction(("Nature's Way",1),2,slot(2),might(damage)).
instruction(("Nature's Way",1),2,game,might(life)).

card("Nature's Will").
legal("Nature's Will").
mana_value("Nature's Will",4).
cost_symbol("Nature's Will",1,g).
cost_symbol("Nature's Will",2,g).
identity("Nature's Will",g).
printed("Nature's Will",type(enchantment)).
printed("Nature's Will",color(g)).
printed("Nature's Will",ability(("Nature's Will",1))).
ability(("Nature's Will",1),triggered).

card("Nature's Wrath").
legal("Nature's Wrath").
mana_value("Nature's Wrath",6).
cost_symbol("Nature's Wrath",1,g).
cost_symbol("Nature's Wrath",2,g).
identity("Nature's Wrath",g).
printed("Nature's Wrath",type(enchantment)).
printed("Nature's Wrath",color(g)).
printed("Nature's Wrath",ability(("Nature's Wrath",1))).
ability(("Nature's Wrath",1),triggered).
may_trigger(("Nature's Wrath",1),turn_begins(you)).
instruction(("Nature's Wrath",1),1,self,might(presence)).
instruction(("Nature's Wrath",1),1,game,might(cards)).
printed("Nature's Wrath",ability(("Nature's Wrath",2))).
ability(("Nature's Wrath",2),triggered).
may_trigger(("Nature's Wrath",2),enters(filter(battlefield(everyone),anything))).
instruction(("Nature's Wrath",2),1,all,might(presence)).
instruction(("Nature's Wrath",2),1,game,might(cards)).
printed("Nature's Wrath",ability(("Nature's Wrath",3))).
ability(("Nature's Wrath",3),triggered).
may_trigger(("Nature's Wrath",3),enters(filter(battlefield(everyone),anything))).
instruction(("Nature's Wrath",3),1,all,might(presence)).
instruction(("Nature's Wrath",3),1,game,might(cards)).

card("Naughty").
mana_value("Naughty",3).
cost_symbol("Naughty",1,b).
cost_symbol("Naughty",2,b).
identity("Naughty",w).
identity("Naughty",b).
printed("Naughty",type(sorcery)).
printed("Naughty",color(b)).
printed("Naughty",ability(("Naughty",1))).
ability(("Naughty",1),spell).
targeted(("Naughty",1)).
target(("Naughty",1),1,1,1,player(everyone)).
target_limit(("Naughty",1),1,not_source).
instruction(("Naughty",1),1,game,might(cards)).
face_of("Naughty","Naughty // Nice",1).

card("Naughty // Nice").
mana_value("Naughty // Nice",6).
cost_symbol("Naughty // Nice",1,b).
cost_symbol("Naughty // Nice",2,b).
cost_symbol("Naughty // Nice",3,w).
cost_symbol("Naughty // Nice",4,w).
identity("Naughty // Nice",w).
identity("Naughty // Nice",b).
printed("Naughty // Nice",type(sorcery)).
printed("Naughty // Nice",color(w)).
printed("Naughty // Nice",color(b)).

card("Nausea").
legal("Nausea").
mana_value("Nausea",2).
cost_symbol("Nausea",1,b).
identity("Nausea",b).
printed("Nausea",type(sorcery)).
printed("Nausea",color(b)).
printed("Nausea",ability(("Nausea",1))).
ability(("Nausea",1),spell).
lasting(("Nausea",1)).
continuous(("Nausea",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Nausea",1),1,boost(-1,-1)).
instruction(("Nausea",1),1,each(filter(battlefield(everyone),type(creature))),boost(-1,-1)).

card("Nautiloid Ship").
legal("Nautiloid Ship").
printed_size("Nautiloid Ship",5,5).
mana_value("Nautiloid Ship",4).
printed("Nautiloid Ship",type(artifact)).
printed("Nautiloid Ship",subtype(artifact,"Vehicle")).
printed("Nautiloid Ship",keyword("flying")).
printed("Nautiloid Ship",keyword("crew")).
printed("Nautiloid Ship",ability(("Nautiloid Ship",1))).
ability(("Nautiloid Ship",1),triggered).
targeted(("Nautiloid Ship",1)).
triggers(("Nautiloid Ship",1),enters(filter(self,anything))).
target(("Nautiloid Ship",1),1,1,1,player(everyone)).
instruction(("Nautiloid Ship",1),1,slot(1),might(presence)).
instruction(("Nautiloid Ship",1),1,game,might(cards)).
printed("Nautiloid Ship",ability(("Nautiloid Ship",2))).
ability(("Nautiloid Ship",2),triggered).
printed("Nautiloid Ship",ability(("Nautiloid Ship",3))).
ability(("Nautiloid Ship",3),activated).
lasting(("Nautiloid Ship",3)).
on_source(("Nautiloid Ship",3)).
continuous(("Nautiloid Ship",3),1,filter(target,anything),always).
change(("Nautiloid Ship",3),1,add(type(artifact))).
change(("Nautiloid Ship",3),1,add(type(creature))).
cost(("Nautiloid Ship",3),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Nautiloid Ship",3),1,self,begin(turn)).
instruction(("Nautiloid Ship",3),1,self,otherwise(brief(traits))).
instruction(("Nautiloid Ship",3),1,self,otherwise(brief(size))).
instruction(("Nautiloid Ship",3),1,self,otherwise(presence)).
instruction(("Nautiloid Ship",3),1,self,otherwise(counters)).

card("Nav Squad Commandos").
legal("Nav Squad Commandos").
printed_size("Nav Squad Commandos",3,5).
mana_value("Nav Squad Commandos",5).
cost_symbol("Nav Squad Commandos",1,w).
identity("Nav Squad Commandos",w).
printed("Nav Squad Commandos",type(creature)).
printed("Nav Squad Commandos",subtype(creature,"Human")).
printed("Nav Squad Commandos",subtype(creature,"Soldier")).
printed("Nav Squad Commandos",color(w)).
printed("Nav Squad Commandos",ability(("Nav Squad Commandos",1))).
ability(("Nav Squad Commandos",1),triggered).
lasting(("Nav Squad Commandos",1)).
on_source(("Nav Squad Commandos",1)).
continuous(("Nav Squad Commandos",1),1,filter(target,anything),always).
change(("Nav Squad Commandos",1),1,boost(1,1)).

card("Navigation Orb").
legal("Navigation Orb").
mana_value("Navigation Orb",3).
printed("Navigation Orb",type(artifact)).
printed("Navigation Orb",ability(("Navigation Orb",1))).
ability(("Navigation Orb",1),activated).
tap_cost(("Navigation Orb",1)).
cost(("Navigation Orb",1),give(sacrifice,1,filter(self,anything))).
instruction(("Navigation Orb",1),1,game,might(newcomers)).
instruction(("Navigation Orb",1),1,game,might(cards)).

card("Navigator's Compass").
legal("Navigator's Compass").
mana_value("Navigator's Compass",1).
printed("Navigator's Compass",type(artifact)).
printed("Navigator's Compass",ability(("Navigator's Compass",1))).
ability(("Navigator's Compass",1),triggered).
triggers(("Navigator's Compass",1),enters(filter(self,anything))).
instruction(("Navigator's Compass",1),1,players(you),gain_life(3)).
printed("Navigator's Compass",ability(("Navigator's Compass",2))).
ability(("Navigator's Compass",2),activated).
tap_cost(("Navigator's Compass",2)).
targeted(("Navigator's Compass",2)).
lasting(("Navigator's Compass",2)).
choice("Navigator's Compass",type,basic_land_types).
continuous(("Navigator's Compass",2),1,filter(target,anything),always).
change(("Navigator's Compass",2),1,add_chosen(type,subtypes(land))).
target(("Navigator's Compass",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Navigator's Compass",2),1,slot(1),begin(turn)).
instruction(("Navigator's Compass",2),1,all,otherwise(brief(traits))).
instruction(("Navigator's Compass",2),1,all,otherwise(brief(size))).
instruction(("Navigator's Compass",2),1,all,otherwise(presence)).
instruction(("Navigator's Compass",2),1,all,otherwise(counters)).

card("Navigator's Ruin").
legal("Navigator's Ruin").
mana_value("Navigator's Ruin",3).
cost_symbol("Navigator's Ruin",1,u).
identity("Navigator's Ruin",u).
printed("Navigator's Ruin",type(enchantment)).
printed("Navigator's Ruin",color(u)).
printed("Navigator's Ruin",ability(("Navigator's Ruin",1))).
ability(("Navigator's Ruin",1),triggered).
targeted(("Navigator's Ruin",1)).
may_trigger(("Navigator's Ruin",1),turn_ends(you)).
triggers_if(("Navigator's Ruin",1),at_least(stat(you,"attackers"),1)).
target(("Navigator's Ruin",1),1,1,1,player(opponents)).
instruction(("Navigator's Ruin",1),1,game,might(cards)).

card("Naya").
printed("Naya",type(plane)).
printed("Naya",subtype(plane,"Alara")).
printed("Naya",ability(("Naya",1))).
ability(("Naya",1),static).
printed("Naya",ability(("Naya",2))).
ability(("Naya",2),triggered).
targeted(("Naya",2)).
lasting(("Naya",2)).
unmodelled(("Naya",2),size,filter(target,anything)).

card("Naya Battlemage").
legal("Naya Battlemage").
printed_size("Naya Battlemage",2,2).
mana_value("Naya Battlemage",3).
cost_symbol("Naya Battlemage",1,g).
identity("Naya Battlemage",w).
identity("Naya Battlemage",r).
identity("Naya Battlemage",g).
printed("Naya Battlemage",type(creature)).
printed("Naya Battlemage",subtype(creature,"Human")).
printed("Naya Battlemage",subtype(creature,"Shaman")).
printed("Naya Battlemage",color(g)).
printed("Naya Battlemage",ability(("Naya Battlemage",1))).
ability(("Naya Battlemage",1),activated).
tap_cost(("Naya Battlemage",1)).
targeted(("Naya Battlemage",1)).
lasting(("Naya Battlemage",1)).
continuous(("Naya Battlemage",1),1,filter(target,anything),always).
change(("Naya Battlemage",1),1,boost(2,0)).
target(("Naya Battlemage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Naya Battlemage",1),1,slot(1),boost(2,0)).
printed("Naya Battlemage",ability(("Naya Battlemage",2))).
ability(("Naya Battlemage",2),activated).
tap_cost(("Naya Battlemage",2)).
targeted(("Naya Battlemage",2)).
target(("Naya Battlemage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Naya Battlemage",2),1,slot(1),tap).

card("Naya Charm").
legal("Naya Charm").
mana_value("Naya Charm",3).
cost_symbol("Naya Charm",1,r).
cost_symbol("Naya Charm",2,g).
cost_symbol("Naya Charm",3,w).
identity("Naya Charm",w).
identity("Naya Charm",r).
identity("Naya Charm",g).
printed("Naya Charm",type(instant)).
printed("Naya Charm",color(w)).
printed("Naya Charm",color(r)).
printed("Naya Charm",color(g)).
printed("Naya Charm",ability(("Naya Charm",1))).
ability(("Naya Charm",1),spell).
targeted(("Naya Charm",1)).
mode_target(("Naya Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Naya Charm",1),2,card(filter(graveyard(everyone),anything))).
mode_target(("Naya Charm",1),3,unknown).
target(("Naya Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Naya Charm",1),1,1,1,card(filter(graveyard(everyone),anything))).
target(("Naya Charm",1),1,1,1,unknown).
target_limit(("Naya Charm",1),1,modal).
instruction(("Naya Charm",1),1,slot(1),might(damage)).
instruction(("Naya Charm",1),1,game,might(life)).
instruction(("Naya Charm",1),1,slot(1),might(presence)).
instruction(("Naya Charm",1),1,game,might(cards)).
instruction(("Naya Charm",1),1,all,might(tapped)).

card("Naya Hushblade").
legal("Naya Hushblade").
printed_size("Naya Hushblade",2,1).
mana_value("Naya Hushblade",2).
cost_symbol("Naya Hushblade",1,r).
cost_symbol("Naya Hushblade",1,w).
cost_symbol("Naya Hushblade",2,g).
identity("Naya Hushblade",w).
identity("Naya Hushblade",r).
identity("Naya Hushblade",g).
printed("Naya Hushblade",type(creature)).
printed("Naya Hushblade",subtype(creature,"Elf")).
printed("Naya Hushblade",subtype(creature,"Rogue")).
printed("Naya Hushblade",color(w)).
printed("Naya Hushblade",color(r)).
printed("Naya Hushblade",color(g)).
printed("Naya Hushblade",ability(("Naya Hushblade",1))).
ability(("Naya Hushblade",1),static).
continuous(("Naya Hushblade",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),at_least(color_count,2)))).
change(("Naya Hushblade",1),1,boost(1,1)).
change(("Naya Hushblade",1),1,add(keyword("shroud"))).

card("Naya Panorama").
legal("Naya Panorama").
printed("Naya Panorama",type(land)).
printed("Naya Panorama",ability(("Naya Panorama",1))).
ability(("Naya Panorama",1),activated).
tap_cost(("Naya Panorama",1)).
adds(("Naya Panorama",1),mana(c,1)).
instruction(("Naya Panorama",1),1,game,might(mana)).
printed("Naya Panorama",ability(("Naya Panorama",2))).
ability(("Naya Panorama",2),activated).
tap_cost(("Naya Panorama",2)).
cost(("Naya Panorama",2),give(sacrifice,1,filter(self,anything))).
instruction(("Naya Panorama",2),1,future,might(anything)).

card("Naya Sojourners").
legal("Naya Sojourners").
printed_size("Naya Sojourners",5,3).
mana_value("Naya Sojourners",5).
cost_symbol("Naya Sojourners",1,r).
cost_symbol("Naya Sojourners",2,g).
cost_symbol("Naya Sojourners",3,w).
identity("Naya Sojourners",w).
identity("Naya Sojourners",r).
identity("Naya Sojourners",g).
printed("Naya Sojourners",type(creature)).
printed("Naya Sojourners",subtype(creature,"Elf")).
printed("Naya Sojourners",subtype(creature,"Shaman")).
printed("Naya Sojourners",color(w)).
printed("Naya Sojourners",color(r)).
printed("Naya Sojourners",color(g)).
printed("Naya Sojourners",keyword("cycling")).
printed("Naya Sojourners",ability(("Naya Sojourners",1))).
ability(("Naya Sojourners",1),triggered).
targeted(("Naya Sojourners",1)).
triggers(("Naya Sojourners",1),dies(filter(self,anything))).
target(("Naya Sojourners",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Naya Sojourners",1),1,slot(1),might(counters)).
printed("Naya Sojourners",ability(("Naya Sojourners",2))).
ability(("Naya Sojourners",2),activated).
cost(("Naya Sojourners",2),give(discard,1,filter(self,anything))).
restriction(("Naya Sojourners",2),elsewhere).

card("Naya Soulbeast").
legal("Naya Soulbeast").
printed_size("Naya Soulbeast",0,0).
mana_value("Naya Soulbeast",8).
cost_symbol("Naya Soulbeast",1,g).
cost_symbol("Naya Soulbeast",2,g).
identity("Naya Soulbeast",g).
printed("Naya Soulbeast",type(creature)).
printed("Naya Soulbeast",subtype(creature,"Beast")).
printed("Naya Soulbeast",color(g)).
printed("Naya Soulbeast",keyword("trample")).
printed("Naya Soulbeast",ability(("Naya Soulbeast",1))).
ability(("Naya Soulbeast",1),triggered).
triggers(("Naya Soulbeast",1),cast_itself).
instruction(("Naya Soulbeast",1),1,self,might(counters)).
frail("Naya Soulbeast").

card("Nazahn, Revered Bladesmith").
legal("Nazahn, Revered Bladesmith").
printed_size("Nazahn, Revered Bladesmith",5,4).
mana_value("Nazahn, Revered Bladesmith",6).
cost_symbol("Nazahn, Revered Bladesmith",1,g).
cost_symbol("Nazahn, Revered Bladesmith",2,w).
identity("Nazahn, Revered Bladesmith",w).
identity("Nazahn, Revered Bladesmith",g).
printed("Nazahn, Revered Bladesmith",supertype(legendary)).
printed("Nazahn, Revered Bladesmith",type(creature)).
printed("Nazahn, Revered Bladesmith",subtype(creature,"Cat")).
printed("Nazahn, Revered Bladesmith",subtype(creature,"Artificer")).
printed("Nazahn, Revered Bladesmith",color(w)).
printed("Nazahn, Revered Bladesmith",color(g)).
printed("Nazahn, Revered Bladesmith",ability(("Nazahn, Revered Bladesmith",1))).
ability(("Nazahn, Revered Bladesmith",1),triggered).
triggers(("Nazahn, Revered Bladesmith",1),enters(filter(self,anything))).
instruction(("Nazahn, Revered Bladesmith",1),1,future,might(anything)).
printed("Nazahn, Revered Bladesmith",ability(("Nazahn, Revered Bladesmith",2))).
ability(("Nazahn, Revered Bladesmith",2),triggered).
targeted(("Nazahn, Revered Bladesmith",2)).

card("Nazar, the Velvet Fang").
legal("Nazar, the Velvet Fang").
printed_size("Nazar, the Velvet Fang",3,3).
mana_value("Nazar, the Velvet Fang",4).
cost_symbol("Nazar, the Velvet Fang",1,b).
identity("Nazar, the Velvet Fang",b).
printed("Nazar, the Velvet Fang",supertype(legendary)).
printed("Nazar, the Velvet Fang",type(creature)).
printed("Nazar, the Velvet Fang",subtype(creature,"Vampire")).
printed("Nazar, the Velvet Fang",subtype(creature,"Warlock")).
printed("Nazar, the Velvet Fang",color(b)).
printed("Nazar, the Velvet Fang",keyword("menace")).
printed("Nazar, the Velvet Fang",ability(("Nazar, the Velvet Fang",1))).
ability(("Nazar, the Velvet Fang",1),triggered).
may_trigger(("Nazar, the Velvet Fang",1),life).
instruction(("Nazar, the Velvet Fang",1),1,self,put("feeding",1)).
printed("Nazar, the Velvet Fang",ability(("Nazar, the Velvet Fang",2))).
ability(("Nazar, the Velvet Fang",2),triggered).

card("Nazgûl").
legal("Nazgûl").
printed_size("Nazgûl",1,2).
mana_value("Nazgûl",3).
cost_symbol("Nazgûl",1,b).
identity("Nazgûl",b).
printed("Nazgûl",type(creature)).
printed("Nazgûl",subtype(creature,"Wraith")).
printed("Nazgûl",subtype(creature,"Knight")).
printed("Nazgûl",color(b)).
printed("Nazgûl",keyword("deathtouch")).
printed("Nazgûl",ability(("Nazgûl",1))).
ability(("Nazgûl",1),triggered).
lasting(("Nazgûl",1)).
continuous(("Nazgûl",1),1,filter(target,anything),always).
change(("Nazgûl",1),1,add(supertype(legendary))).
triggers(("Nazgûl",1),enters(filter(self,anything))).
instruction(("Nazgûl",1),1,future,might(anything)).
printed("Nazgûl",ability(("Nazgûl",2))).
ability(("Nazgûl",2),triggered).
may_trigger(("Nazgûl",2),effect).
instruction(("Nazgûl",2),1,each(filter(battlefield(you),subtype(creature,"Wraith"))),put("+1/+1",1)).
printed("Nazgûl",ability(("Nazgûl",3))).
ability(("Nazgûl",3),static).

card("Nazgûl Battle-Mace").
legal("Nazgûl Battle-Mace").
mana_value("Nazgûl Battle-Mace",5).
printed("Nazgûl Battle-Mace",type(artifact)).
printed("Nazgûl Battle-Mace",subtype(artifact,"Equipment")).
printed("Nazgûl Battle-Mace",keyword("equip")).
printed("Nazgûl Battle-Mace",ability(("Nazgûl Battle-Mace",1))).
ability(("Nazgûl Battle-Mace",1),static).
ability(("Nazgûl Battle-Mace",3),triggered).
may_trigger(("Nazgûl Battle-Mace",3),leaves(filter(battlefield(everyone),anything))).
instruction(("Nazgûl Battle-Mace",3),1,future,might(anything)).
continuous(("Nazgûl Battle-Mace",1),1,filter(attached,anything),always).
change(("Nazgûl Battle-Mace",1),1,add(keyword("menace"))).
change(("Nazgûl Battle-Mace",1),1,add(keyword("deathtouch"))).
change(("Nazgûl Battle-Mace",1),1,add(keyword("annihilator"))).
change(("Nazgûl Battle-Mace",1),1,add(ability(("Nazgûl Battle-Mace",3)))).
printed("Nazgûl Battle-Mace",ability(("Nazgûl Battle-Mace",2))).
ability(("Nazgûl Battle-Mace",2),activated).
targeted(("Nazgûl Battle-Mace",2)).
target(("Nazgûl Battle-Mace",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nazgûl Battle-Mace",2),1,slot(1),attach).

