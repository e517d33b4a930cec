% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Bubble Matrix").
legal("Bubble Matrix").
mana_value("Bubble Matrix",4).
printed("Bubble Matrix",type(artifact)).
printed("Bubble Matrix",ability(("Bubble Matrix",1))).
ability(("Bubble Matrix",1),static).
governs(("Bubble Matrix",1),unread(damage),all,always).

card("Bubble Smuggler").
legal("Bubble Smuggler").
printed_size("Bubble Smuggler",2,1).
mana_value("Bubble Smuggler",2).
cost_symbol("Bubble Smuggler",1,u).
identity("Bubble Smuggler",u).
printed("Bubble Smuggler",type(creature)).
printed("Bubble Smuggler",subtype(creature,"Octopus")).
printed("Bubble Smuggler",subtype(creature,"Fish")).
printed("Bubble Smuggler",color(u)).
printed("Bubble Smuggler",keyword("disguise")).
printed("Bubble Smuggler",ability(("Bubble Smuggler",1))).
ability(("Bubble Smuggler",1),static).

card("Bubble Snare").
legal("Bubble Snare").
mana_value("Bubble Snare",1).
cost_symbol("Bubble Snare",1,u).
identity("Bubble Snare",u).
printed("Bubble Snare",type(enchantment)).
printed("Bubble Snare",subtype(enchantment,"Aura")).
printed("Bubble Snare",color(u)).
printed("Bubble Snare",keyword("kicker")).
printed("Bubble Snare",keyword("enchant")).
printed("Bubble Snare",ability(("Bubble Snare",1))).
ability(("Bubble Snare",1),static).
enchants(("Bubble Snare",1)).
target(("Bubble Snare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bubble Snare",ability(("Bubble Snare",2))).
ability(("Bubble Snare",2),triggered).
triggers(("Bubble Snare",2),enters(filter(self,anything))).
triggers_if(("Bubble Snare",2),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Bubble Snare",2),1,each(filter(attached,anything)),tap).
printed("Bubble Snare",ability(("Bubble Snare",3))).
ability(("Bubble Snare",3),static).
governs(("Bubble Snare",3),stays_tapped,filter(attached,anything),always).

card("Bubble Up").
legal("Bubble Up").
mana_value("Bubble Up",3).
cost_symbol("Bubble Up",1,u).
identity("Bubble Up",u).
printed("Bubble Up",type(sorcery)).
printed("Bubble Up",subtype(instant,"Adventure")).
printed("Bubble Up",color(u)).
printed("Bubble Up",ability(("Bubble Up",1))).
ability(("Bubble Up",1),spell).
targeted(("Bubble Up",1)).
target(("Bubble Up",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Bubble Up",1),1,slot(1),might(presence)).
instruction(("Bubble Up",1),1,game,might(cards)).
face_of("Bubble Up","Aquatic Alchemist // Bubble Up",2).

card("Bubbling Beebles").
legal("Bubbling Beebles").
printed_size("Bubbling Beebles",3,3).
mana_value("Bubbling Beebles",5).
cost_symbol("Bubbling Beebles",1,u).
identity("Bubbling Beebles",u).
printed("Bubbling Beebles",type(creature)).
printed("Bubbling Beebles",subtype(creature,"Beeble")).
printed("Bubbling Beebles",color(u)).
printed("Bubbling Beebles",ability(("Bubbling Beebles",1))).
ability(("Bubbling Beebles",1),static).

card("Bubbling Cauldron").
legal("Bubbling Cauldron").
mana_value("Bubbling Cauldron",2).
printed("Bubbling Cauldron",type(artifact)).
printed("Bubbling Cauldron",ability(("Bubbling Cauldron",1))).
ability(("Bubbling Cauldron",1),activated).
tap_cost(("Bubbling Cauldron",1)).
cost(("Bubbling Cauldron",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Bubbling Cauldron",1),1,players(you),gain_life(4)).
printed("Bubbling Cauldron",ability(("Bubbling Cauldron",2))).
ability(("Bubbling Cauldron",2),activated).
tap_cost(("Bubbling Cauldron",2)).
cost(("Bubbling Cauldron",2),give(sacrifice,1,filter(only(battlefield(everyone),named("Festering Newt")),type(creature)))).
instruction(("Bubbling Cauldron",2),1,players(opponents),lose_life(4)).
instruction(("Bubbling Cauldron",2),2,game,might(life)).

card("Bubbling Muck").
legal("Bubbling Muck").
mana_value("Bubbling Muck",1).
cost_symbol("Bubbling Muck",1,b).
identity("Bubbling Muck",b).
printed("Bubbling Muck",type(sorcery)).
printed("Bubbling Muck",color(b)).
printed("Bubbling Muck",ability(("Bubbling Muck",1))).
ability(("Bubbling Muck",1),spell).
lasting(("Bubbling Muck",1)).
tap_trigger(("Bubbling Muck",1),filter(battlefield(everyone),subtype(land,"Swamp")),always,tapped).
adds(("Bubbling Muck",1),mana(b,1)).
instruction(("Bubbling Muck",1),1,game,begin(turn)).
instruction(("Bubbling Muck",1),1,future,otherwise(tapped)).
instruction(("Bubbling Muck",1),1,game,otherwise(mana)).
instruction(("Bubbling Muck",1),1,future,otherwise(mana_rules)).
receiver(("Bubbling Muck",1),tapper).

card("Buccaneer's Bravado").
legal("Buccaneer's Bravado").
mana_value("Buccaneer's Bravado",2).
cost_symbol("Buccaneer's Bravado",1,r).
identity("Buccaneer's Bravado",r).
printed("Buccaneer's Bravado",type(instant)).
printed("Buccaneer's Bravado",color(r)).
printed("Buccaneer's Bravado",ability(("Buccaneer's Bravado",1))).
ability(("Buccaneer's Bravado",1),spell).
ability(("Buccaneer's Bravado",2),spell).
lasting(("Buccaneer's Bravado",2)).
continuous(("Buccaneer's Bravado",2),1,filter(target,anything),always).
change(("Buccaneer's Bravado",2),1,boost(1,1)).
change(("Buccaneer's Bravado",2),1,add(keyword("first strike"))).
ability(("Buccaneer's Bravado",3),spell).
lasting(("Buccaneer's Bravado",3)).
continuous(("Buccaneer's Bravado",3),1,filter(target,anything),always).
change(("Buccaneer's Bravado",3),1,boost(1,1)).
change(("Buccaneer's Bravado",3),1,add(keyword("double strike"))).
mode_target(("Buccaneer's Bravado",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Buccaneer's Bravado",1),2,permanent(filter(battlefield(everyone),subtype(creature,"Pirate")))).
target(("Buccaneer's Bravado",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Buccaneer's Bravado",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Pirate")))).
target_limit(("Buccaneer's Bravado",1),1,modal).
instruction(("Buccaneer's Bravado",1),1,slot(1),might(brief(size))).
instruction(("Buccaneer's Bravado",1),1,slot(1),might(brief(traits))).

card("Bucket List").
mana_value("Bucket List",3).
cost_symbol("Bucket List",1,u).
cost_symbol("Bucket List",2,r).
identity("Bucket List",u).
identity("Bucket List",r).
printed("Bucket List",type(enchantment)).
printed("Bucket List",color(u)).
printed("Bucket List",color(r)).
printed("Bucket List",ability(("Bucket List",1))).
ability(("Bucket List",1),triggered).
may_trigger(("Bucket List",1),cast(you,filter(self,anything))).
instruction(("Bucket List",1),1,future,might(anything)).
instruction(("Bucket List",1),2,game,draw).
printed("Bucket List",ability(("Bucket List",2))).
ability(("Bucket List",2),static).
unmodelled(("Bucket List",2),types,filter(battlefield(everyone),anything)).

card("Bucknard's Everfull Purse").
legal("Bucknard's Everfull Purse").
mana_value("Bucknard's Everfull Purse",2).
printed("Bucknard's Everfull Purse",type(artifact)).
printed("Bucknard's Everfull Purse",ability(("Bucknard's Everfull Purse",1))).
ability(("Bucknard's Everfull Purse",1),activated).
tap_cost(("Bucknard's Everfull Purse",1)).
lasting(("Bucknard's Everfull Purse",1)).
unmodelled(("Bucknard's Everfull Purse",1),control,filter(target,anything)).
instruction(("Bucknard's Everfull Purse",1),1,game,might(newcomers)).
instruction(("Bucknard's Everfull Purse",1),1,self,might(control)).

card("Bucky Barnes, Eager Ally").
printed_size("Bucky Barnes, Eager Ally",2,2).
mana_value("Bucky Barnes, Eager Ally",2).
cost_symbol("Bucky Barnes, Eager Ally",1,w).
identity("Bucky Barnes, Eager Ally",w).
printed("Bucky Barnes, Eager Ally",supertype(legendary)).
printed("Bucky Barnes, Eager Ally",type(creature)).
printed("Bucky Barnes, Eager Ally",subtype(creature,"Human")).
printed("Bucky Barnes, Eager Ally",subtype(creature,"Soldier")).
printed("Bucky Barnes, Eager Ally",subtype(creature,"Hero")).
printed("Bucky Barnes, Eager Ally",color(w)).
printed("Bucky Barnes, Eager Ally",keyword("vigilance")).
printed("Bucky Barnes, Eager Ally",ability(("Bucky Barnes, Eager Ally",1))).
ability(("Bucky Barnes, Eager Ally",1),triggered).
triggers(("Bucky Barnes, Eager Ally",1),dies(filter(self,anything))).
instruction(("Bucky Barnes, Eager Ally",1),1,game,might(cards)).

card("Bucolic Ranch").
legal("Bucolic Ranch").
printed("Bucolic Ranch",type(land)).
printed("Bucolic Ranch",subtype(land,"Desert")).
printed("Bucolic Ranch",ability(("Bucolic Ranch",1))).
ability(("Bucolic Ranch",1),activated).
tap_cost(("Bucolic Ranch",1)).
adds(("Bucolic Ranch",1),mana(c,1)).
instruction(("Bucolic Ranch",1),1,game,might(mana)).
printed("Bucolic Ranch",ability(("Bucolic Ranch",2))).
ability(("Bucolic Ranch",2),activated).
tap_cost(("Bucolic Ranch",2)).
adds(("Bucolic Ranch",2),mana(any_color,1)).
spending(("Bucolic Ranch",2),only_to(cast(subtype(creature,"Mount")))).
instruction(("Bucolic Ranch",2),1,game,might(mana)).
printed("Bucolic Ranch",ability(("Bucolic Ranch",3))).
ability(("Bucolic Ranch",3),activated).
tap_cost(("Bucolic Ranch",3)).
instruction(("Bucolic Ranch",3),1,game,might(cards)).

card("Budoka Gardener").
legal("Budoka Gardener").
printed_size("Budoka Gardener",2,1).
mana_value("Budoka Gardener",2).
cost_symbol("Budoka Gardener",1,g).
identity("Budoka Gardener",g).
printed("Budoka Gardener",type(creature)).
printed("Budoka Gardener",subtype(creature,"Human")).
printed("Budoka Gardener",subtype(creature,"Monk")).
printed("Budoka Gardener",color(g)).
printed("Budoka Gardener",ability(("Budoka Gardener",1))).
ability(("Budoka Gardener",1),activated).
tap_cost(("Budoka Gardener",1)).
instruction(("Budoka Gardener",1),1,future,might(anything)).
instruction(("Budoka Gardener",1),2,self,might(traits)).
instruction(("Budoka Gardener",1),2,self,might(size)).
instruction(("Budoka Gardener",1),2,self,might(presence)).
instruction(("Budoka Gardener",1),2,self,might(counters)).
guard(("Budoka Gardener",1),2,only_if(at_least(count(filter(battlefield(you),type(land))),10))).
face_of("Budoka Gardener","Budoka Gardener // Dokai, Weaver of Life",1).

card("Budoka Pupil").
legal("Budoka Pupil").
printed_size("Budoka Pupil",2,2).
mana_value("Budoka Pupil",3).
cost_symbol("Budoka Pupil",1,g).
cost_symbol("Budoka Pupil",2,g).
identity("Budoka Pupil",g).
printed("Budoka Pupil",type(creature)).
printed("Budoka Pupil",subtype(creature,"Human")).
printed("Budoka Pupil",subtype(creature,"Monk")).
printed("Budoka Pupil",color(g)).
printed("Budoka Pupil",ability(("Budoka Pupil",1))).
ability(("Budoka Pupil",1),triggered).
triggers(("Budoka Pupil",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Budoka Pupil",1),1,self,might(counters)).
printed("Budoka Pupil",ability(("Budoka Pupil",2))).
ability(("Budoka Pupil",2),triggered).
may_trigger(("Budoka Pupil",2),turn_ends(everyone)).
triggers_if(("Budoka Pupil",2),at_least(total(counters("ki"),filter(self,anything)),2)).
instruction(("Budoka Pupil",2),1,self,might(traits)).
instruction(("Budoka Pupil",2),1,self,might(size)).
instruction(("Budoka Pupil",2),1,self,might(presence)).
instruction(("Budoka Pupil",2),1,self,might(counters)).
face_of("Budoka Pupil","Budoka Pupil // Ichiga, Who Topples Oaks",1).

card("Bugenhagen, Wise Elder").
legal("Bugenhagen, Wise Elder").
printed_size("Bugenhagen, Wise Elder",1,3).
mana_value("Bugenhagen, Wise Elder",2).
cost_symbol("Bugenhagen, Wise Elder",1,g).
identity("Bugenhagen, Wise Elder",g).
printed("Bugenhagen, Wise Elder",supertype(legendary)).
printed("Bugenhagen, Wise Elder",type(creature)).
printed("Bugenhagen, Wise Elder",subtype(creature,"Human")).
printed("Bugenhagen, Wise Elder",subtype(creature,"Shaman")).
printed("Bugenhagen, Wise Elder",color(g)).
printed("Bugenhagen, Wise Elder",keyword("reach")).
printed("Bugenhagen, Wise Elder",ability(("Bugenhagen, Wise Elder",1))).
ability(("Bugenhagen, Wise Elder",1),triggered).
may_trigger(("Bugenhagen, Wise Elder",1),turn_begins(you)).
triggers_if(("Bugenhagen, Wise Elder",1),exists(filter(battlefield(you),both(type(creature),at_least(power,7))))).
instruction(("Bugenhagen, Wise Elder",1),1,game,draw).
printed("Bugenhagen, Wise Elder",ability(("Bugenhagen, Wise Elder",2))).
ability(("Bugenhagen, Wise Elder",2),activated).
tap_cost(("Bugenhagen, Wise Elder",2)).
adds(("Bugenhagen, Wise Elder",2),mana(any_color,1)).
instruction(("Bugenhagen, Wise Elder",2),1,game,might(mana)).

card("Builder's Bane").
legal("Builder's Bane").
mana_value("Builder's Bane",1).
cost_symbol("Builder's Bane",1,r).
identity("Builder's Bane",r).
printed("Builder's Bane",type(sorcery)).
printed("Builder's Bane",color(r)).
printed("Builder's Bane",ability(("Builder's Bane",1))).
ability(("Builder's Bane",1),spell).
targeted(("Builder's Bane",1)).
target(("Builder's Bane",1),1,x,x,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Builder's Bane",1),1,slot(1),move(destroy)).
instruction(("Builder's Bane",1),2,self,might(damage)).
instruction(("Builder's Bane",1),2,game,might(life)).
x_symbols("Builder's Bane",2).

card("Builder's Blessing").
legal("Builder's Blessing").
mana_value("Builder's Blessing",4).
cost_symbol("Builder's Blessing",1,w).
identity("Builder's Blessing",w).
printed("Builder's Blessing",type(enchantment)).
printed("Builder's Blessing",color(w)).
printed("Builder's Blessing",ability(("Builder's Blessing",1))).
ability(("Builder's Blessing",1),static).
continuous(("Builder's Blessing",1),1,filter(except(battlefield(you),tapped),type(creature)),always).
change(("Builder's Blessing",1),1,boost(0,2)).

card("Builder's Talent").
legal("Builder's Talent").
mana_value("Builder's Talent",2).
cost_symbol("Builder's Talent",1,w).
identity("Builder's Talent",w).
printed("Builder's Talent",type(enchantment)).
printed("Builder's Talent",subtype(enchantment,"Class")).
printed("Builder's Talent",color(w)).
printed("Builder's Talent",ability(("Builder's Talent",1))).
ability(("Builder's Talent",1),triggered).
triggers(("Builder's Talent",1),enters(filter(self,anything))).
instruction(("Builder's Talent",1),1,game,might(newcomers)).
printed("Builder's Talent",ability(("Builder's Talent",2))).
ability(("Builder's Talent",2),activated).
instruction(("Builder's Talent",2),1,future,might(anything)).
printed("Builder's Talent",ability(("Builder's Talent",3))).
ability(("Builder's Talent",3),static).
ability(("Builder's Talent",6),triggered).
targeted(("Builder's Talent",6)).
may_trigger(("Builder's Talent",6),enters(filter(battlefield(you),both(non(type(creature)),non(type(land)))))).
target(("Builder's Talent",6),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Builder's Talent",6),1,slot(1),put("+1/+1",1)).
continuous(("Builder's Talent",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Builder's Talent",3),1,add(ability(("Builder's Talent",6)))).
printed("Builder's Talent",ability(("Builder's Talent",4))).
ability(("Builder's Talent",4),activated).
instruction(("Builder's Talent",4),1,future,might(anything)).
printed("Builder's Talent",ability(("Builder's Talent",5))).
ability(("Builder's Talent",5),static).
ability(("Builder's Talent",7),triggered).
targeted(("Builder's Talent",7)).
may_trigger(("Builder's Talent",7),effect).
target(("Builder's Talent",7),1,1,1,card(filter(graveyard(you),both(both(non(type(creature)),non(type(land))),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Builder's Talent",7),1,future,might(anything)).
continuous(("Builder's Talent",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Builder's Talent",5),1,add(ability(("Builder's Talent",7)))).

card("Built Bear").
printed_size("Built Bear",2,2).
mana_value("Built Bear",2).
cost_symbol("Built Bear",1,g).
identity("Built Bear",g).
printed("Built Bear",type(creature)).
printed("Built Bear",subtype(creature,"Bear")).
printed("Built Bear",color(g)).
printed("Built Bear",ability(("Built Bear",1))).
ability(("Built Bear",1),static).
printed("Built Bear",ability(("Built Bear",2))).
ability(("Built Bear",2),static).
printed("Built Bear",ability(("Built Bear",3))).
ability(("Built Bear",3),activated).
tap_cost(("Built Bear",3)).
adds(("Built Bear",3),mana(any_color,1)).
cost(("Built Bear",3),unknown).
instruction(("Built Bear",3),1,game,might(mana)).
printed("Built Bear",ability(("Built Bear",4))).
ability(("Built Bear",4),static).
printed("Built Bear",ability(("Built Bear",5))).
ability(("Built Bear",5),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Built to Last").
legal("Built to Last").
mana_value("Built to Last",1).
cost_symbol("Built to Last",1,w).
identity("Built to Last",w).
printed("Built to Last",type(instant)).
printed("Built to Last",color(w)).
printed("Built to Last",ability(("Built to Last",1))).
ability(("Built to Last",1),spell).
targeted(("Built to Last",1)).
lasting(("Built to Last",1)).
unmodelled(("Built to Last",1),size,filter(target,anything)).
unmodelled(("Built to Last",1),keyword("indestructible"),filter(target,anything)).
target(("Built to Last",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Built to Last",1),1,slot(1),boost(2,2)).
instruction(("Built to Last",1),2,slot(1),might(brief(traits))).

card("Built to Smash").
legal("Built to Smash").
mana_value("Built to Smash",1).
cost_symbol("Built to Smash",1,r).
identity("Built to Smash",r).
printed("Built to Smash",type(instant)).
printed("Built to Smash",color(r)).
printed("Built to Smash",ability(("Built to Smash",1))).
ability(("Built to Smash",1),spell).
targeted(("Built to Smash",1)).
lasting(("Built to Smash",1)).
unmodelled(("Built to Smash",1),size,filter(target,anything)).
unmodelled(("Built to Smash",1),keyword("trample"),filter(target,anything)).
target(("Built to Smash",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Built to Smash",1),1,slot(1),boost(3,3)).
instruction(("Built to Smash",1),2,slot(1),might(brief(traits))).

card("Bulette").
legal("Bulette").
printed_size("Bulette",3,3).
mana_value("Bulette",4).
cost_symbol("Bulette",1,g).
identity("Bulette",g).
printed("Bulette",type(creature)).
printed("Bulette",subtype(creature,"Beast")).
printed("Bulette",color(g)).
printed("Bulette",ability(("Bulette",1))).
ability(("Bulette",1),triggered).
may_trigger(("Bulette",1),turn_ends(you)).
triggers_if(("Bulette",1),unknown).
instruction(("Bulette",1),1,self,put("+1/+1",1)).

card("Bulk Up").
legal("Bulk Up").
mana_value("Bulk Up",2).
cost_symbol("Bulk Up",1,r).
identity("Bulk Up",r).
printed("Bulk Up",type(instant)).
printed("Bulk Up",color(r)).
printed("Bulk Up",keyword("flashback")).
printed("Bulk Up",ability(("Bulk Up",1))).
ability(("Bulk Up",1),spell).
targeted(("Bulk Up",1)).
lasting(("Bulk Up",1)).
unmodelled(("Bulk Up",1),size,filter(target,anything)).
target(("Bulk Up",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bulk Up",1),1,slot(1),might(brief(size))).
instruction(("Bulk Up",1),1,slot(1),might(presence)).

card("Bull Aurochs").
legal("Bull Aurochs").
printed_size("Bull Aurochs",2,1).
mana_value("Bull Aurochs",2).
cost_symbol("Bull Aurochs",1,g).
identity("Bull Aurochs",g).
printed("Bull Aurochs",type(creature)).
printed("Bull Aurochs",subtype(creature,"Aurochs")).
printed("Bull Aurochs",color(g)).
printed("Bull Aurochs",keyword("trample")).
printed("Bull Aurochs",ability(("Bull Aurochs",1))).
ability(("Bull Aurochs",1),triggered).
lasting(("Bull Aurochs",1)).
on_source(("Bull Aurochs",1)).
unmodelled(("Bull Aurochs",1),size,filter(target,anything)).

card("Bull Cerodon").
legal("Bull Cerodon").
printed_size("Bull Cerodon",5,5).
mana_value("Bull Cerodon",6).
cost_symbol("Bull Cerodon",1,r).
cost_symbol("Bull Cerodon",2,w).
identity("Bull Cerodon",w).
identity("Bull Cerodon",r).
printed("Bull Cerodon",type(creature)).
printed("Bull Cerodon",subtype(creature,"Beast")).
printed("Bull Cerodon",color(w)).
printed("Bull Cerodon",color(r)).
printed("Bull Cerodon",keyword("vigilance")).
printed("Bull Cerodon",keyword("haste")).

card("Bull Elephant").
legal("Bull Elephant").
printed_size("Bull Elephant",4,4).
mana_value("Bull Elephant",4).
cost_symbol("Bull Elephant",1,g).
identity("Bull Elephant",g).
printed("Bull Elephant",type(creature)).
printed("Bull Elephant",subtype(creature,"Elephant")).
printed("Bull Elephant",color(g)).
printed("Bull Elephant",ability(("Bull Elephant",1))).
ability(("Bull Elephant",1),triggered).
triggers(("Bull Elephant",1),enters(filter(self,anything))).
instruction(("Bull Elephant",1),1,all,might(presence)).
instruction(("Bull Elephant",1),1,game,might(cards)).

card("Bull Hippo").
legal("Bull Hippo").
printed_size("Bull Hippo",3,3).
mana_value("Bull Hippo",4).
cost_symbol("Bull Hippo",1,g).
identity("Bull Hippo",g).
printed("Bull Hippo",type(creature)).
printed("Bull Hippo",subtype(creature,"Hippo")).
printed("Bull Hippo",color(g)).
printed("Bull Hippo",keyword("islandwalk")).

card("Bull Rush").
legal("Bull Rush").
mana_value("Bull Rush",1).
cost_symbol("Bull Rush",1,r).
identity("Bull Rush",r).
printed("Bull Rush",type(instant)).
printed("Bull Rush",color(r)).
printed("Bull Rush",ability(("Bull Rush",1))).
ability(("Bull Rush",1),spell).
targeted(("Bull Rush",1)).
lasting(("Bull Rush",1)).
continuous(("Bull Rush",1),1,filter(target,anything),always).
change(("Bull Rush",1),1,boost(2,0)).
target(("Bull Rush",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bull Rush",1),1,slot(1),boost(2,0)).

card("Bull-Rush Bruiser").
legal("Bull-Rush Bruiser").
printed_size("Bull-Rush Bruiser",4,3).
mana_value("Bull-Rush Bruiser",4).
cost_symbol("Bull-Rush Bruiser",1,r).
identity("Bull-Rush Bruiser",r).
printed("Bull-Rush Bruiser",type(creature)).
printed("Bull-Rush Bruiser",subtype(creature,"Minotaur")).
printed("Bull-Rush Bruiser",subtype(creature,"Warrior")).
printed("Bull-Rush Bruiser",color(r)).
printed("Bull-Rush Bruiser",ability(("Bull-Rush Bruiser",1))).
ability(("Bull-Rush Bruiser",1),triggered).
lasting(("Bull-Rush Bruiser",1)).
on_source(("Bull-Rush Bruiser",1)).
continuous(("Bull-Rush Bruiser",1),1,filter(target,anything),always).
change(("Bull-Rush Bruiser",1),1,add(keyword("first strike"))).

card("Bull's Strength").
legal("Bull's Strength").
mana_value("Bull's Strength",2).
cost_symbol("Bull's Strength",1,g).
identity("Bull's Strength",g).
printed("Bull's Strength",type(instant)).
printed("Bull's Strength",color(g)).
printed("Bull's Strength",ability(("Bull's Strength",1))).
ability(("Bull's Strength",1),spell).
targeted(("Bull's Strength",1)).
lasting(("Bull's Strength",1)).
continuous(("Bull's Strength",1),1,filter(target,anything),always).
change(("Bull's Strength",1),1,boost(2,2)).
change(("Bull's Strength",1),1,add(keyword("trample"))).
target(("Bull's Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bull's Strength",1),1,slot(1),boost(2,2)).
instruction(("Bull's Strength",1),1,slot(1),grant("trample")).
instruction(("Bull's Strength",1),2,slot(1),untap).

card("Bullseye, Death Dealer").
printed_size("Bullseye, Death Dealer",2,3).
mana_value("Bullseye, Death Dealer",3).
cost_symbol("Bullseye, Death Dealer",1,b).
cost_symbol("Bullseye, Death Dealer",1,r).
identity("Bullseye, Death Dealer",b).
identity("Bullseye, Death Dealer",r).
printed("Bullseye, Death Dealer",supertype(legendary)).
printed("Bullseye, Death Dealer",type(creature)).
printed("Bullseye, Death Dealer",subtype(creature,"Human")).
printed("Bullseye, Death Dealer",subtype(creature,"Assassin")).
printed("Bullseye, Death Dealer",subtype(creature,"Villain")).
printed("Bullseye, Death Dealer",color(b)).
printed("Bullseye, Death Dealer",color(r)).
printed("Bullseye, Death Dealer",ability(("Bullseye, Death Dealer",1))).
ability(("Bullseye, Death Dealer",1),triggered).
triggers(("Bullseye, Death Dealer",1),enters(filter(self,anything))).
instruction(("Bullseye, Death Dealer",1),1,all,might(presence)).
instruction(("Bullseye, Death Dealer",1),1,game,might(cards)).
instruction(("Bullseye, Death Dealer",1),1,all,might(damage)).
instruction(("Bullseye, Death Dealer",1),1,game,might(life)).
printed("Bullseye, Death Dealer",ability(("Bullseye, Death Dealer",2))).
ability(("Bullseye, Death Dealer",2),activated).
tap_cost(("Bullseye, Death Dealer",2)).
targeted(("Bullseye, Death Dealer",2)).
cost(("Bullseye, Death Dealer",2),unknown).
target(("Bullseye, Death Dealer",2),1,1,1,any).
instruction(("Bullseye, Death Dealer",2),1,slot(1),damage(2)).

card("Bullwhip").
legal("Bullwhip").
mana_value("Bullwhip",4).
printed("Bullwhip",type(artifact)).
printed("Bullwhip",ability(("Bullwhip",1))).
ability(("Bullwhip",1),activated).
tap_cost(("Bullwhip",1)).
targeted(("Bullwhip",1)).
target(("Bullwhip",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bullwhip",1),1,slot(1),damage(1)).

card("Bulwark").
legal("Bulwark").
mana_value("Bulwark",5).
cost_symbol("Bulwark",1,r).
cost_symbol("Bulwark",2,r).
identity("Bulwark",r).
printed("Bulwark",type(enchantment)).
printed("Bulwark",color(r)).
printed("Bulwark",ability(("Bulwark",1))).
ability(("Bulwark",1),triggered).
targeted(("Bulwark",1)).
may_trigger(("Bulwark",1),turn_begins(you)).
target(("Bulwark",1),1,1,1,player(opponents)).
instruction(("Bulwark",1),1,slot(1),might(damage)).
instruction(("Bulwark",1),1,game,might(life)).

card("Bulwark Giant").
legal("Bulwark Giant").
printed_size("Bulwark Giant",3,6).
mana_value("Bulwark Giant",6).
cost_symbol("Bulwark Giant",1,w).
identity("Bulwark Giant",w).
printed("Bulwark Giant",type(creature)).
printed("Bulwark Giant",subtype(creature,"Giant")).
printed("Bulwark Giant",subtype(creature,"Soldier")).
printed("Bulwark Giant",color(w)).
printed("Bulwark Giant",ability(("Bulwark Giant",1))).
ability(("Bulwark Giant",1),triggered).
triggers(("Bulwark Giant",1),enters(filter(self,anything))).
instruction(("Bulwark Giant",1),1,players(you),gain_life(5)).

card("Bulwark Ox").
legal("Bulwark Ox").
printed_size("Bulwark Ox",2,2).
mana_value("Bulwark Ox",2).
cost_symbol("Bulwark Ox",1,w).
identity("Bulwark Ox",w).
printed("Bulwark Ox",type(creature)).
printed("Bulwark Ox",subtype(creature,"Ox")).
printed("Bulwark Ox",subtype(creature,"Mount")).
printed("Bulwark Ox",color(w)).
printed("Bulwark Ox",keyword("saddle")).
printed("Bulwark Ox",ability(("Bulwark Ox",1))).
ability(("Bulwark Ox",1),triggered).
targeted(("Bulwark Ox",1)).
printed("Bulwark Ox",ability(("Bulwark Ox",2))).
ability(("Bulwark Ox",2),activated).
lasting(("Bulwark Ox",2)).
continuous(("Bulwark Ox",2),1,filter(only(battlefield(you),counter(any)),type(creature)),always).
change(("Bulwark Ox",2),1,add(keyword("hexproof"))).
change(("Bulwark Ox",2),1,add(keyword("indestructible"))).
cost(("Bulwark Ox",2),give(sacrifice,1,filter(self,anything))).
instruction(("Bulwark Ox",2),1,each(filter(only(battlefield(you),counter(any)),type(creature))),grant("hexproof")).
instruction(("Bulwark Ox",2),1,each(filter(only(battlefield(you),counter(any)),type(creature))),grant("indestructible")).
printed("Bulwark Ox",ability(("Bulwark Ox",3))).
ability(("Bulwark Ox",3),activated).
cost(("Bulwark Ox",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Bulwark Ox",3),1,self,might(brief(traits))).
instruction(("Bulwark Ox",3),1,self,might(brief(size))).
instruction(("Bulwark Ox",3),1,self,might(presence)).
instruction(("Bulwark Ox",3),1,self,might(counters)).

card("Bumbleflower's Sharepot").
legal("Bumbleflower's Sharepot").
mana_value("Bumbleflower's Sharepot",2).
printed("Bumbleflower's Sharepot",type(artifact)).
printed("Bumbleflower's Sharepot",ability(("Bumbleflower's Sharepot",1))).
ability(("Bumbleflower's Sharepot",1),triggered).
triggers(("Bumbleflower's Sharepot",1),enters(filter(self,anything))).
instruction(("Bumbleflower's Sharepot",1),1,game,might(newcomers)).
printed("Bumbleflower's Sharepot",ability(("Bumbleflower's Sharepot",2))).
ability(("Bumbleflower's Sharepot",2),activated).
tap_cost(("Bumbleflower's Sharepot",2)).
targeted(("Bumbleflower's Sharepot",2)).
cost(("Bumbleflower's Sharepot",2),give(sacrifice,1,filter(self,anything))).
target(("Bumbleflower's Sharepot",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Bumbleflower's Sharepot",2),1,slot(1),move(destroy)).

card("Bumbling Pangolin").
printed_size("Bumbling Pangolin",2,2).
mana_value("Bumbling Pangolin",4).
cost_symbol("Bumbling Pangolin",1,r).
identity("Bumbling Pangolin",r).
printed("Bumbling Pangolin",type(creature)).
printed("Bumbling Pangolin",subtype(creature,"Pangolin")).
printed("Bumbling Pangolin",subtype(creature,"Beast")).
printed("Bumbling Pangolin",color(r)).
printed("Bumbling Pangolin",ability(("Bumbling Pangolin",1))).
ability(("Bumbling Pangolin",1),triggered).
targeted(("Bumbling Pangolin",1)).
triggers(("Bumbling Pangolin",1),enters(filter(self,anything))).
target(("Bumbling Pangolin",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Bumbling Pangolin",1),1,slot(1),might(presence)).
instruction(("Bumbling Pangolin",1),1,game,might(cards)).

card("Bumi Bash").
mana_value("Bumi Bash",4).
cost_symbol("Bumi Bash",1,r).
identity("Bumi Bash",r).
printed("Bumi Bash",type(sorcery)).
printed("Bumi Bash",color(r)).
printed("Bumi Bash",ability(("Bumi Bash",1))).
ability(("Bumi Bash",1),spell).
targeted(("Bumi Bash",1)).
mode_target(("Bumi Bash",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Bumi Bash",1),2,permanent(filter(battlefield(everyone),either(both(type(land),type(creature)),both(non(supertype(basic)),type(land)))))).
target(("Bumi Bash",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Bumi Bash",1),1,1,1,permanent(filter(battlefield(everyone),either(both(type(land),type(creature)),both(non(supertype(basic)),type(land)))))).
target_limit(("Bumi Bash",1),1,modal).
instruction(("Bumi Bash",1),1,slot(1),might(damage)).
instruction(("Bumi Bash",1),1,game,might(life)).
instruction(("Bumi Bash",1),1,slot(1),might(presence)).
instruction(("Bumi Bash",1),1,game,might(cards)).

card("Bumi, Eclectic Earthbender").
printed_size("Bumi, Eclectic Earthbender",4,4).
mana_value("Bumi, Eclectic Earthbender",5).
cost_symbol("Bumi, Eclectic Earthbender",1,g).
cost_symbol("Bumi, Eclectic Earthbender",2,g).
identity("Bumi, Eclectic Earthbender",g).
printed("Bumi, Eclectic Earthbender",supertype(legendary)).
printed("Bumi, Eclectic Earthbender",type(creature)).
printed("Bumi, Eclectic Earthbender",subtype(creature,"Human")).
printed("Bumi, Eclectic Earthbender",subtype(creature,"Noble")).
printed("Bumi, Eclectic Earthbender",subtype(creature,"Ally")).
printed("Bumi, Eclectic Earthbender",color(g)).
printed("Bumi, Eclectic Earthbender",ability(("Bumi, Eclectic Earthbender",1))).
ability(("Bumi, Eclectic Earthbender",1),triggered).
lasting(("Bumi, Eclectic Earthbender",1)).
continuous(("Bumi, Eclectic Earthbender",1),1,filter(target,anything),always).
change(("Bumi, Eclectic Earthbender",1),1,add(type(creature))).
change(("Bumi, Eclectic Earthbender",1),1,set_size(0,0)).
change(("Bumi, Eclectic Earthbender",1),1,add(keyword("haste"))).
triggers(("Bumi, Eclectic Earthbender",1),enters(filter(self,anything))).
instruction(("Bumi, Eclectic Earthbender",1),1,self,might(traits)).
instruction(("Bumi, Eclectic Earthbender",1),1,self,might(size)).
instruction(("Bumi, Eclectic Earthbender",1),1,self,might(presence)).
instruction(("Bumi, Eclectic Earthbender",1),1,self,might(counters)).
printed("Bumi, Eclectic Earthbender",ability(("Bumi, Eclectic Earthbender",2))).
ability(("Bumi, Eclectic Earthbender",2),triggered).

card("Bumi, King of Three Trials").
printed_size("Bumi, King of Three Trials",4,4).
mana_value("Bumi, King of Three Trials",6).
cost_symbol("Bumi, King of Three Trials",1,g).
identity("Bumi, King of Three Trials",g).
printed("Bumi, King of Three Trials",supertype(legendary)).
printed("Bumi, King of Three Trials",type(creature)).
printed("Bumi, King of Three Trials",subtype(creature,"Human")).
printed("Bumi, King of Three Trials",subtype(creature,"Noble")).
printed("Bumi, King of Three Trials",subtype(creature,"Ally")).
printed("Bumi, King of Three Trials",color(g)).
printed("Bumi, King of Three Trials",ability(("Bumi, King of Three Trials",1))).
ability(("Bumi, King of Three Trials",1),triggered).
lasting(("Bumi, King of Three Trials",1)).
continuous(("Bumi, King of Three Trials",1),1,filter(target,anything),always).
change(("Bumi, King of Three Trials",1),1,add(type(creature))).
change(("Bumi, King of Three Trials",1),1,set_size(0,0)).
change(("Bumi, King of Three Trials",1),1,add(keyword("haste"))).
triggers(("Bumi, King of Three Trials",1),enters(filter(self,anything))).
target(("Bumi, King of Three Trials",1),1,0,many,unknown).
target_limit(("Bumi, King of Three Trials",1),1,uncounted).
instruction(("Bumi, King of Three Trials",1),1,future,might(anything)).

card("Bumi, Unleashed").
printed_size("Bumi, Unleashed",5,4).
mana_value("Bumi, Unleashed",5).
cost_symbol("Bumi, Unleashed",1,r).
cost_symbol("Bumi, Unleashed",2,g).
identity("Bumi, Unleashed",r).
identity("Bumi, Unleashed",g).
printed("Bumi, Unleashed",supertype(legendary)).
printed("Bumi, Unleashed",type(creature)).
printed("Bumi, Unleashed",subtype(creature,"Human")).
printed("Bumi, Unleashed",subtype(creature,"Noble")).
printed("Bumi, Unleashed",subtype(creature,"Ally")).
printed("Bumi, Unleashed",color(r)).
printed("Bumi, Unleashed",color(g)).
printed("Bumi, Unleashed",keyword("trample")).
printed("Bumi, Unleashed",ability(("Bumi, Unleashed",1))).
ability(("Bumi, Unleashed",1),triggered).
lasting(("Bumi, Unleashed",1)).
continuous(("Bumi, Unleashed",1),1,filter(target,anything),always).
change(("Bumi, Unleashed",1),1,add(type(creature))).
change(("Bumi, Unleashed",1),1,set_size(0,0)).
change(("Bumi, Unleashed",1),1,add(keyword("haste"))).
triggers(("Bumi, Unleashed",1),enters(filter(self,anything))).
instruction(("Bumi, Unleashed",1),1,self,might(traits)).
instruction(("Bumi, Unleashed",1),1,self,might(size)).
instruction(("Bumi, Unleashed",1),1,self,might(presence)).
instruction(("Bumi, Unleashed",1),1,self,might(counters)).
printed("Bumi, Unleashed",ability(("Bumi, Unleashed",2))).
ability(("Bumi, Unleashed",2),triggered).

card("Bumi's Feast Lecture").
mana_value("Bumi's Feast Lecture",2).
cost_symbol("Bumi's Feast Lecture",1,g).
identity("Bumi's Feast Lecture",g).
printed("Bumi's Feast Lecture",type(sorcery)).
printed("Bumi's Feast Lecture",subtype(instant,"Lesson")).
printed("Bumi's Feast Lecture",color(g)).
printed("Bumi's Feast Lecture",ability(("Bumi's Feast Lecture",1))).
ability(("Bumi's Feast Lecture",1),spell).
lasting(("Bumi's Feast Lecture",1)).
continuous(("Bumi's Feast Lecture",1),1,filter(target,anything),always).
change(("Bumi's Feast Lecture",1),1,add(type(creature))).
change(("Bumi's Feast Lecture",1),1,set_size(0,0)).
change(("Bumi's Feast Lecture",1),1,add(keyword("haste"))).
instruction(("Bumi's Feast Lecture",1),1,game,might(newcomers)).
instruction(("Bumi's Feast Lecture",1),1,self,might(traits)).
instruction(("Bumi's Feast Lecture",1),1,self,might(size)).
instruction(("Bumi's Feast Lecture",1),1,self,might(presence)).
instruction(("Bumi's Feast Lecture",1),1,self,might(counters)).

card("Bump in the Night").
legal("Bump in the Night").
mana_value("Bump in the Night",1).
cost_symbol("Bump in the Night",1,b).
identity("Bump in the Night",b).
identity("Bump in the Night",r).
printed("Bump in the Night",type(sorcery)).
printed("Bump in the Night",color(b)).
printed("Bump in the Night",keyword("flashback")).
printed("Bump in the Night",ability(("Bump in the Night",1))).
ability(("Bump in the Night",1),spell).
targeted(("Bump in the Night",1)).
target(("Bump in the Night",1),1,1,1,player(opponents)).
instruction(("Bump in the Night",1),1,slot(1),lose_life(3)).

card("Bumper Cars").
printed("Bumper Cars",type(artifact)).
printed("Bumper Cars",subtype(artifact,"Attraction")).
printed("Bumper Cars",ability(("Bumper Cars",1))).
ability(("Bumper Cars",1),static).

card("Buoyancy").
legal("Buoyancy").
mana_value("Buoyancy",2).
cost_symbol("Buoyancy",1,u).
identity("Buoyancy",u).
printed("Buoyancy",type(enchantment)).
printed("Buoyancy",subtype(enchantment,"Aura")).
printed("Buoyancy",color(u)).
printed("Buoyancy",keyword("flash")).
printed("Buoyancy",keyword("enchant")).
printed("Buoyancy",ability(("Buoyancy",1))).
ability(("Buoyancy",1),static).
enchants(("Buoyancy",1)).
target(("Buoyancy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Buoyancy",ability(("Buoyancy",2))).
ability(("Buoyancy",2),static).
continuous(("Buoyancy",2),1,filter(attached,anything),always).
change(("Buoyancy",2),1,add(keyword("flying"))).

card("Burakos, Party Leader").
legal("Burakos, Party Leader").
printed_size("Burakos, Party Leader",2,4).
mana_value("Burakos, Party Leader",4).
cost_symbol("Burakos, Party Leader",1,b).
identity("Burakos, Party Leader",b).
printed("Burakos, Party Leader",supertype(legendary)).
printed("Burakos, Party Leader",type(creature)).
printed("Burakos, Party Leader",subtype(creature,"Orc")).
printed("Burakos, Party Leader",color(b)).
printed("Burakos, Party Leader",keyword("choose a background")).
printed("Burakos, Party Leader",ability(("Burakos, Party Leader",1))).
ability(("Burakos, Party Leader",1),static).
printed("Burakos, Party Leader",subtype(creature,"Cleric")).
printed("Burakos, Party Leader",subtype(creature,"Rogue")).
printed("Burakos, Party Leader",subtype(creature,"Warrior")).
printed("Burakos, Party Leader",subtype(creature,"Wizard")).
printed("Burakos, Party Leader",ability(("Burakos, Party Leader",2))).
ability(("Burakos, Party Leader",2),triggered).

card("Burden of Greed").
legal("Burden of Greed").
mana_value("Burden of Greed",4).
cost_symbol("Burden of Greed",1,b).
identity("Burden of Greed",b).
printed("Burden of Greed",type(instant)).
printed("Burden of Greed",color(b)).
printed("Burden of Greed",ability(("Burden of Greed",1))).
ability(("Burden of Greed",1),spell).
targeted(("Burden of Greed",1)).
target(("Burden of Greed",1),1,1,1,player(everyone)).
instruction(("Burden of Greed",1),1,game,might(life)).

card("Burden of Guilt").
legal("Burden of Guilt").
mana_value("Burden of Guilt",1).
cost_symbol("Burden of Guilt",1,w).
identity("Burden of Guilt",w).
printed("Burden of Guilt",type(enchantment)).
printed("Burden of Guilt",subtype(enchantment,"Aura")).
printed("Burden of Guilt",color(w)).
printed("Burden of Guilt",keyword("enchant")).
printed("Burden of Guilt",ability(("Burden of Guilt",1))).
ability(("Burden of Guilt",1),static).
enchants(("Burden of Guilt",1)).
target(("Burden of Guilt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Burden of Guilt",ability(("Burden of Guilt",2))).
ability(("Burden of Guilt",2),activated).
instruction(("Burden of Guilt",2),1,each(filter(attached,anything)),tap).

card("Burden of Proof").
legal("Burden of Proof").
mana_value("Burden of Proof",2).
cost_symbol("Burden of Proof",1,u).
identity("Burden of Proof",u).
printed("Burden of Proof",type(enchantment)).
printed("Burden of Proof",subtype(enchantment,"Aura")).
printed("Burden of Proof",color(u)).
printed("Burden of Proof",keyword("flash")).
printed("Burden of Proof",keyword("enchant")).
printed("Burden of Proof",ability(("Burden of Proof",1))).
ability(("Burden of Proof",1),static).
enchants(("Burden of Proof",1)).
target(("Burden of Proof",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Burden of Proof",ability(("Burden of Proof",2))).
ability(("Burden of Proof",2),static).
unmodelled(("Burden of Proof",2),size,filter(attached,anything)).
governs(("Burden of Proof",2),unread(shrinking),all,always).

card("Burdened Aerialist").
legal("Burdened Aerialist").
printed_size("Burdened Aerialist",3,1).
mana_value("Burdened Aerialist",3).
cost_symbol("Burdened Aerialist",1,u).
identity("Burdened Aerialist",u).
printed("Burdened Aerialist",type(creature)).
printed("Burdened Aerialist",subtype(creature,"Human")).
printed("Burdened Aerialist",subtype(creature,"Pirate")).
printed("Burdened Aerialist",color(u)).
printed("Burdened Aerialist",ability(("Burdened Aerialist",1))).
ability(("Burdened Aerialist",1),triggered).
triggers(("Burdened Aerialist",1),enters(filter(self,anything))).
instruction(("Burdened Aerialist",1),1,game,might(newcomers)).
printed("Burdened Aerialist",ability(("Burdened Aerialist",2))).
ability(("Burdened Aerialist",2),triggered).
lasting(("Burdened Aerialist",2)).
on_source(("Burdened Aerialist",2)).
continuous(("Burdened Aerialist",2),1,filter(target,anything),always).
change(("Burdened Aerialist",2),1,add(keyword("flying"))).
may_trigger(("Burdened Aerialist",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Burdened Aerialist",2),1,self,grant("flying")).

card("Burdened Stoneback").
printed_size("Burdened Stoneback",4,4).
mana_value("Burdened Stoneback",2).
cost_symbol("Burdened Stoneback",1,w).
identity("Burdened Stoneback",w).
printed("Burdened Stoneback",type(creature)).
printed("Burdened Stoneback",subtype(creature,"Giant")).
printed("Burdened Stoneback",subtype(creature,"Warrior")).
printed("Burdened Stoneback",color(w)).
printed("Burdened Stoneback",ability(("Burdened Stoneback",1))).
ability(("Burdened Stoneback",1),static).
on_entering(("Burdened Stoneback",1)).
instruction(("Burdened Stoneback",1),1,self,put("-1/-1",2)).
printed("Burdened Stoneback",ability(("Burdened Stoneback",2))).
ability(("Burdened Stoneback",2),activated).
targeted(("Burdened Stoneback",2)).
lasting(("Burdened Stoneback",2)).
continuous(("Burdened Stoneback",2),1,filter(target,anything),always).
change(("Burdened Stoneback",2),1,add(keyword("indestructible"))).
cost(("Burdened Stoneback",2),unknown).
target(("Burdened Stoneback",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Burdened Stoneback",2),1,slot(1),grant("indestructible")).

card("Bureau Headmaster").
legal("Bureau Headmaster").
printed_size("Bureau Headmaster",2,2).
mana_value("Bureau Headmaster",2).
cost_symbol("Bureau Headmaster",1,r).
cost_symbol("Bureau Headmaster",2,w).
identity("Bureau Headmaster",w).
identity("Bureau Headmaster",r).
printed("Bureau Headmaster",type(creature)).
printed("Bureau Headmaster",subtype(creature,"Human")).
printed("Bureau Headmaster",subtype(creature,"Assassin")).
printed("Bureau Headmaster",color(w)).
printed("Bureau Headmaster",color(r)).
printed("Bureau Headmaster",ability(("Bureau Headmaster",1))).
ability(("Bureau Headmaster",1),static).
printed("Bureau Headmaster",ability(("Bureau Headmaster",2))).
ability(("Bureau Headmaster",2),static).

card("Bureaucracy").
mana_value("Bureaucracy",5).
cost_symbol("Bureaucracy",1,u).
cost_symbol("Bureaucracy",2,u).
identity("Bureaucracy",u).
printed("Bureaucracy",type(enchantment)).
printed("Bureaucracy",color(u)).
printed("Bureaucracy",ability(("Bureaucracy",1))).
ability(("Bureaucracy",1),activated).
unmodelled(("Bureaucracy",1),mana,filter(self,anything)).
cost(("Bureaucracy",1),unknown).
instruction(("Bureaucracy",1),1,game,might(mana)).
instruction(("Bureaucracy",1),1,all,might(shield)).
receiver(("Bureaucracy",1),unknown).
printed("Bureaucracy",ability(("Bureaucracy",2))).
ability(("Bureaucracy",2),triggered).
may_trigger(("Bureaucracy",2),state(unknown)).
instruction(("Bureaucracy",2),1,self,might(presence)).
instruction(("Bureaucracy",2),1,game,might(cards)).

card("Burgeoning").
legal("Burgeoning").
mana_value("Burgeoning",1).
cost_symbol("Burgeoning",1,g).
identity("Burgeoning",g).
printed("Burgeoning",type(enchantment)).
printed("Burgeoning",color(g)).
printed("Burgeoning",ability(("Burgeoning",1))).
ability(("Burgeoning",1),triggered).
may_trigger(("Burgeoning",1),enters(filter(battlefield(everyone),anything))).
instruction(("Burgeoning",1),1,future,might(anything)).

card("Burglar Rat").
legal("Burglar Rat").
printed_size("Burglar Rat",1,1).
mana_value("Burglar Rat",2).
cost_symbol("Burglar Rat",1,b).
identity("Burglar Rat",b).
printed("Burglar Rat",type(creature)).
printed("Burglar Rat",subtype(creature,"Rat")).
printed("Burglar Rat",color(b)).
printed("Burglar Rat",ability(("Burglar Rat",1))).
ability(("Burglar Rat",1),triggered).
triggers(("Burglar Rat",1),enters(filter(self,anything))).
instruction(("Burglar Rat",1),1,game,might(cards)).

card("Burglar's Plot").
mana_value("Burglar's Plot",5).
cost_symbol("Burglar's Plot",1,u).
identity("Burglar's Plot",u).
printed("Burglar's Plot",type(sorcery)).
printed("Burglar's Plot",subtype(instant,"Adventure")).
printed("Burglar's Plot",color(u)).
unreadable("Burglar's Plot").
printed("Burglar's Plot",ability(("Burglar's Plot",1))).
ability(("Burglar's Plot",1),static).
unmodelled(("Burglar's Plot",1),mana,filter(self,anything)).
unmodelled(("Burglar's Plot",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Burglar's Plot",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Burglar's Plot",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Burglar's Plot",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Burglar's Plot",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Burglar's Plot",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Burglar's Plot",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Burglar's Plot",1)).
face_of("Burglar's Plot","Bilbo, Luckwearer // Burglar's Plot",2).

card("Buried Alive").
legal("Buried Alive").
mana_value("Buried Alive",3).
cost_symbol("Buried Alive",1,b).
identity("Buried Alive",b).
printed("Buried Alive",type(sorcery)).
printed("Buried Alive",color(b)).
printed("Buried Alive",ability(("Buried Alive",1))).
ability(("Buried Alive",1),spell).
instruction(("Buried Alive",1),1,game,might(cards)).

card("Buried in the Garden").
legal("Buried in the Garden").
mana_value("Buried in the Garden",4).
cost_symbol("Buried in the Garden",1,g).
cost_symbol("Buried in the Garden",2,w).
identity("Buried in the Garden",w).
identity("Buried in the Garden",g).
printed("Buried in the Garden",type(enchantment)).
printed("Buried in the Garden",subtype(enchantment,"Aura")).
printed("Buried in the Garden",color(w)).
printed("Buried in the Garden",color(g)).
printed("Buried in the Garden",keyword("enchant")).
printed("Buried in the Garden",ability(("Buried in the Garden",1))).
ability(("Buried in the Garden",1),static).
enchants(("Buried in the Garden",1)).
target(("Buried in the Garden",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Buried in the Garden",ability(("Buried in the Garden",2))).
ability(("Buried in the Garden",2),triggered).
targeted(("Buried in the Garden",2)).
triggers(("Buried in the Garden",2),enters(filter(self,anything))).
target(("Buried in the Garden",2),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Buried in the Garden",2),1,slot(1),might(presence)).
instruction(("Buried in the Garden",2),1,game,might(cards)).
printed("Buried in the Garden",ability(("Buried in the Garden",3))).
ability(("Buried in the Garden",3),triggered).
adds(("Buried in the Garden",3),mana(any_color,1)).
tap_trigger(("Buried in the Garden",3),filter(attached,anything),always,tapped).
may_trigger(("Buried in the Garden",3),mana).
instruction(("Buried in the Garden",3),1,game,might(mana)).
receiver(("Buried in the Garden",3),tapper).
unread_trigger(("Buried in the Garden",3),filter(battlefield(everyone),anything),mana).
returns_exiled("Buried in the Garden").

card("Buried Ogre").
printed_size("Buried Ogre",6,4).
mana_value("Buried Ogre",4).
cost_symbol("Buried Ogre",1,b).
cost_symbol("Buried Ogre",2,b).
cost_symbol("Buried Ogre",3,b).
identity("Buried Ogre",b).
printed("Buried Ogre",type(creature)).
printed("Buried Ogre",subtype(creature,"Zombie")).
printed("Buried Ogre",subtype(creature,"Ogre")).
printed("Buried Ogre",color(b)).
printed("Buried Ogre",ability(("Buried Ogre",1))).
ability(("Buried Ogre",1),static).

card("Buried Ruin").
legal("Buried Ruin").
printed("Buried Ruin",type(land)).
printed("Buried Ruin",ability(("Buried Ruin",1))).
ability(("Buried Ruin",1),activated).
tap_cost(("Buried Ruin",1)).
adds(("Buried Ruin",1),mana(c,1)).
instruction(("Buried Ruin",1),1,game,might(mana)).
printed("Buried Ruin",ability(("Buried Ruin",2))).
ability(("Buried Ruin",2),activated).
tap_cost(("Buried Ruin",2)).
targeted(("Buried Ruin",2)).
cost(("Buried Ruin",2),give(sacrifice,1,filter(self,anything))).
target(("Buried Ruin",2),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Buried Ruin",2),1,slot(1),might(presence)).
instruction(("Buried Ruin",2),1,game,might(cards)).

card("Buried Treasure").
legal("Buried Treasure").
mana_value("Buried Treasure",2).
printed("Buried Treasure",type(artifact)).
printed("Buried Treasure",subtype(artifact,"Treasure")).
printed("Buried Treasure",ability(("Buried Treasure",1))).
ability(("Buried Treasure",1),activated).
tap_cost(("Buried Treasure",1)).
adds(("Buried Treasure",1),mana(any_color,1)).
sacrifices_source(("Buried Treasure",1)).
cost(("Buried Treasure",1),give(sacrifice,1,filter(self,anything))).
instruction(("Buried Treasure",1),1,game,might(mana)).
printed("Buried Treasure",ability(("Buried Treasure",2))).
ability(("Buried Treasure",2),activated).
cost(("Buried Treasure",2),give(exile,1,filter(self,anything))).
restriction(("Buried Treasure",2),elsewhere).

card("Burlfist Oak").
legal("Burlfist Oak").
printed_size("Burlfist Oak",2,3).
mana_value("Burlfist Oak",4).
cost_symbol("Burlfist Oak",1,g).
cost_symbol("Burlfist Oak",2,g).
identity("Burlfist Oak",g).
printed("Burlfist Oak",type(creature)).
printed("Burlfist Oak",subtype(creature,"Treefolk")).
printed("Burlfist Oak",color(g)).
printed("Burlfist Oak",ability(("Burlfist Oak",1))).
ability(("Burlfist Oak",1),triggered).
lasting(("Burlfist Oak",1)).
on_source(("Burlfist Oak",1)).
continuous(("Burlfist Oak",1),1,filter(target,anything),always).
change(("Burlfist Oak",1),1,boost(2,2)).
may_trigger(("Burlfist Oak",1),drawing).
may_trigger(("Burlfist Oak",1),turn_begins(you)).
instruction(("Burlfist Oak",1),1,self,boost(2,2)).

card("Burly Breaker").
legal("Burly Breaker").
printed_size("Burly Breaker",6,5).
mana_value("Burly Breaker",5).
cost_symbol("Burly Breaker",1,g).
cost_symbol("Burly Breaker",2,g).
identity("Burly Breaker",g).
printed("Burly Breaker",type(creature)).
printed("Burly Breaker",subtype(creature,"Human")).
printed("Burly Breaker",subtype(creature,"Werewolf")).
printed("Burly Breaker",color(g)).
printed("Burly Breaker",keyword("ward")).
printed("Burly Breaker",keyword("daybound")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Burly Breaker","Burly Breaker // Dire-Strain Demolisher",1).

card("Burn").
legal("Burn").
mana_value("Burn",2).
cost_symbol("Burn",1,r).
identity("Burn",u).
identity("Burn",r).
printed("Burn",type(instant)).
printed("Burn",color(r)).
printed("Burn",keyword("fuse")).
printed("Burn",ability(("Burn",1))).
ability(("Burn",1),spell).
targeted(("Burn",1)).
target(("Burn",1),1,1,1,any).
instruction(("Burn",1),1,slot(1),damage(2)).
face_of("Burn","Turn // Burn",2).

card("Burn at the Stake").
legal("Burn at the Stake").
mana_value("Burn at the Stake",5).
cost_symbol("Burn at the Stake",1,r).
cost_symbol("Burn at the Stake",2,r).
cost_symbol("Burn at the Stake",3,r).
identity("Burn at the Stake",r).
printed("Burn at the Stake",type(sorcery)).
printed("Burn at the Stake",color(r)).
printed("Burn at the Stake",ability(("Burn at the Stake",1))).
ability(("Burn at the Stake",1),spell).
targeted(("Burn at the Stake",1)).
on_casting(("Burn at the Stake",1)).
cost(("Burn at the Stake",1),unknown).
target(("Burn at the Stake",1),1,1,1,any).
instruction(("Burn at the Stake",1),1,slot(1),might(damage)).
instruction(("Burn at the Stake",1),1,game,might(life)).

card("Burn Away").
legal("Burn Away").
mana_value("Burn Away",5).
cost_symbol("Burn Away",1,r).
identity("Burn Away",r).
printed("Burn Away",type(instant)).
printed("Burn Away",color(r)).
printed("Burn Away",ability(("Burn Away",1))).
ability(("Burn Away",1),spell).
targeted(("Burn Away",1)).
target(("Burn Away",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Burn Away",1),1,slot(1),damage(6)).
instruction(("Burn Away",1),2,future,might(presence)).
instruction(("Burn Away",1),2,game,might(cards)).

card("Burn Bright").
legal("Burn Bright").
mana_value("Burn Bright",3).
cost_symbol("Burn Bright",1,r).
identity("Burn Bright",r).
printed("Burn Bright",type(instant)).
printed("Burn Bright",color(r)).
printed("Burn Bright",ability(("Burn Bright",1))).
ability(("Burn Bright",1),spell).
lasting(("Burn Bright",1)).
continuous(("Burn Bright",1),1,filter(battlefield(you),type(creature)),always).
change(("Burn Bright",1),1,boost(2,0)).
instruction(("Burn Bright",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).

card("Burn Down the House").
legal("Burn Down the House").
mana_value("Burn Down the House",5).
cost_symbol("Burn Down the House",1,r).
cost_symbol("Burn Down the House",2,r).
identity("Burn Down the House",r).
printed("Burn Down the House",type(sorcery)).
printed("Burn Down the House",color(r)).
printed("Burn Down the House",ability(("Burn Down the House",1))).
ability(("Burn Down the House",1),spell).
lasting(("Burn Down the House",1)).
continuous(("Burn Down the House",1),1,filter(target,anything),always).
change(("Burn Down the House",1),1,add(keyword("haste"))).
instruction(("Burn Down the House",1),1,future,might(anything)).

card("Burn from Within").
legal("Burn from Within").
mana_value("Burn from Within",1).
cost_symbol("Burn from Within",1,r).
identity("Burn from Within",r).
printed("Burn from Within",type(sorcery)).
printed("Burn from Within",color(r)).
printed("Burn from Within",ability(("Burn from Within",1))).
ability(("Burn from Within",1),spell).
targeted(("Burn from Within",1)).
lasting(("Burn from Within",1)).
unmodelled(("Burn from Within",1),keyword("indestructible"),filter(target,anything)).
target(("Burn from Within",1),1,1,1,any).
instruction(("Burn from Within",1),1,slot(1),might(damage)).
instruction(("Burn from Within",1),1,game,might(life)).
instruction(("Burn from Within",1),1,slot(1),might(brief(traits))).
instruction(("Burn from Within",1),1,self,might(brief(traits))).
instruction(("Burn from Within",1),1,slot(1),might(presence)).
instruction(("Burn from Within",1),1,self,might(presence)).
instruction(("Burn from Within",1),1,all,might(presence)).
instruction(("Burn from Within",1),1,game,might(cards)).
x_symbols("Burn from Within",1).

card("Burn the Accursed").
legal("Burn the Accursed").
mana_value("Burn the Accursed",5).
cost_symbol("Burn the Accursed",1,r).
identity("Burn the Accursed",r).
printed("Burn the Accursed",type(instant)).
printed("Burn the Accursed",color(r)).
printed("Burn the Accursed",ability(("Burn the Accursed",1))).
ability(("Burn the Accursed",1),spell).
targeted(("Burn the Accursed",1)).
target(("Burn the Accursed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Burn the Accursed",1),1,slot(1),might(damage)).
instruction(("Burn the Accursed",1),1,game,might(life)).
instruction(("Burn the Accursed",1),1,slot(1),might(presence)).
instruction(("Burn the Accursed",1),1,self,might(presence)).
instruction(("Burn the Accursed",1),1,game,might(cards)).

card("Burn the Impure").
legal("Burn the Impure").
mana_value("Burn the Impure",2).
cost_symbol("Burn the Impure",1,r).
identity("Burn the Impure",r).
printed("Burn the Impure",type(instant)).
printed("Burn the Impure",color(r)).
printed("Burn the Impure",ability(("Burn the Impure",1))).
ability(("Burn the Impure",1),spell).
targeted(("Burn the Impure",1)).
target(("Burn the Impure",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Burn the Impure",1),1,slot(1),damage(3)).
instruction(("Burn the Impure",1),2,slot(1),might(damage)).
instruction(("Burn the Impure",1),2,game,might(life)).

card("Burn the Phyresis").
mana_value("Burn the Phyresis",3).
cost_symbol("Burn the Phyresis",1,r).
identity("Burn the Phyresis",r).
printed("Burn the Phyresis",type(enchantment)).
printed("Burn the Phyresis",color(r)).
printed("Burn the Phyresis",ability(("Burn the Phyresis",1))).
ability(("Burn the Phyresis",1),static).
printed("Burn the Phyresis",ability(("Burn the Phyresis",2))).
ability(("Burn the Phyresis",2),triggered).
targeted(("Burn the Phyresis",2)).
may_trigger(("Burn the Phyresis",2),enters(filter(self,anything))).
target(("Burn the Phyresis",2),1,1,1,any).
instruction(("Burn the Phyresis",2),1,slot(1),damage(3)).

card("Burn Together").
legal("Burn Together").
mana_value("Burn Together",1).
cost_symbol("Burn Together",1,r).
identity("Burn Together",b).
identity("Burn Together",r).
printed("Burn Together",type(sorcery)).
printed("Burn Together",subtype(instant,"Adventure")).
printed("Burn Together",color(r)).
printed("Burn Together",ability(("Burn Together",1))).
ability(("Burn Together",1),spell).
targeted(("Burn Together",1)).
target(("Burn Together",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Burn Together",1),2,1,1,any).
target_limit(("Burn Together",1),2,distinct).
instruction(("Burn Together",1),1,slot(1),might(damage)).
instruction(("Burn Together",1),1,slot(2),might(damage)).
instruction(("Burn Together",1),1,game,might(life)).
instruction(("Burn Together",1),1,slot(1),might(presence)).
instruction(("Burn Together",1),1,slot(2),might(presence)).
instruction(("Burn Together",1),1,game,might(cards)).
face_of("Burn Together","Callous Sell-Sword // Burn Together",2).

card("Burn Trail").
legal("Burn Trail").
mana_value("Burn Trail",4).
cost_symbol("Burn Trail",1,r).
identity("Burn Trail",r).
printed("Burn Trail",type(sorcery)).
printed("Burn Trail",color(r)).
printed("Burn Trail",keyword("conspire")).
printed("Burn Trail",ability(("Burn Trail",1))).
ability(("Burn Trail",1),spell).
targeted(("Burn Trail",1)).
target(("Burn Trail",1),1,1,1,any).
instruction(("Burn Trail",1),1,slot(1),damage(3)).

card("Burner Rocket").
legal("Burner Rocket").
printed_size("Burner Rocket",3,1).
mana_value("Burner Rocket",2).
cost_symbol("Burner Rocket",1,r).
identity("Burner Rocket",r).
printed("Burner Rocket",type(artifact)).
printed("Burner Rocket",subtype(artifact,"Vehicle")).
printed("Burner Rocket",color(r)).
printed("Burner Rocket",keyword("flash")).
printed("Burner Rocket",keyword("crew")).
printed("Burner Rocket",ability(("Burner Rocket",1))).
ability(("Burner Rocket",1),triggered).
targeted(("Burner Rocket",1)).
lasting(("Burner Rocket",1)).
continuous(("Burner Rocket",1),1,filter(target,anything),always).
change(("Burner Rocket",1),1,boost(2,0)).
change(("Burner Rocket",1),1,add(keyword("trample"))).
triggers(("Burner Rocket",1),enters(filter(self,anything))).
target(("Burner Rocket",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Burner Rocket",1),1,slot(1),boost(2,0)).
instruction(("Burner Rocket",1),1,slot(1),grant("trample")).
printed("Burner Rocket",ability(("Burner Rocket",2))).
ability(("Burner Rocket",2),activated).
lasting(("Burner Rocket",2)).
on_source(("Burner Rocket",2)).
continuous(("Burner Rocket",2),1,filter(target,anything),always).
change(("Burner Rocket",2),1,add(type(artifact))).
change(("Burner Rocket",2),1,add(type(creature))).
cost(("Burner Rocket",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Burner Rocket",2),1,self,begin(turn)).
instruction(("Burner Rocket",2),1,self,otherwise(brief(traits))).
instruction(("Burner Rocket",2),1,self,otherwise(brief(size))).
instruction(("Burner Rocket",2),1,self,otherwise(presence)).
instruction(("Burner Rocket",2),1,self,otherwise(counters)).

card("Burning Anger").
legal("Burning Anger").
mana_value("Burning Anger",5).
cost_symbol("Burning Anger",1,r).
identity("Burning Anger",r).
printed("Burning Anger",type(enchantment)).
printed("Burning Anger",subtype(enchantment,"Aura")).
printed("Burning Anger",color(r)).
printed("Burning Anger",keyword("enchant")).
printed("Burning Anger",ability(("Burning Anger",1))).
ability(("Burning Anger",1),static).
enchants(("Burning Anger",1)).
target(("Burning Anger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Burning Anger",ability(("Burning Anger",2))).
ability(("Burning Anger",2),static).
ability(("Burning Anger",3),activated).
tap_cost(("Burning Anger",3)).
targeted(("Burning Anger",3)).
target(("Burning Anger",3),1,1,1,any).
instruction(("Burning Anger",3),1,slot(1),damage(total(power,filter(self,anything)))).
continuous(("Burning Anger",2),1,filter(attached,anything),always).
change(("Burning Anger",2),1,add(ability(("Burning Anger",3)))).

card("Burning Cinder Fury of Crimson Chaos Fire").
mana_value("Burning Cinder Fury of Crimson Chaos Fire",4).
cost_symbol("Burning Cinder Fury of Crimson Chaos Fire",1,r).
identity("Burning Cinder Fury of Crimson Chaos Fire",r).
printed("Burning Cinder Fury of Crimson Chaos Fire",type(enchantment)).
printed("Burning Cinder Fury of Crimson Chaos Fire",color(r)).
printed("Burning Cinder Fury of Crimson Chaos Fire",ability(("Burning Cinder Fury of Crimson Chaos Fire",1))).
ability(("Burning Cinder Fury of Crimson Chaos Fire",1),triggered).
lasting(("Burning Cinder Fury of Crimson Chaos Fire",1)).
unmodelled(("Burning Cinder Fury of Crimson Chaos Fire",1),control,filter(target,anything)).
may_trigger(("Burning Cinder Fury of Crimson Chaos Fire",1),tapping).
instruction(("Burning Cinder Fury of Crimson Chaos Fire",1),1,future,might(control)).
printed("Burning Cinder Fury of Crimson Chaos Fire",ability(("Burning Cinder Fury of Crimson Chaos Fire",2))).
ability(("Burning Cinder Fury of Crimson Chaos Fire",2),triggered).
may_trigger(("Burning Cinder Fury of Crimson Chaos Fire",2),turn_ends(everyone)).
triggers_if(("Burning Cinder Fury of Crimson Chaos Fire",2),unknown).
instruction(("Burning Cinder Fury of Crimson Chaos Fire",2),1,self,might(damage)).
instruction(("Burning Cinder Fury of Crimson Chaos Fire",2),1,game,might(life)).

card("Burning Cloak").
legal("Burning Cloak").
mana_value("Burning Cloak",1).
cost_symbol("Burning Cloak",1,r).
identity("Burning Cloak",r).
printed("Burning Cloak",type(sorcery)).
printed("Burning Cloak",color(r)).
printed("Burning Cloak",ability(("Burning Cloak",1))).
ability(("Burning Cloak",1),spell).
targeted(("Burning Cloak",1)).
lasting(("Burning Cloak",1)).
unmodelled(("Burning Cloak",1),size,filter(target,anything)).
target(("Burning Cloak",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Burning Cloak",1),1,slot(1),boost(2,0)).
instruction(("Burning Cloak",1),2,slot(1),damage(2)).

card("Burning Curiosity").
mana_value("Burning Curiosity",3).
cost_symbol("Burning Curiosity",1,r).
identity("Burning Curiosity",r).
printed("Burning Curiosity",type(sorcery)).
printed("Burning Curiosity",color(r)).
printed("Burning Curiosity",ability(("Burning Curiosity",1))).
ability(("Burning Curiosity",1),spell).
instruction(("Burning Curiosity",1),1,game,might(cards)).

card("Burning Earth").
legal("Burning Earth").
mana_value("Burning Earth",4).
cost_symbol("Burning Earth",1,r).
identity("Burning Earth",r).
printed("Burning Earth",type(enchantment)).
printed("Burning Earth",color(r)).
printed("Burning Earth",ability(("Burning Earth",1))).
ability(("Burning Earth",1),triggered).
tap_trigger(("Burning Earth",1),filter(battlefield(everyone),both(non(supertype(basic)),type(land))),always,tapped).
may_trigger(("Burning Earth",1),mana).
instruction(("Burning Earth",1),1,its_controller,damage(1)).
trigger_effect(("Burning Earth",1),1,damage(tapper,1)).
unread_trigger(("Burning Earth",1),filter(battlefield(everyone),anything),other).

card("Burning-Eye Zubera").
legal("Burning-Eye Zubera").
printed_size("Burning-Eye Zubera",3,3).
mana_value("Burning-Eye Zubera",4).
cost_symbol("Burning-Eye Zubera",1,r).
cost_symbol("Burning-Eye Zubera",2,r).
identity("Burning-Eye Zubera",r).
printed("Burning-Eye Zubera",type(creature)).
printed("Burning-Eye Zubera",subtype(creature,"Zubera")).
printed("Burning-Eye Zubera",subtype(creature,"Spirit")).
printed("Burning-Eye Zubera",color(r)).
printed("Burning-Eye Zubera",ability(("Burning-Eye Zubera",1))).
ability(("Burning-Eye Zubera",1),triggered).
targeted(("Burning-Eye Zubera",1)).
triggers(("Burning-Eye Zubera",1),dies(filter(self,anything))).
triggers_if(("Burning-Eye Zubera",1),unknown).
target(("Burning-Eye Zubera",1),1,1,1,any).
instruction(("Burning-Eye Zubera",1),1,slot(1),damage(3)).

card("Burning Fields").
legal("Burning Fields").
mana_value("Burning Fields",5).
cost_symbol("Burning Fields",1,r).
identity("Burning Fields",r).
printed("Burning Fields",type(sorcery)).
printed("Burning Fields",color(r)).
printed("Burning Fields",ability(("Burning Fields",1))).
ability(("Burning Fields",1),spell).
targeted(("Burning Fields",1)).
target(("Burning Fields",1),1,1,1,player(opponents)).
target(("Burning Fields",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Burning Fields",1),1,slot(1),damage(5)).

card("Burning-Fist Minotaur").
legal("Burning-Fist Minotaur").
printed_size("Burning-Fist Minotaur",2,1).
mana_value("Burning-Fist Minotaur",2).
cost_symbol("Burning-Fist Minotaur",1,r).
identity("Burning-Fist Minotaur",r).
printed("Burning-Fist Minotaur",type(creature)).
printed("Burning-Fist Minotaur",subtype(creature,"Minotaur")).
printed("Burning-Fist Minotaur",subtype(creature,"Wizard")).
printed("Burning-Fist Minotaur",color(r)).
printed("Burning-Fist Minotaur",keyword("first strike")).
printed("Burning-Fist Minotaur",ability(("Burning-Fist Minotaur",1))).
ability(("Burning-Fist Minotaur",1),activated).
lasting(("Burning-Fist Minotaur",1)).
on_source(("Burning-Fist Minotaur",1)).
continuous(("Burning-Fist Minotaur",1),1,filter(target,anything),always).
change(("Burning-Fist Minotaur",1),1,boost(2,0)).
cost(("Burning-Fist Minotaur",1),give(discard,1,filter(hand(you),anything))).
instruction(("Burning-Fist Minotaur",1),1,self,boost(2,0)).

card("Burning Hands").
legal("Burning Hands").
mana_value("Burning Hands",2).
cost_symbol("Burning Hands",1,r).
identity("Burning Hands",r).
printed("Burning Hands",type(instant)).
printed("Burning Hands",color(r)).
printed("Burning Hands",ability(("Burning Hands",1))).
ability(("Burning Hands",1),spell).
targeted(("Burning Hands",1)).
target(("Burning Hands",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Burning Hands",1),1,slot(1),might(damage)).
instruction(("Burning Hands",1),1,game,might(life)).
instruction(("Burning Hands",1),1,self,might(damage)).

card("Burning Inquiry").
legal("Burning Inquiry").
mana_value("Burning Inquiry",1).
cost_symbol("Burning Inquiry",1,r).
identity("Burning Inquiry",r).
printed("Burning Inquiry",type(sorcery)).
printed("Burning Inquiry",color(r)).
printed("Burning Inquiry",ability(("Burning Inquiry",1))).
ability(("Burning Inquiry",1),spell).
instruction(("Burning Inquiry",1),1,game,might(cards)).

card("Burning of Xinye").
legal("Burning of Xinye").
mana_value("Burning of Xinye",6).
cost_symbol("Burning of Xinye",1,r).
cost_symbol("Burning of Xinye",2,r).
identity("Burning of Xinye",r).
printed("Burning of Xinye",type(sorcery)).
printed("Burning of Xinye",color(r)).
printed("Burning of Xinye",ability(("Burning of Xinye",1))).
ability(("Burning of Xinye",1),spell).
targeted(("Burning of Xinye",1)).
target(("Burning of Xinye",1),1,1,1,unknown).
instruction(("Burning of Xinye",1),1,all,might(presence)).
instruction(("Burning of Xinye",1),1,game,might(cards)).
instruction(("Burning of Xinye",1),2,each(filter(battlefield(everyone),type(creature))),damage(4)).

card("Burning Oil").
legal("Burning Oil").
mana_value("Burning Oil",2).
cost_symbol("Burning Oil",1,r).
identity("Burning Oil",w).
identity("Burning Oil",r).
printed("Burning Oil",type(instant)).
printed("Burning Oil",color(r)).
printed("Burning Oil",keyword("flashback")).
printed("Burning Oil",ability(("Burning Oil",1))).
ability(("Burning Oil",1),spell).
targeted(("Burning Oil",1)).
target(("Burning Oil",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Burning Oil",1),1,slot(1),damage(3)).

card("Burning Palm Efreet").
legal("Burning Palm Efreet").
printed_size("Burning Palm Efreet",2,2).
mana_value("Burning Palm Efreet",4).
cost_symbol("Burning Palm Efreet",1,r).
cost_symbol("Burning Palm Efreet",2,r).
identity("Burning Palm Efreet",r).
printed("Burning Palm Efreet",type(creature)).
printed("Burning Palm Efreet",subtype(creature,"Efreet")).
printed("Burning Palm Efreet",color(r)).
printed("Burning Palm Efreet",ability(("Burning Palm Efreet",1))).
ability(("Burning Palm Efreet",1),activated).
targeted(("Burning Palm Efreet",1)).
lasting(("Burning Palm Efreet",1)).
continuous(("Burning Palm Efreet",1),1,filter(target,anything),always).
change(("Burning Palm Efreet",1),1,remove(keyword("flying"))).
target(("Burning Palm Efreet",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Burning Palm Efreet",1),1,slot(1),might(damage)).
instruction(("Burning Palm Efreet",1),1,game,might(life)).
instruction(("Burning Palm Efreet",1),1,slot(1),might(brief(traits))).

card("Burning Prophet").
legal("Burning Prophet").
printed_size("Burning Prophet",1,3).
mana_value("Burning Prophet",2).
cost_symbol("Burning Prophet",1,r).
identity("Burning Prophet",r).
printed("Burning Prophet",type(creature)).
printed("Burning Prophet",subtype(creature,"Human")).
printed("Burning Prophet",subtype(creature,"Wizard")).
printed("Burning Prophet",color(r)).
printed("Burning Prophet",ability(("Burning Prophet",1))).
ability(("Burning Prophet",1),triggered).
lasting(("Burning Prophet",1)).
on_source(("Burning Prophet",1)).
continuous(("Burning Prophet",1),1,filter(target,anything),always).
change(("Burning Prophet",1),1,boost(1,0)).
triggers(("Burning Prophet",1),cast(you,filter(self,non(type(creature))))).
instruction(("Burning Prophet",1),1,self,boost(1,0)).

card("Burning-Rune Demon").
legal("Burning-Rune Demon").
printed_size("Burning-Rune Demon",6,6).
mana_value("Burning-Rune Demon",6).
cost_symbol("Burning-Rune Demon",1,b).
cost_symbol("Burning-Rune Demon",2,b).
identity("Burning-Rune Demon",b).
printed("Burning-Rune Demon",type(creature)).
printed("Burning-Rune Demon",subtype(creature,"Demon")).
printed("Burning-Rune Demon",subtype(creature,"Berserker")).
printed("Burning-Rune Demon",color(b)).
printed("Burning-Rune Demon",keyword("flying")).
printed("Burning-Rune Demon",ability(("Burning-Rune Demon",1))).
ability(("Burning-Rune Demon",1),triggered).
triggers(("Burning-Rune Demon",1),enters(filter(self,anything))).
instruction(("Burning-Rune Demon",1),1,self,might(traits)).
instruction(("Burning-Rune Demon",1),1,game,might(cards)).

card("Burning Sands").
legal("Burning Sands").
mana_value("Burning Sands",5).
cost_symbol("Burning Sands",1,r).
cost_symbol("Burning Sands",2,r).
identity("Burning Sands",r).
printed("Burning Sands",type(enchantment)).
printed("Burning Sands",color(r)).
printed("Burning Sands",ability(("Burning Sands",1))).
ability(("Burning Sands",1),triggered).
triggers(("Burning Sands",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Burning Sands",1),1,all,might(presence)).
instruction(("Burning Sands",1),1,game,might(cards)).

card("Burning Shield Askari").
legal("Burning Shield Askari").
printed_size("Burning Shield Askari",2,2).
mana_value("Burning Shield Askari",3).
cost_symbol("Burning Shield Askari",1,r).
identity("Burning Shield Askari",r).
printed("Burning Shield Askari",type(creature)).
printed("Burning Shield Askari",subtype(creature,"Human")).
printed("Burning Shield Askari",subtype(creature,"Knight")).
printed("Burning Shield Askari",color(r)).
printed("Burning Shield Askari",keyword("flanking")).
printed("Burning Shield Askari",ability(("Burning Shield Askari",1))).
ability(("Burning Shield Askari",1),activated).
lasting(("Burning Shield Askari",1)).
on_source(("Burning Shield Askari",1)).
continuous(("Burning Shield Askari",1),1,filter(target,anything),always).
change(("Burning Shield Askari",1),1,add(keyword("first strike"))).
instruction(("Burning Shield Askari",1),1,self,grant("first strike")).

card("Burning Sun Cavalry").
legal("Burning Sun Cavalry").
printed_size("Burning Sun Cavalry",2,2).
mana_value("Burning Sun Cavalry",2).
cost_symbol("Burning Sun Cavalry",1,r).
identity("Burning Sun Cavalry",r).
printed("Burning Sun Cavalry",type(creature)).
printed("Burning Sun Cavalry",subtype(creature,"Human")).
printed("Burning Sun Cavalry",subtype(creature,"Knight")).
printed("Burning Sun Cavalry",color(r)).
printed("Burning Sun Cavalry",ability(("Burning Sun Cavalry",1))).
ability(("Burning Sun Cavalry",1),triggered).
lasting(("Burning Sun Cavalry",1)).
on_source(("Burning Sun Cavalry",1)).
continuous(("Burning Sun Cavalry",1),1,filter(target,anything),always).
change(("Burning Sun Cavalry",1),1,boost(1,1)).

card("Burning Sun's Avatar").
legal("Burning Sun's Avatar").
printed_size("Burning Sun's Avatar",6,6).
mana_value("Burning Sun's Avatar",6).
cost_symbol("Burning Sun's Avatar",1,r).
cost_symbol("Burning Sun's Avatar",2,r).
cost_symbol("Burning Sun's Avatar",3,r).
identity("Burning Sun's Avatar",r).
printed("Burning Sun's Avatar",type(creature)).
printed("Burning Sun's Avatar",subtype(creature,"Dinosaur")).
printed("Burning Sun's Avatar",subtype(creature,"Avatar")).
printed("Burning Sun's Avatar",color(r)).
printed("Burning Sun's Avatar",ability(("Burning Sun's Avatar",1))).
ability(("Burning Sun's Avatar",1),triggered).
targeted(("Burning Sun's Avatar",1)).
triggers(("Burning Sun's Avatar",1),enters(filter(self,anything))).
target(("Burning Sun's Avatar",1),1,1,1,player(opponents)).
target(("Burning Sun's Avatar",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
target(("Burning Sun's Avatar",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Burning Sun's Avatar",1),1,slot(1),damage(3)).
instruction(("Burning Sun's Avatar",1),2,slot(2),damage(3)).

card("Burning Sun's Fury").
legal("Burning Sun's Fury").
mana_value("Burning Sun's Fury",2).
cost_symbol("Burning Sun's Fury",1,r).
identity("Burning Sun's Fury",r).
printed("Burning Sun's Fury",type(instant)).
printed("Burning Sun's Fury",color(r)).
printed("Burning Sun's Fury",keyword("convoke")).
printed("Burning Sun's Fury",ability(("Burning Sun's Fury",1))).
ability(("Burning Sun's Fury",1),spell).
targeted(("Burning Sun's Fury",1)).
lasting(("Burning Sun's Fury",1)).
continuous(("Burning Sun's Fury",1),1,filter(target,anything),always).
change(("Burning Sun's Fury",1),1,boost(2,0)).
change(("Burning Sun's Fury",1),1,add(keyword("haste"))).
target(("Burning Sun's Fury",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Burning Sun's Fury",1),1,slot(1),boost(2,0)).
instruction(("Burning Sun's Fury",1),1,slot(1),grant("haste")).

card("Burning-Tree Bloodscale").
legal("Burning-Tree Bloodscale").
printed_size("Burning-Tree Bloodscale",2,2).
mana_value("Burning-Tree Bloodscale",4).
cost_symbol("Burning-Tree Bloodscale",1,r).
cost_symbol("Burning-Tree Bloodscale",2,g).
identity("Burning-Tree Bloodscale",r).
identity("Burning-Tree Bloodscale",g).
printed("Burning-Tree Bloodscale",type(creature)).
printed("Burning-Tree Bloodscale",subtype(creature,"Lizard")).
printed("Burning-Tree Bloodscale",subtype(creature,"Berserker")).
printed("Burning-Tree Bloodscale",color(r)).
printed("Burning-Tree Bloodscale",color(g)).
printed("Burning-Tree Bloodscale",keyword("bloodthirst")).
printed("Burning-Tree Bloodscale",ability(("Burning-Tree Bloodscale",1))).
ability(("Burning-Tree Bloodscale",1),activated).
targeted(("Burning-Tree Bloodscale",1)).
target(("Burning-Tree Bloodscale",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Burning-Tree Bloodscale",ability(("Burning-Tree Bloodscale",2))).
ability(("Burning-Tree Bloodscale",2),activated).
targeted(("Burning-Tree Bloodscale",2)).
target(("Burning-Tree Bloodscale",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Burning-Tree Emissary").
legal("Burning-Tree Emissary").
printed_size("Burning-Tree Emissary",2,2).
mana_value("Burning-Tree Emissary",2).
cost_symbol("Burning-Tree Emissary",1,r).
cost_symbol("Burning-Tree Emissary",1,g).
cost_symbol("Burning-Tree Emissary",2,r).
cost_symbol("Burning-Tree Emissary",2,g).
identity("Burning-Tree Emissary",r).
identity("Burning-Tree Emissary",g).
printed("Burning-Tree Emissary",type(creature)).
printed("Burning-Tree Emissary",subtype(creature,"Human")).
printed("Burning-Tree Emissary",subtype(creature,"Shaman")).
printed("Burning-Tree Emissary",color(r)).
printed("Burning-Tree Emissary",color(g)).
printed("Burning-Tree Emissary",ability(("Burning-Tree Emissary",1))).
ability(("Burning-Tree Emissary",1),triggered).
adds(("Burning-Tree Emissary",1),plus(mana(r,1),mana(g,1))).
triggers(("Burning-Tree Emissary",1),enters(filter(self,anything))).
instruction(("Burning-Tree Emissary",1),1,game,might(mana)).

card("Burning-Tree Shaman").
legal("Burning-Tree Shaman").
printed_size("Burning-Tree Shaman",3,4).
mana_value("Burning-Tree Shaman",3).
cost_symbol("Burning-Tree Shaman",1,r).
cost_symbol("Burning-Tree Shaman",2,g).
identity("Burning-Tree Shaman",r).
identity("Burning-Tree Shaman",g).
printed("Burning-Tree Shaman",type(creature)).
printed("Burning-Tree Shaman",subtype(creature,"Centaur")).
printed("Burning-Tree Shaman",subtype(creature,"Shaman")).
printed("Burning-Tree Shaman",color(r)).
printed("Burning-Tree Shaman",color(g)).
printed("Burning-Tree Shaman",ability(("Burning-Tree Shaman",1))).
ability(("Burning-Tree Shaman",1),triggered).
may_trigger(("Burning-Tree Shaman",1),mana).
may_trigger(("Burning-Tree Shaman",1),activated).
instruction(("Burning-Tree Shaman",1),1,self,might(damage)).
instruction(("Burning-Tree Shaman",1),1,game,might(life)).

card("Burning-Tree Vandal").
legal("Burning-Tree Vandal").
printed_size("Burning-Tree Vandal",2,1).
mana_value("Burning-Tree Vandal",3).
cost_symbol("Burning-Tree Vandal",1,r).
identity("Burning-Tree Vandal",r).
printed("Burning-Tree Vandal",type(creature)).
printed("Burning-Tree Vandal",subtype(creature,"Human")).
printed("Burning-Tree Vandal",subtype(creature,"Rogue")).
printed("Burning-Tree Vandal",color(r)).
printed("Burning-Tree Vandal",keyword("riot")).
printed("Burning-Tree Vandal",ability(("Burning-Tree Vandal",1))).
ability(("Burning-Tree Vandal",1),static).
unmodelled(("Burning-Tree Vandal",1),keyword("haste"),filter(self,anything)).
printed("Burning-Tree Vandal",ability(("Burning-Tree Vandal",2))).
ability(("Burning-Tree Vandal",2),triggered).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Burning Vengeance").
legal("Burning Vengeance").
mana_value("Burning Vengeance",3).
cost_symbol("Burning Vengeance",1,r).
identity("Burning Vengeance",r).
printed("Burning Vengeance",type(enchantment)).
printed("Burning Vengeance",color(r)).
printed("Burning Vengeance",ability(("Burning Vengeance",1))).
ability(("Burning Vengeance",1),triggered).
targeted(("Burning Vengeance",1)).
may_trigger(("Burning Vengeance",1),cast(you,filter(self,anything))).
target(("Burning Vengeance",1),1,1,1,any).
instruction(("Burning Vengeance",1),1,slot(1),damage(2)).

card("Burning Wish").
legal("Burning Wish").
mana_value("Burning Wish",2).
cost_symbol("Burning Wish",1,r).
identity("Burning Wish",r).
printed("Burning Wish",type(sorcery)).
printed("Burning Wish",color(r)).
printed("Burning Wish",ability(("Burning Wish",1))).
ability(("Burning Wish",1),spell).
instruction(("Burning Wish",1),1,game,might(cards)).
instruction(("Burning Wish",1),2,self,move(exile)).

card("Burning-Yard Trainer").
legal("Burning-Yard Trainer").
printed_size("Burning-Yard Trainer",3,3).
mana_value("Burning-Yard Trainer",5).
cost_symbol("Burning-Yard Trainer",1,r).
identity("Burning-Yard Trainer",r).
printed("Burning-Yard Trainer",type(creature)).
printed("Burning-Yard Trainer",subtype(creature,"Human")).
printed("Burning-Yard Trainer",subtype(creature,"Knight")).
printed("Burning-Yard Trainer",color(r)).
printed("Burning-Yard Trainer",keyword("trample")).
printed("Burning-Yard Trainer",keyword("haste")).
printed("Burning-Yard Trainer",ability(("Burning-Yard Trainer",1))).
ability(("Burning-Yard Trainer",1),triggered).
targeted(("Burning-Yard Trainer",1)).
lasting(("Burning-Yard Trainer",1)).
continuous(("Burning-Yard Trainer",1),1,filter(target,anything),always).
change(("Burning-Yard Trainer",1),1,boost(2,2)).
change(("Burning-Yard Trainer",1),1,add(keyword("trample"))).
change(("Burning-Yard Trainer",1),1,add(keyword("haste"))).
triggers(("Burning-Yard Trainer",1),enters(filter(self,anything))).
target(("Burning-Yard Trainer",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Knight")))).
target_limit(("Burning-Yard Trainer",1),1,not_source).
instruction(("Burning-Yard Trainer",1),1,slot(1),boost(2,2)).
instruction(("Burning-Yard Trainer",1),1,slot(1),grant("trample")).
instruction(("Burning-Yard Trainer",1),1,slot(1),grant("haste")).

card("Burnished Dunestomper").
legal("Burnished Dunestomper").
printed_size("Burnished Dunestomper",4,3).
mana_value("Burnished Dunestomper",1).
costless("Burnished Dunestomper").
identity("Burnished Dunestomper",w).
identity("Burnished Dunestomper",g).
printed("Burnished Dunestomper",type(creature)).
printed("Burnished Dunestomper",subtype(creature,"Phyrexian")).
printed("Burnished Dunestomper",subtype(creature,"Dog")).
printed("Burnished Dunestomper",subtype(creature,"Warrior")).
printed("Burnished Dunestomper",color(w)).
printed("Burnished Dunestomper",color(g)).
printed("Burnished Dunestomper",keyword("trample")).
face_of("Burnished Dunestomper","Tarkir Duneshaper // Burnished Dunestomper",2).

card("Burnished Hart").
legal("Burnished Hart").
printed_size("Burnished Hart",2,2).
mana_value("Burnished Hart",3).
printed("Burnished Hart",type(artifact)).
printed("Burnished Hart",type(creature)).
printed("Burnished Hart",subtype(creature,"Elk")).
printed("Burnished Hart",ability(("Burnished Hart",1))).
ability(("Burnished Hart",1),activated).
cost(("Burnished Hart",1),give(sacrifice,1,filter(self,anything))).
instruction(("Burnished Hart",1),1,game,might(newcomers)).
instruction(("Burnished Hart",1),1,game,might(cards)).

card("Burnout").
legal("Burnout").
mana_value("Burnout",2).
cost_symbol("Burnout",1,r).
identity("Burnout",r).
printed("Burnout",type(instant)).
printed("Burnout",color(r)).
printed("Burnout",ability(("Burnout",1))).
ability(("Burnout",1),spell).
targeted(("Burnout",1)).
target(("Burnout",1),1,1,1,spell(everyone,filter(self,type(instant)))).
instruction(("Burnout",1),1,slot(1),might(stack)).
instruction(("Burnout",1),1,game,might(cards)).

card("Burnout Bashtronaut").
legal("Burnout Bashtronaut").
printed_size("Burnout Bashtronaut",1,1).
mana_value("Burnout Bashtronaut",1).
cost_symbol("Burnout Bashtronaut",1,r).
identity("Burnout Bashtronaut",r).
printed("Burnout Bashtronaut",type(creature)).
printed("Burnout Bashtronaut",subtype(creature,"Goblin")).
printed("Burnout Bashtronaut",subtype(creature,"Warrior")).
printed("Burnout Bashtronaut",color(r)).
printed("Burnout Bashtronaut",keyword("menace")).
printed("Burnout Bashtronaut",keyword("start your engines")).
printed("Burnout Bashtronaut",ability(("Burnout Bashtronaut",1))).
ability(("Burnout Bashtronaut",1),activated).
lasting(("Burnout Bashtronaut",1)).
on_source(("Burnout Bashtronaut",1)).
continuous(("Burnout Bashtronaut",1),1,filter(target,anything),always).
change(("Burnout Bashtronaut",1),1,boost(1,0)).
instruction(("Burnout Bashtronaut",1),1,self,boost(1,0)).
printed("Burnout Bashtronaut",ability(("Burnout Bashtronaut",2))).
ability(("Burnout Bashtronaut",2),static).
continuous(("Burnout Bashtronaut",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Burnout Bashtronaut",2),1,add(keyword("double strike"))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Burnt Offering").
legal("Burnt Offering").
mana_value("Burnt Offering",1).
cost_symbol("Burnt Offering",1,b).
identity("Burnt Offering",b).
identity("Burnt Offering",r).
printed("Burnt Offering",type(instant)).
printed("Burnt Offering",color(b)).
printed("Burnt Offering",ability(("Burnt Offering",1))).
ability(("Burnt Offering",1),spell).
unmodelled(("Burnt Offering",1),mana,filter(self,anything)).
on_casting(("Burnt Offering",1)).
cost(("Burnt Offering",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Burnt Offering",1),1,game,might(mana)).

card("Burnwillow Clearing").
legal("Burnwillow Clearing").
identity("Burnwillow Clearing",r).
identity("Burnwillow Clearing",g).
printed("Burnwillow Clearing",type(land)).
printed("Burnwillow Clearing",ability(("Burnwillow Clearing",1))).
ability(("Burnwillow Clearing",1),static).
on_entering(("Burnwillow Clearing",1)).
instruction(("Burnwillow Clearing",1),1,self,tap).
printed("Burnwillow Clearing",ability(("Burnwillow Clearing",2))).
ability(("Burnwillow Clearing",2),activated).
tap_cost(("Burnwillow Clearing",2)).
adds(("Burnwillow Clearing",2),mana(or(r,g),1)).
instruction(("Burnwillow Clearing",2),1,game,might(mana)).
face_of("Burnwillow Clearing","Stump Stomp // Burnwillow Clearing",2).

card("Burr Grafter").
legal("Burr Grafter").
printed_size("Burr Grafter",2,2).
mana_value("Burr Grafter",4).
cost_symbol("Burr Grafter",1,g).
identity("Burr Grafter",g).
printed("Burr Grafter",type(creature)).
printed("Burr Grafter",subtype(creature,"Spirit")).
printed("Burr Grafter",color(g)).
printed("Burr Grafter",keyword("soulshift")).
printed("Burr Grafter",ability(("Burr Grafter",1))).
ability(("Burr Grafter",1),activated).
targeted(("Burr Grafter",1)).
lasting(("Burr Grafter",1)).
continuous(("Burr Grafter",1),1,filter(target,anything),always).
change(("Burr Grafter",1),1,boost(2,2)).
cost(("Burr Grafter",1),give(sacrifice,1,filter(self,anything))).
target(("Burr Grafter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Burr Grafter",1),1,slot(1),boost(2,2)).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Burrenton Bombardier").
legal("Burrenton Bombardier").
printed_size("Burrenton Bombardier",2,2).
mana_value("Burrenton Bombardier",3).
cost_symbol("Burrenton Bombardier",1,w).
identity("Burrenton Bombardier",w).
printed("Burrenton Bombardier",type(creature)).
printed("Burrenton Bombardier",subtype(creature,"Kithkin")).
printed("Burrenton Bombardier",subtype(creature,"Soldier")).
printed("Burrenton Bombardier",color(w)).
printed("Burrenton Bombardier",keyword("flying")).
printed("Burrenton Bombardier",keyword("reinforce")).

card("Burrenton Forge-Tender").
legal("Burrenton Forge-Tender").
printed_size("Burrenton Forge-Tender",1,1).
mana_value("Burrenton Forge-Tender",1).
cost_symbol("Burrenton Forge-Tender",1,w).
identity("Burrenton Forge-Tender",w).
printed("Burrenton Forge-Tender",type(creature)).
printed("Burrenton Forge-Tender",subtype(creature,"Kithkin")).
printed("Burrenton Forge-Tender",subtype(creature,"Wizard")).
printed("Burrenton Forge-Tender",color(w)).
printed("Burrenton Forge-Tender",keyword("protection from red")).
printed("Burrenton Forge-Tender",ability(("Burrenton Forge-Tender",1))).
ability(("Burrenton Forge-Tender",1),activated).
cost(("Burrenton Forge-Tender",1),give(sacrifice,1,filter(self,anything))).
instruction(("Burrenton Forge-Tender",1),1,future,might(shield)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Burrenton Shield-Bearers").
legal("Burrenton Shield-Bearers").
printed_size("Burrenton Shield-Bearers",3,3).
mana_value("Burrenton Shield-Bearers",5).
cost_symbol("Burrenton Shield-Bearers",1,w).
identity("Burrenton Shield-Bearers",w).
printed("Burrenton Shield-Bearers",type(creature)).
printed("Burrenton Shield-Bearers",subtype(creature,"Kithkin")).
printed("Burrenton Shield-Bearers",subtype(creature,"Soldier")).
printed("Burrenton Shield-Bearers",color(w)).
printed("Burrenton Shield-Bearers",ability(("Burrenton Shield-Bearers",1))).
ability(("Burrenton Shield-Bearers",1),triggered).
targeted(("Burrenton Shield-Bearers",1)).
lasting(("Burrenton Shield-Bearers",1)).
continuous(("Burrenton Shield-Bearers",1),1,filter(target,anything),always).
change(("Burrenton Shield-Bearers",1),1,boost(0,3)).

card("Burrog Banemaker").
printed_size("Burrog Banemaker",1,1).
mana_value("Burrog Banemaker",1).
cost_symbol("Burrog Banemaker",1,b).
identity("Burrog Banemaker",b).
printed("Burrog Banemaker",type(creature)).
printed("Burrog Banemaker",subtype(creature,"Frog")).
printed("Burrog Banemaker",subtype(creature,"Warlock")).
printed("Burrog Banemaker",color(b)).
printed("Burrog Banemaker",keyword("deathtouch")).
printed("Burrog Banemaker",ability(("Burrog Banemaker",1))).
ability(("Burrog Banemaker",1),activated).
lasting(("Burrog Banemaker",1)).
on_source(("Burrog Banemaker",1)).
continuous(("Burrog Banemaker",1),1,filter(target,anything),always).
change(("Burrog Banemaker",1),1,boost(1,1)).
instruction(("Burrog Banemaker",1),1,self,boost(1,1)).

card("Burrog Barrage").
mana_value("Burrog Barrage",2).
cost_symbol("Burrog Barrage",1,g).
identity("Burrog Barrage",g).
printed("Burrog Barrage",type(instant)).
printed("Burrog Barrage",color(g)).
printed("Burrog Barrage",ability(("Burrog Barrage",1))).
ability(("Burrog Barrage",1),spell).
targeted(("Burrog Barrage",1)).
lasting(("Burrog Barrage",1)).
continuous(("Burrog Barrage",1),1,filter(target,anything),always).
change(("Burrog Barrage",1),1,boost(1,0)).
target(("Burrog Barrage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Burrog Barrage",1),2,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Burrog Barrage",1),1,all,might(brief(size))).
instruction(("Burrog Barrage",1),1,slot(2),might(damage)).
instruction(("Burrog Barrage",1),1,game,might(life)).

card("Burrog Befuddler").
legal("Burrog Befuddler").
printed_size("Burrog Befuddler",2,1).
mana_value("Burrog Befuddler",2).
cost_symbol("Burrog Befuddler",1,u).
identity("Burrog Befuddler",u).
printed("Burrog Befuddler",type(creature)).
printed("Burrog Befuddler",subtype(creature,"Frog")).
printed("Burrog Befuddler",subtype(creature,"Wizard")).
printed("Burrog Befuddler",color(u)).
printed("Burrog Befuddler",keyword("flash")).
printed("Burrog Befuddler",ability(("Burrog Befuddler",1))).
ability(("Burrog Befuddler",1),triggered).
targeted(("Burrog Befuddler",1)).
lasting(("Burrog Befuddler",1)).
continuous(("Burrog Befuddler",1),1,filter(target,anything),always).
change(("Burrog Befuddler",1),1,boost(-1,0)).
triggers(("Burrog Befuddler",1),enters(filter(self,anything))).
target(("Burrog Befuddler",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Burrog Befuddler",1),1,slot(1),boost(-1,0)).

card("Burrowguard Mentor").
legal("Burrowguard Mentor").
printed_size("Burrowguard Mentor",0,0).
mana_value("Burrowguard Mentor",2).
cost_symbol("Burrowguard Mentor",1,g).
cost_symbol("Burrowguard Mentor",2,w).
identity("Burrowguard Mentor",w).
identity("Burrowguard Mentor",g).
printed("Burrowguard Mentor",type(creature)).
printed("Burrowguard Mentor",subtype(creature,"Rabbit")).
printed("Burrowguard Mentor",subtype(creature,"Soldier")).
printed("Burrowguard Mentor",color(w)).
printed("Burrowguard Mentor",color(g)).
printed("Burrowguard Mentor",keyword("trample")).
printed("Burrowguard Mentor",ability(("Burrowguard Mentor",1))).
ability(("Burrowguard Mentor",1),static).
continuous(("Burrowguard Mentor",1),1,filter(self,anything),always).
change(("Burrowguard Mentor",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
frail("Burrowguard Mentor").

card("Burrowing").
legal("Burrowing").
mana_value("Burrowing",1).
cost_symbol("Burrowing",1,r).
identity("Burrowing",r).
printed("Burrowing",type(enchantment)).
printed("Burrowing",subtype(enchantment,"Aura")).
printed("Burrowing",color(r)).
printed("Burrowing",keyword("enchant")).
printed("Burrowing",ability(("Burrowing",1))).
ability(("Burrowing",1),static).
enchants(("Burrowing",1)).
target(("Burrowing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Burrowing",ability(("Burrowing",2))).
ability(("Burrowing",2),static).
continuous(("Burrowing",2),1,filter(attached,anything),always).
change(("Burrowing",2),1,add(keyword("mountainwalk"))).

card("Burrowing Razormaw").
legal("Burrowing Razormaw").
printed_size("Burrowing Razormaw",4,2).
mana_value("Burrowing Razormaw",3).
cost_symbol("Burrowing Razormaw",1,g).
identity("Burrowing Razormaw",g).
printed("Burrowing Razormaw",type(creature)).
printed("Burrowing Razormaw",subtype(creature,"Beast")).
printed("Burrowing Razormaw",color(g)).
printed("Burrowing Razormaw",ability(("Burrowing Razormaw",1))).
ability(("Burrowing Razormaw",1),triggered).
triggers(("Burrowing Razormaw",1),dies(filter(self,anything))).
instruction(("Burrowing Razormaw",1),1,game,might(cards)).

card("Burst Lightning").
legal("Burst Lightning").
mana_value("Burst Lightning",1).
cost_symbol("Burst Lightning",1,r).
identity("Burst Lightning",r).
printed("Burst Lightning",type(instant)).
printed("Burst Lightning",color(r)).
printed("Burst Lightning",keyword("kicker")).
printed("Burst Lightning",ability(("Burst Lightning",1))).
ability(("Burst Lightning",1),spell).
targeted(("Burst Lightning",1)).
target(("Burst Lightning",1),1,1,1,any).
instruction(("Burst Lightning",1),1,slot(1),might(damage)).
instruction(("Burst Lightning",1),1,game,might(life)).
instruction(("Burst Lightning",1),1,self,might(damage)).

card("Burst of Energy").
legal("Burst of Energy").
mana_value("Burst of Energy",1).
cost_symbol("Burst of Energy",1,w).
identity("Burst of Energy",w).
printed("Burst of Energy",type(instant)).
printed("Burst of Energy",color(w)).
printed("Burst of Energy",ability(("Burst of Energy",1))).
ability(("Burst of Energy",1),spell).
targeted(("Burst of Energy",1)).
target(("Burst of Energy",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Burst of Energy",1),1,slot(1),untap).

card("Burst of Speed").
legal("Burst of Speed").
mana_value("Burst of Speed",1).
cost_symbol("Burst of Speed",1,r).
identity("Burst of Speed",r).
printed("Burst of Speed",type(sorcery)).
printed("Burst of Speed",color(r)).
printed("Burst of Speed",ability(("Burst of Speed",1))).
ability(("Burst of Speed",1),spell).
lasting(("Burst of Speed",1)).
continuous(("Burst of Speed",1),1,filter(battlefield(you),type(creature)),always).
change(("Burst of Speed",1),1,add(keyword("haste"))).
instruction(("Burst of Speed",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Burst of Strength").
legal("Burst of Strength").
mana_value("Burst of Strength",1).
cost_symbol("Burst of Strength",1,g).
identity("Burst of Strength",g).
printed("Burst of Strength",type(instant)).
printed("Burst of Strength",color(g)).
printed("Burst of Strength",ability(("Burst of Strength",1))).
ability(("Burst of Strength",1),spell).
targeted(("Burst of Strength",1)).
target(("Burst of Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Burst of Strength",1),1,slot(1),put("+1/+1",1)).
instruction(("Burst of Strength",1),2,slot(1),untap).

card("Bursting Beebles").
printed_size("Bursting Beebles",2,2).
mana_value("Bursting Beebles",3).
cost_symbol("Bursting Beebles",1,u).
identity("Bursting Beebles",u).
printed("Bursting Beebles",type(creature)).
printed("Bursting Beebles",subtype(creature,"Beeble")).
printed("Bursting Beebles",color(u)).
printed("Bursting Beebles",ability(("Bursting Beebles",1))).
ability(("Bursting Beebles",1),static).

card("Bury in Books").
legal("Bury in Books").
mana_value("Bury in Books",5).
cost_symbol("Bury in Books",1,u).
identity("Bury in Books",u).
printed("Bury in Books",type(instant)).
printed("Bury in Books",color(u)).
printed("Bury in Books",ability(("Bury in Books",1))).
ability(("Bury in Books",1),spell).
targeted(("Bury in Books",1)).
target(("Bury in Books",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bury in Books",1),1,slot(1),might(presence)).
instruction(("Bury in Books",1),1,game,might(cards)).

card("Bushi Tenderfoot").
legal("Bushi Tenderfoot").
printed_size("Bushi Tenderfoot",1,1).
mana_value("Bushi Tenderfoot",1).
cost_symbol("Bushi Tenderfoot",1,w).
identity("Bushi Tenderfoot",w).
printed("Bushi Tenderfoot",type(creature)).
printed("Bushi Tenderfoot",subtype(creature,"Human")).
printed("Bushi Tenderfoot",subtype(creature,"Soldier")).
printed("Bushi Tenderfoot",color(w)).
printed("Bushi Tenderfoot",ability(("Bushi Tenderfoot",1))).
ability(("Bushi Tenderfoot",1),triggered).
may_trigger(("Bushi Tenderfoot",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Bushi Tenderfoot",1),damage).
instruction(("Bushi Tenderfoot",1),1,self,might(traits)).
instruction(("Bushi Tenderfoot",1),1,self,might(size)).
instruction(("Bushi Tenderfoot",1),1,self,might(presence)).
instruction(("Bushi Tenderfoot",1),1,self,might(counters)).
face_of("Bushi Tenderfoot","Bushi Tenderfoot // Kenzo the Hardhearted",1).

card("Bushmaster, Coiled Henchman").
printed_size("Bushmaster, Coiled Henchman",2,1).
mana_value("Bushmaster, Coiled Henchman",2).
cost_symbol("Bushmaster, Coiled Henchman",1,g).
identity("Bushmaster, Coiled Henchman",g).
printed("Bushmaster, Coiled Henchman",supertype(legendary)).
printed("Bushmaster, Coiled Henchman",type(creature)).
printed("Bushmaster, Coiled Henchman",subtype(creature,"Snake")).
printed("Bushmaster, Coiled Henchman",subtype(creature,"Human")).
printed("Bushmaster, Coiled Henchman",subtype(creature,"Villain")).
printed("Bushmaster, Coiled Henchman",color(g)).
printed("Bushmaster, Coiled Henchman",keyword("deathtouch")).
printed("Bushmaster, Coiled Henchman",ability(("Bushmaster, Coiled Henchman",1))).
ability(("Bushmaster, Coiled Henchman",1),static).
continuous(("Bushmaster, Coiled Henchman",1),1,filter(only(except(battlefield(you),self),counter("+1/+1")),type(creature)),always).
change(("Bushmaster, Coiled Henchman",1),1,add(keyword("deathtouch"))).

card("Bushmeat Poacher").
legal("Bushmeat Poacher").
printed_size("Bushmeat Poacher",2,4).
mana_value("Bushmeat Poacher",4).
cost_symbol("Bushmeat Poacher",1,b).
identity("Bushmeat Poacher",b).
printed("Bushmeat Poacher",type(creature)).
printed("Bushmeat Poacher",subtype(creature,"Human")).
printed("Bushmeat Poacher",subtype(creature,"Soldier")).
printed("Bushmeat Poacher",color(b)).
printed("Bushmeat Poacher",ability(("Bushmeat Poacher",1))).
ability(("Bushmeat Poacher",1),activated).
tap_cost(("Bushmeat Poacher",1)).
cost(("Bushmeat Poacher",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Bushmeat Poacher",1),1,game,might(life)).
instruction(("Bushmeat Poacher",1),2,game,draw).

card("Bushwhack").
legal("Bushwhack").
mana_value("Bushwhack",1).
cost_symbol("Bushwhack",1,g).
identity("Bushwhack",g).
printed("Bushwhack",type(sorcery)).
printed("Bushwhack",color(g)).
printed("Bushwhack",ability(("Bushwhack",1))).
ability(("Bushwhack",1),spell).
targeted(("Bushwhack",1)).
target(("Bushwhack",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Bushwhack",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Bushwhack",1),1,uncounted).
instruction(("Bushwhack",1),1,game,might(cards)).
instruction(("Bushwhack",1),1,slot(1),might(presence)).

card("Bushy Bodyguard").
legal("Bushy Bodyguard").
printed_size("Bushy Bodyguard",2,1).
mana_value("Bushy Bodyguard",2).
cost_symbol("Bushy Bodyguard",1,g).
identity("Bushy Bodyguard",g).
printed("Bushy Bodyguard",type(creature)).
printed("Bushy Bodyguard",subtype(creature,"Squirrel")).
printed("Bushy Bodyguard",subtype(creature,"Warrior")).
printed("Bushy Bodyguard",color(g)).
printed("Bushy Bodyguard",keyword("offspring")).
printed("Bushy Bodyguard",ability(("Bushy Bodyguard",1))).
ability(("Bushy Bodyguard",1),triggered).
triggers(("Bushy Bodyguard",1),enters(filter(self,anything))).
instruction(("Bushy Bodyguard",1),1,all,might(presence)).
instruction(("Bushy Bodyguard",1),1,game,might(cards)).
instruction(("Bushy Bodyguard",1),1,self,might(counters)).

card("Bushy Bodyguard Token").
true_name("Bushy Bodyguard Token","Bushy Bodyguard").
token_card("Bushy Bodyguard Token").
printed_size("Bushy Bodyguard Token",1,1).
mana_value("Bushy Bodyguard Token",2).
cost_symbol("Bushy Bodyguard Token",1,g).
printed("Bushy Bodyguard Token",type(creature)).
printed("Bushy Bodyguard Token",subtype(creature,"Squirrel")).
printed("Bushy Bodyguard Token",subtype(creature,"Warrior")).
printed("Bushy Bodyguard Token",color(g)).
printed("Bushy Bodyguard Token",ability(("Bushy Bodyguard Token",1))).
ability(("Bushy Bodyguard Token",1),triggered).
triggers(("Bushy Bodyguard Token",1),enters(filter(self,anything))).
instruction(("Bushy Bodyguard Token",1),1,all,might(presence)).
instruction(("Bushy Bodyguard Token",1),1,game,might(cards)).
instruction(("Bushy Bodyguard Token",1),1,self,might(counters)).

card("Bust").
legal("Bust").
mana_value("Bust",6).
cost_symbol("Bust",1,r).
identity("Bust",r).
printed("Bust",type(sorcery)).
printed("Bust",color(r)).
printed("Bust",ability(("Bust",1))).
ability(("Bust",1),spell).
instruction(("Bust",1),1,each(filter(battlefield(everyone),type(land))),move(destroy)).
face_of("Bust","Boom // Bust",2).

card("Busted!").
mana_value("Busted!",2).
cost_symbol("Busted!",1,u).
identity("Busted!",u).
printed("Busted!",type(instant)).
printed("Busted!",color(u)).
printed("Busted!",ability(("Busted!",1))).
ability(("Busted!",1),spell).
targeted(("Busted!",1)).
target(("Busted!",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Busted!",1),1,slot(1),might(stack)).

card("Buster Sword").
legal("Buster Sword").
mana_value("Buster Sword",3).
printed("Buster Sword",type(artifact)).
printed("Buster Sword",subtype(artifact,"Equipment")).
printed("Buster Sword",keyword("equip")).
printed("Buster Sword",ability(("Buster Sword",1))).
ability(("Buster Sword",1),static).
continuous(("Buster Sword",1),1,filter(attached,anything),always).
change(("Buster Sword",1),1,boost(3,2)).
printed("Buster Sword",ability(("Buster Sword",2))).
ability(("Buster Sword",2),triggered).
printed("Buster Sword",ability(("Buster Sword",3))).
ability(("Buster Sword",3),activated).
targeted(("Buster Sword",3)).
target(("Buster Sword",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Buster Sword",3),1,slot(1),attach).

card("Bustle").
legal("Bustle").
mana_value("Bustle",6).
cost_symbol("Bustle",1,r).
cost_symbol("Bustle",1,g).
cost_symbol("Bustle",2,r).
cost_symbol("Bustle",2,g).
identity("Bustle",u).
identity("Bustle",r).
identity("Bustle",g).
printed("Bustle",type(sorcery)).
printed("Bustle",color(r)).
printed("Bustle",color(g)).
printed("Bustle",ability(("Bustle",1))).
ability(("Bustle",1),spell).
lasting(("Bustle",1)).
continuous(("Bustle",1),1,filter(battlefield(you),type(creature)),always).
change(("Bustle",1),1,boost(2,2)).
change(("Bustle",1),1,add(keyword("trample"))).
instruction(("Bustle",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("Bustle",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).
instruction(("Bustle",1),2,all,might(traits)).
instruction(("Bustle",1),2,all,might(size)).
instruction(("Bustle",1),2,all,might(presence)).
instruction(("Bustle",1),2,all,might(counters)).
face_of("Bustle","Hustle // Bustle",2).

card("Butch DeLoria, Tunnel Snake").
legal("Butch DeLoria, Tunnel Snake").
printed_size("Butch DeLoria, Tunnel Snake",2,2).
mana_value("Butch DeLoria, Tunnel Snake",2).
cost_symbol("Butch DeLoria, Tunnel Snake",1,b).
identity("Butch DeLoria, Tunnel Snake",b).
printed("Butch DeLoria, Tunnel Snake",supertype(legendary)).
printed("Butch DeLoria, Tunnel Snake",type(creature)).
printed("Butch DeLoria, Tunnel Snake",subtype(creature,"Human")).
printed("Butch DeLoria, Tunnel Snake",subtype(creature,"Rogue")).
printed("Butch DeLoria, Tunnel Snake",color(b)).
printed("Butch DeLoria, Tunnel Snake",keyword("menace")).
printed("Butch DeLoria, Tunnel Snake",ability(("Butch DeLoria, Tunnel Snake",1))).
ability(("Butch DeLoria, Tunnel Snake",1),triggered).
lasting(("Butch DeLoria, Tunnel Snake",1)).
on_source(("Butch DeLoria, Tunnel Snake",1)).
unmodelled(("Butch DeLoria, Tunnel Snake",1),size,filter(target,anything)).
printed("Butch DeLoria, Tunnel Snake",ability(("Butch DeLoria, Tunnel Snake",2))).
ability(("Butch DeLoria, Tunnel Snake",2),activated).
targeted(("Butch DeLoria, Tunnel Snake",2)).
lasting(("Butch DeLoria, Tunnel Snake",2)).
continuous(("Butch DeLoria, Tunnel Snake",2),1,filter(target,anything),always).
change(("Butch DeLoria, Tunnel Snake",2),1,add(subtype(creature,"Rogue"))).
target(("Butch DeLoria, Tunnel Snake",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Butch DeLoria, Tunnel Snake",2),1,not_source).
instruction(("Butch DeLoria, Tunnel Snake",2),1,slot(1),put("menace",1)).
instruction(("Butch DeLoria, Tunnel Snake",2),2,slot(1),might(traits)).
instruction(("Butch DeLoria, Tunnel Snake",2),2,slot(1),might(size)).
instruction(("Butch DeLoria, Tunnel Snake",2),2,slot(1),might(presence)).
instruction(("Butch DeLoria, Tunnel Snake",2),2,slot(1),might(counters)).

card("Butcher Ghoul").
legal("Butcher Ghoul").
printed_size("Butcher Ghoul",1,1).
mana_value("Butcher Ghoul",2).
cost_symbol("Butcher Ghoul",1,b).
identity("Butcher Ghoul",b).
printed("Butcher Ghoul",type(creature)).
printed("Butcher Ghoul",subtype(creature,"Zombie")).
printed("Butcher Ghoul",color(b)).
printed("Butcher Ghoul",keyword("undying")).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Butcher of Malakir").
legal("Butcher of Malakir").
printed_size("Butcher of Malakir",5,4).
mana_value("Butcher of Malakir",7).
cost_symbol("Butcher of Malakir",1,b).
cost_symbol("Butcher of Malakir",2,b).
identity("Butcher of Malakir",b).
printed("Butcher of Malakir",type(creature)).
printed("Butcher of Malakir",subtype(creature,"Vampire")).
printed("Butcher of Malakir",subtype(creature,"Warrior")).
printed("Butcher of Malakir",color(b)).
printed("Butcher of Malakir",keyword("flying")).
printed("Butcher of Malakir",ability(("Butcher of Malakir",1))).
ability(("Butcher of Malakir",1),triggered).
triggers(("Butcher of Malakir",1),dies(filter(self,anything))).
triggers(("Butcher of Malakir",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Butcher of Malakir",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Butcher of Malakir",1),1,game,might(cards)).

card("Butcher of the Horde").
legal("Butcher of the Horde").
printed_size("Butcher of the Horde",5,4).
mana_value("Butcher of the Horde",4).
cost_symbol("Butcher of the Horde",1,r).
cost_symbol("Butcher of the Horde",2,w).
cost_symbol("Butcher of the Horde",3,b).
identity("Butcher of the Horde",w).
identity("Butcher of the Horde",b).
identity("Butcher of the Horde",r).
printed("Butcher of the Horde",type(creature)).
printed("Butcher of the Horde",subtype(creature,"Demon")).
printed("Butcher of the Horde",color(w)).
printed("Butcher of the Horde",color(b)).
printed("Butcher of the Horde",color(r)).
printed("Butcher of the Horde",keyword("flying")).
printed("Butcher of the Horde",ability(("Butcher of the Horde",1))).
ability(("Butcher of the Horde",1),activated).
lasting(("Butcher of the Horde",1)).
on_source(("Butcher of the Horde",1)).
unmodelled(("Butcher of the Horde",1),keyword("vigilance"),filter(target,anything)).
unmodelled(("Butcher of the Horde",1),keyword("lifelink"),filter(target,anything)).
unmodelled(("Butcher of the Horde",1),keyword("haste"),filter(target,anything)).
cost(("Butcher of the Horde",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Butcher of the Horde",1),1,self,might(brief(traits))).

card("Butcher Orgg").
legal("Butcher Orgg").
printed_size("Butcher Orgg",6,6).
mana_value("Butcher Orgg",7).
cost_symbol("Butcher Orgg",1,r).
cost_symbol("Butcher Orgg",2,r).
cost_symbol("Butcher Orgg",3,r).
identity("Butcher Orgg",r).
printed("Butcher Orgg",type(creature)).
printed("Butcher Orgg",subtype(creature,"Orgg")).
printed("Butcher Orgg",color(r)).
printed("Butcher Orgg",ability(("Butcher Orgg",1))).
ability(("Butcher Orgg",1),static).

card("Butcher's Cleaver").
legal("Butcher's Cleaver").
mana_value("Butcher's Cleaver",3).
printed("Butcher's Cleaver",type(artifact)).
printed("Butcher's Cleaver",subtype(artifact,"Equipment")).
printed("Butcher's Cleaver",keyword("equip")).
printed("Butcher's Cleaver",ability(("Butcher's Cleaver",1))).
ability(("Butcher's Cleaver",1),static).
continuous(("Butcher's Cleaver",1),1,filter(attached,anything),always).
change(("Butcher's Cleaver",1),1,boost(3,0)).
printed("Butcher's Cleaver",ability(("Butcher's Cleaver",2))).
ability(("Butcher's Cleaver",2),static).
continuous(("Butcher's Cleaver",2),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Human")))).
change(("Butcher's Cleaver",2),1,add(keyword("lifelink"))).
printed("Butcher's Cleaver",ability(("Butcher's Cleaver",3))).
ability(("Butcher's Cleaver",3),activated).
targeted(("Butcher's Cleaver",3)).
target(("Butcher's Cleaver",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Butcher's Cleaver",3),1,slot(1),attach).

card("Butcher's Glee").
legal("Butcher's Glee").
mana_value("Butcher's Glee",3).
cost_symbol("Butcher's Glee",1,b).
identity("Butcher's Glee",b).
printed("Butcher's Glee",type(instant)).
printed("Butcher's Glee",color(b)).
printed("Butcher's Glee",ability(("Butcher's Glee",1))).
ability(("Butcher's Glee",1),spell).
targeted(("Butcher's Glee",1)).
lasting(("Butcher's Glee",1)).
continuous(("Butcher's Glee",1),1,filter(target,anything),always).
change(("Butcher's Glee",1),1,boost(3,0)).
change(("Butcher's Glee",1),1,add(keyword("lifelink"))).
target(("Butcher's Glee",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Butcher's Glee",1),1,slot(1),boost(3,0)).
instruction(("Butcher's Glee",1),1,slot(1),grant("lifelink")).
instruction(("Butcher's Glee",1),2,slot(1),might(shield)).

card("Butterbur, Bree Innkeeper").
legal("Butterbur, Bree Innkeeper").
printed_size("Butterbur, Bree Innkeeper",3,3).
mana_value("Butterbur, Bree Innkeeper",4).
cost_symbol("Butterbur, Bree Innkeeper",1,g).
cost_symbol("Butterbur, Bree Innkeeper",2,w).
identity("Butterbur, Bree Innkeeper",w).
identity("Butterbur, Bree Innkeeper",g).
printed("Butterbur, Bree Innkeeper",supertype(legendary)).
printed("Butterbur, Bree Innkeeper",type(creature)).
printed("Butterbur, Bree Innkeeper",subtype(creature,"Human")).
printed("Butterbur, Bree Innkeeper",subtype(creature,"Peasant")).
printed("Butterbur, Bree Innkeeper",color(w)).
printed("Butterbur, Bree Innkeeper",color(g)).
printed("Butterbur, Bree Innkeeper",ability(("Butterbur, Bree Innkeeper",1))).
ability(("Butterbur, Bree Innkeeper",1),triggered).
may_trigger(("Butterbur, Bree Innkeeper",1),turn_ends(you)).
triggers_if(("Butterbur, Bree Innkeeper",1),non(exists(filter(battlefield(you),subtype(artifact,"Food"))))).
instruction(("Butterbur, Bree Innkeeper",1),1,game,might(newcomers)).

card("Butterfly").
token_card("Butterfly").
printed_size("Butterfly",1,1).
printed("Butterfly",type(creature)).
printed("Butterfly",subtype(creature,"Insect")).
printed("Butterfly",color(g)).
printed("Butterfly",keyword("flying")).

card("Buxton, Decorated Host").
printed_size("Buxton, Decorated Host",4,4).
mana_value("Buxton, Decorated Host",6).
cost_symbol("Buxton, Decorated Host",1,g).
cost_symbol("Buxton, Decorated Host",2,g).
cost_symbol("Buxton, Decorated Host",3,w).
identity("Buxton, Decorated Host",w).
identity("Buxton, Decorated Host",g).
printed("Buxton, Decorated Host",supertype(legendary)).
printed("Buxton, Decorated Host",type(creature)).
printed("Buxton, Decorated Host",subtype(creature,"Rabbit")).
printed("Buxton, Decorated Host",subtype(creature,"Noble")).
printed("Buxton, Decorated Host",color(w)).
printed("Buxton, Decorated Host",color(g)).
printed("Buxton, Decorated Host",keyword("convoke")).
printed("Buxton, Decorated Host",ability(("Buxton, Decorated Host",1))).
ability(("Buxton, Decorated Host",1),triggered).
may_trigger(("Buxton, Decorated Host",1),turn_ends(you)).
triggers_if(("Buxton, Decorated Host",1),exists(filter(only(battlefield(you),tapped),type(creature)))).
instruction(("Buxton, Decorated Host",1),1,future,might(anything)).

card("Buy Your Silence").
legal("Buy Your Silence").
mana_value("Buy Your Silence",5).
cost_symbol("Buy Your Silence",1,w).
identity("Buy Your Silence",w).
printed("Buy Your Silence",type(sorcery)).
printed("Buy Your Silence",color(w)).
printed("Buy Your Silence",ability(("Buy Your Silence",1))).
ability(("Buy Your Silence",1),spell).
targeted(("Buy Your Silence",1)).
target(("Buy Your Silence",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Buy Your Silence",1),1,slot(1),move(exile)).
instruction(("Buy Your Silence",1),2,game,might(newcomers)).

card("Buzz Bots").
printed_size("Buzz Bots",1,1).
mana_value("Buzz Bots",2).
cost_symbol("Buzz Bots",1,u).
identity("Buzz Bots",u).
printed("Buzz Bots",type(artifact)).
printed("Buzz Bots",type(creature)).
printed("Buzz Bots",subtype(creature,"Robot")).
printed("Buzz Bots",subtype(creature,"Insect")).
printed("Buzz Bots",color(u)).
printed("Buzz Bots",keyword("flying")).
printed("Buzz Bots",keyword("vigilance")).
printed("Buzz Bots",ability(("Buzz Bots",1))).
ability(("Buzz Bots",1),triggered).
triggers(("Buzz Bots",1),dies(filter(self,anything))).
instruction(("Buzz Bots",1),1,game,draw).

card("Buzz Buggy").
printed("Buzz Buggy",type(artifact)).
printed("Buzz Buggy",subtype(artifact,"Contraption")).
printed("Buzz Buggy",ability(("Buzz Buggy",1))).
ability(("Buzz Buggy",1),triggered).
targeted(("Buzz Buggy",1)).
lasting(("Buzz Buggy",1)).
continuous(("Buzz Buggy",1),1,filter(target,anything),always).
change(("Buzz Buggy",1),1,boost(2,0)).
change(("Buzz Buggy",1),1,add(keyword("trample"))).

card("Buzzard-Wasp Colony").
printed_size("Buzzard-Wasp Colony",2,2).
mana_value("Buzzard-Wasp Colony",4).
cost_symbol("Buzzard-Wasp Colony",1,b).
identity("Buzzard-Wasp Colony",b).
printed("Buzzard-Wasp Colony",type(creature)).
printed("Buzzard-Wasp Colony",subtype(creature,"Bird")).
printed("Buzzard-Wasp Colony",subtype(creature,"Insect")).
printed("Buzzard-Wasp Colony",color(b)).
printed("Buzzard-Wasp Colony",keyword("flying")).
printed("Buzzard-Wasp Colony",ability(("Buzzard-Wasp Colony",1))).
ability(("Buzzard-Wasp Colony",1),triggered).
triggers(("Buzzard-Wasp Colony",1),enters(filter(self,anything))).
instruction(("Buzzard-Wasp Colony",1),1,all,might(presence)).
instruction(("Buzzard-Wasp Colony",1),1,game,might(cards)).
printed("Buzzard-Wasp Colony",ability(("Buzzard-Wasp Colony",2))).
ability(("Buzzard-Wasp Colony",2),triggered).
triggers(("Buzzard-Wasp Colony",2),dies(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Buzzard-Wasp Colony",2),unknown).
instruction(("Buzzard-Wasp Colony",2),1,self,might(counters)).
instruction(("Buzzard-Wasp Colony",2),1,all,might(counters)).

card("Buzzing Whack-a-Doodle").
mana_value("Buzzing Whack-a-Doodle",4).
printed("Buzzing Whack-a-Doodle",type(artifact)).
choice("Buzzing Whack-a-Doodle",mode,value("whack")).
choice("Buzzing Whack-a-Doodle",mode,value("doodle")).
printed("Buzzing Whack-a-Doodle",ability(("Buzzing Whack-a-Doodle",1))).
ability(("Buzzing Whack-a-Doodle",1),static).
unmodelled(("Buzzing Whack-a-Doodle",1),keywords,filter(self,anything)).
unmodelled(("Buzzing Whack-a-Doodle",1),abilities,filter(self,anything)).
unmodelled(("Buzzing Whack-a-Doodle",1),size,filter(self,anything)).
on_entering(("Buzzing Whack-a-Doodle",1)).
guard(("Buzzing Whack-a-Doodle",1),3,only_if(unknown)).
instruction(("Buzzing Whack-a-Doodle",1),4,self,might(traits)).
instruction(("Buzzing Whack-a-Doodle",1),5,game,might(life)).
instruction(("Buzzing Whack-a-Doodle",1),6,game,might(life)).

card("By Elspeth's Command").
mana_value("By Elspeth's Command",3).
cost_symbol("By Elspeth's Command",1,w).
identity("By Elspeth's Command",w).
printed("By Elspeth's Command",type(enchantment)).
printed("By Elspeth's Command",color(w)).
printed("By Elspeth's Command",ability(("By Elspeth's Command",1))).
ability(("By Elspeth's Command",1),triggered).
targeted(("By Elspeth's Command",1)).
ability(("By Elspeth's Command",2),triggered).
lasting(("By Elspeth's Command",2)).
continuous(("By Elspeth's Command",2),1,filter(target,anything),always).
change(("By Elspeth's Command",2),1,boost(1,1)).
change(("By Elspeth's Command",2),1,add(keyword("flying"))).
ability(("By Elspeth's Command",3),triggered).
lasting(("By Elspeth's Command",3)).
unmodelled(("By Elspeth's Command",3),size,filter(target,anything)).
unmodelled(("By Elspeth's Command",3),keyword("vigilance"),filter(target,anything)).
may_trigger(("By Elspeth's Command",1),turn_ends(you)).
target(("By Elspeth's Command",1),1,0,many,permanent(filter(battlefield(everyone),subtype(creature,"Soldier")))).
target_limit(("By Elspeth's Command",1),1,uncounted).
instruction(("By Elspeth's Command",1),1,slot(1),might(size)).
instruction(("By Elspeth's Command",1),1,slot(1),might(traits)).
instruction(("By Elspeth's Command",1),1,game,might(newcomers)).

card("By Force").
legal("By Force").
mana_value("By Force",1).
cost_symbol("By Force",1,r).
identity("By Force",r).
printed("By Force",type(sorcery)).
printed("By Force",color(r)).
printed("By Force",ability(("By Force",1))).
ability(("By Force",1),spell).
targeted(("By Force",1)).
target(("By Force",1),1,x,x,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("By Force",1),1,slot(1),move(destroy)).
x_symbols("By Force",1).

card("By Gnome Means").
mana_value("By Gnome Means",3).
cost_symbol("By Gnome Means",1,w).
identity("By Gnome Means",w).
printed("By Gnome Means",type(enchantment)).
printed("By Gnome Means",color(w)).
printed("By Gnome Means",ability(("By Gnome Means",1))).
ability(("By Gnome Means",1),activated).
cost(("By Gnome Means",1),unknown).
instruction(("By Gnome Means",1),1,game,might(newcomers)).
printed("By Gnome Means",ability(("By Gnome Means",2))).
ability(("By Gnome Means",2),activated).
targeted(("By Gnome Means",2)).
cost(("By Gnome Means",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("By Gnome Means",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("By Gnome Means",2),1,slot(1),might(counters)).
instruction(("By Gnome Means",2),1,all,might(counters)).

card("By Invitation Only").
legal("By Invitation Only").
mana_value("By Invitation Only",5).
cost_symbol("By Invitation Only",1,w).
cost_symbol("By Invitation Only",2,w).
identity("By Invitation Only",w).
printed("By Invitation Only",type(sorcery)).
printed("By Invitation Only",color(w)).
printed("By Invitation Only",ability(("By Invitation Only",1))).
ability(("By Invitation Only",1),spell).
instruction(("By Invitation Only",1),1,all,might(presence)).
instruction(("By Invitation Only",1),1,game,might(cards)).

card("Bygone Bishop").
legal("Bygone Bishop").
printed_size("Bygone Bishop",2,3).
mana_value("Bygone Bishop",3).
cost_symbol("Bygone Bishop",1,w).
identity("Bygone Bishop",w).
printed("Bygone Bishop",type(creature)).
printed("Bygone Bishop",subtype(creature,"Spirit")).
printed("Bygone Bishop",subtype(creature,"Cleric")).
printed("Bygone Bishop",color(w)).
printed("Bygone Bishop",keyword("flying")).
printed("Bygone Bishop",ability(("Bygone Bishop",1))).
ability(("Bygone Bishop",1),triggered).
may_trigger(("Bygone Bishop",1),cast(you,filter(self,anything))).
instruction(("Bygone Bishop",1),1,game,might(newcomers)).

card("Bygone Colossus").
legal("Bygone Colossus").
printed_size("Bygone Colossus",9,9).
mana_value("Bygone Colossus",9).
printed("Bygone Colossus",type(artifact)).
printed("Bygone Colossus",type(creature)).
printed("Bygone Colossus",subtype(creature,"Robot")).
printed("Bygone Colossus",subtype(creature,"Giant")).
printed("Bygone Colossus",keyword("warp")).

card("Bygone Marvels").
legal("Bygone Marvels").
mana_value("Bygone Marvels",2).
cost_symbol("Bygone Marvels",1,g).
cost_symbol("Bygone Marvels",2,g).
identity("Bygone Marvels",g).
printed("Bygone Marvels",type(sorcery)).
printed("Bygone Marvels",color(g)).
printed("Bygone Marvels",ability(("Bygone Marvels",1))).
ability(("Bygone Marvels",1),triggered).
triggers(("Bygone Marvels",1),cast_itself).
triggers_if(("Bygone Marvels",1),at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),8)).
instruction(("Bygone Marvels",1),1,future,might(anything)).
printed("Bygone Marvels",ability(("Bygone Marvels",2))).
ability(("Bygone Marvels",2),spell).
targeted(("Bygone Marvels",2)).
target(("Bygone Marvels",2),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Bygone Marvels",2),1,slot(1),might(presence)).
instruction(("Bygone Marvels",2),1,game,might(cards)).
instruction(("Bygone Marvels",2),2,self,move(exile)).

card("Byode, Inverse Sun").
mana_value("Byode, Inverse Sun",4).
cost_symbol("Byode, Inverse Sun",1,u).
cost_symbol("Byode, Inverse Sun",2,b).
identity("Byode, Inverse Sun",u).
identity("Byode, Inverse Sun",b).
printed("Byode, Inverse Sun",supertype(legendary)).
printed("Byode, Inverse Sun",color(u)).
printed("Byode, Inverse Sun",color(b)).
printed("Byode, Inverse Sun",ability(("Byode, Inverse Sun",1))).
ability(("Byode, Inverse Sun",1),loyalty).
cost(("Byode, Inverse Sun",1),put("loyalty",2)).
instruction(("Byode, Inverse Sun",1),1,all,might(presence)).
instruction(("Byode, Inverse Sun",1),1,game,might(cards)).
printed("Byode, Inverse Sun",ability(("Byode, Inverse Sun",2))).
ability(("Byode, Inverse Sun",2),loyalty).
cost(("Byode, Inverse Sun",2),x).
cost(("Byode, Inverse Sun",2),remove("loyalty",x)).
instruction(("Byode, Inverse Sun",2),1,future,might(anything)).
printed("Byode, Inverse Sun",ability(("Byode, Inverse Sun",3))).
ability(("Byode, Inverse Sun",3),static).
printed("Byode, Inverse Sun",ability(("Byode, Inverse Sun",4))).
ability(("Byode, Inverse Sun",4),static).

card("Byrke, Long Ear of the Law").
legal("Byrke, Long Ear of the Law").
printed_size("Byrke, Long Ear of the Law",4,4).
mana_value("Byrke, Long Ear of the Law",6).
cost_symbol("Byrke, Long Ear of the Law",1,g).
cost_symbol("Byrke, Long Ear of the Law",2,w).
identity("Byrke, Long Ear of the Law",w).
identity("Byrke, Long Ear of the Law",g).
printed("Byrke, Long Ear of the Law",supertype(legendary)).
printed("Byrke, Long Ear of the Law",type(creature)).
printed("Byrke, Long Ear of the Law",subtype(creature,"Rabbit")).
printed("Byrke, Long Ear of the Law",subtype(creature,"Soldier")).
printed("Byrke, Long Ear of the Law",color(w)).
printed("Byrke, Long Ear of the Law",color(g)).
printed("Byrke, Long Ear of the Law",keyword("vigilance")).
printed("Byrke, Long Ear of the Law",ability(("Byrke, Long Ear of the Law",1))).
ability(("Byrke, Long Ear of the Law",1),triggered).
targeted(("Byrke, Long Ear of the Law",1)).
triggers(("Byrke, Long Ear of the Law",1),enters(filter(self,anything))).
target(("Byrke, Long Ear of the Law",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Byrke, Long Ear of the Law",1),1,slot(1),put("+1/+1",1)).
printed("Byrke, Long Ear of the Law",ability(("Byrke, Long Ear of the Law",2))).
ability(("Byrke, Long Ear of the Law",2),triggered).

card("Byway Barterer").
legal("Byway Barterer").
printed_size("Byway Barterer",3,3).
mana_value("Byway Barterer",3).
cost_symbol("Byway Barterer",1,r).
identity("Byway Barterer",r).
printed("Byway Barterer",type(creature)).
printed("Byway Barterer",subtype(creature,"Raccoon")).
printed("Byway Barterer",subtype(creature,"Rogue")).
printed("Byway Barterer",color(r)).
printed("Byway Barterer",keyword("menace")).
printed("Byway Barterer",ability(("Byway Barterer",1))).
ability(("Byway Barterer",1),triggered).
may_trigger(("Byway Barterer",1),cast(everyone,filter(self,anything))).
instruction(("Byway Barterer",1),1,game,might(cards)).

card("Byway Courier").
legal("Byway Courier").
printed_size("Byway Courier",3,2).
mana_value("Byway Courier",3).
cost_symbol("Byway Courier",1,g).
identity("Byway Courier",g).
printed("Byway Courier",type(creature)).
printed("Byway Courier",subtype(creature,"Human")).
printed("Byway Courier",subtype(creature,"Scout")).
printed("Byway Courier",color(g)).
printed("Byway Courier",ability(("Byway Courier",1))).
ability(("Byway Courier",1),triggered).
triggers(("Byway Courier",1),dies(filter(self,anything))).
instruction(("Byway Courier",1),1,game,might(newcomers)).

