% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Ood Sphere").
printed("Ood Sphere",type(plane)).
printed("Ood Sphere",subtype(plane,"Horsehead")).
printed("Ood Sphere",subtype(plane,"Nebula")).
printed("Ood Sphere",ability(("Ood Sphere",1))).
ability(("Ood Sphere",1),static).
printed("Ood Sphere",ability(("Ood Sphere",2))).
ability(("Ood Sphere",2),triggered).
targeted(("Ood Sphere",2)).

card("Oona, Queen of the Fae").
legal("Oona, Queen of the Fae").
printed_size("Oona, Queen of the Fae",5,5).
mana_value("Oona, Queen of the Fae",6).
cost_symbol("Oona, Queen of the Fae",1,u).
cost_symbol("Oona, Queen of the Fae",1,b).
cost_symbol("Oona, Queen of the Fae",2,u).
cost_symbol("Oona, Queen of the Fae",2,b).
cost_symbol("Oona, Queen of the Fae",3,u).
cost_symbol("Oona, Queen of the Fae",3,b).
identity("Oona, Queen of the Fae",u).
identity("Oona, Queen of the Fae",b).
printed("Oona, Queen of the Fae",supertype(legendary)).
printed("Oona, Queen of the Fae",type(creature)).
printed("Oona, Queen of the Fae",subtype(creature,"Faerie")).
printed("Oona, Queen of the Fae",subtype(creature,"Wizard")).
printed("Oona, Queen of the Fae",color(u)).
printed("Oona, Queen of the Fae",color(b)).
printed("Oona, Queen of the Fae",keyword("flying")).
printed("Oona, Queen of the Fae",ability(("Oona, Queen of the Fae",1))).
ability(("Oona, Queen of the Fae",1),activated).
targeted(("Oona, Queen of the Fae",1)).
cost(("Oona, Queen of the Fae",1),x).
target(("Oona, Queen of the Fae",1),1,1,1,player(opponents)).
instruction(("Oona, Queen of the Fae",1),1,slot(1),might(presence)).
instruction(("Oona, Queen of the Fae",1),1,game,might(cards)).
instruction(("Oona, Queen of the Fae",1),1,game,might(newcomers)).

card("Oona's Blackguard").
legal("Oona's Blackguard").
printed_size("Oona's Blackguard",1,1).
mana_value("Oona's Blackguard",2).
cost_symbol("Oona's Blackguard",1,b).
identity("Oona's Blackguard",b).
printed("Oona's Blackguard",type(creature)).
printed("Oona's Blackguard",subtype(creature,"Faerie")).
printed("Oona's Blackguard",subtype(creature,"Rogue")).
printed("Oona's Blackguard",color(b)).
printed("Oona's Blackguard",keyword("flying")).
printed("Oona's Blackguard",ability(("Oona's Blackguard",1))).
ability(("Oona's Blackguard",1),static).
governs(("Oona's Blackguard",1),enters_with("+1/+1"),filter(except(battlefield(you),self),both(subtype(creature,"Rogue"),type(creature))),always).
printed("Oona's Blackguard",ability(("Oona's Blackguard",2))).
ability(("Oona's Blackguard",2),triggered).

card("Oona's Gatewarden").
legal("Oona's Gatewarden").
printed_size("Oona's Gatewarden",2,1).
mana_value("Oona's Gatewarden",1).
cost_symbol("Oona's Gatewarden",1,u).
cost_symbol("Oona's Gatewarden",1,b).
identity("Oona's Gatewarden",u).
identity("Oona's Gatewarden",b).
printed("Oona's Gatewarden",type(creature)).
printed("Oona's Gatewarden",subtype(creature,"Faerie")).
printed("Oona's Gatewarden",subtype(creature,"Soldier")).
printed("Oona's Gatewarden",color(u)).
printed("Oona's Gatewarden",color(b)).
printed("Oona's Gatewarden",keyword("defender")).
printed("Oona's Gatewarden",keyword("flying")).
printed("Oona's Gatewarden",keyword("wither")).

card("Oona's Grace").
legal("Oona's Grace").
mana_value("Oona's Grace",3).
cost_symbol("Oona's Grace",1,u).
identity("Oona's Grace",u).
printed("Oona's Grace",type(instant)).
printed("Oona's Grace",color(u)).
printed("Oona's Grace",keyword("retrace")).
printed("Oona's Grace",ability(("Oona's Grace",1))).
ability(("Oona's Grace",1),spell).
targeted(("Oona's Grace",1)).
target(("Oona's Grace",1),1,1,1,player(everyone)).
instruction(("Oona's Grace",1),1,game,might(cards)).

card("Oona's Prowler").
legal("Oona's Prowler").
printed_size("Oona's Prowler",3,1).
mana_value("Oona's Prowler",2).
cost_symbol("Oona's Prowler",1,b).
identity("Oona's Prowler",b).
printed("Oona's Prowler",type(creature)).
printed("Oona's Prowler",subtype(creature,"Faerie")).
printed("Oona's Prowler",subtype(creature,"Rogue")).
printed("Oona's Prowler",color(b)).
printed("Oona's Prowler",keyword("flying")).
printed("Oona's Prowler",ability(("Oona's Prowler",1))).
ability(("Oona's Prowler",1),activated).
lasting(("Oona's Prowler",1)).
on_source(("Oona's Prowler",1)).
continuous(("Oona's Prowler",1),1,filter(target,anything),always).
change(("Oona's Prowler",1),1,boost(-2,0)).
cost(("Oona's Prowler",1),give(discard,1,filter(hand(you),anything))).
restriction(("Oona's Prowler",1),activator(everyone)).
instruction(("Oona's Prowler",1),1,self,boost(-2,0)).

card("Ooze").
token_card("Ooze").
printed("Ooze",type(creature)).
printed("Ooze",subtype(creature,"Ooze")).
printed("Ooze",color(g)).
variant("Ooze","Ooze (1/1 green)").
variant("Ooze","Ooze (2/2 green)").
variant("Ooze","Ooze (3/3 green)").
variant("Ooze","Ooze (0/0 green trample)").
variant("Ooze","Ooze (0/0 green)").
variant("Ooze","Ooze (2/2 green) (2)").
variant("Ooze","Ooze (*/* green)").
printed("Ooze",ability(("Ooze",0))).
ability(("Ooze",0),static).
unmodelled(("Ooze",0),keyword("trample"),filter(self,anything)).
unmodelled(("Ooze",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Ooze",0),size,filter(self,anything)).

card("Ooze (0/0 green)").
true_name("Ooze (0/0 green)","Ooze").
token_card("Ooze (0/0 green)").
printed_size("Ooze (0/0 green)",0,0).
printed("Ooze (0/0 green)",type(creature)).
printed("Ooze (0/0 green)",subtype(creature,"Ooze")).
printed("Ooze (0/0 green)",color(g)).
frail("Ooze (0/0 green)").
printed("Ooze (0/0 green)",ability(("Ooze (0/0 green)",1))).
ability(("Ooze (0/0 green)",1),static).
unmodelled(("Ooze (0/0 green)",1),size,filter(self,anything)).

card("Ooze (0/0 green trample)").
true_name("Ooze (0/0 green trample)","Ooze").
token_card("Ooze (0/0 green trample)").
printed_size("Ooze (0/0 green trample)",0,0).
printed("Ooze (0/0 green trample)",type(creature)).
printed("Ooze (0/0 green trample)",subtype(creature,"Ooze")).
printed("Ooze (0/0 green trample)",color(g)).
printed("Ooze (0/0 green trample)",keyword("trample")).
frail("Ooze (0/0 green trample)").

card("Ooze (1/1 green)").
true_name("Ooze (1/1 green)","Ooze").
token_card("Ooze (1/1 green)").
printed_size("Ooze (1/1 green)",1,1).
printed("Ooze (1/1 green)",type(creature)).
printed("Ooze (1/1 green)",subtype(creature,"Ooze")).
printed("Ooze (1/1 green)",color(g)).

card("Ooze (2/2 green)").
true_name("Ooze (2/2 green)","Ooze").
token_card("Ooze (2/2 green)").
printed_size("Ooze (2/2 green)",2,2).
printed("Ooze (2/2 green)",type(creature)).
printed("Ooze (2/2 green)",subtype(creature,"Ooze")).
printed("Ooze (2/2 green)",color(g)).

card("Ooze (2/2 green) (2)").
true_name("Ooze (2/2 green) (2)","Ooze").
token_card("Ooze (2/2 green) (2)").
printed_size("Ooze (2/2 green) (2)",2,2).
printed("Ooze (2/2 green) (2)",type(creature)).
printed("Ooze (2/2 green) (2)",subtype(creature,"Ooze")).
printed("Ooze (2/2 green) (2)",color(g)).
printed("Ooze (2/2 green) (2)",ability(("Ooze (2/2 green) (2)",1))).
ability(("Ooze (2/2 green) (2)",1),triggered).
triggers(("Ooze (2/2 green) (2)",1),dies(filter(self,anything))).
instruction(("Ooze (2/2 green) (2)",1),1,game,might(newcomers)).

card("Ooze (3/3 green)").
true_name("Ooze (3/3 green)","Ooze").
token_card("Ooze (3/3 green)").
printed_size("Ooze (3/3 green)",3,3).
printed("Ooze (3/3 green)",type(creature)).
printed("Ooze (3/3 green)",subtype(creature,"Ooze")).
printed("Ooze (3/3 green)",color(g)).

card("Ooze Flux").
legal("Ooze Flux").
mana_value("Ooze Flux",4).
cost_symbol("Ooze Flux",1,g).
identity("Ooze Flux",g).
printed("Ooze Flux",type(enchantment)).
printed("Ooze Flux",color(g)).
printed("Ooze Flux",ability(("Ooze Flux",1))).
ability(("Ooze Flux",1),activated).
cost(("Ooze Flux",1),unknown).
instruction(("Ooze Flux",1),1,game,might(newcomers)).

card("Ooze Garden").
legal("Ooze Garden").
mana_value("Ooze Garden",2).
cost_symbol("Ooze Garden",1,g).
identity("Ooze Garden",g).
printed("Ooze Garden",type(enchantment)).
printed("Ooze Garden",color(g)).
printed("Ooze Garden",ability(("Ooze Garden",1))).
ability(("Ooze Garden",1),activated).
cost(("Ooze Garden",1),give(sacrifice,1,filter(battlefield(everyone),both(non(subtype(creature,"Ooze")),type(creature))))).
instruction(("Ooze Garden",1),1,game,might(newcomers)).

card("Ooze (*/* green)").
true_name("Ooze (*/* green)","Ooze").
token_card("Ooze (*/* green)").
printed_size("Ooze (*/* green)",0,0).
printed("Ooze (*/* green)",type(creature)).
printed("Ooze (*/* green)",subtype(creature,"Ooze")).
printed("Ooze (*/* green)",color(g)).
printed("Ooze (*/* green)",ability(("Ooze (*/* green)",1))).
ability(("Ooze (*/* green)",1),static).
continuous(("Ooze (*/* green)",1),1,filter(self,anything),always).
change(("Ooze (*/* green)",1),1,define_size(variety(card_types,filter(graveyard(you),anything)),sum(variety(card_types,filter(graveyard(you),anything)),1))).
frail("Ooze (*/* green)").

card("Ooze Patrol").
legal("Ooze Patrol").
printed_size("Ooze Patrol",2,2).
mana_value("Ooze Patrol",4).
cost_symbol("Ooze Patrol",1,g).
identity("Ooze Patrol",g).
printed("Ooze Patrol",type(creature)).
printed("Ooze Patrol",subtype(creature,"Ooze")).
printed("Ooze Patrol",color(g)).
printed("Ooze Patrol",ability(("Ooze Patrol",1))).
ability(("Ooze Patrol",1),triggered).
triggers(("Ooze Patrol",1),enters(filter(self,anything))).
instruction(("Ooze Patrol",1),1,self,might(counters)).
instruction(("Ooze Patrol",1),1,game,might(cards)).

card("Ooze Spill").
mana_value("Ooze Spill",3).
cost_symbol("Ooze Spill",1,u).
cost_symbol("Ooze Spill",2,u).
identity("Ooze Spill",u).
printed("Ooze Spill",type(instant)).
printed("Ooze Spill",color(u)).
printed("Ooze Spill",ability(("Ooze Spill",1))).
ability(("Ooze Spill",1),spell).
targeted(("Ooze Spill",1)).
target(("Ooze Spill",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ooze Spill",1),1,slot(1),cancel).
instruction(("Ooze Spill",1),2,game,might(newcomers)).

card("Oozeavite").
printed_size("Oozeavite",0,0).
mana_value("Oozeavite",5).
cost_symbol("Oozeavite",1,g).
identity("Oozeavite",g).
printed("Oozeavite",type(creature)).
printed("Oozeavite",subtype(creature,"Ooze")).
printed("Oozeavite",color(g)).
printed("Oozeavite",ability(("Oozeavite",1))).
ability(("Oozeavite",1),static).
on_entering(("Oozeavite",1)).
instruction(("Oozeavite",1),1,self,might(counters)).
instruction(("Oozeavite",1),2,self,might(counters)).
printed("Oozeavite",ability(("Oozeavite",2))).
ability(("Oozeavite",2),static).
governs(("Oozeavite",2),unread(damage),filter(self,anything),always).
printed("Oozeavite",ability(("Oozeavite",3))).
ability(("Oozeavite",3),activated).
tap_cost(("Oozeavite",3)).
instruction(("Oozeavite",3),1,all,might(counters)).
instruction(("Oozeavite",3),1,all,might(presence)).
frail("Oozeavite").

card("Opal Acrolith").
legal("Opal Acrolith").
mana_value("Opal Acrolith",3).
cost_symbol("Opal Acrolith",1,w).
identity("Opal Acrolith",w).
printed("Opal Acrolith",type(enchantment)).
printed("Opal Acrolith",color(w)).
printed("Opal Acrolith",ability(("Opal Acrolith",1))).
ability(("Opal Acrolith",1),triggered).
lasting(("Opal Acrolith",1)).
continuous(("Opal Acrolith",1),1,filter(target,anything),always).
change(("Opal Acrolith",1),1,clear(types)).
change(("Opal Acrolith",1),1,clear(subtypes(creature))).
change(("Opal Acrolith",1),1,add(subtype(creature,"Soldier"))).
change(("Opal Acrolith",1),1,add(type(creature))).
change(("Opal Acrolith",1),1,set_size(2,4)).
triggers(("Opal Acrolith",1),cast(opponents,filter(self,type(creature)))).
triggers_if(("Opal Acrolith",1),exists(filter(self,type(enchantment)))).
instruction(("Opal Acrolith",1),1,all,might(traits)).
instruction(("Opal Acrolith",1),1,all,might(size)).
instruction(("Opal Acrolith",1),1,all,might(presence)).
instruction(("Opal Acrolith",1),1,all,might(counters)).
printed("Opal Acrolith",ability(("Opal Acrolith",2))).
ability(("Opal Acrolith",2),activated).
lasting(("Opal Acrolith",2)).
on_source(("Opal Acrolith",2)).
continuous(("Opal Acrolith",2),1,filter(target,anything),always).
change(("Opal Acrolith",2),1,clear(types)).
change(("Opal Acrolith",2),1,add(type(enchantment))).
instruction(("Opal Acrolith",2),1,self,begin(game)).
instruction(("Opal Acrolith",2),1,self,otherwise(traits)).
instruction(("Opal Acrolith",2),1,self,otherwise(size)).
instruction(("Opal Acrolith",2),1,self,otherwise(presence)).
instruction(("Opal Acrolith",2),1,self,otherwise(counters)).

card("Opal Archangel").
legal("Opal Archangel").
mana_value("Opal Archangel",5).
cost_symbol("Opal Archangel",1,w).
identity("Opal Archangel",w).
printed("Opal Archangel",type(enchantment)).
printed("Opal Archangel",color(w)).
printed("Opal Archangel",ability(("Opal Archangel",1))).
ability(("Opal Archangel",1),triggered).
lasting(("Opal Archangel",1)).
continuous(("Opal Archangel",1),1,filter(target,anything),always).
change(("Opal Archangel",1),1,clear(types)).
change(("Opal Archangel",1),1,clear(subtypes(creature))).
change(("Opal Archangel",1),1,add(subtype(creature,"Angel"))).
change(("Opal Archangel",1),1,add(type(creature))).
change(("Opal Archangel",1),1,set_size(5,5)).
change(("Opal Archangel",1),1,add(keyword("flying"))).
change(("Opal Archangel",1),1,add(keyword("vigilance"))).
triggers(("Opal Archangel",1),cast(opponents,filter(self,type(creature)))).
triggers_if(("Opal Archangel",1),exists(filter(self,type(enchantment)))).
instruction(("Opal Archangel",1),1,all,might(traits)).
instruction(("Opal Archangel",1),1,all,might(size)).
instruction(("Opal Archangel",1),1,all,might(presence)).
instruction(("Opal Archangel",1),1,all,might(counters)).

card("Opal Avenger").
legal("Opal Avenger").
mana_value("Opal Avenger",3).
cost_symbol("Opal Avenger",1,w).
identity("Opal Avenger",w).
printed("Opal Avenger",type(enchantment)).
printed("Opal Avenger",color(w)).
printed("Opal Avenger",ability(("Opal Avenger",1))).
ability(("Opal Avenger",1),triggered).
lasting(("Opal Avenger",1)).
continuous(("Opal Avenger",1),1,filter(target,anything),always).
change(("Opal Avenger",1),1,clear(types)).
change(("Opal Avenger",1),1,clear(subtypes(creature))).
change(("Opal Avenger",1),1,add(subtype(creature,"Soldier"))).
change(("Opal Avenger",1),1,add(type(creature))).
change(("Opal Avenger",1),1,set_size(3,5)).
may_trigger(("Opal Avenger",1),life).
triggers_if(("Opal Avenger",1),exists(filter(self,type(enchantment)))).
instruction(("Opal Avenger",1),1,all,might(traits)).
instruction(("Opal Avenger",1),1,all,might(size)).
instruction(("Opal Avenger",1),1,all,might(presence)).
instruction(("Opal Avenger",1),1,all,might(counters)).

card("Opal Caryatid").
legal("Opal Caryatid").
mana_value("Opal Caryatid",1).
cost_symbol("Opal Caryatid",1,w).
identity("Opal Caryatid",w).
printed("Opal Caryatid",type(enchantment)).
printed("Opal Caryatid",color(w)).
printed("Opal Caryatid",ability(("Opal Caryatid",1))).
ability(("Opal Caryatid",1),triggered).
lasting(("Opal Caryatid",1)).
continuous(("Opal Caryatid",1),1,filter(target,anything),always).
change(("Opal Caryatid",1),1,clear(types)).
change(("Opal Caryatid",1),1,clear(subtypes(creature))).
change(("Opal Caryatid",1),1,add(subtype(creature,"Soldier"))).
change(("Opal Caryatid",1),1,add(type(creature))).
change(("Opal Caryatid",1),1,set_size(2,2)).
triggers(("Opal Caryatid",1),cast(opponents,filter(self,type(creature)))).
triggers_if(("Opal Caryatid",1),exists(filter(self,type(enchantment)))).
instruction(("Opal Caryatid",1),1,all,might(traits)).
instruction(("Opal Caryatid",1),1,all,might(size)).
instruction(("Opal Caryatid",1),1,all,might(presence)).
instruction(("Opal Caryatid",1),1,all,might(counters)).

card("Opal Champion").
legal("Opal Champion").
mana_value("Opal Champion",3).
cost_symbol("Opal Champion",1,w).
identity("Opal Champion",w).
printed("Opal Champion",type(enchantment)).
printed("Opal Champion",color(w)).
printed("Opal Champion",ability(("Opal Champion",1))).
ability(("Opal Champion",1),triggered).
lasting(("Opal Champion",1)).
continuous(("Opal Champion",1),1,filter(target,anything),always).
change(("Opal Champion",1),1,clear(types)).
change(("Opal Champion",1),1,clear(subtypes(creature))).
change(("Opal Champion",1),1,add(subtype(creature,"Knight"))).
change(("Opal Champion",1),1,add(type(creature))).
change(("Opal Champion",1),1,set_size(3,3)).
change(("Opal Champion",1),1,add(keyword("first strike"))).
triggers(("Opal Champion",1),cast(opponents,filter(self,type(creature)))).
triggers_if(("Opal Champion",1),exists(filter(self,type(enchantment)))).
instruction(("Opal Champion",1),1,all,might(traits)).
instruction(("Opal Champion",1),1,all,might(size)).
instruction(("Opal Champion",1),1,all,might(presence)).
instruction(("Opal Champion",1),1,all,might(counters)).

card("Opal-Eye, Konda's Yojimbo").
legal("Opal-Eye, Konda's Yojimbo").
printed_size("Opal-Eye, Konda's Yojimbo",1,4).
mana_value("Opal-Eye, Konda's Yojimbo",3).
cost_symbol("Opal-Eye, Konda's Yojimbo",1,w).
cost_symbol("Opal-Eye, Konda's Yojimbo",2,w).
identity("Opal-Eye, Konda's Yojimbo",w).
printed("Opal-Eye, Konda's Yojimbo",supertype(legendary)).
printed("Opal-Eye, Konda's Yojimbo",type(creature)).
printed("Opal-Eye, Konda's Yojimbo",subtype(creature,"Fox")).
printed("Opal-Eye, Konda's Yojimbo",subtype(creature,"Samurai")).
printed("Opal-Eye, Konda's Yojimbo",color(w)).
printed("Opal-Eye, Konda's Yojimbo",keyword("defender")).
printed("Opal-Eye, Konda's Yojimbo",keyword("bushido")).
printed("Opal-Eye, Konda's Yojimbo",ability(("Opal-Eye, Konda's Yojimbo",1))).
ability(("Opal-Eye, Konda's Yojimbo",1),activated).
tap_cost(("Opal-Eye, Konda's Yojimbo",1)).
instruction(("Opal-Eye, Konda's Yojimbo",1),1,future,might(damage)).
instruction(("Opal-Eye, Konda's Yojimbo",1),1,game,might(life)).
instruction(("Opal-Eye, Konda's Yojimbo",1),1,future,might(shield)).
instruction(("Opal-Eye, Konda's Yojimbo",1),1,self,might(redirecting)).
printed("Opal-Eye, Konda's Yojimbo",ability(("Opal-Eye, Konda's Yojimbo",2))).
ability(("Opal-Eye, Konda's Yojimbo",2),activated).
instruction(("Opal-Eye, Konda's Yojimbo",2),1,future,might(shield)).

card("Opal Gargoyle").
legal("Opal Gargoyle").
mana_value("Opal Gargoyle",2).
cost_symbol("Opal Gargoyle",1,w).
identity("Opal Gargoyle",w).
printed("Opal Gargoyle",type(enchantment)).
printed("Opal Gargoyle",color(w)).
printed("Opal Gargoyle",ability(("Opal Gargoyle",1))).
ability(("Opal Gargoyle",1),triggered).
lasting(("Opal Gargoyle",1)).
continuous(("Opal Gargoyle",1),1,filter(target,anything),always).
change(("Opal Gargoyle",1),1,clear(types)).
change(("Opal Gargoyle",1),1,clear(subtypes(creature))).
change(("Opal Gargoyle",1),1,add(subtype(creature,"Gargoyle"))).
change(("Opal Gargoyle",1),1,add(type(creature))).
change(("Opal Gargoyle",1),1,set_size(2,2)).
change(("Opal Gargoyle",1),1,add(keyword("flying"))).
triggers(("Opal Gargoyle",1),cast(opponents,filter(self,type(creature)))).
triggers_if(("Opal Gargoyle",1),exists(filter(self,type(enchantment)))).
instruction(("Opal Gargoyle",1),1,all,might(traits)).
instruction(("Opal Gargoyle",1),1,all,might(size)).
instruction(("Opal Gargoyle",1),1,all,might(presence)).
instruction(("Opal Gargoyle",1),1,all,might(counters)).

card("Opal Guardian").
legal("Opal Guardian").
mana_value("Opal Guardian",3).
cost_symbol("Opal Guardian",1,w).
cost_symbol("Opal Guardian",2,w).
cost_symbol("Opal Guardian",3,w).
identity("Opal Guardian",w).
printed("Opal Guardian",type(enchantment)).
printed("Opal Guardian",color(w)).
printed("Opal Guardian",ability(("Opal Guardian",1))).
ability(("Opal Guardian",1),triggered).
lasting(("Opal Guardian",1)).
on_source(("Opal Guardian",1)).
continuous(("Opal Guardian",1),1,filter(target,anything),always).
change(("Opal Guardian",1),1,clear(types)).
change(("Opal Guardian",1),1,clear(subtypes(creature))).
change(("Opal Guardian",1),1,add(subtype(creature,"Gargoyle"))).
change(("Opal Guardian",1),1,add(type(creature))).
change(("Opal Guardian",1),1,set_size(3,4)).
change(("Opal Guardian",1),1,add(keyword("flying"))).
change(("Opal Guardian",1),1,add(keyword("protection from red"))).
triggers(("Opal Guardian",1),cast(opponents,filter(self,type(creature)))).
triggers_if(("Opal Guardian",1),exists(filter(self,type(enchantment)))).
instruction(("Opal Guardian",1),1,self,begin(game)).
instruction(("Opal Guardian",1),1,self,otherwise(traits)).
instruction(("Opal Guardian",1),1,self,otherwise(size)).
instruction(("Opal Guardian",1),1,self,otherwise(presence)).
instruction(("Opal Guardian",1),1,self,otherwise(counters)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Opal Lake Gatekeepers").
legal("Opal Lake Gatekeepers").
printed_size("Opal Lake Gatekeepers",2,4).
mana_value("Opal Lake Gatekeepers",4).
cost_symbol("Opal Lake Gatekeepers",1,u).
identity("Opal Lake Gatekeepers",u).
printed("Opal Lake Gatekeepers",type(creature)).
printed("Opal Lake Gatekeepers",subtype(creature,"Vedalken")).
printed("Opal Lake Gatekeepers",subtype(creature,"Soldier")).
printed("Opal Lake Gatekeepers",color(u)).
printed("Opal Lake Gatekeepers",ability(("Opal Lake Gatekeepers",1))).
ability(("Opal Lake Gatekeepers",1),triggered).
triggers(("Opal Lake Gatekeepers",1),enters(filter(self,anything))).
triggers_if(("Opal Lake Gatekeepers",1),at_least(count(filter(battlefield(you),subtype(land,"Gate"))),2)).
instruction(("Opal Lake Gatekeepers",1),1,game,might(cards)).

card("Opal Palace").
legal("Opal Palace").
printed("Opal Palace",type(land)).
printed("Opal Palace",ability(("Opal Palace",1))).
ability(("Opal Palace",1),activated).
tap_cost(("Opal Palace",1)).
adds(("Opal Palace",1),mana(c,1)).
instruction(("Opal Palace",1),1,game,might(mana)).
printed("Opal Palace",ability(("Opal Palace",2))).
ability(("Opal Palace",2),activated).
tap_cost(("Opal Palace",2)).
adds(("Opal Palace",2),mana(commander_identity,1)).
instruction(("Opal Palace",2),1,game,might(mana)).
instruction(("Opal Palace",2),1,all,might(counters)).

card("Opal Titan").
legal("Opal Titan").
mana_value("Opal Titan",4).
cost_symbol("Opal Titan",1,w).
cost_symbol("Opal Titan",2,w).
identity("Opal Titan",w).
printed("Opal Titan",type(enchantment)).
printed("Opal Titan",color(w)).
printed("Opal Titan",ability(("Opal Titan",1))).
ability(("Opal Titan",1),triggered).
lasting(("Opal Titan",1)).
continuous(("Opal Titan",1),1,filter(target,anything),always).
change(("Opal Titan",1),1,clear(types)).
change(("Opal Titan",1),1,clear(subtypes(creature))).
change(("Opal Titan",1),1,add(subtype(creature,"Giant"))).
change(("Opal Titan",1),1,add(type(creature))).
change(("Opal Titan",1),1,set_size(4,4)).
change(("Opal Titan",1),1,add(keyword("protection from each of that spell's colors"))).
triggers(("Opal Titan",1),cast(opponents,filter(self,type(creature)))).
triggers_if(("Opal Titan",1),exists(filter(self,type(enchantment)))).
instruction(("Opal Titan",1),1,all,might(traits)).
instruction(("Opal Titan",1),1,all,might(size)).
instruction(("Opal Titan",1),1,all,might(presence)).
instruction(("Opal Titan",1),1,all,might(counters)).
shield(keyword("protection from each of that spell's colors"),protection,unknown).

card("Opalescence").
legal("Opalescence").
mana_value("Opalescence",4).
cost_symbol("Opalescence",1,w).
cost_symbol("Opalescence",2,w).
identity("Opalescence",w).
printed("Opalescence",type(enchantment)).
printed("Opalescence",color(w)).
printed("Opalescence",ability(("Opalescence",1))).
ability(("Opalescence",1),static).
continuous(("Opalescence",1),1,filter(except(battlefield(everyone),self),both(non(subtype(enchantment,"Aura")),type(enchantment))),always).
change(("Opalescence",1),1,add(type(creature))).
change(("Opalescence",1),1,set_size(own_mana_value,own_mana_value)).
governs(("Opalescence",1),unread(shrinking),all,always).

card("Opaline Bracers").
legal("Opaline Bracers").
mana_value("Opaline Bracers",4).
printed("Opaline Bracers",type(artifact)).
printed("Opaline Bracers",subtype(artifact,"Equipment")).
printed("Opaline Bracers",keyword("sunburst")).
printed("Opaline Bracers",keyword("equip")).
printed("Opaline Bracers",ability(("Opaline Bracers",1))).
ability(("Opaline Bracers",1),static).
continuous(("Opaline Bracers",1),1,filter(attached,anything),always).
change(("Opaline Bracers",1),1,boost(total(counters("charge"),filter(self,anything)),total(counters("charge"),filter(self,anything)))).
printed("Opaline Bracers",ability(("Opaline Bracers",2))).
ability(("Opaline Bracers",2),activated).
targeted(("Opaline Bracers",2)).
target(("Opaline Bracers",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Opaline Bracers",2),1,slot(1),attach).
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Opaline Sliver").
legal("Opaline Sliver").
printed_size("Opaline Sliver",2,2).
mana_value("Opaline Sliver",3).
cost_symbol("Opaline Sliver",1,w).
cost_symbol("Opaline Sliver",2,u).
identity("Opaline Sliver",w).
identity("Opaline Sliver",u).
printed("Opaline Sliver",type(creature)).
printed("Opaline Sliver",subtype(creature,"Sliver")).
printed("Opaline Sliver",color(w)).
printed("Opaline Sliver",color(u)).
printed("Opaline Sliver",ability(("Opaline Sliver",1))).
ability(("Opaline Sliver",1),static).
ability(("Opaline Sliver",2),triggered).
may_trigger(("Opaline Sliver",2),targeted(filter(self,anything),everyone)).
instruction(("Opaline Sliver",2),1,game,might(cards)).
continuous(("Opaline Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Opaline Sliver",1),1,add(ability(("Opaline Sliver",2)))).

card("Opaline Unicorn").
legal("Opaline Unicorn").
printed_size("Opaline Unicorn",1,2).
mana_value("Opaline Unicorn",3).
printed("Opaline Unicorn",type(artifact)).
printed("Opaline Unicorn",type(creature)).
printed("Opaline Unicorn",subtype(creature,"Unicorn")).
printed("Opaline Unicorn",ability(("Opaline Unicorn",1))).
ability(("Opaline Unicorn",1),activated).
tap_cost(("Opaline Unicorn",1)).
adds(("Opaline Unicorn",1),mana(any_color,1)).
instruction(("Opaline Unicorn",1),1,game,might(mana)).

card("Open Fire").
legal("Open Fire").
mana_value("Open Fire",3).
cost_symbol("Open Fire",1,r).
identity("Open Fire",r).
printed("Open Fire",type(instant)).
printed("Open Fire",color(r)).
printed("Open Fire",ability(("Open Fire",1))).
ability(("Open Fire",1),spell).
targeted(("Open Fire",1)).
target(("Open Fire",1),1,1,1,any).
instruction(("Open Fire",1),1,slot(1),damage(3)).

card("Open into Wonder").
legal("Open into Wonder").
mana_value("Open into Wonder",2).
cost_symbol("Open into Wonder",1,u).
cost_symbol("Open into Wonder",2,u).
identity("Open into Wonder",u).
printed("Open into Wonder",type(sorcery)).
printed("Open into Wonder",color(u)).
printed("Open into Wonder",ability(("Open into Wonder",1))).
ability(("Open into Wonder",1),spell).
targeted(("Open into Wonder",1)).
lasting(("Open into Wonder",1)).
ability(("Open into Wonder",2),triggered).
continuous(("Open into Wonder",1),1,filter(target,anything),always).
change(("Open into Wonder",1),1,add(ability(("Open into Wonder",2)))).
target(("Open into Wonder",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Open into Wonder",1),1,slot(1),might(brief(traits))).
x_symbols("Open into Wonder",1).

card("Open the Armory").
legal("Open the Armory").
mana_value("Open the Armory",2).
cost_symbol("Open the Armory",1,w).
identity("Open the Armory",w).
printed("Open the Armory",type(sorcery)).
printed("Open the Armory",color(w)).
printed("Open the Armory",ability(("Open the Armory",1))).
ability(("Open the Armory",1),spell).
instruction(("Open the Armory",1),1,game,might(cards)).

card("Open the Gates").
legal("Open the Gates").
mana_value("Open the Gates",1).
cost_symbol("Open the Gates",1,g).
identity("Open the Gates",g).
printed("Open the Gates",type(sorcery)).
printed("Open the Gates",color(g)).
printed("Open the Gates",ability(("Open the Gates",1))).
ability(("Open the Gates",1),spell).
instruction(("Open the Gates",1),1,game,might(cards)).

card("Open the Graves").
legal("Open the Graves").
mana_value("Open the Graves",5).
cost_symbol("Open the Graves",1,b).
cost_symbol("Open the Graves",2,b).
identity("Open the Graves",b).
printed("Open the Graves",type(enchantment)).
printed("Open the Graves",color(b)).
printed("Open the Graves",ability(("Open the Graves",1))).
ability(("Open the Graves",1),triggered).
triggers(("Open the Graves",1),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Open the Graves",1),1,game,might(newcomers)).

card("Open the Omenpaths").
legal("Open the Omenpaths").
mana_value("Open the Omenpaths",3).
cost_symbol("Open the Omenpaths",1,r).
identity("Open the Omenpaths",r).
printed("Open the Omenpaths",type(instant)).
printed("Open the Omenpaths",color(r)).
printed("Open the Omenpaths",ability(("Open the Omenpaths",1))).
ability(("Open the Omenpaths",1),spell).
unmodelled(("Open the Omenpaths",1),mana,filter(self,anything)).
ability(("Open the Omenpaths",2),spell).
lasting(("Open the Omenpaths",2)).
continuous(("Open the Omenpaths",2),1,filter(battlefield(you),type(creature)),always).
change(("Open the Omenpaths",2),1,boost(1,0)).
instruction(("Open the Omenpaths",1),1,game,might(mana)).
instruction(("Open the Omenpaths",1),1,all,might(brief(size))).

card("Open the Vaults").
legal("Open the Vaults").
mana_value("Open the Vaults",6).
cost_symbol("Open the Vaults",1,w).
cost_symbol("Open the Vaults",2,w).
identity("Open the Vaults",w).
printed("Open the Vaults",type(sorcery)).
printed("Open the Vaults",color(w)).
printed("Open the Vaults",ability(("Open the Vaults",1))).
ability(("Open the Vaults",1),spell).
instruction(("Open the Vaults",1),1,future,might(anything)).

card("Open the Way").
legal("Open the Way").
mana_value("Open the Way",2).
cost_symbol("Open the Way",1,g).
cost_symbol("Open the Way",2,g).
identity("Open the Way",g).
printed("Open the Way",type(sorcery)).
printed("Open the Way",color(g)).
printed("Open the Way",ability(("Open the Way",1))).
ability(("Open the Way",1),spell).
on_casting(("Open the Way",1)).
restriction(("Open the Way",1),only_if(unknown)).
instruction(("Open the Way",1),1,future,might(anything)).
x_symbols("Open the Way",1).

card("Opening Ceremony").
mana_value("Opening Ceremony",6).
cost_symbol("Opening Ceremony",1,r).
cost_symbol("Opening Ceremony",2,r).
identity("Opening Ceremony",w).
identity("Opening Ceremony",u).
identity("Opening Ceremony",b).
identity("Opening Ceremony",r).
identity("Opening Ceremony",g).
printed("Opening Ceremony",type(sorcery)).
printed("Opening Ceremony",color(r)).
printed("Opening Ceremony",ability(("Opening Ceremony",1))).
ability(("Opening Ceremony",1),spell).
adds(("Opening Ceremony",1),plus(plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1)),mana(c,1))).
instruction(("Opening Ceremony",1),1,future,might(anything)).

card("Opera Love Song").
legal("Opera Love Song").
mana_value("Opera Love Song",2).
cost_symbol("Opera Love Song",1,r).
identity("Opera Love Song",r).
printed("Opera Love Song",type(instant)).
printed("Opera Love Song",color(r)).
printed("Opera Love Song",ability(("Opera Love Song",1))).
ability(("Opera Love Song",1),spell).
targeted(("Opera Love Song",1)).
lasting(("Opera Love Song",1)).
continuous(("Opera Love Song",1),1,filter(target,anything),always).
change(("Opera Love Song",1),1,boost(2,0)).
target(("Opera Love Song",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Opera Love Song",1),1,uncounted).
instruction(("Opera Love Song",1),1,game,might(cards)).
instruction(("Opera Love Song",1),1,slot(1),might(brief(size))).

card("Ophidian").
legal("Ophidian").
printed_size("Ophidian",1,3).
mana_value("Ophidian",3).
cost_symbol("Ophidian",1,u).
identity("Ophidian",u).
printed("Ophidian",type(creature)).
printed("Ophidian",subtype(creature,"Snake")).
printed("Ophidian",color(u)).
printed("Ophidian",ability(("Ophidian",1))).
ability(("Ophidian",1),triggered).

card("Ophidian Eye").
legal("Ophidian Eye").
mana_value("Ophidian Eye",3).
cost_symbol("Ophidian Eye",1,u).
identity("Ophidian Eye",u).
printed("Ophidian Eye",type(enchantment)).
printed("Ophidian Eye",subtype(enchantment,"Aura")).
printed("Ophidian Eye",color(u)).
printed("Ophidian Eye",keyword("flash")).
printed("Ophidian Eye",keyword("enchant")).
printed("Ophidian Eye",ability(("Ophidian Eye",1))).
ability(("Ophidian Eye",1),static).
enchants(("Ophidian Eye",1)).
target(("Ophidian Eye",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ophidian Eye",ability(("Ophidian Eye",2))).
ability(("Ophidian Eye",2),triggered).
may_trigger(("Ophidian Eye",2),damage).
instruction(("Ophidian Eye",2),1,game,might(cards)).

card("Ophiomancer").
legal("Ophiomancer").
printed_size("Ophiomancer",2,2).
mana_value("Ophiomancer",3).
cost_symbol("Ophiomancer",1,b).
identity("Ophiomancer",b).
printed("Ophiomancer",type(creature)).
printed("Ophiomancer",subtype(creature,"Human")).
printed("Ophiomancer",subtype(creature,"Shaman")).
printed("Ophiomancer",color(b)).
printed("Ophiomancer",ability(("Ophiomancer",1))).
ability(("Ophiomancer",1),triggered).
may_trigger(("Ophiomancer",1),turn_begins(everyone)).
triggers_if(("Ophiomancer",1),non(exists(filter(battlefield(you),subtype(creature,"Snake"))))).
instruction(("Ophiomancer",1),1,game,might(newcomers)).

card("Opportunist").
legal("Opportunist").
printed_size("Opportunist",2,2).
mana_value("Opportunist",3).
cost_symbol("Opportunist",1,r).
identity("Opportunist",r).
printed("Opportunist",type(creature)).
printed("Opportunist",subtype(creature,"Human")).
printed("Opportunist",subtype(creature,"Soldier")).
printed("Opportunist",color(r)).
printed("Opportunist",ability(("Opportunist",1))).
ability(("Opportunist",1),activated).
tap_cost(("Opportunist",1)).
targeted(("Opportunist",1)).
target(("Opportunist",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Opportunist",1),1,slot(1),might(damage)).
instruction(("Opportunist",1),1,game,might(life)).

card("Opportunistic Dragon").
legal("Opportunistic Dragon").
printed_size("Opportunistic Dragon",4,3).
mana_value("Opportunistic Dragon",4).
cost_symbol("Opportunistic Dragon",1,r).
cost_symbol("Opportunistic Dragon",2,r).
identity("Opportunistic Dragon",r).
printed("Opportunistic Dragon",type(creature)).
printed("Opportunistic Dragon",subtype(creature,"Dragon")).
printed("Opportunistic Dragon",color(r)).
printed("Opportunistic Dragon",keyword("flying")).
printed("Opportunistic Dragon",ability(("Opportunistic Dragon",1))).
ability(("Opportunistic Dragon",1),triggered).
targeted(("Opportunistic Dragon",1)).
lasting(("Opportunistic Dragon",1)).
continuous(("Opportunistic Dragon",1),1,filter(target,anything),always).
change(("Opportunistic Dragon",1),1,take_control).
change(("Opportunistic Dragon",1),1,clear(abilities)).
triggers(("Opportunistic Dragon",1),enters(filter(self,anything))).
target(("Opportunistic Dragon",1),1,1,1,permanent(filter(battlefield(opponents),either(subtype(creature,"Human"),type(artifact))))).
instruction(("Opportunistic Dragon",1),1,all,might(traits)).
instruction(("Opportunistic Dragon",1),1,all,might(control)).

card("Opportunity").
legal("Opportunity").
mana_value("Opportunity",6).
cost_symbol("Opportunity",1,u).
cost_symbol("Opportunity",2,u).
identity("Opportunity",u).
printed("Opportunity",type(instant)).
printed("Opportunity",color(u)).
printed("Opportunity",ability(("Opportunity",1))).
ability(("Opportunity",1),spell).
targeted(("Opportunity",1)).
target(("Opportunity",1),1,1,1,player(everyone)).
instruction(("Opportunity",1),1,game,might(cards)).

card("Opposition").
legal("Opposition").
mana_value("Opposition",4).
cost_symbol("Opposition",1,u).
cost_symbol("Opposition",2,u).
identity("Opposition",u).
printed("Opposition",type(enchantment)).
printed("Opposition",color(u)).
printed("Opposition",ability(("Opposition",1))).
ability(("Opposition",1),activated).
targeted(("Opposition",1)).
cost(("Opposition",1),give(tap,1,filter(battlefield(you),type(creature)))).
target(("Opposition",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Opposition",1),1,slot(1),tap).

card("Opposition Agent").
legal("Opposition Agent").
printed_size("Opposition Agent",3,2).
mana_value("Opposition Agent",3).
cost_symbol("Opposition Agent",1,b).
identity("Opposition Agent",b).
printed("Opposition Agent",type(creature)).
printed("Opposition Agent",subtype(creature,"Human")).
printed("Opposition Agent",subtype(creature,"Rogue")).
printed("Opposition Agent",color(b)).
printed("Opposition Agent",keyword("flash")).
printed("Opposition Agent",ability(("Opposition Agent",1))).
ability(("Opposition Agent",1),static).
printed("Opposition Agent",ability(("Opposition Agent",2))).
ability(("Opposition Agent",2),static).

card("Oppression").
legal("Oppression").
mana_value("Oppression",3).
cost_symbol("Oppression",1,b).
cost_symbol("Oppression",2,b).
identity("Oppression",b).
printed("Oppression",type(enchantment)).
printed("Oppression",color(b)).
printed("Oppression",ability(("Oppression",1))).
ability(("Oppression",1),triggered).
triggers(("Oppression",1),cast(everyone,filter(self,anything))).
instruction(("Oppression",1),1,game,might(cards)).

card("Oppressive Rays").
legal("Oppressive Rays").
mana_value("Oppressive Rays",1).
cost_symbol("Oppressive Rays",1,w).
identity("Oppressive Rays",w).
printed("Oppressive Rays",type(enchantment)).
printed("Oppressive Rays",subtype(enchantment,"Aura")).
printed("Oppressive Rays",color(w)).
printed("Oppressive Rays",keyword("enchant")).
printed("Oppressive Rays",ability(("Oppressive Rays",1))).
ability(("Oppressive Rays",1),static).
enchants(("Oppressive Rays",1)).
target(("Oppressive Rays",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Oppressive Rays",ability(("Oppressive Rays",2))).
ability(("Oppressive Rays",2),static).
printed("Oppressive Rays",ability(("Oppressive Rays",3))).
ability(("Oppressive Rays",3),static).

card("Oppressive Will").
legal("Oppressive Will").
mana_value("Oppressive Will",3).
cost_symbol("Oppressive Will",1,u).
identity("Oppressive Will",u).
printed("Oppressive Will",type(instant)).
printed("Oppressive Will",color(u)).
printed("Oppressive Will",ability(("Oppressive Will",1))).
ability(("Oppressive Will",1),spell).
targeted(("Oppressive Will",1)).
target(("Oppressive Will",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Oppressive Will",1),1,slot(1),might(stack)).

card("Opt").
legal("Opt").
mana_value("Opt",1).
cost_symbol("Opt",1,u).
identity("Opt",u).
printed("Opt",type(instant)).
printed("Opt",color(u)).
printed("Opt",ability(("Opt",1))).
ability(("Opt",1),spell).
instruction(("Opt",1),1,game,draw).

card("Optical Optimizer").
printed("Optical Optimizer",type(artifact)).
printed("Optical Optimizer",subtype(artifact,"Contraption")).
printed("Optical Optimizer",ability(("Optical Optimizer",1))).
ability(("Optical Optimizer",1),triggered).
targeted(("Optical Optimizer",1)).
lasting(("Optical Optimizer",1)).
ability(("Optical Optimizer",2),activated).
tap_cost(("Optical Optimizer",2)).
instruction(("Optical Optimizer",2),1,game,draw).
continuous(("Optical Optimizer",1),1,filter(target,anything),always).
change(("Optical Optimizer",1),1,add(type(artifact))).
change(("Optical Optimizer",1),1,add(ability(("Optical Optimizer",2)))).

card("Optimistic Scavenger").
legal("Optimistic Scavenger").
printed_size("Optimistic Scavenger",1,1).
mana_value("Optimistic Scavenger",1).
cost_symbol("Optimistic Scavenger",1,w).
identity("Optimistic Scavenger",w).
printed("Optimistic Scavenger",type(creature)).
printed("Optimistic Scavenger",subtype(creature,"Human")).
printed("Optimistic Scavenger",subtype(creature,"Scout")).
printed("Optimistic Scavenger",color(w)).
printed("Optimistic Scavenger",ability(("Optimistic Scavenger",1))).
ability(("Optimistic Scavenger",1),triggered).
targeted(("Optimistic Scavenger",1)).
triggers(("Optimistic Scavenger",1),enters(filter(battlefield(you),type(enchantment)))).
target(("Optimistic Scavenger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Optimistic Scavenger",1),1,slot(1),put("+1/+1",1)).

card("Optimus Prime, Autobot Leader").
legal("Optimus Prime, Autobot Leader").
printed_size("Optimus Prime, Autobot Leader",6,8).
mana_value("Optimus Prime, Autobot Leader",6).
costless("Optimus Prime, Autobot Leader").
identity("Optimus Prime, Autobot Leader",w).
identity("Optimus Prime, Autobot Leader",u).
identity("Optimus Prime, Autobot Leader",r).
printed("Optimus Prime, Autobot Leader",supertype(legendary)).
printed("Optimus Prime, Autobot Leader",type(artifact)).
printed("Optimus Prime, Autobot Leader",subtype(artifact,"Vehicle")).
printed("Optimus Prime, Autobot Leader",color(w)).
printed("Optimus Prime, Autobot Leader",color(u)).
printed("Optimus Prime, Autobot Leader",color(r)).
printed("Optimus Prime, Autobot Leader",keyword("living metal")).
printed("Optimus Prime, Autobot Leader",keyword("trample")).
printed("Optimus Prime, Autobot Leader",ability(("Optimus Prime, Autobot Leader",1))).
ability(("Optimus Prime, Autobot Leader",1),static).
continuous(("Optimus Prime, Autobot Leader",1),1,filter(self,anything),your_turn).
change(("Optimus Prime, Autobot Leader",1),1,add(type(artifact))).
change(("Optimus Prime, Autobot Leader",1),1,add(type(creature))).
printed("Optimus Prime, Autobot Leader",ability(("Optimus Prime, Autobot Leader",2))).
ability(("Optimus Prime, Autobot Leader",2),triggered).
lasting(("Optimus Prime, Autobot Leader",2)).
unmodelled(("Optimus Prime, Autobot Leader",2),keyword("trample"),filter(target,anything)).
face_of("Optimus Prime, Autobot Leader","Optimus Prime, Hero // Optimus Prime, Autobot Leader",2).

card("Optimus Prime, Hero").
legal("Optimus Prime, Hero").
printed_size("Optimus Prime, Hero",4,8).
mana_value("Optimus Prime, Hero",6).
cost_symbol("Optimus Prime, Hero",1,u).
cost_symbol("Optimus Prime, Hero",2,r).
cost_symbol("Optimus Prime, Hero",3,w).
identity("Optimus Prime, Hero",w).
identity("Optimus Prime, Hero",u).
identity("Optimus Prime, Hero",r).
printed("Optimus Prime, Hero",supertype(legendary)).
printed("Optimus Prime, Hero",type(artifact)).
printed("Optimus Prime, Hero",type(creature)).
printed("Optimus Prime, Hero",subtype(creature,"Robot")).
printed("Optimus Prime, Hero",color(w)).
printed("Optimus Prime, Hero",color(u)).
printed("Optimus Prime, Hero",color(r)).
printed("Optimus Prime, Hero",keyword("more than meets the eye")).
printed("Optimus Prime, Hero",ability(("Optimus Prime, Hero",1))).
ability(("Optimus Prime, Hero",1),triggered).
may_trigger(("Optimus Prime, Hero",1),turn_ends(everyone)).
instruction(("Optimus Prime, Hero",1),1,all,might(counters)).
instruction(("Optimus Prime, Hero",1),1,game,might(newcomers)).
printed("Optimus Prime, Hero",ability(("Optimus Prime, Hero",2))).
ability(("Optimus Prime, Hero",2),triggered).
triggers(("Optimus Prime, Hero",2),dies(filter(self,anything))).
instruction(("Optimus Prime, Hero",2),1,future,might(anything)).
face_of("Optimus Prime, Hero","Optimus Prime, Hero // Optimus Prime, Autobot Leader",1).

card("Optimus Prime, Inspiring Leader").
printed_size("Optimus Prime, Inspiring Leader",4,5).
mana_value("Optimus Prime, Inspiring Leader",5).
cost_symbol("Optimus Prime, Inspiring Leader",1,r).
cost_symbol("Optimus Prime, Inspiring Leader",2,w).
identity("Optimus Prime, Inspiring Leader",w).
identity("Optimus Prime, Inspiring Leader",r).
printed("Optimus Prime, Inspiring Leader",supertype(legendary)).
printed("Optimus Prime, Inspiring Leader",type(artifact)).
printed("Optimus Prime, Inspiring Leader",type(creature)).
printed("Optimus Prime, Inspiring Leader",subtype(creature,"Autobot")).
printed("Optimus Prime, Inspiring Leader",color(w)).
printed("Optimus Prime, Inspiring Leader",color(r)).
printed("Optimus Prime, Inspiring Leader",ability(("Optimus Prime, Inspiring Leader",1))).
ability(("Optimus Prime, Inspiring Leader",1),activated).
targeted(("Optimus Prime, Inspiring Leader",1)).
target(("Optimus Prime, Inspiring Leader",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Optimus Prime, Inspiring Leader",1),1,slot(1),might(traits)).
instruction(("Optimus Prime, Inspiring Leader",1),1,slot(1),might(size)).
instruction(("Optimus Prime, Inspiring Leader",1),1,slot(1),might(presence)).
instruction(("Optimus Prime, Inspiring Leader",1),1,slot(1),might(counters)).
printed("Optimus Prime, Inspiring Leader",ability(("Optimus Prime, Inspiring Leader",2))).
ability(("Optimus Prime, Inspiring Leader",2),activated).
lasting(("Optimus Prime, Inspiring Leader",2)).
on_source(("Optimus Prime, Inspiring Leader",2)).
continuous(("Optimus Prime, Inspiring Leader",2),1,filter(target,anything),always).
change(("Optimus Prime, Inspiring Leader",2),1,clear(subtypes(creature))).
change(("Optimus Prime, Inspiring Leader",2),1,add(subtype(creature,"Construct"))).
change(("Optimus Prime, Inspiring Leader",2),1,set_size(6,6)).
continuous(("Optimus Prime, Inspiring Leader",2),2,filter(battlefield(you),type(creature)),always).
change(("Optimus Prime, Inspiring Leader",2),2,add(keyword("trample"))).
instruction(("Optimus Prime, Inspiring Leader",2),1,self,begin(turn)).
instruction(("Optimus Prime, Inspiring Leader",2),1,self,otherwise(brief(size))).
instruction(("Optimus Prime, Inspiring Leader",2),1,self,otherwise(presence)).
instruction(("Optimus Prime, Inspiring Leader",2),1,self,otherwise(brief(traits))).
instruction(("Optimus Prime, Inspiring Leader",2),1,self,otherwise(counters)).

card("Opulent Clomper").
printed_size("Opulent Clomper",0,0).
mana_value("Opulent Clomper",2).
cost_symbol("Opulent Clomper",1,g).
identity("Opulent Clomper",g).
printed("Opulent Clomper",type(creature)).
printed("Opulent Clomper",subtype(creature,"Ouphe")).
printed("Opulent Clomper",color(g)).
printed("Opulent Clomper",ability(("Opulent Clomper",1))).
ability(("Opulent Clomper",1),static).
continuous(("Opulent Clomper",1),1,filter(self,anything),always).
change(("Opulent Clomper",1),1,define_size(variety(colors,filter(battlefield(you),anything)),variety(colors,filter(battlefield(you),anything)))).
printed("Opulent Clomper",ability(("Opulent Clomper",2))).
ability(("Opulent Clomper",2),triggered).
may_trigger(("Opulent Clomper",2),turn_begins(you)).
triggers_if(("Opulent Clomper",2),unknown).
instruction(("Opulent Clomper",2),1,self,might(traits)).
instruction(("Opulent Clomper",2),1,self,might(size)).
instruction(("Opulent Clomper",2),1,self,might(presence)).
instruction(("Opulent Clomper",2),1,self,might(counters)).
frail("Opulent Clomper").

card("Opulent Palace").
legal("Opulent Palace").
identity("Opulent Palace",u).
identity("Opulent Palace",b).
identity("Opulent Palace",g).
printed("Opulent Palace",type(land)).
printed("Opulent Palace",ability(("Opulent Palace",1))).
ability(("Opulent Palace",1),static).
on_entering(("Opulent Palace",1)).
instruction(("Opulent Palace",1),1,self,tap).
printed("Opulent Palace",ability(("Opulent Palace",2))).
ability(("Opulent Palace",2),activated).
tap_cost(("Opulent Palace",2)).
adds(("Opulent Palace",2),mana(or(or(b,g),u),1)).
instruction(("Opulent Palace",2),1,game,might(mana)).

card("Oracle").
printed("Oracle",type(vanguard)).
printed("Oracle",ability(("Oracle",1))).
ability(("Oracle",1),activated).
targeted(("Oracle",1)).
target(("Oracle",1),1,1,1,permanent(filter(only(battlefield(you),attacking),type(creature)))).
instruction(("Oracle",1),1,slot(1),might(tapped)).

card("Oracle en-Vec").
legal("Oracle en-Vec").
printed_size("Oracle en-Vec",1,1).
mana_value("Oracle en-Vec",2).
cost_symbol("Oracle en-Vec",1,w).
identity("Oracle en-Vec",w).
printed("Oracle en-Vec",type(creature)).
printed("Oracle en-Vec",subtype(creature,"Human")).
printed("Oracle en-Vec",subtype(creature,"Wizard")).
printed("Oracle en-Vec",color(w)).
printed("Oracle en-Vec",ability(("Oracle en-Vec",1))).
ability(("Oracle en-Vec",1),activated).
tap_cost(("Oracle en-Vec",1)).
targeted(("Oracle en-Vec",1)).
restriction(("Oracle en-Vec",1),only_if(your_turn)).
target(("Oracle en-Vec",1),1,1,1,player(opponents)).
instruction(("Oracle en-Vec",1),1,future,might(presence)).
instruction(("Oracle en-Vec",1),1,game,might(cards)).

card("Oracle of Bones").
legal("Oracle of Bones").
printed_size("Oracle of Bones",3,1).
mana_value("Oracle of Bones",4).
cost_symbol("Oracle of Bones",1,r).
cost_symbol("Oracle of Bones",2,r).
identity("Oracle of Bones",r).
printed("Oracle of Bones",type(creature)).
printed("Oracle of Bones",subtype(creature,"Minotaur")).
printed("Oracle of Bones",subtype(creature,"Shaman")).
printed("Oracle of Bones",color(r)).
printed("Oracle of Bones",keyword("haste")).
printed("Oracle of Bones",keyword("tribute")).
printed("Oracle of Bones",ability(("Oracle of Bones",1))).
ability(("Oracle of Bones",1),triggered).
triggers(("Oracle of Bones",1),enters(filter(self,anything))).
triggers_if(("Oracle of Bones",1),unknown).
instruction(("Oracle of Bones",1),1,future,might(anything)).
on_entering(keyword("tribute")).
instruction(keyword("tribute"),1,self,might(counters)).

card("Oracle of Dust").
legal("Oracle of Dust").
printed_size("Oracle of Dust",3,5).
mana_value("Oracle of Dust",5).
cost_symbol("Oracle of Dust",1,u).
identity("Oracle of Dust",u).
printed("Oracle of Dust",type(creature)).
printed("Oracle of Dust",subtype(creature,"Eldrazi")).
printed("Oracle of Dust",subtype(creature,"Processor")).
printed("Oracle of Dust",keyword("devoid")).
printed("Oracle of Dust",ability(("Oracle of Dust",1))).
ability(("Oracle of Dust",1),activated).
cost(("Oracle of Dust",1),unknown).
instruction(("Oracle of Dust",1),1,game,draw).
instruction(("Oracle of Dust",1),2,game,might(cards)).

card("Oracle of Mul Daya").
legal("Oracle of Mul Daya").
printed_size("Oracle of Mul Daya",2,2).
mana_value("Oracle of Mul Daya",4).
cost_symbol("Oracle of Mul Daya",1,g).
identity("Oracle of Mul Daya",g).
printed("Oracle of Mul Daya",type(creature)).
printed("Oracle of Mul Daya",subtype(creature,"Elf")).
printed("Oracle of Mul Daya",subtype(creature,"Shaman")).
printed("Oracle of Mul Daya",color(g)).
printed("Oracle of Mul Daya",ability(("Oracle of Mul Daya",1))).
ability(("Oracle of Mul Daya",1),static).
printed("Oracle of Mul Daya",ability(("Oracle of Mul Daya",2))).
ability(("Oracle of Mul Daya",2),static).
printed("Oracle of Mul Daya",ability(("Oracle of Mul Daya",3))).
ability(("Oracle of Mul Daya",3),static).

card("Oracle of Nectars").
legal("Oracle of Nectars").
printed_size("Oracle of Nectars",2,2).
mana_value("Oracle of Nectars",3).
cost_symbol("Oracle of Nectars",1,g).
cost_symbol("Oracle of Nectars",1,w).
identity("Oracle of Nectars",w).
identity("Oracle of Nectars",g).
printed("Oracle of Nectars",type(creature)).
printed("Oracle of Nectars",subtype(creature,"Elf")).
printed("Oracle of Nectars",subtype(creature,"Cleric")).
printed("Oracle of Nectars",color(w)).
printed("Oracle of Nectars",color(g)).
printed("Oracle of Nectars",ability(("Oracle of Nectars",1))).
ability(("Oracle of Nectars",1),activated).
tap_cost(("Oracle of Nectars",1)).
cost(("Oracle of Nectars",1),x).
instruction(("Oracle of Nectars",1),1,players(you),gain_life(x)).

card("Oracle of the Alpha").
printed_size("Oracle of the Alpha",2,3).
mana_value("Oracle of the Alpha",3).
cost_symbol("Oracle of the Alpha",1,u).
identity("Oracle of the Alpha",u).
printed("Oracle of the Alpha",type(creature)).
printed("Oracle of the Alpha",subtype(creature,"Bird")).
printed("Oracle of the Alpha",subtype(creature,"Wizard")).
printed("Oracle of the Alpha",color(u)).
printed("Oracle of the Alpha",keyword("flying")).
printed("Oracle of the Alpha",ability(("Oracle of the Alpha",1))).
ability(("Oracle of the Alpha",1),triggered).
may_trigger(("Oracle of the Alpha",1),enters(filter(self,anything))).
instruction(("Oracle of the Alpha",1),1,game,might(cards)).
printed("Oracle of the Alpha",ability(("Oracle of the Alpha",2))).
ability(("Oracle of the Alpha",2),triggered).

card("Oracle of Tragedy").
legal("Oracle of Tragedy").
printed_size("Oracle of Tragedy",1,3).
mana_value("Oracle of Tragedy",2).
cost_symbol("Oracle of Tragedy",1,u).
identity("Oracle of Tragedy",u).
printed("Oracle of Tragedy",type(creature)).
printed("Oracle of Tragedy",subtype(creature,"Human")).
printed("Oracle of Tragedy",subtype(creature,"Wizard")).
printed("Oracle of Tragedy",color(u)).
printed("Oracle of Tragedy",ability(("Oracle of Tragedy",1))).
ability(("Oracle of Tragedy",1),triggered).
targeted(("Oracle of Tragedy",1)).
triggers(("Oracle of Tragedy",1),enters(filter(self,anything))).
triggers(("Oracle of Tragedy",1),dies(filter(self,anything))).
target(("Oracle of Tragedy",1),1,0,many,card(filter(graveyard(you),at_least(mana_value,3)))).
target_limit(("Oracle of Tragedy",1),1,uncounted).
instruction(("Oracle of Tragedy",1),1,game,might(cards)).
instruction(("Oracle of Tragedy",1),1,slot(1),might(presence)).

card("Oracle's Attendants").
legal("Oracle's Attendants").
printed_size("Oracle's Attendants",1,5).
mana_value("Oracle's Attendants",4).
cost_symbol("Oracle's Attendants",1,w).
identity("Oracle's Attendants",w).
printed("Oracle's Attendants",type(creature)).
printed("Oracle's Attendants",subtype(creature,"Human")).
printed("Oracle's Attendants",subtype(creature,"Soldier")).
printed("Oracle's Attendants",color(w)).
printed("Oracle's Attendants",ability(("Oracle's Attendants",1))).
ability(("Oracle's Attendants",1),activated).
tap_cost(("Oracle's Attendants",1)).
targeted(("Oracle's Attendants",1)).
target(("Oracle's Attendants",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oracle's Attendants",1),1,future,might(shield)).
instruction(("Oracle's Attendants",1),1,self,might(redirecting)).

card("Oracle's Gift").
mana_value("Oracle's Gift",1).
cost_symbol("Oracle's Gift",1,u).
identity("Oracle's Gift",u).
printed("Oracle's Gift",type(sorcery)).
printed("Oracle's Gift",color(u)).
unreadable("Oracle's Gift").
x_symbols("Oracle's Gift",2).
printed("Oracle's Gift",ability(("Oracle's Gift",1))).
ability(("Oracle's Gift",1),static).
unmodelled(("Oracle's Gift",1),mana,filter(self,anything)).
unmodelled(("Oracle's Gift",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Oracle's Gift",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Oracle's Gift",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Oracle's Gift",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Oracle's Gift",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Oracle's Gift",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Oracle's Gift",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Oracle's Gift",1)).
face_of("Oracle's Gift","Jadzi, Steward of Fate // Oracle's Gift",2).

card("Oracle's Insight").
legal("Oracle's Insight").
mana_value("Oracle's Insight",4).
cost_symbol("Oracle's Insight",1,u).
identity("Oracle's Insight",u).
printed("Oracle's Insight",type(enchantment)).
printed("Oracle's Insight",subtype(enchantment,"Aura")).
printed("Oracle's Insight",color(u)).
printed("Oracle's Insight",keyword("enchant")).
printed("Oracle's Insight",ability(("Oracle's Insight",1))).
ability(("Oracle's Insight",1),static).
enchants(("Oracle's Insight",1)).
target(("Oracle's Insight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Oracle's Insight",ability(("Oracle's Insight",2))).
ability(("Oracle's Insight",2),static).
ability(("Oracle's Insight",3),activated).
tap_cost(("Oracle's Insight",3)).
instruction(("Oracle's Insight",3),1,game,draw).
continuous(("Oracle's Insight",2),1,filter(attached,anything),always).
change(("Oracle's Insight",2),1,add(ability(("Oracle's Insight",3)))).

card("Oracle's Restoration").
mana_value("Oracle's Restoration",1).
cost_symbol("Oracle's Restoration",1,g).
identity("Oracle's Restoration",g).
printed("Oracle's Restoration",type(sorcery)).
printed("Oracle's Restoration",color(g)).
printed("Oracle's Restoration",ability(("Oracle's Restoration",1))).
ability(("Oracle's Restoration",1),spell).
targeted(("Oracle's Restoration",1)).
lasting(("Oracle's Restoration",1)).
continuous(("Oracle's Restoration",1),1,filter(target,anything),always).
change(("Oracle's Restoration",1),1,boost(1,1)).
target(("Oracle's Restoration",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Oracle's Restoration",1),1,slot(1),boost(1,1)).
instruction(("Oracle's Restoration",1),2,game,draw).
instruction(("Oracle's Restoration",1),3,game,might(life)).

card("Oracle's Vault").
legal("Oracle's Vault").
mana_value("Oracle's Vault",4).
printed("Oracle's Vault",type(artifact)).
printed("Oracle's Vault",ability(("Oracle's Vault",1))).
ability(("Oracle's Vault",1),activated).
tap_cost(("Oracle's Vault",1)).
instruction(("Oracle's Vault",1),1,game,might(cards)).
instruction(("Oracle's Vault",1),2,self,put("brick",1)).
printed("Oracle's Vault",ability(("Oracle's Vault",2))).
ability(("Oracle's Vault",2),activated).
tap_cost(("Oracle's Vault",2)).
restriction(("Oracle's Vault",2),only_if(at_least(total(counters("brick"),filter(self,anything)),3))).
instruction(("Oracle's Vault",2),1,game,might(cards)).

card("Orah, Skyclave Hierophant").
legal("Orah, Skyclave Hierophant").
printed_size("Orah, Skyclave Hierophant",3,3).
mana_value("Orah, Skyclave Hierophant",4).
cost_symbol("Orah, Skyclave Hierophant",1,w).
cost_symbol("Orah, Skyclave Hierophant",2,b).
identity("Orah, Skyclave Hierophant",w).
identity("Orah, Skyclave Hierophant",b).
printed("Orah, Skyclave Hierophant",supertype(legendary)).
printed("Orah, Skyclave Hierophant",type(creature)).
printed("Orah, Skyclave Hierophant",subtype(creature,"Kor")).
printed("Orah, Skyclave Hierophant",subtype(creature,"Cleric")).
printed("Orah, Skyclave Hierophant",color(w)).
printed("Orah, Skyclave Hierophant",color(b)).
printed("Orah, Skyclave Hierophant",keyword("lifelink")).
printed("Orah, Skyclave Hierophant",ability(("Orah, Skyclave Hierophant",1))).
ability(("Orah, Skyclave Hierophant",1),triggered).
targeted(("Orah, Skyclave Hierophant",1)).
triggers(("Orah, Skyclave Hierophant",1),dies(filter(self,anything))).
triggers(("Orah, Skyclave Hierophant",1),dies(filter(except(battlefield(you),self),subtype(creature,"Cleric")))).
target(("Orah, Skyclave Hierophant",1),1,1,1,roughly(card(unknown))).
instruction(("Orah, Skyclave Hierophant",1),1,future,might(anything)).

card("Oran-Rief Hydra").
legal("Oran-Rief Hydra").
printed_size("Oran-Rief Hydra",5,5).
mana_value("Oran-Rief Hydra",6).
cost_symbol("Oran-Rief Hydra",1,g).
cost_symbol("Oran-Rief Hydra",2,g).
identity("Oran-Rief Hydra",g).
printed("Oran-Rief Hydra",type(creature)).
printed("Oran-Rief Hydra",subtype(creature,"Hydra")).
printed("Oran-Rief Hydra",color(g)).
printed("Oran-Rief Hydra",keyword("trample")).
printed("Oran-Rief Hydra",ability(("Oran-Rief Hydra",1))).
ability(("Oran-Rief Hydra",1),triggered).
triggers(("Oran-Rief Hydra",1),enters(filter(battlefield(you),type(land)))).
instruction(("Oran-Rief Hydra",1),1,self,might(counters)).

card("Oran-Rief Invoker").
legal("Oran-Rief Invoker").
printed_size("Oran-Rief Invoker",2,2).
mana_value("Oran-Rief Invoker",2).
cost_symbol("Oran-Rief Invoker",1,g).
identity("Oran-Rief Invoker",g).
printed("Oran-Rief Invoker",type(creature)).
printed("Oran-Rief Invoker",subtype(creature,"Human")).
printed("Oran-Rief Invoker",subtype(creature,"Shaman")).
printed("Oran-Rief Invoker",color(g)).
printed("Oran-Rief Invoker",ability(("Oran-Rief Invoker",1))).
ability(("Oran-Rief Invoker",1),activated).
lasting(("Oran-Rief Invoker",1)).
on_source(("Oran-Rief Invoker",1)).
continuous(("Oran-Rief Invoker",1),1,filter(target,anything),always).
change(("Oran-Rief Invoker",1),1,boost(5,5)).
change(("Oran-Rief Invoker",1),1,add(keyword("trample"))).
instruction(("Oran-Rief Invoker",1),1,self,boost(5,5)).
instruction(("Oran-Rief Invoker",1),1,self,grant("trample")).

card("Oran-Rief Ooze").
legal("Oran-Rief Ooze").
printed_size("Oran-Rief Ooze",2,2).
mana_value("Oran-Rief Ooze",3).
cost_symbol("Oran-Rief Ooze",1,g).
identity("Oran-Rief Ooze",g).
printed("Oran-Rief Ooze",type(creature)).
printed("Oran-Rief Ooze",subtype(creature,"Ooze")).
printed("Oran-Rief Ooze",color(g)).
printed("Oran-Rief Ooze",ability(("Oran-Rief Ooze",1))).
ability(("Oran-Rief Ooze",1),triggered).
targeted(("Oran-Rief Ooze",1)).
triggers(("Oran-Rief Ooze",1),enters(filter(self,anything))).
target(("Oran-Rief Ooze",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Oran-Rief Ooze",1),1,slot(1),put("+1/+1",1)).
printed("Oran-Rief Ooze",ability(("Oran-Rief Ooze",2))).
ability(("Oran-Rief Ooze",2),triggered).

card("Oran-Rief Recluse").
legal("Oran-Rief Recluse").
printed_size("Oran-Rief Recluse",1,3).
mana_value("Oran-Rief Recluse",3).
cost_symbol("Oran-Rief Recluse",1,g).
identity("Oran-Rief Recluse",g).
printed("Oran-Rief Recluse",type(creature)).
printed("Oran-Rief Recluse",subtype(creature,"Spider")).
printed("Oran-Rief Recluse",color(g)).
printed("Oran-Rief Recluse",keyword("kicker")).
printed("Oran-Rief Recluse",keyword("reach")).
printed("Oran-Rief Recluse",ability(("Oran-Rief Recluse",1))).
ability(("Oran-Rief Recluse",1),triggered).
targeted(("Oran-Rief Recluse",1)).
triggers(("Oran-Rief Recluse",1),enters(filter(self,anything))).
triggers_if(("Oran-Rief Recluse",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Oran-Rief Recluse",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Oran-Rief Recluse",1),1,slot(1),move(destroy)).

card("Oran-Rief Survivalist").
legal("Oran-Rief Survivalist").
printed_size("Oran-Rief Survivalist",1,1).
mana_value("Oran-Rief Survivalist",2).
cost_symbol("Oran-Rief Survivalist",1,g).
identity("Oran-Rief Survivalist",g).
printed("Oran-Rief Survivalist",type(creature)).
printed("Oran-Rief Survivalist",subtype(creature,"Human")).
printed("Oran-Rief Survivalist",subtype(creature,"Warrior")).
printed("Oran-Rief Survivalist",subtype(creature,"Ally")).
printed("Oran-Rief Survivalist",color(g)).
printed("Oran-Rief Survivalist",ability(("Oran-Rief Survivalist",1))).
ability(("Oran-Rief Survivalist",1),triggered).
triggers(("Oran-Rief Survivalist",1),enters(filter(self,anything))).
triggers(("Oran-Rief Survivalist",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Oran-Rief Survivalist",1),1,self,might(counters)).

card("Oran-Rief, the Vastwood").
legal("Oran-Rief, the Vastwood").
identity("Oran-Rief, the Vastwood",g).
printed("Oran-Rief, the Vastwood",type(land)).
printed("Oran-Rief, the Vastwood",ability(("Oran-Rief, the Vastwood",1))).
ability(("Oran-Rief, the Vastwood",1),static).
on_entering(("Oran-Rief, the Vastwood",1)).
instruction(("Oran-Rief, the Vastwood",1),1,self,tap).
printed("Oran-Rief, the Vastwood",ability(("Oran-Rief, the Vastwood",2))).
ability(("Oran-Rief, the Vastwood",2),activated).
tap_cost(("Oran-Rief, the Vastwood",2)).
adds(("Oran-Rief, the Vastwood",2),mana(g,1)).
instruction(("Oran-Rief, the Vastwood",2),1,game,might(mana)).
printed("Oran-Rief, the Vastwood",ability(("Oran-Rief, the Vastwood",3))).
ability(("Oran-Rief, the Vastwood",3),activated).
tap_cost(("Oran-Rief, the Vastwood",3)).
instruction(("Oran-Rief, the Vastwood",3),1,each(filter(only(battlefield(everyone),mark("entered_this_turn")),both(color(g),type(creature)))),put("+1/+1",1)).

card("Orator of Ojutai").
legal("Orator of Ojutai").
printed_size("Orator of Ojutai",0,4).
mana_value("Orator of Ojutai",2).
cost_symbol("Orator of Ojutai",1,w).
identity("Orator of Ojutai",w).
printed("Orator of Ojutai",type(creature)).
printed("Orator of Ojutai",subtype(creature,"Bird")).
printed("Orator of Ojutai",subtype(creature,"Monk")).
printed("Orator of Ojutai",color(w)).
printed("Orator of Ojutai",keyword("defender")).
printed("Orator of Ojutai",keyword("flying")).
printed("Orator of Ojutai",ability(("Orator of Ojutai",1))).
ability(("Orator of Ojutai",1),static).
printed("Orator of Ojutai",ability(("Orator of Ojutai",2))).
ability(("Orator of Ojutai",2),triggered).
triggers(("Orator of Ojutai",2),enters(filter(self,anything))).
triggers_if(("Orator of Ojutai",2),unknown).
instruction(("Orator of Ojutai",2),1,game,draw).

card("Oraxid").
legal("Oraxid").
printed_size("Oraxid",2,3).
mana_value("Oraxid",4).
cost_symbol("Oraxid",1,u).
identity("Oraxid",u).
printed("Oraxid",type(creature)).
printed("Oraxid",subtype(creature,"Crab")).
printed("Oraxid",subtype(creature,"Beast")).
printed("Oraxid",color(u)).
printed("Oraxid",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Orazca Frillback").
legal("Orazca Frillback").
printed_size("Orazca Frillback",4,2).
mana_value("Orazca Frillback",3).
cost_symbol("Orazca Frillback",1,g).
identity("Orazca Frillback",g).
printed("Orazca Frillback",type(creature)).
printed("Orazca Frillback",subtype(creature,"Dinosaur")).
printed("Orazca Frillback",color(g)).

card("Orazca Puzzle-Door").
legal("Orazca Puzzle-Door").
mana_value("Orazca Puzzle-Door",1).
cost_symbol("Orazca Puzzle-Door",1,u).
identity("Orazca Puzzle-Door",u).
printed("Orazca Puzzle-Door",type(artifact)).
printed("Orazca Puzzle-Door",color(u)).
printed("Orazca Puzzle-Door",ability(("Orazca Puzzle-Door",1))).
ability(("Orazca Puzzle-Door",1),activated).
tap_cost(("Orazca Puzzle-Door",1)).
cost(("Orazca Puzzle-Door",1),give(sacrifice,1,filter(self,anything))).
instruction(("Orazca Puzzle-Door",1),1,game,might(cards)).

card("Orazca Raptor").
legal("Orazca Raptor").
printed_size("Orazca Raptor",3,4).
mana_value("Orazca Raptor",4).
cost_symbol("Orazca Raptor",1,r).
cost_symbol("Orazca Raptor",2,r).
identity("Orazca Raptor",r).
printed("Orazca Raptor",type(creature)).
printed("Orazca Raptor",subtype(creature,"Dinosaur")).
printed("Orazca Raptor",color(r)).

card("Orazca Relic").
legal("Orazca Relic").
mana_value("Orazca Relic",3).
printed("Orazca Relic",type(artifact)).
printed("Orazca Relic",keyword("ascend")).
printed("Orazca Relic",ability(("Orazca Relic",1))).
ability(("Orazca Relic",1),activated).
tap_cost(("Orazca Relic",1)).
adds(("Orazca Relic",1),mana(c,1)).
instruction(("Orazca Relic",1),1,game,might(mana)).
printed("Orazca Relic",ability(("Orazca Relic",2))).
ability(("Orazca Relic",2),activated).
tap_cost(("Orazca Relic",2)).
cost(("Orazca Relic",2),give(sacrifice,1,filter(self,anything))).
restriction(("Orazca Relic",2),only_if(either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10)))).
instruction(("Orazca Relic",2),1,players(you),gain_life(3)).
instruction(("Orazca Relic",2),2,game,draw).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Orb of Dragonkind").
legal("Orb of Dragonkind").
mana_value("Orb of Dragonkind",2).
cost_symbol("Orb of Dragonkind",1,r).
identity("Orb of Dragonkind",r).
printed("Orb of Dragonkind",type(artifact)).
printed("Orb of Dragonkind",color(r)).
printed("Orb of Dragonkind",ability(("Orb of Dragonkind",1))).
ability(("Orb of Dragonkind",1),activated).
tap_cost(("Orb of Dragonkind",1)).
adds(("Orb of Dragonkind",1),combination(any_color,2)).
spending(("Orb of Dragonkind",1),only_to(either(cast(subtype(creature,"Dragon")),activate(subtype(creature,"Dragon"))))).
instruction(("Orb of Dragonkind",1),1,game,might(mana)).
printed("Orb of Dragonkind",ability(("Orb of Dragonkind",2))).
ability(("Orb of Dragonkind",2),activated).
tap_cost(("Orb of Dragonkind",2)).
cost(("Orb of Dragonkind",2),give(sacrifice,1,filter(self,anything))).
instruction(("Orb of Dragonkind",2),1,game,might(cards)).

card("Orb of Dreams").
legal("Orb of Dreams").
mana_value("Orb of Dreams",3).
printed("Orb of Dreams",type(artifact)).
printed("Orb of Dreams",ability(("Orb of Dreams",1))).
ability(("Orb of Dreams",1),static).
governs(("Orb of Dreams",1),enters_tapped,filter(battlefield(everyone),anything),always).

card("Orb of Origin").
printed("Orb of Origin",type(artifact)).
printed("Orb of Origin",ability(("Orb of Origin",1))).
ability(("Orb of Origin",1),activated).
adds(("Orb of Origin",1),mana(any_color,1)).
instruction(("Orb of Origin",1),1,game,might(mana)).
printed("Orb of Origin",ability(("Orb of Origin",2))).
ability(("Orb of Origin",2),static).
unmodelled(("Orb of Origin",2),types,filter(except(battlefield(everyone),self),both(non(type(creature)),type(artifact)))).
unmodelled(("Orb of Origin",2),colors,filter(except(battlefield(everyone),self),both(non(type(creature)),type(artifact)))).
unmodelled(("Orb of Origin",2),abilities,filter(except(battlefield(everyone),self),both(non(type(creature)),type(artifact)))).
unmodelled(("Orb of Origin",2),size,filter(except(battlefield(everyone),self),both(non(type(creature)),type(artifact)))).
unmodelled(("Orb of Origin",2),name,filter(except(battlefield(everyone),self),both(non(type(creature)),type(artifact)))).

card("Orbital Plunge").
legal("Orbital Plunge").
mana_value("Orbital Plunge",4).
cost_symbol("Orbital Plunge",1,r).
identity("Orbital Plunge",r).
printed("Orbital Plunge",type(sorcery)).
printed("Orbital Plunge",color(r)).
printed("Orbital Plunge",ability(("Orbital Plunge",1))).
ability(("Orbital Plunge",1),spell).
targeted(("Orbital Plunge",1)).
target(("Orbital Plunge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Orbital Plunge",1),1,slot(1),damage(6)).
instruction(("Orbital Plunge",1),2,game,might(newcomers)).

card("Orbs of Warding").
legal("Orbs of Warding").
mana_value("Orbs of Warding",5).
printed("Orbs of Warding",type(artifact)).
printed("Orbs of Warding",ability(("Orbs of Warding",1))).
ability(("Orbs of Warding",1),static).
governs(("Orbs of Warding",1),hexproof,players(you),always).
printed("Orbs of Warding",ability(("Orbs of Warding",2))).
ability(("Orbs of Warding",2),static).
governs(("Orbs of Warding",2),unread(damage),all,always).

card("Orbweaver Kumo").
legal("Orbweaver Kumo").
printed_size("Orbweaver Kumo",3,4).
mana_value("Orbweaver Kumo",6).
cost_symbol("Orbweaver Kumo",1,g).
cost_symbol("Orbweaver Kumo",2,g).
identity("Orbweaver Kumo",g).
printed("Orbweaver Kumo",type(creature)).
printed("Orbweaver Kumo",subtype(creature,"Spirit")).
printed("Orbweaver Kumo",color(g)).
printed("Orbweaver Kumo",keyword("reach")).
printed("Orbweaver Kumo",ability(("Orbweaver Kumo",1))).
ability(("Orbweaver Kumo",1),triggered).
lasting(("Orbweaver Kumo",1)).
on_source(("Orbweaver Kumo",1)).
continuous(("Orbweaver Kumo",1),1,filter(target,anything),always).
change(("Orbweaver Kumo",1),1,add(keyword("forestwalk"))).
triggers(("Orbweaver Kumo",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Orbweaver Kumo",1),1,self,might(brief(traits))).

card("Orc Army").
token_card("Orc Army").
printed_size("Orc Army",0,0).
printed("Orc Army",type(creature)).
printed("Orc Army",subtype(creature,"Orc")).
printed("Orc Army",subtype(creature,"Army")).
printed("Orc Army",color(b)).
frail("Orc Army").

card("Orc General").
legal("Orc General").
printed_size("Orc General",2,2).
mana_value("Orc General",3).
cost_symbol("Orc General",1,r).
identity("Orc General",r).
printed("Orc General",type(creature)).
printed("Orc General",subtype(creature,"Orc")).
printed("Orc General",subtype(creature,"Warrior")).
printed("Orc General",color(r)).
printed("Orc General",ability(("Orc General",1))).
ability(("Orc General",1),activated).
tap_cost(("Orc General",1)).
lasting(("Orc General",1)).
unmodelled(("Orc General",1),size,filter(except(battlefield(everyone),self),both(subtype(creature,"Orc"),type(creature)))).
cost(("Orc General",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(subtype(creature,"Orc"),subtype(creature,"Goblin"))))).
instruction(("Orc General",1),1,each(filter(except(battlefield(everyone),self),both(subtype(creature,"Orc"),type(creature)))),boost(1,1)).

card("Orc Sureshot").
legal("Orc Sureshot").
printed_size("Orc Sureshot",4,2).
mana_value("Orc Sureshot",4).
cost_symbol("Orc Sureshot",1,b).
identity("Orc Sureshot",b).
printed("Orc Sureshot",type(creature)).
printed("Orc Sureshot",subtype(creature,"Orc")).
printed("Orc Sureshot",subtype(creature,"Archer")).
printed("Orc Sureshot",color(b)).
printed("Orc Sureshot",ability(("Orc Sureshot",1))).
ability(("Orc Sureshot",1),triggered).
targeted(("Orc Sureshot",1)).
lasting(("Orc Sureshot",1)).
continuous(("Orc Sureshot",1),1,filter(target,anything),always).
change(("Orc Sureshot",1),1,boost(-1,-1)).
triggers(("Orc Sureshot",1),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Orc Sureshot",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Orc Sureshot",1),1,slot(1),boost(-1,-1)).

card("Orca, Siege Demon").
legal("Orca, Siege Demon").
printed_size("Orca, Siege Demon",5,5).
mana_value("Orca, Siege Demon",7).
cost_symbol("Orca, Siege Demon",1,b).
cost_symbol("Orca, Siege Demon",2,r).
identity("Orca, Siege Demon",b).
identity("Orca, Siege Demon",r).
printed("Orca, Siege Demon",supertype(legendary)).
printed("Orca, Siege Demon",type(creature)).
printed("Orca, Siege Demon",subtype(creature,"Demon")).
printed("Orca, Siege Demon",color(b)).
printed("Orca, Siege Demon",color(r)).
printed("Orca, Siege Demon",keyword("trample")).
printed("Orca, Siege Demon",ability(("Orca, Siege Demon",1))).
ability(("Orca, Siege Demon",1),triggered).
triggers(("Orca, Siege Demon",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Orca, Siege Demon",1),1,self,put("+1/+1",1)).
printed("Orca, Siege Demon",ability(("Orca, Siege Demon",2))).
ability(("Orca, Siege Demon",2),triggered).
targeted(("Orca, Siege Demon",2)).
triggers(("Orca, Siege Demon",2),dies(filter(self,anything))).
target(("Orca, Siege Demon",2),1,0,many,any).
instruction(("Orca, Siege Demon",2),1,slot(1),might(damage)).
instruction(("Orca, Siege Demon",2),1,game,might(life)).

card("Orchard Elemental").
legal("Orchard Elemental").
printed_size("Orchard Elemental",2,2).
mana_value("Orchard Elemental",6).
cost_symbol("Orchard Elemental",1,g).
identity("Orchard Elemental",g).
printed("Orchard Elemental",type(creature)).
printed("Orchard Elemental",subtype(creature,"Elemental")).
printed("Orchard Elemental",color(g)).
printed("Orchard Elemental",ability(("Orchard Elemental",1))).
ability(("Orchard Elemental",1),triggered).
triggers(("Orchard Elemental",1),enters(filter(self,anything))).
instruction(("Orchard Elemental",1),1,self,might(counters)).
instruction(("Orchard Elemental",1),1,game,might(life)).

card("Orchard Spirit").
legal("Orchard Spirit").
printed_size("Orchard Spirit",2,2).
mana_value("Orchard Spirit",3).
cost_symbol("Orchard Spirit",1,g).
identity("Orchard Spirit",g).
printed("Orchard Spirit",type(creature)).
printed("Orchard Spirit",subtype(creature,"Spirit")).
printed("Orchard Spirit",color(g)).
printed("Orchard Spirit",ability(("Orchard Spirit",1))).
ability(("Orchard Spirit",1),static).

card("Orchard Strider").
legal("Orchard Strider").
printed_size("Orchard Strider",6,4).
mana_value("Orchard Strider",6).
cost_symbol("Orchard Strider",1,g).
cost_symbol("Orchard Strider",2,g).
identity("Orchard Strider",g).
printed("Orchard Strider",type(creature)).
printed("Orchard Strider",subtype(creature,"Treefolk")).
printed("Orchard Strider",color(g)).
printed("Orchard Strider",keyword("basic landcycling")).
printed("Orchard Strider",ability(("Orchard Strider",1))).
ability(("Orchard Strider",1),triggered).
triggers(("Orchard Strider",1),enters(filter(self,anything))).
instruction(("Orchard Strider",1),1,game,might(newcomers)).
printed("Orchard Strider",ability(("Orchard Strider",2))).
ability(("Orchard Strider",2),activated).
cost(("Orchard Strider",2),give(discard,1,filter(self,anything))).
restriction(("Orchard Strider",2),elsewhere).

card("Orchard Warden").
legal("Orchard Warden").
printed_size("Orchard Warden",4,6).
mana_value("Orchard Warden",6).
cost_symbol("Orchard Warden",1,g).
cost_symbol("Orchard Warden",2,g).
identity("Orchard Warden",g).
printed("Orchard Warden",type(creature)).
printed("Orchard Warden",subtype(creature,"Treefolk")).
printed("Orchard Warden",subtype(creature,"Shaman")).
printed("Orchard Warden",color(g)).
printed("Orchard Warden",ability(("Orchard Warden",1))).
ability(("Orchard Warden",1),triggered).
triggers(("Orchard Warden",1),enters(filter(except(battlefield(you),self),both(subtype(creature,"Treefolk"),type(creature))))).
instruction(("Orchard Warden",1),1,game,might(life)).

card("Orcish Artillery").
legal("Orcish Artillery").
printed_size("Orcish Artillery",1,3).
mana_value("Orcish Artillery",3).
cost_symbol("Orcish Artillery",1,r).
cost_symbol("Orcish Artillery",2,r).
identity("Orcish Artillery",r).
printed("Orcish Artillery",type(creature)).
printed("Orcish Artillery",subtype(creature,"Orc")).
printed("Orcish Artillery",subtype(creature,"Warrior")).
printed("Orcish Artillery",color(r)).
printed("Orcish Artillery",ability(("Orcish Artillery",1))).
ability(("Orcish Artillery",1),activated).
tap_cost(("Orcish Artillery",1)).
targeted(("Orcish Artillery",1)).
target(("Orcish Artillery",1),1,1,1,any).
instruction(("Orcish Artillery",1),1,slot(1),damage(2)).
instruction(("Orcish Artillery",1),2,players(you),damage(3)).

card("Orcish Bloodpainter").
legal("Orcish Bloodpainter").
printed_size("Orcish Bloodpainter",2,1).
mana_value("Orcish Bloodpainter",3).
cost_symbol("Orcish Bloodpainter",1,r).
identity("Orcish Bloodpainter",r).
printed("Orcish Bloodpainter",type(creature)).
printed("Orcish Bloodpainter",subtype(creature,"Orc")).
printed("Orcish Bloodpainter",subtype(creature,"Shaman")).
printed("Orcish Bloodpainter",color(r)).
printed("Orcish Bloodpainter",ability(("Orcish Bloodpainter",1))).
ability(("Orcish Bloodpainter",1),activated).
tap_cost(("Orcish Bloodpainter",1)).
targeted(("Orcish Bloodpainter",1)).
cost(("Orcish Bloodpainter",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Orcish Bloodpainter",1),1,1,1,any).
instruction(("Orcish Bloodpainter",1),1,slot(1),damage(1)).

card("Orcish Bowmasters").
legal("Orcish Bowmasters").
printed_size("Orcish Bowmasters",1,1).
mana_value("Orcish Bowmasters",2).
cost_symbol("Orcish Bowmasters",1,b).
identity("Orcish Bowmasters",b).
printed("Orcish Bowmasters",type(creature)).
printed("Orcish Bowmasters",subtype(creature,"Orc")).
printed("Orcish Bowmasters",subtype(creature,"Archer")).
printed("Orcish Bowmasters",color(b)).
printed("Orcish Bowmasters",keyword("flash")).
printed("Orcish Bowmasters",ability(("Orcish Bowmasters",1))).
ability(("Orcish Bowmasters",1),triggered).
targeted(("Orcish Bowmasters",1)).
lasting(("Orcish Bowmasters",1)).
unmodelled(("Orcish Bowmasters",1),subtypes(creature),filter(battlefield(everyone),anything)).
triggers(("Orcish Bowmasters",1),enters(filter(self,anything))).
may_trigger(("Orcish Bowmasters",1),drawing).
target(("Orcish Bowmasters",1),1,1,1,any).
instruction(("Orcish Bowmasters",1),1,slot(1),damage(1)).
instruction(("Orcish Bowmasters",1),2,all,might(counters)).
instruction(("Orcish Bowmasters",1),2,game,might(newcomers)).

card("Orcish Cannonade").
legal("Orcish Cannonade").
mana_value("Orcish Cannonade",3).
cost_symbol("Orcish Cannonade",1,r).
cost_symbol("Orcish Cannonade",2,r).
identity("Orcish Cannonade",r).
printed("Orcish Cannonade",type(instant)).
printed("Orcish Cannonade",color(r)).
printed("Orcish Cannonade",ability(("Orcish Cannonade",1))).
ability(("Orcish Cannonade",1),spell).
targeted(("Orcish Cannonade",1)).
target(("Orcish Cannonade",1),1,1,1,any).
instruction(("Orcish Cannonade",1),1,slot(1),damage(2)).
instruction(("Orcish Cannonade",1),2,players(you),damage(3)).
instruction(("Orcish Cannonade",1),3,game,draw).

card("Orcish Cannoneers").
legal("Orcish Cannoneers").
printed_size("Orcish Cannoneers",1,3).
mana_value("Orcish Cannoneers",3).
cost_symbol("Orcish Cannoneers",1,r).
cost_symbol("Orcish Cannoneers",2,r).
identity("Orcish Cannoneers",r).
printed("Orcish Cannoneers",type(creature)).
printed("Orcish Cannoneers",subtype(creature,"Orc")).
printed("Orcish Cannoneers",subtype(creature,"Warrior")).
printed("Orcish Cannoneers",color(r)).
printed("Orcish Cannoneers",ability(("Orcish Cannoneers",1))).
ability(("Orcish Cannoneers",1),activated).
tap_cost(("Orcish Cannoneers",1)).
targeted(("Orcish Cannoneers",1)).
target(("Orcish Cannoneers",1),1,1,1,any).
instruction(("Orcish Cannoneers",1),1,slot(1),damage(2)).
instruction(("Orcish Cannoneers",1),2,players(you),damage(3)).

card("Orcish Captain").
legal("Orcish Captain").
printed_size("Orcish Captain",1,1).
mana_value("Orcish Captain",1).
cost_symbol("Orcish Captain",1,r).
identity("Orcish Captain",r).
printed("Orcish Captain",type(creature)).
printed("Orcish Captain",subtype(creature,"Orc")).
printed("Orcish Captain",subtype(creature,"Warrior")).
printed("Orcish Captain",color(r)).
printed("Orcish Captain",ability(("Orcish Captain",1))).
ability(("Orcish Captain",1),activated).
targeted(("Orcish Captain",1)).
lasting(("Orcish Captain",1)).
unmodelled(("Orcish Captain",1),size,filter(target,anything)).
target(("Orcish Captain",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Orc"),type(creature))))).
instruction(("Orcish Captain",1),1,slot(1),might(brief(size))).
instruction(("Orcish Captain",1),1,slot(1),might(presence)).

card("Orcish Catapult").
mana_value("Orcish Catapult",2).
cost_symbol("Orcish Catapult",1,r).
cost_symbol("Orcish Catapult",2,r).
identity("Orcish Catapult",r).
printed("Orcish Catapult",type(instant)).
printed("Orcish Catapult",color(r)).
printed("Orcish Catapult",ability(("Orcish Catapult",1))).
ability(("Orcish Catapult",1),spell).
targeted(("Orcish Catapult",1)).
target(("Orcish Catapult",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Orcish Catapult",1),1,slot(1),might(counters)).
x_symbols("Orcish Catapult",1).

card("Orcish Conscripts").
legal("Orcish Conscripts").
printed_size("Orcish Conscripts",2,2).
mana_value("Orcish Conscripts",1).
cost_symbol("Orcish Conscripts",1,r).
identity("Orcish Conscripts",r).
printed("Orcish Conscripts",type(creature)).
printed("Orcish Conscripts",subtype(creature,"Orc")).
printed("Orcish Conscripts",color(r)).
printed("Orcish Conscripts",ability(("Orcish Conscripts",1))).
ability(("Orcish Conscripts",1),static).
printed("Orcish Conscripts",ability(("Orcish Conscripts",2))).
ability(("Orcish Conscripts",2),static).

card("Orcish Farmer").
legal("Orcish Farmer").
printed_size("Orcish Farmer",2,2).
mana_value("Orcish Farmer",3).
cost_symbol("Orcish Farmer",1,r).
cost_symbol("Orcish Farmer",2,r).
identity("Orcish Farmer",r).
printed("Orcish Farmer",type(creature)).
printed("Orcish Farmer",subtype(creature,"Orc")).
printed("Orcish Farmer",color(r)).
printed("Orcish Farmer",ability(("Orcish Farmer",1))).
ability(("Orcish Farmer",1),activated).
tap_cost(("Orcish Farmer",1)).
targeted(("Orcish Farmer",1)).
lasting(("Orcish Farmer",1)).
continuous(("Orcish Farmer",1),1,filter(target,anything),always).
change(("Orcish Farmer",1),1,clear(subtypes(land))).
change(("Orcish Farmer",1),1,add(subtype(land,"Swamp"))).
target(("Orcish Farmer",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Orcish Farmer",1),1,slot(1),might(tapped)).
instruction(("Orcish Farmer",1),1,slot(1),might(traits)).
instruction(("Orcish Farmer",1),1,slot(1),might(size)).
instruction(("Orcish Farmer",1),1,slot(1),might(presence)).
instruction(("Orcish Farmer",1),1,slot(1),might(counters)).

card("Orcish Healer").
legal("Orcish Healer").
printed_size("Orcish Healer",1,1).
mana_value("Orcish Healer",2).
cost_symbol("Orcish Healer",1,r).
cost_symbol("Orcish Healer",2,r).
identity("Orcish Healer",b).
identity("Orcish Healer",r).
identity("Orcish Healer",g).
printed("Orcish Healer",type(creature)).
printed("Orcish Healer",subtype(creature,"Orc")).
printed("Orcish Healer",subtype(creature,"Cleric")).
printed("Orcish Healer",color(r)).
printed("Orcish Healer",ability(("Orcish Healer",1))).
ability(("Orcish Healer",1),activated).
tap_cost(("Orcish Healer",1)).
targeted(("Orcish Healer",1)).
target(("Orcish Healer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Orcish Healer",ability(("Orcish Healer",2))).
ability(("Orcish Healer",2),activated).
tap_cost(("Orcish Healer",2)).
targeted(("Orcish Healer",2)).
target(("Orcish Healer",2),1,1,1,permanent(filter(battlefield(everyone),either(both(color(b),type(creature)),both(color(g),type(creature)))))).
instruction(("Orcish Healer",2),1,slot(1),might(shield)).
printed("Orcish Healer",ability(("Orcish Healer",3))).
ability(("Orcish Healer",3),activated).
tap_cost(("Orcish Healer",3)).
targeted(("Orcish Healer",3)).
target(("Orcish Healer",3),1,1,1,permanent(filter(battlefield(everyone),either(both(color(b),type(creature)),both(color(g),type(creature)))))).
instruction(("Orcish Healer",3),1,slot(1),might(shield)).

card("Orcish Hellraiser").
legal("Orcish Hellraiser").
printed_size("Orcish Hellraiser",3,2).
mana_value("Orcish Hellraiser",2).
cost_symbol("Orcish Hellraiser",1,r).
identity("Orcish Hellraiser",r).
printed("Orcish Hellraiser",type(creature)).
printed("Orcish Hellraiser",subtype(creature,"Orc")).
printed("Orcish Hellraiser",subtype(creature,"Warrior")).
printed("Orcish Hellraiser",color(r)).
printed("Orcish Hellraiser",keyword("echo")).
printed("Orcish Hellraiser",ability(("Orcish Hellraiser",1))).
ability(("Orcish Hellraiser",1),triggered).
targeted(("Orcish Hellraiser",1)).
triggers(("Orcish Hellraiser",1),dies(filter(self,anything))).
target(("Orcish Hellraiser",1),1,1,1,player(everyone)).
target(("Orcish Hellraiser",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Orcish Hellraiser",1),1,slot(1),damage(2)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Orcish Librarian").
legal("Orcish Librarian").
printed_size("Orcish Librarian",1,1).
mana_value("Orcish Librarian",2).
cost_symbol("Orcish Librarian",1,r).
identity("Orcish Librarian",r).
printed("Orcish Librarian",type(creature)).
printed("Orcish Librarian",subtype(creature,"Orc")).
printed("Orcish Librarian",color(r)).
printed("Orcish Librarian",ability(("Orcish Librarian",1))).
ability(("Orcish Librarian",1),activated).
tap_cost(("Orcish Librarian",1)).
instruction(("Orcish Librarian",1),1,self,might(presence)).
instruction(("Orcish Librarian",1),1,game,might(cards)).

card("Orcish Lumberjack").
legal("Orcish Lumberjack").
printed_size("Orcish Lumberjack",1,1).
mana_value("Orcish Lumberjack",1).
cost_symbol("Orcish Lumberjack",1,r).
identity("Orcish Lumberjack",r).
identity("Orcish Lumberjack",g).
printed("Orcish Lumberjack",type(creature)).
printed("Orcish Lumberjack",subtype(creature,"Orc")).
printed("Orcish Lumberjack",color(r)).
printed("Orcish Lumberjack",ability(("Orcish Lumberjack",1))).
ability(("Orcish Lumberjack",1),activated).
tap_cost(("Orcish Lumberjack",1)).
adds(("Orcish Lumberjack",1),combination(or(r,g),3)).
cost(("Orcish Lumberjack",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Orcish Lumberjack",1),1,game,might(mana)).

card("Orcish Mechanics").
legal("Orcish Mechanics").
printed_size("Orcish Mechanics",1,1).
mana_value("Orcish Mechanics",3).
cost_symbol("Orcish Mechanics",1,r).
identity("Orcish Mechanics",r).
printed("Orcish Mechanics",type(creature)).
printed("Orcish Mechanics",subtype(creature,"Orc")).
printed("Orcish Mechanics",color(r)).
printed("Orcish Mechanics",ability(("Orcish Mechanics",1))).
ability(("Orcish Mechanics",1),activated).
tap_cost(("Orcish Mechanics",1)).
targeted(("Orcish Mechanics",1)).
cost(("Orcish Mechanics",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Orcish Mechanics",1),1,1,1,any).
instruction(("Orcish Mechanics",1),1,slot(1),damage(2)).

card("Orcish Medicine").
legal("Orcish Medicine").
mana_value("Orcish Medicine",2).
cost_symbol("Orcish Medicine",1,b).
identity("Orcish Medicine",b).
printed("Orcish Medicine",type(instant)).
printed("Orcish Medicine",color(b)).
printed("Orcish Medicine",ability(("Orcish Medicine",1))).
ability(("Orcish Medicine",1),spell).
targeted(("Orcish Medicine",1)).
lasting(("Orcish Medicine",1)).
unmodelled(("Orcish Medicine",1),keyword("lifelink"),filter(target,anything)).
unmodelled(("Orcish Medicine",1),keyword("indestructible"),filter(target,anything)).
unmodelled(("Orcish Medicine",1),subtypes(creature),filter(target,anything)).
target(("Orcish Medicine",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Orcish Medicine",1),1,future,might(anything)).

card("Orcish Mine").
legal("Orcish Mine").
mana_value("Orcish Mine",3).
cost_symbol("Orcish Mine",1,r).
cost_symbol("Orcish Mine",2,r).
identity("Orcish Mine",r).
printed("Orcish Mine",type(enchantment)).
printed("Orcish Mine",subtype(enchantment,"Aura")).
printed("Orcish Mine",color(r)).
printed("Orcish Mine",keyword("enchant")).
printed("Orcish Mine",ability(("Orcish Mine",1))).
ability(("Orcish Mine",1),static).
enchants(("Orcish Mine",1)).
target(("Orcish Mine",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Orcish Mine",ability(("Orcish Mine",2))).
ability(("Orcish Mine",2),static).
on_entering(("Orcish Mine",2)).
instruction(("Orcish Mine",2),1,self,put("ore",3)).
printed("Orcish Mine",ability(("Orcish Mine",3))).
ability(("Orcish Mine",3),triggered).
may_trigger(("Orcish Mine",3),turn_begins(you)).
triggers(("Orcish Mine",3),taps(filter(attached,anything))).
instruction(("Orcish Mine",3),1,self,might(counters)).
instruction(("Orcish Mine",3),1,self,might(presence)).
other_trigger(("Orcish Mine",3),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Orcish Mine",3),1,counter(remove,"ore")).
printed("Orcish Mine",ability(("Orcish Mine",4))).
ability(("Orcish Mine",4),triggered).
may_trigger(("Orcish Mine",4),loses_counters(filter(self,anything))).
instruction(("Orcish Mine",4),1,all,might(presence)).
instruction(("Orcish Mine",4),1,game,might(cards)).
instruction(("Orcish Mine",4),1,all,might(damage)).
instruction(("Orcish Mine",4),1,game,might(life)).

card("Orcish Oriflamme").
legal("Orcish Oriflamme").
mana_value("Orcish Oriflamme",4).
cost_symbol("Orcish Oriflamme",1,r).
identity("Orcish Oriflamme",r).
printed("Orcish Oriflamme",type(enchantment)).
printed("Orcish Oriflamme",color(r)).
printed("Orcish Oriflamme",ability(("Orcish Oriflamme",1))).
ability(("Orcish Oriflamme",1),static).
continuous(("Orcish Oriflamme",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Orcish Oriflamme",1),1,boost(1,0)).

card("Orcish Paratroopers").
printed_size("Orcish Paratroopers",4,4).
mana_value("Orcish Paratroopers",3).
cost_symbol("Orcish Paratroopers",1,r).
identity("Orcish Paratroopers",r).
printed("Orcish Paratroopers",type(creature)).
printed("Orcish Paratroopers",subtype(creature,"Orc")).
printed("Orcish Paratroopers",subtype(creature,"Paratrooper")).
printed("Orcish Paratroopers",color(r)).
printed("Orcish Paratroopers",ability(("Orcish Paratroopers",1))).
ability(("Orcish Paratroopers",1),triggered).
triggers(("Orcish Paratroopers",1),enters(filter(self,anything))).
instruction(("Orcish Paratroopers",1),1,self,might(traits)).
instruction(("Orcish Paratroopers",1),1,self,might(size)).
instruction(("Orcish Paratroopers",1),1,self,might(presence)).
instruction(("Orcish Paratroopers",1),1,self,might(counters)).
instruction(("Orcish Paratroopers",1),1,all,might(presence)).
instruction(("Orcish Paratroopers",1),1,game,might(cards)).

card("Orcish Settlers").
legal("Orcish Settlers").
printed_size("Orcish Settlers",1,1).
mana_value("Orcish Settlers",2).
cost_symbol("Orcish Settlers",1,r).
identity("Orcish Settlers",r).
printed("Orcish Settlers",type(creature)).
printed("Orcish Settlers",subtype(creature,"Orc")).
printed("Orcish Settlers",color(r)).
printed("Orcish Settlers",ability(("Orcish Settlers",1))).
ability(("Orcish Settlers",1),activated).
tap_cost(("Orcish Settlers",1)).
targeted(("Orcish Settlers",1)).
cost(("Orcish Settlers",1),x).
cost(("Orcish Settlers",1),give(sacrifice,1,filter(self,anything))).
target(("Orcish Settlers",1),1,x,x,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Orcish Settlers",1),1,slot(1),move(destroy)).

card("Orcish Siegemaster").
legal("Orcish Siegemaster").
printed_size("Orcish Siegemaster",0,5).
mana_value("Orcish Siegemaster",3).
cost_symbol("Orcish Siegemaster",1,r).
identity("Orcish Siegemaster",r).
printed("Orcish Siegemaster",type(creature)).
printed("Orcish Siegemaster",subtype(creature,"Orc")).
printed("Orcish Siegemaster",subtype(creature,"Soldier")).
printed("Orcish Siegemaster",color(r)).
printed("Orcish Siegemaster",keyword("trample")).
printed("Orcish Siegemaster",ability(("Orcish Siegemaster",1))).
ability(("Orcish Siegemaster",1),static).
continuous(("Orcish Siegemaster",1),1,filter(except(battlefield(you),self),either(subtype(creature,"Orc"),subtype(creature,"Goblin"))),always).
change(("Orcish Siegemaster",1),1,add(keyword("trample"))).
printed("Orcish Siegemaster",ability(("Orcish Siegemaster",2))).
ability(("Orcish Siegemaster",2),triggered).
lasting(("Orcish Siegemaster",2)).
on_source(("Orcish Siegemaster",2)).
unmodelled(("Orcish Siegemaster",2),size,filter(target,anything)).

card("Orcish Spy").
legal("Orcish Spy").
printed_size("Orcish Spy",1,1).
mana_value("Orcish Spy",1).
cost_symbol("Orcish Spy",1,r).
identity("Orcish Spy",r).
printed("Orcish Spy",type(creature)).
printed("Orcish Spy",subtype(creature,"Orc")).
printed("Orcish Spy",subtype(creature,"Rogue")).
printed("Orcish Spy",color(r)).
printed("Orcish Spy",ability(("Orcish Spy",1))).
ability(("Orcish Spy",1),activated).
tap_cost(("Orcish Spy",1)).
targeted(("Orcish Spy",1)).
target(("Orcish Spy",1),1,1,1,player(everyone)).

card("Orcish Squatters").
legal("Orcish Squatters").
printed_size("Orcish Squatters",2,3).
mana_value("Orcish Squatters",5).
cost_symbol("Orcish Squatters",1,r).
identity("Orcish Squatters",r).
printed("Orcish Squatters",type(creature)).
printed("Orcish Squatters",subtype(creature,"Orc")).
printed("Orcish Squatters",color(r)).
printed("Orcish Squatters",ability(("Orcish Squatters",1))).
ability(("Orcish Squatters",1),triggered).
targeted(("Orcish Squatters",1)).
lasting(("Orcish Squatters",1)).
unmodelled(("Orcish Squatters",1),control,filter(target,anything)).

card("Orcish Squatters Avatar").
printed("Orcish Squatters Avatar",type(vanguard)).
printed("Orcish Squatters Avatar",ability(("Orcish Squatters Avatar",1))).
ability(("Orcish Squatters Avatar",1),triggered).
targeted(("Orcish Squatters Avatar",1)).
adds(("Orcish Squatters Avatar",1),for_player(opponents,mana(c,count(filter(battlefield(you),type(land)))))).
may_trigger(("Orcish Squatters Avatar",1),turn_begins(you)).
target(("Orcish Squatters Avatar",1),1,1,1,unknown).
instruction(("Orcish Squatters Avatar",1),1,game,might(mana)).

card("Orcish Vandal").
legal("Orcish Vandal").
printed_size("Orcish Vandal",1,1).
mana_value("Orcish Vandal",2).
cost_symbol("Orcish Vandal",1,r).
identity("Orcish Vandal",r).
printed("Orcish Vandal",type(creature)).
printed("Orcish Vandal",subtype(creature,"Orc")).
printed("Orcish Vandal",subtype(creature,"Warrior")).
printed("Orcish Vandal",color(r)).
printed("Orcish Vandal",ability(("Orcish Vandal",1))).
ability(("Orcish Vandal",1),activated).
tap_cost(("Orcish Vandal",1)).
targeted(("Orcish Vandal",1)).
cost(("Orcish Vandal",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Orcish Vandal",1),1,1,1,any).
instruction(("Orcish Vandal",1),1,slot(1),damage(2)).

card("Orcish Veteran").
legal("Orcish Veteran").
printed_size("Orcish Veteran",2,2).
mana_value("Orcish Veteran",3).
cost_symbol("Orcish Veteran",1,r).
identity("Orcish Veteran",r).
printed("Orcish Veteran",type(creature)).
printed("Orcish Veteran",subtype(creature,"Orc")).
printed("Orcish Veteran",color(r)).
printed("Orcish Veteran",ability(("Orcish Veteran",1))).
ability(("Orcish Veteran",1),static).
printed("Orcish Veteran",ability(("Orcish Veteran",2))).
ability(("Orcish Veteran",2),activated).
lasting(("Orcish Veteran",2)).
on_source(("Orcish Veteran",2)).
continuous(("Orcish Veteran",2),1,filter(target,anything),always).
change(("Orcish Veteran",2),1,add(keyword("first strike"))).
instruction(("Orcish Veteran",2),1,self,grant("first strike")).

card("Orcus, Prince of Undeath").
legal("Orcus, Prince of Undeath").
printed_size("Orcus, Prince of Undeath",5,3).
mana_value("Orcus, Prince of Undeath",4).
cost_symbol("Orcus, Prince of Undeath",1,b).
cost_symbol("Orcus, Prince of Undeath",2,r).
identity("Orcus, Prince of Undeath",b).
identity("Orcus, Prince of Undeath",r).
printed("Orcus, Prince of Undeath",supertype(legendary)).
printed("Orcus, Prince of Undeath",type(creature)).
printed("Orcus, Prince of Undeath",subtype(creature,"Demon")).
printed("Orcus, Prince of Undeath",color(b)).
printed("Orcus, Prince of Undeath",color(r)).
printed("Orcus, Prince of Undeath",keyword("flying")).
printed("Orcus, Prince of Undeath",keyword("trample")).
printed("Orcus, Prince of Undeath",ability(("Orcus, Prince of Undeath",1))).
ability(("Orcus, Prince of Undeath",1),triggered).
targeted(("Orcus, Prince of Undeath",1)).
ability(("Orcus, Prince of Undeath",2),triggered).
lasting(("Orcus, Prince of Undeath",2)).
unmodelled(("Orcus, Prince of Undeath",2),size,filter(except(battlefield(everyone),self),type(creature))).
ability(("Orcus, Prince of Undeath",3),triggered).
lasting(("Orcus, Prince of Undeath",3)).
continuous(("Orcus, Prince of Undeath",3),1,filter(target,anything),always).
change(("Orcus, Prince of Undeath",3),1,add(keyword("haste"))).
triggers(("Orcus, Prince of Undeath",1),enters(filter(self,anything))).
target(("Orcus, Prince of Undeath",1),1,0,many,roughly(card(unknown))).
target_limit(("Orcus, Prince of Undeath",1),1,uncounted).
instruction(("Orcus, Prince of Undeath",1),1,future,might(anything)).
x_symbols("Orcus, Prince of Undeath",1).

card("Ordeal of Erebos").
legal("Ordeal of Erebos").
mana_value("Ordeal of Erebos",2).
cost_symbol("Ordeal of Erebos",1,b).
identity("Ordeal of Erebos",b).
printed("Ordeal of Erebos",type(enchantment)).
printed("Ordeal of Erebos",subtype(enchantment,"Aura")).
printed("Ordeal of Erebos",color(b)).
printed("Ordeal of Erebos",keyword("enchant")).
printed("Ordeal of Erebos",ability(("Ordeal of Erebos",1))).
ability(("Ordeal of Erebos",1),static).
enchants(("Ordeal of Erebos",1)).
target(("Ordeal of Erebos",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ordeal of Erebos",ability(("Ordeal of Erebos",2))).
ability(("Ordeal of Erebos",2),triggered).
printed("Ordeal of Erebos",ability(("Ordeal of Erebos",3))).
ability(("Ordeal of Erebos",3),triggered).
targeted(("Ordeal of Erebos",3)).
may_trigger(("Ordeal of Erebos",3),leaves(filter(battlefield(everyone),anything))).
target(("Ordeal of Erebos",3),1,1,1,player(everyone)).
instruction(("Ordeal of Erebos",3),1,game,might(cards)).

card("Ordeal of Heliod").
legal("Ordeal of Heliod").
mana_value("Ordeal of Heliod",2).
cost_symbol("Ordeal of Heliod",1,w).
identity("Ordeal of Heliod",w).
printed("Ordeal of Heliod",type(enchantment)).
printed("Ordeal of Heliod",subtype(enchantment,"Aura")).
printed("Ordeal of Heliod",color(w)).
printed("Ordeal of Heliod",keyword("enchant")).
printed("Ordeal of Heliod",ability(("Ordeal of Heliod",1))).
ability(("Ordeal of Heliod",1),static).
enchants(("Ordeal of Heliod",1)).
target(("Ordeal of Heliod",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ordeal of Heliod",ability(("Ordeal of Heliod",2))).
ability(("Ordeal of Heliod",2),triggered).
printed("Ordeal of Heliod",ability(("Ordeal of Heliod",3))).
ability(("Ordeal of Heliod",3),triggered).
may_trigger(("Ordeal of Heliod",3),leaves(filter(battlefield(everyone),anything))).
instruction(("Ordeal of Heliod",3),1,players(you),gain_life(10)).

card("Ordeal of Nylea").
legal("Ordeal of Nylea").
mana_value("Ordeal of Nylea",2).
cost_symbol("Ordeal of Nylea",1,g).
identity("Ordeal of Nylea",g).
printed("Ordeal of Nylea",type(enchantment)).
printed("Ordeal of Nylea",subtype(enchantment,"Aura")).
printed("Ordeal of Nylea",color(g)).
printed("Ordeal of Nylea",keyword("enchant")).
printed("Ordeal of Nylea",ability(("Ordeal of Nylea",1))).
ability(("Ordeal of Nylea",1),static).
enchants(("Ordeal of Nylea",1)).
target(("Ordeal of Nylea",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ordeal of Nylea",ability(("Ordeal of Nylea",2))).
ability(("Ordeal of Nylea",2),triggered).
printed("Ordeal of Nylea",ability(("Ordeal of Nylea",3))).
ability(("Ordeal of Nylea",3),triggered).
may_trigger(("Ordeal of Nylea",3),leaves(filter(battlefield(everyone),anything))).
instruction(("Ordeal of Nylea",3),1,game,might(newcomers)).
instruction(("Ordeal of Nylea",3),1,game,might(cards)).

card("Ordeal of Purphoros").
legal("Ordeal of Purphoros").
mana_value("Ordeal of Purphoros",2).
cost_symbol("Ordeal of Purphoros",1,r).
identity("Ordeal of Purphoros",r).
printed("Ordeal of Purphoros",type(enchantment)).
printed("Ordeal of Purphoros",subtype(enchantment,"Aura")).
printed("Ordeal of Purphoros",color(r)).
printed("Ordeal of Purphoros",keyword("enchant")).
printed("Ordeal of Purphoros",ability(("Ordeal of Purphoros",1))).
ability(("Ordeal of Purphoros",1),static).
enchants(("Ordeal of Purphoros",1)).
target(("Ordeal of Purphoros",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ordeal of Purphoros",ability(("Ordeal of Purphoros",2))).
ability(("Ordeal of Purphoros",2),triggered).
printed("Ordeal of Purphoros",ability(("Ordeal of Purphoros",3))).
ability(("Ordeal of Purphoros",3),triggered).
targeted(("Ordeal of Purphoros",3)).
may_trigger(("Ordeal of Purphoros",3),leaves(filter(battlefield(everyone),anything))).
target(("Ordeal of Purphoros",3),1,1,1,any).
instruction(("Ordeal of Purphoros",3),1,slot(1),might(damage)).
instruction(("Ordeal of Purphoros",3),1,game,might(life)).

card("Ordeal of Thassa").
legal("Ordeal of Thassa").
mana_value("Ordeal of Thassa",2).
cost_symbol("Ordeal of Thassa",1,u).
identity("Ordeal of Thassa",u).
printed("Ordeal of Thassa",type(enchantment)).
printed("Ordeal of Thassa",subtype(enchantment,"Aura")).
printed("Ordeal of Thassa",color(u)).
printed("Ordeal of Thassa",keyword("enchant")).
printed("Ordeal of Thassa",ability(("Ordeal of Thassa",1))).
ability(("Ordeal of Thassa",1),static).
enchants(("Ordeal of Thassa",1)).
target(("Ordeal of Thassa",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ordeal of Thassa",ability(("Ordeal of Thassa",2))).
ability(("Ordeal of Thassa",2),triggered).
printed("Ordeal of Thassa",ability(("Ordeal of Thassa",3))).
ability(("Ordeal of Thassa",3),triggered).
may_trigger(("Ordeal of Thassa",3),leaves(filter(battlefield(everyone),anything))).
instruction(("Ordeal of Thassa",3),1,game,draw).

card("Order").
legal("Order").
mana_value("Order",4).
cost_symbol("Order",1,w).
identity("Order",w).
identity("Order",r).
printed("Order",type(instant)).
printed("Order",color(w)).
printed("Order",ability(("Order",1))).
ability(("Order",1),spell).
targeted(("Order",1)).
target(("Order",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Order",1),1,slot(1),move(exile)).
face_of("Order","Order // Chaos",1).

card("Order // Chaos").
legal("Order // Chaos").
mana_value("Order // Chaos",7).
cost_symbol("Order // Chaos",1,w).
cost_symbol("Order // Chaos",2,r).
identity("Order // Chaos",w).
identity("Order // Chaos",r).
printed("Order // Chaos",type(instant)).
printed("Order // Chaos",color(w)).
printed("Order // Chaos",color(r)).

card("Order of Leitbur").
legal("Order of Leitbur").
printed_size("Order of Leitbur",2,1).
mana_value("Order of Leitbur",2).
cost_symbol("Order of Leitbur",1,w).
cost_symbol("Order of Leitbur",2,w).
identity("Order of Leitbur",w).
printed("Order of Leitbur",type(creature)).
printed("Order of Leitbur",subtype(creature,"Human")).
printed("Order of Leitbur",subtype(creature,"Cleric")).
printed("Order of Leitbur",subtype(creature,"Knight")).
printed("Order of Leitbur",color(w)).
printed("Order of Leitbur",keyword("protection from black")).
printed("Order of Leitbur",ability(("Order of Leitbur",1))).
ability(("Order of Leitbur",1),activated).
lasting(("Order of Leitbur",1)).
on_source(("Order of Leitbur",1)).
continuous(("Order of Leitbur",1),1,filter(target,anything),always).
change(("Order of Leitbur",1),1,add(keyword("first strike"))).
instruction(("Order of Leitbur",1),1,self,grant("first strike")).
printed("Order of Leitbur",ability(("Order of Leitbur",2))).
ability(("Order of Leitbur",2),activated).
lasting(("Order of Leitbur",2)).
on_source(("Order of Leitbur",2)).
continuous(("Order of Leitbur",2),1,filter(target,anything),always).
change(("Order of Leitbur",2),1,boost(1,0)).
instruction(("Order of Leitbur",2),1,self,boost(1,0)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Order of Midnight").
legal("Order of Midnight").
printed_size("Order of Midnight",2,2).
mana_value("Order of Midnight",2).
cost_symbol("Order of Midnight",1,b).
identity("Order of Midnight",b).
printed("Order of Midnight",type(creature)).
printed("Order of Midnight",subtype(creature,"Human")).
printed("Order of Midnight",subtype(creature,"Knight")).
printed("Order of Midnight",color(b)).
printed("Order of Midnight",keyword("flying")).
printed("Order of Midnight",ability(("Order of Midnight",1))).
ability(("Order of Midnight",1),static).
face_of("Order of Midnight","Order of Midnight // Alter Fate",1).

card("Order of Sacred Dusk").
legal("Order of Sacred Dusk").
printed_size("Order of Sacred Dusk",5,5).
mana_value("Order of Sacred Dusk",8).
cost_symbol("Order of Sacred Dusk",1,w).
cost_symbol("Order of Sacred Dusk",2,b).
identity("Order of Sacred Dusk",w).
identity("Order of Sacred Dusk",b).
printed("Order of Sacred Dusk",type(creature)).
printed("Order of Sacred Dusk",subtype(creature,"Vampire")).
printed("Order of Sacred Dusk",subtype(creature,"Knight")).
printed("Order of Sacred Dusk",color(w)).
printed("Order of Sacred Dusk",color(b)).
printed("Order of Sacred Dusk",keyword("convoke")).
printed("Order of Sacred Dusk",keyword("flying")).
printed("Order of Sacred Dusk",keyword("lifelink")).
printed("Order of Sacred Dusk",keyword("haste")).
printed("Order of Sacred Dusk",keyword("exalted")).
printed("Order of Sacred Dusk",ability(("Order of Sacred Dusk",1))).
ability(("Order of Sacred Dusk",1),static).
continuous(("Order of Sacred Dusk",1),1,filter(except(battlefield(you),self),subtype(creature,"Vampire")),always).
change(("Order of Sacred Dusk",1),1,add(keyword("exalted"))).

card("Order of Succession").
legal("Order of Succession").
mana_value("Order of Succession",4).
cost_symbol("Order of Succession",1,u).
identity("Order of Succession",u).
printed("Order of Succession",type(sorcery)).
printed("Order of Succession",color(u)).
printed("Order of Succession",ability(("Order of Succession",1))).
ability(("Order of Succession",1),spell).
lasting(("Order of Succession",1)).
unmodelled(("Order of Succession",1),control,filter(battlefield(everyone),anything)).
instruction(("Order of Succession",1),1,all,might(control)).

card("Order of the Alabaster Host").
legal("Order of the Alabaster Host").
printed_size("Order of the Alabaster Host",3,3).
mana_value("Order of the Alabaster Host",2).
costless("Order of the Alabaster Host").
identity("Order of the Alabaster Host",w).
identity("Order of the Alabaster Host",u).
printed("Order of the Alabaster Host",type(creature)).
printed("Order of the Alabaster Host",subtype(creature,"Phyrexian")).
printed("Order of the Alabaster Host",subtype(creature,"Knight")).
printed("Order of the Alabaster Host",color(w)).
printed("Order of the Alabaster Host",color(u)).
printed("Order of the Alabaster Host",ability(("Order of the Alabaster Host",1))).
ability(("Order of the Alabaster Host",1),triggered).
lasting(("Order of the Alabaster Host",1)).
unmodelled(("Order of the Alabaster Host",1),size,filter(target,anything)).
face_of("Order of the Alabaster Host","Order of the Mirror // Order of the Alabaster Host",2).

card("Order of the Ebon Hand").
legal("Order of the Ebon Hand").
printed_size("Order of the Ebon Hand",2,1).
mana_value("Order of the Ebon Hand",2).
cost_symbol("Order of the Ebon Hand",1,b).
cost_symbol("Order of the Ebon Hand",2,b).
identity("Order of the Ebon Hand",b).
printed("Order of the Ebon Hand",type(creature)).
printed("Order of the Ebon Hand",subtype(creature,"Cleric")).
printed("Order of the Ebon Hand",subtype(creature,"Knight")).
printed("Order of the Ebon Hand",color(b)).
printed("Order of the Ebon Hand",keyword("protection from white")).
printed("Order of the Ebon Hand",ability(("Order of the Ebon Hand",1))).
ability(("Order of the Ebon Hand",1),activated).
lasting(("Order of the Ebon Hand",1)).
on_source(("Order of the Ebon Hand",1)).
continuous(("Order of the Ebon Hand",1),1,filter(target,anything),always).
change(("Order of the Ebon Hand",1),1,add(keyword("first strike"))).
instruction(("Order of the Ebon Hand",1),1,self,grant("first strike")).
printed("Order of the Ebon Hand",ability(("Order of the Ebon Hand",2))).
ability(("Order of the Ebon Hand",2),activated).
lasting(("Order of the Ebon Hand",2)).
on_source(("Order of the Ebon Hand",2)).
continuous(("Order of the Ebon Hand",2),1,filter(target,anything),always).
change(("Order of the Ebon Hand",2),1,boost(1,0)).
instruction(("Order of the Ebon Hand",2),1,self,boost(1,0)).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Order of the Golden Cricket").
legal("Order of the Golden Cricket").
printed_size("Order of the Golden Cricket",2,2).
mana_value("Order of the Golden Cricket",2).
cost_symbol("Order of the Golden Cricket",1,w).
identity("Order of the Golden Cricket",w).
printed("Order of the Golden Cricket",type(creature)).
printed("Order of the Golden Cricket",subtype(creature,"Kithkin")).
printed("Order of the Golden Cricket",subtype(creature,"Knight")).
printed("Order of the Golden Cricket",color(w)).
printed("Order of the Golden Cricket",ability(("Order of the Golden Cricket",1))).
ability(("Order of the Golden Cricket",1),triggered).
lasting(("Order of the Golden Cricket",1)).
continuous(("Order of the Golden Cricket",1),1,filter(target,anything),always).
change(("Order of the Golden Cricket",1),1,add(keyword("flying"))).

card("Order of the Mirror").
legal("Order of the Mirror").
printed_size("Order of the Mirror",2,1).
mana_value("Order of the Mirror",2).
cost_symbol("Order of the Mirror",1,u).
identity("Order of the Mirror",w).
identity("Order of the Mirror",u).
printed("Order of the Mirror",type(creature)).
printed("Order of the Mirror",subtype(creature,"Human")).
printed("Order of the Mirror",subtype(creature,"Knight")).
printed("Order of the Mirror",color(u)).
printed("Order of the Mirror",ability(("Order of the Mirror",1))).
ability(("Order of the Mirror",1),activated).
instruction(("Order of the Mirror",1),1,self,might(traits)).
instruction(("Order of the Mirror",1),1,self,might(size)).
instruction(("Order of the Mirror",1),1,self,might(presence)).
instruction(("Order of the Mirror",1),1,self,might(counters)).
face_of("Order of the Mirror","Order of the Mirror // Order of the Alabaster Host",1).

card("Order of the Sacred Bell").
legal("Order of the Sacred Bell").
printed_size("Order of the Sacred Bell",4,3).
mana_value("Order of the Sacred Bell",4).
cost_symbol("Order of the Sacred Bell",1,g).
identity("Order of the Sacred Bell",g).
printed("Order of the Sacred Bell",type(creature)).
printed("Order of the Sacred Bell",subtype(creature,"Human")).
printed("Order of the Sacred Bell",subtype(creature,"Monk")).
printed("Order of the Sacred Bell",color(g)).

card("Order of the Sacred Torch").
legal("Order of the Sacred Torch").
printed_size("Order of the Sacred Torch",2,2).
mana_value("Order of the Sacred Torch",3).
cost_symbol("Order of the Sacred Torch",1,w).
cost_symbol("Order of the Sacred Torch",2,w).
identity("Order of the Sacred Torch",w).
printed("Order of the Sacred Torch",type(creature)).
printed("Order of the Sacred Torch",subtype(creature,"Human")).
printed("Order of the Sacred Torch",subtype(creature,"Knight")).
printed("Order of the Sacred Torch",color(w)).
printed("Order of the Sacred Torch",ability(("Order of the Sacred Torch",1))).
ability(("Order of the Sacred Torch",1),activated).
tap_cost(("Order of the Sacred Torch",1)).
targeted(("Order of the Sacred Torch",1)).
cost(("Order of the Sacred Torch",1),pay("life",1)).
target(("Order of the Sacred Torch",1),1,1,1,spell(everyone,filter(self,color(b)))).
instruction(("Order of the Sacred Torch",1),1,slot(1),cancel).

card("Order of the Stars").
legal("Order of the Stars").
printed_size("Order of the Stars",0,1).
mana_value("Order of the Stars",1).
cost_symbol("Order of the Stars",1,w).
identity("Order of the Stars",w).
printed("Order of the Stars",type(creature)).
printed("Order of the Stars",subtype(creature,"Human")).
printed("Order of the Stars",subtype(creature,"Cleric")).
printed("Order of the Stars",color(w)).
printed("Order of the Stars",keyword("defender")).
choice("Order of the Stars",color,colors).
printed("Order of the Stars",ability(("Order of the Stars",1))).
ability(("Order of the Stars",1),static).
printed("Order of the Stars",ability(("Order of the Stars",2))).
ability(("Order of the Stars",2),static).
continuous(("Order of the Stars",2),1,filter(self,anything),always).
change(("Order of the Stars",2),1,add(keyword("protection from the chosen color"))).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Order of the White Shield").
legal("Order of the White Shield").
printed_size("Order of the White Shield",2,1).
mana_value("Order of the White Shield",2).
cost_symbol("Order of the White Shield",1,w).
cost_symbol("Order of the White Shield",2,w).
identity("Order of the White Shield",w).
printed("Order of the White Shield",type(creature)).
printed("Order of the White Shield",subtype(creature,"Human")).
printed("Order of the White Shield",subtype(creature,"Knight")).
printed("Order of the White Shield",color(w)).
printed("Order of the White Shield",keyword("protection from black")).
printed("Order of the White Shield",ability(("Order of the White Shield",1))).
ability(("Order of the White Shield",1),activated).
lasting(("Order of the White Shield",1)).
on_source(("Order of the White Shield",1)).
continuous(("Order of the White Shield",1),1,filter(target,anything),always).
change(("Order of the White Shield",1),1,add(keyword("first strike"))).
instruction(("Order of the White Shield",1),1,self,grant("first strike")).
printed("Order of the White Shield",ability(("Order of the White Shield",2))).
ability(("Order of the White Shield",2),activated).
lasting(("Order of the White Shield",2)).
on_source(("Order of the White Shield",2)).
continuous(("Order of the White Shield",2),1,filter(target,anything),always).
change(("Order of the White Shield",2),1,boost(1,0)).
instruction(("Order of the White Shield",2),1,self,boost(1,0)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Order of Whiteclay").
legal("Order of Whiteclay").
printed_size("Order of Whiteclay",1,4).
mana_value("Order of Whiteclay",3).
cost_symbol("Order of Whiteclay",1,w).
cost_symbol("Order of Whiteclay",2,w).
identity("Order of Whiteclay",w).
printed("Order of Whiteclay",type(creature)).
printed("Order of Whiteclay",subtype(creature,"Kithkin")).
printed("Order of Whiteclay",subtype(creature,"Cleric")).
printed("Order of Whiteclay",color(w)).
printed("Order of Whiteclay",ability(("Order of Whiteclay",1))).
ability(("Order of Whiteclay",1),activated).
targeted(("Order of Whiteclay",1)).
cost(("Order of Whiteclay",1),untap).
target(("Order of Whiteclay",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Order of Whiteclay",1),1,future,might(anything)).

card("Order of Yawgmoth").
legal("Order of Yawgmoth").
printed_size("Order of Yawgmoth",2,2).
mana_value("Order of Yawgmoth",4).
cost_symbol("Order of Yawgmoth",1,b).
cost_symbol("Order of Yawgmoth",2,b).
identity("Order of Yawgmoth",b).
printed("Order of Yawgmoth",type(creature)).
printed("Order of Yawgmoth",subtype(creature,"Phyrexian")).
printed("Order of Yawgmoth",subtype(creature,"Zombie")).
printed("Order of Yawgmoth",subtype(creature,"Knight")).
printed("Order of Yawgmoth",color(b)).
printed("Order of Yawgmoth",keyword("fear")).
printed("Order of Yawgmoth",ability(("Order of Yawgmoth",1))).
ability(("Order of Yawgmoth",1),triggered).
may_trigger(("Order of Yawgmoth",1),damage).
instruction(("Order of Yawgmoth",1),1,game,might(cards)).

card("Ordered Migration").
legal("Ordered Migration").
mana_value("Ordered Migration",5).
cost_symbol("Ordered Migration",1,w).
cost_symbol("Ordered Migration",2,u).
identity("Ordered Migration",w).
identity("Ordered Migration",u).
printed("Ordered Migration",type(sorcery)).
printed("Ordered Migration",color(w)).
printed("Ordered Migration",color(u)).
printed("Ordered Migration",ability(("Ordered Migration",1))).
ability(("Ordered Migration",1),spell).
instruction(("Ordered Migration",1),1,game,might(newcomers)).

card("Orderly Plaza").
legal("Orderly Plaza").
identity("Orderly Plaza",w).
identity("Orderly Plaza",u).
printed("Orderly Plaza",type(land)).
printed("Orderly Plaza",ability(("Orderly Plaza",1))).
ability(("Orderly Plaza",1),static).
on_entering(("Orderly Plaza",1)).
instruction(("Orderly Plaza",1),1,self,tap).
printed("Orderly Plaza",ability(("Orderly Plaza",2))).
ability(("Orderly Plaza",2),activated).
tap_cost(("Orderly Plaza",2)).
adds(("Orderly Plaza",2),mana(or(w,u),1)).
instruction(("Orderly Plaza",2),1,game,might(mana)).
face_of("Orderly Plaza","Suppression Ray // Orderly Plaza",2).

card("Ordinary Pony").
printed_size("Ordinary Pony",2,3).
mana_value("Ordinary Pony",3).
cost_symbol("Ordinary Pony",1,w).
identity("Ordinary Pony",w).
printed("Ordinary Pony",type(creature)).
printed("Ordinary Pony",subtype(creature,"Horse")).
printed("Ordinary Pony",color(w)).
printed("Ordinary Pony",ability(("Ordinary Pony",1))).
ability(("Ordinary Pony",1),triggered).
targeted(("Ordinary Pony",1)).
triggers(("Ordinary Pony",1),enters(filter(self,anything))).
target(("Ordinary Pony",1),1,1,1,roughly(permanent(filter(battlefield(you),both(non(subtype(creature,"Horse")),type(creature)))))).
instruction(("Ordinary Pony",1),1,future,might(anything)).

card("Ordruun Commando").
legal("Ordruun Commando").
printed_size("Ordruun Commando",4,1).
mana_value("Ordruun Commando",4).
cost_symbol("Ordruun Commando",1,r).
identity("Ordruun Commando",w).
identity("Ordruun Commando",r).
printed("Ordruun Commando",type(creature)).
printed("Ordruun Commando",subtype(creature,"Minotaur")).
printed("Ordruun Commando",subtype(creature,"Soldier")).
printed("Ordruun Commando",color(r)).
printed("Ordruun Commando",ability(("Ordruun Commando",1))).
ability(("Ordruun Commando",1),activated).
instruction(("Ordruun Commando",1),1,future,might(shield)).

card("Ordruun Mentor").
legal("Ordruun Mentor").
printed_size("Ordruun Mentor",3,2).
mana_value("Ordruun Mentor",3).
cost_symbol("Ordruun Mentor",1,r).
cost_symbol("Ordruun Mentor",1,w).
identity("Ordruun Mentor",w).
identity("Ordruun Mentor",r).
printed("Ordruun Mentor",type(creature)).
printed("Ordruun Mentor",subtype(creature,"Minotaur")).
printed("Ordruun Mentor",subtype(creature,"Soldier")).
printed("Ordruun Mentor",color(w)).
printed("Ordruun Mentor",color(r)).
printed("Ordruun Mentor",keyword("mentor")).
printed("Ordruun Mentor",ability(("Ordruun Mentor",1))).
ability(("Ordruun Mentor",1),triggered).
targeted(("Ordruun Mentor",1)).
lasting(("Ordruun Mentor",1)).
continuous(("Ordruun Mentor",1),1,filter(target,anything),always).
change(("Ordruun Mentor",1),1,add(keyword("first strike"))).

card("Ordruun Veteran").
legal("Ordruun Veteran").
printed_size("Ordruun Veteran",3,1).
mana_value("Ordruun Veteran",4).
cost_symbol("Ordruun Veteran",1,r).
cost_symbol("Ordruun Veteran",2,w).
identity("Ordruun Veteran",w).
identity("Ordruun Veteran",r).
printed("Ordruun Veteran",type(creature)).
printed("Ordruun Veteran",subtype(creature,"Minotaur")).
printed("Ordruun Veteran",subtype(creature,"Soldier")).
printed("Ordruun Veteran",color(w)).
printed("Ordruun Veteran",color(r)).
printed("Ordruun Veteran",ability(("Ordruun Veteran",1))).
ability(("Ordruun Veteran",1),triggered).
lasting(("Ordruun Veteran",1)).
on_source(("Ordruun Veteran",1)).
continuous(("Ordruun Veteran",1),1,filter(target,anything),always).
change(("Ordruun Veteran",1),1,add(keyword("double strike"))).

card("Ore Gorger").
legal("Ore Gorger").
printed_size("Ore Gorger",3,1).
mana_value("Ore Gorger",5).
cost_symbol("Ore Gorger",1,r).
cost_symbol("Ore Gorger",2,r).
identity("Ore Gorger",r).
printed("Ore Gorger",type(creature)).
printed("Ore Gorger",subtype(creature,"Spirit")).
printed("Ore Gorger",color(r)).
printed("Ore Gorger",ability(("Ore Gorger",1))).
ability(("Ore Gorger",1),triggered).
targeted(("Ore Gorger",1)).
triggers(("Ore Gorger",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
target(("Ore Gorger",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Ore Gorger",1),1,slot(1),might(presence)).
instruction(("Ore Gorger",1),1,game,might(cards)).

card("Ore-Rich Stalactite").
legal("Ore-Rich Stalactite").
mana_value("Ore-Rich Stalactite",2).
cost_symbol("Ore-Rich Stalactite",1,r).
identity("Ore-Rich Stalactite",r).
printed("Ore-Rich Stalactite",type(artifact)).
printed("Ore-Rich Stalactite",color(r)).
printed("Ore-Rich Stalactite",keyword("craft")).
printed("Ore-Rich Stalactite",ability(("Ore-Rich Stalactite",1))).
ability(("Ore-Rich Stalactite",1),activated).
tap_cost(("Ore-Rich Stalactite",1)).
adds(("Ore-Rich Stalactite",1),mana(r,1)).
spending(("Ore-Rich Stalactite",1),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Ore-Rich Stalactite",1),1,game,might(mana)).
face_of("Ore-Rich Stalactite","Ore-Rich Stalactite // Cosmium Catalyst",1).

card("Ore-Scale Guardian").
legal("Ore-Scale Guardian").
printed_size("Ore-Scale Guardian",4,4).
mana_value("Ore-Scale Guardian",7).
cost_symbol("Ore-Scale Guardian",1,r).
cost_symbol("Ore-Scale Guardian",2,r).
identity("Ore-Scale Guardian",r).
printed("Ore-Scale Guardian",type(creature)).
printed("Ore-Scale Guardian",subtype(creature,"Dragon")).
printed("Ore-Scale Guardian",color(r)).
printed("Ore-Scale Guardian",keyword("flying")).
printed("Ore-Scale Guardian",keyword("haste")).
printed("Ore-Scale Guardian",ability(("Ore-Scale Guardian",1))).
ability(("Ore-Scale Guardian",1),static).

card("Oread of Mountain's Blaze").
legal("Oread of Mountain's Blaze").
printed_size("Oread of Mountain's Blaze",1,3).
mana_value("Oread of Mountain's Blaze",2).
cost_symbol("Oread of Mountain's Blaze",1,r).
identity("Oread of Mountain's Blaze",r).
printed("Oread of Mountain's Blaze",type(enchantment)).
printed("Oread of Mountain's Blaze",type(creature)).
printed("Oread of Mountain's Blaze",subtype(creature,"Nymph")).
printed("Oread of Mountain's Blaze",color(r)).
printed("Oread of Mountain's Blaze",ability(("Oread of Mountain's Blaze",1))).
ability(("Oread of Mountain's Blaze",1),activated).
cost(("Oread of Mountain's Blaze",1),give(discard,1,filter(hand(you),anything))).
instruction(("Oread of Mountain's Blaze",1),1,game,draw).

card("Oreplate Pangolin").
legal("Oreplate Pangolin").
printed_size("Oreplate Pangolin",2,2).
mana_value("Oreplate Pangolin",2).
cost_symbol("Oreplate Pangolin",1,r).
identity("Oreplate Pangolin",r).
printed("Oreplate Pangolin",type(artifact)).
printed("Oreplate Pangolin",type(creature)).
printed("Oreplate Pangolin",subtype(creature,"Robot")).
printed("Oreplate Pangolin",subtype(creature,"Pangolin")).
printed("Oreplate Pangolin",color(r)).
printed("Oreplate Pangolin",ability(("Oreplate Pangolin",1))).
ability(("Oreplate Pangolin",1),triggered).
triggers(("Oreplate Pangolin",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Oreplate Pangolin",1),1,self,might(counters)).

card("Oreskos Explorer").
legal("Oreskos Explorer").
printed_size("Oreskos Explorer",2,2).
mana_value("Oreskos Explorer",2).
cost_symbol("Oreskos Explorer",1,w).
identity("Oreskos Explorer",w).
printed("Oreskos Explorer",type(creature)).
printed("Oreskos Explorer",subtype(creature,"Cat")).
printed("Oreskos Explorer",subtype(creature,"Scout")).
printed("Oreskos Explorer",color(w)).
printed("Oreskos Explorer",ability(("Oreskos Explorer",1))).
ability(("Oreskos Explorer",1),triggered).
triggers(("Oreskos Explorer",1),enters(filter(self,anything))).
instruction(("Oreskos Explorer",1),1,game,might(cards)).

card("Oreskos Sun Guide").
legal("Oreskos Sun Guide").
printed_size("Oreskos Sun Guide",2,2).
mana_value("Oreskos Sun Guide",2).
cost_symbol("Oreskos Sun Guide",1,w).
identity("Oreskos Sun Guide",w).
printed("Oreskos Sun Guide",type(creature)).
printed("Oreskos Sun Guide",subtype(creature,"Cat")).
printed("Oreskos Sun Guide",subtype(creature,"Monk")).
printed("Oreskos Sun Guide",color(w)).
printed("Oreskos Sun Guide",ability(("Oreskos Sun Guide",1))).
ability(("Oreskos Sun Guide",1),triggered).
triggers(("Oreskos Sun Guide",1),untaps(filter(self,anything))).
instruction(("Oreskos Sun Guide",1),1,players(you),gain_life(2)).

card("Oreskos Swiftclaw").
legal("Oreskos Swiftclaw").
printed_size("Oreskos Swiftclaw",3,1).
mana_value("Oreskos Swiftclaw",2).
cost_symbol("Oreskos Swiftclaw",1,w).
identity("Oreskos Swiftclaw",w).
printed("Oreskos Swiftclaw",type(creature)).
printed("Oreskos Swiftclaw",subtype(creature,"Cat")).
printed("Oreskos Swiftclaw",subtype(creature,"Warrior")).
printed("Oreskos Swiftclaw",color(w)).

card("Organ Grinder").
legal("Organ Grinder").
printed_size("Organ Grinder",3,1).
mana_value("Organ Grinder",3).
cost_symbol("Organ Grinder",1,b).
identity("Organ Grinder",b).
printed("Organ Grinder",type(creature)).
printed("Organ Grinder",subtype(creature,"Zombie")).
printed("Organ Grinder",color(b)).
printed("Organ Grinder",ability(("Organ Grinder",1))).
ability(("Organ Grinder",1),activated).
tap_cost(("Organ Grinder",1)).
targeted(("Organ Grinder",1)).
cost(("Organ Grinder",1),give(exile,3,filter(graveyard(you),anything))).
target(("Organ Grinder",1),1,1,1,player(everyone)).
instruction(("Organ Grinder",1),1,slot(1),lose_life(3)).

card("Organ Harvest").
mana_value("Organ Harvest",1).
cost_symbol("Organ Harvest",1,b).
identity("Organ Harvest",b).
printed("Organ Harvest",type(sorcery)).
printed("Organ Harvest",color(b)).
printed("Organ Harvest",ability(("Organ Harvest",1))).
ability(("Organ Harvest",1),spell).
adds(("Organ Harvest",1),if(at_least(count(filter(battlefield(you),type(creature))),1),mana(b,product(2,paid(up_to(count(filter(battlefield(you),type(creature))))))),nothing)).
instruction(("Organ Harvest",1),1,all,might(presence)).
instruction(("Organ Harvest",1),1,game,might(cards)).
instruction(("Organ Harvest",1),1,game,might(mana)).

card("Organ Hoarder").
legal("Organ Hoarder").
printed_size("Organ Hoarder",3,2).
mana_value("Organ Hoarder",4).
cost_symbol("Organ Hoarder",1,u).
identity("Organ Hoarder",u).
printed("Organ Hoarder",type(creature)).
printed("Organ Hoarder",subtype(creature,"Zombie")).
printed("Organ Hoarder",color(u)).
printed("Organ Hoarder",ability(("Organ Hoarder",1))).
ability(("Organ Hoarder",1),triggered).
triggers(("Organ Hoarder",1),enters(filter(self,anything))).
instruction(("Organ Hoarder",1),1,game,might(cards)).

card("Organic Extinction").
legal("Organic Extinction").
mana_value("Organic Extinction",10).
cost_symbol("Organic Extinction",1,w).
cost_symbol("Organic Extinction",2,w).
identity("Organic Extinction",w).
printed("Organic Extinction",type(sorcery)).
printed("Organic Extinction",color(w)).
printed("Organic Extinction",keyword("improvise")).
printed("Organic Extinction",ability(("Organic Extinction",1))).
ability(("Organic Extinction",1),spell).
instruction(("Organic Extinction",1),1,each(filter(battlefield(everyone),both(non(type(artifact)),type(creature)))),move(destroy)).

card("Orgg").
legal("Orgg").
printed_size("Orgg",6,6).
mana_value("Orgg",5).
cost_symbol("Orgg",1,r).
cost_symbol("Orgg",2,r).
identity("Orgg",r).
printed("Orgg",type(creature)).
printed("Orgg",subtype(creature,"Orgg")).
printed("Orgg",color(r)).
printed("Orgg",keyword("trample")).
printed("Orgg",ability(("Orgg",1))).
ability(("Orgg",1),static).
printed("Orgg",ability(("Orgg",2))).
ability(("Orgg",2),static).

card("Origin of Black Widow").
mana_value("Origin of Black Widow",3).
cost_symbol("Origin of Black Widow",1,b).
identity("Origin of Black Widow",b).
printed("Origin of Black Widow",type(enchantment)).
printed("Origin of Black Widow",subtype(enchantment,"Saga")).
printed("Origin of Black Widow",color(b)).
printed("Origin of Black Widow",ability(("Origin of Black Widow",1))).
ability(("Origin of Black Widow",1),triggered).
triggers(("Origin of Black Widow",1),enters(filter(self,anything))).
instruction(("Origin of Black Widow",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Origin of Black Widow",1),1,game,might(cards)).
printed("Origin of Black Widow",ability(("Origin of Black Widow",2))).
ability(("Origin of Black Widow",2),triggered).
lasting(("Origin of Black Widow",2)).
continuous(("Origin of Black Widow",2),1,filter(battlefield(you),type(creature)),always).
change(("Origin of Black Widow",2),1,add(keyword("deathtouch"))).
may_trigger(("Origin of Black Widow",2),turn_begins(you)).
may_trigger(("Origin of Black Widow",2),more_lore).
instruction(("Origin of Black Widow",2),1,each(filter(battlefield(you),type(creature))),grant("deathtouch")).
printed("Origin of Black Widow",ability(("Origin of Black Widow",3))).
ability(("Origin of Black Widow",3),triggered).
may_trigger(("Origin of Black Widow",3),turn_begins(you)).
may_trigger(("Origin of Black Widow",3),more_lore).
instruction(("Origin of Black Widow",3),1,game,might(life)).
starts_with("Origin of Black Widow","lore",1).

card("Origin of Captain America").
mana_value("Origin of Captain America",3).
cost_symbol("Origin of Captain America",1,w).
identity("Origin of Captain America",w).
printed("Origin of Captain America",type(enchantment)).
printed("Origin of Captain America",subtype(enchantment,"Saga")).
printed("Origin of Captain America",color(w)).
printed("Origin of Captain America",ability(("Origin of Captain America",1))).
ability(("Origin of Captain America",1),triggered).
targeted(("Origin of Captain America",1)).
lasting(("Origin of Captain America",1)).
continuous(("Origin of Captain America",1),1,filter(target,anything),always).
change(("Origin of Captain America",1),1,add(keyword("first strike"))).
change(("Origin of Captain America",1),1,add(keyword("vigilance"))).
triggers(("Origin of Captain America",1),enters(filter(self,anything))).
target(("Origin of Captain America",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Origin of Captain America",1),1,slot(1),put("+1/+1",1)).
instruction(("Origin of Captain America",1),2,self,might(brief(traits))).
instruction(("Origin of Captain America",1),2,slot(1),might(brief(traits))).
printed("Origin of Captain America",ability(("Origin of Captain America",2))).
ability(("Origin of Captain America",2),triggered).
may_trigger(("Origin of Captain America",2),turn_begins(you)).
may_trigger(("Origin of Captain America",2),more_lore).
instruction(("Origin of Captain America",2),1,future,might(anything)).
printed("Origin of Captain America",ability(("Origin of Captain America",3))).
ability(("Origin of Captain America",3),triggered).
targeted(("Origin of Captain America",3)).
may_trigger(("Origin of Captain America",3),turn_begins(you)).
may_trigger(("Origin of Captain America",3),more_lore).
target(("Origin of Captain America",3),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Origin of Captain America",3),1,slot(1),tap).
instruction(("Origin of Captain America",3),2,slot(1),put("stun",1)).
starts_with("Origin of Captain America","lore",1).

card("Origin of Iron Man").
mana_value("Origin of Iron Man",5).
cost_symbol("Origin of Iron Man",1,u).
identity("Origin of Iron Man",u).
printed("Origin of Iron Man",type(enchantment)).
printed("Origin of Iron Man",subtype(enchantment,"Saga")).
printed("Origin of Iron Man",color(u)).
printed("Origin of Iron Man",ability(("Origin of Iron Man",1))).
ability(("Origin of Iron Man",1),triggered).
targeted(("Origin of Iron Man",1)).
triggers(("Origin of Iron Man",1),enters(filter(self,anything))).
target(("Origin of Iron Man",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Origin of Iron Man",1),1,slot(1),tap).
instruction(("Origin of Iron Man",1),2,all,might(tapped)).
instruction(("Origin of Iron Man",1),2,all,might(untapping)).
printed("Origin of Iron Man",ability(("Origin of Iron Man",2))).
ability(("Origin of Iron Man",2),triggered).
may_trigger(("Origin of Iron Man",2),turn_begins(you)).
may_trigger(("Origin of Iron Man",2),more_lore).
instruction(("Origin of Iron Man",2),1,game,draw).
printed("Origin of Iron Man",ability(("Origin of Iron Man",3))).
ability(("Origin of Iron Man",3),triggered).
may_trigger(("Origin of Iron Man",3),turn_begins(you)).
may_trigger(("Origin of Iron Man",3),more_lore).
instruction(("Origin of Iron Man",3),1,future,might(anything)).
starts_with("Origin of Iron Man","lore",1).

card("Origin of Metalbending").
mana_value("Origin of Metalbending",2).
cost_symbol("Origin of Metalbending",1,g).
identity("Origin of Metalbending",g).
printed("Origin of Metalbending",type(instant)).
printed("Origin of Metalbending",subtype(instant,"Lesson")).
printed("Origin of Metalbending",color(g)).
printed("Origin of Metalbending",ability(("Origin of Metalbending",1))).
ability(("Origin of Metalbending",1),spell).
targeted(("Origin of Metalbending",1)).
lasting(("Origin of Metalbending",1)).
continuous(("Origin of Metalbending",1),1,filter(target,anything),always).
change(("Origin of Metalbending",1),1,add(keyword("indestructible"))).
mode_target(("Origin of Metalbending",1),1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
mode_target(("Origin of Metalbending",1),2,permanent(filter(battlefield(you),type(creature)))).
target(("Origin of Metalbending",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Origin of Metalbending",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Origin of Metalbending",1),1,modal).
instruction(("Origin of Metalbending",1),1,slot(1),might(presence)).
instruction(("Origin of Metalbending",1),1,game,might(cards)).
instruction(("Origin of Metalbending",1),1,slot(1),might(counters)).
instruction(("Origin of Metalbending",1),1,slot(1),might(brief(traits))).

card("Origin of Spider-Man").
legal("Origin of Spider-Man").
mana_value("Origin of Spider-Man",2).
cost_symbol("Origin of Spider-Man",1,w).
identity("Origin of Spider-Man",w).
printed("Origin of Spider-Man",type(enchantment)).
printed("Origin of Spider-Man",subtype(enchantment,"Saga")).
printed("Origin of Spider-Man",color(w)).
printed("Origin of Spider-Man",ability(("Origin of Spider-Man",1))).
ability(("Origin of Spider-Man",1),triggered).
triggers(("Origin of Spider-Man",1),enters(filter(self,anything))).
instruction(("Origin of Spider-Man",1),1,game,might(newcomers)).
printed("Origin of Spider-Man",ability(("Origin of Spider-Man",2))).
ability(("Origin of Spider-Man",2),triggered).
targeted(("Origin of Spider-Man",2)).
lasting(("Origin of Spider-Man",2)).
continuous(("Origin of Spider-Man",2),1,filter(target,anything),always).
change(("Origin of Spider-Man",2),1,add(supertype(legendary))).
change(("Origin of Spider-Man",2),1,add(subtype(creature,"Spider"))).
change(("Origin of Spider-Man",2),1,add(subtype(creature,"Hero"))).
may_trigger(("Origin of Spider-Man",2),turn_begins(you)).
may_trigger(("Origin of Spider-Man",2),more_lore).
target(("Origin of Spider-Man",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Origin of Spider-Man",2),1,slot(1),put("+1/+1",1)).
instruction(("Origin of Spider-Man",2),2,all,might(traits)).
instruction(("Origin of Spider-Man",2),2,slot(1),might(traits)).
instruction(("Origin of Spider-Man",2),2,all,might(size)).
instruction(("Origin of Spider-Man",2),2,slot(1),might(size)).
instruction(("Origin of Spider-Man",2),2,all,might(presence)).
instruction(("Origin of Spider-Man",2),2,slot(1),might(presence)).
instruction(("Origin of Spider-Man",2),2,all,might(counters)).
instruction(("Origin of Spider-Man",2),2,slot(1),might(counters)).
printed("Origin of Spider-Man",ability(("Origin of Spider-Man",3))).
ability(("Origin of Spider-Man",3),triggered).
targeted(("Origin of Spider-Man",3)).
lasting(("Origin of Spider-Man",3)).
continuous(("Origin of Spider-Man",3),1,filter(target,anything),always).
change(("Origin of Spider-Man",3),1,add(keyword("double strike"))).
may_trigger(("Origin of Spider-Man",3),turn_begins(you)).
may_trigger(("Origin of Spider-Man",3),more_lore).
target(("Origin of Spider-Man",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Origin of Spider-Man",3),1,slot(1),grant("double strike")).
starts_with("Origin of Spider-Man","lore",1).

card("Origin of the Avengers").
mana_value("Origin of the Avengers",2).
cost_symbol("Origin of the Avengers",1,w).
identity("Origin of the Avengers",w).
printed("Origin of the Avengers",type(enchantment)).
printed("Origin of the Avengers",subtype(enchantment,"Saga")).
printed("Origin of the Avengers",color(w)).
printed("Origin of the Avengers",ability(("Origin of the Avengers",1))).
ability(("Origin of the Avengers",1),triggered).
triggers(("Origin of the Avengers",1),enters(filter(self,anything))).
printed("Origin of the Avengers",ability(("Origin of the Avengers",2))).
ability(("Origin of the Avengers",2),triggered).
may_trigger(("Origin of the Avengers",2),turn_begins(you)).
may_trigger(("Origin of the Avengers",2),more_lore).
instruction(("Origin of the Avengers",2),1,future,might(anything)).
printed("Origin of the Avengers",ability(("Origin of the Avengers",3))).
ability(("Origin of the Avengers",3),triggered).
may_trigger(("Origin of the Avengers",3),turn_begins(you)).
may_trigger(("Origin of the Avengers",3),more_lore).
instruction(("Origin of the Avengers",3),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
starts_with("Origin of the Avengers","lore",1).

card("Origin of the Hidden Ones").
legal("Origin of the Hidden Ones").
mana_value("Origin of the Hidden Ones",4).
cost_symbol("Origin of the Hidden Ones",1,r).
identity("Origin of the Hidden Ones",r).
printed("Origin of the Hidden Ones",type(enchantment)).
printed("Origin of the Hidden Ones",subtype(enchantment,"Saga")).
printed("Origin of the Hidden Ones",color(r)).
printed("Origin of the Hidden Ones",ability(("Origin of the Hidden Ones",1))).
ability(("Origin of the Hidden Ones",1),triggered).
targeted(("Origin of the Hidden Ones",1)).
triggers(("Origin of the Hidden Ones",1),enters(filter(self,anything))).
target(("Origin of the Hidden Ones",1),1,1,1,any).
instruction(("Origin of the Hidden Ones",1),1,slot(1),damage(4)).
printed("Origin of the Hidden Ones",ability(("Origin of the Hidden Ones",2))).
ability(("Origin of the Hidden Ones",2),triggered).
may_trigger(("Origin of the Hidden Ones",2),turn_begins(you)).
may_trigger(("Origin of the Hidden Ones",2),more_lore).
instruction(("Origin of the Hidden Ones",2),1,game,might(newcomers)).
printed("Origin of the Hidden Ones",ability(("Origin of the Hidden Ones",3))).
ability(("Origin of the Hidden Ones",3),triggered).
may_trigger(("Origin of the Hidden Ones",3),turn_begins(you)).
may_trigger(("Origin of the Hidden Ones",3),more_lore).
instruction(("Origin of the Hidden Ones",3),1,game,might(newcomers)).
starts_with("Origin of the Hidden Ones","lore",1).

card("Origin of the Hulk").
mana_value("Origin of the Hulk",3).
cost_symbol("Origin of the Hulk",1,g).
identity("Origin of the Hulk",g).
printed("Origin of the Hulk",type(enchantment)).
printed("Origin of the Hulk",subtype(enchantment,"Saga")).
printed("Origin of the Hulk",color(g)).
printed("Origin of the Hulk",ability(("Origin of the Hulk",1))).
ability(("Origin of the Hulk",1),triggered).
triggers(("Origin of the Hulk",1),enters(filter(self,anything))).
instruction(("Origin of the Hulk",1),1,game,might(newcomers)).
printed("Origin of the Hulk",ability(("Origin of the Hulk",2))).
ability(("Origin of the Hulk",2),triggered).
targeted(("Origin of the Hulk",2)).
may_trigger(("Origin of the Hulk",2),turn_begins(you)).
may_trigger(("Origin of the Hulk",2),more_lore).
target(("Origin of the Hulk",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Origin of the Hulk",2),1,slot(1),put("+1/+1",2)).
printed("Origin of the Hulk",ability(("Origin of the Hulk",3))).
ability(("Origin of the Hulk",3),triggered).
targeted(("Origin of the Hulk",3)).
lasting(("Origin of the Hulk",3)).
continuous(("Origin of the Hulk",3),1,filter(target,anything),always).
change(("Origin of the Hulk",3),1,boost(3,3)).
change(("Origin of the Hulk",3),1,add(keyword("trample"))).
may_trigger(("Origin of the Hulk",3),turn_begins(you)).
may_trigger(("Origin of the Hulk",3),more_lore).
target(("Origin of the Hulk",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Origin of the Hulk",3),1,slot(1),boost(3,3)).
instruction(("Origin of the Hulk",3),1,slot(1),grant("trample")).
starts_with("Origin of the Hulk","lore",1).

card("Origin of Thor").
mana_value("Origin of Thor",3).
cost_symbol("Origin of Thor",1,r).
identity("Origin of Thor",r).
printed("Origin of Thor",type(enchantment)).
printed("Origin of Thor",subtype(enchantment,"Saga")).
printed("Origin of Thor",color(r)).
printed("Origin of Thor",ability(("Origin of Thor",1))).
ability(("Origin of Thor",1),triggered).
triggers(("Origin of Thor",1),enters(filter(self,anything))).
instruction(("Origin of Thor",1),1,game,might(cards)).
printed("Origin of Thor",ability(("Origin of Thor",2))).
ability(("Origin of Thor",2),triggered).
may_trigger(("Origin of Thor",2),turn_begins(you)).
may_trigger(("Origin of Thor",2),more_lore).
target(("Origin of Thor",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Origin of Thor",2),1,future,might(counters)).
printed("Origin of Thor",ability(("Origin of Thor",3))).
ability(("Origin of Thor",3),triggered).
targeted(("Origin of Thor",3)).
may_trigger(("Origin of Thor",3),turn_begins(you)).
may_trigger(("Origin of Thor",3),more_lore).
target(("Origin of Thor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Origin of Thor",3),1,slot(1),might(damage)).
instruction(("Origin of Thor",3),1,game,might(life)).
starts_with("Origin of Thor","lore",1).

card("Origin Spellbomb").
legal("Origin Spellbomb").
mana_value("Origin Spellbomb",1).
identity("Origin Spellbomb",w).
printed("Origin Spellbomb",type(artifact)).
printed("Origin Spellbomb",ability(("Origin Spellbomb",1))).
ability(("Origin Spellbomb",1),activated).
tap_cost(("Origin Spellbomb",1)).
cost(("Origin Spellbomb",1),give(sacrifice,1,filter(self,anything))).
instruction(("Origin Spellbomb",1),1,game,might(newcomers)).
printed("Origin Spellbomb",ability(("Origin Spellbomb",2))).
ability(("Origin Spellbomb",2),triggered).
triggers(("Origin Spellbomb",2),dies(filter(self,anything))).
instruction(("Origin Spellbomb",2),1,game,might(cards)).

card("Original Skullclamp").
mana_value("Original Skullclamp",1).
printed("Original Skullclamp",type(artifact)).
printed("Original Skullclamp",subtype(artifact,"Equipment")).
printed("Original Skullclamp",keyword("equip")).
printed("Original Skullclamp",ability(("Original Skullclamp",1))).
ability(("Original Skullclamp",1),static).
continuous(("Original Skullclamp",1),1,filter(attached,anything),always).
change(("Original Skullclamp",1),1,boost(1,1)).
printed("Original Skullclamp",ability(("Original Skullclamp",2))).
ability(("Original Skullclamp",2),triggered).
triggers(("Original Skullclamp",2),dies(filter(attached,anything))).
instruction(("Original Skullclamp",2),1,game,draw).
printed("Original Skullclamp",ability(("Original Skullclamp",3))).
ability(("Original Skullclamp",3),activated).
targeted(("Original Skullclamp",3)).
target(("Original Skullclamp",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Original Skullclamp",3),1,slot(1),attach).

card("Orim").
printed("Orim",type(vanguard)).
printed("Orim",ability(("Orim",1))).
ability(("Orim",1),static).
continuous(("Orim",1),1,filter(battlefield(you),type(creature)),always).
change(("Orim",1),1,add(keyword("reach"))).

card("Orim, Samite Healer").
legal("Orim, Samite Healer").
printed_size("Orim, Samite Healer",1,3).
mana_value("Orim, Samite Healer",3).
cost_symbol("Orim, Samite Healer",1,w).
cost_symbol("Orim, Samite Healer",2,w).
identity("Orim, Samite Healer",w).
printed("Orim, Samite Healer",supertype(legendary)).
printed("Orim, Samite Healer",type(creature)).
printed("Orim, Samite Healer",subtype(creature,"Human")).
printed("Orim, Samite Healer",subtype(creature,"Cleric")).
printed("Orim, Samite Healer",color(w)).
printed("Orim, Samite Healer",ability(("Orim, Samite Healer",1))).
ability(("Orim, Samite Healer",1),activated).
tap_cost(("Orim, Samite Healer",1)).
targeted(("Orim, Samite Healer",1)).
target(("Orim, Samite Healer",1),1,1,1,any).
instruction(("Orim, Samite Healer",1),1,future,might(shield)).

card("Orim's Chant").
legal("Orim's Chant").
mana_value("Orim's Chant",1).
cost_symbol("Orim's Chant",1,w).
identity("Orim's Chant",w).
printed("Orim's Chant",type(instant)).
printed("Orim's Chant",color(w)).
printed("Orim's Chant",keyword("kicker")).
printed("Orim's Chant",ability(("Orim's Chant",1))).
ability(("Orim's Chant",1),spell).
targeted(("Orim's Chant",1)).
target(("Orim's Chant",1),1,1,1,player(everyone)).
instruction(("Orim's Chant",1),1,game,might(brief(casting))).

card("Orim's Cure").
legal("Orim's Cure").
mana_value("Orim's Cure",2).
cost_symbol("Orim's Cure",1,w).
identity("Orim's Cure",w).
printed("Orim's Cure",type(instant)).
printed("Orim's Cure",color(w)).
printed("Orim's Cure",ability(("Orim's Cure",1))).
ability(("Orim's Cure",1),spell).
targeted(("Orim's Cure",1)).
target(("Orim's Cure",1),1,1,1,any).
instruction(("Orim's Cure",1),1,future,might(shield)).

card("Orim's Prayer").
legal("Orim's Prayer").
mana_value("Orim's Prayer",3).
cost_symbol("Orim's Prayer",1,w).
cost_symbol("Orim's Prayer",2,w).
identity("Orim's Prayer",w).
printed("Orim's Prayer",type(enchantment)).
printed("Orim's Prayer",color(w)).
printed("Orim's Prayer",ability(("Orim's Prayer",1))).
ability(("Orim's Prayer",1),triggered).

card("Orim's Thunder").
legal("Orim's Thunder").
mana_value("Orim's Thunder",3).
cost_symbol("Orim's Thunder",1,w).
identity("Orim's Thunder",w).
identity("Orim's Thunder",r).
printed("Orim's Thunder",type(instant)).
printed("Orim's Thunder",color(w)).
printed("Orim's Thunder",keyword("kicker")).
printed("Orim's Thunder",ability(("Orim's Thunder",1))).
ability(("Orim's Thunder",1),spell).
targeted(("Orim's Thunder",1)).
target(("Orim's Thunder",1),1,0,many,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Orim's Thunder",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Orim's Thunder",1),1,uncounted).
instruction(("Orim's Thunder",1),1,slot(1),might(presence)).
instruction(("Orim's Thunder",1),1,game,might(cards)).
instruction(("Orim's Thunder",1),1,slot(1),might(damage)).
instruction(("Orim's Thunder",1),1,self,might(damage)).
instruction(("Orim's Thunder",1),1,game,might(life)).

card("Orim's Touch").
legal("Orim's Touch").
mana_value("Orim's Touch",1).
cost_symbol("Orim's Touch",1,w).
identity("Orim's Touch",w).
printed("Orim's Touch",type(instant)).
printed("Orim's Touch",color(w)).
printed("Orim's Touch",keyword("kicker")).
printed("Orim's Touch",ability(("Orim's Touch",1))).
ability(("Orim's Touch",1),spell).
targeted(("Orim's Touch",1)).
target(("Orim's Touch",1),1,1,1,any).
instruction(("Orim's Touch",1),1,future,might(shield)).
instruction(("Orim's Touch",1),1,self,might(shield)).

card("Oriq Loremage").
legal("Oriq Loremage").
printed_size("Oriq Loremage",3,3).
mana_value("Oriq Loremage",4).
cost_symbol("Oriq Loremage",1,b).
cost_symbol("Oriq Loremage",2,b).
identity("Oriq Loremage",b).
printed("Oriq Loremage",type(creature)).
printed("Oriq Loremage",subtype(creature,"Human")).
printed("Oriq Loremage",subtype(creature,"Warlock")).
printed("Oriq Loremage",color(b)).
printed("Oriq Loremage",ability(("Oriq Loremage",1))).
ability(("Oriq Loremage",1),activated).
tap_cost(("Oriq Loremage",1)).
instruction(("Oriq Loremage",1),1,game,might(cards)).
instruction(("Oriq Loremage",1),1,self,might(counters)).

card("Oriss, Samite Guardian").
legal("Oriss, Samite Guardian").
printed_size("Oriss, Samite Guardian",1,3).
mana_value("Oriss, Samite Guardian",3).
cost_symbol("Oriss, Samite Guardian",1,w).
cost_symbol("Oriss, Samite Guardian",2,w).
identity("Oriss, Samite Guardian",w).
printed("Oriss, Samite Guardian",supertype(legendary)).
printed("Oriss, Samite Guardian",type(creature)).
printed("Oriss, Samite Guardian",subtype(creature,"Human")).
printed("Oriss, Samite Guardian",subtype(creature,"Cleric")).
printed("Oriss, Samite Guardian",color(w)).
printed("Oriss, Samite Guardian",ability(("Oriss, Samite Guardian",1))).
ability(("Oriss, Samite Guardian",1),activated).
tap_cost(("Oriss, Samite Guardian",1)).
targeted(("Oriss, Samite Guardian",1)).
target(("Oriss, Samite Guardian",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oriss, Samite Guardian",1),1,future,might(shield)).
printed("Oriss, Samite Guardian",ability(("Oriss, Samite Guardian",2))).
ability(("Oriss, Samite Guardian",2),activated).
targeted(("Oriss, Samite Guardian",2)).
cost(("Oriss, Samite Guardian",2),unknown).
target(("Oriss, Samite Guardian",2),1,1,1,player(everyone)).
instruction(("Oriss, Samite Guardian",2),1,game,might(brief(casting))).

card("Ormacar, Relic Wraith").
printed_size("Ormacar, Relic Wraith",1,1).
mana_value("Ormacar, Relic Wraith",3).
cost_symbol("Ormacar, Relic Wraith",1,u).
cost_symbol("Ormacar, Relic Wraith",2,b).
identity("Ormacar, Relic Wraith",u).
identity("Ormacar, Relic Wraith",b).
printed("Ormacar, Relic Wraith",supertype(legendary)).
printed("Ormacar, Relic Wraith",type(creature)).
printed("Ormacar, Relic Wraith",subtype(creature,"Elf")).
printed("Ormacar, Relic Wraith",subtype(creature,"Wraith")).
printed("Ormacar, Relic Wraith",color(u)).
printed("Ormacar, Relic Wraith",color(b)).
printed("Ormacar, Relic Wraith",keyword("vigilance")).
printed("Ormacar, Relic Wraith",keyword("menace")).
printed("Ormacar, Relic Wraith",keyword("lifelink")).
printed("Ormacar, Relic Wraith",ability(("Ormacar, Relic Wraith",1))).
ability(("Ormacar, Relic Wraith",1),static).
printed("Ormacar, Relic Wraith",ability(("Ormacar, Relic Wraith",2))).
ability(("Ormacar, Relic Wraith",2),static).
unmodelled(("Ormacar, Relic Wraith",2),size,filter(self,anything)).
frail("Ormacar, Relic Wraith").

card("Ormendahl, Profane Prince").
legal("Ormendahl, Profane Prince").
printed_size("Ormendahl, Profane Prince",9,7).
identity("Ormendahl, Profane Prince",b).
printed("Ormendahl, Profane Prince",supertype(legendary)).
printed("Ormendahl, Profane Prince",type(creature)).
printed("Ormendahl, Profane Prince",subtype(creature,"Demon")).
printed("Ormendahl, Profane Prince",color(b)).
printed("Ormendahl, Profane Prince",keyword("flying")).
printed("Ormendahl, Profane Prince",keyword("lifelink")).
printed("Ormendahl, Profane Prince",keyword("indestructible")).
printed("Ormendahl, Profane Prince",keyword("haste")).
face_of("Ormendahl, Profane Prince","Westvale Abbey // Ormendahl, Profane Prince",2).

card("Ormendahl, the Corrupter").
legal("Ormendahl, the Corrupter").
printed_size("Ormendahl, the Corrupter",6,6).
mana_value("Ormendahl, the Corrupter",3).
costless("Ormendahl, the Corrupter").
identity("Ormendahl, the Corrupter",b).
printed("Ormendahl, the Corrupter",supertype(legendary)).
printed("Ormendahl, the Corrupter",type(creature)).
printed("Ormendahl, the Corrupter",subtype(creature,"Demon")).
printed("Ormendahl, the Corrupter",color(b)).
printed("Ormendahl, the Corrupter",keyword("flying")).
printed("Ormendahl, the Corrupter",keyword("trample")).
printed("Ormendahl, the Corrupter",keyword("lifelink")).
printed("Ormendahl, the Corrupter",ability(("Ormendahl, the Corrupter",1))).
ability(("Ormendahl, the Corrupter",1),activated).
cost(("Ormendahl, the Corrupter",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Ormendahl, the Corrupter",1),1,game,draw).
face_of("Ormendahl, the Corrupter","Jerren, Corrupted Bishop // Ormendahl, the Corrupter",2).

card("Ormos, Archive Keeper").
legal("Ormos, Archive Keeper").
printed_size("Ormos, Archive Keeper",5,5).
mana_value("Ormos, Archive Keeper",6).
cost_symbol("Ormos, Archive Keeper",1,u).
cost_symbol("Ormos, Archive Keeper",2,u).
identity("Ormos, Archive Keeper",u).
printed("Ormos, Archive Keeper",supertype(legendary)).
printed("Ormos, Archive Keeper",type(creature)).
printed("Ormos, Archive Keeper",subtype(creature,"Sphinx")).
printed("Ormos, Archive Keeper",color(u)).
printed("Ormos, Archive Keeper",keyword("flying")).
printed("Ormos, Archive Keeper",ability(("Ormos, Archive Keeper",1))).
ability(("Ormos, Archive Keeper",1),static).
printed("Ormos, Archive Keeper",ability(("Ormos, Archive Keeper",2))).
ability(("Ormos, Archive Keeper",2),activated).
cost(("Ormos, Archive Keeper",2),unknown).
instruction(("Ormos, Archive Keeper",2),1,game,draw).

card("Ornamental Courage").
legal("Ornamental Courage").
mana_value("Ornamental Courage",1).
cost_symbol("Ornamental Courage",1,g).
identity("Ornamental Courage",g).
printed("Ornamental Courage",type(instant)).
printed("Ornamental Courage",color(g)).
printed("Ornamental Courage",ability(("Ornamental Courage",1))).
ability(("Ornamental Courage",1),spell).
targeted(("Ornamental Courage",1)).
lasting(("Ornamental Courage",1)).
continuous(("Ornamental Courage",1),1,filter(target,anything),always).
change(("Ornamental Courage",1),1,boost(1,3)).
target(("Ornamental Courage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ornamental Courage",1),1,slot(1),untap).
instruction(("Ornamental Courage",1),2,slot(1),boost(1,3)).

card("Ornate Imitations").
mana_value("Ornate Imitations",2).
cost_symbol("Ornate Imitations",1,g).
cost_symbol("Ornate Imitations",2,u).
identity("Ornate Imitations",u).
identity("Ornate Imitations",g).
printed("Ornate Imitations",type(sorcery)).
printed("Ornate Imitations",color(u)).
printed("Ornate Imitations",color(g)).
printed("Ornate Imitations",ability(("Ornate Imitations",1))).
ability(("Ornate Imitations",1),spell).
on_casting(("Ornate Imitations",1)).
restriction(("Ornate Imitations",1),positive_x).
instruction(("Ornate Imitations",1),1,future,might(anything)).
x_symbols("Ornate Imitations",1).

card("Ornate Kanzashi").
legal("Ornate Kanzashi").
mana_value("Ornate Kanzashi",5).
printed("Ornate Kanzashi",type(artifact)).
printed("Ornate Kanzashi",ability(("Ornate Kanzashi",1))).
ability(("Ornate Kanzashi",1),activated).
tap_cost(("Ornate Kanzashi",1)).
targeted(("Ornate Kanzashi",1)).
target(("Ornate Kanzashi",1),1,1,1,player(opponents)).
instruction(("Ornate Kanzashi",1),1,slot(1),might(presence)).
instruction(("Ornate Kanzashi",1),1,game,might(cards)).

card("Ornery Dilophosaur").
legal("Ornery Dilophosaur").
printed_size("Ornery Dilophosaur",2,2).
mana_value("Ornery Dilophosaur",4).
cost_symbol("Ornery Dilophosaur",1,g).
identity("Ornery Dilophosaur",g).
printed("Ornery Dilophosaur",type(creature)).
printed("Ornery Dilophosaur",subtype(creature,"Dinosaur")).
printed("Ornery Dilophosaur",color(g)).
printed("Ornery Dilophosaur",keyword("deathtouch")).
printed("Ornery Dilophosaur",ability(("Ornery Dilophosaur",1))).
ability(("Ornery Dilophosaur",1),triggered).
lasting(("Ornery Dilophosaur",1)).
on_source(("Ornery Dilophosaur",1)).
continuous(("Ornery Dilophosaur",1),1,filter(target,anything),always).
change(("Ornery Dilophosaur",1),1,boost(2,2)).

card("Ornery Goblin").
legal("Ornery Goblin").
printed_size("Ornery Goblin",2,1).
mana_value("Ornery Goblin",2).
cost_symbol("Ornery Goblin",1,r).
identity("Ornery Goblin",r).
printed("Ornery Goblin",type(creature)).
printed("Ornery Goblin",subtype(creature,"Goblin")).
printed("Ornery Goblin",subtype(creature,"Warrior")).
printed("Ornery Goblin",color(r)).
printed("Ornery Goblin",ability(("Ornery Goblin",1))).
ability(("Ornery Goblin",1),triggered).

card("Ornery Kudu").
legal("Ornery Kudu").
printed_size("Ornery Kudu",3,4).
mana_value("Ornery Kudu",3).
cost_symbol("Ornery Kudu",1,g).
identity("Ornery Kudu",g).
printed("Ornery Kudu",type(creature)).
printed("Ornery Kudu",subtype(creature,"Antelope")).
printed("Ornery Kudu",color(g)).
printed("Ornery Kudu",ability(("Ornery Kudu",1))).
ability(("Ornery Kudu",1),triggered).
targeted(("Ornery Kudu",1)).
triggers(("Ornery Kudu",1),enters(filter(self,anything))).
target(("Ornery Kudu",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ornery Kudu",1),1,slot(1),put("-1/-1",1)).

card("Ornery Tumblewagg").
legal("Ornery Tumblewagg").
printed_size("Ornery Tumblewagg",2,2).
mana_value("Ornery Tumblewagg",3).
cost_symbol("Ornery Tumblewagg",1,g).
identity("Ornery Tumblewagg",g).
printed("Ornery Tumblewagg",type(creature)).
printed("Ornery Tumblewagg",subtype(creature,"Brushwagg")).
printed("Ornery Tumblewagg",subtype(creature,"Mount")).
printed("Ornery Tumblewagg",color(g)).
printed("Ornery Tumblewagg",keyword("saddle")).
printed("Ornery Tumblewagg",ability(("Ornery Tumblewagg",1))).
ability(("Ornery Tumblewagg",1),triggered).
targeted(("Ornery Tumblewagg",1)).
may_trigger(("Ornery Tumblewagg",1),turn_ends(you)).
target(("Ornery Tumblewagg",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ornery Tumblewagg",1),1,slot(1),put("+1/+1",1)).
printed("Ornery Tumblewagg",ability(("Ornery Tumblewagg",2))).
ability(("Ornery Tumblewagg",2),triggered).
targeted(("Ornery Tumblewagg",2)).
printed("Ornery Tumblewagg",ability(("Ornery Tumblewagg",3))).
ability(("Ornery Tumblewagg",3),activated).
cost(("Ornery Tumblewagg",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Ornery Tumblewagg",3),1,self,might(brief(traits))).
instruction(("Ornery Tumblewagg",3),1,self,might(brief(size))).
instruction(("Ornery Tumblewagg",3),1,self,might(presence)).
instruction(("Ornery Tumblewagg",3),1,self,might(counters)).

card("Ornitharch").
legal("Ornitharch").
printed_size("Ornitharch",3,3).
mana_value("Ornitharch",5).
cost_symbol("Ornitharch",1,w).
cost_symbol("Ornitharch",2,w).
identity("Ornitharch",w).
printed("Ornitharch",type(creature)).
printed("Ornitharch",subtype(creature,"Archon")).
printed("Ornitharch",color(w)).
printed("Ornitharch",keyword("flying")).
printed("Ornitharch",keyword("tribute")).
printed("Ornitharch",ability(("Ornitharch",1))).
ability(("Ornitharch",1),triggered).
triggers(("Ornitharch",1),enters(filter(self,anything))).
triggers_if(("Ornitharch",1),unknown).
instruction(("Ornitharch",1),1,game,might(newcomers)).
on_entering(keyword("tribute")).
instruction(keyword("tribute"),1,self,might(counters)).

card("Ornithopter").
legal("Ornithopter").
printed_size("Ornithopter",0,2).
printed("Ornithopter",type(artifact)).
printed("Ornithopter",type(creature)).
printed("Ornithopter",subtype(creature,"Thopter")).
printed("Ornithopter",keyword("flying")).

card("Ornithopter of Paradise").
legal("Ornithopter of Paradise").
printed_size("Ornithopter of Paradise",0,2).
mana_value("Ornithopter of Paradise",2).
printed("Ornithopter of Paradise",type(artifact)).
printed("Ornithopter of Paradise",type(creature)).
printed("Ornithopter of Paradise",subtype(creature,"Thopter")).
printed("Ornithopter of Paradise",keyword("flying")).
printed("Ornithopter of Paradise",ability(("Ornithopter of Paradise",1))).
ability(("Ornithopter of Paradise",1),activated).
tap_cost(("Ornithopter of Paradise",1)).
adds(("Ornithopter of Paradise",1),mana(any_color,1)).
instruction(("Ornithopter of Paradise",1),1,game,might(mana)).

card("Ornithopter Token").
true_name("Ornithopter Token","Ornithopter").
token_card("Ornithopter Token").
printed_size("Ornithopter Token",0,2).
printed("Ornithopter Token",type(artifact)).
printed("Ornithopter Token",type(creature)).
printed("Ornithopter Token",subtype(creature,"Thopter")).
printed("Ornithopter Token",keyword("flying")).

card("Orochi Colony").
printed("Orochi Colony",type(plane)).
printed("Orochi Colony",subtype(plane,"Kamigawa")).
printed("Orochi Colony",ability(("Orochi Colony",1))).
ability(("Orochi Colony",1),triggered).
printed("Orochi Colony",ability(("Orochi Colony",2))).
ability(("Orochi Colony",2),triggered).
targeted(("Orochi Colony",2)).

card("Orochi Eggwatcher").
legal("Orochi Eggwatcher").
printed_size("Orochi Eggwatcher",1,1).
mana_value("Orochi Eggwatcher",3).
cost_symbol("Orochi Eggwatcher",1,g).
identity("Orochi Eggwatcher",g).
printed("Orochi Eggwatcher",type(creature)).
printed("Orochi Eggwatcher",subtype(creature,"Snake")).
printed("Orochi Eggwatcher",subtype(creature,"Shaman")).
printed("Orochi Eggwatcher",color(g)).
printed("Orochi Eggwatcher",ability(("Orochi Eggwatcher",1))).
ability(("Orochi Eggwatcher",1),activated).
tap_cost(("Orochi Eggwatcher",1)).
instruction(("Orochi Eggwatcher",1),1,game,might(newcomers)).
instruction(("Orochi Eggwatcher",1),2,self,might(traits)).
instruction(("Orochi Eggwatcher",1),2,self,might(size)).
instruction(("Orochi Eggwatcher",1),2,self,might(presence)).
instruction(("Orochi Eggwatcher",1),2,self,might(counters)).
guard(("Orochi Eggwatcher",1),2,only_if(at_least(count(filter(battlefield(you),type(creature))),10))).
face_of("Orochi Eggwatcher","Orochi Eggwatcher // Shidako, Broodmistress",1).

card("Orochi Hatchery").
legal("Orochi Hatchery").
printed("Orochi Hatchery",type(artifact)).
printed("Orochi Hatchery",ability(("Orochi Hatchery",1))).
ability(("Orochi Hatchery",1),static).
on_entering(("Orochi Hatchery",1)).
instruction(("Orochi Hatchery",1),1,self,put("charge",x)).
printed("Orochi Hatchery",ability(("Orochi Hatchery",2))).
ability(("Orochi Hatchery",2),activated).
tap_cost(("Orochi Hatchery",2)).
instruction(("Orochi Hatchery",2),1,game,might(newcomers)).
x_symbols("Orochi Hatchery",2).

card("Orochi Leafcaller").
legal("Orochi Leafcaller").
printed_size("Orochi Leafcaller",1,1).
mana_value("Orochi Leafcaller",1).
cost_symbol("Orochi Leafcaller",1,g).
identity("Orochi Leafcaller",g).
printed("Orochi Leafcaller",type(creature)).
printed("Orochi Leafcaller",subtype(creature,"Snake")).
printed("Orochi Leafcaller",subtype(creature,"Shaman")).
printed("Orochi Leafcaller",color(g)).
printed("Orochi Leafcaller",ability(("Orochi Leafcaller",1))).
ability(("Orochi Leafcaller",1),activated).
adds(("Orochi Leafcaller",1),mana(any_color,1)).
instruction(("Orochi Leafcaller",1),1,game,might(mana)).

card("Orochi Merge-Keeper").
legal("Orochi Merge-Keeper").
printed_size("Orochi Merge-Keeper",1,1).
mana_value("Orochi Merge-Keeper",2).
cost_symbol("Orochi Merge-Keeper",1,g).
identity("Orochi Merge-Keeper",g).
printed("Orochi Merge-Keeper",type(creature)).
printed("Orochi Merge-Keeper",subtype(creature,"Snake")).
printed("Orochi Merge-Keeper",subtype(creature,"Druid")).
printed("Orochi Merge-Keeper",color(g)).
printed("Orochi Merge-Keeper",ability(("Orochi Merge-Keeper",1))).
ability(("Orochi Merge-Keeper",1),activated).
tap_cost(("Orochi Merge-Keeper",1)).
adds(("Orochi Merge-Keeper",1),mana(g,1)).
instruction(("Orochi Merge-Keeper",1),1,game,might(mana)).
printed("Orochi Merge-Keeper",ability(("Orochi Merge-Keeper",2))).
ability(("Orochi Merge-Keeper",2),static).
ability(("Orochi Merge-Keeper",3),activated).
tap_cost(("Orochi Merge-Keeper",3)).
adds(("Orochi Merge-Keeper",3),mana(g,2)).
instruction(("Orochi Merge-Keeper",3),1,game,might(mana)).
continuous(("Orochi Merge-Keeper",2),1,filter(self,anything),exists(filter(only(self,modified),anything))).
change(("Orochi Merge-Keeper",2),1,add(ability(("Orochi Merge-Keeper",3)))).

card("Orochi Ranger").
legal("Orochi Ranger").
printed_size("Orochi Ranger",2,1).
mana_value("Orochi Ranger",2).
cost_symbol("Orochi Ranger",1,g).
identity("Orochi Ranger",g).
printed("Orochi Ranger",type(creature)).
printed("Orochi Ranger",subtype(creature,"Snake")).
printed("Orochi Ranger",subtype(creature,"Warrior")).
printed("Orochi Ranger",subtype(creature,"Ranger")).
printed("Orochi Ranger",color(g)).
printed("Orochi Ranger",ability(("Orochi Ranger",1))).
ability(("Orochi Ranger",1),triggered).

card("Orochi Soul-Reaver").
legal("Orochi Soul-Reaver").
printed_size("Orochi Soul-Reaver",5,4).
mana_value("Orochi Soul-Reaver",6).
cost_symbol("Orochi Soul-Reaver",1,b).
identity("Orochi Soul-Reaver",b).
printed("Orochi Soul-Reaver",type(creature)).
printed("Orochi Soul-Reaver",subtype(creature,"Snake")).
printed("Orochi Soul-Reaver",subtype(creature,"Ninja")).
printed("Orochi Soul-Reaver",subtype(creature,"Rogue")).
printed("Orochi Soul-Reaver",color(b)).
printed("Orochi Soul-Reaver",keyword("ninjutsu")).
printed("Orochi Soul-Reaver",ability(("Orochi Soul-Reaver",1))).
ability(("Orochi Soul-Reaver",1),triggered).

card("Orochi Sustainer").
legal("Orochi Sustainer").
printed_size("Orochi Sustainer",1,2).
mana_value("Orochi Sustainer",2).
cost_symbol("Orochi Sustainer",1,g).
identity("Orochi Sustainer",g).
printed("Orochi Sustainer",type(creature)).
printed("Orochi Sustainer",subtype(creature,"Snake")).
printed("Orochi Sustainer",subtype(creature,"Shaman")).
printed("Orochi Sustainer",color(g)).
printed("Orochi Sustainer",ability(("Orochi Sustainer",1))).
ability(("Orochi Sustainer",1),activated).
tap_cost(("Orochi Sustainer",1)).
adds(("Orochi Sustainer",1),mana(g,1)).
instruction(("Orochi Sustainer",1),1,game,might(mana)).

card("Oroku Saki, Shredder Rising").
printed_size("Oroku Saki, Shredder Rising",3,1).
mana_value("Oroku Saki, Shredder Rising",3).
cost_symbol("Oroku Saki, Shredder Rising",1,b).
identity("Oroku Saki, Shredder Rising",b).
printed("Oroku Saki, Shredder Rising",supertype(legendary)).
printed("Oroku Saki, Shredder Rising",type(creature)).
printed("Oroku Saki, Shredder Rising",subtype(creature,"Human")).
printed("Oroku Saki, Shredder Rising",subtype(creature,"Ninja")).
printed("Oroku Saki, Shredder Rising",color(b)).
printed("Oroku Saki, Shredder Rising",keyword("sneak")).
printed("Oroku Saki, Shredder Rising",ability(("Oroku Saki, Shredder Rising",1))).
ability(("Oroku Saki, Shredder Rising",1),triggered).

card("Oros, the Avenger").
legal("Oros, the Avenger").
printed_size("Oros, the Avenger",6,6).
mana_value("Oros, the Avenger",6).
cost_symbol("Oros, the Avenger",1,r).
cost_symbol("Oros, the Avenger",2,w).
cost_symbol("Oros, the Avenger",3,b).
identity("Oros, the Avenger",w).
identity("Oros, the Avenger",b).
identity("Oros, the Avenger",r).
printed("Oros, the Avenger",supertype(legendary)).
printed("Oros, the Avenger",type(creature)).
printed("Oros, the Avenger",subtype(creature,"Dragon")).
printed("Oros, the Avenger",color(w)).
printed("Oros, the Avenger",color(b)).
printed("Oros, the Avenger",color(r)).
printed("Oros, the Avenger",keyword("flying")).
printed("Oros, the Avenger",ability(("Oros, the Avenger",1))).
ability(("Oros, the Avenger",1),triggered).

card("Orphans of the Wheat").
legal("Orphans of the Wheat").
printed_size("Orphans of the Wheat",2,1).
mana_value("Orphans of the Wheat",2).
cost_symbol("Orphans of the Wheat",1,w).
identity("Orphans of the Wheat",w).
printed("Orphans of the Wheat",type(creature)).
printed("Orphans of the Wheat",subtype(creature,"Human")).
printed("Orphans of the Wheat",color(w)).
printed("Orphans of the Wheat",ability(("Orphans of the Wheat",1))).
ability(("Orphans of the Wheat",1),triggered).
lasting(("Orphans of the Wheat",1)).
on_source(("Orphans of the Wheat",1)).
unmodelled(("Orphans of the Wheat",1),size,filter(target,anything)).

card("Orthion, Hero of Lavabrink").
legal("Orthion, Hero of Lavabrink").
printed_size("Orthion, Hero of Lavabrink",3,3).
mana_value("Orthion, Hero of Lavabrink",4).
cost_symbol("Orthion, Hero of Lavabrink",1,r).
identity("Orthion, Hero of Lavabrink",r).
printed("Orthion, Hero of Lavabrink",supertype(legendary)).
printed("Orthion, Hero of Lavabrink",type(creature)).
printed("Orthion, Hero of Lavabrink",subtype(creature,"Human")).
printed("Orthion, Hero of Lavabrink",subtype(creature,"Soldier")).
printed("Orthion, Hero of Lavabrink",color(r)).
printed("Orthion, Hero of Lavabrink",ability(("Orthion, Hero of Lavabrink",1))).
ability(("Orthion, Hero of Lavabrink",1),activated).
tap_cost(("Orthion, Hero of Lavabrink",1)).
targeted(("Orthion, Hero of Lavabrink",1)).
lasting(("Orthion, Hero of Lavabrink",1)).
continuous(("Orthion, Hero of Lavabrink",1),1,filter(target,anything),always).
change(("Orthion, Hero of Lavabrink",1),1,add(keyword("haste"))).
target(("Orthion, Hero of Lavabrink",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Orthion, Hero of Lavabrink",1),1,not_source).
instruction(("Orthion, Hero of Lavabrink",1),1,future,might(anything)).
printed("Orthion, Hero of Lavabrink",ability(("Orthion, Hero of Lavabrink",2))).
ability(("Orthion, Hero of Lavabrink",2),activated).
tap_cost(("Orthion, Hero of Lavabrink",2)).
targeted(("Orthion, Hero of Lavabrink",2)).
lasting(("Orthion, Hero of Lavabrink",2)).
continuous(("Orthion, Hero of Lavabrink",2),1,filter(target,anything),always).
change(("Orthion, Hero of Lavabrink",2),1,add(keyword("haste"))).
target(("Orthion, Hero of Lavabrink",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Orthion, Hero of Lavabrink",2),1,not_source).
instruction(("Orthion, Hero of Lavabrink",2),1,future,might(anything)).

card("Orthodoxy Enforcer").
legal("Orthodoxy Enforcer").
printed_size("Orthodoxy Enforcer",2,4).
mana_value("Orthodoxy Enforcer",4).
cost_symbol("Orthodoxy Enforcer",1,w).
identity("Orthodoxy Enforcer",w).
printed("Orthodoxy Enforcer",type(creature)).
printed("Orthodoxy Enforcer",subtype(creature,"Phyrexian")).
printed("Orthodoxy Enforcer",subtype(creature,"Cleric")).
printed("Orthodoxy Enforcer",color(w)).
printed("Orthodoxy Enforcer",keyword("vigilance")).
printed("Orthodoxy Enforcer",ability(("Orthodoxy Enforcer",1))).
ability(("Orthodoxy Enforcer",1),static).
continuous(("Orthodoxy Enforcer",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),2)).
change(("Orthodoxy Enforcer",1),1,boost(2,0)).

card("Orvar, the All-Form").
legal("Orvar, the All-Form").
printed_size("Orvar, the All-Form",3,3).
mana_value("Orvar, the All-Form",4).
cost_symbol("Orvar, the All-Form",1,u).
identity("Orvar, the All-Form",u).
printed("Orvar, the All-Form",supertype(legendary)).
printed("Orvar, the All-Form",type(creature)).
printed("Orvar, the All-Form",subtype(creature,"Shapeshifter")).
printed("Orvar, the All-Form",color(u)).
printed("Orvar, the All-Form",keyword("changeling")).
printed("Orvar, the All-Form",every(creature)).
printed("Orvar, the All-Form",ability(("Orvar, the All-Form",1))).
ability(("Orvar, the All-Form",1),triggered).
triggers(("Orvar, the All-Form",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers_if(("Orvar, the All-Form",1),unknown).
instruction(("Orvar, the All-Form",1),1,future,might(anything)).
printed("Orvar, the All-Form",ability(("Orvar, the All-Form",2))).
ability(("Orvar, the All-Form",2),triggered).
targeted(("Orvar, the All-Form",2)).
may_trigger(("Orvar, the All-Form",2),cards).
target(("Orvar, the All-Form",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Orvar, the All-Form",2),1,future,might(anything)).

card("Orysa, Tide Choreographer").
printed_size("Orysa, Tide Choreographer",2,2).
mana_value("Orysa, Tide Choreographer",5).
cost_symbol("Orysa, Tide Choreographer",1,u).
identity("Orysa, Tide Choreographer",u).
printed("Orysa, Tide Choreographer",supertype(legendary)).
printed("Orysa, Tide Choreographer",type(creature)).
printed("Orysa, Tide Choreographer",subtype(creature,"Merfolk")).
printed("Orysa, Tide Choreographer",subtype(creature,"Bard")).
printed("Orysa, Tide Choreographer",color(u)).
printed("Orysa, Tide Choreographer",ability(("Orysa, Tide Choreographer",1))).
ability(("Orysa, Tide Choreographer",1),static).
printed("Orysa, Tide Choreographer",ability(("Orysa, Tide Choreographer",2))).
ability(("Orysa, Tide Choreographer",2),triggered).
triggers(("Orysa, Tide Choreographer",2),enters(filter(self,anything))).
instruction(("Orysa, Tide Choreographer",2),1,game,draw).

card("Orzhov Advokist").
legal("Orzhov Advokist").
printed_size("Orzhov Advokist",1,4).
mana_value("Orzhov Advokist",3).
cost_symbol("Orzhov Advokist",1,w).
identity("Orzhov Advokist",w).
printed("Orzhov Advokist",type(creature)).
printed("Orzhov Advokist",subtype(creature,"Human")).
printed("Orzhov Advokist",subtype(creature,"Advisor")).
printed("Orzhov Advokist",color(w)).
printed("Orzhov Advokist",ability(("Orzhov Advokist",1))).
ability(("Orzhov Advokist",1),triggered).
may_trigger(("Orzhov Advokist",1),turn_begins(you)).
instruction(("Orzhov Advokist",1),1,all,might(counters)).

card("Orzhov Basilica").
legal("Orzhov Basilica").
identity("Orzhov Basilica",w).
identity("Orzhov Basilica",b).
printed("Orzhov Basilica",type(land)).
printed("Orzhov Basilica",ability(("Orzhov Basilica",1))).
ability(("Orzhov Basilica",1),static).
on_entering(("Orzhov Basilica",1)).
instruction(("Orzhov Basilica",1),1,self,tap).
printed("Orzhov Basilica",ability(("Orzhov Basilica",2))).
ability(("Orzhov Basilica",2),triggered).
triggers(("Orzhov Basilica",2),enters(filter(self,anything))).
instruction(("Orzhov Basilica",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Orzhov Basilica",2),1,game,might(cards)).
printed("Orzhov Basilica",ability(("Orzhov Basilica",3))).
ability(("Orzhov Basilica",3),activated).
tap_cost(("Orzhov Basilica",3)).
adds(("Orzhov Basilica",3),plus(mana(w,1),mana(b,1))).
instruction(("Orzhov Basilica",3),1,game,might(mana)).

card("Orzhov Charm").
legal("Orzhov Charm").
mana_value("Orzhov Charm",2).
cost_symbol("Orzhov Charm",1,w).
cost_symbol("Orzhov Charm",2,b).
identity("Orzhov Charm",w).
identity("Orzhov Charm",b).
printed("Orzhov Charm",type(instant)).
printed("Orzhov Charm",color(w)).
printed("Orzhov Charm",color(b)).
printed("Orzhov Charm",ability(("Orzhov Charm",1))).
ability(("Orzhov Charm",1),spell).
targeted(("Orzhov Charm",1)).
mode_target(("Orzhov Charm",1),1,permanent(filter(battlefield(you),type(creature)))).
mode_target(("Orzhov Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Orzhov Charm",1),3,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,2)))))).
target(("Orzhov Charm",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Orzhov Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Orzhov Charm",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,2)))))).
target_limit(("Orzhov Charm",1),1,modal).
instruction(("Orzhov Charm",1),1,future,might(anything)).

card("Orzhov Cluestone").
legal("Orzhov Cluestone").
mana_value("Orzhov Cluestone",3).
identity("Orzhov Cluestone",w).
identity("Orzhov Cluestone",b).
printed("Orzhov Cluestone",type(artifact)).
printed("Orzhov Cluestone",ability(("Orzhov Cluestone",1))).
ability(("Orzhov Cluestone",1),activated).
tap_cost(("Orzhov Cluestone",1)).
adds(("Orzhov Cluestone",1),mana(or(w,b),1)).
instruction(("Orzhov Cluestone",1),1,game,might(mana)).
printed("Orzhov Cluestone",ability(("Orzhov Cluestone",2))).
ability(("Orzhov Cluestone",2),activated).
tap_cost(("Orzhov Cluestone",2)).
cost(("Orzhov Cluestone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Orzhov Cluestone",2),1,game,draw).

card("Orzhov Enforcer").
legal("Orzhov Enforcer").
printed_size("Orzhov Enforcer",1,2).
mana_value("Orzhov Enforcer",2).
cost_symbol("Orzhov Enforcer",1,b).
identity("Orzhov Enforcer",b).
printed("Orzhov Enforcer",type(creature)).
printed("Orzhov Enforcer",subtype(creature,"Human")).
printed("Orzhov Enforcer",subtype(creature,"Rogue")).
printed("Orzhov Enforcer",color(b)).
printed("Orzhov Enforcer",keyword("deathtouch")).
printed("Orzhov Enforcer",keyword("afterlife")).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Orzhov Euthanist").
legal("Orzhov Euthanist").
printed_size("Orzhov Euthanist",2,2).
mana_value("Orzhov Euthanist",3).
cost_symbol("Orzhov Euthanist",1,b).
identity("Orzhov Euthanist",b).
printed("Orzhov Euthanist",type(creature)).
printed("Orzhov Euthanist",subtype(creature,"Human")).
printed("Orzhov Euthanist",subtype(creature,"Assassin")).
printed("Orzhov Euthanist",color(b)).
printed("Orzhov Euthanist",keyword("haunt")).
printed("Orzhov Euthanist",ability(("Orzhov Euthanist",1))).
ability(("Orzhov Euthanist",1),triggered).
targeted(("Orzhov Euthanist",1)).
triggers(("Orzhov Euthanist",1),enters(filter(self,anything))).
may_trigger(("Orzhov Euthanist",1),leaves(filter(battlefield(everyone),anything))).
target(("Orzhov Euthanist",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Orzhov Euthanist",1),1,slot(1),might(presence)).
instruction(("Orzhov Euthanist",1),1,game,might(cards)).
triggers(keyword("haunt"),dies(filter(self,anything))).
instruction(keyword("haunt"),1,game,might(cards)).

card("Orzhov Guildgate").
legal("Orzhov Guildgate").
identity("Orzhov Guildgate",w).
identity("Orzhov Guildgate",b).
printed("Orzhov Guildgate",type(land)).
printed("Orzhov Guildgate",subtype(land,"Gate")).
printed("Orzhov Guildgate",ability(("Orzhov Guildgate",1))).
ability(("Orzhov Guildgate",1),static).
on_entering(("Orzhov Guildgate",1)).
instruction(("Orzhov Guildgate",1),1,self,tap).
printed("Orzhov Guildgate",ability(("Orzhov Guildgate",2))).
ability(("Orzhov Guildgate",2),activated).
tap_cost(("Orzhov Guildgate",2)).
adds(("Orzhov Guildgate",2),mana(or(w,b),1)).
instruction(("Orzhov Guildgate",2),1,game,might(mana)).

card("Orzhov Guildmage").
legal("Orzhov Guildmage").
printed_size("Orzhov Guildmage",2,2).
mana_value("Orzhov Guildmage",2).
cost_symbol("Orzhov Guildmage",1,w).
cost_symbol("Orzhov Guildmage",1,b).
cost_symbol("Orzhov Guildmage",2,w).
cost_symbol("Orzhov Guildmage",2,b).
identity("Orzhov Guildmage",w).
identity("Orzhov Guildmage",b).
printed("Orzhov Guildmage",type(creature)).
printed("Orzhov Guildmage",subtype(creature,"Human")).
printed("Orzhov Guildmage",subtype(creature,"Wizard")).
printed("Orzhov Guildmage",color(w)).
printed("Orzhov Guildmage",color(b)).
printed("Orzhov Guildmage",ability(("Orzhov Guildmage",1))).
ability(("Orzhov Guildmage",1),activated).
targeted(("Orzhov Guildmage",1)).
target(("Orzhov Guildmage",1),1,1,1,player(everyone)).
instruction(("Orzhov Guildmage",1),1,slot(1),gain_life(1)).
printed("Orzhov Guildmage",ability(("Orzhov Guildmage",2))).
ability(("Orzhov Guildmage",2),activated).
instruction(("Orzhov Guildmage",2),1,players(everyone),lose_life(1)).

card("Orzhov Keyrune").
legal("Orzhov Keyrune").
mana_value("Orzhov Keyrune",3).
identity("Orzhov Keyrune",w).
identity("Orzhov Keyrune",b).
printed("Orzhov Keyrune",type(artifact)).
printed("Orzhov Keyrune",ability(("Orzhov Keyrune",1))).
ability(("Orzhov Keyrune",1),activated).
tap_cost(("Orzhov Keyrune",1)).
adds(("Orzhov Keyrune",1),mana(or(w,b),1)).
instruction(("Orzhov Keyrune",1),1,game,might(mana)).
printed("Orzhov Keyrune",ability(("Orzhov Keyrune",2))).
ability(("Orzhov Keyrune",2),activated).
lasting(("Orzhov Keyrune",2)).
on_source(("Orzhov Keyrune",2)).
continuous(("Orzhov Keyrune",2),1,filter(target,anything),always).
change(("Orzhov Keyrune",2),1,clear(colors)).
change(("Orzhov Keyrune",2),1,clear(subtypes(creature))).
change(("Orzhov Keyrune",2),1,add(color(w))).
change(("Orzhov Keyrune",2),1,add(color(b))).
change(("Orzhov Keyrune",2),1,add(subtype(creature,"Thrull"))).
change(("Orzhov Keyrune",2),1,add(type(artifact))).
change(("Orzhov Keyrune",2),1,add(type(creature))).
change(("Orzhov Keyrune",2),1,set_size(1,4)).
change(("Orzhov Keyrune",2),1,add(keyword("lifelink"))).
instruction(("Orzhov Keyrune",2),1,self,begin(turn)).
instruction(("Orzhov Keyrune",2),1,self,otherwise(brief(traits))).
instruction(("Orzhov Keyrune",2),1,self,otherwise(brief(size))).
instruction(("Orzhov Keyrune",2),1,self,otherwise(presence)).
instruction(("Orzhov Keyrune",2),1,self,otherwise(counters)).

card("Orzhov Locket").
legal("Orzhov Locket").
mana_value("Orzhov Locket",3).
identity("Orzhov Locket",w).
identity("Orzhov Locket",b).
printed("Orzhov Locket",type(artifact)).
printed("Orzhov Locket",ability(("Orzhov Locket",1))).
ability(("Orzhov Locket",1),activated).
tap_cost(("Orzhov Locket",1)).
adds(("Orzhov Locket",1),mana(or(w,b),1)).
instruction(("Orzhov Locket",1),1,game,might(mana)).
printed("Orzhov Locket",ability(("Orzhov Locket",2))).
ability(("Orzhov Locket",2),activated).
tap_cost(("Orzhov Locket",2)).
cost(("Orzhov Locket",2),give(sacrifice,1,filter(self,anything))).
instruction(("Orzhov Locket",2),1,game,draw).

card("Orzhov Pontiff").
legal("Orzhov Pontiff").
printed_size("Orzhov Pontiff",1,1).
mana_value("Orzhov Pontiff",3).
cost_symbol("Orzhov Pontiff",1,w).
cost_symbol("Orzhov Pontiff",2,b).
identity("Orzhov Pontiff",w).
identity("Orzhov Pontiff",b).
printed("Orzhov Pontiff",type(creature)).
printed("Orzhov Pontiff",subtype(creature,"Human")).
printed("Orzhov Pontiff",subtype(creature,"Cleric")).
printed("Orzhov Pontiff",color(w)).
printed("Orzhov Pontiff",color(b)).
printed("Orzhov Pontiff",keyword("haunt")).
printed("Orzhov Pontiff",ability(("Orzhov Pontiff",1))).
ability(("Orzhov Pontiff",1),triggered).
ability(("Orzhov Pontiff",2),triggered).
lasting(("Orzhov Pontiff",2)).
continuous(("Orzhov Pontiff",2),1,filter(battlefield(you),type(creature)),always).
change(("Orzhov Pontiff",2),1,boost(1,1)).
ability(("Orzhov Pontiff",3),triggered).
lasting(("Orzhov Pontiff",3)).
continuous(("Orzhov Pontiff",3),1,filter(battlefield(opponents),type(creature)),always).
change(("Orzhov Pontiff",3),1,boost(-1,-1)).
triggers(("Orzhov Pontiff",1),enters(filter(self,anything))).
may_trigger(("Orzhov Pontiff",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Orzhov Pontiff",1),1,all,might(brief(size))).
instruction(("Orzhov Pontiff",1),1,all,might(presence)).
triggers(keyword("haunt"),dies(filter(self,anything))).
instruction(keyword("haunt"),1,game,might(cards)).

card("Orzhov Racketeers").
legal("Orzhov Racketeers").
printed_size("Orzhov Racketeers",3,2).
mana_value("Orzhov Racketeers",5).
cost_symbol("Orzhov Racketeers",1,b).
identity("Orzhov Racketeers",b).
printed("Orzhov Racketeers",type(creature)).
printed("Orzhov Racketeers",subtype(creature,"Human")).
printed("Orzhov Racketeers",subtype(creature,"Rogue")).
printed("Orzhov Racketeers",color(b)).
printed("Orzhov Racketeers",keyword("afterlife")).
printed("Orzhov Racketeers",ability(("Orzhov Racketeers",1))).
ability(("Orzhov Racketeers",1),triggered).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Orzhov Signet").
legal("Orzhov Signet").
mana_value("Orzhov Signet",2).
identity("Orzhov Signet",w).
identity("Orzhov Signet",b).
printed("Orzhov Signet",type(artifact)).
printed("Orzhov Signet",ability(("Orzhov Signet",1))).
ability(("Orzhov Signet",1),activated).
tap_cost(("Orzhov Signet",1)).
adds(("Orzhov Signet",1),plus(mana(w,1),mana(b,1))).
instruction(("Orzhov Signet",1),1,game,might(mana)).

card("Orzhova").
printed("Orzhova",type(plane)).
printed("Orzhova",subtype(plane,"Ravnica")).
printed("Orzhova",ability(("Orzhova",1))).
ability(("Orzhova",1),triggered).
printed("Orzhova",ability(("Orzhova",2))).
ability(("Orzhova",2),triggered).
targeted(("Orzhova",2)).

card("Orzhova, the Church of Deals").
legal("Orzhova, the Church of Deals").
identity("Orzhova, the Church of Deals",w).
identity("Orzhova, the Church of Deals",b).
printed("Orzhova, the Church of Deals",type(land)).
printed("Orzhova, the Church of Deals",ability(("Orzhova, the Church of Deals",1))).
ability(("Orzhova, the Church of Deals",1),activated).
tap_cost(("Orzhova, the Church of Deals",1)).
adds(("Orzhova, the Church of Deals",1),mana(c,1)).
instruction(("Orzhova, the Church of Deals",1),1,game,might(mana)).
printed("Orzhova, the Church of Deals",ability(("Orzhova, the Church of Deals",2))).
ability(("Orzhova, the Church of Deals",2),activated).
tap_cost(("Orzhova, the Church of Deals",2)).
targeted(("Orzhova, the Church of Deals",2)).
target(("Orzhova, the Church of Deals",2),1,1,1,player(everyone)).
instruction(("Orzhova, the Church of Deals",2),1,slot(1),lose_life(1)).
instruction(("Orzhova, the Church of Deals",2),2,players(you),gain_life(1)).

card("Osai Vultures").
legal("Osai Vultures").
printed_size("Osai Vultures",1,1).
mana_value("Osai Vultures",2).
cost_symbol("Osai Vultures",1,w).
identity("Osai Vultures",w).
printed("Osai Vultures",type(creature)).
printed("Osai Vultures",subtype(creature,"Bird")).
printed("Osai Vultures",color(w)).
printed("Osai Vultures",keyword("flying")).
printed("Osai Vultures",ability(("Osai Vultures",1))).
ability(("Osai Vultures",1),triggered).
may_trigger(("Osai Vultures",1),turn_ends(everyone)).
triggers_if(("Osai Vultures",1),unknown).
instruction(("Osai Vultures",1),1,self,put("carrion",1)).
printed("Osai Vultures",ability(("Osai Vultures",2))).
ability(("Osai Vultures",2),activated).
lasting(("Osai Vultures",2)).
on_source(("Osai Vultures",2)).
continuous(("Osai Vultures",2),1,filter(target,anything),always).
change(("Osai Vultures",2),1,boost(1,1)).
cost(("Osai Vultures",2),remove("carrion",2)).
instruction(("Osai Vultures",2),1,self,boost(1,1)).

card("Oscorp Industries").
legal("Oscorp Industries").
identity("Oscorp Industries",u).
identity("Oscorp Industries",b).
identity("Oscorp Industries",r).
printed("Oscorp Industries",type(land)).
printed("Oscorp Industries",keyword("mayhem")).
printed("Oscorp Industries",ability(("Oscorp Industries",1))).
ability(("Oscorp Industries",1),static).
on_entering(("Oscorp Industries",1)).
instruction(("Oscorp Industries",1),1,self,tap).
printed("Oscorp Industries",ability(("Oscorp Industries",2))).
ability(("Oscorp Industries",2),triggered).
may_trigger(("Oscorp Industries",2),enters(filter(self,anything))).
may_trigger(("Oscorp Industries",2),cards).
instruction(("Oscorp Industries",2),1,players(you),lose_life(2)).
printed("Oscorp Industries",ability(("Oscorp Industries",3))).
ability(("Oscorp Industries",3),activated).
tap_cost(("Oscorp Industries",3)).
adds(("Oscorp Industries",3),mana(or(or(u,b),r),1)).
instruction(("Oscorp Industries",3),1,game,might(mana)).

card("Oscorp Research Team").
legal("Oscorp Research Team").
printed_size("Oscorp Research Team",1,5).
mana_value("Oscorp Research Team",4).
cost_symbol("Oscorp Research Team",1,u).
identity("Oscorp Research Team",u).
printed("Oscorp Research Team",type(creature)).
printed("Oscorp Research Team",subtype(creature,"Human")).
printed("Oscorp Research Team",subtype(creature,"Scientist")).
printed("Oscorp Research Team",color(u)).
printed("Oscorp Research Team",ability(("Oscorp Research Team",1))).
ability(("Oscorp Research Team",1),activated).
instruction(("Oscorp Research Team",1),1,game,draw).

card("Osgir, the Reconstructor").
legal("Osgir, the Reconstructor").
printed_size("Osgir, the Reconstructor",4,4).
mana_value("Osgir, the Reconstructor",4).
cost_symbol("Osgir, the Reconstructor",1,r).
cost_symbol("Osgir, the Reconstructor",2,w).
identity("Osgir, the Reconstructor",w).
identity("Osgir, the Reconstructor",r).
printed("Osgir, the Reconstructor",supertype(legendary)).
printed("Osgir, the Reconstructor",type(creature)).
printed("Osgir, the Reconstructor",subtype(creature,"Giant")).
printed("Osgir, the Reconstructor",subtype(creature,"Artificer")).
printed("Osgir, the Reconstructor",color(w)).
printed("Osgir, the Reconstructor",color(r)).
printed("Osgir, the Reconstructor",keyword("vigilance")).
printed("Osgir, the Reconstructor",ability(("Osgir, the Reconstructor",1))).
ability(("Osgir, the Reconstructor",1),activated).
targeted(("Osgir, the Reconstructor",1)).
lasting(("Osgir, the Reconstructor",1)).
continuous(("Osgir, the Reconstructor",1),1,filter(target,anything),always).
change(("Osgir, the Reconstructor",1),1,boost(2,0)).
cost(("Osgir, the Reconstructor",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Osgir, the Reconstructor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Osgir, the Reconstructor",1),1,slot(1),boost(2,0)).
printed("Osgir, the Reconstructor",ability(("Osgir, the Reconstructor",2))).
ability(("Osgir, the Reconstructor",2),activated).
tap_cost(("Osgir, the Reconstructor",2)).
cost(("Osgir, the Reconstructor",2),x).
cost(("Osgir, the Reconstructor",2),unknown).
instruction(("Osgir, the Reconstructor",2),1,future,might(anything)).

card("Osgood, Operation Double").
legal("Osgood, Operation Double").
printed_size("Osgood, Operation Double",2,2).
mana_value("Osgood, Operation Double",4).
cost_symbol("Osgood, Operation Double",1,u).
cost_symbol("Osgood, Operation Double",2,u).
identity("Osgood, Operation Double",u).
printed("Osgood, Operation Double",supertype(legendary)).
printed("Osgood, Operation Double",type(creature)).
printed("Osgood, Operation Double",subtype(creature,"Human")).
printed("Osgood, Operation Double",subtype(creature,"Alien")).
printed("Osgood, Operation Double",subtype(creature,"Shapeshifter")).
printed("Osgood, Operation Double",color(u)).
printed("Osgood, Operation Double",ability(("Osgood, Operation Double",1))).
ability(("Osgood, Operation Double",1),triggered).
triggers(("Osgood, Operation Double",1),cast_itself).
instruction(("Osgood, Operation Double",1),1,future,might(anything)).
printed("Osgood, Operation Double",ability(("Osgood, Operation Double",2))).
ability(("Osgood, Operation Double",2),activated).
tap_cost(("Osgood, Operation Double",2)).
adds(("Osgood, Operation Double",2),mana(c,1)).
spending(("Osgood, Operation Double",2),only_to(either(cast(type(artifact)),activate(type(artifact))))).
instruction(("Osgood, Operation Double",2),1,game,might(mana)).
printed("Osgood, Operation Double",ability(("Osgood, Operation Double",3))).
ability(("Osgood, Operation Double",3),triggered).
may_trigger(("Osgood, Operation Double",3),cast(you,filter(self,anything))).
instruction(("Osgood, Operation Double",3),1,game,might(newcomers)).

card("Osgood, Operation Double Token").
true_name("Osgood, Operation Double Token","Osgood, Operation Double").
token_card("Osgood, Operation Double Token").
printed_size("Osgood, Operation Double Token",2,2).
mana_value("Osgood, Operation Double Token",4).
cost_symbol("Osgood, Operation Double Token",1,u).
cost_symbol("Osgood, Operation Double Token",2,u).
printed("Osgood, Operation Double Token",type(creature)).
printed("Osgood, Operation Double Token",subtype(creature,"Human")).
printed("Osgood, Operation Double Token",subtype(creature,"Alien")).
printed("Osgood, Operation Double Token",subtype(creature,"Shapeshifter")).
printed("Osgood, Operation Double Token",color(u)).
printed("Osgood, Operation Double Token",ability(("Osgood, Operation Double Token",1))).
ability(("Osgood, Operation Double Token",1),activated).
tap_cost(("Osgood, Operation Double Token",1)).
adds(("Osgood, Operation Double Token",1),mana(c,1)).
spending(("Osgood, Operation Double Token",1),only_to(either(cast(type(artifact)),activate(type(artifact))))).
instruction(("Osgood, Operation Double Token",1),1,game,might(mana)).
printed("Osgood, Operation Double Token",ability(("Osgood, Operation Double Token",2))).
ability(("Osgood, Operation Double Token",2),triggered).
may_trigger(("Osgood, Operation Double Token",2),cast(you,filter(self,anything))).
instruction(("Osgood, Operation Double Token",2),1,game,might(newcomers)).

card("Oskar, Rubbish Reclaimer").
legal("Oskar, Rubbish Reclaimer").
printed_size("Oskar, Rubbish Reclaimer",3,3).
mana_value("Oskar, Rubbish Reclaimer",5).
cost_symbol("Oskar, Rubbish Reclaimer",1,u).
cost_symbol("Oskar, Rubbish Reclaimer",2,b).
identity("Oskar, Rubbish Reclaimer",u).
identity("Oskar, Rubbish Reclaimer",b).
printed("Oskar, Rubbish Reclaimer",supertype(legendary)).
printed("Oskar, Rubbish Reclaimer",type(creature)).
printed("Oskar, Rubbish Reclaimer",subtype(creature,"Human")).
printed("Oskar, Rubbish Reclaimer",subtype(creature,"Wizard")).
printed("Oskar, Rubbish Reclaimer",color(u)).
printed("Oskar, Rubbish Reclaimer",color(b)).
printed("Oskar, Rubbish Reclaimer",ability(("Oskar, Rubbish Reclaimer",1))).
ability(("Oskar, Rubbish Reclaimer",1),static).
printed("Oskar, Rubbish Reclaimer",ability(("Oskar, Rubbish Reclaimer",2))).
ability(("Oskar, Rubbish Reclaimer",2),triggered).
may_trigger(("Oskar, Rubbish Reclaimer",2),cards).
instruction(("Oskar, Rubbish Reclaimer",2),1,future,might(anything)).

card("Osseous Exhale").
legal("Osseous Exhale").
mana_value("Osseous Exhale",2).
cost_symbol("Osseous Exhale",1,w).
identity("Osseous Exhale",w).
printed("Osseous Exhale",type(instant)).
printed("Osseous Exhale",color(w)).
printed("Osseous Exhale",ability(("Osseous Exhale",1))).
ability(("Osseous Exhale",1),spell).
targeted(("Osseous Exhale",1)).
target(("Osseous Exhale",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Osseous Exhale",1),1,slot(1),damage(5)).
instruction(("Osseous Exhale",1),2,game,might(life)).

card("Osseous Sticktwister").
legal("Osseous Sticktwister").
printed_size("Osseous Sticktwister",2,2).
mana_value("Osseous Sticktwister",2).
cost_symbol("Osseous Sticktwister",1,b).
identity("Osseous Sticktwister",b).
printed("Osseous Sticktwister",type(artifact)).
printed("Osseous Sticktwister",type(creature)).
printed("Osseous Sticktwister",subtype(creature,"Scarecrow")).
printed("Osseous Sticktwister",color(b)).
printed("Osseous Sticktwister",keyword("lifelink")).
printed("Osseous Sticktwister",ability(("Osseous Sticktwister",1))).
ability(("Osseous Sticktwister",1),triggered).
may_trigger(("Osseous Sticktwister",1),turn_ends(you)).
triggers_if(("Osseous Sticktwister",1),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
instruction(("Osseous Sticktwister",1),1,all,might(presence)).
instruction(("Osseous Sticktwister",1),1,game,might(cards)).
instruction(("Osseous Sticktwister",1),1,game,might(life)).

card("Ossification").
legal("Ossification").
mana_value("Ossification",2).
cost_symbol("Ossification",1,w).
identity("Ossification",w).
printed("Ossification",type(enchantment)).
printed("Ossification",subtype(enchantment,"Aura")).
printed("Ossification",color(w)).
printed("Ossification",keyword("enchant")).
printed("Ossification",ability(("Ossification",1))).
ability(("Ossification",1),static).
enchants(("Ossification",1)).
target(("Ossification",1),1,1,1,permanent(filter(battlefield(you),both(supertype(basic),type(land))))).
printed("Ossification",ability(("Ossification",2))).
ability(("Ossification",2),triggered).
targeted(("Ossification",2)).
triggers(("Ossification",2),enters(filter(self,anything))).
target(("Ossification",2),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Ossification",2),1,slot(1),might(presence)).
instruction(("Ossification",2),1,game,might(cards)).
returns_exiled("Ossification").

card("Ossuary Rats").
printed_size("Ossuary Rats",3,2).
mana_value("Ossuary Rats",6).
cost_symbol("Ossuary Rats",1,b).
identity("Ossuary Rats",b).
printed("Ossuary Rats",type(creature)).
printed("Ossuary Rats",subtype(creature,"Rat")).
printed("Ossuary Rats",color(b)).
printed("Ossuary Rats",ability(("Ossuary Rats",1))).
ability(("Ossuary Rats",1),triggered).
targeted(("Ossuary Rats",1)).
triggers(("Ossuary Rats",1),enters(filter(self,anything))).
target(("Ossuary Rats",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Ossuary Rats",1),1,slot(1),might(damage)).
instruction(("Ossuary Rats",1),1,game,might(life)).

card("Osteomancer Adept").
legal("Osteomancer Adept").
printed_size("Osteomancer Adept",2,2).
mana_value("Osteomancer Adept",2).
cost_symbol("Osteomancer Adept",1,b).
identity("Osteomancer Adept",b).
printed("Osteomancer Adept",type(creature)).
printed("Osteomancer Adept",subtype(creature,"Squirrel")).
printed("Osteomancer Adept",subtype(creature,"Warlock")).
printed("Osteomancer Adept",color(b)).
printed("Osteomancer Adept",keyword("deathtouch")).
printed("Osteomancer Adept",ability(("Osteomancer Adept",1))).
ability(("Osteomancer Adept",1),activated).
tap_cost(("Osteomancer Adept",1)).
instruction(("Osteomancer Adept",1),1,future,might(counters)).

card("Ostiary Thrull").
legal("Ostiary Thrull").
printed_size("Ostiary Thrull",2,2).
mana_value("Ostiary Thrull",4).
cost_symbol("Ostiary Thrull",1,b).
identity("Ostiary Thrull",w).
identity("Ostiary Thrull",b).
printed("Ostiary Thrull",type(creature)).
printed("Ostiary Thrull",subtype(creature,"Thrull")).
printed("Ostiary Thrull",color(b)).
printed("Ostiary Thrull",ability(("Ostiary Thrull",1))).
ability(("Ostiary Thrull",1),activated).
tap_cost(("Ostiary Thrull",1)).
targeted(("Ostiary Thrull",1)).
target(("Ostiary Thrull",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ostiary Thrull",1),1,slot(1),tap).

card("Ostracize").
legal("Ostracize").
mana_value("Ostracize",1).
cost_symbol("Ostracize",1,b).
identity("Ostracize",b).
printed("Ostracize",type(sorcery)).
printed("Ostracize",color(b)).
printed("Ostracize",ability(("Ostracize",1))).
ability(("Ostracize",1),spell).
targeted(("Ostracize",1)).
target(("Ostracize",1),1,1,1,player(opponents)).
instruction(("Ostracize",1),1,game,might(cards)).

card("Ostrich-Horse").
printed_size("Ostrich-Horse",3,1).
mana_value("Ostrich-Horse",3).
cost_symbol("Ostrich-Horse",1,g).
identity("Ostrich-Horse",g).
printed("Ostrich-Horse",type(creature)).
printed("Ostrich-Horse",subtype(creature,"Bird")).
printed("Ostrich-Horse",subtype(creature,"Horse")).
printed("Ostrich-Horse",color(g)).
printed("Ostrich-Horse",ability(("Ostrich-Horse",1))).
ability(("Ostrich-Horse",1),triggered).
triggers(("Ostrich-Horse",1),enters(filter(self,anything))).
instruction(("Ostrich-Horse",1),1,game,might(cards)).
instruction(("Ostrich-Horse",1),1,self,might(counters)).

card("Oswald Fiddlebender").
legal("Oswald Fiddlebender").
printed_size("Oswald Fiddlebender",2,2).
mana_value("Oswald Fiddlebender",2).
cost_symbol("Oswald Fiddlebender",1,w).
identity("Oswald Fiddlebender",w).
printed("Oswald Fiddlebender",supertype(legendary)).
printed("Oswald Fiddlebender",type(creature)).
printed("Oswald Fiddlebender",subtype(creature,"Gnome")).
printed("Oswald Fiddlebender",subtype(creature,"Artificer")).
printed("Oswald Fiddlebender",color(w)).
printed("Oswald Fiddlebender",ability(("Oswald Fiddlebender",1))).
ability(("Oswald Fiddlebender",1),activated).
tap_cost(("Oswald Fiddlebender",1)).
cost(("Oswald Fiddlebender",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Oswald Fiddlebender",1),1,future,might(anything)).

card("Otaria").
printed("Otaria",type(plane)).
printed("Otaria",subtype(plane,"Dominaria")).
printed("Otaria",ability(("Otaria",1))).
ability(("Otaria",1),static).
continuous(("Otaria",1),1,filter(graveyard(everyone),either(type(instant),type(sorcery))),always).
change(("Otaria",1),1,add(keyword("flashback"))).
printed("Otaria",ability(("Otaria",2))).
ability(("Otaria",2),triggered).

card("Otarian Juggernaut").
legal("Otarian Juggernaut").
printed_size("Otarian Juggernaut",2,3).
mana_value("Otarian Juggernaut",4).
printed("Otarian Juggernaut",type(artifact)).
printed("Otarian Juggernaut",type(creature)).
printed("Otarian Juggernaut",subtype(creature,"Juggernaut")).
printed("Otarian Juggernaut",ability(("Otarian Juggernaut",1))).
ability(("Otarian Juggernaut",1),static).
printed("Otarian Juggernaut",ability(("Otarian Juggernaut",2))).
ability(("Otarian Juggernaut",2),static).
continuous(("Otarian Juggernaut",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Otarian Juggernaut",2),1,boost(3,0)).

card("Otawara, Soaring City").
legal("Otawara, Soaring City").
identity("Otawara, Soaring City",u).
printed("Otawara, Soaring City",supertype(legendary)).
printed("Otawara, Soaring City",type(land)).
printed("Otawara, Soaring City",ability(("Otawara, Soaring City",1))).
ability(("Otawara, Soaring City",1),activated).
tap_cost(("Otawara, Soaring City",1)).
adds(("Otawara, Soaring City",1),mana(u,1)).
instruction(("Otawara, Soaring City",1),1,game,might(mana)).
printed("Otawara, Soaring City",ability(("Otawara, Soaring City",2))).
ability(("Otawara, Soaring City",2),activated).
targeted(("Otawara, Soaring City",2)).
cost(("Otawara, Soaring City",2),give(discard,1,filter(self,anything))).
restriction(("Otawara, Soaring City",2),elsewhere).

card("Oteclán").
printed("Oteclán",type(plane)).
printed("Oteclán",subtype(plane,"Ixalan")).
printed("Oteclán",ability(("Oteclán",1))).
ability(("Oteclán",1),triggered).
may_trigger(("Oteclán",1),turn_begins(you)).
instruction(("Oteclán",1),1,future,might(anything)).
printed("Oteclán",ability(("Oteclán",2))).
ability(("Oteclán",2),triggered).

card("Oteclan Landmark").
legal("Oteclan Landmark").
mana_value("Oteclan Landmark",1).
cost_symbol("Oteclan Landmark",1,w).
identity("Oteclan Landmark",w).
printed("Oteclan Landmark",type(artifact)).
printed("Oteclan Landmark",color(w)).
printed("Oteclan Landmark",keyword("craft")).
printed("Oteclan Landmark",ability(("Oteclan Landmark",1))).
ability(("Oteclan Landmark",1),triggered).
triggers(("Oteclan Landmark",1),enters(filter(self,anything))).
face_of("Oteclan Landmark","Oteclan Landmark // Oteclan Levitator",1).

card("Oteclan Levitator").
legal("Oteclan Levitator").
printed_size("Oteclan Levitator",1,4).
mana_value("Oteclan Levitator",1).
costless("Oteclan Levitator").
identity("Oteclan Levitator",w).
printed("Oteclan Levitator",type(artifact)).
printed("Oteclan Levitator",type(creature)).
printed("Oteclan Levitator",subtype(creature,"Golem")).
printed("Oteclan Levitator",color(w)).
printed("Oteclan Levitator",keyword("flying")).
printed("Oteclan Levitator",ability(("Oteclan Levitator",1))).
ability(("Oteclan Levitator",1),triggered).
targeted(("Oteclan Levitator",1)).
lasting(("Oteclan Levitator",1)).
continuous(("Oteclan Levitator",1),1,filter(target,anything),always).
change(("Oteclan Levitator",1),1,add(keyword("flying"))).
face_of("Oteclan Levitator","Oteclan Landmark // Oteclan Levitator",2).

card("Otepec Huntmaster").
legal("Otepec Huntmaster").
printed_size("Otepec Huntmaster",1,2).
mana_value("Otepec Huntmaster",2).
cost_symbol("Otepec Huntmaster",1,r).
identity("Otepec Huntmaster",r).
printed("Otepec Huntmaster",type(creature)).
printed("Otepec Huntmaster",subtype(creature,"Human")).
printed("Otepec Huntmaster",subtype(creature,"Shaman")).
printed("Otepec Huntmaster",color(r)).
printed("Otepec Huntmaster",ability(("Otepec Huntmaster",1))).
ability(("Otepec Huntmaster",1),static).
printed("Otepec Huntmaster",ability(("Otepec Huntmaster",2))).
ability(("Otepec Huntmaster",2),activated).
tap_cost(("Otepec Huntmaster",2)).
targeted(("Otepec Huntmaster",2)).
lasting(("Otepec Huntmaster",2)).
continuous(("Otepec Huntmaster",2),1,filter(target,anything),always).
change(("Otepec Huntmaster",2),1,add(keyword("haste"))).
target(("Otepec Huntmaster",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Dinosaur")))).
instruction(("Otepec Huntmaster",2),1,slot(1),grant("haste")).

card("Otharri, Suns' Glory").
legal("Otharri, Suns' Glory").
printed_size("Otharri, Suns' Glory",3,3).
mana_value("Otharri, Suns' Glory",5).
cost_symbol("Otharri, Suns' Glory",1,r).
cost_symbol("Otharri, Suns' Glory",2,w).
identity("Otharri, Suns' Glory",w).
identity("Otharri, Suns' Glory",r).
printed("Otharri, Suns' Glory",supertype(legendary)).
printed("Otharri, Suns' Glory",type(creature)).
printed("Otharri, Suns' Glory",subtype(creature,"Phoenix")).
printed("Otharri, Suns' Glory",color(w)).
printed("Otharri, Suns' Glory",color(r)).
printed("Otharri, Suns' Glory",keyword("flying")).
printed("Otharri, Suns' Glory",keyword("lifelink")).
printed("Otharri, Suns' Glory",keyword("haste")).
printed("Otharri, Suns' Glory",ability(("Otharri, Suns' Glory",1))).
ability(("Otharri, Suns' Glory",1),triggered).
printed("Otharri, Suns' Glory",ability(("Otharri, Suns' Glory",2))).
ability(("Otharri, Suns' Glory",2),activated).
cost(("Otharri, Suns' Glory",2),give(tap,1,filter(battlefield(you),subtype(creature,"Rebel")))).
restriction(("Otharri, Suns' Glory",2),elsewhere).

card("Othelm, Sigardian Outcast").
legal("Othelm, Sigardian Outcast").
printed_size("Othelm, Sigardian Outcast",2,2).
mana_value("Othelm, Sigardian Outcast",3).
cost_symbol("Othelm, Sigardian Outcast",1,g).
cost_symbol("Othelm, Sigardian Outcast",2,w).
identity("Othelm, Sigardian Outcast",w).
identity("Othelm, Sigardian Outcast",g).
printed("Othelm, Sigardian Outcast",supertype(legendary)).
printed("Othelm, Sigardian Outcast",type(creature)).
printed("Othelm, Sigardian Outcast",subtype(creature,"Human")).
printed("Othelm, Sigardian Outcast",color(w)).
printed("Othelm, Sigardian Outcast",color(g)).
printed("Othelm, Sigardian Outcast",keyword("partner")).
printed("Othelm, Sigardian Outcast",ability(("Othelm, Sigardian Outcast",1))).
ability(("Othelm, Sigardian Outcast",1),activated).
tap_cost(("Othelm, Sigardian Outcast",1)).
targeted(("Othelm, Sigardian Outcast",1)).
target(("Othelm, Sigardian Outcast",1),1,1,1,roughly(card(filter(graveyard(you),type(creature))))).
instruction(("Othelm, Sigardian Outcast",1),1,future,might(anything)).

card("Otherworld Atlas").
legal("Otherworld Atlas").
mana_value("Otherworld Atlas",4).
printed("Otherworld Atlas",type(artifact)).
printed("Otherworld Atlas",subtype(artifact,"Book")).
printed("Otherworld Atlas",ability(("Otherworld Atlas",1))).
ability(("Otherworld Atlas",1),activated).
tap_cost(("Otherworld Atlas",1)).
instruction(("Otherworld Atlas",1),1,self,put("charge",1)).
printed("Otherworld Atlas",ability(("Otherworld Atlas",2))).
ability(("Otherworld Atlas",2),activated).
tap_cost(("Otherworld Atlas",2)).
instruction(("Otherworld Atlas",2),1,game,might(cards)).

card("Otherworldly Escort").
legal("Otherworldly Escort").
printed_size("Otherworldly Escort",4,3).
mana_value("Otherworldly Escort",4).
cost_symbol("Otherworldly Escort",1,w).
identity("Otherworldly Escort",w).
printed("Otherworldly Escort",type(creature)).
printed("Otherworldly Escort",subtype(creature,"Human")).
printed("Otherworldly Escort",subtype(creature,"Detective")).
printed("Otherworldly Escort",color(w)).
printed("Otherworldly Escort",keyword("flash")).
printed("Otherworldly Escort",ability(("Otherworldly Escort",1))).
ability(("Otherworldly Escort",1),triggered).
lasting(("Otherworldly Escort",1)).
continuous(("Otherworldly Escort",1),1,filter(target,anything),always).
change(("Otherworldly Escort",1),1,clear(subtypes(creature))).
change(("Otherworldly Escort",1),1,add(subtype(creature,"Spirit"))).
change(("Otherworldly Escort",1),1,add(subtype(creature,"Detective"))).
triggers(("Otherworldly Escort",1),dies(filter(self,anything))).
triggers_if(("Otherworldly Escort",1),unknown).
instruction(("Otherworldly Escort",1),1,future,might(anything)).
printed("Otherworldly Escort",ability(("Otherworldly Escort",2))).
ability(("Otherworldly Escort",2),activated).
tap_cost(("Otherworldly Escort",2)).
targeted(("Otherworldly Escort",2)).
cost(("Otherworldly Escort",2),remove("charge",1)).
target(("Otherworldly Escort",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Otherworldly Escort",2),1,slot(1),might(presence)).
instruction(("Otherworldly Escort",2),1,game,might(cards)).

card("Otherworldly Gaze").
legal("Otherworldly Gaze").
mana_value("Otherworldly Gaze",1).
cost_symbol("Otherworldly Gaze",1,u).
identity("Otherworldly Gaze",u).
printed("Otherworldly Gaze",type(instant)).
printed("Otherworldly Gaze",color(u)).
printed("Otherworldly Gaze",keyword("flashback")).
printed("Otherworldly Gaze",ability(("Otherworldly Gaze",1))).
ability(("Otherworldly Gaze",1),spell).
instruction(("Otherworldly Gaze",1),1,game,might(cards)).

card("Otherworldly Journey").
legal("Otherworldly Journey").
mana_value("Otherworldly Journey",2).
cost_symbol("Otherworldly Journey",1,w).
identity("Otherworldly Journey",w).
printed("Otherworldly Journey",type(instant)).
printed("Otherworldly Journey",subtype(instant,"Arcane")).
printed("Otherworldly Journey",color(w)).
printed("Otherworldly Journey",ability(("Otherworldly Journey",1))).
ability(("Otherworldly Journey",1),spell).
targeted(("Otherworldly Journey",1)).
target(("Otherworldly Journey",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Otherworldly Journey",1),1,slot(1),move(exile)).
instruction(("Otherworldly Journey",1),2,future,might(anything)).

card("Otherworldly Outburst").
legal("Otherworldly Outburst").
mana_value("Otherworldly Outburst",1).
cost_symbol("Otherworldly Outburst",1,r).
identity("Otherworldly Outburst",r).
printed("Otherworldly Outburst",type(instant)).
printed("Otherworldly Outburst",color(r)).
printed("Otherworldly Outburst",ability(("Otherworldly Outburst",1))).
ability(("Otherworldly Outburst",1),spell).
targeted(("Otherworldly Outburst",1)).
lasting(("Otherworldly Outburst",1)).
continuous(("Otherworldly Outburst",1),1,filter(target,anything),always).
change(("Otherworldly Outburst",1),1,boost(1,0)).
target(("Otherworldly Outburst",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Otherworldly Outburst",1),1,slot(1),boost(1,0)).
instruction(("Otherworldly Outburst",1),2,game,might(newcomers)).

card("Otrimi, the Ever-Playful").
legal("Otrimi, the Ever-Playful").
printed_size("Otrimi, the Ever-Playful",6,6).
mana_value("Otrimi, the Ever-Playful",6).
cost_symbol("Otrimi, the Ever-Playful",1,b).
cost_symbol("Otrimi, the Ever-Playful",2,g).
cost_symbol("Otrimi, the Ever-Playful",3,u).
identity("Otrimi, the Ever-Playful",u).
identity("Otrimi, the Ever-Playful",b).
identity("Otrimi, the Ever-Playful",g).
printed("Otrimi, the Ever-Playful",supertype(legendary)).
printed("Otrimi, the Ever-Playful",type(creature)).
printed("Otrimi, the Ever-Playful",subtype(creature,"Nightmare")).
printed("Otrimi, the Ever-Playful",subtype(creature,"Beast")).
printed("Otrimi, the Ever-Playful",color(u)).
printed("Otrimi, the Ever-Playful",color(b)).
printed("Otrimi, the Ever-Playful",color(g)).
printed("Otrimi, the Ever-Playful",keyword("mutate")).
printed("Otrimi, the Ever-Playful",keyword("trample")).
printed("Otrimi, the Ever-Playful",ability(("Otrimi, the Ever-Playful",1))).
ability(("Otrimi, the Ever-Playful",1),triggered).
targeted(("Otrimi, the Ever-Playful",1)).

card("Otter").
token_card("Otter").
printed_size("Otter",1,1).
printed("Otter",type(creature)).
printed("Otter",subtype(creature,"Otter")).
printed("Otter",color(u)).
printed("Otter",color(r)).
printed("Otter",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Otter-Penguin").
printed_size("Otter-Penguin",2,1).
mana_value("Otter-Penguin",2).
cost_symbol("Otter-Penguin",1,u).
identity("Otter-Penguin",u).
printed("Otter-Penguin",type(creature)).
printed("Otter-Penguin",subtype(creature,"Otter")).
printed("Otter-Penguin",subtype(creature,"Bird")).
printed("Otter-Penguin",color(u)).
printed("Otter-Penguin",ability(("Otter-Penguin",1))).
ability(("Otter-Penguin",1),triggered).
lasting(("Otter-Penguin",1)).
on_source(("Otter-Penguin",1)).
continuous(("Otter-Penguin",1),1,filter(target,anything),always).
change(("Otter-Penguin",1),1,boost(1,2)).
may_trigger(("Otter-Penguin",1),drawing).
instruction(("Otter-Penguin",1),1,self,might(brief(size))).

card("Otterball Antics").
legal("Otterball Antics").
mana_value("Otterball Antics",2).
cost_symbol("Otterball Antics",1,u).
identity("Otterball Antics",u).
printed("Otterball Antics",type(sorcery)).
printed("Otterball Antics",color(u)).
printed("Otterball Antics",keyword("flashback")).
printed("Otterball Antics",ability(("Otterball Antics",1))).
ability(("Otterball Antics",1),spell).
instruction(("Otterball Antics",1),1,game,might(newcomers)).
instruction(("Otterball Antics",1),1,self,might(counters)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

